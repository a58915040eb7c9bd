export const id=743,ids=[743],modules={65743:((B,D,e)=>{e.r(D),e.d(D,{scanSaved:()=>a});var r=e(73024),y=e.n(r),T=e(8623),P=e(85460),L=e(97235),_=e(87206),v=e(32943),M=e(87479),m=e(42191),W=e(29373),U=e(
97104),j=e(60776),I=e(94175),s=e(80285);const d={url:"--url",start:"--start",compose:"--compose",header:"--header",rate:"--rate",patience:"--patience",readyTimeout:"--ready-timeout",output:"--output",
force:"--force"};function i(n,t){const[,c]=Object.entries(d).find(([o])=>o in t)??[],E=t.sandbox===!1?"--no-sandbox":c;if(E)throw(0,_.Gq)(`${E} cannot be used beside a saved scan, ${n}.`,"Set it in th\
e file, or leave the file out.");if(t.accept){if(t.shard)throw(0,_.Gq)("--accept needs the whole scan, and a shard makes a part of it.","Leave --shard out.");try{if((0,r.accessSync)(n,r.constants.W_OK),
(0,r.statSync)(n).isFile())return}catch(o){throw(0,_.Gq)(`--accept cannot write to ${n}: ${(0,_.$N)(o)}.`,"Check its path and its permissions.")}throw(0,_.Gq)(`--accept updates one file, and ${n} is n\
one.`,"Give the file of the scan.")}}async function a(n,t){i(n,t);const c=new W.S(process.env),E=await(0,P.p1)({experiments:[n]},{cwd:process.cwd(),env:process.env,secrets:c}).catch(h=>Promise.reject(
new _.o9(c.hide((0,_.GW)((0,_.H_)(h))))));if(!E.every(({scan:h})=>h))throw(0,_.Gq)(`${n} holds an experiment that is no scan.`,"Give it to `chaos-action run`, or move the scan to a file of its own.");
const l=t.accept===!0&&!t.dryRun?(0,r.readFileSync)(n):void 0,f=await(0,I.runAndShow)({...t,...(0,j.W)([n],t),mode:t.dryRun?"plan":"run"},t);if(!l)return(0,v.I)(f,t.allow);const p=E.flatMap(h=>{const{
scan:u,verdict:A=""}=f.experiments.find(({name:R})=>R===h.name)??{};return u&&["passed","failed","inconclusive"].includes(A)?{experiment:h,learned:u}:[]});if(p.length===0)(0,s.warn)(`${n} was not chan\
ged, since the scan did not get to its end.`);else if(!l.equals((0,r.readFileSync)(n)))(0,s.warn)(`${n} was not changed, since it was edited during the scan.`);else{const h=(0,T.A)((0,L.D4)(l,n),p,(0,U.
Ec)());(0,m.f8)((0,r.realpathSync)(n),l.includes(`\r
`)?h.replaceAll(`
`,`\r
`):h,(0,r.statSync)(n).mode),(t.json?process.stderr:process.stdout).write(`Updated ${(0,M.pj)(n)}.
`)}return(0,v.I)(f,t.allow)}}),8623:((B,D,e)=>{e.d(D,{A:()=>I,d:()=>W});var r=e(38815),y=e(87206),T=e(290),P=e(7722),L=e(53935),_=e(78416);const v="# The scan fails on an error that is not `known`, an\
d when a probe comes to need what is `optional`.\n",M=T.a.map(({id:s})=>s),m=(s,d)=>s.filter(({known:i,entry:a})=>i&&a===void 0).map(({dependency:i,finding:a,error:n})=>({dependency:i,finding:a,...n!==
void 0&&{error:n},reason:d}));function W(s,{dependencies:d,findings:i},a,n){const t=d.filter(O=>O.optional).map(({name:O})=>O),c=m(i,"Accepted when the scan was saved"),{name:E,...o}=s,l=O=>Object.fromEntries(
Object.entries(O).map(([w,K])=>[w,(0,L.E)([{text:K}],"secret",w,n)])),f=o.probes.map(O=>({...O,...O.headers&&{headers:l(O.headers)}})),p={...s.scan,trials:s.scan.trials??M,...t.length>0&&{optional:t},
...c.length>0&&{known:c}},h={name:E,...a!==void 0&&{target:{environment:a}},...o,probes:f,scan:p},{document:u,variables:A}=(0,_.S)(h,n);return{text:v+(0,_.O)(A)+(0,r.As)(u,{lineWidth:0}),variables:[...A.
keys()]}}function U(s,{parameters:d,file:i}){const a=(0,P.u4)(d)&&(0,P.u4)(d.scan)?d.scan:{};s.has("scan")||s.set("scan",s.createNode({}));const n=s.get("scan");if(!(0,r.jh)(n))throw(0,y.Gq)(`The \`sca\
n\` of ${i} is an alias, which cannot be changed by itself.`,"Write its keys out.");return n.items.length===0&&(n.flow=!1),(0,r.oP)(n.get("known"))||n.set("known",s.createNode([a.known??[]].flat())),n}
function j(s,d,{findings:i},a){const n=U(s,d),t=n.get("known");if(!(0,r.oP)(t))return;for(const{entry:o,error:l}of i){const f=o===void 0?void 0:t.get(o);l!==void 0&&(0,r.jh)(f)&&!f.has("error")&&f.set(
"error",l)}const c=t.items.map(o=>JSON.stringify(o)),E=m(i,`Accepted on ${a}`).filter(o=>!c.includes(JSON.stringify(o)));t.items.length===0&&(t.flow=!1);for(const o of E)t.add(s.createNode(o,{flow:!0}));
t.items.length===0&&n.delete("known"),d.scan?.trials.length===0&&n.set("trials",s.createNode(M,{flow:!0}))}function I(s,d,i){const a=(0,r.hR)(s,{schema:"failsafe"}),n=(c=0)=>s.slice(0,c).split(`
`).length;for(const{experiment:c,learned:E}of d){const o=a.findLast(({contents:l})=>n(l?.range[0])<=c.line)??a[0];o&&j(o,c,E,i)}const t={defaultStringType:"QUOTE_DOUBLE",defaultKeyType:"QUOTE_DOUBLE",
lineWidth:120};return a.map(c=>c.toString(/^\s*\{/.test(s)?t:{lineWidth:0})).join("")}})};
