var gi=Object.freeze,mf=Object.defineProperty;var wi=(de,Bt)=>gi(mf(de,"raw",{value:gi(Bt||de.slice())}));var vi;export const id=67,ids=[67],modules={98036:((de,Bt,O)=>{O.d(Bt,{FX:()=>_e,P4:()=>Qe,aI:()=>D,lz:()=>Q,Uv:()=>G,tu:()=>M,X8:()=>L,MV:()=>P});var B=O(73024),R=O(76760),A=O(87206),vt=O(12960),N=O(
77598),xt=O(30976),ft=O(40304),Dt=O(85683);const V={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function ht(g){return g===void 0||g===!1?"":Array.isArray(g)?g.map(ht).join(""):typeof g=="object"?g.
source:(0,Dt.g$)(String(g)).replace(/[&<>"]/g,k=>V[k]??"")}const W=(g,...k)=>({source:g.map((x,I)=>x+ht(k[I])).join("")});var C=O(25594);const ot=(g,k=g)=>W`<span class="badge ${g}">${k}</span>`,_=g=>g&&
W`<small>${g}</small>`,tt=(g,k)=>k.some(Boolean)&&W`<h3>${g}</h3>${k}`;function lt(g,k,x,I){const T=x?[x,_(I)]:I&&`Hint: ${I}`,E=k&&W`<code>${k}</code> `;return(E||T)&&W`<p class="callout ${x?g:"hint"}">${E}${T}</p>`}
const at=g=>lt("error",(0,C.G1)(g),g.message,g.hint),pt=g=>lt("inconclusive","",g),it=(g,k,x)=>k&&W`<details${x&&" open"}><summary>${g}</summary><pre>${k}</pre></details>`,yt=g=>ot(g.skipped||(0,C.qE)(
g)?"skipped":g.verdict,(0,C.JA)(g));function kt(g,k){const x=([T,...E])=>W`<tr><th scope="row">${T}</th>${E.map((F,z)=>W`<td data-label="${g[z+1]}">${F||"\u2013"}</td>`)}</tr>`,I=g.map(T=>W`<th scope="col">${T}</th>`);
return k.length>0&&W`<table><thead><tr>${I}</tr></thead><tbody>${k.map(x)}</tbody></table>`}const St=(g,k)=>W`<figure data-chart="${JSON.stringify(k)}"><figcaption>${g}</figcaption></figure>`,ut=g=>W`<b>${g.
name}</b> ${(0,ft.LS)(g)}${g.log&&W` · log: <code>${g.log}</code>`}`,mt=g=>W`<div class="crash failed">${ut(g)}${g.output&&W`<pre>${g.output}</pre>`}</div>`;function Ut(g){const{reason:k,error:x,violations:I}=g;
return[(0,ft.sB)(g).map(mt),x&&at((0,ft.oN)(k,x)),I.map(T=>(0,ft.oN)(k,T)).map(({type:T,message:E,hint:F})=>lt("error",T,E,F)),(0,ft.EQ)(g).map(T=>lt("error","",`Also: ${T}`))]}const Et=g=>(0,ft.MK)(g).
map(({probe:k,phases:x,examples:I})=>W`<h4>${k}</h4><ul>
${x.map(({phase:T,share:E,kinds:F})=>W`<li>${(0,C.fj)([`${T}, ${E}`,F],": ")}</li>`)}
${I.map(({outcome:T,text:E})=>W`<li>example of ${T}: <code>${E}</code></li>`)}
</ul>`),Ht=({processes:g=[]})=>g.filter(({crashed:k})=>!k).map(k=>it(ut(k),k.output||"(no output)",!1));var _t=O(56773),ue=O(34699),Rt=O(40265);const ge=({text:g,status:k})=>k?ot(k==="known"?"inconclu\
sive":k,g):g;function gt(g){const{message:k,evidence:x,output:I,hint:T,known:E,experiment:F}=g;return W`<div class="crash ${E?"inconclusive":"failed"}"><b>${k}</b>${_((0,Rt.mF)(g))}
${I&&W`<pre>${I}</pre>`}<ul>${x.map(z=>W`<li>${z}</li>`)}<li>Fix: ${T}</li>
${F&&W`<li>Guard it with <a href="${F}">${F}</a>.</li>`}</ul></div>`}function Pe(g){const{trials:k,rows:x}=(0,Rt.SS)(g),I=g.dependencies.map(T=>W`<li><b>${T.name}</b> <code>${T.address}</code> ${(0,Rt.
UM)(T,g)}</li>`);return[tt("Trials",[kt(["Dependency",...k],x.map(({name:T,cells:E})=>[T,...E.map(ge)]))]),tt("Findings",g.findings.map(gt)),tt("Dependencies",[W`<ul>${I}</ul>`])]}var Wt=O(50998);const oe=vt.
CH.map(C.Nx),De=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Latency p99","ms"],["throughput","Throughput","per_second"],
["samples","Requests","number"]];function fe(g){const k=(0,C.l_)(g),x=(0,C.ud)(g).map(T=>W`<p>${ot("manual","check by hand")} ${T}</p>`);if(g.verdict==="planned")return[...k.map(({criterion:T})=>W`<p><code>${T.
text}</code></p>`),...x];const I=k.map(({criterion:{status:T,text:E},judged:F,cells:z,limit:Y,interval:et,note:q})=>[W`${ot(T)} <code>${E}</code>${_(q)}`,...vt.CH.map(K=>z[K]&&K===F?W`<b class="${T}">${z[K]}</b>${_(
et)}`:z[K]),Y]);return[kt(["Criterion",...oe,"Limit"],I),...x]}function Fe(g){const k=g.phases.filter(({start:K,end:U})=>U>Math.max(K,0)).map(({name:K,start:U,end:Mt})=>({name:K,start:U/1e3,end:Mt/1e3})),
x=g.phases.at(-1)?.end,I=g.faults.flatMap(({start:K,end:U=x})=>K===void 0?[]:{start:K/1e3,end:(U??K)/1e3}),T=(0,Wt.b)(g),E=K=>St(K.title,{...K,phases:k,faults:I,exits:T}),F=(0,Wt.z)(g),z=F.filter(({quiet:K})=>!K),
Y=F.filter(({quiet:K})=>K),et=Y.map(({title:K})=>K).join(", "),q=["Faults are shaded orange. A dashed line is a limit, over the phase in which it is judged.",T.length>0&&"An upright line is the exit o\
f a process."];return[z.length>0&&[_((0,C.fj)(q," ")),z.map(E)],Y.length>0&&W`<details><summary>Nothing happened in ${et}</summary>${Y.map(E)}</details>`]}function Be(g){const{breaking_point:k}=g;if(!k)
return[];const x=(0,_t.w0)(k).map(({status:z,strength:Y,cells:et,reason:q})=>[[ot(z,Y),_(q)],...et]),I=k.steps.length-1,T=k.steps.findIndex(({value:z})=>z===k.breaks)-.5,E=k.breaks===void 0?[]:[{name:"\
breaks",start:Math.max(0,T),end:I}];return[(0,_t.LV)(g).map(({title:z,name:Y,suffix:et,labels:q,values:K})=>St(z,{kind:"curve",axis:k.parameter,suffix:et,labels:q,times:[...q.keys()],phases:[{name:"",
start:0,end:I},...E],faults:E,series:[{label:Y,values:K}]})),kt([(0,C.Nx)(k.parameter),..._t.PK],x)]}function Qt(g){if(!vt.CH.some(T=>g[T]))return;const k=(T,E)=>[T,...vt.CH.map(F=>g[F]&&E(g[F]))],x=De.
map(([T,E,F])=>k(E,z=>[(0,C.vP)(z[T],F)||"\u2013",_((0,C.Ln)(z.intervals[T],F))])),I=["Ranges are 95% intervals.",g.recovery_time!==void 0&&`Recovered in ${(0,C.vP)(g.recovery_time,"ms")}.`,g.lag_p99!==
void 0&&`The prober's own lag (p99) was ${(0,C.vP)(g.lag_p99,"ms")}, not counted as latency.`];return W`<h4>${g.name} (${g.type})</h4>${kt(["Figure",...oe],x)}${_((0,C.fj)(I," "))}`}const Ct=([g,...k])=>tt(
g,[W`<ul>${k.map(x=>W`<li>${x}</li>`)}</ul>`]),Ue=g=>[g.name,...vt.CH.map(k=>{const x=g[k];return x&&[(0,C.vP)(x.avg,g.unit),_((0,C.Ln)([x.min,x.max],g.unit))]})];function re(g,k){const{status:x,text:I}=(0,C.
s1)(g);return W`<div class="fault">
<p>${!k&&ot(x,I)} ${g.name&&W`<b>${g.name}</b>: `}<code>${g.type}</code> ${g.summary} ${(0,C.QR)(g)}</p>
${!k&&_(g.evidence)}
${it("Commands",g.commands.join(`
`),k)}${it("Undo",g.undo.join(`
`),k||!g.removed)}
</div>`}function He(g,k){const{name:x,verdict:I,description:T,policy:E,scan:F,probes:z,metrics:Y}=g,et=(0,C.l4)(g).map(({title:U,output:Mt,failed:Nt})=>it(U,Mt||"(no output)",Nt)),q=kt(["Metric",...oe],
Y.map(Ue)),K=[W`<p class="origin">${T&&[T," \xB7 "]}<code>${(0,C.G1)(g)}</code></p>`,!k.alone&&Ut(g),g.warnings.map(pt),F&&Pe(F),tt("Breaking point",Be(g)),tt("Criteria",fe(g)),(0,ue.K)(g).map(Ct),tt(
"Failed requests",Et(g)),(0,ue.y)(g).map(Ct),tt("Checks",et),tt("Timeline",Fe(g)),tt("Faults",(0,Rt.J9)(g).map(U=>re(U,I==="planned"))),tt("Processes",Ht(g)),tt("Measurements",[...z.map(Qt),q&&W`<h4>Metrics (average and range)</h4>${q}`]),
tt("Policy",[W`<p>${(0,C.dY)(g)}${_(E.digest&&`Digest ${E.digest}`)}</p>`,E.pending.map(({type:U,message:Mt,hint:Nt})=>lt("planned",U,`Before a run: ${Mt}`,Nt))])];return W`<details class="card" id="${k.
id}"${k.open&&" open"}>
<summary><h2>${x}</h2> ${!k.alone&&yt(g)}</summary>${K}</details>\n`}var Ft=O(24707);const en=[O.ab+"uPlot.min.css",O.ab+"report.css"],Xt=[O.ab+"uPlot.iife.min.js",O.ab+"charts.js"],ie=3,ke=g=>({source:g.
map(k=>(0,B.readFileSync)(k,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),ae=g=>g.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function Se(g){const{experiments:k}=g,x=(0,Ft.Hn)(g),I=(T,E,F="")=>E&&W`<div><dt>${T}</dt><dd>${E}${_(F)}</dd></div>`;return W`<dl>${[I("Score",x.value,
(0,C.fj)(["of 100",x.was,x.scope],", ")),I("Experiments",k.length>1?String(k.length):"",(0,Ft.N4)(k)),I("Mean recovery",(0,C.vP)((0,xt.V7)(k),"ms"),(0,Ft.qr)(g)),I("Took",(0,C.vP)(g.duration,"ms"))]}</dl>`}
const Me=g=>`experiment-${g+1}`;function Ge(g){const k=g.map((x,I)=>[W`<a href="#${Me(I)}">${x.name}</a>`,yt(x),(0,C.fj)([x.reason,(0,C.IW)(x)]," ")]);return k.length>0&&W`<nav>${kt(["Experiment","Ver\
dict","Why"],k)}</nav>`}function We(g){const{comparison:k,started_at:x,verdict:I,score:T,experiments:E}=g;if(!k?.trend.length)return;const F={started_at:x,verdict:I,score:T,recovery_time:(0,xt.V7)(E)},
z=[...k.trend,F].map(U=>({...U,score:(0,Ft.qY)(U.score,U.verdict)})),Y=(U,Mt,Nt)=>Nt.some(At=>At!==void 0)&&St(U,{kind:"trend",suffix:Mt,times:z.map((At,xe)=>xe),labels:z.map(At=>ae(At.started_at)),series:[
{label:U,values:Nt}]}),et=z.map(U=>U.score),q=z.map(U=>U.recovery_time),K=z.map(U=>[ae(U.started_at),ot(U.verdict),(0,C.vP)(U.score),(0,C.vP)(U.recovery_time,"ms")]);return W`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,Ft.Ao)(g).map(({name:U,change:Mt})=>W`<p><b>${U}</b>: ${Mt}</p>`)}
<div class="pair">${Y("Score","",et)}${Y("Mean recovery","ms",q)}</div>
<details><summary>Each run</summary>${kt(["Started","Verdict","Score","Mean recovery"],K.reverse())}</details>
</details>`}function Ve(g){const{verdict:k,reason:x}=g,I=(0,Ft.md)(g.experiments),T=(0,Ft.FH)(g),E=ke(Xt),F=(0,N.createHash)("sha256").update(E.source).digest("base64"),z=I.map((Y,et)=>{const q=et===0||
et<ie&&(0,C.N6)(Y);return He(Y,{id:Me(et),open:q,alone:Y===T})});return W(vi||(vi=wi([`<!doctype html>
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
`])),F,k,ke(en),k,ae(g.started_at),g.run,(0,C.Nx)(k),(0,Rt.Lq)(g).map(Y=>lt("inconclusive","",`New since last time: ${Y}`)),(0,Ft.Pl)(g),g.errors.map(Y=>at((0,ft.oN)(x,Y))),T?[lt("planned","",(0,C.IW)(
T)),Ut(T)]:Ge(I),Se(g),k==="planned"&&lt("planned","",C.sh),lt("planned","",(0,Ft.vK)(g)),g.warnings.map(pt),z,We(g),E).source}var Ke=O(42368);const ze={met:void 0,missed:"failure",inconclusive:"error",
manual:"skipped"},we=g=>(0,C.fj)([(0,C.fj)([(0,C.G1)(g),g.message],": "),g.hint],`
`);function nn(g,k){const{text:x,status:I}=g;if(I==="manual")return{name:x,outcome:"skipped",message:"To check by hand."};if(k.verdict==="planned")return{name:x,outcome:"skipped",message:C.sh};const{cells:T,
judged:E,limit:F,interval:z,note:Y}=(0,C.e0)(g,k),et=[`observed ${T[E]||"nothing"}`,F&&`limit ${F}`,z&&`95% interval ${z}`],q=(0,C.HH)(k).filter(K=>K.name===g.check);return{name:x,outcome:ze[I],message:`${I}\
: ${(0,C.fj)(et,", ")}`,detail:(0,C.fj)([Y,...q.map(({title:K,output:U})=>`${K}
${U}`)],`
`)}}function Oe(g){return g.dependencies.flatMap(({name:k,trials:x,note:I})=>x.length===0?[{name:k,outcome:"skipped",message:I}]:x.map(({trial:T,tested:E,outcome:F,findings:z=[]})=>{const Y=g.findings.
filter(U=>U.dependency===k&&z.includes(U.finding)),et=Y.filter(({known:U})=>!U),q=et.map(({message:U,evidence:Mt,output:Nt,hint:At})=>(0,C.fj)([U,...Mt,Nt,At],`
`)),K={name:(0,Ke.$S)(k,T),message:(0,C.fj)([F,...Y.map(Rt.mF)],"; ")};return et.length>0?{...K,outcome:"failure",detail:q.join(`

`)}:{...K,outcome:E&&Y.length===0?void 0:"skipped"}}))}function Ye(g){const{reason:k,error:x,violations:I}=g,T=(0,ft.sB)(g).map(q=>{const K=(0,C.fj)([`${q.name} ${(0,ft.LS)(q)}`,q.log]," \xB7 log: ");
return(0,C.fj)([K,(0,ft.jr)(q)],`
`)}),E=[x??[],I].flat().map(q=>we((0,ft.oN)(k,q))),F=(0,ft.EQ)(g).map(q=>`Also: ${q}`),z=(0,ft.S_)(g).map(q=>q.join(`
  `)),Y=(0,C.xr)(g).join(`
`),et=g.warnings.map(q=>`Warning: ${q}`);return(0,C.fj)([...T,...E,...F,...z,Y,...et],`

`)}function Te(g){const{verdict:k,reason:x,criteria:I,obligations:T=[]}=g,E=T.some(F=>!F.holds&&F.name!=="met"&&F.reason===x);return k==="failed"&&g.scan?.findings.some(({known:F})=>!F)?!0:E||(0,ft.sB)(
g).length>0?!1:I.some(({status:F})=>F===(k==="failed"?"missed":k))}function wt(g){const{name:k,file:x,verdict:I,reason:T,skipped:E,criteria:F,phases:z}=g,et=[...g.scan?Oe(g.scan):[],...F.map(At=>nn(At,
g))],q=g.shared_stage?z[0]?.end??0:0,K=z.at(-1)?.end??0,U={name:k,file:x,duration:K-q,cases:et},Mt=Ye(g);if((0,C.qE)(g)){const At=et.map(ln=>ln.outcome?{...ln,outcome:"skipped"}:ln),xe={name:"verdict",
outcome:"skipped",message:`known failure: ${T} ${(0,C.IW)(g)}`};return{...U,cases:[xe,...At],output:Mt}}if((0,C.N6)(g)&&!Te(g)){const At=I==="failed"?"failure":"error";return et.unshift({name:"verdict",
outcome:At,message:`${I}: ${T}`,detail:Mt}),U}et.length===0&&et.push({name:"verdict",outcome:E||I==="planned"?"skipped":void 0,message:T});const Nt=et.find(({outcome:At})=>At==="failure")??et.find(({outcome:At})=>At===
"error");return Nt?(Nt.detail=(0,C.fj)([T,(0,C.IW)(g),Nt.detail,Mt],`

`),U):{...U,output:Mt}}function $t({errors:g,verdict:k,reason:x,experiments:I}){const T=g.map(E=>({name:(0,C.G1)(E)||"run",outcome:"error",message:E.message,detail:we(E)}));return T.length===0&&(0,C.e2)(
k)&&!I.some(E=>E.verdict===k&&!E.skipped)&&T.push({name:"verdict",outcome:"error",message:`${k}: ${x}`}),T.length>0?[{name:"chaos-action",duration:0,cases:T}]:[]}function ce(g,k){const x=T=>g.filter(E=>E.
outcome===T).length,I=W`failures="${x("failure")}" errors="${x("error")}"`;return W`tests="${g.length}" ${I} skipped="${x("skipped")}" time="${(k/1e3).toFixed(3)}"`}function sn({name:g,file:k,duration:x,
cases:I,output:T}){const E=I.map(({name:z,outcome:Y,message:et,detail:q})=>{const K=Y&&W`<${Y} message="${et}">${q}</${Y}>`;return W`    <testcase classname="${g}" name="${z}"${k&&W` file="${k}"`}>${K}</testcase>\n`}),
F=T&&W`    <system-out>${T}</system-out>\n`;return W`  <testsuite name="${g}" ${ce(I,x)}>\n${E}${F}  </testsuite>\n`}function on(g){const k=[...$t(g),...g.experiments.map(wt)],x=k.flatMap(I=>I.cases);
return W`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${ce(x,g.duration)}>
${k.map(sn)}</testsuites>
`.source}var rn=O(87335);function an(g){const{processes:k,faults:x,verdict:I,phases:T,probes:E,recovery_time:F}=g;if(k)return g;if(x.length===0)return{skipped:!0,...g};const z=E.length>0&&T.some(({name:Y})=>Y===
"recovery");return I==="failed"&&z&&F===void 0?{recovered:!1,...g}:g}function cn(g){const k=g.experiments.map(an),x=k.some(({verdict:I})=>I==="inconclusive");return{...g,experiments:k,score:x?(0,xt.fN)(
k):g.score}}var Je=O(42191);const _e="result.json",Qe=/^\uFEFF?\{\s*"schema_version": ?1,\s*"verdict": ?"[a-z]+",\s*"reason": ?".*",\s*"score": ?[\w.]+,\s*"run": ?"/,M=g=>({"summary.md":()=>(0,rn.B)(g),
"report.html":()=>Ve(g),"junit.xml":()=>on(g)}),L=g=>({[_e]:()=>`${JSON.stringify(g,null,2)}
`});function P(g,k){const{processes:x,scan:I}=k,T=E=>E&&(0,R.join)(g,E);return{...k,processes:x?.map(E=>({...E,log:T(E.log)})),scan:I&&{...I,findings:I.findings.map(E=>({...E,experiment:T(E.experiment)}))}}}
function G(g){const k=(0,B.readFileSync)(g,"utf8").replace(/^\uFEFF/,"");return vt.FD.parse(JSON.parse(k))}function D(g){const k=(0,Je.GH)(g,B.statSync)??"";if(Qe.test(k))return!0;try{return k!==""&&!!G(
g)}catch{return!1}}function Q(g,k,x){const I=(T,E)=>{try{return[cn(G(T))]}catch(F){return x(`Not compared with ${E}: ${(0,A.$N)(F)??"it is not a result.json of chaos-action"}. Check compare-to.`),[]}};
try{if(!(0,B.statSync)(g).isDirectory())return I(g,k);const T=(0,B.readdirSync)(g,{recursive:!0,encoding:"utf8"}).filter(E=>E.endsWith(".json")&&D((0,R.join)(g,E)));return T.length===0&&x(`Nothing to \
compare with: ${k} holds no result. Check compare-to.`),T.flatMap(E=>I((0,R.join)(g,E),(0,R.join)(k,E)))}catch(T){return x(`Nothing to compare with: ${k} ${(0,A.$N)(T)==="ENOENT"?"does not exist":"can\
not be read"}. Check compare-to.`),[]}}}),14179:((de,Bt,O)=>{O.d(Bt,{o:()=>hf});var B=O(73024),R=O(76760),A=O(87206),vt=O(979),N=O(97104),xt=O(77598);const ft="audit.jsonl",Dt=/^\{"schema_version":1,"event":"(?:decision|outcome|refusal)","time":"([^"]+)"/,
V=3e3,ht=s=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,s);function W(s,t){const e=`${B.existsSync(s)?B.realpathSync(s):s}.lock`,n=performance.now()+V;for(;performance.now()<n;)try{B.mkdirSync(
e);break}catch(o){if((0,A.$N)(o)!=="EEXIST")return t();ht(2)}try{t()}finally{try{B.rmdirSync(e)}catch{}}}function C(s,t){B.mkdirSync((0,R.dirname)(s),{recursive:!0}),W(s,()=>B.appendFileSync(s,`${t}
`))}const ot=s=>Date.parse(Dt.exec(s)?.[1]??"");function _(s,t){if(!B.existsSync(s)||!B.statSync(s).isFile())return;const e=B.realpathSync(s),n=`${e}.${(0,xt.randomUUID)()}`;W(e,()=>{const o=B.openSync(
e,"r");try{const r=B.readFileSync(o,"latin1").split(/(?<=\n)/),i=r.filter(d=>!(ot(d)<t));if(i.length===r.length)return;const{mode:a,uid:c,gid:l}=B.fstatSync(o);B.writeFileSync(n,i.join(""),{encoding:"\
latin1",flag:"wx",mode:a,flush:!0}),B.chownSync(n,c,l),B.chmodSync(n,a),B.renameSync(n,e),B.appendFileSync(e,B.readFileSync(o))}finally{B.closeSync(o),B.rmSync(n,{force:!0})}})}var tt=O(48161),lt=O(81670);
const at=5e3,pt={violations:!0,experiments:!1},it=s=>s.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),yt=({webhook_url:s="",channel:t}={})=>({name:"slack",missing:s.trim()?void 0:
"webhook_url",async send({title:e,lines:n}){const o={text:it([e,...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:r}=await(0,lt.kA)(s.trim(),{method:"POST",data:o,timeout:at});if(r<200||r>=300)throw new Error(`status ${r}`)}});function kt(s){const t=new URL(/^smtps?:\/\//i.
test(s)?s:`smtp://${s}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:at,connectionTimeout:at,greetingTimeout:at,socketTimeout:at}}function St({smtp_server:s="",from:t,recipients:e=[]}={}){const n=e.filter(r=>r.trim()),
o=n.length===0?"recipients":void 0;return{name:"email",missing:s.trim()?o:"smtp_server",async send({title:r,lines:i}){const{createTransport:a}=await O.e(739).then(O.bind(O,16739));return a(kt(s.trim())).
sendMail({from:t||`chaos-action@${(0,tt.hostname)()}`,to:n,subject:`[chaos-action] ${r.replace(/\s+/g," ").slice(0,200)}`,text:[r,...i].join(`
`)}).catch(l=>Promise.reject(new Error(ut(l))))}}}function ut(s){const{responseCode:t}=s;return t?`status ${t}`:(0,A.$N)(s)??"no answer"}function mt(s={},t){const e=new Set,n=new Map;let o=!1;function r(c,l){
const d=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${l}). Check ${d} in the policy.`),e.add(c)}async function i(c,l){let d;const u=new Promise(h=>{d=setTimeout(h,at,!1)}),f=await Promise.
race([l.then(()=>!0),u]);clearTimeout(d),f||r(c,"no answer in time")}const a=[yt(s.slack),St(s.email)].filter(({name:c})=>s[c]?.enabled);for(const{name:c,missing:l}of a)l&&t(`notifications.${c} is ena\
bled, but its ${l} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const l of a){const d=s[l.name]?.[`notify_on_${c.topic}`]??pt[c.topic];if(l.missing||!d)continue;
const u=(n.get(l)??Promise.resolve()).then(()=>o?void 0:l.send(c)).catch(f=>r(l,(0,A.bD)(f)));n.set(l,u)}},async close(){await Promise.all([...n].map(([c,l])=>i(c,l))),o=!0}}}function Ut(s,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:o}=s.audit??{};if(!e||!n)return[];const r=(0,R.resolve)(t.cwd,e);try{o&&_(r,Date.now()-o*N.d_)}catch(i){const a=(0,A.$N)(i)??(0,A.bD)(i);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[r]}function Et(s,t){try{C(s,t)}catch(e){throw new A.Nj(`The audit log ${s} cannot be written (${(0,A.$N)(e)??(0,A.
bD)(e)}), and nothing runs without a record.`,`${(0,A.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function Ht(s,t){const{name:e,environment:n,verdict:o,
reason:r,violations:i,policy:a}=t,c=l=>`Chaos experiment "${e}" in ${n}: ${l}`;if(a.decision==="refused"||s==="outcome"&&o==="blocked"){const l=i.length>0?i.map(({message:d})=>d):[r];return{topic:"vio\
lations",title:c("refused"),lines:l}}if(a.decision==="allowed")return s==="outcome"?{topic:"experiments",title:c(o),lines:[r]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:l})=>l)}}
function _t(s){const{policy:t,secrets:e,actor:n,run:o,ticket:r,url:i}=s,a=t?(0,vt.C8)(t):[],c=a.flatMap(p=>Ut(p,s)),l=a.map(p=>mt(p.notifications,m=>s.warn(m))),d=new Set;function u(p,m,$){const v=new Date().
toISOString(),w=JSON.stringify({schema_version:1,event:p,time:v,actor:n,run:o,url:i,mode:m,...e.hide({ticket:r,...$})});for(const y of new Set([...s.reportLogs(),...c]))Et(y,w)}function f(p,m=""){if(!p||
d.has(m+p.title))return;d.add(m+p.title);const $=[...p.lines,`Run ${o} by ${n}`,r&&`Ticket ${r}`,i],v=e.hide({title:p.title,lines:$.flatMap(w=>w||[])});for(const w of l)w.send({...v,topic:p.topic})}const h=p=>(m,$,v)=>{
const{source:w,digest:y,environments:S,approvals:b,decision:j}=m.policy,X=m.faults.map(({type:rt,targets:Z,landed:st,removed:Tt})=>({type:rt,targets:Z,landed:st,removed:Tt}));u(p,v,{experiment:m.name,
file:m.file,parameters:a.some(({audit:rt})=>rt?.include_experiment_details===!1)?void 0:$,environment:m.environment,environments:S,policy:{source:w,digest:y},approvals:b,decision:j,violations:m.violations,
...p==="outcome"?{outcome:m.verdict,reason:m.reason,faults:X}:{outcome:null}}),v==="run"&&f(Ht(p,m),`${m.file}:${m.line}`)};return{decision:h("decision"),outcome:h("outcome"),refusal({verdict:p,reason:m,
errors:$},v){u("refusal",v,{experiment:null,policy:t?(0,vt.cu)(t):null,decision:"refused",violations:[],outcome:p,reason:m,errors:$}),p==="blocked"&&v!=="plan"&&f({topic:"violations",title:"A chaos ru\
n was refused",lines:[m]})},async close(){await Promise.all(l.map(p=>p.close()))}}}var ue=O(29617),Rt=O(85460),ge=O(97235),gt=O(64199),Pe=O(29373);const Wt=s=>s.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,
"-").slice(0,40).replace(/^-|-$/g,"")||"unnamed";class oe{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}write(t,e,n){const o=`logs/${Wt(this.secrets.hide(t))}--${Wt(this.secrets.hide(e))}`,
r=this.folder.add(o,".log",n&&`${n}
`);return this.secrets.spare(r),r}}var De=O(17396),fe=O(44744),Fe=O(23809),Be=O(17964),Qt=O(42191),Ct=O(98036);const Ue="logs",re="experiments",He=`# A scan wrote this, and the next replaces it. Copy \
it to .github/chaos to keep it.
`,Ft={[Ct.FX]:Ct.P4,"summary.md":/^## \S+ Chaos test: [a-z]+\n/,"report.html":/^<!doctype html>\n[^]{0,600}\n<title>Chaos test: [a-z]+<\/title>/,"junit.xml":/^<\?xml [^>]*>\n<testsuites name="chaos-action" tests=/},
en=/^logs\/[\p{L}\p{N}-]+\.log$/u,Xt=s=>(0,B.lstatSync)(s,{throwIfNoEntry:!1}),ie=s=>Xt(s)?.isDirectory()??!0,ke=s=>Object.entries(Ft).flatMap(([t,e])=>e.test((0,Qt.GH)((0,R.join)(s,t))??"")?t:[]),ae=s=>Dt.
test((0,Qt.GH)((0,R.join)(s,ft),B.statSync)??"");function Se(s){const t=(0,R.join)(s,ft);return Xt(t)!==void 0&&(0,Qt.GH)(t)!==""&&!ae(s)}function Me(s){const t=ke(s);return Object.keys(Ft).find(e=>!t.
includes(e)&&Xt((0,R.join)(s,e)))??[Ue,re].find(e=>!ie((0,R.join)(s,e)))}function Ge(s){const t=(e,n)=>{const o=(0,Qt.GH)((0,R.join)(s,e)),[r]=n.split(/[\n…]/).flatMap(i=>i.split(Pe.v5)).sort((i,a)=>a.
length-i.length);return o!==void 0&&(n===""?o==="":(0,B.readFileSync)((0,R.join)(s,e)).includes(r??""))};try{return(0,Ct.Uv)((0,R.join)(s,Ct.FX)).experiments.flatMap(({processes:e=[]})=>e).flatMap(({log:e="",
output:n=""})=>en.test(e)&&t(e,n)?e:[])}catch{return[]}}function We(s){const t=ke(s);return[...t.includes(Ct.FX)&&ie((0,R.join)(s,Ue))?Ge(s):[],...t]}function Ve(s){return Xt((0,R.join)(s,re))?.isDirectory()?
(0,B.readdirSync)((0,R.join)(s,re)).map(t=>`${re}/${t}`).filter(t=>(0,Qt.GH)((0,R.join)(s,t))?.startsWith(He)):[]}const Ke="chaos-action",ze=s=>(0,xt.createHash)("sha256").update(s).digest("hex");function we(s,t){
for(const e of t)(0,B.rmSync)((0,R.join)(s,e),{force:!0})}class nn{options;home;added=new Map;hasExported=!1;constructor(t){this.options=t,this.home=t.root}get path(){return this.reportsIn(this.home)}get hasMoved(){
return this.home!==this.options.root}open(){this.writing(()=>{(0,B.mkdirSync)(this.home,{recursive:!0}),we(this.path,We(this.path)),this.makeWay(),(0,B.mkdirSync)(this.path,{recursive:!0});const t=(0,R.
join)(this.path,(0,xt.randomUUID)());(0,B.writeFileSync)(t,"",{flag:"wx"}),(0,B.rmSync)(t)})}auditLogs(){const{root:t}=this.options;return this.writing(()=>this.makeWay()),[this.home,...this.hasMoved&&
ae(t)?[t]:[]].map(e=>(0,R.join)(e,ft))}add(t,e,n){this.makeWay();let o=t+e;for(let r=2;this.added.has(o)||Xt((0,R.join)(this.path,o));r++)o=`${t}-${r}${e}`;return this.create(o,n),o}clearExports(){if(!this.
hasExported){this.hasExported=!0;for(const t of new Set([this.reportsIn(this.options.root),this.path]))we(t,Ve(t))}}write(t){this.writing(()=>this.makeWay());for(const[e,n]of Object.entries(t)){const o=n();
this.writing(()=>{(0,B.mkdirSync)(this.path,{recursive:!0}),(0,Qt.f8)((0,R.join)(this.path,e),o)})}}reportsIn(t){return(0,R.join)(t,this.options.run??"")}create(t,e){const n=(0,R.join)(this.path,t);(0,B.
mkdirSync)((0,R.dirname)(n),{recursive:!0}),(0,B.writeFileSync)(n,e,{flag:"wx"}),this.added.set(t,ze(e))}obstacleIn(t){if(Se(t))return(0,R.join)(t,ft);const e=Me(this.reportsIn(t));return e&&(0,R.join)(
this.reportsIn(t),e)}makeWay(){const t=this.obstacleIn(this.home);if(t===void 0)return;const e=this.path;this.home=this.freeSubfolder();for(const[n,o]of this.added){const r=(0,R.join)(e,n),i=ie((0,R.dirname)(
r))&&Xt(r)?.isFile()?(0,B.readFileSync)(r):void 0;!i||ze(i)!==o||(this.create(n,i),(0,B.rmSync)(r))}this.options.onMove(t,this.path)}freeSubfolder(){for(let t=1;;t++){const e=(0,R.join)(this.options.root,
t===1?Ke:`${Ke}-${t}`),n=this.reportsIn(e);if(!(e===this.home||!ie(e))&&(we(n,[...We(n),...this.hasExported?Ve(n):[]]),!this.obstacleIn(e)&&![...this.added.keys()].some(o=>Xt((0,R.join)(n,o)))))return e}}writing(t){
try{t()}catch(e){throw new A.Nj(`The reports cannot be written to ${this.path}: ${(0,A.bD)(e)}.`,`${(0,A.B2)(e)??""}Set report-dir to a folder that you can write to.`)}}}var Oe=O(38815),Ye=O(42165),Te=O(
78416),wt=O(42368),$t=O(7722);const ce=5e3,sn={now_required:"no request fails",crash:"nothing crashes",bad_write:"every acknowledged write is read back",no_recovery:"the service recovers",hang:"every \
request is answered",spillover:"other requests go on",retry_storm:"retries stay few"};function on({finding:s,sign:t},{recovery_timeout:e}){switch(s){case"crash":case"no_recovery":case"bad_write":return[
`recovery_time < ${(0,N.a3)(e)}`];case"hang":return t.probes.map(n=>`${n}.timeouts == 0`);case"spillover":case"now_required":return t.probes.map(n=>`${n}.error_rate < 2%`);case"retry_storm":return[`${t.
limit?.gauge} < ${Math.round(t.limit?.rate??0)}/s`]}}function rn({dependency:s,dialler:t},e){const{name:n,variable:o,readsHttp:r}=s;if(o)return{name:n,env:o.name};const i=`${r?"http://":""}${(0,$t.T0)(
s)}`;return{name:n,address:i,...t!==void 0&&!e&&{client:t}}}function an(s,t,e,{patience:n,cwd:o,environment:r}){const{parameters:i,compose:a,target:c}=e,{dependency:l,trial:d}=s,u=(0,Ye.s0)((0,$t.u4)(
i)?i:{},n),f=Object.entries(u).filter(([y])=>!["name","description","scan","target"].includes(y)),h=Array.isArray(u.dependencies)?u.dependencies:[],p=y=>(0,ge.Gt)(o,y),m=e.probes.map(y=>y.kind==="requ\
est"?y.timeout:0),$=d==="hang"||["hang","now_required"].includes(s.finding)?Math.max(...m):(0,wt.nu)({patience:n}),v=d==="reset"&&{every:"2s"},w=s.finding==="crash"&&{indirect:!0};return{name:`When ${(0,wt.
$S)(l,d)}, ${sn[s.finding]}`,description:s.hint,target:{...c,environment:c.environment??r},...Object.fromEntries(f),compose:Array.isArray(a)?a.map(p):a&&p(a),dependencies:t.dependency.guessed?[...h,rn(
t,a!==void 0)]:h,faults:[{...wt.ly[d],dependency:l,...v,...w}],duration:`${Math.ceil((s.sign.limit?.over??$+ce)/1e3)}s`,success_criteria:on(s,e)}}class cn{folder;secrets;constructor(t,e){this.folder=t,
this.secrets=e}clear(){this.folder.clearExports()}copy(t,e){return this.folder.add(`${re}/${t}`,".yml",e)}write(t,e){const{document:n,variables:o}=(0,Te.S)(e,this.secrets),r=(0,Oe.As)(n,{lineWidth:0,aliasDuplicateObjects:!1});
return this.copy(t,He+(0,Te.O)(o)+r)}}const Je=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;function _e(s,t){let e;try{e=(0,Ct.Uv)(s)}catch{throw(0,A.Gq)(`${t} is not a result of chaos-action.`,
"Give the report folders of the shards, and nothing else.")}const o=e.experiments.flatMap(({processes:i=[],scan:a})=>[...i.map(({log:c})=>c??""),...(a?.findings??[]).map(({experiment:c})=>c??"")]).filter(
i=>Je.test(i)&&(0,B.existsSync)((0,R.join)((0,R.dirname)(s),i))),r=new Map(o.map(i=>[i,(0,B.readFileSync)((0,R.join)((0,R.dirname)(s),i),"utf8")]));return e.shard?[{...e.shard,shown:t,result:e,files:r}]:
[]}function Qe(s,t){const e=(0,B.statSync)((0,R.resolve)(t,s),{throwIfNoEntry:!1});return e?.isDirectory()?(0,B.readdirSync)((0,R.resolve)(t,s),{recursive:!0,encoding:"utf8"}).filter(o=>(0,R.basename)(
o)===Ct.FX&&(0,Ct.aI)((0,R.resolve)(t,s,o))).map(o=>(0,R.join)(s,o)):e?[s]:[]}function M(s){const t=[["of different commits",({commit:n})=>n],["of different workflow runs",({workflow_run:n})=>n],["fro\
m different numbers of shards",({count:n})=>n],["of different experiment files",({suite:n})=>JSON.stringify(n)]],e="Merge only the shards of one run, made from the same files and flags.";for(const[n,o]of t){
const[r,...i]=s.filter(c=>o(c)!==void 0),a=r&&i.find(c=>o(c)!==o(r));if(a)throw(0,A.Gq)(`${r.shown} and ${a.shown} are ${n}.`,e)}for(const n of s){const o=s.find(r=>r!==n&&r.index===n.index);if(o)throw(0,A.
Gq)(`${n.shown} and ${o.shown} are both shard ${n.index}, of different runs.`,e)}}function L(s,t){const e=s.flatMap(o=>{const r=Qe(o,t),i=r.flatMap(a=>_e((0,R.resolve)(t,a),a));if(i.length>0||r.length===
0)return i;throw(0,A.Gq)(`${r[0]} is the result of a whole suite, and not of a shard.`,"Run each part with --shard, or the input `shard`.")});if(e.length===0)throw new A.Nj(`There is no shard's result\
 in ${s.join(", ")}.`,"Check that each shard's job uploads its report folder.",{verdict:"inconclusive"});const n=[...new Map(e.map(o=>[o.result.run,o])).values()];return M(n),n.sort((o,r)=>o.index-r.index)}
function P(s,t,{logs:e,exported:n}){const o=s.find(a=>a.suite)?.suite??[],r=s.flatMap(({index:a,result:c,files:l})=>{const d=[...o.keys()].filter(u=>o[u]?.shard===a);return c.experiments.map((u,f)=>({
experiment:u,files:l,place:d[f]??1/0}))});n.clear();for(const{experiment:a,files:c}of r.sort((l,d)=>l.place-d.place)){const l=(d,u)=>{const f=c.get(d??"");return f===void 0?void 0:u(f)};for(const d of a.
processes??[])d.log=l(d.log,u=>e.write(a.name,d.name,u.trimEnd()));for(const d of a.scan?.findings??[])d.experiment=l(d.experiment,u=>n.copy((0,R.basename)(d.experiment??"",".yml"),u));t.experiments.push(
a)}t.took=Math.max(...s.map(({result:a})=>a.duration)),new Set(s.flatMap(({result:a})=>a.warnings)).forEach(t.warn);for(const{result:a,index:c}of s){const l=a.verdict==="passed"||a.verdict==="planned"?
"error":a.verdict;for(const{message:d,hint:u,kind:f}of a.errors)t.errors.push(new A.Nj(`Shard ${c}: ${d}`,u,{kind:f,verdict:l}))}const i=s[0]?.count??0;for(let a=1;a<=i;a++){if(s.some(u=>u.index===a))
continue;const c=o.filter(({shard:u})=>u===a).map(({name:u})=>`"${u}"`),l=c.length>0?`, with ${c.slice(0,3).join(", ")}${c.length>3?" and more":""}`:"",d="See why its job did not upload a result, and \
run that again.";t.errors.push(new A.Nj(`Shard ${a} of ${i} is missing${l}.`,d,{kind:"retryable",verdict:"inconclusive"}))}}var G=O(31421),D=O(82562);const Q=9e4,g=s=>s.scan?Q:s.warmup+2*s.baseline+(0,D.
Hn)(s);function k(s,t){const e=Array.from({length:t},()=>0),n=[],o=[...s.map(g).entries()].sort((r,i)=>i[1]-r[1]||r[0]-i[0]);for(const[r,i]of o){const a=Math.min(...e),c=e.indexOf(a);e[c]=a+i,n[r]=c+1}
return n}function x({cwd:s,env:t}){try{return(0,G.execFileSync)("git",["rev-parse","--verify","HEAD"],{cwd:s,env:t,encoding:"utf8",stdio:"pipe"}).trim()}catch{return}}const I=s=>({commit:x(s)??s.env.GITHUB_SHA,
workflow_run:s.env.GITHUB_RUN_ID});var T=O(12960);function E(s,{known_failure:t},e){if(!t)return s;const{verdict:n,warnings:o}=s,r=(t.until??e)<e,i={passed:["It is marked as a known failure, and it pa\
ssed. Remove `known_failure`, so that it guards the fix."],failed:r?[`It was a known failure until ${t.until}. Mend it, or move that date.`]:[]};return{...s,known_failure:{...t,covers:n==="failed"&&!r},
warnings:[...o,...i[n]??[]]}}function F(s){const t=s.map(({verdict:e})=>e);return{...s.find(({verdict:e})=>e===(0,T.QZ)(t))??s[0],repeats:t}}const z={baseline:4,duration:2},Y=({verdict:s,obligations:t,
criteria:e})=>s==="inconclusive"&&t!==void 0&&t.every(({name:n,holds:o})=>o||n==="met")&&e.some(({noisy:n})=>n)&&e.every(({status:n,noisy:o})=>o??(n==="met"||n==="manual")),et=({success_criteria:s},t)=>s.
map(e=>{const{source:n,limit:o}=t.criteria.find(({text:r,noisy:i})=>i&&r===e.text)??{};return e.subject&&o!==void 0?{...e,firstTry:{probe:n,limit:o}}:e});function q(s){const t=s.filter(({known_failure:i})=>i?.
covers),e=s.length-t.length;if(t.length===0)return`All ${e} experiments passed.`;const n=t.slice(0,3).map(({name:i})=>`"${i}"`),o=[...n,...t.length>n.length?["more"]:[]],r=e>0?` The other ${e===1?"exp\
eriment":e} passed.`:"";return`${(0,N.LS)(t.length,"known failure")}: ${new Intl.ListFormat("en-GB").format(o)}.${r}`}function K(s){if(s.length===0)return{verdict:"passed",reason:"This shard has no ex\
periment."};const t=(0,T.QZ)(s.map(T.cy)),e=s.filter(o=>(0,T.cy)(o)===t),n=e.find(({skipped:o})=>!o)??e[0];return s.length===1&&n?.verdict===t?{verdict:t,reason:n.reason}:t==="passed"?{verdict:t,reason:q(
s)}:t==="planned"?{verdict:t,reason:`${(0,N.LS)(s.length,"experiment")} planned. Nothing was run.`}:{verdict:t,reason:`${n?.name}: ${n?.reason}`}}var U=O(30976);const Mt=30;function Nt(s,t,e){const n=e.
experiments.filter(r=>r.name===s.name&&!r.skipped),o=r=>t.experiments.some(({name:i,file:a})=>i===r.name&&a===r.file);return n.find(r=>r.file===s.file)??n.find(r=>!o(r))}function At(s,t,e){for(const n of e.
toReversed()){const o=Nt(s,t,n);if(o)return{now:s,old:o,source:n}}}function xe({experiments:s},t){const e=t.filter(({now:n,old:o})=>(0,U.VL)(n)&&(0,U.VL)(o)).map(({old:n})=>n);if(!(e.length<s.filter(U.
VL).length))return(0,U.fN)(e)??void 0}function ln(s,t){if([...new Set([s,...t.map(({source:i})=>i)])].some(({experiments:i})=>i.some(U.wk)))return;const n=t.filter(({now:i,old:a})=>(0,U.D5)(i)&&(0,U.D5)(
a)),o=(0,U.V7)(n.map(({now:i})=>i)),r=(0,U.V7)(n.map(({old:i})=>i));return o!==void 0&&r?1-o/r:void 0}function yi(s,t){const e=t.filter(({verdict:o})=>o!=="planned").filter(({run:o,started_at:r})=>o!==
s.run||r!==s.started_at).filter(o=>s.experiments.some(r=>Nt(r,s,o))).sort((o,r)=>Date.parse(o.started_at)-Date.parse(r.started_at)),n=s.experiments.flatMap(o=>At(o,s,e)??[]);return{score:xe(s,n),mttr_reduction:ln(
s,n),experiments:n.map(({now:o,old:r})=>({name:o.name,file:o.file,verdict:r.verdict,recovery_time:r.recovery_time,criteria:r.criteria.map(({text:i,status:a,observed:c})=>({text:i,status:a,observed:c})),
scan:r.scan,breaking_point:r.breaking_point})),trend:e.slice(-Mt).map(o=>({started_at:o.started_at,verdict:o.verdict,score:o.score??void 0,recovery_time:(0,U.V7)(o.experiments)}))}}function $i(s,t){return typeof t!=
"number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(6))}class bi{secrets;emit;run=(0,xt.randomBytes)(4).toString("hex");startedAt=Date.now();experiments=[];errors=[];earlier=[];shard;took;warnings=[];constructor(t,e){
this.secrets=t,this.emit=e}warn=t=>{this.warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){try{return await t(),!0}catch(e){const n=(0,A.H_)(e);return this.errors.some(({message:o})=>o===
n.message)||this.errors.push(n),!1}}result(){const{run:t,startedAt:e,experiments:n,errors:o,warnings:r,earlier:i,shard:a}=this,c=[...o.map(p=>p.verdict),...n.map(T.cy)],l=a&&c.length===0?"passed":(0,T.
QZ)(c),d=o.flatMap(A.GW),u=o.find(p=>p.verdict===l),f=d.length>1?` (and ${d.length-1} more)`:"",h={schema_version:1,verdict:l,reason:u?u.message+f:K(n).reason,score:(0,U.fN)(n),run:t,started_at:new Date(
e).toISOString(),duration:this.took??Date.now()-e,errors:d,warnings:r,experiments:n,shard:a};return i.length>0&&(h.comparison=yi(h,i)),this.secrets.hide(JSON.parse(JSON.stringify(h,$i)))}}var Kt=O(5936),
Yn=O(94842),Ot=O(62607),dn=O(94131),Zt=O(52518),Gt=O(8473);const ki=.8,Si=(s,t)=>(0,Gt.hx)(({probe:e,rate:n})=>({commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(
e)}`],undo:["# stop sending them"],async apply(){const o=await t.startLoad(e,n),r=performance.now();return{evidence(){const i=o.sent(),a=Math.floor(n*(performance.now()-r)/1e3);return i>0&&i>=a*ki?Promise.
resolve({state:"on",text:`${i} requests sent`}):Promise.resolve({state:i>0?"weak":"off",text:`only ${i} of ${a} requests sent`})},undo:()=>Promise.resolve(o.stop())}}}));var dt=O(42090);function Fs(s,t,e){
const n=s.kind==="container"?`[ -e /proc/${s.pid}/ns/net ] || exit 0; `:"",o=(0,dt.aL)((0,Kt.G2)(s,{argv:t}).argv);return(0,dt.sh)(`${n}listing=$(${o}) && ! echo "$listing" | grep -q ${(0,dt.hD)(e)}`,
"root")}const On=s=>[...s].reduce((t,e)=>t+e,0),Tn=(s,t)=>[...s.matchAll(t)].map(([,e])=>Number(e));function Bs(s=""){const[,t="",e]=/^\[?(?:::ffff:)?(.*?)\]?(?:%.*)?:([^:]*)$/.exec(s)??[];return{host:t,
port:Number(e)}}const Mi=s=>(s.match(/^\S.*(\n[ \t].*)*/gm)??[]).map(t=>{const[e,,,n,o]=t.split(/\s+/,5);return{listens:e==="LISTEN",local:Bs(n),peer:Bs(o),pids:Tn(t,/,pid=(\d+),/g),segments:On(Tn(t,/\bdata_segs_(?:in|out):(\d+)/g))}});
function Us(s,t,e){const n=new Map,o=s.kind==="container"?(0,Kt.G2)(s,t):t;return async()=>{for(const{listens:r,local:i,peer:a,segments:c}of e(Mi(await s.host.read(o)))){const l=JSON.stringify([i,a]);
r||n.set(l,Math.max(n.get(l)??1,c))}return On(n.values())}}function Oi(s,t,e){const n=new Set,o=r=>r.pids.some(i=>t.includes(i));return Us(s,{argv:["ss","-Htanip"],as:e},r=>{for(const i of r)i.listens&&
o(i)&&n.add(i.local.port);return r.filter(i=>o(i)||n.has(i.local.port)||n.has(i.peer.port))})}function Hs(s){if(s.hostNetwork)return;const t=(0,dt.aL)(s.docker("inspect","--format={{.State.Pid}}",s.id).
argv);return async()=>{const e=await s.host.read((0,dt.sh)(`pid=$(${t}) && cat /proc/$pid/net/snmp /proc/$pid/net/dev`,"docker")),n=Tn(e,/^(?:Tcp:(?: -?\d+){9}|Udp:) (\d+)/gm);return On(n)-On(Tn(e,/^ *lo: *\d+ +(\d+)/gm))}}
function Gs(s,{ports:t,addresses:e}){if(t.length+e.length===0)return s.kind==="container"?Hs(s):void 0;const n=({local:o,peer:r})=>(t.length===0||t.includes(o.port)||t.includes(r.port))&&(e.length===0||
e.some(i=>(0,Ot.gR)(i,r.host)));return Us(s,{argv:["ss","-Htani"]},o=>o.filter(n))}const xn="tcp flags & (syn|ack) == syn",ve=s=>`{ ${s.join(", ")} }`,Ee=(s,t,e)=>[`chain ${s} {`,...[`type ${t};`,...e].
map(n=>`  ${n}`),"}"],je=(s,...t)=>(0,Kt.G2)(s,{argv:["nft",...t]});function Jn(s,t,e){const n=[`table inet ${t} {`,...e.map(o=>`  ${o}`),"}"].join(`
`);return{what:`the nftables table ${t}`,run:[{...je(s,"-f","-"),stdin:n}],undo:[je(s,"delete","table","inet",t)],gone:Fs(s,["nft","list","tables"],` inet ${t}$`),list:je(s,"list","table","inet",t)}}const Ws=(s,t=/counter packets (\d+)/g)=>[
...s.matchAll(t)].reduce((e,[,n])=>e+Number(n),0);function Vs(s,t){return s.length===0?[""]:[4,6].flatMap(e=>{const n=s.filter(o=>(0,Ot.Ap)(o)===e);return n.length>0?`${e===4?"ip":"ip6"} ${t} ${ve(n)}\
 `:[]})}function Ks(s,t,{partition:e}){const n=s.flatMap(({port:r,addresses:i})=>Vs(i,t).flatMap(a=>["sport","dport"].map(c=>`${a}tcp ${c} ${r} accept`))),o=["tcp flags & rst == rst","icmp type destin\
ation-unreachable","icmpv6 type destination-unreachable"];return["icmpv6 type 133-137 accept",...new Set(n),...e?.action==="reject"?o.map(r=>`${r} accept`):[]]}function zs(s,t,e,n){const o=n.map(r=>`m\
eta l4proto { tcp, udp } th ${r} ${ve(s.ports)} `);return Vs(s.addresses,e).flatMap(r=>(s.ports.length>0?o:[""]).map(i=>`${t} ${r}${i}counter goto fault`))}function Ys({scope:s,effect:t},e){const n=t.
partition?.direction??"to",o=ve(s.interfaces.filter(d=>d!=="lo").map(d=>`"${d}"`)),r=["dport","sport"];function i(d,u,f,h){return n===d||n==="both"?zs(s,u,f,h):t.partition?.action==="reject"?zs(s,`${u}\
 ${xn}`,f,h):[]}const a=s.interfaces.includes("lo"),c=s.interfaces.some(d=>d!=="lo");return["chain fault {",...(t.partition?{drop:["drop"],reject:["meta l4proto tcp reject with tcp reset","reject"]}[t.
partition.action]:[`numgen random mod 1000000 <= ${Math.max(0,Math.round((t.loss??0)*1e6)-1)} drop`]).map(d=>`  ${d}`),"}",...Ee("incoming","filter hook input priority -10",[...Ks(e,"saddr",t),...a?i(
"to",'iifname "lo"',"daddr",["dport"]):[],...a?i("from",'iifname "lo"',"saddr",["sport"]):[],...c?i("from",`iifname ${o}`,"saddr",r):[]]),...c?Ee("outgoing","filter hook output priority -10",[...Ks(e,
"daddr",t),...i("to",`oifname ${o}`,"daddr",r)]):[]]}const Ti=async(s,{site:t,tag:e})=>{const n=t,o=n.kind==="container"?[]:n.sessions,r=i=>Jn(n,`chaos_${e}_${s.indexOf(i)}`,Ys(i,o));for(const i of s)
for(const a of Jn(n,Js,Ys(i,o)).run)await n.host.read(_s(a));return(0,Gt.hx)(i=>{const a=r(i);return{...(0,Gt.WY)(a),traffic:Gs(n,i.scope),apply:async c=>({undo:await n.host.hold(a,c),async evidence(){
const l=await n.host.read(a.list);return l.includes("goto fault")?(0,Gt.SU)(Ws(l)):{state:"lost",text:"its nftables rules are gone: something else flushed them"}}})}})},Js="chaos_dry_run",_s=s=>({...s,
argv:s.argv.flatMap(t=>t==="nft"?[t,"--check"]:t)});var En=O(78474),Ie=O(77030);const un=["127.0.0.1","::1"],Qs=["ipv4","ipv6"],Xs=s=>(0,Ot.Ap)(s)===4?"ip":"ip6";function Zs(s,t,e,n=[]){const r=s.kind===
"container"?"prerouting":"output",i=f=>[...new Set(e.flatMap(f))],a=f=>`meta nfproto ${f} tcp dport @refusing ${xn} counter reject with tcp reset comment "refused ${f}"`,c=({match:f,watched:h=f,port:p,
spared:m=[]})=>{const $=m.length>0?`tcp sport != ${ve(m)} `:"";return[`${h} tcp dport ${p} ${$}tcp flags & psh == psh ct status & dnat == 0 counter comment "bypassed"`]},l=e.flatMap(({match:f,port:h,passage:p})=>p?
{match:f,port:h,...p}:[]),d=l.map(({match:f,alias:h,port:p})=>`${f} tcp dport ${h} ${xn} tcp dport set ${p}`),u=l.map(({match:f,alias:h,back:p})=>`${f} meta l4proto tcp ct original proto-dst ${h} ${p}`);
return Jn(s,t,[...n.map(({name:f,type:h,elements:p})=>`set ${f} { type ${h}; flags interval; ${p.length>0?`elements = ${ve(p)}; `:""}}`),`set turning { type inet_service; elements = ${ve([...new Set(e.
map(({port:f})=>f))])}; }`,"set refusing { type inet_service; }",...Ee("turn",`nat hook ${r} priority -110`,i(({match:f,port:h,relay:p})=>[`${f} tcp dport @turning tcp dport ${h} ${xn} redirect to :${p}`])),
...l.length>0?Ee("rewrite",`nat hook ${r} priority -105`,d):[],...l.length>0?Ee("passage",`nat hook ${r} priority -95`,u):[],...Ee("bypass",`filter hook ${r} priority -150`,i(c)),...Ee("refuse","filte\
r hook input priority -10",Qs.map(a))])}function qs({host:s,port:t},e,n){const o=`${Xs(s)} daddr ${s}`,r=un.includes(s)?`redirect to :${t}`:`dnat ${Xs(s)} to ${(0,$t.T0)({host:s,port:t})}`;return{match:o,
port:t,relay:e,passage:{alias:n,back:r}}}function to(s,t){if(t?.length===0)return[];const e=t?["(",...t.flatMap(n=>["or","sport","=",`:${n}`]).slice(1),")"]:[];return s.map(n=>({argv:["ss","-tK","stat\
e","established","dst",(0,$t.T0)(n),...e],as:"root"}))}function xi(s,t,e){const n=e.flatMap(({name:o,elements:r})=>[`flush set inet ${t} ${o}`,...r.length>0?[`add element inet ${t} ${o} ${ve(r)}`]:[]]);
return s.host.read({...je(s,"-f","-"),stdin:n.join(`
`)})}async function eo(s,t,e,n,o,r){const i=Zs(s,t,e,r),a=await s.host.hold(i,o),c=ve([...new Set(e.map(f=>f.relay))]);let l=0,d={refused:0,bypassed:0};async function u(){const f=await s.host.read(i.list),
h=m=>Ws(f,new RegExp(`packets (\\d+).*"${m}"`,"g"));return d={refused:Math.max(...Qs.map(m=>h(`refused ${m}`))),bypassed:h("bypassed")},d}return{diverted:u,refused:async()=>(l>0?await u():d).refused,async refuse(f){
l+=f?1:-1,f?await s.host.read(je(s,"add","element","inet",t,"refusing",c)):l===0&&await s.host.exec(je(s,"flush","set","inet",t,"refusing"))},undo:()=>s.host.exec(je(s,"flush","set","inet",t,"turning")).
finally(n.close).then(a,a)}}async function no(s,t,e){let n=0;for(const r of t){const{stdout:i}=await s.host.exec(r);n+=i.match(/^\d/gm)?.length??0}const o=`Reset ${(0,N.LS)(n,"open connection")} to ${e}\
, to bring them through the relay.`;return n>0?`${o} A service that cannot survive that must be started by the experiment.`:void 0}function so(s,t,e){const n=(i,a,c)=>Zs(s,i,e.map(l=>qs(l,a,c))),o=(0,Gt.
WY)(n(t,"RELAY_PORT","ALIAS_PORT")),r=["# reset the open connections, so that they come back through the relay",...to(e).map(dt.Tg)];return{commands:[...o.commands,...r],undo:o.undo,trial:n(Js,1,2).run.
map(_s)}}async function oo(s,t,e,n,{lifetime:o,what:r,spared:i,watched:a,ownPorts:c}){const l=[],d=[...new Set(e.map(({port:h})=>h))],u=d.map(()=>(0,Ie.createServer)(h=>h.destroy()).listen(0,"127.0.0.\
1")),f=()=>u.forEach(h=>h.close());try{await Promise.all(u.map(m=>(0,En.once)(m,"listening")));for(const m of e){const $=(u[d.indexOf(m.port)]?.address()).port,v=e.filter(b=>b.port===m.port&&b!==m&&(0,Ot.
U9)(b.host)===(0,Ot.U9)(m.host)),w={hosts:[m,...v].map(({host:b})=>b),port:$},y=(0,Ot.Ap)(m.host)===4?"127.0.0.1":"::1",S=await n.listen({host:y,port:0},w).catch(b=>y==="::1"?void 0:Promise.reject(b));
S&&l.push({...qs(m,S,$),spared:i,watched:a})}const h=await eo(s,t,l,n,o),p=await no(s,to(e,await c?.()),r).catch(()=>{});return{...h,note:p,undo:()=>h.undo().finally(f)}}catch(h){throw f(),h}}const Ei="\
on connections that could not be reset",ro="the service has dialled it, but sent nothing while the fault was on. Check that the probes make the service use it, and not a cache";let ji=0;function Ii(s,t,e,n){
const o=r=>n?r:e;switch(s.kind){case"latency":case"bandwidth":case"drop":return(0,Gt.Pk)(t,`${(0,N.LS)(t,"packet")} matched in the relay`,o(ro));case"reject":return(0,Gt.Pk)(t,`${(0,N.LS)(t,"connectio\
n")} reset or refused`,o(ro));case"reset":return(0,Gt.Pk)(t,`${(0,N.LS)(t,"connection")} reset`,o("no connection was open: set `every`, or use lost_reply"));case"lost_reply":return(0,Gt.Pk)(t/s.share,
`${(0,N.LS)(t,"answer")} thrown away`,o("no answer was picked: raise `percent`, or lengthen the fault"));case"http_error":return(0,Gt.Pk)(t/s.share,`${(0,N.LS)(t,"request")} answered with ${s.status}`,
o("no matching request reached the relay: check `path` and `percent`, and that it is HTTP/1"))}}async function Ai(s,t){const{relay:e,idle:n}=s,o=++ji,r=await s.diverted?.(),i=t.kind==="reject"&&!s.isShared&&
(await e.counts()).strangers===0,a=async c=>{i&&await s.refuse?.(c)};return await a(!0),await e.switchOn(o,t),{async evidence(){const[{touched:c,connections:l},d]=await Promise.all([e.counts(),s.diverted?.()]),
u=h=>(d?.[h]??0)-(r?.[h]??0);if(u("bypassed")>0)return{state:"weak",text:`${u("bypassed")} packets bypassed the relay, ${Ei}`};const f=(c[o]??0)+(t.kind==="reject"?u("refused"):0);return Ii(t,f,n,l>0)},
async undo(){await e.switchOff(o),await a(!1)}}}const _n=(s,t,e)=>({commands:[`# switch the fault on in the relay ${t}`],undo:[`# switch the fault off in the relay ${t}`],traffic:async()=>await e()?.relay.
messages()??0,apply(){const n=e();return n?Ai(n,s):Promise.reject(new Error(`there is no relay ${t}`))}});var Li=O(75919);const Ni="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";
function Ri(s,t){switch(s.kind){case"descriptors":return(0,A.Se)(s.code,"The relay")??(0,A.H_)(s.code);case"speaks_tls":return new A.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it u\
nder `dependencies`, with an https:// address.");case"distrusted":return new A.Nj(`A client of ${t} refused the certificate of this run's relay, so nothing can be said about the service.`,`Start it un\
der \`background\`, and let it trust the file in ${Ni}. A client that pins certificates can get only the faults that need no HTTP.`);case"unverified":return new A.Nj(`The relay could not verify ${t} (${s.
why}).`,"Give the certificate of its authority as the dependency's `ca`, and check that it speaks TLS under that name.")}}class Ci{owners=new Map;worker=new Li.Worker((0,R.join)((0,R.dirname)((0,B.realpathSync)(
process.argv[1]??"")),"relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});waiting=new Map;calls=0;broken;constructor(){this.worker.on("message",t=>this.receive(t)),this.worker.on("error",t=>{this.
broken=t;for(const{fail:e}of this.owners.values())e((0,A.H_)(t));for(const e of this.waiting.values())e.reject(t)})}call(t){if(this.broken)return Promise.reject(this.broken);const e=++this.calls;return this.
worker.postMessage({...t,id:e}),new Promise((n,o)=>this.waiting.set(e,{resolve:n,reject:o}))}end(){this.broken=new Error("the relay is closed");for(const t of this.waiting.values())t.reject(this.broken);
this.worker.terminate()}receive(t){if("trouble"in t){const n=this.owners.get(t.relay);return n?.fail(Ri(t.trouble,n.label))}const e=this.waiting.get(t.id);this.waiting.delete(t.id),t.error?e?.reject(Object.
assign(new Error,t.error)):e?.resolve(t.value)}}let jn,Pi=0;function Qn(s){jn??=new Ci;const t=jn,e=++Pi;t.owners.set(e,s);const n=o=>(...r)=>t.call({relay:e,method:o,args:r});return{readHttp:n("readH\
ttp"),overhear:n("overhear"),serveOnly:n("serveOnly"),openTls:n("openTls"),listen:n("listen"),switchOn:n("switchOn"),switchOff:n("switchOff"),counts:n("counts"),bytesSent:n("bytesSent"),messages:n("me\
ssages"),whyUnreachable:n("whyUnreachable"),async close(){await n("close")().catch(()=>{}),t.owners.delete(e),!(t.owners.size>0)&&(jn===t&&(jn=void 0),t.end())}}}const Di="no TCP traffic reached these\
 ports on loopback. For traffic between containers or to another machine, as in a `container:` job, declare the other side under `dependencies`, by `address` or `env`";function Fi(s,t,e,n){const o=e.flatMap(
d=>un.map(u=>({host:u,port:d}))),r=`port ${e.join(", ")}`,{trial:i,...a}=so(s,t,o);let c;return{plumbing:{...a,async apply(d){const u=Qn({label:r,fail:n});try{const f=await oo(s,t,o,u,{lifetime:d,watched:"\
oifname lo",what:r});return c={...f,relay:u,idle:Di},f}catch(f){throw await u.close(),f}}},trial:i,operation:({effect:d})=>_n(d,`for ${r}`,()=>c)}}const Bi=async(s,{site:t,tag:e,fail:n})=>{const o=new Map,
r=({ports:i})=>{const a=[...i].sort().join(),c=o.get(a)??Fi(t,`chaos_${e}_relay${o.size}`,i,n);return o.set(a,c),c};for(const i of s.flatMap(a=>r(a).trial))await t.host.read(i);return{plumbing:i=>[r(i).
plumbing],operation:i=>r(i).operation(i)}};var Xn=O(58904);const Ui="nothing went through the relay: check that the application is pointed at it, and is using it";async function io({host:s,port:t},e){
try{await e({host:s??"127.0.0.1",port:t})}catch(n){const o=(0,A.$N)(n)==="EADDRINUSE"?"it is in use":(0,A.bD)(n);throw new A.Nj(`The proxy cannot listen on port ${t}: ${o}.`,"Choose a free port above \
1023 for proxy.listen.")}s===void 0&&await e({host:"::1",port:t}).catch(()=>{})}async function Hi(s){const t=(0,Ie.createServer)().listen(s);await(0,En.once)(t,"listening"),await(0,En.once)(t.close(),
"close")}function Gi(s,t){const[{listen:e,upstream:n}]=s,o=(0,$t.T0)({host:e.host??"localhost",port:e.port});let r;return{plumbing:{commands:[`# relay ${o} to ${(0,$t.T0)(n)}, in this process`],undo:[
`# close the relay on ${o}`],async apply(){const a=Qn({label:(0,$t.T0)(n),fail:t});try{s.some(({effect:c})=>c.kind==="http_error")&&await a.readHttp(),await io(e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){
throw await a.close(),c}return r={relay:a,idle:Ui},{undo:a.close}}},operation:({effect:a})=>_n(a,`on ${o}`,()=>r)}}const Wi=async(s,{fail:t})=>{const e=(0,Xn.To)(),n=o=>{const{port:r}=o.listen;return e(
r,()=>Gi([o,...s.filter(i=>i.listen.port===r)],t))};for(const o of s)await io(o.listen,Hi);return{plumbing:o=>[n(o).plumbing],operation:o=>n(o).operation(o)}};var ao=O(34071),Pt=O(19842);const Vi=.25;
function Ki({growth:s=0,scale:t},e){let n={time:e(),total:0,share:0};return o=>{const r=e(),i=s*(r-n.time)/1e3,a=(o-n.total)/i;return(a>=1||i>=2*t)&&(n={time:r,total:o,share:a}),n.share}}function zi({
amount:s,shows:t},e){const n=s&&Ki(s,e);let o=[];return({status:r,stdout:i,stderr:a})=>{if(r!==0)return{state:"off",text:(0,dt.w$)(`${i}
${a}`)||`its check exited with status ${r}`};if(!s||!n)return{state:"on",text:t};const[,c="",l=""]=/^(?:pids ([^\n]*))?(.*)/s.exec(i)??[],{level:d,scale:u,unit:f}=s,h=u*(l.match(/\d+/g)??[]).reduce((w,y)=>w+
Number(y),0),p=d===void 0?n(h):h/d,m=o;if(o=c.match(/\d+/g)??[],m.some(w=>!o.includes(w)))return{state:"weak",text:"its worker was killed"};const $=`${(0,N.Fl)(h,f)} ${t}`;if(p>=1)return{state:"on",text:$};
const v=d===void 0?"and too little of it lately":`of at least ${(0,N.Fl)(d,f)} expected`;return{state:p>=Vi?"weak":"off",text:`only ${$}, ${v}`}}}function Yi({stops:s},t){if(!(!s||t.kind==="kubernetes"))
return s!=="container"?Oi(t,s.pids,s.as):t.kind==="container"?Hs(t):void 0}const Ji=(s,{site:t})=>(0,Gt.hx)(e=>({...(0,Gt.WY)(e),traffic:Yi(e,t),async apply(n){const{host:o}=t;if(e.gone&&(await o.exec(
e.gone)).status!==0){const a=`Did not apply ${e.what} on ${o.label}: the target is in that state already, or is gone.`;throw new A.Nj(a,"Bring the target back to its normal state, then run the experim\
ent again.")}const r=await o.hold(e,n),i=zi(e.meter,Pt.ml.now);return{undo:r,evidence:async()=>i(await o.exec(e.meter.read))}}}));function co(s,t){const e=`qdisc show dev ${t}
class show dev ${t}`,n=(0,Kt.G2)(s,{argv:["tc","-s","-batch","-"],stdin:e});return(0,Xn.oq)(()=>s.host.read(n).then(o=>o.split(/^(?=qdisc |class )/m)))}const lo=(s,t)=>s.filter(e=>t.some(({leaf:n,classId:o})=>e.
includes(` ${n} parent ${o} `))),Zn=s=>s.latency?"delay":Object.keys(s).join();function _i(s,t,e){return e.rate?s.filter(o=>t.some(({classId:r})=>o.startsWith(`class htb ${r} `))).some(o=>!o.includes(
"100Gbit")):lo(s,t).some(o=>o.includes(` ${Zn(e)} `))}function uo(s,t){const e=o=>lo(s,t).reduce((r,i)=>r+Number(o.exec(i)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const Qi=[133,134,135,136,137],fo=6,Xi=17,Zi="rate 100gbit burst 16mb cburst 16mb quantum 65536",ho=({latency:s,loss:t,corrupt:e,duplicate:n})=>[s,t,e,n].some(o=>o!==void 0),qn=(s=0)=>`${Number(
(s*100).toFixed(6))}%`;function po(s,t,e,{rate:n}){const o=Math.max(1600,Math.round((n??0)/800)),r=n?`rate ${n}bit burst ${o} cburst ${o} quantum 65536`:Zi;return`class ${s} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${r}`}function mo(s,t,e){const n=(r=0)=>`${Math.round(r*t.delayShare*1e3)}us`,o=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${qn(e.loss)} 0% duplicate\
 ${qn(e.duplicate)} 0% corrupt ${qn(e.corrupt)} 0%`].join(" ");return`qdisc ${s} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?o:"pfifo limit 1000"}`}function ts(s,t,e,n,o,r){const[i,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),l=o.map(d=>`${a} ${d}`).join(" ")||"match u32 0 0";return`filter add dev ${s} parent ${t} protocol ${i} prio ${c} u32 ${l} flowid ${r}`}
const go=(s,t,e)=>[`protocol ${s} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function qi(s,{device:t,classId:e,ends:n,scope:o}){const r=[4,6].flatMap(i=>(o.addresses.length>0?o.addresses.filter(
c=>(0,Ot.Ap)(c)===i):[void 0]).flatMap(c=>n.flatMap(l=>{const d=c?[`${t==="lo"?l:"dst"} ${c}`]:[],u=o.ports.flatMap(f=>[fo,Xi].map(h=>go(h,l,f)));return(u.length>0?u:[[]]).map(f=>ts(t,s,i,!1,[...d,...f],
e))})));return[...new Set(r)]}function ta(s,t,e){const n=e.flatMap(({port:r,addresses:i})=>i.flatMap(a=>["dst","src"].map(c=>ts(t,s,(0,Ot.Ap)(a),!0,[`dst ${a}`,...go(fo,c,r)],`${s}0`)))),o=Qi.map(r=>ts(
t,s,6,!0,["protocol 58 0xff",`icmp_type ${r} 0xff`],`${s}0`));return[...new Set(n),...t==="lo"?[]:o]}const ea=300;function na(s,t,e,n){const o=co(s,t),r=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(r.map(a=>(0,Ot.OD)(a.scope)))].map((a,c)=>{const l=r.filter($=>(0,Ot.OD)($.scope)===a),[{scope:d}]=l,u=r.filter($=>!l.includes($));if(u.some($=>(0,Ot.EF)(d,$.scope)))throw(0,A.Gq)(`Two netw\
ork faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const f=(0,Ot.Zu)(l.map($=>$.effect));if(f.duplicate&&u.some($=>ho($.effect))){const $=`The kernel refuses\
 network_duplicate on ${t} beside a network fault with another scope.`;throw(0,A.Gq)($,"Give the faults the same scope, or put them in separate experiments.")}const h=($,v,w,y=1)=>{const S=(16+c*2+$).
toString(16);return{device:t,classId:`${n}${S}`,leaf:`b${S}:`,ends:v,scope:d,netem:w,delayShare:y}},p=ho(f),m=t==="lo"&&d.ports.length>0?[h(0,["dst"],p),...f.rate?[h(1,["src"],!1)]:[]]:[h(0,["dst","sr\
c"],p,t==="lo"?.5:1)];return{device:t,key:a,lanes:m,active:new Set,list:o}})}const sa={shell:Ji,shape:async(s,{site:t,tag:e})=>{const n=t,{host:o}=n,r=(...h)=>(0,Kt.G2)(n,{argv:["tc",...h]}),i=h=>({...r(
"-batch","-"),stdin:h.join(`
`)}),a=`c${(0,xt.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(s.flatMap(h=>h.scope.interfaces))],l=c.flatMap(h=>na(n,h,s,a));for(const h of c){const p=await o.read(r("qdis\
c","show","dev",h)),[,m,$]=/^qdisc (\S+) (\S+) root/m.exec(p)??[];if(!($===void 0||$==="0:"))throw new A.Nj(`${h} on ${n.label} has a root qdisc that somebody configured (${m} ${$}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${h} root\`.`)}function d(h){const m=l.filter(S=>S.device===h).flatMap(S=>S.lanes),$=[`qdisc add dev ${h}\
 root handle ${a} htb`,...ta(a,h,n.kind==="container"?[]:n.sessions),...m.flatMap(S=>[po("add",a,S,{}),mo("add",S,{}),...qi(a,S)])],v=(0,Gt.yB)(o,{what:`the qdisc ${a} on ${h}`,run:[i($)],undo:[r("qdi\
sc","del","dev",h,"root","handle",a)],gone:Fs(n,["tc","qdisc","show"],`htb ${a} dev ${h} root`)}),w=co(n,h),y=async()=>uo(await w(),m).queued===0;return{...v,async apply(S,b){const j=await v.apply(S,b),
X=()=>(0,Pt.u4)(y,{within:ea,signal:b}).catch(()=>!1);return{undo:()=>X().then(()=>j.undo())}}}}const u=new Map(c.map(h=>[h,d(h)]));function f(h){const p=l.filter(({device:S,key:b})=>h.scope.interfaces.
includes(S)&&b===(0,Ot.OD)(h.scope)),m=S=>i(p.flatMap(b=>b.lanes.flatMap(j=>h.effect.rate?po("change",a,j,S(b)):j.netem?mo("change",j,S(b)):[]))),$=()=>m(S=>(0,Ot.Zu)(S.active)),v=()=>{for(const S of p)
S.active.delete(h.effect);return o.exec($())};async function w(S=p){const b=await Promise.all(S.map(async({list:j,lanes:X})=>({lanes:X,listing:await j()})));return{on:b.every(({listing:j,lanes:X})=>_i(
j,X,h.effect)),packets:b.reduce((j,{listing:X,lanes:rt})=>j+uo(X,rt).all,0)}}const y=async S=>{const b=()=>[...S.active].some(X=>Zn(X)===Zn(h.effect));if(b())return!1;const{on:j}=await w([S]).catch(()=>({
on:!1}));return j&&!b()};return{commands:[(0,dt.Tg)(m(()=>h.effect))],undo:[(0,dt.Tg)(m(()=>({})))],traffic:Gs(n,h.scope),async apply(){for(const b of p)b.active.add(h.effect);const S=await o.read($()).
then(()=>w()).catch(async b=>{throw await v().catch(()=>{}),b});return{async evidence(){const{on:b,packets:j}=await w();return b?(0,Gt.SU)(j-S.packets):{state:"lost",text:"the qdisc does not show the \
fault: something else changed or removed it"}},async undo(){if(await v(),!(await Promise.all(p.map(y))).includes(!0))return;const j=`If it outlasts this run, remove it with \`tc qdisc del dev ${p[0]?.
device} root\`.`;throw new A.Nj(`Could not switch the network fault off on ${n.label}.`,j)}}}}}return{plumbing:h=>h.scope.interfaces.flatMap(p=>u.get(p)??[]),operation:f}},filter:Ti,relay:Wi,dependency:(s,{
wireOf:t})=>(0,Gt.hx)(({name:e,effect:n})=>{const o=t(e),r=_n(n,`of ${e}`,()=>o.route);return{...r,commands:[...o.commands,...r.commands],undo:[...r.undo,...o.undo]}}),redirect:Bi,load:Si,resource:ao.
RZ};async function oa(s,t,e){const n=new Map;for(const o of new Set(s.map(r=>r.kind))){const r=s.filter(a=>a.kind===o),i=e?.get(o)??await sa[o](r,t);r.some(a=>i.plumbing(a).length>0)&&e?.set(o,i);for(const a of r)
n.set(a,{plumbing:i.plumbing(a),operation:i.operation(a)})}return n}async function ra({faults:s},t,e){const n=[];for(const o of s){const{target:r,selectsPods:i}=o;if(e&&r.container!==void 0){n.push({fault:o,
sites:[]});continue}n.push({fault:o,sites:i&&r.kubernetes?[await t.cluster(r.kubernetes)]:await t.of(r)})}return n}async function wo(s,t){const e=[];for(const{fault:n,sites:o}of s){const r=async i=>{const a=await n.
plan({...t,site:i,tag:t.nextTag(),duration:n.duration});return{site:i,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(o.map(r))})}return e}async function es(s,{nextTag:t,startLoad:e,
fail:n,wireOf:o,plumbed:r}){const i=s.flatMap(({sitePlans:c})=>c),a=async c=>{const l=i.filter(u=>u.site===c);r?.has(c)||r?.set(c,new Map);const d=await oa(l.flatMap(({plan:u})=>u.steps),{site:c,tag:t().
replaceAll("-","_"),startLoad:e,fail:n,wireOf:o},r?.get(c));for(const u of l)u.operations=u.plan.steps.flatMap(f=>d.get(f)??[])};await Promise.all([...new Set(i.map(({site:c})=>c))].map(a))}async function ia(s,t){
const n=s.filter(({sitePlans:r})=>r.some(({plan:i})=>i.deferred)).map(({fault:r,sitePlans:i})=>({fault:r,sites:i.map(({site:a})=>a)})),o=await wo(n,{...t,early:!1});return await es(o,t),s.map(r=>o.find(
({fault:i})=>i===r.fault)??r)}function ye({site:s,plan:t}){return s.kind==="kubernetes"?[...s.pods,...t.demand?.pods?.candidates??[]]:[]}const In=s=>[...new Set(s.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],
vo=({sitePlans:s})=>s.flatMap(({operations:t})=>t.flatMap(({plumbing:e})=>e));function aa({fault:s,sitePlans:t}){const e=i=>t.flatMap(({site:a,plan:c,operations:l})=>[...a.kind==="ssh"?[`# on ${a.label}`]:
[],...c.deferred?["# the process is looked up once the background commands are ready"]:l.flatMap(i)]),{container:n}=s.target,o=t.length===0&&n!==void 0?[`container ${n}`]:[],r=i=>ye(i).length>0?ye(i).
map(({name:a})=>`pod ${a}`):i.site.label;return{type:s.type,name:s.name,summary:s.summary,targets:s.demand.hosts?.length?s.demand.hosts:[...o,...t.flatMap(r)],mechanism:[...new Set(t.map(({plan:i})=>i.
mechanism))].join(", "),commands:e(({plumbing:i,operation:a})=>[...i,a].flatMap(({commands:c})=>c)),undo:e(({plumbing:i,operation:a})=>[a,...i].flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}
const ca=500,$e=s=>[...new Set(s)].filter(t=>t!==void 0);function la({probes:s}){const t=s.filter(e=>e.kind==="request").flatMap(e=>(0,dn.Nu)(e).map(({host:n})=>({host:n,rate:e.rate})));return $e(t.map(
({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,o)=>n+(o.host===e?o.rate:0),0)})).filter(({host:e,rate:n})=>n>ca&&!(0,Zt.YY)(e))}async function fn(s,t){const{faults:e}=s,n=[];for(const{target:u}of e)
u.kubernetes&&n.push(await t.cluster(u.kubernetes));const o=e.flatMap(({target:u})=>u.hosts?.map(f=>(0,Kt.UQ)(f).host)??[]),r=la(s),i=[...e.flatMap(({demand:u})=>u.hosts??[]),...r.map(({host:u})=>u)],
a=$e([...o,...i]),c=e.flatMap(({target:u,demand:f})=>[u.service,u.container,...u.kubernetes?.containers??[],...f.services??[]]),l=s.dependencies.flatMap(({name:u,host:f,client:h})=>[u,(0,Ot.Ap)(f)?void 0:
f,h]),d=({target:u})=>u.hosts?(0,Kt.wq)(u,new Set(u.hosts).size):1;return{hosts:a,flooded:r,contexts:$e(n.map(({context:u})=>u)),namespaces:$e([...n.map(({namespace:u})=>u),...e.flatMap(({demand:u})=>u.
namespaces??[])]),names:$e([s.target.service,...c,...a,...l]),count:Math.max(0,...e.map(d)),demands:e.map(({start_after:u,duration:f,demand:h},p)=>({start_after:u,duration:f,demand:h,targets:[],machine:`\
target ${p}`}))}}const da=s=>s.kind==="kubernetes"?s.pods.map(({name:t})=>t):s.names;async function yo(s,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!s.aim)return s;try{return{...s,services:[
...s.services??[],...await e.occupants(t,s.aim??{})]}}catch(n){const{message:o,hint:r}=(0,A.H_)(n);return{...s,unknown:{...s.unknown,names:{why:o,hint:r}}}}}async function ua(s,t,e,n){const o=await Promise.
all(t.flatMap(({fault:d,sitePlans:u})=>u.map(async f=>{const{site:h,plan:p}=f,m={...d.demand,...p.demand},$=n?await yo(m,h,n):m,v=h.kind==="container"?h.host.label:h.label,w=h.kind==="kubernetes"?[...ye(
f).map(y=>(0,Kt.px)(h.context,y)),...$.hosts??[]]:h.locks;return{start_after:d.start_after,duration:d.duration,targets:w,machine:v,demand:$}})));if(n)for(const d of e){const u=await yo({aim:d},n.local,
n);o.push({start_after:0,duration:1,targets:[],machine:"a dependency",demand:u})}const r=o.flatMap(({demand:d})=>d.services??[]),i=In(t),a=o.flatMap(({demand:d})=>[...d.pods?.candidates??[],...d.peers??
[]]),c=o.reduce((d,{demand:u})=>d+(u.pods?.most??0),0),l=$e(t.flatMap(({fault:d})=>d.selectsPods?d.demand.hosts??[]:[]));return{...s,namespaces:$e([...s.namespaces,...a.map(({namespace:d})=>d)]),names:$e(
[...s.names,...i.flatMap(da),...r,...a.map(({name:d})=>d)]),count:new Set(i.flatMap(({locks:d})=>d)).size+c+l.length,demands:o}}var fa=O(26863),J=O(38585),hn=O(19599),Jt=O(22412),qt=O(60550),ct=O(617),
ns=O(34066);function ha({experiment:s,history:t}){const e=T.CH.flatMap(n=>(0,ns.Yp)(t,n)??[]);return(0,ct.VI)(s,t).flatMap(n=>[...e,...(0,ns.ov)(t)].flatMap(o=>{const{sent:r,due:i,enough:a}=(0,ct._5)(
n,o);if(a)return[];const c=o.fault?`under "${o.fault}"`:`in the ${o.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${r} of the ${Math.round(i)} requests that \
were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function pa({experiment:s,history:t}){return(0,D.Jr)(s,"during").flatMap(({
name:e})=>{const n=(0,qt.ky)(t,e,"during"),o=t.faults.find(r=>r.window&&!n.some(i=>(0,qt.Ab)(i,r)));return o?{verdict:"inconclusive",message:`The check "${e}" did not run under ${o.label}.`}:[]})}const ma=s=>[
...ha(s),...pa(s)];var he=O(84553),$o=O(82435);function ss(s){const t=(0,T.QZ)(["passed",...s.map(e=>e.verdict)]);return{verdict:t,chief:s.find(e=>e.verdict===t)}}const os=s=>s?.hint?{message:s.message,
hint:s.hint,kind:s.kind??"user_fixable"}:void 0;var bo=O(44856);const ga=({history:s})=>s.faults.filter(({undo:t})=>t!=="done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be \
removed.`}));var It=O(73436),jt=O(10851),te=O(45019);function ko({gauge:s,samples:t},{origin:e,over:n},o,r){const i=t.filter(m=>m.time>=e&&!((0,jt.V2)(m)&&m.stale)),a=i.filter(jt.V2),c=a.findLastIndex(
m=>r(m)!==void 0),l=a.slice(c+1),d=a[c],u=i.at(-1),f=(d&&r(d))??"",h=l[0]?.time??o;if(l.some(({time:m})=>m>=n+s.lag))return{start:h,back:!0,problem:f};if(u&&(0,jt.V2)(u))return{start:h,back:!1,problem:f};
const p=s.name===It.FI?"The Ready pods cannot be counted":`${s.name} cannot be read`;return{start:o,back:!1,blind:!0,problem:`${p}: ${u?.error??"it has no sample from after the faults"}`}}function wa(s,t,e){
const n=c=>t.gauges.find(({gauge:l})=>l.name===c),o=s.recovered_when.flatMap(c=>{const{subject:l,operator:d,text:u}=c,f=l.kind==="gauge"&&n(l.gauge);if(!f)return[];const{counter:h,unit:p,name:m}=f.gauge,
$=(y,S)=>(0,jt.rR)(y.filter(jt.V2),{operator:d,bound:{plus:S}},l.statistic,h),v=()=>$((0,jt.R1)(f,t.phases,"baseline"),c.bound.plus),w=(0,te.Ik)(c,v,0)??NaN;return ko(f,e,t.now,y=>{const S=$([y],w)??NaN;
return(0,It.v9)(S,d,w)?void 0:`${m} is ${(0,N.Fl)(S,p)}, which misses "${u}"`})}),r=n(It.FI);if(!r||!t.faults.some(({takesPods:c})=>c))return o;const i=So(t),a=({sum:c})=>c<i?`${c} of ${i} pods are Re\
ady`:void 0;return[...o,ko(r,e,t.now,a)]}function So(s){const t=(0,J.ee)(s,"baseline")?.end??0;return(s.gauges.find(({gauge:n})=>n.name===It.FI)?.samples.filter(jt.V2)??[]).findLast(({time:n})=>n<=t)?.
sum??0}var nt=O(46427),pn=O(1369),Ae=O(7400);const va=.2,ya=.005,$a=.01,ba=.1,rs=s=>s.errors,is=s=>(t,e)=>(0,Ae.Cv)(t,e,s)<$a||t===e&&e>=3;function Mo({subject:{metric:s},operator:t,text:e},n,o){const r=d=>!(0,It.
v9)(d,t,n),i={about:"latency",condition:e},a={about:"errors",condition:e};if(s==="latency_avg")return{...i,measure:({sum:d})=>d,fails:(d,u)=>r(d/u)};if((0,It.my)(s)){const d=(0,It.Xf)(s)??1;return{...i,
measure:f=>(0,nt.Nk)(f,r),fails:(f,h)=>f>h-(0,nt.IQ)(d,h),isClear:is(1-d)}}if(s==="errors"||s==="timeouts")return{...a,measure:d=>d[s],fails:r};const c=s==="throughput"?o:1;return{...a,measure:rs,fails:(d,u)=>r(
c*((0,It.if)(s)?u-d:d)/u),isClear:is((0,te.Of)(s,n,o))}}function ka(s,t){const e=(r,i)=>({about:"latency",measure:a=>(0,nt.Nk)(a,c=>c>r),fails:(a,c)=>a>c*i,isClear:a=>a>1}),[n,o]=[(0,nt.YV)(s,.5),(0,nt.
YV)(s,.95)];return[e(Math.max(1.5*o,o+t),va),e(Math.max(2*n,n+t),.5)]}function Sa(s,{name:t,rate:e},n){const o=(0,It.D7)(s.recovered_when,t).map(p=>{const m=()=>(0,pn.R)(p.subject.metric,n,e);return Mo(
p,(0,te.Ik)(p,m,s.noise_floor)??NaN,e)}),r=(0,It.D7)((0,D.i)(s),t).filter(({subject:p,operator:m,bound:$})=>(0,It.my)(p.metric)&&m.startsWith("<")&&$.times===void 0),i=r.length>0?Math.min(...r.map(({bound:p})=>p.
plus)):0,a=Math.max(s.noise_floor,ba*i),c=o.length>0?o:ka(n,a),l=o.some(({about:p})=>p==="latency"),d=[...o,...l?[]:r.map(p=>Mo(p,p.bound.plus,e))];if(Oo(s,t))return{opening:c,good:c,relapse:d};const u=n.
errors/Math.max(1,n.count),f={about:"errors",measure:rs,fails:is(Math.max(u,ya))};return{opening:[{about:"errors",measure:rs,fails:(p,m)=>p>2*u*m},...c],good:[f,...c],relapse:[f,...d]}}const Oo=({recovered_when:s},t)=>(0,It.
D7)(s,t).some(({subject:{metric:e}})=>(0,It.j$)(e)&&e!=="timeouts"),as=3,Ma={errors:2,latency:3},cs=s=>Math.max(1e3,3e3/s);function Oa(s){const t=i=>{const a=[0];for(const c of s)a.push((a.at(-1)??0)+
i(c));return(c,l)=>(a[l]??0)-(a[c]??0)},e=t(({count:i})=>i),n=(0,Xn.Bj)(i=>t(a=>i.measure(a))),o=(i,a,c)=>i.fails(n(i)(a,c),e(a,c));return{fails:o,clearlyFails:(i,a,c)=>o(i,a,c)&&(i.isClear?.(n(i)(a,c),
e(a,c))??!0)}}function Ta(s,t,{width:e,known:n,over:o}){const{fails:r,clearlyFails:i}=Oa(s),a=w=>s[w]?.start??1/0,c=new Map;let l=0,d=0,u=0,f,h;function p(w,y){const S=a(w)<o;for(const b of new Set([...t.
relapse,...S?t.good:[]])){const j=c.get(b)??{from:w,windows:0};if(c.delete(b),!r(b,w,y))continue;c.set(b,{...j,windows:j.windows+1});const X=S&&b.about==="errors"?1:Ma[b.about];if(!(j.windows+1<X||!i(
b,j.from,y)))return!S&&d-j.windows>=as&&(f??=a(j.from)),b}}for(let w=0;w<s.length;){let y=w+1,S=d===0?t.opening.find(b=>r(b,w,y)):void 0;if(!S){if(a(w)+e>n)break;for(;a(y)<a(w)+e;)y++;const b=t.good.find(
j=>i(j,w,y));S=(d<as?b:void 0)??p(w,y),b?.about==="latency"&&a(w)>=o&&u++}S?(h={test:S,to:y},c.clear(),d=0,u=0,w++,l=w):(d++,w=y)}const m=s.length-1,v=m>=0&&t.opening.some(w=>w.about==="errors"&&r(w,m,
m+1))||t.relapse.some(w=>c.has(w));return{first:l,trouble:h,relapsedAt:f,doubtful:v,back:d>=as,slow:u>1}}function xa(s,t,e,n){const{name:o}=t.probe,r=c=>(0,N.a3)((0,nt.YV)(c,.95)),i=(0,ct.ng)(t,e),a=s.
about==="errors"?i:`p95 ${r((0,nt.oR)(e))}, against ${r(n)} before`;return s.condition?`${o} still misses "${s.condition}": ${a}`:`${o} is still ${s.about==="errors"?"failing":"slow"}: ${a}`}function Ea(s,t,e,n){
const o=(0,nt.oR)((0,J.TL)(e.slices,(0,J.ee)(t,"baseline"))),r=Sa(s,e.probe,o),i=e.slices.filter(({start:m})=>m>=n.origin),a=i.find(({pending:m})=>m>0)?.start??t.now,c=i.filter(({start:m,count:$})=>m<
a&&$>0),l=cs(e.probe.rate)-J.$9/2,{first:d,trouble:u,...f}=Ta(c,r,{width:l,known:a,over:n.over}),h=c[(u?.to??0)-1]?.start??0,p=(0,J.TL)(c,{start:h-l,end:h+1});return{...f,start:d===0?n.origin:c[d]?.start??
a,problem:u?xa(u.test,e,p,o):`${e.probe.name} has had no answer`}}function ls(s,t,e,n){const{name:o,rate:r}=e.probe,i=(0,J.TL)(e.slices,n),{errors:a,count:c}=(0,nt.oR)(i);if(a===0)return;const[l]=(0,Ae.
rF)(a,c),d=(0,J.TL)(e.slices,(0,J.ee)(t,"baseline")),u=(0,pn.j)("error_rate",(0,ct.SH)(d),r),f=`${a} of ${(0,N.LS)(c,"request")} of ${o} failed after the faults (${(0,ct.xL)(e,i)})`;if(!Oo(s,o))return u&&
l>u.interval[1]?`${f}, against ${(0,N.l9)(u.value)} before`:void 0;const p=(0,It.D7)(s.recovered_when,o).filter(({unit:m})=>m==="fraction"||m==="per_second").find(m=>{const{metric:$}=m.subject,v=(0,te.
Ik)(m,()=>(0,pn.R)($,(0,nt.oR)(d),r),0);return v!==void 0&&l>(0,te.Of)($,v,r)});return p&&`${f}, which misses "${p.text}"`}const ja=4;function To(s,{requests:t}){const{checks:e,probes:n,baseline:o}=s;
return e.length===0||n.length+t.length+(0,D.i)(s).length>0?o:0}function Ia(s,t,{over:e},n){const o=(0,qt.ky)(t,s,"after").findLast(({audit:r})=>!r);return o?.status==="passed"?{start:Math.min(o.start,
n),back:!0,problem:""}:{start:o?.end??e,back:!1,problem:o?`the check "${s}" ${(0,qt.cn)(o)}`:""}}function Le(s,t){const e=(0,J.ee)(t,"recovery")?.start;if(e===void 0)return;const n=t.faults.filter(({window:y})=>y),
o=Math.max(...n.map(y=>(y.instant?y.beganAt:y.removedAt)??e)),r={origin:o,over:e},i=e+s.recovery_timeout,a=t.requests.map(y=>({probe:y.probe.name,...Ea(s,t,y,r)})),c=[...a,...wa(s,t,r)],l=(0,qt.Fv)(s).
map(({name:y})=>Ia(y,t,r,i)),d=[...c,...l],u=Math.max(e,...d.map(y=>y.start)),f={start:u,end:u+To(s,t)},h=ja*Math.max(0,...t.requests.map(({probe:y})=>cs(y.rate)+y.timeout)),p=d.some(y=>y.doubtful)&&t.
now<f.end+h;let m="done";u>i?m="overdue":d.some(({back:y})=>!y)?m="lagging":(t.now<f.end||!(0,J.Is)(t,f.end)||p)&&(m="watching");let $=m==="overdue"?d.filter(y=>y.start>i):[];m==="done"&&($=t.requests.
flatMap(y=>{const S=ls(s,t,y,f);return S?{probe:y.probe.name,start:u,back:!1,problem:S}:[]}));const v=new Map;let w;if(m!=="lagging"&&c.length>0&&!$.some(({blind:y})=>y)){for(const{probe:y,start:S,back:b}of a)
$.some(j=>j.probe===y)?v.set(y,1/0):b&&v.set(y,S-o);w=$.length>0?1/0:Math.max(...c.map(y=>y.start))-o}return{state:m,after:f,times:v,time:w,standings:d,problems:$,over:e}}var Lt=O(23689);const xo=.1,ds=.5,
Aa=8,La=/(^|[^a-z])((log|sign)[-_ ]?(in|on|out|off|up)|register)\b/i,An=s=>/^2\d\d$/.test(s),us=({slices:s,successes:t},e)=>[...(0,J.RK)((0,J.TL)(s,e))].filter(([n])=>t.includes(n)&&(An(n)||(0,Lt.N6)(
n))).sort((n,o)=>o[1]-n[1]),Ln=(s,t=()=>!0)=>(0,ct.X5)(s,([e,n])=>t(e)?n:0),mn=(s,t)=>Ln(s,t)/Ln(s);function Na(s){const e=s.map(([c])=>c).filter(Lt.N6).map(Lt.Z5),n=c=>e.indexOf((0,Lt.Z5)(c))!==e.lastIndexOf(
(0,Lt.Z5)(c)),o=s.map(([c,l])=>[n(c)?(0,Lt.Z5)(c):c,l]),i=s.filter(([c,l])=>l===1&&(0,Lt.N6)(c)&&!n(c)).length>Math.max(1,xo*Ln(s)),a=mn(s,Lt.oR)>ds;return c=>An(c)?mn(s,An):(0,Lt.oR)(c)&&!a?0:i?1:mn(
o,l=>(0,Lt.N6)(l)&&(0,Lt.ic)(l,c))}function Ra(s,t){if(!s.probe.judgesRedirects||!s.successes.some(Lt.N6))return s;const e=us(s,(0,J.ee)(t,"baseline"));if(e.length===0)return s;const n=Na(e),r=s.successes.
filter(u=>An(u)||(0,Lt.N6)(u)).filter(u=>n(u)<xo),i=r.filter(u=>n(u)===0),a=r.filter(u=>!i.includes(u)),c=t.faults.flatMap(({window:u})=>{const f=a.length>0?us(s,u):[],h=a.find(p=>mn(f,m=>m===p)>ds);return u&&
h&&Ln(f)>=Aa?{...u,outcome:h}:[]});if(i.length+c.length===0)return s;const l=s.slices.map(u=>{const f=c.filter(({start:p,end:m})=>p<=u.start&&u.start<m),h=[...new Set([...i,...f.map(({outcome:p})=>p)])];
return{...u,errors:u.errors+(0,ct.X5)(h,p=>u.outcomes.get(p)??0),late:u.late.filter(({outcome:p})=>!h.includes(p))}}),d=[...new Set([...s.failures,...i,...c.map(({outcome:u})=>u)])];return{...s,slices:l,
failures:d,successes:s.successes.filter(u=>!d.includes(u))}}const Vt=s=>({...s,requests:s.requests.map(t=>Ra(t,s))}),Ca=[{leadsThere:Lt.yP,place:"a login",remedy:"Log in, with `headers` or a flow's `l\
ogin`."},{leadsThere:Lt.hE,place:"an error page",remedy:"Check the request, and read the service's log."},{leadsThere:Lt.OE,place:"another address",remedy:"Probe the URL that it leads to."}];function Pa(s,t){
const e=Ca.find(({leadsThere:o})=>mn(t,o)>ds),[n]=t.find(([o])=>e?.leadsThere(o))??[];if(!(!e||n===void 0))return new A.Nj(`${s} is only sent on to ${e.place} (${(0,ct.Lz)(n)}), which shows nothing of\
 the service. Nothing was injected.`,`${e.remedy} If this redirect is the work to be tested, say so with \`expect: { status: ${n.slice(0,3)} }\`.`,{verdict:"inconclusive"})}function Da({probes:s},t){const[
e]=s.flatMap(n=>{const o=t.requests.find(r=>r.probe.name===n.name);return n.kind!=="request"||!o?[]:(n.steps??[n]).flatMap(({name:r,expectsStatus:i},a)=>{if(i||La.test(n.path??r))return[];const c=n.steps?
`The step ${r} of ${n.name}`:`The probe ${r}`;return Pa(c,us(o.steps?.[a]??o,(0,J.ee)(t,"baseline")))??[]})});return e}const Fa=100;function Ba({experiment:s,history:t,recovery:e}){return t.requests.flatMap(
n=>{const{name:o}=n.probe,r=(0,nt.YV)(n.lag,.99),i=e?.standings.some(a=>a.probe===o&&a.back&&a.slow);return[r>Fa&&`The prober started 1% of the requests of ${o} over ${(0,N.a3)(r)} late: this machine \
was short of CPU.`,i&&`After it had recovered, ${o} was at times slower than ${s.recovered_when.length>0?"`recovered_when` allows":"in the baseline"}.`].filter(a=>typeof a=="string")})}const Ua=({history:s})=>s.
gauges.flatMap(({gauge:t,samples:e})=>{const n=e.filter(jt.V2);return n.length===0||!n.every(({empty:o})=>o)?[]:`The query of ${t.name} never matched a series, and \`on_empty: zero\` counted that as 0. \
Its metric exists, so check its labels.`}),Ha=({history:s})=>s.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,ns.ux)(s,n)&&!(0,Jt.M8)(t,n,s));return!e||(0,Jt.r$)(t,s)||(0,Jt.m2)(t,s)?[]:`Th\
is is taken for a job that was done: ${(0,Jt.KE)(t.name,e,s)}`});function Ga(s){return(0,D.i)(s.experiment).filter(({subject:e,phase:n,bound:o})=>e.kind==="request"&&n==="during"&&o.times===void 0).flatMap(
e=>{if((0,It.I3)(e))return[];const{status:n,metric:o,source:r,observed:i,unit:a="number"}=(0,hn.PO)(e,s,"after");return n!=="missed"||o==="recovery_time"||i===void 0?[]:`After the faults, ${r} had ${(0,N.
Fl)(i,a)}, which misses "${e.text}". That is judged only during them: add it again with \`after\` to fail on this.`})}const Wa=(s,t)=>[...Ha(s),...t==="passed"?[...Ua(s),...Ga(s)]:[],...Ba(s)],Va={alive:Jt.
yV,removed:ga,landed:he.Jw,covered:ma,recovered:bo.g,met:$o.B};function Ka({history:s,criteria:t,recovery:e}){const n=t.filter(({status:i})=>i!=="manual").length,o=new Intl.ListFormat("en-GB").format(
s.faults.map(({label:i})=>i)),r=`${n===1?"The criterion was":`All ${n} criteria were`} met with ${o} in place`;return e?.standings.length?e.time===void 0?`${r}, and the checks passed again afterwards.`:
e.time===0?`${r}.`:`${r}, and the service recovered in ${(0,N.a3)(e.time)}.${(0,bo.f)(s,e)}`:`${r}. Recovery was not measured: that takes a request probe, or a check that also runs without the faults.`}
function za(s,t){const{experiment:e,history:n}=t,o=s.filter(({verdict:u})=>u!=="failed"),r={start:n.began,end:1/0},i=(0,ct.VI)(e,n).flatMap(u=>{const f=(0,ct.ng)(u,(0,J.TL)(u.slices,r));return f?`${u.
probe.name} saw ${f}.`:[]}),[a]=(0,Jt.d_)(n),c=a?.message??i[0]??s.find(({verdict:u})=>u==="failed")?.message,[l]=(0,he.Jw)(t);return!c||!l?o:[{...l,message:`${l.message} Meanwhile: ${c}`,hint:"No fau\
lt took effect, so the service is not blamed. Look for another cause, such as a token that expired."},...o]}function Ya(s,t){const[e]=t.history.faults.flatMap(({losesPorts:r=[]})=>r);return e===void 0||
t.recovery?.state!=="overdue"||(0,Jt.yV)(t).length>0?s:[{verdict:"inconclusive",message:`The service did not recover, but Docker had chosen the container's published port ${e} at random, and gave it a\
nother after the kill.`,hint:"Publish it on a fixed port, as in 6379:6379, or not at all. Or use container_pause."},...s.filter(({verdict:r})=>r!=="failed")]}function Eo(s,t){const e=Vt(t),n=Le(s,e),o={
experiment:s,history:e,recovery:n,criteria:(0,hn.BC)({experiment:s,history:e,recovery:n})},r=Object.entries(Va).map(([h,p])=>({name:h,shortfalls:p(o)})),i=e.faults.some(({window:h})=>h),a=r.flatMap(({
shortfalls:h})=>h);let l=[...i?(0,Jt.yV)(o):[],...e.interruptions,...a];i&&!e.faults.some(he.LR)&&(l=za(l,o));const{verdict:d,chief:u}=ss(Ya(l,o)),f=n&&n.standings.length>0&&n.state!=="lagging";return{
verdict:d,reason:u?.message??Ka(o),error:os(u),obligations:i?r.map(({name:h,shortfalls:[p]})=>({name:h,holds:!p,reason:p?.unseen?void 0:p?.message})):void 0,criteria:o.criteria,recovered:f&&!n.problems.
some(({blind:h})=>h)?n.problems.length===0:void 0,recovery_time:Number.isFinite(n?.time)?n?.time:void 0,recoveryTimes:n?.times??new Map,warnings:[...Nn(e.interruptions,u),...Wa(o,d)]}}const Nn=(s,t)=>s.
filter(e=>e!==t&&e.verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var gn=O(4216);const Ja=1.25,jo=5,_a=.7;function Qa({dependencies:s},{gauges:t,phases:e}){return t.filter(({gauge:n})=>s.some(
({name:o})=>n.name===(0,gn.lz)(o))).every(n=>{const o=r=>(0,jt.pQ)((0,jt.R1)(n,e,r).filter(jt.V2));return o("after")>=_a*o("baseline")})}function Xa(s,t){const e=Vt(t),n=Le(s,e),o=e.requests.every(({slices:r})=>{
const i=(0,nt.oR)((0,J.TL)(r,(0,J.ee)(e,"baseline"))),a=(0,nt.oR)((0,J.TL)(r,(0,J.ee)(e,"after")));if(i.count===0||a.count===0)return!1;const c=(0,nt.YV)(a,.5)<=Ja*(0,nt.YV)(i,.5)+jo&&(0,nt.YV)(a,.9)<=
2*(0,nt.YV)(i,.9)+5*jo,l=i.errors>0?(0,Ae.rF)(i.errors,i.count)[1]:0;return c&&a.errors/a.count<=l});return n?.state==="done"&&n.problems.length===0&&n.standings.length>0&&o&&Qa(s,e)&&e.interruptions.
length===0&&e.faults.every(({undo:r})=>r==="done")&&e.checks.every(({phase:r,status:i})=>r==="during"||i==="passed")&&Object.values(e.verifications??{}).every(r=>dn.Y7.every(i=>r[i]===0))}var Za=O(39774);
const Rn='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | tr -dc 0-9).lock; owner=$(readlink "$lock")',qa=(0,dt.sh)(`${Rn}; echo "\${owner%:*}"`);function tc(s){const t=`[ "\${owner%:*}" = ${s} \
]`,e=`${Rn}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${s}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,dt.sh)(e)],undo:[(0,dt.sh)(`${Rn}; ! ${t} || rm -f "$lock"`)],gone:(0,dt.sh)(`${Rn}; ! ${t}`)}}const ec=3e4;async function nc(s,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,dt.sh)(`[ ! -e ${e} ]`),o={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},r=await s.hold(o,ec),i=(await s.exec(n)).status===0;if(await r(),
i)throw new A.Nj(`Rollback cannot be verified on ${s.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function sc(s,t,e){try{return await s.host.hold(tc(t),e)}catch(n){const o=(await s.
host.exec(qa).catch(()=>{}))?.stdout.trim();throw!o||o===t?n:new A.Nj(`Another run holds ${s.label}: run ${o}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function oc(s){const t=new Map;
for(const e of s.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:o,name:r}of ye(e)){const i=`${n.context} ${o}`;t.set(i,{site:n,namespace:o,pods:[...t.get(i)?.pods??
[],`${o}/${r}`]})}}for(const{site:e,namespace:n,pods:o}of t.values())await(0,ao.Xd)(e,n,o)}const rc=s=>s.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?ye(e).map(o=>(0,Kt.
px)(n.context,o)):n.locks}));async function ic(s,t,e,n){await e.lock(s,[...rc(t),...n]),await oc(t)}async function Io(s,{rules:t,run:e,nextTag:n,lifetime:o},r){const i=In(s),a=[],c=i.filter(({kind:d})=>d===
"ssh");await Promise.all(c.map(d=>r.attempt(async()=>a.push(await sc(d,e,o)))));const l=t.some(d=>d.rollback_verification)?new Set(i.map(({host:d})=>d)):[];return await Promise.all([...l].map(d=>r.attempt(
()=>nc(d,n())))),()=>Promise.all(a.map(d=>d().catch(r.end)))}function ac(s,t,e,n){for(const r of new Set(s.flatMap(i=>i.killSwitches)))(0,Za.A)(r,e,n.signal,i=>n.end((0,A.QH)(i)));const o=Math.min(...s.
map(r=>r.ttl??1/0));o!==1/0&&(0,Pt.v7)(t+o-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,A.QH)(`The run reached the policy's ttl of ${(0,N.a3)(o)}.`))})}var Ao=O(51455),cc=O(57975),Ne=O(88343),
bt=O(41206);const wn={type:"string"},lc="address as as-group cluster kubeconfig pod-running-timeout request-timeout token user".split(" "),dc={...Object.fromEntries(lc.map(s=>[s,wn])),context:wn,namespace:{
...wn,short:"n"},server:{...wn,short:"s"},v:{...wn,short:"v"}};function uc(s){const{values:t,positionals:e}=(0,cc.parseArgs)({args:s,options:dc,strict:!1}),n=e.find((r,i)=>e[i-1]==="port-forward"),o=r=>typeof r==
"string"?r.replace(/^=/,""):void 0;return n?{resource:n,context:o(t.context),namespace:o(t.namespace)}:void 0}async function fc({host:s,port:t}){if(!(0,Zt.YY)(s))return;const n=(await(0,bt.dj)("self")).
filter(({local:i})=>!(0,Ie.isIP)(s)||["0.0.0.0","::",s].includes(i.host)),[o]=(0,bt.b6)([t],n),r=o&&await(0,Ao.readFile)(`/proc/${o.pid}/cmdline`,"utf8").catch(()=>"");return r?uc(r.split("\0")):void 0}
const Lo=Ne.g1P(Ne.YjP(),Ne.YjP()),hc=Ne.Ikc({spec:Ne.Ikc({selector:Ne.KCZ([Lo,Ne.Ikc({matchLabels:Lo.optional()}).transform(s=>s.matchLabels)]).optional()})});async function pc({resource:s},t){const{
namespace:e,host:n}=t,[,o]=/^(?:(?:po|pods?)\/)?([^/]+)$/.exec(s)??[];if(o)return(await t.find(e)).filter(({name:a})=>a===o);const r=await n.read(t.kubectl("get","--namespace",e,"--output=json","--",s)),
i=Object.entries(hc.parse(JSON.parse(r)).spec.selector??{});return i.length>0?t.find(e,i.map(a=>a.join("=")).join()):[]}const No="Probe through an Ingress, a load balancer or a NodePort";function mc(s){
if(s.kind!=="resource"||s.manifest.kind!=="NetworkChaos")return!1;const{target:t,externalTargets:e,device:n}=s.manifest.spec,o=e??[];return n!=="lo"&&(o.some(Ot.XA)||!t&&o.length===0)}function gc(s,t){
const e=s.filter(o=>ye(t).some(({uid:r})=>r===o.uid));return e.length===0?void 0:t.plan.steps.some(mc)?{why:"bypasses the pod's network",hint:`${No}. To test the pod's own calls, name their other side\
 as \`peer\` or \`external_targets\`.`}:e.length===s.length?void 0:{why:`keeps to one of ${s.length} pods, of which the fault hits ${e.length}`,hint:`${No}, or hit every pod with \`mode: all\`.`}}async function wc({
probes:s},t,e){const n=t.flatMap(({fault:r,sitePlans:i})=>i.flatMap(a=>a.site.kind==="kubernetes"?{fault:r,sitePlan:a,context:a.site.context}:[]));if(n.length===0)return;const o=s.flatMap(r=>r.kind===
"request"?(0,dn.Nu)(r).map(({host:i,port:a})=>({name:r.name,host:i,port:a})):[]);for(const r of o){const i=await fc(r),a=n.filter(({context:u})=>u===(i?.context??u));if(!i||a.length===0)continue;const c=await e.
cluster({context:i.context,namespace:i.namespace}),l=a.filter(({context:u,sitePlan:f})=>u===c.context&&ye(f).some(({namespace:h})=>h===c.namespace)),d=l.length>0?await pc(i,c):[];for(const{fault:u,sitePlan:f}of l){
const h=gc(d,f);if(!h)continue;const p=`The probe ${r.name} cannot be shown to meet the ${u.type} fault: it goes through \`kubectl port-forward ${i.resource}\`, which ${h.why}. Nothing was injected.`;
throw new A.Nj(p,h.hint,{verdict:"inconclusive"})}}}const vc=1e3,yc=1,$c=25,Ro=1e3;function Co({cancel:s}){const t=s?.waitsFor?.();return{name:t?`${t}: ${J.VP}`:J.VP,failed:!0,timedOut:!0}}const bc={begin:()=>{},
finish(){},forget(){}};function Po({rate:s,timeout:t},e,n,o){const{now:r}=n,i=1e3/s;let a=[],c=r(),l=r(),d=0,u=!1,f;function h(){const w=l;if(l=r(),!(l-w<Ro))for(const y of a)!y.open||w-y.start>Math.min(
Ro,t/2)||(y.open=!1,o.forget(y.place),y.cancel?.())}function p(w,y){if(h(),!w.open)return;w.open=!1;const S=r()-w.start;o.finish(w.place,w.start,Math.min(S,t),S>=t?Co(w):y)}function m(w){const y={start:w,
place:o.begin(w,w-c),open:!0};a.push(y),y.cancel=e.send(S=>p(y,S)),c+=i,d++}function $(){h();const w=r();c=u?w+i:Math.max(c,w-vc);for(let y=w;c<=w&&y-w<yc;y=r())m(y);f=n.after(c<=w?0:Math.max(1,Math.ceil(
c-r())),$)}const v=n.repeat($c,()=>{h();let w=0;for(const y of a){if(y.open){if(r()-y.start<t)break;p(y,Co(y)),y.cancel?.()}w++}a=a.slice(w)});return f=n.after(0,$),{sent:()=>d,hold:w=>{u=w},stop(){f(),
v();for(const w of a.filter(({open:y})=>y))w.open=!1,w.cancel?.();e.close()}}}class fs{experiment;suite;own;constructor(t,e,n){this.experiment=t,this.suite=e,this.own=n}async first(){const{sites:t,setting:e,
provision:n,progress:o}=this.own,r=await fn(this.experiment,t),i=await this.suite.authorizer.decide(this.experiment,r);if(e.scope.signal.throwIfAborted(),o.decision=i,!(i.violations.length>0))return await n.
prepare(),o.provision=n.listing,this.plan({declared:r,rules:i.rules},(0,D.NY)(this.experiment))}async onceProvisioned(t){return(0,D.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>
0?this.admit(t):t}async onceStarted(t){if(this.experiment.background.length===0)return t.planned;const e=await ia(t.planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){
const n=await fn(this.experiment,this.own.sites);return this.plan({declared:n,rules:t,aims:e},!1,!1)}async ofNeighbour(t){return this.plan({declared:await fn(this.experiment,this.own.sites),rules:t},!1)}async plumb(t,e){
const n=new Map;return await es(t,{...this.planning(e,!1),plumbed:n}),n}async plan(t,e,n=e||this.experiment.background.length>0){const{experiment:o}=this,{sites:r,provision:i}=this.own,{journal:a}=this.
suite,c=this.planning(t.rules,n),l=await wo(await ra(o,r,e),c),d=await this.admit({...t,planned:l});if(d)return a&&await ic(o.name,l,a,i.locks),await es(l,c),d}async admit(t){const{sites:e,setting:n,provision:o,
progress:r}=this.own,{declared:i,planned:a,aims:c=o.wiring.aims}=t,l=In(a).flatMap(h=>h.kind==="ssh"?h.names:[]),d=async h=>this.suite.authorizer.decide(this.experiment,await ua(i,a,c,h),l),u=await d(),
f=u.protects&&u.violations.length===0?await d(e):u;return n.scope.signal.throwIfAborted(),Object.assign(r,{decision:f,planned:a}),f.violations.length===0?{...t,rules:f.rules}:void 0}planning(t,e){const{
run:n,nextTag:o,world:r}=this.suite,{setting:i,provision:a}=this.own;return{run:n,nextTag:o,early:e,plumbed:this.own.plumbed,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.min_available_cores??
0)),inWorkflow:r.workflow!==void 0,fail:i.scope.end,wireOf:c=>a.wiring.wires.get(c)??{commands:[],undo:[]},startLoad:async(c,l)=>{const d=this.experiment.probes.find(u=>u.name===c);if(d?.kind!=="reque\
st")throw new Error(`no probe ${c}`);return Po({rate:l,timeout:d.timeout},await d.open(i.surroundings),i.clock,bc)}}}}var ee=O(30012),Do=O(84731),kc=O(41902);const hs=500,Sc=(s,t)=>s.busy<t.busy?NaN:Math.
min(1,(s.busy-t.busy)/(s.elapsed-t.elapsed));function Mc(s){const t=s.length>5?4*hs:hs;let e;const n=()=>{const r=performance.now();return(!e||r-e.at>t/2)&&(e={at:r,usage:Promise.all(s.map(i=>i.usage()))}),
e.usage},o=(r,i)=>({kind:"gauge",name:r,unit:It.KI[r],interval:t,lag:r==="host.cpu"?t:0,...r==="host.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{const c=await n(),
l=a;return a=c,{values:c.map((d,u)=>i(d,l[u]??d))}}}});return[o("host.cpu",Sc),o("host.memory",r=>r.memory),o("host.oom_kills",(r,i)=>r.oomKills-i.oomKills)]}function Oc(s){const t=async({site:e,namespace:n})=>(await e.
find(n,e.selector)).filter(o=>o.ready).length;return{kind:"gauge",name:It.FI,unit:"number",interval:hs,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(s.map(t))}))}}var H=O(81740);const Tc=6e5,
Fo=6*36e5;function xc(s,t){const e=s.flatMap(({sitePlans:a})=>a),n=t.some(a=>a.startsWith("host.")),o=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>!["relay","dependency","load"].includes(
c))),r=[...new Set(o.map(({site:a})=>a))].filter(a=>a.kind!=="kubernetes"),i=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:ye(a)).map(({namespace:d,selector:u})=>[
`${c.context} ${d} ${u}`,{site:{...c,selector:u},namespace:d}])});return[...r.length>0?Mc(r):[],...i.length>0?[Oc([...new Map(i).values()])]:[]]}const Bo=({ready_timeout:s,warmup:t,baseline:e,duration:n,
recovery_timeout:o,checks:r,range:i})=>2*s+t+2*e+(2+(0,ee.JS)(i)+r.length)*(n+o)+Do._p+Tc;function Ec([s,...t]){const e=[s,...t],n=(o,r)=>o.filter((i,a)=>o.findIndex(c=>r(c)===r(i))===a);return{...s,probes:n(
e.flatMap(({probes:o})=>o),({name:o})=>o),plumbing:[...new Set(e.flatMap(({plumbing:o})=>o))],containers:{...s.containers,members:n(e.flatMap(({containers:o})=>o.members).reverse(),({id:o})=>o).reverse()},
lifetime:e.reduce((o,{lifetime:r})=>o+r,0)}}function Uo(s,t,e,n,o){const r=(0,kc.g)(e,s),i=s.stop_conditions.map(h=>({criterion:h,firesWhen:!0})),a=[...r.stopConditions,...i],l=[...(0,D.i)(s),...s.recovered_when,
...a.map(({criterion:h})=>h)].flatMap(({subject:h})=>h.kind==="gauge"?h.gauge:[]),u=In(t).filter(h=>h.kind==="container").flatMap(({project:h})=>h).map(h=>({...h,bystander:!0})),f=s.scan?[]:[...n.wiring.
wires.values()].flatMap(h=>h.gauges());return{experiment:s,probes:[...s.probes,...r.probes,...f,...xc(t,l)],stopConditions:a,plumbing:[...new Set(t.flatMap(vo))],containers:{members:[...u,...n.members],
docker:(0,H.uv)(o)},notes:n.wiring.notes,findDependencies:n.wiring.findDependencies,checkCommands:n.checkCommands,lifetime:Bo(s)}}const jc=[126,127],Ic=500;class Cn{clock;surroundings;cut;runs=[];constructor(t,e,n){
this.clock=t,this.surroundings=e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){let o=t;const r=({appliedAt:i,window:a})=>i!==void 0&&
a?.end===1/0;do{const i=await this.run(e,"during",n);if(this.runs.push(i),o=o.filter(a=>!(0,qt.Ab)(i,a)),i.status!=="passed"||o.length===0)return}while(await this.clock.eventually(()=>o.some(r),{within:1/0,
every:10,signal:n}))}async untilItPasses(t,e,n){let o;for(;!n.aborted;){const r=await this.runFor(e,t,"after",n);if(n.aborted||(o&&this.runs.splice(this.runs.indexOf(o),1),this.runs.push(r),r.status===
"passed"))return;o=r,await this.clock.pause(Ic,n)}}async audit(t,e){this.runs.push({...await this.runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,o){const r=new gt.DK(o),i=this.clock.after(
t,()=>r.close());try{return await this.run(e,n,r.signal)}finally{i(),r.close()}}async run({name:t,run:e},n,o){const r=this.clock.now(),i=this.surroundings.launch(e,this.surroundings.forChecks),a=await(0,gt.
Wh)(i.exited,o).catch(()=>{}),c=this.clock.now();let l=a===0?"passed":"failed";return a===void 0?l=this.cut.aborted?"interrupted":"timed_out":jc.includes(a)&&(l="not_started"),await i.stop(a===void 0?
300:0),{name:t,phase:n,start:r,end:c,status:l,exit_code:a,output:i.output()}}}var Ho=O(85683);const ps=1024,Ac=1e4,Go=30,Lc=200,Nc=200;function Wo(s,{lifted:t,outcome:e,count:n}){const o=s.find(r=>r.lifted===
t&&r.outcome===e);o?o.count+=n:s.push({lifted:t,outcome:e,count:n})}function Rc(s,t){const e=[];for(const o of[...s.late,...t.late])Wo(e,o);const n=Math.max(s.lastAnswer,t.lastAnswer);return{...(0,nt.
oR)([s,t]),start:s.start,end:t.end,pending:0,lastAnswer:n,outcomes:(0,J.RK)([s,t]),late:e}}const Cc=(s,t)=>s.errors>0==t.errors>0&&s.max<4*t.max&&t.max<4*s.max;function Pc(s,t,e){if(t.length<Go||t.includes(
s))return s;if(e)return"other";if(!(0,Lt.N6)(s))return s;const n=(0,Lt.Z5)(s),o=((0,Lt.oR)(n)?3:2)*Go;return t.length<o||t.includes(n)?n:(0,Lt.PZ)(s)}class Vo{edges;mask;history;exemplified=new Map;width=J.
$9;compactAt=1.5*ps;constructor({name:t,type:e,rate:n,timeout:o,judgesRedirects:r},i,a){this.edges=i,this.mask=a;const c={name:t,type:e,rate:n,timeout:o,judgesRedirects:r};this.history={probe:c,slices:[],
successes:[],failures:[],examples:[],lag:(0,nt.Vl)()}}begin(t,e){(0,nt.DN)(this.history.lag,e);let n=this.history.slices.at(-1);return(!n||t>=n.start+J.$9||this.isCut(n.start,t))&&(this.history.slices.
length>=this.compactAt&&this.compact(t),n={...(0,nt.Vl)(),start:t,end:t,pending:0,lastAnswer:0,outcomes:new Map,late:[]},this.history.slices.push(n)),n.end=t,n.pending++,n}finish(t,e,n,{name:o,failed:r,
detail:i,timedOut:a=o===J.VP}){const c=r?this.history.failures:this.history.successes,l=a?o:Pc(o,c,r);c.includes(l)||c.push(l);const d=e+n;if(t.pending--,(0,nt.DN)(t,n),t.outcomes.set(l,(t.outcomes.get(
l)??0)+1),a?t.timeouts++:t.lastAnswer=Math.max(t.lastAnswer,d),r)t.errors++;else for(const u of this.edges.lifts)e<u&&u<d&&Wo(t.late,{lifted:u,outcome:l,count:1});i&&this.keepExample(e,l,i)}forget(t){
t.pending--}isCut(t,e){return this.edges.cuts.some(n=>t<n&&n<=e)}keepExample(t,e,n){const o=this.exemplified.get(e);if(o!==void 0&&!this.isCut(o,t)||this.history.examples.length>=Lc)return;this.exemplified.
set(e,t);const r=(0,Ho.$Q)((0,Ho.TN)(this.mask(n())),Nc);r&&this.history.examples.push({time:t,outcome:e,text:r})}compact(t){const{slices:e}=this.history,n=e.findIndex(i=>i.pending>0||i.end+i.max>t-Ac),
o=n===-1?e.length:n;let r=this.mergeNeighbours(e.slice(0,o));for(;r.length>ps&&this.width<t;)this.width*=2,r=this.mergeNeighbours(r);this.history.slices=[...r,...e.slice(o)],this.compactAt=this.history.
slices.length+ps/2}mergeNeighbours(t){const e=[];for(const n of t){const o=e.at(-1),r=o&&Cc(o,n)?this.width:this.width/16;o&&n.end-o.start<r&&!this.isCut(o.start,n.start)?e[e.length-1]=Rc(o,n):e.push(
n)}return e}}const Dc=3e3;function Fc(s,{values:t,stale:e,empty:n}){const o=t.filter(a=>!Number.isNaN(a));if(o.length===0)return{time:s,error:"its value is not a number"};const r=a=>o.reduce((c,l)=>a(
c,l)),i=o.reduce((a,c)=>a+c/o.length,0);return{time:s,min:r(Math.min),max:r(Math.max),avg:i,sum:r((a,c)=>a+c),stale:e,empty:n}}async function Bc({gauge:s,samples:t},e,n,o,r){const i=new Map;function a(c,l,d){
const u=Fc(l,d);if(d.doubt!==void 0)return i.set(c,u),{time:l,error:d.doubt};for(const[f,h]of i)t[f]=h;return i.clear(),u}for(;!r.aborted;){const c=n.now(),l=o(),d=t.length,u=n.after(Dc,()=>t[d]={time:c,
error:"it does not answer"}),f=await e(l===void 0?void 0:c-l,r).then(h=>a(d,c,h),h=>({time:c,error:(0,A.bD)(h)}));u(),r.aborted||(t[d]=f),await n.pause(c+s.interval-n.now(),r)}}async function Uc({gauge:s,
samples:t},e,n,o,r){const i=n.now(),a=await e(void 0,r).catch(()=>{});let c={time:i,total:a?.values[0]??0},l,d=o().next;for(;!r.aborted;){await n.pause(c.time+s.interval-n.now(),AbortSignal.any([d,r]));
const u=d.aborted,f=u?o().last:n.now();d=o().next;const h=await e(void 0,r).catch(A.bD);if(r.aborted)return;const p=typeof h=="string"?c.total:h.values[0]??0;if(u&&!l&&f-c.time<s.interval/2){c={time:f,
total:c.time<=o().warmAt?p:c.total};continue}const m=u&&l||c;m===l&&t.pop();const $=f-m.time,v=(p-m.total)*1e3/$,w={min:v,max:v,avg:v,sum:v,length:$};t.push({time:m.time,...typeof h=="string"?{error:h}:
w}),l=u?void 0:m,c={time:f,total:p}}}const ms="";class Hc{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;readUpTo=0;constructor(t,e){
this.clock=t,this.fail=e,(0,En.setMaxListeners)(0,this.stopped.signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:o,name:r,
unit:i,interval:a,lag:c,counter:l,rate:d}=n,u={gauge:{kind:o,name:r,unit:i,interval:a,lag:c,counter:l,rate:d},samples:[]},f=await n.open(e);this.gauges.push(u);const{clock:h,stopped:p}=this,m=()=>({last:this.
edges.cuts.at(-1)??0,next:this.nextEdge.signal,warmAt:this.warmAt});this.starters.push($=>{(d?Uc(u,f,h,m,p.signal):Bc(u,f,h,$,p.signal)).catch(this.fail)})}else{const o=new Vo(n,this.edges,e.mask),r=(n.
steps??[]).map(({name:c})=>new Vo({...n,name:c},this.edges,e.mask));r.length>0&&(o.history.steps=r.map(({history:c})=>c));const i=await n.open(e,this.trackerFor(r));i.verify&&this.verifiers.set(n.name,
i.verify);const a=this.watched(i,n.name);this.recorders.push(o),this.starters.push(()=>this.schedules.set(n.name,Po(n,a,this.clock,o)))}}start(t){for(const e of this.starters.splice(0))e(t)}sendOnly(t){
for(const[e,n]of this.schedules)n.hold(t!==void 0&&e!==t)}async readBack(t,e=this.readUpTo){this.readUpTo=this.clock.now();const n={};for(const[o,r]of this.verifiers)n[o]=await r(e,t);return n}mark(){
const t=this.clock.now();return this.edges.cuts.push(t),this.nextEdge.abort(),this.nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){const t=this.mark();
return this.edges.lifts.includes(t)||this.edges.lifts.push(t),t}trackerFor(t){const{now:e}=this.clock;return{now:e,begin(n){const o=t[n],r=e(),i=o?.begin(r,0);return a=>{!o||!i||(a?o.finish(i,r,e()-r,
a):o.forget(i))}}}}watched(t,e){return{send:o=>t.send(r=>{const i=r.failed&&(0,A.Se)(r.name.split(" ").at(-1),`The probe ${e}`);if(!i)return o(r);this.short||this.fail(i),this.short=!0}),close:()=>t.close()}}stop(){
this.stopped.abort();try{const t=[...this.schedules.values()];this.schedules.clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}const Gc=250;async function Ko({observer:s,clock:t,setting:e}){s.
sendOnly(ms),await t.pause(Gc,e.scope.signal)}async function zo({experiment:s,clock:t,setting:e},n){const o=new Cn(t,e.surroundings,e.scope.signal),r=Math.max(s.duration,s.recovery_timeout);for(const i of(0,D.
Jr)(s,"after"))await o.audit(i,r);return{...n,checks:[...n.checks,...o.runs]}}async function Wc(s,t){const{experiment:e,observer:n,setting:o}=s;if((0,D.Jr)(e,"after").length===0&&n.verifiers.size===0||
Le(e,Vt(t))?.state!=="done"||t.interruptions.length>0)return t;await Ko(s);const i=await n.readBack(o.scope.signal);return zo(s,{...t,verifications:i})}async function Yo(s){await s.measureAfter();const t=await s.
snapshot();return await Ko(s),zo(s,t)}const Vc=.5,Re=s=>new A.Nj(`${s} Nothing was injected.`,"The service must be healthy without faults before it can be judged with them.",{kind:"retryable",verdict:"\
inconclusive"});function Jo({requests:s}){return s.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{const[o]=e.findLast(({count:i})=>i>0)?.outcomes.keys()??[],r=n.findLast(i=>i.
outcome===o);return`${t.name}: ${o?(0,ct.Lz)(o):"no answer"}${r?`, "${r.text}"`:""}`})}const Kc=({requests:s})=>s.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.test(n)));
function zc({scan:s,background:t},e){return Kc(e)?s?"It answers, but not with a success. Check the URL. For a login or headers, `chaos-action template --type scan` writes a file to put them in.":"It a\
nswers, but not as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL's port against the service's log, and that its dependenci\
es are running.":s?"Start it first, or give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `background`, and check the probe's address."}function _o(s){
const[t]=(0,Jt.d_)(s);return!t||s.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,J.ee)(s,"baseline")?.start??1/0)?new A.Nj(t.message,"Run it by hand to see why."):Re(t.message.replace(/\.?$/,
"."))}function Yc(s,t){const e=Vt(t),n=e.checks.find(({status:i})=>i!=="passed");if(n)return Re(`Without any fault, the check "${n.name}" ${(0,qt.cn)(n)}.`);for(const i of(0,ct.VI)(s,e)){const{name:a}=i.
probe,c=(0,J.TL)(i.slices,(0,J.ee)(e,"baseline")),{count:l,errors:d}=(0,nt.oR)(c);if(l===0)return Re(`The probe ${a} got no sample in the baseline: lengthen \`baseline\`.`);if(d/l>Vc)return Re(`Most r\
equests of ${a} fail without any fault (${(0,ct.ng)(i,c)}).`)}const o=Da(s,t);if(o)return o;const r=(0,D.i)(s).filter(({subject:i,bound:a})=>i.kind==="request"&&a.times===void 0).filter(i=>!(0,It.I3)(
i)).map(i=>(0,hn.PO)(i,{experiment:s,history:e},"baseline")).find(({status:i})=>i==="missed");return r&&Re(`The baseline already misses "${r.text}" (${(0,hn.kr)(r,e,"baseline")}).`)}const Qo=5e3,Xo=.001,
Jc=3.09,_c=1e3,Qc=3e3,Zo=(s,t)=>s.filter(({pending:e,end:n,max:o})=>e>0||n+o>t-Qo);function Xc({criterion:s,firesWhen:t},e,n,o){const{now:r,rate:i,silence:a}=o,c=v=>(0,It.v9)(v,s.operator,n)===t,l=Zo(
o.slices,r),d=`in the last ${(0,N.a3)(Qo)}`,u=(0,ct.X5)(l,({count:v})=>v);if((0,It.my)(e)){const v=l.filter(({pending:rt,end:Z})=>rt>0&&c(r-Z)),w=rt=>(0,ct.X5)(v,({pending:Z,end:st})=>Z*(r-st)**rt),y=u+
w(0),S=(0,ct.X5)(l,rt=>(0,nt.Nk)(rt,c))+w(0),b=`${S} of ${(0,N.LS)(y,"request")} ${d} took over ${(0,N.a3)(n)}`;if(e!=="latency_avg")return(0,Ae.Cv)(S,y,1-((0,It.Xf)(e)??1))<Xo?b:void 0;const j=(0,ct.
X5)(l,rt=>rt.sum)+w(1),X=(0,ct.X5)(l,rt=>rt.squares)+w(2);return y>2&&c(j/y-Jc*(0,Ae.gU)(j,X,y))?b:void 0}const f=l.find(({pending:v})=>v>0)?.start??r,h=Math.max(f,...l.map(v=>v.lastAnswer)),p=r-h>=a?
(0,ct.X5)(l,({pending:v})=>v):0,m=(0,ct.X5)(l,v=>e==="timeouts"?v.timeouts:v.errors)+p,$=`${m} of ${(0,N.LS)(u+p,"request")} ${d} ${p?"failed or hung":"failed"}`;return e==="errors"||e==="timeouts"?c(
m)?$:void 0:e==="throughput"&&n>i?`the probe sends only ${i} requests a second`:(0,Ae.Cv)(m,u+p,(0,te.Of)(e,n,i))<Xo?$:void 0}function Zc(s,t,e,n){const{criterion:o,noiseFloor:r=t.noise_floor}=s,{name:i,
rate:a}=n.probe,[c]=(0,It.D7)([o],i),l=(0,J.ee)(e,"baseline");if(!c||!l)return;const{metric:d}=c.subject,u=(0,te.Ik)(o,()=>(0,pn.R)(d,(0,nt.oR)((0,J.TL)(n.slices,l)),a),r);if(u===void 0)return{lost:`${i}\
 has no baseline`};const f=[...(0,J.TL)(n.slices,l),...(0,J.TL)(n.slices,{start:Math.max(l.end,e.began),end:1/0})],h=(0,ct.X5)(t.faults,({demand:w})=>w.latency??0),p=Math.max(0,...f.map(({timeouts:w,max:y})=>w===
0?y:0)),m=Math.max(_c,4*h,2*p),$=Xc(s,d,u,{slices:f,now:e.now,rate:a,silence:m});if(!$)return;const v=(0,ct.xL)(n,Zo(f,e.now));return{seen:`on ${i}, ${$}${v&&` (${v})`}`}}function qc({criterion:s,firesWhen:t},e,n,o){
const{gauge:r,statistic:i}=e,a=n.gauges.find(({gauge:j})=>j.name===r);if(!a)return{lost:`nothing measures ${r}`};const{gauge:c,samples:l}=a,d=l.at(-1),u=l.findLast(jt.V2);if(n.now-(u?.time??0)>Math.max(
3*c.interval,Qc)||o&&(!u||d!==u))return{lost:d?.error??"it does not answer"};const{operator:h,bound:p}=s,m=h.startsWith("<")?">":"<",$={operator:h==="=="||!t?h:m,bound:p},v=j=>(0,jt.rR)(j.filter(jt.V2),
$,i,c.counter),w=(0,te.Ik)(s,()=>v((0,jt.R1)(a,n.phases,"baseline")),0);if(w===void 0)return{lost:`${r} has no baseline`};const y=u?[u]:[],S=v(c.counter?l:y);if(h==="=="&&t&&!c.counter&&u&&[u.min,u.max].
includes(w))return{seen:`${r} is ${(0,N.Fl)(w,c.unit)}`};if(!(S===void 0||(0,It.v9)(S,h,w)!==t))return{seen:`${r} is ${(0,N.Fl)(S,c.unit)}`}}function qo(s,t,e,n=!1){if(!((0,J.ee)(e,"baseline")&&((0,J.
ee)(e,"during")?.end??1/0)===1/0)||s.length===0)return;const r=Vt(e),i=r.faults.some(({beganAt:a})=>a!==void 0);for(const a of s){const{text:c,subject:l,bound:d}=a.criterion;if(d.times!==void 0&&!i)continue;
const u=l.kind==="gauge"?qc(a,l,r,n):r.requests.map(p=>Zc(a,t,r,p)).find(Boolean);if(!u)continue;const f=`${a.firesWhen?"stop condition":"SLO guardrail"} "${c}"`;if("lost"in u){const p=`The ${f} has n\
o data (${u.lost}), so the run was stopped.`;return new A.Nj(p,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"inconclusive"})}if(!i)return Re(`The baseline already trips the\
 ${f}: ${u.seen}.`);const h=`The ${f} ${a.firesWhen?"fired":"was breached"}: ${u.seen}.`;return new A.Nj(h,"The faults were removed at once. The service does not hold under them.",{verdict:"failed"})}}
var tr=O(63519);const tl=["error_rate","latency_p50","latency_p95","latency_p99"],er=240,el=250;function nl(s,t){const e=(0,J.TL)(s.slices,t),{count:n,errors:o,timeouts:r,sum:i,max:a}=(0,nt.oR)(e);if(n===
0)return;const{rate:c}=(0,ct._5)(s,t),l=(0,ct.SH)(e),d=tl.flatMap(f=>{const h=(0,pn.j)(f,l,c);return h?[{metric:f,...h}]:[]}),[u]=(0,ct.xM)(s,e);return{samples:n,errors:o,timeouts:r,...Object.fromEntries(
d.map(({metric:f,value:h})=>[f,h])),throughput:c*(n-o)/n,latency_avg:i/n,latency_max:a,intervals:Object.fromEntries(d.map(({metric:f,interval:h})=>[f,h])),top_error:u&&(0,ct.Lz)(u[0]),outcomes:Object.
fromEntries((0,J.RK)(e))}}function sl({probe:s,slices:t},{now:e,phases:n,faults:o}){const r=(0,J.ee)({phases:n},"ready")?.end??n[0]?.start??0,i=Math.max(el,(e-(n[0]?.start??0))/er,cs(s.rate)/3)-J.$9/2,
a=[...n.map(({start:l})=>l),...o.flatMap(({beganAt:l})=>l??[])],c=[];for(const l of t.filter(({start:d,count:u})=>d>=r&&u>0)){const d=c.at(-1);d&&l.start<d.time+i&&!a.some(f=>d.time<f&&f<=l.start)?d.slices.
push(l):c.push({time:l.start,slices:[l]})}return c.map(({time:l,slices:d})=>{const u=(0,nt.oR)(d);return{time:l,error_rate:u.errors/u.count,latency_p50:(0,nt.YV)(u,.5),latency_p95:(0,nt.YV)(u,.95)}})}
function ol({failures:s,examples:t},e){const n=(0,J.ee)(e,"baseline"),o=t.filter(({time:r})=>r>=(n?.start??0));return s.flatMap(r=>{const i=o.filter(c=>c.outcome===r),a=i.find(({time:c})=>c>=e.began)??
i.at(-1);return a?{outcome:r,text:a.text}:[]})}function Pn(s,t){const e=Vt(s);return e.requests.map(n=>{const{name:o,type:r}=n.probe,i=t.get(o),a=(c,l=n)=>{const d=(0,J.ee)(e,c);return d&&nl(l,d)};return{
name:o,type:r,recovery_time:Number.isFinite(i)?i:void 0,lag_p99:(0,nt.YV)(n.lag,.99),...(0,te.bq)(c=>a(c)),steps:n.steps?.map(c=>({name:c.probe.name,...(0,te.bq)(l=>a(l,c))})),verify:(0,tr.hR)(o,e),recovery:a(
"recovery"),failures:n.failures,examples:ol(n,e),timeline:sl(n,e)}})}function rl(s){const t=Vt(s).requests.map(({slices:e})=>(0,nt.oR)(e.filter(({end:n,max:o})=>n+o>s.now-1e3))).filter(({count:e})=>e>
0);return t.length===0?{}:{latency:Math.max(...t.map(e=>(0,nt.YV)(e,.95))),errorRate:Math.max(...t.map(({errors:e,count:n})=>e/n))}}function il(s,t){const e=T.CH.flatMap(i=>{const a=(0,jt.R1)(s,t,i).filter(
jt.V2),c={samples:a.length,...(0,jt.nx)(a),avg:(0,jt.pQ)(a)};return a.length>0?[[i,c]]:[]}),n=s.samples.filter(jt.V2).filter(({time:i})=>i>=(t[0]?.start??0)),o=Math.ceil(n.length/er),r=n.flatMap(({time:i},a)=>a%
o?[]:{time:i,...(0,jt.nx)(n.slice(a,a+o))});return{name:s.gauge.name,unit:s.gauge.unit,...Object.fromEntries(e),timeline:r}}var le=O(21579);const al=/^(ba|da|a|z)?sh$|\.sh$/,cl=/^Traceback \(most recent call last\):\n( .*\n)+\S.*\s*(?![^])/m,
ll=s=>s.processes().filter(({name:t})=>t!=="sleep");function dl(s,{all:t,isOver:e},n){const o=t.find(({pid:i})=>i===s.parent);if(!o)return String(s.pid)!==n;const r=t.some(i=>i!==s&&i.parent===o.pid);
return al.test(o.name)&&(r||!e)}function nr({parent:s},t){const e=t.find(({pid:n})=>n===s);return e?[e,...nr(e,t)]:[]}function ul(s,t,e){const{all:n,ended:o,left:r,output:i}=t,a=o.find(f=>dl(f,t,s.id)),
c=a??o.at(-1);if(!c)return;const l=(0,le.aN)(i),d=nr(c,n),u=(0,le.T4)(l.error)&&r.every(f=>d.includes(f));(0,le.xC)(i)||a&&(u||cl.test(i))?s.exits.push({time:e,program:c.name,...l}):a&&(s.unexplained=
[...s.unexplained??[],{time:e,program:c.name}])}const fl=2e3,hl=50,pl=300,sr=(s,t)=>({name:s,kind:"command",id:String(t),exits:[],restarts:[],output:""}),or=(s,t)=>s.some(({exits:e})=>e.some(({time:n})=>n>=
t));function ml({name:s,run:t},{launch:e},n){const o=e(t),r=sr(s,o.pid);let i=[],a=i,c,l;function d(f){const h=a.filter(({pid:m})=>(0,bt.xr)(m)),p=a.filter(m=>!h.includes(m));ul(r,{all:i,ended:p,left:h,
isOver:f,output:o.recent()},c??n.now()),a=h,c=void 0}function u(){a.some(({pid:f})=>!(0,bt.xr)(f))&&(c??=n.now()),c!==void 0&&n.now()>=c+pl&&d(!1)}return o.exited.then(f=>{f===0?d(!0):a=[],r.exits.push(
{time:n.now(),code:f,...(0,le.aN)(o.recent())})}),{process:r,onBaseline(f){f==="start"?i=ll(o):(i=i.filter(({pid:h})=>(0,bt.xr)(h)),a=i,l=n.repeat(hl,u))},collect:()=>structuredClone({...r,output:o.log()}),
stop(){return l?.(),a=[],o.stop(fl)}}}function gl(s,t,e){const n=s.map(r=>ml(r,t,e)),o=n.map(({process:r})=>r);return{processes:o,onBaseline:r=>n.forEach(i=>i.onBaseline(r)),hasEnded:r=>or(o,r),collect:()=>Promise.
resolve(n.map(r=>r.collect())),stop:()=>Promise.all(n.map(r=>r.stop()))}}const wl='{{.Actor.ID}} {{.Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}',vl=1e4,yl=3,$l=3e3,Dn=s=>(s/1e3).toFixed(
3);function bl(s,{launch:t,keepSecretsOf:e},n){if(s.members.length===0)return{processes:[],hasEnded:()=>!1,collect:()=>Promise.resolve([]),stop:()=>Promise.resolve()};for(const h of s.members)e(h);const o=new Map(
s.members.map(h=>[h.id,h])),r=(...h)=>t((0,dt.aL)(s.docker(...h).argv)),i=Date.now(),a=[...[...o.keys()].map(h=>`container=${h}`),"event=die","event=start"],c=r("events",`--since=${Dn(i)}`,`--format=${wl}`,
...a.map(h=>`--filter=${h}`));async function l(h,p,...m){const $=r("logs",...m,h),v=await n.atMost(p,$.exited);return await $.stop(0),v===0?$.log():""}const d=h=>[...c.log().matchAll(new RegExp(`^${h}\
 (die|start) (\\d+) ?(\\d*)`,"gm"))].map(([,p,m,$])=>({action:p,epoch:Number(m)/1e6,code:Number($)})),u=h=>h+n.now()-Date.now();async function f({id:h,name:p,bystander:m},$){const v=d(h),w=v.filter(({
action:b})=>b==="die").map(async({epoch:b,code:j},X)=>{const rt=[`--since=${Dn(b-$l)}`,`--until=${Dn(b)}`],Z=X<yl?await l(h,$,...rt):"";return{time:u(b),code:j,...(0,le.aN)(Z)}}),y=v.filter(({action:b})=>b===
"start").map(({epoch:b})=>u(b)),S=l(h,$,`--since=${Dn(i)}`,`--tail=${vl}`);return{name:p,bystander:m,kind:"container",id:h,exits:await Promise.all(w),restarts:y,output:await S}}return{processes:[],hasEnded:h=>[
...o.values()].some(({id:p,mayFinish:m})=>d(p).some(({action:$,epoch:v,code:w})=>$==="die"&&u(v)>=h&&!(m&&w===0))),collect:h=>Promise.all([...o.values()].map(p=>f(p,h))),stop:()=>c.stop(0)}}var rr=O(32751);
class kl{setting;stuck=[];plumbed=new Map;constructor(t){this.setting=t}get notes(){return[...this.plumbed.values()].flatMap(({note:t})=>t??[])}async apply(t,e){const{scope:n}=this.setting;try{const o=await t.
apply(e,n.signal);this.plumbed.set(t,o),o.note&&this.setting.warn(o.note)}catch(o){o instanceof rr.Q&&this.stuck.push(t),n.end(o)}}async undoAll(){const t=async([e,n])=>{try{await n.undo()}catch(o){this.
stuck.push(e),this.setting.scope.end(o)}};await Promise.all([...this.plumbed].reverse().map(t))}}const Sl=100,Ml=5,ir={usual:5e3,hurried:500};class ar{plan;setting;clock;observer;experiment;trial;use;origin;phases=[];checks;plumbing;followed=[];due;stopTicking;constructor(t,e){
this.plan=t,this.setting=e;const{clock:n,scope:o,surroundings:r}=e,i=a=>()=>{try{a()}catch(c){o.end(c)}};this.origin=n.now(),this.clock=new Pt.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,i(
c))}),this.observer=new Hc(this.clock,o.end),this.checks=new Cn(this.clock,r,o.signal),this.plumbing=new kl(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),
...this.plan.containers.members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(t))}follow(t){this.followed.push(t)}async measure(t){
await this.observer.open(t,this.setting.surroundings),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,clock:o}=this,{scope:r,surroundings:i}=this.setting;await(0,gt.Wh)(n.open(t.
probes,i),r.signal),await Promise.all(t.plumbing.map(f=>this.plumbing.apply(f,t.lifetime))),r.signal.throwIfAborted(),this.origin=this.setting.clock.now();const a=bl(t.containers,i,o),c=gl(e.background,
i,o);this.followed.push(c,a),t.onLaunch?.(c.processes.map(({id:f})=>Number(f)));const l=this.enter("ready");this.startProbes();let d=0;this.stopTicking=o.repeat(Sl,()=>{const f=++d%Ml===0;this.tick(f),
f&&t.checkCommands&&c.collect(0).then(t.checkCommands).catch(r.end)}),await this.untilReady().catch(async f=>{throw await t.findDependencies?.(0),f}),await t.findDependencies?.(e.background.length>0?e.
ready_timeout:0),l.end=n.mark();const u=this.enter("warmup",e.warmup);await this.wait(e.warmup),u.end=n.markWarm()}handOver({experiment:t,stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},
this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"baseline"}]:[],this.checks=new Cn(this.clock,this.setting.surroundings,this.setting.scope.signal),this.observer.sendOnly(void 0),this.setting.
emit({type:"step",text:"the service is still running, and the last after phase is the baseline"})}async measureBaseline(){const{experiment:t,observer:e}=this,n=(0,J.ee)({phases:this.phases},"baseline");
if(!n)for(const u of this.followed)u.onBaseline?.("start");const o=n?0:To(t,this.history()),r=n??this.enter("baseline",o||void 0),i=(0,D.Jr)(t,"baseline"),a=Promise.all(i.map(u=>this.checks.inBaseline(
u,t.duration)));if(await Promise.all([a,this.clock.pause(o,this.setting.scope.signal)]),!n){r.end=e.mark();for(const u of this.followed)u.onBaseline?.("end")}await this.until(()=>(0,J.Is)(e,r.end)&&e.
gauges.every(({samples:u})=>u.length>0));const c=this.history(),l=_o(c)??qo(this.plan.stopConditions,t,c,!0);if(l)throw l;for(const{gauge:u,samples:f}of e.gauges)f.some(jt.V2)||!t.probes.some(({name:h})=>h===
u.name)||this.setting.warn(`The probe ${u.name} has no data so far: ${f.at(-1)?.error}.`);const d=Yc(t,c);if(d)throw d}async measureAfter(){const{experiment:t,observer:e}=this;this.trial&&(this.trial.
phases=[]);const n=this.enter("after",t.baseline);await this.wait(t.baseline),n.end=e.mark(),await this.until(()=>(0,J.Is)(e,n.end))}history(){const{trial:t,observer:e}=this;return{now:this.clock.now(),
began:t?.began??0,phases:[...this.phases,...t?.phases??[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.runs,...t?.checks??[]],processes:this.followed.flatMap(({processes:n})=>n),
interruptions:(t??this.setting).scope.errors.map(n=>n.interruption)}}async snapshot(){const t=structuredClone(this.history());for(const o of t.phases)o.end=Math.min(o.end,t.now);const e=this.setting.scope.
signal.aborted?ir.hurried:ir.usual,n=this.followed.map(o=>o.collect(e));return{...t,processes:(await Promise.all(n)).flat()}}enter(t,e){const n=this.open(t);return this.announce(t,e),n}open(t){const e={
name:t,start:this.observer.mark(),end:1/0};return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:this.clock.now()+e,this.setting.emit({type:"phase",phase:t,length:e})}async close(){
const{scope:t}=this.setting;this.stopTicking?.(),this.observer.stop();const e=this.followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.plumbing.undoAll(),...e]),this.plumbing.stuck}startProbes(){
this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="after")?.start)}tick(t){const e=this.history(),{scope:n}=this.trial??this.setting;if(!n.signal.aborted){const i=_o(e)??qo(this.plan.
stopConditions,this.experiment,e);i&&n.end(i)}const o=e.phases.findLast(({end:i})=>i>e.now)?.name,r=this.due===void 0?void 0:Math.max(0,this.due-e.now);t&&o&&this.setting.emit({type:"progress",phase:o,
left:r,...rl(e)})}async wait(t){const{signal:e}=this.setting.scope;await this.clock.pause(t,e),e.throwIfAborted()}async until(t,e=1/0){const{signal:n}=this.setting.scope,o=await this.clock.eventually(
t,{within:e,every:10,signal:n});return n.throwIfAborted(),o}async untilReady(){const{ready_timeout:t}=this.experiment;if(await this.until(()=>Jo(this.history()).length===0,t))return;const e=[...this.plan.
notes??[],...this.plumbing.notes];throw new A.Nj(`The service was not ready within ${(0,N.a3)(t)} (${Jo(this.history()).join("; ")}). ${e[0]??"Nothing was injected."}`,e.length>0?"The reset may have e\
nded the service. Let the run start it, with `background` or `compose`, and none is needed.":zc(this.experiment,this.history()),{verdict:"inconclusive"})}}const Ol=10,Tl=3600,cr=200,xl=150,El=s=>Math.
max(cr,Math.min(s/Ol,1e3),s/Tl);class jl{planned;stage;trial;history;abrupt;steps;finished=Promise.resolve();constructor(t,e,n,o){this.planned=t,this.stage=n,this.trial=o;const r=t.sitePlans.map(({plan:d})=>d),
i=r.flatMap(d=>d.victims??[]),a=n.processes.filter(({id:d})=>i.includes(d)).map(({name:d})=>d);this.abrupt=r.some(d=>d.abrupt),this.steps=t.sitePlans.flatMap(({site:d,operations:u})=>u.map(({operation:f})=>({
operation:f,site:{label:d.label,readings:[]}})));const c=this.steps.map(({site:d})=>d),l=t.fault.name===void 0?e:`"${e}"`;this.history={name:e,label:l,...r[0]?.traits,sites:c,undo:"done",indirect:t.fault.
indirect,ends:[...a,...t.fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,o=n.mark();e.beganAt=o,e.undo="unknown";const r=this.steps.map(({operation:c})=>this.apply(c)),i=Promise.
all(r).then(c=>{if(!c.some(Boolean))return;const l={start:this.abrupt?o:n.mark(),end:1/0};e.appliedAt=this.abrupt?this.stage.clock.now():l.start,e.window=l,(0,gt.eG)(t,()=>{l.end=n.markLifting()})}),a=this.
steps.map(async({site:c},l)=>this.hold(await r[l],c,t));this.finished=Promise.all([i,...a]).then(()=>{e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await i}async undone(){await this.finished}async apply(t){
try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+Do._p,this.trial.signal)}catch(e){e instanceof rr.Q&&(this.history.undo="failed"),this.trial.end(e);return}}async hold(t,e,n){
if(t){await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(o){this.history.undo="failed",this.trial.end(o)}}}async read(t,{readings:e},n){const{clock:o}=this.stage;let r=!1;const i=async()=>{
if(this.history.once&&e.some(({state:d})=>d==="on"))return;const c=o.now(),l=await t.evidence?.().catch(d=>({state:"unknown",text:(0,A.bD)(d)}));l&&!r&&e.push({time:c,...l})};for(await o.pause(cr,n);!n.
aborted;)await(0,gt.Wh)(i(),n).catch(c=>{n.aborted||this.trial.end(c)}),await o.pause(El(this.planned.fault.duration),n);const a=i();await(0,gt.Wh)(a,this.trial.signal).catch(()=>o.atMost(xl,a)),r=!0}}
const lr=100,Il=2e3;function Al({fault:{name:s,type:t}},e,n){return s!==void 0?s:n.filter(({fault:o})=>o.type===t).length>1?`${t} (fault ${e+1})`:t}async function gs(s,t){const{faults:e}=t,{clock:n,setting:o}=s,
r=new gt.DK(o.scope.signal),i=e.map((u,f)=>new jl(u,Al(u,f,e),s,r)),a=new Cn(n,o.surroundings,r.signal),c={scope:r,began:n.now(),phases:[],faults:i.map(({history:u})=>u),checks:a.runs};s.trial=c,s.observer.
sendOnly(t.only),await r.attempt(()=>Nl(s,c,i,a,t)),s.observer.sendOnly(void 0),r.errors.every(({verdict:u})=>u==="failed"||u==="inconclusive")&&c.faults.some(({window:u})=>u)&&(await o.scope.attempt(
()=>Rl(s,c,a,t)),await Ll(s,c,t)),r.close();const d=await s.snapshot();return s.use?.addTo(d)??d}async function Ll(s,t,{brief:e}){const{clock:n,observer:o,setting:r}=s,i=(0,J.ee)(t,"during")?.end??0,a=e&&
!s.hasEnded?Math.max(0,...o.requests.map(({probe:l})=>l.timeout)):0,c={within:Il+a,signal:r.scope.signal};await n.eventually(()=>(0,J.Is)(o,i),c)}async function Nl(s,t,e,n,{duration:o,isDecided:r,endsAtCrash:i}){
const{clock:a,observer:c,experiment:l}=s,{scope:d}=t;if(t.faults.some(({takesPods:v})=>v)&&So(s.history())===0)throw Re("No pod of the target is Ready.");const u=Math.min(...e.map(({planned:v})=>v.fault.
start_after));u>0&&await a.pause(u,d.signal),d.signal.throwIfAborted();const f=new gt.DK(d.signal),h=e.map(v=>({injector:v,on:new gt.DK(f.signal),...v.planned.fault})),p=h.filter(({start_after:v})=>v===
u);let m,$=Promise.resolve();(0,gt.eG)(f.signal,()=>{m&&(m.end=c.markLifting())});try{p.some(({injector:b})=>b.abrupt)&&(m=s.open("during")),await(0,gt.Wh)(Promise.all(p.map(({injector:b,on:j})=>b.inject(
j.signal))),d.signal),m??=s.open("during"),s.announce("during",o-u);const v=(b,j)=>(0,gt.eG)(f.signal,a.after(b-u,j));for(const{injector:b,on:j,start_after:X,duration:rt}of h)X>u&&v(X,()=>{b.inject(j.
signal).catch(d.end)}),X+rt<o&&v(X+rt,()=>j.close());const w=(0,D.Jr)(l,"during");$=Promise.all(w.map(b=>n.underEach(t.faults,b,f.signal).catch(d.end))),w.length>0&&l.probes.length===0&&$.then(()=>f.close());
const y={within:o-u,every:lr,signal:f.signal},S=()=>i===!0&&s.hasEnded;r?await a.eventually(()=>S()||r(s.history()),y):await a.pause(y.within,f.signal),m.whole=!d.signal.aborted}finally{f.close(),await Promise.
all([$,...e.map(v=>v.undone())])}}async function Rl(s,t,e,{duration:n,brief:o,endsAtCrash:r}){const{experiment:i,clock:a,setting:c}=s,l=!o&&!t.scope.signal.aborted,d=s.enter("recovery"),u=new gt.DK(c.
scope.signal),f=(0,qt.Fv)(i).map(m=>e.untilItPasses(m,n,u.signal).catch(c.scope.end));function h({state:m,after:$}){const v=(0,J.ee)(t,"after")!==void 0,w=m==="watching"||m==="done",y=w&&l&&$.end>$.start;
d.end=w?$.start:1/0,t.phases=[...t.phases.filter(({name:S})=>S!=="after"),...y?[{name:"after",...$}]:[]],y&&!v&&s.announce("after",Math.max(0,$.end-a.now())),v&&!y&&s.announce("recovery")}function p(){
const m=Le(i,Vt(s.history()));return!m||r&&s.hasEnded?!0:(h(m),m.state!=="lagging"&&(m.state!=="watching"||!l))}try{await a.eventually(p,{within:1/0,every:lr,signal:u.signal})}finally{u.close(),await Promise.
all(f)}}var dr=O(63176);const Cl=20,ws={least:1e3,most:1e4},Pl=3e3,Dl=250;function Fl({fault:s,sitePlans:t}){const e=t.flatMap(({operations:n})=>n.flatMap(({operation:o})=>o.traffic??[]));if(!(s.indirect||
e.length===0))return async()=>(await Promise.all(e.map(n=>n()))).reduce((n,o)=>n+o,0)}class Bl{stage;counters;uses=[];constructor(t,e){this.stage=t,this.counters=e.map(Fl)}async overBaseline(t,e){const n=this.
counters.some(Boolean),o=await this.over(()=>Promise.all([t(),e&&n&&this.wait(ws.least)]));this.uses=o.map(r=>r&&{probed:r,paused:[]})}async addTo(t){const{experiment:e,observer:n,setting:o}=this.stage,
r=t.faults.map((f,h)=>({...f,use:this.uses[h]})),i={...t,faults:r},a=()=>r.flatMap(f=>(0,dr.uR)(f,e,i)??[]),c=t.interruptions.length>0||r.some(({window:f})=>!f),l=this.uses.some(f=>f?.paused.length);if(c||
l||a().length===0)return i;const d=1e3*Cl/Math.min(...a().map(dr.MK)),u=Math.max(ws.least,Math.min(d,ws.most,e.baseline));return n.sendOnly(ms),await o.scope.attempt(async()=>{await this.wait(Dl);for(let f=0;f<
Pl&&a().length>0;f+=u){const h=await this.over(()=>this.wait(u));for(const[p,m]of h.entries())m&&this.uses[p]?.paused.push("error"in m?{count:0,length:u}:m)}}),n.sendOnly(void 0),i}async over(t){const{
clock:e,setting:n}=this.stage,o=()=>{const c=this.counters.map(async l=>l?.().catch(d=>(0,A.bD)(d)));return(0,gt.Wh)(Promise.all(c),n.scope.signal)},r=await o(),i=e.now();return await t(),(await o()).
map((c,l)=>{const d=r[l];if(typeof c=="number"&&typeof d=="number")return{count:c-d,length:e.now()-i};const u=[d,c].find(f=>typeof f=="string");return u===void 0?void 0:{error:u.replace(/\.$/,"")}})}async wait(t){
const{clock:e,setting:n}=this.stage;await e.pause(t,n.scope.signal),n.scope.signal.throwIfAborted()}}async function Ul(s,t,e,n,{kept:o,search:r,keeps:i}={}){const{scope:a}=n,c=o?.stage??new ar(s,n);let l=t,
d,u=!1,f=[];try{await a.attempt(async()=>{o?c.handOver(s,o.after):await c.start(),l=await(0,gt.Wh)(e(),a.signal),c.use=new Bl(c,l),await c.use.overBaseline(()=>c.measureBaseline(),o!==void 0),await r?.(
c)}),d=r!==void 0&&c.trial!==void 0?await c.snapshot():await gs(c,{faults:l,duration:s.experiment.duration}),r||await a.attempt(async()=>{d=await Wc(c,d)}),u=!a.signal.aborted&&i?.(c,d)===!0}finally{u||
(f=await c.close())}const h=l.map(m=>vo(m).some($=>f.includes($))),p=d.faults.map((m,$)=>h[$]?{...m,undo:"failed"}:m);return{...d,faults:p}}function Hl(s,t){const e=t.filter(n=>!s.interruptions.some(({
message:o})=>o===n.message));return{...s,interruptions:[...s.interruptions,...e.map(n=>n.interruption)]}}function ur(s,t,e){const{name:n,kind:o,exits:r,restarts:i,output:a}=s,c=(0,Jt.r$)(s,t),l=c??r.at(
-1);return{name:n,kind:o,exit_code:l?.code,ended_at:l?.time,exits:r.map(({time:d})=>d),restarts:i.length,crashed:c!==void 0,error:c?.error,output:c?.excerpt||(0,le.lS)(a),log:e}}function vs(s,t){const e=(0,te.
bq)(n=>{const o=(0,qt.ky)(t,s,n).at(-1);return o&&{status:o.status,exit_code:o.exit_code,duration:o.end-o.start,output:o.output}});return{name:s,...e}}function fr(s,{recoveryTimes:t,...e},n){const o=e.
criteria.flatMap(({check:r})=>r??[]);return{...e,faults:s.faults.map(r=>({...(0,he.ls)(r),removed:r.undo==="done",...r.window&&{start:r.beganAt,end:r.removedAt}})),phases:s.phases.map(({name:r,start:i,
end:a})=>({name:r,start:i,end:a})),probes:Pn(s,t),metrics:s.gauges.map(r=>il(r,s.phases)),checks:o.map(r=>vs(r,s)),processes:s.processes.map((r,i)=>ur(r,s,n[i]))}}function Gl({mode:s},{scan:t},e,n){const[
o,...r]=e?.violations??[],i=(0,T.QZ)([o?"blocked":"planned",...n.map(f=>f.verdict)]),a=n.map(f=>f.interruption),c=a.find(f=>f.verdict===i),d=s==="authorize"?"The policy allows it.":`${t?"The policy al\
lows a scan, and will judge each trial once its dependency is found.":"The policy allows it and its targets are ready."} Nothing was run.`,u=o&&o.message+(r.length>0?` (and ${r.length} more)`:"");return{
verdict:i,reason:c?.message??u??d,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:Nn(a,c)}}function Wl(s){const t=[...s.range?.required?[{text:s.range.required.text,status:"inconclusive"}]:
[],...s.success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),...(0,D.MP)(s).map(({name:e})=>({text:(0,D.Zm)(e),verify:e,status:"inconclusive"})),...(0,D.Ji)(s).map(({
name:e})=>({text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],processes:[],criteria:t}}function ys(s,{request:t,authorizer:e},{decision:n,planned:o,provision:r,measured:i,
warnings:a},c){const{name:l,file:d,line:u,description:f,target:h}=s,{source:p,digest:m}=(0,vt.cu)(e.policy),$=(o??s.faults.map(w=>({fault:w,sitePlans:[]}))).map(aa),v=i??{...Gl(t,s,n,c),...Wl(s)};return{
name:l,file:d,line:u,description:f,environment:n?.environment??t.environment??h.environment??"unknown",...v,policy:n?.policy??{source:p,digest:m,decision:"undecided",environments:[],approvals:[],pending:[]},
violations:n?.violations??[],provision:r,faults:$.map((w,y)=>({...w,...i?.faults[y]})),warnings:[...a,...v.warnings]}}const hr=(s,t,e)=>({...s,verdict:t,reason:`Not run, because ${e}.`,skipped:!0,faults:[],
criteria:[]}),$s=(s,t)=>t.toSorted((e,n)=>(0,ee._S)(s,e.value)-(0,ee._S)(s,n.value));function Vl(s,t){const e=Math.sqrt(s*t),n=Number(e.toPrecision(2));return Math.abs(n-e)<Math.abs(s-t)/8?n:Number(e.
toPrecision(3))}function pr(s,t){if(t.length>=(0,ee.OC)(s))return;const e=$s(s,t),n=e.findIndex(({outcome:a})=>a==="breaks"),o=(0,ee.Id)(s).find(a=>!t.some(c=>c.value===a));return n<0&&o!==void 0?o:[e.
findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,l]=[e[a-1]?.value,e[a]?.value];return c===void 0||l===void 0?[]:(0,ee._S)(s,l)/(0,ee._S)(s,c)>ee.Nd+1e-9?Vl(c,l):[]})[0]}function mr(s,t){const e=$s(
s,t),n=e.findIndex(({outcome:i})=>i!=="holds"),o=(n<0?e:e.slice(0,n)).at(-1)?.value,r=e.find(({outcome:i})=>i==="breaks")?.value;return{parameter:s.parameter,unit:s.unit,holds:o,breaks:r,steps:e}}function gr(s,t){
const e=(0,ee._S)(s,s.required?.value??s.from),n=$s(s,t).filter(({value:o})=>(0,ee._S)(s,o)<=e);return n.find(({outcome:o})=>o==="breaks")??n.find(({outcome:o})=>o!=="holds")??n.at(-1)}function Kl(s,t){
const e=gr(s,t);return e?.outcome==="breaks"?"missed":e?.outcome==="holds"&&e.value===(s.required?.value??s.from)?"met":"inconclusive"}function wr({parameter:s,unit:t="number",holds:e,breaks:n,steps:o}){
const r=c=>(0,N.Fl)(c,t),i=o.find(({outcome:c})=>c==="inconclusive");if(e===void 0)return n!==void 0&&!i?`It breaks already at ${s} ${r(n)}.`:`It was not seen to hold at any ${s}${n===void 0?"":`, and\
 breaks at ${r(n)}`}.`;const a=`It holds to ${s} ${r(e)}`;return n!==void 0?`${a}, and breaks at ${r(n)}.`:i?`${a}, and from ${r(i.value)} on it could not be told.`:`${a}, the harshest that was tried.`}
const zl={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},Yl=.45,vr=s=>s.subject!==void 0&&s.phase==="after"&&!("metric"in s.subject&&s.subject.metric==="recovery_time");function Jl(s,{recovery_time:t}){
const e=Pn(s,new Map).flatMap(o=>o.during??[]),n=o=>e.length>0?Math.max(...e.map(r=>r[o]??0)):void 0;return{error_rate:n("error_rate"),latency_p95:n("latency_p95"),recovery_time:t}}function _l(s,t){const e=t.
faults.flatMap(({window:r})=>r??[]),n=t.requests.some(({slices:r})=>e.some(i=>{const a=(0,J.TL)(r,i);return(0,ct.X5)(a,c=>(0,ct.om)(c,i))>Yl*(0,ct.X5)(a,({count:c})=>c)}));if(s.verdict!=="passed"||!n)
return s;const o="Many requests were still waiting when the step ended.";return{...s,verdict:"inconclusive",reason:o,error:{message:o,hint:"Lengthen `duration`.",kind:"user_fixable"}}}function Ql(s,t,e){
const{required:n,unit:o,from:r,to:i}=s;if(!n)return[];const a=i>r?">=":"<=";return[{text:n.text,status:t,unit:o,operator:a,limit:n.value,observed:e.holds}]}class Xl{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){
this.experiment=t,this.range=e}async on(t,e,n){const{experiment:o,range:r,steps:i}=this,{scope:a,emit:c}=t.setting;this.needsRestart=!1;const l=[],d=()=>pr(r,i)??this.unaudited(l);for(let u=d();u!==void 0;u=
d()){if(this.made++,this.made>(0,ee.JS)(r))return;l.push(u);const f=this.experimentAt(u),h=await e(f);if(!h)return a.close();const{history:p,isWell:m}=await this.make(f,h,t),$=_l(Eo(f,p),p),v=zl[$.verdict];
if(!v)return t.trial?.scope.errors.forEach(a.end);const w=v==="holds"?void 0:$.reason,y=i.findIndex(S=>S.value===u);if(y>=0&&i.splice(y,1),i.push({value:u,outcome:v,reason:w,...Jl(p,$),faults:h,history:p,
judgement:$}),c({type:"step",text:`${r.parameter} ${(0,N.Fl)(u,r.unit)}: ${v}${w?`. ${w}`:""}`}),!m)return this.leaveBroken(u);if(n&&p.interruptions.length>0)break}t.experiment=o,this.last=await Yo(t)}measure(t,e){
const{experiment:n,range:o,steps:r,last:i}=this,a=gr(o,r);if(!a)return;const c=mr(o,r.map(Z=>({...Z,faults:void 0,history:void 0,judgement:void 0}))),l=Kl(o,r),d=`At ${(0,N.Fl)(a.value,o.unit)}: ${a.reason??
"the climb ended here."}`,u={...a.judgement.error,verdict:l==="missed"?"failed":"inconclusive",message:`${this.describe(c)} ${d}`},f=this.criteriaAfter(),h=this.lateTrouble(),p=({verdict:Z})=>c.breaks!==
void 0&&(Z==="failed"||Z==="inconclusive"),m=t.map(Z=>Z.interruption),$=[...m,...h],v=[...l==="met"?[]:[u],...$.filter(Z=>!p(Z)),...f.length>0?(0,$o.B)({experiment:n,history:i??a.history,criteria:f}):
[]],{verdict:w,chief:y}=ss(v),S=fr(a.history,a.judgement,e(a.history)),b=`at ${o.parameter} ${(0,N.Fl)(a.value,o.unit)}`,j=Z=>({...Z,note:Z.note?`${b}: ${Z.note}`:b}),X=i?Pn(i,new Map):[];return{measured:{
...S,verdict:w,reason:y?.message??this.describe(c),error:os(y),criteria:[...Ql(o,l,c),...S.criteria.map(j),...f],probes:S.probes.map(Z=>({...Z,after:X.find(({name:st})=>st===Z.name)?.after})),checks:[
...S.checks,...i?(0,D.Jr)(n,"after").map(({name:Z})=>vs(Z,i)):[]],warnings:[...S.warnings,...$.filter(p).map(({message:Z})=>Z),...Nn(m,y)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=mr(
this.range,this.steps);return e===void 0||t.includes(e)||this.criteriaAfter().length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return wr(t);const o=`The service has not com\
e back from ${(0,N.Fl)(e,n.unit)}, and this run cannot start it again.`;return`${wr(t)} ${o}`}experimentAt(t){const{experiment:e,range:n}=this,o=e.checks.map(r=>({...r,when:r.when.filter(i=>i!=="after")}));
return{...e,range:void 0,baseline:0,faults:e.faults.map((r,i)=>i===n.index?{...r,...n.at(t)}:r),checks:o.filter(({when:r})=>r.length>0),success_criteria:e.success_criteria.filter(r=>!vr(r))}}async make(t,e,n){
const o=e.some(({fault:c,sitePlans:l})=>c.ends?.length||l.some(({plan:d})=>d.victims?.length));n.experiment=t;const r=await gs(n,{faults:e,duration:t.duration,endsAtCrash:!o}),i=!n.hasEnded&&Le(t,Vt(r))?.
state!=="overdue",{signal:a}=n.setting.scope;return!i||a.aborted?{history:r,isWell:i}:{history:{...r,verifications:await n.observer.readBack(a)},isWell:i}}leaveBroken(t){const{experiment:e,range:n,steps:o}=this,
{background:r,compose:i,setup:a}=e;r.length+a.length===0&&i===void 0?this.ruinedAt=t:this.needsRestart=pr(n,o)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,last:e}=this,n=o=>({
text:o,status:"inconclusive",note:"the after phase did not run"});return[...(0,D.i)(t).filter(vr).map(o=>e?(0,hn.PO)(o,{experiment:t,history:Vt(e)}):n(o.text)),...(0,D.Jr)(t,"after").map(o=>e?(0,qt.GE)(
{...o,when:["after"]},e):n(o.name))]}lateTrouble(){const{experiment:t,last:e}=this,n=e&&(0,J.ee)(e,"after");if(!n)return[];const o=Vt(e).requests.flatMap(i=>ls(t,e,i,n)??[]);return[...(0,Jt.d_)(e).map(
({message:i})=>i),...o.map(i=>`The service did not stay recovered: ${i}.`)].map(i=>({verdict:"failed",message:i}))}}const ne=(s,t)=>s.filter(e=>e.trial===t&&e.only===void 0),pe=(s,t)=>ne(s,t).findLast(
({state:e,crash:n})=>e==="tested"&&!n),vn=(s,t)=>s?.probes.find(e=>e.name===t),Fn=(s,t)=>vn(s.find(({only:e,state:n})=>e===t&&n==="tested")??pe(s,"slow"),t),yr=5,Zl=.7;function $r({probes:s},t){const e=s.
map(o=>o.kind==="request"?o.path:void 0),n=e[s.findIndex(o=>o.name===t)];return n!==void 0&&e.indexOf(n)===e.lastIndexOf(n)?n:t}const br=(s,{name:t,fails:e})=>e&&pe(s,"down")!==void 0&&!vn(pe(s,"down"),
t)?.errs;function kr(s){const t=pe(s,"hang")?.probes??[],e=t.filter(o=>br(s,o)&&Fn(s,o.name)?.slowed===!1);return t.some(o=>!e.includes(o)&&(o.fails||o.slowed))?e.map(({name:o})=>o):[]}function ql({subject:s,
readings:t},{usual:e}){return s.isHttp?e:Math.max(e,pe(t,"slow")?.traffic??0)}function td(s,t){const{experiment:e,subject:n,readings:o}=s,{trial:r,crash:i,unrecovered:a,load:c,writes:l}=t,d=[],u=(w,y,S,b={})=>d.
push({finding:w,trial:r,isSure:y,effect:S,evidence:[],probes:[],...b}),f=(w,y,S)=>{const b=y.map(({name:st})=>$r(e,st)),j=y.flatMap(({failures:st},Tt)=>st.map(se=>`${b[Tt]}: ${se}`)),X=y.some(({clearly:st})=>w===
"hang"?st.hangs:st.fails),rt=w==="hang"&&y.every(({queues:st})=>st),Z=new Intl.ListFormat("en-GB").format(b);y.length>0&&u(w,X,S(Z),{evidence:j,isBacklog:rt,probes:y.map(({name:st})=>st)})};if(i&&u("c\
rash",i.isFailure,i.message,{evidence:[i.how],output:i.output}),l&&u("bad_write",!0,l[0]??"",{evidence:l.slice(1)}),a){const w=`${(0,N.a3)(e.recovery_timeout)} after it was back, ${a.problem}`;u("no_r\
ecovery",a.isClear&&r!=="slow",w,{isBacklog:r==="slow"})}const h=kr(o),p=t.probes.filter(({name:w})=>!h.includes(w)),m=r==="reset"&&a?[]:p.filter(({hangs:w})=>w),$=e.probes.find(({name:w})=>w===m[0]?.
name);if($?.kind==="request"&&f("hang",m,w=>`${w} had no answer after ${(0,N.a3)($.timeout)}`),r==="hang"){const w=t.probes.filter(({name:y,fails:S})=>S&&h.includes(y));f("spillover",w,y=>`${y} failed\
 too, without using it`)}if(["down","error"].includes(r)&&e.scan?.optional.includes(n.name)){const w=p.filter(({fails:y})=>y);f("now_required",w,y=>`${y} failed, though ${n.name} is listed as optional`)}
const v=c&&ql(s,c);if(v&&c.rate>yr*v&&["hang","down","error"].includes(r)){const w=c.gauge.endsWith(".calls")?"calls":"connects",y=`it got ${Math.round(c.rate/v)}\xD7 the ${w}: ${(0,N.Fl)(Math.round(c.
rate),"per_second")}`,S={gauge:c.gauge,rate:Math.min(yr*v,Zl*c.rate),over:c.showsIn};u("retry_storm",!1,y,{limit:S})}return d}function yn(s){const t=wt.aO.flatMap(r=>ne(s.readings,r)).flatMap(r=>td(s,
r)),e=({finding:r,trial:i})=>t.filter(a=>a.finding===r&&(a.trial===i||r==="retry_storm")).length>1,n=wt.aO.flatMap(r=>wt.TG.flatMap(i=>{const a=t.filter(l=>l.trial===r&&l.finding===i),[c]=a;return c?a.
find(({isSure:l})=>l)??{...c,isSure:e(c)}:[]})),o=r=>n.some(i=>i.isSure&&i.finding===r);return{established:n.filter(({finding:r})=>o(r)),doubtful:n.filter(({finding:r})=>!o(r))}}const ed=.7,nd=1.5,sd="\
The probes never waited for it, so what a request does when it fails was not tested. It may be behind a cache, or serve other work.";function Sr({experiment:s,subject:t,readings:e}){const n=ne(e,"slow").
at(-1)?.state==="idle",o=s.probes.some(i=>i.kind==="request"&&i.verifies),r={slow:!0,hang:!n,down:!0,reset:!0,error:!n&&t.isHttp,lost_reply:!n&&o};return t.obstacle?[]:wt.aO.filter(i=>r[i])}const $n=s=>{
const t=s.filter(e=>e!==void 0);return t.length>0?Math.max(...t):void 0},bs=s=>(0,N.a3)(Number(s.toPrecision(2)));function od({trial:s,state:t,probes:e,readBack:n}){if(t!=="tested")return{idle:"no tra\
ffic",spoilt:"not tested",refused:"refused"}[t];if(n?.doubt)return"writes in doubt";if(s==="reset")return"recovers";if(s==="lost_reply")return n?.tookWrites?"writes read back":"takes no write";const o=e.
filter(c=>c.slowed),r=e.filter(({fails:c})=>c),i=$n(o.map(c=>c.added))??0;if(s==="slow"&&r.length===0)return i>wt.WQ/4?`+${bs(i)}`:"no effect";const a=$n([...r,...o].map(c=>c.wait))??0;return r.length>
0?o.length>0?`fails in ${bs(a)}`:"fails fast":o.length>0?`works in ${bs(a)}`:"no effect"}function rd(s,t){const e=ne(s.readings,t),n=e.findLast(({state:d})=>d==="tested")??e.at(-1),o=n?.state==="teste\
d",{established:r,doubtful:i}=yn(s),a=d=>d.flatMap(u=>u.trial===t?u.finding:[]),[c,l]=[a(r),a(i)];return c.length>0?{trial:t,tested:o,outcome:c.join(", "),findings:c}:l.length>0?{trial:t,tested:o,outcome:`${l.
join(", ")}, seen once`,unconfirmed:l}:{trial:t,tested:o&&!n.readBack?.doubt,outcome:n?od(n):"not tried"}}function ad({obstacle:s},t){return s?`Not tested. ${s.message} ${s.hint}`.trim():t===!1?sd:void 0}
function Mr(s){const{experiment:t,subject:e,readings:n}=s,o=kr(n),r=t.probes.map(({name:w})=>w).filter(w=>!o.includes(w)),i=pe(n,"hang"),a=pe(n,"down"),c=(w,y)=>{const S=ne(n,y).flatMap(b=>vn(b,w)??[]);
return S.length>0&&S.every(b=>b.fails)},l=["down","error",...ne(n,"down").some(({crash:w})=>w)?["hang"]:[]],d=r.filter(w=>l.some(y=>c(w,y))),u=w=>Fn(n,w)?.slowed&&(vn(i,w)?.slowed??!0),f=r.filter(w=>d.
includes(w)||c(w,"hang")||u(w)),h=ne(n,"slow").some(({state:w})=>w==="tested"||w==="idle"),p=f.length>0||(h?!1:void 0),m=f.map(w=>[w,Math.floor((Fn(n,w)?.added??0)/wt.WQ+1-ed)]),$=i?.probes.filter(({name:w})=>f.
includes(w))??[],v=$n(n.map(({trial:w,load:y})=>y&&w!=="slow"?y.rate/y.usual:void 0))??0;return{name:e.name,address:e.address,used:p,required_by:d,optional:a!==void 0&&d.length===0,round_trips:Object.
fromEntries(m.filter(([,w])=>w>0)),gives_up_after:$.some(({hangs:w})=>w)?void 0:$n($.map(({wait:w})=>w)),recovery_time:n.some(w=>w.crash??w.unrecovered)?void 0:$n(n.map(w=>w.recoveryTime)),retries:v>=
nd?Math.round(v*10)/10:void 0,note:ad(e,p),trials:Sr(s).map(w=>rd(s,w))}}const cd={now_required:s=>`Go on without ${s} when it fails. If it is needed now, take it out of \`scan.optional\`.`,crash:s=>`\
Handle the errors of the ${s} client, also on idle connections. In Node, catch each promise, and listen for 'error' on the client, the pool and each connection taken from it.`,bad_write:s=>`Make each \
write to ${s} safe to repeat, as with an idempotency key, and acknowledge it only once it is stored.`,no_recovery:s=>`Throw a broken connection to ${s} away, and connect again with a back-off that nev\
er gives up.`,hang:s=>`Put a timeout on each call to ${s}, on connecting, and on the wait for a pooled connection, and a deadline on retries.`,spillover:s=>`Give ${s} a pool or workers of its own and \
a short timeout, so that waiting for it cannot use up what other requests need.`,retry_storm:s=>`Make fewer retries to ${s}, as with a retry budget or a circuit breaker. A growing, jittered back-off c\
alms reconnects, but only delays retried calls.`},ld=s=>`Each request ends, but too slowly for the probes' rate, so they queue. Stop calling ${s} while it fails or lags, refuse requests when the queue\
 is long, or add workers. If real traffic is lighter, lower the probe's \`rate\`.`;function dd(s,t,e){const n=s.subject.name,{established:o}=yn(s);return wt.TG.flatMap(r=>{const i=o.find(d=>d.finding===
r&&d.isSure);if(!i)return[];const a=t.known.filter(d=>d.dependency===n&&d.finding===r),c=a.find(({until:d=e})=>d>=e),l=!c&&a[0]?[`It was accepted until ${a[0].until}.`]:[];return{finding:r,dependency:n,
trial:i.trial,message:`${(0,wt.$S)(n,i.trial)} \u2192 ${i.effect}`,evidence:[...l,...i.evidence],output:i.output||void 0,hint:i.isBacklog?ld(n):cd[r](n),known:c!==void 0||t.acceptsAll===!0,reason:c&&[
c.reason,c.until&&`until ${c.until}`].filter(Boolean).join(", "),sign:i}})}const Or=(s,{subjects:t,readings:e})=>t.map(n=>({experiment:s,subject:n,readings:e.filter(({dependency:o})=>o===n.name)})),Xe=(s,t)=>({
verdict:"inconclusive",message:s,hint:t});function ud({subject:s,readings:t},{used:e,trials:n}){const{name:o,obstacle:r}=s;return r?r.isHarmless?[]:[Xe(`${o} was not tested. ${r.message}`,r.hint)]:n.flatMap(
({trial:i,tested:a})=>{const c=ne(t,i),l=c.findLast(({state:h})=>h==="tested")?.readBack?.doubt;if(l)return Xe(`"${(0,wt.$S)(o,i)}" left the writes in doubt. ${l.message}`,l.hint);const{state:d,why:u}=c.
at(-1)??{};if(a||d==="idle"&&i==="reset"||e===!1&&d!=="spoilt")return[];const f=u?.message??(d?"The service sent it nothing.":"The scan ended before that.");return Xe(`"${(0,wt.$S)(o,i)}" was not test\
ed. ${f}`,u?.hint??"Run the scan again.")})}const fd=s=>yn(s).doubtful.flatMap(({trial:t,effect:e})=>{const n=ne(s.readings,t);if(n.filter(({state:i})=>i==="tested").length>1)return[];const o=n.find(({
state:i})=>i!=="tested")?.why,r=`${(0,wt.$S)(s.subject.name,t)} \u2192 ${e}`;return Xe(`Seen once, and no other try could check it: ${r}.${o?` ${o.message}`:""}`,o?.hint??"Run the scan again.")});function hd({
background:s,compose:t},e){const n=e.map(({name:r})=>r).join(", ");if(n)return Xe(`No dependency that the probes wait for was tested. The service connects to ${n}.`,"Scan a URL that makes the service \
use one, and not a health check or a cached page. Declare one that is on another machine under `dependencies`.");const o=t===void 0&&s.length>0?" For a service in containers, use `compose` in place of\
 a start command.":"";return Xe("The service was not seen to connect to anything.",`Scan a URL that makes it use a database, a cache or another service. A scan sees TCP on Linux, and no Unix socket: u\
se 127.0.0.1 in place of one.${o}`)}function pd({optional:s,known:t},e,n,o){const r=o.map(({name:l})=>l),i=[...new Set([...s,...t.map(({dependency:l})=>l)])].filter(l=>!r.includes(l)),a=l=>o.some(d=>d.
name===l&&d.trials.some(({tested:u})=>u)),c=t.filter(({dependency:l,finding:d})=>a(l)&&!n.some(u=>u.dependency===l&&u.finding===d));return[...i.map(l=>`The scan lists ${l}, and no such dependency was \
found.${(0,$t.ZA)(l,r)}`),...c.map(({dependency:l,finding:d})=>`The known ${d} of ${l} was not found. Take it out of \`scan.known\`.`),...e.flatMap(l=>yn(l).doubtful.map(({trial:d,effect:u})=>`Seen on\
ce and not confirmed, so no finding: ${(0,wt.$S)(l.subject.name,d)} \u2192 ${u}.`))]}function md(s,t){const e=c=>new Intl.ListFormat("en-GB").format(c.map(({name:l})=>l)),n=s.filter(c=>c.used===!0),o=s.
filter(c=>c.used===!1),r=n.flatMap(c=>c.trials).filter(({tested:c})=>c),i=`${(0,N.LS)(r.length,"trial")} on ${e(n)}`,a=t.length>0?`No new finding in ${i}; ${t.length} known.`:`No finding in ${i}.`;return o.
length>0?`${a} The probes never waited for ${e(o)}.`:a}function gd(s,t,e){const{interruptions:n,criteria:o,today:r}=e,i=Or(s,e),a=i.map(b=>({known:b,facts:Mr(b)})),c=a.map(({facts:b})=>b),l=({known:b,
finding:j})=>(b?wt.TG.length:0)+wt.TG.indexOf(j),d=i.flatMap(b=>dd(b,t,r)).sort((b,j)=>l(b)-l(j)),u=d.filter(({known:b})=>!b),f=u.length>1?` (and ${(0,N.LS)(u.length-1,"more finding")})`:"",h=a.flatMap(
({known:b,facts:j})=>[...ud(b,j),...fd(b)]),p=[...u.map(({message:b})=>({verdict:"failed",message:b+f})),...n,...h,...c.some(({used:b})=>b)?[]:[hd(s,c)],...o.filter(({status:b})=>b!=="met").map(({text:b,
status:j,note:X})=>({verdict:j==="missed"?"failed":"inconclusive",message:`The check "${b}" did not pass after the trials${X?`: ${X}`:""}.`}))],{verdict:m,chief:$}=ss(p),[v]=m==="failed"?[...n,...h].filter(
b=>b!==$):[],w={verdict:m,reason:$?.message??md(c,d),error:os($),warnings:[...Nn(n,$),...v?[`${v.message} ${v.hint}`]:[],...n.length>0?[]:pd(t,i,d,c)]},y=s.probes.filter(({kind:b})=>b==="request"),S=Object.
fromEntries(y.map(({name:b})=>[b,$r(s,b)]));return{outcome:w,probes:S,dependencies:c,findings:d}}function wd(s){const t=s.flatMap(e=>e.processes.map(n=>({process:n,history:e})));return[...new Set(t.map(
({process:e})=>e.name))].flatMap(e=>{const n=t.filter(({process:i})=>i.name===e),o=n.find(({process:i})=>i.exits.length>0)??n.at(-1),r=n.map(({process:i})=>i.output).filter(Boolean).join(`
[started again]
`);return o?{...o,output:r}:[]})}function vd({experiment:s,last:t}){const e=t&&(0,J.ee)(t,"after");return e?[...t.processes.filter(({exits:o})=>o.some(({time:r})=>r>=((0,J.ee)(t,"baseline")?.start??0))).
map(({name:o})=>`${o} ended after the last trial`),...Vt(t).requests.flatMap(o=>ls(s,t,o,e)??[])].map(o=>({verdict:"inconclusive",message:`${o}.`,hint:"Read the service's log, and run the scan again.",
kind:"retryable"})):[]}function yd(s,t,e){const{experiment:n,settings:o,service:r,readings:i,last:a}=s,{found:c,unmatched:l}=r.inventory,d=a?(0,D.Ji)(n):[],u=a?d.map(b=>(0,qt.GE)(b,a)):[],{outcome:f,findings:h,
...p}=gd(n,o,{subjects:s.cases.map(({subject:b})=>b),readings:i,criteria:u,interruptions:[...e.map(b=>b.interruption),...vd(s)],today:(0,N.Ec)()}),{warnings:m}=f;e.length===0&&m.push(...l.map(b=>`\`sca\
n.ignore\` lists ${b}, which the service was not seen to dial.`));function $(b){try{return b()}catch(j){m.push(`A file could not be saved: ${(0,A.bD)(j)}.`);return}}$(()=>t.exported.clear());const v={
patience:o.patience,cwd:t.world.cwd,environment:t.request.environment},w=h.map(b=>{const j=c.find(({dependency:rt})=>rt.name===b.dependency);return{...b,sign:void 0,experiment:$(()=>j&&t.exported.write(
`${b.dependency}-${b.finding}`,an(b,j,n,v)))}}),y=a??r.runs.at(-1),S=y?.phases.filter(({name:b})=>b!=="during"&&b!=="recovery")??[];return{...f,criteria:u,scan:c.length>0?{...p,findings:w}:void 0,faults:s.
faults.map(({history:b})=>({...(0,he.ls)(b),removed:b.undo==="done",start:b.beganAt,end:b.removedAt})),phases:S.map(({name:b,start:j,end:X})=>({name:b,start:j,end:X})),probes:y?Pn({...y,phases:S},new Map).
map(b=>({...b,timeline:[],examples:[]})):[],metrics:[],checks:a?d.map(({name:b})=>vs(b,a)):[],processes:wd(r.runs).map(({process:b,history:j,output:X})=>ur(b,j,$(()=>t.logs.write(n.name,b.name,X))))}}
const zt=3,bn=2e3,ks=25,$d=.001,Tr=2e3,bd=/^Emitted 'error' event/m;function xr({sites:s,window:t}){const e=s.flatMap(n=>n.readings);if(e.some(({traffic:n=0})=>n>0))return e.findLast(({traffic:n})=>n===
0)?.time??t?.start}function kd({slices:s},t,e){const n=(0,nt.oR)((0,J.TL)(s,{start:t.began-Tr,end:t.began}));return n.count>=zt&&n.errors===0&&(0,nt.YV)(n,.9)<(0,nt.YV)(e,.9)?n:e}function Sd(s,t){const e=s.
findIndex(({timeouts:o})=>o>0);if(e<zt)return!1;const n=s.slice(e,e+zt);return(s[e-1]?.max??0)>t/3&&n.every(({max:o})=>o>.9*t)}function Md(s,t,e){const n=(0,nt.oR)((0,J.TL)(s.slices,(0,J.ee)(e,"baseli\
ne"))),o=kd(s,e,n),{name:r,timeout:i}=s.probe,a=(0,J.TL)(s.slices,t).filter(({count:$})=>$>0),c=(0,nt.oR)(a),l=($,v,w)=>$>=v&&(0,Ae.Cv)($,c.count,w/n.count)<$d,d=(0,ct.X5)(a,({timeouts:$,max:v})=>v>=i?
$:0),u=l(c.errors-d,zt,n.errors),f=l(d,1,n.timeouts),h=(0,nt.oR)(a.filter(({lastAnswer:$,timeouts:v})=>$<=t.end&&v===0)),p=h.count>0&&!u?(0,nt.UE)(h,1)-Math.min((0,nt.UE)(n,1),(0,nt.UE)(o,1)):void 0,m=s.
examples.find(({time:$})=>$>=t.start&&$<t.end);return{name:r,fails:u||f,errs:u,hangs:f,clearly:{hangs:d>=zt,fails:d>=zt||c.errors>=c.count/2},queues:f&&h.count>=zt&&Sd(a,i),usual:(0,nt.YV)(o,.5),slowed:(0,nt.
UE)(c,Math.max(1,c.count-zt+1))>(0,nt.YV)(o,.9)+ks||Number(p)>3*ks,added:p,wait:(0,nt.oR)(a.slice(0,2*zt)).max,failures:[(0,ct.xL)(s,a),m?`${(0,ct.Lz)(m.outcome)}: ${m.text}`:""].filter(Boolean)}}function Od(s){
const t=(0,J.ee)(s,"baseline")?.start??0,e=s.processes.flatMap(({name:d,exits:u})=>u.map(f=>({name:d,exit:f}))),[n]=e.filter(({exit:d})=>d.time>=t).sort((d,u)=>d.exit.time-u.exit.time);if(!n)return;const{
name:o,exit:r}=n,i=s.faults.map(d=>({...d,label:"the fault"})),a=(0,Jt.KE)("It",{...r,error:void 0},{...s,faults:i}),c=[bd.test(r.excerpt)&&"Unhandled 'error' event",r.error].filter(Boolean);return{message:[
`${o} ${r.code===0?"ended":"crashed"}`,...c].join(": "),how:a,output:r.excerpt.trim(),isFailure:r.code!==0}}function Td(s,t,e,{start:n,end:o}){const r=Object.values((0,gn._q)(e)),i=h=>t.gauges.filter(
({gauge:p})=>r.includes(p.name)).flatMap(({gauge:p,samples:m})=>{const $=m.filter(jt.V2).filter(({time:v})=>h&&v>=h.start&&v<h.end);return $.length>0?{gauge:p.name,rate:(0,jt.pQ)($)}:[]}),a=(0,ct.X5)(
s.probes,h=>h.kind==="request"?h.rate*(h.steps?.length??1):0),c=Math.max(a,...i((0,J.ee)(t,"baseline")).map(({rate:h})=>h)),l=[n+bn,Math.max(n+bn,o-Tr)],[d]=l.flatMap(h=>i({start:h,end:o})).sort((h,p)=>p.
rate-h.rate);if(!d)return;const u=i({start:n,end:o}).find(({gauge:h})=>h===d.gauge)?.rate??0,f=u<d.rate?1-u/d.rate:0;return{...d,usual:c,showsIn:(o-n)*Math.max(1,5*f)}}function xd(s,t){const e=Le(s,t);
if(e?.state!=="overdue")return{recoveryTime:Number.isFinite(e?.time)?e?.time:void 0};const n=({slices:r})=>r.filter(({count:i})=>i>0).slice(-10*zt).every(({errors:i,timeouts:a})=>i>a);return{unrecovered:{
problem:e.problems.map(r=>r.problem).join("; "),isClear:t.requests.some(n)}}}function Ss({verifications:s={}}){const t=dn.Y7.filter(i=>i!=="unanswered"),[e,n]=Object.entries(s).find(([,i])=>t.some(a=>i[a]>
0))??[];if(!n)return;const o=t.filter(i=>n[i]>0).map(i=>`${n[i]} ${i}`),r=n.examples.filter(({flaw:i})=>i!=="unanswered");return[`of ${n.read} acknowledged writes of ${e}, ${o.join(" and ")}`,...r.map(
({flaw:i,request:a,found:c})=>`${i}: ${a}: ${c}`)]}function Ed(s,t,e,n){const{landed:o,evidence:r}=(0,he.ls)(t);if(!o)return`The fault did not land${r&&`: ${r}`}.`;if(e.some(a=>!(0,ct._5)(a,t.window??
{start:0,end:0}).enough))return"The probes sent too few requests: this machine was short of CPU.";const i=Object.values(s.verifications??{}).find(({read:a,unanswered:c})=>a===0||c>0);if(!(n!=="lost_re\
ply"||!i||Ss(s)))return`Its writes could not be read back: ${i.examples[0]?.found??"none was acknowledged"}.`}function jd(s,t,e){const n=Vt(t),[o]=n.faults,r=Od(n),i=d=>({...e,state:"spoilt",why:{message:d,
hint:"Run the scan again."},probes:[]});if(r&&!(o&&(0,he.LR)(o)))return i(`Though no fault had taken effect, ${r.message}`);if(r)return{...e,state:"tested",probes:[],crash:r};if(!o?.window||n.interruptions.
length>0)return i("It was cut short.");if(!(0,he.LR)(o))return{...e,state:"idle",probes:[]};const a=(0,ct.VI)(s,n).filter(({probe:d})=>(e.only??d.name)===d.name),c=Ed(n,o,a,e.trial);if(c)return i(c);const l={
start:xr(o)??o.window.start,end:o.window.end};return{...e,state:"tested",probes:a.map(d=>Md(d,l,n)),...xd(s,n),traffic:1e3*((0,he.t7)(o)??0)/(l.end-l.start),load:Td(s,n,e.dependency,l),writes:Ss(n),readBack:(0,tr.
nC)(n)}}const Er=s=>t=>{t.type==="progress"?s({...t,left:void 0}):(t.type!=="phase"||["preflight","setup"].includes(t.phase))&&s(t)},jr={slow:1500,hang:bn+1500,down:bn+1500,reset:500,error:bn+1500,lost_reply:4e3},
Id=3500;function Ad({subject:s,readings:t}){const e=pe(t,"hang")?.probes??[];return e.filter(n=>e.length>1&&br(t,n)&&Fn(t,n.name)?.slowed).filter(({name:n})=>!t.some(({only:o})=>o===n)).map(({name:n})=>({
dependency:s.name,trial:"slow",only:n}))}function Ld({readings:s},{probes:t}){const e=(n,o)=>r=>2*(vn(r,n)?.usual??1/0)+ks<o;return t.some(({name:n,usual:o})=>s.some(e(n,o)))}function Nd(s){const{doubtful:t}=yn(
s);return wt.aO.filter(e=>{const[n,o]=ne(s.readings,e);return!n||o?!1:n.state==="spoilt"||e==="slow"&&Ld(s,n)||t.some(r=>r.trial===e)}).map(e=>({dependency:s.subject.name,trial:e}))}function Bn(s){return[
...wt.aO.flatMap(e=>s.filter(n=>Sr(n).includes(e)&&ne(n.readings,e).length===0).map(({subject:n})=>({dependency:n.name,trial:e}))),...s.flatMap(Ad),...s.flatMap(Nd)][0]}function Rd(s,{trial:t,only:e},n){
const o=s.probes.filter(h=>h.kind==="request").filter(({name:h})=>(e??h)===h),r=1e3*(zt+1)/Math.min(...o.map(({rate:h})=>h)),i=t==="reset"?jr.reset:Math.max(jr[t],r),a=t==="down"&&s.scan?Math.max(i,(0,wt.
nu)(s.scan)):i,c=t!=="slow"&&pe(n,"slow")!==void 0,l=t==="reset"?i:Math.max(i,c?s.recovery_timeout:Id);function d({slices:h},p){const{count:m,timeouts:$}=(0,nt.oR)((0,J.TL)(h,{start:p,end:1/0}));return t===
"slow"?m>=zt:t==="reset"||t==="lost_reply"||$>=zt?!0:(0,J.TL)(h,{start:p,end:p+i}).every(({pending:v})=>v===0)}function u({faults:[h],now:p,requests:m}){const $=h&&xr(h);if($===void 0)return p-(h?.window?.
start??p)>=l;const v=m.filter(({probe:w})=>o.some(({name:y})=>y===w.name));return p-$>=a&&v.every(w=>d(w,$))}const f=Math.max(a,i+Math.max(...o.map(({timeout:h})=>h)));return{needed:f,longest:l+f,isDecided:u}}
var Ir=O(26917),kn=O(43345),Cd=O(48584);const Pd=()=>String((0,xt.randomInt)(2**24,2**31)),Ar=s=>`^Max file locks +${s} `,Dd=s=>`{ ulimit -S -x ${s} || ulimit -S -w ${s}; } 2>/dev/null`,Fd=s=>`grep -l\
sE "${Ar(s)}" /proc/[0-9]*/limits | cut -d/ -f3`,Lr=({pid:s},t)=>new RegExp(Ar(t),"m").test((0,bt.Wi)(()=>(0,B.readFileSync)(`/proc/${s}/limits`,"latin1"))??""),Bd=`others() {
  cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$
  ${Fd("$1")}
}
( (trap '' TERM; read -r _ <&3; kill -TERM $(others $2) 0; sleep 0.5; kill -KILL $(others $2) 0) >/dev/null 2>&1 & )
${Dd("$2")}
exec sh -ec "$1" 2>&1 3<&-`,Ud=4e3;function Nr(s,{cwd:t,env:e,mask:n}){const o=process.platform!=="win32",r={cwd:t,env:(0,Cd.Sw)(e)},i=Pd(),a=o?(0,G.spawn)("sh",["-c",Bd,"sh",s,i],{...r,detached:!0,stdio:[
"ignore","pipe","pipe","pipe"]}):(0,G.spawn)(s,{...r,shell:!0,stdio:["ignore","pipe","pipe"]}),c=new le.Re(n,Pt.ml.now);for(const w of[a.stdout,a.stderr])w?.setEncoding("utf8").on("data",c.add);const l=new Promise(
w=>a.stdout?.on("close",w)),d=new Promise(w=>{a.on("error",y=>{c.add(y.message),w(127)}),a.on("exit",(y,S)=>w(y??128+(S?tt.constants.signals[S]:0)))}).then(w=>(0,Pt.Tu)(50,l).then(()=>w)),{pid:u}=a,f=(0,bt.
xr)(u??0)?.born??0,h=()=>(0,bt.X9)().filter(w=>w.born>=f),p=()=>h().filter(w=>Lr(w,i)),m=w=>{if(!u)return[];const y=h(),S=new Set([...y.filter(({session:j})=>j===u).map(({group:j})=>j),u]),b=y.filter(
j=>j.session!==u&&Lr(j,i)).map(j=>j.pid);for(const j of[...b,...[...S].map(X=>o?-X:X)])try{process.kill(j,w)}catch{}return b},$=async w=>{if(w>0){const y=m("SIGTERM"),S=(0,Pt.u4)(()=>!y.some(bt.xr),{within:w,
every:20});await(0,Pt.Tu)(w,Promise.all([d,l,S]))}await(0,Pt.u4)(()=>m("SIGKILL").length===0,{within:500,every:20}),await(0,Pt.Tu)(500,d);for(const y of a.stdio)y?.destroy();a.unref()};let v;return{pid:u,
processes:p,exited:d,output:()=>c.end(Ud),recent:()=>c.recent(),log:()=>c.all(),stop:w=>v??=$(w)}}const Hd=20,Rr=[{family:4,source:"ip saddr",type:"ipv4_addr"},{family:6,source:"ip6 saddr",type:"ipv6_\
addr"}],Ze=(s,t)=>(0,H.Nd)(s).filter(([e])=>t.includes(e)).flatMap(([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean),Gd=Rr.map(({family:s,source:t})=>`${t} @clients${s} ${t} != @spared${s}`);
function Cr({server:s,networks:t,clients:e,strangers:n},o){const r=(0,H.Nd)(s).flatMap(([u,f])=>t.includes(u)?f:[]),i=r.flatMap(u=>[`${u.IPAddress}/${u.IPPrefixLen}`,`${u.GlobalIPv6Address}/${u.GlobalIPv6PrefixLen}`]),
a=e.map(u=>Ze(u,t)),c=a.length>0&&a.every(({length:u})=>u>0)?a.flat():i,l=r.flatMap(({Gateway:u,IPv6Gateway:f})=>[u,f]),d=[...o,...l,...[s,...n].flatMap(u=>Ze(u,t))];return Rr.flatMap(({family:u,type:f})=>Object.
entries({clients:c,spared:d}).map(([h,p])=>({name:`${h}${u}`,type:f,elements:[...new Set(p)].filter(m=>(0,Ot.Ap)(m)===u)})))}function Wd(s,t,e){const{argv:n}=(0,H.uv)(s)("events",`--since=${t/1e3}`,"-\
-filter=type=network","--format={{.TimeNano}}"),o=Nr((0,dt.aL)(n),{cwd:"/",env:s,mask:c=>c}),r=new AbortController;async function i(){let c="";for(;!r.signal.aborted;){const l=o.output();l!==c&&await e().
catch(()=>{}),c=l,await Pt.ml.pause(Hd,r.signal)}}const a=i();return async()=>{r.abort(),await Promise.all([o.stop(0),a])}}const Un={message:"share one network through `network_mode`, where no relay c\
an come between them.",hint:"List a further Compose file that gives each its own network, or aim `container_pause` or `container_kill` at it."};function Pr({client:s},t,e,n,o){const i=(s===void 0?n.filter(
l=>o.isOfService(l)):(0,kn.k)(s,n,o.env.COMPOSE_PROJECT_NAME)).map(l=>(0,H.nJ)(l,n)),a=n.filter(l=>l.Id!==t.Id&&(0,H.Nd)(l).some(([d])=>e.includes(d))),c=a.filter(l=>i.includes(l));return{server:t,networks:e,
clients:c,strangers:a.filter(l=>!c.includes(l))}}function Vd(s,t,e){const{name:n,host:o,client:r}=s,i=e.env.COMPOSE_PROJECT_NAME,a=t.filter(({State:S})=>S.Running),c=S=>(0,kn.k)(S,t,i).filter(b=>a.includes(
b)),l=S=>(0,H.nJ)(S,t),d=r===void 0?void 0:(0,kn.k)(r,t,i);if(d?.length===0){const S=`Name it as \`docker ps\` or the Compose file does.${(0,$t.ZA)(r??"",a.flatMap(H.eZ))}`;throw new A.Nj(`No running \
container is called "${r}", the client of ${n}.`,S)}const u=d?.map(l).flatMap(H.Nd).map(([S])=>S),f=S=>(0,H.Nd)(S).map(([b])=>b).filter(b=>u?.includes(b)??!0),h=(0,Ot.Ap)(o)?a.filter(S=>Ze(S,f(S)).includes(
o)):c(o),p=[...new Set(h.map(l))].filter(S=>f(S).length>0),[m]=p,$=S=>a.filter(b=>l(b)===S),v=S=>{const b=(0,H.lS)($(S)).map(j=>j.name);return new A.Nj(`The dependency ${n}: ${b.join(" and ")} ${Un.message}`,
Un.hint)},w=d?.map(l).find(S=>$(S).length>1&&(S===m||(0,Ot.U9)(o)));if(w)throw v(w);if(!m||p.length>1){const S=r?` on a network of ${r}`:"",b=m?`is ${p.length} containers`:`is no running container${S}`;
throw new A.Nj(`The dependency ${n}: ${o} ${b}.`,"A container's dependency must be one other container, on a network that the two share.")}const y=Pr(s,m,f(m),t,e);if(y.clients.length===0&&$(m).length>
1)throw v(m);return y}async function Kd({name:s},{local:t,env:e}){const{stdout:n}=await t.host.exec((0,H.uv)(e)("info","--format={{.SecurityOptions}}"));if(n.includes("name=rootless"))throw new A.Nj(`\
Docker runs rootless, so no relay can come between ${s} and the containers that dial it.`,"Use a daemon that runs as root, through DOCKER_HOST or DOCKER_CONTEXT. Or run the service on this machine, an\
d let it dial the dependency's published port.")}function zd(s,t,e){const{name:n,port:o,client:r="the other containers"}=s,{local:i,env:a}=t,c={aim:{},commands:[`# in the network of ${s.host}, redirec\
t port ${o} from ${r} to a relay in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],async apply(l,d){await Kd(s,t);const u=Date.now(),f=()=>(0,H.ts)(i.host,(0,H.uv)(a),"--all"),h=Vd(
s,await f(),t),{server:p,networks:m,clients:$}=h,v=await(0,kn.F)(p.Id,i.host,a),w=Ze(p,m);c.aim={ports:[o],addresses:w};const y=[...process.getuid?.()===0?[]:["sudo","-n"],...(0,Kt.G2)(v,{argv:[]}).argv],
S=await l.listen(y,{hosts:w.slice(0,1),port:o}),j=(await Promise.all(w.map(Tt=>i.host.exec({argv:["ip","-o","route","get",Tt]})))).flatMap(({stdout:Tt})=>/ src (\S+)/.exec(Tt)?.[1]??[]),X=Gd.map(Tt=>({
match:Tt,port:o,relay:S})),rt=await eo(v,e,X,l,d,Cr(h,j)),Z=Wd(a,u,async()=>xi(v,e,Cr(Pr(s,p,m,await f(),t),j))),st=()=>Z().then(()=>rt.undo());t.serving.add(p.Id);try{const Tt=(Yt,zn)=>{const Mn=(0,$t.
T0)({host:zn,port:0}).replace(/:0$/,""),me=["state","established","sport","=",`:${o}`,"dst",Mn];return(0,Kt.G2)(v,{argv:["ss",Yt,...me]})},se=[];for(const Yt of $)(await Promise.all(Ze(Yt,m).map(Mn=>v.
host.read(Tt("-tnH",Mn))))).join("").trim()&&se.push(Yt);const Ce=await t.restart(se.map(({Id:Yt})=>Yt)),be=se.filter(({Id:Yt})=>Ce.includes(Yt)).flatMap(Yt=>Ze(Yt,m)),Ds=await no(v,be.map(Yt=>Tt("-tK",
Yt)),n);return{...rt,undo:st,note:Ds,idle:`${r} never dialled ${(0,$t.T0)(s)}. Check the port, and that the probes make the service use it`}}catch(Tt){throw await st(),Tt}}};return c}const Yd={80:"htt\
p",443:"tls",3306:"mysql",4222:"nats",5432:"postgres",5672:"amqp",6379:"redis",9092:"kafka",11211:"memcached",27017:"mongodb"},Jd=["tcp","tls","http","http2"];function _d({container:s,protocol:t,port:e}){
if(s)return s.replace(/[^\w-]/g,"-").replace(/^(?![a-z])/i,"container-");const n=(t==="tls"?void 0:t)??Yd[e]??t??"tcp";return Jd.includes(n)?`${n}-${e}`:n}function Qd(s,t){const e=s.map(n=>{const o=_d(
n),r=o.endsWith(`-${n.port}`)?o:`${o}-${n.port}`;return{one:n,names:[o,r,`${r}-${n.host.replace(/\W+/g,"-")}`]}});return e.map(({one:n,names:o})=>{const r=e.filter(a=>a.one!==n&&(n.isRemote||!a.one.isRemote)),
i=a=>!t.includes(a)&&!r.some(c=>c.names.includes(a));return o.find(i)??o.at(-1)??""})}const Xd={message:"It is on another machine.",hint:"Declare it under `dependencies` to have it tested.",isHarmless:!0},
Ms=(s,t)=>s.port===t.port&&(s.host===t.host||(0,Zt.fy)(s.host)&&(0,Zt.fy)(t.host));class Zd{experiment;service;own;entries;constructor(t,e,n){this.experiment=t,this.service=e,this.own=n,this.entries=[
...n.wiring.wires.values()].map(o=>({dependency:o.dependency,wire:o}))}get found(){return this.entries.filter(e=>!e.dropped&&!this.isIgnored(e)).sort((e,n)=>e.dependency.name.localeCompare(n.dependency.
name,"en"))}get unmatched(){const{ignore:t=[]}=this.experiment.scan??{};return t.filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}knows(t){const e=t.from===void 0?void 0:this.own.containers.at(
t),n=e?[t.host,...(0,H.eZ)(e)]:[t.host];return this.entries.some(({dependency:o,wire:r})=>{const i=[o.host,...r?.lead.aim.addresses??[]],a=this.own.wiring.isBetweenContainers(o),c=l=>i.some(d=>Ms({...o,
host:d},{...t,host:l}));return a===(e!==void 0)&&n.some(c)})}async add(t,e){const n=[];for(const o of t){const r=this.own.containers.at(o);if(r&&o.from&&o.from!==r.Id&&this.own.containers.noteDial(o.from,
r.Id),this.knows(o))continue;const i=this.entryFor(o);this.entries.push(i),n.push(i)}this.name();for(const o of n.filter(r=>!r.obstacle&&!this.isIgnored(r)))e?o.obstacle={message:"Its address is new a\
fter each start.",hint:"",isHarmless:!0}:await this.prepare(o);return this.name(),n.some(({wire:o})=>o)}async tellRelays(){const t=this.entries.flatMap(({dependency:{port:e},wire:n,sorts:o})=>o&&n?.route?
[n.route.relay.serveOnly({service:this.service,port:e})]:[]);await Promise.all(t)}async listen(){const{wiring:t}=this.own,e=this.service.ports.length;for(const n of this.entries){const{dependency:o,wire:r,
dropped:i}=n,a=r?.route?.relay;if(!a||!o.guessed||i)continue;const[{protocol:c,getsProbes:l},{connections:d}]=await Promise.all([a.overhear(!0),a.counts()]);n.protocol=c,o.readsHttp=c==="http",l&&!o.inContainer&&
this.service.ports.push(o.port);const u=d===0;n.dropped=l||u&&(n.unsure===!0||await a.whyUnreachable()!==void 0),u&&o.variable&&(n.obstacle=this.withoutRoot(`It is not dialled through ${o.variable.name}\
.`)),n.dropped&&u&&!o.variable&&await t.disconnect(f=>f===r)}return this.name(),this.service.ports.length>e}async settle(){for(const t of this.entries){const e=t.wire?.route;await e?.relay.overhear(!1),
!(!t.sorts||!e||e.isShared||(await e.relay.counts()).strangers>0)&&(t.sorts=!1,await e.relay.serveOnly(void 0))}}isIgnored({dependency:t},e=this.experiment.scan?.ignore??[]){return e.some(n=>{const o=(0,Ir.
or)(n);return o?Ms(o,t):n===t.name})}entryFor({host:t,port:e,from:n,unsure:o}){const{containers:r}=this.own,i=r.at({host:t,port:e}),a=i&&r.lastingName(i),c={name:"",host:t,port:e,readsHttp:!1,guessed:!0};
if(!(0,Zt.YY)(t)&&!i)return{dependency:c,isRemote:!0,obstacle:Xd};if(n===void 0)return{dependency:c,container:a,unsure:o};if(!i||(0,Zt.v7)(t))return{dependency:c,container:a,obstacle:{message:"A conta\
iner dials it on this machine, where no relay can come between.",hint:"Run it as a container too, or list it under `scan.ignore`."}};const l={...c,host:r.hostOf(i.Id),inContainer:!0};if(n===i.Id){const d=`${r.
sharersOf(i).join(" and ")} ${Un.message}`;return{dependency:l,container:a,obstacle:{message:d,hint:`${Un.hint} Or list it under \`scan.ignore\`.`}}}return{dependency:l,container:a,dialler:r.hostOf(n)}}async prepare(t){
const{wiring:e,refusalOf:n}=this.own,{dependency:o}=t;let r;try{r=await e.prepare(o,this.service),t.sorts=!o.inContainer}catch(i){if(o.variable=this.variableFor(o),!o.variable){t.obstacle=this.withoutRoot(
(0,A.H_)(i).message.replace(/\.?$/,"."));return}r=await e.prepare(o)}t.obstacle=await n(r),t.obstacle||(t.wire=r)}withoutRoot(t){return{message:t,hint:"Run the scan as root or with passwordless sudo, \
with nftables installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL."}}variableFor(t){if(t.inContainer||this.experiment.background.length===0)return;
const e=Object.entries(this.own.setting.surroundings.env).flatMap(([o,r=""])=>{const i=(0,Ir.or)(r);return i&&Ms(i,t)?{name:o,...i}:[]}),n=e.find(({before:o})=>o)??e[0];if(n)return t.host=n.host,{name:n.
name,before:n.before,after:n.after,portOnly:!1}}name(){const{wires:t}=this.own.wiring,e=this.entries.filter(({dependency:r,dropped:i})=>r.guessed&&!i),n=this.experiment.dependencies.map(({name:r})=>r),
o=Qd(e.map(r=>({...r,...r.dependency})),n);for(const[r,{dependency:i}]of e.entries())i.name=o[r]??"";t.clear();for(const{dependency:r,wire:i,dropped:a}of this.entries)i&&!a&&t.set(r.name,i)}}const qd=({
dependency:s,obstacle:t})=>({name:s.name,address:(0,$t.T0)(s),isHttp:s.readsHttp,obstacle:t}),tu=200,eu=25,nu="127.0.0.11",Dr=s=>[...new Map(s.map(t=>[`${t.from} ${(0,$t.T0)(t)}`,t])).values()];class Fr{listeners=new Map;connections=new Map;add(t,e){
for(const n of t){const o=`${(0,$t.T0)(n.local)} ${(0,$t.T0)(n.remote)}`,r=this.connections.get(o);n.listens?this.listeners.set(n.local.port,n):r?.inode||this.connections.set(o,{...n,since:r?.since??e})}}isAccepted({
local:t}){return this.listeners.has(t.port)}}class su{service;clock;here=new Fr;inside=new Map;holders=new Map;owners={pids:[],uids:[]};stopped=new AbortController;constructor(t,e,n){this.service=t,this.
clock=n;for(const o of e){const r=new Fr;this.inside.set(o,r),this.repeat(tu,async()=>r.add(await(0,bt.dj)(o.pid,{closedToo:!0}),0))}this.repeat(1,async()=>this.here.add(await(0,bt.dj)("self",{closedToo:!0}),
n.now()),.5),this.repeat(eu,()=>{this.owners=(0,bt.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),1)}stop(){this.stopped.abort()}sightings(){const{here:t,holders:e,
owners:n}=this,o=this.foreignTo(t),r=[...t.connections.values()].filter(i=>{const a=e.get(i.inode);if(!(a!==void 0||i.inode>0&&n.uids.includes(i.uid))||t.isAccepted(i))return!1;if(!(0,Zt.v7)(i.remote.
host))return!0;const l=t.listeners.get(i.remote.port);return o(i.remote.port)&&(a===void 0||e.get(l?.inode??0)!==a)});return Dr([...r.map(({remote:i})=>i),...this.ofContainers()])}busySince(t){const{here:e}=this;
if(this.owners.pids.length+this.owners.uids.length===0)return[];const n=this.foreignTo(e),o=[...e.connections.values()].filter(({since:r})=>r>t).map(r=>e.isAccepted(r)?{server:r.local,client:r.remote}:
{server:r.remote,client:r.local}).filter(({server:r})=>(0,Zt.v7)(r.host)&&e.listeners.has(r.port)&&n(r.port));return Dr(o.map(({server:r})=>r)).map(r=>{const i=new Set(o.filter(a=>a.server.port===r.port).
map(({client:a})=>a.port));return{...r,rate:1e3*i.size/(this.clock.now()-t)}})}foreignTo(t){const e=(0,bt.mg)(process.pid)??[];return n=>!e.includes(t.listeners.get(n)?.inode??0)&&(t!==this.here||!this.
service.ports.includes(n))}ofContainers(){const t=e=>[...this.inside].find(([{addresses:n}])=>n.includes(e));return[...this.inside].flatMap(([{id:e,addresses:n,shares:o},r])=>{const i=this.foreignTo(r);
return[...r.connections.values()].flatMap(a=>{const{local:c,remote:l}=a,[d,u]=t(l.host)??[];if((0,Ot.U9)(l.host)||d?.id===e){const{port:f}=r.isAccepted(a)?c:l,h=r.listeners.get(f)?.local.host;return!o||
o.includes(f)||[void 0,nu].includes(h)||!i(f)?[]:n.slice(0,1).map(m=>({host:m,port:f,from:e}))}return r.isAccepted(a)?d&&i(c.port)?[{...c,from:d.id}]:[]:!u||u.listeners.has(l.port)?[{...l,from:e}]:[]})})}lookAtOwners(){
for(const t of this.owners.pids)for(const e of(0,bt.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){const{clock:o,stopped:r}=this;(async()=>{for(;!r.signal.aborted;){const a=o.now();await e(),await o.
pause(Math.max(t,n*(o.now()-a)),r.signal)}})()}}const ou=50;function ru(s,t){const e=s.map(({pid:o,name:r})=>sr(r,o)),n=t.repeat(ou,()=>{for(const{id:o,exits:r}of e)r.length===0&&!(0,bt.xr)(Number(o))&&
r.push({time:t.now(),excerpt:""})});return{processes:e,hasEnded:o=>or(e,o),collect:()=>Promise.resolve(structuredClone(e)),stop:()=>Promise.resolve(n())}}function iu({name:s,host:t,port:e},n,o){const r=(0,Ot.
U9)(t)?t:"127.0.0.1",i={hosts:[t],port:e};return{aim:{ports:[e],addresses:[t]},commands:[`# relay ${s} in this process, and point ${n.name} at it`],undo:[`# close the relay of ${s}`],async apply(a){async function c(l){
const d=await a.listen({host:r==="localhost"?"127.0.0.1":r,port:0},i,l);r==="localhost"&&await a.listen({host:"::1",port:d},i,l).catch(()=>{});const u=n.portOnly?String(d):(0,$t.T0)({host:r,port:d});return{
[n.name]:n.before+u+n.after}}return{variables:await c(!1),forChecks:o?await c(!0):void 0,idle:`the service never dialled ${s}. It must be started under \`background\`, and take the address from ${n.name}`}}}}
async function au({name:s,host:t},e){if([...un,"localhost","0.0.0.0","::"].includes(t))return t==="::1"?un.toReversed():un;if((0,Ot.Ap)(t))return[t];const{stdout:n}=await e.host.exec({argv:["getent","\
ahosts",t]}),o=[...new Set(n.match(/^\S+/gm))].filter(Ot.Ap);if(o.length>0)return o;throw new A.Nj(`The address of ${s}, ${t}, does not resolve on this machine.`,"Correct it. If that is how a containe\
r knows it, name that container as `client`.")}function Br(s){const{message:t,hint:e,kind:n}=(0,A.H_)(s);throw new A.Nj(t,`${e} A dependency with \`env\` in place of \`address\` needs no root and no tools\
.`,{kind:n})}async function cu(s,t,e,n){const{name:o,port:r}=s,i=await au(s,t),a=i.map(u=>({host:u,port:r})),{trial:c,...l}=so(t,e,a);await t.host.need(["nft","ss"],"root").catch(Br);for(const u of c)
await t.host.read(u).catch(Br);const d=`the service never dialled ${o} at ${(0,$t.T0)(s)}. Check the address, and that the probes make the service use it`;return{...l,aim:{ports:[r],addresses:i},async apply(u,f){
n&&await u.serveOnly({service:n,port:r});const h=n?await(0,bt.Hh)(r,n):[];return{...await oo(t,e,a,u,{lifetime:f,what:o,spared:h,ownPorts:n&&(()=>(0,bt.KF)(r,n))}),idle:d,isShared:h.length>0}}}}var Ur=O(
41692);const Os="NODE_EXTRA_CA_CERTS",Hr=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],lu=["/etc/ssl/certs/ca-certificates.crt",
"/etc/pki/tls/certs/ca-bundle.crt","/etc/ssl/cert.pem"];function Ts(s,{cwd:t,env:e}){const n=e[s]&&(0,R.resolve)(t,e[s]);return n&&(0,B.existsSync)(n)?(0,B.readFileSync)(n,"utf8"):void 0}function Gr(){
const s=lu.find(t=>(0,B.existsSync)(t));return s?(0,B.readFileSync)(s,"utf8"):Ur.rootCertificates.join(`
`)}const Wr=(s,t)=>s===void 0?[...Ur.rootCertificates,Gr(),...[Os,...Hr].flatMap(e=>Ts(e,t)??[])]:[(0,Qt.RZ)(s,t.cwd)];async function du(s,t,e,{tag:n,lifetime:o}){const r=(0,R.join)((0,tt.tmpdir)(),`c\
haos-action-${n}`);let i=()=>Promise.resolve((0,B.rmSync)(r,{recursive:!0,force:!0}));if(process.platform==="win32")(0,B.mkdirSync)(r);else{const l={what:"the run's certificates",run:[{argv:["mkdir","\
-m","755",r]}],undo:[{argv:["rm","-rf",r]}],gone:(0,dt.sh)(`[ ! -e ${(0,dt.hD)(r)} ]`)};i=await t.hold(l,o)}const a=Ts("SSL_CERT_FILE",e)??Gr(),c={};for(const l of[Os,...Hr])c[l]=(0,R.join)(r,`${l}.pe\
m`),(0,B.writeFileSync)(c[l],`${Ts(l,e)??(l===Os?"":a)}
${s}
`);return{variables:c,remove:i}}function Vr(s,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:s,unit:"per_second",...gn.jn,open:()=>Promise.resolve(e)}}class uu{dependency;lead;route;commands;undo;constructor(t,e){
this.dependency=t,this.lead=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:o,host:r,port:i,scheme:a,ca:c,variable:l,readsHttp:d,guessed:u}=this.dependency,f=Qn({label:o,fail:n});try{const h=l&&
new URL(`${a??"http"}://${(0,$t.T0)({host:r,port:i})}`).host;(d||u)&&await f.readHttp(h,u),u&&await f.overhear(!0);const p=l!==void 0||(0,Ot.U9)(r)?["localhost","127.0.0.1","::1"]:[],m=[...new Set([r,
...p])],$=this.opensTls&&{names:m,host:r,orAsAsked:!l,ca:Wr(c,t)},v=$?await f.openTls($):void 0,w=await this.lead.apply(f,e);return this.route={...w,relay:f},{...w,authority:v,undo:w.undo??f.close}}catch(h){
throw await f.close(),h}}async find(t,e){let n;const o=async()=>(n=await this.route?.relay.whyUnreachable(),!n);if(!(await o()||await(0,Pt.u4)(o,{within:t,every:200,signal:e})))throw new A.Nj(`Nothing\
 listens at ${(0,$t.T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the experiment, or under `setup`, `compose` or `background`. Or correct its a\
ddress.")}gauges(){const{connections:t,calls:e}=(0,gn._q)(this.dependency.name);return[this.rate(t,"connections"),...this.dependency.readsHttp?[this.rate(e,"calls")]:[]]}traffic(){return Vr((0,gn.lz)(
this.dependency.name),async()=>await this.route?.relay.bytesSent()??0)}rate(t,e){return Vr(t,async()=>{if(!this.route)throw new Error("its relay is not in");const n=await this.route.relay.counts();if(n.
connections===0)throw new Error(this.route.idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.name} is not HTTP/1`);const o=e==="connections"?await this.route.refused?.():
void 0;return n[e]+(o??0)})}}class fu{experiment;local;setting;own;wires=new Map;notes=[];project;scanned;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,o){this.experiment=t,this.
local=e,this.setting=n,this.own=o}get aims(){return[...this.wires.values()].map(({lead:t})=>t.aim)}async prepare(t,e){return new uu(t,await this.leadFor(t,e))}async connect(t=()=>!0){const{setting:e,lifetime:n}=this,
{surroundings:o,scope:r}=e;let i;for(const c of this.inOrder().filter(l=>!this.undos.has(l)&&t(l))){r.signal.throwIfAborted();const l=await c.apply(o,n,r.end);this.undos.set(c,l.undo),l.note&&(this.notes.
push(l.note),e.warn(l.note)),Object.assign(o.env,l.variables),o.forChecks={...o.forChecks,...l.forChecks},i??=l.authority}if(!i)return;const a=await du(i,this.local.host,o,{tag:this.own.nextTag(),lifetime:n});
this.distrust=a.remove,Object.assign(o.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([o])=>t(o)))this.undos.delete(e),e.route=void 0,await n().catch(this.setting.
scope.end)}async close(){await this.distrust?.().catch(this.setting.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[...this.wires.values()].filter(({dependency:n})=>!n.
guessed);await Promise.all(e.map(n=>n.find(t,this.setting.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:o}){return!n&&(e!==void 0||o===!0||this.project?.services.has(t)===
!0)}async leadFor(t,e){const{name:n,variable:o,ca:r,scheme:i,readsHttp:a}=t,{local:c}=this;r!==void 0&&Wr(r,this.setting.surroundings);const l=this.experiment.probes.some(({kind:f})=>f==="request");if(o)
return iu(t,o,l);const d=`chaos_${this.own.nextTag().replaceAll("-","_")}_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return cu(t,c,d,e);if(a&&i==="https")throw new A.Nj(`The \
TLS of ${n} cannot be opened, since a container cannot be made to trust this run's certificate.`,"Use its plain-HTTP port, or only faults and criteria that need no HTTP.");await c.host.need(["nft","ss",
"nsenter","ip"],"root"),await c.host.need(["docker"],"docker");const u={local:c,env:this.own.env,serving:this.serving,isOfService:f=>this.isOfService(f),restart:f=>this.restartOwn(f)};return zd(t,u,d)}isOfService(t){
const{project:e,scanned:n}=this;return e?(0,H.dv)(t,"project")===e.name&&!e.isDone(t):n?.includes(t.Id)??!0}inOrder(){const t=[...this.wires.values()],e=n=>[...this.project?.services.get(n)??[],...t.filter(
({dependency:o})=>o.client===n).map(({dependency:o})=>o.host)];return t.sort((n,o)=>qe(n.dependency.host,e)-qe(o.dependency.host,e))}async restartOwn(t){const{project:e,setting:n}=this,o=e?.isOurs?await e.
members():[],r=t.filter(i=>o.some(a=>a.id===i)&&!this.serving.has(i));return r.length>0&&await e?.restart(r,n.surroundings,this.experiment.ready_timeout,n.scope.signal),t.filter(i=>!r.includes(i))}}const qe=(s,t,e=[])=>e.
includes(s)?0:Math.max(0,...t(s).map(n=>1+qe(n,t,[...e,s]))),hu=/^[a-z]+_[a-z]+\d?$/,Kr=s=>(0,H.Nd)(s).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[t,e]).filter(Boolean),zr=({HostConfig:s})=>s.NetworkMode===
"host";class pu{provision;local;env;all=[];ids;dials=[];constructor(t,e,n){this.provision=t,this.local=e,this.env=n}get own(){return this.all.filter(({Id:t})=>this.ids?.includes(t))}get members(){const t=n=>this.
provision.project?.mayFinish(n)??(0,H.c_)(n),e=this.own.filter(n=>t(n)&&!this.dials.some(({to:o})=>o===n.Id));return(0,H.lS)(this.own).map(n=>({...n,mayFinish:e.some(({Id:o})=>o===n.id)}))}get watched(){
const t=this.own.filter(n=>!zr(n)&&(0,H.nJ)(n,this.own)===n),e=this.provision.entrances.map(({port:n})=>String(n));return t.map(n=>{const o=(0,H.kK)(n).flatMap(({HostPort:i,inner:a})=>e.includes(i)?a:
[]),r=this.sharersOf(n).length>1?o:void 0;return{id:n.Id,pid:n.State.Pid,addresses:Kr(n),shares:r}})}sharersOf(t){return(0,H.lS)(this.all.filter(e=>(0,H.nJ)(e,this.all)===t)).map(({name:e})=>e)}async haveRestarted(){
const t=await this.provision.project?.containers()??[];return this.own.some(({Id:e,State:n})=>t.some(o=>o.Id===e&&o.State.Running&&o.State.Pid!==n.Pid))}get pidsInOurNetwork(){return this.own.filter(zr).
map(({State:t})=>t.Pid)}async refresh(){const{project:t,members:e}=this.provision,n=(0,H.ts)(this.local.host,(0,H.uv)(this.env));this.all=await(t?n:n.catch(()=>[]));const o=await(0,bt.a5)(this.provision.
entrances),r=this.all.filter(c=>o.some(l=>(0,H.l)(c,l))),i=r.flatMap(c=>(0,H.dv)(c,"project")??[]),a=c=>t?e.some(({id:l})=>l===c.Id):r.includes(c)||i.includes((0,H.dv)(c,"project")??"");this.ids??=this.
all.filter(a).map(({Id:c})=>c),this.provision.wiring.scanned=this.ids}at({host:t,port:e}){return this.all.find(n=>(0,Zt.v7)(t)?(0,H.AN)(n,[e]):Kr(n).includes(t))}hostOf(t){const e=this.all.map(n=>({id:n.
Id,name:(0,H.Vb)(n)}));return[...this.members,...e].find(n=>n.id===t)?.name??t}lastingName(t){const[e="",...n]=(0,H.eZ)(t);return(0,H.dv)(t,"service")??n[0]??(hu.test(e)?void 0:e)}noteDial(t,e){this.dials.
push({from:t,to:e})}async startAgain({surroundings:t,scope:e},n){const{project:o,wiring:r}=this.provision;if(!o?.isOurs)return;const i=(await o.containers()).filter(({Id:v})=>this.ids?.includes(v)),a=v=>(0,kn.
k)(v,i,o.name).map(({Id:w})=>w),c=v=>i.flatMap(w=>w.Id===v&&(0,H.dv)(w,"service")||[]),l=v=>[...this.dials.filter(({from:w})=>w===v).map(({to:w})=>w),...c(v).flatMap(w=>(o.services.get(w)??[]).flatMap(
a))],d=v=>this.dials.some(({from:w})=>w===v),u=({Id:v,State:w})=>d(v)||w.Status!=="running",f=i.filter(v=>u(v)||u((0,H.nJ)(v,i))).map(({Id:v})=>v),h=f.filter(v=>!this.dials.some(({to:w})=>w===v)),p=await o.
withoutJobs(h,{patience:n,signal:e.signal}),m=f.filter(v=>p.includes(v)||!h.includes(v)),$=({dependency:v})=>r.isBetweenContainers(v);await r.disconnect($),m.length>0&&await o.stop(m);for(let v=0;v<=Math.
max(0,...m.map(w=>qe(w,l)));v++){const w=m.filter(y=>qe(y,l)===v);w.length>0&&await o.start(w,t,n,e.signal),await r.connect(y=>a(y.dependency.host).every(S=>qe(S,l)<=v))}}}const Yr={loaded:2e3,idle:1e3},
mu=4,gu=3,wu=.5,vu=.7;class yu{experiment;means;inventory;runs=[];stage;containers;service;elders=(0,bt.X9)().map(({pid:t})=>t);constructor(t,e){this.experiment=t,this.means=e;const{provision:n,local:o,
env:r}=e;this.service={sessions:[],pids:[],ports:n.entrances.map(({port:i})=>i)},this.containers=new pu(n,o,r),this.inventory=new Zd(t,this.service,{...e,wiring:n.wiring,containers:this.containers})}get canRestart(){
return this.experiment.background.length>0||this.means.provision.project?.isOurs===!0}withoutJobs(t){const e=this.containers.members.filter(({mayFinish:o})=>o).map(({id:o})=>o),n=t.processes.filter(({
id:o,exits:r})=>!e.includes(o)||r.some(({code:i})=>i!==0));return{...t,processes:n}}async discover(){for(let t=1;;t++){await this.containers.refresh();const e=new su(this.service,this.containers.watched,
this.means.setting.clock);try{const n=await this.start(),o=t===mu;if(!await this.findsMore(n,e,o)&&(o||!await this.containers.haveRestarted()))return n}finally{e.stop()}await this.reset()}}async restart(){
return await this.reset(),await this.containers.refresh(),this.start()}async measureBaseline(t){await this.inventory.settle();const e=(await this.listeners()).filter(({pid:n})=>this.elders.includes(n));
t.follow(ru(e,t.clock)),await t.measure([...this.means.provision.wiring.wires.values()].flatMap(n=>n.gauges())),await t.measureBaseline()}async stop(){const{stage:t}=this;this.stage=void 0,t&&(this.runs.
push(await t.snapshot().finally(()=>t.close())),await this.assertStopped())}async start(){const{experiment:t,service:e,containers:n}=this,{provision:o,setting:r,rules:i,env:a}=this.means,c=Uo(t,[],i,o,
a),l=d=>{Object.assign(e,{sessions:d,pids:n.pidsInOurNetwork}),this.inventory.tellRelays().catch(r.scope.end)};return this.stage=new ar({...c,containers:{...c.containers,members:n.members},onLaunch:l},
r),await this.stage.start(),this.stage}async reset(){const{provision:t,setting:e}=this.means;await this.stop(),e.scope.signal.throwIfAborted(),await this.containers.startAgain(e,this.experiment.ready_timeout),
await t.wiring.connect()}async findsMore(t,e,n){const{inventory:o}=this;let r=0;for(;r<gu;){const{sightings:i,isInDoubt:a}=await this.look(t,e),c=await o.listen();if(await o.add(i,n))return!0;if(!c){if(!a&&
o.found.some(({wire:l})=>l))break;r++}}return!1}async look(t,e){const{clock:n,scope:o}=this.means.setting,r=async h=>{const p=n.now();return await n.pause(h,o.signal),o.signal.throwIfAborted(),e.busySince(
p)},i=await r(Yr.loaded),a=({port:h,host:p})=>!this.inventory.knows({host:p,port:h})&&!e.sightings().some(m=>m.port===h),c=i.filter(h=>h.rate>wu&&a(h));if(c.length===0)return{sightings:e.sightings(),isInDoubt:!1};
t.observer.sendOnly(ms);const l=await r(Yr.idle).finally(()=>t.observer.sendOnly(void 0)),d=({port:h,rate:p})=>l.some(m=>m.port===h&&m.rate>vu*p),u=c.filter(h=>!d(h));return{sightings:[...e.sightings(),
...u.map(({host:h,port:p})=>({host:h,port:p,unsure:!0}))],isInDoubt:u.length<c.length}}async listeners(){const t=(0,bt.b6)(this.service.ports,await(0,bt.dj)("self"));return t.filter(({pid:e,parent:n})=>e!==
1&&e!==process.pid&&!t.some(o=>o.pid===n))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.length>0)return;let t;const e=async()=>(t=(await this.listeners()).find(({pid:o})=>!this.
elders.includes(o)),t===void 0);if(!await this.means.setting.clock.eventually(e,{within:2e3}))throw new A.Nj(`The start command has left ${t?.name} running as a daemon (pid ${t?.pid}), which the scan \
can neither stop nor start again.`,"End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.")}}const Jr=({type:s,message:t,hint:e})=>({message:`The policy refuses it (${s}\
): ${t}`,hint:e});class _r{experiment;settings;suite;own;readings=[];faults=[];last;service;setting;constructor(t,e,n,o){this.experiment=t,this.settings=e,this.suite=n,this.own=o,this.setting={...o.setting,
emit:Er(o.setting.emit)};const r=i=>this.refusalOf(i);this.service=new yu(t,{...o,setting:this.setting,local:o.sites.local,refusalOf:r})}get cases(){return Or(this.experiment,{subjects:this.service.inventory.
found.map(qd),readings:this.readings})}async run(){const{scope:t}=this.setting;return await t.attempt(()=>this.search()),await this.service.stop().catch(t.end),this}async search(){const{service:t}=this;
let e=await(this.suite.request.contained?t.start():this.discover());if(Bn(this.cases)){await this.prepare(e);for(let n=Bn(this.cases);n;n=Bn(this.cases)){const{unrecovered:o}=await this.make(n,e);if(this.
setting.scope.signal.throwIfAborted(),!(!o&&!e.hasEnded)){if(!Bn(this.cases)&&this.experiment.checks.length===0)return;if(!t.canRestart)throw $u(n);this.tell("starting the service again"),e=await t.restart(),
await this.prepare(e)}}this.last=t.withoutJobs(await Yo(e))}}async discover(){this.tell("finding what the service connects to");const t=await this.service.discover();for(const{subject:e}of this.cases)
this.suite.secrets.spare(e.name),this.tell(`found ${e.name} at ${e.address}`);return t}async prepare(t){await this.service.measureBaseline(t);const e=(0,J.ee)(t.history(),"baseline")?.start,n=await t.
observer.readBack(this.setting.scope.signal,e),[o,r]=Ss({verifications:n})??[];if(o!==void 0)throw new A.Nj(`Without any fault, ${o} (${r}).`,"Make one write by hand and read it back: either the servi\
ce gets it wrong, or the `url` or `expect` of `verify` does.",{verdict:"inconclusive"})}async make(t,e){const{experiment:n,setting:o}=this,r=this.own.provision.wiring.wires.get(t.dependency);if(!r)throw new Error(
`no relay for ${t.dependency}`);const i=this.readings.filter(({dependency:v})=>v===t.dependency),{needed:a,longest:c,isDecided:l}=Rd(n,t,i),d=Math.min(...this.own.rules.map(({max_duration:v=1/0})=>v))-
this.spent,u=Math.max(a,Math.min(c,d)),f=await this.authorize(r,t.trial,u);if("message"in f)return this.note({...t,state:"refused",why:Jr(f),probes:[]});const{planned:h}=f;let p=await gs(e,{faults:h,duration:u,
isDecided:l,only:t.only,brief:!0,endsAtCrash:!0});for(const[v,w]of h.entries())p.faults[v]?.window&&this.faults.push({planned:w,history:p.faults[v]});e.hasEnded?e.trial?.scope.errors.filter(({verdict:v})=>v===
"error").forEach(o.scope.end):e.trial?.scope.errors.forEach(o.scope.end);const m=!e.hasEnded&&Le(n,Vt(p))?.state!=="overdue",{signal:$}=o.scope;return m&&!$.aborted&&(p={...p,verifications:await e.observer.
readBack($)}),e.hasEnded&&(p={...p,processes:(await e.snapshot()).processes}),this.note(jd(n,this.service.withoutJobs(p),t))}note(t){const{dependency:e,trial:n,only:o}=t,r=this.readings.some(d=>d.dependency===
e&&d.trial===n);this.readings.push(t);const i=this.cases.find(({subject:d})=>d.name===e),a=i&&Mr(i).trials.find(d=>d.trial===n),l=o===void 0?r?", again":"":`, with ${o} alone`;return this.tell(`${(0,wt.
$S)(e,n)}${l}: ${a?.outcome}`),t}get spent(){return this.faults.reduce((t,{history:{window:e}})=>t+(e?e.end-e.start:0),0)}async authorize(t,e,n){const{experiment:o,suite:r,own:i,setting:a}=this,c={warnings:[]},
l=new fs((0,Ye.Qm)(o,t.dependency,e,n,this.spent),r,{...i,progress:c}),d=await(0,gt.Wh)(l.ofTrial(i.rules,[t.lead.aim]),a.scope.signal),[u]=c.decision?.violations??[];return d?(this.faults.length===0&&
await Io(d.planned,{...r,rules:d.rules,lifetime:Fo},a.scope),d):u??{type:"undecided",message:"",hint:""}}async refusalOf(t){let e;for(const n of wt.aO){const o=await this.authorize(t,n,1e3);if(!("mess\
age"in o))return;e??=o}return e&&Jr(e)}tell(t){this.setting.emit({type:"step",text:t})}}const $u=({dependency:s,trial:t})=>new A.Nj(`The service did not get over "${(0,wt.$S)(s,t)}", and the scan did \
not start it, so the other trials were not made.`,"Start it again. Give the scan its start command or Compose file, so that it can go on by itself.",{verdict:"inconclusive"}),bu=/EADDRINUSE|(already|is) in use|already running on port/i,
ku=/^(_|PWD|OLDPWD|SHLVL)=/;function Qr({pid:s}){try{const t=e=>(0,B.readFileSync)(`/proc/${s}/${e}`,"utf8");return{line:`${(0,B.readlinkSync)(`/proc/${s}/cwd`)} ${t("cmdline")}`,variables:t("environ").
split("\0")}}catch{return}}function Su(s,t,e){const[n,o]=[Qr(s),Qr(t)];if(!n||n.line!==o?.line)return!1;const r=Object.entries(e).map(([i,a])=>`${i}=${a}`);return n.variables.every(i=>r.includes(i)||o.
variables.includes(i)||ku.test(i))}function Mu(s,t){return s.split(`
`).find(e=>{const[n]=bu.exec(e)??[];if(n===void 0)return!1;const o=[...e.matchAll(/(?:port:? |(?:\.\d+|localhost|[\]:*]|\s):)(\d{2,5})\b/gi)].map(([,r])=>Number(r));return o.length>0?o.includes(t):/address|EADDRINUSE|port/i.
test(e)})}async function Ou(s,t){const e=await(0,bt.dj)("self"),n=s.map(o=>({address:o,holders:(0,bt.b6)([o.port],e)}));return o=>{const r=(0,bt.X9)();for(const{address:i,holders:a}of n)for(const{id:c,
name:l,output:d}of o){const u=r.filter(({session:v})=>v===Number(c)),f=Mu(d,i.port),h=u.some(v=>a.some(w=>Su(v,w,t)));if(f===void 0&&!h)continue;const[p]=a,m=p?`${p.name} (pid ${p.pid})`:"Another prog\
ram",$=f===void 0?"which is the same program":`which said "${f.trim().slice(0,200)}"`;throw new A.Nj(`${m} was listening at ${(0,$t.T0)(i)} already, so the probes measure that and not ${l}, ${$}.`,"St\
op that program, or give the service another port. To test the one that runs, leave the start command out.",{verdict:"inconclusive"})}}}const Tu=/^(docker-)?compose\.ya?ml$/,xu=["compose","docker-comp\
ose"].flatMap(s=>[`${s}.override.yml`,`${s}.override.yaml`]);function Eu(s,t){if(Array.isArray(s))return s.map(o=>(0,R.resolve)(t,o));const e=(0,R.resolve)(t,s),n=Tu.test((0,R.basename)(e))?xu.map(o=>(0,R.
join)((0,R.dirname)(e),o)):[];return[e,...n.filter(o=>(0,B.existsSync)(o)).slice(0,1)]}class Hn{host;program;files;constructor(t,e,n){this.host=t,this.program=e,this.files=n}static async find(t,e,n){const o=e(
"compose"),r={...o,argv:[...o.argv.slice(0,-2),"docker-compose"]};for(const i of[o,r]){const{status:a}=await t.exec({...i,argv:[...i.argv,"version"]});if(a===0)return new Hn(t,i,n)}throw new A.Nj("Doc\
ker Compose is not installed on this machine.","Install the `docker compose` plugin.")}with(t){return new Hn(this.host,this.program,[...this.files,t])}command(...t){return{...this.program,argv:[...this.
program.argv,...this.files.map(e=>`--file=${e}`),...t]}}async config(...t){const{status:e,stdout:n,stderr:o}=await this.host.exec(this.command(...t,"config","--format=json"));if(e!==0)throw new A.Nj(`\
Compose cannot read ${this.files.join(", ")}: ${(0,dt.w$)(o)}`,"Correct it, and check it with `docker compose config`.");const r=JSON.parse(n.replaceAll("$$","$"));return{services:{},volumes:{},networks:{},
secrets:{},...r}}async wholeConfig(...t){const e=await this.config(...t,"--profile=*").catch(()=>{});if(e)return e;const n=await this.config(...t);for(const o of(await this.host.read(this.command("con\
fig","--profiles"))).match(/\S+/g)??[]){const r=await this.config(...t,`--profile=${o}`).catch(()=>{});for(const i of["services","volumes","networks"])Object.assign(n[i],r?.[i])}return n}}const Xr="he\
ad -c 1024 /dev/zero",xs=(...s)=>s.map(t=>`"${t.replaceAll('"','""')}"`).join(",");function ju(s,t,e,n){const o=(...f)=>(0,dt.aL)(n(...f).argv),r=`com.docker.compose.project=${t}`,i=`${t}-0-empty`,a=(f,...h)=>o(
"create",`--name=${f}`,`--label=${r}`,...h.map(p=>`--mount=${p}`),i,"none"),c=(f,h="/data")=>xs(`source=${f}`,`target=${h}`,"volume-nocopy",`volume-label=${r}`);function l({name:f,type:h,source:p,holds:m,
lower:$,missing:v}){const[w,y,S]=[`${f}-from`,`${f}-to`,`${f}-top`],b=(...me)=>o("rm","--force","--volumes",...me),j=v.map(me=>xs("type=volume",`target=/data/${me}`)),X=[a(y,c(f),...j),`${Xr} | ${o("c\
p","-",`${y}:/data`)}`];if(m==="nothing")return[...X,b(y)];const rt=m==="file"?"/data/file":"/data",Z=xs(`type=${h}`,`source=${p}`,`target=${rt}`,"readonly"),st=a(w,h==="volume"?`${Z},volume-nocopy`:Z),
Tt=o("cp",`${w}:/data`,"-"),se=[...X,`{ ${Tt} || echo failed; } | ${o("cp","-",`${y}:/`)}`];if($===void 0)return[st,...se,b(w,y)];const[Ce,be]=[`${f}-upper`,`${f}-work`],Ds={lowerdir:$,upperdir:`${e}/\
volumes/${Ce}/_data`,workdir:`${e}/volumes/${be}/_data`},zn=["type=overlay","device=overlay",`o=${Object.entries(Ds).map(([me,pf])=>`${me}=${pf.replace(/[\\,:]/g,"\\$&")}`).join(",")},index=off,redire\
ct_dir=on`],Mn=[`${Tt} | head -c 512 | ${o("cp","-",`${S}:/`)}`,o("volume","create",`--label=${r}`,...zn.map(me=>`--opt=${me}`),f),...X];return[st,a(S,c(Ce),c(be,"/work")),`if ! { ${Mn.join(` &&
`)}; } 2>/dev/null; then`,`${b(y)} 2>/dev/null || true`,o("volume","rm","--force",f),...se,"fi",b(w,y,S)]}const d=s.map(f=>`(
${l(f).join(`
`)}
) & jobs="$jobs $!"`);return[...["exec >/dev/null",`${Xr} | ${o("import","-",i)}`,"jobs="],...d,'for job in $jobs; do wait "$job"; done'].join(`
`)}const Iu=/^\/(run$|(dev|proc|sys)(\/|$))/,Sn=(s,t)=>s!==t&&s.startsWith((0,R.join)(t,"/"));function tn(s){try{return(0,B.realpathSync)(s)}catch{return(0,R.join)(tn((0,R.dirname)(s)),(0,R.basename)(
s))}}function Gn(s){if(Iu.test(s))return"special";try{const t=(0,B.statSync)(s);return t.isDirectory()?"folder":t.isFile()?"file":"special"}catch(t){return(0,A.$N)(t)==="EACCES"?"folder":"nothing"}}function Au(){
const s=(e,n)=>{const o=process.platform==="linux"?(0,B.readFileSync)(e,"utf8"):"";return[...new Set([...o.matchAll(n)].flatMap(([,r])=>r??[]))]},t=e=>e.replace(/\\(\d{3})/g,(n,o)=>String.fromCharCode(
parseInt(o,8)));return{mountPoints:s("/proc/self/mounts",/^\S+ (\S+)/gm).map(t),sockets:[...new Set(s("/proc/self/net/unix",/ \d+ (\/.*)$/gm).map(tn))]}}function Zr(s,t,{volumes:e}){const{type:n,source:o,
read_only:r}=s;if(n==="bind"&&o)return{type:n,source:tn(o)};const i=n==="volume"&&o?t.volumes[o]:void 0;if(!i)return;const a=e.find(({Name:u})=>u===i.name),{device:c,o:l="",type:d}=(a?a.Options:i.driver_opts)??
{};if(c&&/(^|,)r?bind(,|$)/.test(l))return{type:"bind",source:tn((0,R.join)(c,s.volume?.subpath??""))};if(a)return{type:"volume",source:i.name};if(!c||d==="tmpfs")return i.name.includes(t.name)?void 0:
{type:"volume",source:i.name};if(!r)throw new A.Nj(`The volume ${o} is on a device or a server (${d}), and the run would write to what is there.`,"Mount it with `:ro`, or list a further Compose file t\
hat mounts a plain volume in its place.")}function Lu(s,t,e){const n=s.filter(({type:p,source:m})=>p==="bind"&&Gn(m)!=="special"),o=n.filter(({read_only:p})=>!p).map(({source:p})=>p),r=p=>`${e.root}/v\
olumes/`.startsWith((0,R.join)(p,"/")),i=o.find(r);if(i)throw new A.Nj(`The Compose project may write to ${i}, of which the run can make no copy: it holds Docker's own data.`,"Mount it with `:ro`, or \
mount only the folders that are needed.");const a=p=>o.some(m=>m===p||Sn(p,m)),c=n.map(({source:p})=>p).filter(p=>Gn(p)==="nothing"),l=p=>c.some(m=>m===p||Sn(m,p)),u=[...new Set([...n.map(({source:p})=>p).
filter(p=>a(p)||l(p)&&!r(p)),...e.mountPoints.filter(a)])].flatMap(p=>{const m=Gn(p),$=c.filter(w=>Sn(w,p)).map(w=>(0,R.relative)(p,w));return m==="special"?[]:[{type:"bind",source:p,holds:m,lower:m===
"folder"?p:void 0,missing:$}]}),f=s.filter(({type:p})=>p==="volume"),h=[...new Set(f.map(({source:p})=>p))].flatMap(p=>{const m=e.volumes.find(({Name:v})=>v===p);if(m&&f.every(v=>v.source!==p||v.read_only))
return[];const $=m?.Driver==="local"&&!m.Options?.device?m.Mountpoint:void 0;return[{type:"volume",source:p,holds:m?"folder":"nothing",lower:$,missing:[]}]});return[...u,...h].map((p,m)=>({...p,name:`${t}\
_copy-${m+1}`}))}function qr({name:s,holds:t},{target:e,read_only:n,volume:o},{root:r}){return t==="file"?{type:"bind",source:`${r}/volumes/${s}/_data/file`,target:e,read_only:n}:{type:"volume",source:s,
target:e,read_only:n,volume:o}}function Nu(s,t){const n=Object.values(s.services).flatMap(({volumes:a=[]})=>a).flatMap(a=>{const c=Zr(a,s,t);return c?[{...c,read_only:a.read_only}]:[]}),o=Lu(n,s.name,
t);function r(a,c){const l=Zr(a,s,t);if(!l)return[a];const{target:d,read_only:u}=a,f=o.find(({type:S,source:b})=>S===l.type&&b===l.source);if(l.type==="volume")return[{...a,source:f?.name??`external.${l.
source}`,volume:{nocopy:!f,...a.volume}}];const h=a.type==="bind"||a.volume?.nocopy,p=a.type==="bind"?a:{...l,target:d,read_only:u},m=S=>(0,R.join)(d,(0,R.relative)(l.source,S)),$=S=>c.some(b=>Sn(b.target,
d)&&`${m(S)}/`.startsWith((0,R.join)(b.target,"/"))),v=S=>Sn(S,l.source)&&!$(S),w=o.filter(({type:S,source:b,holds:j})=>S==="bind"&&v(b)&&(f!==void 0||j!=="nothing")),y=f?t.sockets.filter(S=>v(S)&&Gn(
S)==="special"):[];return[f?qr(f,{...p,volume:{nocopy:h}},t):p,...w.map(S=>qr(S,{...p,target:m(S.source),volume:{nocopy:!0}},t)),...y.map(S=>({type:"bind",source:S,target:m(S)}))]}const i=new Map;for(const[
a,{volumes:c=[]}]of Object.entries(s.services)){const l=c.flatMap(d=>r(d,c));l.some(d=>!c.includes(d))&&i.set(a,l)}return{standIns:o,mounts:i}}function ti(s,t){const[[e="",n],[o=""]]=[s.split("/"),t.split(
"/")];if((0,Ie.isIPv4)(e)!==(0,Ie.isIPv4)(o))return!1;const r=(0,Ie.isIPv4)(e)?"ipv4":"ipv6",i=new Ie.BlockList;return i.addSubnet(e,Number(n),r),i.check(o,r)}function Es(s,t){const e=(0,H.dv)(s,"proj\
ect.config_files");return new A.Nj(`The container ${(0,H.Vb)(s)}${e?`, which was brought up from ${e},`:""} ${t}.`,e?"Stop it first. Or, to test that project as it runs, name exactly its files as `com\
pose`, and set COMPOSE_PROJECT_NAME if it was given a name.":"Stop it first.")}function Ru({networks:s},t){const e=Object.values(s).filter(({external:n})=>!n);for(const n of e.flatMap(({ipam:o})=>o?.config??
[]).flatMap(({subnet:o})=>o??[])){const o=t.find(({IPAM:r})=>r?.Config?.some(({Subnet:i})=>i&&(ti(n,i)||ti(i,n))));if(o)throw new A.Nj(`The Compose project has the fixed subnet ${n}, and the network ${o.
Name} holds those addresses.`,"If that is left from a stopped project, `docker compose down` removes it with the containers, and keeps named volumes. Or bring the project up, and the run uses it.")}}function Cu(s,t,e,n){
Ru(s,e);const o=Object.entries(s.services),r=o.flatMap(([,{ports:i=[]}])=>i).filter(({protocol:i="tcp"})=>i==="tcp").map(({host_ip:i="localhost",published:a})=>({host:i,port:Number(a)}));for(const i of t){
const a=(0,H.dv)(i,"project")===s.name,c=[...r,...a?n:[]].find(l=>(0,H.l)(i,l));if(c)throw Es(i,`holds ${(0,$t.T0)(c)}, which the run needs`);for(const[l,{container_name:d,networks:u={}}]of o){if(d===
(0,H.Vb)(i))throw Es(i,`has the container_name of ${l}`);const f=Object.keys(u).flatMap(p=>s.networks[p]?.external&&s.networks[p].name||[]),[h]=(0,H.Nd)(i).find(([p])=>f.includes(p))??[];if(h&&a&&(0,H.
eZ)(i).includes(l))throw Es(i,`would get the traffic for ${l} on the external network ${h}`)}}}function Pu({services:s}){for(const[t,{volumes_from:e=[]}]of Object.entries(s)){const n=e.find(o=>o.startsWith(
"container:")&&!o.endsWith(":ro"));if(n)throw new A.Nj(`The service ${t} has the volumes of ${n}, and the run would write to them.`,"Under `volumes_from`, name a service or add `:ro`. Or list the volu\
mes themselves.")}}const js=(s,t)=>Object.assign(new Oe.Rw,{tag:s,items:t}),ei=(s,t)=>Object.fromEntries(Object.entries(s).map(([e,n])=>[e,t(n,e)])),ni=s=>s.replace(/^docker\.io\/(library\/)?/,"").replace(
/:latest$/,"");function Is(s,{title:t,config:e}){const n=([o,{build:r,image:i=`${t}-${o}`}])=>r!==void 0&&[i,...r.tags??[]].map(ni).includes(ni(s));return Object.entries(e.services).find(n)?.[0]}function Du({
context:s=".",dockerfile:t="Dockerfile",dockerfile_inline:e}){const n=(0,R.resolve)(s,t),o=e??((0,B.existsSync)(n)?(0,B.readFileSync)(n,"utf8"):""),r=a=>[...o.matchAll(a)].flatMap(([,c])=>c??[]),i=r(/^\s*FROM\s.*\sAS\s+(\S+)/gim);
return r(/(?:^\s*FROM\s+(?:--\S+\s+)*|--from=)(\S+)/gim).filter(a=>!i.includes(a))}function Fu(s,{build:t,image:e},n){const o=a=>`${n.config.name}-${a}`.toLowerCase();if(!t){const a=e&&Is(e,n);return a?
{image:o(a),pull_policy:"never"}:{}}const r=Du(t).flatMap(a=>{const c=Is(a,n);return c&&c!==s?[[a,`service:${c}`]]:[]}),i={...t.tags&&{tags:js("!reset",[])},...t.cache_to&&{cache_to:js("!reset",[])},...r.
length>0&&{additional_contexts:Object.fromEntries(r)}};return{image:o(s),pull_policy:"build",...Object.keys(i).length>0&&{build:i}}}function Bu(s,{config:t,taken:e}){const n=Object.values(t.services).
map(({container_name:c})=>c),o=c=>n.includes(c)&&e.containers.includes(c),r=["network_mode","pid","ipc"].flatMap(c=>{const[,l]=/^container:(.+)/.exec(s[c]??"")??[];return l&&o(l)?[[c,`container:${t.name}\
-${l}`]]:[]}),{container_name:i,networks:a}=s;return!i||!o(i)?Object.fromEntries(r):{...Object.fromEntries(r),container_name:`${t.name}-${i}`,labels:{[H.Cg]:i},networks:a&&ei(a,()=>({aliases:[i]}))}}function Uu(s){
const{config:t,mounts:e,taken:n}=s,o=ei(t.services,(l,d)=>{const u=e.get(d);return{...Fu(d,l,s),...Bu(l,s),volumes:u&&js("!override",u)}}),r=[...e.values()].flat().flatMap(({type:l,source:d})=>l==="vo\
lume"&&d&&!(d in t.volumes)?d:[]).map(l=>[l,{external:!0,name:l.replace(/^external\./,"")}]),i=Object.entries(t.networks).filter(([,{name:l,external:d}])=>!d&&n.networks.includes(l)).map(([l])=>[l,{name:`${t.
name}_${l}`}]),a={services:o,volumes:Object.fromEntries(r),networks:Object.fromEntries(i)};return(0,Oe.As)(a,{defaultStringType:"QUOTE_DOUBLE",lineWidth:0,aliasDuplicateObjects:!1}).replaceAll("$",()=>"\
$$")}const si=18e4,Wn=s=>`${s}.compose.yml`,oi=s=>`for mark in ${(0,dt.hD)(s)}-*.due; do [ ! -e "$mark" ] || exit 0; done`,ri=(s,t)=>(0,dt.sh)(`${oi(s)}; rm -f ${(0,dt.hD)(Wn(s))}`,t);function Hu(s,t,e,n){
const o=(d,u)=>`names=$(${(0,dt.aL)(t(...d).argv)}) || exit; [ -z "$names" ] || ${u}`,r=(d,...u)=>o(d,`${(0,dt.aL)(t(...u).argv)} $names`),i=(d,u,f=[])=>({remove:r([d,"ls",...u],d,"rm",...f),check:o([
d,"ls",...u],`{ echo Docker keeps the ${d} $names. Another container may be using it.; exit 1; }`)}),a=[(0,H.nO)(s),"--format={{.Name}}"],c=[i("container",["--all",(0,H.nO)(s),"--format={{.Names}}"],[
"--force","--volumes"]),i("network",a),i("volume",a),i("image",[`--filter=reference=${s}-*`,"--format={{.Repository}}:{{.Tag}}"])],l=c.map(({remove:d})=>d).join(`
`);return{what:`the Compose project ${s}`,run:[{argv:["sh","-c",'cat >"$0"',Wn(e)],stdin:n,as:"docker"}],undo:[{...(0,dt.sh)(`(${r(["ps","--quiet",(0,H.nO)(s)],"stop")}) || true`,"docker"),timeout:si},
{...(0,dt.sh)(`for pause in 0.6 0; do
${l}
sleep $pause; done`,"docker"),timeout:si},ri(e,"docker")],gone:(0,dt.sh)([...c.map(({check:d})=>d),oi(e),`[ ! -e ${(0,dt.hD)(Wn(e))} ]`].join(`
`),"docker")}}async function ii(s,{host:t,docker:e},n){const r=((await t.read(e(s,"ls","--quiet"))).match(/\S+/g)??[]).filter(i=>n?.includes(i)??!0);return JSON.parse(r.length>0&&(await t.exec(e(s,"in\
spect",...r))).stdout||"[]")}async function Gu(s,t,e){const{host:n,docker:o,tag:r,folder:i,reached:a}=e,c=(0,H.vC)(t.name,r),l=`--project-name=${c}`,d=await s.wholeConfig(l),u=await(0,H.ts)(n,o,"--all"),
f=await ii("network",e),h=u.filter(({State:st})=>st.Running);Cu(t,h,f,a),Pu(d);const p=Object.values(d.volumes).map(st=>st.name),m=await ii("volume",e,p),$=(await n.read(o("info","--format={{.DockerRo\
otDir}}"))).trim(),{standIns:v,mounts:w}=Nu(d,{volumes:m,root:$,...Au()}),y={containers:u.map(H.Vb),networks:f.map(({Name:st})=>st)},S={title:t.name,config:d,mounts:w,taken:y},b=(0,R.join)(i,r),j=s.with(
Wn(b)),X=Object.values(t.services).flatMap(({build:st,image:Tt})=>!st&&Tt&&Is(Tt,S)||[]).filter(st=>!(st in t.services)),rt=[...X.length>0?[["build",...X]]:[],["up","--detach"]],Z=v.map(({source:st})=>st);
return{name:c,compose:j,change:Hu(c,o,b,Uu(S)),data:Z.length>0?{sources:Z,script:ju(v,c,$,o)}:void 0,upCommand:rt.map(st=>(0,dt.aL)(j.command(l,...st).argv)).join(" && "),async verify(){for(const[st,{
volumes:Tt=[]}]of Object.entries((await j.wholeConfig(l)).services)){const se=w.get(st)?.map(({source:be})=>be),Ce=Tt.find(({source:be})=>se?.includes(be)===!1);if(Ce)throw new A.Nj(`This Compose cann\
ot replace the mount of ${Ce.source} in ${st}, so the run would write to it.`,"Install Docker Compose 2.24.4 or later.")}}}}const As=200,ai=1e6,Wu=3e4,ci={atFirst:1e3,afterCrash:3e3},Vu=1e3,Ls=({State:s})=>Date.
now()-Date.parse(s.StartedAt),Ns=({State:s})=>s.Status==="exited"&&s.ExitCode!==0;function Vn(s){const{State:t,RestartCount:e}=s;return Ns(s)?`exited with status ${t.ExitCode}`:t.Status==="restarting"?
`keeps restarting, with status ${t.ExitCode}`:t.Health?.Status==="unhealthy"&&t.Status==="running"?"is unhealthy":e>2?"keeps restarting":void 0}async function li({Id:s,State:t}){return(await(0,Ao.readFile)(
`/proc/${t.Pid}/cgroup`,"latin1").catch(()=>"")).includes(s)?(await(0,bt.dj)(t.Pid)).filter(({listens:n,local:o})=>n&&!(0,Ot.U9)(o.host)).map(({local:n})=>n.port):void 0}async function Ku({State:s},t){
const e=async()=>(await(0,bt.dj)(s.Pid)).flatMap(({listens:o,inode:r})=>!o&&r||[]),n=await e();return await(0,Pt.v7)(Vu,t),(await e()).some(o=>n.includes(o))}class zu{host;docker;list;healthy=new Set;workers=new Set;constructor(t,e,n){
this.host=t,this.docker=e,this.list=n}async laggard({patience:t,signal:e},n){const o=Date.now(),r=({Config:d})=>t+(d.Healthcheck?.StartPeriod??0)/ai;let i=[],a;const c=async()=>{const d=(await this.list()).
filter(({Id:f})=>n?.includes(f)??!0);i=[];for(const f of d)await this.isReady(f,n===void 0)||i.push(f);const u=i.filter(f=>Date.now()-o>r(f));return a=i.find(Ns)??u.find(Vn)??u[0],i.length===0||a!==void 0};
await(0,Pt.u4)(c,{within:1/0,every:As,signal:e}),e.throwIfAborted();const l=`was not healthy within the ready_timeout of ${(0,N.a3)(t)}`;return a&&{container:a,problem:Vn(a)??l}}async untilListening(t,{
patience:e,signal:n}){const o=async i=>{if(i.State.Status==="restarting")return!1;const a=(0,H.kK)(i).filter(({HostPort:l})=>t.includes(Number(l))),c=a.length>0?await li(i):void 0;return a.every(({inner:l})=>c?.
includes(l)??!0)},r=async()=>{const i=await this.list();return i.some(Ns)||(await Promise.all(i.filter(H.Nq).map(o))).every(Boolean)};t.length>0&&await(0,Pt.u4)(r,{within:e,every:As,signal:n})}async withoutJobs(t,{
patience:e,signal:n}){let o=[];const r=async l=>l.State.Status==="running"&&!this.workers.has(l.Id)&&(await li(l))?.length===0,i=async l=>Ls(l)<e&&await r(l),a=async()=>(o=(await this.list()).filter(l=>t.
includes(l.Id)&&(0,H.c_)(l)),!(await Promise.all(o.map(i))).includes(!0));await(0,Pt.u4)(a,{within:e,every:As,signal:n}),n.throwIfAborted();for(const l of o)(0,H.rz)(l)||await r(l)&&!await Ku(l,n)||this.
workers.add(l.Id);const c=o.filter(l=>(0,H.rz)(l)||!this.workers.has(l.Id));return t.filter(l=>!c.some(({Id:d})=>d===l))}async isReady(t,e){const{Id:n,State:o,RestartCount:r}=t;if(o.Status!=="running")
return(0,H.rz)(t);if(!o.Health?.Status)return r>0?Ls(t)>ci.afterCrash:!e||!(0,H.Nq)(t)||Ls(t)>ci.atFirst;const i=`${n} ${o.StartedAt}`;return o.Health.Status==="healthy"||this.healthy.has(i)?!0:(await this.
passesCheck(t)&&this.healthy.add(i),this.healthy.has(i))}async passesCheck({Id:t,Config:e}){const{Test:[n,...o]=[],Timeout:r=0}=e.Healthcheck??{},i=n==="CMD-SHELL"?[...e.Shell??["/bin/sh","-c"],...o]:
o,a=r/ai||Wu;return(await this.host.exec({...this.docker("exec",t,...i),timeout:a})).status===0}}const Yu=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,Ju=6e4,di=(s,{host:t,
docker:e})=>(0,H.ts)(t,e,"--all",(0,H.nO)(s),"--filter=label=com.docker.compose.oneoff=False");function _u(s,t){const e=(0,H.dv)(t,"project.working_dir")??"/",n=(0,H.dv)(t,"project.config_files")??"",
o=n.split(",").map(r=>tn((0,R.resolve)(e,r)));return n===s.join()||o.join()===s.map(tn).join()}class Kn{files;means;absent;copy;name;title;services;secrets;readiness;cycled=new Set;constructor(t,e,n,o,r){
this.files=e,this.means=n,this.absent=o,this.copy=r;const i=Object.entries(t.services);this.name=r?.name??t.name,this.title=t.name,this.services=new Map(i.map(([a,{depends_on:c={}}])=>[a,Object.keys(c)])),
this.secrets=Object.values(t.secrets),this.readiness=new zu(n.host,n.docker,()=>this.containers())}static async open(t,e,n){await n.host.need(["docker"],"docker");const o=await Hn.find(n.host,n.docker,
Eu(t,e)),r=await o.config(),i=await di(r.name,n),a=i.filter(({State:d})=>d.Running);if(a.length===0||!a.every(d=>_u(o.files,d))){const d=await Gu(o,r,n);return new Kn(r,d.compose.files,n,[],d)}const c=i.
filter(d=>d.State.Status==="running"||(0,H.rz)(d)).map(d=>(0,H.dv)(d,"service")),l=Object.keys(r.services).filter(d=>!c.includes(d));return new Kn(r,o.files,n,l)}get isOurs(){return this.copy!==void 0}get variables(){
const t=[":",";","|"].find(e=>!this.files.join().includes(e))??`
`;return{COMPOSE_PROJECT_NAME:this.name,COMPOSE_FILE:this.files.join(t),COMPOSE_PATH_SEPARATOR:t}}get change(){return this.copy?.change}get commands(){const{data:t,upCommand:e}=this.copy??{},n=t?.sources.
map(o=>`# give the project its own copy of ${o}`)??[];return e?[...n,e]:[]}async members(){return(0,H.lS)(await this.containers())}async up(t,e,n,o){if(!this.copy)return;const r=async u=>{const f=t.launch(
u);return await(0,gt.Wh)(f.exited,n).finally(()=>f.stop(0))===0?void 0:(0,dt.w$)(f.output().replace(Yu,""))},{data:i,upCommand:a}=this.copy;await this.copy.verify();const c=i&&await r(i.script);if(c!==
void 0)throw new A.Nj(`The Compose project could not get its own copy of its data: ${c}`,`Docker must be able to read ${i?.sources.join(", ")}, and have room for it. A mount with \`:ro\` needs no copy.`);
const l=await r(a);if(l===void 0)return await this.readiness.untilListening(o,{patience:e,signal:n}),this.untilReady(t,{patience:e,signal:n});const d=(await this.containers()).find(Vn);throw d?await this.
blame(d,Vn(d),t):new A.Nj(`The Compose project did not come up: ${l}`,"Run `docker compose up` by hand to see all that it says.")}async restart(t,e,n,o){const r=await this.readiness.withoutJobs(t,{patience:n,
signal:o}),i=(await this.containers()).filter(({State:l})=>l.Status!=="exited"),c=i.filter(l=>(0,H.nJ)(l,i)!==l&&r.includes((0,H.nJ)(l,i).Id)).map(({Id:l})=>l);for(const l of[...r,...c])this.cycled.add(
l);for(const l of[r.filter(d=>!c.includes(d)),c])l.length>0&&await this.runDocker("restart","-t","1",...l);await this.untilReady(e,{patience:n,signal:o},[...i.map(({Id:l})=>l),...r])}withoutJobs(t,e){
return this.readiness.withoutJobs(t,e)}mayFinish(t){return(0,H.c_)(t)&&!this.readiness.workers.has(t.Id)}isDone(t){return(0,H.rz)(t)&&(0,H.c_)(t)&&!this.cycled.has(t.Id)}async stop(t){for(const e of t)
this.cycled.add(e);await this.runDocker("stop","-t","1",...t),await this.runDocker("wait",...t)}async start(t,e,n,o){await this.runDocker("start",...t),await this.untilReady(e,{patience:n,signal:o},t)}containers(){
return di(this.name,this.means)}runDocker(...t){return this.means.host.read({...this.means.docker(...t),timeout:Ju})}async untilReady(t,e,n){const o=await this.readiness.laggard(e,n);if(o)throw await this.
blame(o.container,o.problem,t)}async blame(t,e,n){const{host:o,docker:r}=this.means,{stdout:i}=await o.exec((0,dt.sh)(`${(0,dt.aL)(r("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,H.dv)(t,"ser\
vice")??(0,H.Vb)(t);n.keepSecretsOf({name:a,variables:(0,H.ht)(t)});const c=(0,le.lS)(n.mask(i));return new A.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}const Qu=3e5,Xu=`[ -e "$0" ] || exit 0
sh -ec "$1" >"$0" 2>&1 && exec rm -f "$0"
set -- "$1" $?
printf '%s\\n(It was: %s)\\n' "$(tail -c 4000 "$0")" "$(printf %s "$1" | tr '\\n' ' ')" >&2
: >"$0"
exit "$2"`,Rs=(...s)=>({argv:s,as:"script"});function Zu(s,t,e,n){const o=s.map((a,c)=>({source:a,mark:(0,R.join)((0,fe.MT)(t),`${e}-${c}.due`)})),r=o.map(({mark:a})=>a),i=Object.entries(n??{}).map(([
a,c])=>`${a}=${c}`);return{what:"what `teardown` removes",run:[Rs("touch",...r)],undo:[...o.map(({source:a,mark:c})=>({...Rs("env",...i,"sh","-c",Xu,c,a),timeout:Qu})),...n?[ri((0,R.join)((0,fe.MT)(t),
e),"script")]:[]],gone:Rs("sh","-c",'while [ $# -gt 0 ]; do [ ! -e "$1" ] || exit; shift; done',"sh",...r)}}const Cs=18e5;class qu{experiment;sites;setting;own;wiring;members=[];project;checkCommands;tag;isStarted=!1;undos=[];constructor(t,e,n,o){
this.experiment=t,this.sites=e,this.setting=n,this.own=o,this.wiring=new fu(t,e.local,n,o)}get locks(){return this.project?[`the Compose project ${this.project.title}`]:[]}get entrances(){return this.
experiment.probes.flatMap(t=>t.kind==="request"?(0,dn.Nu)(t):[])}get listing(){const{setup:t,teardown:e}=this.experiment,n=[...this.project?.commands??[],...t],o=[...e,...this.project?.change?.undo.map(
dt.Tg)??[]];return n.length+o.length>0?{commands:n,undo:o}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,dependencies:n,faults:o}=this.experiment,{local:r}=this.sites;if(t!==
void 0){const{env:a}=this.own;this.tag=this.own.nextTag();const c=n.filter(({client:l})=>l===void 0);this.project=await Kn.open(t,this.setting.surroundings.cwd,{host:r.host,docker:(0,H.uv)(a),tag:this.
tag,folder:(0,fe.MT)(a),reached:[...this.entrances,...c].filter(({host:l})=>(0,Zt.YY)(l))}),this.wiring.project=this.project;for(const{file:l,environment:d=""}of this.project.secrets)this.setting.surroundings.
keepSecret((l?(0,De.u)(l):this.own.env[d])??"");this.project.absent.length>0&&this.setting.warn(`The Compose project ${this.project.name} is up already and is used as it is, without ${this.project.absent.
join(", ")}. \`docker compose up --detach\` starts the rest.`);for(const l of[this.own.env,this.setting.surroundings.env])Object.assign(l,this.project.variables)}e.length>0&&await r.host.need(["sh"],"\
script");for(const a of n)this.wiring.wires.set(a.name,await this.wiring.prepare(a));const i=[...this.project?.services.keys()??[]];for(const{target:a}of o){if(a.container===void 0||i.includes(a.container))
continue;const c=(0,$t.ZA)(a.container,i);c&&this.setting.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){if(this.isStarted)return;this.isStarted=!0;const{experiment:e,project:n,
setting:o}=this,{host:r}=this.sites.local,i=t+Cs*(e.setup.length+1),a=this.entrances.filter(({host:c})=>(0,Zt.YY)(c));if((n?.isOurs||e.setup.length>0)&&o.emit({type:"phase",phase:"setup"}),n?.change){
this.undos.push(await r.hold(n.change,i));const c=e.setup.length+e.background.length>0?[]:a.map(({port:l})=>l);await this.limited("Bringing the Compose project up",l=>n.up(o.surroundings,e.ready_timeout,
l,c))}if(e.teardown.length>0){const c=Zu(e.teardown,this.own.env,this.tag??this.own.nextTag(),n?.variables);this.undos.push(await r.hold(c,i))}for(const c of e.setup)await this.limited("A command of `\
setup`",l=>this.runSetup(c,l));this.wiring.lifetime=i,this.undos.push(()=>this.wiring.close()),await this.wiring.connect(),this.members=await n?.members()??[],e.background.length>0&&await this.lookForEarlierServer(
a)}async close(){for(const t of this.undos.splice(0).reverse())await t().catch(this.setting.scope.end)}async lookForEarlierServer(t){const e=await(0,bt.a5)(t);e[0]&&(this.checkCommands=await Ou(e,this.
setting.surroundings.env),!(this.project||this.experiment.setup.length>0)&&this.setting.warn(`Something was listening at ${(0,$t.T0)(e[0])} before the start command ran, and the probes measure that. I\
f the command is meant to serve there, stop the other program.`))}async limited(t,e){const{clock:n,scope:o}=this.setting;o.signal.throwIfAborted();const r=new A.Nj(`${t} took over ${(0,N.a3)(Cs)}.`,"D\
o that in an earlier step."),i=n.after(Cs,()=>o.end(r));await e(o.signal).finally(i)}async runSetup(t,e){const n=this.setting.surroundings.launch(t);this.undos.unshift(()=>n.stop(1e3));const o=await(0,gt.
Wh)(n.exited,e).catch(async a=>{throw await n.stop(1e3),a});if(o===0)return;const{error:r}=(0,le.aN)(n.output()),i=(0,le.lS)(n.output());throw new A.Nj(`A command of \`setup\` exited with status ${o}${r?
`: ${r}`:"."}`,`It was: ${t}${i&&`
Its output ends:
${i}`}`)}}class ui{scope;env;sites;setting;provision;warnings=[];plumbed;expected=[];kept;ownsSites;constructor(t,e){const{world:n,journal:o,nextTag:r,lookouts:i}=e;this.scope=new gt.DK(n.signal),this.
env={...n.env};const a=t.compose===void 0?i:void 0;this.ownsSites=!a,this.sites=a??new Yn.L({...n,env:this.env,journal:o,onLost:this.scope.end}),this.setting=this.settingFor(e,t.range?Er(n.emit):n.emit),
this.provision=new qu(t,this.sites,this.setting,{env:this.env,nextTag:r})}async close(){await this.kept?.stage.close(),this.kept=void 0,await this.provision.close(),this.scope.close(),this.ownsSites&&
await this.sites.close()}settingFor({world:t,request:e,secrets:n},o){const{cwd:r}=t,i={...t.env},a=d=>n.hidePrinted(d),c={cwd:r,env:i,mask:a,keepSecret:d=>n.add(d),keepPassingSecret:d=>n.addPassing(d),
keepSecretsOf({name:d,variables:u}){n.spare(d),n.addVariables(u)},monitoringUrl:e.monitoringUrl,launch:(d,u)=>Nr(d,{cwd:r,env:{...i,...u},mask:a})},l=d=>{this.warnings.includes(d)||(this.warnings.push(
d),o({type:"warning",message:d}))};return{clock:Pt.ml,scope:this.scope,surroundings:c,emit:o,warn:l}}}async function tf(s,t,e){const n=new gt.DK(t.world.signal),o={warnings:[]},r=async()=>t.authorizer.
decide(s,await fn(s,e));return await n.attempt(async()=>{o.decision=await(0,gt.Wh)(r(),n.signal)}),n.close(),ys(s,t,o,n.errors)}const Ps=(s,t,e={neighbours:[]})=>new ef(s,t,e).result();class ef{experiment;suite;company;progress={
warnings:[]};climb;venue;constructor(t,e,n){this.experiment=t,this.suite=e,this.company=n,this.venue=n.venue??new ui(t,e),this.climb=t.range&&new Xl(t,t.range)}async result(){const{experiment:t,suite:e,
progress:n,climb:o}=this,r=this.venue.kept!==void 0;let i=await this.visit();for(;o?.needsRestart&&this.venue.scope.errors.length===0;)this.venue.setting.emit({type:"step",text:"starting the service a\
gain"}),this.venue=new ui(t,e),i=await this.visit();this.company.venue=this.venue.kept&&this.venue;try{n.decision?.violations.length===0&&this.judge(i)}catch(c){this.venue.scope.end(c)}const a=ys(t,e,
n,this.venue.scope.errors);for(const c of a.warnings.slice(n.warnings.length))e.world.emit({type:"warning",message:c});return r?{...a,shared_stage:!0}:a}async visit(){const{experiment:t,suite:e,progress:n,
venue:o}=this,{scope:r,setting:i,kept:a}=o,c=n.decision===void 0,l=()=>e.audit.decision(ys(t,e,n,[]),t.parameters,e.journal?"run":"plan");let d;return o.warnings=n.warnings,await r.attempt(async()=>{i.
emit({type:"phase",phase:"preflight"}),(0,fa.x)(t).forEach(i.warn);const u=await(0,gt.Wh)(this.plannerOf(t,n).first(),r.signal);(c||!u)&&l(),!(!u||!e.journal)&&(a||ac(u.rules,e.startedAt,e.world,r),d=
await this.carryOut(u).catch(f=>{r.end(f)}),n.decision?.violations.length&&l())}),(!o.kept||o.kept===a)&&await o.close(),d}async carryOut(t){const{experiment:e,suite:n,progress:o,venue:r,company:i,climb:a}=this,
{scope:c,setting:l,provision:d,kept:u}=r,f=e.scan?Fo:[e,...i.neighbours].reduce((Z,st)=>Z+Bo(st),0);await d.start(f);const h=await(0,gt.Wh)(this.plannerOf(e,o).onceProvisioned(t),c.signal);if(!h)return;
const{planned:p,rules:m}=h;if(e.scan)return new _r(e,e.scan,n,{...r,rules:m}).run();const $=u?this.stageOf(e,h):await this.planForAll(h),v=await Io(p,{...n,rules:m,lifetime:f},c),w=async()=>{const Z=await this.
plannerOf(e,o).onceStarted(h);return Z?await wc(e,Z,r.sites):c.close(),Z??p},y=async Z=>(await this.plannerOf(Z,o).ofTrial(m))?.planned,S=$.stopConditions.length>e.stop_conditions.length,b=a&&(Z=>a.on(
Z,y,S)),j=(Z,st)=>{const[Tt]=i.neighbours;return Tt!==void 0&&r.expected.includes(Tt)&&!Z.hasEnded&&Xa(e,st)&&(r.kept={stage:Z,after:(0,J.ee)(st,"after")}),r.kept!==void 0};r.kept=void 0;const X=await Ul(
$,p,w,l,{kept:u,search:b,keeps:j}).finally(v),rt=this.stageOf(e,h).probes.map(({name:Z})=>Z);return{...X,gauges:X.gauges.filter(({gauge:Z})=>rt.includes(Z.name))}}async planForAll(t){const{experiment:e,
venue:n,company:o,progress:r,suite:i}=this,{rules:a}=t,c=this.plannerOf(e,r);let l=[];for(const h of o.neighbours){const m=await new fs(h,{...i,journal:void 0},{...n,progress:{warnings:[]}}).ofNeighbour(
a).catch(()=>{});if(!m||n.scope.signal.aborted)break;l.push([h,m])}const d=()=>c.plumb([...t.planned,...l.flatMap(([,{planned:h}])=>h)],a);(l.length>0||e.range)&&(n.plumbed=await d().catch(()=>(l=[],d()))),
n.expected=l.map(([h])=>h);const u=Ec([this.stageOf(e,t),...l.map(([h,p])=>this.stageOf(h,p))]),f=l.length>0?[...n.provision.wiring.wires.values()]:[];return{...u,probes:[...u.probes,...f.map(h=>h.traffic())]}}stageOf(t,{
planned:e,rules:n}){return Uo(t,e,n,this.venue.provision,this.venue.env)}plannerOf(t,e){return new fs(t,this.suite,{...this.venue,progress:e})}judge(t){const{experiment:e,suite:n,progress:o}=this,{errors:r}=this.
venue.scope,i=this.climb?.measure(r,a=>this.saveLogs(a));if(i)Object.assign(o,i);else if(t instanceof _r)o.planned=t.faults.map(({planned:a})=>a),o.measured=yd(t,n,r);else if(t){const a=Hl(t,r);o.measured=
fr(a,Eo(e,a),this.saveLogs(a))}}saveLogs({processes:t}){return t.map(e=>{try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){this.venue.setting.warn(`The output of ${e.name}\
 could not be saved: ${(0,A.bD)(n)}.`);return}})}}var nf=O(16025);function fi(s){const{family:t,target:e,background:n,setup:o,teardown:r,compose:i,dependencies:a,document:c,faults:l}=s,{ready_timeout:d,
warmup:u,baseline:f}=s,h=[...new Set(l.map(m=>m.target.environment))],p=(0,$t.u4)(c)?c.probes:void 0;return JSON.stringify([t,e.environment,h,n,o,r,i,a,p,d,u,f,(0,D.Jr)(s,"after")])}const hi=({family:s,
isolated:t,scan:e,range:n,faults:o,dependencies:r})=>s!==void 0&&!t&&!e&&!n&&!o.some(({scope:i,dependency:a})=>!a&&r.some(({port:c})=>i?.ports.includes(c)))&&o.every(({target:i})=>(0,Kt.lW)(i));function sf(s,t){
if(!hi(s))return[];const e=[s],n=fi(s);for(const o of t){const r=e.flatMap(({faults:a})=>a),i=o.faults.some(a=>r.some(c=>(0,nf.J)({...a,start_after:1/0},c)));if(!hi(o)||fi(o)!==n||i)break;e.push(o)}return e.
slice(1)}const of=({setup:s,faults:t,document:e})=>[...s,...t.some(({type:n})=>n==="command")?[JSON.stringify(e)]:[]];async function rf(s,t,e){const n=()=>{},o={...t,journal:void 0,audit:{decision:n,outcome:n},
world:{...t.world,emit:n}},r=new Set;for(const[i,a]of s.entries()){const c=[...r].every(u=>a.setup.includes(u));if(of(a).forEach(u=>r.add(u)),i===0)continue;const l=await Ps(a,o),d=l.error?.kind!=="re\
tryable"&&c;l.verdict!=="planned"&&d&&e.set(a,l)}}async function af(s,t){const{faults:e,duration:n,baseline:o,range:r}=s,i=e.every(({target:m,demand:$})=>(0,Kt.lW)(m)&&!$.hosts?.length);if(r||!i||e.some(
({confirm:m})=>m))return;const a=new Yn.L(t.world),c=async m=>t.authorizer.decide(m,await fn(m,a)),{rules:l}=await c(s),d=Math.min(z.duration,...l.map(({max_duration:m=1/0})=>m/n)),u=m=>Math.floor(m*d),
f={...s,baseline:o*z.baseline,duration:u(n),faults:e.map(m=>({...m,start_after:u(m.start_after),duration:u(m.duration)}))},h=Date.now()+2*f.baseline+f.duration+f.recovery_timeout+f.ready_timeout;return l.
some(({require_confirmation:m,ttl:$=1/0})=>m||h>t.startedAt+$)||(await c(f)).violations.length>0?void 0:f}async function pi(s,t,e){const n=d=>t.world.emit({type:"step",text:d}),o=async d=>{await e.venue?.
close();const[u]=e.venue?.scope.errors??[];if(e.venue=void 0,u)throw u;return Ps(d,t,{neighbours:[]})};let r=await Ps(s,t,e);const i=r.verdict==="error"&&r.obligations===void 0&&r.faults.every(({removed:d})=>d);
r.shared_stage&&!Y(r)&&(r.verdict==="inconclusive"||i)&&(n(`${r.reason} Starting the service again, to be sure.`),r=await o(s));const a=Y(r)?await af(s,t).catch(()=>{}):void 0;if(!a)return r;const c=`\
once more, with a baseline of ${(0,N.a3)(a.baseline)} and faults for ${(0,N.a3)(a.duration)}`;n(`Only noise stood in the way. Running it ${c}.`);const l=await o({...a,success_criteria:et(a,r)});return{
...l,first_try:r.reason,warnings:[`Noise left the first try inconclusive, so it ran ${c}.`,...l.warnings]}}const mi=({verdict:s})=>s==="aborted"||s==="error";async function cf(s,t,e){const n=()=>pi(s,
t,{neighbours:[]}),o=[await n()];for(;o.length<e&&!o.some(mi);)t.world.emit({type:"step",text:`run ${o.length} of ${e}: ${o.at(-1)?.verdict}`}),o.push(await n());return F(o)}async function lf(s,t,e,n){
const{request:o,world:r,audit:i}=e,{repeat:a=1}=o,c=o.mode==="run"?"run":"plan",l=new Yn.L({...r,remembers:!0}),d=c==="run"?e:{...e,lookouts:l},u=new Map,f={neighbours:[]};try{for(const $ of s)u.set($,
await tf($,d,l));const h=()=>[...u.values()].find(({verdict:$})=>$!=="planned");c==="run"&&!h()&&await rf(t,{...d,lookouts:l},u),c==="run"&&await l.close();const p=c==="run"?h():void 0;let m=p&&mi(p)?
p:void 0;for(const[$,v]of t.entries()){const{parameters:w}=v;let y=u.get(v);r.emit({type:"experiment",name:v.name}),f.neighbours=c==="run"?sf(v,t.slice($+1)):[],y.verdict!=="planned"||o.mode==="author\
ize"?i.decision(y,w,c):m?y=hr(y,"aborted",`"${m.name}" ended as ${m.verdict}`):p?y=hr(y,"blocked",`"${p.name}" was not authorized`):a>1&&c==="run"?y=await cf(v,d,a):y=await pi(v,d,f),(y.verdict==="abo\
rted"||y.verdict==="error"&&c==="run")&&(m??=y);const S=E(y,v,(0,N.Ec)());for(const b of S.warnings.slice(y.warnings.length))r.emit({type:"warning",message:b});n.push(S),r.emit({type:"outcome",result:S}),
i.outcome(S,w,c)}}finally{await f.venue?.close(),await l.close()}}const df=100,uf={env:{},withheld:"but on this event a fork's files get none, lest they read a secret"};class ff{request;secrets;scope;world;record;folder;policy;audit;constructor(t,e){
this.request=t,this.secrets=new Pe.Sb(e.env),this.secrets.addUrl(t.monitoringUrl),this.scope=new gt.DK(e.signal);const n=o=>e.emit(this.secrets.hide(o.type==="outcome"?{...o,result:this.shown(o.result)}:
o));this.world={...e,signal:this.scope.signal,emit:n},this.record=new bi(this.secrets,n),this.folder=new nn({root:(0,R.resolve)(e.cwd,t.reportDir),run:t.folderPerRun?this.record.run:void 0,onMove:(o,r)=>{
const[i,a]=[(0,ge.Gt)(e.cwd,o),(0,ge.Gt)(e.cwd,r)];this.secrets.spare(a),n({type:"warning",message:`${i} is not a file of chaos-action, so this run's files go to ${a}.`})}})}async finish(){const{request:t,
record:e,folder:n}=this,{cwd:o}=this.world,{compareTo:r,mode:i,shard:a,merge:c}=t;r&&(e.earlier=(0,Ct.lz)((0,R.resolve)(o,r),r,e.warn)),a&&(e.shard={...a,...I(this.world)});let l=[];const d=await e.attempt(
async()=>{if(c&&t.mistakes?.length)throw new A.o9(t.mistakes);c?l=L(c,o):i==="run"&&await this.sweep()}),u=await e.attempt(()=>n.open()),f={logs:new oe(n,this.secrets),exported:new cn(n,this.secrets)};
d&&u&&await e.attempt(()=>c?P(l,e,f):this.runAll(f)),this.scope.close(),u&&e.errors.length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),i==="run"?"run":"plan")),await this.audit?.close(),
u&&(await e.attempt(()=>n.write((0,Ct.tu)(e.result()))),await e.attempt(()=>n.write((0,Ct.X8)(e.result()))));const h=e.result(),p=h.experiments.map(m=>this.shown(m));return{result:h,shown:{...h,experiments:p},
folder:n.path}}shown(t){const{folder:e,world:n}=this;return e.hasMoved?(0,Ct.MV)((0,ge.Gt)(n.cwd,e.path),t):t}async sweep(){const{warn:t}=this.record,{removed:e,errors:n}=await(0,Be.nR)(this.world.env,
t);for(const o of e)t(`Removed ${o}.`);for(const{message:o,hint:r}of n)t(`${o} ${r}`)}async load(){const{request:t,world:e,secrets:n}=this,o=[...t.mistakes??[]],r=l=>{if(!(l instanceof A.o9))throw l;o.
push(...l.problems)},i=await e.workflow?.privilegedFork().catch(()=>!0),a={...e,...i&&uf,secrets:n,monitor:t.monitor},c=await(0,Rt.p)(t,a).catch(r);if(this.policy=await(0,ue.t)(t.safetyConfig,{...e,secrets:n,
warn:this.record.warn}).catch(r),t.refusal)throw t.refusal;if(!c||!this.policy||o.length>0)throw new A.o9(o);return[c,this.policy]}async runAll(t){const{request:e,world:n,secrets:o,scope:r,record:i}=this,
{run:a,startedAt:c}=i,[l,d]=await(0,gt.Wh)(this.load(),r.signal),u=l.flatMap(({setup:j,background:X})=>[...j,...X.map(({run:rt})=>rt)]);for(const j of(0,De.l)(u,n.cwd))o.addVariables(j);for(const{name:j}of l.
flatMap(({background:X})=>X))o.spareWords(j);const f=new Fe.SX(d,e,n),h=this.auditLog(),p=e.mode==="run"?fe.CQ.begin((0,fe.MT)(n.env),a,n.cwd):void 0,m=(0,A.QH)("Stopped by `chaos-action stop`."),$=setInterval(
()=>{p&&(0,B.existsSync)(p.stopFile)&&r.end(m)},df);let v=0;const y={run:a,startedAt:c,request:e,world:n,authorizer:f,audit:h,secrets:o,...t,journal:p,nextTag:()=>`${a}-${++v}`},S=k(l,e.shard?.count??
1);i.shard&&(i.shard.suite=l.map(({name:j,file:X,digest:rt},Z)=>({name:j,file:X,digest:rt,shard:S[Z]??1})));const b=l.filter((j,X)=>S[X]===(e.shard?.index??1));await i.attempt(()=>lf(l,b,y,i.experiments)),
clearInterval($),await i.attempt(()=>p?.close())}auditLog(){const{policy:t,secrets:e,request:n,world:o,record:r}=this;return this.audit??=_t({policy:t,secrets:e,cwd:o.cwd,reportLogs:()=>this.folder.auditLogs(),
actor:(0,Fe.dn)(o),run:r.run,ticket:n.changeTicket,url:o.workflow?.url,warn:r.warn}),this.audit}}const hf=(s,t)=>new ff(s,t).finish()}),87335:((de,Bt,O)=>{O.d(Bt,{w:()=>_e,B:()=>Qe});var B=O(97104),R=O(
40304);function A(M,L,P){const G=M.map(()=>{}),D=M.flatMap((g,k)=>g.map(x=>({...x,index:k})));let Q=!1;for(const{form:g,index:k}of D.sort((x,I)=>x.rank-I.rank)){const x=G[k];if(Q&&!x)continue;const I=P(
g)-(x?P(x):0);I<=L?(L-=I,G[k]=g):x||(Q=!0)}return G}var vt=O(85683),N=O(25594);const xt=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,ft=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,
Dt={"&":"&amp;","<":"&lt;",">":"&gt;"},V=(M,L=1e3)=>(0,vt.TN)((0,vt.$Q)(M,L)).replace(xt,"$&\u200B").replace(ft,P=>Dt[P]??`&#${P.charCodeAt(0)};`);function ht(M){const L=(0,vt.TN)((0,vt.$Q)(M,300));return/^[^`|]+$/.
test(L)?`\`${L}\``:`<code>${V(L)}</code>`}function W(M,L="text"){const P=(0,vt.g$)(M),G=(P.match(/`+/g)??[]).reduce((Q,g)=>Math.max(Q,g.length),2),D="`".repeat(G+1);return`${D}${L}
${P}
${D}`}const C=(M,L)=>L&&`<details><summary>${M}</summary>

${L}

</details>`,ot={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",manual:"\u{1F440}"},_=M=>(0,N.fj)(M,`

`),tt=(M,L)=>L.length>0&&`**${M}**

${L.join(`
`)}`,lt=M=>`- ${V(M)}`,at=3;function pt(M,L,P){const G=(0,N.fj)([M&&ht(M),V(L)]," "),D=P&&`\u{1F4A1} ${V(P)}`;return G?`- ${(0,N.fj)([G,D],"<br>")}`:D}const it=M=>pt((0,N.G1)(M),M.message,M.hint),yt=({
type:M,message:L,hint:P})=>pt(M,L,P),kt=M=>`\u26A0\uFE0F ${V(M)}`;function St(M){const{name:L,log:P}=M,G=(0,N.fj)([`\u{1F4A5} <b>${V(L,120)}</b> ${(0,R.LS)(M)}`,P&&`log: ${ht(P)}`]," \xB7 "),D=(0,R.jr)(
M);return _([G,D&&W(D)])}function ut(M){const{reason:L,error:P}=M,G=(0,R.sB)(M),D=G.slice(at).map(({name:Q})=>Q);return _([...G.slice(0,at).map(St),D.length>0&&`\u{1F4A5} ${D.length} more crashed: ${V(
D.join(", "))}`,P&&it((0,R.oN)(L,P)),...(0,R.EQ)(M).map(Q=>`Also: ${V(Q)}`)])}function mt(M){const L=(0,R.MK)(M).map(({probe:P,phases:G,examples:D})=>tt(`Failed requests of ${ht(P)}`,[...G.map(({phase:Q,
share:g,kinds:k})=>(0,N.fj)([`- ${Q}, **${g}**`,V(k)],": ")),...D.map(({outcome:Q,text:g})=>`- example of ${V(Q)}: ${ht(g)}`)]));return _(L)}const Ut=M=>_((0,N.HH)(M).flatMap(({title:L,output:P})=>[`*\
*${V(L)}**`,W((0,N.Cj)(P))]));var Et=O(735),Ht=O(12960),_t=O(56773),ue=O(34699),Rt=O(40265);function ge({text:M,status:L}){return L==="missed"?`${ot.missed} **${V(M)}**`:(0,N.fj)([L&&ot[L],V(M)||"\u2013"],
" ")}function gt(M){const{message:L,evidence:P,output:G,hint:D,known:Q,experiment:g}=M,k=`${Q?ot.known:ot.missed} <b>${V(L)}</b>`,x=[...P.map(lt),`- \u{1F4A1} ${V(D)}`,...g?[`- Guard it with ${ht(g)} \
from the report folder.`]:[]],I=_([G&&W((0,R.jr)({output:G})),x.join(`
`)]);return Q?C(`${k} (${V((0,Rt.mF)(M))})`,I):_([k,I])}function Pe(M){const{trials:L,rows:P}=(0,Rt.SS)(M),G=P.map(({name:Q,cells:g})=>[ht(Q),...g.map(ge)]),D=M.dependencies.map(Q=>(0,N.fj)([`- ${ht(Q.
name)} at ${ht(Q.address)}`,V((0,Rt.UM)(Q,M))],": "));return _([P.length>0&&(0,Et.Q)([["Dependency",...L.map(Q=>V(Q))],...G],{alignDelimiters:!1}),...M.findings.map(gt),tt("Dependencies",D)])}var Wt=O(
24707);const oe=(M,L)=>M.length>1?(0,Et.Q)(M,{align:L,alignDelimiters:!1}):"";function De(M,L){const P=(0,Wt.PB)(L,M),G=({criterion:Q,judged:g,cells:k,limit:x,interval:I,note:T})=>{const{status:E,text:F,
unit:z}=Q,Y=E!=="met"&&I&&`<sub>95%: ${I}</sub>`,et=(0,N.fj)([`**${k[g]}**`,Y],"<br>"),q=P?.criteria.find(U=>U.text===F),K=q?(0,N.fj)([ot[q.status],(0,N.vP)(q.observed,z)]," "):"\u2013";return[`${ot[E]}\
 ${ht(F)}${T&&`<br><sub>${V(T)}</sub>`}`,...Ht.CH.map(U=>k[U]&&U===g?et:k[U]||"\u2013"),V(x)||"\u2013",...P?[K]:[]]},D=["Criterion","Baseline","During","After","Limit",...P?["Last time"]:[]];return oe(
[D,...(0,N.l_)(M).map(G)],["l","r","r","r","r","r"])}function fe({breaking_point:M}){if(!M)return"";const L=(0,_t.w0)(M).map(({status:P,strength:G,cells:D,reason:Q})=>[`${ot[P]} ${G}`,...D.map(g=>g||"\
\u2013"),V(Q,200)]);return oe([[V(M.parameter),..._t.PK,"why"],...L],[..."lrrrl"])}function Fe(M){const{verdict:L}=M;return(0,Rt.J9)(M).map(P=>{const G=P.name&&`<b>${V(P.name,120)}</b>:`,D=(0,N.fj)([G,
ht(P.type),V(`${P.summary} ${(0,N.QR)(P)}`)]," ");if(L==="planned")return`- ${D}`;const{status:Q,text:g}=(0,N.s1)(P),k=Q==="met"?g:`**${g}**`;return`- ${D}<br>${ot[Q]} ${(0,N.fj)([k,V(P.evidence)],": ")}`})}
const Be=([M,...L])=>tt(V(M),L.map(lt));function Qt(M,L){const{verdict:P,reason:G,violations:D,policy:Q}=M,g=P==="planned",k=(0,N.l_)(M).map(({criterion:F})=>`- ${ht(F.text)}`),x=(0,N.ud)(M).map(F=>`-\
 ${ot.manual} ${V(F)}`),I=D.map(F=>yt((0,R.oN)(G,F))),T=P==="passed",E=M.warnings.map(kt);return _([...T?E:[],tt((0,N.QM)(M)?"Needs confirmation":"Refused by the policy",I),M.scan&&Pe(M.scan),fe(M),g?
tt("Would be judged on",k):De(M,L),...(0,ue.K)(M).map(Be),mt(M),...(0,ue.y)(M).map(Be),tt("Dependencies",(0,N.xr)(M).map(lt)),tt("To check by hand",x),tt(g?"Would inject":"Faults",Fe(M)),(g||Q.decision===
"refused")&&`**Policy:** ${V((0,N.dY)(M))}`,tt("A run will need",Q.pending.map(yt)),...T?[]:E])}function Ct({probes:M,metrics:L}){const P=M.flatMap(D=>Ht.CH.flatMap(Q=>{const g=D[Q];if(!g)return[];const{
samples:k,error_rate:x,latency_p50:I,latency_p95:T,latency_p99:E}=g,F=(0,N.vP)(x,"fraction"),z=[I,T,E].map(Y=>(0,N.vP)(Y,"ms"));return[[V(D.name),Q,String(k),F,...z]]})),G=L.map(D=>[V(D.name),...Ht.CH.
map(Q=>(0,N.vP)(D[Q]?.avg,D.unit)||"\u2013")]);return _([oe([["Probe","Phase","Requests","Errors","p50","p95","p99"],...P],[..."llrrrrr"]),oe([["Metric (average)","Baseline","During","After"],...G],[..."\
lrrr"])])}function Ue(M){const{faults:L,provision:P,verdict:G,description:D,policy:Q}=M,g=(Y,et)=>et.length>0&&`${Y}

${W(et.join(`
`),"sh")}`,k=Y=>M.scan?[...new Set(Y)]:Y,x=k([P??[],L].flat().flatMap(({commands:Y})=>Y)),I=k([L,P??[]].flat().flatMap(Y=>Y.undo)),T=_([g("Apply:",x),g("Undo:",I)]);if(G==="planned")return C("Exact co\
mmands and their undo",T);const E=_([Ct(M),T]),F=(0,N.fj)([M.file&&ht((0,N.G1)(M)),V(D??"")]," "),z=Q.decision==="allowed"&&`Policy: ${V((0,N.dY)(M))}`;return C("Measurements and commands",E&&_([F,E,z]))}
var re=O(50998);const He=3,Ft=2,en=60,Xt={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},ie=M=>`"${M.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").slice(0,150)}\
"`,ke=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),ae=M=>ke.format(M),Se=(M,L,P)=>`${ie(M)} ${ae(L)} --> ${ae(P)}`,Me=M=>M==="%"?"percent":M;function Ge(M,L,P,G){const D=[
`%%{init: ${JSON.stringify(Xt)}}%%`,"xychart-beta",`  title ${ie(M)}`,`  x-axis ${L}`,`  y-axis ${P}`,...G.map(Q=>`  line [${Q.map(ae).join(", ")}]`)];return W(D.join(`
`),"mermaid")}function We({title:M,suffix:L,times:P,series:[G],limits:[D]},Q){const g=P.flatMap((et,q)=>{const K=G?.values[q]??null;return K===null?[]:{time:et,value:K}}),k=g[0]?.time??0,x=g.at(-1)?.time??
0;if(k===x)return"";const I=Math.min(en,g.length),T=[];for(const{time:et,value:q}of g){const K=Math.round((et-k)/(x-k)*(I-1));for(;T.length<K;)T.push(T.at(-1)??q);T[K]=Math.max(T[K]??q,q)}const E=D?[T,
T.map(()=>D.value)]:[T],F=[G?.label,L&&`(${Me(L)})`].join(" ").trim(),z=Math.min(0,...E.flat()),Y=Math.max(0,...E.flat())*1.1||1;return Ge(D?`${M} (limit in red)`:M,Se(Q,k,x),Se(F,z,Y),E)}function Ve({
title:M,suffix:L,labels:P,values:G}){const D=P.map(Q=>ie(Q.replace("%"," pct")));return Ge(M,`[${D.join(", ")}]`,Se(Me(L),0,Math.max(...G)*1.1),[G])}function Ke(M){const L=M.phases.find(({name:D})=>D===
"during"),P=(0,re.b)(M),G=(0,N.fj)([L&&`faults from ${Math.round(L.start/1e3)} to ${Math.round(L.end/1e3)}`,...P.slice(0,Ft).map(({name:D,time:Q})=>`${D} exited at ${Number(Q.toFixed(1))}`),P.length>Ft&&
`and ${P.length-Ft} more`],", ");return G?`seconds (${G})`:"seconds"}function ze(M){if(M.breaking_point)return(0,_t.LV)(M).map(Ve).join(`

`);const L=Ke(M);return(0,re.z)(M).filter(({quiet:P})=>!P).sort((P,G)=>Math.sign(G.limits.length)-Math.sign(P.limits.length)).map(P=>We(P,L)).filter(Boolean).slice(0,He).join(`

`)}const we=65036,nn=1048076,Oe=450,Ye=3,Te=20,wt=5,$t=10,ce={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function sn(M){const L=(0,Wt.Ao)(M).map(({name:G,change:D})=>`- ${V(G,120)}: ${V(D,300)}`),P=L.length>wt?[`- and ${L.length-wt} more`]:[];return tt("Changed \
since last time",[...L.slice(0,wt),...P])||""}function on(M){const L=M.errors.map(G=>it((0,R.oN)(M.reason,G))),P=[sn(M),(0,Wt.vK)(M),...M.warnings.map(kt)];return[...L.filter(Boolean).map(G=>[{rank:ce.
error,form:{lead:G}}]),...P.filter(Boolean).map(G=>[{rank:ce.notice,form:{section:G}}])]}function rn(M,L,P,G){const D=(0,N.N6)(M),Q=D&&L<Ye,g=M===(0,Wt.FH)(P),k=M.skipped?"\u23ED\uFE0F":ot[(0,N.qE)(M)?
"known":M.verdict],x=V(M.name,120),I=M.policy.pending.length>0&&"(a run needs consent)",T=(0,N.fj)([V(M.reason),V((0,N.IW)(M)),I]," "),E=Mt=>`| ${k} ${x} | ${(0,N.JA)(M)} | ${Mt} |`,F=(Mt,...Nt)=>{if(g)
return{lead:_([V((0,N.IW)(M)),Mt]),section:_([`### ${x}`,...Nt])};const At=_([Mt,...Nt]),xe=Q?At&&`### ${k} ${x}

${At}`:C(`${k} <b>${x}</b>`,At);return{row:E(T),section:xe}},z=ut(M),Y=Qt(M,P),et=Ut(M),q=G.timelines&&ze(M),K=Q?ce.unfolded:ce.failure,U=D||(0,N.qE)(M)?K:ce.other;return[{rank:U.name,form:g?F(""):{row:E(
"")}},{rank:U.reason,form:F("")},{rank:U.cause,form:F(z)},{rank:U.findings,form:F(z,Y)},{rank:U.findings,form:F(z,Y,et)},{rank:U.details,form:F(z,Y,et,q,Ue(M))}]}function an(M){const L=G=>G.length>0?[
"| Experiment | Verdict | Why |","| :- | :- | :- |",...G].join(`
`):"",P=M.slice(Te);return _([L(M.slice(0,Te)),C(`${P.length} more`,L(P))])}function cn(M,L){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,N.fj)([M.length>0&&`${(0,B.LS)(M.length,"expe\
riment")} (${(0,Wt.N4)(M)})`,L>0&&(0,B.LS)(L,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function Je(M,L){const{verdict:P}=M,G=(0,Rt.Lq)(M).slice(0,$t).map(K=>`- ${V(K,300)}`),
D=_([`## ${ot[P]} Chaos test: ${P}`,tt("New since last time",G),V((0,Wt.Pl)(M)),P==="planned"&&`> [!NOTE]
> ${N.sh} Set \`mode: run\` to inject the faults.`]),Q=L.runUrl&&`[Run details](<${L.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,g=(0,N.fj)([...(0,Wt.Ix)(M),Q]," \xB7 "),k=(0,Wt.md)(M.experiments),
x=on(M),I=[...x,...k.map((K,U)=>rn(K,U,M,L))],T=L.limit-L.size(D+g)-Oe,E=A(I,T,({lead:K,row:U,section:Mt})=>L.size(`${_([K,U,Mt])}

`)),F=K=>E.flatMap(U=>U?.[K]??[]),z=k.filter((K,U)=>!E[x.length+U]),Y=x.filter((K,U)=>!E[U]).length,et=I.some((K,U)=>E[U]!==K.at(-1)?.form),q=[D,...F("lead"),g,an(F("row")),...F("section")];return`${_(
[...q,et&&cn(z,Y)])}
`.slice(0,L.limit)}function _e(M,L={}){const{runUrl:P,limit:G=we}=L;return Je(M,{limit:G,runUrl:P,size:D=>D.length})}const Qe=M=>Je(M,{limit:nn,size:L=>Buffer.byteLength(L),timelines:!0})}),50998:((de,Bt,O)=>{
O.d(Bt,{b:()=>ht,z:()=>W});var B=O(85683),R=O(97104),A=O(25594);const vt={ms:["ms",1],fraction:["%",100],bytes:["MB",1/R.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function N(C,ot,_){return C===
"latency"?Math.max(20,_/2):ot==="fraction"?Math.min(.1,Math.max(.005,_/2)):Math.abs(_)/20}function xt(C,ot,_){if(C==="errors")return!_.some(Boolean);const tt=_.reduce((at,pt)=>Math.min(at,pt),1/0),lt=tt+
N(C,ot,tt);return _.every(at=>at<=lt)}function ft(C,ot){const{title:_,kind:tt,source:lt,unit:at,points:pt,criteria:it}=C,[yt,kt]=vt[at],St=Et=>(0,A.Dh)(Et)?null:Number((Et*kt).toPrecision(6)),mt=Object.
values(ot).slice(0,tt==="latency"?1:void 0).flatMap(Et=>pt.map(Et)),Ut=it.some(Et=>Et.source===lt&&Et.status!=="met");return{title:_,kind:tt,quiet:!Ut&&xt(tt,at,mt),suffix:yt,times:pt.map(({time:Et})=>Math.
round(Et)/1e3),series:Object.entries(ot).map(([Et,Ht])=>({label:Et,values:pt.map(Ht).map(St)})),limits:it.flatMap(({text:Et,limit:Ht,metric:_t,phase:ue="during"})=>{const Rt=Ht===void 0?null:St(_t==="\
availability"?1-Ht:Ht);return Rt===null?[]:{label:Et,value:Rt,phase:ue}})}}function Dt({name:C,timeline:ot},_){const tt=lt=>_.filter(({source:at,shared:pt,metric:it=""})=>lt.test(it)&&(at===C||pt));return[
ft({title:`${C}: latency`,kind:"latency",source:C,unit:"ms",points:ot,criteria:tt(/^latency_/)},{p95:lt=>lt.latency_p95,p50:lt=>lt.latency_p50}),ft({title:`${C}: errors`,kind:"errors",source:C,unit:"f\
raction",points:ot,criteria:tt(/^(error_rate|availability)$/)},{errors:lt=>lt.error_rate})]}function V({name:C,unit:ot,timeline:_},tt){const lt=tt.filter(({source:at})=>at===C);return ft({title:C,kind:"\
metric",source:C,unit:ot,points:_,criteria:lt},_.every(({min:at,max:pt})=>at===pt)?{value:at=>at.max}:{max:at=>at.max,min:at=>at.min})}const ht=({processes:C=[]})=>C.flatMap(({name:ot,exits:_})=>_.map(
tt=>({name:(0,B.$Q)((0,B.TN)(ot),30),time:Math.round(tt)/1e3}))).sort((ot,_)=>ot.time-_.time);function W(C){const{probes:ot,metrics:_,criteria:tt}=C,lt=[...ot.flatMap(pt=>Dt(pt,tt)),..._.map(pt=>V(pt,
tt))].filter(({series:pt})=>pt[0]?.values.some(it=>it!==null)),at=ht(C).length>0&&lt.every(({quiet:pt})=>pt);return lt.map((pt,it)=>at&&it===0?{...pt,quiet:!1}:pt)}}),64199:((de,Bt,O)=>{O.d(Bt,{DK:()=>N,
Wh:()=>ft,eG:()=>xt});var B=O(78474),R=O.n(B),A=O(87206);const vt=new Error("The work is over.");class N{parent;errors=[];controller=new AbortController;signal=this.controller.signal;follow=()=>this.parent.
reason===vt?this.close():this.end(this.parent.reason);constructor(V){this.parent=V,(0,B.setMaxListeners)(0,this.signal),V.aborted?this.follow():V.addEventListener("abort",this.follow)}end=V=>{if(V===vt)
return;const ht=(0,A.H_)(V);this.errors.includes(ht)||this.errors.push(ht),this.controller.abort(ht)};async attempt(V){try{this.signal.aborted||await V()}catch(ht){this.end(ht)}}close(){this.parent.removeEventListener(
"abort",this.follow),this.controller.abort(vt)}}function xt(Dt,V){Dt.aborted?V():Dt.addEventListener("abort",V,{once:!0})}function ft(Dt,V){return new Promise((ht,W)=>{const C=()=>W(V.reason);V.aborted&&
C(),V.addEventListener("abort",C,{once:!0}),Dt.then(ht,W).finally(()=>V.removeEventListener("abort",C))})}}),72173:((de,Bt,O)=>{O.d(Bt,{y:()=>A});var B=O(87206),R=O(12960);function A(){const vt=new AbortController;
let N=0;for(const xt of["SIGINT","SIGTERM","SIGHUP"])process.on(xt,()=>{xt==="SIGINT"&&++N>2&&process.exit(R.ai.aborted),vt.abort((0,B.QH)(`Interrupted by ${xt}.`))});return process.on("uncaughtExcept\
ion",xt=>vt.abort((0,B.H_)(xt))),vt.signal}}),17396:((de,Bt,O)=>{O.d(Bt,{l:()=>pt,u:()=>tt});var B=O(73024),R=O(76760),A=O(57975);const vt=/^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*(?:=|: )[ \t]*(.*)$/gm,
N=/^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])*/,xt=/'([^']*)'|"((?:\\.|[^"\\])*)"|((?:\\.|[^'"\\])+)/g,ft=(it,yt,kt)=>it.replace(new RegExp(`${yt.source}|\\$\\{(\\w+)(?::?-([^}]*))?\\}|\\$([a-z_]\\\
w*)`,"gi"),(St,ut,mt,Ut,Et)=>ut??kt.get(mt??Et??"")??Ut??""),Dt=(it,yt)=>(N.exec(it)?.[0]??"").replace(xt,(kt,St,ut,mt)=>St??(ut===void 0?ft(mt??"",/\\(.)/,yt):ft(ut,/\\([$`"\\])/,yt)));function V(it,yt){
const[,kt,St]=/^'((?:\\'|[^'])*)'|^"((?:\\.|[^"\\])*)"/.exec(it)??[];return kt!==void 0?kt.replaceAll("\\'","'"):ft(St??it.replace(/\s#.*/,""),St===void 0?/\$(\$)/:/(?:\\|\$(?=\$))([$"\\])/,yt)}function ht(it){
const yt=it.replace(/^\uFEFF/,"").replace(/\r\n/g,`
`),kt=Object.entries((0,A.parseEnv)(yt)).map(([ut,mt=""])=>[ut,mt]),St=new Map;for(const[,ut="",mt=""]of yt.matchAll(vt)){const Ut=Dt(mt,St),Et=/^["'`]/.test(mt)?[]:[mt.replace(/\s#.*/,"")];for(const Ht of[
Ut,V(mt,St),...Et])kt.push([ut,Ht.trim()]);St.set(ut,Ut.slice(0,4096))}return kt}const W=256*1024,C=/^(?!.*\b(example|sample|template|dist)\b)(\.env[.-].+|.*\.env|\.envrc)$/,ot=/(?:(?<![^\s;&(])(?:\.|source) +|--env[-_]file[= ])["']?([\w./-]+)/g,
_=/^(test(ing)?|dev(elopment)?|local(host)?|secret|password|pass|token|example|sample|default|dummy|fake|demo|none|empty|unused|admin|root|user|guest|postgres|mysql|redis|mongo)$/;function tt(it){try{
const yt=(0,B.statSync)(it);return yt.isFile()&&yt.size<=W?(0,B.readFileSync)(it,"utf8"):void 0}catch{return}}function lt(it){try{return(0,B.readdirSync)(it)}catch{return[]}}function at(it,yt){const St=it.
flatMap(ut=>ut.match(/[\w./-]+/g)??[]).map(ut=>(0,R.resolve)(yt,ut)).filter(ut=>ut.startsWith((0,R.join)(yt,"/"))&&(0,B.existsSync)(ut));return[...new Set([yt,...St,...St.map(R.dirname)])]}function pt(it,yt){
const kt=it.flatMap(ut=>[...ut.matchAll(ot)].map(([,mt=""])=>mt)),St=at(it,yt).flatMap(ut=>[...lt(ut).filter(mt=>C.test(mt)),...kt].map(mt=>(0,R.resolve)(ut,mt)));return[...new Set(St)].flatMap(ut=>ht(
tt(ut)??"").filter(([,mt])=>!_.test(mt)&&!(0,B.existsSync)((0,R.resolve)((0,R.dirname)(ut),mt))).map(([mt,Ut])=>({[mt]:Ut})))}})};
