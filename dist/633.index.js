var lr=Object.freeze,ql=Object.defineProperty;var dr=(qt,jt)=>lr(ql(qt,"raw",{value:lr(jt||qt.slice())}));var ur;export const id=633,ids=[633],modules={98036:((qt,jt,M)=>{M.d(jt,{FX:()=>ce,ZG:()=>N,lz:()=>rt,Uv:()=>Z,Li:()=>U,Zk:()=>Q});var B=M(73024),J=M(76760),R=M(87206),pt=M(12960),A=M(77598),Mt=M(30976),
mt=M(40304),Tt=M(85683);const H={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function lt(p){return p===void 0||p===!1?"":Array.isArray(p)?p.map(lt).join(""):typeof p=="object"?p.source:(0,Tt.g$)(String(
p)).replace(/[&<>"]/g,$=>H[$]??"")}const G=(p,...$)=>({source:p.map((x,E)=>x+lt($[E])).join("")});var L=M(25594);const nt=(p,$=p)=>G`<span class="badge ${p}">${$}</span>`,K=p=>p&&G`<small>${p}</small>`,
ot=(p,$)=>$.some(Boolean)&&G`<h3>${p}</h3>${$}`;function dt(p,$,x,E){const O=x?[x,K(E)]:E&&`Hint: ${E}`,I=$&&G`<code>${$}</code> `;return(I||O)&&G`<p class="callout ${x?p:"hint"}">${I}${O}</p>`}const ft=p=>dt(
"error",(0,L.G1)(p),p.message,p.hint),ht=p=>dt("inconclusive","",p),Ot=(p,$,x)=>$&&G`<details${x&&" open"}><summary>${p}</summary><pre>${$}</pre></details>`,te=p=>nt(p.skipped||(0,L.qE)(p)?"skipped":p.
verdict,(0,L.JA)(p));function Lt(p,$){const x=([O,...I])=>G`<tr><th scope="row">${O}</th>${I.map((D,C)=>G`<td data-label="${p[C+1]}">${D||"\u2013"}</td>`)}</tr>`,E=p.map(O=>G`<th scope="col">${O}</th>`);
return $.length>0&&G`<table><thead><tr>${E}</tr></thead><tbody>${$.map(x)}</tbody></table>`}const Jt=(p,$)=>G`<figure data-chart="${JSON.stringify($)}"><figcaption>${p}</figcaption></figure>`,ue=p=>G`<b>${p.
name}</b> ${(0,mt.LS)(p)}${p.log&&G` · log: <code>${p.log}</code>`}`,fe=p=>G`<div class="crash failed">${ue(p)}${p.output&&G`<pre>${p.output}</pre>`}</div>`;function ie(p){const{reason:$,error:x,violations:E}=p;
return[(0,mt.sB)(p).map(fe),x&&ft((0,mt.oN)($,x)),E.map(O=>(0,mt.oN)($,O)).map(({type:O,message:I,hint:D})=>dt("error",O,I,D)),(0,mt.EQ)(p).map(O=>dt("error","",`Also: ${O}`))]}const St=p=>(0,mt.MK)(p).
map(({probe:$,phases:x,examples:E})=>G`<h4>${$}</h4><ul>
${x.map(({phase:O,share:I,kinds:D})=>G`<li>${(0,L.fj)([`${O}, ${I}`,D],": ")}</li>`)}
${E.map(({outcome:O,text:I})=>G`<li>example of ${O}: <code>${I}</code></li>`)}
</ul>`),Rt=({processes:p=[]})=>p.filter(({crashed:$})=>!$).map($=>Ot(ue($),$.output||"(no output)",!1));var ct=M(56773),Bt=M(34699),xt=M(40265);const Le=({text:p,status:$})=>$?nt($==="known"?"inconclu\
sive":$,p):p;function Ne(p){const{message:$,evidence:x,output:E,hint:O,known:I,experiment:D}=p;return G`<div class="crash ${I?"inconclusive":"failed"}"><b>${$}</b>${K((0,xt.mF)(p))}
${E&&G`<pre>${E}</pre>`}<ul>${x.map(C=>G`<li>${C}</li>`)}<li>Fix: ${O}</li>
${D&&G`<li>Guard it with <a href="${D}">${D}</a>.</li>`}</ul></div>`}function Re(p){const{trials:$,rows:x}=(0,xt.SS)(p),E=p.dependencies.map(O=>G`<li><b>${O.name}</b> <code>${O.address}</code> ${(0,xt.
UM)(O,p)}</li>`);return[ot("Trials",[Lt(["Dependency",...$],x.map(({name:O,cells:I})=>[O,...I.map(Le)]))]),ot("Findings",p.findings.map(Ne)),ot("Dependencies",[G`<ul>${E}</ul>`])]}var Ct=M(50998);const Ht=pt.
CH.map(L.Nx),Ce=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Latency p99","ms"],["throughput","Throughput","per_second"],
["samples","Requests","number"]];function Pe(p){const $=(0,L.l_)(p),x=(0,L.ud)(p).map(O=>G`<p>${nt("manual","check by hand")} ${O}</p>`);if(p.verdict==="planned")return[...$.map(({criterion:O})=>G`<p><code>${O.
text}</code></p>`),...x];const E=$.map(({criterion:{status:O,text:I},judged:D,cells:C,limit:X,interval:V,note:F})=>[G`${nt(O)} <code>${I}</code>${K(F)}`,...pt.CH.map(_=>C[_]&&_===D?G`<b class="${O}">${C[_]}</b>${K(
V)}`:C[_]),X]);return[Lt(["Criterion",...Ht,"Limit"],E),...x]}function De(p){const $=p.phases.filter(({start:_,end:q})=>q>Math.max(_,0)).map(({name:_,start:q,end:tt})=>({name:_,start:q/1e3,end:tt/1e3})),
x=p.phases.at(-1)?.end,E=p.faults.flatMap(({start:_,end:q=x})=>_===void 0?[]:{start:_/1e3,end:(q??_)/1e3}),O=(0,Ct.b)(p),I=_=>Jt(_.title,{..._,phases:$,faults:E,exits:O}),D=(0,Ct.z)(p),C=D.filter(({quiet:_})=>!_),
X=D.filter(({quiet:_})=>_),V=X.map(({title:_})=>_).join(", "),F=["Faults are shaded orange. A dashed line is a limit, over the phase in which it is judged.",O.length>0&&"An upright line is the exit of\
 a process."];return[C.length>0&&[K((0,L.fj)(F," ")),C.map(I)],X.length>0&&G`<details><summary>Nothing happened in ${V}</summary>${X.map(I)}</details>`]}function ae(p){const{breaking_point:$}=p;if(!$)
return[];const x=(0,ct.w0)($).map(({status:C,strength:X,cells:V,reason:F})=>[[nt(C,X),K(F)],...V]),E=$.steps.length-1,O=$.steps.findIndex(({value:C})=>C===$.breaks)-.5,I=$.breaks===void 0?[]:[{name:"b\
reaks",start:Math.max(0,O),end:E}];return[(0,ct.LV)(p).map(({title:C,name:X,suffix:V,labels:F,values:_})=>Jt(C,{kind:"curve",axis:$.parameter,suffix:V,labels:F,times:[...F.keys()],phases:[{name:"",start:0,
end:E},...I],faults:I,series:[{label:X,values:_}]})),Lt([(0,L.Nx)($.parameter),...ct.PK],x)]}function be(p){if(!pt.CH.some(O=>p[O]))return;const $=(O,I)=>[O,...pt.CH.map(D=>p[D]&&I(p[D]))],x=Ce.map(([
O,I,D])=>$(I,C=>[(0,L.vP)(C[O],D)||"\u2013",K((0,L.Ln)(C.intervals[O],D))])),E=["Ranges are 95% intervals.",p.recovery_time!==void 0&&`Recovered in ${(0,L.vP)(p.recovery_time,"ms")}.`,p.lag_p99!==void 0&&
`The prober's own lag (p99) was ${(0,L.vP)(p.lag_p99,"ms")}, not counted as latency.`];return G`<h4>${p.name} (${p.type})</h4>${Lt(["Figure",...Ht],x)}${K((0,L.fj)(E," "))}`}const ke=([p,...$])=>ot(p,
[G`<ul>${$.map(x=>G`<li>${x}</li>`)}</ul>`]),Xt=p=>[p.name,...pt.CH.map($=>{const x=p[$];return x&&[(0,L.vP)(x.avg,p.unit),K((0,L.Ln)([x.min,x.max],p.unit))]})];function he(p,$){const{status:x,text:E}=(0,L.
s1)(p);return G`<div class="fault">
<p>${!$&&nt(x,E)} ${p.name&&G`<b>${p.name}</b>: `}<code>${p.type}</code> ${p.summary} ${(0,L.QR)(p)}</p>
${!$&&K(p.evidence)}
${Ot("Commands",p.commands.join(`
`),$)}${Ot("Undo",p.undo.join(`
`),$||!p.removed)}
</div>`}function Se(p,$){const{name:x,verdict:E,description:O,policy:I,scan:D,probes:C,metrics:X}=p,V=(0,L.l4)(p).map(({title:q,output:tt,failed:Et})=>Ot(q,tt||"(no output)",Et)),F=Lt(["Metric",...Ht],
X.map(Xt)),_=[G`<p class="origin">${O&&[O," \xB7 "]}<code>${(0,L.G1)(p)}</code></p>`,!$.alone&&ie(p),p.warnings.map(ht),D&&Re(D),ot("Breaking point",ae(p)),ot("Criteria",Pe(p)),(0,Bt.K)(p).map(ke),ot(
"Failed requests",St(p)),(0,Bt.y)(p).map(ke),ot("Checks",V),ot("Timeline",De(p)),ot("Faults",(0,xt.J9)(p).map(q=>he(q,E==="planned"))),ot("Processes",Rt(p)),ot("Measurements",[...C.map(be),F&&G`<h4>Metrics (average and range)</h4>${F}`]),
ot("Policy",[G`<p>${(0,L.dY)(p)}${K(I.digest&&`Digest ${I.digest}`)}</p>`,I.pending.map(({type:q,message:tt,hint:Et})=>dt("planned",q,`Before a run: ${tt}`,Et))])];return G`<details class="card" id="${$.
id}"${$.open&&" open"}>
<summary><h2>${x}</h2> ${!$.alone&&te(p)}</summary>${_}</details>\n`}var At=M(24707);const gt=[M.ab+"uPlot.min.css",M.ab+"report.css"],wt=[M.ab+"uPlot.iife.min.js",M.ab+"charts.js"],Zt=3,pe=p=>({source:p.
map($=>(0,B.readFileSync)($,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),ee=p=>p.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function me(p){const{experiments:$}=p,x=(0,At.Hn)(p),E=(O,I,D="")=>I&&G`<div><dt>${O}</dt><dd>${I}${K(D)}</dd></div>`;return G`<dl>${[E("Score",x.value,
(0,L.fj)(["of 100",x.was,x.scope],", ")),E("Experiments",$.length>1?String($.length):"",(0,At.N4)($)),E("Mean recovery",(0,L.vP)((0,Mt.V7)($),"ms"),(0,At.qr)(p)),E("Took",(0,L.vP)(p.duration,"ms"))]}</dl>`}
const ge=p=>`experiment-${p+1}`;function Me(p){const $=p.map((x,E)=>[G`<a href="#${ge(E)}">${x.name}</a>`,te(x),(0,L.fj)([x.reason,(0,L.IW)(x)]," ")]);return $.length>0&&G`<nav>${Lt(["Experiment","Ver\
dict","Why"],$)}</nav>`}function Fe(p){const{comparison:$,started_at:x,verdict:E,score:O,experiments:I}=p;if(!$?.trend.length)return;const D={started_at:x,verdict:E,score:O,recovery_time:(0,Mt.V7)(I)},
C=[...$.trend,D].map(q=>({...q,score:(0,At.qY)(q.score,q.verdict)})),X=(q,tt,Et)=>Et.some(bt=>bt!==void 0)&&Jt(q,{kind:"trend",suffix:tt,times:C.map((bt,Gt)=>Gt),labels:C.map(bt=>ee(bt.started_at)),series:[
{label:q,values:Et}]}),V=C.map(q=>q.score),F=C.map(q=>q.recovery_time),_=C.map(q=>[ee(q.started_at),nt(q.verdict),(0,L.vP)(q.score),(0,L.vP)(q.recovery_time,"ms")]);return G`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,At.Ao)(p).map(({name:q,change:tt})=>G`<p><b>${q}</b>: ${tt}</p>`)}
<div class="pair">${X("Score","",V)}${X("Mean recovery","ms",F)}</div>
<details><summary>Each run</summary>${Lt(["Started","Verdict","Score","Mean recovery"],_.reverse())}</details>
</details>`}function Be(p){const{verdict:$,reason:x}=p,E=(0,At.md)(p.experiments),O=(0,At.FH)(p),I=pe(wt),D=(0,A.createHash)("sha256").update(I.source).digest("base64"),C=E.map((X,V)=>{const F=V===0||
V<Zt&&(0,L.N6)(X);return Se(X,{id:ge(V),open:F,alone:X===O})});return G(ur||(ur=dr([`<!doctype html>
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
`])),D,$,pe(gt),$,ee(p.started_at),p.run,(0,L.Nx)($),(0,xt.Lq)(p).map(X=>dt("inconclusive","",`New since last time: ${X}`)),(0,At.Pl)(p),p.errors.map(X=>ft((0,mt.oN)(x,X))),O?[dt("planned","",(0,L.IW)(
O)),ie(O)]:Me(E),me(p),$==="planned"&&dt("planned","",L.sh),dt("planned","",(0,At.vK)(p)),p.warnings.map(ht),C,Fe(p),I).source}var Ue=M(42368);const He={met:void 0,missed:"failure",inconclusive:"error",
manual:"skipped"},Te=p=>(0,L.fj)([(0,L.fj)([(0,L.G1)(p),p.message],": "),p.hint],`
`);function Ge(p,$){const{text:x,status:E}=p;if(E==="manual")return{name:x,outcome:"skipped",message:"To check by hand."};if($.verdict==="planned")return{name:x,outcome:"skipped",message:L.sh};const{cells:O,
judged:I,limit:D,interval:C,note:X}=(0,L.e0)(p,$),V=[`observed ${O[I]||"nothing"}`,D&&`limit ${D}`,C&&`95% interval ${C}`],F=(0,L.HH)($).filter(_=>_.name===p.check);return{name:x,outcome:He[E],message:`${E}\
: ${(0,L.fj)(V,", ")}`,detail:(0,L.fj)([X,...F.map(({title:_,output:q})=>`${_}
${q}`)],`
`)}}function We(p){return p.dependencies.flatMap(({name:$,trials:x,note:E})=>x.length===0?[{name:$,outcome:"skipped",message:E}]:x.map(({trial:O,tested:I,outcome:D,findings:C=[]})=>{const X=p.findings.
filter(q=>q.dependency===$&&C.includes(q.finding)),V=X.filter(({known:q})=>!q),F=V.map(({message:q,evidence:tt,output:Et,hint:bt})=>(0,L.fj)([q,...tt,Et,bt],`
`)),_={name:(0,Ue.$S)($,O),message:(0,L.fj)([D,...X.map(xt.mF)],"; ")};return V.length>0?{..._,outcome:"failure",detail:F.join(`

`)}:{..._,outcome:I&&X.length===0?void 0:"skipped"}}))}function Ve(p){const{reason:$,error:x,violations:E}=p,O=(0,mt.sB)(p).map(F=>{const _=(0,L.fj)([`${F.name} ${(0,mt.LS)(F)}`,F.log]," \xB7 log: ");
return(0,L.fj)([_,(0,mt.jr)(F)],`
`)}),I=[x??[],E].flat().map(F=>Te((0,mt.oN)($,F))),D=(0,mt.EQ)(p).map(F=>`Also: ${F}`),C=(0,mt.S_)(p).map(F=>F.join(`
  `)),X=(0,L.xr)(p).join(`
`),V=p.warnings.map(F=>`Warning: ${F}`);return(0,L.fj)([...O,...I,...D,...C,X,...V],`

`)}function Oe(p){const{verdict:$,reason:x,criteria:E,obligations:O=[]}=p,I=O.some(D=>!D.holds&&D.name!=="met"&&D.reason===x);return $==="failed"&&p.scan?.findings.some(({known:D})=>!D)?!0:I||(0,mt.sB)(
p).length>0?!1:E.some(({status:D})=>D===($==="failed"?"missed":$))}function ne(p){const{name:$,file:x,verdict:E,reason:O,skipped:I,criteria:D,phases:C}=p,V=[...p.scan?We(p.scan):[],...D.map(bt=>Ge(bt,
p))],F=p.shared_stage?C[0]?.end??0:0,_=C.at(-1)?.end??0,q={name:$,file:x,duration:_-F,cases:V},tt=Ve(p);if((0,L.qE)(p)){const bt=V.map(se=>se.outcome?{...se,outcome:"skipped"}:se),Gt={name:"verdict",outcome:"\
skipped",message:`known failure: ${O} ${(0,L.IW)(p)}`};return{...q,cases:[Gt,...bt],output:tt}}if((0,L.N6)(p)&&!Oe(p)){const bt=E==="failed"?"failure":"error";return V.unshift({name:"verdict",outcome:bt,
message:`${E}: ${O}`,detail:tt}),q}V.length===0&&V.push({name:"verdict",outcome:I||E==="planned"?"skipped":void 0,message:O});const Et=V.find(({outcome:bt})=>bt==="failure")??V.find(({outcome:bt})=>bt===
"error");return Et?(Et.detail=(0,L.fj)([O,(0,L.IW)(p),Et.detail,tt],`

`),q):{...q,output:tt}}function vt({errors:p,verdict:$,reason:x,experiments:E}){const O=p.map(I=>({name:(0,L.G1)(I)||"run",outcome:"error",message:I.message,detail:Te(I)}));return O.length===0&&(0,L.e2)(
$)&&!E.some(I=>I.verdict===$&&!I.skipped)&&O.push({name:"verdict",outcome:"error",message:`${$}: ${x}`}),O.length>0?[{name:"chaos-action",duration:0,cases:O}]:[]}function _t(p,$){const x=O=>p.filter(I=>I.
outcome===O).length,E=G`failures="${x("failure")}" errors="${x("error")}"`;return G`tests="${p.length}" ${E} skipped="${x("skipped")}" time="${($/1e3).toFixed(3)}"`}function Ke({name:p,file:$,duration:x,
cases:E,output:O}){const I=E.map(({name:C,outcome:X,message:V,detail:F})=>{const _=X&&G`<${X} message="${V}">${F}</${X}>`;return G`    <testcase classname="${p}" name="${C}"${$&&G` file="${$}"`}>${_}</testcase>\n`}),
D=O&&G`    <system-out>${O}</system-out>\n`;return G`  <testsuite name="${p}" ${_t(E,x)}>\n${I}${D}  </testsuite>\n`}function ze(p){const $=[...vt(p),...p.experiments.map(ne)],x=$.flatMap(E=>E.cases);
return G`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${_t(x,p.duration)}>
${$.map(Ke)}</testsuites>
`.source}var Ye=M(87335);function Qe(p){const{processes:$,faults:x,verdict:E,phases:O,probes:I,recovery_time:D}=p;if($)return p;if(x.length===0)return{skipped:!0,...p};const C=I.length>0&&O.some(({name:X})=>X===
"recovery");return E==="failed"&&C&&D===void 0?{recovered:!1,...p}:p}function xe(p){const $=p.experiments.map(Qe),x=$.some(({verdict:E})=>E==="inconclusive");return{...p,experiments:$,score:x?(0,Mt.fN)(
$):p.score}}var It=M(42191),Je=M(6296);const ce="result.json",b={"summary.md":Ye.B,"report.html":Be,"junit.xml":ze},j=(p,$)=>new R.Nj(`The reports cannot be written to ${p}: ${(0,R.bD)($)}.`,`${(0,R.B2)(
$)??""}Set report-dir to a folder that you can write to.`);function N(p){try{(0,B.mkdirSync)(p,{recursive:!0});const $=(0,J.join)(p,ce),x=(0,B.existsSync)($)?(0,Je.K)((0,B.readFileSync)($,"utf8")):[];
for(const E of x)(0,B.rmSync)((0,J.join)(p,E),{force:!0});for(const E of[ce,...Object.keys(b)])(0,B.writeFileSync)((0,J.join)(p,E),""),(0,B.rmSync)((0,J.join)(p,E))}catch($){throw j(p,$)}}function W(p,$,x){
try{(0,It.f)((0,J.join)(p,$),x)}catch(E){throw j(p,E)}}function U(p,$){for(const[x,E]of Object.entries(b))W(p,x,E($))}const Q=(p,$)=>W(p,ce,`${JSON.stringify($,null,2)}
`);function Z(p){const $=(0,B.readFileSync)(p,"utf8").replace(/^\uFEFF/,"");return pt.FD.parse(JSON.parse($))}function rt(p,$,x){const E=(O,I)=>{try{return[xe(Z(O))]}catch(D){return x(`Not compared wi\
th ${I}: ${(0,R.$N)(D)??"it is not a result.json of chaos-action"}. Check compare-to.`),[]}};try{if(!(0,B.statSync)(p).isDirectory())return E(p,$);const O=(0,B.readdirSync)(p,{recursive:!0,encoding:"u\
tf8"}).filter(I=>I.endsWith(".json"));return O.length===0&&x(`Nothing to compare with: ${$} holds no result. Check compare-to.`),O.flatMap(I=>E((0,J.join)(p,I),(0,J.join)($,I)))}catch(O){return x(`Not\
hing to compare with: ${$} ${(0,R.$N)(O)==="ENOENT"?"does not exist":"cannot be read"}. Check compare-to.`),[]}}}),30029:((qt,jt,M)=>{M.d(jt,{o:()=>Xl});var B=M(73024),J=M(76760),R=M(87206),pt=M(979),
A=M(97104);const Mt=3e3,mt=s=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,s);function Tt(s,t){const e=`${B.existsSync(s)?B.realpathSync(s):s}.lock`,n=performance.now()+Mt;for(;performance.
now()<n;)try{B.mkdirSync(e);break}catch(o){if((0,R.$N)(o)!=="EEXIST")return t();mt(2)}try{t()}finally{try{B.rmdirSync(e)}catch{}}}function H(s,t){B.mkdirSync((0,J.dirname)(s),{recursive:!0}),Tt(s,()=>B.
appendFileSync(s,`${t}
`))}function lt(s){try{const{time:t,timestamp:e}=JSON.parse(s),n=t??e;return typeof n=="number"&&n>1e9?n*1e3:typeof n=="string"&&/^\d{4}-\d\d-\d\d/.test(n)?Date.parse(n):NaN}catch{return NaN}}function G(s,t){
if(!B.existsSync(s)||!B.statSync(s).isFile())return;const e=B.realpathSync(s),n=`${e}.${process.pid}.tmp`;Tt(e,()=>{const o=B.openSync(e,"r");try{const r=B.readFileSync(o,"latin1").split(/(?<=\n)/),i=r.
filter(l=>!(lt(l)<t));if(i.length===r.length)return;const{mode:a,uid:c,gid:d}=B.fstatSync(o);B.writeFileSync(n,i.join(""),{encoding:"latin1",flag:"wx",mode:a,flush:!0}),B.chownSync(n,c,d),B.chmodSync(
n,a),B.renameSync(n,e),B.appendFileSync(e,B.readFileSync(o))}finally{B.closeSync(o),B.rmSync(n,{force:!0})}})}var L=M(48161),nt=M(81670);const K=5e3,ot={violations:!0,experiments:!1},dt=s=>s.replaceAll(
"&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),ft=({webhook_url:s="",channel:t}={})=>({name:"slack",missing:s.trim()?void 0:"webhook_url",async send({title:e,lines:n}){const o={text:dt([e,
...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:r}=await(0,nt.kA)(s.trim(),{method:"POST",data:o,timeout:K});if(r<200||r>=300)throw new Error(`status ${r}`)}});function ht(s){const t=new URL(/^smtps?:\/\//i.
test(s)?s:`smtp://${s}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:K,connectionTimeout:K,greetingTimeout:K,socketTimeout:K}}function Ot({smtp_server:s="",from:t,recipients:e=[]}={}){const n=e.filter(r=>r.trim()),
o=n.length===0?"recipients":void 0;return{name:"email",missing:s.trim()?o:"smtp_server",async send({title:r,lines:i}){const{createTransport:a}=await M.e(739).then(M.bind(M,16739));return a(ht(s.trim())).
sendMail({from:t||`chaos-action@${(0,L.hostname)()}`,to:n,subject:`[chaos-action] ${r.replace(/\s+/g," ").slice(0,200)}`,text:[r,...i].join(`
`)}).catch(d=>Promise.reject(new Error(te(d))))}}}function te(s){const{responseCode:t}=s;return t?`status ${t}`:(0,R.$N)(s)??"no answer"}function Lt(s={},t){const e=new Set,n=new Map;let o=!1;function r(c,d){
const l=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${d}). Check ${l} in the policy.`),e.add(c)}async function i(c,d){let l;const u=new Promise(f=>{l=setTimeout(f,K,!1)}),h=await Promise.
race([d.then(()=>!0),u]);clearTimeout(l),h||r(c,"no answer in time")}const a=[ft(s.slack),Ot(s.email)].filter(({name:c})=>s[c]?.enabled);for(const{name:c,missing:d}of a)d&&t(`notifications.${c} is ena\
bled, but its ${d} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const d of a){const l=s[d.name]?.[`notify_on_${c.topic}`]??ot[c.topic];if(d.missing||!l)continue;
const u=(n.get(d)??Promise.resolve()).then(()=>o?void 0:d.send(c)).catch(h=>r(d,(0,R.bD)(h)));n.set(d,u)}},async close(){await Promise.all([...n].map(([c,d])=>i(c,d))),o=!0}}}function Jt(s,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:o}=s.audit??{};if(!e||!n)return[];const r=(0,J.resolve)(t.cwd,e);try{o&&G(r,Date.now()-o*A.d_)}catch(i){const a=(0,R.$N)(i)??(0,R.bD)(i);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[r]}function ue(s,t){try{H(s,t)}catch(e){throw new R.Nj(`The audit log ${s} cannot be written (${(0,R.$N)(e)??(0,R.
bD)(e)}), and nothing runs without a record.`,`${(0,R.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function fe(s,t){const{name:e,environment:n,verdict:o,
reason:r,violations:i,policy:a}=t,c=d=>`Chaos experiment "${e}" in ${n}: ${d}`;if(a.decision==="refused"||s==="outcome"&&o==="blocked"){const d=i.length>0?i.map(({message:l})=>l):[r];return{topic:"vio\
lations",title:c("refused"),lines:d}}if(a.decision==="allowed")return s==="outcome"?{topic:"experiments",title:c(o),lines:[r]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:d})=>d)}}
function ie(s){const{policy:t,secrets:e,actor:n,run:o,ticket:r,url:i}=s,a=t?(0,pt.C8)(t):[],c=a.flatMap(m=>Jt(m,s)),d=new Set([(0,J.resolve)(s.cwd,s.reportDir,"audit.jsonl"),...c]),l=a.map(m=>Lt(m.notifications,
v=>s.warn(v))),u=new Set;function h(m,v,S){const w=new Date().toISOString(),y=JSON.stringify({schema_version:1,event:m,time:w,actor:n,run:o,url:i,mode:v,...e.hide({ticket:r,...S})});for(const T of d)ue(
T,y)}function f(m,v=""){if(!m||u.has(v+m.title))return;u.add(v+m.title);const S=[...m.lines,`Run ${o} by ${n}`,r&&`Ticket ${r}`,i],w=e.hide({title:m.title,lines:S.flatMap(y=>y||[])});for(const y of l)
y.send({...w,topic:m.topic})}const g=m=>(v,S,w)=>{const{source:y,digest:T,environments:k,approvals:P,decision:st}=v.policy,ut=v.faults.map(({type:z,targets:yt,landed:de,removed:Ie})=>({type:z,targets:yt,
landed:de,removed:Ie}));h(m,w,{experiment:v.name,file:v.file,parameters:a.some(({audit:z})=>z?.include_experiment_details===!1)?void 0:S,environment:v.environment,environments:k,policy:{source:y,digest:T},
approvals:P,decision:st,violations:v.violations,...m==="outcome"?{outcome:v.verdict,reason:v.reason,faults:ut}:{outcome:null}}),w==="run"&&f(fe(m,v),`${v.file}:${v.line}`)};return{decision:g("decision"),
outcome:g("outcome"),refusal({verdict:m,reason:v,errors:S},w){h("refusal",w,{experiment:null,policy:t?(0,pt.cu)(t):null,decision:"refused",violations:[],outcome:m,reason:v,errors:S}),m==="blocked"&&w!==
"plan"&&f({topic:"violations",title:"A chaos run was refused",lines:[v]})},async close(){await Promise.all(l.map(m=>m.close()))}}}var St=M(29617),Rt=M(85460),ct=M(64199),Bt=M(84417),xt=M(6296),Le=M(57975);
const Ne=64*1024,Re=/^(?!.*\b(example|sample|template|dist)\b)(\.env\..+|.*\.env)$/,Ct=/^[a-z]{1,12}$/;function Ht(s){try{const t=(0,B.statSync)(s);return t.isFile()&&t.size<=Ne?(0,B.readFileSync)(s,"\
utf8"):void 0}catch{return}}function Ce(s){try{return(0,B.readdirSync)(s)}catch{return[]}}function Pe(s,t){const n=s.flatMap(o=>o.match(/[\w./-]+/g)??[]).map(o=>(0,J.resolve)(t,o)).filter(o=>o.startsWith(
(0,J.join)(t,"/"))&&(0,B.existsSync)(o));return[...new Set([t,...n,...n.map(J.dirname)])]}const De=(s,t)=>Pe(s,t).flatMap(e=>{const n=(o="")=>!Ct.test(o)&&!(0,B.existsSync)((0,J.resolve)(e,o));return Ce(
e).filter(o=>Re.test(o)).map(o=>Object.entries((0,Le.parseEnv)(Ht((0,J.join)(e,o))??""))).map(o=>Object.fromEntries(o.filter(([,r])=>n(r))))});var ae=M(44744),be=M(23809),ke=M(17964),Xt=M(98036),he=M(
38815),Se=M(42165),At=M(97235),gt=M(42368),wt=M(7722);const Zt="experiments",pe=`# A scan wrote this, and the next replaces it. Copy it to .github/chaos to keep it.
`,ee=`# Put a variable such as \${TOKEN} in the place of each ${Bt.v5}.
`,me=5e3,ge={now_required:"no request fails",crash:"nothing crashes",bad_write:"no write is lost or doubled",no_recovery:"the service recovers",hang:"every request is answered",spillover:"other reques\
ts go on",retry_storm:"retries stay few"};function Me({finding:s,sign:t},{recovery_timeout:e}){switch(s){case"crash":case"no_recovery":case"bad_write":return[`recovery_time < ${(0,A.a3)(e)}`];case"han\
g":return t.probes.map(n=>`${n}.timeouts == 0`);case"spillover":case"now_required":return t.probes.map(n=>`${n}.error_rate < 2%`);case"retry_storm":return[`${t.limit?.gauge} < ${Math.round(t.limit?.rate??
0)}/s`]}}function Fe({dependency:s,dialler:t},e){const{name:n,variable:o,readsHttp:r}=s;if(o)return{name:n,env:o.name};const i=`${r?"http://":""}${(0,wt.T0)(s)}`;return{name:n,address:i,...t!==void 0&&
!e&&{client:t}}}function Be(s,t,e,{patience:n,cwd:o,environment:r}){const{parameters:i,compose:a,target:c}=e,{dependency:d,trial:l}=s,u=(0,Se.s0)((0,wt.u4)(i)?i:{},n),h=Object.entries(u).filter(([S])=>![
"name","description","scan","target"].includes(S)),f=Array.isArray(u.dependencies)?u.dependencies:[],g=S=>(0,At.Gt)(o,S),m=e.probes.map(S=>S.kind==="request"?S.timeout:0),v=l==="hang"||["hang","now_re\
quired"].includes(s.finding)?Math.max(...m):(0,gt.nu)({patience:n});return{name:`When ${(0,gt.$S)(d,l)}, ${ge[s.finding]}`,description:s.hint,target:{...c,environment:c.environment??r},...Object.fromEntries(
h),compose:Array.isArray(a)?a.map(g):a&&g(a),dependencies:t.dependency.guessed?[...f,Fe(t,a!==void 0)]:f,faults:[{...gt.ly[l],dependency:d,...l==="reset"&&{every:"2s"}}],duration:`${Math.ceil((s.sign.
limit?.over??v+me)/1e3)}s`,success_criteria:Me(s,e)}}class Ue{reportDir;secrets;isCleared=!1;constructor(t,e){this.reportDir=t,this.secrets=e}clear(){if(this.isCleared)return;this.isCleared=!0;const t=(0,J.
join)(this.reportDir,Zt),e=(0,B.existsSync)(t)?(0,B.readdirSync)(t,{withFileTypes:!0}):[];for(const n of e.filter(o=>o.isFile()).map(({name:o})=>(0,J.join)(t,o)))(0,B.readFileSync)(n,"utf8").startsWith(
pe)&&(0,B.rmSync)(n)}write(t,e){const n=i=>(0,B.existsSync)((0,J.join)(this.reportDir,i));let o=`${Zt}/${t}.yml`;for(let i=2;n(o);i++)o=`${Zt}/${t}-${i}.yml`;const r=(0,he.As)(this.secrets.hide(e),{lineWidth:0,
aliasDuplicateObjects:!1});return(0,B.mkdirSync)((0,J.join)(this.reportDir,Zt),{recursive:!0}),(0,B.writeFileSync)((0,J.join)(this.reportDir,o),pe+(r.includes(Bt.v5)?ee:"")+r),o}}const He=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;
function Te(s,t){let e;try{e=(0,Xt.Uv)(s)}catch{throw(0,R.Gq)(`${t} is not a result of chaos-action.`,"Give the report folders of the shards, and nothing else.")}const o=e.experiments.flatMap(({processes:i=[],
scan:a})=>[...i.map(({log:c})=>c??""),...(a?.findings??[]).map(({experiment:c})=>c??"")]).filter(i=>He.test(i)&&(0,B.existsSync)((0,J.join)((0,J.dirname)(s),i))),r=new Map(o.map(i=>[i,(0,B.readFileSync)(
(0,J.join)((0,J.dirname)(s),i),"utf8")]));return e.shard?[{...e.shard,shown:t,result:e,files:r}]:[]}function Ge(s,t){const e=(0,B.statSync)((0,J.resolve)(t,s),{throwIfNoEntry:!1});return e?.isDirectory()?
(0,B.readdirSync)((0,J.resolve)(t,s),{recursive:!0,encoding:"utf8"}).filter(o=>(0,J.basename)(o)===Xt.FX).map(o=>(0,J.join)(s,o)):e?[s]:[]}function We(s){const t=[["of different commits",({commit:n})=>n],
["of different workflow runs",({workflow_run:n})=>n],["from different numbers of shards",({count:n})=>n],["of different experiment files",({suite:n})=>JSON.stringify(n)]],e="Merge only the shards of o\
ne run, made from the same files and flags.";for(const[n,o]of t){const[r,...i]=s.filter(c=>o(c)!==void 0),a=r&&i.find(c=>o(c)!==o(r));if(a)throw(0,R.Gq)(`${r.shown} and ${a.shown} are ${n}.`,e)}for(const n of s){
const o=s.find(r=>r!==n&&r.index===n.index);if(o)throw(0,R.Gq)(`${n.shown} and ${o.shown} are both shard ${n.index}, of different runs.`,e)}}function Ve(s,t){const e=s.flatMap(o=>{const r=Ge(o,t),i=r.
flatMap(a=>Te((0,J.resolve)(t,a),a));if(i.length>0||r.length===0)return i;throw(0,R.Gq)(`${r[0]} is the result of a whole suite, and not of a shard.`,"Run each part with --shard, or the input `shard`.")});
if(e.length===0)throw new R.Nj(`There is no shard's result in ${s.join(", ")}.`,"Check that each shard's job uploads its report folder.",{verdict:"inconclusive"});const n=[...new Map(e.map(o=>[o.result.
run,o])).values()];return We(n),n.sort((o,r)=>o.index-r.index)}function Oe(s,t,{logs:e,exported:n}){const o=s.find(a=>a.suite)?.suite??[],r=s.flatMap(({index:a,result:c,files:d})=>{const l=[...o.keys()].
filter(u=>o[u]?.shard===a);return c.experiments.map((u,h)=>({experiment:u,files:d,place:l[h]??1/0}))});n.clear();for(const{experiment:a,files:c}of r.sort((d,l)=>d.place-l.place)){const d=(l,u)=>{const h=c.
get(l??"");return h===void 0?void 0:u(h)};for(const l of a.processes??[])l.log=d(l.log,u=>e.write(a.name,l.name,u.trimEnd()));for(const l of a.scan?.findings??[])l.experiment=d(l.experiment,u=>n.write(
(0,J.basename)(l.experiment??"",".yml"),(0,he.parse)(u)));t.experiments.push(a)}t.took=Math.max(...s.map(({result:a})=>a.duration)),new Set(s.flatMap(({result:a})=>a.warnings)).forEach(t.warn);for(const{
result:a,index:c}of s){const d=a.verdict==="passed"||a.verdict==="planned"?"error":a.verdict;for(const{message:l,hint:u,kind:h}of a.errors)t.errors.push(new R.Nj(`Shard ${c}: ${l}`,u,{kind:h,verdict:d}))}
const i=s[0]?.count??0;for(let a=1;a<=i;a++){if(s.some(u=>u.index===a))continue;const c=o.filter(({shard:u})=>u===a).map(({name:u})=>`"${u}"`),d=c.length>0?`, with ${c.slice(0,3).join(", ")}${c.length>
3?" and more":""}`:"",l="See why its job did not upload a result, and run that again.";t.errors.push(new R.Nj(`Shard ${a} of ${i} is missing${d}.`,l,{kind:"retryable",verdict:"inconclusive"}))}}var ne=M(
31421),vt=M(82562);const _t=9e4,Ke=s=>s.scan?_t:s.warmup+2*s.baseline+(0,vt.Hn)(s);function ze(s,t){const e=Array.from({length:t},()=>0),n=[],o=[...s.map(Ke).entries()].sort((r,i)=>i[1]-r[1]||r[0]-i[0]);
for(const[r,i]of o){const a=Math.min(...e),c=e.indexOf(a);e[c]=a+i,n[r]=c+1}return n}function Ye({cwd:s,env:t}){try{return(0,ne.execFileSync)("git",["rev-parse","--verify","HEAD"],{cwd:s,env:t,encoding:"\
utf8",stdio:"pipe"}).trim()}catch{return}}const Qe=s=>({commit:Ye(s)??s.env.GITHUB_SHA,workflow_run:s.env.GITHUB_RUN_ID});var xe=M(77598),It=M(12960);function Je(s,{known_failure:t},e){if(!t)return s;
const{verdict:n,warnings:o}=s,r=(t.until??e)<e,i={passed:["It is marked as a known failure, and it passed. Remove `known_failure`, so that it guards the fix."],failed:r?[`It was a known failure until ${t.
until}. Mend it, or move that date.`]:[]};return{...s,known_failure:{...t,covers:n==="failed"&&!r},warnings:[...o,...i[n]??[]]}}function ce(s){const t=s.map(({verdict:e})=>e);return{...s.find(({verdict:e})=>e===
(0,It.QZ)(t))??s[0],repeats:t}}const b={baseline:4,duration:2},j=({verdict:s,obligations:t,criteria:e})=>s==="inconclusive"&&t!==void 0&&t.every(({name:n,holds:o})=>o||n==="met")&&e.some(({noisy:n})=>n)&&
e.every(({status:n,noisy:o})=>o??(n==="met"||n==="manual"));function N(s){const t=s.filter(({known_failure:i})=>i?.covers),e=s.length-t.length;if(t.length===0)return`All ${e} experiments passed.`;const n=t.
slice(0,3).map(({name:i})=>`"${i}"`),o=[...n,...t.length>n.length?["more"]:[]],r=e>0?` The other ${e===1?"experiment":e} passed.`:"";return`${(0,A.LS)(t.length,"known failure")}: ${new Intl.ListFormat(
"en-GB").format(o)}.${r}`}function W(s){if(s.length===0)return{verdict:"passed",reason:"This shard has no experiment."};const t=(0,It.QZ)(s.map(It.cy)),e=s.filter(o=>(0,It.cy)(o)===t),n=e.find(({skipped:o})=>!o)??
e[0];return s.length===1&&n?.verdict===t?{verdict:t,reason:n.reason}:t==="passed"?{verdict:t,reason:N(s)}:t==="planned"?{verdict:t,reason:`${(0,A.LS)(s.length,"experiment")} planned. Nothing was run.`}:
{verdict:t,reason:`${n?.name}: ${n?.reason}`}}var U=M(30976);const Q=30;function Z(s,t,e){const n=e.experiments.filter(r=>r.name===s.name&&!r.skipped),o=r=>t.experiments.some(({name:i,file:a})=>i===r.
name&&a===r.file);return n.find(r=>r.file===s.file)??n.find(r=>!o(r))}function rt(s,t,e){for(const n of e.toReversed()){const o=Z(s,t,n);if(o)return{now:s,old:o,source:n}}}function p({experiments:s},t){
const e=t.filter(({now:n,old:o})=>(0,U.VL)(n)&&(0,U.VL)(o)).map(({old:n})=>n);if(!(e.length<s.filter(U.VL).length))return(0,U.fN)(e)??void 0}function $(s,t){if([...new Set([s,...t.map(({source:i})=>i)])].
some(({experiments:i})=>i.some(U.wk)))return;const n=t.filter(({now:i,old:a})=>(0,U.D5)(i)&&(0,U.D5)(a)),o=(0,U.V7)(n.map(({now:i})=>i)),r=(0,U.V7)(n.map(({old:i})=>i));return o!==void 0&&r?1-o/r:void 0}
function x(s,t){const e=t.filter(({verdict:o})=>o!=="planned").filter(({run:o,started_at:r})=>o!==s.run||r!==s.started_at).filter(o=>s.experiments.some(r=>Z(r,s,o))).sort((o,r)=>Date.parse(o.started_at)-
Date.parse(r.started_at)),n=s.experiments.flatMap(o=>rt(o,s,e)??[]);return{score:p(s,n),mttr_reduction:$(s,n),experiments:n.map(({now:o,old:r})=>({name:o.name,file:o.file,verdict:r.verdict,recovery_time:r.
recovery_time,criteria:r.criteria.map(({text:i,status:a,observed:c})=>({text:i,status:a,observed:c})),scan:r.scan,breaking_point:r.breaking_point})),trend:e.slice(-Q).map(o=>({started_at:o.started_at,
verdict:o.verdict,score:o.score??void 0,recovery_time:(0,U.V7)(o.experiments)}))}}function E(s,t){return typeof t!="number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(6))}
class O{secrets;emit;run=(0,xe.randomBytes)(4).toString("hex");startedAt=Date.now();experiments=[];errors=[];earlier=[];shard;took;warnings=[];constructor(t,e){this.secrets=t,this.emit=e}warn=t=>{this.
warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){try{return await t(),!0}catch(e){const n=(0,R.H_)(e);return this.errors.some(({message:o})=>o===n.message)||this.errors.push(n),
!1}}result(){const{run:t,startedAt:e,experiments:n,errors:o,warnings:r,earlier:i,shard:a}=this,c=[...o.map(g=>g.verdict),...n.map(It.cy)],d=a&&c.length===0?"passed":(0,It.QZ)(c),l=o.flatMap(R.GW),u=o.
find(g=>g.verdict===d),h=l.length>1?` (and ${l.length-1} more)`:"",f={schema_version:1,verdict:d,reason:u?u.message+h:W(n).reason,score:(0,U.fN)(n),run:t,started_at:new Date(e).toISOString(),duration:this.
took??Date.now()-e,errors:l,warnings:r,experiments:n,shard:a};return i.length>0&&(f.comparison=x(f,i)),this.secrets.hide(JSON.parse(JSON.stringify(f,E)))}}var I=M(5936),D=M(94842),C=M(62607),X=M(94131),
V=M(52518),F=M(8473);const _=.8,q=(s,t)=>(0,F.hx)(({probe:e,rate:n})=>({commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(e)}`],undo:["# stop sending them"],async apply(){
const o=await t.startLoad(e,n),r=performance.now();return{evidence(){const i=o.sent(),a=Math.floor(n*(performance.now()-r)/1e3);return i>0&&i>=a*_?Promise.resolve({state:"on",text:`${i} requests sent`}):
Promise.resolve({state:i>0?"weak":"off",text:`only ${i} of ${a} requests sent`})},undo:()=>Promise.resolve(o.stop())}}}));var tt=M(42090);function Et(s,t,e){const n=s.kind==="container"?`[ -e /proc/${s.
pid}/ns/net ] || exit 0; `:"",o=(0,tt.aL)((0,I.G2)(s,{argv:t}).argv);return(0,tt.sh)(`${n}listing=$(${o}) && ! echo "$listing" | grep -q ${(0,tt.hD)(e)}`,"root")}const bt="tcp flags & (syn|ack) == syn",
Gt=s=>`{ ${s.join(", ")} }`,se=(s,t,e)=>[`chain ${s} {`,...[`type ${t};`,...e].map(n=>`  ${n}`),"}"],Ee=(s,...t)=>(0,I.G2)(s,{argv:["nft",...t]});function $n(s,t,e){const n=[`table inet ${t} {`,...e.map(
o=>`  ${o}`),"}"].join(`
`);return{what:`the nftables table ${t}`,run:[{...Ee(s,"-f","-"),stdin:n}],undo:[Ee(s,"delete","table","inet",t)],gone:Et(s,["nft","list","tables"],` inet ${t}$`),list:Ee(s,"list","table","inet",t)}}const es=(s,t=/counter packets (\d+)/g)=>[
...s.matchAll(t)].reduce((e,[,n])=>e+Number(n),0);function ns(s,t){return s.length===0?[""]:[4,6].flatMap(e=>{const n=s.filter(o=>(0,C.Ap)(o)===e);return n.length>0?`${e===4?"ip":"ip6"} ${t} ${Gt(n)} `:
[]})}function ss(s,t,{partition:e}){const n=s.flatMap(({port:r,addresses:i})=>ns(i,t).flatMap(a=>["sport","dport"].map(c=>`${a}tcp ${c} ${r} accept`))),o=["tcp flags & rst == rst","icmp type destinati\
on-unreachable","icmpv6 type destination-unreachable"];return["icmpv6 type 133-137 accept",...new Set(n),...e?.action==="reject"?o.map(r=>`${r} accept`):[]]}function os(s,t,e,n){const o=n.map(r=>`meta\
 l4proto { tcp, udp } th ${r} ${Gt(s.ports)} `);return ns(s.addresses,e).flatMap(r=>(s.ports.length>0?o:[""]).map(i=>`${t} ${r}${i}counter goto fault`))}function rs({scope:s,effect:t},e){const n=t.partition?.
direction??"to",o=Gt(s.interfaces.filter(l=>l!=="lo").map(l=>`"${l}"`)),r=["dport","sport"];function i(l,u,h,f){return n===l||n==="both"?os(s,u,h,f):t.partition?.action==="reject"?os(s,`${u} ${bt}`,h,
f):[]}const a=s.interfaces.includes("lo"),c=s.interfaces.some(l=>l!=="lo");return["chain fault {",...(t.partition?{drop:["drop"],reject:["meta l4proto tcp reject with tcp reset","reject"]}[t.partition.
action]:[`numgen random mod 1000000 <= ${Math.max(0,Math.round((t.loss??0)*1e6)-1)} drop`]).map(l=>`  ${l}`),"}",...se("incoming","filter hook input priority -10",[...ss(e,"saddr",t),...a?i("to",'iifn\
ame "lo"',"daddr",["dport"]):[],...a?i("from",'iifname "lo"',"saddr",["sport"]):[],...c?i("from",`iifname ${o}`,"saddr",r):[]]),...c?se("outgoing","filter hook output priority -10",[...ss(e,"daddr",t),
...i("to",`oifname ${o}`,"daddr",r)]):[]]}const fr=async(s,{site:t,tag:e})=>{const n=t,o=n.kind==="container"?[]:n.sessions,r=i=>$n(n,`chaos_${e}_${s.indexOf(i)}`,rs(i,o));for(const i of s)for(const a of $n(
n,is,rs(i,o)).run)await n.host.read(as(a));return(0,F.hx)(i=>{const a=r(i);return{...(0,F.WY)(a),apply:async c=>({undo:await n.host.hold(a,c),async evidence(){const d=await n.host.read(a.list);return d.
includes("goto fault")?(0,F.SU)(es(d)):{state:"lost",text:"its nftables rules are gone: something else flushed them"}}})}})},is="chaos_dry_run",as=s=>({...s,argv:s.argv.flatMap(t=>t==="nft"?[t,"--chec\
k"]:t)});var ln=M(78474),cs=M(77030);const Xe=["127.0.0.1","::1"],ls=["ipv4","ipv6"],ds=s=>(0,C.Ap)(s)===4?"ip":"ip6";function us(s,t,e){const o=s.kind==="container"?"prerouting":"output",r=c=>[...new Set(
e.flatMap(c))],i=c=>`meta nfproto ${c} tcp dport @refusing ${bt} counter reject with tcp reset comment "refused ${c}"`,a=({match:c,watched:d=c,port:l,spared:u=[]})=>{const h=u.length>0?`tcp sport != ${Gt(
u)} `:"";return[`${d} tcp dport ${l} ${h}tcp flags & psh == psh ct status & dnat == 0 counter comment "bypassed"`]};return $n(s,t,[`set turning { type inet_service; elements = ${Gt([...new Set(e.map(({
port:c})=>c))])}; }`,"set refusing { type inet_service; }",...se("turn",`nat hook ${o} priority -110`,r(({match:c,port:d,relay:l,passage:u})=>[`${c} tcp dport @turning tcp dport ${d} ${bt} redirect to\
 :${l}`,...u?[u]:[]])),...se("bypass",`filter hook ${o} priority -150`,r(a)),...se("refuse","filter hook input priority -10",ls.map(i))])}function fs({host:s,port:t},e,n){const o=`${ds(s)} daddr ${s}`,
r=Xe.includes(s)?`redirect to :${t}`:`dnat ${ds(s)} to ${(0,wt.T0)({host:s,port:t})}`;return{match:o,port:t,relay:e,passage:`${o} tcp dport ${n} ${bt} ${r}`}}function hs(s,t){if(t?.length===0)return[];
const e=t?["(",...t.flatMap(n=>["or","sport","=",`:${n}`]).slice(1),")"]:[];return s.map(n=>({argv:["ss","-tK","state","established","dst",(0,wt.T0)(n),...e],as:"root"}))}async function ps(s,t,e,n,o){
const r=us(s,t,e),i=await s.host.hold(r,o),a=Gt([...new Set(e.map(u=>u.relay))]);let c=0,d={refused:0,bypassed:0};async function l(){const u=await s.host.read(r.list),h=g=>es(u,new RegExp(`packets (\\d\
+).*"${g}"`,"g"));return d={refused:Math.max(...ls.map(g=>h(`refused ${g}`))),bypassed:h("bypassed")},d}return{diverted:l,refused:async()=>(c>0?await l():d).refused,async refuse(u){c+=u?1:-1,u?await s.
host.read(Ee(s,"add","element","inet",t,"refusing",a)):c===0&&await s.host.exec(Ee(s,"flush","set","inet",t,"refusing"))},undo:()=>s.host.exec(Ee(s,"flush","set","inet",t,"turning")).finally(n.close).
then(i,i)}}async function ms(s,t,e){let n=0;for(const r of t){const{stdout:i}=await s.host.exec(r);n+=i.match(/^\d/gm)?.length??0}const o=`Reset ${(0,A.LS)(n,"open connection")} to ${e}, to bring them\
 through the relay.`;return n>0?`${o} A service that cannot survive that must be started by the experiment.`:void 0}function gs(s,t,e){const n=(i,a,c)=>us(s,i,e.map(d=>fs(d,a,c))),o=(0,F.WY)(n(t,"RELA\
Y_PORT","ALIAS_PORT")),r=["# reset the open connections, so that they come back through the relay",...hs(e).map(tt.Tg)];return{commands:[...o.commands,...r],undo:o.undo,trial:n(is,1,2).run.map(as)}}async function ws(s,t,e,n,{
lifetime:o,what:r,spared:i,watched:a,ownPorts:c}){const d=[],l=[...new Set(e.map(({port:f})=>f))],u=l.map(()=>(0,cs.createServer)(f=>f.destroy()).listen(0,"127.0.0.1")),h=()=>u.forEach(f=>f.close());try{
await Promise.all(u.map(m=>(0,ln.once)(m,"listening")));for(const m of e){const v=(u[l.indexOf(m.port)]?.address()).port,S=e.filter(k=>k.port===m.port&&k!==m&&(0,C.U9)(k.host)===(0,C.U9)(m.host)),w={hosts:[
m,...S].map(({host:k})=>k),port:v},y=(0,C.Ap)(m.host)===4?"127.0.0.1":"::1",T=await n.listen({host:y,port:0},w).catch(k=>y==="::1"?void 0:Promise.reject(k));T&&d.push({...fs(m,T,v),spared:i,watched:a})}
const f=await ps(s,t,d,n,o),g=await ms(s,hs(e,await c?.()),r).catch(()=>{});return{...f,note:g,undo:()=>f.undo().finally(h)}}catch(f){throw h(),f}}const hr="on connections that could not be reset",vs="\
the service has dialled it, but sent nothing while the fault was on. Check that the probes make the service use it, and not a cache";let pr=0;function mr(s,t,e,n){const o=r=>n?r:e;switch(s.kind){case"\
latency":case"bandwidth":case"drop":return(0,F.Pk)(t,`${(0,A.LS)(t,"packet")} matched in the relay`,o(vs));case"reject":return(0,F.Pk)(t,`${(0,A.LS)(t,"connection")} reset or refused`,o(vs));case"rese\
t":return(0,F.Pk)(t,`${(0,A.LS)(t,"connection")} reset`,o("no connection was open: set `every`, or use lost_reply"));case"lost_reply":return(0,F.Pk)(t/s.share,`${(0,A.LS)(t,"answer")} thrown away`,o("\
no answer was picked: raise `percent`, or lengthen the fault"));case"http_error":return(0,F.Pk)(t/s.share,`${(0,A.LS)(t,"request")} answered with ${s.status}`,o("no matching request reached the relay:\
 check `path` and `percent`, and that it is HTTP/1"))}}async function gr(s,t){const{relay:e,idle:n}=s,o=++pr,r=await s.diverted?.(),i=t.kind==="reject"&&!s.isShared&&(await e.counts()).strangers===0,a=async c=>{
i&&await s.refuse?.(c)};return await a(!0),await e.switchOn(o,t),{async evidence(){const[{touched:c,connections:d},l]=await Promise.all([e.counts(),s.diverted?.()]),u=f=>(l?.[f]??0)-(r?.[f]??0);if(u("\
bypassed")>0)return{state:"weak",text:`${u("bypassed")} packets bypassed the relay, ${hr}`};const h=(c[o]??0)+(t.kind==="reject"?u("refused"):0);return mr(t,h,n,d>0)},async undo(){await e.switchOff(o),
await a(!1)}}}const bn=(s,t,e)=>({commands:[`# switch the fault on in the relay ${t}`],undo:[`# switch the fault off in the relay ${t}`],apply(){const n=e();return n?gr(n,s):Promise.reject(new Error(`\
there is no relay ${t}`))}});var wr=M(75919);const vr="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";function yr(s,t){switch(s.kind){case"descriptors":return(0,R.Se)(s.code,"The\
 relay")??(0,R.H_)(s.code);case"speaks_tls":return new R.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it under `dependencies`, with an https:// address.");case"distrusted":return new R.
Nj(`A client of ${t} refused the certificate of this run's relay, so nothing can be said about the service.`,`Start it under \`background\`, and let it trust the file in ${vr}. A client that pins cert\
ificates can get only the faults that need no HTTP.`);case"unverified":return new R.Nj(`The relay could not verify ${t} (${s.why}).`,"Give the certificate of its authority as the dependency's `ca`, an\
d check that it speaks TLS under that name.")}}class $r{owners=new Map;worker=new wr.Worker((0,J.join)((0,J.dirname)((0,B.realpathSync)(process.argv[1]??"")),"relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});waiting=new Map;calls=0;broken;constructor(){
this.worker.on("message",t=>this.receive(t)),this.worker.on("error",t=>{this.broken=t;for(const{fail:e}of this.owners.values())e((0,R.H_)(t));for(const e of this.waiting.values())e.reject(t)})}call(t){
if(this.broken)return Promise.reject(this.broken);const e=++this.calls;return this.worker.postMessage({...t,id:e}),new Promise((n,o)=>this.waiting.set(e,{resolve:n,reject:o}))}end(){this.broken=new Error(
"the relay is closed");for(const t of this.waiting.values())t.reject(this.broken);this.worker.terminate()}receive(t){if("trouble"in t){const n=this.owners.get(t.relay);return n?.fail(yr(t.trouble,n.label))}
const e=this.waiting.get(t.id);this.waiting.delete(t.id),t.error?e?.reject(Object.assign(new Error,t.error)):e?.resolve(t.value)}}let dn,br=0;function kn(s){dn??=new $r;const t=dn,e=++br;t.owners.set(
e,s);const n=o=>(...r)=>t.call({relay:e,method:o,args:r});return{readHttp:n("readHttp"),overhear:n("overhear"),serveOnly:n("serveOnly"),openTls:n("openTls"),listen:n("listen"),switchOn:n("switchOn"),switchOff:n(
"switchOff"),counts:n("counts"),bytesSent:n("bytesSent"),whyUnreachable:n("whyUnreachable"),async close(){await n("close")().catch(()=>{}),t.owners.delete(e),!(t.owners.size>0)&&(dn===t&&(dn=void 0),t.
end())}}}const kr="no TCP traffic reached these ports on loopback. For traffic between containers or to another machine, as in a `container:` job, declare the other side under `dependencies`, by `addr\
ess` or `env`";function Sr(s,t,e,n){const o=e.flatMap(l=>Xe.map(u=>({host:u,port:l}))),r=`port ${e.join(", ")}`,{trial:i,...a}=gs(s,t,o);let c;return{plumbing:{...a,async apply(l){const u=kn({label:r,
fail:n});try{const h=await ws(s,t,o,u,{lifetime:l,watched:"oifname lo",what:r});return c={...h,relay:u,idle:kr},h}catch(h){throw await u.close(),h}}},trial:i,operation:({effect:l})=>bn(l,`for ${r}`,()=>c)}}
const Mr=async(s,{site:t,tag:e,fail:n})=>{const o=new Map,r=({ports:i})=>{const a=[...i].sort().join(),c=o.get(a)??Sr(t,`chaos_${e}_relay${o.size}`,i,n);return o.set(a,c),c};for(const i of s.flatMap(a=>r(
a).trial))await t.host.read(i);return{plumbing:i=>[r(i).plumbing],operation:i=>r(i).operation(i)}};var Sn=M(58904);const Tr="nothing went through the relay: check that the application is pointed at it\
, and is using it";async function ys({host:s,port:t},e){try{await e({host:s??"127.0.0.1",port:t})}catch(n){const o=(0,R.$N)(n)==="EADDRINUSE"?"it is in use":(0,R.bD)(n);throw new R.Nj(`The proxy canno\
t listen on port ${t}: ${o}.`,"Choose a free port above 1023 for proxy.listen.")}s===void 0&&await e({host:"::1",port:t}).catch(()=>{})}async function Or(s){const t=(0,cs.createServer)().listen(s);await(0,ln.
once)(t,"listening"),await(0,ln.once)(t.close(),"close")}function xr(s,t){const[{listen:e,upstream:n}]=s,o=(0,wt.T0)({host:e.host??"localhost",port:e.port});let r;return{plumbing:{commands:[`# relay ${o}\
 to ${(0,wt.T0)(n)}, in this process`],undo:[`# close the relay on ${o}`],async apply(){const a=kn({label:(0,wt.T0)(n),fail:t});try{s.some(({effect:c})=>c.kind==="http_error")&&await a.readHttp(),await ys(
e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){throw await a.close(),c}return r={relay:a,idle:Tr},{undo:a.close}}},operation:({effect:a})=>bn(a,`on ${o}`,()=>r)}}const Er=async(s,{fail:t})=>{
const e=(0,Sn.To)(),n=o=>{const{port:r}=o.listen;return e(r,()=>xr([o,...s.filter(i=>i.listen.port===r)],t))};for(const o of s)await ys(o.listen,Or);return{plumbing:o=>[n(o).plumbing],operation:o=>n(o).
operation(o)}};var $s=M(34071),Wt=M(19842);const jr=.25;function Ar({growth:s=0,scale:t},e){let n={time:e(),total:0,share:0};return o=>{const r=e(),i=s*(r-n.time)/1e3,a=(o-n.total)/i;return(a>=1||i>=2*
t)&&(n={time:r,total:o,share:a}),n.share}}function Ir({amount:s,shows:t},e){const n=s&&Ar(s,e);let o=[];return({status:r,stdout:i,stderr:a})=>{if(r!==0)return{state:"off",text:(0,tt.w$)(`${i}
${a}`)||`its check exited with status ${r}`};if(!s||!n)return{state:"on",text:t};const[,c="",d=""]=/^(?:pids ([^\n]*))?(.*)/s.exec(i)??[],{level:l,scale:u,unit:h}=s,f=u*(d.match(/\d+/g)??[]).reduce((w,y)=>w+
Number(y),0),g=l===void 0?n(f):f/l,m=o;if(o=c.match(/\d+/g)??[],m.some(w=>!o.includes(w)))return{state:"weak",text:"its worker was killed"};const v=`${(0,A.Fl)(f,h)} ${t}`;if(g>=1)return{state:"on",text:v};
const S=l===void 0?"and too little of it lately":`of at least ${(0,A.Fl)(l,h)} expected`;return{state:g>=jr?"weak":"off",text:`only ${v}, ${S}`}}}const Lr=(s,{site:{host:t}})=>(0,F.hx)(e=>({...(0,F.WY)(
e),async apply(n){if(e.gone&&(await t.exec(e.gone)).status!==0){const i=`Did not apply ${e.what} on ${t.label}: the target is in that state already, or is gone.`;throw new R.Nj(i,"Bring the target bac\
k to its normal state, then run the experiment again.")}const o=await t.hold(e,n),r=Ir(e.meter,Wt.ml.now);return{undo:o,evidence:async()=>r(await t.exec(e.meter.read))}}}));function bs(s,t){const e=`q\
disc show dev ${t}
class show dev ${t}`,n=(0,I.G2)(s,{argv:["tc","-s","-batch","-"],stdin:e});return(0,Sn.oq)(()=>s.host.read(n).then(o=>o.split(/^(?=qdisc |class )/m)))}const ks=(s,t)=>s.filter(e=>t.some(({leaf:n,classId:o})=>e.
includes(` ${n} parent ${o} `))),Mn=s=>s.latency?"delay":Object.keys(s).join();function Nr(s,t,e){return e.rate?s.filter(o=>t.some(({classId:r})=>o.startsWith(`class htb ${r} `))).some(o=>!o.includes(
"100Gbit")):ks(s,t).some(o=>o.includes(` ${Mn(e)} `))}function Ss(s,t){const e=o=>ks(s,t).reduce((r,i)=>r+Number(o.exec(i)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const Rr=[133,134,135,136,137],Ms=6,Cr=17,Pr="rate 100gbit burst 16mb cburst 16mb quantum 65536",Ts=({latency:s,loss:t,corrupt:e,duplicate:n})=>[s,t,e,n].some(o=>o!==void 0),Tn=(s=0)=>`${Number(
(s*100).toFixed(6))}%`;function Os(s,t,e,{rate:n}){const o=Math.max(1600,Math.round((n??0)/800)),r=n?`rate ${n}bit burst ${o} cburst ${o} quantum 65536`:Pr;return`class ${s} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${r}`}function xs(s,t,e){const n=(r=0)=>`${Math.round(r*t.delayShare*1e3)}us`,o=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${Tn(e.loss)} 0% duplicate\
 ${Tn(e.duplicate)} 0% corrupt ${Tn(e.corrupt)} 0%`].join(" ");return`qdisc ${s} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?o:"pfifo limit 1000"}`}function On(s,t,e,n,o,r){const[i,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),d=o.map(l=>`${a} ${l}`).join(" ")||"match u32 0 0";return`filter add dev ${s} parent ${t} protocol ${i} prio ${c} u32 ${d} flowid ${r}`}
const Es=(s,t,e)=>[`protocol ${s} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function Dr(s,{device:t,classId:e,ends:n,scope:o}){const r=[4,6].flatMap(i=>(o.addresses.length>0?o.addresses.filter(
c=>(0,C.Ap)(c)===i):[void 0]).flatMap(c=>n.flatMap(d=>{const l=c?[`${t==="lo"?d:"dst"} ${c}`]:[],u=o.ports.flatMap(h=>[Ms,Cr].map(f=>Es(f,d,h)));return(u.length>0?u:[[]]).map(h=>On(t,s,i,!1,[...l,...h],
e))})));return[...new Set(r)]}function Fr(s,t,e){const n=e.flatMap(({port:r,addresses:i})=>i.flatMap(a=>["dst","src"].map(c=>On(t,s,(0,C.Ap)(a),!0,[`dst ${a}`,...Es(Ms,c,r)],`${s}0`)))),o=Rr.map(r=>On(
t,s,6,!0,["protocol 58 0xff",`icmp_type ${r} 0xff`],`${s}0`));return[...new Set(n),...t==="lo"?[]:o]}const Br=300;function Ur(s,t,e,n){const o=bs(s,t),r=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(r.map(a=>(0,C.OD)(a.scope)))].map((a,c)=>{const d=r.filter(v=>(0,C.OD)(v.scope)===a),[{scope:l}]=d,u=r.filter(v=>!d.includes(v));if(u.some(v=>(0,C.EF)(l,v.scope)))throw(0,R.Gq)(`Two network\
 faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const h=(0,C.Zu)(d.map(v=>v.effect));if(h.duplicate&&u.some(v=>Ts(v.effect))){const v=`The kernel refuses net\
work_duplicate on ${t} beside a network fault with another scope.`;throw(0,R.Gq)(v,"Give the faults the same scope, or put them in separate experiments.")}const f=(v,S,w,y=1)=>{const T=(16+c*2+v).toString(
16);return{device:t,classId:`${n}${T}`,leaf:`b${T}:`,ends:S,scope:l,netem:w,delayShare:y}},g=Ts(h),m=t==="lo"&&l.ports.length>0?[f(0,["dst"],g),...h.rate?[f(1,["src"],!1)]:[]]:[f(0,["dst","src"],g,t===
"lo"?.5:1)];return{device:t,key:a,lanes:m,active:new Set,list:o}})}const Hr={shell:Lr,shape:async(s,{site:t,tag:e})=>{const n=t,{host:o}=n,r=(...f)=>(0,I.G2)(n,{argv:["tc",...f]}),i=f=>({...r("-batch",
"-"),stdin:f.join(`
`)}),a=`c${(0,xe.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(s.flatMap(f=>f.scope.interfaces))],d=c.flatMap(f=>Ur(n,f,s,a));for(const f of c){const g=await o.read(r("qdis\
c","show","dev",f)),[,m,v]=/^qdisc (\S+) (\S+) root/m.exec(g)??[];if(!(v===void 0||v==="0:"))throw new R.Nj(`${f} on ${n.label} has a root qdisc that somebody configured (${m} ${v}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${f} root\`.`)}function l(f){const m=d.filter(T=>T.device===f).flatMap(T=>T.lanes),v=[`qdisc add dev ${f}\
 root handle ${a} htb`,...Fr(a,f,n.kind==="container"?[]:n.sessions),...m.flatMap(T=>[Os("add",a,T,{}),xs("add",T,{}),...Dr(a,T)])],S=(0,F.yB)(o,{what:`the qdisc ${a} on ${f}`,run:[i(v)],undo:[r("qdis\
c","del","dev",f,"root","handle",a)],gone:Et(n,["tc","qdisc","show"],`htb ${a} dev ${f} root`)}),w=bs(n,f),y=async()=>Ss(await w(),m).queued===0;return{...S,async apply(T,k){const P=await S.apply(T,k),
st=()=>(0,Wt.u4)(y,{within:Br,signal:k}).catch(()=>!1);return{undo:()=>st().then(()=>P.undo())}}}}const u=new Map(c.map(f=>[f,l(f)]));function h(f){const g=d.filter(({device:T,key:k})=>f.scope.interfaces.
includes(T)&&k===(0,C.OD)(f.scope)),m=T=>i(g.flatMap(k=>k.lanes.flatMap(P=>f.effect.rate?Os("change",a,P,T(k)):P.netem?xs("change",P,T(k)):[]))),v=()=>m(T=>(0,C.Zu)(T.active)),S=()=>{for(const T of g)
T.active.delete(f.effect);return o.exec(v())};async function w(T=g){const k=await Promise.all(T.map(async({list:P,lanes:st})=>({lanes:st,listing:await P()})));return{on:k.every(({listing:P,lanes:st})=>Nr(
P,st,f.effect)),packets:k.reduce((P,{listing:st,lanes:ut})=>P+Ss(st,ut).all,0)}}const y=async T=>{const k=()=>[...T.active].some(st=>Mn(st)===Mn(f.effect));if(k())return!1;const{on:P}=await w([T]).catch(
()=>({on:!1}));return P&&!k()};return{commands:[(0,tt.Tg)(m(()=>f.effect))],undo:[(0,tt.Tg)(m(()=>({})))],async apply(){for(const k of g)k.active.add(f.effect);const T=await o.read(v()).then(()=>w()).
catch(async k=>{throw await S().catch(()=>{}),k});return{async evidence(){const{on:k,packets:P}=await w();return k?(0,F.SU)(P-T.packets):{state:"lost",text:"the qdisc does not show the fault: somethin\
g else changed or removed it"}},async undo(){if(await S(),!(await Promise.all(g.map(y))).includes(!0))return;const P=`If it outlasts this run, remove it with \`tc qdisc del dev ${g[0]?.device} root\`.`;
throw new R.Nj(`Could not switch the network fault off on ${n.label}.`,P)}}}}}return{plumbing:f=>f.scope.interfaces.flatMap(g=>u.get(g)??[]),operation:h}},filter:fr,relay:Er,dependency:(s,{wireOf:t})=>(0,F.
hx)(({name:e,effect:n})=>{const o=t(e),r=bn(n,`of ${e}`,()=>o.route);return{...r,commands:[...o.commands,...r.commands],undo:[...r.undo,...o.undo]}}),redirect:Mr,load:q,resource:$s.RZ};async function Gr(s,t,e){
const n=new Map;for(const o of new Set(s.map(r=>r.kind))){const r=s.filter(a=>a.kind===o),i=e?.get(o)??await Hr[o](r,t);r.some(a=>i.plumbing(a).length>0)&&e?.set(o,i);for(const a of r)n.set(a,{plumbing:i.
plumbing(a),operation:i.operation(a)})}return n}async function Wr({faults:s},t,e){const n=[];for(const o of s){const{target:r,selectsPods:i}=o;if(e&&r.container!==void 0){n.push({fault:o,sites:[]});continue}
n.push({fault:o,sites:i&&r.kubernetes?[await t.cluster(r.kubernetes)]:await t.of(r)})}return n}async function js(s,t){const e=[];for(const{fault:n,sites:o}of s){const r=async i=>{const a=await n.plan(
{...t,site:i,tag:t.nextTag(),duration:n.duration});return{site:i,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(o.map(r))})}return e}async function xn(s,{nextTag:t,startLoad:e,fail:n,
wireOf:o,plumbed:r}){const i=s.flatMap(({sitePlans:c})=>c),a=async c=>{const d=i.filter(u=>u.site===c);r?.has(c)||r?.set(c,new Map);const l=await Gr(d.flatMap(({plan:u})=>u.steps),{site:c,tag:t().replaceAll(
"-","_"),startLoad:e,fail:n,wireOf:o},r?.get(c));for(const u of d)u.operations=u.plan.steps.flatMap(h=>l.get(h)??[])};await Promise.all([...new Set(i.map(({site:c})=>c))].map(a))}async function Vr(s,t){
const n=s.filter(({sitePlans:r})=>r.some(({plan:i})=>i.deferred)).map(({fault:r,sitePlans:i})=>({fault:r,sites:i.map(({site:a})=>a)})),o=await js(n,{...t,early:!1});return await xn(o,t),s.map(r=>o.find(
({fault:i})=>i===r.fault)??r)}function Ze({site:s,plan:t}){return s.kind==="kubernetes"?[...s.pods,...t.demand?.pods?.candidates??[]]:[]}const un=s=>[...new Set(s.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],
As=({sitePlans:s})=>s.flatMap(({operations:t})=>t.flatMap(({plumbing:e})=>e));function Kr({fault:s,sitePlans:t}){const e=i=>t.flatMap(({site:a,plan:c,operations:d})=>[...a.kind==="ssh"?[`# on ${a.label}`]:
[],...c.deferred?["# the process is looked up once the background commands are ready"]:d.flatMap(i)]),{container:n}=s.target,o=t.length===0&&n!==void 0?[`container ${n}`]:[],r=i=>Ze(i).length>0?Ze(i).
map(({name:a})=>`pod ${a}`):i.site.label;return{type:s.type,name:s.name,summary:s.summary,targets:s.demand.hosts?.length?s.demand.hosts:[...o,...t.flatMap(r)],mechanism:[...new Set(t.map(({plan:i})=>i.
mechanism))].join(", "),commands:e(({plumbing:i,operation:a})=>[...i,a].flatMap(({commands:c})=>c)),undo:e(({plumbing:i,operation:a})=>[a,...i].flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}
const zr=500,le=s=>[...new Set(s)].filter(t=>t!==void 0);function Yr({probes:s}){const t=s.filter(e=>e.kind==="request").flatMap(e=>(0,X.Nu)(e).map(({host:n})=>({host:n,rate:e.rate})));return le(t.map(
({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,o)=>n+(o.host===e?o.rate:0),0)})).filter(({host:e,rate:n})=>n>zr&&!(0,V.YY)(e))}async function _e(s,t){const{faults:e}=s,n=[];for(const{target:u}of e)u.
kubernetes&&n.push(await t.cluster(u.kubernetes));const o=e.flatMap(({target:u})=>u.hosts?.map(h=>(0,I.UQ)(h).host)??[]),r=Yr(s),i=[...e.flatMap(({demand:u})=>u.hosts??[]),...r.map(({host:u})=>u)],a=le(
[...o,...i]),c=e.flatMap(({target:u,demand:h})=>[u.service,u.container,...u.kubernetes?.containers??[],...h.services??[]]),d=s.dependencies.flatMap(({name:u,host:h,client:f})=>[u,(0,C.Ap)(h)?void 0:h,
f]),l=({target:u})=>u.hosts?(0,I.wq)(u,new Set(u.hosts).size):1;return{hosts:a,flooded:r,contexts:le(n.map(({context:u})=>u)),namespaces:le([...n.map(({namespace:u})=>u),...e.flatMap(({demand:u})=>u.namespaces??
[])]),names:le([s.target.service,...c,...a,...d]),count:Math.max(0,...e.map(l)),demands:e.map(({start_after:u,duration:h,demand:f},g)=>({start_after:u,duration:h,demand:f,site:`target ${g}`}))}}const Qr=s=>s.
kind==="kubernetes"?s.pods.map(({name:t})=>t):s.names;async function Is(s,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!s.aim)return s;try{return{...s,services:[...s.services??[],...await e.occupants(
t,s.aim??{})]}}catch(n){const{message:o,hint:r}=(0,R.H_)(n);return{...s,unknown:{...s.unknown,names:{why:o,hint:r}}}}}async function Jr(s,t,e,n){const o=await Promise.all(t.flatMap(({fault:l,sitePlans:u})=>u.
map(async({site:h,plan:f})=>{const g={...l.demand,...f.demand},m=n?await Is(g,h,n):g;return{start_after:l.start_after,duration:l.duration,site:h.label,demand:m}})));if(n)for(const l of e){const u=await Is(
{aim:l},n.local,n);o.push({start_after:0,duration:1,site:"a dependency",demand:u})}const r=o.flatMap(({demand:l})=>l.services??[]),i=un(t),a=o.flatMap(({demand:l})=>[...l.pods?.candidates??[],...l.peers??
[]]),c=o.reduce((l,{demand:u})=>l+(u.pods?.most??0),0),d=le(t.flatMap(({fault:l})=>l.selectsPods?l.demand.hosts??[]:[]));return{...s,namespaces:le([...s.namespaces,...a.map(({namespace:l})=>l)]),names:le(
[...s.names,...i.flatMap(Qr),...r,...a.map(({name:l})=>l)]),count:new Set(i.flatMap(({locks:l})=>l)).size+c+d.length,demands:o}}var Xr=M(26863),Y=M(38585),qe=M(19599),Pt=M(22412),Vt=M(60550),it=M(617),
En=M(34066);function Zr({experiment:s,history:t}){const e=It.CH.flatMap(n=>(0,En.Yp)(t,n)??[]);return(0,it.VI)(s,t).flatMap(n=>[...e,...(0,En.ov)(t)].flatMap(o=>{const{sent:r,due:i,enough:a}=(0,it._5)(
n,o);if(a)return[];const c=o.fault?`under "${o.fault}"`:`in the ${o.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${r} of the ${Math.round(i)} requests that \
were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function _r({experiment:s,history:t}){return(0,vt.Jr)(s,"during").flatMap(
({name:e})=>{const n=(0,Vt.ky)(t,e,"during"),o=t.faults.find(r=>r.window&&!n.some(i=>(0,Vt.Ab)(i,r)));return o?{verdict:"inconclusive",message:`The check "${e}" did not run under ${o.label}.`}:[]})}const qr=s=>[
...Zr(s),..._r(s)];var Kt=M(84553),Ls=M(82435);function jn(s){const t=(0,It.QZ)(["passed",...s.map(e=>e.verdict)]);return{verdict:t,chief:s.find(e=>e.verdict===t)}}const An=s=>s?.hint?{message:s.message,
hint:s.hint,kind:s.kind??"user_fixable"}:void 0;var Ns=M(44856);const ti=({history:s})=>s.faults.filter(({undo:t})=>t!=="done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be \
removed.`}));var kt=M(73436),$t=M(10851),zt=M(45019);function Rs({gauge:s,samples:t},{origin:e,over:n},o,r){const i=t.filter(m=>m.time>=e&&!((0,$t.V2)(m)&&m.stale)),a=i.filter($t.V2),c=a.findLastIndex(
m=>r(m)!==void 0),d=a.slice(c+1),l=a[c],u=i.at(-1),h=(l&&r(l))??"",f=d[0]?.time??o;if(d.some(({time:m})=>m>=n+s.lag))return{start:f,back:!0,problem:h};if(u&&(0,$t.V2)(u))return{start:f,back:!1,problem:h};
const g=s.name===kt.FI?"The Ready pods cannot be counted":`${s.name} cannot be read`;return{start:o,back:!1,blind:!0,problem:`${g}: ${u?.error??"it has no sample from after the faults"}`}}function ei(s,t,e){
const n=c=>t.gauges.find(({gauge:d})=>d.name===c),o=s.recovered_when.flatMap(c=>{const{subject:d,operator:l,text:u}=c,h=d.kind==="gauge"&&n(d.gauge);if(!h)return[];const{counter:f,unit:g,name:m}=h.gauge,
v=(y,T)=>(0,$t.rR)(y.filter($t.V2),{operator:l,bound:{plus:T}},d.statistic,f),S=()=>v((0,$t.R1)(h,t.phases,"baseline"),c.bound.plus),w=(0,zt.Ik)(c,S,0)??NaN;return Rs(h,e,t.now,y=>{const T=v([y],w)??NaN;
return(0,kt.v9)(T,l,w)?void 0:`${m} is ${(0,A.Fl)(T,g)}, which misses "${u}"`})}),r=n(kt.FI);if(!r||!t.faults.some(({takesPods:c})=>c))return o;const i=Cs(t),a=({sum:c})=>c<i?`${c} of ${i} pods are Re\
ady`:void 0;return[...o,Rs(r,e,t.now,a)]}function Cs(s){const t=(0,Y.ee)(s,"baseline")?.end??0;return(s.gauges.find(({gauge:n})=>n.name===kt.FI)?.samples.filter($t.V2)??[]).findLast(({time:n})=>n<=t)?.
sum??0}var et=M(46427),tn=M(1369),we=M(7400);const ni=.2,si=.005,oi=.01,ri=.1,In=s=>s.errors,Ln=s=>(t,e)=>(0,we.Cv)(t,e,s)<oi||t===e&&e>=3;function Ps({subject:{metric:s},operator:t,text:e},n,o){const r=l=>!(0,kt.
v9)(l,t,n),i={about:"latency",condition:e},a={about:"errors",condition:e};if(s==="latency_avg")return{...i,measure:({sum:l})=>l,fails:(l,u)=>r(l/u)};if((0,kt.my)(s)){const l=(0,kt.Xf)(s)??1;return{...i,
measure:h=>(0,et.Nk)(h,r),fails:(h,f)=>h>f-(0,et.IQ)(l,f),isClear:Ln(1-l)}}if(s==="errors"||s==="timeouts")return{...a,measure:l=>l[s],fails:r};const c=s==="throughput"?o:1;return{...a,measure:In,fails:(l,u)=>r(
c*((0,kt.if)(s)?u-l:l)/u),isClear:Ln((0,zt.Of)(s,n,o))}}function ii(s,t){const e=(r,i)=>({about:"latency",measure:a=>(0,et.Nk)(a,c=>c>r),fails:(a,c)=>a>c*i,isClear:a=>a>1}),[n,o]=[(0,et.YV)(s,.5),(0,et.
YV)(s,.95)];return[e(Math.max(1.5*o,o+t),ni),e(Math.max(2*n,n+t),.5)]}function ai(s,{name:t,rate:e},n){const o=(0,kt.D7)(s.recovered_when,t).map(g=>{const m=()=>(0,tn.R)(g.subject.metric,n,e);return Ps(
g,(0,zt.Ik)(g,m,s.noise_floor)??NaN,e)}),r=(0,kt.D7)((0,vt.i)(s),t).filter(({subject:g,operator:m,bound:v})=>(0,kt.my)(g.metric)&&m.startsWith("<")&&v.times===void 0),i=r.length>0?Math.min(...r.map(({
bound:g})=>g.plus)):0,a=Math.max(s.noise_floor,ri*i),c=o.length>0?o:ii(n,a),d=o.some(({about:g})=>g==="latency"),l=[...o,...d?[]:r.map(g=>Ps(g,g.bound.plus,e))];if(Ds(s,t))return{opening:c,good:c,relapse:l};
const u=n.errors/Math.max(1,n.count),h={about:"errors",measure:In,fails:Ln(Math.max(u,si))};return{opening:[{about:"errors",measure:In,fails:(g,m)=>g>2*u*m},...c],good:[h,...c],relapse:[h,...l]}}const Ds=({
recovered_when:s},t)=>(0,kt.D7)(s,t).some(({subject:{metric:e}})=>(0,kt.j$)(e)&&e!=="timeouts"),Nn=3,ci={errors:2,latency:3},Rn=s=>Math.max(1e3,3e3/s);function li(s){const t=i=>{const a=[0];for(const c of s)
a.push((a.at(-1)??0)+i(c));return(c,d)=>(a[d]??0)-(a[c]??0)},e=t(({count:i})=>i),n=(0,Sn.Bj)(i=>t(a=>i.measure(a))),o=(i,a,c)=>i.fails(n(i)(a,c),e(a,c));return{fails:o,clearlyFails:(i,a,c)=>o(i,a,c)&&
(i.isClear?.(n(i)(a,c),e(a,c))??!0)}}function di(s,t,{width:e,known:n,over:o}){const{fails:r,clearlyFails:i}=li(s),a=w=>s[w]?.start??1/0,c=new Map;let d=0,l=0,u=0,h,f;function g(w,y){const T=a(w)<o;for(const k of new Set(
[...t.relapse,...T?t.good:[]])){const P=c.get(k)??{from:w,windows:0};if(c.delete(k),!r(k,w,y))continue;c.set(k,{...P,windows:P.windows+1});const st=T&&k.about==="errors"?1:ci[k.about];if(!(P.windows+1<
st||!i(k,P.from,y)))return!T&&l-P.windows>=Nn&&(h??=a(P.from)),k}}for(let w=0;w<s.length;){let y=w+1,T=l===0?t.opening.find(k=>r(k,w,y)):void 0;if(!T){if(a(w)+e>n)break;for(;a(y)<a(w)+e;)y++;const k=t.
good.find(P=>i(P,w,y));T=(l<Nn?k:void 0)??g(w,y),k?.about==="latency"&&a(w)>=o&&u++}T?(f={test:T,to:y},c.clear(),l=0,u=0,w++,d=w):(l++,w=y)}const m=s.length-1,S=m>=0&&t.opening.some(w=>w.about==="erro\
rs"&&r(w,m,m+1))||t.relapse.some(w=>c.has(w));return{first:d,trouble:f,relapsedAt:h,doubtful:S,back:l>=Nn,slow:u>1}}function ui(s,t,e,n){const{name:o}=t.probe,r=c=>(0,A.a3)((0,et.YV)(c,.95)),i=(0,it.ng)(
t,e),a=s.about==="errors"?i:`p95 ${r((0,et.oR)(e))}, against ${r(n)} before`;return s.condition?`${o} still misses "${s.condition}": ${a}`:`${o} is still ${s.about==="errors"?"failing":"slow"}: ${a}`}
function fi(s,t,e,n){const o=(0,et.oR)((0,Y.TL)(e.slices,(0,Y.ee)(t,"baseline"))),r=ai(s,e.probe,o),i=e.slices.filter(({start:m})=>m>=n.origin),a=i.find(({pending:m})=>m>0)?.start??t.now,c=i.filter(({
start:m,count:v})=>m<a&&v>0),d=Rn(e.probe.rate)-Y.$9/2,{first:l,trouble:u,...h}=di(c,r,{width:d,known:a,over:n.over}),f=c[(u?.to??0)-1]?.start??0,g=(0,Y.TL)(c,{start:f-d,end:f+1});return{...h,start:l===
0?n.origin:c[l]?.start??a,problem:u?ui(u.test,e,g,o):`${e.probe.name} has had no answer`}}function Cn(s,t,e,n){const{name:o,rate:r}=e.probe,i=(0,Y.TL)(e.slices,n),{errors:a,count:c}=(0,et.oR)(i);if(a===
0)return;const[d]=(0,we.rF)(a,c),l=(0,Y.TL)(e.slices,(0,Y.ee)(t,"baseline")),u=(0,tn.j)("error_rate",(0,it.SH)(l),r),h=`${a} of ${(0,A.LS)(c,"request")} of ${o} failed after the faults (${(0,it.xL)(e,
i)})`;if(!Ds(s,o))return u&&d>u.interval[1]?`${h}, against ${(0,A.l9)(u.value)} before`:void 0;const g=(0,kt.D7)(s.recovered_when,o).filter(({unit:m})=>m==="fraction"||m==="per_second").find(m=>{const{
metric:v}=m.subject,S=(0,zt.Ik)(m,()=>(0,tn.R)(v,(0,et.oR)(l),r),0);return S!==void 0&&d>(0,zt.Of)(v,S,r)});return g&&`${h}, which misses "${g.text}"`}const hi=4;function Fs(s,{requests:t}){const{checks:e,
probes:n,baseline:o}=s;return e.length===0||n.length+t.length+(0,vt.i)(s).length>0?o:0}function pi(s,t,{over:e},n){const o=(0,Vt.ky)(t,s,"after").findLast(({audit:r})=>!r);return o?.status==="passed"?
{start:Math.min(o.start,n),back:!0,problem:""}:{start:o?.end??e,back:!1,problem:o?`the check "${s}" ${(0,Vt.cn)(o)}`:""}}function ve(s,t){const e=(0,Y.ee)(t,"recovery")?.start;if(e===void 0)return;const n=t.
faults.filter(({window:y})=>y),o=Math.max(...n.map(y=>(y.instant?y.beganAt:y.removedAt)??e)),r={origin:o,over:e},i=e+s.recovery_timeout,a=t.requests.map(y=>({probe:y.probe.name,...fi(s,t,y,r)})),c=[...a,
...ei(s,t,r)],d=(0,Vt.Fv)(s).map(({name:y})=>pi(y,t,r,i)),l=[...c,...d],u=Math.max(e,...l.map(y=>y.start)),h={start:u,end:u+Fs(s,t)},f=hi*Math.max(0,...t.requests.map(({probe:y})=>Rn(y.rate)+y.timeout)),
g=l.some(y=>y.doubtful)&&t.now<h.end+f;let m="done";u>i?m="overdue":l.some(({back:y})=>!y)?m="lagging":(t.now<h.end||!(0,Y.Is)(t,h.end)||g)&&(m="watching");let v=m==="overdue"?l.filter(y=>y.start>i):[];
m==="done"&&(v=t.requests.flatMap(y=>{const T=Cn(s,t,y,h);return T?{probe:y.probe.name,start:u,back:!1,problem:T}:[]}));const S=new Map;let w;if(m!=="lagging"&&c.length>0&&!v.some(({blind:y})=>y)){for(const{
probe:y,start:T,back:k}of a)v.some(P=>P.probe===y)?S.set(y,1/0):k&&S.set(y,T-o);w=v.length>0?1/0:Math.max(...c.map(y=>y.start))-o}return{state:m,after:h,times:S,time:w,standings:l,problems:v,over:e}}var oe=M(
23689);const mi=.9,Bs=({slices:s},t)=>[...(0,Y.RK)((0,Y.TL)(s,t))].sort((e,n)=>n[1]-e[1]),Us=s=>(0,it.X5)(s,([,t])=>t);function gi(s,t){const e=s.probe.anyStatus?s.successes.filter(oe.N6):[];if(e.length===
0)return[];const n=Bs(s,t);if(n.some(([c])=>/^2\d\d$/.test(c)))return e;const o=n.filter(([c])=>(0,oe.N6)(c)),r=o[0]?.[0];if(r===void 0)return[];const i=c=>Us(o.filter(([d])=>(0,oe.ic)(c,d)))>=mi*Us(o),
a=[r,(0,oe.Z5)(r)].find(i);return a===void 0?[]:e.filter(c=>!(0,oe.ic)(a,c))}function wi(s,t){const e=gi(s,t);if(e.length===0)return s;const n=s.slices.map(o=>({...o,errors:o.errors+(0,it.X5)(e,r=>o.outcomes.
get(r)??0),late:o.late.filter(({outcome:r})=>!e.includes(r))}));return{...s,slices:n,failures:[...s.failures,...e]}}const Nt=s=>({...s,requests:s.requests.map(t=>wi(t,(0,Y.ee)(s,"baseline")))}),Hs=s=>s.
requests.flatMap(t=>{const{name:e,anyStatus:n}=t.probe,o=Bs(t,(0,Y.ee)(s,"baseline")).map(([i])=>i),[r]=o;return!n||t.steps||r===void 0||!o.every(oe.N6)?[]:`The probe ${e} got only redirects in the ba\
seline, such as ${(0,it.Lz)(r)}, and does not follow them. If that is a login or a move, probe the URL that does the work.`});var Gs=M(63519);const vi=100,yi=.1;function $i({experiment:s,history:t,recovery:e}){
return t.requests.flatMap(n=>{const{name:o}=n.probe,r=(0,et.YV)(n.lag,.99),i=e?.standings.some(a=>a.probe===o&&a.back&&a.slow);return[r>vi&&`The prober started 1% of the requests of ${o} over ${(0,A.a3)(
r)} late: this machine was short of CPU.`,i&&`After it had recovered, ${o} was at times slower than ${s.recovered_when.length>0?"`recovered_when` allows":"in the baseline"}.`].filter(a=>typeof a=="str\
ing")})}function bi({experiment:s,history:t}){return t.faults.flatMap(e=>{const{window:n}=e,o=(0,Kt.t7)(e),r=(0,it.VI)(s,t).map(a=>n?(0,it._5)(a,n).sent:0);if(o===void 0||r.length===0||o>=yi*Math.min(
...r))return[];const i=(0,it.X5)(r,a=>a);return`The fault ${e.label} met little traffic (${(0,Kt.ls)(e).evidence}) while the probes sent ${(0,A.LS)(i,"request")}, so they may not use what it broke.`})}
const ki=({history:s})=>s.gauges.flatMap(({gauge:t,samples:e})=>{const n=e.filter($t.V2);return n.length===0||!n.every(({empty:o})=>o)?[]:`The query of ${t.name} never matched a series, and \`on_empty:\
 zero\` counted that as 0. Check its metric and labels: a misspelt one looks the same.`}),Si=({history:s})=>s.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,En.ux)(s,n)&&!(0,Pt.M8)(t,n,s));
return!e||(0,Pt.r$)(t,s)?[]:`Only a status other than 0 counts as a crash, but ${(0,Pt.KE)(t.name,e,s)}`});function Mi(s){return(0,vt.i)(s.experiment).filter(({subject:e,phase:n,bound:o})=>e.kind==="r\
equest"&&n==="during"&&o.times===void 0).flatMap(e=>{const{status:n,metric:o,source:r,observed:i,unit:a="number"}=(0,qe.PO)(e,s,"after");return n!=="missed"||o==="recovery_time"||i===void 0?[]:`After \
the faults, ${r} had ${(0,A.Fl)(i,a)}, which misses "${e.text}". That is judged only during them: add it again with \`after\` to fail on this.`})}const Ti=(s,t)=>[...t==="failed"?[]:(0,Pt.d_)("bystand\
er",s.history).map(({message:e})=>e),...Si(s),...t==="passed"?[...bi(s),...ki(s),...Mi(s),...(0,Gs.dE)(s.history)]:[],...Hs(s.history),...$i(s)],Oi={alive:Pt.yV,removed:ti,landed:Kt.Jw,covered:qr,recovered:Ns.
g,met:Ls.B};function xi({history:s,criteria:t,recovery:e}){const n=t.filter(({status:i})=>i!=="manual").length,o=new Intl.ListFormat("en-GB").format(s.faults.map(({label:i})=>i)),r=`${n===1?"The crite\
rion was":`All ${n} criteria were`} met with ${o} in place`;return e?.standings.length?e.time===void 0?`${r}, and the checks passed again afterwards.`:e.time===0?`${r}.`:`${r}, and the service recover\
ed in ${(0,A.a3)(e.time)}.${(0,Ns.f)(s,e)}`:`${r}. Recovery was not measured: that takes a request probe, or a check that also runs without the faults.`}function Ei(s,t){const{experiment:e,history:n}=t,
o=s.filter(({verdict:u})=>u!=="failed"),r={start:n.began,end:1/0},i=(0,it.VI)(e,n).flatMap(u=>{const h=(0,it.ng)(u,(0,Y.TL)(u.slices,r));return h?`${u.probe.name} saw ${h}.`:[]}),[a]=(0,Pt.d_)("servic\
e",n),c=a?.message??i[0]??s.find(({verdict:u})=>u==="failed")?.message,[d]=(0,Kt.Jw)(t);return!c||!d?o:[{...d,message:`${d.message} Meanwhile: ${c}`,hint:"No fault took effect, so the service is not b\
lamed. Look for another cause, such as a token that expired."},...o]}function ji(s,{history:t}){const[e]=(0,Pt.d_)("bystander",t);return!e||s.verdict!=="failed"||(0,Pt.d_)("service",t).length>0?s:{...s,
message:`${e.message.replace(/\.?$/,".")} ${s.message}`}}function Ws(s,t){const e=Nt(t),n=ve(s,e),o={experiment:s,history:e,recovery:n,criteria:(0,qe.BC)({experiment:s,history:e,recovery:n})},r=Object.
entries(Oi).map(([g,m])=>({name:g,shortfalls:m(o)})),i=e.faults.some(({window:g})=>g),a=r.flatMap(({shortfalls:g})=>g);let d=[...i?(0,Pt.yV)(o):[],...e.interruptions,...a];i&&!e.faults.some(Kt.LR)&&(d=
Ei(d,o));const{verdict:l,chief:u}=jn(d),h=u&&ji(u,o),f=n&&n.standings.length>0&&n.state!=="lagging";return{verdict:l,reason:h?.message??xi(o),error:An(h),obligations:i?r.map(({name:g,shortfalls:[m]})=>({
name:g,holds:!m,reason:m?.unseen?void 0:m?.message})):void 0,criteria:o.criteria,recovered:f&&!n.problems.some(({blind:g})=>g)?n.problems.length===0:void 0,recovery_time:Number.isFinite(n?.time)?n?.time:
void 0,recoveryTimes:n?.times??new Map,warnings:[...fn(e.interruptions,u),...Ti(o,l)]}}const fn=(s,t)=>s.filter(e=>e!==t&&e.verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var en=M(4216);const Ai=1.25,
Vs=5,Ii=.7;function Li({dependencies:s},{gauges:t,phases:e}){return t.filter(({gauge:n})=>s.some(({name:o})=>n.name===(0,en.lz)(o))).every(n=>{const o=r=>(0,$t.pQ)((0,$t.R1)(n,e,r).filter($t.V2));return o(
"after")>=Ii*o("baseline")})}function Ni(s,t){const e=Nt(t),n=ve(s,e),o=e.requests.every(({slices:r})=>{const i=(0,et.oR)((0,Y.TL)(r,(0,Y.ee)(e,"baseline"))),a=(0,et.oR)((0,Y.TL)(r,(0,Y.ee)(e,"after")));
if(i.count===0||a.count===0)return!1;const c=(0,et.YV)(a,.5)<=Ai*(0,et.YV)(i,.5)+Vs&&(0,et.YV)(a,.9)<=2*(0,et.YV)(i,.9)+5*Vs,d=i.errors>0?(0,we.rF)(i.errors,i.count)[1]:0;return c&&a.errors/a.count<=d});
return n?.state==="done"&&n.problems.length===0&&n.standings.length>0&&o&&Li(s,e)&&e.interruptions.length===0&&e.faults.every(({undo:r})=>r==="done")&&e.checks.every(({phase:r,status:i})=>r==="during"||
i==="passed")&&Object.values(e.verifications??{}).every(r=>X.Y7.every(i=>r[i]===0))}var Ri=M(39774);const hn='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | tr -dc 0-9).lock; owner=$(readlink "\
$lock")',Ci=(0,tt.sh)(`${hn}; echo "\${owner%:*}"`);function Pi(s){const t=`[ "\${owner%:*}" = ${s} ]`,e=`${hn}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${s}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,tt.sh)(e)],undo:[(0,tt.sh)(`${hn}; ! ${t} || rm -f "$lock"`)],gone:(0,tt.sh)(`${hn}; ! ${t}`)}}const Di=3e4;async function Fi(s,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,tt.sh)(`[ ! -e ${e} ]`),o={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},r=await s.hold(o,Di),i=(await s.exec(n)).status===0;if(await r(),
i)throw new R.Nj(`Rollback cannot be verified on ${s.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function Bi(s,t,e){try{return await s.host.hold(Pi(t),e)}catch(n){const o=(await s.
host.exec(Ci).catch(()=>{}))?.stdout.trim();throw!o||o===t?n:new R.Nj(`Another run holds ${s.label}: run ${o}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function Ui(s){const t=new Map;
for(const e of s.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:o,name:r}of Ze(e)){const i=`${n.context} ${o}`;t.set(i,{site:n,namespace:o,pods:[...t.get(i)?.pods??
[],`${o}/${r}`]})}}for(const{site:e,namespace:n,pods:o}of t.values())await(0,$s.Xd)(e,n,o)}const Hi=s=>s.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?Ze(e).map(o=>(0,I.
px)(n.context,o)):n.locks}));async function Gi(s,t,e,n){await e.lock(s,[...Hi(t),...n]),await Ui(t)}async function Ks(s,{rules:t,run:e,nextTag:n,lifetime:o},r){const i=un(s),a=[],c=i.filter(({kind:l})=>l===
"ssh");await Promise.all(c.map(l=>r.attempt(async()=>a.push(await Bi(l,e,o)))));const d=t.some(l=>l.rollback_verification)?new Set(i.map(({host:l})=>l)):[];return await Promise.all([...d].map(l=>r.attempt(
()=>Fi(l,n())))),()=>Promise.all(a.map(l=>l().catch(r.end)))}function Wi(s,t,e,n){for(const r of new Set(s.flatMap(i=>i.killSwitches)))(0,Ri.A)(r,e,n.signal,i=>n.end((0,R.QH)(i)));const o=Math.min(...s.
map(r=>r.ttl??1/0));o!==1/0&&(0,Wt.v7)(t+o-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,R.QH)(`The run reached the policy's ttl of ${(0,A.a3)(o)}.`))})}const Vi=1e3,Ki=1,zi=25,zs=1e3;function Ys({
cancel:s}){const t=s?.waitsFor?.();return{name:t?`${t}: ${Y.VP}`:Y.VP,failed:!0,timedOut:!0}}const Yi={begin:()=>{},finish(){},forget(){}};function Qs({rate:s,timeout:t},e,n,o){const{now:r}=n,i=1e3/s;
let a=[],c=r(),d=r(),l=0,u=!1,h;function f(){const w=d;if(d=r(),!(d-w<zs))for(const y of a)!y.open||w-y.start>Math.min(zs,t/2)||(y.open=!1,o.forget(y.place),y.cancel?.())}function g(w,y){if(f(),!w.open)
return;w.open=!1;const T=r()-w.start;o.finish(w.place,w.start,Math.min(T,t),T>=t?Ys(w):y)}function m(w){const y={start:w,place:o.begin(w,w-c),open:!0};a.push(y),y.cancel=e.send(T=>g(y,T)),c+=i,l++}function v(){
f();const w=r();c=u?w+i:Math.max(c,w-Vi);for(let y=w;c<=w&&y-w<Ki;y=r())m(y);h=n.after(c<=w?0:Math.max(1,Math.ceil(c-r())),v)}const S=n.repeat(zi,()=>{f();let w=0;for(const y of a){if(y.open){if(r()-y.
start<t)break;g(y,Ys(y)),y.cancel?.()}w++}a=a.slice(w)});return h=n.after(0,v),{sent:()=>l,hold:w=>{u=w},stop(){h(),S();for(const w of a.filter(({open:y})=>y))w.open=!1,w.cancel?.();e.close()}}}class Pn{experiment;suite;own;constructor(t,e,n){
this.experiment=t,this.suite=e,this.own=n}async first(){const{sites:t,setting:e,provision:n,progress:o}=this.own,r=await _e(this.experiment,t),i=await this.suite.authorizer.decide(this.experiment,r);if(e.
scope.signal.throwIfAborted(),o.decision=i,!(i.violations.length>0))return await n.prepare(),o.provision=n.listing,this.plan({declared:r,rules:i.rules},(0,vt.NY)(this.experiment))}async onceProvisioned(t){
return(0,vt.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>0?this.admit(t):t}async onceStarted(t){if(this.experiment.background.length===0)return t.planned;const e=await Vr(t.
planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){const n=await _e(this.experiment,this.own.sites);return this.plan({declared:n,rules:t,aims:e},
!1,!1)}async ofNeighbour(t){return this.plan({declared:await _e(this.experiment,this.own.sites),rules:t},!1)}async plumb(t,e){const n=new Map;return await xn(t,{...this.planning(e,!1),plumbed:n}),n}async plan(t,e,n=e||
this.experiment.background.length>0){const{experiment:o}=this,{sites:r,provision:i}=this.own,{journal:a}=this.suite,c=this.planning(t.rules,n),d=await js(await Wr(o,r,e),c),l=await this.admit({...t,planned:d});
if(l)return a&&await Gi(o.name,d,a,i.locks),await xn(d,c),l}async admit(t){const{sites:e,setting:n,provision:o,progress:r}=this.own,{declared:i,planned:a,aims:c=o.wiring.aims}=t,d=un(a).flatMap(f=>f.kind===
"ssh"?f.names:[]),l=async f=>this.suite.authorizer.decide(this.experiment,await Jr(i,a,c,f),d),u=await l(),h=u.protects&&u.violations.length===0?await l(e):u;return n.scope.signal.throwIfAborted(),Object.
assign(r,{decision:h,planned:a}),h.violations.length===0?{...t,rules:h.rules}:void 0}planning(t,e){const{run:n,nextTag:o,world:r}=this.suite,{setting:i,provision:a}=this.own;return{run:n,nextTag:o,early:e,
plumbed:this.own.plumbed,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.min_available_cores??0)),inWorkflow:r.workflow!==void 0,fail:i.scope.end,wireOf:c=>a.wiring.wires.get(c)??{commands:[],
undo:[]},startLoad:async(c,d)=>{const l=this.experiment.probes.find(u=>u.name===c);if(l?.kind!=="request")throw new Error(`no probe ${c}`);return Qs({rate:d,timeout:l.timeout},await l.open(i.surroundings),
i.clock,Yi)}}}}var Yt=M(30012),Js=M(84731),Qi=M(41902);const Dn=500,Ji=(s,t)=>s.busy<t.busy?NaN:Math.min(1,(s.busy-t.busy)/(s.elapsed-t.elapsed));function Xi(s){const t=s.length>5?4*Dn:Dn;let e;const n=()=>{
const r=performance.now();return(!e||r-e.at>t/2)&&(e={at:r,usage:Promise.all(s.map(i=>i.usage()))}),e.usage},o=(r,i)=>({kind:"gauge",name:r,unit:kt.KI[r],interval:t,lag:r==="host.cpu"?t:0,...r==="host\
.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{const c=await n(),d=a;return a=c,{values:c.map((l,u)=>i(l,d[u]??l))}}}});return[o("host.cpu",Ji),o("host.memory",r=>r.
memory),o("host.oom_kills",(r,i)=>r.oomKills-i.oomKills)]}function Zi(s){const t=async({site:e,namespace:n})=>(await e.find(n,e.selector)).filter(o=>o.ready).length;return{kind:"gauge",name:kt.FI,unit:"\
number",interval:Dn,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(s.map(t))}))}}var at=M(81740);const _i=6e5,Xs=6*36e5;function qi(s,t){const e=s.flatMap(({sitePlans:a})=>a),n=t.some(
a=>a.startsWith("host.")),o=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>!["relay","dependency","load"].includes(c))),r=[...new Set(o.map(({site:a})=>a))].filter(a=>a.kind!=="kubernete\
s"),i=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:Ze(a)).map(({namespace:l,selector:u})=>[`${c.context} ${l} ${u}`,{site:{...c,selector:u},namespace:l}])});return[
...r.length>0?Xi(r):[],...i.length>0?[Zi([...new Map(i).values()])]:[]]}const Zs=({ready_timeout:s,warmup:t,baseline:e,duration:n,recovery_timeout:o,checks:r,range:i})=>2*s+t+2*e+(2+(0,Yt.JS)(i)+r.length)*
(n+o)+Js._p+_i;function ta([s,...t]){const e=[s,...t],n=(o,r)=>o.filter((i,a)=>o.findIndex(c=>r(c)===r(i))===a);return{...s,probes:n(e.flatMap(({probes:o})=>o),({name:o})=>o),plumbing:[...new Set(e.flatMap(
({plumbing:o})=>o))],containers:{...s.containers,members:n(e.flatMap(({containers:o})=>o.members).reverse(),({id:o})=>o).reverse()},lifetime:e.reduce((o,{lifetime:r})=>o+r,0)}}function _s(s,t,e,n,o){const r=(0,Qi.
g)(e,s),i=s.stop_conditions.map(f=>({criterion:f,firesWhen:!0})),a=[...r.stopConditions,...i],d=[...(0,vt.i)(s),...s.recovered_when,...a.map(({criterion:f})=>f)].flatMap(({subject:f})=>f.kind==="gauge"?
f.gauge:[]),u=un(t).filter(f=>f.kind==="container").flatMap(({project:f})=>f).map(f=>({...f,bystander:!0})),h=s.scan?[]:[...n.wiring.wires.values()].flatMap(f=>f.gauges());return{experiment:s,probes:[
...s.probes,...r.probes,...h,...qi(t,d)],stopConditions:a,plumbing:[...new Set(t.flatMap(As))],containers:{members:[...u,...n.members],docker:(0,at.uv)(o)},notes:n.wiring.notes,findDependencies:n.wiring.
findDependencies,lifetime:Zs(s)}}const ea=[126,127],na=500;class pn{clock;surroundings;cut;runs=[];constructor(t,e,n){this.clock=t,this.surroundings=e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.
runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){let o=t;const r=({appliedAt:i,window:a})=>i!==void 0&&a?.end===1/0;do{const i=await this.run(e,"during",n);if(this.runs.push(i),o=o.filter(a=>!(0,Vt.
Ab)(i,a)),i.status!=="passed"||o.length===0)return}while(await this.clock.eventually(()=>o.some(r),{within:1/0,every:10,signal:n}))}async untilItPasses(t,e,n){let o;for(;!n.aborted;){const r=await this.
runFor(e,t,"after",n);if(n.aborted||(o&&this.runs.splice(this.runs.indexOf(o),1),this.runs.push(r),r.status==="passed"))return;o=r,await this.clock.pause(na,n)}}async audit(t,e){this.runs.push({...await this.
runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,o){const r=new ct.DK(o),i=this.clock.after(t,()=>r.close());try{return await this.run(e,n,r.signal)}finally{i(),r.close()}}async run({name:t,
run:e},n,o){const r=this.clock.now(),i=this.surroundings.launch(e,this.surroundings.forChecks),a=await(0,ct.Wh)(i.exited,o).catch(()=>{}),c=this.clock.now();let d=a===0?"passed":"failed";return a===void 0?
d=this.cut.aborted?"interrupted":"timed_out":ea.includes(a)&&(d="not_started"),await i.stop(a===void 0?300:0),{name:t,phase:n,start:r,end:c,status:d,exit_code:a,output:i.output()}}}var Fn=M(85683);const Bn=1024,
sa=1e4,qs=30,oa=200,ra=200;function to(s,{lifted:t,outcome:e,count:n}){const o=s.find(r=>r.lifted===t&&r.outcome===e);o?o.count+=n:s.push({lifted:t,outcome:e,count:n})}function ia(s,t){const e=[];for(const o of[
...s.late,...t.late])to(e,o);const n=Math.max(s.lastAnswer,t.lastAnswer);return{...(0,et.oR)([s,t]),start:s.start,end:t.end,pending:0,lastAnswer:n,outcomes:(0,Y.RK)([s,t]),late:e}}const aa=(s,t)=>s.errors>
0==t.errors>0&&s.max<4*t.max&&t.max<4*s.max;function ca(s,t,e){if(t.length<qs||t.includes(s))return s;if(e)return"other";if(!(0,oe.N6)(s))return s;const n=(0,oe.Z5)(s);return t.length<2*qs||t.includes(
n)?n:(0,oe.PZ)(s)}class eo{edges;mask;history;exemplified=new Map;width=Y.$9;compactAt=1.5*Bn;constructor({name:t,type:e,rate:n,timeout:o,anyStatus:r},i,a){this.edges=i,this.mask=a;const c={name:t,type:e,
rate:n,timeout:o,anyStatus:r};this.history={probe:c,slices:[],successes:[],failures:[],examples:[],lag:(0,et.Vl)()}}begin(t,e){(0,et.DN)(this.history.lag,e);let n=this.history.slices.at(-1);return(!n||
t>=n.start+Y.$9||this.isCut(n.start,t))&&(this.history.slices.length>=this.compactAt&&this.compact(t),n={...(0,et.Vl)(),start:t,end:t,pending:0,lastAnswer:0,outcomes:new Map,late:[]},this.history.slices.
push(n)),n.end=t,n.pending++,n}finish(t,e,n,{name:o,failed:r,detail:i,timedOut:a=o===Y.VP}){const c=r?this.history.failures:this.history.successes,d=a?o:ca(o,c,r);c.includes(d)||c.push(d);const l=e+n;
if(t.pending--,(0,et.DN)(t,n),t.outcomes.set(d,(t.outcomes.get(d)??0)+1),a?t.timeouts++:t.lastAnswer=Math.max(t.lastAnswer,l),r)t.errors++;else for(const u of this.edges.lifts)e<u&&u<l&&to(t.late,{lifted:u,
outcome:d,count:1});i&&this.keepExample(e,d,i)}forget(t){t.pending--}isCut(t,e){return this.edges.cuts.some(n=>t<n&&n<=e)}keepExample(t,e,n){const o=this.exemplified.get(e);if(o!==void 0&&!this.isCut(
o,t)||this.history.examples.length>=oa)return;this.exemplified.set(e,t);const r=(0,Fn.$Q)((0,Fn.TN)(this.mask(n())),ra);r&&this.history.examples.push({time:t,outcome:e,text:r})}compact(t){const{slices:e}=this.
history,n=e.findIndex(i=>i.pending>0||i.end+i.max>t-sa),o=n===-1?e.length:n;let r=this.mergeNeighbours(e.slice(0,o));for(;r.length>Bn&&this.width<t;)this.width*=2,r=this.mergeNeighbours(r);this.history.
slices=[...r,...e.slice(o)],this.compactAt=this.history.slices.length+Bn/2}mergeNeighbours(t){const e=[];for(const n of t){const o=e.at(-1),r=o&&aa(o,n)?this.width:this.width/16;o&&n.end-o.start<r&&!this.
isCut(o.start,n.start)?e[e.length-1]=ia(o,n):e.push(n)}return e}}const la=3e3;function da(s,{values:t,stale:e,empty:n}){const o=t.filter(a=>!Number.isNaN(a));if(o.length===0)return{time:s,error:"its v\
alue is not a number"};const r=a=>o.reduce((c,d)=>a(c,d)),i=o.reduce((a,c)=>a+c/o.length,0);return{time:s,min:r(Math.min),max:r(Math.max),avg:i,sum:r((a,c)=>a+c),stale:e,empty:n}}async function ua({gauge:s,
samples:t},e,n,o,r){for(;!r.aborted;){const i=n.now(),a=o(),c=t.length,d=n.after(la,()=>t[c]={time:i,error:"it does not answer"}),l=await e(a===void 0?void 0:i-a,r).then(u=>da(i,u),u=>({time:i,error:(0,R.
bD)(u)}));d(),r.aborted||(t[c]=l),await n.pause(i+s.interval-n.now(),r)}}async function fa({gauge:s,samples:t},e,n,o,r){const i=n.now(),a=await e(void 0,r).catch(()=>{});let c={time:i,total:a?.values[0]??
0},d,l=o().next;for(;!r.aborted;){await n.pause(c.time+s.interval-n.now(),AbortSignal.any([l,r]));const u=l.aborted,h=u?o().last:n.now();l=o().next;const f=await e(void 0,r).catch(R.bD);if(r.aborted)return;
const g=typeof f=="string"?c.total:f.values[0]??0;if(u&&!d&&h-c.time<s.interval/2){c={time:h,total:c.time<=o().warmAt?g:c.total};continue}const m=u&&d||c;m===d&&t.pop();const v=h-m.time,S=(g-m.total)*
1e3/v,w={min:S,max:S,avg:S,sum:S,length:v};t.push({time:m.time,...typeof f=="string"?{error:f}:w}),d=u?void 0:m,c={time:h,total:g}}}const no="";class ha{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={
cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;readUpTo=0;constructor(t,e){this.clock=t,this.fail=e,(0,ln.setMaxListeners)(
0,this.stopped.signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:o,name:r,unit:i,interval:a,lag:c,counter:d,rate:l}=n,
u={gauge:{kind:o,name:r,unit:i,interval:a,lag:c,counter:d,rate:l},samples:[]},h=await n.open(e);this.gauges.push(u);const{clock:f,stopped:g}=this,m=()=>({last:this.edges.cuts.at(-1)??0,next:this.nextEdge.
signal,warmAt:this.warmAt});this.starters.push(v=>{(l?fa(u,h,f,m,g.signal):ua(u,h,f,v,g.signal)).catch(this.fail)})}else{const o=new eo(n,this.edges,e.mask),r=(n.steps??[]).map(({name:c})=>new eo({...n,
name:c},this.edges,e.mask));r.length>0&&(o.history.steps=r.map(({history:c})=>c));const i=await n.open(e,this.trackerFor(r));i.verify&&this.verifiers.set(n.name,i.verify);const a=this.watched(i,n.name);
this.recorders.push(o),this.starters.push(()=>this.schedules.set(n.name,Qs(n,a,this.clock,o)))}}start(t){for(const e of this.starters.splice(0))e(t)}sendOnly(t){for(const[e,n]of this.schedules)n.hold(
t!==void 0&&e!==t)}async readBack(t,e=this.readUpTo){this.readUpTo=this.clock.now();const n={};for(const[o,r]of this.verifiers)n[o]=await r(e,t);return n}mark(){const t=this.clock.now();return this.edges.
cuts.push(t),this.nextEdge.abort(),this.nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){const t=this.mark();return this.edges.lifts.includes(t)||this.
edges.lifts.push(t),t}trackerFor(t){const{now:e}=this.clock;return{now:e,begin(n){const o=t[n],r=e(),i=o?.begin(r,0);return a=>{!o||!i||(a?o.finish(i,r,e()-r,a):o.forget(i))}}}}watched(t,e){return{send:o=>t.
send(r=>{const i=r.failed&&(0,R.Se)(r.name.split(" ").at(-1),`The probe ${e}`);if(!i)return o(r);this.short||this.fail(i),this.short=!0}),close:()=>t.close()}}stop(){this.stopped.abort();try{const t=[
...this.schedules.values()];this.schedules.clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}const pa=250;async function so({observer:s,clock:t,setting:e}){s.sendOnly(no),await t.pause(pa,e.scope.
signal)}async function oo({experiment:s,clock:t,setting:e},n){const o=new pn(t,e.surroundings,e.scope.signal),r=Math.max(s.duration,s.recovery_timeout);for(const i of(0,vt.Jr)(s,"after"))await o.audit(
i,r);return{...n,checks:[...n.checks,...o.runs]}}async function ma(s,t){const{experiment:e,observer:n,setting:o}=s;if((0,vt.Jr)(e,"after").length===0&&n.verifiers.size===0||ve(e,Nt(t))?.state!=="done"||
t.interruptions.length>0)return t;await so(s);const i=await n.readBack(o.scope.signal);return oo(s,{...t,verifications:i})}async function ro(s){await s.measureAfter();const t=await s.snapshot();return await so(
s),oo(s,t)}const ga=.5,ye=s=>new R.Nj(`${s} Nothing was injected.`,"The service must be healthy without faults before it can be judged with them.",{kind:"retryable",verdict:"inconclusive"});function io({
requests:s}){return s.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{const[o]=e.findLast(({count:i})=>i>0)?.outcomes.keys()??[],r=n.findLast(i=>i.outcome===o);return`${t.name}\
: ${o?(0,it.Lz)(o):"no answer"}${r?`, "${r.text}"`:""}`})}const wa=({requests:s})=>s.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.test(n)));function va({scan:s,background:t},e){
return wa(e)?s?"It answers, but not with a success. Check the URL. For a login or headers, `chaos-action template --type scan` writes a file to put them in.":"It answers, but not as the probe expects.\
 Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL's port against the service's log, and that its dependencies are running.":s?"Start it first, o\
r give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `background`, and check the probe's address."}function ao(s){const[t]=(0,Pt.d_)("service",s);return!t||
s.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,Y.ee)(s,"baseline")?.start??1/0)?new R.Nj(t.message,"Run it by hand to see why."):ye(t.message.replace(/\.?$/,"."))}function ya(s,t){const e=Nt(
t),n=e.checks.find(({status:r})=>r!=="passed");if(n)return ye(`Without any fault, the check "${n.name}" ${(0,Vt.cn)(n)}.`);for(const r of(0,it.VI)(s,e)){const{name:i}=r.probe,a=(0,Y.TL)(r.slices,(0,Y.
ee)(e,"baseline")),{count:c,errors:d}=(0,et.oR)(a);if(c===0)return ye(`The probe ${i} got no sample in the baseline: lengthen \`baseline\`.`);if(d/c>ga)return ye(`Most requests of ${i} fail without an\
y fault (${(0,it.ng)(r,a)}).`)}const o=(0,vt.i)(s).filter(({subject:r,bound:i})=>r.kind==="request"&&i.times===void 0).map(r=>(0,qe.PO)(r,{experiment:s,history:e},"baseline")).find(({status:r})=>r==="\
missed");return o&&ye(`The baseline already misses "${o.text}" (${(0,qe.kr)(o,e,"baseline")}).`)}const co=5e3,lo=.001,$a=3.09,ba=1e3,ka=3e3,uo=(s,t)=>s.filter(({pending:e,end:n,max:o})=>e>0||n+o>t-co);
function Sa({criterion:s,firesWhen:t},e,n,o){const{now:r,rate:i,silence:a}=o,c=S=>(0,kt.v9)(S,s.operator,n)===t,d=uo(o.slices,r),l=`in the last ${(0,A.a3)(co)}`,u=(0,it.X5)(d,({count:S})=>S);if((0,kt.
my)(e)){const S=d.filter(({pending:ut,end:z})=>ut>0&&c(r-z)),w=ut=>(0,it.X5)(S,({pending:z,end:yt})=>z*(r-yt)**ut),y=u+w(0),T=(0,it.X5)(d,ut=>(0,et.Nk)(ut,c))+w(0),k=`${T} of ${(0,A.LS)(y,"request")} ${l}\
 took over ${(0,A.a3)(n)}`;if(e!=="latency_avg")return(0,we.Cv)(T,y,1-((0,kt.Xf)(e)??1))<lo?k:void 0;const P=(0,it.X5)(d,ut=>ut.sum)+w(1),st=(0,it.X5)(d,ut=>ut.squares)+w(2);return y>2&&c(P/y-$a*(0,we.
gU)(P,st,y))?k:void 0}const h=d.find(({pending:S})=>S>0)?.start??r,f=Math.max(h,...d.map(S=>S.lastAnswer)),g=r-f>=a?(0,it.X5)(d,({pending:S})=>S):0,m=(0,it.X5)(d,S=>e==="timeouts"?S.timeouts:S.errors)+
g,v=`${m} of ${(0,A.LS)(u+g,"request")} ${l} ${g?"failed or hung":"failed"}`;return e==="errors"||e==="timeouts"?c(m)?v:void 0:e==="throughput"&&n>i?`the probe sends only ${i} requests a second`:(0,we.
Cv)(m,u+g,(0,zt.Of)(e,n,i))<lo?v:void 0}function Ma(s,t,e,n){const{criterion:o,noiseFloor:r=t.noise_floor}=s,{name:i,rate:a}=n.probe,[c]=(0,kt.D7)([o],i),d=(0,Y.ee)(e,"baseline");if(!c||!d)return;const{
metric:l}=c.subject,u=(0,zt.Ik)(o,()=>(0,tn.R)(l,(0,et.oR)((0,Y.TL)(n.slices,d)),a),r);if(u===void 0)return{lost:`${i} has no baseline`};const h=[...(0,Y.TL)(n.slices,d),...(0,Y.TL)(n.slices,{start:Math.
max(d.end,e.began),end:1/0})],f=(0,it.X5)(t.faults,({demand:w})=>w.latency??0),g=Math.max(0,...h.map(({timeouts:w,max:y})=>w===0?y:0)),m=Math.max(ba,4*f,2*g),v=Sa(s,l,u,{slices:h,now:e.now,rate:a,silence:m});
if(!v)return;const S=(0,it.xL)(n,uo(h,e.now));return{seen:`on ${i}, ${v}${S&&` (${S})`}`}}function Ta({criterion:s,firesWhen:t},e,n,o){const{gauge:r,statistic:i}=e,a=n.gauges.find(({gauge:P})=>P.name===
r);if(!a)return{lost:`nothing measures ${r}`};const{gauge:c,samples:d}=a,l=d.at(-1),u=d.findLast($t.V2);if(n.now-(u?.time??0)>Math.max(3*c.interval,ka)||o&&(!u||l!==u))return{lost:l?.error??"it does n\
ot answer"};const{operator:f,bound:g}=s,m=f.startsWith("<")?">":"<",v={operator:f==="=="||!t?f:m,bound:g},S=P=>(0,$t.rR)(P.filter($t.V2),v,i,c.counter),w=(0,zt.Ik)(s,()=>S((0,$t.R1)(a,n.phases,"baseli\
ne")),0);if(w===void 0)return{lost:`${r} has no baseline`};const y=u?[u]:[],T=S(c.counter?d:y);if(f==="=="&&t&&!c.counter&&u&&[u.min,u.max].includes(w))return{seen:`${r} is ${(0,A.Fl)(w,c.unit)}`};if(!(T===
void 0||(0,kt.v9)(T,f,w)!==t))return{seen:`${r} is ${(0,A.Fl)(T,c.unit)}`}}function fo(s,t,e,n=!1){if(!((0,Y.ee)(e,"baseline")&&((0,Y.ee)(e,"during")?.end??1/0)===1/0)||s.length===0)return;const r=Nt(
e),i=r.faults.some(({beganAt:a})=>a!==void 0);for(const a of s){const{text:c,subject:d,bound:l}=a.criterion;if(l.times!==void 0&&!i)continue;const u=d.kind==="gauge"?Ta(a,d,r,n):r.requests.map(g=>Ma(a,
t,r,g)).find(Boolean);if(!u)continue;const h=`${a.firesWhen?"stop condition":"SLO guardrail"} "${c}"`;if("lost"in u){const g=`The ${h} has no data (${u.lost}), so the run was stopped.`;return new R.Nj(
g,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"inconclusive"})}if(!i)return ye(`The baseline already trips the ${h}: ${u.seen}.`);const f=`The ${h} ${a.firesWhen?"fired":"\
was breached"}: ${u.seen}.`;return new R.Nj(f,"The faults were removed at once. The service does not hold under them.",{verdict:"failed"})}}const Oa=["error_rate","latency_p50","latency_p95","latency_\
p99"],ho=240,xa=250;function Ea(s,t){const e=(0,Y.TL)(s.slices,t),{count:n,errors:o,timeouts:r,sum:i,max:a}=(0,et.oR)(e);if(n===0)return;const{rate:c}=(0,it._5)(s,t),d=(0,it.SH)(e),l=Oa.flatMap(h=>{const f=(0,tn.
j)(h,d,c);return f?[{metric:h,...f}]:[]}),[u]=(0,it.xM)(s,e);return{samples:n,errors:o,timeouts:r,...Object.fromEntries(l.map(({metric:h,value:f})=>[h,f])),throughput:c*(n-o)/n,latency_avg:i/n,latency_max:a,
intervals:Object.fromEntries(l.map(({metric:h,interval:f})=>[h,f])),top_error:u&&(0,it.Lz)(u[0]),outcomes:Object.fromEntries((0,Y.RK)(e))}}function ja({probe:s,slices:t},{now:e,phases:n,faults:o}){const r=(0,Y.
ee)({phases:n},"ready")?.end??n[0]?.start??0,i=Math.max(xa,(e-(n[0]?.start??0))/ho,Rn(s.rate)/3)-Y.$9/2,a=[...n.map(({start:d})=>d),...o.flatMap(({beganAt:d})=>d??[])],c=[];for(const d of t.filter(({start:l,
count:u})=>l>=r&&u>0)){const l=c.at(-1);l&&d.start<l.time+i&&!a.some(h=>l.time<h&&h<=d.start)?l.slices.push(d):c.push({time:d.start,slices:[d]})}return c.map(({time:d,slices:l})=>{const u=(0,et.oR)(l);
return{time:d,error_rate:u.errors/u.count,latency_p50:(0,et.YV)(u,.5),latency_p95:(0,et.YV)(u,.95)}})}function Aa({failures:s,examples:t},e){const n=(0,Y.ee)(e,"baseline"),o=t.filter(({time:r})=>r>=(n?.
start??0));return s.flatMap(r=>{const i=o.filter(c=>c.outcome===r),a=i.find(({time:c})=>c>=e.began)??i.at(-1);return a?{outcome:r,text:a.text}:[]})}function mn(s,t){const e=Nt(s);return e.requests.map(
n=>{const{name:o,type:r}=n.probe,i=t.get(o),a=(c,d=n)=>{const l=(0,Y.ee)(e,c);return l&&Ea(d,l)};return{name:o,type:r,recovery_time:Number.isFinite(i)?i:void 0,lag_p99:(0,et.YV)(n.lag,.99),...(0,zt.bq)(
c=>a(c)),steps:n.steps?.map(c=>({name:c.probe.name,...(0,zt.bq)(d=>a(d,c))})),verify:(0,Gs.hR)(o,e),recovery:a("recovery"),failures:n.failures,examples:Aa(n,e),timeline:ja(n,e)}})}function Ia(s){const t=Nt(
s).requests.map(({slices:e})=>(0,et.oR)(e.filter(({end:n,max:o})=>n+o>s.now-1e3))).filter(({count:e})=>e>0);return t.length===0?{}:{latency:Math.max(...t.map(e=>(0,et.YV)(e,.95))),errorRate:Math.max(...t.
map(({errors:e,count:n})=>e/n))}}function La(s,t){const e=It.CH.flatMap(i=>{const a=(0,$t.R1)(s,t,i).filter($t.V2),c={samples:a.length,...(0,$t.nx)(a),avg:(0,$t.pQ)(a)};return a.length>0?[[i,c]]:[]}),
n=s.samples.filter($t.V2).filter(({time:i})=>i>=(t[0]?.start??0)),o=Math.ceil(n.length/ho),r=n.flatMap(({time:i},a)=>a%o?[]:{time:i,...(0,$t.nx)(n.slice(a,a+o))});return{name:s.gauge.name,unit:s.gauge.
unit,...Object.fromEntries(e),timeline:r}}var $e=M(21579);const Na=2e3,po=(s,t)=>({name:s,kind:"command",id:String(t),exits:[],restarts:[],output:""}),mo=(s,t)=>s.some(({exits:e})=>e.some(({time:n})=>n>=
t));function Ra(s,{launch:t},e){const n=s.map(({name:r,run:i})=>{const a=t(i),c=po(r,a.pid);return a.exited.then(d=>c.exits.push({time:e.now(),code:d,...(0,$e.aN)(a.recent())})),{script:a,process:c}}),
o=n.map(({process:r})=>r);return{processes:o,hasEnded:r=>mo(o,r),collect:()=>Promise.resolve(n.map(({script:r,process:i})=>structuredClone({...i,output:r.log()}))),stop:()=>Promise.all(n.map(({script:r})=>r.
stop(Na)))}}const Ca='{{.Actor.ID}} {{.Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}',Pa=1e4,Da=3,Fa=3e3,gn=s=>(s/1e3).toFixed(3);function Ba(s,{launch:t,keepSecretsOf:e},n){if(s.members.
length===0)return{processes:[],hasEnded:()=>!1,collect:()=>Promise.resolve([]),stop:()=>Promise.resolve()};for(const f of s.members)e(f);const o=new Map(s.members.map(f=>[f.id,f])),r=(...f)=>t((0,tt.aL)(
s.docker(...f).argv)),i=Date.now(),a=[...[...o.keys()].map(f=>`container=${f}`),"event=die","event=start"],c=r("events",`--since=${gn(i)}`,`--format=${Ca}`,...a.map(f=>`--filter=${f}`));async function d(f,g,...m){
const v=r("logs",...m,f),S=await n.atMost(g,v.exited);return await v.stop(0),S===0?v.log():""}const l=f=>[...c.log().matchAll(new RegExp(`^${f} (die|start) (\\d+) ?(\\d*)`,"gm"))].map(([,g,m,v])=>({action:g,
epoch:Number(m)/1e6,code:Number(v)})),u=f=>f+n.now()-Date.now();async function h({id:f,name:g,bystander:m},v){const S=l(f),w=S.filter(({action:k})=>k==="die").map(async({epoch:k,code:P},st)=>{const ut=[
`--since=${gn(k-Fa)}`,`--until=${gn(k)}`],z=st<Da?await d(f,v,...ut):"";return{time:u(k),code:P,...(0,$e.aN)(z)}}),y=S.filter(({action:k})=>k==="start").map(({epoch:k})=>u(k)),T=d(f,v,`--since=${gn(i)}`,
`--tail=${Pa}`);return{name:g,bystander:m,kind:"container",id:f,exits:await Promise.all(w),restarts:y,output:await T}}return{processes:[],hasEnded:f=>[...o.keys()].flatMap(l).some(({action:g,epoch:m})=>g===
"die"&&u(m)>=f),collect:f=>Promise.all([...o.values()].map(g=>h(g,f))),stop:()=>c.stop(0)}}var go=M(32751);class Ua{setting;stuck=[];plumbed=new Map;constructor(t){this.setting=t}get notes(){return[...this.
plumbed.values()].flatMap(({note:t})=>t??[])}async apply(t,e){const{scope:n}=this.setting;try{const o=await t.apply(e,n.signal);this.plumbed.set(t,o),o.note&&this.setting.warn(o.note)}catch(o){o instanceof
go.Q&&this.stuck.push(t),n.end(o)}}async undoAll(){const t=async([e,n])=>{try{await n.undo()}catch(o){this.stuck.push(e),this.setting.scope.end(o)}};await Promise.all([...this.plumbed].reverse().map(t))}}
const Ha=100,Ga=5,wo={usual:5e3,hurried:500};class vo{plan;setting;clock;observer;experiment;trial;origin;phases=[];checks;plumbing;followed=[];due;stopTicking;constructor(t,e){this.plan=t,this.setting=
e;const{clock:n,scope:o,surroundings:r}=e,i=a=>()=>{try{a()}catch(c){o.end(c)}};this.origin=n.now(),this.clock=new Wt.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,i(c))}),this.observer=new ha(
this.clock,o.end),this.checks=new pn(this.clock,r,o.signal),this.plumbing=new Ua(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),...this.plan.containers.
members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(t))}follow(t){this.followed.push(t)}async measure(t){await this.observer.
open(t,this.setting.surroundings),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,clock:o}=this,{scope:r,surroundings:i}=this.setting;await(0,ct.Wh)(n.open(t.probes,i),r.signal),
await Promise.all(t.plumbing.map(h=>this.plumbing.apply(h,t.lifetime))),r.signal.throwIfAborted(),this.origin=this.setting.clock.now();const a=Ba(t.containers,i,o),c=Ra(e.background,i,o);this.followed.
push(c,a),t.onLaunch?.(c.processes.map(({id:h})=>Number(h)));const d=this.enter("ready");this.startProbes();let l=0;this.stopTicking=o.repeat(Ha,()=>this.tick(++l%Ga===0)),await this.untilReady().catch(
async h=>{throw await t.findDependencies?.(0),h}),await t.findDependencies?.(e.background.length>0?e.ready_timeout:0),d.end=n.mark();const u=this.enter("warmup",e.warmup);await this.wait(e.warmup),u.end=
n.markWarm()}handOver({experiment:t,stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"baseline"}]:[],this.checks=
new pn(this.clock,this.setting.surroundings,this.setting.scope.signal),this.observer.sendOnly(void 0),this.setting.emit({type:"step",text:"the service is still running, and the last after phase is the\
 baseline"})}async measureBaseline(){const{experiment:t,observer:e}=this,n=(0,Y.ee)({phases:this.phases},"baseline"),o=n?0:Fs(t,this.history()),r=n??this.enter("baseline",o||void 0),i=(0,vt.Jr)(t,"bas\
eline"),a=Promise.all(i.map(u=>this.checks.inBaseline(u,t.duration)));await Promise.all([a,this.clock.pause(o,this.setting.scope.signal)]),n||(r.end=e.mark()),await this.until(()=>(0,Y.Is)(e,r.end)&&e.
gauges.every(({samples:u})=>u.length>0));const c=this.history(),d=ao(c)??fo(this.plan.stopConditions,t,c,!0);if(d)throw d;for(const{gauge:u,samples:h}of e.gauges)h.some($t.V2)||!t.probes.some(({name:f})=>f===
u.name)||this.setting.warn(`The probe ${u.name} has no data so far: ${h.at(-1)?.error}.`);const l=ya(t,c);if(l)throw l}async measureAfter(){const{experiment:t,observer:e}=this;this.trial&&(this.trial.
phases=[]);const n=this.enter("after",t.baseline);await this.wait(t.baseline),n.end=e.mark(),await this.until(()=>(0,Y.Is)(e,n.end))}history(){const{trial:t,observer:e}=this;return{now:this.clock.now(),
began:t?.began??0,phases:[...this.phases,...t?.phases??[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.runs,...t?.checks??[]],processes:this.followed.flatMap(({processes:n})=>n),
interruptions:(t??this.setting).scope.errors.map(n=>n.interruption)}}async snapshot(){const t=structuredClone(this.history());for(const o of t.phases)o.end=Math.min(o.end,t.now);const e=this.setting.scope.
signal.aborted?wo.hurried:wo.usual,n=this.followed.map(o=>o.collect(e));return{...t,processes:(await Promise.all(n)).flat()}}enter(t,e){const n=this.open(t);return this.announce(t,e),n}open(t){const e={
name:t,start:this.observer.mark(),end:1/0};return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:this.clock.now()+e,this.setting.emit({type:"phase",phase:t,length:e})}async close(){
const{scope:t}=this.setting;this.stopTicking?.(),this.observer.stop();const e=this.followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.plumbing.undoAll(),...e]),this.plumbing.stuck}startProbes(){
this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="after")?.start)}tick(t){const e=this.history(),{scope:n}=this.trial??this.setting;if(!n.signal.aborted){const i=ao(e)??fo(this.plan.
stopConditions,this.experiment,e);i&&n.end(i)}const o=e.phases.findLast(({end:i})=>i>e.now)?.name,r=this.due===void 0?void 0:Math.max(0,this.due-e.now);t&&o&&this.setting.emit({type:"progress",phase:o,
left:r,...Ia(e)})}async wait(t){const{signal:e}=this.setting.scope;await this.clock.pause(t,e),e.throwIfAborted()}async until(t,e=1/0){const{signal:n}=this.setting.scope,o=await this.clock.eventually(
t,{within:e,every:10,signal:n});return n.throwIfAborted(),o}async untilReady(){const{ready_timeout:t}=this.experiment;if(await this.until(()=>io(this.history()).length===0,t))return;const e=[...this.plan.
notes??[],...this.plumbing.notes];throw new R.Nj(`The service was not ready within ${(0,A.a3)(t)} (${io(this.history()).join("; ")}). ${e[0]??"Nothing was injected."}`,e.length>0?"The reset may have e\
nded the service. Let the run start it, with `background` or `compose`, and none is needed.":va(this.experiment,this.history()),{verdict:"inconclusive"})}}const Wa=10,Va=3600,yo=200,Ka=150,za=s=>Math.
max(yo,Math.min(s/Wa,1e3),s/Va);class Ya{planned;stage;trial;history;abrupt;steps;finished=Promise.resolve();constructor(t,e,n,o){this.planned=t,this.stage=n,this.trial=o;const r=t.sitePlans.map(({plan:l})=>l),
i=r.flatMap(l=>l.victims??[]),a=n.processes.filter(({id:l})=>i.includes(l)).map(({name:l})=>l);this.abrupt=r.some(l=>l.abrupt),this.steps=t.sitePlans.flatMap(({site:l,operations:u})=>u.map(({operation:h})=>({
operation:h,site:{label:l.label,readings:[]}})));const c=this.steps.map(({site:l})=>l),d=t.fault.name===void 0?e:`"${e}"`;this.history={name:e,label:d,...r[0]?.traits,sites:c,undo:"done",ends:[...a,...t.
fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,o=n.mark();e.beganAt=o,e.undo="unknown";const r=this.steps.map(({operation:c})=>this.apply(c)),i=Promise.all(r).then(c=>{
if(!c.some(Boolean))return;const d={start:this.abrupt?o:n.mark(),end:1/0};e.appliedAt=this.abrupt?this.stage.clock.now():d.start,e.window=d,(0,ct.eG)(t,()=>{d.end=n.markLifting()})}),a=this.steps.map(
async({site:c},d)=>this.hold(await r[d],c,t));this.finished=Promise.all([i,...a]).then(()=>{e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await i}async undone(){await this.finished}async apply(t){
try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+Js._p,this.trial.signal)}catch(e){e instanceof go.Q&&(this.history.undo="failed"),this.trial.end(e);return}}async hold(t,e,n){
if(t){await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(o){this.history.undo="failed",this.trial.end(o)}}}async read(t,{readings:e},n){const{clock:o}=this.stage;let r=!1;const i=async()=>{
if(this.history.once&&e.some(({state:l})=>l==="on"))return;const c=o.now(),d=await t.evidence?.().catch(l=>({state:"unknown",text:(0,R.bD)(l)}));d&&!r&&e.push({time:c,...d})};for(await o.pause(yo,n);!n.
aborted;)await(0,ct.Wh)(i(),n).catch(c=>{n.aborted||this.trial.end(c)}),await o.pause(za(this.planned.fault.duration),n);const a=i();await(0,ct.Wh)(a,this.trial.signal).catch(()=>o.atMost(Ka,a)),r=!0}}
const $o=100,Qa=2e3;function Ja({fault:{name:s,type:t}},e,n){return s!==void 0?s:n.filter(({fault:o})=>o.type===t).length>1?`${t} (fault ${e+1})`:t}async function Un(s,t){const{faults:e}=t,{clock:n,setting:o}=s,
r=new ct.DK(o.scope.signal),i=e.map((l,u)=>new Ya(l,Ja(l,u,e),s,r)),a=new pn(n,o.surroundings,r.signal),c={scope:r,began:n.now(),phases:[],faults:i.map(({history:l})=>l),checks:a.runs};return s.trial=
c,s.observer.sendOnly(t.only),await r.attempt(()=>Za(s,c,i,a,t)),s.observer.sendOnly(void 0),r.errors.every(({verdict:l})=>l==="failed"||l==="inconclusive")&&c.faults.some(({window:l})=>l)&&(await o.scope.
attempt(()=>_a(s,c,a,t)),await Xa(s,c,t)),r.close(),s.snapshot()}async function Xa(s,t,{brief:e}){const{clock:n,observer:o,setting:r}=s,i=(0,Y.ee)(t,"during")?.end??0,a=e&&!s.hasEnded?Math.max(0,...o.
requests.map(({probe:d})=>d.timeout)):0,c={within:Qa+a,signal:r.scope.signal};await n.eventually(()=>(0,Y.Is)(o,i),c)}async function Za(s,t,e,n,{duration:o,isDecided:r,endsAtCrash:i}){const{clock:a,observer:c,
experiment:d}=s,{scope:l}=t;if(t.faults.some(({takesPods:S})=>S)&&Cs(s.history())===0)throw ye("No pod of the target is Ready.");const u=Math.min(...e.map(({planned:S})=>S.fault.start_after));u>0&&await a.
pause(u,l.signal),l.signal.throwIfAborted();const h=new ct.DK(l.signal),f=e.map(S=>({injector:S,on:new ct.DK(h.signal),...S.planned.fault})),g=f.filter(({start_after:S})=>S===u);let m,v=Promise.resolve();
(0,ct.eG)(h.signal,()=>{m&&(m.end=c.markLifting())});try{g.some(({injector:k})=>k.abrupt)&&(m=s.open("during")),await(0,ct.Wh)(Promise.all(g.map(({injector:k,on:P})=>k.inject(P.signal))),l.signal),m??=
s.open("during"),s.announce("during",o-u);const S=(k,P)=>(0,ct.eG)(h.signal,a.after(k-u,P));for(const{injector:k,on:P,start_after:st,duration:ut}of f)st>u&&S(st,()=>{k.inject(P.signal).catch(l.end)}),
st+ut<o&&S(st+ut,()=>P.close());const w=(0,vt.Jr)(d,"during");v=Promise.all(w.map(k=>n.underEach(t.faults,k,h.signal).catch(l.end))),w.length>0&&d.probes.length===0&&v.then(()=>h.close());const y={within:o-
u,every:$o,signal:h.signal},T=()=>i===!0&&s.hasEnded;r?await a.eventually(()=>T()||r(s.history()),y):await a.pause(y.within,h.signal),m.whole=!l.signal.aborted}finally{h.close(),await Promise.all([v,...e.
map(S=>S.undone())])}}async function _a(s,t,e,{duration:n,brief:o,endsAtCrash:r}){const{experiment:i,clock:a,setting:c}=s,d=!o&&!t.scope.signal.aborted,l=s.enter("recovery"),u=new ct.DK(c.scope.signal),
h=(0,Vt.Fv)(i).map(m=>e.untilItPasses(m,n,u.signal).catch(c.scope.end));function f({state:m,after:v}){const S=(0,Y.ee)(t,"after")!==void 0,w=m==="watching"||m==="done",y=w&&d&&v.end>v.start;l.end=w?v.
start:1/0,t.phases=[...t.phases.filter(({name:T})=>T!=="after"),...y?[{name:"after",...v}]:[]],y&&!S&&s.announce("after",Math.max(0,v.end-a.now())),S&&!y&&s.announce("recovery")}function g(){const m=ve(
i,Nt(s.history()));return!m||r&&s.hasEnded?!0:(f(m),m.state!=="lagging"&&(m.state!=="watching"||!d))}try{await a.eventually(g,{within:1/0,every:$o,signal:u.signal})}finally{u.close(),await Promise.all(
h)}}async function qa(s,t,e,n,{kept:o,search:r,keeps:i}={}){const{scope:a}=n,c=o?.stage??new vo(s,n);let d=t,l,u=!1,h=[];try{await a.attempt(async()=>{o?c.handOver(s,o.after):await c.start(),d=await(0,ct.
Wh)(e(),a.signal),await c.measureBaseline(),await r?.(c)}),l=r!==void 0&&c.trial!==void 0?await c.snapshot():await Un(c,{faults:d,duration:s.experiment.duration}),r||await a.attempt(async()=>{l=await ma(
c,l)}),u=!a.signal.aborted&&i?.(c,l)===!0}finally{u||(h=await c.close())}const f=d.map(m=>As(m).some(v=>h.includes(v))),g=l.faults.map((m,v)=>f[v]?{...m,undo:"failed"}:m);return{...l,faults:g}}function tc(s,t){
const e=t.filter(n=>!s.interruptions.some(({message:o})=>o===n.message));return{...s,interruptions:[...s.interruptions,...e.map(n=>n.interruption)]}}function bo(s,t,e){const{name:n,kind:o,exits:r,restarts:i,
output:a}=s,c=(0,Pt.r$)(s,t),d=c??r.at(-1);return{name:n,kind:o,exit_code:d?.code,ended_at:d?.time,exits:r.map(({time:l})=>l),restarts:i.length,crashed:c!==void 0,error:c?.error,output:c?.excerpt||(0,$e.
lS)(a),log:e}}function Hn(s,t){const e=(0,zt.bq)(n=>{const o=(0,Vt.ky)(t,s,n).at(-1);return o&&{status:o.status,exit_code:o.exit_code,duration:o.end-o.start,output:o.output}});return{name:s,...e}}function ko(s,{
recoveryTimes:t,...e},n){const o=e.criteria.flatMap(({check:r})=>r??[]);return{...e,faults:s.faults.map(r=>({...(0,Kt.ls)(r),removed:r.undo==="done",...r.window&&{start:r.beganAt,end:r.removedAt}})),phases:s.
phases.map(({name:r,start:i,end:a})=>({name:r,start:i,end:a})),probes:mn(s,t),metrics:s.gauges.map(r=>La(r,s.phases)),checks:o.map(r=>Hn(r,s)),processes:s.processes.map((r,i)=>bo(r,s,n[i]))}}function ec({
mode:s},{scan:t},e,n){const[o,...r]=e?.violations??[],i=(0,It.QZ)([o?"blocked":"planned",...n.map(h=>h.verdict)]),a=n.map(h=>h.interruption),c=a.find(h=>h.verdict===i),l=s==="authorize"?"The policy al\
lows it.":`${t?"The policy allows a scan, and will judge each trial once its dependency is found.":"The policy allows it and its targets are ready."} Nothing was run.`,u=o&&o.message+(r.length>0?` (an\
d ${r.length} more)`:"");return{verdict:i,reason:c?.message??u??l,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:fn(a,c)}}function nc(s){const t=[...s.range?.required?[{text:s.range.required.
text,status:"inconclusive"}]:[],...s.success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),...(0,vt.MP)(s).map(({name:e})=>({text:(0,vt.Zm)(e),verify:e,status:"inconc\
lusive"})),...(0,vt.Ji)(s).map(({name:e})=>({text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],processes:[],criteria:t}}function Gn(s,{request:t,authorizer:e},{decision:n,
planned:o,provision:r,measured:i,warnings:a},c){const{name:d,file:l,line:u,description:h,target:f}=s,{source:g,digest:m}=(0,pt.cu)(e.policy),v=(o??s.faults.map(w=>({fault:w,sitePlans:[]}))).map(Kr),S=i??
{...ec(t,s,n,c),...nc(s)};return{name:d,file:l,line:u,description:h,environment:n?.environment??t.environment??f.environment??"unknown",...S,policy:n?.policy??{source:g,digest:m,decision:"undecided",environments:[],
approvals:[],pending:[]},violations:n?.violations??[],provision:r,faults:v.map((w,y)=>({...w,...i?.faults[y]})),warnings:[...a,...S.warnings]}}const So=(s,t,e)=>({...s,verdict:t,reason:`Not run, becau\
se ${e}.`,skipped:!0,faults:[],criteria:[]}),Wn=(s,t)=>t.toSorted((e,n)=>(0,Yt._S)(s,e.value)-(0,Yt._S)(s,n.value));function sc(s,t){const e=Math.sqrt(s*t),n=Number(e.toPrecision(2));return Math.abs(n-
e)<Math.abs(s-t)/8?n:Number(e.toPrecision(3))}function Mo(s,t){if(t.length>=(0,Yt.OC)(s))return;const e=Wn(s,t),n=e.findIndex(({outcome:a})=>a==="breaks"),o=(0,Yt.Id)(s).find(a=>!t.some(c=>c.value===a));
return n<0&&o!==void 0?o:[e.findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,d]=[e[a-1]?.value,e[a]?.value];return c===void 0||d===void 0?[]:(0,Yt._S)(s,d)/(0,Yt._S)(s,c)>Yt.Nd+1e-9?sc(c,d):
[]})[0]}function To(s,t){const e=Wn(s,t),n=e.findIndex(({outcome:i})=>i!=="holds"),o=(n<0?e:e.slice(0,n)).at(-1)?.value,r=e.find(({outcome:i})=>i==="breaks")?.value;return{parameter:s.parameter,unit:s.
unit,holds:o,breaks:r,steps:e}}function Oo(s,t){const e=(0,Yt._S)(s,s.required?.value??s.from),n=Wn(s,t).filter(({value:o})=>(0,Yt._S)(s,o)<=e);return n.find(({outcome:o})=>o==="breaks")??n.find(({outcome:o})=>o!==
"holds")??n.at(-1)}function oc(s,t){const e=Oo(s,t);return e?.outcome==="breaks"?"missed":e?.outcome==="holds"&&e.value===(s.required?.value??s.from)?"met":"inconclusive"}function xo({parameter:s,unit:t="\
number",holds:e,breaks:n,steps:o}){const r=c=>(0,A.Fl)(c,t),i=o.find(({outcome:c})=>c==="inconclusive");if(e===void 0)return n!==void 0&&!i?`It breaks already at ${s} ${r(n)}.`:`It was not seen to hol\
d at any ${s}${n===void 0?"":`, and breaks at ${r(n)}`}.`;const a=`It holds to ${s} ${r(e)}`;return n!==void 0?`${a}, and breaks at ${r(n)}.`:i?`${a}, and from ${r(i.value)} on it could not be told.`:
`${a}, the harshest that was tried.`}const rc={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},ic=.45,Eo=s=>s.subject!==void 0&&s.phase==="after"&&!("metric"in s.subject&&s.subject.metric===
"recovery_time");function ac(s,{recovery_time:t}){const e=mn(s,new Map).flatMap(o=>o.during??[]),n=o=>e.length>0?Math.max(...e.map(r=>r[o]??0)):void 0;return{error_rate:n("error_rate"),latency_p95:n("\
latency_p95"),recovery_time:t}}function cc(s,t){const e=t.faults.flatMap(({window:r})=>r??[]),n=t.requests.some(({slices:r})=>e.some(i=>{const a=(0,Y.TL)(r,i);return(0,it.X5)(a,c=>(0,it.om)(c,i))>ic*(0,it.
X5)(a,({count:c})=>c)}));if(s.verdict!=="passed"||!n)return s;const o="Many requests were still waiting when the step ended.";return{...s,verdict:"inconclusive",reason:o,error:{message:o,hint:"Lengthe\
n `duration`.",kind:"user_fixable"}}}function lc(s,t,e){const{required:n,unit:o,from:r,to:i}=s;if(!n)return[];const a=i>r?">=":"<=";return[{text:n.text,status:t,unit:o,operator:a,limit:n.value,observed:e.
holds}]}class dc{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){this.experiment=t,this.range=e}async on(t,e,n){const{experiment:o,range:r,steps:i}=this,{scope:a,emit:c}=t.
setting;this.needsRestart=!1;const d=[],l=()=>Mo(r,i)??this.unaudited(d);for(let u=l();u!==void 0;u=l()){if(this.made++,this.made>(0,Yt.JS)(r))return;d.push(u);const h=this.experimentAt(u),f=await e(h);
if(!f)return a.close();const{history:g,isWell:m}=await this.make(h,f,t),v=cc(Ws(h,g),g),S=rc[v.verdict];if(!S)return t.trial?.scope.errors.forEach(a.end);const w=S==="holds"?void 0:v.reason,y=i.findIndex(
T=>T.value===u);if(y>=0&&i.splice(y,1),i.push({value:u,outcome:S,reason:w,...ac(g,v),faults:f,history:g,judgement:v}),c({type:"step",text:`${r.parameter} ${(0,A.Fl)(u,r.unit)}: ${S}${w?`. ${w}`:""}`}),
!m)return this.leaveBroken(u);if(n&&g.interruptions.length>0)break}t.experiment=o,this.last=await ro(t)}measure(t,e){const{experiment:n,range:o,steps:r,last:i}=this,a=Oo(o,r);if(!a)return;const c=To(o,
r.map(z=>({...z,faults:void 0,history:void 0,judgement:void 0}))),d=oc(o,r),l=`At ${(0,A.Fl)(a.value,o.unit)}: ${a.reason??"the climb ended here."}`,u={...a.judgement.error,verdict:d==="missed"?"faile\
d":"inconclusive",message:`${this.describe(c)} ${l}`},h=this.criteriaAfter(),f=this.lateTrouble(),g=({verdict:z})=>c.breaks!==void 0&&(z==="failed"||z==="inconclusive"),m=t.map(z=>z.interruption),v=[...m,
...f],S=[...d==="met"?[]:[u],...v.filter(z=>!g(z)),...h.length>0?(0,Ls.B)({experiment:n,history:i??a.history,criteria:h}):[]],{verdict:w,chief:y}=jn(S),T=ko(a.history,a.judgement,e(a.history)),k=`at ${o.
parameter} ${(0,A.Fl)(a.value,o.unit)}`,P=z=>({...z,note:z.note?`${k}: ${z.note}`:k}),st=i?mn(i,new Map):[];return{measured:{...T,verdict:w,reason:y?.message??this.describe(c),error:An(y),criteria:[...lc(
o,d,c),...T.criteria.map(P),...h],probes:T.probes.map(z=>({...z,after:st.find(({name:yt})=>yt===z.name)?.after})),checks:[...T.checks,...i?(0,vt.Jr)(n,"after").map(({name:z})=>Hn(z,i)):[]],warnings:[...T.
warnings,...v.filter(g).map(({message:z})=>z),...fn(m,y)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=To(this.range,this.steps);return e===void 0||t.includes(e)||this.criteriaAfter().
length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return xo(t);const o=`The service has not come back from ${(0,A.Fl)(e,n.unit)}, and this run cannot start it again.`;return`${xo(
t)} ${o}`}experimentAt(t){const{experiment:e,range:n}=this,o=e.checks.map(r=>({...r,when:r.when.filter(i=>i!=="after")}));return{...e,range:void 0,baseline:0,faults:e.faults.map((r,i)=>i===n.index?{...r,
...n.at(t)}:r),checks:o.filter(({when:r})=>r.length>0),success_criteria:e.success_criteria.filter(r=>!Eo(r))}}async make(t,e,n){const o=e.some(({fault:c,sitePlans:d})=>c.ends?.length||d.some(({plan:l})=>l.
victims?.length));n.experiment=t;const r=await Un(n,{faults:e,duration:t.duration,endsAtCrash:!o}),i=!n.hasEnded&&ve(t,Nt(r))?.state!=="overdue",{signal:a}=n.setting.scope;return!i||a.aborted?{history:r,
isWell:i}:{history:{...r,verifications:await n.observer.readBack(a)},isWell:i}}leaveBroken(t){const{experiment:e,range:n,steps:o}=this,{background:r,compose:i,setup:a}=e;r.length+a.length===0&&i===void 0?
this.ruinedAt=t:this.needsRestart=Mo(n,o)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,last:e}=this,n=o=>({text:o,status:"inconclusive",note:"the after phase did not run"});
return[...(0,vt.i)(t).filter(Eo).map(o=>e?(0,qe.PO)(o,{experiment:t,history:Nt(e)}):n(o.text)),...(0,vt.Jr)(t,"after").map(o=>e?(0,Vt.GE)({...o,when:["after"]},e):n(o.name))]}lateTrouble(){const{experiment:t,
last:e}=this,n=e&&(0,Y.ee)(e,"after");if(!n)return[];const o=Nt(e).requests.flatMap(i=>Cn(t,e,i,n)??[]);return[...(0,Pt.d_)("service",e).map(({message:i})=>i),...o.map(i=>`The service did not stay rec\
overed: ${i}.`)].map(i=>({verdict:"failed",message:i}))}}const Qt=(s,t)=>s.filter(e=>e.trial===t&&e.only===void 0),re=(s,t)=>Qt(s,t).findLast(({state:e,crash:n})=>e==="tested"&&!n),nn=(s,t)=>s?.probes.
find(e=>e.name===t),wn=(s,t)=>nn(s.find(({only:e,state:n})=>e===t&&n==="tested")??re(s,"slow"),t),jo=5,uc=.7;function Ao({probes:s},t){const e=s.map(o=>o.kind==="request"?o.path:void 0),n=e[s.findIndex(
o=>o.name===t)];return n!==void 0&&e.indexOf(n)===e.lastIndexOf(n)?n:t}const Io=(s,{name:t,fails:e})=>e&&re(s,"down")!==void 0&&!nn(re(s,"down"),t)?.errs;function Lo(s){const t=re(s,"hang")?.probes??[],
e=t.filter(o=>Io(s,o)&&wn(s,o.name)?.slowed===!1);return t.some(o=>!e.includes(o)&&(o.fails||o.slowed))?e.map(({name:o})=>o):[]}function fc({subject:s,readings:t},{usual:e}){return s.isHttp?e:Math.max(
e,re(t,"slow")?.traffic??0)}function hc(s,t){const{experiment:e,subject:n,readings:o}=s,{trial:r,crash:i,unrecovered:a,load:c,writes:d}=t,l=[],u=(w,y,T,k={})=>l.push({finding:w,trial:r,isSure:y,effect:T,
evidence:[],probes:[],...k}),h=(w,y,T)=>{const k=y.map(({name:yt})=>Ao(e,yt)),P=y.flatMap(({failures:yt},de)=>yt.map(Ie=>`${k[de]}: ${Ie}`)),st=y.some(({clearly:yt})=>w==="hang"?yt.hangs:yt.fails),ut=w===
"hang"&&y.every(({queues:yt})=>yt),z=new Intl.ListFormat("en-GB").format(k);y.length>0&&u(w,st,T(z),{evidence:P,isBacklog:ut,probes:y.map(({name:yt})=>yt)})};if(i&&u("crash",i.isFailure,i.message,{evidence:[
i.how],output:i.output}),d&&u("bad_write",!0,d[0]??"",{evidence:d.slice(1)}),a){const w=`${(0,A.a3)(e.recovery_timeout)} after it was back, ${a.problem}`;u("no_recovery",a.isClear&&r!=="slow",w,{isBacklog:r===
"slow"})}const f=Lo(o),g=t.probes.filter(({name:w})=>!f.includes(w)),m=r==="reset"&&a?[]:g.filter(({hangs:w})=>w),v=e.probes.find(({name:w})=>w===m[0]?.name);if(v?.kind==="request"&&h("hang",m,w=>`${w}\
 had no answer after ${(0,A.a3)(v.timeout)}`),r==="hang"){const w=t.probes.filter(({name:y,fails:T})=>T&&f.includes(y));h("spillover",w,y=>`${y} failed too, without using it`)}if(["down","error"].includes(
r)&&e.scan?.optional.includes(n.name)){const w=g.filter(({fails:y})=>y);h("now_required",w,y=>`${y} failed, though ${n.name} is listed as optional`)}const S=c&&fc(s,c);if(S&&c.rate>jo*S&&["hang","down",
"error"].includes(r)){const w=c.gauge.endsWith(".calls")?"calls":"connects",y=`it got ${Math.round(c.rate/S)}\xD7 the ${w}: ${(0,A.Fl)(Math.round(c.rate),"per_second")}`,T={gauge:c.gauge,rate:Math.min(
jo*S,uc*c.rate),over:c.showsIn};u("retry_storm",!1,y,{limit:T})}return l}function sn(s){const t=gt.aO.flatMap(r=>Qt(s.readings,r)).flatMap(r=>hc(s,r)),e=({finding:r,trial:i})=>t.filter(a=>a.finding===
r&&(a.trial===i||r==="retry_storm")).length>1,n=gt.aO.flatMap(r=>gt.TG.flatMap(i=>{const a=t.filter(d=>d.trial===r&&d.finding===i),[c]=a;return c?a.find(({isSure:d})=>d)??{...c,isSure:e(c)}:[]})),o=r=>n.
some(i=>i.isSure&&i.finding===r);return{established:n.filter(({finding:r})=>o(r)),doubtful:n.filter(({finding:r})=>!o(r))}}const pc=.7,mc=1.5,gc="The probes never waited for it, so what a request does\
 when it fails was not tested. It may be behind a cache, or serve other work.";function No({experiment:s,subject:t,readings:e}){const n=Qt(e,"slow").at(-1)?.state==="idle",o=s.probes.some(i=>i.kind===
"request"&&i.verifies),r={slow:!0,hang:!n,down:!0,reset:!0,error:!n&&t.isHttp,lost_reply:!n&&o};return t.obstacle?[]:gt.aO.filter(i=>r[i])}const on=s=>{const t=s.filter(e=>e!==void 0);return t.length>
0?Math.max(...t):void 0},Vn=s=>(0,A.a3)(Number(s.toPrecision(2)));function wc({trial:s,state:t,probes:e}){if(t!=="tested")return{idle:"no traffic",spoilt:"not tested",refused:"refused"}[t];if(s==="res\
et")return"recovers";if(s==="lost_reply")return"writes intact";const n=e.filter(a=>a.slowed),o=e.filter(({fails:a})=>a),r=on(n.map(a=>a.added))??0;if(s==="slow"&&o.length===0)return r>gt.WQ/4?`+${Vn(r)}`:
"no effect";const i=on([...o,...n].map(a=>a.wait))??0;return o.length>0?n.length>0?`fails in ${Vn(i)}`:"fails fast":n.length>0?`works in ${Vn(i)}`:"no effect"}function vc(s,t){const e=Qt(s.readings,t),
n=e.findLast(({state:l})=>l==="tested")??e.at(-1),o=n?.state==="tested",{established:r,doubtful:i}=sn(s),a=l=>l.flatMap(u=>u.trial===t?u.finding:[]),[c,d]=[a(r),a(i)];return c.length>0?{trial:t,tested:o,
outcome:c.join(", "),findings:c}:d.length>0?{trial:t,tested:o,outcome:`${d.join(", ")}, seen once`,unconfirmed:d}:{trial:t,tested:o,outcome:n?wc(n):"not tried"}}function yc({obstacle:s},t){return s?`N\
ot tested. ${s.message} ${s.hint}`.trim():t===!1?gc:void 0}function Ro(s){const{experiment:t,subject:e,readings:n}=s,o=Lo(n),r=t.probes.map(({name:w})=>w).filter(w=>!o.includes(w)),i=re(n,"hang"),a=re(
n,"down"),c=(w,y)=>{const T=Qt(n,y).flatMap(k=>nn(k,w)??[]);return T.length>0&&T.every(k=>k.fails)},d=["down","error",...Qt(n,"down").some(({crash:w})=>w)?["hang"]:[]],l=r.filter(w=>d.some(y=>c(w,y))),
u=w=>wn(n,w)?.slowed&&(nn(i,w)?.slowed??!0),h=r.filter(w=>l.includes(w)||c(w,"hang")||u(w)),f=Qt(n,"slow").some(({state:w})=>w==="tested"||w==="idle"),g=h.length>0||(f?!1:void 0),m=h.map(w=>[w,Math.floor(
(wn(n,w)?.added??0)/gt.WQ+1-pc)]),v=i?.probes.filter(({name:w})=>h.includes(w))??[],S=on(n.map(({trial:w,load:y})=>y&&w!=="slow"?y.rate/y.usual:void 0))??0;return{name:e.name,address:e.address,used:g,
required_by:l,optional:a!==void 0&&l.length===0,round_trips:Object.fromEntries(m.filter(([,w])=>w>0)),gives_up_after:v.some(({hangs:w})=>w)?void 0:on(v.map(({wait:w})=>w)),recovery_time:n.some(w=>w.crash??
w.unrecovered)?void 0:on(n.map(w=>w.recoveryTime)),retries:S>=mc?Math.round(S*10)/10:void 0,note:yc(e,g),trials:No(s).map(w=>vc(s,w))}}const $c={now_required:s=>`Go on without ${s} when it fails. If i\
t is needed now, take it out of \`scan.optional\`.`,crash:s=>`Handle the errors of the ${s} client, also on idle connections. In Node, catch each promise, and listen for 'error' on the client, the poo\
l and each connection taken from it.`,bad_write:s=>`Make each write to ${s} safe to repeat, as with an idempotency key, and acknowledge it only once it is stored.`,no_recovery:s=>`Throw a broken conne\
ction to ${s} away, and connect again with a back-off that never gives up.`,hang:s=>`Put a timeout on each call to ${s}, on connecting, and on the wait for a pooled connection, and a deadline on retri\
es.`,spillover:s=>`Give ${s} a pool or workers of its own and a short timeout, so that waiting for it cannot use up what other requests need.`,retry_storm:s=>`Make fewer retries to ${s}, as with a ret\
ry budget or a circuit breaker. A growing, jittered back-off calms reconnects, but only delays retried calls.`},bc=s=>`Each request ends, but too slowly for the probes' rate, so they queue. Stop calli\
ng ${s} while it fails or lags, refuse requests when the queue is long, or add workers. If real traffic is lighter, lower the probe's \`rate\`.`;function kc(s,t,e){const n=s.subject.name,{established:o}=sn(
s);return gt.TG.flatMap(r=>{const i=o.find(l=>l.finding===r&&l.isSure);if(!i)return[];const a=t.known.filter(l=>l.dependency===n&&l.finding===r),c=a.find(({until:l=e})=>l>=e),d=!c&&a[0]?[`It was accep\
ted until ${a[0].until}.`]:[];return{finding:r,dependency:n,trial:i.trial,message:`${(0,gt.$S)(n,i.trial)} \u2192 ${i.effect}`,evidence:[...d,...i.evidence],output:i.output||void 0,hint:i.isBacklog?bc(
n):$c[r](n),known:c!==void 0||t.acceptsAll===!0,reason:c&&[c.reason,c.until&&`until ${c.until}`].filter(Boolean).join(", "),sign:i}})}const Co=(s,{subjects:t,readings:e})=>t.map(n=>({experiment:s,subject:n,
readings:e.filter(({dependency:o})=>o===n.name)})),rn=(s,t)=>({verdict:"inconclusive",message:s,hint:t});function Sc({subject:s,readings:t},{used:e,trials:n}){const{name:o,obstacle:r}=s;return r?r.isHarmless?
[]:[rn(`${o} was not tested. ${r.message}`,r.hint)]:n.flatMap(({trial:i,tested:a})=>{const{state:c,why:d}=Qt(t,i).at(-1)??{};if(a||c==="idle"&&i==="reset"||e===!1&&c!=="spoilt")return[];const l=d?.message??
(c?"The service sent it nothing.":"The scan ended before that.");return rn(`"${(0,gt.$S)(o,i)}" was not tested. ${l}`,d?.hint??"Run the scan again.")})}const Mc=s=>sn(s).doubtful.flatMap(({trial:t,effect:e})=>{
const n=Qt(s.readings,t);if(n.filter(({state:i})=>i==="tested").length>1)return[];const o=n.find(({state:i})=>i!=="tested")?.why,r=`${(0,gt.$S)(s.subject.name,t)} \u2192 ${e}`;return rn(`Seen once, an\
d no other try could check it: ${r}.${o?` ${o.message}`:""}`,o?.hint??"Run the scan again.")});function Tc({background:s,compose:t},e){const n=e.map(({name:r})=>r).join(", ");if(n)return rn(`No depend\
ency that the probes wait for was tested. The service connects to ${n}.`,"Scan a URL that makes the service use one, and not a health check or a cached page. Declare one that is on another machine und\
er `dependencies`.");const o=t===void 0&&s.length>0?" For a service in containers, use `compose` in place of a start command.":"";return rn("The service was not seen to connect to anything.",`Scan a U\
RL that makes it use a database, a cache or another service. A scan sees TCP on Linux, and no Unix socket: use 127.0.0.1 in place of one.${o}`)}function Oc({optional:s,known:t},e,n,o){const r=o.map(({
name:d})=>d),i=[...new Set([...s,...t.map(({dependency:d})=>d)])].filter(d=>!r.includes(d)),a=d=>o.some(l=>l.name===d&&l.trials.some(({tested:u})=>u)),c=t.filter(({dependency:d,finding:l})=>a(d)&&!n.some(
u=>u.dependency===d&&u.finding===l));return[...i.map(d=>`The scan lists ${d}, and no such dependency was found.${(0,wt.ZA)(d,r)}`),...c.map(({dependency:d,finding:l})=>`The known ${l} of ${d} was not \
found. Take it out of \`scan.known\`.`),...e.flatMap(d=>sn(d).doubtful.map(({trial:l,effect:u})=>`Seen once and not confirmed, so no finding: ${(0,gt.$S)(d.subject.name,l)} \u2192 ${u}.`))]}function xc(s,t){
const e=c=>new Intl.ListFormat("en-GB").format(c.map(({name:d})=>d)),n=s.filter(c=>c.used===!0),o=s.filter(c=>c.used===!1),r=n.flatMap(c=>c.trials).filter(({tested:c})=>c),i=`${(0,A.LS)(r.length,"tria\
l")} on ${e(n)}`,a=t.length>0?`No new finding in ${i}; ${t.length} known.`:`No finding in ${i}.`;return o.length>0?`${a} The probes never waited for ${e(o)}.`:a}function Ec(s,t,e){const{interruptions:n,
criteria:o,today:r}=e,i=Co(s,e),a=i.map(k=>({known:k,facts:Ro(k)})),c=a.map(({facts:k})=>k),d=({known:k,finding:P})=>(k?gt.TG.length:0)+gt.TG.indexOf(P),l=i.flatMap(k=>kc(k,t,r)).sort((k,P)=>d(k)-d(P)),
u=l.filter(({known:k})=>!k),h=u.length>1?` (and ${(0,A.LS)(u.length-1,"more finding")})`:"",f=a.flatMap(({known:k,facts:P})=>[...Sc(k,P),...Mc(k)]),g=[...u.map(({message:k})=>({verdict:"failed",message:k+
h})),...n,...f,...c.some(({used:k})=>k)?[]:[Tc(s,c)],...o.filter(({status:k})=>k!=="met").map(({text:k,status:P,note:st})=>({verdict:P==="missed"?"failed":"inconclusive",message:`The check "${k}" did \
not pass after the trials${st?`: ${st}`:""}.`}))],{verdict:m,chief:v}=jn(g),[S]=m==="failed"?[...n,...f].filter(k=>k!==v):[],w={verdict:m,reason:v?.message??xc(c,l),error:An(v),warnings:[...fn(n,v),...S?
[`${S.message} ${S.hint}`]:[],...n.length>0?[]:Oc(t,i,l,c)]},y=s.probes.filter(({kind:k})=>k==="request"),T=Object.fromEntries(y.map(({name:k})=>[k,Ao(s,k)]));return{outcome:w,probes:T,dependencies:c,
findings:l}}function jc(s){const t=s.flatMap(e=>e.processes.map(n=>({process:n,history:e})));return[...new Set(t.map(({process:e})=>e.name))].flatMap(e=>{const n=t.filter(({process:i})=>i.name===e),o=n.
find(({process:i})=>i.exits.length>0)??n.at(-1),r=n.map(({process:i})=>i.output).filter(Boolean).join(`
[started again]
`);return o?{...o,output:r}:[]})}function Ac({experiment:s,last:t}){const e=t&&(0,Y.ee)(t,"after");return e?[...t.processes.filter(({exits:o})=>o.some(({time:r})=>r>=((0,Y.ee)(t,"baseline")?.start??0))).
map(({name:o})=>`${o} ended after the last trial`),...Nt(t).requests.flatMap(o=>Cn(s,t,o,e)??[])].map(o=>({verdict:"inconclusive",message:`${o}.`,hint:"Read the service's log, and run the scan again.",
kind:"retryable"})):[]}function Ic(s,t,e){const{experiment:n,settings:o,service:r,readings:i,last:a}=s,{found:c,unmatched:d}=r.inventory,l=a?(0,vt.Ji)(n):[],u=a?l.map(k=>(0,Vt.GE)(k,a)):[],{outcome:h,
findings:f,...g}=Ec(n,o,{subjects:s.cases.map(({subject:k})=>k),readings:i,criteria:u,interruptions:[...e.map(k=>k.interruption),...Ac(s)],today:(0,A.Ec)()}),{warnings:m}=h;e.length===0&&m.push(...d.map(
k=>`\`scan.ignore\` lists ${k}, which the service was not seen to dial.`));function v(k){try{return k()}catch(P){m.push(`A file could not be saved: ${(0,R.bD)(P)}.`);return}}v(()=>t.exported.clear());
const S={patience:o.patience,cwd:t.world.cwd,environment:t.request.environment},w=f.map(k=>{const P=c.find(({dependency:ut})=>ut.name===k.dependency);return{...k,sign:void 0,experiment:v(()=>P&&t.exported.
write(`${k.dependency}-${k.finding}`,Be(k,P,n,S)))}}),y=a??r.runs.at(-1);y&&m.push(...Hs(y));const T=y?.phases.filter(({name:k})=>k!=="during"&&k!=="recovery")??[];return{...h,criteria:u,scan:c.length>
0?{...g,findings:w}:void 0,faults:s.faults.map(({history:k})=>({...(0,Kt.ls)(k),removed:k.undo==="done",start:k.beganAt,end:k.removedAt})),phases:T.map(({name:k,start:P,end:st})=>({name:k,start:P,end:st})),
probes:y?mn({...y,phases:T},new Map).map(k=>({...k,timeline:[],examples:[]})):[],metrics:[],checks:a?l.map(({name:k})=>Hn(k,a)):[],processes:jc(r.runs).map(({process:k,history:P,output:st})=>bo(k,P,v(
()=>t.logs.write(n.name,k.name,st))))}}const Dt=3,an=2e3,Kn=25,Lc=.001,Po=2e3,Nc=/^Emitted 'error' event/m;function Do({sites:s,window:t}){const e=s.flatMap(n=>n.readings);if(e.some(({traffic:n=0})=>n>
0))return e.findLast(({traffic:n})=>n===0)?.time??t?.start}function Rc({slices:s},t,e){const n=(0,et.oR)((0,Y.TL)(s,{start:t.began-Po,end:t.began}));return n.count>=Dt&&n.errors===0&&(0,et.YV)(n,.9)<(0,et.
YV)(e,.9)?n:e}function Cc(s,t){const e=s.findIndex(({timeouts:o})=>o>0);if(e<Dt)return!1;const n=s.slice(e,e+Dt);return(s[e-1]?.max??0)>t/3&&n.every(({max:o})=>o>.9*t)}function Pc(s,t,e){const n=(0,et.
oR)((0,Y.TL)(s.slices,(0,Y.ee)(e,"baseline"))),o=Rc(s,e,n),{name:r,timeout:i}=s.probe,a=(0,Y.TL)(s.slices,t).filter(({count:v})=>v>0),c=(0,et.oR)(a),d=(v,S,w)=>v>=S&&(0,we.Cv)(v,c.count,w/n.count)<Lc,
l=(0,it.X5)(a,({timeouts:v,max:S})=>S>=i?v:0),u=d(c.errors-l,Dt,n.errors),h=d(l,1,n.timeouts),f=(0,et.oR)(a.filter(({lastAnswer:v,timeouts:S})=>v<=t.end&&S===0)),g=f.count>0&&!u?(0,et.UE)(f,1)-Math.min(
(0,et.UE)(n,1),(0,et.UE)(o,1)):void 0,m=s.examples.find(({time:v})=>v>=t.start&&v<t.end);return{name:r,fails:u||h,errs:u,hangs:h,clearly:{hangs:l>=Dt,fails:l>=Dt||c.errors>=c.count/2},queues:h&&f.count>=
Dt&&Cc(a,i),usual:(0,et.YV)(o,.5),slowed:(0,et.UE)(c,Math.max(1,c.count-Dt+1))>(0,et.YV)(o,.9)+Kn||Number(g)>3*Kn,added:g,wait:(0,et.oR)(a.slice(0,2*Dt)).max,failures:[(0,it.xL)(s,a),m?`${(0,it.Lz)(m.
outcome)}: ${m.text}`:""].filter(Boolean)}}function Dc(s){const t=(0,Y.ee)(s,"baseline")?.start??0,e=s.processes.flatMap(({name:l,exits:u})=>u.map(h=>({name:l,exit:h}))),[n]=e.filter(({exit:l})=>l.time>=
t).sort((l,u)=>l.exit.time-u.exit.time);if(!n)return;const{name:o,exit:r}=n,i=s.faults.map(l=>({...l,label:"the fault"})),a=(0,Pt.KE)("It",{...r,error:void 0},{...s,faults:i}),c=[Nc.test(r.excerpt)&&"\
Unhandled 'error' event",r.error].filter(Boolean);return{message:[`${o} ${r.code===0?"ended":"crashed"}`,...c].join(": "),how:a,output:r.excerpt.trim(),isFailure:r.code!==0}}function Fc(s,t,e,{start:n,
end:o}){const r=Object.values((0,en._q)(e)),i=f=>t.gauges.filter(({gauge:g})=>r.includes(g.name)).flatMap(({gauge:g,samples:m})=>{const v=m.filter($t.V2).filter(({time:S})=>f&&S>=f.start&&S<f.end);return v.
length>0?{gauge:g.name,rate:(0,$t.pQ)(v)}:[]}),a=(0,it.X5)(s.probes,f=>f.kind==="request"?f.rate*(f.steps?.length??1):0),c=Math.max(a,...i((0,Y.ee)(t,"baseline")).map(({rate:f})=>f)),d=[n+an,Math.max(
n+an,o-Po)],[l]=d.flatMap(f=>i({start:f,end:o})).sort((f,g)=>g.rate-f.rate);if(!l)return;const u=i({start:n,end:o}).find(({gauge:f})=>f===l.gauge)?.rate??0,h=u<l.rate?1-u/l.rate:0;return{...l,usual:c,
showsIn:(o-n)*Math.max(1,5*h)}}function Bc(s,t){const e=ve(s,t);if(e?.state!=="overdue")return{recoveryTime:Number.isFinite(e?.time)?e?.time:void 0};const n=({slices:r})=>r.filter(({count:i})=>i>0).slice(
-10*Dt).every(({errors:i,timeouts:a})=>i>a);return{unrecovered:{problem:e.problems.map(r=>r.problem).join("; "),isClear:t.requests.some(n)}}}function zn({verifications:s={}}){const t=X.Y7.filter(i=>i!==
"unanswered"),[e,n]=Object.entries(s).find(([,i])=>t.some(a=>i[a]>0))??[];if(!n)return;const o=t.filter(i=>n[i]>0).map(i=>`${n[i]} ${i}`),r=n.examples.filter(({flaw:i})=>i!=="unanswered");return[`of ${n.
read} acknowledged writes of ${e}, ${o.join(" and ")}`,...r.map(({flaw:i,request:a,found:c})=>`${i}: ${a}: ${c}`)]}function Uc(s,t,e,n){const{landed:o,evidence:r}=(0,Kt.ls)(t);if(!o)return`The fault d\
id not land${r&&`: ${r}`}.`;if(e.some(a=>!(0,it._5)(a,t.window??{start:0,end:0}).enough))return"The probes sent too few requests: this machine was short of CPU.";const i=Object.values(s.verifications??
{}).find(({read:a,unanswered:c})=>a===0||c>0);if(!(n!=="lost_reply"||!i||zn(s)))return`Its writes could not be read back: ${i.examples[0]?.found??"none was acknowledged"}.`}function Hc(s,t,e){const n=Nt(
t),[o]=n.faults,r=Dc(n),i=l=>({...e,state:"spoilt",why:{message:l,hint:"Run the scan again."},probes:[]});if(r&&!(o&&(0,Kt.LR)(o)))return i(`Though no fault had taken effect, ${r.message}`);if(r)return{
...e,state:"tested",probes:[],crash:r};if(!o?.window||n.interruptions.length>0)return i("It was cut short.");if(!(0,Kt.LR)(o))return{...e,state:"idle",probes:[]};const a=(0,it.VI)(s,n).filter(({probe:l})=>(e.
only??l.name)===l.name),c=Uc(n,o,a,e.trial);if(c)return i(c);const d={start:Do(o)??o.window.start,end:o.window.end};return{...e,state:"tested",probes:a.map(l=>Pc(l,d,n)),...Bc(s,n),traffic:1e3*((0,Kt.
t7)(o)??0)/(d.end-d.start),load:Fc(s,n,e.dependency,d),writes:zn(n)}}const Fo=s=>t=>{t.type==="progress"?s({...t,left:void 0}):(t.type!=="phase"||["preflight","setup"].includes(t.phase))&&s(t)},Bo={slow:1500,
hang:an+1500,down:an+1500,reset:500,error:an+1500,lost_reply:4e3},Gc=3500;function Wc({subject:s,readings:t}){const e=re(t,"hang")?.probes??[];return e.filter(n=>e.length>1&&Io(t,n)&&wn(t,n.name)?.slowed).
filter(({name:n})=>!t.some(({only:o})=>o===n)).map(({name:n})=>({dependency:s.name,trial:"slow",only:n}))}function Vc({readings:s},{probes:t}){const e=(n,o)=>r=>2*(nn(r,n)?.usual??1/0)+Kn<o;return t.some(
({name:n,usual:o})=>s.some(e(n,o)))}function Kc(s){const{doubtful:t}=sn(s);return gt.aO.filter(e=>{const[n,o]=Qt(s.readings,e);return!n||o?!1:n.state==="spoilt"||e==="slow"&&Vc(s,n)||t.some(r=>r.trial===
e)}).map(e=>({dependency:s.subject.name,trial:e}))}function vn(s){return[...gt.aO.flatMap(e=>s.filter(n=>No(n).includes(e)&&Qt(n.readings,e).length===0).map(({subject:n})=>({dependency:n.name,trial:e}))),
...s.flatMap(Wc),...s.flatMap(Kc)][0]}function zc(s,{trial:t,only:e},n){const o=s.probes.filter(f=>f.kind==="request").filter(({name:f})=>(e??f)===f),r=1e3*(Dt+1)/Math.min(...o.map(({rate:f})=>f)),i=t===
"reset"?Bo.reset:Math.max(Bo[t],r),a=t==="down"&&s.scan?Math.max(i,(0,gt.nu)(s.scan)):i,c=t!=="slow"&&re(n,"slow")!==void 0,d=t==="reset"?i:Math.max(i,c?s.recovery_timeout:Gc);function l({slices:f},g){
const{count:m,timeouts:v}=(0,et.oR)((0,Y.TL)(f,{start:g,end:1/0}));return t==="slow"?m>=Dt:t==="reset"||t==="lost_reply"||v>=Dt?!0:(0,Y.TL)(f,{start:g,end:g+i}).every(({pending:S})=>S===0)}function u({
faults:[f],now:g,requests:m}){const v=f&&Do(f);if(v===void 0)return g-(f?.window?.start??g)>=d;const S=m.filter(({probe:w})=>o.some(({name:y})=>y===w.name));return g-v>=a&&S.every(w=>l(w,v))}const h=Math.
max(a,i+Math.max(...o.map(({timeout:f})=>f)));return{needed:h,longest:d+h,isDecided:u}}var Uo=M(26917);const Yc={80:"http",443:"tls",3306:"mysql",4222:"nats",5432:"postgres",5672:"amqp",6379:"redis",9092:"\
kafka",11211:"memcached",27017:"mongodb"},Qc=["tcp","tls","http","http2"];function Jc({container:s,protocol:t,port:e}){if(s)return s.replace(/[^\w-]/g,"-").replace(/^(?![a-z])/i,"container-");const n=(t===
"tls"?void 0:t)??Yc[e]??t??"tcp";return Qc.includes(n)?`${n}-${e}`:n}function Xc(s,t){const e=s.map(n=>{const o=Jc(n),r=o.endsWith(`-${n.port}`)?o:`${o}-${n.port}`;return{one:n,names:[o,r,`${r}-${n.host.
replace(/\W+/g,"-")}`]}});return e.map(({one:n,names:o})=>{const r=e.filter(a=>a.one!==n&&(n.isRemote||!a.one.isRemote)),i=a=>!t.includes(a)&&!r.some(c=>c.names.includes(a));return o.find(i)??o.at(-1)??
""})}const Zc={message:"It is on another machine.",hint:"Declare it under `dependencies` to have it tested.",isHarmless:!0},Yn=(s,t)=>s.port===t.port&&(s.host===t.host||(0,V.fy)(s.host)&&(0,V.fy)(t.host));
class _c{experiment;service;own;entries;constructor(t,e,n){this.experiment=t,this.service=e,this.own=n,this.entries=[...n.wiring.wires.values()].map(o=>({dependency:o.dependency,wire:o}))}get found(){
return this.entries.filter(e=>!e.dropped&&!this.isIgnored(e)).sort((e,n)=>e.dependency.name.localeCompare(n.dependency.name,"en"))}get unmatched(){const{ignore:t=[]}=this.experiment.scan??{};return t.
filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}knows(t){const e=t.from===void 0?void 0:this.own.containers.at(t),n=e?[t.host,...(0,at.eZ)(e)]:[t.host];return this.entries.some(({dependency:o,
wire:r})=>{const i=[o.host,...r?.lead.aim.addresses??[]],a=this.own.wiring.isBetweenContainers(o),c=d=>i.some(l=>Yn({...o,host:l},{...t,host:d}));return a===(e!==void 0)&&n.some(c)})}async add(t,e){const n=[];
for(const o of t){const r=this.own.containers.at(o);if(r&&o.from&&this.own.containers.noteDial(o.from,r.Id),this.knows(o))continue;const i=this.entryFor(o);this.entries.push(i),n.push(i)}this.name();for(const o of n.
filter(r=>!r.obstacle&&!this.isIgnored(r)))e?o.obstacle={message:"Its address is new after each start.",hint:"",isHarmless:!0}:await this.prepare(o);return this.name(),n.some(({wire:o})=>o)}async tellRelays(){
const t=this.entries.flatMap(({dependency:{port:e},wire:n,sorts:o})=>o&&n?.route?[n.route.relay.serveOnly({service:this.service,port:e})]:[]);await Promise.all(t)}async listen(){const{wiring:t}=this.own,
e=this.service.ports.length;for(const n of this.entries){const{dependency:o,wire:r,dropped:i}=n,a=r?.route?.relay;if(!a||!o.guessed||i)continue;const[{protocol:c,getsProbes:d},{connections:l}]=await Promise.
all([a.overhear(!0),a.counts()]);n.protocol=c,o.readsHttp=c==="http",d&&!o.inContainer&&this.service.ports.push(o.port);const u=l===0;n.dropped=d||u&&(n.unsure===!0||await a.whyUnreachable()!==void 0),
u&&o.variable&&(n.obstacle=this.withoutRoot(`It is not dialled through ${o.variable.name}.`)),n.dropped&&u&&!o.variable&&await t.disconnect(h=>h===r)}return this.name(),this.service.ports.length>e}async settle(){
for(const t of this.entries){const e=t.wire?.route;await e?.relay.overhear(!1),!(!t.sorts||!e||e.isShared||(await e.relay.counts()).strangers>0)&&(t.sorts=!1,await e.relay.serveOnly(void 0))}}isIgnored({
dependency:t},e=this.experiment.scan?.ignore??[]){return e.some(n=>{const o=(0,Uo.or)(n);return o?Yn(o,t):n===t.name})}entryFor({host:t,port:e,from:n,unsure:o}){const{containers:r}=this.own,i=r.at({host:t,
port:e}),a=i&&r.lastingName(i),c={name:"",host:t,port:e,readsHttp:!1,guessed:!0};return!(0,V.YY)(t)&&!i?{dependency:c,isRemote:!0,obstacle:Zc}:n===void 0?{dependency:c,container:a,unsure:o}:!i||(0,V.v7)(
t)?{dependency:c,container:a,obstacle:{message:"A container dials it on this machine, where no relay can come between.",hint:"Run it as a container too, or list it under `scan.ignore`."}}:{dependency:{
...c,host:r.hostOf(i.Id),inContainer:!0},container:a,dialler:r.hostOf(n)}}async prepare(t){const{wiring:e,refusalOf:n}=this.own,{dependency:o}=t;let r;try{r=await e.prepare(o,this.service),t.sorts=!o.
inContainer}catch(i){if(o.variable=this.variableFor(o),!o.variable){t.obstacle=this.withoutRoot((0,R.H_)(i).message.replace(/\.?$/,"."));return}r=await e.prepare(o)}t.obstacle=await n(r),t.obstacle||(t.
wire=r)}withoutRoot(t){return{message:t,hint:"Run the scan as root or with passwordless sudo, with nftables installed. Or have the scan start the service, and export its address in a variable such as \
DATABASE_URL."}}variableFor(t){if(t.inContainer||this.experiment.background.length===0)return;const e=Object.entries(this.own.setting.surroundings.env).flatMap(([o,r=""])=>{const i=(0,Uo.or)(r);return i&&
Yn(i,t)?{name:o,...i}:[]}),n=e.find(({before:o})=>o)??e[0];if(n)return t.host=n.host,{name:n.name,before:n.before,after:n.after,portOnly:!1}}name(){const{wires:t}=this.own.wiring,e=this.entries.filter(
({dependency:r,dropped:i})=>r.guessed&&!i),n=this.experiment.dependencies.map(({name:r})=>r),o=Xc(e.map(r=>({...r,...r.dependency})),n);for(const[r,{dependency:i}]of e.entries())i.name=o[r]??"";t.clear();
for(const{dependency:r,wire:i,dropped:a}of this.entries)i&&!a&&t.set(r.name,i)}}const qc=({dependency:s,obstacle:t})=>({name:s.name,address:(0,wt.T0)(s),isHttp:s.readsHttp,obstacle:t});var Ft=M(41206);
const tl=200,el=25,Ho=s=>[...new Map(s.map(t=>[`${t.from} ${(0,wt.T0)(t)}`,t])).values()];class Go{listeners=new Map;connections=new Map;add(t,e){for(const n of t){const o=`${(0,wt.T0)(n.local)} ${(0,wt.
T0)(n.remote)}`,r=this.connections.get(o);n.listens?this.listeners.set(n.local.port,n):r?.inode||this.connections.set(o,{...n,since:r?.since??e})}}isAccepted({local:t}){return this.listeners.has(t.port)}}
class nl{service;clock;here=new Go;inside=new Map;holders=new Map;owners={pids:[],uids:[]};stopped=new AbortController;constructor(t,e,n){this.service=t,this.clock=n;for(const o of e){const r=new Go;this.
inside.set(o,r),this.repeat(tl,async()=>r.add(await(0,Ft.dj)(o.pid,{closedToo:!0}),0))}this.repeat(1,async()=>this.here.add(await(0,Ft.dj)("self",{closedToo:!0}),n.now()),.5),this.repeat(el,()=>{this.
owners=(0,Ft.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),1)}stop(){this.stopped.abort()}sightings(){const{here:t,holders:e,owners:n}=this,o=this.foreignTo(t),r=[
...t.connections.values()].filter(i=>{const a=e.get(i.inode);if(!(a!==void 0||i.inode>0&&n.uids.includes(i.uid))||t.isAccepted(i))return!1;if(!(0,V.v7)(i.remote.host))return!0;const d=t.listeners.get(
i.remote.port);return o(i.remote.port)&&(a===void 0||e.get(d?.inode??0)!==a)});return Ho([...r.map(({remote:i})=>i),...this.ofContainers()])}busySince(t){const{here:e}=this;if(this.owners.pids.length+
this.owners.uids.length===0)return[];const n=this.foreignTo(e),o=[...e.connections.values()].filter(({since:r})=>r>t).map(r=>e.isAccepted(r)?{server:r.local,client:r.remote}:{server:r.remote,client:r.
local}).filter(({server:r})=>(0,V.v7)(r.host)&&e.listeners.has(r.port)&&n(r.port));return Ho(o.map(({server:r})=>r)).map(r=>{const i=new Set(o.filter(a=>a.server.port===r.port).map(({client:a})=>a.port));
return{...r,rate:1e3*i.size/(this.clock.now()-t)}})}foreignTo(t){const e=(0,Ft.mg)(process.pid)??[];return n=>!e.includes(t.listeners.get(n)?.inode??0)&&(t!==this.here||!this.service.ports.includes(n))}ofContainers(){
const t=e=>[...this.inside].find(([{addresses:n}])=>n.includes(e));return[...this.inside].flatMap(([{id:e},n])=>{const o=this.foreignTo(n);return[...n.connections.values()].flatMap(r=>{const{local:i,remote:a}=r,
[c,d]=t(a.host)??[];return(0,C.U9)(a.host)||c?.id===e?[]:n.isAccepted(r)?c&&o(i.port)?[{...i,from:c.id}]:[]:!d||d.listeners.has(a.port)?[{...a,from:e}]:[]})})}lookAtOwners(){for(const t of this.owners.
pids)for(const e of(0,Ft.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){const{clock:o,stopped:r}=this;(async()=>{for(;!r.signal.aborted;){const a=o.now();await e(),await o.pause(Math.max(t,n*(o.now()-
a)),r.signal)}})()}}const sl=50;function ol(s,t){const e=s.map(({pid:o,name:r})=>po(r,o)),n=t.repeat(sl,()=>{for(const{id:o,exits:r}of e)r.length===0&&!(0,Ft.xr)(Number(o))&&r.push({time:t.now(),excerpt:""})});
return{processes:e,hasEnded:o=>mo(e,o),collect:()=>Promise.resolve(structuredClone(e)),stop:()=>Promise.resolve(n())}}var yn=M(43345);const je=(s,t)=>(0,at.Nd)(s).filter(([e])=>t.includes(e)).flatMap(
([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean);function rl({name:s,host:t,client:e},n,o){const r=o.env.COMPOSE_PROJECT_NAME,i=e===void 0?void 0:(0,yn.k)(e,n,r);if(i?.length===0){const m=`\
Name it as \`docker ps\` or the Compose file does.${(0,wt.ZA)(e??"",n.flatMap(at.eZ))}`;throw new R.Nj(`No running container is called "${e}", the client of ${s}.`,m)}const a=i?.flatMap(at.Nd).map(([m])=>m),
c=m=>(0,at.Nd)(m).map(([v])=>v).filter(v=>a?.includes(v)??!0),d=n.filter(m=>c(m).length>0),l=(0,C.Ap)(t)?d.filter(m=>je(m,c(m)).includes(t)):(0,yn.k)(t,d,r),[u]=l;if(!u||l.length>1){const m=e?` on a n\
etwork of ${e}`:"",v=u?`is ${l.length} containers`:`is no running container${m}`;throw new R.Nj(`The dependency ${s}: ${t} ${v}.`,"A container's dependency must be one other container, on a network th\
at the two share.")}const h=c(u),f=n.filter(m=>m!==u&&je(m,h).length>0),g=i??f.filter(m=>o.isOfService(m));return{server:u,networks:h,clients:g,strangers:f.filter(m=>!g.includes(m))}}function il(s,t,e){
return(0,at.Nd)(s).filter(([n])=>t.includes(n)).flatMap(([,n])=>[{family:4,block:`${n.IPAddress}/${n.IPPrefixLen}`,known:[n.IPAddress,n.Gateway]},{family:6,block:`${n.GlobalIPv6Address}/${n.GlobalIPv6PrefixLen}`,
known:[n.GlobalIPv6Address,n.IPv6Gateway]}]).filter(({block:n})=>(0,C.Ap)(n)).map(({family:n,block:o,known:r})=>{const i=n===4?"ip saddr":"ip6 saddr";return`${i} ${o} ${i} != ${Gt([...r,...e].filter(a=>(0,C.
Ap)(a)===n))}`})}function al(s,t,e){const{name:n,port:o,client:r="the other containers"}=s,{local:i,env:a}=t,c={aim:{},commands:[`# in the network of ${s.host}, redirect port ${o} from ${r} to a relay\
 in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],async apply(d,l){const u=await(0,at.ts)(i.host,(0,at.uv)(a)),{server:h,networks:f,clients:g,strangers:m}=rl(s,u,t),v=await(0,yn.
F)(h.Id,i.host,a),S=je(h,f);c.aim={ports:[o],addresses:S};const w=[...process.getuid?.()===0?[]:["sudo","-n"],...(0,I.G2)(v,{argv:[]}).argv],y=await d.listen(w,{hosts:S.slice(0,1),port:o}),P=[...(await Promise.
all(S.map(z=>i.host.exec({argv:["ip","-o","route","get",z]})))).flatMap(({stdout:z})=>/ src (\S+)/.exec(z)?.[1]??[]),...m.flatMap(z=>je(z,f))],st=il(h,f,P).map(z=>({match:z,port:o,relay:y})),ut=await ps(
v,e,st,d,l);t.serving.add(h.Id);try{const z=(Ut,cr)=>{const ts=(0,wt.T0)({host:cr,port:0}).replace(/:0$/,""),_l=["state","established","sport","=",`:${o}`,"dst",ts];return(0,I.G2)(v,{argv:["ss",Ut,..._l]})},
yt=[];for(const Ut of g)(await Promise.all(je(Ut,f).map(ts=>v.host.read(z("-tnH",ts))))).join("").trim()&&yt.push(Ut);const de=await t.restart(yt.map(({Id:Ut})=>Ut)),Ie=yt.filter(({Id:Ut})=>de.includes(
Ut)).flatMap(Ut=>je(Ut,f)),Zl=await ms(v,Ie.map(Ut=>z("-tK",Ut)),n);return{...ut,note:Zl,idle:`${r} never dialled ${(0,wt.T0)(s)}. Check the port, and that the probes make the service use it`}}catch(z){
throw await ut.undo(),z}}};return c}function cl({name:s,host:t,port:e},n,o){const r=(0,C.U9)(t)?t:"127.0.0.1",i={hosts:[t],port:e};return{aim:{ports:[e],addresses:[t]},commands:[`# relay ${s} in this \
process, and point ${n.name} at it`],undo:[`# close the relay of ${s}`],async apply(a){async function c(d){const l=await a.listen({host:r==="localhost"?"127.0.0.1":r,port:0},i,d);r==="localhost"&&await a.
listen({host:"::1",port:l},i,d).catch(()=>{});const u=n.portOnly?String(l):(0,wt.T0)({host:r,port:l});return{[n.name]:n.before+u+n.after}}return{variables:await c(!1),forChecks:o?await c(!0):void 0,idle:`\
the service never dialled ${s}. It must be started under \`background\`, and take the address from ${n.name}`}}}}async function ll({name:s,host:t},e){if([...Xe,"localhost","0.0.0.0","::"].includes(t))
return t==="::1"?Xe.toReversed():Xe;if((0,C.Ap)(t))return[t];const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),o=[...new Set(n.match(/^\S+/gm))].filter(C.Ap);if(o.length>0)return o;throw new R.
Nj(`The address of ${s}, ${t}, does not resolve on this machine.`,"Correct it. If that is how a container knows it, name that container as `client`.")}function Wo(s){const{message:t,hint:e,kind:n}=(0,R.
H_)(s);throw new R.Nj(t,`${e} A dependency with \`env\` in place of \`address\` needs no root and no tools.`,{kind:n})}async function dl(s,t,e,n){const{name:o,port:r}=s,i=await ll(s,t),a=i.map(u=>({host:u,
port:r})),{trial:c,...d}=gs(t,e,a);await t.host.need(["nft","ss"],"root").catch(Wo);for(const u of c)await t.host.read(u).catch(Wo);const l=`the service never dialled ${o} at ${(0,wt.T0)(s)}. Check th\
e address, and that the probes make the service use it`;return{...d,aim:{ports:[r],addresses:i},async apply(u,h){n&&await u.serveOnly({service:n,port:r});const f=n?await(0,Ft.Hh)(r,n):[];return{...await ws(
t,e,a,u,{lifetime:h,what:o,spared:f,ownPorts:n&&(()=>(0,Ft.KF)(r,n))}),idle:l,isShared:f.length>0}}}}var Vo=M(41692),ul=M(42191);const Qn="NODE_EXTRA_CA_CERTS",Ko=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE",
"CURL_CA_BUNDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],fl=["/etc/ssl/certs/ca-certificates.crt","/etc/pki/tls/certs/ca-bundle.crt","/etc/ssl/cert.pem"];function Jn(s,{cwd:t,env:e}){
const n=e[s]&&(0,J.resolve)(t,e[s]);return n&&(0,B.existsSync)(n)?(0,B.readFileSync)(n,"utf8"):void 0}function zo(){const s=fl.find(t=>(0,B.existsSync)(t));return s?(0,B.readFileSync)(s,"utf8"):Vo.rootCertificates.
join(`
`)}const Yo=(s,t)=>s===void 0?[...Vo.rootCertificates,zo(),...[Qn,...Ko].flatMap(e=>Jn(e,t)??[])]:[(0,ul.R)(s,t.cwd)];async function hl(s,t,e,{tag:n,lifetime:o}){const r=(0,J.join)((0,L.tmpdir)(),`cha\
os-action-${n}`);let i=()=>Promise.resolve((0,B.rmSync)(r,{recursive:!0,force:!0}));if(process.platform==="win32")(0,B.mkdirSync)(r);else{const d={what:"the run's certificates",run:[{argv:["mkdir","-m",
"755",r]}],undo:[{argv:["rm","-rf",r]}],gone:(0,tt.sh)(`[ ! -e ${(0,tt.hD)(r)} ]`)};i=await t.hold(d,o)}const a=Jn("SSL_CERT_FILE",e)??zo(),c={};for(const d of[Qn,...Ko])c[d]=(0,J.join)(r,`${d}.pem`),
(0,B.writeFileSync)(c[d],`${Jn(d,e)??(d===Qn?"":a)}
${s}
`);return{variables:c,remove:i}}function Qo(s,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:s,unit:"per_second",...en.jn,open:()=>Promise.resolve(e)}}class pl{dependency;lead;route;commands;undo;constructor(t,e){
this.dependency=t,this.lead=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:o,host:r,port:i,scheme:a,ca:c,variable:d,readsHttp:l,guessed:u}=this.dependency,h=kn({label:o,fail:n});try{const f=d&&
new URL(`${a??"http"}://${(0,wt.T0)({host:r,port:i})}`).host;(l||u)&&await h.readHttp(f,u),u&&await h.overhear(!0);const g=d!==void 0||(0,C.U9)(r)?["localhost","127.0.0.1","::1"]:[],m=[...new Set([r,...g])],
v=this.opensTls&&{names:m,host:r,orAsAsked:!d,ca:Yo(c,t)},S=v?await h.openTls(v):void 0,w=await this.lead.apply(h,e);return this.route={...w,relay:h},{...w,authority:S,undo:w.undo??h.close}}catch(f){throw await h.
close(),f}}async find(t,e){let n;const o=async()=>(n=await this.route?.relay.whyUnreachable(),!n);if(!(await o()||await(0,Wt.u4)(o,{within:t,every:200,signal:e})))throw new R.Nj(`Nothing listens at ${(0,wt.
T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the experiment, or under `setup`, `compose` or `background`. Or correct its address.")}gauges(){const{
connections:t,calls:e}=(0,en._q)(this.dependency.name);return[this.rate(t,"connections"),...this.dependency.readsHttp?[this.rate(e,"calls")]:[]]}traffic(){return Qo((0,en.lz)(this.dependency.name),async()=>await this.
route?.relay.bytesSent()??0)}rate(t,e){return Qo(t,async()=>{if(!this.route)throw new Error("its relay is not in");const n=await this.route.relay.counts();if(n.connections===0)throw new Error(this.route.
idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.name} is not HTTP/1`);const o=e==="connections"?await this.route.refused?.():void 0;return n[e]+(o??0)})}}class ml{experiment;local;setting;own;wires=new Map;notes=[];project;scanned;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,o){
this.experiment=t,this.local=e,this.setting=n,this.own=o}get aims(){return[...this.wires.values()].map(({lead:t})=>t.aim)}async prepare(t,e){return new pl(t,await this.leadFor(t,e))}async connect(t=()=>!0){
const{setting:e,lifetime:n}=this,{surroundings:o,scope:r}=e;let i;for(const c of this.inOrder().filter(d=>!this.undos.has(d)&&t(d))){r.signal.throwIfAborted();const d=await c.apply(o,n,r.end);this.undos.
set(c,d.undo),d.note&&(this.notes.push(d.note),e.warn(d.note)),Object.assign(o.env,d.variables),o.forChecks={...o.forChecks,...d.forChecks},i??=d.authority}if(!i)return;const a=await hl(i,this.local.host,
o,{tag:this.own.nextTag(),lifetime:n});this.distrust=a.remove,Object.assign(o.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([o])=>t(o)))this.undos.delete(e),e.
route=void 0,await n().catch(this.setting.scope.end)}async close(){await this.distrust?.().catch(this.setting.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[
...this.wires.values()].filter(({dependency:n})=>!n.guessed);await Promise.all(e.map(n=>n.find(t,this.setting.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:o}){return!n&&
(e!==void 0||o===!0||this.project?.services.has(t)===!0)}async leadFor(t,e){const{name:n,variable:o,ca:r,scheme:i,readsHttp:a}=t,{local:c}=this;r!==void 0&&Yo(r,this.setting.surroundings);const d=this.
experiment.probes.some(({kind:h})=>h==="request");if(o)return cl(t,o,d);const l=`chaos_${this.own.nextTag().replaceAll("-","_")}_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return dl(
t,c,l,e);if(a&&i==="https")throw new R.Nj(`The TLS of ${n} cannot be opened, since a container cannot be made to trust this run's certificate.`,"Use its plain-HTTP port, or only faults and criteria th\
at need no HTTP.");await c.host.need(["nft","ss","nsenter","ip"],"root"),await c.host.need(["docker"],"docker");const u={local:c,env:this.own.env,serving:this.serving,isOfService:h=>this.isOfService(h),
restart:h=>this.restartOwn(h)};return al(t,u,l)}isOfService(t){const{project:e,scanned:n}=this;return e?(0,at.dv)(t,"project")===e.name:n?.includes(t.Id)??!0}inOrder(){const t=[...this.wires.values()],
e=n=>[...this.project?.services.get(n)??[],...t.filter(({dependency:o})=>o.client===n).map(({dependency:o})=>o.host)];return t.sort((n,o)=>Ae(n.dependency.host,e)-Ae(o.dependency.host,e))}async restartOwn(t){
const{project:e,setting:n}=this,o=e?.isOurs?await e.members():[],r=t.filter(i=>o.some(a=>a.id===i)&&!this.serving.has(i));return r.length>0&&await e?.restart(r,n.surroundings,this.experiment.ready_timeout,
n.scope.signal),t.filter(i=>!r.includes(i))}}const Ae=(s,t,e=[])=>e.includes(s)?0:Math.max(0,...t(s).map(n=>1+Ae(n,t,[...e,s]))),gl=/^[a-z]+_[a-z]+\d?$/,Jo=s=>(0,at.Nd)(s).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[
t,e]).filter(Boolean),Xo=({HostConfig:s})=>s.NetworkMode==="host";class wl{provision;local;env;all=[];ids;dials=[];constructor(t,e,n){this.provision=t,this.local=e,this.env=n}get own(){return this.all.
filter(({Id:t})=>this.ids?.includes(t))}get members(){return(0,at.lS)(this.own)}get watched(){return this.own.filter(e=>!Xo(e)).map(e=>({id:e.Id,pid:e.State.Pid,addresses:Jo(e)}))}get pidsInOurNetwork(){
return this.own.filter(Xo).map(({State:t})=>t.Pid)}async refresh(){const{project:t,members:e}=this.provision,n=(0,at.ts)(this.local.host,(0,at.uv)(this.env));this.all=await(t?n:n.catch(()=>[]));const o=await(0,Ft.
a5)(this.provision.entrances),r=this.all.filter(c=>o.some(d=>(0,at.l)(c,d))),i=r.flatMap(c=>(0,at.dv)(c,"project")??[]),a=c=>t?e.some(({id:d})=>d===c.Id):r.includes(c)||i.includes((0,at.dv)(c,"project")??
"");this.ids??=this.all.filter(a).map(({Id:c})=>c),this.provision.wiring.scanned=this.ids}at({host:t,port:e}){return this.all.find(n=>(0,V.v7)(t)?(0,at.AN)(n,[e]):Jo(n).includes(t))}hostOf(t){const e=this.
all.map(n=>({id:n.Id,name:(0,at.Vb)(n)}));return[...this.members,...e].find(n=>n.id===t)?.name??t}lastingName(t){const[e="",...n]=(0,at.eZ)(t);return(0,at.dv)(t,"service")??n[0]??(gl.test(e)?void 0:e)}noteDial(t,e){
this.dials.push({from:t,to:e})}async startAgain({surroundings:t,scope:e},n){const{project:o,wiring:r}=this.provision;if(!o?.isOurs)return;const i=(await o.containers()).filter(({Id:f})=>this.ids?.includes(
f)),a=f=>(0,yn.k)(f,i,o.name).map(({Id:g})=>g),c=f=>i.flatMap(g=>g.Id===f&&(0,at.dv)(g,"service")||[]),d=f=>[...this.dials.filter(({from:g})=>g===f).map(({to:g})=>g),...c(f).flatMap(g=>(o.services.get(
g)??[]).flatMap(a))],l=f=>this.dials.some(({from:g})=>g===f),u=i.filter(({Id:f,State:g})=>l(f)||g.Status!=="running").map(({Id:f})=>f),h=({dependency:f})=>r.isBetweenContainers(f);await r.disconnect(h),
u.length>0&&await o.stop(u);for(let f=0;f<=Math.max(0,...u.map(g=>Ae(g,d)));f++){const g=u.filter(m=>Ae(m,d)===f);g.length>0&&await o.start(g,t,n,e.signal),await r.connect(m=>a(m.dependency.host).every(
v=>Ae(v,d)<=f))}}}const Zo={loaded:2e3,idle:1e3},vl=4,yl=3,$l=.5,bl=.7;class kl{experiment;means;inventory;runs=[];stage;containers;service;elders=(0,Ft.X9)().map(({pid:t})=>t);constructor(t,e){this.experiment=
t,this.means=e;const{provision:n,local:o,env:r}=e;this.service={sessions:[],pids:[],ports:n.entrances.map(({port:i})=>i)},this.containers=new wl(n,o,r),this.inventory=new _c(t,this.service,{...e,wiring:n.
wiring,containers:this.containers})}get canRestart(){return this.experiment.background.length>0||this.means.provision.project?.isOurs===!0}async discover(){for(let t=1;;t++){await this.containers.refresh();
const e=new nl(this.service,this.containers.watched,this.means.setting.clock);try{const n=await this.start();if(!await this.findsMore(n,e,t===vl))return n}finally{e.stop()}await this.reset()}}async restart(){
return await this.reset(),await this.containers.refresh(),this.start()}async measureBaseline(t){await this.inventory.settle();const e=(await this.listeners()).filter(({pid:n})=>this.elders.includes(n));
t.follow(ol(e,t.clock)),await t.measure([...this.means.provision.wiring.wires.values()].flatMap(n=>n.gauges())),await t.measureBaseline()}async stop(){const{stage:t}=this;this.stage=void 0,t&&(this.runs.
push(await t.snapshot().finally(()=>t.close())),await this.assertStopped())}async start(){const{experiment:t,service:e,containers:n}=this,{provision:o,setting:r,rules:i,env:a}=this.means,c=_s(t,[],i,o,
a),d=l=>{Object.assign(e,{sessions:l,pids:n.pidsInOurNetwork}),this.inventory.tellRelays().catch(r.scope.end)};return this.stage=new vo({...c,containers:{...c.containers,members:n.members},onLaunch:d},
r),await this.stage.start(),this.stage}async reset(){const{provision:t,setting:e}=this.means;await this.stop(),e.scope.signal.throwIfAborted(),await this.containers.startAgain(e,this.experiment.ready_timeout),
await t.wiring.connect()}async findsMore(t,e,n){const{inventory:o}=this;let r=0;for(;r<yl;){const{sightings:i,isInDoubt:a}=await this.look(t,e),c=await o.listen();if(await o.add(i,n))return!0;if(!c){if(!a&&
o.found.some(({wire:d})=>d))break;r++}}return!1}async look(t,e){const{clock:n,scope:o}=this.means.setting,r=async f=>{const g=n.now();return await n.pause(f,o.signal),o.signal.throwIfAborted(),e.busySince(
g)},i=await r(Zo.loaded),a=({port:f,host:g})=>!this.inventory.knows({host:g,port:f})&&!e.sightings().some(m=>m.port===f),c=i.filter(f=>f.rate>$l&&a(f));if(c.length===0)return{sightings:e.sightings(),isInDoubt:!1};
t.observer.sendOnly(no);const d=await r(Zo.idle).finally(()=>t.observer.sendOnly(void 0)),l=({port:f,rate:g})=>d.some(m=>m.port===f&&m.rate>bl*g),u=c.filter(f=>!l(f));return{sightings:[...e.sightings(),
...u.map(({host:f,port:g})=>({host:f,port:g,unsure:!0}))],isInDoubt:u.length<c.length}}async listeners(){const t=(0,Ft.b6)(this.service.ports,await(0,Ft.dj)("self"));return t.filter(({pid:e,parent:n})=>e!==
1&&e!==process.pid&&!t.some(o=>o.pid===n))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.length>0)return;let t;const e=async()=>(t=(await this.listeners()).find(({pid:o})=>!this.
elders.includes(o)),t===void 0);if(!await this.means.setting.clock.eventually(e,{within:2e3}))throw new R.Nj(`The start command has left ${t?.name} running as a daemon (pid ${t?.pid}), which the scan \
can neither stop nor start again.`,"End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.")}}const _o=({type:s,message:t,hint:e})=>({message:`The policy refuses it (${s}\
): ${t}`,hint:e});class qo{experiment;settings;suite;own;readings=[];faults=[];last;service;setting;constructor(t,e,n,o){this.experiment=t,this.settings=e,this.suite=n,this.own=o,this.setting={...o.setting,
emit:Fo(o.setting.emit)};const r=i=>this.refusalOf(i);this.service=new kl(t,{...o,setting:this.setting,local:o.sites.local,refusalOf:r})}get cases(){return Co(this.experiment,{subjects:this.service.inventory.
found.map(qc),readings:this.readings})}async run(){const{scope:t}=this.setting;return await t.attempt(()=>this.search()),await this.service.stop().catch(t.end),this}async search(){const{service:t}=this;
let e=await(this.suite.request.contained?t.start():this.discover());if(vn(this.cases)){await this.prepare(e);for(let n=vn(this.cases);n;n=vn(this.cases)){const{unrecovered:o}=await this.make(n,e);if(this.
setting.scope.signal.throwIfAborted(),!(!o&&!e.hasEnded)){if(!vn(this.cases)&&this.experiment.checks.length===0)return;if(!t.canRestart)throw Sl(n);this.tell("starting the service again"),e=await t.restart(),
await this.prepare(e)}}this.last=await ro(e)}}async discover(){this.tell("finding what the service connects to");const t=await this.service.discover();for(const{subject:e}of this.cases)this.suite.secrets.
spare(e.name),this.tell(`found ${e.name} at ${e.address}`);return t}async prepare(t){await this.service.measureBaseline(t);const e=(0,Y.ee)(t.history(),"baseline")?.start,n=await t.observer.readBack(this.
setting.scope.signal,e),[o,r]=zn({verifications:n})??[];if(o!==void 0)throw new R.Nj(`Without any fault, ${o} (${r}).`,"Make one write by hand and read it back: either the service gets it wrong, or th\
e `url` or `expect` of `verify` does.",{verdict:"inconclusive"})}async make(t,e){const{experiment:n,setting:o}=this,r=this.own.provision.wiring.wires.get(t.dependency);if(!r)throw new Error(`no relay \
for ${t.dependency}`);const i=this.readings.filter(({dependency:S})=>S===t.dependency),{needed:a,longest:c,isDecided:d}=zc(n,t,i),l=Math.min(...this.own.rules.map(({max_duration:S=1/0})=>S))-this.spent,
u=Math.max(a,Math.min(c,l)),h=await this.authorize(r,t.trial,u);if("message"in h)return this.note({...t,state:"refused",why:_o(h),probes:[]});const{planned:f}=h;let g=await Un(e,{faults:f,duration:u,isDecided:d,
only:t.only,brief:!0,endsAtCrash:!0});for(const[S,w]of f.entries())g.faults[S]?.window&&this.faults.push({planned:w,history:g.faults[S]});e.hasEnded?e.trial?.scope.errors.filter(({verdict:S})=>S==="er\
ror").forEach(o.scope.end):e.trial?.scope.errors.forEach(o.scope.end);const m=!e.hasEnded&&ve(n,Nt(g))?.state!=="overdue",{signal:v}=o.scope;return m&&!v.aborted&&(g={...g,verifications:await e.observer.
readBack(v)}),e.hasEnded&&(g={...g,processes:(await e.snapshot()).processes}),this.note(Hc(n,g,t))}note(t){const{dependency:e,trial:n,only:o}=t,r=this.readings.some(l=>l.dependency===e&&l.trial===n);this.
readings.push(t);const i=this.cases.find(({subject:l})=>l.name===e),a=i&&Ro(i).trials.find(l=>l.trial===n),d=o===void 0?r?", again":"":`, with ${o} alone`;return this.tell(`${(0,gt.$S)(e,n)}${d}: ${a?.
outcome}`),t}get spent(){return this.faults.reduce((t,{history:{window:e}})=>t+(e?e.end-e.start:0),0)}async authorize(t,e,n){const{experiment:o,suite:r,own:i,setting:a}=this,c={warnings:[]},d=new Pn((0,Se.
Qm)(o,t.dependency,e,n,this.spent),r,{...i,progress:c}),l=await(0,ct.Wh)(d.ofTrial(i.rules,[t.lead.aim]),a.scope.signal),[u]=c.decision?.violations??[];return l?(this.faults.length===0&&await Ks(l.planned,
{...r,rules:l.rules,lifetime:Xs},a.scope),l):u??{type:"undecided",message:"",hint:""}}async refusalOf(t){let e;for(const n of gt.aO){const o=await this.authorize(t,n,1e3);if(!("message"in o))return;e??=
o}return e&&_o(e)}tell(t){this.setting.emit({type:"step",text:t})}}const Sl=({dependency:s,trial:t})=>new R.Nj(`The service did not get over "${(0,gt.$S)(s,t)}", and the scan did not start it, so the \
other trials were not made.`,"Start it again. Give the scan its start command or Compose file, so that it can go on by itself.",{verdict:"inconclusive"});var Ml=M(48584);const Tl=`others() { cat /proc\
/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$; }
( (trap '' TERM; read -r _ <&3; kill -TERM $(others) 0; sleep 0.5; kill -KILL $(others) 0) >/dev/null 2>&1 & )
exec sh -ec "$1" 2>&1 3<&-`,Ol=4e3;function xl(s){try{return(0,B.readFileSync)(`/proc/${s}/stat`,"latin1").replace(/.*\) /s,"").split(" ",4)}catch{return[]}}function El(s){const e=(process.platform===
"linux"?(0,B.readdirSync)("/proc").filter(n=>/^\d/.test(n)):[]).map(xl).filter(([,,,n])=>Number(n)===s);return new Set([...e.map(([,,n])=>Number(n)),s])}function jl(s,{cwd:t,env:e,mask:n}){const o=process.
platform!=="win32",r={cwd:t,env:(0,Ml.Sw)(e)},i=o?(0,ne.spawn)("sh",["-c",Tl,"sh",s],{...r,detached:!0,stdio:["ignore","pipe","pipe","pipe"]}):(0,ne.spawn)(s,{...r,shell:!0,stdio:["ignore","pipe","pip\
e"]}),a=new $e.Re(n,Wt.ml.now);for(const f of[i.stdout,i.stderr])f?.setEncoding("utf8").on("data",a.add);const c=new Promise(f=>i.stdout?.on("close",f)),d=new Promise(f=>{i.on("error",g=>{a.add(g.message),
f(127)}),i.on("exit",(g,m)=>f(g??128+(m?L.constants.signals[m]:0)))}).then(f=>(0,Wt.Tu)(50,c).then(()=>f)),l=f=>{for(const g of i.pid?El(i.pid):[])try{process.kill(o?-g:g,f)}catch{}},u=async f=>{f>0&&
(l("SIGTERM"),await(0,Wt.Tu)(f,Promise.all([d,c]))),l("SIGKILL"),await(0,Wt.Tu)(500,d);for(const g of i.stdio)g?.destroy();i.unref()};let h;return{pid:i.pid,exited:d,output:()=>a.end(Ol),recent:()=>a.
recent(),log:()=>a.all(),stop:f=>h??=u(f)}}const tr=12e4;function Al(s,t){const e=(a,c,d=[])=>{const l=(0,tt.aL)(t(a,"ls",...c).argv);return{remove:`names=$(${l}) || exit; [ -z "$names" ] || ${(0,tt.aL)(
t(a,"rm",...d).argv)} $names`,check:`names=$(${l}) || exit; [ -z "$names" ] || { echo Docker keeps the ${a} $names. Another container may be using it.; exit 1; }`}},n=[(0,at.nO)(s),"--format={{.Name}}"],
o=[e("container",["--all",(0,at.nO)(s),"--format={{.Names}}"],["--force","--volumes"]),e("network",n),e("volume",[...n,`--filter=name=${s}_`]),e("image",[`--filter=reference=${s}-*`,"--format={{.Repos\
itory}}:{{.Tag}}"])],r=o.map(({remove:a})=>a).join(`
`),i=[{argv:["true"],as:"docker"}];return[{what:`any volume with a fixed name that the Compose project ${s} made`,run:i,undo:[{...(0,tt.sh)(e("volume",n).remove,"docker"),timeout:tr}],gone:{argv:["tru\
e"],as:"docker"}},{what:`the Compose project ${s}`,run:i,undo:[{...(0,tt.sh)(`for pause in 0.6 0; do
${r}
sleep $pause; done`,"docker"),timeout:tr}],gone:(0,tt.sh)(o.map(({check:a})=>a).join(`
`),"docker")}]}const Il=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,Ll=6e4,er=s=>s.map(t=>`--file=${t}`),nr=({State:s})=>s.Status==="running"?[void 0,"","healthy"].includes(
s.Health?.Status):s.Status==="exited"&&s.ExitCode===0;function cn({State:s,RestartCount:t}){return s.Health?.Status==="unhealthy"&&s.Status==="running"?"is unhealthy":s.Status==="exited"&&s.ExitCode!==
0?`exited with status ${s.ExitCode}`:s.Status==="restarting"&&t>2?`keeps restarting, with status ${s.ExitCode}`:void 0}async function Nl(s,t){const e=t("compose"),n={...e,argv:[...e.argv.slice(0,-2),"\
docker-compose"]};for(const o of[e,n]){const{status:r}=await s.exec({...o,argv:[...o.argv,"version"]});if(r===0)return o}throw new R.Nj("Docker Compose is not installed on this machine.","Install the \
`docker compose` plugin.")}class Xn{name;title;services;isOurs;absent;secrets;own;constructor(t,e,n,o,r,i,a){this.name=t,this.title=e,this.services=n,this.isOurs=o,this.absent=r,this.secrets=i,this.own=
a}static async open(t,e,n,o){const r=(0,at.uv)(n);await e.need(["docker"],"docker");const i=await Nl(e,r),a=[t].flat(),c=await e.exec({...i,argv:[...i.argv,...er(a),"config","--format=json"]});if(c.status!==
0)throw new R.Nj(`Compose cannot read ${a.join(", ")}: ${(0,tt.w$)(c.stderr)}`,"Correct it, and check it with `docker compose config`.");const{name:d,services:l={},secrets:u={}}=JSON.parse(c.stdout),h=await(0,at.
ts)(e,r,"--all",(0,at.nO)(d)),f=h.some(({State:T})=>["running","paused","restarting"].includes(T.Status)),g=h.filter(T=>T.State.Status==="running"||nr(T)).map(T=>(0,at.dv)(T,"service")),m=f?Object.keys(
l).filter(T=>!g.includes(T)):[],v=h.find(T=>Object.values(l).some(k=>k.container_name===(0,at.Vb)(T)));if(v&&!f)throw new R.Nj(`The Compose project ${d} is stopped, and a copy of it cannot start while\
 its container_name ${(0,at.Vb)(v)} is taken.`,"Start it with `docker compose up --detach`: the run then uses it, and leaves it up. Or remove `container_name` from the file.");const S=new Map(Object.entries(
l).map(([T,{depends_on:k={}}])=>[T,Object.keys(k)])),w=f?d:`${d}-chaos-${o}`,y=Object.values(l).flatMap(({build:T,image:k,pull_policy:P})=>T&&k&&P!=="build"?k:[]);return new Xn(w,d,S,!f,m,Object.values(
u),{files:a,program:i,host:e,docker:r,built:y})}get variables(){return{COMPOSE_PROJECT_NAME:this.name,COMPOSE_FILE:this.own.files.join(":")}}get removals(){return Al(this.name,this.own.docker)}async builtEarlier(){
const{host:t,docker:e,built:n}=this.own,o=await Promise.all(n.map(r=>t.exec(e("image","inspect",r))));return n.filter((r,i)=>o[i]?.status===0)}get upCommand(){return(0,tt.aL)([...this.own.program.argv,
...er(this.own.files),`--project-name=${this.name}`,"up","--detach"])}async members(){return(0,at.lS)(await this.containers())}async up(t,e,n){const o=t.launch(this.upCommand);if(await(0,ct.Wh)(o.exited,
n).finally(()=>o.stop(0))===0)return this.untilReady(t,e,n);const i=(await this.containers()).find(cn);if(i)throw await this.blame(i,cn(i),t);const a=o.output().replace(Il,"");throw new R.Nj(`The Comp\
ose project did not come up: ${(0,tt.w$)(a)}`,"Run `docker compose up` by hand to see all that it says.")}async restart(t,e,n,o){const r=(await this.containers()).filter(({State:i})=>i.Status!=="exite\
d").map(({Id:i})=>i);await this.runDocker("restart","-t","1",...t),await this.untilReady(e,n,o,[...r,...t])}async stop(t){await this.runDocker("stop","-t","1",...t),await this.runDocker("wait",...t)}async start(t,e,n,o){
await this.runDocker("start",...t),await this.untilReady(e,n,o,t)}containers(){const{host:t,docker:e}=this.own;return(0,at.ts)(t,e,"--all",(0,at.nO)(this.name),"--filter=label=com.docker.compose.oneof\
f=False")}runDocker(...t){return this.own.host.read({...this.own.docker(...t),timeout:Ll})}async untilReady(t,e,n,o){let r=[];const i=async()=>(r=(await this.containers()).filter(d=>!nr(d)&&(o?.includes(
d.Id)??!0)),r.length===0||r.some(cn));await(0,Wt.u4)(i,{within:e,every:200,signal:n}),n.throwIfAborted();const a=r.find(cn)??r[0];if(!a)return;const c=cn(a)??`was not healthy within the ready_timeout \
of ${(0,A.a3)(e)}`;throw await this.blame(a,c,t)}async blame(t,e,n){const{host:o,docker:r}=this.own,{stdout:i}=await o.exec((0,tt.sh)(`${(0,tt.aL)(r("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,at.
dv)(t,"service")??(0,at.Vb)(t);n.keepSecretsOf({name:a,variables:(0,at.ht)(t)});const c=(0,$e.lS)(n.mask(i));return new R.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}const Rl=3e5,Cl='[ ! -e "$0" ] || { sh -ec "$1" && rm -f "$0"; }',Zn=(...s)=>({argv:s,as:"script"});function Pl(s,t,e,n={}){const o=s.map((a,c)=>({source:a,mark:(0,J.join)(
(0,ae.MT)(t),`${e}-${c}.due`)})),r=o.map(({mark:a})=>a),i=Object.entries(n).map(([a,c])=>`${a}=${c}`);return{what:"what `teardown` removes",run:[Zn("touch",...r)],undo:o.map(({source:a,mark:c})=>({...Zn(
"env",...i,"sh","-c",Cl,c,a),timeout:Rl})),gone:Zn("sh","-c",'while [ $# -gt 0 ]; do [ ! -e "$1" ] || exit; shift; done',"sh",...r)}}const _n=18e5;class Dl{experiment;sites;setting;own;wiring;members=[];project;isStarted=!1;undos=[];constructor(t,e,n,o){
this.experiment=t,this.sites=e,this.setting=n,this.own=o,this.wiring=new ml(t,e.local,n,o)}get locks(){return this.project?[`the Compose project ${this.project.title}`]:[]}get entrances(){return this.
experiment.probes.flatMap(t=>t.kind==="request"?(0,X.Nu)(t):[])}get listing(){const{setup:t,teardown:e}=this.experiment,n=this.project?.isOurs?this.project:void 0,o=[...n?[n.upCommand]:[],...t],r=[...e,
...n?.removals.toReversed().flatMap(i=>i.undo.map(tt.Tg))??[]];return o.length+r.length>0?{commands:o,undo:r}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,dependencies:n,
faults:o}=this.experiment,{local:r}=this.sites;if(t!==void 0){this.project=await Xn.open(t,r.host,this.own.env,this.own.nextTag()),this.wiring.project=this.project;for(const{file:a,environment:c=""}of this.
project.secrets)this.setting.surroundings.keepSecret((a?Ht(a):this.own.env[c])??"");this.project.absent.length>0&&this.setting.warn(`The Compose project ${this.project.name} is up already and is used \
as it is, without ${this.project.absent.join(", ")}. \`docker compose up --detach\` starts the rest.`);for(const a of[this.own.env,this.setting.surroundings.env])Object.assign(a,this.project.variables)}
e.length>0&&await r.host.need(["sh"],"script");for(const a of n)this.wiring.wires.set(a.name,await this.wiring.prepare(a));const i=[...this.project?.services.keys()??[]];for(const{target:a}of o){if(a.
container===void 0||i.includes(a.container))continue;const c=(0,wt.ZA)(a.container,i);c&&this.setting.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){if(this.isStarted)return;
this.isStarted=!0;const{experiment:e,project:n,setting:o}=this,{host:r}=this.sites.local,i=t+_n*(e.setup.length+1);if(e.background.length>0&&!n&&await this.warnOfEarlierServer(),(n?.isOurs||e.setup.length>
0)&&o.emit({type:"phase",phase:"setup"}),n?.isOurs){for(const a of await n.builtEarlier())o.warn(`The image ${a} exists, so it is not built again. If it is older than your code, build it first, or set\
 \`pull_policy: build\`.`);for(const a of n.removals)this.undos.push(await r.hold(a,i));await this.limited("Bringing the Compose project up",a=>n.up(o.surroundings,e.ready_timeout,a))}if(e.teardown.length>
0){const a=Pl(e.teardown,this.own.env,this.own.nextTag(),n?.variables);this.undos.push(await r.hold(a,i))}for(const a of e.setup)await this.limited("A command of `setup`",c=>this.runSetup(a,c));this.wiring.
lifetime=i,this.undos.push(()=>this.wiring.close()),await this.wiring.connect(),this.members=await n?.members()??[]}async close(){for(const t of this.undos.splice(0).reverse())await t().catch(this.setting.
scope.end)}async warnOfEarlierServer(){const t=this.entrances.filter(({host:n})=>(0,V.YY)(n)),[e]=await(0,Ft.a5)(t);e&&this.setting.warn(`Something was listening at ${(0,wt.T0)(e)} before the start co\
mmand ran, and the probes measure that. If the command is meant to serve there, stop the other program.`)}async limited(t,e){const{clock:n,scope:o}=this.setting;o.signal.throwIfAborted();const r=new R.
Nj(`${t} took over ${(0,A.a3)(_n)}.`,"Do that in an earlier step."),i=n.after(_n,()=>o.end(r));await e(o.signal).finally(i)}async runSetup(t,e){const n=this.setting.surroundings.launch(t);this.undos.unshift(
()=>n.stop(1e3));const o=await(0,ct.Wh)(n.exited,e).catch(async a=>{throw await n.stop(1e3),a});if(o===0)return;const{error:r}=(0,$e.aN)(n.output()),i=(0,$e.lS)(n.output());throw new R.Nj(`A command o\
f \`setup\` exited with status ${o}${r?`: ${r}`:"."}`,`It was: ${t}${i&&`
Its output ends:
${i}`}`)}}class sr{scope;env;sites;setting;provision;warnings=[];plumbed;expected=[];kept;ownsSites;constructor(t,e){const{world:n,journal:o,nextTag:r,lookouts:i}=e;this.scope=new ct.DK(n.signal),this.
env={...n.env};const a=t.compose===void 0?i:void 0;this.ownsSites=!a,this.sites=a??new D.L({...n,env:this.env,journal:o,onLost:this.scope.end}),this.setting=this.settingFor(e,t.range?Fo(n.emit):n.emit),
this.provision=new Dl(t,this.sites,this.setting,{env:this.env,nextTag:r})}async close(){await this.kept?.stage.close(),this.kept=void 0,await this.provision.close(),this.scope.close(),this.ownsSites&&
await this.sites.close()}settingFor({world:t,request:e,secrets:n},o){const{cwd:r}=t,i={...t.env},a=l=>(0,Bt.N_)(n.hide((0,Fn.HD)(n.hide(l)))),c={cwd:r,env:i,mask:a,keepSecret:l=>n.add(l),keepPassingSecret:l=>n.
addPassing(l),keepSecretsOf({name:l,variables:u}){n.spare(l),n.addVariables(u)},monitoringUrl:e.monitoringUrl,launch:(l,u)=>jl(l,{cwd:r,env:{...i,...u},mask:a})},d=l=>{this.warnings.includes(l)||(this.
warnings.push(l),o({type:"warning",message:l}))};return{clock:Wt.ml,scope:this.scope,surroundings:c,emit:o,warn:d}}}async function Fl(s,t,e){const n=new ct.DK(t.world.signal),o={warnings:[]},r=async()=>t.
authorizer.decide(s,await _e(s,e));return await n.attempt(async()=>{o.decision=await(0,ct.Wh)(r(),n.signal)}),n.close(),Gn(s,t,o,n.errors)}const qn=(s,t,e={neighbours:[]})=>new Bl(s,t,e).result();class Bl{experiment;suite;company;progress={
warnings:[]};climb;venue;constructor(t,e,n){this.experiment=t,this.suite=e,this.company=n,this.venue=n.venue??new sr(t,e),this.climb=t.range&&new dc(t,t.range)}async result(){const{experiment:t,suite:e,
progress:n,climb:o}=this,r=this.venue.kept!==void 0;let i=await this.visit();for(;o?.needsRestart&&this.venue.scope.errors.length===0;)this.venue.setting.emit({type:"step",text:"starting the service a\
gain"}),this.venue=new sr(t,e),i=await this.visit();this.company.venue=this.venue.kept&&this.venue;try{n.decision?.violations.length===0&&this.judge(i)}catch(c){this.venue.scope.end(c)}const a=Gn(t,e,
n,this.venue.scope.errors);for(const c of a.warnings.slice(n.warnings.length))e.world.emit({type:"warning",message:c});return r?{...a,shared_stage:!0}:a}async visit(){const{experiment:t,suite:e,progress:n,
venue:o}=this,{scope:r,setting:i,kept:a}=o,c=n.decision===void 0,d=()=>e.audit.decision(Gn(t,e,n,[]),t.parameters,e.journal?"run":"plan");let l;return o.warnings=n.warnings,await r.attempt(async()=>{i.
emit({type:"phase",phase:"preflight"}),(0,Xr.x)(t).forEach(i.warn);const u=await(0,ct.Wh)(this.plannerOf(t,n).first(),r.signal);(c||!u)&&d(),!(!u||!e.journal)&&(a||Wi(u.rules,e.startedAt,e.world,r),l=
await this.carryOut(u).catch(h=>{r.end(h)}),n.decision?.violations.length&&d())}),(!o.kept||o.kept===a)&&await o.close(),l}async carryOut(t){const{experiment:e,suite:n,progress:o,venue:r,company:i,climb:a}=this,
{scope:c,setting:d,provision:l,kept:u}=r,h=e.scan?Xs:[e,...i.neighbours].reduce((z,yt)=>z+Zs(yt),0);await l.start(h);const f=await(0,ct.Wh)(this.plannerOf(e,o).onceProvisioned(t),c.signal);if(!f)return;
const{planned:g,rules:m}=f;if(e.scan)return new qo(e,e.scan,n,{...r,rules:m}).run();const v=u?this.stageOf(e,f):await this.planForAll(f),S=await Ks(g,{...n,rules:m,lifetime:h},c),w=async()=>{const z=await this.
plannerOf(e,o).onceStarted(f);return z||c.close(),z??g},y=async z=>(await this.plannerOf(z,o).ofTrial(m))?.planned,T=v.stopConditions.length>e.stop_conditions.length,k=a&&(z=>a.on(z,y,T)),P=(z,yt)=>{const[
de]=i.neighbours;return de!==void 0&&r.expected.includes(de)&&!z.hasEnded&&Ni(e,yt)&&(r.kept={stage:z,after:(0,Y.ee)(yt,"after")}),r.kept!==void 0};r.kept=void 0;const st=await qa(v,g,w,d,{kept:u,search:k,
keeps:P}).finally(S),ut=this.stageOf(e,f).probes.map(({name:z})=>z);return{...st,gauges:st.gauges.filter(({gauge:z})=>ut.includes(z.name))}}async planForAll(t){const{experiment:e,venue:n,company:o,progress:r,
suite:i}=this,{rules:a}=t,c=this.plannerOf(e,r);let d=[];for(const f of o.neighbours){const m=await new Pn(f,{...i,journal:void 0},{...n,progress:{warnings:[]}}).ofNeighbour(a).catch(()=>{});if(!m||n.
scope.signal.aborted)break;d.push([f,m])}const l=()=>c.plumb([...t.planned,...d.flatMap(([,{planned:f}])=>f)],a);(d.length>0||e.range)&&(n.plumbed=await l().catch(()=>(d=[],l()))),n.expected=d.map(([f])=>f);
const u=ta([this.stageOf(e,t),...d.map(([f,g])=>this.stageOf(f,g))]),h=d.length>0?[...n.provision.wiring.wires.values()]:[];return{...u,probes:[...u.probes,...h.map(f=>f.traffic())]}}stageOf(t,{planned:e,
rules:n}){return _s(t,e,n,this.venue.provision,this.venue.env)}plannerOf(t,e){return new Pn(t,this.suite,{...this.venue,progress:e})}judge(t){const{experiment:e,suite:n,progress:o}=this,{errors:r}=this.
venue.scope,i=this.climb?.measure(r,a=>this.saveLogs(a));if(i)Object.assign(o,i);else if(t instanceof qo)o.planned=t.faults.map(({planned:a})=>a),o.measured=Ic(t,n,r);else if(t){const a=tc(t,r);o.measured=
ko(a,Ws(e,a),this.saveLogs(a))}}saveLogs({processes:t}){return t.map(e=>{try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){this.venue.setting.warn(`The output of ${e.name}\
 could not be saved: ${(0,R.bD)(n)}.`);return}})}}var Ul=M(16025);function or(s){const{family:t,target:e,background:n,setup:o,teardown:r,compose:i,dependencies:a,document:c,faults:d}=s,{ready_timeout:l,
warmup:u,baseline:h}=s,f=[...new Set(d.map(m=>m.target.environment))],g=(0,wt.u4)(c)?c.probes:void 0;return JSON.stringify([t,e.environment,f,n,o,r,i,a,g,l,u,h,(0,vt.Jr)(s,"after")])}const rr=({family:s,
isolated:t,scan:e,range:n,faults:o,dependencies:r})=>s!==void 0&&!t&&!e&&!n&&!o.some(({scope:i,dependency:a})=>!a&&r.some(({port:c})=>i?.ports.includes(c)))&&o.every(({target:i})=>(0,I.lW)(i));function Hl(s,t){
if(!rr(s))return[];const e=[s],n=or(s);for(const o of t){const r=e.flatMap(({faults:a})=>a),i=o.faults.some(a=>r.some(c=>(0,Ul.J)({...a,start_after:1/0},c)));if(!rr(o)||or(o)!==n||i)break;e.push(o)}return e.
slice(1)}const Gl=({setup:s,faults:t,document:e})=>[...s,...t.some(({type:n})=>n==="command")?[JSON.stringify(e)]:[]];async function Wl(s,t,e){const n=()=>{},o={...t,journal:void 0,audit:{decision:n,outcome:n},
world:{...t.world,emit:n}},r=new Set;for(const[i,a]of s.entries()){const c=[...r].every(u=>a.setup.includes(u));if(Gl(a).forEach(u=>r.add(u)),i===0)continue;const d=await qn(a,o),l=d.error?.kind!=="re\
tryable"&&c;d.verdict!=="planned"&&l&&e.set(a,d)}}async function Vl(s,t){const{faults:e,duration:n,baseline:o,range:r}=s,i=e.every(({target:m,demand:v})=>(0,I.lW)(m)&&!v.hosts?.length);if(r||!i||e.some(
({confirm:m})=>m))return;const a=new D.L(t.world),c=async m=>t.authorizer.decide(m,await _e(m,a)),{rules:d}=await c(s),l=Math.min(b.duration,...d.map(({max_duration:m=1/0})=>m/n)),u=m=>Math.floor(m*l),
h={...s,baseline:o*b.baseline,duration:u(n),faults:e.map(m=>({...m,start_after:u(m.start_after),duration:u(m.duration)}))},f=Date.now()+2*h.baseline+h.duration+h.recovery_timeout+h.ready_timeout;return d.
some(({require_confirmation:m,ttl:v=1/0})=>m||f>t.startedAt+v)||(await c(h)).violations.length>0?void 0:h}async function ir(s,t,e){const n=l=>t.world.emit({type:"step",text:l}),o=async l=>{await e.venue?.
close();const[u]=e.venue?.scope.errors??[];if(e.venue=void 0,u)throw u;return qn(l,t,{neighbours:[]})};let r=await qn(s,t,e);const i=r.verdict==="error"&&r.obligations===void 0&&r.faults.every(({removed:l})=>l);
r.shared_stage&&!j(r)&&(r.verdict==="inconclusive"||i)&&(n(`${r.reason} Starting the service again, to be sure.`),r=await o(s));const a=j(r)?await Vl(s,t).catch(()=>{}):void 0;if(!a)return r;const c=`\
once more, with a baseline of ${(0,A.a3)(a.baseline)} and faults for ${(0,A.a3)(a.duration)}`;n(`Only noise stood in the way. Running it ${c}.`);const d=await o(a);return{...d,first_try:r.reason,warnings:[
`Noise left the first try inconclusive, so it ran ${c}.`,...d.warnings]}}const ar=({verdict:s})=>s==="aborted"||s==="error";async function Kl(s,t,e){const n=()=>ir(s,t,{neighbours:[]}),o=[await n()];for(;o.
length<e&&!o.some(ar);)t.world.emit({type:"step",text:`run ${o.length} of ${e}: ${o.at(-1)?.verdict}`}),o.push(await n());return ce(o)}async function zl(s,t,e,n){const{request:o,world:r,audit:i}=e,{repeat:a=1}=o,
c=o.mode==="run"?"run":"plan",d=new D.L({...r,remembers:!0}),l=c==="run"?e:{...e,lookouts:d},u=new Map,h={neighbours:[]};try{for(const v of s)u.set(v,await Fl(v,l,d));const f=()=>[...u.values()].find(
({verdict:v})=>v!=="planned");c==="run"&&!f()&&await Wl(t,{...l,lookouts:d},u),c==="run"&&await d.close();const g=c==="run"?f():void 0;let m=g&&ar(g)?g:void 0;for(const[v,S]of t.entries()){const{parameters:w}=S;
let y=u.get(S);r.emit({type:"experiment",name:S.name}),h.neighbours=c==="run"?Hl(S,t.slice(v+1)):[],y.verdict!=="planned"||o.mode==="authorize"?i.decision(y,w,c):m?y=So(y,"aborted",`"${m.name}" ended \
as ${m.verdict}`):g?y=So(y,"blocked",`"${g.name}" was not authorized`):a>1&&c==="run"?y=await Kl(S,l,a):y=await ir(S,l,h),(y.verdict==="aborted"||y.verdict==="error"&&c==="run")&&(m??=y);const T=Je(y,
S,(0,A.Ec)());for(const k of T.warnings.slice(y.warnings.length))r.emit({type:"warning",message:k});n.push(T),r.emit({type:"outcome",result:T}),i.outcome(T,w,c)}}finally{await h.venue?.close(),await d.
close()}}const Yl=100,Ql={env:{},withheld:"but on this event a fork's files get none, lest they read a secret"};class Jl{request;secrets;scope;world;record;policy;audit;constructor(t,e){this.request=t,
this.secrets=new Bt.Sb(e.env),this.secrets.addUrl(t.monitoringUrl),this.scope=new ct.DK(e.signal),this.world={...e,signal:this.scope.signal,emit:n=>e.emit(this.secrets.hide(n))},this.record=new O(this.
secrets,this.world.emit)}async result(){const{request:t,record:e}=this,{cwd:n}=this.world,{compareTo:o,reportDir:r,folderPerRun:i,mode:a,shard:c,merge:d}=t,l=(0,J.resolve)(n,r,i?e.run:"");o&&(e.earlier=
(0,Xt.lz)((0,J.resolve)(n,o),o,e.warn)),c&&(e.shard={...c,...Qe(this.world)});let u=[];const h=await e.attempt(async()=>{if(d&&t.mistakes?.length)throw new R.o9(t.mistakes);d?u=Ve(d,n):a==="run"&&await this.
sweep()}),f=await e.attempt(()=>(0,Xt.ZG)(l)),g={logs:new xt.a(l,this.secrets),exported:new Ue(l,this.secrets)};return h&&f&&await e.attempt(()=>d?Oe(u,e,g):this.runAll(g)),this.scope.close(),f&&e.errors.
length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),a==="run"?"run":"plan")),await this.audit?.close(),f&&(await e.attempt(()=>(0,Xt.Li)(l,e.result())),await e.attempt(()=>(0,Xt.Zk)(l,e.result()))),
e.result()}async sweep(){const{warn:t}=this.record,{removed:e,errors:n}=await(0,ke.nR)(this.world.env,t);for(const o of e)t(`Removed ${o}.`);for(const{message:o,hint:r}of n)t(`${o} ${r}`)}async load(){
const{request:t,world:e,secrets:n}=this,o=[...t.mistakes??[]],r=d=>{if(!(d instanceof R.o9))throw d;o.push(...d.problems)},i=await e.workflow?.privilegedFork().catch(()=>!0),a={...e,...i&&Ql,secrets:n,
monitor:t.monitor},c=await(0,Rt.p)(t,a).catch(r);if(this.policy=await(0,St.t)(t.safetyConfig,{...e,secrets:n,warn:this.record.warn}).catch(r),t.refusal)throw t.refusal;if(!c||!this.policy||o.length>0)
throw new R.o9(o);return[c,this.policy]}async runAll(t){const{request:e,world:n,secrets:o,scope:r,record:i}=this,{run:a,startedAt:c}=i,[d,l]=await(0,ct.Wh)(this.load(),r.signal),u=d.flatMap(({setup:P,
background:st})=>[...P,...st.map(({run:ut})=>ut)]);for(const P of De(u,n.cwd))o.addVariables(P);const h=new be.SX(l,e,n),f=this.auditLog(),g=e.mode==="run"?ae.CQ.begin((0,ae.MT)(n.env),a,n.cwd):void 0,
m=(0,R.QH)("Stopped by `chaos-action stop`."),v=setInterval(()=>{g&&(0,B.existsSync)(g.stopFile)&&r.end(m)},Yl);let S=0;const y={run:a,startedAt:c,request:e,world:n,authorizer:h,audit:f,secrets:o,...t,
journal:g,nextTag:()=>`${a}-${++S}`},T=ze(d,e.shard?.count??1);i.shard&&(i.shard.suite=d.map(({name:P,file:st,digest:ut},z)=>({name:P,file:st,digest:ut,shard:T[z]??1})));const k=d.filter((P,st)=>T[st]===
(e.shard?.index??1));await i.attempt(()=>zl(d,k,y,i.experiments)),clearInterval(v),await i.attempt(()=>g?.close())}auditLog(){const{policy:t,secrets:e,request:n,world:o,record:r}=this;return this.audit??=
ie({policy:t,secrets:e,cwd:o.cwd,reportDir:(0,J.resolve)(o.cwd,n.reportDir),actor:(0,be.dn)(o),run:r.run,ticket:n.changeTicket,url:o.workflow?.url,warn:r.warn}),this.audit}}const Xl=(s,t)=>new Jl(s,t).
result()}),87335:((qt,jt,M)=>{M.d(jt,{w:()=>Je,B:()=>ce});var B=M(97104),J=M(40304);function R(b,j,N){const W=b.map(()=>{}),U=b.flatMap((Z,rt)=>Z.map(p=>({...p,index:rt})));let Q=!1;for(const{form:Z,index:rt}of U.
sort((p,$)=>p.rank-$.rank)){const p=W[rt];if(Q&&!p)continue;const $=N(Z)-(p?N(p):0);$<=j?(j-=$,W[rt]=Z):p||(Q=!0)}return W}var pt=M(85683),A=M(25594);const Mt=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,
mt=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,Tt={"&":"&amp;","<":"&lt;",">":"&gt;"},H=(b,j=1e3)=>(0,pt.TN)((0,pt.$Q)(b,j)).replace(Mt,"$&\u200B").replace(mt,
N=>Tt[N]??`&#${N.charCodeAt(0)};`);function lt(b){const j=(0,pt.TN)((0,pt.$Q)(b,300));return/^[^`|]+$/.test(j)?`\`${j}\``:`<code>${H(j)}</code>`}function G(b,j="text"){const N=(0,pt.g$)(b),W=(N.match(
/`+/g)??[]).reduce((Q,Z)=>Math.max(Q,Z.length),2),U="`".repeat(W+1);return`${U}${j}
${N}
${U}`}const L=(b,j)=>j&&`<details><summary>${b}</summary>

${j}

</details>`,nt={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",manual:"\u{1F440}"},K=b=>(0,A.fj)(b,`

`),ot=(b,j)=>j.length>0&&`**${b}**

${j.join(`
`)}`,dt=b=>`- ${H(b)}`,ft=3;function ht(b,j,N){const W=(0,A.fj)([b&&lt(b),H(j)]," "),U=N&&`\u{1F4A1} ${H(N)}`;return W?`- ${(0,A.fj)([W,U],"<br>")}`:U}const Ot=b=>ht((0,A.G1)(b),b.message,b.hint),te=({
type:b,message:j,hint:N})=>ht(b,j,N),Lt=b=>`\u26A0\uFE0F ${H(b)}`;function Jt(b){const{name:j,log:N}=b,W=(0,A.fj)([`\u{1F4A5} <b>${H(j,120)}</b> ${(0,J.LS)(b)}`,N&&`log: ${lt(N)}`]," \xB7 "),U=(0,J.jr)(
b);return K([W,U&&G(U)])}function ue(b){const{reason:j,error:N}=b,W=(0,J.sB)(b),U=W.slice(ft).map(({name:Q})=>Q);return K([...W.slice(0,ft).map(Jt),U.length>0&&`\u{1F4A5} ${U.length} more crashed: ${H(
U.join(", "))}`,N&&Ot((0,J.oN)(j,N)),...(0,J.EQ)(b).map(Q=>`Also: ${H(Q)}`)])}function fe(b){const j=(0,J.MK)(b).map(({probe:N,phases:W,examples:U})=>ot(`Failed requests of ${lt(N)}`,[...W.map(({phase:Q,
share:Z,kinds:rt})=>(0,A.fj)([`- ${Q}, **${Z}**`,H(rt)],": ")),...U.map(({outcome:Q,text:Z})=>`- example of ${H(Q)}: ${lt(Z)}`)]));return K(j)}const ie=b=>K((0,A.HH)(b).flatMap(({title:j,output:N})=>[
`**${H(j)}**`,G((0,A.Cj)(N))]));var St=M(735),Rt=M(12960),ct=M(56773),Bt=M(34699),xt=M(40265);function Le({text:b,status:j}){return j==="missed"?`${nt.missed} **${H(b)}**`:(0,A.fj)([j&&nt[j],H(b)||"\u2013"],
" ")}function Ne(b){const{message:j,evidence:N,output:W,hint:U,known:Q,experiment:Z}=b,rt=`${Q?nt.known:nt.missed} <b>${H(j)}</b>`,p=[...N.map(dt),`- \u{1F4A1} ${H(U)}`,...Z?[`- Guard it with ${lt(Z)}\
 from the report folder.`]:[]],$=K([W&&G((0,J.jr)({output:W})),p.join(`
`)]);return Q?L(`${rt} (${H((0,xt.mF)(b))})`,$):K([rt,$])}function Re(b){const{trials:j,rows:N}=(0,xt.SS)(b),W=N.map(({name:Q,cells:Z})=>[lt(Q),...Z.map(Le)]),U=b.dependencies.map(Q=>(0,A.fj)([`- ${lt(
Q.name)} at ${lt(Q.address)}`,H((0,xt.UM)(Q,b))],": "));return K([N.length>0&&(0,St.Q)([["Dependency",...j.map(Q=>H(Q))],...W],{alignDelimiters:!1}),...b.findings.map(Ne),ot("Dependencies",U)])}var Ct=M(
24707);const Ht=(b,j)=>b.length>1?(0,St.Q)(b,{align:j,alignDelimiters:!1}):"";function Ce(b,j){const N=(0,Ct.PB)(j,b),W=({criterion:Q,judged:Z,cells:rt,limit:p,interval:$,note:x})=>{const{status:E,text:O,
unit:I}=Q,D=E!=="met"&&$&&`<sub>95%: ${$}</sub>`,C=(0,A.fj)([`**${rt[Z]}**`,D],"<br>"),X=N?.criteria.find(F=>F.text===O),V=X?(0,A.fj)([nt[X.status],(0,A.vP)(X.observed,I)]," "):"\u2013";return[`${nt[E]}\
 ${lt(O)}${x&&`<br><sub>${H(x)}</sub>`}`,...Rt.CH.map(F=>rt[F]&&F===Z?C:rt[F]||"\u2013"),H(p)||"\u2013",...N?[V]:[]]},U=["Criterion","Baseline","During","After","Limit",...N?["Last time"]:[]];return Ht(
[U,...(0,A.l_)(b).map(W)],["l","r","r","r","r","r"])}function Pe({breaking_point:b}){if(!b)return"";const j=(0,ct.w0)(b).map(({status:N,strength:W,cells:U,reason:Q})=>[`${nt[N]} ${W}`,...U.map(Z=>Z||"\
\u2013"),H(Q,200)]);return Ht([[H(b.parameter),...ct.PK,"why"],...j],[..."lrrrl"])}function De(b){const{verdict:j}=b;return(0,xt.J9)(b).map(N=>{const W=N.name&&`<b>${H(N.name,120)}</b>:`,U=(0,A.fj)([W,
lt(N.type),H(`${N.summary} ${(0,A.QR)(N)}`)]," ");if(j==="planned")return`- ${U}`;const{status:Q,text:Z}=(0,A.s1)(N),rt=Q==="met"?Z:`**${Z}**`;return`- ${U}<br>${nt[Q]} ${(0,A.fj)([rt,H(N.evidence)],"\
: ")}`})}const ae=([b,...j])=>ot(H(b),j.map(dt));function be(b,j){const{verdict:N,reason:W,violations:U,policy:Q}=b,Z=N==="planned",rt=(0,A.l_)(b).map(({criterion:O})=>`- ${lt(O.text)}`),p=(0,A.ud)(b).
map(O=>`- ${nt.manual} ${H(O)}`),$=U.map(O=>te((0,J.oN)(W,O))),x=N==="passed",E=b.warnings.map(Lt);return K([...x?E:[],ot((0,A.QM)(b)?"Needs confirmation":"Refused by the policy",$),b.scan&&Re(b.scan),
Pe(b),Z?ot("Would be judged on",rt):Ce(b,j),...(0,Bt.K)(b).map(ae),fe(b),...(0,Bt.y)(b).map(ae),ot("Dependencies",(0,A.xr)(b).map(dt)),ot("To check by hand",p),ot(Z?"Would inject":"Faults",De(b)),(Z||
Q.decision==="refused")&&`**Policy:** ${H((0,A.dY)(b))}`,ot("A run will need",Q.pending.map(te)),...x?[]:E])}function ke({probes:b,metrics:j}){const N=b.flatMap(U=>Rt.CH.flatMap(Q=>{const Z=U[Q];if(!Z)
return[];const{samples:rt,error_rate:p,latency_p50:$,latency_p95:x,latency_p99:E}=Z,O=(0,A.vP)(p,"fraction"),I=[$,x,E].map(D=>(0,A.vP)(D,"ms"));return[[H(U.name),Q,String(rt),O,...I]]})),W=j.map(U=>[H(
U.name),...Rt.CH.map(Q=>(0,A.vP)(U[Q]?.avg,U.unit)||"\u2013")]);return K([Ht([["Probe","Phase","Requests","Errors","p50","p95","p99"],...N],[..."llrrrrr"]),Ht([["Metric (average)","Baseline","During",
"After"],...W],[..."lrrr"])])}function Xt(b){const{faults:j,provision:N,verdict:W,description:U,policy:Q}=b,Z=(D,C)=>C.length>0&&`${D}

${G(C.join(`
`),"sh")}`,rt=D=>b.scan?[...new Set(D)]:D,p=rt([N??[],j].flat().flatMap(({commands:D})=>D)),$=rt([j,N??[]].flat().flatMap(D=>D.undo)),x=K([Z("Apply:",p),Z("Undo:",$)]);if(W==="planned")return L("Exact\
 commands and their undo",x);const E=K([ke(b),x]),O=(0,A.fj)([b.file&&lt((0,A.G1)(b)),H(U??"")]," "),I=Q.decision==="allowed"&&`Policy: ${H((0,A.dY)(b))}`;return L("Measurements and commands",E&&K([O,
E,I]))}var he=M(50998);const Se=3,At=2,gt=60,wt={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},Zt=b=>`"${b.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").slice(
0,150)}"`,pe=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),ee=b=>pe.format(b),me=(b,j,N)=>`${Zt(b)} ${ee(j)} --> ${ee(N)}`,ge=b=>b==="%"?"percent":b;function Me(b,j,N,W){const U=[
`%%{init: ${JSON.stringify(wt)}}%%`,"xychart-beta",`  title ${Zt(b)}`,`  x-axis ${j}`,`  y-axis ${N}`,...W.map(Q=>`  line [${Q.map(ee).join(", ")}]`)];return G(U.join(`
`),"mermaid")}function Fe({title:b,suffix:j,times:N,series:[W],limits:[U]},Q){const Z=N.flatMap((C,X)=>{const V=W?.values[X]??null;return V===null?[]:{time:C,value:V}}),rt=Z[0]?.time??0,p=Z.at(-1)?.time??
0;if(rt===p)return"";const $=Math.min(gt,Z.length),x=[];for(const{time:C,value:X}of Z){const V=Math.round((C-rt)/(p-rt)*($-1));for(;x.length<V;)x.push(x.at(-1)??X);x[V]=Math.max(x[V]??X,X)}const E=U?[
x,x.map(()=>U.value)]:[x],O=[W?.label,j&&`(${ge(j)})`].join(" ").trim(),I=Math.min(0,...E.flat()),D=Math.max(0,...E.flat())*1.1||1;return Me(U?`${b} (limit in red)`:b,me(Q,rt,p),me(O,I,D),E)}function Be({
title:b,suffix:j,labels:N,values:W}){const U=N.map(Q=>Zt(Q.replace("%"," pct")));return Me(b,`[${U.join(", ")}]`,me(ge(j),0,Math.max(...W)*1.1),[W])}function Ue(b){const j=b.phases.find(({name:U})=>U===
"during"),N=(0,he.b)(b),W=(0,A.fj)([j&&`faults from ${Math.round(j.start/1e3)} to ${Math.round(j.end/1e3)}`,...N.slice(0,At).map(({name:U,time:Q})=>`${U} exited at ${Number(Q.toFixed(1))}`),N.length>At&&
`and ${N.length-At} more`],", ");return W?`seconds (${W})`:"seconds"}function He(b){if(b.breaking_point)return(0,ct.LV)(b).map(Be).join(`

`);const j=Ue(b);return(0,he.z)(b).filter(({quiet:N})=>!N).sort((N,W)=>Math.sign(W.limits.length)-Math.sign(N.limits.length)).map(N=>Fe(N,j)).filter(Boolean).slice(0,Se).join(`

`)}const Te=65036,Ge=1048076,We=450,Ve=3,Oe=20,ne=5,vt=10,_t={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function Ke(b){const j=(0,Ct.Ao)(b).map(({name:W,change:U})=>`- ${H(W,120)}: ${H(U,300)}`),N=j.length>ne?[`- and ${j.length-ne} more`]:[];return ot("Changed \
since last time",[...j.slice(0,ne),...N])||""}function ze(b){const j=b.errors.map(W=>Ot((0,J.oN)(b.reason,W))),N=[Ke(b),(0,Ct.vK)(b),...b.warnings.map(Lt)];return[...j.filter(Boolean).map(W=>[{rank:_t.
error,form:{lead:W}}]),...N.filter(Boolean).map(W=>[{rank:_t.notice,form:{section:W}}])]}function Ye(b,j,N,W){const U=(0,A.N6)(b),Q=U&&j<Ve,Z=b===(0,Ct.FH)(N),rt=b.skipped?"\u23ED\uFE0F":nt[(0,A.qE)(b)?
"known":b.verdict],p=H(b.name,120),$=b.policy.pending.length>0&&"(a run needs consent)",x=(0,A.fj)([H(b.reason),H((0,A.IW)(b)),$]," "),E=_=>`| ${rt} ${p} | ${(0,A.JA)(b)} | ${_} |`,O=(_,...q)=>{if(Z)return{
lead:K([H((0,A.IW)(b)),_]),section:K([`### ${p}`,...q])};const tt=K([_,...q]),Et=Q?tt&&`### ${rt} ${p}

${tt}`:L(`${rt} <b>${p}</b>`,tt);return{row:E(x),section:Et}},I=ue(b),D=be(b,N),C=ie(b),X=W.timelines&&He(b),V=Q?_t.unfolded:_t.failure,F=U||(0,A.qE)(b)?V:_t.other;return[{rank:F.name,form:Z?O(""):{row:E(
"")}},{rank:F.reason,form:O("")},{rank:F.cause,form:O(I)},{rank:F.findings,form:O(I,D)},{rank:F.findings,form:O(I,D,C)},{rank:F.details,form:O(I,D,C,X,Xt(b))}]}function Qe(b){const j=W=>W.length>0?["|\
 Experiment | Verdict | Why |","| :- | :- | :- |",...W].join(`
`):"",N=b.slice(Oe);return K([j(b.slice(0,Oe)),L(`${N.length} more`,j(N))])}function xe(b,j){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,A.fj)([b.length>0&&`${(0,B.LS)(b.length,"expe\
riment")} (${(0,Ct.N4)(b)})`,j>0&&(0,B.LS)(j,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function It(b,j){const{verdict:N}=b,W=(0,xt.Lq)(b).slice(0,vt).map(V=>`- ${H(V,300)}`),
U=K([`## ${nt[N]} Chaos test: ${N}`,ot("New since last time",W),H((0,Ct.Pl)(b)),N==="planned"&&`> [!NOTE]
> ${A.sh} Set \`mode: run\` to inject the faults.`]),Q=j.runUrl&&`[Run details](<${j.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,Z=(0,A.fj)([...(0,Ct.Ix)(b),Q]," \xB7 "),rt=(0,Ct.md)(b.experiments),
p=ze(b),$=[...p,...rt.map((V,F)=>Ye(V,F,b,j))],x=j.limit-j.size(U+Z)-We,E=R($,x,({lead:V,row:F,section:_})=>j.size(`${K([V,F,_])}

`)),O=V=>E.flatMap(F=>F?.[V]??[]),I=rt.filter((V,F)=>!E[p.length+F]),D=p.filter((V,F)=>!E[F]).length,C=$.some((V,F)=>E[F]!==V.at(-1)?.form),X=[U,...O("lead"),Z,Qe(O("row")),...O("section")];return`${K(
[...X,C&&xe(I,D)])}
`.slice(0,j.limit)}function Je(b,j={}){const{runUrl:N,limit:W=Te}=j;return It(b,{limit:W,runUrl:N,size:U=>U.length})}const ce=b=>It(b,{limit:Ge,size:j=>Buffer.byteLength(j),timelines:!0})}),50998:((qt,jt,M)=>{
M.d(jt,{b:()=>lt,z:()=>G});var B=M(85683),J=M(97104),R=M(25594);const pt={ms:["ms",1],fraction:["%",100],bytes:["MB",1/J.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function A(L,nt,K){return L===
"latency"?Math.max(20,K/2):nt==="fraction"?Math.min(.1,Math.max(.005,K/2)):Math.abs(K)/20}function Mt(L,nt,K){if(L==="errors")return!K.some(Boolean);const ot=K.reduce((ft,ht)=>Math.min(ft,ht),1/0),dt=ot+
A(L,nt,ot);return K.every(ft=>ft<=dt)}function mt(L,nt){const{title:K,kind:ot,source:dt,unit:ft,points:ht,criteria:Ot}=L,[te,Lt]=pt[ft],Jt=St=>(0,R.Dh)(St)?null:Number((St*Lt).toPrecision(6)),fe=Object.
values(nt).slice(0,ot==="latency"?1:void 0).flatMap(St=>ht.map(St)),ie=Ot.some(St=>St.source===dt&&St.status!=="met");return{title:K,kind:ot,quiet:!ie&&Mt(ot,ft,fe),suffix:te,times:ht.map(({time:St})=>Math.
round(St)/1e3),series:Object.entries(nt).map(([St,Rt])=>({label:St,values:ht.map(Rt).map(Jt)})),limits:Ot.flatMap(({text:St,limit:Rt,metric:ct,phase:Bt="during"})=>{const xt=Rt===void 0?null:Jt(ct==="\
availability"?1-Rt:Rt);return xt===null?[]:{label:St,value:xt,phase:Bt}})}}function Tt({name:L,timeline:nt},K){const ot=dt=>K.filter(({source:ft,shared:ht,metric:Ot=""})=>dt.test(Ot)&&(ft===L||ht));return[
mt({title:`${L}: latency`,kind:"latency",source:L,unit:"ms",points:nt,criteria:ot(/^latency_/)},{p95:dt=>dt.latency_p95,p50:dt=>dt.latency_p50}),mt({title:`${L}: errors`,kind:"errors",source:L,unit:"f\
raction",points:nt,criteria:ot(/^(error_rate|availability)$/)},{errors:dt=>dt.error_rate})]}function H({name:L,unit:nt,timeline:K},ot){const dt=ot.filter(({source:ft})=>ft===L);return mt({title:L,kind:"\
metric",source:L,unit:nt,points:K,criteria:dt},K.every(({min:ft,max:ht})=>ft===ht)?{value:ft=>ft.max}:{max:ft=>ft.max,min:ft=>ft.min})}const lt=({processes:L=[]})=>L.flatMap(({name:nt,exits:K})=>K.map(
ot=>({name:(0,B.$Q)((0,B.TN)(nt),30),time:Math.round(ot)/1e3}))).sort((nt,K)=>nt.time-K.time);function G(L){const{probes:nt,metrics:K,criteria:ot}=L,dt=[...nt.flatMap(ht=>Tt(ht,ot)),...K.map(ht=>H(ht,
ot))].filter(({series:ht})=>ht[0]?.values.some(Ot=>Ot!==null)),ft=lt(L).length>0&&dt.every(({quiet:ht})=>ht);return dt.map((ht,Ot)=>ft&&Ot===0?{...ht,quiet:!1}:ht)}}),64199:((qt,jt,M)=>{M.d(jt,{DK:()=>A,
Wh:()=>mt,eG:()=>Mt});var B=M(78474),J=M.n(B),R=M(87206);const pt=new Error("The work is over.");class A{parent;errors=[];controller=new AbortController;signal=this.controller.signal;follow=()=>this.parent.
reason===pt?this.close():this.end(this.parent.reason);constructor(H){this.parent=H,(0,B.setMaxListeners)(0,this.signal),H.aborted?this.follow():H.addEventListener("abort",this.follow)}end=H=>{if(H===pt)
return;const lt=(0,R.H_)(H);this.errors.includes(lt)||this.errors.push(lt),this.controller.abort(lt)};async attempt(H){try{this.signal.aborted||await H()}catch(lt){this.end(lt)}}close(){this.parent.removeEventListener(
"abort",this.follow),this.controller.abort(pt)}}function Mt(Tt,H){Tt.aborted?H():Tt.addEventListener("abort",H,{once:!0})}function mt(Tt,H){return new Promise((lt,G)=>{const L=()=>G(H.reason);H.aborted&&
L(),H.addEventListener("abort",L,{once:!0}),Tt.then(lt,G).finally(()=>H.removeEventListener("abort",L))})}}),72173:((qt,jt,M)=>{M.d(jt,{y:()=>R});var B=M(87206),J=M(12960);function R(){const pt=new AbortController;
let A=0;for(const Mt of["SIGINT","SIGTERM","SIGHUP"])process.on(Mt,()=>{Mt==="SIGINT"&&++A>2&&process.exit(J.ai.aborted),pt.abort((0,B.QH)(`Interrupted by ${Mt}.`))});return process.on("uncaughtExcept\
ion",Mt=>pt.abort((0,B.H_)(Mt))),pt.signal}}),6296:((qt,jt,M)=>{M.d(jt,{K:()=>mt,a:()=>Mt});var B=M(73024),J=M.n(B),R=M(76760),pt=M.n(R);const A=Tt=>Tt.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(
0,40).replace(/^-|-$/g,"")||"unnamed";class Mt{reportDir;secrets;taken=new Set;constructor(H,lt){this.reportDir=H,this.secrets=lt}write(H,lt,G){const L=`logs/${A(this.secrets.hide(H))}--${A(this.secrets.
hide(lt))}`;let nt=`${L}.log`;for(let K=2;this.taken.has(nt);K++)nt=`${L}-${K}.log`;return this.taken.add(nt),(0,B.mkdirSync)((0,R.join)(this.reportDir,"logs"),{recursive:!0}),(0,B.writeFileSync)((0,R.
join)(this.reportDir,nt),G&&`${G}
`),nt}}const mt=Tt=>[...Tt.matchAll(/"log": "(logs\/[\p{L}\p{N}-]+\.log)"/gu)].flatMap(([,H])=>H??[])})};
