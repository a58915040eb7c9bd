var Ko=Object.freeze,Ml=Object.defineProperty;var zo=(Xt,Lt)=>Ko(Ml(Xt,"raw",{value:Ko(Lt||Xt.slice())}));var Yo;export const id=639,ids=[639],modules={98036:((Xt,Lt,M)=>{M.d(Lt,{FX:()=>ne,ZG:()=>N,lz:()=>Q,Uv:()=>Z,Li:()=>W,Zk:()=>G});var D=M(73024),q=M(76760),R=M(87206),ft=M(12960),L=M(77598),St=M(30976),
mt=M(40304),Mt=M(85683);const F={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function at(p){return p===void 0||p===!1?"":Array.isArray(p)?p.map(at).join(""):typeof p=="object"?p.source:(0,Mt.g$)(String(
p)).replace(/[&<>"]/g,$=>F[$]??"")}const B=(p,...$)=>({source:p.map((T,E)=>T+at($[E])).join("")});var I=M(25594);const st=(p,$=p)=>B`<span class="badge ${p}">${$}</span>`,V=p=>p&&B`<small>${p}</small>`,
ot=(p,$)=>$.some(Boolean)&&B`<h3>${p}</h3>${$}`;function ct(p,$,T,E){const O=T?[T,V(E)]:E&&`Hint: ${E}`,x=$&&B`<code>${$}</code> `;return(x||O)&&B`<p class="callout ${T?p:"hint"}">${x}${O}</p>`}const ut=p=>ct(
"error",(0,I.G1)(p),p.message,p.hint),ht=p=>ct("inconclusive","",p),Ot=(p,$,T)=>$&&B`<details${T&&" open"}><summary>${p}</summary><pre>${$}</pre></details>`,Zt=p=>st(p.skipped||(0,I.qE)(p)?"skipped":p.
verdict,(0,I.JA)(p));function Rt(p,$){const T=([O,...x])=>B`<tr><th scope="row">${O}</th>${x.map((P,K)=>B`<td data-label="${p[K+1]}">${P||"\u2013"}</td>`)}</tr>`,E=p.map(O=>B`<th scope="col">${O}</th>`);
return $.length>0&&B`<table><thead><tr>${E}</tr></thead><tbody>${$.map(T)}</tbody></table>`}const Qt=(p,$)=>B`<figure data-chart="${JSON.stringify($)}"><figcaption>${p}</figcaption></figure>`,re=p=>B`<b>${p.
name}</b> ${(0,mt.LS)(p)}${p.log&&B` · log: <code>${p.log}</code>`}`,ie=p=>B`<div class="crash failed">${re(p)}${p.output&&B`<pre>${p.output}</pre>`}</div>`;function te(p){const{reason:$,error:T,violations:E}=p;
return[(0,mt.sB)(p).map(ie),T&&ut((0,mt.oN)($,T)),E.map(O=>(0,mt.oN)($,O)).map(({type:O,message:x,hint:P})=>ct("error",O,x,P)),(0,mt.EQ)(p).map(O=>ct("error","",`Also: ${O}`))]}const kt=p=>(0,mt.MK)(p).
map(({probe:$,phases:T,examples:E})=>B`<h4>${$}</h4><ul>
${T.map(({phase:O,share:x,kinds:P})=>B`<li>${(0,I.fj)([`${O}, ${x}`,P],": ")}</li>`)}
${E.map(({outcome:O,text:x})=>B`<li>example of ${O}: <code>${x}</code></li>`)}
</ul>`),Pt=({processes:p=[]})=>p.filter(({crashed:$})=>!$).map($=>Ot(re($),$.output||"(no output)",!1));var it=M(56773),Ft=M(34699),Et=M(40265);const we=({text:p,status:$})=>$?st($==="known"?"inconclu\
sive":$,p):p;function ve(p){const{message:$,evidence:T,output:E,hint:O,known:x,experiment:P}=p;return B`<div class="crash ${x?"inconclusive":"failed"}"><b>${$}</b>${V((0,Et.mF)(p))}
${E&&B`<pre>${E}</pre>`}<ul>${T.map(K=>B`<li>${K}</li>`)}<li>Fix: ${O}</li>
${P&&B`<li>Guard it with <a href="${P}">${P}</a>.</li>`}</ul></div>`}function Ie(p){const{trials:$,rows:T}=(0,Et.SS)(p),E=p.dependencies.map(O=>B`<li><b>${O.name}</b> <code>${O.address}</code> ${(0,Et.
UM)(O,p)}</li>`);return[ot("Trials",[Rt(["Dependency",...$],T.map(({name:O,cells:x})=>[O,...x.map(we)]))]),ot("Findings",p.findings.map(ve)),ot("Dependencies",[B`<ul>${E}</ul>`])]}var xt=M(50998);const Ht=ft.
CH.map(I.Nx),ye=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Latency p99","ms"],["throughput","Throughput","per_second"],
["samples","Requests","number"]];function Ne(p){const $=(0,I.l_)(p),T=(0,I.ud)(p).map(O=>B`<p>${st("manual","check by hand")} ${O}</p>`);if(p.verdict==="planned")return[...$.map(({criterion:O})=>B`<p><code>${O.
text}</code></p>`),...T];const E=$.map(({criterion:{status:O,text:x},judged:P,cells:K,limit:J,interval:z,note:U})=>[B`${st(O)} <code>${x}</code>${V(U)}`,...ft.CH.map(_=>K[_]&&_===P?B`<b class="${O}">${K[_]}</b>${V(
z)}`:K[_]),J]);return[Rt(["Criterion",...Ht,"Limit"],E),...T]}function gt(p){const $=p.phases.filter(({start:_,end:et})=>et>Math.max(_,0)).map(({name:_,start:et,end:yt})=>({name:_,start:et/1e3,end:yt/
1e3})),T=p.phases.at(-1)?.end,E=p.faults.flatMap(({start:_,end:et=T})=>_===void 0?[]:{start:_/1e3,end:(et??_)/1e3}),O=(0,xt.b)(p),x=_=>Qt(_.title,{..._,phases:$,faults:E,exits:O}),P=(0,xt.z)(p),K=P.filter(
({quiet:_})=>!_),J=P.filter(({quiet:_})=>_),z=J.map(({title:_})=>_).join(", "),U=["Faults are shaded orange. A dashed line is a limit, over the phase in which it is judged.",O.length>0&&"An upright li\
ne is the exit of a process."];return[K.length>0&&[V((0,I.fj)(U," ")),K.map(x)],J.length>0&&B`<details><summary>Nothing happened in ${z}</summary>${J.map(x)}</details>`]}function pt(p){const{breaking_point:$}=p;
if(!$)return[];const T=(0,it.w0)($).map(({status:K,strength:J,cells:z,reason:U})=>[[st(K,J),V(U)],...z]),E=$.steps.length-1,O=$.steps.findIndex(({value:K})=>K===$.breaks)-.5,x=$.breaks===void 0?[]:[{name:"\
breaks",start:Math.max(0,O),end:E}];return[(0,it.LV)(p).map(({title:K,name:J,suffix:z,labels:U,values:_})=>Qt(K,{kind:"curve",axis:$.parameter,suffix:z,labels:U,times:[...U.keys()],phases:[{name:"",start:0,
end:E},...x],faults:x,series:[{label:J,values:_}]})),Rt([(0,I.Nx)($.parameter),...it.PK],T)]}function ee(p){if(!ft.CH.some(O=>p[O]))return;const $=(O,x)=>[O,...ft.CH.map(P=>p[P]&&x(p[P]))],T=ye.map(([
O,x,P])=>$(x,K=>[(0,I.vP)(K[O],P)||"\u2013",V((0,I.Ln)(K.intervals[O],P))])),E=["Ranges are 95% intervals.",p.recovery_time!==void 0&&`Recovered in ${(0,I.vP)(p.recovery_time,"ms")}.`,p.lag_p99!==void 0&&
`The prober's own lag (p99) was ${(0,I.vP)(p.lag_p99,"ms")}, not counted as latency.`];return B`<h4>${p.name} (${p.type})</h4>${Rt(["Figure",...Ht],T)}${V((0,I.fj)(E," "))}`}const ae=([p,...$])=>ot(p,
[B`<ul>${$.map(T=>B`<li>${T}</li>`)}</ul>`]),Re=p=>[p.name,...ft.CH.map($=>{const T=p[$];return T&&[(0,I.vP)(T.avg,p.unit),V((0,I.Ln)([T.min,T.max],p.unit))]})];function $e(p,$){const{status:T,text:E}=(0,I.
s1)(p);return B`<div class="fault">
<p>${!$&&st(T,E)} ${p.name&&B`<b>${p.name}</b>: `}<code>${p.type}</code> ${p.summary} ${(0,I.QR)(p)}</p>
${!$&&V(p.evidence)}
${Ot("Commands",p.commands.join(`
`),$)}${Ot("Undo",p.undo.join(`
`),$||!p.removed)}
</div>`}function Pe(p,$){const{name:T,verdict:E,description:O,policy:x,scan:P,probes:K,metrics:J}=p,z=(0,I.l4)(p).map(({title:et,output:yt,failed:jt})=>Ot(et,yt||"(no output)",jt)),U=Rt(["Metric",...Ht],
J.map(Re)),_=[B`<p class="origin">${O&&[O," \xB7 "]}<code>${(0,I.G1)(p)}</code></p>`,!$.alone&&te(p),p.warnings.map(ht),P&&Ie(P),ot("Breaking point",pt(p)),ot("Criteria",Ne(p)),(0,Ft.K)(p).map(ae),ot(
"Failed requests",kt(p)),(0,Ft.y)(p).map(ae),ot("Checks",z),ot("Timeline",gt(p)),ot("Faults",(0,Et.J9)(p).map(et=>$e(et,E==="planned"))),ot("Processes",Pt(p)),ot("Measurements",[...K.map(ee),U&&B`<h4>Metrics (average and range)</h4>${U}`]),
ot("Policy",[B`<p>${(0,I.dY)(p)}${V(x.digest&&`Digest ${x.digest}`)}</p>`,x.pending.map(({type:et,message:yt,hint:jt})=>ct("planned",et,`Before a run: ${yt}`,jt))])];return B`<details class="card" id="${$.
id}"${$.open&&" open"}>
<summary><h2>${T}</h2> ${!$.alone&&Zt(p)}</summary>${_}</details>\n`}var It=M(24707);const Ce=[M.ab+"uPlot.min.css",M.ab+"report.css"],De=[M.ab+"uPlot.iife.min.js",M.ab+"charts.js"],ce=3,be=p=>({source:p.
map($=>(0,D.readFileSync)($,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),_t=p=>p.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function le(p){const{experiments:$}=p,T=(0,It.Hn)(p),E=(O,x,P="")=>x&&B`<div><dt>${O}</dt><dd>${x}${V(P)}</dd></div>`;return B`<dl>${[E("Score",T.value,
(0,I.fj)(["of 100",T.was,T.scope],", ")),E("Experiments",$.length>1?String($.length):"",(0,It.N4)($)),E("Mean recovery",(0,I.vP)((0,St.V7)($),"ms"),(0,It.qr)(p)),E("Took",(0,I.vP)(p.duration,"ms"))]}</dl>`}
const de=p=>`experiment-${p+1}`;function ke(p){const $=p.map((T,E)=>[B`<a href="#${de(E)}">${T.name}</a>`,Zt(T),(0,I.fj)([T.reason,(0,I.IW)(T)]," ")]);return $.length>0&&B`<nav>${Rt(["Experiment","Ver\
dict","Why"],$)}</nav>`}function Fe(p){const{comparison:$,started_at:T,verdict:E,score:O,experiments:x}=p;if(!$?.trend.length)return;const P={started_at:T,verdict:E,score:O,recovery_time:(0,St.V7)(x)},
K=[...$.trend,P].map(et=>({...et,score:(0,It.qY)(et.score,et.verdict)})),J=(et,yt,jt)=>jt.some(Tt=>Tt!==void 0)&&Qt(et,{kind:"trend",suffix:yt,times:K.map((Tt,Ee)=>Ee),labels:K.map(Tt=>_t(Tt.started_at)),
series:[{label:et,values:jt}]}),z=K.map(et=>et.score),U=K.map(et=>et.recovery_time),_=K.map(et=>[_t(et.started_at),st(et.verdict),(0,I.vP)(et.score),(0,I.vP)(et.recovery_time,"ms")]);return B`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,It.Ao)(p).map(({name:et,change:yt})=>B`<p><b>${et}</b>: ${yt}</p>`)}
<div class="pair">${J("Score","",z)}${J("Mean recovery","ms",U)}</div>
<details><summary>Each run</summary>${Rt(["Started","Verdict","Score","Mean recovery"],_.reverse())}</details>
</details>`}function ue(p){const{verdict:$,reason:T}=p,E=(0,It.md)(p.experiments),O=(0,It.FH)(p),x=be(De),P=(0,L.createHash)("sha256").update(x.source).digest("base64"),K=E.map((J,z)=>{const U=z===0||
z<ce&&(0,I.N6)(J);return Pe(J,{id:de(z),open:U,alone:J===O})});return B(Yo||(Yo=zo([`<!doctype html>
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
`])),P,$,be(Ce),$,_t(p.started_at),p.run,(0,I.Nx)($),(0,Et.Lq)(p).map(J=>ct("inconclusive","",`New since last time: ${J}`)),(0,It.Pl)(p),p.errors.map(J=>ut((0,mt.oN)(T,J))),O?[ct("planned","",(0,I.IW)(
O)),te(O)]:ke(E),le(p),$==="planned"&&ct("planned","",I.sh),ct("planned","",(0,It.vK)(p)),p.warnings.map(ht),K,Fe(p),x).source}var wt=M(42368);const Be={met:void 0,missed:"failure",inconclusive:"error",
manual:"skipped"},Se=p=>(0,I.fj)([(0,I.fj)([(0,I.G1)(p),p.message],": "),p.hint],`
`);function Ue(p,$){const{text:T,status:E}=p;if(E==="manual")return{name:T,outcome:"skipped",message:"To check by hand."};if($.verdict==="planned")return{name:T,outcome:"skipped",message:I.sh};const{cells:O,
judged:x,limit:P,interval:K,note:J}=(0,I.e0)(p,$),z=[`observed ${O[x]||"nothing"}`,P&&`limit ${P}`,K&&`95% interval ${K}`],U=(0,I.HH)($).filter(_=>_.name===p.check);return{name:T,outcome:Be[E],message:`${E}\
: ${(0,I.fj)(z,", ")}`,detail:(0,I.fj)([J,...U.map(({title:_,output:et})=>`${_}
${et}`)],`
`)}}function He(p){return p.dependencies.flatMap(({name:$,trials:T,note:E})=>T.length===0?[{name:$,outcome:"skipped",message:E}]:T.map(({trial:O,tested:x,outcome:P,findings:K=[]})=>{const J=p.findings.
filter(et=>et.dependency===$&&K.includes(et.finding)),z=J.filter(({known:et})=>!et),U=z.map(({message:et,evidence:yt,output:jt,hint:Tt})=>(0,I.fj)([et,...yt,jt,Tt],`
`)),_={name:(0,wt.$S)($,O),message:(0,I.fj)([P,...J.map(Et.mF)],"; ")};return z.length>0?{..._,outcome:"failure",detail:U.join(`

`)}:{..._,outcome:x&&J.length===0?void 0:"skipped"}}))}function Ge(p){const{reason:$,error:T,violations:E}=p,O=(0,mt.sB)(p).map(U=>{const _=(0,I.fj)([`${U.name} ${(0,mt.LS)(U)}`,U.log]," \xB7 log: ");
return(0,I.fj)([_,(0,mt.jr)(U)],`
`)}),x=[T??[],E].flat().map(U=>Se((0,mt.oN)($,U))),P=(0,mt.EQ)(p).map(U=>`Also: ${U}`),K=(0,mt.S_)(p).map(U=>U.join(`
  `)),J=(0,I.xr)(p).join(`
`),z=p.warnings.map(U=>`Warning: ${U}`);return(0,I.fj)([...O,...x,...P,...K,J,...z],`

`)}function he(p){const{verdict:$,reason:T,criteria:E,obligations:O=[]}=p,x=O.some(P=>!P.holds&&P.name!=="met"&&P.reason===T);return $==="failed"&&p.scan?.findings.some(({known:P})=>!P)?!0:x||(0,mt.sB)(
p).length>0?!1:E.some(({status:P})=>P===($==="failed"?"missed":$))}function At(p){const{name:$,file:T,verdict:E,reason:O,skipped:x,criteria:P,phases:K}=p,z=[...p.scan?He(p.scan):[],...P.map(Tt=>Ue(Tt,
p))],U=p.shared_stage?K[0]?.end??0:0,_=K.at(-1)?.end??0,et={name:$,file:T,duration:_-U,cases:z},yt=Ge(p);if((0,I.qE)(p)){const Tt=z.map(ze=>ze.outcome?{...ze,outcome:"skipped"}:ze),Ee={name:"verdict",
outcome:"skipped",message:`known failure: ${O} ${(0,I.IW)(p)}`};return{...et,cases:[Ee,...Tt],output:yt}}if((0,I.N6)(p)&&!he(p)){const Tt=E==="failed"?"failure":"error";return z.unshift({name:"verdict",
outcome:Tt,message:`${E}: ${O}`,detail:yt}),et}z.length===0&&z.push({name:"verdict",outcome:x||E==="planned"?"skipped":void 0,message:O});const jt=z.find(({outcome:Tt})=>Tt==="failure")??z.find(({outcome:Tt})=>Tt===
"error");return jt?(jt.detail=(0,I.fj)([O,(0,I.IW)(p),jt.detail,yt],`

`),et):{...et,output:yt}}function We({errors:p,verdict:$,reason:T,experiments:E}){const O=p.map(x=>({name:(0,I.G1)(x)||"run",outcome:"error",message:x.message,detail:Se(x)}));return O.length===0&&(0,I.
e2)($)&&!E.some(x=>x.verdict===$&&!x.skipped)&&O.push({name:"verdict",outcome:"error",message:`${$}: ${T}`}),O.length>0?[{name:"chaos-action",duration:0,cases:O}]:[]}function Jt(p,$){const T=O=>p.filter(
x=>x.outcome===O).length,E=B`failures="${T("failure")}" errors="${T("error")}"`;return B`tests="${p.length}" ${E} skipped="${T("skipped")}" time="${($/1e3).toFixed(3)}"`}function Me({name:p,file:$,duration:T,
cases:E,output:O}){const x=E.map(({name:K,outcome:J,message:z,detail:U})=>{const _=J&&B`<${J} message="${z}">${U}</${J}>`;return B`    <testcase classname="${p}" name="${K}"${$&&B` file="${$}"`}>${_}</testcase>\n`}),
P=O&&B`    <system-out>${O}</system-out>\n`;return B`  <testsuite name="${p}" ${Jt(E,T)}>\n${x}${P}  </testsuite>\n`}function Te(p){const $=[...We(p),...p.experiments.map(At)],T=$.flatMap(E=>E.cases);
return B`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${Jt(T,p.duration)}>
${$.map(Me)}</testsuites>
`.source}var Ve=M(87335);function Ke(p){const{processes:$,faults:T,verdict:E,phases:O,probes:x,recovery_time:P}=p;if($)return p;if(T.length===0)return{skipped:!0,...p};const K=x.length>0&&O.some(({name:J})=>J===
"recovery");return E==="failed"&&K&&P===void 0?{recovered:!1,...p}:p}function Nt(p){const $=p.experiments.map(Ke),T=$.some(({verdict:E})=>E==="inconclusive");return{...p,experiments:$,score:T?(0,St.fN)(
$):p.score}}var Oe=M(42191),xe=M(6296);const ne="result.json",b={"summary.md":Ve.B,"report.html":ue,"junit.xml":Te},A=(p,$)=>new R.Nj(`The reports cannot be written to ${p}: ${(0,R.bD)($)}.`,`${(0,R.B2)(
$)??""}Set report-dir to a folder that you can write to.`);function N(p){try{(0,D.mkdirSync)(p,{recursive:!0});const $=(0,q.join)(p,ne),T=(0,D.existsSync)($)?(0,xe.K)((0,D.readFileSync)($,"utf8")):[];
for(const E of T)(0,D.rmSync)((0,q.join)(p,E),{force:!0});for(const E of[ne,...Object.keys(b)])(0,D.writeFileSync)((0,q.join)(p,E),""),(0,D.rmSync)((0,q.join)(p,E))}catch($){throw A(p,$)}}function H(p,$,T){
try{(0,Oe.f)((0,q.join)(p,$),T)}catch(E){throw A(p,E)}}function W(p,$){for(const[T,E]of Object.entries(b))H(p,T,E($))}const G=(p,$)=>H(p,ne,`${JSON.stringify($,null,2)}
`);function Z(p){const $=(0,D.readFileSync)(p,"utf8").replace(/^\uFEFF/,"");return ft.FD.parse(JSON.parse($))}function Q(p,$,T){const E=(O,x)=>{try{return[Nt(Z(O))]}catch(P){return T(`Not compared wit\
h ${x}: ${(0,R.$N)(P)??"it is not a result.json of chaos-action"}. Check compare-to.`),[]}};try{if(!(0,D.statSync)(p).isDirectory())return E(p,$);const O=(0,D.readdirSync)(p,{recursive:!0,encoding:"ut\
f8"}).filter(x=>x.endsWith(".json"));return O.length===0&&T(`Nothing to compare with: ${$} holds no result. Check compare-to.`),O.flatMap(x=>E((0,q.join)(p,x),(0,q.join)($,x)))}catch(O){return T(`Noth\
ing to compare with: ${$} ${(0,R.$N)(O)==="ENOENT"?"does not exist":"cannot be read"}. Check compare-to.`),[]}}}),75775:((Xt,Lt,M)=>{M.d(Lt,{o:()=>bl});var D=M(73024),q=M(76760),R=M(87206),ft=M(979),L=M(
97104);const St=3e3,mt=o=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,o);function Mt(o,t){const e=`${D.existsSync(o)?D.realpathSync(o):o}.lock`,n=performance.now()+St;for(;performance.now()<
n;)try{D.mkdirSync(e);break}catch(s){if((0,R.$N)(s)!=="EEXIST")return t();mt(2)}try{t()}finally{try{D.rmdirSync(e)}catch{}}}function F(o,t){D.mkdirSync((0,q.dirname)(o),{recursive:!0}),Mt(o,()=>D.appendFileSync(
o,`${t}
`))}function at(o){try{const{time:t,timestamp:e}=JSON.parse(o),n=t??e;return typeof n=="number"&&n>1e9?n*1e3:typeof n=="string"&&/^\d{4}-\d\d-\d\d/.test(n)?Date.parse(n):NaN}catch{return NaN}}function B(o,t){
if(!D.existsSync(o)||!D.statSync(o).isFile())return;const e=D.realpathSync(o),n=`${e}.${process.pid}.tmp`;Mt(e,()=>{const s=D.openSync(e,"r");try{const r=D.readFileSync(s,"latin1").split(/(?<=\n)/),i=r.
filter(l=>!(at(l)<t));if(i.length===r.length)return;const{mode:a,uid:c,gid:d}=D.fstatSync(s);D.writeFileSync(n,i.join(""),{encoding:"latin1",flag:"wx",mode:a,flush:!0}),D.chownSync(n,c,d),D.chmodSync(
n,a),D.renameSync(n,e),D.appendFileSync(e,D.readFileSync(s))}finally{D.closeSync(s),D.rmSync(n,{force:!0})}})}var I=M(48161),st=M(81670);const V=5e3,ot={violations:!0,experiments:!1},ct=o=>o.replaceAll(
"&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),ut=({webhook_url:o="",channel:t}={})=>({name:"slack",missing:o.trim()?void 0:"webhook_url",async send({title:e,lines:n}){const s={text:ct([e,
...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:r}=await(0,st.kA)(o.trim(),{method:"POST",data:s,timeout:V});if(r<200||r>=300)throw new Error(`status ${r}`)}});function ht(o){const t=new URL(/^smtps?:\/\//i.
test(o)?o:`smtp://${o}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:V,connectionTimeout:V,greetingTimeout:V,socketTimeout:V}}function Ot({smtp_server:o="",from:t,recipients:e=[]}={}){const n=e.filter(r=>r.trim()),
s=n.length===0?"recipients":void 0;return{name:"email",missing:o.trim()?s:"smtp_server",async send({title:r,lines:i}){const{createTransport:a}=await M.e(739).then(M.bind(M,16739));return a(ht(o.trim())).
sendMail({from:t||`chaos-action@${(0,I.hostname)()}`,to:n,subject:`[chaos-action] ${r.replace(/\s+/g," ").slice(0,200)}`,text:[r,...i].join(`
`)}).catch(d=>Promise.reject(new Error(Zt(d))))}}}function Zt(o){const{responseCode:t}=o;return t?`status ${t}`:(0,R.$N)(o)??"no answer"}function Rt(o={},t){const e=new Set,n=new Map;let s=!1;function r(c,d){
const l=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${d}). Check ${l} in the policy.`),e.add(c)}async function i(c,d){let l;const u=new Promise(h=>{l=setTimeout(h,V,!1)}),f=await Promise.
race([d.then(()=>!0),u]);clearTimeout(l),f||r(c,"no answer in time")}const a=[ut(o.slack),Ot(o.email)].filter(({name:c})=>o[c]?.enabled);for(const{name:c,missing:d}of a)d&&t(`notifications.${c} is ena\
bled, but its ${d} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const d of a){const l=o[d.name]?.[`notify_on_${c.topic}`]??ot[c.topic];if(d.missing||!l)continue;
const u=(n.get(d)??Promise.resolve()).then(()=>s?void 0:d.send(c)).catch(f=>r(d,(0,R.bD)(f)));n.set(d,u)}},async close(){await Promise.all([...n].map(([c,d])=>i(c,d))),s=!0}}}function Qt(o,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:s}=o.audit??{};if(!e||!n)return[];const r=(0,q.resolve)(t.cwd,e);try{s&&B(r,Date.now()-s*L.d_)}catch(i){const a=(0,R.$N)(i)??(0,R.bD)(i);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[r]}function re(o,t){try{F(o,t)}catch(e){throw new R.Nj(`The audit log ${o} cannot be written (${(0,R.$N)(e)??(0,R.
bD)(e)}), and nothing runs without a record.`,`${(0,R.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function ie(o,t){const{name:e,environment:n,verdict:s,
reason:r,violations:i,policy:a}=t,c=d=>`Chaos experiment "${e}" in ${n}: ${d}`;if(a.decision==="refused"||o==="outcome"&&s==="blocked"){const d=i.length>0?i.map(({message:l})=>l):[r];return{topic:"vio\
lations",title:c("refused"),lines:d}}if(a.decision==="allowed")return o==="outcome"?{topic:"experiments",title:c(s),lines:[r]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:d})=>d)}}
function te(o){const{policy:t,secrets:e,actor:n,run:s,ticket:r,url:i}=o,a=t?(0,ft.C8)(t):[],c=a.flatMap(g=>Qt(g,o)),d=new Set([(0,q.resolve)(o.cwd,o.reportDir,"audit.jsonl"),...c]),l=a.map(g=>Rt(g.notifications,
v=>o.warn(v))),u=new Set;function f(g,v,S){const w=new Date().toISOString(),y=JSON.stringify({schema_version:1,event:g,time:w,actor:n,run:s,url:i,mode:v,...e.hide({ticket:r,...S})});for(const j of d)re(
j,y)}function h(g,v=""){if(!g||u.has(v+g.title))return;u.add(v+g.title);const S=[...g.lines,`Run ${s} by ${n}`,r&&`Ticket ${r}`,i],w=e.hide({title:g.title,lines:S.flatMap(y=>y||[])});for(const y of l)
y.send({...w,topic:g.topic})}const m=g=>(v,S,w)=>{const{source:y,digest:j,environments:k,approvals:C,decision:rt}=v.policy,dt=v.faults.map(({type:Y,targets:vt,landed:oe,removed:Le})=>({type:Y,targets:vt,
landed:oe,removed:Le}));f(g,w,{experiment:v.name,file:v.file,parameters:a.some(({audit:Y})=>Y?.include_experiment_details===!1)?void 0:S,environment:v.environment,environments:k,policy:{source:y,digest:j},
approvals:C,decision:rt,violations:v.violations,...g==="outcome"?{outcome:v.verdict,reason:v.reason,faults:dt}:{outcome:null}}),w==="run"&&h(ie(g,v),`${v.file}:${v.line}`)};return{decision:m("decision"),
outcome:m("outcome"),refusal({verdict:g,reason:v,errors:S},w){f("refusal",w,{experiment:null,policy:t?(0,ft.cu)(t):null,decision:"refused",violations:[],outcome:g,reason:v,errors:S}),g==="blocked"&&w!==
"plan"&&h({topic:"violations",title:"A chaos run was refused",lines:[v]})},async close(){await Promise.all(l.map(g=>g.close()))}}}var kt=M(29617),Pt=M(85460),it=M(64199),Ft=M(84417),Et=M(6296),we=M(44744),
ve=M(23809),Ie=M(17964),xt=M(98036),Ht=M(38815),ye=M(42165),Ne=M(97235),gt=M(42368),pt=M(7722);const ee="experiments",ae=`# A scan wrote this, and the next replaces it. Copy it to .github/chaos to kee\
p it.
`,Re=`# Put a variable such as \${TOKEN} in the place of each ${Ft.v5}.
`,$e=5,Pe={now_required:"no request fails",crash:"nothing crashes",bad_write:"no write is lost or doubled",no_recovery:"the service recovers",hang:"every request is answered",spillover:"other requests\
 go on",retry_storm:"retries stay few"};function It({finding:o,sign:t},{recovery_timeout:e}){switch(o){case"crash":case"no_recovery":case"bad_write":return[`recovery_time < ${(0,L.a3)(e)}`];case"hang":
return t.probes.map(n=>`${n}.timeouts == 0`);case"spillover":case"now_required":return t.probes.map(n=>`${n}.error_rate < 2%`);case"retry_storm":return[`${t.limit?.gauge} < ${Math.round(t.limit?.rate??
0)}/s`]}}function Ce({dependency:o,dialler:t},e){const{name:n,variable:s,readsHttp:r}=o;if(s)return{name:n,env:s.name};const i=`${r?"http://":""}${(0,pt.T0)(o)}`;return{name:n,address:i,...t!==void 0&&
!e&&{client:t}}}function De(o,t,e,{patience:n,cwd:s,environment:r}){const{parameters:i,compose:a,target:c}=e,{dependency:d,trial:l}=o,u=(0,ye.s0)((0,pt.u4)(i)?i:{},n),f=Object.entries(u).filter(([v])=>![
"name","description","scan","target"].includes(v)),h=Array.isArray(u.dependencies)?u.dependencies:[],m=e.probes.map(v=>v.kind==="request"?v.timeout:0),g=l==="hang"||["hang","now_required"].includes(o.
finding)?Math.max(...m):(0,gt.nu)({patience:n});return{name:`When ${(0,gt.$S)(d,l)}, ${Pe[o.finding]}`,description:o.hint,target:{...c,environment:c.environment??r},...Object.fromEntries(f),compose:a&&
(0,Ne.Gt)(s,a),dependencies:t.dependency.guessed?[...h,Ce(t,a!==void 0)]:h,faults:[{...gt.ly[l],dependency:d,...l==="reset"&&{every:"2s"}}],duration:`${Math.ceil(g/1e3)+$e}s`,success_criteria:It(o,e)}}
class ce{reportDir;secrets;isCleared=!1;constructor(t,e){this.reportDir=t,this.secrets=e}clear(){if(this.isCleared)return;this.isCleared=!0;const t=(0,q.join)(this.reportDir,ee),e=(0,D.existsSync)(t)?
(0,D.readdirSync)(t,{withFileTypes:!0}):[];for(const n of e.filter(s=>s.isFile()).map(({name:s})=>(0,q.join)(t,s)))(0,D.readFileSync)(n,"utf8").startsWith(ae)&&(0,D.rmSync)(n)}write(t,e){const n=i=>(0,D.
existsSync)((0,q.join)(this.reportDir,i));let s=`${ee}/${t}.yml`;for(let i=2;n(s);i++)s=`${ee}/${t}-${i}.yml`;const r=(0,Ht.As)(this.secrets.hide(e),{lineWidth:0,aliasDuplicateObjects:!1});return(0,D.
mkdirSync)((0,q.join)(this.reportDir,ee),{recursive:!0}),(0,D.writeFileSync)((0,q.join)(this.reportDir,s),ae+(r.includes(Ft.v5)?Re:"")+r),s}}const be=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;
function _t(o,t){let e;try{e=(0,xt.Uv)(o)}catch{throw(0,R.Gq)(`${t} is not a result of chaos-action.`,"Give the report folders of the shards, and nothing else.")}const s=e.experiments.flatMap(({processes:i=[],
scan:a})=>[...i.map(({log:c})=>c??""),...(a?.findings??[]).map(({experiment:c})=>c??"")]).filter(i=>be.test(i)&&(0,D.existsSync)((0,q.join)((0,q.dirname)(o),i))),r=new Map(s.map(i=>[i,(0,D.readFileSync)(
(0,q.join)((0,q.dirname)(o),i),"utf8")]));return e.shard?[{...e.shard,shown:t,result:e,files:r}]:[]}function le(o,t){const e=(0,D.statSync)((0,q.resolve)(t,o),{throwIfNoEntry:!1});return e?.isDirectory()?
(0,D.readdirSync)((0,q.resolve)(t,o),{recursive:!0,encoding:"utf8"}).filter(s=>(0,q.basename)(s)===xt.FX).map(s=>(0,q.join)(o,s)):e?[o]:[]}function de(o){const t=[["of different commits",({commit:n})=>n],
["of different workflow runs",({workflow_run:n})=>n],["from different numbers of shards",({count:n})=>n],["of different experiment files",({suite:n})=>JSON.stringify(n)]],e="Merge only the shards of o\
ne run, made from the same files and flags.";for(const[n,s]of t){const[r,...i]=o.filter(c=>s(c)!==void 0),a=r&&i.find(c=>s(c)!==s(r));if(a)throw(0,R.Gq)(`${r.shown} and ${a.shown} are ${n}.`,e)}for(const n of o){
const s=o.find(r=>r!==n&&r.index===n.index);if(s)throw(0,R.Gq)(`${n.shown} and ${s.shown} are both shard ${n.index}, of different runs.`,e)}}function ke(o,t){const e=o.flatMap(s=>{const r=le(s,t),i=r.
flatMap(a=>_t((0,q.resolve)(t,a),a));if(i.length>0||r.length===0)return i;throw(0,R.Gq)(`${r[0]} is the result of a whole suite, and not of a shard.`,"Run each part with --shard, or the input `shard`.")});
if(e.length===0)throw new R.Nj(`There is no shard's result in ${o.join(", ")}.`,"Check that each shard's job uploads its report folder.",{verdict:"inconclusive"});const n=[...new Map(e.map(s=>[s.result.
run,s])).values()];return de(n),n.sort((s,r)=>s.index-r.index)}function Fe(o,t,{logs:e,exported:n}){const s=o.find(a=>a.suite)?.suite??[],r=o.flatMap(({index:a,result:c,files:d})=>{const l=[...s.keys()].
filter(u=>s[u]?.shard===a);return c.experiments.map((u,f)=>({experiment:u,files:d,place:l[f]??1/0}))});n.clear();for(const{experiment:a,files:c}of r.sort((d,l)=>d.place-l.place)){const d=(l,u)=>{const f=c.
get(l??"");return f===void 0?void 0:u(f)};for(const l of a.processes??[])l.log=d(l.log,u=>e.write(a.name,l.name,u.trimEnd()));for(const l of a.scan?.findings??[])l.experiment=d(l.experiment,u=>n.write(
(0,q.basename)(l.experiment??"",".yml"),(0,Ht.parse)(u)));t.experiments.push(a)}t.took=Math.max(...o.map(({result:a})=>a.duration)),new Set(o.flatMap(({result:a})=>a.warnings)).forEach(t.warn);for(const{
result:a,index:c}of o){const d=a.verdict==="passed"||a.verdict==="planned"?"error":a.verdict;for(const{message:l,hint:u,kind:f}of a.errors)t.errors.push(new R.Nj(`Shard ${c}: ${l}`,u,{kind:f,verdict:d}))}
const i=o[0]?.count??0;for(let a=1;a<=i;a++){if(o.some(u=>u.index===a))continue;const c=s.filter(({shard:u})=>u===a).map(({name:u})=>`"${u}"`),d=c.length>0?`, with ${c.slice(0,3).join(", ")}${c.length>
3?" and more":""}`:"",l="See why its job did not upload a result, and run that again.";t.errors.push(new R.Nj(`Shard ${a} of ${i} is missing${d}.`,l,{kind:"retryable",verdict:"inconclusive"}))}}var ue=M(
31421),wt=M(82562);const Be=9e4,Se=o=>o.scan?Be:o.warmup+2*o.baseline+(0,wt.Hn)(o);function Ue(o,t){const e=Array.from({length:t},()=>0),n=[],s=[...o.map(Se).entries()].sort((r,i)=>i[1]-r[1]||r[0]-i[0]);
for(const[r,i]of s){const a=Math.min(...e),c=e.indexOf(a);e[c]=a+i,n[r]=c+1}return n}function He({cwd:o,env:t}){try{return(0,ue.execFileSync)("git",["rev-parse","--verify","HEAD"],{cwd:o,env:t,encoding:"\
utf8",stdio:"pipe"}).trim()}catch{return}}const Ge=o=>({commit:He(o)??o.env.GITHUB_SHA,workflow_run:o.env.GITHUB_RUN_ID});var he=M(77598),At=M(12960);function We(o,{known_failure:t},e){if(!t)return o;
const{verdict:n,warnings:s}=o,r=(t.until??e)<e,i={passed:["It is marked as a known failure, and it passed. Remove `known_failure`, so that it guards the fix."],failed:r?[`It was a known failure until ${t.
until}. Mend it, or move that date.`]:[]};return{...o,known_failure:{...t,covers:n==="failed"&&!r},warnings:[...s,...i[n]??[]]}}function Jt(o){const t=o.map(({verdict:e})=>e);return{...o.find(({verdict:e})=>e===
(0,At.QZ)(t))??o[0],repeats:t}}const Me={baseline:4,duration:2},Te=({verdict:o,obligations:t,criteria:e})=>o==="inconclusive"&&t!==void 0&&t.every(({name:n,holds:s})=>s||n==="met")&&e.some(({noisy:n})=>n)&&
e.every(({status:n,noisy:s})=>s??(n==="met"||n==="manual"));function Ve(o){const t=o.filter(({known_failure:i})=>i?.covers),e=o.length-t.length;if(t.length===0)return`All ${e} experiments passed.`;const n=t.
slice(0,3).map(({name:i})=>`"${i}"`),s=[...n,...t.length>n.length?["more"]:[]],r=e>0?` The other ${e===1?"experiment":e} passed.`:"";return`${(0,L.LS)(t.length,"known failure")}: ${new Intl.ListFormat(
"en-GB").format(s)}.${r}`}function Ke(o){if(o.length===0)return{verdict:"passed",reason:"This shard has no experiment."};const t=(0,At.QZ)(o.map(At.cy)),e=o.filter(s=>(0,At.cy)(s)===t),n=e.find(({skipped:s})=>!s)??
e[0];return o.length===1&&n?.verdict===t?{verdict:t,reason:n.reason}:t==="passed"?{verdict:t,reason:Ve(o)}:t==="planned"?{verdict:t,reason:`${(0,L.LS)(o.length,"experiment")} planned. Nothing was run.`}:
{verdict:t,reason:`${n?.name}: ${n?.reason}`}}var Nt=M(30976);const Oe=30;function xe(o,t,e){const n=e.experiments.filter(r=>r.name===o.name&&!r.skipped),s=r=>t.experiments.some(({name:i,file:a})=>i===
r.name&&a===r.file);return n.find(r=>r.file===o.file)??n.find(r=>!s(r))}function ne(o,t,e){for(const n of e.toReversed()){const s=xe(o,t,n);if(s)return{now:o,old:s,source:n}}}function b({experiments:o},t){
const e=t.filter(({now:n,old:s})=>(0,Nt.VL)(n)&&(0,Nt.VL)(s)).map(({old:n})=>n);if(!(e.length<o.filter(Nt.VL).length))return(0,Nt.fN)(e)??void 0}function A(o,t){if([...new Set([o,...t.map(({source:i})=>i)])].
some(({experiments:i})=>i.some(Nt.wk)))return;const n=t.filter(({now:i,old:a})=>(0,Nt.D5)(i)&&(0,Nt.D5)(a)),s=(0,Nt.V7)(n.map(({now:i})=>i)),r=(0,Nt.V7)(n.map(({old:i})=>i));return s!==void 0&&r?1-s/r:
void 0}function N(o,t){const e=t.filter(({verdict:s})=>s!=="planned").filter(({run:s,started_at:r})=>s!==o.run||r!==o.started_at).filter(s=>o.experiments.some(r=>xe(r,o,s))).sort((s,r)=>Date.parse(s.started_at)-
Date.parse(r.started_at)),n=o.experiments.flatMap(s=>ne(s,o,e)??[]);return{score:b(o,n),mttr_reduction:A(o,n),experiments:n.map(({now:s,old:r})=>({name:s.name,file:s.file,verdict:r.verdict,recovery_time:r.
recovery_time,criteria:r.criteria.map(({text:i,status:a,observed:c})=>({text:i,status:a,observed:c})),scan:r.scan,breaking_point:r.breaking_point})),trend:e.slice(-Oe).map(s=>({started_at:s.started_at,
verdict:s.verdict,score:s.score??void 0,recovery_time:(0,Nt.V7)(s.experiments)}))}}function H(o,t){return typeof t!="number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(6))}
class W{secrets;emit;run=(0,he.randomBytes)(4).toString("hex");startedAt=Date.now();experiments=[];errors=[];earlier=[];shard;took;warnings=[];constructor(t,e){this.secrets=t,this.emit=e}warn=t=>{this.
warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){try{return await t(),!0}catch(e){const n=(0,R.H_)(e);return this.errors.some(({message:s})=>s===n.message)||this.errors.push(n),
!1}}result(){const{run:t,startedAt:e,experiments:n,errors:s,warnings:r,earlier:i,shard:a}=this,c=[...s.map(m=>m.verdict),...n.map(At.cy)],d=a&&c.length===0?"passed":(0,At.QZ)(c),l=s.flatMap(R.GW),u=s.
find(m=>m.verdict===d),f=l.length>1?` (and ${l.length-1} more)`:"",h={schema_version:1,verdict:d,reason:u?u.message+f:Ke(n).reason,score:(0,Nt.fN)(n),run:t,started_at:new Date(e).toISOString(),duration:this.
took??Date.now()-e,errors:l,warnings:r,experiments:n,shard:a};return i.length>0&&(h.comparison=N(h,i)),this.secrets.hide(JSON.parse(JSON.stringify(h,H)))}}var G=M(5936),Z=M(94842),Q=M(62607),p=M(94131),
$=M(52518),T=M(8473);const E=.8,O=(o,t)=>(0,T.hx)(({probe:e,rate:n})=>({commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(e)}`],undo:["# stop sending them"],async apply(){
const s=await t.startLoad(e,n),r=performance.now();return{evidence(){const i=s.sent(),a=Math.floor(n*(performance.now()-r)/1e3);return i>0&&i>=a*E?Promise.resolve({state:"on",text:`${i} requests sent`}):
Promise.resolve({state:i>0?"weak":"off",text:`only ${i} of ${a} requests sent`})},undo:()=>Promise.resolve(s.stop())}}}));var x=M(42090);function P(o,t,e){const n=o.kind==="container"?`[ -e /proc/${o.
pid}/ns/net ] || exit 0; `:"",s=(0,x.aL)((0,G.G2)(o,{argv:t}).argv);return(0,x.sh)(`${n}listing=$(${s}) && ! echo "$listing" | grep -q ${(0,x.hD)(e)}`,"root")}const K="tcp flags & (syn|ack) == syn",J=o=>`\
{ ${o.join(", ")} }`,z=(o,t,e)=>[`chain ${o} {`,...[`type ${t};`,...e].map(n=>`  ${n}`),"}"],U=(o,...t)=>(0,G.G2)(o,{argv:["nft",...t]});function _(o,t,e){const n=[`table inet ${t} {`,...e.map(s=>`  ${s}`),
"}"].join(`
`);return{what:`the nftables table ${t}`,run:[{...U(o,"-f","-"),stdin:n}],undo:[U(o,"delete","table","inet",t)],gone:P(o,["nft","list","tables"],` inet ${t}$`),list:U(o,"list","table","inet",t)}}const et=(o,t=/counter packets (\d+)/g)=>[
...o.matchAll(t)].reduce((e,[,n])=>e+Number(n),0);function yt(o,t){return o.length===0?[""]:[4,6].flatMap(e=>{const n=o.filter(s=>(0,Q.Ap)(s)===e);return n.length>0?`${e===4?"ip":"ip6"} ${t} ${J(n)} `:
[]})}function jt(o,t,{partition:e}){const n=o.flatMap(({port:r,addresses:i})=>yt(i,t).flatMap(a=>["sport","dport"].map(c=>`${a}tcp ${c} ${r} accept`))),s=["tcp flags & rst == rst","icmp type destinati\
on-unreachable","icmpv6 type destination-unreachable"];return["icmpv6 type 133-137 accept",...new Set(n),...e?.action==="reject"?s.map(r=>`${r} accept`):[]]}function Tt(o,t,e,n){const s=n.map(r=>`meta\
 l4proto { tcp, udp } th ${r} ${J(o.ports)} `);return yt(o.addresses,e).flatMap(r=>(o.ports.length>0?s:[""]).map(i=>`${t} ${r}${i}counter goto fault`))}function Ee({scope:o,effect:t},e){const n=t.partition?.
direction??"to",s=J(o.interfaces.filter(l=>l!=="lo").map(l=>`"${l}"`)),r=["dport","sport"];function i(l,u,f,h){return n===l||n==="both"?Tt(o,u,f,h):t.partition?.action==="reject"?Tt(o,`${u} ${K}`,f,h):
[]}const a=o.interfaces.includes("lo"),c=o.interfaces.some(l=>l!=="lo");return["chain fault {",...(t.partition?{drop:["drop"],reject:["meta l4proto tcp reject with tcp reset","reject"]}[t.partition.action]:
[`numgen random mod 1000000 <= ${Math.max(0,Math.round((t.loss??0)*1e6)-1)} drop`]).map(l=>`  ${l}`),"}",...z("incoming","filter hook input priority -10",[...jt(e,"saddr",t),...a?i("to",'iifname "lo"',
"daddr",["dport"]):[],...a?i("from",'iifname "lo"',"saddr",["sport"]):[],...c?i("from",`iifname ${s}`,"saddr",r):[]]),...c?z("outgoing","filter hook output priority -10",[...jt(e,"daddr",t),...i("to",
`oifname ${s}`,"daddr",r)]):[]]}const ze=async(o,{site:t,tag:e})=>{const n=t,s=n.kind==="container"?[]:n.sessions,r=i=>_(n,`chaos_${e}_${o.indexOf(i)}`,Ee(i,s));for(const i of o)for(const a of _(n,Zn,
Ee(i,s)).run)await n.host.read(_n(a));return(0,T.hx)(i=>{const a=r(i);return{...(0,T.WY)(a),apply:async c=>({undo:await n.host.hold(a,c),async evidence(){const d=await n.host.read(a.list);return d.includes(
"goto fault")?(0,T.SU)(et(d)):{state:"lost",text:"its nftables rules are gone: something else flushed them"}}})}})},Zn="chaos_dry_run",_n=o=>({...o,argv:o.argv.flatMap(t=>t==="nft"?[t,"--check"]:t)});
var rn=M(78474),qn=M(77030);const Ye=["127.0.0.1","::1"],ts=["ipv4","ipv6"],es=o=>(0,Q.Ap)(o)===4?"ip":"ip6";function ns(o,t,e){const s=o.kind==="container"?"prerouting":"output",r=c=>[...new Set(e.flatMap(
c))],i=c=>`meta nfproto ${c} tcp dport @refusing ${K} counter reject with tcp reset comment "refused ${c}"`,a=({match:c,watched:d=c,port:l,spared:u=[]})=>{const f=u.length>0?`tcp sport != ${J(u)} `:"";
return[`${d} tcp dport ${l} ${f}tcp flags & psh == psh ct status & dnat == 0 counter comment "bypassed"`]};return _(o,t,[`set turning { type inet_service; elements = ${J([...new Set(e.map(({port:c})=>c))])}\
; }`,"set refusing { type inet_service; }",...z("turn",`nat hook ${s} priority -110`,r(({match:c,port:d,relay:l,passage:u})=>[`${c} tcp dport @turning tcp dport ${d} ${K} redirect to :${l}`,...u?[u]:[]])),
...z("bypass",`filter hook ${s} priority -150`,r(a)),...z("refuse","filter hook input priority -10",ts.map(i))])}function ss({host:o,port:t},e,n){const s=`${es(o)} daddr ${o}`,r=Ye.includes(o)?`redire\
ct to :${t}`:`dnat ${es(o)} to ${(0,pt.T0)({host:o,port:t})}`;return{match:s,port:t,relay:e,passage:`${s} tcp dport ${n} ${K} ${r}`}}function os(o,t){if(t?.length===0)return[];const e=t?["(",...t.flatMap(
n=>["or","sport","=",`:${n}`]).slice(1),")"]:[];return o.map(n=>({argv:["ss","-tK","state","established","dst",(0,pt.T0)(n),...e],as:"root"}))}async function rs(o,t,e,n,s){const r=ns(o,t,e),i=await o.
host.hold(r,s),a=J([...new Set(e.map(u=>u.relay))]);let c=0,d={refused:0,bypassed:0};async function l(){const u=await o.host.read(r.list),f=m=>et(u,new RegExp(`packets (\\d+).*"${m}"`,"g"));return d={
refused:Math.max(...ts.map(m=>f(`refused ${m}`))),bypassed:f("bypassed")},d}return{diverted:l,refused:async()=>(c>0?await l():d).refused,async refuse(u){c+=u?1:-1,u?await o.host.read(U(o,"add","elemen\
t","inet",t,"refusing",a)):c===0&&await o.host.exec(U(o,"flush","set","inet",t,"refusing"))},undo:()=>o.host.exec(U(o,"flush","set","inet",t,"turning")).finally(n.close).then(i,i)}}async function is(o,t,e){
let n=0;for(const r of t){const{stdout:i}=await o.host.exec(r);n+=i.match(/^\d/gm)?.length??0}const s=`Reset ${(0,L.LS)(n,"open connection")} to ${e}, to bring them through the relay.`;return n>0?`${s}\
 A service that cannot survive that must be started by the experiment.`:void 0}function as(o,t,e){const n=(i,a,c)=>ns(o,i,e.map(d=>ss(d,a,c))),s=(0,T.WY)(n(t,"RELAY_PORT","ALIAS_PORT")),r=["# reset th\
e open connections, so that they come back through the relay",...os(e).map(x.Tg)];return{commands:[...s.commands,...r],undo:s.undo,trial:n(Zn,1,2).run.map(_n)}}async function cs(o,t,e,n,{lifetime:s,what:r,
spared:i,watched:a,ownPorts:c}){const d=[],l=[...new Set(e.map(({port:h})=>h))],u=l.map(()=>(0,qn.createServer)(h=>h.destroy()).listen(0,"127.0.0.1")),f=()=>u.forEach(h=>h.close());try{await Promise.all(
u.map(g=>(0,rn.once)(g,"listening")));for(const g of e){const v=(u[l.indexOf(g.port)]?.address()).port,S=e.filter(k=>k.port===g.port&&k!==g&&(0,Q.U9)(k.host)===(0,Q.U9)(g.host)),w={hosts:[g,...S].map(
({host:k})=>k),port:v},y=(0,Q.Ap)(g.host)===4?"127.0.0.1":"::1",j=await n.listen({host:y,port:0},w).catch(k=>y==="::1"?void 0:Promise.reject(k));j&&d.push({...ss(g,j,v),spared:i,watched:a})}const h=await rs(
o,t,d,n,s),m=await is(o,os(e,await c?.()),r).catch(()=>{});return{...h,note:m,undo:()=>h.undo().finally(f)}}catch(h){throw f(),h}}const Qo="on connections that could not be reset",ls="the service has \
dialled it, but sent nothing while the fault was on. Check that the probes make the service use it, and not a cache";let Jo=0;function Xo(o,t,e,n){const s=r=>n?r:e;switch(o.kind){case"latency":case"ba\
ndwidth":case"drop":return(0,T.Pk)(t,`${(0,L.LS)(t,"packet")} matched in the relay`,s(ls));case"reject":return(0,T.Pk)(t,`${(0,L.LS)(t,"connection")} reset or refused`,s(ls));case"reset":return(0,T.Pk)(
t,`${(0,L.LS)(t,"connection")} reset`,s("no connection was open: set `every`, or use lost_reply"));case"lost_reply":return(0,T.Pk)(t/o.share,`${(0,L.LS)(t,"answer")} thrown away`,s("no answer was pick\
ed: raise `percent`, or lengthen the fault"));case"http_error":return(0,T.Pk)(t/o.share,`${(0,L.LS)(t,"request")} answered with ${o.status}`,s("no matching request reached the relay: check `path` and \
`percent`, and that it is HTTP/1"))}}async function Zo(o,t){const{relay:e,idle:n}=o,s=++Jo,r=await o.diverted?.(),i=t.kind==="reject"&&!o.isShared&&(await e.counts()).strangers===0,a=async c=>{i&&await o.
refuse?.(c)};return await a(!0),await e.switchOn(s,t),{async evidence(){const[{touched:c,connections:d},l]=await Promise.all([e.counts(),o.diverted?.()]),u=h=>(l?.[h]??0)-(r?.[h]??0);if(u("bypassed")>
0)return{state:"weak",text:`${u("bypassed")} packets bypassed the relay, ${Qo}`};const f=(c[s]??0)+(t.kind==="reject"?u("refused"):0);return Xo(t,f,n,d>0)},async undo(){await e.switchOff(s),await a(!1)}}}
const wn=(o,t,e)=>({commands:[`# switch the fault on in the relay ${t}`],undo:[`# switch the fault off in the relay ${t}`],apply(){const n=e();return n?Zo(n,o):Promise.reject(new Error(`there is no re\
lay ${t}`))}});var _o=M(75919);const qo="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";function tr(o,t){switch(o.kind){case"descriptors":return(0,R.Se)(o.code,"The relay")??(0,R.
H_)(o.code);case"speaks_tls":return new R.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it under `dependencies`, with an https:// address.");case"distrusted":return new R.Nj(`A client\
 of ${t} refused the certificate of this run's relay, so nothing can be said about the service.`,`Start it under \`background\`, and let it trust the file in ${qo}. A client that pins certificates can\
 get only the faults that need no HTTP.`);case"unverified":return new R.Nj(`The relay could not verify ${t} (${o.why}).`,"Give the certificate of its authority as the dependency's `ca`, and check that\
 it speaks TLS under that name.")}}class er{owners=new Map;worker=new _o.Worker((0,q.join)((0,q.dirname)((0,D.realpathSync)(process.argv[1]??"")),"relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});waiting=new Map;calls=0;broken;constructor(){
this.worker.on("message",t=>this.receive(t)),this.worker.on("error",t=>{this.broken=t;for(const{fail:e}of this.owners.values())e((0,R.H_)(t));for(const e of this.waiting.values())e.reject(t)})}call(t){
if(this.broken)return Promise.reject(this.broken);const e=++this.calls;return this.worker.postMessage({...t,id:e}),new Promise((n,s)=>this.waiting.set(e,{resolve:n,reject:s}))}end(){this.broken=new Error(
"the relay is closed");for(const t of this.waiting.values())t.reject(this.broken);this.worker.terminate()}receive(t){if("trouble"in t){const n=this.owners.get(t.relay);return n?.fail(tr(t.trouble,n.label))}
const e=this.waiting.get(t.id);this.waiting.delete(t.id),t.error?e?.reject(Object.assign(new Error,t.error)):e?.resolve(t.value)}}let an,nr=0;function vn(o){an??=new er;const t=an,e=++nr;t.owners.set(
e,o);const n=s=>(...r)=>t.call({relay:e,method:s,args:r});return{readHttp:n("readHttp"),overhear:n("overhear"),serveOnly:n("serveOnly"),openTls:n("openTls"),listen:n("listen"),switchOn:n("switchOn"),switchOff:n(
"switchOff"),counts:n("counts"),bytesSent:n("bytesSent"),whyUnreachable:n("whyUnreachable"),async close(){await n("close")().catch(()=>{}),t.owners.delete(e),!(t.owners.size>0)&&(an===t&&(an=void 0),t.
end())}}}const sr="no TCP traffic reached these ports on loopback. For traffic between containers or to another machine, as in a `container:` job, declare the other side under `dependencies`, by `addr\
ess` or `env`";function or(o,t,e,n){const s=e.flatMap(l=>Ye.map(u=>({host:u,port:l}))),r=`port ${e.join(", ")}`,{trial:i,...a}=as(o,t,s);let c;return{plumbing:{...a,async apply(l){const u=vn({label:r,
fail:n});try{const f=await cs(o,t,s,u,{lifetime:l,watched:"oifname lo",what:r});return c={...f,relay:u,idle:sr},f}catch(f){throw await u.close(),f}}},trial:i,operation:({effect:l})=>wn(l,`for ${r}`,()=>c)}}
const rr=async(o,{site:t,tag:e,fail:n})=>{const s=new Map,r=({ports:i})=>{const a=[...i].sort().join(),c=s.get(a)??or(t,`chaos_${e}_relay${s.size}`,i,n);return s.set(a,c),c};for(const i of o.flatMap(a=>r(
a).trial))await t.host.read(i);return{plumbing:i=>[r(i).plumbing],operation:i=>r(i).operation(i)}};var yn=M(58904);const ir="nothing went through the relay: check that the application is pointed at it\
, and is using it";async function ds({host:o,port:t},e){try{await e({host:o??"127.0.0.1",port:t})}catch(n){const s=(0,R.$N)(n)==="EADDRINUSE"?"it is in use":(0,R.bD)(n);throw new R.Nj(`The proxy canno\
t listen on port ${t}: ${s}.`,"Choose a free port above 1023 for proxy.listen.")}o===void 0&&await e({host:"::1",port:t}).catch(()=>{})}async function ar(o){const t=(0,qn.createServer)().listen(o);await(0,rn.
once)(t,"listening"),await(0,rn.once)(t.close(),"close")}function cr(o,t){const[{listen:e,upstream:n}]=o,s=(0,pt.T0)({host:e.host??"localhost",port:e.port});let r;return{plumbing:{commands:[`# relay ${s}\
 to ${(0,pt.T0)(n)}, in this process`],undo:[`# close the relay on ${s}`],async apply(){const a=vn({label:(0,pt.T0)(n),fail:t});try{o.some(({effect:c})=>c.kind==="http_error")&&await a.readHttp(),await ds(
e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){throw await a.close(),c}return r={relay:a,idle:ir},{undo:a.close}}},operation:({effect:a})=>wn(a,`on ${s}`,()=>r)}}const lr=async(o,{fail:t})=>{
const e=(0,yn.To)(),n=s=>{const{port:r}=s.listen;return e(r,()=>cr([s,...o.filter(i=>i.listen.port===r)],t))};for(const s of o)await ds(s.listen,ar);return{plumbing:s=>[n(s).plumbing],operation:s=>n(s).
operation(s)}};var us=M(34071),Gt=M(19842);const dr=.25;function ur({growth:o=0,scale:t},e){let n={time:e(),total:0,share:0};return s=>{const r=e(),i=o*(r-n.time)/1e3,a=(s-n.total)/i;return(a>=1||i>=2*
t)&&(n={time:r,total:s,share:a}),n.share}}function hr({amount:o,shows:t},e){const n=o&&ur(o,e);let s=[];return({status:r,stdout:i,stderr:a})=>{if(r!==0)return{state:"off",text:(0,x.w$)(`${i}
${a}`)||`its check exited with status ${r}`};if(!o||!n)return{state:"on",text:t};const[,c="",d=""]=/^(?:pids ([^\n]*))?(.*)/s.exec(i)??[],{level:l,scale:u,unit:f}=o,h=u*(d.match(/\d+/g)??[]).reduce((w,y)=>w+
Number(y),0),m=l===void 0?n(h):h/l,g=s;if(s=c.match(/\d+/g)??[],g.some(w=>!s.includes(w)))return{state:"weak",text:"its worker was killed"};const v=`${(0,L.Fl)(h,f)} ${t}`;if(m>=1)return{state:"on",text:v};
const S=l===void 0?"and too little of it lately":`of at least ${(0,L.Fl)(l,f)} expected`;return{state:m>=dr?"weak":"off",text:`only ${v}, ${S}`}}}const fr=(o,{site:{host:t}})=>(0,T.hx)(e=>({...(0,T.WY)(
e),async apply(n){if(e.gone&&(await t.exec(e.gone)).status!==0){const i=`Did not apply ${e.what} on ${t.label}: the target is in that state already, or is gone.`;throw new R.Nj(i,"Bring the target bac\
k to its normal state, then run the experiment again.")}const s=await t.hold(e,n),r=hr(e.meter,Gt.ml.now);return{undo:s,evidence:async()=>r(await t.exec(e.meter.read))}}}));function hs(o,t){const e=`q\
disc show dev ${t}
class show dev ${t}`,n=(0,G.G2)(o,{argv:["tc","-s","-batch","-"],stdin:e});return(0,yn.oq)(()=>o.host.read(n).then(s=>s.split(/^(?=qdisc |class )/m)))}const fs=(o,t)=>o.filter(e=>t.some(({leaf:n,classId:s})=>e.
includes(` ${n} parent ${s} `))),$n=o=>o.latency?"delay":Object.keys(o).join();function pr(o,t,e){return e.rate?o.filter(s=>t.some(({classId:r})=>s.startsWith(`class htb ${r} `))).some(s=>!s.includes(
"100Gbit")):fs(o,t).some(s=>s.includes(` ${$n(e)} `))}function ps(o,t){const e=s=>fs(o,t).reduce((r,i)=>r+Number(s.exec(i)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const mr=[133,134,135,136,137],ms=6,gr=17,wr="rate 100gbit burst 16mb cburst 16mb quantum 65536",gs=({latency:o,loss:t,corrupt:e,duplicate:n})=>[o,t,e,n].some(s=>s!==void 0),bn=(o=0)=>`${Number(
(o*100).toFixed(6))}%`;function ws(o,t,e,{rate:n}){const s=Math.max(1600,Math.round((n??0)/800)),r=n?`rate ${n}bit burst ${s} cburst ${s} quantum 65536`:wr;return`class ${o} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${r}`}function vs(o,t,e){const n=(r=0)=>`${Math.round(r*t.delayShare*1e3)}us`,s=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${bn(e.loss)} 0% duplicate\
 ${bn(e.duplicate)} 0% corrupt ${bn(e.corrupt)} 0%`].join(" ");return`qdisc ${o} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?s:"pfifo limit 1000"}`}function kn(o,t,e,n,s,r){const[i,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),d=s.map(l=>`${a} ${l}`).join(" ")||"match u32 0 0";return`filter add dev ${o} parent ${t} protocol ${i} prio ${c} u32 ${d} flowid ${r}`}
const ys=(o,t,e)=>[`protocol ${o} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function vr(o,{device:t,classId:e,ends:n,scope:s}){const r=[4,6].flatMap(i=>(s.addresses.length>0?s.addresses.filter(
c=>(0,Q.Ap)(c)===i):[void 0]).flatMap(c=>n.flatMap(d=>{const l=c?[`${t==="lo"?d:"dst"} ${c}`]:[],u=s.ports.flatMap(f=>[ms,gr].map(h=>ys(h,d,f)));return(u.length>0?u:[[]]).map(f=>kn(t,o,i,!1,[...l,...f],
e))})));return[...new Set(r)]}function yr(o,t,e){const n=e.flatMap(({port:r,addresses:i})=>i.flatMap(a=>["dst","src"].map(c=>kn(t,o,(0,Q.Ap)(a),!0,[`dst ${a}`,...ys(ms,c,r)],`${o}0`)))),s=mr.map(r=>kn(
t,o,6,!0,["protocol 58 0xff",`icmp_type ${r} 0xff`],`${o}0`));return[...new Set(n),...t==="lo"?[]:s]}const $r=300;function br(o,t,e,n){const s=hs(o,t),r=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(r.map(a=>(0,Q.OD)(a.scope)))].map((a,c)=>{const d=r.filter(v=>(0,Q.OD)(v.scope)===a),[{scope:l}]=d,u=r.filter(v=>!d.includes(v));if(u.some(v=>(0,Q.EF)(l,v.scope)))throw(0,R.Gq)(`Two network\
 faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const f=(0,Q.Zu)(d.map(v=>v.effect));if(f.duplicate&&u.some(v=>gs(v.effect))){const v=`The kernel refuses net\
work_duplicate on ${t} beside a network fault with another scope.`;throw(0,R.Gq)(v,"Give the faults the same scope, or put them in separate experiments.")}const h=(v,S,w,y=1)=>{const j=(16+c*2+v).toString(
16);return{device:t,classId:`${n}${j}`,leaf:`b${j}:`,ends:S,scope:l,netem:w,delayShare:y}},m=gs(f),g=t==="lo"&&l.ports.length>0?[h(0,["dst"],m),...f.rate?[h(1,["src"],!1)]:[]]:[h(0,["dst","src"],m,t===
"lo"?.5:1)];return{device:t,key:a,lanes:g,active:new Set,list:s}})}const kr={shell:fr,shape:async(o,{site:t,tag:e})=>{const n=t,{host:s}=n,r=(...h)=>(0,G.G2)(n,{argv:["tc",...h]}),i=h=>({...r("-batch",
"-"),stdin:h.join(`
`)}),a=`c${(0,he.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(o.flatMap(h=>h.scope.interfaces))],d=c.flatMap(h=>br(n,h,o,a));for(const h of c){const m=await s.read(r("qdis\
c","show","dev",h)),[,g,v]=/^qdisc (\S+) (\S+) root/m.exec(m)??[];if(!(v===void 0||v==="0:"))throw new R.Nj(`${h} on ${n.label} has a root qdisc that somebody configured (${g} ${v}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${h} root\`.`)}function l(h){const g=d.filter(j=>j.device===h).flatMap(j=>j.lanes),v=[`qdisc add dev ${h}\
 root handle ${a} htb`,...yr(a,h,n.kind==="container"?[]:n.sessions),...g.flatMap(j=>[ws("add",a,j,{}),vs("add",j,{}),...vr(a,j)])],S=(0,T.yB)(s,{what:`the qdisc ${a} on ${h}`,run:[i(v)],undo:[r("qdis\
c","del","dev",h,"root","handle",a)],gone:P(n,["tc","qdisc","show"],`htb ${a} dev ${h} root`)}),w=hs(n,h),y=async()=>ps(await w(),g).queued===0;return{...S,async apply(j,k){const C=await S.apply(j,k),
rt=()=>(0,Gt.u4)(y,{within:$r,signal:k}).catch(()=>!1);return{undo:()=>rt().then(()=>C.undo())}}}}const u=new Map(c.map(h=>[h,l(h)]));function f(h){const m=d.filter(({device:j,key:k})=>h.scope.interfaces.
includes(j)&&k===(0,Q.OD)(h.scope)),g=j=>i(m.flatMap(k=>k.lanes.flatMap(C=>h.effect.rate?ws("change",a,C,j(k)):C.netem?vs("change",C,j(k)):[]))),v=()=>g(j=>(0,Q.Zu)(j.active)),S=()=>{for(const j of m)
j.active.delete(h.effect);return s.exec(v())};async function w(j=m){const k=await Promise.all(j.map(async({list:C,lanes:rt})=>({lanes:rt,listing:await C()})));return{on:k.every(({listing:C,lanes:rt})=>pr(
C,rt,h.effect)),packets:k.reduce((C,{listing:rt,lanes:dt})=>C+ps(rt,dt).all,0)}}const y=async j=>{const k=()=>[...j.active].some(rt=>$n(rt)===$n(h.effect));if(k())return!1;const{on:C}=await w([j]).catch(
()=>({on:!1}));return C&&!k()};return{commands:[(0,x.Tg)(g(()=>h.effect))],undo:[(0,x.Tg)(g(()=>({})))],async apply(){for(const k of m)k.active.add(h.effect);const j=await s.read(v()).then(()=>w()).catch(
async k=>{throw await S().catch(()=>{}),k});return{async evidence(){const{on:k,packets:C}=await w();return k?(0,T.SU)(C-j.packets):{state:"lost",text:"the qdisc does not show the fault: something else\
 changed or removed it"}},async undo(){if(await S(),!(await Promise.all(m.map(y))).includes(!0))return;const C=`If it outlasts this run, remove it with \`tc qdisc del dev ${m[0]?.device} root\`.`;throw new R.
Nj(`Could not switch the network fault off on ${n.label}.`,C)}}}}}return{plumbing:h=>h.scope.interfaces.flatMap(m=>u.get(m)??[]),operation:f}},filter:ze,relay:lr,dependency:(o,{wireOf:t})=>(0,T.hx)(({
name:e,effect:n})=>{const s=t(e),r=wn(n,`of ${e}`,()=>s.route);return{...r,commands:[...s.commands,...r.commands],undo:[...r.undo,...s.undo]}}),redirect:rr,load:O,resource:us.RZ};async function Sr(o,t,e){
const n=new Map;for(const s of new Set(o.map(r=>r.kind))){const r=o.filter(a=>a.kind===s),i=e?.get(s)??await kr[s](r,t);r.some(a=>i.plumbing(a).length>0)&&e?.set(s,i);for(const a of r)n.set(a,{plumbing:i.
plumbing(a),operation:i.operation(a)})}return n}async function Mr({faults:o},t,e){const n=[];for(const s of o){const{target:r,selectsPods:i}=s;if(e&&r.container!==void 0){n.push({fault:s,sites:[]});continue}
n.push({fault:s,sites:i&&r.kubernetes?[await t.cluster(r.kubernetes)]:await t.of(r)})}return n}async function $s(o,t){const e=[];for(const{fault:n,sites:s}of o){const r=async i=>{const a=await n.plan(
{...t,site:i,tag:t.nextTag(),duration:n.duration});return{site:i,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(s.map(r))})}return e}async function Sn(o,{nextTag:t,startLoad:e,fail:n,
wireOf:s,plumbed:r}){const i=o.flatMap(({sitePlans:c})=>c),a=async c=>{const d=i.filter(u=>u.site===c);r?.has(c)||r?.set(c,new Map);const l=await Sr(d.flatMap(({plan:u})=>u.steps),{site:c,tag:t().replaceAll(
"-","_"),startLoad:e,fail:n,wireOf:s},r?.get(c));for(const u of d)u.operations=u.plan.steps.flatMap(f=>l.get(f)??[])};await Promise.all([...new Set(i.map(({site:c})=>c))].map(a))}async function Tr(o,t){
const n=o.filter(({sitePlans:r})=>r.some(({plan:i})=>i.deferred)).map(({fault:r,sitePlans:i})=>({fault:r,sites:i.map(({site:a})=>a)})),s=await $s(n,{...t,early:!1});return await Sn(s,t),o.map(r=>s.find(
({fault:i})=>i===r.fault)??r)}function Qe({site:o,plan:t}){return o.kind==="kubernetes"?[...o.pods,...t.demand?.pods?.candidates??[]]:[]}const cn=o=>[...new Set(o.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],
bs=({sitePlans:o})=>o.flatMap(({operations:t})=>t.flatMap(({plumbing:e})=>e));function Or({fault:o,sitePlans:t}){const e=i=>t.flatMap(({site:a,plan:c,operations:d})=>[...a.kind==="ssh"?[`# on ${a.label}`]:
[],...c.deferred?["# the process is looked up once the background commands are ready"]:d.flatMap(i)]),{container:n}=o.target,s=t.length===0&&n!==void 0?[`container ${n}`]:[],r=i=>Qe(i).length>0?Qe(i).
map(({name:a})=>`pod ${a}`):i.site.label;return{type:o.type,name:o.name,summary:o.summary,targets:o.demand.hosts?.length?o.demand.hosts:[...s,...t.flatMap(r)],mechanism:[...new Set(t.map(({plan:i})=>i.
mechanism))].join(", "),commands:e(({plumbing:i,operation:a})=>[...i,a].flatMap(({commands:c})=>c)),undo:e(({plumbing:i,operation:a})=>[a,...i].flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}
const xr=500,se=o=>[...new Set(o)].filter(t=>t!==void 0);function Er({probes:o}){const t=o.filter(e=>e.kind==="request").flatMap(e=>(0,p.Nu)(e).map(({host:n})=>({host:n,rate:e.rate})));return se(t.map(
({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,s)=>n+(s.host===e?s.rate:0),0)})).filter(({host:e,rate:n})=>n>xr&&!(0,$.YY)(e))}async function Je(o,t){const{faults:e}=o,n=[];for(const{target:u}of e)u.
kubernetes&&n.push(await t.cluster(u.kubernetes));const s=e.flatMap(({target:u})=>u.hosts?.map(f=>(0,G.UQ)(f).host)??[]),r=Er(o),i=[...e.flatMap(({demand:u})=>u.hosts??[]),...r.map(({host:u})=>u)],a=se(
[...s,...i]),c=e.flatMap(({target:u,demand:f})=>[u.service,u.container,...u.kubernetes?.containers??[],...f.services??[]]),d=o.dependencies.flatMap(({name:u,host:f,client:h})=>[u,(0,Q.Ap)(f)?void 0:f,
h]),l=({target:u})=>u.hosts?(0,G.wq)(u,new Set(u.hosts).size):1;return{hosts:a,flooded:r,contexts:se(n.map(({context:u})=>u)),namespaces:se([...n.map(({namespace:u})=>u),...e.flatMap(({demand:u})=>u.namespaces??
[])]),names:se([o.target.service,...c,...a,...d]),count:Math.max(0,...e.map(l)),demands:e.map(({start_after:u,duration:f,demand:h},m)=>({start_after:u,duration:f,demand:h,site:`target ${m}`}))}}const jr=o=>o.
kind==="kubernetes"?o.pods.map(({name:t})=>t):o.names;async function ks(o,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!o.aim)return o;try{return{...o,services:[...o.services??[],...await e.occupants(
t,o.aim??{})]}}catch(n){const{message:s,hint:r}=(0,R.H_)(n);return{...o,unknown:{...o.unknown,names:{why:s,hint:r}}}}}async function Ar(o,t,e,n){const s=await Promise.all(t.flatMap(({fault:l,sitePlans:u})=>u.
map(async({site:f,plan:h})=>{const m={...l.demand,...h.demand},g=n?await ks(m,f,n):m;return{start_after:l.start_after,duration:l.duration,site:f.label,demand:g}})));if(n)for(const l of e){const u=await ks(
{aim:l},n.local,n);s.push({start_after:0,duration:1,site:"a dependency",demand:u})}const r=s.flatMap(({demand:l})=>l.services??[]),i=cn(t),a=s.flatMap(({demand:l})=>[...l.pods?.candidates??[],...l.peers??
[]]),c=s.reduce((l,{demand:u})=>l+(u.pods?.most??0),0),d=se(t.flatMap(({fault:l})=>l.selectsPods?l.demand.hosts??[]:[]));return{...o,namespaces:se([...o.namespaces,...a.map(({namespace:l})=>l)]),names:se(
[...o.names,...i.flatMap(jr),...r,...a.map(({name:l})=>l)]),count:new Set(i.flatMap(({locks:l})=>l)).size+c+d.length,demands:s}}var Lr=M(87697),X=M(38585),Xe=M(19599),Ct=M(22412),Wt=M(60550),tt=M(617),
Mn=M(34066);function Ir({experiment:o,history:t}){const e=At.CH.flatMap(n=>(0,Mn.Yp)(t,n)??[]);return(0,tt.VI)(o,t).flatMap(n=>[...e,...(0,Mn.ov)(t)].flatMap(s=>{const{sent:r,due:i,enough:a}=(0,tt._5)(
n,s);if(a)return[];const c=s.fault?`under "${s.fault}"`:`in the ${s.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${r} of the ${Math.round(i)} requests that \
were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function Nr({experiment:o,history:t}){return(0,wt.Jr)(o,"during").flatMap(
({name:e})=>{const n=(0,Wt.ky)(t,e,"during"),s=t.faults.find(r=>r.window&&!n.some(i=>(0,Wt.Ab)(i,r)));return s?{verdict:"inconclusive",message:`The check "${e}" did not run under ${s.label}.`}:[]})}const Rr=o=>[
...Ir(o),...Nr(o)];var Vt=M(84553),Ss=M(82435);function Tn(o){const t=(0,At.QZ)(["passed",...o.map(e=>e.verdict)]);return{verdict:t,chief:o.find(e=>e.verdict===t)}}const On=o=>o?.hint?{message:o.message,
hint:o.hint,kind:o.kind??"user_fixable"}:void 0;var Ms=M(44856);const Pr=({history:o})=>o.faults.filter(({undo:t})=>t!=="done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be \
removed.`}));var bt=M(73436),$t=M(10851),Kt=M(45019);function Ts({gauge:o,samples:t},{origin:e,over:n},s,r){const i=t.filter(g=>g.time>=e&&!((0,$t.V2)(g)&&g.stale)),a=i.filter($t.V2),c=a.findLastIndex(
g=>r(g)!==void 0),d=a.slice(c+1),l=a[c],u=i.at(-1),f=(l&&r(l))??"",h=d[0]?.time??s;if(d.some(({time:g})=>g>=n+o.lag))return{start:h,back:!0,problem:f};if(u&&(0,$t.V2)(u))return{start:h,back:!1,problem:f};
const m=o.name===bt.FI?"The Ready pods cannot be counted":`${o.name} cannot be read`;return{start:s,back:!1,blind:!0,problem:`${m}: ${u?.error??"it has no sample from after the faults"}`}}function Cr(o,t,e){
const n=c=>t.gauges.find(({gauge:d})=>d.name===c),s=o.recovered_when.flatMap(c=>{const{subject:d,operator:l,text:u}=c,f=d.kind==="gauge"&&n(d.gauge);if(!f)return[];const{counter:h,unit:m,name:g}=f.gauge,
v=(y,j)=>(0,$t.rR)(y.filter($t.V2),{operator:l,bound:{plus:j}},d.statistic,h),S=()=>v((0,$t.R1)(f,t.phases,"baseline"),c.bound.plus),w=(0,Kt.Ik)(c,S,0)??NaN;return Ts(f,e,t.now,y=>{const j=v([y],w)??NaN;
return(0,bt.v9)(j,l,w)?void 0:`${g} is ${(0,L.Fl)(j,m)}, which misses "${u}"`})}),r=n(bt.FI);if(!r||!t.faults.some(({takesPods:c})=>c))return s;const i=Os(t),a=({sum:c})=>c<i?`${c} of ${i} pods are Re\
ady`:void 0;return[...s,Ts(r,e,t.now,a)]}function Os(o){const t=(0,X.ee)(o,"baseline")?.end??0;return(o.gauges.find(({gauge:n})=>n.name===bt.FI)?.samples.filter($t.V2)??[]).findLast(({time:n})=>n<=t)?.
sum??0}var nt=M(46427),Ze=M(1369),fe=M(7400);const Dr=.2,Fr=.005,Br=.01,Ur=.1,xn=o=>o.errors,En=o=>(t,e)=>(0,fe.Cv)(t,e,o)<Br||t===e&&e>=3;function xs({subject:{metric:o},operator:t,text:e},n,s){const r=l=>!(0,bt.
v9)(l,t,n),i={about:"latency",condition:e},a={about:"errors",condition:e};if(o==="latency_avg")return{...i,measure:({sum:l})=>l,fails:(l,u)=>r(l/u)};if((0,bt.my)(o)){const l=(0,bt.Xf)(o)??1;return{...i,
measure:f=>(0,nt.Nk)(f,r),fails:(f,h)=>f>h-(0,nt.IQ)(l,h),isClear:En(1-l)}}if(o==="errors"||o==="timeouts")return{...a,measure:l=>l[o],fails:r};const c=o==="throughput"?s:1;return{...a,measure:xn,fails:(l,u)=>r(
c*((0,bt.if)(o)?u-l:l)/u),isClear:En((0,Kt.Of)(o,n,s))}}function Hr(o,t){const e=(r,i)=>({about:"latency",measure:a=>(0,nt.Nk)(a,c=>c>r),fails:(a,c)=>a>c*i,isClear:a=>a>1}),[n,s]=[(0,nt.YV)(o,.5),(0,nt.
YV)(o,.95)];return[e(Math.max(1.5*s,s+t),Dr),e(Math.max(2*n,n+t),.5)]}function Gr(o,{name:t,rate:e},n){const s=(0,bt.D7)(o.recovered_when,t).map(m=>{const g=()=>(0,Ze.R)(m.subject.metric,n,e);return xs(
m,(0,Kt.Ik)(m,g,o.noise_floor)??NaN,e)}),r=(0,bt.D7)((0,wt.i)(o),t).filter(({subject:m,operator:g,bound:v})=>(0,bt.my)(m.metric)&&g.startsWith("<")&&v.times===void 0),i=r.length>0?Math.min(...r.map(({
bound:m})=>m.plus)):0,a=Math.max(o.noise_floor,Ur*i),c=s.length>0?s:Hr(n,a),d=s.some(({about:m})=>m==="latency"),l=[...s,...d?[]:r.map(m=>xs(m,m.bound.plus,e))];if(Es(o,t))return{opening:c,good:c,relapse:l};
const u=n.errors/Math.max(1,n.count),f={about:"errors",measure:xn,fails:En(Math.max(u,Fr))};return{opening:[{about:"errors",measure:xn,fails:(m,g)=>m>2*u*g},...c],good:[f,...c],relapse:[f,...l]}}const Es=({
recovered_when:o},t)=>(0,bt.D7)(o,t).some(({subject:{metric:e}})=>(0,bt.j$)(e)&&e!=="timeouts"),jn=3,Wr={errors:2,latency:3},An=o=>Math.max(1e3,3e3/o);function Vr(o){const t=i=>{const a=[0];for(const c of o)
a.push((a.at(-1)??0)+i(c));return(c,d)=>(a[d]??0)-(a[c]??0)},e=t(({count:i})=>i),n=(0,yn.Bj)(i=>t(a=>i.measure(a))),s=(i,a,c)=>i.fails(n(i)(a,c),e(a,c));return{fails:s,clearlyFails:(i,a,c)=>s(i,a,c)&&
(i.isClear?.(n(i)(a,c),e(a,c))??!0)}}function Kr(o,t,{width:e,known:n,over:s}){const{fails:r,clearlyFails:i}=Vr(o),a=w=>o[w]?.start??1/0,c=new Map;let d=0,l=0,u=0,f,h;function m(w,y){const j=a(w)<s;for(const k of new Set(
[...t.relapse,...j?t.good:[]])){const C=c.get(k)??{from:w,windows:0};if(c.delete(k),!r(k,w,y))continue;c.set(k,{...C,windows:C.windows+1});const rt=j&&k.about==="errors"?1:Wr[k.about];if(!(C.windows+1<
rt||!i(k,C.from,y)))return!j&&l-C.windows>=jn&&(f??=a(C.from)),k}}for(let w=0;w<o.length;){let y=w+1,j=l===0?t.opening.find(k=>r(k,w,y)):void 0;if(!j){if(a(w)+e>n)break;for(;a(y)<a(w)+e;)y++;const k=t.
good.find(C=>i(C,w,y));j=(l<jn?k:void 0)??m(w,y),k?.about==="latency"&&a(w)>=s&&u++}j?(h={test:j,to:y},c.clear(),l=0,u=0,w++,d=w):(l++,w=y)}const g=o.length-1,S=g>=0&&t.opening.some(w=>w.about==="erro\
rs"&&r(w,g,g+1))||t.relapse.some(w=>c.has(w));return{first:d,trouble:h,relapsedAt:f,doubtful:S,back:l>=jn,slow:u>1}}function zr(o,t,e,n){const{name:s}=t.probe,r=c=>(0,L.a3)((0,nt.YV)(c,.95)),i=(0,tt.ng)(
t,e),a=o.about==="errors"?i:`p95 ${r((0,nt.oR)(e))}, against ${r(n)} before`;return o.condition?`${s} still misses "${o.condition}": ${a}`:`${s} is still ${o.about==="errors"?"failing":"slow"}: ${a}`}
function Yr(o,t,e,n){const s=(0,nt.oR)((0,X.TL)(e.slices,(0,X.ee)(t,"baseline"))),r=Gr(o,e.probe,s),i=e.slices.filter(({start:g})=>g>=n.origin),a=i.find(({pending:g})=>g>0)?.start??t.now,c=i.filter(({
start:g,count:v})=>g<a&&v>0),d=An(e.probe.rate)-X.$9/2,{first:l,trouble:u,...f}=Kr(c,r,{width:d,known:a,over:n.over}),h=c[(u?.to??0)-1]?.start??0,m=(0,X.TL)(c,{start:h-d,end:h+1});return{...f,start:l===
0?n.origin:c[l]?.start??a,problem:u?zr(u.test,e,m,s):`${e.probe.name} has had no answer`}}function Ln(o,t,e,n){const{name:s,rate:r}=e.probe,i=(0,X.TL)(e.slices,n),{errors:a,count:c}=(0,nt.oR)(i);if(a===
0)return;const[d]=(0,fe.rF)(a,c),l=(0,X.TL)(e.slices,(0,X.ee)(t,"baseline")),u=(0,Ze.j)("error_rate",(0,tt.SH)(l),r),f=`${a} of ${(0,L.LS)(c,"request")} of ${s} failed after the faults (${(0,tt.xL)(e,
i)})`;if(!Es(o,s))return u&&d>u.interval[1]?`${f}, against ${(0,L.l9)(u.value)} before`:void 0;const m=(0,bt.D7)(o.recovered_when,s).filter(({unit:g})=>g==="fraction"||g==="per_second").find(g=>{const{
metric:v}=g.subject,S=(0,Kt.Ik)(g,()=>(0,Ze.R)(v,(0,nt.oR)(l),r),0);return S!==void 0&&d>(0,Kt.Of)(v,S,r)});return m&&`${f}, which misses "${m.text}"`}const Qr=4;function js(o,{requests:t}){const{checks:e,
probes:n,baseline:s}=o;return e.length===0||n.length+t.length+(0,wt.i)(o).length>0?s:0}function Jr(o,t,{over:e},n){const s=(0,Wt.ky)(t,o,"after").findLast(({audit:r})=>!r);return s?.status==="passed"?
{start:Math.min(s.start,n),back:!0,problem:""}:{start:s?.end??e,back:!1,problem:s?`the check "${o}" ${(0,Wt.cn)(s)}`:""}}function pe(o,t){const e=(0,X.ee)(t,"recovery")?.start;if(e===void 0)return;const n=t.
faults.filter(({window:y})=>y),s=Math.max(...n.map(y=>(y.instant?y.beganAt:y.removedAt)??e)),r={origin:s,over:e},i=e+o.recovery_timeout,a=t.requests.map(y=>({probe:y.probe.name,...Yr(o,t,y,r)})),c=[...a,
...Cr(o,t,r)],d=(0,Wt.Fv)(o).map(({name:y})=>Jr(y,t,r,i)),l=[...c,...d],u=Math.max(e,...l.map(y=>y.start)),f={start:u,end:u+js(o,t)},h=Qr*Math.max(0,...t.requests.map(({probe:y})=>An(y.rate)+y.timeout)),
m=l.some(y=>y.doubtful)&&t.now<f.end+h;let g="done";u>i?g="overdue":l.some(({back:y})=>!y)?g="lagging":(t.now<f.end||!(0,X.Is)(t,f.end)||m)&&(g="watching");let v=g==="overdue"?l.filter(y=>y.start>i):[];
g==="done"&&(v=t.requests.flatMap(y=>{const j=Ln(o,t,y,f);return j?{probe:y.probe.name,start:u,back:!1,problem:j}:[]}));const S=new Map;let w;if(g!=="lagging"&&c.length>0&&!v.some(({blind:y})=>y)){for(const{
probe:y,start:j,back:k}of a)v.some(C=>C.probe===y)?S.set(y,1/0):k&&S.set(y,j-s);w=v.length>0?1/0:Math.max(...c.map(y=>y.start))-s}return{state:g,after:f,times:S,time:w,standings:l,problems:v,over:e}}var As=M(
63519);const Xr=100,Zr=.1;function _r({experiment:o,history:t,recovery:e}){return t.requests.flatMap(n=>{const{name:s}=n.probe,r=(0,nt.YV)(n.lag,.99),i=e?.standings.some(a=>a.probe===s&&a.back&&a.slow);
return[r>Xr&&`The prober started 1% of the requests of ${s} over ${(0,L.a3)(r)} late: this machine was short of CPU.`,(0,tt.EX)(n,(0,X.ee)(t,"baseline"))&&`The probe ${s} got only redirects in the bas\
eline, and does not follow them. Probe the final URL, or set \`expect.status\`.`,i&&`After it had recovered, ${s} was at times slower than ${o.recovered_when.length>0?"`recovered_when` allows":"in the\
 baseline"}.`].filter(a=>typeof a=="string")})}function qr({experiment:o,history:t}){return t.faults.flatMap(e=>{const{window:n}=e,s=(0,Vt.t7)(e),r=(0,tt.VI)(o,t).map(a=>n?(0,tt._5)(a,n).sent:0);if(s===
void 0||r.length===0||s>=Zr*Math.min(...r))return[];const i=(0,tt.X5)(r,a=>a);return`The fault ${e.label} met little traffic (${(0,Vt.ls)(e).evidence}) while the probes sent ${(0,L.LS)(i,"request")}, \
so they may not use what it broke.`})}const ti=({history:o})=>o.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,Mn.ux)(o,n)&&!(0,Ct.M8)(t,n,o));return!e||(0,Ct.r$)(t,o)?[]:`Only a status oth\
er than 0 counts as a crash, but ${(0,Ct.KE)(t.name,e,o)}`});function ei(o){return(0,wt.i)(o.experiment).filter(({subject:e,phase:n,bound:s})=>e.kind==="request"&&n==="during"&&s.times===void 0).flatMap(
e=>{const{status:n,metric:s,source:r,observed:i,unit:a="number"}=(0,Xe.PO)(e,o,"after");return n!=="missed"||s==="recovery_time"||i===void 0?[]:`After the faults, ${r} had ${(0,L.Fl)(i,a)}, which miss\
es "${e.text}". That is judged only during them: add it again with \`after\` to fail on this.`})}const ni=(o,t)=>[...t==="failed"?[]:(0,Ct.d_)("bystander",o.history).map(({message:e})=>e),...ti(o),...t===
"passed"?[...qr(o),...ei(o),...(0,As.dE)(o.history)]:[],..._r(o)],si={alive:Ct.yV,removed:Pr,landed:Vt.Jw,covered:Rr,recovered:Ms.g,met:Ss.B};function oi({history:o,criteria:t,recovery:e}){const n=t.filter(
({status:i})=>i!=="manual").length,s=new Intl.ListFormat("en-GB").format(o.faults.map(({label:i})=>i)),r=`${n===1?"The criterion was":`All ${n} criteria were`} met with ${s} in place`;return e?.standings.
length?e.time===void 0?`${r}, and the checks passed again afterwards.`:e.time===0?`${r}.`:`${r}, and the service recovered in ${(0,L.a3)(e.time)}.${(0,Ms.f)(o,e)}`:`${r}. Recovery was not measured: th\
at takes a request probe, or a check that also runs without the faults.`}function ri(o,t){const{experiment:e,history:n}=t,s=o.filter(({verdict:u})=>u!=="failed"),r={start:n.began,end:1/0},i=(0,tt.VI)(
e,n).flatMap(u=>{const f=(0,tt.ng)(u,(0,X.TL)(u.slices,r));return f?`${u.probe.name} saw ${f}.`:[]}),[a]=(0,Ct.d_)("service",n),c=a?.message??i[0]??o.find(({verdict:u})=>u==="failed")?.message,[d]=(0,Vt.
Jw)(t);return!c||!d?s:[{...d,message:`${d.message} Meanwhile: ${c}`,hint:"No fault took effect, so the service is not blamed. Look for another cause, such as a token that expired."},...s]}function ii(o,{
history:t}){const[e]=(0,Ct.d_)("bystander",t);return!e||o.verdict!=="failed"||(0,Ct.d_)("service",t).length>0?o:{...o,message:`${e.message.replace(/\.?$/,".")} ${o.message}`}}function Ls(o,t){const e=(0,tt.
j0)(t),n=pe(o,e),s={experiment:o,history:e,recovery:n,criteria:(0,Xe.BC)({experiment:o,history:e,recovery:n})},r=Object.entries(si).map(([m,g])=>({name:m,shortfalls:g(s)})),i=e.faults.some(({window:m})=>m),
a=r.flatMap(({shortfalls:m})=>m);let d=[...i?(0,Ct.yV)(s):[],...e.interruptions,...a];i&&!e.faults.some(Vt.LR)&&(d=ri(d,s));const{verdict:l,chief:u}=Tn(d),f=u&&ii(u,s),h=n&&n.standings.length>0&&n.state!==
"lagging";return{verdict:l,reason:f?.message??oi(s),error:On(f),obligations:i?r.map(({name:m,shortfalls:[g]})=>({name:m,holds:!g,reason:g?.unseen?void 0:g?.message})):void 0,criteria:s.criteria,recovered:h&&
!n.problems.some(({blind:m})=>m)?n.problems.length===0:void 0,recovery_time:Number.isFinite(n?.time)?n?.time:void 0,recoveryTimes:n?.times??new Map,warnings:[...ln(e.interruptions,u),...ni(s,l)]}}const ln=(o,t)=>o.
filter(e=>e!==t&&e.verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var _e=M(4216);const ai=1.25,Is=5,ci=.7;function li({dependencies:o},{gauges:t,phases:e}){return t.filter(({gauge:n})=>o.some(
({name:s})=>n.name===(0,_e.lz)(s))).every(n=>{const s=r=>(0,$t.pQ)((0,$t.R1)(n,e,r).filter($t.V2));return s("after")>=ci*s("baseline")})}function di(o,t){const e=(0,tt.j0)(t),n=pe(o,e),s=e.requests.every(
({slices:r})=>{const i=(0,nt.oR)((0,X.TL)(r,(0,X.ee)(e,"baseline"))),a=(0,nt.oR)((0,X.TL)(r,(0,X.ee)(e,"after")));if(i.count===0||a.count===0)return!1;const c=(0,nt.YV)(a,.5)<=ai*(0,nt.YV)(i,.5)+Is&&(0,nt.
YV)(a,.9)<=2*(0,nt.YV)(i,.9)+5*Is,d=i.errors>0?(0,fe.rF)(i.errors,i.count)[1]:0;return c&&a.errors/a.count<=d});return n?.state==="done"&&n.problems.length===0&&n.standings.length>0&&s&&li(o,e)&&e.interruptions.
length===0&&e.faults.every(({undo:r})=>r==="done")&&e.checks.every(({phase:r,status:i})=>r==="during"||i==="passed")&&Object.values(e.verifications??{}).every(r=>p.Y7.every(i=>r[i]===0))}var ui=M(39774);
const dn='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | tr -dc 0-9).lock; owner=$(readlink "$lock")',hi=(0,x.sh)(`${dn}; echo "\${owner%:*}"`);function fi(o){const t=`[ "\${owner%:*}" = ${o} ]`,
e=`${dn}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${o}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,x.sh)(e)],undo:[(0,x.sh)(`${dn}; ! ${t} || rm -f "$lock"`)],gone:(0,x.sh)(`${dn}; ! ${t}`)}}const pi=3e4;async function mi(o,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,x.sh)(`[ ! -e ${e} ]`),s={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},r=await o.hold(s,pi),i=(await o.exec(n)).status===0;if(await r(),
i)throw new R.Nj(`Rollback cannot be verified on ${o.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function gi(o,t,e){try{return await o.host.hold(fi(t),e)}catch(n){const s=(await o.
host.exec(hi).catch(()=>{}))?.stdout.trim();throw!s||s===t?n:new R.Nj(`Another run holds ${o.label}: run ${s}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function wi(o){const t=new Map;
for(const e of o.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:s,name:r}of Qe(e)){const i=`${n.context} ${s}`;t.set(i,{site:n,namespace:s,pods:[...t.get(i)?.pods??
[],`${s}/${r}`]})}}for(const{site:e,namespace:n,pods:s}of t.values())await(0,us.Xd)(e,n,s)}const vi=o=>o.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?Qe(e).map(s=>(0,G.
px)(n.context,s)):n.locks}));async function yi(o,t,e,n){await e.lock(o,[...vi(t),...n]),await wi(t)}async function Ns(o,{rules:t,run:e,nextTag:n,lifetime:s},r){const i=cn(o),a=[],c=i.filter(({kind:l})=>l===
"ssh");await Promise.all(c.map(l=>r.attempt(async()=>a.push(await gi(l,e,s)))));const d=t.some(l=>l.rollback_verification)?new Set(i.map(({host:l})=>l)):[];return await Promise.all([...d].map(l=>r.attempt(
()=>mi(l,n())))),()=>Promise.all(a.map(l=>l().catch(r.end)))}function $i(o,t,e,n){for(const r of new Set(o.flatMap(i=>i.killSwitches)))(0,ui.A)(r,e,n.signal,i=>n.end((0,R.QH)(i)));const s=Math.min(...o.
map(r=>r.ttl??1/0));s!==1/0&&(0,Gt.v7)(t+s-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,R.QH)(`The run reached the policy's ttl of ${(0,L.a3)(s)}.`))})}const bi=1e3,ki=1,Si=25,Rs=1e3;function Ps({
cancel:o}){const t=o?.waitsFor?.();return{name:t?`${t}: ${X.VP}`:X.VP,failed:!0,timedOut:!0}}const Mi={begin:()=>{},finish(){},forget(){}};function Cs({rate:o,timeout:t},e,n,s){const{now:r}=n,i=1e3/o;
let a=[],c=r(),d=r(),l=0,u=!1,f;function h(){const w=d;if(d=r(),!(d-w<Rs))for(const y of a)!y.open||w-y.start>Math.min(Rs,t/2)||(y.open=!1,s.forget(y.place),y.cancel?.())}function m(w,y){if(h(),!w.open)
return;w.open=!1;const j=r()-w.start;s.finish(w.place,w.start,Math.min(j,t),j>=t?Ps(w):y)}function g(w){const y={start:w,place:s.begin(w,w-c),open:!0};a.push(y),y.cancel=e.send(j=>m(y,j)),c+=i,l++}function v(){
h();const w=r();c=u?w+i:Math.max(c,w-bi);for(let y=w;c<=w&&y-w<ki;y=r())g(y);f=n.after(c<=w?0:Math.max(1,Math.ceil(c-r())),v)}const S=n.repeat(Si,()=>{h();let w=0;for(const y of a){if(y.open){if(r()-y.
start<t)break;m(y,Ps(y)),y.cancel?.()}w++}a=a.slice(w)});return f=n.after(0,v),{sent:()=>l,hold:w=>{u=w},stop(){f(),S();for(const w of a.filter(({open:y})=>y))w.open=!1,w.cancel?.();e.close()}}}class In{experiment;suite;own;constructor(t,e,n){
this.experiment=t,this.suite=e,this.own=n}async first(){const{sites:t,setting:e,provision:n,progress:s}=this.own,r=await Je(this.experiment,t),i=await this.suite.authorizer.decide(this.experiment,r);if(e.
scope.signal.throwIfAborted(),s.decision=i,!(i.violations.length>0))return await n.prepare(),s.provision=n.listing,this.plan({declared:r,rules:i.rules},(0,wt.NY)(this.experiment))}async onceProvisioned(t){
return(0,wt.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>0?this.admit(t):t}async onceStarted(t){if(this.experiment.background.length===0)return t.planned;const e=await Tr(t.
planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){const n=await Je(this.experiment,this.own.sites);return this.plan({declared:n,rules:t,aims:e},
!1,!1)}async ofNeighbour(t){return this.plan({declared:await Je(this.experiment,this.own.sites),rules:t},!1)}async plumb(t,e){const n=new Map;return await Sn(t,{...this.planning(e,!1),plumbed:n}),n}async plan(t,e,n=e||
this.experiment.background.length>0){const{experiment:s}=this,{sites:r,provision:i}=this.own,{journal:a}=this.suite,c=this.planning(t.rules,n),d=await $s(await Mr(s,r,e),c),l=await this.admit({...t,planned:d});
if(l)return a&&await yi(s.name,d,a,i.locks),await Sn(d,c),l}async admit(t){const{sites:e,setting:n,provision:s,progress:r}=this.own,{declared:i,planned:a,aims:c=s.wiring.aims}=t,d=cn(a).flatMap(h=>h.kind===
"ssh"?h.names:[]),l=async h=>this.suite.authorizer.decide(this.experiment,await Ar(i,a,c,h),d),u=await l(),f=u.protects&&u.violations.length===0?await l(e):u;return n.scope.signal.throwIfAborted(),Object.
assign(r,{decision:f,planned:a}),f.violations.length===0?{...t,rules:f.rules}:void 0}planning(t,e){const{run:n,nextTag:s,world:r}=this.suite,{setting:i,provision:a}=this.own;return{run:n,nextTag:s,early:e,
plumbed:this.own.plumbed,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.min_available_cores??0)),inWorkflow:r.workflow!==void 0,fail:i.scope.end,wireOf:c=>a.wiring.wires.get(c)??{commands:[],
undo:[]},startLoad:async(c,d)=>{const l=this.experiment.probes.find(u=>u.name===c);if(l?.kind!=="request")throw new Error(`no probe ${c}`);return Cs({rate:d,timeout:l.timeout},await l.open(i.surroundings),
i.clock,Mi)}}}}var zt=M(30012),Ds=M(84731),Ti=M(41902);const Nn=500,Oi=(o,t)=>o.busy<t.busy?NaN:Math.min(1,(o.busy-t.busy)/(o.elapsed-t.elapsed));function xi(o){const t=o.length>5?4*Nn:Nn;let e;const n=()=>{
const r=performance.now();return(!e||r-e.at>t/2)&&(e={at:r,usage:Promise.all(o.map(i=>i.usage()))}),e.usage},s=(r,i)=>({kind:"gauge",name:r,unit:bt.KI[r],interval:t,lag:r==="host.cpu"?t:0,...r==="host\
.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{const c=await n(),d=a;return a=c,{values:c.map((l,u)=>i(l,d[u]??l))}}}});return[s("host.cpu",Oi),s("host.memory",r=>r.
memory),s("host.oom_kills",(r,i)=>r.oomKills-i.oomKills)]}function Ei(o){const t=async({site:e,namespace:n})=>(await e.find(n,e.selector)).filter(s=>s.ready).length;return{kind:"gauge",name:bt.FI,unit:"\
number",interval:Nn,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(o.map(t))}))}}var lt=M(81740);const ji=6e5,Fs=6*36e5;function Ai(o,t){const e=o.flatMap(({sitePlans:a})=>a),n=t.some(
a=>a.startsWith("host.")),s=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>!["relay","dependency","load"].includes(c))),r=[...new Set(s.map(({site:a})=>a))].filter(a=>a.kind!=="kubernete\
s"),i=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:Qe(a)).map(({namespace:l,selector:u})=>[`${c.context} ${l} ${u}`,{site:{...c,selector:u},namespace:l}])});return[
...r.length>0?xi(r):[],...i.length>0?[Ei([...new Map(i).values()])]:[]]}const Bs=({ready_timeout:o,warmup:t,baseline:e,duration:n,recovery_timeout:s,checks:r,range:i})=>2*o+t+2*e+(2+(0,zt.JS)(i)+r.length)*
(n+s)+Ds._p+ji;function Li([o,...t]){const e=[o,...t],n=(s,r)=>s.filter((i,a)=>s.findIndex(c=>r(c)===r(i))===a);return{...o,probes:n(e.flatMap(({probes:s})=>s),({name:s})=>s),plumbing:[...new Set(e.flatMap(
({plumbing:s})=>s))],containers:{...o.containers,members:n(e.flatMap(({containers:s})=>s.members).reverse(),({id:s})=>s).reverse()},lifetime:e.reduce((s,{lifetime:r})=>s+r,0)}}function Us(o,t,e,n,s){const r=(0,Ti.
g)(e,o),i=o.stop_conditions.map(h=>({criterion:h,firesWhen:!0})),a=[...r.stopConditions,...i],d=[...(0,wt.i)(o),...o.recovered_when,...a.map(({criterion:h})=>h)].flatMap(({subject:h})=>h.kind==="gauge"?
h.gauge:[]),u=cn(t).filter(h=>h.kind==="container").flatMap(({project:h})=>h).map(h=>({...h,bystander:!0})),f=o.scan?[]:[...n.wiring.wires.values()].flatMap(h=>h.gauges());return{experiment:o,probes:[
...o.probes,...r.probes,...f,...Ai(t,d)],stopConditions:a,plumbing:[...new Set(t.flatMap(bs))],containers:{members:[...u,...n.members],docker:(0,lt.uv)(s)},notes:n.wiring.notes,findDependencies:n.wiring.
findDependencies,lifetime:Bs(o)}}const Ii=.5,me=o=>new R.Nj(`${o} Nothing was injected.`,"The service must be healthy without faults before it can be judged with them.",{kind:"retryable",verdict:"inco\
nclusive"});function Hs({requests:o}){return o.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{const[s]=e.findLast(({count:i})=>i>0)?.outcomes.keys()??[],r=n.findLast(i=>i.
outcome===s);return`${t.name}: ${s?(0,tt.Lz)(s):"no answer"}${r?`, "${r.text}"`:""}`})}const Ni=({requests:o})=>o.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.test(n)));
function Ri({scan:o,background:t},e){return Ni(e)?o?"It answers, but not with a success. Check the URL. For a login or headers, `chaos-action template --type scan` writes a file to put them in.":"It a\
nswers, but not as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL's port against the service's log, and that its dependenci\
es are running.":o?"Start it first, or give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `background`, and check the probe's address."}function Gs(o){
const[t]=(0,Ct.d_)("service",o);return!t||o.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,X.ee)(o,"baseline")?.start??1/0)?new R.Nj(t.message,"Run it by hand to see why."):me(t.message.replace(
/\.?$/,"."))}function Pi(o,t){const e=(0,tt.j0)(t),n=e.checks.find(({status:r})=>r!=="passed");if(n)return me(`Without any fault, the check "${n.name}" ${(0,Wt.cn)(n)}.`);for(const r of(0,tt.VI)(o,e)){
const{name:i}=r.probe,a=(0,X.TL)(r.slices,(0,X.ee)(e,"baseline")),{count:c,errors:d}=(0,nt.oR)(a);if(c===0)return me(`The probe ${i} got no sample in the baseline: lengthen \`baseline\`.`);if(d/c>Ii)return me(
`Most requests of ${i} fail without any fault (${(0,tt.ng)(r,a)}).`)}const s=(0,wt.i)(o).filter(({subject:r,bound:i})=>r.kind==="request"&&i.times===void 0).map(r=>(0,Xe.PO)(r,{experiment:o,history:e},
"baseline")).find(({status:r})=>r==="missed");return s&&me(`The baseline already misses "${s.text}" (${(0,Xe.kr)(s,e,"baseline")}).`)}const Ws=5e3,Vs=.001,Ci=3.09,Di=1e3,Fi=3e3,Ks=(o,t)=>o.filter(({pending:e,
end:n,max:s})=>e>0||n+s>t-Ws);function Bi({criterion:o,firesWhen:t},e,n,s){const{now:r,rate:i,silence:a}=s,c=S=>(0,bt.v9)(S,o.operator,n)===t,d=Ks(s.slices,r),l=`in the last ${(0,L.a3)(Ws)}`,u=(0,tt.X5)(
d,({count:S})=>S);if((0,bt.my)(e)){const S=d.filter(({pending:dt,end:Y})=>dt>0&&c(r-Y)),w=dt=>(0,tt.X5)(S,({pending:Y,end:vt})=>Y*(r-vt)**dt),y=u+w(0),j=(0,tt.X5)(d,dt=>(0,nt.Nk)(dt,c))+w(0),k=`${j} o\
f ${(0,L.LS)(y,"request")} ${l} took over ${(0,L.a3)(n)}`;if(e!=="latency_avg")return(0,fe.Cv)(j,y,1-((0,bt.Xf)(e)??1))<Vs?k:void 0;const C=(0,tt.X5)(d,dt=>dt.sum)+w(1),rt=(0,tt.X5)(d,dt=>dt.squares)+
w(2);return y>2&&c(C/y-Ci*(0,fe.gU)(C,rt,y))?k:void 0}const f=d.find(({pending:S})=>S>0)?.start??r,h=Math.max(f,...d.map(S=>S.lastAnswer)),m=r-h>=a?(0,tt.X5)(d,({pending:S})=>S):0,g=(0,tt.X5)(d,S=>e===
"timeouts"?S.timeouts:S.errors)+m,v=`${g} of ${(0,L.LS)(u+m,"request")} ${l} ${m?"failed or hung":"failed"}`;return e==="errors"||e==="timeouts"?c(g)?v:void 0:e==="throughput"&&n>i?`the probe sends on\
ly ${i} requests a second`:(0,fe.Cv)(g,u+m,(0,Kt.Of)(e,n,i))<Vs?v:void 0}function Ui(o,t,e,n){const{criterion:s,noiseFloor:r=t.noise_floor}=o,{name:i,rate:a}=n.probe,[c]=(0,bt.D7)([s],i),d=(0,X.ee)(e,
"baseline");if(!c||!d)return;const{metric:l}=c.subject,u=(0,Kt.Ik)(s,()=>(0,Ze.R)(l,(0,nt.oR)((0,X.TL)(n.slices,d)),a),r);if(u===void 0)return{lost:`${i} has no baseline`};const f=[...(0,X.TL)(n.slices,
d),...(0,X.TL)(n.slices,{start:Math.max(d.end,e.began),end:1/0})],h=(0,tt.X5)(t.faults,({demand:w})=>w.latency??0),m=Math.max(0,...f.map(({timeouts:w,max:y})=>w===0?y:0)),g=Math.max(Di,4*h,2*m),v=Bi(o,
l,u,{slices:f,now:e.now,rate:a,silence:g});if(!v)return;const S=(0,tt.xL)(n,Ks(f,e.now));return{seen:`on ${i}, ${v}${S&&` (${S})`}`}}function Hi({criterion:o,firesWhen:t},e,n,s){const{gauge:r,statistic:i}=e,
a=n.gauges.find(({gauge:C})=>C.name===r);if(!a)return{lost:`nothing measures ${r}`};const{gauge:c,samples:d}=a,l=d.at(-1),u=d.findLast($t.V2);if(n.now-(u?.time??0)>Math.max(3*c.interval,Fi)||s&&(!u||l!==
u))return{lost:l?.error??"it does not answer"};const{operator:h,bound:m}=o,g=h.startsWith("<")?">":"<",v={operator:h==="=="||!t?h:g,bound:m},S=C=>(0,$t.rR)(C.filter($t.V2),v,i,c.counter),w=(0,Kt.Ik)(o,
()=>S((0,$t.R1)(a,n.phases,"baseline")),0);if(w===void 0)return{lost:`${r} has no baseline`};const y=u?[u]:[],j=S(c.counter?d:y);if(h==="=="&&t&&!c.counter&&u&&[u.min,u.max].includes(w))return{seen:`${r}\
 is ${(0,L.Fl)(w,c.unit)}`};if(!(j===void 0||(0,bt.v9)(j,h,w)!==t))return{seen:`${r} is ${(0,L.Fl)(j,c.unit)}`}}function zs(o,t,e,n=!1){if(!((0,X.ee)(e,"baseline")&&((0,X.ee)(e,"during")?.end??1/0)===
1/0)||o.length===0)return;const r=(0,tt.j0)(e),i=r.faults.some(({beganAt:a})=>a!==void 0);for(const a of o){const{text:c,subject:d,bound:l}=a.criterion;if(l.times!==void 0&&!i)continue;const u=d.kind===
"gauge"?Hi(a,d,r,n):r.requests.map(m=>Ui(a,t,r,m)).find(Boolean);if(!u)continue;const f=`${a.firesWhen?"stop condition":"SLO guardrail"} "${c}"`;if("lost"in u){const m=`The ${f} has no data (${u.lost}\
), so the run was stopped.`;return new R.Nj(m,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"inconclusive"})}if(!i)return me(`The baseline already trips the ${f}: ${u.seen}.`);
const h=`The ${f} ${a.firesWhen?"fired":"was breached"}: ${u.seen}.`;return new R.Nj(h,"The faults were removed at once. The service does not hold under them.",{verdict:"failed"})}}const Gi=["error_ra\
te","latency_p50","latency_p95","latency_p99"],Ys=240,Wi=250;function Vi(o,t){const e=(0,X.TL)(o.slices,t),{count:n,errors:s,timeouts:r,sum:i,max:a}=(0,nt.oR)(e);if(n===0)return;const{rate:c}=(0,tt._5)(
o,t),d=(0,tt.SH)(e),l=Gi.flatMap(f=>{const h=(0,Ze.j)(f,d,c);return h?[{metric:f,...h}]:[]}),[u]=(0,tt.xM)(o,e);return{samples:n,errors:s,timeouts:r,...Object.fromEntries(l.map(({metric:f,value:h})=>[
f,h])),throughput:c*(n-s)/n,latency_avg:i/n,latency_max:a,intervals:Object.fromEntries(l.map(({metric:f,interval:h})=>[f,h])),top_error:u&&(0,tt.Lz)(u[0]),outcomes:Object.fromEntries((0,X.RK)(e))}}function Ki({
probe:o,slices:t},{now:e,phases:n,faults:s}){const r=(0,X.ee)({phases:n},"ready")?.end??n[0]?.start??0,i=Math.max(Wi,(e-(n[0]?.start??0))/Ys,An(o.rate)/3)-X.$9/2,a=[...n.map(({start:d})=>d),...s.flatMap(
({beganAt:d})=>d??[])],c=[];for(const d of t.filter(({start:l,count:u})=>l>=r&&u>0)){const l=c.at(-1);l&&d.start<l.time+i&&!a.some(f=>l.time<f&&f<=d.start)?l.slices.push(d):c.push({time:d.start,slices:[
d]})}return c.map(({time:d,slices:l})=>{const u=(0,nt.oR)(l);return{time:d,error_rate:u.errors/u.count,latency_p50:(0,nt.YV)(u,.5),latency_p95:(0,nt.YV)(u,.95)}})}function zi({failures:o,examples:t},e){
const n=(0,X.ee)(e,"baseline"),s=t.filter(({time:r})=>r>=(n?.start??0));return o.flatMap(r=>{const i=s.filter(c=>c.outcome===r),a=i.find(({time:c})=>c>=e.began)??i.at(-1);return a?{outcome:r,text:a.text}:
[]})}function un(o,t){const e=(0,tt.j0)(o);return e.requests.map(n=>{const{name:s,type:r}=n.probe,i=t.get(s),a=(c,d=n)=>{const l=(0,X.ee)(e,c);return l&&Vi(d,l)};return{name:s,type:r,recovery_time:Number.
isFinite(i)?i:void 0,lag_p99:(0,nt.YV)(n.lag,.99),...(0,Kt.bq)(c=>a(c)),steps:n.steps?.map(c=>({name:c.probe.name,...(0,Kt.bq)(d=>a(d,c))})),verify:(0,As.hR)(s,e),recovery:a("recovery"),failures:n.failures,
examples:zi(n,e),timeline:Ki(n,e)}})}function Yi(o){const t=(0,tt.j0)(o).requests.map(({slices:e})=>(0,nt.oR)(e.filter(({end:n,max:s})=>n+s>o.now-1e3))).filter(({count:e})=>e>0);return t.length===0?{}:
{latency:Math.max(...t.map(e=>(0,nt.YV)(e,.95))),errorRate:Math.max(...t.map(({errors:e,count:n})=>e/n))}}function Qi(o,t){const e=At.CH.flatMap(i=>{const a=(0,$t.R1)(o,t,i).filter($t.V2),c={samples:a.
length,...(0,$t.nx)(a),avg:(0,$t.pQ)(a)};return a.length>0?[[i,c]]:[]}),n=o.samples.filter($t.V2).filter(({time:i})=>i>=(t[0]?.start??0)),s=Math.ceil(n.length/Ys),r=n.flatMap(({time:i},a)=>a%s?[]:{time:i,
...(0,$t.nx)(n.slice(a,a+s))});return{name:o.gauge.name,unit:o.gauge.unit,...Object.fromEntries(e),timeline:r}}var ge=M(21579);const Ji=2e3,Qs=(o,t)=>({name:o,kind:"command",id:String(t),exits:[],restarts:[],
output:""}),Js=(o,t)=>o.some(({exits:e})=>e.some(({time:n})=>n>=t));function Xi(o,{launch:t},e){const n=o.map(({name:r,run:i})=>{const a=t(i),c=Qs(r,a.pid);return a.exited.then(d=>c.exits.push({time:e.
now(),code:d,...(0,ge.aN)(a.recent())})),{script:a,process:c}}),s=n.map(({process:r})=>r);return{processes:s,hasEnded:r=>Js(s,r),collect:()=>Promise.resolve(n.map(({script:r,process:i})=>structuredClone(
{...i,output:r.log()}))),stop:()=>Promise.all(n.map(({script:r})=>r.stop(Ji)))}}const Zi='{{.Actor.ID}} {{.Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}',_i=1e4,qi=3,ta=3e3,hn=o=>(o/1e3).
toFixed(3);function ea(o,{launch:t,keepSecretsOf:e},n){if(o.members.length===0)return{processes:[],hasEnded:()=>!1,collect:()=>Promise.resolve([]),stop:()=>Promise.resolve()};for(const h of o.members)
e(h);const s=new Map(o.members.map(h=>[h.id,h])),r=(...h)=>t((0,x.aL)(o.docker(...h).argv)),i=Date.now(),a=[...[...s.keys()].map(h=>`container=${h}`),"event=die","event=start"],c=r("events",`--since=${hn(
i)}`,`--format=${Zi}`,...a.map(h=>`--filter=${h}`));async function d(h,m,...g){const v=r("logs",...g,h),S=await n.atMost(m,v.exited);return await v.stop(0),S===0?v.log():""}const l=h=>[...c.log().matchAll(
new RegExp(`^${h} (die|start) (\\d+) ?(\\d*)`,"gm"))].map(([,m,g,v])=>({action:m,epoch:Number(g)/1e6,code:Number(v)})),u=h=>h+n.now()-Date.now();async function f({id:h,name:m,bystander:g},v){const S=l(
h),w=S.filter(({action:k})=>k==="die").map(async({epoch:k,code:C},rt)=>{const dt=[`--since=${hn(k-ta)}`,`--until=${hn(k)}`],Y=rt<qi?await d(h,v,...dt):"";return{time:u(k),code:C,...(0,ge.aN)(Y)}}),y=S.
filter(({action:k})=>k==="start").map(({epoch:k})=>u(k)),j=d(h,v,`--since=${hn(i)}`,`--tail=${_i}`);return{name:m,bystander:g,kind:"container",id:h,exits:await Promise.all(w),restarts:y,output:await j}}
return{processes:[],hasEnded:h=>[...s.keys()].flatMap(l).some(({action:m,epoch:g})=>m==="die"&&u(g)>=h),collect:h=>Promise.all([...s.values()].map(m=>f(m,h))),stop:()=>c.stop(0)}}const na=[126,127],sa=500;
class fn{clock;surroundings;cut;runs=[];constructor(t,e,n){this.clock=t,this.surroundings=e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){
let s=t;const r=({appliedAt:i,window:a})=>i!==void 0&&a?.end===1/0;do{const i=await this.run(e,"during",n);if(this.runs.push(i),s=s.filter(a=>!(0,Wt.Ab)(i,a)),i.status!=="passed"||s.length===0)return}while(await this.
clock.eventually(()=>s.some(r),{within:1/0,every:10,signal:n}))}async untilItPasses(t,e,n){let s;for(;!n.aborted;){const r=await this.runFor(e,t,"after",n);if(n.aborted||(s&&this.runs.splice(this.runs.
indexOf(s),1),this.runs.push(r),r.status==="passed"))return;s=r,await this.clock.pause(sa,n)}}async audit(t,e){this.runs.push({...await this.runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,s){
const r=new it.DK(s),i=this.clock.after(t,()=>r.close());try{return await this.run(e,n,r.signal)}finally{i(),r.close()}}async run({name:t,run:e},n,s){const r=this.clock.now(),i=this.surroundings.launch(
e,this.surroundings.forChecks),a=await(0,it.Wh)(i.exited,s).catch(()=>{}),c=this.clock.now();let d=a===0?"passed":"failed";return a===void 0?d=this.cut.aborted?"interrupted":"timed_out":na.includes(a)&&
(d="not_started"),await i.stop(a===void 0?300:0),{name:t,phase:n,start:r,end:c,status:d,exit_code:a,output:i.output()}}}var Rn=M(85683);const Pn=1024,oa=1e4,ra=30,ia=200,aa=200;function Xs(o,{lifted:t,
outcome:e,count:n}){const s=o.find(r=>r.lifted===t&&r.outcome===e);s?s.count+=n:o.push({lifted:t,outcome:e,count:n})}function ca(o,t){const e=[];for(const s of[...o.late,...t.late])Xs(e,s);const n=Math.
max(o.lastAnswer,t.lastAnswer);return{...(0,nt.oR)([o,t]),start:o.start,end:t.end,pending:0,lastAnswer:n,outcomes:(0,X.RK)([o,t]),late:e}}const la=(o,t)=>o.errors>0==t.errors>0&&o.max<4*t.max&&t.max<4*
o.max;class Zs{edges;mask;history;exemplified=new Map;width=X.$9;compactAt=1.5*Pn;constructor({name:t,type:e,rate:n,timeout:s,anyStatus:r},i,a){this.edges=i,this.mask=a;const c={name:t,type:e,rate:n,timeout:s,
anyStatus:r};this.history={probe:c,slices:[],successes:[],failures:[],examples:[],lag:(0,nt.Vl)()}}begin(t,e){(0,nt.DN)(this.history.lag,e);let n=this.history.slices.at(-1);return(!n||t>=n.start+X.$9||
this.isCut(n.start,t))&&(this.history.slices.length>=this.compactAt&&this.compact(t),n={...(0,nt.Vl)(),start:t,end:t,pending:0,lastAnswer:0,outcomes:new Map,late:[]},this.history.slices.push(n)),n.end=
t,n.pending++,n}finish(t,e,n,{name:s,failed:r,detail:i,timedOut:a=s===X.VP}){const c=r?this.history.failures:this.history.successes,l=r&&c.length>=ra&&!a&&!c.includes(s)?"other":s;c.includes(l)||c.push(
l);const u=e+n;if(t.pending--,(0,nt.DN)(t,n),t.outcomes.set(l,(t.outcomes.get(l)??0)+1),a?t.timeouts++:t.lastAnswer=Math.max(t.lastAnswer,u),r)t.errors++;else for(const f of this.edges.lifts)e<f&&f<u&&
Xs(t.late,{lifted:f,outcome:l,count:1});i&&this.keepExample(e,l,i)}forget(t){t.pending--}isCut(t,e){return this.edges.cuts.some(n=>t<n&&n<=e)}keepExample(t,e,n){const s=this.exemplified.get(e);if(s!==
void 0&&!this.isCut(s,t)||this.history.examples.length>=ia)return;this.exemplified.set(e,t);const r=(0,Rn.$Q)((0,Rn.TN)(this.mask(n())),aa);r&&this.history.examples.push({time:t,outcome:e,text:r})}compact(t){
const{slices:e}=this.history,n=e.findIndex(i=>i.pending>0||i.end+i.max>t-oa),s=n===-1?e.length:n;let r=this.mergeNeighbours(e.slice(0,s));for(;r.length>Pn&&this.width<t;)this.width*=2,r=this.mergeNeighbours(
r);this.history.slices=[...r,...e.slice(s)],this.compactAt=this.history.slices.length+Pn/2}mergeNeighbours(t){const e=[];for(const n of t){const s=e.at(-1),r=s&&la(s,n)?this.width:this.width/16;s&&n.end-
s.start<r&&!this.isCut(s.start,n.start)?e[e.length-1]=ca(s,n):e.push(n)}return e}}const da=3e3;function ua(o,{values:t,stale:e}){const n=t.filter(i=>!Number.isNaN(i));if(n.length===0)return{time:o,error:"\
its value is not a number"};const s=i=>n.reduce((a,c)=>i(a,c)),r=n.reduce((i,a)=>i+a/n.length,0);return{time:o,min:s(Math.min),max:s(Math.max),avg:r,sum:s((i,a)=>i+a),stale:e}}async function ha({gauge:o,
samples:t},e,n,s,r){for(;!r.aborted;){const i=n.now(),a=s(),c=t.length,d=n.after(da,()=>t[c]={time:i,error:"it does not answer"}),l=await e(a===void 0?void 0:i-a,r).then(u=>ua(i,u),u=>({time:i,error:(0,R.
bD)(u)}));d(),r.aborted||(t[c]=l),await n.pause(i+o.interval-n.now(),r)}}async function fa({gauge:o,samples:t},e,n,s,r){const i=n.now(),a=await e(void 0,r).catch(()=>{});let c={time:i,total:a?.values[0]??
0},d,l=s().next;for(;!r.aborted;){await n.pause(c.time+o.interval-n.now(),AbortSignal.any([l,r]));const u=l.aborted,f=u?s().last:n.now();l=s().next;const h=await e(void 0,r).catch(R.bD);if(r.aborted)return;
const m=typeof h=="string"?c.total:h.values[0]??0;if(u&&!d&&f-c.time<o.interval/2){c={time:f,total:c.time<=s().warmAt?m:c.total};continue}const g=u&&d||c;g===d&&t.pop();const v=f-g.time,S=(m-g.total)*
1e3/v,w={min:S,max:S,avg:S,sum:S,length:v};t.push({time:g.time,...typeof h=="string"?{error:h}:w}),d=u?void 0:g,c={time:f,total:m}}}const _s="";class pa{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={
cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;constructor(t,e){this.clock=t,this.fail=e,(0,rn.setMaxListeners)(0,this.stopped.
signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:s,name:r,unit:i,interval:a,lag:c,counter:d,rate:l}=n,u={gauge:{kind:s,
name:r,unit:i,interval:a,lag:c,counter:d,rate:l},samples:[]},f=await n.open(e);this.gauges.push(u);const{clock:h,stopped:m}=this,g=()=>({last:this.edges.cuts.at(-1)??0,next:this.nextEdge.signal,warmAt:this.
warmAt});this.starters.push(v=>{(l?fa(u,f,h,g,m.signal):ha(u,f,h,v,m.signal)).catch(this.fail)})}else{const s=new Zs(n,this.edges,e.mask),r=(n.steps??[]).map(({name:c})=>new Zs({...n,name:c},this.edges,
e.mask));r.length>0&&(s.history.steps=r.map(({history:c})=>c));const i=await n.open(e,this.trackerFor(r));i.verify&&this.verifiers.set(n.name,i.verify);const a=this.watched(i,n.name);this.recorders.push(
s),this.starters.push(()=>this.schedules.set(n.name,Cs(n,a,this.clock,s)))}}start(t){for(const e of this.starters.splice(0))e(t)}sendOnly(t){for(const[e,n]of this.schedules)n.hold(t!==void 0&&e!==t)}mark(){
const t=this.clock.now();return this.edges.cuts.push(t),this.nextEdge.abort(),this.nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){const t=this.mark();
return this.edges.lifts.includes(t)||this.edges.lifts.push(t),t}trackerFor(t){const{now:e}=this.clock;return{now:e,begin(n){const s=t[n],r=e(),i=s?.begin(r,0);return a=>{!s||!i||(a?s.finish(i,r,e()-r,
a):s.forget(i))}}}}watched(t,e){return{send:s=>t.send(r=>{const i=r.failed&&(0,R.Se)(r.name.split(" ").at(-1),`The probe ${e}`);if(!i)return s(r);this.short||this.fail(i),this.short=!0}),close:()=>t.close()}}stop(){
this.stopped.abort();try{const t=[...this.schedules.values()];this.schedules.clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}var qs=M(32751);class ma{setting;stuck=[];plumbed=new Map;constructor(t){
this.setting=t}get notes(){return[...this.plumbed.values()].flatMap(({note:t})=>t??[])}async apply(t,e){const{scope:n}=this.setting;try{const s=await t.apply(e,n.signal);this.plumbed.set(t,s),s.note&&
this.setting.warn(s.note)}catch(s){s instanceof qs.Q&&this.stuck.push(t),n.end(s)}}async undoAll(){const t=async([e,n])=>{try{await n.undo()}catch(s){this.stuck.push(e),this.setting.scope.end(s)}};await Promise.
all([...this.plumbed].reverse().map(t))}}const ga=100,wa=5,va=250,to={usual:5e3,hurried:500};class eo{plan;setting;clock;observer;experiment;trial;origin;phases=[];checks;readUpTo=0;plumbing;followed=[];due;stopTicking;constructor(t,e){
this.plan=t,this.setting=e;const{clock:n,scope:s,surroundings:r}=e,i=a=>()=>{try{a()}catch(c){s.end(c)}};this.origin=n.now(),this.clock=new Gt.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,i(
c))}),this.observer=new pa(this.clock,s.end),this.checks=new fn(this.clock,r,s.signal),this.plumbing=new ma(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),
...this.plan.containers.members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(t))}follow(t){this.followed.push(t)}async measure(t){
await this.observer.open(t,this.setting.surroundings),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,clock:s}=this,{scope:r,surroundings:i}=this.setting;await(0,it.Wh)(n.open(t.
probes,i),r.signal),await Promise.all(t.plumbing.map(f=>this.plumbing.apply(f,t.lifetime))),r.signal.throwIfAborted(),this.origin=this.setting.clock.now();const a=ea(t.containers,i,s),c=Xi(e.background,
i,s);this.followed.push(c,a),t.onLaunch?.(c.processes.map(({id:f})=>Number(f)));const d=this.enter("ready");this.startProbes();let l=0;this.stopTicking=s.repeat(ga,()=>this.tick(++l%wa===0)),await this.
untilReady().catch(async f=>{throw await t.findDependencies?.(0),f}),await t.findDependencies?.(e.background.length>0?e.ready_timeout:0),d.end=n.mark();const u=this.enter("warmup",e.warmup);await this.
wait(e.warmup),u.end=n.markWarm()}handOver({experiment:t,stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"base\
line"}]:[],this.checks=new fn(this.clock,this.setting.surroundings,this.setting.scope.signal),this.observer.sendOnly(void 0),this.setting.emit({type:"step",text:"the service is still running, and the \
last after phase is the baseline"})}async measureBaseline(){const{experiment:t,observer:e}=this,n=(0,X.ee)({phases:this.phases},"baseline"),s=n?0:js(t,this.history()),r=n??this.enter("baseline",s||void 0),
i=(0,wt.Jr)(t,"baseline"),a=Promise.all(i.map(u=>this.checks.inBaseline(u,t.duration)));await Promise.all([a,this.clock.pause(s,this.setting.scope.signal)]),n||(r.end=e.mark()),await this.until(()=>(0,X.
Is)(e,r.end)&&e.gauges.every(({samples:u})=>u.length>0));const c=this.history(),d=Gs(c)??zs(this.plan.stopConditions,t,c,!0);if(d)throw d;for(const{gauge:u,samples:f}of e.gauges)f.some($t.V2)||!t.probes.
some(({name:h})=>h===u.name)||this.setting.warn(`The probe ${u.name} has no data so far: ${f.at(-1)?.error}.`);const l=Pi(t,c);if(l)throw l}async audit(t){const{experiment:e}=this;if((0,wt.Jr)(e,"afte\
r").length===0&&this.observer.verifiers.size===0||pe(e,(0,tt.j0)(t))?.state!=="done"||t.interruptions.length>0)return t;await this.leaveInPeace();const s=await this.readBack();return{...t,verifications:s,
checks:[...t.checks,...await this.checkAfter()]}}async finish(){const{experiment:t,observer:e}=this;this.trial&&(this.trial.phases=[]);const n=this.enter("after",t.baseline);await this.wait(t.baseline),
n.end=e.mark(),await this.until(()=>(0,X.Is)(e,n.end));const s=await this.snapshot();return await this.leaveInPeace(),{...s,checks:[...s.checks,...await this.checkAfter()]}}async readBack(){const t=this.
readUpTo;this.readUpTo=this.clock.now();const e={};for(const[n,s]of this.observer.verifiers)e[n]=await s(t,this.setting.scope.signal);return e}history(){const{trial:t,observer:e}=this;return{now:this.
clock.now(),began:t?.began??0,phases:[...this.phases,...t?.phases??[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.runs,...t?.checks??[]],processes:this.followed.flatMap(
({processes:n})=>n),interruptions:(t??this.setting).scope.errors.map(n=>n.interruption)}}async snapshot(){const t=structuredClone(this.history());for(const s of t.phases)s.end=Math.min(s.end,t.now);const e=this.
setting.scope.signal.aborted?to.hurried:to.usual,n=this.followed.map(s=>s.collect(e));return{...t,processes:(await Promise.all(n)).flat()}}enter(t,e){const n=this.open(t);return this.announce(t,e),n}open(t){
const e={name:t,start:this.observer.mark(),end:1/0};return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:this.clock.now()+e,this.setting.emit({type:"phase",phase:t,
length:e})}async close(){const{scope:t}=this.setting;this.stopTicking?.(),this.observer.stop();const e=this.followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.plumbing.undoAll(),...e]),
this.plumbing.stuck}startProbes(){this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="after")?.start)}async leaveInPeace(){this.observer.sendOnly(_s),await this.clock.pause(va,this.setting.
scope.signal)}async checkAfter(){const{experiment:t,setting:e}=this,n=new fn(this.clock,e.surroundings,e.scope.signal),s=Math.max(t.duration,t.recovery_timeout);for(const r of(0,wt.Jr)(t,"after"))await n.
audit(r,s);return n.runs}tick(t){const e=this.history(),{scope:n}=this.trial??this.setting;if(!n.signal.aborted){const i=Gs(e)??zs(this.plan.stopConditions,this.experiment,e);i&&n.end(i)}const s=e.phases.
findLast(({end:i})=>i>e.now)?.name,r=this.due===void 0?void 0:Math.max(0,this.due-e.now);t&&s&&this.setting.emit({type:"progress",phase:s,left:r,...Yi(e)})}async wait(t){const{signal:e}=this.setting.scope;
await this.clock.pause(t,e),e.throwIfAborted()}async until(t,e=1/0){const{signal:n}=this.setting.scope,s=await this.clock.eventually(t,{within:e,every:10,signal:n});return n.throwIfAborted(),s}async untilReady(){
const{ready_timeout:t}=this.experiment;if(await this.until(()=>Hs(this.history()).length===0,t))return;const e=[...this.plan.notes??[],...this.plumbing.notes];throw new R.Nj(`The service was not ready\
 within ${(0,L.a3)(t)} (${Hs(this.history()).join("; ")}). ${e[0]??"Nothing was injected."}`,e.length>0?"The reset may have ended the service. Let the run start it, with `background` or `compose`, and\
 none is needed.":Ri(this.experiment,this.history()),{verdict:"inconclusive"})}}const ya=10,$a=3600,no=200,ba=150,ka=o=>Math.max(no,Math.min(o/ya,1e3),o/$a);class Sa{planned;stage;trial;history;abrupt;steps;finished=Promise.
resolve();constructor(t,e,n,s){this.planned=t,this.stage=n,this.trial=s;const r=t.sitePlans.map(({plan:l})=>l),i=r.flatMap(l=>l.victims??[]),a=n.processes.filter(({id:l})=>i.includes(l)).map(({name:l})=>l);
this.abrupt=r.some(l=>l.abrupt),this.steps=t.sitePlans.flatMap(({site:l,operations:u})=>u.map(({operation:f})=>({operation:f,site:{label:l.label,readings:[]}})));const c=this.steps.map(({site:l})=>l),
d=t.fault.name===void 0?e:`"${e}"`;this.history={name:e,label:d,...r[0]?.traits,sites:c,undo:"done",ends:[...a,...t.fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,s=n.mark();
e.beganAt=s,e.undo="unknown";const r=this.steps.map(({operation:c})=>this.apply(c)),i=Promise.all(r).then(c=>{if(!c.some(Boolean))return;const d={start:this.abrupt?s:n.mark(),end:1/0};e.appliedAt=this.
abrupt?this.stage.clock.now():d.start,e.window=d,(0,it.eG)(t,()=>{d.end=n.markLifting()})}),a=this.steps.map(async({site:c},d)=>this.hold(await r[d],c,t));this.finished=Promise.all([i,...a]).then(()=>{
e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await i}async undone(){await this.finished}async apply(t){try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+
Ds._p,this.trial.signal)}catch(e){e instanceof qs.Q&&(this.history.undo="failed"),this.trial.end(e);return}}async hold(t,e,n){if(t){await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(s){
this.history.undo="failed",this.trial.end(s)}}}async read(t,{readings:e},n){const{clock:s}=this.stage;let r=!1;const i=async()=>{if(this.history.once&&e.some(({state:l})=>l==="on"))return;const c=s.now(),
d=await t.evidence?.().catch(l=>({state:"unknown",text:(0,R.bD)(l)}));d&&!r&&e.push({time:c,...d})};for(await s.pause(no,n);!n.aborted;)await(0,it.Wh)(i(),n).catch(c=>{n.aborted||this.trial.end(c)}),await s.
pause(ka(this.planned.fault.duration),n);const a=i();await(0,it.Wh)(a,this.trial.signal).catch(()=>s.atMost(ba,a)),r=!0}}const so=50,Ma=2e3;function Ta({fault:{name:o,type:t}},e,n){return o!==void 0?o:
n.filter(({fault:s})=>s.type===t).length>1?`${t} (fault ${e+1})`:t}async function Cn(o,t){const{faults:e}=t,{clock:n,setting:s}=o,r=new it.DK(s.scope.signal),i=e.map((l,u)=>new Sa(l,Ta(l,u,e),o,r)),a=new fn(
n,s.surroundings,r.signal),c={scope:r,began:n.now(),phases:[],faults:i.map(({history:l})=>l),checks:a.runs};if(o.trial=c,o.observer.sendOnly(t.only),await r.attempt(()=>Oa(o,c,i,a,t)),o.observer.sendOnly(
void 0),r.errors.every(({verdict:l})=>l==="failed"||l==="inconclusive")&&c.faults.some(({window:l})=>l)){await s.scope.attempt(()=>xa(o,c,a,t));const l=(0,X.ee)(c,"during")?.end??0,{signal:u}=s.scope;
await n.eventually(()=>(0,X.Is)(o.observer,l),{within:Ma,signal:u})}return r.close(),o.snapshot()}async function Oa(o,t,e,n,{duration:s,isDecided:r,endsAtCrash:i}){const{clock:a,observer:c,experiment:d}=o,
{scope:l}=t;if(t.faults.some(({takesPods:S})=>S)&&Os(o.history())===0)throw me("No pod of the target is Ready.");const u=Math.min(...e.map(({planned:S})=>S.fault.start_after));u>0&&await a.pause(u,l.signal),
l.signal.throwIfAborted();const f=new it.DK(l.signal),h=e.map(S=>({injector:S,on:new it.DK(f.signal),...S.planned.fault})),m=h.filter(({start_after:S})=>S===u);let g,v=Promise.resolve();(0,it.eG)(f.signal,
()=>{g&&(g.end=c.markLifting())});try{m.some(({injector:k})=>k.abrupt)&&(g=o.open("during")),await(0,it.Wh)(Promise.all(m.map(({injector:k,on:C})=>k.inject(C.signal))),l.signal),g??=o.open("during"),o.
announce("during",s-u);const S=(k,C)=>(0,it.eG)(f.signal,a.after(k-u,C));for(const{injector:k,on:C,start_after:rt,duration:dt}of h)rt>u&&S(rt,()=>{k.inject(C.signal).catch(l.end)}),rt+dt<s&&S(rt+dt,()=>C.
close());const w=(0,wt.Jr)(d,"during");v=Promise.all(w.map(k=>n.underEach(t.faults,k,f.signal).catch(l.end))),w.length>0&&d.probes.length===0&&v.then(()=>f.close());const y={within:s-u,every:so,signal:f.
signal},j=()=>i===!0&&o.hasEnded;r?await a.eventually(()=>j()||r(o.history()),y):await a.pause(y.within,f.signal),g.whole=!l.signal.aborted}finally{f.close(),await Promise.all([v,...e.map(S=>S.undone())])}}
async function xa(o,t,e,{duration:n,brief:s,endsAtCrash:r}){const{experiment:i,clock:a,setting:c}=o,d=!s&&!t.scope.signal.aborted,l=o.enter("recovery"),u=new it.DK(c.scope.signal),f=(0,Wt.Fv)(i).map(g=>e.
untilItPasses(g,n,u.signal).catch(c.scope.end));function h({state:g,after:v}){const S=(0,X.ee)(t,"after")!==void 0,w=g==="watching"||g==="done",y=w&&d&&v.end>v.start;l.end=w?v.start:1/0,t.phases=[...t.
phases.filter(({name:j})=>j!=="after"),...y?[{name:"after",...v}]:[]],y&&!S&&o.announce("after",Math.max(0,v.end-a.now())),S&&!y&&o.announce("recovery")}function m(){const g=pe(i,(0,tt.j0)(o.history()));
return!g||r&&o.hasEnded?!0:(h(g),g.state!=="lagging"&&(g.state!=="watching"||!d))}try{await a.eventually(m,{within:1/0,every:so,signal:u.signal})}finally{u.close(),await Promise.all(f)}}async function Ea(o,t,e,n,{
kept:s,search:r,keeps:i}={}){const{scope:a}=n,c=s?.stage??new eo(o,n);let d=t,l,u=!1,f=[];try{await a.attempt(async()=>{s?c.handOver(o,s.after):await c.start(),d=await(0,it.Wh)(e(),a.signal),await c.measureBaseline(),
await r?.(c)}),l=r!==void 0&&c.trial!==void 0?await c.snapshot():await Cn(c,{faults:d,duration:o.experiment.duration}),r||await a.attempt(async()=>{l=await c.audit(l)}),u=!a.signal.aborted&&i?.(c,l)===
!0}finally{u||(f=await c.close())}const h=d.map(g=>bs(g).some(v=>f.includes(v))),m=l.faults.map((g,v)=>h[v]?{...g,undo:"failed"}:g);return{...l,faults:m}}function ja(o,t){const e=t.filter(n=>!o.interruptions.
some(({message:s})=>s===n.message));return{...o,interruptions:[...o.interruptions,...e.map(n=>n.interruption)]}}function oo(o,t,e){const{name:n,kind:s,exits:r,restarts:i,output:a}=o,c=(0,Ct.r$)(o,t),d=c??
r.at(-1);return{name:n,kind:s,exit_code:d?.code,ended_at:d?.time,exits:r.map(({time:l})=>l),restarts:i.length,crashed:c!==void 0,error:c?.error,output:c?.excerpt||(0,ge.lS)(a),log:e}}function Dn(o,t){
const e=(0,Kt.bq)(n=>{const s=(0,Wt.ky)(t,o,n).at(-1);return s&&{status:s.status,exit_code:s.exit_code,duration:s.end-s.start,output:s.output}});return{name:o,...e}}function ro(o,{recoveryTimes:t,...e},n){
const s=e.criteria.flatMap(({check:r})=>r??[]);return{...e,faults:o.faults.map(r=>({...(0,Vt.ls)(r),removed:r.undo==="done",...r.window&&{start:r.beganAt,end:r.removedAt}})),phases:o.phases.map(({name:r,
start:i,end:a})=>({name:r,start:i,end:a})),probes:un(o,t),metrics:o.gauges.map(r=>Qi(r,o.phases)),checks:s.map(r=>Dn(r,o)),processes:o.processes.map((r,i)=>oo(r,o,n[i]))}}function Aa({mode:o},{scan:t},e,n){
const[s,...r]=e?.violations??[],i=(0,At.QZ)([s?"blocked":"planned",...n.map(f=>f.verdict)]),a=n.map(f=>f.interruption),c=a.find(f=>f.verdict===i),l=o==="authorize"?"The policy allows it.":`${t?"The po\
licy allows a scan, and will judge each trial once its dependency is found.":"The policy allows it and its targets are ready."} Nothing was run.`,u=s&&s.message+(r.length>0?` (and ${r.length} more)`:"");
return{verdict:i,reason:c?.message??u??l,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:ln(a,c)}}function La(o){const t=[...o.range?.required?[{text:o.range.required.text,status:"inconc\
lusive"}]:[],...o.success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),...(0,wt.MP)(o).map(({name:e})=>({text:(0,wt.Zm)(e),verify:e,status:"inconclusive"})),...(0,wt.
Ji)(o).map(({name:e})=>({text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],processes:[],criteria:t}}function Fn(o,{request:t,authorizer:e},{decision:n,planned:s,
provision:r,measured:i,warnings:a},c){const{name:d,file:l,line:u,description:f,target:h}=o,{source:m,digest:g}=(0,ft.cu)(e.policy),v=(s??o.faults.map(w=>({fault:w,sitePlans:[]}))).map(Or),S=i??{...Aa(
t,o,n,c),...La(o)};return{name:d,file:l,line:u,description:f,environment:n?.environment??t.environment??h.environment??"unknown",...S,policy:n?.policy??{source:m,digest:g,decision:"undecided",environments:[],
approvals:[],pending:[]},violations:n?.violations??[],provision:r,faults:v.map((w,y)=>({...w,...i?.faults[y]})),warnings:[...a,...S.warnings]}}const io=(o,t,e)=>({...o,verdict:t,reason:`Not run, becau\
se ${e}.`,skipped:!0,faults:[],criteria:[]}),Bn=(o,t)=>t.toSorted((e,n)=>(0,zt._S)(o,e.value)-(0,zt._S)(o,n.value));function Ia(o,t){const e=Math.sqrt(o*t),n=Number(e.toPrecision(2));return Math.abs(n-
e)<Math.abs(o-t)/8?n:Number(e.toPrecision(3))}function ao(o,t){if(t.length>=(0,zt.OC)(o))return;const e=Bn(o,t),n=e.findIndex(({outcome:a})=>a==="breaks"),s=(0,zt.Id)(o).find(a=>!t.some(c=>c.value===a));
return n<0&&s!==void 0?s:[e.findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,d]=[e[a-1]?.value,e[a]?.value];return c===void 0||d===void 0?[]:(0,zt._S)(o,d)/(0,zt._S)(o,c)>zt.Nd+1e-9?Ia(c,d):
[]})[0]}function co(o,t){const e=Bn(o,t),n=e.findIndex(({outcome:i})=>i!=="holds"),s=(n<0?e:e.slice(0,n)).at(-1)?.value,r=e.find(({outcome:i})=>i==="breaks")?.value;return{parameter:o.parameter,unit:o.
unit,holds:s,breaks:r,steps:e}}function lo(o,t){const e=(0,zt._S)(o,o.required?.value??o.from),n=Bn(o,t).filter(({value:s})=>(0,zt._S)(o,s)<=e);return n.find(({outcome:s})=>s==="breaks")??n.find(({outcome:s})=>s!==
"holds")??n.at(-1)}function Na(o,t){const e=lo(o,t);return e?.outcome==="breaks"?"missed":e?.outcome==="holds"&&e.value===(o.required?.value??o.from)?"met":"inconclusive"}function uo({parameter:o,unit:t="\
number",holds:e,breaks:n,steps:s}){const r=c=>(0,L.Fl)(c,t),i=s.find(({outcome:c})=>c==="inconclusive");if(e===void 0)return n!==void 0&&!i?`It breaks already at ${o} ${r(n)}.`:`It was not seen to hol\
d at any ${o}${n===void 0?"":`, and breaks at ${r(n)}`}.`;const a=`It holds to ${o} ${r(e)}`;return n!==void 0?`${a}, and breaks at ${r(n)}.`:i?`${a}, and from ${r(i.value)} on it could not be told.`:
`${a}, the harshest that was tried.`}const Ra={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},Pa=.45,ho=o=>o.subject!==void 0&&o.phase==="after"&&!("metric"in o.subject&&o.subject.metric===
"recovery_time");function Ca(o,{recovery_time:t}){const e=un(o,new Map).flatMap(s=>s.during??[]),n=s=>e.length>0?Math.max(...e.map(r=>r[s]??0)):void 0;return{error_rate:n("error_rate"),latency_p95:n("\
latency_p95"),recovery_time:t}}function Da(o,t){const e=t.faults.flatMap(({window:r})=>r??[]),n=t.requests.some(({slices:r})=>e.some(i=>{const a=(0,X.TL)(r,i);return(0,tt.X5)(a,c=>(0,tt.om)(c,i))>Pa*(0,tt.
X5)(a,({count:c})=>c)}));if(o.verdict!=="passed"||!n)return o;const s="Many requests were still waiting when the step ended.";return{...o,verdict:"inconclusive",reason:s,error:{message:s,hint:"Lengthe\
n `duration`.",kind:"user_fixable"}}}function Fa(o,t,e){const{required:n,unit:s,from:r,to:i}=o;if(!n)return[];const a=i>r?">=":"<=";return[{text:n.text,status:t,unit:s,operator:a,limit:n.value,observed:e.
holds}]}class Ba{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){this.experiment=t,this.range=e}async on(t,e,n){const{experiment:s,range:r,steps:i}=this,{scope:a,emit:c}=t.
setting;this.needsRestart=!1;const d=[],l=()=>ao(r,i)??this.unaudited(d);for(let u=l();u!==void 0;u=l()){if(this.made++,this.made>(0,zt.JS)(r))return;d.push(u);const f=this.experimentAt(u),h=await e(f);
if(!h)return a.close();const{history:m,isWell:g}=await this.make(f,h,t),v=Da(Ls(f,m),m),S=Ra[v.verdict];if(!S)return t.trial?.scope.errors.forEach(a.end);const w=S==="holds"?void 0:v.reason,y=i.findIndex(
j=>j.value===u);if(y>=0&&i.splice(y,1),i.push({value:u,outcome:S,reason:w,...Ca(m,v),faults:h,history:m,judgement:v}),c({type:"step",text:`${r.parameter} ${(0,L.Fl)(u,r.unit)}: ${S}${w?`. ${w}`:""}`}),
!g)return this.leaveBroken(u);if(n&&m.interruptions.length>0)break}t.experiment=s,this.last=await t.finish()}measure(t,e){const{experiment:n,range:s,steps:r,last:i}=this,a=lo(s,r);if(!a)return;const c=co(
s,r.map(Y=>({...Y,faults:void 0,history:void 0,judgement:void 0}))),d=Na(s,r),l=`At ${(0,L.Fl)(a.value,s.unit)}: ${a.reason??"the climb ended here."}`,u={...a.judgement.error,verdict:d==="missed"?"fai\
led":"inconclusive",message:`${this.describe(c)} ${l}`},f=this.criteriaAfter(),h=this.lateTrouble(),m=({verdict:Y})=>c.breaks!==void 0&&(Y==="failed"||Y==="inconclusive"),g=t.map(Y=>Y.interruption),v=[
...g,...h],S=[...d==="met"?[]:[u],...v.filter(Y=>!m(Y)),...f.length>0?(0,Ss.B)({experiment:n,history:i??a.history,criteria:f}):[]],{verdict:w,chief:y}=Tn(S),j=ro(a.history,a.judgement,e(a.history)),k=`\
at ${s.parameter} ${(0,L.Fl)(a.value,s.unit)}`,C=Y=>({...Y,note:Y.note?`${k}: ${Y.note}`:k}),rt=i?un(i,new Map):[];return{measured:{...j,verdict:w,reason:y?.message??this.describe(c),error:On(y),criteria:[
...Fa(s,d,c),...j.criteria.map(C),...f],probes:j.probes.map(Y=>({...Y,after:rt.find(({name:vt})=>vt===Y.name)?.after})),checks:[...j.checks,...i?(0,wt.Jr)(n,"after").map(({name:Y})=>Dn(Y,i)):[]],warnings:[
...j.warnings,...v.filter(m).map(({message:Y})=>Y),...ln(g,y)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=co(this.range,this.steps);return e===void 0||t.includes(e)||this.criteriaAfter().
length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return uo(t);const s=`The service has not come back from ${(0,L.Fl)(e,n.unit)}, and this run cannot start it again.`;return`${uo(
t)} ${s}`}experimentAt(t){const{experiment:e,range:n}=this,s=e.checks.map(r=>({...r,when:r.when.filter(i=>i!=="after")}));return{...e,range:void 0,baseline:0,faults:e.faults.map((r,i)=>i===n.index?{...r,
...n.at(t)}:r),checks:s.filter(({when:r})=>r.length>0),success_criteria:e.success_criteria.filter(r=>!ho(r))}}async make(t,e,n){const s=e.some(({fault:c,sitePlans:d})=>c.ends?.length||d.some(({plan:l})=>l.
victims?.length));n.experiment=t;const r=await Cn(n,{faults:e,duration:t.duration,endsAtCrash:!s}),i=!n.hasEnded&&pe(t,(0,tt.j0)(r))?.state!=="overdue";return{history:i&&!n.setting.scope.signal.aborted?
{...r,verifications:await n.readBack()}:r,isWell:i}}leaveBroken(t){const{experiment:e,range:n,steps:s}=this,{background:r,compose:i,setup:a}=e;r.length+a.length===0&&i===void 0?this.ruinedAt=t:this.needsRestart=
ao(n,s)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,last:e}=this,n=s=>({text:s,status:"inconclusive",note:"the after phase did not run"});return[...(0,wt.i)(t).filter(ho).
map(s=>e?(0,Xe.PO)(s,{experiment:t,history:(0,tt.j0)(e)}):n(s.text)),...(0,wt.Jr)(t,"after").map(s=>e?(0,Wt.GE)({...s,when:["after"]},e):n(s.name))]}lateTrouble(){const{experiment:t,last:e}=this,n=e&&
(0,X.ee)(e,"after");if(!n)return[];const s=(0,tt.j0)(e).requests.flatMap(i=>Ln(t,e,i,n)??[]);return[...(0,Ct.d_)("service",e).map(({message:i})=>i),...s.map(i=>`The service did not stay recovered: ${i}\
.`)].map(i=>({verdict:"failed",message:i}))}}const Yt=(o,t)=>o.filter(e=>e.trial===t&&e.only===void 0),qt=(o,t)=>Yt(o,t).findLast(({state:e,crash:n})=>e==="tested"&&!n),qe=(o,t)=>o?.probes.find(e=>e.name===
t),pn=(o,t)=>qe(o.find(({only:e,state:n})=>e===t&&n==="tested")??qt(o,"slow"),t),fo=5;function po({probes:o},t){const e=o.map(s=>s.kind==="request"?s.path:void 0),n=e[o.findIndex(s=>s.name===t)];return n!==
void 0&&e.indexOf(n)===e.lastIndexOf(n)?n:t}const mo=(o,{name:t,fails:e})=>e&&qt(o,"down")!==void 0&&!qe(qt(o,"down"),t)?.errs;function go(o){const t=qt(o,"hang")?.probes??[],e=t.filter(s=>mo(o,s)&&pn(
o,s.name)?.slowed===!1);return t.some(s=>!e.includes(s)&&(s.fails||s.slowed))?e.map(({name:s})=>s):[]}function Ua({subject:o,readings:t},{usual:e}){return o.isHttp?e:Math.max(e,qt(t,"slow")?.traffic??
0)}function Ha(o,t){const{experiment:e,subject:n,readings:s}=o,{trial:r,crash:i,unrecovered:a,load:c,writes:d}=t,l=[],u=(w,y,j,k={})=>l.push({finding:w,trial:r,isSure:y,effect:j,evidence:[],probes:[],
...k}),f=(w,y,j)=>{const k=y.map(({name:vt})=>po(e,vt)),C=y.flatMap(({failures:vt},oe)=>vt.map(Le=>`${k[oe]}: ${Le}`)),rt=y.some(({clearly:vt})=>w==="hang"?vt.hangs:vt.fails),dt=w==="hang"&&y.every(({
queues:vt})=>vt),Y=new Intl.ListFormat("en-GB").format(k);y.length>0&&u(w,rt,j(Y),{evidence:C,isBacklog:dt,probes:y.map(({name:vt})=>vt)})};if(i&&u("crash",i.isFailure,i.message,{evidence:[i.how],output:i.
output}),d&&u("bad_write",!0,d[0]??"",{evidence:d.slice(1)}),a){const w=`${(0,L.a3)(e.recovery_timeout)} after it was back, ${a.problem}`;u("no_recovery",a.isClear&&r!=="slow",w,{isBacklog:r==="slow"})}
const h=go(s),m=t.probes.filter(({name:w})=>!h.includes(w)),g=r==="reset"&&a?[]:m.filter(({hangs:w})=>w),v=e.probes.find(({name:w})=>w===g[0]?.name);if(v?.kind==="request"&&f("hang",g,w=>`${w} had no \
answer after ${(0,L.a3)(v.timeout)}`),r==="hang"){const w=t.probes.filter(({name:y,fails:j})=>j&&h.includes(y));f("spillover",w,y=>`${y} failed too, without using it`)}if(["down","error"].includes(r)&&
e.scan?.optional.includes(n.name)){const w=m.filter(({fails:y})=>y);f("now_required",w,y=>`${y} failed, though ${n.name} is listed as optional`)}const S=c&&Ua(o,c);if(S&&c.rate>fo*S&&["hang","down","e\
rror"].includes(r)){const w=c.gauge.endsWith(".calls")?"calls":"connects",y=`it got ${Math.round(c.rate/S)}\xD7 the ${w}: ${(0,L.Fl)(Math.round(c.rate),"per_second")}`;u("retry_storm",!1,y,{limit:{gauge:c.
gauge,rate:fo*S}})}return l}function tn(o){const t=r=>Yt(o.readings,r).flatMap(i=>Ha(o,i)),e=gt.aO.flatMap(t).filter(({finding:r})=>r==="retry_storm"),n=gt.aO.flatMap(r=>{const i=t(r);return gt.TG.flatMap(
a=>{const c=i.filter(u=>u.finding===a),[d]=c,l=a==="retry_storm"?e:c;return d?c.find(({isSure:u})=>u)??{...d,isSure:l.length>1}:[]})}),s=r=>n.some(i=>i.isSure&&i.finding===r);return{established:n.filter(
({finding:r})=>s(r)),doubtful:n.filter(({finding:r})=>!s(r))}}const Ga=.7,Wa=1.5,Va="The probes never waited for it, so what a request does when it fails was not tested. It may be behind a cache, or s\
erve other work.";function wo({experiment:o,subject:t,readings:e}){const n=Yt(e,"slow").at(-1)?.state==="idle",s=o.probes.some(i=>i.kind==="request"&&i.verifies),r={slow:!0,hang:!n,down:!0,reset:!0,error:!n&&
t.isHttp,lost_reply:!n&&s};return t.obstacle?[]:gt.aO.filter(i=>r[i])}const en=o=>{const t=o.filter(e=>e!==void 0);return t.length>0?Math.max(...t):void 0},Un=o=>(0,L.a3)(Number(o.toPrecision(2)));function Ka({
trial:o,state:t,probes:e,crash:n,unrecovered:s}){if(t!=="tested")return{idle:"no traffic",spoilt:"not tested",refused:"refused"}[t];if(n??s)return"unclear";if(o==="reset")return"recovers";if(o==="lost\
_reply")return"writes intact";const r=e.filter(d=>d.slowed),i=e.filter(({fails:d})=>d),a=en(r.map(d=>d.added))??0;if(o==="slow"&&i.length===0)return a>gt.WQ/4?`+${Un(a)}`:"no effect";const c=en([...i,
...r].map(d=>d.wait))??0;return i.length>0?r.length>0?`fails in ${Un(c)}`:"fails fast":r.length>0?`works in ${Un(c)}`:"no effect"}function za(o,t){const e=Yt(o.readings,t),n=e.findLast(({state:i})=>i===
"tested")??e.at(-1),s=tn(o).established.flatMap(i=>i.trial===t?i.finding:[]),r=s.join(", ")||(n?Ka(n):"not tried");return{trial:t,tested:n?.state==="tested",outcome:r,...s.length>0&&{findings:s}}}function Ya({
obstacle:o},t){return o?`Not tested. ${o.message} ${o.hint}`.trim():t===!1?Va:void 0}function vo(o){const{experiment:t,subject:e,readings:n}=o,s=go(n),r=t.probes.map(({name:w})=>w).filter(w=>!s.includes(
w)),i=qt(n,"hang"),a=qt(n,"down"),c=(w,y)=>{const j=Yt(n,y).flatMap(k=>qe(k,w)??[]);return j.length>0&&j.every(k=>k.fails)},d=["down","error",...Yt(n,"down").some(({crash:w})=>w)?["hang"]:[]],l=r.filter(
w=>d.some(y=>c(w,y))),u=w=>pn(n,w)?.slowed&&(qe(i,w)?.slowed??!0),f=r.filter(w=>l.includes(w)||c(w,"hang")||u(w)),h=Yt(n,"slow").some(({state:w})=>w==="tested"||w==="idle"),m=f.length>0||(h?!1:void 0),
g=f.map(w=>[w,Math.floor((pn(n,w)?.added??0)/gt.WQ+1-Ga)]),v=i?.probes.filter(({name:w})=>f.includes(w))??[],S=en(n.map(({trial:w,load:y})=>y&&w!=="slow"?y.rate/y.usual:void 0))??0;return{name:e.name,
address:e.address,used:m,required_by:l,optional:a!==void 0&&l.length===0,round_trips:Object.fromEntries(g.filter(([,w])=>w>0)),gives_up_after:v.some(({hangs:w})=>w)?void 0:en(v.map(({wait:w})=>w)),recovery_time:n.
some(w=>w.crash??w.unrecovered)?void 0:en(n.map(w=>w.recoveryTime)),retries:S>=Wa?Math.round(S*10)/10:void 0,note:Ya(e,m),trials:wo(o).map(w=>za(o,w))}}const Qa={now_required:o=>`Go on without ${o} wh\
en it fails. If it is needed now, take it out of \`scan.optional\`.`,crash:o=>`Handle the errors of the ${o} client, also on idle connections. In Node, catch each promise, and listen for 'error' on th\
e client, the pool and each connection taken from it.`,bad_write:o=>`Make each write to ${o} safe to repeat, as with an idempotency key, and acknowledge it only once it is stored.`,no_recovery:o=>`Thr\
ow a broken connection to ${o} away, and connect again with a back-off that never gives up.`,hang:o=>`Put a timeout on each call to ${o}, on connecting, and on the wait for a pooled connection.`,spillover:o=>`\
Give ${o} a pool or workers of its own and a short timeout, so that waiting for it cannot use up what other requests need.`,retry_storm:o=>`Limit the retries to ${o}, and wait between them with a grow\
ing, jittered back-off.`},Ja=o=>`Each request ends, but too slowly for the probes' rate, so they queue. Stop calling ${o} while it fails or lags, refuse requests when the queue is long, or add workers\
. If real traffic is lighter, lower the probe's \`rate\`.`;function Xa(o,t,e){const n=o.subject.name,{established:s}=tn(o);return gt.TG.flatMap(r=>{const i=s.find(l=>l.finding===r&&l.isSure);if(!i)return[];
const a=t.known.filter(l=>l.dependency===n&&l.finding===r),c=a.find(({until:l=e})=>l>=e),d=!c&&a[0]?[`It was accepted until ${a[0].until}.`]:[];return{finding:r,dependency:n,trial:i.trial,message:`${(0,gt.
$S)(n,i.trial)} \u2192 ${i.effect}`,evidence:[...d,...i.evidence],output:i.output||void 0,hint:i.isBacklog?Ja(n):Qa[r](n),known:c!==void 0||t.acceptsAll===!0,reason:c&&[c.reason,c.until&&`until ${c.until}`].
filter(Boolean).join(", "),sign:i}})}const yo=(o,{subjects:t,readings:e})=>t.map(n=>({experiment:o,subject:n,readings:e.filter(({dependency:s})=>s===n.name)})),nn=(o,t)=>({verdict:"inconclusive",message:o,
hint:t});function Za({subject:o,readings:t},{used:e,trials:n}){const{name:s,obstacle:r}=o;return r?r.isHarmless?[]:[nn(`${s} was not tested. ${r.message}`,r.hint)]:n.flatMap(({trial:i,tested:a})=>{const{
state:c,why:d}=Yt(t,i).at(-1)??{};if(a||c==="idle"&&i==="reset"||e===!1&&c!=="spoilt")return[];const l=d?.message??(c?"The service sent it nothing.":"The scan ended before that.");return nn(`"${(0,gt.
$S)(s,i)}" was not tested. ${l}`,d?.hint??"Run the scan again.")})}const _a=o=>tn(o).doubtful.flatMap(({trial:t,effect:e})=>{const n=Yt(o.readings,t);if(n.filter(({state:i})=>i==="tested").length>1)return[];
const s=n.find(({state:i})=>i!=="tested")?.why,r=`${(0,gt.$S)(o.subject.name,t)} \u2192 ${e}`;return nn(`Seen once, and no other try could check it: ${r}.${s?` ${s.message}`:""}`,s?.hint??"Run the sca\
n again.")});function qa({background:o,compose:t},e){const n=e.map(({name:r})=>r).join(", ");if(n)return nn(`No dependency that the probes wait for was tested. The service connects to ${n}.`,"Scan a U\
RL that makes the service use one, and not a health check or a cached page. Declare one that is on another machine under `dependencies`.");const s=t===void 0&&o.length>0?" For a service in containers,\
 use `compose` in place of a start command.":"";return nn("The service was not seen to connect to anything.",`Scan a URL that makes it use a database, a cache or another service. A scan sees TCP on Li\
nux, and no Unix socket: use 127.0.0.1 in place of one.${s}`)}function tc({optional:o,known:t},e,n,s){const r=s.map(({name:d})=>d),i=[...new Set([...o,...t.map(({dependency:d})=>d)])].filter(d=>!r.includes(
d)),a=d=>s.some(l=>l.name===d&&l.trials.some(({tested:u})=>u)),c=t.filter(({dependency:d,finding:l})=>a(d)&&!n.some(u=>u.dependency===d&&u.finding===l));return[...i.map(d=>`The scan lists ${d}, and no\
 such dependency was found.${(0,pt.ZA)(d,r)}`),...c.map(({dependency:d,finding:l})=>`The known ${l} of ${d} was not found. Take it out of \`scan.known\`.`),...e.flatMap(d=>tn(d).doubtful.map(({trial:l,
effect:u})=>`Seen once and not confirmed, so no finding: ${(0,gt.$S)(d.subject.name,l)} \u2192 ${u}.`))]}function ec(o,t){const e=c=>new Intl.ListFormat("en-GB").format(c.map(({name:d})=>d)),n=o.filter(
c=>c.used===!0),s=o.filter(c=>c.used===!1),r=n.flatMap(c=>c.trials).filter(({tested:c})=>c),i=`${(0,L.LS)(r.length,"trial")} on ${e(n)}`,a=t.length>0?`No new finding in ${i}; ${t.length} known.`:`No f\
inding in ${i}.`;return s.length>0?`${a} The probes never waited for ${e(s)}.`:a}function nc(o,t,e){const{interruptions:n,criteria:s,today:r}=e,i=yo(o,e),a=i.map(k=>({known:k,facts:vo(k)})),c=a.map(({
facts:k})=>k),d=({known:k,finding:C})=>(k?gt.TG.length:0)+gt.TG.indexOf(C),l=i.flatMap(k=>Xa(k,t,r)).sort((k,C)=>d(k)-d(C)),u=l.filter(({known:k})=>!k),f=u.length>1?` (and ${(0,L.LS)(u.length-1,"more \
finding")})`:"",h=a.flatMap(({known:k,facts:C})=>[...Za(k,C),..._a(k)]),m=[...u.map(({message:k})=>({verdict:"failed",message:k+f})),...n,...h,...c.some(({used:k})=>k)?[]:[qa(o,c)],...s.filter(({status:k})=>k!==
"met").map(({text:k,status:C,note:rt})=>({verdict:C==="missed"?"failed":"inconclusive",message:`The check "${k}" did not pass after the trials${rt?`: ${rt}`:""}.`}))],{verdict:g,chief:v}=Tn(m),[S]=g===
"failed"?[...n,...h].filter(k=>k!==v):[],w={verdict:g,reason:v?.message??ec(c,l),error:On(v),warnings:[...ln(n,v),...S?[`${S.message} ${S.hint}`]:[],...n.length>0?[]:tc(t,i,l,c)]},y=o.probes.filter(({
kind:k})=>k==="request"),j=Object.fromEntries(y.map(({name:k})=>[k,po(o,k)]));return{outcome:w,probes:j,dependencies:c,findings:l}}function sc(o){const t=o.flatMap(e=>e.processes.map(n=>({process:n,history:e})));
return[...new Set(t.map(({process:e})=>e.name))].flatMap(e=>{const n=t.filter(({process:i})=>i.name===e),s=n.find(({process:i})=>i.exits.length>0)??n.at(-1),r=n.map(({process:i})=>i.output).filter(Boolean).
join(`
[started again]
`);return s?{...s,output:r}:[]})}function oc({experiment:o,last:t}){const e=t&&(0,X.ee)(t,"after");return e?[...t.processes.filter(({exits:s})=>s.some(({time:r})=>r>=((0,X.ee)(t,"baseline")?.start??0))).
map(({name:s})=>`${s} ended after the last trial`),...(0,tt.j0)(t).requests.flatMap(s=>Ln(o,t,s,e)??[])].map(s=>({verdict:"inconclusive",message:`${s}.`,hint:"Read the service's log, and run the scan \
again.",kind:"retryable"})):[]}function rc(o,t,e){const{experiment:n,settings:s,service:r,readings:i,last:a}=o,{found:c,unmatched:d}=r.inventory,l=a?(0,wt.Ji)(n):[],u=a?l.map(k=>(0,Wt.GE)(k,a)):[],{outcome:f,
findings:h,...m}=nc(n,s,{subjects:o.cases.map(({subject:k})=>k),readings:i,criteria:u,interruptions:[...e.map(k=>k.interruption),...oc(o)],today:(0,L.Ec)()}),{warnings:g}=f;e.length===0&&g.push(...d.map(
k=>`\`scan.ignore\` lists ${k}, which the service was not seen to dial.`));function v(k){try{return k()}catch(C){g.push(`A file could not be saved: ${(0,R.bD)(C)}.`);return}}v(()=>t.exported.clear());
const S={patience:s.patience,cwd:t.world.cwd,environment:t.request.environment},w=h.map(k=>{const C=c.find(({dependency:dt})=>dt.name===k.dependency);return{...k,sign:void 0,experiment:v(()=>C&&t.exported.
write(`${k.dependency}-${k.finding}`,De(k,C,n,S)))}}),y=a??r.runs.at(-1),j=y?.phases.filter(({name:k})=>k!=="during"&&k!=="recovery")??[];return{...f,criteria:u,scan:c.length>0?{...m,findings:w}:void 0,
faults:o.faults.map(({history:k})=>({...(0,Vt.ls)(k),removed:k.undo==="done",start:k.beganAt,end:k.removedAt})),phases:j.map(({name:k,start:C,end:rt})=>({name:k,start:C,end:rt})),probes:y?un({...y,phases:j},
new Map).map(k=>({...k,timeline:[],examples:[]})):[],metrics:[],checks:a?l.map(({name:k})=>Dn(k,a)):[],processes:sc(r.runs).map(({process:k,history:C,output:rt})=>oo(k,C,v(()=>t.logs.write(n.name,k.name,
rt))))}}const Bt=3,sn=2e3,Hn=25,ic=.001,$o=2e3,ac=/^Emitted 'error' event/m;function bo({sites:o,window:t}){const e=o.flatMap(n=>n.readings);if(e.some(({traffic:n=0})=>n>0))return e.findLast(({traffic:n})=>n===
0)?.time??t?.start}function cc({slices:o},t,e){const n=(0,nt.oR)((0,X.TL)(o,{start:t.began-$o,end:t.began}));return n.count>=Bt&&n.errors===0&&(0,nt.YV)(n,.9)<(0,nt.YV)(e,.9)?n:e}function lc(o,t,e){const n=(0,nt.
oR)((0,X.TL)(o.slices,(0,X.ee)(e,"baseline"))),s=cc(o,e,n),{name:r,timeout:i}=o.probe,a=(0,X.TL)(o.slices,t).filter(({count:v})=>v>0),c=(0,nt.oR)(a),d=(v,S,w)=>v>=S&&(0,fe.Cv)(v,c.count,w/n.count)<ic,
l=(0,tt.X5)(a,({timeouts:v,max:S})=>S>=i?v:0),u=d(c.errors-l,Bt,n.errors),f=d(l,1,n.timeouts),h=(0,nt.oR)(a.filter(({lastAnswer:v,timeouts:S})=>v<=t.end&&S===0)),m=h.count>0&&!u?(0,nt.UE)(h,1)-Math.min(
(0,nt.UE)(n,1),(0,nt.UE)(s,1)):void 0,g=o.examples.find(({time:v})=>v>=t.start&&v<t.end);return{name:r,fails:u||f,errs:u,hangs:f,clearly:{hangs:l>=Bt,fails:l>=Bt||c.errors>=c.count/2},queues:f&&h.count>=
Bt&&a.slice(0,Bt).every(({timeouts:v})=>v===0),usual:(0,nt.YV)(s,.5),slowed:(0,nt.UE)(c,Math.max(1,c.count-Bt+1))>(0,nt.YV)(s,.9)+Hn||Number(m)>3*Hn,added:m,wait:(0,nt.oR)(a.slice(0,2*Bt)).max,failures:[
(0,tt.xL)(o,a),g?`${(0,tt.Lz)(g.outcome)}: ${g.text}`:""].filter(Boolean)}}function dc(o){const t=(0,X.ee)(o,"baseline")?.start??0,e=o.processes.flatMap(({name:l,exits:u})=>u.map(f=>({name:l,exit:f}))),
[n]=e.filter(({exit:l})=>l.time>=t).sort((l,u)=>l.exit.time-u.exit.time);if(!n)return;const{name:s,exit:r}=n,i=o.faults.map(l=>({...l,label:"the fault"})),a=(0,Ct.KE)("It",{...r,error:void 0},{...o,faults:i}),
c=[ac.test(r.excerpt)&&"Unhandled 'error' event",r.error].filter(Boolean);return{message:[`${s} ${r.code===0?"ended":"crashed"}`,...c].join(": "),how:a,output:r.excerpt.trim(),isFailure:r.code!==0}}function uc(o,t,e,{
start:n,end:s}){const r=Object.values((0,_e._q)(e)),i=u=>t.gauges.filter(({gauge:f})=>r.includes(f.name)).flatMap(({gauge:f,samples:h})=>{const m=h.filter($t.V2).filter(({time:g})=>u&&g>=u.start&&g<u.
end);return m.length>0?{gauge:f.name,rate:(0,$t.pQ)(m)}:[]}),a=(0,tt.X5)(o.probes,u=>u.kind==="request"?u.rate*(u.steps?.length??1):0),c=Math.max(a,...i((0,X.ee)(t,"baseline")).map(({rate:u})=>u)),d=[
n+sn,Math.max(n+sn,s-$o)],[l]=d.flatMap(u=>i({start:u,end:s})).sort((u,f)=>f.rate-u.rate);return l&&{...l,usual:c}}function hc(o,t){const e=pe(o,t);if(e?.state!=="overdue")return{recoveryTime:Number.isFinite(
e?.time)?e?.time:void 0};const n=({slices:r})=>r.filter(({count:i})=>i>0).slice(-10*Bt).every(({errors:i,timeouts:a})=>i>a);return{unrecovered:{problem:e.problems.map(r=>r.problem).join("; "),isClear:t.
requests.some(n)}}}function Gn({verifications:o={}}){const t=p.Y7.filter(i=>i!=="unanswered"),[e,n]=Object.entries(o).find(([,i])=>t.some(a=>i[a]>0))??[];if(!n)return;const s=t.filter(i=>n[i]>0).map(i=>`${n[i]}\
 ${i}`),r=n.examples.filter(({flaw:i})=>i!=="unanswered");return[`of ${n.read} acknowledged writes of ${e}, ${s.join(" and ")}`,...r.map(({flaw:i,request:a,found:c})=>`${i}: ${a}: ${c}`)]}function fc(o,t,e,n){
const{landed:s,evidence:r}=(0,Vt.ls)(t);if(!s)return`The fault did not land${r&&`: ${r}`}.`;if(e.some(a=>!(0,tt._5)(a,t.window??{start:0,end:0}).enough))return"The probes sent too few requests: this m\
achine was short of CPU.";const i=Object.values(o.verifications??{}).find(({read:a,unanswered:c})=>a===0||c>0);if(!(n!=="lost_reply"||!i||Gn(o)))return`Its writes could not be read back: ${i.examples[0]?.
found??"none was acknowledged"}.`}function pc(o,t,e){const n=(0,tt.j0)(t),[s]=n.faults,r=dc(n),i=l=>({...e,state:"spoilt",why:{message:l,hint:"Run the scan again."},probes:[]});if(r&&!(s&&(0,Vt.LR)(s)))
return i(`Though no fault had taken effect, ${r.message}`);if(r)return{...e,state:"tested",probes:[],crash:r};if(!s?.window||n.interruptions.length>0)return i("It was cut short.");if(!(0,Vt.LR)(s))return{
...e,state:"idle",probes:[]};const a=(0,tt.VI)(o,n).filter(({probe:l})=>(e.only??l.name)===l.name),c=fc(n,s,a,e.trial);if(c)return i(c);const d={start:bo(s)??s.window.start,end:s.window.end};return{...e,
state:"tested",probes:a.map(l=>lc(l,d,n)),...hc(o,n),traffic:1e3*((0,Vt.t7)(s)??0)/(d.end-d.start),load:uc(o,n,e.dependency,d),writes:Gn(n)}}const ko=o=>t=>{t.type==="progress"?o({...t,left:void 0}):(t.
type!=="phase"||["preflight","setup"].includes(t.phase))&&o(t)},So={slow:1500,hang:sn+1500,down:sn+1500,reset:500,error:sn+1500,lost_reply:4e3},mc=3500;function gc({subject:o,readings:t}){const e=qt(t,
"hang")?.probes??[];return e.filter(n=>e.length>1&&mo(t,n)&&pn(t,n.name)?.slowed).filter(({name:n})=>!t.some(({only:s})=>s===n)).map(({name:n})=>({dependency:o.name,trial:"slow",only:n}))}function wc({
readings:o},{probes:t}){const e=(n,s)=>r=>2*(qe(r,n)?.usual??1/0)+Hn<s;return t.some(({name:n,usual:s})=>o.some(e(n,s)))}function vc(o){const{doubtful:t}=tn(o);return gt.aO.filter(e=>{const[n,s]=Yt(o.
readings,e);return!n||s?!1:n.state==="spoilt"||e==="slow"&&wc(o,n)||t.some(r=>r.trial===e)}).map(e=>({dependency:o.subject.name,trial:e}))}function mn(o){return[...gt.aO.flatMap(e=>o.filter(n=>wo(n).includes(
e)&&Yt(n.readings,e).length===0).map(({subject:n})=>({dependency:n.name,trial:e}))),...o.flatMap(gc),...o.flatMap(vc)][0]}function yc(o,{trial:t,only:e},n){const s=o.probes.filter(h=>h.kind==="request").
filter(({name:h})=>(e??h)===h),r=1e3*(Bt+1)/Math.min(...s.map(({rate:h})=>h)),i=t==="reset"?So.reset:Math.max(So[t],r),a=t==="down"&&o.scan?Math.max(i,(0,gt.nu)(o.scan)):i,c=t!=="slow"&&qt(n,"slow")!==
void 0,d=t==="reset"?i:Math.max(i,c?o.recovery_timeout:mc);function l({slices:h},m){const{count:g,timeouts:v}=(0,nt.oR)((0,X.TL)(h,{start:m,end:1/0}));return t==="slow"?g>=Bt:t==="reset"||t==="lost_re\
ply"||v>=Bt?!0:(0,X.TL)(h,{start:m,end:m+i}).every(({pending:S})=>S===0)}function u({faults:[h],now:m,requests:g}){const v=h&&bo(h);if(v===void 0)return m-(h?.window?.start??m)>=d;const S=g.filter(({probe:w})=>s.
some(({name:y})=>y===w.name));return m-v>=a&&S.every(w=>l(w,v))}const f=Math.max(a,i+Math.max(...s.map(({timeout:h})=>h)));return{needed:f,longest:d+f,isDecided:u}}var Mo=M(26917);const $c={80:"http",
443:"tls",3306:"mysql",4222:"nats",5432:"postgres",5672:"amqp",6379:"redis",9092:"kafka",11211:"memcached",27017:"mongodb"},bc=["tcp","tls","http","http2"];function kc({container:o,protocol:t,port:e}){
if(o)return o.replace(/[^\w-]/g,"-").replace(/^(?![a-z])/i,"container-");const n=(t==="tls"?void 0:t)??$c[e]??t??"tcp";return bc.includes(n)?`${n}-${e}`:n}function Sc(o,t){const e=o.map(n=>{const s=kc(
n),r=s.endsWith(`-${n.port}`)?s:`${s}-${n.port}`;return{one:n,names:[s,r,`${r}-${n.host.replace(/\W+/g,"-")}`]}});return e.map(({one:n,names:s})=>{const r=e.filter(a=>a.one!==n&&(n.isRemote||!a.one.isRemote)),
i=a=>!t.includes(a)&&!r.some(c=>c.names.includes(a));return s.find(i)??s.at(-1)??""})}const Mc={message:"It is on another machine.",hint:"Declare it under `dependencies` to have it tested.",isHarmless:!0},
Wn=(o,t)=>o.port===t.port&&(o.host===t.host||(0,$.fy)(o.host)&&(0,$.fy)(t.host));class Tc{experiment;service;own;entries;constructor(t,e,n){this.experiment=t,this.service=e,this.own=n,this.entries=[...n.
wiring.wires.values()].map(s=>({dependency:s.dependency,wire:s}))}get found(){return this.entries.filter(e=>!e.dropped&&!this.isIgnored(e)).sort((e,n)=>e.dependency.name.localeCompare(n.dependency.name,
"en"))}get unmatched(){const{ignore:t=[]}=this.experiment.scan??{};return t.filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}knows(t){const e=t.from===void 0?void 0:this.own.containers.at(t),n=e?
[t.host,...(0,lt.eZ)(e)]:[t.host];return this.entries.some(({dependency:s,wire:r})=>{const i=[s.host,...r?.lead.aim.addresses??[]],a=this.own.wiring.isBetweenContainers(s),c=d=>i.some(l=>Wn({...s,host:l},
{...t,host:d}));return a===(e!==void 0)&&n.some(c)})}async add(t,e){const n=[];for(const s of t){const r=this.own.containers.at(s);if(r&&s.from&&this.own.containers.noteDial(s.from,r.Id),this.knows(s))
continue;const i=this.entryFor(s);this.entries.push(i),n.push(i)}this.name();for(const s of n.filter(r=>!r.obstacle&&!this.isIgnored(r)))e?s.obstacle={message:"Its address is new after each start.",hint:"",
isHarmless:!0}:await this.prepare(s);return this.name(),n.some(({wire:s})=>s)}async tellRelays(){const t=this.entries.flatMap(({dependency:{port:e},wire:n,sorts:s})=>s&&n?.route?[n.route.relay.serveOnly(
{service:this.service,port:e})]:[]);await Promise.all(t)}async listen(){const{wiring:t}=this.own,e=this.service.ports.length;for(const n of this.entries){const{dependency:s,wire:r,dropped:i}=n,a=r?.route?.
relay;if(!a||!s.guessed||i)continue;const[{protocol:c,getsProbes:d},{connections:l}]=await Promise.all([a.overhear(!0),a.counts()]);n.protocol=c,s.readsHttp=c==="http",d&&!s.inContainer&&this.service.
ports.push(s.port);const u=l===0;n.dropped=d||u&&(n.unsure===!0||await a.whyUnreachable()!==void 0),u&&s.variable&&(n.obstacle=this.withoutRoot(`It is not dialled through ${s.variable.name}.`)),n.dropped&&
u&&!s.variable&&await t.disconnect(f=>f===r)}return this.name(),this.service.ports.length>e}async settle(){for(const t of this.entries){const e=t.wire?.route;await e?.relay.overhear(!1),!(!t.sorts||!e||
e.isShared||(await e.relay.counts()).strangers>0)&&(t.sorts=!1,await e.relay.serveOnly(void 0))}}isIgnored({dependency:t},e=this.experiment.scan?.ignore??[]){return e.some(n=>{const s=(0,Mo.or)(n);return s?
Wn(s,t):n===t.name})}entryFor({host:t,port:e,from:n,unsure:s}){const{containers:r}=this.own,i=r.at({host:t,port:e}),a=i&&r.lastingName(i),c={name:"",host:t,port:e,readsHttp:!1,guessed:!0};return!(0,$.
YY)(t)&&!i?{dependency:c,isRemote:!0,obstacle:Mc}:n===void 0?{dependency:c,container:a,unsure:s}:!i||(0,$.v7)(t)?{dependency:c,container:a,obstacle:{message:"A container dials it on this machine, wher\
e no relay can come between.",hint:"Run it as a container too, or list it under `scan.ignore`."}}:{dependency:{...c,host:r.hostOf(i.Id),inContainer:!0},container:a,dialler:r.hostOf(n)}}async prepare(t){
const{wiring:e,refusalOf:n}=this.own,{dependency:s}=t;let r;try{r=await e.prepare(s,this.service),t.sorts=!s.inContainer}catch(i){if(s.variable=this.variableFor(s),!s.variable){t.obstacle=this.withoutRoot(
(0,R.H_)(i).message.replace(/\.?$/,"."));return}r=await e.prepare(s)}t.obstacle=await n(r),t.obstacle||(t.wire=r)}withoutRoot(t){return{message:t,hint:"Run the scan as root or with passwordless sudo, \
with nftables installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL."}}variableFor(t){if(t.inContainer||this.experiment.background.length===0)return;
const e=Object.entries(this.own.setting.surroundings.env).flatMap(([s,r=""])=>{const i=(0,Mo.or)(r);return i&&Wn(i,t)?{name:s,...i}:[]}),n=e.find(({before:s})=>s)??e[0];if(n)return t.host=n.host,{name:n.
name,before:n.before,after:n.after,portOnly:!1}}name(){const{wires:t}=this.own.wiring,e=this.entries.filter(({dependency:r,dropped:i})=>r.guessed&&!i),n=this.experiment.dependencies.map(({name:r})=>r),
s=Sc(e.map(r=>({...r,...r.dependency})),n);for(const[r,{dependency:i}]of e.entries())i.name=s[r]??"";t.clear();for(const{dependency:r,wire:i,dropped:a}of this.entries)i&&!a&&t.set(r.name,i)}}const Oc=({
dependency:o,obstacle:t})=>({name:o.name,address:(0,pt.T0)(o),isHttp:o.readsHttp,obstacle:t});var Dt=M(41206);const xc=200,Ec=25,To=o=>[...new Map(o.map(t=>[`${t.from} ${(0,pt.T0)(t)}`,t])).values()];
class Oo{listeners=new Map;connections=new Map;add(t,e){for(const n of t){const s=`${(0,pt.T0)(n.local)} ${(0,pt.T0)(n.remote)}`,r=this.connections.get(s);n.listens?this.listeners.set(n.local.port,n):
r?.inode||this.connections.set(s,{...n,since:r?.since??e})}}isAccepted({local:t}){return this.listeners.has(t.port)}}class jc{service;clock;here=new Oo;inside=new Map;holders=new Map;owners={pids:[],uids:[]};stopped=new AbortController;constructor(t,e,n){
this.service=t,this.clock=n;for(const s of e){const r=new Oo;this.inside.set(s,r),this.repeat(xc,async()=>r.add(await(0,Dt.dj)(s.pid,{closedToo:!0}),0))}this.repeat(1,async()=>this.here.add(await(0,Dt.
dj)("self",{closedToo:!0}),n.now()),.5),this.repeat(Ec,()=>{this.owners=(0,Dt.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),1)}stop(){this.stopped.abort()}sightings(){
const{here:t,holders:e,owners:n}=this,s=this.foreignTo(t),r=[...t.connections.values()].filter(i=>{const a=e.get(i.inode);if(!(a!==void 0||i.inode>0&&n.uids.includes(i.uid))||t.isAccepted(i))return!1;
if(!(0,$.v7)(i.remote.host))return!0;const d=t.listeners.get(i.remote.port);return s(i.remote.port)&&(a===void 0||e.get(d?.inode??0)!==a)});return To([...r.map(({remote:i})=>i),...this.ofContainers()])}busySince(t){
const{here:e}=this;if(this.owners.pids.length+this.owners.uids.length===0)return[];const n=this.foreignTo(e),s=[...e.connections.values()].filter(({since:r})=>r>t).map(r=>e.isAccepted(r)?{server:r.local,
client:r.remote}:{server:r.remote,client:r.local}).filter(({server:r})=>(0,$.v7)(r.host)&&e.listeners.has(r.port)&&n(r.port));return To(s.map(({server:r})=>r)).map(r=>{const i=new Set(s.filter(a=>a.server.
port===r.port).map(({client:a})=>a.port));return{...r,rate:1e3*i.size/(this.clock.now()-t)}})}foreignTo(t){const e=(0,Dt.mg)(process.pid)??[];return n=>!e.includes(t.listeners.get(n)?.inode??0)&&(t!==
this.here||!this.service.ports.includes(n))}ofContainers(){const t=e=>[...this.inside].find(([{addresses:n}])=>n.includes(e));return[...this.inside].flatMap(([{id:e},n])=>{const s=this.foreignTo(n);return[
...n.connections.values()].flatMap(r=>{const{local:i,remote:a}=r,[c,d]=t(a.host)??[];return(0,Q.U9)(a.host)||c?.id===e?[]:n.isAccepted(r)?c&&s(i.port)?[{...i,from:c.id}]:[]:!d||d.listeners.has(a.port)?
[{...a,from:e}]:[]})})}lookAtOwners(){for(const t of this.owners.pids)for(const e of(0,Dt.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){const{clock:s,stopped:r}=this;(async()=>{for(;!r.signal.aborted;){
const a=s.now();await e(),await s.pause(Math.max(t,n*(s.now()-a)),r.signal)}})()}}const Ac=50;function Lc(o,t){const e=o.map(({pid:s,name:r})=>Qs(r,s)),n=t.repeat(Ac,()=>{for(const{id:s,exits:r}of e)r.
length===0&&!(0,Dt.xr)(Number(s))&&r.push({time:t.now(),excerpt:""})});return{processes:e,hasEnded:s=>Js(e,s),collect:()=>Promise.resolve(structuredClone(e)),stop:()=>Promise.resolve(n())}}var gn=M(43345);
const je=(o,t)=>(0,lt.Nd)(o).filter(([e])=>t.includes(e)).flatMap(([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean);function Ic({name:o,host:t,client:e},n,s){const r=e===void 0?void 0:(0,gn.
k)(e,n,s);if(r?.length===0){const h=`Name it as \`docker ps\` or the Compose file does.${(0,pt.ZA)(e??"",n.flatMap(lt.eZ))}`;throw new R.Nj(`No running container is called "${e}", the client of ${o}.`,
h)}const i=r?.flatMap(lt.Nd).map(([h])=>h),a=h=>(0,lt.Nd)(h).map(([m])=>m).filter(m=>i?.includes(m)??!0),c=n.filter(h=>a(h).length>0),d=(0,Q.Ap)(t)?c.filter(h=>je(h,a(h)).includes(t)):(0,gn.k)(t,c,s),
[l]=d;if(!l||d.length>1){const h=e?` on a network of ${e}`:"",m=l?`is ${d.length} containers`:`is no running container${h}`;throw new R.Nj(`The dependency ${o}: ${t} ${m}.`,"A container's dependency m\
ust be one other container, on a network that the two share.")}const u=a(l),f=n.filter(h=>h!==l&&je(h,u).length>0);return{server:l,networks:u,clients:r??f,strangers:f.filter(h=>r&&!r.includes(h))}}function Nc(o,t,e){
return(0,lt.Nd)(o).filter(([n])=>t.includes(n)).flatMap(([,n])=>[{family:4,block:`${n.IPAddress}/${n.IPPrefixLen}`,known:[n.IPAddress,n.Gateway]},{family:6,block:`${n.GlobalIPv6Address}/${n.GlobalIPv6PrefixLen}`,
known:[n.GlobalIPv6Address,n.IPv6Gateway]}]).filter(({block:n})=>(0,Q.Ap)(n)).map(({family:n,block:s,known:r})=>{const i=n===4?"ip saddr":"ip6 saddr";return`${i} ${s} ${i} != ${J([...r,...e].filter(a=>(0,Q.
Ap)(a)===n))}`})}function Rc(o,t,e){const{name:n,port:s,client:r="the other containers"}=o,{local:i,env:a}=t,c={aim:{},commands:[`# in the network of ${o.host}, redirect port ${s} from ${r} to a relay\
 in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],async apply(d,l){const u=await(0,lt.ts)(i.host,(0,lt.uv)(a)),{server:f,networks:h,clients:m,strangers:g}=Ic(o,u,a.COMPOSE_PROJECT_NAME),
v=await(0,gn.F)(f.Id,i.host,a),S=je(f,h);c.aim={ports:[s],addresses:S};const w=[...process.getuid?.()===0?[]:["sudo","-n"],...(0,G.G2)(v,{argv:[]}).argv],y=await d.listen(w,{hosts:S.slice(0,1),port:s}),
C=[...(await Promise.all(S.map(Y=>i.host.exec({argv:["ip","-o","route","get",Y]})))).flatMap(({stdout:Y})=>/ src (\S+)/.exec(Y)?.[1]??[]),...g.flatMap(Y=>je(Y,h))],rt=Nc(f,h,C).map(Y=>({match:Y,port:s,
relay:y})),dt=await rs(v,e,rt,d,l);t.serving.add(f.Id);try{const Y=(Ut,Vo)=>{const Xn=(0,pt.T0)({host:Vo,port:0}).replace(/:0$/,""),Sl=["state","established","sport","=",`:${s}`,"dst",Xn];return(0,G.G2)(
v,{argv:["ss",Ut,...Sl]})},vt=[];for(const Ut of m)(await Promise.all(je(Ut,h).map(Xn=>v.host.read(Y("-tnH",Xn))))).join("").trim()&&vt.push(Ut);const oe=await t.restart(vt.map(({Id:Ut})=>Ut)),Le=vt.filter(
({Id:Ut})=>oe.includes(Ut)).flatMap(Ut=>je(Ut,h)),kl=await is(v,Le.map(Ut=>Y("-tK",Ut)),n);return{...dt,note:kl,idle:`${r} never dialled ${(0,pt.T0)(o)}. Check the port, and that the probes make the s\
ervice use it`}}catch(Y){throw await dt.undo(),Y}}};return c}function Pc({name:o,host:t,port:e},n,s){const r=(0,Q.U9)(t)?t:"127.0.0.1",i={hosts:[t],port:e};return{aim:{ports:[e],addresses:[t]},commands:[
`# relay ${o} in this process, and point ${n.name} at it`],undo:[`# close the relay of ${o}`],async apply(a){async function c(d){const l=await a.listen({host:r==="localhost"?"127.0.0.1":r,port:0},i,d);
r==="localhost"&&await a.listen({host:"::1",port:l},i,d).catch(()=>{});const u=n.portOnly?String(l):(0,pt.T0)({host:r,port:l});return{[n.name]:n.before+u+n.after}}return{variables:await c(!1),forChecks:s?
await c(!0):void 0,idle:`the service never dialled ${o}. It must be started under \`background\`, and take the address from ${n.name}`}}}}async function Cc({name:o,host:t},e){if([...Ye,"localhost","0.\
0.0.0","::"].includes(t))return t==="::1"?Ye.toReversed():Ye;if((0,Q.Ap)(t))return[t];const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),s=[...new Set(n.match(/^\S+/gm))].filter(Q.Ap);if(s.
length>0)return s;throw new R.Nj(`The address of ${o}, ${t}, does not resolve on this machine.`,"Correct it. If that is how a container knows it, name that container as `client`.")}function xo(o){const{
message:t,hint:e,kind:n}=(0,R.H_)(o);throw new R.Nj(t,`${e} A dependency with \`env\` in place of \`address\` needs no root and no tools.`,{kind:n})}async function Dc(o,t,e,n){const{name:s,port:r}=o,i=await Cc(
o,t),a=i.map(u=>({host:u,port:r})),{trial:c,...d}=as(t,e,a);await t.host.need(["nft","ss"],"root").catch(xo);for(const u of c)await t.host.read(u).catch(xo);const l=`the service never dialled ${s} at ${(0,pt.
T0)(o)}. Check the address, and that the probes make the service use it`;return{...d,aim:{ports:[r],addresses:i},async apply(u,f){n&&await u.serveOnly({service:n,port:r});const h=n?await(0,Dt.Hh)(r,n):
[];return{...await cs(t,e,a,u,{lifetime:f,what:s,spared:h,ownPorts:n&&(()=>(0,Dt.KF)(r,n))}),idle:l,isShared:h.length>0}}}}var Eo=M(41692),Fc=M(42191);const Vn="NODE_EXTRA_CA_CERTS",jo=["SSL_CERT_FILE",
"REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],Bc=["/etc/ssl/certs/ca-certificates.crt","/etc/pki/tls/certs/ca-bundle.crt","/etc/ssl/cert.pem"];function Kn(o,{
cwd:t,env:e}){const n=e[o]&&(0,q.resolve)(t,e[o]);return n&&(0,D.existsSync)(n)?(0,D.readFileSync)(n,"utf8"):void 0}function Ao(){const o=Bc.find(t=>(0,D.existsSync)(t));return o?(0,D.readFileSync)(o,
"utf8"):Eo.rootCertificates.join(`
`)}const Lo=(o,t)=>o===void 0?[...Eo.rootCertificates,Ao(),...[Vn,...jo].flatMap(e=>Kn(e,t)??[])]:[(0,Fc.R)(o,t.cwd)];async function Uc(o,t,e,{tag:n,lifetime:s}){const r=(0,q.join)((0,I.tmpdir)(),`cha\
os-action-${n}`);let i=()=>Promise.resolve((0,D.rmSync)(r,{recursive:!0,force:!0}));if(process.platform==="win32")(0,D.mkdirSync)(r);else{const d={what:"the run's certificates",run:[{argv:["mkdir","-m",
"755",r]}],undo:[{argv:["rm","-rf",r]}],gone:(0,x.sh)(`[ ! -e ${(0,x.hD)(r)} ]`)};i=await t.hold(d,s)}const a=Kn("SSL_CERT_FILE",e)??Ao(),c={};for(const d of[Vn,...jo])c[d]=(0,q.join)(r,`${d}.pem`),(0,D.
writeFileSync)(c[d],`${Kn(d,e)??(d===Vn?"":a)}
${o}
`);return{variables:c,remove:i}}function Io(o,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:o,unit:"per_second",..._e.jn,open:()=>Promise.resolve(e)}}class Hc{dependency;lead;route;commands;undo;constructor(t,e){
this.dependency=t,this.lead=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:s,host:r,port:i,scheme:a,ca:c,variable:d,readsHttp:l,guessed:u}=this.dependency,f=vn({label:s,fail:n});try{const h=d&&
new URL(`${a??"http"}://${(0,pt.T0)({host:r,port:i})}`).host;(l||u)&&await f.readHttp(h,u),u&&await f.overhear(!0);const m=d!==void 0||(0,Q.U9)(r)?["localhost","127.0.0.1","::1"]:[],g=[...new Set([r,...m])],
v=this.opensTls&&{names:g,host:r,orAsAsked:!d,ca:Lo(c,t)},S=v?await f.openTls(v):void 0,w=await this.lead.apply(f,e);return this.route={...w,relay:f},{...w,authority:S,undo:w.undo??f.close}}catch(h){throw await f.
close(),h}}async find(t,e){let n;const s=async()=>(n=await this.route?.relay.whyUnreachable(),!n);if(!(await s()||await(0,Gt.u4)(s,{within:t,every:200,signal:e})))throw new R.Nj(`Nothing listens at ${(0,pt.
T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the experiment, or under `setup`, `compose` or `background`. Or correct its address.")}gauges(){const{
connections:t,calls:e}=(0,_e._q)(this.dependency.name);return[this.rate(t,"connections"),...this.dependency.readsHttp?[this.rate(e,"calls")]:[]]}traffic(){return Io((0,_e.lz)(this.dependency.name),async()=>await this.
route?.relay.bytesSent()??0)}rate(t,e){return Io(t,async()=>{if(!this.route)throw new Error("its relay is not in");const n=await this.route.relay.counts();if(n.connections===0)throw new Error(this.route.
idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.name} is not HTTP/1`);const s=e==="connections"?await this.route.refused?.():void 0;return n[e]+(s??0)})}}class Gc{experiment;local;setting;own;wires=new Map;notes=[];project;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,s){
this.experiment=t,this.local=e,this.setting=n,this.own=s}get aims(){return[...this.wires.values()].map(({lead:t})=>t.aim)}async prepare(t,e){return new Hc(t,await this.leadFor(t,e))}async connect(t=()=>!0){
const{setting:e,lifetime:n}=this,{surroundings:s,scope:r}=e;let i;for(const c of this.inOrder().filter(d=>!this.undos.has(d)&&t(d))){r.signal.throwIfAborted();const d=await c.apply(s,n,r.end);this.undos.
set(c,d.undo),d.note&&(this.notes.push(d.note),e.warn(d.note)),Object.assign(s.env,d.variables),s.forChecks={...s.forChecks,...d.forChecks},i??=d.authority}if(!i)return;const a=await Uc(i,this.local.host,
s,{tag:this.own.nextTag(),lifetime:n});this.distrust=a.remove,Object.assign(s.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([s])=>t(s)))this.undos.delete(e),e.
route=void 0,await n().catch(this.setting.scope.end)}async close(){await this.distrust?.().catch(this.setting.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[
...this.wires.values()].filter(({dependency:n})=>!n.guessed);await Promise.all(e.map(n=>n.find(t,this.setting.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:s}){return!n&&
(e!==void 0||s===!0||this.project?.services.has(t)===!0)}async leadFor(t,e){const{name:n,variable:s,ca:r,scheme:i,readsHttp:a}=t,{local:c}=this;r!==void 0&&Lo(r,this.setting.surroundings);const d=this.
experiment.probes.some(({kind:f})=>f==="request");if(s)return Pc(t,s,d);const l=`chaos_${this.own.nextTag().replaceAll("-","_")}_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return Dc(
t,c,l,e);if(a&&i==="https")throw new R.Nj(`The TLS of ${n} cannot be opened, since a container cannot be made to trust this run's certificate.`,"Use its plain-HTTP port, or only faults and criteria th\
at need no HTTP.");await c.host.need(["nft","ss","nsenter","ip"],"root"),await c.host.need(["docker"],"docker");const u={local:c,env:this.own.env,serving:this.serving,restart:f=>this.restartOwn(f)};return Rc(
t,u,l)}inOrder(){const t=[...this.wires.values()],e=n=>[...this.project?.services.get(n)??[],...t.filter(({dependency:s})=>s.client===n).map(({dependency:s})=>s.host)];return t.sort((n,s)=>Ae(n.dependency.
host,e)-Ae(s.dependency.host,e))}async restartOwn(t){const{project:e,setting:n}=this,s=e?.isOurs?await e.members():[],r=t.filter(i=>s.some(a=>a.id===i)&&!this.serving.has(i));return r.length>0&&await e?.
restart(r,n.surroundings,this.experiment.ready_timeout,n.scope.signal),t.filter(i=>!r.includes(i))}}const Ae=(o,t,e=[])=>e.includes(o)?0:Math.max(0,...t(o).map(n=>1+Ae(n,t,[...e,o]))),Wc=/^[a-z]+_[a-z]+\d?$/,
No=o=>(0,lt.Nd)(o).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[t,e]).filter(Boolean),Ro=({HostConfig:o})=>o.NetworkMode==="host";class Vc{provision;local;env;all=[];ids;dials=[];constructor(t,e,n){
this.provision=t,this.local=e,this.env=n}get own(){return this.all.filter(({Id:t})=>this.ids?.includes(t))}get members(){return(0,lt.lS)(this.own)}get watched(){return this.own.filter(e=>!Ro(e)).map(e=>({
id:e.Id,pid:e.State.Pid,addresses:No(e)}))}get pidsInOurNetwork(){return this.own.filter(Ro).map(({State:t})=>t.Pid)}async refresh(){const{project:t,members:e}=this.provision,n=(0,lt.ts)(this.local.host,
(0,lt.uv)(this.env));this.all=await(t?n:n.catch(()=>[]));const s=await(0,Dt.a5)(this.provision.entrances),r=this.all.filter(c=>s.some(d=>(0,lt.l)(c,d))),i=r.flatMap(c=>(0,lt.dv)(c,"project")??[]),a=c=>t?
e.some(({id:d})=>d===c.Id):r.includes(c)||i.includes((0,lt.dv)(c,"project")??"");this.ids??=this.all.filter(a).map(({Id:c})=>c)}at({host:t,port:e}){return this.all.find(n=>(0,$.v7)(t)?(0,lt.AN)(n,[e]):
No(n).includes(t))}hostOf(t){const e=this.all.map(n=>({id:n.Id,name:(0,lt.Vb)(n)}));return[...this.members,...e].find(n=>n.id===t)?.name??t}lastingName(t){const[e="",...n]=(0,lt.eZ)(t);return(0,lt.dv)(
t,"service")??n[0]??(Wc.test(e)?void 0:e)}noteDial(t,e){this.dials.push({from:t,to:e})}async startAgain({surroundings:t,scope:e},n){const{project:s,wiring:r}=this.provision;if(!s?.isOurs)return;const i=(await s.
containers()).filter(({Id:h})=>this.ids?.includes(h)),a=h=>(0,gn.k)(h,i,s.name).map(({Id:m})=>m),c=h=>i.flatMap(m=>m.Id===h&&(0,lt.dv)(m,"service")||[]),d=h=>[...this.dials.filter(({from:m})=>m===h).map(
({to:m})=>m),...c(h).flatMap(m=>(s.services.get(m)??[]).flatMap(a))],l=h=>this.dials.some(({from:m})=>m===h),u=i.filter(({Id:h,State:m})=>l(h)||m.Status!=="running").map(({Id:h})=>h),f=({dependency:h})=>r.
isBetweenContainers(h);await r.disconnect(f),u.length>0&&await s.stop(u);for(let h=0;h<=Math.max(0,...u.map(m=>Ae(m,d)));h++){const m=u.filter(g=>Ae(g,d)===h);m.length>0&&await s.start(m,t,n,e.signal),
await r.connect(g=>a(g.dependency.host).every(v=>Ae(v,d)<=h))}}}const Po={loaded:2e3,idle:1e3},Kc=4,zc=3,Yc=.5,Qc=.7;class Jc{experiment;means;inventory;runs=[];stage;containers;service;elders=(0,Dt.X9)().
map(({pid:t})=>t);constructor(t,e){this.experiment=t,this.means=e;const{provision:n,local:s,env:r}=e;this.service={sessions:[],pids:[],ports:n.entrances.map(({port:i})=>i)},this.containers=new Vc(n,s,
r),this.inventory=new Tc(t,this.service,{...e,wiring:n.wiring,containers:this.containers})}get canRestart(){return this.experiment.background.length>0||this.means.provision.project?.isOurs===!0}async discover(){
for(let t=1;;t++){await this.containers.refresh();const e=new jc(this.service,this.containers.watched,this.means.setting.clock);try{const n=await this.start();if(!await this.findsMore(n,e,t===Kc))return n}finally{
e.stop()}await this.reset()}}async restart(){return await this.reset(),await this.containers.refresh(),this.start()}async measureBaseline(t){await this.inventory.settle();const e=(await this.listeners()).
filter(({pid:n})=>this.elders.includes(n));t.follow(Lc(e,t.clock)),await t.measure([...this.means.provision.wiring.wires.values()].flatMap(n=>n.gauges())),await t.measureBaseline()}async stop(){const{
stage:t}=this;this.stage=void 0,t&&(this.runs.push(await t.snapshot().finally(()=>t.close())),await this.assertStopped())}async start(){const{experiment:t,service:e,containers:n}=this,{provision:s,setting:r,
rules:i,env:a}=this.means,c=Us(t,[],i,s,a),d=l=>{Object.assign(e,{sessions:l,pids:n.pidsInOurNetwork}),this.inventory.tellRelays().catch(r.scope.end)};return this.stage=new eo({...c,containers:{...c.containers,
members:n.members},onLaunch:d},r),await this.stage.start(),this.stage}async reset(){const{provision:t,setting:e}=this.means;await this.stop(),e.scope.signal.throwIfAborted(),await this.containers.startAgain(
e,this.experiment.ready_timeout),await t.wiring.connect()}async findsMore(t,e,n){const{inventory:s}=this;let r=0;for(;r<zc;){const{sightings:i,isInDoubt:a}=await this.look(t,e),c=await s.listen();if(await s.
add(i,n))return!0;if(!c){if(!a&&s.found.some(({wire:d})=>d))break;r++}}return!1}async look(t,e){const{clock:n,scope:s}=this.means.setting,r=async h=>{const m=n.now();return await n.pause(h,s.signal),s.
signal.throwIfAborted(),e.busySince(m)},i=await r(Po.loaded),a=({port:h,host:m})=>!this.inventory.knows({host:m,port:h})&&!e.sightings().some(g=>g.port===h),c=i.filter(h=>h.rate>Yc&&a(h));if(c.length===
0)return{sightings:e.sightings(),isInDoubt:!1};t.observer.sendOnly(_s);const d=await r(Po.idle).finally(()=>t.observer.sendOnly(void 0)),l=({port:h,rate:m})=>d.some(g=>g.port===h&&g.rate>Qc*m),u=c.filter(
h=>!l(h));return{sightings:[...e.sightings(),...u.map(({host:h,port:m})=>({host:h,port:m,unsure:!0}))],isInDoubt:u.length<c.length}}async listeners(){const t=(0,Dt.b6)(this.service.ports,await(0,Dt.dj)(
"self"));return t.filter(({pid:e,parent:n})=>e!==1&&e!==process.pid&&!t.some(s=>s.pid===n))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.length>0)return;let t;const e=async()=>(t=
(await this.listeners()).find(({pid:s})=>!this.elders.includes(s)),t===void 0);if(!await this.means.setting.clock.eventually(e,{within:2e3}))throw new R.Nj(`The start command has left ${t?.name} runni\
ng as a daemon (pid ${t?.pid}), which the scan can neither stop nor start again.`,"End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.")}}const Co=({type:o,message:t,
hint:e})=>({message:`The policy refuses it (${o}): ${t}`,hint:e});class Do{experiment;settings;suite;own;readings=[];faults=[];last;service;setting;constructor(t,e,n,s){this.experiment=t,this.settings=
e,this.suite=n,this.own=s,this.setting={...s.setting,emit:ko(s.setting.emit)};const r=i=>this.refusalOf(i);this.service=new Jc(t,{...s,setting:this.setting,local:s.sites.local,refusalOf:r})}get cases(){
return yo(this.experiment,{subjects:this.service.inventory.found.map(Oc),readings:this.readings})}async run(){const{scope:t}=this.setting;return await t.attempt(()=>this.search()),await this.service.stop().
catch(t.end),this}async search(){const{service:t}=this;let e=await(this.suite.request.contained?t.start():this.discover());if(mn(this.cases)){await this.prepare(e);for(let n=mn(this.cases);n;n=mn(this.
cases)){const{unrecovered:s}=await this.make(n,e);if(this.setting.scope.signal.throwIfAborted(),!(!s&&!e.hasEnded)){if(!mn(this.cases)&&this.experiment.checks.length===0)return;if(!t.canRestart)throw Xc(
n);this.tell("starting the service again"),e=await t.restart(),await this.prepare(e)}}this.last=await e.finish()}}async discover(){this.tell("finding what the service connects to");const t=await this.
service.discover();for(const{subject:e}of this.cases)this.suite.secrets.spare(e.name),this.tell(`found ${e.name} at ${e.address}`);return t}async prepare(t){await this.service.measureBaseline(t);const[
e,n]=Gn({verifications:await t.readBack()})??[];if(e!==void 0)throw new R.Nj(`Without any fault, ${e} (${n}).`,"Check the `url` and `expect` of `verify` by hand.",{verdict:"inconclusive"})}async make(t,e){
const{experiment:n,setting:s}=this,r=this.own.provision.wiring.wires.get(t.dependency);if(!r)throw new Error(`no relay for ${t.dependency}`);const i=this.readings.filter(({dependency:v})=>v===t.dependency),
{needed:a,longest:c,isDecided:d}=yc(n,t,i),l=Math.min(...this.own.rules.map(({max_duration:v=1/0})=>v))-this.spent,u=Math.max(a,Math.min(c,l)),f=await this.authorize(r,t.trial,u);if("message"in f)return this.
note({...t,state:"refused",why:Co(f),probes:[]});const{planned:h}=f;let m=await Cn(e,{faults:h,duration:u,isDecided:d,only:t.only,brief:!0,endsAtCrash:!0});for(const[v,S]of h.entries())m.faults[v]?.window&&
this.faults.push({planned:S,history:m.faults[v]});return e.hasEnded?e.trial?.scope.errors.filter(({verdict:v})=>v==="error").forEach(s.scope.end):e.trial?.scope.errors.forEach(s.scope.end),!e.hasEnded&&
pe(n,(0,tt.j0)(m))?.state!=="overdue"&&!s.scope.signal.aborted&&(m={...m,verifications:await e.readBack()}),e.hasEnded&&(m={...m,processes:(await e.snapshot()).processes}),this.note(pc(n,m,t))}note(t){
const{dependency:e,trial:n,only:s}=t,r=this.readings.some(l=>l.dependency===e&&l.trial===n);this.readings.push(t);const i=this.cases.find(({subject:l})=>l.name===e),a=i&&vo(i).trials.find(l=>l.trial===
n),d=s===void 0?r?", again":"":`, with ${s} alone`;return this.tell(`${(0,gt.$S)(e,n)}${d}: ${a?.outcome}`),t}get spent(){return this.faults.reduce((t,{history:{window:e}})=>t+(e?e.end-e.start:0),0)}async authorize(t,e,n){
const{experiment:s,suite:r,own:i,setting:a}=this,c={warnings:[]},d=new In((0,ye.Qm)(s,t.dependency,e,n,this.spent),r,{...i,progress:c}),l=await(0,it.Wh)(d.ofTrial(i.rules,[t.lead.aim]),a.scope.signal),
[u]=c.decision?.violations??[];return l?(this.faults.length===0&&await Ns(l.planned,{...r,rules:l.rules,lifetime:Fs},a.scope),l):u??{type:"undecided",message:"",hint:""}}async refusalOf(t){let e;for(const n of gt.
aO){const s=await this.authorize(t,n,1e3);if(!("message"in s))return;e??=s}return e&&Co(e)}tell(t){this.setting.emit({type:"step",text:t})}}const Xc=({dependency:o,trial:t})=>new R.Nj(`The service did\
 not get over "${(0,gt.$S)(o,t)}", and the scan did not start it, so the other trials were not made.`,"Start it again. Give the scan its start command or Compose file, so that it can go on by itself.",
{verdict:"inconclusive"});var Zc=M(48584);const _c=`others() { cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$; }
( (trap '' TERM; read -r _ <&3; kill -TERM $(others) 0; sleep 0.5; kill -KILL $(others) 0) >/dev/null 2>&1 & )
exec sh -ec "$1" 2>&1 3<&-`,qc=4e3;function tl(o){try{return(0,D.readFileSync)(`/proc/${o}/stat`,"latin1").replace(/.*\) /s,"").split(" ",4)}catch{return[]}}function el(o){const e=(process.platform===
"linux"?(0,D.readdirSync)("/proc").filter(n=>/^\d/.test(n)):[]).map(tl).filter(([,,,n])=>Number(n)===o);return new Set([...e.map(([,,n])=>Number(n)),o])}function nl(o,{cwd:t,env:e,mask:n}){const s=process.
platform!=="win32",r={cwd:t,env:(0,Zc.Sw)(e)},i=s?(0,ue.spawn)("sh",["-c",_c,"sh",o],{...r,detached:!0,stdio:["ignore","pipe","pipe","pipe"]}):(0,ue.spawn)(o,{...r,shell:!0,stdio:["ignore","pipe","pip\
e"]}),a=new ge.Re(n,Gt.ml.now);for(const h of[i.stdout,i.stderr])h?.setEncoding("utf8").on("data",a.add);const c=new Promise(h=>i.stdout?.on("close",h)),d=new Promise(h=>{i.on("error",m=>{a.add(m.message),
h(127)}),i.on("exit",(m,g)=>h(m??128+(g?I.constants.signals[g]:0)))}).then(h=>(0,Gt.Tu)(50,c).then(()=>h)),l=h=>{for(const m of i.pid?el(i.pid):[])try{process.kill(s?-m:m,h)}catch{}},u=async h=>{h>0&&
(l("SIGTERM"),await(0,Gt.Tu)(h,Promise.all([d,c]))),l("SIGKILL"),await(0,Gt.Tu)(500,d);for(const m of i.stdio)m?.destroy();i.unref()};let f;return{pid:i.pid,exited:d,output:()=>a.end(qc),recent:()=>a.
recent(),log:()=>a.all(),stop:h=>f??=u(h)}}const sl=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,ol=6e4,zn=o=>`--filter=label=com.docker.compose.project=${o}`,Fo=({State:o})=>o.
Status==="running"?[void 0,"","healthy"].includes(o.Health?.Status):o.Status==="exited"&&o.ExitCode===0;function on({State:o,RestartCount:t}){return o.Health?.Status==="unhealthy"&&o.Status==="running"?
"is unhealthy":o.Status==="exited"&&o.ExitCode!==0?`exited with status ${o.ExitCode}`:o.Status==="restarting"&&t>2?`keeps restarting, with status ${o.ExitCode}`:void 0}async function rl(o,t){const e=t(
"compose"),n={...e,argv:[...e.argv.slice(0,-2),"docker-compose"]};for(const s of[e,n]){const{status:r}=await o.exec({...s,argv:[...s.argv,"version"]});if(r===0)return s}throw new R.Nj("Docker Compose \
is not installed on this machine.","Install the `docker compose` plugin.")}class Yn{name;services;isOurs;absent;own;constructor(t,e,n,s,r){this.name=t,this.services=e,this.isOurs=n,this.absent=s,this.
own=r}static async open(t,e,n,s){const r=(0,lt.uv)(n);await e.need(["docker"],"docker");const i=await rl(e,r),a=await e.exec({...i,argv:[...i.argv,`--file=${t}`,"config","--format=json"]});if(a.status!==
0)throw new R.Nj(`Compose cannot read ${t}: ${(0,x.w$)(a.stderr)}`,"Correct it, and check it with `docker compose config`.");const{name:c,services:d={}}=JSON.parse(a.stdout),l=zn(c),u=await(0,lt.ts)(e,
r,"--all",l),f=u.some(({State:w})=>["running","paused","restarting"].includes(w.Status)),h=u.filter(w=>w.State.Status==="running"||Fo(w)).map(w=>(0,lt.dv)(w,"service")),m=f?Object.keys(d).filter(w=>!h.
includes(w)):[],g=u.find(w=>Object.values(d).some(y=>y.container_name===(0,lt.Vb)(w)));if(g&&!f)throw new R.Nj(`The Compose project ${c} is stopped, and a copy of it cannot start while its container_n\
ame ${(0,lt.Vb)(g)} is taken.`,"Start it with `docker compose up --detach`: the run then uses it, and leaves it up. Or remove `container_name` from the file.");const v=!f&&(u.length>0||(await e.read(r(
"volume","ls","--quiet",l))).trim()!==""),S=new Map(Object.entries(d).map(([w,{depends_on:y={}}])=>[w,Object.keys(y)]));return new Yn(v?`${c}-chaos-${s}`:c,S,!f,m,{file:t,program:i,host:e,docker:r,renamed:v})}get variables(){
return{COMPOSE_PROJECT_NAME:this.name,COMPOSE_FILE:this.own.file}}get removal(){const{docker:t,renamed:e}=this.own,n=(c,d=[],l=[])=>({list:(0,x.aL)(t(c,"ls",...d,"--quiet",zn(this.name)).argv),remove:(0,x.
aL)(t(c,"rm",...l).argv)}),s=[n("container",["--all"],["--force","--volumes"]),n("network"),n("volume")],i=(e?[...s,n("image",[],["--force"])]:s).map(({list:c,remove:d})=>`ids=$(${c}) || exit; [ -z "$\
ids" ] || ${d} $ids`).join(`
`),a=s.map(({list:c})=>`ids=$(${c}) && [ -z "$ids" ]`);return{what:`the Compose project ${this.name}`,run:[{argv:["true"],as:"docker"}],undo:[{...(0,x.sh)(`for pause in 0.6 0; do
${i}
sleep $pause; done`,"docker"),timeout:12e4}],gone:(0,x.sh)(a.join(" && "),"docker")}}get upCommand(){return(0,x.aL)([...this.own.program.argv,`--file=${this.own.file}`,`--project-name=${this.name}`,"u\
p","--detach"])}async members(){return(0,lt.lS)(await this.containers())}async up(t,e,n){const s=t.launch(this.upCommand);if(await(0,it.Wh)(s.exited,n).finally(()=>s.stop(0))===0)return this.untilReady(
t,e,n);const i=(await this.containers()).find(on);if(i)throw await this.blame(i,on(i),t);const a=s.output().replace(sl,"");throw new R.Nj(`The Compose project did not come up: ${(0,x.w$)(a)}`,"Run `do\
cker compose up` by hand to see all that it says.")}async restart(t,e,n,s){const r=(await this.containers()).filter(({State:i})=>i.Status!=="exited").map(({Id:i})=>i);await this.runDocker("restart","-\
t","1",...t),await this.untilReady(e,n,s,[...r,...t])}async stop(t){await this.runDocker("stop","-t","1",...t),await this.runDocker("wait",...t)}async start(t,e,n,s){await this.runDocker("start",...t),
await this.untilReady(e,n,s,t)}containers(){const{host:t,docker:e}=this.own;return(0,lt.ts)(t,e,"--all",zn(this.name),"--filter=label=com.docker.compose.oneoff=False")}runDocker(...t){return this.own.
host.read({...this.own.docker(...t),timeout:ol})}async untilReady(t,e,n,s){let r=[];const i=async()=>(r=(await this.containers()).filter(d=>!Fo(d)&&(s?.includes(d.Id)??!0)),r.length===0||r.some(on));await(0,Gt.
u4)(i,{within:e,every:200,signal:n}),n.throwIfAborted();const a=r.find(on)??r[0];if(!a)return;const c=on(a)??`was not healthy within the ready_timeout of ${(0,L.a3)(e)}`;throw await this.blame(a,c,t)}async blame(t,e,n){
const{host:s,docker:r}=this.own,{stdout:i}=await s.exec((0,x.sh)(`${(0,x.aL)(r("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,lt.dv)(t,"service")??(0,lt.Vb)(t);n.keepSecretsOf({name:a,variables:(0,lt.
ht)(t)});const c=(0,ge.lS)(n.mask(i));return new R.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}const Qn=18e5,il=3e5;class al{experiment;sites;setting;own;wiring;members=[];project;isStarted=!1;undos=[];constructor(t,e,n,s){this.experiment=t,this.sites=e,this.setting=
n,this.own=s,this.wiring=new Gc(t,e.local,n,s)}get locks(){return this.project?[`the Compose project ${this.project.name}`]:[]}get entrances(){return this.experiment.probes.flatMap(t=>t.kind==="reques\
t"?(0,p.Nu)(t):[])}get listing(){const{setup:t,teardown:e}=this.experiment,n=this.project?.isOurs?this.project:void 0,s=[...n?[n.upCommand]:[],...t],r=[...e,...n?.removal.undo.map(x.Tg)??[]];return s.
length+r.length>0?{commands:s,undo:r}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,dependencies:n,faults:s}=this.experiment,{local:r}=this.sites;if(t!==void 0){this.project=
await Yn.open(t,r.host,this.own.env,this.own.nextTag()),this.wiring.project=this.project,this.project.absent.length>0&&this.setting.warn(`The Compose project ${this.project.name} is up already and is \
used as it is, without ${this.project.absent.join(", ")}. \`docker compose up --detach\` starts the rest.`);for(const a of[this.own.env,this.setting.surroundings.env])Object.assign(a,this.project.variables)}
e.length>0&&await r.host.need(["sh"],"script");for(const a of n)this.wiring.wires.set(a.name,await this.wiring.prepare(a));const i=[...this.project?.services.keys()??[]];for(const{target:a}of s){if(a.
container===void 0||i.includes(a.container))continue;const c=(0,pt.ZA)(a.container,i);c&&this.setting.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){if(this.isStarted)return;
this.isStarted=!0;const{experiment:e,project:n,setting:s}=this,{host:r}=this.sites.local,i=t+Qn*(e.setup.length+1);e.background.length>0&&!n&&await this.warnOfEarlierServer(),(n?.isOurs||e.setup.length>
0)&&s.emit({type:"phase",phase:"setup"}),n?.isOurs&&(this.undos.push(await r.hold(n.removal,i)),await this.limited("Bringing the Compose project up",a=>n.up(s.surroundings,e.ready_timeout,a))),e.teardown.
length>0&&this.undos.push(await r.hold(cl(e),i));for(const a of e.setup)await this.limited("A command of `setup`",c=>this.runSetup(a,c));this.wiring.lifetime=i,this.undos.push(()=>this.wiring.close()),
await this.wiring.connect(),this.members=await n?.members()??[]}async close(){for(const t of this.undos.splice(0).reverse())await t().catch(this.setting.scope.end)}async warnOfEarlierServer(){const t=this.
entrances.filter(({host:n})=>(0,$.YY)(n)),[e]=await(0,Dt.a5)(t);e&&this.setting.warn(`Something was listening at ${(0,pt.T0)(e)} before the start command ran, and the probes measure that. If the comma\
nd is meant to serve there, stop the other program.`)}async limited(t,e){const{clock:n,scope:s}=this.setting;s.signal.throwIfAborted();const r=new R.Nj(`${t} took over ${(0,L.a3)(Qn)}.`,"Do that in an\
 earlier step."),i=n.after(Qn,()=>s.end(r));await e(s.signal).finally(i)}async runSetup(t,e){const n=this.setting.surroundings.launch(t);this.undos.unshift(()=>n.stop(1e3));const s=await(0,it.Wh)(n.exited,
e).catch(async a=>{throw await n.stop(1e3),a});if(s===0)return;const{error:r}=(0,ge.aN)(n.output()),i=(0,ge.lS)(n.output());throw new R.Nj(`A command of \`setup\` exited with status ${s}${r?`: ${r}`:"\
."}`,`It was: ${t}${i&&`
Its output ends:
${i}`}`)}}const cl=({teardown:o})=>({what:"what `teardown` removes",run:[{argv:["true"],as:"script"}],undo:o.map(t=>({argv:["sh","-ec",t],as:"script",timeout:il}))});class Bo{scope;env;sites;setting;provision;warnings=[];plumbed;expected=[];kept;ownsSites;constructor(t,e){
const{world:n,journal:s,nextTag:r,lookouts:i}=e;this.scope=new it.DK(n.signal),this.env={...n.env};const a=t.compose===void 0?i:void 0;this.ownsSites=!a,this.sites=a??new Z.L({...n,env:this.env,journal:s,
onLost:this.scope.end}),this.setting=this.settingFor(e,t.range?ko(n.emit):n.emit),this.provision=new al(t,this.sites,this.setting,{env:this.env,nextTag:r})}async close(){await this.kept?.stage.close(),
this.kept=void 0,await this.provision.close(),this.scope.close(),this.ownsSites&&await this.sites.close()}settingFor({world:t,request:e,secrets:n},s){const{cwd:r}=t,i={...t.env},a=l=>(0,Ft.N_)(n.hide(
(0,Rn.HD)(n.hide(l)))),c={cwd:r,env:i,mask:a,keepSecret:l=>n.add(l),keepPassingSecret:l=>n.addPassing(l),keepSecretsOf({name:l,variables:u}){n.spare(l),n.addVariables(u)},monitoringUrl:e.monitoringUrl,
launch:(l,u)=>nl(l,{cwd:r,env:{...i,...u},mask:a})},d=l=>{this.warnings.includes(l)||(this.warnings.push(l),s({type:"warning",message:l}))};return{clock:Gt.ml,scope:this.scope,surroundings:c,emit:s,warn:d}}}
async function ll(o,t,e){const n=new it.DK(t.world.signal),s={warnings:[]},r=async()=>t.authorizer.decide(o,await Je(o,e));return await n.attempt(async()=>{s.decision=await(0,it.Wh)(r(),n.signal)}),n.
close(),Fn(o,t,s,n.errors)}const Jn=(o,t,e={neighbours:[]})=>new dl(o,t,e).result();class dl{experiment;suite;company;progress={warnings:[]};climb;venue;constructor(t,e,n){this.experiment=t,this.suite=
e,this.company=n,this.venue=n.venue??new Bo(t,e),this.climb=t.range&&new Ba(t,t.range)}async result(){const{experiment:t,suite:e,progress:n,climb:s}=this,r=this.venue.kept!==void 0;let i=await this.visit();
for(;s?.needsRestart&&this.venue.scope.errors.length===0;)this.venue.setting.emit({type:"step",text:"starting the service again"}),this.venue=new Bo(t,e),i=await this.visit();this.company.venue=this.venue.
kept&&this.venue;try{n.decision?.violations.length===0&&this.judge(i)}catch(c){this.venue.scope.end(c)}const a=Fn(t,e,n,this.venue.scope.errors);for(const c of a.warnings.slice(n.warnings.length))e.world.
emit({type:"warning",message:c});return r?{...a,shared_stage:!0}:a}async visit(){const{experiment:t,suite:e,progress:n,venue:s}=this,{scope:r,setting:i,kept:a}=s,c=n.decision===void 0,d=()=>e.audit.decision(
Fn(t,e,n,[]),t.parameters,e.journal?"run":"plan");let l;return s.warnings=n.warnings,await r.attempt(async()=>{i.emit({type:"phase",phase:"preflight"}),(0,Lr.xp)(t).forEach(i.warn);const u=await(0,it.
Wh)(this.plannerOf(t,n).first(),r.signal);(c||!u)&&d(),!(!u||!e.journal)&&(a||$i(u.rules,e.startedAt,e.world,r),l=await this.carryOut(u).catch(f=>{r.end(f)}),n.decision?.violations.length&&d())}),(!s.
kept||s.kept===a)&&await s.close(),l}async carryOut(t){const{experiment:e,suite:n,progress:s,venue:r,company:i,climb:a}=this,{scope:c,setting:d,provision:l,kept:u}=r,f=e.scan?Fs:[e,...i.neighbours].reduce(
(Y,vt)=>Y+Bs(vt),0);await l.start(f);const h=await(0,it.Wh)(this.plannerOf(e,s).onceProvisioned(t),c.signal);if(!h)return;const{planned:m,rules:g}=h;if(e.scan)return new Do(e,e.scan,n,{...r,rules:g}).
run();const v=u?this.stageOf(e,h):await this.planForAll(h),S=await Ns(m,{...n,rules:g,lifetime:f},c),w=async()=>{const Y=await this.plannerOf(e,s).onceStarted(h);return Y||c.close(),Y??m},y=async Y=>(await this.
plannerOf(Y,s).ofTrial(g))?.planned,j=v.stopConditions.length>e.stop_conditions.length,k=a&&(Y=>a.on(Y,y,j)),C=(Y,vt)=>{const[oe]=i.neighbours;return oe!==void 0&&r.expected.includes(oe)&&!Y.hasEnded&&
di(e,vt)&&(r.kept={stage:Y,after:(0,X.ee)(vt,"after")}),r.kept!==void 0};r.kept=void 0;const rt=await Ea(v,m,w,d,{kept:u,search:k,keeps:C}).finally(S),dt=this.stageOf(e,h).probes.map(({name:Y})=>Y);return{
...rt,gauges:rt.gauges.filter(({gauge:Y})=>dt.includes(Y.name))}}async planForAll(t){const{experiment:e,venue:n,company:s,progress:r,suite:i}=this,{rules:a}=t,c=this.plannerOf(e,r);let d=[];for(const h of s.
neighbours){const g=await new In(h,{...i,journal:void 0},{...n,progress:{warnings:[]}}).ofNeighbour(a).catch(()=>{});if(!g||n.scope.signal.aborted)break;d.push([h,g])}const l=()=>c.plumb([...t.planned,
...d.flatMap(([,{planned:h}])=>h)],a);(d.length>0||e.range)&&(n.plumbed=await l().catch(()=>(d=[],l()))),n.expected=d.map(([h])=>h);const u=Li([this.stageOf(e,t),...d.map(([h,m])=>this.stageOf(h,m))]),
f=d.length>0?[...n.provision.wiring.wires.values()]:[];return{...u,probes:[...u.probes,...f.map(h=>h.traffic())]}}stageOf(t,{planned:e,rules:n}){return Us(t,e,n,this.venue.provision,this.venue.env)}plannerOf(t,e){
return new In(t,this.suite,{...this.venue,progress:e})}judge(t){const{experiment:e,suite:n,progress:s}=this,{errors:r}=this.venue.scope,i=this.climb?.measure(r,a=>this.saveLogs(a));if(i)Object.assign(
s,i);else if(t instanceof Do)s.planned=t.faults.map(({planned:a})=>a),s.measured=rc(t,n,r);else if(t){const a=ja(t,r);s.measured=ro(a,Ls(e,a),this.saveLogs(a))}}saveLogs({processes:t}){return t.map(e=>{
try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){this.venue.setting.warn(`The output of ${e.name} could not be saved: ${(0,R.bD)(n)}.`);return}})}}var ul=M(16025);function Uo(o){
const{family:t,target:e,background:n,setup:s,teardown:r,compose:i,dependencies:a,document:c,faults:d}=o,{ready_timeout:l,warmup:u,baseline:f}=o,h=[...new Set(d.map(g=>g.target.environment))],m=(0,pt.u4)(
c)?c.probes:void 0;return JSON.stringify([t,e.environment,h,n,s,r,i,a,m,l,u,f,(0,wt.Jr)(o,"after")])}const Ho=({family:o,isolated:t,scan:e,range:n,faults:s,dependencies:r})=>o!==void 0&&!t&&!e&&!n&&!s.
some(({scope:i,dependency:a})=>!a&&r.some(({port:c})=>i?.ports.includes(c)))&&s.every(({target:i})=>(0,G.lW)(i));function hl(o,t){if(!Ho(o))return[];const e=[o],n=Uo(o);for(const s of t){const r=e.flatMap(
({faults:a})=>a),i=s.faults.some(a=>r.some(c=>(0,ul.J)({...a,start_after:1/0},c)));if(!Ho(s)||Uo(s)!==n||i)break;e.push(s)}return e.slice(1)}const fl=({setup:o,faults:t,document:e})=>[...o,...t.some(({
type:n})=>n==="command")?[JSON.stringify(e)]:[]];async function pl(o,t,e){const n=()=>{},s={...t,journal:void 0,audit:{decision:n,outcome:n},world:{...t.world,emit:n}},r=new Set;for(const[i,a]of o.entries()){
const c=[...r].every(u=>a.setup.includes(u));if(fl(a).forEach(u=>r.add(u)),i===0)continue;const d=await Jn(a,s),l=d.error?.kind!=="retryable"&&c;d.verdict!=="planned"&&l&&e.set(a,d)}}async function ml(o,t){
const{faults:e,duration:n,baseline:s,range:r}=o,i=e.every(({target:g,demand:v})=>(0,G.lW)(g)&&!v.hosts?.length);if(r||!i||e.some(({confirm:g})=>g))return;const a=new Z.L(t.world),c=async g=>t.authorizer.
decide(g,await Je(g,a)),{rules:d}=await c(o),l=Math.min(Me.duration,...d.map(({max_duration:g=1/0})=>g/n)),u=g=>Math.floor(g*l),f={...o,baseline:s*Me.baseline,duration:u(n),faults:e.map(g=>({...g,start_after:u(
g.start_after),duration:u(g.duration)}))},h=Date.now()+2*f.baseline+f.duration+f.recovery_timeout+f.ready_timeout;return d.some(({require_confirmation:g,ttl:v=1/0})=>g||h>t.startedAt+v)||(await c(f)).
violations.length>0?void 0:f}async function Go(o,t,e){const n=l=>t.world.emit({type:"step",text:l}),s=async l=>{await e.venue?.close();const[u]=e.venue?.scope.errors??[];if(e.venue=void 0,u)throw u;return Jn(
l,t,{neighbours:[]})};let r=await Jn(o,t,e);const i=r.verdict==="error"&&r.obligations===void 0&&r.faults.every(({removed:l})=>l);r.shared_stage&&!Te(r)&&(r.verdict==="inconclusive"||i)&&(n(`${r.reason}\
 Starting the service again, to be sure.`),r=await s(o));const a=Te(r)?await ml(o,t).catch(()=>{}):void 0;if(!a)return r;const c=`once more, with a baseline of ${(0,L.a3)(a.baseline)} and faults for ${(0,L.
a3)(a.duration)}`;n(`Only noise stood in the way. Running it ${c}.`);const d=await s(a);return{...d,first_try:r.reason,warnings:[`Noise left the first try inconclusive, so it ran ${c}.`,...d.warnings]}}
const Wo=({verdict:o})=>o==="aborted"||o==="error";async function gl(o,t,e){const n=()=>Go(o,t,{neighbours:[]}),s=[await n()];for(;s.length<e&&!s.some(Wo);)t.world.emit({type:"step",text:`run ${s.length}\
 of ${e}: ${s.at(-1)?.verdict}`}),s.push(await n());return Jt(s)}async function wl(o,t,e,n){const{request:s,world:r,audit:i}=e,{repeat:a=1}=s,c=s.mode==="run"?"run":"plan",d=new Z.L({...r,remembers:!0}),
l=c==="run"?e:{...e,lookouts:d},u=new Map,f={neighbours:[]};try{for(const v of o)u.set(v,await ll(v,l,d));const h=()=>[...u.values()].find(({verdict:v})=>v!=="planned");c==="run"&&!h()&&await pl(t,{...l,
lookouts:d},u),c==="run"&&await d.close();const m=c==="run"?h():void 0;let g=m&&Wo(m)?m:void 0;for(const[v,S]of t.entries()){const{parameters:w}=S;let y=u.get(S);r.emit({type:"experiment",name:S.name}),
f.neighbours=c==="run"?hl(S,t.slice(v+1)):[],y.verdict!=="planned"||s.mode==="authorize"?i.decision(y,w,c):g?y=io(y,"aborted",`"${g.name}" ended as ${g.verdict}`):m?y=io(y,"blocked",`"${m.name}" was n\
ot authorized`):a>1&&c==="run"?y=await gl(S,l,a):y=await Go(S,l,f),(y.verdict==="aborted"||y.verdict==="error"&&c==="run")&&(g??=y);const j=We(y,S,(0,L.Ec)());for(const k of j.warnings.slice(y.warnings.
length))r.emit({type:"warning",message:k});n.push(j),r.emit({type:"outcome",result:j}),i.outcome(j,w,c)}}finally{await f.venue?.close(),await d.close()}}const vl=100,yl={env:{},withheld:"but on this e\
vent a fork's files get none, lest they read a secret"};class $l{request;secrets;scope;world;record;policy;audit;constructor(t,e){this.request=t,this.secrets=new Ft.Sb(e.env),this.secrets.addUrl(t.monitoringUrl),
this.scope=new it.DK(e.signal),this.world={...e,signal:this.scope.signal,emit:n=>e.emit(this.secrets.hide(n))},this.record=new W(this.secrets,this.world.emit)}async result(){const{request:t,record:e}=this,
{cwd:n}=this.world,{compareTo:s,reportDir:r,folderPerRun:i,mode:a,shard:c,merge:d}=t,l=(0,q.resolve)(n,r,i?e.run:"");s&&(e.earlier=(0,xt.lz)((0,q.resolve)(n,s),s,e.warn)),c&&(e.shard={...c,...Ge(this.
world)});let u=[];const f=await e.attempt(async()=>{if(d&&t.mistakes?.length)throw new R.o9(t.mistakes);d?u=ke(d,n):a==="run"&&await this.sweep()}),h=await e.attempt(()=>(0,xt.ZG)(l)),m={logs:new Et.a(
l,this.secrets),exported:new ce(l,this.secrets)};return f&&h&&await e.attempt(()=>d?Fe(u,e,m):this.runAll(m)),this.scope.close(),h&&e.errors.length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),
a==="run"?"run":"plan")),await this.audit?.close(),h&&(await e.attempt(()=>(0,xt.Li)(l,e.result())),await e.attempt(()=>(0,xt.Zk)(l,e.result()))),e.result()}async sweep(){const{warn:t}=this.record,{removed:e,
errors:n}=await(0,Ie.nR)(this.world.env,t);for(const s of e)t(`Removed ${s}.`);for(const{message:s,hint:r}of n)t(`${s} ${r}`)}async load(){const{request:t,world:e,secrets:n}=this,s=[...t.mistakes??[]],
r=d=>{if(!(d instanceof R.o9))throw d;s.push(...d.problems)},i=await e.workflow?.privilegedFork().catch(()=>!0),a={...e,...i&&yl,secrets:n,monitor:t.monitor},c=await(0,Pt.p)(t,a).catch(r);if(this.policy=
await(0,kt.t)(t.safetyConfig,{...e,secrets:n,warn:this.record.warn}).catch(r),t.refusal)throw t.refusal;if(!c||!this.policy||s.length>0)throw new R.o9(s);return[c,this.policy]}async runAll(t){const{request:e,
world:n,secrets:s,scope:r,record:i}=this,{run:a,startedAt:c}=i,[d,l]=await(0,it.Wh)(this.load(),r.signal),u=new ve.SX(l,e,n),f=this.auditLog(),h=e.mode==="run"?we.CQ.begin((0,we.MT)(n.env),a,n.cwd):void 0,
m=(0,R.QH)("Stopped by `chaos-action stop`."),g=setInterval(()=>{h&&(0,D.existsSync)(h.stopFile)&&r.end(m)},vl);let v=0;const w={run:a,startedAt:c,request:e,world:n,authorizer:u,audit:f,secrets:s,...t,
journal:h,nextTag:()=>`${a}-${++v}`},y=Ue(d,e.shard?.count??1);i.shard&&(i.shard.suite=d.map(({name:k,file:C,digest:rt},dt)=>({name:k,file:C,digest:rt,shard:y[dt]??1})));const j=d.filter((k,C)=>y[C]===
(e.shard?.index??1));await i.attempt(()=>wl(d,j,w,i.experiments)),clearInterval(g),await i.attempt(()=>h?.close())}auditLog(){const{policy:t,secrets:e,request:n,world:s,record:r}=this;return this.audit??=
te({policy:t,secrets:e,cwd:s.cwd,reportDir:(0,q.resolve)(s.cwd,n.reportDir),actor:(0,ve.dn)(s),run:r.run,ticket:n.changeTicket,url:s.workflow?.url,warn:r.warn}),this.audit}}const bl=(o,t)=>new $l(o,t).
result()}),87335:((Xt,Lt,M)=>{M.d(Lt,{w:()=>xe,B:()=>ne});var D=M(97104),q=M(40304);function R(b,A,N){const H=b.map(()=>{}),W=b.flatMap((Z,Q)=>Z.map(p=>({...p,index:Q})));let G=!1;for(const{form:Z,index:Q}of W.
sort((p,$)=>p.rank-$.rank)){const p=H[Q];if(G&&!p)continue;const $=N(Z)-(p?N(p):0);$<=A?(A-=$,H[Q]=Z):p||(G=!0)}return H}var ft=M(85683),L=M(25594);const St=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,
mt=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,Mt={"&":"&amp;","<":"&lt;",">":"&gt;"},F=(b,A=1e3)=>(0,ft.TN)((0,ft.$Q)(b,A)).replace(St,"$&\u200B").replace(mt,
N=>Mt[N]??`&#${N.charCodeAt(0)};`);function at(b){const A=(0,ft.TN)((0,ft.$Q)(b,300));return/^[^`|]+$/.test(A)?`\`${A}\``:`<code>${F(A)}</code>`}function B(b,A="text"){const N=(0,ft.g$)(b),H=(N.match(
/`+/g)??[]).reduce((G,Z)=>Math.max(G,Z.length),2),W="`".repeat(H+1);return`${W}${A}
${N}
${W}`}const I=(b,A)=>A&&`<details><summary>${b}</summary>

${A}

</details>`,st={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",manual:"\u{1F440}"},V=b=>(0,L.fj)(b,`

`),ot=(b,A)=>A.length>0&&`**${b}**

${A.join(`
`)}`,ct=b=>`- ${F(b)}`,ut=3;function ht(b,A,N){const H=(0,L.fj)([b&&at(b),F(A)]," "),W=N&&`\u{1F4A1} ${F(N)}`;return H?`- ${(0,L.fj)([H,W],"<br>")}`:W}const Ot=b=>ht((0,L.G1)(b),b.message,b.hint),Zt=({
type:b,message:A,hint:N})=>ht(b,A,N),Rt=b=>`\u26A0\uFE0F ${F(b)}`;function Qt(b){const{name:A,log:N}=b,H=(0,L.fj)([`\u{1F4A5} <b>${F(A,120)}</b> ${(0,q.LS)(b)}`,N&&`log: ${at(N)}`]," \xB7 "),W=(0,q.jr)(
b);return V([H,W&&B(W)])}function re(b){const{reason:A,error:N}=b,H=(0,q.sB)(b),W=H.slice(ut).map(({name:G})=>G);return V([...H.slice(0,ut).map(Qt),W.length>0&&`\u{1F4A5} ${W.length} more crashed: ${F(
W.join(", "))}`,N&&Ot((0,q.oN)(A,N)),...(0,q.EQ)(b).map(G=>`Also: ${F(G)}`)])}function ie(b){const A=(0,q.MK)(b).map(({probe:N,phases:H,examples:W})=>ot(`Failed requests of ${at(N)}`,[...H.map(({phase:G,
share:Z,kinds:Q})=>(0,L.fj)([`- ${G}, **${Z}**`,F(Q)],": ")),...W.map(({outcome:G,text:Z})=>`- example of ${F(G)}: ${at(Z)}`)]));return V(A)}const te=b=>V((0,L.HH)(b).flatMap(({title:A,output:N})=>[`*\
*${F(A)}**`,B((0,L.Cj)(N))]));var kt=M(735),Pt=M(12960),it=M(56773),Ft=M(34699),Et=M(40265);function we({text:b,status:A}){return A==="missed"?`${st.missed} **${F(b)}**`:(0,L.fj)([A&&st[A],F(b)||"\u2013"],
" ")}function ve(b){const{message:A,evidence:N,output:H,hint:W,known:G,experiment:Z}=b,Q=`${G?st.known:st.missed} <b>${F(A)}</b>`,p=[...N.map(ct),`- \u{1F4A1} ${F(W)}`,...Z?[`- Guard it with ${at(Z)} \
from the report folder.`]:[]],$=V([H&&B((0,q.jr)({output:H})),p.join(`
`)]);return G?I(`${Q} (${F((0,Et.mF)(b))})`,$):V([Q,$])}function Ie(b){const{trials:A,rows:N}=(0,Et.SS)(b),H=N.map(({name:G,cells:Z})=>[at(G),...Z.map(we)]),W=b.dependencies.map(G=>(0,L.fj)([`- ${at(G.
name)} at ${at(G.address)}`,F((0,Et.UM)(G,b))],": "));return V([N.length>0&&(0,kt.Q)([["Dependency",...A.map(G=>F(G))],...H],{alignDelimiters:!1}),...b.findings.map(ve),ot("Dependencies",W)])}var xt=M(
24707);const Ht=(b,A)=>b.length>1?(0,kt.Q)(b,{align:A,alignDelimiters:!1}):"";function ye(b,A){const N=(0,xt.PB)(A,b),H=({criterion:G,judged:Z,cells:Q,limit:p,interval:$,note:T})=>{const{status:E,text:O,
unit:x}=G,P=E!=="met"&&$&&`<sub>95%: ${$}</sub>`,K=(0,L.fj)([`**${Q[Z]}**`,P],"<br>"),J=N?.criteria.find(U=>U.text===O),z=J?(0,L.fj)([st[J.status],(0,L.vP)(J.observed,x)]," "):"\u2013";return[`${st[E]}\
 ${at(O)}${T&&`<br><sub>${F(T)}</sub>`}`,...Pt.CH.map(U=>Q[U]&&U===Z?K:Q[U]||"\u2013"),F(p)||"\u2013",...N?[z]:[]]},W=["Criterion","Baseline","During","After","Limit",...N?["Last time"]:[]];return Ht(
[W,...(0,L.l_)(b).map(H)],["l","r","r","r","r","r"])}function Ne({breaking_point:b}){if(!b)return"";const A=(0,it.w0)(b).map(({status:N,strength:H,cells:W,reason:G})=>[`${st[N]} ${H}`,...W.map(Z=>Z||"\
\u2013"),F(G,200)]);return Ht([[F(b.parameter),...it.PK,"why"],...A],[..."lrrrl"])}function gt(b){const{verdict:A}=b;return(0,Et.J9)(b).map(N=>{const H=N.name&&`<b>${F(N.name,120)}</b>:`,W=(0,L.fj)([H,
at(N.type),F(`${N.summary} ${(0,L.QR)(N)}`)]," ");if(A==="planned")return`- ${W}`;const{status:G,text:Z}=(0,L.s1)(N),Q=G==="met"?Z:`**${Z}**`;return`- ${W}<br>${st[G]} ${(0,L.fj)([Q,F(N.evidence)],": ")}`})}
const pt=([b,...A])=>ot(F(b),A.map(ct));function ee(b,A){const{verdict:N,reason:H,violations:W,policy:G}=b,Z=N==="planned",Q=(0,L.l_)(b).map(({criterion:O})=>`- ${at(O.text)}`),p=(0,L.ud)(b).map(O=>`-\
 ${st.manual} ${F(O)}`),$=W.map(O=>Zt((0,q.oN)(H,O))),T=N==="passed",E=b.warnings.map(Rt);return V([...T?E:[],ot((0,L.QM)(b)?"Needs confirmation":"Refused by the policy",$),b.scan&&Ie(b.scan),Ne(b),Z?
ot("Would be judged on",Q):ye(b,A),...(0,Ft.K)(b).map(pt),ie(b),...(0,Ft.y)(b).map(pt),ot("Dependencies",(0,L.xr)(b).map(ct)),ot("To check by hand",p),ot(Z?"Would inject":"Faults",gt(b)),(Z||G.decision===
"refused")&&`**Policy:** ${F((0,L.dY)(b))}`,ot("A run will need",G.pending.map(Zt)),...T?[]:E])}function ae({probes:b,metrics:A}){const N=b.flatMap(W=>Pt.CH.flatMap(G=>{const Z=W[G];if(!Z)return[];const{
samples:Q,error_rate:p,latency_p50:$,latency_p95:T,latency_p99:E}=Z,O=(0,L.vP)(p,"fraction"),x=[$,T,E].map(P=>(0,L.vP)(P,"ms"));return[[F(W.name),G,String(Q),O,...x]]})),H=A.map(W=>[F(W.name),...Pt.CH.
map(G=>(0,L.vP)(W[G]?.avg,W.unit)||"\u2013")]);return V([Ht([["Probe","Phase","Requests","Errors","p50","p95","p99"],...N],[..."llrrrrr"]),Ht([["Metric (average)","Baseline","During","After"],...H],[..."\
lrrr"])])}function Re(b){const{faults:A,provision:N,verdict:H,description:W,policy:G}=b,Z=(P,K)=>K.length>0&&`${P}

${B(K.join(`
`),"sh")}`,Q=P=>b.scan?[...new Set(P)]:P,p=Q([N??[],A].flat().flatMap(({commands:P})=>P)),$=Q([A,N??[]].flat().flatMap(P=>P.undo)),T=V([Z("Apply:",p),Z("Undo:",$)]);if(H==="planned")return I("Exact co\
mmands and their undo",T);const E=V([ae(b),T]),O=(0,L.fj)([b.file&&at((0,L.G1)(b)),F(W??"")]," "),x=G.decision==="allowed"&&`Policy: ${F((0,L.dY)(b))}`;return I("Measurements and commands",E&&V([O,E,x]))}
var $e=M(50998);const Pe=3,It=2,Ce=60,De={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},ce=b=>`"${b.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").slice(0,150)}\
"`,be=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),_t=b=>be.format(b),le=(b,A,N)=>`${ce(b)} ${_t(A)} --> ${_t(N)}`,de=b=>b==="%"?"percent":b;function ke(b,A,N,H){const W=[
`%%{init: ${JSON.stringify(De)}}%%`,"xychart-beta",`  title ${ce(b)}`,`  x-axis ${A}`,`  y-axis ${N}`,...H.map(G=>`  line [${G.map(_t).join(", ")}]`)];return B(W.join(`
`),"mermaid")}function Fe({title:b,suffix:A,times:N,series:[H],limits:[W]},G){const Z=N.flatMap((K,J)=>{const z=H?.values[J]??null;return z===null?[]:{time:K,value:z}}),Q=Z[0]?.time??0,p=Z.at(-1)?.time??
0;if(Q===p)return"";const $=Math.min(Ce,Z.length),T=[];for(const{time:K,value:J}of Z){const z=Math.round((K-Q)/(p-Q)*($-1));for(;T.length<z;)T.push(T.at(-1)??J);T[z]=Math.max(T[z]??J,J)}const E=W?[T,T.
map(()=>W.value)]:[T],O=[H?.label,A&&`(${de(A)})`].join(" ").trim(),x=Math.min(0,...E.flat()),P=Math.max(0,...E.flat())*1.1||1;return ke(W?`${b} (limit in red)`:b,le(G,Q,p),le(O,x,P),E)}function ue({title:b,
suffix:A,labels:N,values:H}){const W=N.map(G=>ce(G.replace("%"," pct")));return ke(b,`[${W.join(", ")}]`,le(de(A),0,Math.max(...H)*1.1),[H])}function wt(b){const A=b.phases.find(({name:W})=>W==="durin\
g"),N=(0,$e.b)(b),H=(0,L.fj)([A&&`faults from ${Math.round(A.start/1e3)} to ${Math.round(A.end/1e3)}`,...N.slice(0,It).map(({name:W,time:G})=>`${W} exited at ${Number(G.toFixed(1))}`),N.length>It&&`an\
d ${N.length-It} more`],", ");return H?`seconds (${H})`:"seconds"}function Be(b){if(b.breaking_point)return(0,it.LV)(b).map(ue).join(`

`);const A=wt(b);return(0,$e.z)(b).filter(({quiet:N})=>!N).sort((N,H)=>Math.sign(H.limits.length)-Math.sign(N.limits.length)).map(N=>Fe(N,A)).filter(Boolean).slice(0,Pe).join(`

`)}const Se=65036,Ue=1048076,He=450,Ge=3,he=20,At=5,We=10,Jt={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function Me(b){const A=(0,xt.Ao)(b).map(({name:H,change:W})=>`- ${F(H,120)}: ${F(W,300)}`),N=A.length>At?[`- and ${A.length-At} more`]:[];return ot("Changed \
since last time",[...A.slice(0,At),...N])||""}function Te(b){const A=b.errors.map(H=>Ot((0,q.oN)(b.reason,H))),N=[Me(b),(0,xt.vK)(b),...b.warnings.map(Rt)];return[...A.filter(Boolean).map(H=>[{rank:Jt.
error,form:{lead:H}}]),...N.filter(Boolean).map(H=>[{rank:Jt.notice,form:{section:H}}])]}function Ve(b,A,N,H){const W=(0,L.N6)(b),G=W&&A<Ge,Z=b===(0,xt.FH)(N),Q=b.skipped?"\u23ED\uFE0F":st[(0,L.qE)(b)?
"known":b.verdict],p=F(b.name,120),$=b.policy.pending.length>0&&"(a run needs consent)",T=(0,L.fj)([F(b.reason),F((0,L.IW)(b)),$]," "),E=_=>`| ${Q} ${p} | ${(0,L.JA)(b)} | ${_} |`,O=(_,...et)=>{if(Z)return{
lead:V([F((0,L.IW)(b)),_]),section:V([`### ${p}`,...et])};const yt=V([_,...et]),jt=G?yt&&`### ${Q} ${p}

${yt}`:I(`${Q} <b>${p}</b>`,yt);return{row:E(T),section:jt}},x=re(b),P=ee(b,N),K=te(b),J=H.timelines&&Be(b),z=G?Jt.unfolded:Jt.failure,U=W||(0,L.qE)(b)?z:Jt.other;return[{rank:U.name,form:Z?O(""):{row:E(
"")}},{rank:U.reason,form:O("")},{rank:U.cause,form:O(x)},{rank:U.findings,form:O(x,P)},{rank:U.findings,form:O(x,P,K)},{rank:U.details,form:O(x,P,K,J,Re(b))}]}function Ke(b){const A=H=>H.length>0?["|\
 Experiment | Verdict | Why |","| :- | :- | :- |",...H].join(`
`):"",N=b.slice(he);return V([A(b.slice(0,he)),I(`${N.length} more`,A(N))])}function Nt(b,A){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,L.fj)([b.length>0&&`${(0,D.LS)(b.length,"expe\
riment")} (${(0,xt.N4)(b)})`,A>0&&(0,D.LS)(A,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function Oe(b,A){const{verdict:N}=b,H=(0,Et.Lq)(b).slice(0,We).map(z=>`- ${F(z,300)}`),
W=V([`## ${st[N]} Chaos test: ${N}`,ot("New since last time",H),F((0,xt.Pl)(b)),N==="planned"&&`> [!NOTE]
> ${L.sh} Set \`mode: run\` to inject the faults.`]),G=A.runUrl&&`[Run details](<${A.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,Z=(0,L.fj)([...(0,xt.Ix)(b),G]," \xB7 "),Q=(0,xt.md)(b.experiments),
p=Te(b),$=[...p,...Q.map((z,U)=>Ve(z,U,b,A))],T=A.limit-A.size(W+Z)-He,E=R($,T,({lead:z,row:U,section:_})=>A.size(`${V([z,U,_])}

`)),O=z=>E.flatMap(U=>U?.[z]??[]),x=Q.filter((z,U)=>!E[p.length+U]),P=p.filter((z,U)=>!E[U]).length,K=$.some((z,U)=>E[U]!==z.at(-1)?.form),J=[W,...O("lead"),Z,Ke(O("row")),...O("section")];return`${V(
[...J,K&&Nt(x,P)])}
`.slice(0,A.limit)}function xe(b,A={}){const{runUrl:N,limit:H=Se}=A;return Oe(b,{limit:H,runUrl:N,size:W=>W.length})}const ne=b=>Oe(b,{limit:Ue,size:A=>Buffer.byteLength(A),timelines:!0})}),50998:((Xt,Lt,M)=>{
M.d(Lt,{b:()=>at,z:()=>B});var D=M(85683),q=M(97104),R=M(25594);const ft={ms:["ms",1],fraction:["%",100],bytes:["MB",1/q.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function L(I,st,V){return I===
"latency"?Math.max(20,V/2):st==="fraction"?Math.min(.1,Math.max(.005,V/2)):Math.abs(V)/20}function St(I,st,V){if(I==="errors")return!V.some(Boolean);const ot=V.reduce((ut,ht)=>Math.min(ut,ht),1/0),ct=ot+
L(I,st,ot);return V.every(ut=>ut<=ct)}function mt(I,st){const{title:V,kind:ot,source:ct,unit:ut,points:ht,criteria:Ot}=I,[Zt,Rt]=ft[ut],Qt=kt=>(0,R.Dh)(kt)?null:Number((kt*Rt).toPrecision(6)),ie=Object.
values(st).slice(0,ot==="latency"?1:void 0).flatMap(kt=>ht.map(kt)),te=Ot.some(kt=>kt.source===ct&&kt.status!=="met");return{title:V,kind:ot,quiet:!te&&St(ot,ut,ie),suffix:Zt,times:ht.map(({time:kt})=>Math.
round(kt)/1e3),series:Object.entries(st).map(([kt,Pt])=>({label:kt,values:ht.map(Pt).map(Qt)})),limits:Ot.flatMap(({text:kt,limit:Pt,metric:it,phase:Ft="during"})=>{const Et=Pt===void 0?null:Qt(it==="\
availability"?1-Pt:Pt);return Et===null?[]:{label:kt,value:Et,phase:Ft}})}}function Mt({name:I,timeline:st},V){const ot=ct=>V.filter(({source:ut,shared:ht,metric:Ot=""})=>ct.test(Ot)&&(ut===I||ht));return[
mt({title:`${I}: latency`,kind:"latency",source:I,unit:"ms",points:st,criteria:ot(/^latency_/)},{p95:ct=>ct.latency_p95,p50:ct=>ct.latency_p50}),mt({title:`${I}: errors`,kind:"errors",source:I,unit:"f\
raction",points:st,criteria:ot(/^(error_rate|availability)$/)},{errors:ct=>ct.error_rate})]}function F({name:I,unit:st,timeline:V},ot){const ct=ot.filter(({source:ut})=>ut===I);return mt({title:I,kind:"\
metric",source:I,unit:st,points:V,criteria:ct},V.every(({min:ut,max:ht})=>ut===ht)?{value:ut=>ut.max}:{max:ut=>ut.max,min:ut=>ut.min})}const at=({processes:I=[]})=>I.flatMap(({name:st,exits:V})=>V.map(
ot=>({name:(0,D.$Q)((0,D.TN)(st),30),time:Math.round(ot)/1e3}))).sort((st,V)=>st.time-V.time);function B(I){const{probes:st,metrics:V,criteria:ot}=I,ct=[...st.flatMap(ht=>Mt(ht,ot)),...V.map(ht=>F(ht,
ot))].filter(({series:ht})=>ht[0]?.values.some(Ot=>Ot!==null)),ut=at(I).length>0&&ct.every(({quiet:ht})=>ht);return ct.map((ht,Ot)=>ut&&Ot===0?{...ht,quiet:!1}:ht)}}),64199:((Xt,Lt,M)=>{M.d(Lt,{DK:()=>L,
Wh:()=>mt,eG:()=>St});var D=M(78474),q=M.n(D),R=M(87206);const ft=new Error("The work is over.");class L{parent;errors=[];controller=new AbortController;signal=this.controller.signal;follow=()=>this.parent.
reason===ft?this.close():this.end(this.parent.reason);constructor(F){this.parent=F,(0,D.setMaxListeners)(0,this.signal),F.aborted?this.follow():F.addEventListener("abort",this.follow)}end=F=>{if(F===ft)
return;const at=(0,R.H_)(F);this.errors.includes(at)||this.errors.push(at),this.controller.abort(at)};async attempt(F){try{this.signal.aborted||await F()}catch(at){this.end(at)}}close(){this.parent.removeEventListener(
"abort",this.follow),this.controller.abort(ft)}}function St(Mt,F){Mt.aborted?F():Mt.addEventListener("abort",F,{once:!0})}function mt(Mt,F){return new Promise((at,B)=>{const I=()=>B(F.reason);F.aborted&&
I(),F.addEventListener("abort",I,{once:!0}),Mt.then(at,B).finally(()=>F.removeEventListener("abort",I))})}}),72173:((Xt,Lt,M)=>{M.d(Lt,{y:()=>R});var D=M(87206),q=M(12960);function R(){const ft=new AbortController;
let L=0;for(const St of["SIGINT","SIGTERM","SIGHUP"])process.on(St,()=>{St==="SIGINT"&&++L>2&&process.exit(q.ai.aborted),ft.abort((0,D.QH)(`Interrupted by ${St}.`))});return process.on("uncaughtExcept\
ion",St=>ft.abort((0,D.H_)(St))),ft.signal}}),6296:((Xt,Lt,M)=>{M.d(Lt,{K:()=>mt,a:()=>St});var D=M(73024),q=M.n(D),R=M(76760),ft=M.n(R);const L=Mt=>Mt.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(
0,40).replace(/^-|-$/g,"")||"unnamed";class St{reportDir;secrets;taken=new Set;constructor(F,at){this.reportDir=F,this.secrets=at}write(F,at,B){const I=`logs/${L(this.secrets.hide(F))}--${L(this.secrets.
hide(at))}`;let st=`${I}.log`;for(let V=2;this.taken.has(st);V++)st=`${I}-${V}.log`;return this.taken.add(st),(0,D.mkdirSync)((0,R.join)(this.reportDir,"logs"),{recursive:!0}),(0,D.writeFileSync)((0,R.
join)(this.reportDir,st),B&&`${B}
`),st}}const mt=Mt=>[...Mt.matchAll(/"log": "(logs\/[\p{L}\p{N}-]+\.log)"/gu)].flatMap(([,F])=>F??[])})};
