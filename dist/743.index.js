export const id=743,ids=[743],modules={65743:((B,v,e)=>{e.r(v),e.d(v,{scanSaved:()=>a});var r=e(73024),R=e.n(r),T=e(8623),M=e(85460),L=e(97235),_=e(87206),m=e(32943),P=e(87479),p=e(42191),W=e(29373),j=e(
97104),U=e(60776),I=e(94175),s=e(80285);const d={url:"--url",start:"--start",compose:"--compose",header:"--header",rate:"--rate",patience:"--patience",readyTimeout:"--ready-timeout",output:"--output",
force:"--force"};function i(n,t){const[,c]=Object.entries(d).find(([o])=>o in t)??[],l=t.sandbox===!1?"--no-sandbox":c;if(l)throw(0,_.Gq)(`${l} cannot be used beside a saved scan, ${n}.`,"Set it in th\
e file, or leave the file out.");if(t.accept){if(t.shard)throw(0,_.Gq)("--accept needs the whole scan, and a shard makes a part of it.","Leave --shard out.");try{if((0,r.accessSync)(n,r.constants.W_OK),
(0,r.statSync)(n).isFile())return}catch(o){throw(0,_.Gq)(`--accept cannot write to ${n}: ${(0,_.$N)(o)}.`,"Check its path and its permissions.")}throw(0,_.Gq)(`--accept updates one file, and ${n} is n\
one.`,"Give the file of the scan.")}}async function a(n,t){i(n,t);const c=new W.S(process.env),l=await(0,M.p1)({experiments:[n]},{cwd:process.cwd(),env:process.env,secrets:c}).catch(h=>Promise.reject(
new _.o9(c.hide((0,_.GW)((0,_.H_)(h))))));if(!l.every(({scan:h})=>h))throw(0,_.Gq)(`${n} holds an experiment that is no scan.`,"Give it to `chaos-action run`, or move the scan to a file of its own.");
const E=t.accept===!0&&!t.dryRun?(0,r.readFileSync)(n):void 0,f=await(0,I.runAndShow)({...t,...(0,U.W)([n],t),mode:t.dryRun?"plan":"run"},t);if(!E)return(0,m.I)(f,t.allow);const A=l.flatMap(h=>{const{
scan:u,verdict:D=""}=f.experiments.find(({name:y})=>y===h.name)??{};return u&&["passed","failed","inconclusive"].includes(D)?{experiment:h,learned:u}:[]});if(A.length===0)(0,s.warn)(`${n} was not chan\
ged, since the scan did not get to its end.`);else if(!E.equals((0,r.readFileSync)(n)))(0,s.warn)(`${n} was not changed, since it was edited during the scan.`);else{const h=(0,T.A)((0,L.D4)(E,n),A,(0,j.
Ec)()),u=E.includes(`\r
`)?h.replaceAll(`
`,`\r
`):h,D=E.equals(Buffer.from(u));D||(0,p.f8)((0,r.realpathSync)(n),u,(0,r.statSync)(n).mode),(t.json?process.stderr:process.stdout).write(D?`${(0,P.pj)(n)} needs no change.
`:`Updated ${(0,P.pj)(n)}.
`)}return(0,m.I)(f,t.allow)}}),8623:((B,v,e)=>{e.d(v,{A:()=>I,d:()=>W});var r=e(38815),R=e(87206),T=e(290),M=e(7722),L=e(53935),_=e(78416);const m="# The scan fails on an error that is not `known`, an\
d when a probe comes to need what is `optional`.\n",P=T.a.map(({id:s})=>s),p=(s,d)=>s.filter(({known:i,entry:a})=>i&&a===void 0).map(({dependency:i,finding:a,error:n})=>({dependency:i,finding:a,...n!==
void 0&&{error:n},reason:d}));function W(s,{dependencies:d,findings:i},a,n){const t=d.filter(O=>O.optional).map(({name:O})=>O),c=p(i,"Accepted when the scan was saved"),{name:l,...o}=s,E=O=>Object.fromEntries(
Object.entries(O).map(([w,K])=>[w,(0,L.E)([{text:K}],"secret",w,n)])),f=o.probes.map(O=>({...O,...O.headers&&{headers:E(O.headers)}})),A={...s.scan,trials:s.scan.trials??P,...t.length>0&&{optional:t},
...c.length>0&&{known:c}},h={name:l,...a!==void 0&&{target:{environment:a}},...o,probes:f,scan:A},{document:u,variables:D}=(0,_.S)(h,n);return{text:m+(0,_.O)(D)+(0,r.As)(u,{lineWidth:0}),variables:[...D.
keys()]}}function j(s,{parameters:d,file:i}){const a=(0,M.u4)(d)&&(0,M.u4)(d.scan)?d.scan:{};s.has("scan")||s.set("scan",s.createNode({}));const n=s.get("scan");if(!(0,r.jh)(n))throw(0,R.Gq)(`The \`sca\
n\` of ${i} is an alias, which cannot be changed by itself.`,"Write its keys out.");return n.items.length===0&&(n.flow=!1),(0,r.oP)(n.get("known"))||n.set("known",s.createNode([a.known??[]].flat())),n}
function U(s,d,{findings:i},a){const n=j(s,d),t=n.get("known");if(!(0,r.oP)(t))return;for(const{entry:o,error:E}of i){const f=o===void 0?void 0:t.get(o);E!==void 0&&(0,r.jh)(f)&&!f.has("error")&&f.set(
"error",E)}const c=t.items.map(o=>JSON.stringify(o)),l=p(i,`Accepted on ${a}`).filter(o=>!c.includes(JSON.stringify(o)));t.items.length===0&&(t.flow=!1);for(const o of l)t.add(s.createNode(o,{flow:!0}));
t.items.length===0&&n.delete("known"),d.scan?.trials.length===0&&n.set("trials",s.createNode(P,{flow:!0}))}function I(s,d,i){const a=(0,r.hR)(s,{schema:"failsafe"}),n=(c=0)=>s.slice(0,c).split(`
`).length;for(const{experiment:c,learned:l}of d){const o=a.findLast(({contents:E})=>n(E?.range[0])<=c.line)??a[0];o&&U(o,c,l,i)}const t={defaultStringType:"QUOTE_DOUBLE",defaultKeyType:"QUOTE_DOUBLE",
lineWidth:120};return a.map(c=>c.toString(/^\s*\{/.test(s)?t:{lineWidth:0})).join("")}})};
