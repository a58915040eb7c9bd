export const id=778,ids=[778],modules={96657:((B,M,n)=>{n.d(M,{f:()=>v,z:()=>A});var c=n(73024),R=n.n(c),u=n(76760),T=n.n(u),f=n(87206),P=n(87479);const v=_=>(0,f.Gq)(`${_} exists already.`,"Choose an\
other --output, or add --force to replace it.");function A(_,m,{force:L,json:I}){try{(0,c.mkdirSync)((0,u.dirname)(_),{recursive:!0}),(0,c.writeFileSync)(_,m,{flag:L?"w":"wx"})}catch(t){throw(0,f.$N)(
t)==="EEXIST"?v(_):(0,f.Gq)(`${_} cannot be written: ${(0,f.bD)(t)}.`,"Choose another --output.")}(I?process.stderr:process.stdout).write(`Wrote ${(0,P.pj)(_)}.
`)}}),93397:((B,M,n)=>{n.r(M),n.d(M,{scan:()=>I});var c=n(73024),R=n.n(c),u=n(8623),T=n(83547),f=n(87206),P=n(32943),v=n(29373),A=n(17396),_=n(96657),m=n(94175),L=n(80285);async function I(l){const{url:t=[],
start:a=[],accept:d,output:e,force:s,environment:r}=l;if(d&&e===void 0)throw(0,f.Gq)("--accept needs a file to keep the findings in.","Add --output FILE, or give a saved scan: chaos-action scan FILE -\
-accept.");if(e!==void 0&&l.shard)throw(0,f.Gq)("--output needs the whole scan, and a shard makes a part of it.","Leave --shard out.");if(e!==void 0&&!s&&(0,c.existsSync)(e))throw(0,_.f)(e);const i={...l,
url:t,start:a,trials:l.trial,isPlaced:r!==void 0},h=new v.S(process.env);for(const W of(0,A.l)(a,process.cwd()))h.addVariables(W);const o=e===void 0?void 0:await(0,T.bt)(i,h),E=await(0,m.runAndShow)({
...l,experiments:[],scan:i,mode:l.dryRun?"plan":"run"},l),D=E.experiments[0]?.scan;if(e===void 0||!o)return(0,P.I)(E,l.allow);if(D&&["passed","failed","inconclusive"].includes(E.verdict)){const{text:W,
variables:U}=(0,u.d)(o,D,r,h);(0,_.z)(e,W,l),U.length>0&&(0,L.warn)(`${e} has a variable in the place of each secret. Set ${U.join(", ")} where it runs.`)}else(0,L.warn)(`${e} was not written, since t\
he scan did not get to its end.`);return(0,P.I)(E,l.allow)}}),8623:((B,M,n)=>{n.d(M,{A:()=>l,d:()=>m});var c=n(38815),R=n(87206),u=n(290),T=n(7722),f=n(53935),P=n(78416);const v="# The scan fails on a\
n error that is not `known`, and when a probe comes to need what is `optional`.\n",A=u.a.map(({id:t})=>t),_=(t,a)=>t.filter(({known:d,entry:e})=>d&&e===void 0).map(({dependency:d,finding:e,error:s})=>({
dependency:d,finding:e,...s!==void 0&&{error:s},reason:a}));function m(t,{dependencies:a,findings:d},e,s){const r=a.filter(O=>O.optional).map(({name:O})=>O),i=_(d,"Accepted when the scan was saved"),{
name:h,...o}=t,E=O=>Object.fromEntries(Object.entries(O).map(([K,w])=>[K,(0,f.E)([{text:w}],"secret",K,s)])),D=o.probes.map(O=>({...O,...O.headers&&{headers:E(O.headers)}})),W={...t.scan,trials:t.scan.
trials??A,...r.length>0&&{optional:r},...i.length>0&&{known:i}},U={name:h,...e!==void 0&&{target:{environment:e}},...o,probes:D,scan:W},{document:j,variables:C}=(0,P.S)(U,s);return{text:v+(0,P.O)(C)+(0,c.
As)(j,{lineWidth:0}),variables:[...C.keys()]}}function L(t,{parameters:a,file:d}){const e=(0,T.u4)(a)&&(0,T.u4)(a.scan)?a.scan:{};t.has("scan")||t.set("scan",t.createNode({}));const s=t.get("scan");if(!(0,c.
jh)(s))throw(0,R.Gq)(`The \`scan\` of ${d} is an alias, which cannot be changed by itself.`,"Write its keys out.");return s.items.length===0&&(s.flow=!1),(0,c.oP)(s.get("known"))||s.set("known",t.createNode(
[e.known??[]].flat())),s}function I(t,a,{findings:d},e){const s=L(t,a),r=s.get("known");if(!(0,c.oP)(r))return;for(const{entry:o,error:E}of d){const D=o===void 0?void 0:r.get(o);E!==void 0&&(0,c.jh)(D)&&
!D.has("error")&&D.set("error",E)}const i=r.items.map(o=>JSON.stringify(o)),h=_(d,`Accepted on ${e}`).filter(o=>!i.includes(JSON.stringify(o)));r.items.length===0&&(r.flow=!1);for(const o of h)r.add(t.
createNode(o,{flow:!0}));r.items.length===0&&s.delete("known"),a.scan?.trials.length===0&&s.set("trials",t.createNode(A,{flow:!0}))}function l(t,a,d){const e=(0,c.hR)(t,{schema:"failsafe"}),s=(i=0)=>t.
slice(0,i).split(`
`).length;for(const{experiment:i,learned:h}of a){const o=e.findLast(({contents:E})=>s(E?.range[0])<=i.line)??e[0];o&&I(o,i,h,d)}const r={defaultStringType:"QUOTE_DOUBLE",defaultKeyType:"QUOTE_DOUBLE",
lineWidth:120};return e.map(i=>i.toString(/^\s*\{/.test(t)?r:{lineWidth:0})).join("")}})};
