export const id=183,ids=[183],modules={98395:((D,E,s)=>{s.r(E),s.d(E,{template:()=>C,validate:()=>x});var p=s(26863),y=s(30914),g=s(85460),$=s(38815),a=s(17056),h=s(87206),c=s(91623);const f={local:{},
ssh:{},container:{container:"redis"},kubernetes:{kubernetes:{namespace:"default"}}},i=`# Logs in, places orders while the answers of payments get lost, and then reads every order back.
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
`,m=`# Finds what the service depends on, breaks each in turn, and fails on a finding that is not known.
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
`;function P(v){if(v==="flow")return i;if(v==="scan")return m;const I=Object.hasOwn(c._W,v)?c._W[v]??v:v,l=a.y.get(I);if(!l){const O=[...a.y.keys()];throw(0,h.Gq)(`"${v}" is not a fault type.`,`${(0,c.
Wc)(v,O)} The types are ${O.join(", ")}, flow and scan.`.trim())}const T={name:`Checkout survives ${I}`,target:{environment:"test",service:"checkout",...f[l.sites[0]??"local"]},..."dependency"in l.example&&
{dependencies:[{name:"stock",address:"http://127.0.0.1:8081"}]},faults:[{type:I,...l.example}],duration:"30s",probes:[{name:"service",type:"http",url:"http://127.0.0.1:8080/"}],success_criteria:["erro\
r_rate < 1%","latency_p95 < 500ms","recovery_time < 5s"],stop_conditions:["error_rate > 25%"]};return`# ${l.use}
${l.confirm?`# This fault needs confirmation.
`:""}${(0,$.As)(T)}`}var e=s(82562),n=s(65655),t=s(29373),r=s(97104),o=s(60776),d=s(96657),u=s(71028);async function x(v,I){const l=new t.S(process.env),T=await(0,g.p)((0,o.W)(v,I),{cwd:process.cwd(),
env:process.env,secrets:l}).catch(A=>Promise.reject(new h.o9(l.hide((0,h.GW)((0,h.H_)(A)))))),O=l.hide(T.map(({name:A,file:W,line:L,duration:S,faults:N,probes:j,checks:B,success_criteria:G,scan:K})=>({
name:A,file:W,line:L,duration:S,faults:N.map(({type:w,summary:F})=>({type:w,summary:F})),scan:K&&!0,probes:j.map(w=>w.name),criteria:[...G.filter(({subject:w})=>w).map(({text:w})=>w),...j.flatMap(w=>w.
kind==="request"&&w.verifies?(0,e.Zm)(w.name):[]),...B.map(w=>w.name)]}))),M=l.hide((0,p.N)(T,(0,r.Ec)()));if(M.forEach(A=>(0,u.warn)(A)),I.json)(0,u.printJson)({verdict:"valid",experiments:O,warnings:M});else{
for(const{file:A,line:W,name:L,faults:S,scan:N}of O){const j=N?"a scan":S.map(({type:B,summary:G})=>`${B} (${G})`).join(", ");(0,u.print)((0,n.pj)(`  ${A}:${W}: ${L}: ${j}`))}(0,u.print)(`${(0,r.LS)(O.
length,"experiment")} valid.`)}return 0}function C(v){const{type:I,policy:l,output:T}=v;if(I===void 0==(l===void 0))throw(0,h.Gq)("Say which template you want.","Give either --type <fault type> or --p\
olicy <preset>.");if(l!==void 0&&!(0,y.S1)(l))throw(0,h.Gq)(`"${l}" is not a preset.`,`The presets are ${y.fG.join(", ")}.`);const O=l===void 0?P(I??""):(0,y.n$)(l);return T===void 0?process.stdout.write(
O):(0,d.z)(T,O,v),0}}),60776:((D,E,s)=>{s.d(E,{W:()=>p});const p=(y,{experiment:g=[],tags:$,only:a})=>({experiments:[...y,...g],tags:$,only:a})}),96657:((D,E,s)=>{s.d(E,{f:()=>c,z:()=>f});var p=s(73024),
y=s.n(p),g=s(76760),$=s.n(g),a=s(87206),h=s(65655);const c=i=>(0,a.Gq)(`${i} exists already.`,"Choose another --output, or add --force to replace it.");function f(i,m,{force:P,json:e}){try{(0,p.mkdirSync)(
(0,g.dirname)(i),{recursive:!0}),(0,p.writeFileSync)(i,m,{flag:P?"w":"wx"})}catch(t){throw(0,a.$N)(t)==="EEXIST"?c(i):(0,a.Gq)(`${i} cannot be written: ${(0,a.bD)(t)}.`,"Choose another --output.")}(e?
process.stderr:process.stdout).write(`Wrote ${(0,h.pj)(i)}.
`)}}),71028:((D,E,s)=>{s.r(E),s.d(E,{ask:()=>n,hasColor:()=>i,print:()=>h,printFailure:()=>P,printJson:()=>c,printProblems:()=>m,showEvents:()=>e,warn:()=>f});var p=s(87206),y=s(47088),g=s(18991),$=s(
65655);const a="\r\x1B[K",h=t=>{process.stdout.write(`${t}
`)},c=t=>h(JSON.stringify(t,null,2)),f=t=>{process.stderr.write(`Warning: ${(0,$.pj)(t)}
`)},i=t=>t.isTTY&&t.hasColors();function m(t){for(const r of t)process.stderr.write(`${(0,$.yM)(r)}
`)}function P(t,r=!1){const o=(0,p.H_)(t);return r?c({verdict:o.verdict,errors:(0,p.GW)(o)}):m((0,p.GW)(o)),y.ai[o.verdict]}function e(t){const r=t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",o=(0,g.
O)(i(t),Date.now);return d=>{if(r&&(d.type==="progress"||d.type==="phase")){const x=(0,g.o)(d.type==="phase"?{type:"progress",phase:d.phase,left:d.length}:d);return void t.write(a+x.slice(0,(t.columns||
80)-1))}const u=o(d);r&&t.write(a),u!==void 0&&(d.type==="warning"?process.stderr:t).write(`${u}
`)}}async function n(t){const{createInterface:r}=await Promise.resolve().then(s.t.bind(s,80481,23)),o=r({input:process.stdin,output:process.stderr});o.on("SIGINT",()=>(o.close(),process.emit("SIGINT",
"SIGINT")));const d=await new Promise(u=>{o.on("close",()=>u("")).question(`${(0,$.pj)(t)} [y/N] `,u)});return o.close(),/^y(es)?$/i.test(d.trim())}}),72577:((D,E,s)=>{s.d(E,{C:()=>P});function p(e,n){
const t=n>2?~~(4294967296/n)*n:4294967296;let r=e.next()+2147483648;for(;r>=t;)r=e.next()+2147483648;return r%n}function y(e,n){if(n<0){const t=-n;e.sign=-1,e.data[0]=~~(t/4294967296),e.data[1]=t>>>0}else
e.sign=1,e.data[0]=~~(n/4294967296),e.data[1]=n>>>0;return e}function g(e,n,t){const r=n.data[1],o=n.data[0],d=n.sign,u=t.data[1],x=t.data[0],C=t.sign;if(e.sign=1,d===1&&C===-1){const A=r+u,W=o+x+(A>4294967295?
1:0);return e.data[0]=W>>>0,e.data[1]=A>>>0,e}let v=r,I=o,l=u,T=x;d===-1&&(v=u,I=x,l=r,T=o);let O=0,M=v-l;return M<0&&(O=1,M=M>>>0),e.data[0]=I-T-O,e.data[1]=M,e}function $(e,n,t){const r=t[0]+1;for(n[0]=
p(e,r),n[1]=p(e,4294967296);n[0]>=t[0]&&(n[0]!==t[0]||n[1]>=t[1]);)n[0]=p(e,r),n[1]=p(e,4294967296);return n}const a=Number.MAX_SAFE_INTEGER,h={sign:1,data:[0,0]},c={sign:1,data:[0,0]},f={sign:1,data:[
0,0]},i=[0,0];function m(e,n,t,r){const o=r<=a?y(f,r):g(f,y(h,t),y(c,n));return o.data[1]===4294967295?(o.data[0]+=1,o.data[1]=0):o.data[1]+=1,$(e,i,o.data),i[0]*4294967296+i[1]+n}function P(e,n,t){const r=t-
n;return r<=4294967295?p(e,r+1)+n:m(e,n,t,r)}}),19821:((D,E,s)=>{s.d(E,{b:()=>$});const p=[3639956645,3750757012,1261568508,386426335];var y=class R{constructor(h,c,f,i){this.s01=h,this.s00=c,this.s11=
f,this.s10=i}clone(){return new R(this.s01,this.s00,this.s11,this.s10)}next(){const h=this.s00+this.s10|0,c=this.s10^this.s00,f=this.s11^this.s01,i=this.s00,m=this.s01;return this.s00=i<<24^m>>>8^c^c<<
16,this.s01=m<<24^i>>>8^f^(f<<16|c>>>16),this.s10=f<<5^c>>>27,this.s11=c<<5^f>>>27,h}jump(){let h=0,c=0,f=0,i=0,m=this.s01,P=this.s00,e=this.s11,n=this.s10;for(let t=0;t!==4;++t){const r=p[t];for(let o=1;o;o<<=
1){r&o&&(h^=m,c^=P,f^=e,i^=n);const d=n^P,u=e^m,x=P,C=m;P=x<<24^C>>>8^d^d<<16,m=C<<24^x>>>8^u^(u<<16|d>>>16),n=u<<5^d>>>27,e=d<<5^u>>>27}}this.s01=h,this.s00=c,this.s11=f,this.s10=i}getState(){return[
this.s01,this.s00,this.s11,this.s10]}};function g(a){if(a.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new y(a[0],a[1],a[2],a[3])}function $(a){
return new y(-1,~a,a|0,0)}})};
