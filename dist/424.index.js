export const id=424,ids=[424],modules={98395:((H,T,t)=>{t.r(T),t.d(T,{template:()=>j,validate:()=>w});var u=t(26863),C=t(30914),g=t(85460),A=t(38815),E=t(45195),$=t(87206),O=t(91623);const x={local:{},
ssh:{},container:{container:"redis"},kubernetes:{kubernetes:{namespace:"default"}}},y=`# Logs in, places orders while the answers of payments get lost, and then reads every order back.
name: No order is lost or charged twice
target: { environment: test, service: orders }
background: [npm start]
dependencies:
  - { name: payments, address: 'http://127.0.0.1:8082' }
faults:
  - { type: lost_reply, dependency: payments }
duration: 20s
probes:
  - name: order
    type: flow
    base_url: http://127.0.0.1:8080
    headers: { Authorization: 'Bearer {{token}}' }
    login:
      - { method: POST, url: /login, body: { user: demo }, capture: { token: $.token } }
    steps:
      - method: POST
        url: /orders
        headers: { Idempotency-Key: '{{uuid}}' }
        body: { sku: A1, qty: 1 }
        retries: 1
        capture: { id: $.id }
      - url: '/orders/{{id}}'
    verify:
      url: '/orders?key={{uuid}}'
      expect: { json: { '$[*].charges': 1 } }
`,D=`# Finds what the service depends on, breaks each, and fails on a finding that is not known.
name: Checkout
target: { environment: test, service: checkout }
background: [npm start]
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
    headers: { Authorization: 'Bearer \${TOKEN:-demo}' }
scan:
  patience: 10s
  optional: [redis]
  known:
    - { dependency: postgres, finding: hang, reason: Pool timeouts are planned }
`;function W(i){if(i==="flow")return y;if(i==="scan")return D;const h=Object.hasOwn(O._W,i)?O._W[i]??i:i,l=E.y.get(h);if(!l){const P=[...E.y.keys()];throw(0,$.Gq)(`"${i}" is not a fault type.`,`${(0,O.
Wc)(i,P)} The types are ${P.join(", ")}, flow and scan.`.trim())}const N={name:`Checkout survives ${h}`,target:{environment:"test",service:"checkout",...x[l.sites[0]??"local"]},..."dependency"in l.example&&
{dependencies:[{name:"stock",address:"http://127.0.0.1:8081"}]},faults:[{type:h,...l.example}],duration:"30s",probes:[{name:"service",type:"http",url:"http://127.0.0.1:8080/"}],success_criteria:["erro\
r_rate < 1%","latency_p95 < 500ms","recovery_time < 5s"],stop_conditions:["error_rate > 25%"]};return`# ${l.use}
${l.confirm?`# This fault needs confirmation.
`:""}${(0,A.As)(N)}`}var I=t(82562),B=t(87479),M=t(29373),r=t(97104),f=t(60776),d=t(96657),m=t(80285);async function w(i,h){const l=new M.S(process.env),N=await(0,g.p1)((0,f.W)(i,h),{cwd:process.cwd(),
env:process.env,secrets:l}).catch(L=>Promise.reject(new $.o9(l.hide((0,$.GW)((0,$.H_)(L)))))),P=l.hide(N.map(({name:L,file:G,line:U,duration:k,faults:e,probes:a,checks:c,success_criteria:s,scan:o})=>({
name:L,file:G,line:U,duration:k,faults:e.map(({type:n,summary:v})=>({type:n,summary:v})),scan:o&&!0,probes:a.map(n=>n.name),criteria:[...s.filter(({subject:n})=>n).map(({text:n})=>n),...a.flatMap(n=>n.
kind==="request"&&n.verifies?(0,I.Zm)(n.name):[]),...c.map(n=>n.name)]}))),F=l.hide((0,u.N)(N,(0,r.Ec)()));if(F.forEach(L=>(0,m.warn)(L)),h.json)(0,m.printJson)({verdict:"valid",experiments:P,warnings:F});else{
for(const{file:L,line:G,name:U,faults:k,scan:e}of P){const a=e?"a scan":k.map(({type:c,summary:s})=>`${c} (${s})`).join(", ");(0,m.print)((0,B.pj)(`  ${L}:${G}: ${U}: ${a}`))}(0,m.print)(`${(0,r.LS)(P.
length,"experiment")} valid.`)}return 0}function j(i){const{type:h,policy:l,output:N}=i;if(h===void 0==(l===void 0))throw(0,$.Gq)("Say which template you want.","Give either --type <fault type> or --p\
olicy <preset>.");if(l!==void 0&&!(0,C.S1)(l))throw(0,$.Gq)(`"${l}" is not a preset.`,`The presets are ${C.fG.join(", ")}.`);const P=l===void 0?W(h??""):(0,C.n$)(l);return N===void 0?process.stdout.write(
P):(0,d.z)(N,P,i),0}}),60776:((H,T,t)=>{t.d(T,{W:()=>u});function u(C,g){const{experiment:A=[],tags:E,only:$,trial:O,skip:x,copies:y,watch:D,liveness:W,readiness:I}=g,B={trials:O,skip:x,copies:y,watch:D,
liveness:W,readiness:I};return{experiments:[...C,...A],overrides:B,tags:E,only:$}}}),96657:((H,T,t)=>{t.d(T,{f:()=>O,z:()=>x});var u=t(73024),C=t.n(u),g=t(76760),A=t.n(g),E=t(87206),$=t(87479);const O=y=>(0,E.
Gq)(`${y} exists already.`,"Choose another --output, or add --force to replace it.");function x(y,D,{force:W,json:I}){try{(0,u.mkdirSync)((0,g.dirname)(y),{recursive:!0}),(0,u.writeFileSync)(y,D,{flag:W?
"w":"wx"})}catch(M){throw(0,E.$N)(M)==="EEXIST"?O(y):(0,E.Gq)(`${y} cannot be written: ${(0,E.bD)(M)}.`,"Choose another --output.")}(I?process.stderr:process.stdout).write(`Wrote ${(0,$.pj)(y)}.
`)}}),80285:((H,T,t)=>{t.r(T),t.d(T,{ask:()=>M,hasColor:()=>D,print:()=>O,printFailure:()=>I,printJson:()=>x,printProblems:()=>W,showEvents:()=>B,warn:()=>y});var u=t(87206),C=t(47088),g=t(18991),A=t(
87479);const E=r=>`\r${r>1?`\x1B[${r-1}A`:""}\x1B[J`;function $(r,f){let d=[],m="",w=0;function j(){const i=Math.max(2,(r.rows||24)-3);return[...d.length>i?[...d.slice(0,i-1),`  and ${d.length-i+1} mo\
re`]:d,m].map(l=>l.slice(0,(r.columns||80)-1))}return i=>{let h=E(w);if(i.type==="trials")d=(0,A.u8)(i.table).split(`
`).filter(Boolean),m=(0,g.Eq)(i);else if(i.type==="progress"){if(d.length>0)return;m=(0,g.oz)(i)}else if(i.type==="phase")m=(0,g.oz)({type:"progress",phase:i.phase,left:i.length});else{if(i.type==="st\
ep"&&i.isInTable)return;i.type==="outcome"&&(d=[]),d.length===0&&(m=""),r.write(h),h="",f(i)}const l=j();w=l.length,r.write(h+l.join(`
`))}}const O=r=>{process.stdout.write(`${r}
`)},x=r=>O(JSON.stringify(r,null,2)),y=r=>{process.stderr.write(`Warning: ${(0,A.pj)(r)}
`)},D=r=>r.isTTY&&r.hasColors();function W(r){for(const f of r)process.stderr.write(`${(0,A.yM)(f)}
`)}function I(r,f=!1){const d=(0,u.H_)(r);return f?x({verdict:d.verdict,errors:(0,u.GW)(d)}):W((0,u.GW)(d)),C.ai[d.verdict]}function B(r){const f=(0,g.OG)(D(r),Date.now),d=m=>{const w=f(m);w!==void 0&&
(m.type==="warning"?process.stderr:r).write(`${w}
`)};return r.isTTY&&!process.env.CI&&process.env.TERM!=="dumb"?$(r,d):d}async function M(r){const{createInterface:f}=await Promise.resolve().then(t.t.bind(t,80481,23)),d=f({input:process.stdin,output:process.
stderr});d.on("SIGINT",()=>(d.close(),process.emit("SIGINT","SIGINT")));const m=await new Promise(w=>{d.on("close",()=>w("")).question(`${(0,A.pj)(r)} [y/N] `,w)});return d.close(),/^y(es)?$/i.test(m.
trim())}}),41206:((H,T,t)=>{t.d(T,{Ey:()=>B,Hh:()=>U,KF:()=>k,SH:()=>w,Wi:()=>f,X9:()=>j,Zy:()=>i,a5:()=>r,b6:()=>P,dj:()=>M,mg:()=>d,qx:()=>F,wp:()=>l,xr:()=>m,zE:()=>N});var u=t(73024),C=t.n(u),g=t(
51455),A=t.n(g),E=t(77030),$=t.n(E),O=t(87206);const x="0A",y=/^ *\d+:.*/gm,D=/^ *\d+: \S+ \S+ (?!06).*/gm,W=/^(docker-proxy|dockerd|rootless)/;function I(e){const[a="",c=""]=e.split(":"),s=Buffer.from(
a,"hex").swap32(),o=s.toString("hex").replace(/.{4}(?!$)/g,"$&:");return{host:(s.length===4?s.join("."):new E.SocketAddress({address:o,family:"ipv6"}).address).replace(/^::ffff:(?=\d+\.)/,""),port:parseInt(
c,16)}}const B=(e,a=y)=>(e.match(a)??[]).map(c=>{const[,s="",o="",n,,,,v,,R]=c.trim().split(/\s+/);return{...{local:I(s),remote:I(o)},listens:n===x,uid:Number(v),inode:Number(R)}});async function M(e,{
closedToo:a=!1}={}){const c=o=>(0,g.readFile)(`/proc/${e}/net/${o}`,"latin1").catch(()=>"");return(await Promise.all(["tcp","tcp6"].map(c))).flatMap(o=>B(o,a?y:D))}async function r(e){const a=(await M(
"self")).filter(({listens:s})=>s).map(({local:s})=>s),c=(s,{host:o,port:n})=>s.port===n&&(!(0,E.isIP)(o)||["0.0.0.0","::",o].includes(s.host));return e.filter(s=>a.some(o=>c(o,s)))}function f(e){try{return e()}catch{
return}}function d(e){const a=[];let c=!1;const s=o=>{try{return o()}catch(n){c||=(0,O.$N)(n)==="EACCES";return}};for(const o of s(()=>(0,u.readdirSync)(`/proc/${e}/fd`))??[]){const n=s(()=>(0,u.readlinkSync)(
`/proc/${e}/fd/${o}`));n?.startsWith("socket:")&&a.push(Number(n.slice(8,-1)))}return c?void 0:a}function m(e){const a=f(()=>(0,u.readFileSync)(`/proc/${e}/stat`,"latin1"))??"",[,c,...s]=/\((.*)\) [^Z] (\d+) (\d+) (\d+)(?: \S+){15} (\d+)/s.
exec(a)??[],[o=0,n=0,v=0,R=0]=s.map(Number);return c===void 0?void 0:{pid:e,name:c,parent:o,group:n,session:v,born:R}}const w=()=>(f(()=>(0,u.readdirSync)("/proc"))??[]).map(Number).filter(Boolean),j=()=>w().
flatMap(e=>m(e)??[]);function i(e){const a=f(()=>(0,u.readFileSync)(`/proc/${e}/stat`,"latin1"))??"";return 10*(/\)(?: \S+){11} (\d+) (\d+) (\d+) (\d+)/.exec(a)?.slice(1)??[]).reduce((s,o)=>s+Number(o),
0)}function h(e,a){const c=f(()=>(0,u.readFileSync)(`/proc/${e}/status`,"latin1"))??"";return 1024*Number(a.exec(c)?.[1]??0)}const l=e=>h(e,/^VmHWM:\s+(\d+)/m),N=e=>h(e,/^RssAnon:\s+(\d+)/m);function P(e,a,c=j()){
const s=a.filter(({listens:n,local:v})=>n&&e.includes(v.port)),o=(n=[])=>s.some(({inode:v})=>n.includes(v));return s.length===0?[]:c.filter(({pid:n,name:v})=>!W.test(v)&&o(d(n)))}function F({sessions:e,
ports:a,pids:c},s){const o=j(),n=p=>{const K=new Set(p);for(const{pid:V}of K)for(const J of o)J.parent===V&&J.pid!==process.pid&&K.add(J);return[...K]},v=n(o.filter(({pid:p,session:K})=>e.includes(K)||
c.includes(p))),R=a.filter(p=>P([p],s,v).length===0),z=P(R,s,o).filter(({pid:p})=>p!==1&&p!==process.pid),S=[...new Set([...v,...n(z)])].map(({pid:p})=>p),b=S.filter(p=>!d(p)).flatMap(p=>f(()=>L(p))??
[]),Y=z.length>0?[]:s.filter(({listens:p,local:K})=>p&&R.includes(K.port)),Z=[...b,...Y.map(({uid:p})=>p)].filter(p=>p!==0&&p!==process.getuid?.());return{pids:S,uids:Z}}const L=e=>Number(/^Uid:\s+\d+\s+(\d+)/m.
exec((0,u.readFileSync)(`/proc/${e}/status`,"latin1"))?.[1]),G=(e,a)=>a.filter(({remote:c,inode:s})=>c.port===e&&s>0);async function U(e,a){const c=await M("self"),s=G(e,c);if(s.length===0)return[];const{
pids:o,uids:n}=F(a,c),v=new Set(o.flatMap(S=>d(S)??[])),R=s.filter(({inode:S,uid:b})=>!v.has(S)&&!n.includes(b));if(R.length===0)return[];const z=new Set((await M("self")).map(({inode:S})=>S));return R.
filter(({inode:S})=>z.has(S)).map(({local:S})=>S.port)}async function k(e,a){const c=G(e,await M("self")),s=await U(e,a);return c.map(({local:o})=>o.port).filter(o=>!s.includes(o))}})};
