export const id=424,ids=[424],modules={98395:((k,T,t)=>{t.r(T),t.d(T,{template:()=>j,validate:()=>P});var u=t(26863),C=t(30914),$=t(85460),D=t(38815),g=t(17056),O=t(87206),w=t(91623);const W={local:{},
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
`,B=`# Finds what the service depends on, breaks each, and fails on a finding that is not known.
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
`;function N(r){if(r==="flow")return y;if(r==="scan")return B;const v=Object.hasOwn(w._W,r)?w._W[r]??r:r,d=g.y.get(v);if(!d){const A=[...g.y.keys()];throw(0,O.Gq)(`"${r}" is not a fault type.`,`${(0,w.
Wc)(r,A)} The types are ${A.join(", ")}, flow and scan.`.trim())}const x={name:`Checkout survives ${v}`,target:{environment:"test",service:"checkout",...W[d.sites[0]??"local"]},..."dependency"in d.example&&
{dependencies:[{name:"stock",address:"http://127.0.0.1:8081"}]},faults:[{type:v,...d.example}],duration:"30s",probes:[{name:"service",type:"http",url:"http://127.0.0.1:8080/"}],success_criteria:["erro\
r_rate < 1%","latency_p95 < 500ms","recovery_time < 5s"],stop_conditions:["error_rate > 25%"]};return`# ${d.use}
${d.confirm?`# This fault needs confirmation.
`:""}${(0,D.As)(x)}`}var L=t(82562),R=t(65655),M=t(29373),o=t(97104),m=t(60776),c=t(96657),h=t(80285);async function P(r,v){const d=new M.S(process.env),x=await(0,$.p1)((0,m.W)(r,v),{cwd:process.cwd(),
env:process.env,secrets:d}).catch(I=>Promise.reject(new O.o9(d.hide((0,O.GW)((0,O.H_)(I)))))),A=d.hide(x.map(({name:I,file:F,line:s,duration:i,faults:a,probes:e,checks:n,success_criteria:l,scan:E})=>({
name:I,file:F,line:s,duration:i,faults:a.map(({type:p,summary:K})=>({type:p,summary:K})),scan:E&&!0,probes:e.map(p=>p.name),criteria:[...l.filter(({subject:p})=>p).map(({text:p})=>p),...e.flatMap(p=>p.
kind==="request"&&p.verifies?(0,L.Zm)(p.name):[]),...n.map(p=>p.name)]}))),U=d.hide((0,u.N)(x,(0,o.Ec)()));if(U.forEach(I=>(0,h.warn)(I)),v.json)(0,h.printJson)({verdict:"valid",experiments:A,warnings:U});else{
for(const{file:I,line:F,name:s,faults:i,scan:a}of A){const e=a?"a scan":i.map(({type:n,summary:l})=>`${n} (${l})`).join(", ");(0,h.print)((0,R.pj)(`  ${I}:${F}: ${s}: ${e}`))}(0,h.print)(`${(0,o.LS)(A.
length,"experiment")} valid.`)}return 0}function j(r){const{type:v,policy:d,output:x}=r;if(v===void 0==(d===void 0))throw(0,O.Gq)("Say which template you want.","Give either --type <fault type> or --p\
olicy <preset>.");if(d!==void 0&&!(0,C.S1)(d))throw(0,O.Gq)(`"${d}" is not a preset.`,`The presets are ${C.fG.join(", ")}.`);const A=d===void 0?N(v??""):(0,C.n$)(d);return x===void 0?process.stdout.write(
A):(0,c.z)(x,A,r),0}}),60776:((k,T,t)=>{t.d(T,{W:()=>u});const u=(C,{experiment:$=[],tags:D,only:g,trial:O,skip:w,copies:W,watch:y})=>({experiments:[...C,...$],overrides:{trials:O,skip:w,copies:W,watch:y},
tags:D,only:g})}),96657:((k,T,t)=>{t.d(T,{f:()=>w,z:()=>W});var u=t(73024),C=t.n(u),$=t(76760),D=t.n($),g=t(87206),O=t(65655);const w=y=>(0,g.Gq)(`${y} exists already.`,"Choose another --output, or ad\
d --force to replace it.");function W(y,B,{force:N,json:L}){try{(0,u.mkdirSync)((0,$.dirname)(y),{recursive:!0}),(0,u.writeFileSync)(y,B,{flag:N?"w":"wx"})}catch(M){throw(0,g.$N)(M)==="EEXIST"?w(y):(0,g.
Gq)(`${y} cannot be written: ${(0,g.bD)(M)}.`,"Choose another --output.")}(L?process.stderr:process.stdout).write(`Wrote ${(0,O.pj)(y)}.
`)}}),80285:((k,T,t)=>{t.r(T),t.d(T,{ask:()=>M,hasColor:()=>B,print:()=>w,printFailure:()=>L,printJson:()=>W,printProblems:()=>N,showEvents:()=>R,warn:()=>y});var u=t(87206),C=t(47088),$=t(18991),D=t(
65655);const g=o=>`\r${o>1?`\x1B[${o-1}A`:""}\x1B[J`;function O(o,m){let c=[],h="",P=0;function j(){const r=Math.max(2,(o.rows||24)-3);return[...c.length>r?[...c.slice(0,r-1),`  and ${c.length-r+1} mo\
re`]:c,h].map(d=>d.slice(0,(o.columns||80)-1))}return r=>{let v=g(P);if(r.type==="trials")c=(0,D.u8)(r.table).split(`
`).filter(Boolean),h=(0,$.Eq)(r);else if(r.type==="progress"){if(c.length>0)return;h=(0,$.oz)(r)}else if(r.type==="phase")h=(0,$.oz)({type:"progress",phase:r.phase,left:r.length});else{if(r.type==="st\
ep"&&r.isInTable)return;r.type==="outcome"&&(c=[]),c.length===0&&(h=""),o.write(v),v="",m(r)}const d=j();P=d.length,o.write(v+d.join(`
`))}}const w=o=>{process.stdout.write(`${o}
`)},W=o=>w(JSON.stringify(o,null,2)),y=o=>{process.stderr.write(`Warning: ${(0,D.pj)(o)}
`)},B=o=>o.isTTY&&o.hasColors();function N(o){for(const m of o)process.stderr.write(`${(0,D.yM)(m)}
`)}function L(o,m=!1){const c=(0,u.H_)(o);return m?W({verdict:c.verdict,errors:(0,u.GW)(c)}):N((0,u.GW)(c)),C.ai[c.verdict]}function R(o){const m=(0,$.OG)(B(o),Date.now),c=h=>{const P=m(h);P!==void 0&&
(h.type==="warning"?process.stderr:o).write(`${P}
`)};return o.isTTY&&!process.env.CI&&process.env.TERM!=="dumb"?O(o,c):c}async function M(o){const{createInterface:m}=await Promise.resolve().then(t.t.bind(t,80481,23)),c=m({input:process.stdin,output:process.
stderr});c.on("SIGINT",()=>(c.close(),process.emit("SIGINT","SIGINT")));const h=await new Promise(P=>{c.on("close",()=>P("")).question(`${(0,D.pj)(o)} [y/N] `,P)});return c.close(),/^y(es)?$/i.test(h.
trim())}}),41206:((k,T,t)=>{t.d(T,{Ey:()=>R,Hh:()=>I,KF:()=>F,SH:()=>P,Wi:()=>m,X9:()=>j,Zy:()=>r,a5:()=>o,b6:()=>d,dj:()=>M,mg:()=>c,qx:()=>x,wp:()=>v,xr:()=>h});var u=t(73024),C=t.n(u),$=t(51455),D=t.
n($),g=t(77030),O=t.n(g),w=t(87206);const W="0A",y=/^ *\d+:.*/gm,B=/^ *\d+: \S+ \S+ (?!06).*/gm,N=/^(docker-proxy|dockerd|rootless)/;function L(s){const[i="",a=""]=s.split(":"),e=Buffer.from(i,"hex").
swap32(),n=e.toString("hex").replace(/.{4}(?!$)/g,"$&:");return{host:(e.length===4?e.join("."):new g.SocketAddress({address:n,family:"ipv6"}).address).replace(/^::ffff:(?=\d+\.)/,""),port:parseInt(a,16)}}
const R=(s,i=y)=>(s.match(i)??[]).map(a=>{const[,e="",n="",l,,,,E,,p]=a.trim().split(/\s+/);return{...{local:L(e),remote:L(n)},listens:l===W,uid:Number(E),inode:Number(p)}});async function M(s,{closedToo:i=!1}={}){
const a=n=>(0,$.readFile)(`/proc/${s}/net/${n}`,"latin1").catch(()=>"");return(await Promise.all(["tcp","tcp6"].map(a))).flatMap(n=>R(n,i?y:B))}async function o(s){const i=(await M("self")).filter(({listens:e})=>e).
map(({local:e})=>e),a=(e,{host:n,port:l})=>e.port===l&&(!(0,g.isIP)(n)||["0.0.0.0","::",n].includes(e.host));return s.filter(e=>i.some(n=>a(n,e)))}function m(s){try{return s()}catch{return}}function c(s){
const i=[];let a=!1;const e=n=>{try{return n()}catch(l){a||=(0,w.$N)(l)==="EACCES";return}};for(const n of e(()=>(0,u.readdirSync)(`/proc/${s}/fd`))??[]){const l=e(()=>(0,u.readlinkSync)(`/proc/${s}/f\
d/${n}`));l?.startsWith("socket:")&&i.push(Number(l.slice(8,-1)))}return a?void 0:i}function h(s){const i=m(()=>(0,u.readFileSync)(`/proc/${s}/stat`,"latin1"))??"",[,a,...e]=/\((.*)\) [^Z] (\d+) (\d+) (\d+)(?: \S+){15} (\d+)/s.
exec(i)??[],[n=0,l=0,E=0,p=0]=e.map(Number);return a===void 0?void 0:{pid:s,name:a,parent:n,group:l,session:E,born:p}}const P=()=>(m(()=>(0,u.readdirSync)("/proc"))??[]).map(Number).filter(Boolean),j=()=>P().
flatMap(s=>h(s)??[]);function r(s){const i=m(()=>(0,u.readFileSync)(`/proc/${s}/stat`,"latin1"))??"";return 10*(/\)(?: \S+){11} (\d+) (\d+) (\d+) (\d+)/.exec(i)?.slice(1)??[]).reduce((e,n)=>e+Number(n),
0)}function v(s){const i=m(()=>(0,u.readFileSync)(`/proc/${s}/status`,"latin1"))??"";return 1024*Number(/^VmHWM:\s+(\d+)/m.exec(i)?.[1]??0)}function d(s,i,a=j()){const e=i.filter(({listens:l,local:E})=>l&&
s.includes(E.port)),n=(l=[])=>e.some(({inode:E})=>l.includes(E));return e.length===0?[]:a.filter(({pid:l,name:E})=>!N.test(E)&&n(c(l)))}function x({sessions:s,ports:i,pids:a},e){const n=j(),l=f=>{const G=new Set(
f);for(const{pid:Y}of G)for(const H of n)H.parent===Y&&H.pid!==process.pid&&G.add(H);return[...G]},E=l(n.filter(({pid:f,session:G})=>s.includes(G)||a.includes(f))),p=i.filter(f=>d([f],e,E).length===0),
K=d(p,e,n).filter(({pid:f})=>f!==1&&f!==process.pid),S=[...new Set([...E,...l(K)])].map(({pid:f})=>f),z=S.filter(f=>!c(f)).flatMap(f=>m(()=>A(f))??[]),b=K.length>0?[]:e.filter(({listens:f,local:G})=>f&&
p.includes(G.port)),J=[...z,...b.map(({uid:f})=>f)].filter(f=>f!==0&&f!==process.getuid?.());return{pids:S,uids:J}}const A=s=>Number(/^Uid:\s+\d+\s+(\d+)/m.exec((0,u.readFileSync)(`/proc/${s}/status`,
"latin1"))?.[1]),U=(s,i)=>i.filter(({remote:a,inode:e})=>a.port===s&&e>0);async function I(s,i){const a=await M("self"),e=U(s,a);if(e.length===0)return[];const{pids:n,uids:l}=x(i,a),E=new Set(n.flatMap(
S=>c(S)??[])),p=e.filter(({inode:S,uid:z})=>!E.has(S)&&!l.includes(z));if(p.length===0)return[];const K=new Set((await M("self")).map(({inode:S})=>S));return p.filter(({inode:S})=>K.has(S)).map(({local:S})=>S.
port)}async function F(s,i){const a=U(s,await M("self")),e=await I(s,i);return a.map(({local:n})=>n.port).filter(n=>!e.includes(n))}})};
