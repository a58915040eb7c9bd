var rr=Object.freeze,Ql=Object.defineProperty;var ir=(Zt,jt)=>rr(Ql(Zt,"raw",{value:rr(jt||Zt.slice())}));var ar;export const id=492,ids=[492],modules={98036:((Zt,jt,M)=>{M.d(jt,{FX:()=>te,ZG:()=>L,lz:()=>ot,Uv:()=>_,Li:()=>V,Zk:()=>J});var F=M(73024),Z=M(76760),R=M(87206),pt=M(12960),I=M(77598),Tt=M(30976),
mt=M(40304),Ot=M(85683);const B={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function ct(p){return p===void 0||p===!1?"":Array.isArray(p)?p.map(ct).join(""):typeof p=="object"?p.source:(0,Ot.g$)(String(
p)).replace(/[&<>"]/g,$=>B[$]??"")}const U=(p,...$)=>({source:p.map((x,O)=>x+ct($[O])).join("")});var N=M(25594);const et=(p,$=p)=>U`<span class="badge ${p}">${$}</span>`,K=p=>p&&U`<small>${p}</small>`,
nt=(p,$)=>$.some(Boolean)&&U`<h3>${p}</h3>${$}`;function lt(p,$,x,O){const T=x?[x,K(O)]:O&&`Hint: ${O}`,E=$&&U`<code>${$}</code> `;return(E||T)&&U`<p class="callout ${x?p:"hint"}">${E}${T}</p>`}const ft=p=>lt(
"error",(0,N.G1)(p),p.message,p.hint),ht=p=>lt("inconclusive","",p),xt=(p,$,x)=>$&&U`<details${x&&" open"}><summary>${p}</summary><pre>${$}</pre></details>`,_t=p=>et(p.skipped||(0,N.qE)(p)?"skipped":p.
verdict,(0,N.JA)(p));function At(p,$){const x=([T,...E])=>U`<tr><th scope="row">${T}</th>${E.map((C,G)=>U`<td data-label="${p[G+1]}">${C||"\u2013"}</td>`)}</tr>`,O=p.map(T=>U`<th scope="col">${T}</th>`);
return $.length>0&&U`<table><thead><tr>${O}</tr></thead><tbody>${$.map(x)}</tbody></table>`}const Yt=(p,$)=>U`<figure data-chart="${JSON.stringify($)}"><figcaption>${p}</figcaption></figure>`,ie=p=>U`<b>${p.
name}</b> ${(0,mt.LS)(p)}${p.log&&U` · log: <code>${p.log}</code>`}`,ae=p=>U`<div class="crash failed">${ie(p)}${p.output&&U`<pre>${p.output}</pre>`}</div>`;function ne(p){const{reason:$,error:x,violations:O}=p;
return[(0,mt.sB)(p).map(ae),x&&ft((0,mt.oN)($,x)),O.map(T=>(0,mt.oN)($,T)).map(({type:T,message:E,hint:C})=>lt("error",T,E,C)),(0,mt.EQ)(p).map(T=>lt("error","",`Also: ${T}`))]}const Mt=p=>(0,mt.MK)(p).
map(({probe:$,phases:x,examples:O})=>U`<h4>${$}</h4><ul>
${x.map(({phase:T,share:E,kinds:C})=>U`<li>${(0,N.fj)([`${T}, ${E}`,C],": ")}</li>`)}
${O.map(({outcome:T,text:E})=>U`<li>example of ${T}: <code>${E}</code></li>`)}
</ul>`),Nt=({processes:p=[]})=>p.filter(({crashed:$})=>!$).map($=>xt(ie($),$.output||"(no output)",!1));var at=M(56773),Ft=M(34699),Et=M(40265);const Ce=({text:p,status:$})=>$?et($==="known"?"inconclu\
sive":$,p):p;function Pe(p){const{message:$,evidence:x,output:O,hint:T,known:E,experiment:C}=p;return U`<div class="crash ${E?"inconclusive":"failed"}"><b>${$}</b>${K((0,Et.mF)(p))}
${O&&U`<pre>${O}</pre>`}<ul>${x.map(G=>U`<li>${G}</li>`)}<li>Fix: ${T}</li>
${C&&U`<li>Guard it with <a href="${C}">${C}</a>.</li>`}</ul></div>`}function De(p){const{trials:$,rows:x}=(0,Et.SS)(p),O=p.dependencies.map(T=>U`<li><b>${T.name}</b> <code>${T.address}</code> ${(0,Et.
UM)(T,p)}</li>`);return[nt("Trials",[At(["Dependency",...$],x.map(({name:T,cells:E})=>[T,...E.map(Ce)]))]),nt("Findings",p.findings.map(Pe)),nt("Dependencies",[U`<ul>${O}</ul>`])]}var Rt=M(50998);const Ut=pt.
CH.map(N.Nx),Fe=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Latency p99","ms"],["throughput","Throughput","per_second"],
["samples","Requests","number"]];function ce(p){const $=(0,N.l_)(p),x=(0,N.ud)(p).map(T=>U`<p>${et("manual","check by hand")} ${T}</p>`);if(p.verdict==="planned")return[...$.map(({criterion:T})=>U`<p><code>${T.
text}</code></p>`),...x];const O=$.map(({criterion:{status:T,text:E},judged:C,cells:G,limit:W,interval:X,note:z})=>[U`${et(T)} <code>${E}</code>${K(z)}`,...pt.CH.map(D=>G[D]&&D===C?U`<b class="${T}">${G[D]}</b>${K(
X)}`:G[D]),W]);return[At(["Criterion",...Ut,"Limit"],O),...x]}function $e(p){const $=p.phases.filter(({start:D,end:q})=>q>Math.max(D,0)).map(({name:D,start:q,end:vt})=>({name:D,start:q/1e3,end:vt/1e3})),
x=p.phases.at(-1)?.end,O=p.faults.flatMap(({start:D,end:q=x})=>D===void 0?[]:{start:D/1e3,end:(q??D)/1e3}),T=(0,Rt.b)(p),E=D=>Yt(D.title,{...D,phases:$,faults:O,exits:T}),C=(0,Rt.z)(p),G=C.filter(({quiet:D})=>!D),
W=C.filter(({quiet:D})=>D),X=W.map(({title:D})=>D).join(", "),z=["Faults are shaded orange. A dashed line is a limit, over the phase in which it is judged.",T.length>0&&"An upright line is the exit of\
 a process."];return[G.length>0&&[K((0,N.fj)(z," ")),G.map(E)],W.length>0&&U`<details><summary>Nothing happened in ${X}</summary>${W.map(E)}</details>`]}function be(p){const{breaking_point:$}=p;if(!$)
return[];const x=(0,at.w0)($).map(({status:G,strength:W,cells:X,reason:z})=>[[et(G,W),K(z)],...X]),O=$.steps.length-1,T=$.steps.findIndex(({value:G})=>G===$.breaks)-.5,E=$.breaks===void 0?[]:[{name:"b\
reaks",start:Math.max(0,T),end:O}];return[(0,at.LV)(p).map(({title:G,name:W,suffix:X,labels:z,values:D})=>Yt(G,{kind:"curve",axis:$.parameter,suffix:X,labels:z,times:[...z.keys()],phases:[{name:"",start:0,
end:O},...E],faults:E,series:[{label:W,values:D}]})),At([(0,N.Nx)($.parameter),...at.PK],x)]}function Qt(p){if(!pt.CH.some(T=>p[T]))return;const $=(T,E)=>[T,...pt.CH.map(C=>p[C]&&E(p[C]))],x=Fe.map(([
T,E,C])=>$(E,G=>[(0,N.vP)(G[T],C)||"\u2013",K((0,N.Ln)(G.intervals[T],C))])),O=["Ranges are 95% intervals.",p.recovery_time!==void 0&&`Recovered in ${(0,N.vP)(p.recovery_time,"ms")}.`,p.lag_p99!==void 0&&
`The prober's own lag (p99) was ${(0,N.vP)(p.lag_p99,"ms")}, not counted as latency.`];return U`<h4>${p.name} (${p.type})</h4>${At(["Figure",...Ut],x)}${K((0,N.fj)(O," "))}`}const le=([p,...$])=>nt(p,
[U`<ul>${$.map(x=>U`<li>${x}</li>`)}</ul>`]),ke=p=>[p.name,...pt.CH.map($=>{const x=p[$];return x&&[(0,N.vP)(x.avg,p.unit),K((0,N.Ln)([x.min,x.max],p.unit))]})];function Se(p,$){const{status:x,text:O}=(0,N.
s1)(p);return U`<div class="fault">
<p>${!$&&et(x,O)} ${p.name&&U`<b>${p.name}</b>: `}<code>${p.type}</code> ${p.summary} ${(0,N.QR)(p)}</p>
${!$&&K(p.evidence)}
${xt("Commands",p.commands.join(`
`),$)}${xt("Undo",p.undo.join(`
`),$||!p.removed)}
</div>`}function gt(p,$){const{name:x,verdict:O,description:T,policy:E,scan:C,probes:G,metrics:W}=p,X=(0,N.l4)(p).map(({title:q,output:vt,failed:bt})=>xt(q,vt||"(no output)",bt)),z=At(["Metric",...Ut],
W.map(ke)),D=[U`<p class="origin">${T&&[T," \xB7 "]}<code>${(0,N.G1)(p)}</code></p>`,!$.alone&&ne(p),p.warnings.map(ht),C&&De(C),nt("Breaking point",be(p)),nt("Criteria",ce(p)),(0,Ft.K)(p).map(le),nt(
"Failed requests",Mt(p)),(0,Ft.y)(p).map(le),nt("Checks",X),nt("Timeline",$e(p)),nt("Faults",(0,Et.J9)(p).map(q=>Se(q,O==="planned"))),nt("Processes",Nt(p)),nt("Measurements",[...G.map(Qt),z&&U`<h4>Metrics (average and range)</h4>${z}`]),
nt("Policy",[U`<p>${(0,N.dY)(p)}${K(E.digest&&`Digest ${E.digest}`)}</p>`,E.pending.map(({type:q,message:vt,hint:bt})=>lt("planned",q,`Before a run: ${vt}`,bt))])];return U`<details class="card" id="${$.
id}"${$.open&&" open"}>
<summary><h2>${x}</h2> ${!$.alone&&_t(p)}</summary>${D}</details>\n`}var it=M(24707);const se=[M.ab+"uPlot.min.css",M.ab+"report.css"],Me=[M.ab+"uPlot.iife.min.js",M.ab+"charts.js"],de=3,Te=p=>({source:p.
map($=>(0,F.readFileSync)($,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),qt=p=>p.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function ue(p){const{experiments:$}=p,x=(0,it.Hn)(p),O=(T,E,C="")=>E&&U`<div><dt>${T}</dt><dd>${E}${K(C)}</dd></div>`;return U`<dl>${[O("Score",x.value,
(0,N.fj)(["of 100",x.was,x.scope],", ")),O("Experiments",$.length>1?String($.length):"",(0,it.N4)($)),O("Mean recovery",(0,N.vP)((0,Tt.V7)($),"ms"),(0,it.qr)(p)),O("Took",(0,N.vP)(p.duration,"ms"))]}</dl>`}
const fe=p=>`experiment-${p+1}`;function Oe(p){const $=p.map((x,O)=>[U`<a href="#${fe(O)}">${x.name}</a>`,_t(x),(0,N.fj)([x.reason,(0,N.IW)(x)]," ")]);return $.length>0&&U`<nav>${At(["Experiment","Ver\
dict","Why"],$)}</nav>`}function Be(p){const{comparison:$,started_at:x,verdict:O,score:T,experiments:E}=p;if(!$?.trend.length)return;const C={started_at:x,verdict:O,score:T,recovery_time:(0,Tt.V7)(E)},
G=[...$.trend,C].map(q=>({...q,score:(0,it.qY)(q.score,q.verdict)})),W=(q,vt,bt)=>bt.some(kt=>kt!==void 0)&&Yt(q,{kind:"trend",suffix:vt,times:G.map((kt,Xt)=>Xt),labels:G.map(kt=>qt(kt.started_at)),series:[
{label:q,values:bt}]}),X=G.map(q=>q.score),z=G.map(q=>q.recovery_time),D=G.map(q=>[qt(q.started_at),et(q.verdict),(0,N.vP)(q.score),(0,N.vP)(q.recovery_time,"ms")]);return U`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,it.Ao)(p).map(({name:q,change:vt})=>U`<p><b>${q}</b>: ${vt}</p>`)}
<div class="pair">${W("Score","",X)}${W("Mean recovery","ms",z)}</div>
<details><summary>Each run</summary>${At(["Started","Verdict","Score","Mean recovery"],D.reverse())}</details>
</details>`}function Ue(p){const{verdict:$,reason:x}=p,O=(0,it.md)(p.experiments),T=(0,it.FH)(p),E=Te(Me),C=(0,I.createHash)("sha256").update(E.source).digest("base64"),G=O.map((W,X)=>{const z=X===0||
X<de&&(0,N.N6)(W);return gt(W,{id:fe(X),open:z,alone:W===T})});return U(ar||(ar=ir([`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-`,`'">
<link rel="icon" href="data:,">
<title>Chaos test: `,`</title>
<style>`,`</style>
</head>
<body>
<header class="`,`">
<small>Chaos test \xB7 `," \xB7 run ",`</small>
<h1>`,`</h1>
`,'<p class="reason">',`</p>
`,`
`,`
`,`
</header>
<main>
`,`
`,"",`
`,"",`
</main>
<script>`,`<\/script>
</body>
</html>
`])),C,$,Te(se),$,qt(p.started_at),p.run,(0,N.Nx)($),(0,Et.Lq)(p).map(W=>lt("inconclusive","",`New since last time: ${W}`)),(0,it.Pl)(p),p.errors.map(W=>ft((0,mt.oN)(x,W))),T?[lt("planned","",(0,N.IW)(
T)),ne(T)]:Oe(O),ue(p),$==="planned"&&lt("planned","",N.sh),lt("planned","",(0,it.vK)(p)),p.warnings.map(ht),G,Be(p),E).source}var He=M(42368);const Ge={met:void 0,missed:"failure",inconclusive:"error",
manual:"skipped"},xe=p=>(0,N.fj)([(0,N.fj)([(0,N.G1)(p),p.message],": "),p.hint],`
`);function We(p,$){const{text:x,status:O}=p;if(O==="manual")return{name:x,outcome:"skipped",message:"To check by hand."};if($.verdict==="planned")return{name:x,outcome:"skipped",message:N.sh};const{cells:T,
judged:E,limit:C,interval:G,note:W}=(0,N.e0)(p,$),X=[`observed ${T[E]||"nothing"}`,C&&`limit ${C}`,G&&`95% interval ${G}`],z=(0,N.HH)($).filter(D=>D.name===p.check);return{name:x,outcome:Ge[O],message:`${O}\
: ${(0,N.fj)(X,", ")}`,detail:(0,N.fj)([W,...z.map(({title:D,output:q})=>`${D}
${q}`)],`
`)}}function Ve(p){return p.dependencies.flatMap(({name:$,trials:x,note:O})=>x.length===0?[{name:$,outcome:"skipped",message:O}]:x.map(({trial:T,tested:E,outcome:C,findings:G=[]})=>{const W=p.findings.
filter(q=>q.dependency===$&&G.includes(q.finding)),X=W.filter(({known:q})=>!q),z=X.map(({message:q,evidence:vt,output:bt,hint:kt})=>(0,N.fj)([q,...vt,bt,kt],`
`)),D={name:(0,He.$S)($,T),message:(0,N.fj)([C,...W.map(Et.mF)],"; ")};return X.length>0?{...D,outcome:"failure",detail:z.join(`

`)}:{...D,outcome:E&&W.length===0?void 0:"skipped"}}))}function he(p){const{reason:$,error:x,violations:O}=p,T=(0,mt.sB)(p).map(z=>{const D=(0,N.fj)([`${z.name} ${(0,mt.LS)(z)}`,z.log]," \xB7 log: ");
return(0,N.fj)([D,(0,mt.jr)(z)],`
`)}),E=[x??[],O].flat().map(z=>xe((0,mt.oN)($,z))),C=(0,mt.EQ)(p).map(z=>`Also: ${z}`),G=(0,mt.S_)(p).map(z=>z.join(`
  `)),W=(0,N.xr)(p).join(`
`),X=p.warnings.map(z=>`Warning: ${z}`);return(0,N.fj)([...T,...E,...C,...G,W,...X],`

`)}function wt(p){const{verdict:$,reason:x,criteria:O,obligations:T=[]}=p,E=T.some(C=>!C.holds&&C.name!=="met"&&C.reason===x);return $==="failed"&&p.scan?.findings.some(({known:C})=>!C)?!0:E||(0,mt.sB)(
p).length>0?!1:O.some(({status:C})=>C===($==="failed"?"missed":$))}function pe(p){const{name:$,file:x,verdict:O,reason:T,skipped:E,criteria:C,phases:G}=p,X=[...p.scan?Ve(p.scan):[],...C.map(kt=>We(kt,
p))],z=p.shared_stage?G[0]?.end??0:0,D=G.at(-1)?.end??0,q={name:$,file:x,duration:D-z,cases:X},vt=he(p);if((0,N.qE)(p)){const kt=X.map(me=>me.outcome?{...me,outcome:"skipped"}:me),Xt={name:"verdict",outcome:"\
skipped",message:`known failure: ${T} ${(0,N.IW)(p)}`};return{...q,cases:[Xt,...kt],output:vt}}if((0,N.N6)(p)&&!wt(p)){const kt=O==="failed"?"failure":"error";return X.unshift({name:"verdict",outcome:kt,
message:`${O}: ${T}`,detail:vt}),q}X.length===0&&X.push({name:"verdict",outcome:E||O==="planned"?"skipped":void 0,message:T});const bt=X.find(({outcome:kt})=>kt==="failure")??X.find(({outcome:kt})=>kt===
"error");return bt?(bt.detail=(0,N.fj)([T,(0,N.IW)(p),bt.detail,vt],`

`),q):{...q,output:vt}}function Ke({errors:p,verdict:$,reason:x,experiments:O}){const T=p.map(E=>({name:(0,N.G1)(E)||"run",outcome:"error",message:E.message,detail:xe(E)}));return T.length===0&&(0,N.e2)(
$)&&!O.some(E=>E.verdict===$&&!E.skipped)&&T.push({name:"verdict",outcome:"error",message:`${$}: ${x}`}),T.length>0?[{name:"chaos-action",duration:0,cases:T}]:[]}function Jt(p,$){const x=T=>p.filter(E=>E.
outcome===T).length,O=U`failures="${x("failure")}" errors="${x("error")}"`;return U`tests="${p.length}" ${O} skipped="${x("skipped")}" time="${($/1e3).toFixed(3)}"`}function ze({name:p,file:$,duration:x,
cases:O,output:T}){const E=O.map(({name:G,outcome:W,message:X,detail:z})=>{const D=W&&U`<${W} message="${X}">${z}</${W}>`;return U`    <testcase classname="${p}" name="${G}"${$&&U` file="${$}"`}>${D}</testcase>\n`}),
C=T&&U`    <system-out>${T}</system-out>\n`;return U`  <testsuite name="${p}" ${Jt(O,x)}>\n${E}${C}  </testsuite>\n`}function Ye(p){const $=[...Ke(p),...p.experiments.map(pe)],x=$.flatMap(O=>O.cases);
return U`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${Jt(x,p.duration)}>
${$.map(ze)}</testsuites>
`.source}var Ee=M(87335);function Lt(p){const{processes:$,faults:x,verdict:O,phases:T,probes:E,recovery_time:C}=p;if($)return p;if(x.length===0)return{skipped:!0,...p};const G=E.length>0&&T.some(({name:W})=>W===
"recovery");return O==="failed"&&G&&C===void 0?{recovered:!1,...p}:p}function Qe(p){const $=p.experiments.map(Lt),x=$.some(({verdict:O})=>O==="inconclusive");return{...p,experiments:$,score:x?(0,Tt.fN)(
$):p.score}}var je=M(42191),Ae=M(6296);const te="result.json",b={"summary.md":Ee.B,"report.html":Ue,"junit.xml":Ye},A=(p,$)=>new R.Nj(`The reports cannot be written to ${p}: ${(0,R.bD)($)}.`,`${(0,R.B2)(
$)??""}Set report-dir to a folder that you can write to.`);function L(p){try{(0,F.mkdirSync)(p,{recursive:!0});const $=(0,Z.join)(p,te),x=(0,F.existsSync)($)?(0,Ae.K)((0,F.readFileSync)($,"utf8")):[];
for(const O of x)(0,F.rmSync)((0,Z.join)(p,O),{force:!0});for(const O of[te,...Object.keys(b)])(0,F.writeFileSync)((0,Z.join)(p,O),""),(0,F.rmSync)((0,Z.join)(p,O))}catch($){throw A(p,$)}}function H(p,$,x){
try{(0,je.f)((0,Z.join)(p,$),x)}catch(O){throw A(p,O)}}function V(p,$){for(const[x,O]of Object.entries(b))H(p,x,O($))}const J=(p,$)=>H(p,te,`${JSON.stringify($,null,2)}
`);function _(p){const $=(0,F.readFileSync)(p,"utf8").replace(/^\uFEFF/,"");return pt.FD.parse(JSON.parse($))}function ot(p,$,x){const O=(T,E)=>{try{return[Qe(_(T))]}catch(C){return x(`Not compared wi\
th ${E}: ${(0,R.$N)(C)??"it is not a result.json of chaos-action"}. Check compare-to.`),[]}};try{if(!(0,F.statSync)(p).isDirectory())return O(p,$);const T=(0,F.readdirSync)(p,{recursive:!0,encoding:"u\
tf8"}).filter(E=>E.endsWith(".json"));return T.length===0&&x(`Nothing to compare with: ${$} holds no result. Check compare-to.`),T.flatMap(E=>O((0,Z.join)(p,E),(0,Z.join)($,E)))}catch(T){return x(`Not\
hing to compare with: ${$} ${(0,R.$N)(T)==="ENOENT"?"does not exist":"cannot be read"}. Check compare-to.`),[]}}}),36952:((Zt,jt,M)=>{M.d(jt,{o:()=>Kl});var F=M(73024),Z=M(76760),R=M(87206),pt=M(979),
I=M(97104);const Tt=3e3,mt=s=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,s);function Ot(s,t){const e=`${F.existsSync(s)?F.realpathSync(s):s}.lock`,n=performance.now()+Tt;for(;performance.
now()<n;)try{F.mkdirSync(e);break}catch(o){if((0,R.$N)(o)!=="EEXIST")return t();mt(2)}try{t()}finally{try{F.rmdirSync(e)}catch{}}}function B(s,t){F.mkdirSync((0,Z.dirname)(s),{recursive:!0}),Ot(s,()=>F.
appendFileSync(s,`${t}
`))}function ct(s){try{const{time:t,timestamp:e}=JSON.parse(s),n=t??e;return typeof n=="number"&&n>1e9?n*1e3:typeof n=="string"&&/^\d{4}-\d\d-\d\d/.test(n)?Date.parse(n):NaN}catch{return NaN}}function U(s,t){
if(!F.existsSync(s)||!F.statSync(s).isFile())return;const e=F.realpathSync(s),n=`${e}.${process.pid}.tmp`;Ot(e,()=>{const o=F.openSync(e,"r");try{const r=F.readFileSync(o,"latin1").split(/(?<=\n)/),i=r.
filter(l=>!(ct(l)<t));if(i.length===r.length)return;const{mode:a,uid:c,gid:d}=F.fstatSync(o);F.writeFileSync(n,i.join(""),{encoding:"latin1",flag:"wx",mode:a,flush:!0}),F.chownSync(n,c,d),F.chmodSync(
n,a),F.renameSync(n,e),F.appendFileSync(e,F.readFileSync(o))}finally{F.closeSync(o),F.rmSync(n,{force:!0})}})}var N=M(48161),et=M(81670);const K=5e3,nt={violations:!0,experiments:!1},lt=s=>s.replaceAll(
"&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),ft=({webhook_url:s="",channel:t}={})=>({name:"slack",missing:s.trim()?void 0:"webhook_url",async send({title:e,lines:n}){const o={text:lt([e,
...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:r}=await(0,et.kA)(s.trim(),{method:"POST",data:o,timeout:K});if(r<200||r>=300)throw new Error(`status ${r}`)}});function ht(s){const t=new URL(/^smtps?:\/\//i.
test(s)?s:`smtp://${s}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:K,connectionTimeout:K,greetingTimeout:K,socketTimeout:K}}function xt({smtp_server:s="",from:t,recipients:e=[]}={}){const n=e.filter(r=>r.trim()),
o=n.length===0?"recipients":void 0;return{name:"email",missing:s.trim()?o:"smtp_server",async send({title:r,lines:i}){const{createTransport:a}=await M.e(739).then(M.bind(M,16739));return a(ht(s.trim())).
sendMail({from:t||`chaos-action@${(0,N.hostname)()}`,to:n,subject:`[chaos-action] ${r.replace(/\s+/g," ").slice(0,200)}`,text:[r,...i].join(`
`)}).catch(d=>Promise.reject(new Error(_t(d))))}}}function _t(s){const{responseCode:t}=s;return t?`status ${t}`:(0,R.$N)(s)??"no answer"}function At(s={},t){const e=new Set,n=new Map;let o=!1;function r(c,d){
const l=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${d}). Check ${l} in the policy.`),e.add(c)}async function i(c,d){let l;const u=new Promise(f=>{l=setTimeout(f,K,!1)}),h=await Promise.
race([d.then(()=>!0),u]);clearTimeout(l),h||r(c,"no answer in time")}const a=[ft(s.slack),xt(s.email)].filter(({name:c})=>s[c]?.enabled);for(const{name:c,missing:d}of a)d&&t(`notifications.${c} is ena\
bled, but its ${d} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const d of a){const l=s[d.name]?.[`notify_on_${c.topic}`]??nt[c.topic];if(d.missing||!l)continue;
const u=(n.get(d)??Promise.resolve()).then(()=>o?void 0:d.send(c)).catch(h=>r(d,(0,R.bD)(h)));n.set(d,u)}},async close(){await Promise.all([...n].map(([c,d])=>i(c,d))),o=!0}}}function Yt(s,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:o}=s.audit??{};if(!e||!n)return[];const r=(0,Z.resolve)(t.cwd,e);try{o&&U(r,Date.now()-o*I.d_)}catch(i){const a=(0,R.$N)(i)??(0,R.bD)(i);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[r]}function ie(s,t){try{B(s,t)}catch(e){throw new R.Nj(`The audit log ${s} cannot be written (${(0,R.$N)(e)??(0,R.
bD)(e)}), and nothing runs without a record.`,`${(0,R.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function ae(s,t){const{name:e,environment:n,verdict:o,
reason:r,violations:i,policy:a}=t,c=d=>`Chaos experiment "${e}" in ${n}: ${d}`;if(a.decision==="refused"||s==="outcome"&&o==="blocked"){const d=i.length>0?i.map(({message:l})=>l):[r];return{topic:"vio\
lations",title:c("refused"),lines:d}}if(a.decision==="allowed")return s==="outcome"?{topic:"experiments",title:c(o),lines:[r]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:d})=>d)}}
function ne(s){const{policy:t,secrets:e,actor:n,run:o,ticket:r,url:i}=s,a=t?(0,pt.C8)(t):[],c=a.flatMap(m=>Yt(m,s)),d=new Set([(0,Z.resolve)(s.cwd,s.reportDir,"audit.jsonl"),...c]),l=a.map(m=>At(m.notifications,
v=>s.warn(v))),u=new Set;function h(m,v,S){const w=new Date().toISOString(),y=JSON.stringify({schema_version:1,event:m,time:w,actor:n,run:o,url:i,mode:v,...e.hide({ticket:r,...S})});for(const j of d)ie(
j,y)}function f(m,v=""){if(!m||u.has(v+m.title))return;u.add(v+m.title);const S=[...m.lines,`Run ${o} by ${n}`,r&&`Ticket ${r}`,i],w=e.hide({title:m.title,lines:S.flatMap(y=>y||[])});for(const y of l)
y.send({...w,topic:m.topic})}const g=m=>(v,S,w)=>{const{source:y,digest:j,environments:k,approvals:P,decision:st}=v.policy,ut=v.faults.map(({type:Q,targets:yt,landed:re,removed:Re})=>({type:Q,targets:yt,
landed:re,removed:Re}));h(m,w,{experiment:v.name,file:v.file,parameters:a.some(({audit:Q})=>Q?.include_experiment_details===!1)?void 0:S,environment:v.environment,environments:k,policy:{source:y,digest:j},
approvals:P,decision:st,violations:v.violations,...m==="outcome"?{outcome:v.verdict,reason:v.reason,faults:ut}:{outcome:null}}),w==="run"&&f(ae(m,v),`${v.file}:${v.line}`)};return{decision:g("decision"),
outcome:g("outcome"),refusal({verdict:m,reason:v,errors:S},w){h("refusal",w,{experiment:null,policy:t?(0,pt.cu)(t):null,decision:"refused",violations:[],outcome:m,reason:v,errors:S}),m==="blocked"&&w!==
"plan"&&f({topic:"violations",title:"A chaos run was refused",lines:[v]})},async close(){await Promise.all(l.map(m=>m.close()))}}}var Mt=M(29617),Nt=M(85460),at=M(64199),Ft=M(84417),Et=M(6296),Ce=M(57975);
const Pe=64*1024,De=/^\.env(?!.*\.(example|sample|template|dist)$)(\..+)?$/,Rt=/^[a-z]{1,12}$/;function Ut(s){try{const t=(0,F.statSync)(s);return t.isFile()&&t.size<=Pe?(0,F.readFileSync)(s,"utf8"):void 0}catch{
return}}function Fe(s){try{return(0,F.readdirSync)(s).filter(t=>De.test(t)).map(t=>(0,Ce.parseEnv)(Ut((0,Z.join)(s,t))??"")).map(t=>Object.fromEntries(Object.entries(t).filter(([,e=""])=>!Rt.test(e))))}catch{
return[]}}var ce=M(44744),$e=M(23809),be=M(17964),Qt=M(98036),le=M(38815),ke=M(42165),Se=M(97235),gt=M(42368),it=M(7722);const se="experiments",Me=`# A scan wrote this, and the next replaces it. Copy \
it to .github/chaos to keep it.
`,de=`# Put a variable such as \${TOKEN} in the place of each ${Ft.v5}.
`,Te=5e3,qt={now_required:"no request fails",crash:"nothing crashes",bad_write:"no write is lost or doubled",no_recovery:"the service recovers",hang:"every request is answered",spillover:"other reques\
ts go on",retry_storm:"retries stay few"};function ue({finding:s,sign:t},{recovery_timeout:e}){switch(s){case"crash":case"no_recovery":case"bad_write":return[`recovery_time < ${(0,I.a3)(e)}`];case"han\
g":return t.probes.map(n=>`${n}.timeouts == 0`);case"spillover":case"now_required":return t.probes.map(n=>`${n}.error_rate < 2%`);case"retry_storm":return[`${t.limit?.gauge} < ${Math.round(t.limit?.rate??
0)}/s`]}}function fe({dependency:s,dialler:t},e){const{name:n,variable:o,readsHttp:r}=s;if(o)return{name:n,env:o.name};const i=`${r?"http://":""}${(0,it.T0)(s)}`;return{name:n,address:i,...t!==void 0&&
!e&&{client:t}}}function Oe(s,t,e,{patience:n,cwd:o,environment:r}){const{parameters:i,compose:a,target:c}=e,{dependency:d,trial:l}=s,u=(0,ke.s0)((0,it.u4)(i)?i:{},n),h=Object.entries(u).filter(([v])=>![
"name","description","scan","target"].includes(v)),f=Array.isArray(u.dependencies)?u.dependencies:[],g=e.probes.map(v=>v.kind==="request"?v.timeout:0),m=l==="hang"||["hang","now_required"].includes(s.
finding)?Math.max(...g):(0,gt.nu)({patience:n});return{name:`When ${(0,gt.$S)(d,l)}, ${qt[s.finding]}`,description:s.hint,target:{...c,environment:c.environment??r},...Object.fromEntries(h),compose:a&&
(0,Se.Gt)(o,a),dependencies:t.dependency.guessed?[...f,fe(t,a!==void 0)]:f,faults:[{...gt.ly[l],dependency:d,...l==="reset"&&{every:"2s"}}],duration:`${Math.ceil((s.sign.limit?.over??m+Te)/1e3)}s`,success_criteria:ue(
s,e)}}class Be{reportDir;secrets;isCleared=!1;constructor(t,e){this.reportDir=t,this.secrets=e}clear(){if(this.isCleared)return;this.isCleared=!0;const t=(0,Z.join)(this.reportDir,se),e=(0,F.existsSync)(
t)?(0,F.readdirSync)(t,{withFileTypes:!0}):[];for(const n of e.filter(o=>o.isFile()).map(({name:o})=>(0,Z.join)(t,o)))(0,F.readFileSync)(n,"utf8").startsWith(Me)&&(0,F.rmSync)(n)}write(t,e){const n=i=>(0,F.
existsSync)((0,Z.join)(this.reportDir,i));let o=`${se}/${t}.yml`;for(let i=2;n(o);i++)o=`${se}/${t}-${i}.yml`;const r=(0,le.As)(this.secrets.hide(e),{lineWidth:0,aliasDuplicateObjects:!1});return(0,F.
mkdirSync)((0,Z.join)(this.reportDir,se),{recursive:!0}),(0,F.writeFileSync)((0,Z.join)(this.reportDir,o),Me+(r.includes(Ft.v5)?de:"")+r),o}}const Ue=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;
function He(s,t){let e;try{e=(0,Qt.Uv)(s)}catch{throw(0,R.Gq)(`${t} is not a result of chaos-action.`,"Give the report folders of the shards, and nothing else.")}const o=e.experiments.flatMap(({processes:i=[],
scan:a})=>[...i.map(({log:c})=>c??""),...(a?.findings??[]).map(({experiment:c})=>c??"")]).filter(i=>Ue.test(i)&&(0,F.existsSync)((0,Z.join)((0,Z.dirname)(s),i))),r=new Map(o.map(i=>[i,(0,F.readFileSync)(
(0,Z.join)((0,Z.dirname)(s),i),"utf8")]));return e.shard?[{...e.shard,shown:t,result:e,files:r}]:[]}function Ge(s,t){const e=(0,F.statSync)((0,Z.resolve)(t,s),{throwIfNoEntry:!1});return e?.isDirectory()?
(0,F.readdirSync)((0,Z.resolve)(t,s),{recursive:!0,encoding:"utf8"}).filter(o=>(0,Z.basename)(o)===Qt.FX).map(o=>(0,Z.join)(s,o)):e?[s]:[]}function xe(s){const t=[["of different commits",({commit:n})=>n],
["of different workflow runs",({workflow_run:n})=>n],["from different numbers of shards",({count:n})=>n],["of different experiment files",({suite:n})=>JSON.stringify(n)]],e="Merge only the shards of o\
ne run, made from the same files and flags.";for(const[n,o]of t){const[r,...i]=s.filter(c=>o(c)!==void 0),a=r&&i.find(c=>o(c)!==o(r));if(a)throw(0,R.Gq)(`${r.shown} and ${a.shown} are ${n}.`,e)}for(const n of s){
const o=s.find(r=>r!==n&&r.index===n.index);if(o)throw(0,R.Gq)(`${n.shown} and ${o.shown} are both shard ${n.index}, of different runs.`,e)}}function We(s,t){const e=s.flatMap(o=>{const r=Ge(o,t),i=r.
flatMap(a=>He((0,Z.resolve)(t,a),a));if(i.length>0||r.length===0)return i;throw(0,R.Gq)(`${r[0]} is the result of a whole suite, and not of a shard.`,"Run each part with --shard, or the input `shard`.")});
if(e.length===0)throw new R.Nj(`There is no shard's result in ${s.join(", ")}.`,"Check that each shard's job uploads its report folder.",{verdict:"inconclusive"});const n=[...new Map(e.map(o=>[o.result.
run,o])).values()];return xe(n),n.sort((o,r)=>o.index-r.index)}function Ve(s,t,{logs:e,exported:n}){const o=s.find(a=>a.suite)?.suite??[],r=s.flatMap(({index:a,result:c,files:d})=>{const l=[...o.keys()].
filter(u=>o[u]?.shard===a);return c.experiments.map((u,h)=>({experiment:u,files:d,place:l[h]??1/0}))});n.clear();for(const{experiment:a,files:c}of r.sort((d,l)=>d.place-l.place)){const d=(l,u)=>{const h=c.
get(l??"");return h===void 0?void 0:u(h)};for(const l of a.processes??[])l.log=d(l.log,u=>e.write(a.name,l.name,u.trimEnd()));for(const l of a.scan?.findings??[])l.experiment=d(l.experiment,u=>n.write(
(0,Z.basename)(l.experiment??"",".yml"),(0,le.parse)(u)));t.experiments.push(a)}t.took=Math.max(...s.map(({result:a})=>a.duration)),new Set(s.flatMap(({result:a})=>a.warnings)).forEach(t.warn);for(const{
result:a,index:c}of s){const d=a.verdict==="passed"||a.verdict==="planned"?"error":a.verdict;for(const{message:l,hint:u,kind:h}of a.errors)t.errors.push(new R.Nj(`Shard ${c}: ${l}`,u,{kind:h,verdict:d}))}
const i=s[0]?.count??0;for(let a=1;a<=i;a++){if(s.some(u=>u.index===a))continue;const c=o.filter(({shard:u})=>u===a).map(({name:u})=>`"${u}"`),d=c.length>0?`, with ${c.slice(0,3).join(", ")}${c.length>
3?" and more":""}`:"",l="See why its job did not upload a result, and run that again.";t.errors.push(new R.Nj(`Shard ${a} of ${i} is missing${d}.`,l,{kind:"retryable",verdict:"inconclusive"}))}}var he=M(
31421),wt=M(82562);const pe=9e4,Ke=s=>s.scan?pe:s.warmup+2*s.baseline+(0,wt.Hn)(s);function Jt(s,t){const e=Array.from({length:t},()=>0),n=[],o=[...s.map(Ke).entries()].sort((r,i)=>i[1]-r[1]||r[0]-i[0]);
for(const[r,i]of o){const a=Math.min(...e),c=e.indexOf(a);e[c]=a+i,n[r]=c+1}return n}function ze({cwd:s,env:t}){try{return(0,he.execFileSync)("git",["rev-parse","--verify","HEAD"],{cwd:s,env:t,encoding:"\
utf8",stdio:"pipe"}).trim()}catch{return}}const Ye=s=>({commit:ze(s)??s.env.GITHUB_SHA,workflow_run:s.env.GITHUB_RUN_ID});var Ee=M(77598),Lt=M(12960);function Qe(s,{known_failure:t},e){if(!t)return s;
const{verdict:n,warnings:o}=s,r=(t.until??e)<e,i={passed:["It is marked as a known failure, and it passed. Remove `known_failure`, so that it guards the fix."],failed:r?[`It was a known failure until ${t.
until}. Mend it, or move that date.`]:[]};return{...s,known_failure:{...t,covers:n==="failed"&&!r},warnings:[...o,...i[n]??[]]}}function je(s){const t=s.map(({verdict:e})=>e);return{...s.find(({verdict:e})=>e===
(0,Lt.QZ)(t))??s[0],repeats:t}}const Ae={baseline:4,duration:2},te=({verdict:s,obligations:t,criteria:e})=>s==="inconclusive"&&t!==void 0&&t.every(({name:n,holds:o})=>o||n==="met")&&e.some(({noisy:n})=>n)&&
e.every(({status:n,noisy:o})=>o??(n==="met"||n==="manual"));function b(s){const t=s.filter(({known_failure:i})=>i?.covers),e=s.length-t.length;if(t.length===0)return`All ${e} experiments passed.`;const n=t.
slice(0,3).map(({name:i})=>`"${i}"`),o=[...n,...t.length>n.length?["more"]:[]],r=e>0?` The other ${e===1?"experiment":e} passed.`:"";return`${(0,I.LS)(t.length,"known failure")}: ${new Intl.ListFormat(
"en-GB").format(o)}.${r}`}function A(s){if(s.length===0)return{verdict:"passed",reason:"This shard has no experiment."};const t=(0,Lt.QZ)(s.map(Lt.cy)),e=s.filter(o=>(0,Lt.cy)(o)===t),n=e.find(({skipped:o})=>!o)??
e[0];return s.length===1&&n?.verdict===t?{verdict:t,reason:n.reason}:t==="passed"?{verdict:t,reason:b(s)}:t==="planned"?{verdict:t,reason:`${(0,I.LS)(s.length,"experiment")} planned. Nothing was run.`}:
{verdict:t,reason:`${n?.name}: ${n?.reason}`}}var L=M(30976);const H=30;function V(s,t,e){const n=e.experiments.filter(r=>r.name===s.name&&!r.skipped),o=r=>t.experiments.some(({name:i,file:a})=>i===r.
name&&a===r.file);return n.find(r=>r.file===s.file)??n.find(r=>!o(r))}function J(s,t,e){for(const n of e.toReversed()){const o=V(s,t,n);if(o)return{now:s,old:o,source:n}}}function _({experiments:s},t){
const e=t.filter(({now:n,old:o})=>(0,L.VL)(n)&&(0,L.VL)(o)).map(({old:n})=>n);if(!(e.length<s.filter(L.VL).length))return(0,L.fN)(e)??void 0}function ot(s,t){if([...new Set([s,...t.map(({source:i})=>i)])].
some(({experiments:i})=>i.some(L.wk)))return;const n=t.filter(({now:i,old:a})=>(0,L.D5)(i)&&(0,L.D5)(a)),o=(0,L.V7)(n.map(({now:i})=>i)),r=(0,L.V7)(n.map(({old:i})=>i));return o!==void 0&&r?1-o/r:void 0}
function p(s,t){const e=t.filter(({verdict:o})=>o!=="planned").filter(({run:o,started_at:r})=>o!==s.run||r!==s.started_at).filter(o=>s.experiments.some(r=>V(r,s,o))).sort((o,r)=>Date.parse(o.started_at)-
Date.parse(r.started_at)),n=s.experiments.flatMap(o=>J(o,s,e)??[]);return{score:_(s,n),mttr_reduction:ot(s,n),experiments:n.map(({now:o,old:r})=>({name:o.name,file:o.file,verdict:r.verdict,recovery_time:r.
recovery_time,criteria:r.criteria.map(({text:i,status:a,observed:c})=>({text:i,status:a,observed:c})),scan:r.scan,breaking_point:r.breaking_point})),trend:e.slice(-H).map(o=>({started_at:o.started_at,
verdict:o.verdict,score:o.score??void 0,recovery_time:(0,L.V7)(o.experiments)}))}}function $(s,t){return typeof t!="number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(6))}
class x{secrets;emit;run=(0,Ee.randomBytes)(4).toString("hex");startedAt=Date.now();experiments=[];errors=[];earlier=[];shard;took;warnings=[];constructor(t,e){this.secrets=t,this.emit=e}warn=t=>{this.
warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){try{return await t(),!0}catch(e){const n=(0,R.H_)(e);return this.errors.some(({message:o})=>o===n.message)||this.errors.push(n),
!1}}result(){const{run:t,startedAt:e,experiments:n,errors:o,warnings:r,earlier:i,shard:a}=this,c=[...o.map(g=>g.verdict),...n.map(Lt.cy)],d=a&&c.length===0?"passed":(0,Lt.QZ)(c),l=o.flatMap(R.GW),u=o.
find(g=>g.verdict===d),h=l.length>1?` (and ${l.length-1} more)`:"",f={schema_version:1,verdict:d,reason:u?u.message+h:A(n).reason,score:(0,L.fN)(n),run:t,started_at:new Date(e).toISOString(),duration:this.
took??Date.now()-e,errors:l,warnings:r,experiments:n,shard:a};return i.length>0&&(f.comparison=p(f,i)),this.secrets.hide(JSON.parse(JSON.stringify(f,$)))}}var O=M(5936),T=M(94842),E=M(62607),C=M(94131),
G=M(52518),W=M(8473);const X=.8,z=(s,t)=>(0,W.hx)(({probe:e,rate:n})=>({commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(e)}`],undo:["# stop sending them"],async apply(){
const o=await t.startLoad(e,n),r=performance.now();return{evidence(){const i=o.sent(),a=Math.floor(n*(performance.now()-r)/1e3);return i>0&&i>=a*X?Promise.resolve({state:"on",text:`${i} requests sent`}):
Promise.resolve({state:i>0?"weak":"off",text:`only ${i} of ${a} requests sent`})},undo:()=>Promise.resolve(o.stop())}}}));var D=M(42090);function q(s,t,e){const n=s.kind==="container"?`[ -e /proc/${s.
pid}/ns/net ] || exit 0; `:"",o=(0,D.aL)((0,O.G2)(s,{argv:t}).argv);return(0,D.sh)(`${n}listing=$(${o}) && ! echo "$listing" | grep -q ${(0,D.hD)(e)}`,"root")}const vt="tcp flags & (syn|ack) == syn",bt=s=>`\
{ ${s.join(", ")} }`,kt=(s,t,e)=>[`chain ${s} {`,...[`type ${t};`,...e].map(n=>`  ${n}`),"}"],Xt=(s,...t)=>(0,O.G2)(s,{argv:["nft",...t]});function me(s,t,e){const n=[`table inet ${t} {`,...e.map(o=>`\
  ${o}`),"}"].join(`
`);return{what:`the nftables table ${t}`,run:[{...Xt(s,"-f","-"),stdin:n}],undo:[Xt(s,"delete","table","inet",t)],gone:q(s,["nft","list","tables"],` inet ${t}$`),list:Xt(s,"list","table","inet",t)}}const ts=(s,t=/counter packets (\d+)/g)=>[
...s.matchAll(t)].reduce((e,[,n])=>e+Number(n),0);function es(s,t){return s.length===0?[""]:[4,6].flatMap(e=>{const n=s.filter(o=>(0,E.Ap)(o)===e);return n.length>0?`${e===4?"ip":"ip6"} ${t} ${bt(n)} `:
[]})}function ns(s,t,{partition:e}){const n=s.flatMap(({port:r,addresses:i})=>es(i,t).flatMap(a=>["sport","dport"].map(c=>`${a}tcp ${c} ${r} accept`))),o=["tcp flags & rst == rst","icmp type destinati\
on-unreachable","icmpv6 type destination-unreachable"];return["icmpv6 type 133-137 accept",...new Set(n),...e?.action==="reject"?o.map(r=>`${r} accept`):[]]}function ss(s,t,e,n){const o=n.map(r=>`meta\
 l4proto { tcp, udp } th ${r} ${bt(s.ports)} `);return es(s.addresses,e).flatMap(r=>(s.ports.length>0?o:[""]).map(i=>`${t} ${r}${i}counter goto fault`))}function os({scope:s,effect:t},e){const n=t.partition?.
direction??"to",o=bt(s.interfaces.filter(l=>l!=="lo").map(l=>`"${l}"`)),r=["dport","sport"];function i(l,u,h,f){return n===l||n==="both"?ss(s,u,h,f):t.partition?.action==="reject"?ss(s,`${u} ${vt}`,h,
f):[]}const a=s.interfaces.includes("lo"),c=s.interfaces.some(l=>l!=="lo");return["chain fault {",...(t.partition?{drop:["drop"],reject:["meta l4proto tcp reject with tcp reset","reject"]}[t.partition.
action]:[`numgen random mod 1000000 <= ${Math.max(0,Math.round((t.loss??0)*1e6)-1)} drop`]).map(l=>`  ${l}`),"}",...kt("incoming","filter hook input priority -10",[...ns(e,"saddr",t),...a?i("to",'iifn\
ame "lo"',"daddr",["dport"]):[],...a?i("from",'iifname "lo"',"saddr",["sport"]):[],...c?i("from",`iifname ${o}`,"saddr",r):[]]),...c?kt("outgoing","filter hook output priority -10",[...ns(e,"daddr",t),
...i("to",`oifname ${o}`,"daddr",r)]):[]]}const cr=async(s,{site:t,tag:e})=>{const n=t,o=n.kind==="container"?[]:n.sessions,r=i=>me(n,`chaos_${e}_${s.indexOf(i)}`,os(i,o));for(const i of s)for(const a of me(
n,rs,os(i,o)).run)await n.host.read(is(a));return(0,W.hx)(i=>{const a=r(i);return{...(0,W.WY)(a),apply:async c=>({undo:await n.host.hold(a,c),async evidence(){const d=await n.host.read(a.list);return d.
includes("goto fault")?(0,W.SU)(ts(d)):{state:"lost",text:"its nftables rules are gone: something else flushed them"}}})}})},rs="chaos_dry_run",is=s=>({...s,argv:s.argv.flatMap(t=>t==="nft"?[t,"--chec\
k"]:t)});var cn=M(78474),as=M(77030);const Je=["127.0.0.1","::1"],cs=["ipv4","ipv6"],ls=s=>(0,E.Ap)(s)===4?"ip":"ip6";function ds(s,t,e){const o=s.kind==="container"?"prerouting":"output",r=c=>[...new Set(
e.flatMap(c))],i=c=>`meta nfproto ${c} tcp dport @refusing ${vt} counter reject with tcp reset comment "refused ${c}"`,a=({match:c,watched:d=c,port:l,spared:u=[]})=>{const h=u.length>0?`tcp sport != ${bt(
u)} `:"";return[`${d} tcp dport ${l} ${h}tcp flags & psh == psh ct status & dnat == 0 counter comment "bypassed"`]};return me(s,t,[`set turning { type inet_service; elements = ${bt([...new Set(e.map(({
port:c})=>c))])}; }`,"set refusing { type inet_service; }",...kt("turn",`nat hook ${o} priority -110`,r(({match:c,port:d,relay:l,passage:u})=>[`${c} tcp dport @turning tcp dport ${d} ${vt} redirect to\
 :${l}`,...u?[u]:[]])),...kt("bypass",`filter hook ${o} priority -150`,r(a)),...kt("refuse","filter hook input priority -10",cs.map(i))])}function us({host:s,port:t},e,n){const o=`${ls(s)} daddr ${s}`,
r=Je.includes(s)?`redirect to :${t}`:`dnat ${ls(s)} to ${(0,it.T0)({host:s,port:t})}`;return{match:o,port:t,relay:e,passage:`${o} tcp dport ${n} ${vt} ${r}`}}function fs(s,t){if(t?.length===0)return[];
const e=t?["(",...t.flatMap(n=>["or","sport","=",`:${n}`]).slice(1),")"]:[];return s.map(n=>({argv:["ss","-tK","state","established","dst",(0,it.T0)(n),...e],as:"root"}))}async function hs(s,t,e,n,o){
const r=ds(s,t,e),i=await s.host.hold(r,o),a=bt([...new Set(e.map(u=>u.relay))]);let c=0,d={refused:0,bypassed:0};async function l(){const u=await s.host.read(r.list),h=g=>ts(u,new RegExp(`packets (\\d\
+).*"${g}"`,"g"));return d={refused:Math.max(...cs.map(g=>h(`refused ${g}`))),bypassed:h("bypassed")},d}return{diverted:l,refused:async()=>(c>0?await l():d).refused,async refuse(u){c+=u?1:-1,u?await s.
host.read(Xt(s,"add","element","inet",t,"refusing",a)):c===0&&await s.host.exec(Xt(s,"flush","set","inet",t,"refusing"))},undo:()=>s.host.exec(Xt(s,"flush","set","inet",t,"turning")).finally(n.close).
then(i,i)}}async function ps(s,t,e){let n=0;for(const r of t){const{stdout:i}=await s.host.exec(r);n+=i.match(/^\d/gm)?.length??0}const o=`Reset ${(0,I.LS)(n,"open connection")} to ${e}, to bring them\
 through the relay.`;return n>0?`${o} A service that cannot survive that must be started by the experiment.`:void 0}function ms(s,t,e){const n=(i,a,c)=>ds(s,i,e.map(d=>us(d,a,c))),o=(0,W.WY)(n(t,"RELA\
Y_PORT","ALIAS_PORT")),r=["# reset the open connections, so that they come back through the relay",...fs(e).map(D.Tg)];return{commands:[...o.commands,...r],undo:o.undo,trial:n(rs,1,2).run.map(is)}}async function gs(s,t,e,n,{
lifetime:o,what:r,spared:i,watched:a,ownPorts:c}){const d=[],l=[...new Set(e.map(({port:f})=>f))],u=l.map(()=>(0,as.createServer)(f=>f.destroy()).listen(0,"127.0.0.1")),h=()=>u.forEach(f=>f.close());try{
await Promise.all(u.map(m=>(0,cn.once)(m,"listening")));for(const m of e){const v=(u[l.indexOf(m.port)]?.address()).port,S=e.filter(k=>k.port===m.port&&k!==m&&(0,E.U9)(k.host)===(0,E.U9)(m.host)),w={hosts:[
m,...S].map(({host:k})=>k),port:v},y=(0,E.Ap)(m.host)===4?"127.0.0.1":"::1",j=await n.listen({host:y,port:0},w).catch(k=>y==="::1"?void 0:Promise.reject(k));j&&d.push({...us(m,j,v),spared:i,watched:a})}
const f=await hs(s,t,d,n,o),g=await ps(s,fs(e,await c?.()),r).catch(()=>{});return{...f,note:g,undo:()=>f.undo().finally(h)}}catch(f){throw h(),f}}const lr="on connections that could not be reset",ws="\
the service has dialled it, but sent nothing while the fault was on. Check that the probes make the service use it, and not a cache";let dr=0;function ur(s,t,e,n){const o=r=>n?r:e;switch(s.kind){case"\
latency":case"bandwidth":case"drop":return(0,W.Pk)(t,`${(0,I.LS)(t,"packet")} matched in the relay`,o(ws));case"reject":return(0,W.Pk)(t,`${(0,I.LS)(t,"connection")} reset or refused`,o(ws));case"rese\
t":return(0,W.Pk)(t,`${(0,I.LS)(t,"connection")} reset`,o("no connection was open: set `every`, or use lost_reply"));case"lost_reply":return(0,W.Pk)(t/s.share,`${(0,I.LS)(t,"answer")} thrown away`,o("\
no answer was picked: raise `percent`, or lengthen the fault"));case"http_error":return(0,W.Pk)(t/s.share,`${(0,I.LS)(t,"request")} answered with ${s.status}`,o("no matching request reached the relay:\
 check `path` and `percent`, and that it is HTTP/1"))}}async function fr(s,t){const{relay:e,idle:n}=s,o=++dr,r=await s.diverted?.(),i=t.kind==="reject"&&!s.isShared&&(await e.counts()).strangers===0,a=async c=>{
i&&await s.refuse?.(c)};return await a(!0),await e.switchOn(o,t),{async evidence(){const[{touched:c,connections:d},l]=await Promise.all([e.counts(),s.diverted?.()]),u=f=>(l?.[f]??0)-(r?.[f]??0);if(u("\
bypassed")>0)return{state:"weak",text:`${u("bypassed")} packets bypassed the relay, ${lr}`};const h=(c[o]??0)+(t.kind==="reject"?u("refused"):0);return ur(t,h,n,d>0)},async undo(){await e.switchOff(o),
await a(!1)}}}const yn=(s,t,e)=>({commands:[`# switch the fault on in the relay ${t}`],undo:[`# switch the fault off in the relay ${t}`],apply(){const n=e();return n?fr(n,s):Promise.reject(new Error(`\
there is no relay ${t}`))}});var hr=M(75919);const pr="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";function mr(s,t){switch(s.kind){case"descriptors":return(0,R.Se)(s.code,"The\
 relay")??(0,R.H_)(s.code);case"speaks_tls":return new R.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it under `dependencies`, with an https:// address.");case"distrusted":return new R.
Nj(`A client of ${t} refused the certificate of this run's relay, so nothing can be said about the service.`,`Start it under \`background\`, and let it trust the file in ${pr}. A client that pins cert\
ificates can get only the faults that need no HTTP.`);case"unverified":return new R.Nj(`The relay could not verify ${t} (${s.why}).`,"Give the certificate of its authority as the dependency's `ca`, an\
d check that it speaks TLS under that name.")}}class gr{owners=new Map;worker=new hr.Worker((0,Z.join)((0,Z.dirname)((0,F.realpathSync)(process.argv[1]??"")),"relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});waiting=new Map;calls=0;broken;constructor(){
this.worker.on("message",t=>this.receive(t)),this.worker.on("error",t=>{this.broken=t;for(const{fail:e}of this.owners.values())e((0,R.H_)(t));for(const e of this.waiting.values())e.reject(t)})}call(t){
if(this.broken)return Promise.reject(this.broken);const e=++this.calls;return this.worker.postMessage({...t,id:e}),new Promise((n,o)=>this.waiting.set(e,{resolve:n,reject:o}))}end(){this.broken=new Error(
"the relay is closed");for(const t of this.waiting.values())t.reject(this.broken);this.worker.terminate()}receive(t){if("trouble"in t){const n=this.owners.get(t.relay);return n?.fail(mr(t.trouble,n.label))}
const e=this.waiting.get(t.id);this.waiting.delete(t.id),t.error?e?.reject(Object.assign(new Error,t.error)):e?.resolve(t.value)}}let ln,wr=0;function $n(s){ln??=new gr;const t=ln,e=++wr;t.owners.set(
e,s);const n=o=>(...r)=>t.call({relay:e,method:o,args:r});return{readHttp:n("readHttp"),overhear:n("overhear"),serveOnly:n("serveOnly"),openTls:n("openTls"),listen:n("listen"),switchOn:n("switchOn"),switchOff:n(
"switchOff"),counts:n("counts"),bytesSent:n("bytesSent"),whyUnreachable:n("whyUnreachable"),async close(){await n("close")().catch(()=>{}),t.owners.delete(e),!(t.owners.size>0)&&(ln===t&&(ln=void 0),t.
end())}}}const vr="no TCP traffic reached these ports on loopback. For traffic between containers or to another machine, as in a `container:` job, declare the other side under `dependencies`, by `addr\
ess` or `env`";function yr(s,t,e,n){const o=e.flatMap(l=>Je.map(u=>({host:u,port:l}))),r=`port ${e.join(", ")}`,{trial:i,...a}=ms(s,t,o);let c;return{plumbing:{...a,async apply(l){const u=$n({label:r,
fail:n});try{const h=await gs(s,t,o,u,{lifetime:l,watched:"oifname lo",what:r});return c={...h,relay:u,idle:vr},h}catch(h){throw await u.close(),h}}},trial:i,operation:({effect:l})=>yn(l,`for ${r}`,()=>c)}}
const $r=async(s,{site:t,tag:e,fail:n})=>{const o=new Map,r=({ports:i})=>{const a=[...i].sort().join(),c=o.get(a)??yr(t,`chaos_${e}_relay${o.size}`,i,n);return o.set(a,c),c};for(const i of s.flatMap(a=>r(
a).trial))await t.host.read(i);return{plumbing:i=>[r(i).plumbing],operation:i=>r(i).operation(i)}};var bn=M(58904);const br="nothing went through the relay: check that the application is pointed at it\
, and is using it";async function vs({host:s,port:t},e){try{await e({host:s??"127.0.0.1",port:t})}catch(n){const o=(0,R.$N)(n)==="EADDRINUSE"?"it is in use":(0,R.bD)(n);throw new R.Nj(`The proxy canno\
t listen on port ${t}: ${o}.`,"Choose a free port above 1023 for proxy.listen.")}s===void 0&&await e({host:"::1",port:t}).catch(()=>{})}async function kr(s){const t=(0,as.createServer)().listen(s);await(0,cn.
once)(t,"listening"),await(0,cn.once)(t.close(),"close")}function Sr(s,t){const[{listen:e,upstream:n}]=s,o=(0,it.T0)({host:e.host??"localhost",port:e.port});let r;return{plumbing:{commands:[`# relay ${o}\
 to ${(0,it.T0)(n)}, in this process`],undo:[`# close the relay on ${o}`],async apply(){const a=$n({label:(0,it.T0)(n),fail:t});try{s.some(({effect:c})=>c.kind==="http_error")&&await a.readHttp(),await vs(
e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){throw await a.close(),c}return r={relay:a,idle:br},{undo:a.close}}},operation:({effect:a})=>yn(a,`on ${o}`,()=>r)}}const Mr=async(s,{fail:t})=>{
const e=(0,bn.To)(),n=o=>{const{port:r}=o.listen;return e(r,()=>Sr([o,...s.filter(i=>i.listen.port===r)],t))};for(const o of s)await vs(o.listen,kr);return{plumbing:o=>[n(o).plumbing],operation:o=>n(o).
operation(o)}};var ys=M(34071),Ht=M(19842);const Tr=.25;function Or({growth:s=0,scale:t},e){let n={time:e(),total:0,share:0};return o=>{const r=e(),i=s*(r-n.time)/1e3,a=(o-n.total)/i;return(a>=1||i>=2*
t)&&(n={time:r,total:o,share:a}),n.share}}function xr({amount:s,shows:t},e){const n=s&&Or(s,e);let o=[];return({status:r,stdout:i,stderr:a})=>{if(r!==0)return{state:"off",text:(0,D.w$)(`${i}
${a}`)||`its check exited with status ${r}`};if(!s||!n)return{state:"on",text:t};const[,c="",d=""]=/^(?:pids ([^\n]*))?(.*)/s.exec(i)??[],{level:l,scale:u,unit:h}=s,f=u*(d.match(/\d+/g)??[]).reduce((w,y)=>w+
Number(y),0),g=l===void 0?n(f):f/l,m=o;if(o=c.match(/\d+/g)??[],m.some(w=>!o.includes(w)))return{state:"weak",text:"its worker was killed"};const v=`${(0,I.Fl)(f,h)} ${t}`;if(g>=1)return{state:"on",text:v};
const S=l===void 0?"and too little of it lately":`of at least ${(0,I.Fl)(l,h)} expected`;return{state:g>=Tr?"weak":"off",text:`only ${v}, ${S}`}}}const Er=(s,{site:{host:t}})=>(0,W.hx)(e=>({...(0,W.WY)(
e),async apply(n){if(e.gone&&(await t.exec(e.gone)).status!==0){const i=`Did not apply ${e.what} on ${t.label}: the target is in that state already, or is gone.`;throw new R.Nj(i,"Bring the target bac\
k to its normal state, then run the experiment again.")}const o=await t.hold(e,n),r=xr(e.meter,Ht.ml.now);return{undo:o,evidence:async()=>r(await t.exec(e.meter.read))}}}));function $s(s,t){const e=`q\
disc show dev ${t}
class show dev ${t}`,n=(0,O.G2)(s,{argv:["tc","-s","-batch","-"],stdin:e});return(0,bn.oq)(()=>s.host.read(n).then(o=>o.split(/^(?=qdisc |class )/m)))}const bs=(s,t)=>s.filter(e=>t.some(({leaf:n,classId:o})=>e.
includes(` ${n} parent ${o} `))),kn=s=>s.latency?"delay":Object.keys(s).join();function jr(s,t,e){return e.rate?s.filter(o=>t.some(({classId:r})=>o.startsWith(`class htb ${r} `))).some(o=>!o.includes(
"100Gbit")):bs(s,t).some(o=>o.includes(` ${kn(e)} `))}function ks(s,t){const e=o=>bs(s,t).reduce((r,i)=>r+Number(o.exec(i)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const Ar=[133,134,135,136,137],Ss=6,Lr=17,Ir="rate 100gbit burst 16mb cburst 16mb quantum 65536",Ms=({latency:s,loss:t,corrupt:e,duplicate:n})=>[s,t,e,n].some(o=>o!==void 0),Sn=(s=0)=>`${Number(
(s*100).toFixed(6))}%`;function Ts(s,t,e,{rate:n}){const o=Math.max(1600,Math.round((n??0)/800)),r=n?`rate ${n}bit burst ${o} cburst ${o} quantum 65536`:Ir;return`class ${s} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${r}`}function Os(s,t,e){const n=(r=0)=>`${Math.round(r*t.delayShare*1e3)}us`,o=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${Sn(e.loss)} 0% duplicate\
 ${Sn(e.duplicate)} 0% corrupt ${Sn(e.corrupt)} 0%`].join(" ");return`qdisc ${s} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?o:"pfifo limit 1000"}`}function Mn(s,t,e,n,o,r){const[i,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),d=o.map(l=>`${a} ${l}`).join(" ")||"match u32 0 0";return`filter add dev ${s} parent ${t} protocol ${i} prio ${c} u32 ${d} flowid ${r}`}
const xs=(s,t,e)=>[`protocol ${s} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function Nr(s,{device:t,classId:e,ends:n,scope:o}){const r=[4,6].flatMap(i=>(o.addresses.length>0?o.addresses.filter(
c=>(0,E.Ap)(c)===i):[void 0]).flatMap(c=>n.flatMap(d=>{const l=c?[`${t==="lo"?d:"dst"} ${c}`]:[],u=o.ports.flatMap(h=>[Ss,Lr].map(f=>xs(f,d,h)));return(u.length>0?u:[[]]).map(h=>Mn(t,s,i,!1,[...l,...h],
e))})));return[...new Set(r)]}function Rr(s,t,e){const n=e.flatMap(({port:r,addresses:i})=>i.flatMap(a=>["dst","src"].map(c=>Mn(t,s,(0,E.Ap)(a),!0,[`dst ${a}`,...xs(Ss,c,r)],`${s}0`)))),o=Ar.map(r=>Mn(
t,s,6,!0,["protocol 58 0xff",`icmp_type ${r} 0xff`],`${s}0`));return[...new Set(n),...t==="lo"?[]:o]}const Cr=300;function Pr(s,t,e,n){const o=$s(s,t),r=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(r.map(a=>(0,E.OD)(a.scope)))].map((a,c)=>{const d=r.filter(v=>(0,E.OD)(v.scope)===a),[{scope:l}]=d,u=r.filter(v=>!d.includes(v));if(u.some(v=>(0,E.EF)(l,v.scope)))throw(0,R.Gq)(`Two network\
 faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const h=(0,E.Zu)(d.map(v=>v.effect));if(h.duplicate&&u.some(v=>Ms(v.effect))){const v=`The kernel refuses net\
work_duplicate on ${t} beside a network fault with another scope.`;throw(0,R.Gq)(v,"Give the faults the same scope, or put them in separate experiments.")}const f=(v,S,w,y=1)=>{const j=(16+c*2+v).toString(
16);return{device:t,classId:`${n}${j}`,leaf:`b${j}:`,ends:S,scope:l,netem:w,delayShare:y}},g=Ms(h),m=t==="lo"&&l.ports.length>0?[f(0,["dst"],g),...h.rate?[f(1,["src"],!1)]:[]]:[f(0,["dst","src"],g,t===
"lo"?.5:1)];return{device:t,key:a,lanes:m,active:new Set,list:o}})}const Dr={shell:Er,shape:async(s,{site:t,tag:e})=>{const n=t,{host:o}=n,r=(...f)=>(0,O.G2)(n,{argv:["tc",...f]}),i=f=>({...r("-batch",
"-"),stdin:f.join(`
`)}),a=`c${(0,Ee.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(s.flatMap(f=>f.scope.interfaces))],d=c.flatMap(f=>Pr(n,f,s,a));for(const f of c){const g=await o.read(r("qdis\
c","show","dev",f)),[,m,v]=/^qdisc (\S+) (\S+) root/m.exec(g)??[];if(!(v===void 0||v==="0:"))throw new R.Nj(`${f} on ${n.label} has a root qdisc that somebody configured (${m} ${v}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${f} root\`.`)}function l(f){const m=d.filter(j=>j.device===f).flatMap(j=>j.lanes),v=[`qdisc add dev ${f}\
 root handle ${a} htb`,...Rr(a,f,n.kind==="container"?[]:n.sessions),...m.flatMap(j=>[Ts("add",a,j,{}),Os("add",j,{}),...Nr(a,j)])],S=(0,W.yB)(o,{what:`the qdisc ${a} on ${f}`,run:[i(v)],undo:[r("qdis\
c","del","dev",f,"root","handle",a)],gone:q(n,["tc","qdisc","show"],`htb ${a} dev ${f} root`)}),w=$s(n,f),y=async()=>ks(await w(),m).queued===0;return{...S,async apply(j,k){const P=await S.apply(j,k),
st=()=>(0,Ht.u4)(y,{within:Cr,signal:k}).catch(()=>!1);return{undo:()=>st().then(()=>P.undo())}}}}const u=new Map(c.map(f=>[f,l(f)]));function h(f){const g=d.filter(({device:j,key:k})=>f.scope.interfaces.
includes(j)&&k===(0,E.OD)(f.scope)),m=j=>i(g.flatMap(k=>k.lanes.flatMap(P=>f.effect.rate?Ts("change",a,P,j(k)):P.netem?Os("change",P,j(k)):[]))),v=()=>m(j=>(0,E.Zu)(j.active)),S=()=>{for(const j of g)
j.active.delete(f.effect);return o.exec(v())};async function w(j=g){const k=await Promise.all(j.map(async({list:P,lanes:st})=>({lanes:st,listing:await P()})));return{on:k.every(({listing:P,lanes:st})=>jr(
P,st,f.effect)),packets:k.reduce((P,{listing:st,lanes:ut})=>P+ks(st,ut).all,0)}}const y=async j=>{const k=()=>[...j.active].some(st=>kn(st)===kn(f.effect));if(k())return!1;const{on:P}=await w([j]).catch(
()=>({on:!1}));return P&&!k()};return{commands:[(0,D.Tg)(m(()=>f.effect))],undo:[(0,D.Tg)(m(()=>({})))],async apply(){for(const k of g)k.active.add(f.effect);const j=await o.read(v()).then(()=>w()).catch(
async k=>{throw await S().catch(()=>{}),k});return{async evidence(){const{on:k,packets:P}=await w();return k?(0,W.SU)(P-j.packets):{state:"lost",text:"the qdisc does not show the fault: something else\
 changed or removed it"}},async undo(){if(await S(),!(await Promise.all(g.map(y))).includes(!0))return;const P=`If it outlasts this run, remove it with \`tc qdisc del dev ${g[0]?.device} root\`.`;throw new R.
Nj(`Could not switch the network fault off on ${n.label}.`,P)}}}}}return{plumbing:f=>f.scope.interfaces.flatMap(g=>u.get(g)??[]),operation:h}},filter:cr,relay:Mr,dependency:(s,{wireOf:t})=>(0,W.hx)(({
name:e,effect:n})=>{const o=t(e),r=yn(n,`of ${e}`,()=>o.route);return{...r,commands:[...o.commands,...r.commands],undo:[...r.undo,...o.undo]}}),redirect:$r,load:z,resource:ys.RZ};async function Fr(s,t,e){
const n=new Map;for(const o of new Set(s.map(r=>r.kind))){const r=s.filter(a=>a.kind===o),i=e?.get(o)??await Dr[o](r,t);r.some(a=>i.plumbing(a).length>0)&&e?.set(o,i);for(const a of r)n.set(a,{plumbing:i.
plumbing(a),operation:i.operation(a)})}return n}async function Br({faults:s},t,e){const n=[];for(const o of s){const{target:r,selectsPods:i}=o;if(e&&r.container!==void 0){n.push({fault:o,sites:[]});continue}
n.push({fault:o,sites:i&&r.kubernetes?[await t.cluster(r.kubernetes)]:await t.of(r)})}return n}async function Es(s,t){const e=[];for(const{fault:n,sites:o}of s){const r=async i=>{const a=await n.plan(
{...t,site:i,tag:t.nextTag(),duration:n.duration});return{site:i,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(o.map(r))})}return e}async function Tn(s,{nextTag:t,startLoad:e,fail:n,
wireOf:o,plumbed:r}){const i=s.flatMap(({sitePlans:c})=>c),a=async c=>{const d=i.filter(u=>u.site===c);r?.has(c)||r?.set(c,new Map);const l=await Fr(d.flatMap(({plan:u})=>u.steps),{site:c,tag:t().replaceAll(
"-","_"),startLoad:e,fail:n,wireOf:o},r?.get(c));for(const u of d)u.operations=u.plan.steps.flatMap(h=>l.get(h)??[])};await Promise.all([...new Set(i.map(({site:c})=>c))].map(a))}async function Ur(s,t){
const n=s.filter(({sitePlans:r})=>r.some(({plan:i})=>i.deferred)).map(({fault:r,sitePlans:i})=>({fault:r,sites:i.map(({site:a})=>a)})),o=await Es(n,{...t,early:!1});return await Tn(o,t),s.map(r=>o.find(
({fault:i})=>i===r.fault)??r)}function Xe({site:s,plan:t}){return s.kind==="kubernetes"?[...s.pods,...t.demand?.pods?.candidates??[]]:[]}const dn=s=>[...new Set(s.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],
js=({sitePlans:s})=>s.flatMap(({operations:t})=>t.flatMap(({plumbing:e})=>e));function Hr({fault:s,sitePlans:t}){const e=i=>t.flatMap(({site:a,plan:c,operations:d})=>[...a.kind==="ssh"?[`# on ${a.label}`]:
[],...c.deferred?["# the process is looked up once the background commands are ready"]:d.flatMap(i)]),{container:n}=s.target,o=t.length===0&&n!==void 0?[`container ${n}`]:[],r=i=>Xe(i).length>0?Xe(i).
map(({name:a})=>`pod ${a}`):i.site.label;return{type:s.type,name:s.name,summary:s.summary,targets:s.demand.hosts?.length?s.demand.hosts:[...o,...t.flatMap(r)],mechanism:[...new Set(t.map(({plan:i})=>i.
mechanism))].join(", "),commands:e(({plumbing:i,operation:a})=>[...i,a].flatMap(({commands:c})=>c)),undo:e(({plumbing:i,operation:a})=>[a,...i].flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}
const Gr=500,oe=s=>[...new Set(s)].filter(t=>t!==void 0);function Wr({probes:s}){const t=s.filter(e=>e.kind==="request").flatMap(e=>(0,C.Nu)(e).map(({host:n})=>({host:n,rate:e.rate})));return oe(t.map(
({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,o)=>n+(o.host===e?o.rate:0),0)})).filter(({host:e,rate:n})=>n>Gr&&!(0,G.YY)(e))}async function Ze(s,t){const{faults:e}=s,n=[];for(const{target:u}of e)u.
kubernetes&&n.push(await t.cluster(u.kubernetes));const o=e.flatMap(({target:u})=>u.hosts?.map(h=>(0,O.UQ)(h).host)??[]),r=Wr(s),i=[...e.flatMap(({demand:u})=>u.hosts??[]),...r.map(({host:u})=>u)],a=oe(
[...o,...i]),c=e.flatMap(({target:u,demand:h})=>[u.service,u.container,...u.kubernetes?.containers??[],...h.services??[]]),d=s.dependencies.flatMap(({name:u,host:h,client:f})=>[u,(0,E.Ap)(h)?void 0:h,
f]),l=({target:u})=>u.hosts?(0,O.wq)(u,new Set(u.hosts).size):1;return{hosts:a,flooded:r,contexts:oe(n.map(({context:u})=>u)),namespaces:oe([...n.map(({namespace:u})=>u),...e.flatMap(({demand:u})=>u.namespaces??
[])]),names:oe([s.target.service,...c,...a,...d]),count:Math.max(0,...e.map(l)),demands:e.map(({start_after:u,duration:h,demand:f},g)=>({start_after:u,duration:h,demand:f,site:`target ${g}`}))}}const Vr=s=>s.
kind==="kubernetes"?s.pods.map(({name:t})=>t):s.names;async function As(s,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!s.aim)return s;try{return{...s,services:[...s.services??[],...await e.occupants(
t,s.aim??{})]}}catch(n){const{message:o,hint:r}=(0,R.H_)(n);return{...s,unknown:{...s.unknown,names:{why:o,hint:r}}}}}async function Kr(s,t,e,n){const o=await Promise.all(t.flatMap(({fault:l,sitePlans:u})=>u.
map(async({site:h,plan:f})=>{const g={...l.demand,...f.demand},m=n?await As(g,h,n):g;return{start_after:l.start_after,duration:l.duration,site:h.label,demand:m}})));if(n)for(const l of e){const u=await As(
{aim:l},n.local,n);o.push({start_after:0,duration:1,site:"a dependency",demand:u})}const r=o.flatMap(({demand:l})=>l.services??[]),i=dn(t),a=o.flatMap(({demand:l})=>[...l.pods?.candidates??[],...l.peers??
[]]),c=o.reduce((l,{demand:u})=>l+(u.pods?.most??0),0),d=oe(t.flatMap(({fault:l})=>l.selectsPods?l.demand.hosts??[]:[]));return{...s,namespaces:oe([...s.namespaces,...a.map(({namespace:l})=>l)]),names:oe(
[...s.names,...i.flatMap(Vr),...r,...a.map(({name:l})=>l)]),count:new Set(i.flatMap(({locks:l})=>l)).size+c+d.length,demands:o}}var zr=M(26863),Y=M(38585),_e=M(19599),Ct=M(22412),Gt=M(60550),rt=M(617),
On=M(34066);function Yr({experiment:s,history:t}){const e=Lt.CH.flatMap(n=>(0,On.Yp)(t,n)??[]);return(0,rt.VI)(s,t).flatMap(n=>[...e,...(0,On.ov)(t)].flatMap(o=>{const{sent:r,due:i,enough:a}=(0,rt._5)(
n,o);if(a)return[];const c=o.fault?`under "${o.fault}"`:`in the ${o.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${r} of the ${Math.round(i)} requests that \
were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function Qr({experiment:s,history:t}){return(0,wt.Jr)(s,"during").flatMap(
({name:e})=>{const n=(0,Gt.ky)(t,e,"during"),o=t.faults.find(r=>r.window&&!n.some(i=>(0,Gt.Ab)(i,r)));return o?{verdict:"inconclusive",message:`The check "${e}" did not run under ${o.label}.`}:[]})}const Jr=s=>[
...Yr(s),...Qr(s)];var Wt=M(84553),Ls=M(82435);function xn(s){const t=(0,Lt.QZ)(["passed",...s.map(e=>e.verdict)]);return{verdict:t,chief:s.find(e=>e.verdict===t)}}const En=s=>s?.hint?{message:s.message,
hint:s.hint,kind:s.kind??"user_fixable"}:void 0;var Is=M(44856);const Xr=({history:s})=>s.faults.filter(({undo:t})=>t!=="done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be \
removed.`}));var St=M(73436),$t=M(10851),Vt=M(45019);function Ns({gauge:s,samples:t},{origin:e,over:n},o,r){const i=t.filter(m=>m.time>=e&&!((0,$t.V2)(m)&&m.stale)),a=i.filter($t.V2),c=a.findLastIndex(
m=>r(m)!==void 0),d=a.slice(c+1),l=a[c],u=i.at(-1),h=(l&&r(l))??"",f=d[0]?.time??o;if(d.some(({time:m})=>m>=n+s.lag))return{start:f,back:!0,problem:h};if(u&&(0,$t.V2)(u))return{start:f,back:!1,problem:h};
const g=s.name===St.FI?"The Ready pods cannot be counted":`${s.name} cannot be read`;return{start:o,back:!1,blind:!0,problem:`${g}: ${u?.error??"it has no sample from after the faults"}`}}function Zr(s,t,e){
const n=c=>t.gauges.find(({gauge:d})=>d.name===c),o=s.recovered_when.flatMap(c=>{const{subject:d,operator:l,text:u}=c,h=d.kind==="gauge"&&n(d.gauge);if(!h)return[];const{counter:f,unit:g,name:m}=h.gauge,
v=(y,j)=>(0,$t.rR)(y.filter($t.V2),{operator:l,bound:{plus:j}},d.statistic,f),S=()=>v((0,$t.R1)(h,t.phases,"baseline"),c.bound.plus),w=(0,Vt.Ik)(c,S,0)??NaN;return Ns(h,e,t.now,y=>{const j=v([y],w)??NaN;
return(0,St.v9)(j,l,w)?void 0:`${m} is ${(0,I.Fl)(j,g)}, which misses "${u}"`})}),r=n(St.FI);if(!r||!t.faults.some(({takesPods:c})=>c))return o;const i=Rs(t),a=({sum:c})=>c<i?`${c} of ${i} pods are Re\
ady`:void 0;return[...o,Ns(r,e,t.now,a)]}function Rs(s){const t=(0,Y.ee)(s,"baseline")?.end??0;return(s.gauges.find(({gauge:n})=>n.name===St.FI)?.samples.filter($t.V2)??[]).findLast(({time:n})=>n<=t)?.
sum??0}var tt=M(46427),qe=M(1369),ge=M(7400);const _r=.2,qr=.005,ti=.01,ei=.1,jn=s=>s.errors,An=s=>(t,e)=>(0,ge.Cv)(t,e,s)<ti||t===e&&e>=3;function Cs({subject:{metric:s},operator:t,text:e},n,o){const r=l=>!(0,St.
v9)(l,t,n),i={about:"latency",condition:e},a={about:"errors",condition:e};if(s==="latency_avg")return{...i,measure:({sum:l})=>l,fails:(l,u)=>r(l/u)};if((0,St.my)(s)){const l=(0,St.Xf)(s)??1;return{...i,
measure:h=>(0,tt.Nk)(h,r),fails:(h,f)=>h>f-(0,tt.IQ)(l,f),isClear:An(1-l)}}if(s==="errors"||s==="timeouts")return{...a,measure:l=>l[s],fails:r};const c=s==="throughput"?o:1;return{...a,measure:jn,fails:(l,u)=>r(
c*((0,St.if)(s)?u-l:l)/u),isClear:An((0,Vt.Of)(s,n,o))}}function ni(s,t){const e=(r,i)=>({about:"latency",measure:a=>(0,tt.Nk)(a,c=>c>r),fails:(a,c)=>a>c*i,isClear:a=>a>1}),[n,o]=[(0,tt.YV)(s,.5),(0,tt.
YV)(s,.95)];return[e(Math.max(1.5*o,o+t),_r),e(Math.max(2*n,n+t),.5)]}function si(s,{name:t,rate:e},n){const o=(0,St.D7)(s.recovered_when,t).map(g=>{const m=()=>(0,qe.R)(g.subject.metric,n,e);return Cs(
g,(0,Vt.Ik)(g,m,s.noise_floor)??NaN,e)}),r=(0,St.D7)((0,wt.i)(s),t).filter(({subject:g,operator:m,bound:v})=>(0,St.my)(g.metric)&&m.startsWith("<")&&v.times===void 0),i=r.length>0?Math.min(...r.map(({
bound:g})=>g.plus)):0,a=Math.max(s.noise_floor,ei*i),c=o.length>0?o:ni(n,a),d=o.some(({about:g})=>g==="latency"),l=[...o,...d?[]:r.map(g=>Cs(g,g.bound.plus,e))];if(Ps(s,t))return{opening:c,good:c,relapse:l};
const u=n.errors/Math.max(1,n.count),h={about:"errors",measure:jn,fails:An(Math.max(u,qr))};return{opening:[{about:"errors",measure:jn,fails:(g,m)=>g>2*u*m},...c],good:[h,...c],relapse:[h,...l]}}const Ps=({
recovered_when:s},t)=>(0,St.D7)(s,t).some(({subject:{metric:e}})=>(0,St.j$)(e)&&e!=="timeouts"),Ln=3,oi={errors:2,latency:3},In=s=>Math.max(1e3,3e3/s);function ri(s){const t=i=>{const a=[0];for(const c of s)
a.push((a.at(-1)??0)+i(c));return(c,d)=>(a[d]??0)-(a[c]??0)},e=t(({count:i})=>i),n=(0,bn.Bj)(i=>t(a=>i.measure(a))),o=(i,a,c)=>i.fails(n(i)(a,c),e(a,c));return{fails:o,clearlyFails:(i,a,c)=>o(i,a,c)&&
(i.isClear?.(n(i)(a,c),e(a,c))??!0)}}function ii(s,t,{width:e,known:n,over:o}){const{fails:r,clearlyFails:i}=ri(s),a=w=>s[w]?.start??1/0,c=new Map;let d=0,l=0,u=0,h,f;function g(w,y){const j=a(w)<o;for(const k of new Set(
[...t.relapse,...j?t.good:[]])){const P=c.get(k)??{from:w,windows:0};if(c.delete(k),!r(k,w,y))continue;c.set(k,{...P,windows:P.windows+1});const st=j&&k.about==="errors"?1:oi[k.about];if(!(P.windows+1<
st||!i(k,P.from,y)))return!j&&l-P.windows>=Ln&&(h??=a(P.from)),k}}for(let w=0;w<s.length;){let y=w+1,j=l===0?t.opening.find(k=>r(k,w,y)):void 0;if(!j){if(a(w)+e>n)break;for(;a(y)<a(w)+e;)y++;const k=t.
good.find(P=>i(P,w,y));j=(l<Ln?k:void 0)??g(w,y),k?.about==="latency"&&a(w)>=o&&u++}j?(f={test:j,to:y},c.clear(),l=0,u=0,w++,d=w):(l++,w=y)}const m=s.length-1,S=m>=0&&t.opening.some(w=>w.about==="erro\
rs"&&r(w,m,m+1))||t.relapse.some(w=>c.has(w));return{first:d,trouble:f,relapsedAt:h,doubtful:S,back:l>=Ln,slow:u>1}}function ai(s,t,e,n){const{name:o}=t.probe,r=c=>(0,I.a3)((0,tt.YV)(c,.95)),i=(0,rt.ng)(
t,e),a=s.about==="errors"?i:`p95 ${r((0,tt.oR)(e))}, against ${r(n)} before`;return s.condition?`${o} still misses "${s.condition}": ${a}`:`${o} is still ${s.about==="errors"?"failing":"slow"}: ${a}`}
function ci(s,t,e,n){const o=(0,tt.oR)((0,Y.TL)(e.slices,(0,Y.ee)(t,"baseline"))),r=si(s,e.probe,o),i=e.slices.filter(({start:m})=>m>=n.origin),a=i.find(({pending:m})=>m>0)?.start??t.now,c=i.filter(({
start:m,count:v})=>m<a&&v>0),d=In(e.probe.rate)-Y.$9/2,{first:l,trouble:u,...h}=ii(c,r,{width:d,known:a,over:n.over}),f=c[(u?.to??0)-1]?.start??0,g=(0,Y.TL)(c,{start:f-d,end:f+1});return{...h,start:l===
0?n.origin:c[l]?.start??a,problem:u?ai(u.test,e,g,o):`${e.probe.name} has had no answer`}}function Nn(s,t,e,n){const{name:o,rate:r}=e.probe,i=(0,Y.TL)(e.slices,n),{errors:a,count:c}=(0,tt.oR)(i);if(a===
0)return;const[d]=(0,ge.rF)(a,c),l=(0,Y.TL)(e.slices,(0,Y.ee)(t,"baseline")),u=(0,qe.j)("error_rate",(0,rt.SH)(l),r),h=`${a} of ${(0,I.LS)(c,"request")} of ${o} failed after the faults (${(0,rt.xL)(e,
i)})`;if(!Ps(s,o))return u&&d>u.interval[1]?`${h}, against ${(0,I.l9)(u.value)} before`:void 0;const g=(0,St.D7)(s.recovered_when,o).filter(({unit:m})=>m==="fraction"||m==="per_second").find(m=>{const{
metric:v}=m.subject,S=(0,Vt.Ik)(m,()=>(0,qe.R)(v,(0,tt.oR)(l),r),0);return S!==void 0&&d>(0,Vt.Of)(v,S,r)});return g&&`${h}, which misses "${g.text}"`}const li=4;function Ds(s,{requests:t}){const{checks:e,
probes:n,baseline:o}=s;return e.length===0||n.length+t.length+(0,wt.i)(s).length>0?o:0}function di(s,t,{over:e},n){const o=(0,Gt.ky)(t,s,"after").findLast(({audit:r})=>!r);return o?.status==="passed"?
{start:Math.min(o.start,n),back:!0,problem:""}:{start:o?.end??e,back:!1,problem:o?`the check "${s}" ${(0,Gt.cn)(o)}`:""}}function we(s,t){const e=(0,Y.ee)(t,"recovery")?.start;if(e===void 0)return;const n=t.
faults.filter(({window:y})=>y),o=Math.max(...n.map(y=>(y.instant?y.beganAt:y.removedAt)??e)),r={origin:o,over:e},i=e+s.recovery_timeout,a=t.requests.map(y=>({probe:y.probe.name,...ci(s,t,y,r)})),c=[...a,
...Zr(s,t,r)],d=(0,Gt.Fv)(s).map(({name:y})=>di(y,t,r,i)),l=[...c,...d],u=Math.max(e,...l.map(y=>y.start)),h={start:u,end:u+Ds(s,t)},f=li*Math.max(0,...t.requests.map(({probe:y})=>In(y.rate)+y.timeout)),
g=l.some(y=>y.doubtful)&&t.now<h.end+f;let m="done";u>i?m="overdue":l.some(({back:y})=>!y)?m="lagging":(t.now<h.end||!(0,Y.Is)(t,h.end)||g)&&(m="watching");let v=m==="overdue"?l.filter(y=>y.start>i):[];
m==="done"&&(v=t.requests.flatMap(y=>{const j=Nn(s,t,y,h);return j?{probe:y.probe.name,start:u,back:!1,problem:j}:[]}));const S=new Map;let w;if(m!=="lagging"&&c.length>0&&!v.some(({blind:y})=>y)){for(const{
probe:y,start:j,back:k}of a)v.some(P=>P.probe===y)?S.set(y,1/0):k&&S.set(y,j-o);w=v.length>0?1/0:Math.max(...c.map(y=>y.start))-o}return{state:m,after:h,times:S,time:w,standings:l,problems:v,over:e}}var Le=M(
23689);const ui=.9,Fs=({slices:s},t)=>[...(0,Y.RK)((0,Y.TL)(s,t))].sort((e,n)=>n[1]-e[1]),Bs=s=>(0,rt.X5)(s,([,t])=>t);function fi(s,t){const e=s.probe.anyStatus?s.successes.filter(Le.N6):[];if(e.length===
0)return[];const n=Fs(s,t);if(n.some(([a])=>/^2\d\d$/.test(a)))return e;const o=n.filter(([a])=>(0,Le.N6)(a)),r=o[0]?.[0];return r===void 0?[]:Bs(o.filter(([a])=>(0,Le.ic)(r,a)))>=ui*Bs(o)?e.filter(a=>!(0,Le.
ic)(r,a)):[]}function hi(s,t){const e=fi(s,t);if(e.length===0)return s;const n=s.slices.map(o=>({...o,errors:o.errors+(0,rt.X5)(e,r=>o.outcomes.get(r)??0),late:o.late.filter(({outcome:r})=>!e.includes(
r))}));return{...s,slices:n,failures:[...s.failures,...e]}}const It=s=>({...s,requests:s.requests.map(t=>hi(t,(0,Y.ee)(s,"baseline")))}),Us=s=>s.requests.flatMap(t=>{const{name:e,anyStatus:n}=t.probe,
o=Fs(t,(0,Y.ee)(s,"baseline")).map(([i])=>i),[r]=o;return!n||r===void 0||!o.every(Le.N6)?[]:`The probe ${e} got only redirects in the baseline, such as ${(0,rt.Lz)(r)}, and does not follow them. If th\
at is a login or a move, probe the URL that does the work.`});var Hs=M(63519);const pi=100,mi=.1;function gi({experiment:s,history:t,recovery:e}){return t.requests.flatMap(n=>{const{name:o}=n.probe,r=(0,tt.
YV)(n.lag,.99),i=e?.standings.some(a=>a.probe===o&&a.back&&a.slow);return[r>pi&&`The prober started 1% of the requests of ${o} over ${(0,I.a3)(r)} late: this machine was short of CPU.`,i&&`After it ha\
d recovered, ${o} was at times slower than ${s.recovered_when.length>0?"`recovered_when` allows":"in the baseline"}.`].filter(a=>typeof a=="string")})}function wi({experiment:s,history:t}){return t.faults.
flatMap(e=>{const{window:n}=e,o=(0,Wt.t7)(e),r=(0,rt.VI)(s,t).map(a=>n?(0,rt._5)(a,n).sent:0);if(o===void 0||r.length===0||o>=mi*Math.min(...r))return[];const i=(0,rt.X5)(r,a=>a);return`The fault ${e.
label} met little traffic (${(0,Wt.ls)(e).evidence}) while the probes sent ${(0,I.LS)(i,"request")}, so they may not use what it broke.`})}const vi=({history:s})=>s.gauges.flatMap(({gauge:t,samples:e})=>{
const n=e.filter($t.V2);return n.length===0||!n.every(({empty:o})=>o)?[]:`The query of ${t.name} never matched a series, and \`on_empty: zero\` counted that as 0. Check its metric and labels: a misspelt\
 one looks the same.`}),yi=({history:s})=>s.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,On.ux)(s,n)&&!(0,Ct.M8)(t,n,s));return!e||(0,Ct.r$)(t,s)?[]:`Only a status other than 0 counts as \
a crash, but ${(0,Ct.KE)(t.name,e,s)}`});function $i(s){return(0,wt.i)(s.experiment).filter(({subject:e,phase:n,bound:o})=>e.kind==="request"&&n==="during"&&o.times===void 0).flatMap(e=>{const{status:n,
metric:o,source:r,observed:i,unit:a="number"}=(0,_e.PO)(e,s,"after");return n!=="missed"||o==="recovery_time"||i===void 0?[]:`After the faults, ${r} had ${(0,I.Fl)(i,a)}, which misses "${e.text}". Tha\
t is judged only during them: add it again with \`after\` to fail on this.`})}const bi=(s,t)=>[...t==="failed"?[]:(0,Ct.d_)("bystander",s.history).map(({message:e})=>e),...yi(s),...t==="passed"?[...wi(
s),...vi(s),...$i(s),...(0,Hs.dE)(s.history)]:[],...Us(s.history),...gi(s)],ki={alive:Ct.yV,removed:Xr,landed:Wt.Jw,covered:Jr,recovered:Is.g,met:Ls.B};function Si({history:s,criteria:t,recovery:e}){const n=t.
filter(({status:i})=>i!=="manual").length,o=new Intl.ListFormat("en-GB").format(s.faults.map(({label:i})=>i)),r=`${n===1?"The criterion was":`All ${n} criteria were`} met with ${o} in place`;return e?.
standings.length?e.time===void 0?`${r}, and the checks passed again afterwards.`:e.time===0?`${r}.`:`${r}, and the service recovered in ${(0,I.a3)(e.time)}.${(0,Is.f)(s,e)}`:`${r}. Recovery was not me\
asured: that takes a request probe, or a check that also runs without the faults.`}function Mi(s,t){const{experiment:e,history:n}=t,o=s.filter(({verdict:u})=>u!=="failed"),r={start:n.began,end:1/0},i=(0,rt.
VI)(e,n).flatMap(u=>{const h=(0,rt.ng)(u,(0,Y.TL)(u.slices,r));return h?`${u.probe.name} saw ${h}.`:[]}),[a]=(0,Ct.d_)("service",n),c=a?.message??i[0]??s.find(({verdict:u})=>u==="failed")?.message,[d]=(0,Wt.
Jw)(t);return!c||!d?o:[{...d,message:`${d.message} Meanwhile: ${c}`,hint:"No fault took effect, so the service is not blamed. Look for another cause, such as a token that expired."},...o]}function Ti(s,{
history:t}){const[e]=(0,Ct.d_)("bystander",t);return!e||s.verdict!=="failed"||(0,Ct.d_)("service",t).length>0?s:{...s,message:`${e.message.replace(/\.?$/,".")} ${s.message}`}}function Gs(s,t){const e=It(
t),n=we(s,e),o={experiment:s,history:e,recovery:n,criteria:(0,_e.BC)({experiment:s,history:e,recovery:n})},r=Object.entries(ki).map(([g,m])=>({name:g,shortfalls:m(o)})),i=e.faults.some(({window:g})=>g),
a=r.flatMap(({shortfalls:g})=>g);let d=[...i?(0,Ct.yV)(o):[],...e.interruptions,...a];i&&!e.faults.some(Wt.LR)&&(d=Mi(d,o));const{verdict:l,chief:u}=xn(d),h=u&&Ti(u,o),f=n&&n.standings.length>0&&n.state!==
"lagging";return{verdict:l,reason:h?.message??Si(o),error:En(h),obligations:i?r.map(({name:g,shortfalls:[m]})=>({name:g,holds:!m,reason:m?.unseen?void 0:m?.message})):void 0,criteria:o.criteria,recovered:f&&
!n.problems.some(({blind:g})=>g)?n.problems.length===0:void 0,recovery_time:Number.isFinite(n?.time)?n?.time:void 0,recoveryTimes:n?.times??new Map,warnings:[...un(e.interruptions,u),...bi(o,l)]}}const un=(s,t)=>s.
filter(e=>e!==t&&e.verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var tn=M(4216);const Oi=1.25,Ws=5,xi=.7;function Ei({dependencies:s},{gauges:t,phases:e}){return t.filter(({gauge:n})=>s.some(
({name:o})=>n.name===(0,tn.lz)(o))).every(n=>{const o=r=>(0,$t.pQ)((0,$t.R1)(n,e,r).filter($t.V2));return o("after")>=xi*o("baseline")})}function ji(s,t){const e=It(t),n=we(s,e),o=e.requests.every(({slices:r})=>{
const i=(0,tt.oR)((0,Y.TL)(r,(0,Y.ee)(e,"baseline"))),a=(0,tt.oR)((0,Y.TL)(r,(0,Y.ee)(e,"after")));if(i.count===0||a.count===0)return!1;const c=(0,tt.YV)(a,.5)<=Oi*(0,tt.YV)(i,.5)+Ws&&(0,tt.YV)(a,.9)<=
2*(0,tt.YV)(i,.9)+5*Ws,d=i.errors>0?(0,ge.rF)(i.errors,i.count)[1]:0;return c&&a.errors/a.count<=d});return n?.state==="done"&&n.problems.length===0&&n.standings.length>0&&o&&Ei(s,e)&&e.interruptions.
length===0&&e.faults.every(({undo:r})=>r==="done")&&e.checks.every(({phase:r,status:i})=>r==="during"||i==="passed")&&Object.values(e.verifications??{}).every(r=>C.Y7.every(i=>r[i]===0))}var Ai=M(39774);
const fn='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | tr -dc 0-9).lock; owner=$(readlink "$lock")',Li=(0,D.sh)(`${fn}; echo "\${owner%:*}"`);function Ii(s){const t=`[ "\${owner%:*}" = ${s} ]`,
e=`${fn}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${s}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,D.sh)(e)],undo:[(0,D.sh)(`${fn}; ! ${t} || rm -f "$lock"`)],gone:(0,D.sh)(`${fn}; ! ${t}`)}}const Ni=3e4;async function Ri(s,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,D.sh)(`[ ! -e ${e} ]`),o={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},r=await s.hold(o,Ni),i=(await s.exec(n)).status===0;if(await r(),
i)throw new R.Nj(`Rollback cannot be verified on ${s.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function Ci(s,t,e){try{return await s.host.hold(Ii(t),e)}catch(n){const o=(await s.
host.exec(Li).catch(()=>{}))?.stdout.trim();throw!o||o===t?n:new R.Nj(`Another run holds ${s.label}: run ${o}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function Pi(s){const t=new Map;
for(const e of s.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:o,name:r}of Xe(e)){const i=`${n.context} ${o}`;t.set(i,{site:n,namespace:o,pods:[...t.get(i)?.pods??
[],`${o}/${r}`]})}}for(const{site:e,namespace:n,pods:o}of t.values())await(0,ys.Xd)(e,n,o)}const Di=s=>s.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?Xe(e).map(o=>(0,O.
px)(n.context,o)):n.locks}));async function Fi(s,t,e,n){await e.lock(s,[...Di(t),...n]),await Pi(t)}async function Vs(s,{rules:t,run:e,nextTag:n,lifetime:o},r){const i=dn(s),a=[],c=i.filter(({kind:l})=>l===
"ssh");await Promise.all(c.map(l=>r.attempt(async()=>a.push(await Ci(l,e,o)))));const d=t.some(l=>l.rollback_verification)?new Set(i.map(({host:l})=>l)):[];return await Promise.all([...d].map(l=>r.attempt(
()=>Ri(l,n())))),()=>Promise.all(a.map(l=>l().catch(r.end)))}function Bi(s,t,e,n){for(const r of new Set(s.flatMap(i=>i.killSwitches)))(0,Ai.A)(r,e,n.signal,i=>n.end((0,R.QH)(i)));const o=Math.min(...s.
map(r=>r.ttl??1/0));o!==1/0&&(0,Ht.v7)(t+o-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,R.QH)(`The run reached the policy's ttl of ${(0,I.a3)(o)}.`))})}const Ui=1e3,Hi=1,Gi=25,Ks=1e3;function zs({
cancel:s}){const t=s?.waitsFor?.();return{name:t?`${t}: ${Y.VP}`:Y.VP,failed:!0,timedOut:!0}}const Wi={begin:()=>{},finish(){},forget(){}};function Ys({rate:s,timeout:t},e,n,o){const{now:r}=n,i=1e3/s;
let a=[],c=r(),d=r(),l=0,u=!1,h;function f(){const w=d;if(d=r(),!(d-w<Ks))for(const y of a)!y.open||w-y.start>Math.min(Ks,t/2)||(y.open=!1,o.forget(y.place),y.cancel?.())}function g(w,y){if(f(),!w.open)
return;w.open=!1;const j=r()-w.start;o.finish(w.place,w.start,Math.min(j,t),j>=t?zs(w):y)}function m(w){const y={start:w,place:o.begin(w,w-c),open:!0};a.push(y),y.cancel=e.send(j=>g(y,j)),c+=i,l++}function v(){
f();const w=r();c=u?w+i:Math.max(c,w-Ui);for(let y=w;c<=w&&y-w<Hi;y=r())m(y);h=n.after(c<=w?0:Math.max(1,Math.ceil(c-r())),v)}const S=n.repeat(Gi,()=>{f();let w=0;for(const y of a){if(y.open){if(r()-y.
start<t)break;g(y,zs(y)),y.cancel?.()}w++}a=a.slice(w)});return h=n.after(0,v),{sent:()=>l,hold:w=>{u=w},stop(){h(),S();for(const w of a.filter(({open:y})=>y))w.open=!1,w.cancel?.();e.close()}}}class Rn{experiment;suite;own;constructor(t,e,n){
this.experiment=t,this.suite=e,this.own=n}async first(){const{sites:t,setting:e,provision:n,progress:o}=this.own,r=await Ze(this.experiment,t),i=await this.suite.authorizer.decide(this.experiment,r);if(e.
scope.signal.throwIfAborted(),o.decision=i,!(i.violations.length>0))return await n.prepare(),o.provision=n.listing,this.plan({declared:r,rules:i.rules},(0,wt.NY)(this.experiment))}async onceProvisioned(t){
return(0,wt.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>0?this.admit(t):t}async onceStarted(t){if(this.experiment.background.length===0)return t.planned;const e=await Ur(t.
planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){const n=await Ze(this.experiment,this.own.sites);return this.plan({declared:n,rules:t,aims:e},
!1,!1)}async ofNeighbour(t){return this.plan({declared:await Ze(this.experiment,this.own.sites),rules:t},!1)}async plumb(t,e){const n=new Map;return await Tn(t,{...this.planning(e,!1),plumbed:n}),n}async plan(t,e,n=e||
this.experiment.background.length>0){const{experiment:o}=this,{sites:r,provision:i}=this.own,{journal:a}=this.suite,c=this.planning(t.rules,n),d=await Es(await Br(o,r,e),c),l=await this.admit({...t,planned:d});
if(l)return a&&await Fi(o.name,d,a,i.locks),await Tn(d,c),l}async admit(t){const{sites:e,setting:n,provision:o,progress:r}=this.own,{declared:i,planned:a,aims:c=o.wiring.aims}=t,d=dn(a).flatMap(f=>f.kind===
"ssh"?f.names:[]),l=async f=>this.suite.authorizer.decide(this.experiment,await Kr(i,a,c,f),d),u=await l(),h=u.protects&&u.violations.length===0?await l(e):u;return n.scope.signal.throwIfAborted(),Object.
assign(r,{decision:h,planned:a}),h.violations.length===0?{...t,rules:h.rules}:void 0}planning(t,e){const{run:n,nextTag:o,world:r}=this.suite,{setting:i,provision:a}=this.own;return{run:n,nextTag:o,early:e,
plumbed:this.own.plumbed,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.min_available_cores??0)),inWorkflow:r.workflow!==void 0,fail:i.scope.end,wireOf:c=>a.wiring.wires.get(c)??{commands:[],
undo:[]},startLoad:async(c,d)=>{const l=this.experiment.probes.find(u=>u.name===c);if(l?.kind!=="request")throw new Error(`no probe ${c}`);return Ys({rate:d,timeout:l.timeout},await l.open(i.surroundings),
i.clock,Wi)}}}}var Kt=M(30012),Qs=M(84731),Vi=M(41902);const Cn=500,Ki=(s,t)=>s.busy<t.busy?NaN:Math.min(1,(s.busy-t.busy)/(s.elapsed-t.elapsed));function zi(s){const t=s.length>5?4*Cn:Cn;let e;const n=()=>{
const r=performance.now();return(!e||r-e.at>t/2)&&(e={at:r,usage:Promise.all(s.map(i=>i.usage()))}),e.usage},o=(r,i)=>({kind:"gauge",name:r,unit:St.KI[r],interval:t,lag:r==="host.cpu"?t:0,...r==="host\
.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{const c=await n(),d=a;return a=c,{values:c.map((l,u)=>i(l,d[u]??l))}}}});return[o("host.cpu",Ki),o("host.memory",r=>r.
memory),o("host.oom_kills",(r,i)=>r.oomKills-i.oomKills)]}function Yi(s){const t=async({site:e,namespace:n})=>(await e.find(n,e.selector)).filter(o=>o.ready).length;return{kind:"gauge",name:St.FI,unit:"\
number",interval:Cn,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(s.map(t))}))}}var dt=M(81740);const Qi=6e5,Js=6*36e5;function Ji(s,t){const e=s.flatMap(({sitePlans:a})=>a),n=t.some(
a=>a.startsWith("host.")),o=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>!["relay","dependency","load"].includes(c))),r=[...new Set(o.map(({site:a})=>a))].filter(a=>a.kind!=="kubernete\
s"),i=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:Xe(a)).map(({namespace:l,selector:u})=>[`${c.context} ${l} ${u}`,{site:{...c,selector:u},namespace:l}])});return[
...r.length>0?zi(r):[],...i.length>0?[Yi([...new Map(i).values()])]:[]]}const Xs=({ready_timeout:s,warmup:t,baseline:e,duration:n,recovery_timeout:o,checks:r,range:i})=>2*s+t+2*e+(2+(0,Kt.JS)(i)+r.length)*
(n+o)+Qs._p+Qi;function Xi([s,...t]){const e=[s,...t],n=(o,r)=>o.filter((i,a)=>o.findIndex(c=>r(c)===r(i))===a);return{...s,probes:n(e.flatMap(({probes:o})=>o),({name:o})=>o),plumbing:[...new Set(e.flatMap(
({plumbing:o})=>o))],containers:{...s.containers,members:n(e.flatMap(({containers:o})=>o.members).reverse(),({id:o})=>o).reverse()},lifetime:e.reduce((o,{lifetime:r})=>o+r,0)}}function Zs(s,t,e,n,o){const r=(0,Vi.
g)(e,s),i=s.stop_conditions.map(f=>({criterion:f,firesWhen:!0})),a=[...r.stopConditions,...i],d=[...(0,wt.i)(s),...s.recovered_when,...a.map(({criterion:f})=>f)].flatMap(({subject:f})=>f.kind==="gauge"?
f.gauge:[]),u=dn(t).filter(f=>f.kind==="container").flatMap(({project:f})=>f).map(f=>({...f,bystander:!0})),h=s.scan?[]:[...n.wiring.wires.values()].flatMap(f=>f.gauges());return{experiment:s,probes:[
...s.probes,...r.probes,...h,...Ji(t,d)],stopConditions:a,plumbing:[...new Set(t.flatMap(js))],containers:{members:[...u,...n.members],docker:(0,dt.uv)(o)},notes:n.wiring.notes,findDependencies:n.wiring.
findDependencies,lifetime:Xs(s)}}const Zi=[126,127],_i=500;class hn{clock;surroundings;cut;runs=[];constructor(t,e,n){this.clock=t,this.surroundings=e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.
runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){let o=t;const r=({appliedAt:i,window:a})=>i!==void 0&&a?.end===1/0;do{const i=await this.run(e,"during",n);if(this.runs.push(i),o=o.filter(a=>!(0,Gt.
Ab)(i,a)),i.status!=="passed"||o.length===0)return}while(await this.clock.eventually(()=>o.some(r),{within:1/0,every:10,signal:n}))}async untilItPasses(t,e,n){let o;for(;!n.aborted;){const r=await this.
runFor(e,t,"after",n);if(n.aborted||(o&&this.runs.splice(this.runs.indexOf(o),1),this.runs.push(r),r.status==="passed"))return;o=r,await this.clock.pause(_i,n)}}async audit(t,e){this.runs.push({...await this.
runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,o){const r=new at.DK(o),i=this.clock.after(t,()=>r.close());try{return await this.run(e,n,r.signal)}finally{i(),r.close()}}async run({name:t,
run:e},n,o){const r=this.clock.now(),i=this.surroundings.launch(e,this.surroundings.forChecks),a=await(0,at.Wh)(i.exited,o).catch(()=>{}),c=this.clock.now();let d=a===0?"passed":"failed";return a===void 0?
d=this.cut.aborted?"interrupted":"timed_out":Zi.includes(a)&&(d="not_started"),await i.stop(a===void 0?300:0),{name:t,phase:n,start:r,end:c,status:d,exit_code:a,output:i.output()}}}var Pn=M(85683);const Dn=1024,
qi=1e4,ta=30,ea=200,na=200;function _s(s,{lifted:t,outcome:e,count:n}){const o=s.find(r=>r.lifted===t&&r.outcome===e);o?o.count+=n:s.push({lifted:t,outcome:e,count:n})}function sa(s,t){const e=[];for(const o of[
...s.late,...t.late])_s(e,o);const n=Math.max(s.lastAnswer,t.lastAnswer);return{...(0,tt.oR)([s,t]),start:s.start,end:t.end,pending:0,lastAnswer:n,outcomes:(0,Y.RK)([s,t]),late:e}}const oa=(s,t)=>s.errors>
0==t.errors>0&&s.max<4*t.max&&t.max<4*s.max;class qs{edges;mask;history;exemplified=new Map;width=Y.$9;compactAt=1.5*Dn;constructor({name:t,type:e,rate:n,timeout:o,anyStatus:r},i,a){this.edges=i,this.
mask=a;const c={name:t,type:e,rate:n,timeout:o,anyStatus:r};this.history={probe:c,slices:[],successes:[],failures:[],examples:[],lag:(0,tt.Vl)()}}begin(t,e){(0,tt.DN)(this.history.lag,e);let n=this.history.
slices.at(-1);return(!n||t>=n.start+Y.$9||this.isCut(n.start,t))&&(this.history.slices.length>=this.compactAt&&this.compact(t),n={...(0,tt.Vl)(),start:t,end:t,pending:0,lastAnswer:0,outcomes:new Map,late:[]},
this.history.slices.push(n)),n.end=t,n.pending++,n}finish(t,e,n,{name:o,failed:r,detail:i,timedOut:a=o===Y.VP}){const c=r?this.history.failures:this.history.successes,u=c.length>=ta&&!a&&!c.includes(o)?
r?"other":(0,Le.PZ)(o):o;c.includes(u)||c.push(u);const h=e+n;if(t.pending--,(0,tt.DN)(t,n),t.outcomes.set(u,(t.outcomes.get(u)??0)+1),a?t.timeouts++:t.lastAnswer=Math.max(t.lastAnswer,h),r)t.errors++;else
for(const f of this.edges.lifts)e<f&&f<h&&_s(t.late,{lifted:f,outcome:u,count:1});i&&this.keepExample(e,u,i)}forget(t){t.pending--}isCut(t,e){return this.edges.cuts.some(n=>t<n&&n<=e)}keepExample(t,e,n){
const o=this.exemplified.get(e);if(o!==void 0&&!this.isCut(o,t)||this.history.examples.length>=ea)return;this.exemplified.set(e,t);const r=(0,Pn.$Q)((0,Pn.TN)(this.mask(n())),na);r&&this.history.examples.
push({time:t,outcome:e,text:r})}compact(t){const{slices:e}=this.history,n=e.findIndex(i=>i.pending>0||i.end+i.max>t-qi),o=n===-1?e.length:n;let r=this.mergeNeighbours(e.slice(0,o));for(;r.length>Dn&&this.
width<t;)this.width*=2,r=this.mergeNeighbours(r);this.history.slices=[...r,...e.slice(o)],this.compactAt=this.history.slices.length+Dn/2}mergeNeighbours(t){const e=[];for(const n of t){const o=e.at(-1),
r=o&&oa(o,n)?this.width:this.width/16;o&&n.end-o.start<r&&!this.isCut(o.start,n.start)?e[e.length-1]=sa(o,n):e.push(n)}return e}}const ra=3e3;function ia(s,{values:t,stale:e,empty:n}){const o=t.filter(
a=>!Number.isNaN(a));if(o.length===0)return{time:s,error:"its value is not a number"};const r=a=>o.reduce((c,d)=>a(c,d)),i=o.reduce((a,c)=>a+c/o.length,0);return{time:s,min:r(Math.min),max:r(Math.max),
avg:i,sum:r((a,c)=>a+c),stale:e,empty:n}}async function aa({gauge:s,samples:t},e,n,o,r){for(;!r.aborted;){const i=n.now(),a=o(),c=t.length,d=n.after(ra,()=>t[c]={time:i,error:"it does not answer"}),l=await e(
a===void 0?void 0:i-a,r).then(u=>ia(i,u),u=>({time:i,error:(0,R.bD)(u)}));d(),r.aborted||(t[c]=l),await n.pause(i+s.interval-n.now(),r)}}async function ca({gauge:s,samples:t},e,n,o,r){const i=n.now(),
a=await e(void 0,r).catch(()=>{});let c={time:i,total:a?.values[0]??0},d,l=o().next;for(;!r.aborted;){await n.pause(c.time+s.interval-n.now(),AbortSignal.any([l,r]));const u=l.aborted,h=u?o().last:n.now();
l=o().next;const f=await e(void 0,r).catch(R.bD);if(r.aborted)return;const g=typeof f=="string"?c.total:f.values[0]??0;if(u&&!d&&h-c.time<s.interval/2){c={time:h,total:c.time<=o().warmAt?g:c.total};continue}
const m=u&&d||c;m===d&&t.pop();const v=h-m.time,S=(g-m.total)*1e3/v,w={min:S,max:S,avg:S,sum:S,length:v};t.push({time:m.time,...typeof f=="string"?{error:f}:w}),d=u?void 0:m,c={time:h,total:g}}}const to="";
class la{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;readUpTo=0;constructor(t,e){
this.clock=t,this.fail=e,(0,cn.setMaxListeners)(0,this.stopped.signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:o,name:r,
unit:i,interval:a,lag:c,counter:d,rate:l}=n,u={gauge:{kind:o,name:r,unit:i,interval:a,lag:c,counter:d,rate:l},samples:[]},h=await n.open(e);this.gauges.push(u);const{clock:f,stopped:g}=this,m=()=>({last:this.
edges.cuts.at(-1)??0,next:this.nextEdge.signal,warmAt:this.warmAt});this.starters.push(v=>{(l?ca(u,h,f,m,g.signal):aa(u,h,f,v,g.signal)).catch(this.fail)})}else{const o=new qs(n,this.edges,e.mask),r=(n.
steps??[]).map(({name:c})=>new qs({...n,name:c},this.edges,e.mask));r.length>0&&(o.history.steps=r.map(({history:c})=>c));const i=await n.open(e,this.trackerFor(r));i.verify&&this.verifiers.set(n.name,
i.verify);const a=this.watched(i,n.name);this.recorders.push(o),this.starters.push(()=>this.schedules.set(n.name,Ys(n,a,this.clock,o)))}}start(t){for(const e of this.starters.splice(0))e(t)}sendOnly(t){
for(const[e,n]of this.schedules)n.hold(t!==void 0&&e!==t)}async readBack(t,e=this.readUpTo){this.readUpTo=this.clock.now();const n={};for(const[o,r]of this.verifiers)n[o]=await r(e,t);return n}mark(){
const t=this.clock.now();return this.edges.cuts.push(t),this.nextEdge.abort(),this.nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){const t=this.mark();
return this.edges.lifts.includes(t)||this.edges.lifts.push(t),t}trackerFor(t){const{now:e}=this.clock;return{now:e,begin(n){const o=t[n],r=e(),i=o?.begin(r,0);return a=>{!o||!i||(a?o.finish(i,r,e()-r,
a):o.forget(i))}}}}watched(t,e){return{send:o=>t.send(r=>{const i=r.failed&&(0,R.Se)(r.name.split(" ").at(-1),`The probe ${e}`);if(!i)return o(r);this.short||this.fail(i),this.short=!0}),close:()=>t.close()}}stop(){
this.stopped.abort();try{const t=[...this.schedules.values()];this.schedules.clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}const da=250;async function eo({observer:s,clock:t,setting:e}){s.
sendOnly(to),await t.pause(da,e.scope.signal)}async function no({experiment:s,clock:t,setting:e},n){const o=new hn(t,e.surroundings,e.scope.signal),r=Math.max(s.duration,s.recovery_timeout);for(const i of(0,wt.
Jr)(s,"after"))await o.audit(i,r);return{...n,checks:[...n.checks,...o.runs]}}async function ua(s,t){const{experiment:e,observer:n,setting:o}=s;if((0,wt.Jr)(e,"after").length===0&&n.verifiers.size===0||
we(e,It(t))?.state!=="done"||t.interruptions.length>0)return t;await eo(s);const i=await n.readBack(o.scope.signal);return no(s,{...t,verifications:i})}async function so(s){await s.measureAfter();const t=await s.
snapshot();return await eo(s),no(s,t)}const fa=.5,ve=s=>new R.Nj(`${s} Nothing was injected.`,"The service must be healthy without faults before it can be judged with them.",{kind:"retryable",verdict:"\
inconclusive"});function oo({requests:s}){return s.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{const[o]=e.findLast(({count:i})=>i>0)?.outcomes.keys()??[],r=n.findLast(i=>i.
outcome===o);return`${t.name}: ${o?(0,rt.Lz)(o):"no answer"}${r?`, "${r.text}"`:""}`})}const ha=({requests:s})=>s.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.test(n)));
function pa({scan:s,background:t},e){return ha(e)?s?"It answers, but not with a success. Check the URL. For a login or headers, `chaos-action template --type scan` writes a file to put them in.":"It a\
nswers, but not as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL's port against the service's log, and that its dependenci\
es are running.":s?"Start it first, or give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `background`, and check the probe's address."}function ro(s){
const[t]=(0,Ct.d_)("service",s);return!t||s.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,Y.ee)(s,"baseline")?.start??1/0)?new R.Nj(t.message,"Run it by hand to see why."):ve(t.message.replace(
/\.?$/,"."))}function ma(s,t){const e=It(t),n=e.checks.find(({status:r})=>r!=="passed");if(n)return ve(`Without any fault, the check "${n.name}" ${(0,Gt.cn)(n)}.`);for(const r of(0,rt.VI)(s,e)){const{
name:i}=r.probe,a=(0,Y.TL)(r.slices,(0,Y.ee)(e,"baseline")),{count:c,errors:d}=(0,tt.oR)(a);if(c===0)return ve(`The probe ${i} got no sample in the baseline: lengthen \`baseline\`.`);if(d/c>fa)return ve(
`Most requests of ${i} fail without any fault (${(0,rt.ng)(r,a)}).`)}const o=(0,wt.i)(s).filter(({subject:r,bound:i})=>r.kind==="request"&&i.times===void 0).map(r=>(0,_e.PO)(r,{experiment:s,history:e},
"baseline")).find(({status:r})=>r==="missed");return o&&ve(`The baseline already misses "${o.text}" (${(0,_e.kr)(o,e,"baseline")}).`)}const io=5e3,ao=.001,ga=3.09,wa=1e3,va=3e3,co=(s,t)=>s.filter(({pending:e,
end:n,max:o})=>e>0||n+o>t-io);function ya({criterion:s,firesWhen:t},e,n,o){const{now:r,rate:i,silence:a}=o,c=S=>(0,St.v9)(S,s.operator,n)===t,d=co(o.slices,r),l=`in the last ${(0,I.a3)(io)}`,u=(0,rt.X5)(
d,({count:S})=>S);if((0,St.my)(e)){const S=d.filter(({pending:ut,end:Q})=>ut>0&&c(r-Q)),w=ut=>(0,rt.X5)(S,({pending:Q,end:yt})=>Q*(r-yt)**ut),y=u+w(0),j=(0,rt.X5)(d,ut=>(0,tt.Nk)(ut,c))+w(0),k=`${j} o\
f ${(0,I.LS)(y,"request")} ${l} took over ${(0,I.a3)(n)}`;if(e!=="latency_avg")return(0,ge.Cv)(j,y,1-((0,St.Xf)(e)??1))<ao?k:void 0;const P=(0,rt.X5)(d,ut=>ut.sum)+w(1),st=(0,rt.X5)(d,ut=>ut.squares)+
w(2);return y>2&&c(P/y-ga*(0,ge.gU)(P,st,y))?k:void 0}const h=d.find(({pending:S})=>S>0)?.start??r,f=Math.max(h,...d.map(S=>S.lastAnswer)),g=r-f>=a?(0,rt.X5)(d,({pending:S})=>S):0,m=(0,rt.X5)(d,S=>e===
"timeouts"?S.timeouts:S.errors)+g,v=`${m} of ${(0,I.LS)(u+g,"request")} ${l} ${g?"failed or hung":"failed"}`;return e==="errors"||e==="timeouts"?c(m)?v:void 0:e==="throughput"&&n>i?`the probe sends on\
ly ${i} requests a second`:(0,ge.Cv)(m,u+g,(0,Vt.Of)(e,n,i))<ao?v:void 0}function $a(s,t,e,n){const{criterion:o,noiseFloor:r=t.noise_floor}=s,{name:i,rate:a}=n.probe,[c]=(0,St.D7)([o],i),d=(0,Y.ee)(e,
"baseline");if(!c||!d)return;const{metric:l}=c.subject,u=(0,Vt.Ik)(o,()=>(0,qe.R)(l,(0,tt.oR)((0,Y.TL)(n.slices,d)),a),r);if(u===void 0)return{lost:`${i} has no baseline`};const h=[...(0,Y.TL)(n.slices,
d),...(0,Y.TL)(n.slices,{start:Math.max(d.end,e.began),end:1/0})],f=(0,rt.X5)(t.faults,({demand:w})=>w.latency??0),g=Math.max(0,...h.map(({timeouts:w,max:y})=>w===0?y:0)),m=Math.max(wa,4*f,2*g),v=ya(s,
l,u,{slices:h,now:e.now,rate:a,silence:m});if(!v)return;const S=(0,rt.xL)(n,co(h,e.now));return{seen:`on ${i}, ${v}${S&&` (${S})`}`}}function ba({criterion:s,firesWhen:t},e,n,o){const{gauge:r,statistic:i}=e,
a=n.gauges.find(({gauge:P})=>P.name===r);if(!a)return{lost:`nothing measures ${r}`};const{gauge:c,samples:d}=a,l=d.at(-1),u=d.findLast($t.V2);if(n.now-(u?.time??0)>Math.max(3*c.interval,va)||o&&(!u||l!==
u))return{lost:l?.error??"it does not answer"};const{operator:f,bound:g}=s,m=f.startsWith("<")?">":"<",v={operator:f==="=="||!t?f:m,bound:g},S=P=>(0,$t.rR)(P.filter($t.V2),v,i,c.counter),w=(0,Vt.Ik)(s,
()=>S((0,$t.R1)(a,n.phases,"baseline")),0);if(w===void 0)return{lost:`${r} has no baseline`};const y=u?[u]:[],j=S(c.counter?d:y);if(f==="=="&&t&&!c.counter&&u&&[u.min,u.max].includes(w))return{seen:`${r}\
 is ${(0,I.Fl)(w,c.unit)}`};if(!(j===void 0||(0,St.v9)(j,f,w)!==t))return{seen:`${r} is ${(0,I.Fl)(j,c.unit)}`}}function lo(s,t,e,n=!1){if(!((0,Y.ee)(e,"baseline")&&((0,Y.ee)(e,"during")?.end??1/0)===
1/0)||s.length===0)return;const r=It(e),i=r.faults.some(({beganAt:a})=>a!==void 0);for(const a of s){const{text:c,subject:d,bound:l}=a.criterion;if(l.times!==void 0&&!i)continue;const u=d.kind==="gaug\
e"?ba(a,d,r,n):r.requests.map(g=>$a(a,t,r,g)).find(Boolean);if(!u)continue;const h=`${a.firesWhen?"stop condition":"SLO guardrail"} "${c}"`;if("lost"in u){const g=`The ${h} has no data (${u.lost}), so\
 the run was stopped.`;return new R.Nj(g,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"inconclusive"})}if(!i)return ve(`The baseline already trips the ${h}: ${u.seen}.`);const f=`\
The ${h} ${a.firesWhen?"fired":"was breached"}: ${u.seen}.`;return new R.Nj(f,"The faults were removed at once. The service does not hold under them.",{verdict:"failed"})}}const ka=["error_rate","late\
ncy_p50","latency_p95","latency_p99"],uo=240,Sa=250;function Ma(s,t){const e=(0,Y.TL)(s.slices,t),{count:n,errors:o,timeouts:r,sum:i,max:a}=(0,tt.oR)(e);if(n===0)return;const{rate:c}=(0,rt._5)(s,t),d=(0,rt.
SH)(e),l=ka.flatMap(h=>{const f=(0,qe.j)(h,d,c);return f?[{metric:h,...f}]:[]}),[u]=(0,rt.xM)(s,e);return{samples:n,errors:o,timeouts:r,...Object.fromEntries(l.map(({metric:h,value:f})=>[h,f])),throughput:c*
(n-o)/n,latency_avg:i/n,latency_max:a,intervals:Object.fromEntries(l.map(({metric:h,interval:f})=>[h,f])),top_error:u&&(0,rt.Lz)(u[0]),outcomes:Object.fromEntries((0,Y.RK)(e))}}function Ta({probe:s,slices:t},{
now:e,phases:n,faults:o}){const r=(0,Y.ee)({phases:n},"ready")?.end??n[0]?.start??0,i=Math.max(Sa,(e-(n[0]?.start??0))/uo,In(s.rate)/3)-Y.$9/2,a=[...n.map(({start:d})=>d),...o.flatMap(({beganAt:d})=>d??
[])],c=[];for(const d of t.filter(({start:l,count:u})=>l>=r&&u>0)){const l=c.at(-1);l&&d.start<l.time+i&&!a.some(h=>l.time<h&&h<=d.start)?l.slices.push(d):c.push({time:d.start,slices:[d]})}return c.map(
({time:d,slices:l})=>{const u=(0,tt.oR)(l);return{time:d,error_rate:u.errors/u.count,latency_p50:(0,tt.YV)(u,.5),latency_p95:(0,tt.YV)(u,.95)}})}function Oa({failures:s,examples:t},e){const n=(0,Y.ee)(
e,"baseline"),o=t.filter(({time:r})=>r>=(n?.start??0));return s.flatMap(r=>{const i=o.filter(c=>c.outcome===r),a=i.find(({time:c})=>c>=e.began)??i.at(-1);return a?{outcome:r,text:a.text}:[]})}function pn(s,t){
const e=It(s);return e.requests.map(n=>{const{name:o,type:r}=n.probe,i=t.get(o),a=(c,d=n)=>{const l=(0,Y.ee)(e,c);return l&&Ma(d,l)};return{name:o,type:r,recovery_time:Number.isFinite(i)?i:void 0,lag_p99:(0,tt.
YV)(n.lag,.99),...(0,Vt.bq)(c=>a(c)),steps:n.steps?.map(c=>({name:c.probe.name,...(0,Vt.bq)(d=>a(d,c))})),verify:(0,Hs.hR)(o,e),recovery:a("recovery"),failures:n.failures,examples:Oa(n,e),timeline:Ta(
n,e)}})}function xa(s){const t=It(s).requests.map(({slices:e})=>(0,tt.oR)(e.filter(({end:n,max:o})=>n+o>s.now-1e3))).filter(({count:e})=>e>0);return t.length===0?{}:{latency:Math.max(...t.map(e=>(0,tt.
YV)(e,.95))),errorRate:Math.max(...t.map(({errors:e,count:n})=>e/n))}}function Ea(s,t){const e=Lt.CH.flatMap(i=>{const a=(0,$t.R1)(s,t,i).filter($t.V2),c={samples:a.length,...(0,$t.nx)(a),avg:(0,$t.pQ)(
a)};return a.length>0?[[i,c]]:[]}),n=s.samples.filter($t.V2).filter(({time:i})=>i>=(t[0]?.start??0)),o=Math.ceil(n.length/uo),r=n.flatMap(({time:i},a)=>a%o?[]:{time:i,...(0,$t.nx)(n.slice(a,a+o))});return{
name:s.gauge.name,unit:s.gauge.unit,...Object.fromEntries(e),timeline:r}}var ye=M(21579);const ja=2e3,fo=(s,t)=>({name:s,kind:"command",id:String(t),exits:[],restarts:[],output:""}),ho=(s,t)=>s.some(({
exits:e})=>e.some(({time:n})=>n>=t));function Aa(s,{launch:t},e){const n=s.map(({name:r,run:i})=>{const a=t(i),c=fo(r,a.pid);return a.exited.then(d=>c.exits.push({time:e.now(),code:d,...(0,ye.aN)(a.recent())})),
{script:a,process:c}}),o=n.map(({process:r})=>r);return{processes:o,hasEnded:r=>ho(o,r),collect:()=>Promise.resolve(n.map(({script:r,process:i})=>structuredClone({...i,output:r.log()}))),stop:()=>Promise.
all(n.map(({script:r})=>r.stop(ja)))}}const La='{{.Actor.ID}} {{.Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}',Ia=1e4,Na=3,Ra=3e3,mn=s=>(s/1e3).toFixed(3);function Ca(s,{launch:t,keepSecretsOf:e},n){
if(s.members.length===0)return{processes:[],hasEnded:()=>!1,collect:()=>Promise.resolve([]),stop:()=>Promise.resolve()};for(const f of s.members)e(f);const o=new Map(s.members.map(f=>[f.id,f])),r=(...f)=>t(
(0,D.aL)(s.docker(...f).argv)),i=Date.now(),a=[...[...o.keys()].map(f=>`container=${f}`),"event=die","event=start"],c=r("events",`--since=${mn(i)}`,`--format=${La}`,...a.map(f=>`--filter=${f}`));async function d(f,g,...m){
const v=r("logs",...m,f),S=await n.atMost(g,v.exited);return await v.stop(0),S===0?v.log():""}const l=f=>[...c.log().matchAll(new RegExp(`^${f} (die|start) (\\d+) ?(\\d*)`,"gm"))].map(([,g,m,v])=>({action:g,
epoch:Number(m)/1e6,code:Number(v)})),u=f=>f+n.now()-Date.now();async function h({id:f,name:g,bystander:m},v){const S=l(f),w=S.filter(({action:k})=>k==="die").map(async({epoch:k,code:P},st)=>{const ut=[
`--since=${mn(k-Ra)}`,`--until=${mn(k)}`],Q=st<Na?await d(f,v,...ut):"";return{time:u(k),code:P,...(0,ye.aN)(Q)}}),y=S.filter(({action:k})=>k==="start").map(({epoch:k})=>u(k)),j=d(f,v,`--since=${mn(i)}`,
`--tail=${Ia}`);return{name:g,bystander:m,kind:"container",id:f,exits:await Promise.all(w),restarts:y,output:await j}}return{processes:[],hasEnded:f=>[...o.keys()].flatMap(l).some(({action:g,epoch:m})=>g===
"die"&&u(m)>=f),collect:f=>Promise.all([...o.values()].map(g=>h(g,f))),stop:()=>c.stop(0)}}var po=M(32751);class Pa{setting;stuck=[];plumbed=new Map;constructor(t){this.setting=t}get notes(){return[...this.
plumbed.values()].flatMap(({note:t})=>t??[])}async apply(t,e){const{scope:n}=this.setting;try{const o=await t.apply(e,n.signal);this.plumbed.set(t,o),o.note&&this.setting.warn(o.note)}catch(o){o instanceof
po.Q&&this.stuck.push(t),n.end(o)}}async undoAll(){const t=async([e,n])=>{try{await n.undo()}catch(o){this.stuck.push(e),this.setting.scope.end(o)}};await Promise.all([...this.plumbed].reverse().map(t))}}
const Da=100,Fa=5,mo={usual:5e3,hurried:500};class go{plan;setting;clock;observer;experiment;trial;origin;phases=[];checks;plumbing;followed=[];due;stopTicking;constructor(t,e){this.plan=t,this.setting=
e;const{clock:n,scope:o,surroundings:r}=e,i=a=>()=>{try{a()}catch(c){o.end(c)}};this.origin=n.now(),this.clock=new Ht.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,i(c))}),this.observer=new la(
this.clock,o.end),this.checks=new hn(this.clock,r,o.signal),this.plumbing=new Pa(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),...this.plan.containers.
members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(t))}follow(t){this.followed.push(t)}async measure(t){await this.observer.
open(t,this.setting.surroundings),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,clock:o}=this,{scope:r,surroundings:i}=this.setting;await(0,at.Wh)(n.open(t.probes,i),r.signal),
await Promise.all(t.plumbing.map(h=>this.plumbing.apply(h,t.lifetime))),r.signal.throwIfAborted(),this.origin=this.setting.clock.now();const a=Ca(t.containers,i,o),c=Aa(e.background,i,o);this.followed.
push(c,a),t.onLaunch?.(c.processes.map(({id:h})=>Number(h)));const d=this.enter("ready");this.startProbes();let l=0;this.stopTicking=o.repeat(Da,()=>this.tick(++l%Fa===0)),await this.untilReady().catch(
async h=>{throw await t.findDependencies?.(0),h}),await t.findDependencies?.(e.background.length>0?e.ready_timeout:0),d.end=n.mark();const u=this.enter("warmup",e.warmup);await this.wait(e.warmup),u.end=
n.markWarm()}handOver({experiment:t,stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"baseline"}]:[],this.checks=
new hn(this.clock,this.setting.surroundings,this.setting.scope.signal),this.observer.sendOnly(void 0),this.setting.emit({type:"step",text:"the service is still running, and the last after phase is the\
 baseline"})}async measureBaseline(){const{experiment:t,observer:e}=this,n=(0,Y.ee)({phases:this.phases},"baseline"),o=n?0:Ds(t,this.history()),r=n??this.enter("baseline",o||void 0),i=(0,wt.Jr)(t,"bas\
eline"),a=Promise.all(i.map(u=>this.checks.inBaseline(u,t.duration)));await Promise.all([a,this.clock.pause(o,this.setting.scope.signal)]),n||(r.end=e.mark()),await this.until(()=>(0,Y.Is)(e,r.end)&&e.
gauges.every(({samples:u})=>u.length>0));const c=this.history(),d=ro(c)??lo(this.plan.stopConditions,t,c,!0);if(d)throw d;for(const{gauge:u,samples:h}of e.gauges)h.some($t.V2)||!t.probes.some(({name:f})=>f===
u.name)||this.setting.warn(`The probe ${u.name} has no data so far: ${h.at(-1)?.error}.`);const l=ma(t,c);if(l)throw l}async measureAfter(){const{experiment:t,observer:e}=this;this.trial&&(this.trial.
phases=[]);const n=this.enter("after",t.baseline);await this.wait(t.baseline),n.end=e.mark(),await this.until(()=>(0,Y.Is)(e,n.end))}history(){const{trial:t,observer:e}=this;return{now:this.clock.now(),
began:t?.began??0,phases:[...this.phases,...t?.phases??[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.runs,...t?.checks??[]],processes:this.followed.flatMap(({processes:n})=>n),
interruptions:(t??this.setting).scope.errors.map(n=>n.interruption)}}async snapshot(){const t=structuredClone(this.history());for(const o of t.phases)o.end=Math.min(o.end,t.now);const e=this.setting.scope.
signal.aborted?mo.hurried:mo.usual,n=this.followed.map(o=>o.collect(e));return{...t,processes:(await Promise.all(n)).flat()}}enter(t,e){const n=this.open(t);return this.announce(t,e),n}open(t){const e={
name:t,start:this.observer.mark(),end:1/0};return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:this.clock.now()+e,this.setting.emit({type:"phase",phase:t,length:e})}async close(){
const{scope:t}=this.setting;this.stopTicking?.(),this.observer.stop();const e=this.followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.plumbing.undoAll(),...e]),this.plumbing.stuck}startProbes(){
this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="after")?.start)}tick(t){const e=this.history(),{scope:n}=this.trial??this.setting;if(!n.signal.aborted){const i=ro(e)??lo(this.plan.
stopConditions,this.experiment,e);i&&n.end(i)}const o=e.phases.findLast(({end:i})=>i>e.now)?.name,r=this.due===void 0?void 0:Math.max(0,this.due-e.now);t&&o&&this.setting.emit({type:"progress",phase:o,
left:r,...xa(e)})}async wait(t){const{signal:e}=this.setting.scope;await this.clock.pause(t,e),e.throwIfAborted()}async until(t,e=1/0){const{signal:n}=this.setting.scope,o=await this.clock.eventually(
t,{within:e,every:10,signal:n});return n.throwIfAborted(),o}async untilReady(){const{ready_timeout:t}=this.experiment;if(await this.until(()=>oo(this.history()).length===0,t))return;const e=[...this.plan.
notes??[],...this.plumbing.notes];throw new R.Nj(`The service was not ready within ${(0,I.a3)(t)} (${oo(this.history()).join("; ")}). ${e[0]??"Nothing was injected."}`,e.length>0?"The reset may have e\
nded the service. Let the run start it, with `background` or `compose`, and none is needed.":pa(this.experiment,this.history()),{verdict:"inconclusive"})}}const Ba=10,Ua=3600,wo=200,Ha=150,Ga=s=>Math.
max(wo,Math.min(s/Ba,1e3),s/Ua);class Wa{planned;stage;trial;history;abrupt;steps;finished=Promise.resolve();constructor(t,e,n,o){this.planned=t,this.stage=n,this.trial=o;const r=t.sitePlans.map(({plan:l})=>l),
i=r.flatMap(l=>l.victims??[]),a=n.processes.filter(({id:l})=>i.includes(l)).map(({name:l})=>l);this.abrupt=r.some(l=>l.abrupt),this.steps=t.sitePlans.flatMap(({site:l,operations:u})=>u.map(({operation:h})=>({
operation:h,site:{label:l.label,readings:[]}})));const c=this.steps.map(({site:l})=>l),d=t.fault.name===void 0?e:`"${e}"`;this.history={name:e,label:d,...r[0]?.traits,sites:c,undo:"done",ends:[...a,...t.
fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,o=n.mark();e.beganAt=o,e.undo="unknown";const r=this.steps.map(({operation:c})=>this.apply(c)),i=Promise.all(r).then(c=>{
if(!c.some(Boolean))return;const d={start:this.abrupt?o:n.mark(),end:1/0};e.appliedAt=this.abrupt?this.stage.clock.now():d.start,e.window=d,(0,at.eG)(t,()=>{d.end=n.markLifting()})}),a=this.steps.map(
async({site:c},d)=>this.hold(await r[d],c,t));this.finished=Promise.all([i,...a]).then(()=>{e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await i}async undone(){await this.finished}async apply(t){
try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+Qs._p,this.trial.signal)}catch(e){e instanceof po.Q&&(this.history.undo="failed"),this.trial.end(e);return}}async hold(t,e,n){
if(t){await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(o){this.history.undo="failed",this.trial.end(o)}}}async read(t,{readings:e},n){const{clock:o}=this.stage;let r=!1;const i=async()=>{
if(this.history.once&&e.some(({state:l})=>l==="on"))return;const c=o.now(),d=await t.evidence?.().catch(l=>({state:"unknown",text:(0,R.bD)(l)}));d&&!r&&e.push({time:c,...d})};for(await o.pause(wo,n);!n.
aborted;)await(0,at.Wh)(i(),n).catch(c=>{n.aborted||this.trial.end(c)}),await o.pause(Ga(this.planned.fault.duration),n);const a=i();await(0,at.Wh)(a,this.trial.signal).catch(()=>o.atMost(Ha,a)),r=!0}}
const vo=100,Va=2e3;function Ka({fault:{name:s,type:t}},e,n){return s!==void 0?s:n.filter(({fault:o})=>o.type===t).length>1?`${t} (fault ${e+1})`:t}async function Fn(s,t){const{faults:e}=t,{clock:n,setting:o}=s,
r=new at.DK(o.scope.signal),i=e.map((l,u)=>new Wa(l,Ka(l,u,e),s,r)),a=new hn(n,o.surroundings,r.signal),c={scope:r,began:n.now(),phases:[],faults:i.map(({history:l})=>l),checks:a.runs};return s.trial=
c,s.observer.sendOnly(t.only),await r.attempt(()=>Ya(s,c,i,a,t)),s.observer.sendOnly(void 0),r.errors.every(({verdict:l})=>l==="failed"||l==="inconclusive")&&c.faults.some(({window:l})=>l)&&(await o.scope.
attempt(()=>Qa(s,c,a,t)),await za(s,c,t)),r.close(),s.snapshot()}async function za(s,t,{brief:e}){const{clock:n,observer:o,setting:r}=s,i=(0,Y.ee)(t,"during")?.end??0,a=e&&!s.hasEnded?Math.max(0,...o.
requests.map(({probe:d})=>d.timeout)):0,c={within:Va+a,signal:r.scope.signal};await n.eventually(()=>(0,Y.Is)(o,i),c)}async function Ya(s,t,e,n,{duration:o,isDecided:r,endsAtCrash:i}){const{clock:a,observer:c,
experiment:d}=s,{scope:l}=t;if(t.faults.some(({takesPods:S})=>S)&&Rs(s.history())===0)throw ve("No pod of the target is Ready.");const u=Math.min(...e.map(({planned:S})=>S.fault.start_after));u>0&&await a.
pause(u,l.signal),l.signal.throwIfAborted();const h=new at.DK(l.signal),f=e.map(S=>({injector:S,on:new at.DK(h.signal),...S.planned.fault})),g=f.filter(({start_after:S})=>S===u);let m,v=Promise.resolve();
(0,at.eG)(h.signal,()=>{m&&(m.end=c.markLifting())});try{g.some(({injector:k})=>k.abrupt)&&(m=s.open("during")),await(0,at.Wh)(Promise.all(g.map(({injector:k,on:P})=>k.inject(P.signal))),l.signal),m??=
s.open("during"),s.announce("during",o-u);const S=(k,P)=>(0,at.eG)(h.signal,a.after(k-u,P));for(const{injector:k,on:P,start_after:st,duration:ut}of f)st>u&&S(st,()=>{k.inject(P.signal).catch(l.end)}),
st+ut<o&&S(st+ut,()=>P.close());const w=(0,wt.Jr)(d,"during");v=Promise.all(w.map(k=>n.underEach(t.faults,k,h.signal).catch(l.end))),w.length>0&&d.probes.length===0&&v.then(()=>h.close());const y={within:o-
u,every:vo,signal:h.signal},j=()=>i===!0&&s.hasEnded;r?await a.eventually(()=>j()||r(s.history()),y):await a.pause(y.within,h.signal),m.whole=!l.signal.aborted}finally{h.close(),await Promise.all([v,...e.
map(S=>S.undone())])}}async function Qa(s,t,e,{duration:n,brief:o,endsAtCrash:r}){const{experiment:i,clock:a,setting:c}=s,d=!o&&!t.scope.signal.aborted,l=s.enter("recovery"),u=new at.DK(c.scope.signal),
h=(0,Gt.Fv)(i).map(m=>e.untilItPasses(m,n,u.signal).catch(c.scope.end));function f({state:m,after:v}){const S=(0,Y.ee)(t,"after")!==void 0,w=m==="watching"||m==="done",y=w&&d&&v.end>v.start;l.end=w?v.
start:1/0,t.phases=[...t.phases.filter(({name:j})=>j!=="after"),...y?[{name:"after",...v}]:[]],y&&!S&&s.announce("after",Math.max(0,v.end-a.now())),S&&!y&&s.announce("recovery")}function g(){const m=we(
i,It(s.history()));return!m||r&&s.hasEnded?!0:(f(m),m.state!=="lagging"&&(m.state!=="watching"||!d))}try{await a.eventually(g,{within:1/0,every:vo,signal:u.signal})}finally{u.close(),await Promise.all(
h)}}async function Ja(s,t,e,n,{kept:o,search:r,keeps:i}={}){const{scope:a}=n,c=o?.stage??new go(s,n);let d=t,l,u=!1,h=[];try{await a.attempt(async()=>{o?c.handOver(s,o.after):await c.start(),d=await(0,at.
Wh)(e(),a.signal),await c.measureBaseline(),await r?.(c)}),l=r!==void 0&&c.trial!==void 0?await c.snapshot():await Fn(c,{faults:d,duration:s.experiment.duration}),r||await a.attempt(async()=>{l=await ua(
c,l)}),u=!a.signal.aborted&&i?.(c,l)===!0}finally{u||(h=await c.close())}const f=d.map(m=>js(m).some(v=>h.includes(v))),g=l.faults.map((m,v)=>f[v]?{...m,undo:"failed"}:m);return{...l,faults:g}}function Xa(s,t){
const e=t.filter(n=>!s.interruptions.some(({message:o})=>o===n.message));return{...s,interruptions:[...s.interruptions,...e.map(n=>n.interruption)]}}function yo(s,t,e){const{name:n,kind:o,exits:r,restarts:i,
output:a}=s,c=(0,Ct.r$)(s,t),d=c??r.at(-1);return{name:n,kind:o,exit_code:d?.code,ended_at:d?.time,exits:r.map(({time:l})=>l),restarts:i.length,crashed:c!==void 0,error:c?.error,output:c?.excerpt||(0,ye.
lS)(a),log:e}}function Bn(s,t){const e=(0,Vt.bq)(n=>{const o=(0,Gt.ky)(t,s,n).at(-1);return o&&{status:o.status,exit_code:o.exit_code,duration:o.end-o.start,output:o.output}});return{name:s,...e}}function $o(s,{
recoveryTimes:t,...e},n){const o=e.criteria.flatMap(({check:r})=>r??[]);return{...e,faults:s.faults.map(r=>({...(0,Wt.ls)(r),removed:r.undo==="done",...r.window&&{start:r.beganAt,end:r.removedAt}})),phases:s.
phases.map(({name:r,start:i,end:a})=>({name:r,start:i,end:a})),probes:pn(s,t),metrics:s.gauges.map(r=>Ea(r,s.phases)),checks:o.map(r=>Bn(r,s)),processes:s.processes.map((r,i)=>yo(r,s,n[i]))}}function Za({
mode:s},{scan:t},e,n){const[o,...r]=e?.violations??[],i=(0,Lt.QZ)([o?"blocked":"planned",...n.map(h=>h.verdict)]),a=n.map(h=>h.interruption),c=a.find(h=>h.verdict===i),l=s==="authorize"?"The policy al\
lows it.":`${t?"The policy allows a scan, and will judge each trial once its dependency is found.":"The policy allows it and its targets are ready."} Nothing was run.`,u=o&&o.message+(r.length>0?` (an\
d ${r.length} more)`:"");return{verdict:i,reason:c?.message??u??l,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:un(a,c)}}function _a(s){const t=[...s.range?.required?[{text:s.range.required.
text,status:"inconclusive"}]:[],...s.success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),...(0,wt.MP)(s).map(({name:e})=>({text:(0,wt.Zm)(e),verify:e,status:"inconc\
lusive"})),...(0,wt.Ji)(s).map(({name:e})=>({text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],processes:[],criteria:t}}function Un(s,{request:t,authorizer:e},{decision:n,
planned:o,provision:r,measured:i,warnings:a},c){const{name:d,file:l,line:u,description:h,target:f}=s,{source:g,digest:m}=(0,pt.cu)(e.policy),v=(o??s.faults.map(w=>({fault:w,sitePlans:[]}))).map(Hr),S=i??
{...Za(t,s,n,c),..._a(s)};return{name:d,file:l,line:u,description:h,environment:n?.environment??t.environment??f.environment??"unknown",...S,policy:n?.policy??{source:g,digest:m,decision:"undecided",environments:[],
approvals:[],pending:[]},violations:n?.violations??[],provision:r,faults:v.map((w,y)=>({...w,...i?.faults[y]})),warnings:[...a,...S.warnings]}}const bo=(s,t,e)=>({...s,verdict:t,reason:`Not run, becau\
se ${e}.`,skipped:!0,faults:[],criteria:[]}),Hn=(s,t)=>t.toSorted((e,n)=>(0,Kt._S)(s,e.value)-(0,Kt._S)(s,n.value));function qa(s,t){const e=Math.sqrt(s*t),n=Number(e.toPrecision(2));return Math.abs(n-
e)<Math.abs(s-t)/8?n:Number(e.toPrecision(3))}function ko(s,t){if(t.length>=(0,Kt.OC)(s))return;const e=Hn(s,t),n=e.findIndex(({outcome:a})=>a==="breaks"),o=(0,Kt.Id)(s).find(a=>!t.some(c=>c.value===a));
return n<0&&o!==void 0?o:[e.findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,d]=[e[a-1]?.value,e[a]?.value];return c===void 0||d===void 0?[]:(0,Kt._S)(s,d)/(0,Kt._S)(s,c)>Kt.Nd+1e-9?qa(c,d):
[]})[0]}function So(s,t){const e=Hn(s,t),n=e.findIndex(({outcome:i})=>i!=="holds"),o=(n<0?e:e.slice(0,n)).at(-1)?.value,r=e.find(({outcome:i})=>i==="breaks")?.value;return{parameter:s.parameter,unit:s.
unit,holds:o,breaks:r,steps:e}}function Mo(s,t){const e=(0,Kt._S)(s,s.required?.value??s.from),n=Hn(s,t).filter(({value:o})=>(0,Kt._S)(s,o)<=e);return n.find(({outcome:o})=>o==="breaks")??n.find(({outcome:o})=>o!==
"holds")??n.at(-1)}function tc(s,t){const e=Mo(s,t);return e?.outcome==="breaks"?"missed":e?.outcome==="holds"&&e.value===(s.required?.value??s.from)?"met":"inconclusive"}function To({parameter:s,unit:t="\
number",holds:e,breaks:n,steps:o}){const r=c=>(0,I.Fl)(c,t),i=o.find(({outcome:c})=>c==="inconclusive");if(e===void 0)return n!==void 0&&!i?`It breaks already at ${s} ${r(n)}.`:`It was not seen to hol\
d at any ${s}${n===void 0?"":`, and breaks at ${r(n)}`}.`;const a=`It holds to ${s} ${r(e)}`;return n!==void 0?`${a}, and breaks at ${r(n)}.`:i?`${a}, and from ${r(i.value)} on it could not be told.`:
`${a}, the harshest that was tried.`}const ec={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},nc=.45,Oo=s=>s.subject!==void 0&&s.phase==="after"&&!("metric"in s.subject&&s.subject.metric===
"recovery_time");function sc(s,{recovery_time:t}){const e=pn(s,new Map).flatMap(o=>o.during??[]),n=o=>e.length>0?Math.max(...e.map(r=>r[o]??0)):void 0;return{error_rate:n("error_rate"),latency_p95:n("\
latency_p95"),recovery_time:t}}function oc(s,t){const e=t.faults.flatMap(({window:r})=>r??[]),n=t.requests.some(({slices:r})=>e.some(i=>{const a=(0,Y.TL)(r,i);return(0,rt.X5)(a,c=>(0,rt.om)(c,i))>nc*(0,rt.
X5)(a,({count:c})=>c)}));if(s.verdict!=="passed"||!n)return s;const o="Many requests were still waiting when the step ended.";return{...s,verdict:"inconclusive",reason:o,error:{message:o,hint:"Lengthe\
n `duration`.",kind:"user_fixable"}}}function rc(s,t,e){const{required:n,unit:o,from:r,to:i}=s;if(!n)return[];const a=i>r?">=":"<=";return[{text:n.text,status:t,unit:o,operator:a,limit:n.value,observed:e.
holds}]}class ic{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){this.experiment=t,this.range=e}async on(t,e,n){const{experiment:o,range:r,steps:i}=this,{scope:a,emit:c}=t.
setting;this.needsRestart=!1;const d=[],l=()=>ko(r,i)??this.unaudited(d);for(let u=l();u!==void 0;u=l()){if(this.made++,this.made>(0,Kt.JS)(r))return;d.push(u);const h=this.experimentAt(u),f=await e(h);
if(!f)return a.close();const{history:g,isWell:m}=await this.make(h,f,t),v=oc(Gs(h,g),g),S=ec[v.verdict];if(!S)return t.trial?.scope.errors.forEach(a.end);const w=S==="holds"?void 0:v.reason,y=i.findIndex(
j=>j.value===u);if(y>=0&&i.splice(y,1),i.push({value:u,outcome:S,reason:w,...sc(g,v),faults:f,history:g,judgement:v}),c({type:"step",text:`${r.parameter} ${(0,I.Fl)(u,r.unit)}: ${S}${w?`. ${w}`:""}`}),
!m)return this.leaveBroken(u);if(n&&g.interruptions.length>0)break}t.experiment=o,this.last=await so(t)}measure(t,e){const{experiment:n,range:o,steps:r,last:i}=this,a=Mo(o,r);if(!a)return;const c=So(o,
r.map(Q=>({...Q,faults:void 0,history:void 0,judgement:void 0}))),d=tc(o,r),l=`At ${(0,I.Fl)(a.value,o.unit)}: ${a.reason??"the climb ended here."}`,u={...a.judgement.error,verdict:d==="missed"?"faile\
d":"inconclusive",message:`${this.describe(c)} ${l}`},h=this.criteriaAfter(),f=this.lateTrouble(),g=({verdict:Q})=>c.breaks!==void 0&&(Q==="failed"||Q==="inconclusive"),m=t.map(Q=>Q.interruption),v=[...m,
...f],S=[...d==="met"?[]:[u],...v.filter(Q=>!g(Q)),...h.length>0?(0,Ls.B)({experiment:n,history:i??a.history,criteria:h}):[]],{verdict:w,chief:y}=xn(S),j=$o(a.history,a.judgement,e(a.history)),k=`at ${o.
parameter} ${(0,I.Fl)(a.value,o.unit)}`,P=Q=>({...Q,note:Q.note?`${k}: ${Q.note}`:k}),st=i?pn(i,new Map):[];return{measured:{...j,verdict:w,reason:y?.message??this.describe(c),error:En(y),criteria:[...rc(
o,d,c),...j.criteria.map(P),...h],probes:j.probes.map(Q=>({...Q,after:st.find(({name:yt})=>yt===Q.name)?.after})),checks:[...j.checks,...i?(0,wt.Jr)(n,"after").map(({name:Q})=>Bn(Q,i)):[]],warnings:[...j.
warnings,...v.filter(g).map(({message:Q})=>Q),...un(m,y)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=So(this.range,this.steps);return e===void 0||t.includes(e)||this.criteriaAfter().
length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return To(t);const o=`The service has not come back from ${(0,I.Fl)(e,n.unit)}, and this run cannot start it again.`;return`${To(
t)} ${o}`}experimentAt(t){const{experiment:e,range:n}=this,o=e.checks.map(r=>({...r,when:r.when.filter(i=>i!=="after")}));return{...e,range:void 0,baseline:0,faults:e.faults.map((r,i)=>i===n.index?{...r,
...n.at(t)}:r),checks:o.filter(({when:r})=>r.length>0),success_criteria:e.success_criteria.filter(r=>!Oo(r))}}async make(t,e,n){const o=e.some(({fault:c,sitePlans:d})=>c.ends?.length||d.some(({plan:l})=>l.
victims?.length));n.experiment=t;const r=await Fn(n,{faults:e,duration:t.duration,endsAtCrash:!o}),i=!n.hasEnded&&we(t,It(r))?.state!=="overdue",{signal:a}=n.setting.scope;return!i||a.aborted?{history:r,
isWell:i}:{history:{...r,verifications:await n.observer.readBack(a)},isWell:i}}leaveBroken(t){const{experiment:e,range:n,steps:o}=this,{background:r,compose:i,setup:a}=e;r.length+a.length===0&&i===void 0?
this.ruinedAt=t:this.needsRestart=ko(n,o)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,last:e}=this,n=o=>({text:o,status:"inconclusive",note:"the after phase did not run"});
return[...(0,wt.i)(t).filter(Oo).map(o=>e?(0,_e.PO)(o,{experiment:t,history:It(e)}):n(o.text)),...(0,wt.Jr)(t,"after").map(o=>e?(0,Gt.GE)({...o,when:["after"]},e):n(o.name))]}lateTrouble(){const{experiment:t,
last:e}=this,n=e&&(0,Y.ee)(e,"after");if(!n)return[];const o=It(e).requests.flatMap(i=>Nn(t,e,i,n)??[]);return[...(0,Ct.d_)("service",e).map(({message:i})=>i),...o.map(i=>`The service did not stay rec\
overed: ${i}.`)].map(i=>({verdict:"failed",message:i}))}}const zt=(s,t)=>s.filter(e=>e.trial===t&&e.only===void 0),ee=(s,t)=>zt(s,t).findLast(({state:e,crash:n})=>e==="tested"&&!n),en=(s,t)=>s?.probes.
find(e=>e.name===t),gn=(s,t)=>en(s.find(({only:e,state:n})=>e===t&&n==="tested")??ee(s,"slow"),t),xo=5,ac=.7;function Eo({probes:s},t){const e=s.map(o=>o.kind==="request"?o.path:void 0),n=e[s.findIndex(
o=>o.name===t)];return n!==void 0&&e.indexOf(n)===e.lastIndexOf(n)?n:t}const jo=(s,{name:t,fails:e})=>e&&ee(s,"down")!==void 0&&!en(ee(s,"down"),t)?.errs;function Ao(s){const t=ee(s,"hang")?.probes??[],
e=t.filter(o=>jo(s,o)&&gn(s,o.name)?.slowed===!1);return t.some(o=>!e.includes(o)&&(o.fails||o.slowed))?e.map(({name:o})=>o):[]}function cc({subject:s,readings:t},{usual:e}){return s.isHttp?e:Math.max(
e,ee(t,"slow")?.traffic??0)}function lc(s,t){const{experiment:e,subject:n,readings:o}=s,{trial:r,crash:i,unrecovered:a,load:c,writes:d}=t,l=[],u=(w,y,j,k={})=>l.push({finding:w,trial:r,isSure:y,effect:j,
evidence:[],probes:[],...k}),h=(w,y,j)=>{const k=y.map(({name:yt})=>Eo(e,yt)),P=y.flatMap(({failures:yt},re)=>yt.map(Re=>`${k[re]}: ${Re}`)),st=y.some(({clearly:yt})=>w==="hang"?yt.hangs:yt.fails),ut=w===
"hang"&&y.every(({queues:yt})=>yt),Q=new Intl.ListFormat("en-GB").format(k);y.length>0&&u(w,st,j(Q),{evidence:P,isBacklog:ut,probes:y.map(({name:yt})=>yt)})};if(i&&u("crash",i.isFailure,i.message,{evidence:[
i.how],output:i.output}),d&&u("bad_write",!0,d[0]??"",{evidence:d.slice(1)}),a){const w=`${(0,I.a3)(e.recovery_timeout)} after it was back, ${a.problem}`;u("no_recovery",a.isClear&&r!=="slow",w,{isBacklog:r===
"slow"})}const f=Ao(o),g=t.probes.filter(({name:w})=>!f.includes(w)),m=r==="reset"&&a?[]:g.filter(({hangs:w})=>w),v=e.probes.find(({name:w})=>w===m[0]?.name);if(v?.kind==="request"&&h("hang",m,w=>`${w}\
 had no answer after ${(0,I.a3)(v.timeout)}`),r==="hang"){const w=t.probes.filter(({name:y,fails:j})=>j&&f.includes(y));h("spillover",w,y=>`${y} failed too, without using it`)}if(["down","error"].includes(
r)&&e.scan?.optional.includes(n.name)){const w=g.filter(({fails:y})=>y);h("now_required",w,y=>`${y} failed, though ${n.name} is listed as optional`)}const S=c&&cc(s,c);if(S&&c.rate>xo*S&&["hang","down",
"error"].includes(r)){const w=c.gauge.endsWith(".calls")?"calls":"connects",y=`it got ${Math.round(c.rate/S)}\xD7 the ${w}: ${(0,I.Fl)(Math.round(c.rate),"per_second")}`,j={gauge:c.gauge,rate:Math.min(
xo*S,ac*c.rate),over:c.showsIn};u("retry_storm",!1,y,{limit:j})}return l}function nn(s){const t=gt.aO.flatMap(r=>zt(s.readings,r)).flatMap(r=>lc(s,r)),e=({finding:r,trial:i})=>t.filter(a=>a.finding===
r&&(a.trial===i||r==="retry_storm")).length>1,n=gt.aO.flatMap(r=>gt.TG.flatMap(i=>{const a=t.filter(d=>d.trial===r&&d.finding===i),[c]=a;return c?a.find(({isSure:d})=>d)??{...c,isSure:e(c)}:[]})),o=r=>n.
some(i=>i.isSure&&i.finding===r);return{established:n.filter(({finding:r})=>o(r)),doubtful:n.filter(({finding:r})=>!o(r))}}const dc=.7,uc=1.5,fc="The probes never waited for it, so what a request does\
 when it fails was not tested. It may be behind a cache, or serve other work.";function Lo({experiment:s,subject:t,readings:e}){const n=zt(e,"slow").at(-1)?.state==="idle",o=s.probes.some(i=>i.kind===
"request"&&i.verifies),r={slow:!0,hang:!n,down:!0,reset:!0,error:!n&&t.isHttp,lost_reply:!n&&o};return t.obstacle?[]:gt.aO.filter(i=>r[i])}const sn=s=>{const t=s.filter(e=>e!==void 0);return t.length>
0?Math.max(...t):void 0},Gn=s=>(0,I.a3)(Number(s.toPrecision(2)));function hc({trial:s,state:t,probes:e}){if(t!=="tested")return{idle:"no traffic",spoilt:"not tested",refused:"refused"}[t];if(s==="res\
et")return"recovers";if(s==="lost_reply")return"writes intact";const n=e.filter(a=>a.slowed),o=e.filter(({fails:a})=>a),r=sn(n.map(a=>a.added))??0;if(s==="slow"&&o.length===0)return r>gt.WQ/4?`+${Gn(r)}`:
"no effect";const i=sn([...o,...n].map(a=>a.wait))??0;return o.length>0?n.length>0?`fails in ${Gn(i)}`:"fails fast":n.length>0?`works in ${Gn(i)}`:"no effect"}function pc(s,t){const e=zt(s.readings,t),
n=e.findLast(({state:l})=>l==="tested")??e.at(-1),o=n?.state==="tested",{established:r,doubtful:i}=nn(s),a=l=>l.flatMap(u=>u.trial===t?u.finding:[]),[c,d]=[a(r),a(i)];return c.length>0?{trial:t,tested:o,
outcome:c.join(", "),findings:c}:d.length>0?{trial:t,tested:o,outcome:`${d.join(", ")}, seen once`,unconfirmed:d}:{trial:t,tested:o,outcome:n?hc(n):"not tried"}}function mc({obstacle:s},t){return s?`N\
ot tested. ${s.message} ${s.hint}`.trim():t===!1?fc:void 0}function Io(s){const{experiment:t,subject:e,readings:n}=s,o=Ao(n),r=t.probes.map(({name:w})=>w).filter(w=>!o.includes(w)),i=ee(n,"hang"),a=ee(
n,"down"),c=(w,y)=>{const j=zt(n,y).flatMap(k=>en(k,w)??[]);return j.length>0&&j.every(k=>k.fails)},d=["down","error",...zt(n,"down").some(({crash:w})=>w)?["hang"]:[]],l=r.filter(w=>d.some(y=>c(w,y))),
u=w=>gn(n,w)?.slowed&&(en(i,w)?.slowed??!0),h=r.filter(w=>l.includes(w)||c(w,"hang")||u(w)),f=zt(n,"slow").some(({state:w})=>w==="tested"||w==="idle"),g=h.length>0||(f?!1:void 0),m=h.map(w=>[w,Math.floor(
(gn(n,w)?.added??0)/gt.WQ+1-dc)]),v=i?.probes.filter(({name:w})=>h.includes(w))??[],S=sn(n.map(({trial:w,load:y})=>y&&w!=="slow"?y.rate/y.usual:void 0))??0;return{name:e.name,address:e.address,used:g,
required_by:l,optional:a!==void 0&&l.length===0,round_trips:Object.fromEntries(m.filter(([,w])=>w>0)),gives_up_after:v.some(({hangs:w})=>w)?void 0:sn(v.map(({wait:w})=>w)),recovery_time:n.some(w=>w.crash??
w.unrecovered)?void 0:sn(n.map(w=>w.recoveryTime)),retries:S>=uc?Math.round(S*10)/10:void 0,note:mc(e,g),trials:Lo(s).map(w=>pc(s,w))}}const gc={now_required:s=>`Go on without ${s} when it fails. If i\
t is needed now, take it out of \`scan.optional\`.`,crash:s=>`Handle the errors of the ${s} client, also on idle connections. In Node, catch each promise, and listen for 'error' on the client, the poo\
l and each connection taken from it.`,bad_write:s=>`Make each write to ${s} safe to repeat, as with an idempotency key, and acknowledge it only once it is stored.`,no_recovery:s=>`Throw a broken conne\
ction to ${s} away, and connect again with a back-off that never gives up.`,hang:s=>`Put a timeout on each call to ${s}, on connecting, and on the wait for a pooled connection, and a deadline on retri\
es.`,spillover:s=>`Give ${s} a pool or workers of its own and a short timeout, so that waiting for it cannot use up what other requests need.`,retry_storm:s=>`Make fewer retries to ${s}, as with a ret\
ry budget or a circuit breaker. A growing, jittered back-off calms reconnects, but only delays retried calls.`},wc=s=>`Each request ends, but too slowly for the probes' rate, so they queue. Stop calli\
ng ${s} while it fails or lags, refuse requests when the queue is long, or add workers. If real traffic is lighter, lower the probe's \`rate\`.`;function vc(s,t,e){const n=s.subject.name,{established:o}=nn(
s);return gt.TG.flatMap(r=>{const i=o.find(l=>l.finding===r&&l.isSure);if(!i)return[];const a=t.known.filter(l=>l.dependency===n&&l.finding===r),c=a.find(({until:l=e})=>l>=e),d=!c&&a[0]?[`It was accep\
ted until ${a[0].until}.`]:[];return{finding:r,dependency:n,trial:i.trial,message:`${(0,gt.$S)(n,i.trial)} \u2192 ${i.effect}`,evidence:[...d,...i.evidence],output:i.output||void 0,hint:i.isBacklog?wc(
n):gc[r](n),known:c!==void 0||t.acceptsAll===!0,reason:c&&[c.reason,c.until&&`until ${c.until}`].filter(Boolean).join(", "),sign:i}})}const No=(s,{subjects:t,readings:e})=>t.map(n=>({experiment:s,subject:n,
readings:e.filter(({dependency:o})=>o===n.name)})),on=(s,t)=>({verdict:"inconclusive",message:s,hint:t});function yc({subject:s,readings:t},{used:e,trials:n}){const{name:o,obstacle:r}=s;return r?r.isHarmless?
[]:[on(`${o} was not tested. ${r.message}`,r.hint)]:n.flatMap(({trial:i,tested:a})=>{const{state:c,why:d}=zt(t,i).at(-1)??{};if(a||c==="idle"&&i==="reset"||e===!1&&c!=="spoilt")return[];const l=d?.message??
(c?"The service sent it nothing.":"The scan ended before that.");return on(`"${(0,gt.$S)(o,i)}" was not tested. ${l}`,d?.hint??"Run the scan again.")})}const $c=s=>nn(s).doubtful.flatMap(({trial:t,effect:e})=>{
const n=zt(s.readings,t);if(n.filter(({state:i})=>i==="tested").length>1)return[];const o=n.find(({state:i})=>i!=="tested")?.why,r=`${(0,gt.$S)(s.subject.name,t)} \u2192 ${e}`;return on(`Seen once, an\
d no other try could check it: ${r}.${o?` ${o.message}`:""}`,o?.hint??"Run the scan again.")});function bc({background:s,compose:t},e){const n=e.map(({name:r})=>r).join(", ");if(n)return on(`No depend\
ency that the probes wait for was tested. The service connects to ${n}.`,"Scan a URL that makes the service use one, and not a health check or a cached page. Declare one that is on another machine und\
er `dependencies`.");const o=t===void 0&&s.length>0?" For a service in containers, use `compose` in place of a start command.":"";return on("The service was not seen to connect to anything.",`Scan a U\
RL that makes it use a database, a cache or another service. A scan sees TCP on Linux, and no Unix socket: use 127.0.0.1 in place of one.${o}`)}function kc({optional:s,known:t},e,n,o){const r=o.map(({
name:d})=>d),i=[...new Set([...s,...t.map(({dependency:d})=>d)])].filter(d=>!r.includes(d)),a=d=>o.some(l=>l.name===d&&l.trials.some(({tested:u})=>u)),c=t.filter(({dependency:d,finding:l})=>a(d)&&!n.some(
u=>u.dependency===d&&u.finding===l));return[...i.map(d=>`The scan lists ${d}, and no such dependency was found.${(0,it.ZA)(d,r)}`),...c.map(({dependency:d,finding:l})=>`The known ${l} of ${d} was not \
found. Take it out of \`scan.known\`.`),...e.flatMap(d=>nn(d).doubtful.map(({trial:l,effect:u})=>`Seen once and not confirmed, so no finding: ${(0,gt.$S)(d.subject.name,l)} \u2192 ${u}.`))]}function Sc(s,t){
const e=c=>new Intl.ListFormat("en-GB").format(c.map(({name:d})=>d)),n=s.filter(c=>c.used===!0),o=s.filter(c=>c.used===!1),r=n.flatMap(c=>c.trials).filter(({tested:c})=>c),i=`${(0,I.LS)(r.length,"tria\
l")} on ${e(n)}`,a=t.length>0?`No new finding in ${i}; ${t.length} known.`:`No finding in ${i}.`;return o.length>0?`${a} The probes never waited for ${e(o)}.`:a}function Mc(s,t,e){const{interruptions:n,
criteria:o,today:r}=e,i=No(s,e),a=i.map(k=>({known:k,facts:Io(k)})),c=a.map(({facts:k})=>k),d=({known:k,finding:P})=>(k?gt.TG.length:0)+gt.TG.indexOf(P),l=i.flatMap(k=>vc(k,t,r)).sort((k,P)=>d(k)-d(P)),
u=l.filter(({known:k})=>!k),h=u.length>1?` (and ${(0,I.LS)(u.length-1,"more finding")})`:"",f=a.flatMap(({known:k,facts:P})=>[...yc(k,P),...$c(k)]),g=[...u.map(({message:k})=>({verdict:"failed",message:k+
h})),...n,...f,...c.some(({used:k})=>k)?[]:[bc(s,c)],...o.filter(({status:k})=>k!=="met").map(({text:k,status:P,note:st})=>({verdict:P==="missed"?"failed":"inconclusive",message:`The check "${k}" did \
not pass after the trials${st?`: ${st}`:""}.`}))],{verdict:m,chief:v}=xn(g),[S]=m==="failed"?[...n,...f].filter(k=>k!==v):[],w={verdict:m,reason:v?.message??Sc(c,l),error:En(v),warnings:[...un(n,v),...S?
[`${S.message} ${S.hint}`]:[],...n.length>0?[]:kc(t,i,l,c)]},y=s.probes.filter(({kind:k})=>k==="request"),j=Object.fromEntries(y.map(({name:k})=>[k,Eo(s,k)]));return{outcome:w,probes:j,dependencies:c,
findings:l}}function Tc(s){const t=s.flatMap(e=>e.processes.map(n=>({process:n,history:e})));return[...new Set(t.map(({process:e})=>e.name))].flatMap(e=>{const n=t.filter(({process:i})=>i.name===e),o=n.
find(({process:i})=>i.exits.length>0)??n.at(-1),r=n.map(({process:i})=>i.output).filter(Boolean).join(`
[started again]
`);return o?{...o,output:r}:[]})}function Oc({experiment:s,last:t}){const e=t&&(0,Y.ee)(t,"after");return e?[...t.processes.filter(({exits:o})=>o.some(({time:r})=>r>=((0,Y.ee)(t,"baseline")?.start??0))).
map(({name:o})=>`${o} ended after the last trial`),...It(t).requests.flatMap(o=>Nn(s,t,o,e)??[])].map(o=>({verdict:"inconclusive",message:`${o}.`,hint:"Read the service's log, and run the scan again.",
kind:"retryable"})):[]}function xc(s,t,e){const{experiment:n,settings:o,service:r,readings:i,last:a}=s,{found:c,unmatched:d}=r.inventory,l=a?(0,wt.Ji)(n):[],u=a?l.map(k=>(0,Gt.GE)(k,a)):[],{outcome:h,
findings:f,...g}=Mc(n,o,{subjects:s.cases.map(({subject:k})=>k),readings:i,criteria:u,interruptions:[...e.map(k=>k.interruption),...Oc(s)],today:(0,I.Ec)()}),{warnings:m}=h;e.length===0&&m.push(...d.map(
k=>`\`scan.ignore\` lists ${k}, which the service was not seen to dial.`));function v(k){try{return k()}catch(P){m.push(`A file could not be saved: ${(0,R.bD)(P)}.`);return}}v(()=>t.exported.clear());
const S={patience:o.patience,cwd:t.world.cwd,environment:t.request.environment},w=f.map(k=>{const P=c.find(({dependency:ut})=>ut.name===k.dependency);return{...k,sign:void 0,experiment:v(()=>P&&t.exported.
write(`${k.dependency}-${k.finding}`,Oe(k,P,n,S)))}}),y=a??r.runs.at(-1);y&&m.push(...Us(y));const j=y?.phases.filter(({name:k})=>k!=="during"&&k!=="recovery")??[];return{...h,criteria:u,scan:c.length>
0?{...g,findings:w}:void 0,faults:s.faults.map(({history:k})=>({...(0,Wt.ls)(k),removed:k.undo==="done",start:k.beganAt,end:k.removedAt})),phases:j.map(({name:k,start:P,end:st})=>({name:k,start:P,end:st})),
probes:y?pn({...y,phases:j},new Map).map(k=>({...k,timeline:[],examples:[]})):[],metrics:[],checks:a?l.map(({name:k})=>Bn(k,a)):[],processes:Tc(r.runs).map(({process:k,history:P,output:st})=>yo(k,P,v(
()=>t.logs.write(n.name,k.name,st))))}}const Pt=3,rn=2e3,Wn=25,Ec=.001,Ro=2e3,jc=/^Emitted 'error' event/m;function Co({sites:s,window:t}){const e=s.flatMap(n=>n.readings);if(e.some(({traffic:n=0})=>n>
0))return e.findLast(({traffic:n})=>n===0)?.time??t?.start}function Ac({slices:s},t,e){const n=(0,tt.oR)((0,Y.TL)(s,{start:t.began-Ro,end:t.began}));return n.count>=Pt&&n.errors===0&&(0,tt.YV)(n,.9)<(0,tt.
YV)(e,.9)?n:e}function Lc(s,t){const e=s.findIndex(({timeouts:o})=>o>0);if(e<Pt)return!1;const n=s.slice(e,e+Pt);return(s[e-1]?.max??0)>t/3&&n.every(({max:o})=>o>.9*t)}function Ic(s,t,e){const n=(0,tt.
oR)((0,Y.TL)(s.slices,(0,Y.ee)(e,"baseline"))),o=Ac(s,e,n),{name:r,timeout:i}=s.probe,a=(0,Y.TL)(s.slices,t).filter(({count:v})=>v>0),c=(0,tt.oR)(a),d=(v,S,w)=>v>=S&&(0,ge.Cv)(v,c.count,w/n.count)<Ec,
l=(0,rt.X5)(a,({timeouts:v,max:S})=>S>=i?v:0),u=d(c.errors-l,Pt,n.errors),h=d(l,1,n.timeouts),f=(0,tt.oR)(a.filter(({lastAnswer:v,timeouts:S})=>v<=t.end&&S===0)),g=f.count>0&&!u?(0,tt.UE)(f,1)-Math.min(
(0,tt.UE)(n,1),(0,tt.UE)(o,1)):void 0,m=s.examples.find(({time:v})=>v>=t.start&&v<t.end);return{name:r,fails:u||h,errs:u,hangs:h,clearly:{hangs:l>=Pt,fails:l>=Pt||c.errors>=c.count/2},queues:h&&f.count>=
Pt&&Lc(a,i),usual:(0,tt.YV)(o,.5),slowed:(0,tt.UE)(c,Math.max(1,c.count-Pt+1))>(0,tt.YV)(o,.9)+Wn||Number(g)>3*Wn,added:g,wait:(0,tt.oR)(a.slice(0,2*Pt)).max,failures:[(0,rt.xL)(s,a),m?`${(0,rt.Lz)(m.
outcome)}: ${m.text}`:""].filter(Boolean)}}function Nc(s){const t=(0,Y.ee)(s,"baseline")?.start??0,e=s.processes.flatMap(({name:l,exits:u})=>u.map(h=>({name:l,exit:h}))),[n]=e.filter(({exit:l})=>l.time>=
t).sort((l,u)=>l.exit.time-u.exit.time);if(!n)return;const{name:o,exit:r}=n,i=s.faults.map(l=>({...l,label:"the fault"})),a=(0,Ct.KE)("It",{...r,error:void 0},{...s,faults:i}),c=[jc.test(r.excerpt)&&"\
Unhandled 'error' event",r.error].filter(Boolean);return{message:[`${o} ${r.code===0?"ended":"crashed"}`,...c].join(": "),how:a,output:r.excerpt.trim(),isFailure:r.code!==0}}function Rc(s,t,e,{start:n,
end:o}){const r=Object.values((0,tn._q)(e)),i=f=>t.gauges.filter(({gauge:g})=>r.includes(g.name)).flatMap(({gauge:g,samples:m})=>{const v=m.filter($t.V2).filter(({time:S})=>f&&S>=f.start&&S<f.end);return v.
length>0?{gauge:g.name,rate:(0,$t.pQ)(v)}:[]}),a=(0,rt.X5)(s.probes,f=>f.kind==="request"?f.rate*(f.steps?.length??1):0),c=Math.max(a,...i((0,Y.ee)(t,"baseline")).map(({rate:f})=>f)),d=[n+rn,Math.max(
n+rn,o-Ro)],[l]=d.flatMap(f=>i({start:f,end:o})).sort((f,g)=>g.rate-f.rate);if(!l)return;const u=i({start:n,end:o}).find(({gauge:f})=>f===l.gauge)?.rate??0,h=u<l.rate?1-u/l.rate:0;return{...l,usual:c,
showsIn:(o-n)*Math.max(1,5*h)}}function Cc(s,t){const e=we(s,t);if(e?.state!=="overdue")return{recoveryTime:Number.isFinite(e?.time)?e?.time:void 0};const n=({slices:r})=>r.filter(({count:i})=>i>0).slice(
-10*Pt).every(({errors:i,timeouts:a})=>i>a);return{unrecovered:{problem:e.problems.map(r=>r.problem).join("; "),isClear:t.requests.some(n)}}}function Vn({verifications:s={}}){const t=C.Y7.filter(i=>i!==
"unanswered"),[e,n]=Object.entries(s).find(([,i])=>t.some(a=>i[a]>0))??[];if(!n)return;const o=t.filter(i=>n[i]>0).map(i=>`${n[i]} ${i}`),r=n.examples.filter(({flaw:i})=>i!=="unanswered");return[`of ${n.
read} acknowledged writes of ${e}, ${o.join(" and ")}`,...r.map(({flaw:i,request:a,found:c})=>`${i}: ${a}: ${c}`)]}function Pc(s,t,e,n){const{landed:o,evidence:r}=(0,Wt.ls)(t);if(!o)return`The fault d\
id not land${r&&`: ${r}`}.`;if(e.some(a=>!(0,rt._5)(a,t.window??{start:0,end:0}).enough))return"The probes sent too few requests: this machine was short of CPU.";const i=Object.values(s.verifications??
{}).find(({read:a,unanswered:c})=>a===0||c>0);if(!(n!=="lost_reply"||!i||Vn(s)))return`Its writes could not be read back: ${i.examples[0]?.found??"none was acknowledged"}.`}function Dc(s,t,e){const n=It(
t),[o]=n.faults,r=Nc(n),i=l=>({...e,state:"spoilt",why:{message:l,hint:"Run the scan again."},probes:[]});if(r&&!(o&&(0,Wt.LR)(o)))return i(`Though no fault had taken effect, ${r.message}`);if(r)return{
...e,state:"tested",probes:[],crash:r};if(!o?.window||n.interruptions.length>0)return i("It was cut short.");if(!(0,Wt.LR)(o))return{...e,state:"idle",probes:[]};const a=(0,rt.VI)(s,n).filter(({probe:l})=>(e.
only??l.name)===l.name),c=Pc(n,o,a,e.trial);if(c)return i(c);const d={start:Co(o)??o.window.start,end:o.window.end};return{...e,state:"tested",probes:a.map(l=>Ic(l,d,n)),...Cc(s,n),traffic:1e3*((0,Wt.
t7)(o)??0)/(d.end-d.start),load:Rc(s,n,e.dependency,d),writes:Vn(n)}}const Po=s=>t=>{t.type==="progress"?s({...t,left:void 0}):(t.type!=="phase"||["preflight","setup"].includes(t.phase))&&s(t)},Do={slow:1500,
hang:rn+1500,down:rn+1500,reset:500,error:rn+1500,lost_reply:4e3},Fc=3500;function Bc({subject:s,readings:t}){const e=ee(t,"hang")?.probes??[];return e.filter(n=>e.length>1&&jo(t,n)&&gn(t,n.name)?.slowed).
filter(({name:n})=>!t.some(({only:o})=>o===n)).map(({name:n})=>({dependency:s.name,trial:"slow",only:n}))}function Uc({readings:s},{probes:t}){const e=(n,o)=>r=>2*(en(r,n)?.usual??1/0)+Wn<o;return t.some(
({name:n,usual:o})=>s.some(e(n,o)))}function Hc(s){const{doubtful:t}=nn(s);return gt.aO.filter(e=>{const[n,o]=zt(s.readings,e);return!n||o?!1:n.state==="spoilt"||e==="slow"&&Uc(s,n)||t.some(r=>r.trial===
e)}).map(e=>({dependency:s.subject.name,trial:e}))}function wn(s){return[...gt.aO.flatMap(e=>s.filter(n=>Lo(n).includes(e)&&zt(n.readings,e).length===0).map(({subject:n})=>({dependency:n.name,trial:e}))),
...s.flatMap(Bc),...s.flatMap(Hc)][0]}function Gc(s,{trial:t,only:e},n){const o=s.probes.filter(f=>f.kind==="request").filter(({name:f})=>(e??f)===f),r=1e3*(Pt+1)/Math.min(...o.map(({rate:f})=>f)),i=t===
"reset"?Do.reset:Math.max(Do[t],r),a=t==="down"&&s.scan?Math.max(i,(0,gt.nu)(s.scan)):i,c=t!=="slow"&&ee(n,"slow")!==void 0,d=t==="reset"?i:Math.max(i,c?s.recovery_timeout:Fc);function l({slices:f},g){
const{count:m,timeouts:v}=(0,tt.oR)((0,Y.TL)(f,{start:g,end:1/0}));return t==="slow"?m>=Pt:t==="reset"||t==="lost_reply"||v>=Pt?!0:(0,Y.TL)(f,{start:g,end:g+i}).every(({pending:S})=>S===0)}function u({
faults:[f],now:g,requests:m}){const v=f&&Co(f);if(v===void 0)return g-(f?.window?.start??g)>=d;const S=m.filter(({probe:w})=>o.some(({name:y})=>y===w.name));return g-v>=a&&S.every(w=>l(w,v))}const h=Math.
max(a,i+Math.max(...o.map(({timeout:f})=>f)));return{needed:h,longest:d+h,isDecided:u}}var Fo=M(26917);const Wc={80:"http",443:"tls",3306:"mysql",4222:"nats",5432:"postgres",5672:"amqp",6379:"redis",9092:"\
kafka",11211:"memcached",27017:"mongodb"},Vc=["tcp","tls","http","http2"];function Kc({container:s,protocol:t,port:e}){if(s)return s.replace(/[^\w-]/g,"-").replace(/^(?![a-z])/i,"container-");const n=(t===
"tls"?void 0:t)??Wc[e]??t??"tcp";return Vc.includes(n)?`${n}-${e}`:n}function zc(s,t){const e=s.map(n=>{const o=Kc(n),r=o.endsWith(`-${n.port}`)?o:`${o}-${n.port}`;return{one:n,names:[o,r,`${r}-${n.host.
replace(/\W+/g,"-")}`]}});return e.map(({one:n,names:o})=>{const r=e.filter(a=>a.one!==n&&(n.isRemote||!a.one.isRemote)),i=a=>!t.includes(a)&&!r.some(c=>c.names.includes(a));return o.find(i)??o.at(-1)??
""})}const Yc={message:"It is on another machine.",hint:"Declare it under `dependencies` to have it tested.",isHarmless:!0},Kn=(s,t)=>s.port===t.port&&(s.host===t.host||(0,G.fy)(s.host)&&(0,G.fy)(t.host));
class Qc{experiment;service;own;entries;constructor(t,e,n){this.experiment=t,this.service=e,this.own=n,this.entries=[...n.wiring.wires.values()].map(o=>({dependency:o.dependency,wire:o}))}get found(){
return this.entries.filter(e=>!e.dropped&&!this.isIgnored(e)).sort((e,n)=>e.dependency.name.localeCompare(n.dependency.name,"en"))}get unmatched(){const{ignore:t=[]}=this.experiment.scan??{};return t.
filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}knows(t){const e=t.from===void 0?void 0:this.own.containers.at(t),n=e?[t.host,...(0,dt.eZ)(e)]:[t.host];return this.entries.some(({dependency:o,
wire:r})=>{const i=[o.host,...r?.lead.aim.addresses??[]],a=this.own.wiring.isBetweenContainers(o),c=d=>i.some(l=>Kn({...o,host:l},{...t,host:d}));return a===(e!==void 0)&&n.some(c)})}async add(t,e){const n=[];
for(const o of t){const r=this.own.containers.at(o);if(r&&o.from&&this.own.containers.noteDial(o.from,r.Id),this.knows(o))continue;const i=this.entryFor(o);this.entries.push(i),n.push(i)}this.name();for(const o of n.
filter(r=>!r.obstacle&&!this.isIgnored(r)))e?o.obstacle={message:"Its address is new after each start.",hint:"",isHarmless:!0}:await this.prepare(o);return this.name(),n.some(({wire:o})=>o)}async tellRelays(){
const t=this.entries.flatMap(({dependency:{port:e},wire:n,sorts:o})=>o&&n?.route?[n.route.relay.serveOnly({service:this.service,port:e})]:[]);await Promise.all(t)}async listen(){const{wiring:t}=this.own,
e=this.service.ports.length;for(const n of this.entries){const{dependency:o,wire:r,dropped:i}=n,a=r?.route?.relay;if(!a||!o.guessed||i)continue;const[{protocol:c,getsProbes:d},{connections:l}]=await Promise.
all([a.overhear(!0),a.counts()]);n.protocol=c,o.readsHttp=c==="http",d&&!o.inContainer&&this.service.ports.push(o.port);const u=l===0;n.dropped=d||u&&(n.unsure===!0||await a.whyUnreachable()!==void 0),
u&&o.variable&&(n.obstacle=this.withoutRoot(`It is not dialled through ${o.variable.name}.`)),n.dropped&&u&&!o.variable&&await t.disconnect(h=>h===r)}return this.name(),this.service.ports.length>e}async settle(){
for(const t of this.entries){const e=t.wire?.route;await e?.relay.overhear(!1),!(!t.sorts||!e||e.isShared||(await e.relay.counts()).strangers>0)&&(t.sorts=!1,await e.relay.serveOnly(void 0))}}isIgnored({
dependency:t},e=this.experiment.scan?.ignore??[]){return e.some(n=>{const o=(0,Fo.or)(n);return o?Kn(o,t):n===t.name})}entryFor({host:t,port:e,from:n,unsure:o}){const{containers:r}=this.own,i=r.at({host:t,
port:e}),a=i&&r.lastingName(i),c={name:"",host:t,port:e,readsHttp:!1,guessed:!0};return!(0,G.YY)(t)&&!i?{dependency:c,isRemote:!0,obstacle:Yc}:n===void 0?{dependency:c,container:a,unsure:o}:!i||(0,G.v7)(
t)?{dependency:c,container:a,obstacle:{message:"A container dials it on this machine, where no relay can come between.",hint:"Run it as a container too, or list it under `scan.ignore`."}}:{dependency:{
...c,host:r.hostOf(i.Id),inContainer:!0},container:a,dialler:r.hostOf(n)}}async prepare(t){const{wiring:e,refusalOf:n}=this.own,{dependency:o}=t;let r;try{r=await e.prepare(o,this.service),t.sorts=!o.
inContainer}catch(i){if(o.variable=this.variableFor(o),!o.variable){t.obstacle=this.withoutRoot((0,R.H_)(i).message.replace(/\.?$/,"."));return}r=await e.prepare(o)}t.obstacle=await n(r),t.obstacle||(t.
wire=r)}withoutRoot(t){return{message:t,hint:"Run the scan as root or with passwordless sudo, with nftables installed. Or have the scan start the service, and export its address in a variable such as \
DATABASE_URL."}}variableFor(t){if(t.inContainer||this.experiment.background.length===0)return;const e=Object.entries(this.own.setting.surroundings.env).flatMap(([o,r=""])=>{const i=(0,Fo.or)(r);return i&&
Kn(i,t)?{name:o,...i}:[]}),n=e.find(({before:o})=>o)??e[0];if(n)return t.host=n.host,{name:n.name,before:n.before,after:n.after,portOnly:!1}}name(){const{wires:t}=this.own.wiring,e=this.entries.filter(
({dependency:r,dropped:i})=>r.guessed&&!i),n=this.experiment.dependencies.map(({name:r})=>r),o=zc(e.map(r=>({...r,...r.dependency})),n);for(const[r,{dependency:i}]of e.entries())i.name=o[r]??"";t.clear();
for(const{dependency:r,wire:i,dropped:a}of this.entries)i&&!a&&t.set(r.name,i)}}const Jc=({dependency:s,obstacle:t})=>({name:s.name,address:(0,it.T0)(s),isHttp:s.readsHttp,obstacle:t});var Dt=M(41206);
const Xc=200,Zc=25,Bo=s=>[...new Map(s.map(t=>[`${t.from} ${(0,it.T0)(t)}`,t])).values()];class Uo{listeners=new Map;connections=new Map;add(t,e){for(const n of t){const o=`${(0,it.T0)(n.local)} ${(0,it.
T0)(n.remote)}`,r=this.connections.get(o);n.listens?this.listeners.set(n.local.port,n):r?.inode||this.connections.set(o,{...n,since:r?.since??e})}}isAccepted({local:t}){return this.listeners.has(t.port)}}
class _c{service;clock;here=new Uo;inside=new Map;holders=new Map;owners={pids:[],uids:[]};stopped=new AbortController;constructor(t,e,n){this.service=t,this.clock=n;for(const o of e){const r=new Uo;this.
inside.set(o,r),this.repeat(Xc,async()=>r.add(await(0,Dt.dj)(o.pid,{closedToo:!0}),0))}this.repeat(1,async()=>this.here.add(await(0,Dt.dj)("self",{closedToo:!0}),n.now()),.5),this.repeat(Zc,()=>{this.
owners=(0,Dt.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),1)}stop(){this.stopped.abort()}sightings(){const{here:t,holders:e,owners:n}=this,o=this.foreignTo(t),r=[
...t.connections.values()].filter(i=>{const a=e.get(i.inode);if(!(a!==void 0||i.inode>0&&n.uids.includes(i.uid))||t.isAccepted(i))return!1;if(!(0,G.v7)(i.remote.host))return!0;const d=t.listeners.get(
i.remote.port);return o(i.remote.port)&&(a===void 0||e.get(d?.inode??0)!==a)});return Bo([...r.map(({remote:i})=>i),...this.ofContainers()])}busySince(t){const{here:e}=this;if(this.owners.pids.length+
this.owners.uids.length===0)return[];const n=this.foreignTo(e),o=[...e.connections.values()].filter(({since:r})=>r>t).map(r=>e.isAccepted(r)?{server:r.local,client:r.remote}:{server:r.remote,client:r.
local}).filter(({server:r})=>(0,G.v7)(r.host)&&e.listeners.has(r.port)&&n(r.port));return Bo(o.map(({server:r})=>r)).map(r=>{const i=new Set(o.filter(a=>a.server.port===r.port).map(({client:a})=>a.port));
return{...r,rate:1e3*i.size/(this.clock.now()-t)}})}foreignTo(t){const e=(0,Dt.mg)(process.pid)??[];return n=>!e.includes(t.listeners.get(n)?.inode??0)&&(t!==this.here||!this.service.ports.includes(n))}ofContainers(){
const t=e=>[...this.inside].find(([{addresses:n}])=>n.includes(e));return[...this.inside].flatMap(([{id:e},n])=>{const o=this.foreignTo(n);return[...n.connections.values()].flatMap(r=>{const{local:i,remote:a}=r,
[c,d]=t(a.host)??[];return(0,E.U9)(a.host)||c?.id===e?[]:n.isAccepted(r)?c&&o(i.port)?[{...i,from:c.id}]:[]:!d||d.listeners.has(a.port)?[{...a,from:e}]:[]})})}lookAtOwners(){for(const t of this.owners.
pids)for(const e of(0,Dt.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){const{clock:o,stopped:r}=this;(async()=>{for(;!r.signal.aborted;){const a=o.now();await e(),await o.pause(Math.max(t,n*(o.now()-
a)),r.signal)}})()}}const qc=50;function tl(s,t){const e=s.map(({pid:o,name:r})=>fo(r,o)),n=t.repeat(qc,()=>{for(const{id:o,exits:r}of e)r.length===0&&!(0,Dt.xr)(Number(o))&&r.push({time:t.now(),excerpt:""})});
return{processes:e,hasEnded:o=>ho(e,o),collect:()=>Promise.resolve(structuredClone(e)),stop:()=>Promise.resolve(n())}}var vn=M(43345);const Ie=(s,t)=>(0,dt.Nd)(s).filter(([e])=>t.includes(e)).flatMap(
([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean);function el({name:s,host:t,client:e},n,o){const r=o.env.COMPOSE_PROJECT_NAME,i=e===void 0?void 0:(0,vn.k)(e,n,r);if(i?.length===0){const m=`\
Name it as \`docker ps\` or the Compose file does.${(0,it.ZA)(e??"",n.flatMap(dt.eZ))}`;throw new R.Nj(`No running container is called "${e}", the client of ${s}.`,m)}const a=i?.flatMap(dt.Nd).map(([m])=>m),
c=m=>(0,dt.Nd)(m).map(([v])=>v).filter(v=>a?.includes(v)??!0),d=n.filter(m=>c(m).length>0),l=(0,E.Ap)(t)?d.filter(m=>Ie(m,c(m)).includes(t)):(0,vn.k)(t,d,r),[u]=l;if(!u||l.length>1){const m=e?` on a n\
etwork of ${e}`:"",v=u?`is ${l.length} containers`:`is no running container${m}`;throw new R.Nj(`The dependency ${s}: ${t} ${v}.`,"A container's dependency must be one other container, on a network th\
at the two share.")}const h=c(u),f=n.filter(m=>m!==u&&Ie(m,h).length>0),g=i??f.filter(m=>o.isOfService(m));return{server:u,networks:h,clients:g,strangers:f.filter(m=>!g.includes(m))}}function nl(s,t,e){
return(0,dt.Nd)(s).filter(([n])=>t.includes(n)).flatMap(([,n])=>[{family:4,block:`${n.IPAddress}/${n.IPPrefixLen}`,known:[n.IPAddress,n.Gateway]},{family:6,block:`${n.GlobalIPv6Address}/${n.GlobalIPv6PrefixLen}`,
known:[n.GlobalIPv6Address,n.IPv6Gateway]}]).filter(({block:n})=>(0,E.Ap)(n)).map(({family:n,block:o,known:r})=>{const i=n===4?"ip saddr":"ip6 saddr";return`${i} ${o} ${i} != ${bt([...r,...e].filter(a=>(0,E.
Ap)(a)===n))}`})}function sl(s,t,e){const{name:n,port:o,client:r="the other containers"}=s,{local:i,env:a}=t,c={aim:{},commands:[`# in the network of ${s.host}, redirect port ${o} from ${r} to a relay\
 in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],async apply(d,l){const u=await(0,dt.ts)(i.host,(0,dt.uv)(a)),{server:h,networks:f,clients:g,strangers:m}=el(s,u,t),v=await(0,vn.
F)(h.Id,i.host,a),S=Ie(h,f);c.aim={ports:[o],addresses:S};const w=[...process.getuid?.()===0?[]:["sudo","-n"],...(0,O.G2)(v,{argv:[]}).argv],y=await d.listen(w,{hosts:S.slice(0,1),port:o}),P=[...(await Promise.
all(S.map(Q=>i.host.exec({argv:["ip","-o","route","get",Q]})))).flatMap(({stdout:Q})=>/ src (\S+)/.exec(Q)?.[1]??[]),...m.flatMap(Q=>Ie(Q,f))],st=nl(h,f,P).map(Q=>({match:Q,port:o,relay:y})),ut=await hs(
v,e,st,d,l);t.serving.add(h.Id);try{const Q=(Bt,or)=>{const qn=(0,it.T0)({host:or,port:0}).replace(/:0$/,""),Yl=["state","established","sport","=",`:${o}`,"dst",qn];return(0,O.G2)(v,{argv:["ss",Bt,...Yl]})},
yt=[];for(const Bt of g)(await Promise.all(Ie(Bt,f).map(qn=>v.host.read(Q("-tnH",qn))))).join("").trim()&&yt.push(Bt);const re=await t.restart(yt.map(({Id:Bt})=>Bt)),Re=yt.filter(({Id:Bt})=>re.includes(
Bt)).flatMap(Bt=>Ie(Bt,f)),zl=await ps(v,Re.map(Bt=>Q("-tK",Bt)),n);return{...ut,note:zl,idle:`${r} never dialled ${(0,it.T0)(s)}. Check the port, and that the probes make the service use it`}}catch(Q){
throw await ut.undo(),Q}}};return c}function ol({name:s,host:t,port:e},n,o){const r=(0,E.U9)(t)?t:"127.0.0.1",i={hosts:[t],port:e};return{aim:{ports:[e],addresses:[t]},commands:[`# relay ${s} in this \
process, and point ${n.name} at it`],undo:[`# close the relay of ${s}`],async apply(a){async function c(d){const l=await a.listen({host:r==="localhost"?"127.0.0.1":r,port:0},i,d);r==="localhost"&&await a.
listen({host:"::1",port:l},i,d).catch(()=>{});const u=n.portOnly?String(l):(0,it.T0)({host:r,port:l});return{[n.name]:n.before+u+n.after}}return{variables:await c(!1),forChecks:o?await c(!0):void 0,idle:`\
the service never dialled ${s}. It must be started under \`background\`, and take the address from ${n.name}`}}}}async function rl({name:s,host:t},e){if([...Je,"localhost","0.0.0.0","::"].includes(t))
return t==="::1"?Je.toReversed():Je;if((0,E.Ap)(t))return[t];const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),o=[...new Set(n.match(/^\S+/gm))].filter(E.Ap);if(o.length>0)return o;throw new R.
Nj(`The address of ${s}, ${t}, does not resolve on this machine.`,"Correct it. If that is how a container knows it, name that container as `client`.")}function Ho(s){const{message:t,hint:e,kind:n}=(0,R.
H_)(s);throw new R.Nj(t,`${e} A dependency with \`env\` in place of \`address\` needs no root and no tools.`,{kind:n})}async function il(s,t,e,n){const{name:o,port:r}=s,i=await rl(s,t),a=i.map(u=>({host:u,
port:r})),{trial:c,...d}=ms(t,e,a);await t.host.need(["nft","ss"],"root").catch(Ho);for(const u of c)await t.host.read(u).catch(Ho);const l=`the service never dialled ${o} at ${(0,it.T0)(s)}. Check th\
e address, and that the probes make the service use it`;return{...d,aim:{ports:[r],addresses:i},async apply(u,h){n&&await u.serveOnly({service:n,port:r});const f=n?await(0,Dt.Hh)(r,n):[];return{...await gs(
t,e,a,u,{lifetime:h,what:o,spared:f,ownPorts:n&&(()=>(0,Dt.KF)(r,n))}),idle:l,isShared:f.length>0}}}}var Go=M(41692),al=M(42191);const zn="NODE_EXTRA_CA_CERTS",Wo=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE",
"CURL_CA_BUNDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],cl=["/etc/ssl/certs/ca-certificates.crt","/etc/pki/tls/certs/ca-bundle.crt","/etc/ssl/cert.pem"];function Yn(s,{cwd:t,env:e}){
const n=e[s]&&(0,Z.resolve)(t,e[s]);return n&&(0,F.existsSync)(n)?(0,F.readFileSync)(n,"utf8"):void 0}function Vo(){const s=cl.find(t=>(0,F.existsSync)(t));return s?(0,F.readFileSync)(s,"utf8"):Go.rootCertificates.
join(`
`)}const Ko=(s,t)=>s===void 0?[...Go.rootCertificates,Vo(),...[zn,...Wo].flatMap(e=>Yn(e,t)??[])]:[(0,al.R)(s,t.cwd)];async function ll(s,t,e,{tag:n,lifetime:o}){const r=(0,Z.join)((0,N.tmpdir)(),`cha\
os-action-${n}`);let i=()=>Promise.resolve((0,F.rmSync)(r,{recursive:!0,force:!0}));if(process.platform==="win32")(0,F.mkdirSync)(r);else{const d={what:"the run's certificates",run:[{argv:["mkdir","-m",
"755",r]}],undo:[{argv:["rm","-rf",r]}],gone:(0,D.sh)(`[ ! -e ${(0,D.hD)(r)} ]`)};i=await t.hold(d,o)}const a=Yn("SSL_CERT_FILE",e)??Vo(),c={};for(const d of[zn,...Wo])c[d]=(0,Z.join)(r,`${d}.pem`),(0,F.
writeFileSync)(c[d],`${Yn(d,e)??(d===zn?"":a)}
${s}
`);return{variables:c,remove:i}}function zo(s,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:s,unit:"per_second",...tn.jn,open:()=>Promise.resolve(e)}}class dl{dependency;lead;route;commands;undo;constructor(t,e){
this.dependency=t,this.lead=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:o,host:r,port:i,scheme:a,ca:c,variable:d,readsHttp:l,guessed:u}=this.dependency,h=$n({label:o,fail:n});try{const f=d&&
new URL(`${a??"http"}://${(0,it.T0)({host:r,port:i})}`).host;(l||u)&&await h.readHttp(f,u),u&&await h.overhear(!0);const g=d!==void 0||(0,E.U9)(r)?["localhost","127.0.0.1","::1"]:[],m=[...new Set([r,...g])],
v=this.opensTls&&{names:m,host:r,orAsAsked:!d,ca:Ko(c,t)},S=v?await h.openTls(v):void 0,w=await this.lead.apply(h,e);return this.route={...w,relay:h},{...w,authority:S,undo:w.undo??h.close}}catch(f){throw await h.
close(),f}}async find(t,e){let n;const o=async()=>(n=await this.route?.relay.whyUnreachable(),!n);if(!(await o()||await(0,Ht.u4)(o,{within:t,every:200,signal:e})))throw new R.Nj(`Nothing listens at ${(0,it.
T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the experiment, or under `setup`, `compose` or `background`. Or correct its address.")}gauges(){const{
connections:t,calls:e}=(0,tn._q)(this.dependency.name);return[this.rate(t,"connections"),...this.dependency.readsHttp?[this.rate(e,"calls")]:[]]}traffic(){return zo((0,tn.lz)(this.dependency.name),async()=>await this.
route?.relay.bytesSent()??0)}rate(t,e){return zo(t,async()=>{if(!this.route)throw new Error("its relay is not in");const n=await this.route.relay.counts();if(n.connections===0)throw new Error(this.route.
idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.name} is not HTTP/1`);const o=e==="connections"?await this.route.refused?.():void 0;return n[e]+(o??0)})}}class ul{experiment;local;setting;own;wires=new Map;notes=[];project;scanned;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,o){
this.experiment=t,this.local=e,this.setting=n,this.own=o}get aims(){return[...this.wires.values()].map(({lead:t})=>t.aim)}async prepare(t,e){return new dl(t,await this.leadFor(t,e))}async connect(t=()=>!0){
const{setting:e,lifetime:n}=this,{surroundings:o,scope:r}=e;let i;for(const c of this.inOrder().filter(d=>!this.undos.has(d)&&t(d))){r.signal.throwIfAborted();const d=await c.apply(o,n,r.end);this.undos.
set(c,d.undo),d.note&&(this.notes.push(d.note),e.warn(d.note)),Object.assign(o.env,d.variables),o.forChecks={...o.forChecks,...d.forChecks},i??=d.authority}if(!i)return;const a=await ll(i,this.local.host,
o,{tag:this.own.nextTag(),lifetime:n});this.distrust=a.remove,Object.assign(o.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([o])=>t(o)))this.undos.delete(e),e.
route=void 0,await n().catch(this.setting.scope.end)}async close(){await this.distrust?.().catch(this.setting.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[
...this.wires.values()].filter(({dependency:n})=>!n.guessed);await Promise.all(e.map(n=>n.find(t,this.setting.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:o}){return!n&&
(e!==void 0||o===!0||this.project?.services.has(t)===!0)}async leadFor(t,e){const{name:n,variable:o,ca:r,scheme:i,readsHttp:a}=t,{local:c}=this;r!==void 0&&Ko(r,this.setting.surroundings);const d=this.
experiment.probes.some(({kind:h})=>h==="request");if(o)return ol(t,o,d);const l=`chaos_${this.own.nextTag().replaceAll("-","_")}_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return il(
t,c,l,e);if(a&&i==="https")throw new R.Nj(`The TLS of ${n} cannot be opened, since a container cannot be made to trust this run's certificate.`,"Use its plain-HTTP port, or only faults and criteria th\
at need no HTTP.");await c.host.need(["nft","ss","nsenter","ip"],"root"),await c.host.need(["docker"],"docker");const u={local:c,env:this.own.env,serving:this.serving,isOfService:h=>this.isOfService(h),
restart:h=>this.restartOwn(h)};return sl(t,u,l)}isOfService(t){const{project:e,scanned:n}=this;return e?(0,dt.dv)(t,"project")===e.name:n?.includes(t.Id)??!0}inOrder(){const t=[...this.wires.values()],
e=n=>[...this.project?.services.get(n)??[],...t.filter(({dependency:o})=>o.client===n).map(({dependency:o})=>o.host)];return t.sort((n,o)=>Ne(n.dependency.host,e)-Ne(o.dependency.host,e))}async restartOwn(t){
const{project:e,setting:n}=this,o=e?.isOurs?await e.members():[],r=t.filter(i=>o.some(a=>a.id===i)&&!this.serving.has(i));return r.length>0&&await e?.restart(r,n.surroundings,this.experiment.ready_timeout,
n.scope.signal),t.filter(i=>!r.includes(i))}}const Ne=(s,t,e=[])=>e.includes(s)?0:Math.max(0,...t(s).map(n=>1+Ne(n,t,[...e,s]))),fl=/^[a-z]+_[a-z]+\d?$/,Yo=s=>(0,dt.Nd)(s).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[
t,e]).filter(Boolean),Qo=({HostConfig:s})=>s.NetworkMode==="host";class hl{provision;local;env;all=[];ids;dials=[];constructor(t,e,n){this.provision=t,this.local=e,this.env=n}get own(){return this.all.
filter(({Id:t})=>this.ids?.includes(t))}get members(){return(0,dt.lS)(this.own)}get watched(){return this.own.filter(e=>!Qo(e)).map(e=>({id:e.Id,pid:e.State.Pid,addresses:Yo(e)}))}get pidsInOurNetwork(){
return this.own.filter(Qo).map(({State:t})=>t.Pid)}async refresh(){const{project:t,members:e}=this.provision,n=(0,dt.ts)(this.local.host,(0,dt.uv)(this.env));this.all=await(t?n:n.catch(()=>[]));const o=await(0,Dt.
a5)(this.provision.entrances),r=this.all.filter(c=>o.some(d=>(0,dt.l)(c,d))),i=r.flatMap(c=>(0,dt.dv)(c,"project")??[]),a=c=>t?e.some(({id:d})=>d===c.Id):r.includes(c)||i.includes((0,dt.dv)(c,"project")??
"");this.ids??=this.all.filter(a).map(({Id:c})=>c),this.provision.wiring.scanned=this.ids}at({host:t,port:e}){return this.all.find(n=>(0,G.v7)(t)?(0,dt.AN)(n,[e]):Yo(n).includes(t))}hostOf(t){const e=this.
all.map(n=>({id:n.Id,name:(0,dt.Vb)(n)}));return[...this.members,...e].find(n=>n.id===t)?.name??t}lastingName(t){const[e="",...n]=(0,dt.eZ)(t);return(0,dt.dv)(t,"service")??n[0]??(fl.test(e)?void 0:e)}noteDial(t,e){
this.dials.push({from:t,to:e})}async startAgain({surroundings:t,scope:e},n){const{project:o,wiring:r}=this.provision;if(!o?.isOurs)return;const i=(await o.containers()).filter(({Id:f})=>this.ids?.includes(
f)),a=f=>(0,vn.k)(f,i,o.name).map(({Id:g})=>g),c=f=>i.flatMap(g=>g.Id===f&&(0,dt.dv)(g,"service")||[]),d=f=>[...this.dials.filter(({from:g})=>g===f).map(({to:g})=>g),...c(f).flatMap(g=>(o.services.get(
g)??[]).flatMap(a))],l=f=>this.dials.some(({from:g})=>g===f),u=i.filter(({Id:f,State:g})=>l(f)||g.Status!=="running").map(({Id:f})=>f),h=({dependency:f})=>r.isBetweenContainers(f);await r.disconnect(h),
u.length>0&&await o.stop(u);for(let f=0;f<=Math.max(0,...u.map(g=>Ne(g,d)));f++){const g=u.filter(m=>Ne(m,d)===f);g.length>0&&await o.start(g,t,n,e.signal),await r.connect(m=>a(m.dependency.host).every(
v=>Ne(v,d)<=f))}}}const Jo={loaded:2e3,idle:1e3},pl=4,ml=3,gl=.5,wl=.7;class vl{experiment;means;inventory;runs=[];stage;containers;service;elders=(0,Dt.X9)().map(({pid:t})=>t);constructor(t,e){this.experiment=
t,this.means=e;const{provision:n,local:o,env:r}=e;this.service={sessions:[],pids:[],ports:n.entrances.map(({port:i})=>i)},this.containers=new hl(n,o,r),this.inventory=new Qc(t,this.service,{...e,wiring:n.
wiring,containers:this.containers})}get canRestart(){return this.experiment.background.length>0||this.means.provision.project?.isOurs===!0}async discover(){for(let t=1;;t++){await this.containers.refresh();
const e=new _c(this.service,this.containers.watched,this.means.setting.clock);try{const n=await this.start();if(!await this.findsMore(n,e,t===pl))return n}finally{e.stop()}await this.reset()}}async restart(){
return await this.reset(),await this.containers.refresh(),this.start()}async measureBaseline(t){await this.inventory.settle();const e=(await this.listeners()).filter(({pid:n})=>this.elders.includes(n));
t.follow(tl(e,t.clock)),await t.measure([...this.means.provision.wiring.wires.values()].flatMap(n=>n.gauges())),await t.measureBaseline()}async stop(){const{stage:t}=this;this.stage=void 0,t&&(this.runs.
push(await t.snapshot().finally(()=>t.close())),await this.assertStopped())}async start(){const{experiment:t,service:e,containers:n}=this,{provision:o,setting:r,rules:i,env:a}=this.means,c=Zs(t,[],i,o,
a),d=l=>{Object.assign(e,{sessions:l,pids:n.pidsInOurNetwork}),this.inventory.tellRelays().catch(r.scope.end)};return this.stage=new go({...c,containers:{...c.containers,members:n.members},onLaunch:d},
r),await this.stage.start(),this.stage}async reset(){const{provision:t,setting:e}=this.means;await this.stop(),e.scope.signal.throwIfAborted(),await this.containers.startAgain(e,this.experiment.ready_timeout),
await t.wiring.connect()}async findsMore(t,e,n){const{inventory:o}=this;let r=0;for(;r<ml;){const{sightings:i,isInDoubt:a}=await this.look(t,e),c=await o.listen();if(await o.add(i,n))return!0;if(!c){if(!a&&
o.found.some(({wire:d})=>d))break;r++}}return!1}async look(t,e){const{clock:n,scope:o}=this.means.setting,r=async f=>{const g=n.now();return await n.pause(f,o.signal),o.signal.throwIfAborted(),e.busySince(
g)},i=await r(Jo.loaded),a=({port:f,host:g})=>!this.inventory.knows({host:g,port:f})&&!e.sightings().some(m=>m.port===f),c=i.filter(f=>f.rate>gl&&a(f));if(c.length===0)return{sightings:e.sightings(),isInDoubt:!1};
t.observer.sendOnly(to);const d=await r(Jo.idle).finally(()=>t.observer.sendOnly(void 0)),l=({port:f,rate:g})=>d.some(m=>m.port===f&&m.rate>wl*g),u=c.filter(f=>!l(f));return{sightings:[...e.sightings(),
...u.map(({host:f,port:g})=>({host:f,port:g,unsure:!0}))],isInDoubt:u.length<c.length}}async listeners(){const t=(0,Dt.b6)(this.service.ports,await(0,Dt.dj)("self"));return t.filter(({pid:e,parent:n})=>e!==
1&&e!==process.pid&&!t.some(o=>o.pid===n))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.length>0)return;let t;const e=async()=>(t=(await this.listeners()).find(({pid:o})=>!this.
elders.includes(o)),t===void 0);if(!await this.means.setting.clock.eventually(e,{within:2e3}))throw new R.Nj(`The start command has left ${t?.name} running as a daemon (pid ${t?.pid}), which the scan \
can neither stop nor start again.`,"End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.")}}const Xo=({type:s,message:t,hint:e})=>({message:`The policy refuses it (${s}\
): ${t}`,hint:e});class Zo{experiment;settings;suite;own;readings=[];faults=[];last;service;setting;constructor(t,e,n,o){this.experiment=t,this.settings=e,this.suite=n,this.own=o,this.setting={...o.setting,
emit:Po(o.setting.emit)};const r=i=>this.refusalOf(i);this.service=new vl(t,{...o,setting:this.setting,local:o.sites.local,refusalOf:r})}get cases(){return No(this.experiment,{subjects:this.service.inventory.
found.map(Jc),readings:this.readings})}async run(){const{scope:t}=this.setting;return await t.attempt(()=>this.search()),await this.service.stop().catch(t.end),this}async search(){const{service:t}=this;
let e=await(this.suite.request.contained?t.start():this.discover());if(wn(this.cases)){await this.prepare(e);for(let n=wn(this.cases);n;n=wn(this.cases)){const{unrecovered:o}=await this.make(n,e);if(this.
setting.scope.signal.throwIfAborted(),!(!o&&!e.hasEnded)){if(!wn(this.cases)&&this.experiment.checks.length===0)return;if(!t.canRestart)throw yl(n);this.tell("starting the service again"),e=await t.restart(),
await this.prepare(e)}}this.last=await so(e)}}async discover(){this.tell("finding what the service connects to");const t=await this.service.discover();for(const{subject:e}of this.cases)this.suite.secrets.
spare(e.name),this.tell(`found ${e.name} at ${e.address}`);return t}async prepare(t){await this.service.measureBaseline(t);const e=(0,Y.ee)(t.history(),"baseline")?.start,n=await t.observer.readBack(this.
setting.scope.signal,e),[o,r]=Vn({verifications:n})??[];if(o!==void 0)throw new R.Nj(`Without any fault, ${o} (${r}).`,"Make one write by hand and read it back: either the service gets it wrong, or th\
e `url` or `expect` of `verify` does.",{verdict:"inconclusive"})}async make(t,e){const{experiment:n,setting:o}=this,r=this.own.provision.wiring.wires.get(t.dependency);if(!r)throw new Error(`no relay \
for ${t.dependency}`);const i=this.readings.filter(({dependency:S})=>S===t.dependency),{needed:a,longest:c,isDecided:d}=Gc(n,t,i),l=Math.min(...this.own.rules.map(({max_duration:S=1/0})=>S))-this.spent,
u=Math.max(a,Math.min(c,l)),h=await this.authorize(r,t.trial,u);if("message"in h)return this.note({...t,state:"refused",why:Xo(h),probes:[]});const{planned:f}=h;let g=await Fn(e,{faults:f,duration:u,isDecided:d,
only:t.only,brief:!0,endsAtCrash:!0});for(const[S,w]of f.entries())g.faults[S]?.window&&this.faults.push({planned:w,history:g.faults[S]});e.hasEnded?e.trial?.scope.errors.filter(({verdict:S})=>S==="er\
ror").forEach(o.scope.end):e.trial?.scope.errors.forEach(o.scope.end);const m=!e.hasEnded&&we(n,It(g))?.state!=="overdue",{signal:v}=o.scope;return m&&!v.aborted&&(g={...g,verifications:await e.observer.
readBack(v)}),e.hasEnded&&(g={...g,processes:(await e.snapshot()).processes}),this.note(Dc(n,g,t))}note(t){const{dependency:e,trial:n,only:o}=t,r=this.readings.some(l=>l.dependency===e&&l.trial===n);this.
readings.push(t);const i=this.cases.find(({subject:l})=>l.name===e),a=i&&Io(i).trials.find(l=>l.trial===n),d=o===void 0?r?", again":"":`, with ${o} alone`;return this.tell(`${(0,gt.$S)(e,n)}${d}: ${a?.
outcome}`),t}get spent(){return this.faults.reduce((t,{history:{window:e}})=>t+(e?e.end-e.start:0),0)}async authorize(t,e,n){const{experiment:o,suite:r,own:i,setting:a}=this,c={warnings:[]},d=new Rn((0,ke.
Qm)(o,t.dependency,e,n,this.spent),r,{...i,progress:c}),l=await(0,at.Wh)(d.ofTrial(i.rules,[t.lead.aim]),a.scope.signal),[u]=c.decision?.violations??[];return l?(this.faults.length===0&&await Vs(l.planned,
{...r,rules:l.rules,lifetime:Js},a.scope),l):u??{type:"undecided",message:"",hint:""}}async refusalOf(t){let e;for(const n of gt.aO){const o=await this.authorize(t,n,1e3);if(!("message"in o))return;e??=
o}return e&&Xo(e)}tell(t){this.setting.emit({type:"step",text:t})}}const yl=({dependency:s,trial:t})=>new R.Nj(`The service did not get over "${(0,gt.$S)(s,t)}", and the scan did not start it, so the \
other trials were not made.`,"Start it again. Give the scan its start command or Compose file, so that it can go on by itself.",{verdict:"inconclusive"});var $l=M(48584);const bl=`others() { cat /proc\
/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$; }
( (trap '' TERM; read -r _ <&3; kill -TERM $(others) 0; sleep 0.5; kill -KILL $(others) 0) >/dev/null 2>&1 & )
exec sh -ec "$1" 2>&1 3<&-`,kl=4e3;function Sl(s){try{return(0,F.readFileSync)(`/proc/${s}/stat`,"latin1").replace(/.*\) /s,"").split(" ",4)}catch{return[]}}function Ml(s){const e=(process.platform===
"linux"?(0,F.readdirSync)("/proc").filter(n=>/^\d/.test(n)):[]).map(Sl).filter(([,,,n])=>Number(n)===s);return new Set([...e.map(([,,n])=>Number(n)),s])}function Tl(s,{cwd:t,env:e,mask:n}){const o=process.
platform!=="win32",r={cwd:t,env:(0,$l.Sw)(e)},i=o?(0,he.spawn)("sh",["-c",bl,"sh",s],{...r,detached:!0,stdio:["ignore","pipe","pipe","pipe"]}):(0,he.spawn)(s,{...r,shell:!0,stdio:["ignore","pipe","pip\
e"]}),a=new ye.Re(n,Ht.ml.now);for(const f of[i.stdout,i.stderr])f?.setEncoding("utf8").on("data",a.add);const c=new Promise(f=>i.stdout?.on("close",f)),d=new Promise(f=>{i.on("error",g=>{a.add(g.message),
f(127)}),i.on("exit",(g,m)=>f(g??128+(m?N.constants.signals[m]:0)))}).then(f=>(0,Ht.Tu)(50,c).then(()=>f)),l=f=>{for(const g of i.pid?Ml(i.pid):[])try{process.kill(o?-g:g,f)}catch{}},u=async f=>{f>0&&
(l("SIGTERM"),await(0,Ht.Tu)(f,Promise.all([d,c]))),l("SIGKILL"),await(0,Ht.Tu)(500,d);for(const g of i.stdio)g?.destroy();i.unref()};let h;return{pid:i.pid,exited:d,output:()=>a.end(kl),recent:()=>a.
recent(),log:()=>a.all(),stop:f=>h??=u(f)}}const Ol=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,xl=6e4,Qn=s=>`--filter=label=com.docker.compose.project=${s}`,_o=({State:s})=>s.
Status==="running"?[void 0,"","healthy"].includes(s.Health?.Status):s.Status==="exited"&&s.ExitCode===0;function an({State:s,RestartCount:t}){return s.Health?.Status==="unhealthy"&&s.Status==="running"?
"is unhealthy":s.Status==="exited"&&s.ExitCode!==0?`exited with status ${s.ExitCode}`:s.Status==="restarting"&&t>2?`keeps restarting, with status ${s.ExitCode}`:void 0}async function El(s,t){const e=t(
"compose"),n={...e,argv:[...e.argv.slice(0,-2),"docker-compose"]};for(const o of[e,n]){const{status:r}=await s.exec({...o,argv:[...o.argv,"version"]});if(r===0)return o}throw new R.Nj("Docker Compose \
is not installed on this machine.","Install the `docker compose` plugin.")}class Jn{name;title;services;isOurs;absent;secrets;own;constructor(t,e,n,o,r,i,a){this.name=t,this.title=e,this.services=n,this.
isOurs=o,this.absent=r,this.secrets=i,this.own=a}static async open(t,e,n,o){const r=(0,dt.uv)(n);await e.need(["docker"],"docker");const i=await El(e,r),a=await e.exec({...i,argv:[...i.argv,`--file=${t}`,
"config","--format=json"]});if(a.status!==0)throw new R.Nj(`Compose cannot read ${t}: ${(0,D.w$)(a.stderr)}`,"Correct it, and check it with `docker compose config`.");const{name:c,services:d={},secrets:l={}}=JSON.
parse(a.stdout),u=await(0,dt.ts)(e,r,"--all",Qn(c)),h=u.some(({State:w})=>["running","paused","restarting"].includes(w.Status)),f=u.filter(w=>w.State.Status==="running"||_o(w)).map(w=>(0,dt.dv)(w,"ser\
vice")),g=h?Object.keys(d).filter(w=>!f.includes(w)):[],m=u.find(w=>Object.values(d).some(y=>y.container_name===(0,dt.Vb)(w)));if(m&&!h)throw new R.Nj(`The Compose project ${c} is stopped, and a copy \
of it cannot start while its container_name ${(0,dt.Vb)(m)} is taken.`,"Start it with `docker compose up --detach`: the run then uses it, and leaves it up. Or remove `container_name` from the file.");
const v=new Map(Object.entries(d).map(([w,{depends_on:y={}}])=>[w,Object.keys(y)])),S=h?c:`${c}-chaos-${o}`;return new Jn(S,c,v,!h,g,Object.values(l),{file:t,program:i,host:e,docker:r})}get variables(){
return{COMPOSE_PROJECT_NAME:this.name,COMPOSE_FILE:this.own.file}}get removal(){const{docker:t}=this.own,e=(a,c=[],d=[])=>({list:(0,D.aL)(t(a,"ls",...c,"--quiet",Qn(this.name)).argv),remove:(0,D.aL)(t(
a,"rm",...d).argv)}),n=[e("container",["--all"],["--force","--volumes"]),e("network"),e("volume")],r=[...n,e("image",[],["--force"])].map(({list:a,remove:c})=>`ids=$(${a}) || exit; [ -z "$ids" ] || ${c}\
 $ids`).join(`
`),i=n.map(({list:a})=>`ids=$(${a}) && [ -z "$ids" ]`);return{what:`the Compose project ${this.name}`,run:[{argv:["true"],as:"docker"}],undo:[{...(0,D.sh)(`for pause in 0.6 0; do
${r}
sleep $pause; done`,"docker"),timeout:12e4}],gone:(0,D.sh)(i.join(" && "),"docker")}}get upCommand(){return(0,D.aL)([...this.own.program.argv,`--file=${this.own.file}`,`--project-name=${this.name}`,"u\
p","--detach"])}async members(){return(0,dt.lS)(await this.containers())}async up(t,e,n){const o=t.launch(this.upCommand);if(await(0,at.Wh)(o.exited,n).finally(()=>o.stop(0))===0)return this.untilReady(
t,e,n);const i=(await this.containers()).find(an);if(i)throw await this.blame(i,an(i),t);const a=o.output().replace(Ol,"");throw new R.Nj(`The Compose project did not come up: ${(0,D.w$)(a)}`,"Run `do\
cker compose up` by hand to see all that it says.")}async restart(t,e,n,o){const r=(await this.containers()).filter(({State:i})=>i.Status!=="exited").map(({Id:i})=>i);await this.runDocker("restart","-\
t","1",...t),await this.untilReady(e,n,o,[...r,...t])}async stop(t){await this.runDocker("stop","-t","1",...t),await this.runDocker("wait",...t)}async start(t,e,n,o){await this.runDocker("start",...t),
await this.untilReady(e,n,o,t)}containers(){const{host:t,docker:e}=this.own;return(0,dt.ts)(t,e,"--all",Qn(this.name),"--filter=label=com.docker.compose.oneoff=False")}runDocker(...t){return this.own.
host.read({...this.own.docker(...t),timeout:xl})}async untilReady(t,e,n,o){let r=[];const i=async()=>(r=(await this.containers()).filter(d=>!_o(d)&&(o?.includes(d.Id)??!0)),r.length===0||r.some(an));await(0,Ht.
u4)(i,{within:e,every:200,signal:n}),n.throwIfAborted();const a=r.find(an)??r[0];if(!a)return;const c=an(a)??`was not healthy within the ready_timeout of ${(0,I.a3)(e)}`;throw await this.blame(a,c,t)}async blame(t,e,n){
const{host:o,docker:r}=this.own,{stdout:i}=await o.exec((0,D.sh)(`${(0,D.aL)(r("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,dt.dv)(t,"service")??(0,dt.Vb)(t);n.keepSecretsOf({name:a,variables:(0,dt.
ht)(t)});const c=(0,ye.lS)(n.mask(i));return new R.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}const jl=3e5,Al='[ ! -e "$0" ] || { sh -ec "$1" && rm -f "$0"; }',Xn=(...s)=>({argv:s,as:"script"});function Ll(s,t,e,n={}){const o=s.map((a,c)=>({source:a,mark:(0,Z.join)(
(0,ce.MT)(t),`${e}-${c}.due`)})),r=o.map(({mark:a})=>a),i=Object.entries(n).map(([a,c])=>`${a}=${c}`);return{what:"what `teardown` removes",run:[Xn("touch",...r)],undo:o.map(({source:a,mark:c})=>({...Xn(
"env",...i,"sh","-c",Al,c,a),timeout:jl})),gone:Xn("sh","-c",'while [ $# -gt 0 ]; do [ ! -e "$1" ] || exit; shift; done',"sh",...r)}}const Zn=18e5;class Il{experiment;sites;setting;own;wiring;members=[];project;isStarted=!1;undos=[];constructor(t,e,n,o){
this.experiment=t,this.sites=e,this.setting=n,this.own=o,this.wiring=new ul(t,e.local,n,o)}get locks(){return this.project?[`the Compose project ${this.project.title}`]:[]}get entrances(){return this.
experiment.probes.flatMap(t=>t.kind==="request"?(0,C.Nu)(t):[])}get listing(){const{setup:t,teardown:e}=this.experiment,n=this.project?.isOurs?this.project:void 0,o=[...n?[n.upCommand]:[],...t],r=[...e,
...n?.removal.undo.map(D.Tg)??[]];return o.length+r.length>0?{commands:o,undo:r}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,dependencies:n,faults:o}=this.experiment,{local:r}=this.
sites;if(t!==void 0){this.project=await Jn.open(t,r.host,this.own.env,this.own.nextTag()),this.wiring.project=this.project;for(const{file:a,environment:c=""}of this.project.secrets)this.setting.surroundings.
keepSecret((a?Ut(a):this.own.env[c])??"");this.project.absent.length>0&&this.setting.warn(`The Compose project ${this.project.name} is up already and is used as it is, without ${this.project.absent.join(
", ")}. \`docker compose up --detach\` starts the rest.`);for(const a of[this.own.env,this.setting.surroundings.env])Object.assign(a,this.project.variables)}e.length>0&&await r.host.need(["sh"],"scrip\
t");for(const a of n)this.wiring.wires.set(a.name,await this.wiring.prepare(a));const i=[...this.project?.services.keys()??[]];for(const{target:a}of o){if(a.container===void 0||i.includes(a.container))
continue;const c=(0,it.ZA)(a.container,i);c&&this.setting.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){if(this.isStarted)return;this.isStarted=!0;const{experiment:e,project:n,
setting:o}=this,{host:r}=this.sites.local,i=t+Zn*(e.setup.length+1);if(e.background.length>0&&!n&&await this.warnOfEarlierServer(),(n?.isOurs||e.setup.length>0)&&o.emit({type:"phase",phase:"setup"}),n?.
isOurs&&(this.undos.push(await r.hold(n.removal,i)),await this.limited("Bringing the Compose project up",a=>n.up(o.surroundings,e.ready_timeout,a))),e.teardown.length>0){const a=Ll(e.teardown,this.own.
env,this.own.nextTag(),n?.variables);this.undos.push(await r.hold(a,i))}for(const a of e.setup)await this.limited("A command of `setup`",c=>this.runSetup(a,c));this.wiring.lifetime=i,this.undos.push(()=>this.
wiring.close()),await this.wiring.connect(),this.members=await n?.members()??[]}async close(){for(const t of this.undos.splice(0).reverse())await t().catch(this.setting.scope.end)}async warnOfEarlierServer(){
const t=this.entrances.filter(({host:n})=>(0,G.YY)(n)),[e]=await(0,Dt.a5)(t);e&&this.setting.warn(`Something was listening at ${(0,it.T0)(e)} before the start command ran, and the probes measure that.\
 If the command is meant to serve there, stop the other program.`)}async limited(t,e){const{clock:n,scope:o}=this.setting;o.signal.throwIfAborted();const r=new R.Nj(`${t} took over ${(0,I.a3)(Zn)}.`,"\
Do that in an earlier step."),i=n.after(Zn,()=>o.end(r));await e(o.signal).finally(i)}async runSetup(t,e){const n=this.setting.surroundings.launch(t);this.undos.unshift(()=>n.stop(1e3));const o=await(0,at.
Wh)(n.exited,e).catch(async a=>{throw await n.stop(1e3),a});if(o===0)return;const{error:r}=(0,ye.aN)(n.output()),i=(0,ye.lS)(n.output());throw new R.Nj(`A command of \`setup\` exited with status ${o}${r?
`: ${r}`:"."}`,`It was: ${t}${i&&`
Its output ends:
${i}`}`)}}class qo{scope;env;sites;setting;provision;warnings=[];plumbed;expected=[];kept;ownsSites;constructor(t,e){const{world:n,journal:o,nextTag:r,lookouts:i}=e;this.scope=new at.DK(n.signal),this.
env={...n.env};const a=t.compose===void 0?i:void 0;this.ownsSites=!a,this.sites=a??new T.L({...n,env:this.env,journal:o,onLost:this.scope.end}),this.setting=this.settingFor(e,t.range?Po(n.emit):n.emit),
this.provision=new Il(t,this.sites,this.setting,{env:this.env,nextTag:r})}async close(){await this.kept?.stage.close(),this.kept=void 0,await this.provision.close(),this.scope.close(),this.ownsSites&&
await this.sites.close()}settingFor({world:t,request:e,secrets:n},o){const{cwd:r}=t,i={...t.env},a=l=>(0,Ft.N_)(n.hide((0,Pn.HD)(n.hide(l)))),c={cwd:r,env:i,mask:a,keepSecret:l=>n.add(l),keepPassingSecret:l=>n.
addPassing(l),keepSecretsOf({name:l,variables:u}){n.spare(l),n.addVariables(u)},monitoringUrl:e.monitoringUrl,launch:(l,u)=>Tl(l,{cwd:r,env:{...i,...u},mask:a})},d=l=>{this.warnings.includes(l)||(this.
warnings.push(l),o({type:"warning",message:l}))};return{clock:Ht.ml,scope:this.scope,surroundings:c,emit:o,warn:d}}}async function Nl(s,t,e){const n=new at.DK(t.world.signal),o={warnings:[]},r=async()=>t.
authorizer.decide(s,await Ze(s,e));return await n.attempt(async()=>{o.decision=await(0,at.Wh)(r(),n.signal)}),n.close(),Un(s,t,o,n.errors)}const _n=(s,t,e={neighbours:[]})=>new Rl(s,t,e).result();class Rl{experiment;suite;company;progress={
warnings:[]};climb;venue;constructor(t,e,n){this.experiment=t,this.suite=e,this.company=n,this.venue=n.venue??new qo(t,e),this.climb=t.range&&new ic(t,t.range)}async result(){const{experiment:t,suite:e,
progress:n,climb:o}=this,r=this.venue.kept!==void 0;let i=await this.visit();for(;o?.needsRestart&&this.venue.scope.errors.length===0;)this.venue.setting.emit({type:"step",text:"starting the service a\
gain"}),this.venue=new qo(t,e),i=await this.visit();this.company.venue=this.venue.kept&&this.venue;try{n.decision?.violations.length===0&&this.judge(i)}catch(c){this.venue.scope.end(c)}const a=Un(t,e,
n,this.venue.scope.errors);for(const c of a.warnings.slice(n.warnings.length))e.world.emit({type:"warning",message:c});return r?{...a,shared_stage:!0}:a}async visit(){const{experiment:t,suite:e,progress:n,
venue:o}=this,{scope:r,setting:i,kept:a}=o,c=n.decision===void 0,d=()=>e.audit.decision(Un(t,e,n,[]),t.parameters,e.journal?"run":"plan");let l;return o.warnings=n.warnings,await r.attempt(async()=>{i.
emit({type:"phase",phase:"preflight"}),(0,zr.x)(t).forEach(i.warn);const u=await(0,at.Wh)(this.plannerOf(t,n).first(),r.signal);(c||!u)&&d(),!(!u||!e.journal)&&(a||Bi(u.rules,e.startedAt,e.world,r),l=
await this.carryOut(u).catch(h=>{r.end(h)}),n.decision?.violations.length&&d())}),(!o.kept||o.kept===a)&&await o.close(),l}async carryOut(t){const{experiment:e,suite:n,progress:o,venue:r,company:i,climb:a}=this,
{scope:c,setting:d,provision:l,kept:u}=r,h=e.scan?Js:[e,...i.neighbours].reduce((Q,yt)=>Q+Xs(yt),0);await l.start(h);const f=await(0,at.Wh)(this.plannerOf(e,o).onceProvisioned(t),c.signal);if(!f)return;
const{planned:g,rules:m}=f;if(e.scan)return new Zo(e,e.scan,n,{...r,rules:m}).run();const v=u?this.stageOf(e,f):await this.planForAll(f),S=await Vs(g,{...n,rules:m,lifetime:h},c),w=async()=>{const Q=await this.
plannerOf(e,o).onceStarted(f);return Q||c.close(),Q??g},y=async Q=>(await this.plannerOf(Q,o).ofTrial(m))?.planned,j=v.stopConditions.length>e.stop_conditions.length,k=a&&(Q=>a.on(Q,y,j)),P=(Q,yt)=>{const[
re]=i.neighbours;return re!==void 0&&r.expected.includes(re)&&!Q.hasEnded&&ji(e,yt)&&(r.kept={stage:Q,after:(0,Y.ee)(yt,"after")}),r.kept!==void 0};r.kept=void 0;const st=await Ja(v,g,w,d,{kept:u,search:k,
keeps:P}).finally(S),ut=this.stageOf(e,f).probes.map(({name:Q})=>Q);return{...st,gauges:st.gauges.filter(({gauge:Q})=>ut.includes(Q.name))}}async planForAll(t){const{experiment:e,venue:n,company:o,progress:r,
suite:i}=this,{rules:a}=t,c=this.plannerOf(e,r);let d=[];for(const f of o.neighbours){const m=await new Rn(f,{...i,journal:void 0},{...n,progress:{warnings:[]}}).ofNeighbour(a).catch(()=>{});if(!m||n.
scope.signal.aborted)break;d.push([f,m])}const l=()=>c.plumb([...t.planned,...d.flatMap(([,{planned:f}])=>f)],a);(d.length>0||e.range)&&(n.plumbed=await l().catch(()=>(d=[],l()))),n.expected=d.map(([f])=>f);
const u=Xi([this.stageOf(e,t),...d.map(([f,g])=>this.stageOf(f,g))]),h=d.length>0?[...n.provision.wiring.wires.values()]:[];return{...u,probes:[...u.probes,...h.map(f=>f.traffic())]}}stageOf(t,{planned:e,
rules:n}){return Zs(t,e,n,this.venue.provision,this.venue.env)}plannerOf(t,e){return new Rn(t,this.suite,{...this.venue,progress:e})}judge(t){const{experiment:e,suite:n,progress:o}=this,{errors:r}=this.
venue.scope,i=this.climb?.measure(r,a=>this.saveLogs(a));if(i)Object.assign(o,i);else if(t instanceof Zo)o.planned=t.faults.map(({planned:a})=>a),o.measured=xc(t,n,r);else if(t){const a=Xa(t,r);o.measured=
$o(a,Gs(e,a),this.saveLogs(a))}}saveLogs({processes:t}){return t.map(e=>{try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){this.venue.setting.warn(`The output of ${e.name}\
 could not be saved: ${(0,R.bD)(n)}.`);return}})}}var Cl=M(16025);function tr(s){const{family:t,target:e,background:n,setup:o,teardown:r,compose:i,dependencies:a,document:c,faults:d}=s,{ready_timeout:l,
warmup:u,baseline:h}=s,f=[...new Set(d.map(m=>m.target.environment))],g=(0,it.u4)(c)?c.probes:void 0;return JSON.stringify([t,e.environment,f,n,o,r,i,a,g,l,u,h,(0,wt.Jr)(s,"after")])}const er=({family:s,
isolated:t,scan:e,range:n,faults:o,dependencies:r})=>s!==void 0&&!t&&!e&&!n&&!o.some(({scope:i,dependency:a})=>!a&&r.some(({port:c})=>i?.ports.includes(c)))&&o.every(({target:i})=>(0,O.lW)(i));function Pl(s,t){
if(!er(s))return[];const e=[s],n=tr(s);for(const o of t){const r=e.flatMap(({faults:a})=>a),i=o.faults.some(a=>r.some(c=>(0,Cl.J)({...a,start_after:1/0},c)));if(!er(o)||tr(o)!==n||i)break;e.push(o)}return e.
slice(1)}const Dl=({setup:s,faults:t,document:e})=>[...s,...t.some(({type:n})=>n==="command")?[JSON.stringify(e)]:[]];async function Fl(s,t,e){const n=()=>{},o={...t,journal:void 0,audit:{decision:n,outcome:n},
world:{...t.world,emit:n}},r=new Set;for(const[i,a]of s.entries()){const c=[...r].every(u=>a.setup.includes(u));if(Dl(a).forEach(u=>r.add(u)),i===0)continue;const d=await _n(a,o),l=d.error?.kind!=="re\
tryable"&&c;d.verdict!=="planned"&&l&&e.set(a,d)}}async function Bl(s,t){const{faults:e,duration:n,baseline:o,range:r}=s,i=e.every(({target:m,demand:v})=>(0,O.lW)(m)&&!v.hosts?.length);if(r||!i||e.some(
({confirm:m})=>m))return;const a=new T.L(t.world),c=async m=>t.authorizer.decide(m,await Ze(m,a)),{rules:d}=await c(s),l=Math.min(Ae.duration,...d.map(({max_duration:m=1/0})=>m/n)),u=m=>Math.floor(m*l),
h={...s,baseline:o*Ae.baseline,duration:u(n),faults:e.map(m=>({...m,start_after:u(m.start_after),duration:u(m.duration)}))},f=Date.now()+2*h.baseline+h.duration+h.recovery_timeout+h.ready_timeout;return d.
some(({require_confirmation:m,ttl:v=1/0})=>m||f>t.startedAt+v)||(await c(h)).violations.length>0?void 0:h}async function nr(s,t,e){const n=l=>t.world.emit({type:"step",text:l}),o=async l=>{await e.venue?.
close();const[u]=e.venue?.scope.errors??[];if(e.venue=void 0,u)throw u;return _n(l,t,{neighbours:[]})};let r=await _n(s,t,e);const i=r.verdict==="error"&&r.obligations===void 0&&r.faults.every(({removed:l})=>l);
r.shared_stage&&!te(r)&&(r.verdict==="inconclusive"||i)&&(n(`${r.reason} Starting the service again, to be sure.`),r=await o(s));const a=te(r)?await Bl(s,t).catch(()=>{}):void 0;if(!a)return r;const c=`\
once more, with a baseline of ${(0,I.a3)(a.baseline)} and faults for ${(0,I.a3)(a.duration)}`;n(`Only noise stood in the way. Running it ${c}.`);const d=await o(a);return{...d,first_try:r.reason,warnings:[
`Noise left the first try inconclusive, so it ran ${c}.`,...d.warnings]}}const sr=({verdict:s})=>s==="aborted"||s==="error";async function Ul(s,t,e){const n=()=>nr(s,t,{neighbours:[]}),o=[await n()];for(;o.
length<e&&!o.some(sr);)t.world.emit({type:"step",text:`run ${o.length} of ${e}: ${o.at(-1)?.verdict}`}),o.push(await n());return je(o)}async function Hl(s,t,e,n){const{request:o,world:r,audit:i}=e,{repeat:a=1}=o,
c=o.mode==="run"?"run":"plan",d=new T.L({...r,remembers:!0}),l=c==="run"?e:{...e,lookouts:d},u=new Map,h={neighbours:[]};try{for(const v of s)u.set(v,await Nl(v,l,d));const f=()=>[...u.values()].find(
({verdict:v})=>v!=="planned");c==="run"&&!f()&&await Fl(t,{...l,lookouts:d},u),c==="run"&&await d.close();const g=c==="run"?f():void 0;let m=g&&sr(g)?g:void 0;for(const[v,S]of t.entries()){const{parameters:w}=S;
let y=u.get(S);r.emit({type:"experiment",name:S.name}),h.neighbours=c==="run"?Pl(S,t.slice(v+1)):[],y.verdict!=="planned"||o.mode==="authorize"?i.decision(y,w,c):m?y=bo(y,"aborted",`"${m.name}" ended \
as ${m.verdict}`):g?y=bo(y,"blocked",`"${g.name}" was not authorized`):a>1&&c==="run"?y=await Ul(S,l,a):y=await nr(S,l,h),(y.verdict==="aborted"||y.verdict==="error"&&c==="run")&&(m??=y);const j=Qe(y,
S,(0,I.Ec)());for(const k of j.warnings.slice(y.warnings.length))r.emit({type:"warning",message:k});n.push(j),r.emit({type:"outcome",result:j}),i.outcome(j,w,c)}}finally{await h.venue?.close(),await d.
close()}}const Gl=100,Wl={env:{},withheld:"but on this event a fork's files get none, lest they read a secret"};class Vl{request;secrets;scope;world;record;policy;audit;constructor(t,e){this.request=t,
this.secrets=new Ft.Sb(e.env);for(const n of Fe(e.cwd))this.secrets.addVariables(n);this.secrets.addUrl(t.monitoringUrl),this.scope=new at.DK(e.signal),this.world={...e,signal:this.scope.signal,emit:n=>e.
emit(this.secrets.hide(n))},this.record=new x(this.secrets,this.world.emit)}async result(){const{request:t,record:e}=this,{cwd:n}=this.world,{compareTo:o,reportDir:r,folderPerRun:i,mode:a,shard:c,merge:d}=t,
l=(0,Z.resolve)(n,r,i?e.run:"");o&&(e.earlier=(0,Qt.lz)((0,Z.resolve)(n,o),o,e.warn)),c&&(e.shard={...c,...Ye(this.world)});let u=[];const h=await e.attempt(async()=>{if(d&&t.mistakes?.length)throw new R.
o9(t.mistakes);d?u=We(d,n):a==="run"&&await this.sweep()}),f=await e.attempt(()=>(0,Qt.ZG)(l)),g={logs:new Et.a(l,this.secrets),exported:new Be(l,this.secrets)};return h&&f&&await e.attempt(()=>d?Ve(u,
e,g):this.runAll(g)),this.scope.close(),f&&e.errors.length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),a==="run"?"run":"plan")),await this.audit?.close(),f&&(await e.attempt(()=>(0,Qt.Li)(
l,e.result())),await e.attempt(()=>(0,Qt.Zk)(l,e.result()))),e.result()}async sweep(){const{warn:t}=this.record,{removed:e,errors:n}=await(0,be.nR)(this.world.env,t);for(const o of e)t(`Removed ${o}.`);
for(const{message:o,hint:r}of n)t(`${o} ${r}`)}async load(){const{request:t,world:e,secrets:n}=this,o=[...t.mistakes??[]],r=d=>{if(!(d instanceof R.o9))throw d;o.push(...d.problems)},i=await e.workflow?.
privilegedFork().catch(()=>!0),a={...e,...i&&Wl,secrets:n,monitor:t.monitor},c=await(0,Nt.p)(t,a).catch(r);if(this.policy=await(0,Mt.t)(t.safetyConfig,{...e,secrets:n,warn:this.record.warn}).catch(r),
t.refusal)throw t.refusal;if(!c||!this.policy||o.length>0)throw new R.o9(o);return[c,this.policy]}async runAll(t){const{request:e,world:n,secrets:o,scope:r,record:i}=this,{run:a,startedAt:c}=i,[d,l]=await(0,at.
Wh)(this.load(),r.signal),u=new $e.SX(l,e,n),h=this.auditLog(),f=e.mode==="run"?ce.CQ.begin((0,ce.MT)(n.env),a,n.cwd):void 0,g=(0,R.QH)("Stopped by `chaos-action stop`."),m=setInterval(()=>{f&&(0,F.existsSync)(
f.stopFile)&&r.end(g)},Gl);let v=0;const w={run:a,startedAt:c,request:e,world:n,authorizer:u,audit:h,secrets:o,...t,journal:f,nextTag:()=>`${a}-${++v}`},y=Jt(d,e.shard?.count??1);i.shard&&(i.shard.suite=
d.map(({name:k,file:P,digest:st},ut)=>({name:k,file:P,digest:st,shard:y[ut]??1})));const j=d.filter((k,P)=>y[P]===(e.shard?.index??1));await i.attempt(()=>Hl(d,j,w,i.experiments)),clearInterval(m),await i.
attempt(()=>f?.close())}auditLog(){const{policy:t,secrets:e,request:n,world:o,record:r}=this;return this.audit??=ne({policy:t,secrets:e,cwd:o.cwd,reportDir:(0,Z.resolve)(o.cwd,n.reportDir),actor:(0,$e.
dn)(o),run:r.run,ticket:n.changeTicket,url:o.workflow?.url,warn:r.warn}),this.audit}}const Kl=(s,t)=>new Vl(s,t).result()}),87335:((Zt,jt,M)=>{M.d(jt,{w:()=>Ae,B:()=>te});var F=M(97104),Z=M(40304);function R(b,A,L){
const H=b.map(()=>{}),V=b.flatMap((_,ot)=>_.map(p=>({...p,index:ot})));let J=!1;for(const{form:_,index:ot}of V.sort((p,$)=>p.rank-$.rank)){const p=H[ot];if(J&&!p)continue;const $=L(_)-(p?L(p):0);$<=A?
(A-=$,H[ot]=_):p||(J=!0)}return H}var pt=M(85683),I=M(25594);const Tt=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,mt=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,
Ot={"&":"&amp;","<":"&lt;",">":"&gt;"},B=(b,A=1e3)=>(0,pt.TN)((0,pt.$Q)(b,A)).replace(Tt,"$&\u200B").replace(mt,L=>Ot[L]??`&#${L.charCodeAt(0)};`);function ct(b){const A=(0,pt.TN)((0,pt.$Q)(b,300));return/^[^`|]+$/.
test(A)?`\`${A}\``:`<code>${B(A)}</code>`}function U(b,A="text"){const L=(0,pt.g$)(b),H=(L.match(/`+/g)??[]).reduce((J,_)=>Math.max(J,_.length),2),V="`".repeat(H+1);return`${V}${A}
${L}
${V}`}const N=(b,A)=>A&&`<details><summary>${b}</summary>

${A}

</details>`,et={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",manual:"\u{1F440}"},K=b=>(0,I.fj)(b,`

`),nt=(b,A)=>A.length>0&&`**${b}**

${A.join(`
`)}`,lt=b=>`- ${B(b)}`,ft=3;function ht(b,A,L){const H=(0,I.fj)([b&&ct(b),B(A)]," "),V=L&&`\u{1F4A1} ${B(L)}`;return H?`- ${(0,I.fj)([H,V],"<br>")}`:V}const xt=b=>ht((0,I.G1)(b),b.message,b.hint),_t=({
type:b,message:A,hint:L})=>ht(b,A,L),At=b=>`\u26A0\uFE0F ${B(b)}`;function Yt(b){const{name:A,log:L}=b,H=(0,I.fj)([`\u{1F4A5} <b>${B(A,120)}</b> ${(0,Z.LS)(b)}`,L&&`log: ${ct(L)}`]," \xB7 "),V=(0,Z.jr)(
b);return K([H,V&&U(V)])}function ie(b){const{reason:A,error:L}=b,H=(0,Z.sB)(b),V=H.slice(ft).map(({name:J})=>J);return K([...H.slice(0,ft).map(Yt),V.length>0&&`\u{1F4A5} ${V.length} more crashed: ${B(
V.join(", "))}`,L&&xt((0,Z.oN)(A,L)),...(0,Z.EQ)(b).map(J=>`Also: ${B(J)}`)])}function ae(b){const A=(0,Z.MK)(b).map(({probe:L,phases:H,examples:V})=>nt(`Failed requests of ${ct(L)}`,[...H.map(({phase:J,
share:_,kinds:ot})=>(0,I.fj)([`- ${J}, **${_}**`,B(ot)],": ")),...V.map(({outcome:J,text:_})=>`- example of ${B(J)}: ${ct(_)}`)]));return K(A)}const ne=b=>K((0,I.HH)(b).flatMap(({title:A,output:L})=>[
`**${B(A)}**`,U((0,I.Cj)(L))]));var Mt=M(735),Nt=M(12960),at=M(56773),Ft=M(34699),Et=M(40265);function Ce({text:b,status:A}){return A==="missed"?`${et.missed} **${B(b)}**`:(0,I.fj)([A&&et[A],B(b)||"\u2013"],
" ")}function Pe(b){const{message:A,evidence:L,output:H,hint:V,known:J,experiment:_}=b,ot=`${J?et.known:et.missed} <b>${B(A)}</b>`,p=[...L.map(lt),`- \u{1F4A1} ${B(V)}`,..._?[`- Guard it with ${ct(_)}\
 from the report folder.`]:[]],$=K([H&&U((0,Z.jr)({output:H})),p.join(`
`)]);return J?N(`${ot} (${B((0,Et.mF)(b))})`,$):K([ot,$])}function De(b){const{trials:A,rows:L}=(0,Et.SS)(b),H=L.map(({name:J,cells:_})=>[ct(J),..._.map(Ce)]),V=b.dependencies.map(J=>(0,I.fj)([`- ${ct(
J.name)} at ${ct(J.address)}`,B((0,Et.UM)(J,b))],": "));return K([L.length>0&&(0,Mt.Q)([["Dependency",...A.map(J=>B(J))],...H],{alignDelimiters:!1}),...b.findings.map(Pe),nt("Dependencies",V)])}var Rt=M(
24707);const Ut=(b,A)=>b.length>1?(0,Mt.Q)(b,{align:A,alignDelimiters:!1}):"";function Fe(b,A){const L=(0,Rt.PB)(A,b),H=({criterion:J,judged:_,cells:ot,limit:p,interval:$,note:x})=>{const{status:O,text:T,
unit:E}=J,C=O!=="met"&&$&&`<sub>95%: ${$}</sub>`,G=(0,I.fj)([`**${ot[_]}**`,C],"<br>"),W=L?.criteria.find(z=>z.text===T),X=W?(0,I.fj)([et[W.status],(0,I.vP)(W.observed,E)]," "):"\u2013";return[`${et[O]}\
 ${ct(T)}${x&&`<br><sub>${B(x)}</sub>`}`,...Nt.CH.map(z=>ot[z]&&z===_?G:ot[z]||"\u2013"),B(p)||"\u2013",...L?[X]:[]]},V=["Criterion","Baseline","During","After","Limit",...L?["Last time"]:[]];return Ut(
[V,...(0,I.l_)(b).map(H)],["l","r","r","r","r","r"])}function ce({breaking_point:b}){if(!b)return"";const A=(0,at.w0)(b).map(({status:L,strength:H,cells:V,reason:J})=>[`${et[L]} ${H}`,...V.map(_=>_||"\
\u2013"),B(J,200)]);return Ut([[B(b.parameter),...at.PK,"why"],...A],[..."lrrrl"])}function $e(b){const{verdict:A}=b;return(0,Et.J9)(b).map(L=>{const H=L.name&&`<b>${B(L.name,120)}</b>:`,V=(0,I.fj)([H,
ct(L.type),B(`${L.summary} ${(0,I.QR)(L)}`)]," ");if(A==="planned")return`- ${V}`;const{status:J,text:_}=(0,I.s1)(L),ot=J==="met"?_:`**${_}**`;return`- ${V}<br>${et[J]} ${(0,I.fj)([ot,B(L.evidence)],"\
: ")}`})}const be=([b,...A])=>nt(B(b),A.map(lt));function Qt(b,A){const{verdict:L,reason:H,violations:V,policy:J}=b,_=L==="planned",ot=(0,I.l_)(b).map(({criterion:T})=>`- ${ct(T.text)}`),p=(0,I.ud)(b).
map(T=>`- ${et.manual} ${B(T)}`),$=V.map(T=>_t((0,Z.oN)(H,T))),x=L==="passed",O=b.warnings.map(At);return K([...x?O:[],nt((0,I.QM)(b)?"Needs confirmation":"Refused by the policy",$),b.scan&&De(b.scan),
ce(b),_?nt("Would be judged on",ot):Fe(b,A),...(0,Ft.K)(b).map(be),ae(b),...(0,Ft.y)(b).map(be),nt("Dependencies",(0,I.xr)(b).map(lt)),nt("To check by hand",p),nt(_?"Would inject":"Faults",$e(b)),(_||
J.decision==="refused")&&`**Policy:** ${B((0,I.dY)(b))}`,nt("A run will need",J.pending.map(_t)),...x?[]:O])}function le({probes:b,metrics:A}){const L=b.flatMap(V=>Nt.CH.flatMap(J=>{const _=V[J];if(!_)
return[];const{samples:ot,error_rate:p,latency_p50:$,latency_p95:x,latency_p99:O}=_,T=(0,I.vP)(p,"fraction"),E=[$,x,O].map(C=>(0,I.vP)(C,"ms"));return[[B(V.name),J,String(ot),T,...E]]})),H=A.map(V=>[B(
V.name),...Nt.CH.map(J=>(0,I.vP)(V[J]?.avg,V.unit)||"\u2013")]);return K([Ut([["Probe","Phase","Requests","Errors","p50","p95","p99"],...L],[..."llrrrrr"]),Ut([["Metric (average)","Baseline","During",
"After"],...H],[..."lrrr"])])}function ke(b){const{faults:A,provision:L,verdict:H,description:V,policy:J}=b,_=(C,G)=>G.length>0&&`${C}

${U(G.join(`
`),"sh")}`,ot=C=>b.scan?[...new Set(C)]:C,p=ot([L??[],A].flat().flatMap(({commands:C})=>C)),$=ot([A,L??[]].flat().flatMap(C=>C.undo)),x=K([_("Apply:",p),_("Undo:",$)]);if(H==="planned")return N("Exact\
 commands and their undo",x);const O=K([le(b),x]),T=(0,I.fj)([b.file&&ct((0,I.G1)(b)),B(V??"")]," "),E=J.decision==="allowed"&&`Policy: ${B((0,I.dY)(b))}`;return N("Measurements and commands",O&&K([T,
O,E]))}var Se=M(50998);const gt=3,it=2,se=60,Me={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},de=b=>`"${b.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").slice(
0,150)}"`,Te=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),qt=b=>Te.format(b),ue=(b,A,L)=>`${de(b)} ${qt(A)} --> ${qt(L)}`,fe=b=>b==="%"?"percent":b;function Oe(b,A,L,H){const V=[
`%%{init: ${JSON.stringify(Me)}}%%`,"xychart-beta",`  title ${de(b)}`,`  x-axis ${A}`,`  y-axis ${L}`,...H.map(J=>`  line [${J.map(qt).join(", ")}]`)];return U(V.join(`
`),"mermaid")}function Be({title:b,suffix:A,times:L,series:[H],limits:[V]},J){const _=L.flatMap((G,W)=>{const X=H?.values[W]??null;return X===null?[]:{time:G,value:X}}),ot=_[0]?.time??0,p=_.at(-1)?.time??
0;if(ot===p)return"";const $=Math.min(se,_.length),x=[];for(const{time:G,value:W}of _){const X=Math.round((G-ot)/(p-ot)*($-1));for(;x.length<X;)x.push(x.at(-1)??W);x[X]=Math.max(x[X]??W,W)}const O=V?[
x,x.map(()=>V.value)]:[x],T=[H?.label,A&&`(${fe(A)})`].join(" ").trim(),E=Math.min(0,...O.flat()),C=Math.max(0,...O.flat())*1.1||1;return Oe(V?`${b} (limit in red)`:b,ue(J,ot,p),ue(T,E,C),O)}function Ue({
title:b,suffix:A,labels:L,values:H}){const V=L.map(J=>de(J.replace("%"," pct")));return Oe(b,`[${V.join(", ")}]`,ue(fe(A),0,Math.max(...H)*1.1),[H])}function He(b){const A=b.phases.find(({name:V})=>V===
"during"),L=(0,Se.b)(b),H=(0,I.fj)([A&&`faults from ${Math.round(A.start/1e3)} to ${Math.round(A.end/1e3)}`,...L.slice(0,it).map(({name:V,time:J})=>`${V} exited at ${Number(J.toFixed(1))}`),L.length>it&&
`and ${L.length-it} more`],", ");return H?`seconds (${H})`:"seconds"}function Ge(b){if(b.breaking_point)return(0,at.LV)(b).map(Ue).join(`

`);const A=He(b);return(0,Se.z)(b).filter(({quiet:L})=>!L).sort((L,H)=>Math.sign(H.limits.length)-Math.sign(L.limits.length)).map(L=>Be(L,A)).filter(Boolean).slice(0,gt).join(`

`)}const xe=65036,We=1048076,Ve=450,he=3,wt=20,pe=5,Ke=10,Jt={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function ze(b){const A=(0,Rt.Ao)(b).map(({name:H,change:V})=>`- ${B(H,120)}: ${B(V,300)}`),L=A.length>pe?[`- and ${A.length-pe} more`]:[];return nt("Changed \
since last time",[...A.slice(0,pe),...L])||""}function Ye(b){const A=b.errors.map(H=>xt((0,Z.oN)(b.reason,H))),L=[ze(b),(0,Rt.vK)(b),...b.warnings.map(At)];return[...A.filter(Boolean).map(H=>[{rank:Jt.
error,form:{lead:H}}]),...L.filter(Boolean).map(H=>[{rank:Jt.notice,form:{section:H}}])]}function Ee(b,A,L,H){const V=(0,I.N6)(b),J=V&&A<he,_=b===(0,Rt.FH)(L),ot=b.skipped?"\u23ED\uFE0F":et[(0,I.qE)(b)?
"known":b.verdict],p=B(b.name,120),$=b.policy.pending.length>0&&"(a run needs consent)",x=(0,I.fj)([B(b.reason),B((0,I.IW)(b)),$]," "),O=D=>`| ${ot} ${p} | ${(0,I.JA)(b)} | ${D} |`,T=(D,...q)=>{if(_)return{
lead:K([B((0,I.IW)(b)),D]),section:K([`### ${p}`,...q])};const vt=K([D,...q]),bt=J?vt&&`### ${ot} ${p}

${vt}`:N(`${ot} <b>${p}</b>`,vt);return{row:O(x),section:bt}},E=ie(b),C=Qt(b,L),G=ne(b),W=H.timelines&&Ge(b),X=J?Jt.unfolded:Jt.failure,z=V||(0,I.qE)(b)?X:Jt.other;return[{rank:z.name,form:_?T(""):{row:O(
"")}},{rank:z.reason,form:T("")},{rank:z.cause,form:T(E)},{rank:z.findings,form:T(E,C)},{rank:z.findings,form:T(E,C,G)},{rank:z.details,form:T(E,C,G,W,ke(b))}]}function Lt(b){const A=H=>H.length>0?["|\
 Experiment | Verdict | Why |","| :- | :- | :- |",...H].join(`
`):"",L=b.slice(wt);return K([A(b.slice(0,wt)),N(`${L.length} more`,A(L))])}function Qe(b,A){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,I.fj)([b.length>0&&`${(0,F.LS)(b.length,"expe\
riment")} (${(0,Rt.N4)(b)})`,A>0&&(0,F.LS)(A,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function je(b,A){const{verdict:L}=b,H=(0,Et.Lq)(b).slice(0,Ke).map(X=>`- ${B(X,300)}`),
V=K([`## ${et[L]} Chaos test: ${L}`,nt("New since last time",H),B((0,Rt.Pl)(b)),L==="planned"&&`> [!NOTE]
> ${I.sh} Set \`mode: run\` to inject the faults.`]),J=A.runUrl&&`[Run details](<${A.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,_=(0,I.fj)([...(0,Rt.Ix)(b),J]," \xB7 "),ot=(0,Rt.md)(b.experiments),
p=Ye(b),$=[...p,...ot.map((X,z)=>Ee(X,z,b,A))],x=A.limit-A.size(V+_)-Ve,O=R($,x,({lead:X,row:z,section:D})=>A.size(`${K([X,z,D])}

`)),T=X=>O.flatMap(z=>z?.[X]??[]),E=ot.filter((X,z)=>!O[p.length+z]),C=p.filter((X,z)=>!O[z]).length,G=$.some((X,z)=>O[z]!==X.at(-1)?.form),W=[V,...T("lead"),_,Lt(T("row")),...T("section")];return`${K(
[...W,G&&Qe(E,C)])}
`.slice(0,A.limit)}function Ae(b,A={}){const{runUrl:L,limit:H=xe}=A;return je(b,{limit:H,runUrl:L,size:V=>V.length})}const te=b=>je(b,{limit:We,size:A=>Buffer.byteLength(A),timelines:!0})}),50998:((Zt,jt,M)=>{
M.d(jt,{b:()=>ct,z:()=>U});var F=M(85683),Z=M(97104),R=M(25594);const pt={ms:["ms",1],fraction:["%",100],bytes:["MB",1/Z.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function I(N,et,K){return N===
"latency"?Math.max(20,K/2):et==="fraction"?Math.min(.1,Math.max(.005,K/2)):Math.abs(K)/20}function Tt(N,et,K){if(N==="errors")return!K.some(Boolean);const nt=K.reduce((ft,ht)=>Math.min(ft,ht),1/0),lt=nt+
I(N,et,nt);return K.every(ft=>ft<=lt)}function mt(N,et){const{title:K,kind:nt,source:lt,unit:ft,points:ht,criteria:xt}=N,[_t,At]=pt[ft],Yt=Mt=>(0,R.Dh)(Mt)?null:Number((Mt*At).toPrecision(6)),ae=Object.
values(et).slice(0,nt==="latency"?1:void 0).flatMap(Mt=>ht.map(Mt)),ne=xt.some(Mt=>Mt.source===lt&&Mt.status!=="met");return{title:K,kind:nt,quiet:!ne&&Tt(nt,ft,ae),suffix:_t,times:ht.map(({time:Mt})=>Math.
round(Mt)/1e3),series:Object.entries(et).map(([Mt,Nt])=>({label:Mt,values:ht.map(Nt).map(Yt)})),limits:xt.flatMap(({text:Mt,limit:Nt,metric:at,phase:Ft="during"})=>{const Et=Nt===void 0?null:Yt(at==="\
availability"?1-Nt:Nt);return Et===null?[]:{label:Mt,value:Et,phase:Ft}})}}function Ot({name:N,timeline:et},K){const nt=lt=>K.filter(({source:ft,shared:ht,metric:xt=""})=>lt.test(xt)&&(ft===N||ht));return[
mt({title:`${N}: latency`,kind:"latency",source:N,unit:"ms",points:et,criteria:nt(/^latency_/)},{p95:lt=>lt.latency_p95,p50:lt=>lt.latency_p50}),mt({title:`${N}: errors`,kind:"errors",source:N,unit:"f\
raction",points:et,criteria:nt(/^(error_rate|availability)$/)},{errors:lt=>lt.error_rate})]}function B({name:N,unit:et,timeline:K},nt){const lt=nt.filter(({source:ft})=>ft===N);return mt({title:N,kind:"\
metric",source:N,unit:et,points:K,criteria:lt},K.every(({min:ft,max:ht})=>ft===ht)?{value:ft=>ft.max}:{max:ft=>ft.max,min:ft=>ft.min})}const ct=({processes:N=[]})=>N.flatMap(({name:et,exits:K})=>K.map(
nt=>({name:(0,F.$Q)((0,F.TN)(et),30),time:Math.round(nt)/1e3}))).sort((et,K)=>et.time-K.time);function U(N){const{probes:et,metrics:K,criteria:nt}=N,lt=[...et.flatMap(ht=>Ot(ht,nt)),...K.map(ht=>B(ht,
nt))].filter(({series:ht})=>ht[0]?.values.some(xt=>xt!==null)),ft=ct(N).length>0&&lt.every(({quiet:ht})=>ht);return lt.map((ht,xt)=>ft&&xt===0?{...ht,quiet:!1}:ht)}}),64199:((Zt,jt,M)=>{M.d(jt,{DK:()=>I,
Wh:()=>mt,eG:()=>Tt});var F=M(78474),Z=M.n(F),R=M(87206);const pt=new Error("The work is over.");class I{parent;errors=[];controller=new AbortController;signal=this.controller.signal;follow=()=>this.parent.
reason===pt?this.close():this.end(this.parent.reason);constructor(B){this.parent=B,(0,F.setMaxListeners)(0,this.signal),B.aborted?this.follow():B.addEventListener("abort",this.follow)}end=B=>{if(B===pt)
return;const ct=(0,R.H_)(B);this.errors.includes(ct)||this.errors.push(ct),this.controller.abort(ct)};async attempt(B){try{this.signal.aborted||await B()}catch(ct){this.end(ct)}}close(){this.parent.removeEventListener(
"abort",this.follow),this.controller.abort(pt)}}function Tt(Ot,B){Ot.aborted?B():Ot.addEventListener("abort",B,{once:!0})}function mt(Ot,B){return new Promise((ct,U)=>{const N=()=>U(B.reason);B.aborted&&
N(),B.addEventListener("abort",N,{once:!0}),Ot.then(ct,U).finally(()=>B.removeEventListener("abort",N))})}}),72173:((Zt,jt,M)=>{M.d(jt,{y:()=>R});var F=M(87206),Z=M(12960);function R(){const pt=new AbortController;
let I=0;for(const Tt of["SIGINT","SIGTERM","SIGHUP"])process.on(Tt,()=>{Tt==="SIGINT"&&++I>2&&process.exit(Z.ai.aborted),pt.abort((0,F.QH)(`Interrupted by ${Tt}.`))});return process.on("uncaughtExcept\
ion",Tt=>pt.abort((0,F.H_)(Tt))),pt.signal}}),6296:((Zt,jt,M)=>{M.d(jt,{K:()=>mt,a:()=>Tt});var F=M(73024),Z=M.n(F),R=M(76760),pt=M.n(R);const I=Ot=>Ot.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(
0,40).replace(/^-|-$/g,"")||"unnamed";class Tt{reportDir;secrets;taken=new Set;constructor(B,ct){this.reportDir=B,this.secrets=ct}write(B,ct,U){const N=`logs/${I(this.secrets.hide(B))}--${I(this.secrets.
hide(ct))}`;let et=`${N}.log`;for(let K=2;this.taken.has(et);K++)et=`${N}-${K}.log`;return this.taken.add(et),(0,F.mkdirSync)((0,R.join)(this.reportDir,"logs"),{recursive:!0}),(0,F.writeFileSync)((0,R.
join)(this.reportDir,et),U&&`${U}
`),et}}const mt=Ot=>[...Ot.matchAll(/"log": "(logs\/[\p{L}\p{N}-]+\.log)"/gu)].flatMap(([,B])=>B??[])})};
