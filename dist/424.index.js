export const id=424,ids=[424],modules={98395:((F,T,t)=>{t.r(T),t.d(T,{template:()=>U,validate:()=>j});var l=t(26863),w=t(30914),$=t(85460),I=t(38815),h=t(17056),M=t(87206),S=t(91623);const R={local:{},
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
`,x=`# Finds what the service depends on, breaks each in turn, and fails on a finding that is not known.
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
`;function B(E){if(E==="flow")return y;if(E==="scan")return x;const g=Object.hasOwn(S._W,E)?S._W[E]??E:E,c=h.y.get(g);if(!c){const D=[...h.y.keys()];throw(0,M.Gq)(`"${E}" is not a fault type.`,`${(0,S.
Wc)(E,D)} The types are ${D.join(", ")}, flow and scan.`.trim())}const W={name:`Checkout survives ${g}`,target:{environment:"test",service:"checkout",...R[c.sites[0]??"local"]},..."dependency"in c.example&&
{dependencies:[{name:"stock",address:"http://127.0.0.1:8081"}]},faults:[{type:g,...c.example}],duration:"30s",probes:[{name:"service",type:"http",url:"http://127.0.0.1:8080/"}],success_criteria:["erro\
r_rate < 1%","latency_p95 < 500ms","recovery_time < 5s"],stop_conditions:["error_rate > 25%"]};return`# ${c.use}
${c.confirm?`# This fault needs confirmation.
`:""}${(0,I.As)(W)}`}var L=t(82562),K=t(65655),o=t(29373),O=t(97104),p=t(60776),m=t(96657),P=t(71028);async function j(E,g){const c=new o.S(process.env),W=await(0,$.p)((0,p.W)(E,g),{cwd:process.cwd(),
env:process.env,secrets:c}).catch(C=>Promise.reject(new M.o9(c.hide((0,M.GW)((0,M.H_)(C)))))),D=c.hide(W.map(({name:C,file:s,line:i,duration:r,faults:e,probes:n,checks:a,success_criteria:u,scan:A})=>({
name:C,file:s,line:i,duration:r,faults:e.map(({type:f,summary:v})=>({type:f,summary:v})),scan:A&&!0,probes:n.map(f=>f.name),criteria:[...u.filter(({subject:f})=>f).map(({text:f})=>f),...n.flatMap(f=>f.
kind==="request"&&f.verifies?(0,L.Zm)(f.name):[]),...a.map(f=>f.name)]}))),G=c.hide((0,l.N)(W,(0,O.Ec)()));if(G.forEach(C=>(0,P.warn)(C)),g.json)(0,P.printJson)({verdict:"valid",experiments:D,warnings:G});else{
for(const{file:C,line:s,name:i,faults:r,scan:e}of D){const n=e?"a scan":r.map(({type:a,summary:u})=>`${a} (${u})`).join(", ");(0,P.print)((0,K.pj)(`  ${C}:${s}: ${i}: ${n}`))}(0,P.print)(`${(0,O.LS)(D.
length,"experiment")} valid.`)}return 0}function U(E){const{type:g,policy:c,output:W}=E;if(g===void 0==(c===void 0))throw(0,M.Gq)("Say which template you want.","Give either --type <fault type> or --p\
olicy <preset>.");if(c!==void 0&&!(0,w.S1)(c))throw(0,M.Gq)(`"${c}" is not a preset.`,`The presets are ${w.fG.join(", ")}.`);const D=c===void 0?B(g??""):(0,w.n$)(c);return W===void 0?process.stdout.write(
D):(0,m.z)(W,D,E),0}}),60776:((F,T,t)=>{t.d(T,{W:()=>l});const l=(w,{experiment:$=[],tags:I,only:h})=>({experiments:[...w,...$],tags:I,only:h})}),96657:((F,T,t)=>{t.d(T,{f:()=>S,z:()=>R});var l=t(73024),
w=t.n(l),$=t(76760),I=t.n($),h=t(87206),M=t(65655);const S=y=>(0,h.Gq)(`${y} exists already.`,"Choose another --output, or add --force to replace it.");function R(y,x,{force:B,json:L}){try{(0,l.mkdirSync)(
(0,$.dirname)(y),{recursive:!0}),(0,l.writeFileSync)(y,x,{flag:B?"w":"wx"})}catch(o){throw(0,h.$N)(o)==="EEXIST"?S(y):(0,h.Gq)(`${y} cannot be written: ${(0,h.bD)(o)}.`,"Choose another --output.")}(L?
process.stderr:process.stdout).write(`Wrote ${(0,M.pj)(y)}.
`)}}),71028:((F,T,t)=>{t.r(T),t.d(T,{ask:()=>K,hasColor:()=>y,print:()=>M,printFailure:()=>B,printJson:()=>S,printProblems:()=>x,showEvents:()=>L,warn:()=>R});var l=t(87206),w=t(47088),$=t(18991),I=t(
65655);const h="\r\x1B[K",M=o=>{process.stdout.write(`${o}
`)},S=o=>M(JSON.stringify(o,null,2)),R=o=>{process.stderr.write(`Warning: ${(0,I.pj)(o)}
`)},y=o=>o.isTTY&&o.hasColors();function x(o){for(const O of o)process.stderr.write(`${(0,I.yM)(O)}
`)}function B(o,O=!1){const p=(0,l.H_)(o);return O?S({verdict:p.verdict,errors:(0,l.GW)(p)}):x((0,l.GW)(p)),w.ai[p.verdict]}function L(o){const O=o.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",p=(0,$.
O)(y(o),Date.now);return m=>{if(O&&(m.type==="progress"||m.type==="phase")){const j=(0,$.o)(m.type==="phase"?{type:"progress",phase:m.phase,left:m.length}:m);return void o.write(h+j.slice(0,(o.columns||
80)-1))}const P=p(m);O&&o.write(h),P!==void 0&&(m.type==="warning"?process.stderr:o).write(`${P}
`)}}async function K(o){const{createInterface:O}=await Promise.resolve().then(t.t.bind(t,80481,23)),p=O({input:process.stdin,output:process.stderr});p.on("SIGINT",()=>(p.close(),process.emit("SIGINT",
"SIGINT")));const m=await new Promise(P=>{p.on("close",()=>P("")).question(`${(0,I.pj)(o)} [y/N] `,P)});return p.close(),/^y(es)?$/i.test(m.trim())}}),41206:((F,T,t)=>{t.d(T,{Ey:()=>K,Hh:()=>G,KF:()=>C,
SH:()=>j,Wi:()=>p,X9:()=>U,Zy:()=>E,a5:()=>O,b6:()=>g,dj:()=>o,mg:()=>m,qx:()=>c,xr:()=>P});var l=t(73024),w=t.n(l),$=t(51455),I=t.n($),h=t(77030),M=t.n(h),S=t(87206);const R="0A",y=/^ *\d+:.*/gm,x=/^ *\d+: \S+ \S+ (?!06).*/gm,
B=/^(docker-proxy|dockerd|rootless)/;function L(s){const[i="",r=""]=s.split(":"),e=Buffer.from(i,"hex").swap32(),n=e.toString("hex").replace(/.{4}(?!$)/g,"$&:");return{host:(e.length===4?e.join("."):new h.
SocketAddress({address:n,family:"ipv6"}).address).replace(/^::ffff:(?=\d+\.)/,""),port:parseInt(r,16)}}const K=(s,i=y)=>(s.match(i)??[]).map(r=>{const[,e="",n="",a,,,,u,,A]=r.trim().split(/\s+/);return{
...{local:L(e),remote:L(n)},listens:a===R,uid:Number(u),inode:Number(A)}});async function o(s,{closedToo:i=!1}={}){const r=n=>(0,$.readFile)(`/proc/${s}/net/${n}`,"latin1").catch(()=>"");return(await Promise.
all(["tcp","tcp6"].map(r))).flatMap(n=>K(n,i?y:x))}async function O(s){const i=(await o("self")).filter(({listens:e})=>e).map(({local:e})=>e),r=(e,{host:n,port:a})=>e.port===a&&(!(0,h.isIP)(n)||["0.0.\
0.0","::",n].includes(e.host));return s.filter(e=>i.some(n=>r(n,e)))}function p(s){try{return s()}catch{return}}function m(s){const i=[];let r=!1;const e=n=>{try{return n()}catch(a){r||=(0,S.$N)(a)===
"EACCES";return}};for(const n of e(()=>(0,l.readdirSync)(`/proc/${s}/fd`))??[]){const a=e(()=>(0,l.readlinkSync)(`/proc/${s}/fd/${n}`));a?.startsWith("socket:")&&i.push(Number(a.slice(8,-1)))}return r?
void 0:i}function P(s){const i=p(()=>(0,l.readFileSync)(`/proc/${s}/stat`,"latin1"))??"",[,r,...e]=/\((.*)\) [^Z] (\d+) (\d+) (\d+)(?: \S+){15} (\d+)/s.exec(i)??[],[n=0,a=0,u=0,A=0]=e.map(Number);return r===
void 0?void 0:{pid:s,name:r,parent:n,group:a,session:u,born:A}}const j=()=>(p(()=>(0,l.readdirSync)("/proc"))??[]).map(Number).filter(Boolean),U=()=>j().flatMap(s=>P(s)??[]);function E(s){const i=p(()=>(0,l.
readFileSync)(`/proc/${s}/stat`,"latin1"))??"";return 10*(/\)(?: \S+){11} (\d+) (\d+) (\d+) (\d+)/.exec(i)?.slice(1)??[]).reduce((e,n)=>e+Number(n),0)}function g(s,i,r=U()){const e=i.filter(({listens:a,
local:u})=>a&&s.includes(u.port)),n=(a=[])=>e.some(({inode:u})=>a.includes(u));return e.length===0?[]:r.filter(({pid:a,name:u})=>!B.test(u)&&n(m(a)))}function c({sessions:s,ports:i,pids:r},e){const n=U(),
a=d=>{const N=new Set(d);for(const{pid:J}of N)for(const k of n)k.parent===J&&k.pid!==process.pid&&N.add(k);return[...N]},u=a(n.filter(({pid:d,session:N})=>s.includes(N)||r.includes(d))),A=i.filter(d=>g(
[d],e,u).length===0),f=g(A,e,n).filter(({pid:d})=>d!==1&&d!==process.pid),v=[...new Set([...u,...a(f)])].map(({pid:d})=>d),_=v.filter(d=>!m(d)).flatMap(d=>p(()=>W(d))??[]),H=f.length>0?[]:e.filter(({listens:d,
local:N})=>d&&A.includes(N.port)),z=[..._,...H.map(({uid:d})=>d)].filter(d=>d!==0&&d!==process.getuid?.());return{pids:v,uids:z}}const W=s=>Number(/^Uid:\s+\d+\s+(\d+)/m.exec((0,l.readFileSync)(`/proc\
/${s}/status`,"latin1"))?.[1]),D=(s,i)=>i.filter(({remote:r,inode:e})=>r.port===s&&e>0);async function G(s,i){const r=await o("self"),e=D(s,r);if(e.length===0)return[];const{pids:n,uids:a}=c(i,r),u=new Set(
n.flatMap(v=>m(v)??[])),A=e.filter(({inode:v,uid:_})=>!u.has(v)&&!a.includes(_));if(A.length===0)return[];const f=new Set((await o("self")).map(({inode:v})=>v));return A.filter(({inode:v})=>f.has(v)).
map(({local:v})=>v.port)}async function C(s,i){const r=D(s,await o("self")),e=await G(s,i);return r.map(({local:n})=>n.port).filter(n=>!e.includes(n))}})};
