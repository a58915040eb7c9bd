var yi=Object.freeze,Tf=Object.defineProperty;var $i=(ce,Bt)=>yi(Tf(ce,"raw",{value:yi(Bt||ce.slice())}));var bi;export const id=67,ids=[67],modules={98036:((ce,Bt,O)=>{O.d(Bt,{FX:()=>Je,P4:()=>Qe,aI:()=>K,lz:()=>B,Uv:()=>V,tu:()=>M,X8:()=>I,MV:()=>P});var F=O(73024),L=O(76760),A=O(87206),yt=O(12960),N=O(
77598),Et=O(30976),ht=O(40304),Pt=O(85683);const z={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function pt(g){return g===void 0||g===!1?"":Array.isArray(g)?g.map(pt).join(""):typeof g=="object"?g.
source:(0,Pt.g$)(String(g)).replace(/[&<>"]/g,S=>z[S]??"")}const W=(g,...S)=>({source:g.map((x,j)=>x+pt(S[j])).join("")});var C=O(25594);const ot=(g,S=g)=>W`<span class="badge ${g}">${S}</span>`,_=g=>g&&
W`<small>${g}</small>`,tt=(g,S)=>S.some(Boolean)&&W`<h3>${g}</h3>${S}`;function lt(g,S,x,j){const T=x?[x,_(j)]:j&&`Hint: ${j}`,E=S&&W`<code>${S}</code> `;return(E||T)&&W`<p class="callout ${x?g:"hint"}">${E}${T}</p>`}
const at=g=>lt("error",(0,C.G1)(g),g.message,g.hint),mt=g=>lt("inconclusive","",g),it=(g,S,x)=>S&&W`<details${x&&" open"}><summary>${g}</summary><pre>${S}</pre></details>`,$t=g=>ot(g.skipped||(0,C.qE)(
g)?"skipped":g.verdict,(0,C.JA)(g));function Mt(g,S){const x=([T,...E])=>W`<tr><th scope="row">${T}</th>${E.map((D,Q)=>W`<td data-label="${g[Q+1]}">${D||"\u2013"}</td>`)}</tr>`,j=g.map(T=>W`<th scope="col">${T}</th>`);
return S.length>0&&W`<table><thead><tr>${j}</tr></thead><tbody>${S.map(x)}</tbody></table>`}const Ot=(g,S)=>W`<figure data-chart="${JSON.stringify(S)}"><figcaption>${g}</figcaption></figure>`,ft=g=>W`<b>${g.
name}</b> ${(0,ht.LS)(g)}${g.log&&W` · log: <code>${g.log}</code>`}`,wt=g=>W`<div class="crash failed">${ft(g)}${g.output&&W`<pre>${g.output}</pre>`}</div>`;function Ut(g){const{reason:S,error:x,violations:j}=g;
return[(0,ht.sB)(g).map(wt),x&&at((0,ht.oN)(S,x)),j.map(T=>(0,ht.oN)(S,T)).map(({type:T,message:E,hint:D})=>lt("error",T,E,D)),(0,ht.EQ)(g).map(T=>lt("error","",`Also: ${T}`))]}const jt=g=>(0,ht.MK)(g).
map(({probe:S,phases:x,examples:j})=>W`<h4>${S}</h4><ul>
${x.map(({phase:T,share:E,kinds:D})=>W`<li>${(0,C.fj)([`${T}, ${E}`,D],": ")}</li>`)}
${j.map(({outcome:T,text:E})=>W`<li>example of ${T}: <code>${E}</code></li>`)}
</ul>`),Ht=({processes:g=[]})=>g.filter(({crashed:S})=>!S).map(S=>it(ft(S),S.output||"(no output)",!1));var Xt=O(56773),le=O(34699),Rt=O(40265);const ge=({text:g,status:S})=>S?ot(S==="known"?"inconclu\
sive":S,g):g;function vt(g){const{message:S,evidence:x,output:j,hint:T,known:E,experiment:D}=g;return W`<div class="crash ${E?"inconclusive":"failed"}"><b>${S}</b>${_((0,Rt.mF)(g))}
${j&&W`<pre>${j}</pre>`}<ul>${x.map(Q=>W`<li>${Q}</li>`)}<li>Fix: ${T}</li>
${D&&W`<li>Guard it with <a href="${D}">${D}</a>.</li>`}</ul></div>`}function qe(g){const{trials:S,rows:x}=(0,Rt.SS)(g),j=g.dependencies.map(T=>W`<li><b>${T.name}</b> <code>${T.address}</code> ${(0,Rt.
UM)(T,g)}</li>`);return[tt("Trials",[Mt(["Dependency",...S],x.map(({name:T,cells:E})=>[T,...E.map(ge)]))]),tt("Findings",g.findings.map(vt)),tt("Dependencies",[W`<ul>${j}</ul>`])]}var Gt=O(50998);const oe=yt.
CH.map(C.Nx),Fe=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Latency p99","ms"],["throughput","Throughput","per_second"],
["samples","Requests","number"]];function de(g){const S=(0,C.l_)(g),x=(0,C.ud)(g).map(T=>W`<p>${ot("manual","check by hand")} ${T}</p>`);if(g.verdict==="planned")return[...S.map(({criterion:T})=>W`<p><code>${T.
text}</code></p>`),...x];const j=S.map(({criterion:{status:T,text:E},judged:D,cells:Q,limit:X,interval:et,note:q})=>[W`${ot(T)} <code>${E}</code>${_(q)}`,...yt.CH.map(Y=>Q[Y]&&Y===D?W`<b class="${T}">${Q[Y]}</b>${_(
et)}`:Q[Y]),X]);return[Mt(["Criterion",...oe,"Limit"],j),...x]}function Be(g){const S=g.phases.filter(({start:Y,end:H})=>H>Math.max(Y,0)).map(({name:Y,start:H,end:xt})=>({name:Y,start:H/1e3,end:xt/1e3})),
x=g.phases.at(-1)?.end,j=g.faults.flatMap(({start:Y,end:H=x})=>Y===void 0?[]:{start:Y/1e3,end:(H??Y)/1e3}),T=(0,Gt.b)(g),E=Y=>Ot(Y.title,{...Y,phases:S,faults:j,exits:T}),D=(0,Gt.z)(g),Q=D.filter(({quiet:Y})=>!Y),
X=D.filter(({quiet:Y})=>Y),et=X.map(({title:Y})=>Y).join(", "),q=["Faults are shaded orange. A dashed line is a limit, over the phase in which it is judged.",T.length>0&&"An upright line is the exit o\
f a process."];return[Q.length>0&&[_((0,C.fj)(q," ")),Q.map(E)],X.length>0&&W`<details><summary>Nothing happened in ${et}</summary>${X.map(E)}</details>`]}function Ue(g){const{breaking_point:S}=g;if(!S)
return[];const x=(0,Xt.w0)(S).map(({status:Q,strength:X,cells:et,reason:q})=>[[ot(Q,X),_(q)],...et]),j=S.steps.length-1,T=S.steps.findIndex(({value:Q})=>Q===S.breaks)-.5,E=S.breaks===void 0?[]:[{name:"\
breaks",start:Math.max(0,T),end:j}];return[(0,Xt.LV)(g).map(({title:Q,name:X,suffix:et,labels:q,values:Y})=>Ot(Q,{kind:"curve",axis:S.parameter,suffix:et,labels:q,times:[...q.keys()],phases:[{name:"",
start:0,end:j},...E],faults:E,series:[{label:X,values:Y}]})),Mt([(0,C.Nx)(S.parameter),...Xt.PK],x)]}function _t(g){if(!yt.CH.some(T=>g[T]))return;const S=(T,E)=>[T,...yt.CH.map(D=>g[D]&&E(g[D]))],x=Fe.
map(([T,E,D])=>S(E,Q=>[(0,C.vP)(Q[T],D)||"\u2013",_((0,C.Ln)(Q.intervals[T],D))])),j=["Ranges are 95% intervals.",g.recovery_time!==void 0&&`Recovered in ${(0,C.vP)(g.recovery_time,"ms")}.`,g.lag_p99!==
void 0&&`The prober's own lag (p99) was ${(0,C.vP)(g.lag_p99,"ms")}, not counted as latency.`];return W`<h4>${g.name} (${g.type})</h4>${Mt(["Figure",...oe],x)}${_((0,C.fj)(j," "))}`}const He=([g,...S])=>tt(
g,[W`<ul>${S.map(x=>W`<li>${x}</li>`)}</ul>`]),Dt=g=>[g.name,...yt.CH.map(S=>{const x=g[S];return x&&[(0,C.vP)(x.avg,g.unit),_((0,C.Ln)([x.min,x.max],g.unit))]})];function Me(g,S){const{status:x,text:j}=(0,C.
s1)(g);return W`<div class="fault">
<p>${!S&&ot(x,j)} ${g.name&&W`<b>${g.name}</b>: `}<code>${g.type}</code> ${g.summary} ${(0,C.QR)(g)}</p>
${!S&&_(g.evidence)}
${it("Commands",g.commands.join(`
`),S)}${it("Undo",g.undo.join(`
`),S||!g.removed)}
</div>`}function ue(g,S){const{name:x,verdict:j,description:T,policy:E,scan:D,probes:Q,metrics:X}=g,et=(0,C.l4)(g).map(({title:H,output:xt,failed:kt})=>it(H,xt||"(no output)",kt)),q=Mt(["Metric",...oe],
X.map(Dt)),Y=[W`<p class="origin">${T&&[T," \xB7 "]}<code>${(0,C.G1)(g)}</code></p>`,!S.alone&&Ut(g),g.warnings.map(mt),D&&qe(D),tt("Breaking point",Ue(g)),tt("Criteria",de(g)),(0,le.K)(g).map(He),tt(
"Failed requests",jt(g)),(0,le.y)(g).map(He),tt("Checks",et),tt("Timeline",Be(g)),tt("Faults",(0,Rt.J9)(g).map(H=>Me(H,j==="planned"))),tt("Processes",Ht(g)),tt("Measurements",[...Q.map(_t),q&&W`<h4>Metrics (average and range)</h4>${q}`]),
tt("Policy",[W`<p>${(0,C.dY)(g)}${_(E.digest&&`Digest ${E.digest}`)}</p>`,E.pending.map(({type:H,message:xt,hint:kt})=>lt("planned",H,`Before a run: ${xt}`,kt))])];return W`<details class="card" id="${S.
id}"${S.open&&" open"}>
<summary><h2>${x}</h2> ${!S.alone&&$t(g)}</summary>${Y}</details>\n`}var Ft=O(24707);const We=[O.ab+"uPlot.min.css",O.ab+"report.css"],tn=[O.ab+"uPlot.iife.min.js",O.ab+"charts.js"],Kt=3,fe=g=>({source:g.
map(S=>(0,F.readFileSync)(S,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),re=g=>g.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function we(g){const{experiments:S}=g,x=(0,Ft.Hn)(g),j=(T,E,D="")=>E&&W`<div><dt>${T}</dt><dd>${E}${_(D)}</dd></div>`;return W`<dl>${[j("Score",x.value,
(0,C.fj)(["of 100",x.was,x.scope],", ")),j("Experiments",S.length>1?String(S.length):"",(0,Ft.N4)(S)),j("Mean recovery",(0,C.vP)((0,Et.V7)(S),"ms"),(0,Ft.qr)(g)),j("Took",(0,C.vP)(g.duration,"ms"))]}</dl>`}
const Oe=g=>`experiment-${g+1}`;function Ge(g){const S=g.map((x,j)=>[W`<a href="#${Oe(j)}">${x.name}</a>`,$t(x),(0,C.fj)([x.reason,(0,C.IW)(x)]," ")]);return S.length>0&&W`<nav>${Mt(["Experiment","Ver\
dict","Why"],S)}</nav>`}function en(g){const{comparison:S,started_at:x,verdict:j,score:T,experiments:E}=g;if(!S?.trend.length)return;const D={started_at:x,verdict:j,score:T,recovery_time:(0,Et.V7)(E)},
Q=[...S.trend,D].map(H=>({...H,score:(0,Ft.qY)(H.score,H.verdict)})),X=(H,xt,kt)=>kt.some(Lt=>Lt!==void 0)&&Ot(H,{kind:"trend",suffix:xt,times:Q.map((Lt,ye)=>ye),labels:Q.map(Lt=>re(Lt.started_at)),series:[
{label:H,values:kt}]}),et=Q.map(H=>H.score),q=Q.map(H=>H.recovery_time),Y=Q.map(H=>[re(H.started_at),ot(H.verdict),(0,C.vP)(H.score),(0,C.vP)(H.recovery_time,"ms")]);return W`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,Ft.Ao)(g).map(({name:H,change:xt})=>W`<p><b>${H}</b>: ${xt}</p>`)}
<div class="pair">${X("Score","",et)}${X("Mean recovery","ms",q)}</div>
<details><summary>Each run</summary>${Mt(["Started","Verdict","Score","Mean recovery"],Y.reverse())}</details>
</details>`}function Ve(g){const{verdict:S,reason:x}=g,j=(0,Ft.md)(g.experiments),T=(0,Ft.FH)(g),E=fe(tn),D=(0,N.createHash)("sha256").update(E.source).digest("base64"),Q=j.map((X,et)=>{const q=et===0||
et<Kt&&(0,C.N6)(X);return ue(X,{id:Oe(et),open:q,alone:X===T})});return W(bi||(bi=$i([`<!doctype html>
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
`])),D,S,fe(We),S,re(g.started_at),g.run,(0,C.Nx)(S),(0,Rt.Lq)(g).map(X=>lt("inconclusive","",`New since last time: ${X}`)),(0,Ft.Pl)(g),g.errors.map(X=>at((0,ht.oN)(x,X))),T?[lt("planned","",(0,C.IW)(
T)),Ut(T)]:Ge(j),we(g),S==="planned"&&lt("planned","",C.sh),lt("planned","",(0,Ft.vK)(g)),g.warnings.map(mt),Q,en(g),E).source}var Ke=O(42368);const ze={met:void 0,missed:"failure",inconclusive:"error",
manual:"skipped"},xe=g=>(0,C.fj)([(0,C.fj)([(0,C.G1)(g),g.message],": "),g.hint],`
`);function Te(g,S){const{text:x,status:j}=g;if(j==="manual")return{name:x,outcome:"skipped",message:"To check by hand."};if(S.verdict==="planned")return{name:x,outcome:"skipped",message:C.sh};const{cells:T,
judged:E,limit:D,interval:Q,note:X}=(0,C.e0)(g,S),et=[`observed ${T[E]||"nothing"}`,D&&`limit ${D}`,Q&&`95% interval ${Q}`],q=(0,C.HH)(S).filter(Y=>Y.name===g.check);return{name:x,outcome:ze[j],message:`${j}\
: ${(0,C.fj)(et,", ")}`,detail:(0,C.fj)([X,...q.map(({title:Y,output:H})=>`${Y}
${H}`)],`
`)}}function nn(g){return g.dependencies.flatMap(({name:S,trials:x,note:j})=>x.length===0?[{name:S,outcome:"skipped",message:j}]:x.map(({trial:T,tested:E,outcome:D,findings:Q=[]})=>{const X=g.findings.
filter(H=>H.dependency===S&&Q.includes(H.finding)),et=X.filter(({known:H})=>!H),q=et.map(({message:H,evidence:xt,output:kt,hint:Lt})=>(0,C.fj)([H,...xt,kt,Lt],`
`)),Y={name:(0,Ke.$S)(S,T),message:(0,C.fj)([D,...X.map(Rt.mF)],"; ")};return et.length>0?{...Y,outcome:"failure",detail:q.join(`

`)}:{...Y,outcome:E&&X.length===0?void 0:"skipped"}}))}function Ee(g){const{reason:S,error:x,violations:j}=g,T=(0,ht.sB)(g).map(q=>{const Y=(0,C.fj)([`${q.name} ${(0,ht.LS)(q)}`,q.log]," \xB7 log: ");
return(0,C.fj)([Y,(0,ht.jr)(q)],`
`)}),E=[x??[],j].flat().map(q=>xe((0,ht.oN)(S,q))),D=(0,ht.EQ)(g).map(q=>`Also: ${q}`),Q=(0,ht.S_)(g).map(q=>q.join(`
  `)),X=(0,C.xr)(g).join(`
`),et=g.warnings.map(q=>`Warning: ${q}`);return(0,C.fj)([...T,...E,...D,...Q,X,...et],`

`)}function je(g){const{verdict:S,reason:x,criteria:j,obligations:T=[]}=g,E=T.some(D=>!D.holds&&D.name!=="met"&&D.reason===x);return S==="failed"&&g.scan?.findings.some(({known:D})=>!D)?!0:E||(0,ht.sB)(
g).length>0?!1:j.some(({status:D})=>D===(S==="failed"?"missed":S))}function ve(g){const{name:S,file:x,verdict:j,reason:T,skipped:E,criteria:D,phases:Q}=g,et=[...g.scan?nn(g.scan):[],...D.map(Lt=>Te(Lt,
g))],q=g.shared_stage?Q[0]?.end??0:0,Y=Q.at(-1)?.end??0,H={name:S,file:x,duration:Y-q,cases:et},xt=Ee(g);if((0,C.qE)(g)){const Lt=et.map(ln=>ln.outcome?{...ln,outcome:"skipped"}:ln),ye={name:"verdict",
outcome:"skipped",message:`known failure: ${T} ${(0,C.IW)(g)}`};return{...H,cases:[ye,...Lt],output:xt}}if((0,C.N6)(g)&&!je(g)){const Lt=j==="failed"?"failure":"error";return et.unshift({name:"verdict",
outcome:Lt,message:`${j}: ${T}`,detail:xt}),H}et.length===0&&et.push({name:"verdict",outcome:E||j==="planned"?"skipped":void 0,message:T});const kt=et.find(({outcome:Lt})=>Lt==="failure")??et.find(({outcome:Lt})=>Lt===
"error");return kt?(kt.detail=(0,C.fj)([T,(0,C.IW)(g),kt.detail,xt],`

`),H):{...H,output:xt}}function bt({errors:g,verdict:S,reason:x,experiments:j}){const T=g.map(E=>({name:(0,C.G1)(E)||"run",outcome:"error",message:E.message,detail:xe(E)}));return T.length===0&&(0,C.e2)(
S)&&!j.some(E=>E.verdict===S&&!E.skipped)&&T.push({name:"verdict",outcome:"error",message:`${S}: ${x}`}),T.length>0?[{name:"chaos-action",duration:0,cases:T}]:[]}function ut(g,S){const x=T=>g.filter(E=>E.
outcome===T).length,j=W`failures="${x("failure")}" errors="${x("error")}"`;return W`tests="${g.length}" ${j} skipped="${x("skipped")}" time="${(S/1e3).toFixed(3)}"`}function sn({name:g,file:S,duration:x,
cases:j,output:T}){const E=j.map(({name:Q,outcome:X,message:et,detail:q})=>{const Y=X&&W`<${X} message="${et}">${q}</${X}>`;return W`    <testcase classname="${g}" name="${Q}"${S&&W` file="${S}"`}>${Y}</testcase>\n`}),
D=T&&W`    <system-out>${T}</system-out>\n`;return W`  <testsuite name="${g}" ${ut(j,x)}>\n${E}${D}  </testsuite>\n`}function on(g){const S=[...bt(g),...g.experiments.map(ve)],x=S.flatMap(j=>j.cases);
return W`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${ut(x,g.duration)}>
${S.map(sn)}</testsuites>
`.source}var rn=O(87335);function an(g){const{processes:S,faults:x,verdict:j,phases:T,probes:E,recovery_time:D}=g;if(S)return g;if(x.length===0)return{skipped:!0,...g};const Q=E.length>0&&T.some(({name:X})=>X===
"recovery");return j==="failed"&&Q&&D===void 0?{recovered:!1,...g}:g}function cn(g){const S=g.experiments.map(an),x=S.some(({verdict:j})=>j==="inconclusive");return{...g,experiments:S,score:x?(0,Et.fN)(
S):g.score}}var Ye=O(42191);const Je="result.json",Qe=/^\uFEFF?\{\s*"schema_version": ?1,\s*"verdict": ?"[a-z]+",\s*"reason": ?".*",\s*"score": ?[\w.]+,\s*"run": ?"/,M=g=>({"summary.md":()=>(0,rn.B)(g),
"report.html":()=>Ve(g),"junit.xml":()=>on(g)}),I=g=>({[Je]:()=>`${JSON.stringify(g,null,2)}
`});function P(g,S){const{processes:x,scan:j}=S,T=E=>E&&(0,L.join)(g,E);return{...S,processes:x?.map(E=>({...E,log:T(E.log)})),scan:j&&{...j,findings:j.findings.map(E=>({...E,experiment:T(E.experiment)}))}}}
function V(g){const S=(0,F.readFileSync)(g,"utf8").replace(/^\uFEFF/,"");return yt.FD.parse(JSON.parse(S))}function K(g){const S=(0,Ye.GH)(g,F.statSync)??"";if(Qe.test(S))return!0;try{return S!==""&&!!V(
g)}catch{return!1}}function B(g,S,x){const j=(T,E)=>{try{return[cn(V(T))]}catch(D){return x(`Not compared with ${E}: ${(0,A.$N)(D)??"it is not a result.json of chaos-action"}. Check compare-to.`),[]}};
try{if(!(0,F.statSync)(g).isDirectory())return j(g,S);const T=(0,F.readdirSync)(g,{recursive:!0,encoding:"utf8"}).filter(E=>E.endsWith(".json")&&K((0,L.join)(g,E)));return T.length===0&&x(`Nothing to \
compare with: ${S} holds no result. Check compare-to.`),T.flatMap(E=>j((0,L.join)(g,E),(0,L.join)(S,E)))}catch(T){return x(`Nothing to compare with: ${S} ${(0,A.$N)(T)==="ENOENT"?"does not exist":"can\
not be read"}. Check compare-to.`),[]}}}),14179:((ce,Bt,O)=>{O.d(Bt,{o:()=>Of});var F=O(73024),L=O(76760),A=O(87206),yt=O(979),N=O(97104),Et=O(77598);const ht="audit.jsonl",Pt=/^\{"schema_version":1,"event":"(?:decision|outcome|refusal)","time":"([^"]+)"/,
z=3e3,pt=s=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,s);function W(s,t){const e=`${F.existsSync(s)?F.realpathSync(s):s}.lock`,n=performance.now()+z;for(;performance.now()<n;)try{F.mkdirSync(
e);break}catch(o){if((0,A.$N)(o)!=="EEXIST")return t();pt(2)}try{t()}finally{try{F.rmdirSync(e)}catch{}}}function C(s,t){F.mkdirSync((0,L.dirname)(s),{recursive:!0}),W(s,()=>F.appendFileSync(s,`${t}
`))}const ot=s=>Date.parse(Pt.exec(s)?.[1]??"");function _(s,t){if(!F.existsSync(s)||!F.statSync(s).isFile())return;const e=F.realpathSync(s),n=`${e}.${(0,Et.randomUUID)()}`;W(e,()=>{const o=F.openSync(
e,"r");try{const r=F.readFileSync(o,"latin1").split(/(?<=\n)/),i=r.filter(d=>!(ot(d)<t));if(i.length===r.length)return;const{mode:a,uid:c,gid:l}=F.fstatSync(o);F.writeFileSync(n,i.join(""),{encoding:"\
latin1",flag:"wx",mode:a,flush:!0}),F.chownSync(n,c,l),F.chmodSync(n,a),F.renameSync(n,e),F.appendFileSync(e,F.readFileSync(o))}finally{F.closeSync(o),F.rmSync(n,{force:!0})}})}var tt=O(48161),lt=O(81670);
const at=5e3,mt={violations:!0,experiments:!1},it=s=>s.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),$t=({webhook_url:s="",channel:t}={})=>({name:"slack",missing:s.trim()?void 0:
"webhook_url",async send({title:e,lines:n}){const o={text:it([e,...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:r}=await(0,lt.kA)(s.trim(),{method:"POST",data:o,timeout:at});if(r<200||r>=300)throw new Error(`status ${r}`)}});function Mt(s){const t=new URL(/^smtps?:\/\//i.
test(s)?s:`smtp://${s}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:at,connectionTimeout:at,greetingTimeout:at,socketTimeout:at}}function Ot({smtp_server:s="",from:t,recipients:e=[]}={}){const n=e.filter(r=>r.trim()),
o=n.length===0?"recipients":void 0;return{name:"email",missing:s.trim()?o:"smtp_server",async send({title:r,lines:i}){const{createTransport:a}=await O.e(739).then(O.bind(O,16739));return a(Mt(s.trim())).
sendMail({from:t||`chaos-action@${(0,tt.hostname)()}`,to:n,subject:`[chaos-action] ${r.replace(/\s+/g," ").slice(0,200)}`,text:[r,...i].join(`
`)}).catch(l=>Promise.reject(new Error(ft(l))))}}}function ft(s){const{responseCode:t}=s;return t?`status ${t}`:(0,A.$N)(s)??"no answer"}function wt(s={},t){const e=new Set,n=new Map;let o=!1;function r(c,l){
const d=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${l}). Check ${d} in the policy.`),e.add(c)}async function i(c,l){let d;const u=new Promise(f=>{d=setTimeout(f,at,!1)}),h=await Promise.
race([l.then(()=>!0),u]);clearTimeout(d),h||r(c,"no answer in time")}const a=[$t(s.slack),Ot(s.email)].filter(({name:c})=>s[c]?.enabled);for(const{name:c,missing:l}of a)l&&t(`notifications.${c} is ena\
bled, but its ${l} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const l of a){const d=s[l.name]?.[`notify_on_${c.topic}`]??mt[c.topic];if(l.missing||!d)continue;
const u=(n.get(l)??Promise.resolve()).then(()=>o?void 0:l.send(c)).catch(h=>r(l,(0,A.bD)(h)));n.set(l,u)}},async close(){await Promise.all([...n].map(([c,l])=>i(c,l))),o=!0}}}function Ut(s,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:o}=s.audit??{};if(!e||!n)return[];const r=(0,L.resolve)(t.cwd,e);try{o&&_(r,Date.now()-o*N.d_)}catch(i){const a=(0,A.$N)(i)??(0,A.bD)(i);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[r]}function jt(s,t){try{C(s,t)}catch(e){throw new A.Nj(`The audit log ${s} cannot be written (${(0,A.$N)(e)??(0,A.
bD)(e)}), and nothing runs without a record.`,`${(0,A.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function Ht(s,t){const{name:e,environment:n,verdict:o,
reason:r,violations:i,policy:a}=t,c=l=>`Chaos experiment "${e}" in ${n}: ${l}`;if(a.decision==="refused"||s==="outcome"&&o==="blocked"){const l=i.length>0?i.map(({message:d})=>d):[r];return{topic:"vio\
lations",title:c("refused"),lines:l}}if(a.decision==="allowed")return s==="outcome"?{topic:"experiments",title:c(o),lines:[r]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:l})=>l)}}
function Xt(s){const{policy:t,secrets:e,actor:n,run:o,ticket:r,url:i}=s,a=t?(0,yt.C8)(t):[],c=a.flatMap(p=>Ut(p,s)),l=a.map(p=>wt(p.notifications,m=>s.warn(m))),d=new Set;function u(p,m,$){const y=new Date().
toISOString(),w=JSON.stringify({schema_version:1,event:p,time:y,actor:n,run:o,url:i,mode:m,...e.hide({ticket:r,...$})});for(const v of new Set([...s.reportLogs(),...c]))jt(v,w)}function h(p,m=""){if(!p||
d.has(m+p.title))return;d.add(m+p.title);const $=[...p.lines,`Run ${o} by ${n}`,r&&`Ticket ${r}`,i],y=e.hide({title:p.title,lines:$.flatMap(w=>w||[])});for(const w of l)w.send({...y,topic:p.topic})}const f=p=>(m,$,y)=>{
const{source:w,digest:v,environments:k,approvals:b,decision:R}=m.policy,G=m.faults.map(({type:rt,targets:Z,landed:st,removed:Tt})=>({type:rt,targets:Z,landed:st,removed:Tt}));u(p,y,{experiment:m.name,
file:m.file,parameters:a.some(({audit:rt})=>rt?.include_experiment_details===!1)?void 0:$,environment:m.environment,environments:k,policy:{source:w,digest:v},approvals:b,decision:R,violations:m.violations,
...p==="outcome"?{outcome:m.verdict,reason:m.reason,faults:G}:{outcome:null}}),y==="run"&&h(Ht(p,m),`${m.file}:${m.line}`)};return{decision:f("decision"),outcome:f("outcome"),refusal({verdict:p,reason:m,
errors:$},y){u("refusal",y,{experiment:null,policy:t?(0,yt.cu)(t):null,decision:"refused",violations:[],outcome:p,reason:m,errors:$}),p==="blocked"&&y!=="plan"&&h({topic:"violations",title:"A chaos ru\
n was refused",lines:[m]})},async close(){await Promise.all(l.map(p=>p.close()))}}}var le=O(29617),Rt=O(85460),ge=O(97235),vt=O(64199),qe=O(29373);const Gt=s=>s.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,
"-").slice(0,40).replace(/^-|-$/g,"")||"unnamed";class oe{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}write(t,e,n){const o=`logs/${Gt(this.secrets.hide(t))}--${Gt(this.secrets.hide(e))}`,
r=this.folder.add(o,".log",n&&`${n}
`);return this.secrets.spare(r),r}}var Fe=O(17396),de=O(44744),Be=O(23809),Ue=O(17964),_t=O(42191),He=O(78277),Dt=O(98036);const Me="logs",ue="experiments",Ft=`# A scan wrote this, and the next replac\
es it. Copy it to .github/chaos to keep it.
`,We={[Dt.FX]:Dt.P4,"summary.md":/^## \S+ Chaos test: [a-z]+\n/,"report.html":/^<!doctype html>\n[^]{0,600}\n<title>Chaos test: [a-z]+<\/title>/,"junit.xml":/^<\?xml [^>]*>\n<testsuites name="chaos-action" tests=/},
tn=/^logs\/[\p{L}\p{N}-]+\.log$/u,Kt=s=>(0,F.lstatSync)(s,{throwIfNoEntry:!1}),fe=s=>Kt(s)?.isDirectory()??!0,re=s=>Object.entries(We).flatMap(([t,e])=>e.test((0,_t.GH)((0,L.join)(s,t))??"")?t:[]),we=s=>Pt.
test((0,_t.GH)((0,L.join)(s,ht),F.statSync)??"");function Oe(s){const t=(0,L.join)(s,ht);return Kt(t)!==void 0&&(0,_t.GH)(t)!==""&&!we(s)}function Ge(s){const t=re(s);return Object.keys(We).find(e=>!t.
includes(e)&&Kt((0,L.join)(s,e)))??[Me,ue].find(e=>!fe((0,L.join)(s,e)))}function en(s){const t=(e,n)=>{const o=(0,_t.GH)((0,L.join)(s,e)),[r]=n.split(/[\n…]/).flatMap(i=>i.split(He.v5)).sort((i,a)=>a.
length-i.length);return o!==void 0&&(n===""?o==="":(0,F.readFileSync)((0,L.join)(s,e)).includes(r??""))};try{return(0,Dt.Uv)((0,L.join)(s,Dt.FX)).experiments.flatMap(({processes:e=[]})=>e).flatMap(({log:e="",
output:n=""})=>tn.test(e)&&t(e,n)?e:[])}catch{return[]}}function Ve(s){const t=re(s);return[...t.includes(Dt.FX)&&fe((0,L.join)(s,Me))?en(s):[],...t]}function Ke(s){return Kt((0,L.join)(s,ue))?.isDirectory()?
(0,F.readdirSync)((0,L.join)(s,ue)).map(t=>`${ue}/${t}`).filter(t=>(0,_t.GH)((0,L.join)(s,t))?.startsWith(Ft)):[]}const ze="chaos-action",xe=s=>(0,Et.createHash)("sha256").update(s).digest("hex");function Te(s,t){
for(const e of t)(0,F.rmSync)((0,L.join)(s,e),{force:!0})}class nn{options;home;added=new Map;hasExported=!1;constructor(t){this.options=t,this.home=t.root}get path(){return this.reportsIn(this.home)}get hasMoved(){
return this.home!==this.options.root}open(){this.writing(()=>{(0,F.mkdirSync)(this.home,{recursive:!0}),Te(this.path,Ve(this.path)),this.makeWay(),(0,F.mkdirSync)(this.path,{recursive:!0});const t=(0,L.
join)(this.path,(0,Et.randomUUID)());(0,F.writeFileSync)(t,"",{flag:"wx"}),(0,F.rmSync)(t)})}auditLogs(){const{root:t}=this.options;return this.writing(()=>this.makeWay()),[this.home,...this.hasMoved&&
we(t)?[t]:[]].map(e=>(0,L.join)(e,ht))}add(t,e,n){this.makeWay();let o=t+e;for(let r=2;this.added.has(o)||Kt((0,L.join)(this.path,o));r++)o=`${t}-${r}${e}`;return this.create(o,n),o}clearExports(){if(!this.
hasExported){this.hasExported=!0;for(const t of new Set([this.reportsIn(this.options.root),this.path]))Te(t,Ke(t))}}write(t){this.writing(()=>this.makeWay());for(const[e,n]of Object.entries(t)){const o=n();
this.writing(()=>{(0,F.mkdirSync)(this.path,{recursive:!0}),(0,_t.f8)((0,L.join)(this.path,e),o)})}}reportsIn(t){return(0,L.join)(t,this.options.run??"")}create(t,e){const n=(0,L.join)(this.path,t);(0,F.
mkdirSync)((0,L.dirname)(n),{recursive:!0}),(0,F.writeFileSync)(n,e,{flag:"wx"}),this.added.set(t,xe(e))}obstacleIn(t){if(Oe(t))return(0,L.join)(t,ht);const e=Ge(this.reportsIn(t));return e&&(0,L.join)(
this.reportsIn(t),e)}makeWay(){const t=this.obstacleIn(this.home);if(t===void 0)return;const e=this.path;this.home=this.freeSubfolder();for(const[n,o]of this.added){const r=(0,L.join)(e,n),i=fe((0,L.dirname)(
r))&&Kt(r)?.isFile()?(0,F.readFileSync)(r):void 0;!i||xe(i)!==o||(this.create(n,i),(0,F.rmSync)(r))}this.options.onMove(t,this.path)}freeSubfolder(){for(let t=1;;t++){const e=(0,L.join)(this.options.root,
t===1?ze:`${ze}-${t}`),n=this.reportsIn(e);if(!(e===this.home||!fe(e))&&(Te(n,[...Ve(n),...this.hasExported?Ke(n):[]]),!this.obstacleIn(e)&&![...this.added.keys()].some(o=>Kt((0,L.join)(n,o)))))return e}}writing(t){
try{t()}catch(e){throw new A.Nj(`The reports cannot be written to ${this.path}: ${(0,A.bD)(e)}.`,`${(0,A.B2)(e)??""}Set report-dir to a folder that you can write to.`)}}}var Ee=O(38815),je=O(42165),ve=O(
78416),bt=O(42368),ut=O(7722);const sn=5e3,on={now_required:"no request fails",crash:"nothing crashes",bad_write:"every acknowledged write is read back",no_recovery:"the service recovers",hang:"every \
request is answered",spillover:"other requests go on",retry_storm:"retries stay few"};function rn({finding:s,sign:t},{recovery_timeout:e}){switch(s){case"crash":case"no_recovery":case"bad_write":return[
`recovery_time < ${(0,N.a3)(e)}`];case"hang":return t.probes.map(n=>`${n}.timeouts == 0`);case"spillover":case"now_required":return t.probes.map(n=>`${n}.error_rate < 2%`);case"retry_storm":return[`${t.
limit?.gauge} < ${Math.round(t.limit?.rate??0)}/s`]}}function an({dependency:s,dialler:t},e){const{name:n,variable:o,readsHttp:r}=s;if(o)return{name:n,env:o.name};const i=`${r?"http://":""}${(0,ut.T0)(
s)}`;return{name:n,address:i,...t!==void 0&&!e&&{client:t}}}function cn(s,t,e,{patience:n,cwd:o,environment:r}){const{parameters:i,compose:a,target:c}=e,{dependency:l,trial:d}=s,u=(0,je.s0)((0,ut.u4)(
i)?i:{},n),h=Object.entries(u).filter(([v])=>!["name","description","scan","target"].includes(v)),f=Array.isArray(u.dependencies)?u.dependencies:[],p=v=>(0,ge.Gt)(o,v),m=e.probes.map(v=>v.kind==="requ\
est"?v.timeout:0),$=d==="hang"||["hang","now_required"].includes(s.finding)?Math.max(...m):(0,bt.nu)({patience:n}),y=d==="reset"&&{every:"2s"},w=s.finding==="crash"&&{indirect:!0};return{name:`When ${(0,bt.
$S)(l,d)}, ${on[s.finding]}`,description:s.hint,target:{...c,environment:c.environment??r},...Object.fromEntries(h),compose:Array.isArray(a)?a.map(p):a&&p(a),dependencies:t.dependency.guessed?[...f,an(
t,a!==void 0)]:f,faults:[{...bt.ly[d],dependency:l,...y,...w}],duration:`${Math.ceil((s.sign.limit?.over??$+sn)/1e3)}s`,success_criteria:rn(s,e)}}class Ye{folder;secrets;constructor(t,e){this.folder=t,
this.secrets=e}clear(){this.folder.clearExports()}copy(t,e){return this.folder.add(`${ue}/${t}`,".yml",e)}write(t,e){const{document:n,variables:o}=(0,ve.S)(e,this.secrets),r=(0,Ee.As)(n,{lineWidth:0,aliasDuplicateObjects:!1});
return this.copy(t,Ft+(0,ve.O)(o)+r)}}const Je=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;function Qe(s,t){let e;try{e=(0,Dt.Uv)(s)}catch{throw(0,A.Gq)(`${t} is not a result of chaos-action.`,
"Give the report folders of the shards, and nothing else.")}const o=e.experiments.flatMap(({processes:i=[],scan:a})=>[...i.map(({log:c})=>c??""),...(a?.findings??[]).map(({experiment:c})=>c??"")]).filter(
i=>Je.test(i)&&(0,F.existsSync)((0,L.join)((0,L.dirname)(s),i))),r=new Map(o.map(i=>[i,(0,F.readFileSync)((0,L.join)((0,L.dirname)(s),i),"utf8")]));return e.shard?[{...e.shard,shown:t,result:e,files:r}]:
[]}function M(s,t){const e=(0,F.statSync)((0,L.resolve)(t,s),{throwIfNoEntry:!1});return e?.isDirectory()?(0,F.readdirSync)((0,L.resolve)(t,s),{recursive:!0,encoding:"utf8"}).filter(o=>(0,L.basename)(
o)===Dt.FX&&(0,Dt.aI)((0,L.resolve)(t,s,o))).map(o=>(0,L.join)(s,o)):e?[s]:[]}function I(s){const t=[["of different commits",({commit:n})=>n],["of different workflow runs",({workflow_run:n})=>n],["fro\
m different numbers of shards",({count:n})=>n],["of different experiment files",({suite:n})=>JSON.stringify(n)]],e="Merge only the shards of one run, made from the same files and flags.";for(const[n,o]of t){
const[r,...i]=s.filter(c=>o(c)!==void 0),a=r&&i.find(c=>o(c)!==o(r));if(a)throw(0,A.Gq)(`${r.shown} and ${a.shown} are ${n}.`,e)}for(const n of s){const o=s.find(r=>r!==n&&r.index===n.index);if(o)throw(0,A.
Gq)(`${n.shown} and ${o.shown} are both shard ${n.index}, of different runs.`,e)}}function P(s,t){const e=s.flatMap(o=>{const r=M(o,t),i=r.flatMap(a=>Qe((0,L.resolve)(t,a),a));if(i.length>0||r.length===
0)return i;throw(0,A.Gq)(`${r[0]} is the result of a whole suite, and not of a shard.`,"Run each part with --shard, or the input `shard`.")});if(e.length===0)throw new A.Nj(`There is no shard's result\
 in ${s.join(", ")}.`,"Check that each shard's job uploads its report folder.",{verdict:"inconclusive"});const n=[...new Map(e.map(o=>[o.result.run,o])).values()];return I(n),n.sort((o,r)=>o.index-r.index)}
function V(s,t,{logs:e,exported:n}){const o=s.find(a=>a.suite)?.suite??[],r=s.flatMap(({index:a,result:c,files:l})=>{const d=[...o.keys()].filter(u=>o[u]?.shard===a);return c.experiments.map((u,h)=>({
experiment:u,files:l,place:d[h]??1/0}))});n.clear();for(const{experiment:a,files:c}of r.sort((l,d)=>l.place-d.place)){const l=(d,u)=>{const h=c.get(d??"");return h===void 0?void 0:u(h)};for(const d of a.
processes??[])d.log=l(d.log,u=>e.write(a.name,d.name,u.trimEnd()));for(const d of a.scan?.findings??[])d.experiment=l(d.experiment,u=>n.copy((0,L.basename)(d.experiment??"",".yml"),u));t.experiments.push(
a)}t.took=Math.max(...s.map(({result:a})=>a.duration)),new Set(s.flatMap(({result:a})=>a.warnings)).forEach(t.warn);for(const{result:a,index:c}of s){const l=a.verdict==="passed"||a.verdict==="planned"?
"error":a.verdict;for(const{message:d,hint:u,kind:h}of a.errors)t.errors.push(new A.Nj(`Shard ${c}: ${d}`,u,{kind:h,verdict:l}))}const i=s[0]?.count??0;for(let a=1;a<=i;a++){if(s.some(u=>u.index===a))
continue;const c=o.filter(({shard:u})=>u===a).map(({name:u})=>`"${u}"`),l=c.length>0?`, with ${c.slice(0,3).join(", ")}${c.length>3?" and more":""}`:"",d="See why its job did not upload a result, and \
run that again.";t.errors.push(new A.Nj(`Shard ${a} of ${i} is missing${l}.`,d,{kind:"retryable",verdict:"inconclusive"}))}}var K=O(31421),B=O(82562);const g=9e4,S=s=>s.scan?g:s.warmup+2*s.baseline+(0,B.
Hn)(s);function x(s,t){const e=Array.from({length:t},()=>0),n=[],o=[...s.map(S).entries()].sort((r,i)=>i[1]-r[1]||r[0]-i[0]);for(const[r,i]of o){const a=Math.min(...e),c=e.indexOf(a);e[c]=a+i,n[r]=c+1}
return n}function j({cwd:s,env:t}){try{return(0,K.execFileSync)("git",["rev-parse","--verify","HEAD"],{cwd:s,env:t,encoding:"utf8",stdio:"pipe"}).trim()}catch{return}}const T=s=>({commit:j(s)??s.env.GITHUB_SHA,
workflow_run:s.env.GITHUB_RUN_ID});var E=O(32943),D=O(47088);function Q(s,{known_failure:t},e){if(!t)return s;const{verdict:n,warnings:o}=s,r=(t.until??e)<e,i={passed:["It is marked as a known failure\
, and it passed. Remove `known_failure`, so that it guards the fix."],failed:r?[`It was a known failure until ${t.until}. Mend it, or move that date.`]:[]};return{...s,known_failure:{...t,covers:n==="\
failed"&&!r},warnings:[...o,...i[n]??[]]}}function X(s){const t=s.map(({verdict:e})=>e);return{...s.find(({verdict:e})=>e===(0,D.QZ)(t))??s[0],repeats:t}}const et={baseline:4,duration:2},q=({verdict:s,
obligations:t,criteria:e})=>s==="inconclusive"&&t!==void 0&&t.every(({name:n,holds:o})=>o||n==="met")&&e.some(({noisy:n})=>n)&&e.every(({status:n,noisy:o})=>o??(n==="met"||n==="manual")),Y=({success_criteria:s},t)=>s.
map(e=>{const{source:n,limit:o}=t.criteria.find(({text:r,noisy:i})=>i&&r===e.text)??{};return e.subject&&o!==void 0?{...e,firstTry:{probe:n,limit:o}}:e});function H(s){const t=s.filter(({known_failure:i})=>i?.
covers),e=s.length-t.length;if(t.length===0)return`All ${e} experiments passed.`;const n=t.slice(0,3).map(({name:i})=>`"${i}"`),o=[...n,...t.length>n.length?["more"]:[]],r=e>0?` The other ${e===1?"exp\
eriment":e} passed.`:"";return`${(0,N.LS)(t.length,"known failure")}: ${new Intl.ListFormat("en-GB").format(o)}.${r}`}function xt(s){if(s.length===0)return{verdict:"passed",reason:"This shard has no e\
xperiment."};const t=(0,D.QZ)(s.map(E.c)),e=s.filter(o=>(0,E.c)(o)===t),n=e.find(({skipped:o})=>!o)??e[0];return s.length===1&&n?.verdict===t?{verdict:t,reason:n.reason}:t==="passed"?{verdict:t,reason:H(
s)}:t==="planned"?{verdict:t,reason:`${(0,N.LS)(s.length,"experiment")} planned. Nothing was run.`}:{verdict:t,reason:`${n?.name}: ${n?.reason}`}}var kt=O(30976);const Lt=30;function ye(s,t,e){const n=e.
experiments.filter(r=>r.name===s.name&&!r.skipped),o=r=>t.experiments.some(({name:i,file:a})=>i===r.name&&a===r.file);return n.find(r=>r.file===s.file)??n.find(r=>!o(r))}function ln(s,t,e){for(const n of e.
toReversed()){const o=ye(s,t,n);if(o)return{now:s,old:o,source:n}}}function ki({experiments:s},t){const e=t.filter(({now:n,old:o})=>(0,kt.VL)(n)&&(0,kt.VL)(o)).map(({old:n})=>n);if(!(e.length<s.filter(
kt.VL).length))return(0,kt.fN)(e)??void 0}function Si(s,t){if([...new Set([s,...t.map(({source:i})=>i)])].some(({experiments:i})=>i.some(kt.wk)))return;const n=t.filter(({now:i,old:a})=>(0,kt.D5)(i)&&
(0,kt.D5)(a)),o=(0,kt.V7)(n.map(({now:i})=>i)),r=(0,kt.V7)(n.map(({old:i})=>i));return o!==void 0&&r?1-o/r:void 0}function Mi(s,t){const e=t.filter(({verdict:o})=>o!=="planned").filter(({run:o,started_at:r})=>o!==
s.run||r!==s.started_at).filter(o=>s.experiments.some(r=>ye(r,s,o))).sort((o,r)=>Date.parse(o.started_at)-Date.parse(r.started_at)),n=s.experiments.flatMap(o=>ln(o,s,e)??[]);return{score:ki(s,n),mttr_reduction:Si(
s,n),experiments:n.map(({now:o,old:r})=>({name:o.name,file:o.file,verdict:r.verdict,recovery_time:r.recovery_time,criteria:r.criteria.map(({text:i,status:a,observed:c})=>({text:i,status:a,observed:c})),
scan:r.scan,breaking_point:r.breaking_point})),trend:e.slice(-Lt).map(o=>({started_at:o.started_at,verdict:o.verdict,score:o.score??void 0,recovery_time:(0,kt.V7)(o.experiments)}))}}function Oi(s,t){return typeof t!=
"number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(6))}class xi{secrets;emit;run=(0,Et.randomBytes)(4).toString("hex");startedAt=Date.now();experiments=[];errors=[];earlier=[];shard;took;warnings=[];constructor(t,e){
this.secrets=t,this.emit=e}warn=t=>{this.warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){try{return await t(),!0}catch(e){const n=(0,A.H_)(e);return this.errors.some(({message:o})=>o===
n.message)||this.errors.push(n),!1}}result(){const{run:t,startedAt:e,experiments:n,errors:o,warnings:r,earlier:i,shard:a}=this,c=[...o.map(p=>p.verdict),...n.map(E.c)],l=a&&c.length===0?"passed":(0,D.
QZ)(c),d=o.flatMap(A.GW),u=o.find(p=>p.verdict===l),h=d.length>1?` (and ${d.length-1} more)`:"",f={schema_version:1,verdict:l,reason:u?u.message+h:xt(n).reason,score:(0,kt.fN)(n),run:t,started_at:new Date(
e).toISOString(),duration:this.took??Date.now()-e,errors:d,warnings:r,experiments:n,shard:a};return i.length>0&&(f.comparison=Mi(f,i)),this.secrets.hide(JSON.parse(JSON.stringify(f,Oi)))}}var zt=O(5936),
Jn=O(94842),St=O(62607),dn=O(94131),Zt=O(52518),Wt=O(8473);const Ti=.8,Ei=(s,t)=>(0,Wt.hx)(({probe:e,rate:n})=>({commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(
e)}`],undo:["# stop sending them"],async apply(){const o=await t.startLoad(e,n),r=performance.now();return{evidence(){const i=o.sent(),a=Math.floor(n*(performance.now()-r)/1e3);return i>0&&i>=a*Ti?Promise.
resolve({state:"on",text:`${i} requests sent`}):Promise.resolve({state:i>0?"weak":"off",text:`only ${i} of ${a} requests sent`})},undo:()=>Promise.resolve(o.stop())}}}));var dt=O(42090);function Ws(s,t,e){
const n=s.kind==="container"?`[ -e /proc/${s.pid}/ns/net ] || exit 0; `:"",o=(0,dt.aL)((0,zt.G2)(s,{argv:t}).argv);return(0,dt.sh)(`${n}listing=$(${o}) && ! echo "$listing" | grep -q ${(0,dt.hD)(e)}`,
"root")}const ji=8,Gs=s=>[...s].reduce((t,e)=>t+e,0),un=(s,t)=>[...s.matchAll(t)].map(([,e])=>Number(e));function Vs(s=""){const[,t="",e]=/^\[?(?:::ffff:)?(.*?)\]?(?:%.*)?:([^:]*)$/.exec(s)??[];return{
host:t,port:Number(e)}}const Ai=s=>(s.match(/^\S.*(\n[ \t].*)*/gm)??[]).map(t=>{const[e,,,n,o]=t.split(/\s+/,5);return{listens:e==="LISTEN",local:Vs(n),peer:Vs(o),pids:un(t,/,pid=(\d+),/g),segments:Gs(
un(t,/\bdata_segs_(?:in|out):(\d+)/g))}});function Ks(s,t,e){const n=new Map,o=s.kind==="container"?(0,zt.G2)(s,t):t;return async()=>{for(const{listens:r,local:i,peer:a,segments:c}of e(Ai(await s.host.
read(o)))){const l=JSON.stringify([i,a]);r||n.set(l,Math.max(n.get(l)??1,c))}return Gs(n.values())}}function Ii(s,t,e){const n=new Set,o=r=>r.pids.some(i=>t.includes(i));return Ks(s,{argv:["ss","-Htan\
ip"],as:e},r=>{for(const i of r)i.listens&&o(i)&&n.add(i.local.port);return r.filter(i=>o(i)||n.has(i.local.port)||n.has(i.peer.port))})}function zs(s){if(s.hostNetwork)return;const t=(0,dt.aL)(s.docker(
"inspect","--format={{.State.Pid}}",s.id).argv),e=`dev${" snmp dev".repeat(ji)}`;return async()=>{const n=await s.host.read((0,dt.sh)(`pid=$(${t}) && cd /proc/$pid/net && cat ${e}`,"docker")),[o,r]=[un(
n,/^Tcp:(?: -?\d+){9} (\d+)/gm),un(n,/^Udp: (\d+)/gm)],i=un(n,/^ *lo: *\d+ +(\d+)/gm),a=o.map((l,d)=>(i[d+1]??0)-(i[d]??0)),c=a.indexOf(Math.min(...a));return(o[c]??0)+(r[c]??0)-(i[c]??0)}}function Ys(s,{
ports:t,addresses:e}){if(t.length+e.length===0)return s.kind==="container"?zs(s):void 0;const n=({local:o,peer:r})=>(t.length===0||t.includes(o.port)||t.includes(r.port))&&(e.length===0||e.some(i=>(0,St.
gR)(i,r.host)));return Ks(s,{argv:["ss","-Htani"]},o=>o.filter(n))}const Tn="tcp flags & (syn|ack) == syn",$e=s=>`{ ${s.join(", ")} }`,Ae=(s,t,e)=>[`chain ${s} {`,...[`type ${t};`,...e].map(n=>`  ${n}`),
"}"],Ie=(s,...t)=>(0,zt.G2)(s,{argv:["nft",...t]});function Qn(s,t,e){const n=[`table inet ${t} {`,...e.map(o=>`  ${o}`),"}"].join(`
`);return{what:`the nftables table ${t}`,run:[{...Ie(s,"-f","-"),stdin:n}],undo:[Ie(s,"delete","table","inet",t)],gone:Ws(s,["nft","list","tables"],` inet ${t}$`),list:Ie(s,"list","table","inet",t)}}const Js=(s,t=/counter packets (\d+)/g)=>[
...s.matchAll(t)].reduce((e,[,n])=>e+Number(n),0);function Qs(s,t){return s.length===0?[""]:[4,6].flatMap(e=>{const n=s.filter(o=>(0,St.Ap)(o)===e);return n.length>0?`${e===4?"ip":"ip6"} ${t} ${$e(n)}\
 `:[]})}function Xs(s,t,{partition:e}){const n=s.flatMap(({port:r,addresses:i})=>Qs(i,t).flatMap(a=>["sport","dport"].map(c=>`${a}tcp ${c} ${r} accept`))),o=["tcp flags & rst == rst","icmp type destin\
ation-unreachable","icmpv6 type destination-unreachable"];return["icmpv6 type 133-137 accept",...new Set(n),...e?.action==="reject"?o.map(r=>`${r} accept`):[]]}function _s(s,t,e,n){const o=n.map(r=>`m\
eta l4proto { tcp, udp } th ${r} ${$e(s.ports)} `);return Qs(s.addresses,e).flatMap(r=>(s.ports.length>0?o:[""]).map(i=>`${t} ${r}${i}counter goto fault`))}function Zs({scope:s,effect:t},e){const n=t.
partition?.direction??"to",o=$e(s.interfaces.filter(d=>d!=="lo").map(d=>`"${d}"`)),r=["dport","sport"];function i(d,u,h,f){return n===d||n==="both"?_s(s,u,h,f):t.partition?.action==="reject"?_s(s,`${u}\
 ${Tn}`,h,f):[]}const a=s.interfaces.includes("lo"),c=s.interfaces.some(d=>d!=="lo");return["chain fault {",...(t.partition?{drop:["drop"],reject:["meta l4proto tcp reject with tcp reset","reject"]}[t.
partition.action]:[`numgen random mod 1000000 <= ${Math.max(0,Math.round((t.loss??0)*1e6)-1)} drop`]).map(d=>`  ${d}`),"}",...Ae("incoming","filter hook input priority -10",[...Xs(e,"saddr",t),...a?i(
"to",'iifname "lo"',"daddr",["dport"]):[],...a?i("from",'iifname "lo"',"saddr",["sport"]):[],...c?i("from",`iifname ${o}`,"saddr",r):[]]),...c?Ae("outgoing","filter hook output priority -10",[...Xs(e,
"daddr",t),...i("to",`oifname ${o}`,"daddr",r)]):[]]}const Li=async(s,{site:t,tag:e})=>{const n=t,o=n.kind==="container"?[]:n.sessions,r=i=>Qn(n,`chaos_${e}_${s.indexOf(i)}`,Zs(i,o));for(const i of s)
for(const a of Qn(n,qs,Zs(i,o)).run)await n.host.read(to(a));return(0,Wt.hx)(i=>{const a=r(i);return{...(0,Wt.WY)(a),traffic:Ys(n,i.scope),apply:async c=>({undo:await n.host.hold(a,c),async evidence(){
const l=await n.host.read(a.list);return l.includes("goto fault")?(0,Wt.SU)(Js(l)):{state:"lost",text:"its nftables rules are gone: something else flushed them"}}})}})},qs="chaos_dry_run",to=s=>({...s,
argv:s.argv.flatMap(t=>t==="nft"?[t,"--check"]:t)});var En=O(78474),Xn=O(77030);const fn=["127.0.0.1","::1"],eo=["ipv4","ipv6"],no=s=>(0,St.Ap)(s)===4?"ip":"ip6";function so(s,t,e,n=[]){const r=s.kind===
"container"?"prerouting":"output",i=h=>[...new Set(e.flatMap(h))],a=h=>`meta nfproto ${h} tcp dport @refusing ${Tn} counter reject with tcp reset comment "refused ${h}"`,c=({match:h,watched:f=h,port:p,
spared:m=[]})=>{const $=m.length>0?`tcp sport != ${$e(m)} `:"";return[`${f} tcp dport ${p} ${$}tcp flags & psh == psh ct status & dnat == 0 counter comment "bypassed"`]},l=e.flatMap(({match:h,port:f,passage:p})=>p?
{match:h,port:f,...p}:[]),d=l.map(({match:h,alias:f,port:p})=>`${h} tcp dport ${f} ${Tn} tcp dport set ${p}`),u=l.map(({match:h,alias:f,back:p})=>`${h} meta l4proto tcp ct original proto-dst ${f} ${p}`);
return Qn(s,t,[...n.map(({name:h,type:f,elements:p})=>`set ${h} { type ${f}; flags interval; ${p.length>0?`elements = ${$e(p)}; `:""}}`),`set turning { type inet_service; elements = ${$e([...new Set(e.
map(({port:h})=>h))])}; }`,"set refusing { type inet_service; }",...Ae("turn",`nat hook ${r} priority -110`,i(({match:h,port:f,relay:p})=>[`${h} tcp dport @turning tcp dport ${f} ${Tn} redirect to :${p}`])),
...l.length>0?Ae("rewrite",`nat hook ${r} priority -105`,d):[],...l.length>0?Ae("passage",`nat hook ${r} priority -95`,u):[],...Ae("bypass",`filter hook ${r} priority -150`,i(c)),...Ae("refuse","filte\
r hook input priority -10",eo.map(a))])}function oo({host:s,port:t},e,n){const o=`${no(s)} daddr ${s}`,r=fn.includes(s)?`redirect to :${t}`:`dnat ${no(s)} to ${(0,ut.T0)({host:s,port:t})}`;return{match:o,
port:t,relay:e,passage:{alias:n,back:r}}}function ro(s,t){if(t?.length===0)return[];const e=t?["(",...t.flatMap(n=>["or","sport","=",`:${n}`]).slice(1),")"]:[];return s.map(n=>({argv:["ss","-tK","stat\
e","established","dst",(0,ut.T0)(n),...e],as:"root"}))}function Ni(s,t,e){const n=e.flatMap(({name:o,elements:r})=>[`flush set inet ${t} ${o}`,...r.length>0?[`add element inet ${t} ${o} ${$e(r)}`]:[]]);
return s.host.read({...Ie(s,"-f","-"),stdin:n.join(`
`)})}async function io(s,t,e,n,o,r){const i=so(s,t,e,r),a=await s.host.hold(i,o),c=$e([...new Set(e.map(h=>h.relay))]);let l=0,d={refused:0,bypassed:0};async function u(){const h=await s.host.read(i.list),
f=m=>Js(h,new RegExp(`packets (\\d+).*"${m}"`,"g"));return d={refused:Math.max(...eo.map(m=>f(`refused ${m}`))),bypassed:f("bypassed")},d}return{diverted:u,refused:async()=>(l>0?await u():d).refused,async refuse(h){
l+=h?1:-1,h?await s.host.read(Ie(s,"add","element","inet",t,"refusing",c)):l===0&&await s.host.exec(Ie(s,"flush","set","inet",t,"refusing"))},undo:()=>s.host.exec(Ie(s,"flush","set","inet",t,"turning")).
finally(n.close).then(a,a)}}async function ao(s,t,e){let n=0;for(const r of t){const{stdout:i}=await s.host.exec(r);n+=i.match(/^\d/gm)?.length??0}const o=`Reset ${(0,N.LS)(n,"open connection")} to ${e}\
, to bring them through the relay.`;return n>0?`${o} A service that cannot survive that must be started by the experiment.`:void 0}function co(s,t,e){const n=(i,a,c)=>so(s,i,e.map(l=>oo(l,a,c))),o=(0,Wt.
WY)(n(t,"RELAY_PORT","ALIAS_PORT")),r=["# reset the open connections, so that they come back through the relay",...ro(e).map(dt.Tg)];return{commands:[...o.commands,...r],undo:o.undo,trial:n(qs,1,2).run.
map(to)}}async function lo(s,t,e,n,{lifetime:o,what:r,spared:i,watched:a,ownPorts:c}){const l=[],d=[...new Set(e.map(({port:f})=>f))],u=d.map(()=>(0,Xn.createServer)(f=>f.destroy()).listen(0,"127.0.0.\
1")),h=()=>u.forEach(f=>f.close());try{await Promise.all(u.map(m=>(0,En.once)(m,"listening")));for(const m of e){const $=(u[d.indexOf(m.port)]?.address()).port,y=e.filter(b=>b.port===m.port&&b!==m&&(0,St.
U9)(b.host)===(0,St.U9)(m.host)),w={hosts:[m,...y].map(({host:b})=>b),port:$},v=(0,St.Ap)(m.host)===4?"127.0.0.1":"::1",k=await n.listen({host:v,port:0},w).catch(b=>v==="::1"?void 0:Promise.reject(b));
k&&l.push({...oo(m,k,$),spared:i,watched:a})}const f=await io(s,t,l,n,o),p=await ao(s,ro(e,await c?.()),r).catch(()=>{});return{...f,note:p,undo:()=>f.undo().finally(h)}}catch(f){throw h(),f}}const Ri="\
on connections that could not be reset",uo="the service has dialled it, but sent nothing while the fault was on. Check that the probes make the service use it, and not a cache";let Ci=0;function Pi(s,t,e,n){
const o=r=>n?r:e;switch(s.kind){case"latency":case"bandwidth":case"drop":return(0,Wt.Pk)(t,`${(0,N.LS)(t,"packet")} matched in the relay`,o(uo));case"reject":return(0,Wt.Pk)(t,`${(0,N.LS)(t,"connectio\
n")} reset or refused`,o(uo));case"reset":return(0,Wt.Pk)(t,`${(0,N.LS)(t,"connection")} reset`,o("no connection was open: set `every`, or use lost_reply"));case"lost_reply":return(0,Wt.Pk)(t/s.share,
`${(0,N.LS)(t,"answer")} thrown away`,o("no answer was picked: raise `percent`, or lengthen the fault"));case"http_error":return(0,Wt.Pk)(t/s.share,`${(0,N.LS)(t,"request")} answered with ${s.status}`,
o("no matching request reached the relay: check `path` and `percent`, and that it is HTTP/1"))}}async function Di(s,t){const{relay:e,idle:n}=s,o=++Ci,r=await s.diverted?.(),i=t.kind==="reject"&&!s.isShared&&
(await e.counts()).strangers===0,a=async c=>{i&&await s.refuse?.(c)};return await a(!0),await e.switchOn(o,t),{async evidence(){const[{touched:c,connections:l},d]=await Promise.all([e.counts(),s.diverted?.()]),
u=f=>(d?.[f]??0)-(r?.[f]??0);if(u("bypassed")>0)return{state:"weak",text:`${u("bypassed")} packets bypassed the relay, ${Ri}`};const h=(c[o]??0)+(t.kind==="reject"?u("refused"):0);return Pi(t,h,n,l>0)},
async undo(){await e.switchOff(o),await a(!1)}}}const _n=(s,t,e)=>({commands:[`# switch the fault on in the relay ${t}`],undo:[`# switch the fault off in the relay ${t}`],traffic:async()=>await e()?.relay.
messages()??0,apply(){const n=e();return n?Di(n,s):Promise.reject(new Error(`there is no relay ${t}`))}});var Fi=O(75919);const Bi="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";
function Ui(s,t){switch(s.kind){case"descriptors":return(0,A.Se)(s.code,"The relay")??(0,A.H_)(s.code);case"speaks_tls":return new A.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it u\
nder `dependencies`, with an https:// address.");case"distrusted":return new A.Nj(`A client of ${t} refused the certificate of this run's relay, so nothing can be said about the service.`,`Start it un\
der \`background\`, and let it trust the file in ${Bi}. A client that pins certificates can get only the faults that need no HTTP.`);case"unverified":return new A.Nj(`The relay could not verify ${t} (${s.
why}).`,"Give the certificate of its authority as the dependency's `ca`, and check that it speaks TLS under that name.")}}class Hi{owners=new Map;worker=new Fi.Worker((0,L.join)((0,L.dirname)((0,F.realpathSync)(
process.argv[1]??"")),"relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});waiting=new Map;calls=0;broken;constructor(){this.worker.on("message",t=>this.receive(t)),this.worker.on("error",t=>{this.
broken=t;for(const{fail:e}of this.owners.values())e((0,A.H_)(t));for(const e of this.waiting.values())e.reject(t)})}call(t){if(this.broken)return Promise.reject(this.broken);const e=++this.calls;return this.
worker.postMessage({...t,id:e}),new Promise((n,o)=>this.waiting.set(e,{resolve:n,reject:o}))}end(){this.broken=new Error("the relay is closed");for(const t of this.waiting.values())t.reject(this.broken);
this.worker.terminate()}receive(t){if("trouble"in t){const n=this.owners.get(t.relay);return n?.fail(Ui(t.trouble,n.label))}const e=this.waiting.get(t.id);this.waiting.delete(t.id),t.error?e?.reject(Object.
assign(new Error,t.error)):e?.resolve(t.value)}}let jn,Wi=0;function Zn(s){jn??=new Hi;const t=jn,e=++Wi;t.owners.set(e,s);const n=o=>(...r)=>t.call({relay:e,method:o,args:r});return{readHttp:n("readH\
ttp"),overhear:n("overhear"),serveOnly:n("serveOnly"),openTls:n("openTls"),listen:n("listen"),switchOn:n("switchOn"),switchOff:n("switchOff"),counts:n("counts"),bytesSent:n("bytesSent"),messages:n("me\
ssages"),whyUnreachable:n("whyUnreachable"),async close(){await n("close")().catch(()=>{}),t.owners.delete(e),!(t.owners.size>0)&&(jn===t&&(jn=void 0),t.end())}}}const Gi="no TCP traffic reached these\
 ports on loopback. For traffic between containers or to another machine, as in a `container:` job, declare the other side under `dependencies`, by `address` or `env`";function Vi(s,t,e,n){const o=e.flatMap(
d=>fn.map(u=>({host:u,port:d}))),r=`port ${e.join(", ")}`,{trial:i,...a}=co(s,t,o);let c;return{plumbing:{...a,async apply(d){const u=Zn({label:r,fail:n});try{const h=await lo(s,t,o,u,{lifetime:d,watched:"\
oifname lo",what:r});return c={...h,relay:u,idle:Gi},h}catch(h){throw await u.close(),h}}},trial:i,operation:({effect:d})=>_n(d,`for ${r}`,()=>c)}}const Ki=async(s,{site:t,tag:e,fail:n})=>{const o=new Map,
r=({ports:i})=>{const a=[...i].sort().join(),c=o.get(a)??Vi(t,`chaos_${e}_relay${o.size}`,i,n);return o.set(a,c),c};for(const i of s.flatMap(a=>r(a).trial))await t.host.read(i);return{plumbing:i=>[r(i).
plumbing],operation:i=>r(i).operation(i)}};var qn=O(58904);const zi="nothing went through the relay: check that the application is pointed at it, and is using it";async function fo({host:s,port:t},e){
try{await e({host:s??"127.0.0.1",port:t})}catch(n){const o=(0,A.$N)(n)==="EADDRINUSE"?"it is in use":(0,A.bD)(n);throw new A.Nj(`The proxy cannot listen on port ${t}: ${o}.`,"Choose a free port above \
1023 for proxy.listen.")}s===void 0&&await e({host:"::1",port:t}).catch(()=>{})}async function Yi(s){const t=(0,Xn.createServer)().listen(s);await(0,En.once)(t,"listening"),await(0,En.once)(t.close(),
"close")}function Ji(s,t){const[{listen:e,upstream:n}]=s,o=(0,ut.T0)({host:e.host??"localhost",port:e.port});let r;return{plumbing:{commands:[`# relay ${o} to ${(0,ut.T0)(n)}, in this process`],undo:[
`# close the relay on ${o}`],async apply(){const a=Zn({label:(0,ut.T0)(n),fail:t});try{s.some(({effect:c})=>c.kind==="http_error")&&await a.readHttp(),await fo(e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){
throw await a.close(),c}return r={relay:a,idle:zi},{undo:a.close}}},operation:({effect:a})=>_n(a,`on ${o}`,()=>r)}}const Qi=async(s,{fail:t})=>{const e=(0,qn.To)(),n=o=>{const{port:r}=o.listen;return e(
r,()=>Ji([o,...s.filter(i=>i.listen.port===r)],t))};for(const o of s)await fo(o.listen,Yi);return{plumbing:o=>[n(o).plumbing],operation:o=>n(o).operation(o)}};var ho=O(34071),Ct=O(19842);const Xi=.25;
function _i({growth:s=0,scale:t},e){let n={time:e(),total:0,share:0};return o=>{const r=e(),i=s*(r-n.time)/1e3,a=(o-n.total)/i;return(a>=1||i>=2*t)&&(n={time:r,total:o,share:a}),n.share}}function Zi({
amount:s,shows:t},e){const n=s&&_i(s,e);let o=[];return({status:r,stdout:i,stderr:a})=>{if(r!==0)return{state:"off",text:(0,dt.w$)(`${i}
${a}`)||`its check exited with status ${r}`};if(!s||!n)return{state:"on",text:t};const[,c="",l=""]=/^(?:pids ([^\n]*))?(.*)/s.exec(i)??[],{level:d,scale:u,unit:h}=s,f=u*(l.match(/\d+/g)??[]).reduce((w,v)=>w+
Number(v),0),p=d===void 0?n(f):f/d,m=o;if(o=c.match(/\d+/g)??[],m.some(w=>!o.includes(w)))return{state:"weak",text:"its worker was killed"};const $=`${(0,N.Fl)(f,h)} ${t}`;if(p>=1)return{state:"on",text:$};
const y=d===void 0?"and too little of it lately":`of at least ${(0,N.Fl)(d,h)} expected`;return{state:p>=Xi?"weak":"off",text:`only ${$}, ${y}`}}}function qi({stops:s},t){if(!(!s||t.kind==="kubernetes"))
return s!=="container"?Ii(t,s.pids,s.as):t.kind==="container"?zs(t):void 0}const ta=(s,{site:t})=>(0,Wt.hx)(e=>({...(0,Wt.WY)(e),traffic:qi(e,t),async apply(n){const{host:o}=t;if(e.gone&&(await o.exec(
e.gone)).status!==0){const a=`Did not apply ${e.what} on ${o.label}: the target is in that state already, or is gone.`;throw new A.Nj(a,"Bring the target back to its normal state, then run the experim\
ent again.")}const r=await o.hold(e,n),i=Zi(e.meter,Ct.ml.now);return{undo:r,evidence:async()=>i(await o.exec(e.meter.read))}}}));function po(s,t){const e=`qdisc show dev ${t}
class show dev ${t}`,n=(0,zt.G2)(s,{argv:["tc","-s","-batch","-"],stdin:e});return(0,qn.oq)(()=>s.host.read(n).then(o=>o.split(/^(?=qdisc |class )/m)))}const mo=(s,t)=>s.filter(e=>t.some(({leaf:n,classId:o})=>e.
includes(` ${n} parent ${o} `))),ts=s=>s.latency?"delay":Object.keys(s).join();function ea(s,t,e){return e.rate?s.filter(o=>t.some(({classId:r})=>o.startsWith(`class htb ${r} `))).some(o=>!o.includes(
"100Gbit")):mo(s,t).some(o=>o.includes(` ${ts(e)} `))}function go(s,t){const e=o=>mo(s,t).reduce((r,i)=>r+Number(o.exec(i)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const na=[133,134,135,136,137],wo=6,sa=17,oa="rate 100gbit burst 16mb cburst 16mb quantum 65536",vo=({latency:s,loss:t,corrupt:e,duplicate:n})=>[s,t,e,n].some(o=>o!==void 0),es=(s=0)=>`${Number(
(s*100).toFixed(6))}%`;function yo(s,t,e,{rate:n}){const o=Math.max(1600,Math.round((n??0)/800)),r=n?`rate ${n}bit burst ${o} cburst ${o} quantum 65536`:oa;return`class ${s} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${r}`}function $o(s,t,e){const n=(r=0)=>`${Math.round(r*t.delayShare*1e3)}us`,o=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${es(e.loss)} 0% duplicate\
 ${es(e.duplicate)} 0% corrupt ${es(e.corrupt)} 0%`].join(" ");return`qdisc ${s} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?o:"pfifo limit 1000"}`}function ns(s,t,e,n,o,r){const[i,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),l=o.map(d=>`${a} ${d}`).join(" ")||"match u32 0 0";return`filter add dev ${s} parent ${t} protocol ${i} prio ${c} u32 ${l} flowid ${r}`}
const bo=(s,t,e)=>[`protocol ${s} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function ra(s,{device:t,classId:e,ends:n,scope:o}){const r=[4,6].flatMap(i=>(o.addresses.length>0?o.addresses.filter(
c=>(0,St.Ap)(c)===i):[void 0]).flatMap(c=>n.flatMap(l=>{const d=c?[`${t==="lo"?l:"dst"} ${c}`]:[],u=o.ports.flatMap(h=>[wo,sa].map(f=>bo(f,l,h)));return(u.length>0?u:[[]]).map(h=>ns(t,s,i,!1,[...d,...h],
e))})));return[...new Set(r)]}function ia(s,t,e){const n=e.flatMap(({port:r,addresses:i})=>i.flatMap(a=>["dst","src"].map(c=>ns(t,s,(0,St.Ap)(a),!0,[`dst ${a}`,...bo(wo,c,r)],`${s}0`)))),o=na.map(r=>ns(
t,s,6,!0,["protocol 58 0xff",`icmp_type ${r} 0xff`],`${s}0`));return[...new Set(n),...t==="lo"?[]:o]}const aa=300;function ca(s,t,e,n){const o=po(s,t),r=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(r.map(a=>(0,St.OD)(a.scope)))].map((a,c)=>{const l=r.filter($=>(0,St.OD)($.scope)===a),[{scope:d}]=l,u=r.filter($=>!l.includes($));if(u.some($=>(0,St.EF)(d,$.scope)))throw(0,A.Gq)(`Two netw\
ork faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const h=(0,St.Zu)(l.map($=>$.effect));if(h.duplicate&&u.some($=>vo($.effect))){const $=`The kernel refuses\
 network_duplicate on ${t} beside a network fault with another scope.`;throw(0,A.Gq)($,"Give the faults the same scope, or put them in separate experiments.")}const f=($,y,w,v=1)=>{const k=(16+c*2+$).
toString(16);return{device:t,classId:`${n}${k}`,leaf:`b${k}:`,ends:y,scope:d,netem:w,delayShare:v}},p=vo(h),m=t==="lo"&&d.ports.length>0?[f(0,["dst"],p),...h.rate?[f(1,["src"],!1)]:[]]:[f(0,["dst","sr\
c"],p,t==="lo"?.5:1)];return{device:t,key:a,lanes:m,active:new Set,list:o}})}const la={shell:ta,shape:async(s,{site:t,tag:e})=>{const n=t,{host:o}=n,r=(...f)=>(0,zt.G2)(n,{argv:["tc",...f]}),i=f=>({...r(
"-batch","-"),stdin:f.join(`
`)}),a=`c${(0,Et.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(s.flatMap(f=>f.scope.interfaces))],l=c.flatMap(f=>ca(n,f,s,a));for(const f of c){const p=await o.read(r("qdis\
c","show","dev",f)),[,m,$]=/^qdisc (\S+) (\S+) root/m.exec(p)??[];if(!($===void 0||$==="0:"))throw new A.Nj(`${f} on ${n.label} has a root qdisc that somebody configured (${m} ${$}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${f} root\`.`)}function d(f){const m=l.filter(k=>k.device===f).flatMap(k=>k.lanes),$=[`qdisc add dev ${f}\
 root handle ${a} htb`,...ia(a,f,n.kind==="container"?[]:n.sessions),...m.flatMap(k=>[yo("add",a,k,{}),$o("add",k,{}),...ra(a,k)])],y=(0,Wt.yB)(o,{what:`the qdisc ${a} on ${f}`,run:[i($)],undo:[r("qdi\
sc","del","dev",f,"root","handle",a)],gone:Ws(n,["tc","qdisc","show"],`htb ${a} dev ${f} root`)}),w=po(n,f),v=async()=>go(await w(),m).queued===0;return{...y,async apply(k,b){const R=await y.apply(k,b),
G=()=>(0,Ct.u4)(v,{within:aa,signal:b}).catch(()=>!1);return{undo:()=>G().then(()=>R.undo())}}}}const u=new Map(c.map(f=>[f,d(f)]));function h(f){const p=l.filter(({device:k,key:b})=>f.scope.interfaces.
includes(k)&&b===(0,St.OD)(f.scope)),m=k=>i(p.flatMap(b=>b.lanes.flatMap(R=>f.effect.rate?yo("change",a,R,k(b)):R.netem?$o("change",R,k(b)):[]))),$=()=>m(k=>(0,St.Zu)(k.active)),y=()=>{for(const k of p)
k.active.delete(f.effect);return o.exec($())};async function w(k=p){const b=await Promise.all(k.map(async({list:R,lanes:G})=>({lanes:G,listing:await R()})));return{on:b.every(({listing:R,lanes:G})=>ea(
R,G,f.effect)),packets:b.reduce((R,{listing:G,lanes:rt})=>R+go(G,rt).all,0)}}const v=async k=>{const b=()=>[...k.active].some(G=>ts(G)===ts(f.effect));if(b())return!1;const{on:R}=await w([k]).catch(()=>({
on:!1}));return R&&!b()};return{commands:[(0,dt.Tg)(m(()=>f.effect))],undo:[(0,dt.Tg)(m(()=>({})))],traffic:Ys(n,f.scope),async apply(){for(const b of p)b.active.add(f.effect);const k=await o.read($()).
then(()=>w()).catch(async b=>{throw await y().catch(()=>{}),b});return{async evidence(){const{on:b,packets:R}=await w();return b?(0,Wt.SU)(R-k.packets):{state:"lost",text:"the qdisc does not show the \
fault: something else changed or removed it"}},async undo(){if(await y(),!(await Promise.all(p.map(v))).includes(!0))return;const R=`If it outlasts this run, remove it with \`tc qdisc del dev ${p[0]?.
device} root\`.`;throw new A.Nj(`Could not switch the network fault off on ${n.label}.`,R)}}}}}return{plumbing:f=>f.scope.interfaces.flatMap(p=>u.get(p)??[]),operation:h}},filter:Li,relay:Qi,dependency:(s,{
wireOf:t})=>(0,Wt.hx)(({name:e,effect:n})=>{const o=t(e),r=_n(n,`of ${e}`,()=>o.route);return{...r,commands:[...o.commands,...r.commands],undo:[...r.undo,...o.undo]}}),redirect:Ki,load:Ei,resource:ho.
RZ};async function da(s,t,e){const n=new Map;for(const o of new Set(s.map(r=>r.kind))){const r=s.filter(a=>a.kind===o),i=e?.get(o)??await la[o](r,t);r.some(a=>i.plumbing(a).length>0)&&e?.set(o,i);for(const a of r)
n.set(a,{plumbing:i.plumbing(a),operation:i.operation(a)})}return n}async function ua({faults:s},t,e){const n=[];for(const o of s){const{target:r,selectsPods:i}=o;if(e&&r.container!==void 0){n.push({fault:o,
sites:[]});continue}n.push({fault:o,sites:i&&r.kubernetes?[await t.cluster(r.kubernetes)]:await t.of(r)})}return n}async function ko(s,t){const e=[];for(const{fault:n,sites:o}of s){const r=async i=>{const a=await n.
plan({...t,site:i,tag:t.nextTag(),duration:n.duration});return{site:i,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(o.map(r))})}return e}async function ss(s,{nextTag:t,startLoad:e,
fail:n,wireOf:o,plumbed:r}){const i=s.flatMap(({sitePlans:c})=>c),a=async c=>{const l=i.filter(u=>u.site===c);r?.has(c)||r?.set(c,new Map);const d=await da(l.flatMap(({plan:u})=>u.steps),{site:c,tag:t().
replaceAll("-","_"),startLoad:e,fail:n,wireOf:o},r?.get(c));for(const u of l)u.operations=u.plan.steps.flatMap(h=>d.get(h)??[])};await Promise.all([...new Set(i.map(({site:c})=>c))].map(a))}async function fa(s,t){
const n=s.filter(({sitePlans:r})=>r.some(({plan:i})=>i.deferred)).map(({fault:r,sitePlans:i})=>({fault:r,sites:i.map(({site:a})=>a)})),o=await ko(n,{...t,early:!1});return await ss(o,t),s.map(r=>o.find(
({fault:i})=>i===r.fault)??r)}function be({site:s,plan:t}){return s.kind==="kubernetes"?[...s.pods,...t.demand?.pods?.candidates??[]]:[]}const An=s=>[...new Set(s.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],
So=({sitePlans:s})=>s.flatMap(({operations:t})=>t.flatMap(({plumbing:e})=>e));function ha({fault:s,sitePlans:t}){const e=i=>t.flatMap(({site:a,plan:c,operations:l})=>[...a.kind==="ssh"?[`# on ${a.label}`]:
[],...c.deferred?["# the process is looked up once the background commands are ready"]:l.flatMap(i)]),{container:n}=s.target,o=t.length===0&&n!==void 0?[`container ${n}`]:[],r=i=>be(i).length>0?be(i).
map(({name:a})=>`pod ${a}`):i.site.label;return{type:s.type,name:s.name,summary:s.summary,targets:s.demand.hosts?.length?s.demand.hosts:[...o,...t.flatMap(r)],mechanism:[...new Set(t.map(({plan:i})=>i.
mechanism))].join(", "),commands:e(({plumbing:i,operation:a})=>[...i,a].flatMap(({commands:c})=>c)),undo:e(({plumbing:i,operation:a})=>[a,...i].flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}
const pa=500,ke=s=>[...new Set(s)].filter(t=>t!==void 0);function ma({probes:s}){const t=s.filter(e=>e.kind==="request").flatMap(e=>(0,dn.Nu)(e).map(({host:n})=>({host:n,rate:e.rate})));return ke(t.map(
({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,o)=>n+(o.host===e?o.rate:0),0)})).filter(({host:e,rate:n})=>n>pa&&!(0,Zt.YY)(e))}async function hn(s,t){const{faults:e}=s,n=[];for(const{target:u}of e)
u.kubernetes&&n.push(await t.cluster(u.kubernetes));const o=e.flatMap(({target:u})=>u.hosts?.map(h=>(0,zt.UQ)(h).host)??[]),r=ma(s),i=[...e.flatMap(({demand:u})=>u.hosts??[]),...r.map(({host:u})=>u)],
a=ke([...o,...i]),c=e.flatMap(({target:u,demand:h})=>[u.service,u.container,...u.kubernetes?.containers??[],...h.services??[]]),l=s.dependencies.flatMap(({name:u,host:h,client:f})=>[u,(0,St.Ap)(h)?void 0:
h,f]),d=({target:u})=>u.hosts?(0,zt.wq)(u,new Set(u.hosts).size):1;return{hosts:a,flooded:r,contexts:ke(n.map(({context:u})=>u)),namespaces:ke([...n.map(({namespace:u})=>u),...e.flatMap(({demand:u})=>u.
namespaces??[])]),names:ke([s.target.service,...c,...a,...l]),count:Math.max(0,...e.map(d)),demands:e.map(({start_after:u,duration:h,demand:f},p)=>({start_after:u,duration:h,demand:f,targets:[],machine:`\
target ${p}`}))}}const ga=s=>s.kind==="kubernetes"?s.pods.map(({name:t})=>t):s.names;async function Mo(s,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!s.aim)return s;try{return{...s,services:[
...s.services??[],...await e.occupants(t,s.aim??{})]}}catch(n){const{message:o,hint:r}=(0,A.H_)(n);return{...s,unknown:{...s.unknown,names:{why:o,hint:r}}}}}async function wa(s,t,e,n){const o=await Promise.
all(t.flatMap(({fault:d,sitePlans:u})=>u.map(async h=>{const{site:f,plan:p}=h,m={...d.demand,...p.demand},$=n?await Mo(m,f,n):m,y=f.kind==="container"?f.host.label:f.label,w=f.kind==="kubernetes"?[...be(
h).map(v=>(0,zt.px)(f.context,v)),...$.hosts??[]]:f.locks;return{start_after:d.start_after,duration:d.duration,targets:w,machine:y,demand:$}})));if(n)for(const d of e){const u=await Mo({aim:d},n.local,
n);o.push({start_after:0,duration:1,targets:[],machine:"a dependency",demand:u})}const r=o.flatMap(({demand:d})=>d.services??[]),i=An(t),a=o.flatMap(({demand:d})=>[...d.pods?.candidates??[],...d.peers??
[]]),c=o.reduce((d,{demand:u})=>d+(u.pods?.most??0),0),l=ke(t.flatMap(({fault:d})=>d.selectsPods?d.demand.hosts??[]:[]));return{...s,namespaces:ke([...s.namespaces,...a.map(({namespace:d})=>d)]),names:ke(
[...s.names,...i.flatMap(ga),...r,...a.map(({name:d})=>d)]),count:new Set(i.flatMap(({locks:d})=>d)).size+c+l.length,demands:o}}var va=O(26863),J=O(38585),pn=O(19599),Qt=O(22412),Oo=O(12960),qt=O(60550),
ct=O(617),os=O(34066);function ya({experiment:s,history:t}){const e=Oo.CH.flatMap(n=>(0,os.Yp)(t,n)??[]);return(0,ct.VI)(s,t).flatMap(n=>[...e,...(0,os.ov)(t)].flatMap(o=>{const{sent:r,due:i,enough:a}=(0,ct.
_5)(n,o);if(a)return[];const c=o.fault?`under "${o.fault}"`:`in the ${o.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${r} of the ${Math.round(i)} requests t\
hat were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function $a({experiment:s,history:t}){return(0,B.Jr)(s,"during").flatMap(
({name:e})=>{const n=(0,qt.ky)(t,e,"during"),o=t.faults.find(r=>r.window&&!n.some(i=>(0,qt.Ab)(i,r)));return o?{verdict:"inconclusive",message:`The check "${e}" did not run under ${o.label}.`}:[]})}const ba=s=>[
...ya(s),...$a(s)];var he=O(84553),xo=O(82435);function rs(s){const t=s.find(({excusesFailures:o})=>o),e=t?[t,...s.filter(({verdict:o})=>o!=="failed")]:s,n=(0,D.QZ)(["passed",...e.map(o=>o.verdict)]);
return{verdict:n,chief:e.find(o=>o.verdict===n)}}const is=s=>s?.hint?{message:s.message,hint:s.hint,kind:s.kind??"user_fixable"}:void 0;var To=O(44856);const ka=({history:s})=>s.faults.filter(({undo:t})=>t!==
"done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be removed.`}));var It=O(73436),At=O(10851),te=O(45019);function Eo({gauge:s,samples:t},{origin:e,over:n},o,r){const i=t.filter(
m=>m.time>=e&&!((0,At.V2)(m)&&m.stale)),a=i.filter(At.V2),c=a.findLastIndex(m=>r(m)!==void 0),l=a.slice(c+1),d=a[c],u=i.at(-1),h=(d&&r(d))??"",f=l[0]?.time??o;if(l.some(({time:m})=>m>=n+s.lag))return{
start:f,back:!0,problem:h};if(u&&(0,At.V2)(u))return{start:f,back:!1,problem:h};const p=s.name===It.FI?"The Ready pods cannot be counted":`${s.name} cannot be read`;return{start:o,back:!1,blind:!0,problem:`${p}\
: ${u?.error??"it has no sample from after the faults"}`}}function Sa(s,t,e){const n=c=>t.gauges.find(({gauge:l})=>l.name===c),o=s.recovered_when.flatMap(c=>{const{subject:l,operator:d,text:u}=c,h=l.kind===
"gauge"&&n(l.gauge);if(!h)return[];const{counter:f,unit:p,name:m}=h.gauge,$=(v,k)=>(0,At.rR)(v.filter(At.V2),{operator:d,bound:{plus:k}},l.statistic,f),y=()=>$((0,At.R1)(h,t.phases,"baseline"),c.bound.
plus),w=(0,te.Ik)(c,y,0)??NaN;return Eo(h,e,t.now,v=>{const k=$([v],w)??NaN;return(0,It.v9)(k,d,w)?void 0:`${m} is ${(0,N.Fl)(k,p)}, which misses "${u}"`})}),r=n(It.FI);if(!r||!t.faults.some(({takesPods:c})=>c))
return o;const i=jo(t),a=({sum:c})=>c<i?`${c} of ${i} pods are Ready`:void 0;return[...o,Eo(r,e,t.now,a)]}function jo(s){const t=(0,J.ee)(s,"baseline")?.end??0;return(s.gauges.find(({gauge:n})=>n.name===
It.FI)?.samples.filter(At.V2)??[]).findLast(({time:n})=>n<=t)?.sum??0}var nt=O(46427),mn=O(1369),Le=O(7400);const Ma=.2,Oa=.005,xa=.01,Ta=.1,as=s=>s.errors,cs=s=>(t,e)=>(0,Le.Cv)(t,e,s)<xa||t===e&&e>=
3;function Ao({subject:{metric:s},operator:t,text:e},n,o){const r=d=>!(0,It.v9)(d,t,n),i={about:"latency",condition:e},a={about:"errors",condition:e};if(s==="latency_avg")return{...i,measure:({sum:d})=>d,
fails:(d,u)=>r(d/u)};if((0,It.my)(s)){const d=(0,It.Xf)(s)??1;return{...i,measure:h=>(0,nt.Nk)(h,r),fails:(h,f)=>h>f-(0,nt.IQ)(d,f),isClear:cs(1-d)}}if(s==="errors"||s==="timeouts")return{...a,measure:d=>d[s],
fails:r};const c=s==="throughput"?o:1;return{...a,measure:as,fails:(d,u)=>r(c*((0,It.if)(s)?u-d:d)/u),isClear:cs((0,te.Of)(s,n,o))}}function Ea(s,t){const e=(r,i)=>({about:"latency",measure:a=>(0,nt.Nk)(
a,c=>c>r),fails:(a,c)=>a>c*i,isClear:a=>a>1}),[n,o]=[(0,nt.YV)(s,.5),(0,nt.YV)(s,.95)];return[e(Math.max(1.5*o,o+t),Ma),e(Math.max(2*n,n+t),.5)]}function ja(s,{name:t,rate:e},n){const o=(0,It.D7)(s.recovered_when,
t).map(p=>{const m=()=>(0,mn.R)(p.subject.metric,n,e);return Ao(p,(0,te.Ik)(p,m,s.noise_floor)??NaN,e)}),r=(0,It.D7)((0,B.i)(s),t).filter(({subject:p,operator:m,bound:$})=>(0,It.my)(p.metric)&&m.startsWith(
"<")&&$.times===void 0),i=r.length>0?Math.min(...r.map(({bound:p})=>p.plus)):0,a=Math.max(s.noise_floor,Ta*i),c=o.length>0?o:Ea(n,a),l=o.some(({about:p})=>p==="latency"),d=[...o,...l?[]:r.map(p=>Ao(p,
p.bound.plus,e))];if(Io(s,t))return{opening:c,good:c,relapse:d};const u=n.errors/Math.max(1,n.count),h={about:"errors",measure:as,fails:cs(Math.max(u,Oa))};return{opening:[{about:"errors",measure:as,fails:(p,m)=>p>
2*u*m},...c],good:[h,...c],relapse:[h,...d]}}const Io=({recovered_when:s},t)=>(0,It.D7)(s,t).some(({subject:{metric:e}})=>(0,It.j$)(e)&&e!=="timeouts"),ls=3,Aa={errors:2,latency:3},ds=s=>Math.max(1e3,
3e3/s);function Ia(s){const t=i=>{const a=[0];for(const c of s)a.push((a.at(-1)??0)+i(c));return(c,l)=>(a[l]??0)-(a[c]??0)},e=t(({count:i})=>i),n=(0,qn.Bj)(i=>t(a=>i.measure(a))),o=(i,a,c)=>i.fails(n(
i)(a,c),e(a,c));return{fails:o,clearlyFails:(i,a,c)=>o(i,a,c)&&(i.isClear?.(n(i)(a,c),e(a,c))??!0)}}function La(s,t,{width:e,known:n,over:o}){const{fails:r,clearlyFails:i}=Ia(s),a=w=>s[w]?.start??1/0,
c=new Map;let l=0,d=0,u=0,h,f;function p(w,v){const k=a(w)<o;for(const b of new Set([...t.relapse,...k?t.good:[]])){const R=c.get(b)??{from:w,windows:0};if(c.delete(b),!r(b,w,v))continue;c.set(b,{...R,
windows:R.windows+1});const G=k&&b.about==="errors"?1:Aa[b.about];if(!(R.windows+1<G||!i(b,R.from,v)))return!k&&d-R.windows>=ls&&(h??=a(R.from)),b}}for(let w=0;w<s.length;){let v=w+1,k=d===0?t.opening.
find(b=>r(b,w,v)):void 0;if(!k){if(a(w)+e>n)break;for(;a(v)<a(w)+e;)v++;const b=t.good.find(R=>i(R,w,v));k=(d<ls?b:void 0)??p(w,v),b?.about==="latency"&&a(w)>=o&&u++}k?(f={test:k,to:v},c.clear(),d=0,u=
0,w++,l=w):(d++,w=v)}const m=s.length-1,y=m>=0&&t.opening.some(w=>w.about==="errors"&&r(w,m,m+1))||t.relapse.some(w=>c.has(w));return{first:l,trouble:f,relapsedAt:h,doubtful:y,back:d>=ls,slow:u>1}}function Na(s,t,e,n){
const{name:o}=t.probe,r=c=>(0,N.a3)((0,nt.YV)(c,.95)),i=(0,ct.ng)(t,e),a=s.about==="errors"?i:`p95 ${r((0,nt.oR)(e))}, against ${r(n)} before`;return s.condition?`${o} still misses "${s.condition}": ${a}`:
`${o} is still ${s.about==="errors"?"failing":"slow"}: ${a}`}function Ra(s,t,e,n){const o=(0,nt.oR)((0,J.TL)(e.slices,(0,J.ee)(t,"baseline"))),r=ja(s,e.probe,o),i=e.slices.filter(({start:m})=>m>=n.origin),
a=i.find(({pending:m})=>m>0)?.start??t.now,c=i.filter(({start:m,count:$})=>m<a&&$>0),l=ds(e.probe.rate)-J.$9/2,{first:d,trouble:u,...h}=La(c,r,{width:l,known:a,over:n.over}),f=c[(u?.to??0)-1]?.start??
0,p=(0,J.TL)(c,{start:f-l,end:f+1});return{...h,start:d===0?n.origin:c[d]?.start??a,problem:u?Na(u.test,e,p,o):`${e.probe.name} has had no answer`}}function us(s,t,e,n){const{name:o,rate:r}=e.probe,i=(0,J.
TL)(e.slices,n),{errors:a,count:c}=(0,nt.oR)(i);if(a===0)return;const[l]=(0,Le.rF)(a,c),d=(0,J.TL)(e.slices,(0,J.ee)(t,"baseline")),u=(0,mn.j)("error_rate",(0,ct.SH)(d),r),h=`${a} of ${(0,N.LS)(c,"req\
uest")} of ${o} failed after the faults (${(0,ct.xL)(e,i)})`;if(!Io(s,o))return u&&l>u.interval[1]?`${h}, against ${(0,N.l9)(u.value)} before`:void 0;const p=(0,It.D7)(s.recovered_when,o).filter(({unit:m})=>m===
"fraction"||m==="per_second").find(m=>{const{metric:$}=m.subject,y=(0,te.Ik)(m,()=>(0,mn.R)($,(0,nt.oR)(d),r),0);return y!==void 0&&l>(0,te.Of)($,y,r)});return p&&`${h}, which misses "${p.text}"`}const Ca=4;
function Lo(s,{requests:t}){const{checks:e,probes:n,baseline:o}=s;return e.length===0||n.length+t.length+(0,B.i)(s).length>0?o:0}function Pa(s,t,{over:e},n){const o=(0,qt.ky)(t,s,"after").findLast(({audit:r})=>!r);
return o?.status==="passed"?{start:Math.min(o.start,n),back:!0,problem:""}:{start:o?.end??e,back:!1,problem:o?`the check "${s}" ${(0,qt.cn)(o)}`:""}}function Ne(s,t){const e=(0,J.ee)(t,"recovery")?.start;
if(e===void 0)return;const n=t.faults.filter(({window:v})=>v),o=Math.max(...n.map(v=>(v.instant?v.beganAt:v.removedAt)??e)),r={origin:o,over:e},i=e+s.recovery_timeout,a=t.requests.map(v=>({probe:v.probe.
name,...Ra(s,t,v,r)})),c=[...a,...Sa(s,t,r)],l=(0,qt.Fv)(s).map(({name:v})=>Pa(v,t,r,i)),d=[...c,...l],u=Math.max(e,...d.map(v=>v.start)),h={start:u,end:u+Lo(s,t)},f=Ca*Math.max(0,...t.requests.map(({
probe:v})=>ds(v.rate)+v.timeout)),p=d.some(v=>v.doubtful)&&t.now<h.end+f;let m="done";u>i?m="overdue":d.some(({back:v})=>!v)?m="lagging":(t.now<h.end||!(0,J.Is)(t,h.end)||p)&&(m="watching");let $=m===
"overdue"?d.filter(v=>v.start>i):[];m==="done"&&($=t.requests.flatMap(v=>{const k=us(s,t,v,h);return k?{probe:v.probe.name,start:u,back:!1,problem:k}:[]}));const y=new Map;let w;if(m!=="lagging"&&c.length>
0&&!$.some(({blind:v})=>v)){for(const{probe:v,start:k,back:b}of a)$.some(R=>R.probe===v)?y.set(v,1/0):b&&y.set(v,k-o);w=$.length>0?1/0:Math.max(...c.map(v=>v.start))-o}return{state:m,after:h,times:y,time:w,
standings:d,problems:$,over:e}}var Nt=O(23689);const No=.1,fs=.5,Da=8,Fa=/(^|[^a-z])((log|sign)[-_ ]?(in|on|out|off|up)|register)\b/i,In=s=>/^2\d\d$/.test(s),hs=({slices:s,successes:t},e)=>[...(0,J.RK)(
(0,J.TL)(s,e))].filter(([n])=>t.includes(n)&&(In(n)||(0,Nt.N6)(n))).sort((n,o)=>o[1]-n[1]),Ln=(s,t=()=>!0)=>(0,ct.X5)(s,([e,n])=>t(e)?n:0),gn=(s,t)=>Ln(s,t)/Ln(s);function Ba(s){const e=s.map(([c])=>c).
filter(Nt.N6).map(Nt.Z5),n=c=>e.indexOf((0,Nt.Z5)(c))!==e.lastIndexOf((0,Nt.Z5)(c)),o=s.map(([c,l])=>[n(c)?(0,Nt.Z5)(c):c,l]),i=s.filter(([c,l])=>l===1&&(0,Nt.N6)(c)&&!n(c)).length>Math.max(1,No*Ln(s)),
a=gn(s,Nt.oR)>fs;return c=>In(c)?gn(s,In):(0,Nt.oR)(c)&&!a?0:i?1:gn(o,l=>(0,Nt.N6)(l)&&(0,Nt.ic)(l,c))}function Ua(s,t){if(!s.probe.judgesRedirects||!s.successes.some(Nt.N6))return s;const e=hs(s,(0,J.
ee)(t,"baseline"));if(e.length===0)return s;const n=Ba(e),r=s.successes.filter(u=>In(u)||(0,Nt.N6)(u)).filter(u=>n(u)<No),i=r.filter(u=>n(u)===0),a=r.filter(u=>!i.includes(u)),c=t.faults.flatMap(({window:u})=>{
const h=a.length>0?hs(s,u):[],f=a.find(p=>gn(h,m=>m===p)>fs);return u&&f&&Ln(h)>=Da?{...u,outcome:f}:[]});if(i.length+c.length===0)return s;const l=s.slices.map(u=>{const h=c.filter(({start:p,end:m})=>p<=
u.start&&u.start<m),f=[...new Set([...i,...h.map(({outcome:p})=>p)])];return{...u,errors:u.errors+(0,ct.X5)(f,p=>u.outcomes.get(p)??0),late:u.late.filter(({outcome:p})=>!f.includes(p))}}),d=[...new Set(
[...s.failures,...i,...c.map(({outcome:u})=>u)])];return{...s,slices:l,failures:d,successes:s.successes.filter(u=>!d.includes(u))}}const Vt=s=>({...s,requests:s.requests.map(t=>Ua(t,s))}),Ha=[{leadsThere:Nt.
yP,place:"a login",remedy:"Log in, with `headers` or a flow's `login`."},{leadsThere:Nt.hE,place:"an error page",remedy:"Check the request, and read the service's log."},{leadsThere:Nt.OE,place:"anoth\
er address",remedy:"Probe the URL that it leads to."}];function Wa(s,t){const e=Ha.find(({leadsThere:o})=>gn(t,o)>fs),[n]=t.find(([o])=>e?.leadsThere(o))??[];if(!(!e||n===void 0))return new A.Nj(`${s}\
 is only sent on to ${e.place} (${(0,ct.Lz)(n)}), which shows nothing of the service. Nothing was injected.`,`${e.remedy} If this redirect is the work to be tested, say so with \`expect: { status: ${n.
slice(0,3)} }\`.`,{verdict:"inconclusive"})}function Ga({probes:s},t){const[e]=s.flatMap(n=>{const o=t.requests.find(r=>r.probe.name===n.name);return n.kind!=="request"||!o?[]:(n.steps??[n]).flatMap(({
name:r,expectsStatus:i},a)=>{if(i||Fa.test(n.path??r))return[];const c=n.steps?`The step ${r} of ${n.name}`:`The probe ${r}`;return Wa(c,hs(o.steps?.[a]??o,(0,J.ee)(t,"baseline")))??[]})});return e}const Va=100;
function Ka({experiment:s,history:t,recovery:e}){return t.requests.flatMap(n=>{const{name:o}=n.probe,r=(0,nt.YV)(n.lag,.99),i=e?.standings.some(a=>a.probe===o&&a.back&&a.slow);return[r>Va&&`The prober\
 started 1% of the requests of ${o} over ${(0,N.a3)(r)} late: this machine was short of CPU.`,i&&`After it had recovered, ${o} was at times slower than ${s.recovered_when.length>0?"`recovered_when` al\
lows":"in the baseline"}.`].filter(a=>typeof a=="string")})}const za=({history:s})=>s.gauges.flatMap(({gauge:t,samples:e})=>{const n=e.filter(At.V2);return n.length===0||!n.every(({empty:o})=>o)?[]:`T\
he query of ${t.name} never matched a series, and \`on_empty: zero\` counted that as 0. Its metric exists, so check its labels.`}),Ya=({history:s})=>s.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,os.
ux)(s,n)&&!(0,Qt.M8)(t,n,s));return!e||(0,Qt.r$)(t,s)||(0,Qt.m2)(t,s)?[]:`This is taken for work that was done: ${(0,Qt.KE)(t.name,e,s)}`});function Ja(s){return(0,B.i)(s.experiment).filter(({subject:e,
phase:n,bound:o})=>e.kind==="request"&&n==="during"&&o.times===void 0).flatMap(e=>{if((0,It.I3)(e))return[];const{status:n,metric:o,source:r,observed:i,unit:a="number"}=(0,pn.PO)(e,s,"after");return n!==
"missed"||o==="recovery_time"||i===void 0?[]:`After the faults, ${r} had ${(0,N.Fl)(i,a)}, which misses "${e.text}". That is judged only during them: add it again with \`after\` to fail on this.`})}const Qa=(s,t)=>[
...Ya(s),...t==="passed"?[...za(s),...Ja(s)]:[],...Ka(s)],Xa={alive:Qt.yV,removed:ka,landed:he.Jw,covered:ba,recovered:To.g,met:xo.B};function _a({history:s,criteria:t,recovery:e}){const n=t.filter(({
status:i})=>i!=="manual").length,o=new Intl.ListFormat("en-GB").format(s.faults.map(({label:i})=>i)),r=`${n===1?"The criterion was":`All ${n} criteria were`} met with ${o} in place`;return e?.standings.
length?e.time===void 0?`${r}, and the checks passed again afterwards.`:e.time===0?`${r}.`:`${r}, and the service recovered in ${(0,N.a3)(e.time)}.${(0,To.f)(s,e)}`:`${r}. Recovery was not measured: th\
at takes a request probe, or a check that also runs without the faults.`}function Za(s,t){const{experiment:e,history:n}=t,o=s.filter(({verdict:u})=>u!=="failed"),r={start:n.began,end:1/0},i=(0,ct.VI)(
e,n).flatMap(u=>{const h=(0,ct.ng)(u,(0,J.TL)(u.slices,r));return h?`${u.probe.name} saw ${h}.`:[]}),[a]=(0,Qt.d_)(n),c=a?.message??i[0]??s.find(({verdict:u})=>u==="failed")?.message,[l]=(0,he.Jw)(t);
return!c||!l?o:[{...l,message:`${l.message} Meanwhile: ${c}`,hint:"No fault took effect, so the service is not blamed. Look for another cause, such as a token that expired."},...o]}function qa(s){const[
t]=s.history.faults.flatMap(({losesPorts:o=[]})=>o);return t===void 0||s.recovery?.state!=="overdue"||(0,Qt.yV)(s).length>0?[]:[{verdict:"inconclusive",message:`The service did not recover, but Docker\
 had chosen the container's published port ${t} at random, and gave it another after the kill.`,hint:"Publish it on a fixed port, as in 6379:6379, or not at all. Or use container_pause.",excusesFailures:!0}]}
function Ro(s,t){const e=Vt(t),n=Ne(s,e),o={experiment:s,history:e,recovery:n,criteria:(0,pn.BC)({experiment:s,history:e,recovery:n})},r=Object.entries(Xa).map(([f,p])=>({name:f,shortfalls:p(o)})),i=e.
faults.some(({window:f})=>f),a=r.flatMap(({shortfalls:f})=>f);let l=[...i?(0,Qt.yV)(o):[],...e.interruptions,...a];i&&!e.faults.some(he.LR)&&(l=Za(l,o));const{verdict:d,chief:u}=rs([...l,...qa(o)]),h=n&&
n.standings.length>0&&n.state!=="lagging";return{verdict:d,reason:u?.message??_a(o),error:is(u),obligations:i?r.map(({name:f,shortfalls:[p]})=>({name:f,holds:!p,reason:p?.unseen?void 0:p?.message})):void 0,
criteria:o.criteria,recovered:h&&!n.problems.some(({blind:f})=>f)?n.problems.length===0:void 0,recovery_time:Number.isFinite(n?.time)?n?.time:void 0,recoveryTimes:n?.times??new Map,warnings:[...Nn(e.interruptions,
u),...Qa(o,d)]}}const Nn=(s,t)=>s.filter(e=>e!==t&&e.verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var wn=O(4216);const tc=1.25,Co=5,ec=.7;function nc({dependencies:s},{gauges:t,phases:e}){
return t.filter(({gauge:n})=>s.some(({name:o})=>n.name===(0,wn.lz)(o))).every(n=>{const o=r=>(0,At.pQ)((0,At.R1)(n,e,r).filter(At.V2));return o("after")>=ec*o("baseline")})}function sc(s,t){const e=Vt(
t),n=Ne(s,e),o=e.requests.every(({slices:r})=>{const i=(0,nt.oR)((0,J.TL)(r,(0,J.ee)(e,"baseline"))),a=(0,nt.oR)((0,J.TL)(r,(0,J.ee)(e,"after")));if(i.count===0||a.count===0)return!1;const c=(0,nt.YV)(
a,.5)<=tc*(0,nt.YV)(i,.5)+Co&&(0,nt.YV)(a,.9)<=2*(0,nt.YV)(i,.9)+5*Co,l=i.errors>0?(0,Le.rF)(i.errors,i.count)[1]:0;return c&&a.errors/a.count<=l});return n?.state==="done"&&n.problems.length===0&&n.standings.
length>0&&o&&nc(s,e)&&e.interruptions.length===0&&e.faults.every(({undo:r})=>r==="done")&&e.checks.every(({phase:r,status:i})=>r==="during"||i==="passed")&&Object.values(e.verifications??{}).every(r=>dn.
Y7.every(i=>r[i]===0))}var oc=O(39774);const Rn='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | tr -dc 0-9).lock; owner=$(readlink "$lock")',rc=(0,dt.sh)(`${Rn}; echo "\${owner%:*}"`);function ic(s){
const t=`[ "\${owner%:*}" = ${s} ]`,e=`${Rn}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${s}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,dt.sh)(e)],undo:[(0,dt.sh)(`${Rn}; ! ${t} || rm -f "$lock"`)],gone:(0,dt.sh)(`${Rn}; ! ${t}`)}}const ac=3e4;async function cc(s,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,dt.sh)(`[ ! -e ${e} ]`),o={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},r=await s.hold(o,ac),i=(await s.exec(n)).status===0;if(await r(),
i)throw new A.Nj(`Rollback cannot be verified on ${s.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function lc(s,t,e){try{return await s.host.hold(ic(t),e)}catch(n){const o=(await s.
host.exec(rc).catch(()=>{}))?.stdout.trim();throw!o||o===t?n:new A.Nj(`Another run holds ${s.label}: run ${o}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function dc(s){const t=new Map;
for(const e of s.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:o,name:r}of be(e)){const i=`${n.context} ${o}`;t.set(i,{site:n,namespace:o,pods:[...t.get(i)?.pods??
[],`${o}/${r}`]})}}for(const{site:e,namespace:n,pods:o}of t.values())await(0,ho.Xd)(e,n,o)}const uc=s=>s.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?be(e).map(o=>(0,zt.
px)(n.context,o)):n.locks}));async function fc(s,t,e,n){await e.lock(s,[...uc(t),...n]),await dc(t)}async function Po(s,{rules:t,run:e,nextTag:n,lifetime:o},r){const i=An(s),a=[],c=i.filter(({kind:d})=>d===
"ssh");await Promise.all(c.map(d=>r.attempt(async()=>a.push(await lc(d,e,o)))));const l=t.some(d=>d.rollback_verification)?new Set(i.map(({host:d})=>d)):[];return await Promise.all([...l].map(d=>r.attempt(
()=>cc(d,n())))),()=>Promise.all(a.map(d=>d().catch(r.end)))}function hc(s,t,e,n){for(const r of new Set(s.flatMap(i=>i.killSwitches)))(0,oc.A)(r,e,n.signal,i=>n.end((0,A.QH)(i)));const o=Math.min(...s.
map(r=>r.ttl??1/0));o!==1/0&&(0,Ct.v7)(t+o-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,A.QH)(`The run reached the policy's ttl of ${(0,N.a3)(o)}.`))})}var Do=O(51455),pc=O(57975),Re=O(88343),
gt=O(41206);const vn={type:"string"},mc="address as as-group cluster kubeconfig pod-running-timeout request-timeout token user".split(" "),gc={...Object.fromEntries(mc.map(s=>[s,vn])),context:vn,namespace:{
...vn,short:"n"},server:{...vn,short:"s"},v:{...vn,short:"v"}};function wc(s){const{values:t,positionals:e}=(0,pc.parseArgs)({args:s,options:gc,strict:!1}),n=e.find((r,i)=>e[i-1]==="port-forward"),o=r=>typeof r==
"string"?r.replace(/^=/,""):void 0;return n?{resource:n,context:o(t.context),namespace:o(t.namespace)}:void 0}async function vc({host:s,port:t}){if(!(0,Zt.YY)(s))return;const n=(await(0,gt.dj)("self")).
filter(({local:i})=>!(0,Xn.isIP)(s)||["0.0.0.0","::",s].includes(i.host)),[o]=(0,gt.b6)([t],n),r=o&&await(0,Do.readFile)(`/proc/${o.pid}/cmdline`,"utf8").catch(()=>"");return r?wc(r.split("\0")):void 0}
const Fo=Re.g1P(Re.YjP(),Re.YjP()),yc=Re.Ikc({spec:Re.Ikc({selector:Re.KCZ([Fo,Re.Ikc({matchLabels:Fo.optional()}).transform(s=>s.matchLabels)]).optional()})});async function $c({resource:s},t){const{
namespace:e,host:n}=t,[,o]=/^(?:(?:po|pods?)\/)?([^/]+)$/.exec(s)??[];if(o)return(await t.find(e)).filter(({name:a})=>a===o);const r=await n.read(t.kubectl("get","--namespace",e,"--output=json","--",s)),
i=Object.entries(yc.parse(JSON.parse(r)).spec.selector??{});return i.length>0?t.find(e,i.map(a=>a.join("=")).join()):[]}const Bo="Probe through an Ingress, a load balancer or a NodePort";function bc(s){
if(s.kind!=="resource"||s.manifest.kind!=="NetworkChaos")return!1;const{target:t,externalTargets:e,device:n}=s.manifest.spec,o=e??[];return n!=="lo"&&(o.some(St.XA)||!t&&o.length===0)}function kc(s,t){
const e=s.filter(o=>be(t).some(({uid:r})=>r===o.uid));return e.length===0?void 0:t.plan.steps.some(bc)?{why:"bypasses the pod's network",hint:`${Bo}. To test the pod's own calls, name their other side\
 as \`peer\` or \`external_targets\`.`}:e.length===s.length?void 0:{why:`keeps to one of ${s.length} pods, of which the fault hits ${e.length}`,hint:`${Bo}, or hit every pod with \`mode: all\`.`}}async function Sc({
probes:s},t,e){const n=t.flatMap(({fault:r,sitePlans:i})=>i.flatMap(a=>a.site.kind==="kubernetes"?{fault:r,sitePlan:a,context:a.site.context}:[]));if(n.length===0)return;const o=s.flatMap(r=>r.kind===
"request"?(0,dn.Nu)(r).map(({host:i,port:a})=>({name:r.name,host:i,port:a})):[]);for(const r of o){const i=await vc(r),a=n.filter(({context:u})=>u===(i?.context??u));if(!i||a.length===0)continue;const c=await e.
cluster({context:i.context,namespace:i.namespace}),l=a.filter(({context:u,sitePlan:h})=>u===c.context&&be(h).some(({namespace:f})=>f===c.namespace)),d=l.length>0?await $c(i,c):[];for(const{fault:u,sitePlan:h}of l){
const f=kc(d,h);if(!f)continue;const p=`The probe ${r.name} cannot be shown to meet the ${u.type} fault: it goes through \`kubectl port-forward ${i.resource}\`, which ${f.why}. Nothing was injected.`;
throw new A.Nj(p,f.hint,{verdict:"inconclusive"})}}}const Mc=1e3,Oc=1,xc=25,Uo=1e3;function Ho({cancel:s}){const t=s?.waitsFor?.();return{name:t?`${t}: ${J.VP}`:J.VP,failed:!0,timedOut:!0}}const Tc={begin:()=>{},
finish(){},forget(){}};function Wo({rate:s,timeout:t},e,n,o){const{now:r}=n,i=1e3/s;let a=[],c=r(),l=r(),d=0,u=!1,h;function f(){const w=l;if(l=r(),!(l-w<Uo))for(const v of a)!v.open||w-v.start>Math.min(
Uo,t/2)||(v.open=!1,o.forget(v.place),v.cancel?.())}function p(w,v){if(f(),!w.open)return;w.open=!1;const k=r()-w.start;o.finish(w.place,w.start,Math.min(k,t),k>=t?Ho(w):v)}function m(w){const v={start:w,
place:o.begin(w,w-c),open:!0};a.push(v),v.cancel=e.send(k=>p(v,k)),c+=i,d++}function $(){f();const w=r();c=u?w+i:Math.max(c,w-Mc);for(let v=w;c<=w&&v-w<Oc;v=r())m(v);h=n.after(c<=w?0:Math.max(1,Math.ceil(
c-r())),$)}const y=n.repeat(xc,()=>{f();let w=0;for(const v of a){if(v.open){if(r()-v.start<t)break;p(v,Ho(v)),v.cancel?.()}w++}a=a.slice(w)});return h=n.after(0,$),{sent:()=>d,hold:w=>{u=w},stop(){h(),
y();for(const w of a.filter(({open:v})=>v))w.open=!1,w.cancel?.();e.close()}}}class ps{experiment;suite;own;constructor(t,e,n){this.experiment=t,this.suite=e,this.own=n}async first(){const{sites:t,setting:e,
provision:n,progress:o}=this.own,r=await hn(this.experiment,t),i=await this.suite.authorizer.decide(this.experiment,r);if(e.scope.signal.throwIfAborted(),o.decision=i,!(i.violations.length>0))return await n.
prepare(),o.provision=n.listing,this.plan({declared:r,rules:i.rules},(0,B.NY)(this.experiment))}async onceProvisioned(t){return(0,B.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>
0?this.admit(t):t}async onceStarted(t){if(this.experiment.background.length===0)return t.planned;const e=await fa(t.planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){
const n=await hn(this.experiment,this.own.sites);return this.plan({declared:n,rules:t,aims:e},!1,!1)}async ofNeighbour(t){return this.plan({declared:await hn(this.experiment,this.own.sites),rules:t},!1)}async plumb(t,e){
const n=new Map;return await ss(t,{...this.planning(e,!1),plumbed:n}),n}async plan(t,e,n=e||this.experiment.background.length>0){const{experiment:o}=this,{sites:r,provision:i}=this.own,{journal:a}=this.
suite,c=this.planning(t.rules,n),l=await ko(await ua(o,r,e),c),d=await this.admit({...t,planned:l});if(d)return a&&await fc(o.name,l,a,i.locks),await ss(l,c),d}async admit(t){const{sites:e,setting:n,provision:o,
progress:r}=this.own,{declared:i,planned:a,aims:c=o.wiring.aims}=t,l=An(a).flatMap(f=>f.kind==="ssh"?f.names:[]),d=async f=>this.suite.authorizer.decide(this.experiment,await wa(i,a,c,f),l),u=await d(),
h=u.protects&&u.violations.length===0?await d(e):u;return n.scope.signal.throwIfAborted(),Object.assign(r,{decision:h,planned:a}),h.violations.length===0?{...t,rules:h.rules}:void 0}planning(t,e){const{
run:n,nextTag:o,world:r}=this.suite,{setting:i,provision:a}=this.own;return{run:n,nextTag:o,early:e,plumbed:this.own.plumbed,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.min_available_cores??
0)),inWorkflow:r.workflow!==void 0,fail:i.scope.end,wireOf:c=>a.wiring.wires.get(c)??{commands:[],undo:[]},startLoad:async(c,l)=>{const d=this.experiment.probes.find(u=>u.name===c);if(d?.kind!=="reque\
st")throw new Error(`no probe ${c}`);return Wo({rate:l,timeout:d.timeout},await d.open(i.surroundings),i.clock,Tc)}}}}var ee=O(30012),Go=O(84731),Ec=O(41902);const ms=500,jc=(s,t)=>s.busy<t.busy?NaN:Math.
min(1,(s.busy-t.busy)/(s.elapsed-t.elapsed));function Ac(s){const t=s.length>5?4*ms:ms;let e;const n=()=>{const r=performance.now();return(!e||r-e.at>t/2)&&(e={at:r,usage:Promise.all(s.map(i=>i.usage()))}),
e.usage},o=(r,i)=>({kind:"gauge",name:r,unit:It.KI[r],interval:t,lag:r==="host.cpu"?t:0,...r==="host.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{const c=await n(),
l=a;return a=c,{values:c.map((d,u)=>i(d,l[u]??d))}}}});return[o("host.cpu",jc),o("host.memory",r=>r.memory),o("host.oom_kills",(r,i)=>r.oomKills-i.oomKills)]}function Ic(s){const t=async({site:e,namespace:n})=>(await e.
find(n,e.selector)).filter(o=>o.ready).length;return{kind:"gauge",name:It.FI,unit:"number",interval:ms,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(s.map(t))}))}}var U=O(81740);const Lc=6e5,
Vo=6*36e5;function Nc(s,t){const e=s.flatMap(({sitePlans:a})=>a),n=t.some(a=>a.startsWith("host.")),o=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>!["relay","dependency","load"].includes(
c))),r=[...new Set(o.map(({site:a})=>a))].filter(a=>a.kind!=="kubernetes"),i=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:be(a)).map(({namespace:d,selector:u})=>[
`${c.context} ${d} ${u}`,{site:{...c,selector:u},namespace:d}])});return[...r.length>0?Ac(r):[],...i.length>0?[Ic([...new Map(i).values()])]:[]]}const Ko=({ready_timeout:s,warmup:t,baseline:e,duration:n,
recovery_timeout:o,checks:r,range:i})=>2*s+t+2*e+(2+(0,ee.JS)(i)+r.length)*(n+o)+Go._p+Lc;function Rc([s,...t]){const e=[s,...t],n=(o,r)=>o.filter((i,a)=>o.findIndex(c=>r(c)===r(i))===a);return{...s,probes:n(
e.flatMap(({probes:o})=>o),({name:o})=>o),plumbing:[...new Set(e.flatMap(({plumbing:o})=>o))],containers:{...s.containers,members:n(e.flatMap(({containers:o})=>o.members).reverse(),({id:o})=>o).reverse()},
lifetime:e.reduce((o,{lifetime:r})=>o+r,0)}}function zo(s,t,e,n,o){const r=(0,Ec.g)(e,s),i=s.stop_conditions.map(f=>({criterion:f,firesWhen:!0})),a=[...r.stopConditions,...i],l=[...(0,B.i)(s),...s.recovered_when,
...a.map(({criterion:f})=>f)].flatMap(({subject:f})=>f.kind==="gauge"?f.gauge:[]),u=An(t).filter(f=>f.kind==="container").flatMap(({project:f})=>f).map(f=>({...f,bystander:!0})),h=s.scan?[]:[...n.wiring.
wires.values()].flatMap(f=>f.gauges());return{experiment:s,probes:[...s.probes,...r.probes,...h,...Nc(t,l)],stopConditions:a,plumbing:[...new Set(t.flatMap(So))],containers:{members:[...u,...n.members],
docker:(0,U.uv)(o)},notes:n.wiring.notes,findDependencies:n.wiring.findDependencies,checkCommands:n.checkCommands,lifetime:Ko(s)}}const Cc=[126,127],Pc=500;class Cn{clock;surroundings;cut;runs=[];constructor(t,e,n){
this.clock=t,this.surroundings=e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){let o=t;const r=({appliedAt:i,window:a})=>i!==void 0&&
a?.end===1/0;do{const i=await this.run(e,"during",n);if(this.runs.push(i),o=o.filter(a=>!(0,qt.Ab)(i,a)),i.status!=="passed"||o.length===0)return}while(await this.clock.eventually(()=>o.some(r),{within:1/0,
every:10,signal:n}))}async untilItPasses(t,e,n){let o;for(;!n.aborted;){const r=await this.runFor(e,t,"after",n);if(n.aborted||(o&&this.runs.splice(this.runs.indexOf(o),1),this.runs.push(r),r.status===
"passed"))return;o=r,await this.clock.pause(Pc,n)}}async audit(t,e){this.runs.push({...await this.runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,o){const r=new vt.DK(o),i=this.clock.after(
t,()=>r.close());try{return await this.run(e,n,r.signal)}finally{i(),r.close()}}async run({name:t,run:e},n,o){const r=this.clock.now(),i=this.surroundings.launch(e,this.surroundings.forChecks),a=await(0,vt.
Wh)(i.exited,o).catch(()=>{}),c=this.clock.now();let l=a===0?"passed":"failed";return a===void 0?l=this.cut.aborted?"interrupted":"timed_out":Cc.includes(a)&&(l="not_started"),await i.stop(a===void 0?
300:0),{name:t,phase:n,start:r,end:c,status:l,exit_code:a,output:i.output()}}}var Yo=O(85683);const gs=1024,Dc=1e4,Jo=30,Fc=200,Bc=200;function Qo(s,{lifted:t,outcome:e,count:n}){const o=s.find(r=>r.lifted===
t&&r.outcome===e);o?o.count+=n:s.push({lifted:t,outcome:e,count:n})}function Uc(s,t){const e=[];for(const o of[...s.late,...t.late])Qo(e,o);const n=Math.max(s.lastAnswer,t.lastAnswer);return{...(0,nt.
oR)([s,t]),start:s.start,end:t.end,pending:0,lastAnswer:n,outcomes:(0,J.RK)([s,t]),late:e}}const Hc=(s,t)=>s.errors>0==t.errors>0&&s.max<4*t.max&&t.max<4*s.max;function Wc(s,t,e){if(t.length<Jo||t.includes(
s))return s;if(e)return"other";if(!(0,Nt.N6)(s))return s;const n=(0,Nt.Z5)(s),o=((0,Nt.oR)(n)?3:2)*Jo;return t.length<o||t.includes(n)?n:(0,Nt.PZ)(s)}class Xo{edges;mask;history;exemplified=new Map;width=J.
$9;compactAt=1.5*gs;constructor({name:t,type:e,rate:n,timeout:o,judgesRedirects:r},i,a){this.edges=i,this.mask=a;const c={name:t,type:e,rate:n,timeout:o,judgesRedirects:r};this.history={probe:c,slices:[],
successes:[],failures:[],examples:[],lag:(0,nt.Vl)()}}begin(t,e){(0,nt.DN)(this.history.lag,e);let n=this.history.slices.at(-1);return(!n||t>=n.start+J.$9||this.isCut(n.start,t))&&(this.history.slices.
length>=this.compactAt&&this.compact(t),n={...(0,nt.Vl)(),start:t,end:t,pending:0,lastAnswer:0,outcomes:new Map,late:[]},this.history.slices.push(n)),n.end=t,n.pending++,n}finish(t,e,n,{name:o,failed:r,
detail:i,timedOut:a=o===J.VP}){const c=r?this.history.failures:this.history.successes,l=a?o:Wc(o,c,r);c.includes(l)||c.push(l);const d=e+n;if(t.pending--,(0,nt.DN)(t,n),t.outcomes.set(l,(t.outcomes.get(
l)??0)+1),a?t.timeouts++:t.lastAnswer=Math.max(t.lastAnswer,d),r)t.errors++;else for(const u of this.edges.lifts)e<u&&u<d&&Qo(t.late,{lifted:u,outcome:l,count:1});i&&this.keepExample(e,l,i)}forget(t){
t.pending--}isCut(t,e){return this.edges.cuts.some(n=>t<n&&n<=e)}keepExample(t,e,n){const o=this.exemplified.get(e);if(o!==void 0&&!this.isCut(o,t)||this.history.examples.length>=Fc)return;this.exemplified.
set(e,t);const r=(0,Yo.$Q)((0,Yo.TN)(this.mask(n())),Bc);r&&this.history.examples.push({time:t,outcome:e,text:r})}compact(t){const{slices:e}=this.history,n=e.findIndex(i=>i.pending>0||i.end+i.max>t-Dc),
o=n===-1?e.length:n;let r=this.mergeNeighbours(e.slice(0,o));for(;r.length>gs&&this.width<t;)this.width*=2,r=this.mergeNeighbours(r);this.history.slices=[...r,...e.slice(o)],this.compactAt=this.history.
slices.length+gs/2}mergeNeighbours(t){const e=[];for(const n of t){const o=e.at(-1),r=o&&Hc(o,n)?this.width:this.width/16;o&&n.end-o.start<r&&!this.isCut(o.start,n.start)?e[e.length-1]=Uc(o,n):e.push(
n)}return e}}const Gc=3e3;function Vc(s,{values:t,stale:e,empty:n}){const o=t.filter(a=>!Number.isNaN(a));if(o.length===0)return{time:s,error:"its value is not a number"};const r=a=>o.reduce((c,l)=>a(
c,l)),i=o.reduce((a,c)=>a+c/o.length,0);return{time:s,min:r(Math.min),max:r(Math.max),avg:i,sum:r((a,c)=>a+c),stale:e,empty:n}}async function Kc({gauge:s,samples:t},e,n,o,r){const i=new Map;function a(c,l,d){
const u=Vc(l,d);if(d.doubt!==void 0)return i.set(c,u),{time:l,error:d.doubt};for(const[h,f]of i)t[h]=f;return i.clear(),u}for(;!r.aborted;){const c=n.now(),l=o(),d=t.length,u=n.after(Gc,()=>t[d]={time:c,
error:"it does not answer"}),h=await e(l===void 0?void 0:c-l,r).then(f=>a(d,c,f),f=>({time:c,error:(0,A.bD)(f)}));u(),r.aborted||(t[d]=h),await n.pause(c+s.interval-n.now(),r)}}async function zc({gauge:s,
samples:t},e,n,o,r){const i=n.now(),a=await e(void 0,r).catch(()=>{});let c={time:i,total:a?.values[0]??0},l,d=o().next;for(;!r.aborted;){await n.pause(c.time+s.interval-n.now(),AbortSignal.any([d,r]));
const u=d.aborted,h=u?o().last:n.now();d=o().next;const f=await e(void 0,r).catch(A.bD);if(r.aborted)return;const p=typeof f=="string"?c.total:f.values[0]??0;if(u&&!l&&h-c.time<s.interval/2){c={time:h,
total:c.time<=o().warmAt?p:c.total};continue}const m=u&&l||c;m===l&&t.pop();const $=h-m.time,y=(p-m.total)*1e3/$,w={min:y,max:y,avg:y,sum:y,length:$};t.push({time:m.time,...typeof f=="string"?{error:f}:
w}),l=u?void 0:m,c={time:h,total:p}}}const ws="";class Yc{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;readUpTo=0;constructor(t,e){
this.clock=t,this.fail=e,(0,En.setMaxListeners)(0,this.stopped.signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:o,name:r,
unit:i,interval:a,lag:c,counter:l,rate:d}=n,u={gauge:{kind:o,name:r,unit:i,interval:a,lag:c,counter:l,rate:d},samples:[]},h=await n.open(e);this.gauges.push(u);const{clock:f,stopped:p}=this,m=()=>({last:this.
edges.cuts.at(-1)??0,next:this.nextEdge.signal,warmAt:this.warmAt});this.starters.push($=>{(d?zc(u,h,f,m,p.signal):Kc(u,h,f,$,p.signal)).catch(this.fail)})}else{const o=new Xo(n,this.edges,e.mask),r=(n.
steps??[]).map(({name:c})=>new Xo({...n,name:c},this.edges,e.mask));r.length>0&&(o.history.steps=r.map(({history:c})=>c));const i=await n.open(e,this.trackerFor(r));i.verify&&this.verifiers.set(n.name,
i.verify);const a=this.watched(i,n.name);this.recorders.push(o),this.starters.push(()=>this.schedules.set(n.name,Wo(n,a,this.clock,o)))}}start(t){for(const e of this.starters.splice(0))e(t)}sendOnly(t){
for(const[e,n]of this.schedules)n.hold(t!==void 0&&e!==t)}async readBack(t,e=this.readUpTo){this.readUpTo=this.clock.now();const n={};for(const[o,r]of this.verifiers)n[o]=await r(e,t);return n}mark(){
const t=this.clock.now();return this.edges.cuts.push(t),this.nextEdge.abort(),this.nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){const t=this.mark();
return this.edges.lifts.includes(t)||this.edges.lifts.push(t),t}trackerFor(t){const{now:e}=this.clock;return{now:e,begin(n){const o=t[n],r=e(),i=o?.begin(r,0);return a=>{!o||!i||(a?o.finish(i,r,e()-r,
a):o.forget(i))}}}}watched(t,e){return{send:o=>t.send(r=>{const i=r.failed&&(0,A.Se)(r.name.split(" ").at(-1),`The probe ${e}`);if(!i)return o(r);this.short||this.fail(i),this.short=!0}),close:()=>t.close()}}stop(){
this.stopped.abort();try{const t=[...this.schedules.values()];this.schedules.clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}const Jc=250;async function _o({observer:s,clock:t,setting:e}){s.
sendOnly(ws),await t.pause(Jc,e.scope.signal)}async function Zo({experiment:s,clock:t,setting:e},n){const o=new Cn(t,e.surroundings,e.scope.signal),r=Math.max(s.duration,s.recovery_timeout);for(const i of(0,B.
Jr)(s,"after"))await o.audit(i,r);return{...n,checks:[...n.checks,...o.runs]}}async function Qc(s,t){const{experiment:e,observer:n,setting:o}=s;if((0,B.Jr)(e,"after").length===0&&n.verifiers.size===0||
Ne(e,Vt(t))?.state!=="done"||t.interruptions.length>0)return t;await _o(s);const i=await n.readBack(o.scope.signal);return Zo(s,{...t,verifications:i})}async function qo(s){await s.measureAfter();const t=await s.
snapshot();return await _o(s),Zo(s,t)}const Xc=.5,Ce=s=>new A.Nj(`${s} Nothing was injected.`,"The service must be healthy without faults before it can be judged with them.",{kind:"retryable",verdict:"\
inconclusive"});function tr({requests:s}){return s.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{const[o]=e.findLast(({count:i})=>i>0)?.outcomes.keys()??[],r=n.findLast(i=>i.
outcome===o);return`${t.name}: ${o?(0,ct.Lz)(o):"no answer"}${r?`, "${r.text}"`:""}`})}const _c=({requests:s})=>s.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.test(n)));
function Zc({scan:s,background:t},e){return _c(e)?s?"It answers, but not with a success. Check the URL. For a login or headers, `chaos-action template --type scan` writes a file to put them in.":"It a\
nswers, but not as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL's port against the service's log, and that its dependenci\
es are running.":s?"Start it first, or give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `background`, and check the probe's address."}function er(s){
const[t]=(0,Qt.d_)(s);return!t||s.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,J.ee)(s,"baseline")?.start??1/0)?new A.Nj(t.message,"Run it by hand to see why."):Ce(t.message.replace(/\.?$/,
"."))}function qc(s,t){const e=Vt(t),n=e.checks.find(({status:i})=>i!=="passed");if(n)return Ce(`Without any fault, the check "${n.name}" ${(0,qt.cn)(n)}.`);for(const i of(0,ct.VI)(s,e)){const{name:a}=i.
probe,c=(0,J.TL)(i.slices,(0,J.ee)(e,"baseline")),{count:l,errors:d}=(0,nt.oR)(c);if(l===0)return Ce(`The probe ${a} got no sample in the baseline: lengthen \`baseline\`.`);if(d/l>Xc)return Ce(`Most r\
equests of ${a} fail without any fault (${(0,ct.ng)(i,c)}).`)}const o=Ga(s,t);if(o)return o;const r=(0,B.i)(s).filter(({subject:i,bound:a})=>i.kind==="request"&&a.times===void 0).filter(i=>!(0,It.I3)(
i)).map(i=>(0,pn.PO)(i,{experiment:s,history:e},"baseline")).find(({status:i})=>i==="missed");return r&&Ce(`The baseline already misses "${r.text}" (${(0,pn.kr)(r,e,"baseline")}).`)}const nr=5e3,sr=.001,
tl=3.09,el=1e3,nl=3e3,or=(s,t)=>s.filter(({pending:e,end:n,max:o})=>e>0||n+o>t-nr);function sl({criterion:s,firesWhen:t},e,n,o){const{now:r,rate:i,silence:a}=o,c=y=>(0,It.v9)(y,s.operator,n)===t,l=or(
o.slices,r),d=`in the last ${(0,N.a3)(nr)}`,u=(0,ct.X5)(l,({count:y})=>y);if((0,It.my)(e)){const y=l.filter(({pending:rt,end:Z})=>rt>0&&c(r-Z)),w=rt=>(0,ct.X5)(y,({pending:Z,end:st})=>Z*(r-st)**rt),v=u+
w(0),k=(0,ct.X5)(l,rt=>(0,nt.Nk)(rt,c))+w(0),b=`${k} of ${(0,N.LS)(v,"request")} ${d} took over ${(0,N.a3)(n)}`;if(e!=="latency_avg")return(0,Le.Cv)(k,v,1-((0,It.Xf)(e)??1))<sr?b:void 0;const R=(0,ct.
X5)(l,rt=>rt.sum)+w(1),G=(0,ct.X5)(l,rt=>rt.squares)+w(2);return v>2&&c(R/v-tl*(0,Le.gU)(R,G,v))?b:void 0}const h=l.find(({pending:y})=>y>0)?.start??r,f=Math.max(h,...l.map(y=>y.lastAnswer)),p=r-f>=a?
(0,ct.X5)(l,({pending:y})=>y):0,m=(0,ct.X5)(l,y=>e==="timeouts"?y.timeouts:y.errors)+p,$=`${m} of ${(0,N.LS)(u+p,"request")} ${d} ${p?"failed or hung":"failed"}`;return e==="errors"||e==="timeouts"?c(
m)?$:void 0:e==="throughput"&&n>i?`the probe sends only ${i} requests a second`:(0,Le.Cv)(m,u+p,(0,te.Of)(e,n,i))<sr?$:void 0}function ol(s,t,e,n){const{criterion:o,noiseFloor:r=t.noise_floor}=s,{name:i,
rate:a}=n.probe,[c]=(0,It.D7)([o],i),l=(0,J.ee)(e,"baseline");if(!c||!l)return;const{metric:d}=c.subject,u=(0,te.Ik)(o,()=>(0,mn.R)(d,(0,nt.oR)((0,J.TL)(n.slices,l)),a),r);if(u===void 0)return{lost:`${i}\
 has no baseline`};const h=[...(0,J.TL)(n.slices,l),...(0,J.TL)(n.slices,{start:Math.max(l.end,e.began),end:1/0})],f=(0,ct.X5)(t.faults,({demand:w})=>w.latency??0),p=Math.max(0,...h.map(({timeouts:w,max:v})=>w===
0?v:0)),m=Math.max(el,4*f,2*p),$=sl(s,d,u,{slices:h,now:e.now,rate:a,silence:m});if(!$)return;const y=(0,ct.xL)(n,or(h,e.now));return{seen:`on ${i}, ${$}${y&&` (${y})`}`}}function rl({criterion:s,firesWhen:t},e,n,o){
const{gauge:r,statistic:i}=e,a=n.gauges.find(({gauge:R})=>R.name===r);if(!a)return{lost:`nothing measures ${r}`};const{gauge:c,samples:l}=a,d=l.at(-1),u=l.findLast(At.V2);if(n.now-(u?.time??0)>Math.max(
3*c.interval,nl)||o&&(!u||d!==u))return{lost:d?.error??"it does not answer"};const{operator:f,bound:p}=s,m=f.startsWith("<")?">":"<",$={operator:f==="=="||!t?f:m,bound:p},y=R=>(0,At.rR)(R.filter(At.V2),
$,i,c.counter),w=(0,te.Ik)(s,()=>y((0,At.R1)(a,n.phases,"baseline")),0);if(w===void 0)return{lost:`${r} has no baseline`};const v=u?[u]:[],k=y(c.counter?l:v);if(f==="=="&&t&&!c.counter&&u&&[u.min,u.max].
includes(w))return{seen:`${r} is ${(0,N.Fl)(w,c.unit)}`};if(!(k===void 0||(0,It.v9)(k,f,w)!==t))return{seen:`${r} is ${(0,N.Fl)(k,c.unit)}`}}function rr(s,t,e,n=!1){if(!((0,J.ee)(e,"baseline")&&((0,J.
ee)(e,"during")?.end??1/0)===1/0)||s.length===0)return;const r=Vt(e),i=r.faults.some(({beganAt:a})=>a!==void 0);for(const a of s){const{text:c,subject:l,bound:d}=a.criterion;if(d.times!==void 0&&!i)continue;
const u=l.kind==="gauge"?rl(a,l,r,n):r.requests.map(p=>ol(a,t,r,p)).find(Boolean);if(!u)continue;const h=`${a.firesWhen?"stop condition":"SLO guardrail"} "${c}"`;if("lost"in u){const p=`The ${h} has n\
o data (${u.lost}), so the run was stopped.`;return new A.Nj(p,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"inconclusive"})}if(!i)return Ce(`The baseline already trips the\
 ${h}: ${u.seen}.`);const f=`The ${h} ${a.firesWhen?"fired":"was breached"}: ${u.seen}.`;return new A.Nj(f,"The faults were removed at once. The service does not hold under them.",{verdict:"failed"})}}
var ir=O(63519);const il=["error_rate","latency_p50","latency_p95","latency_p99"],ar=240,al=250;function cl(s,t){const e=(0,J.TL)(s.slices,t),{count:n,errors:o,timeouts:r,sum:i,max:a}=(0,nt.oR)(e);if(n===
0)return;const{rate:c}=(0,ct._5)(s,t),l=(0,ct.SH)(e),d=il.flatMap(h=>{const f=(0,mn.j)(h,l,c);return f?[{metric:h,...f}]:[]}),[u]=(0,ct.xM)(s,e);return{samples:n,errors:o,timeouts:r,...Object.fromEntries(
d.map(({metric:h,value:f})=>[h,f])),throughput:c*(n-o)/n,latency_avg:i/n,latency_max:a,intervals:Object.fromEntries(d.map(({metric:h,interval:f})=>[h,f])),top_error:u&&(0,ct.Lz)(u[0]),outcomes:Object.
fromEntries((0,J.RK)(e))}}function ll({probe:s,slices:t},{now:e,phases:n,faults:o}){const r=(0,J.ee)({phases:n},"ready")?.end??n[0]?.start??0,i=Math.max(al,(e-(n[0]?.start??0))/ar,ds(s.rate)/3)-J.$9/2,
a=[...n.map(({start:l})=>l),...o.flatMap(({beganAt:l})=>l??[])],c=[];for(const l of t.filter(({start:d,count:u})=>d>=r&&u>0)){const d=c.at(-1);d&&l.start<d.time+i&&!a.some(h=>d.time<h&&h<=l.start)?d.slices.
push(l):c.push({time:l.start,slices:[l]})}return c.map(({time:l,slices:d})=>{const u=(0,nt.oR)(d);return{time:l,error_rate:u.errors/u.count,latency_p50:(0,nt.YV)(u,.5),latency_p95:(0,nt.YV)(u,.95)}})}
function dl({failures:s,examples:t},e){const n=(0,J.ee)(e,"baseline"),o=t.filter(({time:r})=>r>=(n?.start??0));return s.flatMap(r=>{const i=o.filter(c=>c.outcome===r),a=i.find(({time:c})=>c>=e.began)??
i.at(-1);return a?{outcome:r,text:a.text}:[]})}function Pn(s,t){const e=Vt(s);return e.requests.map(n=>{const{name:o,type:r}=n.probe,i=t.get(o),a=(c,l=n)=>{const d=(0,J.ee)(e,c);return d&&cl(l,d)};return{
name:o,type:r,recovery_time:Number.isFinite(i)?i:void 0,lag_p99:(0,nt.YV)(n.lag,.99),...(0,te.bq)(c=>a(c)),steps:n.steps?.map(c=>({name:c.probe.name,...(0,te.bq)(l=>a(l,c))})),verify:(0,ir.hR)(o,e),recovery:a(
"recovery"),failures:n.failures,examples:dl(n,e),timeline:ll(n,e)}})}function ul(s){const t=Vt(s).requests.map(({slices:e})=>(0,nt.oR)(e.filter(({end:n,max:o})=>n+o>s.now-1e3))).filter(({count:e})=>e>
0);return t.length===0?{}:{latency:Math.max(...t.map(e=>(0,nt.YV)(e,.95))),errorRate:Math.max(...t.map(({errors:e,count:n})=>e/n))}}function fl(s,t){const e=Oo.CH.flatMap(i=>{const a=(0,At.R1)(s,t,i).
filter(At.V2),c={samples:a.length,...(0,At.nx)(a),avg:(0,At.pQ)(a)};return a.length>0?[[i,c]]:[]}),n=s.samples.filter(At.V2).filter(({time:i})=>i>=(t[0]?.start??0)),o=Math.ceil(n.length/ar),r=n.flatMap(
({time:i},a)=>a%o?[]:{time:i,...(0,At.nx)(n.slice(a,a+o))});return{name:s.gauge.name,unit:s.gauge.unit,...Object.fromEntries(e),timeline:r}}var ie=O(21579);const hl=()=>String((0,Et.randomInt)(10**9,2**
31)),cr=s=>`^Max file locks +${s} `,Dn="CHAOS_SCRIPT",pl=s=>`export ${Dn}=${s}; { ulimit -S -x ${s} || ulimit -S -w ${s}; } 2>/dev/null`,ml=s=>`grep -lsE "${cr(s)}|${Dn}=${s}" /proc/[0-9]*/limits /pro\
c/[0-9]*/environ | cut -d/ -f3`;function gl({pid:s},t){const e=n=>(0,gt.Wi)(()=>(0,F.readFileSync)(`/proc/${s}/${n}`,"latin1"))??"";return new RegExp(cr(t),"m").test(e("limits"))||e("environ").includes(
`${Dn}=${t}\0`)}function lr(s,t){const e=new Set(s.filter(n=>gl(n,t)));for(const{pid:n}of e)for(const o of s)o.parent===n&&e.add(o);return s.filter(n=>e.has(n))}function vs({parent:s},t){const e=t.find(
({pid:n})=>n===s);return e?[e,...vs(e,t)]:[]}const wl=/^(ba|da|a|z)?sh$|\.sh$/,vl=/^Traceback \(most recent call last\):\n( .*\n)+\S.*\s*(?![^])/m,yl=s=>s.processes().filter(({name:t})=>t!=="sleep");function $l(s,{
all:t,isOver:e},n){const o=t.find(({pid:i})=>i===s.parent);if(!o)return String(s.pid)!==n;const r=t.some(i=>i!==s&&i.parent===o.pid);return wl.test(o.name)&&(r||!e)}function bl(s,t,e){const{all:n,ended:o,
left:r,output:i}=t,a=o.find(h=>$l(h,t,s.id)),c=a??o.at(-1);if(!c)return;const l=(0,ie.aN)(i),d=vs(c,n),u=(0,ie.T4)(l.error)&&r.every(h=>d.includes(h));(0,ie.xC)(i)||a&&(u||vl.test(i))?s.exits.push({time:e,
program:c.name,...l}):a&&(s.unexplained=[...s.unexplained??[],{time:e,program:c.name}])}const kl=2e3,Sl=50,Ml=300,dr=(s,t)=>({name:s,kind:"command",id:String(t),exits:[],restarts:[],output:""}),ur=(s,t)=>s.
some(({exits:e})=>e.some(({time:n})=>n>=t));function Ol({name:s,run:t},{launch:e},n){const o=e(t),r=dr(s,o.pid);let i=[],a=i,c,l;function d(h){const f=a.filter(({pid:m})=>(0,gt.xr)(m)),p=a.filter(m=>!f.
includes(m));bl(r,{all:i,ended:p,left:f,isOver:h,output:o.recent()},c??n.now()),a=f,c=void 0}function u(){a.some(({pid:h})=>!(0,gt.xr)(h))&&(c??=n.now()),c!==void 0&&n.now()>=c+Ml&&d(!1)}return o.exited.
then(h=>{h===0?d(!0):a=[],r.exits.push({time:n.now(),code:h,...(0,ie.aN)(o.recent())})}),{process:r,onBaseline(h){h==="start"?i=yl(o):(i=i.filter(({pid:f})=>(0,gt.xr)(f)),a=i,l=n.repeat(Sl,u))},collect:()=>structuredClone(
{...r,output:o.log()}),stop(){return l?.(),a=[],o.stop(kl)}}}function xl(s,t,e){const n=s.map(r=>Ol(r,t,e)),o=n.map(({process:r})=>r);return{processes:o,onBaseline:r=>n.forEach(i=>i.onBaseline(r)),hasEnded:r=>ur(
o,r),collect:()=>Promise.resolve(n.map(r=>r.collect())),stop:()=>Promise.all(n.map(r=>r.stop()))}}const Tl='{{.Actor.ID}} {{.Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}',El=1e4,jl=3,
Al=3e3,Fn=s=>(s/1e3).toFixed(3);function Il(s,{launch:t,keepSecretsOf:e},n){if(s.members.length===0)return{processes:[],hasEnded:()=>!1,collect:()=>Promise.resolve([]),stop:()=>Promise.resolve()};for(const f of s.
members)e(f);const o=new Map(s.members.map(f=>[f.id,f])),r=(...f)=>t((0,dt.aL)(s.docker(...f).argv)),i=Date.now(),a=[...[...o.keys()].map(f=>`container=${f}`),"event=die","event=start"],c=r("events",`\
--since=${Fn(i)}`,`--format=${Tl}`,...a.map(f=>`--filter=${f}`));async function l(f,p,...m){const $=r("logs",...m,f),y=await n.atMost(p,$.exited);return await $.stop(0),y===0?$.log():""}const d=f=>[...c.
log().matchAll(new RegExp(`^${f} (die|start) (\\d+) ?(\\d*)`,"gm"))].map(([,p,m,$])=>({action:p,epoch:Number(m)/1e6,code:Number($)})),u=f=>f+n.now()-Date.now();async function h({id:f,name:p,bystander:m},$){
const y=d(f),w=y.filter(({action:b})=>b==="die").map(async({epoch:b,code:R},G)=>{const rt=[`--since=${Fn(b-Al)}`,`--until=${Fn(b)}`],Z=G<jl?await l(f,$,...rt):"";return{time:u(b),code:R,...(0,ie.aN)(Z)}}),
v=y.filter(({action:b})=>b==="start").map(({epoch:b})=>u(b)),k=l(f,$,`--since=${Fn(i)}`,`--tail=${El}`);return{name:p,bystander:m,kind:"container",id:f,exits:await Promise.all(w),restarts:v,output:await k}}
return{processes:[],hasEnded:f=>[...o.values()].some(({id:p,mayFinish:m})=>d(p).some(({action:$,epoch:y,code:w})=>$==="die"&&u(y)>=f&&!(m&&w===0))),collect:f=>Promise.all([...o.values()].map(p=>h(p,f))),
stop:()=>c.stop(0)}}var fr=O(32751);class Ll{setting;stuck=[];plumbed=new Map;constructor(t){this.setting=t}get notes(){return[...this.plumbed.values()].flatMap(({note:t})=>t??[])}async apply(t,e){const{
scope:n}=this.setting;try{const o=await t.apply(e,n.signal);this.plumbed.set(t,o),o.note&&this.setting.warn(o.note)}catch(o){o instanceof fr.Q&&this.stuck.push(t),n.end(o)}}async undoAll(){const t=async([
e,n])=>{try{await n.undo()}catch(o){this.stuck.push(e),this.setting.scope.end(o)}};await Promise.all([...this.plumbed].reverse().map(t))}}const Nl=100,Rl=5,hr={usual:5e3,hurried:500};class pr{plan;setting;clock;observer;experiment;trial;use;origin;phases=[];checks;plumbing;followed=[];due;stopTicking;constructor(t,e){
this.plan=t,this.setting=e;const{clock:n,scope:o,surroundings:r}=e,i=a=>()=>{try{a()}catch(c){o.end(c)}};this.origin=n.now(),this.clock=new Ct.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,i(
c))}),this.observer=new Yc(this.clock,o.end),this.checks=new Cn(this.clock,r,o.signal),this.plumbing=new Ll(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),
...this.plan.containers.members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(t))}follow(t){this.followed.push(t)}async measure(t){
await this.observer.open(t,this.setting.surroundings),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,clock:o}=this,{scope:r,surroundings:i}=this.setting;await(0,vt.Wh)(n.open(t.
probes,i),r.signal),await Promise.all(t.plumbing.map(h=>this.plumbing.apply(h,t.lifetime))),r.signal.throwIfAborted(),this.origin=this.setting.clock.now();const a=Il(t.containers,i,o),c=xl(e.background,
i,o);this.followed.push(c,a),t.onLaunch?.(c.processes.map(({id:h})=>Number(h)));const l=this.enter("ready");this.startProbes();let d=0;this.stopTicking=o.repeat(Nl,()=>{const h=++d%Rl===0;this.tick(h),
h&&t.checkCommands&&c.collect(0).then(t.checkCommands).catch(r.end)}),await this.untilReady().catch(async h=>{throw await t.findDependencies?.(0),h}),await t.findDependencies?.(e.background.length>0?e.
ready_timeout:0),l.end=n.mark();const u=this.enter("warmup",e.warmup);await this.wait(e.warmup),u.end=n.markWarm()}handOver({experiment:t,stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},
this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"baseline"}]:[],this.checks=new Cn(this.clock,this.setting.surroundings,this.setting.scope.signal),this.observer.sendOnly(void 0),this.setting.
emit({type:"step",text:"the service is still running, and the last after phase is the baseline"})}async measureBaseline(){const{experiment:t,observer:e}=this,n=(0,J.ee)({phases:this.phases},"baseline");
if(!n)for(const u of this.followed)u.onBaseline?.("start");const o=n?0:Lo(t,this.history()),r=n??this.enter("baseline",o||void 0),i=(0,B.Jr)(t,"baseline"),a=Promise.all(i.map(u=>this.checks.inBaseline(
u,t.duration)));if(await Promise.all([a,this.clock.pause(o,this.setting.scope.signal)]),!n){r.end=e.mark();for(const u of this.followed)u.onBaseline?.("end")}await this.until(()=>(0,J.Is)(e,r.end)&&e.
gauges.every(({samples:u})=>u.length>0));const c=this.history(),l=er(c)??rr(this.plan.stopConditions,t,c,!0);if(l)throw l;for(const{gauge:u,samples:h}of e.gauges)h.some(At.V2)||!t.probes.some(({name:f})=>f===
u.name)||this.setting.warn(`The probe ${u.name} has no data so far: ${h.at(-1)?.error}.`);const d=qc(t,c);if(d)throw d}async measureAfter(){const{experiment:t,observer:e}=this;this.trial&&(this.trial.
phases=[]);const n=this.enter("after",t.baseline);await this.wait(t.baseline),n.end=e.mark(),await this.until(()=>(0,J.Is)(e,n.end))}history(){const{trial:t,observer:e}=this;return{now:this.clock.now(),
began:t?.began??0,phases:[...this.phases,...t?.phases??[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.runs,...t?.checks??[]],processes:this.followed.flatMap(({processes:n})=>n),
interruptions:(t??this.setting).scope.errors.map(n=>n.interruption)}}async snapshot(){const t=structuredClone(this.history());for(const o of t.phases)o.end=Math.min(o.end,t.now);const e=this.setting.scope.
signal.aborted?hr.hurried:hr.usual,n=this.followed.map(o=>o.collect(e));return{...t,processes:(await Promise.all(n)).flat()}}enter(t,e){const n=this.open(t);return this.announce(t,e),n}open(t){const e={
name:t,start:this.observer.mark(),end:1/0};return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:this.clock.now()+e,this.setting.emit({type:"phase",phase:t,length:e})}async close(){
const{scope:t}=this.setting;this.stopTicking?.(),this.observer.stop();const e=this.followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.plumbing.undoAll(),...e]),this.plumbing.stuck}async wait(t){
const{signal:e}=this.setting.scope;await this.clock.pause(t,e),e.throwIfAborted()}startProbes(){this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="after")?.start)}tick(t){const e=this.
history(),{scope:n}=this.trial??this.setting;if(!n.signal.aborted){const i=er(e)??rr(this.plan.stopConditions,this.experiment,e);i&&n.end(i)}const o=e.phases.findLast(({end:i})=>i>e.now)?.name,r=this.
due===void 0?void 0:Math.max(0,this.due-e.now);t&&o&&this.setting.emit({type:"progress",phase:o,left:r,...ul(e)})}async until(t,e=1/0){const{signal:n}=this.setting.scope,o=await this.clock.eventually(
t,{within:e,every:10,signal:n});return n.throwIfAborted(),o}async untilReady(){const{ready_timeout:t}=this.experiment;if(await this.until(()=>tr(this.history()).length===0,t))return;const e=[...this.plan.
notes??[],...this.plumbing.notes];throw new A.Nj(`The service was not ready within ${(0,N.a3)(t)} (${tr(this.history()).join("; ")}). ${e[0]??"Nothing was injected."}`,e.length>0?"The reset may have e\
nded the service. Let the run start it, with `background` or `compose`, and none is needed.":Zc(this.experiment,this.history()),{verdict:"inconclusive"})}}const Cl=10,Pl=3600,mr=200,Dl=150,Fl=s=>Math.
max(mr,Math.min(s/Cl,1e3),s/Pl);class Bl{planned;stage;trial;history;abrupt;steps;finished=Promise.resolve();constructor(t,e,n,o){this.planned=t,this.stage=n,this.trial=o;const r=t.sitePlans.map(({plan:d})=>d),
i=r.flatMap(d=>d.victims??[]),a=n.processes.filter(({id:d})=>i.includes(d)).map(({name:d})=>d);this.abrupt=r.some(d=>d.abrupt),this.steps=t.sitePlans.flatMap(({site:d,operations:u})=>u.map(({operation:h})=>({
operation:h,site:{label:d.label,readings:[]}})));const c=this.steps.map(({site:d})=>d),l=t.fault.name===void 0?e:`"${e}"`;this.history={name:e,label:l,...r[0]?.traits,sites:c,undo:"done",indirect:t.fault.
indirect,ends:[...a,...t.fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,o=n.mark();e.beganAt=o,e.undo="unknown";const r=this.steps.map(({operation:c})=>this.apply(c)),i=Promise.
all(r).then(c=>{if(!c.some(Boolean))return;const l={start:this.abrupt?o:n.mark(),end:1/0};e.appliedAt=this.abrupt?this.stage.clock.now():l.start,e.window=l,(0,vt.eG)(t,()=>{l.end=n.markLifting()})}),a=this.
steps.map(async({site:c},l)=>this.hold(await r[l],c,t));this.finished=Promise.all([i,...a]).then(()=>{e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await i}async undone(){await this.finished}async apply(t){
try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+Go._p,this.trial.signal)}catch(e){e instanceof fr.Q&&(this.history.undo="failed"),this.trial.end(e);return}}async hold(t,e,n){
if(t){await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(o){this.history.undo="failed",this.trial.end(o)}}}async read(t,{readings:e},n){const{clock:o}=this.stage;let r=!1;const i=async()=>{
if(this.history.once&&e.some(({state:d})=>d==="on"))return;const c=o.now(),l=await t.evidence?.().catch(d=>({state:"unknown",text:(0,A.bD)(d)}));l&&!r&&e.push({time:c,...l})};for(await o.pause(mr,n);!n.
aborted;)await(0,vt.Wh)(i(),n).catch(c=>{n.aborted||this.trial.end(c)}),await o.pause(Fl(this.planned.fault.duration),n);const a=i();await(0,vt.Wh)(a,this.trial.signal).catch(()=>o.atMost(Dl,a)),r=!0}}
const gr=100,Ul=2e3;function Hl({fault:{name:s,type:t}},e,n){return s!==void 0?s:n.filter(({fault:o})=>o.type===t).length>1?`${t} (fault ${e+1})`:t}async function ys(s,t){const{faults:e}=t,{clock:n,setting:o}=s,
r=new vt.DK(o.scope.signal),i=e.map((u,h)=>new Bl(u,Hl(u,h,e),s,r)),a=new Cn(n,o.surroundings,r.signal),c={scope:r,began:n.now(),phases:[],faults:i.map(({history:u})=>u),checks:a.runs};s.trial=c,s.observer.
sendOnly(t.only),await r.attempt(()=>Gl(s,c,i,a,t)),s.observer.sendOnly(void 0),r.errors.every(({verdict:u})=>u==="failed"||u==="inconclusive")&&c.faults.some(({window:u})=>u)&&(await o.scope.attempt(
()=>Vl(s,c,a,t)),await Wl(s,c,t)),r.close();const d=await s.snapshot();return s.use?.addTo(d)??d}async function Wl(s,t,{brief:e}){const{clock:n,observer:o,setting:r}=s,i=(0,J.ee)(t,"during")?.end??0,a=e&&
!s.hasEnded?Math.max(0,...o.requests.map(({probe:l})=>l.timeout)):0,c={within:Ul+a,signal:r.scope.signal};await n.eventually(()=>(0,J.Is)(o,i),c)}async function Gl(s,t,e,n,{duration:o,isDecided:r,endsAtCrash:i}){
const{clock:a,observer:c,experiment:l}=s,{scope:d}=t;if(t.faults.some(({takesPods:y})=>y)&&jo(s.history())===0)throw Ce("No pod of the target is Ready.");const u=Math.min(...e.map(({planned:y})=>y.fault.
start_after));u>0&&await a.pause(u,d.signal),d.signal.throwIfAborted();const h=new vt.DK(d.signal),f=e.map(y=>({injector:y,on:new vt.DK(h.signal),...y.planned.fault})),p=f.filter(({start_after:y})=>y===
u);let m,$=Promise.resolve();(0,vt.eG)(h.signal,()=>{m&&(m.end=c.markLifting())});try{p.some(({injector:b})=>b.abrupt)&&(m=s.open("during")),await(0,vt.Wh)(Promise.all(p.map(({injector:b,on:R})=>b.inject(
R.signal))),d.signal),m??=s.open("during"),s.announce("during",o-u);const y=(b,R)=>(0,vt.eG)(h.signal,a.after(b-u,R));for(const{injector:b,on:R,start_after:G,duration:rt}of f)G>u&&y(G,()=>{b.inject(R.
signal).catch(d.end)}),G+rt<o&&y(G+rt,()=>R.close());const w=(0,B.Jr)(l,"during");$=Promise.all(w.map(b=>n.underEach(t.faults,b,h.signal).catch(d.end))),w.length>0&&l.probes.length===0&&$.then(()=>h.close());
const v={within:o-u,every:gr,signal:h.signal},k=()=>i===!0&&s.hasEnded;r?await a.eventually(()=>k()||r(s.history()),v):await a.pause(v.within,h.signal),m.whole=!d.signal.aborted}finally{h.close(),await Promise.
all([$,...e.map(y=>y.undone())])}}async function Vl(s,t,e,{duration:n,brief:o,endsAtCrash:r}){const{experiment:i,clock:a,setting:c}=s,l=!o&&!t.scope.signal.aborted,d=s.enter("recovery"),u=new vt.DK(c.
scope.signal),h=(0,qt.Fv)(i).map(m=>e.untilItPasses(m,n,u.signal).catch(c.scope.end));function f({state:m,after:$}){const y=(0,J.ee)(t,"after")!==void 0,w=m==="watching"||m==="done",v=w&&l&&$.end>$.start;
d.end=w?$.start:1/0,t.phases=[...t.phases.filter(({name:k})=>k!=="after"),...v?[{name:"after",...$}]:[]],v&&!y&&s.announce("after",Math.max(0,$.end-a.now())),y&&!v&&s.announce("recovery")}function p(){
const m=Ne(i,Vt(s.history()));return!m||r&&s.hasEnded?!0:(f(m),m.state!=="lagging"&&(m.state!=="watching"||!l))}try{await a.eventually(p,{within:1/0,every:gr,signal:u.signal})}finally{u.close(),await Promise.
all(h)}}var ae=O(63176);const Kl=20,yn={least:1e3,most:1e4},zl=3e3,Yl=5,Jl=400,Ql=5,$s=250;function Xl({fault:s,sitePlans:t}){const e=t.flatMap(({operations:n})=>n.flatMap(({operation:o})=>o.traffic??
[]));if(!(s.indirect||e.length===0))return async()=>(await Promise.all(e.map(n=>n()))).reduce((n,o)=>n+o,0)}class _l{stage;counters;kills;cuts;uses=[];sinceBaseline;hasExplained=!1;constructor(t,e){this.
stage=t,this.counters=e.map(Xl),this.kills=e.some(({sitePlans:n})=>n.some(({plan:o})=>o.victims)),this.cuts=e.some(({fault:n})=>!n.demand.latency)}async overBaseline(t,e){const n=this.counters.some(Boolean),
{clock:o,experiment:r}=this.stage,i=new AbortController,a=[],c=Math.max(Jl,r.baseline/Yl),l=async()=>{for(;n&&!i.signal.aborted;){const u=await this.over(()=>o.pause(c,i.signal));i.signal.aborted||a.push(
u)}},d=await this.over(async()=>{const u=Promise.all([t(),e&&n&&this.stage.wait(yn.least)]);await Promise.all([u.finally(()=>i.abort()),l()])});this.uses=d.map((u,h)=>{if(!u||"error"in u)return u&&{probed:u,
paused:[]};const f=a.flatMap(p=>p[h]??[]).filter(p=>"count"in p);return{probed:{...u,isUneven:(0,ae.WJ)(u,f)},paused:[]}}),this.rate===1/0&&(this.sinceBaseline=await this.begin()),this.cuts&&await this.
pauseBriefly(),this.kills&&await this.explain(this.uses)&&await this.stage.wait($s)}async addTo(t){const{experiment:e,setting:n}=this.stage,o=t.faults.map((c,l)=>({...c,use:this.uses[l]})),r={...t,faults:o};
if(t.interruptions.length>0||o.some(({window:c})=>!c))return r;const i=o.filter(c=>(0,ae.cd)(c,e,r)).map(({use:c})=>c),a=((0,J.ee)(t,"during")?.end??0)+e.recovery_timeout;return await n.scope.attempt(
async()=>{if(!this.sinceBaseline)return void await this.explain(i,a);for(const[c,l]of(await this.sinceBaseline()).entries()){const d=this.uses[c];d&&l&&"count"in l&&(d.lately=l)}}),r}get rate(){return(0,ae.
PG)(this.stage.experiment,this.stage.history())}async pauseBriefly(){const t=r=>{const i=r&&(0,ae.uR)(r,this.rate);return i!==void 0&&!i.isUneven&&(0,ae.MK)(i)>=Ql};if(!this.uses.some(t))return;const e=await this.
withoutProbes(()=>this.count(yn.least)),n=await this.count($s),o=e.map((r,i)=>{const a=n[i];return t(this.uses[i])&&a&&"count"in a&&a.count>0?r:void 0});this.note(o,(r,i)=>r.paused.push(i))}async explain(t,e=0){
const{clock:n,experiment:o}=this.stage,{rate:r}=this,i=()=>t.flatMap(h=>(h&&(0,ae.uR)(h,r))??[]);if(this.hasExplained||i().length===0)return!1;this.hasExplained=!0;const a=1e3*Kl/Math.min(...i().map(ae.
MK)),c=Math.max(yn.least,Math.min(a,yn.most,o.baseline)),l=i().some(h=>h.isUneven),d=l?yn.most:c,u=h=>h?.lately&&(0,ae.uR)(h,r)&&(0,ae.t9)(h.lately,r);do this.note(await this.count(d),(h,f)=>Object.assign(
h,{lately:f,paused:[]}));while(!l&&t.some(u)&&n.now()<e);return await this.withoutProbes(async()=>{for(let h=0;h<zl&&i().length>0;h+=d)this.note(await this.count(d),(f,p)=>f.paused.push(p))}),!0}async withoutProbes(t){
const{observer:e}=this.stage;e.sendOnly(ws);try{return await this.stage.wait($s),await t()}finally{e.sendOnly(void 0)}}note(t,e){for(const[n,o]of t.entries()){const r=this.uses[n];!r||!o||!(0,ae.uR)(r,
this.rate)||("count"in o?e(r,o):r.uncounted=o.error)}}count(t){return this.over(()=>this.stage.wait(t))}async over(t){const e=await this.begin();return await t(),e()}async begin(){const{clock:t,setting:e}=this.
stage,n=()=>{const i=this.counters.map(async a=>a?.().catch(c=>(0,A.bD)(c)));return(0,vt.Wh)(Promise.all(i),e.scope.signal)},o=await n(),r=t.now();return async()=>(await n()).map((i,a)=>{const c=o[a];
if(typeof i=="number"&&typeof c=="number")return{count:i-c,length:t.now()-r};const l=[c,i].find(d=>typeof d=="string");return l===void 0?void 0:{error:l.replace(/\.$/,"")}})}}async function Zl(s,t,e,n,{
kept:o,search:r,keeps:i}={}){const{scope:a}=n,c=o?.stage??new pr(s,n);let l=t,d,u=!1,h=[];try{await a.attempt(async()=>{o?c.handOver(s,o.after):await c.start(),l=await(0,vt.Wh)(e(),a.signal),c.use=new _l(
c,l),await c.use.overBaseline(()=>c.measureBaseline(),o!==void 0),await r?.(c)}),d=r!==void 0&&c.trial!==void 0?await c.snapshot():await ys(c,{faults:l,duration:s.experiment.duration}),r||await a.attempt(
async()=>{d=await Qc(c,d)}),u=!a.signal.aborted&&i?.(c,d)===!0}finally{u||(h=await c.close())}const f=l.map(m=>So(m).some($=>h.includes($))),p=d.faults.map((m,$)=>f[$]?{...m,undo:"failed"}:m);return{...d,
faults:p}}function ql(s,t){const e=t.filter(n=>!s.interruptions.some(({message:o})=>o===n.message));return{...s,interruptions:[...s.interruptions,...e.map(n=>n.interruption)]}}function wr(s,t,e){const{
name:n,kind:o,exits:r,restarts:i,output:a}=s,c=(0,Qt.r$)(s,t),l=c??r.at(-1);return{name:n,kind:o,exit_code:l?.code,ended_at:l?.time,exits:r.map(({time:d})=>d),restarts:i.length,crashed:c!==void 0,error:c?.
error,output:c?.excerpt||(0,ie.lS)(a),log:e}}function bs(s,t){const e=(0,te.bq)(n=>{const o=(0,qt.ky)(t,s,n).at(-1);return o&&{status:o.status,exit_code:o.exit_code,duration:o.end-o.start,output:o.output}});
return{name:s,...e}}function vr(s,{recoveryTimes:t,...e},n){const o=e.criteria.flatMap(({check:r})=>r??[]);return{...e,faults:s.faults.map(r=>({...(0,he.ls)(r),removed:r.undo==="done",...r.window&&{start:r.
beganAt,end:r.removedAt}})),phases:s.phases.map(({name:r,start:i,end:a})=>({name:r,start:i,end:a})),probes:Pn(s,t),metrics:s.gauges.map(r=>fl(r,s.phases)),checks:o.map(r=>bs(r,s)),processes:s.processes.
map((r,i)=>wr(r,s,n[i]))}}function td({mode:s},{scan:t},e,n){const[o,...r]=e?.violations??[],i=(0,D.QZ)([o?"blocked":"planned",...n.map(h=>h.verdict)]),a=n.map(h=>h.interruption),c=a.find(h=>h.verdict===
i),d=s==="authorize"?"The policy allows it.":`${t?"The policy allows a scan, and will judge each trial once its dependency is found.":"The policy allows it and its targets are ready."} Nothing was run\
.`,u=o&&o.message+(r.length>0?` (and ${r.length} more)`:"");return{verdict:i,reason:c?.message??u??d,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:Nn(a,c)}}function ed(s){const t=[...s.
range?.required?[{text:s.range.required.text,status:"inconclusive"}]:[],...s.success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),...(0,B.MP)(s).map(({name:e})=>({text:(0,B.
Zm)(e),verify:e,status:"inconclusive"})),...(0,B.Ji)(s).map(({name:e})=>({text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],processes:[],criteria:t}}function ks(s,{
request:t,authorizer:e},{decision:n,planned:o,provision:r,measured:i,warnings:a},c){const{name:l,file:d,line:u,description:h,target:f}=s,{source:p,digest:m}=(0,yt.cu)(e.policy),$=(o??s.faults.map(w=>({
fault:w,sitePlans:[]}))).map(ha),y=i??{...td(t,s,n,c),...ed(s)};return{name:l,file:d,line:u,description:h,environment:n?.environment??t.environment??f.environment??"unknown",...y,policy:n?.policy??{source:p,
digest:m,decision:"undecided",environments:[],approvals:[],pending:[]},violations:n?.violations??[],provision:r,faults:$.map((w,v)=>({...w,...i?.faults[v]})),warnings:[...a,...y.warnings]}}const yr=(s,t,e)=>({
...s,verdict:t,reason:`Not run, because ${e}.`,skipped:!0,faults:[],criteria:[]}),Ss=(s,t)=>t.toSorted((e,n)=>(0,ee._S)(s,e.value)-(0,ee._S)(s,n.value));function nd(s,t){const e=Math.sqrt(s*t),n=Number(
e.toPrecision(2));return Math.abs(n-e)<Math.abs(s-t)/8?n:Number(e.toPrecision(3))}function $r(s,t){if(t.length>=(0,ee.OC)(s))return;const e=Ss(s,t),n=e.findIndex(({outcome:a})=>a==="breaks"),o=(0,ee.Id)(
s).find(a=>!t.some(c=>c.value===a));return n<0&&o!==void 0?o:[e.findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,l]=[e[a-1]?.value,e[a]?.value];return c===void 0||l===void 0?[]:(0,ee._S)(s,
l)/(0,ee._S)(s,c)>ee.Nd+1e-9?nd(c,l):[]})[0]}function br(s,t){const e=Ss(s,t),n=e.findIndex(({outcome:i})=>i!=="holds"),o=(n<0?e:e.slice(0,n)).at(-1)?.value,r=e.find(({outcome:i})=>i==="breaks")?.value;
return{parameter:s.parameter,unit:s.unit,holds:o,breaks:r,steps:e}}function kr(s,t){const e=(0,ee._S)(s,s.required?.value??s.from),n=Ss(s,t).filter(({value:o})=>(0,ee._S)(s,o)<=e);return n.find(({outcome:o})=>o===
"breaks")??n.find(({outcome:o})=>o!=="holds")??n.at(-1)}function sd(s,t){const e=kr(s,t);return e?.outcome==="breaks"?"missed":e?.outcome==="holds"&&e.value===(s.required?.value??s.from)?"met":"inconc\
lusive"}function Sr({parameter:s,unit:t="number",holds:e,breaks:n,steps:o}){const r=c=>(0,N.Fl)(c,t),i=o.find(({outcome:c})=>c==="inconclusive");if(e===void 0)return n!==void 0&&!i?`It breaks already \
at ${s} ${r(n)}.`:`It was not seen to hold at any ${s}${n===void 0?"":`, and breaks at ${r(n)}`}.`;const a=`It holds to ${s} ${r(e)}`;return n!==void 0?`${a}, and breaks at ${r(n)}.`:i?`${a}, and from\
 ${r(i.value)} on it could not be told.`:`${a}, the harshest that was tried.`}const od={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},rd=.45,Mr=s=>s.subject!==void 0&&s.phase==="after"&&
!("metric"in s.subject&&s.subject.metric==="recovery_time");function ad(s,{recovery_time:t}){const e=Pn(s,new Map).flatMap(o=>o.during??[]),n=o=>e.length>0?Math.max(...e.map(r=>r[o]??0)):void 0;return{
error_rate:n("error_rate"),latency_p95:n("latency_p95"),recovery_time:t}}function cd(s,t){const e=t.faults.flatMap(({window:r})=>r??[]),n=t.requests.some(({slices:r})=>e.some(i=>{const a=(0,J.TL)(r,i);
return(0,ct.X5)(a,c=>(0,ct.om)(c,i))>rd*(0,ct.X5)(a,({count:c})=>c)}));if(s.verdict!=="passed"||!n)return s;const o="Many requests were still waiting when the step ended.";return{...s,verdict:"inconcl\
usive",reason:o,error:{message:o,hint:"Lengthen `duration`.",kind:"user_fixable"}}}function ld(s,t,e){const{required:n,unit:o,from:r,to:i}=s;if(!n)return[];const a=i>r?">=":"<=";return[{text:n.text,status:t,
unit:o,operator:a,limit:n.value,observed:e.holds}]}class dd{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){this.experiment=t,this.range=e}async on(t,e,n){const{experiment:o,
range:r,steps:i}=this,{scope:a,emit:c}=t.setting;this.needsRestart=!1;const l=[],d=()=>$r(r,i)??this.unaudited(l);for(let u=d();u!==void 0;u=d()){if(this.made++,this.made>(0,ee.JS)(r))return;l.push(u);
const h=this.experimentAt(u),f=await e(h);if(!f)return a.close();const{history:p,isWell:m}=await this.make(h,f,t),$=cd(Ro(h,p),p),y=od[$.verdict];if(!y)return t.trial?.scope.errors.forEach(a.end);const w=y===
"holds"?void 0:$.reason,v=i.findIndex(k=>k.value===u);if(v>=0&&i.splice(v,1),i.push({value:u,outcome:y,reason:w,...ad(p,$),faults:f,history:p,judgement:$}),c({type:"step",text:`${r.parameter} ${(0,N.Fl)(
u,r.unit)}: ${y}${w?`. ${w}`:""}`}),!m)return this.leaveBroken(u);if(n&&p.interruptions.length>0)break}t.experiment=o,this.last=await qo(t)}measure(t,e){const{experiment:n,range:o,steps:r,last:i}=this,
a=kr(o,r);if(!a)return;const c=br(o,r.map(Z=>({...Z,faults:void 0,history:void 0,judgement:void 0}))),l=sd(o,r),d=`At ${(0,N.Fl)(a.value,o.unit)}: ${a.reason??"the climb ended here."}`,u={...a.judgement.
error,verdict:l==="missed"?"failed":"inconclusive",message:`${this.describe(c)} ${d}`},h=this.criteriaAfter(),f=this.lateTrouble(),p=({verdict:Z})=>c.breaks!==void 0&&(Z==="failed"||Z==="inconclusive"),
m=t.map(Z=>Z.interruption),$=[...m,...f],y=[...l==="met"?[]:[u],...$.filter(Z=>!p(Z)),...h.length>0?(0,xo.B)({experiment:n,history:i??a.history,criteria:h}):[]],{verdict:w,chief:v}=rs(y),k=vr(a.history,
a.judgement,e(a.history)),b=`at ${o.parameter} ${(0,N.Fl)(a.value,o.unit)}`,R=Z=>({...Z,note:Z.note?`${b}: ${Z.note}`:b}),G=i?Pn(i,new Map):[];return{measured:{...k,verdict:w,reason:v?.message??this.describe(
c),error:is(v),criteria:[...ld(o,l,c),...k.criteria.map(R),...h],probes:k.probes.map(Z=>({...Z,after:G.find(({name:st})=>st===Z.name)?.after})),checks:[...k.checks,...i?(0,B.Jr)(n,"after").map(({name:Z})=>bs(
Z,i)):[]],warnings:[...k.warnings,...$.filter(p).map(({message:Z})=>Z),...Nn(m,v)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=br(this.range,this.steps);return e===void 0||t.includes(
e)||this.criteriaAfter().length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return Sr(t);const o=`The service has not come back from ${(0,N.Fl)(e,n.unit)}, and this run canno\
t start it again.`;return`${Sr(t)} ${o}`}experimentAt(t){const{experiment:e,range:n}=this,o=e.checks.map(r=>({...r,when:r.when.filter(i=>i!=="after")}));return{...e,range:void 0,baseline:0,faults:e.faults.
map((r,i)=>i===n.index?{...r,...n.at(t)}:r),checks:o.filter(({when:r})=>r.length>0),success_criteria:e.success_criteria.filter(r=>!Mr(r))}}async make(t,e,n){const o=e.some(({fault:c,sitePlans:l})=>c.ends?.
length||l.some(({plan:d})=>d.victims?.length));n.experiment=t;const r=await ys(n,{faults:e,duration:t.duration,endsAtCrash:!o}),i=!n.hasEnded&&Ne(t,Vt(r))?.state!=="overdue",{signal:a}=n.setting.scope;
return!i||a.aborted?{history:r,isWell:i}:{history:{...r,verifications:await n.observer.readBack(a)},isWell:i}}leaveBroken(t){const{experiment:e,range:n,steps:o}=this,{background:r,compose:i,setup:a}=e;
r.length+a.length===0&&i===void 0?this.ruinedAt=t:this.needsRestart=$r(n,o)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,last:e}=this,n=o=>({text:o,status:"inconclusive",
note:"the after phase did not run"});return[...(0,B.i)(t).filter(Mr).map(o=>e?(0,pn.PO)(o,{experiment:t,history:Vt(e)}):n(o.text)),...(0,B.Jr)(t,"after").map(o=>e?(0,qt.GE)({...o,when:["after"]},e):n(
o.name))]}lateTrouble(){const{experiment:t,last:e}=this,n=e&&(0,J.ee)(e,"after");if(!n)return[];const o=Vt(e).requests.flatMap(i=>us(t,e,i,n)??[]);return[...(0,Qt.d_)(e).map(({message:i})=>i),...o.map(
i=>`The service did not stay recovered: ${i}.`)].map(i=>({verdict:"failed",message:i}))}}const ne=(s,t)=>s.filter(e=>e.trial===t&&e.only===void 0),pe=(s,t)=>ne(s,t).findLast(({state:e,crash:n})=>e==="\
tested"&&!n),$n=(s,t)=>s?.probes.find(e=>e.name===t),Bn=(s,t)=>$n(s.find(({only:e,state:n})=>e===t&&n==="tested")??pe(s,"slow"),t),Or=5,ud=.7;function xr({probes:s},t){const e=s.map(o=>o.kind==="reque\
st"?o.path:void 0),n=e[s.findIndex(o=>o.name===t)];return n!==void 0&&e.indexOf(n)===e.lastIndexOf(n)?n:t}const Tr=(s,{name:t,fails:e})=>e&&pe(s,"down")!==void 0&&!$n(pe(s,"down"),t)?.errs;function Er(s){
const t=pe(s,"hang")?.probes??[],e=t.filter(o=>Tr(s,o)&&Bn(s,o.name)?.slowed===!1);return t.some(o=>!e.includes(o)&&(o.fails||o.slowed))?e.map(({name:o})=>o):[]}function fd({subject:s,readings:t},{usual:e}){
return s.isHttp?e:Math.max(e,pe(t,"slow")?.traffic??0)}function hd(s,t){const{experiment:e,subject:n,readings:o}=s,{trial:r,crash:i,unrecovered:a,load:c,writes:l}=t,d=[],u=(w,v,k,b={})=>d.push({finding:w,
trial:r,isSure:v,effect:k,evidence:[],probes:[],...b}),h=(w,v,k)=>{const b=v.map(({name:st})=>xr(e,st)),R=v.flatMap(({failures:st},Tt)=>st.map(se=>`${b[Tt]}: ${se}`)),G=v.some(({clearly:st})=>w==="han\
g"?st.hangs:st.fails),rt=w==="hang"&&v.every(({queues:st})=>st),Z=new Intl.ListFormat("en-GB").format(b);v.length>0&&u(w,G,k(Z),{evidence:R,isBacklog:rt,probes:v.map(({name:st})=>st)})};if(i&&u("crash",
i.isFailure,i.message,{evidence:[i.how],output:i.output}),l&&u("bad_write",!0,l[0]??"",{evidence:l.slice(1)}),a){const w=`${(0,N.a3)(e.recovery_timeout)} after it was back, ${a.problem}`;u("no_recover\
y",a.isClear&&r!=="slow",w,{isBacklog:r==="slow"})}const f=Er(o),p=t.probes.filter(({name:w})=>!f.includes(w)),m=r==="reset"&&a?[]:p.filter(({hangs:w})=>w),$=e.probes.find(({name:w})=>w===m[0]?.name);
if($?.kind==="request"&&h("hang",m,w=>`${w} had no answer after ${(0,N.a3)($.timeout)}`),r==="hang"){const w=t.probes.filter(({name:v,fails:k})=>k&&f.includes(v));h("spillover",w,v=>`${v} failed too, \
without using it`)}if(["down","error"].includes(r)&&e.scan?.optional.includes(n.name)){const w=p.filter(({fails:v})=>v);h("now_required",w,v=>`${v} failed, though ${n.name} is listed as optional`)}const y=c&&
fd(s,c);if(y&&c.rate>Or*y&&["hang","down","error"].includes(r)){const w=c.gauge.endsWith(".calls")?"calls":"connects",v=`it got ${Math.round(c.rate/y)}\xD7 the ${w}: ${(0,N.Fl)(Math.round(c.rate),"per\
_second")}`,k={gauge:c.gauge,rate:Math.min(Or*y,ud*c.rate),over:c.showsIn};u("retry_storm",!1,v,{limit:k})}return d}function bn(s){const t=bt.aO.flatMap(r=>ne(s.readings,r)).flatMap(r=>hd(s,r)),e=({finding:r,
trial:i})=>t.filter(a=>a.finding===r&&(a.trial===i||r==="retry_storm")).length>1,n=bt.aO.flatMap(r=>bt.TG.flatMap(i=>{const a=t.filter(l=>l.trial===r&&l.finding===i),[c]=a;return c?a.find(({isSure:l})=>l)??
{...c,isSure:e(c)}:[]})),o=r=>n.some(i=>i.isSure&&i.finding===r);return{established:n.filter(({finding:r})=>o(r)),doubtful:n.filter(({finding:r})=>!o(r))}}const pd=.7,md=1.5,gd="The probes never waite\
d for it, so what a request does when it fails was not tested. It may be behind a cache, or serve other work.";function jr({experiment:s,subject:t,readings:e}){const n=ne(e,"slow").at(-1)?.state==="id\
le",o=s.probes.some(i=>i.kind==="request"&&i.verifies),r={slow:!0,hang:!n,down:!0,reset:!0,error:!n&&t.isHttp,lost_reply:!n&&o};return t.obstacle?[]:bt.aO.filter(i=>r[i])}const kn=s=>{const t=s.filter(
e=>e!==void 0);return t.length>0?Math.max(...t):void 0},Ms=s=>(0,N.a3)(Number(s.toPrecision(2)));function wd({trial:s,state:t,probes:e,readBack:n}){if(t!=="tested")return{idle:"no traffic",spoilt:"not\
 tested",refused:"refused"}[t];if(n?.doubt)return"writes in doubt";if(s==="reset")return"recovers";if(s==="lost_reply")return n?.tookWrites?"writes read back":"takes no write";const o=e.filter(c=>c.slowed),
r=e.filter(({fails:c})=>c),i=kn(o.map(c=>c.added))??0;if(s==="slow"&&r.length===0)return i>bt.WQ/4?`+${Ms(i)}`:"no effect";const a=kn([...r,...o].map(c=>c.wait))??0;return r.length>0?o.length>0?`fails\
 in ${Ms(a)}`:"fails fast":o.length>0?`works in ${Ms(a)}`:"no effect"}function vd(s,t){const e=ne(s.readings,t),n=e.findLast(({state:d})=>d==="tested")??e.at(-1),o=n?.state==="tested",{established:r,doubtful:i}=bn(
s),a=d=>d.flatMap(u=>u.trial===t?u.finding:[]),[c,l]=[a(r),a(i)];return c.length>0?{trial:t,tested:o,outcome:c.join(", "),findings:c}:l.length>0?{trial:t,tested:o,outcome:`${l.join(", ")}, seen once`,
unconfirmed:l}:{trial:t,tested:o&&!n.readBack?.doubt,outcome:n?wd(n):"not tried"}}function yd({obstacle:s},t){return s?`Not tested. ${s.message} ${s.hint}`.trim():t===!1?gd:void 0}function Ar(s){const{
experiment:t,subject:e,readings:n}=s,o=Er(n),r=t.probes.map(({name:w})=>w).filter(w=>!o.includes(w)),i=pe(n,"hang"),a=pe(n,"down"),c=(w,v)=>{const k=ne(n,v).flatMap(b=>$n(b,w)??[]);return k.length>0&&
k.every(b=>b.fails)},l=["down","error",...ne(n,"down").some(({crash:w})=>w)?["hang"]:[]],d=r.filter(w=>l.some(v=>c(w,v))),u=w=>Bn(n,w)?.slowed&&($n(i,w)?.slowed??!0),h=r.filter(w=>d.includes(w)||c(w,"\
hang")||u(w)),f=ne(n,"slow").some(({state:w})=>w==="tested"||w==="idle"),p=h.length>0||(f?!1:void 0),m=h.map(w=>[w,Math.floor((Bn(n,w)?.added??0)/bt.WQ+1-pd)]),$=i?.probes.filter(({name:w})=>h.includes(
w))??[],y=kn(n.map(({trial:w,load:v})=>v&&w!=="slow"?v.rate/v.usual:void 0))??0;return{name:e.name,address:e.address,used:p,required_by:d,optional:a!==void 0&&d.length===0,round_trips:Object.fromEntries(
m.filter(([,w])=>w>0)),gives_up_after:$.some(({hangs:w})=>w)?void 0:kn($.map(({wait:w})=>w)),recovery_time:n.some(w=>w.crash??w.unrecovered)?void 0:kn(n.map(w=>w.recoveryTime)),retries:y>=md?Math.round(
y*10)/10:void 0,note:yd(e,p),trials:jr(s).map(w=>vd(s,w))}}const $d={now_required:s=>`Go on without ${s} when it fails. If it is needed now, take it out of \`scan.optional\`.`,crash:s=>`Handle the err\
ors of the ${s} client, also on idle connections. In Node, catch each promise, and listen for 'error' on the client, the pool and each connection taken from it.`,bad_write:s=>`Make each write to ${s} \
safe to repeat, as with an idempotency key, and acknowledge it only once it is stored.`,no_recovery:s=>`Throw a broken connection to ${s} away, and connect again with a back-off that never gives up.`,
hang:s=>`Put a timeout on each call to ${s}, on connecting, and on the wait for a pooled connection, and a deadline on retries.`,spillover:s=>`Give ${s} a pool or workers of its own and a short timeou\
t, so that waiting for it cannot use up what other requests need.`,retry_storm:s=>`Make fewer retries to ${s}, as with a retry budget or a circuit breaker. A growing, jittered back-off calms reconnect\
s, but only delays retried calls.`},bd=s=>`Each request ends, but too slowly for the probes' rate, so they queue. Stop calling ${s} while it fails or lags, refuse requests when the queue is long, or a\
dd workers. If real traffic is lighter, lower the probe's \`rate\`.`;function kd(s,t,e){const n=s.subject.name,{established:o}=bn(s);return bt.TG.flatMap(r=>{const i=o.find(d=>d.finding===r&&d.isSure);
if(!i)return[];const a=t.known.filter(d=>d.dependency===n&&d.finding===r),c=a.find(({until:d=e})=>d>=e),l=!c&&a[0]?[`It was accepted until ${a[0].until}.`]:[];return{finding:r,dependency:n,trial:i.trial,
message:`${(0,bt.$S)(n,i.trial)} \u2192 ${i.effect}`,evidence:[...l,...i.evidence],output:i.output||void 0,hint:i.isBacklog?bd(n):$d[r](n),known:c!==void 0||t.acceptsAll===!0,reason:c&&[c.reason,c.until&&
`until ${c.until}`].filter(Boolean).join(", "),sign:i}})}const Ir=(s,{subjects:t,readings:e})=>t.map(n=>({experiment:s,subject:n,readings:e.filter(({dependency:o})=>o===n.name)})),Pe=(s,t)=>({verdict:"\
inconclusive",message:s,hint:t});function Sd({subject:s,readings:t},{used:e,trials:n}){const{name:o,obstacle:r}=s;return r?r.isHarmless?[]:[Pe(`${o} was not tested. ${r.message}`,r.hint)]:n.flatMap(({
trial:i,tested:a})=>{const c=ne(t,i),l=c.findLast(({state:f})=>f==="tested")?.readBack?.doubt;if(l)return Pe(`"${(0,bt.$S)(o,i)}" left the writes in doubt. ${l.message}`,l.hint);const{state:d,why:u}=c.
at(-1)??{};if(a||d==="idle"&&i==="reset"||e===!1&&d!=="spoilt")return[];const h=u?.message??(d?"The service sent it nothing.":"The scan ended before that.");return Pe(`"${(0,bt.$S)(o,i)}" was not test\
ed. ${h}`,u?.hint??"Run the scan again.")})}const Md=s=>bn(s).doubtful.flatMap(({trial:t,effect:e})=>{const n=ne(s.readings,t);if(n.filter(({state:i})=>i==="tested").length>1)return[];const o=n.find(({
state:i})=>i!=="tested")?.why,r=`${(0,bt.$S)(s.subject.name,t)} \u2192 ${e}`;return Pe(`Seen once, and no other try could check it: ${r}.${o?` ${o.message}`:""}`,o?.hint??"Run the scan again.")}),Od=({
readings:s})=>s.flatMap(({strayCrash:t})=>t?Pe(`Between two faults, ${t}`,"An earlier trial may have broken a connection that it used only later. Its log says which dependency."):[]);function xd({background:s,
compose:t},e){const n=e.map(({name:r})=>r).join(", ");if(n)return Pe(`No dependency that the probes wait for was tested. The service connects to ${n}.`,"Scan a URL that makes the service use one, and \
not a health check or a cached page. Declare one that is on another machine under `dependencies`.");const o=t===void 0&&s.length>0?" For a service in containers, use `compose` in place of a start comm\
and.":"";return Pe("The service was not seen to connect to anything.",`Scan a URL that makes it use a database, a cache or another service. A scan sees TCP on Linux, and no Unix socket: use 127.0.0.1 \
in place of one.${o}`)}function Td({optional:s,known:t},e,n,o){const r=o.map(({name:l})=>l),i=[...new Set([...s,...t.map(({dependency:l})=>l)])].filter(l=>!r.includes(l)),a=l=>o.some(d=>d.name===l&&d.
trials.some(({tested:u})=>u)),c=t.filter(({dependency:l,finding:d})=>a(l)&&!n.some(u=>u.dependency===l&&u.finding===d));return[...i.map(l=>`The scan lists ${l}, and no such dependency was found.${(0,ut.
ZA)(l,r)}`),...c.map(({dependency:l,finding:d})=>`The known ${d} of ${l} was not found. Take it out of \`scan.known\`.`),...e.flatMap(l=>bn(l).doubtful.map(({trial:d,effect:u})=>`Seen once and not con\
firmed, so no finding: ${(0,bt.$S)(l.subject.name,d)} \u2192 ${u}.`))]}function Ed(s,t){const e=c=>new Intl.ListFormat("en-GB").format(c.map(({name:l})=>l)),n=s.filter(c=>c.used===!0),o=s.filter(c=>c.
used===!1),r=n.flatMap(c=>c.trials).filter(({tested:c})=>c),i=`${(0,N.LS)(r.length,"trial")} on ${e(n)}`,a=t.length>0?`No new finding in ${i}; ${t.length} known.`:`No finding in ${i}.`;return o.length>
0?`${a} The probes never waited for ${e(o)}.`:a}function jd(s,t,e){const{interruptions:n,criteria:o,today:r}=e,i=Ir(s,e),a=i.map(b=>({known:b,facts:Ar(b)})),c=a.map(({facts:b})=>b),l=({known:b,finding:R})=>(b?
bt.TG.length:0)+bt.TG.indexOf(R),d=i.flatMap(b=>kd(b,t,r)).sort((b,R)=>l(b)-l(R)),u=d.filter(({known:b})=>!b),h=u.length>1?` (and ${(0,N.LS)(u.length-1,"more finding")})`:"",f=a.flatMap(({known:b,facts:R})=>[
...Sd(b,R),...Md(b),...Od(b)]),p=[...u.map(({message:b})=>({verdict:"failed",message:b+h})),...n,...f,...c.some(({used:b})=>b)?[]:[xd(s,c)],...o.filter(({status:b})=>b!=="met").map(({text:b,status:R,note:G})=>({
verdict:R==="missed"?"failed":"inconclusive",message:`The check "${b}" did not pass after the trials${G?`: ${G}`:""}.`}))],{verdict:m,chief:$}=rs(p),[y]=m==="failed"?[...n,...f].filter(b=>b!==$):[],w={
verdict:m,reason:$?.message??Ed(c,d),error:is($),warnings:[...Nn(n,$),...y?[`${y.message} ${y.hint}`]:[],...n.length>0?[]:Td(t,i,d,c)]},v=s.probes.filter(({kind:b})=>b==="request"),k=Object.fromEntries(
v.map(({name:b})=>[b,xr(s,b)]));return{outcome:w,probes:k,dependencies:c,findings:d}}function Ad(s){const t=s.flatMap(e=>e.processes.map(n=>({process:n,history:e})));return[...new Set(t.map(({process:e})=>e.
name))].flatMap(e=>{const n=t.filter(({process:i})=>i.name===e),o=n.find(({process:i})=>i.exits.length>0)??n.at(-1),r=n.map(({process:i})=>i.output).filter(Boolean).join(`
[started again]
`);return o?{...o,output:r}:[]})}function Id({experiment:s,last:t}){const e=t&&(0,J.ee)(t,"after");return e?[...t.processes.filter(({exits:o})=>o.some(({time:r})=>r>=((0,J.ee)(t,"baseline")?.start??0))).
map(({name:o})=>`${o} ended after the last trial`),...Vt(t).requests.flatMap(o=>us(s,t,o,e)??[])].map(o=>({verdict:"inconclusive",message:`${o}.`,hint:"Read the service's log, and run the scan again.",
kind:"retryable"})):[]}function Ld(s,t,e){const{experiment:n,settings:o,service:r,readings:i,last:a}=s,{found:c,unmatched:l}=r.inventory,d=a?(0,B.Ji)(n):[],u=a?d.map(b=>(0,qt.GE)(b,a)):[],{outcome:h,findings:f,
...p}=jd(n,o,{subjects:s.cases.map(({subject:b})=>b),readings:i,criteria:u,interruptions:[...e.map(b=>b.interruption),...Id(s)],today:(0,N.Ec)()}),{warnings:m}=h;e.length===0&&m.push(...l.map(b=>`\`sca\
n.ignore\` lists ${b}, which the service was not seen to dial.`));function $(b){try{return b()}catch(R){m.push(`A file could not be saved: ${(0,A.bD)(R)}.`);return}}$(()=>t.exported.clear());const y={
patience:o.patience,cwd:t.world.cwd,environment:t.request.environment},w=f.map(b=>{const R=c.find(({dependency:rt})=>rt.name===b.dependency);return{...b,sign:void 0,experiment:$(()=>R&&t.exported.write(
`${b.dependency}-${b.finding}`,cn(b,R,n,y)))}}),v=a??r.runs.at(-1),k=v?.phases.filter(({name:b})=>b!=="during"&&b!=="recovery")??[];return{...h,criteria:u,scan:c.length>0?{...p,findings:w}:void 0,faults:s.
faults.map(({history:b})=>({...(0,he.ls)(b),removed:b.undo==="done",start:b.beganAt,end:b.removedAt})),phases:k.map(({name:b,start:R,end:G})=>({name:b,start:R,end:G})),probes:v?Pn({...v,phases:k},new Map).
map(b=>({...b,timeline:[],examples:[]})):[],metrics:[],checks:a?d.map(({name:b})=>bs(b,a)):[],processes:Ad(r.runs).map(({process:b,history:R,output:G})=>wr(b,R,$(()=>t.logs.write(n.name,b.name,G))))}}
const Yt=3,Sn=2e3,Os=25,Nd=.001,Lr=2e3,Rd=/^Emitted 'error' event/m;function Nr({sites:s,window:t}){const e=s.flatMap(n=>n.readings);if(e.some(({traffic:n=0})=>n>0))return e.findLast(({traffic:n})=>n===
0)?.time??t?.start}function Cd({slices:s},t,e){const n=(0,nt.oR)((0,J.TL)(s,{start:t.began-Lr,end:t.began}));return n.count>=Yt&&n.errors===0&&(0,nt.YV)(n,.9)<(0,nt.YV)(e,.9)?n:e}function Pd(s,t){const e=s.
findIndex(({timeouts:o})=>o>0);if(e<Yt)return!1;const n=s.slice(e,e+Yt);return(s[e-1]?.max??0)>t/3&&n.every(({max:o})=>o>.9*t)}function Dd(s,t,e){const n=(0,nt.oR)((0,J.TL)(s.slices,(0,J.ee)(e,"baseli\
ne"))),o=Cd(s,e,n),{name:r,timeout:i}=s.probe,a=(0,J.TL)(s.slices,t).filter(({count:$})=>$>0),c=(0,nt.oR)(a),l=($,y,w)=>$>=y&&(0,Le.Cv)($,c.count,w/n.count)<Nd,d=(0,ct.X5)(a,({timeouts:$,max:y})=>y>=i?
$:0),u=l(c.errors-d,Yt,n.errors),h=l(d,1,n.timeouts),f=(0,nt.oR)(a.filter(({lastAnswer:$,timeouts:y})=>$<=t.end&&y===0)),p=f.count>0&&!u?(0,nt.UE)(f,1)-Math.min((0,nt.UE)(n,1),(0,nt.UE)(o,1)):void 0,m=s.
examples.find(({time:$})=>$>=t.start&&$<t.end);return{name:r,fails:u||h,errs:u,hangs:h,clearly:{hangs:d>=Yt,fails:d>=Yt||c.errors>=c.count/2},queues:h&&f.count>=Yt&&Pd(a,i),usual:(0,nt.YV)(o,.5),slowed:(0,nt.
UE)(c,Math.max(1,c.count-Yt+1))>(0,nt.YV)(o,.9)+Os||Number(p)>3*Os,added:p,wait:(0,nt.oR)(a.slice(0,2*Yt)).max,failures:[(0,ct.xL)(s,a),m?`${(0,ct.Lz)(m.outcome)}: ${m.text}`:""].filter(Boolean)}}function Fd(s){
const t=(0,J.ee)(s,"baseline")?.start??0,e=s.processes.flatMap(({name:d,exits:u})=>u.map(h=>({name:d,exit:h}))),[n]=e.filter(({exit:d})=>d.time>=t).sort((d,u)=>d.exit.time-u.exit.time);if(!n)return;const{
name:o,exit:r}=n,i=s.faults.map(d=>({...d,label:"the fault"})),a=(0,Qt.KE)("It",{...r,error:void 0},{...s,faults:i}),c=[Rd.test(r.excerpt)&&"Unhandled 'error' event",r.error].filter(Boolean);return{message:[
`${o} ${r.code===0?"ended":"crashed"}`,...c].join(": "),how:a,output:r.excerpt.trim(),isFailure:r.code!==0}}function Bd(s,t,e,{start:n,end:o}){const r=Object.values((0,wn._q)(e)),i=f=>t.gauges.filter(
({gauge:p})=>r.includes(p.name)).flatMap(({gauge:p,samples:m})=>{const $=m.filter(At.V2).filter(({time:y})=>f&&y>=f.start&&y<f.end);return $.length>0?{gauge:p.name,rate:(0,At.pQ)($)}:[]}),a=(0,ct.X5)(
s.probes,f=>f.kind==="request"?f.rate*(f.steps?.length??1):0),c=Math.max(a,...i((0,J.ee)(t,"baseline")).map(({rate:f})=>f)),l=[n+Sn,Math.max(n+Sn,o-Lr)],[d]=l.flatMap(f=>i({start:f,end:o})).sort((f,p)=>p.
rate-f.rate);if(!d)return;const u=i({start:n,end:o}).find(({gauge:f})=>f===d.gauge)?.rate??0,h=u<d.rate?1-u/d.rate:0;return{...d,usual:c,showsIn:(o-n)*Math.max(1,5*h)}}function Ud(s,t){const e=Ne(s,t);
if(e?.state!=="overdue")return{recoveryTime:Number.isFinite(e?.time)?e?.time:void 0};const n=({slices:r})=>r.filter(({count:i})=>i>0).slice(-10*Yt).every(({errors:i,timeouts:a})=>i>a);return{unrecovered:{
problem:e.problems.map(r=>r.problem).join("; "),isClear:t.requests.some(n)}}}function xs({verifications:s={}}){const t=dn.Y7.filter(i=>i!=="unanswered"),[e,n]=Object.entries(s).find(([,i])=>t.some(a=>i[a]>
0))??[];if(!n)return;const o=t.filter(i=>n[i]>0).map(i=>`${n[i]} ${i}`),r=n.examples.filter(({flaw:i})=>i!=="unanswered");return[`of ${n.read} acknowledged writes of ${e}, ${o.join(" and ")}`,...r.map(
({flaw:i,request:a,found:c})=>`${i}: ${a}: ${c}`)]}function Hd(s,t,e,n){const{landed:o,evidence:r}=(0,he.ls)(t);if(!o)return`The fault did not land${r&&`: ${r}`}.`;if(e.some(a=>!(0,ct._5)(a,t.window??
{start:0,end:0}).enough))return"The probes sent too few requests: this machine was short of CPU.";const i=Object.values(s.verifications??{}).find(({read:a,unanswered:c})=>a===0||c>0);if(!(n!=="lost_re\
ply"||!i||xs(s)))return`Its writes could not be read back: ${i.examples[0]?.found??"none was acknowledged"}.`}function Wd(s,t,e){const n=Vt(t),[o]=n.faults,r=Fd(n),i=d=>({...e,state:"spoilt",why:{message:d,
hint:"Run the scan again."},probes:[]});if(r&&!(o&&(0,he.LR)(o))){const d=r.isFailure?r.message:void 0;return{...i(`Though no fault had taken effect, ${r.message}`),strayCrash:d}}if(r)return{...e,state:"\
tested",probes:[],crash:r};if(!o?.window||n.interruptions.length>0)return i("It was cut short.");if(!(0,he.LR)(o))return{...e,state:"idle",probes:[]};const a=(0,ct.VI)(s,n).filter(({probe:d})=>(e.only??
d.name)===d.name),c=Hd(n,o,a,e.trial);if(c)return i(c);const l={start:Nr(o)??o.window.start,end:o.window.end};return{...e,state:"tested",probes:a.map(d=>Dd(d,l,n)),...Ud(s,n),traffic:1e3*((0,he.t7)(o)??
0)/(l.end-l.start),load:Bd(s,n,e.dependency,l),writes:xs(n),readBack:(0,ir.nC)(n)}}const Rr=s=>t=>{t.type==="progress"?s({...t,left:void 0}):(t.type!=="phase"||["preflight","setup"].includes(t.phase))&&
s(t)},Cr={slow:1500,hang:Sn+1500,down:Sn+1500,reset:500,error:Sn+1500,lost_reply:4e3},Gd=3500;function Vd({subject:s,readings:t}){const e=pe(t,"hang")?.probes??[];return e.filter(n=>e.length>1&&Tr(t,n)&&
Bn(t,n.name)?.slowed).filter(({name:n})=>!t.some(({only:o})=>o===n)).map(({name:n})=>({dependency:s.name,trial:"slow",only:n}))}function Kd({readings:s},{probes:t}){const e=(n,o)=>r=>2*($n(r,n)?.usual??
1/0)+Os<o;return t.some(({name:n,usual:o})=>s.some(e(n,o)))}function zd(s){const{doubtful:t}=bn(s);return bt.aO.filter(e=>{const[n,o]=ne(s.readings,e);return!n||o?!1:n.state==="spoilt"||e==="slow"&&Kd(
s,n)||t.some(r=>r.trial===e)}).map(e=>({dependency:s.subject.name,trial:e}))}function Un(s){return[...bt.aO.flatMap(e=>s.filter(n=>jr(n).includes(e)&&ne(n.readings,e).length===0).map(({subject:n})=>({
dependency:n.name,trial:e}))),...s.flatMap(Vd),...s.flatMap(zd)][0]}function Yd(s,{trial:t,only:e},n){const o=s.probes.filter(f=>f.kind==="request").filter(({name:f})=>(e??f)===f),r=1e3*(Yt+1)/Math.min(
...o.map(({rate:f})=>f)),i=t==="reset"?Cr.reset:Math.max(Cr[t],r),a=t==="down"&&s.scan?Math.max(i,(0,bt.nu)(s.scan)):i,c=t!=="slow"&&pe(n,"slow")!==void 0,l=t==="reset"?i:Math.max(i,c?s.recovery_timeout:
Gd);function d({slices:f},p){const{count:m,timeouts:$}=(0,nt.oR)((0,J.TL)(f,{start:p,end:1/0}));return t==="slow"?m>=Yt:t==="reset"||t==="lost_reply"||$>=Yt?!0:(0,J.TL)(f,{start:p,end:p+i}).every(({pending:y})=>y===
0)}function u({faults:[f],now:p,requests:m}){const $=f&&Nr(f);if($===void 0)return p-(f?.window?.start??p)>=l;const y=m.filter(({probe:w})=>o.some(({name:v})=>v===w.name));return p-$>=a&&y.every(w=>d(
w,$))}const h=Math.max(a,i+Math.max(...o.map(({timeout:f})=>f)));return{needed:h,longest:l+h,isDecided:u}}var Pr=O(26917),Mn=O(43345),Jd=O(48584);const Qd=`others() {
  cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$
  ${ml("$1")}
}
( (trap '' TERM; read -r _ <&3; kill -TERM $(others $2) 0; sleep 0.5; kill -KILL $(others $2) 0) >/dev/null 2>&1 & )
${pl("$2")}
exec sh -ec "$1" 2>&1 3<&-`,Xd=4e3;function Dr(s,{cwd:t,env:e,mask:n}){const o=process.platform!=="win32",r={cwd:t,env:(0,Jd.Sw)(e)},i=hl(),a=o?(0,K.spawn)("sh",["-c",Qd,"sh",s,i],{...r,detached:!0,stdio:[
"ignore","pipe","pipe","pipe"]}):(0,K.spawn)(s,{...r,shell:!0,stdio:["ignore","pipe","pipe"]}),c=new ie.Re(n,Ct.ml.now);for(const v of[a.stdout,a.stderr])v?.setEncoding("utf8").on("data",c.add);const l=new Promise(
v=>a.stdout?.on("close",v)),d=new Promise(v=>{a.on("error",k=>{c.add(k.message),v(127)}),a.on("exit",(k,b)=>v(k??128+(b?tt.constants.signals[b]:0)))}).then(v=>(0,Ct.Tu)(50,l).then(()=>v)),{pid:u}=a,h=(0,gt.
xr)(u??0)?.born??0,f=()=>(0,gt.X9)().filter(v=>v.born>=h),p=()=>lr(f(),i),m=new Map,$=v=>{if(!u)return[];const k=f(),b=new Set([...k.filter(({session:G})=>G===u).map(({group:G})=>G),u]);for(const G of lr(
k,i))G.session!==u&&m.set(G.pid,G.born);const R=k.filter(G=>m.get(G.pid)===G.born).map(G=>G.pid);for(const G of[...R,...[...b].map(rt=>o?-rt:rt)])try{process.kill(G,v)}catch{}return R},y=async v=>{if(v>
0){const k=$("SIGTERM"),b=(0,Ct.u4)(()=>!k.some(gt.xr),{within:v,every:20});await(0,Ct.Tu)(v,Promise.all([d,l,b]))}await(0,Ct.u4)(()=>$("SIGKILL").length===0,{within:500,every:20}),await(0,Ct.Tu)(500,
d);for(const k of a.stdio)k?.destroy();a.unref()};let w;return{pid:u,processes:p,exited:d,output:()=>c.end(Xd),recent:()=>c.recent(),log:()=>c.all(),stop:v=>w??=y(v)}}const _d=20,Fr=[{family:4,source:"\
ip saddr",type:"ipv4_addr"},{family:6,source:"ip6 saddr",type:"ipv6_addr"}],Xe=(s,t)=>(0,U.Nd)(s).filter(([e])=>t.includes(e)).flatMap(([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean),Zd=Fr.
map(({family:s,source:t})=>`${t} @clients${s} ${t} != @spared${s}`);function Br({server:s,networks:t,clients:e,strangers:n},o){const r=(0,U.Nd)(s).flatMap(([u,h])=>t.includes(u)?h:[]),i=r.flatMap(u=>[
`${u.IPAddress}/${u.IPPrefixLen}`,`${u.GlobalIPv6Address}/${u.GlobalIPv6PrefixLen}`]),a=e.map(u=>Xe(u,t)),c=a.length>0&&a.every(({length:u})=>u>0)?a.flat():i,l=r.flatMap(({Gateway:u,IPv6Gateway:h})=>[
u,h]),d=[...o,...l,...[s,...n].flatMap(u=>Xe(u,t))];return Fr.flatMap(({family:u,type:h})=>Object.entries({clients:c,spared:d}).map(([f,p])=>({name:`${f}${u}`,type:h,elements:[...new Set(p)].filter(m=>(0,St.
Ap)(m)===u)})))}function qd(s,t,e){const{argv:n}=(0,U.uv)(s)("events",`--since=${t/1e3}`,"--filter=type=network","--format={{.TimeNano}}"),o=Dr((0,dt.aL)(n),{cwd:"/",env:s,mask:c=>c}),r=new AbortController;
async function i(){let c="";for(;!r.signal.aborted;){const l=o.output();l!==c&&await e().catch(()=>{}),c=l,await Ct.ml.pause(_d,r.signal)}}const a=i();return async()=>{r.abort(),await Promise.all([o.stop(
0),a])}}const Hn={message:"share one network through `network_mode`, where no relay can come between them.",hint:"List a further Compose file that gives each its own network, or aim `container_pause` \
or `container_kill` at it."};function Ur({client:s},t,e,n,o){const i=(s===void 0?n.filter(l=>o.isOfService(l)):(0,Mn.k)(s,n,o.env.COMPOSE_PROJECT_NAME)).map(l=>(0,U.nJ)(l,n)),a=n.filter(l=>l.Id!==t.Id&&
(0,U.Nd)(l).some(([d])=>e.includes(d))),c=a.filter(l=>i.includes(l));return{server:t,networks:e,clients:c,strangers:a.filter(l=>!c.includes(l))}}function tu(s,t,e){const{name:n,host:o,client:r}=s,i=e.
env.COMPOSE_PROJECT_NAME,a=t.filter(({State:k})=>k.Running),c=k=>(0,Mn.k)(k,t,i).filter(b=>a.includes(b)),l=k=>(0,U.nJ)(k,t),d=r===void 0?void 0:(0,Mn.k)(r,t,i);if(d?.length===0){const k=`Name it as \`\
docker ps\` or the Compose file does.${(0,ut.ZA)(r??"",a.flatMap(U.eZ))}`;throw new A.Nj(`No running container is called "${r}", the client of ${n}.`,k)}const u=d?.map(l).flatMap(U.Nd).map(([k])=>k),h=k=>(0,U.
Nd)(k).map(([b])=>b).filter(b=>u?.includes(b)??!0),f=(0,St.Ap)(o)?a.filter(k=>Xe(k,h(k)).includes(o)):c(o),p=[...new Set(f.map(l))].filter(k=>h(k).length>0),[m]=p,$=k=>a.filter(b=>l(b)===k),y=k=>{const b=(0,U.
lS)($(k)).map(R=>R.name);return new A.Nj(`The dependency ${n}: ${b.join(" and ")} ${Hn.message}`,Hn.hint)},w=d?.map(l).find(k=>$(k).length>1&&(k===m||(0,St.U9)(o)));if(w)throw y(w);if(!m||p.length>1){
const k=r?` on a network of ${r}`:"",b=m?`is ${p.length} containers`:`is no running container${k}`;throw new A.Nj(`The dependency ${n}: ${o} ${b}.`,"A container's dependency must be one other containe\
r, on a network that the two share.")}const v=Ur(s,m,h(m),t,e);if(v.clients.length===0&&$(m).length>1)throw y(m);return v}async function eu({name:s},{local:t,env:e}){const{stdout:n}=await t.host.exec(
(0,U.uv)(e)("info","--format={{.SecurityOptions}}"));if(n.includes("name=rootless"))throw new A.Nj(`Docker runs rootless, so no relay can come between ${s} and the containers that dial it.`,"Use a dae\
mon that runs as root, through DOCKER_HOST or DOCKER_CONTEXT. Or run the service on this machine, and let it dial the dependency's published port.")}function nu(s,t,e){const{name:n,port:o,client:r="th\
e other containers"}=s,{local:i,env:a}=t,c={aim:{},commands:[`# in the network of ${s.host}, redirect port ${o} from ${r} to a relay in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],
async apply(l,d){await eu(s,t);const u=Date.now(),h=()=>(0,U.ts)(i.host,(0,U.uv)(a),"--all"),f=tu(s,await h(),t),{server:p,networks:m,clients:$}=f,y=await(0,Mn.F)(p.Id,i.host,a),w=Xe(p,m);c.aim={ports:[
o],addresses:w};const v=[...process.getuid?.()===0?[]:["sudo","-n"],...(0,zt.G2)(y,{argv:[]}).argv],k=await l.listen(v,{hosts:w.slice(0,1),port:o}),R=(await Promise.all(w.map(Tt=>i.host.exec({argv:["i\
p","-o","route","get",Tt]})))).flatMap(({stdout:Tt})=>/ src (\S+)/.exec(Tt)?.[1]??[]),G=Zd.map(Tt=>({match:Tt,port:o,relay:k})),rt=await io(y,e,G,l,d,Br(f,R)),Z=qd(a,u,async()=>Ni(y,e,Br(Ur(s,p,m,await h(),
t),R))),st=()=>Z().then(()=>rt.undo());t.serving.add(p.Id);try{const Tt=(Jt,Yn)=>{const xn=(0,ut.T0)({host:Yn,port:0}).replace(/:0$/,""),me=["state","established","sport","=",`:${o}`,"dst",xn];return(0,zt.
G2)(y,{argv:["ss",Jt,...me]})},se=[];for(const Jt of $)(await Promise.all(Xe(Jt,m).map(xn=>y.host.read(Tt("-tnH",xn))))).join("").trim()&&se.push(Jt);const De=await t.restart(se.map(({Id:Jt})=>Jt)),Se=se.
filter(({Id:Jt})=>De.includes(Jt)).flatMap(Jt=>Xe(Jt,m)),Hs=await ao(y,Se.map(Jt=>Tt("-tK",Jt)),n);return{...rt,undo:st,note:Hs,idle:`${r} never dialled ${(0,ut.T0)(s)}. Check the port, and that the p\
robes make the service use it`}}catch(Tt){throw await st(),Tt}}};return c}const su={80:"http",443:"tls",3306:"mysql",4222:"nats",5432:"postgres",5672:"amqp",6379:"redis",9092:"kafka",11211:"memcached",
27017:"mongodb"},ou=["tcp","tls","http","http2"];function ru({container:s,protocol:t,port:e}){if(s)return s.replace(/[^\w-]/g,"-").replace(/^(?![a-z])/i,"container-");const n=(t==="tls"?void 0:t)??su[e]??
t??"tcp";return ou.includes(n)?`${n}-${e}`:n}function iu(s,t){const e=s.map(n=>{const o=ru(n),r=o.endsWith(`-${n.port}`)?o:`${o}-${n.port}`;return{one:n,names:[o,r,`${r}-${n.host.replace(/\W+/g,"-")}`]}});
return e.map(({one:n,names:o})=>{const r=e.filter(a=>a.one!==n&&(n.isRemote||!a.one.isRemote)),i=a=>!t.includes(a)&&!r.some(c=>c.names.includes(a));return o.find(i)??o.at(-1)??""})}const au={message:"\
It is on another machine.",hint:"Declare it under `dependencies` to have it tested.",isHarmless:!0},Ts=(s,t)=>s.port===t.port&&(s.host===t.host||(0,Zt.fy)(s.host)&&(0,Zt.fy)(t.host));class cu{experiment;service;own;entries;constructor(t,e,n){
this.experiment=t,this.service=e,this.own=n,this.entries=[...n.wiring.wires.values()].map(o=>({dependency:o.dependency,wire:o}))}get found(){return this.entries.filter(e=>!e.dropped&&!this.isIgnored(e)).
sort((e,n)=>e.dependency.name.localeCompare(n.dependency.name,"en"))}get unmatched(){const{ignore:t=[]}=this.experiment.scan??{};return t.filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}knows(t){
const e=t.from===void 0?void 0:this.own.containers.at(t),n=e?[t.host,...(0,U.eZ)(e)]:[t.host];return this.entries.some(({dependency:o,wire:r})=>{const i=[o.host,...r?.lead.aim.addresses??[]],a=this.own.
wiring.isBetweenContainers(o),c=l=>i.some(d=>Ts({...o,host:d},{...t,host:l}));return a===(e!==void 0)&&n.some(c)})}async add(t,e){const n=[];for(const o of t){const r=this.own.containers.at(o);if(r&&o.
from&&o.from!==r.Id&&this.own.containers.noteDial(o.from,r.Id),this.knows(o))continue;const i=this.entryFor(o);this.entries.push(i),n.push(i)}this.name();for(const o of n.filter(r=>!r.obstacle&&!this.
isIgnored(r)))e?o.obstacle={message:"Its address is new after each start.",hint:"",isHarmless:!0}:await this.prepare(o);return this.name(),n.some(({wire:o})=>o)}async tellRelays(){const t=this.entries.
flatMap(({dependency:{port:e},wire:n,sorts:o})=>o&&n?.route?[n.route.relay.serveOnly({service:this.service,port:e})]:[]);await Promise.all(t)}async listen(){const{wiring:t}=this.own,e=this.service.ports.
length;for(const n of this.entries){const{dependency:o,wire:r,dropped:i}=n,a=r?.route?.relay;if(!a||!o.guessed||i)continue;const[{protocol:c,getsProbes:l},{connections:d}]=await Promise.all([a.overhear(
!0),a.counts()]);n.protocol=c,o.readsHttp=c==="http",l&&!o.inContainer&&this.service.ports.push(o.port);const u=d===0;n.dropped=l||u&&(n.unsure===!0||await a.whyUnreachable()!==void 0),u&&o.variable&&
(n.obstacle=this.withoutRoot(`It is not dialled through ${o.variable.name}.`)),n.dropped&&u&&!o.variable&&await t.disconnect(h=>h===r)}return this.name(),this.service.ports.length>e}async settle(){for(const t of this.
entries){const e=t.wire?.route;await e?.relay.overhear(!1),!(!t.sorts||!e||e.isShared||(await e.relay.counts()).strangers>0)&&(t.sorts=!1,await e.relay.serveOnly(void 0))}}isIgnored({dependency:t},e=this.
experiment.scan?.ignore??[]){return e.some(n=>{const o=(0,Pr.or)(n);return o?Ts(o,t):n===t.name})}entryFor({host:t,port:e,from:n,unsure:o}){const{containers:r}=this.own,i=r.at({host:t,port:e}),a=i&&r.
lastingName(i),c={name:"",host:t,port:e,readsHttp:!1,guessed:!0};if(!(0,Zt.YY)(t)&&!i)return{dependency:c,isRemote:!0,obstacle:au};if(n===void 0)return{dependency:c,container:a,unsure:o};if(!i||(0,Zt.
v7)(t))return{dependency:c,container:a,obstacle:{message:"A container dials it on this machine, where no relay can come between.",hint:"Run it as a container too, or list it under `scan.ignore`."}};const l={
...c,host:r.hostOf(i.Id),inContainer:!0};if(n===i.Id){const d=`${r.sharersOf(i).join(" and ")} ${Hn.message}`;return{dependency:l,container:a,obstacle:{message:d,hint:`${Hn.hint} Or list it under \`sca\
n.ignore\`.`}}}return{dependency:l,container:a,dialler:r.hostOf(n)}}async prepare(t){const{wiring:e,refusalOf:n}=this.own,{dependency:o}=t;let r;try{r=await e.prepare(o,this.service),t.sorts=!o.inContainer}catch(i){
if(o.variable=this.variableFor(o),!o.variable){t.obstacle=this.withoutRoot((0,A.H_)(i).message.replace(/\.?$/,"."));return}r=await e.prepare(o)}t.obstacle=await n(r),t.obstacle||(t.wire=r)}withoutRoot(t){
return{message:t,hint:"Run the scan as root or with passwordless sudo, with nftables installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL."}}variableFor(t){
if(t.inContainer||this.experiment.background.length===0)return;const e=Object.entries(this.own.setting.surroundings.env).flatMap(([o,r=""])=>{const i=(0,Pr.or)(r);return i&&Ts(i,t)?{name:o,...i}:[]}),
n=e.find(({before:o})=>o)??e[0];if(n)return t.host=n.host,{name:n.name,before:n.before,after:n.after,portOnly:!1}}name(){const{wires:t}=this.own.wiring,e=this.entries.filter(({dependency:r,dropped:i})=>r.
guessed&&!i),n=this.experiment.dependencies.map(({name:r})=>r),o=iu(e.map(r=>({...r,...r.dependency})),n);for(const[r,{dependency:i}]of e.entries())i.name=o[r]??"";t.clear();for(const{dependency:r,wire:i,
dropped:a}of this.entries)i&&!a&&t.set(r.name,i)}}const lu=({dependency:s,obstacle:t})=>({name:s.name,address:(0,ut.T0)(s),isHttp:s.readsHttp,obstacle:t}),du=200,uu=25,fu="127.0.0.11",Hr=s=>[...new Map(
s.map(t=>[`${t.from} ${(0,ut.T0)(t)}`,t])).values()];class Wr{listeners=new Map;connections=new Map;add(t,e){for(const n of t){const o=`${(0,ut.T0)(n.local)} ${(0,ut.T0)(n.remote)}`,r=this.connections.
get(o);n.listens?this.listeners.set(n.local.port,n):r?.inode||this.connections.set(o,{...n,since:r?.since??e})}}isAccepted({local:t}){return this.listeners.has(t.port)}}class hu{service;clock;here=new Wr;inside=new Map;holders=new Map;owners={
pids:[],uids:[]};stopped=new AbortController;constructor(t,e,n){this.service=t,this.clock=n;for(const o of e){const r=new Wr;this.inside.set(o,r),this.repeat(du,async()=>r.add(await(0,gt.dj)(o.pid,{closedToo:!0}),
0))}this.repeat(1,async()=>this.here.add(await(0,gt.dj)("self",{closedToo:!0}),n.now()),.5),this.repeat(uu,()=>{this.owners=(0,gt.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),
1)}stop(){this.stopped.abort()}sightings(){const{here:t,holders:e,owners:n}=this,o=this.foreignTo(t),r=[...t.connections.values()].filter(i=>{const a=e.get(i.inode);if(!(a!==void 0||i.inode>0&&n.uids.
includes(i.uid))||t.isAccepted(i))return!1;if(!(0,Zt.v7)(i.remote.host))return!0;const l=t.listeners.get(i.remote.port);return o(i.remote.port)&&(a===void 0||e.get(l?.inode??0)!==a)});return Hr([...r.
map(({remote:i})=>i),...this.ofContainers()])}busySince(t){const{here:e}=this;if(this.owners.pids.length+this.owners.uids.length===0)return[];const n=this.foreignTo(e),o=[...e.connections.values()].filter(
({since:r})=>r>t).map(r=>e.isAccepted(r)?{server:r.local,client:r.remote}:{server:r.remote,client:r.local}).filter(({server:r})=>(0,Zt.v7)(r.host)&&e.listeners.has(r.port)&&n(r.port));return Hr(o.map(
({server:r})=>r)).map(r=>{const i=new Set(o.filter(a=>a.server.port===r.port).map(({client:a})=>a.port));return{...r,rate:1e3*i.size/(this.clock.now()-t)}})}foreignTo(t){const e=(0,gt.mg)(process.pid)??
[];return n=>!e.includes(t.listeners.get(n)?.inode??0)&&(t!==this.here||!this.service.ports.includes(n))}ofContainers(){const t=e=>[...this.inside].find(([{addresses:n}])=>n.includes(e));return[...this.
inside].flatMap(([{id:e,addresses:n,shares:o},r])=>{const i=this.foreignTo(r);return[...r.connections.values()].flatMap(a=>{const{local:c,remote:l}=a,[d,u]=t(l.host)??[];if((0,St.U9)(l.host)||d?.id===
e){const{port:h}=r.isAccepted(a)?c:l,f=r.listeners.get(h)?.local.host;return!o||o.includes(h)||[void 0,fu].includes(f)||!i(h)?[]:n.slice(0,1).map(m=>({host:m,port:h,from:e}))}return r.isAccepted(a)?d&&
i(c.port)?[{...c,from:d.id}]:[]:!u||u.listeners.has(l.port)?[{...l,from:e}]:[]})})}lookAtOwners(){for(const t of this.owners.pids)for(const e of(0,gt.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){const{
clock:o,stopped:r}=this;(async()=>{for(;!r.signal.aborted;){const a=o.now();await e(),await o.pause(Math.max(t,n*(o.now()-a)),r.signal)}})()}}const pu=50;function mu(s,t){const e=s.map(({pid:o,name:r})=>dr(
r,o)),n=t.repeat(pu,()=>{for(const{id:o,exits:r}of e)r.length===0&&!(0,gt.xr)(Number(o))&&r.push({time:t.now(),excerpt:""})});return{processes:e,hasEnded:o=>ur(e,o),collect:()=>Promise.resolve(structuredClone(
e)),stop:()=>Promise.resolve(n())}}function gu({name:s,host:t,port:e},n,o){const r=(0,St.U9)(t)?t:"127.0.0.1",i={hosts:[t],port:e};return{aim:{ports:[e],addresses:[t]},commands:[`# relay ${s} in this \
process, and point ${n.name} at it`],undo:[`# close the relay of ${s}`],async apply(a){async function c(l){const d=await a.listen({host:r==="localhost"?"127.0.0.1":r,port:0},i,l);r==="localhost"&&await a.
listen({host:"::1",port:d},i,l).catch(()=>{});const u=n.portOnly?String(d):(0,ut.T0)({host:r,port:d});return{[n.name]:n.before+u+n.after}}return{variables:await c(!1),forChecks:o?await c(!0):void 0,idle:`\
the service never dialled ${s}. It must be started under \`background\`, and take the address from ${n.name}`}}}}async function wu({name:s,host:t},e){if([...fn,"localhost","0.0.0.0","::"].includes(t))
return t==="::1"?fn.toReversed():fn;if((0,St.Ap)(t))return[t];const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),o=[...new Set(n.match(/^\S+/gm))].filter(St.Ap);if(o.length>0)return o;throw new A.
Nj(`The address of ${s}, ${t}, does not resolve on this machine.`,"Correct it. If that is how a container knows it, name that container as `client`.")}function Gr(s){const{message:t,hint:e,kind:n}=(0,A.
H_)(s);throw new A.Nj(t,`${e} A dependency with \`env\` in place of \`address\` needs no root and no tools.`,{kind:n})}async function vu(s,t,e,n){const{name:o,port:r}=s,i=await wu(s,t),a=i.map(u=>({host:u,
port:r})),{trial:c,...l}=co(t,e,a);await t.host.need(["nft","ss"],"root").catch(Gr);for(const u of c)await t.host.read(u).catch(Gr);const d=`the service never dialled ${o} at ${(0,ut.T0)(s)}. Check th\
e address, and that the probes make the service use it`;return{...l,aim:{ports:[r],addresses:i},async apply(u,h){n&&await u.serveOnly({service:n,port:r});const f=n?await(0,gt.Hh)(r,n):[];return{...await lo(
t,e,a,u,{lifetime:h,what:o,spared:f,ownPorts:n&&(()=>(0,gt.KF)(r,n))}),idle:d,isShared:f.length>0}}}}var Vr=O(41692);const Es="NODE_EXTRA_CA_CERTS",Kr=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE","CURL_CA_BU\
NDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],yu=["/etc/ssl/certs/ca-certificates.crt","/etc/pki/tls/certs/ca-bundle.crt","/etc/ssl/cert.pem"];function js(s,{cwd:t,env:e}){const n=e[s]&&
(0,L.resolve)(t,e[s]);return n&&(0,F.existsSync)(n)?(0,F.readFileSync)(n,"utf8"):void 0}function zr(){const s=yu.find(t=>(0,F.existsSync)(t));return s?(0,F.readFileSync)(s,"utf8"):Vr.rootCertificates.
join(`
`)}const Yr=(s,t)=>s===void 0?[...Vr.rootCertificates,zr(),...[Es,...Kr].flatMap(e=>js(e,t)??[])]:[(0,_t.RZ)(s,t.cwd)];async function $u(s,t,e,{tag:n,lifetime:o}){const r=(0,L.join)((0,tt.tmpdir)(),`c\
haos-action-${n}`);let i=()=>Promise.resolve((0,F.rmSync)(r,{recursive:!0,force:!0}));if(process.platform==="win32")(0,F.mkdirSync)(r);else{const l={what:"the run's certificates",run:[{argv:["mkdir","\
-m","755",r]}],undo:[{argv:["rm","-rf",r]}],gone:(0,dt.sh)(`[ ! -e ${(0,dt.hD)(r)} ]`)};i=await t.hold(l,o)}const a=js("SSL_CERT_FILE",e)??zr(),c={};for(const l of[Es,...Kr])c[l]=(0,L.join)(r,`${l}.pe\
m`),(0,F.writeFileSync)(c[l],`${js(l,e)??(l===Es?"":a)}
${s}
`);return{variables:c,remove:i}}function Jr(s,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:s,unit:"per_second",...wn.jn,open:()=>Promise.resolve(e)}}class bu{dependency;lead;route;commands;undo;constructor(t,e){
this.dependency=t,this.lead=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:o,host:r,port:i,scheme:a,ca:c,variable:l,readsHttp:d,guessed:u}=this.dependency,h=Zn({label:o,fail:n});try{const f=l&&
new URL(`${a??"http"}://${(0,ut.T0)({host:r,port:i})}`).host;(d||u)&&await h.readHttp(f,u),u&&await h.overhear(!0);const p=l!==void 0||(0,St.U9)(r)?["localhost","127.0.0.1","::1"]:[],m=[...new Set([r,
...p])],$=this.opensTls&&{names:m,host:r,orAsAsked:!l,ca:Yr(c,t)},y=$?await h.openTls($):void 0,w=await this.lead.apply(h,e);return this.route={...w,relay:h},{...w,authority:y,undo:w.undo??h.close}}catch(f){
throw await h.close(),f}}async find(t,e){let n;const o=async()=>(n=await this.route?.relay.whyUnreachable(),!n);if(!(await o()||await(0,Ct.u4)(o,{within:t,every:200,signal:e})))throw new A.Nj(`Nothing\
 listens at ${(0,ut.T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the experiment, or under `setup`, `compose` or `background`. Or correct its a\
ddress.")}gauges(){const{connections:t,calls:e}=(0,wn._q)(this.dependency.name);return[this.rate(t,"connections"),...this.dependency.readsHttp?[this.rate(e,"calls")]:[]]}traffic(){return Jr((0,wn.lz)(
this.dependency.name),async()=>await this.route?.relay.bytesSent()??0)}rate(t,e){return Jr(t,async()=>{if(!this.route)throw new Error("its relay is not in");const n=await this.route.relay.counts();if(n.
connections===0)throw new Error(this.route.idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.name} is not HTTP/1`);const o=e==="connections"?await this.route.refused?.():
void 0;return n[e]+(o??0)})}}class ku{experiment;local;setting;own;wires=new Map;notes=[];project;scanned;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,o){this.experiment=t,this.
local=e,this.setting=n,this.own=o}get aims(){return[...this.wires.values()].map(({lead:t})=>t.aim)}async prepare(t,e){return new bu(t,await this.leadFor(t,e))}async connect(t=()=>!0){const{setting:e,lifetime:n}=this,
{surroundings:o,scope:r}=e;let i;for(const c of this.inOrder().filter(l=>!this.undos.has(l)&&t(l))){r.signal.throwIfAborted();const l=await c.apply(o,n,r.end);this.undos.set(c,l.undo),l.note&&(this.notes.
push(l.note),e.warn(l.note)),Object.assign(o.env,l.variables),o.forChecks={...o.forChecks,...l.forChecks},i??=l.authority}if(!i)return;const a=await $u(i,this.local.host,o,{tag:this.own.nextTag(),lifetime:n});
this.distrust=a.remove,Object.assign(o.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([o])=>t(o)))this.undos.delete(e),e.route=void 0,await n().catch(this.setting.
scope.end)}async close(){await this.distrust?.().catch(this.setting.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[...this.wires.values()].filter(({dependency:n})=>!n.
guessed);await Promise.all(e.map(n=>n.find(t,this.setting.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:o}){return!n&&(e!==void 0||o===!0||this.project?.services.has(t)===
!0)}async leadFor(t,e){const{name:n,variable:o,ca:r,scheme:i,readsHttp:a}=t,{local:c}=this;r!==void 0&&Yr(r,this.setting.surroundings);const l=this.experiment.probes.some(({kind:h})=>h==="request");if(o)
return gu(t,o,l);const d=`chaos_${this.own.nextTag().replaceAll("-","_")}_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return vu(t,c,d,e);if(a&&i==="https")throw new A.Nj(`The \
TLS of ${n} cannot be opened, since a container cannot be made to trust this run's certificate.`,"Use its plain-HTTP port, or only faults and criteria that need no HTTP.");await c.host.need(["nft","ss",
"nsenter","ip"],"root"),await c.host.need(["docker"],"docker");const u={local:c,env:this.own.env,serving:this.serving,isOfService:h=>this.isOfService(h),restart:h=>this.restartOwn(h)};return nu(t,u,d)}isOfService(t){
const{project:e,scanned:n}=this;return e?(0,U.dv)(t,"project")===e.name&&!e.isDone(t):n?.includes(t.Id)??!0}inOrder(){const t=[...this.wires.values()],e=n=>[...this.project?.services.get(n)??[],...t.filter(
({dependency:o})=>o.client===n).map(({dependency:o})=>o.host)];return t.sort((n,o)=>_e(n.dependency.host,e)-_e(o.dependency.host,e))}async restartOwn(t){const{project:e,setting:n}=this,o=e?.isOurs?await e.
members():[],r=t.filter(i=>o.some(a=>a.id===i)&&!this.serving.has(i));return r.length>0&&await e?.restart(r,n.surroundings,this.experiment.ready_timeout,n.scope.signal),t.filter(i=>!r.includes(i))}}const _e=(s,t,e=[])=>e.
includes(s)?0:Math.max(0,...t(s).map(n=>1+_e(n,t,[...e,s]))),Su=/^[a-z]+_[a-z]+\d?$/,Qr=s=>(0,U.Nd)(s).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[t,e]).filter(Boolean),Xr=({HostConfig:s})=>s.NetworkMode===
"host";class Mu{provision;local;env;all=[];ids;dials=[];constructor(t,e,n){this.provision=t,this.local=e,this.env=n}get own(){return this.all.filter(({Id:t})=>this.ids?.includes(t))}get members(){const t=n=>this.
provision.project?.mayFinish(n)??(0,U.c_)(n),e=this.own.filter(n=>t(n)&&!this.dials.some(({to:o})=>o===n.Id));return(0,U.lS)(this.own).map(n=>({...n,mayFinish:e.some(({Id:o})=>o===n.id)}))}get watched(){
const t=this.own.filter(n=>!Xr(n)&&(0,U.nJ)(n,this.own)===n),e=this.provision.entrances.map(({port:n})=>String(n));return t.map(n=>{const o=(0,U.kK)(n).flatMap(({HostPort:i,inner:a})=>e.includes(i)?a:
[]),r=this.sharersOf(n).length>1?o:void 0;return{id:n.Id,pid:n.State.Pid,addresses:Qr(n),shares:r}})}sharersOf(t){return(0,U.lS)(this.all.filter(e=>(0,U.nJ)(e,this.all)===t)).map(({name:e})=>e)}async haveRestarted(){
const t=await this.provision.project?.containers()??[];return this.own.some(({Id:e,State:n})=>t.some(o=>o.Id===e&&o.State.Running&&o.State.Pid!==n.Pid))}get pidsInOurNetwork(){return this.own.filter(Xr).
map(({State:t})=>t.Pid)}async refresh(){const{project:t,members:e}=this.provision,n=(0,U.ts)(this.local.host,(0,U.uv)(this.env));this.all=await(t?n:n.catch(()=>[]));const o=await(0,gt.a5)(this.provision.
entrances),r=this.all.filter(c=>o.some(l=>(0,U.l)(c,l))),i=r.flatMap(c=>(0,U.dv)(c,"project")??[]),a=c=>t?e.some(({id:l})=>l===c.Id):r.includes(c)||i.includes((0,U.dv)(c,"project")??"");this.ids??=this.
all.filter(a).map(({Id:c})=>c),this.provision.wiring.scanned=this.ids}at({host:t,port:e}){return this.all.find(n=>(0,Zt.v7)(t)?(0,U.AN)(n,[e]):Qr(n).includes(t))}hostOf(t){const e=this.all.map(n=>({id:n.
Id,name:(0,U.Vb)(n)}));return[...this.members,...e].find(n=>n.id===t)?.name??t}lastingName(t){const[e="",...n]=(0,U.eZ)(t);return(0,U.dv)(t,"service")??n[0]??(Su.test(e)?void 0:e)}noteDial(t,e){this.dials.
push({from:t,to:e})}async startAgain({surroundings:t,scope:e},n){const{project:o,wiring:r}=this.provision;if(!o?.isOurs)return;const i=(await o.containers()).filter(({Id:y})=>this.ids?.includes(y)),a=y=>(0,Mn.
k)(y,i,o.name).map(({Id:w})=>w),c=y=>i.flatMap(w=>w.Id===y&&(0,U.dv)(w,"service")||[]),l=y=>[...this.dials.filter(({from:w})=>w===y).map(({to:w})=>w),...c(y).flatMap(w=>(o.services.get(w)??[]).flatMap(
a))],d=y=>this.dials.some(({from:w})=>w===y),u=({Id:y,State:w})=>d(y)||w.Status!=="running",h=i.filter(y=>u(y)||u((0,U.nJ)(y,i))).map(({Id:y})=>y),f=h.filter(y=>!this.dials.some(({to:w})=>w===y)),p=await o.
withoutJobs(f,{patience:n,signal:e.signal}),m=h.filter(y=>p.includes(y)||!f.includes(y)),$=({dependency:y})=>r.isBetweenContainers(y);await r.disconnect($),m.length>0&&await o.stop(m);for(let y=0;y<=Math.
max(0,...m.map(w=>_e(w,l)));y++){const w=m.filter(v=>_e(v,l)===y);w.length>0&&await o.start(w,t,n,e.signal),await r.connect(v=>a(v.dependency.host).every(k=>_e(k,l)<=y))}}}const _r={loaded:2e3,idle:1e3},
Ou=4,xu=3,Tu=.5,Eu=.7;class ju{experiment;means;inventory;runs=[];stage;containers;service;elders=(0,gt.X9)().map(({pid:t})=>t);constructor(t,e){this.experiment=t,this.means=e;const{provision:n,local:o,
env:r}=e;this.service={sessions:[],pids:[],ports:n.entrances.map(({port:i})=>i)},this.containers=new Mu(n,o,r),this.inventory=new cu(t,this.service,{...e,wiring:n.wiring,containers:this.containers})}get canRestart(){
return this.experiment.background.length>0||this.means.provision.project?.isOurs===!0}withoutJobs(t){const e=this.containers.members.filter(({mayFinish:o})=>o).map(({id:o})=>o),n=t.processes.filter(({
id:o,exits:r})=>!e.includes(o)||r.some(({code:i})=>i!==0));return{...t,processes:n}}async discover(){for(let t=1;;t++){await this.containers.refresh();const e=new hu(this.service,this.containers.watched,
this.means.setting.clock);try{const n=await this.start(),o=t===Ou;if(!await this.findsMore(n,e,o)&&(o||!await this.containers.haveRestarted()))return n}finally{e.stop()}await this.reset()}}async restart(){
return await this.reset(),await this.containers.refresh(),this.start()}async measureBaseline(t){await this.inventory.settle();const e=(await this.listeners()).filter(({pid:n})=>this.elders.includes(n));
t.follow(mu(e,t.clock)),await t.measure([...this.means.provision.wiring.wires.values()].flatMap(n=>n.gauges())),await t.measureBaseline()}async stop(){const{stage:t}=this;this.stage=void 0,t&&(this.runs.
push(await t.snapshot().finally(()=>t.close())),await this.assertStopped())}async start(){const{experiment:t,service:e,containers:n}=this,{provision:o,setting:r,rules:i,env:a}=this.means,c=zo(t,[],i,o,
a),l=d=>{Object.assign(e,{sessions:d,pids:n.pidsInOurNetwork}),this.inventory.tellRelays().catch(r.scope.end)};return this.stage=new pr({...c,containers:{...c.containers,members:n.members},onLaunch:l},
r),await this.stage.start(),this.stage}async reset(){const{provision:t,setting:e}=this.means;await this.stop(),e.scope.signal.throwIfAborted(),await this.containers.startAgain(e,this.experiment.ready_timeout),
await t.wiring.connect()}async findsMore(t,e,n){const{inventory:o}=this;let r=0;for(;r<xu;){const{sightings:i,isInDoubt:a}=await this.look(t,e),c=await o.listen();if(await o.add(i,n))return!0;if(!c){if(!a&&
o.found.some(({wire:l})=>l))break;r++}}return!1}async look(t,e){const{clock:n,scope:o}=this.means.setting,r=async f=>{const p=n.now();return await n.pause(f,o.signal),o.signal.throwIfAborted(),e.busySince(
p)},i=await r(_r.loaded),a=({port:f,host:p})=>!this.inventory.knows({host:p,port:f})&&!e.sightings().some(m=>m.port===f),c=i.filter(f=>f.rate>Tu&&a(f));if(c.length===0)return{sightings:e.sightings(),isInDoubt:!1};
t.observer.sendOnly(ws);const l=await r(_r.idle).finally(()=>t.observer.sendOnly(void 0)),d=({port:f,rate:p})=>l.some(m=>m.port===f&&m.rate>Eu*p),u=c.filter(f=>!d(f));return{sightings:[...e.sightings(),
...u.map(({host:f,port:p})=>({host:f,port:p,unsure:!0}))],isInDoubt:u.length<c.length}}async listeners(){const t=(0,gt.b6)(this.service.ports,await(0,gt.dj)("self"));return t.filter(({pid:e,parent:n})=>e!==
1&&e!==process.pid&&!t.some(o=>o.pid===n))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.length>0)return;let t;const e=async()=>(t=(await this.listeners()).find(({pid:o})=>!this.
elders.includes(o)),t===void 0);if(!await this.means.setting.clock.eventually(e,{within:2e3}))throw new A.Nj(`The start command has left ${t?.name} running as a daemon (pid ${t?.pid}), which the scan \
can neither stop nor start again.`,"End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.")}}const Zr=({type:s,message:t,hint:e})=>({message:`The policy refuses it (${s}\
): ${t}`,hint:e});class qr{experiment;settings;suite;own;readings=[];faults=[];last;service;setting;constructor(t,e,n,o){this.experiment=t,this.settings=e,this.suite=n,this.own=o,this.setting={...o.setting,
emit:Rr(o.setting.emit)};const r=i=>this.refusalOf(i);this.service=new ju(t,{...o,setting:this.setting,local:o.sites.local,refusalOf:r})}get cases(){return Ir(this.experiment,{subjects:this.service.inventory.
found.map(lu),readings:this.readings})}async run(){const{scope:t}=this.setting;return await t.attempt(()=>this.search()),await this.service.stop().catch(t.end),this}async search(){const{service:t}=this;
let e=await(this.suite.request.contained?t.start():this.discover());if(Un(this.cases)){await this.prepare(e);for(let n=Un(this.cases);n;n=Un(this.cases)){const{unrecovered:o}=await this.make(n,e);if(this.
setting.scope.signal.throwIfAborted(),!(!o&&!e.hasEnded)){if(!Un(this.cases)&&this.experiment.checks.length===0)return;if(!t.canRestart)throw Au(n);this.tell("starting the service again"),e=await t.restart(),
await this.prepare(e)}}this.last=t.withoutJobs(await qo(e))}}async discover(){this.tell("finding what the service connects to");const t=await this.service.discover();for(const{subject:e}of this.cases)
this.suite.secrets.spare(e.name),this.tell(`found ${e.name} at ${e.address}`);return t}async prepare(t){await this.service.measureBaseline(t);const e=(0,J.ee)(t.history(),"baseline")?.start,n=await t.
observer.readBack(this.setting.scope.signal,e),[o,r]=xs({verifications:n})??[];if(o!==void 0)throw new A.Nj(`Without any fault, ${o} (${r}).`,"Make one write by hand and read it back: either the servi\
ce gets it wrong, or the `url` or `expect` of `verify` does.",{verdict:"inconclusive"})}async make(t,e){const{experiment:n,setting:o}=this,r=this.own.provision.wiring.wires.get(t.dependency);if(!r)throw new Error(
`no relay for ${t.dependency}`);const i=this.readings.filter(({dependency:y})=>y===t.dependency),{needed:a,longest:c,isDecided:l}=Yd(n,t,i),d=Math.min(...this.own.rules.map(({max_duration:y=1/0})=>y))-
this.spent,u=Math.max(a,Math.min(c,d)),h=await this.authorize(r,t.trial,u);if("message"in h)return this.note({...t,state:"refused",why:Zr(h),probes:[]});const{planned:f}=h;let p=await ys(e,{faults:f,duration:u,
isDecided:l,only:t.only,brief:!0,endsAtCrash:!0});for(const[y,w]of f.entries())p.faults[y]?.window&&this.faults.push({planned:w,history:p.faults[y]});e.hasEnded?e.trial?.scope.errors.filter(({verdict:y})=>y===
"error").forEach(o.scope.end):e.trial?.scope.errors.forEach(o.scope.end);const m=!e.hasEnded&&Ne(n,Vt(p))?.state!=="overdue",{signal:$}=o.scope;return m&&!$.aborted&&(p={...p,verifications:await e.observer.
readBack($)}),e.hasEnded&&(p={...p,processes:(await e.snapshot()).processes}),this.note(Wd(n,this.service.withoutJobs(p),t))}note(t){const{dependency:e,trial:n,only:o}=t,r=this.readings.some(d=>d.dependency===
e&&d.trial===n);this.readings.push(t);const i=this.cases.find(({subject:d})=>d.name===e),a=i&&Ar(i).trials.find(d=>d.trial===n),l=o===void 0?r?", again":"":`, with ${o} alone`;return this.tell(`${(0,bt.
$S)(e,n)}${l}: ${a?.outcome}`),t}get spent(){return this.faults.reduce((t,{history:{window:e}})=>t+(e?e.end-e.start:0),0)}async authorize(t,e,n){const{experiment:o,suite:r,own:i,setting:a}=this,c={warnings:[]},
l=new ps((0,je.Qm)(o,t.dependency,e,n,this.spent),r,{...i,progress:c}),d=await(0,vt.Wh)(l.ofTrial(i.rules,[t.lead.aim]),a.scope.signal),[u]=c.decision?.violations??[];return d?(this.faults.length===0&&
await Po(d.planned,{...r,rules:d.rules,lifetime:Vo},a.scope),d):u??{type:"undecided",message:"",hint:""}}async refusalOf(t){let e;for(const n of bt.aO){const o=await this.authorize(t,n,1e3);if(!("mess\
age"in o))return;e??=o}return e&&Zr(e)}tell(t){this.setting.emit({type:"step",text:t})}}const Au=({dependency:s,trial:t})=>new A.Nj(`The service did not get over "${(0,bt.$S)(s,t)}", and the scan did \
not start it, so the other trials were not made.`,"Start it again. Give the scan its start command or Compose file, so that it can go on by itself.",{verdict:"inconclusive"}),Iu=/EADDRINUSE|(already|is) in use|already running on port/i,
Lu=new RegExp(`^(_|PWD|OLDPWD|SHLVL|${Dn})=`),As=({pid:s})=>(0,gt.Wi)(()=>{const t=e=>(0,F.readFileSync)(`/proc/${s}/${e}`,"utf8");return{cwd:(0,F.readlinkSync)(`/proc/${s}/cwd`),line:t("cmdline"),variables:t(
"environ").split("\0")}});function Nu(s,t){const e=[];let n=(0,F.realpathSync)(t);for(const o of s.split(/[;&\n]/)){const r=o.replace(/^\s*exec |\s\d?>.*|\|.*/g,"").match(/\S+/g)??[],[i="",a=""]=r;if(/^(export|source|\.|\w+=.*)$/.
test(i))break;i==="cd"?n=(0,L.resolve)(n,a):i&&e.push({cwd:n,words:r})}return e}function Ru(s,{cwd:t,words:e}){const n=As(s);if(n?.cwd!==t)return!1;const o=([i="",...a])=>[(0,L.basename)(i),...a].join(
" "),r=n.line.match(/[^\s\0]+/g)??[];return[r,r.slice(1)].map(o).includes(o(e))}function Cu(s,t,e){const[n,o]=[As(s),As(t)];if(!n||n.line!==o?.line||n.cwd!==o.cwd)return!1;const r=Object.entries(e).map(
([i,a])=>`${i}=${a}`);return n.variables.every(i=>r.includes(i)||o.variables.includes(i)||Lu.test(i))}function Pu(s,t){return s.split(`
`).find(e=>{const[n]=Iu.exec(e)??[];if(n===void 0)return!1;const o=[...e.matchAll(/(?:port:? |(?:\.\d+|localhost|[\]:*]|\s):)(\d{2,5})\b/gi)].map(([,r])=>Number(r));return o.length>0?o.includes(t):/address|EADDRINUSE|port/i.
test(e)})}function ti(s,[t],e,n){const o=t?`${t.name} (pid ${t.pid})`:"Another program",r=n===void 0?"which is the same program":`which said "${n.trim().slice(0,200)}"`;return new A.Nj(`${o} was liste\
ning at ${(0,ut.T0)(s)} already, so the probes measure that and not ${e}, ${r}.`,"Stop that program, or give the service another port. To test the one that runs, leave the start command out.",{verdict:"\
inconclusive",excusesFailures:!0})}async function Du(s,t,{env:e,cwd:n}){const o=await(0,gt.dj)("self"),r=(0,gt.X9)(),i=s.map(a=>({address:a,holders:(0,gt.b6)([a.port],o,r)}));for(const{address:a,holders:c}of i){
const l=c.flatMap(h=>[h,...vs(h,r)]),d=h=>l.some(f=>Ru(f,h)),u=t.find(({run:h})=>Nu(h,n).some(d));if(u)throw ti(a,c,u.name)}return a=>{const c=(0,gt.X9)();for(const{address:l,holders:d}of i)for(const{
id:u,name:h,output:f}of a){const p=c.filter(({session:y})=>y===Number(u)),m=Pu(f,l.port),$=p.some(y=>d.some(w=>Cu(y,w,e)));if(m!==void 0||$)throw ti(l,d,h,m)}}}const Fu=/^(docker-)?compose\.ya?ml$/,Bu=[
"compose","docker-compose"].flatMap(s=>[`${s}.override.yml`,`${s}.override.yaml`]);function Uu(s,t){if(Array.isArray(s))return s.map(o=>(0,L.resolve)(t,o));const e=(0,L.resolve)(t,s),n=Fu.test((0,L.basename)(
e))?Bu.map(o=>(0,L.join)((0,L.dirname)(e),o)):[];return[e,...n.filter(o=>(0,F.existsSync)(o)).slice(0,1)]}class Wn{host;program;files;constructor(t,e,n){this.host=t,this.program=e,this.files=n}static async find(t,e,n){
const o=e("compose"),r={...o,argv:[...o.argv.slice(0,-2),"docker-compose"]};for(const i of[o,r]){const{status:a}=await t.exec({...i,argv:[...i.argv,"version"]});if(a===0)return new Wn(t,i,n)}throw new A.
Nj("Docker Compose is not installed on this machine.","Install the `docker compose` plugin.")}with(t){return new Wn(this.host,this.program,[...this.files,t])}command(...t){return{...this.program,argv:[
...this.program.argv,...this.files.map(e=>`--file=${e}`),...t]}}async config(...t){const{status:e,stdout:n,stderr:o}=await this.host.exec(this.command(...t,"config","--format=json"));if(e!==0)throw new A.
Nj(`Compose cannot read ${this.files.join(", ")}: ${(0,dt.w$)(o)}`,"Correct it, and check it with `docker compose config`.");const r=JSON.parse(n.replaceAll("$$","$"));return{services:{},volumes:{},networks:{},
secrets:{},...r}}async wholeConfig(...t){const e=await this.config(...t,"--profile=*").catch(()=>{});if(e)return e;const n=await this.config(...t);for(const o of(await this.host.read(this.command("con\
fig","--profiles"))).match(/\S+/g)??[]){const r=await this.config(...t,`--profile=${o}`).catch(()=>{});for(const i of["services","volumes","networks"])Object.assign(n[i],r?.[i])}return n}}const ei="he\
ad -c 1024 /dev/zero",Is=(...s)=>s.map(t=>`"${t.replaceAll('"','""')}"`).join(",");function Hu(s,t,e,n){const o=(...h)=>(0,dt.aL)(n(...h).argv),r=`com.docker.compose.project=${t}`,i=`${t}-0-empty`,a=(h,...f)=>o(
"create",`--name=${h}`,`--label=${r}`,...f.map(p=>`--mount=${p}`),i,"none"),c=(h,f="/data")=>Is(`source=${h}`,`target=${f}`,"volume-nocopy",`volume-label=${r}`);function l({name:h,type:f,source:p,holds:m,
lower:$,missing:y}){const[w,v,k]=[`${h}-from`,`${h}-to`,`${h}-top`],b=(...me)=>o("rm","--force","--volumes",...me),R=y.map(me=>Is("type=volume",`target=/data/${me}`,`volume-label=${r}`)),G=[a(v,c(h),...R),
`${ei} | ${o("cp","-",`${v}:/data`)}`];if(m==="nothing")return[...G,b(v)];const rt=m==="file"?"/data/file":"/data",Z=Is(`type=${f}`,`source=${p}`,`target=${rt}`,"readonly"),st=a(w,f==="volume"?`${Z},v\
olume-nocopy`:Z),Tt=o("cp",`${w}:/data`,"-"),se=[...G,`{ ${Tt} || echo failed; } | ${o("cp","-",`${v}:/`)}`];if($===void 0)return[st,...se,b(w,v)];const[De,Se]=[`${h}-upper`,`${h}-work`],Hs={lowerdir:$,
upperdir:`${e}/volumes/${De}/_data`,workdir:`${e}/volumes/${Se}/_data`},Yn=["type=overlay","device=overlay",`o=${Object.entries(Hs).map(([me,xf])=>`${me}=${xf.replace(/[\\,:]/g,"\\$&")}`).join(",")},i\
ndex=off,redirect_dir=on`],xn=[`${Tt} | head -c 512 | ${o("cp","-",`${k}:/`)}`,o("volume","create",`--label=${r}`,...Yn.map(me=>`--opt=${me}`),h),...G];return[st,a(k,c(De),c(Se,"/work")),`if ! { ${xn.
join(` &&
`)}; } 2>/dev/null; then`,`${b(v)} 2>/dev/null || true`,o("volume","rm","--force",h),...se,"fi",b(w,v,k)]}const d=s.map(h=>`(
${l(h).join(`
`)}
) & jobs="$jobs $!"`);return[...["exec >/dev/null",`${ei} | ${o("import","-",i)}`,"jobs="],...d,'for job in $jobs; do wait "$job"; done'].join(`
`)}const Wu=/^\/(run$|(dev|proc|sys)(\/|$))/,On=(s,t)=>s!==t&&s.startsWith((0,L.join)(t,"/"));function Ze(s){try{return(0,F.realpathSync)(s)}catch{return(0,L.join)(Ze((0,L.dirname)(s)),(0,L.basename)(
s))}}function Gn(s){if(Wu.test(s))return"special";try{const t=(0,F.statSync)(s);return t.isDirectory()?"folder":t.isFile()?"file":"special"}catch(t){return(0,A.$N)(t)==="EACCES"?"folder":"nothing"}}function Gu(){
const s=(e,n)=>{const o=process.platform==="linux"?(0,F.readFileSync)(e,"utf8"):"";return[...new Set([...o.matchAll(n)].flatMap(([,r])=>r??[]))]},t=e=>e.replace(/\\(\d{3})/g,(n,o)=>String.fromCharCode(
parseInt(o,8)));return{mountPoints:s("/proc/self/mounts",/^\S+ (\S+)/gm).map(t),sockets:[...new Set(s("/proc/self/net/unix",/ \d+ (\/.*)$/gm).map(Ze))]}}function ni(s,t,{volumes:e}){const{type:n,source:o,
read_only:r}=s;if(n==="bind"&&o)return{type:n,source:Ze(o)};const i=n==="volume"&&o?t.volumes[o]:void 0;if(!i)return;const a=e.find(({Name:u})=>u===i.name),{device:c,o:l="",type:d}=(a?a.Options:i.driver_opts)??
{};if(c&&/(^|,)r?bind(,|$)/.test(l))return{type:"bind",source:Ze((0,L.join)(c,s.volume?.subpath??""))};if(a)return{type:"volume",source:i.name};if(!c||d==="tmpfs")return i.name.includes(t.name)?void 0:
{type:"volume",source:i.name};if(!r)throw new A.Nj(`The volume ${o} is on a device or a server (${d}), and the run would write to what is there.`,"Mount it with `:ro`, or list a further Compose file t\
hat mounts a plain volume in its place.")}function Vu(s,t,e){const n=s.filter(({type:p,source:m})=>p==="bind"&&Gn(m)!=="special"),o=n.filter(({read_only:p})=>!p).map(({source:p})=>p),r=p=>`${e.root}/v\
olumes/`.startsWith((0,L.join)(p,"/")),i=o.find(r);if(i)throw new A.Nj(`The Compose project may write to ${i}, of which the run can make no copy: it holds Docker's own data.`,"Mount it with `:ro`, or \
mount only the folders that are needed.");const a=p=>o.some(m=>m===p||On(p,m)),c=[...new Set(n.map(({source:p})=>p))].filter(p=>Gn(p)==="nothing"),l=p=>c.some(m=>m===p||On(m,p)),u=[...new Set([...n.map(
({source:p})=>p).filter(p=>a(p)||l(p)&&!r(p)),...e.mountPoints.filter(a)])].flatMap(p=>{const m=Gn(p),$=c.filter(w=>On(w,p)).map(w=>(0,L.relative)(p,w));return m==="special"?[]:[{type:"bind",source:p,
holds:m,lower:m==="folder"?p:void 0,missing:$}]}),h=s.filter(({type:p})=>p==="volume"),f=[...new Set(h.map(({source:p})=>p))].flatMap(p=>{const m=e.volumes.find(({Name:y})=>y===p);if(m&&h.every(y=>y.source!==
p||y.read_only))return[];const $=m?.Driver==="local"&&!m.Options?.device?m.Mountpoint:void 0;return[{type:"volume",source:p,holds:m?"folder":"nothing",lower:$,missing:[]}]});return[...u,...f].map((p,m)=>({
...p,name:`${t}_copy-${m+1}`}))}function si({name:s,holds:t},{target:e,read_only:n,volume:o},{root:r}){return t==="file"?{type:"bind",source:`${r}/volumes/${s}/_data/file`,target:e,read_only:n}:{type:"\
volume",source:s,target:e,read_only:n,volume:o}}function Ku(s,t){const n=Object.values(s.services).flatMap(({volumes:a=[]})=>a).flatMap(a=>{const c=ni(a,s,t);return c?[{...c,read_only:a.read_only}]:[]}),
o=Vu(n,s.name,t);function r(a,c){const l=ni(a,s,t);if(!l)return[a];const{target:d,read_only:u}=a,h=o.find(({type:k,source:b})=>k===l.type&&b===l.source);if(l.type==="volume")return[{...a,source:h?.name??
`external.${l.source}`,volume:{nocopy:!h,...a.volume}}];const f=a.type==="bind"||a.volume?.nocopy,p=a.type==="bind"?a:{...l,target:d,read_only:u},m=k=>(0,L.join)(d,(0,L.relative)(l.source,k)),$=k=>c.some(
b=>On(b.target,d)&&`${m(k)}/`.startsWith((0,L.join)(b.target,"/"))),y=k=>On(k,l.source)&&!$(k),w=o.filter(({type:k,source:b,holds:R})=>k==="bind"&&y(b)&&(h!==void 0||R!=="nothing")),v=h?t.sockets.filter(
k=>y(k)&&Gn(k)==="special"):[];return[h?si(h,{...p,volume:{nocopy:f}},t):p,...w.map(k=>si(k,{...p,target:m(k.source),volume:{nocopy:!0}},t)),...v.map(k=>({type:"bind",source:k,target:m(k)}))]}const i=new Map;
for(const[a,{volumes:c=[]}]of Object.entries(s.services)){const l=c.flatMap(d=>r(d,c));l.some(d=>!c.includes(d))&&i.set(a,l)}return{standIns:o,mounts:i}}function Ls(s,t){const e=(0,U.dv)(s,"project.co\
nfig_files");return new A.Nj(`The container ${(0,U.Vb)(s)}${e?`, which was brought up from ${e},`:""} ${t}.`,e?"Stop it first. Or, to test that project as it runs, name exactly its files as `compose`,\
 and set COMPOSE_PROJECT_NAME if it was given a name.":"Stop it first.")}function zu({networks:s},t){const e=Object.values(s).filter(({external:n})=>!n);for(const n of e.flatMap(({ipam:o})=>o?.config??
[]).flatMap(({subnet:o})=>o??[])){const o=t.find(({IPAM:r})=>r?.Config?.some(({Subnet:i})=>i&&((0,St.gR)(n,i)||(0,St.gR)(i,n))));if(o)throw new A.Nj(`The Compose project has the fixed subnet ${n}, and\
 the network ${o.Name} holds those addresses.`,"If that is left from a stopped project, `docker compose down` removes it with the containers, and keeps named volumes. Or bring the project up, and the \
run uses it.")}}function Yu(s,t,e,n){zu(s,e);const o=Object.entries(s.services),r=o.flatMap(([,{ports:i=[]}])=>i).filter(({protocol:i="tcp"})=>i==="tcp").map(({host_ip:i="localhost",published:a})=>({host:i,
port:Number(a)}));for(const i of t){const a=(0,U.dv)(i,"project")===s.name,c=[...r,...a?n:[]].find(l=>(0,U.l)(i,l));if(c)throw Ls(i,`holds ${(0,ut.T0)(c)}, which the run needs`);for(const[l,{container_name:d,
networks:u={}}]of o){if(d===(0,U.Vb)(i))throw Ls(i,`has the container_name of ${l}`);const h=Object.keys(u).flatMap(p=>s.networks[p]?.external&&s.networks[p].name||[]),[f]=(0,U.Nd)(i).find(([p])=>h.includes(
p))??[];if(f&&a&&(0,U.eZ)(i).includes(l))throw Ls(i,`would get the traffic for ${l} on the external network ${f}`)}}}function Ju({services:s}){for(const[t,{volumes_from:e=[]}]of Object.entries(s)){const n=e.
find(o=>o.startsWith("container:")&&!o.endsWith(":ro"));if(n)throw new A.Nj(`The service ${t} has the volumes of ${n}, and the run would write to them.`,"Under `volumes_from`, name a service or add `:\
ro`. Or list the volumes themselves.")}}const Ns=(s,t)=>Object.assign(new Ee.Rw,{tag:s,items:t}),oi=(s,t)=>Object.fromEntries(Object.entries(s).map(([e,n])=>[e,t(n,e)])),ri=s=>s.replace(/^docker\.io\/(library\/)?/,
"").replace(/:latest$/,"");function Rs(s,{title:t,config:e}){const n=([o,{build:r,image:i=`${t}-${o}`}])=>r!==void 0&&[i,...r.tags??[]].map(ri).includes(ri(s));return Object.entries(e.services).find(n)?.[0]}
function Qu({context:s=".",dockerfile:t="Dockerfile",dockerfile_inline:e}){const n=(0,L.resolve)(s,t),o=e??((0,F.existsSync)(n)?(0,F.readFileSync)(n,"utf8"):""),r=a=>[...o.matchAll(a)].flatMap(([,c])=>c??
[]),i=r(/^\s*FROM\s.*\sAS\s+(\S+)/gim);return r(/(?:^\s*FROM\s+(?:--\S+\s+)*|--from=)(\S+)/gim).filter(a=>!i.includes(a))}function Xu(s,{build:t,image:e},n){const o=a=>`${n.config.name}-${a}`.toLowerCase();
if(!t){const a=e&&Rs(e,n);return a?{image:o(a),pull_policy:"never"}:{}}const r=Qu(t).flatMap(a=>{const c=Rs(a,n);return c&&c!==s?[[a,`service:${c}`]]:[]}),i={...t.tags&&{tags:Ns("!reset",[])},...t.cache_to&&
{cache_to:Ns("!reset",[])},...r.length>0&&{additional_contexts:Object.fromEntries(r)}};return{image:o(s),pull_policy:"build",...Object.keys(i).length>0&&{build:i}}}function _u(s,{config:t,taken:e}){const n=Object.
values(t.services).map(({container_name:c})=>c),o=c=>n.includes(c)&&e.containers.includes(c),r=["network_mode","pid","ipc"].flatMap(c=>{const[,l]=/^container:(.+)/.exec(s[c]??"")??[];return l&&o(l)?[[
c,`container:${t.name}-${l}`]]:[]}),{container_name:i,networks:a}=s;return!i||!o(i)?Object.fromEntries(r):{...Object.fromEntries(r),container_name:`${t.name}-${i}`,labels:{[U.Cg]:i},networks:a&&oi(a,()=>({
aliases:[i]}))}}function Zu(s){const{config:t,mounts:e,taken:n}=s,o=oi(t.services,(l,d)=>{const u=e.get(d);return{...Xu(d,l,s),..._u(l,s),volumes:u&&Ns("!override",u)}}),r=[...e.values()].flat().flatMap(
({type:l,source:d})=>l==="volume"&&d&&!(d in t.volumes)?d:[]).map(l=>[l,{external:!0,name:l.replace(/^external\./,"")}]),i=Object.entries(t.networks).filter(([,{name:l,external:d}])=>!d&&n.networks.includes(
l)).map(([l])=>[l,{name:`${t.name}_${l}`}]),a={services:o,volumes:Object.fromEntries(r),networks:Object.fromEntries(i)};return(0,Ee.As)(a,{defaultStringType:"QUOTE_DOUBLE",lineWidth:0,aliasDuplicateObjects:!1}).
replaceAll("$",()=>"$$")}const ii=18e4,Vn=s=>`${s}.compose.yml`,ai=s=>`for mark in ${(0,dt.hD)(s)}-*.due; do [ ! -e "$mark" ] || exit 0; done`,ci=(s,t)=>(0,dt.sh)(`${ai(s)}; rm -f ${(0,dt.hD)(Vn(s))}`,
t);function qu(s,t,e,n){const o=(d,u)=>`names=$(${(0,dt.aL)(t(...d).argv)}) || exit; [ -z "$names" ] || ${u}`,r=(d,...u)=>o(d,`${(0,dt.aL)(t(...u).argv)} $names`),i=(d,u,h=[])=>({remove:r([d,"ls",...u],
d,"rm",...h),check:o([d,"ls",...u],`{ echo Docker keeps the ${d} $names. Another container may be using it.; exit 1; }`)}),a=[(0,U.nO)(s),"--format={{.Name}}"],c=[i("container",["--all",(0,U.nO)(s),"-\
-format={{.Names}}"],["--force","--volumes"]),i("network",a),i("volume",a),i("image",[`--filter=reference=${s}-*`,"--format={{.Repository}}:{{.Tag}}"])],l=c.map(({remove:d})=>d).join(`
`);return{what:`the Compose project ${s}`,run:[{argv:["sh","-c",'cat >"$0"',Vn(e)],stdin:n,as:"docker"}],undo:[{...(0,dt.sh)(`(${r(["ps","--quiet",(0,U.nO)(s)],"stop")}) || true`,"docker"),timeout:ii},
{...(0,dt.sh)(`for pause in 0.6 0; do
${l}
sleep $pause; done`,"docker"),timeout:ii},ci(e,"docker")],gone:(0,dt.sh)([...c.map(({check:d})=>d),ai(e),`[ ! -e ${(0,dt.hD)(Vn(e))} ]`].join(`
`),"docker")}}async function li(s,{host:t,docker:e},n){const r=((await t.read(e(s,"ls","--quiet"))).match(/\S+/g)??[]).filter(i=>n?.includes(i)??!0);return JSON.parse(r.length>0&&(await t.exec(e(s,"in\
spect",...r))).stdout||"[]")}async function tf(s,t,e){const{host:n,docker:o,tag:r,folder:i,reached:a}=e,c=(0,U.vC)(t.name,r),l=`--project-name=${c}`,d=await s.wholeConfig(l),u=await(0,U.ts)(n,o,"--all"),
h=await li("network",e),f=u.filter(({State:st})=>st.Running);Yu(t,f,h,a),Ju(d);const p=Object.values(d.volumes).map(st=>st.name),m=await li("volume",e,p),$=(await n.read(o("info","--format={{.DockerRo\
otDir}}"))).trim(),{standIns:y,mounts:w}=Ku(d,{volumes:m,root:$,...Gu()}),v={containers:u.map(U.Vb),networks:h.map(({Name:st})=>st)},k={title:t.name,config:d,mounts:w,taken:v},b=(0,L.join)(i,r),R=s.with(
Vn(b)),G=Object.values(t.services).flatMap(({build:st,image:Tt})=>!st&&Tt&&Rs(Tt,k)||[]).filter(st=>!(st in t.services)),rt=[...G.length>0?[["build",...G]]:[],["up","--detach"]],Z=y.map(({source:st})=>st);
return{name:c,compose:R,change:qu(c,o,b,Zu(k)),data:Z.length>0?{sources:Z,script:Hu(y,c,$,o)}:void 0,upCommand:rt.map(st=>(0,dt.aL)(R.command(l,...st).argv)).join(" && "),async verify(){for(const[st,{
volumes:Tt=[]}]of Object.entries((await R.wholeConfig(l)).services)){const se=w.get(st)?.map(({source:Se})=>Se),De=Tt.find(({source:Se})=>se?.includes(Se)===!1);if(De)throw new A.Nj(`This Compose cann\
ot replace the mount of ${De.source} in ${st}, so the run would write to it.`,"Install Docker Compose 2.24.4 or later.")}}}}const Cs=200,di=1e6,ef=3e4,ui={atFirst:1e3,afterCrash:3e3},nf=1e3,Ps=({State:s})=>Date.
now()-Date.parse(s.StartedAt),Ds=({State:s})=>s.Status==="exited"&&s.ExitCode!==0;function Kn(s){const{State:t,RestartCount:e}=s;return Ds(s)?`exited with status ${t.ExitCode}`:t.Status==="restarting"?
`keeps restarting, with status ${t.ExitCode}`:t.Health?.Status==="unhealthy"&&t.Status==="running"?"is unhealthy":e>2?"keeps restarting":void 0}async function fi({Id:s,State:t}){return(await(0,Do.readFile)(
`/proc/${t.Pid}/cgroup`,"latin1").catch(()=>"")).includes(s)?(await(0,gt.dj)(t.Pid)).filter(({listens:n,local:o})=>n&&!(0,St.U9)(o.host)).map(({local:n})=>n.port):void 0}async function sf({State:s},t){
const e=async()=>(await(0,gt.dj)(s.Pid)).flatMap(({listens:o,inode:r})=>!o&&r||[]),n=await e();return await(0,Ct.v7)(nf,t),(await e()).some(o=>n.includes(o))}class of{host;docker;list;healthy=new Set;workers=new Set;constructor(t,e,n){
this.host=t,this.docker=e,this.list=n}async laggard({patience:t,signal:e},n){const o=Date.now(),r=({Config:u})=>t+(u.Healthcheck?.StartPeriod??0)/di;let i=[],a;const c=async()=>{const u=(await this.list()).
filter(({Id:f})=>n?.includes(f)??!0);i=[];for(const f of u)await this.isReady(f,n===void 0)||i.push(f);const h=i.filter(f=>Date.now()-o>r(f));return a=i.find(Ds)??h.find(Kn)??h[0],i.length===0||a!==void 0};
if(await(0,Ct.u4)(c,{within:1/0,every:Cs,signal:e}),e.throwIfAborted(),!a)return;const l=a.RestartCount>0&&!a.State.Health?.Status,d=`was not healthy within the ready_timeout of ${(0,N.a3)(t)}`;return{
container:a,problem:Kn(a)??(l?"keeps restarting":d)}}async untilListening(t,{patience:e,signal:n}){const o=async i=>{if(i.State.Status==="restarting")return!1;const a=(0,U.kK)(i).filter(({HostPort:l})=>t.
includes(Number(l))),c=a.length>0?await fi(i):void 0;return a.every(({inner:l})=>c?.includes(l)??!0)},r=async()=>{const i=await this.list();return i.some(Ds)||(await Promise.all(i.filter(U.Nq).map(o))).
every(Boolean)};t.length>0&&await(0,Ct.u4)(r,{within:e,every:Cs,signal:n})}async withoutJobs(t,{patience:e,signal:n}){let o=[];const r=async l=>l.State.Status==="running"&&!this.workers.has(l.Id)&&(await fi(
l))?.length===0,i=async l=>Ps(l)<e&&await r(l),a=async()=>(o=(await this.list()).filter(l=>t.includes(l.Id)&&(0,U.c_)(l)),!(await Promise.all(o.map(i))).includes(!0));await(0,Ct.u4)(a,{within:e,every:Cs,
signal:n}),n.throwIfAborted();for(const l of o)(0,U.rz)(l)||await r(l)&&!await sf(l,n)||this.workers.add(l.Id);const c=o.filter(l=>(0,U.rz)(l)||!this.workers.has(l.Id));return t.filter(l=>!c.some(({Id:d})=>d===
l))}async isReady(t,e){const{Id:n,State:o,RestartCount:r}=t;if(o.Status!=="running")return(0,U.rz)(t);if(!o.Health?.Status)return r>0?Ps(t)>ui.afterCrash:!e||!(0,U.Nq)(t)||Ps(t)>ui.atFirst;const i=`${n}\
 ${o.StartedAt}`;return o.Health.Status==="healthy"||this.healthy.has(i)?!0:(await this.passesCheck(t)&&this.healthy.add(i),this.healthy.has(i))}async passesCheck({Id:t,Config:e}){const{Test:[n,...o]=[],
Timeout:r=0}=e.Healthcheck??{},i=n==="CMD-SHELL"?[...e.Shell??["/bin/sh","-c"],...o]:o,a=r/di||ef;return(await this.host.exec({...this.docker("exec",t,...i),timeout:a})).status===0}}const rf=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,
af=6e4,hi=(s,{host:t,docker:e})=>(0,U.ts)(t,e,"--all",(0,U.nO)(s),"--filter=label=com.docker.compose.oneoff=False");function cf(s,t){const e=(0,U.dv)(t,"project.working_dir")??"/",n=(0,U.dv)(t,"projec\
t.config_files")??"",o=n.split(",").map(r=>Ze((0,L.resolve)(e,r)));return n===s.join()||o.join()===s.map(Ze).join()}class zn{files;means;absent;copy;name;title;services;secrets;readiness;cycled=new Set;constructor(t,e,n,o,r){
this.files=e,this.means=n,this.absent=o,this.copy=r;const i=Object.entries(t.services);this.name=r?.name??t.name,this.title=t.name,this.services=new Map(i.map(([a,{depends_on:c={}}])=>[a,Object.keys(c)])),
this.secrets=Object.values(t.secrets),this.readiness=new of(n.host,n.docker,()=>this.containers())}static async open(t,e,n){await n.host.need(["docker"],"docker");const o=await Wn.find(n.host,n.docker,
Uu(t,e)),r=await o.config(),i=await hi(r.name,n),a=i.filter(({State:d})=>d.Running);if(a.length===0||!a.every(d=>cf(o.files,d))){const d=await tf(o,r,n);return new zn(r,d.compose.files,n,[],d)}const c=i.
filter(d=>d.State.Status==="running"||(0,U.rz)(d)).map(d=>(0,U.dv)(d,"service")),l=Object.keys(r.services).filter(d=>!c.includes(d));return new zn(r,o.files,n,l)}get isOurs(){return this.copy!==void 0}get variables(){
const t=[":",";","|"].find(e=>!this.files.join().includes(e))??`
`;return{COMPOSE_PROJECT_NAME:this.name,COMPOSE_FILE:this.files.join(t),COMPOSE_PATH_SEPARATOR:t}}get change(){return this.copy?.change}get commands(){const{data:t,upCommand:e}=this.copy??{},n=t?.sources.
map(o=>`# give the project its own copy of ${o}`)??[];return e?[...n,e]:[]}async members(){return(0,U.lS)(await this.containers())}async up(t,e,n,o){if(!this.copy)return;const r=async u=>{const h=t.launch(
u);return await(0,vt.Wh)(h.exited,n).finally(()=>h.stop(0))===0?void 0:(0,dt.w$)(h.output().replace(rf,""))},{data:i,upCommand:a}=this.copy;await this.copy.verify();const c=i&&await r(i.script);if(c!==
void 0)throw new A.Nj(`The Compose project could not get its own copy of its data: ${c}`,`Docker must be able to read ${i?.sources.join(", ")}, and have room for it. A mount with \`:ro\` needs no copy.`);
const l=await r(a);if(l===void 0)return await this.readiness.untilListening(o,{patience:e,signal:n}),this.untilReady(t,{patience:e,signal:n});const d=(await this.containers()).find(Kn);throw d?await this.
blame(d,Kn(d),t):new A.Nj(`The Compose project did not come up: ${l}`,/additional contexts/.test(l)?"Install Docker's buildx plugin. One image starts from another service's, and only buildx can give i\
t the copy's own build of that.":"Run `docker compose up` by hand to see all that it says.")}async restart(t,e,n,o){const r=await this.readiness.withoutJobs(t,{patience:n,signal:o}),i=(await this.containers()).
filter(({State:l})=>l.Status!=="exited"),c=i.filter(l=>(0,U.nJ)(l,i)!==l&&r.includes((0,U.nJ)(l,i).Id)).map(({Id:l})=>l);for(const l of[...r,...c])this.cycled.add(l);for(const l of[r.filter(d=>!c.includes(
d)),c])l.length>0&&await this.runDocker("restart","-t","1",...l);await this.untilReady(e,{patience:n,signal:o},[...i.map(({Id:l})=>l),...r])}withoutJobs(t,e){return this.readiness.withoutJobs(t,e)}mayFinish(t){
return(0,U.c_)(t)&&!this.readiness.workers.has(t.Id)}isDone(t){return(0,U.rz)(t)&&(0,U.c_)(t)&&!this.cycled.has(t.Id)}async stop(t){for(const e of t)this.cycled.add(e);await this.runDocker("stop","-t",
"1",...t),await this.runDocker("wait",...t)}async start(t,e,n,o){await this.runDocker("start",...t),await this.untilReady(e,{patience:n,signal:o},t)}containers(){return hi(this.name,this.means)}runDocker(...t){
return this.means.host.read({...this.means.docker(...t),timeout:af})}async untilReady(t,e,n){const o=await this.readiness.laggard(e,n);if(o)throw await this.blame(o.container,o.problem,t)}async blame(t,e,n){
const{host:o,docker:r}=this.means,{stdout:i}=await o.exec((0,dt.sh)(`${(0,dt.aL)(r("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,U.dv)(t,"service")??(0,U.Vb)(t);n.keepSecretsOf({name:a,variables:(0,U.
ht)(t)});const c=(0,ie.lS)(n.mask(i));return new A.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}const lf=3e5,df=`[ -e "$0" ] || exit 0
sh -ec "$1" >"$0" 2>&1 && exec rm -f "$0"
set -- "$1" $?
printf '%s\\n(It was: %s)\\n' "$(tail -c 4000 "$0")" "$(printf %s "$1" | tr '\\n' ' ')" >&2
: >"$0"
exit "$2"`,Fs=(...s)=>({argv:s,as:"script"});function uf(s,t,e,n){const o=s.map((a,c)=>({source:a,mark:(0,L.join)((0,de.MT)(t),`${e}-${c}.due`)})),r=o.map(({mark:a})=>a),i=Object.entries(n??{}).map(([
a,c])=>`${a}=${c}`);return{what:"what `teardown` removes",run:[Fs("touch",...r)],undo:[...o.map(({source:a,mark:c})=>({...Fs("env",...i,"sh","-c",df,c,a),timeout:lf})),...n?[ci((0,L.join)((0,de.MT)(t),
e),"script")]:[]],gone:Fs("sh","-c",'while [ $# -gt 0 ]; do [ ! -e "$1" ] || exit; shift; done',"sh",...r)}}const Bs=18e5;class ff{experiment;sites;setting;own;wiring;members=[];project;checkCommands;tag;isStarted=!1;undos=[];constructor(t,e,n,o){
this.experiment=t,this.sites=e,this.setting=n,this.own=o,this.wiring=new ku(t,e.local,n,o)}get locks(){return this.project?[`the Compose project ${this.project.title}`]:[]}get entrances(){return this.
experiment.probes.flatMap(t=>t.kind==="request"?(0,dn.Nu)(t):[])}get listing(){const{setup:t,background:e,teardown:n}=this.experiment,o=[...this.project?.commands??[],...t,...e.map(({run:i})=>i)],r=[...n,
...this.project?.change?.undo.map(dt.Tg)??[]];return o.length+r.length>0?{commands:o,undo:r}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,dependencies:n,faults:o}=this.experiment,
{local:r}=this.sites;if(t!==void 0){const{env:a}=this.own;this.tag=this.own.nextTag();const c=n.filter(({client:l})=>l===void 0);this.project=await zn.open(t,this.setting.surroundings.cwd,{host:r.host,
docker:(0,U.uv)(a),tag:this.tag,folder:(0,de.MT)(a),reached:[...this.entrances,...c].filter(({host:l})=>(0,Zt.YY)(l))}),this.wiring.project=this.project;for(const{file:l,environment:d=""}of this.project.
secrets)this.setting.surroundings.keepSecret((l?(0,Fe.u)(l):this.own.env[d])??"");this.project.absent.length>0&&await this.tellOfAbsent(this.project);for(const l of[this.own.env,this.setting.surroundings.
env])Object.assign(l,this.project.variables)}e.length>0&&await r.host.need(["sh"],"script");for(const a of n)this.wiring.wires.set(a.name,await this.wiring.prepare(a));const i=[...this.project?.services.
keys()??[]];for(const{target:a}of o){if(a.container===void 0||i.includes(a.container))continue;const c=(0,ut.ZA)(a.container,i);c&&this.setting.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){
if(this.isStarted)return;this.isStarted=!0;const{experiment:e,project:n,setting:o}=this,{host:r}=this.sites.local,i=t+Bs*(e.setup.length+1),a=this.localEntrances;if((n?.isOurs||e.setup.length>0)&&o.emit(
{type:"phase",phase:"setup"}),n?.change){this.undos.push(await r.hold(n.change,i));const c=e.setup.length+e.background.length>0?[]:a.map(({port:l})=>l);await this.limited("Bringing the Compose project\
 up",l=>n.up(o.surroundings,e.ready_timeout,l,c))}if(e.teardown.length>0){const c=uf(e.teardown,this.own.env,this.tag??this.own.nextTag(),n?.variables);this.undos.push(await r.hold(c,i))}for(const c of e.
setup)await this.limited("A command of `setup`",l=>this.runSetup(c,l));e.background.length>0&&await this.lookForEarlierServer(a),this.wiring.lifetime=i,this.undos.push(()=>this.wiring.close()),await this.
wiring.connect(),this.members=await n?.members()??[]}async close(){for(const t of this.undos.splice(0).reverse())await t().catch(this.setting.scope.end)}get localEntrances(){return this.entrances.filter(
({host:t})=>(0,Zt.YY)(t))}async tellOfAbsent({name:t,absent:e}){const n=`The Compose project ${t} is up already and is used as it is, without ${e.join(", ")}.`,o="`docker compose up --detach` starts t\
he rest.",{setup:r,background:i}=this.experiment,a=this.localEntrances;if(r.length+i.length>0||(await(0,gt.a5)(a)).length===a.length)return this.setting.warn(`${n} ${o}`);throw new A.Nj(`${n} Nothing \
listens where the probes go.`,`${o} Or stop the project, and the run brings up a copy of all of it.`)}async lookForEarlierServer(t){const e=await(0,gt.a5)(t);e[0]&&(this.checkCommands=await Du(e,this.
experiment.background,this.setting.surroundings),!(this.project||this.experiment.setup.length>0)&&this.setting.warn(`Something was listening at ${(0,ut.T0)(e[0])} before the start command ran, and the\
 probes measure that. If the command is meant to serve there, stop the other program.`))}async limited(t,e){const{clock:n,scope:o}=this.setting;o.signal.throwIfAborted();const r=new A.Nj(`${t} took ov\
er ${(0,N.a3)(Bs)}.`,"Do that in an earlier step."),i=n.after(Bs,()=>o.end(r));await e(o.signal).finally(i)}async runSetup(t,e){const n=this.setting.surroundings.launch(t);this.undos.unshift(()=>n.stop(
1e3));const o=await(0,vt.Wh)(n.exited,e).catch(async a=>{throw await n.stop(1e3),a});if(o===0)return;const{error:r}=(0,ie.aN)(n.output()),i=(0,ie.lS)(n.output());throw new A.Nj(`A command of \`setup\` e\
xited with status ${o}${r?`: ${r}`:"."}`,`It was: ${t}${i&&`
Its output ends:
${i}`}`)}}class pi{scope;env;sites;setting;provision;warnings=[];plumbed;expected=[];kept;ownsSites;constructor(t,e){const{world:n,journal:o,nextTag:r,lookouts:i}=e;this.scope=new vt.DK(n.signal),this.
env={...n.env};const a=t.compose===void 0?i:void 0;this.ownsSites=!a,this.sites=a??new Jn.L({...n,env:this.env,journal:o,onLost:this.scope.end}),this.setting=this.settingFor(e,t.range?Rr(n.emit):n.emit),
this.provision=new ff(t,this.sites,this.setting,{env:this.env,nextTag:r})}async close(){await this.kept?.stage.close(),this.kept=void 0,await this.provision.close(),this.scope.close(),this.ownsSites&&
await this.sites.close()}settingFor({world:t,request:e,secrets:n},o){const{cwd:r}=t,i={...t.env},a=d=>n.hidePrinted(d),c={cwd:r,env:i,mask:a,keepSecret:d=>n.add(d),keepPassingSecret:d=>n.addPassing(d),
keepReadable:d=>n.spareMade(d),keepSecretsOf({name:d,variables:u}){n.spare(d),n.addVariables(u)},monitoringUrl:e.monitoringUrl,launch:(d,u)=>Dr(d,{cwd:r,env:{...i,...u},mask:a})},l=d=>{this.warnings.includes(
d)||(this.warnings.push(d),o({type:"warning",message:d}))};return{clock:Ct.ml,scope:this.scope,surroundings:c,emit:o,warn:l}}}async function hf(s,t,e){const n=new vt.DK(t.world.signal),o={warnings:[]},
r=async()=>t.authorizer.decide(s,await hn(s,e));return await n.attempt(async()=>{o.decision=await(0,vt.Wh)(r(),n.signal)}),n.close(),ks(s,t,o,n.errors)}const Us=(s,t,e={neighbours:[]})=>new pf(s,t,e).
result();class pf{experiment;suite;company;progress={warnings:[]};climb;venue;constructor(t,e,n){this.experiment=t,this.suite=e,this.company=n,this.venue=n.venue??new pi(t,e),this.climb=t.range&&new dd(
t,t.range)}async result(){const{experiment:t,suite:e,progress:n,climb:o}=this,r=this.venue.kept!==void 0;let i=await this.visit();for(;o?.needsRestart&&this.venue.scope.errors.length===0;)this.venue.setting.
emit({type:"step",text:"starting the service again"}),this.venue=new pi(t,e),i=await this.visit();this.company.venue=this.venue.kept&&this.venue;try{n.decision?.violations.length===0&&this.judge(i)}catch(c){
this.venue.scope.end(c)}const a=ks(t,e,n,this.venue.scope.errors);for(const c of a.warnings.slice(n.warnings.length))e.world.emit({type:"warning",message:c});return r?{...a,shared_stage:!0}:a}async visit(){
const{experiment:t,suite:e,progress:n,venue:o}=this,{scope:r,setting:i,kept:a}=o,c=n.decision===void 0,l=()=>e.audit.decision(ks(t,e,n,[]),t.parameters,e.journal?"run":"plan");let d;return o.warnings=
n.warnings,await r.attempt(async()=>{i.emit({type:"phase",phase:"preflight"}),(0,va.x)(t).forEach(i.warn);const u=await(0,vt.Wh)(this.plannerOf(t,n).first(),r.signal);(c||!u)&&l(),!(!u||!e.journal)&&(a||
hc(u.rules,e.startedAt,e.world,r),d=await this.carryOut(u).catch(h=>{r.end(h)}),n.decision?.violations.length&&l())}),(!o.kept||o.kept===a)&&await o.close(),d}async carryOut(t){const{experiment:e,suite:n,
progress:o,venue:r,company:i,climb:a}=this,{scope:c,setting:l,provision:d,kept:u}=r,h=e.scan?Vo:[e,...i.neighbours].reduce((Z,st)=>Z+Ko(st),0);await d.start(h);const f=await(0,vt.Wh)(this.plannerOf(e,
o).onceProvisioned(t),c.signal);if(!f)return;const{planned:p,rules:m}=f;if(e.scan)return new qr(e,e.scan,n,{...r,rules:m}).run();const $=u?this.stageOf(e,f):await this.planForAll(f),y=await Po(p,{...n,
rules:m,lifetime:h},c),w=async()=>{const Z=await this.plannerOf(e,o).onceStarted(f);return Z?await Sc(e,Z,r.sites):c.close(),Z??p},v=async Z=>(await this.plannerOf(Z,o).ofTrial(m))?.planned,k=$.stopConditions.
length>e.stop_conditions.length,b=a&&(Z=>a.on(Z,v,k)),R=(Z,st)=>{const[Tt]=i.neighbours;return Tt!==void 0&&r.expected.includes(Tt)&&!Z.hasEnded&&sc(e,st)&&(r.kept={stage:Z,after:(0,J.ee)(st,"after")}),
r.kept!==void 0};r.kept=void 0;const G=await Zl($,p,w,l,{kept:u,search:b,keeps:R}).finally(y),rt=this.stageOf(e,f).probes.map(({name:Z})=>Z);return{...G,gauges:G.gauges.filter(({gauge:Z})=>rt.includes(
Z.name))}}async planForAll(t){const{experiment:e,venue:n,company:o,progress:r,suite:i}=this,{rules:a}=t,c=this.plannerOf(e,r);let l=[];for(const f of o.neighbours){const m=await new ps(f,{...i,journal:void 0},
{...n,progress:{warnings:[]}}).ofNeighbour(a).catch(()=>{});if(!m||n.scope.signal.aborted)break;l.push([f,m])}const d=()=>c.plumb([...t.planned,...l.flatMap(([,{planned:f}])=>f)],a);(l.length>0||e.range)&&
(n.plumbed=await d().catch(()=>(l=[],d()))),n.expected=l.map(([f])=>f);const u=Rc([this.stageOf(e,t),...l.map(([f,p])=>this.stageOf(f,p))]),h=l.length>0?[...n.provision.wiring.wires.values()]:[];return{
...u,probes:[...u.probes,...h.map(f=>f.traffic())]}}stageOf(t,{planned:e,rules:n}){return zo(t,e,n,this.venue.provision,this.venue.env)}plannerOf(t,e){return new ps(t,this.suite,{...this.venue,progress:e})}judge(t){
const{experiment:e,suite:n,progress:o}=this,{errors:r}=this.venue.scope,i=this.climb?.measure(r,a=>this.saveLogs(a));if(i)Object.assign(o,i);else if(t instanceof qr)o.planned=t.faults.map(({planned:a})=>a),
o.measured=Ld(t,n,r);else if(t){const a=ql(t,r);o.measured=vr(a,Ro(e,a),this.saveLogs(a))}}saveLogs({processes:t}){return t.map(e=>{try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){
this.venue.setting.warn(`The output of ${e.name} could not be saved: ${(0,A.bD)(n)}.`);return}})}}var mf=O(16025);function mi(s){const{family:t,target:e,background:n,setup:o,teardown:r,compose:i,dependencies:a,
document:c,faults:l}=s,{ready_timeout:d,warmup:u,baseline:h}=s,f=[...new Set(l.map(m=>m.target.environment))],p=(0,ut.u4)(c)?c.probes:void 0;return JSON.stringify([t,e.environment,f,n,o,r,i,a,p,d,u,h,
(0,B.Jr)(s,"after")])}const gi=({family:s,isolated:t,scan:e,range:n,faults:o,dependencies:r})=>s!==void 0&&!t&&!e&&!n&&!o.some(({scope:i,dependency:a})=>!a&&r.some(({port:c})=>i?.ports.includes(c)))&&
o.every(({target:i})=>(0,zt.lW)(i));function gf(s,t){if(!gi(s))return[];const e=[s],n=mi(s);for(const o of t){const r=e.flatMap(({faults:a})=>a),i=o.faults.some(a=>r.some(c=>(0,mf.J)({...a,start_after:1/0},
c)));if(!gi(o)||mi(o)!==n||i)break;e.push(o)}return e.slice(1)}const wf=({setup:s,faults:t,document:e})=>[...s,...t.some(({type:n})=>n==="command")?[JSON.stringify(e)]:[]];async function vf(s,t,e){const n=()=>{},
o={...t,journal:void 0,audit:{decision:n,outcome:n},world:{...t.world,emit:n}},r=new Set;for(const[i,a]of s.entries()){const c=[...r].every(u=>a.setup.includes(u));if(wf(a).forEach(u=>r.add(u)),i===0)
continue;const l=await Us(a,o),d=l.error?.kind!=="retryable"&&c;l.verdict!=="planned"&&d&&e.set(a,l)}}async function yf(s,t){const{faults:e,duration:n,baseline:o,range:r}=s,i=e.every(({target:m,demand:$})=>(0,zt.
lW)(m)&&!$.hosts?.length);if(r||!i||e.some(({confirm:m})=>m))return;const a=new Jn.L(t.world),c=async m=>t.authorizer.decide(m,await hn(m,a)),{rules:l}=await c(s),d=Math.min(et.duration,...l.map(({max_duration:m=1/0})=>m/
n)),u=m=>Math.floor(m*d),h={...s,baseline:o*et.baseline,duration:u(n),faults:e.map(m=>({...m,start_after:u(m.start_after),duration:u(m.duration)}))},f=Date.now()+2*h.baseline+h.duration+h.recovery_timeout+
h.ready_timeout;return l.some(({require_confirmation:m,ttl:$=1/0})=>m||f>t.startedAt+$)||(await c(h)).violations.length>0?void 0:h}async function wi(s,t,e){const n=d=>t.world.emit({type:"step",text:d}),
o=async d=>{await e.venue?.close();const[u]=e.venue?.scope.errors??[];if(e.venue=void 0,u)throw u;return Us(d,t,{neighbours:[]})};let r=await Us(s,t,e);const i=r.verdict==="error"&&r.obligations===void 0&&
r.faults.every(({removed:d})=>d);r.shared_stage&&!q(r)&&(r.verdict==="inconclusive"||i)&&(n(`${r.reason} Starting the service again, to be sure.`),r=await o(s));const a=q(r)?await yf(s,t).catch(()=>{}):
void 0;if(!a)return r;const c=`once more, with a baseline of ${(0,N.a3)(a.baseline)} and faults for ${(0,N.a3)(a.duration)}`;n(`Only noise stood in the way. Running it ${c}.`);const l=await o({...a,success_criteria:Y(
a,r)});return{...l,first_try:r.reason,warnings:[`Noise left the first try inconclusive, so it ran ${c}.`,...l.warnings]}}const vi=({verdict:s})=>s==="aborted"||s==="error";async function $f(s,t,e){const n=()=>wi(
s,t,{neighbours:[]}),o=[await n()];for(;o.length<e&&!o.some(vi);)t.world.emit({type:"step",text:`run ${o.length} of ${e}: ${o.at(-1)?.verdict}`}),o.push(await n());return X(o)}async function bf(s,t,e,n){
const{request:o,world:r,audit:i}=e,{repeat:a=1}=o,c=o.mode==="run"?"run":"plan",l=new Jn.L({...r,remembers:!0}),d=c==="run"?e:{...e,lookouts:l},u=new Map,h={neighbours:[]};try{for(const $ of s)u.set($,
await hf($,d,l));const f=()=>[...u.values()].find(({verdict:$})=>$!=="planned");c==="run"&&!f()&&await vf(t,{...d,lookouts:l},u),c==="run"&&await l.close();const p=c==="run"?f():void 0;let m=p&&vi(p)?
p:void 0;for(const[$,y]of t.entries()){const{parameters:w}=y;let v=u.get(y);r.emit({type:"experiment",name:y.name}),h.neighbours=c==="run"?gf(y,t.slice($+1)):[],v.verdict!=="planned"||o.mode==="author\
ize"?i.decision(v,w,c):m?v=yr(v,"aborted",`"${m.name}" ended as ${m.verdict}`):p?v=yr(v,"blocked",`"${p.name}" was not authorized`):a>1&&c==="run"?v=await $f(y,d,a):v=await wi(y,d,h),(v.verdict==="abo\
rted"||v.verdict==="error"&&c==="run")&&(m??=v);const k=Q(v,y,(0,N.Ec)());for(const b of k.warnings.slice(v.warnings.length))r.emit({type:"warning",message:b});n.push(k),r.emit({type:"outcome",result:k}),
i.outcome(k,w,c)}}finally{await h.venue?.close(),await l.close()}}const kf=100,Sf={env:{},withheld:"but on this event a fork's files get none, lest they read a secret"};class Mf{request;secrets;scope;world;record;folder;policy;audit;constructor(t,e){
this.request=t,this.secrets=new qe.S(e.env),this.secrets.addUrl(t.monitoringUrl),this.scope=new vt.DK(e.signal);const n=o=>e.emit(this.secrets.hide(o.type==="outcome"?{...o,result:this.shown(o.result)}:
o));this.world={...e,signal:this.scope.signal,emit:n},this.record=new xi(this.secrets,n),this.folder=new nn({root:(0,L.resolve)(e.cwd,t.reportDir),run:t.folderPerRun?this.record.run:void 0,onMove:(o,r)=>{
const[i,a]=[(0,ge.Gt)(e.cwd,o),(0,ge.Gt)(e.cwd,r)];this.secrets.spare(a),n({type:"warning",message:`${i} is not a file of chaos-action, so this run's files go to ${a}.`})}})}async finish(){const{request:t,
record:e,folder:n}=this,{cwd:o}=this.world,{compareTo:r,mode:i,shard:a,merge:c}=t;r&&(e.earlier=(0,Dt.lz)((0,L.resolve)(o,r),r,e.warn)),a&&(e.shard={...a,...T(this.world)});let l=[];const d=await e.attempt(
async()=>{if(c&&t.mistakes?.length)throw new A.o9(t.mistakes);c?l=P(c,o):i==="run"&&await this.sweep()}),u=await e.attempt(()=>n.open()),h={logs:new oe(n,this.secrets),exported:new Ye(n,this.secrets)};
d&&u&&await e.attempt(()=>c?V(l,e,h):this.runAll(h)),this.scope.close(),u&&e.errors.length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),i==="run"?"run":"plan")),await this.audit?.close(),
u&&(await e.attempt(()=>n.write((0,Dt.tu)(e.result()))),await e.attempt(()=>n.write((0,Dt.X8)(e.result()))));const f=e.result(),p=f.experiments.map(m=>this.shown(m));return{result:f,shown:{...f,experiments:p},
folder:n.path}}shown(t){const{folder:e,world:n}=this;return e.hasMoved?(0,Dt.MV)((0,ge.Gt)(n.cwd,e.path),t):t}async sweep(){const{warn:t}=this.record,{removed:e,errors:n}=await(0,Ue.nR)(this.world.env,
t);for(const o of e)t(`Removed ${o}.`);for(const{message:o,hint:r}of n)t(`${o} ${r}`)}async load(){const{request:t,world:e,secrets:n}=this,o=[...t.mistakes??[]],r=l=>{if(!(l instanceof A.o9))throw l;o.
push(...l.problems)},i=await e.workflow?.privilegedFork().catch(()=>!0),a={...e,...i&&Sf,secrets:n,monitor:t.monitor,warn:this.record.warn},c=await(0,Rt.p)(t,a).catch(r);if(this.policy=await(0,le.t)(t.
safetyConfig,{...e,secrets:n,warn:this.record.warn}).catch(r),t.refusal)throw t.refusal;if(!c||!this.policy||o.length>0)throw new A.o9(o);return[c,this.policy]}async runAll(t){const{request:e,world:n,
secrets:o,scope:r,record:i}=this,{run:a,startedAt:c}=i,[l,d]=await(0,vt.Wh)(this.load(),r.signal),u=l.flatMap(({setup:R,background:G})=>[...R,...G.map(({run:rt})=>rt)]);for(const R of(0,Fe.l)(u,n.cwd))
o.addVariables(R);for(const{name:R}of l.flatMap(({background:G})=>G))o.spareWords(R);const h=new Be.SX(d,e,n),f=this.auditLog(),p=e.mode==="run"?de.CQ.begin((0,de.MT)(n.env),a,n.cwd):void 0,m=(0,A.QH)(
"Stopped by `chaos-action stop`."),$=setInterval(()=>{p&&(0,F.existsSync)(p.stopFile)&&r.end(m)},kf);let y=0;const v={run:a,startedAt:c,request:e,world:n,authorizer:h,audit:f,secrets:o,...t,journal:p,
nextTag:()=>`${a}-${++y}`},k=x(l,e.shard?.count??1);i.shard&&(i.shard.suite=l.map(({name:R,file:G,digest:rt},Z)=>({name:R,file:G,digest:rt,shard:k[Z]??1})));const b=l.filter((R,G)=>k[G]===(e.shard?.index??
1));await i.attempt(()=>bf(l,b,v,i.experiments)),clearInterval($),await i.attempt(()=>p?.close())}auditLog(){const{policy:t,secrets:e,request:n,world:o,record:r}=this;return this.audit??=Xt({policy:t,
secrets:e,cwd:o.cwd,reportLogs:()=>this.folder.auditLogs(),actor:(0,Be.dn)(o),run:r.run,ticket:n.changeTicket,url:o.workflow?.url,warn:r.warn}),this.audit}}const Of=(s,t)=>new Mf(s,t).finish()}),87335:((ce,Bt,O)=>{
O.d(Bt,{w:()=>Je,B:()=>Qe});var F=O(97104),L=O(40304);function A(M,I,P){const V=M.map(()=>{}),K=M.flatMap((g,S)=>g.map(x=>({...x,index:S})));let B=!1;for(const{form:g,index:S}of K.sort((x,j)=>x.rank-j.
rank)){const x=V[S];if(B&&!x)continue;const j=P(g)-(x?P(x):0);j<=I?(I-=j,V[S]=g):x||(B=!0)}return V}var yt=O(85683),N=O(25594);const Et=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,
ht=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,Pt={"&":"&amp;","<":"&lt;",">":"&gt;"},z=(M,I=1e3)=>(0,yt.TN)((0,yt.$Q)(M,I)).replace(Et,"$&\u200B").replace(ht,
P=>Pt[P]??`&#${P.charCodeAt(0)};`);function pt(M){const I=(0,yt.TN)((0,yt.$Q)(M,300));return/^[^`|]+$/.test(I)?`\`${I}\``:`<code>${z(I)}</code>`}function W(M,I="text"){const P=(0,yt.g$)(M),V=(P.match(
/`+/g)??[]).reduce((B,g)=>Math.max(B,g.length),2),K="`".repeat(V+1);return`${K}${I}
${P}
${K}`}const C=(M,I)=>I&&`<details><summary>${M}</summary>

${I}

</details>`,ot={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",manual:"\u{1F440}"},_=M=>(0,N.fj)(M,`

`),tt=(M,I)=>I.length>0&&`**${M}**

${I.join(`
`)}`,lt=M=>`- ${z(M)}`,at=3;function mt(M,I,P){const V=(0,N.fj)([M&&pt(M),z(I)]," "),K=P&&`\u{1F4A1} ${z(P)}`;return V?`- ${(0,N.fj)([V,K],"<br>")}`:K}const it=M=>mt((0,N.G1)(M),M.message,M.hint),$t=({
type:M,message:I,hint:P})=>mt(M,I,P),Mt=M=>`\u26A0\uFE0F ${z(M)}`;function Ot(M){const{name:I,log:P}=M,V=(0,N.fj)([`\u{1F4A5} <b>${z(I,120)}</b> ${(0,L.LS)(M)}`,P&&`log: ${pt(P)}`]," \xB7 "),K=(0,L.jr)(
M);return _([V,K&&W(K)])}function ft(M){const{reason:I,error:P}=M,V=(0,L.sB)(M),K=V.slice(at).map(({name:B})=>B);return _([...V.slice(0,at).map(Ot),K.length>0&&`\u{1F4A5} ${K.length} more crashed: ${z(
K.join(", "))}`,P&&it((0,L.oN)(I,P)),...(0,L.EQ)(M).map(B=>`Also: ${z(B)}`)])}function wt(M){const I=(0,L.MK)(M).map(({probe:P,phases:V,examples:K})=>tt(`Failed requests of ${pt(P)}`,[...V.map(({phase:B,
share:g,kinds:S})=>(0,N.fj)([`- ${B}, **${g}**`,z(S)],": ")),...K.map(({outcome:B,text:g})=>`- example of ${z(B)}: ${pt(g)}`)]));return _(I)}const Ut=M=>_((0,N.HH)(M).flatMap(({title:I,output:P})=>[`*\
*${z(I)}**`,W((0,N.Cj)(P))]));var jt=O(735),Ht=O(12960),Xt=O(56773),le=O(34699),Rt=O(40265);function ge({text:M,status:I}){return I==="missed"?`${ot.missed} **${z(M)}**`:(0,N.fj)([I&&ot[I],z(M)||"\u2013"],
" ")}function vt(M){const{message:I,evidence:P,output:V,hint:K,known:B,experiment:g}=M,S=`${B?ot.known:ot.missed} <b>${z(I)}</b>`,x=[...P.map(lt),`- \u{1F4A1} ${z(K)}`,...g?[`- Guard it with ${pt(g)} \
from the report folder.`]:[]],j=_([V&&W((0,L.jr)({output:V})),x.join(`
`)]);return B?C(`${S} (${z((0,Rt.mF)(M))})`,j):_([S,j])}function qe(M){const{trials:I,rows:P}=(0,Rt.SS)(M),V=P.map(({name:B,cells:g})=>[pt(B),...g.map(ge)]),K=M.dependencies.map(B=>(0,N.fj)([`- ${pt(B.
name)} at ${pt(B.address)}`,z((0,Rt.UM)(B,M))],": "));return _([P.length>0&&(0,jt.Q)([["Dependency",...I.map(B=>z(B))],...V],{alignDelimiters:!1}),...M.findings.map(vt),tt("Dependencies",K)])}var Gt=O(
24707);const oe=(M,I)=>M.length>1?(0,jt.Q)(M,{align:I,alignDelimiters:!1}):"";function Fe(M,I){const P=(0,Gt.PB)(I,M),V=({criterion:B,judged:g,cells:S,limit:x,interval:j,note:T})=>{const{status:E,text:D,
unit:Q}=B,X=E!=="met"&&j&&`<sub>95%: ${j}</sub>`,et=(0,N.fj)([`**${S[g]}**`,X],"<br>"),q=P?.criteria.find(H=>H.text===D),Y=q?(0,N.fj)([ot[q.status],(0,N.vP)(q.observed,Q)]," "):"\u2013";return[`${ot[E]}\
 ${pt(D)}${T&&`<br><sub>${z(T)}</sub>`}`,...Ht.CH.map(H=>S[H]&&H===g?et:S[H]||"\u2013"),z(x)||"\u2013",...P?[Y]:[]]},K=["Criterion","Baseline","During","After","Limit",...P?["Last time"]:[]];return oe(
[K,...(0,N.l_)(M).map(V)],["l","r","r","r","r","r"])}function de({breaking_point:M}){if(!M)return"";const I=(0,Xt.w0)(M).map(({status:P,strength:V,cells:K,reason:B})=>[`${ot[P]} ${V}`,...K.map(g=>g||"\
\u2013"),z(B,200)]);return oe([[z(M.parameter),...Xt.PK,"why"],...I],[..."lrrrl"])}function Be(M){const{verdict:I}=M;return(0,Rt.J9)(M).map(P=>{const V=P.name&&`<b>${z(P.name,120)}</b>:`,K=(0,N.fj)([V,
pt(P.type),z(`${P.summary} ${(0,N.QR)(P)}`)]," ");if(I==="planned")return`- ${K}`;const{status:B,text:g}=(0,N.s1)(P),S=B==="met"?g:`**${g}**`;return`- ${K}<br>${ot[B]} ${(0,N.fj)([S,z(P.evidence)],": ")}`})}
const Ue=([M,...I])=>tt(z(M),I.map(lt));function _t(M,I){const{verdict:P,reason:V,violations:K,policy:B}=M,g=P==="planned",S=(0,N.l_)(M).map(({criterion:D})=>`- ${pt(D.text)}`),x=(0,N.ud)(M).map(D=>`-\
 ${ot.manual} ${z(D)}`),j=K.map(D=>$t((0,L.oN)(V,D))),T=P==="passed",E=M.warnings.map(Mt);return _([...T?E:[],tt((0,N.QM)(M)?"Needs confirmation":"Refused by the policy",j),M.scan&&qe(M.scan),de(M),g?
tt("Would be judged on",S):Fe(M,I),...(0,le.K)(M).map(Ue),wt(M),...(0,le.y)(M).map(Ue),tt("Dependencies",(0,N.xr)(M).map(lt)),tt("To check by hand",x),tt(g?"Would inject":"Faults",Be(M)),(g||B.decision===
"refused")&&`**Policy:** ${z((0,N.dY)(M))}`,tt("A run will need",B.pending.map($t)),...T?[]:E])}function He({probes:M,metrics:I}){const P=M.flatMap(K=>Ht.CH.flatMap(B=>{const g=K[B];if(!g)return[];const{
samples:S,error_rate:x,latency_p50:j,latency_p95:T,latency_p99:E}=g,D=(0,N.vP)(x,"fraction"),Q=[j,T,E].map(X=>(0,N.vP)(X,"ms"));return[[z(K.name),B,String(S),D,...Q]]})),V=I.map(K=>[z(K.name),...Ht.CH.
map(B=>(0,N.vP)(K[B]?.avg,K.unit)||"\u2013")]);return _([oe([["Probe","Phase","Requests","Errors","p50","p95","p99"],...P],[..."llrrrrr"]),oe([["Metric (average)","Baseline","During","After"],...V],[..."\
lrrr"])])}function Dt(M){const{faults:I,provision:P,verdict:V,description:K,policy:B}=M,g=(X,et)=>et.length>0&&`${X}

${W(et.join(`
`),"sh")}`,S=X=>M.scan?[...new Set(X)]:X,x=S([P??[],I].flat().flatMap(({commands:X})=>X)),j=S([I,P??[]].flat().flatMap(X=>X.undo)),T=_([g("Apply:",x),g("Undo:",j)]);if(V==="planned")return C("Exact co\
mmands and their undo",T);const E=_([He(M),T]),D=(0,N.fj)([M.file&&pt((0,N.G1)(M)),z(K??"")]," "),Q=B.decision==="allowed"&&`Policy: ${z((0,N.dY)(M))}`;return C("Measurements and commands",E&&_([D,E,Q]))}
var Me=O(50998);const ue=3,Ft=2,We=60,tn={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},Kt=M=>`"${M.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").slice(0,150)}\
"`,fe=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),re=M=>fe.format(M),we=(M,I,P)=>`${Kt(M)} ${re(I)} --> ${re(P)}`,Oe=M=>M==="%"?"percent":M;function Ge(M,I,P,V){const K=[
`%%{init: ${JSON.stringify(tn)}}%%`,"xychart-beta",`  title ${Kt(M)}`,`  x-axis ${I}`,`  y-axis ${P}`,...V.map(B=>`  line [${B.map(re).join(", ")}]`)];return W(K.join(`
`),"mermaid")}function en({title:M,suffix:I,times:P,series:[V],limits:[K]},B){const g=P.flatMap((et,q)=>{const Y=V?.values[q]??null;return Y===null?[]:{time:et,value:Y}}),S=g[0]?.time??0,x=g.at(-1)?.time??
0;if(S===x)return"";const j=Math.min(We,g.length),T=[];for(const{time:et,value:q}of g){const Y=Math.round((et-S)/(x-S)*(j-1));for(;T.length<Y;)T.push(T.at(-1)??q);T[Y]=Math.max(T[Y]??q,q)}const E=K?[T,
T.map(()=>K.value)]:[T],D=[V?.label,I&&`(${Oe(I)})`].join(" ").trim(),Q=Math.min(0,...E.flat()),X=Math.max(0,...E.flat())*1.1||1;return Ge(K?`${M} (limit in red)`:M,we(B,S,x),we(D,Q,X),E)}function Ve({
title:M,suffix:I,labels:P,values:V}){const K=P.map(B=>Kt(B.replace("%"," pct")));return Ge(M,`[${K.join(", ")}]`,we(Oe(I),0,Math.max(...V)*1.1),[V])}function Ke(M){const I=M.phases.find(({name:K})=>K===
"during"),P=(0,Me.b)(M),V=(0,N.fj)([I&&`faults from ${Math.round(I.start/1e3)} to ${Math.round(I.end/1e3)}`,...P.slice(0,Ft).map(({name:K,time:B})=>`${K} exited at ${Number(B.toFixed(1))}`),P.length>Ft&&
`and ${P.length-Ft} more`],", ");return V?`seconds (${V})`:"seconds"}function ze(M){if(M.breaking_point)return(0,Xt.LV)(M).map(Ve).join(`

`);const I=Ke(M);return(0,Me.z)(M).filter(({quiet:P})=>!P).sort((P,V)=>Math.sign(V.limits.length)-Math.sign(P.limits.length)).map(P=>en(P,I)).filter(Boolean).slice(0,ue).join(`

`)}const xe=65036,Te=1048076,nn=450,Ee=3,je=20,ve=5,bt=10,ut={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function sn(M){const I=(0,Gt.Ao)(M).map(({name:V,change:K})=>`- ${z(V,120)}: ${z(K,300)}`),P=I.length>ve?[`- and ${I.length-ve} more`]:[];return tt("Changed \
since last time",[...I.slice(0,ve),...P])||""}function on(M){const I=M.errors.map(V=>it((0,L.oN)(M.reason,V))),P=[sn(M),(0,Gt.vK)(M),...M.warnings.map(Mt)];return[...I.filter(Boolean).map(V=>[{rank:ut.
error,form:{lead:V}}]),...P.filter(Boolean).map(V=>[{rank:ut.notice,form:{section:V}}])]}function rn(M,I,P,V){const K=(0,N.N6)(M),B=K&&I<Ee,g=M===(0,Gt.FH)(P),S=M.skipped?"\u23ED\uFE0F":ot[(0,N.qE)(M)?
"known":M.verdict],x=z(M.name,120),j=M.policy.pending.length>0&&"(a run needs consent)",T=(0,N.fj)([z(M.reason),z((0,N.IW)(M)),j]," "),E=xt=>`| ${S} ${x} | ${(0,N.JA)(M)} | ${xt} |`,D=(xt,...kt)=>{if(g)
return{lead:_([z((0,N.IW)(M)),xt]),section:_([`### ${x}`,...kt])};const Lt=_([xt,...kt]),ye=B?Lt&&`### ${S} ${x}

${Lt}`:C(`${S} <b>${x}</b>`,Lt);return{row:E(T),section:ye}},Q=ft(M),X=_t(M,P),et=Ut(M),q=V.timelines&&ze(M),Y=B?ut.unfolded:ut.failure,H=K||(0,N.qE)(M)?Y:ut.other;return[{rank:H.name,form:g?D(""):{row:E(
"")}},{rank:H.reason,form:D("")},{rank:H.cause,form:D(Q)},{rank:H.findings,form:D(Q,X)},{rank:H.findings,form:D(Q,X,et)},{rank:H.details,form:D(Q,X,et,q,Dt(M))}]}function an(M){const I=V=>V.length>0?[
"| Experiment | Verdict | Why |","| :- | :- | :- |",...V].join(`
`):"",P=M.slice(je);return _([I(M.slice(0,je)),C(`${P.length} more`,I(P))])}function cn(M,I){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,N.fj)([M.length>0&&`${(0,F.LS)(M.length,"expe\
riment")} (${(0,Gt.N4)(M)})`,I>0&&(0,F.LS)(I,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function Ye(M,I){const{verdict:P}=M,V=(0,Rt.Lq)(M).slice(0,bt).map(Y=>`- ${z(Y,300)}`),
K=_([`## ${ot[P]} Chaos test: ${P}`,tt("New since last time",V),z((0,Gt.Pl)(M)),P==="planned"&&`> [!NOTE]
> ${N.sh} Set \`mode: run\` to inject the faults.`]),B=I.runUrl&&`[Run details](<${I.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,g=(0,N.fj)([...(0,Gt.Ix)(M),B]," \xB7 "),S=(0,Gt.md)(M.experiments),
x=on(M),j=[...x,...S.map((Y,H)=>rn(Y,H,M,I))],T=I.limit-I.size(K+g)-nn,E=A(j,T,({lead:Y,row:H,section:xt})=>I.size(`${_([Y,H,xt])}

`)),D=Y=>E.flatMap(H=>H?.[Y]??[]),Q=S.filter((Y,H)=>!E[x.length+H]),X=x.filter((Y,H)=>!E[H]).length,et=j.some((Y,H)=>E[H]!==Y.at(-1)?.form),q=[K,...D("lead"),g,an(D("row")),...D("section")];return`${_(
[...q,et&&cn(Q,X)])}
`.slice(0,I.limit)}function Je(M,I={}){const{runUrl:P,limit:V=xe}=I;return Ye(M,{limit:V,runUrl:P,size:K=>K.length})}const Qe=M=>Ye(M,{limit:Te,size:I=>Buffer.byteLength(I),timelines:!0})}),50998:((ce,Bt,O)=>{
O.d(Bt,{b:()=>pt,z:()=>W});var F=O(85683),L=O(97104),A=O(25594);const yt={ms:["ms",1],fraction:["%",100],bytes:["MB",1/L.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function N(C,ot,_){return C===
"latency"?Math.max(20,_/2):ot==="fraction"?Math.min(.1,Math.max(.005,_/2)):Math.abs(_)/20}function Et(C,ot,_){if(C==="errors")return!_.some(Boolean);const tt=_.reduce((at,mt)=>Math.min(at,mt),1/0),lt=tt+
N(C,ot,tt);return _.every(at=>at<=lt)}function ht(C,ot){const{title:_,kind:tt,source:lt,unit:at,points:mt,criteria:it}=C,[$t,Mt]=yt[at],Ot=jt=>(0,A.Dh)(jt)?null:Number((jt*Mt).toPrecision(6)),wt=Object.
values(ot).slice(0,tt==="latency"?1:void 0).flatMap(jt=>mt.map(jt)),Ut=it.some(jt=>jt.source===lt&&jt.status!=="met");return{title:_,kind:tt,quiet:!Ut&&Et(tt,at,wt),suffix:$t,times:mt.map(({time:jt})=>Math.
round(jt)/1e3),series:Object.entries(ot).map(([jt,Ht])=>({label:jt,values:mt.map(Ht).map(Ot)})),limits:it.flatMap(({text:jt,limit:Ht,metric:Xt,phase:le="during"})=>{const Rt=Ht===void 0?null:Ot(Xt==="\
availability"?1-Ht:Ht);return Rt===null?[]:{label:jt,value:Rt,phase:le}})}}function Pt({name:C,timeline:ot},_){const tt=lt=>_.filter(({source:at,shared:mt,metric:it=""})=>lt.test(it)&&(at===C||mt));return[
ht({title:`${C}: latency`,kind:"latency",source:C,unit:"ms",points:ot,criteria:tt(/^latency_/)},{p95:lt=>lt.latency_p95,p50:lt=>lt.latency_p50}),ht({title:`${C}: errors`,kind:"errors",source:C,unit:"f\
raction",points:ot,criteria:tt(/^(error_rate|availability)$/)},{errors:lt=>lt.error_rate})]}function z({name:C,unit:ot,timeline:_},tt){const lt=tt.filter(({source:at})=>at===C);return ht({title:C,kind:"\
metric",source:C,unit:ot,points:_,criteria:lt},_.every(({min:at,max:mt})=>at===mt)?{value:at=>at.max}:{max:at=>at.max,min:at=>at.min})}const pt=({processes:C=[]})=>C.flatMap(({name:ot,exits:_})=>_.map(
tt=>({name:(0,F.$Q)((0,F.TN)(ot),30),time:Math.round(tt)/1e3}))).sort((ot,_)=>ot.time-_.time);function W(C){const{probes:ot,metrics:_,criteria:tt}=C,lt=[...ot.flatMap(mt=>Pt(mt,tt)),..._.map(mt=>z(mt,
tt))].filter(({series:mt})=>mt[0]?.values.some(it=>it!==null)),at=pt(C).length>0&&lt.every(({quiet:mt})=>mt);return lt.map((mt,it)=>at&&it===0?{...mt,quiet:!1}:mt)}}),64199:((ce,Bt,O)=>{O.d(Bt,{DK:()=>N,
Wh:()=>ht,eG:()=>Et});var F=O(78474),L=O.n(F),A=O(87206);const yt=new Error("The work is over.");class N{parent;errors=[];controller=new AbortController;signal=this.controller.signal;follow=()=>this.parent.
reason===yt?this.close():this.end(this.parent.reason);constructor(z){this.parent=z,(0,F.setMaxListeners)(0,this.signal),z.aborted?this.follow():z.addEventListener("abort",this.follow)}end=z=>{if(z===yt)
return;const pt=(0,A.H_)(z);this.errors.includes(pt)||this.errors.push(pt),this.controller.abort(pt)};async attempt(z){try{this.signal.aborted||await z()}catch(pt){this.end(pt)}}close(){this.parent.removeEventListener(
"abort",this.follow),this.controller.abort(yt)}}function Et(Pt,z){Pt.aborted?z():Pt.addEventListener("abort",z,{once:!0})}function ht(Pt,z){return new Promise((pt,W)=>{const C=()=>W(z.reason);z.aborted&&
C(),z.addEventListener("abort",C,{once:!0}),Pt.then(pt,W).finally(()=>z.removeEventListener("abort",C))})}}),72173:((ce,Bt,O)=>{O.d(Bt,{y:()=>A});var F=O(87206),L=O(47088);function A(){const yt=new AbortController;
let N=0;for(const Et of["SIGINT","SIGTERM","SIGHUP"])process.on(Et,()=>{Et==="SIGINT"&&++N>2&&process.exit(L.ai.aborted),yt.abort((0,F.QH)(`Interrupted by ${Et}.`))});return process.on("uncaughtExcept\
ion",Et=>yt.abort((0,F.H_)(Et))),yt.signal}}),17396:((ce,Bt,O)=>{O.d(Bt,{l:()=>mt,u:()=>tt});var F=O(73024),L=O(76760),A=O(57975);const yt=/^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*(?:=|: )[ \t]*(.*)$/gm,
N=/^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])*/,Et=/'([^']*)'|"((?:\\.|[^"\\])*)"|((?:\\.|[^'"\\])+)/g,ht=(it,$t,Mt)=>it.replace(new RegExp(`${$t.source}|\\$\\{(\\w+)(?::?-([^}]*))?\\}|\\$([a-z_]\\\
w*)`,"gi"),(Ot,ft,wt,Ut,jt)=>ft??Mt.get(wt??jt??"")??Ut??""),Pt=(it,$t)=>(N.exec(it)?.[0]??"").replace(Et,(Mt,Ot,ft,wt)=>Ot??(ft===void 0?ht(wt??"",/\\(.)/,$t):ht(ft,/\\([$`"\\])/,$t)));function z(it,$t){
const[,Mt,Ot]=/^'((?:\\'|[^'])*)'|^"((?:\\.|[^"\\])*)"/.exec(it)??[];return Mt!==void 0?Mt.replaceAll("\\'","'"):ht(Ot??it.replace(/\s#.*/,""),Ot===void 0?/\$(\$)/:/(?:\\|\$(?=\$))([$"\\])/,$t)}function pt(it){
const $t=it.replace(/^\uFEFF/,"").replace(/\r\n/g,`
`),Mt=Object.entries((0,A.parseEnv)($t)).map(([ft,wt=""])=>[ft,wt]),Ot=new Map;for(const[,ft="",wt=""]of $t.matchAll(yt)){const Ut=Pt(wt,Ot),jt=/^["'`]/.test(wt)?[]:[wt.replace(/\s#.*/,"")];for(const Ht of[
Ut,z(wt,Ot),...jt])Mt.push([ft,Ht.trim()]);Ot.set(ft,Ut.slice(0,4096))}return Mt}const W=256*1024,C=/^(?!.*\b(example|sample|template|dist)\b)(\.env[.-].+|.*\.env|\.envrc)$/,ot=/(?:(?<![^\s;&(])(?:\.|source) +|--env[-_]file[= ])["']?([\w./-]+)/g,
_=/^(test(ing)?|dev(elopment)?|local(host)?|secret|password|pass|token|example|sample|default|dummy|fake|demo|none|empty|unused|admin|root|user|guest|postgres|mysql|redis|mongo)$/;function tt(it){try{
const $t=(0,F.statSync)(it);return $t.isFile()&&$t.size<=W?(0,F.readFileSync)(it,"utf8"):void 0}catch{return}}function lt(it){try{return(0,F.readdirSync)(it)}catch{return[]}}function at(it,$t){const Ot=it.
flatMap(ft=>ft.match(/[\w./-]+/g)??[]).map(ft=>(0,L.resolve)($t,ft)).filter(ft=>ft.startsWith((0,L.join)($t,"/"))&&(0,F.existsSync)(ft));return[...new Set([$t,...Ot,...Ot.map(L.dirname)])]}function mt(it,$t){
const Mt=it.flatMap(ft=>[...ft.matchAll(ot)].map(([,wt=""])=>wt)),Ot=at(it,$t).flatMap(ft=>[...lt(ft).filter(wt=>C.test(wt)),...Mt].map(wt=>(0,L.resolve)(ft,wt)));return[...new Set(Ot)].flatMap(ft=>pt(
tt(ft)??"").filter(([,wt])=>!_.test(wt)&&!(0,F.existsSync)((0,L.resolve)((0,L.dirname)(ft),wt))).map(([wt,Ut])=>({[wt]:Ut})))}})};
