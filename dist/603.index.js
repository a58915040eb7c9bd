var Qo=Object.freeze,Il=Object.defineProperty;var Jo=(Xt,It)=>Qo(Il(Xt,"raw",{value:Qo(It||Xt.slice())}));var Xo;export const id=603,ids=[603],modules={98036:((Xt,It,M)=>{M.d(It,{FX:()=>ne,ZG:()=>N,lz:()=>Q,Uv:()=>Z,Li:()=>W,Zk:()=>G});var D=M(73024),q=M(76760),R=M(87206),ft=M(12960),I=M(77598),St=M(30976),
mt=M(40304),Mt=M(85683);const F={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function at(p){return p===void 0||p===!1?"":Array.isArray(p)?p.map(at).join(""):typeof p=="object"?p.source:(0,Mt.g$)(String(
p)).replace(/[&<>"]/g,$=>F[$]??"")}const B=(p,...$)=>({source:p.map((T,j)=>T+at($[j])).join("")});var L=M(25594);const st=(p,$=p)=>B`<span class="badge ${p}">${$}</span>`,V=p=>p&&B`<small>${p}</small>`,
ot=(p,$)=>$.some(Boolean)&&B`<h3>${p}</h3>${$}`;function ct(p,$,T,j){const O=T?[T,V(j)]:j&&`Hint: ${j}`,x=$&&B`<code>${$}</code> `;return(x||O)&&B`<p class="callout ${T?p:"hint"}">${x}${O}</p>`}const ut=p=>ct(
"error",(0,L.G1)(p),p.message,p.hint),ht=p=>ct("inconclusive","",p),Ot=(p,$,T)=>$&&B`<details${T&&" open"}><summary>${p}</summary><pre>${$}</pre></details>`,Zt=p=>st(p.skipped||(0,L.qE)(p)?"skipped":p.
verdict,(0,L.JA)(p));function Rt(p,$){const T=([O,...x])=>B`<tr><th scope="row">${O}</th>${x.map((C,K)=>B`<td data-label="${p[K+1]}">${C||"\u2013"}</td>`)}</tr>`,j=p.map(O=>B`<th scope="col">${O}</th>`);
return $.length>0&&B`<table><thead><tr>${j}</tr></thead><tbody>${$.map(T)}</tbody></table>`}const Qt=(p,$)=>B`<figure data-chart="${JSON.stringify($)}"><figcaption>${p}</figcaption></figure>`,re=p=>B`<b>${p.
name}</b> ${(0,mt.LS)(p)}${p.log&&B` · log: <code>${p.log}</code>`}`,ie=p=>B`<div class="crash failed">${re(p)}${p.output&&B`<pre>${p.output}</pre>`}</div>`;function te(p){const{reason:$,error:T,violations:j}=p;
return[(0,mt.sB)(p).map(ie),T&&ut((0,mt.oN)($,T)),j.map(O=>(0,mt.oN)($,O)).map(({type:O,message:x,hint:C})=>ct("error",O,x,C)),(0,mt.EQ)(p).map(O=>ct("error","",`Also: ${O}`))]}const kt=p=>(0,mt.MK)(p).
map(({probe:$,phases:T,examples:j})=>B`<h4>${$}</h4><ul>
${T.map(({phase:O,share:x,kinds:C})=>B`<li>${(0,L.fj)([`${O}, ${x}`,C],": ")}</li>`)}
${j.map(({outcome:O,text:x})=>B`<li>example of ${O}: <code>${x}</code></li>`)}
</ul>`),Ct=({processes:p=[]})=>p.filter(({crashed:$})=>!$).map($=>Ot(re($),$.output||"(no output)",!1));var it=M(56773),Bt=M(34699),Et=M(40265);const we=({text:p,status:$})=>$?st($==="known"?"inconclu\
sive":$,p):p;function ve(p){const{message:$,evidence:T,output:j,hint:O,known:x,experiment:C}=p;return B`<div class="crash ${x?"inconclusive":"failed"}"><b>${$}</b>${V((0,Et.mF)(p))}
${j&&B`<pre>${j}</pre>`}<ul>${T.map(K=>B`<li>${K}</li>`)}<li>Fix: ${O}</li>
${C&&B`<li>Guard it with <a href="${C}">${C}</a>.</li>`}</ul></div>`}function Le(p){const{trials:$,rows:T}=(0,Et.SS)(p),j=p.dependencies.map(O=>B`<li><b>${O.name}</b> <code>${O.address}</code> ${(0,Et.
UM)(O,p)}</li>`);return[ot("Trials",[Rt(["Dependency",...$],T.map(({name:O,cells:x})=>[O,...x.map(we)]))]),ot("Findings",p.findings.map(ve)),ot("Dependencies",[B`<ul>${j}</ul>`])]}var xt=M(50998);const Ht=ft.
CH.map(L.Nx),ye=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Latency p99","ms"],["throughput","Throughput","per_second"],
["samples","Requests","number"]];function Ne(p){const $=(0,L.l_)(p),T=(0,L.ud)(p).map(O=>B`<p>${st("manual","check by hand")} ${O}</p>`);if(p.verdict==="planned")return[...$.map(({criterion:O})=>B`<p><code>${O.
text}</code></p>`),...T];const j=$.map(({criterion:{status:O,text:x},judged:C,cells:K,limit:J,interval:z,note:U})=>[B`${st(O)} <code>${x}</code>${V(U)}`,...ft.CH.map(_=>K[_]&&_===C?B`<b class="${O}">${K[_]}</b>${V(
z)}`:K[_]),J]);return[Rt(["Criterion",...Ht,"Limit"],j),...T]}function gt(p){const $=p.phases.filter(({start:_,end:et})=>et>Math.max(_,0)).map(({name:_,start:et,end:yt})=>({name:_,start:et/1e3,end:yt/
1e3})),T=p.phases.at(-1)?.end,j=p.faults.flatMap(({start:_,end:et=T})=>_===void 0?[]:{start:_/1e3,end:(et??_)/1e3}),O=(0,xt.b)(p),x=_=>Qt(_.title,{..._,phases:$,faults:j,exits:O}),C=(0,xt.z)(p),K=C.filter(
({quiet:_})=>!_),J=C.filter(({quiet:_})=>_),z=J.map(({title:_})=>_).join(", "),U=["Faults are shaded orange. A dashed line is a limit, over the phase in which it is judged.",O.length>0&&"An upright li\
ne is the exit of a process."];return[K.length>0&&[V((0,L.fj)(U," ")),K.map(x)],J.length>0&&B`<details><summary>Nothing happened in ${z}</summary>${J.map(x)}</details>`]}function pt(p){const{breaking_point:$}=p;
if(!$)return[];const T=(0,it.w0)($).map(({status:K,strength:J,cells:z,reason:U})=>[[st(K,J),V(U)],...z]),j=$.steps.length-1,O=$.steps.findIndex(({value:K})=>K===$.breaks)-.5,x=$.breaks===void 0?[]:[{name:"\
breaks",start:Math.max(0,O),end:j}];return[(0,it.LV)(p).map(({title:K,name:J,suffix:z,labels:U,values:_})=>Qt(K,{kind:"curve",axis:$.parameter,suffix:z,labels:U,times:[...U.keys()],phases:[{name:"",start:0,
end:j},...x],faults:x,series:[{label:J,values:_}]})),Rt([(0,L.Nx)($.parameter),...it.PK],T)]}function ee(p){if(!ft.CH.some(O=>p[O]))return;const $=(O,x)=>[O,...ft.CH.map(C=>p[C]&&x(p[C]))],T=ye.map(([
O,x,C])=>$(x,K=>[(0,L.vP)(K[O],C)||"\u2013",V((0,L.Ln)(K.intervals[O],C))])),j=["Ranges are 95% intervals.",p.recovery_time!==void 0&&`Recovered in ${(0,L.vP)(p.recovery_time,"ms")}.`,p.lag_p99!==void 0&&
`The prober's own lag (p99) was ${(0,L.vP)(p.lag_p99,"ms")}, not counted as latency.`];return B`<h4>${p.name} (${p.type})</h4>${Rt(["Figure",...Ht],T)}${V((0,L.fj)(j," "))}`}const ae=([p,...$])=>ot(p,
[B`<ul>${$.map(T=>B`<li>${T}</li>`)}</ul>`]),Re=p=>[p.name,...ft.CH.map($=>{const T=p[$];return T&&[(0,L.vP)(T.avg,p.unit),V((0,L.Ln)([T.min,T.max],p.unit))]})];function $e(p,$){const{status:T,text:j}=(0,L.
s1)(p);return B`<div class="fault">
<p>${!$&&st(T,j)} ${p.name&&B`<b>${p.name}</b>: `}<code>${p.type}</code> ${p.summary} ${(0,L.QR)(p)}</p>
${!$&&V(p.evidence)}
${Ot("Commands",p.commands.join(`
`),$)}${Ot("Undo",p.undo.join(`
`),$||!p.removed)}
</div>`}function Ce(p,$){const{name:T,verdict:j,description:O,policy:x,scan:C,probes:K,metrics:J}=p,z=(0,L.l4)(p).map(({title:et,output:yt,failed:jt})=>Ot(et,yt||"(no output)",jt)),U=Rt(["Metric",...Ht],
J.map(Re)),_=[B`<p class="origin">${O&&[O," \xB7 "]}<code>${(0,L.G1)(p)}</code></p>`,!$.alone&&te(p),p.warnings.map(ht),C&&Le(C),ot("Breaking point",pt(p)),ot("Criteria",Ne(p)),(0,Bt.K)(p).map(ae),ot(
"Failed requests",kt(p)),(0,Bt.y)(p).map(ae),ot("Checks",z),ot("Timeline",gt(p)),ot("Faults",(0,Et.J9)(p).map(et=>$e(et,j==="planned"))),ot("Processes",Ct(p)),ot("Measurements",[...K.map(ee),U&&B`<h4>Metrics (average and range)</h4>${U}`]),
ot("Policy",[B`<p>${(0,L.dY)(p)}${V(x.digest&&`Digest ${x.digest}`)}</p>`,x.pending.map(({type:et,message:yt,hint:jt})=>ct("planned",et,`Before a run: ${yt}`,jt))])];return B`<details class="card" id="${$.
id}"${$.open&&" open"}>
<summary><h2>${T}</h2> ${!$.alone&&Zt(p)}</summary>${_}</details>\n`}var Lt=M(24707);const Pe=[M.ab+"uPlot.min.css",M.ab+"report.css"],De=[M.ab+"uPlot.iife.min.js",M.ab+"charts.js"],ce=3,be=p=>({source:p.
map($=>(0,D.readFileSync)($,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),_t=p=>p.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function le(p){const{experiments:$}=p,T=(0,Lt.Hn)(p),j=(O,x,C="")=>x&&B`<div><dt>${O}</dt><dd>${x}${V(C)}</dd></div>`;return B`<dl>${[j("Score",T.value,
(0,L.fj)(["of 100",T.was,T.scope],", ")),j("Experiments",$.length>1?String($.length):"",(0,Lt.N4)($)),j("Mean recovery",(0,L.vP)((0,St.V7)($),"ms"),(0,Lt.qr)(p)),j("Took",(0,L.vP)(p.duration,"ms"))]}</dl>`}
const de=p=>`experiment-${p+1}`;function ke(p){const $=p.map((T,j)=>[B`<a href="#${de(j)}">${T.name}</a>`,Zt(T),(0,L.fj)([T.reason,(0,L.IW)(T)]," ")]);return $.length>0&&B`<nav>${Rt(["Experiment","Ver\
dict","Why"],$)}</nav>`}function Fe(p){const{comparison:$,started_at:T,verdict:j,score:O,experiments:x}=p;if(!$?.trend.length)return;const C={started_at:T,verdict:j,score:O,recovery_time:(0,St.V7)(x)},
K=[...$.trend,C].map(et=>({...et,score:(0,Lt.qY)(et.score,et.verdict)})),J=(et,yt,jt)=>jt.some(Tt=>Tt!==void 0)&&Qt(et,{kind:"trend",suffix:yt,times:K.map((Tt,Ee)=>Ee),labels:K.map(Tt=>_t(Tt.started_at)),
series:[{label:et,values:jt}]}),z=K.map(et=>et.score),U=K.map(et=>et.recovery_time),_=K.map(et=>[_t(et.started_at),st(et.verdict),(0,L.vP)(et.score),(0,L.vP)(et.recovery_time,"ms")]);return B`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,Lt.Ao)(p).map(({name:et,change:yt})=>B`<p><b>${et}</b>: ${yt}</p>`)}
<div class="pair">${J("Score","",z)}${J("Mean recovery","ms",U)}</div>
<details><summary>Each run</summary>${Rt(["Started","Verdict","Score","Mean recovery"],_.reverse())}</details>
</details>`}function ue(p){const{verdict:$,reason:T}=p,j=(0,Lt.md)(p.experiments),O=(0,Lt.FH)(p),x=be(De),C=(0,I.createHash)("sha256").update(x.source).digest("base64"),K=j.map((J,z)=>{const U=z===0||
z<ce&&(0,L.N6)(J);return Ce(J,{id:de(z),open:U,alone:J===O})});return B(Xo||(Xo=Jo([`<!doctype html>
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
`])),C,$,be(Pe),$,_t(p.started_at),p.run,(0,L.Nx)($),(0,Et.Lq)(p).map(J=>ct("inconclusive","",`New since last time: ${J}`)),(0,Lt.Pl)(p),p.errors.map(J=>ut((0,mt.oN)(T,J))),O?[ct("planned","",(0,L.IW)(
O)),te(O)]:ke(j),le(p),$==="planned"&&ct("planned","",L.sh),ct("planned","",(0,Lt.vK)(p)),p.warnings.map(ht),K,Fe(p),x).source}var wt=M(42368);const Be={met:void 0,missed:"failure",inconclusive:"error",
manual:"skipped"},Se=p=>(0,L.fj)([(0,L.fj)([(0,L.G1)(p),p.message],": "),p.hint],`
`);function Ue(p,$){const{text:T,status:j}=p;if(j==="manual")return{name:T,outcome:"skipped",message:"To check by hand."};if($.verdict==="planned")return{name:T,outcome:"skipped",message:L.sh};const{cells:O,
judged:x,limit:C,interval:K,note:J}=(0,L.e0)(p,$),z=[`observed ${O[x]||"nothing"}`,C&&`limit ${C}`,K&&`95% interval ${K}`],U=(0,L.HH)($).filter(_=>_.name===p.check);return{name:T,outcome:Be[j],message:`${j}\
: ${(0,L.fj)(z,", ")}`,detail:(0,L.fj)([J,...U.map(({title:_,output:et})=>`${_}
${et}`)],`
`)}}function He(p){return p.dependencies.flatMap(({name:$,trials:T,note:j})=>T.length===0?[{name:$,outcome:"skipped",message:j}]:T.map(({trial:O,tested:x,outcome:C,findings:K=[]})=>{const J=p.findings.
filter(et=>et.dependency===$&&K.includes(et.finding)),z=J.filter(({known:et})=>!et),U=z.map(({message:et,evidence:yt,output:jt,hint:Tt})=>(0,L.fj)([et,...yt,jt,Tt],`
`)),_={name:(0,wt.$S)($,O),message:(0,L.fj)([C,...J.map(Et.mF)],"; ")};return z.length>0?{..._,outcome:"failure",detail:U.join(`

`)}:{..._,outcome:x&&J.length===0?void 0:"skipped"}}))}function Ge(p){const{reason:$,error:T,violations:j}=p,O=(0,mt.sB)(p).map(U=>{const _=(0,L.fj)([`${U.name} ${(0,mt.LS)(U)}`,U.log]," \xB7 log: ");
return(0,L.fj)([_,(0,mt.jr)(U)],`
`)}),x=[T??[],j].flat().map(U=>Se((0,mt.oN)($,U))),C=(0,mt.EQ)(p).map(U=>`Also: ${U}`),K=(0,mt.S_)(p).map(U=>U.join(`
  `)),J=(0,L.xr)(p).join(`
`),z=p.warnings.map(U=>`Warning: ${U}`);return(0,L.fj)([...O,...x,...C,...K,J,...z],`

`)}function he(p){const{verdict:$,reason:T,criteria:j,obligations:O=[]}=p,x=O.some(C=>!C.holds&&C.name!=="met"&&C.reason===T);return $==="failed"&&p.scan?.findings.some(({known:C})=>!C)?!0:x||(0,mt.sB)(
p).length>0?!1:j.some(({status:C})=>C===($==="failed"?"missed":$))}function At(p){const{name:$,file:T,verdict:j,reason:O,skipped:x,criteria:C,phases:K}=p,z=[...p.scan?He(p.scan):[],...C.map(Tt=>Ue(Tt,
p))],U=p.shared_stage?K[0]?.end??0:0,_=K.at(-1)?.end??0,et={name:$,file:T,duration:_-U,cases:z},yt=Ge(p);if((0,L.qE)(p)){const Tt=z.map(ze=>ze.outcome?{...ze,outcome:"skipped"}:ze),Ee={name:"verdict",
outcome:"skipped",message:`known failure: ${O} ${(0,L.IW)(p)}`};return{...et,cases:[Ee,...Tt],output:yt}}if((0,L.N6)(p)&&!he(p)){const Tt=j==="failed"?"failure":"error";return z.unshift({name:"verdict",
outcome:Tt,message:`${j}: ${O}`,detail:yt}),et}z.length===0&&z.push({name:"verdict",outcome:x||j==="planned"?"skipped":void 0,message:O});const jt=z.find(({outcome:Tt})=>Tt==="failure")??z.find(({outcome:Tt})=>Tt===
"error");return jt?(jt.detail=(0,L.fj)([O,(0,L.IW)(p),jt.detail,yt],`

`),et):{...et,output:yt}}function We({errors:p,verdict:$,reason:T,experiments:j}){const O=p.map(x=>({name:(0,L.G1)(x)||"run",outcome:"error",message:x.message,detail:Se(x)}));return O.length===0&&(0,L.
e2)($)&&!j.some(x=>x.verdict===$&&!x.skipped)&&O.push({name:"verdict",outcome:"error",message:`${$}: ${T}`}),O.length>0?[{name:"chaos-action",duration:0,cases:O}]:[]}function Jt(p,$){const T=O=>p.filter(
x=>x.outcome===O).length,j=B`failures="${T("failure")}" errors="${T("error")}"`;return B`tests="${p.length}" ${j} skipped="${T("skipped")}" time="${($/1e3).toFixed(3)}"`}function Me({name:p,file:$,duration:T,
cases:j,output:O}){const x=j.map(({name:K,outcome:J,message:z,detail:U})=>{const _=J&&B`<${J} message="${z}">${U}</${J}>`;return B`    <testcase classname="${p}" name="${K}"${$&&B` file="${$}"`}>${_}</testcase>\n`}),
C=O&&B`    <system-out>${O}</system-out>\n`;return B`  <testsuite name="${p}" ${Jt(j,T)}>\n${x}${C}  </testsuite>\n`}function Te(p){const $=[...We(p),...p.experiments.map(At)],T=$.flatMap(j=>j.cases);
return B`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${Jt(T,p.duration)}>
${$.map(Me)}</testsuites>
`.source}var Ve=M(87335);function Ke(p){const{processes:$,faults:T,verdict:j,phases:O,probes:x,recovery_time:C}=p;if($)return p;if(T.length===0)return{skipped:!0,...p};const K=x.length>0&&O.some(({name:J})=>J===
"recovery");return j==="failed"&&K&&C===void 0?{recovered:!1,...p}:p}function Nt(p){const $=p.experiments.map(Ke),T=$.some(({verdict:j})=>j==="inconclusive");return{...p,experiments:$,score:T?(0,St.fN)(
$):p.score}}var Oe=M(42191),xe=M(6296);const ne="result.json",b={"summary.md":Ve.B,"report.html":ue,"junit.xml":Te},A=(p,$)=>new R.Nj(`The reports cannot be written to ${p}: ${(0,R.bD)($)}.`,`${(0,R.B2)(
$)??""}Set report-dir to a folder that you can write to.`);function N(p){try{(0,D.mkdirSync)(p,{recursive:!0});const $=(0,q.join)(p,ne),T=(0,D.existsSync)($)?(0,xe.K)((0,D.readFileSync)($,"utf8")):[];
for(const j of T)(0,D.rmSync)((0,q.join)(p,j),{force:!0});for(const j of[ne,...Object.keys(b)])(0,D.writeFileSync)((0,q.join)(p,j),""),(0,D.rmSync)((0,q.join)(p,j))}catch($){throw A(p,$)}}function H(p,$,T){
try{(0,Oe.f)((0,q.join)(p,$),T)}catch(j){throw A(p,j)}}function W(p,$){for(const[T,j]of Object.entries(b))H(p,T,j($))}const G=(p,$)=>H(p,ne,`${JSON.stringify($,null,2)}
`);function Z(p){const $=(0,D.readFileSync)(p,"utf8").replace(/^\uFEFF/,"");return ft.FD.parse(JSON.parse($))}function Q(p,$,T){const j=(O,x)=>{try{return[Nt(Z(O))]}catch(C){return T(`Not compared wit\
h ${x}: ${(0,R.$N)(C)??"it is not a result.json of chaos-action"}. Check compare-to.`),[]}};try{if(!(0,D.statSync)(p).isDirectory())return j(p,$);const O=(0,D.readdirSync)(p,{recursive:!0,encoding:"ut\
f8"}).filter(x=>x.endsWith(".json"));return O.length===0&&T(`Nothing to compare with: ${$} holds no result. Check compare-to.`),O.flatMap(x=>j((0,q.join)(p,x),(0,q.join)($,x)))}catch(O){return T(`Noth\
ing to compare with: ${$} ${(0,R.$N)(O)==="ENOENT"?"does not exist":"cannot be read"}. Check compare-to.`),[]}}}),72731:((Xt,It,M)=>{M.d(It,{o:()=>El});var D=M(73024),q=M(76760),R=M(87206),ft=M(979),I=M(
97104);const St=3e3,mt=o=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,o);function Mt(o,t){const e=`${D.existsSync(o)?D.realpathSync(o):o}.lock`,n=performance.now()+St;for(;performance.now()<
n;)try{D.mkdirSync(e);break}catch(s){if((0,R.$N)(s)!=="EEXIST")return t();mt(2)}try{t()}finally{try{D.rmdirSync(e)}catch{}}}function F(o,t){D.mkdirSync((0,q.dirname)(o),{recursive:!0}),Mt(o,()=>D.appendFileSync(
o,`${t}
`))}function at(o){try{const{time:t,timestamp:e}=JSON.parse(o),n=t??e;return typeof n=="number"&&n>1e9?n*1e3:typeof n=="string"&&/^\d{4}-\d\d-\d\d/.test(n)?Date.parse(n):NaN}catch{return NaN}}function B(o,t){
if(!D.existsSync(o)||!D.statSync(o).isFile())return;const e=D.realpathSync(o),n=`${e}.${process.pid}.tmp`;Mt(e,()=>{const s=D.openSync(e,"r");try{const r=D.readFileSync(s,"latin1").split(/(?<=\n)/),i=r.
filter(l=>!(at(l)<t));if(i.length===r.length)return;const{mode:a,uid:c,gid:d}=D.fstatSync(s);D.writeFileSync(n,i.join(""),{encoding:"latin1",flag:"wx",mode:a,flush:!0}),D.chownSync(n,c,d),D.chmodSync(
n,a),D.renameSync(n,e),D.appendFileSync(e,D.readFileSync(s))}finally{D.closeSync(s),D.rmSync(n,{force:!0})}})}var L=M(48161),st=M(81670);const V=5e3,ot={violations:!0,experiments:!1},ct=o=>o.replaceAll(
"&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),ut=({webhook_url:o="",channel:t}={})=>({name:"slack",missing:o.trim()?void 0:"webhook_url",async send({title:e,lines:n}){const s={text:ct([e,
...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:r}=await(0,st.kA)(o.trim(),{method:"POST",data:s,timeout:V});if(r<200||r>=300)throw new Error(`status ${r}`)}});function ht(o){const t=new URL(/^smtps?:\/\//i.
test(o)?o:`smtp://${o}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:V,connectionTimeout:V,greetingTimeout:V,socketTimeout:V}}function Ot({smtp_server:o="",from:t,recipients:e=[]}={}){const n=e.filter(r=>r.trim()),
s=n.length===0?"recipients":void 0;return{name:"email",missing:o.trim()?s:"smtp_server",async send({title:r,lines:i}){const{createTransport:a}=await M.e(739).then(M.bind(M,16739));return a(ht(o.trim())).
sendMail({from:t||`chaos-action@${(0,L.hostname)()}`,to:n,subject:`[chaos-action] ${r.replace(/\s+/g," ").slice(0,200)}`,text:[r,...i].join(`
`)}).catch(d=>Promise.reject(new Error(Zt(d))))}}}function Zt(o){const{responseCode:t}=o;return t?`status ${t}`:(0,R.$N)(o)??"no answer"}function Rt(o={},t){const e=new Set,n=new Map;let s=!1;function r(c,d){
const l=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${d}). Check ${l} in the policy.`),e.add(c)}async function i(c,d){let l;const u=new Promise(h=>{l=setTimeout(h,V,!1)}),f=await Promise.
race([d.then(()=>!0),u]);clearTimeout(l),f||r(c,"no answer in time")}const a=[ut(o.slack),Ot(o.email)].filter(({name:c})=>o[c]?.enabled);for(const{name:c,missing:d}of a)d&&t(`notifications.${c} is ena\
bled, but its ${d} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const d of a){const l=o[d.name]?.[`notify_on_${c.topic}`]??ot[c.topic];if(d.missing||!l)continue;
const u=(n.get(d)??Promise.resolve()).then(()=>s?void 0:d.send(c)).catch(f=>r(d,(0,R.bD)(f)));n.set(d,u)}},async close(){await Promise.all([...n].map(([c,d])=>i(c,d))),s=!0}}}function Qt(o,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:s}=o.audit??{};if(!e||!n)return[];const r=(0,q.resolve)(t.cwd,e);try{s&&B(r,Date.now()-s*I.d_)}catch(i){const a=(0,R.$N)(i)??(0,R.bD)(i);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[r]}function re(o,t){try{F(o,t)}catch(e){throw new R.Nj(`The audit log ${o} cannot be written (${(0,R.$N)(e)??(0,R.
bD)(e)}), and nothing runs without a record.`,`${(0,R.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function ie(o,t){const{name:e,environment:n,verdict:s,
reason:r,violations:i,policy:a}=t,c=d=>`Chaos experiment "${e}" in ${n}: ${d}`;if(a.decision==="refused"||o==="outcome"&&s==="blocked"){const d=i.length>0?i.map(({message:l})=>l):[r];return{topic:"vio\
lations",title:c("refused"),lines:d}}if(a.decision==="allowed")return o==="outcome"?{topic:"experiments",title:c(s),lines:[r]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:d})=>d)}}
function te(o){const{policy:t,secrets:e,actor:n,run:s,ticket:r,url:i}=o,a=t?(0,ft.C8)(t):[],c=a.flatMap(g=>Qt(g,o)),d=new Set([(0,q.resolve)(o.cwd,o.reportDir,"audit.jsonl"),...c]),l=a.map(g=>Rt(g.notifications,
v=>o.warn(v))),u=new Set;function f(g,v,S){const w=new Date().toISOString(),y=JSON.stringify({schema_version:1,event:g,time:w,actor:n,run:s,url:i,mode:v,...e.hide({ticket:r,...S})});for(const E of d)re(
E,y)}function h(g,v=""){if(!g||u.has(v+g.title))return;u.add(v+g.title);const S=[...g.lines,`Run ${s} by ${n}`,r&&`Ticket ${r}`,i],w=e.hide({title:g.title,lines:S.flatMap(y=>y||[])});for(const y of l)
y.send({...w,topic:g.topic})}const m=g=>(v,S,w)=>{const{source:y,digest:E,environments:k,approvals:P,decision:rt}=v.policy,dt=v.faults.map(({type:Y,targets:vt,landed:oe,removed:Ie})=>({type:Y,targets:vt,
landed:oe,removed:Ie}));f(g,w,{experiment:v.name,file:v.file,parameters:a.some(({audit:Y})=>Y?.include_experiment_details===!1)?void 0:S,environment:v.environment,environments:k,policy:{source:y,digest:E},
approvals:P,decision:rt,violations:v.violations,...g==="outcome"?{outcome:v.verdict,reason:v.reason,faults:dt}:{outcome:null}}),w==="run"&&h(ie(g,v),`${v.file}:${v.line}`)};return{decision:m("decision"),
outcome:m("outcome"),refusal({verdict:g,reason:v,errors:S},w){f("refusal",w,{experiment:null,policy:t?(0,ft.cu)(t):null,decision:"refused",violations:[],outcome:g,reason:v,errors:S}),g==="blocked"&&w!==
"plan"&&h({topic:"violations",title:"A chaos run was refused",lines:[v]})},async close(){await Promise.all(l.map(g=>g.close()))}}}var kt=M(29617),Ct=M(85460),it=M(64199),Bt=M(84417),Et=M(6296),we=M(44744),
ve=M(23809),Le=M(17964),xt=M(98036),Ht=M(38815),ye=M(42165),Ne=M(97235),gt=M(42368),pt=M(7722);const ee="experiments",ae=`# A scan wrote this, and the next replaces it. Copy it to .github/chaos to kee\
p it.
`,Re=`# Put a variable such as \${TOKEN} in the place of each ${Bt.v5}.
`,$e=5e3,Ce={now_required:"no request fails",crash:"nothing crashes",bad_write:"no write is lost or doubled",no_recovery:"the service recovers",hang:"every request is answered",spillover:"other reques\
ts go on",retry_storm:"retries stay few"};function Lt({finding:o,sign:t},{recovery_timeout:e}){switch(o){case"crash":case"no_recovery":case"bad_write":return[`recovery_time < ${(0,I.a3)(e)}`];case"han\
g":return t.probes.map(n=>`${n}.timeouts == 0`);case"spillover":case"now_required":return t.probes.map(n=>`${n}.error_rate < 2%`);case"retry_storm":return[`${t.limit?.gauge} < ${Math.round(t.limit?.rate??
0)}/s`]}}function Pe({dependency:o,dialler:t},e){const{name:n,variable:s,readsHttp:r}=o;if(s)return{name:n,env:s.name};const i=`${r?"http://":""}${(0,pt.T0)(o)}`;return{name:n,address:i,...t!==void 0&&
!e&&{client:t}}}function De(o,t,e,{patience:n,cwd:s,environment:r}){const{parameters:i,compose:a,target:c}=e,{dependency:d,trial:l}=o,u=(0,ye.s0)((0,pt.u4)(i)?i:{},n),f=Object.entries(u).filter(([v])=>![
"name","description","scan","target"].includes(v)),h=Array.isArray(u.dependencies)?u.dependencies:[],m=e.probes.map(v=>v.kind==="request"?v.timeout:0),g=l==="hang"||["hang","now_required"].includes(o.
finding)?Math.max(...m):(0,gt.nu)({patience:n});return{name:`When ${(0,gt.$S)(d,l)}, ${Ce[o.finding]}`,description:o.hint,target:{...c,environment:c.environment??r},...Object.fromEntries(f),compose:a&&
(0,Ne.Gt)(s,a),dependencies:t.dependency.guessed?[...h,Pe(t,a!==void 0)]:h,faults:[{...gt.ly[l],dependency:d,...l==="reset"&&{every:"2s"}}],duration:`${Math.ceil((o.sign.limit?.over??g+$e)/1e3)}s`,success_criteria:Lt(
o,e)}}class ce{reportDir;secrets;isCleared=!1;constructor(t,e){this.reportDir=t,this.secrets=e}clear(){if(this.isCleared)return;this.isCleared=!0;const t=(0,q.join)(this.reportDir,ee),e=(0,D.existsSync)(
t)?(0,D.readdirSync)(t,{withFileTypes:!0}):[];for(const n of e.filter(s=>s.isFile()).map(({name:s})=>(0,q.join)(t,s)))(0,D.readFileSync)(n,"utf8").startsWith(ae)&&(0,D.rmSync)(n)}write(t,e){const n=i=>(0,D.
existsSync)((0,q.join)(this.reportDir,i));let s=`${ee}/${t}.yml`;for(let i=2;n(s);i++)s=`${ee}/${t}-${i}.yml`;const r=(0,Ht.As)(this.secrets.hide(e),{lineWidth:0,aliasDuplicateObjects:!1});return(0,D.
mkdirSync)((0,q.join)(this.reportDir,ee),{recursive:!0}),(0,D.writeFileSync)((0,q.join)(this.reportDir,s),ae+(r.includes(Bt.v5)?Re:"")+r),s}}const be=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;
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
slice(0,3).map(({name:i})=>`"${i}"`),s=[...n,...t.length>n.length?["more"]:[]],r=e>0?` The other ${e===1?"experiment":e} passed.`:"";return`${(0,I.LS)(t.length,"known failure")}: ${new Intl.ListFormat(
"en-GB").format(s)}.${r}`}function Ke(o){if(o.length===0)return{verdict:"passed",reason:"This shard has no experiment."};const t=(0,At.QZ)(o.map(At.cy)),e=o.filter(s=>(0,At.cy)(s)===t),n=e.find(({skipped:s})=>!s)??
e[0];return o.length===1&&n?.verdict===t?{verdict:t,reason:n.reason}:t==="passed"?{verdict:t,reason:Ve(o)}:t==="planned"?{verdict:t,reason:`${(0,I.LS)(o.length,"experiment")} planned. Nothing was run.`}:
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
$=M(52518),T=M(8473);const j=.8,O=(o,t)=>(0,T.hx)(({probe:e,rate:n})=>({commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(e)}`],undo:["# stop sending them"],async apply(){
const s=await t.startLoad(e,n),r=performance.now();return{evidence(){const i=s.sent(),a=Math.floor(n*(performance.now()-r)/1e3);return i>0&&i>=a*j?Promise.resolve({state:"on",text:`${i} requests sent`}):
Promise.resolve({state:i>0?"weak":"off",text:`only ${i} of ${a} requests sent`})},undo:()=>Promise.resolve(s.stop())}}}));var x=M(42090);function C(o,t,e){const n=o.kind==="container"?`[ -e /proc/${o.
pid}/ns/net ] || exit 0; `:"",s=(0,x.aL)((0,G.G2)(o,{argv:t}).argv);return(0,x.sh)(`${n}listing=$(${s}) && ! echo "$listing" | grep -q ${(0,x.hD)(e)}`,"root")}const K="tcp flags & (syn|ack) == syn",J=o=>`\
{ ${o.join(", ")} }`,z=(o,t,e)=>[`chain ${o} {`,...[`type ${t};`,...e].map(n=>`  ${n}`),"}"],U=(o,...t)=>(0,G.G2)(o,{argv:["nft",...t]});function _(o,t,e){const n=[`table inet ${t} {`,...e.map(s=>`  ${s}`),
"}"].join(`
`);return{what:`the nftables table ${t}`,run:[{...U(o,"-f","-"),stdin:n}],undo:[U(o,"delete","table","inet",t)],gone:C(o,["nft","list","tables"],` inet ${t}$`),list:U(o,"list","table","inet",t)}}const et=(o,t=/counter packets (\d+)/g)=>[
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
let n=0;for(const r of t){const{stdout:i}=await o.host.exec(r);n+=i.match(/^\d/gm)?.length??0}const s=`Reset ${(0,I.LS)(n,"open connection")} to ${e}, to bring them through the relay.`;return n>0?`${s}\
 A service that cannot survive that must be started by the experiment.`:void 0}function as(o,t,e){const n=(i,a,c)=>ns(o,i,e.map(d=>ss(d,a,c))),s=(0,T.WY)(n(t,"RELAY_PORT","ALIAS_PORT")),r=["# reset th\
e open connections, so that they come back through the relay",...os(e).map(x.Tg)];return{commands:[...s.commands,...r],undo:s.undo,trial:n(Zn,1,2).run.map(_n)}}async function cs(o,t,e,n,{lifetime:s,what:r,
spared:i,watched:a,ownPorts:c}){const d=[],l=[...new Set(e.map(({port:h})=>h))],u=l.map(()=>(0,qn.createServer)(h=>h.destroy()).listen(0,"127.0.0.1")),f=()=>u.forEach(h=>h.close());try{await Promise.all(
u.map(g=>(0,rn.once)(g,"listening")));for(const g of e){const v=(u[l.indexOf(g.port)]?.address()).port,S=e.filter(k=>k.port===g.port&&k!==g&&(0,Q.U9)(k.host)===(0,Q.U9)(g.host)),w={hosts:[g,...S].map(
({host:k})=>k),port:v},y=(0,Q.Ap)(g.host)===4?"127.0.0.1":"::1",E=await n.listen({host:y,port:0},w).catch(k=>y==="::1"?void 0:Promise.reject(k));E&&d.push({...ss(g,E,v),spared:i,watched:a})}const h=await rs(
o,t,d,n,s),m=await is(o,os(e,await c?.()),r).catch(()=>{});return{...h,note:m,undo:()=>h.undo().finally(f)}}catch(h){throw f(),h}}const Zo="on connections that could not be reset",ls="the service has \
dialled it, but sent nothing while the fault was on. Check that the probes make the service use it, and not a cache";let _o=0;function qo(o,t,e,n){const s=r=>n?r:e;switch(o.kind){case"latency":case"ba\
ndwidth":case"drop":return(0,T.Pk)(t,`${(0,I.LS)(t,"packet")} matched in the relay`,s(ls));case"reject":return(0,T.Pk)(t,`${(0,I.LS)(t,"connection")} reset or refused`,s(ls));case"reset":return(0,T.Pk)(
t,`${(0,I.LS)(t,"connection")} reset`,s("no connection was open: set `every`, or use lost_reply"));case"lost_reply":return(0,T.Pk)(t/o.share,`${(0,I.LS)(t,"answer")} thrown away`,s("no answer was pick\
ed: raise `percent`, or lengthen the fault"));case"http_error":return(0,T.Pk)(t/o.share,`${(0,I.LS)(t,"request")} answered with ${o.status}`,s("no matching request reached the relay: check `path` and \
`percent`, and that it is HTTP/1"))}}async function tr(o,t){const{relay:e,idle:n}=o,s=++_o,r=await o.diverted?.(),i=t.kind==="reject"&&!o.isShared&&(await e.counts()).strangers===0,a=async c=>{i&&await o.
refuse?.(c)};return await a(!0),await e.switchOn(s,t),{async evidence(){const[{touched:c,connections:d},l]=await Promise.all([e.counts(),o.diverted?.()]),u=h=>(l?.[h]??0)-(r?.[h]??0);if(u("bypassed")>
0)return{state:"weak",text:`${u("bypassed")} packets bypassed the relay, ${Zo}`};const f=(c[s]??0)+(t.kind==="reject"?u("refused"):0);return qo(t,f,n,d>0)},async undo(){await e.switchOff(s),await a(!1)}}}
const wn=(o,t,e)=>({commands:[`# switch the fault on in the relay ${t}`],undo:[`# switch the fault off in the relay ${t}`],apply(){const n=e();return n?tr(n,o):Promise.reject(new Error(`there is no re\
lay ${t}`))}});var er=M(75919);const nr="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";function sr(o,t){switch(o.kind){case"descriptors":return(0,R.Se)(o.code,"The relay")??(0,R.
H_)(o.code);case"speaks_tls":return new R.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it under `dependencies`, with an https:// address.");case"distrusted":return new R.Nj(`A client\
 of ${t} refused the certificate of this run's relay, so nothing can be said about the service.`,`Start it under \`background\`, and let it trust the file in ${nr}. A client that pins certificates can\
 get only the faults that need no HTTP.`);case"unverified":return new R.Nj(`The relay could not verify ${t} (${o.why}).`,"Give the certificate of its authority as the dependency's `ca`, and check that\
 it speaks TLS under that name.")}}class or{owners=new Map;worker=new er.Worker((0,q.join)((0,q.dirname)((0,D.realpathSync)(process.argv[1]??"")),"relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});waiting=new Map;calls=0;broken;constructor(){
this.worker.on("message",t=>this.receive(t)),this.worker.on("error",t=>{this.broken=t;for(const{fail:e}of this.owners.values())e((0,R.H_)(t));for(const e of this.waiting.values())e.reject(t)})}call(t){
if(this.broken)return Promise.reject(this.broken);const e=++this.calls;return this.worker.postMessage({...t,id:e}),new Promise((n,s)=>this.waiting.set(e,{resolve:n,reject:s}))}end(){this.broken=new Error(
"the relay is closed");for(const t of this.waiting.values())t.reject(this.broken);this.worker.terminate()}receive(t){if("trouble"in t){const n=this.owners.get(t.relay);return n?.fail(sr(t.trouble,n.label))}
const e=this.waiting.get(t.id);this.waiting.delete(t.id),t.error?e?.reject(Object.assign(new Error,t.error)):e?.resolve(t.value)}}let an,rr=0;function vn(o){an??=new or;const t=an,e=++rr;t.owners.set(
e,o);const n=s=>(...r)=>t.call({relay:e,method:s,args:r});return{readHttp:n("readHttp"),overhear:n("overhear"),serveOnly:n("serveOnly"),openTls:n("openTls"),listen:n("listen"),switchOn:n("switchOn"),switchOff:n(
"switchOff"),counts:n("counts"),bytesSent:n("bytesSent"),whyUnreachable:n("whyUnreachable"),async close(){await n("close")().catch(()=>{}),t.owners.delete(e),!(t.owners.size>0)&&(an===t&&(an=void 0),t.
end())}}}const ir="no TCP traffic reached these ports on loopback. For traffic between containers or to another machine, as in a `container:` job, declare the other side under `dependencies`, by `addr\
ess` or `env`";function ar(o,t,e,n){const s=e.flatMap(l=>Ye.map(u=>({host:u,port:l}))),r=`port ${e.join(", ")}`,{trial:i,...a}=as(o,t,s);let c;return{plumbing:{...a,async apply(l){const u=vn({label:r,
fail:n});try{const f=await cs(o,t,s,u,{lifetime:l,watched:"oifname lo",what:r});return c={...f,relay:u,idle:ir},f}catch(f){throw await u.close(),f}}},trial:i,operation:({effect:l})=>wn(l,`for ${r}`,()=>c)}}
const cr=async(o,{site:t,tag:e,fail:n})=>{const s=new Map,r=({ports:i})=>{const a=[...i].sort().join(),c=s.get(a)??ar(t,`chaos_${e}_relay${s.size}`,i,n);return s.set(a,c),c};for(const i of o.flatMap(a=>r(
a).trial))await t.host.read(i);return{plumbing:i=>[r(i).plumbing],operation:i=>r(i).operation(i)}};var yn=M(58904);const lr="nothing went through the relay: check that the application is pointed at it\
, and is using it";async function ds({host:o,port:t},e){try{await e({host:o??"127.0.0.1",port:t})}catch(n){const s=(0,R.$N)(n)==="EADDRINUSE"?"it is in use":(0,R.bD)(n);throw new R.Nj(`The proxy canno\
t listen on port ${t}: ${s}.`,"Choose a free port above 1023 for proxy.listen.")}o===void 0&&await e({host:"::1",port:t}).catch(()=>{})}async function dr(o){const t=(0,qn.createServer)().listen(o);await(0,rn.
once)(t,"listening"),await(0,rn.once)(t.close(),"close")}function ur(o,t){const[{listen:e,upstream:n}]=o,s=(0,pt.T0)({host:e.host??"localhost",port:e.port});let r;return{plumbing:{commands:[`# relay ${s}\
 to ${(0,pt.T0)(n)}, in this process`],undo:[`# close the relay on ${s}`],async apply(){const a=vn({label:(0,pt.T0)(n),fail:t});try{o.some(({effect:c})=>c.kind==="http_error")&&await a.readHttp(),await ds(
e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){throw await a.close(),c}return r={relay:a,idle:lr},{undo:a.close}}},operation:({effect:a})=>wn(a,`on ${s}`,()=>r)}}const hr=async(o,{fail:t})=>{
const e=(0,yn.To)(),n=s=>{const{port:r}=s.listen;return e(r,()=>ur([s,...o.filter(i=>i.listen.port===r)],t))};for(const s of o)await ds(s.listen,dr);return{plumbing:s=>[n(s).plumbing],operation:s=>n(s).
operation(s)}};var us=M(34071),Gt=M(19842);const fr=.25;function pr({growth:o=0,scale:t},e){let n={time:e(),total:0,share:0};return s=>{const r=e(),i=o*(r-n.time)/1e3,a=(s-n.total)/i;return(a>=1||i>=2*
t)&&(n={time:r,total:s,share:a}),n.share}}function mr({amount:o,shows:t},e){const n=o&&pr(o,e);let s=[];return({status:r,stdout:i,stderr:a})=>{if(r!==0)return{state:"off",text:(0,x.w$)(`${i}
${a}`)||`its check exited with status ${r}`};if(!o||!n)return{state:"on",text:t};const[,c="",d=""]=/^(?:pids ([^\n]*))?(.*)/s.exec(i)??[],{level:l,scale:u,unit:f}=o,h=u*(d.match(/\d+/g)??[]).reduce((w,y)=>w+
Number(y),0),m=l===void 0?n(h):h/l,g=s;if(s=c.match(/\d+/g)??[],g.some(w=>!s.includes(w)))return{state:"weak",text:"its worker was killed"};const v=`${(0,I.Fl)(h,f)} ${t}`;if(m>=1)return{state:"on",text:v};
const S=l===void 0?"and too little of it lately":`of at least ${(0,I.Fl)(l,f)} expected`;return{state:m>=fr?"weak":"off",text:`only ${v}, ${S}`}}}const gr=(o,{site:{host:t}})=>(0,T.hx)(e=>({...(0,T.WY)(
e),async apply(n){if(e.gone&&(await t.exec(e.gone)).status!==0){const i=`Did not apply ${e.what} on ${t.label}: the target is in that state already, or is gone.`;throw new R.Nj(i,"Bring the target bac\
k to its normal state, then run the experiment again.")}const s=await t.hold(e,n),r=mr(e.meter,Gt.ml.now);return{undo:s,evidence:async()=>r(await t.exec(e.meter.read))}}}));function hs(o,t){const e=`q\
disc show dev ${t}
class show dev ${t}`,n=(0,G.G2)(o,{argv:["tc","-s","-batch","-"],stdin:e});return(0,yn.oq)(()=>o.host.read(n).then(s=>s.split(/^(?=qdisc |class )/m)))}const fs=(o,t)=>o.filter(e=>t.some(({leaf:n,classId:s})=>e.
includes(` ${n} parent ${s} `))),$n=o=>o.latency?"delay":Object.keys(o).join();function wr(o,t,e){return e.rate?o.filter(s=>t.some(({classId:r})=>s.startsWith(`class htb ${r} `))).some(s=>!s.includes(
"100Gbit")):fs(o,t).some(s=>s.includes(` ${$n(e)} `))}function ps(o,t){const e=s=>fs(o,t).reduce((r,i)=>r+Number(s.exec(i)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const vr=[133,134,135,136,137],ms=6,yr=17,$r="rate 100gbit burst 16mb cburst 16mb quantum 65536",gs=({latency:o,loss:t,corrupt:e,duplicate:n})=>[o,t,e,n].some(s=>s!==void 0),bn=(o=0)=>`${Number(
(o*100).toFixed(6))}%`;function ws(o,t,e,{rate:n}){const s=Math.max(1600,Math.round((n??0)/800)),r=n?`rate ${n}bit burst ${s} cburst ${s} quantum 65536`:$r;return`class ${o} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${r}`}function vs(o,t,e){const n=(r=0)=>`${Math.round(r*t.delayShare*1e3)}us`,s=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${bn(e.loss)} 0% duplicate\
 ${bn(e.duplicate)} 0% corrupt ${bn(e.corrupt)} 0%`].join(" ");return`qdisc ${o} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?s:"pfifo limit 1000"}`}function kn(o,t,e,n,s,r){const[i,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),d=s.map(l=>`${a} ${l}`).join(" ")||"match u32 0 0";return`filter add dev ${o} parent ${t} protocol ${i} prio ${c} u32 ${d} flowid ${r}`}
const ys=(o,t,e)=>[`protocol ${o} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function br(o,{device:t,classId:e,ends:n,scope:s}){const r=[4,6].flatMap(i=>(s.addresses.length>0?s.addresses.filter(
c=>(0,Q.Ap)(c)===i):[void 0]).flatMap(c=>n.flatMap(d=>{const l=c?[`${t==="lo"?d:"dst"} ${c}`]:[],u=s.ports.flatMap(f=>[ms,yr].map(h=>ys(h,d,f)));return(u.length>0?u:[[]]).map(f=>kn(t,o,i,!1,[...l,...f],
e))})));return[...new Set(r)]}function kr(o,t,e){const n=e.flatMap(({port:r,addresses:i})=>i.flatMap(a=>["dst","src"].map(c=>kn(t,o,(0,Q.Ap)(a),!0,[`dst ${a}`,...ys(ms,c,r)],`${o}0`)))),s=vr.map(r=>kn(
t,o,6,!0,["protocol 58 0xff",`icmp_type ${r} 0xff`],`${o}0`));return[...new Set(n),...t==="lo"?[]:s]}const Sr=300;function Mr(o,t,e,n){const s=hs(o,t),r=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(r.map(a=>(0,Q.OD)(a.scope)))].map((a,c)=>{const d=r.filter(v=>(0,Q.OD)(v.scope)===a),[{scope:l}]=d,u=r.filter(v=>!d.includes(v));if(u.some(v=>(0,Q.EF)(l,v.scope)))throw(0,R.Gq)(`Two network\
 faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const f=(0,Q.Zu)(d.map(v=>v.effect));if(f.duplicate&&u.some(v=>gs(v.effect))){const v=`The kernel refuses net\
work_duplicate on ${t} beside a network fault with another scope.`;throw(0,R.Gq)(v,"Give the faults the same scope, or put them in separate experiments.")}const h=(v,S,w,y=1)=>{const E=(16+c*2+v).toString(
16);return{device:t,classId:`${n}${E}`,leaf:`b${E}:`,ends:S,scope:l,netem:w,delayShare:y}},m=gs(f),g=t==="lo"&&l.ports.length>0?[h(0,["dst"],m),...f.rate?[h(1,["src"],!1)]:[]]:[h(0,["dst","src"],m,t===
"lo"?.5:1)];return{device:t,key:a,lanes:g,active:new Set,list:s}})}const Tr={shell:gr,shape:async(o,{site:t,tag:e})=>{const n=t,{host:s}=n,r=(...h)=>(0,G.G2)(n,{argv:["tc",...h]}),i=h=>({...r("-batch",
"-"),stdin:h.join(`
`)}),a=`c${(0,he.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(o.flatMap(h=>h.scope.interfaces))],d=c.flatMap(h=>Mr(n,h,o,a));for(const h of c){const m=await s.read(r("qdis\
c","show","dev",h)),[,g,v]=/^qdisc (\S+) (\S+) root/m.exec(m)??[];if(!(v===void 0||v==="0:"))throw new R.Nj(`${h} on ${n.label} has a root qdisc that somebody configured (${g} ${v}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${h} root\`.`)}function l(h){const g=d.filter(E=>E.device===h).flatMap(E=>E.lanes),v=[`qdisc add dev ${h}\
 root handle ${a} htb`,...kr(a,h,n.kind==="container"?[]:n.sessions),...g.flatMap(E=>[ws("add",a,E,{}),vs("add",E,{}),...br(a,E)])],S=(0,T.yB)(s,{what:`the qdisc ${a} on ${h}`,run:[i(v)],undo:[r("qdis\
c","del","dev",h,"root","handle",a)],gone:C(n,["tc","qdisc","show"],`htb ${a} dev ${h} root`)}),w=hs(n,h),y=async()=>ps(await w(),g).queued===0;return{...S,async apply(E,k){const P=await S.apply(E,k),
rt=()=>(0,Gt.u4)(y,{within:Sr,signal:k}).catch(()=>!1);return{undo:()=>rt().then(()=>P.undo())}}}}const u=new Map(c.map(h=>[h,l(h)]));function f(h){const m=d.filter(({device:E,key:k})=>h.scope.interfaces.
includes(E)&&k===(0,Q.OD)(h.scope)),g=E=>i(m.flatMap(k=>k.lanes.flatMap(P=>h.effect.rate?ws("change",a,P,E(k)):P.netem?vs("change",P,E(k)):[]))),v=()=>g(E=>(0,Q.Zu)(E.active)),S=()=>{for(const E of m)
E.active.delete(h.effect);return s.exec(v())};async function w(E=m){const k=await Promise.all(E.map(async({list:P,lanes:rt})=>({lanes:rt,listing:await P()})));return{on:k.every(({listing:P,lanes:rt})=>wr(
P,rt,h.effect)),packets:k.reduce((P,{listing:rt,lanes:dt})=>P+ps(rt,dt).all,0)}}const y=async E=>{const k=()=>[...E.active].some(rt=>$n(rt)===$n(h.effect));if(k())return!1;const{on:P}=await w([E]).catch(
()=>({on:!1}));return P&&!k()};return{commands:[(0,x.Tg)(g(()=>h.effect))],undo:[(0,x.Tg)(g(()=>({})))],async apply(){for(const k of m)k.active.add(h.effect);const E=await s.read(v()).then(()=>w()).catch(
async k=>{throw await S().catch(()=>{}),k});return{async evidence(){const{on:k,packets:P}=await w();return k?(0,T.SU)(P-E.packets):{state:"lost",text:"the qdisc does not show the fault: something else\
 changed or removed it"}},async undo(){if(await S(),!(await Promise.all(m.map(y))).includes(!0))return;const P=`If it outlasts this run, remove it with \`tc qdisc del dev ${m[0]?.device} root\`.`;throw new R.
Nj(`Could not switch the network fault off on ${n.label}.`,P)}}}}}return{plumbing:h=>h.scope.interfaces.flatMap(m=>u.get(m)??[]),operation:f}},filter:ze,relay:hr,dependency:(o,{wireOf:t})=>(0,T.hx)(({
name:e,effect:n})=>{const s=t(e),r=wn(n,`of ${e}`,()=>s.route);return{...r,commands:[...s.commands,...r.commands],undo:[...r.undo,...s.undo]}}),redirect:cr,load:O,resource:us.RZ};async function Or(o,t,e){
const n=new Map;for(const s of new Set(o.map(r=>r.kind))){const r=o.filter(a=>a.kind===s),i=e?.get(s)??await Tr[s](r,t);r.some(a=>i.plumbing(a).length>0)&&e?.set(s,i);for(const a of r)n.set(a,{plumbing:i.
plumbing(a),operation:i.operation(a)})}return n}async function xr({faults:o},t,e){const n=[];for(const s of o){const{target:r,selectsPods:i}=s;if(e&&r.container!==void 0){n.push({fault:s,sites:[]});continue}
n.push({fault:s,sites:i&&r.kubernetes?[await t.cluster(r.kubernetes)]:await t.of(r)})}return n}async function $s(o,t){const e=[];for(const{fault:n,sites:s}of o){const r=async i=>{const a=await n.plan(
{...t,site:i,tag:t.nextTag(),duration:n.duration});return{site:i,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(s.map(r))})}return e}async function Sn(o,{nextTag:t,startLoad:e,fail:n,
wireOf:s,plumbed:r}){const i=o.flatMap(({sitePlans:c})=>c),a=async c=>{const d=i.filter(u=>u.site===c);r?.has(c)||r?.set(c,new Map);const l=await Or(d.flatMap(({plan:u})=>u.steps),{site:c,tag:t().replaceAll(
"-","_"),startLoad:e,fail:n,wireOf:s},r?.get(c));for(const u of d)u.operations=u.plan.steps.flatMap(f=>l.get(f)??[])};await Promise.all([...new Set(i.map(({site:c})=>c))].map(a))}async function Er(o,t){
const n=o.filter(({sitePlans:r})=>r.some(({plan:i})=>i.deferred)).map(({fault:r,sitePlans:i})=>({fault:r,sites:i.map(({site:a})=>a)})),s=await $s(n,{...t,early:!1});return await Sn(s,t),o.map(r=>s.find(
({fault:i})=>i===r.fault)??r)}function Qe({site:o,plan:t}){return o.kind==="kubernetes"?[...o.pods,...t.demand?.pods?.candidates??[]]:[]}const cn=o=>[...new Set(o.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],
bs=({sitePlans:o})=>o.flatMap(({operations:t})=>t.flatMap(({plumbing:e})=>e));function jr({fault:o,sitePlans:t}){const e=i=>t.flatMap(({site:a,plan:c,operations:d})=>[...a.kind==="ssh"?[`# on ${a.label}`]:
[],...c.deferred?["# the process is looked up once the background commands are ready"]:d.flatMap(i)]),{container:n}=o.target,s=t.length===0&&n!==void 0?[`container ${n}`]:[],r=i=>Qe(i).length>0?Qe(i).
map(({name:a})=>`pod ${a}`):i.site.label;return{type:o.type,name:o.name,summary:o.summary,targets:o.demand.hosts?.length?o.demand.hosts:[...s,...t.flatMap(r)],mechanism:[...new Set(t.map(({plan:i})=>i.
mechanism))].join(", "),commands:e(({plumbing:i,operation:a})=>[...i,a].flatMap(({commands:c})=>c)),undo:e(({plumbing:i,operation:a})=>[a,...i].flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}
const Ar=500,se=o=>[...new Set(o)].filter(t=>t!==void 0);function Ir({probes:o}){const t=o.filter(e=>e.kind==="request").flatMap(e=>(0,p.Nu)(e).map(({host:n})=>({host:n,rate:e.rate})));return se(t.map(
({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,s)=>n+(s.host===e?s.rate:0),0)})).filter(({host:e,rate:n})=>n>Ar&&!(0,$.YY)(e))}async function Je(o,t){const{faults:e}=o,n=[];for(const{target:u}of e)u.
kubernetes&&n.push(await t.cluster(u.kubernetes));const s=e.flatMap(({target:u})=>u.hosts?.map(f=>(0,G.UQ)(f).host)??[]),r=Ir(o),i=[...e.flatMap(({demand:u})=>u.hosts??[]),...r.map(({host:u})=>u)],a=se(
[...s,...i]),c=e.flatMap(({target:u,demand:f})=>[u.service,u.container,...u.kubernetes?.containers??[],...f.services??[]]),d=o.dependencies.flatMap(({name:u,host:f,client:h})=>[u,(0,Q.Ap)(f)?void 0:f,
h]),l=({target:u})=>u.hosts?(0,G.wq)(u,new Set(u.hosts).size):1;return{hosts:a,flooded:r,contexts:se(n.map(({context:u})=>u)),namespaces:se([...n.map(({namespace:u})=>u),...e.flatMap(({demand:u})=>u.namespaces??
[])]),names:se([o.target.service,...c,...a,...d]),count:Math.max(0,...e.map(l)),demands:e.map(({start_after:u,duration:f,demand:h},m)=>({start_after:u,duration:f,demand:h,site:`target ${m}`}))}}const Lr=o=>o.
kind==="kubernetes"?o.pods.map(({name:t})=>t):o.names;async function ks(o,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!o.aim)return o;try{return{...o,services:[...o.services??[],...await e.occupants(
t,o.aim??{})]}}catch(n){const{message:s,hint:r}=(0,R.H_)(n);return{...o,unknown:{...o.unknown,names:{why:s,hint:r}}}}}async function Nr(o,t,e,n){const s=await Promise.all(t.flatMap(({fault:l,sitePlans:u})=>u.
map(async({site:f,plan:h})=>{const m={...l.demand,...h.demand},g=n?await ks(m,f,n):m;return{start_after:l.start_after,duration:l.duration,site:f.label,demand:g}})));if(n)for(const l of e){const u=await ks(
{aim:l},n.local,n);s.push({start_after:0,duration:1,site:"a dependency",demand:u})}const r=s.flatMap(({demand:l})=>l.services??[]),i=cn(t),a=s.flatMap(({demand:l})=>[...l.pods?.candidates??[],...l.peers??
[]]),c=s.reduce((l,{demand:u})=>l+(u.pods?.most??0),0),d=se(t.flatMap(({fault:l})=>l.selectsPods?l.demand.hosts??[]:[]));return{...o,namespaces:se([...o.namespaces,...a.map(({namespace:l})=>l)]),names:se(
[...o.names,...i.flatMap(Lr),...r,...a.map(({name:l})=>l)]),count:new Set(i.flatMap(({locks:l})=>l)).size+c+d.length,demands:s}}var Rr=M(87697),X=M(38585),Xe=M(19599),Pt=M(22412),Wt=M(60550),tt=M(617),
Mn=M(34066);function Cr({experiment:o,history:t}){const e=At.CH.flatMap(n=>(0,Mn.Yp)(t,n)??[]);return(0,tt.VI)(o,t).flatMap(n=>[...e,...(0,Mn.ov)(t)].flatMap(s=>{const{sent:r,due:i,enough:a}=(0,tt._5)(
n,s);if(a)return[];const c=s.fault?`under "${s.fault}"`:`in the ${s.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${r} of the ${Math.round(i)} requests that \
were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function Pr({experiment:o,history:t}){return(0,wt.Jr)(o,"during").flatMap(
({name:e})=>{const n=(0,Wt.ky)(t,e,"during"),s=t.faults.find(r=>r.window&&!n.some(i=>(0,Wt.Ab)(i,r)));return s?{verdict:"inconclusive",message:`The check "${e}" did not run under ${s.label}.`}:[]})}const Dr=o=>[
...Cr(o),...Pr(o)];var Vt=M(84553),Ss=M(82435);function Tn(o){const t=(0,At.QZ)(["passed",...o.map(e=>e.verdict)]);return{verdict:t,chief:o.find(e=>e.verdict===t)}}const On=o=>o?.hint?{message:o.message,
hint:o.hint,kind:o.kind??"user_fixable"}:void 0;var Ms=M(44856);const Fr=({history:o})=>o.faults.filter(({undo:t})=>t!=="done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be \
removed.`}));var bt=M(73436),$t=M(10851),Kt=M(45019);function Ts({gauge:o,samples:t},{origin:e,over:n},s,r){const i=t.filter(g=>g.time>=e&&!((0,$t.V2)(g)&&g.stale)),a=i.filter($t.V2),c=a.findLastIndex(
g=>r(g)!==void 0),d=a.slice(c+1),l=a[c],u=i.at(-1),f=(l&&r(l))??"",h=d[0]?.time??s;if(d.some(({time:g})=>g>=n+o.lag))return{start:h,back:!0,problem:f};if(u&&(0,$t.V2)(u))return{start:h,back:!1,problem:f};
const m=o.name===bt.FI?"The Ready pods cannot be counted":`${o.name} cannot be read`;return{start:s,back:!1,blind:!0,problem:`${m}: ${u?.error??"it has no sample from after the faults"}`}}function Br(o,t,e){
const n=c=>t.gauges.find(({gauge:d})=>d.name===c),s=o.recovered_when.flatMap(c=>{const{subject:d,operator:l,text:u}=c,f=d.kind==="gauge"&&n(d.gauge);if(!f)return[];const{counter:h,unit:m,name:g}=f.gauge,
v=(y,E)=>(0,$t.rR)(y.filter($t.V2),{operator:l,bound:{plus:E}},d.statistic,h),S=()=>v((0,$t.R1)(f,t.phases,"baseline"),c.bound.plus),w=(0,Kt.Ik)(c,S,0)??NaN;return Ts(f,e,t.now,y=>{const E=v([y],w)??NaN;
return(0,bt.v9)(E,l,w)?void 0:`${g} is ${(0,I.Fl)(E,m)}, which misses "${u}"`})}),r=n(bt.FI);if(!r||!t.faults.some(({takesPods:c})=>c))return s;const i=Os(t),a=({sum:c})=>c<i?`${c} of ${i} pods are Re\
ady`:void 0;return[...s,Ts(r,e,t.now,a)]}function Os(o){const t=(0,X.ee)(o,"baseline")?.end??0;return(o.gauges.find(({gauge:n})=>n.name===bt.FI)?.samples.filter($t.V2)??[]).findLast(({time:n})=>n<=t)?.
sum??0}var nt=M(46427),Ze=M(1369),fe=M(7400);const Ur=.2,Hr=.005,Gr=.01,Wr=.1,xn=o=>o.errors,En=o=>(t,e)=>(0,fe.Cv)(t,e,o)<Gr||t===e&&e>=3;function xs({subject:{metric:o},operator:t,text:e},n,s){const r=l=>!(0,bt.
v9)(l,t,n),i={about:"latency",condition:e},a={about:"errors",condition:e};if(o==="latency_avg")return{...i,measure:({sum:l})=>l,fails:(l,u)=>r(l/u)};if((0,bt.my)(o)){const l=(0,bt.Xf)(o)??1;return{...i,
measure:f=>(0,nt.Nk)(f,r),fails:(f,h)=>f>h-(0,nt.IQ)(l,h),isClear:En(1-l)}}if(o==="errors"||o==="timeouts")return{...a,measure:l=>l[o],fails:r};const c=o==="throughput"?s:1;return{...a,measure:xn,fails:(l,u)=>r(
c*((0,bt.if)(o)?u-l:l)/u),isClear:En((0,Kt.Of)(o,n,s))}}function Vr(o,t){const e=(r,i)=>({about:"latency",measure:a=>(0,nt.Nk)(a,c=>c>r),fails:(a,c)=>a>c*i,isClear:a=>a>1}),[n,s]=[(0,nt.YV)(o,.5),(0,nt.
YV)(o,.95)];return[e(Math.max(1.5*s,s+t),Ur),e(Math.max(2*n,n+t),.5)]}function Kr(o,{name:t,rate:e},n){const s=(0,bt.D7)(o.recovered_when,t).map(m=>{const g=()=>(0,Ze.R)(m.subject.metric,n,e);return xs(
m,(0,Kt.Ik)(m,g,o.noise_floor)??NaN,e)}),r=(0,bt.D7)((0,wt.i)(o),t).filter(({subject:m,operator:g,bound:v})=>(0,bt.my)(m.metric)&&g.startsWith("<")&&v.times===void 0),i=r.length>0?Math.min(...r.map(({
bound:m})=>m.plus)):0,a=Math.max(o.noise_floor,Wr*i),c=s.length>0?s:Vr(n,a),d=s.some(({about:m})=>m==="latency"),l=[...s,...d?[]:r.map(m=>xs(m,m.bound.plus,e))];if(Es(o,t))return{opening:c,good:c,relapse:l};
const u=n.errors/Math.max(1,n.count),f={about:"errors",measure:xn,fails:En(Math.max(u,Hr))};return{opening:[{about:"errors",measure:xn,fails:(m,g)=>m>2*u*g},...c],good:[f,...c],relapse:[f,...l]}}const Es=({
recovered_when:o},t)=>(0,bt.D7)(o,t).some(({subject:{metric:e}})=>(0,bt.j$)(e)&&e!=="timeouts"),jn=3,zr={errors:2,latency:3},An=o=>Math.max(1e3,3e3/o);function Yr(o){const t=i=>{const a=[0];for(const c of o)
a.push((a.at(-1)??0)+i(c));return(c,d)=>(a[d]??0)-(a[c]??0)},e=t(({count:i})=>i),n=(0,yn.Bj)(i=>t(a=>i.measure(a))),s=(i,a,c)=>i.fails(n(i)(a,c),e(a,c));return{fails:s,clearlyFails:(i,a,c)=>s(i,a,c)&&
(i.isClear?.(n(i)(a,c),e(a,c))??!0)}}function Qr(o,t,{width:e,known:n,over:s}){const{fails:r,clearlyFails:i}=Yr(o),a=w=>o[w]?.start??1/0,c=new Map;let d=0,l=0,u=0,f,h;function m(w,y){const E=a(w)<s;for(const k of new Set(
[...t.relapse,...E?t.good:[]])){const P=c.get(k)??{from:w,windows:0};if(c.delete(k),!r(k,w,y))continue;c.set(k,{...P,windows:P.windows+1});const rt=E&&k.about==="errors"?1:zr[k.about];if(!(P.windows+1<
rt||!i(k,P.from,y)))return!E&&l-P.windows>=jn&&(f??=a(P.from)),k}}for(let w=0;w<o.length;){let y=w+1,E=l===0?t.opening.find(k=>r(k,w,y)):void 0;if(!E){if(a(w)+e>n)break;for(;a(y)<a(w)+e;)y++;const k=t.
good.find(P=>i(P,w,y));E=(l<jn?k:void 0)??m(w,y),k?.about==="latency"&&a(w)>=s&&u++}E?(h={test:E,to:y},c.clear(),l=0,u=0,w++,d=w):(l++,w=y)}const g=o.length-1,S=g>=0&&t.opening.some(w=>w.about==="erro\
rs"&&r(w,g,g+1))||t.relapse.some(w=>c.has(w));return{first:d,trouble:h,relapsedAt:f,doubtful:S,back:l>=jn,slow:u>1}}function Jr(o,t,e,n){const{name:s}=t.probe,r=c=>(0,I.a3)((0,nt.YV)(c,.95)),i=(0,tt.ng)(
t,e),a=o.about==="errors"?i:`p95 ${r((0,nt.oR)(e))}, against ${r(n)} before`;return o.condition?`${s} still misses "${o.condition}": ${a}`:`${s} is still ${o.about==="errors"?"failing":"slow"}: ${a}`}
function Xr(o,t,e,n){const s=(0,nt.oR)((0,X.TL)(e.slices,(0,X.ee)(t,"baseline"))),r=Kr(o,e.probe,s),i=e.slices.filter(({start:g})=>g>=n.origin),a=i.find(({pending:g})=>g>0)?.start??t.now,c=i.filter(({
start:g,count:v})=>g<a&&v>0),d=An(e.probe.rate)-X.$9/2,{first:l,trouble:u,...f}=Qr(c,r,{width:d,known:a,over:n.over}),h=c[(u?.to??0)-1]?.start??0,m=(0,X.TL)(c,{start:h-d,end:h+1});return{...f,start:l===
0?n.origin:c[l]?.start??a,problem:u?Jr(u.test,e,m,s):`${e.probe.name} has had no answer`}}function In(o,t,e,n){const{name:s,rate:r}=e.probe,i=(0,X.TL)(e.slices,n),{errors:a,count:c}=(0,nt.oR)(i);if(a===
0)return;const[d]=(0,fe.rF)(a,c),l=(0,X.TL)(e.slices,(0,X.ee)(t,"baseline")),u=(0,Ze.j)("error_rate",(0,tt.SH)(l),r),f=`${a} of ${(0,I.LS)(c,"request")} of ${s} failed after the faults (${(0,tt.xL)(e,
i)})`;if(!Es(o,s))return u&&d>u.interval[1]?`${f}, against ${(0,I.l9)(u.value)} before`:void 0;const m=(0,bt.D7)(o.recovered_when,s).filter(({unit:g})=>g==="fraction"||g==="per_second").find(g=>{const{
metric:v}=g.subject,S=(0,Kt.Ik)(g,()=>(0,Ze.R)(v,(0,nt.oR)(l),r),0);return S!==void 0&&d>(0,Kt.Of)(v,S,r)});return m&&`${f}, which misses "${m.text}"`}const Zr=4;function js(o,{requests:t}){const{checks:e,
probes:n,baseline:s}=o;return e.length===0||n.length+t.length+(0,wt.i)(o).length>0?s:0}function _r(o,t,{over:e},n){const s=(0,Wt.ky)(t,o,"after").findLast(({audit:r})=>!r);return s?.status==="passed"?
{start:Math.min(s.start,n),back:!0,problem:""}:{start:s?.end??e,back:!1,problem:s?`the check "${o}" ${(0,Wt.cn)(s)}`:""}}function pe(o,t){const e=(0,X.ee)(t,"recovery")?.start;if(e===void 0)return;const n=t.
faults.filter(({window:y})=>y),s=Math.max(...n.map(y=>(y.instant?y.beganAt:y.removedAt)??e)),r={origin:s,over:e},i=e+o.recovery_timeout,a=t.requests.map(y=>({probe:y.probe.name,...Xr(o,t,y,r)})),c=[...a,
...Br(o,t,r)],d=(0,Wt.Fv)(o).map(({name:y})=>_r(y,t,r,i)),l=[...c,...d],u=Math.max(e,...l.map(y=>y.start)),f={start:u,end:u+js(o,t)},h=Zr*Math.max(0,...t.requests.map(({probe:y})=>An(y.rate)+y.timeout)),
m=l.some(y=>y.doubtful)&&t.now<f.end+h;let g="done";u>i?g="overdue":l.some(({back:y})=>!y)?g="lagging":(t.now<f.end||!(0,X.Is)(t,f.end)||m)&&(g="watching");let v=g==="overdue"?l.filter(y=>y.start>i):[];
g==="done"&&(v=t.requests.flatMap(y=>{const E=In(o,t,y,f);return E?{probe:y.probe.name,start:u,back:!1,problem:E}:[]}));const S=new Map;let w;if(g!=="lagging"&&c.length>0&&!v.some(({blind:y})=>y)){for(const{
probe:y,start:E,back:k}of a)v.some(P=>P.probe===y)?S.set(y,1/0):k&&S.set(y,E-s);w=v.length>0?1/0:Math.max(...c.map(y=>y.start))-s}return{state:g,after:f,times:S,time:w,standings:l,problems:v,over:e}}var As=M(
63519);const qr=100,ti=.1;function ei({experiment:o,history:t,recovery:e}){return t.requests.flatMap(n=>{const{name:s}=n.probe,r=(0,nt.YV)(n.lag,.99),i=e?.standings.some(a=>a.probe===s&&a.back&&a.slow);
return[r>qr&&`The prober started 1% of the requests of ${s} over ${(0,I.a3)(r)} late: this machine was short of CPU.`,(0,tt.EX)(n,(0,X.ee)(t,"baseline"))&&`The probe ${s} got only redirects in the bas\
eline, and does not follow them. Probe the final URL, or set \`expect.status\`.`,i&&`After it had recovered, ${s} was at times slower than ${o.recovered_when.length>0?"`recovered_when` allows":"in the\
 baseline"}.`].filter(a=>typeof a=="string")})}function ni({experiment:o,history:t}){return t.faults.flatMap(e=>{const{window:n}=e,s=(0,Vt.t7)(e),r=(0,tt.VI)(o,t).map(a=>n?(0,tt._5)(a,n).sent:0);if(s===
void 0||r.length===0||s>=ti*Math.min(...r))return[];const i=(0,tt.X5)(r,a=>a);return`The fault ${e.label} met little traffic (${(0,Vt.ls)(e).evidence}) while the probes sent ${(0,I.LS)(i,"request")}, \
so they may not use what it broke.`})}const si=({history:o})=>o.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,Mn.ux)(o,n)&&!(0,Pt.M8)(t,n,o));return!e||(0,Pt.r$)(t,o)?[]:`Only a status oth\
er than 0 counts as a crash, but ${(0,Pt.KE)(t.name,e,o)}`});function oi(o){return(0,wt.i)(o.experiment).filter(({subject:e,phase:n,bound:s})=>e.kind==="request"&&n==="during"&&s.times===void 0).flatMap(
e=>{const{status:n,metric:s,source:r,observed:i,unit:a="number"}=(0,Xe.PO)(e,o,"after");return n!=="missed"||s==="recovery_time"||i===void 0?[]:`After the faults, ${r} had ${(0,I.Fl)(i,a)}, which miss\
es "${e.text}". That is judged only during them: add it again with \`after\` to fail on this.`})}const ri=(o,t)=>[...t==="failed"?[]:(0,Pt.d_)("bystander",o.history).map(({message:e})=>e),...si(o),...t===
"passed"?[...ni(o),...oi(o),...(0,As.dE)(o.history)]:[],...ei(o)],ii={alive:Pt.yV,removed:Fr,landed:Vt.Jw,covered:Dr,recovered:Ms.g,met:Ss.B};function ai({history:o,criteria:t,recovery:e}){const n=t.filter(
({status:i})=>i!=="manual").length,s=new Intl.ListFormat("en-GB").format(o.faults.map(({label:i})=>i)),r=`${n===1?"The criterion was":`All ${n} criteria were`} met with ${s} in place`;return e?.standings.
length?e.time===void 0?`${r}, and the checks passed again afterwards.`:e.time===0?`${r}.`:`${r}, and the service recovered in ${(0,I.a3)(e.time)}.${(0,Ms.f)(o,e)}`:`${r}. Recovery was not measured: th\
at takes a request probe, or a check that also runs without the faults.`}function ci(o,t){const{experiment:e,history:n}=t,s=o.filter(({verdict:u})=>u!=="failed"),r={start:n.began,end:1/0},i=(0,tt.VI)(
e,n).flatMap(u=>{const f=(0,tt.ng)(u,(0,X.TL)(u.slices,r));return f?`${u.probe.name} saw ${f}.`:[]}),[a]=(0,Pt.d_)("service",n),c=a?.message??i[0]??o.find(({verdict:u})=>u==="failed")?.message,[d]=(0,Vt.
Jw)(t);return!c||!d?s:[{...d,message:`${d.message} Meanwhile: ${c}`,hint:"No fault took effect, so the service is not blamed. Look for another cause, such as a token that expired."},...s]}function li(o,{
history:t}){const[e]=(0,Pt.d_)("bystander",t);return!e||o.verdict!=="failed"||(0,Pt.d_)("service",t).length>0?o:{...o,message:`${e.message.replace(/\.?$/,".")} ${o.message}`}}function Is(o,t){const e=(0,tt.
j0)(t),n=pe(o,e),s={experiment:o,history:e,recovery:n,criteria:(0,Xe.BC)({experiment:o,history:e,recovery:n})},r=Object.entries(ii).map(([m,g])=>({name:m,shortfalls:g(s)})),i=e.faults.some(({window:m})=>m),
a=r.flatMap(({shortfalls:m})=>m);let d=[...i?(0,Pt.yV)(s):[],...e.interruptions,...a];i&&!e.faults.some(Vt.LR)&&(d=ci(d,s));const{verdict:l,chief:u}=Tn(d),f=u&&li(u,s),h=n&&n.standings.length>0&&n.state!==
"lagging";return{verdict:l,reason:f?.message??ai(s),error:On(f),obligations:i?r.map(({name:m,shortfalls:[g]})=>({name:m,holds:!g,reason:g?.unseen?void 0:g?.message})):void 0,criteria:s.criteria,recovered:h&&
!n.problems.some(({blind:m})=>m)?n.problems.length===0:void 0,recovery_time:Number.isFinite(n?.time)?n?.time:void 0,recoveryTimes:n?.times??new Map,warnings:[...ln(e.interruptions,u),...ri(s,l)]}}const ln=(o,t)=>o.
filter(e=>e!==t&&e.verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var _e=M(4216);const di=1.25,Ls=5,ui=.7;function hi({dependencies:o},{gauges:t,phases:e}){return t.filter(({gauge:n})=>o.some(
({name:s})=>n.name===(0,_e.lz)(s))).every(n=>{const s=r=>(0,$t.pQ)((0,$t.R1)(n,e,r).filter($t.V2));return s("after")>=ui*s("baseline")})}function fi(o,t){const e=(0,tt.j0)(t),n=pe(o,e),s=e.requests.every(
({slices:r})=>{const i=(0,nt.oR)((0,X.TL)(r,(0,X.ee)(e,"baseline"))),a=(0,nt.oR)((0,X.TL)(r,(0,X.ee)(e,"after")));if(i.count===0||a.count===0)return!1;const c=(0,nt.YV)(a,.5)<=di*(0,nt.YV)(i,.5)+Ls&&(0,nt.
YV)(a,.9)<=2*(0,nt.YV)(i,.9)+5*Ls,d=i.errors>0?(0,fe.rF)(i.errors,i.count)[1]:0;return c&&a.errors/a.count<=d});return n?.state==="done"&&n.problems.length===0&&n.standings.length>0&&s&&hi(o,e)&&e.interruptions.
length===0&&e.faults.every(({undo:r})=>r==="done")&&e.checks.every(({phase:r,status:i})=>r==="during"||i==="passed")&&Object.values(e.verifications??{}).every(r=>p.Y7.every(i=>r[i]===0))}var pi=M(39774);
const dn='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | tr -dc 0-9).lock; owner=$(readlink "$lock")',mi=(0,x.sh)(`${dn}; echo "\${owner%:*}"`);function gi(o){const t=`[ "\${owner%:*}" = ${o} ]`,
e=`${dn}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${o}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,x.sh)(e)],undo:[(0,x.sh)(`${dn}; ! ${t} || rm -f "$lock"`)],gone:(0,x.sh)(`${dn}; ! ${t}`)}}const wi=3e4;async function vi(o,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,x.sh)(`[ ! -e ${e} ]`),s={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},r=await o.hold(s,wi),i=(await o.exec(n)).status===0;if(await r(),
i)throw new R.Nj(`Rollback cannot be verified on ${o.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function yi(o,t,e){try{return await o.host.hold(gi(t),e)}catch(n){const s=(await o.
host.exec(mi).catch(()=>{}))?.stdout.trim();throw!s||s===t?n:new R.Nj(`Another run holds ${o.label}: run ${s}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function $i(o){const t=new Map;
for(const e of o.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:s,name:r}of Qe(e)){const i=`${n.context} ${s}`;t.set(i,{site:n,namespace:s,pods:[...t.get(i)?.pods??
[],`${s}/${r}`]})}}for(const{site:e,namespace:n,pods:s}of t.values())await(0,us.Xd)(e,n,s)}const bi=o=>o.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?Qe(e).map(s=>(0,G.
px)(n.context,s)):n.locks}));async function ki(o,t,e,n){await e.lock(o,[...bi(t),...n]),await $i(t)}async function Ns(o,{rules:t,run:e,nextTag:n,lifetime:s},r){const i=cn(o),a=[],c=i.filter(({kind:l})=>l===
"ssh");await Promise.all(c.map(l=>r.attempt(async()=>a.push(await yi(l,e,s)))));const d=t.some(l=>l.rollback_verification)?new Set(i.map(({host:l})=>l)):[];return await Promise.all([...d].map(l=>r.attempt(
()=>vi(l,n())))),()=>Promise.all(a.map(l=>l().catch(r.end)))}function Si(o,t,e,n){for(const r of new Set(o.flatMap(i=>i.killSwitches)))(0,pi.A)(r,e,n.signal,i=>n.end((0,R.QH)(i)));const s=Math.min(...o.
map(r=>r.ttl??1/0));s!==1/0&&(0,Gt.v7)(t+s-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,R.QH)(`The run reached the policy's ttl of ${(0,I.a3)(s)}.`))})}const Mi=1e3,Ti=1,Oi=25,Rs=1e3;function Cs({
cancel:o}){const t=o?.waitsFor?.();return{name:t?`${t}: ${X.VP}`:X.VP,failed:!0,timedOut:!0}}const xi={begin:()=>{},finish(){},forget(){}};function Ps({rate:o,timeout:t},e,n,s){const{now:r}=n,i=1e3/o;
let a=[],c=r(),d=r(),l=0,u=!1,f;function h(){const w=d;if(d=r(),!(d-w<Rs))for(const y of a)!y.open||w-y.start>Math.min(Rs,t/2)||(y.open=!1,s.forget(y.place),y.cancel?.())}function m(w,y){if(h(),!w.open)
return;w.open=!1;const E=r()-w.start;s.finish(w.place,w.start,Math.min(E,t),E>=t?Cs(w):y)}function g(w){const y={start:w,place:s.begin(w,w-c),open:!0};a.push(y),y.cancel=e.send(E=>m(y,E)),c+=i,l++}function v(){
h();const w=r();c=u?w+i:Math.max(c,w-Mi);for(let y=w;c<=w&&y-w<Ti;y=r())g(y);f=n.after(c<=w?0:Math.max(1,Math.ceil(c-r())),v)}const S=n.repeat(Oi,()=>{h();let w=0;for(const y of a){if(y.open){if(r()-y.
start<t)break;m(y,Cs(y)),y.cancel?.()}w++}a=a.slice(w)});return f=n.after(0,v),{sent:()=>l,hold:w=>{u=w},stop(){f(),S();for(const w of a.filter(({open:y})=>y))w.open=!1,w.cancel?.();e.close()}}}class Ln{experiment;suite;own;constructor(t,e,n){
this.experiment=t,this.suite=e,this.own=n}async first(){const{sites:t,setting:e,provision:n,progress:s}=this.own,r=await Je(this.experiment,t),i=await this.suite.authorizer.decide(this.experiment,r);if(e.
scope.signal.throwIfAborted(),s.decision=i,!(i.violations.length>0))return await n.prepare(),s.provision=n.listing,this.plan({declared:r,rules:i.rules},(0,wt.NY)(this.experiment))}async onceProvisioned(t){
return(0,wt.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>0?this.admit(t):t}async onceStarted(t){if(this.experiment.background.length===0)return t.planned;const e=await Er(t.
planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){const n=await Je(this.experiment,this.own.sites);return this.plan({declared:n,rules:t,aims:e},
!1,!1)}async ofNeighbour(t){return this.plan({declared:await Je(this.experiment,this.own.sites),rules:t},!1)}async plumb(t,e){const n=new Map;return await Sn(t,{...this.planning(e,!1),plumbed:n}),n}async plan(t,e,n=e||
this.experiment.background.length>0){const{experiment:s}=this,{sites:r,provision:i}=this.own,{journal:a}=this.suite,c=this.planning(t.rules,n),d=await $s(await xr(s,r,e),c),l=await this.admit({...t,planned:d});
if(l)return a&&await ki(s.name,d,a,i.locks),await Sn(d,c),l}async admit(t){const{sites:e,setting:n,provision:s,progress:r}=this.own,{declared:i,planned:a,aims:c=s.wiring.aims}=t,d=cn(a).flatMap(h=>h.kind===
"ssh"?h.names:[]),l=async h=>this.suite.authorizer.decide(this.experiment,await Nr(i,a,c,h),d),u=await l(),f=u.protects&&u.violations.length===0?await l(e):u;return n.scope.signal.throwIfAborted(),Object.
assign(r,{decision:f,planned:a}),f.violations.length===0?{...t,rules:f.rules}:void 0}planning(t,e){const{run:n,nextTag:s,world:r}=this.suite,{setting:i,provision:a}=this.own;return{run:n,nextTag:s,early:e,
plumbed:this.own.plumbed,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.min_available_cores??0)),inWorkflow:r.workflow!==void 0,fail:i.scope.end,wireOf:c=>a.wiring.wires.get(c)??{commands:[],
undo:[]},startLoad:async(c,d)=>{const l=this.experiment.probes.find(u=>u.name===c);if(l?.kind!=="request")throw new Error(`no probe ${c}`);return Ps({rate:d,timeout:l.timeout},await l.open(i.surroundings),
i.clock,xi)}}}}var zt=M(30012),Ds=M(84731),Ei=M(41902);const Nn=500,ji=(o,t)=>o.busy<t.busy?NaN:Math.min(1,(o.busy-t.busy)/(o.elapsed-t.elapsed));function Ai(o){const t=o.length>5?4*Nn:Nn;let e;const n=()=>{
const r=performance.now();return(!e||r-e.at>t/2)&&(e={at:r,usage:Promise.all(o.map(i=>i.usage()))}),e.usage},s=(r,i)=>({kind:"gauge",name:r,unit:bt.KI[r],interval:t,lag:r==="host.cpu"?t:0,...r==="host\
.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{const c=await n(),d=a;return a=c,{values:c.map((l,u)=>i(l,d[u]??l))}}}});return[s("host.cpu",ji),s("host.memory",r=>r.
memory),s("host.oom_kills",(r,i)=>r.oomKills-i.oomKills)]}function Ii(o){const t=async({site:e,namespace:n})=>(await e.find(n,e.selector)).filter(s=>s.ready).length;return{kind:"gauge",name:bt.FI,unit:"\
number",interval:Nn,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(o.map(t))}))}}var lt=M(81740);const Li=6e5,Fs=6*36e5;function Ni(o,t){const e=o.flatMap(({sitePlans:a})=>a),n=t.some(
a=>a.startsWith("host.")),s=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>!["relay","dependency","load"].includes(c))),r=[...new Set(s.map(({site:a})=>a))].filter(a=>a.kind!=="kubernete\
s"),i=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:Qe(a)).map(({namespace:l,selector:u})=>[`${c.context} ${l} ${u}`,{site:{...c,selector:u},namespace:l}])});return[
...r.length>0?Ai(r):[],...i.length>0?[Ii([...new Map(i).values()])]:[]]}const Bs=({ready_timeout:o,warmup:t,baseline:e,duration:n,recovery_timeout:s,checks:r,range:i})=>2*o+t+2*e+(2+(0,zt.JS)(i)+r.length)*
(n+s)+Ds._p+Li;function Ri([o,...t]){const e=[o,...t],n=(s,r)=>s.filter((i,a)=>s.findIndex(c=>r(c)===r(i))===a);return{...o,probes:n(e.flatMap(({probes:s})=>s),({name:s})=>s),plumbing:[...new Set(e.flatMap(
({plumbing:s})=>s))],containers:{...o.containers,members:n(e.flatMap(({containers:s})=>s.members).reverse(),({id:s})=>s).reverse()},lifetime:e.reduce((s,{lifetime:r})=>s+r,0)}}function Us(o,t,e,n,s){const r=(0,Ei.
g)(e,o),i=o.stop_conditions.map(h=>({criterion:h,firesWhen:!0})),a=[...r.stopConditions,...i],d=[...(0,wt.i)(o),...o.recovered_when,...a.map(({criterion:h})=>h)].flatMap(({subject:h})=>h.kind==="gauge"?
h.gauge:[]),u=cn(t).filter(h=>h.kind==="container").flatMap(({project:h})=>h).map(h=>({...h,bystander:!0})),f=o.scan?[]:[...n.wiring.wires.values()].flatMap(h=>h.gauges());return{experiment:o,probes:[
...o.probes,...r.probes,...f,...Ni(t,d)],stopConditions:a,plumbing:[...new Set(t.flatMap(bs))],containers:{members:[...u,...n.members],docker:(0,lt.uv)(s)},notes:n.wiring.notes,findDependencies:n.wiring.
findDependencies,lifetime:Bs(o)}}const Ci=[126,127],Pi=500;class un{clock;surroundings;cut;runs=[];constructor(t,e,n){this.clock=t,this.surroundings=e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.
runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){let s=t;const r=({appliedAt:i,window:a})=>i!==void 0&&a?.end===1/0;do{const i=await this.run(e,"during",n);if(this.runs.push(i),s=s.filter(a=>!(0,Wt.
Ab)(i,a)),i.status!=="passed"||s.length===0)return}while(await this.clock.eventually(()=>s.some(r),{within:1/0,every:10,signal:n}))}async untilItPasses(t,e,n){let s;for(;!n.aborted;){const r=await this.
runFor(e,t,"after",n);if(n.aborted||(s&&this.runs.splice(this.runs.indexOf(s),1),this.runs.push(r),r.status==="passed"))return;s=r,await this.clock.pause(Pi,n)}}async audit(t,e){this.runs.push({...await this.
runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,s){const r=new it.DK(s),i=this.clock.after(t,()=>r.close());try{return await this.run(e,n,r.signal)}finally{i(),r.close()}}async run({name:t,
run:e},n,s){const r=this.clock.now(),i=this.surroundings.launch(e,this.surroundings.forChecks),a=await(0,it.Wh)(i.exited,s).catch(()=>{}),c=this.clock.now();let d=a===0?"passed":"failed";return a===void 0?
d=this.cut.aborted?"interrupted":"timed_out":Ci.includes(a)&&(d="not_started"),await i.stop(a===void 0?300:0),{name:t,phase:n,start:r,end:c,status:d,exit_code:a,output:i.output()}}}var Rn=M(85683);const Cn=1024,
Di=1e4,Fi=30,Bi=200,Ui=200;function Hs(o,{lifted:t,outcome:e,count:n}){const s=o.find(r=>r.lifted===t&&r.outcome===e);s?s.count+=n:o.push({lifted:t,outcome:e,count:n})}function Hi(o,t){const e=[];for(const s of[
...o.late,...t.late])Hs(e,s);const n=Math.max(o.lastAnswer,t.lastAnswer);return{...(0,nt.oR)([o,t]),start:o.start,end:t.end,pending:0,lastAnswer:n,outcomes:(0,X.RK)([o,t]),late:e}}const Gi=(o,t)=>o.errors>
0==t.errors>0&&o.max<4*t.max&&t.max<4*o.max;class Gs{edges;mask;history;exemplified=new Map;width=X.$9;compactAt=1.5*Cn;constructor({name:t,type:e,rate:n,timeout:s,anyStatus:r},i,a){this.edges=i,this.
mask=a;const c={name:t,type:e,rate:n,timeout:s,anyStatus:r};this.history={probe:c,slices:[],successes:[],failures:[],examples:[],lag:(0,nt.Vl)()}}begin(t,e){(0,nt.DN)(this.history.lag,e);let n=this.history.
slices.at(-1);return(!n||t>=n.start+X.$9||this.isCut(n.start,t))&&(this.history.slices.length>=this.compactAt&&this.compact(t),n={...(0,nt.Vl)(),start:t,end:t,pending:0,lastAnswer:0,outcomes:new Map,late:[]},
this.history.slices.push(n)),n.end=t,n.pending++,n}finish(t,e,n,{name:s,failed:r,detail:i,timedOut:a=s===X.VP}){const c=r?this.history.failures:this.history.successes,l=r&&c.length>=Fi&&!a&&!c.includes(
s)?"other":s;c.includes(l)||c.push(l);const u=e+n;if(t.pending--,(0,nt.DN)(t,n),t.outcomes.set(l,(t.outcomes.get(l)??0)+1),a?t.timeouts++:t.lastAnswer=Math.max(t.lastAnswer,u),r)t.errors++;else for(const f of this.
edges.lifts)e<f&&f<u&&Hs(t.late,{lifted:f,outcome:l,count:1});i&&this.keepExample(e,l,i)}forget(t){t.pending--}isCut(t,e){return this.edges.cuts.some(n=>t<n&&n<=e)}keepExample(t,e,n){const s=this.exemplified.
get(e);if(s!==void 0&&!this.isCut(s,t)||this.history.examples.length>=Bi)return;this.exemplified.set(e,t);const r=(0,Rn.$Q)((0,Rn.TN)(this.mask(n())),Ui);r&&this.history.examples.push({time:t,outcome:e,
text:r})}compact(t){const{slices:e}=this.history,n=e.findIndex(i=>i.pending>0||i.end+i.max>t-Di),s=n===-1?e.length:n;let r=this.mergeNeighbours(e.slice(0,s));for(;r.length>Cn&&this.width<t;)this.width*=
2,r=this.mergeNeighbours(r);this.history.slices=[...r,...e.slice(s)],this.compactAt=this.history.slices.length+Cn/2}mergeNeighbours(t){const e=[];for(const n of t){const s=e.at(-1),r=s&&Gi(s,n)?this.width:
this.width/16;s&&n.end-s.start<r&&!this.isCut(s.start,n.start)?e[e.length-1]=Hi(s,n):e.push(n)}return e}}const Wi=3e3;function Vi(o,{values:t,stale:e}){const n=t.filter(i=>!Number.isNaN(i));if(n.length===
0)return{time:o,error:"its value is not a number"};const s=i=>n.reduce((a,c)=>i(a,c)),r=n.reduce((i,a)=>i+a/n.length,0);return{time:o,min:s(Math.min),max:s(Math.max),avg:r,sum:s((i,a)=>i+a),stale:e}}async function Ki({
gauge:o,samples:t},e,n,s,r){for(;!r.aborted;){const i=n.now(),a=s(),c=t.length,d=n.after(Wi,()=>t[c]={time:i,error:"it does not answer"}),l=await e(a===void 0?void 0:i-a,r).then(u=>Vi(i,u),u=>({time:i,
error:(0,R.bD)(u)}));d(),r.aborted||(t[c]=l),await n.pause(i+o.interval-n.now(),r)}}async function zi({gauge:o,samples:t},e,n,s,r){const i=n.now(),a=await e(void 0,r).catch(()=>{});let c={time:i,total:a?.
values[0]??0},d,l=s().next;for(;!r.aborted;){await n.pause(c.time+o.interval-n.now(),AbortSignal.any([l,r]));const u=l.aborted,f=u?s().last:n.now();l=s().next;const h=await e(void 0,r).catch(R.bD);if(r.
aborted)return;const m=typeof h=="string"?c.total:h.values[0]??0;if(u&&!d&&f-c.time<o.interval/2){c={time:f,total:c.time<=s().warmAt?m:c.total};continue}const g=u&&d||c;g===d&&t.pop();const v=f-g.time,
S=(m-g.total)*1e3/v,w={min:S,max:S,avg:S,sum:S,length:v};t.push({time:g.time,...typeof h=="string"?{error:h}:w}),d=u?void 0:g,c={time:f,total:m}}}const Ws="";class Yi{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={
cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;readUpTo=0;constructor(t,e){this.clock=t,this.fail=e,(0,rn.setMaxListeners)(
0,this.stopped.signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:s,name:r,unit:i,interval:a,lag:c,counter:d,rate:l}=n,
u={gauge:{kind:s,name:r,unit:i,interval:a,lag:c,counter:d,rate:l},samples:[]},f=await n.open(e);this.gauges.push(u);const{clock:h,stopped:m}=this,g=()=>({last:this.edges.cuts.at(-1)??0,next:this.nextEdge.
signal,warmAt:this.warmAt});this.starters.push(v=>{(l?zi(u,f,h,g,m.signal):Ki(u,f,h,v,m.signal)).catch(this.fail)})}else{const s=new Gs(n,this.edges,e.mask),r=(n.steps??[]).map(({name:c})=>new Gs({...n,
name:c},this.edges,e.mask));r.length>0&&(s.history.steps=r.map(({history:c})=>c));const i=await n.open(e,this.trackerFor(r));i.verify&&this.verifiers.set(n.name,i.verify);const a=this.watched(i,n.name);
this.recorders.push(s),this.starters.push(()=>this.schedules.set(n.name,Ps(n,a,this.clock,s)))}}start(t){for(const e of this.starters.splice(0))e(t)}sendOnly(t){for(const[e,n]of this.schedules)n.hold(
t!==void 0&&e!==t)}async readBack(t,e=this.readUpTo){this.readUpTo=this.clock.now();const n={};for(const[s,r]of this.verifiers)n[s]=await r(e,t);return n}mark(){const t=this.clock.now();return this.edges.
cuts.push(t),this.nextEdge.abort(),this.nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){const t=this.mark();return this.edges.lifts.includes(t)||this.
edges.lifts.push(t),t}trackerFor(t){const{now:e}=this.clock;return{now:e,begin(n){const s=t[n],r=e(),i=s?.begin(r,0);return a=>{!s||!i||(a?s.finish(i,r,e()-r,a):s.forget(i))}}}}watched(t,e){return{send:s=>t.
send(r=>{const i=r.failed&&(0,R.Se)(r.name.split(" ").at(-1),`The probe ${e}`);if(!i)return s(r);this.short||this.fail(i),this.short=!0}),close:()=>t.close()}}stop(){this.stopped.abort();try{const t=[
...this.schedules.values()];this.schedules.clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}const Qi=250;async function Vs({observer:o,clock:t,setting:e}){o.sendOnly(Ws),await t.pause(Qi,e.scope.
signal)}async function Ks({experiment:o,clock:t,setting:e},n){const s=new un(t,e.surroundings,e.scope.signal),r=Math.max(o.duration,o.recovery_timeout);for(const i of(0,wt.Jr)(o,"after"))await s.audit(
i,r);return{...n,checks:[...n.checks,...s.runs]}}async function Ji(o,t){const{experiment:e,observer:n,setting:s}=o;if((0,wt.Jr)(e,"after").length===0&&n.verifiers.size===0||pe(e,(0,tt.j0)(t))?.state!==
"done"||t.interruptions.length>0)return t;await Vs(o);const i=await n.readBack(s.scope.signal);return Ks(o,{...t,verifications:i})}async function zs(o){await o.measureAfter();const t=await o.snapshot();
return await Vs(o),Ks(o,t)}const Xi=.5,me=o=>new R.Nj(`${o} Nothing was injected.`,"The service must be healthy without faults before it can be judged with them.",{kind:"retryable",verdict:"inconclusi\
ve"});function Ys({requests:o}){return o.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{const[s]=e.findLast(({count:i})=>i>0)?.outcomes.keys()??[],r=n.findLast(i=>i.outcome===
s);return`${t.name}: ${s?(0,tt.Lz)(s):"no answer"}${r?`, "${r.text}"`:""}`})}const Zi=({requests:o})=>o.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.test(n)));function _i({
scan:o,background:t},e){return Zi(e)?o?"It answers, but not with a success. Check the URL. For a login or headers, `chaos-action template --type scan` writes a file to put them in.":"It answers, but n\
ot as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL's port against the service's log, and that its dependencies are runnin\
g.":o?"Start it first, or give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `background`, and check the probe's address."}function Qs(o){const[t]=(0,Pt.
d_)("service",o);return!t||o.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,X.ee)(o,"baseline")?.start??1/0)?new R.Nj(t.message,"Run it by hand to see why."):me(t.message.replace(/\.?$/,"."))}
function qi(o,t){const e=(0,tt.j0)(t),n=e.checks.find(({status:r})=>r!=="passed");if(n)return me(`Without any fault, the check "${n.name}" ${(0,Wt.cn)(n)}.`);for(const r of(0,tt.VI)(o,e)){const{name:i}=r.
probe,a=(0,X.TL)(r.slices,(0,X.ee)(e,"baseline")),{count:c,errors:d}=(0,nt.oR)(a);if(c===0)return me(`The probe ${i} got no sample in the baseline: lengthen \`baseline\`.`);if(d/c>Xi)return me(`Most r\
equests of ${i} fail without any fault (${(0,tt.ng)(r,a)}).`)}const s=(0,wt.i)(o).filter(({subject:r,bound:i})=>r.kind==="request"&&i.times===void 0).map(r=>(0,Xe.PO)(r,{experiment:o,history:e},"basel\
ine")).find(({status:r})=>r==="missed");return s&&me(`The baseline already misses "${s.text}" (${(0,Xe.kr)(s,e,"baseline")}).`)}const Js=5e3,Xs=.001,ta=3.09,ea=1e3,na=3e3,Zs=(o,t)=>o.filter(({pending:e,
end:n,max:s})=>e>0||n+s>t-Js);function sa({criterion:o,firesWhen:t},e,n,s){const{now:r,rate:i,silence:a}=s,c=S=>(0,bt.v9)(S,o.operator,n)===t,d=Zs(s.slices,r),l=`in the last ${(0,I.a3)(Js)}`,u=(0,tt.X5)(
d,({count:S})=>S);if((0,bt.my)(e)){const S=d.filter(({pending:dt,end:Y})=>dt>0&&c(r-Y)),w=dt=>(0,tt.X5)(S,({pending:Y,end:vt})=>Y*(r-vt)**dt),y=u+w(0),E=(0,tt.X5)(d,dt=>(0,nt.Nk)(dt,c))+w(0),k=`${E} o\
f ${(0,I.LS)(y,"request")} ${l} took over ${(0,I.a3)(n)}`;if(e!=="latency_avg")return(0,fe.Cv)(E,y,1-((0,bt.Xf)(e)??1))<Xs?k:void 0;const P=(0,tt.X5)(d,dt=>dt.sum)+w(1),rt=(0,tt.X5)(d,dt=>dt.squares)+
w(2);return y>2&&c(P/y-ta*(0,fe.gU)(P,rt,y))?k:void 0}const f=d.find(({pending:S})=>S>0)?.start??r,h=Math.max(f,...d.map(S=>S.lastAnswer)),m=r-h>=a?(0,tt.X5)(d,({pending:S})=>S):0,g=(0,tt.X5)(d,S=>e===
"timeouts"?S.timeouts:S.errors)+m,v=`${g} of ${(0,I.LS)(u+m,"request")} ${l} ${m?"failed or hung":"failed"}`;return e==="errors"||e==="timeouts"?c(g)?v:void 0:e==="throughput"&&n>i?`the probe sends on\
ly ${i} requests a second`:(0,fe.Cv)(g,u+m,(0,Kt.Of)(e,n,i))<Xs?v:void 0}function oa(o,t,e,n){const{criterion:s,noiseFloor:r=t.noise_floor}=o,{name:i,rate:a}=n.probe,[c]=(0,bt.D7)([s],i),d=(0,X.ee)(e,
"baseline");if(!c||!d)return;const{metric:l}=c.subject,u=(0,Kt.Ik)(s,()=>(0,Ze.R)(l,(0,nt.oR)((0,X.TL)(n.slices,d)),a),r);if(u===void 0)return{lost:`${i} has no baseline`};const f=[...(0,X.TL)(n.slices,
d),...(0,X.TL)(n.slices,{start:Math.max(d.end,e.began),end:1/0})],h=(0,tt.X5)(t.faults,({demand:w})=>w.latency??0),m=Math.max(0,...f.map(({timeouts:w,max:y})=>w===0?y:0)),g=Math.max(ea,4*h,2*m),v=sa(o,
l,u,{slices:f,now:e.now,rate:a,silence:g});if(!v)return;const S=(0,tt.xL)(n,Zs(f,e.now));return{seen:`on ${i}, ${v}${S&&` (${S})`}`}}function ra({criterion:o,firesWhen:t},e,n,s){const{gauge:r,statistic:i}=e,
a=n.gauges.find(({gauge:P})=>P.name===r);if(!a)return{lost:`nothing measures ${r}`};const{gauge:c,samples:d}=a,l=d.at(-1),u=d.findLast($t.V2);if(n.now-(u?.time??0)>Math.max(3*c.interval,na)||s&&(!u||l!==
u))return{lost:l?.error??"it does not answer"};const{operator:h,bound:m}=o,g=h.startsWith("<")?">":"<",v={operator:h==="=="||!t?h:g,bound:m},S=P=>(0,$t.rR)(P.filter($t.V2),v,i,c.counter),w=(0,Kt.Ik)(o,
()=>S((0,$t.R1)(a,n.phases,"baseline")),0);if(w===void 0)return{lost:`${r} has no baseline`};const y=u?[u]:[],E=S(c.counter?d:y);if(h==="=="&&t&&!c.counter&&u&&[u.min,u.max].includes(w))return{seen:`${r}\
 is ${(0,I.Fl)(w,c.unit)}`};if(!(E===void 0||(0,bt.v9)(E,h,w)!==t))return{seen:`${r} is ${(0,I.Fl)(E,c.unit)}`}}function _s(o,t,e,n=!1){if(!((0,X.ee)(e,"baseline")&&((0,X.ee)(e,"during")?.end??1/0)===
1/0)||o.length===0)return;const r=(0,tt.j0)(e),i=r.faults.some(({beganAt:a})=>a!==void 0);for(const a of o){const{text:c,subject:d,bound:l}=a.criterion;if(l.times!==void 0&&!i)continue;const u=d.kind===
"gauge"?ra(a,d,r,n):r.requests.map(m=>oa(a,t,r,m)).find(Boolean);if(!u)continue;const f=`${a.firesWhen?"stop condition":"SLO guardrail"} "${c}"`;if("lost"in u){const m=`The ${f} has no data (${u.lost}\
), so the run was stopped.`;return new R.Nj(m,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"inconclusive"})}if(!i)return me(`The baseline already trips the ${f}: ${u.seen}.`);
const h=`The ${f} ${a.firesWhen?"fired":"was breached"}: ${u.seen}.`;return new R.Nj(h,"The faults were removed at once. The service does not hold under them.",{verdict:"failed"})}}const ia=["error_ra\
te","latency_p50","latency_p95","latency_p99"],qs=240,aa=250;function ca(o,t){const e=(0,X.TL)(o.slices,t),{count:n,errors:s,timeouts:r,sum:i,max:a}=(0,nt.oR)(e);if(n===0)return;const{rate:c}=(0,tt._5)(
o,t),d=(0,tt.SH)(e),l=ia.flatMap(f=>{const h=(0,Ze.j)(f,d,c);return h?[{metric:f,...h}]:[]}),[u]=(0,tt.xM)(o,e);return{samples:n,errors:s,timeouts:r,...Object.fromEntries(l.map(({metric:f,value:h})=>[
f,h])),throughput:c*(n-s)/n,latency_avg:i/n,latency_max:a,intervals:Object.fromEntries(l.map(({metric:f,interval:h})=>[f,h])),top_error:u&&(0,tt.Lz)(u[0]),outcomes:Object.fromEntries((0,X.RK)(e))}}function la({
probe:o,slices:t},{now:e,phases:n,faults:s}){const r=(0,X.ee)({phases:n},"ready")?.end??n[0]?.start??0,i=Math.max(aa,(e-(n[0]?.start??0))/qs,An(o.rate)/3)-X.$9/2,a=[...n.map(({start:d})=>d),...s.flatMap(
({beganAt:d})=>d??[])],c=[];for(const d of t.filter(({start:l,count:u})=>l>=r&&u>0)){const l=c.at(-1);l&&d.start<l.time+i&&!a.some(f=>l.time<f&&f<=d.start)?l.slices.push(d):c.push({time:d.start,slices:[
d]})}return c.map(({time:d,slices:l})=>{const u=(0,nt.oR)(l);return{time:d,error_rate:u.errors/u.count,latency_p50:(0,nt.YV)(u,.5),latency_p95:(0,nt.YV)(u,.95)}})}function da({failures:o,examples:t},e){
const n=(0,X.ee)(e,"baseline"),s=t.filter(({time:r})=>r>=(n?.start??0));return o.flatMap(r=>{const i=s.filter(c=>c.outcome===r),a=i.find(({time:c})=>c>=e.began)??i.at(-1);return a?{outcome:r,text:a.text}:
[]})}function hn(o,t){const e=(0,tt.j0)(o);return e.requests.map(n=>{const{name:s,type:r}=n.probe,i=t.get(s),a=(c,d=n)=>{const l=(0,X.ee)(e,c);return l&&ca(d,l)};return{name:s,type:r,recovery_time:Number.
isFinite(i)?i:void 0,lag_p99:(0,nt.YV)(n.lag,.99),...(0,Kt.bq)(c=>a(c)),steps:n.steps?.map(c=>({name:c.probe.name,...(0,Kt.bq)(d=>a(d,c))})),verify:(0,As.hR)(s,e),recovery:a("recovery"),failures:n.failures,
examples:da(n,e),timeline:la(n,e)}})}function ua(o){const t=(0,tt.j0)(o).requests.map(({slices:e})=>(0,nt.oR)(e.filter(({end:n,max:s})=>n+s>o.now-1e3))).filter(({count:e})=>e>0);return t.length===0?{}:
{latency:Math.max(...t.map(e=>(0,nt.YV)(e,.95))),errorRate:Math.max(...t.map(({errors:e,count:n})=>e/n))}}function ha(o,t){const e=At.CH.flatMap(i=>{const a=(0,$t.R1)(o,t,i).filter($t.V2),c={samples:a.
length,...(0,$t.nx)(a),avg:(0,$t.pQ)(a)};return a.length>0?[[i,c]]:[]}),n=o.samples.filter($t.V2).filter(({time:i})=>i>=(t[0]?.start??0)),s=Math.ceil(n.length/qs),r=n.flatMap(({time:i},a)=>a%s?[]:{time:i,
...(0,$t.nx)(n.slice(a,a+s))});return{name:o.gauge.name,unit:o.gauge.unit,...Object.fromEntries(e),timeline:r}}var ge=M(21579);const fa=2e3,to=(o,t)=>({name:o,kind:"command",id:String(t),exits:[],restarts:[],
output:""}),eo=(o,t)=>o.some(({exits:e})=>e.some(({time:n})=>n>=t));function pa(o,{launch:t},e){const n=o.map(({name:r,run:i})=>{const a=t(i),c=to(r,a.pid);return a.exited.then(d=>c.exits.push({time:e.
now(),code:d,...(0,ge.aN)(a.recent())})),{script:a,process:c}}),s=n.map(({process:r})=>r);return{processes:s,hasEnded:r=>eo(s,r),collect:()=>Promise.resolve(n.map(({script:r,process:i})=>structuredClone(
{...i,output:r.log()}))),stop:()=>Promise.all(n.map(({script:r})=>r.stop(fa)))}}const ma='{{.Actor.ID}} {{.Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}',ga=1e4,wa=3,va=3e3,fn=o=>(o/1e3).
toFixed(3);function ya(o,{launch:t,keepSecretsOf:e},n){if(o.members.length===0)return{processes:[],hasEnded:()=>!1,collect:()=>Promise.resolve([]),stop:()=>Promise.resolve()};for(const h of o.members)
e(h);const s=new Map(o.members.map(h=>[h.id,h])),r=(...h)=>t((0,x.aL)(o.docker(...h).argv)),i=Date.now(),a=[...[...s.keys()].map(h=>`container=${h}`),"event=die","event=start"],c=r("events",`--since=${fn(
i)}`,`--format=${ma}`,...a.map(h=>`--filter=${h}`));async function d(h,m,...g){const v=r("logs",...g,h),S=await n.atMost(m,v.exited);return await v.stop(0),S===0?v.log():""}const l=h=>[...c.log().matchAll(
new RegExp(`^${h} (die|start) (\\d+) ?(\\d*)`,"gm"))].map(([,m,g,v])=>({action:m,epoch:Number(g)/1e6,code:Number(v)})),u=h=>h+n.now()-Date.now();async function f({id:h,name:m,bystander:g},v){const S=l(
h),w=S.filter(({action:k})=>k==="die").map(async({epoch:k,code:P},rt)=>{const dt=[`--since=${fn(k-va)}`,`--until=${fn(k)}`],Y=rt<wa?await d(h,v,...dt):"";return{time:u(k),code:P,...(0,ge.aN)(Y)}}),y=S.
filter(({action:k})=>k==="start").map(({epoch:k})=>u(k)),E=d(h,v,`--since=${fn(i)}`,`--tail=${ga}`);return{name:m,bystander:g,kind:"container",id:h,exits:await Promise.all(w),restarts:y,output:await E}}
return{processes:[],hasEnded:h=>[...s.keys()].flatMap(l).some(({action:m,epoch:g})=>m==="die"&&u(g)>=h),collect:h=>Promise.all([...s.values()].map(m=>f(m,h))),stop:()=>c.stop(0)}}var no=M(32751);class $a{setting;stuck=[];plumbed=new Map;constructor(t){
this.setting=t}get notes(){return[...this.plumbed.values()].flatMap(({note:t})=>t??[])}async apply(t,e){const{scope:n}=this.setting;try{const s=await t.apply(e,n.signal);this.plumbed.set(t,s),s.note&&
this.setting.warn(s.note)}catch(s){s instanceof no.Q&&this.stuck.push(t),n.end(s)}}async undoAll(){const t=async([e,n])=>{try{await n.undo()}catch(s){this.stuck.push(e),this.setting.scope.end(s)}};await Promise.
all([...this.plumbed].reverse().map(t))}}const ba=100,ka=5,so={usual:5e3,hurried:500};class oo{plan;setting;clock;observer;experiment;trial;origin;phases=[];checks;plumbing;followed=[];due;stopTicking;constructor(t,e){
this.plan=t,this.setting=e;const{clock:n,scope:s,surroundings:r}=e,i=a=>()=>{try{a()}catch(c){s.end(c)}};this.origin=n.now(),this.clock=new Gt.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,i(
c))}),this.observer=new Yi(this.clock,s.end),this.checks=new un(this.clock,r,s.signal),this.plumbing=new $a(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),
...this.plan.containers.members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(t))}follow(t){this.followed.push(t)}async measure(t){
await this.observer.open(t,this.setting.surroundings),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,clock:s}=this,{scope:r,surroundings:i}=this.setting;await(0,it.Wh)(n.open(t.
probes,i),r.signal),await Promise.all(t.plumbing.map(f=>this.plumbing.apply(f,t.lifetime))),r.signal.throwIfAborted(),this.origin=this.setting.clock.now();const a=ya(t.containers,i,s),c=pa(e.background,
i,s);this.followed.push(c,a),t.onLaunch?.(c.processes.map(({id:f})=>Number(f)));const d=this.enter("ready");this.startProbes();let l=0;this.stopTicking=s.repeat(ba,()=>this.tick(++l%ka===0)),await this.
untilReady().catch(async f=>{throw await t.findDependencies?.(0),f}),await t.findDependencies?.(e.background.length>0?e.ready_timeout:0),d.end=n.mark();const u=this.enter("warmup",e.warmup);await this.
wait(e.warmup),u.end=n.markWarm()}handOver({experiment:t,stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"base\
line"}]:[],this.checks=new un(this.clock,this.setting.surroundings,this.setting.scope.signal),this.observer.sendOnly(void 0),this.setting.emit({type:"step",text:"the service is still running, and the \
last after phase is the baseline"})}async measureBaseline(){const{experiment:t,observer:e}=this,n=(0,X.ee)({phases:this.phases},"baseline"),s=n?0:js(t,this.history()),r=n??this.enter("baseline",s||void 0),
i=(0,wt.Jr)(t,"baseline"),a=Promise.all(i.map(u=>this.checks.inBaseline(u,t.duration)));await Promise.all([a,this.clock.pause(s,this.setting.scope.signal)]),n||(r.end=e.mark()),await this.until(()=>(0,X.
Is)(e,r.end)&&e.gauges.every(({samples:u})=>u.length>0));const c=this.history(),d=Qs(c)??_s(this.plan.stopConditions,t,c,!0);if(d)throw d;for(const{gauge:u,samples:f}of e.gauges)f.some($t.V2)||!t.probes.
some(({name:h})=>h===u.name)||this.setting.warn(`The probe ${u.name} has no data so far: ${f.at(-1)?.error}.`);const l=qi(t,c);if(l)throw l}async measureAfter(){const{experiment:t,observer:e}=this;this.
trial&&(this.trial.phases=[]);const n=this.enter("after",t.baseline);await this.wait(t.baseline),n.end=e.mark(),await this.until(()=>(0,X.Is)(e,n.end))}history(){const{trial:t,observer:e}=this;return{
now:this.clock.now(),began:t?.began??0,phases:[...this.phases,...t?.phases??[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.runs,...t?.checks??[]],processes:this.followed.
flatMap(({processes:n})=>n),interruptions:(t??this.setting).scope.errors.map(n=>n.interruption)}}async snapshot(){const t=structuredClone(this.history());for(const s of t.phases)s.end=Math.min(s.end,t.
now);const e=this.setting.scope.signal.aborted?so.hurried:so.usual,n=this.followed.map(s=>s.collect(e));return{...t,processes:(await Promise.all(n)).flat()}}enter(t,e){const n=this.open(t);return this.
announce(t,e),n}open(t){const e={name:t,start:this.observer.mark(),end:1/0};return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:this.clock.now()+e,this.setting.emit(
{type:"phase",phase:t,length:e})}async close(){const{scope:t}=this.setting;this.stopTicking?.(),this.observer.stop();const e=this.followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.
plumbing.undoAll(),...e]),this.plumbing.stuck}startProbes(){this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="after")?.start)}tick(t){const e=this.history(),{scope:n}=this.trial??this.
setting;if(!n.signal.aborted){const i=Qs(e)??_s(this.plan.stopConditions,this.experiment,e);i&&n.end(i)}const s=e.phases.findLast(({end:i})=>i>e.now)?.name,r=this.due===void 0?void 0:Math.max(0,this.due-
e.now);t&&s&&this.setting.emit({type:"progress",phase:s,left:r,...ua(e)})}async wait(t){const{signal:e}=this.setting.scope;await this.clock.pause(t,e),e.throwIfAborted()}async until(t,e=1/0){const{signal:n}=this.
setting.scope,s=await this.clock.eventually(t,{within:e,every:10,signal:n});return n.throwIfAborted(),s}async untilReady(){const{ready_timeout:t}=this.experiment;if(await this.until(()=>Ys(this.history()).
length===0,t))return;const e=[...this.plan.notes??[],...this.plumbing.notes];throw new R.Nj(`The service was not ready within ${(0,I.a3)(t)} (${Ys(this.history()).join("; ")}). ${e[0]??"Nothing was in\
jected."}`,e.length>0?"The reset may have ended the service. Let the run start it, with `background` or `compose`, and none is needed.":_i(this.experiment,this.history()),{verdict:"inconclusive"})}}const Sa=10,
Ma=3600,ro=200,Ta=150,Oa=o=>Math.max(ro,Math.min(o/Sa,1e3),o/Ma);class xa{planned;stage;trial;history;abrupt;steps;finished=Promise.resolve();constructor(t,e,n,s){this.planned=t,this.stage=n,this.trial=
s;const r=t.sitePlans.map(({plan:l})=>l),i=r.flatMap(l=>l.victims??[]),a=n.processes.filter(({id:l})=>i.includes(l)).map(({name:l})=>l);this.abrupt=r.some(l=>l.abrupt),this.steps=t.sitePlans.flatMap(({
site:l,operations:u})=>u.map(({operation:f})=>({operation:f,site:{label:l.label,readings:[]}})));const c=this.steps.map(({site:l})=>l),d=t.fault.name===void 0?e:`"${e}"`;this.history={name:e,label:d,...r[0]?.
traits,sites:c,undo:"done",ends:[...a,...t.fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,s=n.mark();e.beganAt=s,e.undo="unknown";const r=this.steps.map(({operation:c})=>this.
apply(c)),i=Promise.all(r).then(c=>{if(!c.some(Boolean))return;const d={start:this.abrupt?s:n.mark(),end:1/0};e.appliedAt=this.abrupt?this.stage.clock.now():d.start,e.window=d,(0,it.eG)(t,()=>{d.end=n.
markLifting()})}),a=this.steps.map(async({site:c},d)=>this.hold(await r[d],c,t));this.finished=Promise.all([i,...a]).then(()=>{e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await i}async undone(){
await this.finished}async apply(t){try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+Ds._p,this.trial.signal)}catch(e){e instanceof no.Q&&(this.history.undo="fail\
ed"),this.trial.end(e);return}}async hold(t,e,n){if(t){await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(s){this.history.undo="failed",this.trial.end(s)}}}async read(t,{readings:e},n){
const{clock:s}=this.stage;let r=!1;const i=async()=>{if(this.history.once&&e.some(({state:l})=>l==="on"))return;const c=s.now(),d=await t.evidence?.().catch(l=>({state:"unknown",text:(0,R.bD)(l)}));d&&
!r&&e.push({time:c,...d})};for(await s.pause(ro,n);!n.aborted;)await(0,it.Wh)(i(),n).catch(c=>{n.aborted||this.trial.end(c)}),await s.pause(Oa(this.planned.fault.duration),n);const a=i();await(0,it.Wh)(
a,this.trial.signal).catch(()=>s.atMost(Ta,a)),r=!0}}const io=100,Ea=2e3;function ja({fault:{name:o,type:t}},e,n){return o!==void 0?o:n.filter(({fault:s})=>s.type===t).length>1?`${t} (fault ${e+1})`:t}
async function Pn(o,t){const{faults:e}=t,{clock:n,setting:s}=o,r=new it.DK(s.scope.signal),i=e.map((l,u)=>new xa(l,ja(l,u,e),o,r)),a=new un(n,s.surroundings,r.signal),c={scope:r,began:n.now(),phases:[],
faults:i.map(({history:l})=>l),checks:a.runs};return o.trial=c,o.observer.sendOnly(t.only),await r.attempt(()=>Ia(o,c,i,a,t)),o.observer.sendOnly(void 0),r.errors.every(({verdict:l})=>l==="failed"||l===
"inconclusive")&&c.faults.some(({window:l})=>l)&&(await s.scope.attempt(()=>La(o,c,a,t)),await Aa(o,c,t)),r.close(),o.snapshot()}async function Aa(o,t,{brief:e}){const{clock:n,observer:s,setting:r}=o,
i=(0,X.ee)(t,"during")?.end??0,a=e&&!o.hasEnded?Math.max(0,...s.requests.map(({probe:d})=>d.timeout)):0,c={within:Ea+a,signal:r.scope.signal};await n.eventually(()=>(0,X.Is)(s,i),c)}async function Ia(o,t,e,n,{
duration:s,isDecided:r,endsAtCrash:i}){const{clock:a,observer:c,experiment:d}=o,{scope:l}=t;if(t.faults.some(({takesPods:S})=>S)&&Os(o.history())===0)throw me("No pod of the target is Ready.");const u=Math.
min(...e.map(({planned:S})=>S.fault.start_after));u>0&&await a.pause(u,l.signal),l.signal.throwIfAborted();const f=new it.DK(l.signal),h=e.map(S=>({injector:S,on:new it.DK(f.signal),...S.planned.fault})),
m=h.filter(({start_after:S})=>S===u);let g,v=Promise.resolve();(0,it.eG)(f.signal,()=>{g&&(g.end=c.markLifting())});try{m.some(({injector:k})=>k.abrupt)&&(g=o.open("during")),await(0,it.Wh)(Promise.all(
m.map(({injector:k,on:P})=>k.inject(P.signal))),l.signal),g??=o.open("during"),o.announce("during",s-u);const S=(k,P)=>(0,it.eG)(f.signal,a.after(k-u,P));for(const{injector:k,on:P,start_after:rt,duration:dt}of h)
rt>u&&S(rt,()=>{k.inject(P.signal).catch(l.end)}),rt+dt<s&&S(rt+dt,()=>P.close());const w=(0,wt.Jr)(d,"during");v=Promise.all(w.map(k=>n.underEach(t.faults,k,f.signal).catch(l.end))),w.length>0&&d.probes.
length===0&&v.then(()=>f.close());const y={within:s-u,every:io,signal:f.signal},E=()=>i===!0&&o.hasEnded;r?await a.eventually(()=>E()||r(o.history()),y):await a.pause(y.within,f.signal),g.whole=!l.signal.
aborted}finally{f.close(),await Promise.all([v,...e.map(S=>S.undone())])}}async function La(o,t,e,{duration:n,brief:s,endsAtCrash:r}){const{experiment:i,clock:a,setting:c}=o,d=!s&&!t.scope.signal.aborted,
l=o.enter("recovery"),u=new it.DK(c.scope.signal),f=(0,Wt.Fv)(i).map(g=>e.untilItPasses(g,n,u.signal).catch(c.scope.end));function h({state:g,after:v}){const S=(0,X.ee)(t,"after")!==void 0,w=g==="watc\
hing"||g==="done",y=w&&d&&v.end>v.start;l.end=w?v.start:1/0,t.phases=[...t.phases.filter(({name:E})=>E!=="after"),...y?[{name:"after",...v}]:[]],y&&!S&&o.announce("after",Math.max(0,v.end-a.now())),S&&
!y&&o.announce("recovery")}function m(){const g=pe(i,(0,tt.j0)(o.history()));return!g||r&&o.hasEnded?!0:(h(g),g.state!=="lagging"&&(g.state!=="watching"||!d))}try{await a.eventually(m,{within:1/0,every:io,
signal:u.signal})}finally{u.close(),await Promise.all(f)}}async function Na(o,t,e,n,{kept:s,search:r,keeps:i}={}){const{scope:a}=n,c=s?.stage??new oo(o,n);let d=t,l,u=!1,f=[];try{await a.attempt(async()=>{
s?c.handOver(o,s.after):await c.start(),d=await(0,it.Wh)(e(),a.signal),await c.measureBaseline(),await r?.(c)}),l=r!==void 0&&c.trial!==void 0?await c.snapshot():await Pn(c,{faults:d,duration:o.experiment.
duration}),r||await a.attempt(async()=>{l=await Ji(c,l)}),u=!a.signal.aborted&&i?.(c,l)===!0}finally{u||(f=await c.close())}const h=d.map(g=>bs(g).some(v=>f.includes(v))),m=l.faults.map((g,v)=>h[v]?{...g,
undo:"failed"}:g);return{...l,faults:m}}function Ra(o,t){const e=t.filter(n=>!o.interruptions.some(({message:s})=>s===n.message));return{...o,interruptions:[...o.interruptions,...e.map(n=>n.interruption)]}}
function ao(o,t,e){const{name:n,kind:s,exits:r,restarts:i,output:a}=o,c=(0,Pt.r$)(o,t),d=c??r.at(-1);return{name:n,kind:s,exit_code:d?.code,ended_at:d?.time,exits:r.map(({time:l})=>l),restarts:i.length,
crashed:c!==void 0,error:c?.error,output:c?.excerpt||(0,ge.lS)(a),log:e}}function Dn(o,t){const e=(0,Kt.bq)(n=>{const s=(0,Wt.ky)(t,o,n).at(-1);return s&&{status:s.status,exit_code:s.exit_code,duration:s.
end-s.start,output:s.output}});return{name:o,...e}}function co(o,{recoveryTimes:t,...e},n){const s=e.criteria.flatMap(({check:r})=>r??[]);return{...e,faults:o.faults.map(r=>({...(0,Vt.ls)(r),removed:r.
undo==="done",...r.window&&{start:r.beganAt,end:r.removedAt}})),phases:o.phases.map(({name:r,start:i,end:a})=>({name:r,start:i,end:a})),probes:hn(o,t),metrics:o.gauges.map(r=>ha(r,o.phases)),checks:s.
map(r=>Dn(r,o)),processes:o.processes.map((r,i)=>ao(r,o,n[i]))}}function Ca({mode:o},{scan:t},e,n){const[s,...r]=e?.violations??[],i=(0,At.QZ)([s?"blocked":"planned",...n.map(f=>f.verdict)]),a=n.map(f=>f.
interruption),c=a.find(f=>f.verdict===i),l=o==="authorize"?"The policy allows it.":`${t?"The policy allows a scan, and will judge each trial once its dependency is found.":"The policy allows it and it\
s targets are ready."} Nothing was run.`,u=s&&s.message+(r.length>0?` (and ${r.length} more)`:"");return{verdict:i,reason:c?.message??u??l,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:ln(
a,c)}}function Pa(o){const t=[...o.range?.required?[{text:o.range.required.text,status:"inconclusive"}]:[],...o.success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),
...(0,wt.MP)(o).map(({name:e})=>({text:(0,wt.Zm)(e),verify:e,status:"inconclusive"})),...(0,wt.Ji)(o).map(({name:e})=>({text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],
processes:[],criteria:t}}function Fn(o,{request:t,authorizer:e},{decision:n,planned:s,provision:r,measured:i,warnings:a},c){const{name:d,file:l,line:u,description:f,target:h}=o,{source:m,digest:g}=(0,ft.
cu)(e.policy),v=(s??o.faults.map(w=>({fault:w,sitePlans:[]}))).map(jr),S=i??{...Ca(t,o,n,c),...Pa(o)};return{name:d,file:l,line:u,description:f,environment:n?.environment??t.environment??h.environment??
"unknown",...S,policy:n?.policy??{source:m,digest:g,decision:"undecided",environments:[],approvals:[],pending:[]},violations:n?.violations??[],provision:r,faults:v.map((w,y)=>({...w,...i?.faults[y]})),
warnings:[...a,...S.warnings]}}const lo=(o,t,e)=>({...o,verdict:t,reason:`Not run, because ${e}.`,skipped:!0,faults:[],criteria:[]}),Bn=(o,t)=>t.toSorted((e,n)=>(0,zt._S)(o,e.value)-(0,zt._S)(o,n.value));
function Da(o,t){const e=Math.sqrt(o*t),n=Number(e.toPrecision(2));return Math.abs(n-e)<Math.abs(o-t)/8?n:Number(e.toPrecision(3))}function uo(o,t){if(t.length>=(0,zt.OC)(o))return;const e=Bn(o,t),n=e.
findIndex(({outcome:a})=>a==="breaks"),s=(0,zt.Id)(o).find(a=>!t.some(c=>c.value===a));return n<0&&s!==void 0?s:[e.findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,d]=[e[a-1]?.value,e[a]?.
value];return c===void 0||d===void 0?[]:(0,zt._S)(o,d)/(0,zt._S)(o,c)>zt.Nd+1e-9?Da(c,d):[]})[0]}function ho(o,t){const e=Bn(o,t),n=e.findIndex(({outcome:i})=>i!=="holds"),s=(n<0?e:e.slice(0,n)).at(-1)?.
value,r=e.find(({outcome:i})=>i==="breaks")?.value;return{parameter:o.parameter,unit:o.unit,holds:s,breaks:r,steps:e}}function fo(o,t){const e=(0,zt._S)(o,o.required?.value??o.from),n=Bn(o,t).filter(({
value:s})=>(0,zt._S)(o,s)<=e);return n.find(({outcome:s})=>s==="breaks")??n.find(({outcome:s})=>s!=="holds")??n.at(-1)}function Fa(o,t){const e=fo(o,t);return e?.outcome==="breaks"?"missed":e?.outcome===
"holds"&&e.value===(o.required?.value??o.from)?"met":"inconclusive"}function po({parameter:o,unit:t="number",holds:e,breaks:n,steps:s}){const r=c=>(0,I.Fl)(c,t),i=s.find(({outcome:c})=>c==="inconclusi\
ve");if(e===void 0)return n!==void 0&&!i?`It breaks already at ${o} ${r(n)}.`:`It was not seen to hold at any ${o}${n===void 0?"":`, and breaks at ${r(n)}`}.`;const a=`It holds to ${o} ${r(e)}`;return n!==
void 0?`${a}, and breaks at ${r(n)}.`:i?`${a}, and from ${r(i.value)} on it could not be told.`:`${a}, the harshest that was tried.`}const Ba={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},
Ua=.45,mo=o=>o.subject!==void 0&&o.phase==="after"&&!("metric"in o.subject&&o.subject.metric==="recovery_time");function Ha(o,{recovery_time:t}){const e=hn(o,new Map).flatMap(s=>s.during??[]),n=s=>e.length>
0?Math.max(...e.map(r=>r[s]??0)):void 0;return{error_rate:n("error_rate"),latency_p95:n("latency_p95"),recovery_time:t}}function Ga(o,t){const e=t.faults.flatMap(({window:r})=>r??[]),n=t.requests.some(
({slices:r})=>e.some(i=>{const a=(0,X.TL)(r,i);return(0,tt.X5)(a,c=>(0,tt.om)(c,i))>Ua*(0,tt.X5)(a,({count:c})=>c)}));if(o.verdict!=="passed"||!n)return o;const s="Many requests were still waiting whe\
n the step ended.";return{...o,verdict:"inconclusive",reason:s,error:{message:s,hint:"Lengthen `duration`.",kind:"user_fixable"}}}function Wa(o,t,e){const{required:n,unit:s,from:r,to:i}=o;if(!n)return[];
const a=i>r?">=":"<=";return[{text:n.text,status:t,unit:s,operator:a,limit:n.value,observed:e.holds}]}class Va{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){this.experiment=
t,this.range=e}async on(t,e,n){const{experiment:s,range:r,steps:i}=this,{scope:a,emit:c}=t.setting;this.needsRestart=!1;const d=[],l=()=>uo(r,i)??this.unaudited(d);for(let u=l();u!==void 0;u=l()){if(this.
made++,this.made>(0,zt.JS)(r))return;d.push(u);const f=this.experimentAt(u),h=await e(f);if(!h)return a.close();const{history:m,isWell:g}=await this.make(f,h,t),v=Ga(Is(f,m),m),S=Ba[v.verdict];if(!S)return t.
trial?.scope.errors.forEach(a.end);const w=S==="holds"?void 0:v.reason,y=i.findIndex(E=>E.value===u);if(y>=0&&i.splice(y,1),i.push({value:u,outcome:S,reason:w,...Ha(m,v),faults:h,history:m,judgement:v}),
c({type:"step",text:`${r.parameter} ${(0,I.Fl)(u,r.unit)}: ${S}${w?`. ${w}`:""}`}),!g)return this.leaveBroken(u);if(n&&m.interruptions.length>0)break}t.experiment=s,this.last=await zs(t)}measure(t,e){
const{experiment:n,range:s,steps:r,last:i}=this,a=fo(s,r);if(!a)return;const c=ho(s,r.map(Y=>({...Y,faults:void 0,history:void 0,judgement:void 0}))),d=Fa(s,r),l=`At ${(0,I.Fl)(a.value,s.unit)}: ${a.reason??
"the climb ended here."}`,u={...a.judgement.error,verdict:d==="missed"?"failed":"inconclusive",message:`${this.describe(c)} ${l}`},f=this.criteriaAfter(),h=this.lateTrouble(),m=({verdict:Y})=>c.breaks!==
void 0&&(Y==="failed"||Y==="inconclusive"),g=t.map(Y=>Y.interruption),v=[...g,...h],S=[...d==="met"?[]:[u],...v.filter(Y=>!m(Y)),...f.length>0?(0,Ss.B)({experiment:n,history:i??a.history,criteria:f}):
[]],{verdict:w,chief:y}=Tn(S),E=co(a.history,a.judgement,e(a.history)),k=`at ${s.parameter} ${(0,I.Fl)(a.value,s.unit)}`,P=Y=>({...Y,note:Y.note?`${k}: ${Y.note}`:k}),rt=i?hn(i,new Map):[];return{measured:{
...E,verdict:w,reason:y?.message??this.describe(c),error:On(y),criteria:[...Wa(s,d,c),...E.criteria.map(P),...f],probes:E.probes.map(Y=>({...Y,after:rt.find(({name:vt})=>vt===Y.name)?.after})),checks:[
...E.checks,...i?(0,wt.Jr)(n,"after").map(({name:Y})=>Dn(Y,i)):[]],warnings:[...E.warnings,...v.filter(m).map(({message:Y})=>Y),...ln(g,y)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=ho(
this.range,this.steps);return e===void 0||t.includes(e)||this.criteriaAfter().length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return po(t);const s=`The service has not com\
e back from ${(0,I.Fl)(e,n.unit)}, and this run cannot start it again.`;return`${po(t)} ${s}`}experimentAt(t){const{experiment:e,range:n}=this,s=e.checks.map(r=>({...r,when:r.when.filter(i=>i!=="after")}));
return{...e,range:void 0,baseline:0,faults:e.faults.map((r,i)=>i===n.index?{...r,...n.at(t)}:r),checks:s.filter(({when:r})=>r.length>0),success_criteria:e.success_criteria.filter(r=>!mo(r))}}async make(t,e,n){
const s=e.some(({fault:c,sitePlans:d})=>c.ends?.length||d.some(({plan:l})=>l.victims?.length));n.experiment=t;const r=await Pn(n,{faults:e,duration:t.duration,endsAtCrash:!s}),i=!n.hasEnded&&pe(t,(0,tt.
j0)(r))?.state!=="overdue",{signal:a}=n.setting.scope;return!i||a.aborted?{history:r,isWell:i}:{history:{...r,verifications:await n.observer.readBack(a)},isWell:i}}leaveBroken(t){const{experiment:e,range:n,
steps:s}=this,{background:r,compose:i,setup:a}=e;r.length+a.length===0&&i===void 0?this.ruinedAt=t:this.needsRestart=uo(n,s)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,
last:e}=this,n=s=>({text:s,status:"inconclusive",note:"the after phase did not run"});return[...(0,wt.i)(t).filter(mo).map(s=>e?(0,Xe.PO)(s,{experiment:t,history:(0,tt.j0)(e)}):n(s.text)),...(0,wt.Jr)(
t,"after").map(s=>e?(0,Wt.GE)({...s,when:["after"]},e):n(s.name))]}lateTrouble(){const{experiment:t,last:e}=this,n=e&&(0,X.ee)(e,"after");if(!n)return[];const s=(0,tt.j0)(e).requests.flatMap(i=>In(t,e,
i,n)??[]);return[...(0,Pt.d_)("service",e).map(({message:i})=>i),...s.map(i=>`The service did not stay recovered: ${i}.`)].map(i=>({verdict:"failed",message:i}))}}const Yt=(o,t)=>o.filter(e=>e.trial===
t&&e.only===void 0),qt=(o,t)=>Yt(o,t).findLast(({state:e,crash:n})=>e==="tested"&&!n),qe=(o,t)=>o?.probes.find(e=>e.name===t),pn=(o,t)=>qe(o.find(({only:e,state:n})=>e===t&&n==="tested")??qt(o,"slow"),
t),go=5,Ka=.7;function wo({probes:o},t){const e=o.map(s=>s.kind==="request"?s.path:void 0),n=e[o.findIndex(s=>s.name===t)];return n!==void 0&&e.indexOf(n)===e.lastIndexOf(n)?n:t}const vo=(o,{name:t,fails:e})=>e&&
qt(o,"down")!==void 0&&!qe(qt(o,"down"),t)?.errs;function yo(o){const t=qt(o,"hang")?.probes??[],e=t.filter(s=>vo(o,s)&&pn(o,s.name)?.slowed===!1);return t.some(s=>!e.includes(s)&&(s.fails||s.slowed))?
e.map(({name:s})=>s):[]}function za({subject:o,readings:t},{usual:e}){return o.isHttp?e:Math.max(e,qt(t,"slow")?.traffic??0)}function Ya(o,t){const{experiment:e,subject:n,readings:s}=o,{trial:r,crash:i,
unrecovered:a,load:c,writes:d}=t,l=[],u=(w,y,E,k={})=>l.push({finding:w,trial:r,isSure:y,effect:E,evidence:[],probes:[],...k}),f=(w,y,E)=>{const k=y.map(({name:vt})=>wo(e,vt)),P=y.flatMap(({failures:vt},oe)=>vt.
map(Ie=>`${k[oe]}: ${Ie}`)),rt=y.some(({clearly:vt})=>w==="hang"?vt.hangs:vt.fails),dt=w==="hang"&&y.every(({queues:vt})=>vt),Y=new Intl.ListFormat("en-GB").format(k);y.length>0&&u(w,rt,E(Y),{evidence:P,
isBacklog:dt,probes:y.map(({name:vt})=>vt)})};if(i&&u("crash",i.isFailure,i.message,{evidence:[i.how],output:i.output}),d&&u("bad_write",!0,d[0]??"",{evidence:d.slice(1)}),a){const w=`${(0,I.a3)(e.recovery_timeout)}\
 after it was back, ${a.problem}`;u("no_recovery",a.isClear&&r!=="slow",w,{isBacklog:r==="slow"})}const h=yo(s),m=t.probes.filter(({name:w})=>!h.includes(w)),g=r==="reset"&&a?[]:m.filter(({hangs:w})=>w),
v=e.probes.find(({name:w})=>w===g[0]?.name);if(v?.kind==="request"&&f("hang",g,w=>`${w} had no answer after ${(0,I.a3)(v.timeout)}`),r==="hang"){const w=t.probes.filter(({name:y,fails:E})=>E&&h.includes(
y));f("spillover",w,y=>`${y} failed too, without using it`)}if(["down","error"].includes(r)&&e.scan?.optional.includes(n.name)){const w=m.filter(({fails:y})=>y);f("now_required",w,y=>`${y} failed, tho\
ugh ${n.name} is listed as optional`)}const S=c&&za(o,c);if(S&&c.rate>go*S&&["hang","down","error"].includes(r)){const w=c.gauge.endsWith(".calls")?"calls":"connects",y=`it got ${Math.round(c.rate/S)}\
\xD7 the ${w}: ${(0,I.Fl)(Math.round(c.rate),"per_second")}`,E={gauge:c.gauge,rate:Math.min(go*S,Ka*c.rate),over:c.showsIn};u("retry_storm",!1,y,{limit:E})}return l}function tn(o){const t=gt.aO.flatMap(
r=>Yt(o.readings,r)).flatMap(r=>Ya(o,r)),e=({finding:r,trial:i})=>t.filter(a=>a.finding===r&&(a.trial===i||r==="retry_storm")).length>1,n=gt.aO.flatMap(r=>gt.TG.flatMap(i=>{const a=t.filter(d=>d.trial===
r&&d.finding===i),[c]=a;return c?a.find(({isSure:d})=>d)??{...c,isSure:e(c)}:[]})),s=r=>n.some(i=>i.isSure&&i.finding===r);return{established:n.filter(({finding:r})=>s(r)),doubtful:n.filter(({finding:r})=>!s(
r))}}const Qa=.7,Ja=1.5,Xa="The probes never waited for it, so what a request does when it fails was not tested. It may be behind a cache, or serve other work.";function $o({experiment:o,subject:t,readings:e}){
const n=Yt(e,"slow").at(-1)?.state==="idle",s=o.probes.some(i=>i.kind==="request"&&i.verifies),r={slow:!0,hang:!n,down:!0,reset:!0,error:!n&&t.isHttp,lost_reply:!n&&s};return t.obstacle?[]:gt.aO.filter(
i=>r[i])}const en=o=>{const t=o.filter(e=>e!==void 0);return t.length>0?Math.max(...t):void 0},Un=o=>(0,I.a3)(Number(o.toPrecision(2)));function Za({trial:o,state:t,probes:e}){if(t!=="tested")return{idle:"\
no traffic",spoilt:"not tested",refused:"refused"}[t];if(o==="reset")return"recovers";if(o==="lost_reply")return"writes intact";const n=e.filter(a=>a.slowed),s=e.filter(({fails:a})=>a),r=en(n.map(a=>a.
added))??0;if(o==="slow"&&s.length===0)return r>gt.WQ/4?`+${Un(r)}`:"no effect";const i=en([...s,...n].map(a=>a.wait))??0;return s.length>0?n.length>0?`fails in ${Un(i)}`:"fails fast":n.length>0?`work\
s in ${Un(i)}`:"no effect"}function _a(o,t){const e=Yt(o.readings,t),n=e.findLast(({state:l})=>l==="tested")??e.at(-1),s=n?.state==="tested",{established:r,doubtful:i}=tn(o),a=l=>l.flatMap(u=>u.trial===
t?u.finding:[]),[c,d]=[a(r),a(i)];return c.length>0?{trial:t,tested:s,outcome:c.join(", "),findings:c}:d.length>0?{trial:t,tested:s,outcome:`${d.join(", ")}, seen once`,unconfirmed:d}:{trial:t,tested:s,
outcome:n?Za(n):"not tried"}}function qa({obstacle:o},t){return o?`Not tested. ${o.message} ${o.hint}`.trim():t===!1?Xa:void 0}function bo(o){const{experiment:t,subject:e,readings:n}=o,s=yo(n),r=t.probes.
map(({name:w})=>w).filter(w=>!s.includes(w)),i=qt(n,"hang"),a=qt(n,"down"),c=(w,y)=>{const E=Yt(n,y).flatMap(k=>qe(k,w)??[]);return E.length>0&&E.every(k=>k.fails)},d=["down","error",...Yt(n,"down").some(
({crash:w})=>w)?["hang"]:[]],l=r.filter(w=>d.some(y=>c(w,y))),u=w=>pn(n,w)?.slowed&&(qe(i,w)?.slowed??!0),f=r.filter(w=>l.includes(w)||c(w,"hang")||u(w)),h=Yt(n,"slow").some(({state:w})=>w==="tested"||
w==="idle"),m=f.length>0||(h?!1:void 0),g=f.map(w=>[w,Math.floor((pn(n,w)?.added??0)/gt.WQ+1-Qa)]),v=i?.probes.filter(({name:w})=>f.includes(w))??[],S=en(n.map(({trial:w,load:y})=>y&&w!=="slow"?y.rate/
y.usual:void 0))??0;return{name:e.name,address:e.address,used:m,required_by:l,optional:a!==void 0&&l.length===0,round_trips:Object.fromEntries(g.filter(([,w])=>w>0)),gives_up_after:v.some(({hangs:w})=>w)?
void 0:en(v.map(({wait:w})=>w)),recovery_time:n.some(w=>w.crash??w.unrecovered)?void 0:en(n.map(w=>w.recoveryTime)),retries:S>=Ja?Math.round(S*10)/10:void 0,note:qa(e,m),trials:$o(o).map(w=>_a(o,w))}}
const tc={now_required:o=>`Go on without ${o} when it fails. If it is needed now, take it out of \`scan.optional\`.`,crash:o=>`Handle the errors of the ${o} client, also on idle connections. In Node, \
catch each promise, and listen for 'error' on the client, the pool and each connection taken from it.`,bad_write:o=>`Make each write to ${o} safe to repeat, as with an idempotency key, and acknowledge\
 it only once it is stored.`,no_recovery:o=>`Throw a broken connection to ${o} away, and connect again with a back-off that never gives up.`,hang:o=>`Put a timeout on each call to ${o}, on connecting,\
 and on the wait for a pooled connection, and a deadline on retries.`,spillover:o=>`Give ${o} a pool or workers of its own and a short timeout, so that waiting for it cannot use up what other requests\
 need.`,retry_storm:o=>`Make fewer retries to ${o}, as with a retry budget or a circuit breaker. A growing, jittered back-off calms reconnects, but only delays retried calls.`},ec=o=>`Each request end\
s, but too slowly for the probes' rate, so they queue. Stop calling ${o} while it fails or lags, refuse requests when the queue is long, or add workers. If real traffic is lighter, lower the probe's \`\
rate\`.`;function nc(o,t,e){const n=o.subject.name,{established:s}=tn(o);return gt.TG.flatMap(r=>{const i=s.find(l=>l.finding===r&&l.isSure);if(!i)return[];const a=t.known.filter(l=>l.dependency===n&&
l.finding===r),c=a.find(({until:l=e})=>l>=e),d=!c&&a[0]?[`It was accepted until ${a[0].until}.`]:[];return{finding:r,dependency:n,trial:i.trial,message:`${(0,gt.$S)(n,i.trial)} \u2192 ${i.effect}`,evidence:[
...d,...i.evidence],output:i.output||void 0,hint:i.isBacklog?ec(n):tc[r](n),known:c!==void 0||t.acceptsAll===!0,reason:c&&[c.reason,c.until&&`until ${c.until}`].filter(Boolean).join(", "),sign:i}})}const ko=(o,{
subjects:t,readings:e})=>t.map(n=>({experiment:o,subject:n,readings:e.filter(({dependency:s})=>s===n.name)})),nn=(o,t)=>({verdict:"inconclusive",message:o,hint:t});function sc({subject:o,readings:t},{
used:e,trials:n}){const{name:s,obstacle:r}=o;return r?r.isHarmless?[]:[nn(`${s} was not tested. ${r.message}`,r.hint)]:n.flatMap(({trial:i,tested:a})=>{const{state:c,why:d}=Yt(t,i).at(-1)??{};if(a||c===
"idle"&&i==="reset"||e===!1&&c!=="spoilt")return[];const l=d?.message??(c?"The service sent it nothing.":"The scan ended before that.");return nn(`"${(0,gt.$S)(s,i)}" was not tested. ${l}`,d?.hint??"R\
un the scan again.")})}const oc=o=>tn(o).doubtful.flatMap(({trial:t,effect:e})=>{const n=Yt(o.readings,t);if(n.filter(({state:i})=>i==="tested").length>1)return[];const s=n.find(({state:i})=>i!=="test\
ed")?.why,r=`${(0,gt.$S)(o.subject.name,t)} \u2192 ${e}`;return nn(`Seen once, and no other try could check it: ${r}.${s?` ${s.message}`:""}`,s?.hint??"Run the scan again.")});function rc({background:o,
compose:t},e){const n=e.map(({name:r})=>r).join(", ");if(n)return nn(`No dependency that the probes wait for was tested. The service connects to ${n}.`,"Scan a URL that makes the service use one, and \
not a health check or a cached page. Declare one that is on another machine under `dependencies`.");const s=t===void 0&&o.length>0?" For a service in containers, use `compose` in place of a start comm\
and.":"";return nn("The service was not seen to connect to anything.",`Scan a URL that makes it use a database, a cache or another service. A scan sees TCP on Linux, and no Unix socket: use 127.0.0.1 \
in place of one.${s}`)}function ic({optional:o,known:t},e,n,s){const r=s.map(({name:d})=>d),i=[...new Set([...o,...t.map(({dependency:d})=>d)])].filter(d=>!r.includes(d)),a=d=>s.some(l=>l.name===d&&l.
trials.some(({tested:u})=>u)),c=t.filter(({dependency:d,finding:l})=>a(d)&&!n.some(u=>u.dependency===d&&u.finding===l));return[...i.map(d=>`The scan lists ${d}, and no such dependency was found.${(0,pt.
ZA)(d,r)}`),...c.map(({dependency:d,finding:l})=>`The known ${l} of ${d} was not found. Take it out of \`scan.known\`.`),...e.flatMap(d=>tn(d).doubtful.map(({trial:l,effect:u})=>`Seen once and not con\
firmed, so no finding: ${(0,gt.$S)(d.subject.name,l)} \u2192 ${u}.`))]}function ac(o,t){const e=c=>new Intl.ListFormat("en-GB").format(c.map(({name:d})=>d)),n=o.filter(c=>c.used===!0),s=o.filter(c=>c.
used===!1),r=n.flatMap(c=>c.trials).filter(({tested:c})=>c),i=`${(0,I.LS)(r.length,"trial")} on ${e(n)}`,a=t.length>0?`No new finding in ${i}; ${t.length} known.`:`No finding in ${i}.`;return s.length>
0?`${a} The probes never waited for ${e(s)}.`:a}function cc(o,t,e){const{interruptions:n,criteria:s,today:r}=e,i=ko(o,e),a=i.map(k=>({known:k,facts:bo(k)})),c=a.map(({facts:k})=>k),d=({known:k,finding:P})=>(k?
gt.TG.length:0)+gt.TG.indexOf(P),l=i.flatMap(k=>nc(k,t,r)).sort((k,P)=>d(k)-d(P)),u=l.filter(({known:k})=>!k),f=u.length>1?` (and ${(0,I.LS)(u.length-1,"more finding")})`:"",h=a.flatMap(({known:k,facts:P})=>[
...sc(k,P),...oc(k)]),m=[...u.map(({message:k})=>({verdict:"failed",message:k+f})),...n,...h,...c.some(({used:k})=>k)?[]:[rc(o,c)],...s.filter(({status:k})=>k!=="met").map(({text:k,status:P,note:rt})=>({
verdict:P==="missed"?"failed":"inconclusive",message:`The check "${k}" did not pass after the trials${rt?`: ${rt}`:""}.`}))],{verdict:g,chief:v}=Tn(m),[S]=g==="failed"?[...n,...h].filter(k=>k!==v):[],
w={verdict:g,reason:v?.message??ac(c,l),error:On(v),warnings:[...ln(n,v),...S?[`${S.message} ${S.hint}`]:[],...n.length>0?[]:ic(t,i,l,c)]},y=o.probes.filter(({kind:k})=>k==="request"),E=Object.fromEntries(
y.map(({name:k})=>[k,wo(o,k)]));return{outcome:w,probes:E,dependencies:c,findings:l}}function lc(o){const t=o.flatMap(e=>e.processes.map(n=>({process:n,history:e})));return[...new Set(t.map(({process:e})=>e.
name))].flatMap(e=>{const n=t.filter(({process:i})=>i.name===e),s=n.find(({process:i})=>i.exits.length>0)??n.at(-1),r=n.map(({process:i})=>i.output).filter(Boolean).join(`
[started again]
`);return s?{...s,output:r}:[]})}function dc({experiment:o,last:t}){const e=t&&(0,X.ee)(t,"after");return e?[...t.processes.filter(({exits:s})=>s.some(({time:r})=>r>=((0,X.ee)(t,"baseline")?.start??0))).
map(({name:s})=>`${s} ended after the last trial`),...(0,tt.j0)(t).requests.flatMap(s=>In(o,t,s,e)??[])].map(s=>({verdict:"inconclusive",message:`${s}.`,hint:"Read the service's log, and run the scan \
again.",kind:"retryable"})):[]}function uc(o,t,e){const{experiment:n,settings:s,service:r,readings:i,last:a}=o,{found:c,unmatched:d}=r.inventory,l=a?(0,wt.Ji)(n):[],u=a?l.map(k=>(0,Wt.GE)(k,a)):[],{outcome:f,
findings:h,...m}=cc(n,s,{subjects:o.cases.map(({subject:k})=>k),readings:i,criteria:u,interruptions:[...e.map(k=>k.interruption),...dc(o)],today:(0,I.Ec)()}),{warnings:g}=f;e.length===0&&g.push(...d.map(
k=>`\`scan.ignore\` lists ${k}, which the service was not seen to dial.`));function v(k){try{return k()}catch(P){g.push(`A file could not be saved: ${(0,R.bD)(P)}.`);return}}v(()=>t.exported.clear());
const S={patience:s.patience,cwd:t.world.cwd,environment:t.request.environment},w=h.map(k=>{const P=c.find(({dependency:dt})=>dt.name===k.dependency);return{...k,sign:void 0,experiment:v(()=>P&&t.exported.
write(`${k.dependency}-${k.finding}`,De(k,P,n,S)))}}),y=a??r.runs.at(-1),E=y?.phases.filter(({name:k})=>k!=="during"&&k!=="recovery")??[];return{...f,criteria:u,scan:c.length>0?{...m,findings:w}:void 0,
faults:o.faults.map(({history:k})=>({...(0,Vt.ls)(k),removed:k.undo==="done",start:k.beganAt,end:k.removedAt})),phases:E.map(({name:k,start:P,end:rt})=>({name:k,start:P,end:rt})),probes:y?hn({...y,phases:E},
new Map).map(k=>({...k,timeline:[],examples:[]})):[],metrics:[],checks:a?l.map(({name:k})=>Dn(k,a)):[],processes:lc(r.runs).map(({process:k,history:P,output:rt})=>ao(k,P,v(()=>t.logs.write(n.name,k.name,
rt))))}}const Dt=3,sn=2e3,Hn=25,hc=.001,So=2e3,fc=/^Emitted 'error' event/m;function Mo({sites:o,window:t}){const e=o.flatMap(n=>n.readings);if(e.some(({traffic:n=0})=>n>0))return e.findLast(({traffic:n})=>n===
0)?.time??t?.start}function pc({slices:o},t,e){const n=(0,nt.oR)((0,X.TL)(o,{start:t.began-So,end:t.began}));return n.count>=Dt&&n.errors===0&&(0,nt.YV)(n,.9)<(0,nt.YV)(e,.9)?n:e}function mc(o,t){const e=o.
findIndex(({timeouts:s})=>s>0);if(e<Dt)return!1;const n=o.slice(e,e+Dt);return(o[e-1]?.max??0)>t/3&&n.every(({max:s})=>s>.9*t)}function gc(o,t,e){const n=(0,nt.oR)((0,X.TL)(o.slices,(0,X.ee)(e,"baseli\
ne"))),s=pc(o,e,n),{name:r,timeout:i}=o.probe,a=(0,X.TL)(o.slices,t).filter(({count:v})=>v>0),c=(0,nt.oR)(a),d=(v,S,w)=>v>=S&&(0,fe.Cv)(v,c.count,w/n.count)<hc,l=(0,tt.X5)(a,({timeouts:v,max:S})=>S>=i?
v:0),u=d(c.errors-l,Dt,n.errors),f=d(l,1,n.timeouts),h=(0,nt.oR)(a.filter(({lastAnswer:v,timeouts:S})=>v<=t.end&&S===0)),m=h.count>0&&!u?(0,nt.UE)(h,1)-Math.min((0,nt.UE)(n,1),(0,nt.UE)(s,1)):void 0,g=o.
examples.find(({time:v})=>v>=t.start&&v<t.end);return{name:r,fails:u||f,errs:u,hangs:f,clearly:{hangs:l>=Dt,fails:l>=Dt||c.errors>=c.count/2},queues:f&&h.count>=Dt&&mc(a,i),usual:(0,nt.YV)(s,.5),slowed:(0,nt.
UE)(c,Math.max(1,c.count-Dt+1))>(0,nt.YV)(s,.9)+Hn||Number(m)>3*Hn,added:m,wait:(0,nt.oR)(a.slice(0,2*Dt)).max,failures:[(0,tt.xL)(o,a),g?`${(0,tt.Lz)(g.outcome)}: ${g.text}`:""].filter(Boolean)}}function wc(o){
const t=(0,X.ee)(o,"baseline")?.start??0,e=o.processes.flatMap(({name:l,exits:u})=>u.map(f=>({name:l,exit:f}))),[n]=e.filter(({exit:l})=>l.time>=t).sort((l,u)=>l.exit.time-u.exit.time);if(!n)return;const{
name:s,exit:r}=n,i=o.faults.map(l=>({...l,label:"the fault"})),a=(0,Pt.KE)("It",{...r,error:void 0},{...o,faults:i}),c=[fc.test(r.excerpt)&&"Unhandled 'error' event",r.error].filter(Boolean);return{message:[
`${s} ${r.code===0?"ended":"crashed"}`,...c].join(": "),how:a,output:r.excerpt.trim(),isFailure:r.code!==0}}function vc(o,t,e,{start:n,end:s}){const r=Object.values((0,_e._q)(e)),i=h=>t.gauges.filter(
({gauge:m})=>r.includes(m.name)).flatMap(({gauge:m,samples:g})=>{const v=g.filter($t.V2).filter(({time:S})=>h&&S>=h.start&&S<h.end);return v.length>0?{gauge:m.name,rate:(0,$t.pQ)(v)}:[]}),a=(0,tt.X5)(
o.probes,h=>h.kind==="request"?h.rate*(h.steps?.length??1):0),c=Math.max(a,...i((0,X.ee)(t,"baseline")).map(({rate:h})=>h)),d=[n+sn,Math.max(n+sn,s-So)],[l]=d.flatMap(h=>i({start:h,end:s})).sort((h,m)=>m.
rate-h.rate);if(!l)return;const u=i({start:n,end:s}).find(({gauge:h})=>h===l.gauge)?.rate??0,f=u<l.rate?1-u/l.rate:0;return{...l,usual:c,showsIn:(s-n)*Math.max(1,5*f)}}function yc(o,t){const e=pe(o,t);
if(e?.state!=="overdue")return{recoveryTime:Number.isFinite(e?.time)?e?.time:void 0};const n=({slices:r})=>r.filter(({count:i})=>i>0).slice(-10*Dt).every(({errors:i,timeouts:a})=>i>a);return{unrecovered:{
problem:e.problems.map(r=>r.problem).join("; "),isClear:t.requests.some(n)}}}function Gn({verifications:o={}}){const t=p.Y7.filter(i=>i!=="unanswered"),[e,n]=Object.entries(o).find(([,i])=>t.some(a=>i[a]>
0))??[];if(!n)return;const s=t.filter(i=>n[i]>0).map(i=>`${n[i]} ${i}`),r=n.examples.filter(({flaw:i})=>i!=="unanswered");return[`of ${n.read} acknowledged writes of ${e}, ${s.join(" and ")}`,...r.map(
({flaw:i,request:a,found:c})=>`${i}: ${a}: ${c}`)]}function $c(o,t,e,n){const{landed:s,evidence:r}=(0,Vt.ls)(t);if(!s)return`The fault did not land${r&&`: ${r}`}.`;if(e.some(a=>!(0,tt._5)(a,t.window??
{start:0,end:0}).enough))return"The probes sent too few requests: this machine was short of CPU.";const i=Object.values(o.verifications??{}).find(({read:a,unanswered:c})=>a===0||c>0);if(!(n!=="lost_re\
ply"||!i||Gn(o)))return`Its writes could not be read back: ${i.examples[0]?.found??"none was acknowledged"}.`}function bc(o,t,e){const n=(0,tt.j0)(t),[s]=n.faults,r=wc(n),i=l=>({...e,state:"spoilt",why:{
message:l,hint:"Run the scan again."},probes:[]});if(r&&!(s&&(0,Vt.LR)(s)))return i(`Though no fault had taken effect, ${r.message}`);if(r)return{...e,state:"tested",probes:[],crash:r};if(!s?.window||
n.interruptions.length>0)return i("It was cut short.");if(!(0,Vt.LR)(s))return{...e,state:"idle",probes:[]};const a=(0,tt.VI)(o,n).filter(({probe:l})=>(e.only??l.name)===l.name),c=$c(n,s,a,e.trial);if(c)
return i(c);const d={start:Mo(s)??s.window.start,end:s.window.end};return{...e,state:"tested",probes:a.map(l=>gc(l,d,n)),...yc(o,n),traffic:1e3*((0,Vt.t7)(s)??0)/(d.end-d.start),load:vc(o,n,e.dependency,
d),writes:Gn(n)}}const To=o=>t=>{t.type==="progress"?o({...t,left:void 0}):(t.type!=="phase"||["preflight","setup"].includes(t.phase))&&o(t)},Oo={slow:1500,hang:sn+1500,down:sn+1500,reset:500,error:sn+
1500,lost_reply:4e3},kc=3500;function Sc({subject:o,readings:t}){const e=qt(t,"hang")?.probes??[];return e.filter(n=>e.length>1&&vo(t,n)&&pn(t,n.name)?.slowed).filter(({name:n})=>!t.some(({only:s})=>s===
n)).map(({name:n})=>({dependency:o.name,trial:"slow",only:n}))}function Mc({readings:o},{probes:t}){const e=(n,s)=>r=>2*(qe(r,n)?.usual??1/0)+Hn<s;return t.some(({name:n,usual:s})=>o.some(e(n,s)))}function Tc(o){
const{doubtful:t}=tn(o);return gt.aO.filter(e=>{const[n,s]=Yt(o.readings,e);return!n||s?!1:n.state==="spoilt"||e==="slow"&&Mc(o,n)||t.some(r=>r.trial===e)}).map(e=>({dependency:o.subject.name,trial:e}))}
function mn(o){return[...gt.aO.flatMap(e=>o.filter(n=>$o(n).includes(e)&&Yt(n.readings,e).length===0).map(({subject:n})=>({dependency:n.name,trial:e}))),...o.flatMap(Sc),...o.flatMap(Tc)][0]}function Oc(o,{
trial:t,only:e},n){const s=o.probes.filter(h=>h.kind==="request").filter(({name:h})=>(e??h)===h),r=1e3*(Dt+1)/Math.min(...s.map(({rate:h})=>h)),i=t==="reset"?Oo.reset:Math.max(Oo[t],r),a=t==="down"&&o.
scan?Math.max(i,(0,gt.nu)(o.scan)):i,c=t!=="slow"&&qt(n,"slow")!==void 0,d=t==="reset"?i:Math.max(i,c?o.recovery_timeout:kc);function l({slices:h},m){const{count:g,timeouts:v}=(0,nt.oR)((0,X.TL)(h,{start:m,
end:1/0}));return t==="slow"?g>=Dt:t==="reset"||t==="lost_reply"||v>=Dt?!0:(0,X.TL)(h,{start:m,end:m+i}).every(({pending:S})=>S===0)}function u({faults:[h],now:m,requests:g}){const v=h&&Mo(h);if(v===void 0)
return m-(h?.window?.start??m)>=d;const S=g.filter(({probe:w})=>s.some(({name:y})=>y===w.name));return m-v>=a&&S.every(w=>l(w,v))}const f=Math.max(a,i+Math.max(...s.map(({timeout:h})=>h)));return{needed:f,
longest:d+f,isDecided:u}}var xo=M(26917);const xc={80:"http",443:"tls",3306:"mysql",4222:"nats",5432:"postgres",5672:"amqp",6379:"redis",9092:"kafka",11211:"memcached",27017:"mongodb"},Ec=["tcp","tls",
"http","http2"];function jc({container:o,protocol:t,port:e}){if(o)return o.replace(/[^\w-]/g,"-").replace(/^(?![a-z])/i,"container-");const n=(t==="tls"?void 0:t)??xc[e]??t??"tcp";return Ec.includes(n)?
`${n}-${e}`:n}function Ac(o,t){const e=o.map(n=>{const s=jc(n),r=s.endsWith(`-${n.port}`)?s:`${s}-${n.port}`;return{one:n,names:[s,r,`${r}-${n.host.replace(/\W+/g,"-")}`]}});return e.map(({one:n,names:s})=>{
const r=e.filter(a=>a.one!==n&&(n.isRemote||!a.one.isRemote)),i=a=>!t.includes(a)&&!r.some(c=>c.names.includes(a));return s.find(i)??s.at(-1)??""})}const Ic={message:"It is on another machine.",hint:"\
Declare it under `dependencies` to have it tested.",isHarmless:!0},Wn=(o,t)=>o.port===t.port&&(o.host===t.host||(0,$.fy)(o.host)&&(0,$.fy)(t.host));class Lc{experiment;service;own;entries;constructor(t,e,n){
this.experiment=t,this.service=e,this.own=n,this.entries=[...n.wiring.wires.values()].map(s=>({dependency:s.dependency,wire:s}))}get found(){return this.entries.filter(e=>!e.dropped&&!this.isIgnored(e)).
sort((e,n)=>e.dependency.name.localeCompare(n.dependency.name,"en"))}get unmatched(){const{ignore:t=[]}=this.experiment.scan??{};return t.filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}knows(t){
const e=t.from===void 0?void 0:this.own.containers.at(t),n=e?[t.host,...(0,lt.eZ)(e)]:[t.host];return this.entries.some(({dependency:s,wire:r})=>{const i=[s.host,...r?.lead.aim.addresses??[]],a=this.own.
wiring.isBetweenContainers(s),c=d=>i.some(l=>Wn({...s,host:l},{...t,host:d}));return a===(e!==void 0)&&n.some(c)})}async add(t,e){const n=[];for(const s of t){const r=this.own.containers.at(s);if(r&&s.
from&&this.own.containers.noteDial(s.from,r.Id),this.knows(s))continue;const i=this.entryFor(s);this.entries.push(i),n.push(i)}this.name();for(const s of n.filter(r=>!r.obstacle&&!this.isIgnored(r)))e?
s.obstacle={message:"Its address is new after each start.",hint:"",isHarmless:!0}:await this.prepare(s);return this.name(),n.some(({wire:s})=>s)}async tellRelays(){const t=this.entries.flatMap(({dependency:{
port:e},wire:n,sorts:s})=>s&&n?.route?[n.route.relay.serveOnly({service:this.service,port:e})]:[]);await Promise.all(t)}async listen(){const{wiring:t}=this.own,e=this.service.ports.length;for(const n of this.
entries){const{dependency:s,wire:r,dropped:i}=n,a=r?.route?.relay;if(!a||!s.guessed||i)continue;const[{protocol:c,getsProbes:d},{connections:l}]=await Promise.all([a.overhear(!0),a.counts()]);n.protocol=
c,s.readsHttp=c==="http",d&&!s.inContainer&&this.service.ports.push(s.port);const u=l===0;n.dropped=d||u&&(n.unsure===!0||await a.whyUnreachable()!==void 0),u&&s.variable&&(n.obstacle=this.withoutRoot(
`It is not dialled through ${s.variable.name}.`)),n.dropped&&u&&!s.variable&&await t.disconnect(f=>f===r)}return this.name(),this.service.ports.length>e}async settle(){for(const t of this.entries){const e=t.
wire?.route;await e?.relay.overhear(!1),!(!t.sorts||!e||e.isShared||(await e.relay.counts()).strangers>0)&&(t.sorts=!1,await e.relay.serveOnly(void 0))}}isIgnored({dependency:t},e=this.experiment.scan?.
ignore??[]){return e.some(n=>{const s=(0,xo.or)(n);return s?Wn(s,t):n===t.name})}entryFor({host:t,port:e,from:n,unsure:s}){const{containers:r}=this.own,i=r.at({host:t,port:e}),a=i&&r.lastingName(i),c={
name:"",host:t,port:e,readsHttp:!1,guessed:!0};return!(0,$.YY)(t)&&!i?{dependency:c,isRemote:!0,obstacle:Ic}:n===void 0?{dependency:c,container:a,unsure:s}:!i||(0,$.v7)(t)?{dependency:c,container:a,obstacle:{
message:"A container dials it on this machine, where no relay can come between.",hint:"Run it as a container too, or list it under `scan.ignore`."}}:{dependency:{...c,host:r.hostOf(i.Id),inContainer:!0},
container:a,dialler:r.hostOf(n)}}async prepare(t){const{wiring:e,refusalOf:n}=this.own,{dependency:s}=t;let r;try{r=await e.prepare(s,this.service),t.sorts=!s.inContainer}catch(i){if(s.variable=this.variableFor(
s),!s.variable){t.obstacle=this.withoutRoot((0,R.H_)(i).message.replace(/\.?$/,"."));return}r=await e.prepare(s)}t.obstacle=await n(r),t.obstacle||(t.wire=r)}withoutRoot(t){return{message:t,hint:"Run \
the scan as root or with passwordless sudo, with nftables installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL."}}variableFor(t){if(t.inContainer||this.
experiment.background.length===0)return;const e=Object.entries(this.own.setting.surroundings.env).flatMap(([s,r=""])=>{const i=(0,xo.or)(r);return i&&Wn(i,t)?{name:s,...i}:[]}),n=e.find(({before:s})=>s)??
e[0];if(n)return t.host=n.host,{name:n.name,before:n.before,after:n.after,portOnly:!1}}name(){const{wires:t}=this.own.wiring,e=this.entries.filter(({dependency:r,dropped:i})=>r.guessed&&!i),n=this.experiment.
dependencies.map(({name:r})=>r),s=Ac(e.map(r=>({...r,...r.dependency})),n);for(const[r,{dependency:i}]of e.entries())i.name=s[r]??"";t.clear();for(const{dependency:r,wire:i,dropped:a}of this.entries)i&&
!a&&t.set(r.name,i)}}const Nc=({dependency:o,obstacle:t})=>({name:o.name,address:(0,pt.T0)(o),isHttp:o.readsHttp,obstacle:t});var Ft=M(41206);const Rc=200,Cc=25,Eo=o=>[...new Map(o.map(t=>[`${t.from} ${(0,pt.
T0)(t)}`,t])).values()];class jo{listeners=new Map;connections=new Map;add(t,e){for(const n of t){const s=`${(0,pt.T0)(n.local)} ${(0,pt.T0)(n.remote)}`,r=this.connections.get(s);n.listens?this.listeners.
set(n.local.port,n):r?.inode||this.connections.set(s,{...n,since:r?.since??e})}}isAccepted({local:t}){return this.listeners.has(t.port)}}class Pc{service;clock;here=new jo;inside=new Map;holders=new Map;owners={
pids:[],uids:[]};stopped=new AbortController;constructor(t,e,n){this.service=t,this.clock=n;for(const s of e){const r=new jo;this.inside.set(s,r),this.repeat(Rc,async()=>r.add(await(0,Ft.dj)(s.pid,{closedToo:!0}),
0))}this.repeat(1,async()=>this.here.add(await(0,Ft.dj)("self",{closedToo:!0}),n.now()),.5),this.repeat(Cc,()=>{this.owners=(0,Ft.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),
1)}stop(){this.stopped.abort()}sightings(){const{here:t,holders:e,owners:n}=this,s=this.foreignTo(t),r=[...t.connections.values()].filter(i=>{const a=e.get(i.inode);if(!(a!==void 0||i.inode>0&&n.uids.
includes(i.uid))||t.isAccepted(i))return!1;if(!(0,$.v7)(i.remote.host))return!0;const d=t.listeners.get(i.remote.port);return s(i.remote.port)&&(a===void 0||e.get(d?.inode??0)!==a)});return Eo([...r.map(
({remote:i})=>i),...this.ofContainers()])}busySince(t){const{here:e}=this;if(this.owners.pids.length+this.owners.uids.length===0)return[];const n=this.foreignTo(e),s=[...e.connections.values()].filter(
({since:r})=>r>t).map(r=>e.isAccepted(r)?{server:r.local,client:r.remote}:{server:r.remote,client:r.local}).filter(({server:r})=>(0,$.v7)(r.host)&&e.listeners.has(r.port)&&n(r.port));return Eo(s.map(({
server:r})=>r)).map(r=>{const i=new Set(s.filter(a=>a.server.port===r.port).map(({client:a})=>a.port));return{...r,rate:1e3*i.size/(this.clock.now()-t)}})}foreignTo(t){const e=(0,Ft.mg)(process.pid)??
[];return n=>!e.includes(t.listeners.get(n)?.inode??0)&&(t!==this.here||!this.service.ports.includes(n))}ofContainers(){const t=e=>[...this.inside].find(([{addresses:n}])=>n.includes(e));return[...this.
inside].flatMap(([{id:e},n])=>{const s=this.foreignTo(n);return[...n.connections.values()].flatMap(r=>{const{local:i,remote:a}=r,[c,d]=t(a.host)??[];return(0,Q.U9)(a.host)||c?.id===e?[]:n.isAccepted(r)?
c&&s(i.port)?[{...i,from:c.id}]:[]:!d||d.listeners.has(a.port)?[{...a,from:e}]:[]})})}lookAtOwners(){for(const t of this.owners.pids)for(const e of(0,Ft.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){
const{clock:s,stopped:r}=this;(async()=>{for(;!r.signal.aborted;){const a=s.now();await e(),await s.pause(Math.max(t,n*(s.now()-a)),r.signal)}})()}}const Dc=50;function Fc(o,t){const e=o.map(({pid:s,name:r})=>to(
r,s)),n=t.repeat(Dc,()=>{for(const{id:s,exits:r}of e)r.length===0&&!(0,Ft.xr)(Number(s))&&r.push({time:t.now(),excerpt:""})});return{processes:e,hasEnded:s=>eo(e,s),collect:()=>Promise.resolve(structuredClone(
e)),stop:()=>Promise.resolve(n())}}var gn=M(43345);const je=(o,t)=>(0,lt.Nd)(o).filter(([e])=>t.includes(e)).flatMap(([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean);function Bc({name:o,
host:t,client:e},n,s){const r=e===void 0?void 0:(0,gn.k)(e,n,s);if(r?.length===0){const h=`Name it as \`docker ps\` or the Compose file does.${(0,pt.ZA)(e??"",n.flatMap(lt.eZ))}`;throw new R.Nj(`No ru\
nning container is called "${e}", the client of ${o}.`,h)}const i=r?.flatMap(lt.Nd).map(([h])=>h),a=h=>(0,lt.Nd)(h).map(([m])=>m).filter(m=>i?.includes(m)??!0),c=n.filter(h=>a(h).length>0),d=(0,Q.Ap)(
t)?c.filter(h=>je(h,a(h)).includes(t)):(0,gn.k)(t,c,s),[l]=d;if(!l||d.length>1){const h=e?` on a network of ${e}`:"",m=l?`is ${d.length} containers`:`is no running container${h}`;throw new R.Nj(`The d\
ependency ${o}: ${t} ${m}.`,"A container's dependency must be one other container, on a network that the two share.")}const u=a(l),f=n.filter(h=>h!==l&&je(h,u).length>0);return{server:l,networks:u,clients:r??
f,strangers:f.filter(h=>r&&!r.includes(h))}}function Uc(o,t,e){return(0,lt.Nd)(o).filter(([n])=>t.includes(n)).flatMap(([,n])=>[{family:4,block:`${n.IPAddress}/${n.IPPrefixLen}`,known:[n.IPAddress,n.Gateway]},
{family:6,block:`${n.GlobalIPv6Address}/${n.GlobalIPv6PrefixLen}`,known:[n.GlobalIPv6Address,n.IPv6Gateway]}]).filter(({block:n})=>(0,Q.Ap)(n)).map(({family:n,block:s,known:r})=>{const i=n===4?"ip sad\
dr":"ip6 saddr";return`${i} ${s} ${i} != ${J([...r,...e].filter(a=>(0,Q.Ap)(a)===n))}`})}function Hc(o,t,e){const{name:n,port:s,client:r="the other containers"}=o,{local:i,env:a}=t,c={aim:{},commands:[
`# in the network of ${o.host}, redirect port ${s} from ${r} to a relay in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],async apply(d,l){const u=await(0,lt.ts)(i.host,(0,lt.uv)(
a)),{server:f,networks:h,clients:m,strangers:g}=Bc(o,u,a.COMPOSE_PROJECT_NAME),v=await(0,gn.F)(f.Id,i.host,a),S=je(f,h);c.aim={ports:[s],addresses:S};const w=[...process.getuid?.()===0?[]:["sudo","-n"],
...(0,G.G2)(v,{argv:[]}).argv],y=await d.listen(w,{hosts:S.slice(0,1),port:s}),P=[...(await Promise.all(S.map(Y=>i.host.exec({argv:["ip","-o","route","get",Y]})))).flatMap(({stdout:Y})=>/ src (\S+)/.exec(
Y)?.[1]??[]),...g.flatMap(Y=>je(Y,h))],rt=Uc(f,h,P).map(Y=>({match:Y,port:s,relay:y})),dt=await rs(v,e,rt,d,l);t.serving.add(f.Id);try{const Y=(Ut,Yo)=>{const Xn=(0,pt.T0)({host:Yo,port:0}).replace(/:0$/,
""),Al=["state","established","sport","=",`:${s}`,"dst",Xn];return(0,G.G2)(v,{argv:["ss",Ut,...Al]})},vt=[];for(const Ut of m)(await Promise.all(je(Ut,h).map(Xn=>v.host.read(Y("-tnH",Xn))))).join("").
trim()&&vt.push(Ut);const oe=await t.restart(vt.map(({Id:Ut})=>Ut)),Ie=vt.filter(({Id:Ut})=>oe.includes(Ut)).flatMap(Ut=>je(Ut,h)),jl=await is(v,Ie.map(Ut=>Y("-tK",Ut)),n);return{...dt,note:jl,idle:`${r}\
 never dialled ${(0,pt.T0)(o)}. Check the port, and that the probes make the service use it`}}catch(Y){throw await dt.undo(),Y}}};return c}function Gc({name:o,host:t,port:e},n,s){const r=(0,Q.U9)(t)?t:
"127.0.0.1",i={hosts:[t],port:e};return{aim:{ports:[e],addresses:[t]},commands:[`# relay ${o} in this process, and point ${n.name} at it`],undo:[`# close the relay of ${o}`],async apply(a){async function c(d){
const l=await a.listen({host:r==="localhost"?"127.0.0.1":r,port:0},i,d);r==="localhost"&&await a.listen({host:"::1",port:l},i,d).catch(()=>{});const u=n.portOnly?String(l):(0,pt.T0)({host:r,port:l});return{
[n.name]:n.before+u+n.after}}return{variables:await c(!1),forChecks:s?await c(!0):void 0,idle:`the service never dialled ${o}. It must be started under \`background\`, and take the address from ${n.name}`}}}}
async function Wc({name:o,host:t},e){if([...Ye,"localhost","0.0.0.0","::"].includes(t))return t==="::1"?Ye.toReversed():Ye;if((0,Q.Ap)(t))return[t];const{stdout:n}=await e.host.exec({argv:["getent","a\
hosts",t]}),s=[...new Set(n.match(/^\S+/gm))].filter(Q.Ap);if(s.length>0)return s;throw new R.Nj(`The address of ${o}, ${t}, does not resolve on this machine.`,"Correct it. If that is how a container \
knows it, name that container as `client`.")}function Ao(o){const{message:t,hint:e,kind:n}=(0,R.H_)(o);throw new R.Nj(t,`${e} A dependency with \`env\` in place of \`address\` needs no root and no tools.`,
{kind:n})}async function Vc(o,t,e,n){const{name:s,port:r}=o,i=await Wc(o,t),a=i.map(u=>({host:u,port:r})),{trial:c,...d}=as(t,e,a);await t.host.need(["nft","ss"],"root").catch(Ao);for(const u of c)await t.
host.read(u).catch(Ao);const l=`the service never dialled ${s} at ${(0,pt.T0)(o)}. Check the address, and that the probes make the service use it`;return{...d,aim:{ports:[r],addresses:i},async apply(u,f){
n&&await u.serveOnly({service:n,port:r});const h=n?await(0,Ft.Hh)(r,n):[];return{...await cs(t,e,a,u,{lifetime:f,what:s,spared:h,ownPorts:n&&(()=>(0,Ft.KF)(r,n))}),idle:l,isShared:h.length>0}}}}var Io=M(
41692),Kc=M(42191);const Vn="NODE_EXTRA_CA_CERTS",Lo=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],zc=["/etc/ssl/certs/ca-certi\
ficates.crt","/etc/pki/tls/certs/ca-bundle.crt","/etc/ssl/cert.pem"];function Kn(o,{cwd:t,env:e}){const n=e[o]&&(0,q.resolve)(t,e[o]);return n&&(0,D.existsSync)(n)?(0,D.readFileSync)(n,"utf8"):void 0}
function No(){const o=zc.find(t=>(0,D.existsSync)(t));return o?(0,D.readFileSync)(o,"utf8"):Io.rootCertificates.join(`
`)}const Ro=(o,t)=>o===void 0?[...Io.rootCertificates,No(),...[Vn,...Lo].flatMap(e=>Kn(e,t)??[])]:[(0,Kc.R)(o,t.cwd)];async function Yc(o,t,e,{tag:n,lifetime:s}){const r=(0,q.join)((0,L.tmpdir)(),`cha\
os-action-${n}`);let i=()=>Promise.resolve((0,D.rmSync)(r,{recursive:!0,force:!0}));if(process.platform==="win32")(0,D.mkdirSync)(r);else{const d={what:"the run's certificates",run:[{argv:["mkdir","-m",
"755",r]}],undo:[{argv:["rm","-rf",r]}],gone:(0,x.sh)(`[ ! -e ${(0,x.hD)(r)} ]`)};i=await t.hold(d,s)}const a=Kn("SSL_CERT_FILE",e)??No(),c={};for(const d of[Vn,...Lo])c[d]=(0,q.join)(r,`${d}.pem`),(0,D.
writeFileSync)(c[d],`${Kn(d,e)??(d===Vn?"":a)}
${o}
`);return{variables:c,remove:i}}function Co(o,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:o,unit:"per_second",..._e.jn,open:()=>Promise.resolve(e)}}class Qc{dependency;lead;route;commands;undo;constructor(t,e){
this.dependency=t,this.lead=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:s,host:r,port:i,scheme:a,ca:c,variable:d,readsHttp:l,guessed:u}=this.dependency,f=vn({label:s,fail:n});try{const h=d&&
new URL(`${a??"http"}://${(0,pt.T0)({host:r,port:i})}`).host;(l||u)&&await f.readHttp(h,u),u&&await f.overhear(!0);const m=d!==void 0||(0,Q.U9)(r)?["localhost","127.0.0.1","::1"]:[],g=[...new Set([r,...m])],
v=this.opensTls&&{names:g,host:r,orAsAsked:!d,ca:Ro(c,t)},S=v?await f.openTls(v):void 0,w=await this.lead.apply(f,e);return this.route={...w,relay:f},{...w,authority:S,undo:w.undo??f.close}}catch(h){throw await f.
close(),h}}async find(t,e){let n;const s=async()=>(n=await this.route?.relay.whyUnreachable(),!n);if(!(await s()||await(0,Gt.u4)(s,{within:t,every:200,signal:e})))throw new R.Nj(`Nothing listens at ${(0,pt.
T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the experiment, or under `setup`, `compose` or `background`. Or correct its address.")}gauges(){const{
connections:t,calls:e}=(0,_e._q)(this.dependency.name);return[this.rate(t,"connections"),...this.dependency.readsHttp?[this.rate(e,"calls")]:[]]}traffic(){return Co((0,_e.lz)(this.dependency.name),async()=>await this.
route?.relay.bytesSent()??0)}rate(t,e){return Co(t,async()=>{if(!this.route)throw new Error("its relay is not in");const n=await this.route.relay.counts();if(n.connections===0)throw new Error(this.route.
idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.name} is not HTTP/1`);const s=e==="connections"?await this.route.refused?.():void 0;return n[e]+(s??0)})}}class Jc{experiment;local;setting;own;wires=new Map;notes=[];project;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,s){
this.experiment=t,this.local=e,this.setting=n,this.own=s}get aims(){return[...this.wires.values()].map(({lead:t})=>t.aim)}async prepare(t,e){return new Qc(t,await this.leadFor(t,e))}async connect(t=()=>!0){
const{setting:e,lifetime:n}=this,{surroundings:s,scope:r}=e;let i;for(const c of this.inOrder().filter(d=>!this.undos.has(d)&&t(d))){r.signal.throwIfAborted();const d=await c.apply(s,n,r.end);this.undos.
set(c,d.undo),d.note&&(this.notes.push(d.note),e.warn(d.note)),Object.assign(s.env,d.variables),s.forChecks={...s.forChecks,...d.forChecks},i??=d.authority}if(!i)return;const a=await Yc(i,this.local.host,
s,{tag:this.own.nextTag(),lifetime:n});this.distrust=a.remove,Object.assign(s.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([s])=>t(s)))this.undos.delete(e),e.
route=void 0,await n().catch(this.setting.scope.end)}async close(){await this.distrust?.().catch(this.setting.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[
...this.wires.values()].filter(({dependency:n})=>!n.guessed);await Promise.all(e.map(n=>n.find(t,this.setting.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:s}){return!n&&
(e!==void 0||s===!0||this.project?.services.has(t)===!0)}async leadFor(t,e){const{name:n,variable:s,ca:r,scheme:i,readsHttp:a}=t,{local:c}=this;r!==void 0&&Ro(r,this.setting.surroundings);const d=this.
experiment.probes.some(({kind:f})=>f==="request");if(s)return Gc(t,s,d);const l=`chaos_${this.own.nextTag().replaceAll("-","_")}_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return Vc(
t,c,l,e);if(a&&i==="https")throw new R.Nj(`The TLS of ${n} cannot be opened, since a container cannot be made to trust this run's certificate.`,"Use its plain-HTTP port, or only faults and criteria th\
at need no HTTP.");await c.host.need(["nft","ss","nsenter","ip"],"root"),await c.host.need(["docker"],"docker");const u={local:c,env:this.own.env,serving:this.serving,restart:f=>this.restartOwn(f)};return Hc(
t,u,l)}inOrder(){const t=[...this.wires.values()],e=n=>[...this.project?.services.get(n)??[],...t.filter(({dependency:s})=>s.client===n).map(({dependency:s})=>s.host)];return t.sort((n,s)=>Ae(n.dependency.
host,e)-Ae(s.dependency.host,e))}async restartOwn(t){const{project:e,setting:n}=this,s=e?.isOurs?await e.members():[],r=t.filter(i=>s.some(a=>a.id===i)&&!this.serving.has(i));return r.length>0&&await e?.
restart(r,n.surroundings,this.experiment.ready_timeout,n.scope.signal),t.filter(i=>!r.includes(i))}}const Ae=(o,t,e=[])=>e.includes(o)?0:Math.max(0,...t(o).map(n=>1+Ae(n,t,[...e,o]))),Xc=/^[a-z]+_[a-z]+\d?$/,
Po=o=>(0,lt.Nd)(o).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[t,e]).filter(Boolean),Do=({HostConfig:o})=>o.NetworkMode==="host";class Zc{provision;local;env;all=[];ids;dials=[];constructor(t,e,n){
this.provision=t,this.local=e,this.env=n}get own(){return this.all.filter(({Id:t})=>this.ids?.includes(t))}get members(){return(0,lt.lS)(this.own)}get watched(){return this.own.filter(e=>!Do(e)).map(e=>({
id:e.Id,pid:e.State.Pid,addresses:Po(e)}))}get pidsInOurNetwork(){return this.own.filter(Do).map(({State:t})=>t.Pid)}async refresh(){const{project:t,members:e}=this.provision,n=(0,lt.ts)(this.local.host,
(0,lt.uv)(this.env));this.all=await(t?n:n.catch(()=>[]));const s=await(0,Ft.a5)(this.provision.entrances),r=this.all.filter(c=>s.some(d=>(0,lt.l)(c,d))),i=r.flatMap(c=>(0,lt.dv)(c,"project")??[]),a=c=>t?
e.some(({id:d})=>d===c.Id):r.includes(c)||i.includes((0,lt.dv)(c,"project")??"");this.ids??=this.all.filter(a).map(({Id:c})=>c)}at({host:t,port:e}){return this.all.find(n=>(0,$.v7)(t)?(0,lt.AN)(n,[e]):
Po(n).includes(t))}hostOf(t){const e=this.all.map(n=>({id:n.Id,name:(0,lt.Vb)(n)}));return[...this.members,...e].find(n=>n.id===t)?.name??t}lastingName(t){const[e="",...n]=(0,lt.eZ)(t);return(0,lt.dv)(
t,"service")??n[0]??(Xc.test(e)?void 0:e)}noteDial(t,e){this.dials.push({from:t,to:e})}async startAgain({surroundings:t,scope:e},n){const{project:s,wiring:r}=this.provision;if(!s?.isOurs)return;const i=(await s.
containers()).filter(({Id:h})=>this.ids?.includes(h)),a=h=>(0,gn.k)(h,i,s.name).map(({Id:m})=>m),c=h=>i.flatMap(m=>m.Id===h&&(0,lt.dv)(m,"service")||[]),d=h=>[...this.dials.filter(({from:m})=>m===h).map(
({to:m})=>m),...c(h).flatMap(m=>(s.services.get(m)??[]).flatMap(a))],l=h=>this.dials.some(({from:m})=>m===h),u=i.filter(({Id:h,State:m})=>l(h)||m.Status!=="running").map(({Id:h})=>h),f=({dependency:h})=>r.
isBetweenContainers(h);await r.disconnect(f),u.length>0&&await s.stop(u);for(let h=0;h<=Math.max(0,...u.map(m=>Ae(m,d)));h++){const m=u.filter(g=>Ae(g,d)===h);m.length>0&&await s.start(m,t,n,e.signal),
await r.connect(g=>a(g.dependency.host).every(v=>Ae(v,d)<=h))}}}const Fo={loaded:2e3,idle:1e3},_c=4,qc=3,tl=.5,el=.7;class nl{experiment;means;inventory;runs=[];stage;containers;service;elders=(0,Ft.X9)().
map(({pid:t})=>t);constructor(t,e){this.experiment=t,this.means=e;const{provision:n,local:s,env:r}=e;this.service={sessions:[],pids:[],ports:n.entrances.map(({port:i})=>i)},this.containers=new Zc(n,s,
r),this.inventory=new Lc(t,this.service,{...e,wiring:n.wiring,containers:this.containers})}get canRestart(){return this.experiment.background.length>0||this.means.provision.project?.isOurs===!0}async discover(){
for(let t=1;;t++){await this.containers.refresh();const e=new Pc(this.service,this.containers.watched,this.means.setting.clock);try{const n=await this.start();if(!await this.findsMore(n,e,t===_c))return n}finally{
e.stop()}await this.reset()}}async restart(){return await this.reset(),await this.containers.refresh(),this.start()}async measureBaseline(t){await this.inventory.settle();const e=(await this.listeners()).
filter(({pid:n})=>this.elders.includes(n));t.follow(Fc(e,t.clock)),await t.measure([...this.means.provision.wiring.wires.values()].flatMap(n=>n.gauges())),await t.measureBaseline()}async stop(){const{
stage:t}=this;this.stage=void 0,t&&(this.runs.push(await t.snapshot().finally(()=>t.close())),await this.assertStopped())}async start(){const{experiment:t,service:e,containers:n}=this,{provision:s,setting:r,
rules:i,env:a}=this.means,c=Us(t,[],i,s,a),d=l=>{Object.assign(e,{sessions:l,pids:n.pidsInOurNetwork}),this.inventory.tellRelays().catch(r.scope.end)};return this.stage=new oo({...c,containers:{...c.containers,
members:n.members},onLaunch:d},r),await this.stage.start(),this.stage}async reset(){const{provision:t,setting:e}=this.means;await this.stop(),e.scope.signal.throwIfAborted(),await this.containers.startAgain(
e,this.experiment.ready_timeout),await t.wiring.connect()}async findsMore(t,e,n){const{inventory:s}=this;let r=0;for(;r<qc;){const{sightings:i,isInDoubt:a}=await this.look(t,e),c=await s.listen();if(await s.
add(i,n))return!0;if(!c){if(!a&&s.found.some(({wire:d})=>d))break;r++}}return!1}async look(t,e){const{clock:n,scope:s}=this.means.setting,r=async h=>{const m=n.now();return await n.pause(h,s.signal),s.
signal.throwIfAborted(),e.busySince(m)},i=await r(Fo.loaded),a=({port:h,host:m})=>!this.inventory.knows({host:m,port:h})&&!e.sightings().some(g=>g.port===h),c=i.filter(h=>h.rate>tl&&a(h));if(c.length===
0)return{sightings:e.sightings(),isInDoubt:!1};t.observer.sendOnly(Ws);const d=await r(Fo.idle).finally(()=>t.observer.sendOnly(void 0)),l=({port:h,rate:m})=>d.some(g=>g.port===h&&g.rate>el*m),u=c.filter(
h=>!l(h));return{sightings:[...e.sightings(),...u.map(({host:h,port:m})=>({host:h,port:m,unsure:!0}))],isInDoubt:u.length<c.length}}async listeners(){const t=(0,Ft.b6)(this.service.ports,await(0,Ft.dj)(
"self"));return t.filter(({pid:e,parent:n})=>e!==1&&e!==process.pid&&!t.some(s=>s.pid===n))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.length>0)return;let t;const e=async()=>(t=
(await this.listeners()).find(({pid:s})=>!this.elders.includes(s)),t===void 0);if(!await this.means.setting.clock.eventually(e,{within:2e3}))throw new R.Nj(`The start command has left ${t?.name} runni\
ng as a daemon (pid ${t?.pid}), which the scan can neither stop nor start again.`,"End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.")}}const Bo=({type:o,message:t,
hint:e})=>({message:`The policy refuses it (${o}): ${t}`,hint:e});class Uo{experiment;settings;suite;own;readings=[];faults=[];last;service;setting;constructor(t,e,n,s){this.experiment=t,this.settings=
e,this.suite=n,this.own=s,this.setting={...s.setting,emit:To(s.setting.emit)};const r=i=>this.refusalOf(i);this.service=new nl(t,{...s,setting:this.setting,local:s.sites.local,refusalOf:r})}get cases(){
return ko(this.experiment,{subjects:this.service.inventory.found.map(Nc),readings:this.readings})}async run(){const{scope:t}=this.setting;return await t.attempt(()=>this.search()),await this.service.stop().
catch(t.end),this}async search(){const{service:t}=this;let e=await(this.suite.request.contained?t.start():this.discover());if(mn(this.cases)){await this.prepare(e);for(let n=mn(this.cases);n;n=mn(this.
cases)){const{unrecovered:s}=await this.make(n,e);if(this.setting.scope.signal.throwIfAborted(),!(!s&&!e.hasEnded)){if(!mn(this.cases)&&this.experiment.checks.length===0)return;if(!t.canRestart)throw sl(
n);this.tell("starting the service again"),e=await t.restart(),await this.prepare(e)}}this.last=await zs(e)}}async discover(){this.tell("finding what the service connects to");const t=await this.service.
discover();for(const{subject:e}of this.cases)this.suite.secrets.spare(e.name),this.tell(`found ${e.name} at ${e.address}`);return t}async prepare(t){await this.service.measureBaseline(t);const e=(0,X.
ee)(t.history(),"baseline")?.start,n=await t.observer.readBack(this.setting.scope.signal,e),[s,r]=Gn({verifications:n})??[];if(s!==void 0)throw new R.Nj(`Without any fault, ${s} (${r}).`,"Make one wri\
te by hand and read it back: either the service gets it wrong, or the `url` or `expect` of `verify` does.",{verdict:"inconclusive"})}async make(t,e){const{experiment:n,setting:s}=this,r=this.own.provision.
wiring.wires.get(t.dependency);if(!r)throw new Error(`no relay for ${t.dependency}`);const i=this.readings.filter(({dependency:S})=>S===t.dependency),{needed:a,longest:c,isDecided:d}=Oc(n,t,i),l=Math.
min(...this.own.rules.map(({max_duration:S=1/0})=>S))-this.spent,u=Math.max(a,Math.min(c,l)),f=await this.authorize(r,t.trial,u);if("message"in f)return this.note({...t,state:"refused",why:Bo(f),probes:[]});
const{planned:h}=f;let m=await Pn(e,{faults:h,duration:u,isDecided:d,only:t.only,brief:!0,endsAtCrash:!0});for(const[S,w]of h.entries())m.faults[S]?.window&&this.faults.push({planned:w,history:m.faults[S]});
e.hasEnded?e.trial?.scope.errors.filter(({verdict:S})=>S==="error").forEach(s.scope.end):e.trial?.scope.errors.forEach(s.scope.end);const g=!e.hasEnded&&pe(n,(0,tt.j0)(m))?.state!=="overdue",{signal:v}=s.
scope;return g&&!v.aborted&&(m={...m,verifications:await e.observer.readBack(v)}),e.hasEnded&&(m={...m,processes:(await e.snapshot()).processes}),this.note(bc(n,m,t))}note(t){const{dependency:e,trial:n,
only:s}=t,r=this.readings.some(l=>l.dependency===e&&l.trial===n);this.readings.push(t);const i=this.cases.find(({subject:l})=>l.name===e),a=i&&bo(i).trials.find(l=>l.trial===n),d=s===void 0?r?", again":
"":`, with ${s} alone`;return this.tell(`${(0,gt.$S)(e,n)}${d}: ${a?.outcome}`),t}get spent(){return this.faults.reduce((t,{history:{window:e}})=>t+(e?e.end-e.start:0),0)}async authorize(t,e,n){const{
experiment:s,suite:r,own:i,setting:a}=this,c={warnings:[]},d=new Ln((0,ye.Qm)(s,t.dependency,e,n,this.spent),r,{...i,progress:c}),l=await(0,it.Wh)(d.ofTrial(i.rules,[t.lead.aim]),a.scope.signal),[u]=c.
decision?.violations??[];return l?(this.faults.length===0&&await Ns(l.planned,{...r,rules:l.rules,lifetime:Fs},a.scope),l):u??{type:"undecided",message:"",hint:""}}async refusalOf(t){let e;for(const n of gt.
aO){const s=await this.authorize(t,n,1e3);if(!("message"in s))return;e??=s}return e&&Bo(e)}tell(t){this.setting.emit({type:"step",text:t})}}const sl=({dependency:o,trial:t})=>new R.Nj(`The service did\
 not get over "${(0,gt.$S)(o,t)}", and the scan did not start it, so the other trials were not made.`,"Start it again. Give the scan its start command or Compose file, so that it can go on by itself.",
{verdict:"inconclusive"});var ol=M(48584);const rl=`others() { cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$; }
( (trap '' TERM; read -r _ <&3; kill -TERM $(others) 0; sleep 0.5; kill -KILL $(others) 0) >/dev/null 2>&1 & )
exec sh -ec "$1" 2>&1 3<&-`,il=4e3;function al(o){try{return(0,D.readFileSync)(`/proc/${o}/stat`,"latin1").replace(/.*\) /s,"").split(" ",4)}catch{return[]}}function cl(o){const e=(process.platform===
"linux"?(0,D.readdirSync)("/proc").filter(n=>/^\d/.test(n)):[]).map(al).filter(([,,,n])=>Number(n)===o);return new Set([...e.map(([,,n])=>Number(n)),o])}function ll(o,{cwd:t,env:e,mask:n}){const s=process.
platform!=="win32",r={cwd:t,env:(0,ol.Sw)(e)},i=s?(0,ue.spawn)("sh",["-c",rl,"sh",o],{...r,detached:!0,stdio:["ignore","pipe","pipe","pipe"]}):(0,ue.spawn)(o,{...r,shell:!0,stdio:["ignore","pipe","pip\
e"]}),a=new ge.Re(n,Gt.ml.now);for(const h of[i.stdout,i.stderr])h?.setEncoding("utf8").on("data",a.add);const c=new Promise(h=>i.stdout?.on("close",h)),d=new Promise(h=>{i.on("error",m=>{a.add(m.message),
h(127)}),i.on("exit",(m,g)=>h(m??128+(g?L.constants.signals[g]:0)))}).then(h=>(0,Gt.Tu)(50,c).then(()=>h)),l=h=>{for(const m of i.pid?cl(i.pid):[])try{process.kill(s?-m:m,h)}catch{}},u=async h=>{h>0&&
(l("SIGTERM"),await(0,Gt.Tu)(h,Promise.all([d,c]))),l("SIGKILL"),await(0,Gt.Tu)(500,d);for(const m of i.stdio)m?.destroy();i.unref()};let f;return{pid:i.pid,exited:d,output:()=>a.end(il),recent:()=>a.
recent(),log:()=>a.all(),stop:h=>f??=u(h)}}const dl=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,ul=6e4,zn=o=>`--filter=label=com.docker.compose.project=${o}`,Ho=({State:o})=>o.
Status==="running"?[void 0,"","healthy"].includes(o.Health?.Status):o.Status==="exited"&&o.ExitCode===0;function on({State:o,RestartCount:t}){return o.Health?.Status==="unhealthy"&&o.Status==="running"?
"is unhealthy":o.Status==="exited"&&o.ExitCode!==0?`exited with status ${o.ExitCode}`:o.Status==="restarting"&&t>2?`keeps restarting, with status ${o.ExitCode}`:void 0}async function hl(o,t){const e=t(
"compose"),n={...e,argv:[...e.argv.slice(0,-2),"docker-compose"]};for(const s of[e,n]){const{status:r}=await o.exec({...s,argv:[...s.argv,"version"]});if(r===0)return s}throw new R.Nj("Docker Compose \
is not installed on this machine.","Install the `docker compose` plugin.")}class Yn{name;services;isOurs;absent;own;constructor(t,e,n,s,r){this.name=t,this.services=e,this.isOurs=n,this.absent=s,this.
own=r}static async open(t,e,n,s){const r=(0,lt.uv)(n);await e.need(["docker"],"docker");const i=await hl(e,r),a=await e.exec({...i,argv:[...i.argv,`--file=${t}`,"config","--format=json"]});if(a.status!==
0)throw new R.Nj(`Compose cannot read ${t}: ${(0,x.w$)(a.stderr)}`,"Correct it, and check it with `docker compose config`.");const{name:c,services:d={}}=JSON.parse(a.stdout),l=zn(c),u=await(0,lt.ts)(e,
r,"--all",l),f=u.some(({State:w})=>["running","paused","restarting"].includes(w.Status)),h=u.filter(w=>w.State.Status==="running"||Ho(w)).map(w=>(0,lt.dv)(w,"service")),m=f?Object.keys(d).filter(w=>!h.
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
t,e,n);const i=(await this.containers()).find(on);if(i)throw await this.blame(i,on(i),t);const a=s.output().replace(dl,"");throw new R.Nj(`The Compose project did not come up: ${(0,x.w$)(a)}`,"Run `do\
cker compose up` by hand to see all that it says.")}async restart(t,e,n,s){const r=(await this.containers()).filter(({State:i})=>i.Status!=="exited").map(({Id:i})=>i);await this.runDocker("restart","-\
t","1",...t),await this.untilReady(e,n,s,[...r,...t])}async stop(t){await this.runDocker("stop","-t","1",...t),await this.runDocker("wait",...t)}async start(t,e,n,s){await this.runDocker("start",...t),
await this.untilReady(e,n,s,t)}containers(){const{host:t,docker:e}=this.own;return(0,lt.ts)(t,e,"--all",zn(this.name),"--filter=label=com.docker.compose.oneoff=False")}runDocker(...t){return this.own.
host.read({...this.own.docker(...t),timeout:ul})}async untilReady(t,e,n,s){let r=[];const i=async()=>(r=(await this.containers()).filter(d=>!Ho(d)&&(s?.includes(d.Id)??!0)),r.length===0||r.some(on));await(0,Gt.
u4)(i,{within:e,every:200,signal:n}),n.throwIfAborted();const a=r.find(on)??r[0];if(!a)return;const c=on(a)??`was not healthy within the ready_timeout of ${(0,I.a3)(e)}`;throw await this.blame(a,c,t)}async blame(t,e,n){
const{host:s,docker:r}=this.own,{stdout:i}=await s.exec((0,x.sh)(`${(0,x.aL)(r("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,lt.dv)(t,"service")??(0,lt.Vb)(t);n.keepSecretsOf({name:a,variables:(0,lt.
ht)(t)});const c=(0,ge.lS)(n.mask(i));return new R.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}const Qn=18e5,fl=3e5;class pl{experiment;sites;setting;own;wiring;members=[];project;isStarted=!1;undos=[];constructor(t,e,n,s){this.experiment=t,this.sites=e,this.setting=
n,this.own=s,this.wiring=new Jc(t,e.local,n,s)}get locks(){return this.project?[`the Compose project ${this.project.name}`]:[]}get entrances(){return this.experiment.probes.flatMap(t=>t.kind==="reques\
t"?(0,p.Nu)(t):[])}get listing(){const{setup:t,teardown:e}=this.experiment,n=this.project?.isOurs?this.project:void 0,s=[...n?[n.upCommand]:[],...t],r=[...e,...n?.removal.undo.map(x.Tg)??[]];return s.
length+r.length>0?{commands:s,undo:r}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,dependencies:n,faults:s}=this.experiment,{local:r}=this.sites;if(t!==void 0){this.project=
await Yn.open(t,r.host,this.own.env,this.own.nextTag()),this.wiring.project=this.project,this.project.absent.length>0&&this.setting.warn(`The Compose project ${this.project.name} is up already and is \
used as it is, without ${this.project.absent.join(", ")}. \`docker compose up --detach\` starts the rest.`);for(const a of[this.own.env,this.setting.surroundings.env])Object.assign(a,this.project.variables)}
e.length>0&&await r.host.need(["sh"],"script");for(const a of n)this.wiring.wires.set(a.name,await this.wiring.prepare(a));const i=[...this.project?.services.keys()??[]];for(const{target:a}of s){if(a.
container===void 0||i.includes(a.container))continue;const c=(0,pt.ZA)(a.container,i);c&&this.setting.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){if(this.isStarted)return;
this.isStarted=!0;const{experiment:e,project:n,setting:s}=this,{host:r}=this.sites.local,i=t+Qn*(e.setup.length+1);e.background.length>0&&!n&&await this.warnOfEarlierServer(),(n?.isOurs||e.setup.length>
0)&&s.emit({type:"phase",phase:"setup"}),n?.isOurs&&(this.undos.push(await r.hold(n.removal,i)),await this.limited("Bringing the Compose project up",a=>n.up(s.surroundings,e.ready_timeout,a))),e.teardown.
length>0&&this.undos.push(await r.hold(ml(e),i));for(const a of e.setup)await this.limited("A command of `setup`",c=>this.runSetup(a,c));this.wiring.lifetime=i,this.undos.push(()=>this.wiring.close()),
await this.wiring.connect(),this.members=await n?.members()??[]}async close(){for(const t of this.undos.splice(0).reverse())await t().catch(this.setting.scope.end)}async warnOfEarlierServer(){const t=this.
entrances.filter(({host:n})=>(0,$.YY)(n)),[e]=await(0,Ft.a5)(t);e&&this.setting.warn(`Something was listening at ${(0,pt.T0)(e)} before the start command ran, and the probes measure that. If the comma\
nd is meant to serve there, stop the other program.`)}async limited(t,e){const{clock:n,scope:s}=this.setting;s.signal.throwIfAborted();const r=new R.Nj(`${t} took over ${(0,I.a3)(Qn)}.`,"Do that in an\
 earlier step."),i=n.after(Qn,()=>s.end(r));await e(s.signal).finally(i)}async runSetup(t,e){const n=this.setting.surroundings.launch(t);this.undos.unshift(()=>n.stop(1e3));const s=await(0,it.Wh)(n.exited,
e).catch(async a=>{throw await n.stop(1e3),a});if(s===0)return;const{error:r}=(0,ge.aN)(n.output()),i=(0,ge.lS)(n.output());throw new R.Nj(`A command of \`setup\` exited with status ${s}${r?`: ${r}`:"\
."}`,`It was: ${t}${i&&`
Its output ends:
${i}`}`)}}const ml=({teardown:o})=>({what:"what `teardown` removes",run:[{argv:["true"],as:"script"}],undo:o.map(t=>({argv:["sh","-ec",t],as:"script",timeout:fl}))});class Go{scope;env;sites;setting;provision;warnings=[];plumbed;expected=[];kept;ownsSites;constructor(t,e){
const{world:n,journal:s,nextTag:r,lookouts:i}=e;this.scope=new it.DK(n.signal),this.env={...n.env};const a=t.compose===void 0?i:void 0;this.ownsSites=!a,this.sites=a??new Z.L({...n,env:this.env,journal:s,
onLost:this.scope.end}),this.setting=this.settingFor(e,t.range?To(n.emit):n.emit),this.provision=new pl(t,this.sites,this.setting,{env:this.env,nextTag:r})}async close(){await this.kept?.stage.close(),
this.kept=void 0,await this.provision.close(),this.scope.close(),this.ownsSites&&await this.sites.close()}settingFor({world:t,request:e,secrets:n},s){const{cwd:r}=t,i={...t.env},a=l=>(0,Bt.N_)(n.hide(
(0,Rn.HD)(n.hide(l)))),c={cwd:r,env:i,mask:a,keepSecret:l=>n.add(l),keepPassingSecret:l=>n.addPassing(l),keepSecretsOf({name:l,variables:u}){n.spare(l),n.addVariables(u)},monitoringUrl:e.monitoringUrl,
launch:(l,u)=>ll(l,{cwd:r,env:{...i,...u},mask:a})},d=l=>{this.warnings.includes(l)||(this.warnings.push(l),s({type:"warning",message:l}))};return{clock:Gt.ml,scope:this.scope,surroundings:c,emit:s,warn:d}}}
async function gl(o,t,e){const n=new it.DK(t.world.signal),s={warnings:[]},r=async()=>t.authorizer.decide(o,await Je(o,e));return await n.attempt(async()=>{s.decision=await(0,it.Wh)(r(),n.signal)}),n.
close(),Fn(o,t,s,n.errors)}const Jn=(o,t,e={neighbours:[]})=>new wl(o,t,e).result();class wl{experiment;suite;company;progress={warnings:[]};climb;venue;constructor(t,e,n){this.experiment=t,this.suite=
e,this.company=n,this.venue=n.venue??new Go(t,e),this.climb=t.range&&new Va(t,t.range)}async result(){const{experiment:t,suite:e,progress:n,climb:s}=this,r=this.venue.kept!==void 0;let i=await this.visit();
for(;s?.needsRestart&&this.venue.scope.errors.length===0;)this.venue.setting.emit({type:"step",text:"starting the service again"}),this.venue=new Go(t,e),i=await this.visit();this.company.venue=this.venue.
kept&&this.venue;try{n.decision?.violations.length===0&&this.judge(i)}catch(c){this.venue.scope.end(c)}const a=Fn(t,e,n,this.venue.scope.errors);for(const c of a.warnings.slice(n.warnings.length))e.world.
emit({type:"warning",message:c});return r?{...a,shared_stage:!0}:a}async visit(){const{experiment:t,suite:e,progress:n,venue:s}=this,{scope:r,setting:i,kept:a}=s,c=n.decision===void 0,d=()=>e.audit.decision(
Fn(t,e,n,[]),t.parameters,e.journal?"run":"plan");let l;return s.warnings=n.warnings,await r.attempt(async()=>{i.emit({type:"phase",phase:"preflight"}),(0,Rr.xp)(t).forEach(i.warn);const u=await(0,it.
Wh)(this.plannerOf(t,n).first(),r.signal);(c||!u)&&d(),!(!u||!e.journal)&&(a||Si(u.rules,e.startedAt,e.world,r),l=await this.carryOut(u).catch(f=>{r.end(f)}),n.decision?.violations.length&&d())}),(!s.
kept||s.kept===a)&&await s.close(),l}async carryOut(t){const{experiment:e,suite:n,progress:s,venue:r,company:i,climb:a}=this,{scope:c,setting:d,provision:l,kept:u}=r,f=e.scan?Fs:[e,...i.neighbours].reduce(
(Y,vt)=>Y+Bs(vt),0);await l.start(f);const h=await(0,it.Wh)(this.plannerOf(e,s).onceProvisioned(t),c.signal);if(!h)return;const{planned:m,rules:g}=h;if(e.scan)return new Uo(e,e.scan,n,{...r,rules:g}).
run();const v=u?this.stageOf(e,h):await this.planForAll(h),S=await Ns(m,{...n,rules:g,lifetime:f},c),w=async()=>{const Y=await this.plannerOf(e,s).onceStarted(h);return Y||c.close(),Y??m},y=async Y=>(await this.
plannerOf(Y,s).ofTrial(g))?.planned,E=v.stopConditions.length>e.stop_conditions.length,k=a&&(Y=>a.on(Y,y,E)),P=(Y,vt)=>{const[oe]=i.neighbours;return oe!==void 0&&r.expected.includes(oe)&&!Y.hasEnded&&
fi(e,vt)&&(r.kept={stage:Y,after:(0,X.ee)(vt,"after")}),r.kept!==void 0};r.kept=void 0;const rt=await Na(v,m,w,d,{kept:u,search:k,keeps:P}).finally(S),dt=this.stageOf(e,h).probes.map(({name:Y})=>Y);return{
...rt,gauges:rt.gauges.filter(({gauge:Y})=>dt.includes(Y.name))}}async planForAll(t){const{experiment:e,venue:n,company:s,progress:r,suite:i}=this,{rules:a}=t,c=this.plannerOf(e,r);let d=[];for(const h of s.
neighbours){const g=await new Ln(h,{...i,journal:void 0},{...n,progress:{warnings:[]}}).ofNeighbour(a).catch(()=>{});if(!g||n.scope.signal.aborted)break;d.push([h,g])}const l=()=>c.plumb([...t.planned,
...d.flatMap(([,{planned:h}])=>h)],a);(d.length>0||e.range)&&(n.plumbed=await l().catch(()=>(d=[],l()))),n.expected=d.map(([h])=>h);const u=Ri([this.stageOf(e,t),...d.map(([h,m])=>this.stageOf(h,m))]),
f=d.length>0?[...n.provision.wiring.wires.values()]:[];return{...u,probes:[...u.probes,...f.map(h=>h.traffic())]}}stageOf(t,{planned:e,rules:n}){return Us(t,e,n,this.venue.provision,this.venue.env)}plannerOf(t,e){
return new Ln(t,this.suite,{...this.venue,progress:e})}judge(t){const{experiment:e,suite:n,progress:s}=this,{errors:r}=this.venue.scope,i=this.climb?.measure(r,a=>this.saveLogs(a));if(i)Object.assign(
s,i);else if(t instanceof Uo)s.planned=t.faults.map(({planned:a})=>a),s.measured=uc(t,n,r);else if(t){const a=Ra(t,r);s.measured=co(a,Is(e,a),this.saveLogs(a))}}saveLogs({processes:t}){return t.map(e=>{
try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){this.venue.setting.warn(`The output of ${e.name} could not be saved: ${(0,R.bD)(n)}.`);return}})}}var vl=M(16025);function Wo(o){
const{family:t,target:e,background:n,setup:s,teardown:r,compose:i,dependencies:a,document:c,faults:d}=o,{ready_timeout:l,warmup:u,baseline:f}=o,h=[...new Set(d.map(g=>g.target.environment))],m=(0,pt.u4)(
c)?c.probes:void 0;return JSON.stringify([t,e.environment,h,n,s,r,i,a,m,l,u,f,(0,wt.Jr)(o,"after")])}const Vo=({family:o,isolated:t,scan:e,range:n,faults:s,dependencies:r})=>o!==void 0&&!t&&!e&&!n&&!s.
some(({scope:i,dependency:a})=>!a&&r.some(({port:c})=>i?.ports.includes(c)))&&s.every(({target:i})=>(0,G.lW)(i));function yl(o,t){if(!Vo(o))return[];const e=[o],n=Wo(o);for(const s of t){const r=e.flatMap(
({faults:a})=>a),i=s.faults.some(a=>r.some(c=>(0,vl.J)({...a,start_after:1/0},c)));if(!Vo(s)||Wo(s)!==n||i)break;e.push(s)}return e.slice(1)}const $l=({setup:o,faults:t,document:e})=>[...o,...t.some(({
type:n})=>n==="command")?[JSON.stringify(e)]:[]];async function bl(o,t,e){const n=()=>{},s={...t,journal:void 0,audit:{decision:n,outcome:n},world:{...t.world,emit:n}},r=new Set;for(const[i,a]of o.entries()){
const c=[...r].every(u=>a.setup.includes(u));if($l(a).forEach(u=>r.add(u)),i===0)continue;const d=await Jn(a,s),l=d.error?.kind!=="retryable"&&c;d.verdict!=="planned"&&l&&e.set(a,d)}}async function kl(o,t){
const{faults:e,duration:n,baseline:s,range:r}=o,i=e.every(({target:g,demand:v})=>(0,G.lW)(g)&&!v.hosts?.length);if(r||!i||e.some(({confirm:g})=>g))return;const a=new Z.L(t.world),c=async g=>t.authorizer.
decide(g,await Je(g,a)),{rules:d}=await c(o),l=Math.min(Me.duration,...d.map(({max_duration:g=1/0})=>g/n)),u=g=>Math.floor(g*l),f={...o,baseline:s*Me.baseline,duration:u(n),faults:e.map(g=>({...g,start_after:u(
g.start_after),duration:u(g.duration)}))},h=Date.now()+2*f.baseline+f.duration+f.recovery_timeout+f.ready_timeout;return d.some(({require_confirmation:g,ttl:v=1/0})=>g||h>t.startedAt+v)||(await c(f)).
violations.length>0?void 0:f}async function Ko(o,t,e){const n=l=>t.world.emit({type:"step",text:l}),s=async l=>{await e.venue?.close();const[u]=e.venue?.scope.errors??[];if(e.venue=void 0,u)throw u;return Jn(
l,t,{neighbours:[]})};let r=await Jn(o,t,e);const i=r.verdict==="error"&&r.obligations===void 0&&r.faults.every(({removed:l})=>l);r.shared_stage&&!Te(r)&&(r.verdict==="inconclusive"||i)&&(n(`${r.reason}\
 Starting the service again, to be sure.`),r=await s(o));const a=Te(r)?await kl(o,t).catch(()=>{}):void 0;if(!a)return r;const c=`once more, with a baseline of ${(0,I.a3)(a.baseline)} and faults for ${(0,I.
a3)(a.duration)}`;n(`Only noise stood in the way. Running it ${c}.`);const d=await s(a);return{...d,first_try:r.reason,warnings:[`Noise left the first try inconclusive, so it ran ${c}.`,...d.warnings]}}
const zo=({verdict:o})=>o==="aborted"||o==="error";async function Sl(o,t,e){const n=()=>Ko(o,t,{neighbours:[]}),s=[await n()];for(;s.length<e&&!s.some(zo);)t.world.emit({type:"step",text:`run ${s.length}\
 of ${e}: ${s.at(-1)?.verdict}`}),s.push(await n());return Jt(s)}async function Ml(o,t,e,n){const{request:s,world:r,audit:i}=e,{repeat:a=1}=s,c=s.mode==="run"?"run":"plan",d=new Z.L({...r,remembers:!0}),
l=c==="run"?e:{...e,lookouts:d},u=new Map,f={neighbours:[]};try{for(const v of o)u.set(v,await gl(v,l,d));const h=()=>[...u.values()].find(({verdict:v})=>v!=="planned");c==="run"&&!h()&&await bl(t,{...l,
lookouts:d},u),c==="run"&&await d.close();const m=c==="run"?h():void 0;let g=m&&zo(m)?m:void 0;for(const[v,S]of t.entries()){const{parameters:w}=S;let y=u.get(S);r.emit({type:"experiment",name:S.name}),
f.neighbours=c==="run"?yl(S,t.slice(v+1)):[],y.verdict!=="planned"||s.mode==="authorize"?i.decision(y,w,c):g?y=lo(y,"aborted",`"${g.name}" ended as ${g.verdict}`):m?y=lo(y,"blocked",`"${m.name}" was n\
ot authorized`):a>1&&c==="run"?y=await Sl(S,l,a):y=await Ko(S,l,f),(y.verdict==="aborted"||y.verdict==="error"&&c==="run")&&(g??=y);const E=We(y,S,(0,I.Ec)());for(const k of E.warnings.slice(y.warnings.
length))r.emit({type:"warning",message:k});n.push(E),r.emit({type:"outcome",result:E}),i.outcome(E,w,c)}}finally{await f.venue?.close(),await d.close()}}const Tl=100,Ol={env:{},withheld:"but on this e\
vent a fork's files get none, lest they read a secret"};class xl{request;secrets;scope;world;record;policy;audit;constructor(t,e){this.request=t,this.secrets=new Bt.Sb(e.env),this.secrets.addUrl(t.monitoringUrl),
this.scope=new it.DK(e.signal),this.world={...e,signal:this.scope.signal,emit:n=>e.emit(this.secrets.hide(n))},this.record=new W(this.secrets,this.world.emit)}async result(){const{request:t,record:e}=this,
{cwd:n}=this.world,{compareTo:s,reportDir:r,folderPerRun:i,mode:a,shard:c,merge:d}=t,l=(0,q.resolve)(n,r,i?e.run:"");s&&(e.earlier=(0,xt.lz)((0,q.resolve)(n,s),s,e.warn)),c&&(e.shard={...c,...Ge(this.
world)});let u=[];const f=await e.attempt(async()=>{if(d&&t.mistakes?.length)throw new R.o9(t.mistakes);d?u=ke(d,n):a==="run"&&await this.sweep()}),h=await e.attempt(()=>(0,xt.ZG)(l)),m={logs:new Et.a(
l,this.secrets),exported:new ce(l,this.secrets)};return f&&h&&await e.attempt(()=>d?Fe(u,e,m):this.runAll(m)),this.scope.close(),h&&e.errors.length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),
a==="run"?"run":"plan")),await this.audit?.close(),h&&(await e.attempt(()=>(0,xt.Li)(l,e.result())),await e.attempt(()=>(0,xt.Zk)(l,e.result()))),e.result()}async sweep(){const{warn:t}=this.record,{removed:e,
errors:n}=await(0,Le.nR)(this.world.env,t);for(const s of e)t(`Removed ${s}.`);for(const{message:s,hint:r}of n)t(`${s} ${r}`)}async load(){const{request:t,world:e,secrets:n}=this,s=[...t.mistakes??[]],
r=d=>{if(!(d instanceof R.o9))throw d;s.push(...d.problems)},i=await e.workflow?.privilegedFork().catch(()=>!0),a={...e,...i&&Ol,secrets:n,monitor:t.monitor},c=await(0,Ct.p)(t,a).catch(r);if(this.policy=
await(0,kt.t)(t.safetyConfig,{...e,secrets:n,warn:this.record.warn}).catch(r),t.refusal)throw t.refusal;if(!c||!this.policy||s.length>0)throw new R.o9(s);return[c,this.policy]}async runAll(t){const{request:e,
world:n,secrets:s,scope:r,record:i}=this,{run:a,startedAt:c}=i,[d,l]=await(0,it.Wh)(this.load(),r.signal),u=new ve.SX(l,e,n),f=this.auditLog(),h=e.mode==="run"?we.CQ.begin((0,we.MT)(n.env),a,n.cwd):void 0,
m=(0,R.QH)("Stopped by `chaos-action stop`."),g=setInterval(()=>{h&&(0,D.existsSync)(h.stopFile)&&r.end(m)},Tl);let v=0;const w={run:a,startedAt:c,request:e,world:n,authorizer:u,audit:f,secrets:s,...t,
journal:h,nextTag:()=>`${a}-${++v}`},y=Ue(d,e.shard?.count??1);i.shard&&(i.shard.suite=d.map(({name:k,file:P,digest:rt},dt)=>({name:k,file:P,digest:rt,shard:y[dt]??1})));const E=d.filter((k,P)=>y[P]===
(e.shard?.index??1));await i.attempt(()=>Ml(d,E,w,i.experiments)),clearInterval(g),await i.attempt(()=>h?.close())}auditLog(){const{policy:t,secrets:e,request:n,world:s,record:r}=this;return this.audit??=
te({policy:t,secrets:e,cwd:s.cwd,reportDir:(0,q.resolve)(s.cwd,n.reportDir),actor:(0,ve.dn)(s),run:r.run,ticket:n.changeTicket,url:s.workflow?.url,warn:r.warn}),this.audit}}const El=(o,t)=>new xl(o,t).
result()}),87335:((Xt,It,M)=>{M.d(It,{w:()=>xe,B:()=>ne});var D=M(97104),q=M(40304);function R(b,A,N){const H=b.map(()=>{}),W=b.flatMap((Z,Q)=>Z.map(p=>({...p,index:Q})));let G=!1;for(const{form:Z,index:Q}of W.
sort((p,$)=>p.rank-$.rank)){const p=H[Q];if(G&&!p)continue;const $=N(Z)-(p?N(p):0);$<=A?(A-=$,H[Q]=Z):p||(G=!0)}return H}var ft=M(85683),I=M(25594);const St=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,
mt=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,Mt={"&":"&amp;","<":"&lt;",">":"&gt;"},F=(b,A=1e3)=>(0,ft.TN)((0,ft.$Q)(b,A)).replace(St,"$&\u200B").replace(mt,
N=>Mt[N]??`&#${N.charCodeAt(0)};`);function at(b){const A=(0,ft.TN)((0,ft.$Q)(b,300));return/^[^`|]+$/.test(A)?`\`${A}\``:`<code>${F(A)}</code>`}function B(b,A="text"){const N=(0,ft.g$)(b),H=(N.match(
/`+/g)??[]).reduce((G,Z)=>Math.max(G,Z.length),2),W="`".repeat(H+1);return`${W}${A}
${N}
${W}`}const L=(b,A)=>A&&`<details><summary>${b}</summary>

${A}

</details>`,st={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",manual:"\u{1F440}"},V=b=>(0,I.fj)(b,`

`),ot=(b,A)=>A.length>0&&`**${b}**

${A.join(`
`)}`,ct=b=>`- ${F(b)}`,ut=3;function ht(b,A,N){const H=(0,I.fj)([b&&at(b),F(A)]," "),W=N&&`\u{1F4A1} ${F(N)}`;return H?`- ${(0,I.fj)([H,W],"<br>")}`:W}const Ot=b=>ht((0,I.G1)(b),b.message,b.hint),Zt=({
type:b,message:A,hint:N})=>ht(b,A,N),Rt=b=>`\u26A0\uFE0F ${F(b)}`;function Qt(b){const{name:A,log:N}=b,H=(0,I.fj)([`\u{1F4A5} <b>${F(A,120)}</b> ${(0,q.LS)(b)}`,N&&`log: ${at(N)}`]," \xB7 "),W=(0,q.jr)(
b);return V([H,W&&B(W)])}function re(b){const{reason:A,error:N}=b,H=(0,q.sB)(b),W=H.slice(ut).map(({name:G})=>G);return V([...H.slice(0,ut).map(Qt),W.length>0&&`\u{1F4A5} ${W.length} more crashed: ${F(
W.join(", "))}`,N&&Ot((0,q.oN)(A,N)),...(0,q.EQ)(b).map(G=>`Also: ${F(G)}`)])}function ie(b){const A=(0,q.MK)(b).map(({probe:N,phases:H,examples:W})=>ot(`Failed requests of ${at(N)}`,[...H.map(({phase:G,
share:Z,kinds:Q})=>(0,I.fj)([`- ${G}, **${Z}**`,F(Q)],": ")),...W.map(({outcome:G,text:Z})=>`- example of ${F(G)}: ${at(Z)}`)]));return V(A)}const te=b=>V((0,I.HH)(b).flatMap(({title:A,output:N})=>[`*\
*${F(A)}**`,B((0,I.Cj)(N))]));var kt=M(735),Ct=M(12960),it=M(56773),Bt=M(34699),Et=M(40265);function we({text:b,status:A}){return A==="missed"?`${st.missed} **${F(b)}**`:(0,I.fj)([A&&st[A],F(b)||"\u2013"],
" ")}function ve(b){const{message:A,evidence:N,output:H,hint:W,known:G,experiment:Z}=b,Q=`${G?st.known:st.missed} <b>${F(A)}</b>`,p=[...N.map(ct),`- \u{1F4A1} ${F(W)}`,...Z?[`- Guard it with ${at(Z)} \
from the report folder.`]:[]],$=V([H&&B((0,q.jr)({output:H})),p.join(`
`)]);return G?L(`${Q} (${F((0,Et.mF)(b))})`,$):V([Q,$])}function Le(b){const{trials:A,rows:N}=(0,Et.SS)(b),H=N.map(({name:G,cells:Z})=>[at(G),...Z.map(we)]),W=b.dependencies.map(G=>(0,I.fj)([`- ${at(G.
name)} at ${at(G.address)}`,F((0,Et.UM)(G,b))],": "));return V([N.length>0&&(0,kt.Q)([["Dependency",...A.map(G=>F(G))],...H],{alignDelimiters:!1}),...b.findings.map(ve),ot("Dependencies",W)])}var xt=M(
24707);const Ht=(b,A)=>b.length>1?(0,kt.Q)(b,{align:A,alignDelimiters:!1}):"";function ye(b,A){const N=(0,xt.PB)(A,b),H=({criterion:G,judged:Z,cells:Q,limit:p,interval:$,note:T})=>{const{status:j,text:O,
unit:x}=G,C=j!=="met"&&$&&`<sub>95%: ${$}</sub>`,K=(0,I.fj)([`**${Q[Z]}**`,C],"<br>"),J=N?.criteria.find(U=>U.text===O),z=J?(0,I.fj)([st[J.status],(0,I.vP)(J.observed,x)]," "):"\u2013";return[`${st[j]}\
 ${at(O)}${T&&`<br><sub>${F(T)}</sub>`}`,...Ct.CH.map(U=>Q[U]&&U===Z?K:Q[U]||"\u2013"),F(p)||"\u2013",...N?[z]:[]]},W=["Criterion","Baseline","During","After","Limit",...N?["Last time"]:[]];return Ht(
[W,...(0,I.l_)(b).map(H)],["l","r","r","r","r","r"])}function Ne({breaking_point:b}){if(!b)return"";const A=(0,it.w0)(b).map(({status:N,strength:H,cells:W,reason:G})=>[`${st[N]} ${H}`,...W.map(Z=>Z||"\
\u2013"),F(G,200)]);return Ht([[F(b.parameter),...it.PK,"why"],...A],[..."lrrrl"])}function gt(b){const{verdict:A}=b;return(0,Et.J9)(b).map(N=>{const H=N.name&&`<b>${F(N.name,120)}</b>:`,W=(0,I.fj)([H,
at(N.type),F(`${N.summary} ${(0,I.QR)(N)}`)]," ");if(A==="planned")return`- ${W}`;const{status:G,text:Z}=(0,I.s1)(N),Q=G==="met"?Z:`**${Z}**`;return`- ${W}<br>${st[G]} ${(0,I.fj)([Q,F(N.evidence)],": ")}`})}
const pt=([b,...A])=>ot(F(b),A.map(ct));function ee(b,A){const{verdict:N,reason:H,violations:W,policy:G}=b,Z=N==="planned",Q=(0,I.l_)(b).map(({criterion:O})=>`- ${at(O.text)}`),p=(0,I.ud)(b).map(O=>`-\
 ${st.manual} ${F(O)}`),$=W.map(O=>Zt((0,q.oN)(H,O))),T=N==="passed",j=b.warnings.map(Rt);return V([...T?j:[],ot((0,I.QM)(b)?"Needs confirmation":"Refused by the policy",$),b.scan&&Le(b.scan),Ne(b),Z?
ot("Would be judged on",Q):ye(b,A),...(0,Bt.K)(b).map(pt),ie(b),...(0,Bt.y)(b).map(pt),ot("Dependencies",(0,I.xr)(b).map(ct)),ot("To check by hand",p),ot(Z?"Would inject":"Faults",gt(b)),(Z||G.decision===
"refused")&&`**Policy:** ${F((0,I.dY)(b))}`,ot("A run will need",G.pending.map(Zt)),...T?[]:j])}function ae({probes:b,metrics:A}){const N=b.flatMap(W=>Ct.CH.flatMap(G=>{const Z=W[G];if(!Z)return[];const{
samples:Q,error_rate:p,latency_p50:$,latency_p95:T,latency_p99:j}=Z,O=(0,I.vP)(p,"fraction"),x=[$,T,j].map(C=>(0,I.vP)(C,"ms"));return[[F(W.name),G,String(Q),O,...x]]})),H=A.map(W=>[F(W.name),...Ct.CH.
map(G=>(0,I.vP)(W[G]?.avg,W.unit)||"\u2013")]);return V([Ht([["Probe","Phase","Requests","Errors","p50","p95","p99"],...N],[..."llrrrrr"]),Ht([["Metric (average)","Baseline","During","After"],...H],[..."\
lrrr"])])}function Re(b){const{faults:A,provision:N,verdict:H,description:W,policy:G}=b,Z=(C,K)=>K.length>0&&`${C}

${B(K.join(`
`),"sh")}`,Q=C=>b.scan?[...new Set(C)]:C,p=Q([N??[],A].flat().flatMap(({commands:C})=>C)),$=Q([A,N??[]].flat().flatMap(C=>C.undo)),T=V([Z("Apply:",p),Z("Undo:",$)]);if(H==="planned")return L("Exact co\
mmands and their undo",T);const j=V([ae(b),T]),O=(0,I.fj)([b.file&&at((0,I.G1)(b)),F(W??"")]," "),x=G.decision==="allowed"&&`Policy: ${F((0,I.dY)(b))}`;return L("Measurements and commands",j&&V([O,j,x]))}
var $e=M(50998);const Ce=3,Lt=2,Pe=60,De={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},ce=b=>`"${b.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").slice(0,150)}\
"`,be=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),_t=b=>be.format(b),le=(b,A,N)=>`${ce(b)} ${_t(A)} --> ${_t(N)}`,de=b=>b==="%"?"percent":b;function ke(b,A,N,H){const W=[
`%%{init: ${JSON.stringify(De)}}%%`,"xychart-beta",`  title ${ce(b)}`,`  x-axis ${A}`,`  y-axis ${N}`,...H.map(G=>`  line [${G.map(_t).join(", ")}]`)];return B(W.join(`
`),"mermaid")}function Fe({title:b,suffix:A,times:N,series:[H],limits:[W]},G){const Z=N.flatMap((K,J)=>{const z=H?.values[J]??null;return z===null?[]:{time:K,value:z}}),Q=Z[0]?.time??0,p=Z.at(-1)?.time??
0;if(Q===p)return"";const $=Math.min(Pe,Z.length),T=[];for(const{time:K,value:J}of Z){const z=Math.round((K-Q)/(p-Q)*($-1));for(;T.length<z;)T.push(T.at(-1)??J);T[z]=Math.max(T[z]??J,J)}const j=W?[T,T.
map(()=>W.value)]:[T],O=[H?.label,A&&`(${de(A)})`].join(" ").trim(),x=Math.min(0,...j.flat()),C=Math.max(0,...j.flat())*1.1||1;return ke(W?`${b} (limit in red)`:b,le(G,Q,p),le(O,x,C),j)}function ue({title:b,
suffix:A,labels:N,values:H}){const W=N.map(G=>ce(G.replace("%"," pct")));return ke(b,`[${W.join(", ")}]`,le(de(A),0,Math.max(...H)*1.1),[H])}function wt(b){const A=b.phases.find(({name:W})=>W==="durin\
g"),N=(0,$e.b)(b),H=(0,I.fj)([A&&`faults from ${Math.round(A.start/1e3)} to ${Math.round(A.end/1e3)}`,...N.slice(0,Lt).map(({name:W,time:G})=>`${W} exited at ${Number(G.toFixed(1))}`),N.length>Lt&&`an\
d ${N.length-Lt} more`],", ");return H?`seconds (${H})`:"seconds"}function Be(b){if(b.breaking_point)return(0,it.LV)(b).map(ue).join(`

`);const A=wt(b);return(0,$e.z)(b).filter(({quiet:N})=>!N).sort((N,H)=>Math.sign(H.limits.length)-Math.sign(N.limits.length)).map(N=>Fe(N,A)).filter(Boolean).slice(0,Ce).join(`

`)}const Se=65036,Ue=1048076,He=450,Ge=3,he=20,At=5,We=10,Jt={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function Me(b){const A=(0,xt.Ao)(b).map(({name:H,change:W})=>`- ${F(H,120)}: ${F(W,300)}`),N=A.length>At?[`- and ${A.length-At} more`]:[];return ot("Changed \
since last time",[...A.slice(0,At),...N])||""}function Te(b){const A=b.errors.map(H=>Ot((0,q.oN)(b.reason,H))),N=[Me(b),(0,xt.vK)(b),...b.warnings.map(Rt)];return[...A.filter(Boolean).map(H=>[{rank:Jt.
error,form:{lead:H}}]),...N.filter(Boolean).map(H=>[{rank:Jt.notice,form:{section:H}}])]}function Ve(b,A,N,H){const W=(0,I.N6)(b),G=W&&A<Ge,Z=b===(0,xt.FH)(N),Q=b.skipped?"\u23ED\uFE0F":st[(0,I.qE)(b)?
"known":b.verdict],p=F(b.name,120),$=b.policy.pending.length>0&&"(a run needs consent)",T=(0,I.fj)([F(b.reason),F((0,I.IW)(b)),$]," "),j=_=>`| ${Q} ${p} | ${(0,I.JA)(b)} | ${_} |`,O=(_,...et)=>{if(Z)return{
lead:V([F((0,I.IW)(b)),_]),section:V([`### ${p}`,...et])};const yt=V([_,...et]),jt=G?yt&&`### ${Q} ${p}

${yt}`:L(`${Q} <b>${p}</b>`,yt);return{row:j(T),section:jt}},x=re(b),C=ee(b,N),K=te(b),J=H.timelines&&Be(b),z=G?Jt.unfolded:Jt.failure,U=W||(0,I.qE)(b)?z:Jt.other;return[{rank:U.name,form:Z?O(""):{row:j(
"")}},{rank:U.reason,form:O("")},{rank:U.cause,form:O(x)},{rank:U.findings,form:O(x,C)},{rank:U.findings,form:O(x,C,K)},{rank:U.details,form:O(x,C,K,J,Re(b))}]}function Ke(b){const A=H=>H.length>0?["|\
 Experiment | Verdict | Why |","| :- | :- | :- |",...H].join(`
`):"",N=b.slice(he);return V([A(b.slice(0,he)),L(`${N.length} more`,A(N))])}function Nt(b,A){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,I.fj)([b.length>0&&`${(0,D.LS)(b.length,"expe\
riment")} (${(0,xt.N4)(b)})`,A>0&&(0,D.LS)(A,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function Oe(b,A){const{verdict:N}=b,H=(0,Et.Lq)(b).slice(0,We).map(z=>`- ${F(z,300)}`),
W=V([`## ${st[N]} Chaos test: ${N}`,ot("New since last time",H),F((0,xt.Pl)(b)),N==="planned"&&`> [!NOTE]
> ${I.sh} Set \`mode: run\` to inject the faults.`]),G=A.runUrl&&`[Run details](<${A.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,Z=(0,I.fj)([...(0,xt.Ix)(b),G]," \xB7 "),Q=(0,xt.md)(b.experiments),
p=Te(b),$=[...p,...Q.map((z,U)=>Ve(z,U,b,A))],T=A.limit-A.size(W+Z)-He,j=R($,T,({lead:z,row:U,section:_})=>A.size(`${V([z,U,_])}

`)),O=z=>j.flatMap(U=>U?.[z]??[]),x=Q.filter((z,U)=>!j[p.length+U]),C=p.filter((z,U)=>!j[U]).length,K=$.some((z,U)=>j[U]!==z.at(-1)?.form),J=[W,...O("lead"),Z,Ke(O("row")),...O("section")];return`${V(
[...J,K&&Nt(x,C)])}
`.slice(0,A.limit)}function xe(b,A={}){const{runUrl:N,limit:H=Se}=A;return Oe(b,{limit:H,runUrl:N,size:W=>W.length})}const ne=b=>Oe(b,{limit:Ue,size:A=>Buffer.byteLength(A),timelines:!0})}),50998:((Xt,It,M)=>{
M.d(It,{b:()=>at,z:()=>B});var D=M(85683),q=M(97104),R=M(25594);const ft={ms:["ms",1],fraction:["%",100],bytes:["MB",1/q.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function I(L,st,V){return L===
"latency"?Math.max(20,V/2):st==="fraction"?Math.min(.1,Math.max(.005,V/2)):Math.abs(V)/20}function St(L,st,V){if(L==="errors")return!V.some(Boolean);const ot=V.reduce((ut,ht)=>Math.min(ut,ht),1/0),ct=ot+
I(L,st,ot);return V.every(ut=>ut<=ct)}function mt(L,st){const{title:V,kind:ot,source:ct,unit:ut,points:ht,criteria:Ot}=L,[Zt,Rt]=ft[ut],Qt=kt=>(0,R.Dh)(kt)?null:Number((kt*Rt).toPrecision(6)),ie=Object.
values(st).slice(0,ot==="latency"?1:void 0).flatMap(kt=>ht.map(kt)),te=Ot.some(kt=>kt.source===ct&&kt.status!=="met");return{title:V,kind:ot,quiet:!te&&St(ot,ut,ie),suffix:Zt,times:ht.map(({time:kt})=>Math.
round(kt)/1e3),series:Object.entries(st).map(([kt,Ct])=>({label:kt,values:ht.map(Ct).map(Qt)})),limits:Ot.flatMap(({text:kt,limit:Ct,metric:it,phase:Bt="during"})=>{const Et=Ct===void 0?null:Qt(it==="\
availability"?1-Ct:Ct);return Et===null?[]:{label:kt,value:Et,phase:Bt}})}}function Mt({name:L,timeline:st},V){const ot=ct=>V.filter(({source:ut,shared:ht,metric:Ot=""})=>ct.test(Ot)&&(ut===L||ht));return[
mt({title:`${L}: latency`,kind:"latency",source:L,unit:"ms",points:st,criteria:ot(/^latency_/)},{p95:ct=>ct.latency_p95,p50:ct=>ct.latency_p50}),mt({title:`${L}: errors`,kind:"errors",source:L,unit:"f\
raction",points:st,criteria:ot(/^(error_rate|availability)$/)},{errors:ct=>ct.error_rate})]}function F({name:L,unit:st,timeline:V},ot){const ct=ot.filter(({source:ut})=>ut===L);return mt({title:L,kind:"\
metric",source:L,unit:st,points:V,criteria:ct},V.every(({min:ut,max:ht})=>ut===ht)?{value:ut=>ut.max}:{max:ut=>ut.max,min:ut=>ut.min})}const at=({processes:L=[]})=>L.flatMap(({name:st,exits:V})=>V.map(
ot=>({name:(0,D.$Q)((0,D.TN)(st),30),time:Math.round(ot)/1e3}))).sort((st,V)=>st.time-V.time);function B(L){const{probes:st,metrics:V,criteria:ot}=L,ct=[...st.flatMap(ht=>Mt(ht,ot)),...V.map(ht=>F(ht,
ot))].filter(({series:ht})=>ht[0]?.values.some(Ot=>Ot!==null)),ut=at(L).length>0&&ct.every(({quiet:ht})=>ht);return ct.map((ht,Ot)=>ut&&Ot===0?{...ht,quiet:!1}:ht)}}),64199:((Xt,It,M)=>{M.d(It,{DK:()=>I,
Wh:()=>mt,eG:()=>St});var D=M(78474),q=M.n(D),R=M(87206);const ft=new Error("The work is over.");class I{parent;errors=[];controller=new AbortController;signal=this.controller.signal;follow=()=>this.parent.
reason===ft?this.close():this.end(this.parent.reason);constructor(F){this.parent=F,(0,D.setMaxListeners)(0,this.signal),F.aborted?this.follow():F.addEventListener("abort",this.follow)}end=F=>{if(F===ft)
return;const at=(0,R.H_)(F);this.errors.includes(at)||this.errors.push(at),this.controller.abort(at)};async attempt(F){try{this.signal.aborted||await F()}catch(at){this.end(at)}}close(){this.parent.removeEventListener(
"abort",this.follow),this.controller.abort(ft)}}function St(Mt,F){Mt.aborted?F():Mt.addEventListener("abort",F,{once:!0})}function mt(Mt,F){return new Promise((at,B)=>{const L=()=>B(F.reason);F.aborted&&
L(),F.addEventListener("abort",L,{once:!0}),Mt.then(at,B).finally(()=>F.removeEventListener("abort",L))})}}),72173:((Xt,It,M)=>{M.d(It,{y:()=>R});var D=M(87206),q=M(12960);function R(){const ft=new AbortController;
let I=0;for(const St of["SIGINT","SIGTERM","SIGHUP"])process.on(St,()=>{St==="SIGINT"&&++I>2&&process.exit(q.ai.aborted),ft.abort((0,D.QH)(`Interrupted by ${St}.`))});return process.on("uncaughtExcept\
ion",St=>ft.abort((0,D.H_)(St))),ft.signal}}),6296:((Xt,It,M)=>{M.d(It,{K:()=>mt,a:()=>St});var D=M(73024),q=M.n(D),R=M(76760),ft=M.n(R);const I=Mt=>Mt.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(
0,40).replace(/^-|-$/g,"")||"unnamed";class St{reportDir;secrets;taken=new Set;constructor(F,at){this.reportDir=F,this.secrets=at}write(F,at,B){const L=`logs/${I(this.secrets.hide(F))}--${I(this.secrets.
hide(at))}`;let st=`${L}.log`;for(let V=2;this.taken.has(st);V++)st=`${L}-${V}.log`;return this.taken.add(st),(0,D.mkdirSync)((0,R.join)(this.reportDir,"logs"),{recursive:!0}),(0,D.writeFileSync)((0,R.
join)(this.reportDir,st),B&&`${B}
`),st}}const mt=Mt=>[...Mt.matchAll(/"log": "(logs\/[\p{L}\p{N}-]+\.log)"/gu)].flatMap(([,F])=>F??[])})};
