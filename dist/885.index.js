var rr=Object.freeze,Jh=Object.defineProperty;var ar=(ee,Ct)=>rr(Jh(ee,"raw",{value:rr(Ct||ee.slice())}));var cr;export const id=885,ids=[885],modules={69807:((ee,Ct,g)=>{g.d(Ct,{A:()=>it});const U=10,P={start({rate:L},{touch:V}){const T={to:0,from:0};return{arrive(B,K){return V(K),!0},due(B,K,Q){return B.
paid!==void 0||!B.bytes?B.paid??0:(Q(Math.max(1,Math.floor(L*U/8e3))),T[B.way]=Math.max(T[B.way],K-U)+B.bytes.length*8e3/L,B.paid=T[B.way],B.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in t\
he relay"})},O={start({direction:L},{touch:V}){const T=B=>L===B||L==="both";return{silences:!0,arrive(B,K){return T(B)&&V(K),!0},due:({way:B})=>T(B)?1/0:0}},evidence:()=>({noun:"packet",outcome:"match\
ed in the relay"})};var $t=g(37067),I=g(65821);const St={start({status:L,share:V,path:T,headers:B,body:K=`Injected by chaos-action
`},{touch:Q}){const pt=Ot=>T===void 0||(T.includes("*")?(0,I.k)(T,Ot):Ot.startsWith(T)),kt=Buffer.from(L===204||L===304?"":K),Tt=Object.keys(B).map(Ot=>Ot.toLowerCase()),Mt=/^[[{]/.test(K)?"applicatio\
n/json":"text/plain",jt=Tt.includes("content-type")?{}:{"Content-Type":Mt},Gt=Object.entries({...jt,...B,"Content-Length":kt.length}).map(Ot=>`${Ot.join(": ")}\r
`);return{answer(Ot,zt){if(!pt(Ot.path)||Math.random()>=V)return;Q(zt);const ne=Ot.isLast?`Connection: close\r
`:"",oe=`HTTP/1.1 ${L} ${$t.STATUS_CODES[L]??""}\r
${Gt.join("")}${ne}\r
`;return Buffer.concat([Buffer.from(oe,"latin1"),...Ot.method==="HEAD"?[]:[kt]])}}},evidence:({status:L,share:V})=>({noun:"request",outcome:`answered with ${L}`,advice:"no matching request reached the\
 relay: check `path` and `percent`, and that it is HTTP/1",share:V})},vt={start:({latency:L,jitter:V},{touch:T})=>({arrive(B,K){return B==="to"&&T(K),!0},due:({way:B,arrived:K,luck:Q})=>B==="to"?K+L+V*
Q:0}),evidence:()=>({noun:"packet",outcome:"matched in the relay"})},Nt={start:({share:L},{touch:V})=>({arrive(T,B){return T!=="from"||!B.unanswered||Math.random()>=L?!0:(B.reset(),V(B),!1)}}),evidence:({
share:L})=>({noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:L})};function z({connections:L,touch:V}){for(const T of[...L])V(T),T.reset()}
const R={latency:vt,bandwidth:P,drop:O,reject:{start(L,V){return z(V),{admit(T){return V.touch(T),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:L},V){z(V);const T=L===
void 0?void 0:setInterval(()=>z(V),L);return{stop:()=>clearInterval(T)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:Nt,
http_error:St},it=L=>R[L]}),98036:((ee,Ct,g)=>{g.d(Ct,{FX:()=>Ye,P4:()=>k,aI:()=>at,lz:()=>ut,Uv:()=>et,tu:()=>F,X8:()=>H,MV:()=>tt});var U=g(73024),P=g(76760),O=g(87206),$t=g(12960),I=g(77598),St=g(30976),
vt=g(40304),Nt=g(85683);const z={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function bt(m){return m===void 0||m===!1?"":Array.isArray(m)?m.map(bt).join(""):typeof m=="object"?m.source:(0,Nt.g$)(String(
m)).replace(/[&<>"]/g,x=>z[x]??"")}const Y=(m,...x)=>({source:m.map((A,C)=>A+bt(x[C])).join("")});var R=g(25594);const it=(m,x=m)=>Y`<span class="badge ${m}">${x}</span>`,L=m=>m&&Y`<small>${m}</small>`,
V=(m,x)=>x.some(Boolean)&&Y`<h3>${m}</h3>${x}`;function T(m,x,A,C){const E=A?[A,L(C)]:C&&`Hint: ${C}`,N=x&&Y`<code>${x}</code> `;return(N||E)&&Y`<p class="callout ${A?m:"hint"}">${N}${E}</p>`}const B=m=>T(
"error",(0,R.G1)(m),m.message,m.hint),K=m=>T("inconclusive","",m),Q=(m,x,A)=>x&&Y`<details${A&&" open"}><summary>${m}</summary><pre>${x}</pre></details>`,pt=m=>it(m.skipped||(0,R.qE)(m)?"skipped":m.verdict,
(0,R.JA)(m));function kt(m,x){const A=([E,...N])=>Y`<tr><th scope="row">${E}</th>${N.map((J,Z)=>Y`<td data-label="${m[Z+1]}">${J||"\u2013"}</td>`)}</tr>`,C=m.map(E=>Y`<th scope="col">${E}</th>`);return x.
length>0&&Y`<table><thead><tr>${C}</tr></thead><tbody>${x.map(A)}</tbody></table>`}const Tt=(m,x)=>Y`<figure data-chart="${JSON.stringify(x)}"><figcaption>${m}</figcaption></figure>`,Mt=m=>Y`<b>${m.name}</b> ${(0,vt.
LS)(m)}${m.log&&Y` · log: <code>${m.log}</code>`}`,jt=m=>Y`<div class="crash failed">${Mt(m)}${m.output&&Y`<pre>${m.output}</pre>`}</div>`;function Gt(m){const{reason:x,error:A,violations:C}=m;return[
(0,vt.sB)(m).map(jt),A&&B((0,vt.oN)(x,A)),C.map(E=>(0,vt.oN)(x,E)).map(({type:E,message:N,hint:J})=>T("error",E,N,J)),(0,vt.EQ)(m).map(E=>T("error","",`Also: ${E}`))]}const Ot=m=>(0,vt.MK)(m).map(({probe:x,
phases:A,examples:C})=>Y`<h4>${x}</h4><ul>
${A.map(({phase:E,share:N,kinds:J})=>Y`<li>${(0,R.fj)([`${E}, ${N}`,J],": ")}</li>`)}
${C.map(({outcome:E,text:N})=>Y`<li>example of ${E}: <code>${N}</code></li>`)}
</ul>`),zt=({processes:m=[]})=>m.filter(({crashed:x})=>!x).map(x=>Q(Mt(x),x.output||"(no output)",!1));var ne=g(56773),oe=g(34699),Yt=g(40265);const fe=({text:m,status:x})=>x?it(x==="known"?"inconclus\
ive":x,m):m;function It(m){const{message:x,evidence:A,output:C,hint:E,known:N,experiment:J}=m;return Y`<div class="crash ${N?"inconclusive":"failed"}"><b>${x}</b>${L((0,Yt.mF)(m))}
${C&&Y`<pre>${C}</pre>`}<ul>${A.map(Z=>Y`<li>${Z}</li>`)}<li>Fix: ${E}</li>
${J&&Y`<li>Guard it with <a href="${J}">${J}</a>.</li>`}</ul></div>`}function $e(m){const{trials:x,rows:A}=(0,Yt.SS)(m),C=m.dependencies.map(E=>Y`<li><b>${E.name}</b> <code>${E.address}</code> ${(0,Yt.
UM)(E,m)}</li>`);return[V("Trials",[kt(["Dependency",...x],A.map(({name:E,cells:N})=>[E,...N.map(fe)]))]),V("Findings",m.findings.map(It)),V("Dependencies",[Y`<ul>${C}</ul>`,m.unseen&&Y`<p>${m.unseen}</p>`])]}
var Zt=g(50998);const ae=$t.CH.map(R.Nx),Oe=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Latency p99","ms"],["throughpu\
t","Throughput","per_second"],["samples","Requests","number"]];function Rt(m){const x=(0,R.l_)(m),A=(0,R.ud)(m).map(E=>Y`<p>${it("manual","check by hand")} ${E}</p>`);if(m.verdict==="planned")return[...x.
map(({criterion:E})=>Y`<p><code>${E.text}</code></p>`),...A];const C=x.map(({criterion:{status:E,text:N},judged:J,cells:Z,limit:ht,interval:gt,note:st})=>[Y`${it(E)} <code>${N}</code>${L(st)}`,...$t.CH.
map(q=>Z[q]&&q===J?Y`<b class="${E}">${Z[q]}</b>${L(gt)}`:Z[q]),ht]);return[kt(["Criterion",...ae,"Limit"],C),...A]}function W(m){const x=m.phases.filter(({start:q,end:yt})=>yt>Math.max(q,0)).map(({name:q,
start:yt,end:Ft})=>({name:q,start:yt/1e3,end:Ft/1e3})),A=m.phases.at(-1)?.end,C=m.faults.flatMap(({start:q,end:yt=A})=>q===void 0?[]:{start:q/1e3,end:(yt??q)/1e3}),E=(0,Zt.b)(m),N=q=>Tt(q.title,{...q,
phases:x,faults:C,exits:E}),J=(0,Zt.z)(m),Z=J.filter(({quiet:q})=>!q),ht=J.filter(({quiet:q})=>q),gt=ht.map(({title:q})=>q).join(", "),st=["Faults are shaded orange. A dashed line is a limit, over the\
 phase in which it is judged.",E.length>0&&"An upright line is the exit of a process."];return[Z.length>0&&[L((0,R.fj)(st," ")),Z.map(N)],ht.length>0&&Y`<details><summary>Nothing happened in ${gt}</summary>${ht.
map(N)}</details>`]}function _(m){const{breaking_point:x}=m;if(!x)return[];const A=(0,ne.w0)(x).map(({status:Z,strength:ht,cells:gt,reason:st})=>[[it(Z,ht),L(st)],...gt]),C=x.steps.length-1,E=x.steps.
findIndex(({value:Z})=>Z===x.breaks)-.5,N=x.breaks===void 0?[]:[{name:"breaks",start:Math.max(0,E),end:C}];return[(0,ne.LV)(m).map(({title:Z,name:ht,suffix:gt,labels:st,values:q})=>Tt(Z,{kind:"curve",
axis:x.parameter,suffix:gt,labels:st,times:[...st.keys()],phases:[{name:"",start:0,end:C},...N],faults:N,series:[{label:ht,values:q}]})),kt([(0,R.Nx)(x.parameter),...ne.PK],A)]}function ot(m){if(!$t.CH.
some(E=>m[E]))return;const x=(E,N)=>[E,...$t.CH.map(J=>m[J]&&N(m[J]))],A=Oe.map(([E,N,J])=>x(N,Z=>[(0,R.vP)(Z[E],J)||"\u2013",L((0,R.Ln)(Z.intervals[E],J))])),C=["Ranges are 95% intervals.",m.recovery_time!==
void 0&&`Recovered in ${(0,R.vP)(m.recovery_time,"ms")}.`,m.lag_p99!==void 0&&`The prober's own lag (p99) was ${(0,R.vP)(m.lag_p99,"ms")}, not counted as latency.`];return Y`<h4>${m.name} (${m.type})</h4>${kt(
["Figure",...ae],A)}${L((0,R.fj)(C," "))}`}const dt=([m,...x])=>V(m,[Y`<ul>${x.map(A=>Y`<li>${A}</li>`)}</ul>`]),ct=m=>[m.name,...$t.CH.map(x=>{const A=m[x];return A&&[(0,R.vP)(A.avg,m.unit),L((0,R.Ln)(
[A.min,A.max],m.unit))]})];function mt(m,x){const{status:A,text:C}=(0,R.s1)(m);return Y`<div class="fault">
<p>${!x&&it(A,C)} ${m.name&&Y`<b>${m.name}</b>: `}<code>${m.type}</code> ${m.summary} ${(0,R.QR)(m)}</p>
${!x&&L(m.evidence)}
${Q("Commands",m.commands.join(`
`),x)}${Q("Undo",m.undo.join(`
`),x||!m.removed)}
</div>`}function Ht(m,x){const{name:A,verdict:C,description:E,policy:N,scan:J,probes:Z,metrics:ht}=m,gt=(0,R.l4)(m).map(({title:yt,output:Ft,failed:Xt})=>Q(yt,Ft||"(no output)",Xt)),st=kt(["Metric",...ae],
ht.map(ct)),q=[Y`<p class="origin">${E&&[E," \xB7 "]}<code>${(0,R.G1)(m)}</code></p>`,!x.alone&&Gt(m),m.warnings.map(K),J&&$e(J),V("Breaking point",_(m)),V("Criteria",Rt(m)),(0,oe.K)(m).map(dt),V("Fai\
led requests",Ot(m)),(0,oe.y)(m).map(dt),V("Checks",gt),V("Timeline",W(m)),V("Faults",(0,Yt.J9)(m).map(yt=>mt(yt,C==="planned"))),V("Processes",zt(m)),V("Measurements",[...Z.map(ot),st&&Y`<h4>Metrics (average and range)</h4>${st}`]),
V("Policy",[Y`<p>${(0,R.dY)(m)}${L(N.digest&&`Digest ${N.digest}`)}</p>`,N.pending.map(({type:yt,message:Ft,hint:Xt})=>T("planned",yt,`Before a run: ${Ft}`,Xt))])];return Y`<details class="card" id="${x.
id}"${x.open&&" open"}>
<summary><h2>${A}</h2> ${!x.alone&&pt(m)}</summary>${q}</details>\n`}var Dt=g(24707);const Jt=[g.ab+"uPlot.min.css",g.ab+"report.css"],ie=[g.ab+"uPlot.iife.min.js",g.ab+"charts.js"],Kt=3,be=m=>({source:m.
map(x=>(0,U.readFileSync)(x,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),pe=m=>m.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function Me(m){const{experiments:x}=m,A=(0,Dt.Hn)(m),C=(E,N,J="")=>N&&Y`<div><dt>${E}</dt><dd>${N}${L(J)}</dd></div>`;return Y`<dl>${[C("Score",A.value,
(0,R.fj)(["of 100",A.was,A.scope],", ")),C("Experiments",x.length>1?String(x.length):"",(0,Dt.N4)(x)),C("Mean recovery",(0,R.vP)((0,St.V7)(x),"ms"),(0,Dt.qr)(m)),C("Took",(0,R.vP)(m.duration,"ms"))]}</dl>`}
const Le=m=>`experiment-${m+1}`;function We(m){const x=m.map((A,C)=>[Y`<a href="#${Le(C)}">${A.name}</a>`,pt(A),(0,R.fj)([A.reason,(0,R.IW)(A)]," ")]);return x.length>0&&Y`<nav>${kt(["Experiment","Ver\
dict","Why"],x)}</nav>`}function nn(m){const{comparison:x,started_at:A,verdict:C,score:E,experiments:N}=m;if(!x?.trend.length)return;const J={started_at:A,verdict:C,score:E,recovery_time:(0,St.V7)(N)},
Z=[...x.trend,J].map(yt=>({...yt,score:(0,Dt.qY)(yt.score,yt.verdict)})),ht=(yt,Ft,Xt)=>Xt.some(Pt=>Pt!==void 0)&&Tt(yt,{kind:"trend",suffix:Ft,times:Z.map((Pt,De)=>De),labels:Z.map(Pt=>pe(Pt.started_at)),
series:[{label:yt,values:Xt}]}),gt=Z.map(yt=>yt.score),st=Z.map(yt=>yt.recovery_time),q=Z.map(yt=>[pe(yt.started_at),it(yt.verdict),(0,R.vP)(yt.score),(0,R.vP)(yt.recovery_time,"ms")]);return Y`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,Dt.Ao)(m).map(({name:yt,change:Ft})=>Y`<p><b>${yt}</b>: ${Ft}</p>`)}
<div class="pair">${ht("Score","",gt)}${ht("Mean recovery","ms",st)}</div>
<details><summary>Each run</summary>${kt(["Started","Verdict","Score","Mean recovery"],q.reverse())}</details>
</details>`}function He(m){const{verdict:x,reason:A}=m,C=(0,Dt.md)(m.experiments),E=(0,Dt.FH)(m),N=be(ie),J=(0,I.createHash)("sha256").update(N.source).digest("base64"),Z=C.map((ht,gt)=>{const st=gt===
0||gt<Kt&&(0,R.N6)(ht);return Ht(ht,{id:Le(gt),open:st,alone:ht===E})});return Y(cr||(cr=ar([`<!doctype html>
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
`])),J,x,be(Jt),x,pe(m.started_at),m.run,(0,R.Nx)(x),(0,Yt.Lq)(m).map(ht=>T("inconclusive","",`New since last time: ${ht}`)),(0,Dt.Pl)(m),m.errors.map(ht=>B((0,vt.oN)(A,ht))),E?[T("planned","",(0,R.IW)(
E)),Gt(E)]:We(C),Me(m),x==="planned"&&T("planned","",R.sh),T("planned","",(0,Dt.vK)(m)),m.warnings.map(K),Z,nn(m),N).source}var Ge=g(44517),Ke=g(72106);const Ve={met:void 0,missed:"failure",inconclusive:"\
error",manual:"skipped"},Ee=m=>(0,R.fj)([(0,R.fj)([(0,R.G1)(m),m.message],": "),m.hint],`
`);function sn(m,x){const{text:A,status:C}=m;if(C==="manual")return{name:A,outcome:"skipped",message:"To check by hand."};if(x.verdict==="planned")return{name:A,outcome:"skipped",message:R.sh};const{cells:E,
judged:N,limit:J,interval:Z,note:ht}=(0,R.e0)(m,x),gt=[`observed ${E[N]||"nothing"}`,J&&`limit ${J}`,Z&&`95% interval ${Z}`],st=(0,R.HH)(x).filter(q=>q.name===m.check);return{name:A,outcome:Ve[C],message:`${C}\
: ${(0,R.fj)(gt,", ")}`,detail:(0,R.fj)([ht,...st.map(({title:q,output:yt})=>`${q}
${yt}`)],`
`)}}function Ce(m){return m.dependencies.flatMap(({name:x,trials:A,note:C})=>A.length===0?[{name:x,outcome:"skipped",message:C}]:A.map(({trial:E,tested:N,outcome:J,findings:Z=[],unconfirmed:ht})=>{const gt=m.
findings.filter(Ft=>Ft.dependency===x&&Z.includes(Ft.finding)),st=gt.filter(({known:Ft})=>!Ft),q=st.map(({message:Ft,evidence:Xt,output:Pt,hint:De})=>(0,R.fj)([Ft,...Xt,Pt,De],`
`)),yt={name:(0,Ge.$S)(x,(0,Ke.kJ)(E)),message:(0,R.fj)([J,...gt.map(Yt.mF)],"; ")};return st.length>0?{...yt,outcome:"failure",detail:q.join(`

`)}:{...yt,outcome:N&&!ht&&gt.length===0?void 0:"skipped"}}))}function Te(m){const{reason:x,error:A,violations:C}=m,E=(0,vt.sB)(m).map(st=>{const q=(0,R.fj)([`${st.name} ${(0,vt.LS)(st)}`,st.log]," \xB7 \
log: ");return(0,R.fj)([q,(0,vt.jr)(st)],`
`)}),N=[A??[],C].flat().map(st=>Ee((0,vt.oN)(x,st))),J=(0,vt.EQ)(m).map(st=>`Also: ${st}`),Z=(0,vt.S_)(m).map(st=>st.join(`
  `)),ht=(0,R.xr)(m).join(`
`),gt=m.warnings.map(st=>`Warning: ${st}`);return(0,R.fj)([...E,...N,...J,...Z,ht,...gt],`

`)}function Ae(m){const{verdict:x,reason:A,criteria:C,obligations:E=[]}=m,N=E.some(J=>!J.holds&&J.name!=="met"&&J.reason===A);return x==="failed"&&m.scan?.findings.some(({known:J})=>!J)?!0:N||(0,vt.sB)(
m).length>0?!1:C.some(({status:J})=>J===(x==="failed"?"missed":x))}function rt(m){const{name:x,file:A,verdict:C,reason:E,skipped:N,criteria:J,phases:Z}=m,gt=[...m.scan?Ce(m.scan):[],...J.map(Pt=>sn(Pt,
m))],st=m.shared_stage?Z[0]?.end??0:0,q=Z.at(-1)?.end??0,yt={name:x,file:A,duration:q-st,cases:gt},Ft=Te(m);if((0,R.qE)(m)){const Pt=gt.map(Je=>Je.outcome?{...Je,outcome:"skipped"}:Je),De={name:"verdi\
ct",outcome:"skipped",message:`known failure: ${E} ${(0,R.IW)(m)}`};return{...yt,cases:[De,...Pt],output:Ft}}if((0,R.N6)(m)&&!Ae(m)){const Pt=C==="failed"?"failure":"error";return gt.unshift({name:"ve\
rdict",outcome:Pt,message:`${C}: ${E}`,detail:Ft}),yt}gt.length===0&&gt.push({name:"verdict",outcome:N||C==="planned"?"skipped":void 0,message:E});const Xt=gt.find(({outcome:Pt})=>Pt==="failure")??gt.
find(({outcome:Pt})=>Pt==="error");return Xt?(Xt.detail=(0,R.fj)([E,(0,R.IW)(m),Xt.detail,Ft],`

`),yt):{...yt,output:Ft}}function ke({errors:m,verdict:x,reason:A,experiments:C}){const E=m.map(N=>({name:(0,R.G1)(N)||"run",outcome:"error",message:N.message,detail:Ee(N)}));return E.length===0&&(0,R.
e2)(x)&&!C.some(N=>N.verdict===x&&!N.skipped)&&E.push({name:"verdict",outcome:"error",message:`${x}: ${A}`}),E.length>0?[{name:"chaos-action",duration:0,cases:E}]:[]}function me(m,x){const A=E=>m.filter(
N=>N.outcome===E).length,C=Y`failures="${A("failure")}" errors="${A("error")}"`;return Y`tests="${m.length}" ${C} skipped="${A("skipped")}" time="${(x/1e3).toFixed(3)}"`}function wt({name:m,file:x,duration:A,
cases:C,output:E}){const N=C.map(({name:Z,outcome:ht,message:gt,detail:st})=>{const q=ht&&Y`<${ht} message="${gt}">${st}</${ht}>`;return Y`    <testcase classname="${m}" name="${Z}"${x&&Y` file="${x}"`}>${q}</testcase>\n`}),
J=E&&Y`    <system-out>${E}</system-out>\n`;return Y`  <testsuite name="${m}" ${me(C,A)}>\n${N}${J}  </testsuite>\n`}function on(m){const x=[...ke(m),...m.experiments.map(rt)],A=x.flatMap(C=>C.cases);
return Y`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${me(A,m.duration)}>
${x.map(wt)}</testsuites>
`.source}var rn=g(87335);function an(m){const{processes:x,faults:A,verdict:C,phases:E,probes:N,recovery_time:J}=m;if(x)return m;if(A.length===0)return{skipped:!0,...m};const Z=N.length>0&&E.some(({name:ht})=>ht===
"recovery");return C==="failed"&&Z&&J===void 0?{recovered:!1,...m}:m}function ze(m){const x=m.experiments.map(an),A=x.some(({verdict:C})=>C==="inconclusive");return{...m,experiments:x,score:A?(0,St.fN)(
x):m.score}}var cn=g(42191);const Ye="result.json",k=/^\uFEFF?\{\s*"schema_version": ?1,\s*"verdict": ?"[a-z]+",\s*"reason": ?".*",\s*"score": ?[\w.]+,\s*"run": ?"/,F=m=>({"summary.md":()=>(0,rn.B)(m),
"report.html":()=>He(m),"junit.xml":()=>on(m)}),H=m=>({[Ye]:()=>`${JSON.stringify(m,null,2)}
`});function tt(m,x){const{processes:A,scan:C}=x,E=N=>N&&(0,P.join)(m,N);return{...x,processes:A?.map(N=>({...N,log:E(N.log)})),scan:C&&{...C,findings:C.findings.map(N=>({...N,experiment:E(N.experiment)}))}}}
function et(m){const x=(0,U.readFileSync)(m,"utf8").replace(/^\uFEFF/,"");return $t.FD.parse(JSON.parse(x))}function at(m){const x=(0,cn.GH)(m,U.statSync)??"";if(k.test(x))return!0;try{return x!==""&&
!!et(m)}catch{return!1}}function ut(m,x,A){const C=(E,N)=>{try{return[ze(et(E))]}catch(J){return A(`Not compared with ${N}: ${(0,O.$N)(J)??"it is not a result.json of chaos-action"}. Check compare-to.`),
[]}};try{if(!(0,U.statSync)(m).isDirectory())return C(m,x);const E=(0,U.readdirSync)(m,{recursive:!0,encoding:"utf8"}).filter(N=>N.endsWith(".json")&&at((0,P.join)(m,N)));return E.length===0&&A(`Nothi\
ng to compare with: ${x} holds no result. Check compare-to.`),E.flatMap(N=>C((0,P.join)(m,N),(0,P.join)(x,N)))}catch(E){return A(`Nothing to compare with: ${x} ${(0,O.$N)(E)==="ENOENT"?"does not exist":
"cannot be read"}. Check compare-to.`),[]}}}),85153:((ee,Ct,g)=>{g.d(Ct,{o:()=>zh});var U=g(73024),P=g(76760),O=g(87206),$t=g(979),I=g(97104),St=g(77598);const vt="audit.jsonl",Nt=/^\{"schema_version":1,"event":"(?:decision|outcome|refusal)","time":"([^"]+)"/,
z=3e3,bt=o=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,o);function Y(o,t){const e=`${U.existsSync(o)?U.realpathSync(o):o}.lock`,n=performance.now()+z;for(;performance.now()<n;)try{U.mkdirSync(
e);break}catch(s){if((0,O.$N)(s)!=="EEXIST")return t();bt(2)}try{t()}finally{try{U.rmdirSync(e)}catch{}}}function R(o,t){U.mkdirSync((0,P.dirname)(o),{recursive:!0}),Y(o,()=>U.appendFileSync(o,`${t}
`))}const it=o=>Date.parse(Nt.exec(o)?.[1]??"");function L(o,t){if(!U.existsSync(o)||!U.statSync(o).isFile())return;const e=U.realpathSync(o),n=`${e}.${(0,St.randomUUID)()}`;Y(e,()=>{const s=U.openSync(
e,"r");try{const i=U.readFileSync(s,"latin1").split(/(?<=\n)/),r=i.filter(d=>!(it(d)<t));if(r.length===i.length)return;const{mode:a,uid:c,gid:l}=U.fstatSync(s);U.writeFileSync(n,r.join(""),{encoding:"\
latin1",flag:"wx",mode:a,flush:!0}),U.chownSync(n,c,l),U.chmodSync(n,a),U.renameSync(n,e),U.appendFileSync(e,U.readFileSync(s))}finally{U.closeSync(s),U.rmSync(n,{force:!0})}})}var V=g(48161),T=g(81670);
const B=5e3,K={violations:!0,experiments:!1},Q=o=>o.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),pt=({webhook_url:o="",channel:t}={})=>({name:"slack",missing:o.trim()?void 0:"\
webhook_url",async send({title:e,lines:n}){const s={text:Q([e,...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:i}=await(0,T.kA)(o.trim(),{method:"POST",data:s,timeout:B});if(i<200||i>=300)throw new Error(`status ${i}`)}});function kt(o){const t=new URL(/^smtps?:\/\//i.test(
o)?o:`smtp://${o}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:B,connectionTimeout:B,greetingTimeout:B,socketTimeout:B}}function Tt({smtp_server:o="",from:t,recipients:e=[]}={}){const n=e.filter(i=>i.trim()),
s=n.length===0?"recipients":void 0;return{name:"email",missing:o.trim()?s:"smtp_server",async send({title:i,lines:r}){const{createTransport:a}=await g.e(739).then(g.bind(g,16739));return a(kt(o.trim())).
sendMail({from:t||`chaos-action@${(0,V.hostname)()}`,to:n,subject:`[chaos-action] ${i.replace(/\s+/g," ").slice(0,200)}`,text:[i,...r].join(`
`)}).catch(l=>Promise.reject(new Error(Mt(l))))}}}function Mt(o){const{responseCode:t}=o;return t?`status ${t}`:(0,O.$N)(o)??"no answer"}function jt(o={},t){const e=new Set,n=new Map;let s=!1;function i(c,l){
const d=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${l}). Check ${d} in the policy.`),e.add(c)}async function r(c,l){let d;const u=new Promise(f=>{d=setTimeout(f,B,!1)}),h=await Promise.
race([l.then(()=>!0),u]);clearTimeout(d),h||i(c,"no answer in time")}const a=[pt(o.slack),Tt(o.email)].filter(({name:c})=>o[c]?.enabled);for(const{name:c,missing:l}of a)l&&t(`notifications.${c} is ena\
bled, but its ${l} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const l of a){const d=o[l.name]?.[`notify_on_${c.topic}`]??K[c.topic];if(l.missing||!d)continue;
const u=(n.get(l)??Promise.resolve()).then(()=>s?void 0:l.send(c)).catch(h=>i(l,(0,O.bD)(h)));n.set(l,u)}},async close(){await Promise.all([...n].map(([c,l])=>r(c,l))),s=!0}}}function Gt(o,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:s}=o.audit??{};if(!e||!n)return[];const i=(0,P.resolve)(t.cwd,e);try{s&&L(i,Date.now()-s*I.d_)}catch(r){const a=(0,O.$N)(r)??(0,O.bD)(r);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[i]}function Ot(o,t){try{R(o,t)}catch(e){throw new O.Nj(`The audit log ${o} cannot be written (${(0,O.$N)(e)??(0,O.
bD)(e)}), and nothing runs without a record.`,`${(0,O.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function zt(o,t){const{name:e,environment:n,verdict:s,
reason:i,violations:r,policy:a}=t,c=l=>`Chaos experiment "${e}" in ${n}: ${l}`;if(a.decision==="refused"||o==="outcome"&&s==="blocked"){const l=r.length>0?r.map(({message:d})=>d):[i];return{topic:"vio\
lations",title:c("refused"),lines:l}}if(a.decision==="allowed")return o==="outcome"?{topic:"experiments",title:c(s),lines:[i]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:l})=>l)}}
function ne(o){const{policy:t,secrets:e,actor:n,run:s,ticket:i,url:r}=o,a=t?(0,$t.C8)(t):[],c=a.flatMap(p=>Gt(p,o)),l=a.map(p=>jt(p.notifications,w=>o.warn(w))),d=new Set;function u(p,w,$){const y=new Date().
toISOString(),S=JSON.stringify({schema_version:1,event:p,time:y,actor:n,run:s,url:r,mode:w,...e.hide({ticket:i,...$})});for(const j of new Set([...o.reportLogs(),...c]))Ot(j,S)}function h(p,w=""){if(!p||
d.has(w+p.title))return;d.add(w+p.title);const $=[...p.lines,`Run ${s} by ${n}`,i&&`Ticket ${i}`,r],y=e.hide({title:p.title,lines:$.flatMap(S=>S||[])});for(const S of l)S.send({...y,topic:p.topic})}const f=p=>(w,$,y)=>{
const{source:S,digest:j,environments:b,approvals:v,decision:D}=w.policy,nt=w.faults.map(({type:lt,targets:M,landed:G,removed:xt})=>({type:lt,targets:M,landed:G,removed:xt}));u(p,y,{experiment:w.name,file:w.
file,parameters:a.some(({audit:lt})=>lt?.include_experiment_details===!1)?void 0:$,environment:w.environment,environments:b,policy:{source:S,digest:j},approvals:v,decision:D,violations:w.violations,...p===
"outcome"?{outcome:w.verdict,reason:w.reason,faults:nt}:{outcome:null}}),y==="run"&&h(zt(p,w),`${w.file}:${w.line}`)};return{decision:f("decision"),outcome:f("outcome"),refusal({verdict:p,reason:w,errors:$},y){
u("refusal",y,{experiment:null,policy:t?(0,$t.cu)(t):null,decision:"refused",violations:[],outcome:p,reason:w,errors:$}),p==="blocked"&&y!=="plan"&&h({topic:"violations",title:"A chaos run was refused",
lines:[w]})},async close(){await Promise.all(l.map(p=>p.close()))}}}var oe=g(29617),Yt=g(85460),fe=g(97235),It=g(64199),$e=g(29373);const Zt=o=>o.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(0,
40).replace(/^-|-$/g,"")||"unnamed";class ae{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}write(t,e,n){const s=`logs/${Zt(this.secrets.hide(t))}--${Zt(this.secrets.hide(e))}`,i=this.folder.
add(s,".log",n&&`${n}
`);return this.secrets.spare(i),i}}var Oe=g(17396),Rt=g(44744),W=g(23809),_=g(17964),ot=g(42191),dt=g(78277),ct=g(98036);const mt="logs",Ht="experiments",Dt=`# A scan wrote this, and the next replaces\
 it. Copy it to .github/chaos to keep it.
`,Jt={[ct.FX]:ct.P4,"summary.md":/^## \S+ Chaos test: [a-z]+\n/,"report.html":/^<!doctype html>\n[^]{0,600}\n<title>Chaos test: [a-z]+<\/title>/,"junit.xml":/^<\?xml [^>]*>\n<testsuites name="chaos-action" tests=/},
ie=/^logs\/[\p{L}\p{N}-]+\.log$/u,Kt=o=>(0,U.lstatSync)(o,{throwIfNoEntry:!1}),be=o=>Kt(o)?.isDirectory()??!0,pe=o=>Object.entries(Jt).flatMap(([t,e])=>e.test((0,ot.GH)((0,P.join)(o,t))??"")?t:[]),Me=o=>Nt.
test((0,ot.GH)((0,P.join)(o,vt),U.statSync)??"");function Le(o){const t=(0,P.join)(o,vt);return Kt(t)!==void 0&&(0,ot.GH)(t)!==""&&!Me(o)}function We(o){const t=pe(o);return Object.keys(Jt).find(e=>!t.
includes(e)&&Kt((0,P.join)(o,e)))??[mt,Ht].find(e=>!be((0,P.join)(o,e)))}function nn(o){const t=(e,n)=>{const s=(0,ot.GH)((0,P.join)(o,e)),[i]=n.split(/[\n…]/).flatMap(r=>r.split(dt.v5)).sort((r,a)=>a.
length-r.length);return s!==void 0&&(n===""?s==="":(0,U.readFileSync)((0,P.join)(o,e)).includes(i??""))};try{return(0,ct.Uv)((0,P.join)(o,ct.FX)).experiments.flatMap(({processes:e=[]})=>e).flatMap(({log:e="",
output:n=""})=>ie.test(e)&&t(e,n)?e:[])}catch{return[]}}function He(o){const t=pe(o);return[...t.includes(ct.FX)&&be((0,P.join)(o,mt))?nn(o):[],...t]}function Ge(o){return Kt((0,P.join)(o,Ht))?.isDirectory()?
(0,U.readdirSync)((0,P.join)(o,Ht)).map(t=>`${Ht}/${t}`).filter(t=>(0,ot.GH)((0,P.join)(o,t))?.startsWith(Dt)):[]}const Ke="chaos-action",Ve=o=>(0,St.createHash)("sha256").update(o).digest("hex");function Ee(o,t){
for(const e of t)(0,U.rmSync)((0,P.join)(o,e),{force:!0})}class sn{options;home;added=new Map;hasExported=!1;constructor(t){this.options=t,this.home=t.root}get path(){return this.reportsIn(this.home)}get hasMoved(){
return this.home!==this.options.root}open(){this.writing(()=>{(0,U.mkdirSync)(this.home,{recursive:!0}),Ee(this.path,He(this.path)),this.makeWay(),(0,U.mkdirSync)(this.path,{recursive:!0});const t=(0,P.
join)(this.path,(0,St.randomUUID)());(0,U.writeFileSync)(t,"",{flag:"wx"}),(0,U.rmSync)(t)})}auditLogs(){const{root:t}=this.options;return this.writing(()=>this.makeWay()),[this.home,...this.hasMoved&&
Me(t)?[t]:[]].map(e=>(0,P.join)(e,vt))}add(t,e,n){this.makeWay();let s=t+e;for(let i=2;this.added.has(s)||Kt((0,P.join)(this.path,s));i++)s=`${t}-${i}${e}`;return this.create(s,n),s}clearExports(){if(!this.
hasExported){this.hasExported=!0;for(const t of new Set([this.reportsIn(this.options.root),this.path]))Ee(t,Ge(t))}}write(t){this.writing(()=>this.makeWay());for(const[e,n]of Object.entries(t)){const s=n();
this.writing(()=>{(0,U.mkdirSync)(this.path,{recursive:!0}),(0,ot.f8)((0,P.join)(this.path,e),s)})}}reportsIn(t){return(0,P.join)(t,this.options.run??"")}create(t,e){const n=(0,P.join)(this.path,t);(0,U.
mkdirSync)((0,P.dirname)(n),{recursive:!0}),(0,U.writeFileSync)(n,e,{flag:"wx"}),this.added.set(t,Ve(e))}obstacleIn(t){if(Le(t))return(0,P.join)(t,vt);const e=We(this.reportsIn(t));return e&&(0,P.join)(
this.reportsIn(t),e)}makeWay(){const t=this.obstacleIn(this.home);if(t===void 0)return;const e=this.path;this.home=this.freeSubfolder();for(const[n,s]of this.added){const i=(0,P.join)(e,n),r=be((0,P.dirname)(
i))&&Kt(i)?.isFile()?(0,U.readFileSync)(i):void 0;!r||Ve(r)!==s||(this.create(n,r),(0,U.rmSync)(i))}this.options.onMove(t,this.path)}freeSubfolder(){for(let t=1;;t++){const e=(0,P.join)(this.options.root,
t===1?Ke:`${Ke}-${t}`),n=this.reportsIn(e);if(!(e===this.home||!be(e))&&(Ee(n,[...He(n),...this.hasExported?Ge(n):[]]),!this.obstacleIn(e)&&![...this.added.keys()].some(s=>Kt((0,P.join)(n,s)))))return e}}writing(t){
try{t()}catch(e){throw new O.Nj(`The reports cannot be written to ${this.path}: ${(0,O.bD)(e)}.`,`${(0,O.B2)(e)??""}Set report-dir to a folder that you can write to.`)}}}var Ce=g(38815),Te=g(42165),Ae=g(
78416),rt=g(44517),ke=g(29663),me=g(50633),wt=g(7722);const on=5e3;function rn({dependency:o,client:t},e){const{variable:n,readsHttp:s}=o,i=(0,me.Sz)(o.name);if(n)return{name:i,env:n.name};const r=`${s?
"http://":""}${(0,wt.T0)(o)}`;return{name:i,address:r,...t!==void 0&&!e&&{client:t}}}function an({dependency:o,sign:{trial:t,test:e}},n,s,{patience:i}){const{parameters:r,probes:a,compose:c,baseline:l}=s,
d=(0,Te.s0)((0,wt.u4)(r)?r:{},i),u=Array.isArray(d.dependencies)?d.dependencies:[],h=a.map(w=>w.kind==="request"?w.timeout:0),f=(0,rt.jp)(t,"stall")||e.lasts==="timeout"?Math.max(...h):ke.T.lasts({patience:i}),
p=(w,$)=>{const y=a[$];return(0,wt.u4)(w)&&y?.kind==="request"?{...w,rate:y.rate}:w};return{...d,probes:Array.isArray(d.probes)?d.probes.map(p):d.probes,baseline:l&&(0,I.a3)(l),scan:void 0,dependencies:n.
dependency.guessed?[...u,rn(n,c!==void 0)]:u,faults:[{...t.fault,dependency:(0,me.Sz)(o),...t.exported,indirect:e.indirect}],duration:`${Math.ceil((typeof e.lasts=="number"?e.lasts:f+on)/1e3)}s`,success_criteria:e.
criteria}}function ze(o,{parameters:t},{others:e=[],names:n=[]}){const s=(0,wt.u4)(t)?t:{},{dependency:i}=o,r=(0,wt.u4)(s.scan)?s.scan:{},a=Array.isArray(r.ignore)?r.ignore:[],c=e.filter(l=>l.dependency===
i&&l!==o).map(l=>({dependency:i,finding:l.finding,reason:"It has a file of its own"}));return{...s,scan:{...r,ignore:[...a,...n.filter(l=>l!==i)],known:c}}}function cn(o,t,e,n){const{compose:s,target:i}=e,
{dependency:r,sign:a}=o,l=(0,wt.Y_)(t.dependency)||a.waitedForUse?ze(o,e,n):an(o,t,e,n),d=u=>(0,fe.Gt)(n.cwd,u);return{name:`When ${(0,rt.$S)(r,a.trial)}, ${a.finding.promise}`,description:o.hint,target:{
...i,environment:i.environment??n.environment},...Object.fromEntries(Object.entries(l).filter(([u])=>!["name","description","target"].includes(u))),compose:Array.isArray(s)?s.map(d):s&&d(s)}}class Ye{folder;secrets;constructor(t,e){
this.folder=t,this.secrets=e}clear(){this.folder.clearExports()}copy(t,e){return this.folder.add(`${Ht}/${t}`,".yml",e)}write(t,e){const{document:n,variables:s}=(0,Ae.S)(e,this.secrets),i=(0,Ce.As)(n,
{lineWidth:0,aliasDuplicateObjects:!1});return this.copy(t,Dt+(0,Ae.O)(s)+i)}}const k=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;function F(o,t){let e;try{e=(0,ct.Uv)(o)}catch{throw(0,O.Gq)(`${t}\
 is not a result of chaos-action.`,"Give the report folders of the shards, and nothing else.")}const s=e.experiments.flatMap(({processes:r=[],scan:a})=>[...r.map(({log:c})=>c??""),...(a?.findings??[]).
map(({experiment:c})=>c??"")]).filter(r=>k.test(r)&&(0,U.existsSync)((0,P.join)((0,P.dirname)(o),r))),i=new Map(s.map(r=>[r,(0,U.readFileSync)((0,P.join)((0,P.dirname)(o),r),"utf8")]));return e.shard?
[{...e.shard,shown:t,result:e,files:i}]:[]}function H(o,t){const e=(0,U.statSync)((0,P.resolve)(t,o),{throwIfNoEntry:!1});return e?.isDirectory()?(0,U.readdirSync)((0,P.resolve)(t,o),{recursive:!0,encoding:"\
utf8"}).filter(s=>(0,P.basename)(s)===ct.FX&&(0,ct.aI)((0,P.resolve)(t,o,s))).map(s=>(0,P.join)(o,s)):e?[o]:[]}function tt(o){const t=[["of different commits",({commit:n})=>n],["of different workflow \
runs",({workflow_run:n})=>n],["from different numbers of shards",({count:n})=>n],["of different experiment files",({suite:n})=>JSON.stringify(n)]],e="Merge only the shards of one run, made from the sa\
me files and flags.";for(const[n,s]of t){const[i,...r]=o.filter(c=>s(c)!==void 0),a=i&&r.find(c=>s(c)!==s(i));if(a)throw(0,O.Gq)(`${i.shown} and ${a.shown} are ${n}.`,e)}for(const n of o){const s=o.find(
i=>i!==n&&i.index===n.index);if(s)throw(0,O.Gq)(`${n.shown} and ${s.shown} are both shard ${n.index}, of different runs.`,e)}}function et(o,t){const e=o.flatMap(s=>{const i=H(s,t),r=i.flatMap(a=>F((0,P.
resolve)(t,a),a));if(r.length>0||i.length===0)return r;throw(0,O.Gq)(`${i[0]} is the result of a whole suite, and not of a shard.`,"Run each part with --shard, or the input `shard`.")});if(e.length===
0)throw new O.Nj(`There is no shard's result in ${o.join(", ")}.`,"Check that each shard's job uploads its report folder.",{verdict:"inconclusive"});const n=[...new Map(e.map(s=>[s.result.run,s])).values()];
return tt(n),n.sort((s,i)=>s.index-i.index)}function at(o,t,{logs:e,exported:n}){const s=o.find(a=>a.suite)?.suite??[],i=o.flatMap(({index:a,result:c,files:l})=>{const d=[...s.keys()].filter(u=>s[u]?.
shard===a);return c.experiments.map((u,h)=>({experiment:u,files:l,place:d[h]??1/0}))});n.clear();for(const{experiment:a,files:c}of i.sort((l,d)=>l.place-d.place)){const l=(d,u)=>{const h=c.get(d??"");
return h===void 0?void 0:u(h)};for(const d of a.processes??[])d.log=l(d.log,u=>e.write(a.name,d.name,u.trimEnd()));for(const d of a.scan?.findings??[])d.experiment=l(d.experiment,u=>n.copy((0,P.basename)(
d.experiment??"",".yml"),u));t.experiments.push(a)}t.took=Math.max(...o.map(({result:a})=>a.duration)),new Set(o.flatMap(({result:a})=>a.warnings)).forEach(t.warn);for(const{result:a,index:c}of o){const l=a.
verdict==="passed"||a.verdict==="planned"?"error":a.verdict;for(const{message:d,hint:u,kind:h}of a.errors)t.errors.push(new O.Nj(`Shard ${c}: ${d}`,u,{kind:h,verdict:l}))}const r=o[0]?.count??0;for(let a=1;a<=
r;a++){if(o.some(u=>u.index===a))continue;const c=s.filter(({shard:u})=>u===a).map(({name:u})=>`"${u}"`),l=c.length>0?`, with ${c.slice(0,3).join(", ")}${c.length>3?" and more":""}`:"",d="See why its \
job did not upload a result, and run that again.";t.errors.push(new O.Nj(`Shard ${a} of ${r} is missing${l}.`,d,{kind:"retryable",verdict:"inconclusive"}))}}var ut=g(31421),m=g(82562);const x=9e4,A=o=>o.
scan?x:o.warmup+2*o.baseline+(0,m.Hn)(o);function C(o,t){const e=Array.from({length:t},()=>0),n=[],s=[...o.map(A).entries()].sort((i,r)=>r[1]-i[1]||i[0]-r[0]);for(const[i,r]of s){const a=Math.min(...e),
c=e.indexOf(a);e[c]=a+r,n[i]=c+1}return n}function E({cwd:o,env:t}){try{return(0,ut.execFileSync)("git",["rev-parse","--verify","HEAD"],{cwd:o,env:t,encoding:"utf8",stdio:"pipe"}).trim()}catch{return}}
const N=o=>({commit:E(o)??o.env.GITHUB_SHA,workflow_run:o.env.GITHUB_RUN_ID});var J=g(32943),Z=g(47088);function ht(o,{known_failure:t},e){if(!t)return o;const{verdict:n,warnings:s}=o,i=(t.until??e)<e,
r={passed:["It is marked as a known failure, and it passed. Remove `known_failure`, so that it guards the fix."],failed:i?[`It was a known failure until ${t.until}. Mend it, or move that date.`]:[]};return{
...o,known_failure:{...t,covers:n==="failed"&&!i},warnings:[...s,...r[n]??[]]}}function gt(o){const t=o.map(({verdict:e})=>e);return{...o.find(({verdict:e})=>e===(0,Z.QZ)(t))??o[0],repeats:t}}const st={
baseline:4,duration:2},q=({verdict:o,obligations:t,criteria:e})=>o==="inconclusive"&&t!==void 0&&t.every(({name:n,holds:s})=>s||n==="met")&&e.some(({noisy:n})=>n)&&e.every(({status:n,noisy:s})=>s??(n===
"met"||n==="manual")),yt=({success_criteria:o},t)=>o.map(e=>{const{source:n,limit:s}=t.criteria.find(({text:i,noisy:r})=>r&&i===e.text)??{};return e.subject&&s!==void 0?{...e,firstTry:{probe:n,limit:s}}:
e});function Ft(o){const t=o.filter(({known_failure:r})=>r?.covers),e=o.length-t.length;if(t.length===0)return`All ${e} experiments passed.`;const n=t.slice(0,3).map(({name:r})=>`"${r}"`),s=[...n,...t.
length>n.length?["more"]:[]],i=e>0?` The other ${e===1?"experiment":e} passed.`:"";return`${(0,I.LS)(t.length,"known failure")}: ${new Intl.ListFormat("en-GB").format(s)}.${i}`}function Xt(o){if(o.length===
0)return{verdict:"passed",reason:"This shard has no experiment."};const t=(0,Z.QZ)(o.map(J.c)),e=o.filter(s=>(0,J.c)(s)===t),n=e.find(({skipped:s})=>!s)??e[0];return o.length===1&&n?.verdict===t?{verdict:t,
reason:n.reason}:t==="passed"?{verdict:t,reason:Ft(o)}:t==="planned"?{verdict:t,reason:`${(0,I.LS)(o.length,"experiment")} planned. Nothing was run.`}:{verdict:t,reason:`${n?.name}: ${n?.reason}`}}var Pt=g(
30976);const De=30;function Je(o,t,e){const n=e.experiments.filter(i=>i.name===o.name&&!i.skipped),s=i=>t.experiments.some(({name:r,file:a})=>r===i.name&&a===i.file);return n.find(i=>i.file===o.file)??
n.find(i=>!s(i))}function lr(o,t,e){for(const n of e.toReversed()){const s=Je(o,t,n);if(s)return{now:o,old:s,source:n}}}function dr({experiments:o},t){const e=t.filter(({now:n,old:s})=>(0,Pt.VL)(n)&&(0,Pt.
VL)(s)).map(({old:n})=>n);if(!(e.length<o.filter(Pt.VL).length))return(0,Pt.fN)(e)??void 0}function ur(o,t){if([...new Set([o,...t.map(({source:r})=>r)])].some(({experiments:r})=>r.some(Pt.wk)))return;
const n=t.filter(({now:r,old:a})=>(0,Pt.D5)(r)&&(0,Pt.D5)(a)),s=(0,Pt.V7)(n.map(({now:r})=>r)),i=(0,Pt.V7)(n.map(({old:r})=>r));return s!==void 0&&i?1-s/i:void 0}function hr(o,t){const e=t.filter(({verdict:s})=>s!==
"planned").filter(({run:s,started_at:i})=>s!==o.run||i!==o.started_at).filter(s=>o.experiments.some(i=>Je(i,o,s))).sort((s,i)=>Date.parse(s.started_at)-Date.parse(i.started_at)),n=o.experiments.flatMap(
s=>lr(s,o,e)??[]);return{score:dr(o,n),mttr_reduction:ur(o,n),experiments:n.map(({now:s,old:i})=>({name:s.name,file:s.file,verdict:i.verdict,recovery_time:i.recovery_time,criteria:i.criteria.map(({text:r,
status:a,observed:c})=>({text:r,status:a,observed:c})),scan:i.scan,breaking_point:i.breaking_point})),trend:e.slice(-De).map(s=>({started_at:s.started_at,verdict:s.verdict,score:s.score??void 0,recovery_time:(0,Pt.
V7)(s.experiments)}))}}function fr(o,t){return typeof t!="number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(6))}class pr{secrets;emit;run=(0,St.randomBytes)(4).toString(
"hex");startedAt=Date.now();experiments=[];errors=[];earlier=[];shard;took;warnings=[];constructor(t,e){this.secrets=t,this.emit=e}warn=t=>{this.warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){
try{return await t(),!0}catch(e){const n=(0,O.H_)(e);return this.errors.some(({message:s})=>s===n.message)||this.errors.push(n),!1}}result(){const{run:t,startedAt:e,experiments:n,errors:s,warnings:i,earlier:r,
shard:a}=this,c=[...s.map(p=>p.verdict),...n.map(J.c)],l=a&&c.length===0?"passed":(0,Z.QZ)(c),d=s.flatMap(O.GW),u=s.find(p=>p.verdict===l),h=d.length>1?` (and ${d.length-1} more)`:"",f={schema_version:1,
verdict:l,reason:u?u.message+h:Xt(n).reason,score:(0,Pt.fN)(n),run:t,started_at:new Date(e).toISOString(),duration:this.took??Date.now()-e,errors:d,warnings:i,experiments:n,shard:a};return r.length>0&&
(f.comparison=hr(f,r)),this.secrets.hide(JSON.parse(JSON.stringify(f,fr)))}}var we=g(5936),Yn=g(94842),Bt=g(62607),Xe=g(94131),_t=g(52518),je=g(8473);const mr=.8,wr=(o,t)=>(0,je.zj)(({probe:e,rate:n})=>({
commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(e)}`],undo:["# stop sending them"],async apply(){const s=await t.startLoad(e,n),i=performance.now();return{evidence(){
const r=s.sent(),a=Math.floor(n*(performance.now()-i)/1e3);return r>0&&r>=a*mr?Promise.resolve({state:"on",text:`${r} requests sent`}):Promise.resolve({state:r>0?"weak":"off",text:`only ${r} of ${a} r\
equests sent`})},undo:()=>Promise.resolve(s.stop())}}}));var Ut=g(97806),kn=g(78474),Jn=g(77030),At=g(42090);const ln=["127.0.0.1","::1"],Gs=["ipv4","ipv6"],Ks=o=>(0,Bt.Ap)(o)===4?"ip":"ip6";function Vs(o,t,e,n=[]){
const i=o.kind==="container"?"prerouting":"output",r=h=>[...new Set(e.flatMap(h))],a=h=>`meta nfproto ${h} tcp dport @refusing ${Ut.$4} counter reject with tcp reset comment "refused ${h}"`,c=({match:h,
watched:f=h,port:p,spared:w=[]})=>{const $=w.length>0?`tcp sport != ${(0,Ut.hZ)(w)} `:"";return[`${f} tcp dport ${p} ${$}tcp flags & psh == psh ct status & dnat == 0 counter comment "bypassed"`]},l=e.
flatMap(({match:h,port:f,passage:p})=>p?{match:h,port:f,...p}:[]),d=l.map(({match:h,alias:f,port:p})=>`${h} tcp dport ${f} ${Ut.$4} tcp dport set ${p}`),u=l.map(({match:h,alias:f,back:p})=>`${h} meta \
l4proto tcp ct original proto-dst ${f} ${p}`);return(0,Ut.tp)(o,t,[...n.map(({name:h,type:f,elements:p})=>`set ${h} { type ${f}; flags interval; ${p.length>0?`elements = ${(0,Ut.hZ)(p)}; `:""}}`),`set\
 turning { type inet_service; elements = ${(0,Ut.hZ)([...new Set(e.map(({port:h})=>h))])}; }`,"set refusing { type inet_service; }",...(0,Ut.cy)("turn",`nat hook ${i} priority -110`,r(({match:h,port:f,
relay:p})=>[`${h} tcp dport @turning tcp dport ${f} ${Ut.$4} redirect to :${p}`])),...l.length>0?(0,Ut.cy)("rewrite",`nat hook ${i} priority -105`,d):[],...l.length>0?(0,Ut.cy)("passage",`nat hook ${i}\
 priority -95`,u):[],...(0,Ut.cy)("bypass",`filter hook ${i} priority -150`,r(c)),...(0,Ut.cy)("refuse","filter hook input priority -10",Gs.map(a))])}function zs({host:o,port:t},e,n){const s=`${Ks(o)}\
 daddr ${o}`,i=ln.includes(o)?`redirect to :${t}`:`dnat ${Ks(o)} to ${(0,wt.T0)({host:o,port:t})}`;return{match:s,port:t,relay:e,passage:{alias:n,back:i}}}function Ys(o,t){if(t?.length===0)return[];const e=t?
["(",...t.flatMap(n=>["or","sport","=",`:${n}`]).slice(1),")"]:[];return o.map(n=>({argv:["ss","-tK","state","established","dst",(0,wt.T0)(n),...e],as:"root"}))}function gr(o,t,e){const n=e.flatMap(({
name:s,elements:i})=>[`flush set inet ${t} ${s}`,...i.length>0?[`add element inet ${t} ${s} ${(0,Ut.hZ)(i)}`]:[]]);return o.host.read({...(0,Ut.hR)(o,"-f","-"),stdin:n.join(`
`)})}async function Js(o,t,e,n,s,i){const r=Vs(o,t,e,i),a=await o.host.hold(r,s),c=(0,Ut.hZ)([...new Set(e.map(h=>h.relay))]);let l=0,d={refused:0,bypassed:0};async function u(){const h=await o.host.read(
r.list),f=w=>(0,Ut.se)(h,new RegExp(`packets (\\d+).*"${w}"`,"g"));return d={refused:Math.max(...Gs.map(w=>f(`refused ${w}`))),bypassed:f("bypassed")},d}return{packetCounts:u,refused:async()=>(l>0?await u():
d).refused,async refuse(h){l+=h?1:-1,h?await o.host.read((0,Ut.hR)(o,"add","element","inet",t,"refusing",c)):l===0&&await o.host.exec((0,Ut.hR)(o,"flush","set","inet",t,"refusing"))},undo:()=>o.host.exec(
(0,Ut.hR)(o,"flush","set","inet",t,"turning")).finally(n.close).then(a,a)}}async function Xs(o,t,e){let n=0;for(const i of t){const{stdout:r}=await o.host.exec(i);n+=r.match(/^\d/gm)?.length??0}const s=`\
Reset ${(0,I.LS)(n,"open connection")} to ${e}, to bring them through the relay.`;return n>0?`${s} A service that cannot survive that must be started by the experiment.`:void 0}function Qs(o,t,e){const n=(r,a,c)=>Vs(
o,r,e.map(l=>zs(l,a,c))),s=(0,je.WY)(n(t,"RELAY_PORT","ALIAS_PORT")),i=["# reset the open connections, so that they come back through the relay",...Ys(e).map(At.Tg)];return{commands:[...s.commands,...i],
undo:s.undo,trial:n(Ut.yE,1,2).run.map(Ut.PA)}}async function Zs(o,t,e,n,{lifetime:s,what:i,spared:r,watched:a,ownPorts:c}){const l=[],d=[...new Set(e.map(({port:f})=>f))],u=d.map(()=>(0,Jn.createServer)(
f=>f.destroy()).listen(0,"127.0.0.1")),h=()=>u.forEach(f=>f.close());try{await Promise.all(u.map(w=>(0,kn.once)(w,"listening")));for(const w of e){const $=(u[d.indexOf(w.port)]?.address()).port,y=e.filter(
v=>v.port===w.port&&v!==w&&(0,Bt.U9)(v.host)===(0,Bt.U9)(w.host)),S={hosts:[w,...y].map(({host:v})=>v),port:$},j=(0,Bt.Ap)(w.host)===4?"127.0.0.1":"::1",b=await n.listen({host:j,port:0},S).catch(v=>j===
"::1"?void 0:Promise.reject(v));b&&l.push({...zs(w,b,$),spared:r,watched:a})}const f=await Js(o,t,l,n,s),p=await Xs(o,Ys(e,await c?.()),i).catch(()=>{});return{...f,note:p,undo:()=>f.undo().finally(h)}}catch(f){
throw h(),f}}var yr=g(69807);const vr="on connections that could not be reset",$r="the service has dialled it, but sent nothing while the fault was on. Check that the probes make the service use it, a\
nd not a cache";let br=0;function kr(o,t,e,n){const{noun:s,outcome:i,advice:r=$r,share:a=1}=(0,yr.A)(o.kind).evidence(o);return(0,je.Pk)(t/a,`${(0,I.LS)(t,s)} ${i}`,n?r:e)}async function xr(o,t){const{
relay:e,idle:n}=o,s=++br,i=await o.packetCounts?.(),r=t.kind==="reject"&&!o.isShared&&(await e.counts()).strangers===0,a=async c=>{r&&await o.refuse?.(c)};return await a(!0),await e.switchOn(s,t),{async evidence(){
const[{touched:c,connections:l},d]=await Promise.all([e.counts(),o.packetCounts?.()]),u=f=>(d?.[f]??0)-(i?.[f]??0);if(u("bypassed")>0)return{state:"weak",text:`${u("bypassed")} packets bypassed the re\
lay, ${vr}`};const h=(c[s]??0)+(t.kind==="reject"?u("refused"):0);return kr(t,h,n,l>0)},async undo(){await e.switchOff(s),await a(!1)}}}const Xn=(o,t,e)=>({commands:[`# switch the fault on in the rela\
y ${t}`],undo:[`# switch the fault off in the relay ${t}`],traffic:async()=>await e()?.relay.messages()??0,apply(){const n=e();return n?xr(n,o):Promise.reject(new Error(`there is no relay ${t}`))}});var Sr=g(
75919),Or=g(87147);const Mr="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";function Er(o,t){switch(o.kind){case"descriptors":return(0,O.Se)(o.code,"The relay")??(0,O.H_)(o.code);case"\
speaks_tls":return new O.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it under `dependencies`, with an https:// address.");case"distrusted":return new O.Nj(`A client of ${t} refused \
the certificate of this run's relay, so nothing can be said about the service.`,`Start it under \`background\`, and let it trust the file in ${Mr}. A client that pins certificates can get only the fau\
lts that need no HTTP.`);case"unverified":return new O.Nj(`The relay could not verify ${t} (${o.why}).`,"Give the certificate of its authority as the dependency's `ca`, and check that it speaks TLS un\
der that name.")}}class Tr{worker=new Sr.Worker((0,ot.vw)("relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});channel=new Or.c(t=>this.worker.postMessage(t));owners=new Map;constructor(){this.worker.
on("message",this.channel.receive).on("error",t=>{for(const e of this.owners.values())e((0,O.H_)(t));this.channel.close(t)})}}let xn,Ar=0;function _s(o,t,e){xn??=new Tr;const n=xn,{channel:s,owners:i}=n,
r=++Ar;i.set(r,e),s.objects.set(r,t);const a=s.remote(r),c=s.remote().open(r,o);c.catch(d=>i.has(r)&&e((0,O.H_)(d)));async function l(){try{await s.remote(r).close(),await s.remote().forget(r)}catch{}
i.delete(r),s.objects.delete(r),!(i.size>0)&&(xn===n&&(xn=void 0),s.close(new Error("the relay is closed")),n.worker.terminate())}return{remote:Object.create(a,{id:{value:r},close:{value:l}}),ready:c}}
function Qn({label:o,fail:t}){return _s("relay",{trouble:n=>t(Er(n,o))},t).remote}const jr="no TCP traffic reached these ports on loopback. For traffic between containers or to another machine, as in \
a `container:` job, declare the other side under `dependencies`, by `address` or `env`";function Ir(o,t,e,n){const s=e.flatMap(d=>ln.map(u=>({host:u,port:d}))),i=`port ${e.join(", ")}`,{trial:r,...a}=Qs(
o,t,s);let c;return{fixtures:{...a,async apply(d){const u=Qn({label:i,fail:n});try{const h=await Zs(o,t,s,u,{lifetime:d,watched:"oifname lo",what:i});return c={...h,relay:u,idle:jr},h}catch(h){throw await u.
close(),h}}},trial:r,operation:({effect:d})=>Xn(d,`for ${i}`,()=>c)}}const Nr=async(o,{site:t,tag:e,fail:n})=>{const s=new Map,i=({ports:r})=>{const a=[...r].sort().join(),c=s.get(a)??Ir(t,`chaos_${e}\
_relay${s.size}`,r,n);return s.set(a,c),c};for(const r of o.flatMap(a=>i(a).trial))await t.host.read(r);return{fixtures:r=>[i(r).fixtures],operation:r=>i(r).operation(r)}};var qs=g(58904);const Rr="no\
thing went through the relay: check that the application is pointed at it, and is using it";async function to({host:o,port:t},e){try{await e({host:o??"127.0.0.1",port:t})}catch(n){const s=(0,O.$N)(n)===
"EADDRINUSE"?"it is in use":(0,O.bD)(n);throw new O.Nj(`The proxy cannot listen on port ${t}: ${s}.`,"Choose a free port above 1023 for proxy.listen.")}o===void 0&&await e({host:"::1",port:t}).catch(()=>{})}
async function Pr(o){const t=(0,Jn.createServer)().listen(o);await(0,kn.once)(t,"listening"),await(0,kn.once)(t.close(),"close")}function Lr(o,t){const[{listen:e,upstream:n}]=o,s=(0,wt.T0)({host:e.host??
"localhost",port:e.port});let i;return{fixtures:{commands:[`# relay ${s} to ${(0,wt.T0)(n)}, in this process`],undo:[`# close the relay on ${s}`],async apply(){const a=Qn({label:(0,wt.T0)(n),fail:t});
try{o.some(({effect:c})=>c.kind==="http_error")&&await a.readHttp(),await to(e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){throw await a.close(),c}return i={relay:a,idle:Rr},{undo:a.close}}},
operation:({effect:a})=>Xn(a,`on ${s}`,()=>i)}}const Cr=async(o,{fail:t})=>{const e=(0,qs.To)(),n=s=>{const{port:i}=s.listen;return e(i,()=>Lr([s,...o.filter(r=>r.listen.port===i)],t))};for(const s of o)
await to(s.listen,Pr);return{fixtures:s=>[n(s).fixtures],operation:s=>n(s).operation(s)}};var eo=g(34071),Qt=g(19842);const Dr=.25;function Fr({growth:o=0,scale:t},e){let n={time:e(),total:0,share:0};
return s=>{const i=e(),r=o*(i-n.time)/1e3,a=(s-n.total)/r;return(a>=1||r>=2*t)&&(n={time:i,total:s,share:a}),n.share}}function Ur({amount:o,shows:t},e){const n=o&&Fr(o,e);let s=[];return({status:i,stdout:r,
stderr:a})=>{if(i!==0)return{state:"off",text:(0,At.w$)(`${r}
${a}`)||`its check exited with status ${i}`};if(!o||!n)return{state:"on",text:t};const[,c="",l=""]=/^(?:pids ([^\n]*))?(.*)/s.exec(r)??[],{level:d,scale:u,unit:h}=o,f=u*(l.match(/\d+/g)??[]).reduce((S,j)=>S+
Number(j),0),p=d===void 0?n(f):f/d,w=s;if(s=c.match(/\d+/g)??[],w.some(S=>!s.includes(S)))return{state:"weak",text:"its worker was killed"};const $=`${(0,I.Fl)(f,h)} ${t}`;if(p>=1)return{state:"on",text:$};
const y=d===void 0?"and too little of it lately":`of at least ${(0,I.Fl)(d,h)} expected`;return{state:p>=Dr?"weak":"off",text:`only ${$}, ${y}`}}}var Zn=g(4682);function Br({stops:o},t){if(!(!o||t.kind===
"kubernetes"))return o!=="container"?(0,Zn.$G)(t,o.pids,o.as):t.kind==="container"?(0,Zn.Jy)(t):void 0}const Wr=(o,{site:t})=>(0,je.zj)(e=>({...(0,je.WY)(e),traffic:Br(e,t),async apply(n){const{host:s}=t;
if(e.gone&&(await s.exec(e.gone)).status!==0){const a=`Did not apply ${e.what} on ${s.label}: the target is in that state already, or is gone.`;throw new O.Nj(a,"Bring the target back to its normal st\
ate, then run the experiment again.")}const i=await s.hold(e,n),r=Ur(e.meter,Qt.ml.now);return{undo:i,evidence:async()=>r(await s.exec(e.meter.read))}}}));var Hr=g(18439);function no(o,t){const e=`qdi\
sc show dev ${t}
class show dev ${t}`,n=(0,we.G2)(o,{argv:["tc","-s","-batch","-"],stdin:e});return(0,qs.oq)(()=>o.host.read(n).then(s=>s.split(/^(?=qdisc |class )/m)))}const so=(o,t)=>o.filter(e=>t.some(({leaf:n,classId:s})=>e.
includes(` ${n} parent ${s} `))),_n=o=>o.latency?"delay":Object.keys(o).join();function Gr(o,t,e){return e.rate?o.filter(s=>t.some(({classId:i})=>s.startsWith(`class htb ${i} `))).some(s=>!s.includes(
"100Gbit")):so(o,t).some(s=>s.includes(` ${_n(e)} `))}function oo(o,t){const e=s=>so(o,t).reduce((i,r)=>i+Number(s.exec(r)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const Kr=[133,134,135,136,137],io=6,Vr=17,zr="rate 100gbit burst 16mb cburst 16mb quantum 65536",ro=({latency:o,loss:t,corrupt:e,duplicate:n})=>[o,t,e,n].some(s=>s!==void 0),qn=(o=0)=>`${Number(
(o*100).toFixed(6))}%`;function ao(o,t,e,{rate:n}){const s=Math.max(1600,Math.round((n??0)/800)),i=n?`rate ${n}bit burst ${s} cburst ${s} quantum 65536`:zr;return`class ${o} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${i}`}function co(o,t,e){const n=(i=0)=>`${Math.round(i*t.delayShare*1e3)}us`,s=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${qn(e.loss)} 0% duplicate\
 ${qn(e.duplicate)} 0% corrupt ${qn(e.corrupt)} 0%`].join(" ");return`qdisc ${o} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?s:"pfifo limit 1000"}`}function ts(o,t,e,n,s,i){const[r,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),l=s.map(d=>`${a} ${d}`).join(" ")||"match u32 0 0";return`filter add dev ${o} parent ${t} protocol ${r} prio ${c} u32 ${l} flowid ${i}`}
const lo=(o,t,e)=>[`protocol ${o} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function Yr(o,{device:t,classId:e,ends:n,scope:s}){const i=[4,6].flatMap(r=>(s.addresses.length>0?s.addresses.filter(
c=>(0,Bt.Ap)(c)===r):[void 0]).flatMap(c=>n.flatMap(l=>{const d=c?[`${t==="lo"?l:"dst"} ${c}`]:[],u=s.ports.flatMap(h=>[io,Vr].map(f=>lo(f,l,h)));return(u.length>0?u:[[]]).map(h=>ts(t,o,r,!1,[...d,...h],
e))})));return[...new Set(i)]}function Jr(o,t,e){const n=e.flatMap(({port:i,addresses:r})=>r.flatMap(a=>["dst","src"].map(c=>ts(t,o,(0,Bt.Ap)(a),!0,[`dst ${a}`,...lo(io,c,i)],`${o}0`)))),s=Kr.map(i=>ts(
t,o,6,!0,["protocol 58 0xff",`icmp_type ${i} 0xff`],`${o}0`));return[...new Set(n),...t==="lo"?[]:s]}const Xr=300;function Qr(o,t,e,n){const s=no(o,t),i=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(i.map(a=>(0,Bt.OD)(a.scope)))].map((a,c)=>{const l=i.filter($=>(0,Bt.OD)($.scope)===a),[{scope:d}]=l,u=i.filter($=>!l.includes($));if(u.some($=>(0,Bt.EF)(d,$.scope)))throw(0,O.Gq)(`Two netw\
ork faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const h=(0,Bt.Zu)(l.map($=>$.effect));if(h.duplicate&&u.some($=>ro($.effect))){const $=`The kernel refuses\
 network_duplicate on ${t} beside a network fault with another scope.`;throw(0,O.Gq)($,"Give the faults the same scope, or put them in separate experiments.")}const f=($,y,S,j=1)=>{const b=(16+c*2+$).
toString(16);return{device:t,classId:`${n}${b}`,leaf:`b${b}:`,ends:y,scope:d,netem:S,delayShare:j}},p=ro(h),w=t==="lo"&&d.ports.length>0?[f(0,["dst"],p),...h.rate?[f(1,["src"],!1)]:[]]:[f(0,["dst","sr\
c"],p,t==="lo"?.5:1)];return{device:t,key:a,lanes:w,active:new Set,list:s}})}const Zr=async(o,{site:t,tag:e})=>{const n=t,{host:s}=n,i=(...f)=>(0,we.G2)(n,{argv:["tc",...f]}),r=f=>({...i("-batch","-"),
stdin:f.join(`
`)}),a=`c${(0,St.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(o.flatMap(f=>f.scope.interfaces))],l=c.flatMap(f=>Qr(n,f,o,a));for(const f of c){const p=await s.read(i("qdis\
c","show","dev",f)),[,w,$]=/^qdisc (\S+) (\S+) root/m.exec(p)??[];if(!($===void 0||$==="0:"))throw new O.Nj(`${f} on ${n.label} has a root qdisc that somebody configured (${w} ${$}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${f} root\`.`)}function d(f){const w=l.filter(b=>b.device===f).flatMap(b=>b.lanes),$=[`qdisc add dev ${f}\
 root handle ${a} htb`,...Jr(a,f,n.kind==="container"?[]:n.sessions),...w.flatMap(b=>[ao("add",a,b,{}),co("add",b,{}),...Yr(a,b)])],y=(0,je.yB)(s,{what:`the qdisc ${a} on ${f}`,run:[r($)],undo:[i("qdi\
sc","del","dev",f,"root","handle",a)],gone:(0,Hr._)(n,["tc","qdisc","show"],`htb ${a} dev ${f} root`)}),S=no(n,f),j=async()=>oo(await S(),w).queued===0;return{...y,async apply(b,v){const D=await y.apply(
b,v),nt=()=>(0,Qt.u4)(j,{within:Xr,signal:v}).catch(()=>!1);return{undo:()=>nt().then(()=>D.undo())}}}}const u=new Map(c.map(f=>[f,d(f)]));function h(f){const p=l.filter(({device:b,key:v})=>f.scope.interfaces.
includes(b)&&v===(0,Bt.OD)(f.scope)),w=b=>r(p.flatMap(v=>v.lanes.flatMap(D=>f.effect.rate?ao("change",a,D,b(v)):D.netem?co("change",D,b(v)):[]))),$=()=>w(b=>(0,Bt.Zu)(b.active)),y=()=>{for(const b of p)
b.active.delete(f.effect);return s.exec($())};async function S(b=p){const v=await Promise.all(b.map(async({list:D,lanes:nt})=>({lanes:nt,listing:await D()})));return{on:v.every(({listing:D,lanes:nt})=>Gr(
D,nt,f.effect)),packets:v.reduce((D,{listing:nt,lanes:lt})=>D+oo(nt,lt).all,0)}}const j=async b=>{const v=()=>[...b.active].some(nt=>_n(nt)===_n(f.effect));if(v())return!1;const{on:D}=await S([b]).catch(
()=>({on:!1}));return D&&!v()};return{commands:[(0,At.Tg)(w(()=>f.effect))],undo:[(0,At.Tg)(w(()=>({})))],traffic:(0,Zn.ii)(n,f.scope),async apply(){for(const v of p)v.active.add(f.effect);const b=await s.
read($()).then(()=>S()).catch(async v=>{throw await y().catch(()=>{}),v});return{async evidence(){const{on:v,packets:D}=await S();return v?(0,je.SU)(D-b.packets):{state:"lost",text:"the qdisc does not\
 show the fault: something else changed or removed it"}},async undo(){if(await y(),!(await Promise.all(p.map(j))).includes(!0))return;const D=`If it outlasts this run, remove it with \`tc qdisc del dev\
 ${p[0]?.device} root\`.`;throw new O.Nj(`Could not switch the network fault off on ${n.label}.`,D)}}}}}return{fixtures:f=>f.scope.interfaces.flatMap(p=>u.get(p)??[]),operation:h}},_r=(o,{relayOf:t})=>(0,je.
zj)(({name:e,effect:n})=>{const s=t(e),i=Xn(n,`of ${e}`,()=>s.running);return{...i,commands:[...s.commands,...i.commands],undo:[...i.undo,...s.undo]}}),qr={shell:Wr,shape:Zr,filter:Ut.kw,relay:Cr,dependency:_r,
redirect:Nr,load:wr,resource:eo.RZ};async function ta(o,t,e){const n=new Map;for(const s of new Set(o.map(i=>i.kind))){const i=o.filter(a=>a.kind===s),r=e?.get(s)??await qr[s](i,t);i.some(a=>r.fixtures(
a).length>0)&&e?.set(s,r);for(const a of i)n.set(a,{fixtures:r.fixtures(a),operation:r.operation(a)})}return n}async function ea({faults:o},t,e){const n=[];for(const s of o){const{target:i,selectsPods:r}=s;
if(e&&i.container!==void 0){n.push({fault:s,sites:[]});continue}n.push({fault:s,sites:r&&i.kubernetes?[await t.cluster(i.kubernetes)]:await t.of(i)})}return n}async function uo(o,t){const e=[];for(const{
fault:n,sites:s}of o){const i=async r=>{const a=await n.plan({...t,site:r,tag:t.nextTag(),duration:n.duration});return{site:r,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(s.map(i))})}
return e}async function es(o,{nextTag:t,startLoad:e,fail:n,relayOf:s,sharedDrivers:i}){const r=o.flatMap(({sitePlans:c})=>c),a=async c=>{const l=r.filter(u=>u.site===c);i?.has(c)||i?.set(c,new Map);const d=await ta(
l.flatMap(({plan:u})=>u.steps),{site:c,tag:t().replaceAll("-","_"),startLoad:e,fail:n,relayOf:s},i?.get(c));for(const u of l)u.operations=u.plan.steps.flatMap(h=>d.get(h)??[])};await Promise.all([...new Set(
r.map(({site:c})=>c))].map(a))}async function na(o,t){const n=o.filter(({sitePlans:i})=>i.some(({plan:r})=>r.deferred)).map(({fault:i,sitePlans:r})=>({fault:i,sites:r.map(({site:a})=>a)})),s=await uo(
n,{...t,early:!1});return await es(s,t),o.map(i=>s.find(({fault:r})=>r===i.fault)??i)}function Ie({site:o,plan:t}){return o.kind==="kubernetes"?[...o.pods,...t.demand?.pods?.candidates??[]]:[]}const Sn=o=>[
...new Set(o.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],ho=({sitePlans:o})=>o.flatMap(({operations:t})=>t.flatMap(({fixtures:e})=>e));function sa({fault:o,sitePlans:t}){const e=r=>t.flatMap(({site:a,
plan:c,operations:l})=>[...a.kind==="ssh"?[`# on ${a.label}`]:[],...c.deferred?["# the process is looked up once the background commands are ready"]:l.flatMap(r)]),{container:n}=o.target,s=t.length===
0&&n!==void 0?[`container ${n}`]:[],i=r=>Ie(r).length>0?Ie(r).map(({name:a})=>`pod ${a}`):r.site.label;return{type:o.type,name:o.name,summary:o.summary,targets:o.demand.hosts?.length?o.demand.hosts:[...s,
...t.flatMap(i)],mechanism:[...new Set(t.map(({plan:r})=>r.mechanism))].join(", "),commands:e(({fixtures:r,operation:a})=>[...r,a].flatMap(({commands:c})=>c)),undo:e(({fixtures:r,operation:a})=>[a,...r].
flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}const oa=500,Ne=o=>[...new Set(o)].filter(t=>t!==void 0);function ia({probes:o}){const t=o.filter(e=>e.kind==="request").flatMap(e=>(0,Xe.Nu)(
e).map(({host:n})=>({host:n,rate:e.rate})));return Ne(t.map(({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,s)=>n+(s.host===e?s.rate:0),0)})).filter(({host:e,rate:n})=>n>oa&&!(0,_t.YY)(e))}async function dn(o,t){
const{faults:e}=o,n=[];for(const{target:u}of e)u.kubernetes&&n.push(await t.cluster(u.kubernetes));const s=e.flatMap(({target:u})=>u.hosts?.map(h=>(0,we.UQ)(h).host)??[]),i=ia(o),r=[...e.flatMap(({demand:u})=>u.
hosts??[]),...i.map(({host:u})=>u)],a=Ne([...s,...r]),c=e.flatMap(({target:u,demand:h})=>[u.service,u.container,...u.kubernetes?.containers??[],...h.services??[]]),l=o.dependencies.flatMap(({name:u,host:h,
client:f})=>[u,(0,Bt.Ap)(h)?void 0:h,f]),d=({target:u})=>u.hosts?(0,we.wq)(u,new Set(u.hosts).size):1;return{hosts:a,flooded:i,contexts:Ne(n.map(({context:u})=>u)),namespaces:Ne([...n.map(({namespace:u})=>u),
...e.flatMap(({demand:u})=>u.namespaces??[])]),names:Ne([o.target.service,...c,...a,...l]),count:Math.max(0,...e.map(d)),demands:e.map(({start_after:u,duration:h,demand:f},p)=>({start_after:u,duration:h,
demand:f,targets:[],machine:`target ${p}`}))}}const ra=o=>o.kind==="kubernetes"?o.pods.map(({name:t})=>t):o.names;async function fo(o,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!o.aim)return o;
try{return{...o,services:[...o.services??[],...await e.occupants(t,o.aim??{})]}}catch(n){const{message:s,hint:i}=(0,O.H_)(n);return{...o,unknown:{...o.unknown,names:{why:s,hint:i}}}}}async function aa(o,t,e,n){
const s=await Promise.all(t.flatMap(({fault:d,sitePlans:u})=>u.map(async h=>{const{site:f,plan:p}=h,w={...d.demand,...p.demand},$=n?await fo(w,f,n):w,y=f.kind==="container"?f.host.label:f.label,S=f.kind===
"kubernetes"?[...Ie(h).map(j=>(0,we.px)(f.context,j)),...$.hosts??[]]:f.locks;return{start_after:d.start_after,duration:d.duration,targets:S,machine:y,demand:$}})));if(n)for(const d of e){const u=await fo(
{aim:d},n.local,n);s.push({start_after:0,duration:1,targets:[],machine:"a dependency",demand:u})}const i=s.flatMap(({demand:d})=>d.services??[]),r=Sn(t),a=s.flatMap(({demand:d})=>[...d.pods?.candidates??
[],...d.peers??[]]),c=s.reduce((d,{demand:u})=>d+(u.pods?.most??0),0),l=Ne(t.flatMap(({fault:d})=>d.selectsPods?d.demand.hosts??[]:[]));return{...o,namespaces:Ne([...o.namespaces,...a.map(({namespace:d})=>d)]),
names:Ne([...o.names,...r.flatMap(ra),...i,...a.map(({name:d})=>d)]),count:new Set(r.flatMap(({locks:d})=>d)).size+c+l.length,demands:s}}var On=g(4216),Wt=g(46427),ft=g(38585),se=g(10851),Qe=g(10509),
Mn=g(7400);const ca=1.25,po=5,la=.7;function da({dependencies:o},{gauges:t,phases:e}){return t.filter(({gauge:n})=>o.some(({name:s})=>n.name===(0,On.lz)(s))).every(n=>{const s=i=>(0,se.pQ)((0,se.R1)(n,
e,i).filter(se.V2));return s("after")>=la*s("baseline")})}function ua(o,t){const e=(0,Qe.A)(o,t),n=t.requests.every(({slices:s})=>{const i=(0,Wt.oR)((0,ft.TL)(s,(0,ft.ee)(t,"baseline"))),r=(0,Wt.oR)((0,ft.
TL)(s,(0,ft.ee)(t,"after")));if(i.count===0||r.count===0)return!1;const a=(0,Wt.YV)(r,.5)<=ca*(0,Wt.YV)(i,.5)+po&&(0,Wt.YV)(r,.9)<=2*(0,Wt.YV)(i,.9)+5*po,c=i.errors>0?(0,Mn.rF)(i.errors,i.count)[1]:0;
return a&&r.errors/r.count<=c});return e?.state==="done"&&e.problems.length===0&&e.standings.length>0&&n&&da(o,t)&&t.interruptions.length===0&&t.faults.every(({undo:s})=>s==="done")&&t.checks.every(({
phase:s,status:i})=>s==="during"||i==="passed")&&Object.values(t.verifications??{}).every(s=>Xe.Y7.every(i=>s[i]===0))}var ha=g(39774);const En='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | t\
r -dc 0-9).lock; owner=$(readlink "$lock")',fa=(0,At.sh)(`${En}; echo "\${owner%:*}"`);function pa(o){const t=`[ "\${owner%:*}" = ${o} ]`,e=`${En}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${o}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,At.sh)(e)],undo:[(0,At.sh)(`${En}; ! ${t} || rm -f "$lock"`)],gone:(0,At.sh)(`${En}; ! ${t}`)}}const ma=3e4;async function wa(o,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,At.sh)(`[ ! -e ${e} ]`),s={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},i=await o.hold(s,ma),r=(await o.exec(n)).status===0;if(await i(),
r)throw new O.Nj(`Rollback cannot be verified on ${o.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function ga(o,t,e){try{return await o.host.hold(pa(t),e)}catch(n){const s=(await o.
host.exec(fa).catch(()=>{}))?.stdout.trim();throw!s||s===t?n:new O.Nj(`Another run holds ${o.label}: run ${s}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function ya(o){const t=new Map;
for(const e of o.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:s,name:i}of Ie(e)){const r=`${n.context} ${s}`;t.set(r,{site:n,namespace:s,pods:[...t.get(r)?.pods??
[],`${s}/${i}`]})}}for(const{site:e,namespace:n,pods:s}of t.values())await(0,eo.Xd)(e,n,s)}const va=o=>o.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?Ie(e).map(s=>(0,we.
px)(n.context,s)):n.locks}));async function $a(o,t,e,n){await e.lock(o,[...va(t),...n]),await ya(t)}async function ns(o,{rules:t,run:e,nextTag:n,lifetime:s},i){const r=Sn(o),a=[],c=r.filter(({kind:d})=>d===
"ssh");await Promise.all(c.map(d=>i.attempt(async()=>a.push(await ga(d,e,s)))));const l=t.some(d=>d.rollback_verification)?new Set(r.map(({host:d})=>d)):[];return await Promise.all([...l].map(d=>i.attempt(
()=>wa(d,n())))),()=>Promise.all(a.map(d=>d().catch(i.end)))}function ba(o,t,e,n){for(const i of new Set(o.flatMap(r=>r.killSwitches)))(0,ha.A)(i,e,n.signal,r=>n.end((0,O.QH)(r)));const s=Math.min(...o.
map(i=>i.ttl??1/0));s!==1/0&&(0,Qt.v7)(t+s-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,O.QH)(`The run reached the policy's ttl of ${(0,I.a3)(s)}.`))})}var ka=g(26863),un=g(19599),le=g(22412),
mo=g(12960),Re=g(60550),Lt=g(617),ss=g(34066);function xa({experiment:o,history:t}){const e=mo.CH.flatMap(n=>(0,ss.Yp)(t,n)??[]);return(0,Lt.VI)(o,t).flatMap(n=>[...e,...(0,ss.ov)(t)].flatMap(s=>{const{
sent:i,due:r,enough:a}=(0,Lt._5)(n,s);if(a)return[];const c=s.fault?`under "${s.fault}"`:`in the ${s.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${i} of th\
e ${Math.round(r)} requests that were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function Sa({experiment:o,history:t}){return(0,m.
Jr)(o,"during").flatMap(({name:e})=>{const n=(0,Re.ky)(t,e,"during"),s=t.faults.find(i=>i.window&&!n.some(r=>(0,Re.Ab)(r,i)));return s?{verdict:"inconclusive",message:`The check "${e}" did not run und\
er ${s.label}.`}:[]})}const Oa=o=>[...xa(o),...Sa(o)];var hn=g(84553),wo=g(82435);function os(o){const t=o.find(({excusesFailures:s})=>s),e=t?[t,...o.filter(({verdict:s})=>s!=="failed")]:o,n=(0,Z.QZ)(
["passed",...e.map(s=>s.verdict)]);return{verdict:n,chief:e.find(s=>s.verdict===n)}}const is=o=>o?.hint?{message:o.message,hint:o.hint,kind:o.kind??"user_fixable"}:void 0;var go=g(44856);const Ma=({history:o})=>o.
faults.filter(({undo:t})=>t!=="done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be removed.`}));var xe=g(73436);const Ea=100;function Ta({experiment:o,history:t,recovery:e}){
return t.requests.flatMap(n=>{const{name:s}=n.probe,i=(0,Wt.YV)(n.lag,.99),r=e?.standings.some(a=>a.probe===s&&a.back&&a.slow);return[i>Ea&&`The prober started 1% of the requests of ${s} over ${(0,I.a3)(
i)} late: this machine was short of CPU.`,r&&`After it had recovered, ${s} was at times slower than ${o.recovered_when.length>0?"`recovered_when` allows":"in the baseline"}.`].filter(a=>typeof a=="str\
ing")})}const Aa=({history:o})=>o.gauges.flatMap(({gauge:t,samples:e})=>{const n=e.filter(se.V2);return n.length===0||!n.every(({empty:s})=>s)?[]:`The query of ${t.name} never matched a series, and \`o\
n_empty: zero\` counted that as 0. Its metric exists, so check its labels.`}),ja=({history:o})=>o.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,ss.ux)(o,n)&&!(0,le.M8)(t,n,o));return!e||(0,le.
r$)(t,o)||(0,le.m2)(t,o)?[]:`This is taken for work that was done: ${(0,le.KE)(t.name,e,o)}`});function Ia(o){return(0,m.i)(o.experiment).filter(({subject:e,phase:n,bound:s})=>e.kind==="request"&&n===
"during"&&s.times===void 0).flatMap(e=>{if((0,xe.I3)(e))return[];const{status:n,metric:s,source:i,observed:r,unit:a="number"}=(0,un.PO)(e,o,"after");return n!=="missed"||s==="recovery_time"||r===void 0?
[]:`After the faults, ${i} had ${(0,I.Fl)(r,a)}, which misses "${e.text}". That is judged only during them: add it again with \`after\` to fail on this.`})}const Na=(o,t)=>[...ja(o),...t==="passed"?[...Aa(
o),...Ia(o)]:[],...Ta(o)],Ra={alive:le.yV,removed:Ma,landed:hn.Jw,covered:Oa,recovered:go.g,met:wo.B};function Pa({history:o,criteria:t,recovery:e}){const n=t.filter(({status:r})=>r!=="manual").length,
s=new Intl.ListFormat("en-GB").format(o.faults.map(({label:r})=>r)),i=`${n===1?"The criterion was":`All ${n} criteria were`} met with ${s} in place`;return e?.standings.length?e.time===void 0?`${i}, a\
nd the checks passed again afterwards.`:e.time===0?`${i}.`:`${i}, and the service recovered in ${(0,I.a3)(e.time)}.${(0,go.f)(o,e)}`:`${i}. Recovery was not measured: that takes a request probe, or a \
check that also runs without the faults.`}function La(o,t){const{experiment:e,history:n}=t,s=o.filter(({verdict:u})=>u!=="failed"),i={start:n.began,end:1/0},r=(0,Lt.VI)(e,n).flatMap(u=>{const h=(0,Lt.
ng)(u,(0,ft.TL)(u.slices,i));return h?`${u.probe.name} saw ${h}.`:[]}),[a]=(0,le.d_)(n),c=a?.message??r[0]??o.find(({verdict:u})=>u==="failed")?.message,[l]=(0,hn.Jw)(t);return!c||!l?s:[{...l,message:`${l.
message} Meanwhile: ${c}`,hint:"No fault took effect, so the service is not blamed. Look for another cause, such as a token that expired."},...s]}function Ca(o){const[t]=o.history.faults.flatMap(({losesPorts:s=[]})=>s);
return t===void 0||o.recovery?.state!=="overdue"||(0,le.yV)(o).length>0?[]:[{verdict:"inconclusive",message:`The service did not recover, but Docker had chosen the container's published port ${t} at r\
andom, and gave it another after the kill.`,hint:"Publish it on a fixed port, as in 6379:6379, or not at all. Or use container_pause.",excusesFailures:!0}]}function yo(o,t){const e=(0,Qe.A)(o,t),n={experiment:o,
history:t,recovery:e,criteria:(0,un.BC)({experiment:o,history:t,recovery:e})},s=Object.entries(Ra).map(([h,f])=>({name:h,shortfalls:f(n)})),i=t.faults.some(({window:h})=>h),r=s.flatMap(({shortfalls:h})=>h);
let c=[...i?(0,le.yV)(n):[],...t.interruptions,...r];i&&!t.faults.some(hn.LR)&&(c=La(c,n));const{verdict:l,chief:d}=os([...c,...Ca(n)]),u=e&&e.standings.length>0&&e.state!=="lagging";return{verdict:l,
reason:d?.message??Pa(n),error:is(d),obligations:i?s.map(({name:h,shortfalls:[f]})=>({name:h,holds:!f,reason:f?.unseen?void 0:f?.message})):void 0,criteria:n.criteria,recovered:u&&!e.problems.some(({blind:h})=>h)?
e.problems.length===0:void 0,recovery_time:Number.isFinite(e?.time)?e?.time:void 0,recoveryTimes:e?.times??new Map,warnings:[...Tn(t.interruptions,d),...Na(n,l)]}}const Tn=(o,t)=>o.filter(e=>e!==t&&e.
verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var An=g(51455),Da=g(57975),Fe=g(88343),Et=g(41206);const fn={type:"string"},Fa="address as as-group cluster kubeconfig pod-running-timeout re\
quest-timeout token user".split(" "),Ua={...Object.fromEntries(Fa.map(o=>[o,fn])),context:fn,namespace:{...fn,short:"n"},server:{...fn,short:"s"},v:{...fn,short:"v"}};function Ba(o){const{values:t,positionals:e}=(0,Da.
parseArgs)({args:o,options:Ua,strict:!1}),n=e.find((i,r)=>e[r-1]==="port-forward"),s=i=>typeof i=="string"?i.replace(/^=/,""):void 0;return n?{resource:n,context:s(t.context),namespace:s(t.namespace)}:
void 0}async function Wa({host:o,port:t}){if(!(0,_t.YY)(o))return;const n=(await(0,Et.dj)("self")).filter(({local:r})=>!(0,Jn.isIP)(o)||["0.0.0.0","::",o].includes(r.host)),[s]=(0,Et.b6)([t],n),i=s&&await(0,An.
readFile)(`/proc/${s.pid}/cmdline`,"utf8").catch(()=>"");return i?Ba(i.split("\0")):void 0}const vo=Fe.g1P(Fe.YjP(),Fe.YjP()),Ha=Fe.Ikc({spec:Fe.Ikc({selector:Fe.KCZ([vo,Fe.Ikc({matchLabels:vo.optional()}).
transform(o=>o.matchLabels)]).optional()})});async function Ga({resource:o},t){const{namespace:e,host:n}=t,[,s]=/^(?:(?:po|pods?)\/)?([^/]+)$/.exec(o)??[];if(s)return(await t.find(e)).filter(({name:a})=>a===
s);const i=await n.read(t.kubectl("get","--namespace",e,"--output=json","--",o)),r=Object.entries(Ha.parse(JSON.parse(i)).spec.selector??{});return r.length>0?t.find(e,r.map(a=>a.join("=")).join()):[]}
const $o="Probe through an Ingress, a load balancer or a NodePort";function Ka(o){if(o.kind!=="resource"||o.manifest.kind!=="NetworkChaos")return!1;const{target:t,externalTargets:e,device:n}=o.manifest.
spec,s=e??[];return n!=="lo"&&(s.some(Bt.XA)||!t&&s.length===0)}function Va(o,t){const e=o.filter(s=>Ie(t).some(({uid:i})=>i===s.uid));return e.length===0?void 0:t.plan.steps.some(Ka)?{why:"bypasses t\
he pod's network",hint:`${$o}. To test the pod's own calls, name their other side as \`peer\` or \`external_targets\`.`}:e.length===o.length?void 0:{why:`keeps to one of ${o.length} pods, of which the\
 fault hits ${e.length}`,hint:`${$o}, or hit every pod with \`mode: all\`.`}}async function za({probes:o},t,e){const n=t.flatMap(({fault:i,sitePlans:r})=>r.flatMap(a=>a.site.kind==="kubernetes"?{fault:i,
sitePlan:a,context:a.site.context}:[]));if(n.length===0)return;const s=o.flatMap(i=>i.kind==="request"?(0,Xe.Nu)(i).map(({host:r,port:a})=>({name:i.name,host:r,port:a})):[]);for(const i of s){const r=await Wa(
i),a=n.filter(({context:u})=>u===(r?.context??u));if(!r||a.length===0)continue;const c=await e.cluster({context:r.context,namespace:r.namespace}),l=a.filter(({context:u,sitePlan:h})=>u===c.context&&Ie(
h).some(({namespace:f})=>f===c.namespace)),d=l.length>0?await Ga(r,c):[];for(const{fault:u,sitePlan:h}of l){const f=Va(d,h);if(!f)continue;const p=`The probe ${i.name} cannot be shown to meet the ${u.
type} fault: it goes through \`kubectl port-forward ${r.resource}\`, which ${f.why}. Nothing was injected.`;throw new O.Nj(p,f.hint,{verdict:"inconclusive"})}}}const Ya=1e3,Ja=1,Xa=25,bo=1e3;function ko({
cancel:o}){const t=o?.waitsFor?.();return{name:t?`${t}: ${ft.VP}`:ft.VP,failed:!0,timedOut:!0}}const Qa={begin:()=>{},finish(){},forget(){}};function xo({rate:o,timeout:t},e,n,s){const{now:i}=n;let r=1e3/
o,a=[],c=i(),l=i(),d=0,u=!1,h=1/0,f;function p(){const b=l;if(l=i(),!(l-b<bo))for(const v of a)!v.open||b-v.start>Math.min(bo,t/2)||(v.open=!1,s.forget(v.place),v.cancel?.(),v.onEnd?.())}function w(b,v){
if(p(),!b.open)return;b.open=!1;const D=i()-b.start,nt=D>=t?ko(b):v;s.finish(b.place,b.start,Math.min(D,t),nt),b.onEnd?.(nt)}function $(b,v,D){const nt={start:b,place:s.begin(b,v),open:!0,onEnd:D};a.push(
nt),nt.cancel=e.send(lt=>w(nt,lt)),d++}const y=()=>h<1/0&&a.filter(({open:b})=>b).length>=h;function S(){p();const b=i();if(c=Math.max(c,b-Ya),u||y())for(;c<=b;)c+=r;for(let v=b;c<=b&&v-b<Ja;v=i())$(v,
v-c),c+=r;f=n.after(c<=b?0:Math.max(1,Math.ceil(c-i())),S)}const j=n.repeat(Xa,()=>{p();let b=0;for(const v of a){if(v.open){if(i()-v.start<t)break;w(v,ko(v)),v.cancel?.()}b++}a=a.slice(b)});return f=
n.after(0,S),{sent:()=>d,hold:b=>{u=b},limitInFlight:b=>{h=b},setRate(b,v){f(),r=1e3/b,c=i()+v*r,f=n.after(c-i(),S)},sendNow:()=>new Promise(b=>$(i(),0,b)),stop(){f(),j();for(const b of a.filter(({open:v})=>v))
b.open=!1,b.cancel?.(),b.onEnd?.();e.close()}}}class rs{experiment;suite;context;constructor(t,e,n){this.experiment=t,this.suite=e,this.context=n}async first(){const{sites:t,runtime:e,provision:n,progress:s}=this.
context,i=await dn(this.experiment,t),r=await this.suite.authorizer.decide(this.experiment,i);if(e.scope.signal.throwIfAborted(),s.decision=r,!(r.violations.length>0))return await n.prepare(),s.provision=
n.listing,this.plan({declared:i,rules:r.rules},(0,m.NY)(this.experiment))}async onceProvisioned(t){return(0,m.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>0?this.admit(t):t}async onceStarted(t){
if(this.experiment.background.length===0)return t.planned;const e=await na(t.planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){const n=await dn(
this.experiment,this.context.sites);return this.plan({declared:n,rules:t,aims:e},!1,!1)}async ofNeighbour(t){return this.plan({declared:await dn(this.experiment,this.context.sites),rules:t},!1)}async shareFixtures(t,e){
const n=new Map;return await es(t,{...this.planning(e,!1),sharedDrivers:n}),n}async plan(t,e,n=e||this.experiment.background.length>0){const{experiment:s}=this,{sites:i,provision:r}=this.context,{journal:a}=this.
suite,c=this.planning(t.rules,n),l=await uo(await ea(s,i,e),c),d=await this.admit({...t,planned:l});if(d)return a&&await $a(s.name,l,a,r.locks),await es(l,c),d}async admit(t){const{sites:e,runtime:n,provision:s,
progress:i}=this.context,{declared:r,planned:a,aims:c=s.relays.aims}=t,l=Sn(a).flatMap(f=>f.kind==="ssh"?f.names:[]),d=async f=>this.suite.authorizer.decide(this.experiment,await aa(r,a,c,f),l),u=await d(),
h=u.protects&&u.violations.length===0?await d(e):u;return n.scope.signal.throwIfAborted(),Object.assign(i,{decision:h,planned:a}),h.violations.length===0?{...t,rules:h.rules}:void 0}planning(t,e){const{
run:n,nextTag:s,world:i}=this.suite,{runtime:r,provision:a}=this.context;return{run:n,nextTag:s,early:e,sharedDrivers:this.context.sharedDrivers,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.
min_available_cores??0)),inWorkflow:i.workflow!==void 0,fail:r.scope.end,relayOf:c=>a.relays.byName.get(c)??{commands:[],undo:[]},startLoad:async(c,l)=>{const d=this.experiment.probes.find(u=>u.name===
c);if(d?.kind!=="request")throw new Error(`no probe ${c}`);return xo({rate:l,timeout:d.timeout},await d.open(r.execContext),r.clock,Qa)}}}}var de=g(30012),So=g(84731),Za=g(41902);const as=500,_a=(o,t)=>o.
busy<t.busy?NaN:Math.min(1,(o.busy-t.busy)/(o.elapsed-t.elapsed));function qa(o){const t=o.length>5?4*as:as;let e;const n=()=>{const i=performance.now();return(!e||i-e.at>t/2)&&(e={at:i,usage:Promise.
all(o.map(r=>r.usage()))}),e.usage},s=(i,r)=>({kind:"gauge",name:i,unit:xe.KI[i],interval:t,lag:i==="host.cpu"?t:0,...i==="host.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{
const c=await n(),l=a;return a=c,{values:c.map((d,u)=>r(d,l[u]??d))}}}});return[s("host.cpu",_a),s("host.memory",i=>i.memory),s("host.oom_kills",(i,r)=>i.oomKills-r.oomKills)]}function tc(o){const t=async({
site:e,namespace:n})=>(await e.find(n,e.selector)).filter(s=>s.ready).length;return{kind:"gauge",name:xe.FI,unit:"number",interval:as,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(
o.map(t))}))}}var X=g(81740);const ec=6e5,cs=6*36e5;function nc(o,t){const e=o.flatMap(({sitePlans:a})=>a),n=t.some(a=>a.startsWith("host.")),s=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>![
"relay","dependency","load"].includes(c))),i=[...new Set(s.map(({site:a})=>a))].filter(a=>a.kind!=="kubernetes"),r=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:
Ie(a)).map(({namespace:d,selector:u})=>[`${c.context} ${d} ${u}`,{site:{...c,selector:u},namespace:d}])});return[...i.length>0?qa(i):[],...r.length>0?[tc([...new Map(r).values()])]:[]]}const jn=({ready_timeout:o,
warmup:t,baseline:e,duration:n,recovery_timeout:s,checks:i,range:r})=>2*o+t+2*e+(2+(0,de.JS)(r)+i.length)*(n+s)+So._p+ec;function sc([o,...t]){const e=[o,...t],n=(s,i)=>s.filter((r,a)=>s.findIndex(c=>i(
c)===i(r))===a);return{...o,probes:n(e.flatMap(({probes:s})=>s),({name:s})=>s),fixtures:[...new Set(e.flatMap(({fixtures:s})=>s))],containers:{...o.containers,members:n(e.flatMap(({containers:s})=>s.members).
reverse(),({id:s})=>s).reverse()},lifetime:e.reduce((s,{lifetime:i})=>s+i,0)}}function Oo(o,t,e,n,s){const i=(0,Za.g)(e,o),r=o.stop_conditions.map(f=>({criterion:f,firesWhen:!0})),a=[...i.stopConditions,
...r],l=[...(0,m.i)(o),...o.recovered_when,...a.map(({criterion:f})=>f)].flatMap(({subject:f})=>f.kind==="gauge"?f.gauge:[]),u=Sn(t).filter(f=>f.kind==="container").flatMap(({project:f})=>f).map(f=>({
...f,bystander:!0})),h=o.scan?[]:[...n.relays.byName.values()].flatMap(f=>f.gauges());return{experiment:o,probes:[...o.probes,...i.probes,...h,...nc(t,l)],stopConditions:a,fixtures:[...new Set(t.flatMap(
ho))],containers:{members:[...u,...n.members],docker:(0,X.uv)(s)},notes:n.relays.notes,findDependencies:n.relays.findDependencies,checkCommands:n.checkCommands,lifetime:jn(o)}}const oc=[126,127],ic=500;
class In{clock;execContext;cut;runs=[];constructor(t,e,n){this.clock=t,this.execContext=e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){
let s=t;const i=({appliedAt:r,window:a})=>r!==void 0&&a?.end===1/0;do{const r=await this.run(e,"during",n);if(this.runs.push(r),s=s.filter(a=>!(0,Re.Ab)(r,a)),r.status!=="passed"||s.length===0)return}while(await this.
clock.eventually(()=>s.some(i),{within:1/0,every:10,signal:n}))}async untilItPasses(t,e,n){let s;for(;!n.aborted;){const i=await this.runFor(e,t,"after",n);if(n.aborted||(s&&this.runs.splice(this.runs.
indexOf(s),1),this.runs.push(i),i.status==="passed"))return;s=i,await this.clock.pause(ic,n)}}async audit(t,e){this.runs.push({...await this.runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,s){
const i=new It.DK(s),r=this.clock.after(t,()=>i.close());try{return await this.run(e,n,i.signal)}finally{r(),i.close()}}async run({name:t,run:e},n,s){const i=this.clock.now(),r=this.execContext.launch(
e,this.execContext.forChecks,"check"),a=await(0,It.Wh)(r.exited,s).catch(()=>{}),c=this.clock.now();let l=a===0?"passed":"failed";return a===void 0?l=this.cut.aborted?"interrupted":"timed_out":oc.includes(
a)&&(l="not_started"),await r.stop(a===void 0?300:0),{name:t,phase:n,start:i,end:c,status:l,exit_code:a,output:r.output()}}}const rc=250;async function Mo({observer:o,clock:t,runtime:e}){o.hold(!0),await t.
pause(rc,e.scope.signal)}async function Eo({experiment:o,clock:t,runtime:e},n){const s=new In(t,e.execContext,e.scope.signal),i=Math.max(o.duration,o.recovery_timeout);for(const r of(0,m.Jr)(o,"after"))
await s.audit(r,i);return{...n,checks:[...n.checks,...s.runs]}}async function ac(o,t){const{experiment:e,observer:n,runtime:s}=o;if((0,m.Jr)(e,"after").length===0&&n.verifiers.size===0||(0,Qe.A)(e,t)?.
state!=="done"||t.interruptions.length>0)return t;await Mo(o);const r=await n.readBack(s.scope.signal);return Eo(o,{...t,verifications:r})}async function To(o){await o.measureAfter();const t=await o.snapshot();
return await Mo(o),Eo(o,t)}var Vt=g(23689);const Ao=.1,ls=.5,cc=8,lc=/(^|[^a-z])((log|sign)[-_ ]?(in|on|out|off|up)|register)\b/i,Nn=o=>/^2\d\d$/.test(o),ds=({slices:o,successes:t,misdirected:e=[]},n)=>[
...(0,ft.RK)((0,ft.TL)(o,n))].filter(([s])=>e.includes(s)||t.includes(s)).filter(([s])=>Nn(s)||(0,Vt.N6)(s)).sort((s,i)=>i[1]-s[1]),Rn=(o,t=()=>!0)=>(0,Lt.X5)(o,([e,n])=>t(e)?n:0),pn=(o,t)=>Rn(o,t)/Rn(
o);function dc(o){const e=o.map(([c])=>c).filter(Vt.N6).map(Vt.Z5),n=c=>e.indexOf((0,Vt.Z5)(c))!==e.lastIndexOf((0,Vt.Z5)(c)),s=o.map(([c,l])=>[n(c)?(0,Vt.Z5)(c):c,l]),r=o.filter(([c,l])=>l===1&&(0,Vt.
N6)(c)&&!n(c)).length>Math.max(1,Ao*Rn(o)),a=pn(o,Vt.oR)>ls;return c=>Nn(c)?pn(o,Nn):(0,Vt.oR)(c)&&!a?0:r?1:pn(s,l=>(0,Vt.N6)(l)&&(0,Vt.ic)(l,c))}function uc(o,t){if(!o.probe.judgesRedirects||!o.successes.
some(Vt.N6))return o;const e=ds(o,(0,ft.ee)(t,"baseline"));if(e.length===0)return o;const n=dc(e),i=o.successes.filter(f=>Nn(f)||(0,Vt.N6)(f)).filter(f=>n(f)<Ao),r=i.filter(f=>n(f)===0),a=i.filter(f=>!r.
includes(f)),c=t.faults.flatMap(({window:f})=>{const p=a.length>0?ds(o,f):[],w=a.find($=>pn(p,y=>y===$)>ls);return f&&w&&Rn(p)>=cc?{...f,outcome:w}:[]});if(r.length+c.length===0)return o;const l=o.slices.
map(f=>{const p=c.filter(({start:$,end:y})=>$<=f.start&&f.start<y),w=[...new Set([...r,...p.map(({outcome:$})=>$)])];return{...f,errors:f.errors+(0,Lt.X5)(w,$=>f.outcomes.get($)??0),late:f.late.filter(
({outcome:$})=>!w.includes($))}}),d=[...r,...c.map(({outcome:f})=>f)],u=[...new Set([...o.failures,...d])],h=o.successes.filter(f=>!u.includes(f));return{...o,slices:l,successes:h,failures:u,misdirected:d}}
const hc=o=>({...o,requests:o.requests.map(t=>uc(t,o))}),fc=[{leadsThere:Vt.yP,place:"a login",remedy:"Log in, with `headers` or a flow's `login`. A scan takes --header 'Cookie: \u2026'."},{leadsThere:Vt.
hE,place:"an error page",remedy:"Check the request, and read the service's log."},{leadsThere:Vt.OE,place:"another address",remedy:"Probe the URL that it leads to."}];function pc(o,t){const e=fc.find(
({leadsThere:s})=>pn(t,s)>ls),[n]=t.find(([s])=>e?.leadsThere(s))??[];if(!(!e||n===void 0))return new O.Nj(`${o} is only sent on to ${e.place} (${(0,Lt.Lz)(n)}), which shows nothing of the service. No\
thing was injected.`,`${e.remedy} If this redirect is the work to be tested, say so with \`expect: { status: ${n.slice(0,3)} }\`.`,{verdict:"inconclusive"})}function mc({probes:o},t){const[e]=o.flatMap(
n=>{const s=t.requests.find(i=>i.probe.name===n.name);return n.kind!=="request"||!s?[]:(n.steps??[n]).flatMap(({name:i,expectsStatus:r},a)=>{if(r||lc.test(n.path??i))return[];const c=n.steps?`The step\
 ${i} of ${n.name}`:`The probe ${i}`;return pc(c,ds(s.steps?.[a]??s,(0,ft.ee)(t,"baseline")))??[]})});return e}const wc=.5,Ue=o=>new O.Nj(`${o} Nothing was injected.`,"The service must be healthy with\
out faults before it can be judged with them.",{kind:"retryable",verdict:"inconclusive"});function us({requests:o}){return o.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{
const[s]=e.findLast(({count:r})=>r>0)?.outcomes.keys()??[],i=n.findLast(r=>r.outcome===s);return`${t.name}: ${s?(0,Lt.Lz)(s):"no answer"}${i?`, "${i.text}"`:""}`})}function gc({probes:o},{requests:t}){
const e=t.find(({successes:r})=>r.length===0),n=o.find(({name:r})=>r===e?.probe.name),[s=""]=e?.slices.findLast(({count:r})=>r>0)?.outcomes.keys()??[],[i]=n?.kind==="request"?(0,Xe.Nu)(n):[];return i&&
/^$|ECONNREFUSED/.test(s)?`port ${i.port}`:e?`${e.probe.name} to succeed${s&&` (${(0,Lt.Lz)(s)})`}`:"the dependencies"}const yc=({requests:o})=>o.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.
test(n)));function jo({scan:o,background:t},e){return yc(e)?o?"It answers, but not with a success. Check the URL. Send a token or a cookie with --header 'Name: value', or log in with a flow in the fil\
e that `chaos-action template --type scan` writes.":"It answers, but not as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL'\
s port against the service's log, and that its dependencies are running.":o?"Start it first, or give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `ba\
ckground`, and check the probe's address."}function Io(o){const[t]=(0,le.d_)(o);return!t||o.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,ft.ee)(o,"baseline")?.start??1/0)?new O.Nj(t.message,
"Run it by hand to see why."):Ue(t.message.replace(/\.?$/,"."))}function vc(o,t){const e=t.checks.find(({status:i})=>i!=="passed");if(e)return Ue(`Without any fault, the check "${e.name}" ${(0,Re.cn)(
e)}.`);for(const i of(0,Lt.VI)(o,t)){const{name:r}=i.probe,a=(0,ft.TL)(i.slices,(0,ft.ee)(t,"baseline")),{count:c,errors:l}=(0,Wt.oR)(a);if(c===0)return Ue(`The probe ${r} got no sample in the baselin\
e: lengthen \`baseline\`.`);if(l/c>wc)return Ue(`Most requests of ${r} fail without any fault (${(0,Lt.ng)(i,a)}).`)}const n=mc(o,t);if(n)return n;const s=(0,m.i)(o).filter(({subject:i,bound:r})=>i.kind===
"request"&&r.times===void 0).filter(i=>!(0,xe.I3)(i)).map(i=>(0,un.PO)(i,{experiment:o,history:t},"baseline")).find(({status:i})=>i==="missed");return s&&Ue(`The baseline already misses "${s.text}" (${(0,un.
kr)(s,t,"baseline")}).`)}var $c=g(61575),hs=g(32751);const bc=10,kc=3600,No=200,xc=150,Sc=o=>Math.max(No,Math.min(o/bc,1e3),o/kc);class Oc{planned;stage;trial;history;abrupt;steps;finished=Promise.resolve();constructor(t,e,n,s){
this.planned=t,this.stage=n,this.trial=s;const i=t.sitePlans.map(({plan:d})=>d),r=i.flatMap(d=>d.victims??[]),a=n.processes.filter(({id:d})=>r.includes(d)).map(({name:d})=>d);this.abrupt=i.some(d=>d.abrupt),
this.steps=t.sitePlans.flatMap(({site:d,operations:u})=>u.map(({operation:h})=>({operation:h,site:{label:d.label,readings:[]}})));const c=this.steps.map(({site:d})=>d),l=t.fault.name===void 0?e:`"${e}\
"`;this.history={name:e,label:l,...i[0]?.traits,sites:c,undo:"done",indirect:t.fault.indirect,ends:[...a,...t.fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,s=n.mark();
e.beganAt=s,e.undo="unknown";const i=this.steps.map(({operation:c})=>this.apply(c)),r=Promise.all(i).then(c=>{if(!c.some(Boolean))return;const l={start:this.abrupt?s:n.mark(),end:1/0};e.appliedAt=this.
abrupt?this.stage.clock.now():l.start,e.window=l,(0,It.eG)(t,()=>{l.end=n.markLifting()})}),a=this.steps.map(async({site:c},l)=>this.hold(await i[l],c,t));this.finished=Promise.all([r,...a]).then(()=>{
e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await r}async undone(){await this.finished}async apply(t){try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+
So._p,this.trial.signal)}catch(e){e instanceof hs.Q&&(this.history.undo="failed"),this.trial.end(e);return}}async hold(t,e,n){if(t){await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(s){
this.history.undo="failed",this.trial.end(s)}}}async read(t,{readings:e},n){const{clock:s}=this.stage;let i=!1;const r=async()=>{if(this.history.once&&e.some(({state:d})=>d==="on"))return;const c=s.now(),
l=await t.evidence?.().catch(d=>({state:"unknown",text:(0,O.bD)(d)}));l&&!i&&e.push({time:c,...l})};for(await s.pause(No,n);!n.aborted;)await(0,It.Wh)(r(),n).catch(c=>{n.aborted||this.trial.end(c)}),await s.
pause(Sc(this.planned.fault.duration),n);const a=r();await(0,It.Wh)(a,this.trial.signal).catch(()=>s.atMost(xc,a)),i=!0}}const Ro=100,Mc=2e3;function Ec({fault:{name:o,type:t}},e,n){return o!==void 0?
o:n.filter(({fault:s})=>s.type===t).length>1?`${t} (fault ${e+1})`:t}async function fs(o,t){const{faults:e}=t,{clock:n,runtime:s}=o,i=new It.DK(s.scope.signal),r=e.map((u,h)=>new Oc(u,Ec(u,h,e),o,i)),
a=new In(n,s.execContext,i.signal),c={scope:i,began:n.now(),phases:[],faults:r.map(({history:u})=>u),checks:a.runs};o.trial=c,o.observer.hold(!1),t.send&&o.observer.hold(!0,o.experiment.probes),await i.
attempt(()=>Ac(o,c,r,a,t)),o.observer.hold(!1),i.errors.every(({verdict:u})=>u==="failed"||u==="inconclusive")&&c.faults.some(({window:u})=>u)&&(await s.scope.attempt(()=>jc(o,c,a,t)),await Tc(o,c,t)),
i.close();const d=await o.snapshot();return o.use?.addTo(d)??d}async function Tc(o,t,{brief:e}){const{clock:n,observer:s,runtime:i}=o,r=(0,ft.ee)(t,"during")?.end??0,a=e&&!o.hasEnded?Math.max(0,...s.requests.
map(({probe:l})=>l.timeout)):0,c={within:Mc+a,signal:i.scope.signal};await n.eventually(()=>(0,ft.Is)(s,r),c)}async function Ac(o,t,e,n,{duration:s,isDecided:i,endsAtCrash:r,send:a}){const{clock:c,observer:l,
experiment:d}=o,{scope:u}=t;if(t.faults.some(({takesPods:S})=>S)&&(0,$c.r)(o.history())===0)throw Ue("No pod of the target is Ready.");const h=Math.min(...e.map(({planned:S})=>S.fault.start_after));h>
0&&await c.pause(h,u.signal),u.signal.throwIfAborted();const f=new It.DK(u.signal),p=e.map(S=>({injector:S,on:new It.DK(f.signal),...S.planned.fault})),w=p.filter(({start_after:S})=>S===h);let $,y=Promise.
resolve();(0,It.eG)(f.signal,()=>{$&&($.end=l.markLifting())});try{w.some(({injector:lt})=>lt.abrupt)&&($=o.open("during")),await(0,It.Wh)(Promise.all(w.map(({injector:lt,on:M})=>lt.inject(M.signal))),
u.signal),$??=o.open("during"),o.announce("during",s-h);const S=(lt,M)=>(0,It.eG)(f.signal,c.after(lt-h,M));for(const{injector:lt,on:M,start_after:G,duration:xt}of p)G>h&&S(G,()=>{lt.inject(M.signal).
catch(u.end)}),G+xt<s&&S(G+xt,()=>M.close());const j=(0,m.Jr)(d,"during");y=Promise.all(j.map(lt=>n.underEach(t.faults,lt,f.signal).catch(u.end))),j.length>0&&d.probes.length===0&&y.then(()=>f.close());
const b={within:s-h,every:Ro,signal:f.signal},v=()=>r===!0&&o.hasEnded;let D=!1;a?.(f.signal).then(()=>D=!0,u.end);const nt=()=>v()||D||i?.(o.history())===!0;i??a?await c.eventually(nt,b):await c.pause(
b.within,f.signal),$.whole=!u.signal.aborted}finally{f.close(),await Promise.all([y,...e.map(S=>S.undone())])}}async function jc(o,t,e,{duration:n,brief:s,endsAtCrash:i}){const{experiment:r,clock:a,runtime:c}=o,
l=!s&&!t.scope.signal.aborted,d=o.enter("recovery"),u=new It.DK(c.scope.signal),h=(0,Re.Fv)(r).map(w=>e.untilItPasses(w,n,u.signal).catch(c.scope.end));function f({state:w,after:$}){const y=(0,ft.ee)(
t,"after")!==void 0,S=w==="watching"||w==="done",j=S&&l&&$.end>$.start;d.end=S?$.start:1/0,t.phases=[...t.phases.filter(({name:b})=>b!=="after"),...j?[{name:"after",...$}]:[]],j&&!y&&o.announce("after",
Math.max(0,$.end-a.now())),y&&!j&&o.announce("recovery")}function p(){const w=(0,Qe.A)(r,o.history());return!w||i&&o.hasEnded?!0:(f(w),w.state!=="lagging"&&(w.state!=="watching"||!l))}try{await a.eventually(
p,{within:1/0,every:Ro,signal:u.signal})}finally{u.close(),await Promise.all(h)}}var ge=g(63176);const Ic=20,mn={least:1e3,most:1e4},Nc=3e3,Rc=5,Pc=400,Lc=5,ps=250;function Cc({fault:o,sitePlans:t}){const e=t.
flatMap(({operations:n})=>n.flatMap(({operation:s})=>s.traffic??[]));if(!(o.indirect||e.length===0))return async()=>(await Promise.all(e.map(n=>n()))).reduce((n,s)=>n+s,0)}class Dc{stage;counters;hasKillFault;hasNonDelayFault;uses=[];sinceBaseline;hasExplained=!1;constructor(t,e){
this.stage=t,this.counters=e.map(Cc),this.hasKillFault=e.some(({sitePlans:n})=>n.some(({plan:s})=>s.victims)),this.hasNonDelayFault=e.some(({fault:n})=>!n.demand.latency)}async overBaseline(t,e){const n=this.
counters.some(Boolean),{clock:s,experiment:i}=this.stage,r=new AbortController,a=[],c=Math.max(Pc,i.baseline/Rc),l=async()=>{for(;n&&!r.signal.aborted;){const u=await this.over(()=>s.pause(c,r.signal));
r.signal.aborted||a.push(u)}},d=await this.over(async()=>{const u=Promise.all([t(),e&&n&&this.stage.wait(mn.least)]);await Promise.all([u.finally(()=>r.abort()),l()])});this.uses=d.map((u,h)=>{if(!u||
"error"in u)return u&&{probed:u,paused:[]};const f=a.flatMap(p=>p[h]??[]).filter(p=>"count"in p);return{probed:{...u,isUneven:(0,ge.WJ)(u,f)},paused:[]}}),this.rate===1/0&&(this.sinceBaseline=await this.
begin()),this.hasNonDelayFault&&await this.pauseBriefly(),this.hasKillFault&&await this.explain(this.uses)&&await this.stage.wait(ps)}async addTo(t){const{experiment:e,runtime:n}=this.stage,s=t.faults.
map((c,l)=>({...c,use:this.uses[l]})),i={...t,faults:s};if(t.interruptions.length>0||s.some(({window:c})=>!c))return i;const r=s.filter(c=>(0,ge.cd)(c,e,i)).map(({use:c})=>c),a=((0,ft.ee)(t,"during")?.
end??0)+e.recovery_timeout;return await n.scope.attempt(async()=>{if(!this.sinceBaseline)return void await this.explain(r,a);for(const[c,l]of(await this.sinceBaseline()).entries()){const d=this.uses[c];
d&&l&&"count"in l&&(d.lately=l)}}),i}get rate(){return(0,ge.PG)(this.stage.experiment,this.stage.history())}async pauseBriefly(){const t=i=>{const r=i&&(0,ge.uR)(i,this.rate);return r!==void 0&&!r.isUneven&&
(0,ge.MK)(r)>=Lc};if(!this.uses.some(t))return;const e=await this.withoutProbes(()=>this.count(mn.least)),n=await this.count(ps),s=e.map((i,r)=>{const a=n[r];return t(this.uses[r])&&a&&"count"in a&&a.
count>0?i:void 0});this.note(s,(i,r)=>i.paused.push(r))}async explain(t,e=0){const{clock:n,experiment:s}=this.stage,{rate:i}=this,r=()=>t.flatMap(h=>(h&&(0,ge.uR)(h,i))??[]);if(this.hasExplained||r().
length===0)return!1;this.hasExplained=!0;const a=1e3*Ic/Math.min(...r().map(ge.MK)),c=Math.max(mn.least,Math.min(a,mn.most,s.baseline)),l=r().some(h=>h.isUneven),d=l?mn.most:c,u=h=>h?.lately&&(0,ge.uR)(
h,i)&&(0,ge.t9)(h.lately,i);do this.note(await this.count(d),(h,f)=>Object.assign(h,{lately:f,paused:[]}));while(!l&&t.some(u)&&n.now()<e);return await this.withoutProbes(async()=>{for(let h=0;h<Nc&&r().
length>0;h+=d)this.note(await this.count(d),(f,p)=>f.paused.push(p))}),!0}async withoutProbes(t){const{observer:e}=this.stage;e.hold(!0);try{return await this.stage.wait(ps),await t()}finally{e.hold(!1)}}note(t,e){
for(const[n,s]of t.entries()){const i=this.uses[n];!i||!s||!(0,ge.uR)(i,this.rate)||("count"in s?e(i,s):i.uncounted=s.error)}}count(t){return this.over(()=>this.stage.wait(t))}async over(t){const e=await this.
begin();return await t(),e()}async begin(){const{clock:t,runtime:e}=this.stage,n=()=>{const r=this.counters.map(async a=>a?.().catch(c=>(0,O.bD)(c)));return(0,It.Wh)(Promise.all(r),e.scope.signal)},s=await n(),
i=t.now();return async()=>(await n()).map((r,a)=>{const c=s[a];if(typeof r=="number"&&typeof c=="number")return{count:r-c,length:t.now()-i};const l=[c,r].find(d=>typeof d=="string");return l===void 0?
void 0:{error:l.replace(/\.$/,"")}})}}async function Po(o,t,e=!1){const{scope:n}=o.runtime;let s;return await n.attempt(async()=>{if(s=await(0,It.Wh)(t(),n.signal),!s)return n.close();o.use=new Dc(o,s),
await o.use.overBaseline(()=>o.measureBaseline(),e)}),s}async function Fc(o,t){let e=await fs(o,{faults:t,duration:o.experiment.duration});return await o.runtime.scope.attempt(async()=>{e=await ac(o,e)}),
e}async function Lo(o,t,e){const n=await o.close(),s=t.map(r=>ho(r).some(a=>n.includes(a))),i=e.faults.map((r,a)=>s[a]?{...r,undo:"failed"}:r);return{...e,faults:i}}function Uc(o,t){const e=t.filter(n=>!o.
interruptions.some(({message:s})=>s===n.message));return{...o,interruptions:[...o.interruptions,...e.map(n=>n.interruption)]}}var Ze=g(45019),Co=g(1369),ms=g(33852),Bc=g(63519);const Wc=["error_rate",
"latency_p50","latency_p95","latency_p99"],Do=240,Hc=250;function Gc(o,t){const e=(0,ft.TL)(o.slices,t),{count:n,errors:s,timeouts:i,sum:r,max:a}=(0,Wt.oR)(e);if(n===0)return;const{rate:c}=(0,Lt._5)(o,
t),l=(0,Lt.SH)(e),d=Wc.flatMap(h=>{const f=(0,Co.j)(h,l,c);return f?[{metric:h,...f}]:[]}),[u]=(0,Lt.xM)(o,e);return{samples:n,errors:s,timeouts:i,...Object.fromEntries(d.map(({metric:h,value:f})=>[h,
f])),throughput:c*(n-s)/n,latency_avg:r/n,latency_max:a,intervals:Object.fromEntries(d.map(({metric:h,interval:f})=>[h,f])),top_error:u&&(0,Lt.Lz)(u[0]),outcomes:Object.fromEntries((0,ft.RK)(e))}}function Kc({
probe:o,slices:t},{now:e,phases:n,faults:s}){const i=(0,ft.ee)({phases:n},"ready")?.end??n[0]?.start??0,r=Math.max(Hc,(e-(n[0]?.start??0))/Do,(0,ms.a8)(o.rate)/3)-ft.$9/2,a=[...n.map(({start:l})=>l),...s.
flatMap(({beganAt:l})=>l??[])],c=[];for(const l of t.filter(({start:d,count:u})=>d>=i&&u>0)){const d=c.at(-1);d&&l.start<d.time+r&&!a.some(h=>d.time<h&&h<=l.start)?d.slices.push(l):c.push({time:l.start,
slices:[l]})}return c.map(({time:l,slices:d})=>{const u=(0,Wt.oR)(d);return{time:l,error_rate:u.errors/u.count,latency_p50:(0,Wt.YV)(u,.5),latency_p95:(0,Wt.YV)(u,.95)}})}function Vc({failures:o,examples:t},e){
const n=(0,ft.ee)(e,"baseline"),s=t.filter(({time:i})=>i>=(n?.start??0));return o.flatMap(i=>{const r=s.filter(c=>c.outcome===i),a=r.find(({time:c})=>c>=e.began)??r.at(-1);return a?{outcome:i,text:a.text}:
[]})}function Pn(o,t){return o.requests.map(e=>{const{name:n,type:s}=e.probe,i=t.get(n),r=(a,c=e)=>{const l=(0,ft.ee)(o,a);return l&&Gc(c,l)};return{name:n,type:s,recovery_time:Number.isFinite(i)?i:void 0,
lag_p99:(0,Wt.YV)(e.lag,.99),...(0,Ze.bq)(a=>r(a)),steps:e.steps?.map(a=>({name:a.probe.name,...(0,Ze.bq)(c=>r(c,a))})),verify:(0,Bc.hR)(n,o),recovery:r("recovery"),failures:e.failures,examples:Vc(e,o),
timeline:Kc(e,o)}})}function zc(o){const t=o.requests.map(({slices:e})=>(0,Wt.oR)(e.filter(({end:n,max:s})=>n+s>o.now-1e3))).filter(({count:e})=>e>0);return t.length===0?{}:{latency:Math.max(...t.map(
e=>(0,Wt.YV)(e,.95))),errorRate:Math.max(...t.map(({errors:e,count:n})=>e/n))}}function Yc(o,t){const e=mo.CH.flatMap(r=>{const a=(0,se.R1)(o,t,r).filter(se.V2),c={samples:a.length,...(0,se.nx)(a),avg:(0,se.
pQ)(a)};return a.length>0?[[r,c]]:[]}),n=o.samples.filter(se.V2).filter(({time:r})=>r>=(t[0]?.start??0)),s=Math.ceil(n.length/Do),i=n.flatMap(({time:r},a)=>a%s?[]:{time:r,...(0,se.nx)(n.slice(a,a+s))});
return{name:o.gauge.name,unit:o.gauge.unit,...Object.fromEntries(e),timeline:i}}var ue=g(21579);function Fo(o,t,e){const{name:n,kind:s,exits:i,restarts:r,output:a}=o,c=(0,le.r$)(o,t),l=c??i.at(-1);return{
name:n,kind:s,exit_code:l?.code,ended_at:l?.time,exits:i.map(({time:d})=>d),restarts:r.length,crashed:c!==void 0,error:c?.error,output:c?.excerpt||(0,ue.lS)(a),log:e}}function ws(o,t){const e=(0,Ze.bq)(
n=>{const s=(0,Re.ky)(t,o,n).at(-1);return s&&{status:s.status,exit_code:s.exit_code,duration:s.end-s.start,output:s.output}});return{name:o,...e}}function Uo(o,{recoveryTimes:t,...e},n){const s=e.criteria.
flatMap(({check:i})=>i??[]);return{...e,faults:o.faults.map(i=>({...(0,hn.ls)(i),removed:i.undo==="done",...i.window&&{start:i.beganAt,end:i.removedAt}})),phases:o.phases.map(({name:i,start:r,end:a})=>({
name:i,start:r,end:a})),probes:Pn(o,t),metrics:o.gauges.map(i=>Yc(i,o.phases)),checks:s.map(i=>ws(i,o)),processes:o.processes.map((i,r)=>Fo(i,o,n[r]))}}function Jc({mode:o},{scan:t},e,n){const[s,...i]=e?.
violations??[],r=(0,Z.QZ)([s?"blocked":"planned",...n.map(h=>h.verdict)]),a=n.map(h=>h.interruption),c=a.find(h=>h.verdict===r),d=o==="authorize"?"The policy allows it.":`${t?"The policy allows a scan\
, and will judge each trial once its dependency is found.":"The policy allows it and its targets are ready."} Nothing was run.`,u=s&&s.message+(i.length>0?` (and ${i.length} more)`:"");return{verdict:r,
reason:c?.message??u??d,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:Tn(a,c)}}function Xc(o){const t=[...o.range?.required?[{text:o.range.required.text,status:"inconclusive"}]:[],...o.
success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),...(0,m.MP)(o).map(({name:e})=>({text:(0,m.Zm)(e),verify:e,status:"inconclusive"})),...(0,m.Ji)(o).map(({name:e})=>({
text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],processes:[],criteria:t}}function gs(o,{request:t,authorizer:e},{decision:n,planned:s,provision:i,measured:r,warnings:a},c){
const{name:l,file:d,line:u,description:h,target:f}=o,{source:p,digest:w}=(0,$t.cu)(e.policy),$=(s??o.faults.map(S=>({fault:S,sitePlans:[]}))).map(sa),y=r??{...Jc(t,o,n,c),...Xc(o)};return{name:l,file:d,
line:u,description:h,environment:n?.environment??t.environment??f.environment??"unknown",...y,policy:n?.policy??{source:p,digest:w,decision:"undecided",environments:[],approvals:[],pending:[]},violations:n?.
violations??[],provision:i,faults:$.map((S,j)=>({...S,...r?.faults[j]})),warnings:[...a,...y.warnings]}}const Bo=(o,t,e)=>({...o,verdict:t,reason:`Not run, because ${e}.`,skipped:!0,faults:[],criteria:[]}),
Wo=o=>t=>{t.type==="progress"?o({...t,left:void 0}):(t.type!=="phase"||["preflight","setup"].includes(t.phase))&&o(t)};var Qc=g(48584),ye=g(42528);const Zc=`others() {
  cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$
  ${(0,ye.X9)("$1")}
}
( (trap '' TERM; read -r _ <&3; kill -TERM $(others $2) 0; sleep 0.5; kill -KILL $(others $2) 0) >/dev/null 2>&1 & )
${(0,ye.ef)("$2")}
exec sh -ec "$1" 2>&1 3<&-`,_c=4e3;function qc(o,{cwd:t,env:e},n){return process.platform==="win32"?(0,ut.spawn)(o,{cwd:t,env:e,shell:!0,stdio:["ignore","pipe","pipe"]}):(0,ut.spawn)("sh",["-c",Zc,"sh",
o,n],{cwd:t,env:e,detached:!0,stdio:["ignore","pipe","pipe","pipe"]})}function tl([o="",...t],e,{cwd:n,env:s},i){const r=(0,ut.spawn)(o,[...t,"setsid","sh","-s"],{cwd:n,env:s,detached:!0}),a=[`cd ${(0,At.
hD)(n)} || exit`,...(0,At.v1)(s),(0,ye.ef)(i),`exec sh -ec ${(0,At.hD)(e)} 2>&1 </dev/null`];return r.stdin.on("error",()=>{}).end(`${a.join(`
`)}
`),r}function Ho(o,{cwd:t,env:e,mask:n},s){const i=process.platform!=="win32",r={cwd:t,env:(0,Qc.Sw)(e)},a=(0,ye.e0)(),c=s?tl(s,o,r,a):qc(o,r,a),l=new ue.Re(n,Qt.ml.now);for(const b of[c.stdout,c.stderr])
b?.setEncoding("utf8").on("data",l.add);const d=new Promise(b=>c.stdout?.on("close",b)),u=new Promise(b=>{c.on("error",v=>{l.add(v.message),b(127)}),c.on("exit",(v,D)=>b(v??128+(D?V.constants.signals[D]:
0)))}).then(b=>(0,Qt.Tu)(50,d).then(()=>b)),{pid:h}=c,f=(0,Et.xr)(h??0)?.born??0,p=()=>(0,Et.X9)().filter(b=>b.born>=f),w=()=>(0,ye.VD)(p(),a,h),$=new Map,y=b=>{if(!h)return[];const v=p(),D=v.filter(({
session:M})=>M===h).map(({group:M})=>M),nt=new Set(s?[]:[...D,h]);for(const M of(0,ye.VD)(v,a,h))M.session!==h&&$.set(M.pid,M.born);const lt=v.filter(M=>$.get(M.pid)===M.born).map(M=>M.pid);for(const M of[
...lt,...[...nt].map(G=>i?-G:G)])try{process.kill(M,b)}catch{}return lt},S=async b=>{if(b>0){const v=y("SIGTERM"),D=(0,Qt.u4)(()=>!v.some(Et.xr),{within:b,every:20});await(0,Qt.Tu)(b,Promise.all([u,d,
D]))}await(0,Qt.u4)(()=>y("SIGKILL").length===0,{within:500,every:20}),await(0,Qt.Tu)(500,u);for(const v of c.stdio)v?.destroy();c.unref()};let j;return{pid:h,processes:w,exited:u,output:()=>l.end(_c),
recent:()=>l.recent(),log:()=>l.all(),stop:b=>j??=S(b)}}const el=/EADDRINUSE|(already|is) in use|already running on port/i,nl=new RegExp(`^(_|PWD|OLDPWD|SHLVL|${ye.l6})=`),ys=({pid:o})=>(0,Et.Wi)(()=>{
const t=e=>(0,U.readFileSync)(`/proc/${o}/${e}`,"utf8");return{cwd:(0,U.readlinkSync)(`/proc/${o}/cwd`),line:t("cmdline"),variables:t("environ").split("\0")}});function sl(o,t){const e=[];let n=(0,U.realpathSync)(
t);for(const s of o.split(/[;&\n]/)){const i=s.replace(/^\s*exec |\s\d?>.*|\|.*/g,"").match(/\S+/g)??[],[r="",a=""]=i;if(/^(export|source|\.|\w+=.*)$/.test(r))break;r==="cd"?n=(0,P.resolve)(n,a):r&&e.
push({cwd:n,words:i})}return e}function ol(o,{cwd:t,words:e}){const n=ys(o);if(n?.cwd!==t)return!1;const s=([r="",...a])=>[(0,P.basename)(r),...a].join(" "),i=n.line.match(/[^\s\0]+/g)??[];return[i,i.
slice(1)].map(s).includes(s(e))}function il(o,t,e){const[n,s]=[ys(o),ys(t)];if(!n||n.line!==s?.line||n.cwd!==s.cwd)return!1;const i=Object.entries(e).map(([r,a])=>`${r}=${a}`);return n.variables.every(
r=>i.includes(r)||s.variables.includes(r)||nl.test(r))}function rl(o,t){return o.split(`
`).find(e=>{const[n]=el.exec(e)??[];if(n===void 0)return!1;const s=[...e.matchAll(/(?:port:? |(?:\.\d+|localhost|[\]:*]|\s):)(\d{2,5})\b/gi)].map(([,i])=>Number(i));return s.length>0?s.includes(t):/address|EADDRINUSE|port/i.
test(e)})}const Go="which is the same program";function Ln(o,[t],e,n){const s=t?`${t.name} (pid ${t.pid})`:"Another program";return new O.Nj(`${s} was listening at ${(0,wt.T0)(o)} already, so the prob\
es measure that and not ${e}, ${n}.`,"Stop that program, or give the service another port. To test the one that runs, leave the start command out.",{verdict:"inconclusive",excusesFailures:!0})}async function al(o,t){
const e=(0,Et.b6)([o.port],await(0,Et.dj)("self"));return Ln(o,e,t.map(({name:n})=>n).join(" and "),"which wants the same port")}async function cl(o,t,{env:e,cwd:n}){const s=await(0,Et.dj)("self"),i=(0,Et.
X9)(),r=o.map(a=>({address:a,holders:(0,Et.b6)([a.port],s,i)}));for(const{address:a,holders:c}of r){const l=c.flatMap(h=>[h,...(0,ye.Gw)(h,i)]),d=h=>l.some(f=>ol(f,h)),u=t.find(({run:h})=>sl(h,n).some(
d));if(u)throw Ln(a,c,u.name,Go)}return a=>{const c=(0,Et.X9)();for(const{address:l,holders:d}of r)for(const{id:u,name:h,output:f}of a){const p=c.filter(({session:y})=>y===Number(u)),w=rl(f,l.port),$=p.
some(y=>d.some(S=>il(y,S,e)));if(w!==void 0)throw Ln(l,d,h,`which said "${w.trim().slice(0,200)}"`);if($)throw Ln(l,d,h,Go)}}}const ll=/^(docker-)?compose\.ya?ml$/,dl=["compose","docker-compose"].flatMap(
o=>[`${o}.override.yml`,`${o}.override.yaml`]);function ul(o,t){if(Array.isArray(o))return o.map(s=>(0,P.resolve)(t,s));const e=(0,P.resolve)(t,o),n=ll.test((0,P.basename)(e))?dl.map(s=>(0,P.join)((0,P.
dirname)(e),s)):[];return[e,...n.filter(s=>(0,U.existsSync)(s)).slice(0,1)]}class Cn{host;program;files;constructor(t,e,n){this.host=t,this.program=e,this.files=n}static async find(t,e,n){const s=e("c\
ompose"),i={...s,argv:[...s.argv.slice(0,-2),"docker-compose"]};for(const r of[s,i]){const{status:a}=await t.exec({...r,argv:[...r.argv,"version"]});if(a===0)return new Cn(t,r,n)}throw new O.Nj("Docke\
r Compose is not installed on this machine.","Install the `docker compose` plugin.")}with(t){return new Cn(this.host,this.program,[...this.files,t])}command(...t){return{...this.program,argv:[...this.
program.argv,...this.files.map(e=>`--file=${e}`),...t]}}async config(...t){const{status:e,stdout:n,stderr:s}=await this.host.exec(this.command(...t,"config","--format=json"));if(e!==0)throw new O.Nj(`\
Compose cannot read ${this.files.join(", ")}: ${(0,At.w$)(s)}`,"Correct it, and check it with `docker compose config`.");const i=JSON.parse(n.replaceAll("$$","$"));return{services:{},volumes:{},networks:{},
secrets:{},...i}}async wholeConfig(...t){const e=await this.config(...t,"--profile=*").catch(()=>{});if(e)return e;const n=await this.config(...t);for(const s of(await this.host.read(this.command("con\
fig","--profiles"))).match(/\S+/g)??[]){const i=await this.config(...t,`--profile=${s}`).catch(()=>{});for(const r of["services","volumes","networks"])Object.assign(n[r],i?.[r])}return n}}const Ko="he\
ad -c 1024 /dev/zero",vs=(...o)=>o.map(t=>`"${t.replaceAll('"','""')}"`).join(",");function hl(o,t,e,n){const s=(...h)=>(0,At.aL)(n(...h).argv),i=`com.docker.compose.project=${t}`,r=`${t}-0-empty`,a=(h,...f)=>s(
"create",`--name=${h}`,`--label=${i}`,...f.map(p=>`--mount=${p}`),r,"none"),c=(h,f="/data")=>vs(`source=${h}`,`target=${f}`,"volume-nocopy",`volume-label=${i}`);function l({name:h,type:f,source:p,holds:w,
lower:$,missing:y}){const[S,j,b]=[`${h}-from`,`${h}-to`,`${h}-top`],v=(...Se)=>s("rm","--force","--volumes",...Se),D=y.map(Se=>vs("type=volume",`target=/data/${Se}`,`volume-label=${i}`)),nt=[a(j,c(h),
...D),`${Ko} | ${s("cp","-",`${j}:/data`)}`];if(w==="nothing")return[...nt,v(j)];const lt=w==="file"?"/data/file":"/data",M=vs(`type=${f}`,`source=${p}`,`target=${lt}`,"readonly"),G=a(S,f==="volume"?`${M}\
,volume-nocopy`:M),xt=s("cp",`${S}:/data`,"-"),qt=[...nt,`{ ${xt} || echo failed; } | ${s("cp","-",`${j}:/`)}`];if($===void 0)return[G,...qt,v(S,j)];const[ce,te]=[`${h}-upper`,`${h}-work`],Hs={lowerdir:$,
upperdir:`${e}/volumes/${ce}/_data`,workdir:`${e}/volumes/${te}/_data`},zn=["type=overlay","device=overlay",`o=${Object.entries(Hs).map(([Se,Yh])=>`${Se}=${Yh.replace(/[\\,:]/g,"\\$&")}`).join(",")},i\
ndex=off,redirect_dir=on`],bn=[`${xt} | head -c 512 | ${s("cp","-",`${b}:/`)}`,s("volume","create",`--label=${i}`,...zn.map(Se=>`--opt=${Se}`),h),...nt];return[G,a(b,c(ce),c(te,"/work")),`if ! { ${bn.
join(` &&
`)}; } 2>/dev/null; then`,`${v(j)} 2>/dev/null || true`,s("volume","rm","--force",h),...qt,"fi",v(S,j,b)]}const d=o.map(h=>`(
${l(h).join(`
`)}
) & jobs="$jobs $!"`);return[...["exec >/dev/null",`${Ko} | ${s("import","-",r)}`,"jobs="],...d,'for job in $jobs; do wait "$job"; done'].join(`
`)}const fl=/^\/(run$|(dev|proc|sys)(\/|$))/,wn=(o,t)=>o!==t&&o.startsWith((0,P.join)(t,"/"));function _e(o){try{return(0,U.realpathSync)(o)}catch{return(0,P.join)(_e((0,P.dirname)(o)),(0,P.basename)(
o))}}function Dn(o){if(fl.test(o))return"special";try{const t=(0,U.statSync)(o);return t.isDirectory()?"folder":t.isFile()?"file":"special"}catch(t){return(0,O.$N)(t)==="EACCES"?"folder":"nothing"}}function pl(){
const o=(e,n)=>{const s=process.platform==="linux"?(0,U.readFileSync)(e,"utf8"):"";return[...new Set([...s.matchAll(n)].flatMap(([,i])=>i??[]))]},t=e=>e.replace(/\\(\d{3})/g,(n,s)=>String.fromCharCode(
parseInt(s,8)));return{mountPoints:o("/proc/self/mounts",/^\S+ (\S+)/gm).map(t),sockets:[...new Set(o("/proc/self/net/unix",/ \d+ (\/.*)$/gm).map(_e))]}}function Vo(o,t,{volumes:e}){const{type:n,source:s,
read_only:i}=o;if(n==="bind"&&s)return{type:n,source:_e(s)};const r=n==="volume"&&s?t.volumes[s]:void 0;if(!r)return;const a=e.find(({Name:u})=>u===r.name),{device:c,o:l="",type:d}=(a?a.Options:r.driver_opts)??
{};if(c&&/(^|,)r?bind(,|$)/.test(l))return{type:"bind",source:_e((0,P.join)(c,o.volume?.subpath??""))};if(a)return{type:"volume",source:r.name};if(!c||d==="tmpfs")return r.name.includes(t.name)?void 0:
{type:"volume",source:r.name};if(!i)throw new O.Nj(`The volume ${s} is on a device or a server (${d}), and the run would write to what is there.`,"Mount it with `:ro`, or list a further Compose file t\
hat mounts a plain volume in its place.")}function ml(o,t,e){const n=o.filter(({type:p,source:w})=>p==="bind"&&Dn(w)!=="special"),s=n.filter(({read_only:p})=>!p).map(({source:p})=>p),i=p=>`${e.root}/v\
olumes/`.startsWith((0,P.join)(p,"/")),r=s.find(i);if(r)throw new O.Nj(`The Compose project may write to ${r}, of which the run can make no copy: it holds Docker's own data.`,"Mount it with `:ro`, or \
mount only the folders that are needed.");const a=p=>s.some(w=>w===p||wn(p,w)),c=[...new Set(n.map(({source:p})=>p))].filter(p=>Dn(p)==="nothing"),l=p=>c.some(w=>w===p||wn(w,p)),u=[...new Set([...n.map(
({source:p})=>p).filter(p=>a(p)||l(p)&&!i(p)),...e.mountPoints.filter(a)])].flatMap(p=>{const w=Dn(p),$=c.filter(S=>wn(S,p)).map(S=>(0,P.relative)(p,S));return w==="special"?[]:[{type:"bind",source:p,
holds:w,lower:w==="folder"?p:void 0,missing:$}]}),h=o.filter(({type:p})=>p==="volume"),f=[...new Set(h.map(({source:p})=>p))].flatMap(p=>{const w=e.volumes.find(({Name:y})=>y===p);if(w&&h.every(y=>y.source!==
p||y.read_only))return[];const $=w?.Driver==="local"&&!w.Options?.device?w.Mountpoint:void 0;return[{type:"volume",source:p,holds:w?"folder":"nothing",lower:$,missing:[]}]});return[...u,...f].map((p,w)=>({
...p,name:`${t}_copy-${w+1}`}))}function zo({name:o,holds:t},{target:e,read_only:n,volume:s},{root:i}){return t==="file"?{type:"bind",source:`${i}/volumes/${o}/_data/file`,target:e,read_only:n}:{type:"\
volume",source:o,target:e,read_only:n,volume:s}}function wl(o,t){const n=Object.values(o.services).flatMap(({volumes:a=[]})=>a).flatMap(a=>{const c=Vo(a,o,t);return c?[{...c,read_only:a.read_only}]:[]}),
s=ml(n,o.name,t);function i(a,c){const l=Vo(a,o,t);if(!l)return[a];const{target:d,read_only:u}=a,h=s.find(({type:b,source:v})=>b===l.type&&v===l.source);if(l.type==="volume")return[{...a,source:h?.name??
`external.${l.source}`,volume:{nocopy:!h,...a.volume}}];const f=a.type==="bind"||a.volume?.nocopy,p=a.type==="bind"?a:{...l,target:d,read_only:u},w=b=>(0,P.join)(d,(0,P.relative)(l.source,b)),$=b=>c.some(
v=>wn(v.target,d)&&`${w(b)}/`.startsWith((0,P.join)(v.target,"/"))),y=b=>wn(b,l.source)&&!$(b),S=s.filter(({type:b,source:v,holds:D})=>b==="bind"&&y(v)&&(h!==void 0||D!=="nothing")),j=h?t.sockets.filter(
b=>y(b)&&Dn(b)==="special"):[];return[h?zo(h,{...p,volume:{nocopy:f}},t):p,...S.map(b=>zo(b,{...p,target:w(b.source),volume:{nocopy:!0}},t)),...j.map(b=>({type:"bind",source:b,target:w(b)}))]}const r=new Map;
for(const[a,{volumes:c=[]}]of Object.entries(o.services)){const l=c.flatMap(d=>i(d,c));l.some(d=>!c.includes(d))&&r.set(a,l)}return{standIns:s,mounts:r}}function $s(o,t){const e=(0,X.dv)(o,"project.co\
nfig_files");return new O.Nj(`The container ${(0,X.Vb)(o)}${e?`, which was brought up from ${e},`:""} ${t}.`,e?"Stop it first. Or, to test that project as it runs, name exactly its files as `compose`,\
 and set COMPOSE_PROJECT_NAME if it was given a name.":"Stop it first.")}function gl({networks:o},t){const e=Object.values(o).filter(({external:n})=>!n);for(const n of e.flatMap(({ipam:s})=>s?.config??
[]).flatMap(({subnet:s})=>s??[])){const s=t.find(({IPAM:i})=>i?.Config?.some(({Subnet:r})=>r&&((0,Bt.gR)(n,r)||(0,Bt.gR)(r,n))));if(s)throw new O.Nj(`The Compose project has the fixed subnet ${n}, and\
 the network ${s.Name} holds those addresses.`,"If that is left from a stopped project, `docker compose down` removes it with the containers, and keeps named volumes. Or bring the project up, and the \
run uses it.")}}function yl(o,t,e,n){gl(o,e);const s=Object.entries(o.services),i=s.flatMap(([,{ports:r=[]}])=>r).filter(({protocol:r="tcp"})=>r==="tcp").map(({host_ip:r="localhost",published:a})=>({host:r,
port:Number(a)}));for(const r of t){const a=(0,X.dv)(r,"project")===o.name,c=[...i,...a?n:[]].find(l=>(0,X.l)(r,l));if(c)throw $s(r,`holds ${(0,wt.T0)(c)}, which the run needs`);for(const[l,{container_name:d,
networks:u={}}]of s){if(d===(0,X.Vb)(r))throw $s(r,`has the container_name of ${l}`);const h=Object.keys(u).flatMap(p=>o.networks[p]?.external&&o.networks[p].name||[]),[f]=(0,X.Nd)(r).find(([p])=>h.includes(
p))??[];if(f&&a&&(0,X.eZ)(r).includes(l))throw $s(r,`would get the traffic for ${l} on the external network ${f}`)}}}function vl({services:o}){for(const[t,{volumes_from:e=[]}]of Object.entries(o)){const n=e.
find(s=>s.startsWith("container:")&&!s.endsWith(":ro"));if(n)throw new O.Nj(`The service ${t} has the volumes of ${n}, and the run would write to them.`,"Under `volumes_from`, name a service or add `:\
ro`. Or list the volumes themselves.")}}const bs=(o,t)=>Object.assign(new Ce.Rw,{tag:o,items:t}),Yo=(o,t)=>Object.fromEntries(Object.entries(o).map(([e,n])=>[e,t(n,e)])),Jo=o=>o.replace(/^docker\.io\/(library\/)?/,
"").replace(/:latest$/,"");function ks(o,{title:t,config:e}){const n=([s,{build:i,image:r=`${t}-${s}`}])=>i!==void 0&&[r,...i.tags??[]].map(Jo).includes(Jo(o));return Object.entries(e.services).find(n)?.[0]}
function $l({context:o=".",dockerfile:t="Dockerfile",dockerfile_inline:e}){const n=(0,P.resolve)(o,t),s=e??((0,U.existsSync)(n)?(0,U.readFileSync)(n,"utf8"):""),i=a=>[...s.matchAll(a)].flatMap(([,c])=>c??
[]),r=i(/^\s*FROM\s.*\sAS\s+(\S+)/gim);return i(/(?:^\s*FROM\s+(?:--\S+\s+)*|--from=)(\S+)/gim).filter(a=>!r.includes(a))}function bl(o,{build:t,image:e},n){const s=a=>`${n.config.name}-${a}`.toLowerCase();
if(!t){const a=e&&ks(e,n);return a?{image:s(a),pull_policy:"never"}:{}}const i=$l(t).flatMap(a=>{const c=ks(a,n);return c&&c!==o?[[a,`service:${c}`]]:[]}),r={...t.tags&&{tags:bs("!reset",[])},...t.cache_to&&
{cache_to:bs("!reset",[])},...i.length>0&&{additional_contexts:Object.fromEntries(i)}};return{image:s(o),pull_policy:"build",...Object.keys(r).length>0&&{build:r}}}function kl(o,{config:t,taken:e}){const n=Object.
values(t.services).map(({container_name:c})=>c),s=c=>n.includes(c)&&e.containers.includes(c),i=["network_mode","pid","ipc"].flatMap(c=>{const[,l]=/^container:(.+)/.exec(o[c]??"")??[];return l&&s(l)?[[
c,`container:${t.name}-${l}`]]:[]}),{container_name:r,networks:a}=o;return!r||!s(r)?Object.fromEntries(i):{...Object.fromEntries(i),container_name:`${t.name}-${r}`,labels:{[X.Cg]:r},networks:a&&Yo(a,()=>({
aliases:[r]}))}}function xl(o){const{config:t,mounts:e,taken:n}=o,s=Yo(t.services,(l,d)=>{const u=e.get(d);return{...bl(d,l,o),...kl(l,o),volumes:u&&bs("!override",u)}}),i=[...e.values()].flat().flatMap(
({type:l,source:d})=>l==="volume"&&d&&!(d in t.volumes)?d:[]).map(l=>[l,{external:!0,name:l.replace(/^external\./,"")}]),r=Object.entries(t.networks).filter(([,{name:l,external:d}])=>!d&&n.networks.includes(
l)).map(([l])=>[l,{name:`${t.name}_${l}`}]),a={services:s,volumes:Object.fromEntries(i),networks:Object.fromEntries(r)};return(0,Ce.As)(a,{defaultStringType:"QUOTE_DOUBLE",lineWidth:0,aliasDuplicateObjects:!1}).
replaceAll("$",()=>"$$")}const Xo=18e4,Fn=o=>`${o}.compose.yml`,Qo=o=>`for mark in ${(0,At.hD)(o)}-*.due; do [ ! -e "$mark" ] || exit 0; done`,Zo=(o,t)=>(0,At.sh)(`${Qo(o)}; rm -f ${(0,At.hD)(Fn(o))}`,
t);function Sl(o,t,e,n){const s=(d,u)=>`names=$(${(0,At.aL)(t(...d).argv)}) || exit; [ -z "$names" ] || ${u}`,i=(d,...u)=>s(d,`${(0,At.aL)(t(...u).argv)} $names`),r=(d,u,h=[])=>({remove:i([d,"ls",...u],
d,"rm",...h),check:s([d,"ls",...u],`{ echo Docker keeps the ${d} $names. Another container may be using it.; exit 1; }`)}),a=[(0,X.nO)(o),"--format={{.Name}}"],c=[r("container",["--all",(0,X.nO)(o),"-\
-format={{.Names}}"],["--force","--volumes"]),r("network",a),r("volume",a),r("image",[`--filter=reference=${o}-*`,"--format={{.Repository}}:{{.Tag}}"])],l=c.map(({remove:d})=>d).join(`
`);return{what:`the Compose project ${o}`,run:[{argv:["sh","-c",'cat >"$0"',Fn(e)],stdin:n,as:"docker"}],undo:[{...(0,At.sh)(`(${i(["ps","--quiet",(0,X.nO)(o)],"stop")}) || true`,"docker"),timeout:Xo},
{...(0,At.sh)(`for pause in 0.6 0; do
${l}
sleep $pause; done`,"docker"),timeout:Xo},Zo(e,"docker")],gone:(0,At.sh)([...c.map(({check:d})=>d),Qo(e),`[ ! -e ${(0,At.hD)(Fn(e))} ]`].join(`
`),"docker")}}async function _o(o,{host:t,docker:e},n){const i=((await t.read(e(o,"ls","--quiet"))).match(/\S+/g)??[]).filter(r=>n?.includes(r)??!0);return JSON.parse(i.length>0&&(await t.exec(e(o,"in\
spect",...i))).stdout||"[]")}async function Ol(o,t,e){const{host:n,docker:s,tag:i,folder:r,reached:a}=e,c=(0,X.vC)(t.name,i),l=`--project-name=${c}`,d=await o.wholeConfig(l),u=await(0,X.ts)(n,s,"--all"),
h=await _o("network",e),f=u.filter(({State:G})=>G.Running);yl(t,f,h,a),vl(d);const p=Object.values(d.volumes).map(G=>G.name),w=await _o("volume",e,p),$=(await n.read(s("info","--format={{.DockerRootDi\
r}}"))).trim(),{standIns:y,mounts:S}=wl(d,{volumes:w,root:$,...pl()}),j={containers:u.map(X.Vb),networks:h.map(({Name:G})=>G)},b={title:t.name,config:d,mounts:S,taken:j},v=(0,P.join)(r,i),D=o.with(Fn(
v)),nt=Object.values(t.services).flatMap(({build:G,image:xt})=>!G&&xt&&ks(xt,b)||[]).filter(G=>!(G in t.services)),lt=[...nt.length>0?[["build",...nt]]:[],["up","--detach"]],M=y.map(({source:G})=>G);return{
name:c,compose:D,change:Sl(c,s,v,xl(b)),data:M.length>0?{sources:M,script:hl(y,c,$,s)}:void 0,upCommand:lt.map(G=>(0,At.aL)(D.command(l,...G).argv)).join(" && "),async verify(){for(const[G,{volumes:xt=[]}]of Object.
entries((await D.wholeConfig(l)).services)){const qt=S.get(G)?.map(({source:te})=>te),ce=xt.find(({source:te})=>qt?.includes(te)===!1);if(ce)throw new O.Nj(`This Compose cannot replace the mount of ${ce.
source} in ${G}, so the run would write to it.`,"Install Docker Compose 2.24.4 or later.")}}}}const xs=200,qo=1e6,Ml=3e4,ti={atFirst:1e3,afterCrash:3e3},El=1e3,Ss=({State:o})=>Date.now()-Date.parse(o.
StartedAt),Os=({State:o})=>o.Status==="exited"&&o.ExitCode!==0;function Un(o){const{State:t,RestartCount:e}=o;return Os(o)?`exited with status ${t.ExitCode}`:t.Status==="restarting"?`keeps restarting,\
 with status ${t.ExitCode}`:t.Health?.Status==="unhealthy"&&t.Status==="running"?"is unhealthy":e>2?"keeps restarting":void 0}async function ei({Id:o,State:t}){return(await(0,An.readFile)(`/proc/${t.Pid}\
/cgroup`,"latin1").catch(()=>"")).includes(o)?(await(0,Et.dj)(t.Pid)).filter(({listens:n,local:s})=>n&&!(0,Bt.U9)(s.host)).map(({local:n})=>n.port):void 0}async function Tl({State:o},t){const e=async()=>(await(0,Et.
dj)(o.Pid)).flatMap(({listens:s,inode:i})=>!s&&i||[]),n=await e();return await(0,Qt.v7)(El,t),(await e()).some(s=>n.includes(s))}class Al{host;docker;list;healthy=new Set;workers=new Set;constructor(t,e,n){
this.host=t,this.docker=e,this.list=n}async findUnready({patience:t,signal:e},n){const s=Date.now(),i=({Config:u})=>t+(u.Healthcheck?.StartPeriod??0)/qo;let r=[],a;const c=async()=>{const u=(await this.
list()).filter(({Id:f})=>n?.includes(f)??!0);r=[];for(const f of u)await this.isReady(f,n===void 0)||r.push(f);const h=r.filter(f=>Date.now()-s>i(f));return a=r.find(Os)??h.find(Un)??h[0],r.length===0||
a!==void 0};if(await(0,Qt.u4)(c,{within:1/0,every:xs,signal:e}),e.throwIfAborted(),!a)return;const l=a.RestartCount>0&&!a.State.Health?.Status,d=`was not healthy within the ready_timeout of ${(0,I.a3)(
t)}`;return{container:a,problem:Un(a)??(l?"keeps restarting":d)}}async untilListening(t,{patience:e,signal:n}){const s=async r=>{if(r.State.Status==="restarting")return!1;const a=(0,X.kK)(r).filter(({
HostPort:l})=>t.includes(Number(l))),c=a.length>0?await ei(r):void 0;return a.every(({inner:l})=>c?.includes(l)??!0)},i=async()=>{const r=await this.list();return r.some(Os)||(await Promise.all(r.filter(
X.Nq).map(s))).every(Boolean)};t.length>0&&await(0,Qt.u4)(i,{within:e,every:xs,signal:n})}async withoutJobs(t,{patience:e,signal:n}){let s=[];const i=async l=>l.State.Status==="running"&&!this.workers.
has(l.Id)&&(await ei(l))?.length===0,r=async l=>Ss(l)<e&&await i(l),a=async()=>(s=(await this.list()).filter(l=>t.includes(l.Id)&&(0,X.c_)(l)),!(await Promise.all(s.map(r))).includes(!0));await(0,Qt.u4)(
a,{within:e,every:xs,signal:n}),n.throwIfAborted();for(const l of s)(0,X.rz)(l)||await i(l)&&!await Tl(l,n)||this.workers.add(l.Id);const c=s.filter(l=>(0,X.rz)(l)||!this.workers.has(l.Id));return t.filter(
l=>!c.some(({Id:d})=>d===l))}async isReady(t,e){const{Id:n,State:s,RestartCount:i}=t;if(s.Status!=="running")return(0,X.rz)(t);if(!s.Health?.Status)return i>0?Ss(t)>ti.afterCrash:!e||!(0,X.Nq)(t)||Ss(
t)>ti.atFirst;const r=`${n} ${s.StartedAt}`;return s.Health.Status==="healthy"||this.healthy.has(r)?!0:(await this.passesCheck(t)&&this.healthy.add(r),this.healthy.has(r))}async passesCheck({Id:t,Config:e}){
const{Test:[n,...s]=[],Timeout:i=0}=e.Healthcheck??{},r=n==="CMD-SHELL"?[...e.Shell??["/bin/sh","-c"],...s]:s,a=i/qo||Ml;return(await this.host.exec({...this.docker("exec",t,...r),timeout:a})).status===
0}}const jl=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,Il=6e4,ni=(o,{host:t,docker:e})=>(0,X.ts)(t,e,"--all",(0,X.nO)(o),"--filter=label=com.docker.compose.oneoff=False");
function Nl(o,t){const e=(0,X.dv)(t,"project.working_dir")??"/",n=(0,X.dv)(t,"project.config_files")??"",s=n.split(",").map(i=>_e((0,P.resolve)(e,i)));return n===o.join()||s.join()===o.map(_e).join()}
class Bn{files;context;absent;copy;name;title;services;secrets;readiness;cycled=new Set;constructor(t,e,n,s,i){this.files=e,this.context=n,this.absent=s,this.copy=i;const r=Object.entries(t.services);
this.name=i?.name??t.name,this.title=t.name,this.services=new Map(r.map(([a,{depends_on:c={}}])=>[a,Object.keys(c)])),this.secrets=Object.values(t.secrets),this.readiness=new Al(n.host,n.docker,()=>this.
containers())}static async open(t,e,n){await n.host.need(["docker"],"docker");const s=await Cn.find(n.host,n.docker,ul(t,e)),i=await s.config(),r=await ni(i.name,n),a=r.filter(({State:d})=>d.Running);
if(a.length===0||!a.every(d=>Nl(s.files,d))){const d=await Ol(s,i,n);return new Bn(i,d.compose.files,n,[],d)}const c=r.filter(d=>d.State.Status==="running"||(0,X.rz)(d)).map(d=>(0,X.dv)(d,"service")),
l=Object.keys(i.services).filter(d=>!c.includes(d));return new Bn(i,s.files,n,l)}get isOurs(){return this.copy!==void 0}get variables(){const t=[":",";","|"].find(e=>!this.files.join().includes(e))??`\

`;return{COMPOSE_PROJECT_NAME:this.name,COMPOSE_FILE:this.files.join(t),COMPOSE_PATH_SEPARATOR:t}}get change(){return this.copy?.change}get commands(){const{data:t,upCommand:e}=this.copy??{},n=t?.sources.
map(s=>`# give the project its own copy of ${s}`)??[];return e?[...n,e]:[]}async members(){return(0,X.lS)(await this.containers())}async up(t,e,n,s){if(!this.copy)return;const i=async u=>{const h=t.launch(
u);return await(0,It.Wh)(h.exited,n).finally(()=>h.stop(0))===0?void 0:(0,At.w$)(h.output().replace(jl,""))},{data:r,upCommand:a}=this.copy;await this.copy.verify();const c=r&&await i(r.script);if(c!==
void 0)throw new O.Nj(`The Compose project could not get its own copy of its data: ${c}`,`Docker must be able to read ${r?.sources.join(", ")}, and have room for it. A mount with \`:ro\` needs no copy.`);
const l=await i(a);if(l===void 0)return await this.readiness.untilListening(s,{patience:e,signal:n}),this.untilReady(t,{patience:e,signal:n});const d=(await this.containers()).find(Un);throw d?await this.
blame(d,Un(d),t):new O.Nj(`The Compose project did not come up: ${l}`,/additional contexts/.test(l)?"Install Docker's buildx plugin. One image starts from another service's, and only buildx can give i\
t the copy's own build of that.":"Run `docker compose up` by hand to see all that it says.")}async restart(t,e,n,s){const i=await this.readiness.withoutJobs(t,{patience:n,signal:s}),r=(await this.containers()).
filter(({State:l})=>l.Status!=="exited"),c=r.filter(l=>(0,X.nJ)(l,r)!==l&&i.includes((0,X.nJ)(l,r).Id)).map(({Id:l})=>l);for(const l of[...i,...c])this.cycled.add(l);for(const l of[i.filter(d=>!c.includes(
d)),c])l.length>0&&await this.runDocker("restart","-t","1",...l);await this.untilReady(e,{patience:n,signal:s},[...r.map(({Id:l})=>l),...i])}withoutJobs(t,e){return this.readiness.withoutJobs(t,e)}mayFinish(t){
return(0,X.c_)(t)&&!this.readiness.workers.has(t.Id)}isDone(t){return(0,X.rz)(t)&&(0,X.c_)(t)&&!this.cycled.has(t.Id)}async stop(t){for(const e of t)this.cycled.add(e);await this.runDocker("stop","-t",
"1",...t),await this.runDocker("wait",...t)}async start(t,e,n,s){await this.runDocker("start",...t),await this.untilReady(e,{patience:n,signal:s},t)}containers(){return ni(this.name,this.context)}runDocker(...t){
return this.context.host.read({...this.context.docker(...t),timeout:Il})}async untilReady(t,e,n){const s=await this.readiness.findUnready(e,n);if(s)throw await this.blame(s.container,s.problem,t)}async blame(t,e,n){
const{host:s,docker:i}=this.context,{stdout:r}=await s.exec((0,At.sh)(`${(0,At.aL)(i("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,X.dv)(t,"service")??(0,X.Vb)(t);n.keepSecretsOf({name:a,variables:(0,X.
ht)(t)});const c=(0,ue.lS)(n.mask(r));return new O.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}var Wn=g(86103);class Pe extends O.Nj{why;constructor(t){super(`The service cannot run in the sandbox, since ${t}.`,"Run the scan with --no-sandbox."),this.why=t}}class Rl{privileges;onDial;isUp=!1;opened;constructor(t){
this.privileges=t}get gateway(){if(!this.opened)throw new Error("the sandbox is not open");return this.opened}async open(t,e,n){const{privileges:s}=this,i={dialled:async f=>this.onDial?.(f).catch(p=>{
this.isUp&&n(p)}),lost:f=>{this.isUp&&n(new O.Nj(`The scan's sandbox has failed: ${f}.`,"Run it again, or with --no-sandbox."))}},{remote:r,ready:a}=_s("gateway",i,n);this.opened=r,await a;const c={unshare:[
...s.unshare,...Wn.dK],script:(0,ot.vw)("sandbox.js"),env:(0,Wn.kL)(e)},{init:l,keeper:d}=await r.open(c,t).catch(f=>{throw new Pe(`it could not be made (${(0,O.bD)(f)})`)});this.isUp=!0;const u=`/pro\
c/${l}/ns`,h=`/proc/${l}/root/proc/${d}/ns`;return{service:s.enter(l,[`--pid=${u}/pid`,`--mount=${h}/mnt`,`--net=${h}/net`]),check:s.enter(l,[`--pid=${u}/pid`,`--mount=${u}/mnt`])}}async close(){this.
isUp=!1,this.onDial=void 0,await this.opened?.close()}}const Pl=/(^|[\s;&|(])sudo\s/;async function Ll({scan:o,background:t},e,n){if(!o||t.length===0)return;if(!o.sandbox)return{why:"it was switched o\
ff"};let s=await(0,Wn.kU)(n);return"why"in s&&s.why.endsWith("is not installed")&&(await e.need(["nft","ip","ss"],"root").catch(()=>{}),s=await(0,Wn.kU)(n)),"why"in s?s:s.name==="user_namespace"&&t.some(
({run:i})=>Pl.test(i))?{why:"a start command uses sudo, which does not work in a user namespace"}:new Rl(s)}const Cl=3e5,Dl=`[ -e "$0" ] || exit 0
sh -ec "$1" >"$0" 2>&1 && exec rm -f "$0"
set -- "$1" $?
printf '%s\\n(It was: %s)\\n' "$(tail -c 4000 "$0")" "$(printf %s "$1" | tr '\\n' ' ')" >&2
: >"$0"
exit "$2"`,Ms=(...o)=>({argv:o,as:"script"});function Fl(o,t,e,n){const s=o.map((a,c)=>({source:a,mark:(0,P.join)((0,Rt.MT)(t),`${e}-${c}.due`)})),i=s.map(({mark:a})=>a),r=Object.entries(n??{}).map(([
a,c])=>`${a}=${c}`);return{what:"what `teardown` removes",run:[Ms("touch",...i)],undo:[...s.map(({source:a,mark:c})=>({...Ms("env",...r,"sh","-c",Dl,c,a),timeout:Cl})),...n?[Zo((0,P.join)((0,Rt.MT)(t),
e),"script")]:[]],gone:Ms("sh","-c",'while [ $# -gt 0 ]; do [ ! -e "$1" ] || exit; shift; done',"sh",...i)}}var gn=g(43345);const Ul=20,si=[{family:4,source:"ip saddr",type:"ipv4_addr"},{family:6,source:"\
ip6 saddr",type:"ipv6_addr"}],qe=(o,t)=>(0,X.Nd)(o).filter(([e])=>t.includes(e)).flatMap(([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean),Bl=si.map(({family:o,source:t})=>`${t} @clients${o}\
 ${t} != @spared${o}`);function oi({server:o,networks:t,clients:e,strangers:n},s){const i=(0,X.Nd)(o).flatMap(([u,h])=>t.includes(u)?h:[]),r=i.flatMap(u=>[`${u.IPAddress}/${u.IPPrefixLen}`,`${u.GlobalIPv6Address}\
/${u.GlobalIPv6PrefixLen}`]),a=e.map(u=>qe(u,t)),c=a.length>0&&a.every(({length:u})=>u>0)?a.flat():r,l=i.flatMap(({Gateway:u,IPv6Gateway:h})=>[u,h]),d=[...s,...l,...[o,...n].flatMap(u=>qe(u,t))];return si.
flatMap(({family:u,type:h})=>Object.entries({clients:c,spared:d}).map(([f,p])=>({name:`${f}${u}`,type:h,elements:[...new Set(p)].filter(w=>(0,Bt.Ap)(w)===u)})))}function Wl(o,t,e){const{argv:n}=(0,X.uv)(
o)("events",`--since=${t/1e3}`,"--filter=type=network","--format={{.TimeNano}}"),s=Ho((0,At.aL)(n),{cwd:"/",env:o,mask:c=>c}),i=new AbortController;async function r(){let c="";for(;!i.signal.aborted;){
const l=s.output();l!==c&&await e().catch(()=>{}),c=l,await Qt.ml.pause(Ul,i.signal)}}const a=r();return async()=>{i.abort(),await Promise.all([s.stop(0),a])}}const Hn={message:"share one network thro\
ugh `network_mode`, where no relay can come between them.",hint:"List a further Compose file that gives each its own network, or aim `container_pause` or `container_kill` at it."};function ii({client:o},t,e,n,s){
const r=(o===void 0?n.filter(l=>s.isOfService(l)):(0,gn.k)(o,n,s.env.COMPOSE_PROJECT_NAME)).map(l=>(0,X.nJ)(l,n)),a=n.filter(l=>l.Id!==t.Id&&(0,X.Nd)(l).some(([d])=>e.includes(d))),c=a.filter(l=>r.includes(
l));return{server:t,networks:e,clients:c,strangers:a.filter(l=>!c.includes(l))}}function Hl(o,t,e){const{name:n,host:s,client:i}=o,r=e.env.COMPOSE_PROJECT_NAME,a=t.filter(({State:v})=>v.Running),c=v=>(0,gn.
k)(v,t,r).filter(D=>a.includes(D)),l=v=>(0,X.nJ)(v,t),d=i===void 0?void 0:(0,gn.k)(i,t,r);if(d?.length===0){const v=`Name it as \`docker ps\` or the Compose file does.${(0,wt.ZA)(i??"",a.flatMap(X.eZ))}`;
throw new O.Nj(`No running container is called "${i}", the client of ${n}.`,v)}const u=d?.map(l).flatMap(X.Nd).map(([v])=>v),h=v=>(0,X.Nd)(v).map(([D])=>D).filter(D=>u?.includes(D)??!0),f=(0,Bt.Ap)(s)?
a.filter(v=>qe(v,h(v)).includes(s)):c(s),p=f.filter(v=>e.isOfService(v)),w=[...new Set((p.length>0?p:f).map(l))].filter(v=>h(v).length>0),[$]=w,y=v=>a.filter(D=>l(D)===v),S=v=>{const D=(0,X.lS)(y(v)).
map(nt=>nt.name);return new O.Nj(`The dependency ${n}: ${D.join(" and ")} ${Hn.message}`,Hn.hint)},j=d?.map(l).find(v=>y(v).length>1&&(v===$||(0,Bt.U9)(s)));if(j)throw S(j);if(!$||w.length>1){const v=i?
` on a network of ${i}`:"",D=$?`is ${w.length} containers`:`is no running container${v}`;throw new O.Nj(`The dependency ${n}: ${s} ${D}.`,"A container's dependency must be one other container, on a ne\
twork that the two share.")}const b=ii(o,$,h($),t,e);if(b.clients.length===0&&y($).length>1)throw S($);return b}async function Gl({name:o},{local:t,env:e}){const{stdout:n}=await t.host.exec((0,X.uv)(e)(
"info","--format={{.SecurityOptions}}"));if(n.includes("name=rootless"))throw new O.Nj(`Docker runs rootless, so no relay can come between ${o} and the containers that dial it.`,"Use a daemon that run\
s as root, through DOCKER_HOST or DOCKER_CONTEXT. Or run the service on this machine, and let it dial the dependency's published port.")}function Kl(o,t,e){const{name:n,port:s,client:i="the other cont\
ainers"}=o,{local:r,env:a}=t,c={aim:{},commands:[`# in the network of ${o.host}, redirect port ${s} from ${i} to a relay in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],async apply(l,d){
await Gl(o,t);const u=Date.now(),h=()=>(0,X.ts)(r.host,(0,X.uv)(a),"--all"),f=Hl(o,await h(),t),{server:p,networks:w,clients:$}=f,y=await(0,gn.F)(p.Id,r.host,a),S=qe(p,w);c.aim={ports:[s],addresses:S};
const j=[...process.getuid?.()===0?[]:["sudo","-n"],...(0,we.G2)(y,{argv:[]}).argv],b=await l.listen(j,{hosts:S.slice(0,1),port:s}),D=(await Promise.all(S.map(xt=>r.host.exec({argv:["ip","-o","route",
"get",xt]})))).flatMap(({stdout:xt})=>/ src (\S+)/.exec(xt)?.[1]??[]),nt=Bl.map(xt=>({match:xt,port:s,relay:b})),lt=await Js(y,e,nt,l,d,oi(f,D)),M=Wl(a,u,async()=>gr(y,e,oi(ii(o,p,w,await h(),t),D))),
G=()=>M().then(()=>lt.undo());t.serving.add(p.Id);try{const xt=(re,zn)=>{const bn=(0,wt.T0)({host:zn,port:0}).replace(/:0$/,""),Se=["state","established","sport","=",`:${s}`,"dst",bn];return(0,we.G2)(
y,{argv:["ss",re,...Se]})},qt=[];for(const re of $)(await Promise.all(qe(re,w).map(bn=>y.host.read(xt("-tnH",bn))))).join("").trim()&&qt.push(re);const ce=await t.restart(qt.map(({Id:re})=>re)),te=qt.
filter(({Id:re})=>ce.includes(re)).flatMap(re=>qe(re,w)),Hs=await Xs(y,te.map(re=>xt("-tK",re)),n);return{...lt,undo:G,note:Hs,idle:`${i} never dialled ${(0,wt.T0)(o)}. Check the port, and that the pr\
obes make the service use it`}}catch(xt){throw await G(),xt}}};return c}function Vl({name:o,host:t,port:e},n,s){const i=(0,Bt.U9)(t)?t:"127.0.0.1",r={hosts:[t],port:e};return{aim:{ports:[e],addresses:[
t]},commands:[`# relay ${o} in this process, and point ${n.name} at it`],undo:[`# close the relay of ${o}`],async apply(a){async function c(l){const d=await a.listen({host:i==="localhost"?"127.0.0.1":
i,port:0},r,l);i==="localhost"&&await a.listen({host:"::1",port:d},r,l).catch(()=>{});const u=n.portOnly?String(d):(0,wt.T0)({host:i,port:d});return{[n.name]:n.before+u+n.after}}return{variables:await c(
!1),forChecks:s?await c(!0):void 0,idle:`the service never dialled ${o}. It must be started under \`background\`, and take the address from ${n.name}`}}}}class yn{dependency;hosts;sandbox;commands;undo;relay;flags;constructor(t,e,n){
this.dependency=t,this.hosts=e,this.sandbox=n,this.commands=[`# relay ${t.name} where it leaves the sandbox`],this.undo=[`# close the relay of ${t.name}`],this.flags={isDown:!1,isExclusive:!t.guessed}}get aim(){
const{dependency:t,hosts:e}=this;return(0,wt.Y_)(t)?{sockets:e}:{ports:[t.port],addresses:e}}async apply(t){const{dependency:e,flags:n}=this,{gateway:s}=this.sandbox;this.relay=t,await s.route(t.id,this.
addressesOf(this.hosts),n);let i=0;const r=async()=>i=await s.refusedAt(this.addressesOf(this.hosts));return{idle:`the service never dialled ${e.name} at ${(0,wt.T0)(e)}. Check the address, and that t\
he probes make the service use it`,...!(0,wt.Y_)(e)&&{refuse:a=>this.change({isDown:a}),packetCounts:async()=>({refused:n.isDown?await r():i,bypassed:0}),refused:async()=>n.isDown?r():i}}}async add(t){
!this.relay||this.hosts.includes(t)||(this.hosts.push(t),await this.sandbox.gateway.route(this.relay.id,this.addressesOf([t]),this.flags))}async change(t){await this.sandbox.gateway.change(this.addressesOf(
this.hosts),Object.assign(this.flags,t))}addressesOf(t){const{port:e}=this.dependency;return t.map(n=>({protocol:(0,wt.Y_)({host:n,port:e})?"unix":"tcp",host:n,port:e}))}}async function ri({name:o,host:t},e){
if([...ln,"localhost","0.0.0.0","::"].includes(t))return t==="::1"?ln.toReversed():ln;if((0,Bt.Ap)(t))return[t];const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),s=[...new Set(n.match(/^\S+/gm))].
filter(Bt.Ap);if(s.length>0)return s;throw new O.Nj(`The address of ${o}, ${t}, does not resolve on this machine.`,"Correct it. If that is how a container knows it, name that container as `client`.")}
function ai(o){const{message:t,hint:e,kind:n}=(0,O.H_)(o);throw new O.Nj(t,`${e} A dependency with \`env\` in place of \`address\` needs no root and no tools.`,{kind:n})}async function zl(o,t,e,n){const{
name:s,port:i}=o,r=await ri(o,t),a=r.map(u=>({host:u,port:i})),{trial:c,...l}=Qs(t,e,a);await t.host.need(["nft","ss"],"root").catch(ai);for(const u of c)await t.host.read(u).catch(ai);const d=`the se\
rvice never dialled ${s} at ${(0,wt.T0)(o)}. Check the address, and that the probes make the service use it`;return{...l,aim:{ports:[i],addresses:r},async apply(u,h){n&&await u.serveOnly({service:n,port:i});
const f=n?await(0,Et.Hh)(i,n):[];return{...await Zs(t,e,a,u,{lifetime:h,what:s,spared:f,ownPorts:n&&(()=>(0,Et.KF)(i,n))}),idle:d,isShared:f.length>0}}}}var ci=g(41692);const Es="NODE_EXTRA_CA_CERTS",
li=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],Yl=["/etc/ssl/certs/ca-certificates.crt","/etc/pki/tls/certs/ca-bundle.crt","/\
etc/ssl/cert.pem"];function Ts(o,{cwd:t,env:e}){const n=e[o]&&(0,P.resolve)(t,e[o]);return n&&(0,U.existsSync)(n)?(0,U.readFileSync)(n,"utf8"):void 0}function di(){const o=Yl.find(t=>(0,U.existsSync)(
t));return o?(0,U.readFileSync)(o,"utf8"):ci.rootCertificates.join(`
`)}const ui=(o,t)=>o===void 0?[...ci.rootCertificates,di(),...[Es,...li].flatMap(e=>Ts(e,t)??[])]:[(0,ot.RZ)(o,t.cwd)];async function Jl(o,t,e,{tag:n,lifetime:s}){const i=(0,P.join)((0,V.tmpdir)(),`ch\
aos-action-${n}`);let r=()=>Promise.resolve((0,U.rmSync)(i,{recursive:!0,force:!0}));if(process.platform==="win32")(0,U.mkdirSync)(i);else{const l={what:"the run's certificates",run:[{argv:["mkdir","-\
m","755",i]}],undo:[{argv:["rm","-rf",i]}],gone:(0,At.sh)(`[ ! -e ${(0,At.hD)(i)} ]`)};r=await t.hold(l,s)}const a=Ts("SSL_CERT_FILE",e)??di(),c={};for(const l of[Es,...li])c[l]=(0,P.join)(i,`${l}.pem`),
(0,U.writeFileSync)(c[l],`${Ts(l,e)??(l===Es?"":a)}
${o}
`);return{variables:c,remove:r}}function hi(o,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:o,unit:"per_second",...On.jn,open:()=>Promise.resolve(e)}}class As{dependency;redirect;running;commands;undo;constructor(t,e){
this.dependency=t,this.redirect=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:s,host:i,port:r,scheme:a,ca:c,variable:l,readsHttp:d,guessed:u}=this.dependency,h=Qn({label:s||(0,wt.T0)({host:i,port:r}),
fail:n});try{const f=l&&new URL(`${a??"http"}://${(0,wt.T0)({host:i,port:r})}`).host;(d||u)&&await h.readHttp(f,u),u&&await h.overhear();const p=l!==void 0||(0,Bt.U9)(i)?["localhost","127.0.0.1","::1"]:
[],w=[...new Set([i,...p])],$=this.opensTls&&{names:w,host:i,orAsAsked:!l,ca:ui(c,t)},y=$?await h.openTls($):void 0,S=await this.redirect.apply(h,e);return this.running={...S,relay:h},{...S,authority:y,
undo:S.undo??h.close}}catch(f){throw await h.close(),f}}async find(t,e){let n;const s=async()=>(n=await this.running?.relay.whyUnreachable(),!n);if(!(await s()||await(0,Qt.u4)(s,{within:t,every:200,signal:e})))
throw new O.Nj(`Nothing listens at ${(0,wt.T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the experiment, or under `setup`, `compose` or `backgr\
ound`. Or correct its address.")}gauges(t=this.dependency.name){const{connections:e,calls:n}=(0,On._q)(t);return[this.rate(e,"connections"),...this.dependency.readsHttp?[this.rate(n,"calls")]:[]]}traffic(){
return hi((0,On.lz)(this.dependency.name),async()=>await this.running?.relay.bytesSent()??0)}rate(t,e){return hi(t,async()=>{if(!this.running)throw new Error("its relay is not in");const n=await this.
running.relay.counts();if(n.connections===0)throw new Error(this.running.idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.name} is not HTTP/1`);const s=e==="conn\
ections"?await this.running.refused?.():void 0;return n[e]+(s??0)})}}class Xl{experiment;local;runtime;context;byName=new Map;notes=[];project;sandbox;scanned;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,s){
this.experiment=t,this.local=e,this.runtime=n,this.context=s}get aims(){return[...this.byName.values()].map(({redirect:t})=>t.aim)}async prepare(t,e){const{sandbox:n,local:s}=this;if(t.ca!==void 0&&ui(
t.ca,this.runtime.execContext),!n||e||this.isBetweenContainers(t))return new As(t,await this.redirectFor(t,e));const i=await ri(t,s).catch(a=>t.variable?[]:Promise.reject(a)),r={...t,variable:void 0};
return new As(r,new yn(r,[...i],n))}async connectOne(t){const{execContext:e,scope:n,warn:s}=this.runtime,i=await t.apply(e,this.lifetime,n.end);return this.undos.set(t,i.undo),i.note&&(this.notes.push(
i.note),s(i.note)),Object.assign(e.env,i.variables),e.forChecks={...e.forChecks,...i.forChecks},i.authority}async connect(t=()=>!0){const{runtime:e,lifetime:n}=this,{execContext:s,scope:i}=e;let r;for(const c of this.
inOrder().filter(l=>!this.undos.has(l)&&t(l)))i.signal.throwIfAborted(),r=await this.connectOne(c)??r;if(!r)return;const a=await Jl(r,this.local.host,s,{tag:this.context.nextTag(),lifetime:n});this.distrust=
a.remove,Object.assign(s.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([s])=>t(s)))this.undos.delete(e),e.running=void 0,await n().catch(this.runtime.scope.end)}async close(){
await this.distrust?.().catch(this.runtime.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[...this.byName.values()].filter(({dependency:n})=>!n.guessed);
await Promise.all(e.map(n=>n.find(t,this.runtime.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:s}){return!n&&(e!==void 0||s===!0||this.project?.services.has(t)===!0)}async redirectFor(t,e){
const{name:n,variable:s,scheme:i,readsHttp:r}=t,{local:a}=this,c=this.experiment.probes.some(({kind:u})=>u==="request");if(s)return Vl(t,s,c);const l=`chaos_${this.context.nextTag().replaceAll("-","_")}\
_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return zl(t,a,l,e);if(r&&i==="https")throw new O.Nj(`The TLS of ${n} cannot be opened, since a container cannot be made to trust t\
his run's certificate.`,"Use its plain-HTTP port, or only faults and criteria that need no HTTP.");await a.host.need(["nft","ss","nsenter","ip"],"root"),await a.host.need(["docker"],"docker");const d={
local:a,env:this.context.env,serving:this.serving,isOfService:u=>this.isOfService(u),restart:u=>this.restartOwn(u)};return Kl(t,d,l)}isOfService(t){const{project:e,scanned:n}=this;return e?(0,X.dv)(t,
"project")===e.name&&!e.isDone(t):n?.includes(t.Id)??!0}inOrder(){const t=[...this.byName.values()],e=n=>[...this.project?.services.get(n)??[],...t.filter(({dependency:s})=>s.client===n).map(({dependency:s})=>s.
host)];return t.sort((n,s)=>tn(n.dependency.host,e)-tn(s.dependency.host,e))}async restartOwn(t){const{project:e,runtime:n}=this,s=e?.isOurs?await e.members():[],i=t.filter(r=>s.some(a=>a.id===r)&&!this.
serving.has(r));return i.length>0&&await e?.restart(i,n.execContext,this.experiment.ready_timeout,n.scope.signal),t.filter(r=>!i.includes(r))}}const tn=(o,t,e=[])=>e.includes(o)?0:Math.max(0,...t(o).map(
n=>1+tn(n,t,[...e,o]))),js=18e5;class Ql{experiment;sites;runtime;context;relays;members=[];project;checkCommands;withoutSandbox;tag;isStarted=!1;undos=[];constructor(t,e,n,s){this.experiment=t,this.sites=
e,this.runtime=n,this.context=s,this.relays=new Xl(t,e.local,n,s)}get locks(){return this.project?[`the Compose project ${this.project.title}`]:[]}get sandbox(){return this.relays.sandbox}get entrances(){
return this.experiment.probes.flatMap(t=>t.kind==="request"?(0,Xe.Nu)(t):[])}get listing(){const{setup:t,background:e,teardown:n}=this.experiment,s=[...this.project?.commands??[],...t,...e.map(({run:r})=>r)],
i=[...n,...this.project?.change?.undo.map(At.Tg)??[]];return s.length+i.length>0?{commands:s,undo:i}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,dependencies:n,faults:s}=this.
experiment,{local:i}=this.sites;if(t!==void 0){const{env:a}=this.context;this.tag=this.context.nextTag();const c=n.filter(({client:l})=>l===void 0);this.project=await Bn.open(t,this.runtime.execContext.
cwd,{host:i.host,docker:(0,X.uv)(a),tag:this.tag,folder:(0,Rt.MT)(a),reached:[...this.entrances,...c].filter(({host:l})=>(0,_t.YY)(l))}),this.relays.project=this.project;for(const{file:l,environment:d=""}of this.
project.secrets)this.runtime.execContext.keepSecret((l?(0,Oe.u)(l):this.context.env[d])??"");this.project.absent.length>0&&await this.tellOfAbsent(this.project);for(const l of[this.context.env,this.runtime.
execContext.env])Object.assign(l,this.project.variables)}e.length>0&&await i.host.need(["sh"],"script"),this.withoutSandbox===void 0&&await this.chooseSandbox();for(const a of n)this.relays.byName.set(
a.name,await this.relays.prepare(a));const r=[...this.project?.services.keys()??[]];for(const{target:a}of s){if(a.container===void 0||r.includes(a.container))continue;const c=(0,wt.ZA)(a.container,r);
c&&this.runtime.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){if(this.isStarted)return;this.isStarted=!0;const{experiment:e,project:n,runtime:s}=this,{host:i}=this.sites.
local,r=t+js*(e.setup.length+1),a=this.localEntrances;if((n?.isOurs||e.setup.length>0)&&s.emit({type:"phase",phase:"setup"}),n?.change){this.undos.push(await i.hold(n.change,r));const c=e.setup.length+
e.background.length>0?[]:a.map(({port:l})=>l);await this.limited("Bringing the Compose project up",l=>n.up(s.execContext,e.ready_timeout,l,c))}if(e.teardown.length>0){const c=Fl(e.teardown,this.context.
env,this.tag??this.context.nextTag(),n?.variables);this.undos.push(await i.hold(c,r))}for(const c of e.setup)await this.limited("A command of `setup`",l=>this.runSetup(c,l));e.background.length>0&&await this.
lookForEarlierServer(a),this.relays.lifetime=r,this.undos.push(()=>this.relays.close()),this.sandbox&&await this.open(this.sandbox),await this.relays.connect(),this.members=await n?.members()??[]}async close(){
for(const t of this.undos.splice(0).reverse())await t().catch(this.runtime.scope.end)}get localEntrances(){return this.entrances.filter(({host:t})=>(0,_t.YY)(t))}async chooseSandbox(){const t=await Ll(
this.experiment,this.sites.local.host,this.context.env);t&&"why"in t?this.withoutSandbox=t.why:this.relays.sandbox=t}async open(t){const{execContext:e,scope:n}=this.runtime;this.undos.push(()=>t.close());
const s=this.entrances.map(({port:i})=>i);e.launchers=await t.open(s,this.context.env,n.end)}async tellOfAbsent({name:t,absent:e}){const n=`The Compose project ${t} is up already and is used as it is,\
 without ${e.join(", ")}.`,s="`docker compose up --detach` starts the rest.",{setup:i,background:r}=this.experiment,a=this.localEntrances;if(i.length+r.length>0||(await(0,Et.a5)(a)).length===a.length)
return this.runtime.warn(`${n} ${s}`);throw new O.Nj(`${n} Nothing listens where the probes go.`,`${s} Or stop the project, and the run brings up a copy of all of it.`)}async lookForEarlierServer(t){const e=await(0,Et.
a5)(t);e[0]&&(this.checkCommands=await cl(e,this.experiment.background,this.runtime.execContext),!(this.project||this.experiment.setup.length>0)&&this.runtime.warn(`Something was listening at ${(0,wt.
T0)(e[0])} before the start command ran, and the probes measure that. If the command is meant to serve there, stop the other program.`))}async limited(t,e){const{clock:n,scope:s}=this.runtime;s.signal.
throwIfAborted();const i=new O.Nj(`${t} took over ${(0,I.a3)(js)}.`,"Do that in an earlier step."),r=n.after(js,()=>s.end(i));await e(s.signal).finally(r)}async runSetup(t,e){const n=this.runtime.execContext.
launch(t);this.undos.unshift(()=>n.stop(1e3));const s=await(0,It.Wh)(n.exited,e).catch(async a=>{throw await n.stop(1e3),a});if(s===0)return;const{error:i}=(0,ue.aN)(n.output()),r=(0,ue.lS)(n.output());
throw new O.Nj(`A command of \`setup\` exited with status ${s}${i?`: ${i}`:"."}`,`It was: ${t}${r&&`
Its output ends:
${r}`}`)}}class Is{scope;env;sites;runtime;provision;warnings=[];sharedDrivers;ownsSites;constructor(t,e){const{world:n,journal:s,nextTag:i,readOnlySites:r}=e;this.scope=new It.DK(n.signal),this.env={
...n.env};const a=t.compose===void 0?r:void 0;this.ownsSites=!a,this.sites=a??new Yn.L({...n,env:this.env,journal:s,onLost:this.scope.end}),this.runtime=this.runtimeFor(e,t.range?Wo(n.emit):n.emit),this.
provision=new Ql(t,this.sites,this.runtime,{env:this.env,nextTag:i})}async close(){await this.provision.close(),this.scope.close(),this.ownsSites&&await this.sites.close()}runtimeFor({world:t,request:e,
secrets:n},s){const{cwd:i}=t,r={...t.env},a=d=>n.hidePrinted(d),c={cwd:i,env:r,mask:a,keepSecret:d=>n.add(d),keepPassingSecret:d=>n.addPassing(d),keepReadable:d=>n.spareMade(d),keepSecretsOf({name:d,variables:u}){
n.spare(d),n.addVariables(u)},monitoringUrl:e.monitoringUrl,launch:(d,u,h)=>Ho(d,{cwd:i,env:{...r,...u},mask:a},h&&c.launchers?.[h])},l=d=>{this.warnings.includes(d)||(this.warnings.push(d),s({type:"w\
arning",message:d}))};return{clock:Qt.ml,scope:this.scope,execContext:c,emit:s,warn:l}}}class Zl{experiment;suite;inherited;progress={warnings:[]};context;constructor(t,e,n){this.experiment=t,this.suite=
e,this.inherited=n,this.context=n??new Is(t,e)}async withPlan(t,e){const{experiment:n,suite:s,progress:i,context:r}=this,{scope:a,runtime:c,provision:l}=r,d=i.decision!==void 0;let u;return r.warnings=
i.warnings,await a.attempt(async()=>{c.emit({type:"phase",phase:"preflight"}),(0,ka.x)(n).forEach(c.warn);const h=await(0,It.Wh)(this.planner().first(),a.signal);if((!d||!h)&&this.auditDecision(),!(!h||
!s.journal)){this.inherited||ba(h.rules,s.startedAt,s.world,a);try{await l.start(t);const f=await(0,It.Wh)(this.planner().onceProvisioned(h),a.signal);f&&(u=await e(f))}catch(f){a.end(f)}i.decision?.violations.
length&&this.auditDecision()}}),u}planner(t=this.experiment){return new rs(t,this.suite,{...this.context,progress:this.progress})}planStage({planned:t,rules:e},n=this.experiment){return Oo(n,t,e,this.
context.provision,this.context.env)}async finishPlan(t){const e=await this.planner().onceStarted(t);return e&&await za(this.experiment,e,this.context.sites),e}tryMeasure(t){try{return this.progress.decision?.
violations.length===0?t():void 0}catch(e){this.context.scope.end(e);return}}measure(t){const e=Uc(t,this.context.scope.errors);return Uo(e,yo(this.experiment,e),this.saveLogs(e))}saveLogs({processes:t}){
return t.map(e=>{try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){this.context.runtime.warn(`The output of ${e.name} could not be saved: ${(0,O.bD)(n)}.`);return}})}auditDecision(){
const{experiment:t,suite:e,progress:n}=this,s=gs(t,e,n,[]);e.audit.decision(s,t.parameters,e.journal?"run":"plan")}}const Ns=(o,t)=>t.toSorted((e,n)=>(0,de._S)(o,e.value)-(0,de._S)(o,n.value));function _l(o,t){
const e=Math.sqrt(o*t),n=Number(e.toPrecision(2));return Math.abs(n-e)<Math.abs(o-t)/8?n:Number(e.toPrecision(3))}function fi(o,t){if(t.length>=(0,de.OC)(o))return;const e=Ns(o,t),n=e.findIndex(({outcome:a})=>a===
"breaks"),s=(0,de.Id)(o).find(a=>!t.some(c=>c.value===a));return n<0&&s!==void 0?s:[e.findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,l]=[e[a-1]?.value,e[a]?.value];return c===void 0||l===
void 0?[]:(0,de._S)(o,l)/(0,de._S)(o,c)>de.Nd+1e-9?_l(c,l):[]})[0]}function pi(o,t){const e=Ns(o,t),n=e.findIndex(({outcome:r})=>r!=="holds"),s=(n<0?e:e.slice(0,n)).at(-1)?.value,i=e.find(({outcome:r})=>r===
"breaks")?.value;return{parameter:o.parameter,unit:o.unit,holds:s,breaks:i,steps:e}}function mi(o,t){const e=(0,de._S)(o,o.required?.value??o.from),n=Ns(o,t).filter(({value:s})=>(0,de._S)(o,s)<=e);return n.
find(({outcome:s})=>s==="breaks")??n.find(({outcome:s})=>s!=="holds")??n.at(-1)}function ql(o,t){const e=mi(o,t);return e?.outcome==="breaks"?"missed":e?.outcome==="holds"&&e.value===(o.required?.value??
o.from)?"met":"inconclusive"}function wi({parameter:o,unit:t="number",holds:e,breaks:n,steps:s}){const i=c=>(0,I.Fl)(c,t),r=s.find(({outcome:c})=>c==="inconclusive");if(e===void 0)return n!==void 0&&!r?
`It breaks already at ${o} ${i(n)}.`:`It was not seen to hold at any ${o}${n===void 0?"":`, and breaks at ${i(n)}`}.`;const a=`It holds to ${o} ${i(e)}`;return n!==void 0?`${a}, and breaks at ${i(n)}.`:
r?`${a}, and from ${i(r.value)} on it could not be told.`:`${a}, the harshest that was tried.`}async function gi(o,t,e=()=>!1){const{scope:n}=o.runtime,s=await fs(o,t);o.trial?.scope.errors.filter(e).
forEach(n.end);const i=!o.hasEnded&&(0,Qe.A)(o.experiment,s)?.state!=="overdue";if(!i||n.signal.aborted)return{history:s,hasRecovered:i};const r=await o.observer.readBack(n.signal);return{history:{...s,
verifications:r},hasRecovered:i}}const td={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},ed=.45,yi=o=>o.subject!==void 0&&o.phase==="after"&&!("metric"in o.subject&&o.subject.metric==="r\
ecovery_time");function nd(o,{recovery_time:t}){const e=Pn(o,new Map).flatMap(s=>s.during??[]),n=s=>e.length>0?Math.max(...e.map(i=>i[s]??0)):void 0;return{error_rate:n("error_rate"),latency_p95:n("la\
tency_p95"),recovery_time:t}}function sd(o,t){const e=t.faults.flatMap(({window:i})=>i??[]),n=t.requests.some(({slices:i})=>e.some(r=>{const a=(0,ft.TL)(i,r);return(0,Lt.X5)(a,c=>(0,Lt.om)(c,r))>ed*(0,Lt.
X5)(a,({count:c})=>c)}));if(o.verdict!=="passed"||!n)return o;const s="Many requests were still waiting when the step ended.";return{...o,verdict:"inconclusive",reason:s,error:{message:s,hint:"Lengthe\
n `duration`.",kind:"user_fixable"}}}function od(o,t,e){const{required:n,unit:s,from:i,to:r}=o;if(!n)return[];const a=r>i?">=":"<=";return[{text:n.text,status:t,unit:s,operator:a,limit:n.value,observed:e.
holds}]}class rd{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){this.experiment=t,this.range=e}async on(t,e,n){const{experiment:s,range:i,steps:r}=this,{scope:a,emit:c}=t.
runtime;this.needsRestart=!1;const l=[],d=()=>fi(i,r)??this.unaudited(l);for(let u=d();u!==void 0;u=d()){if(this.made++,this.made>(0,de.JS)(i))return;l.push(u);const h=this.experimentAt(u),f=await e(h);
if(!f)return a.close();const{history:p,hasRecovered:w}=await this.make(h,f,t),$=sd(yo(h,p),p),y=td[$.verdict];if(!y)return t.trial?.scope.errors.forEach(a.end);const S=y==="holds"?void 0:$.reason,j=r.
findIndex(b=>b.value===u);if(j>=0&&r.splice(j,1),r.push({value:u,outcome:y,reason:S,...nd(p,$),faults:f,history:p,judgement:$}),c({type:"step",text:`${i.parameter} ${(0,I.Fl)(u,i.unit)}: ${y}${S?`. ${S}`:
""}`}),!w)return this.leaveBroken(u);if(n&&p.interruptions.length>0)break}t.experiment=s,this.last=await To(t)}measure(t,e){const{experiment:n,range:s,steps:i,last:r}=this,a=mi(s,i);if(!a)return;const c=pi(
s,i.map(M=>({...M,faults:void 0,history:void 0,judgement:void 0}))),l=ql(s,i),d=`At ${(0,I.Fl)(a.value,s.unit)}: ${a.reason??"the climb ended here."}`,u={...a.judgement.error,verdict:l==="missed"?"fai\
led":"inconclusive",message:`${this.describe(c)} ${d}`},h=this.criteriaAfter(),f=this.lateTrouble(),p=({verdict:M})=>c.breaks!==void 0&&(M==="failed"||M==="inconclusive"),w=t.map(M=>M.interruption),$=[
...w,...f],y=[...l==="met"?[]:[u],...$.filter(M=>!p(M)),...h.length>0?(0,wo.B)({experiment:n,history:r??a.history,criteria:h}):[]],{verdict:S,chief:j}=os(y),b=Uo(a.history,a.judgement,e(a.history)),v=`\
at ${s.parameter} ${(0,I.Fl)(a.value,s.unit)}`,D=M=>({...M,note:M.note?`${v}: ${M.note}`:v}),nt=r?Pn(r,new Map):[];return{measured:{...b,verdict:S,reason:j?.message??this.describe(c),error:is(j),criteria:[
...od(s,l,c),...b.criteria.map(D),...h],probes:b.probes.map(M=>({...M,after:nt.find(({name:G})=>G===M.name)?.after})),checks:[...b.checks,...r?(0,m.Jr)(n,"after").map(({name:M})=>ws(M,r)):[]],warnings:[
...b.warnings,...$.filter(p).map(({message:M})=>M),...Tn(w,j)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=pi(this.range,this.steps);return e===void 0||t.includes(e)||this.criteriaAfter().
length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return wi(t);const s=`The service has not come back from ${(0,I.Fl)(e,n.unit)}, and this run cannot start it again.`;return`${wi(
t)} ${s}`}experimentAt(t){const{experiment:e,range:n}=this,s=e.checks.map(i=>({...i,when:i.when.filter(r=>r!=="after")}));return{...e,range:void 0,baseline:0,faults:e.faults.map((i,r)=>r===n.index?{...i,
...n.at(t)}:i),checks:s.filter(({when:i})=>i.length>0),success_criteria:e.success_criteria.filter(i=>!yi(i))}}make(t,e,n){const s=e.some(({fault:i,sitePlans:r})=>i.ends?.length||r.some(({plan:a})=>a.victims?.
length));return n.experiment=t,gi(n,{faults:e,duration:t.duration,endsAtCrash:!s})}leaveBroken(t){const{experiment:e,range:n,steps:s}=this,{background:i,compose:r,setup:a}=e;i.length+a.length===0&&r===
void 0?this.ruinedAt=t:this.needsRestart=fi(n,s)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,last:e}=this,n=s=>({text:s,status:"inconclusive",note:"the after phase did n\
ot run"});return[...(0,m.i)(t).filter(yi).map(s=>e?(0,un.PO)(s,{experiment:t,history:e}):n(s.text)),...(0,m.Jr)(t,"after").map(s=>e?(0,Re.GE)({...s,when:["after"]},e):n(s.name))]}lateTrouble(){const{experiment:t,
last:e}=this,n=e&&(0,ft.ee)(e,"after");if(!n)return[];const s=e.requests.flatMap(r=>(0,ms.Er)(t,e,r,n)??[]);return[...(0,le.d_)(e).map(({message:r})=>r),...s.map(r=>`The service did not stay recovered\
: ${r}.`)].map(r=>({verdict:"failed",message:r}))}}const vi=5e3,$i=.001,ad=3.09,cd=1e3,ld=3e3,bi=(o,t)=>o.filter(({pending:e,end:n,max:s})=>e>0||n+s>t-vi);function dd({criterion:o,firesWhen:t},e,n,s){
const{now:i,rate:r,silence:a}=s,c=y=>(0,xe.v9)(y,o.operator,n)===t,l=bi(s.slices,i),d=`in the last ${(0,I.a3)(vi)}`,u=(0,Lt.X5)(l,({count:y})=>y);if((0,xe.my)(e)){const y=l.filter(({pending:lt,end:M})=>lt>
0&&c(i-M)),S=lt=>(0,Lt.X5)(y,({pending:M,end:G})=>M*(i-G)**lt),j=u+S(0),b=(0,Lt.X5)(l,lt=>(0,Wt.Nk)(lt,c))+S(0),v=`${b} of ${(0,I.LS)(j,"request")} ${d} took over ${(0,I.a3)(n)}`;if(e!=="latency_avg")
return(0,Mn.Cv)(b,j,1-((0,xe.Xf)(e)??1))<$i?v:void 0;const D=(0,Lt.X5)(l,lt=>lt.sum)+S(1),nt=(0,Lt.X5)(l,lt=>lt.squares)+S(2);return j>2&&c(D/j-ad*(0,Mn.gU)(D,nt,j))?v:void 0}const h=l.find(({pending:y})=>y>
0)?.start??i,f=Math.max(h,...l.map(y=>y.lastAnswer)),p=i-f>=a?(0,Lt.X5)(l,({pending:y})=>y):0,w=(0,Lt.X5)(l,y=>e==="timeouts"?y.timeouts:y.errors)+p,$=`${w} of ${(0,I.LS)(u+p,"request")} ${d} ${p?"fai\
led or hung":"failed"}`;return e==="errors"||e==="timeouts"?c(w)?$:void 0:e==="throughput"&&n>r?`the probe sends only ${r} requests a second`:(0,Mn.Cv)(w,u+p,(0,Ze.Of)(e,n,r))<$i?$:void 0}function ud(o,t,e,n){
const{criterion:s,noiseFloor:i=t.noise_floor}=o,{name:r,rate:a}=n.probe,[c]=(0,xe.D7)([s],r),l=(0,ft.ee)(e,"baseline");if(!c||!l)return;const{metric:d}=c.subject,u=(0,Ze.Ik)(s,()=>(0,Co.R)(d,(0,Wt.oR)(
(0,ft.TL)(n.slices,l)),a),i);if(u===void 0)return{lost:`${r} has no baseline`};const h=[...(0,ft.TL)(n.slices,l),...(0,ft.TL)(n.slices,{start:Math.max(l.end,e.began),end:1/0})],f=(0,Lt.X5)(t.faults,({
demand:S})=>S.latency??0),p=Math.max(0,...h.map(({timeouts:S,max:j})=>S===0?j:0)),w=Math.max(cd,4*f,2*p),$=dd(o,d,u,{slices:h,now:e.now,rate:a,silence:w});if(!$)return;const y=(0,Lt.xL)(n,bi(h,e.now));
return{seen:`on ${r}, ${$}${y&&` (${y})`}`}}function hd({criterion:o,firesWhen:t},e,n,s){const{gauge:i,statistic:r}=e,a=n.gauges.find(({gauge:D})=>D.name===i);if(!a)return{lost:`nothing measures ${i}`};
const{gauge:c,samples:l}=a,d=l.at(-1),u=l.findLast(se.V2);if(n.now-(u?.time??0)>Math.max(3*c.interval,ld)||s&&(!u||d!==u))return{lost:d?.error??"it does not answer"};const{operator:f,bound:p}=o,w=f.startsWith(
"<")?">":"<",$={operator:f==="=="||!t?f:w,bound:p},y=D=>(0,se.rR)(D.filter(se.V2),$,r,c.counter),S=(0,Ze.Ik)(o,()=>y((0,se.R1)(a,n.phases,"baseline")),0);if(S===void 0)return{lost:`${i} has no baselin\
e`};const j=u?[u]:[],b=y(c.counter?l:j);if(f==="=="&&t&&!c.counter&&u&&[u.min,u.max].includes(S))return{seen:`${i} is ${(0,I.Fl)(S,c.unit)}`};if(!(b===void 0||(0,xe.v9)(b,f,S)!==t))return{seen:`${i} i\
s ${(0,I.Fl)(b,c.unit)}`}}function ki(o,t,e,n=!1){if(!((0,ft.ee)(e,"baseline")&&((0,ft.ee)(e,"during")?.end??1/0)===1/0)||o.length===0)return;const i=e.faults.some(({beganAt:r})=>r!==void 0);for(const r of o){
const{text:a,subject:c,bound:l}=r.criterion;if(l.times!==void 0&&!i)continue;const d=c.kind==="gauge"?hd(r,c,e,n):e.requests.map(f=>ud(r,t,e,f)).find(Boolean);if(!d)continue;const u=`${r.firesWhen?"st\
op condition":"SLO guardrail"} "${a}"`;if("lost"in d){const f=`The ${u} has no data (${d.lost}), so the run was stopped.`;return new O.Nj(f,"Make sure that what it measures can be read.",{kind:"retrya\
ble",verdict:"inconclusive"})}if(!i)return Ue(`The baseline already trips the ${u}: ${d.seen}.`);const h=`The ${u} ${r.firesWhen?"fired":"was breached"}: ${d.seen}.`;return new O.Nj(h,"The faults were\
 removed at once. The service does not hold under them.",{verdict:"failed"})}}const fd=/^(ba|da|a|z)?sh$|\.sh$/,pd=/^Traceback \(most recent call last\):\n( .*\n)+\S.*\s*(?![^])/m,md=o=>o.processes().
filter(({name:t})=>t!=="sleep");function wd(o,{all:t,ended:e,left:n,isOver:s},i){const r=t.find(({pid:c})=>c===o.parent);if(!r)return String(o.pid)!==i;const a=[...e,...n].some(c=>c!==o&&c.parent===r.
pid);return fd.test(r.name)&&(a||!s)}function gd(o,t,e){const{all:n,ended:s,left:i,output:r}=t,a=s.find(h=>wd(h,t,o.id)),c=a??s.at(-1);if(!c||!a&&(0,ue._Z)(r))return;const l=(0,ue.aN)(r),d=(0,ye.Gw)(c,
n),u=(0,ue.T4)(l.error)&&i.every(h=>d.includes(h));(0,ue.xC)(r)||a&&(u||pd.test(r))?o.exits.push({time:e,program:c.name,...l}):a&&(o.unexplained=[...o.unexplained??[],{time:e,program:c.name}])}const yd=2e3,
vd=50,$d=5,bd=300,xi=(o,t)=>({name:o,kind:"command",id:String(t),exits:[],restarts:[],output:""}),Si=(o,t)=>o.some(({exits:e})=>e.some(({time:n})=>n>=t));function kd({name:o,run:t},{launch:e},n){const s=e(
t,void 0,"service"),i=xi(o,s.pid);let r=[],a=0,c=r,l,d;function u(p){const w=c.filter(({pid:y})=>(0,Et.xr)(y)),$=c.filter(y=>!w.includes(y));gd(i,{all:r,ended:$,left:w,isOver:p,output:s.recent()},l??n.
now()),c=w,l=void 0}function h(){for(const p of c.filter(({pid:w})=>r.some($=>$.parent===w))){const w=r.filter(S=>S.parent===p.pid).map(({name:S})=>S),$=({pid:S,name:j})=>w.includes(j)&&!r.some(b=>b.pid===
S),y=(0,ye.LU)(p.pid).filter($);r=[...r,...y],c=[...c,...y]}}function f(){c.some(({pid:p})=>!(0,Et.xr)(p))&&(l??=n.now()),l!==void 0&&n.now()>=l+bd&&u(!1),l===void 0&&++a%$d===0&&h()}return s.exited.then(
p=>{p===0?u(!0):c=[],i.exits.push({time:n.now(),code:p,...(0,ue.aN)(s.recent())})}),{process:i,onBaseline(p){p==="start"?r=md(s):(r=r.filter(({pid:w})=>(0,Et.xr)(w)),c=r,d??=n.repeat(vd,f))},programs:()=>s.
processes().map(({pid:p})=>p),collect:()=>structuredClone({...i,output:s.log()}),stop(){return d?.(),c=[],s.stop(yd)}}}function xd(o,t,e){const n=o.map(i=>kd(i,t,e)),s=n.map(({process:i})=>i);return{processes:s,
onBaseline:i=>n.forEach(r=>r.onBaseline(i)),programs:()=>n.flatMap(i=>i.programs()),hasEnded:i=>Si(s,i),collect:()=>Promise.resolve(n.map(i=>i.collect())),stop:()=>Promise.all(n.map(i=>i.stop()))}}const Sd='\
{{.Actor.ID}} {{.Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}',Od=1e4,Md=3,Ed=3e3,Gn=o=>(o/1e3).toFixed(3);function Td(o,{launch:t,keepSecretsOf:e},n){if(o.members.length===0)return{processes:[],
hasEnded:()=>!1,collect:()=>Promise.resolve([]),stop:()=>Promise.resolve()};for(const f of o.members)e(f);const s=new Map(o.members.map(f=>[f.id,f])),i=(...f)=>t((0,At.aL)(o.docker(...f).argv)),r=Date.
now(),a=[...[...s.keys()].map(f=>`container=${f}`),"event=die","event=start"],c=i("events",`--since=${Gn(r)}`,`--format=${Sd}`,...a.map(f=>`--filter=${f}`));async function l(f,p,...w){const $=i("logs",
...w,f),y=await n.atMost(p,$.exited);return await $.stop(0),y===0?$.log():""}const d=f=>[...c.log().matchAll(new RegExp(`^${f} (die|start) (\\d+) ?(\\d*)`,"gm"))].map(([,p,w,$])=>({action:p,epoch:Number(
w)/1e6,code:Number($)})),u=f=>f+n.now()-Date.now();async function h({id:f,name:p,bystander:w},$){const y=d(f),S=y.filter(({action:v})=>v==="die").map(async({epoch:v,code:D},nt)=>{const lt=[`--since=${Gn(
v-Ed)}`,`--until=${Gn(v)}`],M=nt<Md?await l(f,$,...lt):"";return{time:u(v),code:D,...(0,ue.aN)(M)}}),j=y.filter(({action:v})=>v==="start").map(({epoch:v})=>u(v)),b=l(f,$,`--since=${Gn(r)}`,`--tail=${Od}`);
return{name:p,bystander:w,kind:"container",id:f,exits:await Promise.all(S),restarts:j,output:await b}}return{processes:[],hasEnded:f=>[...s.values()].some(({id:p,mayFinish:w})=>d(p).some(({action:$,epoch:y,
code:S})=>$==="die"&&u(y)>=f&&!(w&&S===0))),collect:f=>Promise.all([...s.values()].map(p=>h(p,f))),stop:()=>c.stop(0)}}var Oi=g(85683);const Rs=1024,Ad=1e4,Mi=30,jd=200,Id=200;function Ei(o,{lifted:t,
outcome:e,count:n}){const s=o.find(i=>i.lifted===t&&i.outcome===e);s?s.count+=n:o.push({lifted:t,outcome:e,count:n})}function Nd(o,t){const e=[];for(const s of[...o.late,...t.late])Ei(e,s);const n=Math.
max(o.lastAnswer,t.lastAnswer);return{...(0,Wt.oR)([o,t]),start:o.start,end:t.end,pending:0,lastAnswer:n,outcomes:(0,ft.RK)([o,t]),late:e}}const Rd=(o,t)=>o.errors>0==t.errors>0&&o.max<4*t.max&&t.max<
4*o.max;function Pd(o,t,e){if(t.length<Mi||t.includes(o))return o;if(e)return"other";if(!(0,Vt.N6)(o))return o;const n=(0,Vt.Z5)(o),s=((0,Vt.oR)(n)?3:2)*Mi;return t.length<s||t.includes(n)?n:(0,Vt.PZ)(
o)}class Ti{edges;mask;history;exemplified=new Map;width=ft.$9;compactAt=1.5*Rs;constructor({name:t,type:e,rate:n,timeout:s,judgesRedirects:i},r,a){this.edges=r,this.mask=a;const c={name:t,type:e,rate:n,
timeout:s,judgesRedirects:i};this.history={probe:c,slices:[],successes:[],failures:[],examples:[],lag:(0,Wt.Vl)()}}begin(t,e){(0,Wt.DN)(this.history.lag,e);let n=this.history.slices.at(-1);return(!n||
t>=n.start+ft.$9||this.isCut(n.start,t))&&(this.history.slices.length>=this.compactAt&&this.compact(t),n={...(0,Wt.Vl)(),start:t,end:t,pending:0,lastAnswer:0,outcomes:new Map,late:[]},this.history.slices.
push(n)),n.end=t,n.pending++,n}finish(t,e,n,{name:s,failed:i,detail:r,timedOut:a=s===ft.VP}){const c=i?this.history.failures:this.history.successes,l=a?s:Pd(s,c,i);c.includes(l)||c.push(l);const d=e+n;
if(t.pending--,(0,Wt.DN)(t,n),t.outcomes.set(l,(t.outcomes.get(l)??0)+1),a?t.timeouts++:t.lastAnswer=Math.max(t.lastAnswer,d),i)t.errors++;else for(const u of this.edges.lifts)e<u&&u<d&&Ei(t.late,{lifted:u,
outcome:l,count:1});r&&this.keepExample(e,l,r)}forget(t){t.pending--}isCut(t,e){return this.edges.cuts.some(n=>t<n&&n<=e)}keepExample(t,e,n){const s=this.exemplified.get(e);if(s!==void 0&&!this.isCut(
s,t)||this.history.examples.length>=jd)return;this.exemplified.set(e,t);const i=(0,Oi.$Q)((0,Oi.TN)(this.mask(n())),Id);i&&this.history.examples.push({time:t,outcome:e,text:i})}compact(t){const{slices:e}=this.
history,n=e.findIndex(r=>r.pending>0||r.end+r.max>t-Ad),s=n===-1?e.length:n;let i=this.mergeNeighbours(e.slice(0,s));for(;i.length>Rs&&this.width<t;)this.width*=2,i=this.mergeNeighbours(i);this.history.
slices=[...i,...e.slice(s)],this.compactAt=this.history.slices.length+Rs/2}mergeNeighbours(t){const e=[];for(const n of t){const s=e.at(-1),i=s&&Rd(s,n)?this.width:this.width/16;s&&n.end-s.start<i&&!this.
isCut(s.start,n.start)?e[e.length-1]=Nd(s,n):e.push(n)}return e}}const Ld=3e3;function Cd(o,{values:t,stale:e,empty:n}){const s=t.filter(a=>!Number.isNaN(a));if(s.length===0)return{time:o,error:"its v\
alue is not a number"};const i=a=>s.reduce((c,l)=>a(c,l)),r=s.reduce((a,c)=>a+c/s.length,0);return{time:o,min:i(Math.min),max:i(Math.max),avg:r,sum:i((a,c)=>a+c),stale:e,empty:n}}async function Dd({gauge:o,
samples:t},e,n,s,i){const r=new Map;function a(c,l,d){const u=Cd(l,d);if(d.doubt!==void 0)return r.set(c,u),{time:l,error:d.doubt};for(const[h,f]of r)t[h]=f;return r.clear(),u}for(;!i.aborted;){const c=n.
now(),l=s(),d=t.length,u=n.after(Ld,()=>t[d]={time:c,error:"it does not answer"}),h=await e(l===void 0?void 0:c-l,i).then(f=>a(d,c,f),f=>({time:c,error:(0,O.bD)(f)}));u(),i.aborted||(t[d]=h),await n.pause(
c+o.interval-n.now(),i)}}async function Fd({gauge:o,samples:t},e,n,s,i){const r=n.now(),a=await e(void 0,i).catch(()=>{});let c={time:r,total:a?.values[0]??0},l,d=s().next;for(;!i.aborted;){await n.pause(
c.time+o.interval-n.now(),AbortSignal.any([d,i]));const u=d.aborted,h=u?s().last:n.now();d=s().next;const f=await e(void 0,i).catch(O.bD);if(i.aborted)return;const p=typeof f=="string"?c.total:f.values[0]??
0;if(u&&!l&&h-c.time<o.interval/2){c={time:h,total:c.time<=s().warmAt?p:c.total};continue}const w=u&&l||c;w===l&&t.pop();const $=h-w.time,y=(p-w.total)*1e3/$,S={min:y,max:y,avg:y,sum:y,length:$};t.push(
{time:w.time,...typeof f=="string"?{error:f}:S}),l=u?void 0:w,c={time:h,total:p}}}class Ud{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;mostInFlight=1/0;readUpTo=0;constructor(t,e){
this.clock=t,this.fail=e,(0,kn.setMaxListeners)(0,this.stopped.signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:s,name:i,
unit:r,interval:a,lag:c,counter:l,rate:d}=n,u={gauge:{kind:s,name:i,unit:r,interval:a,lag:c,counter:l,rate:d},samples:[]},h=await n.open(e);this.gauges.push(u);const{clock:f,stopped:p}=this,w=()=>({last:this.
edges.cuts.at(-1)??0,next:this.nextEdge.signal,warmAt:this.warmAt});this.starters.push($=>{(d?Fd(u,h,f,w,p.signal):Dd(u,h,f,$,p.signal)).catch(this.fail)})}else{const s=new Ti(n,this.edges,e.mask),i=(n.
steps??[]).map(({name:c})=>new Ti({...n,name:c},this.edges,e.mask));i.length>0&&(s.history.steps=i.map(({history:c})=>c));const r=await n.open(e,this.trackerFor(i));r.verify&&this.verifiers.set(n.name,
r.verify);const a=this.watched(r,n.name);this.recorders.push(s),this.starters.push(()=>{const c=xo(n,a,this.clock,s);c.limitInFlight(this.mostInFlight),this.schedules.set(n.name,c)})}}start(t){for(const e of this.
starters.splice(0))e(t)}hold(t,e){for(const[n,s]of this.schedules)(e?.some(({name:i})=>i===n)??!0)&&s.hold(t)}limitInFlight(t){this.mostInFlight=t;for(const e of this.schedules.values())e.limitInFlight(
t)}setRates(t){for(const[e,{name:n,rate:s}]of t.entries()){this.schedules.get(n)?.setRate(s,(e+1)/t.length);for(const{probe:i}of this.requests)i.name===n&&(i.rate=s)}}sendNow(t,e=this.stopped.signal){
const n=this.schedules.get(t)?.sendNow()??Promise.resolve(void 0);return(0,It.Wh)(n,e).catch(()=>{})}async readBack(t,e=this.readUpTo){this.readUpTo=this.clock.now();const n={};for(const[s,i]of this.verifiers)
n[s]=await i(e,t);return n}mark(){const t=this.clock.now();return this.edges.cuts.push(t),this.nextEdge.abort(),this.nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){
const t=this.mark();return this.edges.lifts.includes(t)||this.edges.lifts.push(t),t}trackerFor(t){const{now:e}=this.clock;return{now:e,begin(n){const s=t[n],i=e(),r=s?.begin(i,0);return a=>{!s||!r||(a?
s.finish(r,i,e()-i,a):s.forget(r))}}}}watched(t,e){return{send:s=>t.send(i=>{const r=i.failed&&(0,O.Se)(i.name.split(" ").at(-1),`The probe ${e}`);if(!r)return s(i);this.short||this.fail(r),this.short=
!0}),close:()=>t.close()}}stop(){this.stopped.abort();try{const t=[...this.schedules.values()];this.schedules.clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}class Bd{runtime;stuck=[];applied=new Map;constructor(t){
this.runtime=t}get notes(){return[...this.applied.values()].flatMap(({note:t})=>t??[])}async apply(t,e){const{scope:n}=this.runtime;try{const s=await t.apply(e,n.signal);this.applied.set(t,s),s.note&&
this.runtime.warn(s.note)}catch(s){s instanceof hs.Q&&this.stuck.push(t),n.end(s)}}async undoAll(){const t=async([e,n])=>{try{await n.undo()}catch(s){this.stuck.push(e),this.runtime.scope.end(s)}};await Promise.
all([...this.applied].reverse().map(t))}}const Wd=100,Hd=5,Gd=1e3,Ai={usual:5e3,hurried:500};class Ps{plan;runtime;clock;observer;experiment;trial;use;origin;phases=[];checks;fixtures;followed=[];due;stopTicking;closing;constructor(t,e){
this.plan=t,this.runtime=e;const{clock:n,scope:s,execContext:i}=e,r=a=>()=>{try{a()}catch(c){s.end(c)}};this.origin=n.now(),this.clock=new Qt.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,r(c))}),
this.observer=new Ud(this.clock,s.end),this.checks=new In(this.clock,i,s.signal),this.fixtures=new Bd(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),
...this.plan.containers.members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(t))}programs(){return this.followed.flatMap(t=>t.
programs?.()??[])}changeRates(t){this.experiment=t,this.observer.setRates(t.probes.filter(e=>e.kind==="request"))}forgetBaseline(){this.trial=void 0,this.phases=this.phases.filter(({name:t})=>t!=="bas\
eline")}follow(t){this.followed.push(t)}async measure(t){await this.observer.open(t,this.runtime.execContext),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,clock:s}=this,{scope:i,
execContext:r}=this.runtime;await(0,It.Wh)(n.open(t.probes,r),i.signal),await Promise.all(t.fixtures.map(h=>this.fixtures.apply(h,t.lifetime))),i.signal.throwIfAborted(),this.origin=this.runtime.clock.
now();const a=Td(t.containers,r,s),c=xd(e.background,r,s);this.followed.push(c,a),t.onLaunch?.(c.processes.map(({id:h})=>Number(h)));const l=this.enter("ready");t.startsGently&&n.limitInFlight(1),this.
startProbes();let d=0;this.stopTicking=s.repeat(Wd,()=>{const h=++d%Hd===0;this.tick(h),h&&t.checkCommands&&c.collect(0).then(t.checkCommands).catch(i.end)}),await this.untilReady().catch(async h=>{throw await t.
findDependencies?.(0),h}),await t.findDependencies?.(e.background.length>0?e.ready_timeout:0),l.end=n.mark();const u=this.enter("warmup",e.warmup);await this.wait(e.warmup),u.end=n.markWarm()}handOver({
experiment:t,stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"baseline"}]:[],this.checks=new In(this.clock,this.
runtime.execContext,this.runtime.scope.signal),this.observer.hold(!1),this.runtime.emit({type:"step",text:"the service is still running, and the last after phase is the baseline"})}async measureBaseline(){
const{experiment:t,observer:e}=this,n=(0,ft.ee)({phases:this.phases},"baseline");if(!n)for(const u of this.followed)u.onBaseline?.("start");const s=n?0:(0,Qe.c)(t,this.history()),i=n??this.enter("base\
line",s||void 0),r=(0,m.Jr)(t,"baseline"),a=Promise.all(r.map(u=>this.checks.inBaseline(u,t.duration)));if(await Promise.all([a,this.clock.pause(s,this.runtime.scope.signal)]),!n){i.end=e.mark();for(const u of this.
followed)u.onBaseline?.("end")}await this.until(()=>(0,ft.Is)(e,i.end)&&e.gauges.every(({samples:u})=>u.length>0));const c=this.history(),l=Io(c)??ki(this.plan.stopConditions,t,c,!0);if(l)throw l;for(const{
gauge:u,samples:h}of e.gauges)h.some(se.V2)||!t.probes.some(({name:f})=>f===u.name)||this.runtime.warn(`The probe ${u.name} has no data so far: ${h.at(-1)?.error}.`);const d=vc(t,c);if(d)throw d}async measureAfter(){
const{experiment:t,observer:e}=this;this.trial&&(this.trial.phases=[]);const n=this.enter("after",t.baseline);await this.wait(t.baseline),n.end=e.mark(),await this.until(()=>(0,ft.Is)(e,n.end))}history(){
const{trial:t,observer:e}=this;return hc({now:this.clock.now(),began:t?.began??0,phases:[...this.phases,...t?.phases??[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.
runs,...t?.checks??[]],processes:this.followed.flatMap(({processes:n})=>n),interruptions:(t??this.runtime).scope.errors.map(n=>n.interruption)})}async snapshot(){const t=structuredClone(this.history());
for(const s of t.phases)s.end=Math.min(s.end,t.now);const e=this.runtime.scope.signal.aborted?Ai.hurried:Ai.usual,n=this.followed.map(s=>s.collect(e));return{...t,processes:(await Promise.all(n)).flat()}}enter(t,e){
const n=this.open(t);return this.announce(t,e),n}open(t){const e={name:t,start:this.observer.mark(),end:1/0};return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:
this.clock.now()+e,this.runtime.emit({type:"phase",phase:t,length:e})}close(){return this.closing??=this.stopAll(),this.closing}async wait(t){const{signal:e}=this.runtime.scope;await this.clock.pause(
t,e),e.throwIfAborted()}async stopAll(){const{scope:t}=this.runtime;this.stopTicking?.(),this.observer.stop();const e=this.followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.fixtures.
undoAll(),...e]),this.fixtures.stuck}startProbes(){this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="after")?.start)}tick(t){const e=this.history(),{scope:n}=this.trial??this.runtime;
if(!n.signal.aborted){const a=Io(e)??ki(this.plan.stopConditions,this.experiment,e);a&&n.end(a)}const s=e.phases.findLast(({end:a})=>a>e.now)?.name,i=this.due===void 0?void 0:Math.max(0,this.due-e.now);
if(!t||!s)return;const r=s==="ready"?{waitingFor:gc(this.experiment,e)}:zc(e);this.runtime.emit({type:"progress",phase:s,left:i,...r})}async until(t,e=1/0){const{signal:n}=this.runtime.scope,s=await this.
clock.eventually(t,{within:e,every:10,signal:n});return n.throwIfAborted(),s}async untilReady(){const{ready_timeout:t}=this.experiment,e=()=>us(this.history()).length===0,n=this.clock.now()+t;do{if(await this.
until(e,Math.min(Gd,n-this.clock.now())))return;await this.plan.checkStart?.(this.history())}while(this.clock.now()<n);const s=[...this.plan.notes??[],...this.fixtures.notes];throw new O.Nj(`The servi\
ce was not ready within ${(0,I.a3)(t)} (${us(this.history()).join("; ")}). ${s[0]??"Nothing was injected."}`,s.length>0?"The reset may have ended the service. Let the run start it, with `background` o\
r `compose`, and none is needed.":jo(this.experiment,this.history()),{verdict:"inconclusive"})}}async function ji(o,t,e){const{experiment:n,suite:s,context:i}=o;let r=[];for(const d of e){const h=await new rs(
d,{...s,journal:void 0},{...i,progress:{warnings:[]}}).ofNeighbour(t.rules).catch(()=>{});if(!h||i.scope.signal.aborted)break;r.push([d,h])}const a=()=>o.planner().shareFixtures([...t.planned,...r.flatMap(
([,{planned:d}])=>d)],t.rules);(r.length>0||n.range)&&(i.sharedDrivers=await a().catch(()=>(r=[],a())));const c=sc([o.planStage(t),...r.map(([d,u])=>o.planStage(u,d))]),l=r.length>0?[...i.provision.relays.
byName.values()]:[];return{stagePlan:{...c,probes:[...c.probes,...l.map(d=>d.traffic())]},plannedFor:r.map(([d])=>d)}}async function Kd(o,t){const{experiment:e,suite:n}=o,s=new rd(e,t);let i;for(;;){i=
await o.withPlan(jn(e),a=>Vd(o,s,a)),await o.context.close();const r=!!o.progress.decision?.violations.length;if(!s.needsRestart||r||o.context.scope.errors.length>0)break;o.context.runtime.emit({type:"\
step",text:"starting the service again"}),o.context=new Is(e,n)}return o.tryMeasure(()=>s.measure(o.context.scope.errors,a=>o.saveLogs(a))??(i&&{measured:o.measure(i)}))}async function Vd(o,t,e){const{
experiment:n,suite:s}=o,{scope:i,runtime:r}=o.context,{planned:a,rules:c}=e,{stagePlan:l}=await ji(o,e,[]),d=new Ps(l,r),u=l.stopConditions.length>n.stop_conditions.length,h=async p=>(await o.planner(
p).ofTrial(c))?.planned,f=await ns(a,{...s,rules:c,lifetime:jn(n)},i);try{await i.attempt(()=>d.start());const p=await Po(d,()=>o.finishPlan(e))??a;await i.attempt(()=>t.on(d,h,u));const $=await(i.signal.
aborted&&!d.trial?fs(d,{faults:p,duration:n.duration}):d.snapshot());return await Lo(d,p,$)}finally{await d.close(),await f()}}var vn=g(51581),Kn=g(78536),he=g(72106);function zd(o,t){const e=he.aO.flatMap(
n=>(0,rt.p5)(t.readings,n).flatMap(s=>{const i=s.state==="queued"?void 0:o.detect(s,t);return i?{...i,finding:o,trial:n,waitedForUse:s.waitsForUse}:[]}));return he.aO.flatMap(n=>{const s=e.filter(a=>a.
trial===n),[i]=s,r=(o.confirmsAcrossTrials?e:s).length>1;return i?s.find(({isSure:a})=>a)??{...i,isSure:r}:[]})}function Be(o){const t={established:[],doubtful:[],unjudged:[]};for(const e of Kn.T)try{
for(const n of zd(e,o))t[n.isSure?"established":"doubtful"].push(n)}catch(n){t.unjudged.push({finding:e,why:(0,O.bD)(n)})}return t}var Yd=g(6814);const Jd=.7,Xd=1.5,Qd="The probes never waited for it,\
 so what a request does when it fails was not tested. It may be behind a cache that lasts over a minute, or serve other work.",Vn=o=>{const t=o.filter(e=>e!==void 0);return t.length>0?Math.max(...t):void 0};
function Zd(o,t){const{state:e,probes:n,readBack:s}=t;if(e!=="tested")return{idle:"no traffic",spoilt:"not tested",queued:"requests queued",refused:"refused"}[e];if(s?.doubt)return"writes in doubt";const i=o.
outcome?.(t);if(i!==void 0)return i;const r=n.filter(l=>l.slowed),a=n.filter(({fails:l})=>l),c=(0,I.m_)(Vn([...a,...r].map(l=>l.wait))??0);return a.length>0?r.length>0?`fails in ${c}`:"fails fast":r.length>
0?`works in ${c}`:"no effect"}function _d(o,t){const e=t.id,n=(0,rt.p5)(o.readings,t),s=n.findLast(({state:h})=>h==="tested")??n.at(-1),i=s?.state==="tested",{established:r,doubtful:a}=Be(o),c=h=>h.flatMap(
f=>f.trial===t?f.finding.id:[]),[l,d]=[c(r),c(a)];if(l.length>0)return{trial:e,tested:i,outcome:l.join(", "),findings:l};if(d.length>0)return{trial:e,tested:i,outcome:`${d.join(", ")}, seen once`,unconfirmed:d};
const u=s?Zd(t,s):"not tried";return{trial:e,tested:i&&!s.readBack?.doubt,outcome:u}}function qd({obstacle:o},t){return o?`Not tested. ${o.message} ${o.hint}`.trim():t===!1?Qd:void 0}function Ii(o){const{
experiment:t,subject:e,readings:n}=o,s=(0,rt.bs)(n),i=t.probes.map(({name:M})=>M).filter(M=>!s.includes(M)),r=(0,rt.L7)(n,"stall"),a=(0,rt.L7)(n,"refusal"),c=M=>G=>{const xt=(0,rt.p5)(n,G).filter(({state:te})=>te===
"tested"),qt=xt.filter(({waitsForUse:te})=>te),ce=(qt.length>0?qt:xt).flatMap(te=>(0,rt.sE)(te,M)??[]);return ce.length>0&&ce.every(te=>te.fails)},l=he.aO.filter(M=>(0,rt.jp)(M,"stall")),d=(0,rt.p5)(n,
"refusal").some(({crash:M})=>M),u=[...he.aO.filter(M=>(0,rt.jp)(M,"outage")),...d?l:[]],h=i.filter(M=>u.some(c(M))),f=M=>(0,rt.wR)(n).includes(M)||(0,rt.MN)(n,M)?.slowed&&((0,rt.sE)(r,M)?.slowed??!0),
p=i.filter(M=>h.includes(M)||l.some(c(M))||f(M)),w=(0,rt.p5)(n,"delay").some(({state:M})=>M==="tested"||M==="idle"),$=p.length>0||(w?!1:void 0),y=(0,rt.L7)(n,"delay")?.calls??{},S=M=>Math.min(Math.floor(
((0,rt.MN)(n,M)?.added??0)/Yd.W+1-Jd),y[M]?.exchanges??1/0),j=M=>Object.fromEntries(p.map(G=>[G,M(G)]).filter(([,G])=>G>0)),b=(0,rt.HE)(n)?!a?.waitsForUse||a.isShortened:(0,rt.rM)(o),v=r?.probes.filter(
({name:M,slowed:G,fails:xt})=>p.includes(M)&&(G||xt))??[],D=n.filter(({state:M})=>M!=="queued"),nt=D.filter(({trial:M})=>!(0,rt.jp)(M,"delay")),lt=Vn(nt.map(({load:M})=>M&&M.rate/M.usual))??0;return{name:e.
name,address:e.address,dialled_by:e.dialledBy,used:$,required_by:h,optional:a!==void 0&&h.length===0&&!b,round_trips:j(S),calls:j(M=>(0,vn.pq)(y[M])),gives_up_after:v.some(({hangs:M})=>M)?void 0:Vn(v.
map(({wait:M})=>M)),recovery_time:D.some(M=>M.crash??M.unrecovered)?void 0:Vn(nt.map(M=>M.recoveryTime)),retries:lt>=Xd?Math.round(lt*10)/10:void 0,note:qd(e,$),trials:(0,he.xb)(o).map(M=>_d(o,M))}}function tu(o,t,e){
const n=o.subject.name,{established:s}=Be(o);return Kn.T.flatMap(i=>{const r=s.filter(u=>u.finding===i),a=r.find(({trial:u})=>i.shownBestBy&&(0,rt.jp)(u,i.shownBestBy))??r[0];if(!a)return[];const c=t.
known.filter(u=>(0,rt.AP)(o.subject,u.dependency)&&u.finding===i.id),l=c.find(({until:u=e})=>u>=e),d=!l&&c[0]?[`It was accepted until ${c[0].until}.`]:[];return{finding:i.id,dependency:n,trial:a.trial.
id,message:`${(0,rt.$S)(n,a.trial)} \u2192 ${a.effect}`,evidence:[...d,...a.evidence??[]],output:a.output||void 0,hint:i.fix(n),known:l!==void 0||t.acceptsAll===!0,reason:l&&[l.reason,l.until&&`until ${l.
until}`].filter(Boolean).join(", "),sign:a}})}const Ni=(o,{subjects:t,readings:e})=>t.map(n=>({experiment:o,subject:n,readings:e.filter(({dependency:s})=>s===n.id)})),ve=(o,t)=>({verdict:"inconclusive",
message:o,hint:t});function eu({subject:o,readings:t},{used:e,trials:n}){const{name:s,obstacle:i}=o;return i?i.isHarmless?[]:[ve(`${s} was not tested. ${i.message}`,i.hint)]:n.flatMap(({trial:r,tested:a})=>{
const c=(0,he.kJ)(r),l=(0,rt.p5)(t,c),d=l.findLast(({state:w})=>w==="tested")?.readBack?.doubt;if(d)return ve(`"${(0,rt.$S)(s,c)}" left the writes in doubt. ${d.message}`,d.hint);const{state:u,why:h}=l.
at(-1)??{},f=u==="idle"&&((0,rt.jp)(c,"instant")||(0,rt.HE)(t)&&!(0,rt.jp)(c,"stall"));if(a||f||e===!1&&u!=="spoilt")return[];const p=h?.message??(u?"The service sent it nothing.":"The scan ended befo\
re that.");return ve(`"${(0,rt.$S)(s,c)}" was not tested. ${p}`,h?.hint??"Run the scan again.")})}const nu=o=>Be(o).doubtful.flatMap(({trial:t,effect:e})=>{const n=(0,rt.p5)(o.readings,t);if(n.filter(
({state:r})=>r==="tested").length>1)return[];const s=n.find(({state:r})=>r!=="tested")?.why,i=`${(0,rt.$S)(o.subject.name,t)} \u2192 ${e}`;return ve(`Seen once, and no other try could check it: ${i}.${s?
` ${s.message}`:""}`,s?.hint??"Run the scan again.")}),su=o=>Be(o).unjudged.map(({finding:t,why:e})=>ve(`The finding ${t.id} could not be judged for ${o.subject.name}: ${e}.`,"This looks like a bug in\
 chaos-action: please report it with this message.")),ou=({readings:o})=>o.flatMap(({strayCrash:t})=>t?ve(`Between two faults, ${t}`,"An earlier trial may have broken a connection that it used only la\
ter. Its log says which dependency."):[]);function iu({background:o,compose:t},e,n){const s=e.map(({name:a})=>a).join(", ");if(s)return ve(`No dependency that the probes wait for was tested. The servi\
ce connects to ${s}.`,"Scan a URL that makes the service use one, and not a health check or a cached page. Declare one that is on another machine under `dependencies`.");const i="Scan a URL that makes\
 it use a database, a cache or another service.";if(n)return ve("The service connected to nothing.",i);if(t!==void 0)return ve("The service was not seen to connect to anything.",i);const r=o.length>0?
" For a service in containers, use `compose` in place of a start command.":"";return ve("The service was not seen to connect to anything.",`${i} Without its sandbox, a scan sees TCP on Linux, and no U\
nix socket.${r}`)}function ru({optional:o,known:t},e){const n=e.map(({subject:c})=>c.name),s=c=>e.find(({subject:l})=>(0,rt.AP)(l,c)),i=[...new Set([...o,...t.map(({dependency:c})=>c)])].filter(c=>!s(
c)),r=c=>{const l=(0,he.xb)(c).map(d=>(0,rt.p5)(c.readings,d).at(-1)?.state);return l.includes("tested")&&l.every(d=>d==="tested"||d==="idle")},a=t.filter(({dependency:c,finding:l})=>{const d=s(c);if(!d||
!r(d))return!1;const{established:u,doubtful:h,unjudged:f}=Be(d);return![...u,...h,...f].some(p=>p.finding.id===l)});return[...i.map(c=>`The scan lists ${c}, and no such dependency was found.${(0,wt.ZA)(
c,n)}`),...a.map(({dependency:c,finding:l})=>`The known ${l} of ${c} was not found. Take it out of \`scan.known\`.`),...e.flatMap(c=>Be(c).doubtful.map(({trial:l,effect:d})=>`Seen once and not confirm\
ed, so no finding: ${(0,rt.$S)(c.subject.name,l)} \u2192 ${d}.`))]}function au(o,t,e){const n=d=>new Intl.ListFormat("en-GB").format(d.map(({name:u})=>u)),s=o.filter(d=>d.used===!0),i=o.filter(d=>d.used===
!1),r=s.flatMap(d=>d.trials).filter(({tested:d})=>d),a=`${(0,I.LS)(r.length,"trial")} on ${n(s)}`,c=t.length>0?`No new finding in ${a}; ${t.length} known.`:`No finding in ${a}.`,l=e.filter(({isRemote:d})=>d);
return[c,...i.length>0?[`The probes never waited for ${n(i)}.`]:[],...l.length>0?[`Not tested, being on another machine: ${n(l)}.`]:[]].join(" ")}function cu(o,t,e){const{interruptions:n,criteria:s,today:i}=e,
r=Ni(o,e),a=r.map(v=>({dependency:v,facts:Ii(v)})),c=a.map(({facts:v})=>v),l=({known:v,sign:D})=>(v?Kn.T.length:0)+Kn.T.indexOf(D.finding),d=r.flatMap(v=>tu(v,t,i)).sort((v,D)=>l(v)-l(D)),u=d.filter(({
known:v})=>!v),h=u.length>1?` (and ${(0,I.LS)(u.length-1,"more finding")})`:"",f=a.flatMap(({dependency:v,facts:D})=>[...eu(v,D),...nu(v),...ou(v),...su(v)]),p=[...u.map(({message:v})=>({verdict:"fail\
ed",message:v+h})),...n,...f,...c.some(({used:v})=>v)?[]:[iu(o,c,e.isSandboxed)],...s.filter(({status:v})=>v!=="met").map(({text:v,status:D,note:nt})=>({verdict:D==="missed"?"failed":"inconclusive",message:`\
The check "${v}" did not pass after the trials${nt?`: ${nt}`:""}.`}))],{verdict:w,chief:$}=os(p),[y]=w==="failed"?[...n,...f].filter(v=>v!==$):[],S={verdict:w,reason:$?.message??au(c,d,e.subjects),error:is(
$),warnings:[...Tn(n,$),...y?[`${y.message} ${y.hint}`]:[],...n.length>0?[]:ru(t,r)]},j=o.probes.filter(({kind:v})=>v==="request"),b=Object.fromEntries(j.map(({name:v})=>[v,(0,rt.Wy)(o,v)]));return{outcome:S,
probes:b,dependencies:c,findings:d}}function lu(o){const t=o.flatMap(e=>e.processes.map(n=>({process:n,history:e})));return[...new Set(t.map(({process:e})=>e.name))].flatMap(e=>{const n=t.filter(({process:r})=>r.
name===e),s=n.find(({process:r})=>r.exits.length>0)??n.at(-1),i=n.map(({process:r})=>r.output).filter(Boolean).join(`
[started again]
`);return s?{...s,output:i}:[]})}function du({experiment:o,last:t}){const e=t&&(0,ft.ee)(t,"after");return e?[...t.processes.filter(({exits:s})=>s.some(({time:i})=>i>=((0,ft.ee)(t,"baseline")?.start??
0))).map(({name:s})=>`${s} ended after the last trial`),...t.requests.flatMap(s=>(0,ms.Er)(o,t,s,e)??[])].map(s=>({verdict:"inconclusive",message:`${s}.`,hint:"Read the service's log, and run the scan\
 again.",kind:"retryable"})):[]}function uu({sandbox:o,withoutSandbox:t},{containers:e}){const n="could not see Unix sockets or a dependency that is dialled late, and may have missed very short connec\
tions";if(t!==void 0)return`The scan ran without its sandbox, since ${t}. So it ${n}.`;if(e.pidsInOurNetwork.length>0)return`For a container in this machine's network, the scan ${n}.`;if(!(o||e.takeProbes))
return`The scan ran without its sandbox, since it did not start the service. So it ${n}.`}function hu({project:o},{containers:t,containerWatch:e}){const{whyUnrecorded:n}=e;return n!==void 0?`The scan \
could not record what the containers dial, since ${n}. So it may have missed short connections, and a dependency that is dialled late.`:t.watched.length===0?void 0:`In containers, the scan may have mi\
ssed a connection that ${o?.isOurs?"was reset while its container started":"had ended before the scan began"}, and a short one to a Unix socket.`}function fu(o,t){return[uu(o,t),hu(o,t)].filter(Boolean).
join(" ")||void 0}function pu({scan:o,service:t,settings:e},n,{scope:{errors:s},provision:i}){const{experiment:r,readings:a,last:c}=o,l=n.request.contained?void 0:fu(i,t),{found:d,unmatched:u}=t.inventory,
h=c?(0,m.Ji)(r):[],f=c?h.map(G=>(0,Re.GE)(G,c)):[],{outcome:p,findings:w,...$}=cu(r,e,{subjects:o.cases.map(({subject:G})=>G),readings:a,criteria:f,interruptions:[...s.map(G=>G.interruption),...du(o)],
isSandboxed:i.sandbox!==void 0,today:(0,I.Ec)()}),{warnings:y}=p,S=(i.withoutSandbox??t.containerWatch.whyUnrecorded)!==void 0;l!==void 0&&d.length===0&&S&&y.push(l),s.length===0&&y.push(...u.map(G=>`\
\`scan.ignore\` lists ${G}, which the service was not seen to dial.`));function j(G){try{return G()}catch(xt){y.push(`A file could not be saved: ${(0,O.bD)(xt)}.`);return}}j(()=>n.exported.clear());const b={
patience:e.patience,cwd:n.world.cwd,environment:n.request.environment},v=d.map(({dependency:G})=>G.name),D=w.map(G=>{const xt=d.find(({dependency:ce})=>ce.name===G.dependency);return{...G,sign:void 0,
experiment:j(()=>xt&&n.exported.write(`${(0,me.Sz)(G.dependency)}-${G.finding}`,cn(G,xt,r,{...b,others:w,names:v})))}}),nt=Object.fromEntries(r.probes.flatMap(G=>G.kind==="request"?[[G.name,G.rate]]:[])),
lt=c??t.runs.at(-1),M=lt?.phases.filter(({name:G})=>G!=="during"&&G!=="recovery")??[];return{...p,criteria:f,scan:d.length>0?{...$,sandbox:i.sandbox?.privileges.name,unseen:l,rates:nt,findings:D}:void 0,
faults:o.faults.map(({history:G})=>({...(0,hn.ls)(G),removed:G.undo==="done",start:G.beganAt,end:G.removedAt})),phases:M.map(({name:G,start:xt,end:qt})=>({name:G,start:xt,end:qt})),probes:lt?Pn({...lt,
phases:M},new Map).map(G=>({...G,timeline:[],examples:[]})):[],metrics:[],checks:c?h.map(({name:G})=>ws(G,c)):[],processes:lu(t.runs).map(({process:G,history:xt,output:qt})=>Fo(G,xt,j(()=>n.logs.write(
r.name,G.name,qt))))}}var mu=g(80783),en=g(83562);const wu=3500,gu=6e4;function yu({readings:o},{probes:t}){const e=(n,s)=>i=>2*((0,rt.sE)(i,n)?.usual??1/0)+en.pM<s;return t.some(({name:n,usual:s})=>o.
some(e(n,s)))}const vu=({readings:o},{trial:t,probes:e,crash:n,waitsForUse:s})=>(0,rt.jp)(t,"refusal")&&!s&&!n&&(0,rt.HE)(o)&&!e.some(({fails:i})=>i);function $u(o){const{doubtful:t}=Be(o);return he.aO.
flatMap(e=>{const n=(0,rt.p5)(o.readings,e),s=n.at(-1);if(!s||s.state==="refused")return[];const i={dependency:s.dependency,trial:e,isOneAtATime:s.isOneAtATime,waitsForUse:s.waitsForUse};return s.state===
"queued"?{...i,isOneAtATime:!0}:vu(o,s)?{...i,waitsForUse:!0}:(s.state==="spoilt"||(0,rt.jp)(e,"delay")&&yu(o,s)||t.some(a=>a.trial===e))&&n.filter(({state:a})=>a!=="queued").length===1?i:[]})}function bu(o){
const e=[...he.aO.flatMap(n=>o.filter(s=>(0,he.xb)(s).includes(n)&&(0,rt.p5)(s.readings,n).length===0).map(s=>({dependency:s.subject.id,trial:n,isOneAtATime:(0,rt.jp)(n,"delay"),waitsForUse:(0,rt.jp)(
n,"stall")&&(0,rt.rM)(s)}))),...o.flatMap($u)];return e.find(({waitsForUse:n})=>!n)??e[0]}function ku(o,t,e,n){const{trial:s,isOneAtATime:i,waitsForUse:r}=t,a=o.probes.filter(b=>b.kind==="request"),c=1e3*
(en.nG+1)/Math.min(...a.map(({rate:b})=>b)),l=(0,rt.jp)(s,"instant"),d=l||i?s.length:Math.max(s.length,c),u=Math.max(d,(o.scan&&s.lasts?.(o.scan))??0),h=!(0,rt.jp)(s,"delay")&&(0,rt.L7)(e,"delay")!==void 0,
f=r||(0,rt.jp)(s,"stall")?gu-n+vn.od:0,p=l?d:Math.max(d,h?o.recovery_timeout:wu,f);function w({slices:b},v){const{timeouts:D}=(0,Wt.oR)((0,ft.TL)(b,{start:v,end:1/0}));return(0,rt.jp)(s,"instant","wri\
tes")||D>=en.nG?!0:(0,ft.TL)(b,{start:v,end:v+d}).every(({pending:nt})=>nt===0)}function $({faults:[b],now:v,requests:D}){const nt=b?.window?.start??v,lt=D.filter(({probe:G})=>a.some(({name:xt})=>xt===
G.name)),M=r&&(0,rt.jp)(s,"refusal")?xu(lt,nt):b&&(0,vn.NC)(b);return M===void 0?v-nt>=p:v-M>=u&&lt.every(G=>w(G,M))}const y=a.map(({timeout:b})=>b),S=Math.max(u,d+Math.max(...y)),j=i?(en.nG+1)*((0,Lt.
X5)(y,b=>b)+c):0;return{least:u,forTraffic:p,needed:S,longest:p+S+j,isDecided:$}}function xu(o,t){const e=o.flatMap(({slices:n})=>n.filter(({start:s,errors:i})=>s>=t&&i>0));return e.length>0?Math.min(
...e.map(({start:n})=>n)):void 0}const Su=3e3;async function Ou({experiment:o,observer:t,clock:e},{least:n,forTraffic:s},i,r,a){const c=e.now(),l=await i(),d=o.probes.filter(w=>w.kind==="request").map(
({name:w,rate:$})=>({name:w,rate:$,sent:0,took:0,errors:0})),u=1e3/Math.min(...d.map(({rate:w})=>w)),h=({sent:w,took:$,errors:y})=>w>=en.nG||w>=2&&$>=Su&&y===0,f=t.requests.filter(({probe:w})=>d.some(
({name:$})=>$===w.name));await e.eventually(()=>(0,ft.Is)({requests:f},1/0),{within:1/0,every:10,signal:a});let p=l;for(;!a.aborted;){const w=e.now(),$=w-c<(p.exchanges>l.exchanges?n:Math.max(n,s)),y=d.
filter(S=>$||!h(S));if(y.length===0)return;for(const S of y){const[j,b]=[await i(),e.now()],v=await t.sendNow(S.name,a);if(a.aborted)return;p=await i(),S.sent++,S.took+=e.now()-b,v?.failed&&!v.timedOut&&
S.errors++;const D=nt=>Math.min(r[S.name]?.[nt]??1/0,p[nt]-j[nt]);r[S.name]={requests:D("requests"),exchanges:D("exchanges")}}await e.pause(w+u-e.now(),a)}}const $n=.5,Mu=.2,Eu=1.3,Tu=32,Au=8,ju=75e3,
Iu=2e3,Ri=/(^|: )429\b/,Ls=({probes:o})=>o.filter(t=>t.kind==="request");function Pi(o,t,e){const n=o.probes.map(i=>i.kind!=="request"||!e.includes(i.name)?i:{...i,rate:Math.min(i.rate,Math.max(Mu,Number(
(t*i.rate).toPrecision(2))))}),s=Math.min(...Ls({...o,probes:n}).map(({rate:i})=>i));return{...o,probes:n,baseline:Math.max(o.baseline,Math.ceil(1e3*Au/s))}}async function Li({observer:o,clock:t,runtime:e},n){
return o.hold(!0),await t.eventually(()=>(0,ft.Is)(o,1/0),{within:1/0,every:10,signal:e.scope.signal}),n().finally(()=>o.hold(!1))}async function Nu(o,t){const{experiment:e,observer:n,clock:s,runtime:i}=o,
r=Ls(e).filter(({name:d})=>t.includes(d)),a=Math.max(0,...r.map(({rate:d})=>d));async function c(d){const u=s.now(),h=async()=>{for(const{name:f}of r)i.scope.signal.aborted||await n.sendNow(f)};return await Promise.
all(Array.from({length:d},h)),1e3*d/(s.now()-u)}if(r.length===0)return e;const l=await Li(o,async()=>{let d=0;for(let u=0;u<en.nG&&$n*d<a;u++)d=Math.max(d,await c(1));for(let u=2;u<=Tu&&$n*d<a;u*=2){const h=d;
if(d=Math.max(d,await c(u)),d<Eu*h)break}return d});return i.scope.signal.throwIfAborted(),$n*l<a?Pi(e,$n*l/a,t):e}const Ci=({requests:o},t)=>o.some(({slices:e})=>[...(0,ft.RK)((0,ft.TL)(e,t)).keys()].
some(n=>Ri.test(n))),Di=()=>new O.Nj("The service answers 429, also when the probes slow down, so the scan cannot tell its rate limit from a fault.","Raise or switch off the limit for the scan, or giv\
e a --rate that is within it.",{verdict:"inconclusive"});async function Ru(o,t){const{experiment:e,observer:n,clock:s,runtime:i}=o,r=Ls(e),a=async()=>{for(const{name:f}of r)if(Ri.test((await n.sendNow(
f))?.name??""))return!1;return!0},c={within:ju,every:Iu,signal:i.scope.signal},l=await Li(o,()=>s.eventually(a,c));if(i.scope.signal.throwIfAborted(),!l)throw Di();const d=n.requests.flatMap(f=>(0,ft.
TL)(f.slices,{start:t,end:1/0})),u=1e3*(0,Lt.X5)(d,({count:f,errors:p})=>f-p)/(s.now()-t),h=$n*Math.min(1,u/(0,Lt.X5)(r,({rate:f})=>f));return Pi(e,h,r.map(({name:f})=>f))}const Pu=3e4,Lu=500,Cu=3,Du=1e3,
Fi={most:3,margin:3e3};class Fu{experiment;service;runtime;readings=[];faults=[];last;stage;damagedBy;sinceStart=[];longestWatch=0;slowdowns=[];announced=new Set;constructor(t,e,n){this.experiment=t,this.
service=e,this.runtime=n}get cases(){return Ni(this.experiment,{subjects:this.service.subjects,readings:this.readings})}async run(){const{scope:t}=this.runtime;return await t.attempt(()=>this.search()),
await this.service.stop().catch(t.end),this}async search(){this.tell("finding what the service connects to"),this.stage=await this.service.discover(),this.slowDownTo(await Nu(this.stage,(0,Te.CB)(this.
experiment)),"which is what the service carries"),await this.prepare();do{for(let t=await this.next();t;t=await this.next()){const e=[...this.sinceStart],n=await this.make(t);(n?.strayCrash??n?.crash?.
isLate)&&await this.blame(e,{choice:t,reading:n})}if(this.readings.length===0||this.damagedBy&&this.experiment.checks.length===0)return;await this.mend(),this.last=this.service.withoutJobs(await To(this.
stage))}while(this.stage.hasEnded&&await this.blame([...this.sinceStart]))}async next(){for(;;){(!this.damagedBy||this.service.canRestart)&&await this.update();const t=bu(this.cases),e=!this.service.seesLateDependencies||
this.longestWatch>=Pu;if(!t&&(e||this.stage.hasEnded&&!this.damagedBy))return;if(this.damagedBy)await this.mend();else{if(t)return t;await this.stage.wait(Lu)}}}async update(){if((await this.service.update(
this.stage)).needsRestart)return this.restart();this.longestWatch=Math.max(this.longestWatch,this.stage.clock.now());for(const{id:t,name:e,address:n}of this.service.subjects)this.announced.has(t)||this.
tell(`found ${e} at ${n}`),this.announced.add(t)}async mend(){const{damagedBy:t,service:e}=this;if(!t)return;if(e.canRestart)return this.restart();const{crash:n,unrecovered:s}=this.readings.at(-1)??{};
if(n??s??this.stage.hasEnded)throw Uu(this.describe(t));this.damagedBy=void 0,await this.measureBaseline()}async restart(){this.tell(this.service.canRestart?"starting the service again":"putting in a \
relay for what it has dialled since"),this.stage=await this.service.restart(this.experiment),this.damagedBy=void 0,this.sinceStart=[],this.slowdowns=this.slowdowns.map(()=>0),await this.prepare()}async prepare(){
const{stage:t}=this;t.changeRates(this.experiment),t.observer.limitInFlight(1/0),await this.service.settle(t),await this.update(),t===this.stage&&await this.measureBaseline()}async measureBaseline(){const{
stage:t}=this,e=t.clock.now(),n=()=>Ci(t.history(),{start:e,end:1/0});if(t.forgetBaseline(),await t.measureBaseline().catch(a=>{if(this.runtime.scope.signal.aborted||!n())throw a}),n())return this.slowDownForLimit();
const s=await t.observer.readBack(this.runtime.scope.signal,e),[i,r]=(0,vn.B4)({verifications:s})??[];if(i!==void 0)throw new O.Nj(`Without any fault, ${i} (${r}).`,"Make one write by hand and read it\
 back: either the service gets it wrong, or the `url` or `expect` of `verify` does.",{verdict:"inconclusive"})}async slowDownForLimit(){const{stage:t,slowdowns:e}=this;if(e.length===Cu)throw Di();this.
tell("the service answers 429: waiting until it takes requests again");const n=e.at(-1)||((0,ft.ee)(t.history(),"warmup")?.start??0);this.slowDownTo(await Ru(t,n),"to stay within the service's rate li\
mit"),e.push(t.clock.now()),await this.measureBaseline()}slowDownTo(t,e){if(t===this.experiment)return;this.experiment=t,this.stage.changeRates(t);const n=t.probes.flatMap(s=>s.kind==="request"?s.rate:
[]);this.tell(`sending ${Math.min(...n)} requests a second, ${e}`)}async blame(t,e){const n=(0,mu.pr)(this.service.withoutJobs(await this.stage.snapshot()))?.time;if(n===void 0||t.length===0||!this.service.
canRestart)return!1;this.damagedBy??=t.at(-1)?.choice;const s=async(i,r)=>(await this.mend(),(await this.make(i,r))?.crash!==void 0);if(e?.reading?.crash&&await s(e.choice))return!1;for(const{choice:i,
ended:r}of t.toReversed().slice(0,Fi.most))if(await s(i,n-r+Fi.margin))return this.readings=this.readings.filter(a=>a!==e?.reading),e||(this.last=void 0),!0;return!1}async make(t,e=0){const{experiment:n,
service:s,stage:i}=this,{signal:r}=this.runtime.scope,a=()=>s.activityOf(t.dependency),c=this.readings.filter(({dependency:S})=>S===t.dependency),l=ku(n,t,c,(await a()).idleFor),d=await s.plan(t.dependency,
t.trial,{...l,spent:this.spent});if(!("faults"in d))return this.note({...t,state:"refused",why:d,probes:[]});const u={},h=t.isOneAtATime?{send:S=>Ou(i,l,a,u,S)}:{isDecided:l.isDecided},f=({verdict:S})=>S===
"error"||!i.hasEnded;let{history:p}=await gi(i,{...d,...h,brief:!0,endsAtCrash:!0},f);for(const[S,j]of d.faults.entries())p.faults[S]?.window&&this.faults.push({planned:j,history:p.faults[S]});const w=p.
faults[0]?.window?.end??p.now;if(await i.clock.eventually(()=>i.hasEnded,{within:w+e-i.clock.now(),signal:r}),i.hasEnded)p={...p,processes:(await i.snapshot()).processes};else if(!r.aborted&&Ci(p,{start:w+
Du,end:1/0}))return this.slowDownForLimit().then(()=>{});const $=d.duration<l.forTraffic,y=this.note({...(0,vn.$g)(n,s.withoutJobs(p),t),calls:u,isShortened:$});return r.throwIfAborted(),y.state!=="id\
le"&&this.sinceStart.push({choice:t,ended:w}),(i.hasEnded||(y.unrecovered??y.writes))&&(this.damagedBy=t),y}note(t){const e=()=>this.cases.find(({subject:r})=>r.id===t.dependency),n=(0,rt.p5)(e()?.readings??
[],t.trial).length>0?", again":"";this.readings.push(t);const s=e(),i=s&&Ii(s).trials.find(({trial:r})=>r===t.trial.id);return this.tell(`${this.describe(t)}${n}: ${i?.outcome}`),t}describe({dependency:t,
trial:e}){return(0,rt.$S)(this.service.subjects.find(({id:n})=>n===t)?.name??t,e)}get spent(){return this.faults.reduce((t,{history:{window:e}})=>t+(e?e.end-e.start:0),0)}tell(t){this.runtime.emit({type:"\
step",text:t})}}const Uu=o=>new O.Nj(`The service did not get over "${o}", and the scan did not start it, so the other trials were not made.`,"Start it again. Give the scan its start command or Compos\
e file, so that it can go on by itself.",{verdict:"inconclusive"}),Bu=50;function Wu(o,t){const e=o.map(({pid:s,name:i})=>xi(i,s)),n=t.repeat(Bu,()=>{for(const{id:s,exits:i}of e)i.length===0&&!(0,Et.xr)(
Number(s))&&i.push({time:t.now(),excerpt:""})});return{processes:e,hasEnded:s=>Si(e,s),collect:()=>Promise.resolve(structuredClone(e)),stop:()=>Promise.resolve(n())}}var Cs=g(66399),Hu=g(31216),Gu=g(99986),
Ku=g(23253);const Ui=({addresses:o},t)=>(0,Bt.U9)(t)||o.includes(t);class Vu{relayPorts=new Set;async dialsOf(t){const e=await Promise.all(t.map(n=>this.networkOf(n)));return e.flatMap(n=>n.connections.
flatMap(({local:s,remote:i})=>{const r=[n,...e].find(({container:a})=>Ui(a,i.host));return n.ports.includes(s.port)?r?{...s,from:r.container}:[]:!r||r.ports.includes(i.port)?{...i,from:n.container}:[]}))}async networkOf(t){
const e=await(0,Et.dj)(t.pid,{closedToo:!0}),n=e.filter(({listens:a})=>a),s=(0,Et.mg)(process.pid)??[],i=({port:a})=>`${t.pid} ${a}`;for(const{inode:a,local:c}of n)s.includes(a)&&this.relayPorts.add(i(
c));const r=e.filter(({listens:a,local:c})=>!a&&!this.relayPorts.has(i(c)));return{container:t,connections:r,ports:n.map(({local:a})=>a.port)}}}const Bi=async o=>(0,Gu.W5)(await(0,An.readFile)(`/proc/${o}\
/net/unix`,"utf8").catch(()=>""));async function zu(o){const t=await Bi(o.pid),e=t.filter(({listens:s})=>s).map(({host:s})=>s);return[...new Set(t.map(({host:s})=>s))].filter(s=>!e.includes(s)&&!(0,Ku.
N)(s)).map(s=>({host:s,port:0,from:o}))}const Wi=async(o,t)=>(await Bi(o)).some(({host:e,listens:n})=>n&&e===t),Ds=[{ip:"ip",type:"ipv4_addr"},{ip:"ip6",type:"ipv6_addr"}],Yu=["dialled","answered","re\
fused"],Ju=[...Ds.flatMap(({ip:o,type:t})=>Yu.map(e=>`set ${e}_${o} { type ${t} . inet_service; flags dynamic; size 65535; }`)),...(0,Ut.cy)("outgoing","filter hook output priority -150",Ds.map(({ip:o})=>`${Ut.
$4} add @dialled_${o} { ${o} daddr . tcp dport }`)),...(0,Ut.cy)("incoming","filter hook input priority 150",Ds.flatMap(({ip:o})=>{const t=`${o} saddr . tcp sport`;return[`tcp flags & (syn|ack) == syn\
|ack add @answered_${o} { ${t} }`,`tcp flags & rst == rst ${t} @dialled_${o} add @refused_${o} { ${t} }`]}))],Xu=(o,t)=>(0,Ut.tp)({kind:"container",pid:o},t,Ju);function Fs(o,t){return[...(o.match(new RegExp(
`set ${t}_\\w+ {[^}]*`,"g"))??[]).join().matchAll(/([\da-f.:]+) \. (\d+)/g)].map(([,s="",i])=>({host:s,port:Number(i)}))}function Qu(o){const t=Fs(o,"answered"),e=new Set([...t,...Fs(o,"refused")].map(
wt.T0)),n=Fs(o,"dialled").filter(s=>!e.has((0,wt.T0)(s)));return[...t,...n.filter(({host:s})=>!(0,_t.YY)(s))]}async function Zu(o,t){if(t.length===0)return[];const e=t.map(({list:s})=>`${(0,At.aL)(s.argv)}\
; echo %`).join(`
`),n=(await o.read((0,At.sh)(e,"root"))).split("%");return t.map((s,i)=>n[i]?.trim()?Qu(n[i]):void 0)}const _u=3e3,qu=async({id:o,pid:t})=>(await(0,An.readFile)(`/proc/${t}/cgroup`,"utf8").catch(()=>"")).
includes(o);class th{containers;host;tag;runtime;whyUnrecorded;recordings=new Set;sockets=new Vu;earlier=[];reported=new Set;hasSeenAny=!1;listedAt=-1/0;constructor(t,e,n,s){this.containers=t,this.host=
e,this.tag=n,this.runtime=s}get isRecording(){return this.recordings.size>0}async begin(){const{watched:t}=this.containers;for(const n of this.recordings)t.some(({pid:s})=>s===n.container.pid)||await this.
release(n);const{unrecorded:e}=this;if(e.length!==0){await this.host.need(["nft","nsenter"],"root").catch(()=>this.whyUnrecorded="that takes root and nftables");for(const n of e)await qu(n)&&await this.
record(n);this.hasSeenAny||(this.whyUnrecorded="their processes cannot be seen from here"),this.earlier.push(...await this.sockets.dialsOf(t))}}async news(){const{containers:t}=this,e=[...this.earlier.
splice(0),...await this.read()].filter(i=>this.isNew(i)),n=this.runtime.clock.now(),s=t.isAnyDown&&n-this.listedAt>_u;return(e.length>0||this.unrecorded.length>0||s)&&(this.listedAt=n,await t.refresh(),
await this.begin(),e.push(...this.earlier.splice(0).filter(i=>this.isNew(i)))),(await Promise.all(e.map(i=>this.sightingsOf(i)))).flat()}async close(){for(const t of this.recordings)await this.release(
t).catch(this.runtime.scope.end)}get unrecorded(){const t=[...this.recordings].map(({container:e})=>e.pid);return this.whyUnrecorded?[]:this.containers.watched.filter(({pid:e})=>!t.includes(e))}async record(t){
if(this.hasSeenAny=!0,this.whyUnrecorded)return;const e=Xu(t.pid,`chaos_${this.tag.replaceAll("-","_")}_dials`);try{this.recordings.add({container:t,list:e.list,release:await this.host.hold(e,cs)})}catch(n){
if(n instanceof hs.Q)throw n;(await this.host.exec({argv:["test","-e",`/proc/${t.pid}/ns/net`],as:"root"})).status===0&&(this.whyUnrecorded=`nftables failed (${(0,O.bD)(n)})`)}}release(t){return this.
recordings.delete(t),t.release()}async read(){const{watched:t}=this.containers,e=[...this.recordings],n=await Zu(this.host,e),s=(await Promise.all(t.map(zu))).flat();for(const[i,r]of e.entries()){const a=n[i];
a?s.push(...a.map(c=>({...c,from:r.container}))):await this.release(r)}return this.whyUnrecorded?[...s,...await this.sockets.dialsOf(t)]:s}isNew(t){const e=`${t.from.pid} ${(0,wt.T0)(t)}`;return this.
reported.has(e)?!1:(this.reported.add(e),!0)}async sightingsOf({host:t,port:e,from:n}){const s={host:t,port:e,from:n.id};if((0,wt.Y_)(s)){if((0,Cs.PT)((0,Et.xr)(n.pid)?.name))return[];if(await Wi("sel\
f",t))return[s];for(const{Id:r,State:a}of this.containers.all)if(await Wi(a.Pid,t))return[{...s,servedBy:r}];return[]}return Ui(n,t)?!n.shares||n.shares.includes(e)||t===Hu.DOCKER_DNS?[]:n.addresses.slice(
0,1).map(r=>({...s,host:r})):[s]}}const eh=/^[a-z]+_[a-z]+\d?$/,Hi=o=>(0,X.Nd)(o).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[t,e]).filter(Boolean),Gi=({HostConfig:o})=>o.NetworkMode==="host";class nh{provision;local;env;all=[];takeProbes=!1;ids;lastRunning=new Map;dials=[];constructor(t,e,n){
this.provision=t,this.local=e,this.env=n}get own(){return this.all.filter(({Id:t})=>this.ids?.includes(t))}get members(){return(0,X.lS)(this.own).map(t=>({...t,mayFinish:this.mayFinish(t.id)}))}mayFinish(t){
const e=this.lastRunning.get(t);return!e||this.dials.some(({to:n})=>n===t)?!1:this.provision.project?.mayFinish(e)??(0,X.c_)(e)}get watched(){const t=this.own.filter(s=>!Gi(s)&&(0,X.nJ)(s,this.own)===
s),e=this.provision.entrances.map(({port:s})=>String(s));return t.filter(({State:s})=>s.Pid>0).map(s=>{const i=(0,X.kK)(s).flatMap(({HostPort:a,inner:c})=>e.includes(a)?c:[]),r=this.sharersOf(s).length>
1?i:void 0;return{id:s.Id,pid:s.State.Pid,addresses:Hi(s),shares:r}})}sharersOf(t){return(0,X.lS)(this.all.filter(e=>(0,X.nJ)(e,this.all)===t)).map(({name:e})=>e)}async haveRestarted(t){const e=await this.
provision.project?.containers()??[];return t.some(({Id:n,State:s})=>e.some(i=>i.Id===n&&i.State.Running&&i.State.Pid!==s.Pid))}get isAnyDown(){return this.own.filter(({State:t})=>t.Pid>0).length<(this.
ids?.length??0)}get pidsInOurNetwork(){return this.own.filter(Gi).map(({State:t})=>t.Pid)}async refresh(){const{project:t,members:e}=this.provision,n=(0,X.ts)(this.local.host,(0,X.uv)(this.env));this.
all=await(t?n:n.catch(()=>[]));const s=await(0,Et.a5)(this.provision.entrances),i=this.all.filter(c=>s.some(l=>(0,X.l)(c,l))),r=i.flatMap(c=>(0,X.dv)(c,"project")??[]),a=c=>t?e.some(({id:l})=>l===c.Id):
i.includes(c)||r.includes((0,X.dv)(c,"project")??"");this.ids??=this.all.filter(a).map(({Id:c})=>c),this.provision.relays.scanned=this.ids,this.takeProbes||=i.length>0;for(const c of this.own)c.State.
Pid>0&&this.lastRunning.set(c.Id,c)}at({host:t,port:e,servedBy:n}){const s=[...this.all,...this.lastRunning.values()];return(0,wt.Y_)({host:t,port:e})?s.find(({Id:i})=>i===n):(0,_t.v7)(t)?this.all.find(
i=>(0,X.AN)(i,[e])):s.find(i=>Hi(i).includes(t))}hostOf(t){const e=this.all.map(n=>({id:n.Id,name:(0,X.Vb)(n)}));return[...(0,X.lS)([...this.lastRunning.values()]),...e].find(n=>n.id===t)?.name??t}lastingName(t){
const[e="",...n]=(0,X.eZ)(t);return(0,X.dv)(t,"service")??n[0]??(eh.test(e)?void 0:e)}noteDial(t,e){this.dials.push({from:t,to:e})}async startAgain({execContext:t,scope:e},n){const{project:s,relays:i}=this.
provision;if(!s?.isOurs)return;const r=(await s.containers()).filter(({Id:y})=>this.ids?.includes(y)),a=y=>(0,gn.k)(y,r,s.name).map(({Id:S})=>S),c=y=>r.flatMap(S=>S.Id===y&&(0,X.dv)(S,"service")||[]),
l=y=>[...this.dials.filter(({from:S})=>S===y).map(({to:S})=>S),...c(y).flatMap(S=>(s.services.get(S)??[]).flatMap(a))],d=y=>this.dials.some(({from:S})=>S===y),u=({Id:y,State:S})=>d(y)||S.Status!=="run\
ning",h=r.filter(y=>u(y)||u((0,X.nJ)(y,r))).map(({Id:y})=>y),f=h.filter(y=>!this.dials.some(({to:S})=>S===y)),p=await s.withoutJobs(f,{patience:n,signal:e.signal}),w=h.filter(y=>p.includes(y)||!f.includes(
y)),$=({dependency:y})=>i.isBetweenContainers(y);await i.disconnect($),w.length>0&&await s.stop(w);for(let y=0;y<=Math.max(0,...w.map(S=>tn(S,l)));y++){const S=w.filter(j=>tn(j,l)===y);S.length>0&&await s.
start(S,t,n,e.signal),await i.connect(j=>a(j.dependency.host).every(b=>tn(b,l)<=y))}}}const Ki={message:"It is on another machine.",hint:"Declare it under `dependencies` to have it tested.",isHarmless:!0},
Us=(o,t)=>o.port===t.port&&(o.host===t.host||(0,_t.M8)(o.host)&&(0,_t.M8)(t.host));function Vi({server:o,process:t,protocol:e,getsProbes:n}){return!o||(0,Cs.Ug)(e)?!1:n===!0||o.mark===(t??o).mark}class sh{experiment;relays;refusalOf;entries;constructor(t,e,n){
this.experiment=t,this.relays=e,this.refusalOf=n,this.entries=[...e.byName].map(([s,i])=>({id:s,dependency:i.dependency,relayed:i}))}get found(){return this.entries.filter(e=>this.isNamed(e)&&!this.isIgnored(
e)).sort((e,n)=>e.dependency.name.localeCompare(n.dependency.name,"en"))}get unmatched(){const{ignore:t=[]}=this.experiment.scan??{};return t.filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}at({
host:t,port:e,hostName:n}){return this.entries.filter(({dependency:s,relayed:i,hostName:r})=>{const a=[s.host,r??[],i?.redirect.aim.addresses??[]].flat(),c=l=>a.some(d=>Us({...s,host:d},{host:l,port:e}));
return c(t)||n!==void 0&&c(n)})}enter(t){const e={...t,id:`#${this.entries.length}`};return this.entries.push(e),e}isIgnored(t,e=this.experiment.scan?.ignore??[]){return e.some(n=>(0,rt.AP)(Yi(t),n))}async listen(){
const t=this.entries.filter(({dependency:e,dropped:n})=>e.guessed&&!n);for(const e of t){const n=await e.relayed?.running?.relay.heard();n&&(Object.assign(e,n),e.dependency.readsHttp=n.protocol==="htt\
p")}}async update(){await this.listen(),this.name();for(const t of this.found)!t.isSandboxed||t.isAuthorized||t.obstacle||!t.relayed||(t.isAuthorized=!0,t.obstacle=await this.refusalOf(t.relayed))}name(){
const{byName:t}=this.relays,e=this.entries.filter(i=>!i.dropped&&!Vi(i)),n=e.filter(({dependency:i})=>i.guessed),s=(0,me.GT)(n.map(zi),this.experiment.dependencies.map(({name:i})=>i));for(const[i,{dependency:r}]of n.
entries())r.name=s[i]??"";t.clear();for(const{dependency:i,relayed:r}of e)r&&t.set(i.name,r)}isNamed(t){return t.dependency.name!==""&&!t.dropped&&!Vi(t)}}const zi=o=>({...o,host:o.dependency.host,port:o.
dependency.port}),Yi=o=>({id:o.id,name:o.dependency.name,address:(0,wt.T0)(o.dependency),aliases:(0,me.QI)(zi(o)),isHttp:o.dependency.readsHttp,isRemote:o.isRemote,dialledBy:o.process?.name??o.client,
obstacle:o.obstacle}),oh={ended:3e3,unauthorized:5e3,rejected:3e4,elsewhere:8e3},ih=.03,rh=1e3,ah=/\b(docker|docker-compose|podman|systemctl|service|supervisorctl|pm2|launchctl|brew)\s/,ch=({slices:o})=>[
...o.findLast(({count:t})=>t>0)?.outcomes.keys()??[]].join(),Bs=(o,t)=>new O.Nj(`${o} Nothing was injected.`,t,{verdict:"inconclusive"});async function lh(o){const t=o.flatMap(n=>(0,Et.mg)(n)??[]);return(await(0,Et.
dj)(o.at(-1)??"self")).filter(({listens:n,inode:s})=>n&&t.includes(s)).map(({local:n})=>n)}async function dh({host:o,port:t},e){const n=(0,wt.T0)({host:["0.0.0.0","::"].includes(o)?"localhost":o,port:t}),
{request:s}=await g.e(752).then(g.t.bind(g,24371,19));return s(`http://${n}${e}`,{method:"HEAD",reset:!0,signal:AbortSignal.timeout(rh)}).then(({statusCode:r})=>r!==404,()=>!1)}class uh{experiment;since=new Map;cpu={
time:0,used:0};constructor(t){this.experiment=t}async check(t,e){const{experiment:n}=this,s=t.requests.filter(({successes:h})=>h.length===0),i=h=>s.length>0&&s.every(f=>h.test(ch(f))),r=(h,f)=>(f?this.
since.has(h)||this.since.set(h,t.now):this.since.delete(h),t.now-(this.since.get(h)??1/0)>=oh[h]);if([r("unauthorized",i(/(^|: )40[137]\b/)),r("rejected",i(/(^|: )4(?!29)\d\d\b/))].includes(!0))throw Bs(
`The service turns the probes away (${us(t).join("; ")}).`,jo(n,t));const c=n.probes.find(({name:h})=>h===s[0]?.probe.name),[l]=c?.kind==="request"?(0,Xe.Nu)(c):[],d=n.background,u=i(/ECONNREFUSED/)&&
d.length>0&&!d.some(({run:h})=>ah.test(h));if(r("ended",u&&e.length===0))throw Bs(`The start command ended, and nothing listens on ${l?.port}.`,"Give the command that runs the server. Its output is in\
 the reports.");if(!(!r("elsewhere",u&&this.isIdle(t.now,e))||!l)){this.since.delete("elsewhere");for(const h of await lh(e)){if(!await dh(h,c?.kind==="request"&&c.path||"/"))continue;const[f,p]=h.port===
l.port?[h,l].map(wt.T0):[h.port,l.port];throw Bs(`The service listens on ${f}, not ${p}.`,"Correct the URL, or the service's port.")}}}isIdle(t,e){const n=this.cpu;return this.cpu={time:t,used:e.reduce(
(s,i)=>s+(0,Et.Zy)(i),0)},Math.abs(this.cpu.used-n.used)<=ih*(t-n.time)}}var hh=g(16188),Ji=g(36960);const fh=1e4,ph={message:"No relay can come between the service and its Unix socket.",hint:"Have th\
e service use its TCP port, or list it under `scan.ignore`."};class mh{sandbox;experiment;inventory;context;servesProbes=!1;connecting=new Map;retried=new Set;constructor(t,e,n,s){this.sandbox=t,this.
experiment=e,this.inventory=n,this.context=s,t.onDial=i=>this.route(i)}async check(t=0){const{unpublished:e,uncarried:n}=await this.sandbox.gateway.obstacles(),[s]=e.filter(({failure:h})=>h==="EACCES");
if(s)throw new Pe(`only root may open its port ${s.port} outside`);const i=e.filter(({protocol:h,failure:f})=>h==="tcp"&&f==="EADDRINUSE"),r=i.find(({port:h})=>this.isEntrance(h));if(r)throw await al(
r,this.experiment.background);const a=i.find(({port:h})=>h<Ji.L);if(a)throw new Pe(`the service opens port ${a.port}, which another program has`);const{env:c}=this.context.runtime.execContext,l=[...this.
experiment.background.map(({run:h})=>h),...Object.values(c)],d=h=>l.some(f=>f?.replace(/abstract[:=]/g,"@").includes(h)),u=t>fh&&n.length>0&&await this.listens()?n[0]:n.find(d);if(u)throw Xi(u)}async explainFailure({
processes:t}){if(this.sandbox.privileges.name==="user_namespace"&&t.some(({output:s})=>/^sudo: /m.test(s)))throw new Pe("a start command uses sudo, which does not work in a user namespace");const[n]=(await this.
sandbox.gateway.obstacles()).uncarried;if(n)throw Xi(n)}async checkServed(){const{servers:t}=await this.sandbox.gateway.survey();if(this.servesProbes=t.some(({protocol:e,port:n})=>e==="tcp"&&this.isEntrance(
n)),t.every(({protocol:e})=>e==="udp")&&!this.context.provision.project)throw new Pe("the URL is served by something that the start commands did not start themselves");for(const e of(await this.sandbox.
gateway.obstacles()).uncarried)this.context.runtime.warn(`The abstract socket ${e} cannot be reached from the sandbox. If the service uses it, scan with --no-sandbox.`)}async hasBypassed(){const{gateway:t}=this.
sandbox,{servers:e,uncovered:n}=await t.survey(),s=e.filter(({directClient:l})=>l),i=s.filter(({protocol:l,owner:d})=>l==="unix"&&(0,Cs.w_)(d?.name)),r=s.filter(({protocol:l,port:d})=>l==="tcp"&&d<Ji.
L&&!this.isEntrance(d)),a=[...i.map(({host:l})=>l),...n];for(const l of a.filter(d=>this.retried.has(d)))(await this.entryOf({protocol:"unix",host:l,port:0})).obstacle=ph;const c=[...a,...r.map(wt.T0)].
filter(l=>!this.retried.has(l));for(const l of r)await this.makeExclusive(await this.entryOf(wh(l)));await t.cover(n.map(l=>({host:l,inode:0})));for(const l of c)this.retried.add(l);return c.length>0}async prepareStart(){
const t=this.inventory.found.filter(({server:e})=>e);await Promise.all(t.map(e=>this.makeExclusive(e))),await this.sandbox.gateway.setPace("starting")}isEntrance(t){return this.context.provision.entrances.
some(e=>e.port===t)}async listens(){return(await this.sandbox.gateway.survey()).servers.some(({port:t})=>this.isEntrance(t))}async makeExclusive({relayed:t}){t?.redirect instanceof yn&&await t.redirect.
change({isExclusive:!0})}async route(t){const{relayed:e}=await this.entryOf(t);e?.redirect instanceof yn&&await e.redirect.add(t.host)}async entryOf(t){const e=({relayed:s})=>s?.redirect instanceof yn,
n=this.inventory.at(t).find(e)??this.add(t);return await this.connecting.get(n),n}add({host:t,port:e,hostName:n,dialler:s,server:i}){const{provision:r,containers:a,runtime:c}=this.context,l={name:"",host:t,
port:e,readsHttp:!1,guessed:!0},d=(0,wt.Y_)(l)?void 0:a.at(l),u=(0,wt.Y_)(l)||(0,_t.YY)(t)||(0,_t.RR)(t,c.execContext.env),h=new As(l,new yn(l,[t],this.sandbox)),f=this.inventory.enter({dependency:l,relayed:h,
hostName:n,process:s,server:i,container:d&&a.lastingName(d),isSandboxed:!0,dropped:e===hh.M||r.entrances.some(p=>Us(p,l)),...!u&&!d&&{isRemote:!0,obstacle:Ki}});return this.connecting.set(f,r.relays.connectOne(
h)),f}}const Xi=o=>new Pe(`the service may use the abstract socket ${o}, which the sandbox cannot carry`),wh=({protocol:o,host:t,port:e,owner:n,directClient:s})=>({protocol:o,host:["0.0.0.0","::"].includes(
t)?"127.0.0.1":t,port:e,server:n,dialler:s});var gh=g(26917);const yh=25,Qi=o=>[...new Map(o.map(t=>[(0,wt.T0)(t),t])).values()];class vh{listeners=new Map;connections=new Map;add(t,e){for(const n of t){
const s=`${(0,wt.T0)(n.local)} ${(0,wt.T0)(n.remote)}`,i=this.connections.get(s);n.listens?this.listeners.set(n.local.port,n):i?.inode||this.connections.set(s,{...n,since:i?.since??e})}}isAccepted({local:t}){
return this.listeners.has(t.port)}}class $h{service;clock;here=new vh;holders=new Map;owners={pids:[],uids:[]};stopped=new AbortController;constructor(t,e){this.service=t,this.clock=e,this.repeat(1,async()=>this.
here.add(await(0,Et.dj)("self",{closedToo:!0}),e.now()),.5),this.repeat(yh,()=>{this.owners=(0,Et.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),1)}stop(){this.stopped.
abort()}sightings(){const{here:t,holders:e,owners:n}=this,s=this.foreignPorts(),i=[...t.connections.values()].filter(r=>{const a=e.get(r.inode);if(!(a!==void 0||r.inode>0&&n.uids.includes(r.uid))||t.isAccepted(
r))return!1;if(!(0,_t.v7)(r.remote.host))return!0;const l=t.listeners.get(r.remote.port);return s(r.remote.port)&&(a===void 0||e.get(l?.inode??0)!==a)});return Qi(i.map(({remote:r})=>r))}busySince(t){
const{here:e}=this;if(this.owners.pids.length+this.owners.uids.length===0)return[];const n=this.foreignPorts(),s=[...e.connections.values()].filter(({since:i})=>i>t).map(i=>e.isAccepted(i)?{server:i.local,
client:i.remote}:{server:i.remote,client:i.local}).filter(({server:i})=>(0,_t.v7)(i.host)&&e.listeners.has(i.port)&&n(i.port));return Qi(s.map(({server:i})=>i)).map(i=>{const r=new Set(s.filter(a=>a.server.
port===i.port).map(({client:a})=>a.port));return{...i,rate:1e3*r.size/(this.clock.now()-t)}})}foreignPorts(){const t=(0,Et.mg)(process.pid)??[];return e=>!t.includes(this.here.listeners.get(e)?.inode??
0)&&!this.service.ports.includes(e)}lookAtOwners(){for(const t of this.owners.pids)for(const e of(0,Et.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){const{clock:s,stopped:i}=this;(async()=>{for(;!i.
signal.aborted;){const a=s.now();await e(),await s.pause(Math.max(t,n*(s.now()-a)),i.signal)}})()}}const Zi={loaded:2e3,idle:1e3},bh=3,kh=.5,xh=.7,_i=4,qi="Run the scan as root or with passwordless su\
do, with nftables installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL.",Sh={message:"Its address is new after each start.",hint:"",isHarmless:!0},Oh={
message:`It appeared after the scan had begun again ${_i} times for other late dependencies.`,hint:"Declare it under `dependencies`, or list it under `scan.ignore`."},Mh={message:"A container is conne\
cted to its Unix socket, where no relay can come between.",hint:"Have the container dial its TCP port, as with a further Compose file. If it is a part of the service, list it under `scan.ignore`."};class Eh{experiment;service;inventory;context;watch;lateStarts=0;constructor(t,e,n,s){
this.experiment=t,this.service=e,this.inventory=n,this.context=s}begin(){this.watch=new $h(this.service,this.context.runtime.clock)}stop(){this.watch?.stop()}async findsMore(t,e){const{inventory:n,watch:s}=this;
let i=0;for(;s&&i<bh;){const{sightings:r,isInDoubt:a}=await this.look(t,s),c=await this.dropUnused();if(r.push(...await this.context.containerWatch.news()),await this.add(r,e?Sh:void 0))return!0;if(!c){
if(!a&&n.found.some(({relayed:l})=>l))break;i++}}return!1}async findsLate(){const t=await this.context.containerWatch.news();if(t.length===0)return!1;const e=await this.add(t,this.lateStarts<_i?void 0:
Oh);return e&&this.lateStarts++,e}async dropHops(){await this.inventory.listen();for(const t of this.inventory.entries)t.dependency.inContainer&&t.getsProbes&&(t.dropped=!0)}async tellRelays(){const t=this.
inventory.entries.flatMap(({dependency:{port:e},relayed:n,checksOwners:s})=>s&&n?.running?[n.running.relay.serveOnly({service:this.service,port:e})]:[]);await Promise.all(t)}async settle(){for(const t of this.
inventory.entries){const e=t.relayed?.running;!t.checksOwners||!e||e.isShared||(await e.relay.counts()).strangers>0||(t.checksOwners=!1,await e.relay.serveOnly(void 0))}}async look(t,e){const{clock:n,
scope:s}=this.context.runtime,i=async f=>{const p=n.now();return await n.pause(f,s.signal),s.signal.throwIfAborted(),e.busySince(p)},r=await i(Zi.loaded),a=({port:f,host:p})=>!this.knows({host:p,port:f})&&
!e.sightings().some(w=>w.port===f),c=r.filter(f=>f.rate>kh&&a(f));if(c.length===0)return{sightings:e.sightings(),isInDoubt:!1};t.observer.hold(!0);const l=await i(Zi.idle).finally(()=>t.observer.hold(
!1)),d=({port:f,rate:p})=>l.some(w=>w.port===f&&w.rate>xh*p),u=c.filter(f=>!d(f));return{sightings:[...e.sightings(),...u.map(({host:f,port:p})=>({host:f,port:p,unsure:!0}))],isInDoubt:u.length<c.length}}knows(t){
const{containers:e,relays:n}=this.context,s=t.from===void 0?void 0:e.at(t),i=s?[t.host,...(0,X.eZ)(s)]:[t.host],r=(0,wt.Y_)(t)||s!==void 0&&!(0,_t.v7)(t.host);return i.flatMap(a=>this.inventory.at({host:a,
port:t.port})).some(({dependency:a})=>n.isBetweenContainers(a)===r)}async add(t,e){const{inventory:n}=this,{containers:s}=this.context,i=[];for(const r of t){const a=s.at(r);a&&r.from&&r.from!==a.Id&&
s.noteDial(r.from,a.Id),this.knows(r)||i.push(n.enter(this.entryFor(r)))}n.name();for(const r of i.filter(a=>!a.obstacle&&!n.isIgnored(a)))e?r.obstacle=e:await this.prepare(r);return n.name(),i.some(({
relayed:r})=>r)}async dropUnused(){const{inventory:t,service:e}=this,n=e.ports.length;await t.listen();for(const s of t.entries){const{dependency:i,relayed:r,dropped:a,isSandboxed:c,getsProbes:l=!1}=s,
d=r?.running?.relay;if(!d||!i.guessed||a||c)continue;l&&!i.inContainer&&e.ports.push(i.port);const u=(await d.counts()).connections===0;s.dropped=l||u&&(s.unsure===!0||await d.whyUnreachable()!==void 0),
u&&i.variable&&(s.obstacle={message:`It is not dialled through ${i.variable.name}.`,hint:qi}),s.dropped&&u&&!i.variable&&await this.context.relays.disconnect(h=>h===r)}return t.name(),e.ports.length>n}entryFor(t){
const{host:e,port:n,from:s,unsure:i}=t,{containers:r,runtime:a}=this.context,c=r.at(t),l=c&&r.lastingName(c),d={name:"",host:e,port:n,readsHttp:!1,guessed:!0};if(s!==void 0&&(0,wt.Y_)(t)){const h=r.hostOf(
s);return{dependency:{...d,inContainer:!0},container:l,client:h,obstacle:Mh}}if(!(0,_t.YY)(e)&&!(0,_t.RR)(e,a.execContext.env)&&!c)return{dependency:d,isRemote:!0,obstacle:Ki};if(s===void 0)return{dependency:d,
container:l,unsure:i};if(!c||(0,_t.v7)(e))return{dependency:d,container:l,obstacle:{message:"A container dials it on this machine, where no relay can come between.",hint:"Run it as a container too, or\
 list it under `scan.ignore`."}};const u={...d,host:r.hostOf(c.Id),inContainer:!0};if(s===c.Id){const h=`${r.sharersOf(c).join(" and ")} ${Hn.message}`;return{dependency:u,container:l,obstacle:{message:h,
hint:`${Hn.hint} Or list it under \`scan.ignore\`.`}}}return{dependency:u,container:l,client:r.hostOf(s)}}async prepare(t){const{relays:e}=this.context,{dependency:n}=t;let s;try{s=await e.prepare(n,this.
service),t.checksOwners=!n.inContainer}catch(i){if(n.variable=this.variableFor(n),!n.variable){t.obstacle={message:(0,O.H_)(i).message.replace(/\.?$/,"."),hint:qi};return}s=await e.prepare(n,this.service)}
t.obstacle=await this.inventory.refusalOf(s),t.obstacle||(t.relayed=s)}variableFor(t){if(t.inContainer||this.experiment.background.length===0)return;const e=Object.entries(this.context.runtime.execContext.
env).flatMap(([s,i=""])=>{const r=(0,gh.or)(i);return r&&Us(r,t)?{name:s,...r}:[]}),n=e.find(({before:s})=>s)??e[0];if(n)return t.host=n.host,{name:n.name,before:n.before,after:n.after,portOnly:!1}}}const Th=4,
Ah=3e4;class jh{experiment;context;inventory;runs=[];containers;containerWatch;stage;sandboxed;watched;service;measured=new Set;preexistingPids=new Set((0,Et.SH)());constructor(t,e){this.experiment=t,
this.context=e;const{provision:n,local:s,env:i,planner:r,tag:a,runtime:c}=e,{relays:l,sandbox:d,entrances:u}=n,h=new nh(n,s,i),f=new th(h,s.host,a,c);this.containers=h,this.containerWatch=f,this.service=
{sessions:[],pids:[],ports:d?[]:u.map(({port:p})=>p)},this.inventory=new sh(t,l,p=>r.refusalOf(p)),this.watched=new Eh(t,this.service,this.inventory,{...e,relays:l,containers:h,containerWatch:f}),this.
sandboxed=d&&new mh(d,t,this.inventory,{...e,containers:h})}get canRestart(){return this.experiment.background.length>0||this.context.provision.project?.isOurs===!0}get seesLateDependencies(){return this.
sandboxed!==void 0||this.containerWatch.isRecording}get subjects(){return this.inventory.found.map(Yi)}withoutJobs(t){const e=t.processes.filter(({id:n,exits:s})=>!this.containers.mayFinish(n)||s.some(
({code:i})=>i!==0));return{...t,processes:e}}async discover(){const{containers:t,watched:e,experiment:n}=this;if(!this.context.discovers)return this.start(n);for(let s=1;;s++){await t.refresh();const i=t.
own;(!this.sandboxed||i.length>0)&&e.begin();try{const r=await this.start(n),a=s===Th;if(!await e.findsMore(r,a)&&(a||!await t.haveRestarted(i)))return r}finally{e.stop()}await this.reset()}}async restart(t){
await this.watched.findsLate();const e=this.inventory.found.filter(({relayed:i})=>i&&!i.running),n=Math.min(this.stage?.clock.now()??0,Ah);await this.reset(),this.context.discovers&&await this.containers.
refresh();const s=await this.start(t);return this.canRestart&&await this.untilDialled(s,e,n),s}async update(t){await this.sandboxed?.check();const e=await this.sandboxed?.hasBypassed()??!1;if(await this.
watched.findsLate())return{needsRestart:!0};await this.watched.dropHops(),await this.inventory.update();for(const{name:s}of this.subjects)this.context.onName(s);const n=this.inventory.found.filter(s=>s.
relayed&&!s.obstacle&&!this.measured.has(s));for(const s of n)this.measured.add(s);return await t.measure(n.flatMap(({id:s,relayed:i})=>i?.gauges(s)??[])),{needsRestart:e}}plan=(t,e,n)=>this.context.planner.
plan(this.relayOf(t),e,n);async activityOf(t){const{dependency:e,running:n}=this.relayOf(t);if(!n)throw new Error(`the relay of ${e.name} is not in`);return n.relay.activity()}async stop(){const{stage:t}=this;
this.stage=void 0,t&&(this.runs.push(await t.snapshot().finally(()=>t.close())),await(this.context.provision.sandbox?.gateway.endAll()??this.assertStopped()))}async untilDialled(t,e,n){const s=async({
relayed:r})=>(await r?.running?.relay.counts())?.connections!==0,i=async()=>(await Promise.all(e.map(s))).every(Boolean);await t.clock.eventually(i,{within:n,every:200,signal:this.context.runtime.scope.
signal})}relayOf(t){const e=this.inventory.entries.find(n=>n.id===t)?.relayed;if(!e)throw new Error(`no relay for ${t}`);return e}async start(t){const{service:e,containers:n,sandboxed:s,watched:i}=this,
{provision:r,runtime:a,rules:c,env:l}=this.context;await this.containerWatch.begin();const d=Oo(t,[],c,r,l),u=new uh(t),h=new Ps({...d,containers:{...d.containers,members:n.members},startsGently:!0,checkCommands:s?
void 0:d.checkCommands,async checkStart(f){await s?.check(f.now),await u.check(f,h.programs())},onLaunch(f){Object.assign(e,{sessions:s?[]:f,pids:n.pidsInOurNetwork}),i.tellRelays().catch(a.scope.end)}},
a);return this.stage=h,this.measured.clear(),await s?.prepareStart(),await h.start().catch(async f=>{const p=a.scope.errors.some(({verdict:w})=>w==="aborted");throw!(f instanceof Pe)&&!p&&await s?.explainFailure(
await h.snapshot()),f}),await s?.check(),await s?.checkServed(),await r.sandbox?.gateway.setPace("running"),h}async settle(t){if(await this.watched.settle(),this.sandboxed?.servesProbes)return;const e=(await this.
listeners()).filter(({pid:n})=>this.preexistingPids.has(n));t.follow(Wu(e,t.clock))}async reset(){const{provision:t,runtime:e}=this.context;await this.stop(),e.scope.signal.throwIfAborted(),await this.
containers.startAgain(e,this.experiment.ready_timeout),await t.relays.connect()}async listeners(){const t=[...this.service.ports,...this.context.provision.entrances.map(({port:n})=>n)],e=(0,Et.b6)(t,await(0,Et.
dj)("self"));return e.filter(({pid:n,parent:s})=>n!==1&&n!==process.pid&&!e.some(i=>i.pid===s))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.length>0)return;let t;
const e=async()=>(t=(await this.listeners()).find(({pid:s})=>!this.preexistingPids.has(s)),t===void 0);if(!await this.context.runtime.clock.eventually(e,{within:2e3}))throw new O.Nj(`The start command\
 has left ${t?.name} running as a daemon (pid ${t?.pid}), which the scan can neither stop nor start again.`,"End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.")}}
const Ih=({type:o,message:t,hint:e})=>({message:`The policy refuses it (${o}): ${t}`,hint:e});class Nh{experiment;suite;context;rules;secured;constructor(t,e,n,s){this.experiment=t,this.suite=e,this.context=
n,this.rules=s}async plan(t,e,n){const{experiment:s,suite:i,context:r,rules:a}=this,{needed:c,longest:l,spent:d}=n,u=Math.min(...a.map(({max_duration:$=1/0})=>$))-d,h=Math.max(c,Math.min(l,u)),f={warnings:[]},
p=new rs((0,Te.Qm)(s,t.dependency,e,h,d),i,{...r,progress:f}),w=await(0,It.Wh)(p.ofTrial(a,[t.redirect.aim]),r.scope.signal);return w?(await(this.secured??=ns(w.planned,{...i,rules:w.rules,lifetime:cs},
r.scope)),{faults:w.planned,duration:h}):Ih(f.decision?.violations[0]??{type:"undecided",message:"",hint:""})}async refusalOf(t){let e;for(const n of he.aO){const s=await this.plan(t,n,{needed:1e3,longest:1e3,
spent:0});if("faults"in s)return;e??=s}return e}}async function Rh({experiment:o,suite:t,context:e},{rules:n}){const s={...e.runtime,emit:Wo(e.runtime.emit)},i=new jh(o,{...e,runtime:s,rules:n,local:e.
sites.local,planner:new Nh(o,t,e,n),tag:t.nextTag(),discovers:!t.request.contained,onName:a=>t.secrets.spare(a)}),r=await new Fu(o,i,s).run();return await i.containerWatch.close(),{service:i,scan:r}}async function tr(o,t){
const{experiment:e,suite:n,context:s}=o;n.request.contained&&(s.provision.withoutSandbox="it is the demo");const i=await o.withPlan(cs,c=>Rh(o,c));await s.close();const r=s.scope.errors.at(-1);return r instanceof
Pe&&!i?.scan.faults.length&&!n.world.signal.aborted?(s.runtime.emit({type:"step",text:`starting again without the sandbox, since ${r.why}`}),o.context=new Is(e,n),o.context.provision.withoutSandbox=r.
why,tr(o,t)):i?{measured:o.tryMeasure(()=>pu({...i,settings:t},n,s)),planned:i.scan.faults.map(({planned:c})=>c)}:void 0}async function Ph(o,t,e){const n=new It.DK(t.world.signal),s={warnings:[]},i=async()=>t.
authorizer.decide(o,await dn(o,e));return await n.attempt(async()=>{s.decision=await(0,It.Wh)(i(),n.signal)}),n.close(),gs(o,t,s,n.errors)}async function Ws(o,t,e={neighbours:[]}){const n=e.kept!==void 0,
s=new Zl(o,t,e.kept?.context),{progress:i}=s;let r;o.scan?r=await tr(s,o.scan):o.range?r=await Kd(s,o.range):r=await Lh(s,e),e.kept=r?.kept;const a=gs(o,t,{...i,...r},s.context.scope.errors);for(const c of a.
warnings.slice(i.warnings.length))t.world.emit({type:"warning",message:c});return n?{...a,shared_stage:!0}:a}async function Lh(o,{neighbours:t,kept:e}){const{experiment:n,suite:s,context:i}=o,{scope:r,
runtime:a}=i,c=[n,...t].reduce((p,w)=>p+jn(w),0),l=await o.withPlan(c,async p=>{const{stagePlan:w,plannedFor:$}=e?{stagePlan:o.planStage(p),plannedFor:e.plannedFor}:await ji(o,p,t),y=e?.stage??new Ps(
w,a),S=await ns(p.planned,{...s,rules:p.rules,lifetime:c},r);let j;try{await r.attempt(async()=>e?y.handOver(w,e.after):y.start());const b=await Po(y,()=>o.finishPlan(p),e!==void 0)??p.planned,v=await Fc(
y,b),[D]=t;return D!==void 0&&$.includes(D)&&!r.signal.aborted&&!y.hasEnded&&ua(n,v)&&(j={context:i,stage:y,plannedFor:$,after:(0,ft.ee)(v,"after")}),{plan:p,kept:j,history:j?v:await Lo(y,b,v)}}finally{
j||await y.close(),await S()}});if(l?.kept||(await e?.stage.close(),await i.close()),!l)return{};const{plan:d,history:u,kept:h}=l;return{measured:o.tryMeasure(()=>{const p=o.planStage(d).probes.map(({
name:w})=>w);return o.measure({...u,gauges:u.gauges.filter(({gauge:w})=>p.includes(w.name))})}),kept:h}}var Ch=g(16025);function er(o){const{family:t,target:e,background:n,setup:s,teardown:i,compose:r,
dependencies:a,document:c,faults:l}=o,{ready_timeout:d,warmup:u,baseline:h}=o,f=[...new Set(l.map(w=>w.target.environment))],p=(0,wt.u4)(c)?c.probes:void 0;return JSON.stringify([t,e.environment,f,n,s,
i,r,a,p,d,u,h,(0,m.Jr)(o,"after")])}const nr=({family:o,isolated:t,scan:e,range:n,faults:s,dependencies:i})=>o!==void 0&&!t&&!e&&!n&&!s.some(({scope:r,dependency:a})=>!a&&i.some(({port:c})=>r?.ports.includes(
c)))&&s.every(({target:r})=>(0,we.lW)(r));function Dh(o,t){if(!nr(o))return[];const e=[o],n=er(o);for(const s of t){const i=e.flatMap(({faults:a})=>a),r=s.faults.some(a=>i.some(c=>(0,Ch.J)({...a,start_after:1/0},
c)));if(!nr(s)||er(s)!==n||r)break;e.push(s)}return e.slice(1)}const Fh=({setup:o,faults:t,document:e})=>[...o,...t.some(({type:n})=>n==="command")?[JSON.stringify(e)]:[]];async function Uh(o,t,e){const n=()=>{},
s={...t,journal:void 0,audit:{decision:n,outcome:n},world:{...t.world,emit:n}},i=new Set;for(const[r,a]of o.entries()){const c=[...i].every(u=>a.setup.includes(u));if(Fh(a).forEach(u=>i.add(u)),r===0)
continue;const l=await Ws(a,s),d=l.error?.kind!=="retryable"&&c;l.verdict!=="planned"&&d&&e.set(a,l)}}async function Bh(o,t){const{faults:e,duration:n,baseline:s,range:i}=o,r=e.every(({target:w,demand:$})=>(0,we.
lW)(w)&&!$.hosts?.length);if(i||!r||e.some(({confirm:w})=>w))return;const a=new Yn.L(t.world),c=async w=>t.authorizer.decide(w,await dn(w,a)),{rules:l}=await c(o),d=Math.min(st.duration,...l.map(({max_duration:w=1/0})=>w/
n)),u=w=>Math.floor(w*d),h={...o,baseline:s*st.baseline,duration:u(n),faults:e.map(w=>({...w,start_after:u(w.start_after),duration:u(w.duration)}))},f=Date.now()+2*h.baseline+h.duration+h.recovery_timeout+
h.ready_timeout;return l.some(({require_confirmation:w,ttl:$=1/0})=>w||f>t.startedAt+$)||(await c(h)).violations.length>0?void 0:h}async function sr(o){const{kept:t}=o;return o.kept=void 0,await t?.stage.
close(),await t?.context.close(),t?.context.scope.errors??[]}async function or(o,t,e){const n=d=>t.world.emit({type:"step",text:d}),s=async d=>{const[u]=await sr(e);if(u)throw u;return Ws(d,t,{neighbours:[]})};
let i=await Ws(o,t,e);const r=i.verdict==="error"&&i.obligations===void 0&&i.faults.every(({removed:d})=>d);i.shared_stage&&!q(i)&&(i.verdict==="inconclusive"||r)&&(n(`${i.reason} Starting the service\
 again, to be sure.`),i=await s(o));const a=q(i)?await Bh(o,t).catch(()=>{}):void 0;if(!a)return i;const c=`once more, with a baseline of ${(0,I.a3)(a.baseline)} and faults for ${(0,I.a3)(a.duration)}`;
n(`Only noise stood in the way. Running it ${c}.`);const l=await s({...a,success_criteria:yt(a,i)});return{...l,first_try:i.reason,warnings:[`Noise left the first try inconclusive, so it ran ${c}.`,...l.
warnings]}}const ir=({verdict:o})=>o==="aborted"||o==="error";async function Wh(o,t,e){const n=()=>or(o,t,{neighbours:[]}),s=[await n()];for(;s.length<e&&!s.some(ir);)t.world.emit({type:"step",text:`r\
un ${s.length} of ${e}: ${s.at(-1)?.verdict}`}),s.push(await n());return gt(s)}async function Hh(o,t,e,n){const{request:s,world:i,audit:r}=e,{repeat:a=1}=s,c=s.mode==="run"?"run":"plan",l=new Yn.L({...i,
remembers:!0}),d=c==="run"?e:{...e,readOnlySites:l},u=new Map,h={neighbours:[]};try{for(const $ of o)u.set($,await Ph($,d,l));const f=()=>[...u.values()].find(({verdict:$})=>$!=="planned");c==="run"&&
!f()&&await Uh(t,{...d,readOnlySites:l},u),c==="run"&&await l.close();const p=c==="run"?f():void 0;let w=p&&ir(p)?p:void 0;for(const[$,y]of t.entries()){const{parameters:S}=y;let j=u.get(y);i.emit({type:"\
experiment",name:y.name}),h.neighbours=c==="run"?Dh(y,t.slice($+1)):[],j.verdict!=="planned"||s.mode==="authorize"?r.decision(j,S,c):w?j=Bo(j,"aborted",`"${w.name}" ended as ${w.verdict}`):p?j=Bo(j,"b\
locked",`"${p.name}" was not authorized`):a>1&&c==="run"?j=await Wh(y,d,a):j=await or(y,d,h),(j.verdict==="aborted"||j.verdict==="error"&&c==="run")&&(w??=j);const b=ht(j,y,(0,I.Ec)());for(const v of b.
warnings.slice(j.warnings.length))i.emit({type:"warning",message:v});n.push(b),i.emit({type:"outcome",result:b}),r.outcome(b,S,c)}}finally{await sr(h),await l.close()}}const Gh=100,Kh={env:{},withheld:"\
but on this event a fork's files get none, lest they read a secret"};class Vh{request;secrets;scope;world;record;folder;policy;audit;constructor(t,e){this.request=t,this.secrets=new $e.S(e.env),this.secrets.
addUrl(t.monitoringUrl),this.scope=new It.DK(e.signal);const n=s=>e.emit(this.secrets.hide(s.type==="outcome"?{...s,result:this.shown(s.result)}:s));this.world={...e,signal:this.scope.signal,emit:n},this.
record=new pr(this.secrets,n),this.folder=new sn({root:(0,P.resolve)(e.cwd,t.reportDir),run:t.folderPerRun?this.record.run:void 0,onMove:(s,i)=>{const[r,a]=[(0,fe.Gt)(e.cwd,s),(0,fe.Gt)(e.cwd,i)];this.
secrets.spare(a),n({type:"warning",message:`${r} is not a file of chaos-action, so this run's files go to ${a}.`})}})}async finish(){const{request:t,record:e,folder:n}=this,{cwd:s}=this.world,{compareTo:i,
mode:r,shard:a,merge:c}=t;i&&(e.earlier=(0,ct.lz)((0,P.resolve)(s,i),i,e.warn)),a&&(e.shard={...a,...N(this.world)});let l=[];const d=await e.attempt(async()=>{if(c&&t.mistakes?.length)throw new O.o9(
t.mistakes);c?l=et(c,s):r==="run"&&await this.sweep()}),u=await e.attempt(()=>n.open()),h={logs:new ae(n,this.secrets),exported:new Ye(n,this.secrets)};d&&u&&await e.attempt(()=>c?at(l,e,h):this.runAll(
h)),this.scope.close(),u&&e.errors.length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),r==="run"?"run":"plan")),await this.audit?.close(),u&&(await e.attempt(()=>n.write((0,ct.tu)(e.result()))),
await e.attempt(()=>n.write((0,ct.X8)(e.result()))));const f=e.result(),p=f.experiments.map(w=>this.shown(w));return{result:f,shown:{...f,experiments:p},folder:n.path}}shown(t){const{folder:e,world:n}=this;
return e.hasMoved?(0,ct.MV)((0,fe.Gt)(n.cwd,e.path),t):t}async sweep(){const{warn:t}=this.record,{removed:e,errors:n}=await(0,_.nR)(this.world.env,t);for(const s of e)t(`Removed ${s}.`);for(const{message:s,
hint:i}of n)t(`${s} ${i}`)}async load(){const{request:t,world:e,secrets:n}=this,s=[...t.mistakes??[]],i=l=>{if(!(l instanceof O.o9))throw l;s.push(...l.problems)},r=await e.workflow?.privilegedFork().
catch(()=>!0),a={...e,...r&&Kh,secrets:n,monitor:t.monitor,warn:this.record.warn},c=await(0,Yt.p)(t,a).catch(i);if(this.policy=await(0,oe.t)(t.safetyConfig,{...e,secrets:n,warn:this.record.warn}).catch(
i),t.refusal)throw t.refusal;if(!c||!this.policy||s.length>0)throw new O.o9(s);return[c,this.policy]}async runAll(t){const{request:e,world:n,secrets:s,scope:i,record:r}=this,{run:a,startedAt:c}=r,[l,d]=await(0,It.
Wh)(this.load(),i.signal),u=l.flatMap(({setup:D,background:nt})=>[...D,...nt.map(({run:lt})=>lt)]);for(const D of(0,Oe.l)(u,n.cwd))s.addVariables(D);for(const{name:D}of l.flatMap(({background:nt})=>nt))
s.spareWords(D);const h=new W.SX(d,e,n),f=this.auditLog(),p=e.mode==="run"?Rt.CQ.begin((0,Rt.MT)(n.env),a,n.cwd):void 0,w=(0,O.QH)("Stopped by `chaos-action stop`."),$=setInterval(()=>{p&&(0,U.existsSync)(
p.stopFile)&&i.end(w)},Gh);let y=0;const j={run:a,startedAt:c,request:e,world:n,authorizer:h,audit:f,secrets:s,...t,journal:p,nextTag:()=>`${a}-${++y}`},b=C(l,e.shard?.count??1);r.shard&&(r.shard.suite=
l.map(({name:D,file:nt,digest:lt},M)=>({name:D,file:nt,digest:lt,shard:b[M]??1})));const v=l.filter((D,nt)=>b[nt]===(e.shard?.index??1));await r.attempt(()=>Hh(l,v,j,r.experiments)),clearInterval($),await r.
attempt(()=>p?.close())}auditLog(){const{policy:t,secrets:e,request:n,world:s,record:i}=this;return this.audit??=ne({policy:t,secrets:e,cwd:s.cwd,reportLogs:()=>this.folder.auditLogs(),actor:(0,W.dn)(
s),run:i.run,ticket:n.changeTicket,url:s.workflow?.url,warn:i.warn}),this.audit}}const zh=(o,t)=>new Vh(o,t).finish()}),87335:((ee,Ct,g)=>{g.d(Ct,{w:()=>cn,B:()=>Ye});var U=g(97104),P=g(40304);function O(k,F,H){
const tt=k.map(()=>{}),et=k.flatMap((ut,m)=>ut.map(x=>({...x,index:m})));let at=!1;for(const{form:ut,index:m}of et.sort((x,A)=>x.rank-A.rank)){const x=tt[m];if(at&&!x)continue;const A=H(ut)-(x?H(x):0);
A<=F?(F-=A,tt[m]=ut):x||(at=!0)}return tt}var $t=g(85683),I=g(25594);const St=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,vt=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,
Nt={"&":"&amp;","<":"&lt;",">":"&gt;"},z=(k,F=1e3)=>(0,$t.TN)((0,$t.$Q)(k,F)).replace(St,"$&\u200B").replace(vt,H=>Nt[H]??`&#${H.charCodeAt(0)};`);function bt(k){const F=(0,$t.TN)((0,$t.$Q)(k,300));return/^[^`|]+$/.
test(F)?`\`${F}\``:`<code>${z(F)}</code>`}function Y(k,F="text"){const H=(0,$t.g$)(k),tt=(H.match(/`+/g)??[]).reduce((at,ut)=>Math.max(at,ut.length),2),et="`".repeat(tt+1);return`${et}${F}
${H}
${et}`}const R=(k,F)=>F&&`<details><summary>${k}</summary>

${F}

</details>`,it={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",manual:"\u{1F440}"},L=k=>(0,I.fj)(k,`

`),V=(k,F)=>F.length>0&&`**${k}**

${F.join(`
`)}`,T=k=>`- ${z(k)}`,B=3;function K(k,F,H){const tt=(0,I.fj)([k&&bt(k),z(F)]," "),et=H&&`\u{1F4A1} ${z(H)}`;return tt?`- ${(0,I.fj)([tt,et],"<br>")}`:et}const Q=k=>K((0,I.G1)(k),k.message,k.hint),pt=({
type:k,message:F,hint:H})=>K(k,F,H),kt=k=>`\u26A0\uFE0F ${z(k)}`;function Tt(k){const{name:F,log:H}=k,tt=(0,I.fj)([`\u{1F4A5} <b>${z(F,120)}</b> ${(0,P.LS)(k)}`,H&&`log: ${bt(H)}`]," \xB7 "),et=(0,P.jr)(
k);return L([tt,et&&Y(et)])}function Mt(k){const{reason:F,error:H}=k,tt=(0,P.sB)(k),et=tt.slice(B).map(({name:at})=>at);return L([...tt.slice(0,B).map(Tt),et.length>0&&`\u{1F4A5} ${et.length} more cra\
shed: ${z(et.join(", "))}`,H&&Q((0,P.oN)(F,H)),...(0,P.EQ)(k).map(at=>`Also: ${z(at)}`)])}function jt(k){const F=(0,P.MK)(k).map(({probe:H,phases:tt,examples:et})=>V(`Failed requests of ${bt(H)}`,[...tt.
map(({phase:at,share:ut,kinds:m})=>(0,I.fj)([`- ${at}, **${ut}**`,z(m)],": ")),...et.map(({outcome:at,text:ut})=>`- example of ${z(at)}: ${bt(ut)}`)]));return L(F)}const Gt=k=>L((0,I.HH)(k).flatMap(({
title:F,output:H})=>[`**${z(F)}**`,Y((0,I.Cj)(H))]));var Ot=g(735),zt=g(12960),ne=g(56773),oe=g(34699),Yt=g(40265);function fe({text:k,status:F}){return F==="missed"?`${it.missed} **${z(k)}**`:(0,I.fj)(
[F&&it[F],z(k)||"\u2013"]," ")}function It(k){const{message:F,evidence:H,output:tt,hint:et,known:at,experiment:ut}=k,m=`${at?it.known:it.missed} <b>${z(F)}</b>`,x=[...H.map(T),`- \u{1F4A1} ${z(et)}`,...ut?
[`- Guard it with ${bt(ut)} from the report folder.`]:[]],A=L([tt&&Y((0,P.jr)({output:tt})),x.join(`
`)]);return at?R(`${m} (${z((0,Yt.mF)(k))})`,A):L([m,A])}function $e(k){const{trials:F,rows:H}=(0,Yt.SS)(k),tt=H.map(({name:at,cells:ut})=>[bt(at),...ut.map(fe)]),et=k.dependencies.map(at=>(0,I.fj)([`\
- ${bt(at.name)} at ${bt(at.address)}`,z((0,Yt.UM)(at,k))],": "));return L([H.length>0&&(0,Ot.Q)([["Dependency",...F.map(at=>z(at))],...tt],{alignDelimiters:!1}),...k.findings.map(It),V("Dependencies",
et),k.unseen!==void 0&&z(k.unseen)])}var Zt=g(24707);const ae=(k,F)=>k.length>1?(0,Ot.Q)(k,{align:F,alignDelimiters:!1}):"";function Oe(k,F){const H=(0,Zt.PB)(F,k),tt=({criterion:at,judged:ut,cells:m,
limit:x,interval:A,note:C})=>{const{status:E,text:N,unit:J}=at,Z=E!=="met"&&A&&`<sub>95%: ${A}</sub>`,ht=(0,I.fj)([`**${m[ut]}**`,Z],"<br>"),gt=H?.criteria.find(q=>q.text===N),st=gt?(0,I.fj)([it[gt.status],
(0,I.vP)(gt.observed,J)]," "):"\u2013";return[`${it[E]} ${bt(N)}${C&&`<br><sub>${z(C)}</sub>`}`,...zt.CH.map(q=>m[q]&&q===ut?ht:m[q]||"\u2013"),z(x)||"\u2013",...H?[st]:[]]},et=["Criterion","Baseline",
"During","After","Limit",...H?["Last time"]:[]];return ae([et,...(0,I.l_)(k).map(tt)],["l","r","r","r","r","r"])}function Rt({breaking_point:k}){if(!k)return"";const F=(0,ne.w0)(k).map(({status:H,strength:tt,
cells:et,reason:at})=>[`${it[H]} ${tt}`,...et.map(ut=>ut||"\u2013"),z(at,200)]);return ae([[z(k.parameter),...ne.PK,"why"],...F],[..."lrrrl"])}function W(k){const{verdict:F}=k;return(0,Yt.J9)(k).map(H=>{
const tt=H.name&&`<b>${z(H.name,120)}</b>:`,et=(0,I.fj)([tt,bt(H.type),z(`${H.summary} ${(0,I.QR)(H)}`)]," ");if(F==="planned")return`- ${et}`;const{status:at,text:ut}=(0,I.s1)(H),m=at==="met"?ut:`**${ut}\
**`;return`- ${et}<br>${it[at]} ${(0,I.fj)([m,z(H.evidence)],": ")}`})}const _=([k,...F])=>V(z(k),F.map(T));function ot(k,F){const{verdict:H,reason:tt,violations:et,policy:at}=k,ut=H==="planned",m=(0,I.
l_)(k).map(({criterion:N})=>`- ${bt(N.text)}`),x=(0,I.ud)(k).map(N=>`- ${it.manual} ${z(N)}`),A=et.map(N=>pt((0,P.oN)(tt,N))),C=H==="passed",E=k.warnings.map(kt);return L([...C?E:[],V((0,I.QM)(k)?"Nee\
ds confirmation":"Refused by the policy",A),k.scan&&$e(k.scan),Rt(k),ut?V("Would be judged on",m):Oe(k,F),...(0,oe.K)(k).map(_),jt(k),...(0,oe.y)(k).map(_),V("Dependencies",(0,I.xr)(k).map(T)),V("To c\
heck by hand",x),V(ut?"Would inject":"Faults",W(k)),(ut||at.decision==="refused")&&`**Policy:** ${z((0,I.dY)(k))}`,V("A run will need",at.pending.map(pt)),...C?[]:E])}function dt({probes:k,metrics:F}){
const H=k.flatMap(et=>zt.CH.flatMap(at=>{const ut=et[at];if(!ut)return[];const{samples:m,error_rate:x,latency_p50:A,latency_p95:C,latency_p99:E}=ut,N=(0,I.vP)(x,"fraction"),J=[A,C,E].map(Z=>(0,I.vP)(Z,
"ms"));return[[z(et.name),at,String(m),N,...J]]})),tt=F.map(et=>[z(et.name),...zt.CH.map(at=>(0,I.vP)(et[at]?.avg,et.unit)||"\u2013")]);return L([ae([["Probe","Phase","Requests","Errors","p50","p95","\
p99"],...H],[..."llrrrrr"]),ae([["Metric (average)","Baseline","During","After"],...tt],[..."lrrr"])])}function ct(k){const{faults:F,provision:H,verdict:tt,description:et,policy:at}=k,ut=(Z,ht)=>ht.length>
0&&`${Z}

${Y(ht.join(`
`),"sh")}`,m=Z=>k.scan?[...new Set(Z)]:Z,x=m([H??[],F].flat().flatMap(({commands:Z})=>Z)),A=m([F,H??[]].flat().flatMap(Z=>Z.undo)),C=L([ut("Apply:",x),ut("Undo:",A)]);if(tt==="planned")return R("Exact\
 commands and their undo",C);const E=L([dt(k),C]),N=(0,I.fj)([k.file&&bt((0,I.G1)(k)),z(et??"")]," "),J=at.decision==="allowed"&&`Policy: ${z((0,I.dY)(k))}`;return R("Measurements and commands",E&&L([
N,E,J]))}var mt=g(50998);const Ht=3,Dt=2,Jt=60,ie={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},Kt=k=>`"${k.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").slice(
0,150)}"`,be=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),pe=k=>be.format(k),Me=(k,F,H)=>`${Kt(k)} ${pe(F)} --> ${pe(H)}`,Le=k=>k==="%"?"percent":k;function We(k,F,H,tt){
const et=[`%%{init: ${JSON.stringify(ie)}}%%`,"xychart-beta",`  title ${Kt(k)}`,`  x-axis ${F}`,`  y-axis ${H}`,...tt.map(at=>`  line [${at.map(pe).join(", ")}]`)];return Y(et.join(`
`),"mermaid")}function nn({title:k,suffix:F,times:H,series:[tt],limits:[et]},at){const ut=H.flatMap((ht,gt)=>{const st=tt?.values[gt]??null;return st===null?[]:{time:ht,value:st}}),m=ut[0]?.time??0,x=ut.
at(-1)?.time??0;if(m===x)return"";const A=Math.min(Jt,ut.length),C=[];for(const{time:ht,value:gt}of ut){const st=Math.round((ht-m)/(x-m)*(A-1));for(;C.length<st;)C.push(C.at(-1)??gt);C[st]=Math.max(C[st]??
gt,gt)}const E=et?[C,C.map(()=>et.value)]:[C],N=[tt?.label,F&&`(${Le(F)})`].join(" ").trim(),J=Math.min(0,...E.flat()),Z=Math.max(0,...E.flat())*1.1||1;return We(et?`${k} (limit in red)`:k,Me(at,m,x),
Me(N,J,Z),E)}function He({title:k,suffix:F,labels:H,values:tt}){const et=H.map(at=>Kt(at.replace("%"," pct")));return We(k,`[${et.join(", ")}]`,Me(Le(F),0,Math.max(...tt)*1.1),[tt])}function Ge(k){const F=k.
phases.find(({name:et})=>et==="during"),H=(0,mt.b)(k),tt=(0,I.fj)([F&&`faults from ${Math.round(F.start/1e3)} to ${Math.round(F.end/1e3)}`,...H.slice(0,Dt).map(({name:et,time:at})=>`${et} exited at ${Number(
at.toFixed(1))}`),H.length>Dt&&`and ${H.length-Dt} more`],", ");return tt?`seconds (${tt})`:"seconds"}function Ke(k){if(k.breaking_point)return(0,ne.LV)(k).map(He).join(`

`);const F=Ge(k);return(0,mt.z)(k).filter(({quiet:H})=>!H).sort((H,tt)=>Math.sign(tt.limits.length)-Math.sign(H.limits.length)).map(H=>nn(H,F)).filter(Boolean).slice(0,Ht).join(`

`)}const Ve=65036,Ee=1048076,sn=450,Ce=3,Te=20,Ae=5,rt=10,ke={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function me(k){const F=(0,Zt.Ao)(k).map(({name:tt,change:et})=>`- ${z(tt,120)}: ${z(et,300)}`),H=F.length>Ae?[`- and ${F.length-Ae} more`]:[];return V("Chang\
ed since last time",[...F.slice(0,Ae),...H])||""}function wt(k){const F=k.errors.map(tt=>Q((0,P.oN)(k.reason,tt))),H=[me(k),(0,Zt.vK)(k),...k.warnings.map(kt)];return[...F.filter(Boolean).map(tt=>[{rank:ke.
error,form:{lead:tt}}]),...H.filter(Boolean).map(tt=>[{rank:ke.notice,form:{section:tt}}])]}function on(k,F,H,tt){const et=(0,I.N6)(k),at=et&&F<Ce,ut=k===(0,Zt.FH)(H),m=k.skipped?"\u23ED\uFE0F":it[(0,I.
qE)(k)?"known":k.verdict],x=z(k.name,120),A=k.policy.pending.length>0&&"(a run needs consent)",C=(0,I.fj)([z(k.reason),z((0,I.IW)(k)),A]," "),E=yt=>`| ${m} ${x} | ${(0,I.JA)(k)} | ${yt} |`,N=(yt,...Ft)=>{
if(ut)return{lead:L([z((0,I.IW)(k)),yt]),section:L([`### ${x}`,...Ft])};const Xt=L([yt,...Ft]),Pt=at?Xt&&`### ${m} ${x}

${Xt}`:R(`${m} <b>${x}</b>`,Xt);return{row:E(C),section:Pt}},J=Mt(k),Z=ot(k,H),ht=Gt(k),gt=tt.timelines&&Ke(k),st=at?ke.unfolded:ke.failure,q=et||(0,I.qE)(k)?st:ke.other;return[{rank:q.name,form:ut?N(
""):{row:E("")}},{rank:q.reason,form:N("")},{rank:q.cause,form:N(J)},{rank:q.findings,form:N(J,Z)},{rank:q.findings,form:N(J,Z,ht)},{rank:q.details,form:N(J,Z,ht,gt,ct(k))}]}function rn(k){const F=tt=>tt.
length>0?["| Experiment | Verdict | Why |","| :- | :- | :- |",...tt].join(`
`):"",H=k.slice(Te);return L([F(k.slice(0,Te)),R(`${H.length} more`,F(H))])}function an(k,F){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,I.fj)([k.length>0&&`${(0,U.LS)(k.length,"expe\
riment")} (${(0,Zt.N4)(k)})`,F>0&&(0,U.LS)(F,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function ze(k,F){const{verdict:H}=k,tt=(0,Yt.Lq)(k).slice(0,rt).map(st=>`- ${z(st,300)}`),
et=L([`## ${it[H]} Chaos test: ${H}`,V("New since last time",tt),z((0,Zt.Pl)(k)),H==="planned"&&`> [!NOTE]
> ${I.sh} Set \`mode: run\` to inject the faults.`]),at=F.runUrl&&`[Run details](<${F.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,ut=(0,I.fj)([...(0,Zt.Ix)(k),at]," \xB7 "),m=(0,Zt.md)(k.experiments),
x=wt(k),A=[...x,...m.map((st,q)=>on(st,q,k,F))],C=F.limit-F.size(et+ut)-sn,E=O(A,C,({lead:st,row:q,section:yt})=>F.size(`${L([st,q,yt])}

`)),N=st=>E.flatMap(q=>q?.[st]??[]),J=m.filter((st,q)=>!E[x.length+q]),Z=x.filter((st,q)=>!E[q]).length,ht=A.some((st,q)=>E[q]!==st.at(-1)?.form),gt=[et,...N("lead"),ut,rn(N("row")),...N("section")];return`${L(
[...gt,ht&&an(J,Z)])}
`.slice(0,F.limit)}function cn(k,F={}){const{runUrl:H,limit:tt=Ve}=F;return ze(k,{limit:tt,runUrl:H,size:et=>et.length})}const Ye=k=>ze(k,{limit:Ee,size:F=>Buffer.byteLength(F),timelines:!0})}),50998:((ee,Ct,g)=>{
g.d(Ct,{b:()=>bt,z:()=>Y});var U=g(85683),P=g(97104),O=g(25594);const $t={ms:["ms",1],fraction:["%",100],bytes:["MB",1/P.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function I(R,it,L){return R===
"latency"?Math.max(20,L/2):it==="fraction"?Math.min(.1,Math.max(.005,L/2)):Math.abs(L)/20}function St(R,it,L){if(R==="errors")return!L.some(Boolean);const V=L.reduce((B,K)=>Math.min(B,K),1/0),T=V+I(R,
it,V);return L.every(B=>B<=T)}function vt(R,it){const{title:L,kind:V,source:T,unit:B,points:K,criteria:Q}=R,[pt,kt]=$t[B],Tt=Ot=>(0,O.Dh)(Ot)?null:Number((Ot*kt).toPrecision(6)),jt=Object.values(it).slice(
0,V==="latency"?1:void 0).flatMap(Ot=>K.map(Ot)),Gt=Q.some(Ot=>Ot.source===T&&Ot.status!=="met");return{title:L,kind:V,quiet:!Gt&&St(V,B,jt),suffix:pt,times:K.map(({time:Ot})=>Math.round(Ot)/1e3),series:Object.
entries(it).map(([Ot,zt])=>({label:Ot,values:K.map(zt).map(Tt)})),limits:Q.flatMap(({text:Ot,limit:zt,metric:ne,phase:oe="during"})=>{const Yt=zt===void 0?null:Tt(ne==="availability"?1-zt:zt);return Yt===
null?[]:{label:Ot,value:Yt,phase:oe}})}}function Nt({name:R,timeline:it},L){const V=T=>L.filter(({source:B,shared:K,metric:Q=""})=>T.test(Q)&&(B===R||K));return[vt({title:`${R}: latency`,kind:"latency",
source:R,unit:"ms",points:it,criteria:V(/^latency_/)},{p95:T=>T.latency_p95,p50:T=>T.latency_p50}),vt({title:`${R}: errors`,kind:"errors",source:R,unit:"fraction",points:it,criteria:V(/^(error_rate|availability)$/)},
{errors:T=>T.error_rate})]}function z({name:R,unit:it,timeline:L},V){const T=V.filter(({source:B})=>B===R);return vt({title:R,kind:"metric",source:R,unit:it,points:L,criteria:T},L.every(({min:B,max:K})=>B===
K)?{value:B=>B.max}:{max:B=>B.max,min:B=>B.min})}const bt=({processes:R=[]})=>R.flatMap(({name:it,exits:L})=>L.map(V=>({name:(0,U.$Q)((0,U.TN)(it),30),time:Math.round(V)/1e3}))).sort((it,L)=>it.time-L.
time);function Y(R){const{probes:it,metrics:L,criteria:V}=R,T=[...it.flatMap(K=>Nt(K,V)),...L.map(K=>z(K,V))].filter(({series:K})=>K[0]?.values.some(Q=>Q!==null)),B=bt(R).length>0&&T.every(({quiet:K})=>K);
return T.map((K,Q)=>B&&Q===0?{...K,quiet:!1}:K)}}),64199:((ee,Ct,g)=>{g.d(Ct,{DK:()=>I,Wh:()=>vt,eG:()=>St});var U=g(78474),P=g.n(U),O=g(87206);const $t=new Error("The work is over.");class I{parent;errors=[];controller=new AbortController;signal=this.
controller.signal;follow=()=>this.parent.reason===$t?this.close():this.end(this.parent.reason);constructor(z){this.parent=z,(0,U.setMaxListeners)(0,this.signal),z.aborted?this.follow():z.addEventListener(
"abort",this.follow)}end=z=>{if(z===$t)return;const bt=(0,O.H_)(z);this.errors.includes(bt)||this.errors.push(bt),this.controller.abort(bt)};async attempt(z){try{this.signal.aborted||await z()}catch(bt){
this.end(bt)}}close(){this.parent.removeEventListener("abort",this.follow),this.controller.abort($t)}}function St(Nt,z){Nt.aborted?z():Nt.addEventListener("abort",z,{once:!0})}function vt(Nt,z){return new Promise(
(bt,Y)=>{const R=()=>Y(z.reason);z.aborted&&R(),z.addEventListener("abort",R,{once:!0}),Nt.then(bt,Y).finally(()=>z.removeEventListener("abort",R))})}}),42528:((ee,Ct,g)=>{g.d(Ct,{Fg:()=>Y,Gw:()=>V,LU:()=>L,
VD:()=>it,X9:()=>bt,e0:()=>St,ef:()=>z,l6:()=>Nt});var U=g(77598),P=g.n(U),O=g(73024),$t=g.n(O),I=g(41206);const St=()=>String((0,U.randomInt)(10**9,2**31)),vt=T=>`^Max file locks +${T} `,Nt="CHAOS_SC\
RIPT",z=T=>`export ${Nt}=${T}; { ulimit -S -x ${T} || ulimit -S -w ${T}; } 2>/dev/null`,bt=T=>`grep -lsE "${vt(T)}|${Nt}=${T}" /proc/[0-9]*/limits /proc/[0-9]*/environ | cut -d/ -f3`,Y=T=>new RegExp(vt(
"(\\d+)"),"m").exec((0,I.Wi)(()=>(0,O.readFileSync)(`/proc/${T}/limits`,"latin1"))??"")?.[1];function R({pid:T},B){const K=()=>(0,I.Wi)(()=>(0,O.readFileSync)(`/proc/${T}/environ`,"latin1"))??"";return Y(
T)===B||K().includes(`${Nt}=${B}\0`)}function it(T,B,K){const Q=new Set(T.filter(pt=>pt.pid===K||R(pt,B)));for(const{pid:pt}of Q)for(const kt of T)kt.parent===pt&&Q.add(kt);return T.filter(pt=>Q.has(pt))}
function L(T){return(((0,I.Wi)(()=>(0,O.readdirSync)(`/proc/${T}/task`))??[]).map(Q=>(0,I.Wi)(()=>(0,O.readFileSync)(`/proc/${T}/task/${Q}/children`,"latin1"))??"").join(" ").match(/\d+/g)??[]).flatMap(
Q=>(0,I.xr)(Number(Q))??[])}function V({parent:T},B){const K=B.find(({pid:Q})=>Q===T);return K?[K,...V(K,B)]:[]}}),72173:((ee,Ct,g)=>{g.d(Ct,{y:()=>O});var U=g(87206),P=g(47088);function O(){const $t=new AbortController;
let I=0;for(const St of["SIGINT","SIGTERM","SIGHUP"])process.on(St,()=>{St==="SIGINT"&&++I>2&&process.exit(P.ai.aborted),$t.abort((0,U.QH)(`Interrupted by ${St}.`))});return process.on("uncaughtExcept\
ion",St=>$t.abort((0,U.H_)(St))),$t.signal}}),31216:((ee,Ct,g)=>{g.r(Ct),g.d(Ct,{DOCKER_DNS:()=>$e,Gateway:()=>Oe});var U=g(40610),P=g(78474),O=g(77030),$t=g(25430),I=g(87206),St=g(19842),vt=g(58904),
Nt=g(52518),z=g(1855),bt=g(16188),Y=g(29569),R=g(31421),it=g(42090),L=g(87147);const V=1e4,T=`read -r pid _ </proc/self/stat
export PATH="$PATH:$1"; shift
mount -t proc proc /proc &&
unshare --net --mount --propagation=slave sh -ec '
  mount -t tmpfs sandbox /proc; cd /proc; mount -t proc proc /proc
  NODE_CHANNEL_FD=0 exec "$@"' sh "$@" "$pid"
exit`;function B({unshare:[Rt="",...W],script:_,env:ot},dt,ct){const mt=(0,R.spawn)(Rt,[...W,"sh","-c",T,"sh",ot.PATH,process.execPath,_],{stdio:["ipc","ignore","pipe"],detached:!0,cwd:"/",env:ot}),Ht=new L.
c((0,L.i)(mt));Ht.objects.set(0,dt);let Dt="";mt.stderr?.on("data",ie=>Dt+=String(ie)),mt.on("message",(ie,Kt)=>Ht.receive(ie,Kt));const Jt=new Promise(ie=>{mt.on("error",Kt=>Dt+=Kt.message),mt.stderr?.
on("close",()=>{const Kt=(0,it.w$)(Dt)||"its keeper has ended";Ht.close(new Error(Kt)),ct(Kt),ie()})});return{keeper:Ht.remote(),close:()=>(mt.connected&&mt.disconnect(),(0,St.Tu)(V,Jt))}}var K=g(99986),
Q=g(73024),pt=g(48161),kt=g(62607),Tt=g(41206),Mt=g(36832);const jt=["net/core/somaxconn","net/ipv4/ip_unprivileged_port_start","net/ipv4/tcp_keepalive_time","net/ipv4/tcp_keepalive_intvl","net/ipv4/t\
cp_keepalive_probes","net/ipv6/bindv6only","net/ipv6/conf/lo/disable_ipv6"],Gt=Rt=>(0,Tt.Wi)(()=>(0,Q.readFileSync)(`/proc/sys/${Rt}`,"latin1").trim());function Ot(){const W=[1,...(0,Tt.SH)().sort((ct,mt)=>ct-
mt),Number(Gt("kernel/pid_max"))],_=W.slice(1).map((ct,mt)=>({start:W[mt]??1,end:ct})),{start:ot,end:dt}=_.reduce((ct,mt)=>mt.end-mt.start>ct.end-ct.start?mt:ct);return Math.floor((ot+dt)/2)}async function zt(Rt){
return(await Promise.all(["-4","-6"].map(async _=>{const ot=await(0,Mt.q)(["ip","-json",_,"route","show","table","all"]).catch(()=>"");return JSON.parse(ot||"[]").flatMap(({type:ct,dst:mt,dev:Ht=""})=>{
const Dt=mt==="default"?_==="-4"?"0.0.0.0/0":"::/0":mt,Jt=Rt.includes(Ht)?Ht:Rt[0]??"lo";return ct===void 0&&!Dt.startsWith("fe80")?`route replace ${Dt} dev ${Jt}`:[]})}))).flat()}async function ne(){
const Rt=Object.entries((0,pt.networkInterfaces)()).flatMap(([dt,ct=[]])=>ct.filter(({address:mt})=>!(0,kt.U9)(mt)&&!mt.startsWith("fe80")).map(mt=>({...mt,device:dt.replace(/:.*/,"")}))),W=[...new Set(
Rt.map(({device:dt})=>dt))].filter(dt=>dt!=="lo"),_=["link set lo up",...W.flatMap((dt,ct)=>[`link add name ${dt} type veth peer name sandbox${ct}`,`link set dev sandbox${ct} addrgenmode none`,`link s\
et dev sandbox${ct} up`,`link set dev ${dt} up`]),...Rt.map(({address:dt,cidr:ct,device:mt})=>`address add ${ct} dev ${mt}${(0,O.isIPv6)(dt)?" nodad":""}`),...await zt(W)],ot=jt.flatMap(dt=>Gt(dt)?[[dt,
Gt(dt)??""]]:[]);return{links:_,own:[...new Set(["127.0.0.0/8","::1",...Rt.map(({address:dt})=>dt)])],settings:{...Object.fromEntries(ot),"kernel/ns_last_pid":String(Ot())}}}var oe=g(23253);const Yt=4096,
fe=20,It={here:100,elsewhere:1e3},$e="127.0.0.11";function Zt(Rt){const W=()=>(0,$t.pj)((0,O.connect)({host:Rt.localAddress,port:Rt.localPort??0,allowHalfOpen:!0}));Rt.on("error",()=>{}),setTimeout(()=>Rt.
destroyed||new $t.N_((0,$t.pj)(Rt.resume()),W,(0,$t.p$)(),!0),fe)}async function ae({protocol:Rt,host:W,port:_}){const ot=Rt==="udp"?(0,z.k)(W).bind(_,W):(0,O.createServer)({allowHalfOpen:!0,pauseOnConnect:!0},
Zt).listen({host:W,port:_,ipv6Only:(0,O.isIPv6)(W)});return await(0,P.once)(ot,"listening"),ot}class Oe{channel;keeper;owner;closed=new AbortController;closers=[];names=new bt.R;watch=new K.kp(W=>this.
follow(W));entrances=new Map;diallers=new Map;refused=new Set;uncarried=new Set;once=(0,vt.To)();destinations=(0,vt.oq)(()=>this.keeper.destinations());constructor(W,_){this.channel=W,this.owner=W.remote(
_)}async open(W,_){const{keeper:ot,close:dt}=B(W,{listenAt:ae,cover:Jt=>this.cover(Jt)},this.lose);this.keeper=ot,this.closers.push(dt);const ct=await ne(),mt=await ot.copy(ct),Ht=Jt=>this.forward(Jt,
async ie=>this.routeDatagrams(await this.destinationOf({protocol:"udp",...ie}))),Dt={tcp:await this.listen(Jt=>this.classify(Jt)),udp4:await Ht("127.0.0.1"),udp6:await Ht("::1").catch(()=>1)};return await ot.
start(Dt,ct.own,_),await this.watch.look(),this.watch.run(this.closed.signal).catch(this.lose),mt}async route(W,_,ot){const dt=this.channel.objects.get(W),ct=await Promise.all(_.map(async mt=>{const Ht=()=>{
this.refuseWhileRefused(mt).catch(this.lose)},Dt=dt.entranceTo({hosts:[(0,Y.Xy)(mt.host)],port:mt.port,onRefused:Ht});return this.entrances.set((0,K.TN)(mt),Dt),mt.protocol==="unix"?[]:{...mt,...ot,listener:await this.
listen(Jt=>Dt(Jt.resume()))}}));await this.keeper.route(ct.flat())}change(W,_){const ot=W.filter(({protocol:dt})=>dt==="tcp");return this.keeper.route(ot.map(dt=>({...dt,..._})))}refusedAt(W){return this.
keeper.refusedAt(W)}async survey(){const{servers:W,uncovered:_}=await this.keeper.survey();return{servers:W,uncovered:_.filter(ot=>!(0,oe.N)(ot))}}async obstacles(){return{unpublished:await this.keeper.
unpublished(),uncarried:[...this.uncarried]}}async cover(W){await Promise.all(W.map(_=>this.coverOnce({protocol:"unix",port:0,..._}))),await this.keeper.mount()}async setPace(W){this.watch.pace=W,await this.
keeper.setPace(W)}endAll(){return this.keeper.endAll()}async close(){this.closed.abort(),await Promise.all(this.closers.splice(0).map(W=>Promise.resolve(W())))}lose=W=>{this.closed.signal.aborted||this.
owner.lost((0,I.bD)(W)).catch(String)};async follow(W){const _=W.filter(({protocol:ct,host:mt})=>ct==="unix"&&!(0,oe.N)(mt)),ot=(0,U.getServers)().includes($e)?["udp","tcp"]:[],dt=[...W.filter(({protocol:ct})=>ct!==
"unix"),...ot.map(ct=>({protocol:ct,host:$e,port:bt.M}))];await Promise.all([this.keeper.setOutside(dt),this.cover(_)])}coverOnce({inode:W,..._}){return this.once(`cover ${_.host} ${W}`,async()=>{const ot=await this.
keeper.listenFor(_.host).catch(()=>{});ot?this.serve(ot,dt=>this.takeUnix(dt,_)):_.host.startsWith("@")&&this.uncarried.add(_.host)})}serve(W,_){Object.assign(W,{allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0}),
W.on("error",()=>{}),W.on("connection",ot=>{ot.on("error",()=>{}),_(ot)?.catch(()=>(0,$t.cL)((0,$t.pj)(ot)))}),this.closers.push(()=>W.close())}async listen(W){const _=(0,O.createServer)().listen(await this.
keeper.listen({protocol:"tcp",host:"::"}),Yt);return this.serve(_,W),_.address().port}async forward(W,_){const ot=await this.keeper.listen({protocol:"udp",host:W}),{onAnswer:dt,onFailure:ct}=this.names;
return this.closers.push((0,z.M)(ot,{destinationOf:_,onAnswer:dt,onFailure:ct})),ot.address().port}routeDatagrams(W){return this.once((0,K.TN)(W),async()=>{const _=await this.forward((0,O.isIPv6)(W.host)?
"::1":"127.0.0.1",()=>W);await this.keeper.route([{...W,listener:_}])}).catch(this.lose),W}async destinationOf(W){const _=(await this.destinations())[(0,K.TN)(W)];if(!_)throw new Error("it was not red\
irected");return _}async classify(W){const _=W.remoteAddress?.replace(/^::ffff:(?=\d+\.)/,"")??"";(await this.entranceOf(await this.destinationOf({protocol:"tcp",host:_,port:W.remotePort??0})))(W.resume())}async entranceOf(W){
const _=(0,K.TN)(W);this.entrances.has(_)||await this.once(_,async()=>{const dt=this.diallers.get(_)??await this.keeper.diallerOf(W),ct=await this.keeper.serverAt(W);await this.owner.dialled({...W,hostName:this.
names.of(W.host),dialler:dt,server:ct})});const ot=this.entrances.get(_);if(!ot)throw new Error("it has no route");return ot}async takeUnix(W,_){const ot=(0,K.TN)(_);(this.watch.pace==="starting"||!this.
diallers.has(ot))&&this.diallers.set(ot,await this.keeper.diallerOf(_)??this.diallers.get(ot));const dt=this.diallers.get(ot),ct=await this.entranceOf(_);if(!dt||dt.uid===process.getuid?.()||_.host.startsWith(
"@"))return ct(W.resume());const mt=await this.keeper.connectAs(_.host,dt);mt.allowHalfOpen=!0,W.on("close",()=>mt.listenerCount("data")===0&&mt.destroy()),ct(W.resume(),mt.on("error",String))}async refuseWhileRefused(W){
const{signal:_}=this.closed,ot=(0,K.TN)(W);if(W.protocol!=="tcp"||this.refused.has(ot))return;this.refused.add(ot),await this.keeper.route([{...W,isRefused:!0}]);let dt;do{await(0,St.v7)((0,Nt.v7)(W.host)?
It.here:It.elsewhere,_);const ct=(0,O.connect)({...W,signal:_});dt=await(0,P.once)(ct,"connect").then(()=>{},I.$N),ct.destroy()}while(dt==="ECONNREFUSED");this.refused.delete(ot),_.aborted||await this.
keeper.route([{...W,isRefused:!1}])}}}),16188:((ee,Ct,g)=>{g.d(Ct,{M:()=>vt,R:()=>Y});var U=g(73024),P=g.n(U),O=g(48161),$t=g.n(O),I=g(14894),St=g(41206);const vt=53,Nt=2;function z(R){const L=((0,St.
Wi)(()=>(0,U.readFileSync)("/etc/hosts","utf8"))??"").replace(/#.*/g,"").split(`
`).map(T=>T.trim().split(/\s+/)).flatMap(([T,...B])=>T===R?B:[]);return L.some(T=>T===(0,O.hostname)()||T.includes("localhost"))?void 0:L[0]}function bt(R){const it=(0,St.Wi)(()=>(0,U.readFileSync)("/\
etc/resolv.conf","utf8"))??"",V=(/^(?:search|domain)\s+(.*)/m.exec(it)?.[1]?.split(/\s+/)??[]).find(T=>R.endsWith(`.${T}`));return V===void 0?R:R.slice(0,-V.length-1)}class Y{byAddress=new Map;of(it){
const L=this.byAddress.get(it);return(L===void 0?z(it):bt(L))?.toLowerCase()}onAnswer=(it,{port:L})=>{const{questions:[V]=[],answers:T=[]}=L===vt&&(0,St.Wi)(()=>(0,I.decode)(it))||{};for(const B of T)
V&&(B.type==="A"||B.type==="AAAA")&&this.byAddress.set(B.data,V.name)};onFailure=(it,{port:L})=>L===vt?(0,St.Wi)(()=>(0,I.encode)({...(0,I.decode)(it),type:"response",flags:Nt})):void 0}}),36960:((ee,Ct,g)=>{
g.d(Ct,{L:()=>bt,v:()=>L});var U=g(41314),P=g.n(U),O=g(77030),$t=g.n(O),I=g(25430),St=g(87206),vt=g(1855),Nt=g(99986),z=g(2689);const bt=32768,Y=4096,R=["EADDRINUSE","EADDRNOTAVAIL"],it=100;class L{listenOutside;onRefused;current=new Map;ever=new Set;links=(0,I.
p$)();nextPort=z.Qv.first;constructor(T,B){this.listenOutside=T,this.onRefused=B}async follow(T){const B=new Map(T.filter(({protocol:K,port:Q})=>K==="tcp"||K==="udp"&&Q<bt).flatMap(K=>K.host==="::"?[K,
{...K,host:"0.0.0.0"}]:K).map(({protocol:K,host:Q,port:pt})=>[(0,Nt.TN)({protocol:K,host:Q,port:pt}),{protocol:K,host:Q,port:pt}]));for(const[K,{close:Q}]of this.current)!B.has(K)&&this.current.delete(
K)&&Q?.();await Promise.all([...B].flatMap(([K,Q])=>this.current.has(K)?[]:this.publish(Q)))}async publish(T){const B=(0,Nt.TN)(T);this.ever.add(B);try{this.current.set(B,{...T,close:this.serve(await this.
listenOutside(T),T)})}catch(K){this.ever.delete(B),this.current.set(B,{...T,failure:(0,St.$N)(K)??"an error"})}}serve(T,{host:B,port:K}){const Q={"0.0.0.0":"127.0.0.1","::":"::1"}[B];if(T instanceof U.
Socket)return(0,vt.M)(T,{destinationOf:()=>({host:Q??B,port:K})});const pt={allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0},kt=(0,O.createServer)(pt,Tt=>this.carry(Tt.on("error",String),K));return kt.on(
"error",()=>{}).listen(T,Y),()=>kt.close()}carry(T,B,K=1){const Q=this.nextPort;this.nextPort=Q<z.Qv.last?Q+1:z.Qv.first;const pt=(0,O.connect)({host:T.localAddress,port:B,localPort:Q,allowHalfOpen:!0,
noDelay:!0}),kt=Tt=>{if(R.includes((0,St.$N)(Tt)??"")&&K<it)return this.carry(T,B,K+1);(0,I.cL)((0,I.pj)(T)),this.onRefused()};pt.once("error",kt).once("connect",()=>{pt.off("error",kt),T.destroyed?pt.
destroy():new I.N_((0,I.pj)(T.resume()),()=>(0,I.pj)(pt),this.links,!0)})}}}),23253:((ee,Ct,g)=>{g.d(Ct,{N:()=>P});const U=[/^(\/var)?\/run\/(systemd|dbus|udev|nscd|lvm|uuidd|avahi-daemon|cups|snapd|acpid|irqbalance|rpcbind|samba|pcscd)\b/,
/^(\/var)?\/run\/user\/\d+\/(bus|systemd|gnupg|keyring|gcr|at-spi|pulse|pipewire|wayland|snapd|vscode)/,/^\/dev\/|^\/var\/lib\/sss\//,/\/(\.X11-unix|\.ICE-unix|dbus-|ssh-\w+\/agent|tmux-\d+|vscode-)/,
/\b(docker|dockerd|containerd|containerd-shim|podman|buildkit|crio)\b.*\.(sock|ttrpc)$|\/containerd\/s\//,/^@([\da-f]+\/bus\/|\/org\/|\/com\/ubuntu|ISCSI|.*\/ibus\/|var\/run\/nvidia)/],P=O=>U.some($t=>$t.
test(O))}),17396:((ee,Ct,g)=>{g.d(Ct,{l:()=>K,u:()=>V});var U=g(73024),P=g(76760),O=g(57975);const $t=/^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*(?:=|: )[ \t]*(.*)$/gm,I=/^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])*/,
St=/'([^']*)'|"((?:\\.|[^"\\])*)"|((?:\\.|[^'"\\])+)/g,vt=(Q,pt,kt)=>Q.replace(new RegExp(`${pt.source}|\\$\\{(\\w+)(?::?-([^}]*))?\\}|\\$([a-z_]\\w*)`,"gi"),(Tt,Mt,jt,Gt,Ot)=>Mt??kt.get(jt??Ot??"")??
Gt??""),Nt=(Q,pt)=>(I.exec(Q)?.[0]??"").replace(St,(kt,Tt,Mt,jt)=>Tt??(Mt===void 0?vt(jt??"",/\\(.)/,pt):vt(Mt,/\\([$`"\\])/,pt)));function z(Q,pt){const[,kt,Tt]=/^'((?:\\'|[^'])*)'|^"((?:\\.|[^"\\])*)"/.
exec(Q)??[];return kt!==void 0?kt.replaceAll("\\'","'"):vt(Tt??Q.replace(/\s#.*/,""),Tt===void 0?/\$(\$)/:/(?:\\|\$(?=\$))([$"\\])/,pt)}function bt(Q){const pt=Q.replace(/^\uFEFF/,"").replace(/\r\n/g,
`
`),kt=Object.entries((0,O.parseEnv)(pt)).map(([Mt,jt=""])=>[Mt,jt]),Tt=new Map;for(const[,Mt="",jt=""]of pt.matchAll($t)){const Gt=Nt(jt,Tt),Ot=/^["'`]/.test(jt)?[]:[jt.replace(/\s#.*/,"")];for(const zt of[
Gt,z(jt,Tt),...Ot])kt.push([Mt,zt.trim()]);Tt.set(Mt,Gt.slice(0,4096))}return kt}const Y=256*1024,R=/^(?!.*\b(example|sample|template|dist)\b)(\.env[.-].+|.*\.env|\.envrc)$/,it=/(?:(?<![^\s;&(])(?:\.|source) +|--env[-_]file[= ])["']?([\w./-]+)/g,
L=/^(test(ing)?|dev(elopment)?|local(host)?|secret|password|pass|token|example|sample|default|dummy|fake|demo|none|empty|unused|admin|root|user|guest|postgres|mysql|redis|mongo)$/;function V(Q){try{const pt=(0,U.
statSync)(Q);return pt.isFile()&&pt.size<=Y?(0,U.readFileSync)(Q,"utf8"):void 0}catch{return}}function T(Q){try{return(0,U.readdirSync)(Q)}catch{return[]}}function B(Q,pt){const Tt=Q.flatMap(Mt=>Mt.match(
/[\w./-]+/g)??[]).map(Mt=>(0,P.resolve)(pt,Mt)).filter(Mt=>Mt.startsWith((0,P.join)(pt,"/"))&&(0,U.existsSync)(Mt));return[...new Set([pt,...Tt,...Tt.map(P.dirname)])]}function K(Q,pt){const kt=Q.flatMap(
Mt=>[...Mt.matchAll(it)].map(([,jt=""])=>jt)),Tt=B(Q,pt).flatMap(Mt=>[...T(Mt).filter(jt=>R.test(jt)),...kt].map(jt=>(0,P.resolve)(Mt,jt)));return[...new Set(Tt)].flatMap(Mt=>bt(V(Mt)??"").filter(([,jt])=>!L.
test(jt)&&!(0,U.existsSync)((0,P.resolve)((0,P.dirname)(Mt),jt))).map(([jt,Gt])=>({[jt]:Gt})))}})};
