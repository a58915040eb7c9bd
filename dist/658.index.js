var Zr=Object.freeze,jp=Object.defineProperty;var _r=(qt,Ct)=>Zr(jp(qt,"raw",{value:Zr(Ct||qt.slice())}));var qr;export const id=658,ids=[658],modules={69807:((qt,Ct,$)=>{$.d(Ct,{A:()=>lt});const B=10,L={start({rate:H},{touch:Y}){const C={to:0,from:0};return{arrive(W,G){return Y(G),!0},due(W,G,J){return W.
paid!==void 0||!W.bytes?W.paid??0:(J(Math.max(1,Math.floor(H*B/8e3))),C[W.way]=Math.max(C[W.way],G-B)+W.bytes.length*8e3/H,W.paid=C[W.way],W.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in t\
he relay"})},M={start({direction:H},{touch:Y}){const C=W=>H===W||H==="both";return{silences:!0,cutsOff:C("to"),arrive(W,G){return C(W)&&Y(G),!0},due:({way:W,bytes:G})=>C(W)||W==="from"&&!G?1/0:0}},evidence:()=>({
noun:"packet",outcome:"matched in the relay"})};var xt=$(37067),j=$(65821);const Tt={start({status:H,share:Y,path:C,headers:W,body:G=`Injected by chaos-action
`},{touch:J}){const dt=$t=>C===void 0||(C.includes("*")?(0,j.k)(C,$t):$t.startsWith(C)),yt=Buffer.from(H===204||H===304?"":G),St=Object.keys(W).map($t=>$t.toLowerCase()),mt=/^[[{]/.test(G)?"applicatio\
n/json":"text/plain",Mt=St.includes("content-type")?{}:{"Content-Type":mt},Wt=Object.entries({...Mt,...W,"Content-Length":yt.length}).map($t=>`${$t.join(": ")}\r
`);return{answer($t,Ht){if(!dt($t.path)||Math.random()>=Y)return;J(Ht);const te=$t.isLast?`Connection: close\r
`:"",oe=`HTTP/1.1 ${H} ${xt.STATUS_CODES[H]??""}\r
${Wt.join("")}${te}\r
`;return Buffer.concat([Buffer.from(oe,"latin1"),...$t.method==="HEAD"?[]:[yt]])}}},evidence:({status:H,share:Y})=>({noun:"request",outcome:`answered with ${H}`,advice:"no matching request reached the\
 relay: check `path` and `percent`, and that it is HTTP/1",share:Y})},wt={start:({latency:H,jitter:Y},{touch:C})=>({arrive(W,G){return W==="to"&&C(G),!0},due:({way:W,arrived:G,luck:J})=>W==="to"?G+H+Y*
J:0}),evidence:()=>({noun:"packet",outcome:"matched in the relay"})},Et={start:({share:H},{touch:Y})=>({arrive(C,W){return C!=="from"||!W.unanswered||Math.random()>=H?!0:(W.reset(),Y(W),!1)}}),evidence:({
share:H})=>({noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:H})};function z({connections:H,touch:Y}){for(const C of[...H])Y(C),C.reset()}
const D={latency:wt,bandwidth:L,drop:M,reject:{start(H,Y){return z(Y),{admit(C){return Y.touch(C),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:H},Y){z(Y);const C=H===
void 0?void 0:setInterval(()=>z(Y),H);return{stop:()=>clearInterval(C)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:Et,
http_error:Tt},lt=H=>D[H]}),98036:((qt,Ct,$)=>{$.d(Ct,{FX:()=>Rt,P4:()=>x,aI:()=>st,lz:()=>ct,Uv:()=>et,tu:()=>P,X8:()=>U,MV:()=>tt});var B=$(73024),L=$(76760),M=$(87206),xt=$(12960),j=$(77598),Tt=$(30976),
wt=$(40304),Et=$(85683);const z={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function vt(w){return w===void 0||w===!1?"":Array.isArray(w)?w.map(vt).join(""):typeof w=="object"?w.source:(0,Et.g$)(String(
w)).replace(/[&<>"]/g,k=>z[k]??"")}const V=(w,...k)=>({source:w.map((O,I)=>O+vt(k[I])).join("")});var D=$(25594);const lt=(w,k=w)=>V`<span class="badge ${w}">${k}</span>`,H=w=>w&&V`<small>${w}</small>`,
Y=(w,k)=>k.some(Boolean)&&V`<h3>${w}</h3>${k}`;function C(w,k,O,I){const A=O?[O,H(I)]:I&&`Hint: ${I}`,R=k&&V`<code>${k}</code> `;return(R||A)&&V`<p class="callout ${O?w:"hint"}">${R}${A}</p>`}const W=w=>C(
"error",(0,D.G1)(w),w.message,w.hint),G=w=>C("inconclusive","",w),J=(w,k,O)=>k&&V`<details${O&&" open"}><summary>${w}</summary><pre>${k}</pre></details>`,dt=w=>lt(w.skipped||(0,D.qE)(w)?"skipped":w.verdict,
(0,D.JA)(w));function yt(w,k){const O=([A,...R])=>V`<tr><th scope="row">${A}</th>${R.map((Q,_)=>V`<td data-label="${w[_+1]}">${Q||"\u2013"}</td>`)}</tr>`,I=w.map(A=>V`<th scope="col">${A}</th>`);return k.
length>0&&V`<table><thead><tr>${I}</tr></thead><tbody>${k.map(O)}</tbody></table>`}const St=(w,k)=>V`<figure data-chart="${JSON.stringify(k)}"><figcaption>${w}</figcaption></figure>`,mt=w=>V`<b>${w.name}</b> ${(0,wt.
LS)(w)}${w.log&&V` · log: <code>${w.log}</code>`}`,Mt=w=>V`<div class="crash failed">${mt(w)}${w.output&&V`<pre>${w.output}</pre>`}</div>`;function Wt(w){const{reason:k,error:O,violations:I}=w;return[
(0,wt.sB)(w).map(Mt),O&&W((0,wt.oN)(k,O)),I.map(A=>(0,wt.oN)(k,A)).map(({type:A,message:R,hint:Q})=>C("error",A,R,Q)),(0,wt.EQ)(w).map(A=>C("error","",`Also: ${A}`))]}const $t=w=>(0,wt.MK)(w).map(({probe:k,
phases:O,examples:I})=>V`<h4>${k}</h4><ul>
${O.map(({phase:A,share:R,kinds:Q})=>V`<li>${(0,D.fj)([`${A}, ${R}`,Q],": ")}</li>`)}
${I.map(({outcome:A,text:R})=>V`<li>example of ${A}: <code>${R}</code></li>`)}
</ul>`),Ht=({processes:w=[]})=>w.filter(({crashed:k})=>!k).map(k=>J(mt(k),k.output||"(no output)",!1));var te=$(56773),oe=$(34699),Lt=$(40265);const ve=({text:w,status:k})=>k?lt(k==="known"?"inconclus\
ive":k,w):w;function Ot(w){const{message:k,evidence:O,output:I,hint:A,known:R,command:Q,experiment:_}=w;return V`<div class="crash ${R?"inconclusive":"failed"}"><b>${k}</b>${H((0,Lt.mF)(w))}
${I&&V`<pre>${I}</pre>`}<ul>${O.map(rt=>V`<li>${rt}</li>`)}<li>Fix: ${A}</li>
${Q&&V`<li>Run it ${(0,Lt.Hw)(w)}: <code>${Q}</code></li>`}${_&&V`<li>Guard it with <a href="${_}">${_}</a>.</li>`}</ul></div>`}function un(w){const{trials:k,rows:O}=(0,Lt.SS)(w),I=w.dependencies.map(
A=>V`<li><b>${A.name}</b> <code>${A.address}</code> ${(0,Lt.UM)(A,w)}</li>`);return[Y("Trials",[yt(["Dependency",...k],O.map(({name:A,cells:R})=>[A,...R.map(ve)]))]),Y("Findings",w.findings.map(Ot)),Y(
"Dependencies",[V`<ul>${I}</ul>`,...(0,Lt.vE)(w).map(A=>V`<p>${A}</p>`)])]}var Zt=$(50998);const de=xt.CH.map(D.Nx),ze=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["late\
ncy_p95","Latency p95","ms"],["latency_p99","Latency p99","ms"],["throughput","Throughput","per_second"],["samples","Requests","number"]];function $e(w){const k=(0,D.l_)(w),O=(0,D.ud)(w).map(A=>V`<p>${lt(
"manual","check by hand")} ${A}</p>`);if(w.verdict==="planned")return[...k.map(({criterion:A})=>V`<p><code>${A.text}</code></p>`),...O];const I=k.map(({criterion:{status:A,text:R},judged:Q,cells:_,limit:rt,
interval:ut,note:nt})=>[V`${lt(A)} <code>${R}</code>${H(nt)}`,...xt.CH.map(q=>_[q]&&q===Q?V`<b class="${A}">${_[q]}</b>${H(ut)}`:_[q]),rt]);return[yt(["Criterion",...de,"Limit"],I),...O]}function Ye(w){
const k=w.phases.filter(({start:q,end:ht})=>ht>Math.max(q,0)).map(({name:q,start:ht,end:Pt})=>({name:q,start:ht/1e3,end:Pt/1e3})),O=w.phases.at(-1)?.end,I=w.faults.flatMap(({start:q,end:ht=O})=>q===void 0?
[]:{start:q/1e3,end:(ht??q)/1e3}),A=(0,Zt.b)(w),R=q=>St(q.title,{...q,phases:k,faults:I,exits:A}),Q=(0,Zt.z)(w),_=Q.filter(({quiet:q})=>!q),rt=Q.filter(({quiet:q})=>q),ut=rt.map(({title:q})=>q).join("\
, "),nt=["Faults are shaded orange. A dashed line is a limit, over the phase in which it is judged.",A.length>0&&"An upright line is the exit of a process."];return[_.length>0&&[H((0,D.fj)(nt," ")),_.
map(R)],rt.length>0&&V`<details><summary>Nothing happened in ${ut}</summary>${rt.map(R)}</details>`]}function Je(w){const{breaking_point:k}=w;if(!k)return[];const O=(0,te.w0)(k).map(({status:_,strength:rt,
cells:ut,reason:nt})=>[[lt(_,rt),H(nt)],...ut]),I=k.steps.length-1,A=k.steps.findIndex(({value:_})=>_===k.breaks)-.5,R=k.breaks===void 0?[]:[{name:"breaks",start:Math.max(0,A),end:I}];return[(0,te.LV)(
w).map(({title:_,name:rt,suffix:ut,labels:nt,values:q})=>St(_,{kind:"curve",axis:k.parameter,suffix:ut,labels:nt,times:[...nt.keys()],phases:[{name:"",start:0,end:I},...R],faults:R,series:[{label:rt,values:q}]})),
yt([(0,D.Nx)(k.parameter),...te.PK],O)]}function ee(w){if(!xt.CH.some(A=>w[A]))return;const k=(A,R)=>[A,...xt.CH.map(Q=>w[Q]&&R(w[Q]))],O=ze.map(([A,R,Q])=>k(R,_=>[(0,D.vP)(_[A],Q)||"\u2013",H((0,D.Ln)(
_.intervals[A],Q))])),I=["Ranges are 95% intervals.",w.recovery_time!==void 0&&`Recovered in ${(0,D.vP)(w.recovery_time,"ms")}.`,w.lag_p99!==void 0&&`The prober's own lag (p99) was ${(0,D.vP)(w.lag_p99,
"ms")}, not counted as latency.`];return V`<h4>${w.name} (${w.type})</h4>${yt(["Figure",...de],O)}${H((0,D.fj)(I," "))}`}const Xe=([w,...k])=>Y(w,[V`<ul>${k.map(O=>V`<li>${O}</li>`)}</ul>`]),Vt=w=>[w.
name,...xt.CH.map(k=>{const O=w[k];return O&&[(0,D.vP)(O.avg,w.unit),H((0,D.Ln)([O.min,O.max],w.unit))]})];function Ce(w,k){const{status:O,text:I}=(0,D.s1)(w);return V`<div class="fault">
<p>${!k&&lt(O,I)} ${w.name&&V`<b>${w.name}</b>: `}<code>${w.type}</code> ${w.summary} ${(0,D.QR)(w)}</p>
${!k&&H(w.evidence)}
${J("Commands",w.commands.join(`
`),k)}${J("Undo",w.undo.join(`
`),k||!w.removed)}
</div>`}function ue(w,k){const{name:O,verdict:I,description:A,policy:R,scan:Q,probes:_,metrics:rt}=w,ut=(0,D.l4)(w).map(({title:ht,output:Pt,failed:jt})=>J(ht,Pt||"(no output)",jt)),nt=yt(["Metric",...de],
rt.map(Vt)),q=[V`<p class="origin">${A&&[A," \xB7 "]}<code>${(0,D.G1)(w)}</code></p>`,!k.alone&&Wt(w),w.warnings.map(G),Q&&un(Q),Y("Breaking point",Je(w)),Y("Criteria",$e(w)),(0,oe.K)(w).map(Xe),Y("Fa\
iled requests",$t(w)),(0,oe.y)(w).map(Xe),Y("Checks",ut),Y("Timeline",Ye(w)),Y("Faults",(0,Lt.J9)(w).map(ht=>Ce(ht,I==="planned"))),Y("Processes",Ht(w)),Y("Measurements",[..._.map(ee),nt&&V`<h4>Metrics (average and range)</h4>${nt}`]),
Y("Policy",[V`<p>${(0,D.dY)(w)}${H(R.digest&&`Digest ${R.digest}`)}</p>`,R.pending.map(({type:ht,message:Pt,hint:jt})=>C("planned",ht,`Before a run: ${Pt}`,jt))])];return V`<details class="card" id="${k.
id}"${k.open&&" open"}>
<summary><h2>${O}</h2> ${!k.alone&&dt(w)}</summary>${q}</details>\n`}var zt=$(24707);const Qe=[$.ab+"uPlot.min.css",$.ab+"report.css"],hn=[$.ab+"uPlot.iife.min.js",$.ab+"charts.js"],ne=3,be=w=>({source:w.
map(k=>(0,B.readFileSync)(k,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),he=w=>w.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function Me(w){const{experiments:k}=w,O=(0,zt.Hn)(w),I=(A,R,Q="")=>R&&V`<div><dt>${A}</dt><dd>${R}${H(Q)}</dd></div>`;return V`<dl>${[I("Score",O.value,
(0,D.fj)(["of 100",O.was,O.scope],", ")),I("Experiments",k.length>1?String(k.length):"",(0,zt.N4)(k)),I("Mean recovery",(0,D.vP)((0,Tt.V7)(k),"ms"),(0,zt.qr)(w)),I("Took",(0,D.vP)(w.duration,"ms"))]}</dl>`}
const Le=w=>`experiment-${w+1}`;function Ze(w){const k=w.map((O,I)=>[V`<a href="#${Le(I)}">${O.name}</a>`,dt(O),(0,D.fj)([O.reason,(0,D.IW)(O)]," ")]);return k.length>0&&V`<nav>${yt(["Experiment","Ver\
dict","Why"],k)}</nav>`}function fn(w){const{comparison:k,started_at:O,verdict:I,score:A,experiments:R}=w;if(!k?.trend.length)return;const Q={started_at:O,verdict:I,score:A,recovery_time:(0,Tt.V7)(R)},
_=[...k.trend,Q].map(ht=>({...ht,score:(0,zt.qY)(ht.score,ht.verdict)})),rt=(ht,Pt,jt)=>jt.some(Dt=>Dt!==void 0)&&St(ht,{kind:"trend",suffix:Pt,times:_.map((Dt,We)=>We),labels:_.map(Dt=>he(Dt.started_at)),
series:[{label:ht,values:jt}]}),ut=_.map(ht=>ht.score),nt=_.map(ht=>ht.recovery_time),q=_.map(ht=>[he(ht.started_at),lt(ht.verdict),(0,D.vP)(ht.score),(0,D.vP)(ht.recovery_time,"ms")]);return V`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,zt.Ao)(w).map(({name:ht,change:Pt})=>V`<p><b>${ht}</b>: ${Pt}</p>`)}
<div class="pair">${rt("Score","",ut)}${rt("Mean recovery","ms",nt)}</div>
<details><summary>Each run</summary>${yt(["Started","Verdict","Score","Mean recovery"],q.reverse())}</details>
</details>`}function _e(w){const{verdict:k,reason:O}=w,I=(0,zt.md)(w.experiments),A=(0,zt.FH)(w),R=be(hn),Q=(0,j.createHash)("sha256").update(R.source).digest("base64"),_=I.map((rt,ut)=>{const nt=ut===
0||ut<ne&&(0,D.N6)(rt);return ue(rt,{id:Le(ut),open:nt,alone:rt===A})});return V(qr||(qr=_r([`<!doctype html>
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
`])),Q,k,be(Qe),k,he(w.started_at),w.run,(0,D.Nx)(k),(0,Lt.Lq)(w).map(rt=>C("inconclusive","",`New since last time: ${rt}`)),(0,zt.Pl)(w),w.errors.map(rt=>W((0,wt.oN)(O,rt))),A?[C("planned","",(0,D.IW)(
A)),Wt(A)]:Ze(I),Me(w),k==="planned"&&C("planned","",D.sh),C("planned","",(0,zt.vK)(w)),w.warnings.map(G),_,fn(w),R).source}var Pe=$(44517),qe=$(61350);const tn={met:void 0,missed:"failure",inconclusive:"\
error",manual:"skipped"},xe=w=>(0,D.fj)([(0,D.fj)([(0,D.G1)(w),w.message],": "),w.hint],`
`);function pn(w,k){const{text:O,status:I}=w;if(I==="manual")return{name:O,outcome:"skipped",message:"To check by hand."};if(k.verdict==="planned")return{name:O,outcome:"skipped",message:D.sh};const{cells:A,
judged:R,limit:Q,interval:_,note:rt}=(0,D.e0)(w,k),ut=[`observed ${A[R]||"nothing"}`,Q&&`limit ${Q}`,_&&`95% interval ${_}`],nt=(0,D.HH)(k).filter(q=>q.name===w.check);return{name:O,outcome:tn[I],message:`${I}\
: ${(0,D.fj)(ut,", ")}`,detail:(0,D.fj)([rt,...nt.map(({title:q,output:ht})=>`${q}
${ht}`)],`
`)}}function De(w){return w.dependencies.flatMap(({name:k,trials:O,note:I})=>O.length===0?[{name:k,outcome:"skipped",message:I}]:O.map(({trial:A,tested:R,outcome:Q,findings:_=[],unconfirmed:rt,doubtful:ut})=>{
const nt=w.findings.filter(jt=>jt.dependency===k&&_.includes(jt.finding)),q=nt.filter(({known:jt})=>!jt),ht=q.map(({message:jt,evidence:Dt,output:We,hint:Ee,command:Tn})=>(0,D.fj)([jt,...Dt,We,Ee,Tn],
`
`)),Pt={name:(0,Pe.$S)(k,(0,qe.k)(A)),message:(0,D.fj)([Q,...nt.map(Lt.mF)],"; ")};return q.length>0?{...Pt,outcome:"failure",detail:ht.join(`

`)}:{...Pt,outcome:R&&!rt&&!ut&&nt.length===0?void 0:"skipped"}}))}function Oe(w){const{reason:k,error:O,violations:I}=w,A=(0,wt.sB)(w).map(nt=>{const q=(0,D.fj)([`${nt.name} ${(0,wt.LS)(nt)}`,nt.log],
" \xB7 log: ");return(0,D.fj)([q,(0,wt.jr)(nt)],`
`)}),R=[O??[],I].flat().map(nt=>xe((0,wt.oN)(k,nt))),Q=(0,wt.EQ)(w).map(nt=>`Also: ${nt}`),_=(0,wt.S_)(w).map(nt=>nt.join(`
  `)),rt=(0,D.xr)(w).join(`
`),ut=w.warnings.map(nt=>`Warning: ${nt}`);return(0,D.fj)([...A,...R,...Q,..._,rt,...ut],`

`)}function Fe(w){const{verdict:k,reason:O,criteria:I,obligations:A=[]}=w,R=A.some(Q=>!Q.holds&&Q.name!=="met"&&Q.reason===O);return k==="failed"&&w.scan?.findings.some(({known:Q})=>!Q)?!0:R||(0,wt.sB)(
w).length>0?!1:I.some(({status:Q})=>Q===(k==="failed"?"missed":k))}function fe(w){const{name:k,file:O,verdict:I,reason:A,skipped:R,criteria:Q,phases:_}=w,ut=[...w.scan?De(w.scan):[],...Q.map(Dt=>pn(Dt,
w))],nt=w.shared_stage?_[0]?.end??0:0,q=_.at(-1)?.end??0,ht={name:k,file:O,duration:q-nt,cases:ut},Pt=Oe(w);if((0,D.qE)(w)){const Dt=ut.map(Ee=>Ee.outcome?{...Ee,outcome:"skipped"}:Ee),We={name:"verdi\
ct",outcome:"skipped",message:`known failure: ${A} ${(0,D.IW)(w)}`};return{...ht,cases:[We,...Dt],output:Pt}}if((0,D.N6)(w)&&!Fe(w)){const Dt=I==="failed"?"failure":"error";return ut.unshift({name:"ve\
rdict",outcome:Dt,message:`${I}: ${A}`,detail:Pt}),ht}ut.length===0&&ut.push({name:"verdict",outcome:R||I==="planned"?"skipped":void 0,message:A});const jt=ut.find(({outcome:Dt})=>Dt==="failure")??ut.
find(({outcome:Dt})=>Dt==="error");return jt?(jt.detail=(0,D.fj)([A,(0,D.IW)(w),jt.detail,Pt],`

`),ht):{...ht,output:Pt}}function K({errors:w,verdict:k,reason:O,experiments:I}){const A=w.map(R=>({name:(0,D.G1)(R)||"run",outcome:"error",message:R.message,detail:xe(R)}));return A.length===0&&(0,D.
e2)(k)&&!I.some(R=>R.verdict===k&&!R.skipped)&&A.push({name:"verdict",outcome:"error",message:`${k}: ${O}`}),A.length>0?[{name:"chaos-action",duration:0,cases:A}]:[]}function ie(w,k){const O=A=>w.filter(
R=>R.outcome===A).length,I=V`failures="${O("failure")}" errors="${O("error")}"`;return V`tests="${w.length}" ${I} skipped="${O("skipped")}" time="${(k/1e3).toFixed(3)}"`}function ke({name:w,file:k,duration:O,
cases:I,output:A}){const R=I.map(({name:_,outcome:rt,message:ut,detail:nt})=>{const q=rt&&V`<${rt} message="${ut}">${nt}</${rt}>`;return V`    <testcase classname="${w}" name="${_}"${k&&V` file="${k}"`}>${q}</testcase>\n`}),
Q=A&&V`    <system-out>${A}</system-out>\n`;return V`  <testsuite name="${w}" ${ie(I,O)}>\n${R}${Q}  </testsuite>\n`}function Te(w){const k=[...K(w),...w.experiments.map(fe)],O=k.flatMap(I=>I.cases);return V`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${ie(O,w.duration)}>
${k.map(ke)}</testsuites>
`.source}var Be=$(87335);function en(w){const{processes:k,faults:O,verdict:I,phases:A,probes:R,recovery_time:Q}=w;if(k)return w;if(O.length===0)return{skipped:!0,...w};const _=R.length>0&&A.some(({name:rt})=>rt===
"recovery");return I==="failed"&&_&&Q===void 0?{recovered:!1,...w}:w}function Ue(w){const k=w.experiments.map(en),O=k.some(({verdict:I})=>I==="inconclusive");return{...w,experiments:k,score:O?(0,Tt.fN)(
k):w.score}}var nn=$(42191);const Rt="result.json",x=/^\uFEFF?\{\s*"schema_version": ?1,\s*"verdict": ?"[a-z]+",\s*"reason": ?".*",\s*"score": ?[\w.]+,\s*"run": ?"/,P=w=>({"summary.md":()=>(0,Be.B)(w),
"report.html":()=>_e(w),"junit.xml":()=>Te(w)}),U=w=>({[Rt]:()=>`${JSON.stringify(w,null,2)}
`});function tt(w,k){const{processes:O,scan:I}=k,A=R=>R&&(0,L.join)(w,R);return{...k,processes:O?.map(R=>({...R,log:A(R.log)})),scan:I&&{...I,findings:I.findings.map(R=>({...R,experiment:A(R.experiment)}))}}}
function et(w){const k=(0,B.readFileSync)(w,"utf8").replace(/^\uFEFF/,"");return xt.FD.parse(JSON.parse(k))}function st(w){const k=(0,nn.GH)(w,B.statSync)??"";if(x.test(k))return!0;try{return k!==""&&
!!et(w)}catch{return!1}}function ct(w,k,O){const I=(A,R)=>{try{return[Ue(et(A))]}catch(Q){return O(`Not compared with ${R}: ${(0,M.$N)(Q)??"it is not a result.json of chaos-action"}. Check compare-to.`),
[]}};try{if(!(0,B.statSync)(w).isDirectory())return I(w,k);const A=(0,B.readdirSync)(w,{recursive:!0,encoding:"utf8"}).filter(R=>R.endsWith(".json")&&st((0,L.join)(w,R)));return A.length===0&&O(`Nothi\
ng to compare with: ${k} holds no result. Check compare-to.`),A.flatMap(R=>I((0,L.join)(w,R),(0,L.join)(k,R)))}catch(A){return O(`Nothing to compare with: ${k} ${(0,M.$N)(A)==="ENOENT"?"does not exist":
"cannot be read"}. Check compare-to.`),[]}}}),41314:((qt,Ct,$)=>{$.d(Ct,{o:()=>Ap});var B=$(73024),L=$(76760),M=$(87206),xt=$(979),j=$(97104),Tt=$(77598);const wt="audit.jsonl",Et=/^\{"schema_version":1,"event":"(?:decision|outcome|refusal)","time":"([^"]+)"/,
z=3e3,vt=o=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,o);function V(o,t){const e=`${B.existsSync(o)?B.realpathSync(o):o}.lock`,n=performance.now()+z;for(;performance.now()<n;)try{B.mkdirSync(
e);break}catch(s){if((0,M.$N)(s)!=="EEXIST")return t();vt(2)}try{t()}finally{try{B.rmdirSync(e)}catch{}}}function D(o,t){B.mkdirSync((0,L.dirname)(o),{recursive:!0}),V(o,()=>B.appendFileSync(o,`${t}
`))}const lt=o=>Date.parse(Et.exec(o)?.[1]??"");function H(o,t){if(!B.existsSync(o)||!B.statSync(o).isFile())return;const e=B.realpathSync(o),n=`${e}.${(0,Tt.randomUUID)()}`;V(e,()=>{const s=B.openSync(
e,"r");try{const i=B.readFileSync(s,"latin1").split(/(?<=\n)/),r=i.filter(u=>!(lt(u)<t));if(r.length===i.length)return;const{mode:a,uid:c,gid:l}=B.fstatSync(s);B.writeFileSync(n,r.join(""),{encoding:"\
latin1",flag:"wx",mode:a,flush:!0}),B.chownSync(n,c,l),B.chmodSync(n,a),B.renameSync(n,e),B.appendFileSync(e,B.readFileSync(s))}finally{B.closeSync(s),B.rmSync(n,{force:!0})}})}var Y=$(48161),C=$(81670);
const W=5e3,G={violations:!0,experiments:!1},J=o=>o.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),dt=({webhook_url:o="",channel:t}={})=>({name:"slack",missing:o.trim()?void 0:"\
webhook_url",async send({title:e,lines:n}){const s={text:J([e,...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:i}=await(0,C.kA)(o.trim(),{method:"POST",data:s,timeout:W});if(i<200||i>=300)throw new Error(`status ${i}`)}});function yt(o){const t=new URL(/^smtps?:\/\//i.test(
o)?o:`smtp://${o}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:W,connectionTimeout:W,greetingTimeout:W,socketTimeout:W}}function St({smtp_server:o="",from:t,recipients:e=[]}={}){const n=e.filter(i=>i.trim()),
s=n.length===0?"recipients":void 0;return{name:"email",missing:o.trim()?s:"smtp_server",async send({title:i,lines:r}){const{createTransport:a}=await $.e(739).then($.bind($,16739));return a(yt(o.trim())).
sendMail({from:t||`chaos-action@${(0,Y.hostname)()}`,to:n,subject:`[chaos-action] ${i.replace(/\s+/g," ").slice(0,200)}`,text:[i,...r].join(`
`)}).catch(l=>Promise.reject(new Error(mt(l))))}}}function mt(o){const{responseCode:t}=o;return t?`status ${t}`:(0,M.$N)(o)??"no answer"}function Mt(o={},t){const e=new Set,n=new Map;let s=!1;function i(c,l){
const u=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${l}). Check ${u} in the policy.`),e.add(c)}async function r(c,l){let u;const d=new Promise(f=>{u=setTimeout(f,W,!1)}),h=await Promise.
race([l.then(()=>!0),d]);clearTimeout(u),h||i(c,"no answer in time")}const a=[dt(o.slack),St(o.email)].filter(({name:c})=>o[c]?.enabled);for(const{name:c,missing:l}of a)l&&t(`notifications.${c} is ena\
bled, but its ${l} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const l of a){const u=o[l.name]?.[`notify_on_${c.topic}`]??G[c.topic];if(l.missing||!u)continue;
const d=(n.get(l)??Promise.resolve()).then(()=>s?void 0:l.send(c)).catch(h=>i(l,(0,M.bD)(h)));n.set(l,d)}},async close(){await Promise.all([...n].map(([c,l])=>r(c,l))),s=!0}}}function Wt(o,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:s}=o.audit??{};if(!e||!n)return[];const i=(0,L.resolve)(t.cwd,e);try{s&&H(i,Date.now()-s*j.d_)}catch(r){const a=(0,M.$N)(r)??(0,M.bD)(r);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[i]}function $t(o,t){try{D(o,t)}catch(e){throw new M.Nj(`The audit log ${o} cannot be written (${(0,M.$N)(e)??(0,M.
bD)(e)}), and nothing runs without a record.`,`${(0,M.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function Ht(o,t){const{name:e,environment:n,verdict:s,
reason:i,violations:r,policy:a}=t,c=l=>`Chaos experiment "${e}" in ${n}: ${l}`;if(a.decision==="refused"||o==="outcome"&&s==="blocked"){const l=r.length>0?r.map(({message:u})=>u):[i];return{topic:"vio\
lations",title:c("refused"),lines:l}}if(a.decision==="allowed")return o==="outcome"?{topic:"experiments",title:c(s),lines:[i]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:l})=>l)}}
function te(o){const{policy:t,secrets:e,actor:n,run:s,ticket:i,url:r}=o,a=t?(0,xt.C8)(t):[],c=a.flatMap(p=>Wt(p,o)),l=a.map(p=>Mt(p.notifications,m=>o.warn(m))),u=new Set;function d(p,m,y){const g=new Date().
toISOString(),b=JSON.stringify({schema_version:1,event:p,time:g,actor:n,run:s,url:r,mode:m,...e.hide({ticket:i,...y})});for(const T of new Set([...o.reportLogs(),...c]))$t(T,b)}function h(p,m=""){if(!p||
u.has(m+p.title))return;u.add(m+p.title);const y=[...p.lines,`Run ${s} by ${n}`,i&&`Ticket ${i}`,r],g=e.hide({title:p.title,lines:y.flatMap(b=>b||[])});for(const b of l)b.send({...g,topic:p.topic})}const f=p=>(m,y,g)=>{
const{source:b,digest:T,environments:v,approvals:S,decision:N}=m.policy,F=m.faults.map(({type:Z,targets:E,landed:it,removed:kt})=>({type:Z,targets:E,landed:it,removed:kt}));d(p,g,{experiment:m.name,file:m.
file,parameters:a.some(({audit:Z})=>Z?.include_experiment_details===!1)?void 0:y,environment:m.environment,environments:v,policy:{source:b,digest:T},approvals:S,decision:N,violations:m.violations,...p===
"outcome"?{outcome:m.verdict,reason:m.reason,faults:F}:{outcome:null}}),g==="run"&&h(Ht(p,m),`${m.file}:${m.line}`)};return{decision:f("decision"),outcome:f("outcome"),refusal({verdict:p,reason:m,errors:y},g){
d("refusal",g,{experiment:null,policy:t?(0,xt.cu)(t):null,decision:"refused",violations:[],outcome:p,reason:m,errors:y}),p==="blocked"&&g!=="plan"&&h({topic:"violations",title:"A chaos run was refused",
lines:[m]})},async close(){await Promise.all(l.map(p=>p.close()))}}}var oe=$(29617),Lt=$(85460),ve=$(97235),Ot=$(64199),un=$(29373);const Zt=o=>o.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(0,
40).replace(/^-|-$/g,"")||"unnamed";class de{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}write(t,e,n){const s=`logs/${Zt(this.secrets.hide(t))}--${Zt(this.secrets.hide(e))}`,i=this.folder.
add(s,".log",n&&`${n}
`);return this.secrets.spare(i),i}}var ze=$(17396),$e=$(44744),Ye=$(23809),Je=$(17964),ee=$(42191),Xe=$(78277),Vt=$(98036);const Ce="logs",ue="experiments",zt=`# A scan wrote this, and the next replac\
es it. Copy it to .github/chaos to keep it.
`,Qe={[Vt.FX]:Vt.P4,"summary.md":/^## \S+ Chaos test: [a-z]+\n/,"report.html":/^<!doctype html>\n[^]{0,600}\n<title>Chaos test: [a-z]+<\/title>/,"junit.xml":/^<\?xml [^>]*>\n<testsuites name="chaos-action" tests=/},
hn=/^logs\/[\p{L}\p{N}-]+\.log$/u,ne=o=>(0,B.lstatSync)(o,{throwIfNoEntry:!1}),be=o=>ne(o)?.isDirectory()??!0,he=o=>Object.entries(Qe).flatMap(([t,e])=>e.test((0,ee.GH)((0,L.join)(o,t))??"")?t:[]),Me=o=>Et.
test((0,ee.GH)((0,L.join)(o,wt),B.statSync)??"");function Le(o){const t=(0,L.join)(o,wt);return ne(t)!==void 0&&(0,ee.GH)(t)!==""&&!Me(o)}function Ze(o){const t=he(o);return Object.keys(Qe).find(e=>!t.
includes(e)&&ne((0,L.join)(o,e)))??[Ce,ue].find(e=>!be((0,L.join)(o,e)))}function fn(o){const t=(e,n)=>{const s=(0,ee.GH)((0,L.join)(o,e)),[i]=n.split(/[\n…]/).flatMap(r=>r.split(Xe.v5)).sort((r,a)=>a.
length-r.length);return s!==void 0&&(n===""?s==="":(0,B.readFileSync)((0,L.join)(o,e)).includes(i??""))};try{return(0,Vt.Uv)((0,L.join)(o,Vt.FX)).experiments.flatMap(({processes:e=[]})=>e).flatMap(({log:e="",
output:n=""})=>hn.test(e)&&t(e,n)?e:[])}catch{return[]}}function _e(o){const t=he(o);return[...t.includes(Vt.FX)&&be((0,L.join)(o,Ce))?fn(o):[],...t]}function Pe(o){return ne((0,L.join)(o,ue))?.isDirectory()?
(0,B.readdirSync)((0,L.join)(o,ue)).map(t=>`${ue}/${t}`).filter(t=>(0,ee.GH)((0,L.join)(o,t))?.startsWith(zt)):[]}const qe="chaos-action",tn=o=>(0,Tt.createHash)("sha256").update(o).digest("hex");function xe(o,t){
for(const e of t)(0,B.rmSync)((0,L.join)(o,e),{force:!0})}class pn{options;home;added=new Map;hasExported=!1;constructor(t){this.options=t,this.home=t.root}get path(){return this.reportsIn(this.home)}get hasMoved(){
return this.home!==this.options.root}open(){this.writing(()=>{(0,B.mkdirSync)(this.home,{recursive:!0}),xe(this.path,_e(this.path)),this.makeWay(),(0,B.mkdirSync)(this.path,{recursive:!0});const t=(0,L.
join)(this.path,(0,Tt.randomUUID)());(0,B.writeFileSync)(t,"",{flag:"wx"}),(0,B.rmSync)(t)})}auditLogs(){const{root:t}=this.options;return this.writing(()=>this.makeWay()),[this.home,...this.hasMoved&&
Me(t)?[t]:[]].map(e=>(0,L.join)(e,wt))}add(t,e,n){this.makeWay();let s=t+e;for(let i=2;this.added.has(s)||ne((0,L.join)(this.path,s));i++)s=`${t}-${i}${e}`;return this.create(s,n),s}clearExports(){if(!this.
hasExported){this.hasExported=!0;for(const t of new Set([this.reportsIn(this.options.root),this.path]))xe(t,Pe(t))}}clearSomeExports(t){const e=n=>t.includes(n)&&!this.added.has(n);xe(this.path,Pe(this.
path).filter(e))}write(t){this.writing(()=>this.makeWay());for(const[e,n]of Object.entries(t)){const s=n();this.writing(()=>{(0,B.mkdirSync)(this.path,{recursive:!0}),(0,ee.f8)((0,L.join)(this.path,e),
s)})}}reportsIn(t){return(0,L.join)(t,this.options.run??"")}create(t,e){const n=(0,L.join)(this.path,t);(0,B.mkdirSync)((0,L.dirname)(n),{recursive:!0}),(0,B.writeFileSync)(n,e,{flag:"wx"}),this.added.
set(t,tn(e))}obstacleIn(t){if(Le(t))return(0,L.join)(t,wt);const e=Ze(this.reportsIn(t));return e&&(0,L.join)(this.reportsIn(t),e)}makeWay(){const t=this.obstacleIn(this.home);if(t===void 0)return;const e=this.
path;this.home=this.freeSubfolder();for(const[n,s]of this.added){const i=(0,L.join)(e,n),r=be((0,L.dirname)(i))&&ne(i)?.isFile()?(0,B.readFileSync)(i):void 0;!r||tn(r)!==s||(this.create(n,r),(0,B.rmSync)(
i))}this.options.onMove(t,this.path)}freeSubfolder(){for(let t=1;;t++){const e=(0,L.join)(this.options.root,t===1?qe:`${qe}-${t}`),n=this.reportsIn(e);if(!(e===this.home||!be(e))&&(xe(n,[..._e(n),...this.
hasExported?Pe(n):[]]),!this.obstacleIn(e)&&![...this.added.keys()].some(s=>ne((0,L.join)(n,s)))))return e}}writing(t){try{t()}catch(e){throw new M.Nj(`The reports cannot be written to ${this.path}: ${(0,M.
bD)(e)}.`,`${(0,M.B2)(e)??""}Set report-dir to a folder that you can write to.`)}}}var De=$(38815),Oe=$(78416);class Fe{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}clear(t){t?this.folder.
clearSomeExports(t.map(e=>`${ue}/${e}.yml`)):this.folder.clearExports()}fullPath(t){return(0,L.join)(this.folder.path,t)}copy(t,e){return this.folder.add(`${ue}/${t}`,".yml",e)}write(t,e){const{document:n,
variables:s}=(0,Oe.S)(e,this.secrets),i=(0,De.As)(n,{lineWidth:0,aliasDuplicateObjects:!1});return this.copy(t,zt+(0,Oe.O)(s)+i)}}var fe=$(47088),K=$(44517),ie=$(78536);const ke=o=>new Intl.ListFormat(
"en-GB").format(o.map(({name:t})=>t)),Te=({known:o,finding:t})=>(o?ie.T.length:0)+ie.T.findIndex(({id:e})=>e===t),Be=({dependencies:o,narrowed:t})=>o.filter(({used:e,trials:n})=>n.some(({tested:s})=>s)&&
(e!==!1||t));function en({dependencies:o,skipped:t}){return t&&o.every(({trials:e})=>e.length===0)?{message:`No trial is left after skipping ${t.join(", ")}.`,hint:"Skip fewer trials."}:{message:`No d\
ependency that the probes wait for was tested. The service connects to ${o.map(({name:e})=>e).join(", ")}.`,hint:"Scan a URL that makes the service use one, and not a health check or a cached page. De\
clare one that is on another machine under `dependencies`."}}function Ue({findings:o}){const[t,...e]=o.filter(({known:n})=>!n);return t&&t.message+(e.length>0?` (and ${(0,j.LS)(e.length,"more finding")}\
)`:"")}function nn(o){const{dependencies:t,findings:e,skipped:n}=o,s=Be(o),i=t.filter(u=>u.used===!1),r=s.flatMap(u=>u.trials).filter(({tested:u,doubtful:d})=>u&&!d),a=s.filter(u=>u.trials.some(({doubtful:d})=>d)),
c=s.length>0?`${(0,j.LS)(r.length,"trial")} on ${ke(s)}`:"this shard's share",l=t.filter(u=>u.remote);return[e.length>0?`No new finding in ${c}; ${e.length} known.`:`No finding in ${c}.`,...n?[`Skippe\
d: ${n.join(", ")}.`]:[],...a.length>0?[`Without ${ke(a)} the answers were far smaller, and may be error pages.`]:[],...i.length>0?[`The probes never waited for ${ke(i)}.`]:[],...l.length>0?[`Not test\
ed, being on another machine: ${ke(l)}.`]:[]].join(" ")}var Rt=$(61350);const x=o=>[...new Set(o)],P=o=>o.reduce((t,e)=>e===void 0?t:Math.max(t??e,e),void 0),U=({shard:o})=>o===void 0;function tt(o){const t=[
...o.values()],e=({trials:l})=>l.some(u=>U(u)&&(0,K.jp)((0,Rt.k)(u.trial),"delay","stall","refusal")),n=t.find(e)??t[0];if(!n)return[];const s=t.flatMap(({trials:l})=>l),i=x(s.map(({trial:l})=>l)).flatMap(
l=>{const u=s.filter(({trial:d})=>d===l);return u.find(U)??u.find(({shard:d=0})=>!o.has(d))??[]}),r=x(t.flatMap(({required_by:l})=>l)),a=i.some(({findings:l=[]})=>ie.T.some(({id:u,isDamage:d})=>d&&l.includes(
u))),c={...n,required_by:r,optional:n.optional&&r.length===0&&!i.some(({doubtful:l})=>l),recovery_time:a?void 0:P(t.map(({recovery_time:l})=>l)),retries:P(t.map(({retries:l})=>l)),trials:i};return[r.length>
0?{...c,used:!0,note:void 0}:c]}function et(o){const t=({finding:e,trial:n})=>{const s=ie.T.find(({id:i})=>i===e)?.shownBestBy;return s&&(0,K.jp)((0,Rt.k)(n),s)?-1:Rt.a.findIndex(({id:i})=>i===n)};return o.
toSorted((e,n)=>t(e)-t(n)).filter((e,n,s)=>e===s.find(({dependency:i,finding:r})=>i===e.dependency&&r===e.finding)).sort((e,n)=>Te(e)-Te(n)||e.dependency.localeCompare(n.dependency,"en"))}function st(o){
const t=o.flatMap(({index:r,result:{scan:a}})=>a?{...a,index:r}:[]),e=o.find(({result:r})=>r.scan)?.result.scan,n=x(t.flatMap(({dependencies:r})=>r.map(({name:a})=>a))),s=r=>new Map(t.flatMap(({index:a,
dependencies:c})=>c.filter(l=>l.name===r).map(l=>[a,l]))),i=x(t.flatMap(({why_fewer:r=[]})=>r));return e&&{...e,copies:P(t.map(({copies:r})=>r)),why_fewer:i.length>0?i:void 0,dependencies:n.sort((r,a)=>r.
localeCompare(a,"en")).flatMap(r=>tt(s(r))),findings:et(t.flatMap(({findings:r})=>r))}}function ct(o,t){for(const{name:e,trials:n}of o.dependencies){const s=n.find(c=>!U(c));if(!s)continue;const i=t.some(
({index:c})=>c===s.shard);return{message:`"${(0,K.$S)(e,(0,Rt.k)(s.trial))}" was not tested, since shard ${s.shard} ${i?`did not find ${e}`:"is missing"}.`,hint:i?"Declare it under `dependencies`, so \
that every shard has it by one name.":"Run its job again."}}return Be(o).length===0?en(o):void 0}function w(o){const t=o.map(({result:l})=>l),e=(0,fe.QZ)(t.map(l=>l.verdict)),n=t.find(l=>l.verdict===e)??
o[0].result,s=st(o);if(!s)return n;const i=t.flatMap(l=>l.processes??[]),r=t.filter(l=>l!==n&&!["passed","failed"].includes(l.verdict)&&l.reason!==n.reason),a={...n,scan:s,faults:t.flatMap(({faults:l})=>l),
processes:n.processes?.map(l=>i.find(({name:u,crashed:d})=>d&&u===l.name)??l),warnings:x([...t.flatMap(({warnings:l})=>l),...r.map(({reason:l})=>l)])};if(e!=="passed")return{...a,reason:(e==="failed"?
Ue(s):void 0)??n.reason};const c=ct(s,o);return c?{...a,verdict:"inconclusive",reason:c.message,error:{...c,kind:"user_fixable"}}:{...a,reason:nn(s)}}var k=$(31421),O=$(82562);const I=0,A=o=>o.warmup+
2*o.baseline+(0,O.Hn)(o);function R(o,t){const e=Array.from({length:t},()=>0),n=[],s=[...o.map(A).entries()].sort((i,r)=>r[1]-i[1]||i[0]-r[0]);for(const[i,r]of s){if(n[i]=I,o[i]?.scan)continue;const a=Math.
min(...e),c=e.indexOf(a);e[c]=a+r,n[i]=c+1}return n}function Q({cwd:o,env:t}){try{return(0,k.execFileSync)("git",["rev-parse","--verify","HEAD"],{cwd:o,env:t,encoding:"utf8",stdio:"pipe"}).trim()}catch{
return}}const _=o=>({commit:Q(o)??o.env.GITHUB_SHA,workflow_run:o.env.GITHUB_RUN_ID}),rt=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;function ut(o,t){let e;try{e=(0,Vt.Uv)(o)}catch{throw(0,M.Gq)(
`${t} is not a result of chaos-action.`,"Give the report folders of the shards, and nothing else.")}const s=e.experiments.flatMap(({processes:r=[],scan:a})=>[...r.map(({log:c})=>c??""),...(a?.findings??
[]).map(({experiment:c})=>c??"")]).filter(r=>rt.test(r)&&(0,B.existsSync)((0,L.join)((0,L.dirname)(o),r))),i=new Map(s.map(r=>[r,(0,B.readFileSync)((0,L.join)((0,L.dirname)(o),r),"utf8")]));return e.shard?
[{...e.shard,shown:t,result:e,files:i}]:[]}function nt(o,t){const e=(0,B.statSync)((0,L.resolve)(t,o),{throwIfNoEntry:!1});return e?.isDirectory()?(0,B.readdirSync)((0,L.resolve)(t,o),{recursive:!0,encoding:"\
utf8"}).filter(s=>(0,L.basename)(s)===Vt.FX&&(0,Vt.aI)((0,L.resolve)(t,o,s))).map(s=>(0,L.join)(o,s)):e?[o]:[]}function q(o){const t=[["of different commits",({commit:n})=>n],["of different workflow r\
uns",({workflow_run:n})=>n],["from different numbers of shards",({count:n})=>n],["of different experiment files",({suite:n})=>JSON.stringify(n)]],e="Merge only the shards of one run, made from the sam\
e files and flags.";for(const[n,s]of t){const[i,...r]=o.filter(c=>s(c)!==void 0),a=i&&r.find(c=>s(c)!==s(i));if(a)throw(0,M.Gq)(`${i.shown} and ${a.shown} are ${n}.`,e)}for(const n of o){const s=o.find(
i=>i!==n&&i.index===n.index);if(s)throw(0,M.Gq)(`${n.shown} and ${s.shown} are both shard ${n.index}, of different runs.`,e)}}function ht(o,t){const e=o.flatMap(s=>{const i=nt(s,t),r=i.flatMap(a=>ut((0,L.
resolve)(t,a),a));if(r.length>0||i.length===0)return r;throw(0,M.Gq)(`${i[0]} is the result of a whole suite, and not of a shard.`,"Run each part with --shard, or the input `shard`.")});if(e.length===
0)throw new M.Nj(`There is no shard's result in ${o.join(", ")}.`,"Check that each shard's job uploads its report folder.",{verdict:"inconclusive"});const n=[...new Map(e.map(s=>[s.result.run,s])).values()];
return q(n),n.sort((s,i)=>s.index-i.index)}function Pt(o,t,{logs:e,exported:n}){const s=o.find(l=>l.suite)?.suite??[],i=o.flatMap(({index:l,result:u})=>{const d=[...s.keys()].filter(h=>[I,l].includes(
s[h]?.shard??-1));return u.experiments.map((h,f)=>({index:l,result:h,place:d[f]??s.length+f}))}),r=new Map;for(const{result:l,files:u}of o)for(const{processes:d=[],scan:h}of l.experiments){for(const f of d)
r.set(f,u.get(f.log??""));for(const f of h?.findings??[])r.set(f,u.get(f.experiment??""))}const a=(l,u)=>{const d=r.get(l);return d===void 0?void 0:u(d)};n.clear();for(const l of i.sort((u,d)=>u.place-
d.place)){const u=s[l.place]?.shard===I,[d=l,...h]=u?i.filter(({place:p})=>p===l.place):[];if(l!==d)continue;const f=u?w([d,...h]):l.result;for(const p of f.processes??[])p.log=a(p,m=>e.write(f.name,p.
name,m.trimEnd()));for(const p of f.scan?.findings??[])p.experiment=a(p,m=>n.copy((0,L.basename)(p.experiment??"",".yml"),m));t.experiments.push(f)}t.took=Math.max(...o.map(({result:l})=>l.duration)),
new Set(o.flatMap(({result:l})=>l.warnings)).forEach(t.warn);for(const{result:l,index:u}of o){const d=l.verdict==="passed"||l.verdict==="planned"?"error":l.verdict;for(const{message:h,hint:f,kind:p}of l.
errors)t.errors.push(new M.Nj(`Shard ${u}: ${h}`,f,{kind:p,verdict:d}))}const c=o[0]?.count??0;for(let l=1;l<=c;l++){if(o.some(f=>f.index===l))continue;const u=s.flatMap(({name:f,shard:p})=>({[l]:`"${f}\
"`,[I]:`a share of "${f}"`})[p]??[]),d=u.length>0?`, with ${u.slice(0,3).join(", ")}${u.length>3?" and more":""}`:"",h="See why its job did not upload a result, and run that again.";t.errors.push(new M.
Nj(`Shard ${l} of ${c} is missing${d}.`,h,{kind:"retryable",verdict:"inconclusive"}))}}var jt=$(32943);function Dt(o,{known_failure:t},e){if(!t)return o;const{verdict:n,warnings:s}=o,i=(t.until??e)<e,
r={passed:["It is marked as a known failure, and it passed. Remove `known_failure`, so that it guards the fix."],failed:i?[`It was a known failure until ${t.until}. Mend it, or move that date.`]:[]};return{
...o,known_failure:{...t,covers:n==="failed"&&!i},warnings:[...s,...r[n]??[]]}}function We(o){const t=o.map(({verdict:e})=>e);return{...o.find(({verdict:e})=>e===(0,fe.QZ)(t))??o[0],repeats:t}}const Ee={
baseline:4,duration:2},Tn=({verdict:o,obligations:t,criteria:e})=>o==="inconclusive"&&t!==void 0&&t.every(({name:n,holds:s})=>s||n==="met")&&e.some(({noisy:n})=>n)&&e.every(({status:n,noisy:s})=>s??(n===
"met"||n==="manual")),ta=({success_criteria:o},t)=>o.map(e=>{const{source:n,limit:s}=t.criteria.find(({text:i,noisy:r})=>r&&i===e.text)??{};return e.subject&&s!==void 0?{...e,firstTry:{probe:n,limit:s}}:
e});function ea(o){const t=o.filter(({known_failure:r})=>r?.covers),e=o.length-t.length;if(t.length===0)return`All ${e} experiments passed.`;const n=t.slice(0,3).map(({name:r})=>`"${r}"`),s=[...n,...t.
length>n.length?["more"]:[]],i=e>0?` The other ${e===1?"experiment":e} passed.`:"";return`${(0,j.LS)(t.length,"known failure")}: ${new Intl.ListFormat("en-GB").format(s)}.${i}`}function na(o){if(o.length===
0)return{verdict:"passed",reason:"This shard has no experiment."};const t=(0,fe.QZ)(o.map(jt.c)),e=o.filter(s=>(0,jt.c)(s)===t),n=e.find(({skipped:s})=>!s)??e[0];return o.length===1&&n?.verdict===t?{verdict:t,
reason:n.reason}:t==="passed"?{verdict:t,reason:ea(o)}:t==="planned"?{verdict:t,reason:`${(0,j.LS)(o.length,"experiment")} planned. Nothing was run.`}:{verdict:t,reason:`${n?.name}: ${n?.reason}`}}var re=$(
30976);const sa=30;function co(o,t,e){const n=e.experiments.filter(i=>i.name===o.name&&!i.skipped),s=i=>t.experiments.some(({name:r,file:a})=>r===i.name&&a===i.file);return n.find(i=>i.file===o.file)??
n.find(i=>!s(i))}function oa(o,t,e){for(const n of e.toReversed()){const s=co(o,t,n);if(s)return{now:o,old:s,source:n}}}function ia({experiments:o},t){const e=t.filter(({now:n,old:s})=>(0,re.VL)(n)&&(0,re.
VL)(s)).map(({old:n})=>n);if(!(e.length<o.filter(re.VL).length))return(0,re.fN)(e)??void 0}function ra(o,t){if([...new Set([o,...t.map(({source:r})=>r)])].some(({experiments:r})=>r.some(re.wk)))return;
const n=t.filter(({now:r,old:a})=>(0,re.D5)(r)&&(0,re.D5)(a)),s=(0,re.V7)(n.map(({now:r})=>r)),i=(0,re.V7)(n.map(({old:r})=>r));return s!==void 0&&i?1-s/i:void 0}function aa(o,t){const e=t.filter(({verdict:s})=>s!==
"planned").filter(({run:s,started_at:i})=>s!==o.run||i!==o.started_at).filter(s=>o.experiments.some(i=>co(i,o,s))).sort((s,i)=>Date.parse(s.started_at)-Date.parse(i.started_at)),n=o.experiments.flatMap(
s=>oa(s,o,e)??[]);return{score:ia(o,n),mttr_reduction:ra(o,n),experiments:n.map(({now:s,old:i})=>({name:s.name,file:s.file,verdict:i.verdict,recovery_time:i.recovery_time,criteria:i.criteria.map(({text:r,
status:a,observed:c})=>({text:r,status:a,observed:c})),scan:i.scan,breaking_point:i.breaking_point})),trend:e.slice(-sa).map(s=>({started_at:s.started_at,verdict:s.verdict,score:s.score??void 0,recovery_time:(0,re.
V7)(s.experiments)}))}}function ca(o,t){return typeof t!="number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(6))}class la{secrets;emit;run=(0,Tt.randomBytes)(4).toString(
"hex");startedAt=Date.now();experiments=[];errors=[];earlier=[];shard;took;warnings=[];constructor(t,e){this.secrets=t,this.emit=e}warn=t=>{this.warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){
try{return await t(),!0}catch(e){const n=(0,M.H_)(e);return this.errors.some(({message:s})=>s===n.message)||this.errors.push(n),!1}}result(){const{run:t,startedAt:e,experiments:n,errors:s,warnings:i,earlier:r,
shard:a}=this,c=[...s.map(p=>p.verdict),...n.map(jt.c)],l=a&&c.length===0?"passed":(0,fe.QZ)(c),u=s.flatMap(M.GW),d=s.find(p=>p.verdict===l),h=u.length>1?` (and ${u.length-1} more)`:"",f={schema_version:1,
verdict:l,reason:d?d.message+h:na(n).reason,score:(0,re.fN)(n),run:t,started_at:new Date(e).toISOString(),duration:this.took??Date.now()-e,errors:u,warnings:i,experiments:n,shard:a};return r.length>0&&
(f.comparison=aa(f,r)),this.secrets.hide(JSON.parse(JSON.stringify(f,ca)))}}var pe=$(5936),ss=$(94842),It=$(62607),sn=$(94131),Bt=$(52518),Ae=$(8473);const da=.8,ua=(o,t)=>(0,Ae.zj)(({probe:e,rate:n})=>({
commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(e)}`],undo:["# stop sending them"],async apply(){const s=await t.startLoad(e,n),i=performance.now();return{evidence(){
const r=s.sent(),a=Math.floor(n*(performance.now()-i)/1e3);return r>0&&r>=a*da?Promise.resolve({state:"on",text:`${r} requests sent`}):Promise.resolve({state:r>0?"weak":"off",text:`only ${r} of ${a} r\
equests sent`})},undo:()=>Promise.resolve(s.stop())}}}));var At=$(97806),En=$(78474),os=$(77030),bt=$(42090),at=$(7722);const mn=["127.0.0.1","::1"],lo=["ipv4","ipv6"],uo=o=>(0,It.Ap)(o)===4?"ip":"ip6";
function ho(o,t,e,n=[]){const i=o.kind==="container"?"prerouting":"output",r=h=>[...new Set(e.flatMap(h))],a=h=>`meta nfproto ${h} tcp dport @refusing ${At.$4} counter reject with tcp reset comment "r\
efused ${h}"`,c=({match:h,watched:f=h,port:p,spared:m=[]})=>{const y=m.length>0?`tcp sport != ${(0,At.hZ)(m)} `:"";return[`${f} tcp dport ${p} ${y}tcp flags & psh == psh ct status & dnat == 0 counter \
comment "bypassed"`]},l=e.flatMap(({match:h,port:f,passage:p})=>p?{match:h,port:f,...p}:[]),u=l.map(({match:h,alias:f,port:p})=>`${h} tcp dport ${f} ${At.$4} tcp dport set ${p}`),d=l.map(({match:h,alias:f,
back:p})=>`${h} meta l4proto tcp ct original proto-dst ${f} ${p}`);return(0,At.tp)(o,t,[...n.map(({name:h,type:f,elements:p})=>`set ${h} { type ${f}; flags interval; ${p.length>0?`elements = ${(0,At.hZ)(
p)}; `:""}}`),`set turning { type inet_service; elements = ${(0,At.hZ)([...new Set(e.map(({port:h})=>h))])}; }`,"set refusing { type inet_service; }",...(0,At.cy)("turn",`nat hook ${i} priority -110`,
r(({match:h,port:f,relay:p})=>[`${h} tcp dport @turning tcp dport ${f} ${At.$4} redirect to :${p}`])),...l.length>0?(0,At.cy)("rewrite",`nat hook ${i} priority -105`,u):[],...l.length>0?(0,At.cy)("pas\
sage",`nat hook ${i} priority -95`,d):[],...(0,At.cy)("bypass",`filter hook ${i} priority -150`,r(c)),...(0,At.cy)("refuse","filter hook input priority -10",lo.map(a))])}function fo({host:o,port:t},e,n){
const s=`${uo(o)} daddr ${o}`,i=mn.includes(o)?`redirect to :${t}`:`dnat ${uo(o)} to ${(0,at.T0)({host:o,port:t})}`;return{match:s,port:t,relay:e,passage:{alias:n,back:i}}}function po(o,t){if(t?.length===
0)return[];const e=t?["(",...t.flatMap(n=>["or","sport","=",`:${n}`]).slice(1),")"]:[];return o.map(n=>({argv:["ss","-tK","state","established","dst",(0,at.T0)(n),...e],as:"root"}))}function ha(o,t,e){
const n=e.flatMap(({name:s,elements:i})=>[`flush set inet ${t} ${s}`,...i.length>0?[`add element inet ${t} ${s} ${(0,At.hZ)(i)}`]:[]]);return o.host.read({...(0,At.hR)(o,"-f","-"),stdin:n.join(`
`)})}async function mo(o,t,e,n,s,i){const r=ho(o,t,e,i),a=await o.host.hold(r,s),c=(0,At.hZ)([...new Set(e.map(h=>h.relay))]);let l=0,u={refused:0,bypassed:0};async function d(){const h=await o.host.read(
r.list),f=m=>(0,At.se)(h,new RegExp(`packets (\\d+).*"${m}"`,"g"));return u={refused:Math.max(...lo.map(m=>f(`refused ${m}`))),bypassed:f("bypassed")},u}return{packetCounts:d,refused:async()=>(l>0?await d():
u).refused,async refuse(h){l+=h?1:-1,h?await o.host.read((0,At.hR)(o,"add","element","inet",t,"refusing",c)):l===0&&await o.host.exec((0,At.hR)(o,"flush","set","inet",t,"refusing"))},undo:()=>o.host.exec(
(0,At.hR)(o,"flush","set","inet",t,"turning")).finally(n.close).then(a,a)}}async function wo(o,t,e){let n=0;for(const i of t){const{stdout:r}=await o.host.exec(i);n+=r.match(/^\d/gm)?.length??0}const s=`\
Reset ${(0,j.LS)(n,"open connection")} to ${e}, to bring them through the relay.`;return n>0?`${s} A service that cannot survive that must be started by the experiment.`:void 0}function go(o,t,e){const n=(r,a,c)=>ho(
o,r,e.map(l=>fo(l,a,c))),s=(0,Ae.WY)(n(t,"RELAY_PORT","ALIAS_PORT")),i=["# reset the open connections, so that they come back through the relay",...po(e).map(bt.Tg)];return{commands:[...s.commands,...i],
undo:s.undo,trial:n(At.yE,1,2).run.map(At.PA)}}async function yo(o,t,e,n,{lifetime:s,what:i,spared:r,watched:a,ownPorts:c}){const l=[],u=[...new Set(e.map(({port:f})=>f))],d=u.map(()=>(0,os.createServer)(
f=>f.destroy()).listen(0,"127.0.0.1")),h=()=>d.forEach(f=>f.close());try{await Promise.all(d.map(m=>(0,En.once)(m,"listening")));for(const m of e){const y=(d[u.indexOf(m.port)]?.address()).port,g=e.filter(
S=>S.port===m.port&&S!==m&&(0,It.U9)(S.host)===(0,It.U9)(m.host)),b={hosts:[m,...g].map(({host:S})=>S),port:y},T=(0,It.Ap)(m.host)===4?"127.0.0.1":"::1",v=await n.listen({host:T,port:0},b).catch(S=>T===
"::1"?void 0:Promise.reject(S));v&&l.push({...fo(m,v,y),spared:r,watched:a})}const f=await mo(o,t,l,n,s),p=await wo(o,po(e,await c?.()),i).catch(()=>{});return{...f,note:p,undo:()=>f.undo().finally(h)}}catch(f){
throw h(),f}}var fa=$(69807);const pa="on connections that could not be reset",ma="the service has dialled it, but sent nothing while the fault was on. Check that the probes make the service use it, a\
nd not a cache";let wa=0;function ga(o,t,e,n){const{noun:s,outcome:i,advice:r=ma,share:a=1}=(0,fa.A)(o.kind).evidence(o);return(0,Ae.Pk)(t/a,`${(0,j.LS)(t,s)} ${i}`,n?r:e)}async function ya(o,t){const{
relay:e,idle:n}=o,s=++wa,i=await o.packetCounts?.(),r=t.kind==="reject"&&!o.isShared&&(await e.counts()).strangers===0,a=async c=>{r&&await o.refuse?.(c)};return await a(!0),await e.switchOn(s,t),{async evidence(){
const[{touched:c,connections:l},u]=await Promise.all([e.counts(),o.packetCounts?.()]),d=f=>(u?.[f]??0)-(i?.[f]??0);if(d("bypassed")>0)return{state:"weak",text:`${d("bypassed")} packets bypassed the re\
lay, ${pa}`};const h=(c[s]??0)+(t.kind==="reject"?d("refused"):0);return ga(t,h,n,l>0)},async undo(){await e.switchOff(s),await a(!1)}}}const is=(o,t,e)=>({commands:[`# switch the fault on in the rela\
y ${t}`],undo:[`# switch the fault off in the relay ${t}`],traffic:async()=>await e()?.relay.messages()??0,apply(){const n=e();return n?ya(n,o):Promise.reject(new Error(`there is no relay ${t}`))}});var va=$(
75919),$a=$(87147);const ba="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";function xa(o,t){switch(o.kind){case"descriptors":return(0,M.Se)(o.code,"The relay")??(0,M.H_)(o.code);case"\
speaks_tls":return new M.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it under `dependencies`, with an https:// address.");case"distrusted":return new M.Nj(`A client of ${t} refused \
the certificate of this run's relay, so nothing can be said about the service.`,`Start it under \`background\`, and let it trust the file in ${ba}. A client that pins certificates can get only the fau\
lts that need no HTTP.`);case"unverified":return new M.Nj(`The relay could not verify ${t} (${o.why}).`,"Give the certificate of its authority as the dependency's `ca`, and check that it speaks TLS un\
der that name.")}}class ka{worker=new va.Worker((0,ee.vw)("relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});channel=new $a.c(t=>this.worker.postMessage(t));owners=new Map;constructor(){this.worker.
on("message",this.channel.receive).on("error",t=>{for(const e of this.owners.values())e((0,M.H_)(t));this.channel.close(t)})}}let An,Sa=0;function vo(o,t,e){An??=new ka;const n=An,{channel:s,owners:i}=n,
r=++Sa;i.set(r,e),s.objects.set(r,t);const a=s.remote(r),c=s.remote().open(r,o);c.catch(u=>i.has(r)&&e((0,M.H_)(u)));async function l(){try{await s.remote(r).close(),await s.remote().forget(r)}catch{}
i.delete(r),s.objects.delete(r),!(i.size>0)&&(An===n&&(An=void 0),s.close(new Error("the relay is closed")),n.worker.terminate())}return{remote:Object.create(a,{id:{value:r},close:{value:l}}),ready:c}}
function rs({label:o,fail:t}){return vo("relay",{trouble:n=>t(xa(n,o))},t).remote}const Ma="no TCP traffic reached these ports on loopback. For traffic between containers or to another machine, as in \
a `container:` job, declare the other side under `dependencies`, by `address` or `env`";function Oa(o,t,e,n){const s=e.flatMap(u=>mn.map(d=>({host:d,port:u}))),i=`port ${e.join(", ")}`,{trial:r,...a}=go(
o,t,s);let c;return{fixtures:{...a,async apply(u){const d=rs({label:i,fail:n});try{const h=await yo(o,t,s,d,{lifetime:u,watched:"oifname lo",what:i});return c={...h,relay:d,idle:Ma},h}catch(h){throw await d.
close(),h}}},trial:r,operation:({effect:u})=>is(u,`for ${i}`,()=>c)}}const Ta=async(o,{site:t,tag:e,fail:n})=>{const s=new Map,i=({ports:r})=>{const a=[...r].sort().join(),c=s.get(a)??Oa(t,`chaos_${e}\
_relay${s.size}`,r,n);return s.set(a,c),c};for(const r of o.flatMap(a=>i(a).trial))await t.host.read(r);return{fixtures:r=>[i(r).fixtures],operation:r=>i(r).operation(r)}};var $o=$(58904);const Ea="no\
thing went through the relay: check that the application is pointed at it, and is using it";async function bo({host:o,port:t},e){try{await e({host:o??"127.0.0.1",port:t})}catch(n){const s=(0,M.$N)(n)===
"EADDRINUSE"?"it is in use":(0,M.bD)(n);throw new M.Nj(`The proxy cannot listen on port ${t}: ${s}.`,"Choose a free port above 1023 for proxy.listen.")}o===void 0&&await e({host:"::1",port:t}).catch(()=>{})}
async function Aa(o){const t=(0,os.createServer)().listen(o);await(0,En.once)(t,"listening"),await(0,En.once)(t.close(),"close")}function ja(o,t){const[{listen:e,upstream:n}]=o,s=(0,at.T0)({host:e.host??
"localhost",port:e.port});let i;return{fixtures:{commands:[`# relay ${s} to ${(0,at.T0)(n)}, in this process`],undo:[`# close the relay on ${s}`],async apply(){const a=rs({label:(0,at.T0)(n),fail:t});
try{o.some(({effect:c})=>c.kind==="http_error")&&await a.readHttp(),await bo(e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){throw await a.close(),c}return i={relay:a,idle:Ea},{undo:a.close}}},
operation:({effect:a})=>is(a,`on ${s}`,()=>i)}}const Ia=async(o,{fail:t})=>{const e=(0,$o.To)(),n=s=>{const{port:i}=s.listen;return e(i,()=>ja([s,...o.filter(r=>r.listen.port===i)],t))};for(const s of o)
await bo(s.listen,Aa);return{fixtures:s=>[n(s).fixtures],operation:s=>n(s).operation(s)}};var xo=$(34071),Gt=$(19842);const Na=.25;function Ra({growth:o=0,scale:t},e){let n={time:e(),total:0,share:0};
return s=>{const i=e(),r=o*(i-n.time)/1e3,a=(s-n.total)/r;return(a>=1||r>=2*t)&&(n={time:i,total:s,share:a}),n.share}}function Ca({amount:o,shows:t},e){const n=o&&Ra(o,e);let s=[];return({status:i,stdout:r,
stderr:a})=>{if(i!==0)return{state:"off",text:(0,bt.w$)(`${r}
${a}`)||`its check exited with status ${i}`};if(!o||!n)return{state:"on",text:t};const[,c="",l=""]=/^(?:pids ([^\n]*))?(.*)/s.exec(r)??[],{level:u,scale:d,unit:h}=o,f=d*(l.match(/\d+/g)??[]).reduce((b,T)=>b+
Number(T),0),p=u===void 0?n(f):f/u,m=s;if(s=c.match(/\d+/g)??[],m.some(b=>!s.includes(b)))return{state:"weak",text:"its worker was killed"};const y=`${(0,j.Fl)(f,h)} ${t}`;if(p>=1)return{state:"on",text:y};
const g=u===void 0?"and too little of it lately":`of at least ${(0,j.Fl)(u,h)} expected`;return{state:p>=Na?"weak":"off",text:`only ${y}, ${g}`}}}var as=$(4682);function La({stops:o},t){if(!(!o||t.kind===
"kubernetes"))return o!=="container"?(0,as.$G)(t,o.pids,o.as):t.kind==="container"?(0,as.Jy)(t):void 0}const Pa=(o,{site:t})=>(0,Ae.zj)(e=>({...(0,Ae.WY)(e),traffic:La(e,t),async apply(n){const{host:s}=t;
if(e.gone&&(await s.exec(e.gone)).status!==0){const a=`Did not apply ${e.what} on ${s.label}: the target is in that state already, or is gone.`;throw new M.Nj(a,"Bring the target back to its normal st\
ate, then run the experiment again.")}const i=await s.hold(e,n),r=Ca(e.meter,Gt.ml.now);return{undo:i,evidence:async()=>r(await s.exec(e.meter.read))}}}));var Da=$(18439);function ko(o,t){const e=`qdi\
sc show dev ${t}
class show dev ${t}`,n=(0,pe.G2)(o,{argv:["tc","-s","-batch","-"],stdin:e});return(0,$o.oq)(()=>o.host.read(n).then(s=>s.split(/^(?=qdisc |class )/m)))}const So=(o,t)=>o.filter(e=>t.some(({leaf:n,classId:s})=>e.
includes(` ${n} parent ${s} `))),cs=o=>o.latency?"delay":Object.keys(o).join();function Fa(o,t,e){return e.rate?o.filter(s=>t.some(({classId:i})=>s.startsWith(`class htb ${i} `))).some(s=>!s.includes(
"100Gbit")):So(o,t).some(s=>s.includes(` ${cs(e)} `))}function Mo(o,t){const e=s=>So(o,t).reduce((i,r)=>i+Number(s.exec(r)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const Ba=[133,134,135,136,137],Oo=6,Ua=17,Wa="rate 100gbit burst 16mb cburst 16mb quantum 65536",To=({latency:o,loss:t,corrupt:e,duplicate:n})=>[o,t,e,n].some(s=>s!==void 0),ls=(o=0)=>`${Number(
(o*100).toFixed(6))}%`;function Eo(o,t,e,{rate:n}){const s=Math.max(1600,Math.round((n??0)/800)),i=n?`rate ${n}bit burst ${s} cburst ${s} quantum 65536`:Wa;return`class ${o} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${i}`}function Ao(o,t,e){const n=(i=0)=>`${Math.round(i*t.delayShare*1e3)}us`,s=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${ls(e.loss)} 0% duplicate\
 ${ls(e.duplicate)} 0% corrupt ${ls(e.corrupt)} 0%`].join(" ");return`qdisc ${o} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?s:"pfifo limit 1000"}`}function ds(o,t,e,n,s,i){const[r,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),l=s.map(u=>`${a} ${u}`).join(" ")||"match u32 0 0";return`filter add dev ${o} parent ${t} protocol ${r} prio ${c} u32 ${l} flowid ${i}`}
const jo=(o,t,e)=>[`protocol ${o} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function Ha(o,{device:t,classId:e,ends:n,scope:s}){const i=[4,6].flatMap(r=>(s.addresses.length>0?s.addresses.filter(
c=>(0,It.Ap)(c)===r):[void 0]).flatMap(c=>n.flatMap(l=>{const u=c?[`${t==="lo"?l:"dst"} ${c}`]:[],d=s.ports.flatMap(h=>[Oo,Ua].map(f=>jo(f,l,h)));return(d.length>0?d:[[]]).map(h=>ds(t,o,r,!1,[...u,...h],
e))})));return[...new Set(i)]}function Ga(o,t,e){const n=e.flatMap(({port:i,addresses:r})=>r.flatMap(a=>["dst","src"].map(c=>ds(t,o,(0,It.Ap)(a),!0,[`dst ${a}`,...jo(Oo,c,i)],`${o}0`)))),s=Ba.map(i=>ds(
t,o,6,!0,["protocol 58 0xff",`icmp_type ${i} 0xff`],`${o}0`));return[...new Set(n),...t==="lo"?[]:s]}const Ka=300;function Va(o,t,e,n){const s=ko(o,t),i=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(i.map(a=>(0,It.OD)(a.scope)))].map((a,c)=>{const l=i.filter(y=>(0,It.OD)(y.scope)===a),[{scope:u}]=l,d=i.filter(y=>!l.includes(y));if(d.some(y=>(0,It.EF)(u,y.scope)))throw(0,M.Gq)(`Two netw\
ork faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const h=(0,It.Zu)(l.map(y=>y.effect));if(h.duplicate&&d.some(y=>To(y.effect))){const y=`The kernel refuses\
 network_duplicate on ${t} beside a network fault with another scope.`;throw(0,M.Gq)(y,"Give the faults the same scope, or put them in separate experiments.")}const f=(y,g,b,T=1)=>{const v=(16+c*2+y).
toString(16);return{device:t,classId:`${n}${v}`,leaf:`b${v}:`,ends:g,scope:u,netem:b,delayShare:T}},p=To(h),m=t==="lo"&&u.ports.length>0?[f(0,["dst"],p),...h.rate?[f(1,["src"],!1)]:[]]:[f(0,["dst","sr\
c"],p,t==="lo"?.5:1)];return{device:t,key:a,lanes:m,active:new Set,list:s}})}const za=async(o,{site:t,tag:e})=>{const n=t,{host:s}=n,i=(...f)=>(0,pe.G2)(n,{argv:["tc",...f]}),r=f=>({...i("-batch","-"),
stdin:f.join(`
`)}),a=`c${(0,Tt.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(o.flatMap(f=>f.scope.interfaces))],l=c.flatMap(f=>Va(n,f,o,a));for(const f of c){const p=await s.read(i("qdis\
c","show","dev",f)),[,m,y]=/^qdisc (\S+) (\S+) root/m.exec(p)??[];if(!(y===void 0||y==="0:"))throw new M.Nj(`${f} on ${n.label} has a root qdisc that somebody configured (${m} ${y}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${f} root\`.`)}function u(f){const m=l.filter(v=>v.device===f).flatMap(v=>v.lanes),y=[`qdisc add dev ${f}\
 root handle ${a} htb`,...Ga(a,f,n.kind==="container"?[]:n.sessions),...m.flatMap(v=>[Eo("add",a,v,{}),Ao("add",v,{}),...Ha(a,v)])],g=(0,Ae.yB)(s,{what:`the qdisc ${a} on ${f}`,run:[r(y)],undo:[i("qdi\
sc","del","dev",f,"root","handle",a)],gone:(0,Da._)(n,["tc","qdisc","show"],`htb ${a} dev ${f} root`)}),b=ko(n,f),T=async()=>Mo(await b(),m).queued===0;return{...g,async apply(v,S){const N=await g.apply(
v,S),F=()=>(0,Gt.u4)(T,{within:Ka,signal:S}).catch(()=>!1);return{undo:()=>F().then(()=>N.undo())}}}}const d=new Map(c.map(f=>[f,u(f)]));function h(f){const p=l.filter(({device:v,key:S})=>f.scope.interfaces.
includes(v)&&S===(0,It.OD)(f.scope)),m=v=>r(p.flatMap(S=>S.lanes.flatMap(N=>f.effect.rate?Eo("change",a,N,v(S)):N.netem?Ao("change",N,v(S)):[]))),y=()=>m(v=>(0,It.Zu)(v.active)),g=()=>{for(const v of p)
v.active.delete(f.effect);return s.exec(y())};async function b(v=p){const S=await Promise.all(v.map(async({list:N,lanes:F})=>({lanes:F,listing:await N()})));return{on:S.every(({listing:N,lanes:F})=>Fa(
N,F,f.effect)),packets:S.reduce((N,{listing:F,lanes:Z})=>N+Mo(F,Z).all,0)}}const T=async v=>{const S=()=>[...v.active].some(F=>cs(F)===cs(f.effect));if(S())return!1;const{on:N}=await b([v]).catch(()=>({
on:!1}));return N&&!S()};return{commands:[(0,bt.Tg)(m(()=>f.effect))],undo:[(0,bt.Tg)(m(()=>({})))],traffic:(0,as.ii)(n,f.scope),async apply(){for(const S of p)S.active.add(f.effect);const v=await s.read(
y()).then(()=>b()).catch(async S=>{throw await g().catch(()=>{}),S});return{async evidence(){const{on:S,packets:N}=await b();return S?(0,Ae.SU)(N-v.packets):{state:"lost",text:"the qdisc does not show\
 the fault: something else changed or removed it"}},async undo(){if(await g(),!(await Promise.all(p.map(T))).includes(!0))return;const N=`If it outlasts this run, remove it with \`tc qdisc del dev ${p[0]?.
device} root\`.`;throw new M.Nj(`Could not switch the network fault off on ${n.label}.`,N)}}}}}return{fixtures:f=>f.scope.interfaces.flatMap(p=>d.get(p)??[]),operation:h}},Ya=(o,{relayOf:t})=>(0,Ae.zj)(
({name:e,effect:n})=>{const s=t(e),i=is(n,`of ${e}`,()=>s.running);return{...i,commands:[...s.commands,...i.commands],undo:[...i.undo,...s.undo]}}),Ja={shell:Pa,shape:za,filter:At.kw,relay:Ia,dependency:Ya,
redirect:Ta,load:ua,resource:xo.RZ};async function Xa(o,t,e){const n=new Map;for(const s of new Set(o.map(i=>i.kind))){const i=o.filter(a=>a.kind===s),r=e?.get(s)??await Ja[s](i,t);i.some(a=>r.fixtures(
a).length>0)&&e?.set(s,r);for(const a of i)n.set(a,{fixtures:r.fixtures(a),operation:r.operation(a)})}return n}async function Qa({faults:o},t,e){const n=[];for(const s of o){const{target:i,selectsPods:r}=s;
if(e&&i.container!==void 0){n.push({fault:s,sites:[]});continue}n.push({fault:s,sites:r&&i.kubernetes?[await t.cluster(i.kubernetes)]:await t.of(i)})}return n}async function Io(o,t){const e=[];for(const{
fault:n,sites:s}of o){const i=async r=>{const a=await n.plan({...t,site:r,tag:t.nextTag(),duration:n.duration});return{site:r,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(s.map(i))})}
return e}async function us(o,{nextTag:t,startLoad:e,fail:n,relayOf:s,sharedDrivers:i}){const r=o.flatMap(({sitePlans:c})=>c),a=async c=>{const l=r.filter(d=>d.site===c);i?.has(c)||i?.set(c,new Map);const u=await Xa(
l.flatMap(({plan:d})=>d.steps),{site:c,tag:t().replaceAll("-","_"),startLoad:e,fail:n,relayOf:s},i?.get(c));for(const d of l)d.operations=d.plan.steps.flatMap(h=>u.get(h)??[])};await Promise.all([...new Set(
r.map(({site:c})=>c))].map(a))}async function Za(o,t){const n=o.filter(({sitePlans:i})=>i.some(({plan:r})=>r.deferred)).map(({fault:i,sitePlans:r})=>({fault:i,sites:r.map(({site:a})=>a)})),s=await Io(
n,{...t,early:!1});return await us(s,t),o.map(i=>s.find(({fault:r})=>r===i.fault)??i)}function je({site:o,plan:t}){return o.kind==="kubernetes"?[...o.pods,...t.demand?.pods?.candidates??[]]:[]}const jn=o=>[
...new Set(o.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],No=({sitePlans:o})=>o.flatMap(({operations:t})=>t.flatMap(({fixtures:e})=>e));function _a({fault:o,sitePlans:t}){const e=r=>t.flatMap(({site:a,
plan:c,operations:l})=>[...a.kind==="ssh"?[`# on ${a.label}`]:[],...c.deferred?["# the process is looked up once the background commands are ready"]:l.flatMap(r)]),{container:n}=o.target,s=t.length===
0&&n!==void 0?[`container ${n}`]:[],i=r=>je(r).length>0?je(r).map(({name:a})=>`pod ${a}`):r.site.label;return{type:o.type,name:o.name,summary:o.summary,targets:o.demand.hosts?.length?o.demand.hosts:[...s,
...t.flatMap(i)],mechanism:[...new Set(t.map(({plan:r})=>r.mechanism))].join(", "),commands:e(({fixtures:r,operation:a})=>[...r,a].flatMap(({commands:c})=>c)),undo:e(({fixtures:r,operation:a})=>[a,...r].
flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}const qa=500,Ie=o=>[...new Set(o)].filter(t=>t!==void 0);function tc({probes:o}){const t=o.filter(e=>e.kind==="request").flatMap(e=>(0,sn.Nu)(
e).map(({host:n})=>({host:n,rate:e.rate})));return Ie(t.map(({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,s)=>n+(s.host===e?s.rate:0),0)})).filter(({host:e,rate:n})=>n>qa&&!(0,Bt.YY)(e))}async function wn(o,t){
const{faults:e}=o,n=[];for(const{target:d}of e)d.kubernetes&&n.push(await t.cluster(d.kubernetes));const s=e.flatMap(({target:d})=>d.hosts?.map(h=>(0,pe.UQ)(h).host)??[]),i=tc(o),r=[...e.flatMap(({demand:d})=>d.
hosts??[]),...i.map(({host:d})=>d)],a=Ie([...s,...r]),c=e.flatMap(({target:d,demand:h})=>[d.service,d.container,...d.kubernetes?.containers??[],...h.services??[]]),l=o.dependencies.flatMap(({name:d,host:h,
client:f})=>[d,(0,It.Ap)(h)?void 0:h,f]),u=({target:d})=>d.hosts?(0,pe.wq)(d,new Set(d.hosts).size):1;return{hosts:a,flooded:i,contexts:Ie(n.map(({context:d})=>d)),namespaces:Ie([...n.map(({namespace:d})=>d),
...e.flatMap(({demand:d})=>d.namespaces??[])]),names:Ie([o.target.service,...c,...a,...l]),count:Math.max(0,...e.map(u)),demands:e.map(({start_after:d,duration:h,demand:f},p)=>({start_after:d,duration:h,
demand:f,targets:[],machine:`target ${p}`}))}}const ec=o=>o.kind==="kubernetes"?o.pods.map(({name:t})=>t):o.names;async function Ro(o,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!o.aim)return o;
try{return{...o,services:[...o.services??[],...await e.occupants(t,o.aim??{})]}}catch(n){const{message:s,hint:i}=(0,M.H_)(n);return{...o,unknown:{...o.unknown,names:{why:s,hint:i}}}}}async function nc(o,t,e,n){
const s=await Promise.all(t.flatMap(({fault:u,sitePlans:d})=>d.map(async h=>{const{site:f,plan:p}=h,m={...u.demand,...p.demand},y=n?await Ro(m,f,n):m,g=f.kind==="container"?f.host.label:f.label,b=f.kind===
"kubernetes"?[...je(h).map(T=>(0,pe.px)(f.context,T)),...y.hosts??[]]:f.locks;return{start_after:u.start_after,duration:u.duration,targets:b,machine:g,demand:y}})));if(n)for(const u of e){const d=await Ro(
{aim:u},n.local,n);s.push({start_after:0,duration:1,targets:[],machine:"a dependency",demand:d})}const i=s.flatMap(({demand:u})=>u.services??[]),r=jn(t),a=s.flatMap(({demand:u})=>[...u.pods?.candidates??
[],...u.peers??[]]),c=s.reduce((u,{demand:d})=>u+(d.pods?.most??0),0),l=Ie(t.flatMap(({fault:u})=>u.selectsPods?u.demand.hosts??[]:[]));return{...o,namespaces:Ie([...o.namespaces,...a.map(({namespace:u})=>u)]),
names:Ie([...o.names,...r.flatMap(ec),...i,...a.map(({name:u})=>u)]),count:new Set(r.flatMap(({locks:u})=>u)).size+c+l.length,demands:s}}var In=$(4216),Nt=$(46427),ot=$(38585),Xt=$(10851),on=$(10509),
gn=$(7400);const sc=1.25,Co=5,oc=.7;function ic({dependencies:o},{gauges:t,phases:e}){return t.filter(({gauge:n})=>o.some(({name:s})=>n.name===(0,In.lz)(s))).every(n=>{const s=i=>(0,Xt.pQ)((0,Xt.R1)(n,
e,i).filter(Xt.V2));return s("after")>=oc*s("baseline")})}function rc(o,t){const e=(0,on.A)(o,t),n=t.requests.every(({slices:s})=>{const i=(0,Nt.oR)((0,ot.TL)(s,(0,ot.ee)(t,"baseline"))),r=(0,Nt.oR)((0,ot.
TL)(s,(0,ot.ee)(t,"after")));if(i.count===0||r.count===0)return!1;const a=(0,Nt.YV)(r,.5)<=sc*(0,Nt.YV)(i,.5)+Co&&(0,Nt.YV)(r,.9)<=2*(0,Nt.YV)(i,.9)+5*Co,c=i.errors>0?(0,gn.rF)(i.errors,i.count)[1]:0;
return a&&r.errors/r.count<=c});return e?.state==="done"&&e.problems.length===0&&e.standings.length>0&&n&&ic(o,t)&&t.interruptions.length===0&&t.faults.every(({undo:s})=>s==="done")&&t.checks.every(({
phase:s,status:i})=>s==="during"||i==="passed")&&Object.values(t.verifications??{}).every(s=>sn.Y7.every(i=>s[i]===0))}var ac=$(39774);const Nn='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | t\
r -dc 0-9).lock; owner=$(readlink "$lock")',cc=(0,bt.sh)(`${Nn}; echo "\${owner%:*}"`);function lc(o){const t=`[ "\${owner%:*}" = ${o} ]`,e=`${Nn}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${o}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,bt.sh)(e)],undo:[(0,bt.sh)(`${Nn}; ! ${t} || rm -f "$lock"`)],gone:(0,bt.sh)(`${Nn}; ! ${t}`)}}const dc=3e4;async function uc(o,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,bt.sh)(`[ ! -e ${e} ]`),s={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},i=await o.hold(s,dc),r=(await o.exec(n)).status===0;if(await i(),
r)throw new M.Nj(`Rollback cannot be verified on ${o.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function hc(o,t,e){try{return await o.host.hold(lc(t),e)}catch(n){const s=(await o.
host.exec(cc).catch(()=>{}))?.stdout.trim();throw!s||s===t?n:new M.Nj(`Another run holds ${o.label}: run ${s}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function fc(o){const t=new Map;
for(const e of o.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:s,name:i}of je(e)){const r=`${n.context} ${s}`;t.set(r,{site:n,namespace:s,pods:[...t.get(r)?.pods??
[],`${s}/${i}`]})}}for(const{site:e,namespace:n,pods:s}of t.values())await(0,xo.Xd)(e,n,s)}const pc=o=>o.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?je(e).map(s=>(0,pe.
px)(n.context,s)):n.locks}));async function mc(o,t,e,n){await e.lock(o,[...pc(t),...n]),await fc(t)}async function hs(o,{rules:t,run:e,nextTag:n,lifetime:s},i){const r=jn(o),a=[],c=r.filter(({kind:u})=>u===
"ssh");await Promise.all(c.map(u=>i.attempt(async()=>a.push(await hc(u,e,s)))));const l=t.some(u=>u.rollback_verification)?new Set(r.map(({host:u})=>u)):[];return await Promise.all([...l].map(u=>i.attempt(
()=>uc(u,n())))),()=>Promise.all(a.map(u=>u().catch(i.end)))}function wc(o,t,e,n){for(const i of new Set(o.flatMap(r=>r.killSwitches)))(0,ac.A)(i,e,n.signal,r=>n.end((0,M.QH)(r)));const s=Math.min(...o.
map(i=>i.ttl??1/0));s!==1/0&&(0,Gt.v7)(t+s-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,M.QH)(`The run reached the policy's ttl of ${(0,j.a3)(s)}.`))})}var gc=$(26863),yn=$(19599),ae=$(22412),
Lo=$(12960),Ne=$(60550),ft=$(617),fs=$(34066);function yc({experiment:o,history:t}){const e=Lo.CH.flatMap(n=>(0,fs.Yp)(t,n)??[]);return(0,ft.VI)(o,t).flatMap(n=>[...e,...(0,fs.ov)(t)].flatMap(s=>{const{
sent:i,due:r,enough:a}=(0,ft._5)(n,s);if(a)return[];const c=s.fault?`under "${s.fault}"`:`in the ${s.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${i} of th\
e ${Math.round(r)} requests that were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function vc({experiment:o,history:t}){return(0,O.
Jr)(o,"during").flatMap(({name:e})=>{const n=(0,Ne.ky)(t,e,"during"),s=t.faults.find(i=>i.window&&!n.some(r=>(0,Ne.Ab)(r,i)));return s?{verdict:"inconclusive",message:`The check "${e}" did not run und\
er ${s.label}.`}:[]})}const $c=o=>[...yc(o),...vc(o)];var vn=$(84553),Po=$(82435);function ps(o){const t=o.find(({excusesFailures:s})=>s),e=t?[t,...o.filter(({verdict:s})=>s!=="failed")]:o,n=(0,fe.QZ)(
["passed",...e.map(s=>s.verdict)]);return{verdict:n,chief:e.find(s=>s.verdict===n)}}const ms=o=>o?.hint?{message:o.message,hint:o.hint,kind:o.kind??"user_fixable"}:void 0;var Do=$(44856);const bc=({history:o})=>o.
faults.filter(({undo:t})=>t!=="done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be removed.`}));var Se=$(73436);const xc=100;function kc({experiment:o,history:t,recovery:e}){
return t.requests.flatMap(n=>{const{name:s}=n.probe,i=(0,Nt.YV)(n.lag,.99),r=e?.standings.some(a=>a.probe===s&&a.back&&a.slow);return[i>xc&&`The prober started 1% of the requests of ${s} over ${(0,j.a3)(
i)} late: this machine was short of CPU.`,r&&`After it had recovered, ${s} was at times slower than ${o.recovered_when.length>0?"`recovered_when` allows":"in the baseline"}.`].filter(a=>typeof a=="str\
ing")})}const Sc=({history:o})=>o.gauges.flatMap(({gauge:t,samples:e})=>{const n=e.filter(Xt.V2);return n.length===0||!n.every(({empty:s})=>s)?[]:`The query of ${t.name} never matched a series, and \`o\
n_empty: zero\` counted that as 0. Its metric exists, so check its labels.`}),Mc=({history:o})=>o.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,fs.ux)(o,n)&&!(0,ae.M8)(t,n,o));return!e||(0,ae.
r$)(t,o)||(0,ae.m2)(t,o)?[]:`This is taken for work that was done: ${(0,ae.KE)(t.name,e,o)}`});function Oc(o){return(0,O.i)(o.experiment).filter(({subject:e,phase:n,bound:s})=>e.kind==="request"&&n===
"during"&&s.times===void 0).flatMap(e=>{if((0,Se.I3)(e))return[];const{status:n,metric:s,source:i,observed:r,unit:a="number"}=(0,yn.PO)(e,o,"after");return n!=="missed"||s==="recovery_time"||r===void 0?
[]:`After the faults, ${i} had ${(0,j.Fl)(r,a)}, which misses "${e.text}". That is judged only during them: add it again with \`after\` to fail on this.`})}const Tc=(o,t)=>[...Mc(o),...t==="passed"?[...Sc(
o),...Oc(o)]:[],...kc(o)],Ec={alive:ae.yV,removed:bc,landed:vn.Jw,covered:$c,recovered:Do.g,met:Po.B};function Ac({history:o,criteria:t,recovery:e}){const n=t.filter(({status:r})=>r!=="manual").length,
s=new Intl.ListFormat("en-GB").format(o.faults.map(({label:r})=>r)),i=`${n===1?"The criterion was":`All ${n} criteria were`} met with ${s} in place`;return e?.standings.length?e.time===void 0?`${i}, a\
nd the checks passed again afterwards.`:e.time===0?`${i}.`:`${i}, and the service recovered in ${(0,j.a3)(e.time)}.${(0,Do.f)(o,e)}`:`${i}. Recovery was not measured: that takes a request probe, or a \
check that also runs without the faults.`}function jc(o,t){const{experiment:e,history:n}=t,s=o.filter(({verdict:d})=>d!=="failed"),i={start:n.began,end:1/0},r=(0,ft.VI)(e,n).flatMap(d=>{const h=(0,ft.
ng)(d,(0,ot.TL)(d.slices,i));return h?`${d.probe.name} saw ${h}.`:[]}),[a]=(0,ae.d_)(n),c=a?.message??r[0]??o.find(({verdict:d})=>d==="failed")?.message,[l]=(0,vn.Jw)(t);return!c||!l?s:[{...l,message:`${l.
message} Meanwhile: ${c}`,hint:"No fault took effect, so the service is not blamed. Look for another cause, such as a token that expired."},...s]}function Ic(o){const[t]=o.history.faults.flatMap(({losesPorts:s=[]})=>s);
return t===void 0||o.recovery?.state!=="overdue"||(0,ae.yV)(o).length>0?[]:[{verdict:"inconclusive",message:`The service did not recover, but Docker had chosen the container's published port ${t} at r\
andom, and gave it another after the kill.`,hint:"Publish it on a fixed port, as in 6379:6379, or not at all. Or use container_pause.",excusesFailures:!0}]}function Fo(o,t){const e=(0,on.A)(o,t),n={experiment:o,
history:t,recovery:e,criteria:(0,yn.BC)({experiment:o,history:t,recovery:e})},s=Object.entries(Ec).map(([h,f])=>({name:h,shortfalls:f(n)})),i=t.faults.some(({window:h})=>h),r=s.flatMap(({shortfalls:h})=>h);
let c=[...i?(0,ae.yV)(n):[],...t.interruptions,...r];i&&!t.faults.some(vn.LR)&&(c=jc(c,n));const{verdict:l,chief:u}=ps([...c,...Ic(n)]),d=e&&e.standings.length>0&&e.state!=="lagging";return{verdict:l,
reason:u?.message??Ac(n),error:ms(u),obligations:i?s.map(({name:h,shortfalls:[f]})=>({name:h,holds:!f,reason:f?.unseen?void 0:f?.message})):void 0,criteria:n.criteria,recovered:d&&!e.problems.some(({blind:h})=>h)?
e.problems.length===0:void 0,recovery_time:Number.isFinite(e?.time)?e?.time:void 0,recoveryTimes:e?.times??new Map,warnings:[...Rn(t.interruptions,u),...Tc(n,l)]}}const Rn=(o,t)=>o.filter(e=>e!==t&&e.
verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var Cn=$(51455),Nc=$(57975),He=$(88343),gt=$(41206);const $n={type:"string"},Rc="address as as-group cluster kubeconfig pod-running-timeout re\
quest-timeout token user".split(" "),Cc={...Object.fromEntries(Rc.map(o=>[o,$n])),context:$n,namespace:{...$n,short:"n"},server:{...$n,short:"s"},v:{...$n,short:"v"}};function Lc(o){const{values:t,positionals:e}=(0,Nc.
parseArgs)({args:o,options:Cc,strict:!1}),n=e.find((i,r)=>e[r-1]==="port-forward"),s=i=>typeof i=="string"?i.replace(/^=/,""):void 0;return n?{resource:n,context:s(t.context),namespace:s(t.namespace)}:
void 0}async function Pc({host:o,port:t}){if(!(0,Bt.YY)(o))return;const n=(await(0,gt.dj)("self")).filter(({local:r})=>!(0,os.isIP)(o)||["0.0.0.0","::",o].includes(r.host)),[s]=(0,gt.b6)([t],n),i=s&&await(0,Cn.
readFile)(`/proc/${s.pid}/cmdline`,"utf8").catch(()=>"");return i?Lc(i.split("\0")):void 0}const Bo=He.g1P(He.YjP(),He.YjP()),Dc=He.Ikc({spec:He.Ikc({selector:He.KCZ([Bo,He.Ikc({matchLabels:Bo.optional()}).
transform(o=>o.matchLabels)]).optional()})});async function Fc({resource:o},t){const{namespace:e,host:n}=t,[,s]=/^(?:(?:po|pods?)\/)?([^/]+)$/.exec(o)??[];if(s)return(await t.find(e)).filter(({name:a})=>a===
s);const i=await n.read(t.kubectl("get","--namespace",e,"--output=json","--",o)),r=Object.entries(Dc.parse(JSON.parse(i)).spec.selector??{});return r.length>0?t.find(e,r.map(a=>a.join("=")).join()):[]}
const Uo="Probe through an Ingress, a load balancer or a NodePort";function Bc(o){if(o.kind!=="resource"||o.manifest.kind!=="NetworkChaos")return!1;const{target:t,externalTargets:e,device:n}=o.manifest.
spec,s=e??[];return n!=="lo"&&(s.some(It.XA)||!t&&s.length===0)}function Uc(o,t){const e=o.filter(s=>je(t).some(({uid:i})=>i===s.uid));return e.length===0?void 0:t.plan.steps.some(Bc)?{why:"bypasses t\
he pod's network",hint:`${Uo}. To test the pod's own calls, name their other side as \`peer\` or \`external_targets\`.`}:e.length===o.length?void 0:{why:`keeps to one of ${o.length} pods, of which the\
 fault hits ${e.length}`,hint:`${Uo}, or hit every pod with \`mode: all\`.`}}async function Wc({probes:o},t,e){const n=t.flatMap(({fault:i,sitePlans:r})=>r.flatMap(a=>a.site.kind==="kubernetes"?{fault:i,
sitePlan:a,context:a.site.context}:[]));if(n.length===0)return;const s=o.flatMap(i=>i.kind==="request"?(0,sn.Nu)(i).map(({host:r,port:a})=>({name:i.name,host:r,port:a})):[]);for(const i of s){const r=await Pc(
i),a=n.filter(({context:d})=>d===(r?.context??d));if(!r||a.length===0)continue;const c=await e.cluster({context:r.context,namespace:r.namespace}),l=a.filter(({context:d,sitePlan:h})=>d===c.context&&je(
h).some(({namespace:f})=>f===c.namespace)),u=l.length>0?await Fc(r,c):[];for(const{fault:d,sitePlan:h}of l){const f=Uc(u,h);if(!f)continue;const p=`The probe ${i.name} cannot be shown to meet the ${d.
type} fault: it goes through \`kubectl port-forward ${r.resource}\`, which ${f.why}. Nothing was injected.`;throw new M.Nj(p,f.hint,{verdict:"inconclusive"})}}}const Hc=1e3,Gc=1,Kc=25,Wo=1e3;function Ho({
cancel:o}){const t=o?.waitsFor?.();return{name:t?`${t}: ${ot.VP}`:ot.VP,failed:!0,timedOut:!0}}const Vc={begin:()=>{},finish(){},forget(){}};function Go({rate:o,timeout:t},e,n,s){const{now:i}=n;let r=1e3/
o,a=[],c=i(),l=i(),u=0,d=!1,h=1/0,f;function p(){const v=l;if(l=i(),!(l-v<Wo))for(const S of a)!S.open||v-S.start>Math.min(Wo,t/2)||(S.open=!1,s.forget(S.place),S.cancel?.(),S.onEnd?.())}function m(v,S){
if(p(),!v.open)return;v.open=!1;const N=i()-v.start,F=N>=t?Ho(v):S;s.finish(v.place,v.start,Math.min(N,t),F),v.onEnd?.(F)}function y(v,S,N){const F={start:v,place:s.begin(v,S),open:!0,onEnd:N};a.push(
F),F.cancel=e.send(Z=>m(F,Z)),u++}const g=()=>h<1/0&&a.filter(({open:v})=>v).length>=h;function b(){p();const v=i();if(c=Math.max(c,v-Hc),d||g())for(;c<=v;)c+=r;for(let S=v;c<=v&&S-v<Gc;S=i())y(S,S-c),
c+=r;f=n.after(c<=v?0:Math.max(1,Math.ceil(c-i())),b)}const T=n.repeat(Kc,()=>{p();let v=0;for(const S of a){if(S.open){if(i()-S.start<t)break;m(S,Ho(S)),S.cancel?.()}v++}a=a.slice(v)});return f=n.after(
0,b),{sent:()=>u,hold:v=>{d=v},limitInFlight:v=>{h=v},setRate(v,S){f(),r=1e3/v,c=i()+S*r,f=n.after(c-i(),b)},sendNow:()=>new Promise(v=>y(i(),0,v)),stop(){f(),T();for(const v of a.filter(({open:S})=>S))
v.open=!1,v.cancel?.(),v.onEnd?.();e.close()}}}class ws{experiment;suite;context;constructor(t,e,n){this.experiment=t,this.suite=e,this.context=n}async first(){const{sites:t,runtime:e,provision:n,progress:s}=this.
context,i=await wn(this.experiment,t),r=await this.suite.authorizer.decide(this.experiment,i);if(e.scope.signal.throwIfAborted(),s.decision=r,!(r.violations.length>0))return await n.prepare(),s.provision=
n.listing,this.plan({declared:i,rules:r.rules},(0,O.NY)(this.experiment))}async onceProvisioned(t){return(0,O.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>0?this.admit(t):t}async onceStarted(t){
if(this.experiment.background.length===0)return t.planned;const e=await Za(t.planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){const n=await wn(
this.experiment,this.context.sites);return this.plan({declared:n,rules:t,aims:e},!1,!1)}async ofNeighbour(t){return this.plan({declared:await wn(this.experiment,this.context.sites),rules:t},!1)}async shareFixtures(t,e){
const n=new Map;return await us(t,{...this.planning(e,!1),sharedDrivers:n}),n}async plan(t,e,n=e||this.experiment.background.length>0){const{experiment:s}=this,{sites:i,provision:r}=this.context,{journal:a}=this.
suite,c=this.planning(t.rules,n),l=await Io(await Qa(s,i,e),c),u=await this.admit({...t,planned:l});if(u)return a&&await mc(s.name,l,a,r.locks),await us(l,c),u}async admit(t){const{sites:e,runtime:n,provision:s,
progress:i}=this.context,{declared:r,planned:a,aims:c=s.relays.aims}=t,l=jn(a).flatMap(f=>f.kind==="ssh"?f.names:[]),u=async f=>this.suite.authorizer.decide(this.experiment,await nc(r,a,c,f),l),d=await u(),
h=d.protects&&d.violations.length===0?await u(e):d;return n.scope.signal.throwIfAborted(),Object.assign(i,{decision:h,planned:a}),h.violations.length===0?{...t,rules:h.rules}:void 0}planning(t,e){const{
run:n,nextTag:s,world:i}=this.suite,{runtime:r,provision:a}=this.context;return{run:n,nextTag:s,early:e,sharedDrivers:this.context.sharedDrivers,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.
min_available_cores??0)),inWorkflow:i.workflow!==void 0,fail:r.scope.end,relayOf:c=>a.relays.byName.get(c)??{commands:[],undo:[]},startLoad:async(c,l)=>{const u=this.experiment.probes.find(d=>d.name===
c);if(u?.kind!=="request")throw new Error(`no probe ${c}`);return Go({rate:l,timeout:u.timeout},await u.open(r.execContext),r.clock,Vc)}}}}var ce=$(30012),Ko=$(84731),Vo=$(41902);const gs=500,zc=(o,t)=>o.
busy<t.busy?NaN:Math.min(1,(o.busy-t.busy)/(o.elapsed-t.elapsed));function Yc(o){const t=o.length>5?4*gs:gs;let e;const n=()=>{const i=performance.now();return(!e||i-e.at>t/2)&&(e={at:i,usage:Promise.
all(o.map(r=>r.usage()))}),e.usage},s=(i,r)=>({kind:"gauge",name:i,unit:Se.KI[i],interval:t,lag:i==="host.cpu"?t:0,...i==="host.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{
const c=await n(),l=a;return a=c,{values:c.map((u,d)=>r(u,l[d]??u))}}}});return[s("host.cpu",zc),s("host.memory",i=>i.memory),s("host.oom_kills",(i,r)=>i.oomKills-r.oomKills)]}function Jc(o){const t=async({
site:e,namespace:n})=>(await e.find(n,e.selector)).filter(s=>s.ready).length;return{kind:"gauge",name:Se.FI,unit:"number",interval:gs,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(
o.map(t))}))}}var X=$(81740);const Xc=6e5,Ln=6*36e5;function Qc(o,t){const e=o.flatMap(({sitePlans:a})=>a),n=t.some(a=>a.startsWith("host.")),s=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>![
"relay","dependency","load"].includes(c))),i=[...new Set(s.map(({site:a})=>a))].filter(a=>a.kind!=="kubernetes"),r=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:
je(a)).map(({namespace:u,selector:d})=>[`${c.context} ${u} ${d}`,{site:{...c,selector:d},namespace:u}])});return[...i.length>0?Yc(i):[],...r.length>0?[Jc([...new Map(r).values()])]:[]]}const Pn=({ready_timeout:o,
warmup:t,baseline:e,duration:n,recovery_timeout:s,checks:i,range:r})=>2*o+t+2*e+(2+(0,ce.JS)(r)+i.length)*(n+s)+Ko._p+Xc;function Zc([o,...t]){const e=[o,...t],n=(s,i)=>s.filter((r,a)=>s.findIndex(c=>i(
c)===i(r))===a);return{...o,probes:n(e.flatMap(({probes:s})=>s),({name:s})=>s),fixtures:[...new Set(e.flatMap(({fixtures:s})=>s))],containers:{...o.containers,members:n(e.flatMap(({containers:s})=>s.members).
reverse(),({id:s})=>s).reverse()},lifetime:e.reduce((s,{lifetime:i})=>s+i,0)}}function zo(o,t,e,n,s){const i=(0,Vo.g)(e,o),r=o.stop_conditions.map(f=>({criterion:f,firesWhen:!0})),a=[...i.stopConditions,
...r],l=[...(0,O.i)(o),...o.recovered_when,...a.map(({criterion:f})=>f)].flatMap(({subject:f})=>f.kind==="gauge"?f.gauge:[]),d=jn(t).filter(f=>f.kind==="container").flatMap(({project:f})=>f).map(f=>({
...f,bystander:!0})),h=o.scan?[]:[...n.relays.byName.values()].flatMap(f=>f.gauges());return{experiment:o,probes:[...o.probes,...i.probes,...h,...Qc(t,l)],stopConditions:a,fixtures:[...new Set(t.flatMap(
No))],containers:{members:[...d,...n.members],docker:(0,X.uv)(s)},notes:n.relays.notes,findDependencies:n.relays.findDependencies,checkCommands:n.checkCommands,lifetime:Pn(o)}}const _c=[126,127],qc=500;
class Dn{clock;execContext;cut;runs=[];constructor(t,e,n){this.clock=t,this.execContext=e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){
let s=t;const i=({appliedAt:r,window:a})=>r!==void 0&&a?.end===1/0;do{const r=await this.run(e,"during",n);if(this.runs.push(r),s=s.filter(a=>!(0,Ne.Ab)(r,a)),r.status!=="passed"||s.length===0)return}while(await this.
clock.eventually(()=>s.some(i),{within:1/0,every:10,signal:n}))}async untilItPasses(t,e,n){let s;for(;!n.aborted;){const i=await this.runFor(e,t,"after",n);if(n.aborted||(s&&this.runs.splice(this.runs.
indexOf(s),1),this.runs.push(i),i.status==="passed"))return;s=i,await this.clock.pause(qc,n)}}async audit(t,e){this.runs.push({...await this.runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,s){
const i=new Ot.DK(s),r=this.clock.after(t,()=>i.close());try{return await this.run(e,n,i.signal)}finally{r(),i.close()}}async run({name:t,run:e},n,s){const i=this.clock.now(),r=this.execContext.launch(
e,this.execContext.forChecks,"check"),a=await(0,Ot.Wh)(r.exited,s).catch(()=>{}),c=this.clock.now();let l=a===0?"passed":"failed";return a===void 0?l=this.cut.aborted?"interrupted":"timed_out":_c.includes(
a)&&(l="not_started"),await r.stop(a===void 0?300:0),{name:t,phase:n,start:i,end:c,status:l,exit_code:a,output:r.output()}}}const tl=250;async function Yo({observer:o,clock:t,runtime:e}){o.hold(!0),await t.
pause(tl,e.scope.signal)}async function Jo({experiment:o,clock:t,runtime:e},n){const s=new Dn(t,e.execContext,e.scope.signal),i=Math.max(o.duration,o.recovery_timeout);for(const r of(0,O.Jr)(o,"after"))
await s.audit(r,i);return{...n,checks:[...n.checks,...s.runs]}}async function el(o,t){const{experiment:e,observer:n,runtime:s}=o;if((0,O.Jr)(e,"after").length===0&&n.verifiers.size===0||(0,on.A)(e,t)?.
state!=="done"||t.interruptions.length>0)return t;await Yo(o);const r=await n.readBack(s.scope.signal);return Jo(o,{...t,verifications:r})}async function Xo(o,t){await o.measureAfter(t);const e=await o.
snapshot();return(0,O.Jr)(o.experiment,"after").length>0&&await Yo(o),Jo(o,e)}var Ft=$(23689);const Qo=.1,ys=.5,nl=8,sl=/(^|[^a-z])((log|sign)[-_ ]?(in|on|out|off|up)|register)\b/i,Fn=o=>/^2\d\d$/.test(
o),vs=({slices:o,successes:t,misdirected:e=[]},n)=>[...(0,ot.RK)((0,ot.TL)(o,n))].filter(([s])=>e.includes(s)||t.includes(s)).filter(([s])=>Fn(s)||(0,Ft.N6)(s)).sort((s,i)=>i[1]-s[1]),Bn=(o,t=()=>!0)=>(0,ft.
X5)(o,([e,n])=>t(e)?n:0),bn=(o,t)=>Bn(o,t)/Bn(o);function ol(o){const e=o.map(([c])=>c).filter(Ft.N6).map(Ft.Z5),n=c=>e.indexOf((0,Ft.Z5)(c))!==e.lastIndexOf((0,Ft.Z5)(c)),s=o.map(([c,l])=>[n(c)?(0,Ft.
Z5)(c):c,l]),r=o.filter(([c,l])=>l===1&&(0,Ft.N6)(c)&&!n(c)).length>Math.max(1,Qo*Bn(o)),a=bn(o,Ft.oR)>ys;return c=>Fn(c)?bn(o,Fn):(0,Ft.oR)(c)&&!a?0:r?1:bn(s,l=>(0,Ft.N6)(l)&&(0,Ft.ic)(l,c))}function il(o,t){
if(!o.probe.judgesRedirects||!o.successes.some(Ft.N6))return o;const e=vs(o,(0,ot.ee)(t,"baseline"));if(e.length===0)return o;const n=ol(e),i=o.successes.filter(f=>Fn(f)||(0,Ft.N6)(f)).filter(f=>n(f)<
Qo),r=i.filter(f=>n(f)===0),a=i.filter(f=>!r.includes(f)),c=t.faults.flatMap(({window:f})=>{const p=a.length>0?vs(o,f):[],m=a.find(y=>bn(p,g=>g===y)>ys);return f&&m&&Bn(p)>=nl?{...f,outcome:m}:[]});if(r.
length+c.length===0)return o;const l=o.slices.map(f=>{const p=c.filter(({start:y,end:g})=>y<=f.start&&f.start<g),m=[...new Set([...r,...p.map(({outcome:y})=>y)])];return{...f,errors:f.errors+(0,ft.X5)(
m,y=>f.outcomes.get(y)??0),late:f.late.filter(({outcome:y})=>!m.includes(y))}}),u=[...r,...c.map(({outcome:f})=>f)],d=[...new Set([...o.failures,...u])],h=o.successes.filter(f=>!d.includes(f));return{
...o,slices:l,successes:h,failures:d,misdirected:u}}const rl=o=>({...o,requests:o.requests.map(t=>il(t,o))}),al=[{leadsThere:Ft.yP,place:"a login",remedy:"Log in, with `headers` or a flow's `login`. A\
 scan takes --header 'Cookie: \u2026'."},{leadsThere:Ft.hE,place:"an error page",remedy:"Check the request, and read the service's log."},{leadsThere:Ft.OE,place:"another address",remedy:"Probe the UR\
L that it leads to."}];function cl(o,t){const e=al.find(({leadsThere:s})=>bn(t,s)>ys),[n]=t.find(([s])=>e?.leadsThere(s))??[];if(!(!e||n===void 0))return new M.Nj(`${o} is only sent on to ${e.place} (${(0,ft.
Lz)(n)}), which shows nothing of the service. ${M.Dw}`,`${e.remedy} If this redirect is the work to be tested, say so with \`expect: { status: ${n.slice(0,3)} }\`.`,{verdict:"inconclusive"})}function ll({
probes:o},t){const[e]=o.flatMap(n=>{const s=t.requests.find(i=>i.probe.name===n.name);return n.kind!=="request"||!s?[]:(n.steps??[n]).flatMap(({name:i,expectsStatus:r},a)=>{if(r||sl.test(n.path??i))return[];
const c=n.steps?`The step ${i} of ${n.name}`:`The probe ${i}`;return cl(c,vs(s.steps?.[a]??s,(0,ot.ee)(t,"baseline")))??[]})});return e}const dl=.5,Ge=o=>new M.Nj(`${o} ${M.Dw}`,"The service must be h\
ealthy without faults before it can be judged with them.",{kind:"retryable",verdict:"inconclusive"});function $s({requests:o}){return o.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{
const[s]=e.findLast(({count:r})=>r>0)?.outcomes.keys()??[],i=n.findLast(r=>r.outcome===s);return`${t.name}: ${s?(0,ft.Lz)(s):"no answer"}${i?`, "${i.text}"`:""}`})}function ul({probes:o},{requests:t}){
const e=t.find(({successes:r})=>r.length===0),n=o.find(({name:r})=>r===e?.probe.name),[s=""]=e?.slices.findLast(({count:r})=>r>0)?.outcomes.keys()??[],[i]=n?.kind==="request"?(0,sn.Nu)(n):[];return i&&
/^$|ECONNREFUSED/.test(s)?`port ${i.port}`:e?`${e.probe.name} to succeed${s&&` (${(0,ft.Lz)(s)})`}`:"the dependencies"}const hl=({requests:o})=>o.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.
test(n)));function Zo({scan:o,background:t},e){return hl(e)?o?"It answers, but not with a success. Check the URL. Send a token or a cookie with --header 'Name: value', or log in with a flow in the fil\
e that `chaos-action template --type scan` writes.":"It answers, but not as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL'\
s port against the service's log, and that its dependencies are running.":o?"Start it first, or give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `ba\
ckground`, and check the probe's address."}function _o(o){const[t]=(0,ae.d_)(o);return!t||o.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,ot.ee)(o,"baseline")?.start??1/0)?new M.Nj(t.message,
"Run it by hand to see why."):Ge(t.message.replace(/\.?$/,"."))}function fl(o,t){const e=t.checks.find(({status:i})=>i!=="passed");if(e)return Ge(`Without any fault, the check "${e.name}" ${(0,Ne.cn)(
e)}.`);for(const i of(0,ft.VI)(o,t)){const{name:r}=i.probe,a=(0,ot.TL)(i.slices,(0,ot.ee)(t,"baseline")),{count:c,errors:l}=(0,Nt.oR)(a);if(c===0)return Ge(`The probe ${r} got no sample in the baselin\
e: lengthen \`baseline\`.`);if(l/c>dl)return Ge(`Most requests of ${r} fail without any fault (${(0,ft.ng)(i,a)}).`)}const n=ll(o,t);if(n)return n;const s=(0,O.i)(o).filter(({subject:i,bound:r})=>i.kind===
"request"&&r.times===void 0).filter(i=>!(0,Se.I3)(i)).map(i=>(0,yn.PO)(i,{experiment:o,history:t},"baseline")).find(({status:i})=>i==="missed");return s&&Ge(`The baseline already misses "${s.text}" (${(0,yn.
kr)(s,t,"baseline")}).`)}var pl=$(61575),Un=$(32751);const ml=10,wl=3600,qo=200,gl=150,yl=o=>Math.max(qo,Math.min(o/ml,1e3),o/wl);class vl{planned;stage;trial;history;abrupt;steps;finished=Promise.resolve();constructor(t,e,n,s){
this.planned=t,this.stage=n,this.trial=s;const i=t.sitePlans.map(({plan:u})=>u),r=i.flatMap(u=>u.victims??[]),a=n.processes.filter(({id:u})=>r.includes(u)).map(({name:u})=>u);this.abrupt=i.some(u=>u.abrupt),
this.steps=t.sitePlans.flatMap(({site:u,operations:d})=>d.map(({operation:h})=>({operation:h,site:{label:u.label,readings:[]}})));const c=this.steps.map(({site:u})=>u),l=t.fault.name===void 0?e:`"${e}\
"`;this.history={name:e,label:l,...i[0]?.traits,sites:c,undo:"done",indirect:t.fault.indirect,ends:[...a,...t.fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,s=n.mark();
e.beganAt=s,e.undo="unknown";const i=this.steps.map(({operation:c})=>this.apply(c)),r=Promise.all(i).then(c=>{if(!c.some(Boolean))return;const l={start:this.abrupt?s:n.mark(),end:1/0};e.appliedAt=this.
abrupt?this.stage.clock.now():l.start,e.window=l,(0,Ot.eG)(t,()=>{l.end=n.markLifting()})}),a=this.steps.map(async({site:c},l)=>this.hold(await i[l],c,t));this.finished=Promise.all([r,...a]).then(()=>{
e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await r}async undone(){await this.finished}async apply(t){try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+
Ko._p,this.trial.signal)}catch(e){e instanceof Un.Q&&(this.history.undo="failed"),this.trial.end(e);return}}async hold(t,e,n){if(t){await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(s){
this.history.undo="failed",this.trial.end(s)}}}async read(t,{readings:e},n){const{clock:s}=this.stage;let i=!1;const r=async()=>{if(this.history.once&&e.some(({state:u})=>u==="on"))return;const c=s.now(),
l=await t.evidence?.().catch(u=>({state:"unknown",text:(0,M.bD)(u)}));l&&!i&&e.push({time:c,...l})};for(await s.pause(qo,n);!n.aborted;)await(0,Ot.Wh)(r(),n).catch(c=>{n.aborted||this.trial.end(c)}),await s.
pause(yl(this.planned.fault.duration),n);const a=r();await(0,Ot.Wh)(a,this.trial.signal).catch(()=>s.atMost(gl,a)),i=!0}}const ti=100,$l=2e3;function bl({fault:{name:o,type:t}},e,n){return o!==void 0?
o:n.filter(({fault:s})=>s.type===t).length>1?`${t} (fault ${e+1})`:t}async function bs(o,t){const{faults:e}=t,{clock:n,runtime:s}=o,i=new Ot.DK(s.scope.signal),r=e.map((d,h)=>new vl(d,bl(d,h,e),o,i)),
a=new Dn(n,s.execContext,i.signal),c={scope:i,began:n.now(),phases:[],faults:r.map(({history:d})=>d),checks:a.runs};o.trial=c,o.observer.hold(!1),(t.send??t.beginsIdle)&&await xl(o,i.signal),await i.attempt(
()=>Sl(o,c,r,a,t)),o.observer.hold(!1),i.errors.every(({verdict:d})=>d==="failed"||d==="inconclusive")&&c.faults.some(({window:d})=>d)&&(await s.scope.attempt(()=>Ml(o,c,a,t)),await kl(o,c,t)),i.close();
const u=await o.snapshot();return o.use?.addTo(u)??u}async function xl({observer:o,experiment:t,clock:e},n){o.hold(!0,t.probes);const s=o.requests.filter(({probe:i})=>t.probes.some(({name:r})=>r===i.name));
await e.eventually(()=>(0,ot.Is)({requests:s},1/0),{within:1/0,every:10,signal:n})}async function kl(o,t,{brief:e}){const{clock:n,observer:s,runtime:i}=o,r=(0,ot.ee)(t,"during")?.end??0,a=e&&!o.hasEnded?
Math.max(0,...s.requests.map(({probe:l})=>l.timeout)):0,c={within:$l+a,signal:i.scope.signal};await n.eventually(()=>(0,ot.Is)(s,r),c)}async function Sl(o,t,e,n,{duration:s,isDecided:i,endsAtCrash:r,send:a}){
const{clock:c,observer:l,experiment:u}=o,{scope:d}=t;if(t.faults.some(({takesPods:b})=>b)&&(0,pl.r)(o.history())===0)throw Ge("No pod of the target is Ready.");const h=Math.min(...e.map(({planned:b})=>b.
fault.start_after));h>0&&await c.pause(h,d.signal),d.signal.throwIfAborted();const f=new Ot.DK(d.signal),p=e.map(b=>({injector:b,on:new Ot.DK(f.signal),...b.planned.fault})),m=p.filter(({start_after:b})=>b===
h);let y,g=Promise.resolve();(0,Ot.eG)(f.signal,()=>{y&&(y.end=l.markLifting())});try{m.some(({injector:Z})=>Z.abrupt)&&(y=o.open("during")),await(0,Ot.Wh)(Promise.all(m.map(({injector:Z,on:E})=>Z.inject(
E.signal))),d.signal),y??=o.open("during"),a||l.hold(!1),o.announce("during",s-h);const b=(Z,E)=>(0,Ot.eG)(f.signal,c.after(Z-h,E));for(const{injector:Z,on:E,start_after:it,duration:kt}of p)it>h&&b(it,
()=>{Z.inject(E.signal).catch(d.end)}),it+kt<s&&b(it+kt,()=>E.close());const T=(0,O.Jr)(u,"during");g=Promise.all(T.map(Z=>n.underEach(t.faults,Z,f.signal).catch(d.end))),T.length>0&&u.probes.length===
0&&g.then(()=>f.close());const v={within:s-h,every:ti,signal:f.signal},S=()=>r===!0&&o.hasEnded;let N=!1;a?.(f.signal).then(()=>N=!0,d.end);const F=()=>S()||N||i?.(o.history())===!0;i??a?await c.eventually(
F,v):await c.pause(v.within,f.signal),y.whole=!d.signal.aborted}finally{f.close(),await Promise.all([g,...e.map(b=>b.undone())])}}async function Ml(o,t,e,{duration:n,brief:s,endsAtCrash:i}){const{experiment:r,
clock:a,runtime:c}=o,l=!s&&!t.scope.signal.aborted,u=o.enter("recovery"),d=new Ot.DK(c.scope.signal),h=(0,Ne.Fv)(r).map(m=>e.untilItPasses(m,n,d.signal).catch(c.scope.end));function f({state:m,after:y}){
const g=(0,ot.ee)(t,"after")!==void 0,b=m==="watching"||m==="done",T=b&&l&&y.end>y.start;u.end=b?y.start:1/0,t.phases=[...t.phases.filter(({name:v})=>v!=="after"),...T?[{name:"after",...y}]:[]],T&&!g&&
o.announce("after",Math.max(0,y.end-a.now())),g&&!T&&o.announce("recovery")}function p(){const m=(0,on.A)(r,o.history());return!m||i&&o.hasEnded?!0:(f(m),m.state!=="lagging"&&(m.state!=="watching"||!l))}
try{await a.eventually(p,{within:1/0,every:ti,signal:d.signal})}finally{d.close(),await Promise.all(h)}}var me=$(63176);const Ol=20,xn={least:1e3,most:1e4},Tl=3e3,El=5,Al=400,jl=5,xs=250;function Il({
fault:o,sitePlans:t}){const e=t.flatMap(({operations:n})=>n.flatMap(({operation:s})=>s.traffic??[]));if(!(o.indirect||e.length===0))return async()=>(await Promise.all(e.map(n=>n()))).reduce((n,s)=>n+s,
0)}class Nl{stage;counters;hasKillFault;hasNonDelayFault;uses=[];sinceBaseline;hasExplained=!1;constructor(t,e){this.stage=t,this.counters=e.map(Il),this.hasKillFault=e.some(({sitePlans:n})=>n.some(({
plan:s})=>s.victims)),this.hasNonDelayFault=e.some(({fault:n})=>!n.demand.latency)}async overBaseline(t,e){const n=this.counters.some(Boolean),{clock:s,experiment:i}=this.stage,r=new AbortController,a=[],
c=Math.max(Al,i.baseline/El),l=async()=>{for(;n&&!r.signal.aborted;){const d=await this.over(()=>s.pause(c,r.signal));r.signal.aborted||a.push(d)}},u=await this.over(async()=>{const d=Promise.all([t(),
e&&n&&this.stage.wait(xn.least)]);await Promise.all([d.finally(()=>r.abort()),l()])});this.uses=u.map((d,h)=>{if(!d||"error"in d)return d&&{probed:d,paused:[]};const f=a.flatMap(p=>p[h]??[]).filter(p=>"\
count"in p);return{probed:{...d,isUneven:(0,me.WJ)(d,f)},paused:[]}}),this.rate===1/0&&(this.sinceBaseline=await this.begin()),this.hasNonDelayFault&&await this.pauseBriefly(),this.hasKillFault&&await this.
explain(this.uses)&&await this.stage.wait(xs)}async addTo(t){const{experiment:e,runtime:n}=this.stage,s=t.faults.map((c,l)=>({...c,use:this.uses[l]})),i={...t,faults:s};if(t.interruptions.length>0||s.
some(({window:c})=>!c))return i;const r=s.filter(c=>(0,me.cd)(c,e,i)).map(({use:c})=>c),a=((0,ot.ee)(t,"during")?.end??0)+e.recovery_timeout;return await n.scope.attempt(async()=>{if(!this.sinceBaseline)
return void await this.explain(r,a);for(const[c,l]of(await this.sinceBaseline()).entries()){const u=this.uses[c];u&&l&&"count"in l&&(u.lately=l)}}),i}get rate(){return(0,me.PG)(this.stage.experiment,this.
stage.history())}async pauseBriefly(){const t=i=>{const r=i&&(0,me.uR)(i,this.rate);return r!==void 0&&!r.isUneven&&(0,me.MK)(r)>=jl};if(!this.uses.some(t))return;const e=await this.withoutProbes(()=>this.
count(xn.least)),n=await this.count(xs),s=e.map((i,r)=>{const a=n[r];return t(this.uses[r])&&a&&"count"in a&&a.count>0?i:void 0});this.note(s,(i,r)=>i.paused.push(r))}async explain(t,e=0){const{clock:n,
experiment:s}=this.stage,{rate:i}=this,r=()=>t.flatMap(h=>(h&&(0,me.uR)(h,i))??[]);if(this.hasExplained||r().length===0)return!1;this.hasExplained=!0;const a=1e3*Ol/Math.min(...r().map(me.MK)),c=Math.
max(xn.least,Math.min(a,xn.most,s.baseline)),l=r().some(h=>h.isUneven),u=l?xn.most:c,d=h=>h?.lately&&(0,me.uR)(h,i)&&(0,me.t9)(h.lately,i);do this.note(await this.count(u),(h,f)=>Object.assign(h,{lately:f,
paused:[]}));while(!l&&t.some(d)&&n.now()<e);return await this.withoutProbes(async()=>{for(let h=0;h<Tl&&r().length>0;h+=u)this.note(await this.count(u),(f,p)=>f.paused.push(p))}),!0}async withoutProbes(t){
const{observer:e}=this.stage;e.hold(!0);try{return await this.stage.wait(xs),await t()}finally{e.hold(!1)}}note(t,e){for(const[n,s]of t.entries()){const i=this.uses[n];!i||!s||!(0,me.uR)(i,this.rate)||
("count"in s?e(i,s):i.uncounted=s.error)}}count(t){return this.over(()=>this.stage.wait(t))}async over(t){const e=await this.begin();return await t(),e()}async begin(){const{clock:t,runtime:e}=this.stage,
n=()=>{const r=this.counters.map(async a=>a?.().catch(c=>(0,M.bD)(c)));return(0,Ot.Wh)(Promise.all(r),e.scope.signal)},s=await n(),i=t.now();return async()=>(await n()).map((r,a)=>{const c=s[a];if(typeof r==
"number"&&typeof c=="number")return{count:r-c,length:t.now()-i};const l=[c,r].find(u=>typeof u=="string");return l===void 0?void 0:{error:l.replace(/\.$/,"")}})}}async function ei(o,t,e=!1){const{scope:n}=o.
runtime;let s;return await n.attempt(async()=>{if(s=await(0,Ot.Wh)(t(),n.signal),!s)return n.close();o.use=new Nl(o,s),await o.use.overBaseline(()=>o.measureBaseline(),e)}),s}async function Rl(o,t){let e=await bs(
o,{faults:t,duration:o.experiment.duration});return await o.runtime.scope.attempt(async()=>{e=await el(o,e)}),e}async function ni(o,t,e){const n=await o.close(),s=t.map(r=>No(r).some(a=>n.includes(a))),
i=e.faults.map((r,a)=>s[a]?{...r,undo:"failed"}:r);return{...e,faults:i}}function Cl(o,t){const e=t.filter(n=>!o.interruptions.some(({message:s})=>s===n.message));return{...o,interruptions:[...o.interruptions,
...e.map(n=>n.interruption)]}}var rn=$(45019),si=$(1369),ks=$(33852),Ll=$(63519);const Pl=["error_rate","latency_p50","latency_p95","latency_p99"],oi=240,Dl=250;function Fl(o,t){const e=(0,ot.TL)(o.slices,
t),{count:n,errors:s,timeouts:i,sum:r,max:a}=(0,Nt.oR)(e);if(n===0)return;const{rate:c}=(0,ft._5)(o,t),l=(0,ft.SH)(e),u=Pl.flatMap(h=>{const f=(0,si.j)(h,l,c);return f?[{metric:h,...f}]:[]}),[d]=(0,ft.
xM)(o,e);return{samples:n,errors:s,timeouts:i,...Object.fromEntries(u.map(({metric:h,value:f})=>[h,f])),throughput:c*(n-s)/n,latency_avg:r/n,latency_max:a,intervals:Object.fromEntries(u.map(({metric:h,
interval:f})=>[h,f])),top_error:d&&(0,ft.Lz)(d[0]),outcomes:Object.fromEntries((0,ot.RK)(e))}}function Bl({probe:o,slices:t},{now:e,phases:n,faults:s}){const i=(0,ot.ee)({phases:n},"ready")?.end??n[0]?.
start??0,r=Math.max(Dl,(e-(n[0]?.start??0))/oi,(0,ks.a8)(o.rate)/3)-ot.$9/2,a=[...n.map(({start:l})=>l),...s.flatMap(({beganAt:l})=>l??[])],c=[];for(const l of t.filter(({start:u,count:d})=>u>=i&&d>0)){
const u=c.at(-1);u&&l.start<u.time+r&&!a.some(h=>u.time<h&&h<=l.start)?u.slices.push(l):c.push({time:l.start,slices:[l]})}return c.map(({time:l,slices:u})=>{const d=(0,Nt.oR)(u);return{time:l,error_rate:d.
errors/d.count,latency_p50:(0,Nt.YV)(d,.5),latency_p95:(0,Nt.YV)(d,.95)}})}function Ul({failures:o,examples:t},e){const n=(0,ot.ee)(e,"baseline"),s=t.filter(({time:i})=>i>=(n?.start??0));return o.flatMap(
i=>{const r=s.filter(c=>c.outcome===i),a=r.find(({time:c})=>c>=e.began)??r.at(-1);return a?{outcome:i,text:a.text}:[]})}function Wn(o,t){return o.requests.map(e=>{const{name:n,type:s}=e.probe,i=t.get(
n),r=(a,c=e)=>{const l=(0,ot.ee)(o,a);return l&&Fl(c,l)};return{name:n,type:s,recovery_time:Number.isFinite(i)?i:void 0,lag_p99:(0,Nt.YV)(e.lag,.99),...(0,rn.bq)(a=>r(a)),steps:e.steps?.map(a=>({name:a.
probe.name,...(0,rn.bq)(c=>r(c,a))})),verify:(0,Ll.hR)(n,o),recovery:r("recovery"),failures:e.failures,examples:Ul(e,o),timeline:Bl(e,o)}})}function Wl(o){const t=o.requests.map(({slices:e})=>(0,Nt.oR)(
e.filter(({end:n,max:s})=>n+s>o.now-1e3))).filter(({count:e})=>e>0);return t.length===0?{}:{latency:Math.max(...t.map(e=>(0,Nt.YV)(e,.95))),errorRate:Math.max(...t.map(({errors:e,count:n})=>e/n))}}function Hl(o,t){
const e=Lo.CH.flatMap(r=>{const a=(0,Xt.R1)(o,t,r).filter(Xt.V2),c={samples:a.length,...(0,Xt.nx)(a),avg:(0,Xt.pQ)(a)};return a.length>0?[[r,c]]:[]}),n=o.samples.filter(Xt.V2).filter(({time:r})=>r>=(t[0]?.
start??0)),s=Math.ceil(n.length/oi),i=n.flatMap(({time:r},a)=>a%s?[]:{time:r,...(0,Xt.nx)(n.slice(a,a+s))});return{name:o.gauge.name,unit:o.gauge.unit,...Object.fromEntries(e),timeline:i}}var le=$(21579);
function ii(o,t,e){const{name:n,kind:s,exits:i,restarts:r,output:a}=o,c=(0,ae.r$)(o,t),l=c??i.at(-1);return{name:n,kind:s,exit_code:l?.code,ended_at:l?.time,exits:i.map(({time:u})=>u),restarts:r.length,
crashed:c!==void 0,error:c?.error,output:c?.excerpt||(0,le.lS)(a),log:e}}function Ss(o,t){const e=(0,rn.bq)(n=>{const s=(0,Ne.ky)(t,o,n).at(-1);return s&&{status:s.status,exit_code:s.exit_code,duration:s.
end-s.start,output:s.output}});return{name:o,...e}}function ri(o,{recoveryTimes:t,...e},n){const s=e.criteria.flatMap(({check:i})=>i??[]);return{...e,faults:o.faults.map(i=>({...(0,vn.ls)(i),removed:i.
undo==="done",...i.window&&{start:i.beganAt,end:i.removedAt}})),phases:o.phases.map(({name:i,start:r,end:a})=>({name:i,start:r,end:a})),probes:Wn(o,t),metrics:o.gauges.map(i=>Hl(i,o.phases)),checks:s.
map(i=>Ss(i,o)),processes:o.processes.map((i,r)=>ii(i,o,n[r]))}}function Gl({mode:o},{scan:t},e,n){const[s,...i]=e?.violations??[],r=(0,fe.QZ)([s?"blocked":"planned",...n.map(h=>h.verdict)]),a=n.map(h=>h.
interruption),c=a.find(h=>h.verdict===r),u=o==="authorize"?"The policy allows it.":`${t?"The policy allows a scan, and will judge each trial once its dependency is found.":"The policy allows it and it\
s targets are ready."} Nothing was run.`,d=s&&s.message+(i.length>0?` (and ${i.length} more)`:"");return{verdict:r,reason:c?.message??d??u,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:Rn(
a,c)}}function Kl(o){const t=[...o.range?.required?[{text:o.range.required.text,status:"inconclusive"}]:[],...o.success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),
...(0,O.MP)(o).map(({name:e})=>({text:(0,O.Zm)(e),verify:e,status:"inconclusive"})),...(0,O.Ji)(o).map(({name:e})=>({text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],
processes:[],criteria:t}}function Ms(o,{request:t,authorizer:e},{decision:n,planned:s,provision:i,measured:r,warnings:a},c){const{name:l,file:u,line:d,description:h,target:f}=o,{source:p,digest:m}=(0,xt.
cu)(e.policy),y=(s??o.faults.map(b=>({fault:b,sitePlans:[]}))).map(_a),g=r??{...Gl(t,o,n,c),...Kl(o)};return{name:l,file:u,line:d,description:h,environment:n?.environment??t.environment??f.environment??
"unknown",...g,policy:n?.policy??{source:p,digest:m,decision:"undecided",environments:[],approvals:[],pending:[]},violations:n?.violations??[],provision:i,faults:y.map((b,T)=>({...b,...r?.faults[T]})),
warnings:[...a,...g.warnings]}}const ai=(o,t,e)=>({...o,verdict:t,reason:`Not run, because ${e}.`,skipped:!0,faults:[],criteria:[]}),ci=o=>t=>{t.type==="progress"?o({...t,left:void 0}):(t.type!=="phas\
e"||["preflight","setup"].includes(t.phase))&&o(t)},Vl=o=>ci(t=>{(t.type!=="progress"||t.phase==="ready")&&o(t)});var zl=$(48584),we=$(42528);const Yl=`others() {
  cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$
  ${(0,we.X9)("$1")}
}
( (trap '' TERM; read -r _ <&3; kill -TERM $(others $2) 0; sleep 0.5; kill -KILL $(others $2) 0) >/dev/null 2>&1 & )
${(0,we.ef)("$2")}
exec sh -ec "$1" 2>&1 3<&-`,Jl=4e3;function Xl(o,{cwd:t,env:e},n){return process.platform==="win32"?(0,k.spawn)(o,{cwd:t,env:e,shell:!0,stdio:["ignore","pipe","pipe"]}):(0,k.spawn)("sh",["-c",Yl,"sh",
o,n],{cwd:t,env:e,detached:!0,stdio:["ignore","pipe","pipe","pipe"]})}function Ql([o="",...t],e,{cwd:n,env:s},i){const r=(0,k.spawn)(o,[...t,"setsid","sh","-s"],{cwd:n,env:s,detached:!0}),a=[`cd ${(0,bt.
hD)(n)} || exit`,...(0,bt.v1)(s),(0,we.ef)(i),`exec sh -ec ${(0,bt.hD)(e)} 2>&1 </dev/null`];return r.stdin.on("error",()=>{}).end(`${a.join(`
`)}
`),r}function li(o,{cwd:t,env:e,mask:n},s){const i=process.platform!=="win32",r={cwd:t,env:(0,zl.Sw)(e)},a=(0,we.e0)(),c=s?Ql(s,o,r,a):Xl(o,r,a),l=new le.Re(n,Gt.ml.now);for(const v of[c.stdout,c.stderr])
v?.setEncoding("utf8").on("data",l.add);const u=new Promise(v=>c.stdout?.on("close",v)),d=new Promise(v=>{c.on("error",S=>{l.add(S.message),v(127)}),c.on("exit",(S,N)=>v(S??128+(N?Y.constants.signals[N]:
0)))}).then(v=>(0,Gt.Tu)(50,u).then(()=>v)),{pid:h}=c,f=(0,gt.xr)(h??0)?.born??0,p=()=>(0,gt.X9)().filter(v=>v.born>=f),m=()=>(0,we.VD)(p(),a,h),y=new Map,g=v=>{if(!h)return[];const S=p(),N=S.filter(({
session:E})=>E===h).map(({group:E})=>E),F=new Set(s?[]:[...N,h]);for(const E of(0,we.VD)(S,a,h))E.session!==h&&y.set(E.pid,E.born);const Z=S.filter(E=>y.get(E.pid)===E.born).map(E=>E.pid);for(const E of[
...Z,...[...F].map(it=>i?-it:it)])try{process.kill(E,v)}catch{}return Z},b=async v=>{if(v>0){const S=g("SIGTERM"),N=(0,Gt.u4)(()=>!S.some(gt.xr),{within:v,every:20});await(0,Gt.Tu)(v,Promise.all([d,u,
N]))}await(0,Gt.u4)(()=>g("SIGKILL").length===0,{within:500,every:20}),await(0,Gt.Tu)(500,d);for(const S of c.stdio)S?.destroy();c.unref()};let T;return{pid:h,processes:m,exited:d,output:()=>l.end(Jl),
recent:()=>l.recent(),log:()=>l.all(),stop:v=>T??=b(v)}}var Hn=$(86103);class Re extends M.Nj{why;constructor(t){super(`The service cannot run in the sandbox, since ${t}.`,"Run the scan with --no-sand\
box."),this.why=t}}class di{privileges;original;onDial;isUp=!1;opened;constructor(t,e){this.privileges=t,this.original=e}get gateway(){if(!this.opened)throw new Error("the sandbox is not open");return this.
opened}async open(t,{cwd:e,env:n},s){const{privileges:i}=this,r=this.original?.opened?.id,a=[e,"/var/tmp",n.HOME,n.TMPDIR,n.XDG_RUNTIME_DIR].flatMap(T=>T??[]),c=r===void 0?void 0:{original:r,folders:a},
l={dialled:async T=>this.onDial?.(T).catch(v=>{this.isUp&&s(v)}),lost:T=>{this.isUp&&s(new M.Nj(`The scan's sandbox has failed: ${T}.`,"Run it again, or with --no-sandbox."))}},{remote:u,ready:d}=vo("\
gateway",l,s);this.opened=u,await d;const h={unshare:[...i.unshare,...Hn.dK,...c?["--ipc"]:[]],script:(0,ee.vw)("sandbox.js"),env:(0,Hn.kL)(n)},{init:f,keeper:p}=await u.open(h,t,c).catch(T=>{throw new Re(
`it could not be made (${(0,M.bD)(T)})`)});this.isUp=!0;const m=`/proc/${f}/ns`,y=`/proc/${f}/root/proc/${p}/ns`,g=[`--mount=${y}/mnt`,`--net=${y}/net`,...c?[`--ipc=${m}/ipc`]:[]];return{launchers:{service:i.
enter(f,[`--pid=${m}/pid`,...g]),check:i.enter(f,[`--pid=${m}/pid`,`--mount=${m}/mnt`])},outerPortOf:c&&u.outerPortOf}}async close(){this.isUp=!1,this.onDial=void 0,await this.opened?.close()}}const Zl=/EADDRINUSE|(already|is) in use|already running on port/i,
_l=new RegExp(`^(_|PWD|OLDPWD|SHLVL|${we.l6})=`),Os=({pid:o})=>(0,gt.Wi)(()=>{const t=e=>(0,B.readFileSync)(`/proc/${o}/${e}`,"utf8");return{cwd:(0,B.readlinkSync)(`/proc/${o}/cwd`),line:t("cmdline"),
variables:t("environ").split("\0")}});function ql(o,t){const e=[];let n=(0,B.realpathSync)(t);for(const s of o.split(/[;&\n]/)){const i=s.replace(/^\s*exec |\s\d?>.*|\|.*/g,"").match(/\S+/g)??[],[r="",
a=""]=i;if(/^(export|source|\.|\w+=.*)$/.test(r))break;r==="cd"?n=(0,L.resolve)(n,a):r&&e.push({cwd:n,words:i})}return e}function td(o,{cwd:t,words:e}){const n=Os(o);if(n?.cwd!==t)return!1;const s=([r="",
...a])=>[(0,L.basename)(r),...a].join(" "),i=n.line.match(/[^\s\0]+/g)??[];return[i,i.slice(1)].map(s).includes(s(e))}function ed(o,t,e){const[n,s]=[Os(o),Os(t)];if(!n||n.line!==s?.line||n.cwd!==s.cwd)
return!1;const i=Object.entries(e).map(([r,a])=>`${r}=${a}`);return n.variables.every(r=>i.includes(r)||s.variables.includes(r)||_l.test(r))}function nd(o,t){return o.split(`
`).find(e=>{const[n]=Zl.exec(e)??[];if(n===void 0)return!1;const s=[...e.matchAll(/(?:port:? |(?:\.\d+|localhost|[\]:*]|\s):)(\d{2,5})\b/gi)].map(([,i])=>Number(i));return s.length>0?s.includes(t):/address|EADDRINUSE|port/i.
test(e)})}const ui="which is the same program";function Gn(o,[t],e,n){const s=t?`${t.name} (pid ${t.pid})`:"Another program";return new M.Nj(`${s} was listening at ${(0,at.T0)(o)} already, so the prob\
es measure that and not ${e}, ${n}.`,"Stop that program, or give the service another port. To test the one that runs, leave the start command out.",{verdict:"inconclusive",excusesFailures:!0})}async function sd(o,t){
const e=(0,gt.b6)([o.port],await(0,gt.dj)("self"));return Gn(o,e,t.map(({name:n})=>n).join(" and "),"which wants the same port")}async function od(o,t,{env:e,cwd:n}){const s=await(0,gt.dj)("self"),i=(0,gt.
X9)(),r=o.map(a=>({address:a,holders:(0,gt.b6)([a.port],s,i)}));for(const{address:a,holders:c}of r){const l=c.flatMap(h=>[h,...(0,we.Gw)(h,i)]),u=h=>l.some(f=>td(f,h)),d=t.find(({run:h})=>ql(h,n).some(
u));if(d)throw Gn(a,c,d.name,ui)}return a=>{const c=(0,gt.X9)();for(const{address:l,holders:u}of r)for(const{id:d,name:h,output:f}of a){const p=c.filter(({session:g})=>g===Number(d)),m=nd(f,l.port),y=p.
some(g=>u.some(b=>ed(g,b,e)));if(m!==void 0)throw Gn(l,u,h,`which said "${m.trim().slice(0,200)}"`);if(y)throw Gn(l,u,h,ui)}}}const rd=/^(docker-)?compose\.ya?ml$/,ad=["compose","docker-compose"].flatMap(
o=>[`${o}.override.yml`,`${o}.override.yaml`]);function cd(o,t){if(Array.isArray(o))return o.map(s=>(0,L.resolve)(t,s));const e=(0,L.resolve)(t,o),n=rd.test((0,L.basename)(e))?ad.map(s=>(0,L.join)((0,L.
dirname)(e),s)):[];return[e,...n.filter(s=>(0,B.existsSync)(s)).slice(0,1)]}class Kn{host;program;files;constructor(t,e,n){this.host=t,this.program=e,this.files=n}static async find(t,e,n){const s=e("c\
ompose"),i={...s,argv:[...s.argv.slice(0,-2),"docker-compose"]};for(const r of[s,i]){const{status:a}=await t.exec({...r,argv:[...r.argv,"version"]});if(a===0)return new Kn(t,r,n)}throw new M.Nj("Docke\
r Compose is not installed on this machine.","Install the `docker compose` plugin.")}with(t){return new Kn(this.host,this.program,[...this.files,t])}command(...t){return{...this.program,argv:[...this.
program.argv,...this.files.map(e=>`--file=${e}`),...t]}}async config(...t){const{status:e,stdout:n,stderr:s}=await this.host.exec(this.command(...t,"config","--format=json"));if(e!==0)throw new M.Nj(`\
Compose cannot read ${this.files.join(", ")}: ${(0,bt.w$)(s)}`,"Correct it, and check it with `docker compose config`.");const i=JSON.parse(n.replaceAll("$$","$"));return{services:{},volumes:{},networks:{},
secrets:{},...i}}async wholeConfig(...t){const e=await this.config(...t,"--profile=*").catch(()=>{});if(e)return e;const n=await this.config(...t);for(const s of(await this.host.read(this.command("con\
fig","--profiles"))).match(/\S+/g)??[]){const i=await this.config(...t,`--profile=${s}`).catch(()=>{});for(const r of["services","volumes","networks"])Object.assign(n[r],i?.[r])}return n}}const hi="he\
ad -c 1024 /dev/zero",Ts=(...o)=>o.map(t=>`"${t.replaceAll('"','""')}"`).join(",");function ld(o,t,e,n){const s=(...h)=>(0,bt.aL)(n(...h).argv),i=`com.docker.compose.project=${t}`,r=`${t}-0-empty`,a=(h,...f)=>s(
"create",`--name=${h}`,`--label=${i}`,...f.map(p=>`--mount=${p}`),r,"none"),c=(h,f="/data")=>Ts(`source=${h}`,`target=${f}`,"volume-nocopy",`volume-label=${i}`);function l({name:h,type:f,source:p,holds:m,
lower:y,missing:g}){const[b,T,v]=[`${h}-from`,`${h}-to`,`${h}-top`],S=(...Qt)=>s("rm","--force","--volumes",...Qt),N=g.map(Qt=>Ts("type=volume",`target=/data/${Qt}`,`volume-label=${i}`)),F=[a(T,c(h),...N),
`${hi} | ${s("cp","-",`${T}:/data`)}`];if(m==="nothing")return[...F,S(T)];const Z=m==="file"?"/data/file":"/data",E=Ts(`type=${f}`,`source=${p}`,`target=${Z}`,"readonly"),it=a(b,f==="volume"?`${E},vol\
ume-nocopy`:E),kt=s("cp",`${b}:/data`,"-"),Yt=[...F,`{ ${kt} || echo failed; } | ${s("cp","-",`${T}:/`)}`];if(y===void 0)return[it,...Yt,S(b,T)];const[_t,Ut]=[`${h}-upper`,`${h}-work`],Ve={lowerdir:y,
upperdir:`${e}/volumes/${_t}/_data`,workdir:`${e}/volumes/${Ut}/_data`},pt=["type=overlay","device=overlay",`o=${Object.entries(Ve).map(([Qt,ao])=>`${Qt}=${ao.replace(/[\\,:]/g,"\\$&")}`).join(",")},i\
ndex=off,redirect_dir=on`],Kt=[`${kt} | head -c 512 | ${s("cp","-",`${v}:/`)}`,s("volume","create",`--label=${i}`,...pt.map(Qt=>`--opt=${Qt}`),h),...F];return[it,a(v,c(_t),c(Ut,"/work")),`if ! { ${Kt.
join(` &&
`)}; } 2>/dev/null; then`,`${S(T)} 2>/dev/null || true`,s("volume","rm","--force",h),...Yt,"fi",S(b,T,v)]}const u=o.map(h=>`(
${l(h).join(`
`)}
) & jobs="$jobs $!"`);return[...["exec >/dev/null",`${hi} | ${s("import","-",r)}`,"jobs="],...u,'for job in $jobs; do wait "$job"; done'].join(`
`)}const dd=/^\/(run$|(dev|proc|sys)(\/|$))/,kn=(o,t)=>o!==t&&o.startsWith((0,L.join)(t,"/"));function an(o){try{return(0,B.realpathSync)(o)}catch{return(0,L.join)(an((0,L.dirname)(o)),(0,L.basename)(
o))}}function Vn(o){if(dd.test(o))return"special";try{const t=(0,B.statSync)(o);return t.isDirectory()?"folder":t.isFile()?"file":"special"}catch(t){return(0,M.$N)(t)==="EACCES"?"folder":"nothing"}}function ud(){
const o=(e,n)=>{const s=process.platform==="linux"?(0,B.readFileSync)(e,"utf8"):"";return[...new Set([...s.matchAll(n)].flatMap(([,i])=>i??[]))]},t=e=>e.replace(/\\(\d{3})/g,(n,s)=>String.fromCharCode(
parseInt(s,8)));return{mountPoints:o("/proc/self/mounts",/^\S+ (\S+)/gm).map(t),sockets:[...new Set(o("/proc/self/net/unix",/ \d+ (\/.*)$/gm).map(an))]}}function fi(o,t,{volumes:e}){const{type:n,source:s,
read_only:i}=o;if(n==="bind"&&s)return{type:n,source:an(s)};const r=n==="volume"&&s?t.volumes[s]:void 0;if(!r)return;const a=e.find(({Name:d})=>d===r.name),{device:c,o:l="",type:u}=(a?a.Options:r.driver_opts)??
{};if(c&&/(^|,)r?bind(,|$)/.test(l))return{type:"bind",source:an((0,L.join)(c,o.volume?.subpath??""))};if(a)return{type:"volume",source:r.name};if(!c||u==="tmpfs")return r.name.includes(t.name)?void 0:
{type:"volume",source:r.name};if(!i)throw new M.Nj(`The volume ${s} is on a device or a server (${u}), and the run would write to what is there.`,"Mount it with `:ro`, or list a further Compose file t\
hat mounts a plain volume in its place.")}function hd(o,t,e){const n=o.filter(({type:p,source:m})=>p==="bind"&&Vn(m)!=="special"),s=n.filter(({read_only:p})=>!p).map(({source:p})=>p),i=p=>`${e.root}/v\
olumes/`.startsWith((0,L.join)(p,"/")),r=s.find(i);if(r)throw new M.Nj(`The Compose project may write to ${r}, of which the run can make no copy: it holds Docker's own data.`,"Mount it with `:ro`, or \
mount only the folders that are needed.");const a=p=>s.some(m=>m===p||kn(p,m)),c=[...new Set(n.map(({source:p})=>p))].filter(p=>Vn(p)==="nothing"),l=p=>c.some(m=>m===p||kn(m,p)),d=[...new Set([...n.map(
({source:p})=>p).filter(p=>a(p)||l(p)&&!i(p)),...e.mountPoints.filter(a)])].flatMap(p=>{const m=Vn(p),y=c.filter(b=>kn(b,p)).map(b=>(0,L.relative)(p,b));return m==="special"?[]:[{type:"bind",source:p,
holds:m,lower:m==="folder"?p:void 0,missing:y}]}),h=o.filter(({type:p})=>p==="volume"),f=[...new Set(h.map(({source:p})=>p))].flatMap(p=>{const m=e.volumes.find(({Name:g})=>g===p);if(m&&h.every(g=>g.source!==
p||g.read_only))return[];const y=m?.Driver==="local"&&!m.Options?.device?m.Mountpoint:void 0;return[{type:"volume",source:p,holds:m?"folder":"nothing",lower:y,missing:[]}]});return[...d,...f].map((p,m)=>({
...p,name:`${t}_copy-${m+1}`}))}function pi({name:o,holds:t},{target:e,read_only:n,volume:s},{root:i}){return t==="file"?{type:"bind",source:`${i}/volumes/${o}/_data/file`,target:e,read_only:n}:{type:"\
volume",source:o,target:e,read_only:n,volume:s}}function fd(o,t){const n=Object.values(o.services).flatMap(({volumes:a=[]})=>a).flatMap(a=>{const c=fi(a,o,t);return c?[{...c,read_only:a.read_only}]:[]}),
s=hd(n,o.name,t);function i(a,c){const l=fi(a,o,t);if(!l)return[a];const{target:u,read_only:d}=a,h=s.find(({type:v,source:S})=>v===l.type&&S===l.source);if(l.type==="volume")return[{...a,source:h?.name??
`external.${l.source}`,volume:{nocopy:!h,...a.volume}}];const f=a.type==="bind"||a.volume?.nocopy,p=a.type==="bind"?a:{...l,target:u,read_only:d},m=v=>(0,L.join)(u,(0,L.relative)(l.source,v)),y=v=>c.some(
S=>kn(S.target,u)&&`${m(v)}/`.startsWith((0,L.join)(S.target,"/"))),g=v=>kn(v,l.source)&&!y(v),b=s.filter(({type:v,source:S,holds:N})=>v==="bind"&&g(S)&&(h!==void 0||N!=="nothing")),T=h?t.sockets.filter(
v=>g(v)&&Vn(v)==="special"):[];return[h?pi(h,{...p,volume:{nocopy:f}},t):p,...b.map(v=>pi(v,{...p,target:m(v.source),volume:{nocopy:!0}},t)),...T.map(v=>({type:"bind",source:v,target:m(v)}))]}const r=new Map;
for(const[a,{volumes:c=[]}]of Object.entries(o.services)){const l=c.flatMap(u=>i(u,c));l.some(u=>!c.includes(u))&&r.set(a,l)}return{standIns:s,mounts:r}}function Es(o,t){const e=(0,X.dv)(o,"project.co\
nfig_files");return new M.Nj(`The container ${(0,X.Vb)(o)}${e?`, which was brought up from ${e},`:""} ${t}.`,e?"Stop it first. Or, to test that project as it runs, name exactly its files as `compose`,\
 and set COMPOSE_PROJECT_NAME if it was given a name.":"Stop it first.")}function pd({networks:o},t){const e=Object.values(o).filter(({external:n})=>!n);for(const n of e.flatMap(({ipam:s})=>s?.config??
[]).flatMap(({subnet:s})=>s??[])){const s=t.find(({IPAM:i})=>i?.Config?.some(({Subnet:r})=>r&&((0,It.gR)(n,r)||(0,It.gR)(r,n))));if(s)throw new M.Nj(`The Compose project has the fixed subnet ${n}, and\
 the network ${s.Name} holds those addresses.`,"If that is left from a stopped project, `docker compose down` removes it with the containers, and keeps named volumes. Or bring the project up, and the \
run uses it.")}}function md(o,t,e,n){pd(o,e);const s=Object.entries(o.services),i=s.flatMap(([,{ports:r=[]}])=>r).filter(({protocol:r="tcp"})=>r==="tcp").map(({host_ip:r="localhost",published:a})=>({host:r,
port:Number(a)}));for(const r of t){const a=(0,X.dv)(r,"project")===o.name,c=[...i,...a?n:[]].find(l=>(0,X.l)(r,l));if(c)throw Es(r,`holds ${(0,at.T0)(c)}, which the run needs`);for(const[l,{container_name:u,
networks:d={}}]of s){if(u===(0,X.Vb)(r))throw Es(r,`has the container_name of ${l}`);const h=Object.keys(d).flatMap(p=>o.networks[p]?.external&&o.networks[p].name||[]),[f]=(0,X.Nd)(r).find(([p])=>h.includes(
p))??[];if(f&&a&&(0,X.eZ)(r).includes(l))throw Es(r,`would get the traffic for ${l} on the external network ${f}`)}}}function wd({services:o}){for(const[t,{volumes_from:e=[]}]of Object.entries(o)){const n=e.
find(s=>s.startsWith("container:")&&!s.endsWith(":ro"));if(n)throw new M.Nj(`The service ${t} has the volumes of ${n}, and the run would write to them.`,"Under `volumes_from`, name a service or add `:\
ro`. Or list the volumes themselves.")}}const As=(o,t)=>Object.assign(new De.Rw,{tag:o,items:t}),mi=(o,t)=>Object.fromEntries(Object.entries(o).map(([e,n])=>[e,t(n,e)])),wi=o=>o.replace(/^docker\.io\/(library\/)?/,
"").replace(/:latest$/,"");function js(o,{title:t,config:e}){const n=([s,{build:i,image:r=`${t}-${s}`}])=>i!==void 0&&[r,...i.tags??[]].map(wi).includes(wi(o));return Object.entries(e.services).find(n)?.[0]}
function gd({context:o=".",dockerfile:t="Dockerfile",dockerfile_inline:e}){const n=(0,L.resolve)(o,t),s=e??((0,B.existsSync)(n)?(0,B.readFileSync)(n,"utf8"):""),i=a=>[...s.matchAll(a)].flatMap(([,c])=>c??
[]),r=i(/^\s*FROM\s.*\sAS\s+(\S+)/gim);return i(/(?:^\s*FROM\s+(?:--\S+\s+)*|--from=)(\S+)/gim).filter(a=>!r.includes(a))}function yd(o,{build:t,image:e},n){const s=a=>`${n.config.name}-${a}`.toLowerCase();
if(!t){const a=e&&js(e,n);return a?{image:s(a),pull_policy:"never"}:{}}const i=gd(t).flatMap(a=>{const c=js(a,n);return c&&c!==o?[[a,`service:${c}`]]:[]}),r={...t.tags&&{tags:As("!reset",[])},...t.cache_to&&
{cache_to:As("!reset",[])},...i.length>0&&{additional_contexts:Object.fromEntries(i)}};return{image:s(o),pull_policy:"build",...Object.keys(r).length>0&&{build:r}}}function vd(o,{config:t,taken:e}){const n=Object.
values(t.services).map(({container_name:c})=>c),s=c=>n.includes(c)&&e.containers.includes(c),i=["network_mode","pid","ipc"].flatMap(c=>{const[,l]=/^container:(.+)/.exec(o[c]??"")??[];return l&&s(l)?[[
c,`container:${t.name}-${l}`]]:[]}),{container_name:r,networks:a}=o;return!r||!s(r)?Object.fromEntries(i):{...Object.fromEntries(i),container_name:`${t.name}-${r}`,labels:{[X.Cg]:r},networks:a&&mi(a,()=>({
aliases:[r]}))}}function $d(o){const{config:t,mounts:e,taken:n}=o,s=mi(t.services,(l,u)=>{const d=e.get(u);return{...yd(u,l,o),...vd(l,o),volumes:d&&As("!override",d)}}),i=[...e.values()].flat().flatMap(
({type:l,source:u})=>l==="volume"&&u&&!(u in t.volumes)?u:[]).map(l=>[l,{external:!0,name:l.replace(/^external\./,"")}]),r=Object.entries(t.networks).filter(([,{name:l,external:u}])=>!u&&n.networks.includes(
l)).map(([l])=>[l,{name:`${t.name}_${l}`}]),a={services:s,volumes:Object.fromEntries(i),networks:Object.fromEntries(r)};return(0,De.As)(a,{defaultStringType:"QUOTE_DOUBLE",lineWidth:0,aliasDuplicateObjects:!1}).
replaceAll("$",()=>"$$")}const gi=18e4,zn=o=>`${o}.compose.yml`,yi=o=>`for mark in ${(0,bt.hD)(o)}-*.due; do [ ! -e "$mark" ] || exit 0; done`,vi=(o,t)=>(0,bt.sh)(`${yi(o)}; rm -f ${(0,bt.hD)(zn(o))}`,
t);function bd(o,t,e,n){const s=(u,d)=>`names=$(${(0,bt.aL)(t(...u).argv)}) || exit; [ -z "$names" ] || ${d}`,i=(u,...d)=>s(u,`${(0,bt.aL)(t(...d).argv)} $names`),r=(u,d,h=[])=>({remove:i([u,"ls",...d],
u,"rm",...h),check:s([u,"ls",...d],`{ echo Docker keeps the ${u} $names. Another container may be using it.; exit 1; }`)}),a=[(0,X.nO)(o),"--format={{.Name}}"],c=[r("container",["--all",(0,X.nO)(o),"-\
-format={{.Names}}"],["--force","--volumes"]),r("network",a),r("volume",a),r("image",[`--filter=reference=${o}-*`,"--format={{.Repository}}:{{.Tag}}"])],l=c.map(({remove:u})=>u).join(`
`);return{what:`the Compose project ${o}`,run:[{argv:["sh","-c",'cat >"$0"',zn(e)],stdin:n,as:"docker"}],undo:[{...(0,bt.sh)(`(${i(["ps","--quiet",(0,X.nO)(o)],"stop")}) || true`,"docker"),timeout:gi},
{...(0,bt.sh)(`for pause in 0.6 0; do
${l}
sleep $pause; done`,"docker"),timeout:gi},vi(e,"docker")],gone:(0,bt.sh)([...c.map(({check:u})=>u),yi(e),`[ ! -e ${(0,bt.hD)(zn(e))} ]`].join(`
`),"docker")}}async function $i(o,{host:t,docker:e},n){const i=((await t.read(e(o,"ls","--quiet"))).match(/\S+/g)??[]).filter(r=>n?.includes(r)??!0);return JSON.parse(i.length>0&&(await t.exec(e(o,"in\
spect",...i))).stdout||"[]")}async function xd(o,t,e){const{host:n,docker:s,tag:i,folder:r,reached:a}=e,c=(0,X.vC)(t.name,i),l=`--project-name=${c}`,u=await o.wholeConfig(l),d=await(0,X.ts)(n,s,"--all"),
h=await $i("network",e),f=d.filter(({State:it})=>it.Running);md(t,f,h,a),wd(u);const p=Object.values(u.volumes).map(it=>it.name),m=await $i("volume",e,p),y=(await n.read(s("info","--format={{.DockerRo\
otDir}}"))).trim(),{standIns:g,mounts:b}=fd(u,{volumes:m,root:y,...ud()}),T={containers:d.map(X.Vb),networks:h.map(({Name:it})=>it)},v={title:t.name,config:u,mounts:b,taken:T},S=(0,L.join)(r,i),N=o.with(
zn(S)),F=Object.values(t.services).flatMap(({build:it,image:kt})=>!it&&kt&&js(kt,v)||[]).filter(it=>!(it in t.services)),Z=[...F.length>0?[["build",...F]]:[],["up","--detach"]],E=g.map(({source:it})=>it);
return{name:c,compose:N,change:bd(c,s,S,$d(v)),data:E.length>0?{sources:E,script:ld(g,c,y,s)}:void 0,upCommand:Z.map(it=>(0,bt.aL)(N.command(l,...it).argv)).join(" && "),async verify(){for(const[it,{volumes:kt=[]}]of Object.
entries((await N.wholeConfig(l)).services)){const Yt=b.get(it)?.map(({source:Ut})=>Ut),_t=kt.find(({source:Ut})=>Yt?.includes(Ut)===!1);if(_t)throw new M.Nj(`This Compose cannot replace the mount of ${_t.
source} in ${it}, so the run would write to it.`,"Install Docker Compose 2.24.4 or later.")}}}}const Is=200,bi=1e6,kd=3e4,xi={atFirst:1e3,afterCrash:3e3},Sd=1e3,Ns=({State:o})=>Date.now()-Date.parse(o.
StartedAt),Rs=({State:o})=>o.Status==="exited"&&o.ExitCode!==0;function Yn(o){const{State:t,RestartCount:e}=o;return Rs(o)?`exited with status ${t.ExitCode}`:t.Status==="restarting"?`keeps restarting,\
 with status ${t.ExitCode}`:t.Health?.Status==="unhealthy"&&t.Status==="running"?"is unhealthy":e>2?"keeps restarting":void 0}async function ki({Id:o,State:t}){return(await(0,Cn.readFile)(`/proc/${t.Pid}\
/cgroup`,"latin1").catch(()=>"")).includes(o)?(await(0,gt.dj)(t.Pid)).filter(({listens:n,local:s})=>n&&!(0,It.U9)(s.host)).map(({local:n})=>n.port):void 0}async function Md({State:o},t){const e=async()=>(await(0,gt.
dj)(o.Pid)).flatMap(({listens:s,inode:i})=>!s&&i||[]),n=await e();return await(0,Gt.v7)(Sd,t),(await e()).some(s=>n.includes(s))}class Od{host;docker;list;healthy=new Set;workers=new Set;constructor(t,e,n){
this.host=t,this.docker=e,this.list=n}async findUnready({patience:t,signal:e},n){const s=Date.now(),i=({Config:d})=>t+(d.Healthcheck?.StartPeriod??0)/bi;let r=[],a;const c=async()=>{const d=(await this.
list()).filter(({Id:f})=>n?.includes(f)??!0);r=[];for(const f of d)await this.isReady(f,n===void 0)||r.push(f);const h=r.filter(f=>Date.now()-s>i(f));return a=r.find(Rs)??h.find(Yn)??h[0],r.length===0||
a!==void 0};if(await(0,Gt.u4)(c,{within:1/0,every:Is,signal:e}),e.throwIfAborted(),!a)return;const l=a.RestartCount>0&&!a.State.Health?.Status,u=`was not healthy within the ready_timeout of ${(0,j.a3)(
t)}`;return{container:a,problem:Yn(a)??(l?"keeps restarting":u)}}async untilListening(t,{patience:e,signal:n}){const s=async r=>{if(r.State.Status==="restarting")return!1;const a=(0,X.kK)(r).filter(({
HostPort:l})=>t.includes(Number(l))),c=a.length>0?await ki(r):void 0;return a.every(({inner:l})=>c?.includes(l)??!0)},i=async()=>{const r=await this.list();return r.some(Rs)||(await Promise.all(r.filter(
X.Nq).map(s))).every(Boolean)};t.length>0&&await(0,Gt.u4)(i,{within:e,every:Is,signal:n})}async withoutJobs(t,{patience:e,signal:n}){let s=[];const i=async l=>l.State.Status==="running"&&!this.workers.
has(l.Id)&&(await ki(l))?.length===0,r=async l=>Ns(l)<e&&await i(l),a=async()=>(s=(await this.list()).filter(l=>t.includes(l.Id)&&(0,X.c_)(l)),!(await Promise.all(s.map(r))).includes(!0));await(0,Gt.u4)(
a,{within:e,every:Is,signal:n}),n.throwIfAborted();for(const l of s)(0,X.rz)(l)||await i(l)&&!await Md(l,n)||this.workers.add(l.Id);const c=s.filter(l=>(0,X.rz)(l)||!this.workers.has(l.Id));return t.filter(
l=>!c.some(({Id:u})=>u===l))}async isReady(t,e){const{Id:n,State:s,RestartCount:i}=t;if(s.Status!=="running")return(0,X.rz)(t);if(!s.Health?.Status)return i>0?Ns(t)>xi.afterCrash:!e||!(0,X.Nq)(t)||Ns(
t)>xi.atFirst;const r=`${n} ${s.StartedAt}`;return s.Health.Status==="healthy"||this.healthy.has(r)?!0:(await this.passesCheck(t)&&this.healthy.add(r),this.healthy.has(r))}async passesCheck({Id:t,Config:e}){
const{Test:[n,...s]=[],Timeout:i=0}=e.Healthcheck??{},r=n==="CMD-SHELL"?[...e.Shell??["/bin/sh","-c"],...s]:s,a=i/bi||kd;return(await this.host.exec({...this.docker("exec",t,...r),timeout:a})).status===
0}}const Td=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,Ed=6e4,Si=(o,{host:t,docker:e})=>(0,X.ts)(t,e,"--all",(0,X.nO)(o),"--filter=label=com.docker.compose.oneoff=False");
function Ad(o,t){const e=(0,X.dv)(t,"project.working_dir")??"/",n=(0,X.dv)(t,"project.config_files")??"",s=n.split(",").map(i=>an((0,L.resolve)(e,i)));return n===o.join()||s.join()===o.map(an).join()}
class Jn{files;context;absent;copy;name;title;services;secrets;readiness;cycled=new Set;constructor(t,e,n,s,i){this.files=e,this.context=n,this.absent=s,this.copy=i;const r=Object.entries(t.services);
this.name=i?.name??t.name,this.title=t.name,this.services=new Map(r.map(([a,{depends_on:c={}}])=>[a,Object.keys(c)])),this.secrets=Object.values(t.secrets),this.readiness=new Od(n.host,n.docker,()=>this.
containers())}static async open(t,e,n){await n.host.need(["docker"],"docker");const s=await Kn.find(n.host,n.docker,cd(t,e)),i=await s.config(),r=await Si(i.name,n),a=r.filter(({State:u})=>u.Running);
if(a.length===0||!a.every(u=>Ad(s.files,u))){const u=await xd(s,i,n);return new Jn(i,u.compose.files,n,[],u)}const c=r.filter(u=>u.State.Status==="running"||(0,X.rz)(u)).map(u=>(0,X.dv)(u,"service")),
l=Object.keys(i.services).filter(u=>!c.includes(u));return new Jn(i,s.files,n,l)}get isOurs(){return this.copy!==void 0}get variables(){const t=[":",";","|"].find(e=>!this.files.join().includes(e))??`\

`;return{COMPOSE_PROJECT_NAME:this.name,COMPOSE_FILE:this.files.join(t),COMPOSE_PATH_SEPARATOR:t}}get change(){return this.copy?.change}get commands(){const{data:t,upCommand:e}=this.copy??{},n=t?.sources.
map(s=>`# give the project its own copy of ${s}`)??[];return e?[...n,e]:[]}async members(){return(0,X.lS)(await this.containers())}async up(t,e,n,s){if(!this.copy)return;const i=async d=>{const h=t.launch(
d);return await(0,Ot.Wh)(h.exited,n).finally(()=>h.stop(0))===0?void 0:(0,bt.w$)(h.output().replace(Td,""))},{data:r,upCommand:a}=this.copy;await this.copy.verify();const c=r&&await i(r.script);if(c!==
void 0)throw new M.Nj(`The Compose project could not get its own copy of its data: ${c}`,`Docker must be able to read ${r?.sources.join(", ")}, and have room for it. A mount with \`:ro\` needs no copy.`);
const l=await i(a);if(l===void 0)return await this.readiness.untilListening(s,{patience:e,signal:n}),this.untilReady(t,{patience:e,signal:n});const u=(await this.containers()).find(Yn);throw u?await this.
blame(u,Yn(u),t):new M.Nj(`The Compose project did not come up: ${l}`,/additional contexts/.test(l)?"Install Docker's buildx plugin. One image starts from another service's, and only buildx can give i\
t the copy's own build of that.":"Run `docker compose up` by hand to see all that it says.")}async restart(t,e,n,s){const i=await this.readiness.withoutJobs(t,{patience:n,signal:s}),r=(await this.containers()).
filter(({State:l})=>l.Status!=="exited"),c=r.filter(l=>(0,X.nJ)(l,r)!==l&&i.includes((0,X.nJ)(l,r).Id)).map(({Id:l})=>l);for(const l of[...i,...c])this.cycled.add(l);for(const l of[i.filter(u=>!c.includes(
u)),c])l.length>0&&await this.runDocker("restart","-t","1",...l);await this.untilReady(e,{patience:n,signal:s},[...r.map(({Id:l})=>l),...i])}withoutJobs(t,e){return this.readiness.withoutJobs(t,e)}mayFinish(t){
return(0,X.c_)(t)&&!this.readiness.workers.has(t.Id)}isDone(t){return(0,X.rz)(t)&&(0,X.c_)(t)&&!this.cycled.has(t.Id)}async stop(t){for(const e of t)this.cycled.add(e);await this.runDocker("stop","-t",
"1",...t),await this.runDocker("wait",...t)}async start(t,e,n,s){await this.runDocker("start",...t),await this.untilReady(e,{patience:n,signal:s},t)}containers(){return Si(this.name,this.context)}runDocker(...t){
return this.context.host.read({...this.context.docker(...t),timeout:Ed})}async untilReady(t,e,n){const s=await this.readiness.findUnready(e,n);if(s)throw await this.blame(s.container,s.problem,t)}async blame(t,e,n){
const{host:s,docker:i}=this.context,{stdout:r}=await s.exec((0,bt.sh)(`${(0,bt.aL)(i("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,X.dv)(t,"service")??(0,X.Vb)(t);n.keepSecretsOf({name:a,variables:(0,X.
ht)(t)});const c=(0,le.lS)(n.mask(r));return new M.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}const jd=/(^|[\s;&|(])sudo\s/;async function Id({scan:o,background:t},e,n){if(!o||t.length===0)return;if(!o.sandbox)return{why:"it was switched off"};let s=await(0,Hn.kU)(
n);return"why"in s&&s.why.endsWith("is not installed")&&(await e.need(["nft","ip","ss"],"root").catch(()=>{}),s=await(0,Hn.kU)(n)),"why"in s?s:s.name==="user_namespace"&&t.some(({run:i})=>jd.test(i))?
{why:"a start command uses sudo, which does not work in a user namespace"}:new di(s)}const Nd=3e5,Rd=`[ -e "$0" ] || exit 0
sh -ec "$1" >"$0" 2>&1 && exec rm -f "$0"
set -- "$1" $?
printf '%s\\n(It was: %s)\\n' "$(tail -c 4000 "$0")" "$(printf %s "$1" | tr '\\n' ' ')" >&2
: >"$0"
exit "$2"`,Cs=(...o)=>({argv:o,as:"script"});function Cd(o,t,e,n){const s=o.map((a,c)=>({source:a,mark:(0,L.join)((0,$e.MT)(t),`${e}-${c}.due`)})),i=s.map(({mark:a})=>a),r=Object.entries(n??{}).map(([
a,c])=>`${a}=${c}`);return{what:"what `teardown` removes",run:[Cs("touch",...i)],undo:[...s.map(({source:a,mark:c})=>({...Cs("env",...r,"sh","-c",Rd,c,a),timeout:Nd})),...n?[vi((0,L.join)((0,$e.MT)(t),
e),"script")]:[]],gone:Cs("sh","-c",'while [ $# -gt 0 ]; do [ ! -e "$1" ] || exit; shift; done',"sh",...i)}}var Sn=$(43345);const Ld=20,Mi=[{family:4,source:"ip saddr",type:"ipv4_addr"},{family:6,source:"\
ip6 saddr",type:"ipv6_addr"}],cn=(o,t)=>(0,X.Nd)(o).filter(([e])=>t.includes(e)).flatMap(([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean),Pd=Mi.map(({family:o,source:t})=>`${t} @clients${o}\
 ${t} != @spared${o}`);function Oi({server:o,networks:t,clients:e,strangers:n},s){const i=(0,X.Nd)(o).flatMap(([d,h])=>t.includes(d)?h:[]),r=i.flatMap(d=>[`${d.IPAddress}/${d.IPPrefixLen}`,`${d.GlobalIPv6Address}\
/${d.GlobalIPv6PrefixLen}`]),a=e.map(d=>cn(d,t)),c=a.length>0&&a.every(({length:d})=>d>0)?a.flat():r,l=i.flatMap(({Gateway:d,IPv6Gateway:h})=>[d,h]),u=[...s,...l,...[o,...n].flatMap(d=>cn(d,t))];return Mi.
flatMap(({family:d,type:h})=>Object.entries({clients:c,spared:u}).map(([f,p])=>({name:`${f}${d}`,type:h,elements:[...new Set(p)].filter(m=>(0,It.Ap)(m)===d)})))}function Dd(o,t,e){const{argv:n}=(0,X.uv)(
o)("events",`--since=${t/1e3}`,"--filter=type=network","--format={{.TimeNano}}"),s=li((0,bt.aL)(n),{cwd:"/",env:o,mask:c=>c}),i=new AbortController;async function r(){let c="";for(;!i.signal.aborted;){
const l=s.output();l!==c&&await e().catch(()=>{}),c=l,await Gt.ml.pause(Ld,i.signal)}}const a=r();return async()=>{i.abort(),await Promise.all([s.stop(0),a])}}const Xn={message:"share one network thro\
ugh `network_mode`, where no relay can come between them.",hint:"List a further Compose file that gives each its own network, or aim `container_pause` or `container_kill` at it."};function Ti({client:o},t,e,n,s){
const r=(o===void 0?n.filter(l=>s.isOfService(l)):(0,Sn.k)(o,n,s.env.COMPOSE_PROJECT_NAME)).map(l=>(0,X.nJ)(l,n)),a=n.filter(l=>l.Id!==t.Id&&(0,X.Nd)(l).some(([u])=>e.includes(u))),c=a.filter(l=>r.includes(
l));return{server:t,networks:e,clients:c,strangers:a.filter(l=>!c.includes(l))}}function Fd(o,t,e){const{name:n,host:s,client:i}=o,r=e.env.COMPOSE_PROJECT_NAME,a=t.filter(({State:S})=>S.Running),c=S=>(0,Sn.
k)(S,t,r).filter(N=>a.includes(N)),l=S=>(0,X.nJ)(S,t),u=i===void 0?void 0:(0,Sn.k)(i,t,r);if(u?.length===0){const S=`Name it as \`docker ps\` or the Compose file does.${(0,at.ZA)(i??"",a.flatMap(X.eZ))}`;
throw new M.Nj(`No running container is called "${i}", the client of ${n}.`,S)}const d=u?.map(l).flatMap(X.Nd).map(([S])=>S),h=S=>(0,X.Nd)(S).map(([N])=>N).filter(N=>d?.includes(N)??!0),f=(0,It.Ap)(s)?
a.filter(S=>cn(S,h(S)).includes(s)):c(s),p=f.filter(S=>e.isOfService(S)),m=[...new Set((p.length>0?p:f).map(l))].filter(S=>h(S).length>0),[y]=m,g=S=>a.filter(N=>l(N)===S),b=S=>{const N=(0,X.lS)(g(S)).
map(F=>F.name);return new M.Nj(`The dependency ${n}: ${N.join(" and ")} ${Xn.message}`,Xn.hint)},T=u?.map(l).find(S=>g(S).length>1&&(S===y||(0,It.U9)(s)));if(T)throw b(T);if(!y||m.length>1){const S=i?
` on a network of ${i}`:"",N=y?`is ${m.length} containers`:`is no running container${S}`;throw new M.Nj(`The dependency ${n}: ${s} ${N}.`,"A container's dependency must be one other container, on a ne\
twork that the two share.")}const v=Ti(o,y,h(y),t,e);if(v.clients.length===0&&g(y).length>1)throw b(y);return v}async function Bd({name:o},{local:t,env:e}){const{stdout:n}=await t.host.exec((0,X.uv)(e)(
"info","--format={{.SecurityOptions}}"));if(n.includes("name=rootless"))throw new M.Nj(`Docker runs rootless, so no relay can come between ${o} and the containers that dial it.`,"Use a daemon that run\
s as root, through DOCKER_HOST or DOCKER_CONTEXT. Or run the service on this machine, and let it dial the dependency's published port.")}function Ud(o,t,e){const{name:n,port:s,client:i="the other cont\
ainers"}=o,{local:r,env:a}=t,c={aim:{},commands:[`# in the network of ${o.host}, redirect port ${s} from ${i} to a relay in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],async apply(l,u){
await Bd(o,t);const d=Date.now(),h=()=>(0,X.ts)(r.host,(0,X.uv)(a),"--all"),f=Fd(o,await h(),t),{server:p,networks:m,clients:y}=f,g=await(0,Sn.F)(p.Id,r.host,a),b=cn(p,m);c.aim={ports:[s],addresses:b};
const T=[...process.getuid?.()===0?[]:["sudo","-n"],...(0,pe.G2)(g,{argv:[]}).argv],v=await l.listen(T,{hosts:b.slice(0,1),port:s}),N=(await Promise.all(b.map(kt=>r.host.exec({argv:["ip","-o","route",
"get",kt]})))).flatMap(({stdout:kt})=>/ src (\S+)/.exec(kt)?.[1]??[]),F=Pd.map(kt=>({match:kt,port:s,relay:v})),Z=await mo(g,e,F,l,u,Oi(f,N)),E=Dd(a,d,async()=>ha(g,e,Oi(Ti(o,p,m,await h(),t),N))),it=()=>E().
then(()=>Z.undo());t.serving.add(p.Id);try{const kt=(Jt,pt)=>{const Kt=(0,at.T0)({host:pt,port:0}).replace(/:0$/,""),Qt=["state","established","sport","=",`:${s}`,"dst",Kt];return(0,pe.G2)(g,{argv:["s\
s",Jt,...Qt]})},Yt=[];for(const Jt of y)(await Promise.all(cn(Jt,m).map(Kt=>g.host.read(kt("-tnH",Kt))))).join("").trim()&&Yt.push(Jt);const _t=await t.restart(Yt.map(({Id:Jt})=>Jt)),Ut=Yt.filter(({Id:Jt})=>_t.
includes(Jt)).flatMap(Jt=>cn(Jt,m)),Ve=await wo(g,Ut.map(Jt=>kt("-tK",Jt)),n);return{...Z,undo:it,note:Ve,idle:`${i} never dialled ${(0,at.T0)(o)}. Check the port, and that the probes make the service\
 use it`}}catch(kt){throw await it(),kt}}};return c}function Wd({name:o,host:t,port:e},n,s){const i=(0,It.U9)(t)?t:"127.0.0.1",r={hosts:[t],port:e};return{aim:{ports:[e],addresses:[t]},commands:[`# re\
lay ${o} in this process, and point ${n.name} at it`],undo:[`# close the relay of ${o}`],async apply(a){async function c(l){const u=await a.listen({host:i==="localhost"?"127.0.0.1":i,port:0},r,l);i===
"localhost"&&await a.listen({host:"::1",port:u},r,l).catch(()=>{});const d=n.portOnly?String(u):(0,at.T0)({host:i,port:u});return{[n.name]:n.before+d+n.after}}return{variables:await c(!1),forChecks:s?
await c(!0):void 0,idle:`the service never dialled ${o}. It must be started under \`background\`, and take the address from ${n.name}`}}}}class Mn{dependency;hosts;sandbox;commands;undo;relay;flags;constructor(t,e,n){
this.dependency=t,this.hosts=e,this.sandbox=n,this.commands=[`# relay ${(0,at.T0)(t)} where it leaves the sandbox`],this.undo=[`# close the relay of ${(0,at.T0)(t)}`],this.flags={isDown:!1,isExclusive:!t.
guessed}}get aim(){const{dependency:t,hosts:e}=this;return(0,at.Y_)(t)?{sockets:e}:{ports:[t.port],addresses:e}}async apply(t){const{dependency:e,flags:n}=this,{gateway:s}=this.sandbox;this.relay=t,await s.
route(t.id,this.addressesOf(this.hosts),n);let i=0;const r=async()=>i=await s.refusedAt(this.addressesOf(this.hosts));return{idle:`the service never dialled ${e.name} at ${(0,at.T0)(e)}. Check the add\
ress, and that the probes make the service use it`,...!(0,at.Y_)(e)&&{refuse:a=>this.change({isDown:a}),packetCounts:async()=>({refused:n.isDown?await r():i,bypassed:0}),refused:async()=>n.isDown?r():
i}}}async add(t){!this.relay||this.hosts.includes(t)||(this.hosts.push(t),await this.sandbox.gateway.route(this.relay.id,this.addressesOf([t]),this.flags))}async change(t){await this.sandbox.gateway.change(
this.addressesOf(this.hosts),Object.assign(this.flags,t))}addressesOf(t){const{port:e}=this.dependency;return t.map(n=>({protocol:(0,at.Y_)({host:n,port:e})?"unix":"tcp",host:n,port:e}))}}async function Ei({
name:o,host:t},e){if([...mn,"localhost","0.0.0.0","::"].includes(t))return t==="::1"?mn.toReversed():mn;if((0,It.Ap)(t))return[t];const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),s=[...new Set(
n.match(/^\S+/gm))].filter(It.Ap);if(s.length>0)return s;throw new M.Nj(`The address of ${o}, ${t}, does not resolve on this machine.`,"Correct it. If that is how a container knows it, name that conta\
iner as `client`.")}function Ai(o){const{message:t,hint:e,kind:n}=(0,M.H_)(o);throw new M.Nj(t,`${e} A dependency with \`env\` in place of \`address\` needs no root and no tools.`,{kind:n})}async function Hd(o,t,e,n){
const{name:s,port:i}=o,r=await Ei(o,t),a=r.map(d=>({host:d,port:i})),{trial:c,...l}=go(t,e,a);await t.host.need(["nft","ss"],"root").catch(Ai);for(const d of c)await t.host.read(d).catch(Ai);const u=`\
the service never dialled ${s} at ${(0,at.T0)(o)}. Check the address, and that the probes make the service use it`;return{...l,aim:{ports:[i],addresses:r},async apply(d,h){n&&await d.serveOnly({service:n,
port:i});const f=n?await(0,gt.Hh)(i,n):[];return{...await yo(t,e,a,d,{lifetime:h,what:s,spared:f,ownPorts:n&&(()=>(0,gt.KF)(i,n))}),idle:u,isShared:f.length>0}}}}var ji=$(41692);const Ls="NODE_EXTRA_C\
A_CERTS",Ii=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],Gd=["/etc/ssl/certs/ca-certificates.crt","/etc/pki/tls/certs/ca-bundl\
e.crt","/etc/ssl/cert.pem"];function Ps(o,{cwd:t,env:e}){const n=e[o]&&(0,L.resolve)(t,e[o]);return n&&(0,B.existsSync)(n)?(0,B.readFileSync)(n,"utf8"):void 0}function Ni(){const o=Gd.find(t=>(0,B.existsSync)(
t));return o?(0,B.readFileSync)(o,"utf8"):ji.rootCertificates.join(`
`)}const Ri=(o,t)=>o===void 0?[...ji.rootCertificates,Ni(),...[Ls,...Ii].flatMap(e=>Ps(e,t)??[])]:[(0,ee.RZ)(o,t.cwd)];async function Kd(o,t,e,{tag:n,lifetime:s}){const i=(0,L.join)((0,Y.tmpdir)(),`ch\
aos-action-${n}`);let r=()=>Promise.resolve((0,B.rmSync)(i,{recursive:!0,force:!0}));if(process.platform==="win32")(0,B.mkdirSync)(i);else{const l={what:"the run's certificates",run:[{argv:["mkdir","-\
m","755",i]}],undo:[{argv:["rm","-rf",i]}],gone:(0,bt.sh)(`[ ! -e ${(0,bt.hD)(i)} ]`)};r=await t.hold(l,s)}const a=Ps("SSL_CERT_FILE",e)??Ni(),c={};for(const l of[Ls,...Ii])c[l]=(0,L.join)(i,`${l}.pem`),
(0,B.writeFileSync)(c[l],`${Ps(l,e)??(l===Ls?"":a)}
${o}
`);return{variables:c,remove:r}}function Ci(o,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:o,unit:"per_second",...In.jn,open:()=>Promise.resolve(e)}}class Ds{dependency;redirect;running;commands;undo;constructor(t,e){
this.dependency=t,this.redirect=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:s,host:i,port:r,scheme:a,ca:c,variable:l,readsHttp:u,guessed:d}=this.dependency,h=rs({label:s||(0,at.T0)({host:i,port:r}),
fail:n});try{const f=l&&new URL(`${a??"http"}://${(0,at.T0)({host:i,port:r})}`).host;(u||d)&&await h.readHttp(f,d),d&&await h.overhear();const p=l!==void 0||(0,It.U9)(i)?["localhost","127.0.0.1","::1"]:
[],m=[...new Set([i,...p])],y=this.opensTls&&{names:m,host:i,orAsAsked:!l,ca:Ri(c,t)},g=y?await h.openTls(y):void 0,b=await this.redirect.apply(h,e);return this.running={...b,relay:h},{...b,authority:g,
undo:b.undo??h.close}}catch(f){throw await h.close(),f}}async find(t,e){let n;const s=async()=>(n=await this.running?.relay.whyUnreachable(),!n);if(!(await s()||await(0,Gt.u4)(s,{within:t,every:200,signal:e})))
throw new M.Nj(`Nothing listens at ${(0,at.T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the experiment, or under `setup`, `compose` or `backgr\
ound`. Or correct its address.")}gauges(t=this.dependency.name){const{connections:e,calls:n}=(0,In._q)(t);return[this.rate(e,"connections"),...this.dependency.readsHttp?[this.rate(n,"calls")]:[]]}traffic(){
return Ci((0,In.lz)(this.dependency.name),async()=>await this.running?.relay.bytesSent()??0)}rate(t,e){return Ci(t,async()=>{if(!this.running)throw new Error("its relay is not in");const n=await this.
running.relay.counts();if(n.connections===0)throw new Error(this.running.idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.name} is not HTTP/1`);const s=e==="conn\
ections"?await this.running.refused?.():void 0;return n[e]+(s??0)})}}class Vd{experiment;local;runtime;context;byName=new Map;notes=[];project;sandbox;scanned;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,s){
this.experiment=t,this.local=e,this.runtime=n,this.context=s}get aims(){return[...this.byName.values()].map(({redirect:t})=>t.aim)}async prepare(t,e){const{sandbox:n,local:s}=this;if(t.ca!==void 0&&Ri(
t.ca,this.runtime.execContext),!n||e||this.isBetweenContainers(t))return new Ds(t,await this.redirectFor(t,e));const i=await Ei(t,s).catch(a=>t.variable?[]:Promise.reject(a)),r={...t,variable:void 0};
return new Ds(r,new Mn(r,[...i],n))}async connectOne(t){const{execContext:e,scope:n,warn:s}=this.runtime,i=await t.apply(e,this.lifetime,n.end);return this.undos.set(t,i.undo),i.note&&(this.notes.push(
i.note),s(i.note)),Object.assign(e.env,i.variables),e.forChecks={...e.forChecks,...i.forChecks},i.authority}async connect(t=()=>!0){const{runtime:e,lifetime:n}=this,{execContext:s,scope:i}=e;let r;for(const c of this.
inOrder().filter(l=>!this.undos.has(l)&&t(l)))i.signal.throwIfAborted(),r=await this.connectOne(c)??r;if(!r)return;const a=await Kd(r,this.local.host,s,{tag:this.context.nextTag(),lifetime:n});this.distrust=
a.remove,Object.assign(s.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([s])=>t(s)))this.undos.delete(e),e.running=void 0,await n().catch(this.runtime.scope.end)}async close(){
await this.distrust?.().catch(this.runtime.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[...this.byName.values()].filter(({dependency:n})=>!n.guessed);
await Promise.all(e.map(n=>n.find(t,this.runtime.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:s}){return!n&&(e!==void 0||s===!0||this.project?.services.has(t)===!0)}async redirectFor(t,e){
const{name:n,variable:s,scheme:i,readsHttp:r}=t,{local:a}=this,c=this.experiment.probes.some(({kind:d})=>d==="request");if(s)return Wd(t,s,c);const l=`chaos_${this.context.nextTag().replaceAll("-","_")}\
_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return Hd(t,a,l,e);if(r&&i==="https")throw new M.Nj(`The TLS of ${n} cannot be opened, since a container cannot be made to trust t\
his run's certificate.`,"Use its plain-HTTP port, or only faults and criteria that need no HTTP.");await a.host.need(["nft","ss","nsenter","ip"],"root"),await a.host.need(["docker"],"docker");const u={
local:a,env:this.context.env,serving:this.serving,isOfService:d=>this.isOfService(d),restart:d=>this.restartOwn(d)};return Ud(t,u,l)}isOfService(t){const{project:e,scanned:n}=this;return e?(0,X.dv)(t,
"project")===e.name&&!e.isDone(t):n?.includes(t.Id)??!0}inOrder(){const t=[...this.byName.values()],e=n=>[...this.project?.services.get(n)??[],...t.filter(({dependency:s})=>s.client===n).map(({dependency:s})=>s.
host)];return t.sort((n,s)=>ln(n.dependency.host,e)-ln(s.dependency.host,e))}async restartOwn(t){const{project:e,runtime:n}=this,s=e?.isOurs?await e.members():[],i=t.filter(r=>s.some(a=>a.id===r)&&!this.
serving.has(r));return i.length>0&&await e?.restart(i,n.execContext,this.experiment.ready_timeout,n.scope.signal),t.filter(r=>!i.includes(r))}}const ln=(o,t,e=[])=>e.includes(o)?0:Math.max(0,...t(o).map(
n=>1+ln(n,t,[...e,o]))),Fs=18e5;class zd{experiment;sites;runtime;context;relays;members=[];project;checkCommands;withoutSandbox;original;tag;isStarted=!1;undos=[];constructor(t,e,n,s){this.experiment=
t,this.sites=e,this.runtime=n,this.context=s,this.relays=new Vd(t,e.local,n,s)}get locks(){return this.project?[`the Compose project ${this.project.title}`]:this.original?.locks??[]}get sandbox(){return this.
relays.sandbox}get entrances(){return this.experiment.probes.flatMap(t=>t.kind==="request"?(0,sn.Nu)(t):[])}get listing(){const{setup:t,background:e,teardown:n}=this.experiment,s=[...this.project?.commands??
[],...t,...e.map(({run:r})=>r)],i=[...n,...this.project?.change?.undo.map(bt.Tg)??[]];return s.length+i.length>0?{commands:s,undo:i}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,
dependencies:n,faults:s}=this.experiment,{local:i}=this.sites;if(t!==void 0){const{env:a}=this.context;this.tag=this.context.nextTag();const c=n.filter(({client:l})=>l===void 0);this.project=await Jn.
open(t,this.runtime.execContext.cwd,{host:i.host,docker:(0,X.uv)(a),tag:this.tag,folder:(0,$e.MT)(a),reached:[...this.entrances,...c].filter(({host:l})=>(0,Bt.YY)(l))}),this.relays.project=this.project;
for(const{file:l,environment:u=""}of this.project.secrets)this.runtime.execContext.keepSecret((l?(0,ze.u)(l):this.context.env[u])??"");this.project.absent.length>0&&await this.tellOfAbsent(this.project);
for(const l of[this.context.env,this.runtime.execContext.env])Object.assign(l,this.project.variables)}e.length>0&&await i.host.need(["sh"],"script"),this.withoutSandbox===void 0&&await this.chooseSandbox();
for(const a of n)this.relays.byName.set(a.name,await this.relays.prepare(a));const r=[...this.project?.services.keys()??[]];for(const{target:a}of s){if(a.container===void 0||r.includes(a.container))continue;
const c=(0,at.ZA)(a.container,r);c&&this.runtime.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){if(this.isStarted)return;this.isStarted=!0;const{experiment:e,project:n,runtime:s}=this,
{host:i}=this.sites.local,r=t+Fs*(e.setup.length+1),a=this.localEntrances;if((n?.isOurs||e.setup.length>0)&&s.emit({type:"phase",phase:"setup"}),n?.change){this.undos.push(await i.hold(n.change,r));const c=e.
setup.length+e.background.length>0?[]:a.map(({port:l})=>l);await this.limited("Bringing the Compose project up",l=>n.up(s.execContext,e.ready_timeout,l,c))}if(e.teardown.length>0){const c=Cd(e.teardown,
this.context.env,this.tag??this.context.nextTag(),n?.variables);this.undos.push(await i.hold(c,r))}for(const c of e.setup)await this.limited("A command of `setup`",l=>this.runSetup(c,l));e.background.
length>0&&!this.original&&await this.lookForEarlierServer(a),this.relays.lifetime=r,this.undos.push(()=>this.relays.close()),this.sandbox&&await this.open(this.sandbox),await this.relays.connect(),this.
members=await n?.members()??[]}async close(){for(const t of this.undos.splice(0).reverse())await t().catch(this.runtime.scope.end)}get localEntrances(){return this.entrances.filter(({host:t})=>(0,Bt.YY)(
t))}async chooseSandbox(){const t=this.original?.sandbox,e=t?new di(t.privileges,t):await Id(this.experiment,this.sites.local.host,this.context.env);e&&"why"in e?this.withoutSandbox=e.why:this.relays.
sandbox=e}async open(t){const{execContext:e,scope:n}=this.runtime;this.undos.push(()=>t.close());const s=this.entrances.map(({port:i})=>i);Object.assign(e,await t.open(s,{...e,env:this.context.env},n.
end))}async tellOfAbsent({name:t,absent:e}){const n=`The Compose project ${t} is up already and is used as it is, without ${e.join(", ")}.`,s="`docker compose up --detach` starts the rest.",{setup:i,background:r}=this.
experiment,a=this.localEntrances;if(i.length+r.length>0||(await(0,gt.a5)(a)).length===a.length)return this.runtime.warn(`${n} ${s}`);throw new M.Nj(`${n} Nothing listens where the probes go.`,`${s} Or\
 stop the project, and the run brings up a copy of all of it.`)}async lookForEarlierServer(t){const e=await(0,gt.a5)(t);e[0]&&(this.checkCommands=await od(e,this.experiment.background,this.runtime.execContext),
!(this.project||this.experiment.setup.length>0)&&this.runtime.warn(`Something was listening at ${(0,at.T0)(e[0])} before the start command ran, and the probes measure that. If the command is meant to \
serve there, stop the other program.`))}async limited(t,e){const{clock:n,scope:s}=this.runtime;s.signal.throwIfAborted();const i=new M.Nj(`${t} took over ${(0,j.a3)(Fs)}.`,"Do that in an earlier step."),
r=n.after(Fs,()=>s.end(i));await e(s.signal).finally(r)}async runSetup(t,e){const n=this.runtime.execContext.launch(t);this.undos.unshift(()=>n.stop(1e3));const s=await(0,Ot.Wh)(n.exited,e).catch(async a=>{
throw await n.stop(1e3),a});if(s===0)return;const{error:i}=(0,le.aN)(n.output()),r=(0,le.lS)(n.output());throw new M.Nj(`A command of \`setup\` exited with status ${s}${i?`: ${i}`:"."}`,`It was: ${t}${r&&
`
Its output ends:
${r}`}`)}}class Qn{scope;env;sites;runtime;provision;warnings=[];sharedDrivers;ownsSites;constructor(t,e){const{world:n,journal:s,nextTag:i,readOnlySites:r}=e;this.scope=new Ot.DK(n.signal),this.env={
...n.env};const a=t.compose===void 0?r:void 0;this.ownsSites=!a,this.sites=a??new ss.L({...n,env:this.env,journal:s,onLost:this.scope.end}),this.runtime=this.runtimeFor(e,t.range?ci(n.emit):n.emit),this.
provision=new zd(t,this.sites,this.runtime,{env:this.env,nextTag:i})}async close(){await this.provision.close(),this.scope.close(),this.ownsSites&&await this.sites.close()}runtimeFor({world:t,request:e,
secrets:n},s){const{cwd:i}=t,r={...t.env},a=u=>n.hidePrinted(u),c={cwd:i,env:r,mask:a,keepSecret:u=>n.add(u),keepPassingSecret:u=>n.addPassing(u),keepReadable:u=>n.spareMade(u),keepSecretsOf({name:u,variables:d}){
n.spare(u),n.addVariables(d)},monitoringUrl:e.monitoringUrl,launch:(u,d,h)=>li(u,{cwd:i,env:{...r,...d},mask:a},h&&c.launchers?.[h])},l=u=>{this.warnings.includes(u)||(this.warnings.push(u),s({type:"w\
arning",message:u}))};return{clock:Gt.ml,scope:this.scope,execContext:c,emit:s,warn:l}}}class Yd{experiment;suite;inherited;progress={warnings:[]};context;constructor(t,e,n){this.experiment=t,this.suite=
e,this.inherited=n,this.context=n??new Qn(t,e)}async withPlan(t,e){const{experiment:n,suite:s,progress:i,context:r}=this,{scope:a,runtime:c,provision:l}=r,u=i.decision!==void 0;let d;return r.warnings=
i.warnings,await a.attempt(async()=>{c.emit({type:"phase",phase:"preflight"}),(0,gc.x)(n).forEach(c.warn);const h=await(0,Ot.Wh)(this.planner().first(),a.signal);if((!u||!h)&&this.auditDecision(),!(!h||
!s.journal)){this.inherited||wc(h.rules,s.startedAt,s.world,a);try{await l.start(t);const f=await(0,Ot.Wh)(this.planner().onceProvisioned(h),a.signal);f&&(d=await e(f))}catch(f){a.end(f)}i.decision?.violations.
length&&this.auditDecision()}}),d}planner(t=this.experiment){return new ws(t,this.suite,{...this.context,progress:this.progress})}planStage({planned:t,rules:e},n=this.experiment){return zo(n,t,e,this.
context.provision,this.context.env)}async finishPlan(t){const e=await this.planner().onceStarted(t);return e&&await Wc(this.experiment,e,this.context.sites),e}tryMeasure(t){try{return this.progress.decision?.
violations.length===0?t():void 0}catch(e){this.context.scope.end(e);return}}measure(t){const e=Cl(t,this.context.scope.errors);return ri(e,Fo(this.experiment,e),this.saveLogs(e))}saveLogs({processes:t}){
return t.map(e=>{try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){this.context.runtime.warn(`The output of ${e.name} could not be saved: ${(0,M.bD)(n)}.`);return}})}auditDecision(){
const{experiment:t,suite:e,progress:n}=this,s=Ms(t,e,n,[]);e.audit.decision(s,t.parameters,e.journal?"run":"plan")}}const Bs=(o,t)=>t.toSorted((e,n)=>(0,ce._S)(o,e.value)-(0,ce._S)(o,n.value));function Jd(o,t){
const e=Math.sqrt(o*t),n=Number(e.toPrecision(2));return Math.abs(n-e)<Math.abs(o-t)/8?n:Number(e.toPrecision(3))}function Li(o,t){if(t.length>=(0,ce.OC)(o))return;const e=Bs(o,t),n=e.findIndex(({outcome:a})=>a===
"breaks"),s=(0,ce.Id)(o).find(a=>!t.some(c=>c.value===a));return n<0&&s!==void 0?s:[e.findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,l]=[e[a-1]?.value,e[a]?.value];return c===void 0||l===
void 0?[]:(0,ce._S)(o,l)/(0,ce._S)(o,c)>ce.Nd+1e-9?Jd(c,l):[]})[0]}function Pi(o,t){const e=Bs(o,t),n=e.findIndex(({outcome:r})=>r!=="holds"),s=(n<0?e:e.slice(0,n)).at(-1)?.value,i=e.find(({outcome:r})=>r===
"breaks")?.value;return{parameter:o.parameter,unit:o.unit,holds:s,breaks:i,steps:e}}function Di(o,t){const e=(0,ce._S)(o,o.required?.value??o.from),n=Bs(o,t).filter(({value:s})=>(0,ce._S)(o,s)<=e);return n.
find(({outcome:s})=>s==="breaks")??n.find(({outcome:s})=>s!=="holds")??n.at(-1)}function Xd(o,t){const e=Di(o,t);return e?.outcome==="breaks"?"missed":e?.outcome==="holds"&&e.value===(o.required?.value??
o.from)?"met":"inconclusive"}function Fi({parameter:o,unit:t="number",holds:e,breaks:n,steps:s}){const i=c=>(0,j.Fl)(c,t),r=s.find(({outcome:c})=>c==="inconclusive");if(e===void 0)return n!==void 0&&!r?
`It breaks already at ${o} ${i(n)}.`:`It was not seen to hold at any ${o}${n===void 0?"":`, and breaks at ${i(n)}`}.`;const a=`It holds to ${o} ${i(e)}`;return n!==void 0?`${a}, and breaks at ${i(n)}.`:
r?`${a}, and from ${i(r.value)} on it could not be told.`:`${a}, the harshest that was tried.`}async function Bi(o,t,e=()=>!1){const{scope:n}=o.runtime,s=await bs(o,t);o.trial?.scope.errors.filter(e).
forEach(n.end);const i=!o.hasEnded&&(0,on.A)(o.experiment,s)?.state!=="overdue";if(!i||n.signal.aborted)return{history:s,hasRecovered:i};const r=await o.observer.readBack(n.signal);return{history:{...s,
verifications:r},hasRecovered:i}}const Qd={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},Zd=.45,Ui=o=>o.subject!==void 0&&o.phase==="after"&&!("metric"in o.subject&&o.subject.metric==="r\
ecovery_time");function _d(o,{recovery_time:t}){const e=Wn(o,new Map).flatMap(s=>s.during??[]),n=s=>e.length>0?Math.max(...e.map(i=>i[s]??0)):void 0;return{error_rate:n("error_rate"),latency_p95:n("la\
tency_p95"),recovery_time:t}}function qd(o,t){const e=t.faults.flatMap(({window:i})=>i??[]),n=t.requests.some(({slices:i})=>e.some(r=>{const a=(0,ot.TL)(i,r);return(0,ft.X5)(a,c=>(0,ft.om)(c,r))>Zd*(0,ft.
X5)(a,({count:c})=>c)}));if(o.verdict!=="passed"||!n)return o;const s="Many requests were still waiting when the step ended.";return{...o,verdict:"inconclusive",reason:s,error:{message:s,hint:"Lengthe\
n `duration`.",kind:"user_fixable"}}}function tu(o,t,e){const{required:n,unit:s,from:i,to:r}=o;if(!n)return[];const a=r>i?">=":"<=";return[{text:n.text,status:t,unit:s,operator:a,limit:n.value,observed:e.
holds}]}class eu{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){this.experiment=t,this.range=e}async on(t,e,n){const{experiment:s,range:i,steps:r}=this,{scope:a,emit:c}=t.
runtime;this.needsRestart=!1;const l=[],u=()=>Li(i,r)??this.unaudited(l);for(let d=u();d!==void 0;d=u()){if(this.made++,this.made>(0,ce.JS)(i))return;l.push(d);const h=this.experimentAt(d),f=await e(h);
if(!f)return a.close();const{history:p,hasRecovered:m}=await this.make(h,f,t),y=qd(Fo(h,p),p),g=Qd[y.verdict];if(!g)return t.trial?.scope.errors.forEach(a.end);const b=g==="holds"?void 0:y.reason,T=r.
findIndex(v=>v.value===d);if(T>=0&&r.splice(T,1),r.push({value:d,outcome:g,reason:b,..._d(p,y),faults:f,history:p,judgement:y}),c({type:"step",text:`${i.parameter} ${(0,j.Fl)(d,i.unit)}: ${g}${b?`. ${b}`:
""}`}),!m)return this.leaveBroken(d);if(n&&p.interruptions.length>0)break}t.experiment=s,this.last=await Xo(t)}measure(t,e){const{experiment:n,range:s,steps:i,last:r}=this,a=Di(s,i);if(!a)return;const c=Pi(
s,i.map(E=>({...E,faults:void 0,history:void 0,judgement:void 0}))),l=Xd(s,i),u=`At ${(0,j.Fl)(a.value,s.unit)}: ${a.reason??"the climb ended here."}`,d={...a.judgement.error,verdict:l==="missed"?"fai\
led":"inconclusive",message:`${this.describe(c)} ${u}`},h=this.criteriaAfter(),f=this.lateTrouble(),p=({verdict:E})=>c.breaks!==void 0&&(E==="failed"||E==="inconclusive"),m=t.map(E=>E.interruption),y=[
...m,...f],g=[...l==="met"?[]:[d],...y.filter(E=>!p(E)),...h.length>0?(0,Po.B)({experiment:n,history:r??a.history,criteria:h}):[]],{verdict:b,chief:T}=ps(g),v=ri(a.history,a.judgement,e(a.history)),S=`\
at ${s.parameter} ${(0,j.Fl)(a.value,s.unit)}`,N=E=>({...E,note:E.note?`${S}: ${E.note}`:S}),F=r?Wn(r,new Map):[];return{measured:{...v,verdict:b,reason:T?.message??this.describe(c),error:ms(T),criteria:[
...tu(s,l,c),...v.criteria.map(N),...h],probes:v.probes.map(E=>({...E,after:F.find(({name:it})=>it===E.name)?.after})),checks:[...v.checks,...r?(0,O.Jr)(n,"after").map(({name:E})=>Ss(E,r)):[]],warnings:[
...v.warnings,...y.filter(p).map(({message:E})=>E),...Rn(m,T)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=Pi(this.range,this.steps);return e===void 0||t.includes(e)||this.criteriaAfter().
length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return Fi(t);const s=`The service has not come back from ${(0,j.Fl)(e,n.unit)}, and this run cannot start it again.`;return`${Fi(
t)} ${s}`}experimentAt(t){const{experiment:e,range:n}=this,s=e.checks.map(i=>({...i,when:i.when.filter(r=>r!=="after")}));return{...e,range:void 0,baseline:0,faults:e.faults.map((i,r)=>r===n.index?{...i,
...n.at(t)}:i),checks:s.filter(({when:i})=>i.length>0),success_criteria:e.success_criteria.filter(i=>!Ui(i))}}make(t,e,n){const s=e.some(({fault:i,sitePlans:r})=>i.ends?.length||r.some(({plan:a})=>a.victims?.
length));return n.experiment=t,Bi(n,{faults:e,duration:t.duration,endsAtCrash:!s})}leaveBroken(t){const{experiment:e,range:n,steps:s}=this,{background:i,compose:r,setup:a}=e;i.length+a.length===0&&r===
void 0?this.ruinedAt=t:this.needsRestart=Li(n,s)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,last:e}=this,n=s=>({text:s,status:"inconclusive",note:"the after phase did n\
ot run"});return[...(0,O.i)(t).filter(Ui).map(s=>e?(0,yn.PO)(s,{experiment:t,history:e}):n(s.text)),...(0,O.Jr)(t,"after").map(s=>e?(0,Ne.GE)({...s,when:["after"]},e):n(s.name))]}lateTrouble(){const{experiment:t,
last:e}=this,n=e&&(0,ot.ee)(e,"after");if(!n)return[];const s=e.requests.flatMap(r=>(0,ks.Er)(t,e,r,n)??[]);return[...(0,ae.d_)(e).map(({message:r})=>r),...s.map(r=>`The service did not stay recovered\
: ${r}.`)].map(r=>({verdict:"failed",message:r}))}}const Wi=5e3,Hi=.001,nu=3.09,su=1e3,ou=3e3,Gi=(o,t)=>o.filter(({pending:e,end:n,max:s})=>e>0||n+s>t-Wi);function iu({criterion:o,firesWhen:t},e,n,s){
const{now:i,rate:r,silence:a}=s,c=g=>(0,Se.v9)(g,o.operator,n)===t,l=Gi(s.slices,i),u=`in the last ${(0,j.a3)(Wi)}`,d=(0,ft.X5)(l,({count:g})=>g);if((0,Se.my)(e)){const g=l.filter(({pending:Z,end:E})=>Z>
0&&c(i-E)),b=Z=>(0,ft.X5)(g,({pending:E,end:it})=>E*(i-it)**Z),T=d+b(0),v=(0,ft.X5)(l,Z=>(0,Nt.Nk)(Z,c))+b(0),S=`${v} of ${(0,j.LS)(T,"request")} ${u} took over ${(0,j.a3)(n)}`;if(e!=="latency_avg")return(0,gn.
Cv)(v,T,1-((0,Se.Xf)(e)??1))<Hi?S:void 0;const N=(0,ft.X5)(l,Z=>Z.sum)+b(1),F=(0,ft.X5)(l,Z=>Z.squares)+b(2);return T>2&&c(N/T-nu*(0,gn.gU)(N,F,T))?S:void 0}const h=l.find(({pending:g})=>g>0)?.start??
i,f=Math.max(h,...l.map(g=>g.lastAnswer)),p=i-f>=a?(0,ft.X5)(l,({pending:g})=>g):0,m=(0,ft.X5)(l,g=>e==="timeouts"?g.timeouts:g.errors)+p,y=`${m} of ${(0,j.LS)(d+p,"request")} ${u} ${p?"failed or hung":
"failed"}`;return e==="errors"||e==="timeouts"?c(m)?y:void 0:e==="throughput"&&n>r?`the probe sends only ${r} requests a second`:(0,gn.Cv)(m,d+p,(0,rn.Of)(e,n,r))<Hi?y:void 0}function ru(o,t,e,n){const{
criterion:s,noiseFloor:i=t.noise_floor}=o,{name:r,rate:a}=n.probe,[c]=(0,Se.D7)([s],r),l=(0,ot.ee)(e,"baseline");if(!c||!l)return;const{metric:u}=c.subject,d=(0,rn.Ik)(s,()=>(0,si.R)(u,(0,Nt.oR)((0,ot.
TL)(n.slices,l)),a),i);if(d===void 0)return{lost:`${r} has no baseline`};const h=[...(0,ot.TL)(n.slices,l),...(0,ot.TL)(n.slices,{start:Math.max(l.end,e.began),end:1/0})],f=(0,ft.X5)(t.faults,({demand:b})=>b.
latency??0),p=Math.max(0,...h.map(({timeouts:b,max:T})=>b===0?T:0)),m=Math.max(su,4*f,2*p),y=iu(o,u,d,{slices:h,now:e.now,rate:a,silence:m});if(!y)return;const g=(0,ft.xL)(n,Gi(h,e.now));return{seen:`\
on ${r}, ${y}${g&&` (${g})`}`}}function au({criterion:o,firesWhen:t},e,n,s){const{gauge:i,statistic:r}=e,a=n.gauges.find(({gauge:N})=>N.name===i);if(!a)return{lost:`nothing measures ${i}`};const{gauge:c,
samples:l}=a,u=l.at(-1),d=l.findLast(Xt.V2);if(n.now-(d?.time??0)>Math.max(3*c.interval,ou)||s&&(!d||u!==d))return{lost:u?.error??"it does not answer"};const{operator:f,bound:p}=o,m=f.startsWith("<")?
">":"<",y={operator:f==="=="||!t?f:m,bound:p},g=N=>(0,Xt.rR)(N.filter(Xt.V2),y,r,c.counter),b=(0,rn.Ik)(o,()=>g((0,Xt.R1)(a,n.phases,"baseline")),0);if(b===void 0)return{lost:`${i} has no baseline`};const T=d?
[d]:[],v=g(c.counter?l:T);if(f==="=="&&t&&!c.counter&&d&&[d.min,d.max].includes(b))return{seen:`${i} is ${(0,j.Fl)(b,c.unit)}`};if(!(v===void 0||(0,Se.v9)(v,f,b)!==t))return{seen:`${i} is ${(0,j.Fl)(v,
c.unit)}`}}function Ki(o,t,e,n=!1){if(!((0,ot.ee)(e,"baseline")&&((0,ot.ee)(e,"during")?.end??1/0)===1/0)||o.length===0)return;const i=e.faults.some(({beganAt:r})=>r!==void 0);for(const r of o){const{
text:a,subject:c,bound:l}=r.criterion;if(l.times!==void 0&&!i)continue;const u=c.kind==="gauge"?au(r,c,e,n):e.requests.map(f=>ru(r,t,e,f)).find(Boolean);if(!u)continue;const d=`${r.firesWhen?"stop con\
dition":"SLO guardrail"} "${a}"`;if("lost"in u){const f=`The ${d} has no data (${u.lost}), so the run was stopped.`;return new M.Nj(f,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"\
inconclusive"})}if(!i)return Ge(`The baseline already trips the ${d}: ${u.seen}.`);const h=`The ${d} ${r.firesWhen?"fired":"was breached"}: ${u.seen}.`;return new M.Nj(h,"The faults were removed at on\
ce. The service does not hold under them.",{verdict:"failed"})}}const cu=/^(ba|da|a|z)?sh$|\.sh$/,lu=/^Traceback \(most recent call last\):\n( .*\n)+\S.*\s*(?![^])/m,du=o=>o.processes().filter(({name:t})=>t!==
"sleep");function uu(o,{all:t,ended:e,left:n,isOver:s},i){const r=t.find(({pid:c})=>c===o.parent);if(!r)return String(o.pid)!==i;const a=[...e,...n].some(c=>c!==o&&c.parent===r.pid);return cu.test(r.name)&&
(a||!s)}function hu(o,t,e){const{all:n,ended:s,left:i,output:r}=t,a=s.find(h=>uu(h,t,o.id)),c=a??s.at(-1);if(!c||!a&&(0,le._Z)(r))return;const l=(0,le.aN)(r),u=(0,we.Gw)(c,n),d=(0,le.T4)(l.error)&&i.every(
h=>u.includes(h));(0,le.xC)(r)||a&&(d||lu.test(r))?o.exits.push({time:e,program:c.name,...l}):a&&(o.unexplained=[...o.unexplained??[],{time:e,program:c.name}])}const fu=2e3,pu=50,mu=5,wu=300,Vi=(o,t)=>({
name:o,kind:"command",id:String(t),exits:[],restarts:[],output:""}),zi=(o,t)=>o.some(({exits:e})=>e.some(({time:n})=>n>=t));function gu({name:o,run:t},{launch:e},n){const s=e(t,void 0,"service"),i=Vi(
o,s.pid);let r=[],a=0,c=r,l,u;function d(p){const m=c.filter(({pid:g})=>(0,gt.xr)(g)),y=c.filter(g=>!m.includes(g));hu(i,{all:r,ended:y,left:m,isOver:p,output:s.recent()},l??n.now()),c=m,l=void 0}function h(){
for(const p of c.filter(({pid:m})=>r.some(y=>y.parent===m))){const m=r.filter(b=>b.parent===p.pid).map(({name:b})=>b),y=({pid:b,name:T})=>m.includes(T)&&!r.some(v=>v.pid===b),g=(0,we.LU)(p.pid).filter(
y);r=[...r,...g],c=[...c,...g]}}function f(){c.some(({pid:p})=>!(0,gt.xr)(p))&&(l??=n.now()),l!==void 0&&n.now()>=l+wu&&d(!1),l===void 0&&++a%mu===0&&h()}return s.exited.then(p=>{p===0?d(!0):c=[],i.exits.
push({time:n.now(),code:p,...(0,le.aN)(s.recent())})}),{process:i,onBaseline(p){p==="start"?r=du(s):(r=r.filter(({pid:m})=>(0,gt.xr)(m)),c=r,u??=n.repeat(pu,f))},programs:()=>s.processes().map(({pid:p})=>p),
collect:()=>structuredClone({...i,output:s.log()}),stop(){return u?.(),c=[],s.stop(fu)}}}function yu(o,t,e){const n=o.map(i=>gu(i,t,e)),s=n.map(({process:i})=>i);return{processes:s,onBaseline:i=>n.forEach(
r=>r.onBaseline(i)),programs:()=>n.flatMap(i=>i.programs()),hasEnded:i=>zi(s,i),collect:()=>Promise.resolve(n.map(i=>i.collect())),stop:()=>Promise.all(n.map(i=>i.stop()))}}const vu='{{.Actor.ID}} {{.\
Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}',$u="--format={{.State.FinishedAt}}",bu=1e4,xu=3,ku=3e3,Zn=o=>(o/1e3).toFixed(3);function Su(o,{launch:t,keepSecretsOf:e},n){if(o.members.
length===0)return{processes:[],hasEnded:()=>!1,collect:()=>Promise.resolve([]),stop:()=>Promise.resolve()};for(const f of o.members)e(f);const s=new Map(o.members.map(f=>[f.id,f])),i=(...f)=>t((0,bt.aL)(
o.docker(...f).argv)),r=Date.now(),a=[...[...s.keys()].map(f=>`container=${f}`),"event=die","event=start"],c=i("events",`--since=${Zn(r)}`,`--format=${vu}`,...a.map(f=>`--filter=${f}`));async function l(f,p,...m){
const y=i(...m,f),g=await n.atMost(p,y.exited);return await y.stop(0),g===0?y.log():""}const u=f=>[...c.log().matchAll(new RegExp(`^${f} (die|start) (\\d+) ?(\\d*)`,"gm"))].map(([,p,m,y])=>({action:p,
epoch:Number(m)/1e6,code:Number(y)})),d=f=>f+n.now()-Date.now();async function h({id:f,name:p,bystander:m},y){const g=u(f),b=g.filter(({action:Z})=>Z==="die"),T=l(f,y,"logs",`--since=${Zn(r)}`,`--tail\
=${bu}`),v=b.length>0?Date.parse(await l(f,y,"inspect",$u)):NaN,S=b.findIndex(({epoch:Z})=>Z>=v),N=b.map(async({epoch:Z,code:E},it)=>{const kt=(it===S?v:Z)-ku,Yt=[`--since=${Zn(kt)}`,`--until=${Zn(Z)}`],
_t=it<xu?await l(f,y,"logs",...Yt):"";return{time:d(Z),code:E,...(0,le.aN)(_t)}}),F=g.filter(({action:Z})=>Z==="start").map(({epoch:Z})=>d(Z));return{name:p,bystander:m,kind:"container",id:f,exits:await Promise.
all(N),restarts:F,output:await T}}return{processes:[],hasEnded:f=>[...s.values()].some(({id:p,mayFinish:m})=>u(p).some(({action:y,epoch:g,code:b})=>y==="die"&&d(g)>=f&&!(m&&b===0))),collect:f=>Promise.
all([...s.values()].map(p=>h(p,f))),stop:()=>c.stop(0)}}var Yi=$(85683);const Us=1024,Mu=1e4,Ji=30,Ou=200,Tu=200;function Xi(o,{lifted:t,outcome:e,count:n}){const s=o.find(i=>i.lifted===t&&i.outcome===
e);s?s.count+=n:o.push({lifted:t,outcome:e,count:n})}function Eu(o,t){const e=[];for(const i of[...o.late,...t.late])Xi(e,i);const n=Math.max(o.lastAnswer,t.lastAnswer),s=Math.min(o.smallest,t.smallest);
return{...(0,Nt.oR)([o,t]),start:o.start,end:t.end,pending:0,lastAnswer:n,smallest:s,outcomes:(0,ot.RK)([o,t]),late:e}}const Au=(o,t)=>o.errors>0==t.errors>0&&o.max<4*t.max&&t.max<4*o.max;function ju(o,t,e){
if(t.length<Ji||t.includes(o))return o;if(e)return"other";if(!(0,Ft.N6)(o))return o;const n=(0,Ft.Z5)(o),s=((0,Ft.oR)(n)?3:2)*Ji;return t.length<s||t.includes(n)?n:(0,Ft.PZ)(o)}class Qi{edges;mask;history;exemplified=new Map;width=ot.
$9;compactAt=1.5*Us;constructor({name:t,type:e,rate:n,timeout:s,judgesRedirects:i},r,a){this.edges=r,this.mask=a;const c={name:t,type:e,rate:n,timeout:s,judgesRedirects:i};this.history={probe:c,slices:[],
successes:[],failures:[],examples:[],lag:(0,Nt.Vl)()}}begin(t,e){(0,Nt.DN)(this.history.lag,e);let n=this.history.slices.at(-1);return(!n||t>=n.start+ot.$9||this.isCut(n.start,t))&&(this.history.slices.
length>=this.compactAt&&this.compact(t),n={...(0,Nt.Vl)(),start:t,end:t,pending:0,lastAnswer:0,smallest:1/0,outcomes:new Map,late:[]},this.history.slices.push(n)),n.end=t,n.pending++,n}finish(t,e,n,{name:s,
failed:i,detail:r,size:a=1/0,timedOut:c=s===ot.VP}){const l=i?this.history.failures:this.history.successes,u=c?s:ju(s,l,i);l.includes(u)||l.push(u);const d=e+n;if(t.pending--,(0,Nt.DN)(t,n),t.outcomes.
set(u,(t.outcomes.get(u)??0)+1),t.smallest=Math.min(t.smallest,a),c?t.timeouts++:t.lastAnswer=Math.max(t.lastAnswer,d),i)t.errors++;else for(const h of this.edges.lifts)e<h&&h<d&&Xi(t.late,{lifted:h,outcome:u,
count:1});r&&this.keepExample(e,u,r)}forget(t){t.pending--}isCut(t,e){return this.edges.cuts.some(n=>t<n&&n<=e)}keepExample(t,e,n){const s=this.exemplified.get(e);if(s!==void 0&&!this.isCut(s,t)||this.
history.examples.length>=Ou)return;this.exemplified.set(e,t);const i=(0,Yi.$Q)((0,Yi.TN)(this.mask(n())),Tu);i&&this.history.examples.push({time:t,outcome:e,text:i})}compact(t){const{slices:e}=this.history,
n=e.findIndex(r=>r.pending>0||r.end+r.max>t-Mu),s=n===-1?e.length:n;let i=this.mergeNeighbours(e.slice(0,s));for(;i.length>Us&&this.width<t;)this.width*=2,i=this.mergeNeighbours(i);this.history.slices=
[...i,...e.slice(s)],this.compactAt=this.history.slices.length+Us/2}mergeNeighbours(t){const e=[];for(const n of t){const s=e.at(-1),i=s&&Au(s,n)?this.width:this.width/16;s&&n.end-s.start<i&&!this.isCut(
s.start,n.start)?e[e.length-1]=Eu(s,n):e.push(n)}return e}}const Iu=3e3;function Nu(o,{values:t,stale:e,empty:n}){const s=t.filter(a=>!Number.isNaN(a));if(s.length===0)return{time:o,error:"its value i\
s not a number"};const i=a=>s.reduce((c,l)=>a(c,l)),r=s.reduce((a,c)=>a+c/s.length,0);return{time:o,min:i(Math.min),max:i(Math.max),avg:r,sum:i((a,c)=>a+c),stale:e,empty:n}}async function Ru({gauge:o,
samples:t},e,n,s,i){const r=new Map;function a(c,l,u){const d=Nu(l,u);if(u.doubt!==void 0)return r.set(c,d),{time:l,error:u.doubt};for(const[h,f]of r)t[h]=f;return r.clear(),d}for(;!i.aborted;){const c=n.
now(),l=s(),u=t.length,d=n.after(Iu,()=>t[u]={time:c,error:"it does not answer"}),h=await e(l===void 0?void 0:c-l,i).then(f=>a(u,c,f),f=>({time:c,error:(0,M.bD)(f)}));d(),i.aborted||(t[u]=h),await n.pause(
c+o.interval-n.now(),i)}}async function Cu({gauge:o,samples:t},e,n,s,i){const r=n.now(),a=await e(void 0,i).catch(()=>{});let c={time:r,total:a?.values[0]??0},l,u=s().next;for(;!i.aborted;){await n.pause(
c.time+o.interval-n.now(),AbortSignal.any([u,i]));const d=u.aborted,h=d?s().last:n.now();u=s().next;const f=await e(void 0,i).catch(M.bD);if(i.aborted)return;const p=typeof f=="string"?c.total:f.values[0]??
0;if(d&&!l&&h-c.time<o.interval/2){c={time:h,total:c.time<=s().warmAt?p:c.total};continue}const m=d&&l||c;m===l&&t.pop();const y=h-m.time,g=(p-m.total)*1e3/y,b={min:g,max:g,avg:g,sum:g,length:y};t.push(
{time:m.time,...typeof f=="string"?{error:f}:b}),l=d?void 0:m,c={time:h,total:p}}}class Lu{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;mostInFlight=1/0;readUpTo=0;constructor(t,e){
this.clock=t,this.fail=e,(0,En.setMaxListeners)(0,this.stopped.signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:s,name:i,
unit:r,interval:a,lag:c,counter:l,rate:u}=n,d={gauge:{kind:s,name:i,unit:r,interval:a,lag:c,counter:l,rate:u},samples:[]},h=await n.open(e);this.gauges.push(d);const{clock:f,stopped:p}=this,m=()=>({last:this.
edges.cuts.at(-1)??0,next:this.nextEdge.signal,warmAt:this.warmAt});this.starters.push(y=>{(u?Cu(d,h,f,m,p.signal):Ru(d,h,f,y,p.signal)).catch(this.fail)})}else{const s=new Qi(n,this.edges,e.mask),i=(n.
steps??[]).map(({name:c})=>new Qi({...n,name:c},this.edges,e.mask));i.length>0&&(s.history.steps=i.map(({history:c})=>c));const r=await n.open(e,this.trackerFor(i));r.verify&&this.verifiers.set(n.name,
r.verify);const a=this.watched(r,n.name);this.recorders.push(s),this.starters.push(()=>{const c=Go(n,a,this.clock,s);c.limitInFlight(this.mostInFlight),this.schedules.set(n.name,c)})}}start(t){for(const e of this.
starters.splice(0))e(t)}hold(t,e){for(const[n,s]of this.schedules)(e?.some(({name:i})=>i===n)??!0)&&s.hold(t)}limitInFlight(t){this.mostInFlight=t;for(const e of this.schedules.values())e.limitInFlight(
t)}setRates(t){for(const[e,{name:n,rate:s}]of t.entries()){this.schedules.get(n)?.setRate(s,(e+1)/t.length);for(const{probe:i}of this.requests)i.name===n&&(i.rate=s)}}sendNow(t,e=this.stopped.signal){
const n=this.schedules.get(t)?.sendNow()??Promise.resolve(void 0);return(0,Ot.Wh)(n,e).catch(()=>{})}async readBack(t,e=this.readUpTo){this.readUpTo=this.clock.now();const n={};for(const[s,i]of this.verifiers)
n[s]=await i(e,t);return n}mark(){const t=this.clock.now();return this.edges.cuts.push(t),this.nextEdge.abort(),this.nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){
const t=this.mark();return this.edges.lifts.includes(t)||this.edges.lifts.push(t),t}trackerFor(t){const{now:e}=this.clock;return{now:e,begin(n){const s=t[n],i=e(),r=s?.begin(i,0);return a=>{!s||!r||(a?
s.finish(r,i,e()-i,a):s.forget(r))}}}}watched(t,e){return{send:s=>t.send(i=>{const r=i.failed&&(0,M.Se)(i.name.split(" ").at(-1),`The probe ${e}`);if(!r)return s(i);this.short||this.fail(r),this.short=
!0}),close:()=>t.close()}}stop(){this.stopped.abort();try{const t=[...this.schedules.values()];this.schedules.clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}class Pu{runtime;stuck=[];applied=new Map;constructor(t){
this.runtime=t}get notes(){return[...this.applied.values()].flatMap(({note:t})=>t??[])}async apply(t,e){const{scope:n}=this.runtime;try{const s=await t.apply(e,n.signal);this.applied.set(t,s),s.note&&
this.runtime.warn(s.note)}catch(s){s instanceof Un.Q&&this.stuck.push(t),n.end(s)}}async undoAll(){const t=async([e,n])=>{try{await n.undo()}catch(s){this.stuck.push(e),this.runtime.scope.end(s)}};await Promise.
all([...this.applied].reverse().map(t))}}const Du=100,Fu=5,Bu=1e3,Zi={usual:15e3,hurried:500};class Ws{plan;runtime;clock;observer;experiment;trial;use;isCrashWatched=!1;origin;phases=[];checks;fixtures;followed=[];due;stopTicking;closing;constructor(t,e){
this.plan=t,this.runtime=e;const{clock:n,scope:s,execContext:i}=e,r=a=>()=>{try{a()}catch(c){s.end(c)}};this.origin=n.now(),this.clock=new Gt.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,r(c))}),
this.observer=new Lu(this.clock,s.end),this.checks=new Dn(this.clock,i,s.signal),this.fixtures=new Pu(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),
...this.plan.containers.members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(t))}programs(){return this.followed.flatMap(t=>t.
programs?.()??[])}changeRates(t){this.experiment=t,this.observer.setRates(t.probes.filter(e=>e.kind==="request"))}forgetBaseline(){this.trial=void 0,this.phases=this.phases.filter(({name:t})=>t!=="bas\
eline")}follow(t){this.followed.push(t)}async measure(t){await this.observer.open(t,this.runtime.execContext),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,clock:s}=this,{scope:i,
execContext:r}=this.runtime;await(0,Ot.Wh)(n.open(t.probes,r),i.signal),await Promise.all(t.fixtures.map(h=>this.fixtures.apply(h,t.lifetime))),i.signal.throwIfAborted(),this.origin=this.runtime.clock.
now();const a=Su(t.containers,r,s),c=yu(e.background,r,s);this.followed.push(c,a),t.onLaunch?.(c.processes.map(({id:h})=>Number(h)));const l=this.enter("ready");t.startsGently&&n.limitInFlight(1),this.
startProbes();let u=0;this.stopTicking=s.repeat(Du,()=>{const h=++u%Fu===0;this.tick(h),h&&t.checkCommands&&c.collect(0).then(t.checkCommands).catch(i.end)}),await this.untilReady().catch(async h=>{throw await t.
findDependencies?.(0),h}),await t.findDependencies?.(e.background.length>0?e.ready_timeout:0),l.end=n.mark();const d=this.enter("warmup",e.warmup);await this.wait(e.warmup),d.end=n.markWarm()}handOver({
experiment:t,stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"baseline"}]:[],this.checks=new Dn(this.clock,this.
runtime.execContext,this.runtime.scope.signal),this.observer.hold(!1),this.runtime.emit({type:"step",text:"the service is still running, and the last after phase is the baseline"})}async measureBaseline(){
const{experiment:t,observer:e}=this,n=(0,ot.ee)({phases:this.phases},"baseline");if(!n)for(const d of this.followed)d.onBaseline?.("start");const s=n?0:(0,on.c)(t,this.history()),i=n??this.enter("base\
line",s||void 0),r=(0,O.Jr)(t,"baseline"),a=Promise.all(r.map(d=>this.checks.inBaseline(d,t.duration)));if(await Promise.all([a,this.clock.pause(s,this.runtime.scope.signal)]),!n){i.end=e.mark();for(const d of this.
followed)d.onBaseline?.("end")}await this.until(()=>(0,ot.Is)(e,i.end)&&e.gauges.every(({samples:d})=>d.length>0));const c=this.history(),l=_o(c)??Ki(this.plan.stopConditions,t,c,!0);if(l)throw l;for(const{
gauge:d,samples:h}of e.gauges)h.some(Xt.V2)||!t.probes.some(({name:f})=>f===d.name)||this.runtime.warn(`The probe ${d.name} has no data so far: ${h.at(-1)?.error}.`);const u=fl(t,c);if(u)throw u}async measureAfter(t=1/0){
const{experiment:e,observer:n}=this;this.trial&&(this.trial.phases=[]);const s=this.enter("after",e.baseline);s.start=Math.min(s.start,Math.max(t,s.start-e.baseline)),await this.wait(s.start+e.baseline-
this.clock.now()),s.end=n.mark(),await this.until(()=>(0,ot.Is)(n,s.end))}history(){const{trial:t,observer:e}=this;return rl({now:this.clock.now(),began:t?.began??0,phases:[...this.phases,...t?.phases??
[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.runs,...t?.checks??[]],processes:this.followed.flatMap(({processes:n})=>n),interruptions:(t??this.runtime).scope.errors.
map(n=>n.interruption)})}async snapshot(){const t=structuredClone(this.history());for(const s of t.phases)s.end=Math.min(s.end,t.now);const e=this.runtime.scope.signal.aborted?Zi.hurried:Zi.usual,n=this.
followed.map(s=>s.collect(e));return{...t,processes:(await Promise.all(n)).flat()}}enter(t,e){const n=this.open(t);return this.announce(t,e),n}open(t){const e={name:t,start:this.observer.mark(),end:1/0};
return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:this.clock.now()+e,this.runtime.emit({type:"phase",phase:t,length:e})}close(){return this.closing??=this.stopAll(),
this.closing}async wait(t){const{signal:e}=this.runtime.scope;await this.clock.pause(t,e),e.throwIfAborted()}async stopAll(){const{scope:t}=this.runtime;this.stopTicking?.(),this.observer.stop();const e=this.
followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.fixtures.undoAll(),...e]),this.fixtures.stuck}startProbes(){this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="a\
fter")?.start)}tick(t){const e=this.history(),{scope:n}=this.trial??this.runtime;if(!n.signal.aborted){const c=(this.isCrashWatched?void 0:_o(e))??Ki(this.plan.stopConditions,this.experiment,e);c&&n.end(
c)}const s=e.phases.findLast(({end:a})=>a>e.now)?.name,i=this.due===void 0?void 0:Math.max(0,this.due-e.now);if(!t||!s)return;const r=s==="ready"?{waitingFor:ul(this.experiment,e)}:Wl(e);this.runtime.
emit({type:"progress",phase:s,left:i,...r})}async until(t,e=1/0){const{signal:n}=this.runtime.scope,s=await this.clock.eventually(t,{within:e,every:10,signal:n});return n.throwIfAborted(),s}async untilReady(){
const{ready_timeout:t}=this.experiment,e=()=>$s(this.history()).length===0,n=this.clock.now()+t;do{if(await this.until(e,Math.min(Bu,n-this.clock.now())))return;await this.plan.checkStart?.(this.history())}while(this.
clock.now()<n);const s=[...this.plan.notes??[],...this.fixtures.notes];throw new M.Nj(`The service was not ready within ${(0,j.a3)(t)} (${$s(this.history()).join("; ")}). ${s[0]??M.Dw}`,s.length>0?"Th\
e reset may have ended the service. Let the run start it, with `background` or `compose`, and none is needed.":Zo(this.experiment,this.history()),{verdict:"inconclusive"})}}async function _i(o,t,e){const{
experiment:n,suite:s,context:i}=o;let r=[];for(const u of e){const h=await new ws(u,{...s,journal:void 0},{...i,progress:{warnings:[]}}).ofNeighbour(t.rules).catch(()=>{});if(!h||i.scope.signal.aborted)
break;r.push([u,h])}const a=()=>o.planner().shareFixtures([...t.planned,...r.flatMap(([,{planned:u}])=>u)],t.rules);(r.length>0||n.range)&&(i.sharedDrivers=await a().catch(()=>(r=[],a())));const c=Zc(
[o.planStage(t),...r.map(([u,d])=>o.planStage(d,u))]),l=r.length>0?[...i.provision.relays.byName.values()]:[];return{stagePlan:{...c,probes:[...c.probes,...l.map(u=>u.traffic())]},plannedFor:r.map(([u])=>u)}}
async function Uu(o,t){const{experiment:e,suite:n}=o,s=new eu(e,t);let i;for(;;){i=await o.withPlan(Pn(e),a=>Wu(o,s,a)),await o.context.close();const r=!!o.progress.decision?.violations.length;if(!s.needsRestart||
r||o.context.scope.errors.length>0)break;o.context.runtime.emit({type:"step",text:"starting the service again"}),o.context=new Qn(e,n)}return o.tryMeasure(()=>s.measure(o.context.scope.errors,a=>o.saveLogs(
a))??(i&&{measured:o.measure(i)}))}async function Wu(o,t,e){const{experiment:n,suite:s}=o,{scope:i,runtime:r}=o.context,{planned:a,rules:c}=e,{stagePlan:l}=await _i(o,e,[]),u=new Ws(l,r),d=l.stopConditions.
length>n.stop_conditions.length,h=async p=>(await o.planner(p).ofTrial(c))?.planned,f=await hs(a,{...s,rules:c,lifetime:Pn(n)},i);try{await i.attempt(()=>u.start());const p=await ei(u,()=>o.finishPlan(
e))??a;await i.attempt(()=>t.on(u,h,d));const y=await(i.signal.aborted&&!u.trial?bs(u,{faults:p,duration:n.duration}):u.snapshot());return await ni(u,p,y)}finally{await u.close(),await f()}}var _n=$(66399);
const Hu={80:"http",443:"tls",3306:"mysql",4222:"nats",5432:"postgres",5672:"amqp",6379:"redis",9092:"kafka",11211:"memcached",27017:"mongodb"},Hs=({protocol:o,port:t})=>(o==="tls"?void 0:o)??Hu[t]??o??
"tcp",qi=o=>o.replace(/\W+/g,"-").replace(/^-|-$/g,""),tr=(o,t="host-")=>o.replace(/[^\w-]/g,"-").replace(/^(?![a-z])/i,t);function Gu(o){const t=Hs(o);return o.container?tr(o.container,"container-"):
_n.Mf.includes(t)?(0,at.Y_)(o)?qi(L.posix.parse(o.host).name)||"unix":o.hostName??`${t}-${o.port}`:t}function Ku(o){if((0,at.Y_)(o))return[o.host];const{host:t,port:e,hostName:n=t}=o,i=[...(0,Bt.M8)(t)?
[t,"localhost","127.0.0.1","::1"]:[t],n].map(a=>(0,at.T0)({host:a,port:e})),r=`${Hs(o)}-${e}`;return[...new Set([...i,r,`${r}-${t.replace(/\W+/g,"-")}`])]}function Vu(o,t){const e=o.map(n=>{const s=Gu(
n);if((0,at.Y_)(n))return{one:n,names:[s,`${s}-unix`,`${s}-${qi(n.host)}`]};const i=s.endsWith(`-${n.port}`)?s:`${s}-${n.port}`;return{one:n,names:[s,i,`${i}-${n.host.replace(/\W+/g,"-")}`]}});return e.
map(({one:n,names:s})=>{const i=e.filter(a=>a.one!==n&&(n.isRemote||!a.one.isRemote)),r=a=>!t.includes(a)&&!i.some(c=>c.names.includes(a));return s.find(r)??s.at(-1)??""})}var Gs=$(98620),On=$(51581),
se=$(95567);function Ks({experiment:o,subject:t},{probes:e}){if(!o.scan?.optional.some(n=>(0,K.AP)(t,n)))return e.flatMap(({name:n,shrunk:s})=>s?{name:n,...s}:[]).at(0)}const zu=o=>o.readings.flatMap(
t=>{const{experiment:e,subject:n}=o,s=Ks(o,t);if(!s)return[];const i=`${(0,K.Wy)(e,s.name)} still answered 2xx, but with ${s.to} bytes for the usual ${s.from}`;return`${(0,K.$S)(n.name,t.trial)} \u2192 ${i}\
. If that is an error page, give it a 5xx status. If the service does without ${n.name}, list that under \`scan.optional\`.`}).slice(0,1);function Yu(o,t){const e=Rt.a.filter(s=>(0,se.NP)(t,s)).flatMap(
s=>(0,K.p5)(t.readings,s).flatMap(i=>{const r=i.state==="queued"?void 0:o.detect(i,t);return r?{...r,finding:o,trial:s,reading:i}:[]})),n=e.every(({needsAlone:s,reading:i})=>s&&i.isSideBySide);return Rt.
a.flatMap(s=>{const i=e.filter(c=>c.trial===s),[r]=i;if(r&&n)return{...r,isSure:!1};const a=(o.confirmsAcrossTrials?e:i).length>1;return r?i.find(({isSure:c,reading:l})=>c&&!l.isSideBySide)??i.find(({
isSure:c})=>c)??{...r,isSure:a}:[]})}function Ke(o){const t={established:[],doubtful:[],unjudged:[]};for(const e of ie.T)try{for(const n of Yu(e,o))t[n.isSure?"established":"doubtful"].push(n)}catch(n){
t.unjudged.push({finding:e,why:(0,M.bD)(n)})}return t}var Ju=$(6814);const Xu=.7,Qu=1.25,Zu=100,_u=1.5,qu="The probes never waited for it, so what a request does when it fails was not tested. It may b\
e behind a cache that lasts over a minute, or serve other work.",qn=o=>{const t=o.filter(e=>e!==void 0);return t.length>0?Math.max(...t):void 0};function th(o,t){const e=(0,K.sE)(o,t);return o&&e&&(0,Gs.
M)(o,e)?1/0:e?.added===void 0?0:Math.floor((Qu*e.added+e.spread)/Ju.W+1-Xu)}function eh(o,t){const{state:e,probes:n,readBack:s}=t;if(e==="idle"&&(0,K.jp)(o,"instant"))return"no open connection";if(e!==
"tested")return{idle:"no traffic",spoilt:"not tested",queued:"requests queued",refused:"refused"}[e];if(s?.doubt)return"writes in doubt";const i=o.outcome?.(t);if(i!==void 0)return i;const r=n.filter(
u=>u.slowed),a=n.filter(({fails:u})=>u),c=qn([...a,...r].map(u=>u.wait))??0,l=(0,j.m_)(c);return a.some(u=>(0,Gs.M)(t,u))?`takes over ${l}`:a.length>0?r.length>0&&c>Zu?`fails in ${l}`:"fails fast":r.length>
0?`works in ${l}`:"no effect"}function nh(o,t){const e=t.id,n=(0,se.ax)(o,t);if(n)return{trial:e,tested:!1,outcome:`in shard ${n}`,shard:n};const s=(0,K.p5)(o.readings,t),i=s.findLast(({state:f})=>f===
"tested")??s.at(-1),r=i?.state==="tested",{established:a,doubtful:c}=Ke(o),l=f=>f.flatMap(p=>p.trial===t?p.finding.id:[]),[u,d]=[l(a),l(c)];if(u.length>0)return{trial:e,tested:r,outcome:u.join(", "),findings:u};
if(d.length>0)return{trial:e,tested:r,outcome:`${d.join(", ")}, seen once`,unconfirmed:d};if(r&&Ks(o,i))return{trial:e,tested:r,outcome:"smaller answer",doubtful:!0};const h=i?eh(t,i):"not tried";return{
trial:e,tested:r&&!i.readBack?.doubt,outcome:h}}function sh({obstacle:o},t){return o?`Not tested. ${o.message} ${o.hint}`.trim():t===!1?qu:void 0}function oh(o){const{readings:t}=o,e=(0,K.L7)(t,"refus\
al"),n=(0,K.p5)(t,"delay").length>0&&(0,K.p5)(t,"stall").length>0;return!e||!n||t.some(s=>Ks(o,s))?!1:(0,K.HE)(t)?!!(e.waitsForUse&&!e.isShortened):!(0,K.rM)(o)}function Vs(o){const{experiment:t,subject:e,
readings:n}=o,s=(0,K.bs)(n),i=t.probes.map(({name:E})=>E).filter(E=>!s.includes(E)),r=(0,K.L7)(n,"stall"),a=E=>it=>{const kt=(0,K.p5)(n,it).filter(({state:Ut})=>Ut==="tested"),Yt=kt.filter(({waitsForUse:Ut})=>Ut),
_t=(Yt.length>0?Yt:kt).flatMap(Ut=>(0,K.sE)(Ut,E)??[]);return _t.length>0&&_t.every(Ut=>Ut.fails)},c=Rt.a.filter(E=>(0,K.jp)(E,"stall")),l=(0,K.p5)(n,"refusal").some(({crash:E})=>E),u=[...Rt.a.filter(
E=>(0,K.jp)(E,"outage")),...l?c:[]],d=i.filter(E=>u.some(a(E))),h=E=>(0,K.wR)(n).includes(E)||(0,K.MN)(n,E)?.slowed&&((0,K.sE)(r,E)?.slowed??!0),f=i.filter(E=>d.includes(E)||c.some(a(E))||h(E)),m=(0,K.
p5)(n,"delay").some(({state:E})=>E==="tested"||E==="idle")||(0,K.p5)(n,"stall").at(-1)?.state==="idle",y=f.length>0||(m?!1:void 0),g=(0,K.L7)(n,"delay"),b=g?.calls??{},T=E=>Object.fromEntries(f.map(it=>[
it,E(it)]).filter(([,it])=>it>0)),v=r?.probes.filter(({name:E,slowed:it,fails:kt})=>f.includes(E)&&(kt||it&&h(E)))??[],S=n.filter(({state:E})=>E!=="queued"),N=S.filter(({trial:E})=>!(0,K.jp)(E,"delay")),
F=N.filter(({probes:E})=>!E.some(({hangs:it})=>it)),Z=qn(N.map(E=>(0,K.ub)(E,e)))??0;return{name:e.name,address:e.address,remote:e.isRemote,dialled_by:e.dialledBy,used:y,required_by:d,optional:d.length===
0&&oh(o),round_trips:T(E=>Math.min(b[E]?.roundTrips??0,th(g,E))),calls:T(E=>(0,On.pq)(b[E])),gives_up_after:v.some(({hangs:E})=>E)?void 0:qn(v.map(({wait:E})=>E)),recovery_time:S.some(E=>E.crash??E.unrecovered)?
void 0:qn(F.map(E=>E.recoveryTime)),retries:Z>=_u?Math.round(Z*10)/10:void 0,note:sh(e,y),trials:(0,se.g6)(o).map(E=>nh(o,E))}}function er(o,t,e){const n=o.subject.name,{established:s}=Ke(o);return ie.
T.flatMap(i=>{const r=s.filter(d=>d.finding===i),a=r.find(({trial:d})=>i.shownBestBy&&(0,K.jp)(d,i.shownBestBy))??r[0];if(!a)return[];const c=t.known.filter(d=>(0,K.AP)(o.subject,d.dependency)&&d.finding===
i.id),l=c.find(({until:d=e})=>d>=e),u=!l&&c[0]?[`It was accepted until ${c[0].until}.`]:[];return{finding:i.id,dependency:n,trial:a.trial.id,message:`${(0,K.$S)(n,a.trial)} \u2192 ${a.effect}`,evidence:[
...u,...a.evidence??[]],output:a.output||void 0,hint:i.fix(n),known:l!==void 0||t.acceptsAll===!0,reason:l&&[l.reason,l.until&&`until ${l.until}`].filter(Boolean).join(", "),sign:a}})}const nr=(o,{subjects:t,
readings:e})=>t.map(n=>({experiment:o,subject:n,readings:e.filter(({dependency:s})=>s===n.id)})),ge=(o,t)=>({verdict:"inconclusive",message:o,hint:t});function ih(o,{used:t,trials:e}){const{subject:n,
readings:s}=o,{name:i,obstacle:r}=n;return Rt.a.some(a=>(0,se.lf)(o,a))?r?r.isHarmless?[]:[ge(`${i} was not tested. ${r.message}`,r.hint)]:e.flatMap(({trial:a,tested:c,shard:l})=>{if(l)return[];const u=(0,Rt.
k)(a),d=(0,K.p5)(s,u),h=d.findLast(({state:g})=>g==="tested")?.readBack?.doubt;if(h)return ge(`"${(0,K.$S)(i,u)}" left the writes in doubt. ${h.message}`,h.hint);const{state:f,why:p}=d.at(-1)??{},m=f===
"idle"&&((0,K.jp)(u,"instant")||(0,K.HE)(s)&&!(0,K.jp)(u,"stall"));if(c||m||t===!1&&f!=="spoilt")return[];const y=p?.message??(f?"The service sent it nothing.":"The scan ended before that.");return ge(
`"${(0,K.$S)(i,u)}" was not tested. ${y}`,p?.hint??"Run the scan again.")}):[]}const sr=({subject:o},{trial:t,effect:e})=>`${(0,K.$S)(o.name,t)} \u2192 ${e}`,rh=o=>Ke(o).doubtful.flatMap(t=>{const e=(0,K.
p5)(o.readings,t.trial);if(e.filter(({state:s})=>s==="tested").length>1)return[];const n=e.find(({state:s})=>s!=="tested")?.why;return ge(`Seen once, and no other try could check it: ${sr(o,t)}.${n?` ${n.
message}`:""}`,n?.hint??"Run the scan again.")}),ah=o=>Ke(o).unjudged.map(({finding:t,why:e})=>ge(`The finding ${t.id} could not be judged for ${o.subject.name}: ${e}.`,"This looks like a bug in chaos\
-action: please report it with this message.")),ch=({readings:o})=>o.flatMap(({strayCrash:t})=>t?ge(`Between two faults, ${t}`,"An earlier trial may have broken a connection that it used only later. I\
ts log says which dependency."):[]),zs=o=>t=>!o.some(e=>Rt.a.some(n=>(0,se.cK)(t,e.subject,n)&&(n.applies?.(e)??!0)));function or(o,t){const e=Rt.a.map(({id:i})=>i),n=[...e,...[...t.map(({subject:i})=>i.
name),"*"].flatMap(i=>e.map(r=>`${i}/${r}`))];return n.includes(o)?"":t.some(({subject:i})=>(0,se.Ey)(`${o}/`,i))?` Did you mean "${o}/*"?`:(0,at.ZA)(o,n)}const lh=(o,t)=>ge(`No trial that applies mat\
ches "${o}".${or(o,t)}`,`Give DEPENDENCY/TRIAL. The dependencies are ${t.map(({subject:e})=>e.name).join(", ")}, and the trials ${Rt.a.map(({id:e})=>e).join(", ")}. docs/scan.md says which apply to wh\
at.`);function dh({background:o,compose:t},e,n){if(e.dependencies.length>0)return{verdict:"inconclusive",...en(e)};const s="Scan a URL that makes it use a database, a cache or another service.";if(n)return ge(
"The service connected to nothing.",s);if(t!==void 0)return ge("The service was not seen to connect to anything.",s);const i=o.length>0?" For a service in containers, use `compose` in place of a start\
 command.":"";return ge("The service was not seen to connect to anything.",`${s} Without its sandbox, a scan sees TCP on Linux, and no Unix socket.${i}`)}function uh(o,t,e){const{optional:n,known:s,skip:i}=o,
r=t.map(({subject:d})=>d.name),a=d=>t.find(({subject:h})=>(0,K.AP)(h,d)),c=[...new Set([...n,...s.map(({dependency:d})=>d)])].filter(d=>!a(d)&&!(0,se.Jf)(o)),l=d=>{if(!Rt.a.every(f=>(0,se.NP)(d,f)))return!1;
const h=(0,se.xb)(d).map(f=>(0,K.p5)(d.readings,f).at(-1)?.state);return h.includes("tested")&&h.every(f=>f==="tested"||f==="idle")},u=s.filter(({dependency:d,finding:h})=>{const f=a(d);if(!f||!l(f))return!1;
const{established:p,doubtful:m,unjudged:y}=Ke(f);return![...p,...m,...y].some(g=>g.finding.id===h)});return[...c.map(d=>`The scan lists ${d}, and no such dependency was found.${(0,at.ZA)(d,r)}`),...i.
filter(zs(t)).map(d=>`The scan skips "${d}", which matches no trial that applies.${or(d,t)}`),...u.map(({dependency:d,finding:h})=>`The known ${h} of ${d} was not found. Take it out of \`scan.known\`.`),
...t.flatMap(zu),...t.flatMap(Gs.n),...t.flatMap(d=>Ke(d).doubtful.map(h=>sr(d,h))).filter(d=>!e.includes(d)).map(d=>`Seen once and not confirmed, so no finding: ${d}.`)]}function hh(o,t,e){const{interruptions:n,
criteria:s,today:i}=e,r=nr(o,e),a=r.map(F=>({dependency:F,facts:Vs(F)})),c=a.map(({facts:F})=>F),l=r.flatMap(F=>er(F,t,i)).sort((F,Z)=>Te(F)-Te(Z)),u=t.skip.filter(F=>!zs(r)(F)),d=(0,se.Jf)(t)||void 0,
h={dependencies:c,findings:l,narrowed:d,skipped:u.length>0?u:void 0},f=Ue(h),p=Be(h).length>0||Number(t.shard?.count)>1&&r.length>0,m=a.flatMap(({dependency:F,facts:Z})=>[...ih(F,Z),...rh(F),...ch(F),
...ah(F)]);r.length>0&&m.push(...t.trials.filter(zs(r)).map(F=>lh(F,r)));const y=[...f?[{verdict:"failed",message:f}]:[],...n,...m,...p?[]:[dh(o,h,e.isSandboxed)],...s.filter(({status:F})=>F!=="met").
map(({text:F,status:Z,note:E})=>({verdict:Z==="missed"?"failed":"inconclusive",message:`The check "${F}" did not pass after the trials${E?`: ${E}`:""}.`}))],{verdict:g,chief:b}=ps(y),[T]=g==="failed"?
[...n,...m].filter(F=>F!==b):[],v={verdict:g,reason:b?.message??nn(h),error:ms(b),warnings:[...Rn(n,b),...T?[`${T.message} ${T.hint}`]:[],...n.length>0?[]:uh(t,r,`${b?.message} ${T?.message}`)]},S=o.probes.
filter(({kind:F})=>F==="request"),N=Object.fromEntries(S.map(({name:F})=>[F,(0,K.Wy)(o,F)]));return{outcome:v,probes:N,...h}}var fh=$(83547);const ph=1e4;function ir({dependency:o,sign:{finding:t,trial:e,
reading:n}}){const s=n.waitsForUse&&!(0,K.jp)(e,"stall"),i=[...t.needs??[],...s?["delay","stall"]:[]],r=Rt.a.filter(c=>c===e||(0,K.jp)(c,...i)).map(({id:c})=>`${o}/${c}`),a=n.watchFor===void 0?void 0:
n.crash;return{trials:r,...a&&{watch:`${Math.ceil((a.time+ph)/1e3)}s`}}}function rr(o,{parameters:t,compose:e},n){const s=(0,at.u4)(t)?t:{},i=r=>(0,ve.Gt)(n,r);return{...s,compose:Array.isArray(e)?e.map(
i):e&&i(e),scan:{...(0,at.u4)(s.scan)&&s.scan,skip:void 0,...ir(o)}}}function mh(o,t,e,n){const{dependency:s,sign:i,hint:r}=o,{target:a}=e,c=t.filter(h=>h.dependency===s&&h!==o).map(h=>({dependency:s,
finding:h.finding,reason:"It has a file of its own"})),{scan:l,...u}=rr(o,e,n.cwd),d={name:`When ${(0,K.$S)(s,i.trial)}, ${i.finding.promise}`,description:r,target:{...a,environment:a.environment??n.environment}};
return{...d,...u,...d,scan:{...l,known:c.length>0?c:void 0}}}function wh(o,t,{cwd:e,environment:n,safetyConfig:s,secrets:i,guard:r}){const{file:a,name:c}=t,{document:l,variables:u}=(0,Oe.S)(rr(o,t,e),
i),{trials:d,watch:h}=ir(o),f=(b,T)=>T===void 0?[]:[b,T],p=a!==""&&a!==Lt.qA,m=p?a:r,y=a===""?["scan",...(0,fh.Zo)(l)]:m&&["run",m,...p?["--only",c]:[]];if(!y)return{};const g=(0,bt.aL)(["chaos-action",
...y,...f("--environment",n),...f("--safety-config",s),...f("--watch",a===""?void 0:h),...d.flatMap(b=>["--trial",b])]);for(const[b]of g.matchAll(/\$\{\w+(:\?)?\}/g))i.spare(b);return{command:g,variables:p||
u.size===0?void 0:[...u.keys()]}}function gh(o,t,e){const n=r=>r.flatMap(a=>a.processes.map(c=>({process:c,history:a}))),s=n(o),i=n(t.filter(({faults:r})=>e&&r.length>0));return[...new Set(s.map(({process:r})=>r.
name))].flatMap(r=>{const a=s.filter(({process:d})=>d.name===r),c=[...a,...i].find(({process:d})=>d.name===r&&d.exits.length>0)??a.at(-1),l=a.map(({process:d})=>d.output).filter(Boolean).join(`
[started again]
`),u=t.flatMap(({processes:d})=>d.filter(h=>h.name===r&&h.output));return c?{...c,output:[l,...u.map(d=>`[a copy]
${d.output}`)].filter(Boolean).join(`
`)}:[]})}function yh({experiment:o,last:t}){const e=t&&(0,ot.ee)(t,"after");return e?[...t.processes.filter(({exits:s})=>s.some(({time:i})=>i>=((0,ot.ee)(t,"baseline")?.start??0))).map(({name:s})=>`${s}\
 ended after the last trial`),...t.requests.flatMap(s=>(0,ks.Er)(o,t,s,e)??[])].map(s=>({verdict:"inconclusive",message:`${s}.`,hint:"Read the service's log, and run the scan again.",kind:"retryable"})):
[]}function vh({sandbox:o,withoutSandbox:t},{containers:e}){const n="could not see Unix sockets or a dependency that is dialled late, and may have missed very short connections";if(t!==void 0)return`T\
he scan ran without its sandbox, since ${t}. So it ${n}.`;if(e.pidsInOurNetwork.length>0)return`For a container in this machine's network, the scan ${n}.`;if(!(o||e.takeProbes))return`The scan ran wit\
hout its sandbox, since it did not start the service. So it ${n}.`}function $h({project:o},{containers:t,containerWatch:e}){const{whyUnrecorded:n}=e;return n!==void 0?`The scan could not record what t\
he containers dial, since ${n}. So it may have missed short connections, and a dependency that is dialled late.`:t.watched.length===0?void 0:`In containers, the scan may have missed a connection that ${o?.
isOurs?"was reset while its container started":"had ended before the scan began"}, and a short one to a Unix socket.`}function bh(o,t){return[vh(o,t),$h(o,t)].filter(Boolean).join(" ")||void 0}function xh({
scan:o,service:t,settings:e},n,{scope:{errors:s},provision:i}){const{experiment:r,subjects:a,last:c,sideBySide:l}=o,{readings:u,faults:d}=o.log,h=n.request.contained?void 0:bh(i,t),{found:f,unmatched:p}=t.
inventory,m=c?(0,O.Ji)(r):[],y=c?m.map(pt=>(0,Ne.GE)(pt,c)):[],{outcome:g,findings:b,...T}=hh(r,e,{subjects:a,readings:u,criteria:y,interruptions:[...s.map(pt=>pt.interruption),...yh(o)],isSandboxed:i.
sandbox!==void 0,today:(0,j.Ec)()}),{warnings:v}=g,S=(i.withoutSandbox??t.containerWatch.whyUnrecorded)!==void 0;h!==void 0&&f.length===0&&S&&v.push(h),s.length===0&&!T.narrowed&&v.push(...p.map(pt=>`\
\`scan.ignore\` lists ${pt}, which the service was not seen to dial.`));function N(pt){try{return pt()}catch(Kt){v.push(`A file could not be saved: ${(0,M.bD)(Kt)}.`);return}}const F=({dependency:pt,finding:Kt})=>`${tr(
pt)}-${Kt}`;N(()=>n.exported.clear(T.narrowed||s.length>0?b.map(F):void 0));const{cwd:Z}=n.world,E={...n.request,cwd:Z,secrets:n.secrets},it=b.map(pt=>{const Kt=N(()=>n.exported.write(F(pt),mh(pt,b,r,
E))),Qt=Kt&&(0,ve.Gt)(Z,n.exported.fullPath(Kt)),ao=n.request.contained?{}:wh(pt,r,{...E,guard:Qt});return{...pt,sign:void 0,...ao,experiment:Kt}}),kt=Object.fromEntries(r.probes.flatMap(pt=>pt.kind===
"request"?[[pt.name,pt.rate]]:[])),Yt=[...l.whyFewer],_t={copies:l.most,why_fewer:Yt.length>0?Yt:void 0},Ut=b.some(({sign:pt})=>pt.reading.crash),Ve=c??t.runs.at(-1),Jt=Ve?.phases.filter(({name:pt})=>pt!==
"during"&&pt!=="recovery")??[];return{...g,criteria:y,scan:f.length>0?{...T,sandbox:i.sandbox?.privileges.name,unseen:h,..._t,rates:kt,findings:it}:void 0,faults:d.map(({history:pt})=>({...(0,vn.ls)(pt),
removed:pt.undo==="done",start:pt.beganAt,end:pt.removedAt})),phases:Jt.map(({name:pt,start:Kt,end:Qt})=>({name:pt,start:Kt,end:Qt})),probes:Ve?Wn({...Ve,phases:Jt},new Map).map(pt=>({...pt,timeline:[],
examples:[]})):[],metrics:[],checks:c?m.map(({name:pt})=>Ss(pt,c)):[],processes:gh(t.runs,t.runsOfCopies,Ut).map(({process:pt,history:Kt,output:Qt})=>ii(pt,Kt,N(()=>n.logs.write(r.name,pt.name,Qt))))}}
var ye=$(83562);const ar=3500,kh=3500,Sh=6e4;function Mh({readings:o},{probes:t}){const e=(n,s)=>i=>2*((0,K.sE)(i,n)?.usual??1/0)+ye.pM<s;return t.some(({name:n,usual:s})=>o.some(e(n,s)))}const Oh=({readings:o},{
trial:t,probes:e,crash:n,waitsForUse:s})=>(0,K.jp)(t,"refusal")&&!s&&!n&&(0,K.HE)(o)&&!e.some(({fails:i})=>i),Th=o=>(0,K.L7)(o,"delay")?.probes.some(({slowed:t})=>t)===!0;function Eh(o){const{doubtful:t}=Ke(
o);return Rt.a.flatMap(e=>{const n=(0,K.p5)(o.readings,e),s=n.at(-1);if(!s||s.state==="refused")return[];const i={dependency:s.dependency,trial:e,isOneAtATime:s.isOneAtATime,waitsForUse:s.waitsForUse};
if(s.state==="queued")return{...i,isOneAtATime:!0};if(Oh(o,s))return{...i,waitsForUse:!0};if(s.state==="idle"){const a=n.filter(({state:l})=>l==="idle").length===1,c=!(0,K.jp)(e,"instant")||Number(s.idleBefore)>
ar;return a&&c&&Th(o.readings)?{...i,wantsNewStart:!0}:[]}return(s.state==="spoilt"||(0,K.jp)(e,"delay")&&Mh(o,s)||t.some(a=>a.trial===e))&&n.filter(({state:a})=>a!=="queued"&&a!=="idle").length===1?i:
[]})}const cr=o=>o.flatMap(t=>(0,se.tH)(t).filter(e=>(0,K.p5)(t.readings,e).length===0).map(e=>({dependency:t.subject.id,trial:e,isOneAtATime:(0,K.jp)(e,"delay"),waitsForUse:(0,K.jp)(e,"stall")&&(0,K.
rM)(t)}))).sort((t,e)=>Rt.a.indexOf(t.trial)-Rt.a.indexOf(e.trial));function ts(o){return[...cr(o),...o.flatMap(Eh)].sort((e,n)=>Number(e.waitsForUse??!1)-Number(n.waitsForUse??!1))}const es=(o,t)=>o.
dependency===t.dependency&&o.trial.id===t.trial.id,Ys=({scan:o},t)=>Math.max(t.length,(o&&t.lasts?.(o))??0)+kh;function Ah(o,t){const e=cr(o),n=({trial:r})=>(0,K.jp)(r,"delay"),s=({dependency:r,trial:a})=>a.
applies!==void 0&&e.some(c=>c.dependency===r&&n(c)),i=({trial:r})=>o[0]?Ys(o[0].experiment,r):0;return e.filter(r=>!r.waitsForUse&&!s(r)&&!t.some(a=>es(a,r))).sort((r,a)=>Number(n(a))-Number(n(r))||i(
a)-i(r))}function lr(o,t){const e=Array.from({length:t},()=>0);for(const n of o.toSorted((s,i)=>i-s)){const s=Math.min(...e);e[e.indexOf(s)]=s+n}return Math.max(...e)}function Js(o,t,e,n){const{trial:s,
isOneAtATime:i,waitsForUse:r}=t,a=o.probes.filter(v=>v.kind==="request"),c=1e3*(ye.nG+1)/Math.min(...a.map(({rate:v})=>v)),l=(0,K.jp)(s,"instant"),u=l||i?s.length:Math.max(s.length,c),d=Math.max(u,(o.
scan&&s.lasts?.(o.scan))??0),h=!(0,K.jp)(s,"delay")&&(0,K.L7)(e,"delay")!==void 0,f=r||(0,K.jp)(s,"stall")?Sh-n+On.od:0,p=l?u:Math.max(u,h?o.recovery_timeout:ar,f);function m({slices:v},S){const{timeouts:N}=(0,Nt.
oR)((0,ot.TL)(v,{start:S,end:1/0}));return(0,K.jp)(s,"instant","writes")||N>=ye.nG?!0:(0,ot.TL)(v,{start:S,end:S+u}).every(({pending:F})=>F===0)}function y({faults:[v],now:S,requests:N}){const F=v?.window?.
start??S,Z=N.filter(({probe:it})=>a.some(({name:kt})=>kt===it.name)),E=r&&(0,K.jp)(s,"refusal")?jh(Z,F):v&&(0,On.NC)(v);return E===void 0?S-F>=p:S-E>=d&&Z.every(it=>m(it,E))}const g=a.map(({timeout:v})=>v),
b=Math.max(d,u+Math.max(...g)),T=i?(ye.nG+1)*((0,ft.X5)(g,v=>v)+c):0;return{least:d,forTraffic:p,needed:b,longest:p+b+T,isDecided:y}}function jh(o,t){const e=o.flatMap(({slices:n})=>n.filter(({start:s,
errors:i})=>s>=t&&i>0));return e.length>0?Math.min(...e.map(({start:n})=>n)):void 0}const Ih=1e3;function Nh(o,{running:t,isSideBySide:e,copies:n,watchLeft:s,today:i}){const r=ts(o),a=m=>t.find(y=>es(
y.choice,m));function c(m){const y=(o[0]?Ys(o[0].experiment,m.trial):0)-(a(m)?.since??0);return Math.max(Ih,Math.abs(y))}const l=({dependency:m,trial:y})=>o.some(({subject:g,readings:b})=>g.id===m&&(0,K.
p5)(b,y).length===0),u=r.filter(m=>l(m)&&e(m)),d=r.filter(m=>!u.includes(m)),h=o.map(m=>{const y=Vs(m),g=y.trials.map(b=>{const T=r.find(({dependency:v,trial:S})=>v===m.subject.id&&S.id===b.trial);return T?
{trial:b.trial,tested:!1,outcome:a(T)?"running":"waiting"}:b});return{...y,trials:g}}),f=o.flatMap(m=>m.experiment.scan?er(m,m.experiment.scan,i):[]),p=h.flatMap(({trials:m})=>m.filter(({shard:y})=>!y)).
length;return{table:{dependencies:h,findings:f.map(({dependency:m,finding:y,known:g})=>({dependency:m,finding:y,known:g}))},running:o.flatMap(({subject:m})=>t.flatMap(({choice:y})=>y.dependency===m.id?
`${m.name}/${y.trial.id}`:[])),done:Math.max(0,p-r.length),total:p,left:Math.max(s,lr(u.map(c),Math.max(1,n))+(0,ft.X5)(d,c))}}const dr={most:3,margin:3e3},ur=({strayCrash:o,crash:t})=>o!==void 0||t?.
isLate===!0;async function hr(o,t,{time:e,suspects:n,during:s}){if(n.length===0||!o.service.canRestart)return!1;(o.stage.hasEnded||o.suspects.length>0)&&await o.restart();const i=async r=>(await o.mend(),
(await o.makeAlone(r))?.crash!==void 0);if(s?.reading.crash&&await i(s.choice))return!1;for(const{choice:r,ended:a}of n.toReversed().slice(0,dr.most))if(await i({...r,watchFor:e-a+dr.margin}))return t.
forget(c=>c===s?.reading),!0;return!1}var Xs=$(42165),fr=$(80783);const Rh=32,dn={startCpu:350,cores:.02,coresPerMessage:1e-4,memory:60*2**20},Qs={cores:.8,memory:.5,connections:.6},pr=.25,Ch=2,Lh=4500,
Ph=.03,Dh={postgres:100,mysql:151,redis:1e4},mr=o=>Dh[o]??1024,Fh=({start:o,machine:t})=>Math.max(1,Math.round(t.cores*(o.time+dn.startCpu)/(o.cpu+dn.startCpu)));function Bh({start:o,machine:t},e){const n=(c,l)=>lr(
e,c)+(c>1?Lh+Math.max(o.time,c*(l+dn.startCpu)/t.cores):0),s=c=>{let l=1;for(let u=2;u<=Math.min(Rh,e.length);u++)n(u,c)<(1-Ph)*n(l,c)&&(l=u);return l},i=s(o.cpu),r=o.cpu>o.time/2?`${(0,j.m_)(o.cpu)} \
of CPU`:(0,j.m_)(o.time),a=i<s(0)/2||i===1&&e.length>2;return{count:i,why:a?`each start takes ${r}`:void 0}}function Uh(o,t,e){const{machine:n,memory:s,dependencies:i}=o,r=o.cores+dn.cores+o.messages*
dn.coresPerMessage,c=n.idleCores<pr*n.cores?"the machine is busy":`${n.idleCores.toFixed(1)} are idle`,l={count:Qs.cores*Math.max(n.idleCores,pr*n.cores)/r,why:`each takes ${r.toFixed(2)} of a core, a\
nd ${c}`};return[...e===void 0?[Bh(o,t),l]:[{count:Math.min(e,t.length)}],{count:Qs.memory*n.freeMemory/(s+dn.memory),why:`each needs ${(0,j.z3)(s)} of memory, and ${(0,j.z3)(n.freeMemory)} are free`},
...i.map(({name:d,open:h,limit:f})=>({count:Qs.connections*f/(h+Ch)-1,why:`each holds ${h} connections to ${d}, which may allow only ${f}`}))].map(({count:d,why:h})=>({count:Math.max(1,Math.floor(d)),
why:h})).reduce((d,h)=>h.count<d.count?h:d)}async function Zs(o){const t=o.subjects.filter(({obstacle:e})=>!e);return new Map(await Promise.all(t.map(async({id:e})=>[e,await o.activityOf(e)])))}async function wr(o,t){
const e=await Zs(o),n=t.now();return async()=>{const s=[...await Zs(o)];return new Map(s.map(([i,r])=>{const a=c=>1e3*(r[c]-(e.get(i)?.[c]??0))/(t.now()-n);return[i,{messages:a("messages"),exchanges:a(
"exchanges"),open:r.open}]}))}}function Wh(o,t,e){const n={...o.usage(),...o.machine()},s=t.now();return i=>{const{cpu:r,memory:a}=o.usage(),c=o.machine(),l=t.now()-s;return{start:e,cores:Math.max(0,r-
n.cpu)/l,memory:a,messages:(0,ft.X5)([...i.values()],({messages:u})=>u),dependencies:o.subjects.map(({id:u,name:d,kind:h=""})=>({name:d,open:i.get(u)?.open??0,limit:mr(h)})),machine:{...c,idleCores:Math.
min(c.cores,(c.idle-n.idle)/l)}}}}const Hh=3e3,Gh=500;async function Kh({experiment:o,observer:t,clock:e},{least:n,forTraffic:s},i,r,a){const c=e.now(),l=o.probes.filter(p=>p.kind==="request").map(({name:p,
rate:m,timeout:y})=>({name:p,rate:m,timeout:y,sent:0,took:0,errors:0})),u=1e3/Math.min(...l.map(({rate:p})=>p)),d=({sent:p,took:m,errors:y})=>p>=ye.nG||p>=2&&m>=Hh&&y===0,h=async()=>(await i()).idleFor>=
Gh;let f=!1;for(;!a.aborted;){const p=e.now(),m=p-c<(f?n:Math.max(n,s)),y=l.filter(g=>m||!d(g));if(y.length===0)return;for(const g of y){const[b,T]=[await i(),e.now()],v=await t.sendNow(g.name,a);if(v?.
timedOut&&await e.eventually(h,{within:g.timeout,signal:a}),a.aborted)return;const S=await i();f||=S.idleFor<e.now()-c,g.sent++,g.took+=e.now()-T,v?.failed&&!v.timedOut&&g.errors++;const N=F=>Math.min(
r[g.name]?.[F]??1/0,S[F]-b[F]);r[g.name]={requests:N("requests"),exchanges:N("exchanges"),roundTrips:N("roundTrips")}}await e.pause(p+u-e.now(),a)}}const gr=.5,Vh=.25,zh=.2,Yh=1.3,Jh=32,Xh=8,Qh=75e3,Zh=2e3,
yr=/(^|: )429\b/,_s=({probes:o})=>o.filter(t=>t.kind==="request");function vr(o,t,e){const n=o.probes.map(i=>i.kind!=="request"||!e.includes(i.name)?i:{...i,rate:Math.min(i.rate,Math.max(zh,Number((t*
i.rate).toPrecision(2))))}),s=Math.min(..._s({...o,probes:n}).map(({rate:i})=>i));return{...o,probes:n,baseline:Math.max(o.baseline,Math.ceil(1e3*Xh/s))}}async function $r({observer:o,clock:t,runtime:e},n){
return o.hold(!0),await t.eventually(()=>(0,ot.Is)(o,1/0),{within:1/0,every:10,signal:e.scope.signal}),n().finally(()=>o.hold(!1))}async function br(o,t,e=gr){const{experiment:n,observer:s,clock:i,runtime:r}=o,
a=_s(n).filter(({name:d})=>t.includes(d)),c=Math.max(0,...a.map(({rate:d})=>d));async function l(d){const h=i.now(),f=async()=>{for(const{name:p}of a)r.scope.signal.aborted||await s.sendNow(p)};return await Promise.
all(Array.from({length:d},f)),1e3*d/(i.now()-h)}if(a.length===0)return n;const u=await $r(o,async()=>{let d=0;for(let h=0;h<ye.nG&&e*d<c;h++)d=Math.max(d,await l(1));for(let h=2;h<=Jh&&e*d<c;h*=2){const f=d;
if(d=Math.max(d,await l(h)),d<Yh*f)break}return d});return r.scope.signal.throwIfAborted(),e*u<c?vr(n,e*u/c,t):n}const qs=({requests:o},t)=>o.some(({slices:e})=>[...(0,ot.RK)((0,ot.TL)(e,t)).keys()].some(
n=>yr.test(n))),xr=()=>new M.Nj("The service answers 429, also when the probes slow down, so the scan cannot tell its rate limit from a fault.","Raise or switch off the limit for the scan, or give a -\
-rate that is within it.",{verdict:"inconclusive"});async function kr(o,t){const{experiment:e,observer:n,clock:s,runtime:i}=o,r=_s(e),a=async()=>{for(const{name:f}of r)if(yr.test((await n.sendNow(f))?.
name??""))return!1;return!0},c={within:Qh,every:Zh,signal:i.scope.signal},l=await $r(o,()=>s.eventually(a,c));if(i.scope.signal.throwIfAborted(),!l)throw xr();const u=n.requests.flatMap(f=>(0,ot.TL)(f.
slices,{start:t,end:1/0})),d=1e3*(0,ft.X5)(u,({count:f,errors:p})=>f-p)/(s.now()-t),h=gr*Math.min(1,d/(0,ft.X5)(r,({rate:f})=>f));return vr(e,h,r.map(({name:f})=>f))}const _h=3,qh=1e3;class Sr{experiment;service;runtime;log;isFirst;stage;damage;suspects=[];usual=new Map;quietSince=0;slowdowns=[];constructor(t,e,n,s,i){
this.experiment=t,this.service=e,this.runtime=n,this.log=s,this.isFirst=i}async start(){this.stage=await this.service.discover()}async fitRate(){this.slowDownTo(await br(this.stage,(0,Xs.CB)(this.experiment)),
"which is what the service carries")}async settle(){const{stage:t}=this;return t.changeRates(this.experiment),t.observer.limitInFlight(1/0),await this.service.settle(t),await this.update(),t===this.stage}async update(){
(await this.service.update(this.stage)).needsRestart&&await this.restart()}async mend(){const{damage:t}=this;if(t){if(this.service.canRestart)return this.restart();if(t.crash??t.unrecovered??this.stage.
hasEnded)throw tf(this.log.describe(t));this.damage=void 0,await this.measureBaseline()}}async restart(){this.tell(this.service.canRestart?"starting the service again":"putting in a relay for what it \
has dialled since");const t=this.isFirst&&this.damage?.unrecovered?this.damage:void 0,e=this.stage.history();if(this.stage=await this.service.restart(this.experiment),this.damage=void 0,this.suspects=
[],this.slowdowns=this.slowdowns.map(()=>0),t?.unrecovered?.isClear===!1){const n=await br(this.stage,(0,Xs.CB)(this.experiment),Vh);this.slowDownTo(n,"since it may only have been working off a backlo\
g")}else this.isFirst&&await this.fitRate();await this.settle()&&await this.measureBaseline(),!(!t||!(0,ye.vg)(e,this.stage.history()))&&(this.tell(`the new start is slower than the last was, so "${this.
log.describe(t)}" is made again`),this.log.forget(n=>n===t))}async measureBaseline(){const{stage:t}=this,{signal:e}=this.runtime.scope,n=t.clock.now(),s=()=>qs(t.history(),{start:n,end:1/0}),i=await wr(
this.service,t.clock);if(t.forgetBaseline(),await t.measureBaseline().catch(l=>{if(e.aborted||!s())throw l}),s())return this.slowDownForLimit();this.usual=await i();const r=await t.observer.readBack(e,
n);this.quietSince=t.clock.now();const[a,c]=(0,On.B4)({verifications:r})??[];if(a!==void 0)throw new M.Nj(`Without any fault, ${a} (${c}).`,"Make one write by hand and read it back: either the service\
 gets it wrong, or the `url` or `expect` of `verify` does.",{verdict:"inconclusive"})}async crashTime(){return(0,fr.pr)(this.service.withoutJobs(await this.stage.snapshot()))?.time}async make(t){const{
experiment:e,service:n,stage:s,log:i}=this,{signal:r}=this.runtime.scope,a=()=>n.activityOf(t.dependency),c=i.readings.filter(({dependency:f})=>f===t.dependency),{idleFor:l}=await a(),u=Js(e,t,c,l),{spent:d}=i,
h={began:this.runtime.clock.now(),longest:u.longest};i.running.set(t,h);try{const f=await n.plan(t.dependency,t.trial,{...u,spent:d});if(!("faults"in f))return{reading:{...t,state:"refused",why:f,probes:[]}};
const p={},m=t.isOneAtATime?{send:N=>Kh(s,u,a,p,N)}:{isDecided:u.isDecided,beginsIdle:t.trial.beginsIdle},y=({verdict:N})=>N==="error"||!s.hasEnded;let{history:g}=await Bi(s,{...f,...m,brief:!0,endsAtCrash:!0},
y);h.longest=0;for(const[N,F]of f.faults.entries())g.faults[N]?.window&&i.faults.push({planned:F,history:g.faults[N]});const b=g.faults[0]?.window,T=b?.end??g.now,v=T+(t.watchFor??0)-s.clock.now();if(await s.
clock.eventually(()=>s.hasEnded,{within:v,signal:r}),s.hasEnded)g={...g,processes:(await s.snapshot()).processes};else if(!r.aborted&&qs(g,{start:T+qh,end:1/0}))return await this.slowDownForLimit().then(
()=>{});const S={...(0,On.$g)(e,n.withoutJobs(g),t),calls:p,isShortened:f.duration<u.forTraffic,isSideBySide:!this.isFirst,idleBefore:l,usualCommands:this.usual.get(t.dependency)?.exchanges};return S.
state!=="idle"&&this.suspects.push({choice:t,ended:T}),(s.hasEnded||(S.unrecovered??S.writes))&&(this.damage=S),this.quietSince=s.clock.now(),{reading:S,period:b}}finally{i.running.delete(t)}}async makeAlone(t){
const e=await this.make(t);return e&&this.log.note(e.reading),this.runtime.scope.signal.throwIfAborted(),e?.reading}async slowDownForLimit(){const{stage:t,slowdowns:e}=this;if(!this.isFirst)throw new M.
Nj("The service answered 429.","");if(e.length===_h)throw xr();this.tell("the service answers 429: waiting until it takes requests again");const n=e.at(-1)||((0,ot.ee)(t.history(),"warmup")?.start??0);
this.slowDownTo(await kr(t,n),"to stay within the service's rate limit"),e.push(t.clock.now()),await this.measureBaseline()}slowDownTo(t,e){if(t===this.experiment)return;this.experiment=t,this.stage.changeRates(
t);const n=t.probes.flatMap(s=>s.kind==="request"?s.rate:[]);this.tell(`sending ${Math.min(...n)} requests a second, ${e}`)}tell(t){this.runtime.emit({type:"step",text:t})}}const tf=o=>new M.Nj(`The s\
ervice did not get over "${o}", and the scan did not start it, so the other trials were not made.`,"Start it again. Give the scan its start command or Compose file, so that it can go on by itself.",{verdict:"\
inconclusive"}),ef=700,nf=.7,sf=2,of=3;function to(o,t){const e=(0,fr.pr)(o);if(e)return e.message;for(const n of o.requests){const s=(0,Nt.oR)((0,ot.TL)(n.slices,(0,ot.ee)(o,"baseline"))),i=(0,ot.TL)(
n.slices,{start:t,end:1/0}),{count:r,errors:a,max:c}=(0,Nt.oR)(i),{name:l}=n.probe;if(a>0&&(0,gn.Cv)(a,r,s.errors/s.count)<ye.rR)return`${l} failed (${(0,ft.xL)(n,i)})`;const u=Math.max(r>0?c:0,o.now-
(i.find(({pending:d})=>d>0)?.end??1/0));if(u>2*s.max+ef)return`${l} waited for over ${(0,j.m_)(u)}`}}const rf=o=>o>=1;function af({loaded:o,idle:t,beside:e}){const n=i=>(0,ft.X5)(i,r=>r)/i.length,s=(i,r)=>i>
2*r+sf;if(s(e,t.first))return"the first start was busy there while only the copies got requests, as a worker is at a queue";if(s(t.first,n(t.copies)))return"only the first start does some of the work \
there, as a leader does";if(n(o.copies)<nf*o.first)return"the copies use it less than one start does, as behind a shared cache"}function cf(o,t,e){const{state:n,trial:s,probes:i,unrecovered:r}=o;if(n===
"idle")return(0,K.jp)(s,"instant");if(n!=="tested"||r?.isClear===!1)return!1;if(!(0,K.jp)(s,"delay","stall"))return!0;const a=Math.max(...t.requests.map(c=>(0,ye.f1)(c,e,t).slowedBy));return!i.some(({
slowed:c,slowedBy:l,added:u=0,fails:d})=>c&&!d&&u<=3*ye.pM&&l<of*a)}const Mr={times:2,more:6e3},Or=3e4,Tr={length:1e3,after:200},lf=.8;class df{first;service;log;ready=[];scope;made=[];constructor(t,e,n){
this.first=t,this.service=e,this.log=n,this.scope=new Ot.DK(t.runtime.scope.signal)}async start(t,e){const{first:n,scope:s}=this,i=Math.min(n.experiment.ready_timeout,Mr.times*e.start.time+Mr.more),r={
...n.experiment,ready_timeout:Math.ceil(i/1e3)*1e3,checks:[]},a=async()=>{for(;this.made.length<t&&!s.signal.aborted;){const c=this.service.copy(r,s);this.made.push(c);const{signal:l}=c.runtime.scope;
l.addEventListener("abort",()=>s.end(l.reason));const u=await n.runtime.clock.atMost(Or,c.open());if(!u)throw new M.Nj(`Its sandbox was not made within ${(0,j.a3)(Or)}.`,"");const d=new Sr(r,u,c.runtime,
this.log,!1);await d.start(),await d.settle(),d.stage.observer.hold(!0),this.ready.push(d)}};n.stage.observer.hold(!0),await Promise.all(Array.from({length:Fh(e)},()=>s.attempt(a))),s.signal.throwIfAborted()}async compare(){
const{first:t,ready:e,scope:n}=this,{clock:s}=t.runtime,i=async(f,p)=>{const m=await wr(f.service,s);return await s.pause(p,n.signal),m()},r=()=>[t,...e].every(({stage:f})=>(0,ot.Is)(f.observer,1/0));
await s.eventually(r,{within:1/0,signal:n.signal}),await s.pause(Tr.after,n.signal);const[a,...c]=await Promise.all([t,...e].map(f=>i(f,Tr.length))),l=1e3/Math.max(...t.stage.observer.requests.map(({probe:f})=>f.
rate)),u=async(f,p)=>{await s.pause(l*p/e.length,n.signal),f.stage.observer.hold(!1),f.stage.changeRates(f.experiment),await f.measureBaseline()},d=e.map((f,p)=>n.attempt(()=>u(f,p))),h=await i(t,t.experiment.
baseline/2);return t.stage.observer.hold(!1),await Promise.all(d),n.signal.throwIfAborted(),f=>{const p=m=>m?.get(f)?.messages??0;return{loaded:{first:p(t.usual),copies:e.map(({usual:m})=>p(m))},idle:{
first:p(a),copies:c.map(p)},beside:p(h)}}}async crowding(){const t=await Promise.all([this.first,...this.ready].map(({service:e})=>Zs(e)));return this.service.subjects.flatMap(({id:e,name:n,kind:s=""})=>{
const[i,r]=[(0,ft.X5)(t,a=>a.get(e)?.open??0),mr(s)];return i>lf*r?`they came to hold ${i} connections to ${n}, which may allow only ${r}`:[]})[0]}async close(){await Promise.all(this.made.map(t=>t.close())),
this.first.stage.observer.hold(!1)}}const uf=100,hf=5,ff=5e3,pf=.2;class ns extends M.Nj{isCrowded;constructor(t,e=!1){super(t,""),this.isCrowded=e}}const Er=({log:o,suitable:t,leftAlone:e},n=[])=>Ah(
o.cases.filter(({subject:s})=>t.includes(s.id)),[...n,...e]);class mf{context;copies;busy=new Map;since=0;looks=[];constructor(t,e){this.context=t,this.copies=e}beginWatch(){this.since=this.context.first.
stage.clock.now(),this.looks=[this.look()]}async run(){const{first:t,log:e,watchLeft:n}=this.context,{scope:s,ready:i}=this.copies,{clock:r}=t.stage,{baseline:a}=t.experiment,c=()=>n()>0&&(ts(e.cases).
length===0||e.readings.some(d=>d.crash??d.unrecovered));let l=-1/0;for(let d=0;;d++){if(await this.check(d%hf===0),this.dispatch()+this.running.length>0)l=r.now();else if(r.now()>=l+a&&!c())break;await r.
pause(uf,s.signal),s.signal.throwIfAborted()}const u=({stage:d})=>to(d.history(),d.clock.now()-a);for(const{suspects:d}of i.filter(h=>!h.damage&&!this.busy.has(h)&&u(h)))e.forget(h=>d.some(({choice:f})=>es(
f,h)))}async ended(){await Promise.all([...this.busy.values()].map(({done:t})=>t))}get running(){return[...this.busy.values()].flatMap(({choice:t})=>t??[])}suffering(){const{first:t,service:e}=this.context,
n=e.withoutJobs(t.stage.history());return to(n,Math.max(this.since,n.now-ff))}look(){const{first:t,service:e}=this.context;return{time:t.stage.clock.now(),...e.machine()}}async check(t=!0){const{service:e}=this.
context,n=this.suffering();if(n){const[i,r=i]=[this.look(),this.looks[0]],a=i.idle-r.idle<pf*i.cores*(i.time-r.time);throw new ns(`the copy without a fault suffered ${a?"on a busy machine":"from the o\
thers"}: ${n}`,a)}if(!t)return;if(e.whyAlone!==void 0)throw new ns(e.whyAlone);this.looks=[...this.looks.slice(-2),this.look()];const s=await this.copies.crowding();if(s)throw new ns(s,!0)}dispatch(){
const{context:t,busy:e}=this,{ready:n,scope:s}=this.copies,i=(d,h,f)=>e.set(d,{choice:f,done:s.attempt(h).then(()=>e.delete(d))}),r=Er(t,this.running),a=n.filter(d=>!e.has(d)),c=a.filter(({damage:d,stage:h})=>d??
h.hasEnded),l=a.filter(d=>!c.includes(d));for(const{damage:d,stage:h,suspects:f}of c)!d&&f.length>0&&t.lateCrashes.push({time:h.clock.now(),suspects:f.splice(0)});for(const[d,h]of l.entries()){const f=r[d];
if(!f)break;this.fitsPolicy(f)?i(h,()=>this.make(h,f),f):t.leftAlone.push(f)}const u=e.size-this.running.length;for(const d of c.slice(0,Math.max(0,r.length-l.length-u)))i(d,()=>d.restart());return r.
length}fitsPolicy(t){const{log:e,first:n,service:s}=this.context,i=[...this.running.filter(a=>!e.running.has(a)),t],r=(0,ft.X5)(i,a=>Js(n.experiment,a,[],0).longest);return 2*(e.spent+r)<=s.mostFaultTime}async make(t,e){
const{first:n,log:s,service:i,leftAlone:r,lateCrashes:a}=this.context,{clock:c,observer:l}=n.stage,{signal:u}=t.runtime.scope,d=[...t.suspects],{reading:h,period:f}=await t.make(e)??{},[p,m]=[c.now(),
c.now()-t.stage.clock.now()];if(await c.eventually(()=>(0,ot.Is)(l,p),{within:1/0,every:20,signal:u}),!t.damage&&!u.aborted&&await t.update(),u.aborted||this.suffering()!==void 0)return;const y=t.service.
subjects.some(({id:T})=>!i.hasDialled(T)),g=f&&{start:f.start+m,end:f.end+m};h&&g&&!y&&cf(h,n.stage.history(),g)?s.note(h):r.push(e);const b=h&&ur(h)?await t.crashTime():void 0;h&&b!==void 0&&a.push({
time:b,suspects:d,during:{choice:e,reading:h}})}}const Ar={length:1e3,tries:5};function wf(o,t,e){const n=Math.max(1,Math.floor(t/2));if(o instanceof ns)return{count:o.isCrowded?n:1,why:o.message};const s=o.
message.replace(M.Dw,"").trim(),i=`a copy could not ${t<e?"start":"run"} beside the others: ${s}`;return{count:t<e?n:1,why:i}}class gf{first;service;log;watchLeft;count=0;most=1;whyFewer=new Set;suitable=[];leftAlone=[];lateCrashes=[];constructor(t,e,n,s){
this.first=t,this.service=e,this.log=n,this.watchLeft=s}takes(t){return this.count>1&&this.suitable.includes(t.dependency)&&!this.leftAlone.some(e=>es(e,t))}async run(t){this.suitable=[...this.first.usual].
flatMap(([n,{messages:s}])=>rf(s)?n:[]);let e="";for(let n=this.capacity(t);n;){const{count:s,why:i}=n,r=this.log.readings.length>0?"other trials":"trials";i&&s>1?(this.whyFewer.delete(e),e=this.explain(
`There were no more than ${s} copies, since ${i}`)):i&&this.explain(`The ${r} were made alone, since ${i}`),n=s>1&&Er(this).length>0?await this.withCopies(s,t):void 0}}capacity(t){const{experiment:e}=this.
first,{whyAlone:n,mostFaultTime:s}=this.service,i=ts(this.log.cases);if(e.scan?.copies===1||i.length<2)return{count:1};if(n!==void 0)return{count:1,why:n};const r=`the policy's max_duration of ${(0,j.
a3)(s)} leaves no time to make any twice`;if(2*(0,ft.X5)(i,d=>Js(e,d,[],0).needed)>s)return{count:1,why:r};const a=i.filter(({dependency:d})=>this.suitable.includes(d)),c=a.map(({trial:d})=>Ys(e,d)),l=Uh(
t,c,e.scan?.copies),u=i.flatMap(d=>a.includes(d)?[]:d.dependency);return(l.count>1||l.why===void 0)&&this.keepAlone(u,"another copy could take the little traffic that there is"),l}async withCopies(t,e){
const{first:n,service:s,log:i}=this,r=new df(n,s,i),a=new mf(this,r),c=i.readings.length;n.runtime.emit({type:"step",text:`starting ${t} copies of the service, for trials side by side`}),n.stage.isCrashWatched=
!0,this.count=t,await r.scope.attempt(async()=>{await r.start(t,e),a.beginWatch();const d=await r.compare();await a.check();const h=this.suitable.map(f=>({id:f,why:af(d(f))}));for(const f of new Set(h.
flatMap(p=>p.why??[]))){const p=h.flatMap(m=>m.why===f?m.id:[]);this.keepAlone(p,f)}await a.run()}),r.scope.close(),await a.ended(),await r.close(),this.count=0,i.readings.length>c&&(this.most=Math.max(
this.most,t)),n.runtime.scope.signal.throwIfAborted();const[l]=r.scope.errors,u=(l??n.stage.hasEnded)&&await this.calmFirst();return n.stage.isCrashWatched=!1,u?{count:1,why:"the copies together met t\
he service's rate limit"}:l&&wf(l,r.ready.length,t)}keepAlone(t,e){if(t.length===0)return;this.suitable=this.suitable.filter(s=>!t.includes(s));const n=[...new Set(t)].map(s=>({name:this.log.nameOf(s)}));
this.explain(`The trials on ${ke(n)} were made alone, since ${e}`)}explain(t){const e=t.replace(/\.?$/,".");return this.whyFewer.has(e)||this.first.runtime.emit({type:"step",text:e}),this.whyFewer.add(
e),e}async calmFirst(){const{first:t,service:e}=this,{stage:n,runtime:s}=t;let i=!1;for(let r=0;r<Ar.tries&&!n.hasEnded;r++){const a=n.clock.now();await n.wait(Ar.length);const c=n.clock.now(),l=()=>to(
e.withoutJobs(n.history()),a)!==void 0;if(await n.clock.eventually(()=>(0,ot.Is)(n.observer,c)||l(),{within:1/0,signal:s.scope.signal}),t.quietSince=a,!l())return i;qs(n.history(),{start:a,end:1/0})&&
(i=!0,await kr(n,a))}return e.excuseExits(),await t.restart(),i}}class yf{scan;runtime;readings=[];faults=[];running=new Map;constructor(t,e){this.scan=t,this.runtime=e}get cases(){return nr(this.scan.
experiment,{subjects:this.scan.subjects,readings:this.readings})}get spent(){return(0,ft.X5)(this.faults,({history:{window:e}})=>e?e.end-e.start:0)+(0,ft.X5)([...this.running.values()],({longest:e})=>e)}note(t){
const e=()=>this.cases.find(({subject:r})=>r.id===t.dependency),n=(0,K.p5)(e()?.readings??[],t.trial).length>0?", again":"";this.readings.push(t);const s=e(),i=s&&Vs(s).trials.find(({trial:r})=>r===t.
trial.id);return i&&!i.shard&&this.runtime.emit({type:"step",text:`${this.describe(t)}${n}: ${i.outcome}`,isInTable:!0}),t}forget(t){this.readings=this.readings.filter(e=>!t(e))}nameOf(t){return this.
scan.subjects.find(e=>e.id===t)?.name??t}describe({dependency:t,trial:e}){return(0,K.$S)(this.nameOf(t),e)}}const vf=500,$f=1e3;class bf{service;runtime;log;sideBySide;last;first;longestWatch=0;announced=new Set;constructor(t,e,n){
this.service=e,this.runtime=n,this.log=new yf(this,n),this.first=new Sr(t,e,n,this.log,!0),this.sideBySide=new gf(this.first,e,this.log,()=>this.watchLeft())}get experiment(){return this.first.experiment}get subjects(){
return this.service.subjects}async run(){const{scope:t,clock:e}=this.runtime,n=e.repeat($f,()=>this.show());return await t.attempt(()=>this.search().catch(s=>this.explain(s))),n(),await this.service.stop().
catch(t.end),this}async search(){const{first:t,service:e,log:n,sideBySide:s}=this;this.runtime.emit({type:"step",text:"finding what the service connects to"}),await t.start();const i={time:t.stage.clock.
now(),cpu:e.usage().cpu};await t.fitRate(),await t.settle();const r=Wh(e,this.runtime.clock,i);this.announce(),await t.measureBaseline(),await this.update(),await s.run(r(t.usual)),s.lateCrashes.length>
0&&await this.update();for(const a of s.lateCrashes)this.isConfirmedAlone(a)||await hr(t,n,a);for(;await this.makeRestAlone();)this.last=void 0}async makeRestAlone(){const{first:t,log:e}=this,n=async s=>{
const i=await t.crashTime();return i!==void 0&&hr(t,e,{...s,time:i})};for(let s=await this.next();s;s=await this.next()){const i=[...t.suspects],r=await t.makeAlone(s);r&&ur(r)&&await n({suspects:i,during:{
choice:s,reading:r}})}return e.readings.length===0||t.damage&&this.experiment.checks.length===0?!1:(await t.mend(),this.last=this.service.withoutJobs(await Xo(t.stage,this.afterPhaseFrom())),t.stage.hasEnded&&
n({suspects:[...t.suspects]}))}afterPhaseFrom(){const{scan:t}=this.experiment,{stage:e,quietSince:n}=this.first,s=t&&(0,se.Jf)(t)?(0,ot.ee)(e.history(),"recovery")?.end:void 0;return Math.min(s??1/0,n)}isConfirmedAlone({
during:t}){const e=t?.choice.dependency;return this.log.readings.some(n=>n.dependency===e&&n.crash&&!n.isSideBySide)}explain(t){const e=this.log.readings.findLast(({state:n})=>n!=="refused");throw!e||
!(t instanceof M.Nj)||!t.message.includes(M.Dw)?t:new M.Nj(`The scan could not go on after "${this.log.describe(e)}". ${t.message.replace(M.Dw,"").trim()}`,"It was healthy at first. If the login of a \
--header has ended, let a flow log in: `chaos-action template --type scan` shows how. Otherwise see its log.",{verdict:"inconclusive"})}async next(){const{first:t,service:e}=this;for(;;){(!t.damage||e.
canRestart)&&await this.update();const[n]=ts(this.log.cases),s=t.damage?.unrecovered&&e.canRestart;if(!n&&!s&&(this.watchLeft()<=0||t.stage.hasEnded&&!t.damage))return;if(t.damage)await t.mend();else if(n?.
wantsNewStart&&e.canRestart&&t.suspects.length>0)await t.restart();else{if(n)return n;await t.stage.wait(Math.min(vf,this.watchLeft()))}}}async update(){await this.first.update(),this.longestWatch=Math.
max(this.longestWatch,this.first.stage.clock.now()),this.announce()}announce(){for(const{id:t,name:e,address:n}of this.subjects)this.announced.has(t)||this.runtime.emit({type:"step",text:`found ${e} a\
t ${n}`}),this.announced.add(t)}watchLeft(){const{scan:t}=this.experiment,e=t&&this.service.seesLateDependencies?(0,se.hK)(t,this.subjects):t?.watch??0;return this.longestWatch>=e?0:Math.max(0,e-this.
first.stage.clock.now())}show(){const{log:t,sideBySide:e,runtime:n}=this;if(this.announced.size===0)return;const r={running:[...t.running].map(([a,{began:c}])=>({choice:a,since:n.clock.now()-c})),isSideBySide:a=>e.
takes(a),copies:e.count,watchLeft:this.watchLeft(),today:(0,j.Ec)()};n.emit({type:"trials",...Nh(t.cases,r)})}}const xf=50;function kf(o,t){const e=o.map(({pid:s,name:i})=>Vi(i,s)),n=t.repeat(xf,()=>{
for(const{id:s,exits:i}of e)i.length===0&&!(0,gt.xr)(Number(s))&&i.push({time:t.now(),excerpt:""})});return{processes:e,hasEnded:s=>zi(e,s),collect:()=>Promise.resolve(structuredClone(e)),stop:()=>Promise.
resolve(n())}}var Sf=$(85882),Mf=$(99986),Of=$(23253);const jr=({addresses:o},t)=>(0,It.U9)(t)||o.includes(t);class Tf{relayPorts=new Set;async dialsOf(t){const e=await Promise.all(t.map(n=>this.networkOf(
n)));return e.flatMap(n=>n.connections.flatMap(({local:s,remote:i})=>{const r=[n,...e].find(({container:a})=>jr(a,i.host));return n.ports.includes(s.port)?r?{...s,from:r.container}:[]:!r||r.ports.includes(
i.port)?{...i,from:n.container}:[]}))}async networkOf(t){const e=await(0,gt.dj)(t.pid,{closedToo:!0}),n=e.filter(({listens:a})=>a),s=(0,gt.mg)(process.pid)??[],i=({port:a})=>`${t.pid} ${a}`;for(const{
inode:a,local:c}of n)s.includes(a)&&this.relayPorts.add(i(c));const r=e.filter(({listens:a,local:c})=>!a&&!this.relayPorts.has(i(c)));return{container:t,connections:r,ports:n.map(({local:a})=>a.port)}}}
const Ir=async o=>(0,Mf.W5)(await(0,Cn.readFile)(`/proc/${o}/net/unix`,"utf8").catch(()=>""));async function Ef(o){const t=await Ir(o.pid),e=t.filter(({listens:s})=>s).map(({host:s})=>s);return[...new Set(
t.map(({host:s})=>s))].filter(s=>!e.includes(s)&&!(0,Of.N)(s)).map(s=>({host:s,port:0,from:o}))}const Nr=async(o,t)=>(await Ir(o)).some(({host:e,listens:n})=>n&&e===t),eo=[{ip:"ip",type:"ipv4_addr"},{
ip:"ip6",type:"ipv6_addr"}],Af=["dialled","answered","refused"],jf=[...eo.flatMap(({ip:o,type:t})=>Af.map(e=>`set ${e}_${o} { type ${t} . inet_service; flags dynamic; size 65535; }`)),...(0,At.cy)("ou\
tgoing","filter hook output priority -150",eo.map(({ip:o})=>`${At.$4} add @dialled_${o} { ${o} daddr . tcp dport }`)),...(0,At.cy)("incoming","filter hook input priority 150",eo.flatMap(({ip:o})=>{const t=`${o}\
 saddr . tcp sport`;return[`tcp flags & (syn|ack) == syn|ack add @answered_${o} { ${t} }`,`tcp flags & rst == rst ${t} @dialled_${o} add @refused_${o} { ${t} }`]}))],If=(o,t)=>(0,At.tp)({kind:"contain\
er",pid:o},t,jf);function no(o,t){return[...(o.match(new RegExp(`set ${t}_\\w+ {[^}]*`,"g"))??[]).join().matchAll(/([\da-f.:]+) \. (\d+)/g)].map(([,s="",i])=>({host:s,port:Number(i)}))}function Nf(o){
const t=no(o,"answered"),e=new Set([...t,...no(o,"refused")].map(at.T0)),n=no(o,"dialled").filter(s=>!e.has((0,at.T0)(s)));return[...t,...n.filter(({host:s})=>!(0,Bt.YY)(s))]}async function Rf(o,t){if(t.
length===0)return[];const e=t.map(({list:s})=>`${(0,bt.aL)(s.argv)}; echo %`).join(`
`),n=(await o.read((0,bt.sh)(e,"root"))).split("%");return t.map((s,i)=>n[i]?.trim()?Nf(n[i]):void 0)}const Cf=3e3,Lf=async({id:o,pid:t})=>(await(0,Cn.readFile)(`/proc/${t}/cgroup`,"utf8").catch(()=>"")).
includes(o);class Pf{containers;host;tag;runtime;whyUnrecorded;recordings=new Set;sockets=new Tf;earlier=[];reported=new Set;hasSeenAny=!1;listedAt=-1/0;constructor(t,e,n,s){this.containers=t,this.host=
e,this.tag=n,this.runtime=s}get isRecording(){return this.recordings.size>0}async begin(){const{watched:t}=this.containers;for(const n of this.recordings)t.some(({pid:s})=>s===n.container.pid)||await this.
release(n);const{unrecorded:e}=this;if(e.length!==0){await this.host.need(["nft","nsenter"],"root").catch(()=>this.whyUnrecorded="that takes root and nftables");for(const n of e)await Lf(n)&&await this.
record(n);this.hasSeenAny||(this.whyUnrecorded="their processes cannot be seen from here"),this.earlier.push(...await this.sockets.dialsOf(t))}}async news(){const{containers:t}=this,e=[...this.earlier.
splice(0),...await this.read()].filter(i=>this.isNew(i)),n=this.runtime.clock.now(),s=t.isAnyDown&&n-this.listedAt>Cf;return(e.length>0||this.unrecorded.length>0||s)&&(this.listedAt=n,await t.refresh(),
await this.begin(),e.push(...this.earlier.splice(0).filter(i=>this.isNew(i)))),(await Promise.all(e.map(i=>this.sightingsOf(i)))).flat()}async close(){for(const t of this.recordings)await this.release(
t).catch(this.runtime.scope.end)}get unrecorded(){const t=[...this.recordings].map(({container:e})=>e.pid);return this.whyUnrecorded?[]:this.containers.watched.filter(({pid:e})=>!t.includes(e))}async record(t){
if(this.hasSeenAny=!0,this.whyUnrecorded)return;const e=If(t.pid,`chaos_${this.tag.replaceAll("-","_")}_dials`);try{this.recordings.add({container:t,list:e.list,release:await this.host.hold(e,Ln)})}catch(n){
if(n instanceof Un.Q)throw n;(await this.host.exec({argv:["test","-e",`/proc/${t.pid}/ns/net`],as:"root"})).status===0&&(this.whyUnrecorded=`nftables failed (${(0,M.bD)(n)})`)}}release(t){return this.
recordings.delete(t),t.release()}async read(){const{watched:t}=this.containers,e=[...this.recordings],n=await Rf(this.host,e),s=(await Promise.all(t.map(Ef))).flat();for(const[i,r]of e.entries()){const a=n[i];
a?s.push(...a.map(c=>({...c,from:r.container}))):await this.release(r)}return this.whyUnrecorded?[...s,...await this.sockets.dialsOf(t)]:s}isNew(t){const e=`${t.from.pid} ${(0,at.T0)(t)}`;return this.
reported.has(e)?!1:(this.reported.add(e),!0)}async sightingsOf({host:t,port:e,from:n}){const s={host:t,port:e,from:n.id};if((0,at.Y_)(s)){if((0,_n.PT)((0,gt.xr)(n.pid)?.name))return[];if(await Nr("sel\
f",t))return[s];for(const{Id:r,State:a}of this.containers.all)if(await Nr(a.Pid,t))return[{...s,servedBy:r}];return[]}return jr(n,t)?!n.shares||n.shares.includes(e)||t===Sf.DOCKER_DNS?[]:n.addresses.slice(
0,1).map(r=>({...s,host:r})):[s]}}const Df=/^[a-z]+_[a-z]+\d?$/,Rr=o=>(0,X.Nd)(o).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[t,e]).filter(Boolean),Cr=({HostConfig:o})=>o.NetworkMode==="host";class Ff{provision;local;env;all=[];takeProbes=!1;ids;lastRunning=new Map;dials=[];constructor(t,e,n){
this.provision=t,this.local=e,this.env=n}get own(){return this.all.filter(({Id:t})=>this.ids?.includes(t))}get members(){return(0,X.lS)(this.own).map(t=>({...t,mayFinish:this.mayFinish(t.id)}))}mayFinish(t){
const e=this.lastRunning.get(t);return!e||this.dials.some(({to:n})=>n===t)?!1:this.provision.project?.mayFinish(e)??(0,X.c_)(e)}get watched(){const t=this.own.filter(s=>!Cr(s)&&(0,X.nJ)(s,this.own)===
s),e=this.provision.entrances.map(({port:s})=>String(s));return t.filter(({State:s})=>s.Pid>0).map(s=>{const i=(0,X.kK)(s).flatMap(({HostPort:a,inner:c})=>e.includes(a)?c:[]),r=this.sharersOf(s).length>
1?i:void 0;return{id:s.Id,pid:s.State.Pid,addresses:Rr(s),shares:r}})}sharersOf(t){return(0,X.lS)(this.all.filter(e=>(0,X.nJ)(e,this.all)===t)).map(({name:e})=>e)}async haveRestarted(t){const e=await this.
provision.project?.containers()??[];return t.some(({Id:n,State:s})=>e.some(i=>i.Id===n&&i.State.Running&&i.State.Pid!==s.Pid))}get isAnyDown(){return this.own.filter(({State:t})=>t.Pid>0).length<(this.
ids?.length??0)}get pidsInOurNetwork(){return this.own.filter(Cr).map(({State:t})=>t.Pid)}async refresh(){const{project:t,members:e}=this.provision,n=(0,X.ts)(this.local.host,(0,X.uv)(this.env));this.
all=await(t?n:n.catch(()=>[]));const s=await(0,gt.a5)(this.provision.entrances),i=this.all.filter(c=>s.some(l=>(0,X.l)(c,l))),r=i.flatMap(c=>(0,X.dv)(c,"project")??[]),a=c=>t?e.some(({id:l})=>l===c.Id):
i.includes(c)||r.includes((0,X.dv)(c,"project")??"");this.ids??=this.all.filter(a).map(({Id:c})=>c),this.provision.relays.scanned=this.ids,this.takeProbes||=i.length>0;for(const c of this.own)c.State.
Pid>0&&this.lastRunning.set(c.Id,c)}at({host:t,port:e,servedBy:n}){const s=[...this.all,...this.lastRunning.values()];return(0,at.Y_)({host:t,port:e})?s.find(({Id:i})=>i===n):(0,Bt.v7)(t)?this.all.find(
i=>(0,X.AN)(i,[e])):s.find(i=>Rr(i).includes(t))}hostOf(t){const e=this.all.map(n=>({id:n.Id,name:(0,X.Vb)(n)}));return[...(0,X.lS)([...this.lastRunning.values()]),...e].find(n=>n.id===t)?.name??t}lastingName(t){
const[e="",...n]=(0,X.eZ)(t);return(0,X.dv)(t,"service")??n[0]??(Df.test(e)?void 0:e)}noteDial(t,e){this.dials.push({from:t,to:e})}async startAgain({execContext:t,scope:e},n){const{project:s,relays:i}=this.
provision;if(!s?.isOurs)return;const r=(await s.containers()).filter(({Id:g})=>this.ids?.includes(g)),a=g=>(0,Sn.k)(g,r,s.name).map(({Id:b})=>b),c=g=>r.flatMap(b=>b.Id===g&&(0,X.dv)(b,"service")||[]),
l=g=>[...this.dials.filter(({from:b})=>b===g).map(({to:b})=>b),...c(g).flatMap(b=>(s.services.get(b)??[]).flatMap(a))],u=g=>this.dials.some(({from:b})=>b===g),d=({Id:g,State:b})=>u(g)||b.Status!=="run\
ning",h=r.filter(g=>d(g)||d((0,X.nJ)(g,r))).map(({Id:g})=>g),f=h.filter(g=>!this.dials.some(({to:b})=>b===g)),p=await s.withoutJobs(f,{patience:n,signal:e.signal}),m=h.filter(g=>p.includes(g)||!f.includes(
g)),y=({dependency:g})=>i.isBetweenContainers(g);await i.disconnect(y),m.length>0&&await s.stop(m);for(let g=0;g<=Math.max(0,...m.map(b=>ln(b,l)));g++){const b=m.filter(T=>ln(T,l)===g);b.length>0&&await s.
start(b,t,n,e.signal),await i.connect(T=>a(T.dependency.host).every(v=>ln(v,l)<=g))}}}const Lr={message:"It is on another machine.",hint:"Declare it under `dependencies` to have it tested.",isHarmless:!0},
so=(o,t)=>o.port===t.port&&(o.host===t.host||(0,Bt.M8)(o.host)&&(0,Bt.M8)(t.host));function Pr({server:o,process:t,protocol:e,getsProbes:n}){return!o||(0,_n.Ug)(e)?!1:n===!0||o.mark===(t??o).mark}class Bf{experiment;relays;refusalOf;entries;constructor(t,e,n){
this.experiment=t,this.relays=e,this.refusalOf=n,this.entries=[...e.byName].map(([s,i])=>({id:s,dependency:i.dependency,relayed:i}))}get found(){return this.entries.filter(e=>this.isNamed(e)&&!this.isIgnored(
e)).sort((e,n)=>e.dependency.name.localeCompare(n.dependency.name,"en"))}get unmatched(){const{ignore:t=[]}=this.experiment.scan??{};return t.filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}at({
host:t,port:e,hostName:n}){return this.entries.filter(({dependency:s,relayed:i,hostName:r})=>{const a=[s.host,r??[],i?.redirect.aim.addresses??[]].flat(),c=l=>a.some(u=>so({...s,host:u},{host:l,port:e}));
return c(t)||n!==void 0&&c(n)})}enter(t){const{host:e,port:n}=t.dependency,s=(0,at.T0)({host:(0,Bt.M8)(e)?"localhost":t.hostName??e,port:n}),i={...t,id:`#${t.isSandboxed?s:this.entries.length}`};return this.
entries.push(i),i}isIgnored(t,e=this.experiment.scan?.ignore??[]){return e.some(n=>(0,K.AP)(Dr(t),n))}async listen(){const t=this.entries.filter(({dependency:e,dropped:n})=>e.guessed&&!n);for(const e of t){
const n=await e.relayed?.running?.relay.heard();n&&(Object.assign(e,n),e.dependency.readsHttp=n.protocol==="http")}}async update(){await this.listen(),this.name();for(const t of this.found)!t.isSandboxed||
t.wasPolicyAsked||t.obstacle||!t.relayed||(t.wasPolicyAsked=!0,t.obstacle=await this.refusalOf(t.relayed))}name(){const{byName:t}=this.relays,e=this.entries.filter(i=>!i.dropped&&!Pr(i)),n=e.filter(({
dependency:i})=>i.guessed),s=Vu(n.map(oo),this.experiment.dependencies.map(({name:i})=>i));for(const[i,{dependency:r}]of n.entries())r.name=s[i]??"";t.clear();for(const{dependency:i,relayed:r}of e)r&&
t.set(i.name,r)}isNamed(t){return t.dependency.name!==""&&!t.dropped&&!Pr(t)}}const oo=o=>({...o,host:o.dependency.host,port:o.dependency.port}),Dr=o=>({id:o.id,name:o.dependency.name,address:(0,at.T0)(
o.dependency),aliases:Ku(oo(o)),kind:Hs(oo(o)),isHttp:o.dependency.readsHttp,isRemote:o.isRemote,dialledBy:o.process?.name??o.client,obstacle:o.obstacle}),Uf={ended:3e3,unauthorized:5e3,rejected:3e4,elsewhere:8e3},
Wf=.03,Hf=1e3,Gf=/\b(docker|docker-compose|podman|systemctl|service|supervisorctl|pm2|launchctl|brew)\s/,io=(o,t)=>new M.Nj(`${o} ${M.Dw}`,t,{verdict:"inconclusive"});async function Kf(o){const t=o.flatMap(
n=>(0,gt.mg)(n)??[]);return(await(0,gt.dj)(o.at(-1)??"self")).filter(({listens:n,inode:s})=>n&&t.includes(s)).map(({local:n})=>n)}async function Vf({host:o,port:t},e){const n=(0,at.T0)({host:["0.0.0.0",
"::"].includes(o)?"localhost":o,port:t}),{request:s}=await $.e(752).then($.t.bind($,24371,19));return s(`http://${n}${e}`,{method:"HEAD",reset:!0,signal:AbortSignal.timeout(Hf)}).then(({statusCode:r})=>r!==
404,()=>!1)}class zf{experiment;since=new Map;cpu={time:0,used:0};constructor(t){this.experiment=t}async check(t,e){const{experiment:n}=this,s=t.requests.filter(({successes:h})=>h.length===0),i=h=>s.length>
0&&s.every(f=>h.test((0,ft.vS)(f))),r=(h,f)=>(f?this.since.has(h)||this.since.set(h,t.now):this.since.delete(h),t.now-(this.since.get(h)??1/0)>=Uf[h]);if([r("unauthorized",i(ft.hB)),r("rejected",i(/(^|: )4(?!29)\d\d\b/))].
includes(!0))throw io(`The service turns the probes away (${$s(t).join("; ")}).`,Zo(n,t));const c=n.probes.find(({name:h})=>h===s[0]?.probe.name),[l]=c?.kind==="request"?(0,sn.Nu)(c):[],u=n.background,
d=i(/ECONNREFUSED/)&&u.length>0&&!u.some(({run:h})=>Gf.test(h));if(r("ended",d&&e.length===0))throw io(`The start command ended, and nothing listens on ${l?.port}.`,"Give the command that runs the ser\
ver. Its output is in the reports.");if(!(!r("elsewhere",d&&this.isIdle(t.now,e))||!l)){this.since.delete("elsewhere");for(const h of await Kf(e)){if(!await Vf(h,c?.kind==="request"&&c.path||"/"))continue;
const[f,p]=h.port===l.port?[h,l].map(at.T0):[h.port,l.port];throw io(`The service listens on ${f}, not ${p}.`,"Correct the URL, or the service's port.")}}}isIdle(t,e){const n=this.cpu;return this.cpu=
{time:t,used:e.reduce((s,i)=>s+(0,gt.Zy)(i),0)},Math.abs(this.cpu.used-n.used)<=Wf*(t-n.time)}}var Yf=$(16188),Fr=$(36960);const Jf=1e4,Xf={message:"No relay can come between the service and its Unix \
socket.",hint:"Have the service use its TCP port, or list it under `scan.ignore`."};class Qf{sandbox;experiment;inventory;context;servesProbes=!1;servesEveryProbe=!1;connecting=new Map;retried=new Set;constructor(t,e,n,s){
this.sandbox=t,this.experiment=e,this.inventory=n,this.context=s,t.onDial=i=>this.route(i)}async check(t=0){const{unpublished:e,uncarried:n}=await this.sandbox.gateway.obstacles(),[s]=e.filter(({failure:h})=>h===
"EACCES");if(s)throw new Re(`only root may open its port ${s.port} outside`);const i=e.filter(({protocol:h,failure:f})=>h==="tcp"&&f==="EADDRINUSE"),r=i.find(({port:h})=>this.isEntrance(h));if(r)throw await sd(
r,this.experiment.background);const a=i.find(({port:h})=>h<Fr.L);if(a)throw new Re(`the service opens port ${a.port}, which another program has`);const{env:c}=this.context.runtime.execContext,l=[...this.
experiment.background.map(({run:h})=>h),...Object.values(c)],u=h=>l.some(f=>f?.replace(/abstract[:=]/g,"@").includes(h)),d=t>Jf&&n.length>0&&await this.listens()?n[0]:n.find(u);if(d)throw Br(d)}async explainFailure({
processes:t}){if(this.sandbox.privileges.name==="user_namespace"&&t.some(({output:s})=>/^sudo: /m.test(s)))throw new Re("a start command uses sudo, which does not work in a user namespace");const[n]=(await this.
sandbox.gateway.obstacles()).uncarried;if(n)throw Br(n)}async checkServed(){const{servers:t}=await this.sandbox.gateway.survey(),{entrances:e}=this.context.provision,n=e.filter(({port:s})=>t.some(i=>i.
protocol==="tcp"&&i.port===s));if(this.servesProbes=n.length>0,this.servesEveryProbe=n.length===e.length,t.every(({protocol:s})=>s==="udp")&&!this.context.provision.project)throw new Re("the URL is se\
rved by something that the start commands did not start themselves");for(const s of(await this.sandbox.gateway.obstacles()).uncarried)this.context.runtime.warn(`The abstract socket ${s} cannot be reac\
hed from the sandbox. If the service uses it, scan with --no-sandbox.`)}async hasBypassed(){const{gateway:t}=this.sandbox,{servers:e,uncovered:n}=await t.survey(),s=e.filter(({directClient:l})=>l),i=s.
filter(({protocol:l,owner:u})=>l==="unix"&&(0,_n.w_)(u?.name)),r=s.filter(({protocol:l,port:u})=>l==="tcp"&&u<Fr.L&&!this.isEntrance(u)),a=[...i.map(({host:l})=>l),...n];for(const l of a.filter(u=>this.
retried.has(u)))(await this.entryOf({protocol:"unix",host:l,port:0})).obstacle=Xf;const c=[...a,...r.map(at.T0)].filter(l=>!this.retried.has(l));for(const l of r)await this.makeExclusive(await this.entryOf(
Zf(l)));await t.coverUnlisted(n);for(const l of c)this.retried.add(l);return c.length>0}async prepareStart(){const t=this.inventory.found.filter(({server:e})=>e);await Promise.all(t.map(e=>this.makeExclusive(
e))),await this.sandbox.gateway.setPace("starting")}isEntrance(t){return this.context.provision.entrances.some(e=>e.port===t)}async listens(){return(await this.sandbox.gateway.survey()).servers.some(({
port:t})=>this.isEntrance(t))}async makeExclusive({relayed:t}){t?.redirect instanceof Mn&&await t.redirect.change({isExclusive:!0})}async route(t){const{relayed:e}=await this.entryOf(t);e?.redirect instanceof
Mn&&await e.redirect.add(t.host)}async entryOf(t){const e=({relayed:s})=>s?.redirect instanceof Mn,n=this.inventory.at(t).find(e)??this.add(t);return await this.connecting.get(n),n}add({host:t,port:e,
hostName:n,dialler:s,server:i}){const{provision:r,containers:a,runtime:c}=this.context,l={name:"",host:t,port:e,readsHttp:!1,guessed:!0},u=(0,at.Y_)(l)?void 0:a.at(l),d=(0,at.Y_)(l)||(0,Bt.YY)(t)||(0,Bt.
RR)(t,c.execContext.env),h=new Ds(l,new Mn(l,[t],this.sandbox)),f=this.inventory.enter({dependency:l,relayed:h,hostName:n,process:s,server:i,container:u&&a.lastingName(u),isSandboxed:!0,dropped:e===Yf.
M||r.entrances.some(p=>so(p,l)),...!d&&!u&&{isRemote:!0,obstacle:Lr}});return this.connecting.set(f,r.relays.connectOne(h)),f}}const Br=o=>new Re(`the service may use the abstract socket ${o}, which t\
he sandbox cannot carry`),Zf=({protocol:o,host:t,port:e,owner:n,directClient:s})=>({protocol:o,host:s?.host??t,port:e,server:n,dialler:s?.owner});function _f(o,t,e,n){if(!n)return"only a service that \
start commands run in the sandbox can have copies";if((0,O.MP)(o).length>0)return"a flow reads its writes back";const s=(0,Vo.g)(t,o),i=o.probes.find(l=>l.kind!=="request"||l.port===void 0)??s.probes[0];
if(i)return`the probe ${i.name} cannot be pointed at a copy`;if(o.stop_conditions.length+s.stopConditions.length>0)return"one copy could set off a stop condition in another";if(!n.servesEveryProbe)return"\
the probes reach something that the start commands did not start";const r=({dependency:l,hostName:u})=>(0,at.T0)({...l,host:u??l.host}),a=e.find(({isRemote:l,dropped:u})=>l&&!u);if(a)return`the servic\
e uses ${r(a)}, which is another machine and is not declared`;const c=e.find(({dependency:l,server:u})=>u&&(0,at.Y_)(l));return c&&`its start commands serve ${r(c)}, a Unix socket which a relay reache\
s only in the first start`}var qf=$(26917);const tp=25,Ur=o=>[...new Map(o.map(t=>[(0,at.T0)(t),t])).values()];class ep{listeners=new Map;connections=new Map;add(t,e){for(const n of t){const s=`${(0,at.
T0)(n.local)} ${(0,at.T0)(n.remote)}`,i=this.connections.get(s);n.listens?this.listeners.set(n.local.port,n):i?.inode||this.connections.set(s,{...n,since:i?.since??e})}}isAccepted({local:t}){return this.
listeners.has(t.port)}}class np{service;clock;here=new ep;holders=new Map;owners={pids:[],uids:[]};stopped=new AbortController;constructor(t,e){this.service=t,this.clock=e,this.repeat(1,async()=>this.
here.add(await(0,gt.dj)("self",{closedToo:!0}),e.now()),.5),this.repeat(tp,()=>{this.owners=(0,gt.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),1)}stop(){this.stopped.
abort()}sightings(){const{here:t,holders:e,owners:n}=this,s=this.foreignPorts(),i=[...t.connections.values()].filter(r=>{const a=e.get(r.inode);if(!(a!==void 0||r.inode>0&&n.uids.includes(r.uid))||t.isAccepted(
r))return!1;if(!(0,Bt.v7)(r.remote.host))return!0;const l=t.listeners.get(r.remote.port);return s(r.remote.port)&&(a===void 0||e.get(l?.inode??0)!==a)});return Ur(i.map(({remote:r})=>r))}busySince(t){
const{here:e}=this;if(this.owners.pids.length+this.owners.uids.length===0)return[];const n=this.foreignPorts(),s=[...e.connections.values()].filter(({since:i})=>i>t).map(i=>e.isAccepted(i)?{server:i.local,
client:i.remote}:{server:i.remote,client:i.local}).filter(({server:i})=>(0,Bt.v7)(i.host)&&e.listeners.has(i.port)&&n(i.port));return Ur(s.map(({server:i})=>i)).map(i=>{const r=new Set(s.filter(a=>a.server.
port===i.port).map(({client:a})=>a.port));return{...i,rate:1e3*r.size/(this.clock.now()-t)}})}foreignPorts(){const t=(0,gt.mg)(process.pid)??[];return e=>!t.includes(this.here.listeners.get(e)?.inode??
0)&&!this.service.ports.includes(e)}lookAtOwners(){for(const t of this.owners.pids)for(const e of(0,gt.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){const{clock:s,stopped:i}=this;(async()=>{for(;!i.
signal.aborted;){const a=s.now();await e(),await s.pause(Math.max(t,n*(s.now()-a)),i.signal)}})()}}const Wr={loaded:2e3,idle:1e3},sp=3,op=.5,ip=.7,Hr=4,Gr="Run the scan as root or with passwordless su\
do, with nftables installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL.",rp={message:"Its address is new after each start.",hint:"",isHarmless:!0},ap={
message:`It appeared after the scan had begun again ${Hr} times for other late dependencies.`,hint:"Declare it under `dependencies`, or list it under `scan.ignore`."},cp={message:"A container is conne\
cted to its Unix socket, where no relay can come between.",hint:"Have the container dial its TCP port, as with a further Compose file. If it is a part of the service, list it under `scan.ignore`."};class lp{experiment;service;inventory;context;watch;lateStarts=0;constructor(t,e,n,s){
this.experiment=t,this.service=e,this.inventory=n,this.context=s}begin(){this.watch=new np(this.service,this.context.runtime.clock)}stop(){this.watch?.stop()}async findsMore(t,e){const{inventory:n,watch:s}=this;
let i=0;for(;s&&i<sp;){const{sightings:r,isInDoubt:a}=await this.look(t,s),c=await this.dropUnused();if(r.push(...await this.context.containerWatch.news()),await this.add(r,e?rp:void 0))return!0;if(!c){
if(!a&&n.found.some(({relayed:l})=>l))break;i++}}return!1}async findsLate(){const t=await this.context.containerWatch.news();if(t.length===0)return!1;const e=await this.add(t,this.lateStarts<Hr?void 0:
ap);return e&&this.lateStarts++,e}async dropHops(){await this.inventory.listen();for(const t of this.inventory.entries)t.dependency.inContainer&&t.getsProbes&&(t.dropped=!0)}async tellRelays(){const t=this.
inventory.entries.flatMap(({dependency:{port:e},relayed:n,checksOwners:s})=>s&&n?.running?[n.running.relay.serveOnly({service:this.service,port:e})]:[]);await Promise.all(t)}async settle(){for(const t of this.
inventory.entries){const e=t.relayed?.running;!t.checksOwners||!e||e.isShared||(await e.relay.counts()).strangers>0||(t.checksOwners=!1,await e.relay.serveOnly(void 0))}}async look(t,e){const{clock:n,
scope:s}=this.context.runtime,i=async f=>{const p=n.now();return await n.pause(f,s.signal),s.signal.throwIfAborted(),e.busySince(p)},r=await i(Wr.loaded),a=({port:f,host:p})=>!this.knows({host:p,port:f})&&
!e.sightings().some(m=>m.port===f),c=r.filter(f=>f.rate>op&&a(f));if(c.length===0)return{sightings:e.sightings(),isInDoubt:!1};t.observer.hold(!0);const l=await i(Wr.idle).finally(()=>t.observer.hold(
!1)),u=({port:f,rate:p})=>l.some(m=>m.port===f&&m.rate>ip*p),d=c.filter(f=>!u(f));return{sightings:[...e.sightings(),...d.map(({host:f,port:p})=>({host:f,port:p,unsure:!0}))],isInDoubt:d.length<c.length}}knows(t){
const{containers:e,relays:n}=this.context,s=t.from===void 0?void 0:e.at(t),i=s?[t.host,...(0,X.eZ)(s)]:[t.host],r=(0,at.Y_)(t)||s!==void 0&&!(0,Bt.v7)(t.host);return i.flatMap(a=>this.inventory.at({host:a,
port:t.port})).some(({dependency:a})=>n.isBetweenContainers(a)===r)}async add(t,e){const{inventory:n}=this,{containers:s}=this.context,i=[];for(const r of t){const a=s.at(r);a&&r.from&&r.from!==a.Id&&
s.noteDial(r.from,a.Id),this.knows(r)||i.push(n.enter(this.entryFor(r)))}n.name();for(const r of i.filter(a=>!a.obstacle&&!n.isIgnored(a)))e?r.obstacle=e:await this.prepare(r);return n.name(),i.some(({
relayed:r})=>r)}async dropUnused(){const{inventory:t,service:e}=this,n=e.ports.length;await t.listen();for(const s of t.entries){const{dependency:i,relayed:r,dropped:a,isSandboxed:c,getsProbes:l=!1}=s,
u=r?.running?.relay;if(!u||!i.guessed||a||c)continue;l&&!i.inContainer&&e.ports.push(i.port);const d=(await u.counts()).connections===0;s.dropped=l||d&&(s.unsure===!0||await u.whyUnreachable()!==void 0),
d&&i.variable&&(s.obstacle={message:`It is not dialled through ${i.variable.name}.`,hint:Gr}),s.dropped&&d&&!i.variable&&await this.context.relays.disconnect(h=>h===r)}return t.name(),e.ports.length>n}entryFor(t){
const{host:e,port:n,from:s,unsure:i}=t,{containers:r,runtime:a}=this.context,c=r.at(t),l=c&&r.lastingName(c),u={name:"",host:e,port:n,readsHttp:!1,guessed:!0};if(s!==void 0&&(0,at.Y_)(t)){const h=r.hostOf(
s);return{dependency:{...u,inContainer:!0},container:l,client:h,obstacle:cp}}if(!(0,Bt.YY)(e)&&!(0,Bt.RR)(e,a.execContext.env)&&!c)return{dependency:u,isRemote:!0,obstacle:Lr};if(s===void 0)return{dependency:u,
container:l,unsure:i};if(!c||(0,Bt.v7)(e))return{dependency:u,container:l,obstacle:{message:"A container dials it on this machine, where no relay can come between.",hint:"Run it as a container too, or\
 list it under `scan.ignore`."}};const d={...u,host:r.hostOf(c.Id),inContainer:!0};if(s===c.Id){const h=`${r.sharersOf(c).join(" and ")} ${Xn.message}`;return{dependency:d,container:l,obstacle:{message:h,
hint:`${Xn.hint} Or list it under \`scan.ignore\`.`}}}return{dependency:d,container:l,client:r.hostOf(s)}}async prepare(t){const{relays:e}=this.context,{dependency:n}=t;let s;try{s=await e.prepare(n,this.
service),t.checksOwners=!n.inContainer}catch(i){if(n.variable=this.variableFor(n),!n.variable){t.obstacle={message:(0,M.H_)(i).message.replace(/\.?$/,"."),hint:Gr};return}s=await e.prepare(n,this.service)}
t.obstacle=await this.inventory.refusalOf(s),t.obstacle||(t.relayed=s)}variableFor(t){if(t.inContainer||this.experiment.background.length===0)return;const e=Object.entries(this.context.runtime.execContext.
env).flatMap(([s,i=""])=>{const r=(0,qf.or)(i);return r&&so(r,t)?{name:s,...r}:[]}),n=e.find(({before:s})=>s)??e[0];if(n)return t.host=n.host,{name:n.name,before:n.before,after:n.after,portOnly:!1}}}const dp=4,
up=3e4;class hp{experiment;context;inventory;runs=[];runsOfCopies=[];containers;containerWatch;stage;excused;sandboxed;watched;service;measured=new Set;preexistingPids=new Set((0,gt.SH)());constructor(t,e){
this.experiment=t,this.context=e;const{provision:n,local:s,env:i,planner:r,tag:a,runtime:c,original:l}=e,{relays:u,sandbox:d,entrances:h}=n,f=new Ff(n,s,i),p=new Pf(f,s.host,a,c);this.containers=f,this.
containerWatch=p,this.service={sessions:[],pids:[],ports:d?[]:h.map(({port:m})=>m)},this.inventory=new Bf(t,u,async m=>l?void 0:r.refusalOf(m)),this.watched=new lp(t,this.service,this.inventory,{...e,
relays:u,containers:f,containerWatch:p}),this.sandboxed=d&&new Qf(d,t,this.inventory,{...e,containers:l?.containers??f})}get canRestart(){return this.experiment.background.length>0||this.context.provision.
project?.isOurs===!0}get seesLateDependencies(){return this.sandboxed!==void 0||this.containerWatch.isRecording}get subjects(){return this.inventory.found.map(Dr)}get mostFaultTime(){return this.context.
planner.mostFaultTime}get whyAlone(){const{experiment:t,sandboxed:e,inventory:n,context:s}=this;return _f(t,s.rules,n.entries,e)}copy(t,e){return this.context.copy(this,t,e)}hasDialled(t){return this.
inventory.entries.some(e=>e.id===t)}excuseExits(){this.excused=this.stage}usage(){const t=this.stage?.programs()??[];return{cpu:(0,ft.X5)(t,gt.Zy),memory:(0,ft.X5)(t,gt.wp)}}machine(){const t=(0,ft.X5)(
(0,Y.cpus)(),({times:e})=>e.idle);return{cores:(0,Y.availableParallelism)(),idle:t,freeMemory:process.availableMemory()}}withoutJobs(t){const e=t.processes.filter(({id:n,exits:s})=>!this.containers.mayFinish(
n)||s.some(({code:i})=>i!==0));return{...t,processes:e}}async discover(){const{containers:t,watched:e,experiment:n}=this;if(!this.context.discovers)return this.start(n);for(let s=1;;s++){await t.refresh();
const i=t.own;(!this.sandboxed||i.length>0)&&e.begin();try{const r=await this.start(n),a=s===dp;if(!await e.findsMore(r,a)&&(a||!await t.haveRestarted(i)))return r}finally{e.stop()}await this.reset()}}async restart(t){
await this.watched.findsLate();const e=this.inventory.found.filter(({relayed:i})=>i&&!i.running),n=Math.min(this.stage?.clock.now()??0,up);await this.reset(),this.context.discovers&&await this.containers.
refresh();const s=await this.start(t);return this.canRestart&&await this.untilDialled(s,e,n),s}async update(t){await this.sandboxed?.check();const e=await this.sandboxed?.hasBypassed()??!1;if(await this.
watched.findsLate())return{needsRestart:!0};await this.watched.dropHops(),await this.inventory.update();for(const{name:s}of this.subjects)this.context.onName(s);const n=this.inventory.found.filter(s=>s.
relayed&&!s.obstacle&&!this.measured.has(s));for(const s of n)this.measured.add(s);return await t.measure(n.flatMap(({id:s,relayed:i})=>i?.gauges(s)??[])),{needsRestart:e}}plan=(t,e,n)=>this.context.planner.
plan(this.relayOf(t),e,n);async activityOf(t){const{dependency:e,running:n}=this.relayOf(t);if(!n)throw new Error(`the relay of ${e.name} is not in`);return n.relay.activity()}async stop(){const{stage:t}=this;
if(this.stage=void 0,!t)return;const e=await t.snapshot().finally(()=>t.close());if(t===this.excused)for(const s of e.processes)s.exits=[];(this.context.original?.runsOfCopies??this.runs).push(e),await(this.
context.provision.sandbox?.gateway.endAll()??this.assertStopped())}async untilDialled(t,e,n){const s=async({relayed:r})=>(await r?.running?.relay.counts())?.connections!==0,i=async()=>(await Promise.all(
e.map(s))).every(Boolean);await t.clock.eventually(i,{within:n,every:200,signal:this.context.runtime.scope.signal})}relayOf(t){const e=this.inventory.entries.find(n=>n.id===t)?.relayed;if(!e)throw new Error(
`no relay for ${t}`);return e}async start(t){const{service:e,containers:n,sandboxed:s,watched:i}=this,{provision:r,runtime:a,rules:c,env:l}=this.context;await this.containerWatch.begin();const u=zo(t,
[],c,r,l),d=new zf(t),h=new Ws({...u,containers:{...u.containers,members:n.members},startsGently:!0,checkCommands:s?void 0:u.checkCommands,async checkStart(f){await s?.check(f.now),await d.check(f,h.programs())},
onLaunch(f){Object.assign(e,{sessions:s?[]:f,pids:n.pidsInOurNetwork}),i.tellRelays().catch(a.scope.end)}},a);return this.stage=h,this.measured.clear(),await s?.prepareStart(),await h.start().catch(async f=>{
const p=a.scope.errors.some(({verdict:m})=>m==="aborted");throw!(f instanceof Re)&&!p&&await s?.explainFailure(await h.snapshot()),f}),await s?.check(),await s?.checkServed(),await r.sandbox?.gateway.
setPace("running"),h}async settle(t){if(await this.watched.settle(),this.sandboxed?.servesProbes)return;const e=(await this.listeners()).filter(({pid:n})=>this.preexistingPids.has(n));t.follow(kf(e,t.
clock))}async reset(){const{provision:t,runtime:e}=this.context;await this.stop(),e.scope.signal.throwIfAborted(),await this.containers.startAgain(e,this.experiment.ready_timeout),await t.relays.connect()}async listeners(){
const t=[...this.service.ports,...this.context.provision.entrances.map(({port:n})=>n)],e=(0,gt.b6)(t,await(0,gt.dj)("self"));return e.filter(({pid:n,parent:s})=>n!==1&&n!==process.pid&&!e.some(i=>i.pid===
s))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.length>0)return;let t;const e=async()=>(t=(await this.listeners()).find(({pid:s})=>!this.preexistingPids.has(s)),t===
void 0);if(!await this.context.runtime.clock.eventually(e,{within:2e3}))throw new M.Nj(`The start command has left ${t?.name} running as a daemon (pid ${t?.pid}), which the scan can neither stop nor s\
tart again.`,"End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.")}}const fp=({type:o,message:t,hint:e})=>({message:`The policy refuses it (${o}): ${t}`,hint:e});
class pp{experiment;suite;context;rules;secured;constructor(t,e,n,s){this.experiment=t,this.suite=e,this.context=n,this.rules=s}get mostFaultTime(){return Math.min(...this.rules.map(({max_duration:t=1/0})=>t))}async plan(t,e,n){
const{experiment:s,suite:i,context:r,rules:a}=this,{needed:c,longest:l,spent:u}=n,d=this.mostFaultTime-u,h=Math.max(c,Math.min(l,d)),f={warnings:[]},p=new ws((0,Xs.Qm)(s,t.dependency,e,h,u),i,{...r,progress:f}),
m=await(0,Ot.Wh)(p.ofTrial(a,[t.redirect.aim]),r.scope.signal);return m?(await(this.secured??=hs(m.planned,{...i,rules:m.rules,lifetime:Ln},r.scope)),{faults:m.planned,duration:h}):fp(f.decision?.violations[0]??
{type:"undecided",message:"",hint:""})}async refusalOf(t){let e;for(const n of Rt.a){const s=await this.plan(t,n,{needed:1e3,longest:1e3,spent:0});if("faults"in s)return;e??=s}return e}}function Kr(o,t,e,n){
const{experiment:s,suite:i,context:r}=o;return new hp(s,{...r,runtime:e,rules:t,local:r.sites.local,planner:new pp(s,i,r,t),tag:i.nextTag(),discovers:!i.request.contained&&!n,onName:a=>i.secrets.spare(
a),original:n,copy:(a,c,l)=>mp(a,{...o,experiment:c},t,l)})}function mp(o,t,e,{signal:n}){const{provision:s,sites:i,env:r,scope:a}=t.context,c=t.experiment.dependencies.filter(p=>!s.relays.isBetweenContainers(
p)),l={...t.experiment,dependencies:c,compose:void 0,setup:[],teardown:[]},u={...t.suite.world,env:r,signal:n,emit:()=>{}},d={...t.suite,world:u,readOnlySites:i},h=new Qn(l,d);h.provision.original=s;let f;
return{runtime:h.runtime,async open(){return await h.provision.prepare(),await h.provision.start(Ln),f=Kr({experiment:l,suite:d,context:h},e,h.runtime,o),f},async close(){await f?.stop().catch(h.scope.
end),await h.close(),h.scope.errors.filter(p=>p instanceof Un.Q).forEach(a.end)}}}async function wp(o,{rules:t}){const{experiment:e,context:n}=o,s={...n.runtime,emit:Vl(n.runtime.emit)},i=Kr({experiment:e,
suite:o.suite,context:n},t,s),r=await new bf(e,i,s).run();return await i.containerWatch.close(),{service:i,scan:r}}async function Vr(o,t){const{experiment:e,suite:n,context:s}=o;n.request.contained&&(s.
provision.withoutSandbox="it is the demo");const i=await o.withPlan(Ln,c=>wp(o,c));await s.close();const r=s.scope.errors.at(-1);return r instanceof Re&&!i?.scan.log.faults.length&&!n.world.signal.aborted?
(s.runtime.emit({type:"step",text:`starting again without the sandbox, since ${r.why}`}),o.context=new Qn(e,n),o.context.provision.withoutSandbox=r.why,Vr(o,t)):i?{measured:o.tryMeasure(()=>xh({...i,settings:t},
n,s)),planned:i.scan.log.faults.map(({planned:c})=>c)}:void 0}async function gp(o,t,e){const n=new Ot.DK(t.world.signal),s={warnings:[]},i=async()=>t.authorizer.decide(o,await wn(o,e));return await n.
attempt(async()=>{s.decision=await(0,Ot.Wh)(i(),n.signal)}),n.close(),Ms(o,t,s,n.errors)}async function ro(o,t,e={neighbours:[]}){const n=e.kept!==void 0,s=new Yd(o,t,e.kept?.context),{progress:i}=s;let r;
o.scan?r=await Vr(s,o.scan):o.range?r=await Uu(s,o.range):r=await yp(s,e),e.kept=r?.kept;const a=Ms(o,t,{...i,...r},s.context.scope.errors);for(const c of a.warnings.slice(i.warnings.length))t.world.emit(
{type:"warning",message:c});return n?{...a,shared_stage:!0}:a}async function yp(o,{neighbours:t,kept:e}){const{experiment:n,suite:s,context:i}=o,{scope:r,runtime:a}=i,c=[n,...t].reduce((p,m)=>p+Pn(m),
0),l=await o.withPlan(c,async p=>{const{stagePlan:m,plannedFor:y}=e?{stagePlan:o.planStage(p),plannedFor:e.plannedFor}:await _i(o,p,t),g=e?.stage??new Ws(m,a),b=await hs(p.planned,{...s,rules:p.rules,
lifetime:c},r);let T;try{await r.attempt(async()=>e?g.handOver(m,e.after):g.start());const v=await ei(g,()=>o.finishPlan(p),e!==void 0)??p.planned,S=await Rl(g,v),[N]=t;return N!==void 0&&y.includes(N)&&
!r.signal.aborted&&!g.hasEnded&&rc(n,S)&&(T={context:i,stage:g,plannedFor:y,after:(0,ot.ee)(S,"after")}),{plan:p,kept:T,history:T?S:await ni(g,v,S)}}finally{T||await g.close(),await b()}});if(l?.kept||
(await e?.stage.close(),await i.close()),!l)return{};const{plan:u,history:d,kept:h}=l;return{measured:o.tryMeasure(()=>{const p=o.planStage(u).probes.map(({name:m})=>m);return o.measure({...d,gauges:d.
gauges.filter(({gauge:m})=>p.includes(m.name))})}),kept:h}}var vp=$(16025);function zr(o){const{family:t,target:e,background:n,setup:s,teardown:i,compose:r,dependencies:a,document:c,faults:l}=o,{ready_timeout:u,
warmup:d,baseline:h}=o,f=[...new Set(l.map(m=>m.target.environment))],p=(0,at.u4)(c)?c.probes:void 0;return JSON.stringify([t,e.environment,f,n,s,i,r,a,p,u,d,h,(0,O.Jr)(o,"after")])}const Yr=({family:o,
isolated:t,scan:e,range:n,faults:s,dependencies:i})=>o!==void 0&&!t&&!e&&!n&&!s.some(({scope:r,dependency:a})=>!a&&i.some(({port:c})=>r?.ports.includes(c)))&&s.every(({target:r})=>(0,pe.lW)(r));function $p(o,t){
if(!Yr(o))return[];const e=[o],n=zr(o);for(const s of t){const i=e.flatMap(({faults:a})=>a),r=s.faults.some(a=>i.some(c=>(0,vp.J)({...a,start_after:1/0},c)));if(!Yr(s)||zr(s)!==n||r)break;e.push(s)}return e.
slice(1)}const bp=({setup:o,faults:t,document:e})=>[...o,...t.some(({type:n})=>n==="command")?[JSON.stringify(e)]:[]];async function xp(o,t,e){const n=()=>{},s={...t,journal:void 0,audit:{decision:n,outcome:n},
world:{...t.world,emit:n}},i=new Set;for(const[r,a]of o.entries()){const c=[...i].every(d=>a.setup.includes(d));if(bp(a).forEach(d=>i.add(d)),r===0)continue;const l=await ro(a,s),u=l.error?.kind!=="re\
tryable"&&c;l.verdict!=="planned"&&u&&e.set(a,l)}}async function kp(o,t){const{faults:e,duration:n,baseline:s,range:i}=o,r=e.every(({target:m,demand:y})=>(0,pe.lW)(m)&&!y.hosts?.length);if(i||!r||e.some(
({confirm:m})=>m))return;const a=new ss.L(t.world),c=async m=>t.authorizer.decide(m,await wn(m,a)),{rules:l}=await c(o),u=Math.min(Ee.duration,...l.map(({max_duration:m=1/0})=>m/n)),d=m=>Math.floor(m*
u),h={...o,baseline:s*Ee.baseline,duration:d(n),faults:e.map(m=>({...m,start_after:d(m.start_after),duration:d(m.duration)}))},f=Date.now()+2*h.baseline+h.duration+h.recovery_timeout+h.ready_timeout;return l.
some(({require_confirmation:m,ttl:y=1/0})=>m||f>t.startedAt+y)||(await c(h)).violations.length>0?void 0:h}async function Jr(o){const{kept:t}=o;return o.kept=void 0,await t?.stage.close(),await t?.context.
close(),t?.context.scope.errors??[]}async function Xr(o,t,e){const n=u=>t.world.emit({type:"step",text:u}),s=async u=>{const[d]=await Jr(e);if(d)throw d;return ro(u,t,{neighbours:[]})};let i=await ro(
o,t,e);const r=i.verdict==="error"&&i.obligations===void 0&&i.faults.every(({removed:u})=>u);i.shared_stage&&!Tn(i)&&(i.verdict==="inconclusive"||r)&&(n(`${i.reason} Starting the service again, to be \
sure.`),i=await s(o));const a=Tn(i)?await kp(o,t).catch(()=>{}):void 0;if(!a)return i;const c=`once more, with a baseline of ${(0,j.a3)(a.baseline)} and faults for ${(0,j.a3)(a.duration)}`;n(`Only noi\
se stood in the way. Running it ${c}.`);const l=await s({...a,success_criteria:ta(a,i)});return{...l,first_try:i.reason,warnings:[`Noise left the first try inconclusive, so it ran ${c}.`,...l.warnings]}}
const Qr=({verdict:o})=>o==="aborted"||o==="error";async function Sp(o,t,e){const n=()=>Xr(o,t,{neighbours:[]}),s=[await n()];for(;s.length<e&&!s.some(Qr);)t.world.emit({type:"step",text:`run ${s.length}\
 of ${e}: ${s.at(-1)?.verdict}`}),s.push(await n());return We(s)}async function Mp(o,t,e,n){const{request:s,world:i,audit:r}=e,{repeat:a=1}=s,c=s.mode==="run"?"run":"plan",l=new ss.L({...i,remembers:!0}),
u=c==="run"?e:{...e,readOnlySites:l},d=new Map,h={neighbours:[]};try{for(const y of o)d.set(y,await gp(y,u,l));const f=()=>[...d.values()].find(({verdict:y})=>y!=="planned");c==="run"&&!f()&&await xp(
t,{...u,readOnlySites:l},d),c==="run"&&await l.close();const p=c==="run"?f():void 0;let m=p&&Qr(p)?p:void 0;for(const[y,g]of t.entries()){const{parameters:b}=g;let T=d.get(g);i.emit({type:"experiment",
name:g.name}),h.neighbours=c==="run"?$p(g,t.slice(y+1)):[],T.verdict!=="planned"||s.mode==="authorize"?r.decision(T,b,c):m?T=ai(T,"aborted",`"${m.name}" ended as ${m.verdict}`):p?T=ai(T,"blocked",`"${p.
name}" was not authorized`):a>1&&c==="run"?T=await Sp(g,u,a):T=await Xr(g,u,h),(T.verdict==="aborted"||T.verdict==="error"&&c==="run")&&(m??=T);const v=Dt(T,g,(0,j.Ec)());for(const S of v.warnings.slice(
T.warnings.length))i.emit({type:"warning",message:S});n.push(v),i.emit({type:"outcome",result:v}),r.outcome(v,b,c)}}finally{await Jr(h),await l.close()}}const Op=100,Tp={env:{},withheld:"but on this e\
vent a fork's files get none, lest they read a secret"};class Ep{request;secrets;scope;world;record;folder;policy;audit;constructor(t,e){this.request=t,this.secrets=new un.S(e.env),this.secrets.addUrl(
t.monitoringUrl),this.scope=new Ot.DK(e.signal);const n=s=>e.emit(this.secrets.hide(s.type==="outcome"?{...s,result:this.shown(s.result)}:s));this.world={...e,signal:this.scope.signal,emit:n},this.record=
new la(this.secrets,n),this.folder=new pn({root:(0,L.resolve)(e.cwd,t.reportDir),run:t.folderPerRun?this.record.run:void 0,onMove:(s,i)=>{const[r,a]=[(0,ve.Gt)(e.cwd,s),(0,ve.Gt)(e.cwd,i)];this.secrets.
spare(a),n({type:"warning",message:`${r} is not a file of chaos-action, so this run's files go to ${a}.`})}})}async finish(){const{request:t,record:e,folder:n}=this,{cwd:s}=this.world,{compareTo:i,mode:r,
shard:a,merge:c}=t;i&&(e.earlier=(0,Vt.lz)((0,L.resolve)(s,i),i,e.warn)),a&&(e.shard={...a,..._(this.world)});let l=[];const u=await e.attempt(async()=>{if(c&&t.mistakes?.length)throw new M.o9(t.mistakes);
c?l=ht(c,s):r==="run"&&await this.sweep()}),d=await e.attempt(()=>n.open()),h={logs:new de(n,this.secrets),exported:new Fe(n,this.secrets)};if(u&&d&&await e.attempt(()=>c?Pt(l,e,h):this.runAll(h)),c)for(const m of e.
experiments)this.world.emit({type:"outcome",result:m});this.scope.close(),d&&e.errors.length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),r==="run"?"run":"plan")),await this.audit?.close(),
d&&(await e.attempt(()=>n.write((0,Vt.tu)(e.result()))),await e.attempt(()=>n.write((0,Vt.X8)(e.result()))));const f=e.result(),p=f.experiments.map(m=>this.shown(m));return{result:f,shown:{...f,experiments:p},
folder:n.path}}shown(t){const{folder:e,world:n}=this;return e.hasMoved?(0,Vt.MV)((0,ve.Gt)(n.cwd,e.path),t):t}async sweep(){const{warn:t}=this.record,{removed:e,errors:n}=await(0,Je.nR)(this.world.env,
t);for(const s of e)t(`Removed ${s}.`);for(const{message:s,hint:i}of n)t(`${s} ${i}`)}async load(){const{request:t,world:e,secrets:n}=this,s=[...t.mistakes??[]],i=l=>{if(!(l instanceof M.o9))throw l;s.
push(...l.problems)},r=await e.workflow?.privilegedFork().catch(()=>!0),a={...e,...r&&Tp,secrets:n,monitor:t.monitor,warn:this.record.warn},c=await(0,Lt.p1)(t,a).catch(i);if(this.policy=await(0,oe.t)(
t.safetyConfig,{...e,secrets:n,warn:this.record.warn}).catch(i),t.refusal)throw t.refusal;if(!c||!this.policy||s.length>0)throw new M.o9(s);return[c,this.policy]}async runAll(t){const{request:e,world:n,
secrets:s,scope:i,record:r}=this,{run:a,startedAt:c}=r,[l,u]=await(0,Ot.Wh)(this.load(),i.signal),d=l.flatMap(({setup:N,background:F})=>[...N,...F.map(({run:Z})=>Z)]);for(const N of(0,ze.l)(d,n.cwd))s.
addVariables(N);for(const{name:N}of l.flatMap(({background:F})=>F))s.spareWords(N);const h=new Ye.SX(u,e,n),f=this.auditLog(),p=e.mode==="run"?$e.CQ.begin((0,$e.MT)(n.env),a,n.cwd):void 0,m=(0,M.QH)("\
Stopped by `chaos-action stop`."),y=setInterval(()=>{p&&(0,B.existsSync)(p.stopFile)&&i.end(m)},Op);let g=0;const T={run:a,startedAt:c,request:e,world:n,authorizer:h,audit:f,secrets:s,...t,journal:p,nextTag:()=>`${a}\
-${++g}`},v=R(l,e.shard?.count??1);r.shard&&(r.shard.suite=l.map(({name:N,file:F,digest:Z},E)=>({name:N,file:F,digest:Z,shard:v[E]??1})));const S=l.filter((N,F)=>[I,e.shard?.index??1].includes(v[F]??1));
for(const{scan:N}of S)N&&(N.shard=e.shard);await r.attempt(()=>Mp(l,S,T,r.experiments)),clearInterval(y),await r.attempt(()=>p?.close())}auditLog(){const{policy:t,secrets:e,request:n,world:s,record:i}=this;
return this.audit??=te({policy:t,secrets:e,cwd:s.cwd,reportLogs:()=>this.folder.auditLogs(),actor:(0,Ye.dn)(s),run:i.run,ticket:n.changeTicket,url:s.workflow?.url,warn:i.warn}),this.audit}}const Ap=(o,t)=>new Ep(
o,t).finish()}),66399:((qt,Ct,$)=>{$.d(Ct,{Mf:()=>B,PT:()=>xt,Ug:()=>L,w_:()=>M});const B=["tcp","tls","http","http2"],L=(j="tcp")=>!B.includes(j),M=(j="")=>/^(redis|valkey|keydb|mysqld|mariadbd|postgres|postmaster|pgbouncer|memcached|mongod)/.
test(j),xt=(j="")=>/^(nginx|openresty|caddy|httpd|apache2|haproxy|traefik|envoy)/.test(j)}),87335:((qt,Ct,$)=>{$.d(Ct,{w:()=>nn,B:()=>Rt});var B=$(97104),L=$(40304);function M(x,P,U){const tt=x.map(()=>{}),
et=x.flatMap((ct,w)=>ct.map(k=>({...k,index:w})));let st=!1;for(const{form:ct,index:w}of et.sort((k,O)=>k.rank-O.rank)){const k=tt[w];if(st&&!k)continue;const O=U(ct)-(k?U(k):0);O<=P?(P-=O,tt[w]=ct):k||
(st=!0)}return tt}var xt=$(85683),j=$(25594);const Tt=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,wt=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,
Et={"&":"&amp;","<":"&lt;",">":"&gt;"},z=(x,P=1e3)=>(0,xt.TN)((0,xt.$Q)(x,P)).replace(Tt,"$&\u200B").replace(wt,U=>Et[U]??`&#${U.charCodeAt(0)};`);function vt(x){const P=(0,xt.TN)((0,xt.$Q)(x,300));return/^[^`|]+$/.
test(P)?`\`${P}\``:`<code>${z(P)}</code>`}function V(x,P="text"){const U=(0,xt.g$)(x),tt=(U.match(/`+/g)??[]).reduce((st,ct)=>Math.max(st,ct.length),2),et="`".repeat(tt+1);return`${et}${P}
${U}
${et}`}const D=(x,P)=>P&&`<details><summary>${x}</summary>

${P}

</details>`,lt={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",manual:"\u{1F440}"},H=x=>(0,j.fj)(x,`

`),Y=(x,P)=>P.length>0&&`**${x}**

${P.join(`
`)}`,C=x=>`- ${z(x)}`,W=3;function G(x,P,U){const tt=(0,j.fj)([x&&vt(x),z(P)]," "),et=U&&`\u{1F4A1} ${z(U)}`;return tt?`- ${(0,j.fj)([tt,et],"<br>")}`:et}const J=x=>G((0,j.G1)(x),x.message,x.hint),dt=({
type:x,message:P,hint:U})=>G(x,P,U),yt=x=>`\u26A0\uFE0F ${z(x)}`;function St(x){const{name:P,log:U}=x,tt=(0,j.fj)([`\u{1F4A5} <b>${z(P,120)}</b> ${(0,L.LS)(x)}`,U&&`log: ${vt(U)}`]," \xB7 "),et=(0,L.jr)(
x);return H([tt,et&&V(et)])}function mt(x){const{reason:P,error:U}=x,tt=(0,L.sB)(x),et=tt.slice(W).map(({name:st})=>st);return H([...tt.slice(0,W).map(St),et.length>0&&`\u{1F4A5} ${et.length} more cra\
shed: ${z(et.join(", "))}`,U&&J((0,L.oN)(P,U)),...(0,L.EQ)(x).map(st=>`Also: ${z(st)}`)])}function Mt(x){const P=(0,L.MK)(x).map(({probe:U,phases:tt,examples:et})=>Y(`Failed requests of ${vt(U)}`,[...tt.
map(({phase:st,share:ct,kinds:w})=>(0,j.fj)([`- ${st}, **${ct}**`,z(w)],": ")),...et.map(({outcome:st,text:ct})=>`- example of ${z(st)}: ${vt(ct)}`)]));return H(P)}const Wt=x=>H((0,j.HH)(x).flatMap(({
title:P,output:U})=>[`**${z(P)}**`,V((0,j.Cj)(U))]));var $t=$(735),Ht=$(12960),te=$(56773),oe=$(34699),Lt=$(40265);function ve({text:x,status:P}){return P==="missed"?`${lt.missed} **${z(x)}**`:(0,j.fj)(
[P&&lt[P],z(x)||"\u2013"]," ")}function Ot(x){const{message:P,evidence:U,output:tt,hint:et,known:st,command:ct,experiment:w}=x,k=`${st?lt.known:lt.missed} <b>${z(P)}</b>`,O=[...U.map(C),`- \u{1F4A1} ${z(
et)}`,...w?[`- Guard it with ${vt(w)} from the report folder.`]:[]],I=ct&&`Run it ${z((0,Lt.Hw)(x))}:

${V(ct,"sh")}`,A=H([tt&&V((0,L.jr)({output:tt})),O.join(`
`),I]);return st?D(`${k} (${z((0,Lt.mF)(x))})`,A):H([k,A])}function un(x){const{trials:P,rows:U}=(0,Lt.SS)(x),tt=U.map(({name:st,cells:ct})=>[vt(st),...ct.map(ve)]),et=x.dependencies.map(st=>(0,j.fj)(
[`- ${vt(st.name)} at ${vt(st.address)}`,z((0,Lt.UM)(st,x))],": "));return H([U.length>0&&(0,$t.Q)([["Dependency",...P.map(st=>z(st))],...tt],{alignDelimiters:!1}),...x.findings.map(Ot),Y("Dependencie\
s",et),...(0,Lt.vE)(x).map(st=>z(st))])}var Zt=$(24707);const de=(x,P)=>x.length>1?(0,$t.Q)(x,{align:P,alignDelimiters:!1}):"";function ze(x,P){const U=(0,Zt.PB)(P,x),tt=({criterion:st,judged:ct,cells:w,
limit:k,interval:O,note:I})=>{const{status:A,text:R,unit:Q}=st,_=A!=="met"&&O&&`<sub>95%: ${O}</sub>`,rt=(0,j.fj)([`**${w[ct]}**`,_],"<br>"),ut=U?.criteria.find(q=>q.text===R),nt=ut?(0,j.fj)([lt[ut.status],
(0,j.vP)(ut.observed,Q)]," "):"\u2013";return[`${lt[A]} ${vt(R)}${I&&`<br><sub>${z(I)}</sub>`}`,...Ht.CH.map(q=>w[q]&&q===ct?rt:w[q]||"\u2013"),z(k)||"\u2013",...U?[nt]:[]]},et=["Criterion","Baseline",
"During","After","Limit",...U?["Last time"]:[]];return de([et,...(0,j.l_)(x).map(tt)],["l","r","r","r","r","r"])}function $e({breaking_point:x}){if(!x)return"";const P=(0,te.w0)(x).map(({status:U,strength:tt,
cells:et,reason:st})=>[`${lt[U]} ${tt}`,...et.map(ct=>ct||"\u2013"),z(st,200)]);return de([[z(x.parameter),...te.PK,"why"],...P],[..."lrrrl"])}function Ye(x){const{verdict:P}=x;return(0,Lt.J9)(x).map(
U=>{const tt=U.name&&`<b>${z(U.name,120)}</b>:`,et=(0,j.fj)([tt,vt(U.type),z(`${U.summary} ${(0,j.QR)(U)}`)]," ");if(P==="planned")return`- ${et}`;const{status:st,text:ct}=(0,j.s1)(U),w=st==="met"?ct:
`**${ct}**`;return`- ${et}<br>${lt[st]} ${(0,j.fj)([w,z(U.evidence)],": ")}`})}const Je=([x,...P])=>Y(z(x),P.map(C));function ee(x,P){const{verdict:U,reason:tt,violations:et,policy:st}=x,ct=U==="plann\
ed",w=(0,j.l_)(x).map(({criterion:R})=>`- ${vt(R.text)}`),k=(0,j.ud)(x).map(R=>`- ${lt.manual} ${z(R)}`),O=et.map(R=>dt((0,L.oN)(tt,R))),I=U==="passed",A=x.warnings.map(yt);return H([...I?A:[],Y((0,j.
QM)(x)?"Needs confirmation":"Refused by the policy",O),x.scan&&un(x.scan),$e(x),ct?Y("Would be judged on",w):ze(x,P),...(0,oe.K)(x).map(Je),Mt(x),...(0,oe.y)(x).map(Je),Y("Dependencies",(0,j.xr)(x).map(
C)),Y("To check by hand",k),Y(ct?"Would inject":"Faults",Ye(x)),(ct||st.decision==="refused")&&`**Policy:** ${z((0,j.dY)(x))}`,Y("A run will need",st.pending.map(dt)),...I?[]:A])}function Xe({probes:x,
metrics:P}){const U=x.flatMap(et=>Ht.CH.flatMap(st=>{const ct=et[st];if(!ct)return[];const{samples:w,error_rate:k,latency_p50:O,latency_p95:I,latency_p99:A}=ct,R=(0,j.vP)(k,"fraction"),Q=[O,I,A].map(_=>(0,j.
vP)(_,"ms"));return[[z(et.name),st,String(w),R,...Q]]})),tt=P.map(et=>[z(et.name),...Ht.CH.map(st=>(0,j.vP)(et[st]?.avg,et.unit)||"\u2013")]);return H([de([["Probe","Phase","Requests","Errors","p50","\
p95","p99"],...U],[..."llrrrrr"]),de([["Metric (average)","Baseline","During","After"],...tt],[..."lrrr"])])}function Vt(x){const{faults:P,provision:U,verdict:tt,description:et,policy:st}=x,ct=(_,rt)=>rt.
length>0&&`${_}

${V(rt.join(`
`),"sh")}`,w=_=>x.scan?[...new Set(_)]:_,k=w([U??[],P].flat().flatMap(({commands:_})=>_)),O=w([P,U??[]].flat().flatMap(_=>_.undo)),I=H([ct("Apply:",k),ct("Undo:",O)]);if(tt==="planned")return D("Exact\
 commands and their undo",I);const A=H([Xe(x),I]),R=(0,j.fj)([x.file&&vt((0,j.G1)(x)),z(et??"")]," "),Q=st.decision==="allowed"&&`Policy: ${z((0,j.dY)(x))}`;return D("Measurements and commands",A&&H([
R,A,Q]))}var Ce=$(50998);const ue=3,zt=2,Qe=60,hn={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},ne=x=>`"${x.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").slice(
0,150)}"`,be=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),he=x=>be.format(x),Me=(x,P,U)=>`${ne(x)} ${he(P)} --> ${he(U)}`,Le=x=>x==="%"?"percent":x;function Ze(x,P,U,tt){
const et=[`%%{init: ${JSON.stringify(hn)}}%%`,"xychart-beta",`  title ${ne(x)}`,`  x-axis ${P}`,`  y-axis ${U}`,...tt.map(st=>`  line [${st.map(he).join(", ")}]`)];return V(et.join(`
`),"mermaid")}function fn({title:x,suffix:P,times:U,series:[tt],limits:[et]},st){const ct=U.flatMap((rt,ut)=>{const nt=tt?.values[ut]??null;return nt===null?[]:{time:rt,value:nt}}),w=ct[0]?.time??0,k=ct.
at(-1)?.time??0;if(w===k)return"";const O=Math.min(Qe,ct.length),I=[];for(const{time:rt,value:ut}of ct){const nt=Math.round((rt-w)/(k-w)*(O-1));for(;I.length<nt;)I.push(I.at(-1)??ut);I[nt]=Math.max(I[nt]??
ut,ut)}const A=et?[I,I.map(()=>et.value)]:[I],R=[tt?.label,P&&`(${Le(P)})`].join(" ").trim(),Q=Math.min(0,...A.flat()),_=Math.max(0,...A.flat())*1.1||1;return Ze(et?`${x} (limit in red)`:x,Me(st,w,k),
Me(R,Q,_),A)}function _e({title:x,suffix:P,labels:U,values:tt}){const et=U.map(st=>ne(st.replace("%"," pct")));return Ze(x,`[${et.join(", ")}]`,Me(Le(P),0,Math.max(...tt)*1.1),[tt])}function Pe(x){const P=x.
phases.find(({name:et})=>et==="during"),U=(0,Ce.b)(x),tt=(0,j.fj)([P&&`faults from ${Math.round(P.start/1e3)} to ${Math.round(P.end/1e3)}`,...U.slice(0,zt).map(({name:et,time:st})=>`${et} exited at ${Number(
st.toFixed(1))}`),U.length>zt&&`and ${U.length-zt} more`],", ");return tt?`seconds (${tt})`:"seconds"}function qe(x){if(x.breaking_point)return(0,te.LV)(x).map(_e).join(`

`);const P=Pe(x);return(0,Ce.z)(x).filter(({quiet:U})=>!U).sort((U,tt)=>Math.sign(tt.limits.length)-Math.sign(U.limits.length)).map(U=>fn(U,P)).filter(Boolean).slice(0,ue).join(`

`)}const tn=65036,xe=1048076,pn=450,De=3,Oe=20,Fe=5,fe=10,K={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function ie(x){const P=(0,Zt.Ao)(x).map(({name:tt,change:et})=>`- ${z(tt,120)}: ${z(et,300)}`),U=P.length>Fe?[`- and ${P.length-Fe} more`]:[];return Y("Chang\
ed since last time",[...P.slice(0,Fe),...U])||""}function ke(x){const P=x.errors.map(tt=>J((0,L.oN)(x.reason,tt))),U=[ie(x),(0,Zt.vK)(x),...x.warnings.map(yt)];return[...P.filter(Boolean).map(tt=>[{rank:K.
error,form:{lead:tt}}]),...U.filter(Boolean).map(tt=>[{rank:K.notice,form:{section:tt}}])]}function Te(x,P,U,tt){const et=(0,j.N6)(x),st=et&&P<De,ct=x===(0,Zt.FH)(U),w=x.skipped?"\u23ED\uFE0F":lt[(0,j.
qE)(x)?"known":x.verdict],k=z(x.name,120),O=x.policy.pending.length>0&&"(a run needs consent)",I=(0,j.fj)([z(x.reason),z((0,j.IW)(x)),O]," "),A=ht=>`| ${w} ${k} | ${(0,j.JA)(x)} | ${ht} |`,R=(ht,...Pt)=>{
if(ct)return{lead:H([z((0,j.IW)(x)),ht]),section:H([`### ${k}`,...Pt])};const jt=H([ht,...Pt]),Dt=st?jt&&`### ${w} ${k}

${jt}`:D(`${w} <b>${k}</b>`,jt);return{row:A(I),section:Dt}},Q=mt(x),_=ee(x,U),rt=Wt(x),ut=tt.timelines&&qe(x),nt=st?K.unfolded:K.failure,q=et||(0,j.qE)(x)?nt:K.other;return[{rank:q.name,form:ct?R(""):
{row:A("")}},{rank:q.reason,form:R("")},{rank:q.cause,form:R(Q)},{rank:q.findings,form:R(Q,_)},{rank:q.findings,form:R(Q,_,rt)},{rank:q.details,form:R(Q,_,rt,ut,Vt(x))}]}function Be(x){const P=tt=>tt.
length>0?["| Experiment | Verdict | Why |","| :- | :- | :- |",...tt].join(`
`):"",U=x.slice(Oe);return H([P(x.slice(0,Oe)),D(`${U.length} more`,P(U))])}function en(x,P){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,j.fj)([x.length>0&&`${(0,B.LS)(x.length,"expe\
riment")} (${(0,Zt.N4)(x)})`,P>0&&(0,B.LS)(P,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function Ue(x,P){const{verdict:U}=x,tt=(0,Lt.Lq)(x).slice(0,fe).map(nt=>`- ${z(nt,300)}`),
et=H([`## ${lt[U]} Chaos test: ${U}`,Y("New since last time",tt),z((0,Zt.Pl)(x)),U==="planned"&&`> [!NOTE]
> ${j.sh} Set \`mode: run\` to inject the faults.`]),st=P.runUrl&&`[Run details](<${P.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,ct=(0,j.fj)([...(0,Zt.Ix)(x),st]," \xB7 "),w=(0,Zt.md)(x.experiments),
k=ke(x),O=[...k,...w.map((nt,q)=>Te(nt,q,x,P))],I=P.limit-P.size(et+ct)-pn,A=M(O,I,({lead:nt,row:q,section:ht})=>P.size(`${H([nt,q,ht])}

`)),R=nt=>A.flatMap(q=>q?.[nt]??[]),Q=w.filter((nt,q)=>!A[k.length+q]),_=k.filter((nt,q)=>!A[q]).length,rt=O.some((nt,q)=>A[q]!==nt.at(-1)?.form),ut=[et,...R("lead"),ct,Be(R("row")),...R("section")];return`${H(
[...ut,rt&&en(Q,_)])}
`.slice(0,P.limit)}function nn(x,P={}){const{runUrl:U,limit:tt=tn}=P;return Ue(x,{limit:tt,runUrl:U,size:et=>et.length})}const Rt=x=>Ue(x,{limit:xe,size:P=>Buffer.byteLength(P),timelines:!0})}),50998:((qt,Ct,$)=>{
$.d(Ct,{b:()=>vt,z:()=>V});var B=$(85683),L=$(97104),M=$(25594);const xt={ms:["ms",1],fraction:["%",100],bytes:["MB",1/L.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function j(D,lt,H){return D===
"latency"?Math.max(20,H/2):lt==="fraction"?Math.min(.1,Math.max(.005,H/2)):Math.abs(H)/20}function Tt(D,lt,H){if(D==="errors")return!H.some(Boolean);const Y=H.reduce((W,G)=>Math.min(W,G),1/0),C=Y+j(D,
lt,Y);return H.every(W=>W<=C)}function wt(D,lt){const{title:H,kind:Y,source:C,unit:W,points:G,criteria:J}=D,[dt,yt]=xt[W],St=$t=>(0,M.Dh)($t)?null:Number(($t*yt).toPrecision(6)),Mt=Object.values(lt).slice(
0,Y==="latency"?1:void 0).flatMap($t=>G.map($t)),Wt=J.some($t=>$t.source===C&&$t.status!=="met");return{title:H,kind:Y,quiet:!Wt&&Tt(Y,W,Mt),suffix:dt,times:G.map(({time:$t})=>Math.round($t)/1e3),series:Object.
entries(lt).map(([$t,Ht])=>({label:$t,values:G.map(Ht).map(St)})),limits:J.flatMap(({text:$t,limit:Ht,metric:te,phase:oe="during"})=>{const Lt=Ht===void 0?null:St(te==="availability"?1-Ht:Ht);return Lt===
null?[]:{label:$t,value:Lt,phase:oe}})}}function Et({name:D,timeline:lt},H){const Y=C=>H.filter(({source:W,shared:G,metric:J=""})=>C.test(J)&&(W===D||G));return[wt({title:`${D}: latency`,kind:"latency",
source:D,unit:"ms",points:lt,criteria:Y(/^latency_/)},{p95:C=>C.latency_p95,p50:C=>C.latency_p50}),wt({title:`${D}: errors`,kind:"errors",source:D,unit:"fraction",points:lt,criteria:Y(/^(error_rate|availability)$/)},
{errors:C=>C.error_rate})]}function z({name:D,unit:lt,timeline:H},Y){const C=Y.filter(({source:W})=>W===D);return wt({title:D,kind:"metric",source:D,unit:lt,points:H,criteria:C},H.every(({min:W,max:G})=>W===
G)?{value:W=>W.max}:{max:W=>W.max,min:W=>W.min})}const vt=({processes:D=[]})=>D.flatMap(({name:lt,exits:H})=>H.map(Y=>({name:(0,B.$Q)((0,B.TN)(lt),30),time:Math.round(Y)/1e3}))).sort((lt,H)=>lt.time-H.
time);function V(D){const{probes:lt,metrics:H,criteria:Y}=D,C=[...lt.flatMap(G=>Et(G,Y)),...H.map(G=>z(G,Y))].filter(({series:G})=>G[0]?.values.some(J=>J!==null)),W=vt(D).length>0&&C.every(({quiet:G})=>G);
return C.map((G,J)=>W&&J===0?{...G,quiet:!1}:G)}}),64199:((qt,Ct,$)=>{$.d(Ct,{DK:()=>j,Wh:()=>wt,eG:()=>Tt});var B=$(78474),L=$.n(B),M=$(87206);const xt=new Error("The work is over.");class j{parent;errors=[];controller=new AbortController;signal=this.
controller.signal;follow=()=>this.parent.reason===xt?this.close():this.end(this.parent.reason);constructor(z){this.parent=z,(0,B.setMaxListeners)(0,this.signal),z.aborted?this.follow():z.addEventListener(
"abort",this.follow)}end=z=>{if(z===xt)return;const vt=(0,M.H_)(z);this.errors.includes(vt)||this.errors.push(vt),this.controller.abort(vt)};async attempt(z){try{this.signal.aborted||await z()}catch(vt){
this.end(vt)}}close(){this.parent.removeEventListener("abort",this.follow),this.controller.abort(xt)}}function Tt(Et,z){Et.aborted?z():Et.addEventListener("abort",z,{once:!0})}function wt(Et,z){return new Promise(
(vt,V)=>{const D=()=>V(z.reason);z.aborted&&D(),z.addEventListener("abort",D,{once:!0}),Et.then(vt,V).finally(()=>z.removeEventListener("abort",D))})}}),42528:((qt,Ct,$)=>{$.d(Ct,{Fg:()=>V,Gw:()=>Y,LU:()=>H,
VD:()=>lt,X9:()=>vt,e0:()=>Tt,ef:()=>z,l6:()=>Et});var B=$(77598),L=$.n(B),M=$(73024),xt=$.n(M),j=$(41206);const Tt=()=>String((0,B.randomInt)(10**9,2**31)),wt=C=>`^Max file locks +${C} `,Et="CHAOS_SC\
RIPT",z=C=>`export ${Et}=${C}; { ulimit -S -x ${C} || ulimit -S -w ${C}; } 2>/dev/null`,vt=C=>`grep -lsE "${wt(C)}|${Et}=${C}" /proc/[0-9]*/limits /proc/[0-9]*/environ | cut -d/ -f3`,V=C=>new RegExp(wt(
"(\\d+)"),"m").exec((0,j.Wi)(()=>(0,M.readFileSync)(`/proc/${C}/limits`,"latin1"))??"")?.[1];function D({pid:C},W){const G=()=>(0,j.Wi)(()=>(0,M.readFileSync)(`/proc/${C}/environ`,"latin1"))??"";return V(
C)===W||G().includes(`${Et}=${W}\0`)}function lt(C,W,G){const J=new Set(C.filter(dt=>dt.pid===G||D(dt,W)));for(const{pid:dt}of J)for(const yt of C)yt.parent===dt&&J.add(yt);return C.filter(dt=>J.has(dt))}
function H(C){return(((0,j.Wi)(()=>(0,M.readdirSync)(`/proc/${C}/task`))??[]).map(J=>(0,j.Wi)(()=>(0,M.readFileSync)(`/proc/${C}/task/${J}/children`,"latin1"))??"").join(" ").match(/\d+/g)??[]).flatMap(
J=>(0,j.xr)(Number(J))??[])}function Y({parent:C},W){const G=W.find(({pid:J})=>J===C);return G?[G,...Y(G,W)]:[]}}),72173:((qt,Ct,$)=>{$.d(Ct,{y:()=>M});var B=$(87206),L=$(47088);function M(){const xt=new AbortController;
let j=0;for(const Tt of["SIGINT","SIGTERM","SIGHUP"])process.on(Tt,()=>{Tt==="SIGINT"&&++j>2&&process.exit(L.ai.aborted),xt.abort((0,B.QH)(`Interrupted by ${Tt}.`))});return process.on("uncaughtExcept\
ion",Tt=>xt.abort((0,B.H_)(Tt))),xt.signal}}),36960:((qt,Ct,$)=>{$.d(Ct,{L:()=>vt,v:()=>H});var B=$(18933),L=$.n(B),M=$(77030),xt=$.n(M),j=$(25430),Tt=$(87206),wt=$(1855),Et=$(99986),z=$(2689);const vt=32768,
V=4096,D=["EADDRINUSE","EADDRNOTAVAIL"],lt=100;class H{listenOutside;onRefused;current=new Map;isCopy=!1;links=(0,j.p$)();nextPort=z.Qv.first;constructor(C,W){this.listenOutside=C,this.onRefused=W}get forwards(){
return[...this.current.values()].flatMap(({protocol:C,host:W,port:G,outerPort:J})=>J===void 0?[]:{protocol:C,host:W,port:G,outerPort:J})}async follow(C){const W=new Map(C.filter(({protocol:G,port:J})=>G===
"tcp"||G==="udp"&&J<vt&&!this.isCopy).flatMap(G=>G.host==="::"?[G,{...G,host:"0.0.0.0"}]:G).map(({protocol:G,host:J,port:dt})=>[(0,Et.TN)({protocol:G,host:J,port:dt}),{protocol:G,host:J,port:dt}]));for(const[
G,{close:J}]of this.current)!W.has(G)&&this.current.delete(G)&&J?.();await Promise.all([...W].flatMap(([G,J])=>this.current.has(G)?[]:this.publish(J)))}async publish(C){const W=(0,Et.TN)(C);try{const G=await this.
listenOutside(this.isCopy?{...C,host:"127.0.0.1",port:0}:C),J=this.isCopy?G.address().port:void 0;this.current.set(W,{...C,outerPort:J,close:this.serve(G,C)})}catch(G){this.current.set(W,{...C,failure:(0,Tt.
$N)(G)??"an error"})}}serve(C,{host:W,port:G}){const J={host:{"0.0.0.0":"127.0.0.1","::":"::1"}[W]??W,port:G};if(C instanceof B.Socket)return(0,wt.M)(C,{destinationOf:()=>J});const dt=({localAddress:mt=""})=>this.
isCopy?J.host:mt,yt={allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0},St=(0,M.createServer)(yt,mt=>this.carry(mt.on("error",String),{host:dt(mt),port:G}));return St.on("error",()=>{}).listen(C,V),()=>St.
close()}carry(C,W,G=1){const J=this.nextPort;this.nextPort=J<z.Qv.last?J+1:z.Qv.first;const dt=(0,M.connect)({...W,localPort:J,allowHalfOpen:!0,noDelay:!0}),yt=St=>{if(D.includes((0,Tt.$N)(St)??"")&&G<
lt)return this.carry(C,W,G+1);(0,j.cL)((0,j.pj)(C)),this.onRefused()};dt.once("error",yt).once("connect",()=>{dt.off("error",yt),C.destroyed?dt.destroy():new j.N_((0,j.pj)(C.resume()),()=>(0,j.pj)(dt),
this.links,!0)})}}}),17396:((qt,Ct,$)=>{$.d(Ct,{l:()=>G,u:()=>Y});var B=$(73024),L=$(76760),M=$(57975);const xt=/^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*(?:=|: )[ \t]*(.*)$/gm,j=/^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])*/,
Tt=/'([^']*)'|"((?:\\.|[^"\\])*)"|((?:\\.|[^'"\\])+)/g,wt=(J,dt,yt)=>J.replace(new RegExp(`${dt.source}|\\$\\{(\\w+)(?::?-([^}]*))?\\}|\\$([a-z_]\\w*)`,"gi"),(St,mt,Mt,Wt,$t)=>mt??yt.get(Mt??$t??"")??
Wt??""),Et=(J,dt)=>(j.exec(J)?.[0]??"").replace(Tt,(yt,St,mt,Mt)=>St??(mt===void 0?wt(Mt??"",/\\(.)/,dt):wt(mt,/\\([$`"\\])/,dt)));function z(J,dt){const[,yt,St]=/^'((?:\\'|[^'])*)'|^"((?:\\.|[^"\\])*)"/.
exec(J)??[];return yt!==void 0?yt.replaceAll("\\'","'"):wt(St??J.replace(/\s#.*/,""),St===void 0?/\$(\$)/:/(?:\\|\$(?=\$))([$"\\])/,dt)}function vt(J){const dt=J.replace(/^\uFEFF/,"").replace(/\r\n/g,
`
`),yt=Object.entries((0,M.parseEnv)(dt)).map(([mt,Mt=""])=>[mt,Mt]),St=new Map;for(const[,mt="",Mt=""]of dt.matchAll(xt)){const Wt=Et(Mt,St),$t=/^["'`]/.test(Mt)?[]:[Mt.replace(/\s#.*/,"")];for(const Ht of[
Wt,z(Mt,St),...$t])yt.push([mt,Ht.trim()]);St.set(mt,Wt.slice(0,4096))}return yt}const V=256*1024,D=/^(?!.*\b(example|sample|template|dist)\b)(\.env[.-].+|.*\.env|\.envrc)$/,lt=/(?:(?<![^\s;&(])(?:\.|source) +|--env[-_]file[= ])["']?([\w./-]+)/g,
H=/^(test(ing)?|dev(elopment)?|local(host)?|secret|password|pass|token|example|sample|default|dummy|fake|demo|none|empty|unused|admin|root|user|guest|postgres|mysql|redis|mongo)$/;function Y(J){try{const dt=(0,B.
statSync)(J);return dt.isFile()&&dt.size<=V?(0,B.readFileSync)(J,"utf8"):void 0}catch{return}}function C(J){try{return(0,B.readdirSync)(J)}catch{return[]}}function W(J,dt){const St=J.flatMap(mt=>mt.match(
/[\w./-]+/g)??[]).map(mt=>(0,L.resolve)(dt,mt)).filter(mt=>mt.startsWith((0,L.join)(dt,"/"))&&(0,B.existsSync)(mt));return[...new Set([dt,...St,...St.map(L.dirname)])]}function G(J,dt){const yt=J.flatMap(
mt=>[...mt.matchAll(lt)].map(([,Mt=""])=>Mt)),St=W(J,dt).flatMap(mt=>[...C(mt).filter(Mt=>D.test(Mt)),...yt].map(Mt=>(0,L.resolve)(mt,Mt)));return[...new Set(St)].flatMap(mt=>vt(Y(mt)??"").filter(([,Mt])=>!H.
test(Mt)&&!(0,B.existsSync)((0,L.resolve)((0,L.dirname)(mt),Mt))).map(([Mt,Wt])=>({[Mt]:Wt})))}})};
