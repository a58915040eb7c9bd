var nr=Object.freeze,Nh=Object.defineProperty;var sr=(qt,Rt)=>nr(Nh(qt,"raw",{value:nr(Rt||qt.slice())}));var or;export const id=720,ids=[720],modules={69807:((qt,Rt,$)=>{$.d(Rt,{A:()=>nt});const U=10,C={start({rate:P},{touch:H}){const Y={to:0,from:0};return{arrive(J,lt){return H(lt),!0},due(J,lt,dt){return J.
paid!==void 0||!J.bytes?J.paid??0:(dt(Math.max(1,Math.floor(P*U/8e3))),Y[J.way]=Math.max(Y[J.way],lt-U)+J.bytes.length*8e3/P,J.paid=Y[J.way],J.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in\
 the relay"})},T={start({direction:P},{touch:H}){const Y=J=>P===J||P==="both";return{silences:!0,arrive(J,lt){return Y(J)&&H(lt),!0},due:({way:J})=>Y(J)?1/0:0}},evidence:()=>({noun:"packet",outcome:"m\
atched in the relay"})};var vt=$(37067),F=$(65821);const bt={start({status:P,share:H,path:Y,headers:J,body:lt=`Injected by chaos-action
`},{touch:dt}){const kt=ft=>Y===void 0||(Y.includes("*")?(0,F.k)(Y,ft):ft.startsWith(Y)),Ot=Buffer.from(P===204||P===304?"":lt),Tt=Object.keys(J).map(ft=>ft.toLowerCase()),pt=/^[[{]/.test(lt)?"applica\
tion/json":"text/plain",$t=Tt.includes("content-type")?{}:{"Content-Type":pt},Pt=Object.entries({...$t,...J,"Content-Length":Ot.length}).map(ft=>`${ft.join(": ")}\r
`);return{answer(ft,Dt){if(!kt(ft.path)||Math.random()>=H)return;dt(Dt);const Vt=ft.isLast?`Connection: close\r
`:"",_t=`HTTP/1.1 ${P} ${vt.STATUS_CODES[P]??""}\r
${Pt.join("")}${Vt}\r
`;return Buffer.concat([Buffer.from(_t,"latin1"),...ft.method==="HEAD"?[]:[Ot]])}}},evidence:({status:P,share:H})=>({noun:"request",outcome:`answered with ${P}`,advice:"no matching request reached the\
 relay: check `path` and `percent`, and that it is HTTP/1",share:H})},ht={start:({latency:P,jitter:H},{touch:Y})=>({arrive(J,lt){return J==="to"&&Y(lt),!0},due:({way:J,arrived:lt,luck:dt})=>J==="to"?lt+
P+H*dt:0}),evidence:()=>({noun:"packet",outcome:"matched in the relay"})},Nt={start:({share:P},{touch:H})=>({arrive(Y,J){return Y!=="from"||!J.unanswered||Math.random()>=P?!0:(J.reset(),H(J),!1)}}),evidence:({
share:P})=>({noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:P})};function G({connections:P,touch:H}){for(const Y of[...P])H(Y),Y.reset()}
const L={latency:ht,bandwidth:C,drop:T,reject:{start(P,H){return G(H),{admit(Y){return H.touch(Y),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:P},H){G(H);const Y=P===
void 0?void 0:setInterval(()=>G(H),P);return{stop:()=>clearInterval(Y)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:Nt,
http_error:bt},nt=P=>L[P]}),98036:((qt,Rt,$)=>{$.d(Rt,{FX:()=>Ve,P4:()=>k,aI:()=>et,lz:()=>st,Uv:()=>Z,tu:()=>R,X8:()=>B,MV:()=>Q});var U=$(73024),C=$(76760),T=$(87206),vt=$(12960),F=$(77598),bt=$(30976),
ht=$(40304),Nt=$(85683);const G={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function wt(m){return m===void 0||m===!1?"":Array.isArray(m)?m.map(wt).join(""):typeof m=="object"?m.source:(0,Nt.g$)(String(
m)).replace(/[&<>"]/g,x=>G[x]??"")}const W=(m,...x)=>({source:m.map((E,I)=>E+wt(x[I])).join("")});var L=$(25594);const nt=(m,x=m)=>W`<span class="badge ${m}">${x}</span>`,P=m=>m&&W`<small>${m}</small>`,
H=(m,x)=>x.some(Boolean)&&W`<h3>${m}</h3>${x}`;function Y(m,x,E,I){const M=E?[E,P(I)]:I&&`Hint: ${I}`,j=x&&W`<code>${x}</code> `;return(j||M)&&W`<p class="callout ${E?m:"hint"}">${j}${M}</p>`}const J=m=>Y(
"error",(0,L.G1)(m),m.message,m.hint),lt=m=>Y("inconclusive","",m),dt=(m,x,E)=>x&&W`<details${E&&" open"}><summary>${m}</summary><pre>${x}</pre></details>`,kt=m=>nt(m.skipped||(0,L.qE)(m)?"skipped":m.
verdict,(0,L.JA)(m));function Ot(m,x){const E=([M,...j])=>W`<tr><th scope="row">${M}</th>${j.map((z,V)=>W`<td data-label="${m[V+1]}">${z||"\u2013"}</td>`)}</tr>`,I=m.map(M=>W`<th scope="col">${M}</th>`);
return x.length>0&&W`<table><thead><tr>${I}</tr></thead><tbody>${x.map(E)}</tbody></table>`}const Tt=(m,x)=>W`<figure data-chart="${JSON.stringify(x)}"><figcaption>${m}</figcaption></figure>`,pt=m=>W`<b>${m.
name}</b> ${(0,ht.LS)(m)}${m.log&&W` · log: <code>${m.log}</code>`}`,$t=m=>W`<div class="crash failed">${pt(m)}${m.output&&W`<pre>${m.output}</pre>`}</div>`;function Pt(m){const{reason:x,error:E,violations:I}=m;
return[(0,ht.sB)(m).map($t),E&&J((0,ht.oN)(x,E)),I.map(M=>(0,ht.oN)(x,M)).map(({type:M,message:j,hint:z})=>Y("error",M,j,z)),(0,ht.EQ)(m).map(M=>Y("error","",`Also: ${M}`))]}const ft=m=>(0,ht.MK)(m).map(
({probe:x,phases:E,examples:I})=>W`<h4>${x}</h4><ul>
${E.map(({phase:M,share:j,kinds:z})=>W`<li>${(0,L.fj)([`${M}, ${j}`,z],": ")}</li>`)}
${I.map(({outcome:M,text:j})=>W`<li>example of ${M}: <code>${j}</code></li>`)}
</ul>`),Dt=({processes:m=[]})=>m.filter(({crashed:x})=>!x).map(x=>dt(pt(x),x.output||"(no output)",!1));var Vt=$(56773),_t=$(34699),Ft=$(40265);const ge=({text:m,status:x})=>x?nt(x==="known"?"inconclu\
sive":x,m):m;function xt(m){const{message:x,evidence:E,output:I,hint:M,known:j,experiment:z}=m;return W`<div class="crash ${j?"inconclusive":"failed"}"><b>${x}</b>${P((0,Ft.mF)(m))}
${I&&W`<pre>${I}</pre>`}<ul>${E.map(V=>W`<li>${V}</li>`)}<li>Fix: ${M}</li>
${z&&W`<li>Guard it with <a href="${z}">${z}</a>.</li>`}</ul></div>`}function tn(m){const{trials:x,rows:E}=(0,Ft.SS)(m),I=m.dependencies.map(M=>W`<li><b>${M.name}</b> <code>${M.address}</code> ${(0,Ft.
UM)(M,m)}</li>`);return[H("Trials",[Ot(["Dependency",...x],E.map(({name:M,cells:j})=>[M,...j.map(ge)]))]),H("Findings",m.findings.map(xt)),H("Dependencies",[W`<ul>${I}</ul>`,m.unseen&&W`<p>${m.unseen}</p>`])]}
var zt=$(50998);const oe=vt.CH.map(L.Nx),Ce=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Latency p99","ms"],["throughpu\
t","Throughput","per_second"],["samples","Requests","number"]];function de(m){const x=(0,L.l_)(m),E=(0,L.ud)(m).map(M=>W`<p>${nt("manual","check by hand")} ${M}</p>`);if(m.verdict==="planned")return[...x.
map(({criterion:M})=>W`<p><code>${M.text}</code></p>`),...E];const I=x.map(({criterion:{status:M,text:j},judged:z,cells:V,limit:it,interval:at,note:q})=>[W`${nt(M)} <code>${j}</code>${P(q)}`,...vt.CH.
map(X=>V[X]&&X===z?W`<b class="${M}">${V[X]}</b>${P(at)}`:V[X]),it]);return[Ot(["Criterion",...oe,"Limit"],I),...E]}function Pe(m){const x=m.phases.filter(({start:X,end:ct})=>ct>Math.max(X,0)).map(({name:X,
start:ct,end:Et})=>({name:X,start:ct/1e3,end:Et/1e3})),E=m.phases.at(-1)?.end,I=m.faults.flatMap(({start:X,end:ct=E})=>X===void 0?[]:{start:X/1e3,end:(ct??X)/1e3}),M=(0,zt.b)(m),j=X=>Tt(X.title,{...X,
phases:x,faults:I,exits:M}),z=(0,zt.z)(m),V=z.filter(({quiet:X})=>!X),it=z.filter(({quiet:X})=>X),at=it.map(({title:X})=>X).join(", "),q=["Faults are shaded orange. A dashed line is a limit, over the \
phase in which it is judged.",M.length>0&&"An upright line is the exit of a process."];return[V.length>0&&[P((0,L.fj)(q," ")),V.map(j)],it.length>0&&W`<details><summary>Nothing happened in ${at}</summary>${it.
map(j)}</details>`]}function De(m){const{breaking_point:x}=m;if(!x)return[];const E=(0,Vt.w0)(x).map(({status:V,strength:it,cells:at,reason:q})=>[[nt(V,it),P(q)],...at]),I=x.steps.length-1,M=x.steps.findIndex(
({value:V})=>V===x.breaks)-.5,j=x.breaks===void 0?[]:[{name:"breaks",start:Math.max(0,M),end:I}];return[(0,Vt.LV)(m).map(({title:V,name:it,suffix:at,labels:q,values:X})=>Tt(V,{kind:"curve",axis:x.parameter,
suffix:at,labels:q,times:[...q.keys()],phases:[{name:"",start:0,end:I},...j],faults:j,series:[{label:it,values:X}]})),Ot([(0,L.Nx)(x.parameter),...Vt.PK],E)]}function Jt(m){if(!vt.CH.some(M=>m[M]))return;
const x=(M,j)=>[M,...vt.CH.map(z=>m[z]&&j(m[z]))],E=Ce.map(([M,j,z])=>x(j,V=>[(0,L.vP)(V[M],z)||"\u2013",P((0,L.Ln)(V.intervals[M],z))])),I=["Ranges are 95% intervals.",m.recovery_time!==void 0&&`Reco\
vered in ${(0,L.vP)(m.recovery_time,"ms")}.`,m.lag_p99!==void 0&&`The prober's own lag (p99) was ${(0,L.vP)(m.lag_p99,"ms")}, not counted as latency.`];return W`<h4>${m.name} (${m.type})</h4>${Ot(["Fi\
gure",...oe],E)}${P((0,L.fj)(I," "))}`}const Fe=([m,...x])=>H(m,[W`<ul>${x.map(E=>W`<li>${E}</li>`)}</ul>`]),Ut=m=>[m.name,...vt.CH.map(x=>{const E=m[x];return E&&[(0,L.vP)(E.avg,m.unit),P((0,L.Ln)([E.
min,E.max],m.unit))]})];function Te(m,x){const{status:E,text:I}=(0,L.s1)(m);return W`<div class="fault">
<p>${!x&&nt(E,I)} ${m.name&&W`<b>${m.name}</b>: `}<code>${m.type}</code> ${m.summary} ${(0,L.QR)(m)}</p>
${!x&&P(m.evidence)}
${dt("Commands",m.commands.join(`
`),x)}${dt("Undo",m.undo.join(`
`),x||!m.removed)}
</div>`}function ue(m,x){const{name:E,verdict:I,description:M,policy:j,scan:z,probes:V,metrics:it}=m,at=(0,L.l4)(m).map(({title:ct,output:Et,failed:Ct})=>dt(ct,Et||"(no output)",Ct)),q=Ot(["Metric",...oe],
it.map(Ut)),X=[W`<p class="origin">${M&&[M," \xB7 "]}<code>${(0,L.G1)(m)}</code></p>`,!x.alone&&Pt(m),m.warnings.map(lt),z&&tn(z),H("Breaking point",De(m)),H("Criteria",de(m)),(0,_t.K)(m).map(Fe),H("F\
ailed requests",ft(m)),(0,_t.y)(m).map(Fe),H("Checks",at),H("Timeline",Pe(m)),H("Faults",(0,Ft.J9)(m).map(ct=>Te(ct,I==="planned"))),H("Processes",Dt(m)),H("Measurements",[...V.map(Jt),q&&W`<h4>Metrics (average and range)</h4>${q}`]),
H("Policy",[W`<p>${(0,L.dY)(m)}${P(j.digest&&`Digest ${j.digest}`)}</p>`,j.pending.map(({type:ct,message:Et,hint:Ct})=>Y("planned",ct,`Before a run: ${Et}`,Ct))])];return W`<details class="card" id="${x.
id}"${x.open&&" open"}>
<summary><h2>${E}</h2> ${!x.alone&&kt(m)}</summary>${X}</details>\n`}var Ht=$(24707);const Be=[$.ab+"uPlot.min.css",$.ab+"report.css"],en=[$.ab+"uPlot.iife.min.js",$.ab+"charts.js"],Yt=3,he=m=>({source:m.
map(x=>(0,U.readFileSync)(x,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),ie=m=>m.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function ye(m){const{experiments:x}=m,E=(0,Ht.Hn)(m),I=(M,j,z="")=>j&&W`<div><dt>${M}</dt><dd>${j}${P(z)}</dd></div>`;return W`<dl>${[I("Score",E.value,
(0,L.fj)(["of 100",E.was,E.scope],", ")),I("Experiments",x.length>1?String(x.length):"",(0,Ht.N4)(x)),I("Mean recovery",(0,L.vP)((0,bt.V7)(x),"ms"),(0,Ht.qr)(m)),I("Took",(0,L.vP)(m.duration,"ms"))]}</dl>`}
const Ee=m=>`experiment-${m+1}`;function Ue(m){const x=m.map((E,I)=>[W`<a href="#${Ee(I)}">${E.name}</a>`,kt(E),(0,L.fj)([E.reason,(0,L.IW)(E)]," ")]);return x.length>0&&W`<nav>${Ot(["Experiment","Ver\
dict","Why"],x)}</nav>`}function nn(m){const{comparison:x,started_at:E,verdict:I,score:M,experiments:j}=m;if(!x?.trend.length)return;const z={started_at:E,verdict:I,score:M,recovery_time:(0,bt.V7)(j)},
V=[...x.trend,z].map(ct=>({...ct,score:(0,Ht.qY)(ct.score,ct.verdict)})),it=(ct,Et,Ct)=>Ct.some(St=>St!==void 0)&&Tt(ct,{kind:"trend",suffix:Et,times:V.map((St,Ae)=>Ae),labels:V.map(St=>ie(St.started_at)),
series:[{label:ct,values:Ct}]}),at=V.map(ct=>ct.score),q=V.map(ct=>ct.recovery_time),X=V.map(ct=>[ie(ct.started_at),nt(ct.verdict),(0,L.vP)(ct.score),(0,L.vP)(ct.recovery_time,"ms")]);return W`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,Ht.Ao)(m).map(({name:ct,change:Et})=>W`<p><b>${ct}</b>: ${Et}</p>`)}
<div class="pair">${it("Score","",at)}${it("Mean recovery","ms",q)}</div>
<details><summary>Each run</summary>${Ot(["Started","Verdict","Score","Mean recovery"],X.reverse())}</details>
</details>`}function He(m){const{verdict:x,reason:E}=m,I=(0,Ht.md)(m.experiments),M=(0,Ht.FH)(m),j=he(en),z=(0,F.createHash)("sha256").update(j.source).digest("base64"),V=I.map((it,at)=>{const q=at===
0||at<Yt&&(0,L.N6)(it);return ue(it,{id:Ee(at),open:q,alone:it===M})});return W(or||(or=sr([`<!doctype html>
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
`])),z,x,he(Be),x,ie(m.started_at),m.run,(0,L.Nx)(x),(0,Ft.Lq)(m).map(it=>Y("inconclusive","",`New since last time: ${it}`)),(0,Ht.Pl)(m),m.errors.map(it=>J((0,ht.oN)(E,it))),M?[Y("planned","",(0,L.IW)(
M)),Pt(M)]:Ue(I),ye(m),x==="planned"&&Y("planned","",L.sh),Y("planned","",(0,Ht.vK)(m)),m.warnings.map(lt),V,nn(m),j).source}var We=$(44517),Ge=$(72106);const ze={met:void 0,missed:"failure",inconclusive:"\
error",manual:"skipped"},ve=m=>(0,L.fj)([(0,L.fj)([(0,L.G1)(m),m.message],": "),m.hint],`
`);function sn(m,x){const{text:E,status:I}=m;if(I==="manual")return{name:E,outcome:"skipped",message:"To check by hand."};if(x.verdict==="planned")return{name:E,outcome:"skipped",message:L.sh};const{cells:M,
judged:j,limit:z,interval:V,note:it}=(0,L.e0)(m,x),at=[`observed ${M[j]||"nothing"}`,z&&`limit ${z}`,V&&`95% interval ${V}`],q=(0,L.HH)(x).filter(X=>X.name===m.check);return{name:E,outcome:ze[I],message:`${I}\
: ${(0,L.fj)(at,", ")}`,detail:(0,L.fj)([it,...q.map(({title:X,output:ct})=>`${X}
${ct}`)],`
`)}}function je(m){return m.dependencies.flatMap(({name:x,trials:E,note:I})=>E.length===0?[{name:x,outcome:"skipped",message:I}]:E.map(({trial:M,tested:j,outcome:z,findings:V=[],unconfirmed:it})=>{const at=m.
findings.filter(Et=>Et.dependency===x&&V.includes(Et.finding)),q=at.filter(({known:Et})=>!Et),X=q.map(({message:Et,evidence:Ct,output:St,hint:Ae})=>(0,L.fj)([Et,...Ct,St,Ae],`
`)),ct={name:(0,We.$S)(x,(0,Ge.kJ)(M)),message:(0,L.fj)([z,...at.map(Ft.mF)],"; ")};return q.length>0?{...ct,outcome:"failure",detail:X.join(`

`)}:{...ct,outcome:j&&!it&&at.length===0?void 0:"skipped"}}))}function $e(m){const{reason:x,error:E,violations:I}=m,M=(0,ht.sB)(m).map(q=>{const X=(0,L.fj)([`${q.name} ${(0,ht.LS)(q)}`,q.log]," \xB7 log:\
 ");return(0,L.fj)([X,(0,ht.jr)(q)],`
`)}),j=[E??[],I].flat().map(q=>ve((0,ht.oN)(x,q))),z=(0,ht.EQ)(m).map(q=>`Also: ${q}`),V=(0,ht.S_)(m).map(q=>q.join(`
  `)),it=(0,L.xr)(m).join(`
`),at=m.warnings.map(q=>`Warning: ${q}`);return(0,L.fj)([...M,...j,...z,...V,it,...at],`

`)}function be(m){const{verdict:x,reason:E,criteria:I,obligations:M=[]}=m,j=M.some(z=>!z.holds&&z.name!=="met"&&z.reason===E);return x==="failed"&&m.scan?.findings.some(({known:z})=>!z)?!0:j||(0,ht.sB)(
m).length>0?!1:I.some(({status:z})=>z===(x==="failed"?"missed":x))}function tt(m){const{name:x,file:E,verdict:I,reason:M,skipped:j,criteria:z,phases:V}=m,at=[...m.scan?je(m.scan):[],...z.map(St=>sn(St,
m))],q=m.shared_stage?V[0]?.end??0:0,X=V.at(-1)?.end??0,ct={name:x,file:E,duration:X-q,cases:at},Et=$e(m);if((0,L.qE)(m)){const St=at.map(Je=>Je.outcome?{...Je,outcome:"skipped"}:Je),Ae={name:"verdict",
outcome:"skipped",message:`known failure: ${M} ${(0,L.IW)(m)}`};return{...ct,cases:[Ae,...St],output:Et}}if((0,L.N6)(m)&&!be(m)){const St=I==="failed"?"failure":"error";return at.unshift({name:"verdic\
t",outcome:St,message:`${I}: ${M}`,detail:Et}),ct}at.length===0&&at.push({name:"verdict",outcome:j||I==="planned"?"skipped":void 0,message:M});const Ct=at.find(({outcome:St})=>St==="failure")??at.find(
({outcome:St})=>St==="error");return Ct?(Ct.detail=(0,L.fj)([M,(0,L.IW)(m),Ct.detail,Et],`

`),ct):{...ct,output:Et}}function fe({errors:m,verdict:x,reason:E,experiments:I}){const M=m.map(j=>({name:(0,L.G1)(j)||"run",outcome:"error",message:j.message,detail:ve(j)}));return M.length===0&&(0,L.
e2)(x)&&!I.some(j=>j.verdict===x&&!j.skipped)&&M.push({name:"verdict",outcome:"error",message:`${x}: ${E}`}),M.length>0?[{name:"chaos-action",duration:0,cases:M}]:[]}function re(m,x){const E=M=>m.filter(
j=>j.outcome===M).length,I=W`failures="${E("failure")}" errors="${E("error")}"`;return W`tests="${m.length}" ${I} skipped="${E("skipped")}" time="${(x/1e3).toFixed(3)}"`}function ut({name:m,file:x,duration:E,
cases:I,output:M}){const j=I.map(({name:V,outcome:it,message:at,detail:q})=>{const X=it&&W`<${it} message="${at}">${q}</${it}>`;return W`    <testcase classname="${m}" name="${V}"${x&&W` file="${x}"`}>${X}</testcase>\n`}),
z=M&&W`    <system-out>${M}</system-out>\n`;return W`  <testsuite name="${m}" ${re(I,E)}>\n${j}${z}  </testsuite>\n`}function on(m){const x=[...fe(m),...m.experiments.map(tt)],E=x.flatMap(I=>I.cases);
return W`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${re(E,m.duration)}>
${x.map(ut)}</testsuites>
`.source}var rn=$(87335);function an(m){const{processes:x,faults:E,verdict:I,phases:M,probes:j,recovery_time:z}=m;if(x)return m;if(E.length===0)return{skipped:!0,...m};const V=j.length>0&&M.some(({name:it})=>it===
"recovery");return I==="failed"&&V&&z===void 0?{recovered:!1,...m}:m}function Ke(m){const x=m.experiments.map(an),E=x.some(({verdict:I})=>I==="inconclusive");return{...m,experiments:x,score:E?(0,bt.fN)(
x):m.score}}var cn=$(42191);const Ve="result.json",k=/^\uFEFF?\{\s*"schema_version": ?1,\s*"verdict": ?"[a-z]+",\s*"reason": ?".*",\s*"score": ?[\w.]+,\s*"run": ?"/,R=m=>({"summary.md":()=>(0,rn.B)(m),
"report.html":()=>He(m),"junit.xml":()=>on(m)}),B=m=>({[Ve]:()=>`${JSON.stringify(m,null,2)}
`});function Q(m,x){const{processes:E,scan:I}=x,M=j=>j&&(0,C.join)(m,j);return{...x,processes:E?.map(j=>({...j,log:M(j.log)})),scan:I&&{...I,findings:I.findings.map(j=>({...j,experiment:M(j.experiment)}))}}}
function Z(m){const x=(0,U.readFileSync)(m,"utf8").replace(/^\uFEFF/,"");return vt.FD.parse(JSON.parse(x))}function et(m){const x=(0,cn.GH)(m,U.statSync)??"";if(k.test(x))return!0;try{return x!==""&&!!Z(
m)}catch{return!1}}function st(m,x,E){const I=(M,j)=>{try{return[Ke(Z(M))]}catch(z){return E(`Not compared with ${j}: ${(0,T.$N)(z)??"it is not a result.json of chaos-action"}. Check compare-to.`),[]}};
try{if(!(0,U.statSync)(m).isDirectory())return I(m,x);const M=(0,U.readdirSync)(m,{recursive:!0,encoding:"utf8"}).filter(j=>j.endsWith(".json")&&et((0,C.join)(m,j)));return M.length===0&&E(`Nothing to\
 compare with: ${x} holds no result. Check compare-to.`),M.flatMap(j=>I((0,C.join)(m,j),(0,C.join)(x,j)))}catch(M){return E(`Nothing to compare with: ${x} ${(0,T.$N)(M)==="ENOENT"?"does not exist":"ca\
nnot be read"}. Check compare-to.`),[]}}}),148:((qt,Rt,$)=>{$.d(Rt,{o:()=>Ah});var U=$(73024),C=$(76760),T=$(87206),vt=$(979),F=$(97104),bt=$(77598);const ht="audit.jsonl",Nt=/^\{"schema_version":1,"event":"(?:decision|outcome|refusal)","time":"([^"]+)"/,
G=3e3,wt=o=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,o);function W(o,t){const e=`${U.existsSync(o)?U.realpathSync(o):o}.lock`,n=performance.now()+G;for(;performance.now()<n;)try{U.mkdirSync(
e);break}catch(s){if((0,T.$N)(s)!=="EEXIST")return t();wt(2)}try{t()}finally{try{U.rmdirSync(e)}catch{}}}function L(o,t){U.mkdirSync((0,C.dirname)(o),{recursive:!0}),W(o,()=>U.appendFileSync(o,`${t}
`))}const nt=o=>Date.parse(Nt.exec(o)?.[1]??"");function P(o,t){if(!U.existsSync(o)||!U.statSync(o).isFile())return;const e=U.realpathSync(o),n=`${e}.${(0,bt.randomUUID)()}`;W(e,()=>{const s=U.openSync(
e,"r");try{const i=U.readFileSync(s,"latin1").split(/(?<=\n)/),r=i.filter(d=>!(nt(d)<t));if(r.length===i.length)return;const{mode:a,uid:c,gid:l}=U.fstatSync(s);U.writeFileSync(n,r.join(""),{encoding:"\
latin1",flag:"wx",mode:a,flush:!0}),U.chownSync(n,c,l),U.chmodSync(n,a),U.renameSync(n,e),U.appendFileSync(e,U.readFileSync(s))}finally{U.closeSync(s),U.rmSync(n,{force:!0})}})}var H=$(48161),Y=$(81670);
const J=5e3,lt={violations:!0,experiments:!1},dt=o=>o.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),kt=({webhook_url:o="",channel:t}={})=>({name:"slack",missing:o.trim()?void 0:
"webhook_url",async send({title:e,lines:n}){const s={text:dt([e,...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:i}=await(0,Y.kA)(o.trim(),{method:"POST",data:s,timeout:J});if(i<200||i>=300)throw new Error(`status ${i}`)}});function Ot(o){const t=new URL(/^smtps?:\/\//i.test(
o)?o:`smtp://${o}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:J,connectionTimeout:J,greetingTimeout:J,socketTimeout:J}}function Tt({smtp_server:o="",from:t,recipients:e=[]}={}){const n=e.filter(i=>i.trim()),
s=n.length===0?"recipients":void 0;return{name:"email",missing:o.trim()?s:"smtp_server",async send({title:i,lines:r}){const{createTransport:a}=await $.e(739).then($.bind($,16739));return a(Ot(o.trim())).
sendMail({from:t||`chaos-action@${(0,H.hostname)()}`,to:n,subject:`[chaos-action] ${i.replace(/\s+/g," ").slice(0,200)}`,text:[i,...r].join(`
`)}).catch(l=>Promise.reject(new Error(pt(l))))}}}function pt(o){const{responseCode:t}=o;return t?`status ${t}`:(0,T.$N)(o)??"no answer"}function $t(o={},t){const e=new Set,n=new Map;let s=!1;function i(c,l){
const d=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${l}). Check ${d} in the policy.`),e.add(c)}async function r(c,l){let d;const u=new Promise(f=>{d=setTimeout(f,J,!1)}),h=await Promise.
race([l.then(()=>!0),u]);clearTimeout(d),h||i(c,"no answer in time")}const a=[kt(o.slack),Tt(o.email)].filter(({name:c})=>o[c]?.enabled);for(const{name:c,missing:l}of a)l&&t(`notifications.${c} is ena\
bled, but its ${l} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const l of a){const d=o[l.name]?.[`notify_on_${c.topic}`]??lt[c.topic];if(l.missing||!d)continue;
const u=(n.get(l)??Promise.resolve()).then(()=>s?void 0:l.send(c)).catch(h=>i(l,(0,T.bD)(h)));n.set(l,u)}},async close(){await Promise.all([...n].map(([c,l])=>r(c,l))),s=!0}}}function Pt(o,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:s}=o.audit??{};if(!e||!n)return[];const i=(0,C.resolve)(t.cwd,e);try{s&&P(i,Date.now()-s*F.d_)}catch(r){const a=(0,T.$N)(r)??(0,T.bD)(r);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[i]}function ft(o,t){try{L(o,t)}catch(e){throw new T.Nj(`The audit log ${o} cannot be written (${(0,T.$N)(e)??(0,T.
bD)(e)}), and nothing runs without a record.`,`${(0,T.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function Dt(o,t){const{name:e,environment:n,verdict:s,
reason:i,violations:r,policy:a}=t,c=l=>`Chaos experiment "${e}" in ${n}: ${l}`;if(a.decision==="refused"||o==="outcome"&&s==="blocked"){const l=r.length>0?r.map(({message:d})=>d):[i];return{topic:"vio\
lations",title:c("refused"),lines:l}}if(a.decision==="allowed")return o==="outcome"?{topic:"experiments",title:c(s),lines:[i]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:l})=>l)}}
function Vt(o){const{policy:t,secrets:e,actor:n,run:s,ticket:i,url:r}=o,a=t?(0,vt.C8)(t):[],c=a.flatMap(p=>Pt(p,o)),l=a.map(p=>$t(p.notifications,w=>o.warn(w))),d=new Set;function u(p,w,v){const y=new Date().
toISOString(),S=JSON.stringify({schema_version:1,event:p,time:y,actor:n,run:s,url:r,mode:w,...e.hide({ticket:i,...v})});for(const A of new Set([...o.reportLogs(),...c]))ft(A,S)}function h(p,w=""){if(!p||
d.has(w+p.title))return;d.add(w+p.title);const v=[...p.lines,`Run ${s} by ${n}`,i&&`Ticket ${i}`,r],y=e.hide({title:p.title,lines:v.flatMap(S=>S||[])});for(const S of l)S.send({...y,topic:p.topic})}const f=p=>(w,v,y)=>{
const{source:S,digest:A,environments:g,approvals:b,decision:D}=w.policy,_=w.faults.map(({type:N,targets:O,landed:ot,removed:yt})=>({type:N,targets:O,landed:ot,removed:yt}));u(p,y,{experiment:w.name,file:w.
file,parameters:a.some(({audit:N})=>N?.include_experiment_details===!1)?void 0:v,environment:w.environment,environments:g,policy:{source:S,digest:A},approvals:b,decision:D,violations:w.violations,...p===
"outcome"?{outcome:w.verdict,reason:w.reason,faults:_}:{outcome:null}}),y==="run"&&h(Dt(p,w),`${w.file}:${w.line}`)};return{decision:f("decision"),outcome:f("outcome"),refusal({verdict:p,reason:w,errors:v},y){
u("refusal",y,{experiment:null,policy:t?(0,vt.cu)(t):null,decision:"refused",violations:[],outcome:p,reason:w,errors:v}),p==="blocked"&&y!=="plan"&&h({topic:"violations",title:"A chaos run was refused",
lines:[w]})},async close(){await Promise.all(l.map(p=>p.close()))}}}var _t=$(29617),Ft=$(85460),ge=$(97235),xt=$(64199),tn=$(29373);const zt=o=>o.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(0,
40).replace(/^-|-$/g,"")||"unnamed";class oe{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}write(t,e,n){const s=`logs/${zt(this.secrets.hide(t))}--${zt(this.secrets.hide(e))}`,i=this.folder.
add(s,".log",n&&`${n}
`);return this.secrets.spare(i),i}}var Ce=$(17396),de=$(44744),Pe=$(23809),De=$(17964),Jt=$(42191),Fe=$(78277),Ut=$(98036);const Te="logs",ue="experiments",Ht=`# A scan wrote this, and the next replac\
es it. Copy it to .github/chaos to keep it.
`,Be={[Ut.FX]:Ut.P4,"summary.md":/^## \S+ Chaos test: [a-z]+\n/,"report.html":/^<!doctype html>\n[^]{0,600}\n<title>Chaos test: [a-z]+<\/title>/,"junit.xml":/^<\?xml [^>]*>\n<testsuites name="chaos-action" tests=/},
en=/^logs\/[\p{L}\p{N}-]+\.log$/u,Yt=o=>(0,U.lstatSync)(o,{throwIfNoEntry:!1}),he=o=>Yt(o)?.isDirectory()??!0,ie=o=>Object.entries(Be).flatMap(([t,e])=>e.test((0,Jt.GH)((0,C.join)(o,t))??"")?t:[]),ye=o=>Nt.
test((0,Jt.GH)((0,C.join)(o,ht),U.statSync)??"");function Ee(o){const t=(0,C.join)(o,ht);return Yt(t)!==void 0&&(0,Jt.GH)(t)!==""&&!ye(o)}function Ue(o){const t=ie(o);return Object.keys(Be).find(e=>!t.
includes(e)&&Yt((0,C.join)(o,e)))??[Te,ue].find(e=>!he((0,C.join)(o,e)))}function nn(o){const t=(e,n)=>{const s=(0,Jt.GH)((0,C.join)(o,e)),[i]=n.split(/[\n…]/).flatMap(r=>r.split(Fe.v5)).sort((r,a)=>a.
length-r.length);return s!==void 0&&(n===""?s==="":(0,U.readFileSync)((0,C.join)(o,e)).includes(i??""))};try{return(0,Ut.Uv)((0,C.join)(o,Ut.FX)).experiments.flatMap(({processes:e=[]})=>e).flatMap(({log:e="",
output:n=""})=>en.test(e)&&t(e,n)?e:[])}catch{return[]}}function He(o){const t=ie(o);return[...t.includes(Ut.FX)&&he((0,C.join)(o,Te))?nn(o):[],...t]}function We(o){return Yt((0,C.join)(o,ue))?.isDirectory()?
(0,U.readdirSync)((0,C.join)(o,ue)).map(t=>`${ue}/${t}`).filter(t=>(0,Jt.GH)((0,C.join)(o,t))?.startsWith(Ht)):[]}const Ge="chaos-action",ze=o=>(0,bt.createHash)("sha256").update(o).digest("hex");function ve(o,t){
for(const e of t)(0,U.rmSync)((0,C.join)(o,e),{force:!0})}class sn{options;home;added=new Map;hasExported=!1;constructor(t){this.options=t,this.home=t.root}get path(){return this.reportsIn(this.home)}get hasMoved(){
return this.home!==this.options.root}open(){this.writing(()=>{(0,U.mkdirSync)(this.home,{recursive:!0}),ve(this.path,He(this.path)),this.makeWay(),(0,U.mkdirSync)(this.path,{recursive:!0});const t=(0,C.
join)(this.path,(0,bt.randomUUID)());(0,U.writeFileSync)(t,"",{flag:"wx"}),(0,U.rmSync)(t)})}auditLogs(){const{root:t}=this.options;return this.writing(()=>this.makeWay()),[this.home,...this.hasMoved&&
ye(t)?[t]:[]].map(e=>(0,C.join)(e,ht))}add(t,e,n){this.makeWay();let s=t+e;for(let i=2;this.added.has(s)||Yt((0,C.join)(this.path,s));i++)s=`${t}-${i}${e}`;return this.create(s,n),s}clearExports(){if(!this.
hasExported){this.hasExported=!0;for(const t of new Set([this.reportsIn(this.options.root),this.path]))ve(t,We(t))}}write(t){this.writing(()=>this.makeWay());for(const[e,n]of Object.entries(t)){const s=n();
this.writing(()=>{(0,U.mkdirSync)(this.path,{recursive:!0}),(0,Jt.f8)((0,C.join)(this.path,e),s)})}}reportsIn(t){return(0,C.join)(t,this.options.run??"")}create(t,e){const n=(0,C.join)(this.path,t);(0,U.
mkdirSync)((0,C.dirname)(n),{recursive:!0}),(0,U.writeFileSync)(n,e,{flag:"wx"}),this.added.set(t,ze(e))}obstacleIn(t){if(Ee(t))return(0,C.join)(t,ht);const e=Ue(this.reportsIn(t));return e&&(0,C.join)(
this.reportsIn(t),e)}makeWay(){const t=this.obstacleIn(this.home);if(t===void 0)return;const e=this.path;this.home=this.freeSubfolder();for(const[n,s]of this.added){const i=(0,C.join)(e,n),r=he((0,C.dirname)(
i))&&Yt(i)?.isFile()?(0,U.readFileSync)(i):void 0;!r||ze(r)!==s||(this.create(n,r),(0,U.rmSync)(i))}this.options.onMove(t,this.path)}freeSubfolder(){for(let t=1;;t++){const e=(0,C.join)(this.options.root,
t===1?Ge:`${Ge}-${t}`),n=this.reportsIn(e);if(!(e===this.home||!he(e))&&(ve(n,[...He(n),...this.hasExported?We(n):[]]),!this.obstacleIn(e)&&![...this.added.keys()].some(s=>Yt((0,C.join)(n,s)))))return e}}writing(t){
try{t()}catch(e){throw new T.Nj(`The reports cannot be written to ${this.path}: ${(0,T.bD)(e)}.`,`${(0,T.B2)(e)??""}Set report-dir to a folder that you can write to.`)}}}var je=$(38815),$e=$(42165),be=$(
78416),tt=$(44517),fe=$(29663),re=$(50633),ut=$(7722);const on=5e3;function rn({dependency:o,client:t},e){const{variable:n,readsHttp:s}=o,i=(0,re.Sz)(o.name);if(n)return{name:i,env:n.name};const r=`${s?
"http://":""}${(0,ut.T0)(o)}`;return{name:i,address:r,...t!==void 0&&!e&&{client:t}}}function an({dependency:o,sign:{trial:t,test:e}},n,s,{patience:i}){const{parameters:r,probes:a,compose:c,baseline:l}=s,
d=(0,$e.s0)((0,ut.u4)(r)?r:{},i),u=Array.isArray(d.dependencies)?d.dependencies:[],h=a.map(w=>w.kind==="request"?w.timeout:0),f=(0,tt.zy)(t,"stall")||e.lasts==="timeout"?Math.max(...h):fe.T.lasts({patience:i}),
p=(w,v)=>{const y=a[v];return(0,ut.u4)(w)&&y?.kind==="request"?{...w,rate:y.rate}:w};return{...d,probes:Array.isArray(d.probes)?d.probes.map(p):d.probes,baseline:l&&(0,F.a3)(l),scan:void 0,dependencies:n.
dependency.guessed?[...u,rn(n,c!==void 0)]:u,faults:[{...t.fault,dependency:(0,re.Sz)(o),...t.exported,indirect:e.indirect}],duration:`${Math.ceil((typeof e.lasts=="number"?e.lasts:f+on)/1e3)}s`,success_criteria:e.
criteria}}function Ke(o,{parameters:t},{others:e=[],names:n=[]}){const s=(0,ut.u4)(t)?t:{},{dependency:i}=o,r=(0,ut.u4)(s.scan)?s.scan:{},a=Array.isArray(r.ignore)?r.ignore:[],c=e.filter(l=>l.dependency===
i&&l!==o).map(l=>({dependency:i,finding:l.finding,reason:"It has a file of its own"}));return{...s,scan:{...r,ignore:[...a,...n.filter(l=>l!==i)],known:c}}}function cn(o,t,e,n){const{compose:s,target:i}=e,
{dependency:r,sign:a}=o,l=(0,ut.Y_)(t.dependency)||a.waitedForUse?Ke(o,e,n):an(o,t,e,n),d=u=>(0,ge.Gt)(n.cwd,u);return{name:`When ${(0,tt.$S)(r,a.trial)}, ${a.finding.promise}`,description:o.hint,target:{
...i,environment:i.environment??n.environment},...Object.fromEntries(Object.entries(l).filter(([u])=>!["name","description","target"].includes(u))),compose:Array.isArray(s)?s.map(d):s&&d(s)}}class Ve{folder;secrets;constructor(t,e){
this.folder=t,this.secrets=e}clear(){this.folder.clearExports()}copy(t,e){return this.folder.add(`${ue}/${t}`,".yml",e)}write(t,e){const{document:n,variables:s}=(0,be.S)(e,this.secrets),i=(0,je.As)(n,
{lineWidth:0,aliasDuplicateObjects:!1});return this.copy(t,Ht+(0,be.O)(s)+i)}}const k=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;function R(o,t){let e;try{e=(0,Ut.Uv)(o)}catch{throw(0,T.Gq)(`${t}\
 is not a result of chaos-action.`,"Give the report folders of the shards, and nothing else.")}const s=e.experiments.flatMap(({processes:r=[],scan:a})=>[...r.map(({log:c})=>c??""),...(a?.findings??[]).
map(({experiment:c})=>c??"")]).filter(r=>k.test(r)&&(0,U.existsSync)((0,C.join)((0,C.dirname)(o),r))),i=new Map(s.map(r=>[r,(0,U.readFileSync)((0,C.join)((0,C.dirname)(o),r),"utf8")]));return e.shard?
[{...e.shard,shown:t,result:e,files:i}]:[]}function B(o,t){const e=(0,U.statSync)((0,C.resolve)(t,o),{throwIfNoEntry:!1});return e?.isDirectory()?(0,U.readdirSync)((0,C.resolve)(t,o),{recursive:!0,encoding:"\
utf8"}).filter(s=>(0,C.basename)(s)===Ut.FX&&(0,Ut.aI)((0,C.resolve)(t,o,s))).map(s=>(0,C.join)(o,s)):e?[o]:[]}function Q(o){const t=[["of different commits",({commit:n})=>n],["of different workflow r\
uns",({workflow_run:n})=>n],["from different numbers of shards",({count:n})=>n],["of different experiment files",({suite:n})=>JSON.stringify(n)]],e="Merge only the shards of one run, made from the sam\
e files and flags.";for(const[n,s]of t){const[i,...r]=o.filter(c=>s(c)!==void 0),a=i&&r.find(c=>s(c)!==s(i));if(a)throw(0,T.Gq)(`${i.shown} and ${a.shown} are ${n}.`,e)}for(const n of o){const s=o.find(
i=>i!==n&&i.index===n.index);if(s)throw(0,T.Gq)(`${n.shown} and ${s.shown} are both shard ${n.index}, of different runs.`,e)}}function Z(o,t){const e=o.flatMap(s=>{const i=B(s,t),r=i.flatMap(a=>R((0,C.
resolve)(t,a),a));if(r.length>0||i.length===0)return r;throw(0,T.Gq)(`${i[0]} is the result of a whole suite, and not of a shard.`,"Run each part with --shard, or the input `shard`.")});if(e.length===
0)throw new T.Nj(`There is no shard's result in ${o.join(", ")}.`,"Check that each shard's job uploads its report folder.",{verdict:"inconclusive"});const n=[...new Map(e.map(s=>[s.result.run,s])).values()];
return Q(n),n.sort((s,i)=>s.index-i.index)}function et(o,t,{logs:e,exported:n}){const s=o.find(a=>a.suite)?.suite??[],i=o.flatMap(({index:a,result:c,files:l})=>{const d=[...s.keys()].filter(u=>s[u]?.shard===
a);return c.experiments.map((u,h)=>({experiment:u,files:l,place:d[h]??1/0}))});n.clear();for(const{experiment:a,files:c}of i.sort((l,d)=>l.place-d.place)){const l=(d,u)=>{const h=c.get(d??"");return h===
void 0?void 0:u(h)};for(const d of a.processes??[])d.log=l(d.log,u=>e.write(a.name,d.name,u.trimEnd()));for(const d of a.scan?.findings??[])d.experiment=l(d.experiment,u=>n.copy((0,C.basename)(d.experiment??
"",".yml"),u));t.experiments.push(a)}t.took=Math.max(...o.map(({result:a})=>a.duration)),new Set(o.flatMap(({result:a})=>a.warnings)).forEach(t.warn);for(const{result:a,index:c}of o){const l=a.verdict===
"passed"||a.verdict==="planned"?"error":a.verdict;for(const{message:d,hint:u,kind:h}of a.errors)t.errors.push(new T.Nj(`Shard ${c}: ${d}`,u,{kind:h,verdict:l}))}const r=o[0]?.count??0;for(let a=1;a<=r;a++){
if(o.some(u=>u.index===a))continue;const c=s.filter(({shard:u})=>u===a).map(({name:u})=>`"${u}"`),l=c.length>0?`, with ${c.slice(0,3).join(", ")}${c.length>3?" and more":""}`:"",d="See why its job did\
 not upload a result, and run that again.";t.errors.push(new T.Nj(`Shard ${a} of ${r} is missing${l}.`,d,{kind:"retryable",verdict:"inconclusive"}))}}var st=$(31421),m=$(82562);const x=9e4,E=o=>o.scan?
x:o.warmup+2*o.baseline+(0,m.Hn)(o);function I(o,t){const e=Array.from({length:t},()=>0),n=[],s=[...o.map(E).entries()].sort((i,r)=>r[1]-i[1]||i[0]-r[0]);for(const[i,r]of s){const a=Math.min(...e),c=e.
indexOf(a);e[c]=a+r,n[i]=c+1}return n}function M({cwd:o,env:t}){try{return(0,st.execFileSync)("git",["rev-parse","--verify","HEAD"],{cwd:o,env:t,encoding:"utf8",stdio:"pipe"}).trim()}catch{return}}const j=o=>({
commit:M(o)??o.env.GITHUB_SHA,workflow_run:o.env.GITHUB_RUN_ID});var z=$(32943),V=$(47088);function it(o,{known_failure:t},e){if(!t)return o;const{verdict:n,warnings:s}=o,i=(t.until??e)<e,r={passed:["\
It is marked as a known failure, and it passed. Remove `known_failure`, so that it guards the fix."],failed:i?[`It was a known failure until ${t.until}. Mend it, or move that date.`]:[]};return{...o,known_failure:{
...t,covers:n==="failed"&&!i},warnings:[...s,...r[n]??[]]}}function at(o){const t=o.map(({verdict:e})=>e);return{...o.find(({verdict:e})=>e===(0,V.QZ)(t))??o[0],repeats:t}}const q={baseline:4,duration:2},
X=({verdict:o,obligations:t,criteria:e})=>o==="inconclusive"&&t!==void 0&&t.every(({name:n,holds:s})=>s||n==="met")&&e.some(({noisy:n})=>n)&&e.every(({status:n,noisy:s})=>s??(n==="met"||n==="manual")),
ct=({success_criteria:o},t)=>o.map(e=>{const{source:n,limit:s}=t.criteria.find(({text:i,noisy:r})=>r&&i===e.text)??{};return e.subject&&s!==void 0?{...e,firstTry:{probe:n,limit:s}}:e});function Et(o){
const t=o.filter(({known_failure:r})=>r?.covers),e=o.length-t.length;if(t.length===0)return`All ${e} experiments passed.`;const n=t.slice(0,3).map(({name:r})=>`"${r}"`),s=[...n,...t.length>n.length?["\
more"]:[]],i=e>0?` The other ${e===1?"experiment":e} passed.`:"";return`${(0,F.LS)(t.length,"known failure")}: ${new Intl.ListFormat("en-GB").format(s)}.${i}`}function Ct(o){if(o.length===0)return{verdict:"\
passed",reason:"This shard has no experiment."};const t=(0,V.QZ)(o.map(z.c)),e=o.filter(s=>(0,z.c)(s)===t),n=e.find(({skipped:s})=>!s)??e[0];return o.length===1&&n?.verdict===t?{verdict:t,reason:n.reason}:
t==="passed"?{verdict:t,reason:Et(o)}:t==="planned"?{verdict:t,reason:`${(0,F.LS)(o.length,"experiment")} planned. Nothing was run.`}:{verdict:t,reason:`${n?.name}: ${n?.reason}`}}var St=$(30976);const Ae=30;
function Je(o,t,e){const n=e.experiments.filter(i=>i.name===o.name&&!i.skipped),s=i=>t.experiments.some(({name:r,file:a})=>r===i.name&&a===i.file);return n.find(i=>i.file===o.file)??n.find(i=>!s(i))}function ir(o,t,e){
for(const n of e.toReversed()){const s=Je(o,t,n);if(s)return{now:o,old:s,source:n}}}function rr({experiments:o},t){const e=t.filter(({now:n,old:s})=>(0,St.VL)(n)&&(0,St.VL)(s)).map(({old:n})=>n);if(!(e.
length<o.filter(St.VL).length))return(0,St.fN)(e)??void 0}function ar(o,t){if([...new Set([o,...t.map(({source:r})=>r)])].some(({experiments:r})=>r.some(St.wk)))return;const n=t.filter(({now:r,old:a})=>(0,St.
D5)(r)&&(0,St.D5)(a)),s=(0,St.V7)(n.map(({now:r})=>r)),i=(0,St.V7)(n.map(({old:r})=>r));return s!==void 0&&i?1-s/i:void 0}function cr(o,t){const e=t.filter(({verdict:s})=>s!=="planned").filter(({run:s,
started_at:i})=>s!==o.run||i!==o.started_at).filter(s=>o.experiments.some(i=>Je(i,o,s))).sort((s,i)=>Date.parse(s.started_at)-Date.parse(i.started_at)),n=o.experiments.flatMap(s=>ir(s,o,e)??[]);return{
score:rr(o,n),mttr_reduction:ar(o,n),experiments:n.map(({now:s,old:i})=>({name:s.name,file:s.file,verdict:i.verdict,recovery_time:i.recovery_time,criteria:i.criteria.map(({text:r,status:a,observed:c})=>({
text:r,status:a,observed:c})),scan:i.scan,breaking_point:i.breaking_point})),trend:e.slice(-Ae).map(s=>({started_at:s.started_at,verdict:s.verdict,score:s.score??void 0,recovery_time:(0,St.V7)(s.experiments)}))}}
function lr(o,t){return typeof t!="number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(6))}class dr{secrets;emit;run=(0,bt.randomBytes)(4).toString("hex");startedAt=Date.
now();experiments=[];errors=[];earlier=[];shard;took;warnings=[];constructor(t,e){this.secrets=t,this.emit=e}warn=t=>{this.warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){try{
return await t(),!0}catch(e){const n=(0,T.H_)(e);return this.errors.some(({message:s})=>s===n.message)||this.errors.push(n),!1}}result(){const{run:t,startedAt:e,experiments:n,errors:s,warnings:i,earlier:r,
shard:a}=this,c=[...s.map(p=>p.verdict),...n.map(z.c)],l=a&&c.length===0?"passed":(0,V.QZ)(c),d=s.flatMap(T.GW),u=s.find(p=>p.verdict===l),h=d.length>1?` (and ${d.length-1} more)`:"",f={schema_version:1,
verdict:l,reason:u?u.message+h:Ct(n).reason,score:(0,St.fN)(n),run:t,started_at:new Date(e).toISOString(),duration:this.took??Date.now()-e,errors:d,warnings:i,experiments:n,shard:a};return r.length>0&&
(f.comparison=cr(f,r)),this.secrets.hide(JSON.parse(JSON.stringify(f,lr)))}}var ae=$(5936),zn=$(94842),jt=$(62607),Ye=$(94131),Kt=$(52518),ke=$(8473);const ur=.8,hr=(o,t)=>(0,ke.zj)(({probe:e,rate:n})=>({
commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(e)}`],undo:["# stop sending them"],async apply(){const s=await t.startLoad(e,n),i=performance.now();return{evidence(){
const r=s.sent(),a=Math.floor(n*(performance.now()-i)/1e3);return r>0&&r>=a*ur?Promise.resolve({state:"on",text:`${r} requests sent`}):Promise.resolve({state:r>0?"weak":"off",text:`only ${r} of ${a} r\
equests sent`})},undo:()=>Promise.resolve(s.stop())}}}));var It=$(97806),bn=$(78474),Kn=$(77030),gt=$(42090);const ln=["127.0.0.1","::1"],Rs=["ipv4","ipv6"],Cs=o=>(0,jt.Ap)(o)===4?"ip":"ip6";function Ps(o,t,e,n=[]){
const i=o.kind==="container"?"prerouting":"output",r=h=>[...new Set(e.flatMap(h))],a=h=>`meta nfproto ${h} tcp dport @refusing ${It.$4} counter reject with tcp reset comment "refused ${h}"`,c=({match:h,
watched:f=h,port:p,spared:w=[]})=>{const v=w.length>0?`tcp sport != ${(0,It.hZ)(w)} `:"";return[`${f} tcp dport ${p} ${v}tcp flags & psh == psh ct status & dnat == 0 counter comment "bypassed"`]},l=e.
flatMap(({match:h,port:f,passage:p})=>p?{match:h,port:f,...p}:[]),d=l.map(({match:h,alias:f,port:p})=>`${h} tcp dport ${f} ${It.$4} tcp dport set ${p}`),u=l.map(({match:h,alias:f,back:p})=>`${h} meta \
l4proto tcp ct original proto-dst ${f} ${p}`);return(0,It.tp)(o,t,[...n.map(({name:h,type:f,elements:p})=>`set ${h} { type ${f}; flags interval; ${p.length>0?`elements = ${(0,It.hZ)(p)}; `:""}}`),`set\
 turning { type inet_service; elements = ${(0,It.hZ)([...new Set(e.map(({port:h})=>h))])}; }`,"set refusing { type inet_service; }",...(0,It.cy)("turn",`nat hook ${i} priority -110`,r(({match:h,port:f,
relay:p})=>[`${h} tcp dport @turning tcp dport ${f} ${It.$4} redirect to :${p}`])),...l.length>0?(0,It.cy)("rewrite",`nat hook ${i} priority -105`,d):[],...l.length>0?(0,It.cy)("passage",`nat hook ${i}\
 priority -95`,u):[],...(0,It.cy)("bypass",`filter hook ${i} priority -150`,r(c)),...(0,It.cy)("refuse","filter hook input priority -10",Rs.map(a))])}function Ds({host:o,port:t},e,n){const s=`${Cs(o)}\
 daddr ${o}`,i=ln.includes(o)?`redirect to :${t}`:`dnat ${Cs(o)} to ${(0,ut.T0)({host:o,port:t})}`;return{match:s,port:t,relay:e,passage:{alias:n,back:i}}}function Fs(o,t){if(t?.length===0)return[];const e=t?
["(",...t.flatMap(n=>["or","sport","=",`:${n}`]).slice(1),")"]:[];return o.map(n=>({argv:["ss","-tK","state","established","dst",(0,ut.T0)(n),...e],as:"root"}))}function fr(o,t,e){const n=e.flatMap(({
name:s,elements:i})=>[`flush set inet ${t} ${s}`,...i.length>0?[`add element inet ${t} ${s} ${(0,It.hZ)(i)}`]:[]]);return o.host.read({...(0,It.hR)(o,"-f","-"),stdin:n.join(`
`)})}async function Bs(o,t,e,n,s,i){const r=Ps(o,t,e,i),a=await o.host.hold(r,s),c=(0,It.hZ)([...new Set(e.map(h=>h.relay))]);let l=0,d={refused:0,bypassed:0};async function u(){const h=await o.host.read(
r.list),f=w=>(0,It.se)(h,new RegExp(`packets (\\d+).*"${w}"`,"g"));return d={refused:Math.max(...Rs.map(w=>f(`refused ${w}`))),bypassed:f("bypassed")},d}return{packetCounts:u,refused:async()=>(l>0?await u():
d).refused,async refuse(h){l+=h?1:-1,h?await o.host.read((0,It.hR)(o,"add","element","inet",t,"refusing",c)):l===0&&await o.host.exec((0,It.hR)(o,"flush","set","inet",t,"refusing"))},undo:()=>o.host.exec(
(0,It.hR)(o,"flush","set","inet",t,"turning")).finally(n.close).then(a,a)}}async function Us(o,t,e){let n=0;for(const i of t){const{stdout:r}=await o.host.exec(i);n+=r.match(/^\d/gm)?.length??0}const s=`\
Reset ${(0,F.LS)(n,"open connection")} to ${e}, to bring them through the relay.`;return n>0?`${s} A service that cannot survive that must be started by the experiment.`:void 0}function Hs(o,t,e){const n=(r,a,c)=>Ps(
o,r,e.map(l=>Ds(l,a,c))),s=(0,ke.WY)(n(t,"RELAY_PORT","ALIAS_PORT")),i=["# reset the open connections, so that they come back through the relay",...Fs(e).map(gt.Tg)];return{commands:[...s.commands,...i],
undo:s.undo,trial:n(It.yE,1,2).run.map(It.PA)}}async function Ws(o,t,e,n,{lifetime:s,what:i,spared:r,watched:a,ownPorts:c}){const l=[],d=[...new Set(e.map(({port:f})=>f))],u=d.map(()=>(0,Kn.createServer)(
f=>f.destroy()).listen(0,"127.0.0.1")),h=()=>u.forEach(f=>f.close());try{await Promise.all(u.map(w=>(0,bn.once)(w,"listening")));for(const w of e){const v=(u[d.indexOf(w.port)]?.address()).port,y=e.filter(
b=>b.port===w.port&&b!==w&&(0,jt.U9)(b.host)===(0,jt.U9)(w.host)),S={hosts:[w,...y].map(({host:b})=>b),port:v},A=(0,jt.Ap)(w.host)===4?"127.0.0.1":"::1",g=await n.listen({host:A,port:0},S).catch(b=>A===
"::1"?void 0:Promise.reject(b));g&&l.push({...Ds(w,g,v),spared:r,watched:a})}const f=await Bs(o,t,l,n,s),p=await Us(o,Fs(e,await c?.()),i).catch(()=>{});return{...f,note:p,undo:()=>f.undo().finally(h)}}catch(f){
throw h(),f}}var pr=$(69807);const mr="on connections that could not be reset",wr="the service has dialled it, but sent nothing while the fault was on. Check that the probes make the service use it, a\
nd not a cache";let gr=0;function yr(o,t,e,n){const{noun:s,outcome:i,advice:r=wr,share:a=1}=(0,pr.A)(o.kind).evidence(o);return(0,ke.Pk)(t/a,`${(0,F.LS)(t,s)} ${i}`,n?r:e)}async function vr(o,t){const{
relay:e,idle:n}=o,s=++gr,i=await o.packetCounts?.(),r=t.kind==="reject"&&!o.isShared&&(await e.counts()).strangers===0,a=async c=>{r&&await o.refuse?.(c)};return await a(!0),await e.switchOn(s,t),{async evidence(){
const[{touched:c,connections:l},d]=await Promise.all([e.counts(),o.packetCounts?.()]),u=f=>(d?.[f]??0)-(i?.[f]??0);if(u("bypassed")>0)return{state:"weak",text:`${u("bypassed")} packets bypassed the re\
lay, ${mr}`};const h=(c[s]??0)+(t.kind==="reject"?u("refused"):0);return yr(t,h,n,l>0)},async undo(){await e.switchOff(s),await a(!1)}}}const Vn=(o,t,e)=>({commands:[`# switch the fault on in the rela\
y ${t}`],undo:[`# switch the fault off in the relay ${t}`],traffic:async()=>await e()?.relay.messages()??0,apply(){const n=e();return n?vr(n,o):Promise.reject(new Error(`there is no relay ${t}`))}});var $r=$(
75919),br=$(87147);const kr="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";function xr(o,t){switch(o.kind){case"descriptors":return(0,T.Se)(o.code,"The relay")??(0,T.H_)(o.code);case"\
speaks_tls":return new T.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it under `dependencies`, with an https:// address.");case"distrusted":return new T.Nj(`A client of ${t} refused \
the certificate of this run's relay, so nothing can be said about the service.`,`Start it under \`background\`, and let it trust the file in ${kr}. A client that pins certificates can get only the fau\
lts that need no HTTP.`);case"unverified":return new T.Nj(`The relay could not verify ${t} (${o.why}).`,"Give the certificate of its authority as the dependency's `ca`, and check that it speaks TLS un\
der that name.")}}class Sr{worker=new $r.Worker((0,Jt.vw)("relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});channel=new br.c(t=>this.worker.postMessage(t));owners=new Map;constructor(){this.worker.
on("message",this.channel.receive).on("error",t=>{for(const e of this.owners.values())e((0,T.H_)(t));this.channel.close(t)})}}let kn,Mr=0;function Gs(o,t,e){kn??=new Sr;const n=kn,{channel:s,owners:i}=n,
r=++Mr;i.set(r,e),s.objects.set(r,t);const a=s.remote(r),c=s.remote().open(r,o);c.catch(d=>i.has(r)&&e((0,T.H_)(d)));async function l(){try{await s.remote(r).close(),await s.remote().forget(r)}catch{}
i.delete(r),s.objects.delete(r),!(i.size>0)&&(kn===n&&(kn=void 0),s.close(new Error("the relay is closed")),n.worker.terminate())}return{remote:Object.create(a,{id:{value:r},close:{value:l}}),ready:c}}
function Jn({label:o,fail:t}){return Gs("relay",{trouble:n=>t(xr(n,o))},t).remote}const Or="no TCP traffic reached these ports on loopback. For traffic between containers or to another machine, as in \
a `container:` job, declare the other side under `dependencies`, by `address` or `env`";function Tr(o,t,e,n){const s=e.flatMap(d=>ln.map(u=>({host:u,port:d}))),i=`port ${e.join(", ")}`,{trial:r,...a}=Hs(
o,t,s);let c;return{fixtures:{...a,async apply(d){const u=Jn({label:i,fail:n});try{const h=await Ws(o,t,s,u,{lifetime:d,watched:"oifname lo",what:i});return c={...h,relay:u,idle:Or},h}catch(h){throw await u.
close(),h}}},trial:r,operation:({effect:d})=>Vn(d,`for ${i}`,()=>c)}}const Er=async(o,{site:t,tag:e,fail:n})=>{const s=new Map,i=({ports:r})=>{const a=[...r].sort().join(),c=s.get(a)??Tr(t,`chaos_${e}\
_relay${s.size}`,r,n);return s.set(a,c),c};for(const r of o.flatMap(a=>i(a).trial))await t.host.read(r);return{fixtures:r=>[i(r).fixtures],operation:r=>i(r).operation(r)}};var zs=$(58904);const jr="no\
thing went through the relay: check that the application is pointed at it, and is using it";async function Ks({host:o,port:t},e){try{await e({host:o??"127.0.0.1",port:t})}catch(n){const s=(0,T.$N)(n)===
"EADDRINUSE"?"it is in use":(0,T.bD)(n);throw new T.Nj(`The proxy cannot listen on port ${t}: ${s}.`,"Choose a free port above 1023 for proxy.listen.")}o===void 0&&await e({host:"::1",port:t}).catch(()=>{})}
async function Ar(o){const t=(0,Kn.createServer)().listen(o);await(0,bn.once)(t,"listening"),await(0,bn.once)(t.close(),"close")}function Ir(o,t){const[{listen:e,upstream:n}]=o,s=(0,ut.T0)({host:e.host??
"localhost",port:e.port});let i;return{fixtures:{commands:[`# relay ${s} to ${(0,ut.T0)(n)}, in this process`],undo:[`# close the relay on ${s}`],async apply(){const a=Jn({label:(0,ut.T0)(n),fail:t});
try{o.some(({effect:c})=>c.kind==="http_error")&&await a.readHttp(),await Ks(e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){throw await a.close(),c}return i={relay:a,idle:jr},{undo:a.close}}},
operation:({effect:a})=>Vn(a,`on ${s}`,()=>i)}}const Nr=async(o,{fail:t})=>{const e=(0,zs.To)(),n=s=>{const{port:i}=s.listen;return e(i,()=>Ir([s,...o.filter(r=>r.listen.port===i)],t))};for(const s of o)
await Ks(s.listen,Ar);return{fixtures:s=>[n(s).fixtures],operation:s=>n(s).operation(s)}};var Vs=$(34071),Bt=$(19842);const Lr=.25;function Rr({growth:o=0,scale:t},e){let n={time:e(),total:0,share:0};
return s=>{const i=e(),r=o*(i-n.time)/1e3,a=(s-n.total)/r;return(a>=1||r>=2*t)&&(n={time:i,total:s,share:a}),n.share}}function Cr({amount:o,shows:t},e){const n=o&&Rr(o,e);let s=[];return({status:i,stdout:r,
stderr:a})=>{if(i!==0)return{state:"off",text:(0,gt.w$)(`${r}
${a}`)||`its check exited with status ${i}`};if(!o||!n)return{state:"on",text:t};const[,c="",l=""]=/^(?:pids ([^\n]*))?(.*)/s.exec(r)??[],{level:d,scale:u,unit:h}=o,f=u*(l.match(/\d+/g)??[]).reduce((S,A)=>S+
Number(A),0),p=d===void 0?n(f):f/d,w=s;if(s=c.match(/\d+/g)??[],w.some(S=>!s.includes(S)))return{state:"weak",text:"its worker was killed"};const v=`${(0,F.Fl)(f,h)} ${t}`;if(p>=1)return{state:"on",text:v};
const y=d===void 0?"and too little of it lately":`of at least ${(0,F.Fl)(d,h)} expected`;return{state:p>=Lr?"weak":"off",text:`only ${v}, ${y}`}}}var Yn=$(4682);function Pr({stops:o},t){if(!(!o||t.kind===
"kubernetes"))return o!=="container"?(0,Yn.$G)(t,o.pids,o.as):t.kind==="container"?(0,Yn.Jy)(t):void 0}const Dr=(o,{site:t})=>(0,ke.zj)(e=>({...(0,ke.WY)(e),traffic:Pr(e,t),async apply(n){const{host:s}=t;
if(e.gone&&(await s.exec(e.gone)).status!==0){const a=`Did not apply ${e.what} on ${s.label}: the target is in that state already, or is gone.`;throw new T.Nj(a,"Bring the target back to its normal st\
ate, then run the experiment again.")}const i=await s.hold(e,n),r=Cr(e.meter,Bt.ml.now);return{undo:i,evidence:async()=>r(await s.exec(e.meter.read))}}}));var Fr=$(18439);function Js(o,t){const e=`qdi\
sc show dev ${t}
class show dev ${t}`,n=(0,ae.G2)(o,{argv:["tc","-s","-batch","-"],stdin:e});return(0,zs.oq)(()=>o.host.read(n).then(s=>s.split(/^(?=qdisc |class )/m)))}const Ys=(o,t)=>o.filter(e=>t.some(({leaf:n,classId:s})=>e.
includes(` ${n} parent ${s} `))),Xn=o=>o.latency?"delay":Object.keys(o).join();function Br(o,t,e){return e.rate?o.filter(s=>t.some(({classId:i})=>s.startsWith(`class htb ${i} `))).some(s=>!s.includes(
"100Gbit")):Ys(o,t).some(s=>s.includes(` ${Xn(e)} `))}function Xs(o,t){const e=s=>Ys(o,t).reduce((i,r)=>i+Number(s.exec(r)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const Ur=[133,134,135,136,137],Qs=6,Hr=17,Wr="rate 100gbit burst 16mb cburst 16mb quantum 65536",Zs=({latency:o,loss:t,corrupt:e,duplicate:n})=>[o,t,e,n].some(s=>s!==void 0),Qn=(o=0)=>`${Number(
(o*100).toFixed(6))}%`;function qs(o,t,e,{rate:n}){const s=Math.max(1600,Math.round((n??0)/800)),i=n?`rate ${n}bit burst ${s} cburst ${s} quantum 65536`:Wr;return`class ${o} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${i}`}function _s(o,t,e){const n=(i=0)=>`${Math.round(i*t.delayShare*1e3)}us`,s=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${Qn(e.loss)} 0% duplicate\
 ${Qn(e.duplicate)} 0% corrupt ${Qn(e.corrupt)} 0%`].join(" ");return`qdisc ${o} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?s:"pfifo limit 1000"}`}function Zn(o,t,e,n,s,i){const[r,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),l=s.map(d=>`${a} ${d}`).join(" ")||"match u32 0 0";return`filter add dev ${o} parent ${t} protocol ${r} prio ${c} u32 ${l} flowid ${i}`}
const to=(o,t,e)=>[`protocol ${o} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function Gr(o,{device:t,classId:e,ends:n,scope:s}){const i=[4,6].flatMap(r=>(s.addresses.length>0?s.addresses.filter(
c=>(0,jt.Ap)(c)===r):[void 0]).flatMap(c=>n.flatMap(l=>{const d=c?[`${t==="lo"?l:"dst"} ${c}`]:[],u=s.ports.flatMap(h=>[Qs,Hr].map(f=>to(f,l,h)));return(u.length>0?u:[[]]).map(h=>Zn(t,o,r,!1,[...d,...h],
e))})));return[...new Set(i)]}function zr(o,t,e){const n=e.flatMap(({port:i,addresses:r})=>r.flatMap(a=>["dst","src"].map(c=>Zn(t,o,(0,jt.Ap)(a),!0,[`dst ${a}`,...to(Qs,c,i)],`${o}0`)))),s=Ur.map(i=>Zn(
t,o,6,!0,["protocol 58 0xff",`icmp_type ${i} 0xff`],`${o}0`));return[...new Set(n),...t==="lo"?[]:s]}const Kr=300;function Vr(o,t,e,n){const s=Js(o,t),i=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(i.map(a=>(0,jt.OD)(a.scope)))].map((a,c)=>{const l=i.filter(v=>(0,jt.OD)(v.scope)===a),[{scope:d}]=l,u=i.filter(v=>!l.includes(v));if(u.some(v=>(0,jt.EF)(d,v.scope)))throw(0,T.Gq)(`Two netw\
ork faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const h=(0,jt.Zu)(l.map(v=>v.effect));if(h.duplicate&&u.some(v=>Zs(v.effect))){const v=`The kernel refuses\
 network_duplicate on ${t} beside a network fault with another scope.`;throw(0,T.Gq)(v,"Give the faults the same scope, or put them in separate experiments.")}const f=(v,y,S,A=1)=>{const g=(16+c*2+v).
toString(16);return{device:t,classId:`${n}${g}`,leaf:`b${g}:`,ends:y,scope:d,netem:S,delayShare:A}},p=Zs(h),w=t==="lo"&&d.ports.length>0?[f(0,["dst"],p),...h.rate?[f(1,["src"],!1)]:[]]:[f(0,["dst","sr\
c"],p,t==="lo"?.5:1)];return{device:t,key:a,lanes:w,active:new Set,list:s}})}const Jr=async(o,{site:t,tag:e})=>{const n=t,{host:s}=n,i=(...f)=>(0,ae.G2)(n,{argv:["tc",...f]}),r=f=>({...i("-batch","-"),
stdin:f.join(`
`)}),a=`c${(0,bt.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(o.flatMap(f=>f.scope.interfaces))],l=c.flatMap(f=>Vr(n,f,o,a));for(const f of c){const p=await s.read(i("qdis\
c","show","dev",f)),[,w,v]=/^qdisc (\S+) (\S+) root/m.exec(p)??[];if(!(v===void 0||v==="0:"))throw new T.Nj(`${f} on ${n.label} has a root qdisc that somebody configured (${w} ${v}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${f} root\`.`)}function d(f){const w=l.filter(g=>g.device===f).flatMap(g=>g.lanes),v=[`qdisc add dev ${f}\
 root handle ${a} htb`,...zr(a,f,n.kind==="container"?[]:n.sessions),...w.flatMap(g=>[qs("add",a,g,{}),_s("add",g,{}),...Gr(a,g)])],y=(0,ke.yB)(s,{what:`the qdisc ${a} on ${f}`,run:[r(v)],undo:[i("qdi\
sc","del","dev",f,"root","handle",a)],gone:(0,Fr._)(n,["tc","qdisc","show"],`htb ${a} dev ${f} root`)}),S=Js(n,f),A=async()=>Xs(await S(),w).queued===0;return{...y,async apply(g,b){const D=await y.apply(
g,b),_=()=>(0,Bt.u4)(A,{within:Kr,signal:b}).catch(()=>!1);return{undo:()=>_().then(()=>D.undo())}}}}const u=new Map(c.map(f=>[f,d(f)]));function h(f){const p=l.filter(({device:g,key:b})=>f.scope.interfaces.
includes(g)&&b===(0,jt.OD)(f.scope)),w=g=>r(p.flatMap(b=>b.lanes.flatMap(D=>f.effect.rate?qs("change",a,D,g(b)):D.netem?_s("change",D,g(b)):[]))),v=()=>w(g=>(0,jt.Zu)(g.active)),y=()=>{for(const g of p)
g.active.delete(f.effect);return s.exec(v())};async function S(g=p){const b=await Promise.all(g.map(async({list:D,lanes:_})=>({lanes:_,listing:await D()})));return{on:b.every(({listing:D,lanes:_})=>Br(
D,_,f.effect)),packets:b.reduce((D,{listing:_,lanes:N})=>D+Xs(_,N).all,0)}}const A=async g=>{const b=()=>[...g.active].some(_=>Xn(_)===Xn(f.effect));if(b())return!1;const{on:D}=await S([g]).catch(()=>({
on:!1}));return D&&!b()};return{commands:[(0,gt.Tg)(w(()=>f.effect))],undo:[(0,gt.Tg)(w(()=>({})))],traffic:(0,Yn.ii)(n,f.scope),async apply(){for(const b of p)b.active.add(f.effect);const g=await s.read(
v()).then(()=>S()).catch(async b=>{throw await y().catch(()=>{}),b});return{async evidence(){const{on:b,packets:D}=await S();return b?(0,ke.SU)(D-g.packets):{state:"lost",text:"the qdisc does not show\
 the fault: something else changed or removed it"}},async undo(){if(await y(),!(await Promise.all(p.map(A))).includes(!0))return;const D=`If it outlasts this run, remove it with \`tc qdisc del dev ${p[0]?.
device} root\`.`;throw new T.Nj(`Could not switch the network fault off on ${n.label}.`,D)}}}}}return{fixtures:f=>f.scope.interfaces.flatMap(p=>u.get(p)??[]),operation:h}},Yr=(o,{relayOf:t})=>(0,ke.zj)(
({name:e,effect:n})=>{const s=t(e),i=Vn(n,`of ${e}`,()=>s.running);return{...i,commands:[...s.commands,...i.commands],undo:[...i.undo,...s.undo]}}),Xr={shell:Dr,shape:Jr,filter:It.kw,relay:Nr,dependency:Yr,
redirect:Er,load:hr,resource:Vs.RZ};async function Qr(o,t,e){const n=new Map;for(const s of new Set(o.map(i=>i.kind))){const i=o.filter(a=>a.kind===s),r=e?.get(s)??await Xr[s](i,t);i.some(a=>r.fixtures(
a).length>0)&&e?.set(s,r);for(const a of i)n.set(a,{fixtures:r.fixtures(a),operation:r.operation(a)})}return n}async function Zr({faults:o},t,e){const n=[];for(const s of o){const{target:i,selectsPods:r}=s;
if(e&&i.container!==void 0){n.push({fault:s,sites:[]});continue}n.push({fault:s,sites:r&&i.kubernetes?[await t.cluster(i.kubernetes)]:await t.of(i)})}return n}async function eo(o,t){const e=[];for(const{
fault:n,sites:s}of o){const i=async r=>{const a=await n.plan({...t,site:r,tag:t.nextTag(),duration:n.duration});return{site:r,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(s.map(i))})}
return e}async function qn(o,{nextTag:t,startLoad:e,fail:n,relayOf:s,sharedDrivers:i}){const r=o.flatMap(({sitePlans:c})=>c),a=async c=>{const l=r.filter(u=>u.site===c);i?.has(c)||i?.set(c,new Map);const d=await Qr(
l.flatMap(({plan:u})=>u.steps),{site:c,tag:t().replaceAll("-","_"),startLoad:e,fail:n,relayOf:s},i?.get(c));for(const u of l)u.operations=u.plan.steps.flatMap(h=>d.get(h)??[])};await Promise.all([...new Set(
r.map(({site:c})=>c))].map(a))}async function qr(o,t){const n=o.filter(({sitePlans:i})=>i.some(({plan:r})=>r.deferred)).map(({fault:i,sitePlans:r})=>({fault:i,sites:r.map(({site:a})=>a)})),s=await eo(
n,{...t,early:!1});return await qn(s,t),o.map(i=>s.find(({fault:r})=>r===i.fault)??i)}function xe({site:o,plan:t}){return o.kind==="kubernetes"?[...o.pods,...t.demand?.pods?.candidates??[]]:[]}const xn=o=>[
...new Set(o.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],no=({sitePlans:o})=>o.flatMap(({operations:t})=>t.flatMap(({fixtures:e})=>e));function _r({fault:o,sitePlans:t}){const e=r=>t.flatMap(({site:a,
plan:c,operations:l})=>[...a.kind==="ssh"?[`# on ${a.label}`]:[],...c.deferred?["# the process is looked up once the background commands are ready"]:l.flatMap(r)]),{container:n}=o.target,s=t.length===
0&&n!==void 0?[`container ${n}`]:[],i=r=>xe(r).length>0?xe(r).map(({name:a})=>`pod ${a}`):r.site.label;return{type:o.type,name:o.name,summary:o.summary,targets:o.demand.hosts?.length?o.demand.hosts:[...s,
...t.flatMap(i)],mechanism:[...new Set(t.map(({plan:r})=>r.mechanism))].join(", "),commands:e(({fixtures:r,operation:a})=>[...r,a].flatMap(({commands:c})=>c)),undo:e(({fixtures:r,operation:a})=>[a,...r].
flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}const ta=500,Se=o=>[...new Set(o)].filter(t=>t!==void 0);function ea({probes:o}){const t=o.filter(e=>e.kind==="request").flatMap(e=>(0,Ye.Nu)(
e).map(({host:n})=>({host:n,rate:e.rate})));return Se(t.map(({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,s)=>n+(s.host===e?s.rate:0),0)})).filter(({host:e,rate:n})=>n>ta&&!(0,Kt.YY)(e))}async function dn(o,t){
const{faults:e}=o,n=[];for(const{target:u}of e)u.kubernetes&&n.push(await t.cluster(u.kubernetes));const s=e.flatMap(({target:u})=>u.hosts?.map(h=>(0,ae.UQ)(h).host)??[]),i=ea(o),r=[...e.flatMap(({demand:u})=>u.
hosts??[]),...i.map(({host:u})=>u)],a=Se([...s,...r]),c=e.flatMap(({target:u,demand:h})=>[u.service,u.container,...u.kubernetes?.containers??[],...h.services??[]]),l=o.dependencies.flatMap(({name:u,host:h,
client:f})=>[u,(0,jt.Ap)(h)?void 0:h,f]),d=({target:u})=>u.hosts?(0,ae.wq)(u,new Set(u.hosts).size):1;return{hosts:a,flooded:i,contexts:Se(n.map(({context:u})=>u)),namespaces:Se([...n.map(({namespace:u})=>u),
...e.flatMap(({demand:u})=>u.namespaces??[])]),names:Se([o.target.service,...c,...a,...l]),count:Math.max(0,...e.map(d)),demands:e.map(({start_after:u,duration:h,demand:f},p)=>({start_after:u,duration:h,
demand:f,targets:[],machine:`target ${p}`}))}}const na=o=>o.kind==="kubernetes"?o.pods.map(({name:t})=>t):o.names;async function so(o,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!o.aim)return o;
try{return{...o,services:[...o.services??[],...await e.occupants(t,o.aim??{})]}}catch(n){const{message:s,hint:i}=(0,T.H_)(n);return{...o,unknown:{...o.unknown,names:{why:s,hint:i}}}}}async function sa(o,t,e,n){
const s=await Promise.all(t.flatMap(({fault:d,sitePlans:u})=>u.map(async h=>{const{site:f,plan:p}=h,w={...d.demand,...p.demand},v=n?await so(w,f,n):w,y=f.kind==="container"?f.host.label:f.label,S=f.kind===
"kubernetes"?[...xe(h).map(A=>(0,ae.px)(f.context,A)),...v.hosts??[]]:f.locks;return{start_after:d.start_after,duration:d.duration,targets:S,machine:y,demand:v}})));if(n)for(const d of e){const u=await so(
{aim:d},n.local,n);s.push({start_after:0,duration:1,targets:[],machine:"a dependency",demand:u})}const i=s.flatMap(({demand:d})=>d.services??[]),r=xn(t),a=s.flatMap(({demand:d})=>[...d.pods?.candidates??
[],...d.peers??[]]),c=s.reduce((d,{demand:u})=>d+(u.pods?.most??0),0),l=Se(t.flatMap(({fault:d})=>d.selectsPods?d.demand.hosts??[]:[]));return{...o,namespaces:Se([...o.namespaces,...a.map(({namespace:d})=>d)]),
names:Se([...o.names,...r.flatMap(na),...i,...a.map(({name:d})=>d)]),count:new Set(r.flatMap(({locks:d})=>d)).size+c+l.length,demands:s}}var Sn=$(4216),At=$(46427),rt=$(38585),Wt=$(10851),Xe=$(10509),
Mn=$(7400);const oa=1.25,oo=5,ia=.7;function ra({dependencies:o},{gauges:t,phases:e}){return t.filter(({gauge:n})=>o.some(({name:s})=>n.name===(0,Sn.lz)(s))).every(n=>{const s=i=>(0,Wt.pQ)((0,Wt.R1)(n,
e,i).filter(Wt.V2));return s("after")>=ia*s("baseline")})}function aa(o,t){const e=(0,Xe.A)(o,t),n=t.requests.every(({slices:s})=>{const i=(0,At.oR)((0,rt.TL)(s,(0,rt.ee)(t,"baseline"))),r=(0,At.oR)((0,rt.
TL)(s,(0,rt.ee)(t,"after")));if(i.count===0||r.count===0)return!1;const a=(0,At.YV)(r,.5)<=oa*(0,At.YV)(i,.5)+oo&&(0,At.YV)(r,.9)<=2*(0,At.YV)(i,.9)+5*oo,c=i.errors>0?(0,Mn.rF)(i.errors,i.count)[1]:0;
return a&&r.errors/r.count<=c});return e?.state==="done"&&e.problems.length===0&&e.standings.length>0&&n&&ra(o,t)&&t.interruptions.length===0&&t.faults.every(({undo:s})=>s==="done")&&t.checks.every(({
phase:s,status:i})=>s==="during"||i==="passed")&&Object.values(t.verifications??{}).every(s=>Ye.Y7.every(i=>s[i]===0))}var ca=$(39774);const On='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | t\
r -dc 0-9).lock; owner=$(readlink "$lock")',la=(0,gt.sh)(`${On}; echo "\${owner%:*}"`);function da(o){const t=`[ "\${owner%:*}" = ${o} ]`,e=`${On}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${o}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,gt.sh)(e)],undo:[(0,gt.sh)(`${On}; ! ${t} || rm -f "$lock"`)],gone:(0,gt.sh)(`${On}; ! ${t}`)}}const ua=3e4;async function ha(o,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,gt.sh)(`[ ! -e ${e} ]`),s={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},i=await o.hold(s,ua),r=(await o.exec(n)).status===0;if(await i(),
r)throw new T.Nj(`Rollback cannot be verified on ${o.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function fa(o,t,e){try{return await o.host.hold(da(t),e)}catch(n){const s=(await o.
host.exec(la).catch(()=>{}))?.stdout.trim();throw!s||s===t?n:new T.Nj(`Another run holds ${o.label}: run ${s}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function pa(o){const t=new Map;
for(const e of o.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:s,name:i}of xe(e)){const r=`${n.context} ${s}`;t.set(r,{site:n,namespace:s,pods:[...t.get(r)?.pods??
[],`${s}/${i}`]})}}for(const{site:e,namespace:n,pods:s}of t.values())await(0,Vs.Xd)(e,n,s)}const ma=o=>o.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?xe(e).map(s=>(0,ae.
px)(n.context,s)):n.locks}));async function wa(o,t,e,n){await e.lock(o,[...ma(t),...n]),await pa(t)}async function _n(o,{rules:t,run:e,nextTag:n,lifetime:s},i){const r=xn(o),a=[],c=r.filter(({kind:d})=>d===
"ssh");await Promise.all(c.map(d=>i.attempt(async()=>a.push(await fa(d,e,s)))));const l=t.some(d=>d.rollback_verification)?new Set(r.map(({host:d})=>d)):[];return await Promise.all([...l].map(d=>i.attempt(
()=>ha(d,n())))),()=>Promise.all(a.map(d=>d().catch(i.end)))}function ga(o,t,e,n){for(const i of new Set(o.flatMap(r=>r.killSwitches)))(0,ca.A)(i,e,n.signal,r=>n.end((0,T.QH)(r)));const s=Math.min(...o.
map(i=>i.ttl??1/0));s!==1/0&&(0,Bt.v7)(t+s-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,T.QH)(`The run reached the policy's ttl of ${(0,F.a3)(s)}.`))})}var ya=$(26863),un=$(19599),te=$(22412),
io=$(12960),Me=$(60550),Mt=$(617),ts=$(34066);function va({experiment:o,history:t}){const e=io.CH.flatMap(n=>(0,ts.Yp)(t,n)??[]);return(0,Mt.VI)(o,t).flatMap(n=>[...e,...(0,ts.ov)(t)].flatMap(s=>{const{
sent:i,due:r,enough:a}=(0,Mt._5)(n,s);if(a)return[];const c=s.fault?`under "${s.fault}"`:`in the ${s.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${i} of th\
e ${Math.round(r)} requests that were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function $a({experiment:o,history:t}){return(0,m.
Jr)(o,"during").flatMap(({name:e})=>{const n=(0,Me.ky)(t,e,"during"),s=t.faults.find(i=>i.window&&!n.some(r=>(0,Me.Ab)(r,i)));return s?{verdict:"inconclusive",message:`The check "${e}" did not run und\
er ${s.label}.`}:[]})}const ba=o=>[...va(o),...$a(o)];var hn=$(84553),ro=$(82435);function es(o){const t=o.find(({excusesFailures:s})=>s),e=t?[t,...o.filter(({verdict:s})=>s!=="failed")]:o,n=(0,V.QZ)(
["passed",...e.map(s=>s.verdict)]);return{verdict:n,chief:e.find(s=>s.verdict===n)}}const ns=o=>o?.hint?{message:o.message,hint:o.hint,kind:o.kind??"user_fixable"}:void 0;var ao=$(44856);const ka=({history:o})=>o.
faults.filter(({undo:t})=>t!=="done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be removed.`}));var pe=$(73436);const xa=100;function Sa({experiment:o,history:t,recovery:e}){
return t.requests.flatMap(n=>{const{name:s}=n.probe,i=(0,At.YV)(n.lag,.99),r=e?.standings.some(a=>a.probe===s&&a.back&&a.slow);return[i>xa&&`The prober started 1% of the requests of ${s} over ${(0,F.a3)(
i)} late: this machine was short of CPU.`,r&&`After it had recovered, ${s} was at times slower than ${o.recovered_when.length>0?"`recovered_when` allows":"in the baseline"}.`].filter(a=>typeof a=="str\
ing")})}const Ma=({history:o})=>o.gauges.flatMap(({gauge:t,samples:e})=>{const n=e.filter(Wt.V2);return n.length===0||!n.every(({empty:s})=>s)?[]:`The query of ${t.name} never matched a series, and \`o\
n_empty: zero\` counted that as 0. Its metric exists, so check its labels.`}),Oa=({history:o})=>o.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,ts.ux)(o,n)&&!(0,te.M8)(t,n,o));return!e||(0,te.
r$)(t,o)||(0,te.m2)(t,o)?[]:`This is taken for work that was done: ${(0,te.KE)(t.name,e,o)}`});function Ta(o){return(0,m.i)(o.experiment).filter(({subject:e,phase:n,bound:s})=>e.kind==="request"&&n===
"during"&&s.times===void 0).flatMap(e=>{if((0,pe.I3)(e))return[];const{status:n,metric:s,source:i,observed:r,unit:a="number"}=(0,un.PO)(e,o,"after");return n!=="missed"||s==="recovery_time"||r===void 0?
[]:`After the faults, ${i} had ${(0,F.Fl)(r,a)}, which misses "${e.text}". That is judged only during them: add it again with \`after\` to fail on this.`})}const Ea=(o,t)=>[...Oa(o),...t==="passed"?[...Ma(
o),...Ta(o)]:[],...Sa(o)],ja={alive:te.yV,removed:ka,landed:hn.Jw,covered:ba,recovered:ao.g,met:ro.B};function Aa({history:o,criteria:t,recovery:e}){const n=t.filter(({status:r})=>r!=="manual").length,
s=new Intl.ListFormat("en-GB").format(o.faults.map(({label:r})=>r)),i=`${n===1?"The criterion was":`All ${n} criteria were`} met with ${s} in place`;return e?.standings.length?e.time===void 0?`${i}, a\
nd the checks passed again afterwards.`:e.time===0?`${i}.`:`${i}, and the service recovered in ${(0,F.a3)(e.time)}.${(0,ao.f)(o,e)}`:`${i}. Recovery was not measured: that takes a request probe, or a \
check that also runs without the faults.`}function Ia(o,t){const{experiment:e,history:n}=t,s=o.filter(({verdict:u})=>u!=="failed"),i={start:n.began,end:1/0},r=(0,Mt.VI)(e,n).flatMap(u=>{const h=(0,Mt.
ng)(u,(0,rt.TL)(u.slices,i));return h?`${u.probe.name} saw ${h}.`:[]}),[a]=(0,te.d_)(n),c=a?.message??r[0]??o.find(({verdict:u})=>u==="failed")?.message,[l]=(0,hn.Jw)(t);return!c||!l?s:[{...l,message:`${l.
message} Meanwhile: ${c}`,hint:"No fault took effect, so the service is not blamed. Look for another cause, such as a token that expired."},...s]}function Na(o){const[t]=o.history.faults.flatMap(({losesPorts:s=[]})=>s);
return t===void 0||o.recovery?.state!=="overdue"||(0,te.yV)(o).length>0?[]:[{verdict:"inconclusive",message:`The service did not recover, but Docker had chosen the container's published port ${t} at r\
andom, and gave it another after the kill.`,hint:"Publish it on a fixed port, as in 6379:6379, or not at all. Or use container_pause.",excusesFailures:!0}]}function co(o,t){const e=(0,Xe.A)(o,t),n={experiment:o,
history:t,recovery:e,criteria:(0,un.BC)({experiment:o,history:t,recovery:e})},s=Object.entries(ja).map(([h,f])=>({name:h,shortfalls:f(n)})),i=t.faults.some(({window:h})=>h),r=s.flatMap(({shortfalls:h})=>h);
let c=[...i?(0,te.yV)(n):[],...t.interruptions,...r];i&&!t.faults.some(hn.LR)&&(c=Ia(c,n));const{verdict:l,chief:d}=es([...c,...Na(n)]),u=e&&e.standings.length>0&&e.state!=="lagging";return{verdict:l,
reason:d?.message??Aa(n),error:ns(d),obligations:i?s.map(({name:h,shortfalls:[f]})=>({name:h,holds:!f,reason:f?.unseen?void 0:f?.message})):void 0,criteria:n.criteria,recovered:u&&!e.problems.some(({blind:h})=>h)?
e.problems.length===0:void 0,recovery_time:Number.isFinite(e?.time)?e?.time:void 0,recoveryTimes:e?.times??new Map,warnings:[...Tn(t.interruptions,d),...Ea(n,l)]}}const Tn=(o,t)=>o.filter(e=>e!==t&&e.
verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var lo=$(51455),uo=$(57975),Ie=$(88343),mt=$(41206);const fn={type:"string"},La="address as as-group cluster kubeconfig pod-running-timeout re\
quest-timeout token user".split(" "),Ra={...Object.fromEntries(La.map(o=>[o,fn])),context:fn,namespace:{...fn,short:"n"},server:{...fn,short:"s"},v:{...fn,short:"v"}};function Ca(o){const{values:t,positionals:e}=(0,uo.
parseArgs)({args:o,options:Ra,strict:!1}),n=e.find((i,r)=>e[r-1]==="port-forward"),s=i=>typeof i=="string"?i.replace(/^=/,""):void 0;return n?{resource:n,context:s(t.context),namespace:s(t.namespace)}:
void 0}async function Pa({host:o,port:t}){if(!(0,Kt.YY)(o))return;const n=(await(0,mt.dj)("self")).filter(({local:r})=>!(0,Kn.isIP)(o)||["0.0.0.0","::",o].includes(r.host)),[s]=(0,mt.b6)([t],n),i=s&&await(0,lo.
readFile)(`/proc/${s.pid}/cmdline`,"utf8").catch(()=>"");return i?Ca(i.split("\0")):void 0}const ho=Ie.g1P(Ie.YjP(),Ie.YjP()),Da=Ie.Ikc({spec:Ie.Ikc({selector:Ie.KCZ([ho,Ie.Ikc({matchLabels:ho.optional()}).
transform(o=>o.matchLabels)]).optional()})});async function Fa({resource:o},t){const{namespace:e,host:n}=t,[,s]=/^(?:(?:po|pods?)\/)?([^/]+)$/.exec(o)??[];if(s)return(await t.find(e)).filter(({name:a})=>a===
s);const i=await n.read(t.kubectl("get","--namespace",e,"--output=json","--",o)),r=Object.entries(Da.parse(JSON.parse(i)).spec.selector??{});return r.length>0?t.find(e,r.map(a=>a.join("=")).join()):[]}
const fo="Probe through an Ingress, a load balancer or a NodePort";function Ba(o){if(o.kind!=="resource"||o.manifest.kind!=="NetworkChaos")return!1;const{target:t,externalTargets:e,device:n}=o.manifest.
spec,s=e??[];return n!=="lo"&&(s.some(jt.XA)||!t&&s.length===0)}function Ua(o,t){const e=o.filter(s=>xe(t).some(({uid:i})=>i===s.uid));return e.length===0?void 0:t.plan.steps.some(Ba)?{why:"bypasses t\
he pod's network",hint:`${fo}. To test the pod's own calls, name their other side as \`peer\` or \`external_targets\`.`}:e.length===o.length?void 0:{why:`keeps to one of ${o.length} pods, of which the\
 fault hits ${e.length}`,hint:`${fo}, or hit every pod with \`mode: all\`.`}}async function Ha({probes:o},t,e){const n=t.flatMap(({fault:i,sitePlans:r})=>r.flatMap(a=>a.site.kind==="kubernetes"?{fault:i,
sitePlan:a,context:a.site.context}:[]));if(n.length===0)return;const s=o.flatMap(i=>i.kind==="request"?(0,Ye.Nu)(i).map(({host:r,port:a})=>({name:i.name,host:r,port:a})):[]);for(const i of s){const r=await Pa(
i),a=n.filter(({context:u})=>u===(r?.context??u));if(!r||a.length===0)continue;const c=await e.cluster({context:r.context,namespace:r.namespace}),l=a.filter(({context:u,sitePlan:h})=>u===c.context&&xe(
h).some(({namespace:f})=>f===c.namespace)),d=l.length>0?await Fa(r,c):[];for(const{fault:u,sitePlan:h}of l){const f=Ua(d,h);if(!f)continue;const p=`The probe ${i.name} cannot be shown to meet the ${u.
type} fault: it goes through \`kubectl port-forward ${r.resource}\`, which ${f.why}. Nothing was injected.`;throw new T.Nj(p,f.hint,{verdict:"inconclusive"})}}}const Wa=1e3,Ga=1,za=25,po=1e3;function mo({
cancel:o}){const t=o?.waitsFor?.();return{name:t?`${t}: ${rt.VP}`:rt.VP,failed:!0,timedOut:!0}}const Ka={begin:()=>{},finish(){},forget(){}};function wo({rate:o,timeout:t},e,n,s){const{now:i}=n;let r=1e3/
o,a=[],c=i(),l=i(),d=0,u=!1,h=1/0,f;function p(){const g=l;if(l=i(),!(l-g<po))for(const b of a)!b.open||g-b.start>Math.min(po,t/2)||(b.open=!1,s.forget(b.place),b.cancel?.(),b.onEnd?.())}function w(g,b){
if(p(),!g.open)return;g.open=!1;const D=i()-g.start,_=D>=t?mo(g):b;s.finish(g.place,g.start,Math.min(D,t),_),g.onEnd?.(_)}function v(g,b,D){const _={start:g,place:s.begin(g,b),open:!0,onEnd:D};a.push(
_),_.cancel=e.send(N=>w(_,N)),d++}const y=()=>h<1/0&&a.filter(({open:g})=>g).length>=h;function S(){p();const g=i();c=u||y()?g+r:Math.max(c,g-Wa);for(let b=g;c<=g&&b-g<Ga;b=i())v(b,b-c),c+=r;f=n.after(
c<=g?0:Math.max(1,Math.ceil(c-i())),S)}const A=n.repeat(za,()=>{p();let g=0;for(const b of a){if(b.open){if(i()-b.start<t)break;w(b,mo(b)),b.cancel?.()}g++}a=a.slice(g)});return f=n.after(0,S),{sent:()=>d,
hold:g=>{u=g},limitInFlight:g=>{h=g},setRate:g=>{r=1e3/g},sendNow:()=>new Promise(g=>v(i(),0,g)),stop(){f(),A();for(const g of a.filter(({open:b})=>b))g.open=!1,g.cancel?.(),g.onEnd?.();e.close()}}}class ss{experiment;suite;context;constructor(t,e,n){
this.experiment=t,this.suite=e,this.context=n}async first(){const{sites:t,runtime:e,provision:n,progress:s}=this.context,i=await dn(this.experiment,t),r=await this.suite.authorizer.decide(this.experiment,
i);if(e.scope.signal.throwIfAborted(),s.decision=r,!(r.violations.length>0))return await n.prepare(),s.provision=n.listing,this.plan({declared:i,rules:r.rules},(0,m.NY)(this.experiment))}async onceProvisioned(t){
return(0,m.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>0?this.admit(t):t}async onceStarted(t){if(this.experiment.background.length===0)return t.planned;const e=await qr(t.
planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){const n=await dn(this.experiment,this.context.sites);return this.plan({declared:n,rules:t,aims:e},
!1,!1)}async ofNeighbour(t){return this.plan({declared:await dn(this.experiment,this.context.sites),rules:t},!1)}async shareFixtures(t,e){const n=new Map;return await qn(t,{...this.planning(e,!1),sharedDrivers:n}),
n}async plan(t,e,n=e||this.experiment.background.length>0){const{experiment:s}=this,{sites:i,provision:r}=this.context,{journal:a}=this.suite,c=this.planning(t.rules,n),l=await eo(await Zr(s,i,e),c),d=await this.
admit({...t,planned:l});if(d)return a&&await wa(s.name,l,a,r.locks),await qn(l,c),d}async admit(t){const{sites:e,runtime:n,provision:s,progress:i}=this.context,{declared:r,planned:a,aims:c=s.relays.aims}=t,
l=xn(a).flatMap(f=>f.kind==="ssh"?f.names:[]),d=async f=>this.suite.authorizer.decide(this.experiment,await sa(r,a,c,f),l),u=await d(),h=u.protects&&u.violations.length===0?await d(e):u;return n.scope.
signal.throwIfAborted(),Object.assign(i,{decision:h,planned:a}),h.violations.length===0?{...t,rules:h.rules}:void 0}planning(t,e){const{run:n,nextTag:s,world:i}=this.suite,{runtime:r,provision:a}=this.
context;return{run:n,nextTag:s,early:e,sharedDrivers:this.context.sharedDrivers,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.min_available_cores??0)),inWorkflow:i.workflow!==void 0,
fail:r.scope.end,relayOf:c=>a.relays.byName.get(c)??{commands:[],undo:[]},startLoad:async(c,l)=>{const d=this.experiment.probes.find(u=>u.name===c);if(d?.kind!=="request")throw new Error(`no probe ${c}`);
return wo({rate:l,timeout:d.timeout},await d.open(r.execContext),r.clock,Ka)}}}}var ee=$(30012),go=$(84731),Va=$(41902);const os=500,Ja=(o,t)=>o.busy<t.busy?NaN:Math.min(1,(o.busy-t.busy)/(o.elapsed-t.
elapsed));function Ya(o){const t=o.length>5?4*os:os;let e;const n=()=>{const i=performance.now();return(!e||i-e.at>t/2)&&(e={at:i,usage:Promise.all(o.map(r=>r.usage()))}),e.usage},s=(i,r)=>({kind:"gau\
ge",name:i,unit:pe.KI[i],interval:t,lag:i==="host.cpu"?t:0,...i==="host.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{const c=await n(),l=a;return a=c,{values:c.
map((d,u)=>r(d,l[u]??d))}}}});return[s("host.cpu",Ja),s("host.memory",i=>i.memory),s("host.oom_kills",(i,r)=>i.oomKills-r.oomKills)]}function Xa(o){const t=async({site:e,namespace:n})=>(await e.find(n,
e.selector)).filter(s=>s.ready).length;return{kind:"gauge",name:pe.FI,unit:"number",interval:os,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(o.map(t))}))}}var K=$(81740);const Qa=6e5,
yo=6*36e5;function Za(o,t){const e=o.flatMap(({sitePlans:a})=>a),n=t.some(a=>a.startsWith("host.")),s=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>!["relay","dependency","load"].includes(
c))),i=[...new Set(s.map(({site:a})=>a))].filter(a=>a.kind!=="kubernetes"),r=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:xe(a)).map(({namespace:d,selector:u})=>[
`${c.context} ${d} ${u}`,{site:{...c,selector:u},namespace:d}])});return[...i.length>0?Ya(i):[],...r.length>0?[Xa([...new Map(r).values()])]:[]]}const En=({ready_timeout:o,warmup:t,baseline:e,duration:n,
recovery_timeout:s,checks:i,range:r})=>2*o+t+2*e+(2+(0,ee.JS)(r)+i.length)*(n+s)+go._p+Qa;function qa([o,...t]){const e=[o,...t],n=(s,i)=>s.filter((r,a)=>s.findIndex(c=>i(c)===i(r))===a);return{...o,probes:n(
e.flatMap(({probes:s})=>s),({name:s})=>s),fixtures:[...new Set(e.flatMap(({fixtures:s})=>s))],containers:{...o.containers,members:n(e.flatMap(({containers:s})=>s.members).reverse(),({id:s})=>s).reverse()},
lifetime:e.reduce((s,{lifetime:i})=>s+i,0)}}function vo(o,t,e,n,s){const i=(0,Va.g)(e,o),r=o.stop_conditions.map(f=>({criterion:f,firesWhen:!0})),a=[...i.stopConditions,...r],l=[...(0,m.i)(o),...o.recovered_when,
...a.map(({criterion:f})=>f)].flatMap(({subject:f})=>f.kind==="gauge"?f.gauge:[]),u=xn(t).filter(f=>f.kind==="container").flatMap(({project:f})=>f).map(f=>({...f,bystander:!0})),h=o.scan?[]:[...n.relays.
byName.values()].flatMap(f=>f.gauges());return{experiment:o,probes:[...o.probes,...i.probes,...h,...Za(t,l)],stopConditions:a,fixtures:[...new Set(t.flatMap(no))],containers:{members:[...u,...n.members],
docker:(0,K.uv)(s)},notes:n.relays.notes,findDependencies:n.relays.findDependencies,checkCommands:n.checkCommands,lifetime:En(o)}}const _a=[126,127],tc=500;class jn{clock;execContext;cut;runs=[];constructor(t,e,n){
this.clock=t,this.execContext=e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){let s=t;const i=({appliedAt:r,window:a})=>r!==void 0&&
a?.end===1/0;do{const r=await this.run(e,"during",n);if(this.runs.push(r),s=s.filter(a=>!(0,Me.Ab)(r,a)),r.status!=="passed"||s.length===0)return}while(await this.clock.eventually(()=>s.some(i),{within:1/0,
every:10,signal:n}))}async untilItPasses(t,e,n){let s;for(;!n.aborted;){const i=await this.runFor(e,t,"after",n);if(n.aborted||(s&&this.runs.splice(this.runs.indexOf(s),1),this.runs.push(i),i.status===
"passed"))return;s=i,await this.clock.pause(tc,n)}}async audit(t,e){this.runs.push({...await this.runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,s){const i=new xt.DK(s),r=this.clock.after(
t,()=>i.close());try{return await this.run(e,n,i.signal)}finally{r(),i.close()}}async run({name:t,run:e},n,s){const i=this.clock.now(),r=this.execContext.launch(e,this.execContext.forChecks,"check"),a=await(0,xt.
Wh)(r.exited,s).catch(()=>{}),c=this.clock.now();let l=a===0?"passed":"failed";return a===void 0?l=this.cut.aborted?"interrupted":"timed_out":_a.includes(a)&&(l="not_started"),await r.stop(a===void 0?
300:0),{name:t,phase:n,start:i,end:c,status:l,exit_code:a,output:r.output()}}}const ec=250;async function $o({observer:o,clock:t,runtime:e}){o.hold(!0),await t.pause(ec,e.scope.signal)}async function bo({
experiment:o,clock:t,runtime:e},n){const s=new jn(t,e.execContext,e.scope.signal),i=Math.max(o.duration,o.recovery_timeout);for(const r of(0,m.Jr)(o,"after"))await s.audit(r,i);return{...n,checks:[...n.
checks,...s.runs]}}async function nc(o,t){const{experiment:e,observer:n,runtime:s}=o;if((0,m.Jr)(e,"after").length===0&&n.verifiers.size===0||(0,Xe.A)(e,t)?.state!=="done"||t.interruptions.length>0)return t;
await $o(o);const r=await n.readBack(s.scope.signal);return bo(o,{...t,verifications:r})}async function ko(o){await o.measureAfter();const t=await o.snapshot();return await $o(o),bo(o,t)}var Lt=$(23689);
const xo=.1,is=.5,sc=8,oc=/(^|[^a-z])((log|sign)[-_ ]?(in|on|out|off|up)|register)\b/i,An=o=>/^2\d\d$/.test(o),rs=({slices:o,successes:t,misdirected:e=[]},n)=>[...(0,rt.RK)((0,rt.TL)(o,n))].filter(([s])=>e.
includes(s)||t.includes(s)).filter(([s])=>An(s)||(0,Lt.N6)(s)).sort((s,i)=>i[1]-s[1]),In=(o,t=()=>!0)=>(0,Mt.X5)(o,([e,n])=>t(e)?n:0),pn=(o,t)=>In(o,t)/In(o);function ic(o){const e=o.map(([c])=>c).filter(
Lt.N6).map(Lt.Z5),n=c=>e.indexOf((0,Lt.Z5)(c))!==e.lastIndexOf((0,Lt.Z5)(c)),s=o.map(([c,l])=>[n(c)?(0,Lt.Z5)(c):c,l]),r=o.filter(([c,l])=>l===1&&(0,Lt.N6)(c)&&!n(c)).length>Math.max(1,xo*In(o)),a=pn(
o,Lt.oR)>is;return c=>An(c)?pn(o,An):(0,Lt.oR)(c)&&!a?0:r?1:pn(s,l=>(0,Lt.N6)(l)&&(0,Lt.ic)(l,c))}function rc(o,t){if(!o.probe.judgesRedirects||!o.successes.some(Lt.N6))return o;const e=rs(o,(0,rt.ee)(
t,"baseline"));if(e.length===0)return o;const n=ic(e),i=o.successes.filter(f=>An(f)||(0,Lt.N6)(f)).filter(f=>n(f)<xo),r=i.filter(f=>n(f)===0),a=i.filter(f=>!r.includes(f)),c=t.faults.flatMap(({window:f})=>{
const p=a.length>0?rs(o,f):[],w=a.find(v=>pn(p,y=>y===v)>is);return f&&w&&In(p)>=sc?{...f,outcome:w}:[]});if(r.length+c.length===0)return o;const l=o.slices.map(f=>{const p=c.filter(({start:v,end:y})=>v<=
f.start&&f.start<y),w=[...new Set([...r,...p.map(({outcome:v})=>v)])];return{...f,errors:f.errors+(0,Mt.X5)(w,v=>f.outcomes.get(v)??0),late:f.late.filter(({outcome:v})=>!w.includes(v))}}),d=[...r,...c.
map(({outcome:f})=>f)],u=[...new Set([...o.failures,...d])],h=o.successes.filter(f=>!u.includes(f));return{...o,slices:l,successes:h,failures:u,misdirected:d}}const ac=o=>({...o,requests:o.requests.map(
t=>rc(t,o))}),cc=[{leadsThere:Lt.yP,place:"a login",remedy:"Log in, with `headers` or a flow's `login`. A scan takes --header 'Cookie: \u2026'."},{leadsThere:Lt.hE,place:"an error page",remedy:"Check \
the request, and read the service's log."},{leadsThere:Lt.OE,place:"another address",remedy:"Probe the URL that it leads to."}];function lc(o,t){const e=cc.find(({leadsThere:s})=>pn(t,s)>is),[n]=t.find(
([s])=>e?.leadsThere(s))??[];if(!(!e||n===void 0))return new T.Nj(`${o} is only sent on to ${e.place} (${(0,Mt.Lz)(n)}), which shows nothing of the service. Nothing was injected.`,`${e.remedy} If this\
 redirect is the work to be tested, say so with \`expect: { status: ${n.slice(0,3)} }\`.`,{verdict:"inconclusive"})}function dc({probes:o},t){const[e]=o.flatMap(n=>{const s=t.requests.find(i=>i.probe.
name===n.name);return n.kind!=="request"||!s?[]:(n.steps??[n]).flatMap(({name:i,expectsStatus:r},a)=>{if(r||oc.test(n.path??i))return[];const c=n.steps?`The step ${i} of ${n.name}`:`The probe ${i}`;return lc(
c,rs(s.steps?.[a]??s,(0,rt.ee)(t,"baseline")))??[]})});return e}const uc=.5,Ne=o=>new T.Nj(`${o} Nothing was injected.`,"The service must be healthy without faults before it can be judged with them.",
{kind:"retryable",verdict:"inconclusive"});function as({requests:o}){return o.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{const[s]=e.findLast(({count:r})=>r>0)?.outcomes.
keys()??[],i=n.findLast(r=>r.outcome===s);return`${t.name}: ${s?(0,Mt.Lz)(s):"no answer"}${i?`, "${i.text}"`:""}`})}function hc({probes:o},{requests:t}){const e=t.find(({successes:r})=>r.length===0),n=o.
find(({name:r})=>r===e?.probe.name),[s=""]=e?.slices.findLast(({count:r})=>r>0)?.outcomes.keys()??[],[i]=n?.kind==="request"?(0,Ye.Nu)(n):[];return i&&/^$|ECONNREFUSED/.test(s)?`port ${i.port}`:e?`${e.
probe.name} to succeed${s&&` (${(0,Mt.Lz)(s)})`}`:"the dependencies"}const fc=({requests:o})=>o.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.test(n)));function So({scan:o,
background:t},e){return fc(e)?o?"It answers, but not with a success. Check the URL. Send a token or a cookie with --header 'Name: value', or log in with a flow in the file that `chaos-action template \
--type scan` writes.":"It answers, but not as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL's port against the service's l\
og, and that its dependencies are running.":o?"Start it first, or give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `background`, and check the probe\
's address."}function Mo(o){const[t]=(0,te.d_)(o);return!t||o.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,rt.ee)(o,"baseline")?.start??1/0)?new T.Nj(t.message,"Run it by hand to see why."):
Ne(t.message.replace(/\.?$/,"."))}function pc(o,t){const e=t.checks.find(({status:i})=>i!=="passed");if(e)return Ne(`Without any fault, the check "${e.name}" ${(0,Me.cn)(e)}.`);for(const i of(0,Mt.VI)(
o,t)){const{name:r}=i.probe,a=(0,rt.TL)(i.slices,(0,rt.ee)(t,"baseline")),{count:c,errors:l}=(0,At.oR)(a);if(c===0)return Ne(`The probe ${r} got no sample in the baseline: lengthen \`baseline\`.`);if(l/
c>uc)return Ne(`Most requests of ${r} fail without any fault (${(0,Mt.ng)(i,a)}).`)}const n=dc(o,t);if(n)return n;const s=(0,m.i)(o).filter(({subject:i,bound:r})=>i.kind==="request"&&r.times===void 0).
filter(i=>!(0,pe.I3)(i)).map(i=>(0,un.PO)(i,{experiment:o,history:t},"baseline")).find(({status:i})=>i==="missed");return s&&Ne(`The baseline already misses "${s.text}" (${(0,un.kr)(s,t,"baseline")}).`)}
var mc=$(61575),Oo=$(32751);const wc=10,gc=3600,To=200,yc=150,vc=o=>Math.max(To,Math.min(o/wc,1e3),o/gc);class $c{planned;stage;trial;history;abrupt;steps;finished=Promise.resolve();constructor(t,e,n,s){
this.planned=t,this.stage=n,this.trial=s;const i=t.sitePlans.map(({plan:d})=>d),r=i.flatMap(d=>d.victims??[]),a=n.processes.filter(({id:d})=>r.includes(d)).map(({name:d})=>d);this.abrupt=i.some(d=>d.abrupt),
this.steps=t.sitePlans.flatMap(({site:d,operations:u})=>u.map(({operation:h})=>({operation:h,site:{label:d.label,readings:[]}})));const c=this.steps.map(({site:d})=>d),l=t.fault.name===void 0?e:`"${e}\
"`;this.history={name:e,label:l,...i[0]?.traits,sites:c,undo:"done",indirect:t.fault.indirect,ends:[...a,...t.fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,s=n.mark();
e.beganAt=s,e.undo="unknown";const i=this.steps.map(({operation:c})=>this.apply(c)),r=Promise.all(i).then(c=>{if(!c.some(Boolean))return;const l={start:this.abrupt?s:n.mark(),end:1/0};e.appliedAt=this.
abrupt?this.stage.clock.now():l.start,e.window=l,(0,xt.eG)(t,()=>{l.end=n.markLifting()})}),a=this.steps.map(async({site:c},l)=>this.hold(await i[l],c,t));this.finished=Promise.all([r,...a]).then(()=>{
e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await r}async undone(){await this.finished}async apply(t){try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+
go._p,this.trial.signal)}catch(e){e instanceof Oo.Q&&(this.history.undo="failed"),this.trial.end(e);return}}async hold(t,e,n){if(t){await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(s){
this.history.undo="failed",this.trial.end(s)}}}async read(t,{readings:e},n){const{clock:s}=this.stage;let i=!1;const r=async()=>{if(this.history.once&&e.some(({state:d})=>d==="on"))return;const c=s.now(),
l=await t.evidence?.().catch(d=>({state:"unknown",text:(0,T.bD)(d)}));l&&!i&&e.push({time:c,...l})};for(await s.pause(To,n);!n.aborted;)await(0,xt.Wh)(r(),n).catch(c=>{n.aborted||this.trial.end(c)}),await s.
pause(vc(this.planned.fault.duration),n);const a=r();await(0,xt.Wh)(a,this.trial.signal).catch(()=>s.atMost(yc,a)),i=!0}}const Eo=100,bc=2e3;function kc({fault:{name:o,type:t}},e,n){return o!==void 0?
o:n.filter(({fault:s})=>s.type===t).length>1?`${t} (fault ${e+1})`:t}async function cs(o,t){const{faults:e}=t,{clock:n,runtime:s}=o,i=new xt.DK(s.scope.signal),r=e.map((u,h)=>new $c(u,kc(u,h,e),o,i)),
a=new jn(n,s.execContext,i.signal),c={scope:i,began:n.now(),phases:[],faults:r.map(({history:u})=>u),checks:a.runs};o.trial=c,o.observer.hold(t.send!==void 0),await i.attempt(()=>Sc(o,c,r,a,t)),o.observer.
hold(!1),i.errors.every(({verdict:u})=>u==="failed"||u==="inconclusive")&&c.faults.some(({window:u})=>u)&&(await s.scope.attempt(()=>Mc(o,c,a,t)),await xc(o,c,t)),i.close();const d=await o.snapshot();
return o.use?.addTo(d)??d}async function xc(o,t,{brief:e}){const{clock:n,observer:s,runtime:i}=o,r=(0,rt.ee)(t,"during")?.end??0,a=e&&!o.hasEnded?Math.max(0,...s.requests.map(({probe:l})=>l.timeout)):
0,c={within:bc+a,signal:i.scope.signal};await n.eventually(()=>(0,rt.Is)(s,r),c)}async function Sc(o,t,e,n,{duration:s,isDecided:i,endsAtCrash:r,send:a}){const{clock:c,observer:l,experiment:d}=o,{scope:u}=t;
if(t.faults.some(({takesPods:S})=>S)&&(0,mc.r)(o.history())===0)throw Ne("No pod of the target is Ready.");const h=Math.min(...e.map(({planned:S})=>S.fault.start_after));h>0&&await c.pause(h,u.signal),
u.signal.throwIfAborted();const f=new xt.DK(u.signal),p=e.map(S=>({injector:S,on:new xt.DK(f.signal),...S.planned.fault})),w=p.filter(({start_after:S})=>S===h);let v,y=Promise.resolve();(0,xt.eG)(f.signal,
()=>{v&&(v.end=l.markLifting())});try{w.some(({injector:N})=>N.abrupt)&&(v=o.open("during")),await(0,xt.Wh)(Promise.all(w.map(({injector:N,on:O})=>N.inject(O.signal))),u.signal),v??=o.open("during"),o.
announce("during",s-h);const S=(N,O)=>(0,xt.eG)(f.signal,c.after(N-h,O));for(const{injector:N,on:O,start_after:ot,duration:yt}of p)ot>h&&S(ot,()=>{N.inject(O.signal).catch(u.end)}),ot+yt<s&&S(ot+yt,()=>O.
close());const A=(0,m.Jr)(d,"during");y=Promise.all(A.map(N=>n.underEach(t.faults,N,f.signal).catch(u.end))),A.length>0&&d.probes.length===0&&y.then(()=>f.close());const g={within:s-h,every:Eo,signal:f.
signal},b=()=>r===!0&&o.hasEnded;let D=!1;a?.(f.signal).then(()=>D=!0,u.end);const _=()=>b()||D||i?.(o.history())===!0;i??a?await c.eventually(_,g):await c.pause(g.within,f.signal),v.whole=!u.signal.aborted}finally{
f.close(),await Promise.all([y,...e.map(S=>S.undone())])}}async function Mc(o,t,e,{duration:n,brief:s,endsAtCrash:i}){const{experiment:r,clock:a,runtime:c}=o,l=!s&&!t.scope.signal.aborted,d=o.enter("r\
ecovery"),u=new xt.DK(c.scope.signal),h=(0,Me.Fv)(r).map(w=>e.untilItPasses(w,n,u.signal).catch(c.scope.end));function f({state:w,after:v}){const y=(0,rt.ee)(t,"after")!==void 0,S=w==="watching"||w===
"done",A=S&&l&&v.end>v.start;d.end=S?v.start:1/0,t.phases=[...t.phases.filter(({name:g})=>g!=="after"),...A?[{name:"after",...v}]:[]],A&&!y&&o.announce("after",Math.max(0,v.end-a.now())),y&&!A&&o.announce(
"recovery")}function p(){const w=(0,Xe.A)(r,o.history());return!w||i&&o.hasEnded?!0:(f(w),w.state!=="lagging"&&(w.state!=="watching"||!l))}try{await a.eventually(p,{within:1/0,every:Eo,signal:u.signal})}finally{
u.close(),await Promise.all(h)}}var ce=$(63176);const Oc=20,mn={least:1e3,most:1e4},Tc=3e3,Ec=5,jc=400,Ac=5,ls=250;function Ic({fault:o,sitePlans:t}){const e=t.flatMap(({operations:n})=>n.flatMap(({operation:s})=>s.
traffic??[]));if(!(o.indirect||e.length===0))return async()=>(await Promise.all(e.map(n=>n()))).reduce((n,s)=>n+s,0)}class Nc{stage;counters;hasKillFault;hasNonDelayFault;uses=[];sinceBaseline;hasExplained=!1;constructor(t,e){
this.stage=t,this.counters=e.map(Ic),this.hasKillFault=e.some(({sitePlans:n})=>n.some(({plan:s})=>s.victims)),this.hasNonDelayFault=e.some(({fault:n})=>!n.demand.latency)}async overBaseline(t,e){const n=this.
counters.some(Boolean),{clock:s,experiment:i}=this.stage,r=new AbortController,a=[],c=Math.max(jc,i.baseline/Ec),l=async()=>{for(;n&&!r.signal.aborted;){const u=await this.over(()=>s.pause(c,r.signal));
r.signal.aborted||a.push(u)}},d=await this.over(async()=>{const u=Promise.all([t(),e&&n&&this.stage.wait(mn.least)]);await Promise.all([u.finally(()=>r.abort()),l()])});this.uses=d.map((u,h)=>{if(!u||
"error"in u)return u&&{probed:u,paused:[]};const f=a.flatMap(p=>p[h]??[]).filter(p=>"count"in p);return{probed:{...u,isUneven:(0,ce.WJ)(u,f)},paused:[]}}),this.rate===1/0&&(this.sinceBaseline=await this.
begin()),this.hasNonDelayFault&&await this.pauseBriefly(),this.hasKillFault&&await this.explain(this.uses)&&await this.stage.wait(ls)}async addTo(t){const{experiment:e,runtime:n}=this.stage,s=t.faults.
map((c,l)=>({...c,use:this.uses[l]})),i={...t,faults:s};if(t.interruptions.length>0||s.some(({window:c})=>!c))return i;const r=s.filter(c=>(0,ce.cd)(c,e,i)).map(({use:c})=>c),a=((0,rt.ee)(t,"during")?.
end??0)+e.recovery_timeout;return await n.scope.attempt(async()=>{if(!this.sinceBaseline)return void await this.explain(r,a);for(const[c,l]of(await this.sinceBaseline()).entries()){const d=this.uses[c];
d&&l&&"count"in l&&(d.lately=l)}}),i}get rate(){return(0,ce.PG)(this.stage.experiment,this.stage.history())}async pauseBriefly(){const t=i=>{const r=i&&(0,ce.uR)(i,this.rate);return r!==void 0&&!r.isUneven&&
(0,ce.MK)(r)>=Ac};if(!this.uses.some(t))return;const e=await this.withoutProbes(()=>this.count(mn.least)),n=await this.count(ls),s=e.map((i,r)=>{const a=n[r];return t(this.uses[r])&&a&&"count"in a&&a.
count>0?i:void 0});this.note(s,(i,r)=>i.paused.push(r))}async explain(t,e=0){const{clock:n,experiment:s}=this.stage,{rate:i}=this,r=()=>t.flatMap(h=>(h&&(0,ce.uR)(h,i))??[]);if(this.hasExplained||r().
length===0)return!1;this.hasExplained=!0;const a=1e3*Oc/Math.min(...r().map(ce.MK)),c=Math.max(mn.least,Math.min(a,mn.most,s.baseline)),l=r().some(h=>h.isUneven),d=l?mn.most:c,u=h=>h?.lately&&(0,ce.uR)(
h,i)&&(0,ce.t9)(h.lately,i);do this.note(await this.count(d),(h,f)=>Object.assign(h,{lately:f,paused:[]}));while(!l&&t.some(u)&&n.now()<e);return await this.withoutProbes(async()=>{for(let h=0;h<Tc&&r().
length>0;h+=d)this.note(await this.count(d),(f,p)=>f.paused.push(p))}),!0}async withoutProbes(t){const{observer:e}=this.stage;e.hold(!0);try{return await this.stage.wait(ls),await t()}finally{e.hold(!1)}}note(t,e){
for(const[n,s]of t.entries()){const i=this.uses[n];!i||!s||!(0,ce.uR)(i,this.rate)||("count"in s?e(i,s):i.uncounted=s.error)}}count(t){return this.over(()=>this.stage.wait(t))}async over(t){const e=await this.
begin();return await t(),e()}async begin(){const{clock:t,runtime:e}=this.stage,n=()=>{const r=this.counters.map(async a=>a?.().catch(c=>(0,T.bD)(c)));return(0,xt.Wh)(Promise.all(r),e.scope.signal)},s=await n(),
i=t.now();return async()=>(await n()).map((r,a)=>{const c=s[a];if(typeof r=="number"&&typeof c=="number")return{count:r-c,length:t.now()-i};const l=[c,r].find(d=>typeof d=="string");return l===void 0?
void 0:{error:l.replace(/\.$/,"")}})}}async function jo(o,t,e=!1){const{scope:n}=o.runtime;let s;return await n.attempt(async()=>{if(s=await(0,xt.Wh)(t(),n.signal),!s)return n.close();o.use=new Nc(o,s),
await o.use.overBaseline(()=>o.measureBaseline(),e)}),s}async function Lc(o,t){let e=await cs(o,{faults:t,duration:o.experiment.duration});return await o.runtime.scope.attempt(async()=>{e=await nc(o,e)}),
e}async function Ao(o,t,e){const n=await o.close(),s=t.map(r=>no(r).some(a=>n.includes(a))),i=e.faults.map((r,a)=>s[a]?{...r,undo:"failed"}:r);return{...e,faults:i}}function Rc(o,t){const e=t.filter(n=>!o.
interruptions.some(({message:s})=>s===n.message));return{...o,interruptions:[...o.interruptions,...e.map(n=>n.interruption)]}}var Qe=$(45019),Io=$(1369),ds=$(33852),Cc=$(63519);const Pc=["error_rate",
"latency_p50","latency_p95","latency_p99"],No=240,Dc=250;function Fc(o,t){const e=(0,rt.TL)(o.slices,t),{count:n,errors:s,timeouts:i,sum:r,max:a}=(0,At.oR)(e);if(n===0)return;const{rate:c}=(0,Mt._5)(o,
t),l=(0,Mt.SH)(e),d=Pc.flatMap(h=>{const f=(0,Io.j)(h,l,c);return f?[{metric:h,...f}]:[]}),[u]=(0,Mt.xM)(o,e);return{samples:n,errors:s,timeouts:i,...Object.fromEntries(d.map(({metric:h,value:f})=>[h,
f])),throughput:c*(n-s)/n,latency_avg:r/n,latency_max:a,intervals:Object.fromEntries(d.map(({metric:h,interval:f})=>[h,f])),top_error:u&&(0,Mt.Lz)(u[0]),outcomes:Object.fromEntries((0,rt.RK)(e))}}function Bc({
probe:o,slices:t},{now:e,phases:n,faults:s}){const i=(0,rt.ee)({phases:n},"ready")?.end??n[0]?.start??0,r=Math.max(Dc,(e-(n[0]?.start??0))/No,(0,ds.a8)(o.rate)/3)-rt.$9/2,a=[...n.map(({start:l})=>l),...s.
flatMap(({beganAt:l})=>l??[])],c=[];for(const l of t.filter(({start:d,count:u})=>d>=i&&u>0)){const d=c.at(-1);d&&l.start<d.time+r&&!a.some(h=>d.time<h&&h<=l.start)?d.slices.push(l):c.push({time:l.start,
slices:[l]})}return c.map(({time:l,slices:d})=>{const u=(0,At.oR)(d);return{time:l,error_rate:u.errors/u.count,latency_p50:(0,At.YV)(u,.5),latency_p95:(0,At.YV)(u,.95)}})}function Uc({failures:o,examples:t},e){
const n=(0,rt.ee)(e,"baseline"),s=t.filter(({time:i})=>i>=(n?.start??0));return o.flatMap(i=>{const r=s.filter(c=>c.outcome===i),a=r.find(({time:c})=>c>=e.began)??r.at(-1);return a?{outcome:i,text:a.text}:
[]})}function Nn(o,t){return o.requests.map(e=>{const{name:n,type:s}=e.probe,i=t.get(n),r=(a,c=e)=>{const l=(0,rt.ee)(o,a);return l&&Fc(c,l)};return{name:n,type:s,recovery_time:Number.isFinite(i)?i:void 0,
lag_p99:(0,At.YV)(e.lag,.99),...(0,Qe.bq)(a=>r(a)),steps:e.steps?.map(a=>({name:a.probe.name,...(0,Qe.bq)(c=>r(c,a))})),verify:(0,Cc.hR)(n,o),recovery:r("recovery"),failures:e.failures,examples:Uc(e,o),
timeline:Bc(e,o)}})}function Hc(o){const t=o.requests.map(({slices:e})=>(0,At.oR)(e.filter(({end:n,max:s})=>n+s>o.now-1e3))).filter(({count:e})=>e>0);return t.length===0?{}:{latency:Math.max(...t.map(
e=>(0,At.YV)(e,.95))),errorRate:Math.max(...t.map(({errors:e,count:n})=>e/n))}}function Wc(o,t){const e=io.CH.flatMap(r=>{const a=(0,Wt.R1)(o,t,r).filter(Wt.V2),c={samples:a.length,...(0,Wt.nx)(a),avg:(0,Wt.
pQ)(a)};return a.length>0?[[r,c]]:[]}),n=o.samples.filter(Wt.V2).filter(({time:r})=>r>=(t[0]?.start??0)),s=Math.ceil(n.length/No),i=n.flatMap(({time:r},a)=>a%s?[]:{time:r,...(0,Wt.nx)(n.slice(a,a+s))});
return{name:o.gauge.name,unit:o.gauge.unit,...Object.fromEntries(e),timeline:i}}var ne=$(21579);function Lo(o,t,e){const{name:n,kind:s,exits:i,restarts:r,output:a}=o,c=(0,te.r$)(o,t),l=c??i.at(-1);return{
name:n,kind:s,exit_code:l?.code,ended_at:l?.time,exits:i.map(({time:d})=>d),restarts:r.length,crashed:c!==void 0,error:c?.error,output:c?.excerpt||(0,ne.lS)(a),log:e}}function us(o,t){const e=(0,Qe.bq)(
n=>{const s=(0,Me.ky)(t,o,n).at(-1);return s&&{status:s.status,exit_code:s.exit_code,duration:s.end-s.start,output:s.output}});return{name:o,...e}}function Ro(o,{recoveryTimes:t,...e},n){const s=e.criteria.
flatMap(({check:i})=>i??[]);return{...e,faults:o.faults.map(i=>({...(0,hn.ls)(i),removed:i.undo==="done",...i.window&&{start:i.beganAt,end:i.removedAt}})),phases:o.phases.map(({name:i,start:r,end:a})=>({
name:i,start:r,end:a})),probes:Nn(o,t),metrics:o.gauges.map(i=>Wc(i,o.phases)),checks:s.map(i=>us(i,o)),processes:o.processes.map((i,r)=>Lo(i,o,n[r]))}}function Gc({mode:o},{scan:t},e,n){const[s,...i]=e?.
violations??[],r=(0,V.QZ)([s?"blocked":"planned",...n.map(h=>h.verdict)]),a=n.map(h=>h.interruption),c=a.find(h=>h.verdict===r),d=o==="authorize"?"The policy allows it.":`${t?"The policy allows a scan\
, and will judge each trial once its dependency is found.":"The policy allows it and its targets are ready."} Nothing was run.`,u=s&&s.message+(i.length>0?` (and ${i.length} more)`:"");return{verdict:r,
reason:c?.message??u??d,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:Tn(a,c)}}function zc(o){const t=[...o.range?.required?[{text:o.range.required.text,status:"inconclusive"}]:[],...o.
success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),...(0,m.MP)(o).map(({name:e})=>({text:(0,m.Zm)(e),verify:e,status:"inconclusive"})),...(0,m.Ji)(o).map(({name:e})=>({
text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],processes:[],criteria:t}}function hs(o,{request:t,authorizer:e},{decision:n,planned:s,provision:i,measured:r,warnings:a},c){
const{name:l,file:d,line:u,description:h,target:f}=o,{source:p,digest:w}=(0,vt.cu)(e.policy),v=(s??o.faults.map(S=>({fault:S,sitePlans:[]}))).map(_r),y=r??{...Gc(t,o,n,c),...zc(o)};return{name:l,file:d,
line:u,description:h,environment:n?.environment??t.environment??f.environment??"unknown",...y,policy:n?.policy??{source:p,digest:w,decision:"undecided",environments:[],approvals:[],pending:[]},violations:n?.
violations??[],provision:i,faults:v.map((S,A)=>({...S,...r?.faults[A]})),warnings:[...a,...y.warnings]}}const Co=(o,t,e)=>({...o,verdict:t,reason:`Not run, because ${e}.`,skipped:!0,faults:[],criteria:[]}),
Po=o=>t=>{t.type==="progress"?o({...t,left:void 0}):(t.type!=="phase"||["preflight","setup"].includes(t.phase))&&o(t)};var Kc=$(48584),le=$(42528);const Vc=`others() {
  cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$
  ${(0,le.X9)("$1")}
}
( (trap '' TERM; read -r _ <&3; kill -TERM $(others $2) 0; sleep 0.5; kill -KILL $(others $2) 0) >/dev/null 2>&1 & )
${(0,le.ef)("$2")}
exec sh -ec "$1" 2>&1 3<&-`,Jc=4e3;function Yc(o,{cwd:t,env:e},n){return process.platform==="win32"?(0,st.spawn)(o,{cwd:t,env:e,shell:!0,stdio:["ignore","pipe","pipe"]}):(0,st.spawn)("sh",["-c",Vc,"sh",
o,n],{cwd:t,env:e,detached:!0,stdio:["ignore","pipe","pipe","pipe"]})}function Xc([o="",...t],e,{cwd:n,env:s},i){const r=(0,st.spawn)(o,[...t,"setsid","sh","-s"],{cwd:n,env:s,detached:!0}),a=[`cd ${(0,gt.
hD)(n)} || exit`,...(0,gt.v1)(s),(0,le.ef)(i),`exec sh -ec ${(0,gt.hD)(e)} 2>&1 </dev/null`];return r.stdin.on("error",()=>{}).end(`${a.join(`
`)}
`),r}function Do(o,{cwd:t,env:e,mask:n},s){const i=process.platform!=="win32",r={cwd:t,env:(0,Kc.Sw)(e)},a=(0,le.e0)(),c=s?Xc(s,o,r,a):Yc(o,r,a),l=new ne.Re(n,Bt.ml.now);for(const g of[c.stdout,c.stderr])
g?.setEncoding("utf8").on("data",l.add);const d=new Promise(g=>c.stdout?.on("close",g)),u=new Promise(g=>{c.on("error",b=>{l.add(b.message),g(127)}),c.on("exit",(b,D)=>g(b??128+(D?H.constants.signals[D]:
0)))}).then(g=>(0,Bt.Tu)(50,d).then(()=>g)),{pid:h}=c,f=(0,mt.xr)(h??0)?.born??0,p=()=>(0,mt.X9)().filter(g=>g.born>=f),w=()=>(0,le.VD)(p(),a,h),v=new Map,y=g=>{if(!h)return[];const b=p(),D=b.filter(({
session:O})=>O===h).map(({group:O})=>O),_=new Set(s?[]:[...D,h]);for(const O of(0,le.VD)(b,a,h))O.session!==h&&v.set(O.pid,O.born);const N=b.filter(O=>v.get(O.pid)===O.born).map(O=>O.pid);for(const O of[
...N,...[..._].map(ot=>i?-ot:ot)])try{process.kill(O,g)}catch{}return N},S=async g=>{if(g>0){const b=y("SIGTERM"),D=(0,Bt.u4)(()=>!b.some(mt.xr),{within:g,every:20});await(0,Bt.Tu)(g,Promise.all([u,d,
D]))}await(0,Bt.u4)(()=>y("SIGKILL").length===0,{within:500,every:20}),await(0,Bt.Tu)(500,u);for(const b of c.stdio)b?.destroy();c.unref()};let A;return{pid:h,processes:w,exited:u,output:()=>l.end(Jc),
recent:()=>l.recent(),log:()=>l.all(),stop:g=>A??=S(g)}}const Qc=/EADDRINUSE|(already|is) in use|already running on port/i,Zc=new RegExp(`^(_|PWD|OLDPWD|SHLVL|${le.l6})=`),fs=({pid:o})=>(0,mt.Wi)(()=>{
const t=e=>(0,U.readFileSync)(`/proc/${o}/${e}`,"utf8");return{cwd:(0,U.readlinkSync)(`/proc/${o}/cwd`),line:t("cmdline"),variables:t("environ").split("\0")}});function qc(o,t){const e=[];let n=(0,U.realpathSync)(
t);for(const s of o.split(/[;&\n]/)){const i=s.replace(/^\s*exec |\s\d?>.*|\|.*/g,"").match(/\S+/g)??[],[r="",a=""]=i;if(/^(export|source|\.|\w+=.*)$/.test(r))break;r==="cd"?n=(0,C.resolve)(n,a):r&&e.
push({cwd:n,words:i})}return e}function _c(o,{cwd:t,words:e}){const n=fs(o);if(n?.cwd!==t)return!1;const s=([r="",...a])=>[(0,C.basename)(r),...a].join(" "),i=n.line.match(/[^\s\0]+/g)??[];return[i,i.
slice(1)].map(s).includes(s(e))}function tl(o,t,e){const[n,s]=[fs(o),fs(t)];if(!n||n.line!==s?.line||n.cwd!==s.cwd)return!1;const i=Object.entries(e).map(([r,a])=>`${r}=${a}`);return n.variables.every(
r=>i.includes(r)||s.variables.includes(r)||Zc.test(r))}function el(o,t){return o.split(`
`).find(e=>{const[n]=Qc.exec(e)??[];if(n===void 0)return!1;const s=[...e.matchAll(/(?:port:? |(?:\.\d+|localhost|[\]:*]|\s):)(\d{2,5})\b/gi)].map(([,i])=>Number(i));return s.length>0?s.includes(t):/address|EADDRINUSE|port/i.
test(e)})}const Fo="which is the same program";function Ln(o,[t],e,n){const s=t?`${t.name} (pid ${t.pid})`:"Another program";return new T.Nj(`${s} was listening at ${(0,ut.T0)(o)} already, so the prob\
es measure that and not ${e}, ${n}.`,"Stop that program, or give the service another port. To test the one that runs, leave the start command out.",{verdict:"inconclusive",excusesFailures:!0})}async function nl(o,t){
const e=(0,mt.b6)([o.port],await(0,mt.dj)("self"));return Ln(o,e,t.map(({name:n})=>n).join(" and "),"which wants the same port")}async function sl(o,t,{env:e,cwd:n}){const s=await(0,mt.dj)("self"),i=(0,mt.
X9)(),r=o.map(a=>({address:a,holders:(0,mt.b6)([a.port],s,i)}));for(const{address:a,holders:c}of r){const l=c.flatMap(h=>[h,...(0,le.Gw)(h,i)]),d=h=>l.some(f=>_c(f,h)),u=t.find(({run:h})=>qc(h,n).some(
d));if(u)throw Ln(a,c,u.name,Fo)}return a=>{const c=(0,mt.X9)();for(const{address:l,holders:d}of r)for(const{id:u,name:h,output:f}of a){const p=c.filter(({session:y})=>y===Number(u)),w=el(f,l.port),v=p.
some(y=>d.some(S=>tl(y,S,e)));if(w!==void 0)throw Ln(l,d,h,`which said "${w.trim().slice(0,200)}"`);if(v)throw Ln(l,d,h,Fo)}}}const ol=/^(docker-)?compose\.ya?ml$/,il=["compose","docker-compose"].flatMap(
o=>[`${o}.override.yml`,`${o}.override.yaml`]);function rl(o,t){if(Array.isArray(o))return o.map(s=>(0,C.resolve)(t,s));const e=(0,C.resolve)(t,o),n=ol.test((0,C.basename)(e))?il.map(s=>(0,C.join)((0,C.
dirname)(e),s)):[];return[e,...n.filter(s=>(0,U.existsSync)(s)).slice(0,1)]}class Rn{host;program;files;constructor(t,e,n){this.host=t,this.program=e,this.files=n}static async find(t,e,n){const s=e("c\
ompose"),i={...s,argv:[...s.argv.slice(0,-2),"docker-compose"]};for(const r of[s,i]){const{status:a}=await t.exec({...r,argv:[...r.argv,"version"]});if(a===0)return new Rn(t,r,n)}throw new T.Nj("Docke\
r Compose is not installed on this machine.","Install the `docker compose` plugin.")}with(t){return new Rn(this.host,this.program,[...this.files,t])}command(...t){return{...this.program,argv:[...this.
program.argv,...this.files.map(e=>`--file=${e}`),...t]}}async config(...t){const{status:e,stdout:n,stderr:s}=await this.host.exec(this.command(...t,"config","--format=json"));if(e!==0)throw new T.Nj(`\
Compose cannot read ${this.files.join(", ")}: ${(0,gt.w$)(s)}`,"Correct it, and check it with `docker compose config`.");const i=JSON.parse(n.replaceAll("$$","$"));return{services:{},volumes:{},networks:{},
secrets:{},...i}}async wholeConfig(...t){const e=await this.config(...t,"--profile=*").catch(()=>{});if(e)return e;const n=await this.config(...t);for(const s of(await this.host.read(this.command("con\
fig","--profiles"))).match(/\S+/g)??[]){const i=await this.config(...t,`--profile=${s}`).catch(()=>{});for(const r of["services","volumes","networks"])Object.assign(n[r],i?.[r])}return n}}const Bo="he\
ad -c 1024 /dev/zero",ps=(...o)=>o.map(t=>`"${t.replaceAll('"','""')}"`).join(",");function al(o,t,e,n){const s=(...h)=>(0,gt.aL)(n(...h).argv),i=`com.docker.compose.project=${t}`,r=`${t}-0-empty`,a=(h,...f)=>s(
"create",`--name=${h}`,`--label=${i}`,...f.map(p=>`--mount=${p}`),r,"none"),c=(h,f="/data")=>ps(`source=${h}`,`target=${f}`,"volume-nocopy",`volume-label=${i}`);function l({name:h,type:f,source:p,holds:w,
lower:v,missing:y}){const[S,A,g]=[`${h}-from`,`${h}-to`,`${h}-top`],b=(...we)=>s("rm","--force","--volumes",...we),D=y.map(we=>ps("type=volume",`target=/data/${we}`,`volume-label=${i}`)),_=[a(A,c(h),...D),
`${Bo} | ${s("cp","-",`${A}:/data`)}`];if(w==="nothing")return[..._,b(A)];const N=w==="file"?"/data/file":"/data",O=ps(`type=${f}`,`source=${p}`,`target=${N}`,"readonly"),ot=a(S,f==="volume"?`${O},vol\
ume-nocopy`:O),yt=s("cp",`${S}:/data`,"-"),Xt=[..._,`{ ${yt} || echo failed; } | ${s("cp","-",`${A}:/`)}`];if(v===void 0)return[ot,...Xt,b(S,A)];const[Gt,Oe]=[`${h}-upper`,`${h}-work`],Ls={lowerdir:v,
upperdir:`${e}/volumes/${Gt}/_data`,workdir:`${e}/volumes/${Oe}/_data`},Gn=["type=overlay","device=overlay",`o=${Object.entries(Ls).map(([we,Ih])=>`${we}=${Ih.replace(/[\\,:]/g,"\\$&")}`).join(",")},i\
ndex=off,redirect_dir=on`],$n=[`${yt} | head -c 512 | ${s("cp","-",`${g}:/`)}`,s("volume","create",`--label=${i}`,...Gn.map(we=>`--opt=${we}`),h),..._];return[ot,a(g,c(Gt),c(Oe,"/work")),`if ! { ${$n.
join(` &&
`)}; } 2>/dev/null; then`,`${b(A)} 2>/dev/null || true`,s("volume","rm","--force",h),...Xt,"fi",b(S,A,g)]}const d=o.map(h=>`(
${l(h).join(`
`)}
) & jobs="$jobs $!"`);return[...["exec >/dev/null",`${Bo} | ${s("import","-",r)}`,"jobs="],...d,'for job in $jobs; do wait "$job"; done'].join(`
`)}const cl=/^\/(run$|(dev|proc|sys)(\/|$))/,wn=(o,t)=>o!==t&&o.startsWith((0,C.join)(t,"/"));function Ze(o){try{return(0,U.realpathSync)(o)}catch{return(0,C.join)(Ze((0,C.dirname)(o)),(0,C.basename)(
o))}}function Cn(o){if(cl.test(o))return"special";try{const t=(0,U.statSync)(o);return t.isDirectory()?"folder":t.isFile()?"file":"special"}catch(t){return(0,T.$N)(t)==="EACCES"?"folder":"nothing"}}function ll(){
const o=(e,n)=>{const s=process.platform==="linux"?(0,U.readFileSync)(e,"utf8"):"";return[...new Set([...s.matchAll(n)].flatMap(([,i])=>i??[]))]},t=e=>e.replace(/\\(\d{3})/g,(n,s)=>String.fromCharCode(
parseInt(s,8)));return{mountPoints:o("/proc/self/mounts",/^\S+ (\S+)/gm).map(t),sockets:[...new Set(o("/proc/self/net/unix",/ \d+ (\/.*)$/gm).map(Ze))]}}function Uo(o,t,{volumes:e}){const{type:n,source:s,
read_only:i}=o;if(n==="bind"&&s)return{type:n,source:Ze(s)};const r=n==="volume"&&s?t.volumes[s]:void 0;if(!r)return;const a=e.find(({Name:u})=>u===r.name),{device:c,o:l="",type:d}=(a?a.Options:r.driver_opts)??
{};if(c&&/(^|,)r?bind(,|$)/.test(l))return{type:"bind",source:Ze((0,C.join)(c,o.volume?.subpath??""))};if(a)return{type:"volume",source:r.name};if(!c||d==="tmpfs")return r.name.includes(t.name)?void 0:
{type:"volume",source:r.name};if(!i)throw new T.Nj(`The volume ${s} is on a device or a server (${d}), and the run would write to what is there.`,"Mount it with `:ro`, or list a further Compose file t\
hat mounts a plain volume in its place.")}function dl(o,t,e){const n=o.filter(({type:p,source:w})=>p==="bind"&&Cn(w)!=="special"),s=n.filter(({read_only:p})=>!p).map(({source:p})=>p),i=p=>`${e.root}/v\
olumes/`.startsWith((0,C.join)(p,"/")),r=s.find(i);if(r)throw new T.Nj(`The Compose project may write to ${r}, of which the run can make no copy: it holds Docker's own data.`,"Mount it with `:ro`, or \
mount only the folders that are needed.");const a=p=>s.some(w=>w===p||wn(p,w)),c=[...new Set(n.map(({source:p})=>p))].filter(p=>Cn(p)==="nothing"),l=p=>c.some(w=>w===p||wn(w,p)),u=[...new Set([...n.map(
({source:p})=>p).filter(p=>a(p)||l(p)&&!i(p)),...e.mountPoints.filter(a)])].flatMap(p=>{const w=Cn(p),v=c.filter(S=>wn(S,p)).map(S=>(0,C.relative)(p,S));return w==="special"?[]:[{type:"bind",source:p,
holds:w,lower:w==="folder"?p:void 0,missing:v}]}),h=o.filter(({type:p})=>p==="volume"),f=[...new Set(h.map(({source:p})=>p))].flatMap(p=>{const w=e.volumes.find(({Name:y})=>y===p);if(w&&h.every(y=>y.source!==
p||y.read_only))return[];const v=w?.Driver==="local"&&!w.Options?.device?w.Mountpoint:void 0;return[{type:"volume",source:p,holds:w?"folder":"nothing",lower:v,missing:[]}]});return[...u,...f].map((p,w)=>({
...p,name:`${t}_copy-${w+1}`}))}function Ho({name:o,holds:t},{target:e,read_only:n,volume:s},{root:i}){return t==="file"?{type:"bind",source:`${i}/volumes/${o}/_data/file`,target:e,read_only:n}:{type:"\
volume",source:o,target:e,read_only:n,volume:s}}function ul(o,t){const n=Object.values(o.services).flatMap(({volumes:a=[]})=>a).flatMap(a=>{const c=Uo(a,o,t);return c?[{...c,read_only:a.read_only}]:[]}),
s=dl(n,o.name,t);function i(a,c){const l=Uo(a,o,t);if(!l)return[a];const{target:d,read_only:u}=a,h=s.find(({type:g,source:b})=>g===l.type&&b===l.source);if(l.type==="volume")return[{...a,source:h?.name??
`external.${l.source}`,volume:{nocopy:!h,...a.volume}}];const f=a.type==="bind"||a.volume?.nocopy,p=a.type==="bind"?a:{...l,target:d,read_only:u},w=g=>(0,C.join)(d,(0,C.relative)(l.source,g)),v=g=>c.some(
b=>wn(b.target,d)&&`${w(g)}/`.startsWith((0,C.join)(b.target,"/"))),y=g=>wn(g,l.source)&&!v(g),S=s.filter(({type:g,source:b,holds:D})=>g==="bind"&&y(b)&&(h!==void 0||D!=="nothing")),A=h?t.sockets.filter(
g=>y(g)&&Cn(g)==="special"):[];return[h?Ho(h,{...p,volume:{nocopy:f}},t):p,...S.map(g=>Ho(g,{...p,target:w(g.source),volume:{nocopy:!0}},t)),...A.map(g=>({type:"bind",source:g,target:w(g)}))]}const r=new Map;
for(const[a,{volumes:c=[]}]of Object.entries(o.services)){const l=c.flatMap(d=>i(d,c));l.some(d=>!c.includes(d))&&r.set(a,l)}return{standIns:s,mounts:r}}function ms(o,t){const e=(0,K.dv)(o,"project.co\
nfig_files");return new T.Nj(`The container ${(0,K.Vb)(o)}${e?`, which was brought up from ${e},`:""} ${t}.`,e?"Stop it first. Or, to test that project as it runs, name exactly its files as `compose`,\
 and set COMPOSE_PROJECT_NAME if it was given a name.":"Stop it first.")}function hl({networks:o},t){const e=Object.values(o).filter(({external:n})=>!n);for(const n of e.flatMap(({ipam:s})=>s?.config??
[]).flatMap(({subnet:s})=>s??[])){const s=t.find(({IPAM:i})=>i?.Config?.some(({Subnet:r})=>r&&((0,jt.gR)(n,r)||(0,jt.gR)(r,n))));if(s)throw new T.Nj(`The Compose project has the fixed subnet ${n}, and\
 the network ${s.Name} holds those addresses.`,"If that is left from a stopped project, `docker compose down` removes it with the containers, and keeps named volumes. Or bring the project up, and the \
run uses it.")}}function fl(o,t,e,n){hl(o,e);const s=Object.entries(o.services),i=s.flatMap(([,{ports:r=[]}])=>r).filter(({protocol:r="tcp"})=>r==="tcp").map(({host_ip:r="localhost",published:a})=>({host:r,
port:Number(a)}));for(const r of t){const a=(0,K.dv)(r,"project")===o.name,c=[...i,...a?n:[]].find(l=>(0,K.l)(r,l));if(c)throw ms(r,`holds ${(0,ut.T0)(c)}, which the run needs`);for(const[l,{container_name:d,
networks:u={}}]of s){if(d===(0,K.Vb)(r))throw ms(r,`has the container_name of ${l}`);const h=Object.keys(u).flatMap(p=>o.networks[p]?.external&&o.networks[p].name||[]),[f]=(0,K.Nd)(r).find(([p])=>h.includes(
p))??[];if(f&&a&&(0,K.eZ)(r).includes(l))throw ms(r,`would get the traffic for ${l} on the external network ${f}`)}}}function pl({services:o}){for(const[t,{volumes_from:e=[]}]of Object.entries(o)){const n=e.
find(s=>s.startsWith("container:")&&!s.endsWith(":ro"));if(n)throw new T.Nj(`The service ${t} has the volumes of ${n}, and the run would write to them.`,"Under `volumes_from`, name a service or add `:\
ro`. Or list the volumes themselves.")}}const ws=(o,t)=>Object.assign(new je.Rw,{tag:o,items:t}),Wo=(o,t)=>Object.fromEntries(Object.entries(o).map(([e,n])=>[e,t(n,e)])),Go=o=>o.replace(/^docker\.io\/(library\/)?/,
"").replace(/:latest$/,"");function gs(o,{title:t,config:e}){const n=([s,{build:i,image:r=`${t}-${s}`}])=>i!==void 0&&[r,...i.tags??[]].map(Go).includes(Go(o));return Object.entries(e.services).find(n)?.[0]}
function ml({context:o=".",dockerfile:t="Dockerfile",dockerfile_inline:e}){const n=(0,C.resolve)(o,t),s=e??((0,U.existsSync)(n)?(0,U.readFileSync)(n,"utf8"):""),i=a=>[...s.matchAll(a)].flatMap(([,c])=>c??
[]),r=i(/^\s*FROM\s.*\sAS\s+(\S+)/gim);return i(/(?:^\s*FROM\s+(?:--\S+\s+)*|--from=)(\S+)/gim).filter(a=>!r.includes(a))}function wl(o,{build:t,image:e},n){const s=a=>`${n.config.name}-${a}`.toLowerCase();
if(!t){const a=e&&gs(e,n);return a?{image:s(a),pull_policy:"never"}:{}}const i=ml(t).flatMap(a=>{const c=gs(a,n);return c&&c!==o?[[a,`service:${c}`]]:[]}),r={...t.tags&&{tags:ws("!reset",[])},...t.cache_to&&
{cache_to:ws("!reset",[])},...i.length>0&&{additional_contexts:Object.fromEntries(i)}};return{image:s(o),pull_policy:"build",...Object.keys(r).length>0&&{build:r}}}function gl(o,{config:t,taken:e}){const n=Object.
values(t.services).map(({container_name:c})=>c),s=c=>n.includes(c)&&e.containers.includes(c),i=["network_mode","pid","ipc"].flatMap(c=>{const[,l]=/^container:(.+)/.exec(o[c]??"")??[];return l&&s(l)?[[
c,`container:${t.name}-${l}`]]:[]}),{container_name:r,networks:a}=o;return!r||!s(r)?Object.fromEntries(i):{...Object.fromEntries(i),container_name:`${t.name}-${r}`,labels:{[K.Cg]:r},networks:a&&Wo(a,()=>({
aliases:[r]}))}}function yl(o){const{config:t,mounts:e,taken:n}=o,s=Wo(t.services,(l,d)=>{const u=e.get(d);return{...wl(d,l,o),...gl(l,o),volumes:u&&ws("!override",u)}}),i=[...e.values()].flat().flatMap(
({type:l,source:d})=>l==="volume"&&d&&!(d in t.volumes)?d:[]).map(l=>[l,{external:!0,name:l.replace(/^external\./,"")}]),r=Object.entries(t.networks).filter(([,{name:l,external:d}])=>!d&&n.networks.includes(
l)).map(([l])=>[l,{name:`${t.name}_${l}`}]),a={services:s,volumes:Object.fromEntries(i),networks:Object.fromEntries(r)};return(0,je.As)(a,{defaultStringType:"QUOTE_DOUBLE",lineWidth:0,aliasDuplicateObjects:!1}).
replaceAll("$",()=>"$$")}const zo=18e4,Pn=o=>`${o}.compose.yml`,Ko=o=>`for mark in ${(0,gt.hD)(o)}-*.due; do [ ! -e "$mark" ] || exit 0; done`,Vo=(o,t)=>(0,gt.sh)(`${Ko(o)}; rm -f ${(0,gt.hD)(Pn(o))}`,
t);function vl(o,t,e,n){const s=(d,u)=>`names=$(${(0,gt.aL)(t(...d).argv)}) || exit; [ -z "$names" ] || ${u}`,i=(d,...u)=>s(d,`${(0,gt.aL)(t(...u).argv)} $names`),r=(d,u,h=[])=>({remove:i([d,"ls",...u],
d,"rm",...h),check:s([d,"ls",...u],`{ echo Docker keeps the ${d} $names. Another container may be using it.; exit 1; }`)}),a=[(0,K.nO)(o),"--format={{.Name}}"],c=[r("container",["--all",(0,K.nO)(o),"-\
-format={{.Names}}"],["--force","--volumes"]),r("network",a),r("volume",a),r("image",[`--filter=reference=${o}-*`,"--format={{.Repository}}:{{.Tag}}"])],l=c.map(({remove:d})=>d).join(`
`);return{what:`the Compose project ${o}`,run:[{argv:["sh","-c",'cat >"$0"',Pn(e)],stdin:n,as:"docker"}],undo:[{...(0,gt.sh)(`(${i(["ps","--quiet",(0,K.nO)(o)],"stop")}) || true`,"docker"),timeout:zo},
{...(0,gt.sh)(`for pause in 0.6 0; do
${l}
sleep $pause; done`,"docker"),timeout:zo},Vo(e,"docker")],gone:(0,gt.sh)([...c.map(({check:d})=>d),Ko(e),`[ ! -e ${(0,gt.hD)(Pn(e))} ]`].join(`
`),"docker")}}async function Jo(o,{host:t,docker:e},n){const i=((await t.read(e(o,"ls","--quiet"))).match(/\S+/g)??[]).filter(r=>n?.includes(r)??!0);return JSON.parse(i.length>0&&(await t.exec(e(o,"in\
spect",...i))).stdout||"[]")}async function $l(o,t,e){const{host:n,docker:s,tag:i,folder:r,reached:a}=e,c=(0,K.vC)(t.name,i),l=`--project-name=${c}`,d=await o.wholeConfig(l),u=await(0,K.ts)(n,s,"--all"),
h=await Jo("network",e),f=u.filter(({State:ot})=>ot.Running);fl(t,f,h,a),pl(d);const p=Object.values(d.volumes).map(ot=>ot.name),w=await Jo("volume",e,p),v=(await n.read(s("info","--format={{.DockerRo\
otDir}}"))).trim(),{standIns:y,mounts:S}=ul(d,{volumes:w,root:v,...ll()}),A={containers:u.map(K.Vb),networks:h.map(({Name:ot})=>ot)},g={title:t.name,config:d,mounts:S,taken:A},b=(0,C.join)(r,i),D=o.with(
Pn(b)),_=Object.values(t.services).flatMap(({build:ot,image:yt})=>!ot&&yt&&gs(yt,g)||[]).filter(ot=>!(ot in t.services)),N=[..._.length>0?[["build",..._]]:[],["up","--detach"]],O=y.map(({source:ot})=>ot);
return{name:c,compose:D,change:vl(c,s,b,yl(g)),data:O.length>0?{sources:O,script:al(y,c,v,s)}:void 0,upCommand:N.map(ot=>(0,gt.aL)(D.command(l,...ot).argv)).join(" && "),async verify(){for(const[ot,{volumes:yt=[]}]of Object.
entries((await D.wholeConfig(l)).services)){const Xt=S.get(ot)?.map(({source:Oe})=>Oe),Gt=yt.find(({source:Oe})=>Xt?.includes(Oe)===!1);if(Gt)throw new T.Nj(`This Compose cannot replace the mount of ${Gt.
source} in ${ot}, so the run would write to it.`,"Install Docker Compose 2.24.4 or later.")}}}}const ys=200,Yo=1e6,bl=3e4,Xo={atFirst:1e3,afterCrash:3e3},kl=1e3,vs=({State:o})=>Date.now()-Date.parse(o.
StartedAt),$s=({State:o})=>o.Status==="exited"&&o.ExitCode!==0;function Dn(o){const{State:t,RestartCount:e}=o;return $s(o)?`exited with status ${t.ExitCode}`:t.Status==="restarting"?`keeps restarting,\
 with status ${t.ExitCode}`:t.Health?.Status==="unhealthy"&&t.Status==="running"?"is unhealthy":e>2?"keeps restarting":void 0}async function Qo({Id:o,State:t}){return(await(0,lo.readFile)(`/proc/${t.Pid}\
/cgroup`,"latin1").catch(()=>"")).includes(o)?(await(0,mt.dj)(t.Pid)).filter(({listens:n,local:s})=>n&&!(0,jt.U9)(s.host)).map(({local:n})=>n.port):void 0}async function xl({State:o},t){const e=async()=>(await(0,mt.
dj)(o.Pid)).flatMap(({listens:s,inode:i})=>!s&&i||[]),n=await e();return await(0,Bt.v7)(kl,t),(await e()).some(s=>n.includes(s))}class Sl{host;docker;list;healthy=new Set;workers=new Set;constructor(t,e,n){
this.host=t,this.docker=e,this.list=n}async findUnready({patience:t,signal:e},n){const s=Date.now(),i=({Config:u})=>t+(u.Healthcheck?.StartPeriod??0)/Yo;let r=[],a;const c=async()=>{const u=(await this.
list()).filter(({Id:f})=>n?.includes(f)??!0);r=[];for(const f of u)await this.isReady(f,n===void 0)||r.push(f);const h=r.filter(f=>Date.now()-s>i(f));return a=r.find($s)??h.find(Dn)??h[0],r.length===0||
a!==void 0};if(await(0,Bt.u4)(c,{within:1/0,every:ys,signal:e}),e.throwIfAborted(),!a)return;const l=a.RestartCount>0&&!a.State.Health?.Status,d=`was not healthy within the ready_timeout of ${(0,F.a3)(
t)}`;return{container:a,problem:Dn(a)??(l?"keeps restarting":d)}}async untilListening(t,{patience:e,signal:n}){const s=async r=>{if(r.State.Status==="restarting")return!1;const a=(0,K.kK)(r).filter(({
HostPort:l})=>t.includes(Number(l))),c=a.length>0?await Qo(r):void 0;return a.every(({inner:l})=>c?.includes(l)??!0)},i=async()=>{const r=await this.list();return r.some($s)||(await Promise.all(r.filter(
K.Nq).map(s))).every(Boolean)};t.length>0&&await(0,Bt.u4)(i,{within:e,every:ys,signal:n})}async withoutJobs(t,{patience:e,signal:n}){let s=[];const i=async l=>l.State.Status==="running"&&!this.workers.
has(l.Id)&&(await Qo(l))?.length===0,r=async l=>vs(l)<e&&await i(l),a=async()=>(s=(await this.list()).filter(l=>t.includes(l.Id)&&(0,K.c_)(l)),!(await Promise.all(s.map(r))).includes(!0));await(0,Bt.u4)(
a,{within:e,every:ys,signal:n}),n.throwIfAborted();for(const l of s)(0,K.rz)(l)||await i(l)&&!await xl(l,n)||this.workers.add(l.Id);const c=s.filter(l=>(0,K.rz)(l)||!this.workers.has(l.Id));return t.filter(
l=>!c.some(({Id:d})=>d===l))}async isReady(t,e){const{Id:n,State:s,RestartCount:i}=t;if(s.Status!=="running")return(0,K.rz)(t);if(!s.Health?.Status)return i>0?vs(t)>Xo.afterCrash:!e||!(0,K.Nq)(t)||vs(
t)>Xo.atFirst;const r=`${n} ${s.StartedAt}`;return s.Health.Status==="healthy"||this.healthy.has(r)?!0:(await this.passesCheck(t)&&this.healthy.add(r),this.healthy.has(r))}async passesCheck({Id:t,Config:e}){
const{Test:[n,...s]=[],Timeout:i=0}=e.Healthcheck??{},r=n==="CMD-SHELL"?[...e.Shell??["/bin/sh","-c"],...s]:s,a=i/Yo||bl;return(await this.host.exec({...this.docker("exec",t,...r),timeout:a})).status===
0}}const Ml=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,Ol=6e4,Zo=(o,{host:t,docker:e})=>(0,K.ts)(t,e,"--all",(0,K.nO)(o),"--filter=label=com.docker.compose.oneoff=False");
function Tl(o,t){const e=(0,K.dv)(t,"project.working_dir")??"/",n=(0,K.dv)(t,"project.config_files")??"",s=n.split(",").map(i=>Ze((0,C.resolve)(e,i)));return n===o.join()||s.join()===o.map(Ze).join()}
class Fn{files;context;absent;copy;name;title;services;secrets;readiness;cycled=new Set;constructor(t,e,n,s,i){this.files=e,this.context=n,this.absent=s,this.copy=i;const r=Object.entries(t.services);
this.name=i?.name??t.name,this.title=t.name,this.services=new Map(r.map(([a,{depends_on:c={}}])=>[a,Object.keys(c)])),this.secrets=Object.values(t.secrets),this.readiness=new Sl(n.host,n.docker,()=>this.
containers())}static async open(t,e,n){await n.host.need(["docker"],"docker");const s=await Rn.find(n.host,n.docker,rl(t,e)),i=await s.config(),r=await Zo(i.name,n),a=r.filter(({State:d})=>d.Running);
if(a.length===0||!a.every(d=>Tl(s.files,d))){const d=await $l(s,i,n);return new Fn(i,d.compose.files,n,[],d)}const c=r.filter(d=>d.State.Status==="running"||(0,K.rz)(d)).map(d=>(0,K.dv)(d,"service")),
l=Object.keys(i.services).filter(d=>!c.includes(d));return new Fn(i,s.files,n,l)}get isOurs(){return this.copy!==void 0}get variables(){const t=[":",";","|"].find(e=>!this.files.join().includes(e))??`\

`;return{COMPOSE_PROJECT_NAME:this.name,COMPOSE_FILE:this.files.join(t),COMPOSE_PATH_SEPARATOR:t}}get change(){return this.copy?.change}get commands(){const{data:t,upCommand:e}=this.copy??{},n=t?.sources.
map(s=>`# give the project its own copy of ${s}`)??[];return e?[...n,e]:[]}async members(){return(0,K.lS)(await this.containers())}async up(t,e,n,s){if(!this.copy)return;const i=async u=>{const h=t.launch(
u);return await(0,xt.Wh)(h.exited,n).finally(()=>h.stop(0))===0?void 0:(0,gt.w$)(h.output().replace(Ml,""))},{data:r,upCommand:a}=this.copy;await this.copy.verify();const c=r&&await i(r.script);if(c!==
void 0)throw new T.Nj(`The Compose project could not get its own copy of its data: ${c}`,`Docker must be able to read ${r?.sources.join(", ")}, and have room for it. A mount with \`:ro\` needs no copy.`);
const l=await i(a);if(l===void 0)return await this.readiness.untilListening(s,{patience:e,signal:n}),this.untilReady(t,{patience:e,signal:n});const d=(await this.containers()).find(Dn);throw d?await this.
blame(d,Dn(d),t):new T.Nj(`The Compose project did not come up: ${l}`,/additional contexts/.test(l)?"Install Docker's buildx plugin. One image starts from another service's, and only buildx can give i\
t the copy's own build of that.":"Run `docker compose up` by hand to see all that it says.")}async restart(t,e,n,s){const i=await this.readiness.withoutJobs(t,{patience:n,signal:s}),r=(await this.containers()).
filter(({State:l})=>l.Status!=="exited"),c=r.filter(l=>(0,K.nJ)(l,r)!==l&&i.includes((0,K.nJ)(l,r).Id)).map(({Id:l})=>l);for(const l of[...i,...c])this.cycled.add(l);for(const l of[i.filter(d=>!c.includes(
d)),c])l.length>0&&await this.runDocker("restart","-t","1",...l);await this.untilReady(e,{patience:n,signal:s},[...r.map(({Id:l})=>l),...i])}withoutJobs(t,e){return this.readiness.withoutJobs(t,e)}mayFinish(t){
return(0,K.c_)(t)&&!this.readiness.workers.has(t.Id)}isDone(t){return(0,K.rz)(t)&&(0,K.c_)(t)&&!this.cycled.has(t.Id)}async stop(t){for(const e of t)this.cycled.add(e);await this.runDocker("stop","-t",
"1",...t),await this.runDocker("wait",...t)}async start(t,e,n,s){await this.runDocker("start",...t),await this.untilReady(e,{patience:n,signal:s},t)}containers(){return Zo(this.name,this.context)}runDocker(...t){
return this.context.host.read({...this.context.docker(...t),timeout:Ol})}async untilReady(t,e,n){const s=await this.readiness.findUnready(e,n);if(s)throw await this.blame(s.container,s.problem,t)}async blame(t,e,n){
const{host:s,docker:i}=this.context,{stdout:r}=await s.exec((0,gt.sh)(`${(0,gt.aL)(i("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,K.dv)(t,"service")??(0,K.Vb)(t);n.keepSecretsOf({name:a,variables:(0,K.
ht)(t)});const c=(0,ne.lS)(n.mask(r));return new T.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}var El=$(2689);const jl=["nft","ip","ss","nsenter","setpriv","setsid","mount"],Al=1e4,qo=["--mount","--pid","--fork","--kill-child","--propagation=slave"],_o=({PATH:o="/u\
sr/bin:/bin"})=>({PATH:`${o}:/usr/sbin:/sbin`}),Il={name:"root",unshare:["unshare"],enter:(o,t)=>["nsenter",...t]},Nl={name:"user_namespace",unshare:["unshare","--user","--map-current-user","--keep-ca\
ps"],enter:(o,t)=>["nsenter",`--user=/proc/${o}/ns/user`,"--preserve-credentials",...t]},Ll={name:"sudo",unshare:["sudo","-n","unshare"],enter(o,t){const e=(n,s)=>s.exec((0,U.readFileSync)(`/proc/self\
/${n}`,"latin1"))?.slice(1)??[];return["sudo","-n","nsenter",...t,"prlimit",`--nofile=${e("limits",/^Max open files +(\w+) +(\w+)/m).join(":")}`,"setpriv",`--reuid=${process.getuid?.()}`,`--regid=${process.
getgid?.()}`,`--groups=${process.getgroups?.().join()}`,"env","-i","sh","-c",`umask ${e("status",/^Umask:\s+(\d+)/m).join()}; exec "$@"`,"sh"]}},Rl=`PATH=$PATH:$1
for tool in ${jl.join(" ")}; do command -v $tool >/dev/null || { echo "$tool is not installed" >&2; exit 1; }; done
ip link set lo up && printf '%s\\n' "$2" | nft --check -f -`;async function ti(o){if(process.platform!=="linux")return{why:"it needs Linux"};const t=_o(o),e=process.getuid?.()===0?[Il]:[Ll,Nl];let n="";
for(const s of e){const[i="",...r]=[...s.unshare,...qo,"--net","--mount-proc"],a=["sh","-c",Rl,"sh",t.PATH,(0,El.c_)({tcp:1,udp4:2,udp6:3})];try{return await(0,uo.promisify)(st.execFile)(i,[...r,...a],
{env:t,timeout:Al}),s}catch(c){const l=c.stderr??"";n.endsWith("is not installed")||(n=(0,gt.w$)(l.replace(/\n[^]*/,""))||`${i} cannot be run`)}}return{why:n}}class Le extends T.Nj{why;constructor(t){
super(`The service cannot run in the sandbox, since ${t}.`,"Run the scan with --no-sandbox."),this.why=t}}class Cl{privileges;onDial;opened;constructor(t){this.privileges=t}get gateway(){if(!this.opened)
throw new Error("the sandbox is not open");return this.opened}async open(t,e,n){const{privileges:s}=this;let i=!1;const r={dialled:async p=>this.onDial?.(p).catch(n),lost(p){i&&n(new T.Nj(`The scan's \
sandbox has failed: ${p}.`,"Run it again, or with --no-sandbox."))}},{remote:a,ready:c}=Gs("gateway",r,n);this.opened=a,await c;const l={unshare:[...s.unshare,...qo],script:(0,Jt.vw)("sandbox.js"),env:_o(
e)},{init:d,keeper:u}=await a.open(l,t).catch(p=>{throw new Le(`it could not be made (${(0,T.bD)(p)})`)});i=!0;const h=`/proc/${d}/ns`,f=`/proc/${d}/root/proc/${u}/ns`;return{service:s.enter(d,[`--pid\
=${h}/pid`,`--mount=${f}/mnt`,`--net=${f}/net`]),check:s.enter(d,[`--pid=${h}/pid`,`--mount=${h}/mnt`])}}async close(){await this.opened?.close()}}const Pl=/(^|[\s;&|(])sudo\s/;async function Dl({scan:o,
background:t},e,n){if(!o||t.length===0)return;if(!o.sandbox)return{why:"it was switched off"};let s=await ti(n);return"why"in s&&s.why.endsWith("is not installed")&&(await e.need(["nft","ip","ss"],"ro\
ot").catch(()=>{}),s=await ti(n)),"why"in s?s:s.name==="user_namespace"&&t.some(({run:i})=>Pl.test(i))?{why:"a start command uses sudo, which does not work in a user namespace"}:new Cl(s)}const Fl=3e5,
Bl=`[ -e "$0" ] || exit 0
sh -ec "$1" >"$0" 2>&1 && exec rm -f "$0"
set -- "$1" $?
printf '%s\\n(It was: %s)\\n' "$(tail -c 4000 "$0")" "$(printf %s "$1" | tr '\\n' ' ')" >&2
: >"$0"
exit "$2"`,bs=(...o)=>({argv:o,as:"script"});function Ul(o,t,e,n){const s=o.map((a,c)=>({source:a,mark:(0,C.join)((0,de.MT)(t),`${e}-${c}.due`)})),i=s.map(({mark:a})=>a),r=Object.entries(n??{}).map(([
a,c])=>`${a}=${c}`);return{what:"what `teardown` removes",run:[bs("touch",...i)],undo:[...s.map(({source:a,mark:c})=>({...bs("env",...r,"sh","-c",Bl,c,a),timeout:Fl})),...n?[Vo((0,C.join)((0,de.MT)(t),
e),"script")]:[]],gone:bs("sh","-c",'while [ $# -gt 0 ]; do [ ! -e "$1" ] || exit; shift; done',"sh",...i)}}var gn=$(43345);const Hl=20,ei=[{family:4,source:"ip saddr",type:"ipv4_addr"},{family:6,source:"\
ip6 saddr",type:"ipv6_addr"}],qe=(o,t)=>(0,K.Nd)(o).filter(([e])=>t.includes(e)).flatMap(([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean),Wl=ei.map(({family:o,source:t})=>`${t} @clients${o}\
 ${t} != @spared${o}`);function ni({server:o,networks:t,clients:e,strangers:n},s){const i=(0,K.Nd)(o).flatMap(([u,h])=>t.includes(u)?h:[]),r=i.flatMap(u=>[`${u.IPAddress}/${u.IPPrefixLen}`,`${u.GlobalIPv6Address}\
/${u.GlobalIPv6PrefixLen}`]),a=e.map(u=>qe(u,t)),c=a.length>0&&a.every(({length:u})=>u>0)?a.flat():r,l=i.flatMap(({Gateway:u,IPv6Gateway:h})=>[u,h]),d=[...s,...l,...[o,...n].flatMap(u=>qe(u,t))];return ei.
flatMap(({family:u,type:h})=>Object.entries({clients:c,spared:d}).map(([f,p])=>({name:`${f}${u}`,type:h,elements:[...new Set(p)].filter(w=>(0,jt.Ap)(w)===u)})))}function Gl(o,t,e){const{argv:n}=(0,K.uv)(
o)("events",`--since=${t/1e3}`,"--filter=type=network","--format={{.TimeNano}}"),s=Do((0,gt.aL)(n),{cwd:"/",env:o,mask:c=>c}),i=new AbortController;async function r(){let c="";for(;!i.signal.aborted;){
const l=s.output();l!==c&&await e().catch(()=>{}),c=l,await Bt.ml.pause(Hl,i.signal)}}const a=r();return async()=>{i.abort(),await Promise.all([s.stop(0),a])}}const Bn={message:"share one network thro\
ugh `network_mode`, where no relay can come between them.",hint:"List a further Compose file that gives each its own network, or aim `container_pause` or `container_kill` at it."};function si({client:o},t,e,n,s){
const r=(o===void 0?n.filter(l=>s.isOfService(l)):(0,gn.k)(o,n,s.env.COMPOSE_PROJECT_NAME)).map(l=>(0,K.nJ)(l,n)),a=n.filter(l=>l.Id!==t.Id&&(0,K.Nd)(l).some(([d])=>e.includes(d))),c=a.filter(l=>r.includes(
l));return{server:t,networks:e,clients:c,strangers:a.filter(l=>!c.includes(l))}}function zl(o,t,e){const{name:n,host:s,client:i}=o,r=e.env.COMPOSE_PROJECT_NAME,a=t.filter(({State:g})=>g.Running),c=g=>(0,gn.
k)(g,t,r).filter(b=>a.includes(b)),l=g=>(0,K.nJ)(g,t),d=i===void 0?void 0:(0,gn.k)(i,t,r);if(d?.length===0){const g=`Name it as \`docker ps\` or the Compose file does.${(0,ut.ZA)(i??"",a.flatMap(K.eZ))}`;
throw new T.Nj(`No running container is called "${i}", the client of ${n}.`,g)}const u=d?.map(l).flatMap(K.Nd).map(([g])=>g),h=g=>(0,K.Nd)(g).map(([b])=>b).filter(b=>u?.includes(b)??!0),f=(0,jt.Ap)(s)?
a.filter(g=>qe(g,h(g)).includes(s)):c(s),p=[...new Set(f.map(l))].filter(g=>h(g).length>0),[w]=p,v=g=>a.filter(b=>l(b)===g),y=g=>{const b=(0,K.lS)(v(g)).map(D=>D.name);return new T.Nj(`The dependency ${n}\
: ${b.join(" and ")} ${Bn.message}`,Bn.hint)},S=d?.map(l).find(g=>v(g).length>1&&(g===w||(0,jt.U9)(s)));if(S)throw y(S);if(!w||p.length>1){const g=i?` on a network of ${i}`:"",b=w?`is ${p.length} cont\
ainers`:`is no running container${g}`;throw new T.Nj(`The dependency ${n}: ${s} ${b}.`,"A container's dependency must be one other container, on a network that the two share.")}const A=si(o,w,h(w),t,e);
if(A.clients.length===0&&v(w).length>1)throw y(w);return A}async function Kl({name:o},{local:t,env:e}){const{stdout:n}=await t.host.exec((0,K.uv)(e)("info","--format={{.SecurityOptions}}"));if(n.includes(
"name=rootless"))throw new T.Nj(`Docker runs rootless, so no relay can come between ${o} and the containers that dial it.`,"Use a daemon that runs as root, through DOCKER_HOST or DOCKER_CONTEXT. Or ru\
n the service on this machine, and let it dial the dependency's published port.")}function Vl(o,t,e){const{name:n,port:s,client:i="the other containers"}=o,{local:r,env:a}=t,c={aim:{},commands:[`# in \
the network of ${o.host}, redirect port ${s} from ${i} to a relay in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],async apply(l,d){await Kl(o,t);const u=Date.now(),h=()=>(0,K.
ts)(r.host,(0,K.uv)(a),"--all"),f=zl(o,await h(),t),{server:p,networks:w,clients:v}=f,y=await(0,gn.F)(p.Id,r.host,a),S=qe(p,w);c.aim={ports:[s],addresses:S};const A=[...process.getuid?.()===0?[]:["sud\
o","-n"],...(0,ae.G2)(y,{argv:[]}).argv],g=await l.listen(A,{hosts:S.slice(0,1),port:s}),D=(await Promise.all(S.map(yt=>r.host.exec({argv:["ip","-o","route","get",yt]})))).flatMap(({stdout:yt})=>/ src (\S+)/.
exec(yt)?.[1]??[]),_=Wl.map(yt=>({match:yt,port:s,relay:g})),N=await Bs(y,e,_,l,d,ni(f,D)),O=Gl(a,u,async()=>fr(y,e,ni(si(o,p,w,await h(),t),D))),ot=()=>O().then(()=>N.undo());t.serving.add(p.Id);try{
const yt=(Qt,Gn)=>{const $n=(0,ut.T0)({host:Gn,port:0}).replace(/:0$/,""),we=["state","established","sport","=",`:${s}`,"dst",$n];return(0,ae.G2)(y,{argv:["ss",Qt,...we]})},Xt=[];for(const Qt of v)(await Promise.
all(qe(Qt,w).map($n=>y.host.read(yt("-tnH",$n))))).join("").trim()&&Xt.push(Qt);const Gt=await t.restart(Xt.map(({Id:Qt})=>Qt)),Oe=Xt.filter(({Id:Qt})=>Gt.includes(Qt)).flatMap(Qt=>qe(Qt,w)),Ls=await Us(
y,Oe.map(Qt=>yt("-tK",Qt)),n);return{...N,undo:ot,note:Ls,idle:`${i} never dialled ${(0,ut.T0)(o)}. Check the port, and that the probes make the service use it`}}catch(yt){throw await ot(),yt}}};return c}
function Jl({name:o,host:t,port:e},n,s){const i=(0,jt.U9)(t)?t:"127.0.0.1",r={hosts:[t],port:e};return{aim:{ports:[e],addresses:[t]},commands:[`# relay ${o} in this process, and point ${n.name} at it`],
undo:[`# close the relay of ${o}`],async apply(a){async function c(l){const d=await a.listen({host:i==="localhost"?"127.0.0.1":i,port:0},r,l);i==="localhost"&&await a.listen({host:"::1",port:d},r,l).catch(
()=>{});const u=n.portOnly?String(d):(0,ut.T0)({host:i,port:d});return{[n.name]:n.before+u+n.after}}return{variables:await c(!1),forChecks:s?await c(!0):void 0,idle:`the service never dialled ${o}. It\
 must be started under \`background\`, and take the address from ${n.name}`}}}}class yn{dependency;hosts;sandbox;commands;undo;relay;flags;constructor(t,e,n){this.dependency=t,this.hosts=e,this.sandbox=
n,this.commands=[`# relay ${t.name} where it leaves the sandbox`],this.undo=[`# close the relay of ${t.name}`],this.flags={isDown:!1,isExclusive:!t.guessed}}get aim(){const{dependency:t,hosts:e}=this;
return(0,ut.Y_)(t)?{sockets:e}:{ports:[t.port],addresses:e}}async apply(t){const{dependency:e,flags:n}=this,{gateway:s}=this.sandbox;this.relay=t,await s.route(t.id,this.addressesOf(this.hosts),n);let i=0;
const r=async()=>i=await s.refusedAt(this.addressesOf(this.hosts));return{idle:`the service never dialled ${e.name} at ${(0,ut.T0)(e)}. Check the address, and that the probes make the service use it`,
...!(0,ut.Y_)(e)&&{refuse:a=>this.change({isDown:a}),packetCounts:async()=>({refused:n.isDown?await r():i,bypassed:0}),refused:async()=>n.isDown?r():i}}}async add(t){!this.relay||this.hosts.includes(t)||
(this.hosts.push(t),await this.sandbox.gateway.route(this.relay.id,this.addressesOf([t]),this.flags))}async change(t){await this.sandbox.gateway.change(this.addressesOf(this.hosts),Object.assign(this.
flags,t))}addressesOf(t){const{port:e}=this.dependency;return t.map(n=>({protocol:(0,ut.Y_)({host:n,port:e})?"unix":"tcp",host:n,port:e}))}}async function oi({name:o,host:t},e){if([...ln,"localhost","\
0.0.0.0","::"].includes(t))return t==="::1"?ln.toReversed():ln;if((0,jt.Ap)(t))return[t];const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),s=[...new Set(n.match(/^\S+/gm))].filter(jt.Ap);
if(s.length>0)return s;throw new T.Nj(`The address of ${o}, ${t}, does not resolve on this machine.`,"Correct it. If that is how a container knows it, name that container as `client`.")}function ii(o){
const{message:t,hint:e,kind:n}=(0,T.H_)(o);throw new T.Nj(t,`${e} A dependency with \`env\` in place of \`address\` needs no root and no tools.`,{kind:n})}async function Yl(o,t,e,n){const{name:s,port:i}=o,
r=await oi(o,t),a=r.map(u=>({host:u,port:i})),{trial:c,...l}=Hs(t,e,a);await t.host.need(["nft","ss"],"root").catch(ii);for(const u of c)await t.host.read(u).catch(ii);const d=`the service never diall\
ed ${s} at ${(0,ut.T0)(o)}. Check the address, and that the probes make the service use it`;return{...l,aim:{ports:[i],addresses:r},async apply(u,h){n&&await u.serveOnly({service:n,port:i});const f=n?
await(0,mt.Hh)(i,n):[];return{...await Ws(t,e,a,u,{lifetime:h,what:s,spared:f,ownPorts:n&&(()=>(0,mt.KF)(i,n))}),idle:d,isShared:f.length>0}}}}var ri=$(41692);const ks="NODE_EXTRA_CA_CERTS",ai=["SSL_C\
ERT_FILE","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],Xl=["/etc/ssl/certs/ca-certificates.crt","/etc/pki/tls/certs/ca-bundle.crt","/etc/ssl/ce\
rt.pem"];function xs(o,{cwd:t,env:e}){const n=e[o]&&(0,C.resolve)(t,e[o]);return n&&(0,U.existsSync)(n)?(0,U.readFileSync)(n,"utf8"):void 0}function ci(){const o=Xl.find(t=>(0,U.existsSync)(t));return o?
(0,U.readFileSync)(o,"utf8"):ri.rootCertificates.join(`
`)}const li=(o,t)=>o===void 0?[...ri.rootCertificates,ci(),...[ks,...ai].flatMap(e=>xs(e,t)??[])]:[(0,Jt.RZ)(o,t.cwd)];async function Ql(o,t,e,{tag:n,lifetime:s}){const i=(0,C.join)((0,H.tmpdir)(),`ch\
aos-action-${n}`);let r=()=>Promise.resolve((0,U.rmSync)(i,{recursive:!0,force:!0}));if(process.platform==="win32")(0,U.mkdirSync)(i);else{const l={what:"the run's certificates",run:[{argv:["mkdir","-\
m","755",i]}],undo:[{argv:["rm","-rf",i]}],gone:(0,gt.sh)(`[ ! -e ${(0,gt.hD)(i)} ]`)};r=await t.hold(l,s)}const a=xs("SSL_CERT_FILE",e)??ci(),c={};for(const l of[ks,...ai])c[l]=(0,C.join)(i,`${l}.pem`),
(0,U.writeFileSync)(c[l],`${xs(l,e)??(l===ks?"":a)}
${o}
`);return{variables:c,remove:r}}function di(o,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:o,unit:"per_second",...Sn.jn,open:()=>Promise.resolve(e)}}class Ss{dependency;redirect;running;commands;undo;constructor(t,e){
this.dependency=t,this.redirect=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:s,host:i,port:r,scheme:a,ca:c,variable:l,readsHttp:d,guessed:u}=this.dependency,h=Jn({label:s||(0,ut.T0)({host:i,port:r}),
fail:n});try{const f=l&&new URL(`${a??"http"}://${(0,ut.T0)({host:i,port:r})}`).host;(d||u)&&await h.readHttp(f,u),u&&await h.overhear();const p=l!==void 0||(0,jt.U9)(i)?["localhost","127.0.0.1","::1"]:
[],w=[...new Set([i,...p])],v=this.opensTls&&{names:w,host:i,orAsAsked:!l,ca:li(c,t)},y=v?await h.openTls(v):void 0,S=await this.redirect.apply(h,e);return this.running={...S,relay:h},{...S,authority:y,
undo:S.undo??h.close}}catch(f){throw await h.close(),f}}async find(t,e){let n;const s=async()=>(n=await this.running?.relay.whyUnreachable(),!n);if(!(await s()||await(0,Bt.u4)(s,{within:t,every:200,signal:e})))
throw new T.Nj(`Nothing listens at ${(0,ut.T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the experiment, or under `setup`, `compose` or `backgr\
ound`. Or correct its address.")}gauges(t=this.dependency.name){const{connections:e,calls:n}=(0,Sn._q)(t);return[this.rate(e,"connections"),...this.dependency.readsHttp?[this.rate(n,"calls")]:[]]}traffic(){
return di((0,Sn.lz)(this.dependency.name),async()=>await this.running?.relay.bytesSent()??0)}rate(t,e){return di(t,async()=>{if(!this.running)throw new Error("its relay is not in");const n=await this.
running.relay.counts();if(n.connections===0)throw new Error(this.running.idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.name} is not HTTP/1`);const s=e==="conn\
ections"?await this.running.refused?.():void 0;return n[e]+(s??0)})}}class Zl{experiment;local;runtime;context;byName=new Map;notes=[];project;sandbox;scanned;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,s){
this.experiment=t,this.local=e,this.runtime=n,this.context=s}get aims(){return[...this.byName.values()].map(({redirect:t})=>t.aim)}async prepare(t,e){const{sandbox:n,local:s}=this;if(t.ca!==void 0&&li(
t.ca,this.runtime.execContext),!n||e||this.isBetweenContainers(t))return new Ss(t,await this.redirectFor(t,e));const i=await oi(t,s).catch(a=>t.variable?[]:Promise.reject(a)),r={...t,variable:void 0};
return new Ss(r,new yn(r,[...i],n))}async connectOne(t){const{execContext:e,scope:n,warn:s}=this.runtime,i=await t.apply(e,this.lifetime,n.end);return this.undos.set(t,i.undo),i.note&&(this.notes.push(
i.note),s(i.note)),Object.assign(e.env,i.variables),e.forChecks={...e.forChecks,...i.forChecks},i.authority}async connect(t=()=>!0){const{runtime:e,lifetime:n}=this,{execContext:s,scope:i}=e;let r;for(const c of this.
inOrder().filter(l=>!this.undos.has(l)&&t(l)))i.signal.throwIfAborted(),r=await this.connectOne(c)??r;if(!r)return;const a=await Ql(r,this.local.host,s,{tag:this.context.nextTag(),lifetime:n});this.distrust=
a.remove,Object.assign(s.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([s])=>t(s)))this.undos.delete(e),e.running=void 0,await n().catch(this.runtime.scope.end)}async close(){
await this.distrust?.().catch(this.runtime.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[...this.byName.values()].filter(({dependency:n})=>!n.guessed);
await Promise.all(e.map(n=>n.find(t,this.runtime.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:s}){return!n&&(e!==void 0||s===!0||this.project?.services.has(t)===!0)}async redirectFor(t,e){
const{name:n,variable:s,scheme:i,readsHttp:r}=t,{local:a}=this,c=this.experiment.probes.some(({kind:u})=>u==="request");if(s)return Jl(t,s,c);const l=`chaos_${this.context.nextTag().replaceAll("-","_")}\
_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return Yl(t,a,l,e);if(r&&i==="https")throw new T.Nj(`The TLS of ${n} cannot be opened, since a container cannot be made to trust t\
his run's certificate.`,"Use its plain-HTTP port, or only faults and criteria that need no HTTP.");await a.host.need(["nft","ss","nsenter","ip"],"root"),await a.host.need(["docker"],"docker");const d={
local:a,env:this.context.env,serving:this.serving,isOfService:u=>this.isOfService(u),restart:u=>this.restartOwn(u)};return Vl(t,d,l)}isOfService(t){const{project:e,scanned:n}=this;return e?(0,K.dv)(t,
"project")===e.name&&!e.isDone(t):n?.includes(t.Id)??!0}inOrder(){const t=[...this.byName.values()],e=n=>[...this.project?.services.get(n)??[],...t.filter(({dependency:s})=>s.client===n).map(({dependency:s})=>s.
host)];return t.sort((n,s)=>_e(n.dependency.host,e)-_e(s.dependency.host,e))}async restartOwn(t){const{project:e,runtime:n}=this,s=e?.isOurs?await e.members():[],i=t.filter(r=>s.some(a=>a.id===r)&&!this.
serving.has(r));return i.length>0&&await e?.restart(i,n.execContext,this.experiment.ready_timeout,n.scope.signal),t.filter(r=>!i.includes(r))}}const _e=(o,t,e=[])=>e.includes(o)?0:Math.max(0,...t(o).map(
n=>1+_e(n,t,[...e,o]))),Ms=18e5;class ql{experiment;sites;runtime;context;relays;members=[];project;checkCommands;withoutSandbox;tag;isStarted=!1;undos=[];constructor(t,e,n,s){this.experiment=t,this.sites=
e,this.runtime=n,this.context=s,this.relays=new Zl(t,e.local,n,s)}get locks(){return this.project?[`the Compose project ${this.project.title}`]:[]}get sandbox(){return this.relays.sandbox}get entrances(){
return this.experiment.probes.flatMap(t=>t.kind==="request"?(0,Ye.Nu)(t):[])}get listing(){const{setup:t,background:e,teardown:n}=this.experiment,s=[...this.project?.commands??[],...t,...e.map(({run:r})=>r)],
i=[...n,...this.project?.change?.undo.map(gt.Tg)??[]];return s.length+i.length>0?{commands:s,undo:i}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,dependencies:n,faults:s}=this.
experiment,{local:i}=this.sites;if(t!==void 0){const{env:a}=this.context;this.tag=this.context.nextTag();const c=n.filter(({client:l})=>l===void 0);this.project=await Fn.open(t,this.runtime.execContext.
cwd,{host:i.host,docker:(0,K.uv)(a),tag:this.tag,folder:(0,de.MT)(a),reached:[...this.entrances,...c].filter(({host:l})=>(0,Kt.YY)(l))}),this.relays.project=this.project;for(const{file:l,environment:d=""}of this.
project.secrets)this.runtime.execContext.keepSecret((l?(0,Ce.u)(l):this.context.env[d])??"");this.project.absent.length>0&&await this.tellOfAbsent(this.project);for(const l of[this.context.env,this.runtime.
execContext.env])Object.assign(l,this.project.variables)}e.length>0&&await i.host.need(["sh"],"script"),this.withoutSandbox===void 0&&await this.chooseSandbox();for(const a of n)this.relays.byName.set(
a.name,await this.relays.prepare(a));const r=[...this.project?.services.keys()??[]];for(const{target:a}of s){if(a.container===void 0||r.includes(a.container))continue;const c=(0,ut.ZA)(a.container,r);
c&&this.runtime.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){if(this.isStarted)return;this.isStarted=!0;const{experiment:e,project:n,runtime:s}=this,{host:i}=this.sites.
local,r=t+Ms*(e.setup.length+1),a=this.localEntrances;if((n?.isOurs||e.setup.length>0)&&s.emit({type:"phase",phase:"setup"}),n?.change){this.undos.push(await i.hold(n.change,r));const c=e.setup.length+
e.background.length>0?[]:a.map(({port:l})=>l);await this.limited("Bringing the Compose project up",l=>n.up(s.execContext,e.ready_timeout,l,c))}if(e.teardown.length>0){const c=Ul(e.teardown,this.context.
env,this.tag??this.context.nextTag(),n?.variables);this.undos.push(await i.hold(c,r))}for(const c of e.setup)await this.limited("A command of `setup`",l=>this.runSetup(c,l));e.background.length>0&&await this.
lookForEarlierServer(a),this.relays.lifetime=r,this.undos.push(()=>this.relays.close()),this.sandbox&&await this.open(this.sandbox),await this.relays.connect(),this.members=await n?.members()??[]}async close(){
for(const t of this.undos.splice(0).reverse())await t().catch(this.runtime.scope.end)}get localEntrances(){return this.entrances.filter(({host:t})=>(0,Kt.YY)(t))}async chooseSandbox(){const t=await Dl(
this.experiment,this.sites.local.host,this.context.env);t&&"why"in t?this.withoutSandbox=t.why:this.relays.sandbox=t}async open(t){const{execContext:e,scope:n}=this.runtime;this.undos.push(()=>t.close());
const s=this.entrances.map(({port:i})=>i);e.launchers=await t.open(s,this.context.env,n.end)}async tellOfAbsent({name:t,absent:e}){const n=`The Compose project ${t} is up already and is used as it is,\
 without ${e.join(", ")}.`,s="`docker compose up --detach` starts the rest.",{setup:i,background:r}=this.experiment,a=this.localEntrances;if(i.length+r.length>0||(await(0,mt.a5)(a)).length===a.length)
return this.runtime.warn(`${n} ${s}`);throw new T.Nj(`${n} Nothing listens where the probes go.`,`${s} Or stop the project, and the run brings up a copy of all of it.`)}async lookForEarlierServer(t){const e=await(0,mt.
a5)(t);e[0]&&(this.checkCommands=await sl(e,this.experiment.background,this.runtime.execContext),!(this.project||this.experiment.setup.length>0)&&this.runtime.warn(`Something was listening at ${(0,ut.
T0)(e[0])} before the start command ran, and the probes measure that. If the command is meant to serve there, stop the other program.`))}async limited(t,e){const{clock:n,scope:s}=this.runtime;s.signal.
throwIfAborted();const i=new T.Nj(`${t} took over ${(0,F.a3)(Ms)}.`,"Do that in an earlier step."),r=n.after(Ms,()=>s.end(i));await e(s.signal).finally(r)}async runSetup(t,e){const n=this.runtime.execContext.
launch(t);this.undos.unshift(()=>n.stop(1e3));const s=await(0,xt.Wh)(n.exited,e).catch(async a=>{throw await n.stop(1e3),a});if(s===0)return;const{error:i}=(0,ne.aN)(n.output()),r=(0,ne.lS)(n.output());
throw new T.Nj(`A command of \`setup\` exited with status ${s}${i?`: ${i}`:"."}`,`It was: ${t}${r&&`
Its output ends:
${r}`}`)}}class Os{scope;env;sites;runtime;provision;warnings=[];sharedDrivers;ownsSites;constructor(t,e){const{world:n,journal:s,nextTag:i,readOnlySites:r}=e;this.scope=new xt.DK(n.signal),this.env={
...n.env};const a=t.compose===void 0?r:void 0;this.ownsSites=!a,this.sites=a??new zn.L({...n,env:this.env,journal:s,onLost:this.scope.end}),this.runtime=this.runtimeFor(e,t.range?Po(n.emit):n.emit),this.
provision=new ql(t,this.sites,this.runtime,{env:this.env,nextTag:i})}async close(){await this.provision.close(),this.scope.close(),this.ownsSites&&await this.sites.close()}runtimeFor({world:t,request:e,
secrets:n},s){const{cwd:i}=t,r={...t.env},a=d=>n.hidePrinted(d),c={cwd:i,env:r,mask:a,keepSecret:d=>n.add(d),keepPassingSecret:d=>n.addPassing(d),keepReadable:d=>n.spareMade(d),keepSecretsOf({name:d,variables:u}){
n.spare(d),n.addVariables(u)},monitoringUrl:e.monitoringUrl,launch:(d,u,h)=>Do(d,{cwd:i,env:{...r,...u},mask:a},h&&c.launchers?.[h])},l=d=>{this.warnings.includes(d)||(this.warnings.push(d),s({type:"w\
arning",message:d}))};return{clock:Bt.ml,scope:this.scope,execContext:c,emit:s,warn:l}}}class _l{experiment;suite;inherited;progress={warnings:[]};context;constructor(t,e,n){this.experiment=t,this.suite=
e,this.inherited=n,this.context=n??new Os(t,e)}async withPlan(t,e){const{experiment:n,suite:s,progress:i,context:r}=this,{scope:a,runtime:c,provision:l}=r,d=i.decision!==void 0;let u;return r.warnings=
i.warnings,await a.attempt(async()=>{c.emit({type:"phase",phase:"preflight"}),(0,ya.x)(n).forEach(c.warn);const h=await(0,xt.Wh)(this.planner().first(),a.signal);if((!d||!h)&&this.auditDecision(),!(!h||
!s.journal)){this.inherited||ga(h.rules,s.startedAt,s.world,a);try{await l.start(t);const f=await(0,xt.Wh)(this.planner().onceProvisioned(h),a.signal);f&&(u=await e(f))}catch(f){a.end(f)}i.decision?.violations.
length&&this.auditDecision()}}),u}planner(t=this.experiment){return new ss(t,this.suite,{...this.context,progress:this.progress})}planStage({planned:t,rules:e},n=this.experiment){return vo(n,t,e,this.
context.provision,this.context.env)}async finishPlan(t){const e=await this.planner().onceStarted(t);return e&&await Ha(this.experiment,e,this.context.sites),e}tryMeasure(t){try{return this.progress.decision?.
violations.length===0?t():void 0}catch(e){this.context.scope.end(e);return}}measure(t){const e=Rc(t,this.context.scope.errors);return Ro(e,co(this.experiment,e),this.saveLogs(e))}saveLogs({processes:t}){
return t.map(e=>{try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){this.context.runtime.warn(`The output of ${e.name} could not be saved: ${(0,T.bD)(n)}.`);return}})}auditDecision(){
const{experiment:t,suite:e,progress:n}=this,s=hs(t,e,n,[]);e.audit.decision(s,t.parameters,e.journal?"run":"plan")}}const Ts=(o,t)=>t.toSorted((e,n)=>(0,ee._S)(o,e.value)-(0,ee._S)(o,n.value));function td(o,t){
const e=Math.sqrt(o*t),n=Number(e.toPrecision(2));return Math.abs(n-e)<Math.abs(o-t)/8?n:Number(e.toPrecision(3))}function ui(o,t){if(t.length>=(0,ee.OC)(o))return;const e=Ts(o,t),n=e.findIndex(({outcome:a})=>a===
"breaks"),s=(0,ee.Id)(o).find(a=>!t.some(c=>c.value===a));return n<0&&s!==void 0?s:[e.findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,l]=[e[a-1]?.value,e[a]?.value];return c===void 0||l===
void 0?[]:(0,ee._S)(o,l)/(0,ee._S)(o,c)>ee.Nd+1e-9?td(c,l):[]})[0]}function hi(o,t){const e=Ts(o,t),n=e.findIndex(({outcome:r})=>r!=="holds"),s=(n<0?e:e.slice(0,n)).at(-1)?.value,i=e.find(({outcome:r})=>r===
"breaks")?.value;return{parameter:o.parameter,unit:o.unit,holds:s,breaks:i,steps:e}}function fi(o,t){const e=(0,ee._S)(o,o.required?.value??o.from),n=Ts(o,t).filter(({value:s})=>(0,ee._S)(o,s)<=e);return n.
find(({outcome:s})=>s==="breaks")??n.find(({outcome:s})=>s!=="holds")??n.at(-1)}function ed(o,t){const e=fi(o,t);return e?.outcome==="breaks"?"missed":e?.outcome==="holds"&&e.value===(o.required?.value??
o.from)?"met":"inconclusive"}function pi({parameter:o,unit:t="number",holds:e,breaks:n,steps:s}){const i=c=>(0,F.Fl)(c,t),r=s.find(({outcome:c})=>c==="inconclusive");if(e===void 0)return n!==void 0&&!r?
`It breaks already at ${o} ${i(n)}.`:`It was not seen to hold at any ${o}${n===void 0?"":`, and breaks at ${i(n)}`}.`;const a=`It holds to ${o} ${i(e)}`;return n!==void 0?`${a}, and breaks at ${i(n)}.`:
r?`${a}, and from ${i(r.value)} on it could not be told.`:`${a}, the harshest that was tried.`}async function mi(o,t,e=()=>!1){const{scope:n}=o.runtime,s=await cs(o,t);o.trial?.scope.errors.filter(e).
forEach(n.end);const i=!o.hasEnded&&(0,Xe.A)(o.experiment,s)?.state!=="overdue";if(!i||n.signal.aborted)return{history:s,hasRecovered:i};const r=await o.observer.readBack(n.signal);return{history:{...s,
verifications:r},hasRecovered:i}}const nd={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},sd=.45,wi=o=>o.subject!==void 0&&o.phase==="after"&&!("metric"in o.subject&&o.subject.metric==="r\
ecovery_time");function od(o,{recovery_time:t}){const e=Nn(o,new Map).flatMap(s=>s.during??[]),n=s=>e.length>0?Math.max(...e.map(i=>i[s]??0)):void 0;return{error_rate:n("error_rate"),latency_p95:n("la\
tency_p95"),recovery_time:t}}function rd(o,t){const e=t.faults.flatMap(({window:i})=>i??[]),n=t.requests.some(({slices:i})=>e.some(r=>{const a=(0,rt.TL)(i,r);return(0,Mt.X5)(a,c=>(0,Mt.om)(c,r))>sd*(0,Mt.
X5)(a,({count:c})=>c)}));if(o.verdict!=="passed"||!n)return o;const s="Many requests were still waiting when the step ended.";return{...o,verdict:"inconclusive",reason:s,error:{message:s,hint:"Lengthe\
n `duration`.",kind:"user_fixable"}}}function ad(o,t,e){const{required:n,unit:s,from:i,to:r}=o;if(!n)return[];const a=r>i?">=":"<=";return[{text:n.text,status:t,unit:s,operator:a,limit:n.value,observed:e.
holds}]}class cd{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){this.experiment=t,this.range=e}async on(t,e,n){const{experiment:s,range:i,steps:r}=this,{scope:a,emit:c}=t.
runtime;this.needsRestart=!1;const l=[],d=()=>ui(i,r)??this.unaudited(l);for(let u=d();u!==void 0;u=d()){if(this.made++,this.made>(0,ee.JS)(i))return;l.push(u);const h=this.experimentAt(u),f=await e(h);
if(!f)return a.close();const{history:p,hasRecovered:w}=await this.make(h,f,t),v=rd(co(h,p),p),y=nd[v.verdict];if(!y)return t.trial?.scope.errors.forEach(a.end);const S=y==="holds"?void 0:v.reason,A=r.
findIndex(g=>g.value===u);if(A>=0&&r.splice(A,1),r.push({value:u,outcome:y,reason:S,...od(p,v),faults:f,history:p,judgement:v}),c({type:"step",text:`${i.parameter} ${(0,F.Fl)(u,i.unit)}: ${y}${S?`. ${S}`:
""}`}),!w)return this.leaveBroken(u);if(n&&p.interruptions.length>0)break}t.experiment=s,this.last=await ko(t)}measure(t,e){const{experiment:n,range:s,steps:i,last:r}=this,a=fi(s,i);if(!a)return;const c=hi(
s,i.map(O=>({...O,faults:void 0,history:void 0,judgement:void 0}))),l=ed(s,i),d=`At ${(0,F.Fl)(a.value,s.unit)}: ${a.reason??"the climb ended here."}`,u={...a.judgement.error,verdict:l==="missed"?"fai\
led":"inconclusive",message:`${this.describe(c)} ${d}`},h=this.criteriaAfter(),f=this.lateTrouble(),p=({verdict:O})=>c.breaks!==void 0&&(O==="failed"||O==="inconclusive"),w=t.map(O=>O.interruption),v=[
...w,...f],y=[...l==="met"?[]:[u],...v.filter(O=>!p(O)),...h.length>0?(0,ro.B)({experiment:n,history:r??a.history,criteria:h}):[]],{verdict:S,chief:A}=es(y),g=Ro(a.history,a.judgement,e(a.history)),b=`\
at ${s.parameter} ${(0,F.Fl)(a.value,s.unit)}`,D=O=>({...O,note:O.note?`${b}: ${O.note}`:b}),_=r?Nn(r,new Map):[];return{measured:{...g,verdict:S,reason:A?.message??this.describe(c),error:ns(A),criteria:[
...ad(s,l,c),...g.criteria.map(D),...h],probes:g.probes.map(O=>({...O,after:_.find(({name:ot})=>ot===O.name)?.after})),checks:[...g.checks,...r?(0,m.Jr)(n,"after").map(({name:O})=>us(O,r)):[]],warnings:[
...g.warnings,...v.filter(p).map(({message:O})=>O),...Tn(w,A)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=hi(this.range,this.steps);return e===void 0||t.includes(e)||this.criteriaAfter().
length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return pi(t);const s=`The service has not come back from ${(0,F.Fl)(e,n.unit)}, and this run cannot start it again.`;return`${pi(
t)} ${s}`}experimentAt(t){const{experiment:e,range:n}=this,s=e.checks.map(i=>({...i,when:i.when.filter(r=>r!=="after")}));return{...e,range:void 0,baseline:0,faults:e.faults.map((i,r)=>r===n.index?{...i,
...n.at(t)}:i),checks:s.filter(({when:i})=>i.length>0),success_criteria:e.success_criteria.filter(i=>!wi(i))}}make(t,e,n){const s=e.some(({fault:i,sitePlans:r})=>i.ends?.length||r.some(({plan:a})=>a.victims?.
length));return n.experiment=t,mi(n,{faults:e,duration:t.duration,endsAtCrash:!s})}leaveBroken(t){const{experiment:e,range:n,steps:s}=this,{background:i,compose:r,setup:a}=e;i.length+a.length===0&&r===
void 0?this.ruinedAt=t:this.needsRestart=ui(n,s)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,last:e}=this,n=s=>({text:s,status:"inconclusive",note:"the after phase did n\
ot run"});return[...(0,m.i)(t).filter(wi).map(s=>e?(0,un.PO)(s,{experiment:t,history:e}):n(s.text)),...(0,m.Jr)(t,"after").map(s=>e?(0,Me.GE)({...s,when:["after"]},e):n(s.name))]}lateTrouble(){const{experiment:t,
last:e}=this,n=e&&(0,rt.ee)(e,"after");if(!n)return[];const s=e.requests.flatMap(r=>(0,ds.Er)(t,e,r,n)??[]);return[...(0,te.d_)(e).map(({message:r})=>r),...s.map(r=>`The service did not stay recovered\
: ${r}.`)].map(r=>({verdict:"failed",message:r}))}}const gi=5e3,yi=.001,ld=3.09,dd=1e3,ud=3e3,vi=(o,t)=>o.filter(({pending:e,end:n,max:s})=>e>0||n+s>t-gi);function hd({criterion:o,firesWhen:t},e,n,s){
const{now:i,rate:r,silence:a}=s,c=y=>(0,pe.v9)(y,o.operator,n)===t,l=vi(s.slices,i),d=`in the last ${(0,F.a3)(gi)}`,u=(0,Mt.X5)(l,({count:y})=>y);if((0,pe.my)(e)){const y=l.filter(({pending:N,end:O})=>N>
0&&c(i-O)),S=N=>(0,Mt.X5)(y,({pending:O,end:ot})=>O*(i-ot)**N),A=u+S(0),g=(0,Mt.X5)(l,N=>(0,At.Nk)(N,c))+S(0),b=`${g} of ${(0,F.LS)(A,"request")} ${d} took over ${(0,F.a3)(n)}`;if(e!=="latency_avg")return(0,Mn.
Cv)(g,A,1-((0,pe.Xf)(e)??1))<yi?b:void 0;const D=(0,Mt.X5)(l,N=>N.sum)+S(1),_=(0,Mt.X5)(l,N=>N.squares)+S(2);return A>2&&c(D/A-ld*(0,Mn.gU)(D,_,A))?b:void 0}const h=l.find(({pending:y})=>y>0)?.start??
i,f=Math.max(h,...l.map(y=>y.lastAnswer)),p=i-f>=a?(0,Mt.X5)(l,({pending:y})=>y):0,w=(0,Mt.X5)(l,y=>e==="timeouts"?y.timeouts:y.errors)+p,v=`${w} of ${(0,F.LS)(u+p,"request")} ${d} ${p?"failed or hung":
"failed"}`;return e==="errors"||e==="timeouts"?c(w)?v:void 0:e==="throughput"&&n>r?`the probe sends only ${r} requests a second`:(0,Mn.Cv)(w,u+p,(0,Qe.Of)(e,n,r))<yi?v:void 0}function fd(o,t,e,n){const{
criterion:s,noiseFloor:i=t.noise_floor}=o,{name:r,rate:a}=n.probe,[c]=(0,pe.D7)([s],r),l=(0,rt.ee)(e,"baseline");if(!c||!l)return;const{metric:d}=c.subject,u=(0,Qe.Ik)(s,()=>(0,Io.R)(d,(0,At.oR)((0,rt.
TL)(n.slices,l)),a),i);if(u===void 0)return{lost:`${r} has no baseline`};const h=[...(0,rt.TL)(n.slices,l),...(0,rt.TL)(n.slices,{start:Math.max(l.end,e.began),end:1/0})],f=(0,Mt.X5)(t.faults,({demand:S})=>S.
latency??0),p=Math.max(0,...h.map(({timeouts:S,max:A})=>S===0?A:0)),w=Math.max(dd,4*f,2*p),v=hd(o,d,u,{slices:h,now:e.now,rate:a,silence:w});if(!v)return;const y=(0,Mt.xL)(n,vi(h,e.now));return{seen:`\
on ${r}, ${v}${y&&` (${y})`}`}}function pd({criterion:o,firesWhen:t},e,n,s){const{gauge:i,statistic:r}=e,a=n.gauges.find(({gauge:D})=>D.name===i);if(!a)return{lost:`nothing measures ${i}`};const{gauge:c,
samples:l}=a,d=l.at(-1),u=l.findLast(Wt.V2);if(n.now-(u?.time??0)>Math.max(3*c.interval,ud)||s&&(!u||d!==u))return{lost:d?.error??"it does not answer"};const{operator:f,bound:p}=o,w=f.startsWith("<")?
">":"<",v={operator:f==="=="||!t?f:w,bound:p},y=D=>(0,Wt.rR)(D.filter(Wt.V2),v,r,c.counter),S=(0,Qe.Ik)(o,()=>y((0,Wt.R1)(a,n.phases,"baseline")),0);if(S===void 0)return{lost:`${i} has no baseline`};const A=u?
[u]:[],g=y(c.counter?l:A);if(f==="=="&&t&&!c.counter&&u&&[u.min,u.max].includes(S))return{seen:`${i} is ${(0,F.Fl)(S,c.unit)}`};if(!(g===void 0||(0,pe.v9)(g,f,S)!==t))return{seen:`${i} is ${(0,F.Fl)(g,
c.unit)}`}}function $i(o,t,e,n=!1){if(!((0,rt.ee)(e,"baseline")&&((0,rt.ee)(e,"during")?.end??1/0)===1/0)||o.length===0)return;const i=e.faults.some(({beganAt:r})=>r!==void 0);for(const r of o){const{
text:a,subject:c,bound:l}=r.criterion;if(l.times!==void 0&&!i)continue;const d=c.kind==="gauge"?pd(r,c,e,n):e.requests.map(f=>fd(r,t,e,f)).find(Boolean);if(!d)continue;const u=`${r.firesWhen?"stop con\
dition":"SLO guardrail"} "${a}"`;if("lost"in d){const f=`The ${u} has no data (${d.lost}), so the run was stopped.`;return new T.Nj(f,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"\
inconclusive"})}if(!i)return Ne(`The baseline already trips the ${u}: ${d.seen}.`);const h=`The ${u} ${r.firesWhen?"fired":"was breached"}: ${d.seen}.`;return new T.Nj(h,"The faults were removed at on\
ce. The service does not hold under them.",{verdict:"failed"})}}const md=/^(ba|da|a|z)?sh$|\.sh$/,wd=/^Traceback \(most recent call last\):\n( .*\n)+\S.*\s*(?![^])/m,gd=o=>o.processes().filter(({name:t})=>t!==
"sleep");function yd(o,{all:t,ended:e,left:n,isOver:s},i){const r=t.find(({pid:c})=>c===o.parent);if(!r)return String(o.pid)!==i;const a=[...e,...n].some(c=>c!==o&&c.parent===r.pid);return md.test(r.name)&&
(a||!s)}function vd(o,t,e){const{all:n,ended:s,left:i,output:r}=t,a=s.find(h=>yd(h,t,o.id)),c=a??s.at(-1);if(!c||!a&&(0,ne._Z)(r))return;const l=(0,ne.aN)(r),d=(0,le.Gw)(c,n),u=(0,ne.T4)(l.error)&&i.every(
h=>d.includes(h));(0,ne.xC)(r)||a&&(u||wd.test(r))?o.exits.push({time:e,program:c.name,...l}):a&&(o.unexplained=[...o.unexplained??[],{time:e,program:c.name}])}const $d=2e3,bd=50,kd=5,xd=300,bi=(o,t)=>({
name:o,kind:"command",id:String(t),exits:[],restarts:[],output:""}),ki=(o,t)=>o.some(({exits:e})=>e.some(({time:n})=>n>=t));function Sd({name:o,run:t},{launch:e},n){const s=e(t,void 0,"service"),i=bi(
o,s.pid);let r=[],a=0,c=r,l,d;function u(p){const w=c.filter(({pid:y})=>(0,mt.xr)(y)),v=c.filter(y=>!w.includes(y));vd(i,{all:r,ended:v,left:w,isOver:p,output:s.recent()},l??n.now()),c=w,l=void 0}function h(){
for(const p of c.filter(({pid:w})=>r.some(v=>v.parent===w))){const w=r.filter(S=>S.parent===p.pid).map(({name:S})=>S),v=({pid:S,name:A})=>w.includes(A)&&!r.some(g=>g.pid===S),y=(0,le.LU)(p.pid).filter(
v);r=[...r,...y],c=[...c,...y]}}function f(){++a%kd===0&&h(),c.some(({pid:p})=>!(0,mt.xr)(p))&&(l??=n.now()),l!==void 0&&n.now()>=l+xd&&u(!1)}return s.exited.then(p=>{p===0?u(!0):c=[],i.exits.push({time:n.
now(),code:p,...(0,ne.aN)(s.recent())})}),{process:i,onBaseline(p){p==="start"?r=gd(s):(r=r.filter(({pid:w})=>(0,mt.xr)(w)),c=r,d??=n.repeat(bd,f))},programs:()=>s.processes().map(({pid:p})=>p),collect:()=>structuredClone(
{...i,output:s.log()}),stop(){return d?.(),c=[],s.stop($d)}}}function Md(o,t,e){const n=o.map(i=>Sd(i,t,e)),s=n.map(({process:i})=>i);return{processes:s,onBaseline:i=>n.forEach(r=>r.onBaseline(i)),programs:()=>n.
flatMap(i=>i.programs()),hasEnded:i=>ki(s,i),collect:()=>Promise.resolve(n.map(i=>i.collect())),stop:()=>Promise.all(n.map(i=>i.stop()))}}const Od='{{.Actor.ID}} {{.Action}} {{.TimeNano}} {{index .Act\
or.Attributes "exitCode"}}',Td=1e4,Ed=3,jd=3e3,Un=o=>(o/1e3).toFixed(3);function Ad(o,{launch:t,keepSecretsOf:e},n){if(o.members.length===0)return{processes:[],hasEnded:()=>!1,collect:()=>Promise.resolve(
[]),stop:()=>Promise.resolve()};for(const f of o.members)e(f);const s=new Map(o.members.map(f=>[f.id,f])),i=(...f)=>t((0,gt.aL)(o.docker(...f).argv)),r=Date.now(),a=[...[...s.keys()].map(f=>`container\
=${f}`),"event=die","event=start"],c=i("events",`--since=${Un(r)}`,`--format=${Od}`,...a.map(f=>`--filter=${f}`));async function l(f,p,...w){const v=i("logs",...w,f),y=await n.atMost(p,v.exited);return await v.
stop(0),y===0?v.log():""}const d=f=>[...c.log().matchAll(new RegExp(`^${f} (die|start) (\\d+) ?(\\d*)`,"gm"))].map(([,p,w,v])=>({action:p,epoch:Number(w)/1e6,code:Number(v)})),u=f=>f+n.now()-Date.now();
async function h({id:f,name:p,bystander:w},v){const y=d(f),S=y.filter(({action:b})=>b==="die").map(async({epoch:b,code:D},_)=>{const N=[`--since=${Un(b-jd)}`,`--until=${Un(b)}`],O=_<Ed?await l(f,v,...N):
"";return{time:u(b),code:D,...(0,ne.aN)(O)}}),A=y.filter(({action:b})=>b==="start").map(({epoch:b})=>u(b)),g=l(f,v,`--since=${Un(r)}`,`--tail=${Td}`);return{name:p,bystander:w,kind:"container",id:f,exits:await Promise.
all(S),restarts:A,output:await g}}return{processes:[],hasEnded:f=>[...s.values()].some(({id:p,mayFinish:w})=>d(p).some(({action:v,epoch:y,code:S})=>v==="die"&&u(y)>=f&&!(w&&S===0))),collect:f=>Promise.
all([...s.values()].map(p=>h(p,f))),stop:()=>c.stop(0)}}var xi=$(85683);const Es=1024,Id=1e4,Si=30,Nd=200,Ld=200;function Mi(o,{lifted:t,outcome:e,count:n}){const s=o.find(i=>i.lifted===t&&i.outcome===
e);s?s.count+=n:o.push({lifted:t,outcome:e,count:n})}function Rd(o,t){const e=[];for(const s of[...o.late,...t.late])Mi(e,s);const n=Math.max(o.lastAnswer,t.lastAnswer);return{...(0,At.oR)([o,t]),start:o.
start,end:t.end,pending:0,lastAnswer:n,outcomes:(0,rt.RK)([o,t]),late:e}}const Cd=(o,t)=>o.errors>0==t.errors>0&&o.max<4*t.max&&t.max<4*o.max;function Pd(o,t,e){if(t.length<Si||t.includes(o))return o;
if(e)return"other";if(!(0,Lt.N6)(o))return o;const n=(0,Lt.Z5)(o),s=((0,Lt.oR)(n)?3:2)*Si;return t.length<s||t.includes(n)?n:(0,Lt.PZ)(o)}class Oi{edges;mask;history;exemplified=new Map;width=rt.$9;compactAt=1.5*
Es;constructor({name:t,type:e,rate:n,timeout:s,judgesRedirects:i},r,a){this.edges=r,this.mask=a;const c={name:t,type:e,rate:n,timeout:s,judgesRedirects:i};this.history={probe:c,slices:[],successes:[],
failures:[],examples:[],lag:(0,At.Vl)()}}begin(t,e){(0,At.DN)(this.history.lag,e);let n=this.history.slices.at(-1);return(!n||t>=n.start+rt.$9||this.isCut(n.start,t))&&(this.history.slices.length>=this.
compactAt&&this.compact(t),n={...(0,At.Vl)(),start:t,end:t,pending:0,lastAnswer:0,outcomes:new Map,late:[]},this.history.slices.push(n)),n.end=t,n.pending++,n}finish(t,e,n,{name:s,failed:i,detail:r,timedOut:a=s===
rt.VP}){const c=i?this.history.failures:this.history.successes,l=a?s:Pd(s,c,i);c.includes(l)||c.push(l);const d=e+n;if(t.pending--,(0,At.DN)(t,n),t.outcomes.set(l,(t.outcomes.get(l)??0)+1),a?t.timeouts++:
t.lastAnswer=Math.max(t.lastAnswer,d),i)t.errors++;else for(const u of this.edges.lifts)e<u&&u<d&&Mi(t.late,{lifted:u,outcome:l,count:1});r&&this.keepExample(e,l,r)}forget(t){t.pending--}isCut(t,e){return this.
edges.cuts.some(n=>t<n&&n<=e)}keepExample(t,e,n){const s=this.exemplified.get(e);if(s!==void 0&&!this.isCut(s,t)||this.history.examples.length>=Nd)return;this.exemplified.set(e,t);const i=(0,xi.$Q)((0,xi.
TN)(this.mask(n())),Ld);i&&this.history.examples.push({time:t,outcome:e,text:i})}compact(t){const{slices:e}=this.history,n=e.findIndex(r=>r.pending>0||r.end+r.max>t-Id),s=n===-1?e.length:n;let i=this.
mergeNeighbours(e.slice(0,s));for(;i.length>Es&&this.width<t;)this.width*=2,i=this.mergeNeighbours(i);this.history.slices=[...i,...e.slice(s)],this.compactAt=this.history.slices.length+Es/2}mergeNeighbours(t){
const e=[];for(const n of t){const s=e.at(-1),i=s&&Cd(s,n)?this.width:this.width/16;s&&n.end-s.start<i&&!this.isCut(s.start,n.start)?e[e.length-1]=Rd(s,n):e.push(n)}return e}}const Dd=3e3;function Fd(o,{
values:t,stale:e,empty:n}){const s=t.filter(a=>!Number.isNaN(a));if(s.length===0)return{time:o,error:"its value is not a number"};const i=a=>s.reduce((c,l)=>a(c,l)),r=s.reduce((a,c)=>a+c/s.length,0);return{
time:o,min:i(Math.min),max:i(Math.max),avg:r,sum:i((a,c)=>a+c),stale:e,empty:n}}async function Bd({gauge:o,samples:t},e,n,s,i){const r=new Map;function a(c,l,d){const u=Fd(l,d);if(d.doubt!==void 0)return r.
set(c,u),{time:l,error:d.doubt};for(const[h,f]of r)t[h]=f;return r.clear(),u}for(;!i.aborted;){const c=n.now(),l=s(),d=t.length,u=n.after(Dd,()=>t[d]={time:c,error:"it does not answer"}),h=await e(l===
void 0?void 0:c-l,i).then(f=>a(d,c,f),f=>({time:c,error:(0,T.bD)(f)}));u(),i.aborted||(t[d]=h),await n.pause(c+o.interval-n.now(),i)}}async function Ud({gauge:o,samples:t},e,n,s,i){const r=n.now(),a=await e(
void 0,i).catch(()=>{});let c={time:r,total:a?.values[0]??0},l,d=s().next;for(;!i.aborted;){await n.pause(c.time+o.interval-n.now(),AbortSignal.any([d,i]));const u=d.aborted,h=u?s().last:n.now();d=s().
next;const f=await e(void 0,i).catch(T.bD);if(i.aborted)return;const p=typeof f=="string"?c.total:f.values[0]??0;if(u&&!l&&h-c.time<o.interval/2){c={time:h,total:c.time<=s().warmAt?p:c.total};continue}
const w=u&&l||c;w===l&&t.pop();const v=h-w.time,y=(p-w.total)*1e3/v,S={min:y,max:y,avg:y,sum:y,length:v};t.push({time:w.time,...typeof f=="string"?{error:f}:S}),l=u?void 0:w,c={time:h,total:p}}}class Hd{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={
cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;mostInFlight=1/0;readUpTo=0;constructor(t,e){this.clock=t,this.fail=e,(0,bn.
setMaxListeners)(0,this.stopped.signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:s,name:i,unit:r,interval:a,lag:c,counter:l,
rate:d}=n,u={gauge:{kind:s,name:i,unit:r,interval:a,lag:c,counter:l,rate:d},samples:[]},h=await n.open(e);this.gauges.push(u);const{clock:f,stopped:p}=this,w=()=>({last:this.edges.cuts.at(-1)??0,next:this.
nextEdge.signal,warmAt:this.warmAt});this.starters.push(v=>{(d?Ud(u,h,f,w,p.signal):Bd(u,h,f,v,p.signal)).catch(this.fail)})}else{const s=new Oi(n,this.edges,e.mask),i=(n.steps??[]).map(({name:c})=>new Oi(
{...n,name:c},this.edges,e.mask));i.length>0&&(s.history.steps=i.map(({history:c})=>c));const r=await n.open(e,this.trackerFor(i));r.verify&&this.verifiers.set(n.name,r.verify);const a=this.watched(r,
n.name);this.recorders.push(s),this.starters.push(()=>{const c=wo(n,a,this.clock,s);c.limitInFlight(this.mostInFlight),this.schedules.set(n.name,c)})}}start(t){for(const e of this.starters.splice(0))e(
t)}hold(t){for(const e of this.schedules.values())e.hold(t)}limitInFlight(t){this.mostInFlight=t;for(const e of this.schedules.values())e.limitInFlight(t)}setRate(t,e){this.schedules.get(t)?.setRate(e);
for(const{probe:n}of this.requests)n.name===t&&(n.rate=e)}sendNow(t,e=this.stopped.signal){const n=this.schedules.get(t)?.sendNow()??Promise.resolve(void 0);return(0,xt.Wh)(n,e).catch(()=>{})}async readBack(t,e=this.
readUpTo){this.readUpTo=this.clock.now();const n={};for(const[s,i]of this.verifiers)n[s]=await i(e,t);return n}mark(){const t=this.clock.now();return this.edges.cuts.push(t),this.nextEdge.abort(),this.
nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){const t=this.mark();return this.edges.lifts.includes(t)||this.edges.lifts.push(t),t}trackerFor(t){const{
now:e}=this.clock;return{now:e,begin(n){const s=t[n],i=e(),r=s?.begin(i,0);return a=>{!s||!r||(a?s.finish(r,i,e()-i,a):s.forget(r))}}}}watched(t,e){return{send:s=>t.send(i=>{const r=i.failed&&(0,T.Se)(
i.name.split(" ").at(-1),`The probe ${e}`);if(!r)return s(i);this.short||this.fail(r),this.short=!0}),close:()=>t.close()}}stop(){this.stopped.abort();try{const t=[...this.schedules.values()];this.schedules.
clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}class Wd{runtime;stuck=[];applied=new Map;constructor(t){this.runtime=t}get notes(){return[...this.applied.values()].flatMap(({note:t})=>t??[])}async apply(t,e){
const{scope:n}=this.runtime;try{const s=await t.apply(e,n.signal);this.applied.set(t,s),s.note&&this.runtime.warn(s.note)}catch(s){s instanceof Oo.Q&&this.stuck.push(t),n.end(s)}}async undoAll(){const t=async([
e,n])=>{try{await n.undo()}catch(s){this.stuck.push(e),this.runtime.scope.end(s)}};await Promise.all([...this.applied].reverse().map(t))}}const Gd=100,zd=5,Kd=1e3,Ti={usual:5e3,hurried:500};class js{plan;runtime;clock;observer;experiment;trial;use;origin;phases=[];checks;fixtures;followed=[];due;stopTicking;closing;constructor(t,e){
this.plan=t,this.runtime=e;const{clock:n,scope:s,execContext:i}=e,r=a=>()=>{try{a()}catch(c){s.end(c)}};this.origin=n.now(),this.clock=new Bt.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,r(c))}),
this.observer=new Hd(this.clock,s.end),this.checks=new jn(this.clock,i,s.signal),this.fixtures=new Wd(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),
...this.plan.containers.members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(t))}programs(){return this.followed.flatMap(t=>t.
programs?.()??[])}changeRates(t){this.experiment=t;for(const e of t.probes)e.kind==="request"&&this.observer.setRate(e.name,e.rate)}forgetBaseline(){this.trial=void 0,this.phases=this.phases.filter(({
name:t})=>t!=="baseline")}follow(t){this.followed.push(t)}async measure(t){await this.observer.open(t,this.runtime.execContext),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,clock:s}=this,
{scope:i,execContext:r}=this.runtime;await(0,xt.Wh)(n.open(t.probes,r),i.signal),await Promise.all(t.fixtures.map(h=>this.fixtures.apply(h,t.lifetime))),i.signal.throwIfAborted(),this.origin=this.runtime.
clock.now();const a=Ad(t.containers,r,s),c=Md(e.background,r,s);this.followed.push(c,a),t.onLaunch?.(c.processes.map(({id:h})=>Number(h)));const l=this.enter("ready");t.startsGently&&n.limitInFlight(1),
this.startProbes();let d=0;this.stopTicking=s.repeat(Gd,()=>{const h=++d%zd===0;this.tick(h),h&&t.checkCommands&&c.collect(0).then(t.checkCommands).catch(i.end)}),await this.untilReady().catch(async h=>{
throw await t.findDependencies?.(0),h}),await t.findDependencies?.(e.background.length>0?e.ready_timeout:0),l.end=n.mark();const u=this.enter("warmup",e.warmup);await this.wait(e.warmup),u.end=n.markWarm()}handOver({
experiment:t,stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"baseline"}]:[],this.checks=new jn(this.clock,this.
runtime.execContext,this.runtime.scope.signal),this.observer.hold(!1),this.runtime.emit({type:"step",text:"the service is still running, and the last after phase is the baseline"})}async measureBaseline(){
const{experiment:t,observer:e}=this,n=(0,rt.ee)({phases:this.phases},"baseline");if(!n)for(const u of this.followed)u.onBaseline?.("start");const s=n?0:(0,Xe.c)(t,this.history()),i=n??this.enter("base\
line",s||void 0),r=(0,m.Jr)(t,"baseline"),a=Promise.all(r.map(u=>this.checks.inBaseline(u,t.duration)));if(await Promise.all([a,this.clock.pause(s,this.runtime.scope.signal)]),!n){i.end=e.mark();for(const u of this.
followed)u.onBaseline?.("end")}await this.until(()=>(0,rt.Is)(e,i.end)&&e.gauges.every(({samples:u})=>u.length>0));const c=this.history(),l=Mo(c)??$i(this.plan.stopConditions,t,c,!0);if(l)throw l;for(const{
gauge:u,samples:h}of e.gauges)h.some(Wt.V2)||!t.probes.some(({name:f})=>f===u.name)||this.runtime.warn(`The probe ${u.name} has no data so far: ${h.at(-1)?.error}.`);const d=pc(t,c);if(d)throw d}async measureAfter(){
const{experiment:t,observer:e}=this;this.trial&&(this.trial.phases=[]);const n=this.enter("after",t.baseline);await this.wait(t.baseline),n.end=e.mark(),await this.until(()=>(0,rt.Is)(e,n.end))}history(){
const{trial:t,observer:e}=this;return ac({now:this.clock.now(),began:t?.began??0,phases:[...this.phases,...t?.phases??[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.
runs,...t?.checks??[]],processes:this.followed.flatMap(({processes:n})=>n),interruptions:(t??this.runtime).scope.errors.map(n=>n.interruption)})}async snapshot(){const t=structuredClone(this.history());
for(const s of t.phases)s.end=Math.min(s.end,t.now);const e=this.runtime.scope.signal.aborted?Ti.hurried:Ti.usual,n=this.followed.map(s=>s.collect(e));return{...t,processes:(await Promise.all(n)).flat()}}enter(t,e){
const n=this.open(t);return this.announce(t,e),n}open(t){const e={name:t,start:this.observer.mark(),end:1/0};return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:
this.clock.now()+e,this.runtime.emit({type:"phase",phase:t,length:e})}close(){return this.closing??=this.stopAll(),this.closing}async wait(t){const{signal:e}=this.runtime.scope;await this.clock.pause(
t,e),e.throwIfAborted()}async stopAll(){const{scope:t}=this.runtime;this.stopTicking?.(),this.observer.stop();const e=this.followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.fixtures.
undoAll(),...e]),this.fixtures.stuck}startProbes(){this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="after")?.start)}tick(t){const e=this.history(),{scope:n}=this.trial??this.runtime;
if(!n.signal.aborted){const a=Mo(e)??$i(this.plan.stopConditions,this.experiment,e);a&&n.end(a)}const s=e.phases.findLast(({end:a})=>a>e.now)?.name,i=this.due===void 0?void 0:Math.max(0,this.due-e.now);
if(!t||!s)return;const r=s==="ready"?{waitingFor:hc(this.experiment,e)}:Hc(e);this.runtime.emit({type:"progress",phase:s,left:i,...r})}async until(t,e=1/0){const{signal:n}=this.runtime.scope,s=await this.
clock.eventually(t,{within:e,every:10,signal:n});return n.throwIfAborted(),s}async untilReady(){const{ready_timeout:t}=this.experiment,e=()=>as(this.history()).length===0,n=this.clock.now()+t;do{if(await this.
until(e,Math.min(Kd,n-this.clock.now())))return;await this.plan.checkStart?.(this.history())}while(this.clock.now()<n);const s=[...this.plan.notes??[],...this.fixtures.notes];throw new T.Nj(`The servi\
ce was not ready within ${(0,F.a3)(t)} (${as(this.history()).join("; ")}). ${s[0]??"Nothing was injected."}`,s.length>0?"The reset may have ended the service. Let the run start it, with `background` o\
r `compose`, and none is needed.":So(this.experiment,this.history()),{verdict:"inconclusive"})}}async function Ei(o,t,e){const{experiment:n,suite:s,context:i}=o;let r=[];for(const d of e){const h=await new ss(
d,{...s,journal:void 0},{...i,progress:{warnings:[]}}).ofNeighbour(t.rules).catch(()=>{});if(!h||i.scope.signal.aborted)break;r.push([d,h])}const a=()=>o.planner().shareFixtures([...t.planned,...r.flatMap(
([,{planned:d}])=>d)],t.rules);(r.length>0||n.range)&&(i.sharedDrivers=await a().catch(()=>(r=[],a())));const c=qa([o.planStage(t),...r.map(([d,u])=>o.planStage(u,d))]),l=r.length>0?[...i.provision.relays.
byName.values()]:[];return{stagePlan:{...c,probes:[...c.probes,...l.map(d=>d.traffic())]},plannedFor:r.map(([d])=>d)}}async function Vd(o,t){const{experiment:e,suite:n}=o,s=new cd(e,t);let i;for(;;){i=
await o.withPlan(En(e),a=>Jd(o,s,a)),await o.context.close();const r=!!o.progress.decision?.violations.length;if(!s.needsRestart||r||o.context.scope.errors.length>0)break;o.context.runtime.emit({type:"\
step",text:"starting the service again"}),o.context=new Os(e,n)}return o.tryMeasure(()=>s.measure(o.context.scope.errors,a=>o.saveLogs(a))??(i&&{measured:o.measure(i)}))}async function Jd(o,t,e){const{
experiment:n,suite:s}=o,{scope:i,runtime:r}=o.context,{planned:a,rules:c}=e,{stagePlan:l}=await Ei(o,e,[]),d=new js(l,r),u=l.stopConditions.length>n.stop_conditions.length,h=async p=>(await o.planner(
p).ofTrial(c))?.planned,f=await _n(a,{...s,rules:c,lifetime:En(n)},i);try{await i.attempt(()=>d.start());const p=await jo(d,()=>o.finishPlan(e))??a;await i.attempt(()=>t.on(d,h,u));const v=await(i.signal.
aborted&&!d.trial?cs(d,{faults:p,duration:n.duration}):d.snapshot());return await Ao(d,p,v)}finally{await d.close(),await f()}}var Zt=$(51581),Hn=$(78536),se=$(72106);function Yd(o,t){const e=se.aO.flatMap(
n=>(0,tt.p5)(t.readings,n).flatMap(s=>{const i=s.state==="queued"?void 0:o.detect(s,t);return i?{...i,finding:o,trial:n,waitedForUse:s.waitsForUse}:[]}));return se.aO.flatMap(n=>{const s=e.filter(a=>a.
trial===n),[i]=s,r=(o.confirmsAcrossTrials?e:s).length>1;return i?s.find(({isSure:a})=>a)??{...i,isSure:r}:[]})}function Re(o){const t={established:[],doubtful:[],unjudged:[]};for(const e of Hn.T)try{
for(const n of Yd(e,o))t[n.isSure?"established":"doubtful"].push(n)}catch(n){t.unjudged.push({finding:e,why:(0,T.bD)(n)})}return t}var Xd=$(6814);const Qd=.7,Zd=1.5,qd="The probes never waited for it,\
 so what a request does when it fails was not tested. It may be behind a cache that lasts over a minute, or serve other work.",Wn=o=>{const t=o.filter(e=>e!==void 0);return t.length>0?Math.max(...t):void 0};
function _d(o,t){const{state:e,probes:n,readBack:s}=t;if(e!=="tested")return{idle:"no traffic",spoilt:"not tested",queued:"requests queued",refused:"refused"}[e];if(s?.doubt)return"writes in doubt";const i=o.
outcome?.(t);if(i!==void 0)return i;const r=n.filter(l=>l.slowed),a=n.filter(({fails:l})=>l),c=(0,F.m_)(Wn([...a,...r].map(l=>l.wait))??0);return a.length>0?r.length>0?`fails in ${c}`:"fails fast":r.length>
0?`works in ${c}`:"no effect"}function tu(o,t){const e=t.id,n=(0,tt.p5)(o.readings,t),s=n.findLast(({state:h})=>h==="tested")??n.at(-1),i=s?.state==="tested",{established:r,doubtful:a}=Re(o),c=h=>h.flatMap(
f=>f.trial===t?f.finding.id:[]),[l,d]=[c(r),c(a)];if(l.length>0)return{trial:e,tested:i,outcome:l.join(", "),findings:l};if(d.length>0)return{trial:e,tested:i,outcome:`${d.join(", ")}, seen once`,unconfirmed:d};
const u=s?_d(t,s):"not tried";return{trial:e,tested:i&&!s.readBack?.doubt,outcome:u}}function eu({obstacle:o},t){return o?`Not tested. ${o.message} ${o.hint}`.trim():t===!1?qd:void 0}function ji(o){const{
experiment:t,subject:e,readings:n}=o,s=(0,tt.bs)(n),i=t.probes.map(({name:N})=>N).filter(N=>!s.includes(N)),r=(0,tt.L7)(n,"stall"),a=(0,tt.L7)(n,"refusal"),c=N=>O=>{const ot=(0,tt.p5)(n,O).filter(({state:Gt})=>Gt===
"tested"),yt=ot.filter(({waitsForUse:Gt})=>Gt),Xt=(yt.length>0?yt:ot).flatMap(Gt=>(0,tt.sE)(Gt,N)??[]);return Xt.length>0&&Xt.every(Gt=>Gt.fails)},l=se.aO.filter(N=>(0,tt.zy)(N,"stall")),d=(0,tt.p5)(n,
"refusal").some(({crash:N})=>N),u=[...se.aO.filter(N=>(0,tt.zy)(N,"outage")),...d?l:[]],h=i.filter(N=>u.some(c(N))),f=N=>(0,tt.wR)(n).includes(N)||(0,tt.MN)(n,N)?.slowed&&((0,tt.sE)(r,N)?.slowed??!0),
p=i.filter(N=>h.includes(N)||l.some(c(N))||f(N)),w=(0,tt.p5)(n,"delay").some(({state:N})=>N==="tested"||N==="idle"),v=p.length>0||(w?!1:void 0),y=(0,tt.L7)(n,"delay")?.calls??{},S=N=>Math.min(Math.floor(
((0,tt.MN)(n,N)?.added??0)/Xd.W+1-Qd),y[N]?.exchanges??1/0),A=N=>Object.fromEntries(p.map(O=>[O,N(O)]).filter(([,O])=>O>0)),g=(0,tt.HE)(n)?!a?.waitsForUse:(0,tt.rM)(o),b=r?.probes.filter(({name:N})=>p.
includes(N))??[],D=n.filter(({state:N})=>N!=="queued"),_=Wn(D.map(({trial:N,load:O})=>O&&!(0,tt.zy)(N,"delay")?O.rate/O.usual:void 0))??0;return{name:e.name,address:e.address,dialled_by:e.dialledBy,used:v,
required_by:h,optional:a!==void 0&&h.length===0&&!g,round_trips:A(S),calls:A(N=>(0,Zt.pq)(y[N])),gives_up_after:b.some(({hangs:N})=>N)?void 0:Wn(b.map(({wait:N})=>N)),recovery_time:D.some(N=>N.crash??
N.unrecovered)?void 0:Wn(D.map(N=>N.recoveryTime)),retries:_>=Zd?Math.round(_*10)/10:void 0,note:eu(e,v),trials:(0,se.xb)(o).map(N=>tu(o,N))}}function nu(o,t,e){const n=o.subject.name,{established:s}=Re(
o);return Hn.T.flatMap(i=>{const r=s.filter(u=>u.finding===i),a=r.find(({trial:u})=>i.shownBestBy&&(0,tt.zy)(u,i.shownBestBy))??r[0];if(!a)return[];const c=t.known.filter(u=>(0,tt.AP)(o.subject,u.dependency)&&
u.finding===i.id),l=c.find(({until:u=e})=>u>=e),d=!l&&c[0]?[`It was accepted until ${c[0].until}.`]:[];return{finding:i.id,dependency:n,trial:a.trial.id,message:`${(0,tt.$S)(n,a.trial)} \u2192 ${a.effect}`,
evidence:[...d,...a.evidence??[]],output:a.output||void 0,hint:i.fix(n),known:l!==void 0||t.acceptsAll===!0,reason:l&&[l.reason,l.until&&`until ${l.until}`].filter(Boolean).join(", "),sign:a}})}const Ai=(o,{
subjects:t,readings:e})=>t.map(n=>({experiment:o,subject:n,readings:e.filter(({dependency:s})=>s===n.id)})),me=(o,t)=>({verdict:"inconclusive",message:o,hint:t});function su({subject:o,readings:t},{used:e,
trials:n}){const{name:s,obstacle:i}=o;return i?i.isHarmless?[]:[me(`${s} was not tested. ${i.message}`,i.hint)]:n.flatMap(({trial:r,tested:a})=>{const c=(0,se.kJ)(r),l=(0,tt.p5)(t,c),d=l.findLast(({state:w})=>w===
"tested")?.readBack?.doubt;if(d)return me(`"${(0,tt.$S)(s,c)}" left the writes in doubt. ${d.message}`,d.hint);const{state:u,why:h}=l.at(-1)??{},f=u==="idle"&&((0,tt.zy)(c,"instant")||(0,tt.HE)(t)&&!(0,tt.
zy)(c,"stall"));if(a||f||e===!1&&u!=="spoilt")return[];const p=h?.message??(u?"The service sent it nothing.":"The scan ended before that.");return me(`"${(0,tt.$S)(s,c)}" was not tested. ${p}`,h?.hint??
"Run the scan again.")})}const ou=o=>Re(o).doubtful.flatMap(({trial:t,effect:e})=>{const n=(0,tt.p5)(o.readings,t);if(n.filter(({state:r})=>r==="tested").length>1)return[];const s=n.find(({state:r})=>r!==
"tested")?.why,i=`${(0,tt.$S)(o.subject.name,t)} \u2192 ${e}`;return me(`Seen once, and no other try could check it: ${i}.${s?` ${s.message}`:""}`,s?.hint??"Run the scan again.")}),iu=o=>Re(o).unjudged.
map(({finding:t,why:e})=>me(`The finding ${t.id} could not be judged for ${o.subject.name}: ${e}.`,"This looks like a bug in chaos-action: please report it with this message.")),ru=({readings:o})=>o.flatMap(
({strayCrash:t})=>t?me(`Between two faults, ${t}`,"An earlier trial may have broken a connection that it used only later. Its log says which dependency."):[]);function au({background:o,compose:t},e,n){
const s=e.map(({name:a})=>a).join(", ");if(s)return me(`No dependency that the probes wait for was tested. The service connects to ${s}.`,"Scan a URL that makes the service use one, and not a health c\
heck or a cached page. Declare one that is on another machine under `dependencies`.");const i="Scan a URL that makes it use a database, a cache or another service.";if(n)return me("The service connect\
ed to nothing.",i);const r=t===void 0&&o.length>0?" For a service in containers, use `compose` in place of a start command.":"";return me("The service was not seen to connect to anything.",`${i} Witho\
ut its sandbox, a scan sees TCP on Linux, and no Unix socket.${r}`)}function cu({optional:o,known:t},e){const n=e.map(({subject:c})=>c.name),s=c=>e.find(({subject:l})=>(0,tt.AP)(l,c)),i=[...new Set([...o,
...t.map(({dependency:c})=>c)])].filter(c=>!s(c)),r=c=>{const l=(0,se.xb)(c).map(d=>(0,tt.p5)(c.readings,d).at(-1)?.state);return l.includes("tested")&&l.every(d=>d==="tested"||d==="idle")},a=t.filter(
({dependency:c,finding:l})=>{const d=s(c);if(!d||!r(d))return!1;const{established:u,doubtful:h,unjudged:f}=Re(d);return![...u,...h,...f].some(p=>p.finding.id===l)});return[...i.map(c=>`The scan lists ${c}\
, and no such dependency was found.${(0,ut.ZA)(c,n)}`),...a.map(({dependency:c,finding:l})=>`The known ${l} of ${c} was not found. Take it out of \`scan.known\`.`),...e.flatMap(c=>Re(c).doubtful.map(({
trial:l,effect:d})=>`Seen once and not confirmed, so no finding: ${(0,tt.$S)(c.subject.name,l)} \u2192 ${d}.`))]}function lu(o,t,e){const n=d=>new Intl.ListFormat("en-GB").format(d.map(({name:u})=>u)),
s=o.filter(d=>d.used===!0),i=o.filter(d=>d.used===!1),r=s.flatMap(d=>d.trials).filter(({tested:d})=>d),a=`${(0,F.LS)(r.length,"trial")} on ${n(s)}`,c=t.length>0?`No new finding in ${a}; ${t.length} kn\
own.`:`No finding in ${a}.`,l=e.filter(({isRemote:d})=>d);return[c,...i.length>0?[`The probes never waited for ${n(i)}.`]:[],...l.length>0?[`Not tested, being on another machine: ${n(l)}.`]:[]].join("\
 ")}function du(o,t,e){const{interruptions:n,criteria:s,today:i}=e,r=Ai(o,e),a=r.map(b=>({dependency:b,facts:ji(b)})),c=a.map(({facts:b})=>b),l=({known:b,sign:D})=>(b?Hn.T.length:0)+Hn.T.indexOf(D.finding),
d=r.flatMap(b=>nu(b,t,i)).sort((b,D)=>l(b)-l(D)),u=d.filter(({known:b})=>!b),h=u.length>1?` (and ${(0,F.LS)(u.length-1,"more finding")})`:"",f=a.flatMap(({dependency:b,facts:D})=>[...su(b,D),...ou(b),
...ru(b),...iu(b)]),p=[...u.map(({message:b})=>({verdict:"failed",message:b+h})),...n,...f,...c.some(({used:b})=>b)?[]:[au(o,c,e.isSandboxed)],...s.filter(({status:b})=>b!=="met").map(({text:b,status:D,
note:_})=>({verdict:D==="missed"?"failed":"inconclusive",message:`The check "${b}" did not pass after the trials${_?`: ${_}`:""}.`}))],{verdict:w,chief:v}=es(p),[y]=w==="failed"?[...n,...f].filter(b=>b!==
v):[],S={verdict:w,reason:v?.message??lu(c,d,e.subjects),error:ns(v),warnings:[...Tn(n,v),...y?[`${y.message} ${y.hint}`]:[],...n.length>0?[]:cu(t,r)]},A=o.probes.filter(({kind:b})=>b==="request"),g=Object.
fromEntries(A.map(({name:b})=>[b,(0,tt.Wy)(o,b)]));return{outcome:S,probes:g,dependencies:c,findings:d}}function uu(o){const t=o.flatMap(e=>e.processes.map(n=>({process:n,history:e})));return[...new Set(
t.map(({process:e})=>e.name))].flatMap(e=>{const n=t.filter(({process:r})=>r.name===e),s=n.find(({process:r})=>r.exits.length>0)??n.at(-1),i=n.map(({process:r})=>r.output).filter(Boolean).join(`
[started again]
`);return s?{...s,output:i}:[]})}function hu({experiment:o,last:t}){const e=t&&(0,rt.ee)(t,"after");return e?[...t.processes.filter(({exits:s})=>s.some(({time:i})=>i>=((0,rt.ee)(t,"baseline")?.start??
0))).map(({name:s})=>`${s} ended after the last trial`),...t.requests.flatMap(s=>(0,ds.Er)(o,t,s,e)??[])].map(s=>({verdict:"inconclusive",message:`${s}.`,hint:"Read the service's log, and run the scan\
 again.",kind:"retryable"})):[]}function fu({sandbox:o,withoutSandbox:t,project:e},n){return o||n||e&&t===void 0?void 0:`The scan ran without its sandbox, since ${t??"it did not start the service"}. S\
o it could not see Unix sockets or a dependency that is dialled late, and may have missed very short connections.`}function pu({scan:o,service:t,settings:e},n,{scope:{errors:s},provision:i}){const{experiment:r,
readings:a,last:c}=o,l=fu(i,n.request.contained===!0),{found:d,unmatched:u}=t.inventory,h=c?(0,m.Ji)(r):[],f=c?h.map(O=>(0,Me.GE)(O,c)):[],{outcome:p,findings:w,...v}=du(r,e,{subjects:o.cases.map(({subject:O})=>O),
readings:a,criteria:f,interruptions:[...s.map(O=>O.interruption),...hu(o)],isSandboxed:i.sandbox!==void 0,today:(0,F.Ec)()}),{warnings:y}=p;l!==void 0&&d.length===0&&i.withoutSandbox!==void 0&&y.push(
l),s.length===0&&y.push(...u.map(O=>`\`scan.ignore\` lists ${O}, which the service was not seen to dial.`));function S(O){try{return O()}catch(ot){y.push(`A file could not be saved: ${(0,T.bD)(ot)}.`);
return}}S(()=>n.exported.clear());const A={patience:e.patience,cwd:n.world.cwd,environment:n.request.environment},g=d.map(({dependency:O})=>O.name),b=w.map(O=>{const ot=d.find(({dependency:Xt})=>Xt.name===
O.dependency);return{...O,sign:void 0,experiment:S(()=>ot&&n.exported.write(`${(0,re.Sz)(O.dependency)}-${O.finding}`,cn(O,ot,r,{...A,others:w,names:g})))}}),D=Object.fromEntries(r.probes.flatMap(O=>O.
kind==="request"?[[O.name,O.rate]]:[])),_=c??t.runs.at(-1),N=_?.phases.filter(({name:O})=>O!=="during"&&O!=="recovery")??[];return{...p,criteria:f,scan:d.length>0?{...v,sandbox:i.sandbox?.privileges.name,
unseen:l,rates:D,findings:b}:void 0,faults:o.faults.map(({history:O})=>({...(0,hn.ls)(O),removed:O.undo==="done",start:O.beganAt,end:O.removedAt})),phases:N.map(({name:O,start:ot,end:yt})=>({name:O,start:ot,
end:yt})),probes:_?Nn({..._,phases:N},new Map).map(O=>({...O,timeline:[],examples:[]})):[],metrics:[],checks:c?h.map(({name:O})=>us(O,c)):[],processes:uu(t.runs).map(({process:O,history:ot,output:yt})=>Lo(
O,ot,S(()=>n.logs.write(r.name,O.name,yt))))}}const mu=3500,wu=6e4;function gu({readings:o},{probes:t}){const e=(n,s)=>i=>2*((0,tt.sE)(i,n)?.usual??1/0)+Zt.pM<s;return t.some(({name:n,usual:s})=>o.some(
e(n,s)))}const yu=({readings:o},{trial:t,probes:e,crash:n,waitsForUse:s})=>(0,tt.zy)(t,"refusal")&&!s&&!n&&(0,tt.HE)(o)&&!e.some(({fails:i})=>i);function vu(o){const{doubtful:t}=Re(o);return se.aO.flatMap(
e=>{const n=(0,tt.p5)(o.readings,e),s=n.at(-1);if(!s||s.state==="refused")return[];const i={dependency:s.dependency,trial:e,isOneAtATime:s.isOneAtATime,waitsForUse:s.waitsForUse};return s.state==="que\
ued"?{...i,isOneAtATime:!0}:yu(o,s)?{...i,waitsForUse:!0}:(s.state==="spoilt"||(0,tt.zy)(e,"delay")&&gu(o,s)||t.some(a=>a.trial===e))&&n.filter(({state:a})=>a!=="queued").length===1?i:[]})}function $u(o){
const e=[...se.aO.flatMap(n=>o.filter(s=>(0,se.xb)(s).includes(n)&&(0,tt.p5)(s.readings,n).length===0).map(s=>({dependency:s.subject.id,trial:n,isOneAtATime:(0,tt.zy)(n,"delay"),waitsForUse:(0,tt.zy)(
n,"stall")&&(0,tt.rM)(s)}))),...o.flatMap(vu)];return e.find(({waitsForUse:n})=>!n)??e[0]}function bu(o,t,e,n){const{trial:s,isOneAtATime:i,waitsForUse:r}=t,a=o.probes.filter(g=>g.kind==="request"),c=1e3*
(Zt.nG+1)/Math.min(...a.map(({rate:g})=>g)),l=(0,tt.zy)(s,"instant"),d=l||i?s.length:Math.max(s.length,c),u=Math.max(d,(o.scan&&s.lasts?.(o.scan))??0),h=!(0,tt.zy)(s,"delay")&&(0,tt.L7)(e,"delay")!==void 0,
f=r||(0,tt.zy)(s,"stall")?wu-n+Zt.od:0,p=l?d:Math.max(d,h?o.recovery_timeout:mu,f);function w({slices:g},b){const{timeouts:D}=(0,At.oR)((0,rt.TL)(g,{start:b,end:1/0}));return(0,tt.zy)(s,"instant","wri\
tes")||D>=Zt.nG?!0:(0,rt.TL)(g,{start:b,end:b+d}).every(({pending:_})=>_===0)}function v({faults:[g],now:b,requests:D}){const _=g?.window?.start??b,N=D.filter(({probe:ot})=>a.some(({name:yt})=>yt===ot.
name)),O=r&&(0,tt.zy)(s,"refusal")?ku(N,_):g&&(0,Zt.NC)(g);return O===void 0?b-_>=p:b-O>=u&&N.every(ot=>w(ot,O))}const y=a.map(({timeout:g})=>g),S=Math.max(u,d+Math.max(...y)),A=i?(Zt.nG+1)*((0,Mt.X5)(
y,g=>g)+c):0;return{least:u,forTraffic:p,needed:S,longest:p+S+A,isDecided:v}}function ku(o,t){const e=o.flatMap(({slices:n})=>n.filter(({start:s,errors:i})=>s>=t&&i>0));return e.length>0?Math.min(...e.
map(({start:n})=>n)):void 0}const xu=3e3;async function Su({experiment:o,observer:t,clock:e},{least:n,forTraffic:s},i,r,a){const c=e.now(),l=await i(),d=o.probes.filter(p=>p.kind==="request").map(({name:p,
rate:w})=>({name:p,rate:w,sent:0,took:0,errors:0})),u=1e3/Math.min(...d.map(({rate:p})=>p)),h=({sent:p,took:w,errors:v})=>p>=Zt.nG||p>=2&&w>=xu&&v===0;await e.eventually(()=>(0,rt.Is)(t,1/0),{within:1/0,
every:10,signal:a});let f=l;for(;!a.aborted;){const p=e.now(),w=p-c<(f.exchanges>l.exchanges?n:Math.max(n,s)),v=d.filter(y=>w||!h(y));if(v.length===0)return;for(const y of v){const[S,A]=[await i(),e.now()],
g=await t.sendNow(y.name,a);if(a.aborted)return;f=await i(),y.sent++,y.took+=e.now()-A,g?.failed&&!g.timedOut&&y.errors++;const b=D=>Math.min(r[y.name]?.[D]??1/0,f[D]-S[D]);r[y.name]={requests:b("requ\
ests"),exchanges:b("exchanges")}}await e.pause(p+u-e.now(),a)}}const vn=.5,Mu=.2,Ou=1.3,Tu=32,Eu=8,ju=75e3,Au=2e3,Ii=/(^|: )429\b/,As=({probes:o})=>o.filter(t=>t.kind==="request");function Ni(o,t,e){const n=o.
probes.map(i=>i.kind!=="request"||!e.includes(i.name)?i:{...i,rate:Math.min(i.rate,Math.max(Mu,Number((t*i.rate).toPrecision(2))))}),s=Math.min(...As({...o,probes:n}).map(({rate:i})=>i));return{...o,probes:n,
baseline:Math.max(o.baseline,Math.ceil(1e3*Eu/s))}}async function Li({observer:o,clock:t,runtime:e},n){return o.hold(!0),await t.eventually(()=>(0,rt.Is)(o,1/0),{within:1/0,every:10,signal:e.scope.signal}),
n().finally(()=>o.hold(!1))}async function Iu(o,t){const{experiment:e,observer:n,clock:s,runtime:i}=o,r=As(e).filter(({name:d})=>t.includes(d)),a=Math.max(0,...r.map(({rate:d})=>d));async function c(d){
const u=s.now(),h=async()=>{for(const{name:f}of r)i.scope.signal.aborted||await n.sendNow(f)};return await Promise.all(Array.from({length:d},h)),1e3*d/(s.now()-u)}if(r.length===0)return e;const l=await Li(
o,async()=>{let d=0;for(let u=0;u<Zt.nG&&vn*d<a;u++)d=Math.max(d,await c(1));for(let u=2;u<=Tu&&vn*d<a;u*=2){const h=d;if(d=Math.max(d,await c(u)),d<Ou*h)break}return d});return i.scope.signal.throwIfAborted(),
vn*l<a?Ni(e,vn*l/a,t):e}const Ri=({requests:o},t)=>o.some(({slices:e})=>[...(0,rt.RK)((0,rt.TL)(e,t)).keys()].some(n=>Ii.test(n))),Ci=()=>new T.Nj("The service answers 429, also when the probes slow d\
own, so the scan cannot tell its rate limit from a fault.","Raise or switch off the limit for the scan, or give a --rate that is within it.",{verdict:"inconclusive"});async function Nu(o,t){const{experiment:e,
observer:n,clock:s,runtime:i}=o,r=As(e),a=async()=>{for(const{name:f}of r)if(Ii.test((await n.sendNow(f))?.name??""))return!1;return!0},c={within:ju,every:Au,signal:i.scope.signal},l=await Li(o,()=>s.
eventually(a,c));if(i.scope.signal.throwIfAborted(),!l)throw Ci();const d=n.requests.flatMap(f=>(0,rt.TL)(f.slices,{start:t,end:1/0})),u=1e3*(0,Mt.X5)(d,({count:f,errors:p})=>f-p)/(s.now()-t),h=vn*Math.
min(1,u/(0,Mt.X5)(r,({rate:f})=>f));return Ni(e,h,r.map(({name:f})=>f))}const Lu=3e4,Ru=500,Cu=3,Pu=1e3,Pi={most:3,margin:3e3};class Du{experiment;service;runtime;readings=[];faults=[];last;stage;damagedBy;sinceStart=[];longestWatch=0;slowdowns=[];announced=new Set;constructor(t,e,n){
this.experiment=t,this.service=e,this.runtime=n}get cases(){return Ai(this.experiment,{subjects:this.service.subjects,readings:this.readings})}async run(){const{scope:t}=this.runtime;return await t.attempt(
()=>this.search()),await this.service.stop().catch(t.end),this}async search(){this.tell("finding what the service connects to"),this.stage=await this.service.discover(),this.slowDownTo(await Iu(this.stage,
(0,$e.CB)(this.experiment)),"which is what the service carries"),await this.prepare();do{for(let t=await this.next();t;t=await this.next()){const e=[...this.sinceStart],n=await this.make(t);(n?.strayCrash??
n?.crash?.isLate)&&await this.blame(e,{choice:t,reading:n})}if(this.readings.length===0||this.damagedBy&&this.experiment.checks.length===0)return;await this.mend(),this.last=this.service.withoutJobs(await ko(
this.stage))}while(this.stage.hasEnded&&await this.blame([...this.sinceStart]))}async next(){for(;;){this.damagedBy||await this.update();const t=$u(this.cases),e=!this.service.seesLateDependencies||this.
longestWatch>=Lu;if(!t&&(e||this.stage.hasEnded&&!this.damagedBy))return;if(this.damagedBy)await this.mend();else{if(t)return t;await this.stage.wait(Ru)}}}async update(){if((await this.service.update(
this.stage)).needsRestart)return this.restart();this.longestWatch=Math.max(this.longestWatch,this.stage.clock.now());for(const{id:t,name:e,address:n}of this.service.subjects)this.announced.has(t)||this.
tell(`found ${e} at ${n}`),this.announced.add(t)}async mend(){const{damagedBy:t,service:e}=this;if(!t)return;if(e.canRestart)return this.restart();const{crash:n,unrecovered:s}=this.readings.at(-1)??{};
if(n??s??this.stage.hasEnded)throw Fu(this.describe(t));this.damagedBy=void 0,await this.measureBaseline()}async restart(){this.tell("starting the service again"),this.stage=await this.service.restart(
this.experiment),this.damagedBy=void 0,this.sinceStart=[],this.slowdowns=this.slowdowns.map(()=>0),await this.prepare()}async prepare(){const{stage:t}=this;t.observer.limitInFlight(1/0),await this.service.
settle(t),await this.update(),t===this.stage&&await this.measureBaseline()}async measureBaseline(){const{stage:t}=this,e=t.clock.now(),n=()=>Ri(t.history(),{start:e,end:1/0});if(t.forgetBaseline(),await t.
measureBaseline().catch(a=>{if(this.runtime.scope.signal.aborted||!n())throw a}),n())return this.slowDownForLimit();const s=await t.observer.readBack(this.runtime.scope.signal,e),[i,r]=(0,Zt.B4)({verifications:s})??
[];if(i!==void 0)throw new T.Nj(`Without any fault, ${i} (${r}).`,"Make one write by hand and read it back: either the service gets it wrong, or the `url` or `expect` of `verify` does.",{verdict:"inco\
nclusive"})}async slowDownForLimit(){const{stage:t,slowdowns:e}=this;if(e.length===Cu)throw Ci();this.tell("the service answers 429: waiting until it takes requests again");const n=e.at(-1)||((0,rt.ee)(
t.history(),"warmup")?.start??0);this.slowDownTo(await Nu(t,n),"to stay within the service's rate limit"),e.push(t.clock.now()),await this.measureBaseline()}slowDownTo(t,e){if(t===this.experiment)return;
this.experiment=t,this.stage.changeRates(t);const n=t.probes.flatMap(s=>s.kind==="request"?s.rate:[]);this.tell(`sending ${Math.min(...n)} requests a second, ${e}`)}async blame(t,e){const n=(0,Zt.pr)(
this.service.withoutJobs(await this.stage.snapshot()))?.time;if(n===void 0||t.length===0||!this.service.canRestart)return!1;this.damagedBy??=t.at(-1)?.choice;const s=async(i,r)=>(await this.mend(),(await this.
make(i,r))?.crash!==void 0);if(e?.reading?.crash&&await s(e.choice))return!1;for(const{choice:i,ended:r}of t.toReversed().slice(0,Pi.most))if(await s(i,n-r+Pi.margin))return this.readings=this.readings.
filter(a=>a!==e?.reading),e||(this.last=void 0),!0;return!1}async make(t,e=0){const{experiment:n,service:s,stage:i}=this,{signal:r}=this.runtime.scope,a=()=>s.activityOf(t.dependency),c=this.readings.
filter(({dependency:y})=>y===t.dependency),l=bu(n,t,c,(await a()).idleFor),d=await s.plan(t.dependency,t.trial,{...l,spent:this.spent});if(!("faults"in d))return this.note({...t,state:"refused",why:d,
probes:[]});const u={},h=t.isOneAtATime?{send:y=>Su(i,l,a,u,y)}:{isDecided:l.isDecided},f=({verdict:y})=>y==="error"||!i.hasEnded;let{history:p}=await mi(i,{...d,...h,brief:!0,endsAtCrash:!0},f);for(const[
y,S]of d.faults.entries())p.faults[y]?.window&&this.faults.push({planned:S,history:p.faults[y]});const w=p.faults[0]?.window?.end??p.now;if(await i.clock.eventually(()=>i.hasEnded,{within:w+e-i.clock.
now(),signal:r}),i.hasEnded)p={...p,processes:(await i.snapshot()).processes};else if(!r.aborted&&Ri(p,{start:w+Pu,end:1/0}))return this.slowDownForLimit().then(()=>{});const v=this.note({...(0,Zt.$g)(
n,s.withoutJobs(p),t),calls:u});return r.throwIfAborted(),v.state!=="idle"&&this.sinceStart.push({choice:t,ended:w}),(i.hasEnded||(v.unrecovered??v.writes))&&(this.damagedBy=t),v}note(t){const e=()=>this.
cases.find(({subject:r})=>r.id===t.dependency),n=(0,tt.p5)(e()?.readings??[],t.trial).length>0?", again":"";this.readings.push(t);const s=e(),i=s&&ji(s).trials.find(({trial:r})=>r===t.trial.id);return this.
tell(`${this.describe(t)}${n}: ${i?.outcome}`),t}describe({dependency:t,trial:e}){return(0,tt.$S)(this.service.subjects.find(({id:n})=>n===t)?.name??t,e)}get spent(){return this.faults.reduce((t,{history:{
window:e}})=>t+(e?e.end-e.start:0),0)}tell(t){this.runtime.emit({type:"step",text:t})}}const Fu=o=>new T.Nj(`The service did not get over "${o}", and the scan did not start it, so the other trials wer\
e not made.`,"Start it again. Give the scan its start command or Compose file, so that it can go on by itself.",{verdict:"inconclusive"}),Bu=50;function Uu(o,t){const e=o.map(({pid:s,name:i})=>bi(i,s)),
n=t.repeat(Bu,()=>{for(const{id:s,exits:i}of e)i.length===0&&!(0,mt.xr)(Number(s))&&i.push({time:t.now(),excerpt:""})});return{processes:e,hasEnded:s=>ki(e,s),collect:()=>Promise.resolve(structuredClone(
e)),stop:()=>Promise.resolve(n())}}const Hu=/^[a-z]+_[a-z]+\d?$/,Di=o=>(0,K.Nd)(o).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[t,e]).filter(Boolean),Fi=({HostConfig:o})=>o.NetworkMode==="host";class Wu{provision;local;env;all=[];ids;dials=[];constructor(t,e,n){
this.provision=t,this.local=e,this.env=n}get own(){return this.all.filter(({Id:t})=>this.ids?.includes(t))}get members(){const t=n=>this.provision.project?.mayFinish(n)??(0,K.c_)(n),e=this.own.filter(
n=>t(n)&&!this.dials.some(({to:s})=>s===n.Id));return(0,K.lS)(this.own).map(n=>({...n,mayFinish:e.some(({Id:s})=>s===n.id)}))}get watched(){const t=this.own.filter(n=>!Fi(n)&&(0,K.nJ)(n,this.own)===n),
e=this.provision.entrances.map(({port:n})=>String(n));return t.map(n=>{const s=(0,K.kK)(n).flatMap(({HostPort:r,inner:a})=>e.includes(r)?a:[]),i=this.sharersOf(n).length>1?s:void 0;return{id:n.Id,pid:n.
State.Pid,addresses:Di(n),shares:i}})}sharersOf(t){return(0,K.lS)(this.all.filter(e=>(0,K.nJ)(e,this.all)===t)).map(({name:e})=>e)}async haveRestarted(){const t=await this.provision.project?.containers()??
[];return this.own.some(({Id:e,State:n})=>t.some(s=>s.Id===e&&s.State.Running&&s.State.Pid!==n.Pid))}get pidsInOurNetwork(){return this.own.filter(Fi).map(({State:t})=>t.Pid)}async refresh(){const{project:t,
members:e}=this.provision,n=(0,K.ts)(this.local.host,(0,K.uv)(this.env));this.all=await(t?n:n.catch(()=>[]));const s=await(0,mt.a5)(this.provision.entrances),i=this.all.filter(c=>s.some(l=>(0,K.l)(c,l))),
r=i.flatMap(c=>(0,K.dv)(c,"project")??[]),a=c=>t?e.some(({id:l})=>l===c.Id):i.includes(c)||r.includes((0,K.dv)(c,"project")??"");this.ids??=this.all.filter(a).map(({Id:c})=>c),this.provision.relays.scanned=
this.ids}at({host:t,port:e}){return this.all.find(n=>(0,Kt.v7)(t)?(0,K.AN)(n,[e]):Di(n).includes(t))}hostOf(t){const e=this.all.map(n=>({id:n.Id,name:(0,K.Vb)(n)}));return[...this.members,...e].find(n=>n.
id===t)?.name??t}lastingName(t){const[e="",...n]=(0,K.eZ)(t);return(0,K.dv)(t,"service")??n[0]??(Hu.test(e)?void 0:e)}noteDial(t,e){this.dials.push({from:t,to:e})}async startAgain({execContext:t,scope:e},n){
const{project:s,relays:i}=this.provision;if(!s?.isOurs)return;const r=(await s.containers()).filter(({Id:y})=>this.ids?.includes(y)),a=y=>(0,gn.k)(y,r,s.name).map(({Id:S})=>S),c=y=>r.flatMap(S=>S.Id===
y&&(0,K.dv)(S,"service")||[]),l=y=>[...this.dials.filter(({from:S})=>S===y).map(({to:S})=>S),...c(y).flatMap(S=>(s.services.get(S)??[]).flatMap(a))],d=y=>this.dials.some(({from:S})=>S===y),u=({Id:y,State:S})=>d(
y)||S.Status!=="running",h=r.filter(y=>u(y)||u((0,K.nJ)(y,r))).map(({Id:y})=>y),f=h.filter(y=>!this.dials.some(({to:S})=>S===y)),p=await s.withoutJobs(f,{patience:n,signal:e.signal}),w=h.filter(y=>p.includes(
y)||!f.includes(y)),v=({dependency:y})=>i.isBetweenContainers(y);await i.disconnect(v),w.length>0&&await s.stop(w);for(let y=0;y<=Math.max(0,...w.map(S=>_e(S,l)));y++){const S=w.filter(A=>_e(A,l)===y);
S.length>0&&await s.start(S,t,n,e.signal),await i.connect(A=>a(A.dependency.host).every(g=>_e(g,l)<=y))}}}var Bi=$(66399);const Ui={message:"It is on another machine.",hint:"Declare it under `dependen\
cies` to have it tested.",isHarmless:!0},Hi=(o,t)=>o.port===t.port&&(o.host===t.host||(0,Kt.M8)(o.host)&&(0,Kt.M8)(t.host));function Wi({server:o,process:t,protocol:e,getsProbes:n}){return!o||(0,Bi.Ug)(
e)?!1:n===!0||o.mark===(t??o).mark}class Gu{experiment;relays;refusalOf;entries;constructor(t,e,n){this.experiment=t,this.relays=e,this.refusalOf=n,this.entries=[...e.byName].map(([s,i])=>({id:s,dependency:i.
dependency,relayed:i}))}get found(){return this.entries.filter(e=>this.isNamed(e)&&!this.isIgnored(e)).sort((e,n)=>e.dependency.name.localeCompare(n.dependency.name,"en"))}get unmatched(){const{ignore:t=[]}=this.
experiment.scan??{};return t.filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}at({host:t,port:e,hostName:n}){return this.entries.filter(({dependency:s,relayed:i,hostName:r})=>{const a=[s.host,r??
[],i?.redirect.aim.addresses??[]].flat(),c=l=>a.some(d=>Hi({...s,host:d},{host:l,port:e}));return c(t)||n!==void 0&&c(n)})}enter(t){const e={...t,id:`#${this.entries.length}`};return this.entries.push(
e),e}isIgnored(t,e=this.experiment.scan?.ignore??[]){return e.some(n=>(0,tt.AP)(zi(t),n))}async listen(){const t=this.entries.filter(({dependency:e,dropped:n})=>e.guessed&&!n);for(const e of t){const n=await e.
relayed?.running?.relay.heard();n&&(Object.assign(e,n),e.dependency.readsHttp=n.protocol==="http")}}async update(){await this.listen(),this.name();for(const t of this.found)!t.isSandboxed||t.isAuthorized||
t.obstacle||!t.relayed||(t.isAuthorized=!0,t.obstacle=await this.refusalOf(t.relayed))}name(){const{byName:t}=this.relays,e=this.entries.filter(i=>!i.dropped&&!Wi(i)),n=e.filter(({dependency:i})=>i.guessed),
s=(0,re.GT)(n.map(Gi),this.experiment.dependencies.map(({name:i})=>i));for(const[i,{dependency:r}]of n.entries())r.name=s[i]??"";t.clear();for(const{dependency:i,relayed:r}of e)r&&t.set(i.name,r)}isNamed(t){
return t.dependency.name!==""&&!t.dropped&&!Wi(t)}}const Gi=o=>({...o,host:o.dependency.host,port:o.dependency.port}),zi=o=>({id:o.id,name:o.dependency.name,address:(0,ut.T0)(o.dependency),aliases:(0,re.
QI)(Gi(o)),isHttp:o.dependency.readsHttp,isRemote:o.isRemote,dialledBy:o.process?.name??o.client,obstacle:o.obstacle}),zu={ended:3e3,unauthorized:5e3,rejected:3e4,elsewhere:8e3},Ku=.03,Vu=1e3,Ju=/\b(docker|docker-compose|podman|systemctl|service|supervisorctl|pm2|launchctl|brew)\s/,
Yu=({slices:o})=>[...o.findLast(({count:t})=>t>0)?.outcomes.keys()??[]].join(),Is=(o,t)=>new T.Nj(`${o} Nothing was injected.`,t,{verdict:"inconclusive"});async function Xu(o){const t=o.flatMap(n=>(0,mt.
mg)(n)??[]);return(await(0,mt.dj)(o.at(-1)??"self")).filter(({listens:n,inode:s})=>n&&t.includes(s)).map(({local:n})=>n)}async function Qu({host:o,port:t},e){const n=(0,ut.T0)({host:["0.0.0.0","::"].includes(
o)?"localhost":o,port:t}),{request:s}=await $.e(752).then($.t.bind($,24371,19));return s(`http://${n}${e}`,{method:"HEAD",reset:!0,signal:AbortSignal.timeout(Vu)}).then(({statusCode:r})=>r!==404,()=>!1)}
class Zu{experiment;since=new Map;cpu={time:0,used:0};constructor(t){this.experiment=t}async check(t,e){const{experiment:n}=this,s=t.requests.filter(({successes:h})=>h.length===0),i=h=>s.length>0&&s.every(
f=>h.test(Yu(f))),r=(h,f)=>(f?this.since.has(h)||this.since.set(h,t.now):this.since.delete(h),t.now-(this.since.get(h)??1/0)>=zu[h]);if([r("unauthorized",i(/(^|: )40[137]\b/)),r("rejected",i(/(^|: )4(?!29)\d\d\b/))].
includes(!0))throw Is(`The service turns the probes away (${as(t).join("; ")}).`,So(n,t));const c=n.probes.find(({name:h})=>h===s[0]?.probe.name),[l]=c?.kind==="request"?(0,Ye.Nu)(c):[],d=n.background,
u=i(/ECONNREFUSED/)&&d.length>0&&!d.some(({run:h})=>Ju.test(h));if(r("ended",u&&e.length===0))throw Is(`The start command ended, and nothing listens on ${l?.port}.`,"Give the command that runs the ser\
ver. Its output is in the reports.");if(!(!r("elsewhere",u&&this.isIdle(t.now,e))||!l)){this.since.delete("elsewhere");for(const h of await Xu(e)){if(!await Qu(h,c?.kind==="request"&&c.path||"/"))continue;
const[f,p]=h.port===l.port?[h,l].map(ut.T0):[h.port,l.port];throw Is(`The service listens on ${f}, not ${p}.`,"Correct the URL, or the service's port.")}}}isIdle(t,e){const n=this.cpu;return this.cpu=
{time:t,used:e.reduce((s,i)=>s+(0,mt.Zy)(i),0)},Math.abs(this.cpu.used-n.used)<=Ku*(t-n.time)}}var qu=$(16188),_u=$(36960);const th=1e4,eh={message:"The service was connected to its Unix socket before\
 a relay could come between.",hint:"Start it before the scan or under `setup`, or use its TCP port."};class nh{sandbox;experiment;inventory;context;servesProbes=!1;connecting=new Map;retried=new Set;constructor(t,e,n,s){
this.sandbox=t,this.experiment=e,this.inventory=n,this.context=s,t.onDial=i=>this.route(i)}async check(t=0){const{unpublished:e,uncarried:n}=await this.sandbox.gateway.obstacles(),[s]=e.filter(({failure:d})=>d===
"EACCES");if(s)throw new Le(`only root may open its port ${s.port} outside`);const i=e.find(({port:d,failure:u})=>u==="EADDRINUSE"&&this.isEntrance(d));if(i)throw await nl(i,this.experiment.background);
const{env:r}=this.context.runtime.execContext,a=[...this.experiment.background.map(({run:d})=>d),...Object.values(r)],c=d=>a.some(u=>u?.includes(d.replace(/^@|@+$/g,""))),l=t>th&&n.length>0&&await this.
listens()?n[0]:n.find(c);if(l)throw Ki(l)}async explainFailure({processes:t}){if(this.sandbox.privileges.name==="user_namespace"&&t.some(({output:s})=>/^sudo: /m.test(s)))throw new Le("a start command\
 uses sudo, which does not work in a user namespace");const[n]=(await this.sandbox.gateway.obstacles()).uncarried;if(n)throw Ki(n)}async checkServed(){const{servers:t}=await this.sandbox.gateway.survey();
if(this.servesProbes=t.some(({protocol:e,port:n})=>e==="tcp"&&this.isEntrance(n)),t.every(({protocol:e})=>e==="udp")&&!this.context.provision.project)throw new Le("the URL is served by something that \
the start commands did not start themselves");for(const e of(await this.sandbox.gateway.obstacles()).uncarried)this.context.runtime.warn(`The abstract socket ${e} cannot be reached from the sandbox. I\
f the service uses it, scan with --no-sandbox.`)}async hasBypassed(){const{gateway:t}=this.sandbox,{servers:e,uncovered:n}=await t.survey(),s=e.filter(({directClient:l})=>l),i=s.filter(({protocol:l,owner:d})=>l===
"unix"&&(0,Bi.w_)(d?.name)),r=s.filter(({protocol:l,port:d})=>l==="tcp"&&d<_u.L&&!this.isEntrance(d)),a=[...i.map(({host:l})=>l),...n];for(const l of a.filter(d=>this.retried.has(d)))(await this.entryOf(
{protocol:"unix",host:l,port:0})).obstacle=eh;const c=[...a,...r.map(ut.T0)].filter(l=>!this.retried.has(l));for(const l of r)await this.makeExclusive(await this.entryOf(sh(l)));await t.cover(n.map(l=>({
host:l,inode:0})));for(const l of c)this.retried.add(l);return c.length>0}async prepareStart(){const t=this.inventory.found.filter(({server:e})=>e);await Promise.all(t.map(e=>this.makeExclusive(e))),await this.
sandbox.gateway.setPace("starting")}isEntrance(t){return this.context.provision.entrances.some(e=>e.port===t)}async listens(){return(await this.sandbox.gateway.survey()).servers.some(({port:t})=>this.
isEntrance(t))}async makeExclusive({relayed:t}){t?.redirect instanceof yn&&await t.redirect.change({isExclusive:!0})}async route(t){const{relayed:e}=await this.entryOf(t);e?.redirect instanceof yn&&await e.
redirect.add(t.host)}async entryOf(t){const e=({relayed:s})=>s?.redirect instanceof yn,n=this.inventory.at(t).find(e)??this.add(t);return await this.connecting.get(n),n}add({host:t,port:e,hostName:n,dialler:s,
server:i}){const{provision:r,containers:a,runtime:c}=this.context,l={name:"",host:t,port:e,readsHttp:!1,guessed:!0},d=(0,ut.Y_)(l)?void 0:a.at(l),u=(0,ut.Y_)(l)||(0,Kt.YY)(t)||(0,Kt.RR)(t,c.execContext.
env),h=new Ss(l,new yn(l,[t],this.sandbox)),f=this.inventory.enter({dependency:l,relayed:h,hostName:n,process:s,server:i,container:d&&a.lastingName(d),isSandboxed:!0,dropped:e===qu.M||u&&this.isEntrance(
e)&&!d,...!u&&!d&&{isRemote:!0,obstacle:Ui}});return this.connecting.set(f,r.relays.connectOne(h)),f}}const Ki=o=>new Le(`the service may use the abstract socket ${o}, which the sandbox cannot carry`),
sh=({protocol:o,host:t,port:e,owner:n,directClient:s})=>({protocol:o,host:["0.0.0.0","::"].includes(t)?"127.0.0.1":t,port:e,server:n,dialler:s});var oh=$(26917);const ih=200,rh=25,ah="127.0.0.11",Vi=o=>[
...new Map(o.map(t=>[`${t.from} ${(0,ut.T0)(t)}`,t])).values()];class Ji{listeners=new Map;connections=new Map;add(t,e){for(const n of t){const s=`${(0,ut.T0)(n.local)} ${(0,ut.T0)(n.remote)}`,i=this.
connections.get(s);n.listens?this.listeners.set(n.local.port,n):i?.inode||this.connections.set(s,{...n,since:i?.since??e})}}isAccepted({local:t}){return this.listeners.has(t.port)}}class ch{service;clock;here=new Ji;inside=new Map;holders=new Map;owners={
pids:[],uids:[]};stopped=new AbortController;constructor(t,e,n){this.service=t,this.clock=n;for(const s of e){const i=new Ji;this.inside.set(s,i),this.repeat(ih,async()=>i.add(await(0,mt.dj)(s.pid,{closedToo:!0}),
0))}this.repeat(1,async()=>this.here.add(await(0,mt.dj)("self",{closedToo:!0}),n.now()),.5),this.repeat(rh,()=>{this.owners=(0,mt.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),
1)}stop(){this.stopped.abort()}sightings(){const{here:t,holders:e,owners:n}=this,s=this.foreignTo(t),i=[...t.connections.values()].filter(r=>{const a=e.get(r.inode);if(!(a!==void 0||r.inode>0&&n.uids.
includes(r.uid))||t.isAccepted(r))return!1;if(!(0,Kt.v7)(r.remote.host))return!0;const l=t.listeners.get(r.remote.port);return s(r.remote.port)&&(a===void 0||e.get(l?.inode??0)!==a)});return Vi([...i.
map(({remote:r})=>r),...this.ofContainers()])}busySince(t){const{here:e}=this;if(this.owners.pids.length+this.owners.uids.length===0)return[];const n=this.foreignTo(e),s=[...e.connections.values()].filter(
({since:i})=>i>t).map(i=>e.isAccepted(i)?{server:i.local,client:i.remote}:{server:i.remote,client:i.local}).filter(({server:i})=>(0,Kt.v7)(i.host)&&e.listeners.has(i.port)&&n(i.port));return Vi(s.map(
({server:i})=>i)).map(i=>{const r=new Set(s.filter(a=>a.server.port===i.port).map(({client:a})=>a.port));return{...i,rate:1e3*r.size/(this.clock.now()-t)}})}foreignTo(t){const e=(0,mt.mg)(process.pid)??
[];return n=>!e.includes(t.listeners.get(n)?.inode??0)&&(t!==this.here||!this.service.ports.includes(n))}ofContainers(){const t=e=>[...this.inside].find(([{addresses:n}])=>n.includes(e));return[...this.
inside].flatMap(([{id:e,addresses:n,shares:s},i])=>{const r=this.foreignTo(i);return[...i.connections.values()].flatMap(a=>{const{local:c,remote:l}=a,[d,u]=t(l.host)??[];if((0,jt.U9)(l.host)||d?.id===
e){const{port:h}=i.isAccepted(a)?c:l,f=i.listeners.get(h)?.local.host;return!s||s.includes(h)||[void 0,ah].includes(f)||!r(h)?[]:n.slice(0,1).map(w=>({host:w,port:h,from:e}))}return i.isAccepted(a)?d&&
r(c.port)?[{...c,from:d.id}]:[]:!u||u.listeners.has(l.port)?[{...l,from:e}]:[]})})}lookAtOwners(){for(const t of this.owners.pids)for(const e of(0,mt.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){const{
clock:s,stopped:i}=this;(async()=>{for(;!i.signal.aborted;){const a=s.now();await e(),await s.pause(Math.max(t,n*(s.now()-a)),i.signal)}})()}}const Yi={loaded:2e3,idle:1e3},lh=3,dh=.5,uh=.7,Xi="Run th\
e scan as root or with passwordless sudo, with nftables installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL.";class hh{experiment;service;inventory;context;watch;constructor(t,e,n,s){
this.experiment=t,this.service=e,this.inventory=n,this.context=s}begin(){this.watch=new ch(this.service,this.context.containers.watched,this.context.runtime.clock)}stop(){this.watch?.stop()}async findsMore(t,e){
const{inventory:n,watch:s}=this;let i=0;for(;s&&i<lh;){const{sightings:r,isInDoubt:a}=await this.look(t,s),c=await this.dropUnused();if(await this.add(r,e))return!0;if(!c){if(!a&&n.found.some(({relayed:l})=>l))
break;i++}}return!1}async tellRelays(){const t=this.inventory.entries.flatMap(({dependency:{port:e},relayed:n,checksOwners:s})=>s&&n?.running?[n.running.relay.serveOnly({service:this.service,port:e})]:
[]);await Promise.all(t)}async settle(){for(const t of this.inventory.entries){const e=t.relayed?.running;!t.checksOwners||!e||e.isShared||(await e.relay.counts()).strangers>0||(t.checksOwners=!1,await e.
relay.serveOnly(void 0))}}async look(t,e){const{clock:n,scope:s}=this.context.runtime,i=async f=>{const p=n.now();return await n.pause(f,s.signal),s.signal.throwIfAborted(),e.busySince(p)},r=await i(Yi.
loaded),a=({port:f,host:p})=>!this.knows({host:p,port:f})&&!e.sightings().some(w=>w.port===f),c=r.filter(f=>f.rate>dh&&a(f));if(c.length===0)return{sightings:e.sightings(),isInDoubt:!1};t.observer.hold(
!0);const l=await i(Yi.idle).finally(()=>t.observer.hold(!1)),d=({port:f,rate:p})=>l.some(w=>w.port===f&&w.rate>uh*p),u=c.filter(f=>!d(f));return{sightings:[...e.sightings(),...u.map(({host:f,port:p})=>({
host:f,port:p,unsure:!0}))],isInDoubt:u.length<c.length}}knows(t){const{containers:e,relays:n}=this.context,s=t.from===void 0?void 0:e.at(t);return(s?[t.host,...(0,K.eZ)(s)]:[t.host]).flatMap(r=>this.
inventory.at({host:r,port:t.port})).some(({dependency:r})=>n.isBetweenContainers(r)===(s!==void 0))}async add(t,e){const{inventory:n}=this,{containers:s}=this.context,i=[];for(const r of t){const a=s.
at(r);a&&r.from&&r.from!==a.Id&&s.noteDial(r.from,a.Id),this.knows(r)||i.push(n.enter(this.entryFor(r)))}n.name();for(const r of i.filter(a=>!a.obstacle&&!n.isIgnored(a)))e?r.obstacle={message:"Its ad\
dress is new after each start.",hint:"",isHarmless:!0}:await this.prepare(r);return n.name(),i.some(({relayed:r})=>r)}async dropUnused(){const{inventory:t,service:e}=this,n=e.ports.length;await t.listen();
for(const s of t.entries){const{dependency:i,relayed:r,dropped:a,isSandboxed:c,getsProbes:l=!1}=s,d=r?.running?.relay;if(!d||!i.guessed||a||c)continue;l&&!i.inContainer&&e.ports.push(i.port);const u=(await d.
counts()).connections===0;s.dropped=l||u&&(s.unsure===!0||await d.whyUnreachable()!==void 0),u&&i.variable&&(s.obstacle={message:`It is not dialled through ${i.variable.name}.`,hint:Xi}),s.dropped&&u&&
!i.variable&&await this.context.relays.disconnect(h=>h===r)}return t.name(),e.ports.length>n}entryFor({host:t,port:e,from:n,unsure:s}){const{containers:i,runtime:r}=this.context,a=i.at({host:t,port:e}),
c=a&&i.lastingName(a),l={name:"",host:t,port:e,readsHttp:!1,guessed:!0};if(!(0,Kt.YY)(t)&&!(0,Kt.RR)(t,r.execContext.env)&&!a)return{dependency:l,isRemote:!0,obstacle:Ui};if(n===void 0)return{dependency:l,
container:c,unsure:s};if(!a||(0,Kt.v7)(t))return{dependency:l,container:c,obstacle:{message:"A container dials it on this machine, where no relay can come between.",hint:"Run it as a container too, or\
 list it under `scan.ignore`."}};const d={...l,host:i.hostOf(a.Id),inContainer:!0};if(n===a.Id){const u=`${i.sharersOf(a).join(" and ")} ${Bn.message}`;return{dependency:d,container:c,obstacle:{message:u,
hint:`${Bn.hint} Or list it under \`scan.ignore\`.`}}}return{dependency:d,container:c,client:i.hostOf(n)}}async prepare(t){const{relays:e}=this.context,{dependency:n}=t;let s;try{s=await e.prepare(n,this.
service),t.checksOwners=!n.inContainer}catch(i){if(n.variable=this.variableFor(n),!n.variable){t.obstacle={message:(0,T.H_)(i).message.replace(/\.?$/,"."),hint:Xi};return}s=await e.prepare(n,this.service)}
t.obstacle=await this.inventory.refusalOf(s),t.obstacle||(t.relayed=s)}variableFor(t){if(t.inContainer||this.experiment.background.length===0)return;const e=Object.entries(this.context.runtime.execContext.
env).flatMap(([s,i=""])=>{const r=(0,oh.or)(i);return r&&Hi(r,t)?{name:s,...r}:[]}),n=e.find(({before:s})=>s)??e[0];if(n)return t.host=n.host,{name:n.name,before:n.before,after:n.after,portOnly:!1}}}const fh=4;
class ph{experiment;context;inventory;runs=[];stage;containers;sandboxed;watched;service;measured=new Set;preexistingPids=new Set((0,mt.SH)());constructor(t,e){this.experiment=t,this.context=e;const{provision:n,
local:s,env:i,planner:r}=e,{relays:a,sandbox:c,entrances:l}=n,d=new Wu(n,s,i);this.containers=d,this.service={sessions:[],pids:[],ports:c?[]:l.map(({port:u})=>u)},this.inventory=new Gu(t,a,u=>r.refusalOf(
u)),this.watched=new hh(t,this.service,this.inventory,{...e,relays:a,containers:d}),this.sandboxed=c&&new nh(c,t,this.inventory,{...e,containers:d})}get canRestart(){return this.experiment.background.
length>0||this.context.provision.project?.isOurs===!0}get seesLateDependencies(){return this.sandboxed!==void 0}get subjects(){return this.inventory.found.map(zi)}withoutJobs(t){const e=this.containers.
members.filter(({mayFinish:s})=>s).map(({id:s})=>s),n=t.processes.filter(({id:s,exits:i})=>!e.includes(s)||i.some(({code:r})=>r!==0));return{...t,processes:n}}async discover(){const{containers:t,watched:e,
experiment:n}=this;if(!this.context.discovers)return this.start(n);for(let s=1;;s++){await t.refresh(),(!this.sandboxed||t.own.length>0)&&e.begin();try{const i=await this.start(n),r=s===fh;if(!await e.
findsMore(i,r)&&(r||!await t.haveRestarted()))return i}finally{e.stop()}await this.reset()}}async restart(t){return await this.reset(),await this.containers.refresh(),this.start(t)}async update(t){await this.
sandboxed?.check();const e=await this.sandboxed?.hasBypassed()??!1;await this.inventory.update();for(const{name:s}of this.subjects)this.context.onName(s);const n=this.inventory.found.filter(s=>s.relayed&&
!s.obstacle&&!this.measured.has(s));for(const s of n)this.measured.add(s);return await t.measure(n.flatMap(({id:s,relayed:i})=>i?.gauges(s)??[])),{needsRestart:e}}plan=(t,e,n)=>this.context.planner.plan(
this.relayOf(t),e,n);async activityOf(t){const{dependency:e,running:n}=this.relayOf(t);if(!n)throw new Error(`the relay of ${e.name} is not in`);return n.relay.activity()}async stop(){const{stage:t}=this;
this.stage=void 0,t&&(this.runs.push(await t.snapshot().finally(()=>t.close())),await(this.context.provision.sandbox?.gateway.endAll()??this.assertStopped()))}relayOf(t){const e=this.inventory.entries.
find(n=>n.id===t)?.relayed;if(!e)throw new Error(`no relay for ${t}`);return e}async start(t){const{service:e,containers:n,sandboxed:s,watched:i}=this,{provision:r,runtime:a,rules:c,env:l}=this.context,
d=vo(t,[],c,r,l),u=new Zu(t),h=new js({...d,containers:{...d.containers,members:n.members},startsGently:!0,checkCommands:s?void 0:d.checkCommands,async checkStart(f){await s?.check(f.now),await u.check(
f,h.programs())},onLaunch(f){Object.assign(e,{sessions:s?[]:f,pids:n.pidsInOurNetwork}),i.tellRelays().catch(a.scope.end)}},a);return this.stage=h,this.measured.clear(),await s?.prepareStart(),await h.
start().catch(async f=>{const p=a.scope.errors.some(({verdict:w})=>w==="aborted");throw!(f instanceof Le)&&!p&&await s?.explainFailure(await h.snapshot()),f}),await s?.check(),await s?.checkServed(),await r.
sandbox?.gateway.setPace("running"),h}async settle(t){if(await this.watched.settle(),this.sandboxed?.servesProbes)return;const e=(await this.listeners()).filter(({pid:n})=>this.preexistingPids.has(n));
t.follow(Uu(e,t.clock))}async reset(){const{provision:t,runtime:e}=this.context;await this.stop(),e.scope.signal.throwIfAborted(),await this.containers.startAgain(e,this.experiment.ready_timeout),await t.
relays.connect()}async listeners(){const t=[...this.service.ports,...this.context.provision.entrances.map(({port:n})=>n)],e=(0,mt.b6)(t,await(0,mt.dj)("self"));return e.filter(({pid:n,parent:s})=>n!==
1&&n!==process.pid&&!e.some(i=>i.pid===s))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.length>0)return;let t;const e=async()=>(t=(await this.listeners()).find(({pid:s})=>!this.
preexistingPids.has(s)),t===void 0);if(!await this.context.runtime.clock.eventually(e,{within:2e3}))throw new T.Nj(`The start command has left ${t?.name} running as a daemon (pid ${t?.pid}), which the\
 scan can neither stop nor start again.`,"End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.")}}const mh=({type:o,message:t,hint:e})=>({message:`The policy refuse\
s it (${o}): ${t}`,hint:e});class wh{experiment;suite;context;rules;secured;constructor(t,e,n,s){this.experiment=t,this.suite=e,this.context=n,this.rules=s}async plan(t,e,n){const{experiment:s,suite:i,
context:r,rules:a}=this,{needed:c,longest:l,spent:d}=n,u=Math.min(...a.map(({max_duration:v=1/0})=>v))-d,h=Math.max(c,Math.min(l,u)),f={warnings:[]},p=new ss((0,$e.Qm)(s,t.dependency,e,h,d),i,{...r,progress:f}),
w=await(0,xt.Wh)(p.ofTrial(a,[t.redirect.aim]),r.scope.signal);return w?(await(this.secured??=_n(w.planned,{...i,rules:w.rules,lifetime:yo},r.scope)),{faults:w.planned,duration:h}):mh(f.decision?.violations[0]??
{type:"undecided",message:"",hint:""})}async refusalOf(t){let e;for(const n of se.aO){const s=await this.plan(t,n,{needed:1e3,longest:1e3,spent:0});if("faults"in s)return;e??=s}return e}}async function gh({
experiment:o,suite:t,context:e},{rules:n}){const s={...e.runtime,emit:Po(e.runtime.emit)},i=new ph(o,{...e,runtime:s,rules:n,local:e.sites.local,planner:new wh(o,t,e,n),discovers:!t.request.contained,
onName:r=>t.secrets.spare(r)});return{service:i,scan:await new Du(o,i,s).run()}}async function Qi(o,t){const{experiment:e,suite:n,context:s}=o,i=await o.withPlan(yo,c=>gh(o,c));await s.close();const r=s.
scope.errors.find(c=>c instanceof Le);return r&&!n.world.signal.aborted?(s.runtime.emit({type:"step",text:`starting again without the sandbox, since ${r.why}`}),o.context=new Os(e,n),o.context.provision.
withoutSandbox=r.why,Qi(o,t)):i?{measured:o.tryMeasure(()=>pu({...i,settings:t},n,s)),planned:i.scan.faults.map(({planned:c})=>c)}:void 0}async function yh(o,t,e){const n=new xt.DK(t.world.signal),s={
warnings:[]},i=async()=>t.authorizer.decide(o,await dn(o,e));return await n.attempt(async()=>{s.decision=await(0,xt.Wh)(i(),n.signal)}),n.close(),hs(o,t,s,n.errors)}async function Ns(o,t,e={neighbours:[]}){
const n=e.kept!==void 0,s=new _l(o,t,e.kept?.context),{progress:i}=s;let r;o.scan?r=await Qi(s,o.scan):o.range?r=await Vd(s,o.range):r=await vh(s,e),e.kept=r?.kept;const a=hs(o,t,{...i,...r},s.context.
scope.errors);for(const c of a.warnings.slice(i.warnings.length))t.world.emit({type:"warning",message:c});return n?{...a,shared_stage:!0}:a}async function vh(o,{neighbours:t,kept:e}){const{experiment:n,
suite:s,context:i}=o,{scope:r,runtime:a}=i,c=[n,...t].reduce((p,w)=>p+En(w),0),l=await o.withPlan(c,async p=>{const{stagePlan:w,plannedFor:v}=e?{stagePlan:o.planStage(p),plannedFor:e.plannedFor}:await Ei(
o,p,t),y=e?.stage??new js(w,a),S=await _n(p.planned,{...s,rules:p.rules,lifetime:c},r);let A;try{await r.attempt(async()=>e?y.handOver(w,e.after):y.start());const g=await jo(y,()=>o.finishPlan(p),e!==
void 0)??p.planned,b=await Lc(y,g),[D]=t;return D!==void 0&&v.includes(D)&&!r.signal.aborted&&!y.hasEnded&&aa(n,b)&&(A={context:i,stage:y,plannedFor:v,after:(0,rt.ee)(b,"after")}),{plan:p,kept:A,history:A?
b:await Ao(y,g,b)}}finally{A||await y.close(),await S()}});if(l?.kept||(await e?.stage.close(),await i.close()),!l)return{};const{plan:d,history:u,kept:h}=l;return{measured:o.tryMeasure(()=>{const p=o.
planStage(d).probes.map(({name:w})=>w);return o.measure({...u,gauges:u.gauges.filter(({gauge:w})=>p.includes(w.name))})}),kept:h}}var $h=$(16025);function Zi(o){const{family:t,target:e,background:n,setup:s,
teardown:i,compose:r,dependencies:a,document:c,faults:l}=o,{ready_timeout:d,warmup:u,baseline:h}=o,f=[...new Set(l.map(w=>w.target.environment))],p=(0,ut.u4)(c)?c.probes:void 0;return JSON.stringify([
t,e.environment,f,n,s,i,r,a,p,d,u,h,(0,m.Jr)(o,"after")])}const qi=({family:o,isolated:t,scan:e,range:n,faults:s,dependencies:i})=>o!==void 0&&!t&&!e&&!n&&!s.some(({scope:r,dependency:a})=>!a&&i.some(
({port:c})=>r?.ports.includes(c)))&&s.every(({target:r})=>(0,ae.lW)(r));function bh(o,t){if(!qi(o))return[];const e=[o],n=Zi(o);for(const s of t){const i=e.flatMap(({faults:a})=>a),r=s.faults.some(a=>i.
some(c=>(0,$h.J)({...a,start_after:1/0},c)));if(!qi(s)||Zi(s)!==n||r)break;e.push(s)}return e.slice(1)}const kh=({setup:o,faults:t,document:e})=>[...o,...t.some(({type:n})=>n==="command")?[JSON.stringify(
e)]:[]];async function xh(o,t,e){const n=()=>{},s={...t,journal:void 0,audit:{decision:n,outcome:n},world:{...t.world,emit:n}},i=new Set;for(const[r,a]of o.entries()){const c=[...i].every(u=>a.setup.includes(
u));if(kh(a).forEach(u=>i.add(u)),r===0)continue;const l=await Ns(a,s),d=l.error?.kind!=="retryable"&&c;l.verdict!=="planned"&&d&&e.set(a,l)}}async function Sh(o,t){const{faults:e,duration:n,baseline:s,
range:i}=o,r=e.every(({target:w,demand:v})=>(0,ae.lW)(w)&&!v.hosts?.length);if(i||!r||e.some(({confirm:w})=>w))return;const a=new zn.L(t.world),c=async w=>t.authorizer.decide(w,await dn(w,a)),{rules:l}=await c(
o),d=Math.min(q.duration,...l.map(({max_duration:w=1/0})=>w/n)),u=w=>Math.floor(w*d),h={...o,baseline:s*q.baseline,duration:u(n),faults:e.map(w=>({...w,start_after:u(w.start_after),duration:u(w.duration)}))},
f=Date.now()+2*h.baseline+h.duration+h.recovery_timeout+h.ready_timeout;return l.some(({require_confirmation:w,ttl:v=1/0})=>w||f>t.startedAt+v)||(await c(h)).violations.length>0?void 0:h}async function _i(o){
const{kept:t}=o;return o.kept=void 0,await t?.stage.close(),await t?.context.close(),t?.context.scope.errors??[]}async function tr(o,t,e){const n=d=>t.world.emit({type:"step",text:d}),s=async d=>{const[
u]=await _i(e);if(u)throw u;return Ns(d,t,{neighbours:[]})};let i=await Ns(o,t,e);const r=i.verdict==="error"&&i.obligations===void 0&&i.faults.every(({removed:d})=>d);i.shared_stage&&!X(i)&&(i.verdict===
"inconclusive"||r)&&(n(`${i.reason} Starting the service again, to be sure.`),i=await s(o));const a=X(i)?await Sh(o,t).catch(()=>{}):void 0;if(!a)return i;const c=`once more, with a baseline of ${(0,F.
a3)(a.baseline)} and faults for ${(0,F.a3)(a.duration)}`;n(`Only noise stood in the way. Running it ${c}.`);const l=await s({...a,success_criteria:ct(a,i)});return{...l,first_try:i.reason,warnings:[`N\
oise left the first try inconclusive, so it ran ${c}.`,...l.warnings]}}const er=({verdict:o})=>o==="aborted"||o==="error";async function Mh(o,t,e){const n=()=>tr(o,t,{neighbours:[]}),s=[await n()];for(;s.
length<e&&!s.some(er);)t.world.emit({type:"step",text:`run ${s.length} of ${e}: ${s.at(-1)?.verdict}`}),s.push(await n());return at(s)}async function Oh(o,t,e,n){const{request:s,world:i,audit:r}=e,{repeat:a=1}=s,
c=s.mode==="run"?"run":"plan",l=new zn.L({...i,remembers:!0}),d=c==="run"?e:{...e,readOnlySites:l},u=new Map,h={neighbours:[]};try{for(const v of o)u.set(v,await yh(v,d,l));const f=()=>[...u.values()].
find(({verdict:v})=>v!=="planned");c==="run"&&!f()&&await xh(t,{...d,readOnlySites:l},u),c==="run"&&await l.close();const p=c==="run"?f():void 0;let w=p&&er(p)?p:void 0;for(const[v,y]of t.entries()){const{
parameters:S}=y;let A=u.get(y);i.emit({type:"experiment",name:y.name}),h.neighbours=c==="run"?bh(y,t.slice(v+1)):[],A.verdict!=="planned"||s.mode==="authorize"?r.decision(A,S,c):w?A=Co(A,"aborted",`"${w.
name}" ended as ${w.verdict}`):p?A=Co(A,"blocked",`"${p.name}" was not authorized`):a>1&&c==="run"?A=await Mh(y,d,a):A=await tr(y,d,h),(A.verdict==="aborted"||A.verdict==="error"&&c==="run")&&(w??=A);
const g=it(A,y,(0,F.Ec)());for(const b of g.warnings.slice(A.warnings.length))i.emit({type:"warning",message:b});n.push(g),i.emit({type:"outcome",result:g}),r.outcome(g,S,c)}}finally{await _i(h),await l.
close()}}const Th=100,Eh={env:{},withheld:"but on this event a fork's files get none, lest they read a secret"};class jh{request;secrets;scope;world;record;folder;policy;audit;constructor(t,e){this.request=
t,this.secrets=new tn.S(e.env),this.secrets.addUrl(t.monitoringUrl),this.scope=new xt.DK(e.signal);const n=s=>e.emit(this.secrets.hide(s.type==="outcome"?{...s,result:this.shown(s.result)}:s));this.world=
{...e,signal:this.scope.signal,emit:n},this.record=new dr(this.secrets,n),this.folder=new sn({root:(0,C.resolve)(e.cwd,t.reportDir),run:t.folderPerRun?this.record.run:void 0,onMove:(s,i)=>{const[r,a]=[
(0,ge.Gt)(e.cwd,s),(0,ge.Gt)(e.cwd,i)];this.secrets.spare(a),n({type:"warning",message:`${r} is not a file of chaos-action, so this run's files go to ${a}.`})}})}async finish(){const{request:t,record:e,
folder:n}=this,{cwd:s}=this.world,{compareTo:i,mode:r,shard:a,merge:c}=t;i&&(e.earlier=(0,Ut.lz)((0,C.resolve)(s,i),i,e.warn)),a&&(e.shard={...a,...j(this.world)});let l=[];const d=await e.attempt(async()=>{
if(c&&t.mistakes?.length)throw new T.o9(t.mistakes);c?l=Z(c,s):r==="run"&&await this.sweep()}),u=await e.attempt(()=>n.open()),h={logs:new oe(n,this.secrets),exported:new Ve(n,this.secrets)};d&&u&&await e.
attempt(()=>c?et(l,e,h):this.runAll(h)),this.scope.close(),u&&e.errors.length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),r==="run"?"run":"plan")),await this.audit?.close(),u&&(await e.attempt(
()=>n.write((0,Ut.tu)(e.result()))),await e.attempt(()=>n.write((0,Ut.X8)(e.result()))));const f=e.result(),p=f.experiments.map(w=>this.shown(w));return{result:f,shown:{...f,experiments:p},folder:n.path}}shown(t){
const{folder:e,world:n}=this;return e.hasMoved?(0,Ut.MV)((0,ge.Gt)(n.cwd,e.path),t):t}async sweep(){const{warn:t}=this.record,{removed:e,errors:n}=await(0,De.nR)(this.world.env,t);for(const s of e)t(`\
Removed ${s}.`);for(const{message:s,hint:i}of n)t(`${s} ${i}`)}async load(){const{request:t,world:e,secrets:n}=this,s=[...t.mistakes??[]],i=l=>{if(!(l instanceof T.o9))throw l;s.push(...l.problems)},r=await e.
workflow?.privilegedFork().catch(()=>!0),a={...e,...r&&Eh,secrets:n,monitor:t.monitor,warn:this.record.warn},c=await(0,Ft.p)(t,a).catch(i);if(this.policy=await(0,_t.t)(t.safetyConfig,{...e,secrets:n,warn:this.
record.warn}).catch(i),t.refusal)throw t.refusal;if(!c||!this.policy||s.length>0)throw new T.o9(s);return[c,this.policy]}async runAll(t){const{request:e,world:n,secrets:s,scope:i,record:r}=this,{run:a,
startedAt:c}=r,[l,d]=await(0,xt.Wh)(this.load(),i.signal),u=l.flatMap(({setup:D,background:_})=>[...D,..._.map(({run:N})=>N)]);for(const D of(0,Ce.l)(u,n.cwd))s.addVariables(D);for(const{name:D}of l.flatMap(
({background:_})=>_))s.spareWords(D);const h=new Pe.SX(d,e,n),f=this.auditLog(),p=e.mode==="run"?de.CQ.begin((0,de.MT)(n.env),a,n.cwd):void 0,w=(0,T.QH)("Stopped by `chaos-action stop`."),v=setInterval(
()=>{p&&(0,U.existsSync)(p.stopFile)&&i.end(w)},Th);let y=0;const A={run:a,startedAt:c,request:e,world:n,authorizer:h,audit:f,secrets:s,...t,journal:p,nextTag:()=>`${a}-${++y}`},g=I(l,e.shard?.count??
1);r.shard&&(r.shard.suite=l.map(({name:D,file:_,digest:N},O)=>({name:D,file:_,digest:N,shard:g[O]??1})));const b=l.filter((D,_)=>g[_]===(e.shard?.index??1));await r.attempt(()=>Oh(l,b,A,r.experiments)),
clearInterval(v),await r.attempt(()=>p?.close())}auditLog(){const{policy:t,secrets:e,request:n,world:s,record:i}=this;return this.audit??=Vt({policy:t,secrets:e,cwd:s.cwd,reportLogs:()=>this.folder.auditLogs(),
actor:(0,Pe.dn)(s),run:i.run,ticket:n.changeTicket,url:s.workflow?.url,warn:i.warn}),this.audit}}const Ah=(o,t)=>new jh(o,t).finish()}),87335:((qt,Rt,$)=>{$.d(Rt,{w:()=>cn,B:()=>Ve});var U=$(97104),C=$(
40304);function T(k,R,B){const Q=k.map(()=>{}),Z=k.flatMap((st,m)=>st.map(x=>({...x,index:m})));let et=!1;for(const{form:st,index:m}of Z.sort((x,E)=>x.rank-E.rank)){const x=Q[m];if(et&&!x)continue;const E=B(
st)-(x?B(x):0);E<=R?(R-=E,Q[m]=st):x||(et=!0)}return Q}var vt=$(85683),F=$(25594);const bt=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,ht=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,
Nt={"&":"&amp;","<":"&lt;",">":"&gt;"},G=(k,R=1e3)=>(0,vt.TN)((0,vt.$Q)(k,R)).replace(bt,"$&\u200B").replace(ht,B=>Nt[B]??`&#${B.charCodeAt(0)};`);function wt(k){const R=(0,vt.TN)((0,vt.$Q)(k,300));return/^[^`|]+$/.
test(R)?`\`${R}\``:`<code>${G(R)}</code>`}function W(k,R="text"){const B=(0,vt.g$)(k),Q=(B.match(/`+/g)??[]).reduce((et,st)=>Math.max(et,st.length),2),Z="`".repeat(Q+1);return`${Z}${R}
${B}
${Z}`}const L=(k,R)=>R&&`<details><summary>${k}</summary>

${R}

</details>`,nt={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",manual:"\u{1F440}"},P=k=>(0,F.fj)(k,`

`),H=(k,R)=>R.length>0&&`**${k}**

${R.join(`
`)}`,Y=k=>`- ${G(k)}`,J=3;function lt(k,R,B){const Q=(0,F.fj)([k&&wt(k),G(R)]," "),Z=B&&`\u{1F4A1} ${G(B)}`;return Q?`- ${(0,F.fj)([Q,Z],"<br>")}`:Z}const dt=k=>lt((0,F.G1)(k),k.message,k.hint),kt=({type:k,
message:R,hint:B})=>lt(k,R,B),Ot=k=>`\u26A0\uFE0F ${G(k)}`;function Tt(k){const{name:R,log:B}=k,Q=(0,F.fj)([`\u{1F4A5} <b>${G(R,120)}</b> ${(0,C.LS)(k)}`,B&&`log: ${wt(B)}`]," \xB7 "),Z=(0,C.jr)(k);return P(
[Q,Z&&W(Z)])}function pt(k){const{reason:R,error:B}=k,Q=(0,C.sB)(k),Z=Q.slice(J).map(({name:et})=>et);return P([...Q.slice(0,J).map(Tt),Z.length>0&&`\u{1F4A5} ${Z.length} more crashed: ${G(Z.join(", "))}`,
B&&dt((0,C.oN)(R,B)),...(0,C.EQ)(k).map(et=>`Also: ${G(et)}`)])}function $t(k){const R=(0,C.MK)(k).map(({probe:B,phases:Q,examples:Z})=>H(`Failed requests of ${wt(B)}`,[...Q.map(({phase:et,share:st,kinds:m})=>(0,F.
fj)([`- ${et}, **${st}**`,G(m)],": ")),...Z.map(({outcome:et,text:st})=>`- example of ${G(et)}: ${wt(st)}`)]));return P(R)}const Pt=k=>P((0,F.HH)(k).flatMap(({title:R,output:B})=>[`**${G(R)}**`,W((0,F.
Cj)(B))]));var ft=$(735),Dt=$(12960),Vt=$(56773),_t=$(34699),Ft=$(40265);function ge({text:k,status:R}){return R==="missed"?`${nt.missed} **${G(k)}**`:(0,F.fj)([R&&nt[R],G(k)||"\u2013"]," ")}function xt(k){
const{message:R,evidence:B,output:Q,hint:Z,known:et,experiment:st}=k,m=`${et?nt.known:nt.missed} <b>${G(R)}</b>`,x=[...B.map(Y),`- \u{1F4A1} ${G(Z)}`,...st?[`- Guard it with ${wt(st)} from the report \
folder.`]:[]],E=P([Q&&W((0,C.jr)({output:Q})),x.join(`
`)]);return et?L(`${m} (${G((0,Ft.mF)(k))})`,E):P([m,E])}function tn(k){const{trials:R,rows:B}=(0,Ft.SS)(k),Q=B.map(({name:et,cells:st})=>[wt(et),...st.map(ge)]),Z=k.dependencies.map(et=>(0,F.fj)([`- ${wt(
et.name)} at ${wt(et.address)}`,G((0,Ft.UM)(et,k))],": "));return P([B.length>0&&(0,ft.Q)([["Dependency",...R.map(et=>G(et))],...Q],{alignDelimiters:!1}),...k.findings.map(xt),H("Dependencies",Z),k.unseen!==
void 0&&G(k.unseen)])}var zt=$(24707);const oe=(k,R)=>k.length>1?(0,ft.Q)(k,{align:R,alignDelimiters:!1}):"";function Ce(k,R){const B=(0,zt.PB)(R,k),Q=({criterion:et,judged:st,cells:m,limit:x,interval:E,
note:I})=>{const{status:M,text:j,unit:z}=et,V=M!=="met"&&E&&`<sub>95%: ${E}</sub>`,it=(0,F.fj)([`**${m[st]}**`,V],"<br>"),at=B?.criteria.find(X=>X.text===j),q=at?(0,F.fj)([nt[at.status],(0,F.vP)(at.observed,
z)]," "):"\u2013";return[`${nt[M]} ${wt(j)}${I&&`<br><sub>${G(I)}</sub>`}`,...Dt.CH.map(X=>m[X]&&X===st?it:m[X]||"\u2013"),G(x)||"\u2013",...B?[q]:[]]},Z=["Criterion","Baseline","During","After","Limi\
t",...B?["Last time"]:[]];return oe([Z,...(0,F.l_)(k).map(Q)],["l","r","r","r","r","r"])}function de({breaking_point:k}){if(!k)return"";const R=(0,Vt.w0)(k).map(({status:B,strength:Q,cells:Z,reason:et})=>[
`${nt[B]} ${Q}`,...Z.map(st=>st||"\u2013"),G(et,200)]);return oe([[G(k.parameter),...Vt.PK,"why"],...R],[..."lrrrl"])}function Pe(k){const{verdict:R}=k;return(0,Ft.J9)(k).map(B=>{const Q=B.name&&`<b>${G(
B.name,120)}</b>:`,Z=(0,F.fj)([Q,wt(B.type),G(`${B.summary} ${(0,F.QR)(B)}`)]," ");if(R==="planned")return`- ${Z}`;const{status:et,text:st}=(0,F.s1)(B),m=et==="met"?st:`**${st}**`;return`- ${Z}<br>${nt[et]}\
 ${(0,F.fj)([m,G(B.evidence)],": ")}`})}const De=([k,...R])=>H(G(k),R.map(Y));function Jt(k,R){const{verdict:B,reason:Q,violations:Z,policy:et}=k,st=B==="planned",m=(0,F.l_)(k).map(({criterion:j})=>`-\
 ${wt(j.text)}`),x=(0,F.ud)(k).map(j=>`- ${nt.manual} ${G(j)}`),E=Z.map(j=>kt((0,C.oN)(Q,j))),I=B==="passed",M=k.warnings.map(Ot);return P([...I?M:[],H((0,F.QM)(k)?"Needs confirmation":"Refused by the\
 policy",E),k.scan&&tn(k.scan),de(k),st?H("Would be judged on",m):Ce(k,R),...(0,_t.K)(k).map(De),$t(k),...(0,_t.y)(k).map(De),H("Dependencies",(0,F.xr)(k).map(Y)),H("To check by hand",x),H(st?"Would i\
nject":"Faults",Pe(k)),(st||et.decision==="refused")&&`**Policy:** ${G((0,F.dY)(k))}`,H("A run will need",et.pending.map(kt)),...I?[]:M])}function Fe({probes:k,metrics:R}){const B=k.flatMap(Z=>Dt.CH.flatMap(
et=>{const st=Z[et];if(!st)return[];const{samples:m,error_rate:x,latency_p50:E,latency_p95:I,latency_p99:M}=st,j=(0,F.vP)(x,"fraction"),z=[E,I,M].map(V=>(0,F.vP)(V,"ms"));return[[G(Z.name),et,String(m),
j,...z]]})),Q=R.map(Z=>[G(Z.name),...Dt.CH.map(et=>(0,F.vP)(Z[et]?.avg,Z.unit)||"\u2013")]);return P([oe([["Probe","Phase","Requests","Errors","p50","p95","p99"],...B],[..."llrrrrr"]),oe([["Metric (av\
erage)","Baseline","During","After"],...Q],[..."lrrr"])])}function Ut(k){const{faults:R,provision:B,verdict:Q,description:Z,policy:et}=k,st=(V,it)=>it.length>0&&`${V}

${W(it.join(`
`),"sh")}`,m=V=>k.scan?[...new Set(V)]:V,x=m([B??[],R].flat().flatMap(({commands:V})=>V)),E=m([R,B??[]].flat().flatMap(V=>V.undo)),I=P([st("Apply:",x),st("Undo:",E)]);if(Q==="planned")return L("Exact \
commands and their undo",I);const M=P([Fe(k),I]),j=(0,F.fj)([k.file&&wt((0,F.G1)(k)),G(Z??"")]," "),z=et.decision==="allowed"&&`Policy: ${G((0,F.dY)(k))}`;return L("Measurements and commands",M&&P([j,
M,z]))}var Te=$(50998);const ue=3,Ht=2,Be=60,en={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},Yt=k=>`"${k.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").slice(
0,150)}"`,he=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),ie=k=>he.format(k),ye=(k,R,B)=>`${Yt(k)} ${ie(R)} --> ${ie(B)}`,Ee=k=>k==="%"?"percent":k;function Ue(k,R,B,Q){const Z=[
`%%{init: ${JSON.stringify(en)}}%%`,"xychart-beta",`  title ${Yt(k)}`,`  x-axis ${R}`,`  y-axis ${B}`,...Q.map(et=>`  line [${et.map(ie).join(", ")}]`)];return W(Z.join(`
`),"mermaid")}function nn({title:k,suffix:R,times:B,series:[Q],limits:[Z]},et){const st=B.flatMap((it,at)=>{const q=Q?.values[at]??null;return q===null?[]:{time:it,value:q}}),m=st[0]?.time??0,x=st.at(
-1)?.time??0;if(m===x)return"";const E=Math.min(Be,st.length),I=[];for(const{time:it,value:at}of st){const q=Math.round((it-m)/(x-m)*(E-1));for(;I.length<q;)I.push(I.at(-1)??at);I[q]=Math.max(I[q]??at,
at)}const M=Z?[I,I.map(()=>Z.value)]:[I],j=[Q?.label,R&&`(${Ee(R)})`].join(" ").trim(),z=Math.min(0,...M.flat()),V=Math.max(0,...M.flat())*1.1||1;return Ue(Z?`${k} (limit in red)`:k,ye(et,m,x),ye(j,z,
V),M)}function He({title:k,suffix:R,labels:B,values:Q}){const Z=B.map(et=>Yt(et.replace("%"," pct")));return Ue(k,`[${Z.join(", ")}]`,ye(Ee(R),0,Math.max(...Q)*1.1),[Q])}function We(k){const R=k.phases.
find(({name:Z})=>Z==="during"),B=(0,Te.b)(k),Q=(0,F.fj)([R&&`faults from ${Math.round(R.start/1e3)} to ${Math.round(R.end/1e3)}`,...B.slice(0,Ht).map(({name:Z,time:et})=>`${Z} exited at ${Number(et.toFixed(
1))}`),B.length>Ht&&`and ${B.length-Ht} more`],", ");return Q?`seconds (${Q})`:"seconds"}function Ge(k){if(k.breaking_point)return(0,Vt.LV)(k).map(He).join(`

`);const R=We(k);return(0,Te.z)(k).filter(({quiet:B})=>!B).sort((B,Q)=>Math.sign(Q.limits.length)-Math.sign(B.limits.length)).map(B=>nn(B,R)).filter(Boolean).slice(0,ue).join(`

`)}const ze=65036,ve=1048076,sn=450,je=3,$e=20,be=5,tt=10,fe={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function re(k){const R=(0,zt.Ao)(k).map(({name:Q,change:Z})=>`- ${G(Q,120)}: ${G(Z,300)}`),B=R.length>be?[`- and ${R.length-be} more`]:[];return H("Changed s\
ince last time",[...R.slice(0,be),...B])||""}function ut(k){const R=k.errors.map(Q=>dt((0,C.oN)(k.reason,Q))),B=[re(k),(0,zt.vK)(k),...k.warnings.map(Ot)];return[...R.filter(Boolean).map(Q=>[{rank:fe.
error,form:{lead:Q}}]),...B.filter(Boolean).map(Q=>[{rank:fe.notice,form:{section:Q}}])]}function on(k,R,B,Q){const Z=(0,F.N6)(k),et=Z&&R<je,st=k===(0,zt.FH)(B),m=k.skipped?"\u23ED\uFE0F":nt[(0,F.qE)(
k)?"known":k.verdict],x=G(k.name,120),E=k.policy.pending.length>0&&"(a run needs consent)",I=(0,F.fj)([G(k.reason),G((0,F.IW)(k)),E]," "),M=ct=>`| ${m} ${x} | ${(0,F.JA)(k)} | ${ct} |`,j=(ct,...Et)=>{
if(st)return{lead:P([G((0,F.IW)(k)),ct]),section:P([`### ${x}`,...Et])};const Ct=P([ct,...Et]),St=et?Ct&&`### ${m} ${x}

${Ct}`:L(`${m} <b>${x}</b>`,Ct);return{row:M(I),section:St}},z=pt(k),V=Jt(k,B),it=Pt(k),at=Q.timelines&&Ge(k),q=et?fe.unfolded:fe.failure,X=Z||(0,F.qE)(k)?q:fe.other;return[{rank:X.name,form:st?j(""):
{row:M("")}},{rank:X.reason,form:j("")},{rank:X.cause,form:j(z)},{rank:X.findings,form:j(z,V)},{rank:X.findings,form:j(z,V,it)},{rank:X.details,form:j(z,V,it,at,Ut(k))}]}function rn(k){const R=Q=>Q.length>
0?["| Experiment | Verdict | Why |","| :- | :- | :- |",...Q].join(`
`):"",B=k.slice($e);return P([R(k.slice(0,$e)),L(`${B.length} more`,R(B))])}function an(k,R){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,F.fj)([k.length>0&&`${(0,U.LS)(k.length,"expe\
riment")} (${(0,zt.N4)(k)})`,R>0&&(0,U.LS)(R,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function Ke(k,R){const{verdict:B}=k,Q=(0,Ft.Lq)(k).slice(0,tt).map(q=>`- ${G(q,300)}`),
Z=P([`## ${nt[B]} Chaos test: ${B}`,H("New since last time",Q),G((0,zt.Pl)(k)),B==="planned"&&`> [!NOTE]
> ${F.sh} Set \`mode: run\` to inject the faults.`]),et=R.runUrl&&`[Run details](<${R.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,st=(0,F.fj)([...(0,zt.Ix)(k),et]," \xB7 "),m=(0,zt.md)(k.experiments),
x=ut(k),E=[...x,...m.map((q,X)=>on(q,X,k,R))],I=R.limit-R.size(Z+st)-sn,M=T(E,I,({lead:q,row:X,section:ct})=>R.size(`${P([q,X,ct])}

`)),j=q=>M.flatMap(X=>X?.[q]??[]),z=m.filter((q,X)=>!M[x.length+X]),V=x.filter((q,X)=>!M[X]).length,it=E.some((q,X)=>M[X]!==q.at(-1)?.form),at=[Z,...j("lead"),st,rn(j("row")),...j("section")];return`${P(
[...at,it&&an(z,V)])}
`.slice(0,R.limit)}function cn(k,R={}){const{runUrl:B,limit:Q=ze}=R;return Ke(k,{limit:Q,runUrl:B,size:Z=>Z.length})}const Ve=k=>Ke(k,{limit:ve,size:R=>Buffer.byteLength(R),timelines:!0})}),50998:((qt,Rt,$)=>{
$.d(Rt,{b:()=>wt,z:()=>W});var U=$(85683),C=$(97104),T=$(25594);const vt={ms:["ms",1],fraction:["%",100],bytes:["MB",1/C.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function F(L,nt,P){return L===
"latency"?Math.max(20,P/2):nt==="fraction"?Math.min(.1,Math.max(.005,P/2)):Math.abs(P)/20}function bt(L,nt,P){if(L==="errors")return!P.some(Boolean);const H=P.reduce((J,lt)=>Math.min(J,lt),1/0),Y=H+F(
L,nt,H);return P.every(J=>J<=Y)}function ht(L,nt){const{title:P,kind:H,source:Y,unit:J,points:lt,criteria:dt}=L,[kt,Ot]=vt[J],Tt=ft=>(0,T.Dh)(ft)?null:Number((ft*Ot).toPrecision(6)),$t=Object.values(nt).
slice(0,H==="latency"?1:void 0).flatMap(ft=>lt.map(ft)),Pt=dt.some(ft=>ft.source===Y&&ft.status!=="met");return{title:P,kind:H,quiet:!Pt&&bt(H,J,$t),suffix:kt,times:lt.map(({time:ft})=>Math.round(ft)/
1e3),series:Object.entries(nt).map(([ft,Dt])=>({label:ft,values:lt.map(Dt).map(Tt)})),limits:dt.flatMap(({text:ft,limit:Dt,metric:Vt,phase:_t="during"})=>{const Ft=Dt===void 0?null:Tt(Vt==="availabili\
ty"?1-Dt:Dt);return Ft===null?[]:{label:ft,value:Ft,phase:_t}})}}function Nt({name:L,timeline:nt},P){const H=Y=>P.filter(({source:J,shared:lt,metric:dt=""})=>Y.test(dt)&&(J===L||lt));return[ht({title:`${L}\
: latency`,kind:"latency",source:L,unit:"ms",points:nt,criteria:H(/^latency_/)},{p95:Y=>Y.latency_p95,p50:Y=>Y.latency_p50}),ht({title:`${L}: errors`,kind:"errors",source:L,unit:"fraction",points:nt,criteria:H(
/^(error_rate|availability)$/)},{errors:Y=>Y.error_rate})]}function G({name:L,unit:nt,timeline:P},H){const Y=H.filter(({source:J})=>J===L);return ht({title:L,kind:"metric",source:L,unit:nt,points:P,criteria:Y},
P.every(({min:J,max:lt})=>J===lt)?{value:J=>J.max}:{max:J=>J.max,min:J=>J.min})}const wt=({processes:L=[]})=>L.flatMap(({name:nt,exits:P})=>P.map(H=>({name:(0,U.$Q)((0,U.TN)(nt),30),time:Math.round(H)/
1e3}))).sort((nt,P)=>nt.time-P.time);function W(L){const{probes:nt,metrics:P,criteria:H}=L,Y=[...nt.flatMap(lt=>Nt(lt,H)),...P.map(lt=>G(lt,H))].filter(({series:lt})=>lt[0]?.values.some(dt=>dt!==null)),
J=wt(L).length>0&&Y.every(({quiet:lt})=>lt);return Y.map((lt,dt)=>J&&dt===0?{...lt,quiet:!1}:lt)}}),64199:((qt,Rt,$)=>{$.d(Rt,{DK:()=>F,Wh:()=>ht,eG:()=>bt});var U=$(78474),C=$.n(U),T=$(87206);const vt=new Error(
"The work is over.");class F{parent;errors=[];controller=new AbortController;signal=this.controller.signal;follow=()=>this.parent.reason===vt?this.close():this.end(this.parent.reason);constructor(G){this.
parent=G,(0,U.setMaxListeners)(0,this.signal),G.aborted?this.follow():G.addEventListener("abort",this.follow)}end=G=>{if(G===vt)return;const wt=(0,T.H_)(G);this.errors.includes(wt)||this.errors.push(wt),
this.controller.abort(wt)};async attempt(G){try{this.signal.aborted||await G()}catch(wt){this.end(wt)}}close(){this.parent.removeEventListener("abort",this.follow),this.controller.abort(vt)}}function bt(Nt,G){
Nt.aborted?G():Nt.addEventListener("abort",G,{once:!0})}function ht(Nt,G){return new Promise((wt,W)=>{const L=()=>W(G.reason);G.aborted&&L(),G.addEventListener("abort",L,{once:!0}),Nt.then(wt,W).finally(
()=>G.removeEventListener("abort",L))})}}),72173:((qt,Rt,$)=>{$.d(Rt,{y:()=>T});var U=$(87206),C=$(47088);function T(){const vt=new AbortController;let F=0;for(const bt of["SIGINT","SIGTERM","SIGHUP"])
process.on(bt,()=>{bt==="SIGINT"&&++F>2&&process.exit(C.ai.aborted),vt.abort((0,U.QH)(`Interrupted by ${bt}.`))});return process.on("uncaughtException",bt=>vt.abort((0,U.H_)(bt))),vt.signal}}),16188:((qt,Rt,$)=>{
$.d(Rt,{M:()=>ht,R:()=>W});var U=$(73024),C=$.n(U),T=$(48161),vt=$.n(T),F=$(14894),bt=$(41206);const ht=53,Nt=2;function G(L){const P=((0,bt.Wi)(()=>(0,U.readFileSync)("/etc/hosts","utf8"))??"").replace(
/#.*/g,"").split(`
`).map(Y=>Y.trim().split(/\s+/)).flatMap(([Y,...J])=>Y===L?J:[]);return P.some(Y=>Y===(0,T.hostname)()||Y.includes("localhost"))?void 0:P[0]}function wt(L){const nt=(0,bt.Wi)(()=>(0,U.readFileSync)("/\
etc/resolv.conf","utf8"))??"",H=(/^(?:search|domain)\s+(.*)/m.exec(nt)?.[1]?.split(/\s+/)??[]).find(Y=>L.endsWith(`.${Y}`));return H===void 0?L:L.slice(0,-H.length-1)}class W{byAddress=new Map;of(nt){
const P=this.byAddress.get(nt);return(P===void 0?G(nt):wt(P))?.toLowerCase()}onAnswer=(nt,{port:P})=>{const{questions:[H]=[],answers:Y=[]}=P===ht&&(0,bt.Wi)(()=>(0,F.decode)(nt))||{};for(const J of Y)
H&&(J.type==="A"||J.type==="AAAA")&&this.byAddress.set(J.data,H.name)};onFailure=(nt,{port:P})=>P===ht?(0,bt.Wi)(()=>(0,F.encode)({...(0,F.decode)(nt),type:"response",flags:Nt})):void 0}}),17396:((qt,Rt,$)=>{
$.d(Rt,{l:()=>lt,u:()=>H});var U=$(73024),C=$(76760),T=$(57975);const vt=/^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*(?:=|: )[ \t]*(.*)$/gm,F=/^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])*/,bt=/'([^']*)'|"((?:\\.|[^"\\])*)"|((?:\\.|[^'"\\])+)/g,
ht=(dt,kt,Ot)=>dt.replace(new RegExp(`${kt.source}|\\$\\{(\\w+)(?::?-([^}]*))?\\}|\\$([a-z_]\\w*)`,"gi"),(Tt,pt,$t,Pt,ft)=>pt??Ot.get($t??ft??"")??Pt??""),Nt=(dt,kt)=>(F.exec(dt)?.[0]??"").replace(bt,
(Ot,Tt,pt,$t)=>Tt??(pt===void 0?ht($t??"",/\\(.)/,kt):ht(pt,/\\([$`"\\])/,kt)));function G(dt,kt){const[,Ot,Tt]=/^'((?:\\'|[^'])*)'|^"((?:\\.|[^"\\])*)"/.exec(dt)??[];return Ot!==void 0?Ot.replaceAll(
"\\'","'"):ht(Tt??dt.replace(/\s#.*/,""),Tt===void 0?/\$(\$)/:/(?:\\|\$(?=\$))([$"\\])/,kt)}function wt(dt){const kt=dt.replace(/^\uFEFF/,"").replace(/\r\n/g,`
`),Ot=Object.entries((0,T.parseEnv)(kt)).map(([pt,$t=""])=>[pt,$t]),Tt=new Map;for(const[,pt="",$t=""]of kt.matchAll(vt)){const Pt=Nt($t,Tt),ft=/^["'`]/.test($t)?[]:[$t.replace(/\s#.*/,"")];for(const Dt of[
Pt,G($t,Tt),...ft])Ot.push([pt,Dt.trim()]);Tt.set(pt,Pt.slice(0,4096))}return Ot}const W=256*1024,L=/^(?!.*\b(example|sample|template|dist)\b)(\.env[.-].+|.*\.env|\.envrc)$/,nt=/(?:(?<![^\s;&(])(?:\.|source) +|--env[-_]file[= ])["']?([\w./-]+)/g,
P=/^(test(ing)?|dev(elopment)?|local(host)?|secret|password|pass|token|example|sample|default|dummy|fake|demo|none|empty|unused|admin|root|user|guest|postgres|mysql|redis|mongo)$/;function H(dt){try{const kt=(0,U.
statSync)(dt);return kt.isFile()&&kt.size<=W?(0,U.readFileSync)(dt,"utf8"):void 0}catch{return}}function Y(dt){try{return(0,U.readdirSync)(dt)}catch{return[]}}function J(dt,kt){const Tt=dt.flatMap(pt=>pt.
match(/[\w./-]+/g)??[]).map(pt=>(0,C.resolve)(kt,pt)).filter(pt=>pt.startsWith((0,C.join)(kt,"/"))&&(0,U.existsSync)(pt));return[...new Set([kt,...Tt,...Tt.map(C.dirname)])]}function lt(dt,kt){const Ot=dt.
flatMap(pt=>[...pt.matchAll(nt)].map(([,$t=""])=>$t)),Tt=J(dt,kt).flatMap(pt=>[...Y(pt).filter($t=>L.test($t)),...Ot].map($t=>(0,C.resolve)(pt,$t)));return[...new Set(Tt)].flatMap(pt=>wt(H(pt)??"").filter(
([,$t])=>!P.test($t)&&!(0,U.existsSync)((0,C.resolve)((0,C.dirname)(pt),$t))).map(([$t,Pt])=>({[$t]:Pt})))}})};
