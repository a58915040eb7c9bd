var dr=Object.freeze,of=Object.defineProperty;var ur=(ee,Ct)=>dr(of(ee,"raw",{value:dr(Ct||ee.slice())}));var hr;export const id=202,ids=[202],modules={69807:((ee,Ct,g)=>{g.d(Ct,{A:()=>at});const B=10,P={start({rate:L},{touch:K}){const E={to:0,from:0};return{arrive(U,G){return K(G),!0},due(U,G,Q){return U.
paid!==void 0||!U.bytes?U.paid??0:(Q(Math.max(1,Math.floor(L*B/8e3))),E[U.way]=Math.max(E[U.way],G-B)+U.bytes.length*8e3/L,U.paid=E[U.way],U.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in t\
he relay"})},O={start({direction:L},{touch:K}){const E=U=>L===U||L==="both";return{silences:!0,cutsOff:E("to"),arrive(U,G){return E(U)&&K(G),!0},due:({way:U,bytes:G})=>E(U)||U==="from"&&!G?1/0:0}},evidence:()=>({
noun:"packet",outcome:"matched in the relay"})};var bt=g(37067),j=g(65821);const St={start({status:L,share:K,path:E,headers:U,body:G=`Injected by chaos-action
`},{touch:Q}){const mt=Ot=>E===void 0||(E.includes("*")?(0,j.k)(E,Ot):Ot.startsWith(E)),xt=Buffer.from(L===204||L===304?"":G),Tt=Object.keys(U).map(Ot=>Ot.toLowerCase()),Mt=/^[[{]/.test(G)?"applicatio\
n/json":"text/plain",jt=Tt.includes("content-type")?{}:{"Content-Type":Mt},Kt=Object.entries({...jt,...U,"Content-Length":xt.length}).map(Ot=>`${Ot.join(": ")}\r
`);return{answer(Ot,Xt){if(!mt(Ot.path)||Math.random()>=K)return;Q(Xt);const ne=Ot.isLast?`Connection: close\r
`:"",oe=`HTTP/1.1 ${L} ${bt.STATUS_CODES[L]??""}\r
${Kt.join("")}${ne}\r
`;return Buffer.concat([Buffer.from(oe,"latin1"),...Ot.method==="HEAD"?[]:[xt]])}}},evidence:({status:L,share:K})=>({noun:"request",outcome:`answered with ${L}`,advice:"no matching request reached the\
 relay: check `path` and `percent`, and that it is HTTP/1",share:K})},$t={start:({latency:L,jitter:K},{touch:E})=>({arrive(U,G){return U==="to"&&E(G),!0},due:({way:U,arrived:G,luck:Q})=>U==="to"?G+L+K*
Q:0}),evidence:()=>({noun:"packet",outcome:"matched in the relay"})},Rt={start:({share:L},{touch:K})=>({arrive(E,U){return E!=="from"||!U.unanswered||Math.random()>=L?!0:(U.reset(),K(U),!1)}}),evidence:({
share:L})=>({noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:L})};function V({connections:L,touch:K}){for(const E of[...L])K(E),E.reset()}
const R={latency:$t,bandwidth:P,drop:O,reject:{start(L,K){return V(K),{admit(E){return K.touch(E),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:L},K){V(K);const E=L===
void 0?void 0:setInterval(()=>V(K),L);return{stop:()=>clearInterval(E)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:Rt,
http_error:St},at=L=>R[L]}),98036:((ee,Ct,g)=>{g.d(Ct,{FX:()=>Je,P4:()=>k,aI:()=>ct,lz:()=>ht,Uv:()=>nt,tu:()=>F,X8:()=>H,MV:()=>et});var B=g(73024),P=g(76760),O=g(87206),bt=g(12960),j=g(77598),St=g(30976),
$t=g(40304),Rt=g(85683);const V={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function kt(m){return m===void 0||m===!1?"":Array.isArray(m)?m.map(kt).join(""):typeof m=="object"?m.source:(0,Rt.g$)(String(
m)).replace(/[&<>"]/g,x=>V[x]??"")}const z=(m,...x)=>({source:m.map((T,C)=>T+kt(x[C])).join("")});var R=g(25594);const at=(m,x=m)=>z`<span class="badge ${m}">${x}</span>`,L=m=>m&&z`<small>${m}</small>`,
K=(m,x)=>x.some(Boolean)&&z`<h3>${m}</h3>${x}`;function E(m,x,T,C){const M=T?[T,L(C)]:C&&`Hint: ${C}`,I=x&&z`<code>${x}</code> `;return(I||M)&&z`<p class="callout ${T?m:"hint"}">${I}${M}</p>`}const U=m=>E(
"error",(0,R.G1)(m),m.message,m.hint),G=m=>E("inconclusive","",m),Q=(m,x,T)=>x&&z`<details${T&&" open"}><summary>${m}</summary><pre>${x}</pre></details>`,mt=m=>at(m.skipped||(0,R.qE)(m)?"skipped":m.verdict,
(0,R.JA)(m));function xt(m,x){const T=([M,...I])=>z`<tr><th scope="row">${M}</th>${I.map((J,Z)=>z`<td data-label="${m[Z+1]}">${J||"\u2013"}</td>`)}</tr>`,C=m.map(M=>z`<th scope="col">${M}</th>`);return x.
length>0&&z`<table><thead><tr>${C}</tr></thead><tbody>${x.map(T)}</tbody></table>`}const Tt=(m,x)=>z`<figure data-chart="${JSON.stringify(x)}"><figcaption>${m}</figcaption></figure>`,Mt=m=>z`<b>${m.name}</b> ${(0,$t.
LS)(m)}${m.log&&z` · log: <code>${m.log}</code>`}`,jt=m=>z`<div class="crash failed">${Mt(m)}${m.output&&z`<pre>${m.output}</pre>`}</div>`;function Kt(m){const{reason:x,error:T,violations:C}=m;return[
(0,$t.sB)(m).map(jt),T&&U((0,$t.oN)(x,T)),C.map(M=>(0,$t.oN)(x,M)).map(({type:M,message:I,hint:J})=>E("error",M,I,J)),(0,$t.EQ)(m).map(M=>E("error","",`Also: ${M}`))]}const Ot=m=>(0,$t.MK)(m).map(({probe:x,
phases:T,examples:C})=>z`<h4>${x}</h4><ul>
${T.map(({phase:M,share:I,kinds:J})=>z`<li>${(0,R.fj)([`${M}, ${I}`,J],": ")}</li>`)}
${C.map(({outcome:M,text:I})=>z`<li>example of ${M}: <code>${I}</code></li>`)}
</ul>`),Xt=({processes:m=[]})=>m.filter(({crashed:x})=>!x).map(x=>Q(Mt(x),x.output||"(no output)",!1));var ne=g(56773),oe=g(34699),Qt=g(40265);const he=({text:m,status:x})=>x?at(x==="known"?"inconclus\
ive":x,m):m;function It(m){const{message:x,evidence:T,output:C,hint:M,known:I,experiment:J}=m;return z`<div class="crash ${I?"inconclusive":"failed"}"><b>${x}</b>${L((0,Qt.mF)(m))}
${C&&z`<pre>${C}</pre>`}<ul>${T.map(Z=>z`<li>${Z}</li>`)}<li>Fix: ${M}</li>
${J&&z`<li>Guard it with <a href="${J}">${J}</a>.</li>`}</ul></div>`}function $e(m){const{trials:x,rows:T}=(0,Qt.SS)(m),C=m.dependencies.map(M=>z`<li><b>${M.name}</b> <code>${M.address}</code> ${(0,Qt.
UM)(M,m)}</li>`);return[K("Trials",[xt(["Dependency",...x],T.map(({name:M,cells:I})=>[M,...I.map(he)]))]),K("Findings",m.findings.map(It)),K("Dependencies",[z`<ul>${C}</ul>`,m.unseen&&z`<p>${m.unseen}</p>`])]}
var qt=g(50998);const ae=bt.CH.map(R.Nx),Me=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Latency p99","ms"],["throughpu\
t","Throughput","per_second"],["samples","Requests","number"]];function Pt(m){const x=(0,R.l_)(m),T=(0,R.ud)(m).map(M=>z`<p>${at("manual","check by hand")} ${M}</p>`);if(m.verdict==="planned")return[...x.
map(({criterion:M})=>z`<p><code>${M.text}</code></p>`),...T];const C=x.map(({criterion:{status:M,text:I},judged:J,cells:Z,limit:ft,interval:yt,note:ot})=>[z`${at(M)} <code>${I}</code>${L(ot)}`,...bt.CH.
map(_=>Z[_]&&_===J?z`<b class="${M}">${Z[_]}</b>${L(yt)}`:Z[_]),ft]);return[xt(["Criterion",...ae,"Limit"],C),...T]}function W(m){const x=m.phases.filter(({start:_,end:vt})=>vt>Math.max(_,0)).map(({name:_,
start:vt,end:Gt})=>({name:_,start:vt/1e3,end:Gt/1e3})),T=m.phases.at(-1)?.end,C=m.faults.flatMap(({start:_,end:vt=T})=>_===void 0?[]:{start:_/1e3,end:(vt??_)/1e3}),M=(0,qt.b)(m),I=_=>Tt(_.title,{..._,
phases:x,faults:C,exits:M}),J=(0,qt.z)(m),Z=J.filter(({quiet:_})=>!_),ft=J.filter(({quiet:_})=>_),yt=ft.map(({title:_})=>_).join(", "),ot=["Faults are shaded orange. A dashed line is a limit, over the\
 phase in which it is judged.",M.length>0&&"An upright line is the exit of a process."];return[Z.length>0&&[L((0,R.fj)(ot," ")),Z.map(I)],ft.length>0&&z`<details><summary>Nothing happened in ${yt}</summary>${ft.
map(I)}</details>`]}function q(m){const{breaking_point:x}=m;if(!x)return[];const T=(0,ne.w0)(x).map(({status:Z,strength:ft,cells:yt,reason:ot})=>[[at(Z,ft),L(ot)],...yt]),C=x.steps.length-1,M=x.steps.
findIndex(({value:Z})=>Z===x.breaks)-.5,I=x.breaks===void 0?[]:[{name:"breaks",start:Math.max(0,M),end:C}];return[(0,ne.LV)(m).map(({title:Z,name:ft,suffix:yt,labels:ot,values:_})=>Tt(Z,{kind:"curve",
axis:x.parameter,suffix:yt,labels:ot,times:[...ot.keys()],phases:[{name:"",start:0,end:C},...I],faults:I,series:[{label:ft,values:_}]})),xt([(0,R.Nx)(x.parameter),...ne.PK],T)]}function rt(m){if(!bt.CH.
some(M=>m[M]))return;const x=(M,I)=>[M,...bt.CH.map(J=>m[J]&&I(m[J]))],T=Me.map(([M,I,J])=>x(I,Z=>[(0,R.vP)(Z[M],J)||"\u2013",L((0,R.Ln)(Z.intervals[M],J))])),C=["Ranges are 95% intervals.",m.recovery_time!==
void 0&&`Recovered in ${(0,R.vP)(m.recovery_time,"ms")}.`,m.lag_p99!==void 0&&`The prober's own lag (p99) was ${(0,R.vP)(m.lag_p99,"ms")}, not counted as latency.`];return z`<h4>${m.name} (${m.type})</h4>${xt(
["Figure",...ae],T)}${L((0,R.fj)(C," "))}`}const dt=([m,...x])=>K(m,[z`<ul>${x.map(T=>z`<li>${T}</li>`)}</ul>`]),lt=m=>[m.name,...bt.CH.map(x=>{const T=m[x];return T&&[(0,R.vP)(T.avg,m.unit),L((0,R.Ln)(
[T.min,T.max],m.unit))]})];function wt(m,x){const{status:T,text:C}=(0,R.s1)(m);return z`<div class="fault">
<p>${!x&&at(T,C)} ${m.name&&z`<b>${m.name}</b>: `}<code>${m.type}</code> ${m.summary} ${(0,R.QR)(m)}</p>
${!x&&L(m.evidence)}
${Q("Commands",m.commands.join(`
`),x)}${Q("Undo",m.undo.join(`
`),x||!m.removed)}
</div>`}function Ht(m,x){const{name:T,verdict:C,description:M,policy:I,scan:J,probes:Z,metrics:ft}=m,yt=(0,R.l4)(m).map(({title:vt,output:Gt,failed:Bt})=>Q(vt,Gt||"(no output)",Bt)),ot=xt(["Metric",...ae],
ft.map(lt)),_=[z`<p class="origin">${M&&[M," \xB7 "]}<code>${(0,R.G1)(m)}</code></p>`,!x.alone&&Kt(m),m.warnings.map(G),J&&$e(J),K("Breaking point",q(m)),K("Criteria",Pt(m)),(0,oe.K)(m).map(dt),K("Fai\
led requests",Ot(m)),(0,oe.y)(m).map(dt),K("Checks",yt),K("Timeline",W(m)),K("Faults",(0,Qt.J9)(m).map(vt=>wt(vt,C==="planned"))),K("Processes",Xt(m)),K("Measurements",[...Z.map(rt),ot&&z`<h4>Metrics (average and range)</h4>${ot}`]),
K("Policy",[z`<p>${(0,R.dY)(m)}${L(I.digest&&`Digest ${I.digest}`)}</p>`,I.pending.map(({type:vt,message:Gt,hint:Bt})=>E("planned",vt,`Before a run: ${Gt}`,Bt))])];return z`<details class="card" id="${x.
id}"${x.open&&" open"}>
<summary><h2>${T}</h2> ${!x.alone&&mt(m)}</summary>${_}</details>\n`}var Dt=g(24707);const Zt=[g.ab+"uPlot.min.css",g.ab+"report.css"],ie=[g.ab+"uPlot.iife.min.js",g.ab+"charts.js"],Vt=3,be=m=>({source:m.
map(x=>(0,B.readFileSync)(x,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),fe=m=>m.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function Ee(m){const{experiments:x}=m,T=(0,Dt.Hn)(m),C=(M,I,J="")=>I&&z`<div><dt>${M}</dt><dd>${I}${L(J)}</dd></div>`;return z`<dl>${[C("Score",T.value,
(0,R.fj)(["of 100",T.was,T.scope],", ")),C("Experiments",x.length>1?String(x.length):"",(0,Dt.N4)(x)),C("Mean recovery",(0,R.vP)((0,St.V7)(x),"ms"),(0,Dt.qr)(m)),C("Took",(0,R.vP)(m.duration,"ms"))]}</dl>`}
const Ce=m=>`experiment-${m+1}`;function He(m){const x=m.map((T,C)=>[z`<a href="#${Ce(C)}">${T.name}</a>`,mt(T),(0,R.fj)([T.reason,(0,R.IW)(T)]," ")]);return x.length>0&&z`<nav>${xt(["Experiment","Ver\
dict","Why"],x)}</nav>`}function nn(m){const{comparison:x,started_at:T,verdict:C,score:M,experiments:I}=m;if(!x?.trend.length)return;const J={started_at:T,verdict:C,score:M,recovery_time:(0,St.V7)(I)},
Z=[...x.trend,J].map(vt=>({...vt,score:(0,Dt.qY)(vt.score,vt.verdict)})),ft=(vt,Gt,Bt)=>Bt.some(Lt=>Lt!==void 0)&&Tt(vt,{kind:"trend",suffix:Gt,times:Z.map((Lt,Fe)=>Fe),labels:Z.map(Lt=>fe(Lt.started_at)),
series:[{label:vt,values:Bt}]}),yt=Z.map(vt=>vt.score),ot=Z.map(vt=>vt.recovery_time),_=Z.map(vt=>[fe(vt.started_at),at(vt.verdict),(0,R.vP)(vt.score),(0,R.vP)(vt.recovery_time,"ms")]);return z`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,Dt.Ao)(m).map(({name:vt,change:Gt})=>z`<p><b>${vt}</b>: ${Gt}</p>`)}
<div class="pair">${ft("Score","",yt)}${ft("Mean recovery","ms",ot)}</div>
<details><summary>Each run</summary>${xt(["Started","Verdict","Score","Mean recovery"],_.reverse())}</details>
</details>`}function Ge(m){const{verdict:x,reason:T}=m,C=(0,Dt.md)(m.experiments),M=(0,Dt.FH)(m),I=be(ie),J=(0,j.createHash)("sha256").update(I.source).digest("base64"),Z=C.map((ft,yt)=>{const ot=yt===
0||yt<Vt&&(0,R.N6)(ft);return Ht(ft,{id:Ce(yt),open:ot,alone:ft===M})});return z(hr||(hr=ur([`<!doctype html>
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
`])),J,x,be(Zt),x,fe(m.started_at),m.run,(0,R.Nx)(x),(0,Qt.Lq)(m).map(ft=>E("inconclusive","",`New since last time: ${ft}`)),(0,Dt.Pl)(m),m.errors.map(ft=>U((0,$t.oN)(T,ft))),M?[E("planned","",(0,R.IW)(
M)),Kt(M)]:He(C),Ee(m),x==="planned"&&E("planned","",R.sh),E("planned","",(0,Dt.vK)(m)),m.warnings.map(G),Z,nn(m),I).source}var Ke=g(44517),Ve=g(72106);const ze={met:void 0,missed:"failure",inconclusive:"\
error",manual:"skipped"},Te=m=>(0,R.fj)([(0,R.fj)([(0,R.G1)(m),m.message],": "),m.hint],`
`);function sn(m,x){const{text:T,status:C}=m;if(C==="manual")return{name:T,outcome:"skipped",message:"To check by hand."};if(x.verdict==="planned")return{name:T,outcome:"skipped",message:R.sh};const{cells:M,
judged:I,limit:J,interval:Z,note:ft}=(0,R.e0)(m,x),yt=[`observed ${M[I]||"nothing"}`,J&&`limit ${J}`,Z&&`95% interval ${Z}`],ot=(0,R.HH)(x).filter(_=>_.name===m.check);return{name:T,outcome:ze[C],message:`${C}\
: ${(0,R.fj)(yt,", ")}`,detail:(0,R.fj)([ft,...ot.map(({title:_,output:vt})=>`${_}
${vt}`)],`
`)}}function De(m){return m.dependencies.flatMap(({name:x,trials:T,note:C})=>T.length===0?[{name:x,outcome:"skipped",message:C}]:T.map(({trial:M,tested:I,outcome:J,findings:Z=[],unconfirmed:ft,doubtful:yt})=>{
const ot=m.findings.filter(Bt=>Bt.dependency===x&&Z.includes(Bt.finding)),_=ot.filter(({known:Bt})=>!Bt),vt=_.map(({message:Bt,evidence:Lt,output:Fe,hint:je})=>(0,R.fj)([Bt,...Lt,Fe,je],`
`)),Gt={name:(0,Ke.$S)(x,(0,Ve.kJ)(M)),message:(0,R.fj)([J,...ot.map(Qt.mF)],"; ")};return _.length>0?{...Gt,outcome:"failure",detail:vt.join(`

`)}:{...Gt,outcome:I&&!ft&&!yt&&ot.length===0?void 0:"skipped"}}))}function ke(m){const{reason:x,error:T,violations:C}=m,M=(0,$t.sB)(m).map(ot=>{const _=(0,R.fj)([`${ot.name} ${(0,$t.LS)(ot)}`,ot.log],
" \xB7 log: ");return(0,R.fj)([_,(0,$t.jr)(ot)],`
`)}),I=[T??[],C].flat().map(ot=>Te((0,$t.oN)(x,ot))),J=(0,$t.EQ)(m).map(ot=>`Also: ${ot}`),Z=(0,$t.S_)(m).map(ot=>ot.join(`
  `)),ft=(0,R.xr)(m).join(`
`),yt=m.warnings.map(ot=>`Warning: ${ot}`);return(0,R.fj)([...M,...I,...J,...Z,ft,...yt],`

`)}function Ae(m){const{verdict:x,reason:T,criteria:C,obligations:M=[]}=m,I=M.some(J=>!J.holds&&J.name!=="met"&&J.reason===T);return x==="failed"&&m.scan?.findings.some(({known:J})=>!J)?!0:I||(0,$t.sB)(
m).length>0?!1:C.some(({status:J})=>J===(x==="failed"?"missed":x))}function it(m){const{name:x,file:T,verdict:C,reason:M,skipped:I,criteria:J,phases:Z}=m,yt=[...m.scan?De(m.scan):[],...J.map(Lt=>sn(Lt,
m))],ot=m.shared_stage?Z[0]?.end??0:0,_=Z.at(-1)?.end??0,vt={name:x,file:T,duration:_-ot,cases:yt},Gt=ke(m);if((0,R.qE)(m)){const Lt=yt.map(je=>je.outcome?{...je,outcome:"skipped"}:je),Fe={name:"verdi\
ct",outcome:"skipped",message:`known failure: ${M} ${(0,R.IW)(m)}`};return{...vt,cases:[Fe,...Lt],output:Gt}}if((0,R.N6)(m)&&!Ae(m)){const Lt=C==="failed"?"failure":"error";return yt.unshift({name:"ve\
rdict",outcome:Lt,message:`${C}: ${M}`,detail:Gt}),vt}yt.length===0&&yt.push({name:"verdict",outcome:I||C==="planned"?"skipped":void 0,message:M});const Bt=yt.find(({outcome:Lt})=>Lt==="failure")??yt.
find(({outcome:Lt})=>Lt==="error");return Bt?(Bt.detail=(0,R.fj)([M,(0,R.IW)(m),Bt.detail,Gt],`

`),vt):{...vt,output:Gt}}function xe({errors:m,verdict:x,reason:T,experiments:C}){const M=m.map(I=>({name:(0,R.G1)(I)||"run",outcome:"error",message:I.message,detail:Te(I)}));return M.length===0&&(0,R.
e2)(x)&&!C.some(I=>I.verdict===x&&!I.skipped)&&M.push({name:"verdict",outcome:"error",message:`${x}: ${T}`}),M.length>0?[{name:"chaos-action",duration:0,cases:M}]:[]}function pe(m,x){const T=M=>m.filter(
I=>I.outcome===M).length,C=z`failures="${T("failure")}" errors="${T("error")}"`;return z`tests="${m.length}" ${C} skipped="${T("skipped")}" time="${(x/1e3).toFixed(3)}"`}function ut({name:m,file:x,duration:T,
cases:C,output:M}){const I=C.map(({name:Z,outcome:ft,message:yt,detail:ot})=>{const _=ft&&z`<${ft} message="${yt}">${ot}</${ft}>`;return z`    <testcase classname="${m}" name="${Z}"${x&&z` file="${x}"`}>${_}</testcase>\n`}),
J=M&&z`    <system-out>${M}</system-out>\n`;return z`  <testsuite name="${m}" ${pe(C,T)}>\n${I}${J}  </testsuite>\n`}function on(m){const x=[...xe(m),...m.experiments.map(it)],T=x.flatMap(C=>C.cases);
return z`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${pe(T,m.duration)}>
${x.map(ut)}</testsuites>
`.source}var rn=g(87335);function an(m){const{processes:x,faults:T,verdict:C,phases:M,probes:I,recovery_time:J}=m;if(x)return m;if(T.length===0)return{skipped:!0,...m};const Z=I.length>0&&M.some(({name:ft})=>ft===
"recovery");return C==="failed"&&Z&&J===void 0?{recovered:!1,...m}:m}function Ye(m){const x=m.experiments.map(an),T=x.some(({verdict:C})=>C==="inconclusive");return{...m,experiments:x,score:T?(0,St.fN)(
x):m.score}}var cn=g(42191);const Je="result.json",k=/^\uFEFF?\{\s*"schema_version": ?1,\s*"verdict": ?"[a-z]+",\s*"reason": ?".*",\s*"score": ?[\w.]+,\s*"run": ?"/,F=m=>({"summary.md":()=>(0,rn.B)(m),
"report.html":()=>Ge(m),"junit.xml":()=>on(m)}),H=m=>({[Je]:()=>`${JSON.stringify(m,null,2)}
`});function et(m,x){const{processes:T,scan:C}=x,M=I=>I&&(0,P.join)(m,I);return{...x,processes:T?.map(I=>({...I,log:M(I.log)})),scan:C&&{...C,findings:C.findings.map(I=>({...I,experiment:M(I.experiment)}))}}}
function nt(m){const x=(0,B.readFileSync)(m,"utf8").replace(/^\uFEFF/,"");return bt.FD.parse(JSON.parse(x))}function ct(m){const x=(0,cn.GH)(m,B.statSync)??"";if(k.test(x))return!0;try{return x!==""&&
!!nt(m)}catch{return!1}}function ht(m,x,T){const C=(M,I)=>{try{return[Ye(nt(M))]}catch(J){return T(`Not compared with ${I}: ${(0,O.$N)(J)??"it is not a result.json of chaos-action"}. Check compare-to.`),
[]}};try{if(!(0,B.statSync)(m).isDirectory())return C(m,x);const M=(0,B.readdirSync)(m,{recursive:!0,encoding:"utf8"}).filter(I=>I.endsWith(".json")&&ct((0,P.join)(m,I)));return M.length===0&&T(`Nothi\
ng to compare with: ${x} holds no result. Check compare-to.`),M.flatMap(I=>C((0,P.join)(m,I),(0,P.join)(x,I)))}catch(M){return T(`Nothing to compare with: ${x} ${(0,O.$N)(M)==="ENOENT"?"does not exist":
"cannot be read"}. Check compare-to.`),[]}}}),53784:((ee,Ct,g)=>{g.d(Ct,{o:()=>nf});var B=g(73024),P=g(76760),O=g(87206),bt=g(979),j=g(97104),St=g(77598);const $t="audit.jsonl",Rt=/^\{"schema_version":1,"event":"(?:decision|outcome|refusal)","time":"([^"]+)"/,
V=3e3,kt=o=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,o);function z(o,t){const e=`${B.existsSync(o)?B.realpathSync(o):o}.lock`,n=performance.now()+V;for(;performance.now()<n;)try{B.mkdirSync(
e);break}catch(s){if((0,O.$N)(s)!=="EEXIST")return t();kt(2)}try{t()}finally{try{B.rmdirSync(e)}catch{}}}function R(o,t){B.mkdirSync((0,P.dirname)(o),{recursive:!0}),z(o,()=>B.appendFileSync(o,`${t}
`))}const at=o=>Date.parse(Rt.exec(o)?.[1]??"");function L(o,t){if(!B.existsSync(o)||!B.statSync(o).isFile())return;const e=B.realpathSync(o),n=`${e}.${(0,St.randomUUID)()}`;z(e,()=>{const s=B.openSync(
e,"r");try{const i=B.readFileSync(s,"latin1").split(/(?<=\n)/),r=i.filter(d=>!(at(d)<t));if(r.length===i.length)return;const{mode:a,uid:c,gid:l}=B.fstatSync(s);B.writeFileSync(n,r.join(""),{encoding:"\
latin1",flag:"wx",mode:a,flush:!0}),B.chownSync(n,c,l),B.chmodSync(n,a),B.renameSync(n,e),B.appendFileSync(e,B.readFileSync(s))}finally{B.closeSync(s),B.rmSync(n,{force:!0})}})}var K=g(48161),E=g(81670);
const U=5e3,G={violations:!0,experiments:!1},Q=o=>o.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),mt=({webhook_url:o="",channel:t}={})=>({name:"slack",missing:o.trim()?void 0:"\
webhook_url",async send({title:e,lines:n}){const s={text:Q([e,...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:i}=await(0,E.kA)(o.trim(),{method:"POST",data:s,timeout:U});if(i<200||i>=300)throw new Error(`status ${i}`)}});function xt(o){const t=new URL(/^smtps?:\/\//i.test(
o)?o:`smtp://${o}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:U,connectionTimeout:U,greetingTimeout:U,socketTimeout:U}}function Tt({smtp_server:o="",from:t,recipients:e=[]}={}){const n=e.filter(i=>i.trim()),
s=n.length===0?"recipients":void 0;return{name:"email",missing:o.trim()?s:"smtp_server",async send({title:i,lines:r}){const{createTransport:a}=await g.e(739).then(g.bind(g,16739));return a(xt(o.trim())).
sendMail({from:t||`chaos-action@${(0,K.hostname)()}`,to:n,subject:`[chaos-action] ${i.replace(/\s+/g," ").slice(0,200)}`,text:[i,...r].join(`
`)}).catch(l=>Promise.reject(new Error(Mt(l))))}}}function Mt(o){const{responseCode:t}=o;return t?`status ${t}`:(0,O.$N)(o)??"no answer"}function jt(o={},t){const e=new Set,n=new Map;let s=!1;function i(c,l){
const d=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${l}). Check ${d} in the policy.`),e.add(c)}async function r(c,l){let d;const u=new Promise(f=>{d=setTimeout(f,U,!1)}),h=await Promise.
race([l.then(()=>!0),u]);clearTimeout(d),h||i(c,"no answer in time")}const a=[mt(o.slack),Tt(o.email)].filter(({name:c})=>o[c]?.enabled);for(const{name:c,missing:l}of a)l&&t(`notifications.${c} is ena\
bled, but its ${l} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const l of a){const d=o[l.name]?.[`notify_on_${c.topic}`]??G[c.topic];if(l.missing||!d)continue;
const u=(n.get(l)??Promise.resolve()).then(()=>s?void 0:l.send(c)).catch(h=>i(l,(0,O.bD)(h)));n.set(l,u)}},async close(){await Promise.all([...n].map(([c,l])=>r(c,l))),s=!0}}}function Kt(o,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:s}=o.audit??{};if(!e||!n)return[];const i=(0,P.resolve)(t.cwd,e);try{s&&L(i,Date.now()-s*j.d_)}catch(r){const a=(0,O.$N)(r)??(0,O.bD)(r);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[i]}function Ot(o,t){try{R(o,t)}catch(e){throw new O.Nj(`The audit log ${o} cannot be written (${(0,O.$N)(e)??(0,O.
bD)(e)}), and nothing runs without a record.`,`${(0,O.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function Xt(o,t){const{name:e,environment:n,verdict:s,
reason:i,violations:r,policy:a}=t,c=l=>`Chaos experiment "${e}" in ${n}: ${l}`;if(a.decision==="refused"||o==="outcome"&&s==="blocked"){const l=r.length>0?r.map(({message:d})=>d):[i];return{topic:"vio\
lations",title:c("refused"),lines:l}}if(a.decision==="allowed")return o==="outcome"?{topic:"experiments",title:c(s),lines:[i]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:l})=>l)}}
function ne(o){const{policy:t,secrets:e,actor:n,run:s,ticket:i,url:r}=o,a=t?(0,bt.C8)(t):[],c=a.flatMap(p=>Kt(p,o)),l=a.map(p=>jt(p.notifications,w=>o.warn(w))),d=new Set;function u(p,w,b){const y=new Date().
toISOString(),S=JSON.stringify({schema_version:1,event:p,time:y,actor:n,run:s,url:r,mode:w,...e.hide({ticket:i,...b})});for(const A of new Set([...o.reportLogs(),...c]))Ot(A,S)}function h(p,w=""){if(!p||
d.has(w+p.title))return;d.add(w+p.title);const b=[...p.lines,`Run ${s} by ${n}`,i&&`Ticket ${i}`,r],y=e.hide({title:p.title,lines:b.flatMap(S=>S||[])});for(const S of l)S.send({...y,topic:p.topic})}const f=p=>(w,b,y)=>{
const{source:S,digest:A,environments:$,approvals:v,decision:D}=w.policy,st=w.faults.map(({type:N,targets:Y,landed:gt,removed:tt})=>({type:N,targets:Y,landed:gt,removed:tt}));u(p,y,{experiment:w.name,file:w.
file,parameters:a.some(({audit:N})=>N?.include_experiment_details===!1)?void 0:b,environment:w.environment,environments:$,policy:{source:S,digest:A},approvals:v,decision:D,violations:w.violations,...p===
"outcome"?{outcome:w.verdict,reason:w.reason,faults:st}:{outcome:null}}),y==="run"&&h(Xt(p,w),`${w.file}:${w.line}`)};return{decision:f("decision"),outcome:f("outcome"),refusal({verdict:p,reason:w,errors:b},y){
u("refusal",y,{experiment:null,policy:t?(0,bt.cu)(t):null,decision:"refused",violations:[],outcome:p,reason:w,errors:b}),p==="blocked"&&y!=="plan"&&h({topic:"violations",title:"A chaos run was refused",
lines:[w]})},async close(){await Promise.all(l.map(p=>p.close()))}}}var oe=g(29617),Qt=g(85460),he=g(97235),It=g(64199),$e=g(29373);const qt=o=>o.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(0,
40).replace(/^-|-$/g,"")||"unnamed";class ae{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}write(t,e,n){const s=`logs/${qt(this.secrets.hide(t))}--${qt(this.secrets.hide(e))}`,i=this.folder.
add(s,".log",n&&`${n}
`);return this.secrets.spare(i),i}}var Me=g(17396),Pt=g(44744),W=g(23809),q=g(17964),rt=g(42191),dt=g(78277),lt=g(98036);const wt="logs",Ht="experiments",Dt=`# A scan wrote this, and the next replaces\
 it. Copy it to .github/chaos to keep it.
`,Zt={[lt.FX]:lt.P4,"summary.md":/^## \S+ Chaos test: [a-z]+\n/,"report.html":/^<!doctype html>\n[^]{0,600}\n<title>Chaos test: [a-z]+<\/title>/,"junit.xml":/^<\?xml [^>]*>\n<testsuites name="chaos-action" tests=/},
ie=/^logs\/[\p{L}\p{N}-]+\.log$/u,Vt=o=>(0,B.lstatSync)(o,{throwIfNoEntry:!1}),be=o=>Vt(o)?.isDirectory()??!0,fe=o=>Object.entries(Zt).flatMap(([t,e])=>e.test((0,rt.GH)((0,P.join)(o,t))??"")?t:[]),Ee=o=>Rt.
test((0,rt.GH)((0,P.join)(o,$t),B.statSync)??"");function Ce(o){const t=(0,P.join)(o,$t);return Vt(t)!==void 0&&(0,rt.GH)(t)!==""&&!Ee(o)}function He(o){const t=fe(o);return Object.keys(Zt).find(e=>!t.
includes(e)&&Vt((0,P.join)(o,e)))??[wt,Ht].find(e=>!be((0,P.join)(o,e)))}function nn(o){const t=(e,n)=>{const s=(0,rt.GH)((0,P.join)(o,e)),[i]=n.split(/[\n…]/).flatMap(r=>r.split(dt.v5)).sort((r,a)=>a.
length-r.length);return s!==void 0&&(n===""?s==="":(0,B.readFileSync)((0,P.join)(o,e)).includes(i??""))};try{return(0,lt.Uv)((0,P.join)(o,lt.FX)).experiments.flatMap(({processes:e=[]})=>e).flatMap(({log:e="",
output:n=""})=>ie.test(e)&&t(e,n)?e:[])}catch{return[]}}function Ge(o){const t=fe(o);return[...t.includes(lt.FX)&&be((0,P.join)(o,wt))?nn(o):[],...t]}function Ke(o){return Vt((0,P.join)(o,Ht))?.isDirectory()?
(0,B.readdirSync)((0,P.join)(o,Ht)).map(t=>`${Ht}/${t}`).filter(t=>(0,rt.GH)((0,P.join)(o,t))?.startsWith(Dt)):[]}const Ve="chaos-action",ze=o=>(0,St.createHash)("sha256").update(o).digest("hex");function Te(o,t){
for(const e of t)(0,B.rmSync)((0,P.join)(o,e),{force:!0})}class sn{options;home;added=new Map;hasExported=!1;constructor(t){this.options=t,this.home=t.root}get path(){return this.reportsIn(this.home)}get hasMoved(){
return this.home!==this.options.root}open(){this.writing(()=>{(0,B.mkdirSync)(this.home,{recursive:!0}),Te(this.path,Ge(this.path)),this.makeWay(),(0,B.mkdirSync)(this.path,{recursive:!0});const t=(0,P.
join)(this.path,(0,St.randomUUID)());(0,B.writeFileSync)(t,"",{flag:"wx"}),(0,B.rmSync)(t)})}auditLogs(){const{root:t}=this.options;return this.writing(()=>this.makeWay()),[this.home,...this.hasMoved&&
Ee(t)?[t]:[]].map(e=>(0,P.join)(e,$t))}add(t,e,n){this.makeWay();let s=t+e;for(let i=2;this.added.has(s)||Vt((0,P.join)(this.path,s));i++)s=`${t}-${i}${e}`;return this.create(s,n),s}clearExports(){if(!this.
hasExported){this.hasExported=!0;for(const t of new Set([this.reportsIn(this.options.root),this.path]))Te(t,Ke(t))}}write(t){this.writing(()=>this.makeWay());for(const[e,n]of Object.entries(t)){const s=n();
this.writing(()=>{(0,B.mkdirSync)(this.path,{recursive:!0}),(0,rt.f8)((0,P.join)(this.path,e),s)})}}reportsIn(t){return(0,P.join)(t,this.options.run??"")}create(t,e){const n=(0,P.join)(this.path,t);(0,B.
mkdirSync)((0,P.dirname)(n),{recursive:!0}),(0,B.writeFileSync)(n,e,{flag:"wx"}),this.added.set(t,ze(e))}obstacleIn(t){if(Ce(t))return(0,P.join)(t,$t);const e=He(this.reportsIn(t));return e&&(0,P.join)(
this.reportsIn(t),e)}makeWay(){const t=this.obstacleIn(this.home);if(t===void 0)return;const e=this.path;this.home=this.freeSubfolder();for(const[n,s]of this.added){const i=(0,P.join)(e,n),r=be((0,P.dirname)(
i))&&Vt(i)?.isFile()?(0,B.readFileSync)(i):void 0;!r||ze(r)!==s||(this.create(n,r),(0,B.rmSync)(i))}this.options.onMove(t,this.path)}freeSubfolder(){for(let t=1;;t++){const e=(0,P.join)(this.options.root,
t===1?Ve:`${Ve}-${t}`),n=this.reportsIn(e);if(!(e===this.home||!be(e))&&(Te(n,[...Ge(n),...this.hasExported?Ke(n):[]]),!this.obstacleIn(e)&&![...this.added.keys()].some(s=>Vt((0,P.join)(n,s)))))return e}}writing(t){
try{t()}catch(e){throw new O.Nj(`The reports cannot be written to ${this.path}: ${(0,O.bD)(e)}.`,`${(0,O.B2)(e)??""}Set report-dir to a folder that you can write to.`)}}}var De=g(38815),ke=g(42165),Ae=g(
78416),it=g(44517),xe=g(29663),pe=g(50633),ut=g(7722);const on=5e3;function rn({dependency:o,client:t},e){const{variable:n,readsHttp:s}=o,i=(0,pe.Sz)(o.name);if(n)return{name:i,env:n.name};const r=`${s?
"http://":""}${(0,ut.T0)(o)}`;return{name:i,address:r,...t!==void 0&&!e&&{client:t}}}function an({dependency:o,sign:{trial:t,test:e}},n,s,{patience:i}){const{parameters:r,probes:a,compose:c,baseline:l}=s,
d=(0,ke.s0)((0,ut.u4)(r)?r:{},i),u=Array.isArray(d.dependencies)?d.dependencies:[],h=a.map(w=>w.kind==="request"?w.timeout:0),f=(0,it.jp)(t,"stall")||e.lasts==="timeout"?Math.max(...h):xe.T.lasts({patience:i}),
p=(w,b)=>{const y=a[b];return(0,ut.u4)(w)&&y?.kind==="request"?{...w,rate:y.rate}:w};return{...d,probes:Array.isArray(d.probes)?d.probes.map(p):d.probes,baseline:l&&(0,j.a3)(l),scan:void 0,dependencies:n.
dependency.guessed?[...u,rn(n,c!==void 0)]:u,faults:[{...t.fault,dependency:(0,pe.Sz)(o),...t.exported,indirect:e.indirect}],duration:`${Math.ceil((typeof e.lasts=="number"?e.lasts:f+on)/1e3)}s`,success_criteria:e.
criteria}}function Ye(o,{parameters:t},{others:e=[],names:n=[]}){const s=(0,ut.u4)(t)?t:{},{dependency:i}=o,r=(0,ut.u4)(s.scan)?s.scan:{},a=Array.isArray(r.ignore)?r.ignore:[],c=e.filter(l=>l.dependency===
i&&l!==o).map(l=>({dependency:i,finding:l.finding,reason:"It has a file of its own"}));return{...s,scan:{...r,ignore:[...a,...n.filter(l=>l!==i)],known:c}}}function cn(o,t,e,n){const{compose:s,target:i}=e,
{dependency:r,sign:a}=o,l=(0,ut.Y_)(t.dependency)||a.waitedForUse===!0||n.isRootless?Ye(o,e,n):an(o,t,e,n),d=u=>(0,he.Gt)(n.cwd,u);return{name:`When ${(0,it.$S)(r,a.trial)}, ${a.finding.promise}`,description:o.
hint,target:{...i,environment:i.environment??n.environment},...Object.fromEntries(Object.entries(l).filter(([u])=>!["name","description","target"].includes(u))),compose:Array.isArray(s)?s.map(d):s&&d(
s)}}class Je{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}clear(){this.folder.clearExports()}copy(t,e){return this.folder.add(`${Ht}/${t}`,".yml",e)}write(t,e){const{document:n,variables:s}=(0,Ae.
S)(e,this.secrets),i=(0,De.As)(n,{lineWidth:0,aliasDuplicateObjects:!1});return this.copy(t,Dt+(0,Ae.O)(s)+i)}}const k=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;function F(o,t){let e;try{e=(0,lt.
Uv)(o)}catch{throw(0,O.Gq)(`${t} is not a result of chaos-action.`,"Give the report folders of the shards, and nothing else.")}const s=e.experiments.flatMap(({processes:r=[],scan:a})=>[...r.map(({log:c})=>c??
""),...(a?.findings??[]).map(({experiment:c})=>c??"")]).filter(r=>k.test(r)&&(0,B.existsSync)((0,P.join)((0,P.dirname)(o),r))),i=new Map(s.map(r=>[r,(0,B.readFileSync)((0,P.join)((0,P.dirname)(o),r),"\
utf8")]));return e.shard?[{...e.shard,shown:t,result:e,files:i}]:[]}function H(o,t){const e=(0,B.statSync)((0,P.resolve)(t,o),{throwIfNoEntry:!1});return e?.isDirectory()?(0,B.readdirSync)((0,P.resolve)(
t,o),{recursive:!0,encoding:"utf8"}).filter(s=>(0,P.basename)(s)===lt.FX&&(0,lt.aI)((0,P.resolve)(t,o,s))).map(s=>(0,P.join)(o,s)):e?[o]:[]}function et(o){const t=[["of different commits",({commit:n})=>n],
["of different workflow runs",({workflow_run:n})=>n],["from different numbers of shards",({count:n})=>n],["of different experiment files",({suite:n})=>JSON.stringify(n)]],e="Merge only the shards of o\
ne run, made from the same files and flags.";for(const[n,s]of t){const[i,...r]=o.filter(c=>s(c)!==void 0),a=i&&r.find(c=>s(c)!==s(i));if(a)throw(0,O.Gq)(`${i.shown} and ${a.shown} are ${n}.`,e)}for(const n of o){
const s=o.find(i=>i!==n&&i.index===n.index);if(s)throw(0,O.Gq)(`${n.shown} and ${s.shown} are both shard ${n.index}, of different runs.`,e)}}function nt(o,t){const e=o.flatMap(s=>{const i=H(s,t),r=i.flatMap(
a=>F((0,P.resolve)(t,a),a));if(r.length>0||i.length===0)return r;throw(0,O.Gq)(`${i[0]} is the result of a whole suite, and not of a shard.`,"Run each part with --shard, or the input `shard`.")});if(e.
length===0)throw new O.Nj(`There is no shard's result in ${o.join(", ")}.`,"Check that each shard's job uploads its report folder.",{verdict:"inconclusive"});const n=[...new Map(e.map(s=>[s.result.run,
s])).values()];return et(n),n.sort((s,i)=>s.index-i.index)}function ct(o,t,{logs:e,exported:n}){const s=o.find(a=>a.suite)?.suite??[],i=o.flatMap(({index:a,result:c,files:l})=>{const d=[...s.keys()].filter(
u=>s[u]?.shard===a);return c.experiments.map((u,h)=>({experiment:u,files:l,place:d[h]??1/0}))});n.clear();for(const{experiment:a,files:c}of i.sort((l,d)=>l.place-d.place)){const l=(d,u)=>{const h=c.get(
d??"");return h===void 0?void 0:u(h)};for(const d of a.processes??[])d.log=l(d.log,u=>e.write(a.name,d.name,u.trimEnd()));for(const d of a.scan?.findings??[])d.experiment=l(d.experiment,u=>n.copy((0,P.
basename)(d.experiment??"",".yml"),u));t.experiments.push(a)}t.took=Math.max(...o.map(({result:a})=>a.duration)),new Set(o.flatMap(({result:a})=>a.warnings)).forEach(t.warn);for(const{result:a,index:c}of o){
const l=a.verdict==="passed"||a.verdict==="planned"?"error":a.verdict;for(const{message:d,hint:u,kind:h}of a.errors)t.errors.push(new O.Nj(`Shard ${c}: ${d}`,u,{kind:h,verdict:l}))}const r=o[0]?.count??
0;for(let a=1;a<=r;a++){if(o.some(u=>u.index===a))continue;const c=s.filter(({shard:u})=>u===a).map(({name:u})=>`"${u}"`),l=c.length>0?`, with ${c.slice(0,3).join(", ")}${c.length>3?" and more":""}`:"",
d="See why its job did not upload a result, and run that again.";t.errors.push(new O.Nj(`Shard ${a} of ${r} is missing${l}.`,d,{kind:"retryable",verdict:"inconclusive"}))}}var ht=g(31421),m=g(82562);const x=9e4,
T=o=>o.scan?x:o.warmup+2*o.baseline+(0,m.Hn)(o);function C(o,t){const e=Array.from({length:t},()=>0),n=[],s=[...o.map(T).entries()].sort((i,r)=>r[1]-i[1]||i[0]-r[0]);for(const[i,r]of s){const a=Math.min(
...e),c=e.indexOf(a);e[c]=a+r,n[i]=c+1}return n}function M({cwd:o,env:t}){try{return(0,ht.execFileSync)("git",["rev-parse","--verify","HEAD"],{cwd:o,env:t,encoding:"utf8",stdio:"pipe"}).trim()}catch{return}}
const I=o=>({commit:M(o)??o.env.GITHUB_SHA,workflow_run:o.env.GITHUB_RUN_ID});var J=g(32943),Z=g(47088);function ft(o,{known_failure:t},e){if(!t)return o;const{verdict:n,warnings:s}=o,i=(t.until??e)<e,
r={passed:["It is marked as a known failure, and it passed. Remove `known_failure`, so that it guards the fix."],failed:i?[`It was a known failure until ${t.until}. Mend it, or move that date.`]:[]};return{
...o,known_failure:{...t,covers:n==="failed"&&!i},warnings:[...s,...r[n]??[]]}}function yt(o){const t=o.map(({verdict:e})=>e);return{...o.find(({verdict:e})=>e===(0,Z.QZ)(t))??o[0],repeats:t}}const ot={
baseline:4,duration:2},_=({verdict:o,obligations:t,criteria:e})=>o==="inconclusive"&&t!==void 0&&t.every(({name:n,holds:s})=>s||n==="met")&&e.some(({noisy:n})=>n)&&e.every(({status:n,noisy:s})=>s??(n===
"met"||n==="manual")),vt=({success_criteria:o},t)=>o.map(e=>{const{source:n,limit:s}=t.criteria.find(({text:i,noisy:r})=>r&&i===e.text)??{};return e.subject&&s!==void 0?{...e,firstTry:{probe:n,limit:s}}:
e});function Gt(o){const t=o.filter(({known_failure:r})=>r?.covers),e=o.length-t.length;if(t.length===0)return`All ${e} experiments passed.`;const n=t.slice(0,3).map(({name:r})=>`"${r}"`),s=[...n,...t.
length>n.length?["more"]:[]],i=e>0?` The other ${e===1?"experiment":e} passed.`:"";return`${(0,j.LS)(t.length,"known failure")}: ${new Intl.ListFormat("en-GB").format(s)}.${i}`}function Bt(o){if(o.length===
0)return{verdict:"passed",reason:"This shard has no experiment."};const t=(0,Z.QZ)(o.map(J.c)),e=o.filter(s=>(0,J.c)(s)===t),n=e.find(({skipped:s})=>!s)??e[0];return o.length===1&&n?.verdict===t?{verdict:t,
reason:n.reason}:t==="passed"?{verdict:t,reason:Gt(o)}:t==="planned"?{verdict:t,reason:`${(0,j.LS)(o.length,"experiment")} planned. Nothing was run.`}:{verdict:t,reason:`${n?.name}: ${n?.reason}`}}var Lt=g(
30976);const Fe=30;function je(o,t,e){const n=e.experiments.filter(i=>i.name===o.name&&!i.skipped),s=i=>t.experiments.some(({name:r,file:a})=>r===i.name&&a===i.file);return n.find(i=>i.file===o.file)??
n.find(i=>!s(i))}function fr(o,t,e){for(const n of e.toReversed()){const s=je(o,t,n);if(s)return{now:o,old:s,source:n}}}function pr({experiments:o},t){const e=t.filter(({now:n,old:s})=>(0,Lt.VL)(n)&&(0,Lt.
VL)(s)).map(({old:n})=>n);if(!(e.length<o.filter(Lt.VL).length))return(0,Lt.fN)(e)??void 0}function mr(o,t){if([...new Set([o,...t.map(({source:r})=>r)])].some(({experiments:r})=>r.some(Lt.wk)))return;
const n=t.filter(({now:r,old:a})=>(0,Lt.D5)(r)&&(0,Lt.D5)(a)),s=(0,Lt.V7)(n.map(({now:r})=>r)),i=(0,Lt.V7)(n.map(({old:r})=>r));return s!==void 0&&i?1-s/i:void 0}function wr(o,t){const e=t.filter(({verdict:s})=>s!==
"planned").filter(({run:s,started_at:i})=>s!==o.run||i!==o.started_at).filter(s=>o.experiments.some(i=>je(i,o,s))).sort((s,i)=>Date.parse(s.started_at)-Date.parse(i.started_at)),n=o.experiments.flatMap(
s=>fr(s,o,e)??[]);return{score:pr(o,n),mttr_reduction:mr(o,n),experiments:n.map(({now:s,old:i})=>({name:s.name,file:s.file,verdict:i.verdict,recovery_time:i.recovery_time,criteria:i.criteria.map(({text:r,
status:a,observed:c})=>({text:r,status:a,observed:c})),scan:i.scan,breaking_point:i.breaking_point})),trend:e.slice(-Fe).map(s=>({started_at:s.started_at,verdict:s.verdict,score:s.score??void 0,recovery_time:(0,Lt.
V7)(s.experiments)}))}}function gr(o,t){return typeof t!="number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(6))}class yr{secrets;emit;run=(0,St.randomBytes)(4).toString(
"hex");startedAt=Date.now();experiments=[];errors=[];earlier=[];shard;took;warnings=[];constructor(t,e){this.secrets=t,this.emit=e}warn=t=>{this.warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){
try{return await t(),!0}catch(e){const n=(0,O.H_)(e);return this.errors.some(({message:s})=>s===n.message)||this.errors.push(n),!1}}result(){const{run:t,startedAt:e,experiments:n,errors:s,warnings:i,earlier:r,
shard:a}=this,c=[...s.map(p=>p.verdict),...n.map(J.c)],l=a&&c.length===0?"passed":(0,Z.QZ)(c),d=s.flatMap(O.GW),u=s.find(p=>p.verdict===l),h=d.length>1?` (and ${d.length-1} more)`:"",f={schema_version:1,
verdict:l,reason:u?u.message+h:Bt(n).reason,score:(0,Lt.fN)(n),run:t,started_at:new Date(e).toISOString(),duration:this.took??Date.now()-e,errors:d,warnings:i,experiments:n,shard:a};return r.length>0&&
(f.comparison=wr(f,r)),this.secrets.hide(JSON.parse(JSON.stringify(f,gr)))}}var me=g(5936),zn=g(94842),Ut=g(62607),Xe=g(94131),te=g(52518),Ie=g(8473);const vr=.8,$r=(o,t)=>(0,Ie.zj)(({probe:e,rate:n})=>({
commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(e)}`],undo:["# stop sending them"],async apply(){const s=await t.startLoad(e,n),i=performance.now();return{evidence(){
const r=s.sent(),a=Math.floor(n*(performance.now()-i)/1e3);return r>0&&r>=a*vr?Promise.resolve({state:"on",text:`${r} requests sent`}):Promise.resolve({state:r>0?"weak":"off",text:`only ${r} of ${a} r\
equests sent`})},undo:()=>Promise.resolve(s.stop())}}}));var Ft=g(97806),bn=g(78474),Yn=g(77030),At=g(42090);const ln=["127.0.0.1","::1"],Ks=["ipv4","ipv6"],Vs=o=>(0,Ut.Ap)(o)===4?"ip":"ip6";function zs(o,t,e,n=[]){
const i=o.kind==="container"?"prerouting":"output",r=h=>[...new Set(e.flatMap(h))],a=h=>`meta nfproto ${h} tcp dport @refusing ${Ft.$4} counter reject with tcp reset comment "refused ${h}"`,c=({match:h,
watched:f=h,port:p,spared:w=[]})=>{const b=w.length>0?`tcp sport != ${(0,Ft.hZ)(w)} `:"";return[`${f} tcp dport ${p} ${b}tcp flags & psh == psh ct status & dnat == 0 counter comment "bypassed"`]},l=e.
flatMap(({match:h,port:f,passage:p})=>p?{match:h,port:f,...p}:[]),d=l.map(({match:h,alias:f,port:p})=>`${h} tcp dport ${f} ${Ft.$4} tcp dport set ${p}`),u=l.map(({match:h,alias:f,back:p})=>`${h} meta \
l4proto tcp ct original proto-dst ${f} ${p}`);return(0,Ft.tp)(o,t,[...n.map(({name:h,type:f,elements:p})=>`set ${h} { type ${f}; flags interval; ${p.length>0?`elements = ${(0,Ft.hZ)(p)}; `:""}}`),`set\
 turning { type inet_service; elements = ${(0,Ft.hZ)([...new Set(e.map(({port:h})=>h))])}; }`,"set refusing { type inet_service; }",...(0,Ft.cy)("turn",`nat hook ${i} priority -110`,r(({match:h,port:f,
relay:p})=>[`${h} tcp dport @turning tcp dport ${f} ${Ft.$4} redirect to :${p}`])),...l.length>0?(0,Ft.cy)("rewrite",`nat hook ${i} priority -105`,d):[],...l.length>0?(0,Ft.cy)("passage",`nat hook ${i}\
 priority -95`,u):[],...(0,Ft.cy)("bypass",`filter hook ${i} priority -150`,r(c)),...(0,Ft.cy)("refuse","filter hook input priority -10",Ks.map(a))])}function Ys({host:o,port:t},e,n){const s=`${Vs(o)}\
 daddr ${o}`,i=ln.includes(o)?`redirect to :${t}`:`dnat ${Vs(o)} to ${(0,ut.T0)({host:o,port:t})}`;return{match:s,port:t,relay:e,passage:{alias:n,back:i}}}function Js(o,t){if(t?.length===0)return[];const e=t?
["(",...t.flatMap(n=>["or","sport","=",`:${n}`]).slice(1),")"]:[];return o.map(n=>({argv:["ss","-tK","state","established","dst",(0,ut.T0)(n),...e],as:"root"}))}function br(o,t,e){const n=e.flatMap(({
name:s,elements:i})=>[`flush set inet ${t} ${s}`,...i.length>0?[`add element inet ${t} ${s} ${(0,Ft.hZ)(i)}`]:[]]);return o.host.read({...(0,Ft.hR)(o,"-f","-"),stdin:n.join(`
`)})}async function Xs(o,t,e,n,s,i){const r=zs(o,t,e,i),a=await o.host.hold(r,s),c=(0,Ft.hZ)([...new Set(e.map(h=>h.relay))]);let l=0,d={refused:0,bypassed:0};async function u(){const h=await o.host.read(
r.list),f=w=>(0,Ft.se)(h,new RegExp(`packets (\\d+).*"${w}"`,"g"));return d={refused:Math.max(...Ks.map(w=>f(`refused ${w}`))),bypassed:f("bypassed")},d}return{packetCounts:u,refused:async()=>(l>0?await u():
d).refused,async refuse(h){l+=h?1:-1,h?await o.host.read((0,Ft.hR)(o,"add","element","inet",t,"refusing",c)):l===0&&await o.host.exec((0,Ft.hR)(o,"flush","set","inet",t,"refusing"))},undo:()=>o.host.exec(
(0,Ft.hR)(o,"flush","set","inet",t,"turning")).finally(n.close).then(a,a)}}async function Qs(o,t,e){let n=0;for(const i of t){const{stdout:r}=await o.host.exec(i);n+=r.match(/^\d/gm)?.length??0}const s=`\
Reset ${(0,j.LS)(n,"open connection")} to ${e}, to bring them through the relay.`;return n>0?`${s} A service that cannot survive that must be started by the experiment.`:void 0}function Zs(o,t,e){const n=(r,a,c)=>zs(
o,r,e.map(l=>Ys(l,a,c))),s=(0,Ie.WY)(n(t,"RELAY_PORT","ALIAS_PORT")),i=["# reset the open connections, so that they come back through the relay",...Js(e).map(At.Tg)];return{commands:[...s.commands,...i],
undo:s.undo,trial:n(Ft.yE,1,2).run.map(Ft.PA)}}async function _s(o,t,e,n,{lifetime:s,what:i,spared:r,watched:a,ownPorts:c}){const l=[],d=[...new Set(e.map(({port:f})=>f))],u=d.map(()=>(0,Yn.createServer)(
f=>f.destroy()).listen(0,"127.0.0.1")),h=()=>u.forEach(f=>f.close());try{await Promise.all(u.map(w=>(0,bn.once)(w,"listening")));for(const w of e){const b=(u[d.indexOf(w.port)]?.address()).port,y=e.filter(
v=>v.port===w.port&&v!==w&&(0,Ut.U9)(v.host)===(0,Ut.U9)(w.host)),S={hosts:[w,...y].map(({host:v})=>v),port:b},A=(0,Ut.Ap)(w.host)===4?"127.0.0.1":"::1",$=await n.listen({host:A,port:0},S).catch(v=>A===
"::1"?void 0:Promise.reject(v));$&&l.push({...Ys(w,$,b),spared:r,watched:a})}const f=await Xs(o,t,l,n,s),p=await Qs(o,Js(e,await c?.()),i).catch(()=>{});return{...f,note:p,undo:()=>f.undo().finally(h)}}catch(f){
throw h(),f}}var kr=g(69807);const xr="on connections that could not be reset",Sr="the service has dialled it, but sent nothing while the fault was on. Check that the probes make the service use it, a\
nd not a cache";let Or=0;function Mr(o,t,e,n){const{noun:s,outcome:i,advice:r=Sr,share:a=1}=(0,kr.A)(o.kind).evidence(o);return(0,Ie.Pk)(t/a,`${(0,j.LS)(t,s)} ${i}`,n?r:e)}async function Er(o,t){const{
relay:e,idle:n}=o,s=++Or,i=await o.packetCounts?.(),r=t.kind==="reject"&&!o.isShared&&(await e.counts()).strangers===0,a=async c=>{r&&await o.refuse?.(c)};return await a(!0),await e.switchOn(s,t),{async evidence(){
const[{touched:c,connections:l},d]=await Promise.all([e.counts(),o.packetCounts?.()]),u=f=>(d?.[f]??0)-(i?.[f]??0);if(u("bypassed")>0)return{state:"weak",text:`${u("bypassed")} packets bypassed the re\
lay, ${xr}`};const h=(c[s]??0)+(t.kind==="reject"?u("refused"):0);return Mr(t,h,n,l>0)},async undo(){await e.switchOff(s),await a(!1)}}}const Jn=(o,t,e)=>({commands:[`# switch the fault on in the rela\
y ${t}`],undo:[`# switch the fault off in the relay ${t}`],traffic:async()=>await e()?.relay.messages()??0,apply(){const n=e();return n?Er(n,o):Promise.reject(new Error(`there is no relay ${t}`))}});var Tr=g(
75919),Ar=g(87147);const jr="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";function Ir(o,t){switch(o.kind){case"descriptors":return(0,O.Se)(o.code,"The relay")??(0,O.H_)(o.code);case"\
speaks_tls":return new O.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it under `dependencies`, with an https:// address.");case"distrusted":return new O.Nj(`A client of ${t} refused \
the certificate of this run's relay, so nothing can be said about the service.`,`Start it under \`background\`, and let it trust the file in ${jr}. A client that pins certificates can get only the fau\
lts that need no HTTP.`);case"unverified":return new O.Nj(`The relay could not verify ${t} (${o.why}).`,"Give the certificate of its authority as the dependency's `ca`, and check that it speaks TLS un\
der that name.")}}class Nr{worker=new Tr.Worker((0,rt.vw)("relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});channel=new Ar.c(t=>this.worker.postMessage(t));owners=new Map;constructor(){this.worker.
on("message",this.channel.receive).on("error",t=>{for(const e of this.owners.values())e((0,O.H_)(t));this.channel.close(t)})}}let kn,Rr=0;function qs(o,t,e){kn??=new Nr;const n=kn,{channel:s,owners:i}=n,
r=++Rr;i.set(r,e),s.objects.set(r,t);const a=s.remote(r),c=s.remote().open(r,o);c.catch(d=>i.has(r)&&e((0,O.H_)(d)));async function l(){try{await s.remote(r).close(),await s.remote().forget(r)}catch{}
i.delete(r),s.objects.delete(r),!(i.size>0)&&(kn===n&&(kn=void 0),s.close(new Error("the relay is closed")),n.worker.terminate())}return{remote:Object.create(a,{id:{value:r},close:{value:l}}),ready:c}}
function Xn({label:o,fail:t}){return qs("relay",{trouble:n=>t(Ir(n,o))},t).remote}const Pr="no TCP traffic reached these ports on loopback. For traffic between containers or to another machine, as in \
a `container:` job, declare the other side under `dependencies`, by `address` or `env`";function Lr(o,t,e,n){const s=e.flatMap(d=>ln.map(u=>({host:u,port:d}))),i=`port ${e.join(", ")}`,{trial:r,...a}=Zs(
o,t,s);let c;return{fixtures:{...a,async apply(d){const u=Xn({label:i,fail:n});try{const h=await _s(o,t,s,u,{lifetime:d,watched:"oifname lo",what:i});return c={...h,relay:u,idle:Pr},h}catch(h){throw await u.
close(),h}}},trial:r,operation:({effect:d})=>Jn(d,`for ${i}`,()=>c)}}const Cr=async(o,{site:t,tag:e,fail:n})=>{const s=new Map,i=({ports:r})=>{const a=[...r].sort().join(),c=s.get(a)??Lr(t,`chaos_${e}\
_relay${s.size}`,r,n);return s.set(a,c),c};for(const r of o.flatMap(a=>i(a).trial))await t.host.read(r);return{fixtures:r=>[i(r).fixtures],operation:r=>i(r).operation(r)}};var to=g(58904);const Dr="no\
thing went through the relay: check that the application is pointed at it, and is using it";async function eo({host:o,port:t},e){try{await e({host:o??"127.0.0.1",port:t})}catch(n){const s=(0,O.$N)(n)===
"EADDRINUSE"?"it is in use":(0,O.bD)(n);throw new O.Nj(`The proxy cannot listen on port ${t}: ${s}.`,"Choose a free port above 1023 for proxy.listen.")}o===void 0&&await e({host:"::1",port:t}).catch(()=>{})}
async function Fr(o){const t=(0,Yn.createServer)().listen(o);await(0,bn.once)(t,"listening"),await(0,bn.once)(t.close(),"close")}function Ur(o,t){const[{listen:e,upstream:n}]=o,s=(0,ut.T0)({host:e.host??
"localhost",port:e.port});let i;return{fixtures:{commands:[`# relay ${s} to ${(0,ut.T0)(n)}, in this process`],undo:[`# close the relay on ${s}`],async apply(){const a=Xn({label:(0,ut.T0)(n),fail:t});
try{o.some(({effect:c})=>c.kind==="http_error")&&await a.readHttp(),await eo(e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){throw await a.close(),c}return i={relay:a,idle:Dr},{undo:a.close}}},
operation:({effect:a})=>Jn(a,`on ${s}`,()=>i)}}const Br=async(o,{fail:t})=>{const e=(0,to.To)(),n=s=>{const{port:i}=s.listen;return e(i,()=>Ur([s,...o.filter(r=>r.listen.port===i)],t))};for(const s of o)
await eo(s.listen,Fr);return{fixtures:s=>[n(s).fixtures],operation:s=>n(s).operation(s)}};var no=g(34071),_t=g(19842);const Wr=.25;function Hr({growth:o=0,scale:t},e){let n={time:e(),total:0,share:0};
return s=>{const i=e(),r=o*(i-n.time)/1e3,a=(s-n.total)/r;return(a>=1||r>=2*t)&&(n={time:i,total:s,share:a}),n.share}}function Gr({amount:o,shows:t},e){const n=o&&Hr(o,e);let s=[];return({status:i,stdout:r,
stderr:a})=>{if(i!==0)return{state:"off",text:(0,At.w$)(`${r}
${a}`)||`its check exited with status ${i}`};if(!o||!n)return{state:"on",text:t};const[,c="",l=""]=/^(?:pids ([^\n]*))?(.*)/s.exec(r)??[],{level:d,scale:u,unit:h}=o,f=u*(l.match(/\d+/g)??[]).reduce((S,A)=>S+
Number(A),0),p=d===void 0?n(f):f/d,w=s;if(s=c.match(/\d+/g)??[],w.some(S=>!s.includes(S)))return{state:"weak",text:"its worker was killed"};const b=`${(0,j.Fl)(f,h)} ${t}`;if(p>=1)return{state:"on",text:b};
const y=d===void 0?"and too little of it lately":`of at least ${(0,j.Fl)(d,h)} expected`;return{state:p>=Wr?"weak":"off",text:`only ${b}, ${y}`}}}var Qn=g(4682);function Kr({stops:o},t){if(!(!o||t.kind===
"kubernetes"))return o!=="container"?(0,Qn.$G)(t,o.pids,o.as):t.kind==="container"?(0,Qn.Jy)(t):void 0}const Vr=(o,{site:t})=>(0,Ie.zj)(e=>({...(0,Ie.WY)(e),traffic:Kr(e,t),async apply(n){const{host:s}=t;
if(e.gone&&(await s.exec(e.gone)).status!==0){const a=`Did not apply ${e.what} on ${s.label}: the target is in that state already, or is gone.`;throw new O.Nj(a,"Bring the target back to its normal st\
ate, then run the experiment again.")}const i=await s.hold(e,n),r=Gr(e.meter,_t.ml.now);return{undo:i,evidence:async()=>r(await s.exec(e.meter.read))}}}));var zr=g(18439);function so(o,t){const e=`qdi\
sc show dev ${t}
class show dev ${t}`,n=(0,me.G2)(o,{argv:["tc","-s","-batch","-"],stdin:e});return(0,to.oq)(()=>o.host.read(n).then(s=>s.split(/^(?=qdisc |class )/m)))}const oo=(o,t)=>o.filter(e=>t.some(({leaf:n,classId:s})=>e.
includes(` ${n} parent ${s} `))),Zn=o=>o.latency?"delay":Object.keys(o).join();function Yr(o,t,e){return e.rate?o.filter(s=>t.some(({classId:i})=>s.startsWith(`class htb ${i} `))).some(s=>!s.includes(
"100Gbit")):oo(o,t).some(s=>s.includes(` ${Zn(e)} `))}function io(o,t){const e=s=>oo(o,t).reduce((i,r)=>i+Number(s.exec(r)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const Jr=[133,134,135,136,137],ro=6,Xr=17,Qr="rate 100gbit burst 16mb cburst 16mb quantum 65536",ao=({latency:o,loss:t,corrupt:e,duplicate:n})=>[o,t,e,n].some(s=>s!==void 0),_n=(o=0)=>`${Number(
(o*100).toFixed(6))}%`;function co(o,t,e,{rate:n}){const s=Math.max(1600,Math.round((n??0)/800)),i=n?`rate ${n}bit burst ${s} cburst ${s} quantum 65536`:Qr;return`class ${o} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${i}`}function lo(o,t,e){const n=(i=0)=>`${Math.round(i*t.delayShare*1e3)}us`,s=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${_n(e.loss)} 0% duplicate\
 ${_n(e.duplicate)} 0% corrupt ${_n(e.corrupt)} 0%`].join(" ");return`qdisc ${o} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?s:"pfifo limit 1000"}`}function qn(o,t,e,n,s,i){const[r,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),l=s.map(d=>`${a} ${d}`).join(" ")||"match u32 0 0";return`filter add dev ${o} parent ${t} protocol ${r} prio ${c} u32 ${l} flowid ${i}`}
const uo=(o,t,e)=>[`protocol ${o} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function Zr(o,{device:t,classId:e,ends:n,scope:s}){const i=[4,6].flatMap(r=>(s.addresses.length>0?s.addresses.filter(
c=>(0,Ut.Ap)(c)===r):[void 0]).flatMap(c=>n.flatMap(l=>{const d=c?[`${t==="lo"?l:"dst"} ${c}`]:[],u=s.ports.flatMap(h=>[ro,Xr].map(f=>uo(f,l,h)));return(u.length>0?u:[[]]).map(h=>qn(t,o,r,!1,[...d,...h],
e))})));return[...new Set(i)]}function _r(o,t,e){const n=e.flatMap(({port:i,addresses:r})=>r.flatMap(a=>["dst","src"].map(c=>qn(t,o,(0,Ut.Ap)(a),!0,[`dst ${a}`,...uo(ro,c,i)],`${o}0`)))),s=Jr.map(i=>qn(
t,o,6,!0,["protocol 58 0xff",`icmp_type ${i} 0xff`],`${o}0`));return[...new Set(n),...t==="lo"?[]:s]}const qr=300;function ta(o,t,e,n){const s=so(o,t),i=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(i.map(a=>(0,Ut.OD)(a.scope)))].map((a,c)=>{const l=i.filter(b=>(0,Ut.OD)(b.scope)===a),[{scope:d}]=l,u=i.filter(b=>!l.includes(b));if(u.some(b=>(0,Ut.EF)(d,b.scope)))throw(0,O.Gq)(`Two netw\
ork faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const h=(0,Ut.Zu)(l.map(b=>b.effect));if(h.duplicate&&u.some(b=>ao(b.effect))){const b=`The kernel refuses\
 network_duplicate on ${t} beside a network fault with another scope.`;throw(0,O.Gq)(b,"Give the faults the same scope, or put them in separate experiments.")}const f=(b,y,S,A=1)=>{const $=(16+c*2+b).
toString(16);return{device:t,classId:`${n}${$}`,leaf:`b${$}:`,ends:y,scope:d,netem:S,delayShare:A}},p=ao(h),w=t==="lo"&&d.ports.length>0?[f(0,["dst"],p),...h.rate?[f(1,["src"],!1)]:[]]:[f(0,["dst","sr\
c"],p,t==="lo"?.5:1)];return{device:t,key:a,lanes:w,active:new Set,list:s}})}const ea=async(o,{site:t,tag:e})=>{const n=t,{host:s}=n,i=(...f)=>(0,me.G2)(n,{argv:["tc",...f]}),r=f=>({...i("-batch","-"),
stdin:f.join(`
`)}),a=`c${(0,St.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(o.flatMap(f=>f.scope.interfaces))],l=c.flatMap(f=>ta(n,f,o,a));for(const f of c){const p=await s.read(i("qdis\
c","show","dev",f)),[,w,b]=/^qdisc (\S+) (\S+) root/m.exec(p)??[];if(!(b===void 0||b==="0:"))throw new O.Nj(`${f} on ${n.label} has a root qdisc that somebody configured (${w} ${b}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${f} root\`.`)}function d(f){const w=l.filter($=>$.device===f).flatMap($=>$.lanes),b=[`qdisc add dev ${f}\
 root handle ${a} htb`,..._r(a,f,n.kind==="container"?[]:n.sessions),...w.flatMap($=>[co("add",a,$,{}),lo("add",$,{}),...Zr(a,$)])],y=(0,Ie.yB)(s,{what:`the qdisc ${a} on ${f}`,run:[r(b)],undo:[i("qdi\
sc","del","dev",f,"root","handle",a)],gone:(0,zr._)(n,["tc","qdisc","show"],`htb ${a} dev ${f} root`)}),S=so(n,f),A=async()=>io(await S(),w).queued===0;return{...y,async apply($,v){const D=await y.apply(
$,v),st=()=>(0,_t.u4)(A,{within:qr,signal:v}).catch(()=>!1);return{undo:()=>st().then(()=>D.undo())}}}}const u=new Map(c.map(f=>[f,d(f)]));function h(f){const p=l.filter(({device:$,key:v})=>f.scope.interfaces.
includes($)&&v===(0,Ut.OD)(f.scope)),w=$=>r(p.flatMap(v=>v.lanes.flatMap(D=>f.effect.rate?co("change",a,D,$(v)):D.netem?lo("change",D,$(v)):[]))),b=()=>w($=>(0,Ut.Zu)($.active)),y=()=>{for(const $ of p)
$.active.delete(f.effect);return s.exec(b())};async function S($=p){const v=await Promise.all($.map(async({list:D,lanes:st})=>({lanes:st,listing:await D()})));return{on:v.every(({listing:D,lanes:st})=>Yr(
D,st,f.effect)),packets:v.reduce((D,{listing:st,lanes:N})=>D+io(st,N).all,0)}}const A=async $=>{const v=()=>[...$.active].some(st=>Zn(st)===Zn(f.effect));if(v())return!1;const{on:D}=await S([$]).catch(
()=>({on:!1}));return D&&!v()};return{commands:[(0,At.Tg)(w(()=>f.effect))],undo:[(0,At.Tg)(w(()=>({})))],traffic:(0,Qn.ii)(n,f.scope),async apply(){for(const v of p)v.active.add(f.effect);const $=await s.
read(b()).then(()=>S()).catch(async v=>{throw await y().catch(()=>{}),v});return{async evidence(){const{on:v,packets:D}=await S();return v?(0,Ie.SU)(D-$.packets):{state:"lost",text:"the qdisc does not\
 show the fault: something else changed or removed it"}},async undo(){if(await y(),!(await Promise.all(p.map(A))).includes(!0))return;const D=`If it outlasts this run, remove it with \`tc qdisc del dev\
 ${p[0]?.device} root\`.`;throw new O.Nj(`Could not switch the network fault off on ${n.label}.`,D)}}}}}return{fixtures:f=>f.scope.interfaces.flatMap(p=>u.get(p)??[]),operation:h}},na=(o,{relayOf:t})=>(0,Ie.
zj)(({name:e,effect:n})=>{const s=t(e),i=Jn(n,`of ${e}`,()=>s.running);return{...i,commands:[...s.commands,...i.commands],undo:[...i.undo,...s.undo]}}),sa={shell:Vr,shape:ea,filter:Ft.kw,relay:Br,dependency:na,
redirect:Cr,load:$r,resource:no.RZ};async function oa(o,t,e){const n=new Map;for(const s of new Set(o.map(i=>i.kind))){const i=o.filter(a=>a.kind===s),r=e?.get(s)??await sa[s](i,t);i.some(a=>r.fixtures(
a).length>0)&&e?.set(s,r);for(const a of i)n.set(a,{fixtures:r.fixtures(a),operation:r.operation(a)})}return n}async function ia({faults:o},t,e){const n=[];for(const s of o){const{target:i,selectsPods:r}=s;
if(e&&i.container!==void 0){n.push({fault:s,sites:[]});continue}n.push({fault:s,sites:r&&i.kubernetes?[await t.cluster(i.kubernetes)]:await t.of(i)})}return n}async function ho(o,t){const e=[];for(const{
fault:n,sites:s}of o){const i=async r=>{const a=await n.plan({...t,site:r,tag:t.nextTag(),duration:n.duration});return{site:r,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(s.map(i))})}
return e}async function ts(o,{nextTag:t,startLoad:e,fail:n,relayOf:s,sharedDrivers:i}){const r=o.flatMap(({sitePlans:c})=>c),a=async c=>{const l=r.filter(u=>u.site===c);i?.has(c)||i?.set(c,new Map);const d=await oa(
l.flatMap(({plan:u})=>u.steps),{site:c,tag:t().replaceAll("-","_"),startLoad:e,fail:n,relayOf:s},i?.get(c));for(const u of l)u.operations=u.plan.steps.flatMap(h=>d.get(h)??[])};await Promise.all([...new Set(
r.map(({site:c})=>c))].map(a))}async function ra(o,t){const n=o.filter(({sitePlans:i})=>i.some(({plan:r})=>r.deferred)).map(({fault:i,sitePlans:r})=>({fault:i,sites:r.map(({site:a})=>a)})),s=await ho(
n,{...t,early:!1});return await ts(s,t),o.map(i=>s.find(({fault:r})=>r===i.fault)??i)}function Ne({site:o,plan:t}){return o.kind==="kubernetes"?[...o.pods,...t.demand?.pods?.candidates??[]]:[]}const xn=o=>[
...new Set(o.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],fo=({sitePlans:o})=>o.flatMap(({operations:t})=>t.flatMap(({fixtures:e})=>e));function aa({fault:o,sitePlans:t}){const e=r=>t.flatMap(({site:a,
plan:c,operations:l})=>[...a.kind==="ssh"?[`# on ${a.label}`]:[],...c.deferred?["# the process is looked up once the background commands are ready"]:l.flatMap(r)]),{container:n}=o.target,s=t.length===
0&&n!==void 0?[`container ${n}`]:[],i=r=>Ne(r).length>0?Ne(r).map(({name:a})=>`pod ${a}`):r.site.label;return{type:o.type,name:o.name,summary:o.summary,targets:o.demand.hosts?.length?o.demand.hosts:[...s,
...t.flatMap(i)],mechanism:[...new Set(t.map(({plan:r})=>r.mechanism))].join(", "),commands:e(({fixtures:r,operation:a})=>[...r,a].flatMap(({commands:c})=>c)),undo:e(({fixtures:r,operation:a})=>[a,...r].
flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}const ca=500,Re=o=>[...new Set(o)].filter(t=>t!==void 0);function la({probes:o}){const t=o.filter(e=>e.kind==="request").flatMap(e=>(0,Xe.Nu)(
e).map(({host:n})=>({host:n,rate:e.rate})));return Re(t.map(({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,s)=>n+(s.host===e?s.rate:0),0)})).filter(({host:e,rate:n})=>n>ca&&!(0,te.YY)(e))}async function dn(o,t){
const{faults:e}=o,n=[];for(const{target:u}of e)u.kubernetes&&n.push(await t.cluster(u.kubernetes));const s=e.flatMap(({target:u})=>u.hosts?.map(h=>(0,me.UQ)(h).host)??[]),i=la(o),r=[...e.flatMap(({demand:u})=>u.
hosts??[]),...i.map(({host:u})=>u)],a=Re([...s,...r]),c=e.flatMap(({target:u,demand:h})=>[u.service,u.container,...u.kubernetes?.containers??[],...h.services??[]]),l=o.dependencies.flatMap(({name:u,host:h,
client:f})=>[u,(0,Ut.Ap)(h)?void 0:h,f]),d=({target:u})=>u.hosts?(0,me.wq)(u,new Set(u.hosts).size):1;return{hosts:a,flooded:i,contexts:Re(n.map(({context:u})=>u)),namespaces:Re([...n.map(({namespace:u})=>u),
...e.flatMap(({demand:u})=>u.namespaces??[])]),names:Re([o.target.service,...c,...a,...l]),count:Math.max(0,...e.map(d)),demands:e.map(({start_after:u,duration:h,demand:f},p)=>({start_after:u,duration:h,
demand:f,targets:[],machine:`target ${p}`}))}}const da=o=>o.kind==="kubernetes"?o.pods.map(({name:t})=>t):o.names;async function po(o,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!o.aim)return o;
try{return{...o,services:[...o.services??[],...await e.occupants(t,o.aim??{})]}}catch(n){const{message:s,hint:i}=(0,O.H_)(n);return{...o,unknown:{...o.unknown,names:{why:s,hint:i}}}}}async function ua(o,t,e,n){
const s=await Promise.all(t.flatMap(({fault:d,sitePlans:u})=>u.map(async h=>{const{site:f,plan:p}=h,w={...d.demand,...p.demand},b=n?await po(w,f,n):w,y=f.kind==="container"?f.host.label:f.label,S=f.kind===
"kubernetes"?[...Ne(h).map(A=>(0,me.px)(f.context,A)),...b.hosts??[]]:f.locks;return{start_after:d.start_after,duration:d.duration,targets:S,machine:y,demand:b}})));if(n)for(const d of e){const u=await po(
{aim:d},n.local,n);s.push({start_after:0,duration:1,targets:[],machine:"a dependency",demand:u})}const i=s.flatMap(({demand:d})=>d.services??[]),r=xn(t),a=s.flatMap(({demand:d})=>[...d.pods?.candidates??
[],...d.peers??[]]),c=s.reduce((d,{demand:u})=>d+(u.pods?.most??0),0),l=Re(t.flatMap(({fault:d})=>d.selectsPods?d.demand.hosts??[]:[]));return{...o,namespaces:Re([...o.namespaces,...a.map(({namespace:d})=>d)]),
names:Re([...o.names,...r.flatMap(da),...i,...a.map(({name:d})=>d)]),count:new Set(r.flatMap(({locks:d})=>d)).size+c+l.length,demands:s}}var Sn=g(4216),Wt=g(46427),pt=g(38585),se=g(10851),Qe=g(10509),
On=g(7400);const ha=1.25,mo=5,fa=.7;function pa({dependencies:o},{gauges:t,phases:e}){return t.filter(({gauge:n})=>o.some(({name:s})=>n.name===(0,Sn.lz)(s))).every(n=>{const s=i=>(0,se.pQ)((0,se.R1)(n,
e,i).filter(se.V2));return s("after")>=fa*s("baseline")})}function ma(o,t){const e=(0,Qe.A)(o,t),n=t.requests.every(({slices:s})=>{const i=(0,Wt.oR)((0,pt.TL)(s,(0,pt.ee)(t,"baseline"))),r=(0,Wt.oR)((0,pt.
TL)(s,(0,pt.ee)(t,"after")));if(i.count===0||r.count===0)return!1;const a=(0,Wt.YV)(r,.5)<=ha*(0,Wt.YV)(i,.5)+mo&&(0,Wt.YV)(r,.9)<=2*(0,Wt.YV)(i,.9)+5*mo,c=i.errors>0?(0,On.rF)(i.errors,i.count)[1]:0;
return a&&r.errors/r.count<=c});return e?.state==="done"&&e.problems.length===0&&e.standings.length>0&&n&&pa(o,t)&&t.interruptions.length===0&&t.faults.every(({undo:s})=>s==="done")&&t.checks.every(({
phase:s,status:i})=>s==="during"||i==="passed")&&Object.values(t.verifications??{}).every(s=>Xe.Y7.every(i=>s[i]===0))}var wa=g(39774);const Mn='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | t\
r -dc 0-9).lock; owner=$(readlink "$lock")',ga=(0,At.sh)(`${Mn}; echo "\${owner%:*}"`);function ya(o){const t=`[ "\${owner%:*}" = ${o} ]`,e=`${Mn}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${o}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,At.sh)(e)],undo:[(0,At.sh)(`${Mn}; ! ${t} || rm -f "$lock"`)],gone:(0,At.sh)(`${Mn}; ! ${t}`)}}const va=3e4;async function $a(o,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,At.sh)(`[ ! -e ${e} ]`),s={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},i=await o.hold(s,va),r=(await o.exec(n)).status===0;if(await i(),
r)throw new O.Nj(`Rollback cannot be verified on ${o.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function ba(o,t,e){try{return await o.host.hold(ya(t),e)}catch(n){const s=(await o.
host.exec(ga).catch(()=>{}))?.stdout.trim();throw!s||s===t?n:new O.Nj(`Another run holds ${o.label}: run ${s}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function ka(o){const t=new Map;
for(const e of o.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:s,name:i}of Ne(e)){const r=`${n.context} ${s}`;t.set(r,{site:n,namespace:s,pods:[...t.get(r)?.pods??
[],`${s}/${i}`]})}}for(const{site:e,namespace:n,pods:s}of t.values())await(0,no.Xd)(e,n,s)}const xa=o=>o.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?Ne(e).map(s=>(0,me.
px)(n.context,s)):n.locks}));async function Sa(o,t,e,n){await e.lock(o,[...xa(t),...n]),await ka(t)}async function es(o,{rules:t,run:e,nextTag:n,lifetime:s},i){const r=xn(o),a=[],c=r.filter(({kind:d})=>d===
"ssh");await Promise.all(c.map(d=>i.attempt(async()=>a.push(await ba(d,e,s)))));const l=t.some(d=>d.rollback_verification)?new Set(r.map(({host:d})=>d)):[];return await Promise.all([...l].map(d=>i.attempt(
()=>$a(d,n())))),()=>Promise.all(a.map(d=>d().catch(i.end)))}function Oa(o,t,e,n){for(const i of new Set(o.flatMap(r=>r.killSwitches)))(0,wa.A)(i,e,n.signal,r=>n.end((0,O.QH)(r)));const s=Math.min(...o.
map(i=>i.ttl??1/0));s!==1/0&&(0,_t.v7)(t+s-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,O.QH)(`The run reached the policy's ttl of ${(0,j.a3)(s)}.`))})}var Ma=g(26863),un=g(19599),ce=g(22412),
wo=g(12960),Pe=g(60550),Nt=g(617),ns=g(34066);function Ea({experiment:o,history:t}){const e=wo.CH.flatMap(n=>(0,ns.Yp)(t,n)??[]);return(0,Nt.VI)(o,t).flatMap(n=>[...e,...(0,ns.ov)(t)].flatMap(s=>{const{
sent:i,due:r,enough:a}=(0,Nt._5)(n,s);if(a)return[];const c=s.fault?`under "${s.fault}"`:`in the ${s.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${i} of th\
e ${Math.round(r)} requests that were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function Ta({experiment:o,history:t}){return(0,m.
Jr)(o,"during").flatMap(({name:e})=>{const n=(0,Pe.ky)(t,e,"during"),s=t.faults.find(i=>i.window&&!n.some(r=>(0,Pe.Ab)(r,i)));return s?{verdict:"inconclusive",message:`The check "${e}" did not run und\
er ${s.label}.`}:[]})}const Aa=o=>[...Ea(o),...Ta(o)];var hn=g(84553),go=g(82435);function ss(o){const t=o.find(({excusesFailures:s})=>s),e=t?[t,...o.filter(({verdict:s})=>s!=="failed")]:o,n=(0,Z.QZ)(
["passed",...e.map(s=>s.verdict)]);return{verdict:n,chief:e.find(s=>s.verdict===n)}}const os=o=>o?.hint?{message:o.message,hint:o.hint,kind:o.kind??"user_fixable"}:void 0;var yo=g(44856);const ja=({history:o})=>o.
faults.filter(({undo:t})=>t!=="done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be removed.`}));var Se=g(73436);const Ia=100;function Na({experiment:o,history:t,recovery:e}){
return t.requests.flatMap(n=>{const{name:s}=n.probe,i=(0,Wt.YV)(n.lag,.99),r=e?.standings.some(a=>a.probe===s&&a.back&&a.slow);return[i>Ia&&`The prober started 1% of the requests of ${s} over ${(0,j.a3)(
i)} late: this machine was short of CPU.`,r&&`After it had recovered, ${s} was at times slower than ${o.recovered_when.length>0?"`recovered_when` allows":"in the baseline"}.`].filter(a=>typeof a=="str\
ing")})}const Ra=({history:o})=>o.gauges.flatMap(({gauge:t,samples:e})=>{const n=e.filter(se.V2);return n.length===0||!n.every(({empty:s})=>s)?[]:`The query of ${t.name} never matched a series, and \`o\
n_empty: zero\` counted that as 0. Its metric exists, so check its labels.`}),Pa=({history:o})=>o.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,ns.ux)(o,n)&&!(0,ce.M8)(t,n,o));return!e||(0,ce.
r$)(t,o)||(0,ce.m2)(t,o)?[]:`This is taken for work that was done: ${(0,ce.KE)(t.name,e,o)}`});function La(o){return(0,m.i)(o.experiment).filter(({subject:e,phase:n,bound:s})=>e.kind==="request"&&n===
"during"&&s.times===void 0).flatMap(e=>{if((0,Se.I3)(e))return[];const{status:n,metric:s,source:i,observed:r,unit:a="number"}=(0,un.PO)(e,o,"after");return n!=="missed"||s==="recovery_time"||r===void 0?
[]:`After the faults, ${i} had ${(0,j.Fl)(r,a)}, which misses "${e.text}". That is judged only during them: add it again with \`after\` to fail on this.`})}const Ca=(o,t)=>[...Pa(o),...t==="passed"?[...Ra(
o),...La(o)]:[],...Na(o)],Da={alive:ce.yV,removed:ja,landed:hn.Jw,covered:Aa,recovered:yo.g,met:go.B};function Fa({history:o,criteria:t,recovery:e}){const n=t.filter(({status:r})=>r!=="manual").length,
s=new Intl.ListFormat("en-GB").format(o.faults.map(({label:r})=>r)),i=`${n===1?"The criterion was":`All ${n} criteria were`} met with ${s} in place`;return e?.standings.length?e.time===void 0?`${i}, a\
nd the checks passed again afterwards.`:e.time===0?`${i}.`:`${i}, and the service recovered in ${(0,j.a3)(e.time)}.${(0,yo.f)(o,e)}`:`${i}. Recovery was not measured: that takes a request probe, or a \
check that also runs without the faults.`}function Ua(o,t){const{experiment:e,history:n}=t,s=o.filter(({verdict:u})=>u!=="failed"),i={start:n.began,end:1/0},r=(0,Nt.VI)(e,n).flatMap(u=>{const h=(0,Nt.
ng)(u,(0,pt.TL)(u.slices,i));return h?`${u.probe.name} saw ${h}.`:[]}),[a]=(0,ce.d_)(n),c=a?.message??r[0]??o.find(({verdict:u})=>u==="failed")?.message,[l]=(0,hn.Jw)(t);return!c||!l?s:[{...l,message:`${l.
message} Meanwhile: ${c}`,hint:"No fault took effect, so the service is not blamed. Look for another cause, such as a token that expired."},...s]}function Ba(o){const[t]=o.history.faults.flatMap(({losesPorts:s=[]})=>s);
return t===void 0||o.recovery?.state!=="overdue"||(0,ce.yV)(o).length>0?[]:[{verdict:"inconclusive",message:`The service did not recover, but Docker had chosen the container's published port ${t} at r\
andom, and gave it another after the kill.`,hint:"Publish it on a fixed port, as in 6379:6379, or not at all. Or use container_pause.",excusesFailures:!0}]}function vo(o,t){const e=(0,Qe.A)(o,t),n={experiment:o,
history:t,recovery:e,criteria:(0,un.BC)({experiment:o,history:t,recovery:e})},s=Object.entries(Da).map(([h,f])=>({name:h,shortfalls:f(n)})),i=t.faults.some(({window:h})=>h),r=s.flatMap(({shortfalls:h})=>h);
let c=[...i?(0,ce.yV)(n):[],...t.interruptions,...r];i&&!t.faults.some(hn.LR)&&(c=Ua(c,n));const{verdict:l,chief:d}=ss([...c,...Ba(n)]),u=e&&e.standings.length>0&&e.state!=="lagging";return{verdict:l,
reason:d?.message??Fa(n),error:os(d),obligations:i?s.map(({name:h,shortfalls:[f]})=>({name:h,holds:!f,reason:f?.unseen?void 0:f?.message})):void 0,criteria:n.criteria,recovered:u&&!e.problems.some(({blind:h})=>h)?
e.problems.length===0:void 0,recovery_time:Number.isFinite(e?.time)?e?.time:void 0,recoveryTimes:e?.times??new Map,warnings:[...En(t.interruptions,d),...Ca(n,l)]}}const En=(o,t)=>o.filter(e=>e!==t&&e.
verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var Tn=g(51455),Wa=g(57975),Ue=g(88343),Et=g(41206);const fn={type:"string"},Ha="address as as-group cluster kubeconfig pod-running-timeout re\
quest-timeout token user".split(" "),Ga={...Object.fromEntries(Ha.map(o=>[o,fn])),context:fn,namespace:{...fn,short:"n"},server:{...fn,short:"s"},v:{...fn,short:"v"}};function Ka(o){const{values:t,positionals:e}=(0,Wa.
parseArgs)({args:o,options:Ga,strict:!1}),n=e.find((i,r)=>e[r-1]==="port-forward"),s=i=>typeof i=="string"?i.replace(/^=/,""):void 0;return n?{resource:n,context:s(t.context),namespace:s(t.namespace)}:
void 0}async function Va({host:o,port:t}){if(!(0,te.YY)(o))return;const n=(await(0,Et.dj)("self")).filter(({local:r})=>!(0,Yn.isIP)(o)||["0.0.0.0","::",o].includes(r.host)),[s]=(0,Et.b6)([t],n),i=s&&await(0,Tn.
readFile)(`/proc/${s.pid}/cmdline`,"utf8").catch(()=>"");return i?Ka(i.split("\0")):void 0}const $o=Ue.g1P(Ue.YjP(),Ue.YjP()),za=Ue.Ikc({spec:Ue.Ikc({selector:Ue.KCZ([$o,Ue.Ikc({matchLabels:$o.optional()}).
transform(o=>o.matchLabels)]).optional()})});async function Ya({resource:o},t){const{namespace:e,host:n}=t,[,s]=/^(?:(?:po|pods?)\/)?([^/]+)$/.exec(o)??[];if(s)return(await t.find(e)).filter(({name:a})=>a===
s);const i=await n.read(t.kubectl("get","--namespace",e,"--output=json","--",o)),r=Object.entries(za.parse(JSON.parse(i)).spec.selector??{});return r.length>0?t.find(e,r.map(a=>a.join("=")).join()):[]}
const bo="Probe through an Ingress, a load balancer or a NodePort";function Ja(o){if(o.kind!=="resource"||o.manifest.kind!=="NetworkChaos")return!1;const{target:t,externalTargets:e,device:n}=o.manifest.
spec,s=e??[];return n!=="lo"&&(s.some(Ut.XA)||!t&&s.length===0)}function Xa(o,t){const e=o.filter(s=>Ne(t).some(({uid:i})=>i===s.uid));return e.length===0?void 0:t.plan.steps.some(Ja)?{why:"bypasses t\
he pod's network",hint:`${bo}. To test the pod's own calls, name their other side as \`peer\` or \`external_targets\`.`}:e.length===o.length?void 0:{why:`keeps to one of ${o.length} pods, of which the\
 fault hits ${e.length}`,hint:`${bo}, or hit every pod with \`mode: all\`.`}}async function Qa({probes:o},t,e){const n=t.flatMap(({fault:i,sitePlans:r})=>r.flatMap(a=>a.site.kind==="kubernetes"?{fault:i,
sitePlan:a,context:a.site.context}:[]));if(n.length===0)return;const s=o.flatMap(i=>i.kind==="request"?(0,Xe.Nu)(i).map(({host:r,port:a})=>({name:i.name,host:r,port:a})):[]);for(const i of s){const r=await Va(
i),a=n.filter(({context:u})=>u===(r?.context??u));if(!r||a.length===0)continue;const c=await e.cluster({context:r.context,namespace:r.namespace}),l=a.filter(({context:u,sitePlan:h})=>u===c.context&&Ne(
h).some(({namespace:f})=>f===c.namespace)),d=l.length>0?await Ya(r,c):[];for(const{fault:u,sitePlan:h}of l){const f=Xa(d,h);if(!f)continue;const p=`The probe ${i.name} cannot be shown to meet the ${u.
type} fault: it goes through \`kubectl port-forward ${r.resource}\`, which ${f.why}. Nothing was injected.`;throw new O.Nj(p,f.hint,{verdict:"inconclusive"})}}}const Za=1e3,_a=1,qa=25,ko=1e3;function xo({
cancel:o}){const t=o?.waitsFor?.();return{name:t?`${t}: ${pt.VP}`:pt.VP,failed:!0,timedOut:!0}}const tc={begin:()=>{},finish(){},forget(){}};function So({rate:o,timeout:t},e,n,s){const{now:i}=n;let r=1e3/
o,a=[],c=i(),l=i(),d=0,u=!1,h=1/0,f;function p(){const $=l;if(l=i(),!(l-$<ko))for(const v of a)!v.open||$-v.start>Math.min(ko,t/2)||(v.open=!1,s.forget(v.place),v.cancel?.(),v.onEnd?.())}function w($,v){
if(p(),!$.open)return;$.open=!1;const D=i()-$.start,st=D>=t?xo($):v;s.finish($.place,$.start,Math.min(D,t),st),$.onEnd?.(st)}function b($,v,D){const st={start:$,place:s.begin($,v),open:!0,onEnd:D};a.push(
st),st.cancel=e.send(N=>w(st,N)),d++}const y=()=>h<1/0&&a.filter(({open:$})=>$).length>=h;function S(){p();const $=i();if(c=Math.max(c,$-Za),u||y())for(;c<=$;)c+=r;for(let v=$;c<=$&&v-$<_a;v=i())b(v,v-
c),c+=r;f=n.after(c<=$?0:Math.max(1,Math.ceil(c-i())),S)}const A=n.repeat(qa,()=>{p();let $=0;for(const v of a){if(v.open){if(i()-v.start<t)break;w(v,xo(v)),v.cancel?.()}$++}a=a.slice($)});return f=n.
after(0,S),{sent:()=>d,hold:$=>{u=$},limitInFlight:$=>{h=$},setRate($,v){f(),r=1e3/$,c=i()+v*r,f=n.after(c-i(),S)},sendNow:()=>new Promise($=>b(i(),0,$)),stop(){f(),A();for(const $ of a.filter(({open:v})=>v))
$.open=!1,$.cancel?.(),$.onEnd?.();e.close()}}}class is{experiment;suite;context;constructor(t,e,n){this.experiment=t,this.suite=e,this.context=n}async first(){const{sites:t,runtime:e,provision:n,progress:s}=this.
context,i=await dn(this.experiment,t),r=await this.suite.authorizer.decide(this.experiment,i);if(e.scope.signal.throwIfAborted(),s.decision=r,!(r.violations.length>0))return await n.prepare(),s.provision=
n.listing,this.plan({declared:i,rules:r.rules},(0,m.NY)(this.experiment))}async onceProvisioned(t){return(0,m.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>0?this.admit(t):t}async onceStarted(t){
if(this.experiment.background.length===0)return t.planned;const e=await ra(t.planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){const n=await dn(
this.experiment,this.context.sites);return this.plan({declared:n,rules:t,aims:e},!1,!1)}async ofNeighbour(t){return this.plan({declared:await dn(this.experiment,this.context.sites),rules:t},!1)}async shareFixtures(t,e){
const n=new Map;return await ts(t,{...this.planning(e,!1),sharedDrivers:n}),n}async plan(t,e,n=e||this.experiment.background.length>0){const{experiment:s}=this,{sites:i,provision:r}=this.context,{journal:a}=this.
suite,c=this.planning(t.rules,n),l=await ho(await ia(s,i,e),c),d=await this.admit({...t,planned:l});if(d)return a&&await Sa(s.name,l,a,r.locks),await ts(l,c),d}async admit(t){const{sites:e,runtime:n,provision:s,
progress:i}=this.context,{declared:r,planned:a,aims:c=s.relays.aims}=t,l=xn(a).flatMap(f=>f.kind==="ssh"?f.names:[]),d=async f=>this.suite.authorizer.decide(this.experiment,await ua(r,a,c,f),l),u=await d(),
h=u.protects&&u.violations.length===0?await d(e):u;return n.scope.signal.throwIfAborted(),Object.assign(i,{decision:h,planned:a}),h.violations.length===0?{...t,rules:h.rules}:void 0}planning(t,e){const{
run:n,nextTag:s,world:i}=this.suite,{runtime:r,provision:a}=this.context;return{run:n,nextTag:s,early:e,sharedDrivers:this.context.sharedDrivers,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.
min_available_cores??0)),inWorkflow:i.workflow!==void 0,fail:r.scope.end,relayOf:c=>a.relays.byName.get(c)??{commands:[],undo:[]},startLoad:async(c,l)=>{const d=this.experiment.probes.find(u=>u.name===
c);if(d?.kind!=="request")throw new Error(`no probe ${c}`);return So({rate:l,timeout:d.timeout},await d.open(r.execContext),r.clock,tc)}}}}var le=g(30012),Oo=g(84731),ec=g(41902);const rs=500,nc=(o,t)=>o.
busy<t.busy?NaN:Math.min(1,(o.busy-t.busy)/(o.elapsed-t.elapsed));function sc(o){const t=o.length>5?4*rs:rs;let e;const n=()=>{const i=performance.now();return(!e||i-e.at>t/2)&&(e={at:i,usage:Promise.
all(o.map(r=>r.usage()))}),e.usage},s=(i,r)=>({kind:"gauge",name:i,unit:Se.KI[i],interval:t,lag:i==="host.cpu"?t:0,...i==="host.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{
const c=await n(),l=a;return a=c,{values:c.map((d,u)=>r(d,l[u]??d))}}}});return[s("host.cpu",nc),s("host.memory",i=>i.memory),s("host.oom_kills",(i,r)=>i.oomKills-r.oomKills)]}function oc(o){const t=async({
site:e,namespace:n})=>(await e.find(n,e.selector)).filter(s=>s.ready).length;return{kind:"gauge",name:Se.FI,unit:"number",interval:rs,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(
o.map(t))}))}}var X=g(81740);const ic=6e5,as=6*36e5;function rc(o,t){const e=o.flatMap(({sitePlans:a})=>a),n=t.some(a=>a.startsWith("host.")),s=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>![
"relay","dependency","load"].includes(c))),i=[...new Set(s.map(({site:a})=>a))].filter(a=>a.kind!=="kubernetes"),r=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:
Ne(a)).map(({namespace:d,selector:u})=>[`${c.context} ${d} ${u}`,{site:{...c,selector:u},namespace:d}])});return[...i.length>0?sc(i):[],...r.length>0?[oc([...new Map(r).values()])]:[]]}const An=({ready_timeout:o,
warmup:t,baseline:e,duration:n,recovery_timeout:s,checks:i,range:r})=>2*o+t+2*e+(2+(0,le.JS)(r)+i.length)*(n+s)+Oo._p+ic;function ac([o,...t]){const e=[o,...t],n=(s,i)=>s.filter((r,a)=>s.findIndex(c=>i(
c)===i(r))===a);return{...o,probes:n(e.flatMap(({probes:s})=>s),({name:s})=>s),fixtures:[...new Set(e.flatMap(({fixtures:s})=>s))],containers:{...o.containers,members:n(e.flatMap(({containers:s})=>s.members).
reverse(),({id:s})=>s).reverse()},lifetime:e.reduce((s,{lifetime:i})=>s+i,0)}}function Mo(o,t,e,n,s){const i=(0,ec.g)(e,o),r=o.stop_conditions.map(f=>({criterion:f,firesWhen:!0})),a=[...i.stopConditions,
...r],l=[...(0,m.i)(o),...o.recovered_when,...a.map(({criterion:f})=>f)].flatMap(({subject:f})=>f.kind==="gauge"?f.gauge:[]),u=xn(t).filter(f=>f.kind==="container").flatMap(({project:f})=>f).map(f=>({
...f,bystander:!0})),h=o.scan?[]:[...n.relays.byName.values()].flatMap(f=>f.gauges());return{experiment:o,probes:[...o.probes,...i.probes,...h,...rc(t,l)],stopConditions:a,fixtures:[...new Set(t.flatMap(
fo))],containers:{members:[...u,...n.members],docker:(0,X.uv)(s)},notes:n.relays.notes,findDependencies:n.relays.findDependencies,checkCommands:n.checkCommands,lifetime:An(o)}}const cc=[126,127],lc=500;
class jn{clock;execContext;cut;runs=[];constructor(t,e,n){this.clock=t,this.execContext=e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){
let s=t;const i=({appliedAt:r,window:a})=>r!==void 0&&a?.end===1/0;do{const r=await this.run(e,"during",n);if(this.runs.push(r),s=s.filter(a=>!(0,Pe.Ab)(r,a)),r.status!=="passed"||s.length===0)return}while(await this.
clock.eventually(()=>s.some(i),{within:1/0,every:10,signal:n}))}async untilItPasses(t,e,n){let s;for(;!n.aborted;){const i=await this.runFor(e,t,"after",n);if(n.aborted||(s&&this.runs.splice(this.runs.
indexOf(s),1),this.runs.push(i),i.status==="passed"))return;s=i,await this.clock.pause(lc,n)}}async audit(t,e){this.runs.push({...await this.runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,s){
const i=new It.DK(s),r=this.clock.after(t,()=>i.close());try{return await this.run(e,n,i.signal)}finally{r(),i.close()}}async run({name:t,run:e},n,s){const i=this.clock.now(),r=this.execContext.launch(
e,this.execContext.forChecks,"check"),a=await(0,It.Wh)(r.exited,s).catch(()=>{}),c=this.clock.now();let l=a===0?"passed":"failed";return a===void 0?l=this.cut.aborted?"interrupted":"timed_out":cc.includes(
a)&&(l="not_started"),await r.stop(a===void 0?300:0),{name:t,phase:n,start:i,end:c,status:l,exit_code:a,output:r.output()}}}const dc=250;async function Eo({observer:o,clock:t,runtime:e}){o.hold(!0),await t.
pause(dc,e.scope.signal)}async function To({experiment:o,clock:t,runtime:e},n){const s=new jn(t,e.execContext,e.scope.signal),i=Math.max(o.duration,o.recovery_timeout);for(const r of(0,m.Jr)(o,"after"))
await s.audit(r,i);return{...n,checks:[...n.checks,...s.runs]}}async function uc(o,t){const{experiment:e,observer:n,runtime:s}=o;if((0,m.Jr)(e,"after").length===0&&n.verifiers.size===0||(0,Qe.A)(e,t)?.
state!=="done"||t.interruptions.length>0)return t;await Eo(o);const r=await n.readBack(s.scope.signal);return To(o,{...t,verifications:r})}async function Ao(o){await o.measureAfter();const t=await o.snapshot();
return await Eo(o),To(o,t)}var zt=g(23689);const jo=.1,cs=.5,hc=8,fc=/(^|[^a-z])((log|sign)[-_ ]?(in|on|out|off|up)|register)\b/i,In=o=>/^2\d\d$/.test(o),ls=({slices:o,successes:t,misdirected:e=[]},n)=>[
...(0,pt.RK)((0,pt.TL)(o,n))].filter(([s])=>e.includes(s)||t.includes(s)).filter(([s])=>In(s)||(0,zt.N6)(s)).sort((s,i)=>i[1]-s[1]),Nn=(o,t=()=>!0)=>(0,Nt.X5)(o,([e,n])=>t(e)?n:0),pn=(o,t)=>Nn(o,t)/Nn(
o);function pc(o){const e=o.map(([c])=>c).filter(zt.N6).map(zt.Z5),n=c=>e.indexOf((0,zt.Z5)(c))!==e.lastIndexOf((0,zt.Z5)(c)),s=o.map(([c,l])=>[n(c)?(0,zt.Z5)(c):c,l]),r=o.filter(([c,l])=>l===1&&(0,zt.
N6)(c)&&!n(c)).length>Math.max(1,jo*Nn(o)),a=pn(o,zt.oR)>cs;return c=>In(c)?pn(o,In):(0,zt.oR)(c)&&!a?0:r?1:pn(s,l=>(0,zt.N6)(l)&&(0,zt.ic)(l,c))}function mc(o,t){if(!o.probe.judgesRedirects||!o.successes.
some(zt.N6))return o;const e=ls(o,(0,pt.ee)(t,"baseline"));if(e.length===0)return o;const n=pc(e),i=o.successes.filter(f=>In(f)||(0,zt.N6)(f)).filter(f=>n(f)<jo),r=i.filter(f=>n(f)===0),a=i.filter(f=>!r.
includes(f)),c=t.faults.flatMap(({window:f})=>{const p=a.length>0?ls(o,f):[],w=a.find(b=>pn(p,y=>y===b)>cs);return f&&w&&Nn(p)>=hc?{...f,outcome:w}:[]});if(r.length+c.length===0)return o;const l=o.slices.
map(f=>{const p=c.filter(({start:b,end:y})=>b<=f.start&&f.start<y),w=[...new Set([...r,...p.map(({outcome:b})=>b)])];return{...f,errors:f.errors+(0,Nt.X5)(w,b=>f.outcomes.get(b)??0),late:f.late.filter(
({outcome:b})=>!w.includes(b))}}),d=[...r,...c.map(({outcome:f})=>f)],u=[...new Set([...o.failures,...d])],h=o.successes.filter(f=>!u.includes(f));return{...o,slices:l,successes:h,failures:u,misdirected:d}}
const wc=o=>({...o,requests:o.requests.map(t=>mc(t,o))}),gc=[{leadsThere:zt.yP,place:"a login",remedy:"Log in, with `headers` or a flow's `login`. A scan takes --header 'Cookie: \u2026'."},{leadsThere:zt.
hE,place:"an error page",remedy:"Check the request, and read the service's log."},{leadsThere:zt.OE,place:"another address",remedy:"Probe the URL that it leads to."}];function yc(o,t){const e=gc.find(
({leadsThere:s})=>pn(t,s)>cs),[n]=t.find(([s])=>e?.leadsThere(s))??[];if(!(!e||n===void 0))return new O.Nj(`${o} is only sent on to ${e.place} (${(0,Nt.Lz)(n)}), which shows nothing of the service. ${O.
Dw}`,`${e.remedy} If this redirect is the work to be tested, say so with \`expect: { status: ${n.slice(0,3)} }\`.`,{verdict:"inconclusive"})}function vc({probes:o},t){const[e]=o.flatMap(n=>{const s=t.
requests.find(i=>i.probe.name===n.name);return n.kind!=="request"||!s?[]:(n.steps??[n]).flatMap(({name:i,expectsStatus:r},a)=>{if(r||fc.test(n.path??i))return[];const c=n.steps?`The step ${i} of ${n.name}`:
`The probe ${i}`;return yc(c,ls(s.steps?.[a]??s,(0,pt.ee)(t,"baseline")))??[]})});return e}const $c=.5,Be=o=>new O.Nj(`${o} ${O.Dw}`,"The service must be healthy without faults before it can be judged\
 with them.",{kind:"retryable",verdict:"inconclusive"});function ds({requests:o}){return o.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{const[s]=e.findLast(({count:r})=>r>
0)?.outcomes.keys()??[],i=n.findLast(r=>r.outcome===s);return`${t.name}: ${s?(0,Nt.Lz)(s):"no answer"}${i?`, "${i.text}"`:""}`})}function bc({probes:o},{requests:t}){const e=t.find(({successes:r})=>r.
length===0),n=o.find(({name:r})=>r===e?.probe.name),[s=""]=e?.slices.findLast(({count:r})=>r>0)?.outcomes.keys()??[],[i]=n?.kind==="request"?(0,Xe.Nu)(n):[];return i&&/^$|ECONNREFUSED/.test(s)?`port ${i.
port}`:e?`${e.probe.name} to succeed${s&&` (${(0,Nt.Lz)(s)})`}`:"the dependencies"}const kc=({requests:o})=>o.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.test(n)));function Io({
scan:o,background:t},e){return kc(e)?o?"It answers, but not with a success. Check the URL. Send a token or a cookie with --header 'Name: value', or log in with a flow in the file that `chaos-action te\
mplate --type scan` writes.":"It answers, but not as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL's port against the serv\
ice's log, and that its dependencies are running.":o?"Start it first, or give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `background`, and check th\
e probe's address."}function No(o){const[t]=(0,ce.d_)(o);return!t||o.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,pt.ee)(o,"baseline")?.start??1/0)?new O.Nj(t.message,"Run it by hand to se\
e why."):Be(t.message.replace(/\.?$/,"."))}function xc(o,t){const e=t.checks.find(({status:i})=>i!=="passed");if(e)return Be(`Without any fault, the check "${e.name}" ${(0,Pe.cn)(e)}.`);for(const i of(0,Nt.
VI)(o,t)){const{name:r}=i.probe,a=(0,pt.TL)(i.slices,(0,pt.ee)(t,"baseline")),{count:c,errors:l}=(0,Wt.oR)(a);if(c===0)return Be(`The probe ${r} got no sample in the baseline: lengthen \`baseline\`.`);
if(l/c>$c)return Be(`Most requests of ${r} fail without any fault (${(0,Nt.ng)(i,a)}).`)}const n=vc(o,t);if(n)return n;const s=(0,m.i)(o).filter(({subject:i,bound:r})=>i.kind==="request"&&r.times===void 0).
filter(i=>!(0,Se.I3)(i)).map(i=>(0,un.PO)(i,{experiment:o,history:t},"baseline")).find(({status:i})=>i==="missed");return s&&Be(`The baseline already misses "${s.text}" (${(0,un.kr)(s,t,"baseline")}).`)}
var Sc=g(61575),us=g(32751);const Oc=10,Mc=3600,Ro=200,Ec=150,Tc=o=>Math.max(Ro,Math.min(o/Oc,1e3),o/Mc);class Ac{planned;stage;trial;history;abrupt;steps;finished=Promise.resolve();constructor(t,e,n,s){
this.planned=t,this.stage=n,this.trial=s;const i=t.sitePlans.map(({plan:d})=>d),r=i.flatMap(d=>d.victims??[]),a=n.processes.filter(({id:d})=>r.includes(d)).map(({name:d})=>d);this.abrupt=i.some(d=>d.abrupt),
this.steps=t.sitePlans.flatMap(({site:d,operations:u})=>u.map(({operation:h})=>({operation:h,site:{label:d.label,readings:[]}})));const c=this.steps.map(({site:d})=>d),l=t.fault.name===void 0?e:`"${e}\
"`;this.history={name:e,label:l,...i[0]?.traits,sites:c,undo:"done",indirect:t.fault.indirect,ends:[...a,...t.fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,s=n.mark();
e.beganAt=s,e.undo="unknown";const i=this.steps.map(({operation:c})=>this.apply(c)),r=Promise.all(i).then(c=>{if(!c.some(Boolean))return;const l={start:this.abrupt?s:n.mark(),end:1/0};e.appliedAt=this.
abrupt?this.stage.clock.now():l.start,e.window=l,(0,It.eG)(t,()=>{l.end=n.markLifting()})}),a=this.steps.map(async({site:c},l)=>this.hold(await i[l],c,t));this.finished=Promise.all([r,...a]).then(()=>{
e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await r}async undone(){await this.finished}async apply(t){try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+
Oo._p,this.trial.signal)}catch(e){e instanceof us.Q&&(this.history.undo="failed"),this.trial.end(e);return}}async hold(t,e,n){if(t){await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(s){
this.history.undo="failed",this.trial.end(s)}}}async read(t,{readings:e},n){const{clock:s}=this.stage;let i=!1;const r=async()=>{if(this.history.once&&e.some(({state:d})=>d==="on"))return;const c=s.now(),
l=await t.evidence?.().catch(d=>({state:"unknown",text:(0,O.bD)(d)}));l&&!i&&e.push({time:c,...l})};for(await s.pause(Ro,n);!n.aborted;)await(0,It.Wh)(r(),n).catch(c=>{n.aborted||this.trial.end(c)}),await s.
pause(Tc(this.planned.fault.duration),n);const a=r();await(0,It.Wh)(a,this.trial.signal).catch(()=>s.atMost(Ec,a)),i=!0}}const Po=100,jc=2e3;function Ic({fault:{name:o,type:t}},e,n){return o!==void 0?
o:n.filter(({fault:s})=>s.type===t).length>1?`${t} (fault ${e+1})`:t}async function hs(o,t){const{faults:e}=t,{clock:n,runtime:s}=o,i=new It.DK(s.scope.signal),r=e.map((u,h)=>new Ac(u,Ic(u,h,e),o,i)),
a=new jn(n,s.execContext,i.signal),c={scope:i,began:n.now(),phases:[],faults:r.map(({history:u})=>u),checks:a.runs};o.trial=c,o.observer.hold(!1),t.send&&await Nc(o,i.signal),await i.attempt(()=>Pc(o,
c,r,a,t)),o.observer.hold(!1),i.errors.every(({verdict:u})=>u==="failed"||u==="inconclusive")&&c.faults.some(({window:u})=>u)&&(await s.scope.attempt(()=>Lc(o,c,a,t)),await Rc(o,c,t)),i.close();const d=await o.
snapshot();return o.use?.addTo(d)??d}async function Nc({observer:o,experiment:t,clock:e},n){o.hold(!0,t.probes);const s=o.requests.filter(({probe:i})=>t.probes.some(({name:r})=>r===i.name));await e.eventually(
()=>(0,pt.Is)({requests:s},1/0),{within:1/0,every:10,signal:n})}async function Rc(o,t,{brief:e}){const{clock:n,observer:s,runtime:i}=o,r=(0,pt.ee)(t,"during")?.end??0,a=e&&!o.hasEnded?Math.max(0,...s.
requests.map(({probe:l})=>l.timeout)):0,c={within:jc+a,signal:i.scope.signal};await n.eventually(()=>(0,pt.Is)(s,r),c)}async function Pc(o,t,e,n,{duration:s,isDecided:i,endsAtCrash:r,send:a}){const{clock:c,
observer:l,experiment:d}=o,{scope:u}=t;if(t.faults.some(({takesPods:S})=>S)&&(0,Sc.r)(o.history())===0)throw Be("No pod of the target is Ready.");const h=Math.min(...e.map(({planned:S})=>S.fault.start_after));
h>0&&await c.pause(h,u.signal),u.signal.throwIfAborted();const f=new It.DK(u.signal),p=e.map(S=>({injector:S,on:new It.DK(f.signal),...S.planned.fault})),w=p.filter(({start_after:S})=>S===h);let b,y=Promise.
resolve();(0,It.eG)(f.signal,()=>{b&&(b.end=l.markLifting())});try{w.some(({injector:N})=>N.abrupt)&&(b=o.open("during")),await(0,It.Wh)(Promise.all(w.map(({injector:N,on:Y})=>N.inject(Y.signal))),u.signal),
b??=o.open("during"),o.announce("during",s-h);const S=(N,Y)=>(0,It.eG)(f.signal,c.after(N-h,Y));for(const{injector:N,on:Y,start_after:gt,duration:tt}of p)gt>h&&S(gt,()=>{N.inject(Y.signal).catch(u.end)}),
gt+tt<s&&S(gt+tt,()=>Y.close());const A=(0,m.Jr)(d,"during");y=Promise.all(A.map(N=>n.underEach(t.faults,N,f.signal).catch(u.end))),A.length>0&&d.probes.length===0&&y.then(()=>f.close());const $={within:s-
h,every:Po,signal:f.signal},v=()=>r===!0&&o.hasEnded;let D=!1;a?.(f.signal).then(()=>D=!0,u.end);const st=()=>v()||D||i?.(o.history())===!0;i??a?await c.eventually(st,$):await c.pause($.within,f.signal),
b.whole=!u.signal.aborted}finally{f.close(),await Promise.all([y,...e.map(S=>S.undone())])}}async function Lc(o,t,e,{duration:n,brief:s,endsAtCrash:i}){const{experiment:r,clock:a,runtime:c}=o,l=!s&&!t.
scope.signal.aborted,d=o.enter("recovery"),u=new It.DK(c.scope.signal),h=(0,Pe.Fv)(r).map(w=>e.untilItPasses(w,n,u.signal).catch(c.scope.end));function f({state:w,after:b}){const y=(0,pt.ee)(t,"after")!==
void 0,S=w==="watching"||w==="done",A=S&&l&&b.end>b.start;d.end=S?b.start:1/0,t.phases=[...t.phases.filter(({name:$})=>$!=="after"),...A?[{name:"after",...b}]:[]],A&&!y&&o.announce("after",Math.max(0,
b.end-a.now())),y&&!A&&o.announce("recovery")}function p(){const w=(0,Qe.A)(r,o.history());return!w||i&&o.hasEnded?!0:(f(w),w.state!=="lagging"&&(w.state!=="watching"||!l))}try{await a.eventually(p,{within:1/0,
every:Po,signal:u.signal})}finally{u.close(),await Promise.all(h)}}var we=g(63176);const Cc=20,mn={least:1e3,most:1e4},Dc=3e3,Fc=5,Uc=400,Bc=5,fs=250;function Wc({fault:o,sitePlans:t}){const e=t.flatMap(
({operations:n})=>n.flatMap(({operation:s})=>s.traffic??[]));if(!(o.indirect||e.length===0))return async()=>(await Promise.all(e.map(n=>n()))).reduce((n,s)=>n+s,0)}class Hc{stage;counters;hasKillFault;hasNonDelayFault;uses=[];sinceBaseline;hasExplained=!1;constructor(t,e){
this.stage=t,this.counters=e.map(Wc),this.hasKillFault=e.some(({sitePlans:n})=>n.some(({plan:s})=>s.victims)),this.hasNonDelayFault=e.some(({fault:n})=>!n.demand.latency)}async overBaseline(t,e){const n=this.
counters.some(Boolean),{clock:s,experiment:i}=this.stage,r=new AbortController,a=[],c=Math.max(Uc,i.baseline/Fc),l=async()=>{for(;n&&!r.signal.aborted;){const u=await this.over(()=>s.pause(c,r.signal));
r.signal.aborted||a.push(u)}},d=await this.over(async()=>{const u=Promise.all([t(),e&&n&&this.stage.wait(mn.least)]);await Promise.all([u.finally(()=>r.abort()),l()])});this.uses=d.map((u,h)=>{if(!u||
"error"in u)return u&&{probed:u,paused:[]};const f=a.flatMap(p=>p[h]??[]).filter(p=>"count"in p);return{probed:{...u,isUneven:(0,we.WJ)(u,f)},paused:[]}}),this.rate===1/0&&(this.sinceBaseline=await this.
begin()),this.hasNonDelayFault&&await this.pauseBriefly(),this.hasKillFault&&await this.explain(this.uses)&&await this.stage.wait(fs)}async addTo(t){const{experiment:e,runtime:n}=this.stage,s=t.faults.
map((c,l)=>({...c,use:this.uses[l]})),i={...t,faults:s};if(t.interruptions.length>0||s.some(({window:c})=>!c))return i;const r=s.filter(c=>(0,we.cd)(c,e,i)).map(({use:c})=>c),a=((0,pt.ee)(t,"during")?.
end??0)+e.recovery_timeout;return await n.scope.attempt(async()=>{if(!this.sinceBaseline)return void await this.explain(r,a);for(const[c,l]of(await this.sinceBaseline()).entries()){const d=this.uses[c];
d&&l&&"count"in l&&(d.lately=l)}}),i}get rate(){return(0,we.PG)(this.stage.experiment,this.stage.history())}async pauseBriefly(){const t=i=>{const r=i&&(0,we.uR)(i,this.rate);return r!==void 0&&!r.isUneven&&
(0,we.MK)(r)>=Bc};if(!this.uses.some(t))return;const e=await this.withoutProbes(()=>this.count(mn.least)),n=await this.count(fs),s=e.map((i,r)=>{const a=n[r];return t(this.uses[r])&&a&&"count"in a&&a.
count>0?i:void 0});this.note(s,(i,r)=>i.paused.push(r))}async explain(t,e=0){const{clock:n,experiment:s}=this.stage,{rate:i}=this,r=()=>t.flatMap(h=>(h&&(0,we.uR)(h,i))??[]);if(this.hasExplained||r().
length===0)return!1;this.hasExplained=!0;const a=1e3*Cc/Math.min(...r().map(we.MK)),c=Math.max(mn.least,Math.min(a,mn.most,s.baseline)),l=r().some(h=>h.isUneven),d=l?mn.most:c,u=h=>h?.lately&&(0,we.uR)(
h,i)&&(0,we.t9)(h.lately,i);do this.note(await this.count(d),(h,f)=>Object.assign(h,{lately:f,paused:[]}));while(!l&&t.some(u)&&n.now()<e);return await this.withoutProbes(async()=>{for(let h=0;h<Dc&&r().
length>0;h+=d)this.note(await this.count(d),(f,p)=>f.paused.push(p))}),!0}async withoutProbes(t){const{observer:e}=this.stage;e.hold(!0);try{return await this.stage.wait(fs),await t()}finally{e.hold(!1)}}note(t,e){
for(const[n,s]of t.entries()){const i=this.uses[n];!i||!s||!(0,we.uR)(i,this.rate)||("count"in s?e(i,s):i.uncounted=s.error)}}count(t){return this.over(()=>this.stage.wait(t))}async over(t){const e=await this.
begin();return await t(),e()}async begin(){const{clock:t,runtime:e}=this.stage,n=()=>{const r=this.counters.map(async a=>a?.().catch(c=>(0,O.bD)(c)));return(0,It.Wh)(Promise.all(r),e.scope.signal)},s=await n(),
i=t.now();return async()=>(await n()).map((r,a)=>{const c=s[a];if(typeof r=="number"&&typeof c=="number")return{count:r-c,length:t.now()-i};const l=[c,r].find(d=>typeof d=="string");return l===void 0?
void 0:{error:l.replace(/\.$/,"")}})}}async function Lo(o,t,e=!1){const{scope:n}=o.runtime;let s;return await n.attempt(async()=>{if(s=await(0,It.Wh)(t(),n.signal),!s)return n.close();o.use=new Hc(o,s),
await o.use.overBaseline(()=>o.measureBaseline(),e)}),s}async function Gc(o,t){let e=await hs(o,{faults:t,duration:o.experiment.duration});return await o.runtime.scope.attempt(async()=>{e=await uc(o,e)}),
e}async function Co(o,t,e){const n=await o.close(),s=t.map(r=>fo(r).some(a=>n.includes(a))),i=e.faults.map((r,a)=>s[a]?{...r,undo:"failed"}:r);return{...e,faults:i}}function Kc(o,t){const e=t.filter(n=>!o.
interruptions.some(({message:s})=>s===n.message));return{...o,interruptions:[...o.interruptions,...e.map(n=>n.interruption)]}}var Ze=g(45019),Do=g(1369),ps=g(33852),Vc=g(63519);const zc=["error_rate",
"latency_p50","latency_p95","latency_p99"],Fo=240,Yc=250;function Jc(o,t){const e=(0,pt.TL)(o.slices,t),{count:n,errors:s,timeouts:i,sum:r,max:a}=(0,Wt.oR)(e);if(n===0)return;const{rate:c}=(0,Nt._5)(o,
t),l=(0,Nt.SH)(e),d=zc.flatMap(h=>{const f=(0,Do.j)(h,l,c);return f?[{metric:h,...f}]:[]}),[u]=(0,Nt.xM)(o,e);return{samples:n,errors:s,timeouts:i,...Object.fromEntries(d.map(({metric:h,value:f})=>[h,
f])),throughput:c*(n-s)/n,latency_avg:r/n,latency_max:a,intervals:Object.fromEntries(d.map(({metric:h,interval:f})=>[h,f])),top_error:u&&(0,Nt.Lz)(u[0]),outcomes:Object.fromEntries((0,pt.RK)(e))}}function Xc({
probe:o,slices:t},{now:e,phases:n,faults:s}){const i=(0,pt.ee)({phases:n},"ready")?.end??n[0]?.start??0,r=Math.max(Yc,(e-(n[0]?.start??0))/Fo,(0,ps.a8)(o.rate)/3)-pt.$9/2,a=[...n.map(({start:l})=>l),...s.
flatMap(({beganAt:l})=>l??[])],c=[];for(const l of t.filter(({start:d,count:u})=>d>=i&&u>0)){const d=c.at(-1);d&&l.start<d.time+r&&!a.some(h=>d.time<h&&h<=l.start)?d.slices.push(l):c.push({time:l.start,
slices:[l]})}return c.map(({time:l,slices:d})=>{const u=(0,Wt.oR)(d);return{time:l,error_rate:u.errors/u.count,latency_p50:(0,Wt.YV)(u,.5),latency_p95:(0,Wt.YV)(u,.95)}})}function Qc({failures:o,examples:t},e){
const n=(0,pt.ee)(e,"baseline"),s=t.filter(({time:i})=>i>=(n?.start??0));return o.flatMap(i=>{const r=s.filter(c=>c.outcome===i),a=r.find(({time:c})=>c>=e.began)??r.at(-1);return a?{outcome:i,text:a.text}:
[]})}function Rn(o,t){return o.requests.map(e=>{const{name:n,type:s}=e.probe,i=t.get(n),r=(a,c=e)=>{const l=(0,pt.ee)(o,a);return l&&Jc(c,l)};return{name:n,type:s,recovery_time:Number.isFinite(i)?i:void 0,
lag_p99:(0,Wt.YV)(e.lag,.99),...(0,Ze.bq)(a=>r(a)),steps:e.steps?.map(a=>({name:a.probe.name,...(0,Ze.bq)(c=>r(c,a))})),verify:(0,Vc.hR)(n,o),recovery:r("recovery"),failures:e.failures,examples:Qc(e,o),
timeline:Xc(e,o)}})}function Zc(o){const t=o.requests.map(({slices:e})=>(0,Wt.oR)(e.filter(({end:n,max:s})=>n+s>o.now-1e3))).filter(({count:e})=>e>0);return t.length===0?{}:{latency:Math.max(...t.map(
e=>(0,Wt.YV)(e,.95))),errorRate:Math.max(...t.map(({errors:e,count:n})=>e/n))}}function _c(o,t){const e=wo.CH.flatMap(r=>{const a=(0,se.R1)(o,t,r).filter(se.V2),c={samples:a.length,...(0,se.nx)(a),avg:(0,se.
pQ)(a)};return a.length>0?[[r,c]]:[]}),n=o.samples.filter(se.V2).filter(({time:r})=>r>=(t[0]?.start??0)),s=Math.ceil(n.length/Fo),i=n.flatMap(({time:r},a)=>a%s?[]:{time:r,...(0,se.nx)(n.slice(a,a+s))});
return{name:o.gauge.name,unit:o.gauge.unit,...Object.fromEntries(e),timeline:i}}var de=g(21579);function Uo(o,t,e){const{name:n,kind:s,exits:i,restarts:r,output:a}=o,c=(0,ce.r$)(o,t),l=c??i.at(-1);return{
name:n,kind:s,exit_code:l?.code,ended_at:l?.time,exits:i.map(({time:d})=>d),restarts:r.length,crashed:c!==void 0,error:c?.error,output:c?.excerpt||(0,de.lS)(a),log:e}}function ms(o,t){const e=(0,Ze.bq)(
n=>{const s=(0,Pe.ky)(t,o,n).at(-1);return s&&{status:s.status,exit_code:s.exit_code,duration:s.end-s.start,output:s.output}});return{name:o,...e}}function Bo(o,{recoveryTimes:t,...e},n){const s=e.criteria.
flatMap(({check:i})=>i??[]);return{...e,faults:o.faults.map(i=>({...(0,hn.ls)(i),removed:i.undo==="done",...i.window&&{start:i.beganAt,end:i.removedAt}})),phases:o.phases.map(({name:i,start:r,end:a})=>({
name:i,start:r,end:a})),probes:Rn(o,t),metrics:o.gauges.map(i=>_c(i,o.phases)),checks:s.map(i=>ms(i,o)),processes:o.processes.map((i,r)=>Uo(i,o,n[r]))}}function qc({mode:o},{scan:t},e,n){const[s,...i]=e?.
violations??[],r=(0,Z.QZ)([s?"blocked":"planned",...n.map(h=>h.verdict)]),a=n.map(h=>h.interruption),c=a.find(h=>h.verdict===r),d=o==="authorize"?"The policy allows it.":`${t?"The policy allows a scan\
, and will judge each trial once its dependency is found.":"The policy allows it and its targets are ready."} Nothing was run.`,u=s&&s.message+(i.length>0?` (and ${i.length} more)`:"");return{verdict:r,
reason:c?.message??u??d,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:En(a,c)}}function tl(o){const t=[...o.range?.required?[{text:o.range.required.text,status:"inconclusive"}]:[],...o.
success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),...(0,m.MP)(o).map(({name:e})=>({text:(0,m.Zm)(e),verify:e,status:"inconclusive"})),...(0,m.Ji)(o).map(({name:e})=>({
text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],processes:[],criteria:t}}function ws(o,{request:t,authorizer:e},{decision:n,planned:s,provision:i,measured:r,warnings:a},c){
const{name:l,file:d,line:u,description:h,target:f}=o,{source:p,digest:w}=(0,bt.cu)(e.policy),b=(s??o.faults.map(S=>({fault:S,sitePlans:[]}))).map(aa),y=r??{...qc(t,o,n,c),...tl(o)};return{name:l,file:d,
line:u,description:h,environment:n?.environment??t.environment??f.environment??"unknown",...y,policy:n?.policy??{source:p,digest:w,decision:"undecided",environments:[],approvals:[],pending:[]},violations:n?.
violations??[],provision:i,faults:b.map((S,A)=>({...S,...r?.faults[A]})),warnings:[...a,...y.warnings]}}const Wo=(o,t,e)=>({...o,verdict:t,reason:`Not run, because ${e}.`,skipped:!0,faults:[],criteria:[]}),
Ho=o=>t=>{t.type==="progress"?o({...t,left:void 0}):(t.type!=="phase"||["preflight","setup"].includes(t.phase))&&o(t)};var el=g(48584),ge=g(42528);const nl=`others() {
  cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$
  ${(0,ge.X9)("$1")}
}
( (trap '' TERM; read -r _ <&3; kill -TERM $(others $2) 0; sleep 0.5; kill -KILL $(others $2) 0) >/dev/null 2>&1 & )
${(0,ge.ef)("$2")}
exec sh -ec "$1" 2>&1 3<&-`,sl=4e3;function ol(o,{cwd:t,env:e},n){return process.platform==="win32"?(0,ht.spawn)(o,{cwd:t,env:e,shell:!0,stdio:["ignore","pipe","pipe"]}):(0,ht.spawn)("sh",["-c",nl,"sh",
o,n],{cwd:t,env:e,detached:!0,stdio:["ignore","pipe","pipe","pipe"]})}function il([o="",...t],e,{cwd:n,env:s},i){const r=(0,ht.spawn)(o,[...t,"setsid","sh","-s"],{cwd:n,env:s,detached:!0}),a=[`cd ${(0,At.
hD)(n)} || exit`,...(0,At.v1)(s),(0,ge.ef)(i),`exec sh -ec ${(0,At.hD)(e)} 2>&1 </dev/null`];return r.stdin.on("error",()=>{}).end(`${a.join(`
`)}
`),r}function Go(o,{cwd:t,env:e,mask:n},s){const i=process.platform!=="win32",r={cwd:t,env:(0,el.Sw)(e)},a=(0,ge.e0)(),c=s?il(s,o,r,a):ol(o,r,a),l=new de.Re(n,_t.ml.now);for(const $ of[c.stdout,c.stderr])
$?.setEncoding("utf8").on("data",l.add);const d=new Promise($=>c.stdout?.on("close",$)),u=new Promise($=>{c.on("error",v=>{l.add(v.message),$(127)}),c.on("exit",(v,D)=>$(v??128+(D?K.constants.signals[D]:
0)))}).then($=>(0,_t.Tu)(50,d).then(()=>$)),{pid:h}=c,f=(0,Et.xr)(h??0)?.born??0,p=()=>(0,Et.X9)().filter($=>$.born>=f),w=()=>(0,ge.VD)(p(),a,h),b=new Map,y=$=>{if(!h)return[];const v=p(),D=v.filter(({
session:Y})=>Y===h).map(({group:Y})=>Y),st=new Set(s?[]:[...D,h]);for(const Y of(0,ge.VD)(v,a,h))Y.session!==h&&b.set(Y.pid,Y.born);const N=v.filter(Y=>b.get(Y.pid)===Y.born).map(Y=>Y.pid);for(const Y of[
...N,...[...st].map(gt=>i?-gt:gt)])try{process.kill(Y,$)}catch{}return N},S=async $=>{if($>0){const v=y("SIGTERM"),D=(0,_t.u4)(()=>!v.some(Et.xr),{within:$,every:20});await(0,_t.Tu)($,Promise.all([u,d,
D]))}await(0,_t.u4)(()=>y("SIGKILL").length===0,{within:500,every:20}),await(0,_t.Tu)(500,u);for(const v of c.stdio)v?.destroy();c.unref()};let A;return{pid:h,processes:w,exited:u,output:()=>l.end(sl),
recent:()=>l.recent(),log:()=>l.all(),stop:$=>A??=S($)}}const rl=/EADDRINUSE|(already|is) in use|already running on port/i,al=new RegExp(`^(_|PWD|OLDPWD|SHLVL|${ge.l6})=`),gs=({pid:o})=>(0,Et.Wi)(()=>{
const t=e=>(0,B.readFileSync)(`/proc/${o}/${e}`,"utf8");return{cwd:(0,B.readlinkSync)(`/proc/${o}/cwd`),line:t("cmdline"),variables:t("environ").split("\0")}});function cl(o,t){const e=[];let n=(0,B.realpathSync)(
t);for(const s of o.split(/[;&\n]/)){const i=s.replace(/^\s*exec |\s\d?>.*|\|.*/g,"").match(/\S+/g)??[],[r="",a=""]=i;if(/^(export|source|\.|\w+=.*)$/.test(r))break;r==="cd"?n=(0,P.resolve)(n,a):r&&e.
push({cwd:n,words:i})}return e}function ll(o,{cwd:t,words:e}){const n=gs(o);if(n?.cwd!==t)return!1;const s=([r="",...a])=>[(0,P.basename)(r),...a].join(" "),i=n.line.match(/[^\s\0]+/g)??[];return[i,i.
slice(1)].map(s).includes(s(e))}function dl(o,t,e){const[n,s]=[gs(o),gs(t)];if(!n||n.line!==s?.line||n.cwd!==s.cwd)return!1;const i=Object.entries(e).map(([r,a])=>`${r}=${a}`);return n.variables.every(
r=>i.includes(r)||s.variables.includes(r)||al.test(r))}function ul(o,t){return o.split(`
`).find(e=>{const[n]=rl.exec(e)??[];if(n===void 0)return!1;const s=[...e.matchAll(/(?:port:? |(?:\.\d+|localhost|[\]:*]|\s):)(\d{2,5})\b/gi)].map(([,i])=>Number(i));return s.length>0?s.includes(t):/address|EADDRINUSE|port/i.
test(e)})}const Ko="which is the same program";function Pn(o,[t],e,n){const s=t?`${t.name} (pid ${t.pid})`:"Another program";return new O.Nj(`${s} was listening at ${(0,ut.T0)(o)} already, so the prob\
es measure that and not ${e}, ${n}.`,"Stop that program, or give the service another port. To test the one that runs, leave the start command out.",{verdict:"inconclusive",excusesFailures:!0})}async function hl(o,t){
const e=(0,Et.b6)([o.port],await(0,Et.dj)("self"));return Pn(o,e,t.map(({name:n})=>n).join(" and "),"which wants the same port")}async function fl(o,t,{env:e,cwd:n}){const s=await(0,Et.dj)("self"),i=(0,Et.
X9)(),r=o.map(a=>({address:a,holders:(0,Et.b6)([a.port],s,i)}));for(const{address:a,holders:c}of r){const l=c.flatMap(h=>[h,...(0,ge.Gw)(h,i)]),d=h=>l.some(f=>ll(f,h)),u=t.find(({run:h})=>cl(h,n).some(
d));if(u)throw Pn(a,c,u.name,Ko)}return a=>{const c=(0,Et.X9)();for(const{address:l,holders:d}of r)for(const{id:u,name:h,output:f}of a){const p=c.filter(({session:y})=>y===Number(u)),w=ul(f,l.port),b=p.
some(y=>d.some(S=>dl(y,S,e)));if(w!==void 0)throw Pn(l,d,h,`which said "${w.trim().slice(0,200)}"`);if(b)throw Pn(l,d,h,Ko)}}}const pl=/^(docker-)?compose\.ya?ml$/,ml=["compose","docker-compose"].flatMap(
o=>[`${o}.override.yml`,`${o}.override.yaml`]);function wl(o,t){if(Array.isArray(o))return o.map(s=>(0,P.resolve)(t,s));const e=(0,P.resolve)(t,o),n=pl.test((0,P.basename)(e))?ml.map(s=>(0,P.join)((0,P.
dirname)(e),s)):[];return[e,...n.filter(s=>(0,B.existsSync)(s)).slice(0,1)]}class Ln{host;program;files;constructor(t,e,n){this.host=t,this.program=e,this.files=n}static async find(t,e,n){const s=e("c\
ompose"),i={...s,argv:[...s.argv.slice(0,-2),"docker-compose"]};for(const r of[s,i]){const{status:a}=await t.exec({...r,argv:[...r.argv,"version"]});if(a===0)return new Ln(t,r,n)}throw new O.Nj("Docke\
r Compose is not installed on this machine.","Install the `docker compose` plugin.")}with(t){return new Ln(this.host,this.program,[...this.files,t])}command(...t){return{...this.program,argv:[...this.
program.argv,...this.files.map(e=>`--file=${e}`),...t]}}async config(...t){const{status:e,stdout:n,stderr:s}=await this.host.exec(this.command(...t,"config","--format=json"));if(e!==0)throw new O.Nj(`\
Compose cannot read ${this.files.join(", ")}: ${(0,At.w$)(s)}`,"Correct it, and check it with `docker compose config`.");const i=JSON.parse(n.replaceAll("$$","$"));return{services:{},volumes:{},networks:{},
secrets:{},...i}}async wholeConfig(...t){const e=await this.config(...t,"--profile=*").catch(()=>{});if(e)return e;const n=await this.config(...t);for(const s of(await this.host.read(this.command("con\
fig","--profiles"))).match(/\S+/g)??[]){const i=await this.config(...t,`--profile=${s}`).catch(()=>{});for(const r of["services","volumes","networks"])Object.assign(n[r],i?.[r])}return n}}const Vo="he\
ad -c 1024 /dev/zero",ys=(...o)=>o.map(t=>`"${t.replaceAll('"','""')}"`).join(",");function gl(o,t,e,n){const s=(...h)=>(0,At.aL)(n(...h).argv),i=`com.docker.compose.project=${t}`,r=`${t}-0-empty`,a=(h,...f)=>s(
"create",`--name=${h}`,`--label=${i}`,...f.map(p=>`--mount=${p}`),r,"none"),c=(h,f="/data")=>ys(`source=${h}`,`target=${f}`,"volume-nocopy",`volume-label=${i}`);function l({name:h,type:f,source:p,holds:w,
lower:b,missing:y}){const[S,A,$]=[`${h}-from`,`${h}-to`,`${h}-top`],v=(...Oe)=>s("rm","--force","--volumes",...Oe),D=y.map(Oe=>ys("type=volume",`target=/data/${Oe}`,`volume-label=${i}`)),st=[a(A,c(h),
...D),`${Vo} | ${s("cp","-",`${A}:/data`)}`];if(w==="nothing")return[...st,v(A)];const N=w==="file"?"/data/file":"/data",Y=ys(`type=${f}`,`source=${p}`,`target=${N}`,"readonly"),gt=a(S,f==="volume"?`${Y}\
,volume-nocopy`:Y),tt=s("cp",`${S}:/data`,"-"),Yt=[...st,`{ ${tt} || echo failed; } | ${s("cp","-",`${A}:/`)}`];if(b===void 0)return[gt,...Yt,v(S,A)];const[Jt,ve]=[`${h}-upper`,`${h}-work`],Gs={lowerdir:b,
upperdir:`${e}/volumes/${Jt}/_data`,workdir:`${e}/volumes/${ve}/_data`},Vn=["type=overlay","device=overlay",`o=${Object.entries(Gs).map(([Oe,sf])=>`${Oe}=${sf.replace(/[\\,:]/g,"\\$&")}`).join(",")},i\
ndex=off,redirect_dir=on`],$n=[`${tt} | head -c 512 | ${s("cp","-",`${$}:/`)}`,s("volume","create",`--label=${i}`,...Vn.map(Oe=>`--opt=${Oe}`),h),...st];return[gt,a($,c(Jt),c(ve,"/work")),`if ! { ${$n.
join(` &&
`)}; } 2>/dev/null; then`,`${v(A)} 2>/dev/null || true`,s("volume","rm","--force",h),...Yt,"fi",v(S,A,$)]}const d=o.map(h=>`(
${l(h).join(`
`)}
) & jobs="$jobs $!"`);return[...["exec >/dev/null",`${Vo} | ${s("import","-",r)}`,"jobs="],...d,'for job in $jobs; do wait "$job"; done'].join(`
`)}const yl=/^\/(run$|(dev|proc|sys)(\/|$))/,wn=(o,t)=>o!==t&&o.startsWith((0,P.join)(t,"/"));function _e(o){try{return(0,B.realpathSync)(o)}catch{return(0,P.join)(_e((0,P.dirname)(o)),(0,P.basename)(
o))}}function Cn(o){if(yl.test(o))return"special";try{const t=(0,B.statSync)(o);return t.isDirectory()?"folder":t.isFile()?"file":"special"}catch(t){return(0,O.$N)(t)==="EACCES"?"folder":"nothing"}}function vl(){
const o=(e,n)=>{const s=process.platform==="linux"?(0,B.readFileSync)(e,"utf8"):"";return[...new Set([...s.matchAll(n)].flatMap(([,i])=>i??[]))]},t=e=>e.replace(/\\(\d{3})/g,(n,s)=>String.fromCharCode(
parseInt(s,8)));return{mountPoints:o("/proc/self/mounts",/^\S+ (\S+)/gm).map(t),sockets:[...new Set(o("/proc/self/net/unix",/ \d+ (\/.*)$/gm).map(_e))]}}function zo(o,t,{volumes:e}){const{type:n,source:s,
read_only:i}=o;if(n==="bind"&&s)return{type:n,source:_e(s)};const r=n==="volume"&&s?t.volumes[s]:void 0;if(!r)return;const a=e.find(({Name:u})=>u===r.name),{device:c,o:l="",type:d}=(a?a.Options:r.driver_opts)??
{};if(c&&/(^|,)r?bind(,|$)/.test(l))return{type:"bind",source:_e((0,P.join)(c,o.volume?.subpath??""))};if(a)return{type:"volume",source:r.name};if(!c||d==="tmpfs")return r.name.includes(t.name)?void 0:
{type:"volume",source:r.name};if(!i)throw new O.Nj(`The volume ${s} is on a device or a server (${d}), and the run would write to what is there.`,"Mount it with `:ro`, or list a further Compose file t\
hat mounts a plain volume in its place.")}function $l(o,t,e){const n=o.filter(({type:p,source:w})=>p==="bind"&&Cn(w)!=="special"),s=n.filter(({read_only:p})=>!p).map(({source:p})=>p),i=p=>`${e.root}/v\
olumes/`.startsWith((0,P.join)(p,"/")),r=s.find(i);if(r)throw new O.Nj(`The Compose project may write to ${r}, of which the run can make no copy: it holds Docker's own data.`,"Mount it with `:ro`, or \
mount only the folders that are needed.");const a=p=>s.some(w=>w===p||wn(p,w)),c=[...new Set(n.map(({source:p})=>p))].filter(p=>Cn(p)==="nothing"),l=p=>c.some(w=>w===p||wn(w,p)),u=[...new Set([...n.map(
({source:p})=>p).filter(p=>a(p)||l(p)&&!i(p)),...e.mountPoints.filter(a)])].flatMap(p=>{const w=Cn(p),b=c.filter(S=>wn(S,p)).map(S=>(0,P.relative)(p,S));return w==="special"?[]:[{type:"bind",source:p,
holds:w,lower:w==="folder"?p:void 0,missing:b}]}),h=o.filter(({type:p})=>p==="volume"),f=[...new Set(h.map(({source:p})=>p))].flatMap(p=>{const w=e.volumes.find(({Name:y})=>y===p);if(w&&h.every(y=>y.source!==
p||y.read_only))return[];const b=w?.Driver==="local"&&!w.Options?.device?w.Mountpoint:void 0;return[{type:"volume",source:p,holds:w?"folder":"nothing",lower:b,missing:[]}]});return[...u,...f].map((p,w)=>({
...p,name:`${t}_copy-${w+1}`}))}function Yo({name:o,holds:t},{target:e,read_only:n,volume:s},{root:i}){return t==="file"?{type:"bind",source:`${i}/volumes/${o}/_data/file`,target:e,read_only:n}:{type:"\
volume",source:o,target:e,read_only:n,volume:s}}function bl(o,t){const n=Object.values(o.services).flatMap(({volumes:a=[]})=>a).flatMap(a=>{const c=zo(a,o,t);return c?[{...c,read_only:a.read_only}]:[]}),
s=$l(n,o.name,t);function i(a,c){const l=zo(a,o,t);if(!l)return[a];const{target:d,read_only:u}=a,h=s.find(({type:$,source:v})=>$===l.type&&v===l.source);if(l.type==="volume")return[{...a,source:h?.name??
`external.${l.source}`,volume:{nocopy:!h,...a.volume}}];const f=a.type==="bind"||a.volume?.nocopy,p=a.type==="bind"?a:{...l,target:d,read_only:u},w=$=>(0,P.join)(d,(0,P.relative)(l.source,$)),b=$=>c.some(
v=>wn(v.target,d)&&`${w($)}/`.startsWith((0,P.join)(v.target,"/"))),y=$=>wn($,l.source)&&!b($),S=s.filter(({type:$,source:v,holds:D})=>$==="bind"&&y(v)&&(h!==void 0||D!=="nothing")),A=h?t.sockets.filter(
$=>y($)&&Cn($)==="special"):[];return[h?Yo(h,{...p,volume:{nocopy:f}},t):p,...S.map($=>Yo($,{...p,target:w($.source),volume:{nocopy:!0}},t)),...A.map($=>({type:"bind",source:$,target:w($)}))]}const r=new Map;
for(const[a,{volumes:c=[]}]of Object.entries(o.services)){const l=c.flatMap(d=>i(d,c));l.some(d=>!c.includes(d))&&r.set(a,l)}return{standIns:s,mounts:r}}function vs(o,t){const e=(0,X.dv)(o,"project.co\
nfig_files");return new O.Nj(`The container ${(0,X.Vb)(o)}${e?`, which was brought up from ${e},`:""} ${t}.`,e?"Stop it first. Or, to test that project as it runs, name exactly its files as `compose`,\
 and set COMPOSE_PROJECT_NAME if it was given a name.":"Stop it first.")}function kl({networks:o},t){const e=Object.values(o).filter(({external:n})=>!n);for(const n of e.flatMap(({ipam:s})=>s?.config??
[]).flatMap(({subnet:s})=>s??[])){const s=t.find(({IPAM:i})=>i?.Config?.some(({Subnet:r})=>r&&((0,Ut.gR)(n,r)||(0,Ut.gR)(r,n))));if(s)throw new O.Nj(`The Compose project has the fixed subnet ${n}, and\
 the network ${s.Name} holds those addresses.`,"If that is left from a stopped project, `docker compose down` removes it with the containers, and keeps named volumes. Or bring the project up, and the \
run uses it.")}}function xl(o,t,e,n){kl(o,e);const s=Object.entries(o.services),i=s.flatMap(([,{ports:r=[]}])=>r).filter(({protocol:r="tcp"})=>r==="tcp").map(({host_ip:r="localhost",published:a})=>({host:r,
port:Number(a)}));for(const r of t){const a=(0,X.dv)(r,"project")===o.name,c=[...i,...a?n:[]].find(l=>(0,X.l)(r,l));if(c)throw vs(r,`holds ${(0,ut.T0)(c)}, which the run needs`);for(const[l,{container_name:d,
networks:u={}}]of s){if(d===(0,X.Vb)(r))throw vs(r,`has the container_name of ${l}`);const h=Object.keys(u).flatMap(p=>o.networks[p]?.external&&o.networks[p].name||[]),[f]=(0,X.Nd)(r).find(([p])=>h.includes(
p))??[];if(f&&a&&(0,X.eZ)(r).includes(l))throw vs(r,`would get the traffic for ${l} on the external network ${f}`)}}}function Sl({services:o}){for(const[t,{volumes_from:e=[]}]of Object.entries(o)){const n=e.
find(s=>s.startsWith("container:")&&!s.endsWith(":ro"));if(n)throw new O.Nj(`The service ${t} has the volumes of ${n}, and the run would write to them.`,"Under `volumes_from`, name a service or add `:\
ro`. Or list the volumes themselves.")}}const $s=(o,t)=>Object.assign(new De.Rw,{tag:o,items:t}),Jo=(o,t)=>Object.fromEntries(Object.entries(o).map(([e,n])=>[e,t(n,e)])),Xo=o=>o.replace(/^docker\.io\/(library\/)?/,
"").replace(/:latest$/,"");function bs(o,{title:t,config:e}){const n=([s,{build:i,image:r=`${t}-${s}`}])=>i!==void 0&&[r,...i.tags??[]].map(Xo).includes(Xo(o));return Object.entries(e.services).find(n)?.[0]}
function Ol({context:o=".",dockerfile:t="Dockerfile",dockerfile_inline:e}){const n=(0,P.resolve)(o,t),s=e??((0,B.existsSync)(n)?(0,B.readFileSync)(n,"utf8"):""),i=a=>[...s.matchAll(a)].flatMap(([,c])=>c??
[]),r=i(/^\s*FROM\s.*\sAS\s+(\S+)/gim);return i(/(?:^\s*FROM\s+(?:--\S+\s+)*|--from=)(\S+)/gim).filter(a=>!r.includes(a))}function Ml(o,{build:t,image:e},n){const s=a=>`${n.config.name}-${a}`.toLowerCase();
if(!t){const a=e&&bs(e,n);return a?{image:s(a),pull_policy:"never"}:{}}const i=Ol(t).flatMap(a=>{const c=bs(a,n);return c&&c!==o?[[a,`service:${c}`]]:[]}),r={...t.tags&&{tags:$s("!reset",[])},...t.cache_to&&
{cache_to:$s("!reset",[])},...i.length>0&&{additional_contexts:Object.fromEntries(i)}};return{image:s(o),pull_policy:"build",...Object.keys(r).length>0&&{build:r}}}function El(o,{config:t,taken:e}){const n=Object.
values(t.services).map(({container_name:c})=>c),s=c=>n.includes(c)&&e.containers.includes(c),i=["network_mode","pid","ipc"].flatMap(c=>{const[,l]=/^container:(.+)/.exec(o[c]??"")??[];return l&&s(l)?[[
c,`container:${t.name}-${l}`]]:[]}),{container_name:r,networks:a}=o;return!r||!s(r)?Object.fromEntries(i):{...Object.fromEntries(i),container_name:`${t.name}-${r}`,labels:{[X.Cg]:r},networks:a&&Jo(a,()=>({
aliases:[r]}))}}function Tl(o){const{config:t,mounts:e,taken:n}=o,s=Jo(t.services,(l,d)=>{const u=e.get(d);return{...Ml(d,l,o),...El(l,o),volumes:u&&$s("!override",u)}}),i=[...e.values()].flat().flatMap(
({type:l,source:d})=>l==="volume"&&d&&!(d in t.volumes)?d:[]).map(l=>[l,{external:!0,name:l.replace(/^external\./,"")}]),r=Object.entries(t.networks).filter(([,{name:l,external:d}])=>!d&&n.networks.includes(
l)).map(([l])=>[l,{name:`${t.name}_${l}`}]),a={services:s,volumes:Object.fromEntries(i),networks:Object.fromEntries(r)};return(0,De.As)(a,{defaultStringType:"QUOTE_DOUBLE",lineWidth:0,aliasDuplicateObjects:!1}).
replaceAll("$",()=>"$$")}const Qo=18e4,Dn=o=>`${o}.compose.yml`,Zo=o=>`for mark in ${(0,At.hD)(o)}-*.due; do [ ! -e "$mark" ] || exit 0; done`,_o=(o,t)=>(0,At.sh)(`${Zo(o)}; rm -f ${(0,At.hD)(Dn(o))}`,
t);function Al(o,t,e,n){const s=(d,u)=>`names=$(${(0,At.aL)(t(...d).argv)}) || exit; [ -z "$names" ] || ${u}`,i=(d,...u)=>s(d,`${(0,At.aL)(t(...u).argv)} $names`),r=(d,u,h=[])=>({remove:i([d,"ls",...u],
d,"rm",...h),check:s([d,"ls",...u],`{ echo Docker keeps the ${d} $names. Another container may be using it.; exit 1; }`)}),a=[(0,X.nO)(o),"--format={{.Name}}"],c=[r("container",["--all",(0,X.nO)(o),"-\
-format={{.Names}}"],["--force","--volumes"]),r("network",a),r("volume",a),r("image",[`--filter=reference=${o}-*`,"--format={{.Repository}}:{{.Tag}}"])],l=c.map(({remove:d})=>d).join(`
`);return{what:`the Compose project ${o}`,run:[{argv:["sh","-c",'cat >"$0"',Dn(e)],stdin:n,as:"docker"}],undo:[{...(0,At.sh)(`(${i(["ps","--quiet",(0,X.nO)(o)],"stop")}) || true`,"docker"),timeout:Qo},
{...(0,At.sh)(`for pause in 0.6 0; do
${l}
sleep $pause; done`,"docker"),timeout:Qo},_o(e,"docker")],gone:(0,At.sh)([...c.map(({check:d})=>d),Zo(e),`[ ! -e ${(0,At.hD)(Dn(e))} ]`].join(`
`),"docker")}}async function qo(o,{host:t,docker:e},n){const i=((await t.read(e(o,"ls","--quiet"))).match(/\S+/g)??[]).filter(r=>n?.includes(r)??!0);return JSON.parse(i.length>0&&(await t.exec(e(o,"in\
spect",...i))).stdout||"[]")}async function jl(o,t,e){const{host:n,docker:s,tag:i,folder:r,reached:a}=e,c=(0,X.vC)(t.name,i),l=`--project-name=${c}`,d=await o.wholeConfig(l),u=await(0,X.ts)(n,s,"--all"),
h=await qo("network",e),f=u.filter(({State:gt})=>gt.Running);xl(t,f,h,a),Sl(d);const p=Object.values(d.volumes).map(gt=>gt.name),w=await qo("volume",e,p),b=(await n.read(s("info","--format={{.DockerRo\
otDir}}"))).trim(),{standIns:y,mounts:S}=bl(d,{volumes:w,root:b,...vl()}),A={containers:u.map(X.Vb),networks:h.map(({Name:gt})=>gt)},$={title:t.name,config:d,mounts:S,taken:A},v=(0,P.join)(r,i),D=o.with(
Dn(v)),st=Object.values(t.services).flatMap(({build:gt,image:tt})=>!gt&&tt&&bs(tt,$)||[]).filter(gt=>!(gt in t.services)),N=[...st.length>0?[["build",...st]]:[],["up","--detach"]],Y=y.map(({source:gt})=>gt);
return{name:c,compose:D,change:Al(c,s,v,Tl($)),data:Y.length>0?{sources:Y,script:gl(y,c,b,s)}:void 0,upCommand:N.map(gt=>(0,At.aL)(D.command(l,...gt).argv)).join(" && "),async verify(){for(const[gt,{volumes:tt=[]}]of Object.
entries((await D.wholeConfig(l)).services)){const Yt=S.get(gt)?.map(({source:ve})=>ve),Jt=tt.find(({source:ve})=>Yt?.includes(ve)===!1);if(Jt)throw new O.Nj(`This Compose cannot replace the mount of ${Jt.
source} in ${gt}, so the run would write to it.`,"Install Docker Compose 2.24.4 or later.")}}}}const ks=200,ti=1e6,Il=3e4,ei={atFirst:1e3,afterCrash:3e3},Nl=1e3,xs=({State:o})=>Date.now()-Date.parse(o.
StartedAt),Ss=({State:o})=>o.Status==="exited"&&o.ExitCode!==0;function Fn(o){const{State:t,RestartCount:e}=o;return Ss(o)?`exited with status ${t.ExitCode}`:t.Status==="restarting"?`keeps restarting,\
 with status ${t.ExitCode}`:t.Health?.Status==="unhealthy"&&t.Status==="running"?"is unhealthy":e>2?"keeps restarting":void 0}async function ni({Id:o,State:t}){return(await(0,Tn.readFile)(`/proc/${t.Pid}\
/cgroup`,"latin1").catch(()=>"")).includes(o)?(await(0,Et.dj)(t.Pid)).filter(({listens:n,local:s})=>n&&!(0,Ut.U9)(s.host)).map(({local:n})=>n.port):void 0}async function Rl({State:o},t){const e=async()=>(await(0,Et.
dj)(o.Pid)).flatMap(({listens:s,inode:i})=>!s&&i||[]),n=await e();return await(0,_t.v7)(Nl,t),(await e()).some(s=>n.includes(s))}class Pl{host;docker;list;healthy=new Set;workers=new Set;constructor(t,e,n){
this.host=t,this.docker=e,this.list=n}async findUnready({patience:t,signal:e},n){const s=Date.now(),i=({Config:u})=>t+(u.Healthcheck?.StartPeriod??0)/ti;let r=[],a;const c=async()=>{const u=(await this.
list()).filter(({Id:f})=>n?.includes(f)??!0);r=[];for(const f of u)await this.isReady(f,n===void 0)||r.push(f);const h=r.filter(f=>Date.now()-s>i(f));return a=r.find(Ss)??h.find(Fn)??h[0],r.length===0||
a!==void 0};if(await(0,_t.u4)(c,{within:1/0,every:ks,signal:e}),e.throwIfAborted(),!a)return;const l=a.RestartCount>0&&!a.State.Health?.Status,d=`was not healthy within the ready_timeout of ${(0,j.a3)(
t)}`;return{container:a,problem:Fn(a)??(l?"keeps restarting":d)}}async untilListening(t,{patience:e,signal:n}){const s=async r=>{if(r.State.Status==="restarting")return!1;const a=(0,X.kK)(r).filter(({
HostPort:l})=>t.includes(Number(l))),c=a.length>0?await ni(r):void 0;return a.every(({inner:l})=>c?.includes(l)??!0)},i=async()=>{const r=await this.list();return r.some(Ss)||(await Promise.all(r.filter(
X.Nq).map(s))).every(Boolean)};t.length>0&&await(0,_t.u4)(i,{within:e,every:ks,signal:n})}async withoutJobs(t,{patience:e,signal:n}){let s=[];const i=async l=>l.State.Status==="running"&&!this.workers.
has(l.Id)&&(await ni(l))?.length===0,r=async l=>xs(l)<e&&await i(l),a=async()=>(s=(await this.list()).filter(l=>t.includes(l.Id)&&(0,X.c_)(l)),!(await Promise.all(s.map(r))).includes(!0));await(0,_t.u4)(
a,{within:e,every:ks,signal:n}),n.throwIfAborted();for(const l of s)(0,X.rz)(l)||await i(l)&&!await Rl(l,n)||this.workers.add(l.Id);const c=s.filter(l=>(0,X.rz)(l)||!this.workers.has(l.Id));return t.filter(
l=>!c.some(({Id:d})=>d===l))}async isReady(t,e){const{Id:n,State:s,RestartCount:i}=t;if(s.Status!=="running")return(0,X.rz)(t);if(!s.Health?.Status)return i>0?xs(t)>ei.afterCrash:!e||!(0,X.Nq)(t)||xs(
t)>ei.atFirst;const r=`${n} ${s.StartedAt}`;return s.Health.Status==="healthy"||this.healthy.has(r)?!0:(await this.passesCheck(t)&&this.healthy.add(r),this.healthy.has(r))}async passesCheck({Id:t,Config:e}){
const{Test:[n,...s]=[],Timeout:i=0}=e.Healthcheck??{},r=n==="CMD-SHELL"?[...e.Shell??["/bin/sh","-c"],...s]:s,a=i/ti||Il;return(await this.host.exec({...this.docker("exec",t,...r),timeout:a})).status===
0}}const Ll=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,Cl=6e4,si=(o,{host:t,docker:e})=>(0,X.ts)(t,e,"--all",(0,X.nO)(o),"--filter=label=com.docker.compose.oneoff=False");
function Dl(o,t){const e=(0,X.dv)(t,"project.working_dir")??"/",n=(0,X.dv)(t,"project.config_files")??"",s=n.split(",").map(i=>_e((0,P.resolve)(e,i)));return n===o.join()||s.join()===o.map(_e).join()}
class Un{files;context;absent;copy;name;title;services;secrets;readiness;cycled=new Set;constructor(t,e,n,s,i){this.files=e,this.context=n,this.absent=s,this.copy=i;const r=Object.entries(t.services);
this.name=i?.name??t.name,this.title=t.name,this.services=new Map(r.map(([a,{depends_on:c={}}])=>[a,Object.keys(c)])),this.secrets=Object.values(t.secrets),this.readiness=new Pl(n.host,n.docker,()=>this.
containers())}static async open(t,e,n){await n.host.need(["docker"],"docker");const s=await Ln.find(n.host,n.docker,wl(t,e)),i=await s.config(),r=await si(i.name,n),a=r.filter(({State:d})=>d.Running);
if(a.length===0||!a.every(d=>Dl(s.files,d))){const d=await jl(s,i,n);return new Un(i,d.compose.files,n,[],d)}const c=r.filter(d=>d.State.Status==="running"||(0,X.rz)(d)).map(d=>(0,X.dv)(d,"service")),
l=Object.keys(i.services).filter(d=>!c.includes(d));return new Un(i,s.files,n,l)}get isOurs(){return this.copy!==void 0}get variables(){const t=[":",";","|"].find(e=>!this.files.join().includes(e))??`\

`;return{COMPOSE_PROJECT_NAME:this.name,COMPOSE_FILE:this.files.join(t),COMPOSE_PATH_SEPARATOR:t}}get change(){return this.copy?.change}get commands(){const{data:t,upCommand:e}=this.copy??{},n=t?.sources.
map(s=>`# give the project its own copy of ${s}`)??[];return e?[...n,e]:[]}async members(){return(0,X.lS)(await this.containers())}async up(t,e,n,s){if(!this.copy)return;const i=async u=>{const h=t.launch(
u);return await(0,It.Wh)(h.exited,n).finally(()=>h.stop(0))===0?void 0:(0,At.w$)(h.output().replace(Ll,""))},{data:r,upCommand:a}=this.copy;await this.copy.verify();const c=r&&await i(r.script);if(c!==
void 0)throw new O.Nj(`The Compose project could not get its own copy of its data: ${c}`,`Docker must be able to read ${r?.sources.join(", ")}, and have room for it. A mount with \`:ro\` needs no copy.`);
const l=await i(a);if(l===void 0)return await this.readiness.untilListening(s,{patience:e,signal:n}),this.untilReady(t,{patience:e,signal:n});const d=(await this.containers()).find(Fn);throw d?await this.
blame(d,Fn(d),t):new O.Nj(`The Compose project did not come up: ${l}`,/additional contexts/.test(l)?"Install Docker's buildx plugin. One image starts from another service's, and only buildx can give i\
t the copy's own build of that.":"Run `docker compose up` by hand to see all that it says.")}async restart(t,e,n,s){const i=await this.readiness.withoutJobs(t,{patience:n,signal:s}),r=(await this.containers()).
filter(({State:l})=>l.Status!=="exited"),c=r.filter(l=>(0,X.nJ)(l,r)!==l&&i.includes((0,X.nJ)(l,r).Id)).map(({Id:l})=>l);for(const l of[...i,...c])this.cycled.add(l);for(const l of[i.filter(d=>!c.includes(
d)),c])l.length>0&&await this.runDocker("restart","-t","1",...l);await this.untilReady(e,{patience:n,signal:s},[...r.map(({Id:l})=>l),...i])}withoutJobs(t,e){return this.readiness.withoutJobs(t,e)}mayFinish(t){
return(0,X.c_)(t)&&!this.readiness.workers.has(t.Id)}isDone(t){return(0,X.rz)(t)&&(0,X.c_)(t)&&!this.cycled.has(t.Id)}async stop(t){for(const e of t)this.cycled.add(e);await this.runDocker("stop","-t",
"1",...t),await this.runDocker("wait",...t)}async start(t,e,n,s){await this.runDocker("start",...t),await this.untilReady(e,{patience:n,signal:s},t)}containers(){return si(this.name,this.context)}runDocker(...t){
return this.context.host.read({...this.context.docker(...t),timeout:Cl})}async untilReady(t,e,n){const s=await this.readiness.findUnready(e,n);if(s)throw await this.blame(s.container,s.problem,t)}async blame(t,e,n){
const{host:s,docker:i}=this.context,{stdout:r}=await s.exec((0,At.sh)(`${(0,At.aL)(i("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,X.dv)(t,"service")??(0,X.Vb)(t);n.keepSecretsOf({name:a,variables:(0,X.
ht)(t)});const c=(0,de.lS)(n.mask(r));return new O.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}var Bn=g(86103);class Le extends O.Nj{why;constructor(t){super(`The service cannot run in the sandbox, since ${t}.`,"Run the scan with --no-sandbox."),this.why=t}}class Fl{privileges;onDial;isUp=!1;opened;constructor(t){
this.privileges=t}get gateway(){if(!this.opened)throw new Error("the sandbox is not open");return this.opened}async open(t,e,n){const{privileges:s}=this,i={dialled:async f=>this.onDial?.(f).catch(p=>{
this.isUp&&n(p)}),lost:f=>{this.isUp&&n(new O.Nj(`The scan's sandbox has failed: ${f}.`,"Run it again, or with --no-sandbox."))}},{remote:r,ready:a}=qs("gateway",i,n);this.opened=r,await a;const c={unshare:[
...s.unshare,...Bn.dK],script:(0,rt.vw)("sandbox.js"),env:(0,Bn.kL)(e)},{init:l,keeper:d}=await r.open(c,t).catch(f=>{throw new Le(`it could not be made (${(0,O.bD)(f)})`)});this.isUp=!0;const u=`/pro\
c/${l}/ns`,h=`/proc/${l}/root/proc/${d}/ns`;return{service:s.enter(l,[`--pid=${u}/pid`,`--mount=${h}/mnt`,`--net=${h}/net`]),check:s.enter(l,[`--pid=${u}/pid`,`--mount=${u}/mnt`])}}async close(){this.
isUp=!1,this.onDial=void 0,await this.opened?.close()}}const Ul=/(^|[\s;&|(])sudo\s/;async function Bl({scan:o,background:t},e,n){if(!o||t.length===0)return;if(!o.sandbox)return{why:"it was switched o\
ff"};let s=await(0,Bn.kU)(n);return"why"in s&&s.why.endsWith("is not installed")&&(await e.need(["nft","ip","ss"],"root").catch(()=>{}),s=await(0,Bn.kU)(n)),"why"in s?s:s.name==="user_namespace"&&t.some(
({run:i})=>Ul.test(i))?{why:"a start command uses sudo, which does not work in a user namespace"}:new Fl(s)}const Wl=3e5,Hl=`[ -e "$0" ] || exit 0
sh -ec "$1" >"$0" 2>&1 && exec rm -f "$0"
set -- "$1" $?
printf '%s\\n(It was: %s)\\n' "$(tail -c 4000 "$0")" "$(printf %s "$1" | tr '\\n' ' ')" >&2
: >"$0"
exit "$2"`,Os=(...o)=>({argv:o,as:"script"});function Gl(o,t,e,n){const s=o.map((a,c)=>({source:a,mark:(0,P.join)((0,Pt.MT)(t),`${e}-${c}.due`)})),i=s.map(({mark:a})=>a),r=Object.entries(n??{}).map(([
a,c])=>`${a}=${c}`);return{what:"what `teardown` removes",run:[Os("touch",...i)],undo:[...s.map(({source:a,mark:c})=>({...Os("env",...r,"sh","-c",Hl,c,a),timeout:Wl})),...n?[_o((0,P.join)((0,Pt.MT)(t),
e),"script")]:[]],gone:Os("sh","-c",'while [ $# -gt 0 ]; do [ ! -e "$1" ] || exit; shift; done',"sh",...i)}}var gn=g(43345);const Kl=20,oi=[{family:4,source:"ip saddr",type:"ipv4_addr"},{family:6,source:"\
ip6 saddr",type:"ipv6_addr"}],qe=(o,t)=>(0,X.Nd)(o).filter(([e])=>t.includes(e)).flatMap(([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean),Vl=oi.map(({family:o,source:t})=>`${t} @clients${o}\
 ${t} != @spared${o}`);function ii({server:o,networks:t,clients:e,strangers:n},s){const i=(0,X.Nd)(o).flatMap(([u,h])=>t.includes(u)?h:[]),r=i.flatMap(u=>[`${u.IPAddress}/${u.IPPrefixLen}`,`${u.GlobalIPv6Address}\
/${u.GlobalIPv6PrefixLen}`]),a=e.map(u=>qe(u,t)),c=a.length>0&&a.every(({length:u})=>u>0)?a.flat():r,l=i.flatMap(({Gateway:u,IPv6Gateway:h})=>[u,h]),d=[...s,...l,...[o,...n].flatMap(u=>qe(u,t))];return oi.
flatMap(({family:u,type:h})=>Object.entries({clients:c,spared:d}).map(([f,p])=>({name:`${f}${u}`,type:h,elements:[...new Set(p)].filter(w=>(0,Ut.Ap)(w)===u)})))}function zl(o,t,e){const{argv:n}=(0,X.uv)(
o)("events",`--since=${t/1e3}`,"--filter=type=network","--format={{.TimeNano}}"),s=Go((0,At.aL)(n),{cwd:"/",env:o,mask:c=>c}),i=new AbortController;async function r(){let c="";for(;!i.signal.aborted;){
const l=s.output();l!==c&&await e().catch(()=>{}),c=l,await _t.ml.pause(Kl,i.signal)}}const a=r();return async()=>{i.abort(),await Promise.all([s.stop(0),a])}}const Wn={message:"share one network thro\
ugh `network_mode`, where no relay can come between them.",hint:"List a further Compose file that gives each its own network, or aim `container_pause` or `container_kill` at it."};function ri({client:o},t,e,n,s){
const r=(o===void 0?n.filter(l=>s.isOfService(l)):(0,gn.k)(o,n,s.env.COMPOSE_PROJECT_NAME)).map(l=>(0,X.nJ)(l,n)),a=n.filter(l=>l.Id!==t.Id&&(0,X.Nd)(l).some(([d])=>e.includes(d))),c=a.filter(l=>r.includes(
l));return{server:t,networks:e,clients:c,strangers:a.filter(l=>!c.includes(l))}}function Yl(o,t,e){const{name:n,host:s,client:i}=o,r=e.env.COMPOSE_PROJECT_NAME,a=t.filter(({State:v})=>v.Running),c=v=>(0,gn.
k)(v,t,r).filter(D=>a.includes(D)),l=v=>(0,X.nJ)(v,t),d=i===void 0?void 0:(0,gn.k)(i,t,r);if(d?.length===0){const v=`Name it as \`docker ps\` or the Compose file does.${(0,ut.ZA)(i??"",a.flatMap(X.eZ))}`;
throw new O.Nj(`No running container is called "${i}", the client of ${n}.`,v)}const u=d?.map(l).flatMap(X.Nd).map(([v])=>v),h=v=>(0,X.Nd)(v).map(([D])=>D).filter(D=>u?.includes(D)??!0),f=(0,Ut.Ap)(s)?
a.filter(v=>qe(v,h(v)).includes(s)):c(s),p=f.filter(v=>e.isOfService(v)),w=[...new Set((p.length>0?p:f).map(l))].filter(v=>h(v).length>0),[b]=w,y=v=>a.filter(D=>l(D)===v),S=v=>{const D=(0,X.lS)(y(v)).
map(st=>st.name);return new O.Nj(`The dependency ${n}: ${D.join(" and ")} ${Wn.message}`,Wn.hint)},A=d?.map(l).find(v=>y(v).length>1&&(v===b||(0,Ut.U9)(s)));if(A)throw S(A);if(!b||w.length>1){const v=i?
` on a network of ${i}`:"",D=b?`is ${w.length} containers`:`is no running container${v}`;throw new O.Nj(`The dependency ${n}: ${s} ${D}.`,"A container's dependency must be one other container, on a ne\
twork that the two share.")}const $=ri(o,b,h(b),t,e);if($.clients.length===0&&y(b).length>1)throw S(b);return $}async function Jl({name:o},{local:t,env:e}){const{stdout:n}=await t.host.exec((0,X.uv)(e)(
"info","--format={{.SecurityOptions}}"));if(n.includes("name=rootless"))throw new O.Nj(`Docker runs rootless, so no relay can come between ${o} and the containers that dial it.`,"Use a daemon that run\
s as root, through DOCKER_HOST or DOCKER_CONTEXT. Or run the service on this machine, and let it dial the dependency's published port.")}function Xl(o,t,e){const{name:n,port:s,client:i="the other cont\
ainers"}=o,{local:r,env:a}=t,c={aim:{},commands:[`# in the network of ${o.host}, redirect port ${s} from ${i} to a relay in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],async apply(l,d){
await Jl(o,t);const u=Date.now(),h=()=>(0,X.ts)(r.host,(0,X.uv)(a),"--all"),f=Yl(o,await h(),t),{server:p,networks:w,clients:b}=f,y=await(0,gn.F)(p.Id,r.host,a),S=qe(p,w);c.aim={ports:[s],addresses:S};
const A=[...process.getuid?.()===0?[]:["sudo","-n"],...(0,me.G2)(y,{argv:[]}).argv],$=await l.listen(A,{hosts:S.slice(0,1),port:s}),D=(await Promise.all(S.map(tt=>r.host.exec({argv:["ip","-o","route",
"get",tt]})))).flatMap(({stdout:tt})=>/ src (\S+)/.exec(tt)?.[1]??[]),st=Vl.map(tt=>({match:tt,port:s,relay:$})),N=await Xs(y,e,st,l,d,ii(f,D)),Y=zl(a,u,async()=>br(y,e,ii(ri(o,p,w,await h(),t),D))),gt=()=>Y().
then(()=>N.undo());t.serving.add(p.Id);try{const tt=(re,Vn)=>{const $n=(0,ut.T0)({host:Vn,port:0}).replace(/:0$/,""),Oe=["state","established","sport","=",`:${s}`,"dst",$n];return(0,me.G2)(y,{argv:["s\
s",re,...Oe]})},Yt=[];for(const re of b)(await Promise.all(qe(re,w).map($n=>y.host.read(tt("-tnH",$n))))).join("").trim()&&Yt.push(re);const Jt=await t.restart(Yt.map(({Id:re})=>re)),ve=Yt.filter(({Id:re})=>Jt.
includes(re)).flatMap(re=>qe(re,w)),Gs=await Qs(y,ve.map(re=>tt("-tK",re)),n);return{...N,undo:gt,note:Gs,idle:`${i} never dialled ${(0,ut.T0)(o)}. Check the port, and that the probes make the service\
 use it`}}catch(tt){throw await gt(),tt}}};return c}function Ql({name:o,host:t,port:e},n,s){const i=(0,Ut.U9)(t)?t:"127.0.0.1",r={hosts:[t],port:e};return{aim:{ports:[e],addresses:[t]},commands:[`# re\
lay ${o} in this process, and point ${n.name} at it`],undo:[`# close the relay of ${o}`],async apply(a){async function c(l){const d=await a.listen({host:i==="localhost"?"127.0.0.1":i,port:0},r,l);i===
"localhost"&&await a.listen({host:"::1",port:d},r,l).catch(()=>{});const u=n.portOnly?String(d):(0,ut.T0)({host:i,port:d});return{[n.name]:n.before+u+n.after}}return{variables:await c(!1),forChecks:s?
await c(!0):void 0,idle:`the service never dialled ${o}. It must be started under \`background\`, and take the address from ${n.name}`}}}}class yn{dependency;hosts;sandbox;commands;undo;relay;flags;constructor(t,e,n){
this.dependency=t,this.hosts=e,this.sandbox=n,this.commands=[`# relay ${(0,ut.T0)(t)} where it leaves the sandbox`],this.undo=[`# close the relay of ${(0,ut.T0)(t)}`],this.flags={isDown:!1,isExclusive:!t.
guessed}}get aim(){const{dependency:t,hosts:e}=this;return(0,ut.Y_)(t)?{sockets:e}:{ports:[t.port],addresses:e}}async apply(t){const{dependency:e,flags:n}=this,{gateway:s}=this.sandbox;this.relay=t,await s.
route(t.id,this.addressesOf(this.hosts),n);let i=0;const r=async()=>i=await s.refusedAt(this.addressesOf(this.hosts));return{idle:`the service never dialled ${e.name} at ${(0,ut.T0)(e)}. Check the add\
ress, and that the probes make the service use it`,...!(0,ut.Y_)(e)&&{refuse:a=>this.change({isDown:a}),packetCounts:async()=>({refused:n.isDown?await r():i,bypassed:0}),refused:async()=>n.isDown?r():
i}}}async add(t){!this.relay||this.hosts.includes(t)||(this.hosts.push(t),await this.sandbox.gateway.route(this.relay.id,this.addressesOf([t]),this.flags))}async change(t){await this.sandbox.gateway.change(
this.addressesOf(this.hosts),Object.assign(this.flags,t))}addressesOf(t){const{port:e}=this.dependency;return t.map(n=>({protocol:(0,ut.Y_)({host:n,port:e})?"unix":"tcp",host:n,port:e}))}}async function ai({
name:o,host:t},e){if([...ln,"localhost","0.0.0.0","::"].includes(t))return t==="::1"?ln.toReversed():ln;if((0,Ut.Ap)(t))return[t];const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),s=[...new Set(
n.match(/^\S+/gm))].filter(Ut.Ap);if(s.length>0)return s;throw new O.Nj(`The address of ${o}, ${t}, does not resolve on this machine.`,"Correct it. If that is how a container knows it, name that conta\
iner as `client`.")}function ci(o){const{message:t,hint:e,kind:n}=(0,O.H_)(o);throw new O.Nj(t,`${e} A dependency with \`env\` in place of \`address\` needs no root and no tools.`,{kind:n})}async function Zl(o,t,e,n){
const{name:s,port:i}=o,r=await ai(o,t),a=r.map(u=>({host:u,port:i})),{trial:c,...l}=Zs(t,e,a);await t.host.need(["nft","ss"],"root").catch(ci);for(const u of c)await t.host.read(u).catch(ci);const d=`\
the service never dialled ${s} at ${(0,ut.T0)(o)}. Check the address, and that the probes make the service use it`;return{...l,aim:{ports:[i],addresses:r},async apply(u,h){n&&await u.serveOnly({service:n,
port:i});const f=n?await(0,Et.Hh)(i,n):[];return{...await _s(t,e,a,u,{lifetime:h,what:s,spared:f,ownPorts:n&&(()=>(0,Et.KF)(i,n))}),idle:d,isShared:f.length>0}}}}var li=g(41692);const Ms="NODE_EXTRA_C\
A_CERTS",di=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],_l=["/etc/ssl/certs/ca-certificates.crt","/etc/pki/tls/certs/ca-bundl\
e.crt","/etc/ssl/cert.pem"];function Es(o,{cwd:t,env:e}){const n=e[o]&&(0,P.resolve)(t,e[o]);return n&&(0,B.existsSync)(n)?(0,B.readFileSync)(n,"utf8"):void 0}function ui(){const o=_l.find(t=>(0,B.existsSync)(
t));return o?(0,B.readFileSync)(o,"utf8"):li.rootCertificates.join(`
`)}const hi=(o,t)=>o===void 0?[...li.rootCertificates,ui(),...[Ms,...di].flatMap(e=>Es(e,t)??[])]:[(0,rt.RZ)(o,t.cwd)];async function ql(o,t,e,{tag:n,lifetime:s}){const i=(0,P.join)((0,K.tmpdir)(),`ch\
aos-action-${n}`);let r=()=>Promise.resolve((0,B.rmSync)(i,{recursive:!0,force:!0}));if(process.platform==="win32")(0,B.mkdirSync)(i);else{const l={what:"the run's certificates",run:[{argv:["mkdir","-\
m","755",i]}],undo:[{argv:["rm","-rf",i]}],gone:(0,At.sh)(`[ ! -e ${(0,At.hD)(i)} ]`)};r=await t.hold(l,s)}const a=Es("SSL_CERT_FILE",e)??ui(),c={};for(const l of[Ms,...di])c[l]=(0,P.join)(i,`${l}.pem`),
(0,B.writeFileSync)(c[l],`${Es(l,e)??(l===Ms?"":a)}
${o}
`);return{variables:c,remove:r}}function fi(o,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:o,unit:"per_second",...Sn.jn,open:()=>Promise.resolve(e)}}class Ts{dependency;redirect;running;commands;undo;constructor(t,e){
this.dependency=t,this.redirect=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:s,host:i,port:r,scheme:a,ca:c,variable:l,readsHttp:d,guessed:u}=this.dependency,h=Xn({label:s||(0,ut.T0)({host:i,port:r}),
fail:n});try{const f=l&&new URL(`${a??"http"}://${(0,ut.T0)({host:i,port:r})}`).host;(d||u)&&await h.readHttp(f,u),u&&await h.overhear();const p=l!==void 0||(0,Ut.U9)(i)?["localhost","127.0.0.1","::1"]:
[],w=[...new Set([i,...p])],b=this.opensTls&&{names:w,host:i,orAsAsked:!l,ca:hi(c,t)},y=b?await h.openTls(b):void 0,S=await this.redirect.apply(h,e);return this.running={...S,relay:h},{...S,authority:y,
undo:S.undo??h.close}}catch(f){throw await h.close(),f}}async find(t,e){let n;const s=async()=>(n=await this.running?.relay.whyUnreachable(),!n);if(!(await s()||await(0,_t.u4)(s,{within:t,every:200,signal:e})))
throw new O.Nj(`Nothing listens at ${(0,ut.T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the experiment, or under `setup`, `compose` or `backgr\
ound`. Or correct its address.")}gauges(t=this.dependency.name){const{connections:e,calls:n}=(0,Sn._q)(t);return[this.rate(e,"connections"),...this.dependency.readsHttp?[this.rate(n,"calls")]:[]]}traffic(){
return fi((0,Sn.lz)(this.dependency.name),async()=>await this.running?.relay.bytesSent()??0)}rate(t,e){return fi(t,async()=>{if(!this.running)throw new Error("its relay is not in");const n=await this.
running.relay.counts();if(n.connections===0)throw new Error(this.running.idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.name} is not HTTP/1`);const s=e==="conn\
ections"?await this.running.refused?.():void 0;return n[e]+(s??0)})}}class td{experiment;local;runtime;context;byName=new Map;notes=[];project;sandbox;scanned;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,s){
this.experiment=t,this.local=e,this.runtime=n,this.context=s}get aims(){return[...this.byName.values()].map(({redirect:t})=>t.aim)}async prepare(t,e){const{sandbox:n,local:s}=this;if(t.ca!==void 0&&hi(
t.ca,this.runtime.execContext),!n||e||this.isBetweenContainers(t))return new Ts(t,await this.redirectFor(t,e));const i=await ai(t,s).catch(a=>t.variable?[]:Promise.reject(a)),r={...t,variable:void 0};
return new Ts(r,new yn(r,[...i],n))}async connectOne(t){const{execContext:e,scope:n,warn:s}=this.runtime,i=await t.apply(e,this.lifetime,n.end);return this.undos.set(t,i.undo),i.note&&(this.notes.push(
i.note),s(i.note)),Object.assign(e.env,i.variables),e.forChecks={...e.forChecks,...i.forChecks},i.authority}async connect(t=()=>!0){const{runtime:e,lifetime:n}=this,{execContext:s,scope:i}=e;let r;for(const c of this.
inOrder().filter(l=>!this.undos.has(l)&&t(l)))i.signal.throwIfAborted(),r=await this.connectOne(c)??r;if(!r)return;const a=await ql(r,this.local.host,s,{tag:this.context.nextTag(),lifetime:n});this.distrust=
a.remove,Object.assign(s.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([s])=>t(s)))this.undos.delete(e),e.running=void 0,await n().catch(this.runtime.scope.end)}async close(){
await this.distrust?.().catch(this.runtime.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[...this.byName.values()].filter(({dependency:n})=>!n.guessed);
await Promise.all(e.map(n=>n.find(t,this.runtime.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:s}){return!n&&(e!==void 0||s===!0||this.project?.services.has(t)===!0)}async redirectFor(t,e){
const{name:n,variable:s,scheme:i,readsHttp:r}=t,{local:a}=this,c=this.experiment.probes.some(({kind:u})=>u==="request");if(s)return Ql(t,s,c);const l=`chaos_${this.context.nextTag().replaceAll("-","_")}\
_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return Zl(t,a,l,e);if(r&&i==="https")throw new O.Nj(`The TLS of ${n} cannot be opened, since a container cannot be made to trust t\
his run's certificate.`,"Use its plain-HTTP port, or only faults and criteria that need no HTTP.");await a.host.need(["nft","ss","nsenter","ip"],"root"),await a.host.need(["docker"],"docker");const d={
local:a,env:this.context.env,serving:this.serving,isOfService:u=>this.isOfService(u),restart:u=>this.restartOwn(u)};return Xl(t,d,l)}isOfService(t){const{project:e,scanned:n}=this;return e?(0,X.dv)(t,
"project")===e.name&&!e.isDone(t):n?.includes(t.Id)??!0}inOrder(){const t=[...this.byName.values()],e=n=>[...this.project?.services.get(n)??[],...t.filter(({dependency:s})=>s.client===n).map(({dependency:s})=>s.
host)];return t.sort((n,s)=>tn(n.dependency.host,e)-tn(s.dependency.host,e))}async restartOwn(t){const{project:e,runtime:n}=this,s=e?.isOurs?await e.members():[],i=t.filter(r=>s.some(a=>a.id===r)&&!this.
serving.has(r));return i.length>0&&await e?.restart(i,n.execContext,this.experiment.ready_timeout,n.scope.signal),t.filter(r=>!i.includes(r))}}const tn=(o,t,e=[])=>e.includes(o)?0:Math.max(0,...t(o).map(
n=>1+tn(n,t,[...e,o]))),As=18e5;class ed{experiment;sites;runtime;context;relays;members=[];project;checkCommands;withoutSandbox;tag;isStarted=!1;undos=[];constructor(t,e,n,s){this.experiment=t,this.sites=
e,this.runtime=n,this.context=s,this.relays=new td(t,e.local,n,s)}get locks(){return this.project?[`the Compose project ${this.project.title}`]:[]}get sandbox(){return this.relays.sandbox}get entrances(){
return this.experiment.probes.flatMap(t=>t.kind==="request"?(0,Xe.Nu)(t):[])}get listing(){const{setup:t,background:e,teardown:n}=this.experiment,s=[...this.project?.commands??[],...t,...e.map(({run:r})=>r)],
i=[...n,...this.project?.change?.undo.map(At.Tg)??[]];return s.length+i.length>0?{commands:s,undo:i}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,dependencies:n,faults:s}=this.
experiment,{local:i}=this.sites;if(t!==void 0){const{env:a}=this.context;this.tag=this.context.nextTag();const c=n.filter(({client:l})=>l===void 0);this.project=await Un.open(t,this.runtime.execContext.
cwd,{host:i.host,docker:(0,X.uv)(a),tag:this.tag,folder:(0,Pt.MT)(a),reached:[...this.entrances,...c].filter(({host:l})=>(0,te.YY)(l))}),this.relays.project=this.project;for(const{file:l,environment:d=""}of this.
project.secrets)this.runtime.execContext.keepSecret((l?(0,Me.u)(l):this.context.env[d])??"");this.project.absent.length>0&&await this.tellOfAbsent(this.project);for(const l of[this.context.env,this.runtime.
execContext.env])Object.assign(l,this.project.variables)}e.length>0&&await i.host.need(["sh"],"script"),this.withoutSandbox===void 0&&await this.chooseSandbox();for(const a of n)this.relays.byName.set(
a.name,await this.relays.prepare(a));const r=[...this.project?.services.keys()??[]];for(const{target:a}of s){if(a.container===void 0||r.includes(a.container))continue;const c=(0,ut.ZA)(a.container,r);
c&&this.runtime.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){if(this.isStarted)return;this.isStarted=!0;const{experiment:e,project:n,runtime:s}=this,{host:i}=this.sites.
local,r=t+As*(e.setup.length+1),a=this.localEntrances;if((n?.isOurs||e.setup.length>0)&&s.emit({type:"phase",phase:"setup"}),n?.change){this.undos.push(await i.hold(n.change,r));const c=e.setup.length+
e.background.length>0?[]:a.map(({port:l})=>l);await this.limited("Bringing the Compose project up",l=>n.up(s.execContext,e.ready_timeout,l,c))}if(e.teardown.length>0){const c=Gl(e.teardown,this.context.
env,this.tag??this.context.nextTag(),n?.variables);this.undos.push(await i.hold(c,r))}for(const c of e.setup)await this.limited("A command of `setup`",l=>this.runSetup(c,l));e.background.length>0&&await this.
lookForEarlierServer(a),this.relays.lifetime=r,this.undos.push(()=>this.relays.close()),this.sandbox&&await this.open(this.sandbox),await this.relays.connect(),this.members=await n?.members()??[]}async close(){
for(const t of this.undos.splice(0).reverse())await t().catch(this.runtime.scope.end)}get localEntrances(){return this.entrances.filter(({host:t})=>(0,te.YY)(t))}async chooseSandbox(){const t=await Bl(
this.experiment,this.sites.local.host,this.context.env);t&&"why"in t?this.withoutSandbox=t.why:this.relays.sandbox=t}async open(t){const{execContext:e,scope:n}=this.runtime;this.undos.push(()=>t.close());
const s=this.entrances.map(({port:i})=>i);e.launchers=await t.open(s,this.context.env,n.end)}async tellOfAbsent({name:t,absent:e}){const n=`The Compose project ${t} is up already and is used as it is,\
 without ${e.join(", ")}.`,s="`docker compose up --detach` starts the rest.",{setup:i,background:r}=this.experiment,a=this.localEntrances;if(i.length+r.length>0||(await(0,Et.a5)(a)).length===a.length)
return this.runtime.warn(`${n} ${s}`);throw new O.Nj(`${n} Nothing listens where the probes go.`,`${s} Or stop the project, and the run brings up a copy of all of it.`)}async lookForEarlierServer(t){const e=await(0,Et.
a5)(t);e[0]&&(this.checkCommands=await fl(e,this.experiment.background,this.runtime.execContext),!(this.project||this.experiment.setup.length>0)&&this.runtime.warn(`Something was listening at ${(0,ut.
T0)(e[0])} before the start command ran, and the probes measure that. If the command is meant to serve there, stop the other program.`))}async limited(t,e){const{clock:n,scope:s}=this.runtime;s.signal.
throwIfAborted();const i=new O.Nj(`${t} took over ${(0,j.a3)(As)}.`,"Do that in an earlier step."),r=n.after(As,()=>s.end(i));await e(s.signal).finally(r)}async runSetup(t,e){const n=this.runtime.execContext.
launch(t);this.undos.unshift(()=>n.stop(1e3));const s=await(0,It.Wh)(n.exited,e).catch(async a=>{throw await n.stop(1e3),a});if(s===0)return;const{error:i}=(0,de.aN)(n.output()),r=(0,de.lS)(n.output());
throw new O.Nj(`A command of \`setup\` exited with status ${s}${i?`: ${i}`:"."}`,`It was: ${t}${r&&`
Its output ends:
${r}`}`)}}class js{scope;env;sites;runtime;provision;warnings=[];sharedDrivers;ownsSites;constructor(t,e){const{world:n,journal:s,nextTag:i,readOnlySites:r}=e;this.scope=new It.DK(n.signal),this.env={
...n.env};const a=t.compose===void 0?r:void 0;this.ownsSites=!a,this.sites=a??new zn.L({...n,env:this.env,journal:s,onLost:this.scope.end}),this.runtime=this.runtimeFor(e,t.range?Ho(n.emit):n.emit),this.
provision=new ed(t,this.sites,this.runtime,{env:this.env,nextTag:i})}async close(){await this.provision.close(),this.scope.close(),this.ownsSites&&await this.sites.close()}runtimeFor({world:t,request:e,
secrets:n},s){const{cwd:i}=t,r={...t.env},a=d=>n.hidePrinted(d),c={cwd:i,env:r,mask:a,keepSecret:d=>n.add(d),keepPassingSecret:d=>n.addPassing(d),keepReadable:d=>n.spareMade(d),keepSecretsOf({name:d,variables:u}){
n.spare(d),n.addVariables(u)},monitoringUrl:e.monitoringUrl,launch:(d,u,h)=>Go(d,{cwd:i,env:{...r,...u},mask:a},h&&c.launchers?.[h])},l=d=>{this.warnings.includes(d)||(this.warnings.push(d),s({type:"w\
arning",message:d}))};return{clock:_t.ml,scope:this.scope,execContext:c,emit:s,warn:l}}}class nd{experiment;suite;inherited;progress={warnings:[]};context;constructor(t,e,n){this.experiment=t,this.suite=
e,this.inherited=n,this.context=n??new js(t,e)}async withPlan(t,e){const{experiment:n,suite:s,progress:i,context:r}=this,{scope:a,runtime:c,provision:l}=r,d=i.decision!==void 0;let u;return r.warnings=
i.warnings,await a.attempt(async()=>{c.emit({type:"phase",phase:"preflight"}),(0,Ma.x)(n).forEach(c.warn);const h=await(0,It.Wh)(this.planner().first(),a.signal);if((!d||!h)&&this.auditDecision(),!(!h||
!s.journal)){this.inherited||Oa(h.rules,s.startedAt,s.world,a);try{await l.start(t);const f=await(0,It.Wh)(this.planner().onceProvisioned(h),a.signal);f&&(u=await e(f))}catch(f){a.end(f)}i.decision?.violations.
length&&this.auditDecision()}}),u}planner(t=this.experiment){return new is(t,this.suite,{...this.context,progress:this.progress})}planStage({planned:t,rules:e},n=this.experiment){return Mo(n,t,e,this.
context.provision,this.context.env)}async finishPlan(t){const e=await this.planner().onceStarted(t);return e&&await Qa(this.experiment,e,this.context.sites),e}tryMeasure(t){try{return this.progress.decision?.
violations.length===0?t():void 0}catch(e){this.context.scope.end(e);return}}measure(t){const e=Kc(t,this.context.scope.errors);return Bo(e,vo(this.experiment,e),this.saveLogs(e))}saveLogs({processes:t}){
return t.map(e=>{try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){this.context.runtime.warn(`The output of ${e.name} could not be saved: ${(0,O.bD)(n)}.`);return}})}auditDecision(){
const{experiment:t,suite:e,progress:n}=this,s=ws(t,e,n,[]);e.audit.decision(s,t.parameters,e.journal?"run":"plan")}}const Is=(o,t)=>t.toSorted((e,n)=>(0,le._S)(o,e.value)-(0,le._S)(o,n.value));function sd(o,t){
const e=Math.sqrt(o*t),n=Number(e.toPrecision(2));return Math.abs(n-e)<Math.abs(o-t)/8?n:Number(e.toPrecision(3))}function pi(o,t){if(t.length>=(0,le.OC)(o))return;const e=Is(o,t),n=e.findIndex(({outcome:a})=>a===
"breaks"),s=(0,le.Id)(o).find(a=>!t.some(c=>c.value===a));return n<0&&s!==void 0?s:[e.findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,l]=[e[a-1]?.value,e[a]?.value];return c===void 0||l===
void 0?[]:(0,le._S)(o,l)/(0,le._S)(o,c)>le.Nd+1e-9?sd(c,l):[]})[0]}function mi(o,t){const e=Is(o,t),n=e.findIndex(({outcome:r})=>r!=="holds"),s=(n<0?e:e.slice(0,n)).at(-1)?.value,i=e.find(({outcome:r})=>r===
"breaks")?.value;return{parameter:o.parameter,unit:o.unit,holds:s,breaks:i,steps:e}}function wi(o,t){const e=(0,le._S)(o,o.required?.value??o.from),n=Is(o,t).filter(({value:s})=>(0,le._S)(o,s)<=e);return n.
find(({outcome:s})=>s==="breaks")??n.find(({outcome:s})=>s!=="holds")??n.at(-1)}function od(o,t){const e=wi(o,t);return e?.outcome==="breaks"?"missed":e?.outcome==="holds"&&e.value===(o.required?.value??
o.from)?"met":"inconclusive"}function gi({parameter:o,unit:t="number",holds:e,breaks:n,steps:s}){const i=c=>(0,j.Fl)(c,t),r=s.find(({outcome:c})=>c==="inconclusive");if(e===void 0)return n!==void 0&&!r?
`It breaks already at ${o} ${i(n)}.`:`It was not seen to hold at any ${o}${n===void 0?"":`, and breaks at ${i(n)}`}.`;const a=`It holds to ${o} ${i(e)}`;return n!==void 0?`${a}, and breaks at ${i(n)}.`:
r?`${a}, and from ${i(r.value)} on it could not be told.`:`${a}, the harshest that was tried.`}async function yi(o,t,e=()=>!1){const{scope:n}=o.runtime,s=await hs(o,t);o.trial?.scope.errors.filter(e).
forEach(n.end);const i=!o.hasEnded&&(0,Qe.A)(o.experiment,s)?.state!=="overdue";if(!i||n.signal.aborted)return{history:s,hasRecovered:i};const r=await o.observer.readBack(n.signal);return{history:{...s,
verifications:r},hasRecovered:i}}const rd={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},ad=.45,vi=o=>o.subject!==void 0&&o.phase==="after"&&!("metric"in o.subject&&o.subject.metric==="r\
ecovery_time");function cd(o,{recovery_time:t}){const e=Rn(o,new Map).flatMap(s=>s.during??[]),n=s=>e.length>0?Math.max(...e.map(i=>i[s]??0)):void 0;return{error_rate:n("error_rate"),latency_p95:n("la\
tency_p95"),recovery_time:t}}function ld(o,t){const e=t.faults.flatMap(({window:i})=>i??[]),n=t.requests.some(({slices:i})=>e.some(r=>{const a=(0,pt.TL)(i,r);return(0,Nt.X5)(a,c=>(0,Nt.om)(c,r))>ad*(0,Nt.
X5)(a,({count:c})=>c)}));if(o.verdict!=="passed"||!n)return o;const s="Many requests were still waiting when the step ended.";return{...o,verdict:"inconclusive",reason:s,error:{message:s,hint:"Lengthe\
n `duration`.",kind:"user_fixable"}}}function dd(o,t,e){const{required:n,unit:s,from:i,to:r}=o;if(!n)return[];const a=r>i?">=":"<=";return[{text:n.text,status:t,unit:s,operator:a,limit:n.value,observed:e.
holds}]}class ud{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){this.experiment=t,this.range=e}async on(t,e,n){const{experiment:s,range:i,steps:r}=this,{scope:a,emit:c}=t.
runtime;this.needsRestart=!1;const l=[],d=()=>pi(i,r)??this.unaudited(l);for(let u=d();u!==void 0;u=d()){if(this.made++,this.made>(0,le.JS)(i))return;l.push(u);const h=this.experimentAt(u),f=await e(h);
if(!f)return a.close();const{history:p,hasRecovered:w}=await this.make(h,f,t),b=ld(vo(h,p),p),y=rd[b.verdict];if(!y)return t.trial?.scope.errors.forEach(a.end);const S=y==="holds"?void 0:b.reason,A=r.
findIndex($=>$.value===u);if(A>=0&&r.splice(A,1),r.push({value:u,outcome:y,reason:S,...cd(p,b),faults:f,history:p,judgement:b}),c({type:"step",text:`${i.parameter} ${(0,j.Fl)(u,i.unit)}: ${y}${S?`. ${S}`:
""}`}),!w)return this.leaveBroken(u);if(n&&p.interruptions.length>0)break}t.experiment=s,this.last=await Ao(t)}measure(t,e){const{experiment:n,range:s,steps:i,last:r}=this,a=wi(s,i);if(!a)return;const c=mi(
s,i.map(Y=>({...Y,faults:void 0,history:void 0,judgement:void 0}))),l=od(s,i),d=`At ${(0,j.Fl)(a.value,s.unit)}: ${a.reason??"the climb ended here."}`,u={...a.judgement.error,verdict:l==="missed"?"fai\
led":"inconclusive",message:`${this.describe(c)} ${d}`},h=this.criteriaAfter(),f=this.lateTrouble(),p=({verdict:Y})=>c.breaks!==void 0&&(Y==="failed"||Y==="inconclusive"),w=t.map(Y=>Y.interruption),b=[
...w,...f],y=[...l==="met"?[]:[u],...b.filter(Y=>!p(Y)),...h.length>0?(0,go.B)({experiment:n,history:r??a.history,criteria:h}):[]],{verdict:S,chief:A}=ss(y),$=Bo(a.history,a.judgement,e(a.history)),v=`\
at ${s.parameter} ${(0,j.Fl)(a.value,s.unit)}`,D=Y=>({...Y,note:Y.note?`${v}: ${Y.note}`:v}),st=r?Rn(r,new Map):[];return{measured:{...$,verdict:S,reason:A?.message??this.describe(c),error:os(A),criteria:[
...dd(s,l,c),...$.criteria.map(D),...h],probes:$.probes.map(Y=>({...Y,after:st.find(({name:gt})=>gt===Y.name)?.after})),checks:[...$.checks,...r?(0,m.Jr)(n,"after").map(({name:Y})=>ms(Y,r)):[]],warnings:[
...$.warnings,...b.filter(p).map(({message:Y})=>Y),...En(w,A)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=mi(this.range,this.steps);return e===void 0||t.includes(e)||this.criteriaAfter().
length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return gi(t);const s=`The service has not come back from ${(0,j.Fl)(e,n.unit)}, and this run cannot start it again.`;return`${gi(
t)} ${s}`}experimentAt(t){const{experiment:e,range:n}=this,s=e.checks.map(i=>({...i,when:i.when.filter(r=>r!=="after")}));return{...e,range:void 0,baseline:0,faults:e.faults.map((i,r)=>r===n.index?{...i,
...n.at(t)}:i),checks:s.filter(({when:i})=>i.length>0),success_criteria:e.success_criteria.filter(i=>!vi(i))}}make(t,e,n){const s=e.some(({fault:i,sitePlans:r})=>i.ends?.length||r.some(({plan:a})=>a.victims?.
length));return n.experiment=t,yi(n,{faults:e,duration:t.duration,endsAtCrash:!s})}leaveBroken(t){const{experiment:e,range:n,steps:s}=this,{background:i,compose:r,setup:a}=e;i.length+a.length===0&&r===
void 0?this.ruinedAt=t:this.needsRestart=pi(n,s)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,last:e}=this,n=s=>({text:s,status:"inconclusive",note:"the after phase did n\
ot run"});return[...(0,m.i)(t).filter(vi).map(s=>e?(0,un.PO)(s,{experiment:t,history:e}):n(s.text)),...(0,m.Jr)(t,"after").map(s=>e?(0,Pe.GE)({...s,when:["after"]},e):n(s.name))]}lateTrouble(){const{experiment:t,
last:e}=this,n=e&&(0,pt.ee)(e,"after");if(!n)return[];const s=e.requests.flatMap(r=>(0,ps.Er)(t,e,r,n)??[]);return[...(0,ce.d_)(e).map(({message:r})=>r),...s.map(r=>`The service did not stay recovered\
: ${r}.`)].map(r=>({verdict:"failed",message:r}))}}const $i=5e3,bi=.001,hd=3.09,fd=1e3,pd=3e3,ki=(o,t)=>o.filter(({pending:e,end:n,max:s})=>e>0||n+s>t-$i);function md({criterion:o,firesWhen:t},e,n,s){
const{now:i,rate:r,silence:a}=s,c=y=>(0,Se.v9)(y,o.operator,n)===t,l=ki(s.slices,i),d=`in the last ${(0,j.a3)($i)}`,u=(0,Nt.X5)(l,({count:y})=>y);if((0,Se.my)(e)){const y=l.filter(({pending:N,end:Y})=>N>
0&&c(i-Y)),S=N=>(0,Nt.X5)(y,({pending:Y,end:gt})=>Y*(i-gt)**N),A=u+S(0),$=(0,Nt.X5)(l,N=>(0,Wt.Nk)(N,c))+S(0),v=`${$} of ${(0,j.LS)(A,"request")} ${d} took over ${(0,j.a3)(n)}`;if(e!=="latency_avg")return(0,On.
Cv)($,A,1-((0,Se.Xf)(e)??1))<bi?v:void 0;const D=(0,Nt.X5)(l,N=>N.sum)+S(1),st=(0,Nt.X5)(l,N=>N.squares)+S(2);return A>2&&c(D/A-hd*(0,On.gU)(D,st,A))?v:void 0}const h=l.find(({pending:y})=>y>0)?.start??
i,f=Math.max(h,...l.map(y=>y.lastAnswer)),p=i-f>=a?(0,Nt.X5)(l,({pending:y})=>y):0,w=(0,Nt.X5)(l,y=>e==="timeouts"?y.timeouts:y.errors)+p,b=`${w} of ${(0,j.LS)(u+p,"request")} ${d} ${p?"failed or hung":
"failed"}`;return e==="errors"||e==="timeouts"?c(w)?b:void 0:e==="throughput"&&n>r?`the probe sends only ${r} requests a second`:(0,On.Cv)(w,u+p,(0,Ze.Of)(e,n,r))<bi?b:void 0}function wd(o,t,e,n){const{
criterion:s,noiseFloor:i=t.noise_floor}=o,{name:r,rate:a}=n.probe,[c]=(0,Se.D7)([s],r),l=(0,pt.ee)(e,"baseline");if(!c||!l)return;const{metric:d}=c.subject,u=(0,Ze.Ik)(s,()=>(0,Do.R)(d,(0,Wt.oR)((0,pt.
TL)(n.slices,l)),a),i);if(u===void 0)return{lost:`${r} has no baseline`};const h=[...(0,pt.TL)(n.slices,l),...(0,pt.TL)(n.slices,{start:Math.max(l.end,e.began),end:1/0})],f=(0,Nt.X5)(t.faults,({demand:S})=>S.
latency??0),p=Math.max(0,...h.map(({timeouts:S,max:A})=>S===0?A:0)),w=Math.max(fd,4*f,2*p),b=md(o,d,u,{slices:h,now:e.now,rate:a,silence:w});if(!b)return;const y=(0,Nt.xL)(n,ki(h,e.now));return{seen:`\
on ${r}, ${b}${y&&` (${y})`}`}}function gd({criterion:o,firesWhen:t},e,n,s){const{gauge:i,statistic:r}=e,a=n.gauges.find(({gauge:D})=>D.name===i);if(!a)return{lost:`nothing measures ${i}`};const{gauge:c,
samples:l}=a,d=l.at(-1),u=l.findLast(se.V2);if(n.now-(u?.time??0)>Math.max(3*c.interval,pd)||s&&(!u||d!==u))return{lost:d?.error??"it does not answer"};const{operator:f,bound:p}=o,w=f.startsWith("<")?
">":"<",b={operator:f==="=="||!t?f:w,bound:p},y=D=>(0,se.rR)(D.filter(se.V2),b,r,c.counter),S=(0,Ze.Ik)(o,()=>y((0,se.R1)(a,n.phases,"baseline")),0);if(S===void 0)return{lost:`${i} has no baseline`};const A=u?
[u]:[],$=y(c.counter?l:A);if(f==="=="&&t&&!c.counter&&u&&[u.min,u.max].includes(S))return{seen:`${i} is ${(0,j.Fl)(S,c.unit)}`};if(!($===void 0||(0,Se.v9)($,f,S)!==t))return{seen:`${i} is ${(0,j.Fl)($,
c.unit)}`}}function xi(o,t,e,n=!1){if(!((0,pt.ee)(e,"baseline")&&((0,pt.ee)(e,"during")?.end??1/0)===1/0)||o.length===0)return;const i=e.faults.some(({beganAt:r})=>r!==void 0);for(const r of o){const{
text:a,subject:c,bound:l}=r.criterion;if(l.times!==void 0&&!i)continue;const d=c.kind==="gauge"?gd(r,c,e,n):e.requests.map(f=>wd(r,t,e,f)).find(Boolean);if(!d)continue;const u=`${r.firesWhen?"stop con\
dition":"SLO guardrail"} "${a}"`;if("lost"in d){const f=`The ${u} has no data (${d.lost}), so the run was stopped.`;return new O.Nj(f,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"\
inconclusive"})}if(!i)return Be(`The baseline already trips the ${u}: ${d.seen}.`);const h=`The ${u} ${r.firesWhen?"fired":"was breached"}: ${d.seen}.`;return new O.Nj(h,"The faults were removed at on\
ce. The service does not hold under them.",{verdict:"failed"})}}const yd=/^(ba|da|a|z)?sh$|\.sh$/,vd=/^Traceback \(most recent call last\):\n( .*\n)+\S.*\s*(?![^])/m,$d=o=>o.processes().filter(({name:t})=>t!==
"sleep");function bd(o,{all:t,ended:e,left:n,isOver:s},i){const r=t.find(({pid:c})=>c===o.parent);if(!r)return String(o.pid)!==i;const a=[...e,...n].some(c=>c!==o&&c.parent===r.pid);return yd.test(r.name)&&
(a||!s)}function kd(o,t,e){const{all:n,ended:s,left:i,output:r}=t,a=s.find(h=>bd(h,t,o.id)),c=a??s.at(-1);if(!c||!a&&(0,de._Z)(r))return;const l=(0,de.aN)(r),d=(0,ge.Gw)(c,n),u=(0,de.T4)(l.error)&&i.every(
h=>d.includes(h));(0,de.xC)(r)||a&&(u||vd.test(r))?o.exits.push({time:e,program:c.name,...l}):a&&(o.unexplained=[...o.unexplained??[],{time:e,program:c.name}])}const xd=2e3,Sd=50,Od=5,Md=300,Si=(o,t)=>({
name:o,kind:"command",id:String(t),exits:[],restarts:[],output:""}),Oi=(o,t)=>o.some(({exits:e})=>e.some(({time:n})=>n>=t));function Ed({name:o,run:t},{launch:e},n){const s=e(t,void 0,"service"),i=Si(
o,s.pid);let r=[],a=0,c=r,l,d;function u(p){const w=c.filter(({pid:y})=>(0,Et.xr)(y)),b=c.filter(y=>!w.includes(y));kd(i,{all:r,ended:b,left:w,isOver:p,output:s.recent()},l??n.now()),c=w,l=void 0}function h(){
for(const p of c.filter(({pid:w})=>r.some(b=>b.parent===w))){const w=r.filter(S=>S.parent===p.pid).map(({name:S})=>S),b=({pid:S,name:A})=>w.includes(A)&&!r.some($=>$.pid===S),y=(0,ge.LU)(p.pid).filter(
b);r=[...r,...y],c=[...c,...y]}}function f(){c.some(({pid:p})=>!(0,Et.xr)(p))&&(l??=n.now()),l!==void 0&&n.now()>=l+Md&&u(!1),l===void 0&&++a%Od===0&&h()}return s.exited.then(p=>{p===0?u(!0):c=[],i.exits.
push({time:n.now(),code:p,...(0,de.aN)(s.recent())})}),{process:i,onBaseline(p){p==="start"?r=$d(s):(r=r.filter(({pid:w})=>(0,Et.xr)(w)),c=r,d??=n.repeat(Sd,f))},programs:()=>s.processes().map(({pid:p})=>p),
collect:()=>structuredClone({...i,output:s.log()}),stop(){return d?.(),c=[],s.stop(xd)}}}function Td(o,t,e){const n=o.map(i=>Ed(i,t,e)),s=n.map(({process:i})=>i);return{processes:s,onBaseline:i=>n.forEach(
r=>r.onBaseline(i)),programs:()=>n.flatMap(i=>i.programs()),hasEnded:i=>Oi(s,i),collect:()=>Promise.resolve(n.map(i=>i.collect())),stop:()=>Promise.all(n.map(i=>i.stop()))}}const Ad='{{.Actor.ID}} {{.\
Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}',jd=1e4,Id=3,Nd=3e3,Hn=o=>(o/1e3).toFixed(3);function Rd(o,{launch:t,keepSecretsOf:e},n){if(o.members.length===0)return{processes:[],hasEnded:()=>!1,
collect:()=>Promise.resolve([]),stop:()=>Promise.resolve()};for(const f of o.members)e(f);const s=new Map(o.members.map(f=>[f.id,f])),i=(...f)=>t((0,At.aL)(o.docker(...f).argv)),r=Date.now(),a=[...[...s.
keys()].map(f=>`container=${f}`),"event=die","event=start"],c=i("events",`--since=${Hn(r)}`,`--format=${Ad}`,...a.map(f=>`--filter=${f}`));async function l(f,p,...w){const b=i("logs",...w,f),y=await n.
atMost(p,b.exited);return await b.stop(0),y===0?b.log():""}const d=f=>[...c.log().matchAll(new RegExp(`^${f} (die|start) (\\d+) ?(\\d*)`,"gm"))].map(([,p,w,b])=>({action:p,epoch:Number(w)/1e6,code:Number(
b)})),u=f=>f+n.now()-Date.now();async function h({id:f,name:p,bystander:w},b){const y=d(f),S=y.filter(({action:v})=>v==="die").map(async({epoch:v,code:D},st)=>{const N=[`--since=${Hn(v-Nd)}`,`--until=${Hn(
v)}`],Y=st<Id?await l(f,b,...N):"";return{time:u(v),code:D,...(0,de.aN)(Y)}}),A=y.filter(({action:v})=>v==="start").map(({epoch:v})=>u(v)),$=l(f,b,`--since=${Hn(r)}`,`--tail=${jd}`);return{name:p,bystander:w,
kind:"container",id:f,exits:await Promise.all(S),restarts:A,output:await $}}return{processes:[],hasEnded:f=>[...s.values()].some(({id:p,mayFinish:w})=>d(p).some(({action:b,epoch:y,code:S})=>b==="die"&&
u(y)>=f&&!(w&&S===0))),collect:f=>Promise.all([...s.values()].map(p=>h(p,f))),stop:()=>c.stop(0)}}var Mi=g(85683);const Ns=1024,Pd=1e4,Ei=30,Ld=200,Cd=200;function Ti(o,{lifted:t,outcome:e,count:n}){const s=o.
find(i=>i.lifted===t&&i.outcome===e);s?s.count+=n:o.push({lifted:t,outcome:e,count:n})}function Dd(o,t){const e=[];for(const i of[...o.late,...t.late])Ti(e,i);const n=Math.max(o.lastAnswer,t.lastAnswer),
s=Math.min(o.smallest,t.smallest);return{...(0,Wt.oR)([o,t]),start:o.start,end:t.end,pending:0,lastAnswer:n,smallest:s,outcomes:(0,pt.RK)([o,t]),late:e}}const Fd=(o,t)=>o.errors>0==t.errors>0&&o.max<4*
t.max&&t.max<4*o.max;function Ud(o,t,e){if(t.length<Ei||t.includes(o))return o;if(e)return"other";if(!(0,zt.N6)(o))return o;const n=(0,zt.Z5)(o),s=((0,zt.oR)(n)?3:2)*Ei;return t.length<s||t.includes(n)?
n:(0,zt.PZ)(o)}class Ai{edges;mask;history;exemplified=new Map;width=pt.$9;compactAt=1.5*Ns;constructor({name:t,type:e,rate:n,timeout:s,judgesRedirects:i},r,a){this.edges=r,this.mask=a;const c={name:t,
type:e,rate:n,timeout:s,judgesRedirects:i};this.history={probe:c,slices:[],successes:[],failures:[],examples:[],lag:(0,Wt.Vl)()}}begin(t,e){(0,Wt.DN)(this.history.lag,e);let n=this.history.slices.at(-1);
return(!n||t>=n.start+pt.$9||this.isCut(n.start,t))&&(this.history.slices.length>=this.compactAt&&this.compact(t),n={...(0,Wt.Vl)(),start:t,end:t,pending:0,lastAnswer:0,smallest:1/0,outcomes:new Map,late:[]},
this.history.slices.push(n)),n.end=t,n.pending++,n}finish(t,e,n,{name:s,failed:i,detail:r,size:a=1/0,timedOut:c=s===pt.VP}){const l=i?this.history.failures:this.history.successes,d=c?s:Ud(s,l,i);l.includes(
d)||l.push(d);const u=e+n;if(t.pending--,(0,Wt.DN)(t,n),t.outcomes.set(d,(t.outcomes.get(d)??0)+1),t.smallest=Math.min(t.smallest,a),c?t.timeouts++:t.lastAnswer=Math.max(t.lastAnswer,u),i)t.errors++;else
for(const h of this.edges.lifts)e<h&&h<u&&Ti(t.late,{lifted:h,outcome:d,count:1});r&&this.keepExample(e,d,r)}forget(t){t.pending--}isCut(t,e){return this.edges.cuts.some(n=>t<n&&n<=e)}keepExample(t,e,n){
const s=this.exemplified.get(e);if(s!==void 0&&!this.isCut(s,t)||this.history.examples.length>=Ld)return;this.exemplified.set(e,t);const i=(0,Mi.$Q)((0,Mi.TN)(this.mask(n())),Cd);i&&this.history.examples.
push({time:t,outcome:e,text:i})}compact(t){const{slices:e}=this.history,n=e.findIndex(r=>r.pending>0||r.end+r.max>t-Pd),s=n===-1?e.length:n;let i=this.mergeNeighbours(e.slice(0,s));for(;i.length>Ns&&this.
width<t;)this.width*=2,i=this.mergeNeighbours(i);this.history.slices=[...i,...e.slice(s)],this.compactAt=this.history.slices.length+Ns/2}mergeNeighbours(t){const e=[];for(const n of t){const s=e.at(-1),
i=s&&Fd(s,n)?this.width:this.width/16;s&&n.end-s.start<i&&!this.isCut(s.start,n.start)?e[e.length-1]=Dd(s,n):e.push(n)}return e}}const Bd=3e3;function Wd(o,{values:t,stale:e,empty:n}){const s=t.filter(
a=>!Number.isNaN(a));if(s.length===0)return{time:o,error:"its value is not a number"};const i=a=>s.reduce((c,l)=>a(c,l)),r=s.reduce((a,c)=>a+c/s.length,0);return{time:o,min:i(Math.min),max:i(Math.max),
avg:r,sum:i((a,c)=>a+c),stale:e,empty:n}}async function Hd({gauge:o,samples:t},e,n,s,i){const r=new Map;function a(c,l,d){const u=Wd(l,d);if(d.doubt!==void 0)return r.set(c,u),{time:l,error:d.doubt};for(const[
h,f]of r)t[h]=f;return r.clear(),u}for(;!i.aborted;){const c=n.now(),l=s(),d=t.length,u=n.after(Bd,()=>t[d]={time:c,error:"it does not answer"}),h=await e(l===void 0?void 0:c-l,i).then(f=>a(d,c,f),f=>({
time:c,error:(0,O.bD)(f)}));u(),i.aborted||(t[d]=h),await n.pause(c+o.interval-n.now(),i)}}async function Gd({gauge:o,samples:t},e,n,s,i){const r=n.now(),a=await e(void 0,i).catch(()=>{});let c={time:r,
total:a?.values[0]??0},l,d=s().next;for(;!i.aborted;){await n.pause(c.time+o.interval-n.now(),AbortSignal.any([d,i]));const u=d.aborted,h=u?s().last:n.now();d=s().next;const f=await e(void 0,i).catch(
O.bD);if(i.aborted)return;const p=typeof f=="string"?c.total:f.values[0]??0;if(u&&!l&&h-c.time<o.interval/2){c={time:h,total:c.time<=s().warmAt?p:c.total};continue}const w=u&&l||c;w===l&&t.pop();const b=h-
w.time,y=(p-w.total)*1e3/b,S={min:y,max:y,avg:y,sum:y,length:b};t.push({time:w.time,...typeof f=="string"?{error:f}:S}),l=u?void 0:w,c={time:h,total:p}}}class Kd{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={
cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;mostInFlight=1/0;readUpTo=0;constructor(t,e){this.clock=t,this.fail=e,(0,bn.
setMaxListeners)(0,this.stopped.signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:s,name:i,unit:r,interval:a,lag:c,counter:l,
rate:d}=n,u={gauge:{kind:s,name:i,unit:r,interval:a,lag:c,counter:l,rate:d},samples:[]},h=await n.open(e);this.gauges.push(u);const{clock:f,stopped:p}=this,w=()=>({last:this.edges.cuts.at(-1)??0,next:this.
nextEdge.signal,warmAt:this.warmAt});this.starters.push(b=>{(d?Gd(u,h,f,w,p.signal):Hd(u,h,f,b,p.signal)).catch(this.fail)})}else{const s=new Ai(n,this.edges,e.mask),i=(n.steps??[]).map(({name:c})=>new Ai(
{...n,name:c},this.edges,e.mask));i.length>0&&(s.history.steps=i.map(({history:c})=>c));const r=await n.open(e,this.trackerFor(i));r.verify&&this.verifiers.set(n.name,r.verify);const a=this.watched(r,
n.name);this.recorders.push(s),this.starters.push(()=>{const c=So(n,a,this.clock,s);c.limitInFlight(this.mostInFlight),this.schedules.set(n.name,c)})}}start(t){for(const e of this.starters.splice(0))e(
t)}hold(t,e){for(const[n,s]of this.schedules)(e?.some(({name:i})=>i===n)??!0)&&s.hold(t)}limitInFlight(t){this.mostInFlight=t;for(const e of this.schedules.values())e.limitInFlight(t)}setRates(t){for(const[
e,{name:n,rate:s}]of t.entries()){this.schedules.get(n)?.setRate(s,(e+1)/t.length);for(const{probe:i}of this.requests)i.name===n&&(i.rate=s)}}sendNow(t,e=this.stopped.signal){const n=this.schedules.get(
t)?.sendNow()??Promise.resolve(void 0);return(0,It.Wh)(n,e).catch(()=>{})}async readBack(t,e=this.readUpTo){this.readUpTo=this.clock.now();const n={};for(const[s,i]of this.verifiers)n[s]=await i(e,t);
return n}mark(){const t=this.clock.now();return this.edges.cuts.push(t),this.nextEdge.abort(),this.nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){const t=this.
mark();return this.edges.lifts.includes(t)||this.edges.lifts.push(t),t}trackerFor(t){const{now:e}=this.clock;return{now:e,begin(n){const s=t[n],i=e(),r=s?.begin(i,0);return a=>{!s||!r||(a?s.finish(r,i,
e()-i,a):s.forget(r))}}}}watched(t,e){return{send:s=>t.send(i=>{const r=i.failed&&(0,O.Se)(i.name.split(" ").at(-1),`The probe ${e}`);if(!r)return s(i);this.short||this.fail(r),this.short=!0}),close:()=>t.
close()}}stop(){this.stopped.abort();try{const t=[...this.schedules.values()];this.schedules.clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}class Vd{runtime;stuck=[];applied=new Map;constructor(t){
this.runtime=t}get notes(){return[...this.applied.values()].flatMap(({note:t})=>t??[])}async apply(t,e){const{scope:n}=this.runtime;try{const s=await t.apply(e,n.signal);this.applied.set(t,s),s.note&&
this.runtime.warn(s.note)}catch(s){s instanceof us.Q&&this.stuck.push(t),n.end(s)}}async undoAll(){const t=async([e,n])=>{try{await n.undo()}catch(s){this.stuck.push(e),this.runtime.scope.end(s)}};await Promise.
all([...this.applied].reverse().map(t))}}const zd=100,Yd=5,Jd=1e3,ji={usual:5e3,hurried:500};class Rs{plan;runtime;clock;observer;experiment;trial;use;origin;phases=[];checks;fixtures;followed=[];due;stopTicking;closing;constructor(t,e){
this.plan=t,this.runtime=e;const{clock:n,scope:s,execContext:i}=e,r=a=>()=>{try{a()}catch(c){s.end(c)}};this.origin=n.now(),this.clock=new _t.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,r(c))}),
this.observer=new Kd(this.clock,s.end),this.checks=new jn(this.clock,i,s.signal),this.fixtures=new Vd(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),
...this.plan.containers.members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(t))}programs(){return this.followed.flatMap(t=>t.
programs?.()??[])}changeRates(t){this.experiment=t,this.observer.setRates(t.probes.filter(e=>e.kind==="request"))}forgetBaseline(){this.trial=void 0,this.phases=this.phases.filter(({name:t})=>t!=="bas\
eline")}follow(t){this.followed.push(t)}async measure(t){await this.observer.open(t,this.runtime.execContext),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,clock:s}=this,{scope:i,
execContext:r}=this.runtime;await(0,It.Wh)(n.open(t.probes,r),i.signal),await Promise.all(t.fixtures.map(h=>this.fixtures.apply(h,t.lifetime))),i.signal.throwIfAborted(),this.origin=this.runtime.clock.
now();const a=Rd(t.containers,r,s),c=Td(e.background,r,s);this.followed.push(c,a),t.onLaunch?.(c.processes.map(({id:h})=>Number(h)));const l=this.enter("ready");t.startsGently&&n.limitInFlight(1),this.
startProbes();let d=0;this.stopTicking=s.repeat(zd,()=>{const h=++d%Yd===0;this.tick(h),h&&t.checkCommands&&c.collect(0).then(t.checkCommands).catch(i.end)}),await this.untilReady().catch(async h=>{throw await t.
findDependencies?.(0),h}),await t.findDependencies?.(e.background.length>0?e.ready_timeout:0),l.end=n.mark();const u=this.enter("warmup",e.warmup);await this.wait(e.warmup),u.end=n.markWarm()}handOver({
experiment:t,stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"baseline"}]:[],this.checks=new jn(this.clock,this.
runtime.execContext,this.runtime.scope.signal),this.observer.hold(!1),this.runtime.emit({type:"step",text:"the service is still running, and the last after phase is the baseline"})}async measureBaseline(){
const{experiment:t,observer:e}=this,n=(0,pt.ee)({phases:this.phases},"baseline");if(!n)for(const u of this.followed)u.onBaseline?.("start");const s=n?0:(0,Qe.c)(t,this.history()),i=n??this.enter("base\
line",s||void 0),r=(0,m.Jr)(t,"baseline"),a=Promise.all(r.map(u=>this.checks.inBaseline(u,t.duration)));if(await Promise.all([a,this.clock.pause(s,this.runtime.scope.signal)]),!n){i.end=e.mark();for(const u of this.
followed)u.onBaseline?.("end")}await this.until(()=>(0,pt.Is)(e,i.end)&&e.gauges.every(({samples:u})=>u.length>0));const c=this.history(),l=No(c)??xi(this.plan.stopConditions,t,c,!0);if(l)throw l;for(const{
gauge:u,samples:h}of e.gauges)h.some(se.V2)||!t.probes.some(({name:f})=>f===u.name)||this.runtime.warn(`The probe ${u.name} has no data so far: ${h.at(-1)?.error}.`);const d=xc(t,c);if(d)throw d}async measureAfter(){
const{experiment:t,observer:e}=this;this.trial&&(this.trial.phases=[]);const n=this.enter("after",t.baseline);await this.wait(t.baseline),n.end=e.mark(),await this.until(()=>(0,pt.Is)(e,n.end))}history(){
const{trial:t,observer:e}=this;return wc({now:this.clock.now(),began:t?.began??0,phases:[...this.phases,...t?.phases??[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.
runs,...t?.checks??[]],processes:this.followed.flatMap(({processes:n})=>n),interruptions:(t??this.runtime).scope.errors.map(n=>n.interruption)})}async snapshot(){const t=structuredClone(this.history());
for(const s of t.phases)s.end=Math.min(s.end,t.now);const e=this.runtime.scope.signal.aborted?ji.hurried:ji.usual,n=this.followed.map(s=>s.collect(e));return{...t,processes:(await Promise.all(n)).flat()}}enter(t,e){
const n=this.open(t);return this.announce(t,e),n}open(t){const e={name:t,start:this.observer.mark(),end:1/0};return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:
this.clock.now()+e,this.runtime.emit({type:"phase",phase:t,length:e})}close(){return this.closing??=this.stopAll(),this.closing}async wait(t){const{signal:e}=this.runtime.scope;await this.clock.pause(
t,e),e.throwIfAborted()}async stopAll(){const{scope:t}=this.runtime;this.stopTicking?.(),this.observer.stop();const e=this.followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.fixtures.
undoAll(),...e]),this.fixtures.stuck}startProbes(){this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="after")?.start)}tick(t){const e=this.history(),{scope:n}=this.trial??this.runtime;
if(!n.signal.aborted){const a=No(e)??xi(this.plan.stopConditions,this.experiment,e);a&&n.end(a)}const s=e.phases.findLast(({end:a})=>a>e.now)?.name,i=this.due===void 0?void 0:Math.max(0,this.due-e.now);
if(!t||!s)return;const r=s==="ready"?{waitingFor:bc(this.experiment,e)}:Zc(e);this.runtime.emit({type:"progress",phase:s,left:i,...r})}async until(t,e=1/0){const{signal:n}=this.runtime.scope,s=await this.
clock.eventually(t,{within:e,every:10,signal:n});return n.throwIfAborted(),s}async untilReady(){const{ready_timeout:t}=this.experiment,e=()=>ds(this.history()).length===0,n=this.clock.now()+t;do{if(await this.
until(e,Math.min(Jd,n-this.clock.now())))return;await this.plan.checkStart?.(this.history())}while(this.clock.now()<n);const s=[...this.plan.notes??[],...this.fixtures.notes];throw new O.Nj(`The servi\
ce was not ready within ${(0,j.a3)(t)} (${ds(this.history()).join("; ")}). ${s[0]??O.Dw}`,s.length>0?"The reset may have ended the service. Let the run start it, with `background` or `compose`, and no\
ne is needed.":Io(this.experiment,this.history()),{verdict:"inconclusive"})}}async function Ii(o,t,e){const{experiment:n,suite:s,context:i}=o;let r=[];for(const d of e){const h=await new is(d,{...s,journal:void 0},
{...i,progress:{warnings:[]}}).ofNeighbour(t.rules).catch(()=>{});if(!h||i.scope.signal.aborted)break;r.push([d,h])}const a=()=>o.planner().shareFixtures([...t.planned,...r.flatMap(([,{planned:d}])=>d)],
t.rules);(r.length>0||n.range)&&(i.sharedDrivers=await a().catch(()=>(r=[],a())));const c=ac([o.planStage(t),...r.map(([d,u])=>o.planStage(u,d))]),l=r.length>0?[...i.provision.relays.byName.values()]:
[];return{stagePlan:{...c,probes:[...c.probes,...l.map(d=>d.traffic())]},plannedFor:r.map(([d])=>d)}}async function Xd(o,t){const{experiment:e,suite:n}=o,s=new ud(e,t);let i;for(;;){i=await o.withPlan(
An(e),a=>Qd(o,s,a)),await o.context.close();const r=!!o.progress.decision?.violations.length;if(!s.needsRestart||r||o.context.scope.errors.length>0)break;o.context.runtime.emit({type:"step",text:"star\
ting the service again"}),o.context=new js(e,n)}return o.tryMeasure(()=>s.measure(o.context.scope.errors,a=>o.saveLogs(a))??(i&&{measured:o.measure(i)}))}async function Qd(o,t,e){const{experiment:n,suite:s}=o,
{scope:i,runtime:r}=o.context,{planned:a,rules:c}=e,{stagePlan:l}=await Ii(o,e,[]),d=new Rs(l,r),u=l.stopConditions.length>n.stop_conditions.length,h=async p=>(await o.planner(p).ofTrial(c))?.planned,
f=await es(a,{...s,rules:c,lifetime:An(n)},i);try{await i.attempt(()=>d.start());const p=await Lo(d,()=>o.finishPlan(e))??a;await i.attempt(()=>t.on(d,h,u));const b=await(i.signal.aborted&&!d.trial?hs(
d,{faults:p,duration:n.duration}):d.snapshot());return await Co(d,p,b)}finally{await d.close(),await f()}}var Ps=g(98620),vn=g(51581);function Ls({experiment:o,subject:t},{probes:e}){if(!o.scan?.optional.
some(n=>(0,it.AP)(t,n)))return e.flatMap(({name:n,shrunk:s})=>s?{name:n,...s}:[]).at(0)}const Zd=o=>o.readings.flatMap(t=>{const{experiment:e,subject:n}=o,s=Ls(o,t);if(!s)return[];const i=`${(0,it.Wy)(
e,s.name)} still answered 2xx, but with ${s.to} bytes for the usual ${s.from}`;return`${(0,it.$S)(n.name,t.trial)} \u2192 ${i}. If that is an error page, give it a 5xx status. If the service does with\
out ${n.name}, list that under \`scan.optional\`.`}).slice(0,1);var Gn=g(78536),ue=g(72106);function _d(o,t){const e=ue.aO.flatMap(n=>(0,it.p5)(t.readings,n).flatMap(s=>{const i=s.state==="queued"?void 0:
o.detect(s,t);return i?{...i,finding:o,trial:n,waitedForUse:s.waitsForUse}:[]}));return ue.aO.flatMap(n=>{const s=e.filter(a=>a.trial===n),[i]=s,r=(o.confirmsAcrossTrials?e:s).length>1;return i?s.find(
({isSure:a})=>a)??{...i,isSure:r}:[]})}function We(o){const t={established:[],doubtful:[],unjudged:[]};for(const e of Gn.T)try{for(const n of _d(e,o))t[n.isSure?"established":"doubtful"].push(n)}catch(n){
t.unjudged.push({finding:e,why:(0,O.bD)(n)})}return t}var qd=g(6814);const tu=.7,eu=1.25,nu=1.5,su="The probes never waited for it, so what a request does when it fails was not tested. It may be behin\
d a cache that lasts over a minute, or serve other work.",Kn=o=>{const t=o.filter(e=>e!==void 0);return t.length>0?Math.max(...t):void 0};function ou(o,t){const e=(0,it.sE)(o,t);return o&&e&&(0,Ps.M)(
o,e)?1/0:e?.added===void 0?0:Math.floor((eu*e.added+e.spread)/qd.W+1-tu)}function iu(o,t){const{state:e,probes:n,readBack:s}=t;if(e==="idle"&&(0,it.jp)(o,"instant"))return"no open connection";if(e!=="\
tested")return{idle:"no traffic",spoilt:"not tested",queued:"requests queued",refused:"refused"}[e];if(s?.doubt)return"writes in doubt";const i=o.outcome?.(t);if(i!==void 0)return i;const r=n.filter(l=>l.
slowed),a=n.filter(({fails:l})=>l),c=(0,j.m_)(Kn([...a,...r].map(l=>l.wait))??0);return a.some(l=>(0,Ps.M)(t,l))?`takes over ${c}`:a.length>0?r.length>0?`fails in ${c}`:"fails fast":r.length>0?`works \
in ${c}`:"no effect"}function ru(o,t){const e=t.id,n=(0,it.p5)(o.readings,t),s=n.findLast(({state:h})=>h==="tested")??n.at(-1),i=s?.state==="tested",{established:r,doubtful:a}=We(o),c=h=>h.flatMap(f=>f.
trial===t?f.finding.id:[]),[l,d]=[c(r),c(a)];if(l.length>0)return{trial:e,tested:i,outcome:l.join(", "),findings:l};if(d.length>0)return{trial:e,tested:i,outcome:`${d.join(", ")}, seen once`,unconfirmed:d};
if(i&&Ls(o,s))return{trial:e,tested:i,outcome:"smaller answer",doubtful:!0};const u=s?iu(t,s):"not tried";return{trial:e,tested:i&&!s.readBack?.doubt,outcome:u}}function au({obstacle:o},t){return o?`N\
ot tested. ${o.message} ${o.hint}`.trim():t===!1?su:void 0}function cu(o){const{readings:t}=o,e=(0,it.L7)(t,"refusal");return!e||t.some(n=>Ls(o,n))?!1:(0,it.HE)(t)?!!(e.waitsForUse&&!e.isShortened):!(0,it.
rM)(o)}function Ni(o){const{experiment:t,subject:e,readings:n}=o,s=(0,it.bs)(n),i=t.probes.map(({name:N})=>N).filter(N=>!s.includes(N)),r=(0,it.L7)(n,"stall"),a=N=>Y=>{const gt=(0,it.p5)(n,Y).filter(({
state:Jt})=>Jt==="tested"),tt=gt.filter(({waitsForUse:Jt})=>Jt),Yt=(tt.length>0?tt:gt).flatMap(Jt=>(0,it.sE)(Jt,N)??[]);return Yt.length>0&&Yt.every(Jt=>Jt.fails)},c=ue.aO.filter(N=>(0,it.jp)(N,"stall")),
l=(0,it.p5)(n,"refusal").some(({crash:N})=>N),d=[...ue.aO.filter(N=>(0,it.jp)(N,"outage")),...l?c:[]],u=i.filter(N=>d.some(a(N))),h=N=>(0,it.wR)(n).includes(N)||(0,it.MN)(n,N)?.slowed&&((0,it.sE)(r,N)?.
slowed??!0),f=i.filter(N=>u.includes(N)||c.some(a(N))||h(N)),p=(0,it.p5)(n,"delay").some(({state:N})=>N==="tested"||N==="idle"),w=f.length>0||(p?!1:void 0),b=(0,it.L7)(n,"delay"),y=b?.calls??{},S=N=>Object.
fromEntries(f.map(Y=>[Y,N(Y)]).filter(([,Y])=>Y>0)),A=r?.probes.filter(({name:N,slowed:Y,fails:gt})=>f.includes(N)&&(gt||Y&&h(N)))??[],$=n.filter(({state:N})=>N!=="queued"),v=$.filter(({trial:N})=>!(0,it.
jp)(N,"delay")),D=v.filter(({probes:N})=>!N.some(({hangs:Y})=>Y)),st=Kn(v.map(({load:N})=>N&&N.rate/N.usual))??0;return{name:e.name,address:e.address,dialled_by:e.dialledBy,used:w,required_by:u,optional:u.
length===0&&cu(o),round_trips:S(N=>Math.min(y[N]?.roundTrips??0,ou(b,N))),calls:S(N=>(0,vn.pq)(y[N])),gives_up_after:A.some(({hangs:N})=>N)?void 0:Kn(A.map(({wait:N})=>N)),recovery_time:$.some(N=>N.crash??
N.unrecovered)?void 0:Kn(D.map(N=>N.recoveryTime)),retries:st>=nu?Math.round(st*10)/10:void 0,note:au(e,w),trials:(0,ue.xb)(o).map(N=>ru(o,N))}}function lu(o,t,e){const n=o.subject.name,{established:s}=We(
o);return Gn.T.flatMap(i=>{const r=s.filter(u=>u.finding===i),a=r.find(({trial:u})=>i.shownBestBy&&(0,it.jp)(u,i.shownBestBy))??r[0];if(!a)return[];const c=t.known.filter(u=>(0,it.AP)(o.subject,u.dependency)&&
u.finding===i.id),l=c.find(({until:u=e})=>u>=e),d=!l&&c[0]?[`It was accepted until ${c[0].until}.`]:[];return{finding:i.id,dependency:n,trial:a.trial.id,message:`${(0,it.$S)(n,a.trial)} \u2192 ${a.effect}`,
evidence:[...d,...a.evidence??[]],output:a.output||void 0,hint:i.fix(n),known:l!==void 0||t.acceptsAll===!0,reason:l&&[l.reason,l.until&&`until ${l.until}`].filter(Boolean).join(", "),sign:a}})}const Ri=(o,{
subjects:t,readings:e})=>t.map(n=>({experiment:o,subject:n,readings:e.filter(({dependency:s})=>s===n.id)})),ye=(o,t)=>({verdict:"inconclusive",message:o,hint:t});function du({subject:o,readings:t},{used:e,
trials:n}){const{name:s,obstacle:i}=o;return i?i.isHarmless?[]:[ye(`${s} was not tested. ${i.message}`,i.hint)]:n.flatMap(({trial:r,tested:a})=>{const c=(0,ue.kJ)(r),l=(0,it.p5)(t,c),d=l.findLast(({state:w})=>w===
"tested")?.readBack?.doubt;if(d)return ye(`"${(0,it.$S)(s,c)}" left the writes in doubt. ${d.message}`,d.hint);const{state:u,why:h}=l.at(-1)??{},f=u==="idle"&&((0,it.jp)(c,"instant")||(0,it.HE)(t)&&!(0,it.
jp)(c,"stall"));if(a||f||e===!1&&u!=="spoilt")return[];const p=h?.message??(u?"The service sent it nothing.":"The scan ended before that.");return ye(`"${(0,it.$S)(s,c)}" was not tested. ${p}`,h?.hint??
"Run the scan again.")})}const Pi=({subject:o},{trial:t,effect:e})=>`${(0,it.$S)(o.name,t)} \u2192 ${e}`,uu=o=>We(o).doubtful.flatMap(t=>{const e=(0,it.p5)(o.readings,t.trial);if(e.filter(({state:s})=>s===
"tested").length>1)return[];const n=e.find(({state:s})=>s!=="tested")?.why;return ye(`Seen once, and no other try could check it: ${Pi(o,t)}.${n?` ${n.message}`:""}`,n?.hint??"Run the scan again.")}),
hu=o=>We(o).unjudged.map(({finding:t,why:e})=>ye(`The finding ${t.id} could not be judged for ${o.subject.name}: ${e}.`,"This looks like a bug in chaos-action: please report it with this message.")),fu=({
readings:o})=>o.flatMap(({strayCrash:t})=>t?ye(`Between two faults, ${t}`,"An earlier trial may have broken a connection that it used only later. Its log says which dependency."):[]);function pu({background:o,
compose:t},e,n){const s=e.map(({name:a})=>a).join(", ");if(s)return ye(`No dependency that the probes wait for was tested. The service connects to ${s}.`,"Scan a URL that makes the service use one, an\
d not a health check or a cached page. Declare one that is on another machine under `dependencies`.");const i="Scan a URL that makes it use a database, a cache or another service.";if(n)return ye("The\
 service connected to nothing.",i);if(t!==void 0)return ye("The service was not seen to connect to anything.",i);const r=o.length>0?" For a service in containers, use `compose` in place of a start com\
mand.":"";return ye("The service was not seen to connect to anything.",`${i} Without its sandbox, a scan sees TCP on Linux, and no Unix socket.${r}`)}function mu({optional:o,known:t},e,n){const s=e.map(
({subject:l})=>l.name),i=l=>e.find(({subject:d})=>(0,it.AP)(d,l)),r=[...new Set([...o,...t.map(({dependency:l})=>l)])].filter(l=>!i(l)),a=l=>{const d=(0,ue.xb)(l).map(u=>(0,it.p5)(l.readings,u).at(-1)?.
state);return d.includes("tested")&&d.every(u=>u==="tested"||u==="idle")},c=t.filter(({dependency:l,finding:d})=>{const u=i(l);if(!u||!a(u))return!1;const{established:h,doubtful:f,unjudged:p}=We(u);return![
...h,...f,...p].some(w=>w.finding.id===d)});return[...r.map(l=>`The scan lists ${l}, and no such dependency was found.${(0,ut.ZA)(l,s)}`),...c.map(({dependency:l,finding:d})=>`The known ${d} of ${l} w\
as not found. Take it out of \`scan.known\`.`),...e.flatMap(Zd),...e.flatMap(Ps.n),...e.flatMap(l=>We(l).doubtful.map(d=>Pi(l,d))).filter(l=>!n.includes(l)).map(l=>`Seen once and not confirmed, so no \
finding: ${l}.`)]}function wu(o,t,e){const n=u=>new Intl.ListFormat("en-GB").format(u.map(({name:h})=>h)),s=o.filter(u=>u.used===!0),i=o.filter(u=>u.used===!1),r=s.flatMap(u=>u.trials).filter(({tested:u,
doubtful:h})=>u&&!h),a=s.filter(u=>u.trials.some(({doubtful:h})=>h)),c=`${(0,j.LS)(r.length,"trial")} on ${n(s)}`,l=t.length>0?`No new finding in ${c}; ${t.length} known.`:`No finding in ${c}.`,d=e.filter(
({isRemote:u})=>u);return[l,...a.length>0?[`Without ${n(a)} the answers were far smaller, and may be error pages.`]:[],...i.length>0?[`The probes never waited for ${n(i)}.`]:[],...d.length>0?[`Not tes\
ted, being on another machine: ${n(d)}.`]:[]].join(" ")}function gu(o,t,e){const{interruptions:n,criteria:s,today:i}=e,r=Ri(o,e),a=r.map(v=>({dependency:v,facts:Ni(v)})),c=a.map(({facts:v})=>v),l=({known:v,
sign:D})=>(v?Gn.T.length:0)+Gn.T.indexOf(D.finding),d=r.flatMap(v=>lu(v,t,i)).sort((v,D)=>l(v)-l(D)),u=d.filter(({known:v})=>!v),h=u.length>1?` (and ${(0,j.LS)(u.length-1,"more finding")})`:"",f=a.flatMap(
({dependency:v,facts:D})=>[...du(v,D),...uu(v),...fu(v),...hu(v)]),p=[...u.map(({message:v})=>({verdict:"failed",message:v+h})),...n,...f,...c.some(({used:v})=>v)?[]:[pu(o,c,e.isSandboxed)],...s.filter(
({status:v})=>v!=="met").map(({text:v,status:D,note:st})=>({verdict:D==="missed"?"failed":"inconclusive",message:`The check "${v}" did not pass after the trials${st?`: ${st}`:""}.`}))],{verdict:w,chief:b}=ss(
p),[y]=w==="failed"?[...n,...f].filter(v=>v!==b):[],S={verdict:w,reason:b?.message??wu(c,d,e.subjects),error:os(b),warnings:[...En(n,b),...y?[`${y.message} ${y.hint}`]:[],...n.length>0?[]:mu(t,r,`${b?.
message} ${y?.message}`)]},A=o.probes.filter(({kind:v})=>v==="request"),$=Object.fromEntries(A.map(({name:v})=>[v,(0,it.Wy)(o,v)]));return{outcome:S,probes:$,dependencies:c,findings:d}}function yu(o){
const t=o.flatMap(e=>e.processes.map(n=>({process:n,history:e})));return[...new Set(t.map(({process:e})=>e.name))].flatMap(e=>{const n=t.filter(({process:r})=>r.name===e),s=n.find(({process:r})=>r.exits.
length>0)??n.at(-1),i=n.map(({process:r})=>r.output).filter(Boolean).join(`
[started again]
`);return s?{...s,output:i}:[]})}function vu({experiment:o,last:t}){const e=t&&(0,pt.ee)(t,"after");return e?[...t.processes.filter(({exits:s})=>s.some(({time:i})=>i>=((0,pt.ee)(t,"baseline")?.start??
0))).map(({name:s})=>`${s} ended after the last trial`),...t.requests.flatMap(s=>(0,ps.Er)(o,t,s,e)??[])].map(s=>({verdict:"inconclusive",message:`${s}.`,hint:"Read the service's log, and run the scan\
 again.",kind:"retryable"})):[]}function $u({sandbox:o,withoutSandbox:t},{containers:e}){const n="could not see Unix sockets or a dependency that is dialled late, and may have missed very short connec\
tions";if(t!==void 0)return`The scan ran without its sandbox, since ${t}. So it ${n}.`;if(e.pidsInOurNetwork.length>0)return`For a container in this machine's network, the scan ${n}.`;if(!(o||e.takeProbes))
return`The scan ran without its sandbox, since it did not start the service. So it ${n}.`}function bu({project:o},{containers:t,containerWatch:e}){const{whyUnrecorded:n}=e;return n!==void 0?`The scan \
could not record what the containers dial, since ${n}. So it may have missed short connections, and a dependency that is dialled late.`:t.watched.length===0?void 0:`In containers, the scan may have mi\
ssed a connection that ${o?.isOurs?"was reset while its container started":"had ended before the scan began"}, and a short one to a Unix socket.`}function ku(o,t){return[$u(o,t),bu(o,t)].filter(Boolean).
join(" ")||void 0}function xu({scan:o,service:t,settings:e},n,{scope:{errors:s},provision:i}){const{experiment:r,readings:a,last:c}=o,l=n.request.contained?void 0:ku(i,t),{found:d,unmatched:u}=t.inventory,
h=c?(0,m.Ji)(r):[],f=c?h.map(tt=>(0,Pe.GE)(tt,c)):[],{outcome:p,findings:w,...b}=gu(r,e,{subjects:o.cases.map(({subject:tt})=>tt),readings:a,criteria:f,interruptions:[...s.map(tt=>tt.interruption),...vu(
o)],isSandboxed:i.sandbox!==void 0,today:(0,j.Ec)()}),{warnings:y}=p,S=(i.withoutSandbox??t.containerWatch.whyUnrecorded)!==void 0;l!==void 0&&d.length===0&&S&&y.push(l),s.length===0&&y.push(...u.map(
tt=>`\`scan.ignore\` lists ${tt}, which the service was not seen to dial.`));function A(tt){try{return tt()}catch(Yt){y.push(`A file could not be saved: ${(0,O.bD)(Yt)}.`);return}}A(()=>n.exported.clear());
const $={patience:e.patience,cwd:n.world.cwd,environment:n.request.environment},v=i.sandbox?.privileges.name==="user_namespace",D=d.map(({dependency:tt})=>tt.name),st=w.map(tt=>{const Yt=d.find(({dependency:ve})=>ve.
name===tt.dependency);return{...tt,sign:void 0,experiment:A(()=>Yt&&n.exported.write(`${(0,pe.Sz)(tt.dependency)}-${tt.finding}`,cn(tt,Yt,r,{...$,others:w,names:D,isRootless:v})))}}),N=Object.fromEntries(
r.probes.flatMap(tt=>tt.kind==="request"?[[tt.name,tt.rate]]:[])),Y=c??t.runs.at(-1),gt=Y?.phases.filter(({name:tt})=>tt!=="during"&&tt!=="recovery")??[];return{...p,criteria:f,scan:d.length>0?{...b,sandbox:i.
sandbox?.privileges.name,unseen:l,rates:N,findings:st}:void 0,faults:o.faults.map(({history:tt})=>({...(0,hn.ls)(tt),removed:tt.undo==="done",start:tt.beganAt,end:tt.removedAt})),phases:gt.map(({name:tt,
start:Yt,end:Jt})=>({name:tt,start:Yt,end:Jt})),probes:Y?Rn({...Y,phases:gt},new Map).map(tt=>({...tt,timeline:[],examples:[]})):[],metrics:[],checks:c?h.map(({name:tt})=>ms(tt,c)):[],processes:yu(t.runs).
map(({process:tt,history:Yt,output:Jt})=>Uo(tt,Yt,A(()=>n.logs.write(r.name,tt.name,Jt))))}}var Su=g(80783),en=g(83562);const Ou=3500,Mu=6e4;function Eu({readings:o},{probes:t}){const e=(n,s)=>i=>2*((0,it.
sE)(i,n)?.usual??1/0)+en.pM<s;return t.some(({name:n,usual:s})=>o.some(e(n,s)))}const Tu=({readings:o},{trial:t,probes:e,crash:n,waitsForUse:s})=>(0,it.jp)(t,"refusal")&&!s&&!n&&(0,it.HE)(o)&&!e.some(
({fails:i})=>i),Au=o=>(0,it.L7)(o,"delay")?.probes.some(({slowed:t})=>t)===!0;function ju(o){const{doubtful:t}=We(o);return ue.aO.flatMap(e=>{const n=(0,it.p5)(o.readings,e),s=n.at(-1);if(!s||s.state===
"refused")return[];const i={dependency:s.dependency,trial:e,isOneAtATime:s.isOneAtATime,waitsForUse:s.waitsForUse};return s.state==="queued"?{...i,isOneAtATime:!0}:Tu(o,s)?{...i,waitsForUse:!0}:s.state===
"idle"?n.filter(({state:c})=>c==="idle").length===1&&!(0,it.jp)(e,"instant")&&Au(o.readings)?{...i,wantsNewStart:!0}:[]:(s.state==="spoilt"||(0,it.jp)(e,"delay")&&Eu(o,s)||t.some(a=>a.trial===e))&&n.filter(
({state:a})=>a!=="queued"&&a!=="idle").length===1?i:[]})}function Iu(o){const e=[...ue.aO.flatMap(n=>o.filter(s=>(0,ue.xb)(s).includes(n)&&(0,it.p5)(s.readings,n).length===0).map(s=>({dependency:s.subject.
id,trial:n,isOneAtATime:(0,it.jp)(n,"delay"),waitsForUse:(0,it.jp)(n,"stall")&&(0,it.rM)(s)}))),...o.flatMap(ju)];return e.find(({waitsForUse:n})=>!n)??e[0]}function Nu(o,t,e,n){const{trial:s,isOneAtATime:i,
waitsForUse:r}=t,a=o.probes.filter($=>$.kind==="request"),c=1e3*(en.nG+1)/Math.min(...a.map(({rate:$})=>$)),l=(0,it.jp)(s,"instant"),d=l||i?s.length:Math.max(s.length,c),u=Math.max(d,(o.scan&&s.lasts?.(
o.scan))??0),h=!(0,it.jp)(s,"delay")&&(0,it.L7)(e,"delay")!==void 0,f=r||(0,it.jp)(s,"stall")?Mu-n+vn.od:0,p=l?d:Math.max(d,h?o.recovery_timeout:Ou,f);function w({slices:$},v){const{timeouts:D}=(0,Wt.
oR)((0,pt.TL)($,{start:v,end:1/0}));return(0,it.jp)(s,"instant","writes")||D>=en.nG?!0:(0,pt.TL)($,{start:v,end:v+d}).every(({pending:st})=>st===0)}function b({faults:[$],now:v,requests:D}){const st=$?.
window?.start??v,N=D.filter(({probe:gt})=>a.some(({name:tt})=>tt===gt.name)),Y=r&&(0,it.jp)(s,"refusal")?Ru(N,st):$&&(0,vn.NC)($);return Y===void 0?v-st>=p:v-Y>=u&&N.every(gt=>w(gt,Y))}const y=a.map(({
timeout:$})=>$),S=Math.max(u,d+Math.max(...y)),A=i?(en.nG+1)*((0,Nt.X5)(y,$=>$)+c):0;return{least:u,forTraffic:p,needed:S,longest:p+S+A,isDecided:b}}function Ru(o,t){const e=o.flatMap(({slices:n})=>n.
filter(({start:s,errors:i})=>s>=t&&i>0));return e.length>0?Math.min(...e.map(({start:n})=>n)):void 0}const Pu=3e3,Lu=500;async function Cu({experiment:o,observer:t,clock:e},{least:n,forTraffic:s},i,r,a){
const c=e.now(),l=o.probes.filter(p=>p.kind==="request").map(({name:p,rate:w,timeout:b})=>({name:p,rate:w,timeout:b,sent:0,took:0,errors:0})),d=1e3/Math.min(...l.map(({rate:p})=>p)),u=({sent:p,took:w,
errors:b})=>p>=en.nG||p>=2&&w>=Pu&&b===0,h=async()=>(await i()).idleFor>=Lu;let f=!1;for(;!a.aborted;){const p=e.now(),w=p-c<(f?n:Math.max(n,s)),b=l.filter(y=>w||!u(y));if(b.length===0)return;for(const y of b){
const[S,A]=[await i(),e.now()],$=await t.sendNow(y.name,a);if($?.timedOut&&await e.eventually(h,{within:y.timeout,signal:a}),a.aborted)return;const v=await i();f||=v.idleFor<e.now()-c,y.sent++,y.took+=
e.now()-A,$?.failed&&!$.timedOut&&y.errors++;const D=st=>Math.min(r[y.name]?.[st]??1/0,v[st]-S[st]);r[y.name]={requests:D("requests"),exchanges:D("exchanges"),roundTrips:D("roundTrips")}}await e.pause(
p+d-e.now(),a)}}const Li=.5,Du=.25,Fu=.2,Uu=1.3,Bu=32,Wu=8,Hu=75e3,Gu=2e3,Ci=/(^|: )429\b/,Cs=({probes:o})=>o.filter(t=>t.kind==="request");function Di(o,t,e){const n=o.probes.map(i=>i.kind!=="request"||
!e.includes(i.name)?i:{...i,rate:Math.min(i.rate,Math.max(Fu,Number((t*i.rate).toPrecision(2))))}),s=Math.min(...Cs({...o,probes:n}).map(({rate:i})=>i));return{...o,probes:n,baseline:Math.max(o.baseline,
Math.ceil(1e3*Wu/s))}}async function Fi({observer:o,clock:t,runtime:e},n){return o.hold(!0),await t.eventually(()=>(0,pt.Is)(o,1/0),{within:1/0,every:10,signal:e.scope.signal}),n().finally(()=>o.hold(
!1))}async function Ui(o,t,e=Li){const{experiment:n,observer:s,clock:i,runtime:r}=o,a=Cs(n).filter(({name:u})=>t.includes(u)),c=Math.max(0,...a.map(({rate:u})=>u));async function l(u){const h=i.now(),
f=async()=>{for(const{name:p}of a)r.scope.signal.aborted||await s.sendNow(p)};return await Promise.all(Array.from({length:u},f)),1e3*u/(i.now()-h)}if(a.length===0)return n;const d=await Fi(o,async()=>{
let u=0;for(let h=0;h<en.nG&&e*u<c;h++)u=Math.max(u,await l(1));for(let h=2;h<=Bu&&e*u<c;h*=2){const f=u;if(u=Math.max(u,await l(h)),u<Uu*f)break}return u});return r.scope.signal.throwIfAborted(),e*d<
c?Di(n,e*d/c,t):n}const Bi=({requests:o},t)=>o.some(({slices:e})=>[...(0,pt.RK)((0,pt.TL)(e,t)).keys()].some(n=>Ci.test(n))),Wi=()=>new O.Nj("The service answers 429, also when the probes slow down, s\
o the scan cannot tell its rate limit from a fault.","Raise or switch off the limit for the scan, or give a --rate that is within it.",{verdict:"inconclusive"});async function Ku(o,t){const{experiment:e,
observer:n,clock:s,runtime:i}=o,r=Cs(e),a=async()=>{for(const{name:f}of r)if(Ci.test((await n.sendNow(f))?.name??""))return!1;return!0},c={within:Hu,every:Gu,signal:i.scope.signal},l=await Fi(o,()=>s.
eventually(a,c));if(i.scope.signal.throwIfAborted(),!l)throw Wi();const d=n.requests.flatMap(f=>(0,pt.TL)(f.slices,{start:t,end:1/0})),u=1e3*(0,Nt.X5)(d,({count:f,errors:p})=>f-p)/(s.now()-t),h=Li*Math.
min(1,u/(0,Nt.X5)(r,({rate:f})=>f));return Di(e,h,r.map(({name:f})=>f))}const Vu=3e4,zu=500,Yu=3,Ju=1e3,Hi={most:3,margin:3e3};class Xu{experiment;service;runtime;readings=[];faults=[];last;stage;damagedBy;sinceStart=[];longestWatch=0;slowdowns=[];announced=new Set;constructor(t,e,n){
this.experiment=t,this.service=e,this.runtime=n}get cases(){return Ri(this.experiment,{subjects:this.service.subjects,readings:this.readings})}async run(){const{scope:t}=this.runtime;return await t.attempt(
()=>this.search().catch(e=>this.explain(e))),await this.service.stop().catch(t.end),this}async search(){this.tell("finding what the service connects to"),this.stage=await this.service.discover(),this.
slowDownTo(await Ui(this.stage,(0,ke.CB)(this.experiment)),"which is what the service carries"),await this.prepare();do{for(let t=await this.next();t;t=await this.next()){const e=[...this.sinceStart],
n=await this.make(t);(n?.strayCrash??n?.crash?.isLate)&&await this.blame(e,{choice:t,reading:n})}if(this.readings.length===0||this.damagedBy&&this.experiment.checks.length===0)return;await this.mend(),
this.last=this.service.withoutJobs(await Ao(this.stage))}while(this.stage.hasEnded&&await this.blame([...this.sinceStart]))}explain(t){const e=this.readings.findLast(({state:n})=>n!=="refused");throw!e||
!(t instanceof O.Nj)||!t.message.includes(O.Dw)?t:new O.Nj(`The scan could not go on after "${this.describe(e)}". ${t.message.replace(O.Dw,"").trim()}`,"It was healthy at first. If the login of a --he\
ader has ended, let a flow log in: `chaos-action template --type scan` shows how. Otherwise see its log.",{verdict:"inconclusive"})}async next(){for(;;){(!this.damagedBy||this.service.canRestart)&&await this.
update();const t=Iu(this.cases),e=!this.service.seesLateDependencies||this.longestWatch>=Vu;if(!t&&(e||this.stage.hasEnded&&!this.damagedBy))return;if(this.damagedBy)await this.mend();else if(t?.wantsNewStart&&
this.service.canRestart&&this.sinceStart.length>0)await this.restart();else{if(t)return t;await this.stage.wait(zu)}}}async update(){if((await this.service.update(this.stage)).needsRestart)return this.
restart();this.longestWatch=Math.max(this.longestWatch,this.stage.clock.now());for(const{id:t,name:e,address:n}of this.service.subjects)this.announced.has(t)||this.tell(`found ${e} at ${n}`),this.announced.
add(t)}async mend(){const{damagedBy:t,service:e}=this;if(!t)return;if(e.canRestart)return this.restart();const{crash:n,unrecovered:s}=this.readings.at(-1)??{};if(n??s??this.stage.hasEnded)throw Qu(this.
describe(t));this.damagedBy=void 0,await this.measureBaseline()}async restart(){if(this.tell(this.service.canRestart?"starting the service again":"putting in a relay for what it has dialled since"),this.
stage=await this.service.restart(this.experiment),this.damagedBy=void 0,this.sinceStart=[],this.slowdowns=this.slowdowns.map(()=>0),this.readings.at(-1)?.unrecovered?.isClear===!1){const t=await Ui(this.
stage,(0,ke.CB)(this.experiment),Du);this.slowDownTo(t,"since it may only have been working off a backlog")}await this.prepare()}async prepare(){const{stage:t}=this;t.changeRates(this.experiment),t.observer.
limitInFlight(1/0),await this.service.settle(t),await this.update(),t===this.stage&&await this.measureBaseline()}async measureBaseline(){const{stage:t}=this,e=t.clock.now(),n=()=>Bi(t.history(),{start:e,
end:1/0});if(t.forgetBaseline(),await t.measureBaseline().catch(a=>{if(this.runtime.scope.signal.aborted||!n())throw a}),n())return this.slowDownForLimit();const s=await t.observer.readBack(this.runtime.
scope.signal,e),[i,r]=(0,vn.B4)({verifications:s})??[];if(i!==void 0)throw new O.Nj(`Without any fault, ${i} (${r}).`,"Make one write by hand and read it back: either the service gets it wrong, or the\
 `url` or `expect` of `verify` does.",{verdict:"inconclusive"})}async slowDownForLimit(){const{stage:t,slowdowns:e}=this;if(e.length===Yu)throw Wi();this.tell("the service answers 429: waiting until i\
t takes requests again");const n=e.at(-1)||((0,pt.ee)(t.history(),"warmup")?.start??0);this.slowDownTo(await Ku(t,n),"to stay within the service's rate limit"),e.push(t.clock.now()),await this.measureBaseline()}slowDownTo(t,e){
if(t===this.experiment)return;this.experiment=t,this.stage.changeRates(t);const n=t.probes.flatMap(s=>s.kind==="request"?s.rate:[]);this.tell(`sending ${Math.min(...n)} requests a second, ${e}`)}async blame(t,e){
const n=(0,Su.pr)(this.service.withoutJobs(await this.stage.snapshot()))?.time;if(n===void 0||t.length===0||!this.service.canRestart)return!1;this.damagedBy??=t.at(-1)?.choice;const s=async(i,r)=>(await this.
mend(),(await this.make(i,r))?.crash!==void 0);if(e?.reading?.crash&&await s(e.choice))return!1;for(const{choice:i,ended:r}of t.toReversed().slice(0,Hi.most))if(await s(i,n-r+Hi.margin))return this.readings=
this.readings.filter(a=>a!==e?.reading),e||(this.last=void 0),!0;return!1}async make(t,e=0){const{experiment:n,service:s,stage:i}=this,{signal:r}=this.runtime.scope,a=()=>s.activityOf(t.dependency),c=this.
readings.filter(({dependency:S})=>S===t.dependency),l=Nu(n,t,c,(await a()).idleFor),d=await s.plan(t.dependency,t.trial,{...l,spent:this.spent});if(!("faults"in d))return this.note({...t,state:"refuse\
d",why:d,probes:[]});const u={},h=t.isOneAtATime?{send:S=>Cu(i,l,a,u,S)}:{isDecided:l.isDecided},f=({verdict:S})=>S==="error"||!i.hasEnded;let{history:p}=await yi(i,{...d,...h,brief:!0,endsAtCrash:!0},
f);for(const[S,A]of d.faults.entries())p.faults[S]?.window&&this.faults.push({planned:A,history:p.faults[S]});const w=p.faults[0]?.window?.end??p.now;if(await i.clock.eventually(()=>i.hasEnded,{within:w+
e-i.clock.now(),signal:r}),i.hasEnded)p={...p,processes:(await i.snapshot()).processes};else if(!r.aborted&&Bi(p,{start:w+Ju,end:1/0}))return this.slowDownForLimit().then(()=>{});const b=d.duration<l.
forTraffic,y=this.note({...(0,vn.$g)(n,s.withoutJobs(p),t),calls:u,isShortened:b});return r.throwIfAborted(),y.state!=="idle"&&this.sinceStart.push({choice:t,ended:w}),(i.hasEnded||(y.unrecovered??y.writes))&&
(this.damagedBy=t),y}note(t){const e=()=>this.cases.find(({subject:r})=>r.id===t.dependency),n=(0,it.p5)(e()?.readings??[],t.trial).length>0?", again":"";this.readings.push(t);const s=e(),i=s&&Ni(s).trials.
find(({trial:r})=>r===t.trial.id);return this.tell(`${this.describe(t)}${n}: ${i?.outcome}`),t}describe({dependency:t,trial:e}){return(0,it.$S)(this.service.subjects.find(({id:n})=>n===t)?.name??t,e)}get spent(){
return this.faults.reduce((t,{history:{window:e}})=>t+(e?e.end-e.start:0),0)}tell(t){this.runtime.emit({type:"step",text:t})}}const Qu=o=>new O.Nj(`The service did not get over "${o}", and the scan di\
d not start it, so the other trials were not made.`,"Start it again. Give the scan its start command or Compose file, so that it can go on by itself.",{verdict:"inconclusive"}),Zu=50;function _u(o,t){
const e=o.map(({pid:s,name:i})=>Si(i,s)),n=t.repeat(Zu,()=>{for(const{id:s,exits:i}of e)i.length===0&&!(0,Et.xr)(Number(s))&&i.push({time:t.now(),excerpt:""})});return{processes:e,hasEnded:s=>Oi(e,s),
collect:()=>Promise.resolve(structuredClone(e)),stop:()=>Promise.resolve(n())}}var Ds=g(66399),qu=g(31216),th=g(99986),eh=g(23253);const Gi=({addresses:o},t)=>(0,Ut.U9)(t)||o.includes(t);class nh{relayPorts=new Set;async dialsOf(t){
const e=await Promise.all(t.map(n=>this.networkOf(n)));return e.flatMap(n=>n.connections.flatMap(({local:s,remote:i})=>{const r=[n,...e].find(({container:a})=>Gi(a,i.host));return n.ports.includes(s.port)?
r?{...s,from:r.container}:[]:!r||r.ports.includes(i.port)?{...i,from:n.container}:[]}))}async networkOf(t){const e=await(0,Et.dj)(t.pid,{closedToo:!0}),n=e.filter(({listens:a})=>a),s=(0,Et.mg)(process.
pid)??[],i=({port:a})=>`${t.pid} ${a}`;for(const{inode:a,local:c}of n)s.includes(a)&&this.relayPorts.add(i(c));const r=e.filter(({listens:a,local:c})=>!a&&!this.relayPorts.has(i(c)));return{container:t,
connections:r,ports:n.map(({local:a})=>a.port)}}}const Ki=async o=>(0,th.W5)(await(0,Tn.readFile)(`/proc/${o}/net/unix`,"utf8").catch(()=>""));async function sh(o){const t=await Ki(o.pid),e=t.filter(({
listens:s})=>s).map(({host:s})=>s);return[...new Set(t.map(({host:s})=>s))].filter(s=>!e.includes(s)&&!(0,eh.N)(s)).map(s=>({host:s,port:0,from:o}))}const Vi=async(o,t)=>(await Ki(o)).some(({host:e,listens:n})=>n&&
e===t),Fs=[{ip:"ip",type:"ipv4_addr"},{ip:"ip6",type:"ipv6_addr"}],oh=["dialled","answered","refused"],ih=[...Fs.flatMap(({ip:o,type:t})=>oh.map(e=>`set ${e}_${o} { type ${t} . inet_service; flags dyn\
amic; size 65535; }`)),...(0,Ft.cy)("outgoing","filter hook output priority -150",Fs.map(({ip:o})=>`${Ft.$4} add @dialled_${o} { ${o} daddr . tcp dport }`)),...(0,Ft.cy)("incoming","filter hook input \
priority 150",Fs.flatMap(({ip:o})=>{const t=`${o} saddr . tcp sport`;return[`tcp flags & (syn|ack) == syn|ack add @answered_${o} { ${t} }`,`tcp flags & rst == rst ${t} @dialled_${o} add @refused_${o} \
{ ${t} }`]}))],rh=(o,t)=>(0,Ft.tp)({kind:"container",pid:o},t,ih);function Us(o,t){return[...(o.match(new RegExp(`set ${t}_\\w+ {[^}]*`,"g"))??[]).join().matchAll(/([\da-f.:]+) \. (\d+)/g)].map(([,s="",
i])=>({host:s,port:Number(i)}))}function ah(o){const t=Us(o,"answered"),e=new Set([...t,...Us(o,"refused")].map(ut.T0)),n=Us(o,"dialled").filter(s=>!e.has((0,ut.T0)(s)));return[...t,...n.filter(({host:s})=>!(0,te.
YY)(s))]}async function ch(o,t){if(t.length===0)return[];const e=t.map(({list:s})=>`${(0,At.aL)(s.argv)}; echo %`).join(`
`),n=(await o.read((0,At.sh)(e,"root"))).split("%");return t.map((s,i)=>n[i]?.trim()?ah(n[i]):void 0)}const lh=3e3,dh=async({id:o,pid:t})=>(await(0,Tn.readFile)(`/proc/${t}/cgroup`,"utf8").catch(()=>"")).
includes(o);class uh{containers;host;tag;runtime;whyUnrecorded;recordings=new Set;sockets=new nh;earlier=[];reported=new Set;hasSeenAny=!1;listedAt=-1/0;constructor(t,e,n,s){this.containers=t,this.host=
e,this.tag=n,this.runtime=s}get isRecording(){return this.recordings.size>0}async begin(){const{watched:t}=this.containers;for(const n of this.recordings)t.some(({pid:s})=>s===n.container.pid)||await this.
release(n);const{unrecorded:e}=this;if(e.length!==0){await this.host.need(["nft","nsenter"],"root").catch(()=>this.whyUnrecorded="that takes root and nftables");for(const n of e)await dh(n)&&await this.
record(n);this.hasSeenAny||(this.whyUnrecorded="their processes cannot be seen from here"),this.earlier.push(...await this.sockets.dialsOf(t))}}async news(){const{containers:t}=this,e=[...this.earlier.
splice(0),...await this.read()].filter(i=>this.isNew(i)),n=this.runtime.clock.now(),s=t.isAnyDown&&n-this.listedAt>lh;return(e.length>0||this.unrecorded.length>0||s)&&(this.listedAt=n,await t.refresh(),
await this.begin(),e.push(...this.earlier.splice(0).filter(i=>this.isNew(i)))),(await Promise.all(e.map(i=>this.sightingsOf(i)))).flat()}async close(){for(const t of this.recordings)await this.release(
t).catch(this.runtime.scope.end)}get unrecorded(){const t=[...this.recordings].map(({container:e})=>e.pid);return this.whyUnrecorded?[]:this.containers.watched.filter(({pid:e})=>!t.includes(e))}async record(t){
if(this.hasSeenAny=!0,this.whyUnrecorded)return;const e=rh(t.pid,`chaos_${this.tag.replaceAll("-","_")}_dials`);try{this.recordings.add({container:t,list:e.list,release:await this.host.hold(e,as)})}catch(n){
if(n instanceof us.Q)throw n;(await this.host.exec({argv:["test","-e",`/proc/${t.pid}/ns/net`],as:"root"})).status===0&&(this.whyUnrecorded=`nftables failed (${(0,O.bD)(n)})`)}}release(t){return this.
recordings.delete(t),t.release()}async read(){const{watched:t}=this.containers,e=[...this.recordings],n=await ch(this.host,e),s=(await Promise.all(t.map(sh))).flat();for(const[i,r]of e.entries()){const a=n[i];
a?s.push(...a.map(c=>({...c,from:r.container}))):await this.release(r)}return this.whyUnrecorded?[...s,...await this.sockets.dialsOf(t)]:s}isNew(t){const e=`${t.from.pid} ${(0,ut.T0)(t)}`;return this.
reported.has(e)?!1:(this.reported.add(e),!0)}async sightingsOf({host:t,port:e,from:n}){const s={host:t,port:e,from:n.id};if((0,ut.Y_)(s)){if((0,Ds.PT)((0,Et.xr)(n.pid)?.name))return[];if(await Vi("sel\
f",t))return[s];for(const{Id:r,State:a}of this.containers.all)if(await Vi(a.Pid,t))return[{...s,servedBy:r}];return[]}return Gi(n,t)?!n.shares||n.shares.includes(e)||t===qu.DOCKER_DNS?[]:n.addresses.slice(
0,1).map(r=>({...s,host:r})):[s]}}const hh=/^[a-z]+_[a-z]+\d?$/,zi=o=>(0,X.Nd)(o).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[t,e]).filter(Boolean),Yi=({HostConfig:o})=>o.NetworkMode==="host";class fh{provision;local;env;all=[];takeProbes=!1;ids;lastRunning=new Map;dials=[];constructor(t,e,n){
this.provision=t,this.local=e,this.env=n}get own(){return this.all.filter(({Id:t})=>this.ids?.includes(t))}get members(){return(0,X.lS)(this.own).map(t=>({...t,mayFinish:this.mayFinish(t.id)}))}mayFinish(t){
const e=this.lastRunning.get(t);return!e||this.dials.some(({to:n})=>n===t)?!1:this.provision.project?.mayFinish(e)??(0,X.c_)(e)}get watched(){const t=this.own.filter(s=>!Yi(s)&&(0,X.nJ)(s,this.own)===
s),e=this.provision.entrances.map(({port:s})=>String(s));return t.filter(({State:s})=>s.Pid>0).map(s=>{const i=(0,X.kK)(s).flatMap(({HostPort:a,inner:c})=>e.includes(a)?c:[]),r=this.sharersOf(s).length>
1?i:void 0;return{id:s.Id,pid:s.State.Pid,addresses:zi(s),shares:r}})}sharersOf(t){return(0,X.lS)(this.all.filter(e=>(0,X.nJ)(e,this.all)===t)).map(({name:e})=>e)}async haveRestarted(t){const e=await this.
provision.project?.containers()??[];return t.some(({Id:n,State:s})=>e.some(i=>i.Id===n&&i.State.Running&&i.State.Pid!==s.Pid))}get isAnyDown(){return this.own.filter(({State:t})=>t.Pid>0).length<(this.
ids?.length??0)}get pidsInOurNetwork(){return this.own.filter(Yi).map(({State:t})=>t.Pid)}async refresh(){const{project:t,members:e}=this.provision,n=(0,X.ts)(this.local.host,(0,X.uv)(this.env));this.
all=await(t?n:n.catch(()=>[]));const s=await(0,Et.a5)(this.provision.entrances),i=this.all.filter(c=>s.some(l=>(0,X.l)(c,l))),r=i.flatMap(c=>(0,X.dv)(c,"project")??[]),a=c=>t?e.some(({id:l})=>l===c.Id):
i.includes(c)||r.includes((0,X.dv)(c,"project")??"");this.ids??=this.all.filter(a).map(({Id:c})=>c),this.provision.relays.scanned=this.ids,this.takeProbes||=i.length>0;for(const c of this.own)c.State.
Pid>0&&this.lastRunning.set(c.Id,c)}at({host:t,port:e,servedBy:n}){const s=[...this.all,...this.lastRunning.values()];return(0,ut.Y_)({host:t,port:e})?s.find(({Id:i})=>i===n):(0,te.v7)(t)?this.all.find(
i=>(0,X.AN)(i,[e])):s.find(i=>zi(i).includes(t))}hostOf(t){const e=this.all.map(n=>({id:n.Id,name:(0,X.Vb)(n)}));return[...(0,X.lS)([...this.lastRunning.values()]),...e].find(n=>n.id===t)?.name??t}lastingName(t){
const[e="",...n]=(0,X.eZ)(t);return(0,X.dv)(t,"service")??n[0]??(hh.test(e)?void 0:e)}noteDial(t,e){this.dials.push({from:t,to:e})}async startAgain({execContext:t,scope:e},n){const{project:s,relays:i}=this.
provision;if(!s?.isOurs)return;const r=(await s.containers()).filter(({Id:y})=>this.ids?.includes(y)),a=y=>(0,gn.k)(y,r,s.name).map(({Id:S})=>S),c=y=>r.flatMap(S=>S.Id===y&&(0,X.dv)(S,"service")||[]),
l=y=>[...this.dials.filter(({from:S})=>S===y).map(({to:S})=>S),...c(y).flatMap(S=>(s.services.get(S)??[]).flatMap(a))],d=y=>this.dials.some(({from:S})=>S===y),u=({Id:y,State:S})=>d(y)||S.Status!=="run\
ning",h=r.filter(y=>u(y)||u((0,X.nJ)(y,r))).map(({Id:y})=>y),f=h.filter(y=>!this.dials.some(({to:S})=>S===y)),p=await s.withoutJobs(f,{patience:n,signal:e.signal}),w=h.filter(y=>p.includes(y)||!f.includes(
y)),b=({dependency:y})=>i.isBetweenContainers(y);await i.disconnect(b),w.length>0&&await s.stop(w);for(let y=0;y<=Math.max(0,...w.map(S=>tn(S,l)));y++){const S=w.filter(A=>tn(A,l)===y);S.length>0&&await s.
start(S,t,n,e.signal),await i.connect(A=>a(A.dependency.host).every($=>tn($,l)<=y))}}}const Ji={message:"It is on another machine.",hint:"Declare it under `dependencies` to have it tested.",isHarmless:!0},
Bs=(o,t)=>o.port===t.port&&(o.host===t.host||(0,te.M8)(o.host)&&(0,te.M8)(t.host));function Xi({server:o,process:t,protocol:e,getsProbes:n}){return!o||(0,Ds.Ug)(e)?!1:n===!0||o.mark===(t??o).mark}class ph{experiment;relays;refusalOf;entries;constructor(t,e,n){
this.experiment=t,this.relays=e,this.refusalOf=n,this.entries=[...e.byName].map(([s,i])=>({id:s,dependency:i.dependency,relayed:i}))}get found(){return this.entries.filter(e=>this.isNamed(e)&&!this.isIgnored(
e)).sort((e,n)=>e.dependency.name.localeCompare(n.dependency.name,"en"))}get unmatched(){const{ignore:t=[]}=this.experiment.scan??{};return t.filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}at({
host:t,port:e,hostName:n}){return this.entries.filter(({dependency:s,relayed:i,hostName:r})=>{const a=[s.host,r??[],i?.redirect.aim.addresses??[]].flat(),c=l=>a.some(d=>Bs({...s,host:d},{host:l,port:e}));
return c(t)||n!==void 0&&c(n)})}enter(t){const e={...t,id:`#${this.entries.length}`};return this.entries.push(e),e}isIgnored(t,e=this.experiment.scan?.ignore??[]){return e.some(n=>(0,it.AP)(Zi(t),n))}async listen(){
const t=this.entries.filter(({dependency:e,dropped:n})=>e.guessed&&!n);for(const e of t){const n=await e.relayed?.running?.relay.heard();n&&(Object.assign(e,n),e.dependency.readsHttp=n.protocol==="htt\
p")}}async update(){await this.listen(),this.name();for(const t of this.found)!t.isSandboxed||t.wasPolicyAsked||t.obstacle||!t.relayed||(t.wasPolicyAsked=!0,t.obstacle=await this.refusalOf(t.relayed))}name(){
const{byName:t}=this.relays,e=this.entries.filter(i=>!i.dropped&&!Xi(i)),n=e.filter(({dependency:i})=>i.guessed),s=(0,pe.GT)(n.map(Qi),this.experiment.dependencies.map(({name:i})=>i));for(const[i,{dependency:r}]of n.
entries())r.name=s[i]??"";t.clear();for(const{dependency:i,relayed:r}of e)r&&t.set(i.name,r)}isNamed(t){return t.dependency.name!==""&&!t.dropped&&!Xi(t)}}const Qi=o=>({...o,host:o.dependency.host,port:o.
dependency.port}),Zi=o=>({id:o.id,name:o.dependency.name,address:(0,ut.T0)(o.dependency),aliases:(0,pe.QI)(Qi(o)),isHttp:o.dependency.readsHttp,isRemote:o.isRemote,dialledBy:o.process?.name??o.client,
obstacle:o.obstacle}),mh={ended:3e3,unauthorized:5e3,rejected:3e4,elsewhere:8e3},wh=.03,gh=1e3,yh=/\b(docker|docker-compose|podman|systemctl|service|supervisorctl|pm2|launchctl|brew)\s/,Ws=(o,t)=>new O.
Nj(`${o} ${O.Dw}`,t,{verdict:"inconclusive"});async function vh(o){const t=o.flatMap(n=>(0,Et.mg)(n)??[]);return(await(0,Et.dj)(o.at(-1)??"self")).filter(({listens:n,inode:s})=>n&&t.includes(s)).map(({
local:n})=>n)}async function $h({host:o,port:t},e){const n=(0,ut.T0)({host:["0.0.0.0","::"].includes(o)?"localhost":o,port:t}),{request:s}=await g.e(752).then(g.t.bind(g,24371,19));return s(`http://${n}${e}`,
{method:"HEAD",reset:!0,signal:AbortSignal.timeout(gh)}).then(({statusCode:r})=>r!==404,()=>!1)}class bh{experiment;since=new Map;cpu={time:0,used:0};constructor(t){this.experiment=t}async check(t,e){
const{experiment:n}=this,s=t.requests.filter(({successes:h})=>h.length===0),i=h=>s.length>0&&s.every(f=>h.test((0,Nt.vS)(f))),r=(h,f)=>(f?this.since.has(h)||this.since.set(h,t.now):this.since.delete(h),
t.now-(this.since.get(h)??1/0)>=mh[h]);if([r("unauthorized",i(Nt.hB)),r("rejected",i(/(^|: )4(?!29)\d\d\b/))].includes(!0))throw Ws(`The service turns the probes away (${ds(t).join("; ")}).`,Io(n,t));
const c=n.probes.find(({name:h})=>h===s[0]?.probe.name),[l]=c?.kind==="request"?(0,Xe.Nu)(c):[],d=n.background,u=i(/ECONNREFUSED/)&&d.length>0&&!d.some(({run:h})=>yh.test(h));if(r("ended",u&&e.length===
0))throw Ws(`The start command ended, and nothing listens on ${l?.port}.`,"Give the command that runs the server. Its output is in the reports.");if(!(!r("elsewhere",u&&this.isIdle(t.now,e))||!l)){this.
since.delete("elsewhere");for(const h of await vh(e)){if(!await $h(h,c?.kind==="request"&&c.path||"/"))continue;const[f,p]=h.port===l.port?[h,l].map(ut.T0):[h.port,l.port];throw Ws(`The service listen\
s on ${f}, not ${p}.`,"Correct the URL, or the service's port.")}}}isIdle(t,e){const n=this.cpu;return this.cpu={time:t,used:e.reduce((s,i)=>s+(0,Et.Zy)(i),0)},Math.abs(this.cpu.used-n.used)<=wh*(t-n.
time)}}var kh=g(16188),_i=g(36960);const xh=1e4,Sh={message:"No relay can come between the service and its Unix socket.",hint:"Have the service use its TCP port, or list it under `scan.ignore`."};class Oh{sandbox;experiment;inventory;context;servesProbes=!1;connecting=new Map;retried=new Set;constructor(t,e,n,s){
this.sandbox=t,this.experiment=e,this.inventory=n,this.context=s,t.onDial=i=>this.route(i)}async check(t=0){const{unpublished:e,uncarried:n}=await this.sandbox.gateway.obstacles(),[s]=e.filter(({failure:h})=>h===
"EACCES");if(s)throw new Le(`only root may open its port ${s.port} outside`);const i=e.filter(({protocol:h,failure:f})=>h==="tcp"&&f==="EADDRINUSE"),r=i.find(({port:h})=>this.isEntrance(h));if(r)throw await hl(
r,this.experiment.background);const a=i.find(({port:h})=>h<_i.L);if(a)throw new Le(`the service opens port ${a.port}, which another program has`);const{env:c}=this.context.runtime.execContext,l=[...this.
experiment.background.map(({run:h})=>h),...Object.values(c)],d=h=>l.some(f=>f?.replace(/abstract[:=]/g,"@").includes(h)),u=t>xh&&n.length>0&&await this.listens()?n[0]:n.find(d);if(u)throw qi(u)}async explainFailure({
processes:t}){if(this.sandbox.privileges.name==="user_namespace"&&t.some(({output:s})=>/^sudo: /m.test(s)))throw new Le("a start command uses sudo, which does not work in a user namespace");const[n]=(await this.
sandbox.gateway.obstacles()).uncarried;if(n)throw qi(n)}async checkServed(){const{servers:t}=await this.sandbox.gateway.survey();if(this.servesProbes=t.some(({protocol:e,port:n})=>e==="tcp"&&this.isEntrance(
n)),t.every(({protocol:e})=>e==="udp")&&!this.context.provision.project)throw new Le("the URL is served by something that the start commands did not start themselves");for(const e of(await this.sandbox.
gateway.obstacles()).uncarried)this.context.runtime.warn(`The abstract socket ${e} cannot be reached from the sandbox. If the service uses it, scan with --no-sandbox.`)}async hasBypassed(){const{gateway:t}=this.
sandbox,{servers:e,uncovered:n}=await t.survey(),s=e.filter(({directClient:l})=>l),i=s.filter(({protocol:l,owner:d})=>l==="unix"&&(0,Ds.w_)(d?.name)),r=s.filter(({protocol:l,port:d})=>l==="tcp"&&d<_i.
L&&!this.isEntrance(d)),a=[...i.map(({host:l})=>l),...n];for(const l of a.filter(d=>this.retried.has(d)))(await this.entryOf({protocol:"unix",host:l,port:0})).obstacle=Sh;const c=[...a,...r.map(ut.T0)].
filter(l=>!this.retried.has(l));for(const l of r)await this.makeExclusive(await this.entryOf(Mh(l)));await t.cover(n.map(l=>({host:l,inode:0})));for(const l of c)this.retried.add(l);return c.length>0}async prepareStart(){
const t=this.inventory.found.filter(({server:e})=>e);await Promise.all(t.map(e=>this.makeExclusive(e))),await this.sandbox.gateway.setPace("starting")}isEntrance(t){return this.context.provision.entrances.
some(e=>e.port===t)}async listens(){return(await this.sandbox.gateway.survey()).servers.some(({port:t})=>this.isEntrance(t))}async makeExclusive({relayed:t}){t?.redirect instanceof yn&&await t.redirect.
change({isExclusive:!0})}async route(t){const{relayed:e}=await this.entryOf(t);e?.redirect instanceof yn&&await e.redirect.add(t.host)}async entryOf(t){const e=({relayed:s})=>s?.redirect instanceof yn,
n=this.inventory.at(t).find(e)??this.add(t);return await this.connecting.get(n),n}add({host:t,port:e,hostName:n,dialler:s,server:i}){const{provision:r,containers:a,runtime:c}=this.context,l={name:"",host:t,
port:e,readsHttp:!1,guessed:!0},d=(0,ut.Y_)(l)?void 0:a.at(l),u=(0,ut.Y_)(l)||(0,te.YY)(t)||(0,te.RR)(t,c.execContext.env),h=new Ts(l,new yn(l,[t],this.sandbox)),f=this.inventory.enter({dependency:l,relayed:h,
hostName:n,process:s,server:i,container:d&&a.lastingName(d),isSandboxed:!0,dropped:e===kh.M||r.entrances.some(p=>Bs(p,l)),...!u&&!d&&{isRemote:!0,obstacle:Ji}});return this.connecting.set(f,r.relays.connectOne(
h)),f}}const qi=o=>new Le(`the service may use the abstract socket ${o}, which the sandbox cannot carry`),Mh=({protocol:o,host:t,port:e,owner:n,directClient:s})=>({protocol:o,host:s?.host??t,port:e,server:n,
dialler:s?.owner});var Eh=g(26917);const Th=25,tr=o=>[...new Map(o.map(t=>[(0,ut.T0)(t),t])).values()];class Ah{listeners=new Map;connections=new Map;add(t,e){for(const n of t){const s=`${(0,ut.T0)(n.
local)} ${(0,ut.T0)(n.remote)}`,i=this.connections.get(s);n.listens?this.listeners.set(n.local.port,n):i?.inode||this.connections.set(s,{...n,since:i?.since??e})}}isAccepted({local:t}){return this.listeners.
has(t.port)}}class jh{service;clock;here=new Ah;holders=new Map;owners={pids:[],uids:[]};stopped=new AbortController;constructor(t,e){this.service=t,this.clock=e,this.repeat(1,async()=>this.here.add(await(0,Et.
dj)("self",{closedToo:!0}),e.now()),.5),this.repeat(Th,()=>{this.owners=(0,Et.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),1)}stop(){this.stopped.abort()}sightings(){
const{here:t,holders:e,owners:n}=this,s=this.foreignPorts(),i=[...t.connections.values()].filter(r=>{const a=e.get(r.inode);if(!(a!==void 0||r.inode>0&&n.uids.includes(r.uid))||t.isAccepted(r))return!1;
if(!(0,te.v7)(r.remote.host))return!0;const l=t.listeners.get(r.remote.port);return s(r.remote.port)&&(a===void 0||e.get(l?.inode??0)!==a)});return tr(i.map(({remote:r})=>r))}busySince(t){const{here:e}=this;
if(this.owners.pids.length+this.owners.uids.length===0)return[];const n=this.foreignPorts(),s=[...e.connections.values()].filter(({since:i})=>i>t).map(i=>e.isAccepted(i)?{server:i.local,client:i.remote}:
{server:i.remote,client:i.local}).filter(({server:i})=>(0,te.v7)(i.host)&&e.listeners.has(i.port)&&n(i.port));return tr(s.map(({server:i})=>i)).map(i=>{const r=new Set(s.filter(a=>a.server.port===i.port).
map(({client:a})=>a.port));return{...i,rate:1e3*r.size/(this.clock.now()-t)}})}foreignPorts(){const t=(0,Et.mg)(process.pid)??[];return e=>!t.includes(this.here.listeners.get(e)?.inode??0)&&!this.service.
ports.includes(e)}lookAtOwners(){for(const t of this.owners.pids)for(const e of(0,Et.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){const{clock:s,stopped:i}=this;(async()=>{for(;!i.signal.aborted;){
const a=s.now();await e(),await s.pause(Math.max(t,n*(s.now()-a)),i.signal)}})()}}const er={loaded:2e3,idle:1e3},Ih=3,Nh=.5,Rh=.7,nr=4,sr="Run the scan as root or with passwordless sudo, with nftables\
 installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL.",Ph={message:"Its address is new after each start.",hint:"",isHarmless:!0},Lh={message:`It ap\
peared after the scan had begun again ${nr} times for other late dependencies.`,hint:"Declare it under `dependencies`, or list it under `scan.ignore`."},Ch={message:"A container is connected to its Un\
ix socket, where no relay can come between.",hint:"Have the container dial its TCP port, as with a further Compose file. If it is a part of the service, list it under `scan.ignore`."};class Dh{experiment;service;inventory;context;watch;lateStarts=0;constructor(t,e,n,s){
this.experiment=t,this.service=e,this.inventory=n,this.context=s}begin(){this.watch=new jh(this.service,this.context.runtime.clock)}stop(){this.watch?.stop()}async findsMore(t,e){const{inventory:n,watch:s}=this;
let i=0;for(;s&&i<Ih;){const{sightings:r,isInDoubt:a}=await this.look(t,s),c=await this.dropUnused();if(r.push(...await this.context.containerWatch.news()),await this.add(r,e?Ph:void 0))return!0;if(!c){
if(!a&&n.found.some(({relayed:l})=>l))break;i++}}return!1}async findsLate(){const t=await this.context.containerWatch.news();if(t.length===0)return!1;const e=await this.add(t,this.lateStarts<nr?void 0:
Lh);return e&&this.lateStarts++,e}async dropHops(){await this.inventory.listen();for(const t of this.inventory.entries)t.dependency.inContainer&&t.getsProbes&&(t.dropped=!0)}async tellRelays(){const t=this.
inventory.entries.flatMap(({dependency:{port:e},relayed:n,checksOwners:s})=>s&&n?.running?[n.running.relay.serveOnly({service:this.service,port:e})]:[]);await Promise.all(t)}async settle(){for(const t of this.
inventory.entries){const e=t.relayed?.running;!t.checksOwners||!e||e.isShared||(await e.relay.counts()).strangers>0||(t.checksOwners=!1,await e.relay.serveOnly(void 0))}}async look(t,e){const{clock:n,
scope:s}=this.context.runtime,i=async f=>{const p=n.now();return await n.pause(f,s.signal),s.signal.throwIfAborted(),e.busySince(p)},r=await i(er.loaded),a=({port:f,host:p})=>!this.knows({host:p,port:f})&&
!e.sightings().some(w=>w.port===f),c=r.filter(f=>f.rate>Nh&&a(f));if(c.length===0)return{sightings:e.sightings(),isInDoubt:!1};t.observer.hold(!0);const l=await i(er.idle).finally(()=>t.observer.hold(
!1)),d=({port:f,rate:p})=>l.some(w=>w.port===f&&w.rate>Rh*p),u=c.filter(f=>!d(f));return{sightings:[...e.sightings(),...u.map(({host:f,port:p})=>({host:f,port:p,unsure:!0}))],isInDoubt:u.length<c.length}}knows(t){
const{containers:e,relays:n}=this.context,s=t.from===void 0?void 0:e.at(t),i=s?[t.host,...(0,X.eZ)(s)]:[t.host],r=(0,ut.Y_)(t)||s!==void 0&&!(0,te.v7)(t.host);return i.flatMap(a=>this.inventory.at({host:a,
port:t.port})).some(({dependency:a})=>n.isBetweenContainers(a)===r)}async add(t,e){const{inventory:n}=this,{containers:s}=this.context,i=[];for(const r of t){const a=s.at(r);a&&r.from&&r.from!==a.Id&&
s.noteDial(r.from,a.Id),this.knows(r)||i.push(n.enter(this.entryFor(r)))}n.name();for(const r of i.filter(a=>!a.obstacle&&!n.isIgnored(a)))e?r.obstacle=e:await this.prepare(r);return n.name(),i.some(({
relayed:r})=>r)}async dropUnused(){const{inventory:t,service:e}=this,n=e.ports.length;await t.listen();for(const s of t.entries){const{dependency:i,relayed:r,dropped:a,isSandboxed:c,getsProbes:l=!1}=s,
d=r?.running?.relay;if(!d||!i.guessed||a||c)continue;l&&!i.inContainer&&e.ports.push(i.port);const u=(await d.counts()).connections===0;s.dropped=l||u&&(s.unsure===!0||await d.whyUnreachable()!==void 0),
u&&i.variable&&(s.obstacle={message:`It is not dialled through ${i.variable.name}.`,hint:sr}),s.dropped&&u&&!i.variable&&await this.context.relays.disconnect(h=>h===r)}return t.name(),e.ports.length>n}entryFor(t){
const{host:e,port:n,from:s,unsure:i}=t,{containers:r,runtime:a}=this.context,c=r.at(t),l=c&&r.lastingName(c),d={name:"",host:e,port:n,readsHttp:!1,guessed:!0};if(s!==void 0&&(0,ut.Y_)(t)){const h=r.hostOf(
s);return{dependency:{...d,inContainer:!0},container:l,client:h,obstacle:Ch}}if(!(0,te.YY)(e)&&!(0,te.RR)(e,a.execContext.env)&&!c)return{dependency:d,isRemote:!0,obstacle:Ji};if(s===void 0)return{dependency:d,
container:l,unsure:i};if(!c||(0,te.v7)(e))return{dependency:d,container:l,obstacle:{message:"A container dials it on this machine, where no relay can come between.",hint:"Run it as a container too, or\
 list it under `scan.ignore`."}};const u={...d,host:r.hostOf(c.Id),inContainer:!0};if(s===c.Id){const h=`${r.sharersOf(c).join(" and ")} ${Wn.message}`;return{dependency:u,container:l,obstacle:{message:h,
hint:`${Wn.hint} Or list it under \`scan.ignore\`.`}}}return{dependency:u,container:l,client:r.hostOf(s)}}async prepare(t){const{relays:e}=this.context,{dependency:n}=t;let s;try{s=await e.prepare(n,this.
service),t.checksOwners=!n.inContainer}catch(i){if(n.variable=this.variableFor(n),!n.variable){t.obstacle={message:(0,O.H_)(i).message.replace(/\.?$/,"."),hint:sr};return}s=await e.prepare(n,this.service)}
t.obstacle=await this.inventory.refusalOf(s),t.obstacle||(t.relayed=s)}variableFor(t){if(t.inContainer||this.experiment.background.length===0)return;const e=Object.entries(this.context.runtime.execContext.
env).flatMap(([s,i=""])=>{const r=(0,Eh.or)(i);return r&&Bs(r,t)?{name:s,...r}:[]}),n=e.find(({before:s})=>s)??e[0];if(n)return t.host=n.host,{name:n.name,before:n.before,after:n.after,portOnly:!1}}}const Fh=4,
Uh=3e4;class Bh{experiment;context;inventory;runs=[];containers;containerWatch;stage;sandboxed;watched;service;measured=new Set;preexistingPids=new Set((0,Et.SH)());constructor(t,e){this.experiment=t,
this.context=e;const{provision:n,local:s,env:i,planner:r,tag:a,runtime:c}=e,{relays:l,sandbox:d,entrances:u}=n,h=new fh(n,s,i),f=new uh(h,s.host,a,c);this.containers=h,this.containerWatch=f,this.service=
{sessions:[],pids:[],ports:d?[]:u.map(({port:p})=>p)},this.inventory=new ph(t,l,p=>r.refusalOf(p)),this.watched=new Dh(t,this.service,this.inventory,{...e,relays:l,containers:h,containerWatch:f}),this.
sandboxed=d&&new Oh(d,t,this.inventory,{...e,containers:h})}get canRestart(){return this.experiment.background.length>0||this.context.provision.project?.isOurs===!0}get seesLateDependencies(){return this.
sandboxed!==void 0||this.containerWatch.isRecording}get subjects(){return this.inventory.found.map(Zi)}withoutJobs(t){const e=t.processes.filter(({id:n,exits:s})=>!this.containers.mayFinish(n)||s.some(
({code:i})=>i!==0));return{...t,processes:e}}async discover(){const{containers:t,watched:e,experiment:n}=this;if(!this.context.discovers)return this.start(n);for(let s=1;;s++){await t.refresh();const i=t.
own;(!this.sandboxed||i.length>0)&&e.begin();try{const r=await this.start(n),a=s===Fh;if(!await e.findsMore(r,a)&&(a||!await t.haveRestarted(i)))return r}finally{e.stop()}await this.reset()}}async restart(t){
await this.watched.findsLate();const e=this.inventory.found.filter(({relayed:i})=>i&&!i.running),n=Math.min(this.stage?.clock.now()??0,Uh);await this.reset(),this.context.discovers&&await this.containers.
refresh();const s=await this.start(t);return this.canRestart&&await this.untilDialled(s,e,n),s}async update(t){await this.sandboxed?.check();const e=await this.sandboxed?.hasBypassed()??!1;if(await this.
watched.findsLate())return{needsRestart:!0};await this.watched.dropHops(),await this.inventory.update();for(const{name:s}of this.subjects)this.context.onName(s);const n=this.inventory.found.filter(s=>s.
relayed&&!s.obstacle&&!this.measured.has(s));for(const s of n)this.measured.add(s);return await t.measure(n.flatMap(({id:s,relayed:i})=>i?.gauges(s)??[])),{needsRestart:e}}plan=(t,e,n)=>this.context.planner.
plan(this.relayOf(t),e,n);async activityOf(t){const{dependency:e,running:n}=this.relayOf(t);if(!n)throw new Error(`the relay of ${e.name} is not in`);return n.relay.activity()}async stop(){const{stage:t}=this;
this.stage=void 0,t&&(this.runs.push(await t.snapshot().finally(()=>t.close())),await(this.context.provision.sandbox?.gateway.endAll()??this.assertStopped()))}async untilDialled(t,e,n){const s=async({
relayed:r})=>(await r?.running?.relay.counts())?.connections!==0,i=async()=>(await Promise.all(e.map(s))).every(Boolean);await t.clock.eventually(i,{within:n,every:200,signal:this.context.runtime.scope.
signal})}relayOf(t){const e=this.inventory.entries.find(n=>n.id===t)?.relayed;if(!e)throw new Error(`no relay for ${t}`);return e}async start(t){const{service:e,containers:n,sandboxed:s,watched:i}=this,
{provision:r,runtime:a,rules:c,env:l}=this.context;await this.containerWatch.begin();const d=Mo(t,[],c,r,l),u=new bh(t),h=new Rs({...d,containers:{...d.containers,members:n.members},startsGently:!0,checkCommands:s?
void 0:d.checkCommands,async checkStart(f){await s?.check(f.now),await u.check(f,h.programs())},onLaunch(f){Object.assign(e,{sessions:s?[]:f,pids:n.pidsInOurNetwork}),i.tellRelays().catch(a.scope.end)}},
a);return this.stage=h,this.measured.clear(),await s?.prepareStart(),await h.start().catch(async f=>{const p=a.scope.errors.some(({verdict:w})=>w==="aborted");throw!(f instanceof Le)&&!p&&await s?.explainFailure(
await h.snapshot()),f}),await s?.check(),await s?.checkServed(),await r.sandbox?.gateway.setPace("running"),h}async settle(t){if(await this.watched.settle(),this.sandboxed?.servesProbes)return;const e=(await this.
listeners()).filter(({pid:n})=>this.preexistingPids.has(n));t.follow(_u(e,t.clock))}async reset(){const{provision:t,runtime:e}=this.context;await this.stop(),e.scope.signal.throwIfAborted(),await this.
containers.startAgain(e,this.experiment.ready_timeout),await t.relays.connect()}async listeners(){const t=[...this.service.ports,...this.context.provision.entrances.map(({port:n})=>n)],e=(0,Et.b6)(t,await(0,Et.
dj)("self"));return e.filter(({pid:n,parent:s})=>n!==1&&n!==process.pid&&!e.some(i=>i.pid===s))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.length>0)return;let t;
const e=async()=>(t=(await this.listeners()).find(({pid:s})=>!this.preexistingPids.has(s)),t===void 0);if(!await this.context.runtime.clock.eventually(e,{within:2e3}))throw new O.Nj(`The start command\
 has left ${t?.name} running as a daemon (pid ${t?.pid}), which the scan can neither stop nor start again.`,"End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.")}}
const Wh=({type:o,message:t,hint:e})=>({message:`The policy refuses it (${o}): ${t}`,hint:e});class Hh{experiment;suite;context;rules;secured;constructor(t,e,n,s){this.experiment=t,this.suite=e,this.context=
n,this.rules=s}async plan(t,e,n){const{experiment:s,suite:i,context:r,rules:a}=this,{needed:c,longest:l,spent:d}=n,u=Math.min(...a.map(({max_duration:b=1/0})=>b))-d,h=Math.max(c,Math.min(l,u)),f={warnings:[]},
p=new is((0,ke.Qm)(s,t.dependency,e,h,d),i,{...r,progress:f}),w=await(0,It.Wh)(p.ofTrial(a,[t.redirect.aim]),r.scope.signal);return w?(await(this.secured??=es(w.planned,{...i,rules:w.rules,lifetime:as},
r.scope)),{faults:w.planned,duration:h}):Wh(f.decision?.violations[0]??{type:"undecided",message:"",hint:""})}async refusalOf(t){let e;for(const n of ue.aO){const s=await this.plan(t,n,{needed:1e3,longest:1e3,
spent:0});if("faults"in s)return;e??=s}return e}}async function Gh({experiment:o,suite:t,context:e},{rules:n}){const s={...e.runtime,emit:Ho(e.runtime.emit)},i=new Bh(o,{...e,runtime:s,rules:n,local:e.
sites.local,planner:new Hh(o,t,e,n),tag:t.nextTag(),discovers:!t.request.contained,onName:a=>t.secrets.spare(a)}),r=await new Xu(o,i,s).run();return await i.containerWatch.close(),{service:i,scan:r}}async function or(o,t){
const{experiment:e,suite:n,context:s}=o;n.request.contained&&(s.provision.withoutSandbox="it is the demo");const i=await o.withPlan(as,c=>Gh(o,c));await s.close();const r=s.scope.errors.at(-1);return r instanceof
Le&&!i?.scan.faults.length&&!n.world.signal.aborted?(s.runtime.emit({type:"step",text:`starting again without the sandbox, since ${r.why}`}),o.context=new js(e,n),o.context.provision.withoutSandbox=r.
why,or(o,t)):i?{measured:o.tryMeasure(()=>xu({...i,settings:t},n,s)),planned:i.scan.faults.map(({planned:c})=>c)}:void 0}async function Kh(o,t,e){const n=new It.DK(t.world.signal),s={warnings:[]},i=async()=>t.
authorizer.decide(o,await dn(o,e));return await n.attempt(async()=>{s.decision=await(0,It.Wh)(i(),n.signal)}),n.close(),ws(o,t,s,n.errors)}async function Hs(o,t,e={neighbours:[]}){const n=e.kept!==void 0,
s=new nd(o,t,e.kept?.context),{progress:i}=s;let r;o.scan?r=await or(s,o.scan):o.range?r=await Xd(s,o.range):r=await Vh(s,e),e.kept=r?.kept;const a=ws(o,t,{...i,...r},s.context.scope.errors);for(const c of a.
warnings.slice(i.warnings.length))t.world.emit({type:"warning",message:c});return n?{...a,shared_stage:!0}:a}async function Vh(o,{neighbours:t,kept:e}){const{experiment:n,suite:s,context:i}=o,{scope:r,
runtime:a}=i,c=[n,...t].reduce((p,w)=>p+An(w),0),l=await o.withPlan(c,async p=>{const{stagePlan:w,plannedFor:b}=e?{stagePlan:o.planStage(p),plannedFor:e.plannedFor}:await Ii(o,p,t),y=e?.stage??new Rs(
w,a),S=await es(p.planned,{...s,rules:p.rules,lifetime:c},r);let A;try{await r.attempt(async()=>e?y.handOver(w,e.after):y.start());const $=await Lo(y,()=>o.finishPlan(p),e!==void 0)??p.planned,v=await Gc(
y,$),[D]=t;return D!==void 0&&b.includes(D)&&!r.signal.aborted&&!y.hasEnded&&ma(n,v)&&(A={context:i,stage:y,plannedFor:b,after:(0,pt.ee)(v,"after")}),{plan:p,kept:A,history:A?v:await Co(y,$,v)}}finally{
A||await y.close(),await S()}});if(l?.kept||(await e?.stage.close(),await i.close()),!l)return{};const{plan:d,history:u,kept:h}=l;return{measured:o.tryMeasure(()=>{const p=o.planStage(d).probes.map(({
name:w})=>w);return o.measure({...u,gauges:u.gauges.filter(({gauge:w})=>p.includes(w.name))})}),kept:h}}var zh=g(16025);function ir(o){const{family:t,target:e,background:n,setup:s,teardown:i,compose:r,
dependencies:a,document:c,faults:l}=o,{ready_timeout:d,warmup:u,baseline:h}=o,f=[...new Set(l.map(w=>w.target.environment))],p=(0,ut.u4)(c)?c.probes:void 0;return JSON.stringify([t,e.environment,f,n,s,
i,r,a,p,d,u,h,(0,m.Jr)(o,"after")])}const rr=({family:o,isolated:t,scan:e,range:n,faults:s,dependencies:i})=>o!==void 0&&!t&&!e&&!n&&!s.some(({scope:r,dependency:a})=>!a&&i.some(({port:c})=>r?.ports.includes(
c)))&&s.every(({target:r})=>(0,me.lW)(r));function Yh(o,t){if(!rr(o))return[];const e=[o],n=ir(o);for(const s of t){const i=e.flatMap(({faults:a})=>a),r=s.faults.some(a=>i.some(c=>(0,zh.J)({...a,start_after:1/0},
c)));if(!rr(s)||ir(s)!==n||r)break;e.push(s)}return e.slice(1)}const Jh=({setup:o,faults:t,document:e})=>[...o,...t.some(({type:n})=>n==="command")?[JSON.stringify(e)]:[]];async function Xh(o,t,e){const n=()=>{},
s={...t,journal:void 0,audit:{decision:n,outcome:n},world:{...t.world,emit:n}},i=new Set;for(const[r,a]of o.entries()){const c=[...i].every(u=>a.setup.includes(u));if(Jh(a).forEach(u=>i.add(u)),r===0)
continue;const l=await Hs(a,s),d=l.error?.kind!=="retryable"&&c;l.verdict!=="planned"&&d&&e.set(a,l)}}async function Qh(o,t){const{faults:e,duration:n,baseline:s,range:i}=o,r=e.every(({target:w,demand:b})=>(0,me.
lW)(w)&&!b.hosts?.length);if(i||!r||e.some(({confirm:w})=>w))return;const a=new zn.L(t.world),c=async w=>t.authorizer.decide(w,await dn(w,a)),{rules:l}=await c(o),d=Math.min(ot.duration,...l.map(({max_duration:w=1/0})=>w/
n)),u=w=>Math.floor(w*d),h={...o,baseline:s*ot.baseline,duration:u(n),faults:e.map(w=>({...w,start_after:u(w.start_after),duration:u(w.duration)}))},f=Date.now()+2*h.baseline+h.duration+h.recovery_timeout+
h.ready_timeout;return l.some(({require_confirmation:w,ttl:b=1/0})=>w||f>t.startedAt+b)||(await c(h)).violations.length>0?void 0:h}async function ar(o){const{kept:t}=o;return o.kept=void 0,await t?.stage.
close(),await t?.context.close(),t?.context.scope.errors??[]}async function cr(o,t,e){const n=d=>t.world.emit({type:"step",text:d}),s=async d=>{const[u]=await ar(e);if(u)throw u;return Hs(d,t,{neighbours:[]})};
let i=await Hs(o,t,e);const r=i.verdict==="error"&&i.obligations===void 0&&i.faults.every(({removed:d})=>d);i.shared_stage&&!_(i)&&(i.verdict==="inconclusive"||r)&&(n(`${i.reason} Starting the service\
 again, to be sure.`),i=await s(o));const a=_(i)?await Qh(o,t).catch(()=>{}):void 0;if(!a)return i;const c=`once more, with a baseline of ${(0,j.a3)(a.baseline)} and faults for ${(0,j.a3)(a.duration)}`;
n(`Only noise stood in the way. Running it ${c}.`);const l=await s({...a,success_criteria:vt(a,i)});return{...l,first_try:i.reason,warnings:[`Noise left the first try inconclusive, so it ran ${c}.`,...l.
warnings]}}const lr=({verdict:o})=>o==="aborted"||o==="error";async function Zh(o,t,e){const n=()=>cr(o,t,{neighbours:[]}),s=[await n()];for(;s.length<e&&!s.some(lr);)t.world.emit({type:"step",text:`r\
un ${s.length} of ${e}: ${s.at(-1)?.verdict}`}),s.push(await n());return yt(s)}async function _h(o,t,e,n){const{request:s,world:i,audit:r}=e,{repeat:a=1}=s,c=s.mode==="run"?"run":"plan",l=new zn.L({...i,
remembers:!0}),d=c==="run"?e:{...e,readOnlySites:l},u=new Map,h={neighbours:[]};try{for(const b of o)u.set(b,await Kh(b,d,l));const f=()=>[...u.values()].find(({verdict:b})=>b!=="planned");c==="run"&&
!f()&&await Xh(t,{...d,readOnlySites:l},u),c==="run"&&await l.close();const p=c==="run"?f():void 0;let w=p&&lr(p)?p:void 0;for(const[b,y]of t.entries()){const{parameters:S}=y;let A=u.get(y);i.emit({type:"\
experiment",name:y.name}),h.neighbours=c==="run"?Yh(y,t.slice(b+1)):[],A.verdict!=="planned"||s.mode==="authorize"?r.decision(A,S,c):w?A=Wo(A,"aborted",`"${w.name}" ended as ${w.verdict}`):p?A=Wo(A,"b\
locked",`"${p.name}" was not authorized`):a>1&&c==="run"?A=await Zh(y,d,a):A=await cr(y,d,h),(A.verdict==="aborted"||A.verdict==="error"&&c==="run")&&(w??=A);const $=ft(A,y,(0,j.Ec)());for(const v of $.
warnings.slice(A.warnings.length))i.emit({type:"warning",message:v});n.push($),i.emit({type:"outcome",result:$}),r.outcome($,S,c)}}finally{await ar(h),await l.close()}}const qh=100,tf={env:{},withheld:"\
but on this event a fork's files get none, lest they read a secret"};class ef{request;secrets;scope;world;record;folder;policy;audit;constructor(t,e){this.request=t,this.secrets=new $e.S(e.env),this.secrets.
addUrl(t.monitoringUrl),this.scope=new It.DK(e.signal);const n=s=>e.emit(this.secrets.hide(s.type==="outcome"?{...s,result:this.shown(s.result)}:s));this.world={...e,signal:this.scope.signal,emit:n},this.
record=new yr(this.secrets,n),this.folder=new sn({root:(0,P.resolve)(e.cwd,t.reportDir),run:t.folderPerRun?this.record.run:void 0,onMove:(s,i)=>{const[r,a]=[(0,he.Gt)(e.cwd,s),(0,he.Gt)(e.cwd,i)];this.
secrets.spare(a),n({type:"warning",message:`${r} is not a file of chaos-action, so this run's files go to ${a}.`})}})}async finish(){const{request:t,record:e,folder:n}=this,{cwd:s}=this.world,{compareTo:i,
mode:r,shard:a,merge:c}=t;i&&(e.earlier=(0,lt.lz)((0,P.resolve)(s,i),i,e.warn)),a&&(e.shard={...a,...I(this.world)});let l=[];const d=await e.attempt(async()=>{if(c&&t.mistakes?.length)throw new O.o9(
t.mistakes);c?l=nt(c,s):r==="run"&&await this.sweep()}),u=await e.attempt(()=>n.open()),h={logs:new ae(n,this.secrets),exported:new Je(n,this.secrets)};d&&u&&await e.attempt(()=>c?ct(l,e,h):this.runAll(
h)),this.scope.close(),u&&e.errors.length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),r==="run"?"run":"plan")),await this.audit?.close(),u&&(await e.attempt(()=>n.write((0,lt.tu)(e.result()))),
await e.attempt(()=>n.write((0,lt.X8)(e.result()))));const f=e.result(),p=f.experiments.map(w=>this.shown(w));return{result:f,shown:{...f,experiments:p},folder:n.path}}shown(t){const{folder:e,world:n}=this;
return e.hasMoved?(0,lt.MV)((0,he.Gt)(n.cwd,e.path),t):t}async sweep(){const{warn:t}=this.record,{removed:e,errors:n}=await(0,q.nR)(this.world.env,t);for(const s of e)t(`Removed ${s}.`);for(const{message:s,
hint:i}of n)t(`${s} ${i}`)}async load(){const{request:t,world:e,secrets:n}=this,s=[...t.mistakes??[]],i=l=>{if(!(l instanceof O.o9))throw l;s.push(...l.problems)},r=await e.workflow?.privilegedFork().
catch(()=>!0),a={...e,...r&&tf,secrets:n,monitor:t.monitor,warn:this.record.warn},c=await(0,Qt.p)(t,a).catch(i);if(this.policy=await(0,oe.t)(t.safetyConfig,{...e,secrets:n,warn:this.record.warn}).catch(
i),t.refusal)throw t.refusal;if(!c||!this.policy||s.length>0)throw new O.o9(s);return[c,this.policy]}async runAll(t){const{request:e,world:n,secrets:s,scope:i,record:r}=this,{run:a,startedAt:c}=r,[l,d]=await(0,It.
Wh)(this.load(),i.signal),u=l.flatMap(({setup:D,background:st})=>[...D,...st.map(({run:N})=>N)]);for(const D of(0,Me.l)(u,n.cwd))s.addVariables(D);for(const{name:D}of l.flatMap(({background:st})=>st))
s.spareWords(D);const h=new W.SX(d,e,n),f=this.auditLog(),p=e.mode==="run"?Pt.CQ.begin((0,Pt.MT)(n.env),a,n.cwd):void 0,w=(0,O.QH)("Stopped by `chaos-action stop`."),b=setInterval(()=>{p&&(0,B.existsSync)(
p.stopFile)&&i.end(w)},qh);let y=0;const A={run:a,startedAt:c,request:e,world:n,authorizer:h,audit:f,secrets:s,...t,journal:p,nextTag:()=>`${a}-${++y}`},$=C(l,e.shard?.count??1);r.shard&&(r.shard.suite=
l.map(({name:D,file:st,digest:N},Y)=>({name:D,file:st,digest:N,shard:$[Y]??1})));const v=l.filter((D,st)=>$[st]===(e.shard?.index??1));await r.attempt(()=>_h(l,v,A,r.experiments)),clearInterval(b),await r.
attempt(()=>p?.close())}auditLog(){const{policy:t,secrets:e,request:n,world:s,record:i}=this;return this.audit??=ne({policy:t,secrets:e,cwd:s.cwd,reportLogs:()=>this.folder.auditLogs(),actor:(0,W.dn)(
s),run:i.run,ticket:n.changeTicket,url:s.workflow?.url,warn:i.warn}),this.audit}}const nf=(o,t)=>new ef(o,t).finish()}),87335:((ee,Ct,g)=>{g.d(Ct,{w:()=>cn,B:()=>Je});var B=g(97104),P=g(40304);function O(k,F,H){
const et=k.map(()=>{}),nt=k.flatMap((ht,m)=>ht.map(x=>({...x,index:m})));let ct=!1;for(const{form:ht,index:m}of nt.sort((x,T)=>x.rank-T.rank)){const x=et[m];if(ct&&!x)continue;const T=H(ht)-(x?H(x):0);
T<=F?(F-=T,et[m]=ht):x||(ct=!0)}return et}var bt=g(85683),j=g(25594);const St=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,$t=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,
Rt={"&":"&amp;","<":"&lt;",">":"&gt;"},V=(k,F=1e3)=>(0,bt.TN)((0,bt.$Q)(k,F)).replace(St,"$&\u200B").replace($t,H=>Rt[H]??`&#${H.charCodeAt(0)};`);function kt(k){const F=(0,bt.TN)((0,bt.$Q)(k,300));return/^[^`|]+$/.
test(F)?`\`${F}\``:`<code>${V(F)}</code>`}function z(k,F="text"){const H=(0,bt.g$)(k),et=(H.match(/`+/g)??[]).reduce((ct,ht)=>Math.max(ct,ht.length),2),nt="`".repeat(et+1);return`${nt}${F}
${H}
${nt}`}const R=(k,F)=>F&&`<details><summary>${k}</summary>

${F}

</details>`,at={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",manual:"\u{1F440}"},L=k=>(0,j.fj)(k,`

`),K=(k,F)=>F.length>0&&`**${k}**

${F.join(`
`)}`,E=k=>`- ${V(k)}`,U=3;function G(k,F,H){const et=(0,j.fj)([k&&kt(k),V(F)]," "),nt=H&&`\u{1F4A1} ${V(H)}`;return et?`- ${(0,j.fj)([et,nt],"<br>")}`:nt}const Q=k=>G((0,j.G1)(k),k.message,k.hint),mt=({
type:k,message:F,hint:H})=>G(k,F,H),xt=k=>`\u26A0\uFE0F ${V(k)}`;function Tt(k){const{name:F,log:H}=k,et=(0,j.fj)([`\u{1F4A5} <b>${V(F,120)}</b> ${(0,P.LS)(k)}`,H&&`log: ${kt(H)}`]," \xB7 "),nt=(0,P.jr)(
k);return L([et,nt&&z(nt)])}function Mt(k){const{reason:F,error:H}=k,et=(0,P.sB)(k),nt=et.slice(U).map(({name:ct})=>ct);return L([...et.slice(0,U).map(Tt),nt.length>0&&`\u{1F4A5} ${nt.length} more cra\
shed: ${V(nt.join(", "))}`,H&&Q((0,P.oN)(F,H)),...(0,P.EQ)(k).map(ct=>`Also: ${V(ct)}`)])}function jt(k){const F=(0,P.MK)(k).map(({probe:H,phases:et,examples:nt})=>K(`Failed requests of ${kt(H)}`,[...et.
map(({phase:ct,share:ht,kinds:m})=>(0,j.fj)([`- ${ct}, **${ht}**`,V(m)],": ")),...nt.map(({outcome:ct,text:ht})=>`- example of ${V(ct)}: ${kt(ht)}`)]));return L(F)}const Kt=k=>L((0,j.HH)(k).flatMap(({
title:F,output:H})=>[`**${V(F)}**`,z((0,j.Cj)(H))]));var Ot=g(735),Xt=g(12960),ne=g(56773),oe=g(34699),Qt=g(40265);function he({text:k,status:F}){return F==="missed"?`${at.missed} **${V(k)}**`:(0,j.fj)(
[F&&at[F],V(k)||"\u2013"]," ")}function It(k){const{message:F,evidence:H,output:et,hint:nt,known:ct,experiment:ht}=k,m=`${ct?at.known:at.missed} <b>${V(F)}</b>`,x=[...H.map(E),`- \u{1F4A1} ${V(nt)}`,...ht?
[`- Guard it with ${kt(ht)} from the report folder.`]:[]],T=L([et&&z((0,P.jr)({output:et})),x.join(`
`)]);return ct?R(`${m} (${V((0,Qt.mF)(k))})`,T):L([m,T])}function $e(k){const{trials:F,rows:H}=(0,Qt.SS)(k),et=H.map(({name:ct,cells:ht})=>[kt(ct),...ht.map(he)]),nt=k.dependencies.map(ct=>(0,j.fj)([`\
- ${kt(ct.name)} at ${kt(ct.address)}`,V((0,Qt.UM)(ct,k))],": "));return L([H.length>0&&(0,Ot.Q)([["Dependency",...F.map(ct=>V(ct))],...et],{alignDelimiters:!1}),...k.findings.map(It),K("Dependencies",
nt),k.unseen!==void 0&&V(k.unseen)])}var qt=g(24707);const ae=(k,F)=>k.length>1?(0,Ot.Q)(k,{align:F,alignDelimiters:!1}):"";function Me(k,F){const H=(0,qt.PB)(F,k),et=({criterion:ct,judged:ht,cells:m,
limit:x,interval:T,note:C})=>{const{status:M,text:I,unit:J}=ct,Z=M!=="met"&&T&&`<sub>95%: ${T}</sub>`,ft=(0,j.fj)([`**${m[ht]}**`,Z],"<br>"),yt=H?.criteria.find(_=>_.text===I),ot=yt?(0,j.fj)([at[yt.status],
(0,j.vP)(yt.observed,J)]," "):"\u2013";return[`${at[M]} ${kt(I)}${C&&`<br><sub>${V(C)}</sub>`}`,...Xt.CH.map(_=>m[_]&&_===ht?ft:m[_]||"\u2013"),V(x)||"\u2013",...H?[ot]:[]]},nt=["Criterion","Baseline",
"During","After","Limit",...H?["Last time"]:[]];return ae([nt,...(0,j.l_)(k).map(et)],["l","r","r","r","r","r"])}function Pt({breaking_point:k}){if(!k)return"";const F=(0,ne.w0)(k).map(({status:H,strength:et,
cells:nt,reason:ct})=>[`${at[H]} ${et}`,...nt.map(ht=>ht||"\u2013"),V(ct,200)]);return ae([[V(k.parameter),...ne.PK,"why"],...F],[..."lrrrl"])}function W(k){const{verdict:F}=k;return(0,Qt.J9)(k).map(H=>{
const et=H.name&&`<b>${V(H.name,120)}</b>:`,nt=(0,j.fj)([et,kt(H.type),V(`${H.summary} ${(0,j.QR)(H)}`)]," ");if(F==="planned")return`- ${nt}`;const{status:ct,text:ht}=(0,j.s1)(H),m=ct==="met"?ht:`**${ht}\
**`;return`- ${nt}<br>${at[ct]} ${(0,j.fj)([m,V(H.evidence)],": ")}`})}const q=([k,...F])=>K(V(k),F.map(E));function rt(k,F){const{verdict:H,reason:et,violations:nt,policy:ct}=k,ht=H==="planned",m=(0,j.
l_)(k).map(({criterion:I})=>`- ${kt(I.text)}`),x=(0,j.ud)(k).map(I=>`- ${at.manual} ${V(I)}`),T=nt.map(I=>mt((0,P.oN)(et,I))),C=H==="passed",M=k.warnings.map(xt);return L([...C?M:[],K((0,j.QM)(k)?"Nee\
ds confirmation":"Refused by the policy",T),k.scan&&$e(k.scan),Pt(k),ht?K("Would be judged on",m):Me(k,F),...(0,oe.K)(k).map(q),jt(k),...(0,oe.y)(k).map(q),K("Dependencies",(0,j.xr)(k).map(E)),K("To c\
heck by hand",x),K(ht?"Would inject":"Faults",W(k)),(ht||ct.decision==="refused")&&`**Policy:** ${V((0,j.dY)(k))}`,K("A run will need",ct.pending.map(mt)),...C?[]:M])}function dt({probes:k,metrics:F}){
const H=k.flatMap(nt=>Xt.CH.flatMap(ct=>{const ht=nt[ct];if(!ht)return[];const{samples:m,error_rate:x,latency_p50:T,latency_p95:C,latency_p99:M}=ht,I=(0,j.vP)(x,"fraction"),J=[T,C,M].map(Z=>(0,j.vP)(Z,
"ms"));return[[V(nt.name),ct,String(m),I,...J]]})),et=F.map(nt=>[V(nt.name),...Xt.CH.map(ct=>(0,j.vP)(nt[ct]?.avg,nt.unit)||"\u2013")]);return L([ae([["Probe","Phase","Requests","Errors","p50","p95","\
p99"],...H],[..."llrrrrr"]),ae([["Metric (average)","Baseline","During","After"],...et],[..."lrrr"])])}function lt(k){const{faults:F,provision:H,verdict:et,description:nt,policy:ct}=k,ht=(Z,ft)=>ft.length>
0&&`${Z}

${z(ft.join(`
`),"sh")}`,m=Z=>k.scan?[...new Set(Z)]:Z,x=m([H??[],F].flat().flatMap(({commands:Z})=>Z)),T=m([F,H??[]].flat().flatMap(Z=>Z.undo)),C=L([ht("Apply:",x),ht("Undo:",T)]);if(et==="planned")return R("Exact\
 commands and their undo",C);const M=L([dt(k),C]),I=(0,j.fj)([k.file&&kt((0,j.G1)(k)),V(nt??"")]," "),J=ct.decision==="allowed"&&`Policy: ${V((0,j.dY)(k))}`;return R("Measurements and commands",M&&L([
I,M,J]))}var wt=g(50998);const Ht=3,Dt=2,Zt=60,ie={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},Vt=k=>`"${k.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").slice(
0,150)}"`,be=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),fe=k=>be.format(k),Ee=(k,F,H)=>`${Vt(k)} ${fe(F)} --> ${fe(H)}`,Ce=k=>k==="%"?"percent":k;function He(k,F,H,et){
const nt=[`%%{init: ${JSON.stringify(ie)}}%%`,"xychart-beta",`  title ${Vt(k)}`,`  x-axis ${F}`,`  y-axis ${H}`,...et.map(ct=>`  line [${ct.map(fe).join(", ")}]`)];return z(nt.join(`
`),"mermaid")}function nn({title:k,suffix:F,times:H,series:[et],limits:[nt]},ct){const ht=H.flatMap((ft,yt)=>{const ot=et?.values[yt]??null;return ot===null?[]:{time:ft,value:ot}}),m=ht[0]?.time??0,x=ht.
at(-1)?.time??0;if(m===x)return"";const T=Math.min(Zt,ht.length),C=[];for(const{time:ft,value:yt}of ht){const ot=Math.round((ft-m)/(x-m)*(T-1));for(;C.length<ot;)C.push(C.at(-1)??yt);C[ot]=Math.max(C[ot]??
yt,yt)}const M=nt?[C,C.map(()=>nt.value)]:[C],I=[et?.label,F&&`(${Ce(F)})`].join(" ").trim(),J=Math.min(0,...M.flat()),Z=Math.max(0,...M.flat())*1.1||1;return He(nt?`${k} (limit in red)`:k,Ee(ct,m,x),
Ee(I,J,Z),M)}function Ge({title:k,suffix:F,labels:H,values:et}){const nt=H.map(ct=>Vt(ct.replace("%"," pct")));return He(k,`[${nt.join(", ")}]`,Ee(Ce(F),0,Math.max(...et)*1.1),[et])}function Ke(k){const F=k.
phases.find(({name:nt})=>nt==="during"),H=(0,wt.b)(k),et=(0,j.fj)([F&&`faults from ${Math.round(F.start/1e3)} to ${Math.round(F.end/1e3)}`,...H.slice(0,Dt).map(({name:nt,time:ct})=>`${nt} exited at ${Number(
ct.toFixed(1))}`),H.length>Dt&&`and ${H.length-Dt} more`],", ");return et?`seconds (${et})`:"seconds"}function Ve(k){if(k.breaking_point)return(0,ne.LV)(k).map(Ge).join(`

`);const F=Ke(k);return(0,wt.z)(k).filter(({quiet:H})=>!H).sort((H,et)=>Math.sign(et.limits.length)-Math.sign(H.limits.length)).map(H=>nn(H,F)).filter(Boolean).slice(0,Ht).join(`

`)}const ze=65036,Te=1048076,sn=450,De=3,ke=20,Ae=5,it=10,xe={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function pe(k){const F=(0,qt.Ao)(k).map(({name:et,change:nt})=>`- ${V(et,120)}: ${V(nt,300)}`),H=F.length>Ae?[`- and ${F.length-Ae} more`]:[];return K("Chang\
ed since last time",[...F.slice(0,Ae),...H])||""}function ut(k){const F=k.errors.map(et=>Q((0,P.oN)(k.reason,et))),H=[pe(k),(0,qt.vK)(k),...k.warnings.map(xt)];return[...F.filter(Boolean).map(et=>[{rank:xe.
error,form:{lead:et}}]),...H.filter(Boolean).map(et=>[{rank:xe.notice,form:{section:et}}])]}function on(k,F,H,et){const nt=(0,j.N6)(k),ct=nt&&F<De,ht=k===(0,qt.FH)(H),m=k.skipped?"\u23ED\uFE0F":at[(0,j.
qE)(k)?"known":k.verdict],x=V(k.name,120),T=k.policy.pending.length>0&&"(a run needs consent)",C=(0,j.fj)([V(k.reason),V((0,j.IW)(k)),T]," "),M=vt=>`| ${m} ${x} | ${(0,j.JA)(k)} | ${vt} |`,I=(vt,...Gt)=>{
if(ht)return{lead:L([V((0,j.IW)(k)),vt]),section:L([`### ${x}`,...Gt])};const Bt=L([vt,...Gt]),Lt=ct?Bt&&`### ${m} ${x}

${Bt}`:R(`${m} <b>${x}</b>`,Bt);return{row:M(C),section:Lt}},J=Mt(k),Z=rt(k,H),ft=Kt(k),yt=et.timelines&&Ve(k),ot=ct?xe.unfolded:xe.failure,_=nt||(0,j.qE)(k)?ot:xe.other;return[{rank:_.name,form:ht?I(
""):{row:M("")}},{rank:_.reason,form:I("")},{rank:_.cause,form:I(J)},{rank:_.findings,form:I(J,Z)},{rank:_.findings,form:I(J,Z,ft)},{rank:_.details,form:I(J,Z,ft,yt,lt(k))}]}function rn(k){const F=et=>et.
length>0?["| Experiment | Verdict | Why |","| :- | :- | :- |",...et].join(`
`):"",H=k.slice(ke);return L([F(k.slice(0,ke)),R(`${H.length} more`,F(H))])}function an(k,F){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,j.fj)([k.length>0&&`${(0,B.LS)(k.length,"expe\
riment")} (${(0,qt.N4)(k)})`,F>0&&(0,B.LS)(F,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function Ye(k,F){const{verdict:H}=k,et=(0,Qt.Lq)(k).slice(0,it).map(ot=>`- ${V(ot,300)}`),
nt=L([`## ${at[H]} Chaos test: ${H}`,K("New since last time",et),V((0,qt.Pl)(k)),H==="planned"&&`> [!NOTE]
> ${j.sh} Set \`mode: run\` to inject the faults.`]),ct=F.runUrl&&`[Run details](<${F.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,ht=(0,j.fj)([...(0,qt.Ix)(k),ct]," \xB7 "),m=(0,qt.md)(k.experiments),
x=ut(k),T=[...x,...m.map((ot,_)=>on(ot,_,k,F))],C=F.limit-F.size(nt+ht)-sn,M=O(T,C,({lead:ot,row:_,section:vt})=>F.size(`${L([ot,_,vt])}

`)),I=ot=>M.flatMap(_=>_?.[ot]??[]),J=m.filter((ot,_)=>!M[x.length+_]),Z=x.filter((ot,_)=>!M[_]).length,ft=T.some((ot,_)=>M[_]!==ot.at(-1)?.form),yt=[nt,...I("lead"),ht,rn(I("row")),...I("section")];return`${L(
[...yt,ft&&an(J,Z)])}
`.slice(0,F.limit)}function cn(k,F={}){const{runUrl:H,limit:et=ze}=F;return Ye(k,{limit:et,runUrl:H,size:nt=>nt.length})}const Je=k=>Ye(k,{limit:Te,size:F=>Buffer.byteLength(F),timelines:!0})}),50998:((ee,Ct,g)=>{
g.d(Ct,{b:()=>kt,z:()=>z});var B=g(85683),P=g(97104),O=g(25594);const bt={ms:["ms",1],fraction:["%",100],bytes:["MB",1/P.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function j(R,at,L){return R===
"latency"?Math.max(20,L/2):at==="fraction"?Math.min(.1,Math.max(.005,L/2)):Math.abs(L)/20}function St(R,at,L){if(R==="errors")return!L.some(Boolean);const K=L.reduce((U,G)=>Math.min(U,G),1/0),E=K+j(R,
at,K);return L.every(U=>U<=E)}function $t(R,at){const{title:L,kind:K,source:E,unit:U,points:G,criteria:Q}=R,[mt,xt]=bt[U],Tt=Ot=>(0,O.Dh)(Ot)?null:Number((Ot*xt).toPrecision(6)),jt=Object.values(at).slice(
0,K==="latency"?1:void 0).flatMap(Ot=>G.map(Ot)),Kt=Q.some(Ot=>Ot.source===E&&Ot.status!=="met");return{title:L,kind:K,quiet:!Kt&&St(K,U,jt),suffix:mt,times:G.map(({time:Ot})=>Math.round(Ot)/1e3),series:Object.
entries(at).map(([Ot,Xt])=>({label:Ot,values:G.map(Xt).map(Tt)})),limits:Q.flatMap(({text:Ot,limit:Xt,metric:ne,phase:oe="during"})=>{const Qt=Xt===void 0?null:Tt(ne==="availability"?1-Xt:Xt);return Qt===
null?[]:{label:Ot,value:Qt,phase:oe}})}}function Rt({name:R,timeline:at},L){const K=E=>L.filter(({source:U,shared:G,metric:Q=""})=>E.test(Q)&&(U===R||G));return[$t({title:`${R}: latency`,kind:"latency",
source:R,unit:"ms",points:at,criteria:K(/^latency_/)},{p95:E=>E.latency_p95,p50:E=>E.latency_p50}),$t({title:`${R}: errors`,kind:"errors",source:R,unit:"fraction",points:at,criteria:K(/^(error_rate|availability)$/)},
{errors:E=>E.error_rate})]}function V({name:R,unit:at,timeline:L},K){const E=K.filter(({source:U})=>U===R);return $t({title:R,kind:"metric",source:R,unit:at,points:L,criteria:E},L.every(({min:U,max:G})=>U===
G)?{value:U=>U.max}:{max:U=>U.max,min:U=>U.min})}const kt=({processes:R=[]})=>R.flatMap(({name:at,exits:L})=>L.map(K=>({name:(0,B.$Q)((0,B.TN)(at),30),time:Math.round(K)/1e3}))).sort((at,L)=>at.time-L.
time);function z(R){const{probes:at,metrics:L,criteria:K}=R,E=[...at.flatMap(G=>Rt(G,K)),...L.map(G=>V(G,K))].filter(({series:G})=>G[0]?.values.some(Q=>Q!==null)),U=kt(R).length>0&&E.every(({quiet:G})=>G);
return E.map((G,Q)=>U&&Q===0?{...G,quiet:!1}:G)}}),64199:((ee,Ct,g)=>{g.d(Ct,{DK:()=>j,Wh:()=>$t,eG:()=>St});var B=g(78474),P=g.n(B),O=g(87206);const bt=new Error("The work is over.");class j{parent;errors=[];controller=new AbortController;signal=this.
controller.signal;follow=()=>this.parent.reason===bt?this.close():this.end(this.parent.reason);constructor(V){this.parent=V,(0,B.setMaxListeners)(0,this.signal),V.aborted?this.follow():V.addEventListener(
"abort",this.follow)}end=V=>{if(V===bt)return;const kt=(0,O.H_)(V);this.errors.includes(kt)||this.errors.push(kt),this.controller.abort(kt)};async attempt(V){try{this.signal.aborted||await V()}catch(kt){
this.end(kt)}}close(){this.parent.removeEventListener("abort",this.follow),this.controller.abort(bt)}}function St(Rt,V){Rt.aborted?V():Rt.addEventListener("abort",V,{once:!0})}function $t(Rt,V){return new Promise(
(kt,z)=>{const R=()=>z(V.reason);V.aborted&&R(),V.addEventListener("abort",R,{once:!0}),Rt.then(kt,z).finally(()=>V.removeEventListener("abort",R))})}}),42528:((ee,Ct,g)=>{g.d(Ct,{Fg:()=>z,Gw:()=>K,LU:()=>L,
VD:()=>at,X9:()=>kt,e0:()=>St,ef:()=>V,l6:()=>Rt});var B=g(77598),P=g.n(B),O=g(73024),bt=g.n(O),j=g(41206);const St=()=>String((0,B.randomInt)(10**9,2**31)),$t=E=>`^Max file locks +${E} `,Rt="CHAOS_SC\
RIPT",V=E=>`export ${Rt}=${E}; { ulimit -S -x ${E} || ulimit -S -w ${E}; } 2>/dev/null`,kt=E=>`grep -lsE "${$t(E)}|${Rt}=${E}" /proc/[0-9]*/limits /proc/[0-9]*/environ | cut -d/ -f3`,z=E=>new RegExp($t(
"(\\d+)"),"m").exec((0,j.Wi)(()=>(0,O.readFileSync)(`/proc/${E}/limits`,"latin1"))??"")?.[1];function R({pid:E},U){const G=()=>(0,j.Wi)(()=>(0,O.readFileSync)(`/proc/${E}/environ`,"latin1"))??"";return z(
E)===U||G().includes(`${Rt}=${U}\0`)}function at(E,U,G){const Q=new Set(E.filter(mt=>mt.pid===G||R(mt,U)));for(const{pid:mt}of Q)for(const xt of E)xt.parent===mt&&Q.add(xt);return E.filter(mt=>Q.has(mt))}
function L(E){return(((0,j.Wi)(()=>(0,O.readdirSync)(`/proc/${E}/task`))??[]).map(Q=>(0,j.Wi)(()=>(0,O.readFileSync)(`/proc/${E}/task/${Q}/children`,"latin1"))??"").join(" ").match(/\d+/g)??[]).flatMap(
Q=>(0,j.xr)(Number(Q))??[])}function K({parent:E},U){const G=U.find(({pid:Q})=>Q===E);return G?[G,...K(G,U)]:[]}}),72173:((ee,Ct,g)=>{g.d(Ct,{y:()=>O});var B=g(87206),P=g(47088);function O(){const bt=new AbortController;
let j=0;for(const St of["SIGINT","SIGTERM","SIGHUP"])process.on(St,()=>{St==="SIGINT"&&++j>2&&process.exit(P.ai.aborted),bt.abort((0,B.QH)(`Interrupted by ${St}.`))});return process.on("uncaughtExcept\
ion",St=>bt.abort((0,B.H_)(St))),bt.signal}}),31216:((ee,Ct,g)=>{g.r(Ct),g.d(Ct,{DOCKER_DNS:()=>$e,Gateway:()=>Me});var B=g(40610),P=g(78474),O=g(77030),bt=g(25430),j=g(87206),St=g(19842),$t=g(58904),
Rt=g(52518),V=g(1855),kt=g(16188),z=g(29569),R=g(31421),at=g(42090),L=g(87147);const K=1e4,E=`read -r pid _ </proc/self/stat
export PATH="$PATH:$1"; shift
mount -t proc proc /proc &&
unshare --net --mount --propagation=slave sh -ec '
  mount -t tmpfs sandbox /proc; cd /proc; mount -t proc proc /proc
  NODE_CHANNEL_FD=0 exec "$@"' sh "$@" "$pid"
exit`;function U({unshare:[Pt="",...W],script:q,env:rt},dt,lt){const wt=(0,R.spawn)(Pt,[...W,"sh","-c",E,"sh",rt.PATH,process.execPath,q],{stdio:["ipc","ignore","pipe"],detached:!0,cwd:"/",env:rt}),Ht=new L.
c((0,L.i)(wt));Ht.objects.set(0,dt);let Dt="";wt.stderr?.on("data",ie=>Dt+=String(ie)),wt.on("message",(ie,Vt)=>Ht.receive(ie,Vt));const Zt=new Promise(ie=>{wt.on("error",Vt=>Dt+=Vt.message),wt.stderr?.
on("close",()=>{const Vt=(0,at.w$)(Dt)||"its keeper has ended";Ht.close(new Error(Vt)),lt(Vt),ie()})});return{keeper:Ht.remote(),close:()=>(wt.connected&&wt.disconnect(),(0,St.Tu)(K,Zt))}}var G=g(99986),
Q=g(73024),mt=g(48161),xt=g(62607),Tt=g(41206),Mt=g(36832);const jt=["net/core/somaxconn","net/ipv4/ip_unprivileged_port_start","net/ipv4/tcp_keepalive_time","net/ipv4/tcp_keepalive_intvl","net/ipv4/t\
cp_keepalive_probes","net/ipv6/bindv6only","net/ipv6/conf/lo/disable_ipv6"],Kt=Pt=>(0,Tt.Wi)(()=>(0,Q.readFileSync)(`/proc/sys/${Pt}`,"latin1").trim());function Ot(){const W=[1,...(0,Tt.SH)().sort((lt,wt)=>lt-
wt),Number(Kt("kernel/pid_max"))],q=W.slice(1).map((lt,wt)=>({start:W[wt]??1,end:lt})),{start:rt,end:dt}=q.reduce((lt,wt)=>wt.end-wt.start>lt.end-lt.start?wt:lt);return Math.floor((rt+dt)/2)}async function Xt(Pt){
return(await Promise.all(["-4","-6"].map(async q=>{const rt=await(0,Mt.q)(["ip","-json",q,"route","show","table","all"]).catch(()=>"");return JSON.parse(rt||"[]").flatMap(({type:lt,dst:wt,dev:Ht=""})=>{
const Dt=wt==="default"?q==="-4"?"0.0.0.0/0":"::/0":wt,Zt=Pt.includes(Ht)?Ht:Pt[0]??"lo";return lt===void 0&&!Dt.startsWith("fe80")?`route replace ${Dt} dev ${Zt}`:[]})}))).flat()}async function ne(){
const Pt=Object.entries((0,mt.networkInterfaces)()).flatMap(([dt,lt=[]])=>lt.filter(({address:wt})=>!(0,xt.U9)(wt)&&!wt.startsWith("fe80")).map(wt=>({...wt,device:dt.replace(/:.*/,"")}))),W=[...new Set(
Pt.map(({device:dt})=>dt))].filter(dt=>dt!=="lo"),q=["link set lo up",...W.flatMap((dt,lt)=>[`link add name ${dt} type veth peer name sandbox${lt}`,`link set dev sandbox${lt} addrgenmode none`,`link s\
et dev sandbox${lt} up`,`link set dev ${dt} up`]),...Pt.map(({address:dt,cidr:lt,device:wt})=>`address add ${lt} dev ${wt}${(0,O.isIPv6)(dt)?" nodad":""}`),...await Xt(W)],rt=jt.flatMap(dt=>Kt(dt)?[[dt,
Kt(dt)??""]]:[]);return{links:q,own:[...new Set(["127.0.0.0/8","::1",...Pt.map(({address:dt})=>dt)])],settings:{...Object.fromEntries(rt),"kernel/ns_last_pid":String(Ot())}}}var oe=g(23253);const Qt=4096,
he=20,It={here:100,elsewhere:1e3},$e="127.0.0.11";function qt(Pt){const W=()=>(0,bt.pj)((0,O.connect)({host:Pt.localAddress,port:Pt.localPort??0,allowHalfOpen:!0}));Pt.on("error",()=>{}),setTimeout(()=>Pt.
destroyed||new bt.N_((0,bt.pj)(Pt.resume()),W,(0,bt.p$)(),!0),he)}async function ae({protocol:Pt,host:W,port:q}){const rt=Pt==="udp"?(0,V.k)(W).bind(q,W):(0,O.createServer)({allowHalfOpen:!0,pauseOnConnect:!0},
qt).listen({host:W,port:q,ipv6Only:(0,O.isIPv6)(W)});return await(0,P.once)(rt,"listening"),rt}class Me{channel;keeper;owner;closed=new AbortController;closers=[];names=new kt.R;watch=new G.kp(W=>this.
follow(W));entrances=new Map;diallers=new Map;refused=new Set;uncarried=new Set;once=(0,$t.To)();destinations=(0,$t.oq)(()=>this.keeper.destinations());constructor(W,q){this.channel=W,this.owner=W.remote(
q)}async open(W,q){const{keeper:rt,close:dt}=U(W,{listenAt:ae,cover:Zt=>this.cover(Zt)},this.lose);this.keeper=rt,this.closers.push(dt);const lt=await ne(),wt=await rt.copy(lt),Ht=Zt=>this.forward(Zt,
async ie=>this.routeDatagrams(await this.destinationOf({protocol:"udp",...ie}))),Dt={tcp:await this.listen(Zt=>this.classify(Zt)),udp4:await Ht("127.0.0.1"),udp6:await Ht("::1").catch(()=>1)};return await rt.
start(Dt,lt.own,q),await this.watch.look(),this.watch.run(this.closed.signal).catch(this.lose),wt}async route(W,q,rt){const dt=this.channel.objects.get(W),lt=await Promise.all(q.map(async wt=>{const Ht=()=>{
this.refuseWhileRefused(wt).catch(this.lose)},Dt=dt.entranceTo({hosts:[(0,z.Xy)(wt.host)],port:wt.port,onRefused:Ht});return this.entrances.set((0,G.TN)(wt),Dt),wt.protocol==="unix"?[]:{...wt,...rt,listener:await this.
listen(Zt=>Dt(Zt))}}));await this.keeper.route(lt.flat())}change(W,q){const rt=W.filter(({protocol:dt})=>dt==="tcp");return this.keeper.route(rt.map(dt=>({...dt,...q})))}refusedAt(W){return this.keeper.
refusedAt(W)}async survey(){const{servers:W,uncovered:q}=await this.keeper.survey();return{servers:W,uncovered:q.filter(rt=>!(0,oe.N)(rt))}}async obstacles(){return{unpublished:await this.keeper.unpublished(),
uncarried:[...this.uncarried]}}async cover(W){await Promise.all(W.map(q=>this.coverOnce({protocol:"unix",port:0,...q}))),await this.keeper.mount()}async setPace(W){this.watch.pace=W,await this.keeper.
setPace(W)}endAll(){return this.keeper.endAll()}async close(){this.closed.abort(),await Promise.all(this.closers.splice(0).map(W=>Promise.resolve(W())))}lose=W=>{this.closed.signal.aborted||this.owner.
lost((0,j.bD)(W)).catch(String)};async follow(W){const q=W.filter(({protocol:lt,host:wt})=>lt==="unix"&&!(0,oe.N)(wt)),rt=(0,B.getServers)().includes($e)?["udp","tcp"]:[],dt=[...W.filter(({protocol:lt})=>lt!==
"unix"),...rt.map(lt=>({protocol:lt,host:$e,port:kt.M}))];await Promise.all([this.keeper.setOutside(dt),this.cover(q)])}coverOnce({inode:W,...q}){return this.once(`cover ${q.host} ${W}`,async()=>{const rt=await this.
keeper.listenFor(q.host).catch(()=>{});rt?this.serve(rt,dt=>this.takeUnix(dt,q)):q.host.startsWith("@")&&this.uncarried.add(q.host)})}serve(W,q){Object.assign(W,{allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0}),
W.on("error",()=>{}),W.on("connection",rt=>{rt.on("error",()=>{}),q(rt)?.catch(()=>(0,bt.cL)((0,bt.pj)(rt)))}),this.closers.push(()=>W.close())}async listen(W){const q=(0,O.createServer)().listen(await this.
keeper.listen({protocol:"tcp",host:"::"}),Qt);return this.serve(q,W),q.address().port}async forward(W,q){const rt=await this.keeper.listen({protocol:"udp",host:W}),{onAnswer:dt,onFailure:lt}=this.names;
return this.closers.push((0,V.M)(rt,{destinationOf:q,onAnswer:dt,onFailure:lt})),rt.address().port}routeDatagrams(W){return this.once((0,G.TN)(W),async()=>{const q=await this.forward((0,O.isIPv6)(W.host)?
"::1":"127.0.0.1",()=>W);await this.keeper.route([{...W,listener:q}])}).catch(this.lose),W}async destinationOf(W){const q=(await this.destinations())[(0,G.TN)(W)];if(!q)throw new Error("it was not red\
irected");return q}async classify(W){const q=W.remoteAddress?.replace(/^::ffff:(?=\d+\.)/,"")??"";(await this.entranceOf(await this.destinationOf({protocol:"tcp",host:q,port:W.remotePort??0})))(W)}async entranceOf(W){
const q=(0,G.TN)(W);this.entrances.has(q)||await this.once(q,async()=>{const dt=this.diallers.get(q)??await this.keeper.diallerOf(W),lt=await this.keeper.serverAt(W);await this.owner.dialled({...W,hostName:this.
names.of(W.host),dialler:dt,server:lt})});const rt=this.entrances.get(q);if(!rt)throw new Error("it has no route");return rt}async takeUnix(W,q){const rt=(0,G.TN)(q);(this.watch.pace==="starting"||!this.
diallers.has(rt))&&this.diallers.set(rt,await this.keeper.diallerOf(q)??this.diallers.get(rt));const dt=this.diallers.get(rt),lt=await this.entranceOf(q);if(!dt||dt.uid===process.getuid?.()||q.host.startsWith(
"@"))return lt(W);lt(W,async()=>{const wt=await this.keeper.connectAs(q.host,dt);return wt.allowHalfOpen=!0,W.on("close",()=>wt.listenerCount("data")===0&&wt.destroy()),wt.on("error",String)})}async refuseWhileRefused(W){
const{signal:q}=this.closed,rt=(0,G.TN)(W);if(W.protocol!=="tcp"||this.refused.has(rt))return;this.refused.add(rt),await this.keeper.route([{...W,isRefused:!0}]);let dt;do{await(0,St.v7)((0,Rt.v7)(W.host)?
It.here:It.elsewhere,q);const lt=(0,O.connect)({...W,signal:q});dt=await(0,P.once)(lt,"connect").then(()=>{},j.$N),lt.destroy()}while(dt==="ECONNREFUSED");this.refused.delete(rt),q.aborted||await this.
keeper.route([{...W,isRefused:!1}])}}}),16188:((ee,Ct,g)=>{g.d(Ct,{M:()=>$t,R:()=>z});var B=g(73024),P=g.n(B),O=g(48161),bt=g.n(O),j=g(14894),St=g(41206);const $t=53,Rt=2;function V(R){const L=((0,St.
Wi)(()=>(0,B.readFileSync)("/etc/hosts","utf8"))??"").replace(/#.*/g,"").split(`
`).map(E=>E.trim().split(/\s+/)).flatMap(([E,...U])=>E===R?U:[]);return L.some(E=>E===(0,O.hostname)()||E.includes("localhost"))?void 0:L[0]}function kt(R){const at=(0,St.Wi)(()=>(0,B.readFileSync)("/\
etc/resolv.conf","utf8"))??"",K=(/^(?:search|domain)\s+(.*)/m.exec(at)?.[1]?.split(/\s+/)??[]).find(E=>R.endsWith(`.${E}`));return K===void 0?R:R.slice(0,-K.length-1)}class z{byAddress=new Map;of(at){
const L=this.byAddress.get(at);return(L===void 0?V(at):kt(L))?.toLowerCase()}onAnswer=(at,{port:L})=>{const{questions:[K]=[],answers:E=[]}=L===$t&&(0,St.Wi)(()=>(0,j.decode)(at))||{};for(const U of E)
K&&(U.type==="A"||U.type==="AAAA")&&this.byAddress.set(U.data,K.name)};onFailure=(at,{port:L})=>L===$t?(0,St.Wi)(()=>(0,j.encode)({...(0,j.decode)(at),type:"response",flags:Rt})):void 0}}),36960:((ee,Ct,g)=>{
g.d(Ct,{L:()=>kt,v:()=>L});var B=g(41314),P=g.n(B),O=g(77030),bt=g.n(O),j=g(25430),St=g(87206),$t=g(1855),Rt=g(99986),V=g(2689);const kt=32768,z=4096,R=["EADDRINUSE","EADDRNOTAVAIL"],at=100;class L{listenOutside;onRefused;current=new Map;ever=new Set;links=(0,j.
p$)();nextPort=V.Qv.first;constructor(E,U){this.listenOutside=E,this.onRefused=U}async follow(E){const U=new Map(E.filter(({protocol:G,port:Q})=>G==="tcp"||G==="udp"&&Q<kt).flatMap(G=>G.host==="::"?[G,
{...G,host:"0.0.0.0"}]:G).map(({protocol:G,host:Q,port:mt})=>[(0,Rt.TN)({protocol:G,host:Q,port:mt}),{protocol:G,host:Q,port:mt}]));for(const[G,{close:Q}]of this.current)!U.has(G)&&this.current.delete(
G)&&Q?.();await Promise.all([...U].flatMap(([G,Q])=>this.current.has(G)?[]:this.publish(Q)))}async publish(E){const U=(0,Rt.TN)(E);this.ever.add(U);try{this.current.set(U,{...E,close:this.serve(await this.
listenOutside(E),E)})}catch(G){this.ever.delete(U),this.current.set(U,{...E,failure:(0,St.$N)(G)??"an error"})}}serve(E,{host:U,port:G}){const Q={"0.0.0.0":"127.0.0.1","::":"::1"}[U];if(E instanceof B.
Socket)return(0,$t.M)(E,{destinationOf:()=>({host:Q??U,port:G})});const mt={allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0},xt=(0,O.createServer)(mt,Tt=>this.carry(Tt.on("error",String),G));return xt.on(
"error",()=>{}).listen(E,z),()=>xt.close()}carry(E,U,G=1){const Q=this.nextPort;this.nextPort=Q<V.Qv.last?Q+1:V.Qv.first;const mt=(0,O.connect)({host:E.localAddress,port:U,localPort:Q,allowHalfOpen:!0,
noDelay:!0}),xt=Tt=>{if(R.includes((0,St.$N)(Tt)??"")&&G<at)return this.carry(E,U,G+1);(0,j.cL)((0,j.pj)(E)),this.onRefused()};mt.once("error",xt).once("connect",()=>{mt.off("error",xt),E.destroyed?mt.
destroy():new j.N_((0,j.pj)(E.resume()),()=>(0,j.pj)(mt),this.links,!0)})}}}),23253:((ee,Ct,g)=>{g.d(Ct,{N:()=>P});const B=[/^(\/var)?\/run\/(systemd|dbus|udev|nscd|lvm|uuidd|avahi-daemon|cups|snapd|acpid|irqbalance|rpcbind|samba|pcscd)\b/,
/^(\/var)?\/run\/user\/\d+\/(bus|systemd|gnupg|keyring|gcr|at-spi|pulse|pipewire|wayland|snapd|vscode)/,/^\/dev\/|^\/var\/lib\/sss\//,/\/(\.X11-unix|\.ICE-unix|dbus-|ssh-\w+\/agent|tmux-\d+|vscode-)/,
/\b(docker|dockerd|containerd|containerd-shim|podman|buildkit|crio)\b.*\.(sock|ttrpc)$|\/containerd\/s\//,/^@([\da-f]+\/bus\/|\/org\/|\/com\/ubuntu|ISCSI|.*\/ibus\/|var\/run\/nvidia)/],P=O=>B.some(bt=>bt.
test(O))}),17396:((ee,Ct,g)=>{g.d(Ct,{l:()=>G,u:()=>K});var B=g(73024),P=g(76760),O=g(57975);const bt=/^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*(?:=|: )[ \t]*(.*)$/gm,j=/^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])*/,
St=/'([^']*)'|"((?:\\.|[^"\\])*)"|((?:\\.|[^'"\\])+)/g,$t=(Q,mt,xt)=>Q.replace(new RegExp(`${mt.source}|\\$\\{(\\w+)(?::?-([^}]*))?\\}|\\$([a-z_]\\w*)`,"gi"),(Tt,Mt,jt,Kt,Ot)=>Mt??xt.get(jt??Ot??"")??
Kt??""),Rt=(Q,mt)=>(j.exec(Q)?.[0]??"").replace(St,(xt,Tt,Mt,jt)=>Tt??(Mt===void 0?$t(jt??"",/\\(.)/,mt):$t(Mt,/\\([$`"\\])/,mt)));function V(Q,mt){const[,xt,Tt]=/^'((?:\\'|[^'])*)'|^"((?:\\.|[^"\\])*)"/.
exec(Q)??[];return xt!==void 0?xt.replaceAll("\\'","'"):$t(Tt??Q.replace(/\s#.*/,""),Tt===void 0?/\$(\$)/:/(?:\\|\$(?=\$))([$"\\])/,mt)}function kt(Q){const mt=Q.replace(/^\uFEFF/,"").replace(/\r\n/g,
`
`),xt=Object.entries((0,O.parseEnv)(mt)).map(([Mt,jt=""])=>[Mt,jt]),Tt=new Map;for(const[,Mt="",jt=""]of mt.matchAll(bt)){const Kt=Rt(jt,Tt),Ot=/^["'`]/.test(jt)?[]:[jt.replace(/\s#.*/,"")];for(const Xt of[
Kt,V(jt,Tt),...Ot])xt.push([Mt,Xt.trim()]);Tt.set(Mt,Kt.slice(0,4096))}return xt}const z=256*1024,R=/^(?!.*\b(example|sample|template|dist)\b)(\.env[.-].+|.*\.env|\.envrc)$/,at=/(?:(?<![^\s;&(])(?:\.|source) +|--env[-_]file[= ])["']?([\w./-]+)/g,
L=/^(test(ing)?|dev(elopment)?|local(host)?|secret|password|pass|token|example|sample|default|dummy|fake|demo|none|empty|unused|admin|root|user|guest|postgres|mysql|redis|mongo)$/;function K(Q){try{const mt=(0,B.
statSync)(Q);return mt.isFile()&&mt.size<=z?(0,B.readFileSync)(Q,"utf8"):void 0}catch{return}}function E(Q){try{return(0,B.readdirSync)(Q)}catch{return[]}}function U(Q,mt){const Tt=Q.flatMap(Mt=>Mt.match(
/[\w./-]+/g)??[]).map(Mt=>(0,P.resolve)(mt,Mt)).filter(Mt=>Mt.startsWith((0,P.join)(mt,"/"))&&(0,B.existsSync)(Mt));return[...new Set([mt,...Tt,...Tt.map(P.dirname)])]}function G(Q,mt){const xt=Q.flatMap(
Mt=>[...Mt.matchAll(at)].map(([,jt=""])=>jt)),Tt=U(Q,mt).flatMap(Mt=>[...E(Mt).filter(jt=>R.test(jt)),...xt].map(jt=>(0,P.resolve)(Mt,jt)));return[...new Set(Tt)].flatMap(Mt=>kt(K(Mt)??"").filter(([,jt])=>!L.
test(jt)&&!(0,B.existsSync)((0,P.resolve)((0,P.dirname)(Mt),jt))).map(([jt,Kt])=>({[jt]:Kt})))}})};
