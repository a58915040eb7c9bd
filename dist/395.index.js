export const id=395,ids=[395],modules={98395:((W,f,t)=>{t.r(f),t.d(f,{template:()=>K,validate:()=>x});var c=t(87697),$=t(30914),m=t(85460),O=t(38815),i=t(17056),p=t(87206),v=t(91623);const T={local:{},
ssh:{},container:{container:"redis"},kubernetes:{kubernetes:{namespace:"default"}}},a=`# Logs in, places orders while the answers of payments get lost, and then reads every order back.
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
      url: '/orders/{{id}}'
      expect: { json: { $.charges: 1 } }
`,g=`# Finds what the service depends on, breaks each in turn, and fails on a finding that is not known.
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
`;function M(r){if(r==="flow")return a;if(r==="scan")return g;const y=Object.hasOwn(v._W,r)?v._W[r]??r:r,s=i.y.get(y);if(!s){const E=[...i.y.keys()];throw(0,p.Gq)(`"${r}" is not a fault type.`,`${(0,v.
Wc)(r,E)} The types are ${E.join(", ")}, flow and scan.`.trim())}const P={name:`Checkout survives ${y}`,target:{environment:"test",service:"checkout",...T[s.sites[0]??"local"]},..."dependency"in s.example&&
{dependencies:[{name:"stock",address:"http://127.0.0.1:8081"}]},faults:[{type:y,...s.example}],duration:"30s",probes:[{name:"service",type:"http",url:"http://127.0.0.1:8080/"}],success_criteria:["erro\
r_rate < 1%","latency_p95 < 500ms","recovery_time < 5s"],stop_conditions:["error_rate > 25%"]};return`# ${s.use}
${s.confirm?`# This fault needs confirmation.
`:""}${(0,O.As)(P)}`}var w=t(82562),C=t(65655),e=t(84417),l=t(97104),n=t(60776),d=t(96657),u=t(71028);async function x(r,y){const s=new e.Sb(process.env),P=await(0,m.p)((0,n.W)(r,y),{cwd:process.cwd(),
env:process.env,secrets:s}).catch(h=>Promise.reject(new p.o9(s.hide((0,p.GW)((0,p.H_)(h)))))),E=s.hide(P.map(({name:h,file:D,line:A,duration:j,faults:L,probes:I,checks:S,success_criteria:B,scan:R})=>({
name:h,file:D,line:A,duration:j,faults:L.map(({type:o,summary:N})=>({type:o,summary:N})),scan:R&&!0,probes:I.map(o=>o.name),criteria:[...B.filter(({subject:o})=>o).map(({text:o})=>o),...I.flatMap(o=>o.
kind==="request"&&o.verifies?(0,w.Zm)(o.name):[]),...S.map(o=>o.name)]}))),G=s.hide(P.flatMap(h=>(0,c.xp)(h).map(D=>`"${h.name}": ${D}`)));if(G.forEach(h=>(0,u.warn)(h)),y.json)(0,u.printJson)({verdict:"\
valid",experiments:E,warnings:G});else{for(const{file:h,line:D,name:A,faults:j,scan:L}of E){const I=L?"a scan":j.map(({type:S,summary:B})=>`${S} (${B})`).join(", ");(0,u.print)((0,C.pj)(`  ${h}:${D}: ${A}\
: ${I}`))}(0,u.print)(`${(0,l.LS)(E.length,"experiment")} valid.`)}return 0}function K(r){const{type:y,policy:s,output:P}=r;if(y===void 0==(s===void 0))throw(0,p.Gq)("Say which template you want.","Gi\
ve either --type <fault type> or --policy <preset>.");if(s!==void 0&&!(0,$.S1)(s))throw(0,p.Gq)(`"${s}" is not a preset.`,`The presets are ${$.fG.join(", ")}.`);const E=s===void 0?M(y??""):(0,$.n$)(s);
return P===void 0?process.stdout.write(E):(0,d.z)(P,E,r),0}}),60776:((W,f,t)=>{t.d(f,{W:()=>c});const c=($,{experiment:m=[],tags:O,only:i})=>({experiments:[...$,...m],tags:O,only:i})}),96657:((W,f,t)=>{
t.d(f,{f:()=>v,z:()=>T});var c=t(73024),$=t.n(c),m=t(76760),O=t.n(m),i=t(87206),p=t(65655);const v=a=>(0,i.Gq)(`${a} exists already.`,"Choose another --output, or add --force to replace it.");function T(a,g,{
force:M,json:w}){try{(0,c.mkdirSync)((0,m.dirname)(a),{recursive:!0}),(0,c.writeFileSync)(a,g,{flag:M?"w":"wx"})}catch(e){throw(0,i.$N)(e)==="EEXIST"?v(a):(0,i.Gq)(`${a} cannot be written: ${(0,i.bD)(
e)}.`,"Choose another --output.")}(w?process.stderr:process.stdout).write(`Wrote ${(0,p.pj)(a)}.
`)}}),71028:((W,f,t)=>{t.r(f),t.d(f,{ask:()=>C,hasColor:()=>a,print:()=>p,printFailure:()=>M,printJson:()=>v,printProblems:()=>g,showEvents:()=>w,warn:()=>T});var c=t(87206),$=t(12960),m=t(18991),O=t(
65655);const i="\r\x1B[K",p=e=>{process.stdout.write(`${e}
`)},v=e=>p(JSON.stringify(e,null,2)),T=e=>{process.stderr.write(`Warning: ${(0,O.pj)(e)}
`)},a=e=>e.isTTY&&e.hasColors();function g(e){for(const l of e)process.stderr.write(`${(0,O.yM)(l)}
`)}function M(e,l=!1){const n=(0,c.H_)(e);return l?v({verdict:n.verdict,errors:(0,c.GW)(n)}):g((0,c.GW)(n)),$.ai[n.verdict]}function w(e){const l=e.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",n=(0,m.
O)(a(e),Date.now);return d=>{if(l&&(d.type==="progress"||d.type==="phase")){const x=(0,m.o)(d.type==="phase"?{type:"progress",phase:d.phase,left:d.length}:d);return void e.write(i+x.slice(0,(e.columns||
80)-1))}const u=n(d);l&&e.write(i),u!==void 0&&(d.type==="warning"?process.stderr:e).write(`${u}
`)}}async function C(e){const{createInterface:l}=await Promise.resolve().then(t.t.bind(t,80481,23)),n=l({input:process.stdin,output:process.stderr});n.on("SIGINT",()=>(n.close(),process.emit("SIGINT",
"SIGINT")));const d=await new Promise(u=>{n.on("close",()=>u("")).question(`${(0,O.pj)(e)} [y/N] `,u)});return n.close(),/^y(es)?$/i.test(d.trim())}})};
