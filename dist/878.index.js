var cr=Object.freeze,ef=Object.defineProperty;var lr=(Zt,Nt)=>cr(ef(Zt,"raw",{value:cr(Nt||Zt.slice())}));var dr;export const id=878,ids=[878],modules={69807:((Zt,Nt,b)=>{b.d(Nt,{A:()=>st});const F=10,R={start({rate:P},{touch:W}){const X={to:0,from:0};return{arrive(J,dt){return W(dt),!0},due(J,dt,ut){return J.
paid!==void 0||!J.bytes?J.paid??0:(ut(Math.max(1,Math.floor(P*F/8e3))),X[J.way]=Math.max(X[J.way],dt-F)+J.bytes.length*8e3/P,J.paid=X[J.way],J.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in\
 the relay"})},O={start({direction:P},{touch:W}){const X=J=>P===J||P==="both";return{silences:!0,arrive(J,dt){return X(J)&&W(dt),!0},due:({way:J})=>X(J)?1/0:0}},evidence:()=>({noun:"packet",outcome:"m\
atched in the relay"})};var yt=b(37067),D=b(65821);const bt={start({status:P,share:W,path:X,headers:J,body:dt=`Injected by chaos-action
`},{touch:ut}){const kt=mt=>X===void 0||(X.includes("*")?(0,D.k)(X,mt):mt.startsWith(X)),Mt=Buffer.from(P===204||P===304?"":dt),Tt=Object.keys(J).map(mt=>mt.toLowerCase()),gt=/^[[{]/.test(dt)?"applica\
tion/json":"text/plain",$t=Tt.includes("content-type")?{}:{"Content-Type":gt},Pt=Object.entries({...$t,...J,"Content-Length":Mt.length}).map(mt=>`${mt.join(": ")}\r
`);return{answer(mt,Dt){if(!kt(mt.path)||Math.random()>=W)return;ut(Dt);const Yt=mt.isLast?`Connection: close\r
`:"",_t=`HTTP/1.1 ${P} ${yt.STATUS_CODES[P]??""}\r
${Pt.join("")}${Yt}\r
`;return Buffer.concat([Buffer.from(_t,"latin1"),...mt.method==="HEAD"?[]:[Mt]])}}},evidence:({status:P,share:W})=>({noun:"request",outcome:`answered with ${P}`,advice:"no matching request reached the\
 relay: check `path` and `percent`, and that it is HTTP/1",share:W})},ht={start:({latency:P,jitter:W},{touch:X})=>({arrive(J,dt){return J==="to"&&X(dt),!0},due:({way:J,arrived:dt,luck:ut})=>J==="to"?dt+
P+W*ut:0}),evidence:()=>({noun:"packet",outcome:"matched in the relay"})},Rt={start:({share:P},{touch:W})=>({arrive(X,J){return X!=="from"||!J.unanswered||Math.random()>=P?!0:(J.reset(),W(J),!1)}}),evidence:({
share:P})=>({noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:P})};function z({connections:P,touch:W}){for(const X of[...P])W(X),X.reset()}
const L={latency:ht,bandwidth:R,drop:O,reject:{start(P,W){return z(W),{admit(X){return W.touch(X),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:P},W){z(W);const X=P===
void 0?void 0:setInterval(()=>z(W),P);return{stop:()=>clearInterval(X)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:Rt,
http_error:bt},st=P=>L[P]}),98036:((Zt,Nt,b)=>{b.d(Nt,{FX:()=>Ve,P4:()=>k,aI:()=>nt,lz:()=>ot,Uv:()=>q,tu:()=>C,X8:()=>U,MV:()=>Z});var F=b(73024),R=b(76760),O=b(87206),yt=b(12960),D=b(77598),bt=b(30976),
ht=b(40304),Rt=b(85683);const z={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function vt(m){return m===void 0||m===!1?"":Array.isArray(m)?m.map(vt).join(""):typeof m=="object"?m.source:(0,Rt.g$)(String(
m)).replace(/[&<>"]/g,x=>z[x]??"")}const G=(m,...x)=>({source:m.map((T,A)=>T+vt(x[A])).join("")});var L=b(25594);const st=(m,x=m)=>G`<span class="badge ${m}">${x}</span>`,P=m=>m&&G`<small>${m}</small>`,
W=(m,x)=>x.some(Boolean)&&G`<h3>${m}</h3>${x}`;function X(m,x,T,A){const M=T?[T,P(A)]:A&&`Hint: ${A}`,E=x&&G`<code>${x}</code> `;return(E||M)&&G`<p class="callout ${T?m:"hint"}">${E}${M}</p>`}const J=m=>X(
"error",(0,L.G1)(m),m.message,m.hint),dt=m=>X("inconclusive","",m),ut=(m,x,T)=>x&&G`<details${T&&" open"}><summary>${m}</summary><pre>${x}</pre></details>`,kt=m=>st(m.skipped||(0,L.qE)(m)?"skipped":m.
verdict,(0,L.JA)(m));function Mt(m,x){const T=([M,...E])=>G`<tr><th scope="row">${M}</th>${E.map((K,Y)=>G`<td data-label="${m[Y+1]}">${K||"\u2013"}</td>`)}</tr>`,A=m.map(M=>G`<th scope="col">${M}</th>`);
return x.length>0&&G`<table><thead><tr>${A}</tr></thead><tbody>${x.map(T)}</tbody></table>`}const Tt=(m,x)=>G`<figure data-chart="${JSON.stringify(x)}"><figcaption>${m}</figcaption></figure>`,gt=m=>G`<b>${m.
name}</b> ${(0,ht.LS)(m)}${m.log&&G` · log: <code>${m.log}</code>`}`,$t=m=>G`<div class="crash failed">${gt(m)}${m.output&&G`<pre>${m.output}</pre>`}</div>`;function Pt(m){const{reason:x,error:T,violations:A}=m;
return[(0,ht.sB)(m).map($t),T&&J((0,ht.oN)(x,T)),A.map(M=>(0,ht.oN)(x,M)).map(({type:M,message:E,hint:K})=>X("error",M,E,K)),(0,ht.EQ)(m).map(M=>X("error","",`Also: ${M}`))]}const mt=m=>(0,ht.MK)(m).map(
({probe:x,phases:T,examples:A})=>G`<h4>${x}</h4><ul>
${T.map(({phase:M,share:E,kinds:K})=>G`<li>${(0,L.fj)([`${M}, ${E}`,K],": ")}</li>`)}
${A.map(({outcome:M,text:E})=>G`<li>example of ${M}: <code>${E}</code></li>`)}
</ul>`),Dt=({processes:m=[]})=>m.filter(({crashed:x})=>!x).map(x=>ut(gt(x),x.output||"(no output)",!1));var Yt=b(56773),_t=b(34699),Ft=b(40265);const ge=({text:m,status:x})=>x?st(x==="known"?"inconclu\
sive":x,m):m;function xt(m){const{message:x,evidence:T,output:A,hint:M,known:E,experiment:K}=m;return G`<div class="crash ${E?"inconclusive":"failed"}"><b>${x}</b>${P((0,Ft.mF)(m))}
${A&&G`<pre>${A}</pre>`}<ul>${T.map(Y=>G`<li>${Y}</li>`)}<li>Fix: ${M}</li>
${K&&G`<li>Guard it with <a href="${K}">${K}</a>.</li>`}</ul></div>`}function tn(m){const{trials:x,rows:T}=(0,Ft.SS)(m),A=m.dependencies.map(M=>G`<li><b>${M.name}</b> <code>${M.address}</code> ${(0,Ft.
UM)(M,m)}</li>`);return[W("Trials",[Mt(["Dependency",...x],T.map(({name:M,cells:E})=>[M,...E.map(ge)]))]),W("Findings",m.findings.map(xt)),W("Dependencies",[G`<ul>${A}</ul>`,m.unseen&&G`<p>${m.unseen}</p>`])]}
var Vt=b(50998);const oe=yt.CH.map(L.Nx),Ce=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Latency p99","ms"],["throughpu\
t","Throughput","per_second"],["samples","Requests","number"]];function ue(m){const x=(0,L.l_)(m),T=(0,L.ud)(m).map(M=>G`<p>${st("manual","check by hand")} ${M}</p>`);if(m.verdict==="planned")return[...x.
map(({criterion:M})=>G`<p><code>${M.text}</code></p>`),...T];const A=x.map(({criterion:{status:M,text:E},judged:K,cells:Y,limit:it,interval:ct,note:tt})=>[G`${st(M)} <code>${E}</code>${P(tt)}`,...yt.CH.
map(Q=>Y[Q]&&Q===K?G`<b class="${M}">${Y[Q]}</b>${P(ct)}`:Y[Q]),it]);return[Mt(["Criterion",...oe,"Limit"],A),...T]}function Pe(m){const x=m.phases.filter(({start:Q,end:lt})=>lt>Math.max(Q,0)).map(({name:Q,
start:lt,end:Et})=>({name:Q,start:lt/1e3,end:Et/1e3})),T=m.phases.at(-1)?.end,A=m.faults.flatMap(({start:Q,end:lt=T})=>Q===void 0?[]:{start:Q/1e3,end:(lt??Q)/1e3}),M=(0,Vt.b)(m),E=Q=>Tt(Q.title,{...Q,
phases:x,faults:A,exits:M}),K=(0,Vt.z)(m),Y=K.filter(({quiet:Q})=>!Q),it=K.filter(({quiet:Q})=>Q),ct=it.map(({title:Q})=>Q).join(", "),tt=["Faults are shaded orange. A dashed line is a limit, over the\
 phase in which it is judged.",M.length>0&&"An upright line is the exit of a process."];return[Y.length>0&&[P((0,L.fj)(tt," ")),Y.map(E)],it.length>0&&G`<details><summary>Nothing happened in ${ct}</summary>${it.
map(E)}</details>`]}function De(m){const{breaking_point:x}=m;if(!x)return[];const T=(0,Yt.w0)(x).map(({status:Y,strength:it,cells:ct,reason:tt})=>[[st(Y,it),P(tt)],...ct]),A=x.steps.length-1,M=x.steps.
findIndex(({value:Y})=>Y===x.breaks)-.5,E=x.breaks===void 0?[]:[{name:"breaks",start:Math.max(0,M),end:A}];return[(0,Yt.LV)(m).map(({title:Y,name:it,suffix:ct,labels:tt,values:Q})=>Tt(Y,{kind:"curve",
axis:x.parameter,suffix:ct,labels:tt,times:[...tt.keys()],phases:[{name:"",start:0,end:A},...E],faults:E,series:[{label:it,values:Q}]})),Mt([(0,L.Nx)(x.parameter),...Yt.PK],T)]}function Jt(m){if(!yt.CH.
some(M=>m[M]))return;const x=(M,E)=>[M,...yt.CH.map(K=>m[K]&&E(m[K]))],T=Ce.map(([M,E,K])=>x(E,Y=>[(0,L.vP)(Y[M],K)||"\u2013",P((0,L.Ln)(Y.intervals[M],K))])),A=["Ranges are 95% intervals.",m.recovery_time!==
void 0&&`Recovered in ${(0,L.vP)(m.recovery_time,"ms")}.`,m.lag_p99!==void 0&&`The prober's own lag (p99) was ${(0,L.vP)(m.lag_p99,"ms")}, not counted as latency.`];return G`<h4>${m.name} (${m.type})</h4>${Mt(
["Figure",...oe],T)}${P((0,L.fj)(A," "))}`}const Fe=([m,...x])=>W(m,[G`<ul>${x.map(T=>G`<li>${T}</li>`)}</ul>`]),Ht=m=>[m.name,...yt.CH.map(x=>{const T=m[x];return T&&[(0,L.vP)(T.avg,m.unit),P((0,L.Ln)(
[T.min,T.max],m.unit))]})];function Ee(m,x){const{status:T,text:A}=(0,L.s1)(m);return G`<div class="fault">
<p>${!x&&st(T,A)} ${m.name&&G`<b>${m.name}</b>: `}<code>${m.type}</code> ${m.summary} ${(0,L.QR)(m)}</p>
${!x&&P(m.evidence)}
${ut("Commands",m.commands.join(`
`),x)}${ut("Undo",m.undo.join(`
`),x||!m.removed)}
</div>`}function he(m,x){const{name:T,verdict:A,description:M,policy:E,scan:K,probes:Y,metrics:it}=m,ct=(0,L.l4)(m).map(({title:lt,output:Et,failed:Ct})=>ut(lt,Et||"(no output)",Ct)),tt=Mt(["Metric",...oe],
it.map(Ht)),Q=[G`<p class="origin">${M&&[M," \xB7 "]}<code>${(0,L.G1)(m)}</code></p>`,!x.alone&&Pt(m),m.warnings.map(dt),K&&tn(K),W("Breaking point",De(m)),W("Criteria",ue(m)),(0,_t.K)(m).map(Fe),W("F\
ailed requests",mt(m)),(0,_t.y)(m).map(Fe),W("Checks",ct),W("Timeline",Pe(m)),W("Faults",(0,Ft.J9)(m).map(lt=>Ee(lt,A==="planned"))),W("Processes",Dt(m)),W("Measurements",[...Y.map(Jt),tt&&G`<h4>Metrics (average and range)</h4>${tt}`]),
W("Policy",[G`<p>${(0,L.dY)(m)}${P(E.digest&&`Digest ${E.digest}`)}</p>`,E.pending.map(({type:lt,message:Et,hint:Ct})=>X("planned",lt,`Before a run: ${Et}`,Ct))])];return G`<details class="card" id="${x.
id}"${x.open&&" open"}>
<summary><h2>${T}</h2> ${!x.alone&&kt(m)}</summary>${Q}</details>\n`}var Wt=b(24707);const Ue=[b.ab+"uPlot.min.css",b.ab+"report.css"],en=[b.ab+"uPlot.iife.min.js",b.ab+"charts.js"],Xt=3,fe=m=>({source:m.
map(x=>(0,F.readFileSync)(x,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),ie=m=>m.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function ye(m){const{experiments:x}=m,T=(0,Wt.Hn)(m),A=(M,E,K="")=>E&&G`<div><dt>${M}</dt><dd>${E}${P(K)}</dd></div>`;return G`<dl>${[A("Score",T.value,
(0,L.fj)(["of 100",T.was,T.scope],", ")),A("Experiments",x.length>1?String(x.length):"",(0,Wt.N4)(x)),A("Mean recovery",(0,L.vP)((0,bt.V7)(x),"ms"),(0,Wt.qr)(m)),A("Took",(0,L.vP)(m.duration,"ms"))]}</dl>`}
const je=m=>`experiment-${m+1}`;function Be(m){const x=m.map((T,A)=>[G`<a href="#${je(A)}">${T.name}</a>`,kt(T),(0,L.fj)([T.reason,(0,L.IW)(T)]," ")]);return x.length>0&&G`<nav>${Mt(["Experiment","Ver\
dict","Why"],x)}</nav>`}function nn(m){const{comparison:x,started_at:T,verdict:A,score:M,experiments:E}=m;if(!x?.trend.length)return;const K={started_at:T,verdict:A,score:M,recovery_time:(0,bt.V7)(E)},
Y=[...x.trend,K].map(lt=>({...lt,score:(0,Wt.qY)(lt.score,lt.verdict)})),it=(lt,Et,Ct)=>Ct.some(St=>St!==void 0)&&Tt(lt,{kind:"trend",suffix:Et,times:Y.map((St,Ie)=>Ie),labels:Y.map(St=>ie(St.started_at)),
series:[{label:lt,values:Ct}]}),ct=Y.map(lt=>lt.score),tt=Y.map(lt=>lt.recovery_time),Q=Y.map(lt=>[ie(lt.started_at),st(lt.verdict),(0,L.vP)(lt.score),(0,L.vP)(lt.recovery_time,"ms")]);return G`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,Wt.Ao)(m).map(({name:lt,change:Et})=>G`<p><b>${lt}</b>: ${Et}</p>`)}
<div class="pair">${it("Score","",ct)}${it("Mean recovery","ms",tt)}</div>
<details><summary>Each run</summary>${Mt(["Started","Verdict","Score","Mean recovery"],Q.reverse())}</details>
</details>`}function He(m){const{verdict:x,reason:T}=m,A=(0,Wt.md)(m.experiments),M=(0,Wt.FH)(m),E=fe(en),K=(0,D.createHash)("sha256").update(E.source).digest("base64"),Y=A.map((it,ct)=>{const tt=ct===
0||ct<Xt&&(0,L.N6)(it);return he(it,{id:je(ct),open:tt,alone:it===M})});return G(dr||(dr=lr([`<!doctype html>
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
`])),K,x,fe(Ue),x,ie(m.started_at),m.run,(0,L.Nx)(x),(0,Ft.Lq)(m).map(it=>X("inconclusive","",`New since last time: ${it}`)),(0,Wt.Pl)(m),m.errors.map(it=>J((0,ht.oN)(T,it))),M?[X("planned","",(0,L.IW)(
M)),Pt(M)]:Be(A),ye(m),x==="planned"&&X("planned","",L.sh),X("planned","",(0,Wt.vK)(m)),m.warnings.map(dt),Y,nn(m),E).source}var We=b(44517),Ge=b(72106);const ze={met:void 0,missed:"failure",inconclusive:"\
error",manual:"skipped"},ve=m=>(0,L.fj)([(0,L.fj)([(0,L.G1)(m),m.message],": "),m.hint],`
`);function sn(m,x){const{text:T,status:A}=m;if(A==="manual")return{name:T,outcome:"skipped",message:"To check by hand."};if(x.verdict==="planned")return{name:T,outcome:"skipped",message:L.sh};const{cells:M,
judged:E,limit:K,interval:Y,note:it}=(0,L.e0)(m,x),ct=[`observed ${M[E]||"nothing"}`,K&&`limit ${K}`,Y&&`95% interval ${Y}`],tt=(0,L.HH)(x).filter(Q=>Q.name===m.check);return{name:T,outcome:ze[A],message:`${A}\
: ${(0,L.fj)(ct,", ")}`,detail:(0,L.fj)([it,...tt.map(({title:Q,output:lt})=>`${Q}
${lt}`)],`
`)}}function Ae(m){return m.dependencies.flatMap(({name:x,trials:T,note:A})=>T.length===0?[{name:x,outcome:"skipped",message:A}]:T.map(({trial:M,tested:E,outcome:K,findings:Y=[],unconfirmed:it})=>{const ct=m.
findings.filter(Et=>Et.dependency===x&&Y.includes(Et.finding)),tt=ct.filter(({known:Et})=>!Et),Q=tt.map(({message:Et,evidence:Ct,output:St,hint:Ie})=>(0,L.fj)([Et,...Ct,St,Ie],`
`)),lt={name:(0,We.$S)(x,(0,Ge.kJ)(M)),message:(0,L.fj)([K,...ct.map(Ft.mF)],"; ")};return tt.length>0?{...lt,outcome:"failure",detail:Q.join(`

`)}:{...lt,outcome:E&&!it&&ct.length===0?void 0:"skipped"}}))}function $e(m){const{reason:x,error:T,violations:A}=m,M=(0,ht.sB)(m).map(tt=>{const Q=(0,L.fj)([`${tt.name} ${(0,ht.LS)(tt)}`,tt.log]," \xB7 \
log: ");return(0,L.fj)([Q,(0,ht.jr)(tt)],`
`)}),E=[T??[],A].flat().map(tt=>ve((0,ht.oN)(x,tt))),K=(0,ht.EQ)(m).map(tt=>`Also: ${tt}`),Y=(0,ht.S_)(m).map(tt=>tt.join(`
  `)),it=(0,L.xr)(m).join(`
`),ct=m.warnings.map(tt=>`Warning: ${tt}`);return(0,L.fj)([...M,...E,...K,...Y,it,...ct],`

`)}function be(m){const{verdict:x,reason:T,criteria:A,obligations:M=[]}=m,E=M.some(K=>!K.holds&&K.name!=="met"&&K.reason===T);return x==="failed"&&m.scan?.findings.some(({known:K})=>!K)?!0:E||(0,ht.sB)(
m).length>0?!1:A.some(({status:K})=>K===(x==="failed"?"missed":x))}function et(m){const{name:x,file:T,verdict:A,reason:M,skipped:E,criteria:K,phases:Y}=m,ct=[...m.scan?Ae(m.scan):[],...K.map(St=>sn(St,
m))],tt=m.shared_stage?Y[0]?.end??0:0,Q=Y.at(-1)?.end??0,lt={name:x,file:T,duration:Q-tt,cases:ct},Et=$e(m);if((0,L.qE)(m)){const St=ct.map(Ye=>Ye.outcome?{...Ye,outcome:"skipped"}:Ye),Ie={name:"verdi\
ct",outcome:"skipped",message:`known failure: ${M} ${(0,L.IW)(m)}`};return{...lt,cases:[Ie,...St],output:Et}}if((0,L.N6)(m)&&!be(m)){const St=A==="failed"?"failure":"error";return ct.unshift({name:"ve\
rdict",outcome:St,message:`${A}: ${M}`,detail:Et}),lt}ct.length===0&&ct.push({name:"verdict",outcome:E||A==="planned"?"skipped":void 0,message:M});const Ct=ct.find(({outcome:St})=>St==="failure")??ct.
find(({outcome:St})=>St==="error");return Ct?(Ct.detail=(0,L.fj)([M,(0,L.IW)(m),Ct.detail,Et],`

`),lt):{...lt,output:Et}}function pe({errors:m,verdict:x,reason:T,experiments:A}){const M=m.map(E=>({name:(0,L.G1)(E)||"run",outcome:"error",message:E.message,detail:ve(E)}));return M.length===0&&(0,L.
e2)(x)&&!A.some(E=>E.verdict===x&&!E.skipped)&&M.push({name:"verdict",outcome:"error",message:`${x}: ${T}`}),M.length>0?[{name:"chaos-action",duration:0,cases:M}]:[]}function re(m,x){const T=M=>m.filter(
E=>E.outcome===M).length,A=G`failures="${T("failure")}" errors="${T("error")}"`;return G`tests="${m.length}" ${A} skipped="${T("skipped")}" time="${(x/1e3).toFixed(3)}"`}function at({name:m,file:x,duration:T,
cases:A,output:M}){const E=A.map(({name:Y,outcome:it,message:ct,detail:tt})=>{const Q=it&&G`<${it} message="${ct}">${tt}</${it}>`;return G`    <testcase classname="${m}" name="${Y}"${x&&G` file="${x}"`}>${Q}</testcase>\n`}),
K=M&&G`    <system-out>${M}</system-out>\n`;return G`  <testsuite name="${m}" ${re(A,T)}>\n${E}${K}  </testsuite>\n`}function on(m){const x=[...pe(m),...m.experiments.map(et)],T=x.flatMap(A=>A.cases);
return G`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${re(T,m.duration)}>
${x.map(at)}</testsuites>
`.source}var rn=b(87335);function an(m){const{processes:x,faults:T,verdict:A,phases:M,probes:E,recovery_time:K}=m;if(x)return m;if(T.length===0)return{skipped:!0,...m};const Y=E.length>0&&M.some(({name:it})=>it===
"recovery");return A==="failed"&&Y&&K===void 0?{recovered:!1,...m}:m}function Ke(m){const x=m.experiments.map(an),T=x.some(({verdict:A})=>A==="inconclusive");return{...m,experiments:x,score:T?(0,bt.fN)(
x):m.score}}var cn=b(42191);const Ve="result.json",k=/^\uFEFF?\{\s*"schema_version": ?1,\s*"verdict": ?"[a-z]+",\s*"reason": ?".*",\s*"score": ?[\w.]+,\s*"run": ?"/,C=m=>({"summary.md":()=>(0,rn.B)(m),
"report.html":()=>He(m),"junit.xml":()=>on(m)}),U=m=>({[Ve]:()=>`${JSON.stringify(m,null,2)}
`});function Z(m,x){const{processes:T,scan:A}=x,M=E=>E&&(0,R.join)(m,E);return{...x,processes:T?.map(E=>({...E,log:M(E.log)})),scan:A&&{...A,findings:A.findings.map(E=>({...E,experiment:M(E.experiment)}))}}}
function q(m){const x=(0,F.readFileSync)(m,"utf8").replace(/^\uFEFF/,"");return yt.FD.parse(JSON.parse(x))}function nt(m){const x=(0,cn.GH)(m,F.statSync)??"";if(k.test(x))return!0;try{return x!==""&&!!q(
m)}catch{return!1}}function ot(m,x,T){const A=(M,E)=>{try{return[Ke(q(M))]}catch(K){return T(`Not compared with ${E}: ${(0,O.$N)(K)??"it is not a result.json of chaos-action"}. Check compare-to.`),[]}};
try{if(!(0,F.statSync)(m).isDirectory())return A(m,x);const M=(0,F.readdirSync)(m,{recursive:!0,encoding:"utf8"}).filter(E=>E.endsWith(".json")&&nt((0,R.join)(m,E)));return M.length===0&&T(`Nothing to\
 compare with: ${x} holds no result. Check compare-to.`),M.flatMap(E=>A((0,R.join)(m,E),(0,R.join)(x,E)))}catch(M){return T(`Nothing to compare with: ${x} ${(0,O.$N)(M)==="ENOENT"?"does not exist":"ca\
nnot be read"}. Check compare-to.`),[]}}}),75350:((Zt,Nt,b)=>{b.d(Nt,{o:()=>_h});var F=b(73024),R=b(76760),O=b(87206),yt=b(979),D=b(97104),bt=b(77598);const ht="audit.jsonl",Rt=/^\{"schema_version":1,"event":"(?:decision|outcome|refusal)","time":"([^"]+)"/,
z=3e3,vt=o=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,o);function G(o,t){const e=`${F.existsSync(o)?F.realpathSync(o):o}.lock`,n=performance.now()+z;for(;performance.now()<n;)try{F.mkdirSync(
e);break}catch(s){if((0,O.$N)(s)!=="EEXIST")return t();vt(2)}try{t()}finally{try{F.rmdirSync(e)}catch{}}}function L(o,t){F.mkdirSync((0,R.dirname)(o),{recursive:!0}),G(o,()=>F.appendFileSync(o,`${t}
`))}const st=o=>Date.parse(Rt.exec(o)?.[1]??"");function P(o,t){if(!F.existsSync(o)||!F.statSync(o).isFile())return;const e=F.realpathSync(o),n=`${e}.${(0,bt.randomUUID)()}`;G(e,()=>{const s=F.openSync(
e,"r");try{const i=F.readFileSync(s,"latin1").split(/(?<=\n)/),r=i.filter(d=>!(st(d)<t));if(r.length===i.length)return;const{mode:a,uid:c,gid:l}=F.fstatSync(s);F.writeFileSync(n,r.join(""),{encoding:"\
latin1",flag:"wx",mode:a,flush:!0}),F.chownSync(n,c,l),F.chmodSync(n,a),F.renameSync(n,e),F.appendFileSync(e,F.readFileSync(s))}finally{F.closeSync(s),F.rmSync(n,{force:!0})}})}var W=b(48161),X=b(81670);
const J=5e3,dt={violations:!0,experiments:!1},ut=o=>o.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),kt=({webhook_url:o="",channel:t}={})=>({name:"slack",missing:o.trim()?void 0:
"webhook_url",async send({title:e,lines:n}){const s={text:ut([e,...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:i}=await(0,X.kA)(o.trim(),{method:"POST",data:s,timeout:J});if(i<200||i>=300)throw new Error(`status ${i}`)}});function Mt(o){const t=new URL(/^smtps?:\/\//i.test(
o)?o:`smtp://${o}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:J,connectionTimeout:J,greetingTimeout:J,socketTimeout:J}}function Tt({smtp_server:o="",from:t,recipients:e=[]}={}){const n=e.filter(i=>i.trim()),
s=n.length===0?"recipients":void 0;return{name:"email",missing:o.trim()?s:"smtp_server",async send({title:i,lines:r}){const{createTransport:a}=await b.e(739).then(b.bind(b,16739));return a(Mt(o.trim())).
sendMail({from:t||`chaos-action@${(0,W.hostname)()}`,to:n,subject:`[chaos-action] ${i.replace(/\s+/g," ").slice(0,200)}`,text:[i,...r].join(`
`)}).catch(l=>Promise.reject(new Error(gt(l))))}}}function gt(o){const{responseCode:t}=o;return t?`status ${t}`:(0,O.$N)(o)??"no answer"}function $t(o={},t){const e=new Set,n=new Map;let s=!1;function i(c,l){
const d=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${l}). Check ${d} in the policy.`),e.add(c)}async function r(c,l){let d;const u=new Promise(f=>{d=setTimeout(f,J,!1)}),h=await Promise.
race([l.then(()=>!0),u]);clearTimeout(d),h||i(c,"no answer in time")}const a=[kt(o.slack),Tt(o.email)].filter(({name:c})=>o[c]?.enabled);for(const{name:c,missing:l}of a)l&&t(`notifications.${c} is ena\
bled, but its ${l} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const l of a){const d=o[l.name]?.[`notify_on_${c.topic}`]??dt[c.topic];if(l.missing||!d)continue;
const u=(n.get(l)??Promise.resolve()).then(()=>s?void 0:l.send(c)).catch(h=>i(l,(0,O.bD)(h)));n.set(l,u)}},async close(){await Promise.all([...n].map(([c,l])=>r(c,l))),s=!0}}}function Pt(o,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:s}=o.audit??{};if(!e||!n)return[];const i=(0,R.resolve)(t.cwd,e);try{s&&P(i,Date.now()-s*D.d_)}catch(r){const a=(0,O.$N)(r)??(0,O.bD)(r);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[i]}function mt(o,t){try{L(o,t)}catch(e){throw new O.Nj(`The audit log ${o} cannot be written (${(0,O.$N)(e)??(0,O.
bD)(e)}), and nothing runs without a record.`,`${(0,O.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function Dt(o,t){const{name:e,environment:n,verdict:s,
reason:i,violations:r,policy:a}=t,c=l=>`Chaos experiment "${e}" in ${n}: ${l}`;if(a.decision==="refused"||o==="outcome"&&s==="blocked"){const l=r.length>0?r.map(({message:d})=>d):[i];return{topic:"vio\
lations",title:c("refused"),lines:l}}if(a.decision==="allowed")return o==="outcome"?{topic:"experiments",title:c(s),lines:[i]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:l})=>l)}}
function Yt(o){const{policy:t,secrets:e,actor:n,run:s,ticket:i,url:r}=o,a=t?(0,yt.C8)(t):[],c=a.flatMap(p=>Pt(p,o)),l=a.map(p=>$t(p.notifications,w=>o.warn(w))),d=new Set;function u(p,w,v){const g=new Date().
toISOString(),S=JSON.stringify({schema_version:1,event:p,time:g,actor:n,run:s,url:r,mode:w,...e.hide({ticket:i,...v})});for(const j of new Set([...o.reportLogs(),...c]))mt(j,S)}function h(p,w=""){if(!p||
d.has(w+p.title))return;d.add(w+p.title);const v=[...p.lines,`Run ${s} by ${n}`,i&&`Ticket ${i}`,r],g=e.hide({title:p.title,lines:v.flatMap(S=>S||[])});for(const S of l)S.send({...g,topic:p.topic})}const f=p=>(w,v,g)=>{
const{source:S,digest:j,environments:$,approvals:y,decision:I}=w.policy,_=w.faults.map(({type:N,targets:H,landed:B,removed:ft})=>({type:N,targets:H,landed:B,removed:ft}));u(p,g,{experiment:w.name,file:w.
file,parameters:a.some(({audit:N})=>N?.include_experiment_details===!1)?void 0:v,environment:w.environment,environments:$,policy:{source:S,digest:j},approvals:y,decision:I,violations:w.violations,...p===
"outcome"?{outcome:w.verdict,reason:w.reason,faults:_}:{outcome:null}}),g==="run"&&h(Dt(p,w),`${w.file}:${w.line}`)};return{decision:f("decision"),outcome:f("outcome"),refusal({verdict:p,reason:w,errors:v},g){
u("refusal",g,{experiment:null,policy:t?(0,yt.cu)(t):null,decision:"refused",violations:[],outcome:p,reason:w,errors:v}),p==="blocked"&&g!=="plan"&&h({topic:"violations",title:"A chaos run was refused",
lines:[w]})},async close(){await Promise.all(l.map(p=>p.close()))}}}var _t=b(29617),Ft=b(85460),ge=b(97235),xt=b(64199),tn=b(29373);const Vt=o=>o.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(0,
40).replace(/^-|-$/g,"")||"unnamed";class oe{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}write(t,e,n){const s=`logs/${Vt(this.secrets.hide(t))}--${Vt(this.secrets.hide(e))}`,i=this.folder.
add(s,".log",n&&`${n}
`);return this.secrets.spare(i),i}}var Ce=b(17396),ue=b(44744),Pe=b(23809),De=b(17964),Jt=b(42191),Fe=b(78277),Ht=b(98036);const Ee="logs",he="experiments",Wt=`# A scan wrote this, and the next replac\
es it. Copy it to .github/chaos to keep it.
`,Ue={[Ht.FX]:Ht.P4,"summary.md":/^## \S+ Chaos test: [a-z]+\n/,"report.html":/^<!doctype html>\n[^]{0,600}\n<title>Chaos test: [a-z]+<\/title>/,"junit.xml":/^<\?xml [^>]*>\n<testsuites name="chaos-action" tests=/},
en=/^logs\/[\p{L}\p{N}-]+\.log$/u,Xt=o=>(0,F.lstatSync)(o,{throwIfNoEntry:!1}),fe=o=>Xt(o)?.isDirectory()??!0,ie=o=>Object.entries(Ue).flatMap(([t,e])=>e.test((0,Jt.GH)((0,R.join)(o,t))??"")?t:[]),ye=o=>Rt.
test((0,Jt.GH)((0,R.join)(o,ht),F.statSync)??"");function je(o){const t=(0,R.join)(o,ht);return Xt(t)!==void 0&&(0,Jt.GH)(t)!==""&&!ye(o)}function Be(o){const t=ie(o);return Object.keys(Ue).find(e=>!t.
includes(e)&&Xt((0,R.join)(o,e)))??[Ee,he].find(e=>!fe((0,R.join)(o,e)))}function nn(o){const t=(e,n)=>{const s=(0,Jt.GH)((0,R.join)(o,e)),[i]=n.split(/[\n…]/).flatMap(r=>r.split(Fe.v5)).sort((r,a)=>a.
length-r.length);return s!==void 0&&(n===""?s==="":(0,F.readFileSync)((0,R.join)(o,e)).includes(i??""))};try{return(0,Ht.Uv)((0,R.join)(o,Ht.FX)).experiments.flatMap(({processes:e=[]})=>e).flatMap(({log:e="",
output:n=""})=>en.test(e)&&t(e,n)?e:[])}catch{return[]}}function He(o){const t=ie(o);return[...t.includes(Ht.FX)&&fe((0,R.join)(o,Ee))?nn(o):[],...t]}function We(o){return Xt((0,R.join)(o,he))?.isDirectory()?
(0,F.readdirSync)((0,R.join)(o,he)).map(t=>`${he}/${t}`).filter(t=>(0,Jt.GH)((0,R.join)(o,t))?.startsWith(Wt)):[]}const Ge="chaos-action",ze=o=>(0,bt.createHash)("sha256").update(o).digest("hex");function ve(o,t){
for(const e of t)(0,F.rmSync)((0,R.join)(o,e),{force:!0})}class sn{options;home;added=new Map;hasExported=!1;constructor(t){this.options=t,this.home=t.root}get path(){return this.reportsIn(this.home)}get hasMoved(){
return this.home!==this.options.root}open(){this.writing(()=>{(0,F.mkdirSync)(this.home,{recursive:!0}),ve(this.path,He(this.path)),this.makeWay(),(0,F.mkdirSync)(this.path,{recursive:!0});const t=(0,R.
join)(this.path,(0,bt.randomUUID)());(0,F.writeFileSync)(t,"",{flag:"wx"}),(0,F.rmSync)(t)})}auditLogs(){const{root:t}=this.options;return this.writing(()=>this.makeWay()),[this.home,...this.hasMoved&&
ye(t)?[t]:[]].map(e=>(0,R.join)(e,ht))}add(t,e,n){this.makeWay();let s=t+e;for(let i=2;this.added.has(s)||Xt((0,R.join)(this.path,s));i++)s=`${t}-${i}${e}`;return this.create(s,n),s}clearExports(){if(!this.
hasExported){this.hasExported=!0;for(const t of new Set([this.reportsIn(this.options.root),this.path]))ve(t,We(t))}}write(t){this.writing(()=>this.makeWay());for(const[e,n]of Object.entries(t)){const s=n();
this.writing(()=>{(0,F.mkdirSync)(this.path,{recursive:!0}),(0,Jt.f8)((0,R.join)(this.path,e),s)})}}reportsIn(t){return(0,R.join)(t,this.options.run??"")}create(t,e){const n=(0,R.join)(this.path,t);(0,F.
mkdirSync)((0,R.dirname)(n),{recursive:!0}),(0,F.writeFileSync)(n,e,{flag:"wx"}),this.added.set(t,ze(e))}obstacleIn(t){if(je(t))return(0,R.join)(t,ht);const e=Be(this.reportsIn(t));return e&&(0,R.join)(
this.reportsIn(t),e)}makeWay(){const t=this.obstacleIn(this.home);if(t===void 0)return;const e=this.path;this.home=this.freeSubfolder();for(const[n,s]of this.added){const i=(0,R.join)(e,n),r=fe((0,R.dirname)(
i))&&Xt(i)?.isFile()?(0,F.readFileSync)(i):void 0;!r||ze(r)!==s||(this.create(n,r),(0,F.rmSync)(i))}this.options.onMove(t,this.path)}freeSubfolder(){for(let t=1;;t++){const e=(0,R.join)(this.options.root,
t===1?Ge:`${Ge}-${t}`),n=this.reportsIn(e);if(!(e===this.home||!fe(e))&&(ve(n,[...He(n),...this.hasExported?We(n):[]]),!this.obstacleIn(e)&&![...this.added.keys()].some(s=>Xt((0,R.join)(n,s)))))return e}}writing(t){
try{t()}catch(e){throw new O.Nj(`The reports cannot be written to ${this.path}: ${(0,O.bD)(e)}.`,`${(0,O.B2)(e)??""}Set report-dir to a folder that you can write to.`)}}}var Ae=b(38815),$e=b(42165),be=b(
78416),et=b(44517),pe=b(29663),re=b(50633),at=b(7722);const on=5e3;function rn({dependency:o,client:t},e){const{variable:n,readsHttp:s}=o,i=(0,re.Sz)(o.name);if(n)return{name:i,env:n.name};const r=`${s?
"http://":""}${(0,at.T0)(o)}`;return{name:i,address:r,...t!==void 0&&!e&&{client:t}}}function an({dependency:o,sign:{trial:t,test:e}},n,s,{patience:i}){const{parameters:r,probes:a,compose:c,baseline:l}=s,
d=(0,$e.s0)((0,at.u4)(r)?r:{},i),u=Array.isArray(d.dependencies)?d.dependencies:[],h=a.map(w=>w.kind==="request"?w.timeout:0),f=(0,et.zy)(t,"stall")||e.lasts==="timeout"?Math.max(...h):pe.T.lasts({patience:i}),
p=(w,v)=>{const g=a[v];return(0,at.u4)(w)&&g?.kind==="request"?{...w,rate:g.rate}:w};return{...d,probes:Array.isArray(d.probes)?d.probes.map(p):d.probes,baseline:l&&(0,D.a3)(l),scan:void 0,dependencies:n.
dependency.guessed?[...u,rn(n,c!==void 0)]:u,faults:[{...t.fault,dependency:(0,re.Sz)(o),...t.exported,indirect:e.indirect}],duration:`${Math.ceil((typeof e.lasts=="number"?e.lasts:f+on)/1e3)}s`,success_criteria:e.
criteria}}function Ke(o,{parameters:t},{others:e=[],names:n=[]}){const s=(0,at.u4)(t)?t:{},{dependency:i}=o,r=(0,at.u4)(s.scan)?s.scan:{},a=Array.isArray(r.ignore)?r.ignore:[],c=e.filter(l=>l.dependency===
i&&l!==o).map(l=>({dependency:i,finding:l.finding,reason:"It has a file of its own"}));return{...s,scan:{...r,ignore:[...a,...n.filter(l=>l!==i)],known:c}}}function cn(o,t,e,n){const{compose:s,target:i}=e,
{dependency:r,sign:a}=o,l=(0,at.Y_)(t.dependency)||a.waitedForUse?Ke(o,e,n):an(o,t,e,n),d=u=>(0,ge.Gt)(n.cwd,u);return{name:`When ${(0,et.$S)(r,a.trial)}, ${a.finding.promise}`,description:o.hint,target:{
...i,environment:i.environment??n.environment},...Object.fromEntries(Object.entries(l).filter(([u])=>!["name","description","target"].includes(u))),compose:Array.isArray(s)?s.map(d):s&&d(s)}}class Ve{folder;secrets;constructor(t,e){
this.folder=t,this.secrets=e}clear(){this.folder.clearExports()}copy(t,e){return this.folder.add(`${he}/${t}`,".yml",e)}write(t,e){const{document:n,variables:s}=(0,be.S)(e,this.secrets),i=(0,Ae.As)(n,
{lineWidth:0,aliasDuplicateObjects:!1});return this.copy(t,Wt+(0,be.O)(s)+i)}}const k=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;function C(o,t){let e;try{e=(0,Ht.Uv)(o)}catch{throw(0,O.Gq)(`${t}\
 is not a result of chaos-action.`,"Give the report folders of the shards, and nothing else.")}const s=e.experiments.flatMap(({processes:r=[],scan:a})=>[...r.map(({log:c})=>c??""),...(a?.findings??[]).
map(({experiment:c})=>c??"")]).filter(r=>k.test(r)&&(0,F.existsSync)((0,R.join)((0,R.dirname)(o),r))),i=new Map(s.map(r=>[r,(0,F.readFileSync)((0,R.join)((0,R.dirname)(o),r),"utf8")]));return e.shard?
[{...e.shard,shown:t,result:e,files:i}]:[]}function U(o,t){const e=(0,F.statSync)((0,R.resolve)(t,o),{throwIfNoEntry:!1});return e?.isDirectory()?(0,F.readdirSync)((0,R.resolve)(t,o),{recursive:!0,encoding:"\
utf8"}).filter(s=>(0,R.basename)(s)===Ht.FX&&(0,Ht.aI)((0,R.resolve)(t,o,s))).map(s=>(0,R.join)(o,s)):e?[o]:[]}function Z(o){const t=[["of different commits",({commit:n})=>n],["of different workflow r\
uns",({workflow_run:n})=>n],["from different numbers of shards",({count:n})=>n],["of different experiment files",({suite:n})=>JSON.stringify(n)]],e="Merge only the shards of one run, made from the sam\
e files and flags.";for(const[n,s]of t){const[i,...r]=o.filter(c=>s(c)!==void 0),a=i&&r.find(c=>s(c)!==s(i));if(a)throw(0,O.Gq)(`${i.shown} and ${a.shown} are ${n}.`,e)}for(const n of o){const s=o.find(
i=>i!==n&&i.index===n.index);if(s)throw(0,O.Gq)(`${n.shown} and ${s.shown} are both shard ${n.index}, of different runs.`,e)}}function q(o,t){const e=o.flatMap(s=>{const i=U(s,t),r=i.flatMap(a=>C((0,R.
resolve)(t,a),a));if(r.length>0||i.length===0)return r;throw(0,O.Gq)(`${i[0]} is the result of a whole suite, and not of a shard.`,"Run each part with --shard, or the input `shard`.")});if(e.length===
0)throw new O.Nj(`There is no shard's result in ${o.join(", ")}.`,"Check that each shard's job uploads its report folder.",{verdict:"inconclusive"});const n=[...new Map(e.map(s=>[s.result.run,s])).values()];
return Z(n),n.sort((s,i)=>s.index-i.index)}function nt(o,t,{logs:e,exported:n}){const s=o.find(a=>a.suite)?.suite??[],i=o.flatMap(({index:a,result:c,files:l})=>{const d=[...s.keys()].filter(u=>s[u]?.shard===
a);return c.experiments.map((u,h)=>({experiment:u,files:l,place:d[h]??1/0}))});n.clear();for(const{experiment:a,files:c}of i.sort((l,d)=>l.place-d.place)){const l=(d,u)=>{const h=c.get(d??"");return h===
void 0?void 0:u(h)};for(const d of a.processes??[])d.log=l(d.log,u=>e.write(a.name,d.name,u.trimEnd()));for(const d of a.scan?.findings??[])d.experiment=l(d.experiment,u=>n.copy((0,R.basename)(d.experiment??
"",".yml"),u));t.experiments.push(a)}t.took=Math.max(...o.map(({result:a})=>a.duration)),new Set(o.flatMap(({result:a})=>a.warnings)).forEach(t.warn);for(const{result:a,index:c}of o){const l=a.verdict===
"passed"||a.verdict==="planned"?"error":a.verdict;for(const{message:d,hint:u,kind:h}of a.errors)t.errors.push(new O.Nj(`Shard ${c}: ${d}`,u,{kind:h,verdict:l}))}const r=o[0]?.count??0;for(let a=1;a<=r;a++){
if(o.some(u=>u.index===a))continue;const c=s.filter(({shard:u})=>u===a).map(({name:u})=>`"${u}"`),l=c.length>0?`, with ${c.slice(0,3).join(", ")}${c.length>3?" and more":""}`:"",d="See why its job did\
 not upload a result, and run that again.";t.errors.push(new O.Nj(`Shard ${a} of ${r} is missing${l}.`,d,{kind:"retryable",verdict:"inconclusive"}))}}var ot=b(31421),m=b(82562);const x=9e4,T=o=>o.scan?
x:o.warmup+2*o.baseline+(0,m.Hn)(o);function A(o,t){const e=Array.from({length:t},()=>0),n=[],s=[...o.map(T).entries()].sort((i,r)=>r[1]-i[1]||i[0]-r[0]);for(const[i,r]of s){const a=Math.min(...e),c=e.
indexOf(a);e[c]=a+r,n[i]=c+1}return n}function M({cwd:o,env:t}){try{return(0,ot.execFileSync)("git",["rev-parse","--verify","HEAD"],{cwd:o,env:t,encoding:"utf8",stdio:"pipe"}).trim()}catch{return}}const E=o=>({
commit:M(o)??o.env.GITHUB_SHA,workflow_run:o.env.GITHUB_RUN_ID});var K=b(32943),Y=b(47088);function it(o,{known_failure:t},e){if(!t)return o;const{verdict:n,warnings:s}=o,i=(t.until??e)<e,r={passed:["\
It is marked as a known failure, and it passed. Remove `known_failure`, so that it guards the fix."],failed:i?[`It was a known failure until ${t.until}. Mend it, or move that date.`]:[]};return{...o,known_failure:{
...t,covers:n==="failed"&&!i},warnings:[...s,...r[n]??[]]}}function ct(o){const t=o.map(({verdict:e})=>e);return{...o.find(({verdict:e})=>e===(0,Y.QZ)(t))??o[0],repeats:t}}const tt={baseline:4,duration:2},
Q=({verdict:o,obligations:t,criteria:e})=>o==="inconclusive"&&t!==void 0&&t.every(({name:n,holds:s})=>s||n==="met")&&e.some(({noisy:n})=>n)&&e.every(({status:n,noisy:s})=>s??(n==="met"||n==="manual")),
lt=({success_criteria:o},t)=>o.map(e=>{const{source:n,limit:s}=t.criteria.find(({text:i,noisy:r})=>r&&i===e.text)??{};return e.subject&&s!==void 0?{...e,firstTry:{probe:n,limit:s}}:e});function Et(o){
const t=o.filter(({known_failure:r})=>r?.covers),e=o.length-t.length;if(t.length===0)return`All ${e} experiments passed.`;const n=t.slice(0,3).map(({name:r})=>`"${r}"`),s=[...n,...t.length>n.length?["\
more"]:[]],i=e>0?` The other ${e===1?"experiment":e} passed.`:"";return`${(0,D.LS)(t.length,"known failure")}: ${new Intl.ListFormat("en-GB").format(s)}.${i}`}function Ct(o){if(o.length===0)return{verdict:"\
passed",reason:"This shard has no experiment."};const t=(0,Y.QZ)(o.map(K.c)),e=o.filter(s=>(0,K.c)(s)===t),n=e.find(({skipped:s})=>!s)??e[0];return o.length===1&&n?.verdict===t?{verdict:t,reason:n.reason}:
t==="passed"?{verdict:t,reason:Et(o)}:t==="planned"?{verdict:t,reason:`${(0,D.LS)(o.length,"experiment")} planned. Nothing was run.`}:{verdict:t,reason:`${n?.name}: ${n?.reason}`}}var St=b(30976);const Ie=30;
function Ye(o,t,e){const n=e.experiments.filter(i=>i.name===o.name&&!i.skipped),s=i=>t.experiments.some(({name:r,file:a})=>r===i.name&&a===i.file);return n.find(i=>i.file===o.file)??n.find(i=>!s(i))}function ur(o,t,e){
for(const n of e.toReversed()){const s=Ye(o,t,n);if(s)return{now:o,old:s,source:n}}}function hr({experiments:o},t){const e=t.filter(({now:n,old:s})=>(0,St.VL)(n)&&(0,St.VL)(s)).map(({old:n})=>n);if(!(e.
length<o.filter(St.VL).length))return(0,St.fN)(e)??void 0}function fr(o,t){if([...new Set([o,...t.map(({source:r})=>r)])].some(({experiments:r})=>r.some(St.wk)))return;const n=t.filter(({now:r,old:a})=>(0,St.
D5)(r)&&(0,St.D5)(a)),s=(0,St.V7)(n.map(({now:r})=>r)),i=(0,St.V7)(n.map(({old:r})=>r));return s!==void 0&&i?1-s/i:void 0}function pr(o,t){const e=t.filter(({verdict:s})=>s!=="planned").filter(({run:s,
started_at:i})=>s!==o.run||i!==o.started_at).filter(s=>o.experiments.some(i=>Ye(i,o,s))).sort((s,i)=>Date.parse(s.started_at)-Date.parse(i.started_at)),n=o.experiments.flatMap(s=>ur(s,o,e)??[]);return{
score:hr(o,n),mttr_reduction:fr(o,n),experiments:n.map(({now:s,old:i})=>({name:s.name,file:s.file,verdict:i.verdict,recovery_time:i.recovery_time,criteria:i.criteria.map(({text:r,status:a,observed:c})=>({
text:r,status:a,observed:c})),scan:i.scan,breaking_point:i.breaking_point})),trend:e.slice(-Ie).map(s=>({started_at:s.started_at,verdict:s.verdict,score:s.score??void 0,recovery_time:(0,St.V7)(s.experiments)}))}}
function mr(o,t){return typeof t!="number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(6))}class wr{secrets;emit;run=(0,bt.randomBytes)(4).toString("hex");startedAt=Date.
now();experiments=[];errors=[];earlier=[];shard;took;warnings=[];constructor(t,e){this.secrets=t,this.emit=e}warn=t=>{this.warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){try{
return await t(),!0}catch(e){const n=(0,O.H_)(e);return this.errors.some(({message:s})=>s===n.message)||this.errors.push(n),!1}}result(){const{run:t,startedAt:e,experiments:n,errors:s,warnings:i,earlier:r,
shard:a}=this,c=[...s.map(p=>p.verdict),...n.map(K.c)],l=a&&c.length===0?"passed":(0,Y.QZ)(c),d=s.flatMap(O.GW),u=s.find(p=>p.verdict===l),h=d.length>1?` (and ${d.length-1} more)`:"",f={schema_version:1,
verdict:l,reason:u?u.message+h:Ct(n).reason,score:(0,St.fN)(n),run:t,started_at:new Date(e).toISOString(),duration:this.took??Date.now()-e,errors:d,warnings:i,experiments:n,shard:a};return r.length>0&&
(f.comparison=pr(f,r)),this.secrets.hide(JSON.parse(JSON.stringify(f,mr)))}}var ae=b(5936),Kn=b(94842),At=b(62607),Je=b(94131),Gt=b(52518),ke=b(8473);const gr=.8,yr=(o,t)=>(0,ke.zj)(({probe:e,rate:n})=>({
commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(e)}`],undo:["# stop sending them"],async apply(){const s=await t.startLoad(e,n),i=performance.now();return{evidence(){
const r=s.sent(),a=Math.floor(n*(performance.now()-i)/1e3);return r>0&&r>=a*gr?Promise.resolve({state:"on",text:`${r} requests sent`}):Promise.resolve({state:r>0?"weak":"off",text:`only ${r} of ${a} r\
equests sent`})},undo:()=>Promise.resolve(s.stop())}}}));var jt=b(97806),bn=b(78474),Vn=b(77030),wt=b(42090);const ln=["127.0.0.1","::1"],Hs=["ipv4","ipv6"],Ws=o=>(0,At.Ap)(o)===4?"ip":"ip6";function Gs(o,t,e,n=[]){
const i=o.kind==="container"?"prerouting":"output",r=h=>[...new Set(e.flatMap(h))],a=h=>`meta nfproto ${h} tcp dport @refusing ${jt.$4} counter reject with tcp reset comment "refused ${h}"`,c=({match:h,
watched:f=h,port:p,spared:w=[]})=>{const v=w.length>0?`tcp sport != ${(0,jt.hZ)(w)} `:"";return[`${f} tcp dport ${p} ${v}tcp flags & psh == psh ct status & dnat == 0 counter comment "bypassed"`]},l=e.
flatMap(({match:h,port:f,passage:p})=>p?{match:h,port:f,...p}:[]),d=l.map(({match:h,alias:f,port:p})=>`${h} tcp dport ${f} ${jt.$4} tcp dport set ${p}`),u=l.map(({match:h,alias:f,back:p})=>`${h} meta \
l4proto tcp ct original proto-dst ${f} ${p}`);return(0,jt.tp)(o,t,[...n.map(({name:h,type:f,elements:p})=>`set ${h} { type ${f}; flags interval; ${p.length>0?`elements = ${(0,jt.hZ)(p)}; `:""}}`),`set\
 turning { type inet_service; elements = ${(0,jt.hZ)([...new Set(e.map(({port:h})=>h))])}; }`,"set refusing { type inet_service; }",...(0,jt.cy)("turn",`nat hook ${i} priority -110`,r(({match:h,port:f,
relay:p})=>[`${h} tcp dport @turning tcp dport ${f} ${jt.$4} redirect to :${p}`])),...l.length>0?(0,jt.cy)("rewrite",`nat hook ${i} priority -105`,d):[],...l.length>0?(0,jt.cy)("passage",`nat hook ${i}\
 priority -95`,u):[],...(0,jt.cy)("bypass",`filter hook ${i} priority -150`,r(c)),...(0,jt.cy)("refuse","filter hook input priority -10",Hs.map(a))])}function zs({host:o,port:t},e,n){const s=`${Ws(o)}\
 daddr ${o}`,i=ln.includes(o)?`redirect to :${t}`:`dnat ${Ws(o)} to ${(0,at.T0)({host:o,port:t})}`;return{match:s,port:t,relay:e,passage:{alias:n,back:i}}}function Ks(o,t){if(t?.length===0)return[];const e=t?
["(",...t.flatMap(n=>["or","sport","=",`:${n}`]).slice(1),")"]:[];return o.map(n=>({argv:["ss","-tK","state","established","dst",(0,at.T0)(n),...e],as:"root"}))}function vr(o,t,e){const n=e.flatMap(({
name:s,elements:i})=>[`flush set inet ${t} ${s}`,...i.length>0?[`add element inet ${t} ${s} ${(0,jt.hZ)(i)}`]:[]]);return o.host.read({...(0,jt.hR)(o,"-f","-"),stdin:n.join(`
`)})}async function Vs(o,t,e,n,s,i){const r=Gs(o,t,e,i),a=await o.host.hold(r,s),c=(0,jt.hZ)([...new Set(e.map(h=>h.relay))]);let l=0,d={refused:0,bypassed:0};async function u(){const h=await o.host.read(
r.list),f=w=>(0,jt.se)(h,new RegExp(`packets (\\d+).*"${w}"`,"g"));return d={refused:Math.max(...Hs.map(w=>f(`refused ${w}`))),bypassed:f("bypassed")},d}return{packetCounts:u,refused:async()=>(l>0?await u():
d).refused,async refuse(h){l+=h?1:-1,h?await o.host.read((0,jt.hR)(o,"add","element","inet",t,"refusing",c)):l===0&&await o.host.exec((0,jt.hR)(o,"flush","set","inet",t,"refusing"))},undo:()=>o.host.exec(
(0,jt.hR)(o,"flush","set","inet",t,"turning")).finally(n.close).then(a,a)}}async function Ys(o,t,e){let n=0;for(const i of t){const{stdout:r}=await o.host.exec(i);n+=r.match(/^\d/gm)?.length??0}const s=`\
Reset ${(0,D.LS)(n,"open connection")} to ${e}, to bring them through the relay.`;return n>0?`${s} A service that cannot survive that must be started by the experiment.`:void 0}function Js(o,t,e){const n=(r,a,c)=>Gs(
o,r,e.map(l=>zs(l,a,c))),s=(0,ke.WY)(n(t,"RELAY_PORT","ALIAS_PORT")),i=["# reset the open connections, so that they come back through the relay",...Ks(e).map(wt.Tg)];return{commands:[...s.commands,...i],
undo:s.undo,trial:n(jt.yE,1,2).run.map(jt.PA)}}async function Xs(o,t,e,n,{lifetime:s,what:i,spared:r,watched:a,ownPorts:c}){const l=[],d=[...new Set(e.map(({port:f})=>f))],u=d.map(()=>(0,Vn.createServer)(
f=>f.destroy()).listen(0,"127.0.0.1")),h=()=>u.forEach(f=>f.close());try{await Promise.all(u.map(w=>(0,bn.once)(w,"listening")));for(const w of e){const v=(u[d.indexOf(w.port)]?.address()).port,g=e.filter(
y=>y.port===w.port&&y!==w&&(0,At.U9)(y.host)===(0,At.U9)(w.host)),S={hosts:[w,...g].map(({host:y})=>y),port:v},j=(0,At.Ap)(w.host)===4?"127.0.0.1":"::1",$=await n.listen({host:j,port:0},S).catch(y=>j===
"::1"?void 0:Promise.reject(y));$&&l.push({...zs(w,$,v),spared:r,watched:a})}const f=await Vs(o,t,l,n,s),p=await Ys(o,Ks(e,await c?.()),i).catch(()=>{});return{...f,note:p,undo:()=>f.undo().finally(h)}}catch(f){
throw h(),f}}var $r=b(69807);const br="on connections that could not be reset",kr="the service has dialled it, but sent nothing while the fault was on. Check that the probes make the service use it, a\
nd not a cache";let xr=0;function Sr(o,t,e,n){const{noun:s,outcome:i,advice:r=kr,share:a=1}=(0,$r.A)(o.kind).evidence(o);return(0,ke.Pk)(t/a,`${(0,D.LS)(t,s)} ${i}`,n?r:e)}async function Or(o,t){const{
relay:e,idle:n}=o,s=++xr,i=await o.packetCounts?.(),r=t.kind==="reject"&&!o.isShared&&(await e.counts()).strangers===0,a=async c=>{r&&await o.refuse?.(c)};return await a(!0),await e.switchOn(s,t),{async evidence(){
const[{touched:c,connections:l},d]=await Promise.all([e.counts(),o.packetCounts?.()]),u=f=>(d?.[f]??0)-(i?.[f]??0);if(u("bypassed")>0)return{state:"weak",text:`${u("bypassed")} packets bypassed the re\
lay, ${br}`};const h=(c[s]??0)+(t.kind==="reject"?u("refused"):0);return Sr(t,h,n,l>0)},async undo(){await e.switchOff(s),await a(!1)}}}const Yn=(o,t,e)=>({commands:[`# switch the fault on in the rela\
y ${t}`],undo:[`# switch the fault off in the relay ${t}`],traffic:async()=>await e()?.relay.messages()??0,apply(){const n=e();return n?Or(n,o):Promise.reject(new Error(`there is no relay ${t}`))}});var Mr=b(
75919),Tr=b(87147);const Er="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";function jr(o,t){switch(o.kind){case"descriptors":return(0,O.Se)(o.code,"The relay")??(0,O.H_)(o.code);case"\
speaks_tls":return new O.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it under `dependencies`, with an https:// address.");case"distrusted":return new O.Nj(`A client of ${t} refused \
the certificate of this run's relay, so nothing can be said about the service.`,`Start it under \`background\`, and let it trust the file in ${Er}. A client that pins certificates can get only the fau\
lts that need no HTTP.`);case"unverified":return new O.Nj(`The relay could not verify ${t} (${o.why}).`,"Give the certificate of its authority as the dependency's `ca`, and check that it speaks TLS un\
der that name.")}}class Ar{worker=new Mr.Worker((0,Jt.vw)("relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});channel=new Tr.c(t=>this.worker.postMessage(t));owners=new Map;constructor(){this.worker.
on("message",this.channel.receive).on("error",t=>{for(const e of this.owners.values())e((0,O.H_)(t));this.channel.close(t)})}}let kn,Ir=0;function Qs(o,t,e){kn??=new Ar;const n=kn,{channel:s,owners:i}=n,
r=++Ir;i.set(r,e),s.objects.set(r,t);const a=s.remote(r),c=s.remote().open(r,o);c.catch(d=>i.has(r)&&e((0,O.H_)(d)));async function l(){try{await s.remote(r).close(),await s.remote().forget(r)}catch{}
i.delete(r),s.objects.delete(r),!(i.size>0)&&(kn===n&&(kn=void 0),s.close(new Error("the relay is closed")),n.worker.terminate())}return{remote:Object.create(a,{id:{value:r},close:{value:l}}),ready:c}}
function Jn({label:o,fail:t}){return Qs("relay",{trouble:n=>t(jr(n,o))},t).remote}const Nr="no TCP traffic reached these ports on loopback. For traffic between containers or to another machine, as in \
a `container:` job, declare the other side under `dependencies`, by `address` or `env`";function Rr(o,t,e,n){const s=e.flatMap(d=>ln.map(u=>({host:u,port:d}))),i=`port ${e.join(", ")}`,{trial:r,...a}=Js(
o,t,s);let c;return{fixtures:{...a,async apply(d){const u=Jn({label:i,fail:n});try{const h=await Xs(o,t,s,u,{lifetime:d,watched:"oifname lo",what:i});return c={...h,relay:u,idle:Nr},h}catch(h){throw await u.
close(),h}}},trial:r,operation:({effect:d})=>Yn(d,`for ${i}`,()=>c)}}const Lr=async(o,{site:t,tag:e,fail:n})=>{const s=new Map,i=({ports:r})=>{const a=[...r].sort().join(),c=s.get(a)??Rr(t,`chaos_${e}\
_relay${s.size}`,r,n);return s.set(a,c),c};for(const r of o.flatMap(a=>i(a).trial))await t.host.read(r);return{fixtures:r=>[i(r).fixtures],operation:r=>i(r).operation(r)}};var Zs=b(58904);const Cr="no\
thing went through the relay: check that the application is pointed at it, and is using it";async function qs({host:o,port:t},e){try{await e({host:o??"127.0.0.1",port:t})}catch(n){const s=(0,O.$N)(n)===
"EADDRINUSE"?"it is in use":(0,O.bD)(n);throw new O.Nj(`The proxy cannot listen on port ${t}: ${s}.`,"Choose a free port above 1023 for proxy.listen.")}o===void 0&&await e({host:"::1",port:t}).catch(()=>{})}
async function Pr(o){const t=(0,Vn.createServer)().listen(o);await(0,bn.once)(t,"listening"),await(0,bn.once)(t.close(),"close")}function Dr(o,t){const[{listen:e,upstream:n}]=o,s=(0,at.T0)({host:e.host??
"localhost",port:e.port});let i;return{fixtures:{commands:[`# relay ${s} to ${(0,at.T0)(n)}, in this process`],undo:[`# close the relay on ${s}`],async apply(){const a=Jn({label:(0,at.T0)(n),fail:t});
try{o.some(({effect:c})=>c.kind==="http_error")&&await a.readHttp(),await qs(e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){throw await a.close(),c}return i={relay:a,idle:Cr},{undo:a.close}}},
operation:({effect:a})=>Yn(a,`on ${s}`,()=>i)}}const Fr=async(o,{fail:t})=>{const e=(0,Zs.To)(),n=s=>{const{port:i}=s.listen;return e(i,()=>Dr([s,...o.filter(r=>r.listen.port===i)],t))};for(const s of o)
await qs(s.listen,Pr);return{fixtures:s=>[n(s).fixtures],operation:s=>n(s).operation(s)}};var _s=b(34071),Ut=b(19842);const Ur=.25;function Br({growth:o=0,scale:t},e){let n={time:e(),total:0,share:0};
return s=>{const i=e(),r=o*(i-n.time)/1e3,a=(s-n.total)/r;return(a>=1||r>=2*t)&&(n={time:i,total:s,share:a}),n.share}}function Hr({amount:o,shows:t},e){const n=o&&Br(o,e);let s=[];return({status:i,stdout:r,
stderr:a})=>{if(i!==0)return{state:"off",text:(0,wt.w$)(`${r}
${a}`)||`its check exited with status ${i}`};if(!o||!n)return{state:"on",text:t};const[,c="",l=""]=/^(?:pids ([^\n]*))?(.*)/s.exec(r)??[],{level:d,scale:u,unit:h}=o,f=u*(l.match(/\d+/g)??[]).reduce((S,j)=>S+
Number(j),0),p=d===void 0?n(f):f/d,w=s;if(s=c.match(/\d+/g)??[],w.some(S=>!s.includes(S)))return{state:"weak",text:"its worker was killed"};const v=`${(0,D.Fl)(f,h)} ${t}`;if(p>=1)return{state:"on",text:v};
const g=d===void 0?"and too little of it lately":`of at least ${(0,D.Fl)(d,h)} expected`;return{state:p>=Ur?"weak":"off",text:`only ${v}, ${g}`}}}var Xn=b(4682);function Wr({stops:o},t){if(!(!o||t.kind===
"kubernetes"))return o!=="container"?(0,Xn.$G)(t,o.pids,o.as):t.kind==="container"?(0,Xn.Jy)(t):void 0}const Gr=(o,{site:t})=>(0,ke.zj)(e=>({...(0,ke.WY)(e),traffic:Wr(e,t),async apply(n){const{host:s}=t;
if(e.gone&&(await s.exec(e.gone)).status!==0){const a=`Did not apply ${e.what} on ${s.label}: the target is in that state already, or is gone.`;throw new O.Nj(a,"Bring the target back to its normal st\
ate, then run the experiment again.")}const i=await s.hold(e,n),r=Hr(e.meter,Ut.ml.now);return{undo:i,evidence:async()=>r(await s.exec(e.meter.read))}}}));var zr=b(18439);function to(o,t){const e=`qdi\
sc show dev ${t}
class show dev ${t}`,n=(0,ae.G2)(o,{argv:["tc","-s","-batch","-"],stdin:e});return(0,Zs.oq)(()=>o.host.read(n).then(s=>s.split(/^(?=qdisc |class )/m)))}const eo=(o,t)=>o.filter(e=>t.some(({leaf:n,classId:s})=>e.
includes(` ${n} parent ${s} `))),Qn=o=>o.latency?"delay":Object.keys(o).join();function Kr(o,t,e){return e.rate?o.filter(s=>t.some(({classId:i})=>s.startsWith(`class htb ${i} `))).some(s=>!s.includes(
"100Gbit")):eo(o,t).some(s=>s.includes(` ${Qn(e)} `))}function no(o,t){const e=s=>eo(o,t).reduce((i,r)=>i+Number(s.exec(r)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const Vr=[133,134,135,136,137],so=6,Yr=17,Jr="rate 100gbit burst 16mb cburst 16mb quantum 65536",oo=({latency:o,loss:t,corrupt:e,duplicate:n})=>[o,t,e,n].some(s=>s!==void 0),Zn=(o=0)=>`${Number(
(o*100).toFixed(6))}%`;function io(o,t,e,{rate:n}){const s=Math.max(1600,Math.round((n??0)/800)),i=n?`rate ${n}bit burst ${s} cburst ${s} quantum 65536`:Jr;return`class ${o} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${i}`}function ro(o,t,e){const n=(i=0)=>`${Math.round(i*t.delayShare*1e3)}us`,s=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${Zn(e.loss)} 0% duplicate\
 ${Zn(e.duplicate)} 0% corrupt ${Zn(e.corrupt)} 0%`].join(" ");return`qdisc ${o} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?s:"pfifo limit 1000"}`}function qn(o,t,e,n,s,i){const[r,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),l=s.map(d=>`${a} ${d}`).join(" ")||"match u32 0 0";return`filter add dev ${o} parent ${t} protocol ${r} prio ${c} u32 ${l} flowid ${i}`}
const ao=(o,t,e)=>[`protocol ${o} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function Xr(o,{device:t,classId:e,ends:n,scope:s}){const i=[4,6].flatMap(r=>(s.addresses.length>0?s.addresses.filter(
c=>(0,At.Ap)(c)===r):[void 0]).flatMap(c=>n.flatMap(l=>{const d=c?[`${t==="lo"?l:"dst"} ${c}`]:[],u=s.ports.flatMap(h=>[so,Yr].map(f=>ao(f,l,h)));return(u.length>0?u:[[]]).map(h=>qn(t,o,r,!1,[...d,...h],
e))})));return[...new Set(i)]}function Qr(o,t,e){const n=e.flatMap(({port:i,addresses:r})=>r.flatMap(a=>["dst","src"].map(c=>qn(t,o,(0,At.Ap)(a),!0,[`dst ${a}`,...ao(so,c,i)],`${o}0`)))),s=Vr.map(i=>qn(
t,o,6,!0,["protocol 58 0xff",`icmp_type ${i} 0xff`],`${o}0`));return[...new Set(n),...t==="lo"?[]:s]}const Zr=300;function qr(o,t,e,n){const s=to(o,t),i=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(i.map(a=>(0,At.OD)(a.scope)))].map((a,c)=>{const l=i.filter(v=>(0,At.OD)(v.scope)===a),[{scope:d}]=l,u=i.filter(v=>!l.includes(v));if(u.some(v=>(0,At.EF)(d,v.scope)))throw(0,O.Gq)(`Two netw\
ork faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const h=(0,At.Zu)(l.map(v=>v.effect));if(h.duplicate&&u.some(v=>oo(v.effect))){const v=`The kernel refuses\
 network_duplicate on ${t} beside a network fault with another scope.`;throw(0,O.Gq)(v,"Give the faults the same scope, or put them in separate experiments.")}const f=(v,g,S,j=1)=>{const $=(16+c*2+v).
toString(16);return{device:t,classId:`${n}${$}`,leaf:`b${$}:`,ends:g,scope:d,netem:S,delayShare:j}},p=oo(h),w=t==="lo"&&d.ports.length>0?[f(0,["dst"],p),...h.rate?[f(1,["src"],!1)]:[]]:[f(0,["dst","sr\
c"],p,t==="lo"?.5:1)];return{device:t,key:a,lanes:w,active:new Set,list:s}})}const _r=async(o,{site:t,tag:e})=>{const n=t,{host:s}=n,i=(...f)=>(0,ae.G2)(n,{argv:["tc",...f]}),r=f=>({...i("-batch","-"),
stdin:f.join(`
`)}),a=`c${(0,bt.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(o.flatMap(f=>f.scope.interfaces))],l=c.flatMap(f=>qr(n,f,o,a));for(const f of c){const p=await s.read(i("qdis\
c","show","dev",f)),[,w,v]=/^qdisc (\S+) (\S+) root/m.exec(p)??[];if(!(v===void 0||v==="0:"))throw new O.Nj(`${f} on ${n.label} has a root qdisc that somebody configured (${w} ${v}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${f} root\`.`)}function d(f){const w=l.filter($=>$.device===f).flatMap($=>$.lanes),v=[`qdisc add dev ${f}\
 root handle ${a} htb`,...Qr(a,f,n.kind==="container"?[]:n.sessions),...w.flatMap($=>[io("add",a,$,{}),ro("add",$,{}),...Xr(a,$)])],g=(0,ke.yB)(s,{what:`the qdisc ${a} on ${f}`,run:[r(v)],undo:[i("qdi\
sc","del","dev",f,"root","handle",a)],gone:(0,zr._)(n,["tc","qdisc","show"],`htb ${a} dev ${f} root`)}),S=to(n,f),j=async()=>no(await S(),w).queued===0;return{...g,async apply($,y){const I=await g.apply(
$,y),_=()=>(0,Ut.u4)(j,{within:Zr,signal:y}).catch(()=>!1);return{undo:()=>_().then(()=>I.undo())}}}}const u=new Map(c.map(f=>[f,d(f)]));function h(f){const p=l.filter(({device:$,key:y})=>f.scope.interfaces.
includes($)&&y===(0,At.OD)(f.scope)),w=$=>r(p.flatMap(y=>y.lanes.flatMap(I=>f.effect.rate?io("change",a,I,$(y)):I.netem?ro("change",I,$(y)):[]))),v=()=>w($=>(0,At.Zu)($.active)),g=()=>{for(const $ of p)
$.active.delete(f.effect);return s.exec(v())};async function S($=p){const y=await Promise.all($.map(async({list:I,lanes:_})=>({lanes:_,listing:await I()})));return{on:y.every(({listing:I,lanes:_})=>Kr(
I,_,f.effect)),packets:y.reduce((I,{listing:_,lanes:N})=>I+no(_,N).all,0)}}const j=async $=>{const y=()=>[...$.active].some(_=>Qn(_)===Qn(f.effect));if(y())return!1;const{on:I}=await S([$]).catch(()=>({
on:!1}));return I&&!y()};return{commands:[(0,wt.Tg)(w(()=>f.effect))],undo:[(0,wt.Tg)(w(()=>({})))],traffic:(0,Xn.ii)(n,f.scope),async apply(){for(const y of p)y.active.add(f.effect);const $=await s.read(
v()).then(()=>S()).catch(async y=>{throw await g().catch(()=>{}),y});return{async evidence(){const{on:y,packets:I}=await S();return y?(0,ke.SU)(I-$.packets):{state:"lost",text:"the qdisc does not show\
 the fault: something else changed or removed it"}},async undo(){if(await g(),!(await Promise.all(p.map(j))).includes(!0))return;const I=`If it outlasts this run, remove it with \`tc qdisc del dev ${p[0]?.
device} root\`.`;throw new O.Nj(`Could not switch the network fault off on ${n.label}.`,I)}}}}}return{fixtures:f=>f.scope.interfaces.flatMap(p=>u.get(p)??[]),operation:h}},ta=(o,{relayOf:t})=>(0,ke.zj)(
({name:e,effect:n})=>{const s=t(e),i=Yn(n,`of ${e}`,()=>s.running);return{...i,commands:[...s.commands,...i.commands],undo:[...i.undo,...s.undo]}}),ea={shell:Gr,shape:_r,filter:jt.kw,relay:Fr,dependency:ta,
redirect:Lr,load:yr,resource:_s.RZ};async function na(o,t,e){const n=new Map;for(const s of new Set(o.map(i=>i.kind))){const i=o.filter(a=>a.kind===s),r=e?.get(s)??await ea[s](i,t);i.some(a=>r.fixtures(
a).length>0)&&e?.set(s,r);for(const a of i)n.set(a,{fixtures:r.fixtures(a),operation:r.operation(a)})}return n}async function sa({faults:o},t,e){const n=[];for(const s of o){const{target:i,selectsPods:r}=s;
if(e&&i.container!==void 0){n.push({fault:s,sites:[]});continue}n.push({fault:s,sites:r&&i.kubernetes?[await t.cluster(i.kubernetes)]:await t.of(i)})}return n}async function co(o,t){const e=[];for(const{
fault:n,sites:s}of o){const i=async r=>{const a=await n.plan({...t,site:r,tag:t.nextTag(),duration:n.duration});return{site:r,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(s.map(i))})}
return e}async function _n(o,{nextTag:t,startLoad:e,fail:n,relayOf:s,sharedDrivers:i}){const r=o.flatMap(({sitePlans:c})=>c),a=async c=>{const l=r.filter(u=>u.site===c);i?.has(c)||i?.set(c,new Map);const d=await na(
l.flatMap(({plan:u})=>u.steps),{site:c,tag:t().replaceAll("-","_"),startLoad:e,fail:n,relayOf:s},i?.get(c));for(const u of l)u.operations=u.plan.steps.flatMap(h=>d.get(h)??[])};await Promise.all([...new Set(
r.map(({site:c})=>c))].map(a))}async function oa(o,t){const n=o.filter(({sitePlans:i})=>i.some(({plan:r})=>r.deferred)).map(({fault:i,sitePlans:r})=>({fault:i,sites:r.map(({site:a})=>a)})),s=await co(
n,{...t,early:!1});return await _n(s,t),o.map(i=>s.find(({fault:r})=>r===i.fault)??i)}function xe({site:o,plan:t}){return o.kind==="kubernetes"?[...o.pods,...t.demand?.pods?.candidates??[]]:[]}const xn=o=>[
...new Set(o.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],lo=({sitePlans:o})=>o.flatMap(({operations:t})=>t.flatMap(({fixtures:e})=>e));function ia({fault:o,sitePlans:t}){const e=r=>t.flatMap(({site:a,
plan:c,operations:l})=>[...a.kind==="ssh"?[`# on ${a.label}`]:[],...c.deferred?["# the process is looked up once the background commands are ready"]:l.flatMap(r)]),{container:n}=o.target,s=t.length===
0&&n!==void 0?[`container ${n}`]:[],i=r=>xe(r).length>0?xe(r).map(({name:a})=>`pod ${a}`):r.site.label;return{type:o.type,name:o.name,summary:o.summary,targets:o.demand.hosts?.length?o.demand.hosts:[...s,
...t.flatMap(i)],mechanism:[...new Set(t.map(({plan:r})=>r.mechanism))].join(", "),commands:e(({fixtures:r,operation:a})=>[...r,a].flatMap(({commands:c})=>c)),undo:e(({fixtures:r,operation:a})=>[a,...r].
flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}const ra=500,Se=o=>[...new Set(o)].filter(t=>t!==void 0);function aa({probes:o}){const t=o.filter(e=>e.kind==="request").flatMap(e=>(0,Je.Nu)(
e).map(({host:n})=>({host:n,rate:e.rate})));return Se(t.map(({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,s)=>n+(s.host===e?s.rate:0),0)})).filter(({host:e,rate:n})=>n>ra&&!(0,Gt.YY)(e))}async function dn(o,t){
const{faults:e}=o,n=[];for(const{target:u}of e)u.kubernetes&&n.push(await t.cluster(u.kubernetes));const s=e.flatMap(({target:u})=>u.hosts?.map(h=>(0,ae.UQ)(h).host)??[]),i=aa(o),r=[...e.flatMap(({demand:u})=>u.
hosts??[]),...i.map(({host:u})=>u)],a=Se([...s,...r]),c=e.flatMap(({target:u,demand:h})=>[u.service,u.container,...u.kubernetes?.containers??[],...h.services??[]]),l=o.dependencies.flatMap(({name:u,host:h,
client:f})=>[u,(0,At.Ap)(h)?void 0:h,f]),d=({target:u})=>u.hosts?(0,ae.wq)(u,new Set(u.hosts).size):1;return{hosts:a,flooded:i,contexts:Se(n.map(({context:u})=>u)),namespaces:Se([...n.map(({namespace:u})=>u),
...e.flatMap(({demand:u})=>u.namespaces??[])]),names:Se([o.target.service,...c,...a,...l]),count:Math.max(0,...e.map(d)),demands:e.map(({start_after:u,duration:h,demand:f},p)=>({start_after:u,duration:h,
demand:f,targets:[],machine:`target ${p}`}))}}const ca=o=>o.kind==="kubernetes"?o.pods.map(({name:t})=>t):o.names;async function uo(o,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!o.aim)return o;
try{return{...o,services:[...o.services??[],...await e.occupants(t,o.aim??{})]}}catch(n){const{message:s,hint:i}=(0,O.H_)(n);return{...o,unknown:{...o.unknown,names:{why:s,hint:i}}}}}async function la(o,t,e,n){
const s=await Promise.all(t.flatMap(({fault:d,sitePlans:u})=>u.map(async h=>{const{site:f,plan:p}=h,w={...d.demand,...p.demand},v=n?await uo(w,f,n):w,g=f.kind==="container"?f.host.label:f.label,S=f.kind===
"kubernetes"?[...xe(h).map(j=>(0,ae.px)(f.context,j)),...v.hosts??[]]:f.locks;return{start_after:d.start_after,duration:d.duration,targets:S,machine:g,demand:v}})));if(n)for(const d of e){const u=await uo(
{aim:d},n.local,n);s.push({start_after:0,duration:1,targets:[],machine:"a dependency",demand:u})}const i=s.flatMap(({demand:d})=>d.services??[]),r=xn(t),a=s.flatMap(({demand:d})=>[...d.pods?.candidates??
[],...d.peers??[]]),c=s.reduce((d,{demand:u})=>d+(u.pods?.most??0),0),l=Se(t.flatMap(({fault:d})=>d.selectsPods?d.demand.hosts??[]:[]));return{...o,namespaces:Se([...o.namespaces,...a.map(({namespace:d})=>d)]),
names:Se([...o.names,...r.flatMap(ca),...i,...a.map(({name:d})=>d)]),count:new Set(r.flatMap(({locks:d})=>d)).size+c+l.length,demands:s}}var Sn=b(4216),It=b(46427),rt=b(38585),Kt=b(10851),Xe=b(10509),
On=b(7400);const da=1.25,ho=5,ua=.7;function ha({dependencies:o},{gauges:t,phases:e}){return t.filter(({gauge:n})=>o.some(({name:s})=>n.name===(0,Sn.lz)(s))).every(n=>{const s=i=>(0,Kt.pQ)((0,Kt.R1)(n,
e,i).filter(Kt.V2));return s("after")>=ua*s("baseline")})}function fa(o,t){const e=(0,Xe.A)(o,t),n=t.requests.every(({slices:s})=>{const i=(0,It.oR)((0,rt.TL)(s,(0,rt.ee)(t,"baseline"))),r=(0,It.oR)((0,rt.
TL)(s,(0,rt.ee)(t,"after")));if(i.count===0||r.count===0)return!1;const a=(0,It.YV)(r,.5)<=da*(0,It.YV)(i,.5)+ho&&(0,It.YV)(r,.9)<=2*(0,It.YV)(i,.9)+5*ho,c=i.errors>0?(0,On.rF)(i.errors,i.count)[1]:0;
return a&&r.errors/r.count<=c});return e?.state==="done"&&e.problems.length===0&&e.standings.length>0&&n&&ha(o,t)&&t.interruptions.length===0&&t.faults.every(({undo:s})=>s==="done")&&t.checks.every(({
phase:s,status:i})=>s==="during"||i==="passed")&&Object.values(t.verifications??{}).every(s=>Je.Y7.every(i=>s[i]===0))}var pa=b(39774);const Mn='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | t\
r -dc 0-9).lock; owner=$(readlink "$lock")',ma=(0,wt.sh)(`${Mn}; echo "\${owner%:*}"`);function wa(o){const t=`[ "\${owner%:*}" = ${o} ]`,e=`${Mn}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${o}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,wt.sh)(e)],undo:[(0,wt.sh)(`${Mn}; ! ${t} || rm -f "$lock"`)],gone:(0,wt.sh)(`${Mn}; ! ${t}`)}}const ga=3e4;async function ya(o,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,wt.sh)(`[ ! -e ${e} ]`),s={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},i=await o.hold(s,ga),r=(await o.exec(n)).status===0;if(await i(),
r)throw new O.Nj(`Rollback cannot be verified on ${o.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function va(o,t,e){try{return await o.host.hold(wa(t),e)}catch(n){const s=(await o.
host.exec(ma).catch(()=>{}))?.stdout.trim();throw!s||s===t?n:new O.Nj(`Another run holds ${o.label}: run ${s}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function $a(o){const t=new Map;
for(const e of o.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:s,name:i}of xe(e)){const r=`${n.context} ${s}`;t.set(r,{site:n,namespace:s,pods:[...t.get(r)?.pods??
[],`${s}/${i}`]})}}for(const{site:e,namespace:n,pods:s}of t.values())await(0,_s.Xd)(e,n,s)}const ba=o=>o.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?xe(e).map(s=>(0,ae.
px)(n.context,s)):n.locks}));async function ka(o,t,e,n){await e.lock(o,[...ba(t),...n]),await $a(t)}async function ts(o,{rules:t,run:e,nextTag:n,lifetime:s},i){const r=xn(o),a=[],c=r.filter(({kind:d})=>d===
"ssh");await Promise.all(c.map(d=>i.attempt(async()=>a.push(await va(d,e,s)))));const l=t.some(d=>d.rollback_verification)?new Set(r.map(({host:d})=>d)):[];return await Promise.all([...l].map(d=>i.attempt(
()=>ya(d,n())))),()=>Promise.all(a.map(d=>d().catch(i.end)))}function xa(o,t,e,n){for(const i of new Set(o.flatMap(r=>r.killSwitches)))(0,pa.A)(i,e,n.signal,r=>n.end((0,O.QH)(r)));const s=Math.min(...o.
map(i=>i.ttl??1/0));s!==1/0&&(0,Ut.v7)(t+s-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,O.QH)(`The run reached the policy's ttl of ${(0,D.a3)(s)}.`))})}var Sa=b(26863),un=b(19599),te=b(22412),
fo=b(12960),Oe=b(60550),Ot=b(617),es=b(34066);function Oa({experiment:o,history:t}){const e=fo.CH.flatMap(n=>(0,es.Yp)(t,n)??[]);return(0,Ot.VI)(o,t).flatMap(n=>[...e,...(0,es.ov)(t)].flatMap(s=>{const{
sent:i,due:r,enough:a}=(0,Ot._5)(n,s);if(a)return[];const c=s.fault?`under "${s.fault}"`:`in the ${s.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${i} of th\
e ${Math.round(r)} requests that were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function Ma({experiment:o,history:t}){return(0,m.
Jr)(o,"during").flatMap(({name:e})=>{const n=(0,Oe.ky)(t,e,"during"),s=t.faults.find(i=>i.window&&!n.some(r=>(0,Oe.Ab)(r,i)));return s?{verdict:"inconclusive",message:`The check "${e}" did not run und\
er ${s.label}.`}:[]})}const Ta=o=>[...Oa(o),...Ma(o)];var hn=b(84553),po=b(82435);function ns(o){const t=o.find(({excusesFailures:s})=>s),e=t?[t,...o.filter(({verdict:s})=>s!=="failed")]:o,n=(0,Y.QZ)(
["passed",...e.map(s=>s.verdict)]);return{verdict:n,chief:e.find(s=>s.verdict===n)}}const ss=o=>o?.hint?{message:o.message,hint:o.hint,kind:o.kind??"user_fixable"}:void 0;var mo=b(44856);const Ea=({history:o})=>o.
faults.filter(({undo:t})=>t!=="done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be removed.`}));var me=b(73436);const ja=100;function Aa({experiment:o,history:t,recovery:e}){
return t.requests.flatMap(n=>{const{name:s}=n.probe,i=(0,It.YV)(n.lag,.99),r=e?.standings.some(a=>a.probe===s&&a.back&&a.slow);return[i>ja&&`The prober started 1% of the requests of ${s} over ${(0,D.a3)(
i)} late: this machine was short of CPU.`,r&&`After it had recovered, ${s} was at times slower than ${o.recovered_when.length>0?"`recovered_when` allows":"in the baseline"}.`].filter(a=>typeof a=="str\
ing")})}const Ia=({history:o})=>o.gauges.flatMap(({gauge:t,samples:e})=>{const n=e.filter(Kt.V2);return n.length===0||!n.every(({empty:s})=>s)?[]:`The query of ${t.name} never matched a series, and \`o\
n_empty: zero\` counted that as 0. Its metric exists, so check its labels.`}),Na=({history:o})=>o.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,es.ux)(o,n)&&!(0,te.M8)(t,n,o));return!e||(0,te.
r$)(t,o)||(0,te.m2)(t,o)?[]:`This is taken for work that was done: ${(0,te.KE)(t.name,e,o)}`});function Ra(o){return(0,m.i)(o.experiment).filter(({subject:e,phase:n,bound:s})=>e.kind==="request"&&n===
"during"&&s.times===void 0).flatMap(e=>{if((0,me.I3)(e))return[];const{status:n,metric:s,source:i,observed:r,unit:a="number"}=(0,un.PO)(e,o,"after");return n!=="missed"||s==="recovery_time"||r===void 0?
[]:`After the faults, ${i} had ${(0,D.Fl)(r,a)}, which misses "${e.text}". That is judged only during them: add it again with \`after\` to fail on this.`})}const La=(o,t)=>[...Na(o),...t==="passed"?[...Ia(
o),...Ra(o)]:[],...Aa(o)],Ca={alive:te.yV,removed:Ea,landed:hn.Jw,covered:Ta,recovered:mo.g,met:po.B};function Pa({history:o,criteria:t,recovery:e}){const n=t.filter(({status:r})=>r!=="manual").length,
s=new Intl.ListFormat("en-GB").format(o.faults.map(({label:r})=>r)),i=`${n===1?"The criterion was":`All ${n} criteria were`} met with ${s} in place`;return e?.standings.length?e.time===void 0?`${i}, a\
nd the checks passed again afterwards.`:e.time===0?`${i}.`:`${i}, and the service recovered in ${(0,D.a3)(e.time)}.${(0,mo.f)(o,e)}`:`${i}. Recovery was not measured: that takes a request probe, or a \
check that also runs without the faults.`}function Da(o,t){const{experiment:e,history:n}=t,s=o.filter(({verdict:u})=>u!=="failed"),i={start:n.began,end:1/0},r=(0,Ot.VI)(e,n).flatMap(u=>{const h=(0,Ot.
ng)(u,(0,rt.TL)(u.slices,i));return h?`${u.probe.name} saw ${h}.`:[]}),[a]=(0,te.d_)(n),c=a?.message??r[0]??o.find(({verdict:u})=>u==="failed")?.message,[l]=(0,hn.Jw)(t);return!c||!l?s:[{...l,message:`${l.
message} Meanwhile: ${c}`,hint:"No fault took effect, so the service is not blamed. Look for another cause, such as a token that expired."},...s]}function Fa(o){const[t]=o.history.faults.flatMap(({losesPorts:s=[]})=>s);
return t===void 0||o.recovery?.state!=="overdue"||(0,te.yV)(o).length>0?[]:[{verdict:"inconclusive",message:`The service did not recover, but Docker had chosen the container's published port ${t} at r\
andom, and gave it another after the kill.`,hint:"Publish it on a fixed port, as in 6379:6379, or not at all. Or use container_pause.",excusesFailures:!0}]}function wo(o,t){const e=(0,Xe.A)(o,t),n={experiment:o,
history:t,recovery:e,criteria:(0,un.BC)({experiment:o,history:t,recovery:e})},s=Object.entries(Ca).map(([h,f])=>({name:h,shortfalls:f(n)})),i=t.faults.some(({window:h})=>h),r=s.flatMap(({shortfalls:h})=>h);
let c=[...i?(0,te.yV)(n):[],...t.interruptions,...r];i&&!t.faults.some(hn.LR)&&(c=Da(c,n));const{verdict:l,chief:d}=ns([...c,...Fa(n)]),u=e&&e.standings.length>0&&e.state!=="lagging";return{verdict:l,
reason:d?.message??Pa(n),error:ss(d),obligations:i?s.map(({name:h,shortfalls:[f]})=>({name:h,holds:!f,reason:f?.unseen?void 0:f?.message})):void 0,criteria:n.criteria,recovered:u&&!e.problems.some(({blind:h})=>h)?
e.problems.length===0:void 0,recovery_time:Number.isFinite(e?.time)?e?.time:void 0,recoveryTimes:e?.times??new Map,warnings:[...Tn(t.interruptions,d),...La(n,l)]}}const Tn=(o,t)=>o.filter(e=>e!==t&&e.
verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var En=b(51455),go=b(57975),Ne=b(88343),pt=b(41206);const fn={type:"string"},Ua="address as as-group cluster kubeconfig pod-running-timeout re\
quest-timeout token user".split(" "),Ba={...Object.fromEntries(Ua.map(o=>[o,fn])),context:fn,namespace:{...fn,short:"n"},server:{...fn,short:"s"},v:{...fn,short:"v"}};function Ha(o){const{values:t,positionals:e}=(0,go.
parseArgs)({args:o,options:Ba,strict:!1}),n=e.find((i,r)=>e[r-1]==="port-forward"),s=i=>typeof i=="string"?i.replace(/^=/,""):void 0;return n?{resource:n,context:s(t.context),namespace:s(t.namespace)}:
void 0}async function Wa({host:o,port:t}){if(!(0,Gt.YY)(o))return;const n=(await(0,pt.dj)("self")).filter(({local:r})=>!(0,Vn.isIP)(o)||["0.0.0.0","::",o].includes(r.host)),[s]=(0,pt.b6)([t],n),i=s&&await(0,En.
readFile)(`/proc/${s.pid}/cmdline`,"utf8").catch(()=>"");return i?Ha(i.split("\0")):void 0}const yo=Ne.g1P(Ne.YjP(),Ne.YjP()),Ga=Ne.Ikc({spec:Ne.Ikc({selector:Ne.KCZ([yo,Ne.Ikc({matchLabels:yo.optional()}).
transform(o=>o.matchLabels)]).optional()})});async function za({resource:o},t){const{namespace:e,host:n}=t,[,s]=/^(?:(?:po|pods?)\/)?([^/]+)$/.exec(o)??[];if(s)return(await t.find(e)).filter(({name:a})=>a===
s);const i=await n.read(t.kubectl("get","--namespace",e,"--output=json","--",o)),r=Object.entries(Ga.parse(JSON.parse(i)).spec.selector??{});return r.length>0?t.find(e,r.map(a=>a.join("=")).join()):[]}
const vo="Probe through an Ingress, a load balancer or a NodePort";function Ka(o){if(o.kind!=="resource"||o.manifest.kind!=="NetworkChaos")return!1;const{target:t,externalTargets:e,device:n}=o.manifest.
spec,s=e??[];return n!=="lo"&&(s.some(At.XA)||!t&&s.length===0)}function Va(o,t){const e=o.filter(s=>xe(t).some(({uid:i})=>i===s.uid));return e.length===0?void 0:t.plan.steps.some(Ka)?{why:"bypasses t\
he pod's network",hint:`${vo}. To test the pod's own calls, name their other side as \`peer\` or \`external_targets\`.`}:e.length===o.length?void 0:{why:`keeps to one of ${o.length} pods, of which the\
 fault hits ${e.length}`,hint:`${vo}, or hit every pod with \`mode: all\`.`}}async function Ya({probes:o},t,e){const n=t.flatMap(({fault:i,sitePlans:r})=>r.flatMap(a=>a.site.kind==="kubernetes"?{fault:i,
sitePlan:a,context:a.site.context}:[]));if(n.length===0)return;const s=o.flatMap(i=>i.kind==="request"?(0,Je.Nu)(i).map(({host:r,port:a})=>({name:i.name,host:r,port:a})):[]);for(const i of s){const r=await Wa(
i),a=n.filter(({context:u})=>u===(r?.context??u));if(!r||a.length===0)continue;const c=await e.cluster({context:r.context,namespace:r.namespace}),l=a.filter(({context:u,sitePlan:h})=>u===c.context&&xe(
h).some(({namespace:f})=>f===c.namespace)),d=l.length>0?await za(r,c):[];for(const{fault:u,sitePlan:h}of l){const f=Va(d,h);if(!f)continue;const p=`The probe ${i.name} cannot be shown to meet the ${u.
type} fault: it goes through \`kubectl port-forward ${r.resource}\`, which ${f.why}. Nothing was injected.`;throw new O.Nj(p,f.hint,{verdict:"inconclusive"})}}}const Ja=1e3,Xa=1,Qa=25,$o=1e3;function bo({
cancel:o}){const t=o?.waitsFor?.();return{name:t?`${t}: ${rt.VP}`:rt.VP,failed:!0,timedOut:!0}}const Za={begin:()=>{},finish(){},forget(){}};function ko({rate:o,timeout:t},e,n,s){const{now:i}=n;let r=1e3/
o,a=[],c=i(),l=i(),d=0,u=!1,h=1/0,f;function p(){const $=l;if(l=i(),!(l-$<$o))for(const y of a)!y.open||$-y.start>Math.min($o,t/2)||(y.open=!1,s.forget(y.place),y.cancel?.(),y.onEnd?.())}function w($,y){
if(p(),!$.open)return;$.open=!1;const I=i()-$.start,_=I>=t?bo($):y;s.finish($.place,$.start,Math.min(I,t),_),$.onEnd?.(_)}function v($,y,I){const _={start:$,place:s.begin($,y),open:!0,onEnd:I};a.push(
_),_.cancel=e.send(N=>w(_,N)),d++}const g=()=>h<1/0&&a.filter(({open:$})=>$).length>=h;function S(){p();const $=i();if(c=Math.max(c,$-Ja),u||g())for(;c<=$;)c+=r;for(let y=$;c<=$&&y-$<Xa;y=i())v(y,y-c),
c+=r;f=n.after(c<=$?0:Math.max(1,Math.ceil(c-i())),S)}const j=n.repeat(Qa,()=>{p();let $=0;for(const y of a){if(y.open){if(i()-y.start<t)break;w(y,bo(y)),y.cancel?.()}$++}a=a.slice($)});return f=n.after(
0,S),{sent:()=>d,hold:$=>{u=$},limitInFlight:$=>{h=$},setRate($,y){f(),r=1e3/$,c=i()+y*r,f=n.after(c-i(),S)},sendNow:()=>new Promise($=>v(i(),0,$)),stop(){f(),j();for(const $ of a.filter(({open:y})=>y))
$.open=!1,$.cancel?.(),$.onEnd?.();e.close()}}}class os{experiment;suite;context;constructor(t,e,n){this.experiment=t,this.suite=e,this.context=n}async first(){const{sites:t,runtime:e,provision:n,progress:s}=this.
context,i=await dn(this.experiment,t),r=await this.suite.authorizer.decide(this.experiment,i);if(e.scope.signal.throwIfAborted(),s.decision=r,!(r.violations.length>0))return await n.prepare(),s.provision=
n.listing,this.plan({declared:i,rules:r.rules},(0,m.NY)(this.experiment))}async onceProvisioned(t){return(0,m.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>0?this.admit(t):t}async onceStarted(t){
if(this.experiment.background.length===0)return t.planned;const e=await oa(t.planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){const n=await dn(
this.experiment,this.context.sites);return this.plan({declared:n,rules:t,aims:e},!1,!1)}async ofNeighbour(t){return this.plan({declared:await dn(this.experiment,this.context.sites),rules:t},!1)}async shareFixtures(t,e){
const n=new Map;return await _n(t,{...this.planning(e,!1),sharedDrivers:n}),n}async plan(t,e,n=e||this.experiment.background.length>0){const{experiment:s}=this,{sites:i,provision:r}=this.context,{journal:a}=this.
suite,c=this.planning(t.rules,n),l=await co(await sa(s,i,e),c),d=await this.admit({...t,planned:l});if(d)return a&&await ka(s.name,l,a,r.locks),await _n(l,c),d}async admit(t){const{sites:e,runtime:n,provision:s,
progress:i}=this.context,{declared:r,planned:a,aims:c=s.relays.aims}=t,l=xn(a).flatMap(f=>f.kind==="ssh"?f.names:[]),d=async f=>this.suite.authorizer.decide(this.experiment,await la(r,a,c,f),l),u=await d(),
h=u.protects&&u.violations.length===0?await d(e):u;return n.scope.signal.throwIfAborted(),Object.assign(i,{decision:h,planned:a}),h.violations.length===0?{...t,rules:h.rules}:void 0}planning(t,e){const{
run:n,nextTag:s,world:i}=this.suite,{runtime:r,provision:a}=this.context;return{run:n,nextTag:s,early:e,sharedDrivers:this.context.sharedDrivers,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.
min_available_cores??0)),inWorkflow:i.workflow!==void 0,fail:r.scope.end,relayOf:c=>a.relays.byName.get(c)??{commands:[],undo:[]},startLoad:async(c,l)=>{const d=this.experiment.probes.find(u=>u.name===
c);if(d?.kind!=="request")throw new Error(`no probe ${c}`);return ko({rate:l,timeout:d.timeout},await d.open(r.execContext),r.clock,Za)}}}}var ee=b(30012),xo=b(84731),qa=b(41902);const is=500,_a=(o,t)=>o.
busy<t.busy?NaN:Math.min(1,(o.busy-t.busy)/(o.elapsed-t.elapsed));function tc(o){const t=o.length>5?4*is:is;let e;const n=()=>{const i=performance.now();return(!e||i-e.at>t/2)&&(e={at:i,usage:Promise.
all(o.map(r=>r.usage()))}),e.usage},s=(i,r)=>({kind:"gauge",name:i,unit:me.KI[i],interval:t,lag:i==="host.cpu"?t:0,...i==="host.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{
const c=await n(),l=a;return a=c,{values:c.map((d,u)=>r(d,l[u]??d))}}}});return[s("host.cpu",_a),s("host.memory",i=>i.memory),s("host.oom_kills",(i,r)=>i.oomKills-r.oomKills)]}function ec(o){const t=async({
site:e,namespace:n})=>(await e.find(n,e.selector)).filter(s=>s.ready).length;return{kind:"gauge",name:me.FI,unit:"number",interval:is,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(
o.map(t))}))}}var V=b(81740);const nc=6e5,rs=6*36e5;function sc(o,t){const e=o.flatMap(({sitePlans:a})=>a),n=t.some(a=>a.startsWith("host.")),s=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>![
"relay","dependency","load"].includes(c))),i=[...new Set(s.map(({site:a})=>a))].filter(a=>a.kind!=="kubernetes"),r=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:
xe(a)).map(({namespace:d,selector:u})=>[`${c.context} ${d} ${u}`,{site:{...c,selector:u},namespace:d}])});return[...i.length>0?tc(i):[],...r.length>0?[ec([...new Map(r).values()])]:[]]}const jn=({ready_timeout:o,
warmup:t,baseline:e,duration:n,recovery_timeout:s,checks:i,range:r})=>2*o+t+2*e+(2+(0,ee.JS)(r)+i.length)*(n+s)+xo._p+nc;function oc([o,...t]){const e=[o,...t],n=(s,i)=>s.filter((r,a)=>s.findIndex(c=>i(
c)===i(r))===a);return{...o,probes:n(e.flatMap(({probes:s})=>s),({name:s})=>s),fixtures:[...new Set(e.flatMap(({fixtures:s})=>s))],containers:{...o.containers,members:n(e.flatMap(({containers:s})=>s.members).
reverse(),({id:s})=>s).reverse()},lifetime:e.reduce((s,{lifetime:i})=>s+i,0)}}function So(o,t,e,n,s){const i=(0,qa.g)(e,o),r=o.stop_conditions.map(f=>({criterion:f,firesWhen:!0})),a=[...i.stopConditions,
...r],l=[...(0,m.i)(o),...o.recovered_when,...a.map(({criterion:f})=>f)].flatMap(({subject:f})=>f.kind==="gauge"?f.gauge:[]),u=xn(t).filter(f=>f.kind==="container").flatMap(({project:f})=>f).map(f=>({
...f,bystander:!0})),h=o.scan?[]:[...n.relays.byName.values()].flatMap(f=>f.gauges());return{experiment:o,probes:[...o.probes,...i.probes,...h,...sc(t,l)],stopConditions:a,fixtures:[...new Set(t.flatMap(
lo))],containers:{members:[...u,...n.members],docker:(0,V.uv)(s)},notes:n.relays.notes,findDependencies:n.relays.findDependencies,checkCommands:n.checkCommands,lifetime:jn(o)}}const ic=[126,127],rc=500;
class An{clock;execContext;cut;runs=[];constructor(t,e,n){this.clock=t,this.execContext=e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){
let s=t;const i=({appliedAt:r,window:a})=>r!==void 0&&a?.end===1/0;do{const r=await this.run(e,"during",n);if(this.runs.push(r),s=s.filter(a=>!(0,Oe.Ab)(r,a)),r.status!=="passed"||s.length===0)return}while(await this.
clock.eventually(()=>s.some(i),{within:1/0,every:10,signal:n}))}async untilItPasses(t,e,n){let s;for(;!n.aborted;){const i=await this.runFor(e,t,"after",n);if(n.aborted||(s&&this.runs.splice(this.runs.
indexOf(s),1),this.runs.push(i),i.status==="passed"))return;s=i,await this.clock.pause(rc,n)}}async audit(t,e){this.runs.push({...await this.runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,s){
const i=new xt.DK(s),r=this.clock.after(t,()=>i.close());try{return await this.run(e,n,i.signal)}finally{r(),i.close()}}async run({name:t,run:e},n,s){const i=this.clock.now(),r=this.execContext.launch(
e,this.execContext.forChecks,"check"),a=await(0,xt.Wh)(r.exited,s).catch(()=>{}),c=this.clock.now();let l=a===0?"passed":"failed";return a===void 0?l=this.cut.aborted?"interrupted":"timed_out":ic.includes(
a)&&(l="not_started"),await r.stop(a===void 0?300:0),{name:t,phase:n,start:i,end:c,status:l,exit_code:a,output:r.output()}}}const ac=250;async function Oo({observer:o,clock:t,runtime:e}){o.hold(!0),await t.
pause(ac,e.scope.signal)}async function Mo({experiment:o,clock:t,runtime:e},n){const s=new An(t,e.execContext,e.scope.signal),i=Math.max(o.duration,o.recovery_timeout);for(const r of(0,m.Jr)(o,"after"))
await s.audit(r,i);return{...n,checks:[...n.checks,...s.runs]}}async function cc(o,t){const{experiment:e,observer:n,runtime:s}=o;if((0,m.Jr)(e,"after").length===0&&n.verifiers.size===0||(0,Xe.A)(e,t)?.
state!=="done"||t.interruptions.length>0)return t;await Oo(o);const r=await n.readBack(s.scope.signal);return Mo(o,{...t,verifications:r})}async function To(o){await o.measureAfter();const t=await o.snapshot();
return await Oo(o),Mo(o,t)}var Lt=b(23689);const Eo=.1,as=.5,lc=8,dc=/(^|[^a-z])((log|sign)[-_ ]?(in|on|out|off|up)|register)\b/i,In=o=>/^2\d\d$/.test(o),cs=({slices:o,successes:t,misdirected:e=[]},n)=>[
...(0,rt.RK)((0,rt.TL)(o,n))].filter(([s])=>e.includes(s)||t.includes(s)).filter(([s])=>In(s)||(0,Lt.N6)(s)).sort((s,i)=>i[1]-s[1]),Nn=(o,t=()=>!0)=>(0,Ot.X5)(o,([e,n])=>t(e)?n:0),pn=(o,t)=>Nn(o,t)/Nn(
o);function uc(o){const e=o.map(([c])=>c).filter(Lt.N6).map(Lt.Z5),n=c=>e.indexOf((0,Lt.Z5)(c))!==e.lastIndexOf((0,Lt.Z5)(c)),s=o.map(([c,l])=>[n(c)?(0,Lt.Z5)(c):c,l]),r=o.filter(([c,l])=>l===1&&(0,Lt.
N6)(c)&&!n(c)).length>Math.max(1,Eo*Nn(o)),a=pn(o,Lt.oR)>as;return c=>In(c)?pn(o,In):(0,Lt.oR)(c)&&!a?0:r?1:pn(s,l=>(0,Lt.N6)(l)&&(0,Lt.ic)(l,c))}function hc(o,t){if(!o.probe.judgesRedirects||!o.successes.
some(Lt.N6))return o;const e=cs(o,(0,rt.ee)(t,"baseline"));if(e.length===0)return o;const n=uc(e),i=o.successes.filter(f=>In(f)||(0,Lt.N6)(f)).filter(f=>n(f)<Eo),r=i.filter(f=>n(f)===0),a=i.filter(f=>!r.
includes(f)),c=t.faults.flatMap(({window:f})=>{const p=a.length>0?cs(o,f):[],w=a.find(v=>pn(p,g=>g===v)>as);return f&&w&&Nn(p)>=lc?{...f,outcome:w}:[]});if(r.length+c.length===0)return o;const l=o.slices.
map(f=>{const p=c.filter(({start:v,end:g})=>v<=f.start&&f.start<g),w=[...new Set([...r,...p.map(({outcome:v})=>v)])];return{...f,errors:f.errors+(0,Ot.X5)(w,v=>f.outcomes.get(v)??0),late:f.late.filter(
({outcome:v})=>!w.includes(v))}}),d=[...r,...c.map(({outcome:f})=>f)],u=[...new Set([...o.failures,...d])],h=o.successes.filter(f=>!u.includes(f));return{...o,slices:l,successes:h,failures:u,misdirected:d}}
const fc=o=>({...o,requests:o.requests.map(t=>hc(t,o))}),pc=[{leadsThere:Lt.yP,place:"a login",remedy:"Log in, with `headers` or a flow's `login`. A scan takes --header 'Cookie: \u2026'."},{leadsThere:Lt.
hE,place:"an error page",remedy:"Check the request, and read the service's log."},{leadsThere:Lt.OE,place:"another address",remedy:"Probe the URL that it leads to."}];function mc(o,t){const e=pc.find(
({leadsThere:s})=>pn(t,s)>as),[n]=t.find(([s])=>e?.leadsThere(s))??[];if(!(!e||n===void 0))return new O.Nj(`${o} is only sent on to ${e.place} (${(0,Ot.Lz)(n)}), which shows nothing of the service. No\
thing was injected.`,`${e.remedy} If this redirect is the work to be tested, say so with \`expect: { status: ${n.slice(0,3)} }\`.`,{verdict:"inconclusive"})}function wc({probes:o},t){const[e]=o.flatMap(
n=>{const s=t.requests.find(i=>i.probe.name===n.name);return n.kind!=="request"||!s?[]:(n.steps??[n]).flatMap(({name:i,expectsStatus:r},a)=>{if(r||dc.test(n.path??i))return[];const c=n.steps?`The step\
 ${i} of ${n.name}`:`The probe ${i}`;return mc(c,cs(s.steps?.[a]??s,(0,rt.ee)(t,"baseline")))??[]})});return e}const gc=.5,Re=o=>new O.Nj(`${o} Nothing was injected.`,"The service must be healthy with\
out faults before it can be judged with them.",{kind:"retryable",verdict:"inconclusive"});function ls({requests:o}){return o.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{
const[s]=e.findLast(({count:r})=>r>0)?.outcomes.keys()??[],i=n.findLast(r=>r.outcome===s);return`${t.name}: ${s?(0,Ot.Lz)(s):"no answer"}${i?`, "${i.text}"`:""}`})}function yc({probes:o},{requests:t}){
const e=t.find(({successes:r})=>r.length===0),n=o.find(({name:r})=>r===e?.probe.name),[s=""]=e?.slices.findLast(({count:r})=>r>0)?.outcomes.keys()??[],[i]=n?.kind==="request"?(0,Je.Nu)(n):[];return i&&
/^$|ECONNREFUSED/.test(s)?`port ${i.port}`:e?`${e.probe.name} to succeed${s&&` (${(0,Ot.Lz)(s)})`}`:"the dependencies"}const vc=({requests:o})=>o.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.
test(n)));function jo({scan:o,background:t},e){return vc(e)?o?"It answers, but not with a success. Check the URL. Send a token or a cookie with --header 'Name: value', or log in with a flow in the fil\
e that `chaos-action template --type scan` writes.":"It answers, but not as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL'\
s port against the service's log, and that its dependencies are running.":o?"Start it first, or give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `ba\
ckground`, and check the probe's address."}function Ao(o){const[t]=(0,te.d_)(o);return!t||o.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,rt.ee)(o,"baseline")?.start??1/0)?new O.Nj(t.message,
"Run it by hand to see why."):Re(t.message.replace(/\.?$/,"."))}function $c(o,t){const e=t.checks.find(({status:i})=>i!=="passed");if(e)return Re(`Without any fault, the check "${e.name}" ${(0,Oe.cn)(
e)}.`);for(const i of(0,Ot.VI)(o,t)){const{name:r}=i.probe,a=(0,rt.TL)(i.slices,(0,rt.ee)(t,"baseline")),{count:c,errors:l}=(0,It.oR)(a);if(c===0)return Re(`The probe ${r} got no sample in the baselin\
e: lengthen \`baseline\`.`);if(l/c>gc)return Re(`Most requests of ${r} fail without any fault (${(0,Ot.ng)(i,a)}).`)}const n=wc(o,t);if(n)return n;const s=(0,m.i)(o).filter(({subject:i,bound:r})=>i.kind===
"request"&&r.times===void 0).filter(i=>!(0,me.I3)(i)).map(i=>(0,un.PO)(i,{experiment:o,history:t},"baseline")).find(({status:i})=>i==="missed");return s&&Re(`The baseline already misses "${s.text}" (${(0,un.
kr)(s,t,"baseline")}).`)}var bc=b(61575),ds=b(32751);const kc=10,xc=3600,Io=200,Sc=150,Oc=o=>Math.max(Io,Math.min(o/kc,1e3),o/xc);class Mc{planned;stage;trial;history;abrupt;steps;finished=Promise.resolve();constructor(t,e,n,s){
this.planned=t,this.stage=n,this.trial=s;const i=t.sitePlans.map(({plan:d})=>d),r=i.flatMap(d=>d.victims??[]),a=n.processes.filter(({id:d})=>r.includes(d)).map(({name:d})=>d);this.abrupt=i.some(d=>d.abrupt),
this.steps=t.sitePlans.flatMap(({site:d,operations:u})=>u.map(({operation:h})=>({operation:h,site:{label:d.label,readings:[]}})));const c=this.steps.map(({site:d})=>d),l=t.fault.name===void 0?e:`"${e}\
"`;this.history={name:e,label:l,...i[0]?.traits,sites:c,undo:"done",indirect:t.fault.indirect,ends:[...a,...t.fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,s=n.mark();
e.beganAt=s,e.undo="unknown";const i=this.steps.map(({operation:c})=>this.apply(c)),r=Promise.all(i).then(c=>{if(!c.some(Boolean))return;const l={start:this.abrupt?s:n.mark(),end:1/0};e.appliedAt=this.
abrupt?this.stage.clock.now():l.start,e.window=l,(0,xt.eG)(t,()=>{l.end=n.markLifting()})}),a=this.steps.map(async({site:c},l)=>this.hold(await i[l],c,t));this.finished=Promise.all([r,...a]).then(()=>{
e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await r}async undone(){await this.finished}async apply(t){try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+
xo._p,this.trial.signal)}catch(e){e instanceof ds.Q&&(this.history.undo="failed"),this.trial.end(e);return}}async hold(t,e,n){if(t){await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(s){
this.history.undo="failed",this.trial.end(s)}}}async read(t,{readings:e},n){const{clock:s}=this.stage;let i=!1;const r=async()=>{if(this.history.once&&e.some(({state:d})=>d==="on"))return;const c=s.now(),
l=await t.evidence?.().catch(d=>({state:"unknown",text:(0,O.bD)(d)}));l&&!i&&e.push({time:c,...l})};for(await s.pause(Io,n);!n.aborted;)await(0,xt.Wh)(r(),n).catch(c=>{n.aborted||this.trial.end(c)}),await s.
pause(Oc(this.planned.fault.duration),n);const a=r();await(0,xt.Wh)(a,this.trial.signal).catch(()=>s.atMost(Sc,a)),i=!0}}const No=100,Tc=2e3;function Ec({fault:{name:o,type:t}},e,n){return o!==void 0?
o:n.filter(({fault:s})=>s.type===t).length>1?`${t} (fault ${e+1})`:t}async function us(o,t){const{faults:e}=t,{clock:n,runtime:s}=o,i=new xt.DK(s.scope.signal),r=e.map((u,h)=>new Mc(u,Ec(u,h,e),o,i)),
a=new An(n,s.execContext,i.signal),c={scope:i,began:n.now(),phases:[],faults:r.map(({history:u})=>u),checks:a.runs};o.trial=c,o.observer.hold(!1),t.send&&o.observer.hold(!0,o.experiment.probes),await i.
attempt(()=>Ac(o,c,r,a,t)),o.observer.hold(!1),i.errors.every(({verdict:u})=>u==="failed"||u==="inconclusive")&&c.faults.some(({window:u})=>u)&&(await s.scope.attempt(()=>Ic(o,c,a,t)),await jc(o,c,t)),
i.close();const d=await o.snapshot();return o.use?.addTo(d)??d}async function jc(o,t,{brief:e}){const{clock:n,observer:s,runtime:i}=o,r=(0,rt.ee)(t,"during")?.end??0,a=e&&!o.hasEnded?Math.max(0,...s.requests.
map(({probe:l})=>l.timeout)):0,c={within:Tc+a,signal:i.scope.signal};await n.eventually(()=>(0,rt.Is)(s,r),c)}async function Ac(o,t,e,n,{duration:s,isDecided:i,endsAtCrash:r,send:a}){const{clock:c,observer:l,
experiment:d}=o,{scope:u}=t;if(t.faults.some(({takesPods:S})=>S)&&(0,bc.r)(o.history())===0)throw Re("No pod of the target is Ready.");const h=Math.min(...e.map(({planned:S})=>S.fault.start_after));h>
0&&await c.pause(h,u.signal),u.signal.throwIfAborted();const f=new xt.DK(u.signal),p=e.map(S=>({injector:S,on:new xt.DK(f.signal),...S.planned.fault})),w=p.filter(({start_after:S})=>S===h);let v,g=Promise.
resolve();(0,xt.eG)(f.signal,()=>{v&&(v.end=l.markLifting())});try{w.some(({injector:N})=>N.abrupt)&&(v=o.open("during")),await(0,xt.Wh)(Promise.all(w.map(({injector:N,on:H})=>N.inject(H.signal))),u.signal),
v??=o.open("during"),o.announce("during",s-h);const S=(N,H)=>(0,xt.eG)(f.signal,c.after(N-h,H));for(const{injector:N,on:H,start_after:B,duration:ft}of p)B>h&&S(B,()=>{N.inject(H.signal).catch(u.end)}),
B+ft<s&&S(B+ft,()=>H.close());const j=(0,m.Jr)(d,"during");g=Promise.all(j.map(N=>n.underEach(t.faults,N,f.signal).catch(u.end))),j.length>0&&d.probes.length===0&&g.then(()=>f.close());const $={within:s-
h,every:No,signal:f.signal},y=()=>r===!0&&o.hasEnded;let I=!1;a?.(f.signal).then(()=>I=!0,u.end);const _=()=>y()||I||i?.(o.history())===!0;i??a?await c.eventually(_,$):await c.pause($.within,f.signal),
v.whole=!u.signal.aborted}finally{f.close(),await Promise.all([g,...e.map(S=>S.undone())])}}async function Ic(o,t,e,{duration:n,brief:s,endsAtCrash:i}){const{experiment:r,clock:a,runtime:c}=o,l=!s&&!t.
scope.signal.aborted,d=o.enter("recovery"),u=new xt.DK(c.scope.signal),h=(0,Oe.Fv)(r).map(w=>e.untilItPasses(w,n,u.signal).catch(c.scope.end));function f({state:w,after:v}){const g=(0,rt.ee)(t,"after")!==
void 0,S=w==="watching"||w==="done",j=S&&l&&v.end>v.start;d.end=S?v.start:1/0,t.phases=[...t.phases.filter(({name:$})=>$!=="after"),...j?[{name:"after",...v}]:[]],j&&!g&&o.announce("after",Math.max(0,
v.end-a.now())),g&&!j&&o.announce("recovery")}function p(){const w=(0,Xe.A)(r,o.history());return!w||i&&o.hasEnded?!0:(f(w),w.state!=="lagging"&&(w.state!=="watching"||!l))}try{await a.eventually(p,{within:1/0,
every:No,signal:u.signal})}finally{u.close(),await Promise.all(h)}}var ce=b(63176);const Nc=20,mn={least:1e3,most:1e4},Rc=3e3,Lc=5,Cc=400,Pc=5,hs=250;function Dc({fault:o,sitePlans:t}){const e=t.flatMap(
({operations:n})=>n.flatMap(({operation:s})=>s.traffic??[]));if(!(o.indirect||e.length===0))return async()=>(await Promise.all(e.map(n=>n()))).reduce((n,s)=>n+s,0)}class Fc{stage;counters;hasKillFault;hasNonDelayFault;uses=[];sinceBaseline;hasExplained=!1;constructor(t,e){
this.stage=t,this.counters=e.map(Dc),this.hasKillFault=e.some(({sitePlans:n})=>n.some(({plan:s})=>s.victims)),this.hasNonDelayFault=e.some(({fault:n})=>!n.demand.latency)}async overBaseline(t,e){const n=this.
counters.some(Boolean),{clock:s,experiment:i}=this.stage,r=new AbortController,a=[],c=Math.max(Cc,i.baseline/Lc),l=async()=>{for(;n&&!r.signal.aborted;){const u=await this.over(()=>s.pause(c,r.signal));
r.signal.aborted||a.push(u)}},d=await this.over(async()=>{const u=Promise.all([t(),e&&n&&this.stage.wait(mn.least)]);await Promise.all([u.finally(()=>r.abort()),l()])});this.uses=d.map((u,h)=>{if(!u||
"error"in u)return u&&{probed:u,paused:[]};const f=a.flatMap(p=>p[h]??[]).filter(p=>"count"in p);return{probed:{...u,isUneven:(0,ce.WJ)(u,f)},paused:[]}}),this.rate===1/0&&(this.sinceBaseline=await this.
begin()),this.hasNonDelayFault&&await this.pauseBriefly(),this.hasKillFault&&await this.explain(this.uses)&&await this.stage.wait(hs)}async addTo(t){const{experiment:e,runtime:n}=this.stage,s=t.faults.
map((c,l)=>({...c,use:this.uses[l]})),i={...t,faults:s};if(t.interruptions.length>0||s.some(({window:c})=>!c))return i;const r=s.filter(c=>(0,ce.cd)(c,e,i)).map(({use:c})=>c),a=((0,rt.ee)(t,"during")?.
end??0)+e.recovery_timeout;return await n.scope.attempt(async()=>{if(!this.sinceBaseline)return void await this.explain(r,a);for(const[c,l]of(await this.sinceBaseline()).entries()){const d=this.uses[c];
d&&l&&"count"in l&&(d.lately=l)}}),i}get rate(){return(0,ce.PG)(this.stage.experiment,this.stage.history())}async pauseBriefly(){const t=i=>{const r=i&&(0,ce.uR)(i,this.rate);return r!==void 0&&!r.isUneven&&
(0,ce.MK)(r)>=Pc};if(!this.uses.some(t))return;const e=await this.withoutProbes(()=>this.count(mn.least)),n=await this.count(hs),s=e.map((i,r)=>{const a=n[r];return t(this.uses[r])&&a&&"count"in a&&a.
count>0?i:void 0});this.note(s,(i,r)=>i.paused.push(r))}async explain(t,e=0){const{clock:n,experiment:s}=this.stage,{rate:i}=this,r=()=>t.flatMap(h=>(h&&(0,ce.uR)(h,i))??[]);if(this.hasExplained||r().
length===0)return!1;this.hasExplained=!0;const a=1e3*Nc/Math.min(...r().map(ce.MK)),c=Math.max(mn.least,Math.min(a,mn.most,s.baseline)),l=r().some(h=>h.isUneven),d=l?mn.most:c,u=h=>h?.lately&&(0,ce.uR)(
h,i)&&(0,ce.t9)(h.lately,i);do this.note(await this.count(d),(h,f)=>Object.assign(h,{lately:f,paused:[]}));while(!l&&t.some(u)&&n.now()<e);return await this.withoutProbes(async()=>{for(let h=0;h<Rc&&r().
length>0;h+=d)this.note(await this.count(d),(f,p)=>f.paused.push(p))}),!0}async withoutProbes(t){const{observer:e}=this.stage;e.hold(!0);try{return await this.stage.wait(hs),await t()}finally{e.hold(!1)}}note(t,e){
for(const[n,s]of t.entries()){const i=this.uses[n];!i||!s||!(0,ce.uR)(i,this.rate)||("count"in s?e(i,s):i.uncounted=s.error)}}count(t){return this.over(()=>this.stage.wait(t))}async over(t){const e=await this.
begin();return await t(),e()}async begin(){const{clock:t,runtime:e}=this.stage,n=()=>{const r=this.counters.map(async a=>a?.().catch(c=>(0,O.bD)(c)));return(0,xt.Wh)(Promise.all(r),e.scope.signal)},s=await n(),
i=t.now();return async()=>(await n()).map((r,a)=>{const c=s[a];if(typeof r=="number"&&typeof c=="number")return{count:r-c,length:t.now()-i};const l=[c,r].find(d=>typeof d=="string");return l===void 0?
void 0:{error:l.replace(/\.$/,"")}})}}async function Ro(o,t,e=!1){const{scope:n}=o.runtime;let s;return await n.attempt(async()=>{if(s=await(0,xt.Wh)(t(),n.signal),!s)return n.close();o.use=new Fc(o,s),
await o.use.overBaseline(()=>o.measureBaseline(),e)}),s}async function Uc(o,t){let e=await us(o,{faults:t,duration:o.experiment.duration});return await o.runtime.scope.attempt(async()=>{e=await cc(o,e)}),
e}async function Lo(o,t,e){const n=await o.close(),s=t.map(r=>lo(r).some(a=>n.includes(a))),i=e.faults.map((r,a)=>s[a]?{...r,undo:"failed"}:r);return{...e,faults:i}}function Bc(o,t){const e=t.filter(n=>!o.
interruptions.some(({message:s})=>s===n.message));return{...o,interruptions:[...o.interruptions,...e.map(n=>n.interruption)]}}var Qe=b(45019),Co=b(1369),fs=b(33852),Hc=b(63519);const Wc=["error_rate",
"latency_p50","latency_p95","latency_p99"],Po=240,Gc=250;function zc(o,t){const e=(0,rt.TL)(o.slices,t),{count:n,errors:s,timeouts:i,sum:r,max:a}=(0,It.oR)(e);if(n===0)return;const{rate:c}=(0,Ot._5)(o,
t),l=(0,Ot.SH)(e),d=Wc.flatMap(h=>{const f=(0,Co.j)(h,l,c);return f?[{metric:h,...f}]:[]}),[u]=(0,Ot.xM)(o,e);return{samples:n,errors:s,timeouts:i,...Object.fromEntries(d.map(({metric:h,value:f})=>[h,
f])),throughput:c*(n-s)/n,latency_avg:r/n,latency_max:a,intervals:Object.fromEntries(d.map(({metric:h,interval:f})=>[h,f])),top_error:u&&(0,Ot.Lz)(u[0]),outcomes:Object.fromEntries((0,rt.RK)(e))}}function Kc({
probe:o,slices:t},{now:e,phases:n,faults:s}){const i=(0,rt.ee)({phases:n},"ready")?.end??n[0]?.start??0,r=Math.max(Gc,(e-(n[0]?.start??0))/Po,(0,fs.a8)(o.rate)/3)-rt.$9/2,a=[...n.map(({start:l})=>l),...s.
flatMap(({beganAt:l})=>l??[])],c=[];for(const l of t.filter(({start:d,count:u})=>d>=i&&u>0)){const d=c.at(-1);d&&l.start<d.time+r&&!a.some(h=>d.time<h&&h<=l.start)?d.slices.push(l):c.push({time:l.start,
slices:[l]})}return c.map(({time:l,slices:d})=>{const u=(0,It.oR)(d);return{time:l,error_rate:u.errors/u.count,latency_p50:(0,It.YV)(u,.5),latency_p95:(0,It.YV)(u,.95)}})}function Vc({failures:o,examples:t},e){
const n=(0,rt.ee)(e,"baseline"),s=t.filter(({time:i})=>i>=(n?.start??0));return o.flatMap(i=>{const r=s.filter(c=>c.outcome===i),a=r.find(({time:c})=>c>=e.began)??r.at(-1);return a?{outcome:i,text:a.text}:
[]})}function Rn(o,t){return o.requests.map(e=>{const{name:n,type:s}=e.probe,i=t.get(n),r=(a,c=e)=>{const l=(0,rt.ee)(o,a);return l&&zc(c,l)};return{name:n,type:s,recovery_time:Number.isFinite(i)?i:void 0,
lag_p99:(0,It.YV)(e.lag,.99),...(0,Qe.bq)(a=>r(a)),steps:e.steps?.map(a=>({name:a.probe.name,...(0,Qe.bq)(c=>r(c,a))})),verify:(0,Hc.hR)(n,o),recovery:r("recovery"),failures:e.failures,examples:Vc(e,o),
timeline:Kc(e,o)}})}function Yc(o){const t=o.requests.map(({slices:e})=>(0,It.oR)(e.filter(({end:n,max:s})=>n+s>o.now-1e3))).filter(({count:e})=>e>0);return t.length===0?{}:{latency:Math.max(...t.map(
e=>(0,It.YV)(e,.95))),errorRate:Math.max(...t.map(({errors:e,count:n})=>e/n))}}function Jc(o,t){const e=fo.CH.flatMap(r=>{const a=(0,Kt.R1)(o,t,r).filter(Kt.V2),c={samples:a.length,...(0,Kt.nx)(a),avg:(0,Kt.
pQ)(a)};return a.length>0?[[r,c]]:[]}),n=o.samples.filter(Kt.V2).filter(({time:r})=>r>=(t[0]?.start??0)),s=Math.ceil(n.length/Po),i=n.flatMap(({time:r},a)=>a%s?[]:{time:r,...(0,Kt.nx)(n.slice(a,a+s))});
return{name:o.gauge.name,unit:o.gauge.unit,...Object.fromEntries(e),timeline:i}}var ne=b(21579);function Do(o,t,e){const{name:n,kind:s,exits:i,restarts:r,output:a}=o,c=(0,te.r$)(o,t),l=c??i.at(-1);return{
name:n,kind:s,exit_code:l?.code,ended_at:l?.time,exits:i.map(({time:d})=>d),restarts:r.length,crashed:c!==void 0,error:c?.error,output:c?.excerpt||(0,ne.lS)(a),log:e}}function ps(o,t){const e=(0,Qe.bq)(
n=>{const s=(0,Oe.ky)(t,o,n).at(-1);return s&&{status:s.status,exit_code:s.exit_code,duration:s.end-s.start,output:s.output}});return{name:o,...e}}function Fo(o,{recoveryTimes:t,...e},n){const s=e.criteria.
flatMap(({check:i})=>i??[]);return{...e,faults:o.faults.map(i=>({...(0,hn.ls)(i),removed:i.undo==="done",...i.window&&{start:i.beganAt,end:i.removedAt}})),phases:o.phases.map(({name:i,start:r,end:a})=>({
name:i,start:r,end:a})),probes:Rn(o,t),metrics:o.gauges.map(i=>Jc(i,o.phases)),checks:s.map(i=>ps(i,o)),processes:o.processes.map((i,r)=>Do(i,o,n[r]))}}function Xc({mode:o},{scan:t},e,n){const[s,...i]=e?.
violations??[],r=(0,Y.QZ)([s?"blocked":"planned",...n.map(h=>h.verdict)]),a=n.map(h=>h.interruption),c=a.find(h=>h.verdict===r),d=o==="authorize"?"The policy allows it.":`${t?"The policy allows a scan\
, and will judge each trial once its dependency is found.":"The policy allows it and its targets are ready."} Nothing was run.`,u=s&&s.message+(i.length>0?` (and ${i.length} more)`:"");return{verdict:r,
reason:c?.message??u??d,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:Tn(a,c)}}function Qc(o){const t=[...o.range?.required?[{text:o.range.required.text,status:"inconclusive"}]:[],...o.
success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),...(0,m.MP)(o).map(({name:e})=>({text:(0,m.Zm)(e),verify:e,status:"inconclusive"})),...(0,m.Ji)(o).map(({name:e})=>({
text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],processes:[],criteria:t}}function ms(o,{request:t,authorizer:e},{decision:n,planned:s,provision:i,measured:r,warnings:a},c){
const{name:l,file:d,line:u,description:h,target:f}=o,{source:p,digest:w}=(0,yt.cu)(e.policy),v=(s??o.faults.map(S=>({fault:S,sitePlans:[]}))).map(ia),g=r??{...Xc(t,o,n,c),...Qc(o)};return{name:l,file:d,
line:u,description:h,environment:n?.environment??t.environment??f.environment??"unknown",...g,policy:n?.policy??{source:p,digest:w,decision:"undecided",environments:[],approvals:[],pending:[]},violations:n?.
violations??[],provision:i,faults:v.map((S,j)=>({...S,...r?.faults[j]})),warnings:[...a,...g.warnings]}}const Uo=(o,t,e)=>({...o,verdict:t,reason:`Not run, because ${e}.`,skipped:!0,faults:[],criteria:[]}),
Bo=o=>t=>{t.type==="progress"?o({...t,left:void 0}):(t.type!=="phase"||["preflight","setup"].includes(t.phase))&&o(t)};var Zc=b(48584),le=b(42528);const qc=`others() {
  cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$
  ${(0,le.X9)("$1")}
}
( (trap '' TERM; read -r _ <&3; kill -TERM $(others $2) 0; sleep 0.5; kill -KILL $(others $2) 0) >/dev/null 2>&1 & )
${(0,le.ef)("$2")}
exec sh -ec "$1" 2>&1 3<&-`,_c=4e3;function tl(o,{cwd:t,env:e},n){return process.platform==="win32"?(0,ot.spawn)(o,{cwd:t,env:e,shell:!0,stdio:["ignore","pipe","pipe"]}):(0,ot.spawn)("sh",["-c",qc,"sh",
o,n],{cwd:t,env:e,detached:!0,stdio:["ignore","pipe","pipe","pipe"]})}function el([o="",...t],e,{cwd:n,env:s},i){const r=(0,ot.spawn)(o,[...t,"setsid","sh","-s"],{cwd:n,env:s,detached:!0}),a=[`cd ${(0,wt.
hD)(n)} || exit`,...(0,wt.v1)(s),(0,le.ef)(i),`exec sh -ec ${(0,wt.hD)(e)} 2>&1 </dev/null`];return r.stdin.on("error",()=>{}).end(`${a.join(`
`)}
`),r}function Ho(o,{cwd:t,env:e,mask:n},s){const i=process.platform!=="win32",r={cwd:t,env:(0,Zc.Sw)(e)},a=(0,le.e0)(),c=s?el(s,o,r,a):tl(o,r,a),l=new ne.Re(n,Ut.ml.now);for(const $ of[c.stdout,c.stderr])
$?.setEncoding("utf8").on("data",l.add);const d=new Promise($=>c.stdout?.on("close",$)),u=new Promise($=>{c.on("error",y=>{l.add(y.message),$(127)}),c.on("exit",(y,I)=>$(y??128+(I?W.constants.signals[I]:
0)))}).then($=>(0,Ut.Tu)(50,d).then(()=>$)),{pid:h}=c,f=(0,pt.xr)(h??0)?.born??0,p=()=>(0,pt.X9)().filter($=>$.born>=f),w=()=>(0,le.VD)(p(),a,h),v=new Map,g=$=>{if(!h)return[];const y=p(),I=y.filter(({
session:H})=>H===h).map(({group:H})=>H),_=new Set(s?[]:[...I,h]);for(const H of(0,le.VD)(y,a,h))H.session!==h&&v.set(H.pid,H.born);const N=y.filter(H=>v.get(H.pid)===H.born).map(H=>H.pid);for(const H of[
...N,...[..._].map(B=>i?-B:B)])try{process.kill(H,$)}catch{}return N},S=async $=>{if($>0){const y=g("SIGTERM"),I=(0,Ut.u4)(()=>!y.some(pt.xr),{within:$,every:20});await(0,Ut.Tu)($,Promise.all([u,d,I]))}
await(0,Ut.u4)(()=>g("SIGKILL").length===0,{within:500,every:20}),await(0,Ut.Tu)(500,u);for(const y of c.stdio)y?.destroy();c.unref()};let j;return{pid:h,processes:w,exited:u,output:()=>l.end(_c),recent:()=>l.
recent(),log:()=>l.all(),stop:$=>j??=S($)}}const nl=/EADDRINUSE|(already|is) in use|already running on port/i,sl=new RegExp(`^(_|PWD|OLDPWD|SHLVL|${le.l6})=`),ws=({pid:o})=>(0,pt.Wi)(()=>{const t=e=>(0,F.
readFileSync)(`/proc/${o}/${e}`,"utf8");return{cwd:(0,F.readlinkSync)(`/proc/${o}/cwd`),line:t("cmdline"),variables:t("environ").split("\0")}});function ol(o,t){const e=[];let n=(0,F.realpathSync)(t);
for(const s of o.split(/[;&\n]/)){const i=s.replace(/^\s*exec |\s\d?>.*|\|.*/g,"").match(/\S+/g)??[],[r="",a=""]=i;if(/^(export|source|\.|\w+=.*)$/.test(r))break;r==="cd"?n=(0,R.resolve)(n,a):r&&e.push(
{cwd:n,words:i})}return e}function il(o,{cwd:t,words:e}){const n=ws(o);if(n?.cwd!==t)return!1;const s=([r="",...a])=>[(0,R.basename)(r),...a].join(" "),i=n.line.match(/[^\s\0]+/g)??[];return[i,i.slice(
1)].map(s).includes(s(e))}function rl(o,t,e){const[n,s]=[ws(o),ws(t)];if(!n||n.line!==s?.line||n.cwd!==s.cwd)return!1;const i=Object.entries(e).map(([r,a])=>`${r}=${a}`);return n.variables.every(r=>i.
includes(r)||s.variables.includes(r)||sl.test(r))}function al(o,t){return o.split(`
`).find(e=>{const[n]=nl.exec(e)??[];if(n===void 0)return!1;const s=[...e.matchAll(/(?:port:? |(?:\.\d+|localhost|[\]:*]|\s):)(\d{2,5})\b/gi)].map(([,i])=>Number(i));return s.length>0?s.includes(t):/address|EADDRINUSE|port/i.
test(e)})}const Wo="which is the same program";function Ln(o,[t],e,n){const s=t?`${t.name} (pid ${t.pid})`:"Another program";return new O.Nj(`${s} was listening at ${(0,at.T0)(o)} already, so the prob\
es measure that and not ${e}, ${n}.`,"Stop that program, or give the service another port. To test the one that runs, leave the start command out.",{verdict:"inconclusive",excusesFailures:!0})}async function cl(o,t){
const e=(0,pt.b6)([o.port],await(0,pt.dj)("self"));return Ln(o,e,t.map(({name:n})=>n).join(" and "),"which wants the same port")}async function ll(o,t,{env:e,cwd:n}){const s=await(0,pt.dj)("self"),i=(0,pt.
X9)(),r=o.map(a=>({address:a,holders:(0,pt.b6)([a.port],s,i)}));for(const{address:a,holders:c}of r){const l=c.flatMap(h=>[h,...(0,le.Gw)(h,i)]),d=h=>l.some(f=>il(f,h)),u=t.find(({run:h})=>ol(h,n).some(
d));if(u)throw Ln(a,c,u.name,Wo)}return a=>{const c=(0,pt.X9)();for(const{address:l,holders:d}of r)for(const{id:u,name:h,output:f}of a){const p=c.filter(({session:g})=>g===Number(u)),w=al(f,l.port),v=p.
some(g=>d.some(S=>rl(g,S,e)));if(w!==void 0)throw Ln(l,d,h,`which said "${w.trim().slice(0,200)}"`);if(v)throw Ln(l,d,h,Wo)}}}const dl=/^(docker-)?compose\.ya?ml$/,ul=["compose","docker-compose"].flatMap(
o=>[`${o}.override.yml`,`${o}.override.yaml`]);function hl(o,t){if(Array.isArray(o))return o.map(s=>(0,R.resolve)(t,s));const e=(0,R.resolve)(t,o),n=dl.test((0,R.basename)(e))?ul.map(s=>(0,R.join)((0,R.
dirname)(e),s)):[];return[e,...n.filter(s=>(0,F.existsSync)(s)).slice(0,1)]}class Cn{host;program;files;constructor(t,e,n){this.host=t,this.program=e,this.files=n}static async find(t,e,n){const s=e("c\
ompose"),i={...s,argv:[...s.argv.slice(0,-2),"docker-compose"]};for(const r of[s,i]){const{status:a}=await t.exec({...r,argv:[...r.argv,"version"]});if(a===0)return new Cn(t,r,n)}throw new O.Nj("Docke\
r Compose is not installed on this machine.","Install the `docker compose` plugin.")}with(t){return new Cn(this.host,this.program,[...this.files,t])}command(...t){return{...this.program,argv:[...this.
program.argv,...this.files.map(e=>`--file=${e}`),...t]}}async config(...t){const{status:e,stdout:n,stderr:s}=await this.host.exec(this.command(...t,"config","--format=json"));if(e!==0)throw new O.Nj(`\
Compose cannot read ${this.files.join(", ")}: ${(0,wt.w$)(s)}`,"Correct it, and check it with `docker compose config`.");const i=JSON.parse(n.replaceAll("$$","$"));return{services:{},volumes:{},networks:{},
secrets:{},...i}}async wholeConfig(...t){const e=await this.config(...t,"--profile=*").catch(()=>{});if(e)return e;const n=await this.config(...t);for(const s of(await this.host.read(this.command("con\
fig","--profiles"))).match(/\S+/g)??[]){const i=await this.config(...t,`--profile=${s}`).catch(()=>{});for(const r of["services","volumes","networks"])Object.assign(n[r],i?.[r])}return n}}const Go="he\
ad -c 1024 /dev/zero",gs=(...o)=>o.map(t=>`"${t.replaceAll('"','""')}"`).join(",");function fl(o,t,e,n){const s=(...h)=>(0,wt.aL)(n(...h).argv),i=`com.docker.compose.project=${t}`,r=`${t}-0-empty`,a=(h,...f)=>s(
"create",`--name=${h}`,`--label=${i}`,...f.map(p=>`--mount=${p}`),r,"none"),c=(h,f="/data")=>gs(`source=${h}`,`target=${f}`,"volume-nocopy",`volume-label=${i}`);function l({name:h,type:f,source:p,holds:w,
lower:v,missing:g}){const[S,j,$]=[`${h}-from`,`${h}-to`,`${h}-top`],y=(...we)=>s("rm","--force","--volumes",...we),I=g.map(we=>gs("type=volume",`target=/data/${we}`,`volume-label=${i}`)),_=[a(j,c(h),...I),
`${Go} | ${s("cp","-",`${j}:/data`)}`];if(w==="nothing")return[..._,y(j)];const N=w==="file"?"/data/file":"/data",H=gs(`type=${f}`,`source=${p}`,`target=${N}`,"readonly"),B=a(S,f==="volume"?`${H},volu\
me-nocopy`:H),ft=s("cp",`${S}:/data`,"-"),zt=[..._,`{ ${ft} || echo failed; } | ${s("cp","-",`${j}:/`)}`];if(v===void 0)return[B,...zt,y(S,j)];const[Bt,Te]=[`${h}-upper`,`${h}-work`],Bs={lowerdir:v,upperdir:`${e}\
/volumes/${Bt}/_data`,workdir:`${e}/volumes/${Te}/_data`},zn=["type=overlay","device=overlay",`o=${Object.entries(Bs).map(([we,tf])=>`${we}=${tf.replace(/[\\,:]/g,"\\$&")}`).join(",")},index=off,redir\
ect_dir=on`],$n=[`${ft} | head -c 512 | ${s("cp","-",`${$}:/`)}`,s("volume","create",`--label=${i}`,...zn.map(we=>`--opt=${we}`),h),..._];return[B,a($,c(Bt),c(Te,"/work")),`if ! { ${$n.join(` &&
`)}; } 2>/dev/null; then`,`${y(j)} 2>/dev/null || true`,s("volume","rm","--force",h),...zt,"fi",y(S,j,$)]}const d=o.map(h=>`(
${l(h).join(`
`)}
) & jobs="$jobs $!"`);return[...["exec >/dev/null",`${Go} | ${s("import","-",r)}`,"jobs="],...d,'for job in $jobs; do wait "$job"; done'].join(`
`)}const pl=/^\/(run$|(dev|proc|sys)(\/|$))/,wn=(o,t)=>o!==t&&o.startsWith((0,R.join)(t,"/"));function Ze(o){try{return(0,F.realpathSync)(o)}catch{return(0,R.join)(Ze((0,R.dirname)(o)),(0,R.basename)(
o))}}function Pn(o){if(pl.test(o))return"special";try{const t=(0,F.statSync)(o);return t.isDirectory()?"folder":t.isFile()?"file":"special"}catch(t){return(0,O.$N)(t)==="EACCES"?"folder":"nothing"}}function ml(){
const o=(e,n)=>{const s=process.platform==="linux"?(0,F.readFileSync)(e,"utf8"):"";return[...new Set([...s.matchAll(n)].flatMap(([,i])=>i??[]))]},t=e=>e.replace(/\\(\d{3})/g,(n,s)=>String.fromCharCode(
parseInt(s,8)));return{mountPoints:o("/proc/self/mounts",/^\S+ (\S+)/gm).map(t),sockets:[...new Set(o("/proc/self/net/unix",/ \d+ (\/.*)$/gm).map(Ze))]}}function zo(o,t,{volumes:e}){const{type:n,source:s,
read_only:i}=o;if(n==="bind"&&s)return{type:n,source:Ze(s)};const r=n==="volume"&&s?t.volumes[s]:void 0;if(!r)return;const a=e.find(({Name:u})=>u===r.name),{device:c,o:l="",type:d}=(a?a.Options:r.driver_opts)??
{};if(c&&/(^|,)r?bind(,|$)/.test(l))return{type:"bind",source:Ze((0,R.join)(c,o.volume?.subpath??""))};if(a)return{type:"volume",source:r.name};if(!c||d==="tmpfs")return r.name.includes(t.name)?void 0:
{type:"volume",source:r.name};if(!i)throw new O.Nj(`The volume ${s} is on a device or a server (${d}), and the run would write to what is there.`,"Mount it with `:ro`, or list a further Compose file t\
hat mounts a plain volume in its place.")}function wl(o,t,e){const n=o.filter(({type:p,source:w})=>p==="bind"&&Pn(w)!=="special"),s=n.filter(({read_only:p})=>!p).map(({source:p})=>p),i=p=>`${e.root}/v\
olumes/`.startsWith((0,R.join)(p,"/")),r=s.find(i);if(r)throw new O.Nj(`The Compose project may write to ${r}, of which the run can make no copy: it holds Docker's own data.`,"Mount it with `:ro`, or \
mount only the folders that are needed.");const a=p=>s.some(w=>w===p||wn(p,w)),c=[...new Set(n.map(({source:p})=>p))].filter(p=>Pn(p)==="nothing"),l=p=>c.some(w=>w===p||wn(w,p)),u=[...new Set([...n.map(
({source:p})=>p).filter(p=>a(p)||l(p)&&!i(p)),...e.mountPoints.filter(a)])].flatMap(p=>{const w=Pn(p),v=c.filter(S=>wn(S,p)).map(S=>(0,R.relative)(p,S));return w==="special"?[]:[{type:"bind",source:p,
holds:w,lower:w==="folder"?p:void 0,missing:v}]}),h=o.filter(({type:p})=>p==="volume"),f=[...new Set(h.map(({source:p})=>p))].flatMap(p=>{const w=e.volumes.find(({Name:g})=>g===p);if(w&&h.every(g=>g.source!==
p||g.read_only))return[];const v=w?.Driver==="local"&&!w.Options?.device?w.Mountpoint:void 0;return[{type:"volume",source:p,holds:w?"folder":"nothing",lower:v,missing:[]}]});return[...u,...f].map((p,w)=>({
...p,name:`${t}_copy-${w+1}`}))}function Ko({name:o,holds:t},{target:e,read_only:n,volume:s},{root:i}){return t==="file"?{type:"bind",source:`${i}/volumes/${o}/_data/file`,target:e,read_only:n}:{type:"\
volume",source:o,target:e,read_only:n,volume:s}}function gl(o,t){const n=Object.values(o.services).flatMap(({volumes:a=[]})=>a).flatMap(a=>{const c=zo(a,o,t);return c?[{...c,read_only:a.read_only}]:[]}),
s=wl(n,o.name,t);function i(a,c){const l=zo(a,o,t);if(!l)return[a];const{target:d,read_only:u}=a,h=s.find(({type:$,source:y})=>$===l.type&&y===l.source);if(l.type==="volume")return[{...a,source:h?.name??
`external.${l.source}`,volume:{nocopy:!h,...a.volume}}];const f=a.type==="bind"||a.volume?.nocopy,p=a.type==="bind"?a:{...l,target:d,read_only:u},w=$=>(0,R.join)(d,(0,R.relative)(l.source,$)),v=$=>c.some(
y=>wn(y.target,d)&&`${w($)}/`.startsWith((0,R.join)(y.target,"/"))),g=$=>wn($,l.source)&&!v($),S=s.filter(({type:$,source:y,holds:I})=>$==="bind"&&g(y)&&(h!==void 0||I!=="nothing")),j=h?t.sockets.filter(
$=>g($)&&Pn($)==="special"):[];return[h?Ko(h,{...p,volume:{nocopy:f}},t):p,...S.map($=>Ko($,{...p,target:w($.source),volume:{nocopy:!0}},t)),...j.map($=>({type:"bind",source:$,target:w($)}))]}const r=new Map;
for(const[a,{volumes:c=[]}]of Object.entries(o.services)){const l=c.flatMap(d=>i(d,c));l.some(d=>!c.includes(d))&&r.set(a,l)}return{standIns:s,mounts:r}}function ys(o,t){const e=(0,V.dv)(o,"project.co\
nfig_files");return new O.Nj(`The container ${(0,V.Vb)(o)}${e?`, which was brought up from ${e},`:""} ${t}.`,e?"Stop it first. Or, to test that project as it runs, name exactly its files as `compose`,\
 and set COMPOSE_PROJECT_NAME if it was given a name.":"Stop it first.")}function yl({networks:o},t){const e=Object.values(o).filter(({external:n})=>!n);for(const n of e.flatMap(({ipam:s})=>s?.config??
[]).flatMap(({subnet:s})=>s??[])){const s=t.find(({IPAM:i})=>i?.Config?.some(({Subnet:r})=>r&&((0,At.gR)(n,r)||(0,At.gR)(r,n))));if(s)throw new O.Nj(`The Compose project has the fixed subnet ${n}, and\
 the network ${s.Name} holds those addresses.`,"If that is left from a stopped project, `docker compose down` removes it with the containers, and keeps named volumes. Or bring the project up, and the \
run uses it.")}}function vl(o,t,e,n){yl(o,e);const s=Object.entries(o.services),i=s.flatMap(([,{ports:r=[]}])=>r).filter(({protocol:r="tcp"})=>r==="tcp").map(({host_ip:r="localhost",published:a})=>({host:r,
port:Number(a)}));for(const r of t){const a=(0,V.dv)(r,"project")===o.name,c=[...i,...a?n:[]].find(l=>(0,V.l)(r,l));if(c)throw ys(r,`holds ${(0,at.T0)(c)}, which the run needs`);for(const[l,{container_name:d,
networks:u={}}]of s){if(d===(0,V.Vb)(r))throw ys(r,`has the container_name of ${l}`);const h=Object.keys(u).flatMap(p=>o.networks[p]?.external&&o.networks[p].name||[]),[f]=(0,V.Nd)(r).find(([p])=>h.includes(
p))??[];if(f&&a&&(0,V.eZ)(r).includes(l))throw ys(r,`would get the traffic for ${l} on the external network ${f}`)}}}function $l({services:o}){for(const[t,{volumes_from:e=[]}]of Object.entries(o)){const n=e.
find(s=>s.startsWith("container:")&&!s.endsWith(":ro"));if(n)throw new O.Nj(`The service ${t} has the volumes of ${n}, and the run would write to them.`,"Under `volumes_from`, name a service or add `:\
ro`. Or list the volumes themselves.")}}const vs=(o,t)=>Object.assign(new Ae.Rw,{tag:o,items:t}),Vo=(o,t)=>Object.fromEntries(Object.entries(o).map(([e,n])=>[e,t(n,e)])),Yo=o=>o.replace(/^docker\.io\/(library\/)?/,
"").replace(/:latest$/,"");function $s(o,{title:t,config:e}){const n=([s,{build:i,image:r=`${t}-${s}`}])=>i!==void 0&&[r,...i.tags??[]].map(Yo).includes(Yo(o));return Object.entries(e.services).find(n)?.[0]}
function bl({context:o=".",dockerfile:t="Dockerfile",dockerfile_inline:e}){const n=(0,R.resolve)(o,t),s=e??((0,F.existsSync)(n)?(0,F.readFileSync)(n,"utf8"):""),i=a=>[...s.matchAll(a)].flatMap(([,c])=>c??
[]),r=i(/^\s*FROM\s.*\sAS\s+(\S+)/gim);return i(/(?:^\s*FROM\s+(?:--\S+\s+)*|--from=)(\S+)/gim).filter(a=>!r.includes(a))}function kl(o,{build:t,image:e},n){const s=a=>`${n.config.name}-${a}`.toLowerCase();
if(!t){const a=e&&$s(e,n);return a?{image:s(a),pull_policy:"never"}:{}}const i=bl(t).flatMap(a=>{const c=$s(a,n);return c&&c!==o?[[a,`service:${c}`]]:[]}),r={...t.tags&&{tags:vs("!reset",[])},...t.cache_to&&
{cache_to:vs("!reset",[])},...i.length>0&&{additional_contexts:Object.fromEntries(i)}};return{image:s(o),pull_policy:"build",...Object.keys(r).length>0&&{build:r}}}function xl(o,{config:t,taken:e}){const n=Object.
values(t.services).map(({container_name:c})=>c),s=c=>n.includes(c)&&e.containers.includes(c),i=["network_mode","pid","ipc"].flatMap(c=>{const[,l]=/^container:(.+)/.exec(o[c]??"")??[];return l&&s(l)?[[
c,`container:${t.name}-${l}`]]:[]}),{container_name:r,networks:a}=o;return!r||!s(r)?Object.fromEntries(i):{...Object.fromEntries(i),container_name:`${t.name}-${r}`,labels:{[V.Cg]:r},networks:a&&Vo(a,()=>({
aliases:[r]}))}}function Sl(o){const{config:t,mounts:e,taken:n}=o,s=Vo(t.services,(l,d)=>{const u=e.get(d);return{...kl(d,l,o),...xl(l,o),volumes:u&&vs("!override",u)}}),i=[...e.values()].flat().flatMap(
({type:l,source:d})=>l==="volume"&&d&&!(d in t.volumes)?d:[]).map(l=>[l,{external:!0,name:l.replace(/^external\./,"")}]),r=Object.entries(t.networks).filter(([,{name:l,external:d}])=>!d&&n.networks.includes(
l)).map(([l])=>[l,{name:`${t.name}_${l}`}]),a={services:s,volumes:Object.fromEntries(i),networks:Object.fromEntries(r)};return(0,Ae.As)(a,{defaultStringType:"QUOTE_DOUBLE",lineWidth:0,aliasDuplicateObjects:!1}).
replaceAll("$",()=>"$$")}const Jo=18e4,Dn=o=>`${o}.compose.yml`,Xo=o=>`for mark in ${(0,wt.hD)(o)}-*.due; do [ ! -e "$mark" ] || exit 0; done`,Qo=(o,t)=>(0,wt.sh)(`${Xo(o)}; rm -f ${(0,wt.hD)(Dn(o))}`,
t);function Ol(o,t,e,n){const s=(d,u)=>`names=$(${(0,wt.aL)(t(...d).argv)}) || exit; [ -z "$names" ] || ${u}`,i=(d,...u)=>s(d,`${(0,wt.aL)(t(...u).argv)} $names`),r=(d,u,h=[])=>({remove:i([d,"ls",...u],
d,"rm",...h),check:s([d,"ls",...u],`{ echo Docker keeps the ${d} $names. Another container may be using it.; exit 1; }`)}),a=[(0,V.nO)(o),"--format={{.Name}}"],c=[r("container",["--all",(0,V.nO)(o),"-\
-format={{.Names}}"],["--force","--volumes"]),r("network",a),r("volume",a),r("image",[`--filter=reference=${o}-*`,"--format={{.Repository}}:{{.Tag}}"])],l=c.map(({remove:d})=>d).join(`
`);return{what:`the Compose project ${o}`,run:[{argv:["sh","-c",'cat >"$0"',Dn(e)],stdin:n,as:"docker"}],undo:[{...(0,wt.sh)(`(${i(["ps","--quiet",(0,V.nO)(o)],"stop")}) || true`,"docker"),timeout:Jo},
{...(0,wt.sh)(`for pause in 0.6 0; do
${l}
sleep $pause; done`,"docker"),timeout:Jo},Qo(e,"docker")],gone:(0,wt.sh)([...c.map(({check:d})=>d),Xo(e),`[ ! -e ${(0,wt.hD)(Dn(e))} ]`].join(`
`),"docker")}}async function Zo(o,{host:t,docker:e},n){const i=((await t.read(e(o,"ls","--quiet"))).match(/\S+/g)??[]).filter(r=>n?.includes(r)??!0);return JSON.parse(i.length>0&&(await t.exec(e(o,"in\
spect",...i))).stdout||"[]")}async function Ml(o,t,e){const{host:n,docker:s,tag:i,folder:r,reached:a}=e,c=(0,V.vC)(t.name,i),l=`--project-name=${c}`,d=await o.wholeConfig(l),u=await(0,V.ts)(n,s,"--all"),
h=await Zo("network",e),f=u.filter(({State:B})=>B.Running);vl(t,f,h,a),$l(d);const p=Object.values(d.volumes).map(B=>B.name),w=await Zo("volume",e,p),v=(await n.read(s("info","--format={{.DockerRootDi\
r}}"))).trim(),{standIns:g,mounts:S}=gl(d,{volumes:w,root:v,...ml()}),j={containers:u.map(V.Vb),networks:h.map(({Name:B})=>B)},$={title:t.name,config:d,mounts:S,taken:j},y=(0,R.join)(r,i),I=o.with(Dn(
y)),_=Object.values(t.services).flatMap(({build:B,image:ft})=>!B&&ft&&$s(ft,$)||[]).filter(B=>!(B in t.services)),N=[..._.length>0?[["build",..._]]:[],["up","--detach"]],H=g.map(({source:B})=>B);return{
name:c,compose:I,change:Ol(c,s,y,Sl($)),data:H.length>0?{sources:H,script:fl(g,c,v,s)}:void 0,upCommand:N.map(B=>(0,wt.aL)(I.command(l,...B).argv)).join(" && "),async verify(){for(const[B,{volumes:ft=[]}]of Object.
entries((await I.wholeConfig(l)).services)){const zt=S.get(B)?.map(({source:Te})=>Te),Bt=ft.find(({source:Te})=>zt?.includes(Te)===!1);if(Bt)throw new O.Nj(`This Compose cannot replace the mount of ${Bt.
source} in ${B}, so the run would write to it.`,"Install Docker Compose 2.24.4 or later.")}}}}const bs=200,qo=1e6,Tl=3e4,_o={atFirst:1e3,afterCrash:3e3},El=1e3,ks=({State:o})=>Date.now()-Date.parse(o.
StartedAt),xs=({State:o})=>o.Status==="exited"&&o.ExitCode!==0;function Fn(o){const{State:t,RestartCount:e}=o;return xs(o)?`exited with status ${t.ExitCode}`:t.Status==="restarting"?`keeps restarting,\
 with status ${t.ExitCode}`:t.Health?.Status==="unhealthy"&&t.Status==="running"?"is unhealthy":e>2?"keeps restarting":void 0}async function ti({Id:o,State:t}){return(await(0,En.readFile)(`/proc/${t.Pid}\
/cgroup`,"latin1").catch(()=>"")).includes(o)?(await(0,pt.dj)(t.Pid)).filter(({listens:n,local:s})=>n&&!(0,At.U9)(s.host)).map(({local:n})=>n.port):void 0}async function jl({State:o},t){const e=async()=>(await(0,pt.
dj)(o.Pid)).flatMap(({listens:s,inode:i})=>!s&&i||[]),n=await e();return await(0,Ut.v7)(El,t),(await e()).some(s=>n.includes(s))}class Al{host;docker;list;healthy=new Set;workers=new Set;constructor(t,e,n){
this.host=t,this.docker=e,this.list=n}async findUnready({patience:t,signal:e},n){const s=Date.now(),i=({Config:u})=>t+(u.Healthcheck?.StartPeriod??0)/qo;let r=[],a;const c=async()=>{const u=(await this.
list()).filter(({Id:f})=>n?.includes(f)??!0);r=[];for(const f of u)await this.isReady(f,n===void 0)||r.push(f);const h=r.filter(f=>Date.now()-s>i(f));return a=r.find(xs)??h.find(Fn)??h[0],r.length===0||
a!==void 0};if(await(0,Ut.u4)(c,{within:1/0,every:bs,signal:e}),e.throwIfAborted(),!a)return;const l=a.RestartCount>0&&!a.State.Health?.Status,d=`was not healthy within the ready_timeout of ${(0,D.a3)(
t)}`;return{container:a,problem:Fn(a)??(l?"keeps restarting":d)}}async untilListening(t,{patience:e,signal:n}){const s=async r=>{if(r.State.Status==="restarting")return!1;const a=(0,V.kK)(r).filter(({
HostPort:l})=>t.includes(Number(l))),c=a.length>0?await ti(r):void 0;return a.every(({inner:l})=>c?.includes(l)??!0)},i=async()=>{const r=await this.list();return r.some(xs)||(await Promise.all(r.filter(
V.Nq).map(s))).every(Boolean)};t.length>0&&await(0,Ut.u4)(i,{within:e,every:bs,signal:n})}async withoutJobs(t,{patience:e,signal:n}){let s=[];const i=async l=>l.State.Status==="running"&&!this.workers.
has(l.Id)&&(await ti(l))?.length===0,r=async l=>ks(l)<e&&await i(l),a=async()=>(s=(await this.list()).filter(l=>t.includes(l.Id)&&(0,V.c_)(l)),!(await Promise.all(s.map(r))).includes(!0));await(0,Ut.u4)(
a,{within:e,every:bs,signal:n}),n.throwIfAborted();for(const l of s)(0,V.rz)(l)||await i(l)&&!await jl(l,n)||this.workers.add(l.Id);const c=s.filter(l=>(0,V.rz)(l)||!this.workers.has(l.Id));return t.filter(
l=>!c.some(({Id:d})=>d===l))}async isReady(t,e){const{Id:n,State:s,RestartCount:i}=t;if(s.Status!=="running")return(0,V.rz)(t);if(!s.Health?.Status)return i>0?ks(t)>_o.afterCrash:!e||!(0,V.Nq)(t)||ks(
t)>_o.atFirst;const r=`${n} ${s.StartedAt}`;return s.Health.Status==="healthy"||this.healthy.has(r)?!0:(await this.passesCheck(t)&&this.healthy.add(r),this.healthy.has(r))}async passesCheck({Id:t,Config:e}){
const{Test:[n,...s]=[],Timeout:i=0}=e.Healthcheck??{},r=n==="CMD-SHELL"?[...e.Shell??["/bin/sh","-c"],...s]:s,a=i/qo||Tl;return(await this.host.exec({...this.docker("exec",t,...r),timeout:a})).status===
0}}const Il=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,Nl=6e4,ei=(o,{host:t,docker:e})=>(0,V.ts)(t,e,"--all",(0,V.nO)(o),"--filter=label=com.docker.compose.oneoff=False");
function Rl(o,t){const e=(0,V.dv)(t,"project.working_dir")??"/",n=(0,V.dv)(t,"project.config_files")??"",s=n.split(",").map(i=>Ze((0,R.resolve)(e,i)));return n===o.join()||s.join()===o.map(Ze).join()}
class Un{files;context;absent;copy;name;title;services;secrets;readiness;cycled=new Set;constructor(t,e,n,s,i){this.files=e,this.context=n,this.absent=s,this.copy=i;const r=Object.entries(t.services);
this.name=i?.name??t.name,this.title=t.name,this.services=new Map(r.map(([a,{depends_on:c={}}])=>[a,Object.keys(c)])),this.secrets=Object.values(t.secrets),this.readiness=new Al(n.host,n.docker,()=>this.
containers())}static async open(t,e,n){await n.host.need(["docker"],"docker");const s=await Cn.find(n.host,n.docker,hl(t,e)),i=await s.config(),r=await ei(i.name,n),a=r.filter(({State:d})=>d.Running);
if(a.length===0||!a.every(d=>Rl(s.files,d))){const d=await Ml(s,i,n);return new Un(i,d.compose.files,n,[],d)}const c=r.filter(d=>d.State.Status==="running"||(0,V.rz)(d)).map(d=>(0,V.dv)(d,"service")),
l=Object.keys(i.services).filter(d=>!c.includes(d));return new Un(i,s.files,n,l)}get isOurs(){return this.copy!==void 0}get variables(){const t=[":",";","|"].find(e=>!this.files.join().includes(e))??`\

`;return{COMPOSE_PROJECT_NAME:this.name,COMPOSE_FILE:this.files.join(t),COMPOSE_PATH_SEPARATOR:t}}get change(){return this.copy?.change}get commands(){const{data:t,upCommand:e}=this.copy??{},n=t?.sources.
map(s=>`# give the project its own copy of ${s}`)??[];return e?[...n,e]:[]}async members(){return(0,V.lS)(await this.containers())}async up(t,e,n,s){if(!this.copy)return;const i=async u=>{const h=t.launch(
u);return await(0,xt.Wh)(h.exited,n).finally(()=>h.stop(0))===0?void 0:(0,wt.w$)(h.output().replace(Il,""))},{data:r,upCommand:a}=this.copy;await this.copy.verify();const c=r&&await i(r.script);if(c!==
void 0)throw new O.Nj(`The Compose project could not get its own copy of its data: ${c}`,`Docker must be able to read ${r?.sources.join(", ")}, and have room for it. A mount with \`:ro\` needs no copy.`);
const l=await i(a);if(l===void 0)return await this.readiness.untilListening(s,{patience:e,signal:n}),this.untilReady(t,{patience:e,signal:n});const d=(await this.containers()).find(Fn);throw d?await this.
blame(d,Fn(d),t):new O.Nj(`The Compose project did not come up: ${l}`,/additional contexts/.test(l)?"Install Docker's buildx plugin. One image starts from another service's, and only buildx can give i\
t the copy's own build of that.":"Run `docker compose up` by hand to see all that it says.")}async restart(t,e,n,s){const i=await this.readiness.withoutJobs(t,{patience:n,signal:s}),r=(await this.containers()).
filter(({State:l})=>l.Status!=="exited"),c=r.filter(l=>(0,V.nJ)(l,r)!==l&&i.includes((0,V.nJ)(l,r).Id)).map(({Id:l})=>l);for(const l of[...i,...c])this.cycled.add(l);for(const l of[i.filter(d=>!c.includes(
d)),c])l.length>0&&await this.runDocker("restart","-t","1",...l);await this.untilReady(e,{patience:n,signal:s},[...r.map(({Id:l})=>l),...i])}withoutJobs(t,e){return this.readiness.withoutJobs(t,e)}mayFinish(t){
return(0,V.c_)(t)&&!this.readiness.workers.has(t.Id)}isDone(t){return(0,V.rz)(t)&&(0,V.c_)(t)&&!this.cycled.has(t.Id)}async stop(t){for(const e of t)this.cycled.add(e);await this.runDocker("stop","-t",
"1",...t),await this.runDocker("wait",...t)}async start(t,e,n,s){await this.runDocker("start",...t),await this.untilReady(e,{patience:n,signal:s},t)}containers(){return ei(this.name,this.context)}runDocker(...t){
return this.context.host.read({...this.context.docker(...t),timeout:Nl})}async untilReady(t,e,n){const s=await this.readiness.findUnready(e,n);if(s)throw await this.blame(s.container,s.problem,t)}async blame(t,e,n){
const{host:s,docker:i}=this.context,{stdout:r}=await s.exec((0,wt.sh)(`${(0,wt.aL)(i("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,V.dv)(t,"service")??(0,V.Vb)(t);n.keepSecretsOf({name:a,variables:(0,V.
ht)(t)});const c=(0,ne.lS)(n.mask(r));return new O.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}var Ll=b(2689);const Cl=["nft","ip","ss","nsenter","setpriv","setsid","mount"],Pl=1e4,ni=["--mount","--pid","--fork","--kill-child","--propagation=slave"],si=({PATH:o="/u\
sr/bin:/bin"})=>({PATH:`${o}:/usr/sbin:/sbin`}),Dl={name:"root",unshare:["unshare"],enter:(o,t)=>["nsenter",...t]},Fl={name:"user_namespace",unshare:["unshare","--user","--map-current-user","--keep-ca\
ps"],enter:(o,t)=>["nsenter",`--user=/proc/${o}/ns/user`,"--preserve-credentials",...t]},Ul={name:"sudo",unshare:["sudo","-n","unshare"],enter(o,t){const e=(n,s)=>s.exec((0,F.readFileSync)(`/proc/self\
/${n}`,"latin1"))?.slice(1)??[];return["sudo","-n","nsenter",...t,"prlimit",`--nofile=${e("limits",/^Max open files +(\w+) +(\w+)/m).join(":")}`,"setpriv",`--reuid=${process.getuid?.()}`,`--regid=${process.
getgid?.()}`,`--groups=${process.getgroups?.().join()}`,"env","-i","sh","-c",`umask ${e("status",/^Umask:\s+(\d+)/m).join()}; exec "$@"`,"sh"]}},Bl=`PATH=$PATH:$1
for tool in ${Cl.join(" ")}; do command -v $tool >/dev/null || { echo "$tool is not installed" >&2; exit 1; }; done
ip link set lo up && printf '%s\\n' "$2" | nft --check -f -`;async function oi(o){if(process.platform!=="linux")return{why:"it needs Linux"};const t=si(o),e=process.getuid?.()===0?[Dl]:[Ul,Fl];let n="";
for(const s of e){const[i="",...r]=[...s.unshare,...ni,"--net","--mount-proc"],a=["sh","-c",Bl,"sh",t.PATH,(0,Ll.c_)({tcp:1,udp4:2,udp6:3})];try{return await(0,go.promisify)(ot.execFile)(i,[...r,...a],
{env:t,timeout:Pl}),s}catch(c){const l=c.stderr??"";n.endsWith("is not installed")||(n=(0,wt.w$)(l.replace(/\n[^]*/,""))||`${i} cannot be run`)}}return{why:n}}class Me extends O.Nj{why;constructor(t){
super(`The service cannot run in the sandbox, since ${t}.`,"Run the scan with --no-sandbox."),this.why=t}}class Hl{privileges;onDial;isUp=!1;opened;constructor(t){this.privileges=t}get gateway(){if(!this.
opened)throw new Error("the sandbox is not open");return this.opened}async open(t,e,n){const{privileges:s}=this,i={dialled:async f=>this.onDial?.(f).catch(p=>{this.isUp&&n(p)}),lost:f=>{this.isUp&&n(new O.
Nj(`The scan's sandbox has failed: ${f}.`,"Run it again, or with --no-sandbox."))}},{remote:r,ready:a}=Qs("gateway",i,n);this.opened=r,await a;const c={unshare:[...s.unshare,...ni],script:(0,Jt.vw)("s\
andbox.js"),env:si(e)},{init:l,keeper:d}=await r.open(c,t).catch(f=>{throw new Me(`it could not be made (${(0,O.bD)(f)})`)});this.isUp=!0;const u=`/proc/${l}/ns`,h=`/proc/${l}/root/proc/${d}/ns`;return{
service:s.enter(l,[`--pid=${u}/pid`,`--mount=${h}/mnt`,`--net=${h}/net`]),check:s.enter(l,[`--pid=${u}/pid`,`--mount=${u}/mnt`])}}async close(){this.isUp=!1,this.onDial=void 0,await this.opened?.close()}}
const Wl=/(^|[\s;&|(])sudo\s/;async function Gl({scan:o,background:t},e,n){if(!o||t.length===0)return;if(!o.sandbox)return{why:"it was switched off"};let s=await oi(n);return"why"in s&&s.why.endsWith(
"is not installed")&&(await e.need(["nft","ip","ss"],"root").catch(()=>{}),s=await oi(n)),"why"in s?s:s.name==="user_namespace"&&t.some(({run:i})=>Wl.test(i))?{why:"a start command uses sudo, which do\
es not work in a user namespace"}:new Hl(s)}const zl=3e5,Kl=`[ -e "$0" ] || exit 0
sh -ec "$1" >"$0" 2>&1 && exec rm -f "$0"
set -- "$1" $?
printf '%s\\n(It was: %s)\\n' "$(tail -c 4000 "$0")" "$(printf %s "$1" | tr '\\n' ' ')" >&2
: >"$0"
exit "$2"`,Ss=(...o)=>({argv:o,as:"script"});function Vl(o,t,e,n){const s=o.map((a,c)=>({source:a,mark:(0,R.join)((0,ue.MT)(t),`${e}-${c}.due`)})),i=s.map(({mark:a})=>a),r=Object.entries(n??{}).map(([
a,c])=>`${a}=${c}`);return{what:"what `teardown` removes",run:[Ss("touch",...i)],undo:[...s.map(({source:a,mark:c})=>({...Ss("env",...r,"sh","-c",Kl,c,a),timeout:zl})),...n?[Qo((0,R.join)((0,ue.MT)(t),
e),"script")]:[]],gone:Ss("sh","-c",'while [ $# -gt 0 ]; do [ ! -e "$1" ] || exit; shift; done',"sh",...i)}}var gn=b(43345);const Yl=20,ii=[{family:4,source:"ip saddr",type:"ipv4_addr"},{family:6,source:"\
ip6 saddr",type:"ipv6_addr"}],qe=(o,t)=>(0,V.Nd)(o).filter(([e])=>t.includes(e)).flatMap(([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean),Jl=ii.map(({family:o,source:t})=>`${t} @clients${o}\
 ${t} != @spared${o}`);function ri({server:o,networks:t,clients:e,strangers:n},s){const i=(0,V.Nd)(o).flatMap(([u,h])=>t.includes(u)?h:[]),r=i.flatMap(u=>[`${u.IPAddress}/${u.IPPrefixLen}`,`${u.GlobalIPv6Address}\
/${u.GlobalIPv6PrefixLen}`]),a=e.map(u=>qe(u,t)),c=a.length>0&&a.every(({length:u})=>u>0)?a.flat():r,l=i.flatMap(({Gateway:u,IPv6Gateway:h})=>[u,h]),d=[...s,...l,...[o,...n].flatMap(u=>qe(u,t))];return ii.
flatMap(({family:u,type:h})=>Object.entries({clients:c,spared:d}).map(([f,p])=>({name:`${f}${u}`,type:h,elements:[...new Set(p)].filter(w=>(0,At.Ap)(w)===u)})))}function Xl(o,t,e){const{argv:n}=(0,V.uv)(
o)("events",`--since=${t/1e3}`,"--filter=type=network","--format={{.TimeNano}}"),s=Ho((0,wt.aL)(n),{cwd:"/",env:o,mask:c=>c}),i=new AbortController;async function r(){let c="";for(;!i.signal.aborted;){
const l=s.output();l!==c&&await e().catch(()=>{}),c=l,await Ut.ml.pause(Yl,i.signal)}}const a=r();return async()=>{i.abort(),await Promise.all([s.stop(0),a])}}const Bn={message:"share one network thro\
ugh `network_mode`, where no relay can come between them.",hint:"List a further Compose file that gives each its own network, or aim `container_pause` or `container_kill` at it."};function ai({client:o},t,e,n,s){
const r=(o===void 0?n.filter(l=>s.isOfService(l)):(0,gn.k)(o,n,s.env.COMPOSE_PROJECT_NAME)).map(l=>(0,V.nJ)(l,n)),a=n.filter(l=>l.Id!==t.Id&&(0,V.Nd)(l).some(([d])=>e.includes(d))),c=a.filter(l=>r.includes(
l));return{server:t,networks:e,clients:c,strangers:a.filter(l=>!c.includes(l))}}function Ql(o,t,e){const{name:n,host:s,client:i}=o,r=e.env.COMPOSE_PROJECT_NAME,a=t.filter(({State:y})=>y.Running),c=y=>(0,gn.
k)(y,t,r).filter(I=>a.includes(I)),l=y=>(0,V.nJ)(y,t),d=i===void 0?void 0:(0,gn.k)(i,t,r);if(d?.length===0){const y=`Name it as \`docker ps\` or the Compose file does.${(0,at.ZA)(i??"",a.flatMap(V.eZ))}`;
throw new O.Nj(`No running container is called "${i}", the client of ${n}.`,y)}const u=d?.map(l).flatMap(V.Nd).map(([y])=>y),h=y=>(0,V.Nd)(y).map(([I])=>I).filter(I=>u?.includes(I)??!0),f=(0,At.Ap)(s)?
a.filter(y=>qe(y,h(y)).includes(s)):c(s),p=f.filter(y=>e.isOfService(y)),w=[...new Set((p.length>0?p:f).map(l))].filter(y=>h(y).length>0),[v]=w,g=y=>a.filter(I=>l(I)===y),S=y=>{const I=(0,V.lS)(g(y)).
map(_=>_.name);return new O.Nj(`The dependency ${n}: ${I.join(" and ")} ${Bn.message}`,Bn.hint)},j=d?.map(l).find(y=>g(y).length>1&&(y===v||(0,At.U9)(s)));if(j)throw S(j);if(!v||w.length>1){const y=i?
` on a network of ${i}`:"",I=v?`is ${w.length} containers`:`is no running container${y}`;throw new O.Nj(`The dependency ${n}: ${s} ${I}.`,"A container's dependency must be one other container, on a ne\
twork that the two share.")}const $=ai(o,v,h(v),t,e);if($.clients.length===0&&g(v).length>1)throw S(v);return $}async function Zl({name:o},{local:t,env:e}){const{stdout:n}=await t.host.exec((0,V.uv)(e)(
"info","--format={{.SecurityOptions}}"));if(n.includes("name=rootless"))throw new O.Nj(`Docker runs rootless, so no relay can come between ${o} and the containers that dial it.`,"Use a daemon that run\
s as root, through DOCKER_HOST or DOCKER_CONTEXT. Or run the service on this machine, and let it dial the dependency's published port.")}function ql(o,t,e){const{name:n,port:s,client:i="the other cont\
ainers"}=o,{local:r,env:a}=t,c={aim:{},commands:[`# in the network of ${o.host}, redirect port ${s} from ${i} to a relay in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],async apply(l,d){
await Zl(o,t);const u=Date.now(),h=()=>(0,V.ts)(r.host,(0,V.uv)(a),"--all"),f=Ql(o,await h(),t),{server:p,networks:w,clients:v}=f,g=await(0,gn.F)(p.Id,r.host,a),S=qe(p,w);c.aim={ports:[s],addresses:S};
const j=[...process.getuid?.()===0?[]:["sudo","-n"],...(0,ae.G2)(g,{argv:[]}).argv],$=await l.listen(j,{hosts:S.slice(0,1),port:s}),I=(await Promise.all(S.map(ft=>r.host.exec({argv:["ip","-o","route",
"get",ft]})))).flatMap(({stdout:ft})=>/ src (\S+)/.exec(ft)?.[1]??[]),_=Jl.map(ft=>({match:ft,port:s,relay:$})),N=await Vs(g,e,_,l,d,ri(f,I)),H=Xl(a,u,async()=>vr(g,e,ri(ai(o,p,w,await h(),t),I))),B=()=>H().
then(()=>N.undo());t.serving.add(p.Id);try{const ft=(Qt,zn)=>{const $n=(0,at.T0)({host:zn,port:0}).replace(/:0$/,""),we=["state","established","sport","=",`:${s}`,"dst",$n];return(0,ae.G2)(g,{argv:["s\
s",Qt,...we]})},zt=[];for(const Qt of v)(await Promise.all(qe(Qt,w).map($n=>g.host.read(ft("-tnH",$n))))).join("").trim()&&zt.push(Qt);const Bt=await t.restart(zt.map(({Id:Qt})=>Qt)),Te=zt.filter(({Id:Qt})=>Bt.
includes(Qt)).flatMap(Qt=>qe(Qt,w)),Bs=await Ys(g,Te.map(Qt=>ft("-tK",Qt)),n);return{...N,undo:B,note:Bs,idle:`${i} never dialled ${(0,at.T0)(o)}. Check the port, and that the probes make the service \
use it`}}catch(ft){throw await B(),ft}}};return c}function _l({name:o,host:t,port:e},n,s){const i=(0,At.U9)(t)?t:"127.0.0.1",r={hosts:[t],port:e};return{aim:{ports:[e],addresses:[t]},commands:[`# rela\
y ${o} in this process, and point ${n.name} at it`],undo:[`# close the relay of ${o}`],async apply(a){async function c(l){const d=await a.listen({host:i==="localhost"?"127.0.0.1":i,port:0},r,l);i==="l\
ocalhost"&&await a.listen({host:"::1",port:d},r,l).catch(()=>{});const u=n.portOnly?String(d):(0,at.T0)({host:i,port:d});return{[n.name]:n.before+u+n.after}}return{variables:await c(!1),forChecks:s?await c(
!0):void 0,idle:`the service never dialled ${o}. It must be started under \`background\`, and take the address from ${n.name}`}}}}class yn{dependency;hosts;sandbox;commands;undo;relay;flags;constructor(t,e,n){
this.dependency=t,this.hosts=e,this.sandbox=n,this.commands=[`# relay ${t.name} where it leaves the sandbox`],this.undo=[`# close the relay of ${t.name}`],this.flags={isDown:!1,isExclusive:!t.guessed}}get aim(){
const{dependency:t,hosts:e}=this;return(0,at.Y_)(t)?{sockets:e}:{ports:[t.port],addresses:e}}async apply(t){const{dependency:e,flags:n}=this,{gateway:s}=this.sandbox;this.relay=t,await s.route(t.id,this.
addressesOf(this.hosts),n);let i=0;const r=async()=>i=await s.refusedAt(this.addressesOf(this.hosts));return{idle:`the service never dialled ${e.name} at ${(0,at.T0)(e)}. Check the address, and that t\
he probes make the service use it`,...!(0,at.Y_)(e)&&{refuse:a=>this.change({isDown:a}),packetCounts:async()=>({refused:n.isDown?await r():i,bypassed:0}),refused:async()=>n.isDown?r():i}}}async add(t){
!this.relay||this.hosts.includes(t)||(this.hosts.push(t),await this.sandbox.gateway.route(this.relay.id,this.addressesOf([t]),this.flags))}async change(t){await this.sandbox.gateway.change(this.addressesOf(
this.hosts),Object.assign(this.flags,t))}addressesOf(t){const{port:e}=this.dependency;return t.map(n=>({protocol:(0,at.Y_)({host:n,port:e})?"unix":"tcp",host:n,port:e}))}}async function ci({name:o,host:t},e){
if([...ln,"localhost","0.0.0.0","::"].includes(t))return t==="::1"?ln.toReversed():ln;if((0,At.Ap)(t))return[t];const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),s=[...new Set(n.match(/^\S+/gm))].
filter(At.Ap);if(s.length>0)return s;throw new O.Nj(`The address of ${o}, ${t}, does not resolve on this machine.`,"Correct it. If that is how a container knows it, name that container as `client`.")}
function li(o){const{message:t,hint:e,kind:n}=(0,O.H_)(o);throw new O.Nj(t,`${e} A dependency with \`env\` in place of \`address\` needs no root and no tools.`,{kind:n})}async function td(o,t,e,n){const{
name:s,port:i}=o,r=await ci(o,t),a=r.map(u=>({host:u,port:i})),{trial:c,...l}=Js(t,e,a);await t.host.need(["nft","ss"],"root").catch(li);for(const u of c)await t.host.read(u).catch(li);const d=`the se\
rvice never dialled ${s} at ${(0,at.T0)(o)}. Check the address, and that the probes make the service use it`;return{...l,aim:{ports:[i],addresses:r},async apply(u,h){n&&await u.serveOnly({service:n,port:i});
const f=n?await(0,pt.Hh)(i,n):[];return{...await Xs(t,e,a,u,{lifetime:h,what:s,spared:f,ownPorts:n&&(()=>(0,pt.KF)(i,n))}),idle:d,isShared:f.length>0}}}}var di=b(41692);const Os="NODE_EXTRA_CA_CERTS",
ui=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],ed=["/etc/ssl/certs/ca-certificates.crt","/etc/pki/tls/certs/ca-bundle.crt","/\
etc/ssl/cert.pem"];function Ms(o,{cwd:t,env:e}){const n=e[o]&&(0,R.resolve)(t,e[o]);return n&&(0,F.existsSync)(n)?(0,F.readFileSync)(n,"utf8"):void 0}function hi(){const o=ed.find(t=>(0,F.existsSync)(
t));return o?(0,F.readFileSync)(o,"utf8"):di.rootCertificates.join(`
`)}const fi=(o,t)=>o===void 0?[...di.rootCertificates,hi(),...[Os,...ui].flatMap(e=>Ms(e,t)??[])]:[(0,Jt.RZ)(o,t.cwd)];async function nd(o,t,e,{tag:n,lifetime:s}){const i=(0,R.join)((0,W.tmpdir)(),`ch\
aos-action-${n}`);let r=()=>Promise.resolve((0,F.rmSync)(i,{recursive:!0,force:!0}));if(process.platform==="win32")(0,F.mkdirSync)(i);else{const l={what:"the run's certificates",run:[{argv:["mkdir","-\
m","755",i]}],undo:[{argv:["rm","-rf",i]}],gone:(0,wt.sh)(`[ ! -e ${(0,wt.hD)(i)} ]`)};r=await t.hold(l,s)}const a=Ms("SSL_CERT_FILE",e)??hi(),c={};for(const l of[Os,...ui])c[l]=(0,R.join)(i,`${l}.pem`),
(0,F.writeFileSync)(c[l],`${Ms(l,e)??(l===Os?"":a)}
${o}
`);return{variables:c,remove:r}}function pi(o,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:o,unit:"per_second",...Sn.jn,open:()=>Promise.resolve(e)}}class Ts{dependency;redirect;running;commands;undo;constructor(t,e){
this.dependency=t,this.redirect=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:s,host:i,port:r,scheme:a,ca:c,variable:l,readsHttp:d,guessed:u}=this.dependency,h=Jn({label:s||(0,at.T0)({host:i,port:r}),
fail:n});try{const f=l&&new URL(`${a??"http"}://${(0,at.T0)({host:i,port:r})}`).host;(d||u)&&await h.readHttp(f,u),u&&await h.overhear();const p=l!==void 0||(0,At.U9)(i)?["localhost","127.0.0.1","::1"]:
[],w=[...new Set([i,...p])],v=this.opensTls&&{names:w,host:i,orAsAsked:!l,ca:fi(c,t)},g=v?await h.openTls(v):void 0,S=await this.redirect.apply(h,e);return this.running={...S,relay:h},{...S,authority:g,
undo:S.undo??h.close}}catch(f){throw await h.close(),f}}async find(t,e){let n;const s=async()=>(n=await this.running?.relay.whyUnreachable(),!n);if(!(await s()||await(0,Ut.u4)(s,{within:t,every:200,signal:e})))
throw new O.Nj(`Nothing listens at ${(0,at.T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the experiment, or under `setup`, `compose` or `backgr\
ound`. Or correct its address.")}gauges(t=this.dependency.name){const{connections:e,calls:n}=(0,Sn._q)(t);return[this.rate(e,"connections"),...this.dependency.readsHttp?[this.rate(n,"calls")]:[]]}traffic(){
return pi((0,Sn.lz)(this.dependency.name),async()=>await this.running?.relay.bytesSent()??0)}rate(t,e){return pi(t,async()=>{if(!this.running)throw new Error("its relay is not in");const n=await this.
running.relay.counts();if(n.connections===0)throw new Error(this.running.idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.name} is not HTTP/1`);const s=e==="conn\
ections"?await this.running.refused?.():void 0;return n[e]+(s??0)})}}class sd{experiment;local;runtime;context;byName=new Map;notes=[];project;sandbox;scanned;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,s){
this.experiment=t,this.local=e,this.runtime=n,this.context=s}get aims(){return[...this.byName.values()].map(({redirect:t})=>t.aim)}async prepare(t,e){const{sandbox:n,local:s}=this;if(t.ca!==void 0&&fi(
t.ca,this.runtime.execContext),!n||e||this.isBetweenContainers(t))return new Ts(t,await this.redirectFor(t,e));const i=await ci(t,s).catch(a=>t.variable?[]:Promise.reject(a)),r={...t,variable:void 0};
return new Ts(r,new yn(r,[...i],n))}async connectOne(t){const{execContext:e,scope:n,warn:s}=this.runtime,i=await t.apply(e,this.lifetime,n.end);return this.undos.set(t,i.undo),i.note&&(this.notes.push(
i.note),s(i.note)),Object.assign(e.env,i.variables),e.forChecks={...e.forChecks,...i.forChecks},i.authority}async connect(t=()=>!0){const{runtime:e,lifetime:n}=this,{execContext:s,scope:i}=e;let r;for(const c of this.
inOrder().filter(l=>!this.undos.has(l)&&t(l)))i.signal.throwIfAborted(),r=await this.connectOne(c)??r;if(!r)return;const a=await nd(r,this.local.host,s,{tag:this.context.nextTag(),lifetime:n});this.distrust=
a.remove,Object.assign(s.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([s])=>t(s)))this.undos.delete(e),e.running=void 0,await n().catch(this.runtime.scope.end)}async close(){
await this.distrust?.().catch(this.runtime.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[...this.byName.values()].filter(({dependency:n})=>!n.guessed);
await Promise.all(e.map(n=>n.find(t,this.runtime.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:s}){return!n&&(e!==void 0||s===!0||this.project?.services.has(t)===!0)}async redirectFor(t,e){
const{name:n,variable:s,scheme:i,readsHttp:r}=t,{local:a}=this,c=this.experiment.probes.some(({kind:u})=>u==="request");if(s)return _l(t,s,c);const l=`chaos_${this.context.nextTag().replaceAll("-","_")}\
_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return td(t,a,l,e);if(r&&i==="https")throw new O.Nj(`The TLS of ${n} cannot be opened, since a container cannot be made to trust t\
his run's certificate.`,"Use its plain-HTTP port, or only faults and criteria that need no HTTP.");await a.host.need(["nft","ss","nsenter","ip"],"root"),await a.host.need(["docker"],"docker");const d={
local:a,env:this.context.env,serving:this.serving,isOfService:u=>this.isOfService(u),restart:u=>this.restartOwn(u)};return ql(t,d,l)}isOfService(t){const{project:e,scanned:n}=this;return e?(0,V.dv)(t,
"project")===e.name&&!e.isDone(t):n?.includes(t.Id)??!0}inOrder(){const t=[...this.byName.values()],e=n=>[...this.project?.services.get(n)??[],...t.filter(({dependency:s})=>s.client===n).map(({dependency:s})=>s.
host)];return t.sort((n,s)=>_e(n.dependency.host,e)-_e(s.dependency.host,e))}async restartOwn(t){const{project:e,runtime:n}=this,s=e?.isOurs?await e.members():[],i=t.filter(r=>s.some(a=>a.id===r)&&!this.
serving.has(r));return i.length>0&&await e?.restart(i,n.execContext,this.experiment.ready_timeout,n.scope.signal),t.filter(r=>!i.includes(r))}}const _e=(o,t,e=[])=>e.includes(o)?0:Math.max(0,...t(o).map(
n=>1+_e(n,t,[...e,o]))),Es=18e5;class od{experiment;sites;runtime;context;relays;members=[];project;checkCommands;withoutSandbox;tag;isStarted=!1;undos=[];constructor(t,e,n,s){this.experiment=t,this.sites=
e,this.runtime=n,this.context=s,this.relays=new sd(t,e.local,n,s)}get locks(){return this.project?[`the Compose project ${this.project.title}`]:[]}get sandbox(){return this.relays.sandbox}get entrances(){
return this.experiment.probes.flatMap(t=>t.kind==="request"?(0,Je.Nu)(t):[])}get listing(){const{setup:t,background:e,teardown:n}=this.experiment,s=[...this.project?.commands??[],...t,...e.map(({run:r})=>r)],
i=[...n,...this.project?.change?.undo.map(wt.Tg)??[]];return s.length+i.length>0?{commands:s,undo:i}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,dependencies:n,faults:s}=this.
experiment,{local:i}=this.sites;if(t!==void 0){const{env:a}=this.context;this.tag=this.context.nextTag();const c=n.filter(({client:l})=>l===void 0);this.project=await Un.open(t,this.runtime.execContext.
cwd,{host:i.host,docker:(0,V.uv)(a),tag:this.tag,folder:(0,ue.MT)(a),reached:[...this.entrances,...c].filter(({host:l})=>(0,Gt.YY)(l))}),this.relays.project=this.project;for(const{file:l,environment:d=""}of this.
project.secrets)this.runtime.execContext.keepSecret((l?(0,Ce.u)(l):this.context.env[d])??"");this.project.absent.length>0&&await this.tellOfAbsent(this.project);for(const l of[this.context.env,this.runtime.
execContext.env])Object.assign(l,this.project.variables)}e.length>0&&await i.host.need(["sh"],"script"),this.withoutSandbox===void 0&&await this.chooseSandbox();for(const a of n)this.relays.byName.set(
a.name,await this.relays.prepare(a));const r=[...this.project?.services.keys()??[]];for(const{target:a}of s){if(a.container===void 0||r.includes(a.container))continue;const c=(0,at.ZA)(a.container,r);
c&&this.runtime.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){if(this.isStarted)return;this.isStarted=!0;const{experiment:e,project:n,runtime:s}=this,{host:i}=this.sites.
local,r=t+Es*(e.setup.length+1),a=this.localEntrances;if((n?.isOurs||e.setup.length>0)&&s.emit({type:"phase",phase:"setup"}),n?.change){this.undos.push(await i.hold(n.change,r));const c=e.setup.length+
e.background.length>0?[]:a.map(({port:l})=>l);await this.limited("Bringing the Compose project up",l=>n.up(s.execContext,e.ready_timeout,l,c))}if(e.teardown.length>0){const c=Vl(e.teardown,this.context.
env,this.tag??this.context.nextTag(),n?.variables);this.undos.push(await i.hold(c,r))}for(const c of e.setup)await this.limited("A command of `setup`",l=>this.runSetup(c,l));e.background.length>0&&await this.
lookForEarlierServer(a),this.relays.lifetime=r,this.undos.push(()=>this.relays.close()),this.sandbox&&await this.open(this.sandbox),await this.relays.connect(),this.members=await n?.members()??[]}async close(){
for(const t of this.undos.splice(0).reverse())await t().catch(this.runtime.scope.end)}get localEntrances(){return this.entrances.filter(({host:t})=>(0,Gt.YY)(t))}async chooseSandbox(){const t=await Gl(
this.experiment,this.sites.local.host,this.context.env);t&&"why"in t?this.withoutSandbox=t.why:this.relays.sandbox=t}async open(t){const{execContext:e,scope:n}=this.runtime;this.undos.push(()=>t.close());
const s=this.entrances.map(({port:i})=>i);e.launchers=await t.open(s,this.context.env,n.end)}async tellOfAbsent({name:t,absent:e}){const n=`The Compose project ${t} is up already and is used as it is,\
 without ${e.join(", ")}.`,s="`docker compose up --detach` starts the rest.",{setup:i,background:r}=this.experiment,a=this.localEntrances;if(i.length+r.length>0||(await(0,pt.a5)(a)).length===a.length)
return this.runtime.warn(`${n} ${s}`);throw new O.Nj(`${n} Nothing listens where the probes go.`,`${s} Or stop the project, and the run brings up a copy of all of it.`)}async lookForEarlierServer(t){const e=await(0,pt.
a5)(t);e[0]&&(this.checkCommands=await ll(e,this.experiment.background,this.runtime.execContext),!(this.project||this.experiment.setup.length>0)&&this.runtime.warn(`Something was listening at ${(0,at.
T0)(e[0])} before the start command ran, and the probes measure that. If the command is meant to serve there, stop the other program.`))}async limited(t,e){const{clock:n,scope:s}=this.runtime;s.signal.
throwIfAborted();const i=new O.Nj(`${t} took over ${(0,D.a3)(Es)}.`,"Do that in an earlier step."),r=n.after(Es,()=>s.end(i));await e(s.signal).finally(r)}async runSetup(t,e){const n=this.runtime.execContext.
launch(t);this.undos.unshift(()=>n.stop(1e3));const s=await(0,xt.Wh)(n.exited,e).catch(async a=>{throw await n.stop(1e3),a});if(s===0)return;const{error:i}=(0,ne.aN)(n.output()),r=(0,ne.lS)(n.output());
throw new O.Nj(`A command of \`setup\` exited with status ${s}${i?`: ${i}`:"."}`,`It was: ${t}${r&&`
Its output ends:
${r}`}`)}}class js{scope;env;sites;runtime;provision;warnings=[];sharedDrivers;ownsSites;constructor(t,e){const{world:n,journal:s,nextTag:i,readOnlySites:r}=e;this.scope=new xt.DK(n.signal),this.env={
...n.env};const a=t.compose===void 0?r:void 0;this.ownsSites=!a,this.sites=a??new Kn.L({...n,env:this.env,journal:s,onLost:this.scope.end}),this.runtime=this.runtimeFor(e,t.range?Bo(n.emit):n.emit),this.
provision=new od(t,this.sites,this.runtime,{env:this.env,nextTag:i})}async close(){await this.provision.close(),this.scope.close(),this.ownsSites&&await this.sites.close()}runtimeFor({world:t,request:e,
secrets:n},s){const{cwd:i}=t,r={...t.env},a=d=>n.hidePrinted(d),c={cwd:i,env:r,mask:a,keepSecret:d=>n.add(d),keepPassingSecret:d=>n.addPassing(d),keepReadable:d=>n.spareMade(d),keepSecretsOf({name:d,variables:u}){
n.spare(d),n.addVariables(u)},monitoringUrl:e.monitoringUrl,launch:(d,u,h)=>Ho(d,{cwd:i,env:{...r,...u},mask:a},h&&c.launchers?.[h])},l=d=>{this.warnings.includes(d)||(this.warnings.push(d),s({type:"w\
arning",message:d}))};return{clock:Ut.ml,scope:this.scope,execContext:c,emit:s,warn:l}}}class rd{experiment;suite;inherited;progress={warnings:[]};context;constructor(t,e,n){this.experiment=t,this.suite=
e,this.inherited=n,this.context=n??new js(t,e)}async withPlan(t,e){const{experiment:n,suite:s,progress:i,context:r}=this,{scope:a,runtime:c,provision:l}=r,d=i.decision!==void 0;let u;return r.warnings=
i.warnings,await a.attempt(async()=>{c.emit({type:"phase",phase:"preflight"}),(0,Sa.x)(n).forEach(c.warn);const h=await(0,xt.Wh)(this.planner().first(),a.signal);if((!d||!h)&&this.auditDecision(),!(!h||
!s.journal)){this.inherited||xa(h.rules,s.startedAt,s.world,a);try{await l.start(t);const f=await(0,xt.Wh)(this.planner().onceProvisioned(h),a.signal);f&&(u=await e(f))}catch(f){a.end(f)}i.decision?.violations.
length&&this.auditDecision()}}),u}planner(t=this.experiment){return new os(t,this.suite,{...this.context,progress:this.progress})}planStage({planned:t,rules:e},n=this.experiment){return So(n,t,e,this.
context.provision,this.context.env)}async finishPlan(t){const e=await this.planner().onceStarted(t);return e&&await Ya(this.experiment,e,this.context.sites),e}tryMeasure(t){try{return this.progress.decision?.
violations.length===0?t():void 0}catch(e){this.context.scope.end(e);return}}measure(t){const e=Bc(t,this.context.scope.errors);return Fo(e,wo(this.experiment,e),this.saveLogs(e))}saveLogs({processes:t}){
return t.map(e=>{try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){this.context.runtime.warn(`The output of ${e.name} could not be saved: ${(0,O.bD)(n)}.`);return}})}auditDecision(){
const{experiment:t,suite:e,progress:n}=this,s=ms(t,e,n,[]);e.audit.decision(s,t.parameters,e.journal?"run":"plan")}}const As=(o,t)=>t.toSorted((e,n)=>(0,ee._S)(o,e.value)-(0,ee._S)(o,n.value));function ad(o,t){
const e=Math.sqrt(o*t),n=Number(e.toPrecision(2));return Math.abs(n-e)<Math.abs(o-t)/8?n:Number(e.toPrecision(3))}function mi(o,t){if(t.length>=(0,ee.OC)(o))return;const e=As(o,t),n=e.findIndex(({outcome:a})=>a===
"breaks"),s=(0,ee.Id)(o).find(a=>!t.some(c=>c.value===a));return n<0&&s!==void 0?s:[e.findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,l]=[e[a-1]?.value,e[a]?.value];return c===void 0||l===
void 0?[]:(0,ee._S)(o,l)/(0,ee._S)(o,c)>ee.Nd+1e-9?ad(c,l):[]})[0]}function wi(o,t){const e=As(o,t),n=e.findIndex(({outcome:r})=>r!=="holds"),s=(n<0?e:e.slice(0,n)).at(-1)?.value,i=e.find(({outcome:r})=>r===
"breaks")?.value;return{parameter:o.parameter,unit:o.unit,holds:s,breaks:i,steps:e}}function gi(o,t){const e=(0,ee._S)(o,o.required?.value??o.from),n=As(o,t).filter(({value:s})=>(0,ee._S)(o,s)<=e);return n.
find(({outcome:s})=>s==="breaks")??n.find(({outcome:s})=>s!=="holds")??n.at(-1)}function cd(o,t){const e=gi(o,t);return e?.outcome==="breaks"?"missed":e?.outcome==="holds"&&e.value===(o.required?.value??
o.from)?"met":"inconclusive"}function yi({parameter:o,unit:t="number",holds:e,breaks:n,steps:s}){const i=c=>(0,D.Fl)(c,t),r=s.find(({outcome:c})=>c==="inconclusive");if(e===void 0)return n!==void 0&&!r?
`It breaks already at ${o} ${i(n)}.`:`It was not seen to hold at any ${o}${n===void 0?"":`, and breaks at ${i(n)}`}.`;const a=`It holds to ${o} ${i(e)}`;return n!==void 0?`${a}, and breaks at ${i(n)}.`:
r?`${a}, and from ${i(r.value)} on it could not be told.`:`${a}, the harshest that was tried.`}async function vi(o,t,e=()=>!1){const{scope:n}=o.runtime,s=await us(o,t);o.trial?.scope.errors.filter(e).
forEach(n.end);const i=!o.hasEnded&&(0,Xe.A)(o.experiment,s)?.state!=="overdue";if(!i||n.signal.aborted)return{history:s,hasRecovered:i};const r=await o.observer.readBack(n.signal);return{history:{...s,
verifications:r},hasRecovered:i}}const ld={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},dd=.45,$i=o=>o.subject!==void 0&&o.phase==="after"&&!("metric"in o.subject&&o.subject.metric==="r\
ecovery_time");function ud(o,{recovery_time:t}){const e=Rn(o,new Map).flatMap(s=>s.during??[]),n=s=>e.length>0?Math.max(...e.map(i=>i[s]??0)):void 0;return{error_rate:n("error_rate"),latency_p95:n("la\
tency_p95"),recovery_time:t}}function hd(o,t){const e=t.faults.flatMap(({window:i})=>i??[]),n=t.requests.some(({slices:i})=>e.some(r=>{const a=(0,rt.TL)(i,r);return(0,Ot.X5)(a,c=>(0,Ot.om)(c,r))>dd*(0,Ot.
X5)(a,({count:c})=>c)}));if(o.verdict!=="passed"||!n)return o;const s="Many requests were still waiting when the step ended.";return{...o,verdict:"inconclusive",reason:s,error:{message:s,hint:"Lengthe\
n `duration`.",kind:"user_fixable"}}}function fd(o,t,e){const{required:n,unit:s,from:i,to:r}=o;if(!n)return[];const a=r>i?">=":"<=";return[{text:n.text,status:t,unit:s,operator:a,limit:n.value,observed:e.
holds}]}class pd{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){this.experiment=t,this.range=e}async on(t,e,n){const{experiment:s,range:i,steps:r}=this,{scope:a,emit:c}=t.
runtime;this.needsRestart=!1;const l=[],d=()=>mi(i,r)??this.unaudited(l);for(let u=d();u!==void 0;u=d()){if(this.made++,this.made>(0,ee.JS)(i))return;l.push(u);const h=this.experimentAt(u),f=await e(h);
if(!f)return a.close();const{history:p,hasRecovered:w}=await this.make(h,f,t),v=hd(wo(h,p),p),g=ld[v.verdict];if(!g)return t.trial?.scope.errors.forEach(a.end);const S=g==="holds"?void 0:v.reason,j=r.
findIndex($=>$.value===u);if(j>=0&&r.splice(j,1),r.push({value:u,outcome:g,reason:S,...ud(p,v),faults:f,history:p,judgement:v}),c({type:"step",text:`${i.parameter} ${(0,D.Fl)(u,i.unit)}: ${g}${S?`. ${S}`:
""}`}),!w)return this.leaveBroken(u);if(n&&p.interruptions.length>0)break}t.experiment=s,this.last=await To(t)}measure(t,e){const{experiment:n,range:s,steps:i,last:r}=this,a=gi(s,i);if(!a)return;const c=wi(
s,i.map(H=>({...H,faults:void 0,history:void 0,judgement:void 0}))),l=cd(s,i),d=`At ${(0,D.Fl)(a.value,s.unit)}: ${a.reason??"the climb ended here."}`,u={...a.judgement.error,verdict:l==="missed"?"fai\
led":"inconclusive",message:`${this.describe(c)} ${d}`},h=this.criteriaAfter(),f=this.lateTrouble(),p=({verdict:H})=>c.breaks!==void 0&&(H==="failed"||H==="inconclusive"),w=t.map(H=>H.interruption),v=[
...w,...f],g=[...l==="met"?[]:[u],...v.filter(H=>!p(H)),...h.length>0?(0,po.B)({experiment:n,history:r??a.history,criteria:h}):[]],{verdict:S,chief:j}=ns(g),$=Fo(a.history,a.judgement,e(a.history)),y=`\
at ${s.parameter} ${(0,D.Fl)(a.value,s.unit)}`,I=H=>({...H,note:H.note?`${y}: ${H.note}`:y}),_=r?Rn(r,new Map):[];return{measured:{...$,verdict:S,reason:j?.message??this.describe(c),error:ss(j),criteria:[
...fd(s,l,c),...$.criteria.map(I),...h],probes:$.probes.map(H=>({...H,after:_.find(({name:B})=>B===H.name)?.after})),checks:[...$.checks,...r?(0,m.Jr)(n,"after").map(({name:H})=>ps(H,r)):[]],warnings:[
...$.warnings,...v.filter(p).map(({message:H})=>H),...Tn(w,j)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=wi(this.range,this.steps);return e===void 0||t.includes(e)||this.criteriaAfter().
length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return yi(t);const s=`The service has not come back from ${(0,D.Fl)(e,n.unit)}, and this run cannot start it again.`;return`${yi(
t)} ${s}`}experimentAt(t){const{experiment:e,range:n}=this,s=e.checks.map(i=>({...i,when:i.when.filter(r=>r!=="after")}));return{...e,range:void 0,baseline:0,faults:e.faults.map((i,r)=>r===n.index?{...i,
...n.at(t)}:i),checks:s.filter(({when:i})=>i.length>0),success_criteria:e.success_criteria.filter(i=>!$i(i))}}make(t,e,n){const s=e.some(({fault:i,sitePlans:r})=>i.ends?.length||r.some(({plan:a})=>a.victims?.
length));return n.experiment=t,vi(n,{faults:e,duration:t.duration,endsAtCrash:!s})}leaveBroken(t){const{experiment:e,range:n,steps:s}=this,{background:i,compose:r,setup:a}=e;i.length+a.length===0&&r===
void 0?this.ruinedAt=t:this.needsRestart=mi(n,s)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,last:e}=this,n=s=>({text:s,status:"inconclusive",note:"the after phase did n\
ot run"});return[...(0,m.i)(t).filter($i).map(s=>e?(0,un.PO)(s,{experiment:t,history:e}):n(s.text)),...(0,m.Jr)(t,"after").map(s=>e?(0,Oe.GE)({...s,when:["after"]},e):n(s.name))]}lateTrouble(){const{experiment:t,
last:e}=this,n=e&&(0,rt.ee)(e,"after");if(!n)return[];const s=e.requests.flatMap(r=>(0,fs.Er)(t,e,r,n)??[]);return[...(0,te.d_)(e).map(({message:r})=>r),...s.map(r=>`The service did not stay recovered\
: ${r}.`)].map(r=>({verdict:"failed",message:r}))}}const bi=5e3,ki=.001,md=3.09,wd=1e3,gd=3e3,xi=(o,t)=>o.filter(({pending:e,end:n,max:s})=>e>0||n+s>t-bi);function yd({criterion:o,firesWhen:t},e,n,s){
const{now:i,rate:r,silence:a}=s,c=g=>(0,me.v9)(g,o.operator,n)===t,l=xi(s.slices,i),d=`in the last ${(0,D.a3)(bi)}`,u=(0,Ot.X5)(l,({count:g})=>g);if((0,me.my)(e)){const g=l.filter(({pending:N,end:H})=>N>
0&&c(i-H)),S=N=>(0,Ot.X5)(g,({pending:H,end:B})=>H*(i-B)**N),j=u+S(0),$=(0,Ot.X5)(l,N=>(0,It.Nk)(N,c))+S(0),y=`${$} of ${(0,D.LS)(j,"request")} ${d} took over ${(0,D.a3)(n)}`;if(e!=="latency_avg")return(0,On.
Cv)($,j,1-((0,me.Xf)(e)??1))<ki?y:void 0;const I=(0,Ot.X5)(l,N=>N.sum)+S(1),_=(0,Ot.X5)(l,N=>N.squares)+S(2);return j>2&&c(I/j-md*(0,On.gU)(I,_,j))?y:void 0}const h=l.find(({pending:g})=>g>0)?.start??
i,f=Math.max(h,...l.map(g=>g.lastAnswer)),p=i-f>=a?(0,Ot.X5)(l,({pending:g})=>g):0,w=(0,Ot.X5)(l,g=>e==="timeouts"?g.timeouts:g.errors)+p,v=`${w} of ${(0,D.LS)(u+p,"request")} ${d} ${p?"failed or hung":
"failed"}`;return e==="errors"||e==="timeouts"?c(w)?v:void 0:e==="throughput"&&n>r?`the probe sends only ${r} requests a second`:(0,On.Cv)(w,u+p,(0,Qe.Of)(e,n,r))<ki?v:void 0}function vd(o,t,e,n){const{
criterion:s,noiseFloor:i=t.noise_floor}=o,{name:r,rate:a}=n.probe,[c]=(0,me.D7)([s],r),l=(0,rt.ee)(e,"baseline");if(!c||!l)return;const{metric:d}=c.subject,u=(0,Qe.Ik)(s,()=>(0,Co.R)(d,(0,It.oR)((0,rt.
TL)(n.slices,l)),a),i);if(u===void 0)return{lost:`${r} has no baseline`};const h=[...(0,rt.TL)(n.slices,l),...(0,rt.TL)(n.slices,{start:Math.max(l.end,e.began),end:1/0})],f=(0,Ot.X5)(t.faults,({demand:S})=>S.
latency??0),p=Math.max(0,...h.map(({timeouts:S,max:j})=>S===0?j:0)),w=Math.max(wd,4*f,2*p),v=yd(o,d,u,{slices:h,now:e.now,rate:a,silence:w});if(!v)return;const g=(0,Ot.xL)(n,xi(h,e.now));return{seen:`\
on ${r}, ${v}${g&&` (${g})`}`}}function $d({criterion:o,firesWhen:t},e,n,s){const{gauge:i,statistic:r}=e,a=n.gauges.find(({gauge:I})=>I.name===i);if(!a)return{lost:`nothing measures ${i}`};const{gauge:c,
samples:l}=a,d=l.at(-1),u=l.findLast(Kt.V2);if(n.now-(u?.time??0)>Math.max(3*c.interval,gd)||s&&(!u||d!==u))return{lost:d?.error??"it does not answer"};const{operator:f,bound:p}=o,w=f.startsWith("<")?
">":"<",v={operator:f==="=="||!t?f:w,bound:p},g=I=>(0,Kt.rR)(I.filter(Kt.V2),v,r,c.counter),S=(0,Qe.Ik)(o,()=>g((0,Kt.R1)(a,n.phases,"baseline")),0);if(S===void 0)return{lost:`${i} has no baseline`};const j=u?
[u]:[],$=g(c.counter?l:j);if(f==="=="&&t&&!c.counter&&u&&[u.min,u.max].includes(S))return{seen:`${i} is ${(0,D.Fl)(S,c.unit)}`};if(!($===void 0||(0,me.v9)($,f,S)!==t))return{seen:`${i} is ${(0,D.Fl)($,
c.unit)}`}}function Si(o,t,e,n=!1){if(!((0,rt.ee)(e,"baseline")&&((0,rt.ee)(e,"during")?.end??1/0)===1/0)||o.length===0)return;const i=e.faults.some(({beganAt:r})=>r!==void 0);for(const r of o){const{
text:a,subject:c,bound:l}=r.criterion;if(l.times!==void 0&&!i)continue;const d=c.kind==="gauge"?$d(r,c,e,n):e.requests.map(f=>vd(r,t,e,f)).find(Boolean);if(!d)continue;const u=`${r.firesWhen?"stop con\
dition":"SLO guardrail"} "${a}"`;if("lost"in d){const f=`The ${u} has no data (${d.lost}), so the run was stopped.`;return new O.Nj(f,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"\
inconclusive"})}if(!i)return Re(`The baseline already trips the ${u}: ${d.seen}.`);const h=`The ${u} ${r.firesWhen?"fired":"was breached"}: ${d.seen}.`;return new O.Nj(h,"The faults were removed at on\
ce. The service does not hold under them.",{verdict:"failed"})}}const bd=/^(ba|da|a|z)?sh$|\.sh$/,kd=/^Traceback \(most recent call last\):\n( .*\n)+\S.*\s*(?![^])/m,xd=o=>o.processes().filter(({name:t})=>t!==
"sleep");function Sd(o,{all:t,ended:e,left:n,isOver:s},i){const r=t.find(({pid:c})=>c===o.parent);if(!r)return String(o.pid)!==i;const a=[...e,...n].some(c=>c!==o&&c.parent===r.pid);return bd.test(r.name)&&
(a||!s)}function Od(o,t,e){const{all:n,ended:s,left:i,output:r}=t,a=s.find(h=>Sd(h,t,o.id)),c=a??s.at(-1);if(!c||!a&&(0,ne._Z)(r))return;const l=(0,ne.aN)(r),d=(0,le.Gw)(c,n),u=(0,ne.T4)(l.error)&&i.every(
h=>d.includes(h));(0,ne.xC)(r)||a&&(u||kd.test(r))?o.exits.push({time:e,program:c.name,...l}):a&&(o.unexplained=[...o.unexplained??[],{time:e,program:c.name}])}const Md=2e3,Td=50,Ed=5,jd=300,Oi=(o,t)=>({
name:o,kind:"command",id:String(t),exits:[],restarts:[],output:""}),Mi=(o,t)=>o.some(({exits:e})=>e.some(({time:n})=>n>=t));function Ad({name:o,run:t},{launch:e},n){const s=e(t,void 0,"service"),i=Oi(
o,s.pid);let r=[],a=0,c=r,l,d;function u(p){const w=c.filter(({pid:g})=>(0,pt.xr)(g)),v=c.filter(g=>!w.includes(g));Od(i,{all:r,ended:v,left:w,isOver:p,output:s.recent()},l??n.now()),c=w,l=void 0}function h(){
for(const p of c.filter(({pid:w})=>r.some(v=>v.parent===w))){const w=r.filter(S=>S.parent===p.pid).map(({name:S})=>S),v=({pid:S,name:j})=>w.includes(j)&&!r.some($=>$.pid===S),g=(0,le.LU)(p.pid).filter(
v);r=[...r,...g],c=[...c,...g]}}function f(){c.some(({pid:p})=>!(0,pt.xr)(p))&&(l??=n.now()),l!==void 0&&n.now()>=l+jd&&u(!1),l===void 0&&++a%Ed===0&&h()}return s.exited.then(p=>{p===0?u(!0):c=[],i.exits.
push({time:n.now(),code:p,...(0,ne.aN)(s.recent())})}),{process:i,onBaseline(p){p==="start"?r=xd(s):(r=r.filter(({pid:w})=>(0,pt.xr)(w)),c=r,d??=n.repeat(Td,f))},programs:()=>s.processes().map(({pid:p})=>p),
collect:()=>structuredClone({...i,output:s.log()}),stop(){return d?.(),c=[],s.stop(Md)}}}function Id(o,t,e){const n=o.map(i=>Ad(i,t,e)),s=n.map(({process:i})=>i);return{processes:s,onBaseline:i=>n.forEach(
r=>r.onBaseline(i)),programs:()=>n.flatMap(i=>i.programs()),hasEnded:i=>Mi(s,i),collect:()=>Promise.resolve(n.map(i=>i.collect())),stop:()=>Promise.all(n.map(i=>i.stop()))}}const Nd='{{.Actor.ID}} {{.\
Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}',Rd=1e4,Ld=3,Cd=3e3,Hn=o=>(o/1e3).toFixed(3);function Pd(o,{launch:t,keepSecretsOf:e},n){if(o.members.length===0)return{processes:[],hasEnded:()=>!1,
collect:()=>Promise.resolve([]),stop:()=>Promise.resolve()};for(const f of o.members)e(f);const s=new Map(o.members.map(f=>[f.id,f])),i=(...f)=>t((0,wt.aL)(o.docker(...f).argv)),r=Date.now(),a=[...[...s.
keys()].map(f=>`container=${f}`),"event=die","event=start"],c=i("events",`--since=${Hn(r)}`,`--format=${Nd}`,...a.map(f=>`--filter=${f}`));async function l(f,p,...w){const v=i("logs",...w,f),g=await n.
atMost(p,v.exited);return await v.stop(0),g===0?v.log():""}const d=f=>[...c.log().matchAll(new RegExp(`^${f} (die|start) (\\d+) ?(\\d*)`,"gm"))].map(([,p,w,v])=>({action:p,epoch:Number(w)/1e6,code:Number(
v)})),u=f=>f+n.now()-Date.now();async function h({id:f,name:p,bystander:w},v){const g=d(f),S=g.filter(({action:y})=>y==="die").map(async({epoch:y,code:I},_)=>{const N=[`--since=${Hn(y-Cd)}`,`--until=${Hn(
y)}`],H=_<Ld?await l(f,v,...N):"";return{time:u(y),code:I,...(0,ne.aN)(H)}}),j=g.filter(({action:y})=>y==="start").map(({epoch:y})=>u(y)),$=l(f,v,`--since=${Hn(r)}`,`--tail=${Rd}`);return{name:p,bystander:w,
kind:"container",id:f,exits:await Promise.all(S),restarts:j,output:await $}}return{processes:[],hasEnded:f=>[...s.values()].some(({id:p,mayFinish:w})=>d(p).some(({action:v,epoch:g,code:S})=>v==="die"&&
u(g)>=f&&!(w&&S===0))),collect:f=>Promise.all([...s.values()].map(p=>h(p,f))),stop:()=>c.stop(0)}}var Ti=b(85683);const Is=1024,Dd=1e4,Ei=30,Fd=200,Ud=200;function ji(o,{lifted:t,outcome:e,count:n}){const s=o.
find(i=>i.lifted===t&&i.outcome===e);s?s.count+=n:o.push({lifted:t,outcome:e,count:n})}function Bd(o,t){const e=[];for(const s of[...o.late,...t.late])ji(e,s);const n=Math.max(o.lastAnswer,t.lastAnswer);
return{...(0,It.oR)([o,t]),start:o.start,end:t.end,pending:0,lastAnswer:n,outcomes:(0,rt.RK)([o,t]),late:e}}const Hd=(o,t)=>o.errors>0==t.errors>0&&o.max<4*t.max&&t.max<4*o.max;function Wd(o,t,e){if(t.
length<Ei||t.includes(o))return o;if(e)return"other";if(!(0,Lt.N6)(o))return o;const n=(0,Lt.Z5)(o),s=((0,Lt.oR)(n)?3:2)*Ei;return t.length<s||t.includes(n)?n:(0,Lt.PZ)(o)}class Ai{edges;mask;history;exemplified=new Map;width=rt.
$9;compactAt=1.5*Is;constructor({name:t,type:e,rate:n,timeout:s,judgesRedirects:i},r,a){this.edges=r,this.mask=a;const c={name:t,type:e,rate:n,timeout:s,judgesRedirects:i};this.history={probe:c,slices:[],
successes:[],failures:[],examples:[],lag:(0,It.Vl)()}}begin(t,e){(0,It.DN)(this.history.lag,e);let n=this.history.slices.at(-1);return(!n||t>=n.start+rt.$9||this.isCut(n.start,t))&&(this.history.slices.
length>=this.compactAt&&this.compact(t),n={...(0,It.Vl)(),start:t,end:t,pending:0,lastAnswer:0,outcomes:new Map,late:[]},this.history.slices.push(n)),n.end=t,n.pending++,n}finish(t,e,n,{name:s,failed:i,
detail:r,timedOut:a=s===rt.VP}){const c=i?this.history.failures:this.history.successes,l=a?s:Wd(s,c,i);c.includes(l)||c.push(l);const d=e+n;if(t.pending--,(0,It.DN)(t,n),t.outcomes.set(l,(t.outcomes.get(
l)??0)+1),a?t.timeouts++:t.lastAnswer=Math.max(t.lastAnswer,d),i)t.errors++;else for(const u of this.edges.lifts)e<u&&u<d&&ji(t.late,{lifted:u,outcome:l,count:1});r&&this.keepExample(e,l,r)}forget(t){
t.pending--}isCut(t,e){return this.edges.cuts.some(n=>t<n&&n<=e)}keepExample(t,e,n){const s=this.exemplified.get(e);if(s!==void 0&&!this.isCut(s,t)||this.history.examples.length>=Fd)return;this.exemplified.
set(e,t);const i=(0,Ti.$Q)((0,Ti.TN)(this.mask(n())),Ud);i&&this.history.examples.push({time:t,outcome:e,text:i})}compact(t){const{slices:e}=this.history,n=e.findIndex(r=>r.pending>0||r.end+r.max>t-Dd),
s=n===-1?e.length:n;let i=this.mergeNeighbours(e.slice(0,s));for(;i.length>Is&&this.width<t;)this.width*=2,i=this.mergeNeighbours(i);this.history.slices=[...i,...e.slice(s)],this.compactAt=this.history.
slices.length+Is/2}mergeNeighbours(t){const e=[];for(const n of t){const s=e.at(-1),i=s&&Hd(s,n)?this.width:this.width/16;s&&n.end-s.start<i&&!this.isCut(s.start,n.start)?e[e.length-1]=Bd(s,n):e.push(
n)}return e}}const Gd=3e3;function zd(o,{values:t,stale:e,empty:n}){const s=t.filter(a=>!Number.isNaN(a));if(s.length===0)return{time:o,error:"its value is not a number"};const i=a=>s.reduce((c,l)=>a(
c,l)),r=s.reduce((a,c)=>a+c/s.length,0);return{time:o,min:i(Math.min),max:i(Math.max),avg:r,sum:i((a,c)=>a+c),stale:e,empty:n}}async function Kd({gauge:o,samples:t},e,n,s,i){const r=new Map;function a(c,l,d){
const u=zd(l,d);if(d.doubt!==void 0)return r.set(c,u),{time:l,error:d.doubt};for(const[h,f]of r)t[h]=f;return r.clear(),u}for(;!i.aborted;){const c=n.now(),l=s(),d=t.length,u=n.after(Gd,()=>t[d]={time:c,
error:"it does not answer"}),h=await e(l===void 0?void 0:c-l,i).then(f=>a(d,c,f),f=>({time:c,error:(0,O.bD)(f)}));u(),i.aborted||(t[d]=h),await n.pause(c+o.interval-n.now(),i)}}async function Vd({gauge:o,
samples:t},e,n,s,i){const r=n.now(),a=await e(void 0,i).catch(()=>{});let c={time:r,total:a?.values[0]??0},l,d=s().next;for(;!i.aborted;){await n.pause(c.time+o.interval-n.now(),AbortSignal.any([d,i]));
const u=d.aborted,h=u?s().last:n.now();d=s().next;const f=await e(void 0,i).catch(O.bD);if(i.aborted)return;const p=typeof f=="string"?c.total:f.values[0]??0;if(u&&!l&&h-c.time<o.interval/2){c={time:h,
total:c.time<=s().warmAt?p:c.total};continue}const w=u&&l||c;w===l&&t.pop();const v=h-w.time,g=(p-w.total)*1e3/v,S={min:g,max:g,avg:g,sum:g,length:v};t.push({time:w.time,...typeof f=="string"?{error:f}:
S}),l=u?void 0:w,c={time:h,total:p}}}class Yd{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;mostInFlight=1/0;readUpTo=0;constructor(t,e){
this.clock=t,this.fail=e,(0,bn.setMaxListeners)(0,this.stopped.signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:s,name:i,
unit:r,interval:a,lag:c,counter:l,rate:d}=n,u={gauge:{kind:s,name:i,unit:r,interval:a,lag:c,counter:l,rate:d},samples:[]},h=await n.open(e);this.gauges.push(u);const{clock:f,stopped:p}=this,w=()=>({last:this.
edges.cuts.at(-1)??0,next:this.nextEdge.signal,warmAt:this.warmAt});this.starters.push(v=>{(d?Vd(u,h,f,w,p.signal):Kd(u,h,f,v,p.signal)).catch(this.fail)})}else{const s=new Ai(n,this.edges,e.mask),i=(n.
steps??[]).map(({name:c})=>new Ai({...n,name:c},this.edges,e.mask));i.length>0&&(s.history.steps=i.map(({history:c})=>c));const r=await n.open(e,this.trackerFor(i));r.verify&&this.verifiers.set(n.name,
r.verify);const a=this.watched(r,n.name);this.recorders.push(s),this.starters.push(()=>{const c=ko(n,a,this.clock,s);c.limitInFlight(this.mostInFlight),this.schedules.set(n.name,c)})}}start(t){for(const e of this.
starters.splice(0))e(t)}hold(t,e){for(const[n,s]of this.schedules)(e?.some(({name:i})=>i===n)??!0)&&s.hold(t)}limitInFlight(t){this.mostInFlight=t;for(const e of this.schedules.values())e.limitInFlight(
t)}setRates(t){for(const[e,{name:n,rate:s}]of t.entries()){this.schedules.get(n)?.setRate(s,(e+1)/t.length);for(const{probe:i}of this.requests)i.name===n&&(i.rate=s)}}sendNow(t,e=this.stopped.signal){
const n=this.schedules.get(t)?.sendNow()??Promise.resolve(void 0);return(0,xt.Wh)(n,e).catch(()=>{})}async readBack(t,e=this.readUpTo){this.readUpTo=this.clock.now();const n={};for(const[s,i]of this.verifiers)
n[s]=await i(e,t);return n}mark(){const t=this.clock.now();return this.edges.cuts.push(t),this.nextEdge.abort(),this.nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){
const t=this.mark();return this.edges.lifts.includes(t)||this.edges.lifts.push(t),t}trackerFor(t){const{now:e}=this.clock;return{now:e,begin(n){const s=t[n],i=e(),r=s?.begin(i,0);return a=>{!s||!r||(a?
s.finish(r,i,e()-i,a):s.forget(r))}}}}watched(t,e){return{send:s=>t.send(i=>{const r=i.failed&&(0,O.Se)(i.name.split(" ").at(-1),`The probe ${e}`);if(!r)return s(i);this.short||this.fail(r),this.short=
!0}),close:()=>t.close()}}stop(){this.stopped.abort();try{const t=[...this.schedules.values()];this.schedules.clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}class Jd{runtime;stuck=[];applied=new Map;constructor(t){
this.runtime=t}get notes(){return[...this.applied.values()].flatMap(({note:t})=>t??[])}async apply(t,e){const{scope:n}=this.runtime;try{const s=await t.apply(e,n.signal);this.applied.set(t,s),s.note&&
this.runtime.warn(s.note)}catch(s){s instanceof ds.Q&&this.stuck.push(t),n.end(s)}}async undoAll(){const t=async([e,n])=>{try{await n.undo()}catch(s){this.stuck.push(e),this.runtime.scope.end(s)}};await Promise.
all([...this.applied].reverse().map(t))}}const Xd=100,Qd=5,Zd=1e3,Ii={usual:5e3,hurried:500};class Ns{plan;runtime;clock;observer;experiment;trial;use;origin;phases=[];checks;fixtures;followed=[];due;stopTicking;closing;constructor(t,e){
this.plan=t,this.runtime=e;const{clock:n,scope:s,execContext:i}=e,r=a=>()=>{try{a()}catch(c){s.end(c)}};this.origin=n.now(),this.clock=new Ut.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,r(c))}),
this.observer=new Yd(this.clock,s.end),this.checks=new An(this.clock,i,s.signal),this.fixtures=new Jd(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),
...this.plan.containers.members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(t))}programs(){return this.followed.flatMap(t=>t.
programs?.()??[])}changeRates(t){this.experiment=t,this.observer.setRates(t.probes.filter(e=>e.kind==="request"))}forgetBaseline(){this.trial=void 0,this.phases=this.phases.filter(({name:t})=>t!=="bas\
eline")}follow(t){this.followed.push(t)}async measure(t){await this.observer.open(t,this.runtime.execContext),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,clock:s}=this,{scope:i,
execContext:r}=this.runtime;await(0,xt.Wh)(n.open(t.probes,r),i.signal),await Promise.all(t.fixtures.map(h=>this.fixtures.apply(h,t.lifetime))),i.signal.throwIfAborted(),this.origin=this.runtime.clock.
now();const a=Pd(t.containers,r,s),c=Id(e.background,r,s);this.followed.push(c,a),t.onLaunch?.(c.processes.map(({id:h})=>Number(h)));const l=this.enter("ready");t.startsGently&&n.limitInFlight(1),this.
startProbes();let d=0;this.stopTicking=s.repeat(Xd,()=>{const h=++d%Qd===0;this.tick(h),h&&t.checkCommands&&c.collect(0).then(t.checkCommands).catch(i.end)}),await this.untilReady().catch(async h=>{throw await t.
findDependencies?.(0),h}),await t.findDependencies?.(e.background.length>0?e.ready_timeout:0),l.end=n.mark();const u=this.enter("warmup",e.warmup);await this.wait(e.warmup),u.end=n.markWarm()}handOver({
experiment:t,stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"baseline"}]:[],this.checks=new An(this.clock,this.
runtime.execContext,this.runtime.scope.signal),this.observer.hold(!1),this.runtime.emit({type:"step",text:"the service is still running, and the last after phase is the baseline"})}async measureBaseline(){
const{experiment:t,observer:e}=this,n=(0,rt.ee)({phases:this.phases},"baseline");if(!n)for(const u of this.followed)u.onBaseline?.("start");const s=n?0:(0,Xe.c)(t,this.history()),i=n??this.enter("base\
line",s||void 0),r=(0,m.Jr)(t,"baseline"),a=Promise.all(r.map(u=>this.checks.inBaseline(u,t.duration)));if(await Promise.all([a,this.clock.pause(s,this.runtime.scope.signal)]),!n){i.end=e.mark();for(const u of this.
followed)u.onBaseline?.("end")}await this.until(()=>(0,rt.Is)(e,i.end)&&e.gauges.every(({samples:u})=>u.length>0));const c=this.history(),l=Ao(c)??Si(this.plan.stopConditions,t,c,!0);if(l)throw l;for(const{
gauge:u,samples:h}of e.gauges)h.some(Kt.V2)||!t.probes.some(({name:f})=>f===u.name)||this.runtime.warn(`The probe ${u.name} has no data so far: ${h.at(-1)?.error}.`);const d=$c(t,c);if(d)throw d}async measureAfter(){
const{experiment:t,observer:e}=this;this.trial&&(this.trial.phases=[]);const n=this.enter("after",t.baseline);await this.wait(t.baseline),n.end=e.mark(),await this.until(()=>(0,rt.Is)(e,n.end))}history(){
const{trial:t,observer:e}=this;return fc({now:this.clock.now(),began:t?.began??0,phases:[...this.phases,...t?.phases??[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.
runs,...t?.checks??[]],processes:this.followed.flatMap(({processes:n})=>n),interruptions:(t??this.runtime).scope.errors.map(n=>n.interruption)})}async snapshot(){const t=structuredClone(this.history());
for(const s of t.phases)s.end=Math.min(s.end,t.now);const e=this.runtime.scope.signal.aborted?Ii.hurried:Ii.usual,n=this.followed.map(s=>s.collect(e));return{...t,processes:(await Promise.all(n)).flat()}}enter(t,e){
const n=this.open(t);return this.announce(t,e),n}open(t){const e={name:t,start:this.observer.mark(),end:1/0};return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:
this.clock.now()+e,this.runtime.emit({type:"phase",phase:t,length:e})}close(){return this.closing??=this.stopAll(),this.closing}async wait(t){const{signal:e}=this.runtime.scope;await this.clock.pause(
t,e),e.throwIfAborted()}async stopAll(){const{scope:t}=this.runtime;this.stopTicking?.(),this.observer.stop();const e=this.followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.fixtures.
undoAll(),...e]),this.fixtures.stuck}startProbes(){this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="after")?.start)}tick(t){const e=this.history(),{scope:n}=this.trial??this.runtime;
if(!n.signal.aborted){const a=Ao(e)??Si(this.plan.stopConditions,this.experiment,e);a&&n.end(a)}const s=e.phases.findLast(({end:a})=>a>e.now)?.name,i=this.due===void 0?void 0:Math.max(0,this.due-e.now);
if(!t||!s)return;const r=s==="ready"?{waitingFor:yc(this.experiment,e)}:Yc(e);this.runtime.emit({type:"progress",phase:s,left:i,...r})}async until(t,e=1/0){const{signal:n}=this.runtime.scope,s=await this.
clock.eventually(t,{within:e,every:10,signal:n});return n.throwIfAborted(),s}async untilReady(){const{ready_timeout:t}=this.experiment,e=()=>ls(this.history()).length===0,n=this.clock.now()+t;do{if(await this.
until(e,Math.min(Zd,n-this.clock.now())))return;await this.plan.checkStart?.(this.history())}while(this.clock.now()<n);const s=[...this.plan.notes??[],...this.fixtures.notes];throw new O.Nj(`The servi\
ce was not ready within ${(0,D.a3)(t)} (${ls(this.history()).join("; ")}). ${s[0]??"Nothing was injected."}`,s.length>0?"The reset may have ended the service. Let the run start it, with `background` o\
r `compose`, and none is needed.":jo(this.experiment,this.history()),{verdict:"inconclusive"})}}async function Ni(o,t,e){const{experiment:n,suite:s,context:i}=o;let r=[];for(const d of e){const h=await new os(
d,{...s,journal:void 0},{...i,progress:{warnings:[]}}).ofNeighbour(t.rules).catch(()=>{});if(!h||i.scope.signal.aborted)break;r.push([d,h])}const a=()=>o.planner().shareFixtures([...t.planned,...r.flatMap(
([,{planned:d}])=>d)],t.rules);(r.length>0||n.range)&&(i.sharedDrivers=await a().catch(()=>(r=[],a())));const c=oc([o.planStage(t),...r.map(([d,u])=>o.planStage(u,d))]),l=r.length>0?[...i.provision.relays.
byName.values()]:[];return{stagePlan:{...c,probes:[...c.probes,...l.map(d=>d.traffic())]},plannedFor:r.map(([d])=>d)}}async function qd(o,t){const{experiment:e,suite:n}=o,s=new pd(e,t);let i;for(;;){i=
await o.withPlan(jn(e),a=>_d(o,s,a)),await o.context.close();const r=!!o.progress.decision?.violations.length;if(!s.needsRestart||r||o.context.scope.errors.length>0)break;o.context.runtime.emit({type:"\
step",text:"starting the service again"}),o.context=new js(e,n)}return o.tryMeasure(()=>s.measure(o.context.scope.errors,a=>o.saveLogs(a))??(i&&{measured:o.measure(i)}))}async function _d(o,t,e){const{
experiment:n,suite:s}=o,{scope:i,runtime:r}=o.context,{planned:a,rules:c}=e,{stagePlan:l}=await Ni(o,e,[]),d=new Ns(l,r),u=l.stopConditions.length>n.stop_conditions.length,h=async p=>(await o.planner(
p).ofTrial(c))?.planned,f=await ts(a,{...s,rules:c,lifetime:jn(n)},i);try{await i.attempt(()=>d.start());const p=await Ro(d,()=>o.finishPlan(e))??a;await i.attempt(()=>t.on(d,h,u));const v=await(i.signal.
aborted&&!d.trial?us(d,{faults:p,duration:n.duration}):d.snapshot());return await Lo(d,p,v)}finally{await d.close(),await f()}}var qt=b(51581),Wn=b(78536),se=b(72106);function tu(o,t){const e=se.aO.flatMap(
n=>(0,et.p5)(t.readings,n).flatMap(s=>{const i=s.state==="queued"?void 0:o.detect(s,t);return i?{...i,finding:o,trial:n,waitedForUse:s.waitsForUse}:[]}));return se.aO.flatMap(n=>{const s=e.filter(a=>a.
trial===n),[i]=s,r=(o.confirmsAcrossTrials?e:s).length>1;return i?s.find(({isSure:a})=>a)??{...i,isSure:r}:[]})}function Le(o){const t={established:[],doubtful:[],unjudged:[]};for(const e of Wn.T)try{
for(const n of tu(e,o))t[n.isSure?"established":"doubtful"].push(n)}catch(n){t.unjudged.push({finding:e,why:(0,O.bD)(n)})}return t}var eu=b(6814);const nu=.7,su=1.5,ou="The probes never waited for it,\
 so what a request does when it fails was not tested. It may be behind a cache that lasts over a minute, or serve other work.",Gn=o=>{const t=o.filter(e=>e!==void 0);return t.length>0?Math.max(...t):void 0};
function iu(o,t){const{state:e,probes:n,readBack:s}=t;if(e!=="tested")return{idle:"no traffic",spoilt:"not tested",queued:"requests queued",refused:"refused"}[e];if(s?.doubt)return"writes in doubt";const i=o.
outcome?.(t);if(i!==void 0)return i;const r=n.filter(l=>l.slowed),a=n.filter(({fails:l})=>l),c=(0,D.m_)(Gn([...a,...r].map(l=>l.wait))??0);return a.length>0?r.length>0?`fails in ${c}`:"fails fast":r.length>
0?`works in ${c}`:"no effect"}function ru(o,t){const e=t.id,n=(0,et.p5)(o.readings,t),s=n.findLast(({state:h})=>h==="tested")??n.at(-1),i=s?.state==="tested",{established:r,doubtful:a}=Le(o),c=h=>h.flatMap(
f=>f.trial===t?f.finding.id:[]),[l,d]=[c(r),c(a)];if(l.length>0)return{trial:e,tested:i,outcome:l.join(", "),findings:l};if(d.length>0)return{trial:e,tested:i,outcome:`${d.join(", ")}, seen once`,unconfirmed:d};
const u=s?iu(t,s):"not tried";return{trial:e,tested:i&&!s.readBack?.doubt,outcome:u}}function au({obstacle:o},t){return o?`Not tested. ${o.message} ${o.hint}`.trim():t===!1?ou:void 0}function Ri(o){const{
experiment:t,subject:e,readings:n}=o,s=(0,et.bs)(n),i=t.probes.map(({name:N})=>N).filter(N=>!s.includes(N)),r=(0,et.L7)(n,"stall"),a=(0,et.L7)(n,"refusal"),c=N=>H=>{const B=(0,et.p5)(n,H).filter(({state:Bt})=>Bt===
"tested"),ft=B.filter(({waitsForUse:Bt})=>Bt),zt=(ft.length>0?ft:B).flatMap(Bt=>(0,et.sE)(Bt,N)??[]);return zt.length>0&&zt.every(Bt=>Bt.fails)},l=se.aO.filter(N=>(0,et.zy)(N,"stall")),d=(0,et.p5)(n,"\
refusal").some(({crash:N})=>N),u=[...se.aO.filter(N=>(0,et.zy)(N,"outage")),...d?l:[]],h=i.filter(N=>u.some(c(N))),f=N=>(0,et.wR)(n).includes(N)||(0,et.MN)(n,N)?.slowed&&((0,et.sE)(r,N)?.slowed??!0),p=i.
filter(N=>h.includes(N)||l.some(c(N))||f(N)),w=(0,et.p5)(n,"delay").some(({state:N})=>N==="tested"||N==="idle"),v=p.length>0||(w?!1:void 0),g=(0,et.L7)(n,"delay")?.calls??{},S=N=>Math.min(Math.floor(((0,et.
MN)(n,N)?.added??0)/eu.W+1-nu),g[N]?.exchanges??1/0),j=N=>Object.fromEntries(p.map(H=>[H,N(H)]).filter(([,H])=>H>0)),$=(0,et.HE)(n)?!a?.waitsForUse:(0,et.rM)(o),y=r?.probes.filter(({name:N,slowed:H,fails:B})=>p.
includes(N)&&(H||B))??[],I=n.filter(({state:N})=>N!=="queued"),_=Gn(I.map(({trial:N,load:H})=>H&&!(0,et.zy)(N,"delay")?H.rate/H.usual:void 0))??0;return{name:e.name,address:e.address,dialled_by:e.dialledBy,
used:v,required_by:h,optional:a!==void 0&&h.length===0&&!$,round_trips:j(S),calls:j(N=>(0,qt.pq)(g[N])),gives_up_after:y.some(({hangs:N})=>N)?void 0:Gn(y.map(({wait:N})=>N)),recovery_time:I.some(N=>N.
crash??N.unrecovered)?void 0:Gn(I.map(N=>N.recoveryTime)),retries:_>=su?Math.round(_*10)/10:void 0,note:au(e,v),trials:(0,se.xb)(o).map(N=>ru(o,N))}}function cu(o,t,e){const n=o.subject.name,{established:s}=Le(
o);return Wn.T.flatMap(i=>{const r=s.filter(u=>u.finding===i),a=r.find(({trial:u})=>i.shownBestBy&&(0,et.zy)(u,i.shownBestBy))??r[0];if(!a)return[];const c=t.known.filter(u=>(0,et.AP)(o.subject,u.dependency)&&
u.finding===i.id),l=c.find(({until:u=e})=>u>=e),d=!l&&c[0]?[`It was accepted until ${c[0].until}.`]:[];return{finding:i.id,dependency:n,trial:a.trial.id,message:`${(0,et.$S)(n,a.trial)} \u2192 ${a.effect}`,
evidence:[...d,...a.evidence??[]],output:a.output||void 0,hint:i.fix(n),known:l!==void 0||t.acceptsAll===!0,reason:l&&[l.reason,l.until&&`until ${l.until}`].filter(Boolean).join(", "),sign:a}})}const Li=(o,{
subjects:t,readings:e})=>t.map(n=>({experiment:o,subject:n,readings:e.filter(({dependency:s})=>s===n.id)})),de=(o,t)=>({verdict:"inconclusive",message:o,hint:t});function lu({subject:o,readings:t},{used:e,
trials:n}){const{name:s,obstacle:i}=o;return i?i.isHarmless?[]:[de(`${s} was not tested. ${i.message}`,i.hint)]:n.flatMap(({trial:r,tested:a})=>{const c=(0,se.kJ)(r),l=(0,et.p5)(t,c),d=l.findLast(({state:w})=>w===
"tested")?.readBack?.doubt;if(d)return de(`"${(0,et.$S)(s,c)}" left the writes in doubt. ${d.message}`,d.hint);const{state:u,why:h}=l.at(-1)??{},f=u==="idle"&&((0,et.zy)(c,"instant")||(0,et.HE)(t)&&!(0,et.
zy)(c,"stall"));if(a||f||e===!1&&u!=="spoilt")return[];const p=h?.message??(u?"The service sent it nothing.":"The scan ended before that.");return de(`"${(0,et.$S)(s,c)}" was not tested. ${p}`,h?.hint??
"Run the scan again.")})}const du=o=>Le(o).doubtful.flatMap(({trial:t,effect:e})=>{const n=(0,et.p5)(o.readings,t);if(n.filter(({state:r})=>r==="tested").length>1)return[];const s=n.find(({state:r})=>r!==
"tested")?.why,i=`${(0,et.$S)(o.subject.name,t)} \u2192 ${e}`;return de(`Seen once, and no other try could check it: ${i}.${s?` ${s.message}`:""}`,s?.hint??"Run the scan again.")}),uu=o=>Le(o).unjudged.
map(({finding:t,why:e})=>de(`The finding ${t.id} could not be judged for ${o.subject.name}: ${e}.`,"This looks like a bug in chaos-action: please report it with this message.")),hu=({readings:o})=>o.flatMap(
({strayCrash:t})=>t?de(`Between two faults, ${t}`,"An earlier trial may have broken a connection that it used only later. Its log says which dependency."):[]);function fu({background:o,compose:t},e,n){
const s=e.map(({name:a})=>a).join(", ");if(s)return de(`No dependency that the probes wait for was tested. The service connects to ${s}.`,"Scan a URL that makes the service use one, and not a health c\
heck or a cached page. Declare one that is on another machine under `dependencies`.");const i="Scan a URL that makes it use a database, a cache or another service.";if(n)return de("The service connect\
ed to nothing.",i);if(t!==void 0)return de("The service was not seen to connect to anything.",i);const r=o.length>0?" For a service in containers, use `compose` in place of a start command.":"";return de(
"The service was not seen to connect to anything.",`${i} Without its sandbox, a scan sees TCP on Linux, and no Unix socket.${r}`)}function pu({optional:o,known:t},e){const n=e.map(({subject:c})=>c.name),
s=c=>e.find(({subject:l})=>(0,et.AP)(l,c)),i=[...new Set([...o,...t.map(({dependency:c})=>c)])].filter(c=>!s(c)),r=c=>{const l=(0,se.xb)(c).map(d=>(0,et.p5)(c.readings,d).at(-1)?.state);return l.includes(
"tested")&&l.every(d=>d==="tested"||d==="idle")},a=t.filter(({dependency:c,finding:l})=>{const d=s(c);if(!d||!r(d))return!1;const{established:u,doubtful:h,unjudged:f}=Le(d);return![...u,...h,...f].some(
p=>p.finding.id===l)});return[...i.map(c=>`The scan lists ${c}, and no such dependency was found.${(0,at.ZA)(c,n)}`),...a.map(({dependency:c,finding:l})=>`The known ${l} of ${c} was not found. Take it\
 out of \`scan.known\`.`),...e.flatMap(c=>Le(c).doubtful.map(({trial:l,effect:d})=>`Seen once and not confirmed, so no finding: ${(0,et.$S)(c.subject.name,l)} \u2192 ${d}.`))]}function mu(o,t,e){const n=d=>new Intl.
ListFormat("en-GB").format(d.map(({name:u})=>u)),s=o.filter(d=>d.used===!0),i=o.filter(d=>d.used===!1),r=s.flatMap(d=>d.trials).filter(({tested:d})=>d),a=`${(0,D.LS)(r.length,"trial")} on ${n(s)}`,c=t.
length>0?`No new finding in ${a}; ${t.length} known.`:`No finding in ${a}.`,l=e.filter(({isRemote:d})=>d);return[c,...i.length>0?[`The probes never waited for ${n(i)}.`]:[],...l.length>0?[`Not tested,\
 being on another machine: ${n(l)}.`]:[]].join(" ")}function wu(o,t,e){const{interruptions:n,criteria:s,today:i}=e,r=Li(o,e),a=r.map(y=>({dependency:y,facts:Ri(y)})),c=a.map(({facts:y})=>y),l=({known:y,
sign:I})=>(y?Wn.T.length:0)+Wn.T.indexOf(I.finding),d=r.flatMap(y=>cu(y,t,i)).sort((y,I)=>l(y)-l(I)),u=d.filter(({known:y})=>!y),h=u.length>1?` (and ${(0,D.LS)(u.length-1,"more finding")})`:"",f=a.flatMap(
({dependency:y,facts:I})=>[...lu(y,I),...du(y),...hu(y),...uu(y)]),p=[...u.map(({message:y})=>({verdict:"failed",message:y+h})),...n,...f,...c.some(({used:y})=>y)?[]:[fu(o,c,e.isSandboxed)],...s.filter(
({status:y})=>y!=="met").map(({text:y,status:I,note:_})=>({verdict:I==="missed"?"failed":"inconclusive",message:`The check "${y}" did not pass after the trials${_?`: ${_}`:""}.`}))],{verdict:w,chief:v}=ns(
p),[g]=w==="failed"?[...n,...f].filter(y=>y!==v):[],S={verdict:w,reason:v?.message??mu(c,d,e.subjects),error:ss(v),warnings:[...Tn(n,v),...g?[`${g.message} ${g.hint}`]:[],...n.length>0?[]:pu(t,r)]},j=o.
probes.filter(({kind:y})=>y==="request"),$=Object.fromEntries(j.map(({name:y})=>[y,(0,et.Wy)(o,y)]));return{outcome:S,probes:$,dependencies:c,findings:d}}function gu(o){const t=o.flatMap(e=>e.processes.
map(n=>({process:n,history:e})));return[...new Set(t.map(({process:e})=>e.name))].flatMap(e=>{const n=t.filter(({process:r})=>r.name===e),s=n.find(({process:r})=>r.exits.length>0)??n.at(-1),i=n.map(({
process:r})=>r.output).filter(Boolean).join(`
[started again]
`);return s?{...s,output:i}:[]})}function yu({experiment:o,last:t}){const e=t&&(0,rt.ee)(t,"after");return e?[...t.processes.filter(({exits:s})=>s.some(({time:i})=>i>=((0,rt.ee)(t,"baseline")?.start??
0))).map(({name:s})=>`${s} ended after the last trial`),...t.requests.flatMap(s=>(0,fs.Er)(o,t,s,e)??[])].map(s=>({verdict:"inconclusive",message:`${s}.`,hint:"Read the service's log, and run the scan\
 again.",kind:"retryable"})):[]}function vu({sandbox:o,withoutSandbox:t},{containers:e}){const n="could not see Unix sockets or a dependency that is dialled late, and may have missed very short connec\
tions";if(t!==void 0)return`The scan ran without its sandbox, since ${t}. So it ${n}.`;if(e.pidsInOurNetwork.length>0)return`For a container in this machine's network, the scan ${n}.`;if(!(o||e.takeProbes))
return`The scan ran without its sandbox, since it did not start the service. So it ${n}.`}function $u({project:o},{containers:t,containerWatch:e}){const{whyUnrecorded:n}=e;return n!==void 0?`The scan \
could not record what the containers dial, since ${n}. So it may have missed short connections, and a dependency that is dialled late.`:t.watched.length===0?void 0:`In containers, the scan may have mi\
ssed a connection that ${o?.isOurs?"was reset while its container started":"had ended before the scan began"}, and a short one to a Unix socket.`}function bu(o,t){return[vu(o,t),$u(o,t)].filter(Boolean).
join(" ")||void 0}function ku({scan:o,service:t,settings:e},n,{scope:{errors:s},provision:i}){const{experiment:r,readings:a,last:c}=o,l=n.request.contained?void 0:bu(i,t),{found:d,unmatched:u}=t.inventory,
h=c?(0,m.Ji)(r):[],f=c?h.map(B=>(0,Oe.GE)(B,c)):[],{outcome:p,findings:w,...v}=wu(r,e,{subjects:o.cases.map(({subject:B})=>B),readings:a,criteria:f,interruptions:[...s.map(B=>B.interruption),...yu(o)],
isSandboxed:i.sandbox!==void 0,today:(0,D.Ec)()}),{warnings:g}=p,S=(i.withoutSandbox??t.containerWatch.whyUnrecorded)!==void 0;l!==void 0&&d.length===0&&S&&g.push(l),s.length===0&&g.push(...u.map(B=>`\
\`scan.ignore\` lists ${B}, which the service was not seen to dial.`));function j(B){try{return B()}catch(ft){g.push(`A file could not be saved: ${(0,O.bD)(ft)}.`);return}}j(()=>n.exported.clear());const $={
patience:e.patience,cwd:n.world.cwd,environment:n.request.environment},y=d.map(({dependency:B})=>B.name),I=w.map(B=>{const ft=d.find(({dependency:Bt})=>Bt.name===B.dependency);return{...B,sign:void 0,
experiment:j(()=>ft&&n.exported.write(`${(0,re.Sz)(B.dependency)}-${B.finding}`,cn(B,ft,r,{...$,others:w,names:y})))}}),_=Object.fromEntries(r.probes.flatMap(B=>B.kind==="request"?[[B.name,B.rate]]:[])),
N=c??t.runs.at(-1),H=N?.phases.filter(({name:B})=>B!=="during"&&B!=="recovery")??[];return{...p,criteria:f,scan:d.length>0?{...v,sandbox:i.sandbox?.privileges.name,unseen:l,rates:_,findings:I}:void 0,
faults:o.faults.map(({history:B})=>({...(0,hn.ls)(B),removed:B.undo==="done",start:B.beganAt,end:B.removedAt})),phases:H.map(({name:B,start:ft,end:zt})=>({name:B,start:ft,end:zt})),probes:N?Rn({...N,phases:H},
new Map).map(B=>({...B,timeline:[],examples:[]})):[],metrics:[],checks:c?h.map(({name:B})=>ps(B,c)):[],processes:gu(t.runs).map(({process:B,history:ft,output:zt})=>Do(B,ft,j(()=>n.logs.write(r.name,B.
name,zt))))}}const xu=3500,Su=6e4;function Ou({readings:o},{probes:t}){const e=(n,s)=>i=>2*((0,et.sE)(i,n)?.usual??1/0)+qt.pM<s;return t.some(({name:n,usual:s})=>o.some(e(n,s)))}const Mu=({readings:o},{
trial:t,probes:e,crash:n,waitsForUse:s})=>(0,et.zy)(t,"refusal")&&!s&&!n&&(0,et.HE)(o)&&!e.some(({fails:i})=>i);function Tu(o){const{doubtful:t}=Le(o);return se.aO.flatMap(e=>{const n=(0,et.p5)(o.readings,
e),s=n.at(-1);if(!s||s.state==="refused")return[];const i={dependency:s.dependency,trial:e,isOneAtATime:s.isOneAtATime,waitsForUse:s.waitsForUse};return s.state==="queued"?{...i,isOneAtATime:!0}:Mu(o,
s)?{...i,waitsForUse:!0}:(s.state==="spoilt"||(0,et.zy)(e,"delay")&&Ou(o,s)||t.some(a=>a.trial===e))&&n.filter(({state:a})=>a!=="queued").length===1?i:[]})}function Eu(o){const e=[...se.aO.flatMap(n=>o.
filter(s=>(0,se.xb)(s).includes(n)&&(0,et.p5)(s.readings,n).length===0).map(s=>({dependency:s.subject.id,trial:n,isOneAtATime:(0,et.zy)(n,"delay"),waitsForUse:(0,et.zy)(n,"stall")&&(0,et.rM)(s)}))),...o.
flatMap(Tu)];return e.find(({waitsForUse:n})=>!n)??e[0]}function ju(o,t,e,n){const{trial:s,isOneAtATime:i,waitsForUse:r}=t,a=o.probes.filter($=>$.kind==="request"),c=1e3*(qt.nG+1)/Math.min(...a.map(({
rate:$})=>$)),l=(0,et.zy)(s,"instant"),d=l||i?s.length:Math.max(s.length,c),u=Math.max(d,(o.scan&&s.lasts?.(o.scan))??0),h=!(0,et.zy)(s,"delay")&&(0,et.L7)(e,"delay")!==void 0,f=r||(0,et.zy)(s,"stall")?
Su-n+qt.od:0,p=l?d:Math.max(d,h?o.recovery_timeout:xu,f);function w({slices:$},y){const{timeouts:I}=(0,It.oR)((0,rt.TL)($,{start:y,end:1/0}));return(0,et.zy)(s,"instant","writes")||I>=qt.nG?!0:(0,rt.TL)(
$,{start:y,end:y+d}).every(({pending:_})=>_===0)}function v({faults:[$],now:y,requests:I}){const _=$?.window?.start??y,N=I.filter(({probe:B})=>a.some(({name:ft})=>ft===B.name)),H=r&&(0,et.zy)(s,"refus\
al")?Au(N,_):$&&(0,qt.NC)($);return H===void 0?y-_>=p:y-H>=u&&N.every(B=>w(B,H))}const g=a.map(({timeout:$})=>$),S=Math.max(u,d+Math.max(...g)),j=i?(qt.nG+1)*((0,Ot.X5)(g,$=>$)+c):0;return{least:u,forTraffic:p,
needed:S,longest:p+S+j,isDecided:v}}function Au(o,t){const e=o.flatMap(({slices:n})=>n.filter(({start:s,errors:i})=>s>=t&&i>0));return e.length>0?Math.min(...e.map(({start:n})=>n)):void 0}const Iu=3e3;
async function Nu({experiment:o,observer:t,clock:e},{least:n,forTraffic:s},i,r,a){const c=e.now(),l=await i(),d=o.probes.filter(w=>w.kind==="request").map(({name:w,rate:v})=>({name:w,rate:v,sent:0,took:0,
errors:0})),u=1e3/Math.min(...d.map(({rate:w})=>w)),h=({sent:w,took:v,errors:g})=>w>=qt.nG||w>=2&&v>=Iu&&g===0,f=t.requests.filter(({probe:w})=>d.some(({name:v})=>v===w.name));await e.eventually(()=>(0,rt.
Is)({requests:f},1/0),{within:1/0,every:10,signal:a});let p=l;for(;!a.aborted;){const w=e.now(),v=w-c<(p.exchanges>l.exchanges?n:Math.max(n,s)),g=d.filter(S=>v||!h(S));if(g.length===0)return;for(const S of g){
const[j,$]=[await i(),e.now()],y=await t.sendNow(S.name,a);if(a.aborted)return;p=await i(),S.sent++,S.took+=e.now()-$,y?.failed&&!y.timedOut&&S.errors++;const I=_=>Math.min(r[S.name]?.[_]??1/0,p[_]-j[_]);
r[S.name]={requests:I("requests"),exchanges:I("exchanges")}}await e.pause(w+u-e.now(),a)}}const vn=.5,Ru=.2,Lu=1.3,Cu=32,Pu=8,Du=75e3,Fu=2e3,Ci=/(^|: )429\b/,Rs=({probes:o})=>o.filter(t=>t.kind==="req\
uest");function Pi(o,t,e){const n=o.probes.map(i=>i.kind!=="request"||!e.includes(i.name)?i:{...i,rate:Math.min(i.rate,Math.max(Ru,Number((t*i.rate).toPrecision(2))))}),s=Math.min(...Rs({...o,probes:n}).
map(({rate:i})=>i));return{...o,probes:n,baseline:Math.max(o.baseline,Math.ceil(1e3*Pu/s))}}async function Di({observer:o,clock:t,runtime:e},n){return o.hold(!0),await t.eventually(()=>(0,rt.Is)(o,1/0),
{within:1/0,every:10,signal:e.scope.signal}),n().finally(()=>o.hold(!1))}async function Uu(o,t){const{experiment:e,observer:n,clock:s,runtime:i}=o,r=Rs(e).filter(({name:d})=>t.includes(d)),a=Math.max(
0,...r.map(({rate:d})=>d));async function c(d){const u=s.now(),h=async()=>{for(const{name:f}of r)i.scope.signal.aborted||await n.sendNow(f)};return await Promise.all(Array.from({length:d},h)),1e3*d/(s.
now()-u)}if(r.length===0)return e;const l=await Di(o,async()=>{let d=0;for(let u=0;u<qt.nG&&vn*d<a;u++)d=Math.max(d,await c(1));for(let u=2;u<=Cu&&vn*d<a;u*=2){const h=d;if(d=Math.max(d,await c(u)),d<
Lu*h)break}return d});return i.scope.signal.throwIfAborted(),vn*l<a?Pi(e,vn*l/a,t):e}const Fi=({requests:o},t)=>o.some(({slices:e})=>[...(0,rt.RK)((0,rt.TL)(e,t)).keys()].some(n=>Ci.test(n))),Ui=()=>new O.
Nj("The service answers 429, also when the probes slow down, so the scan cannot tell its rate limit from a fault.","Raise or switch off the limit for the scan, or give a --rate that is within it.",{verdict:"\
inconclusive"});async function Bu(o,t){const{experiment:e,observer:n,clock:s,runtime:i}=o,r=Rs(e),a=async()=>{for(const{name:f}of r)if(Ci.test((await n.sendNow(f))?.name??""))return!1;return!0},c={within:Du,
every:Fu,signal:i.scope.signal},l=await Di(o,()=>s.eventually(a,c));if(i.scope.signal.throwIfAborted(),!l)throw Ui();const d=n.requests.flatMap(f=>(0,rt.TL)(f.slices,{start:t,end:1/0})),u=1e3*(0,Ot.X5)(
d,({count:f,errors:p})=>f-p)/(s.now()-t),h=vn*Math.min(1,u/(0,Ot.X5)(r,({rate:f})=>f));return Pi(e,h,r.map(({name:f})=>f))}const Hu=3e4,Wu=500,Gu=3,zu=1e3,Bi={most:3,margin:3e3};class Ku{experiment;service;runtime;readings=[];faults=[];last;stage;damagedBy;sinceStart=[];longestWatch=0;slowdowns=[];announced=new Set;constructor(t,e,n){
this.experiment=t,this.service=e,this.runtime=n}get cases(){return Li(this.experiment,{subjects:this.service.subjects,readings:this.readings})}async run(){const{scope:t}=this.runtime;return await t.attempt(
()=>this.search()),await this.service.stop().catch(t.end),this}async search(){this.tell("finding what the service connects to"),this.stage=await this.service.discover(),this.slowDownTo(await Uu(this.stage,
(0,$e.CB)(this.experiment)),"which is what the service carries"),await this.prepare();do{for(let t=await this.next();t;t=await this.next()){const e=[...this.sinceStart],n=await this.make(t);(n?.strayCrash??
n?.crash?.isLate)&&await this.blame(e,{choice:t,reading:n})}if(this.readings.length===0||this.damagedBy&&this.experiment.checks.length===0)return;await this.mend(),this.last=this.service.withoutJobs(await To(
this.stage))}while(this.stage.hasEnded&&await this.blame([...this.sinceStart]))}async next(){for(;;){this.damagedBy||await this.update();const t=Eu(this.cases),e=!this.service.seesLateDependencies||this.
longestWatch>=Hu;if(!t&&(e||this.stage.hasEnded&&!this.damagedBy))return;if(this.damagedBy)await this.mend();else{if(t)return t;await this.stage.wait(Wu)}}}async update(){if((await this.service.update(
this.stage)).needsRestart)return this.restart();this.longestWatch=Math.max(this.longestWatch,this.stage.clock.now());for(const{id:t,name:e,address:n}of this.service.subjects)this.announced.has(t)||this.
tell(`found ${e} at ${n}`),this.announced.add(t)}async mend(){const{damagedBy:t,service:e}=this;if(!t)return;if(e.canRestart)return this.restart();const{crash:n,unrecovered:s}=this.readings.at(-1)??{};
if(n??s??this.stage.hasEnded)throw Vu(this.describe(t));this.damagedBy=void 0,await this.measureBaseline()}async restart(){this.tell(this.service.canRestart?"starting the service again":"putting in a \
relay for what it has dialled since"),this.stage=await this.service.restart(this.experiment),this.damagedBy=void 0,this.sinceStart=[],this.slowdowns=this.slowdowns.map(()=>0),await this.prepare()}async prepare(){
const{stage:t}=this;t.changeRates(this.experiment),t.observer.limitInFlight(1/0),await this.service.settle(t),await this.update(),t===this.stage&&await this.measureBaseline()}async measureBaseline(){const{
stage:t}=this,e=t.clock.now(),n=()=>Fi(t.history(),{start:e,end:1/0});if(t.forgetBaseline(),await t.measureBaseline().catch(a=>{if(this.runtime.scope.signal.aborted||!n())throw a}),n())return this.slowDownForLimit();
const s=await t.observer.readBack(this.runtime.scope.signal,e),[i,r]=(0,qt.B4)({verifications:s})??[];if(i!==void 0)throw new O.Nj(`Without any fault, ${i} (${r}).`,"Make one write by hand and read it\
 back: either the service gets it wrong, or the `url` or `expect` of `verify` does.",{verdict:"inconclusive"})}async slowDownForLimit(){const{stage:t,slowdowns:e}=this;if(e.length===Gu)throw Ui();this.
tell("the service answers 429: waiting until it takes requests again");const n=e.at(-1)||((0,rt.ee)(t.history(),"warmup")?.start??0);this.slowDownTo(await Bu(t,n),"to stay within the service's rate li\
mit"),e.push(t.clock.now()),await this.measureBaseline()}slowDownTo(t,e){if(t===this.experiment)return;this.experiment=t,this.stage.changeRates(t);const n=t.probes.flatMap(s=>s.kind==="request"?s.rate:
[]);this.tell(`sending ${Math.min(...n)} requests a second, ${e}`)}async blame(t,e){const n=(0,qt.pr)(this.service.withoutJobs(await this.stage.snapshot()))?.time;if(n===void 0||t.length===0||!this.service.
canRestart)return!1;this.damagedBy??=t.at(-1)?.choice;const s=async(i,r)=>(await this.mend(),(await this.make(i,r))?.crash!==void 0);if(e?.reading?.crash&&await s(e.choice))return!1;for(const{choice:i,
ended:r}of t.toReversed().slice(0,Bi.most))if(await s(i,n-r+Bi.margin))return this.readings=this.readings.filter(a=>a!==e?.reading),e||(this.last=void 0),!0;return!1}async make(t,e=0){const{experiment:n,
service:s,stage:i}=this,{signal:r}=this.runtime.scope,a=()=>s.activityOf(t.dependency),c=this.readings.filter(({dependency:g})=>g===t.dependency),l=ju(n,t,c,(await a()).idleFor),d=await s.plan(t.dependency,
t.trial,{...l,spent:this.spent});if(!("faults"in d))return this.note({...t,state:"refused",why:d,probes:[]});const u={},h=t.isOneAtATime?{send:g=>Nu(i,l,a,u,g)}:{isDecided:l.isDecided},f=({verdict:g})=>g===
"error"||!i.hasEnded;let{history:p}=await vi(i,{...d,...h,brief:!0,endsAtCrash:!0},f);for(const[g,S]of d.faults.entries())p.faults[g]?.window&&this.faults.push({planned:S,history:p.faults[g]});const w=p.
faults[0]?.window?.end??p.now;if(await i.clock.eventually(()=>i.hasEnded,{within:w+e-i.clock.now(),signal:r}),i.hasEnded)p={...p,processes:(await i.snapshot()).processes};else if(!r.aborted&&Fi(p,{start:w+
zu,end:1/0}))return this.slowDownForLimit().then(()=>{});const v=this.note({...(0,qt.$g)(n,s.withoutJobs(p),t),calls:u});return r.throwIfAborted(),v.state!=="idle"&&this.sinceStart.push({choice:t,ended:w}),
(i.hasEnded||(v.unrecovered??v.writes))&&(this.damagedBy=t),v}note(t){const e=()=>this.cases.find(({subject:r})=>r.id===t.dependency),n=(0,et.p5)(e()?.readings??[],t.trial).length>0?", again":"";this.
readings.push(t);const s=e(),i=s&&Ri(s).trials.find(({trial:r})=>r===t.trial.id);return this.tell(`${this.describe(t)}${n}: ${i?.outcome}`),t}describe({dependency:t,trial:e}){return(0,et.$S)(this.service.
subjects.find(({id:n})=>n===t)?.name??t,e)}get spent(){return this.faults.reduce((t,{history:{window:e}})=>t+(e?e.end-e.start:0),0)}tell(t){this.runtime.emit({type:"step",text:t})}}const Vu=o=>new O.Nj(
`The service did not get over "${o}", and the scan did not start it, so the other trials were not made.`,"Start it again. Give the scan its start command or Compose file, so that it can go on by itsel\
f.",{verdict:"inconclusive"}),Yu=50;function Ju(o,t){const e=o.map(({pid:s,name:i})=>Oi(i,s)),n=t.repeat(Yu,()=>{for(const{id:s,exits:i}of e)i.length===0&&!(0,pt.xr)(Number(s))&&i.push({time:t.now(),excerpt:""})});
return{processes:e,hasEnded:s=>Mi(e,s),collect:()=>Promise.resolve(structuredClone(e)),stop:()=>Promise.resolve(n())}}var Ls=b(66399),Xu=b(99986),Qu=b(23253);const Hi=({addresses:o},t)=>(0,At.U9)(t)||
o.includes(t);class Zu{relayPorts=new Set;async dialsOf(t){const e=await Promise.all(t.map(n=>this.networkOf(n)));return e.flatMap(n=>n.connections.flatMap(({local:s,remote:i})=>{const r=[n,...e].find(
({container:a})=>Hi(a,i.host));return n.ports.includes(s.port)?r?{...s,from:r.container}:[]:!r||r.ports.includes(i.port)?{...i,from:n.container}:[]}))}async networkOf(t){const e=await(0,pt.dj)(t.pid,{
closedToo:!0}),n=e.filter(({listens:a})=>a),s=(0,pt.mg)(process.pid)??[],i=({port:a})=>`${t.pid} ${a}`;for(const{inode:a,local:c}of n)s.includes(a)&&this.relayPorts.add(i(c));const r=e.filter(({listens:a,
local:c})=>!a&&!this.relayPorts.has(i(c)));return{container:t,connections:r,ports:n.map(({local:a})=>a.port)}}}const Wi=async o=>(0,Xu.W5)(await(0,En.readFile)(`/proc/${o}/net/unix`,"utf8").catch(()=>""));
async function qu(o){const t=await Wi(o.pid),e=t.filter(({listens:s})=>s).map(({host:s})=>s);return[...new Set(t.map(({host:s})=>s))].filter(s=>!e.includes(s)&&!(0,Qu.N)(s)).map(s=>({host:s,port:0,from:o}))}
const Gi=async(o,t)=>(await Wi(o)).some(({host:e,listens:n})=>n&&e===t),Cs=[{ip:"ip",type:"ipv4_addr"},{ip:"ip6",type:"ipv6_addr"}],_u=["dialled","answered","refused"],th=[...Cs.flatMap(({ip:o,type:t})=>_u.
map(e=>`set ${e}_${o} { type ${t} . inet_service; flags dynamic; size 65535; }`)),...(0,jt.cy)("outgoing","filter hook output priority -150",Cs.map(({ip:o})=>`${jt.$4} add @dialled_${o} { ${o} daddr .\
 tcp dport }`)),...(0,jt.cy)("incoming","filter hook input priority 150",Cs.flatMap(({ip:o})=>{const t=`${o} saddr . tcp sport`;return[`tcp flags & (syn|ack) == syn|ack add @answered_${o} { ${t} }`,`t\
cp flags & rst == rst ${t} @dialled_${o} add @refused_${o} { ${t} }`]}))],eh=(o,t)=>(0,jt.tp)({kind:"container",pid:o},t,th);function Ps(o,t){return[...(o.match(new RegExp(`set ${t}_\\w+ {[^}]*`,"g"))??
[]).join().matchAll(/([\da-f.:]+) \. (\d+)/g)].map(([,s="",i])=>({host:s,port:Number(i)}))}function nh(o){const t=Ps(o,"answered"),e=new Set([...t,...Ps(o,"refused")].map(at.T0)),n=Ps(o,"dialled").filter(
s=>!e.has((0,at.T0)(s)));return[...t,...n.filter(({host:s})=>!(0,Gt.YY)(s))]}async function sh(o,t){if(t.length===0)return[];const e=t.map(({list:s})=>`${(0,wt.aL)(s.argv)}; echo %`).join(`
`),n=(await o.read((0,wt.sh)(e,"root"))).split("%");return t.map((s,i)=>n[i]?.trim()?nh(n[i]):void 0)}const oh="127.0.0.11",ih=3e3,rh=async({id:o,pid:t})=>(await(0,En.readFile)(`/proc/${t}/cgroup`,"ut\
f8").catch(()=>"")).includes(o);class ah{containers;host;tag;runtime;whyUnrecorded;recordings=new Set;sockets=new Zu;earlier=[];reported=new Set;hasSeenAny=!1;listedAt=-1/0;constructor(t,e,n,s){this.containers=
t,this.host=e,this.tag=n,this.runtime=s}get isRecording(){return this.recordings.size>0}async begin(){const{watched:t}=this.containers;for(const n of this.recordings)t.some(({pid:s})=>s===n.container.
pid)||await this.release(n);const{unrecorded:e}=this;if(e.length!==0){await this.host.need(["nft","nsenter"],"root").catch(()=>this.whyUnrecorded="that takes root and nftables");for(const n of e)await rh(
n)&&await this.record(n);this.hasSeenAny||(this.whyUnrecorded="their processes cannot be seen from here"),this.earlier.push(...await this.sockets.dialsOf(t))}}async news(){const{containers:t}=this,e=[
...this.earlier.splice(0),...await this.read()].filter(i=>this.isNew(i)),n=this.runtime.clock.now(),s=t.isAnyDown&&n-this.listedAt>ih;return(e.length>0||this.unrecorded.length>0||s)&&(this.listedAt=n,
await t.refresh(),await this.begin(),e.push(...this.earlier.splice(0).filter(i=>this.isNew(i)))),(await Promise.all(e.map(i=>this.sightingsOf(i)))).flat()}async close(){for(const t of this.recordings)
await this.release(t).catch(this.runtime.scope.end)}get unrecorded(){const t=[...this.recordings].map(({container:e})=>e.pid);return this.whyUnrecorded?[]:this.containers.watched.filter(({pid:e})=>!t.
includes(e))}async record(t){if(this.hasSeenAny=!0,this.whyUnrecorded)return;const e=eh(t.pid,`chaos_${this.tag.replaceAll("-","_")}_dials`);try{this.recordings.add({container:t,list:e.list,release:await this.
host.hold(e,rs)})}catch(n){if(n instanceof ds.Q)throw n;(await this.host.exec({argv:["test","-e",`/proc/${t.pid}/ns/net`],as:"root"})).status===0&&(this.whyUnrecorded=`nftables failed (${(0,O.bD)(n)})`)}}release(t){
return this.recordings.delete(t),t.release()}async read(){const{watched:t}=this.containers,e=[...this.recordings],n=await sh(this.host,e),s=(await Promise.all(t.map(qu))).flat();for(const[i,r]of e.entries()){
const a=n[i];a?s.push(...a.map(c=>({...c,from:r.container}))):await this.release(r)}return this.whyUnrecorded?[...s,...await this.sockets.dialsOf(t)]:s}isNew(t){const e=`${t.from.pid} ${(0,at.T0)(t)}`;
return this.reported.has(e)?!1:(this.reported.add(e),!0)}async sightingsOf({host:t,port:e,from:n}){const s={host:t,port:e,from:n.id};if((0,at.Y_)(s)){if((0,Ls.PT)((0,pt.xr)(n.pid)?.name))return[];if(await Gi(
"self",t))return[s];for(const{Id:r,State:a}of this.containers.all)if(await Gi(a.Pid,t))return[{...s,servedBy:r}];return[]}return Hi(n,t)?!n.shares||n.shares.includes(e)||t===oh?[]:n.addresses.slice(0,
1).map(r=>({...s,host:r})):[s]}}const ch=/^[a-z]+_[a-z]+\d?$/,zi=o=>(0,V.Nd)(o).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[t,e]).filter(Boolean),Ki=({HostConfig:o})=>o.NetworkMode==="host";class lh{provision;local;env;all=[];takeProbes=!1;ids;lastRunning=new Map;dials=[];constructor(t,e,n){
this.provision=t,this.local=e,this.env=n}get own(){return this.all.filter(({Id:t})=>this.ids?.includes(t))}get members(){return(0,V.lS)(this.own).map(t=>({...t,mayFinish:this.mayFinish(t.id)}))}mayFinish(t){
const e=this.lastRunning.get(t);return!e||this.dials.some(({to:n})=>n===t)?!1:this.provision.project?.mayFinish(e)??(0,V.c_)(e)}get watched(){const t=this.own.filter(s=>!Ki(s)&&(0,V.nJ)(s,this.own)===
s),e=this.provision.entrances.map(({port:s})=>String(s));return t.filter(({State:s})=>s.Pid>0).map(s=>{const i=(0,V.kK)(s).flatMap(({HostPort:a,inner:c})=>e.includes(a)?c:[]),r=this.sharersOf(s).length>
1?i:void 0;return{id:s.Id,pid:s.State.Pid,addresses:zi(s),shares:r}})}sharersOf(t){return(0,V.lS)(this.all.filter(e=>(0,V.nJ)(e,this.all)===t)).map(({name:e})=>e)}async haveRestarted(t){const e=await this.
provision.project?.containers()??[];return t.some(({Id:n,State:s})=>e.some(i=>i.Id===n&&i.State.Running&&i.State.Pid!==s.Pid))}get isAnyDown(){return this.own.filter(({State:t})=>t.Pid>0).length<(this.
ids?.length??0)}get pidsInOurNetwork(){return this.own.filter(Ki).map(({State:t})=>t.Pid)}async refresh(){const{project:t,members:e}=this.provision,n=(0,V.ts)(this.local.host,(0,V.uv)(this.env));this.
all=await(t?n:n.catch(()=>[]));const s=await(0,pt.a5)(this.provision.entrances),i=this.all.filter(c=>s.some(l=>(0,V.l)(c,l))),r=i.flatMap(c=>(0,V.dv)(c,"project")??[]),a=c=>t?e.some(({id:l})=>l===c.Id):
i.includes(c)||r.includes((0,V.dv)(c,"project")??"");this.ids??=this.all.filter(a).map(({Id:c})=>c),this.provision.relays.scanned=this.ids,this.takeProbes||=i.length>0;for(const c of this.own)c.State.
Pid>0&&this.lastRunning.set(c.Id,c)}at({host:t,port:e,servedBy:n}){const s=[...this.all,...this.lastRunning.values()];return(0,at.Y_)({host:t,port:e})?s.find(({Id:i})=>i===n):(0,Gt.v7)(t)?this.all.find(
i=>(0,V.AN)(i,[e])):s.find(i=>zi(i).includes(t))}hostOf(t){const e=this.all.map(n=>({id:n.Id,name:(0,V.Vb)(n)}));return[...(0,V.lS)([...this.lastRunning.values()]),...e].find(n=>n.id===t)?.name??t}lastingName(t){
const[e="",...n]=(0,V.eZ)(t);return(0,V.dv)(t,"service")??n[0]??(ch.test(e)?void 0:e)}noteDial(t,e){this.dials.push({from:t,to:e})}async startAgain({execContext:t,scope:e},n){const{project:s,relays:i}=this.
provision;if(!s?.isOurs)return;const r=(await s.containers()).filter(({Id:g})=>this.ids?.includes(g)),a=g=>(0,gn.k)(g,r,s.name).map(({Id:S})=>S),c=g=>r.flatMap(S=>S.Id===g&&(0,V.dv)(S,"service")||[]),
l=g=>[...this.dials.filter(({from:S})=>S===g).map(({to:S})=>S),...c(g).flatMap(S=>(s.services.get(S)??[]).flatMap(a))],d=g=>this.dials.some(({from:S})=>S===g),u=({Id:g,State:S})=>d(g)||S.Status!=="run\
ning",h=r.filter(g=>u(g)||u((0,V.nJ)(g,r))).map(({Id:g})=>g),f=h.filter(g=>!this.dials.some(({to:S})=>S===g)),p=await s.withoutJobs(f,{patience:n,signal:e.signal}),w=h.filter(g=>p.includes(g)||!f.includes(
g)),v=({dependency:g})=>i.isBetweenContainers(g);await i.disconnect(v),w.length>0&&await s.stop(w);for(let g=0;g<=Math.max(0,...w.map(S=>_e(S,l)));g++){const S=w.filter(j=>_e(j,l)===g);S.length>0&&await s.
start(S,t,n,e.signal),await i.connect(j=>a(j.dependency.host).every($=>_e($,l)<=g))}}}const Vi={message:"It is on another machine.",hint:"Declare it under `dependencies` to have it tested.",isHarmless:!0},
Ds=(o,t)=>o.port===t.port&&(o.host===t.host||(0,Gt.M8)(o.host)&&(0,Gt.M8)(t.host));function Yi({server:o,process:t,protocol:e,getsProbes:n}){return!o||(0,Ls.Ug)(e)?!1:n===!0||o.mark===(t??o).mark}class dh{experiment;relays;refusalOf;entries;constructor(t,e,n){
this.experiment=t,this.relays=e,this.refusalOf=n,this.entries=[...e.byName].map(([s,i])=>({id:s,dependency:i.dependency,relayed:i}))}get found(){return this.entries.filter(e=>this.isNamed(e)&&!this.isIgnored(
e)).sort((e,n)=>e.dependency.name.localeCompare(n.dependency.name,"en"))}get unmatched(){const{ignore:t=[]}=this.experiment.scan??{};return t.filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}at({
host:t,port:e,hostName:n}){return this.entries.filter(({dependency:s,relayed:i,hostName:r})=>{const a=[s.host,r??[],i?.redirect.aim.addresses??[]].flat(),c=l=>a.some(d=>Ds({...s,host:d},{host:l,port:e}));
return c(t)||n!==void 0&&c(n)})}enter(t){const e={...t,id:`#${this.entries.length}`};return this.entries.push(e),e}isIgnored(t,e=this.experiment.scan?.ignore??[]){return e.some(n=>(0,et.AP)(Xi(t),n))}async listen(){
const t=this.entries.filter(({dependency:e,dropped:n})=>e.guessed&&!n);for(const e of t){const n=await e.relayed?.running?.relay.heard();n&&(Object.assign(e,n),e.dependency.readsHttp=n.protocol==="htt\
p")}}async update(){await this.listen(),this.name();for(const t of this.found)!t.isSandboxed||t.isAuthorized||t.obstacle||!t.relayed||(t.isAuthorized=!0,t.obstacle=await this.refusalOf(t.relayed))}name(){
const{byName:t}=this.relays,e=this.entries.filter(i=>!i.dropped&&!Yi(i)),n=e.filter(({dependency:i})=>i.guessed),s=(0,re.GT)(n.map(Ji),this.experiment.dependencies.map(({name:i})=>i));for(const[i,{dependency:r}]of n.
entries())r.name=s[i]??"";t.clear();for(const{dependency:i,relayed:r}of e)r&&t.set(i.name,r)}isNamed(t){return t.dependency.name!==""&&!t.dropped&&!Yi(t)}}const Ji=o=>({...o,host:o.dependency.host,port:o.
dependency.port}),Xi=o=>({id:o.id,name:o.dependency.name,address:(0,at.T0)(o.dependency),aliases:(0,re.QI)(Ji(o)),isHttp:o.dependency.readsHttp,isRemote:o.isRemote,dialledBy:o.process?.name??o.client,
obstacle:o.obstacle}),uh={ended:3e3,unauthorized:5e3,rejected:3e4,elsewhere:8e3},hh=.03,fh=1e3,ph=/\b(docker|docker-compose|podman|systemctl|service|supervisorctl|pm2|launchctl|brew)\s/,mh=({slices:o})=>[
...o.findLast(({count:t})=>t>0)?.outcomes.keys()??[]].join(),Fs=(o,t)=>new O.Nj(`${o} Nothing was injected.`,t,{verdict:"inconclusive"});async function wh(o){const t=o.flatMap(n=>(0,pt.mg)(n)??[]);return(await(0,pt.
dj)(o.at(-1)??"self")).filter(({listens:n,inode:s})=>n&&t.includes(s)).map(({local:n})=>n)}async function gh({host:o,port:t},e){const n=(0,at.T0)({host:["0.0.0.0","::"].includes(o)?"localhost":o,port:t}),
{request:s}=await b.e(752).then(b.t.bind(b,24371,19));return s(`http://${n}${e}`,{method:"HEAD",reset:!0,signal:AbortSignal.timeout(fh)}).then(({statusCode:r})=>r!==404,()=>!1)}class yh{experiment;since=new Map;cpu={
time:0,used:0};constructor(t){this.experiment=t}async check(t,e){const{experiment:n}=this,s=t.requests.filter(({successes:h})=>h.length===0),i=h=>s.length>0&&s.every(f=>h.test(mh(f))),r=(h,f)=>(f?this.
since.has(h)||this.since.set(h,t.now):this.since.delete(h),t.now-(this.since.get(h)??1/0)>=uh[h]);if([r("unauthorized",i(/(^|: )40[137]\b/)),r("rejected",i(/(^|: )4(?!29)\d\d\b/))].includes(!0))throw Fs(
`The service turns the probes away (${ls(t).join("; ")}).`,jo(n,t));const c=n.probes.find(({name:h})=>h===s[0]?.probe.name),[l]=c?.kind==="request"?(0,Je.Nu)(c):[],d=n.background,u=i(/ECONNREFUSED/)&&
d.length>0&&!d.some(({run:h})=>ph.test(h));if(r("ended",u&&e.length===0))throw Fs(`The start command ended, and nothing listens on ${l?.port}.`,"Give the command that runs the server. Its output is in\
 the reports.");if(!(!r("elsewhere",u&&this.isIdle(t.now,e))||!l)){this.since.delete("elsewhere");for(const h of await wh(e)){if(!await gh(h,c?.kind==="request"&&c.path||"/"))continue;const[f,p]=h.port===
l.port?[h,l].map(at.T0):[h.port,l.port];throw Fs(`The service listens on ${f}, not ${p}.`,"Correct the URL, or the service's port.")}}}isIdle(t,e){const n=this.cpu;return this.cpu={time:t,used:e.reduce(
(s,i)=>s+(0,pt.Zy)(i),0)},Math.abs(this.cpu.used-n.used)<=hh*(t-n.time)}}var vh=b(16188),Qi=b(36960);const $h=1e4,bh={message:"No relay can come between the service and its Unix socket.",hint:"Have th\
e service use its TCP port, or list it under `scan.ignore`."};class kh{sandbox;experiment;inventory;context;servesProbes=!1;connecting=new Map;retried=new Set;constructor(t,e,n,s){this.sandbox=t,this.
experiment=e,this.inventory=n,this.context=s,t.onDial=i=>this.route(i)}async check(t=0){const{unpublished:e,uncarried:n}=await this.sandbox.gateway.obstacles(),[s]=e.filter(({failure:h})=>h==="EACCES");
if(s)throw new Me(`only root may open its port ${s.port} outside`);const i=e.filter(({protocol:h,failure:f})=>h==="tcp"&&f==="EADDRINUSE"),r=i.find(({port:h})=>this.isEntrance(h));if(r)throw await cl(
r,this.experiment.background);const a=i.find(({port:h})=>h<Qi.L);if(a)throw new Me(`the service opens port ${a.port}, which another program has`);const{env:c}=this.context.runtime.execContext,l=[...this.
experiment.background.map(({run:h})=>h),...Object.values(c)],d=h=>l.some(f=>f?.replace(/abstract[:=]/g,"@").includes(h)),u=t>$h&&n.length>0&&await this.listens()?n[0]:n.find(d);if(u)throw Zi(u)}async explainFailure({
processes:t}){if(this.sandbox.privileges.name==="user_namespace"&&t.some(({output:s})=>/^sudo: /m.test(s)))throw new Me("a start command uses sudo, which does not work in a user namespace");const[n]=(await this.
sandbox.gateway.obstacles()).uncarried;if(n)throw Zi(n)}async checkServed(){const{servers:t}=await this.sandbox.gateway.survey();if(this.servesProbes=t.some(({protocol:e,port:n})=>e==="tcp"&&this.isEntrance(
n)),t.every(({protocol:e})=>e==="udp")&&!this.context.provision.project)throw new Me("the URL is served by something that the start commands did not start themselves");for(const e of(await this.sandbox.
gateway.obstacles()).uncarried)this.context.runtime.warn(`The abstract socket ${e} cannot be reached from the sandbox. If the service uses it, scan with --no-sandbox.`)}async hasBypassed(){const{gateway:t}=this.
sandbox,{servers:e,uncovered:n}=await t.survey(),s=e.filter(({directClient:l})=>l),i=s.filter(({protocol:l,owner:d})=>l==="unix"&&(0,Ls.w_)(d?.name)),r=s.filter(({protocol:l,port:d})=>l==="tcp"&&d<Qi.
L&&!this.isEntrance(d)),a=[...i.map(({host:l})=>l),...n];for(const l of a.filter(d=>this.retried.has(d)))(await this.entryOf({protocol:"unix",host:l,port:0})).obstacle=bh;const c=[...a,...r.map(at.T0)].
filter(l=>!this.retried.has(l));for(const l of r)await this.makeExclusive(await this.entryOf(xh(l)));await t.cover(n.map(l=>({host:l,inode:0})));for(const l of c)this.retried.add(l);return c.length>0}async prepareStart(){
const t=this.inventory.found.filter(({server:e})=>e);await Promise.all(t.map(e=>this.makeExclusive(e))),await this.sandbox.gateway.setPace("starting")}isEntrance(t){return this.context.provision.entrances.
some(e=>e.port===t)}async listens(){return(await this.sandbox.gateway.survey()).servers.some(({port:t})=>this.isEntrance(t))}async makeExclusive({relayed:t}){t?.redirect instanceof yn&&await t.redirect.
change({isExclusive:!0})}async route(t){const{relayed:e}=await this.entryOf(t);e?.redirect instanceof yn&&await e.redirect.add(t.host)}async entryOf(t){const e=({relayed:s})=>s?.redirect instanceof yn,
n=this.inventory.at(t).find(e)??this.add(t);return await this.connecting.get(n),n}add({host:t,port:e,hostName:n,dialler:s,server:i}){const{provision:r,containers:a,runtime:c}=this.context,l={name:"",host:t,
port:e,readsHttp:!1,guessed:!0},d=(0,at.Y_)(l)?void 0:a.at(l),u=(0,at.Y_)(l)||(0,Gt.YY)(t)||(0,Gt.RR)(t,c.execContext.env),h=new Ts(l,new yn(l,[t],this.sandbox)),f=this.inventory.enter({dependency:l,relayed:h,
hostName:n,process:s,server:i,container:d&&a.lastingName(d),isSandboxed:!0,dropped:e===vh.M||r.entrances.some(p=>Ds(p,l)),...!u&&!d&&{isRemote:!0,obstacle:Vi}});return this.connecting.set(f,r.relays.connectOne(
h)),f}}const Zi=o=>new Me(`the service may use the abstract socket ${o}, which the sandbox cannot carry`),xh=({protocol:o,host:t,port:e,owner:n,directClient:s})=>({protocol:o,host:["0.0.0.0","::"].includes(
t)?"127.0.0.1":t,port:e,server:n,dialler:s});var Sh=b(26917);const Oh=25,qi=o=>[...new Map(o.map(t=>[(0,at.T0)(t),t])).values()];class Mh{listeners=new Map;connections=new Map;add(t,e){for(const n of t){
const s=`${(0,at.T0)(n.local)} ${(0,at.T0)(n.remote)}`,i=this.connections.get(s);n.listens?this.listeners.set(n.local.port,n):i?.inode||this.connections.set(s,{...n,since:i?.since??e})}}isAccepted({local:t}){
return this.listeners.has(t.port)}}class Th{service;clock;here=new Mh;holders=new Map;owners={pids:[],uids:[]};stopped=new AbortController;constructor(t,e){this.service=t,this.clock=e,this.repeat(1,async()=>this.
here.add(await(0,pt.dj)("self",{closedToo:!0}),e.now()),.5),this.repeat(Oh,()=>{this.owners=(0,pt.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),1)}stop(){this.stopped.
abort()}sightings(){const{here:t,holders:e,owners:n}=this,s=this.foreignPorts(),i=[...t.connections.values()].filter(r=>{const a=e.get(r.inode);if(!(a!==void 0||r.inode>0&&n.uids.includes(r.uid))||t.isAccepted(
r))return!1;if(!(0,Gt.v7)(r.remote.host))return!0;const l=t.listeners.get(r.remote.port);return s(r.remote.port)&&(a===void 0||e.get(l?.inode??0)!==a)});return qi(i.map(({remote:r})=>r))}busySince(t){
const{here:e}=this;if(this.owners.pids.length+this.owners.uids.length===0)return[];const n=this.foreignPorts(),s=[...e.connections.values()].filter(({since:i})=>i>t).map(i=>e.isAccepted(i)?{server:i.local,
client:i.remote}:{server:i.remote,client:i.local}).filter(({server:i})=>(0,Gt.v7)(i.host)&&e.listeners.has(i.port)&&n(i.port));return qi(s.map(({server:i})=>i)).map(i=>{const r=new Set(s.filter(a=>a.server.
port===i.port).map(({client:a})=>a.port));return{...i,rate:1e3*r.size/(this.clock.now()-t)}})}foreignPorts(){const t=(0,pt.mg)(process.pid)??[];return e=>!t.includes(this.here.listeners.get(e)?.inode??
0)&&!this.service.ports.includes(e)}lookAtOwners(){for(const t of this.owners.pids)for(const e of(0,pt.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){const{clock:s,stopped:i}=this;(async()=>{for(;!i.
signal.aborted;){const a=s.now();await e(),await s.pause(Math.max(t,n*(s.now()-a)),i.signal)}})()}}const _i={loaded:2e3,idle:1e3},Eh=3,jh=.5,Ah=.7,tr=4,er="Run the scan as root or with passwordless su\
do, with nftables installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL.",Ih={message:"Its address is new after each start.",hint:"",isHarmless:!0},Nh={
message:`It appeared after the scan had begun again ${tr} times for other late dependencies.`,hint:"Declare it under `dependencies`, or list it under `scan.ignore`."},Rh={message:"A container is conne\
cted to its Unix socket, where no relay can come between.",hint:"Have the container dial its TCP port, as with a further Compose file. If it is a part of the service, list it under `scan.ignore`."};class Lh{experiment;service;inventory;context;watch;lateStarts=0;constructor(t,e,n,s){
this.experiment=t,this.service=e,this.inventory=n,this.context=s}begin(){this.watch=new Th(this.service,this.context.runtime.clock)}stop(){this.watch?.stop()}async findsMore(t,e){const{inventory:n,watch:s}=this;
let i=0;for(;s&&i<Eh;){const{sightings:r,isInDoubt:a}=await this.look(t,s),c=await this.dropUnused();if(r.push(...await this.context.containerWatch.news()),await this.add(r,e?Ih:void 0))return!0;if(!c){
if(!a&&n.found.some(({relayed:l})=>l))break;i++}}return!1}async findsLate(){const t=await this.context.containerWatch.news();if(t.length===0)return!1;const e=await this.add(t,this.lateStarts<tr?void 0:
Nh);return e&&this.lateStarts++,e}async dropHops(){await this.inventory.listen();for(const t of this.inventory.entries)t.dependency.inContainer&&t.getsProbes&&(t.dropped=!0)}async tellRelays(){const t=this.
inventory.entries.flatMap(({dependency:{port:e},relayed:n,checksOwners:s})=>s&&n?.running?[n.running.relay.serveOnly({service:this.service,port:e})]:[]);await Promise.all(t)}async settle(){for(const t of this.
inventory.entries){const e=t.relayed?.running;!t.checksOwners||!e||e.isShared||(await e.relay.counts()).strangers>0||(t.checksOwners=!1,await e.relay.serveOnly(void 0))}}async look(t,e){const{clock:n,
scope:s}=this.context.runtime,i=async f=>{const p=n.now();return await n.pause(f,s.signal),s.signal.throwIfAborted(),e.busySince(p)},r=await i(_i.loaded),a=({port:f,host:p})=>!this.knows({host:p,port:f})&&
!e.sightings().some(w=>w.port===f),c=r.filter(f=>f.rate>jh&&a(f));if(c.length===0)return{sightings:e.sightings(),isInDoubt:!1};t.observer.hold(!0);const l=await i(_i.idle).finally(()=>t.observer.hold(
!1)),d=({port:f,rate:p})=>l.some(w=>w.port===f&&w.rate>Ah*p),u=c.filter(f=>!d(f));return{sightings:[...e.sightings(),...u.map(({host:f,port:p})=>({host:f,port:p,unsure:!0}))],isInDoubt:u.length<c.length}}knows(t){
const{containers:e,relays:n}=this.context,s=t.from===void 0?void 0:e.at(t),i=s?[t.host,...(0,V.eZ)(s)]:[t.host],r=(0,at.Y_)(t)||s!==void 0&&!(0,Gt.v7)(t.host);return i.flatMap(a=>this.inventory.at({host:a,
port:t.port})).some(({dependency:a})=>n.isBetweenContainers(a)===r)}async add(t,e){const{inventory:n}=this,{containers:s}=this.context,i=[];for(const r of t){const a=s.at(r);a&&r.from&&r.from!==a.Id&&
s.noteDial(r.from,a.Id),this.knows(r)||i.push(n.enter(this.entryFor(r)))}n.name();for(const r of i.filter(a=>!a.obstacle&&!n.isIgnored(a)))e?r.obstacle=e:await this.prepare(r);return n.name(),i.some(({
relayed:r})=>r)}async dropUnused(){const{inventory:t,service:e}=this,n=e.ports.length;await t.listen();for(const s of t.entries){const{dependency:i,relayed:r,dropped:a,isSandboxed:c,getsProbes:l=!1}=s,
d=r?.running?.relay;if(!d||!i.guessed||a||c)continue;l&&!i.inContainer&&e.ports.push(i.port);const u=(await d.counts()).connections===0;s.dropped=l||u&&(s.unsure===!0||await d.whyUnreachable()!==void 0),
u&&i.variable&&(s.obstacle={message:`It is not dialled through ${i.variable.name}.`,hint:er}),s.dropped&&u&&!i.variable&&await this.context.relays.disconnect(h=>h===r)}return t.name(),e.ports.length>n}entryFor(t){
const{host:e,port:n,from:s,unsure:i}=t,{containers:r,runtime:a}=this.context,c=r.at(t),l=c&&r.lastingName(c),d={name:"",host:e,port:n,readsHttp:!1,guessed:!0};if(s!==void 0&&(0,at.Y_)(t)){const h=r.hostOf(
s);return{dependency:{...d,inContainer:!0},container:l,client:h,obstacle:Rh}}if(!(0,Gt.YY)(e)&&!(0,Gt.RR)(e,a.execContext.env)&&!c)return{dependency:d,isRemote:!0,obstacle:Vi};if(s===void 0)return{dependency:d,
container:l,unsure:i};if(!c||(0,Gt.v7)(e))return{dependency:d,container:l,obstacle:{message:"A container dials it on this machine, where no relay can come between.",hint:"Run it as a container too, or\
 list it under `scan.ignore`."}};const u={...d,host:r.hostOf(c.Id),inContainer:!0};if(s===c.Id){const h=`${r.sharersOf(c).join(" and ")} ${Bn.message}`;return{dependency:u,container:l,obstacle:{message:h,
hint:`${Bn.hint} Or list it under \`scan.ignore\`.`}}}return{dependency:u,container:l,client:r.hostOf(s)}}async prepare(t){const{relays:e}=this.context,{dependency:n}=t;let s;try{s=await e.prepare(n,this.
service),t.checksOwners=!n.inContainer}catch(i){if(n.variable=this.variableFor(n),!n.variable){t.obstacle={message:(0,O.H_)(i).message.replace(/\.?$/,"."),hint:er};return}s=await e.prepare(n,this.service)}
t.obstacle=await this.inventory.refusalOf(s),t.obstacle||(t.relayed=s)}variableFor(t){if(t.inContainer||this.experiment.background.length===0)return;const e=Object.entries(this.context.runtime.execContext.
env).flatMap(([s,i=""])=>{const r=(0,Sh.or)(i);return r&&Ds(r,t)?{name:s,...r}:[]}),n=e.find(({before:s})=>s)??e[0];if(n)return t.host=n.host,{name:n.name,before:n.before,after:n.after,portOnly:!1}}}const Ch=4,
Ph=3e4;class Dh{experiment;context;inventory;runs=[];containers;containerWatch;stage;sandboxed;watched;service;measured=new Set;preexistingPids=new Set((0,pt.SH)());constructor(t,e){this.experiment=t,
this.context=e;const{provision:n,local:s,env:i,planner:r,tag:a,runtime:c}=e,{relays:l,sandbox:d,entrances:u}=n,h=new lh(n,s,i),f=new ah(h,s.host,a,c);this.containers=h,this.containerWatch=f,this.service=
{sessions:[],pids:[],ports:d?[]:u.map(({port:p})=>p)},this.inventory=new dh(t,l,p=>r.refusalOf(p)),this.watched=new Lh(t,this.service,this.inventory,{...e,relays:l,containers:h,containerWatch:f}),this.
sandboxed=d&&new kh(d,t,this.inventory,{...e,containers:h})}get canRestart(){return this.experiment.background.length>0||this.context.provision.project?.isOurs===!0}get seesLateDependencies(){return this.
sandboxed!==void 0||this.containerWatch.isRecording}get subjects(){return this.inventory.found.map(Xi)}withoutJobs(t){const e=t.processes.filter(({id:n,exits:s})=>!this.containers.mayFinish(n)||s.some(
({code:i})=>i!==0));return{...t,processes:e}}async discover(){const{containers:t,watched:e,experiment:n}=this;if(!this.context.discovers)return this.start(n);for(let s=1;;s++){await t.refresh();const i=t.
own;(!this.sandboxed||i.length>0)&&e.begin();try{const r=await this.start(n),a=s===Ch;if(!await e.findsMore(r,a)&&(a||!await t.haveRestarted(i)))return r}finally{e.stop()}await this.reset()}}async restart(t){
await this.watched.findsLate();const e=this.inventory.found.filter(({relayed:i})=>i&&!i.running),n=Math.min(this.stage?.clock.now()??0,Ph);await this.reset(),this.context.discovers&&await this.containers.
refresh();const s=await this.start(t);return this.canRestart&&await this.untilDialled(s,e,n),s}async update(t){await this.sandboxed?.check();const e=await this.sandboxed?.hasBypassed()??!1;if(await this.
watched.findsLate())return{needsRestart:!0};await this.watched.dropHops(),await this.inventory.update();for(const{name:s}of this.subjects)this.context.onName(s);const n=this.inventory.found.filter(s=>s.
relayed&&!s.obstacle&&!this.measured.has(s));for(const s of n)this.measured.add(s);return await t.measure(n.flatMap(({id:s,relayed:i})=>i?.gauges(s)??[])),{needsRestart:e}}plan=(t,e,n)=>this.context.planner.
plan(this.relayOf(t),e,n);async activityOf(t){const{dependency:e,running:n}=this.relayOf(t);if(!n)throw new Error(`the relay of ${e.name} is not in`);return n.relay.activity()}async stop(){const{stage:t}=this;
this.stage=void 0,t&&(this.runs.push(await t.snapshot().finally(()=>t.close())),await(this.context.provision.sandbox?.gateway.endAll()??this.assertStopped()))}async untilDialled(t,e,n){const s=async({
relayed:r})=>(await r?.running?.relay.counts())?.connections!==0,i=async()=>(await Promise.all(e.map(s))).every(Boolean);await t.clock.eventually(i,{within:n,every:200,signal:this.context.runtime.scope.
signal})}relayOf(t){const e=this.inventory.entries.find(n=>n.id===t)?.relayed;if(!e)throw new Error(`no relay for ${t}`);return e}async start(t){const{service:e,containers:n,sandboxed:s,watched:i}=this,
{provision:r,runtime:a,rules:c,env:l}=this.context;await this.containerWatch.begin();const d=So(t,[],c,r,l),u=new yh(t),h=new Ns({...d,containers:{...d.containers,members:n.members},startsGently:!0,checkCommands:s?
void 0:d.checkCommands,async checkStart(f){await s?.check(f.now),await u.check(f,h.programs())},onLaunch(f){Object.assign(e,{sessions:s?[]:f,pids:n.pidsInOurNetwork}),i.tellRelays().catch(a.scope.end)}},
a);return this.stage=h,this.measured.clear(),await s?.prepareStart(),await h.start().catch(async f=>{const p=a.scope.errors.some(({verdict:w})=>w==="aborted");throw!(f instanceof Me)&&!p&&await s?.explainFailure(
await h.snapshot()),f}),await s?.check(),await s?.checkServed(),await r.sandbox?.gateway.setPace("running"),h}async settle(t){if(await this.watched.settle(),this.sandboxed?.servesProbes)return;const e=(await this.
listeners()).filter(({pid:n})=>this.preexistingPids.has(n));t.follow(Ju(e,t.clock))}async reset(){const{provision:t,runtime:e}=this.context;await this.stop(),e.scope.signal.throwIfAborted(),await this.
containers.startAgain(e,this.experiment.ready_timeout),await t.relays.connect()}async listeners(){const t=[...this.service.ports,...this.context.provision.entrances.map(({port:n})=>n)],e=(0,pt.b6)(t,await(0,pt.
dj)("self"));return e.filter(({pid:n,parent:s})=>n!==1&&n!==process.pid&&!e.some(i=>i.pid===s))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.length>0)return;let t;
const e=async()=>(t=(await this.listeners()).find(({pid:s})=>!this.preexistingPids.has(s)),t===void 0);if(!await this.context.runtime.clock.eventually(e,{within:2e3}))throw new O.Nj(`The start command\
 has left ${t?.name} running as a daemon (pid ${t?.pid}), which the scan can neither stop nor start again.`,"End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.")}}
const Fh=({type:o,message:t,hint:e})=>({message:`The policy refuses it (${o}): ${t}`,hint:e});class Uh{experiment;suite;context;rules;secured;constructor(t,e,n,s){this.experiment=t,this.suite=e,this.context=
n,this.rules=s}async plan(t,e,n){const{experiment:s,suite:i,context:r,rules:a}=this,{needed:c,longest:l,spent:d}=n,u=Math.min(...a.map(({max_duration:v=1/0})=>v))-d,h=Math.max(c,Math.min(l,u)),f={warnings:[]},
p=new os((0,$e.Qm)(s,t.dependency,e,h,d),i,{...r,progress:f}),w=await(0,xt.Wh)(p.ofTrial(a,[t.redirect.aim]),r.scope.signal);return w?(await(this.secured??=ts(w.planned,{...i,rules:w.rules,lifetime:rs},
r.scope)),{faults:w.planned,duration:h}):Fh(f.decision?.violations[0]??{type:"undecided",message:"",hint:""})}async refusalOf(t){let e;for(const n of se.aO){const s=await this.plan(t,n,{needed:1e3,longest:1e3,
spent:0});if("faults"in s)return;e??=s}return e}}async function Bh({experiment:o,suite:t,context:e},{rules:n}){const s={...e.runtime,emit:Bo(e.runtime.emit)},i=new Dh(o,{...e,runtime:s,rules:n,local:e.
sites.local,planner:new Uh(o,t,e,n),tag:t.nextTag(),discovers:!t.request.contained,onName:a=>t.secrets.spare(a)}),r=await new Ku(o,i,s).run();return await i.containerWatch.close(),{service:i,scan:r}}async function nr(o,t){
const{experiment:e,suite:n,context:s}=o;n.request.contained&&(s.provision.withoutSandbox="it is the demo");const i=await o.withPlan(rs,c=>Bh(o,c));await s.close();const r=s.scope.errors.find(c=>c instanceof
Me);return r&&!n.world.signal.aborted?(s.runtime.emit({type:"step",text:`starting again without the sandbox, since ${r.why}`}),o.context=new js(e,n),o.context.provision.withoutSandbox=r.why,nr(o,t)):i?
{measured:o.tryMeasure(()=>ku({...i,settings:t},n,s)),planned:i.scan.faults.map(({planned:c})=>c)}:void 0}async function Hh(o,t,e){const n=new xt.DK(t.world.signal),s={warnings:[]},i=async()=>t.authorizer.
decide(o,await dn(o,e));return await n.attempt(async()=>{s.decision=await(0,xt.Wh)(i(),n.signal)}),n.close(),ms(o,t,s,n.errors)}async function Us(o,t,e={neighbours:[]}){const n=e.kept!==void 0,s=new rd(
o,t,e.kept?.context),{progress:i}=s;let r;o.scan?r=await nr(s,o.scan):o.range?r=await qd(s,o.range):r=await Wh(s,e),e.kept=r?.kept;const a=ms(o,t,{...i,...r},s.context.scope.errors);for(const c of a.warnings.
slice(i.warnings.length))t.world.emit({type:"warning",message:c});return n?{...a,shared_stage:!0}:a}async function Wh(o,{neighbours:t,kept:e}){const{experiment:n,suite:s,context:i}=o,{scope:r,runtime:a}=i,
c=[n,...t].reduce((p,w)=>p+jn(w),0),l=await o.withPlan(c,async p=>{const{stagePlan:w,plannedFor:v}=e?{stagePlan:o.planStage(p),plannedFor:e.plannedFor}:await Ni(o,p,t),g=e?.stage??new Ns(w,a),S=await ts(
p.planned,{...s,rules:p.rules,lifetime:c},r);let j;try{await r.attempt(async()=>e?g.handOver(w,e.after):g.start());const $=await Ro(g,()=>o.finishPlan(p),e!==void 0)??p.planned,y=await Uc(g,$),[I]=t;return I!==
void 0&&v.includes(I)&&!r.signal.aborted&&!g.hasEnded&&fa(n,y)&&(j={context:i,stage:g,plannedFor:v,after:(0,rt.ee)(y,"after")}),{plan:p,kept:j,history:j?y:await Lo(g,$,y)}}finally{j||await g.close(),await S()}});
if(l?.kept||(await e?.stage.close(),await i.close()),!l)return{};const{plan:d,history:u,kept:h}=l;return{measured:o.tryMeasure(()=>{const p=o.planStage(d).probes.map(({name:w})=>w);return o.measure({...u,
gauges:u.gauges.filter(({gauge:w})=>p.includes(w.name))})}),kept:h}}var Gh=b(16025);function sr(o){const{family:t,target:e,background:n,setup:s,teardown:i,compose:r,dependencies:a,document:c,faults:l}=o,
{ready_timeout:d,warmup:u,baseline:h}=o,f=[...new Set(l.map(w=>w.target.environment))],p=(0,at.u4)(c)?c.probes:void 0;return JSON.stringify([t,e.environment,f,n,s,i,r,a,p,d,u,h,(0,m.Jr)(o,"after")])}const or=({
family:o,isolated:t,scan:e,range:n,faults:s,dependencies:i})=>o!==void 0&&!t&&!e&&!n&&!s.some(({scope:r,dependency:a})=>!a&&i.some(({port:c})=>r?.ports.includes(c)))&&s.every(({target:r})=>(0,ae.lW)(r));
function zh(o,t){if(!or(o))return[];const e=[o],n=sr(o);for(const s of t){const i=e.flatMap(({faults:a})=>a),r=s.faults.some(a=>i.some(c=>(0,Gh.J)({...a,start_after:1/0},c)));if(!or(s)||sr(s)!==n||r)break;
e.push(s)}return e.slice(1)}const Kh=({setup:o,faults:t,document:e})=>[...o,...t.some(({type:n})=>n==="command")?[JSON.stringify(e)]:[]];async function Vh(o,t,e){const n=()=>{},s={...t,journal:void 0,
audit:{decision:n,outcome:n},world:{...t.world,emit:n}},i=new Set;for(const[r,a]of o.entries()){const c=[...i].every(u=>a.setup.includes(u));if(Kh(a).forEach(u=>i.add(u)),r===0)continue;const l=await Us(
a,s),d=l.error?.kind!=="retryable"&&c;l.verdict!=="planned"&&d&&e.set(a,l)}}async function Yh(o,t){const{faults:e,duration:n,baseline:s,range:i}=o,r=e.every(({target:w,demand:v})=>(0,ae.lW)(w)&&!v.hosts?.
length);if(i||!r||e.some(({confirm:w})=>w))return;const a=new Kn.L(t.world),c=async w=>t.authorizer.decide(w,await dn(w,a)),{rules:l}=await c(o),d=Math.min(tt.duration,...l.map(({max_duration:w=1/0})=>w/
n)),u=w=>Math.floor(w*d),h={...o,baseline:s*tt.baseline,duration:u(n),faults:e.map(w=>({...w,start_after:u(w.start_after),duration:u(w.duration)}))},f=Date.now()+2*h.baseline+h.duration+h.recovery_timeout+
h.ready_timeout;return l.some(({require_confirmation:w,ttl:v=1/0})=>w||f>t.startedAt+v)||(await c(h)).violations.length>0?void 0:h}async function ir(o){const{kept:t}=o;return o.kept=void 0,await t?.stage.
close(),await t?.context.close(),t?.context.scope.errors??[]}async function rr(o,t,e){const n=d=>t.world.emit({type:"step",text:d}),s=async d=>{const[u]=await ir(e);if(u)throw u;return Us(d,t,{neighbours:[]})};
let i=await Us(o,t,e);const r=i.verdict==="error"&&i.obligations===void 0&&i.faults.every(({removed:d})=>d);i.shared_stage&&!Q(i)&&(i.verdict==="inconclusive"||r)&&(n(`${i.reason} Starting the service\
 again, to be sure.`),i=await s(o));const a=Q(i)?await Yh(o,t).catch(()=>{}):void 0;if(!a)return i;const c=`once more, with a baseline of ${(0,D.a3)(a.baseline)} and faults for ${(0,D.a3)(a.duration)}`;
n(`Only noise stood in the way. Running it ${c}.`);const l=await s({...a,success_criteria:lt(a,i)});return{...l,first_try:i.reason,warnings:[`Noise left the first try inconclusive, so it ran ${c}.`,...l.
warnings]}}const ar=({verdict:o})=>o==="aborted"||o==="error";async function Jh(o,t,e){const n=()=>rr(o,t,{neighbours:[]}),s=[await n()];for(;s.length<e&&!s.some(ar);)t.world.emit({type:"step",text:`r\
un ${s.length} of ${e}: ${s.at(-1)?.verdict}`}),s.push(await n());return ct(s)}async function Xh(o,t,e,n){const{request:s,world:i,audit:r}=e,{repeat:a=1}=s,c=s.mode==="run"?"run":"plan",l=new Kn.L({...i,
remembers:!0}),d=c==="run"?e:{...e,readOnlySites:l},u=new Map,h={neighbours:[]};try{for(const v of o)u.set(v,await Hh(v,d,l));const f=()=>[...u.values()].find(({verdict:v})=>v!=="planned");c==="run"&&
!f()&&await Vh(t,{...d,readOnlySites:l},u),c==="run"&&await l.close();const p=c==="run"?f():void 0;let w=p&&ar(p)?p:void 0;for(const[v,g]of t.entries()){const{parameters:S}=g;let j=u.get(g);i.emit({type:"\
experiment",name:g.name}),h.neighbours=c==="run"?zh(g,t.slice(v+1)):[],j.verdict!=="planned"||s.mode==="authorize"?r.decision(j,S,c):w?j=Uo(j,"aborted",`"${w.name}" ended as ${w.verdict}`):p?j=Uo(j,"b\
locked",`"${p.name}" was not authorized`):a>1&&c==="run"?j=await Jh(g,d,a):j=await rr(g,d,h),(j.verdict==="aborted"||j.verdict==="error"&&c==="run")&&(w??=j);const $=it(j,g,(0,D.Ec)());for(const y of $.
warnings.slice(j.warnings.length))i.emit({type:"warning",message:y});n.push($),i.emit({type:"outcome",result:$}),r.outcome($,S,c)}}finally{await ir(h),await l.close()}}const Qh=100,Zh={env:{},withheld:"\
but on this event a fork's files get none, lest they read a secret"};class qh{request;secrets;scope;world;record;folder;policy;audit;constructor(t,e){this.request=t,this.secrets=new tn.S(e.env),this.secrets.
addUrl(t.monitoringUrl),this.scope=new xt.DK(e.signal);const n=s=>e.emit(this.secrets.hide(s.type==="outcome"?{...s,result:this.shown(s.result)}:s));this.world={...e,signal:this.scope.signal,emit:n},this.
record=new wr(this.secrets,n),this.folder=new sn({root:(0,R.resolve)(e.cwd,t.reportDir),run:t.folderPerRun?this.record.run:void 0,onMove:(s,i)=>{const[r,a]=[(0,ge.Gt)(e.cwd,s),(0,ge.Gt)(e.cwd,i)];this.
secrets.spare(a),n({type:"warning",message:`${r} is not a file of chaos-action, so this run's files go to ${a}.`})}})}async finish(){const{request:t,record:e,folder:n}=this,{cwd:s}=this.world,{compareTo:i,
mode:r,shard:a,merge:c}=t;i&&(e.earlier=(0,Ht.lz)((0,R.resolve)(s,i),i,e.warn)),a&&(e.shard={...a,...E(this.world)});let l=[];const d=await e.attempt(async()=>{if(c&&t.mistakes?.length)throw new O.o9(
t.mistakes);c?l=q(c,s):r==="run"&&await this.sweep()}),u=await e.attempt(()=>n.open()),h={logs:new oe(n,this.secrets),exported:new Ve(n,this.secrets)};d&&u&&await e.attempt(()=>c?nt(l,e,h):this.runAll(
h)),this.scope.close(),u&&e.errors.length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),r==="run"?"run":"plan")),await this.audit?.close(),u&&(await e.attempt(()=>n.write((0,Ht.tu)(e.result()))),
await e.attempt(()=>n.write((0,Ht.X8)(e.result()))));const f=e.result(),p=f.experiments.map(w=>this.shown(w));return{result:f,shown:{...f,experiments:p},folder:n.path}}shown(t){const{folder:e,world:n}=this;
return e.hasMoved?(0,Ht.MV)((0,ge.Gt)(n.cwd,e.path),t):t}async sweep(){const{warn:t}=this.record,{removed:e,errors:n}=await(0,De.nR)(this.world.env,t);for(const s of e)t(`Removed ${s}.`);for(const{message:s,
hint:i}of n)t(`${s} ${i}`)}async load(){const{request:t,world:e,secrets:n}=this,s=[...t.mistakes??[]],i=l=>{if(!(l instanceof O.o9))throw l;s.push(...l.problems)},r=await e.workflow?.privilegedFork().
catch(()=>!0),a={...e,...r&&Zh,secrets:n,monitor:t.monitor,warn:this.record.warn},c=await(0,Ft.p)(t,a).catch(i);if(this.policy=await(0,_t.t)(t.safetyConfig,{...e,secrets:n,warn:this.record.warn}).catch(
i),t.refusal)throw t.refusal;if(!c||!this.policy||s.length>0)throw new O.o9(s);return[c,this.policy]}async runAll(t){const{request:e,world:n,secrets:s,scope:i,record:r}=this,{run:a,startedAt:c}=r,[l,d]=await(0,xt.
Wh)(this.load(),i.signal),u=l.flatMap(({setup:I,background:_})=>[...I,..._.map(({run:N})=>N)]);for(const I of(0,Ce.l)(u,n.cwd))s.addVariables(I);for(const{name:I}of l.flatMap(({background:_})=>_))s.spareWords(
I);const h=new Pe.SX(d,e,n),f=this.auditLog(),p=e.mode==="run"?ue.CQ.begin((0,ue.MT)(n.env),a,n.cwd):void 0,w=(0,O.QH)("Stopped by `chaos-action stop`."),v=setInterval(()=>{p&&(0,F.existsSync)(p.stopFile)&&
i.end(w)},Qh);let g=0;const j={run:a,startedAt:c,request:e,world:n,authorizer:h,audit:f,secrets:s,...t,journal:p,nextTag:()=>`${a}-${++g}`},$=A(l,e.shard?.count??1);r.shard&&(r.shard.suite=l.map(({name:I,
file:_,digest:N},H)=>({name:I,file:_,digest:N,shard:$[H]??1})));const y=l.filter((I,_)=>$[_]===(e.shard?.index??1));await r.attempt(()=>Xh(l,y,j,r.experiments)),clearInterval(v),await r.attempt(()=>p?.
close())}auditLog(){const{policy:t,secrets:e,request:n,world:s,record:i}=this;return this.audit??=Yt({policy:t,secrets:e,cwd:s.cwd,reportLogs:()=>this.folder.auditLogs(),actor:(0,Pe.dn)(s),run:i.run,ticket:n.
changeTicket,url:s.workflow?.url,warn:i.warn}),this.audit}}const _h=(o,t)=>new qh(o,t).finish()}),87335:((Zt,Nt,b)=>{b.d(Nt,{w:()=>cn,B:()=>Ve});var F=b(97104),R=b(40304);function O(k,C,U){const Z=k.map(
()=>{}),q=k.flatMap((ot,m)=>ot.map(x=>({...x,index:m})));let nt=!1;for(const{form:ot,index:m}of q.sort((x,T)=>x.rank-T.rank)){const x=Z[m];if(nt&&!x)continue;const T=U(ot)-(x?U(x):0);T<=C?(C-=T,Z[m]=ot):
x||(nt=!0)}return Z}var yt=b(85683),D=b(25594);const bt=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,ht=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,
Rt={"&":"&amp;","<":"&lt;",">":"&gt;"},z=(k,C=1e3)=>(0,yt.TN)((0,yt.$Q)(k,C)).replace(bt,"$&\u200B").replace(ht,U=>Rt[U]??`&#${U.charCodeAt(0)};`);function vt(k){const C=(0,yt.TN)((0,yt.$Q)(k,300));return/^[^`|]+$/.
test(C)?`\`${C}\``:`<code>${z(C)}</code>`}function G(k,C="text"){const U=(0,yt.g$)(k),Z=(U.match(/`+/g)??[]).reduce((nt,ot)=>Math.max(nt,ot.length),2),q="`".repeat(Z+1);return`${q}${C}
${U}
${q}`}const L=(k,C)=>C&&`<details><summary>${k}</summary>

${C}

</details>`,st={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",manual:"\u{1F440}"},P=k=>(0,D.fj)(k,`

`),W=(k,C)=>C.length>0&&`**${k}**

${C.join(`
`)}`,X=k=>`- ${z(k)}`,J=3;function dt(k,C,U){const Z=(0,D.fj)([k&&vt(k),z(C)]," "),q=U&&`\u{1F4A1} ${z(U)}`;return Z?`- ${(0,D.fj)([Z,q],"<br>")}`:q}const ut=k=>dt((0,D.G1)(k),k.message,k.hint),kt=({type:k,
message:C,hint:U})=>dt(k,C,U),Mt=k=>`\u26A0\uFE0F ${z(k)}`;function Tt(k){const{name:C,log:U}=k,Z=(0,D.fj)([`\u{1F4A5} <b>${z(C,120)}</b> ${(0,R.LS)(k)}`,U&&`log: ${vt(U)}`]," \xB7 "),q=(0,R.jr)(k);return P(
[Z,q&&G(q)])}function gt(k){const{reason:C,error:U}=k,Z=(0,R.sB)(k),q=Z.slice(J).map(({name:nt})=>nt);return P([...Z.slice(0,J).map(Tt),q.length>0&&`\u{1F4A5} ${q.length} more crashed: ${z(q.join(", "))}`,
U&&ut((0,R.oN)(C,U)),...(0,R.EQ)(k).map(nt=>`Also: ${z(nt)}`)])}function $t(k){const C=(0,R.MK)(k).map(({probe:U,phases:Z,examples:q})=>W(`Failed requests of ${vt(U)}`,[...Z.map(({phase:nt,share:ot,kinds:m})=>(0,D.
fj)([`- ${nt}, **${ot}**`,z(m)],": ")),...q.map(({outcome:nt,text:ot})=>`- example of ${z(nt)}: ${vt(ot)}`)]));return P(C)}const Pt=k=>P((0,D.HH)(k).flatMap(({title:C,output:U})=>[`**${z(C)}**`,G((0,D.
Cj)(U))]));var mt=b(735),Dt=b(12960),Yt=b(56773),_t=b(34699),Ft=b(40265);function ge({text:k,status:C}){return C==="missed"?`${st.missed} **${z(k)}**`:(0,D.fj)([C&&st[C],z(k)||"\u2013"]," ")}function xt(k){
const{message:C,evidence:U,output:Z,hint:q,known:nt,experiment:ot}=k,m=`${nt?st.known:st.missed} <b>${z(C)}</b>`,x=[...U.map(X),`- \u{1F4A1} ${z(q)}`,...ot?[`- Guard it with ${vt(ot)} from the report \
folder.`]:[]],T=P([Z&&G((0,R.jr)({output:Z})),x.join(`
`)]);return nt?L(`${m} (${z((0,Ft.mF)(k))})`,T):P([m,T])}function tn(k){const{trials:C,rows:U}=(0,Ft.SS)(k),Z=U.map(({name:nt,cells:ot})=>[vt(nt),...ot.map(ge)]),q=k.dependencies.map(nt=>(0,D.fj)([`- ${vt(
nt.name)} at ${vt(nt.address)}`,z((0,Ft.UM)(nt,k))],": "));return P([U.length>0&&(0,mt.Q)([["Dependency",...C.map(nt=>z(nt))],...Z],{alignDelimiters:!1}),...k.findings.map(xt),W("Dependencies",q),k.unseen!==
void 0&&z(k.unseen)])}var Vt=b(24707);const oe=(k,C)=>k.length>1?(0,mt.Q)(k,{align:C,alignDelimiters:!1}):"";function Ce(k,C){const U=(0,Vt.PB)(C,k),Z=({criterion:nt,judged:ot,cells:m,limit:x,interval:T,
note:A})=>{const{status:M,text:E,unit:K}=nt,Y=M!=="met"&&T&&`<sub>95%: ${T}</sub>`,it=(0,D.fj)([`**${m[ot]}**`,Y],"<br>"),ct=U?.criteria.find(Q=>Q.text===E),tt=ct?(0,D.fj)([st[ct.status],(0,D.vP)(ct.observed,
K)]," "):"\u2013";return[`${st[M]} ${vt(E)}${A&&`<br><sub>${z(A)}</sub>`}`,...Dt.CH.map(Q=>m[Q]&&Q===ot?it:m[Q]||"\u2013"),z(x)||"\u2013",...U?[tt]:[]]},q=["Criterion","Baseline","During","After","Lim\
it",...U?["Last time"]:[]];return oe([q,...(0,D.l_)(k).map(Z)],["l","r","r","r","r","r"])}function ue({breaking_point:k}){if(!k)return"";const C=(0,Yt.w0)(k).map(({status:U,strength:Z,cells:q,reason:nt})=>[
`${st[U]} ${Z}`,...q.map(ot=>ot||"\u2013"),z(nt,200)]);return oe([[z(k.parameter),...Yt.PK,"why"],...C],[..."lrrrl"])}function Pe(k){const{verdict:C}=k;return(0,Ft.J9)(k).map(U=>{const Z=U.name&&`<b>${z(
U.name,120)}</b>:`,q=(0,D.fj)([Z,vt(U.type),z(`${U.summary} ${(0,D.QR)(U)}`)]," ");if(C==="planned")return`- ${q}`;const{status:nt,text:ot}=(0,D.s1)(U),m=nt==="met"?ot:`**${ot}**`;return`- ${q}<br>${st[nt]}\
 ${(0,D.fj)([m,z(U.evidence)],": ")}`})}const De=([k,...C])=>W(z(k),C.map(X));function Jt(k,C){const{verdict:U,reason:Z,violations:q,policy:nt}=k,ot=U==="planned",m=(0,D.l_)(k).map(({criterion:E})=>`-\
 ${vt(E.text)}`),x=(0,D.ud)(k).map(E=>`- ${st.manual} ${z(E)}`),T=q.map(E=>kt((0,R.oN)(Z,E))),A=U==="passed",M=k.warnings.map(Mt);return P([...A?M:[],W((0,D.QM)(k)?"Needs confirmation":"Refused by the\
 policy",T),k.scan&&tn(k.scan),ue(k),ot?W("Would be judged on",m):Ce(k,C),...(0,_t.K)(k).map(De),$t(k),...(0,_t.y)(k).map(De),W("Dependencies",(0,D.xr)(k).map(X)),W("To check by hand",x),W(ot?"Would i\
nject":"Faults",Pe(k)),(ot||nt.decision==="refused")&&`**Policy:** ${z((0,D.dY)(k))}`,W("A run will need",nt.pending.map(kt)),...A?[]:M])}function Fe({probes:k,metrics:C}){const U=k.flatMap(q=>Dt.CH.flatMap(
nt=>{const ot=q[nt];if(!ot)return[];const{samples:m,error_rate:x,latency_p50:T,latency_p95:A,latency_p99:M}=ot,E=(0,D.vP)(x,"fraction"),K=[T,A,M].map(Y=>(0,D.vP)(Y,"ms"));return[[z(q.name),nt,String(m),
E,...K]]})),Z=C.map(q=>[z(q.name),...Dt.CH.map(nt=>(0,D.vP)(q[nt]?.avg,q.unit)||"\u2013")]);return P([oe([["Probe","Phase","Requests","Errors","p50","p95","p99"],...U],[..."llrrrrr"]),oe([["Metric (av\
erage)","Baseline","During","After"],...Z],[..."lrrr"])])}function Ht(k){const{faults:C,provision:U,verdict:Z,description:q,policy:nt}=k,ot=(Y,it)=>it.length>0&&`${Y}

${G(it.join(`
`),"sh")}`,m=Y=>k.scan?[...new Set(Y)]:Y,x=m([U??[],C].flat().flatMap(({commands:Y})=>Y)),T=m([C,U??[]].flat().flatMap(Y=>Y.undo)),A=P([ot("Apply:",x),ot("Undo:",T)]);if(Z==="planned")return L("Exact \
commands and their undo",A);const M=P([Fe(k),A]),E=(0,D.fj)([k.file&&vt((0,D.G1)(k)),z(q??"")]," "),K=nt.decision==="allowed"&&`Policy: ${z((0,D.dY)(k))}`;return L("Measurements and commands",M&&P([E,
M,K]))}var Ee=b(50998);const he=3,Wt=2,Ue=60,en={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},Xt=k=>`"${k.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").slice(
0,150)}"`,fe=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),ie=k=>fe.format(k),ye=(k,C,U)=>`${Xt(k)} ${ie(C)} --> ${ie(U)}`,je=k=>k==="%"?"percent":k;function Be(k,C,U,Z){const q=[
`%%{init: ${JSON.stringify(en)}}%%`,"xychart-beta",`  title ${Xt(k)}`,`  x-axis ${C}`,`  y-axis ${U}`,...Z.map(nt=>`  line [${nt.map(ie).join(", ")}]`)];return G(q.join(`
`),"mermaid")}function nn({title:k,suffix:C,times:U,series:[Z],limits:[q]},nt){const ot=U.flatMap((it,ct)=>{const tt=Z?.values[ct]??null;return tt===null?[]:{time:it,value:tt}}),m=ot[0]?.time??0,x=ot.
at(-1)?.time??0;if(m===x)return"";const T=Math.min(Ue,ot.length),A=[];for(const{time:it,value:ct}of ot){const tt=Math.round((it-m)/(x-m)*(T-1));for(;A.length<tt;)A.push(A.at(-1)??ct);A[tt]=Math.max(A[tt]??
ct,ct)}const M=q?[A,A.map(()=>q.value)]:[A],E=[Z?.label,C&&`(${je(C)})`].join(" ").trim(),K=Math.min(0,...M.flat()),Y=Math.max(0,...M.flat())*1.1||1;return Be(q?`${k} (limit in red)`:k,ye(nt,m,x),ye(E,
K,Y),M)}function He({title:k,suffix:C,labels:U,values:Z}){const q=U.map(nt=>Xt(nt.replace("%"," pct")));return Be(k,`[${q.join(", ")}]`,ye(je(C),0,Math.max(...Z)*1.1),[Z])}function We(k){const C=k.phases.
find(({name:q})=>q==="during"),U=(0,Ee.b)(k),Z=(0,D.fj)([C&&`faults from ${Math.round(C.start/1e3)} to ${Math.round(C.end/1e3)}`,...U.slice(0,Wt).map(({name:q,time:nt})=>`${q} exited at ${Number(nt.toFixed(
1))}`),U.length>Wt&&`and ${U.length-Wt} more`],", ");return Z?`seconds (${Z})`:"seconds"}function Ge(k){if(k.breaking_point)return(0,Yt.LV)(k).map(He).join(`

`);const C=We(k);return(0,Ee.z)(k).filter(({quiet:U})=>!U).sort((U,Z)=>Math.sign(Z.limits.length)-Math.sign(U.limits.length)).map(U=>nn(U,C)).filter(Boolean).slice(0,he).join(`

`)}const ze=65036,ve=1048076,sn=450,Ae=3,$e=20,be=5,et=10,pe={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function re(k){const C=(0,Vt.Ao)(k).map(({name:Z,change:q})=>`- ${z(Z,120)}: ${z(q,300)}`),U=C.length>be?[`- and ${C.length-be} more`]:[];return W("Changed s\
ince last time",[...C.slice(0,be),...U])||""}function at(k){const C=k.errors.map(Z=>ut((0,R.oN)(k.reason,Z))),U=[re(k),(0,Vt.vK)(k),...k.warnings.map(Mt)];return[...C.filter(Boolean).map(Z=>[{rank:pe.
error,form:{lead:Z}}]),...U.filter(Boolean).map(Z=>[{rank:pe.notice,form:{section:Z}}])]}function on(k,C,U,Z){const q=(0,D.N6)(k),nt=q&&C<Ae,ot=k===(0,Vt.FH)(U),m=k.skipped?"\u23ED\uFE0F":st[(0,D.qE)(
k)?"known":k.verdict],x=z(k.name,120),T=k.policy.pending.length>0&&"(a run needs consent)",A=(0,D.fj)([z(k.reason),z((0,D.IW)(k)),T]," "),M=lt=>`| ${m} ${x} | ${(0,D.JA)(k)} | ${lt} |`,E=(lt,...Et)=>{
if(ot)return{lead:P([z((0,D.IW)(k)),lt]),section:P([`### ${x}`,...Et])};const Ct=P([lt,...Et]),St=nt?Ct&&`### ${m} ${x}

${Ct}`:L(`${m} <b>${x}</b>`,Ct);return{row:M(A),section:St}},K=gt(k),Y=Jt(k,U),it=Pt(k),ct=Z.timelines&&Ge(k),tt=nt?pe.unfolded:pe.failure,Q=q||(0,D.qE)(k)?tt:pe.other;return[{rank:Q.name,form:ot?E(""):
{row:M("")}},{rank:Q.reason,form:E("")},{rank:Q.cause,form:E(K)},{rank:Q.findings,form:E(K,Y)},{rank:Q.findings,form:E(K,Y,it)},{rank:Q.details,form:E(K,Y,it,ct,Ht(k))}]}function rn(k){const C=Z=>Z.length>
0?["| Experiment | Verdict | Why |","| :- | :- | :- |",...Z].join(`
`):"",U=k.slice($e);return P([C(k.slice(0,$e)),L(`${U.length} more`,C(U))])}function an(k,C){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,D.fj)([k.length>0&&`${(0,F.LS)(k.length,"expe\
riment")} (${(0,Vt.N4)(k)})`,C>0&&(0,F.LS)(C,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function Ke(k,C){const{verdict:U}=k,Z=(0,Ft.Lq)(k).slice(0,et).map(tt=>`- ${z(tt,300)}`),
q=P([`## ${st[U]} Chaos test: ${U}`,W("New since last time",Z),z((0,Vt.Pl)(k)),U==="planned"&&`> [!NOTE]
> ${D.sh} Set \`mode: run\` to inject the faults.`]),nt=C.runUrl&&`[Run details](<${C.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,ot=(0,D.fj)([...(0,Vt.Ix)(k),nt]," \xB7 "),m=(0,Vt.md)(k.experiments),
x=at(k),T=[...x,...m.map((tt,Q)=>on(tt,Q,k,C))],A=C.limit-C.size(q+ot)-sn,M=O(T,A,({lead:tt,row:Q,section:lt})=>C.size(`${P([tt,Q,lt])}

`)),E=tt=>M.flatMap(Q=>Q?.[tt]??[]),K=m.filter((tt,Q)=>!M[x.length+Q]),Y=x.filter((tt,Q)=>!M[Q]).length,it=T.some((tt,Q)=>M[Q]!==tt.at(-1)?.form),ct=[q,...E("lead"),ot,rn(E("row")),...E("section")];return`${P(
[...ct,it&&an(K,Y)])}
`.slice(0,C.limit)}function cn(k,C={}){const{runUrl:U,limit:Z=ze}=C;return Ke(k,{limit:Z,runUrl:U,size:q=>q.length})}const Ve=k=>Ke(k,{limit:ve,size:C=>Buffer.byteLength(C),timelines:!0})}),50998:((Zt,Nt,b)=>{
b.d(Nt,{b:()=>vt,z:()=>G});var F=b(85683),R=b(97104),O=b(25594);const yt={ms:["ms",1],fraction:["%",100],bytes:["MB",1/R.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function D(L,st,P){return L===
"latency"?Math.max(20,P/2):st==="fraction"?Math.min(.1,Math.max(.005,P/2)):Math.abs(P)/20}function bt(L,st,P){if(L==="errors")return!P.some(Boolean);const W=P.reduce((J,dt)=>Math.min(J,dt),1/0),X=W+D(
L,st,W);return P.every(J=>J<=X)}function ht(L,st){const{title:P,kind:W,source:X,unit:J,points:dt,criteria:ut}=L,[kt,Mt]=yt[J],Tt=mt=>(0,O.Dh)(mt)?null:Number((mt*Mt).toPrecision(6)),$t=Object.values(st).
slice(0,W==="latency"?1:void 0).flatMap(mt=>dt.map(mt)),Pt=ut.some(mt=>mt.source===X&&mt.status!=="met");return{title:P,kind:W,quiet:!Pt&&bt(W,J,$t),suffix:kt,times:dt.map(({time:mt})=>Math.round(mt)/
1e3),series:Object.entries(st).map(([mt,Dt])=>({label:mt,values:dt.map(Dt).map(Tt)})),limits:ut.flatMap(({text:mt,limit:Dt,metric:Yt,phase:_t="during"})=>{const Ft=Dt===void 0?null:Tt(Yt==="availabili\
ty"?1-Dt:Dt);return Ft===null?[]:{label:mt,value:Ft,phase:_t}})}}function Rt({name:L,timeline:st},P){const W=X=>P.filter(({source:J,shared:dt,metric:ut=""})=>X.test(ut)&&(J===L||dt));return[ht({title:`${L}\
: latency`,kind:"latency",source:L,unit:"ms",points:st,criteria:W(/^latency_/)},{p95:X=>X.latency_p95,p50:X=>X.latency_p50}),ht({title:`${L}: errors`,kind:"errors",source:L,unit:"fraction",points:st,criteria:W(
/^(error_rate|availability)$/)},{errors:X=>X.error_rate})]}function z({name:L,unit:st,timeline:P},W){const X=W.filter(({source:J})=>J===L);return ht({title:L,kind:"metric",source:L,unit:st,points:P,criteria:X},
P.every(({min:J,max:dt})=>J===dt)?{value:J=>J.max}:{max:J=>J.max,min:J=>J.min})}const vt=({processes:L=[]})=>L.flatMap(({name:st,exits:P})=>P.map(W=>({name:(0,F.$Q)((0,F.TN)(st),30),time:Math.round(W)/
1e3}))).sort((st,P)=>st.time-P.time);function G(L){const{probes:st,metrics:P,criteria:W}=L,X=[...st.flatMap(dt=>Rt(dt,W)),...P.map(dt=>z(dt,W))].filter(({series:dt})=>dt[0]?.values.some(ut=>ut!==null)),
J=vt(L).length>0&&X.every(({quiet:dt})=>dt);return X.map((dt,ut)=>J&&ut===0?{...dt,quiet:!1}:dt)}}),64199:((Zt,Nt,b)=>{b.d(Nt,{DK:()=>D,Wh:()=>ht,eG:()=>bt});var F=b(78474),R=b.n(F),O=b(87206);const yt=new Error(
"The work is over.");class D{parent;errors=[];controller=new AbortController;signal=this.controller.signal;follow=()=>this.parent.reason===yt?this.close():this.end(this.parent.reason);constructor(z){this.
parent=z,(0,F.setMaxListeners)(0,this.signal),z.aborted?this.follow():z.addEventListener("abort",this.follow)}end=z=>{if(z===yt)return;const vt=(0,O.H_)(z);this.errors.includes(vt)||this.errors.push(vt),
this.controller.abort(vt)};async attempt(z){try{this.signal.aborted||await z()}catch(vt){this.end(vt)}}close(){this.parent.removeEventListener("abort",this.follow),this.controller.abort(yt)}}function bt(Rt,z){
Rt.aborted?z():Rt.addEventListener("abort",z,{once:!0})}function ht(Rt,z){return new Promise((vt,G)=>{const L=()=>G(z.reason);z.aborted&&L(),z.addEventListener("abort",L,{once:!0}),Rt.then(vt,G).finally(
()=>z.removeEventListener("abort",L))})}}),72173:((Zt,Nt,b)=>{b.d(Nt,{y:()=>O});var F=b(87206),R=b(47088);function O(){const yt=new AbortController;let D=0;for(const bt of["SIGINT","SIGTERM","SIGHUP"])
process.on(bt,()=>{bt==="SIGINT"&&++D>2&&process.exit(R.ai.aborted),yt.abort((0,F.QH)(`Interrupted by ${bt}.`))});return process.on("uncaughtException",bt=>yt.abort((0,F.H_)(bt))),yt.signal}}),16188:((Zt,Nt,b)=>{
b.d(Nt,{M:()=>ht,R:()=>G});var F=b(73024),R=b.n(F),O=b(48161),yt=b.n(O),D=b(14894),bt=b(41206);const ht=53,Rt=2;function z(L){const P=((0,bt.Wi)(()=>(0,F.readFileSync)("/etc/hosts","utf8"))??"").replace(
/#.*/g,"").split(`
`).map(X=>X.trim().split(/\s+/)).flatMap(([X,...J])=>X===L?J:[]);return P.some(X=>X===(0,O.hostname)()||X.includes("localhost"))?void 0:P[0]}function vt(L){const st=(0,bt.Wi)(()=>(0,F.readFileSync)("/\
etc/resolv.conf","utf8"))??"",W=(/^(?:search|domain)\s+(.*)/m.exec(st)?.[1]?.split(/\s+/)??[]).find(X=>L.endsWith(`.${X}`));return W===void 0?L:L.slice(0,-W.length-1)}class G{byAddress=new Map;of(st){
const P=this.byAddress.get(st);return(P===void 0?z(st):vt(P))?.toLowerCase()}onAnswer=(st,{port:P})=>{const{questions:[W]=[],answers:X=[]}=P===ht&&(0,bt.Wi)(()=>(0,D.decode)(st))||{};for(const J of X)
W&&(J.type==="A"||J.type==="AAAA")&&this.byAddress.set(J.data,W.name)};onFailure=(st,{port:P})=>P===ht?(0,bt.Wi)(()=>(0,D.encode)({...(0,D.decode)(st),type:"response",flags:Rt})):void 0}}),23253:((Zt,Nt,b)=>{
b.d(Nt,{N:()=>R});const F=[/^(\/var)?\/run\/(systemd|dbus|udev|nscd|lvm|uuidd|avahi-daemon|cups|snapd|acpid|irqbalance|rpcbind|samba|pcscd)\b/,/^(\/var)?\/run\/user\/\d+\/(bus|systemd|gnupg|keyring|gcr|at-spi|pulse|pipewire|wayland|snapd|vscode)/,
/^\/dev\/|^\/var\/lib\/sss\//,/\/(\.X11-unix|\.ICE-unix|dbus-|ssh-\w+\/agent|tmux-\d+|vscode-)/,/\b(docker|dockerd|containerd|containerd-shim|podman|buildkit|crio)\b.*\.(sock|ttrpc)$|\/containerd\/s\//,
/^@([\da-f]+\/bus\/|\/org\/|\/com\/ubuntu|ISCSI|.*\/ibus\/|var\/run\/nvidia)/],R=O=>F.some(yt=>yt.test(O))}),17396:((Zt,Nt,b)=>{b.d(Nt,{l:()=>dt,u:()=>W});var F=b(73024),R=b(76760),O=b(57975);const yt=/^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*(?:=|: )[ \t]*(.*)$/gm,
D=/^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])*/,bt=/'([^']*)'|"((?:\\.|[^"\\])*)"|((?:\\.|[^'"\\])+)/g,ht=(ut,kt,Mt)=>ut.replace(new RegExp(`${kt.source}|\\$\\{(\\w+)(?::?-([^}]*))?\\}|\\$([a-z_]\\\
w*)`,"gi"),(Tt,gt,$t,Pt,mt)=>gt??Mt.get($t??mt??"")??Pt??""),Rt=(ut,kt)=>(D.exec(ut)?.[0]??"").replace(bt,(Mt,Tt,gt,$t)=>Tt??(gt===void 0?ht($t??"",/\\(.)/,kt):ht(gt,/\\([$`"\\])/,kt)));function z(ut,kt){
const[,Mt,Tt]=/^'((?:\\'|[^'])*)'|^"((?:\\.|[^"\\])*)"/.exec(ut)??[];return Mt!==void 0?Mt.replaceAll("\\'","'"):ht(Tt??ut.replace(/\s#.*/,""),Tt===void 0?/\$(\$)/:/(?:\\|\$(?=\$))([$"\\])/,kt)}function vt(ut){
const kt=ut.replace(/^\uFEFF/,"").replace(/\r\n/g,`
`),Mt=Object.entries((0,O.parseEnv)(kt)).map(([gt,$t=""])=>[gt,$t]),Tt=new Map;for(const[,gt="",$t=""]of kt.matchAll(yt)){const Pt=Rt($t,Tt),mt=/^["'`]/.test($t)?[]:[$t.replace(/\s#.*/,"")];for(const Dt of[
Pt,z($t,Tt),...mt])Mt.push([gt,Dt.trim()]);Tt.set(gt,Pt.slice(0,4096))}return Mt}const G=256*1024,L=/^(?!.*\b(example|sample|template|dist)\b)(\.env[.-].+|.*\.env|\.envrc)$/,st=/(?:(?<![^\s;&(])(?:\.|source) +|--env[-_]file[= ])["']?([\w./-]+)/g,
P=/^(test(ing)?|dev(elopment)?|local(host)?|secret|password|pass|token|example|sample|default|dummy|fake|demo|none|empty|unused|admin|root|user|guest|postgres|mysql|redis|mongo)$/;function W(ut){try{const kt=(0,F.
statSync)(ut);return kt.isFile()&&kt.size<=G?(0,F.readFileSync)(ut,"utf8"):void 0}catch{return}}function X(ut){try{return(0,F.readdirSync)(ut)}catch{return[]}}function J(ut,kt){const Tt=ut.flatMap(gt=>gt.
match(/[\w./-]+/g)??[]).map(gt=>(0,R.resolve)(kt,gt)).filter(gt=>gt.startsWith((0,R.join)(kt,"/"))&&(0,F.existsSync)(gt));return[...new Set([kt,...Tt,...Tt.map(R.dirname)])]}function dt(ut,kt){const Mt=ut.
flatMap(gt=>[...gt.matchAll(st)].map(([,$t=""])=>$t)),Tt=J(ut,kt).flatMap(gt=>[...X(gt).filter($t=>L.test($t)),...Mt].map($t=>(0,R.resolve)(gt,$t)));return[...new Set(Tt)].flatMap(gt=>vt(W(gt)??"").filter(
([,$t])=>!P.test($t)&&!(0,F.existsSync)((0,R.resolve)((0,R.dirname)(gt),$t))).map(([$t,Pt])=>({[$t]:Pt})))}})};
