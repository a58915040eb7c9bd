var wn=Object.freeze,$o=Object.defineProperty;var $n=(Mt,lt)=>wn($o(Mt,"raw",{value:wn(lt||Mt.slice())}));var vn;export const id=778,ids=[778],modules={77695:((Mt,lt,b)=>{b.d(lt,{_:()=>D});var U=b(78474),nt=b.n(U),P=b(87206);class D{parent;errors=[];controller=new AbortController;signal=this.controller.signal;follow=()=>this.
end(this.parent.reason);constructor(st){this.parent=st,(0,U.setMaxListeners)(0,this.signal),st.aborted&&this.follow(),st.addEventListener("abort",this.follow)}end=st=>{const tt=(0,P.H_)(st);this.errors.
includes(tt)||this.errors.push(tt),this.controller.abort(tt)};close(){this.parent.removeEventListener("abort",this.follow),this.controller.abort()}}}),94191:((Mt,lt,b)=>{b.d(lt,{FX:()=>Qt,ZG:()=>I,lz:()=>C,
Li:()=>R});var U=b(73024),nt=b(76760),P=b(87206),D=b(12960),ut=b(77598),st=b(50181),tt=b(29073);const Z={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function J(d){return d===void 0||d===!1?"":Array.
isArray(d)?d.map(J).join(""):typeof d=="object"?d.source:(0,tt.g)(String(d)).replace(/[&<>"]/g,g=>Z[g]??"")}const x=(d,...g)=>({source:d.map(($,S)=>$+J(g[S])).join("")});var E=b(25594);const B=(d,g=d)=>x`<span class="badge ${d}">${g}</span>`,
N=d=>d&&x`<small>${d}</small>`,O=(d,g)=>g.some(Boolean)&&x`<h3>${d}</h3>${g}`,X=(d,g,$,S)=>x`<p class="callout ${d}">${g&&x`<code>${g}</code> `}${$}${N(S)}</p>`,at=d=>X("error",(0,E.G1)(d),d.message,d.
hint),ht=d=>X("inconclusive","",d);function it(d,g){const $=([v,...M])=>x`<tr><th scope="row">${v}</th>${M.map((T,F)=>x`<td data-label="${d[F+1]}">${T||"\u2013"}</td>`)}</tr>`,S=d.map(v=>x`<th scope="col">${v}</th>`);
return g.length>0&&x`<table><thead><tr>${S}</tr></thead><tbody>${g.map($)}</tbody></table>`}const ft=(d,g)=>x`<figure data-chart="${JSON.stringify(g)}"><figcaption>${d}</figcaption></figure>`;var St=b(
50998);const wt=D.CH.map(E.Nx),pt=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Latency p99","ms"],["throughput","Throug\
hput","per_second"],["samples","Requests","number"]];function Zt(d){const g=(0,E.l_)(d),$=(0,E.ud)(d).map(v=>x`<p>${B("manual","check by hand")} ${v}</p>`);if(d.verdict==="planned")return[...g.map(({criterion:v})=>x`<p><code>${v.
text}</code></p>`),...$];const S=g.map(({criterion:{status:v,text:M},judged:T,cells:F,limit:Q,interval:K,note:j})=>[x`${B(v)} <code>${M}</code>${N(j)}`,...D.CH.map(G=>F[G]&&G===T?x`<b class="${v}">${F[G]}</b>${N(
K)}`:F[G]),Q]);return[it(["Criterion",...wt,"Limit"],S),...$]}function Jt(d){const g=d.phases.filter(({start:M,end:T})=>T>Math.max(M,0)).map(({name:M,start:T,end:F})=>({name:M,start:T/1e3,end:F/1e3})),
$=d.phases.at(-1)?.end,S=d.faults.flatMap(({start:M,end:T=$})=>M===void 0?[]:{start:M/1e3,end:(T??M)/1e3}),v=(0,St.z)(d).map(M=>ft(M.title,{...M,phases:g,faults:S}));return v.length===0?[]:[N("Faults \
are shaded orange. A dashed line is a limit, over the phase in which it is judged."),v]}function Xt(d){if(!D.CH.some(v=>d[v]))return;const g=(v,M)=>[v,...D.CH.map(T=>d[T]&&M(d[T]))],$=pt.map(([v,M,T])=>g(
M,F=>[(0,E.vP)(F[v],T)||"\u2013",N((0,E.Ln)(F.intervals[v],T))]));D.CH.some(v=>d[v]?.top_error)&&$.push(g("Commonest error",v=>v.top_error));const S=["Ranges are 95% intervals.",d.recovery_time!==void 0&&
`Recovered in ${(0,E.vP)(d.recovery_time,"ms")}.`,d.lag_p99!==void 0&&`The prober's own lag (p99) was ${(0,E.vP)(d.lag_p99,"ms")}, not counted as latency.`];return x`<h4>${d.name} (${d.type})</h4>${it(
["Figure",...wt],$)}${N((0,E.fj)(S," "))}`}const Y=d=>[d.name,...D.CH.map(g=>{const $=d[g];return $&&[(0,E.vP)($.avg,d.unit),N((0,E.Ln)([$.min,$.max],d.unit))]})],xt=(d,g,$)=>g&&x`<details${$&&" open"}><summary>${d}</summary><pre>${g}</pre></details>`;
function Bt(d,g){const{status:$,text:S}=(0,E.s1)(d);return x`<div class="fault">
<p>${!g&&B($,S)} <code>${d.type}</code> ${d.summary} ${(0,E.QR)(d)}</p>
${!g&&N(d.evidence)}
${xt("Commands",d.commands.join(`
`),g)}${xt("Undo",d.undo.join(`
`),g||!d.removed)}
</div>`}function Ht(d,g){const{name:$,verdict:S,reason:v,description:M,error:T,violations:F,policy:Q,faults:K,probes:j,metrics:G}=d,rt=(0,E.l4)(d).map(({title:kt,output:Ct,failed:Dt})=>xt(kt,Ct||"(no \
output)",Dt)),ct=it(["Metric",...wt],G.map(Y)),Yt=[x`<p class="origin">${M&&[M," \xB7 "]}<code>${(0,E.G1)(d)}</code></p>`,T&&at(T),F.map(({type:kt,message:Ct,hint:Dt})=>X("error",kt,Ct,Dt)),d.warnings.
map(ht),O("Criteria",Zt(d)),O("Timeline",Jt(d)),O("Faults",K.map(kt=>Bt(kt,S==="planned"))),O("Checks",rt),O("Measurements",[...j.map(Xt),ct&&x`<h4>Metrics (average and range)</h4>${ct}`]),O("Policy",
[x`<p>${(0,E.dY)(d)}${N(Q.digest&&`Digest ${Q.digest}`)}</p>`,Q.pending.map(({type:kt,message:Ct,hint:Dt})=>X("planned",kt,`Before a run: ${Ct}`,Dt))])],Vt=(0,E.we)(d)?B("skipped","not run"):B(S);return x`<details class="card"${g&&
" open"}>
<summary><h2>${$}</h2> ${Vt}${N(v)}</summary>${Yt}</details>\n`}const Kt=[b.ab+"uPlot.min.css",b.ab+"report.css"],At=[b.ab+"uPlot.iife.min.js",b.ab+"charts.js"],ot=3,Nt=d=>({source:d.map(g=>(0,U.readFileSync)(
g,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),dt=d=>d.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function zt(d){const{score:g,experiments:$,comparison:S}=d,v=(M,T,F="")=>T&&x`<div><dt>${M}</dt><dd>${T}${N(F)}</dd></div>`;return x`<dl>${[v("Score",
(0,E.vP)(g??void 0),S?.score===void 0?"of 100":`was ${(0,E.vP)(S.score)}`),v("Experiments",$.length>0?String($.length):"",(0,E.N4)($)),v("Mean recovery",(0,E.vP)((0,st.V)(d),"ms"),(0,E.qr)(d)&&`MTTR ${(0,E.
qr)(d)}`),v("Took",(0,E.vP)(d.duration,"ms"))]}</dl>`}function Pt(d){const{comparison:g,started_at:$,verdict:S,score:v}=d;if(!g?.trend.length)return;const M=[...g.trend,{started_at:$,verdict:S,score:v??
void 0,recovery_time:(0,st.V)(d)}],T=(j,G,rt)=>rt.some(ct=>ct!==void 0)&&ft(j,{kind:"trend",suffix:G,times:M.map((ct,Yt)=>Yt),dates:M.map(ct=>dt(ct.started_at)),series:[{label:j,values:rt}]}),F=M.map(
j=>j.score),Q=M.map(j=>j.recovery_time),K=M.map(j=>[dt(j.started_at),B(j.verdict),(0,E.vP)(j.score),(0,E.vP)(j.recovery_time,"ms")]);return x`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,E.Ao)(d).map(({name:j,change:G})=>x`<p><b>${j}</b>: ${G}</p>`)}
<div class="pair">${T("Score","",F)}${T("Mean recovery","ms",Q)}</div>
<details><summary>Each run</summary>${it(["Started","Verdict","Score","Mean recovery"],K.reverse())}</details>
</details>`}function Tt(d){const{verdict:g,reason:$,experiments:S}=d,v=Nt(At),M=(0,ut.createHash)("sha256").update(v.source).digest("base64"),T=(0,E.md)(S).map((F,Q)=>Ht(F,Q===0||Q<ot&&(0,E.N6)(F)));return x(
vn||(vn=$n([`<!doctype html>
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
<p>`,`</p>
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
`])),M,g,Nt(Kt),g,dt(d.started_at),d.run,(0,E.Nx)(g),$,zt(d),g==="planned"&&X("planned","",E.sh),d.errors.map(at),d.warnings.map(ht),T,Pt(d),v).source}const jt={met:void 0,missed:"failure",inconclusive:"\
error",manual:"skipped"},Et=d=>(0,E.fj)([(0,E.fj)([(0,E.G1)(d),d.message],": "),d.hint],`
`);function gt(d,g){const{text:$,status:S}=d;if(S==="manual")return{name:$,outcome:"skipped",message:"To check by hand."};if(g.verdict==="planned")return{name:$,outcome:"skipped",message:E.sh};const{cells:v,
judged:M,limit:T,interval:F,note:Q}=(0,E.e0)(d,g),K=[`observed ${v[M]||"nothing"}`,T&&`limit ${T}`,F&&`95% interval ${F}`],j=(0,E.HH)(g).filter(G=>G.name===d.check);return{name:$,outcome:jt[S],message:`${S}\
: ${(0,E.fj)(K,", ")}`,detail:(0,E.fj)([Q,g.reason,...j.map(({title:G,output:rt})=>`${G}
${rt}`)],`
`)}}function yt(d){const{name:g,file:$,verdict:S,reason:v,criteria:M,error:T,violations:F,phases:Q}=d,K=M.map(G=>gt(G,d)),j=M.some(({status:G})=>G===(S==="failed"?"missed":S));return(0,E.e2)(S)&&!j&&K.
push({name:"verdict",outcome:S==="failed"?"failure":"error",message:`${S}: ${v}`,detail:(0,E.fj)([T&&Et(T),...F.map(Et)],`
`)}),K.length===0&&K.push({name:"verdict",outcome:S==="planned"?"skipped":void 0,message:v}),{name:g,file:$,duration:Q.at(-1)?.end??0,cases:K}}function q({errors:d,verdict:g,reason:$,experiments:S}){const v=d.
map(M=>({name:(0,E.G1)(M)||"run",outcome:"error",message:M.message,detail:Et(M)}));return v.length===0&&(0,E.e2)(g)&&!S.some(M=>M.verdict===g)&&v.push({name:"verdict",outcome:"error",message:`${g}: ${$}`}),
v.length>0?[{name:"chaos-action",duration:0,cases:v}]:[]}function qt(d,g){const $=v=>d.filter(M=>M.outcome===v).length,S=x`failures="${$("failure")}" errors="${$("error")}"`;return x`tests="${d.length}" ${S} skipped="${$(
"skipped")}" time="${(g/1e3).toFixed(3)}"`}function _t({name:d,file:g,duration:$,cases:S}){const v=S.map(({name:M,outcome:T,message:F,detail:Q})=>{const K=T&&x`<${T} message="${F}">${Q}</${T}>`;return x`    <testcase classname="${d}" name="${M}"${g&&
x` file="${g}"`}>${K}</testcase>\n`});return x`  <testsuite name="${d}" ${qt(S,$)}>\n${v}  </testsuite>\n`}function It(d){const g=[...q(d),...d.experiments.map(yt)],$=g.flatMap(S=>S.cases);return x`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${qt($,d.duration)}>
${g.map(_t)}</testsuites>
`.source}var Lt=b(80281);const Qt="result.json",Rt={[Qt]:d=>`${JSON.stringify(d,null,2)}
`,"summary.md":Lt.B,"report.html":Tt,"junit.xml":It},w=(d,g)=>new P.Nj(`The reports cannot be written to ${d}: ${(0,P.bD)(g)}.`,"Set report-dir to a folder that you can write to.");function I(d){try{(0,U.
mkdirSync)(d,{recursive:!0});for(const g of Object.keys(Rt))(0,U.writeFileSync)((0,nt.join)(d,g),""),(0,U.rmSync)((0,nt.join)(d,g))}catch(g){throw w(d,g)}}function R(d,g){try{for(const[$,S]of Object.entries(
Rt))(0,U.writeFileSync)((0,nt.join)(d,$),S(g))}catch($){throw(0,P.$N)($)?w(d,$):$}}function C(d,g,$){const S=(v,M)=>{try{return[D.FD.parse(JSON.parse((0,U.readFileSync)(v,"utf8").replace(/^\uFEFF/,"")))]}catch(T){
return $(`Not compared with ${M}: ${(0,P.$N)(T)??"it is not a result.json of chaos-action"}. Check compare-to.`),[]}};try{if(!(0,U.statSync)(d).isDirectory())return S(d,g);const v=(0,U.readdirSync)(d,
{recursive:!0,encoding:"utf8"}).filter(M=>M.endsWith(".json"));return v.length===0&&$(`Nothing to compare with: ${g} holds no result. Check compare-to.`),v.flatMap(M=>S((0,nt.join)(d,M),(0,nt.join)(g,
M)))}catch(v){return $(`Nothing to compare with: ${g} ${(0,P.$N)(v)==="ENOENT"?"does not exist":"cannot be read"}. Check compare-to.`),[]}}}),95751:((Mt,lt,b)=>{b.d(lt,{y:()=>P});var U=b(87206),nt=b(12960);
function P(){const D=new AbortController;let ut=0;for(const st of["SIGINT","SIGTERM","SIGHUP"])process.on(st,()=>{st==="SIGINT"&&++ut>2&&process.exit(nt.ai.aborted),D.abort((0,U.QH)(`Interrupted by ${st}\
.`))});return D.signal}}),90692:((Mt,lt,b)=>{b.d(lt,{o:()=>yo});var U=b(73024),nt=b(76760),P=b(87206),D=b(18766);const ut=3e3;function st(s,t){const e=`${U.existsSync(s)?U.realpathSync(s):s}.lock`,n=performance.
now()+ut;for(;performance.now()<n;)try{U.mkdirSync(e);break}catch(o){if((0,P.$N)(o)!=="EEXIST")return t();Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,2)}try{t()}finally{try{U.rmdirSync(e)}catch{}}}
function tt(s,t){U.mkdirSync((0,nt.dirname)(s),{recursive:!0}),st(s,()=>U.appendFileSync(s,`${t}
`))}function Z(s){try{const{time:t,timestamp:e}=JSON.parse(s),n=t??e;return typeof n=="number"&&n>1e9?n*1e3:typeof n=="string"&&/^\d{4}-\d\d-\d\d/.test(n)?Date.parse(n):NaN}catch{return NaN}}function J(s,t){
if(!U.existsSync(s)||!U.statSync(s).isFile())return;const e=U.realpathSync(s),n=`${e}.${process.pid}.tmp`;st(e,()=>{const o=U.openSync(e,"r");try{const r=U.readFileSync(o,"latin1").split(/(?<=\n)/),i=r.
filter(u=>!(Z(u)<t));if(i.length===r.length)return;const{mode:a,uid:c,gid:l}=U.fstatSync(o);U.writeFileSync(n,i.join(""),{encoding:"latin1",flag:"wx",mode:a,flush:!0}),U.chownSync(n,c,l),U.chmodSync(n,
a),U.renameSync(n,e),U.appendFileSync(e,U.readFileSync(o))}finally{U.closeSync(o),U.rmSync(n,{force:!0})}})}var x=b(48161);const E=5e3,B={violations:!0,experiments:!1},N=s=>s.replaceAll("&","&amp;").replaceAll(
"<","&lt;").replaceAll(">","&gt;"),O=({webhook_url:s="",channel:t}={})=>({name:"slack",missing:s.trim()?void 0:"webhook_url",async send({title:e,lines:n}){const{default:o}=await b.e(789).then(b.bind(b,
89789)),r={text:N([e,...n].join(`
`)),mrkdwn:!1,channel:t||void 0};return o.post(s.trim(),r,{maxRedirects:0,signal:AbortSignal.timeout(E)})}});function X(s){const t=new URL(/^smtps?:\/\//i.test(s)?s:`smtp://${s}`),e=t.protocol==="smtp\
s:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),pass:decodeURIComponent(t.password)}:void 0,
dnsTimeout:E,connectionTimeout:E,greetingTimeout:E,socketTimeout:E}}function at({smtp_server:s="",from:t,recipients:e=[]}={}){const n=e.filter(o=>o.trim());return{name:"email",missing:s.trim()?n.length===
0?"recipients":void 0:"smtp_server",async send({title:o,lines:r}){const{createTransport:i}=await b.e(739).then(b.bind(b,16739));return i(X(s.trim())).sendMail({from:t||`chaos-action@${(0,x.hostname)()}`,
to:n,subject:`[chaos-action] ${o.replace(/\s+/g," ").slice(0,200)}`,text:[o,...r].join(`
`)})}}}function ht(s){const{status:t,responseCode:e}=s,n=t??e;return n?`status ${n}`:(0,P.$N)(s)?.replace("ERR_CANCELED","no answer in time")??"no answer"}function it(s={},t){const e=new Set,n=new Map;
let o=!1;function r(a,c){const l=`notifications.${a.name}`;e.has(a)||t(`A notification was not sent (${c}). Check ${l} in the policy.`),e.add(a)}const i=[O(s.slack),at(s.email)].filter(({name:a})=>s[a]?.
enabled);for(const{name:a,missing:c}of i)c&&t(`notifications.${a} is enabled, but its ${c} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(a){for(const c of i){if(c.missing||
!(s[c.name]?.[`notify_on_${a.topic}`]??B[a.topic]))continue;const l=(n.get(c)??Promise.resolve()).then(()=>o?void 0:c.send(a)).catch(u=>r(c,ht(u)));n.set(c,l)}},async close(){const a=([c,l])=>new Promise(
u=>{const p=setTimeout(()=>u(r(c,"no answer in time")),E);l.then(()=>u(clearTimeout(p)))});await Promise.all([...n].map(a)),o=!0}}}function ft({policy:s,cwd:t,...e}){const{log_file:n,log_safety_decisions:o=!0,
retain_logs_days:r}=s?.audit??{};if(!n||!o)return[];const i=(0,nt.resolve)(t,n);try{r&&J(i,Date.now()-r*D.d_)}catch(a){const c=(0,P.$N)(a)??(0,P.bD)(a);e.warn(`Old records were not dropped from ${n} (${c}\
). Let this user own it and write to its folder.`)}return[i]}function St(s,t){try{tt(s,t)}catch(e){throw new P.Nj(`The audit log ${s} cannot be written (${(0,P.$N)(e)??(0,P.bD)(e)}), and nothing runs \
without a record.`,"Make it writable, or change the report folder or the policy's audit.log_file.")}}function wt(s,t){const{name:e,environment:n,verdict:o,reason:r,violations:i,policy:a}=t,c=l=>`Chaos\
 experiment "${e}" in ${n}: ${l}`;if(a.decision==="refused"||s==="outcome"&&o==="blocked"){const l=i.length>0?i.map(({message:u})=>u):[r];return{topic:"violations",title:c("refused"),lines:l}}if(a.decision===
"allowed")return s==="outcome"?{topic:"experiments",title:c(o),lines:[r]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:l})=>l)}}function pt(s){const{policy:t,actor:e,run:n,ticket:o,
url:r}=s,i=new Set([(0,nt.resolve)(s.cwd,s.reportDir,"audit.jsonl"),...ft(s)]),a=it(t?.notifications,m=>s.warn(m)),c=new Set;function l(m,f,h){const y=new Date().toISOString(),k=JSON.stringify({schema_version:1,
event:m,time:y,actor:e,run:n,url:r,mode:f,ticket:o,...h});for(const L of i)St(L,k)}function u(m,f=""){if(!m||c.has(f+m.title))return;c.add(f+m.title);const h=[...m.lines,`Run ${n} by ${e}`,o&&`Ticket ${o}`,
r];a.send({...m,lines:h.flatMap(y=>y||[])})}const p=m=>(f,h,y)=>{const{source:k,digest:L,environments:A,approvals:H,decision:W}=f.policy,z=f.faults.map(({type:_,targets:et,landed:Ot,removed:Ut})=>({type:_,
targets:et,landed:Ot,removed:Ut}));l(m,y,{experiment:f.name,file:f.file,parameters:t?.audit?.include_experiment_details===!1?void 0:h,environment:f.environment,environments:A,policy:{source:k,digest:L},
approvals:H,decision:W,violations:f.violations,...m==="outcome"?{outcome:f.verdict,reason:f.reason,faults:z}:{outcome:null}}),y==="run"&&u(wt(m,f),`${f.file}:${f.line}`)};return{decision:p("decision"),
outcome:p("outcome"),refusal({verdict:m,reason:f,errors:h},y){l("refusal",y,{experiment:null,policy:t?{source:t.source,digest:t.digest}:null,decision:"refused",violations:[],outcome:m,reason:f,errors:h}),
m==="blocked"&&y!=="plan"&&u({topic:"violations",title:"A chaos run was refused",lines:[f]})},close:()=>a.close()}}var Zt=b(29617),Jt=b(41032),Xt=b(15780),Y=b(60504),xt=b(16561),Bt=b(77695),Ht=b(20980),
Kt=b(77598);const At="timed out",ot=-1,Nt=Math.log(1.01),dt=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),zt=s=>Math.exp(s*Nt);function Pt(s,t,e){const n=Math.round(Math.log(
Math.max(t,.01))/Nt);s.buckets.set(n,(s.buckets.get(n)??0)+1),s.count++,s.sum+=t,s.squares+=t*t,s.max=Math.max(s.max,t),e!==void 0&&s.errors++,e===At&&s.timeouts++}function Tt(s){const t=dt();for(const e of s){
for(const n of["count","errors","timeouts","sum","squares"])t[n]+=e[n];t.max=Math.max(t.max,e.max);for(const[n,o]of e.buckets)t.buckets.set(n,(t.buckets.get(n)??0)+o)}return t}function jt({buckets:s,count:t,
timeouts:e,max:n},o){if(o>=t||o>t-e)return n;let r=0;const i=[...s.keys()].sort((a,c)=>a-c).find(a=>(r+=s.get(a)??0)>=o);return Math.min(n,zt(i??0))}const Et=(s,t)=>Math.max(1,Math.ceil(s*t-1e-9)),gt=(s,t)=>jt(
s,Et(t,s.count));var yt=b(12960),q=b(76446),qt=b(72577),_t=b(19821);const It=1.96;function Lt(s,t,e){if(s<=0||e>=1)return 1;if(e<=0||s>t)return 0;let n=t*Math.log1p(-e),o=0;for(let r=0;r<s;r++)o+=Math.
exp(n),n+=Math.log((t-r)/(r+1)*(e/(1-e)));return Math.max(0,1-o)}function Qt(s,t){const e=It**2,n=(s+e/2)/(t+e),o=It*Math.sqrt(s*(t-s)/t+e/4)/(t+e);return[s===0?0:n-o,s===t?1:n+o]}const Rt=(s,t,e)=>Math.
sqrt(Math.max(0,t/e-(s/e)**2)/e),w=s=>s.reduce((t,e)=>t+e/s.length,0),I=400,R=20240229,C=(s,t)=>s.reduce((e,n)=>e+n[t],0);function d(s,t,e){const n=[...t.buckets.keys()].sort((r,i)=>r-i),o=new Map(s.map(
r=>{let i=0;return[r,n.map(a=>i+=r.buckets.get(a)??0)]}));return r=>{const i=Et(e,C(r,"count")),a=r.map(u=>o.get(u)??[]);let[c,l]=[0,n.length-1];for(;c<l;){const u=c+l>>1;let p=0;for(const m of a)p+=m[u]??
0;p>=i?l=u:c=u+1}return Math.min(t.max,zt(n[c]??0))}}const g=new Map;function $(s){const t=g.get(s);if(t)return t;const[e,n]=[(0,_t.b)(R),Math.round(Math.cbrt(s))];let o=0;const r=(a,c)=>o=c%n?(o+1)%s:
(0,qt.C)(e,0,s-1),i=Array.from({length:I},()=>Array.from({length:s},r));return g.set(s,i),i}function S(s,t){const e=Float64Array.from($(s.length),o=>t(o.map(r=>s[r]))).sort(),n=Math.floor(I*.025*Math.
exp(-10/s.length));return[e[n]??NaN,e[I-1-n]??NaN]}function v(s,t,e,n){const o=e.count,r=(0,q.Xf)(s);if(r!==void 0){const m=It*Math.sqrt(o*r*(1-r)),f=[Math.floor(o*r-m),Math.ceil(o*r+m)+1];return[gt(e,
r),[jt(e,f[0]),jt(e,f[1])],d(t,e,r)]}if(s==="latency_max")return[e.max,[e.max,e.max],m=>Math.max(...m.map(f=>f.max))];if(s==="latency_avg"){const[m,f]=[e.sum/o,It*Rt(e.sum,e.squares,o)];return[m,[Math.
max(0,m-f),m+f],h=>C(h,"sum")/C(h,"count")]}const i=s==="availability"||s==="throughput",a=m=>i?C(m,"count")-C(m,"errors"):C(m,s==="timeouts"?"timeouts":"errors"),c={errors:o,timeouts:o,throughput:n}[s]??
1,l=m=>a(m)*c/C(m,"count"),[u,p]=Qt(a(t),o);return[l(t),[u*c,p*c],l]}function M(s,t=[],e){const n=t.filter(u=>u.count>0);if(n.length===0)return;const o=Tt(n),[r,i,a]=v(s,n,o,e),c=S(n,a),l=[Math.min(r,
i[0],c[0]),Math.max(r,i[1],c[1])];return{value:r,interval:l,samples:o.count,errors:o.errors}}const T=s=>s.error===void 0;function F({gauge:s,samples:t},e,n){const o=e.find(({name:i})=>i===n);if(!o)return[];
const r=s.counter?(t.find(({time:i})=>i>=o.end)?.time??1/0)+1:o.end;return t.filter(i=>i.time>=o.start+s.lag&&i.time<r&&!(T(i)&&i.stale))}function Q(s,t){const e=s.map(({time:o},r)=>Math.max(0,Math.min(
s[r+1]?.time??t,t)-o)),n=s.reduce((o,r,i)=>o+(T(r)?0:e[i]??0),0);return n&&n/(t-(s[0]?.time??0))}function K(s,{operator:t,bound:e},n,o=!1){if(s.length===0)return;if(n==="avg")return w(s.map(a=>a.avg));
if(o)return s.reduce((a,c)=>a+c.sum,0);const r=s.reduce((a,c)=>Math.min(a,c.min),1/0),i=s.reduce((a,c)=>Math.max(a,c.max),-1/0);return n!=="worst"?{min:r,max:i}[n]:t==="=="?Math.abs(r-e.plus)>Math.abs(
i-e.plus)?r:i:t.startsWith("<")?i:r}const j=["missed","inconclusive","met"],G=.2,rt=5,ct=s=>({status:"inconclusive",note:s});function Yt(s,t,e,n){const{operator:o,bound:r,unit:i}=s;if(r.times===void 0)
return{status:(0,q.v9)(t.value,o,r.plus)?"met":"missed",limit:r.plus};if(!e)return ct("there is no data for the baseline");const a=(0,q.LF)(s,e.value),[c,l]=e.interval,u=(L,A)=>o==="=="?Math.abs(L-A):
(L-A)*(o.startsWith("<")?1:-1),[p,m]=o.startsWith(">")?[l,c]:[c,l],f=c>=0&&l>2*c&&o!=="==",h=u(t.value,f?(0,q.LF)(s,p):a);if(h<=0)return{status:"met",limit:a};if(i==="ms"&&h<n)return{status:"met",limit:a,
note:`past the limit by less than the noise floor of ${(0,D.a3)(n)}`};if(o==="=="?t.interval[0]>(0,q.LF)(s,l)||t.interval[1]<(0,q.LF)(s,c):t.interval.every(L=>u(L,(0,q.LF)(s,m))>0))return{status:"miss\
ed",limit:a};const k=u(t.value,a)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{status:"inconclusive",limit:a,note:`${k}: lengthen \`baseline\` and \`duration\`, o\
r raise the probe's rate`}}const Vt=s=>Object.fromEntries(yt.CH.map(t=>[t,s(t)]));function kt(s,t,{probe:e,phases:n},o,r){const i=Vt(f=>M(t,n[f]?.blocks,e.rate)),a=i[o],c={source:e.name,metric:t,...Vt(
f=>i[f]?.value)};if(!a)return{...c,...ct(`no request was measured in the ${o} phase`)};let l=Yt(s,a,i.baseline,r);if(l.status==="met"&&s.unit==="ms"&&a.errors===a.samples&&(l={...l,...ct("every reques\
t failed, so their latency says nothing")}),l.status==="met"&&s.unit==="ms"&&a.value>=e.timeout){const f=`requests were given up after ${(0,D.a3)(e.timeout)}: raise the probe's \`timeout\` above the lim\
it`;s.operator.startsWith("<")&&(l={...l,...ct(f)})}const u=(0,q.Xf)(t)??(s.unit==="fraction"?l.limit??0:0),p=u>0&&u<1&&a.samples*Math.min(u,1-u)<rt,m=l.note??(p?`thin: only ${(0,D.LS)(a.samples,"requ\
est")}`:void 0);return{...c,...l,note:m,observed:a.value,interval:a.interval}}function Ct(s,t,{gauges:e,spans:n}){const o=e.find(({gauge:L})=>L.name===t.gauge),r=Vt(L=>o?F(o,n,L):[]),i=(L,A)=>K(r[L].filter(
T),{operator:s.operator,bound:{plus:A}},t.statistic,o?.gauge.counter),a=i("baseline",s.bound.plus),c={...Vt(L=>i(L,(0,q.LF)(s,a??0))),baseline:a},l=L=>L===void 0?void 0:{value:L,interval:[L,L]},u={source:t.
gauge,...c,observed:c[s.phase]},p=r[s.phase],m=p.findLast(L=>!T(L))?.error??`no sample is from the ${s.phase} phase itself: it must outlast the lag and the scrape interval`,f=l(u.observed);if(!f)return{
...u,...ct(m)};const h=Yt(s,f,l(c.baseline),0),y=Q(p,n.find(({name:L})=>L===s.phase)?.end??0),k=h.status==="met"&&y>G;return{...u,...h,...k&&ct(`there was no data for ${(0,D.l9)(y)} of the time: ${m}`)}}
function Dt({operator:s,bound:t},e,{recovery:n}){const o=n.get(e),r={source:e,metric:"recovery_time",limit:t.plus};return o===void 0?{...r,...ct("recovery was not measured")}:o===1/0?{...r,status:"mis\
sed",note:"it did not recover"}:{...r,observed:o,status:(0,q.v9)(o,s,t.plus)?"met":"missed"}}function Me(s,t,e=s.phase){const{text:n,subject:o,unit:r,operator:i,bound:a}=s,c={text:n,unit:r,operator:i,
phase:s.phase,limit:a.times===void 0?a.plus:void 0};if(o.kind==="gauge")return{...c,...Ct(s,o,t)};if(o.metric==="recovery_time")return{...c,...Dt(s,o.probe,t)};const l=i.startsWith(">")?1:-1,[u]=t.requests.
filter(({probe:p})=>(o.probe??p.name)===p.name).map(p=>({...c,...kt(s,o.metric,p,e,t.noiseFloor)})).sort((p,m)=>j.indexOf(p.status)-j.indexOf(m.status)||l*((p.observed??0)-(m.observed??0)));return u??
{...c,...ct("no request was measured")}}function ke(s){return{passed:"passed",failed:`exited with status ${s.exit_code}`,timed_out:`was still running after ${(0,D.a3)(s.duration)}`,not_started:`could \
not start (status ${s.exit_code})`,interrupted:"was interrupted"}[s.status]}function bn(s,t){const e={text:s,check:s};if(!t)return{...e,...ct("it did not run with the faults")};if(t.status==="passed")
return{...e,status:"met"};const n=t.status==="failed"||t.status==="timed_out"?"missed":"inconclusive";return{...e,status:n,note:`it ${ke(t)}`}}const Mn=["error_rate","latency_p50","latency_p95","laten\
cy_p99"],kn=300,Se=s=>[...s?.causes??[]].sort((t,e)=>e[1]-t[1])[0]?.[0];function Sn(s,t){const e=r=>s.blocks.reduce((i,a)=>i+a[r],0),n=Mn.flatMap(r=>{const i=M(r,s.blocks,t);return i?[{metric:r,...i}]:
[]}),o=e("count");return{samples:o,errors:e("errors"),timeouts:e("timeouts"),...Object.fromEntries(n.map(({metric:r,value:i})=>[r,i])),throughput:t*(o-e("errors"))/o,latency_avg:e("sum")/o,latency_max:Math.
max(...s.blocks.map(r=>r.max)),intervals:Object.fromEntries(n.map(({metric:r,interval:i})=>[r,i])),top_error:Se(s)}}function xn({probe:s,phases:t,timeline:e,lag:n},o){return{name:s.name,type:s.type,recovery_time:Number.
isFinite(o)?o:void 0,lag_p99:gt(n,.99),...Object.fromEntries(Object.entries(t).map(([r,i])=>[r,Sn(i,s.rate)])),timeline:e}}const xe=s=>({min:s.reduce((t,e)=>Math.min(t,e.min),1/0),max:s.reduce((t,e)=>Math.
max(t,e.max),-1/0)});function Tn(s,t){const e=yt.CH.flatMap(i=>{const a=F(s,t,i).filter(T),c={samples:a.length,...xe(a),avg:w(a.map(l=>l.avg))};return a.length>0?[[i,c]]:[]}),n=s.samples.filter(T),o=Math.
ceil(n.length/kn),r=n.flatMap(({time:i},a)=>a%o?[]:{time:i,...xe(n.slice(a,a+o))});return{name:s.gauge.name,unit:s.gauge.unit,...Object.fromEntries(e),timeline:r}}const En=.5,Te='Nothing can be checke\
d: add a criterion such as "error_rate < 1%", or a check.';function Ee({observed:s,unit:t="number",source:e,note:n}){return[s===void 0?[]:`${(0,D.Fl)(s,t)}${e?` on ${e}`:""}`,n?.startsWith("thin")?[]:
n??[]].flat().join("; ")}function In(s,t){for(const{probe:o,phases:r}of t.requests){const{count:i,errors:a}=Tt(r.baseline?.blocks??[]);if(i===0)return`The probe ${o.name} got no sample in the baseline\
: lengthen \`baseline\`.`;if(!(a/i<=En))return`${(0,D.l9)(a/i)} of the requests of ${o.name} fail without any fault (${Se(r.baseline)}).`}const n=s.filter(({subject:o,bound:r})=>o.kind==="request"&&r.
times===void 0).map(o=>Me(o,t,"baseline")).find(({status:o})=>o==="missed");return n&&`The baseline already misses "${n.text}" (${Ee(n)}).`}function Ln({errors:s,faults:t,criteria:e,recoveryTime:n}){const o=e.
filter(({status:h})=>h!=="manual"),r=o.filter(({status:h})=>h==="missed"),i=r.length>1?`, and ${r.length-1} more`:"",a=h=>`${h.check?"the check ":""}"${h.text}"`,c=[...s.map(h=>[h.verdict,h.message]),
...t.filter(({removed:h})=>!h).map(({type:h})=>["error",`The ${h} fault could not be removed.`]),...r.map(h=>["failed",`Missed ${a(h)} (${Ee(h)})${i}.`]),...t.filter(({landed:h})=>!h).map(({type:h,evidence:y})=>[
"inconclusive",`There is no evidence that ${h} landed: ${y}.`]),...o.filter(({status:h})=>h==="inconclusive").map(h=>["inconclusive",`Could not judge ${a(h)}: ${h.note}.`]),...o.length===0?[["inconclu\
sive",Te]]:[]],l=(0,yt.QZ)(["passed",...c.map(([h])=>h)]),u=o.length===1?"The criterion was":`All ${o.length} criteria were`,p=n?`, and the service recovered in ${(0,D.a3)(n)}`:"",m=new Intl.ListFormat(
"en-GB").format(new Set(t.map(({type:h})=>h))),f=`${u} met with ${m} in place${p}.`;return{verdict:l,reason:c.find(([h])=>h===l)?.[1]??f}}function On(s){const t=s.flatMap(({criteria:e,phases:n})=>{const o=e.
filter(({status:r})=>r!=="manual");return o.length>0&&n.length>0?o.filter(({status:r})=>r==="met").length/o.length:[]});return t.length>0?Math.round(w(t)*1e3)/10:null}function An(s){const t=(0,yt.QZ)(
s.map(o=>o.verdict)),e=s.filter(o=>o.verdict===t),n=e.find(({reason:o})=>!o.startsWith("Not run"))??e[0];return!n||s.length===1?{verdict:t,reason:n?.reason??""}:t==="passed"?{verdict:t,reason:`All ${s.
length} experiments passed.`}:t==="planned"?{verdict:t,reason:`${(0,D.LS)(s.length,"experiment")} planned. Nothing was run.`}:{verdict:t,reason:`${n.name}: ${n.reason}`}}var Nn=b(50181);function Pn(s,t){
return typeof t!="number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(6))}class jn{secrets;emit;run=(0,Kt.randomBytes)(4).toString("hex");startedAt=Date.now();experiments=[];errors=[];earlier=[];warnings=[];constructor(t,e){
this.secrets=t,this.emit=e}warn=t=>{this.warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){try{return await t(),!0}catch(e){const n=(0,P.H_)(e);return this.errors.some(({message:o})=>o===
n.message)||this.errors.push(n),!1}}result(){const{run:t,startedAt:e,experiments:n,errors:o,warnings:r,earlier:i}=this,a=(0,yt.QZ)([...o,...n].map(m=>m.verdict)),c=o.flatMap(P.GW),l=o.find(m=>m.verdict===
a),u=c.length>1?` (and ${c.length-1} more)`:"",p={schema_version:1,verdict:a,reason:l?l.message+u:An(n).reason,score:On(n),run:t,started_at:new Date(e).toISOString(),duration:Date.now()-e,errors:c,warnings:r,
experiments:n};return i.length>0&&(p.comparison=(0,Nn.U)(p,i)),this.secrets.hide(JSON.parse(JSON.stringify(p,Pn)))}}var Rn=b(98074),le=b(19596),Ft=b(5936);const Cn=1e3,Dn=1,Fn=25;function Ie({rate:s,timeout:t},e,n,o=r=>({
start:r,latency:ot,error:void 0})){const r=1e3/s;let i=[],a=n(),c=0,l,u;function p(h,y){if(h.latency!==ot)return;const k=n()-h.start;h.latency=Math.min(k,t),h.error=k>=t?At:y}function m(){const h=n();
a=Math.max(a,h-Cn);for(let y=h;a<=h&&y-h<Dn;y=n(),a+=r,c++){const k=o(y,y-a),L=y;i.push({sample:k,cancel:e.send(A=>k.start===L&&p(k,A))})}a<=h?u=setImmediate(m):l=setTimeout(m,Math.max(1,Math.ceil(a-n())))}
const f=setInterval(()=>{let h=0;for(const{sample:y,cancel:k}of i){if(y.latency===ot){if(n()-y.start<t)break;p(y),k()}h++}i=i.slice(h)},Fn);return m(),{sent:()=>c,stop(){clearTimeout(l),clearImmediate(
u),clearInterval(f);for(const{sample:h,cancel:y}of i)h.latency===ot&&y();e.close()}}}var Le=b(31421);const Wn=`(trap '' TERM; read -r _ <&3; kill -TERM 0; sleep 0.5; kill -KILL 0) >/dev/null 2>&1 &
exec sh -ec "$1" 2>&1 3<&-`,Oe=4e3;function Un(s,{cwd:t,env:e}){const n=process.platform!=="win32",o={cwd:t,env:{...e,"INPUT_GITHUB-TOKEN":void 0}},r=n?(0,Le.spawn)("sh",["-c",Wn,"sh",s],{...o,detached:!0,
stdio:["ignore","pipe","pipe","pipe"]}):(0,Le.spawn)(s,{...o,shell:!0,stdio:["ignore","pipe","pipe"]});let i="",a=!1;const c=h=>{a||=i.length+h.length>Oe,i=(i+h).slice(-Oe)};for(const h of[r.stdout,r.
stderr])h?.setEncoding("utf8").on("data",c);const l=new Promise(h=>r.stdout?.on("close",h)),u=new Promise(h=>{r.on("error",y=>(c(y.message),h(127))),r.on("exit",(y,k)=>h(y??128+(k?x.constants.signals[k]:
0)))}).then(h=>(0,Y.Tu)(50,l).then(()=>h)),p=h=>{try{r.pid&&process.kill(n?-r.pid:r.pid,h)}catch{}},m=async h=>{h>0&&(p("SIGTERM"),await(0,Y.Tu)(h,Promise.all([u,l]))),p("SIGKILL"),await(0,Y.Tu)(500,u);
for(const y of r.stdio)y?.destroy();r.unref()};let f;return{exited:u,output:()=>(a?i.replace(/^\S*\s*/,""):i).trimEnd(),stop:h=>f??=m(h)}}var $t=b(80144),Ae=b(84731),Gn=b(41902);const de=500,Bn=(s,t)=>s.
busy<t.busy?NaN:Math.min(1,(s.busy-t.busy)/(s.elapsed-t.elapsed));function Hn(s){const t=s.length>5?4*de:de;let e;const n=()=>{const r=performance.now();return(!e||r-e.at>t/2)&&(e={at:r,usage:Promise.
all(s.map(i=>i.usage()))}),e.usage},o=(r,i)=>({kind:"gauge",name:r,unit:q.KI[r],interval:t,lag:r==="host.cpu"?t:0,...r==="host.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{
const[c,l]=[await n(),a];return a=c,{values:c.map((u,p)=>i(u,l[p]??u))}}}});return[o("host.cpu",Bn),o("host.memory",r=>r.memory),o("host.oom_kills",(r,i)=>r.oomKills-i.oomKills)]}function Kn(s){const t=async({
site:e,namespace:n})=>(await e.find(n,e.selector)).filter(o=>o.ready).length;return{kind:"gauge",name:q.FI,unit:"number",interval:de,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(
s.map(t))}))}}var zn=b(79820),vt=b(8473);const qn=.8,Qn=(s,t)=>(0,vt.hx)(({probe:e,rate:n})=>({commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(e)}`],undo:["# sto\
p sending them"],async apply(){const o=await t.startLoad(e,n),r=performance.now();return{evidence(){const[i,a]=[o.sent(),Math.floor(n*(performance.now()-r)/1e3)],c=i>0&&i>=a*qn;return Promise.resolve(
{landed:c,text:c?`${i} requests sent`:`only ${i} of ${a} requests sent`})},undo:()=>Promise.resolve(o.stop())}}}));var bt=b(62607);function Ne(s,t,e){const n=s.kind==="container"?`[ -e /proc/${s.pid}/\
ns/net ] || exit 0; `:"",o=(0,$t.aL)((0,Ft.G2)(s,{argv:t}).argv);return(0,$t.sh)(`${n}listing=$(${o}) && ! echo "$listing" | grep -q ${(0,$t.hD)(e)}`,"root")}const ue="tcp flags & (syn|ack) == syn",se=s=>`\
{ ${s.join(", ")} }`,oe=(s,t,e)=>[`chain ${s} {`,...[`type ${t};`,...e].map(n=>`  ${n}`),"}"];function Pe(s,t,e){const n=(...r)=>(0,Ft.G2)(s,{argv:["nft",...r]}),o=n("list","table","inet",t);return{what:`\
the nftables table ${t}`,run:[{...n("-f","-"),stdin:[`table inet ${t} {`,...e.map(r=>`  ${r}`),"}"].join(`
`)}],undo:[n("delete","table","inet",t)],gone:Ne(s,["nft","list","tables"],` inet ${t}$`),list:o}}const je=s=>[...s.matchAll(/counter packets (\d+)/g)].reduce((t,[,e])=>t+Number(e),0);function Re(s,t){
return s.length===0?[""]:[4,6].flatMap(e=>{const n=s.filter(o=>(0,bt.Ap)(o)===e);return n.length>0?`${e===4?"ip":"ip6"} ${t} ${se(n)} `:[]})}function Ce(s,t,{partition:e}){const n=s.flatMap(({port:r,addresses:i})=>Re(
i,t).flatMap(a=>["sport","dport"].map(c=>`${a}tcp ${c} ${r} accept`))),o=["tcp flags & rst == rst","icmp type destination-unreachable","icmpv6 type destination-unreachable"];return["icmpv6 type 133-13\
7 accept",...new Set(n),...e?.action==="reject"?o.map(r=>`${r} accept`):[]]}function De(s,t,e,n){const o=n.map(r=>`meta l4proto { tcp, udp } th ${r} ${se(s.ports)} `);return Re(s.addresses,e).flatMap(
r=>(s.ports.length>0?o:[""]).map(i=>`${t} ${r}${i}counter goto fault`))}function Yn({scope:s,effect:t},e){const n=t.partition?.direction??"to",o=se(s.interfaces.filter(u=>u!=="lo").map(u=>`"${u}"`)),r=[
"dport","sport"];function i(u,p,m,f){return n===u||n==="both"?De(s,p,m,f):t.partition?.action==="reject"?De(s,`${p} ${ue}`,m,f):[]}const a=s.interfaces.includes("lo"),c=s.interfaces.some(u=>u!=="lo");
return["chain fault {",...(t.partition?{drop:["drop"],reject:["meta l4proto tcp reject with tcp reset","reject"]}[t.partition.action]:[`numgen random mod 1000000 <= ${Math.max(0,Math.round((t.loss??0)*
1e6)-1)} drop`]).map(u=>`  ${u}`),"}",...oe("incoming","filter hook input priority -10",[...Ce(e,"saddr",t),...a?i("to",'iifname "lo"',"daddr",["dport"]):[],...a?i("from",'iifname "lo"',"saddr",["spor\
t"]):[],...c?i("from",`iifname ${o}`,"saddr",r):[]]),...c?oe("outgoing","filter hook output priority -10",[...Ce(e,"daddr",t),...i("to",`oifname ${o}`,"daddr",r)]):[]]}const Vn=async(s,{site:t,tag:e})=>{
const n=t,o=n.kind==="container"?[]:n.sessions,r=i=>Pe(n,`chaos_${e}_${s.indexOf(i)}`,Yn(i,o));for(const{run:i}of s.map(r))for(const a of i)await n.host.read(Fe(a));return(0,vt.hx)(i=>{const a=r(i);return{
...(0,vt.WY)(a),apply:async c=>({undo:await n.host.hold(a,c),evidence:async()=>(0,vt.SU)(je(await n.host.read(a.list)))})}})},Fe=s=>({...s,argv:s.argv.flatMap(t=>t==="nft"?[t,"--check"]:t)});var We=b(
78474),Ue=b(77030);const Zn=4*2**20,Ge=10,he=({partition:s})=>s?.action==="reject",Be=({partition:s},t)=>s?.direction===t||s?.direction==="both";class re{effect={};active=new Map;servers=[];sockets=new Set;pumps=new Set;freeAt={
to:0,from:0};async listen(t,e){const n=(0,Ue.createServer)({allowHalfOpen:!0,noDelay:!0},o=>this.accept(o,e));return await(0,We.once)(n.listen({...t,backlog:4096}),"listening"),this.servers.push(n.on(
"error",()=>{})),n.address().port}switch(t,e){if(e?this.active.set(t,he(t)?Math.ceil(this.sockets.size/2):0):this.active.delete(t),this.effect=(0,bt.Zu)(this.active.keys()),this.effect.rate||(this.freeAt.
to=this.freeAt.from=0),e&&he(t))for(const n of this.sockets)fe(n);for(const n of this.pumps)n()}touchedBy(t){return this.active.get(t)??0}close(){for(const t of this.servers)t.close();for(const t of this.
sockets)t.destroy()}accept(t,e){if(this.touch(he))return fe(t.on("error",()=>{}));const n=(0,Ue.connect)({...e,allowHalfOpen:!0,noDelay:!0});this.carry(t,n,"to"),this.carry(n,t,"from")}touch(t){const e=[
...this.active.keys()].filter(t);for(const n of e)this.active.set(n,this.touchedBy(n)+1);return e.length>0}isBlocked(t){return[...this.active.keys()].some(e=>Be(e,t))}carry(t,e,n){const o=[];let r=0,i;
const a=()=>{clearTimeout(i);for(let l=o[0];l&&!this.isBlocked(n)&&!e.writableNeedDrain;l=o[0]){const{latency:u=0,jitter:p=0,rate:m}=this.effect,f=performance.now();let h=n==="to"?l.arrived+u+p*l.spread:
0;if(m&&l.chunk&&h<=f){const y=Math.max(1,Math.floor(m*Ge/8e3));l.paid===void 0&&l.chunk.length>y&&(o.splice(1,0,{...l,chunk:l.chunk.subarray(y)}),l.chunk=l.chunk.subarray(0,y)),l.paid??=this.freeAt[n]=
Math.max(this.freeAt[n],f-Ge)+l.chunk.length*8e3/m,h=l.paid}if(h>f){i=setTimeout(a,h-f);break}o.shift(),r-=l.chunk?.length??0,l.chunk?e.write(l.chunk):e.end()}r<Zn?t.resume():t.pause()},c=l=>{l&&this.
touch(u=>Be(u,n)||u.rate||n==="to"&&u.latency),r+=l?.length??0,o.push({chunk:l,arrived:performance.now(),spread:Math.random()*2-1}),a()};this.sockets.add(t),this.pumps.add(a),t.on("data",c).on("end",()=>c(
null)),t.on("error",()=>fe(e)).on("close",()=>this.sockets.delete(t)),e.on("drain",a).on("close",()=>{clearTimeout(i),this.pumps.delete(a),o.length=0})}}function fe(s){s.readyState==="open"&&!s.writableEnded?
s.resetAndDestroy():s.destroy()}var He=b(75140);const Jn="nothing went through the relay: check that the application is pointed at it, and is using it";function Ke(s,t,e=Jn){return s.switch(t,!0),{evidence(){
const n=s.touchedBy(t);return Promise.resolve({landed:n>0,text:n>0?`${n} packets matched in the relay`:e})},undo:()=>Promise.resolve(s.switch(t,!1))}}async function ze(s,{host:t,port:e},n){try{await s.
listen({host:t??"127.0.0.1",port:e},n)}catch(o){const r=(0,P.$N)(o)==="EADDRINUSE"?"it is in use":(0,P.bD)(o);throw new P.Nj(`The proxy cannot listen on port ${e}: ${r}.`,"Choose a free port above 102\
3 for proxy.listen.")}t===void 0&&await s.listen({host:"::1",port:e},n).catch(()=>{})}function Xn(s){const[{listen:t,upstream:e}]=s,n=new re;let o;const r=()=>Promise.resolve((n.close(),o?.close())),i=(0,He.
T0)({host:t.host??"localhost",port:t.port}),a={commands:[`# relay ${i} to ${(0,He.T0)(e)}, in this process`],undo:[`# close the relay on ${i}`],async apply(){return s.some(u=>u.effect.httpError)&&(o=await(await b.
e(831).then(b.bind(b,1831))).openHttpRelay(e)),await ze(n,t,o?.at??e).catch(u=>r().then(()=>Promise.reject(u))),{undo:r}}};function c(u){const{httpError:p}=u;return p?(o?.rules.set(p,0),{evidence(){const m=o?.
rules.get(p)??0;return Promise.resolve({landed:m>0,text:m>0?`${m} requests answered with ${p.status}`:"no matching request reached the relay: check `path`, and that the application is pointed at it"})},
undo:()=>Promise.resolve(void o?.rules.delete(p))}):Ke(n,u)}return{plumbing:a,operation:({effect:u})=>({commands:[`# switch the fault on in the relay on ${i}`],undo:[`# switch the fault off in the rel\
ay on ${i}`],apply:()=>Promise.resolve(c(u))})}}const _n=async s=>{const t=new Map,e=n=>{const{port:o}=n.listen,r=t.get(o)??Xn([n,...s.filter(i=>i.listen.port===o)]);return t.set(o,r),r};for(const n of s){
const o=new re;await ze(o,n.listen,n.upstream).finally(()=>o.close())}return{plumbing:n=>[e(n).plumbing],operation:n=>e(n).operation(n)}},me=[{host:"127.0.0.1",match:"ip daddr 127.0.0.1"},{host:"::1",
match:"ip6 daddr ::1"}],ts="no TCP traffic reached these ports on loopback. Anything else needs netem: load it with `sudo modprobe sch_netem`";function es(s,t){const n=[...new Set([s,...me.map(({host:o})=>o)])].
map(o=>({address:o,family:(0,bt.Ap)(o)}));return{host:"localhost",port:t,autoSelectFamily:!0,lookup:(o,r,i)=>i(null,n)}}function ns(s,t,e){const n=new re,o=new re,r=y=>Pe(s,t,[`set ports { type inet_s\
ervice; elements = ${se(e)}; }`,...oe("turn","nat hook output priority -110",y.flatMap(({match:k,port:L,relay:A,alias:H})=>[`${k} tcp dport @ports tcp dport ${L} ${ue} redirect to :${A}`,`${k} tcp dpo\
rt ${H} ${ue} redirect to :${L}`])),...oe("bypass","filter hook output priority -150",['oifname "lo" tcp dport @ports tcp flags & psh == psh ct status & dnat == 0 counter'])]),i=(y,k)=>e.flatMap(L=>me.
map(({match:A})=>({match:A,port:L,relay:y,alias:k}))),a=e.flatMap(y=>["127.0.0.1","[::1]"].map(k=>({argv:["ss","-tK","dst",`${k}:${y}`],as:"root"}))),c=r(i("RELAY_PORT","ALIAS_PORT")),l={argv:["nft","\
flush","set","inet",t,"ports"],as:"root"},u=()=>[n,o].forEach(y=>y.close());async function p(y){const k=[];let L=0;for(const{host:A,match:H}of me)try{L=await o.listen({host:A,port:L},{host:A,port:y}),
k.push({match:H,port:y,alias:L,relay:await n.listen({host:A,port:0},es(A,L))})}catch(W){if(A!=="::1")throw W}return k}const m={commands:[...(0,vt.WY)(c).commands,"# reset the open connections to these\
 ports, so that they come back through the relay",...a.map($t.Tg)],undo:[(0,$t.Tg)(l),...(0,vt.WY)(c).undo],async apply(y){try{const k=await Promise.all(e.map(p)),L=await s.host.hold(r(k.flat()),y);for(const A of a)
await s.host.exec(A);return{undo:()=>s.host.exec(l).finally(u).then(L,L)}}catch(k){throw u(),k}}},f=async()=>je(await s.host.read(c.list));return{plumbing:m,operation:({effect:y})=>({commands:["# swit\
ch the fault on in the relay"],undo:["# switch the fault off in the relay"],async apply(){const k=await f(),L=Ke(n,y,ts);return{undo:()=>L.undo(),async evidence(){const A=await f()-k;return A===0?L.evidence():
{landed:!1,text:`${A} packets bypassed the relay, on connections that could not be reset, or to an address other than 127.0.0.1 and ::1`}}}}}),trial:r(i(1,2)).run.map(Fe)}}const ss=async(s,{site:t,tag:e})=>{
const n=new Map,o=({ports:r})=>{const i=[...r].sort().join(),a=n.get(i)??ns(t,`chaos_${e}_relay${n.size}`,r);return n.set(i,a),a};for(const r of s.flatMap(i=>o(i).trial))await t.host.read(r);return{plumbing:r=>[
o(r).plumbing],operation:r=>o(r).operation(r)}};var qe=b(34071);function os({amount:s,shows:t,once:e}){const n=performance.now();let o=0,r=!1;return({status:i,stdout:a,stderr:c})=>{if(r||=i===0,i!==0&&
!(e&&r))return{landed:!1,text:(0,$t.w$)(`${a}
${c}`)||`its check exited with status ${i}`};if(!s)return{landed:!0,text:t};const l=(a.match(/\d+/g)??[]).reduce((m,f)=>m+Number(f),0);o=Math.max(o,l*s.scale);const u=s.level??(s.growth??0)*(performance.
now()-n)/1e3,p=`${(0,D.Fl)(o,s.unit)} ${t}`;return o>0&&o>=u?{landed:!0,text:p}:{landed:!1,text:`only ${p}, of at least ${(0,D.Fl)(u,s.unit)} expected`}}}const rs=(s,{site:{host:t}})=>(0,vt.hx)(e=>({...(0,vt.
WY)(e),async apply(n){if(e.gone&&(await t.exec(e.gone)).status!==0){const i=`Did not apply ${e.what} on ${t.label}: the target is in that state already, or is gone.`;throw new P.Nj(i,"Bring the target\
 back to its normal state, then run the experiment again.")}const o=await t.hold(e,n),r=os(e.meter);return{undo:o,evidence:async()=>r(await t.exec(e.meter.read))}}}));function Qe(s,t){const e=`qdisc s\
how dev ${t}
class show dev ${t}`,n=(0,Ft.G2)(s,{argv:["tc","-s","-batch","-"],stdin:e});let o=Promise.resolve(),r;function i(){r=void 0;const a=s.host.read(n).then(c=>c.split(/^(?=qdisc |class )/m));return o=a.catch(
()=>{}),a}return()=>r??=o.then(i)}const Ye=(s,t)=>s.filter(e=>t.some(({leaf:n,classId:o})=>e.includes(` ${n} parent ${o} `))),pe=s=>s.latency?"delay":Object.keys(s).join();function as(s,t,e){return e.
rate?s.filter(o=>t.some(({classId:r})=>o.startsWith(`class htb ${r} `))).some(o=>!o.includes("100Gbit")):Ye(s,t).some(o=>o.includes(` ${pe(e)} `))}function Ve(s,t){const e=o=>Ye(s,t).reduce((r,i)=>r+Number(
o.exec(i)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(/dropped (\d+)/)}}const is=[133,134,135,136,137],Ze=6,cs=17,ls="rate 100gbit burst 16mb cburst 16mb quantum 65536",
Je=({latency:s,loss:t,corrupt:e,duplicate:n})=>[s,t,e,n].some(o=>o!==void 0),ge=(s=0)=>`${Number((s*100).toFixed(6))}%`;function Xe(s,t,e,{rate:n}){const o=Math.max(1600,Math.round((n??0)/800)),r=n?`r\
ate ${n}bit burst ${o} cburst ${o} quantum 65536`:ls;return`class ${s} dev ${e.device} parent ${t} classid ${e.classId} htb ${r}`}function _e(s,t,e){const n=(r=0)=>`${Math.round(r*t.delayShare*1e3)}us`,
o=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${ge(e.loss)} 0% duplicate ${ge(e.duplicate)} 0% corrupt ${ge(e.corrupt)} 0%`].join(" ");return`qdisc ${s} dev ${t.device} parent ${t.
classId} handle ${t.leaf} ${t.netem?o:"pfifo limit 1000"}`}function ye(s,t,e,n,o,r){const[i,a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),l=o.map(u=>`${a} ${u}`).join(" ")||"ma\
tch u32 0 0";return`filter add dev ${s} parent ${t} protocol ${i} prio ${c} u32 ${l} flowid ${r}`}const tn=(s,t,e)=>[`protocol ${s} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function ds(s,{device:t,
classId:e,ends:n,scope:o}){const r=[4,6].flatMap(i=>(o.addresses.length>0?o.addresses.filter(c=>(0,bt.Ap)(c)===i):[void 0]).flatMap(c=>n.flatMap(l=>{const u=c?[`${t==="lo"?l:"dst"} ${c}`]:[],p=o.ports.
flatMap(m=>[Ze,cs].map(f=>tn(f,l,m)));return(p.length>0?p:[[]]).map(m=>ye(t,s,i,!1,[...u,...m],e))})));return[...new Set(r)]}function us(s,t,e){const n=e.flatMap(({port:r,addresses:i})=>i.flatMap(a=>[
"dst","src"].map(c=>ye(t,s,(0,bt.Ap)(a),!0,[`dst ${a}`,...tn(Ze,c,r)],`${s}0`)))),o=is.map(r=>ye(t,s,6,!0,["protocol 58 0xff",`icmp_type ${r} 0xff`],`${s}0`));return[...new Set(n),...t==="lo"?[]:o]}const hs=300;
function fs(s,t,e,n){const o=Qe(s,t),r=e.filter(a=>a.scope.interfaces.includes(t));return[...new Set(r.map(a=>(0,bt.OD)(a.scope)))].map((a,c)=>{const l=r.filter(y=>(0,bt.OD)(y.scope)===a),[{scope:u}]=l;
if(r.some(y=>!l.includes(y)&&(0,bt.EF)(u,y.scope)))throw(0,P.Gq)(`Two network faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const p=(0,bt.Zu)(l.map(y=>y.effect));
if(p.duplicate&&r.some(y=>!l.includes(y)&&Je(y.effect))){const y=`The kernel refuses network_duplicate on ${t} beside a network fault with another scope.`;throw(0,P.Gq)(y,"Give the faults the same sco\
pe, or put them in separate experiments.")}const m=(y,k,L,A=1)=>{const H=(16+c*2+y).toString(16);return{device:t,classId:`${n}${H}`,leaf:`b${H}:`,ends:k,scope:u,netem:L,delayShare:A}},f=Je(p),h=t==="l\
o"&&u.ports.length>0?[m(0,["dst"],f),...p.rate?[m(1,["src"],!1)]:[]]:[m(0,["dst","src"],f,t==="lo"?.5:1)];return{device:t,steps:l,lanes:h,active:new Set,list:o}})}const ms={shell:rs,shape:async(s,{site:t,
tag:e})=>{const n=t,{host:o}=n,r=(...f)=>(0,Ft.G2)(n,{argv:["tc",...f]}),i=f=>({...r("-batch","-"),stdin:f.join(`
`)}),a=`c${(0,Kt.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(s.flatMap(f=>f.scope.interfaces))],l=c.flatMap(f=>fs(n,f,s,a));for(const f of c){const[,h,y]=/^qdisc (\S+) (\S+) root/m.
exec(await o.read(r("qdisc","show","dev",f)))??[];if(!(y===void 0||y==="0:"))throw new P.Nj(`${f} on ${n.label} has a root qdisc that somebody configured (${h} ${y}), and it will not be replaced.`,`Ch\
oose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${f} root\`.`)}function u(f){const y=l.filter(W=>W.device===f).flatMap(W=>W.lanes),k=[`qdisc add dev ${f} root handle ${a}\
 htb`,...us(a,f,n.kind==="container"?[]:n.sessions),...y.flatMap(W=>[Xe("add",a,W,{}),_e("add",W,{}),...ds(a,W)])],L=(0,vt.yB)(o,{what:`the qdisc ${a} on ${f}`,run:[i(k)],undo:[r("qdisc","del","dev",f,
"root","handle",a)],gone:Ne(n,["tc","qdisc","show"],`htb ${a} dev ${f} root`)}),A=Qe(n,f),H=async()=>Ve(await A(),y).queued===0;return{...L,async apply(W,z){const _=await L.apply(W,z),et=()=>(0,Y.u4)(
H,{within:hs,signal:z}).catch(()=>!1);return{undo:()=>et().then(()=>_.undo())}}}}const p=new Map(c.map(f=>[f,u(f)]));function m(f){const h=l.filter(W=>W.steps.includes(f)),y=W=>i(h.flatMap(z=>z.lanes.
flatMap(_=>f.effect.rate?Xe("change",a,_,W(z)):_.netem?_e("change",_,W(z)):[]))),k=()=>y(W=>(0,bt.Zu)(W.active)),L=()=>{for(const W of h)W.active.delete(f.effect);return o.exec(k())};async function A(W=h){
const z=await Promise.all(W.map(async({list:_,lanes:et})=>({lanes:et,listing:await _()})));return{on:z.every(({listing:_,lanes:et})=>as(_,et,f.effect)),packets:z.reduce((_,{listing:et,lanes:Ot})=>_+Ve(
et,Ot).all,0)}}const H=async W=>{const z=()=>[...W.active].some(et=>pe(et)===pe(f.effect));if(z())return!1;const{on:_}=await A([W]).catch(()=>({on:!1}));return _&&!z()};return{commands:[(0,$t.Tg)(y(()=>f.
effect))],undo:[(0,$t.Tg)(y(()=>({})))],async apply(){for(const z of h)z.active.add(f.effect);const W=await o.read(k()).then(()=>A()).catch(async z=>{throw await L().catch(()=>{}),z});return{async evidence(){
const{on:z,packets:_}=await A();return z?(0,vt.SU)(_-W.packets):{landed:!1,text:"the qdisc does not show the fault: something else changed or removed it"}},async undo(){if(await L(),!(await Promise.all(
h.map(H))).includes(!0))return;const z=`If it outlasts this run, remove it with \`tc qdisc del dev ${h[0]?.device} root\`.`;throw new P.Nj(`Could not switch the network fault off on ${n.label}.`,z)}}}}}
return{plumbing:f=>f.scope.interfaces.flatMap(h=>p.get(h)??[]),operation:m}},filter:Vn,relay:_n,redirect:ss,load:Qn,resource:qe.RZ};async function ps(s,t){const e=new Map;for(const n of new Set(s.map(
o=>o.kind))){const o=s.filter(i=>i.kind===n),r=await ms[n](o,t);for(const i of o)e.set(i,{plumbing:r.plumbing(i),operation:r.operation(i)})}return e}async function gs({faults:s},t){const e=[];for(const n of s){
const{target:o,selectsPods:r}=n;e.push({fault:n,sites:r&&o.kubernetes?[await t.cluster(o.kubernetes)]:await t.of(o)})}return e}async function en(s,t){const e=[];for(const{fault:n,sites:o}of s){const r=async i=>{
const a=await n.plan({...t,site:i,tag:t.nextTag(),duration:n.duration});return{site:i,plan:a,rigged:[]}};e.push({fault:n,placed:await Promise.all(o.map(r))})}return e}async function nn(s,{nextTag:t,startLoad:e}){
const n=s.flatMap(({placed:r})=>r),o=async r=>{const i=n.filter(c=>c.site===r),a=await ps(i.flatMap(({plan:c})=>c.steps),{site:r,tag:t().replaceAll("-","_"),startLoad:e});for(const c of i)c.rigged=c.plan.
steps.flatMap(l=>a.get(l)??[])};await Promise.all([...new Set(n.map(({site:r})=>r))].map(o))}async function ys(s,t){const e=s.filter(({placed:r})=>r.some(({plan:i})=>i.deferred)),n=e.map(({fault:r,placed:i})=>({
fault:r,sites:i.map(({site:a})=>a)})),o=await en(n,{...t,early:!1});await nn(o,t),e.forEach((r,i)=>Object.assign(r,o[i]))}function te({site:s,plan:t}){return s.kind==="kubernetes"?[...s.pods,...t.demand?.
pods?.candidates??[]]:[]}function ae({fault:s,placed:t}){const e=o=>t.flatMap(({site:r,plan:i,rigged:a})=>[...r.kind==="ssh"?[`# on ${r.label}`]:[],...i.deferred?["# the process is looked up once the \
background commands are ready"]:a.flatMap(o)]),n=o=>te(o).length>0?te(o).map(({name:r})=>`pod ${r}`):o.site.label;return{type:s.type,summary:s.summary,targets:s.demand.hosts?.length?s.demand.hosts:t.flatMap(
n),mechanism:[...new Set(t.map(({plan:o})=>o.mechanism))].join(", "),commands:e(({plumbing:o,operation:r})=>[...o,r].flatMap(({commands:i})=>i)),undo:e(({plumbing:o,operation:r})=>[r,...o].flatMap(({undo:i})=>i)),
landed:!1,removed:!0,evidence:""}}const sn=1e3,ws=150,on=({placed:s})=>s.flatMap(({site:t,rigged:e})=>e.map(({operation:n})=>({operation:n,label:t.label}))),rn=({placed:s})=>s.flatMap(({rigged:t})=>t.
flatMap(({plumbing:e})=>e));class $s{planned;ending;now;plumbed=new Map;stuck=new Set;progress=new Map;tasks=[];constructor(t,e,n){this.planned=t,this.ending=e,this.now=n}async plumb(t){const e=async n=>{
const o=await this.apply(n,t);o&&this.plumbed.set(n,o)};await Promise.all([...new Set(this.planned.flatMap(rn))].map(e))}inject(t,e){const n={evidence:new Map};this.progress.set(t,n);const o=this.now(),
r=on(t).map(async({operation:a})=>{const c=await this.apply(a,t.fault.duration+Ae._p);return c&&(n.start=o),{operation:a,applied:c}}),i=r.map(async a=>{const{operation:c,applied:l}=await a;l&&(await this.
observe(l,e,u=>n.evidence.set(c,u)),await this.undo(c,l))});return this.tasks.push(Promise.all(i).then(()=>n.end=this.now())),Promise.all(r).then(()=>{})}get harmEndedAt(){const t=this.planned.map(e=>{
const{start:n,end:o}=this.progress.get(e)??{};return e.placed.some(({plan:r})=>r.instant)?n:o});return t.includes(void 0)?void 0:Math.max(...t)}async settle(){await Promise.all(this.tasks)}async unplumb(){
await Promise.all([...this.plumbed].reverse().map(([t,e])=>this.undo(t,e))),this.plumbed.clear()}results(){return this.planned.map(t=>{const{evidence:e,start:n,end:o}=this.progress.get(t)??{},r=on(t),
i=![...r.map(({operation:m})=>m),...rn(t)].some(m=>this.stuck.has(m));if(n===void 0)return{...ae(t),removed:i};const a=r.map(({operation:m,label:f})=>({label:f,...e?.get(m)??{landed:!1,text:"the run e\
nded before it was read"}})),c=a.filter(({landed:m})=>!m),l=c.length>0?c:a,p=l.slice(0,3).map(({label:m,text:f})=>a.length>1?`${m}: ${f}`:f).join("; ")+(l.length>3?`; and ${l.length-3} more`:"");return{
...ae(t),landed:c.length===0,removed:i,evidence:p,start:n,end:o}})}async apply(t,e){try{return this.ending.signal.throwIfAborted(),await t.apply(e,this.ending.signal)}catch(n){n instanceof zn.Q&&this.
stuck.add(t),this.ending.end(n);return}}async undo(t,e){await e.undo().catch(n=>{this.stuck.add(t),this.ending.end(n)})}async observe(t,e,n){const o=async()=>{const i=await t.evidence?.().catch(a=>({landed:!1,
text:(0,P.bD)(a)}));i&&n(i)};for(await(0,Y.v7)(sn/5,e);!e.aborted;await(0,Y.v7)(sn,e))await(0,Y.Wh)(o(),e).catch(()=>{});const r=o();await(0,Y.Wh)(r,this.ending.signal).catch(()=>(0,Y.Tu)(ws,r))}}const vs=3,
bs=50,Ms=.2,ks=.005,Ss=.01,we=s=>Math.max(1e3,3e3/s);class xs{width;start;through;slow;median;errorRate;constructor(t,e,n,o){this.width=o;const[r,i]=[gt(e,.5),gt(e,.95)];this.start=this.through=t,this.
slow=Math.max(1.5*i,i+n),this.median=Math.max(2*r,r+n),this.errorRate=Math.max(e.errors/e.count,ks)}get recovered(){return this.through>=this.start+vs*this.width-1}advance(t,e){for(let n=0;;){for(;(t[n]?.
start??1/0)<this.through;)n++;const o=t[n];if(!o||o.latency===ot)return;if(this.through===this.start&&(o.error!==void 0||o.latency>this.slow)){const c=t[n+1];if(!c)return;this.start=this.through=Math.
max(c.start,o.start+.001);continue}const r=this.through+this.width;if(r>e)return;let i=n;for(;(t[i]?.start??1/0)<r;)i++;const a=t.slice(n,i);if(a.some(c=>c.latency===ot))return;this.isGood(a)?this.through=
r:this.start=this.through+=bs}}isGood(t){const e=n=>t.filter(n).length;return t.length>0&&e(({latency:n})=>n>this.slow)<=t.length*Ms&&e(({latency:n})=>n>this.median)<=t.length/2&&Lt(e(({error:n})=>n!==
void 0),t.length,this.errorRate)>Ss}}const ie=5e3,an=.001,Ts=3.09;function Es({samples:s,now:t,from:e},n){let[o,r,i,a]=[0,0,0,0];for(const{start:c,latency:l}of s){const u=l===ot,p=u?t-c:l;c<e||c+p<=t-
ie||u&&!n(p)||(o++,i+=p,a+=p*p,n(p)&&r++)}return{n:o,slow:r,sum:i,squares:a}}function Is({samples:s,now:t,from:e,silence:n}){let[o,r,i,a,c,l]=[0,0,0,0,e,t];for(const{start:u,latency:p,error:m}of s)u<e||
(p===ot?a++===0&&(l=u):u+p>t-ie&&(o++,m!==void 0&&r++,m===At?i++:c=Math.max(c,u+p)));return{settled:o,errors:r,timeouts:i,hanging:t-Math.max(c,l)>=n?a:0}}function Ls({criterion:s,firesWhen:t},e,n,o){const r=k=>(0,q.
v9)(k,s.operator,n)===t,i=`in the last ${(0,D.a3)(ie)}`;if(e.startsWith("latency")){const{n:k,slow:L,sum:A,squares:H}=Es(o,r),W=`${L} of ${(0,D.LS)(k,"request")} ${i} took over ${(0,D.a3)(n)}`;return e!==
"latency_avg"?Lt(L,k,1-((0,q.Xf)(e)??1))<an?W:void 0:k>2&&r(A/k-Ts*Rt(A,H,k))?W:void 0}const{settled:a,errors:c,timeouts:l,hanging:u}=Is(o),[p,m]=[(e==="timeouts"?l:c)+u,a+u],f=`${p} of ${(0,D.LS)(m,"\
request")} ${i} ${u?"failed or hung":"failed"}`;if(e==="errors"||e==="timeouts")return r(p)?f:void 0;const{rate:h}=o;if(e==="throughput"&&n>h)return`the probe sends only ${h} requests a second`;const y={
availability:1-n,throughput:1-n/h}[e]??n;return Lt(p,m,y)<an?f:void 0}const Os=128,As=20;class Ns{step;recent=[];recording;spare=[];folded=0;widths={baseline:1e3,during:1e3,after:1e3};point;constructor(t,e){
this.step=e,this.recording={probe:t,phases:{},timeline:[],lag:dt()}}begin(t,e){const n=this.spare.pop()??{start:t,latency:ot,error:void 0};return n.start=t,n.latency=ot,n.error=void 0,this.recent.push(
n),Pt(this.recording.lag,e),n}settled(t){return!this.recent.some(e=>e.start<t&&e.latency===ot)}fold(t,e,n){for(let i;(i=this.recent[this.folded])&&i.start<e&&i.latency!==ot;)this.file(i,t),this.folded++;
const o=this.recent.findIndex((i,a)=>a>=this.folded||i.start>=n),r=this.recent.splice(0,o===-1?this.folded:o);this.folded-=r.length;for(const i of r)this.spare.push(i)}finish(t){for(const e of this.recent.
splice(0).slice(this.folded))e.latency!==ot&&this.file(e,t);return this.plot(),this.recording}file({start:t,latency:e,error:n},o){const r=o.findLast(l=>l.start<=t);if(!r||r.name==="ready")return;this.
point&&(t>=this.point.time+this.step||r.start>this.point.time)&&this.plot(),this.point??={time:t,block:dt()},Pt(this.point.block,e,n);const i=yt.CH.find(l=>l===r.name);if(!i||t>=r.end)return;const a=this.
recording.phases[i]??={blocks:[],causes:new Map};for(;t-r.start>=Os*this.widths[i];){const{blocks:l}=a;a.blocks=l.flatMap((u,p)=>p%2?[]:Tt(l.slice(p,p+2))),this.widths[i]*=2}const c=Math.floor((t-r.start)/
this.widths[i]);for(;a.blocks.length<=c;)a.blocks.push(dt());Pt(a.blocks[c],e,n),n!==void 0&&(a.causes.has(n)||a.causes.size<As)&&a.causes.set(n,(a.causes.get(n)??0)+1)}plot(){if(!this.point)return;const{
time:t,block:e}=this.point,[n,o]=[gt(e,.5),gt(e,.95)];this.recording.timeline.push({time:t,error_rate:e.errors/e.count,latency_p50:n,latency_p95:o}),this.point=void 0}}const Ps=3e3;function js(s,{values:t,
stale:e}){const n=t.filter(i=>!Number.isNaN(i));if(n.length===0)return{time:s,error:"its value is not a number"};const o=i=>n.reduce((a,c)=>i(a,c)),r=n.reduce((i,a)=>i+a/n.length,0);return{time:s,min:o(
Math.min),max:o(Math.max),avg:r,sum:o((i,a)=>i+a),stale:e}}async function Rs({gauge:s,samples:t},e,n,o){for(;!o.aborted;){const[r,i,a]=[n.now(),n.changedAt(),t.length],c=setTimeout(()=>t[a]={time:r,error:"\
it does not answer"},Ps),l=await e(i===void 0?void 0:r-i,o).then(u=>js(r,u),u=>({time:r,error:(0,P.bD)(u)}));clearTimeout(c),o.aborted||(t[a]=l),await(0,Y.v7)(r+s.interval-n.now(),o)}}const Cs=240,Ds=250,
Fs=2e3;class Ws{spans=[];requests=[];gauges=[];undecidedFrom=1/0;origin=performance.now();schedules=[];stopped=new AbortController;now=()=>performance.now()-this.origin;async open(t,e,n){for(const o of t)
if(o.kind==="gauge")this.gauges.push({gauge:o,samples:[],read:await o.open(e)});else{const r=Math.max(Ds,n/Cs,we(o.rate)/3);this.requests.push({probe:o,sender:await o.open(e),recorder:new Ns(o,r)})}}start(){
this.origin=performance.now(),this.spans.push({name:"ready",start:0,end:1/0}),this.schedules=this.requests.map(({probe:e,sender:n,recorder:o})=>Ie(e,n,this.now,(r,i)=>o.begin(r,i)));const t={now:this.
now,changedAt:()=>(this.span("recovery")??this.span("during"))?.start};for(const e of this.gauges)Rs(e,e.read,t,this.stopped.signal)}span(t){return this.spans.find(e=>e.name===t)}get phase(){return this.
spans.findLast(t=>t.end>this.now())}leave(t=this.now()){const e=this.spans.at(-1);e&&(e.end=Math.min(e.end,Math.max(e.start,t)))}enter(t,e=this.now(),n=1/0){this.leave(e),this.spans.push({name:t,start:e,
end:n})}settled(t){return this.requests.every(({recorder:e})=>e.settled(t))}fold(){const t=this.now();for(const{probe:e,recorder:n}of this.requests){const o=t-e.timeout-Math.max(ie,2*we(e.rate))-Fs;n.
fold(this.spans,Math.min(t,this.undecidedFrom),o)}}lastSecond(){const t=this.now()-1e3,e=this.requests.flatMap(({recorder:n})=>{const o=n.recent.filter(({start:i,latency:a})=>a!==ot&&i+a>t),r=Float64Array.
from(o,i=>i.latency).sort()[Math.floor(o.length*.95)];return r===void 0?[]:{latency:r,errorRate:o.filter(({error:i})=>i!==void 0).length/o.length}});return e.length===0?{}:{latency:Math.max(...e.map(n=>n.
latency)),errorRate:Math.max(...e.map(n=>n.errorRate))}}get recording(){return{spans:this.spans,requests:this.requests.map(({recorder:t})=>t.recording),gauges:this.gauges}}stop(){if(!this.stopped.signal.
aborted){this.stopped.abort(),this.leave();for(const{recorder:t}of this.requests)t.finish(this.spans);for(const t of this.schedules)t.stop()}}}const Us=[126,127];async function Gs(s,t,e,n){const o=performance.
now(),r=t.launch(s.run),i=await(0,Y.Wh)(r.exited,e).catch(()=>{}),a=performance.now()-o;let c=i===0?"passed":"failed";return i===void 0?c=n.aborted?"interrupted":"timed_out":Us.includes(i)&&(c="not_st\
arted"),await r.stop(i===void 0?300:0),{status:c,exit_code:i,duration:a,output:r.output()}}class cn{origin;observer;readyPods;trackers;constructor(t,e,n,o){this.origin=t,this.observer=e,this.readyPods=
o,this.trackers=e.requests.map(({probe:r,recorder:i})=>{const a=Tt(i.recording.phases.baseline?.blocks??[]),c=new xs(t,a,n,we(r.rate));return{name:r.name,tracker:c,advance:()=>c.advance(i.recent,e.now())}})}advance(){
for(const t of this.trackers)t.advance()}get start(){return Math.max(this.origin,this.pods.start,...this.trackers.map(({tracker:t})=>t.start))}get lagging(){const t=this.trackers.filter(({tracker:e})=>!e.
recovered).map(({name:e})=>`${e} is not back to its baseline`);return this.pods.lacking?[...t,this.pods.lacking]:t}times(){this.assertCounted();const t=new Map(this.trackers.map(({name:e,tracker:n})=>[
e,n.recovered?n.start-this.origin:1/0]));return(t.size>0||this.readyPods!==void 0)&&t.set(void 0,this.lagging.length>0?1/0:this.start-this.origin),t}assertCounted(){const t=this.podSamples.at(-1);if(!this.
pods.lacking||!t||T(t))return;const e="Check that the cluster's API server is up and can be reached from here.";throw new P.Nj(`The Ready pods cannot be counted: ${t.error}`,e,{kind:"retryable"})}get podSamples(){
return(this.observer.gauges.find(({gauge:e})=>e.name===q.FI)?.samples??[]).filter(({time:e})=>e>=this.origin)}get pods(){const{origin:t,observer:e,readyPods:n,podSamples:o}=this;if(n===void 0)return{start:t};
const r=o.filter(T),i=r.slice(r.findLastIndex(({sum:u})=>u<n)+1),a=e.span("recovery")?.start??1/0,c=i[0]?.time??e.now();if(i.some(({time:u})=>u>=a))return{start:c};const l=o.at(-1);return l&&T(l)?{start:c,
lacking:`${l.sum} of ${n} pods are Ready`}:{start:e.now(),lacking:"the Ready pods cannot be counted"}}}const Bs=1e3,Hs=3e3;class Ks{wires;experiment;observer;limits=new Map;constructor(t,e,n){this.wires=
t,this.experiment=e,this.observer=n}check(t=!1){const e=this.observer.span("during")!==void 0;for(const n of this.wires){const{text:o,subject:r,bound:i}=n.criterion;if(i.times!==void 0&&!e)continue;const a=r.
kind==="request"?this.onRequests(n,r):this.onGauge(n,r,t);if(!a)continue;const c=`${n.firesWhen?"stop condition":"SLO guardrail"} "${o}"`;if("lost"in a){const l=`The ${c} has no data (${a.lost}), so t\
he run was stopped.`;return new P.Nj(l,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"inconclusive"})}return e?new P.Nj(`The ${c} ${n.firesWhen?"fired":"was breached"}: ${a.
seen}.`,"The faults were removed at once. The service does not hold under them.",{verdict:"failed"}):ce(`The baseline already trips the ${c}: ${a.seen}.`)}}limit({criterion:t,noiseFloor:e},n,o){if(t.bound.
times===void 0)return t.bound.plus;const r=`${n} ${t.text}`;if(!this.limits.has(r)){const i=o(),a=t.unit==="ms"?(i??0)+(e??this.experiment.noise_floor):-1/0;this.limits.set(r,i===void 0?void 0:Math.max(
(0,q.LF)(t,i),a))}return this.limits.get(r)}onRequests(t,{metric:e,probe:n}){const{observer:o,experiment:r}=this,i=r.faults.reduce((a,{demand:c})=>a+(c.latency??0),0);for(const{probe:a,recorder:c}of o.
requests.filter(({probe:l})=>(n??l.name)===l.name)){const{baseline:l,during:u}=c.recording.phases,p=this.limit(t,a.name,()=>M(e,l?.blocks,a.rate)?.value);if(p===void 0)return{lost:`${a.name} has no ba\
seline`};const m=[...l?.blocks??[],...u?.blocks??[]].filter(k=>k.timeouts===0),f=Math.max(Bs,4*i,...m.map(k=>2*k.max)),h=o.span("baseline")?.start??1/0,y=Ls(t,e,p,{samples:c.recent,now:o.now(),from:h,
rate:a.rate,silence:f});if(y)return{seen:`on ${a.name}, ${y}`}}}onGauge(t,{gauge:e,statistic:n},o){const{observer:r}=this,i=r.gauges.find(({gauge:H})=>H.name===e);if(!i)return{lost:`nothing measures ${e}`};
const{gauge:a,samples:c}=i,[l,u]=[c.at(-1),c.findLast(T)];if(r.now()-(u?.time??0)>Math.max(3*a.interval,Hs)||o&&l!==u||o&&!u)return{lost:l?.error??"it does not answer"};const{operator:m,bound:f}=t.criterion,
h={operator:m==="=="||!t.firesWhen?m:m.startsWith("<")?">":"<",bound:f},y=H=>K(H.filter(T),h,n,a.counter),k=this.limit(t,e,()=>y(F(i,r.spans,"baseline")));if(k===void 0)return{lost:`${e} has no baseli\
ne`};const L=y(a.counter?c:u?[u]:[]);if(m==="=="&&t.firesWhen&&!a.counter&&u&&[u.min,u.max].includes(k))return{seen:`${e} is ${(0,D.Fl)(k,a.unit)}`};if(!(L===void 0||(0,q.v9)(L,m,k)!==t.firesWhen))return{
seen:`${e} is ${(0,D.Fl)(L,a.unit)}`}}}const ce=s=>new P.Nj(`${s} Nothing was injected.`,"The service must be healthy without faults before it can be judged with them.",{kind:"retryable",verdict:"inco\
nclusive"}),zs=100,qs=5;function $e(s){const t=new AbortController;return(0,We.setMaxListeners)(0,t.signal),s.aborted&&t.abort(),s.addEventListener("abort",()=>t.abort(),{once:!0}),t}class Qs{stage;checks;recoveryTimes=new Map;finished=!1;recovery;readyPods;due;checking=Promise.
resolve();criteria;timed;constructor(t){this.stage=t;const{experiment:e,observer:n}=t;this.checks=e.checks.map(({name:o})=>({name:o})),this.criteria=e.success_criteria.filter(o=>o.subject!==void 0),this.
timed=this.checks.length===0||e.probes.length+n.requests.length+this.criteria.length>0}async run(t){const{observer:e,experiment:n,ending:o}=this.stage;e.start();let r=0;const i=setInterval(()=>this.tick(
++r%qs===0),zs);try{await this.ready(),this.enter("warmup",n.warmup),await this.wait(n.warmup),await(0,Y.Wh)(t(),o.signal),await this.baseline(),await this.during(),await this.recover(),this.finished=
!0}catch(a){o.end(a)}finally{clearInterval(i)}await this.checking}tick(t){const{observer:e,injector:n,watch:o,ending:r,experiment:i,emit:a}=this.stage,c=e.phase?.name,l=n.harmEndedAt;l!==void 0&&(this.
recovery??=new cn(l,e,i.noise_floor,this.readyPods)),e.span("after")||this.recovery?.advance(),c==="recovery"&&(e.undecidedFrom=Math.max(this.recovery?.start??0,e.phase?.start??0)),e.fold();const p=e.
span("baseline")&&(e.span("during")?.end??1/0)===1/0&&!r.signal.aborted&&o.check();p&&r.end(p);const m=this.due===void 0?void 0:Math.max(0,this.due-e.now());t&&c&&a({type:"progress",phase:c,left:m,...e.
lastSecond()})}announce(t,e){this.due=e===void 0?void 0:this.stage.observer.now()+e,this.stage.emit({type:"phase",phase:t,length:e})}enter(t,e){this.stage.observer.enter(t),this.announce(t,e)}async wait(t){
await(0,Y.v7)(t,this.stage.ending.signal),this.stage.ending.signal.throwIfAborted()}async until(t,e=1/0){const{signal:n}=this.stage.ending,o=await(0,Y.u4)(t,{within:e,every:10,signal:n});return n.throwIfAborted(),
o}async ready(){const{observer:t,experiment:e}=this.stage;this.announce("ready");const n=new Set(t.requests),o=()=>{for(const a of n)a.recorder.recent.some(({latency:c,error:l})=>c!==ot&&l===void 0)&&
n.delete(a);return n.size===0};if(await this.until(o,e.ready_timeout))return;const r=[...n].map(({probe:a,recorder:c})=>`${a.name}: ${c.recent.findLast(({error:l})=>l)?.error??"no answer"}`),i=`The se\
rvice was not ready within ${(0,D.a3)(e.ready_timeout)} (${r.join("; ")}). Nothing was injected.`;throw new P.Nj(i,"Start it before the experiment or under `background`, and check the probe's address.",
{verdict:"inconclusive"})}runChecks(t,e){const{experiment:n,surroundings:o,ending:r}=this.stage,i=n.checks.map(async(a,c)=>{t==="baseline"&&!a.baseline||Object.assign(this.checks[c]??{},{[t]:await Gs(
a,o,e,r.signal)})});return this.checking=Promise.all(i)}async baseline(){const{observer:t,experiment:e,planned:n,watch:o,ending:r}=this.stage;this.enter("baseline",this.timed?e.baseline:void 0);const i=$e(
r.signal);(0,Y.v7)(e.duration,i.signal).then(()=>i.abort()),await Promise.all([this.runChecks("baseline",i.signal),this.wait(this.timed?e.baseline:0)]),i.abort(),t.leave();const a=t.now();await this.until(
()=>t.settled(a)&&t.gauges.every(({samples:f})=>f.length>0)),t.fold();const c=o.check(!0);if(c)throw c;for(const{gauge:f,samples:h}of t.gauges)h.some(T)||!e.probes.some(({name:y})=>y===f.name)||this.stage.
warn(`The probe ${f.name} has no data so far: ${h.at(-1)?.error}.`);const l=this.checks.find(({baseline:f})=>f&&f.status!=="passed");if(l?.baseline)throw ce(`Without any fault, the check "${l.name}" ${ke(
l.baseline)}.`);const u=t.recording.requests.filter(({probe:f})=>e.probes.some(({name:h})=>h===f.name)),p={...t.recording,requests:u,noiseFloor:e.noise_floor,recovery:this.recoveryTimes},m=In(this.criteria.
filter(({subject:f})=>f.kind!=="request"||f.metric!=="recovery_time"),p);if(m)throw ce(m);if(n.some(({placed:f})=>f.some(({plan:h})=>h.takesPods))&&(this.readyPods=t.gauges.find(({gauge:f})=>f.name===
q.FI)?.samples.findLast(T)?.sum,!this.readyPods))throw ce("No pod of the target is Ready.")}async during(){const{observer:t,injector:e,experiment:n,planned:o,ending:r}=this.stage,i=Math.min(...o.map(({
fault:h})=>h.start_after));i>0&&await this.wait(i);const a=n.duration-i,c=$e(r.signal),l=new Map(o.map(h=>[h,$e(c.signal)])),u=h=>e.inject(h,l.get(h)?.signal??c.signal),p=o.filter(({fault:h})=>h.start_after===
i),m=p.some(({placed:h})=>h.some(({plan:y})=>y.abrupt));m&&t.enter("during"),await(0,Y.Wh)(Promise.all(p.map(u)),r.signal),m||t.enter("during"),this.announce("during",a);const f=(h,y)=>{(0,Y.v7)(h-i,c.
signal).then(()=>c.signal.aborted||y())};for(const[h,y]of l){const{start_after:k,duration:L}=h.fault;k>i&&f(k,()=>u(h)),k+L<n.duration&&f(k+L,()=>y.abort())}this.checks.length>0&&this.runChecks("durin\
g",c.signal).then(()=>n.probes.length===0&&c.abort()),await(0,Y.v7)(a,c.signal),t.leave(),c.abort(),await e.settle(),r.signal.throwIfAborted()}async recover(){const{observer:t,experiment:e,injector:n}=this.
stage;this.enter("recovery");const o=t.now();t.undecidedFrom=o;const r=this.recovery??=new cn(n.harmEndedAt??o,t,e.noise_floor,this.readyPods),i=()=>r.start-o>e.recovery_timeout;if(await this.until(()=>r.
lagging.length===0||i()),this.recoveryTimes=r.times(),i()){const l=`The service did not recover within ${(0,D.a3)(e.recovery_timeout)}: ${r.lagging.join("; ")||"it came back later"}.`;throw new P.Nj(l,
"Look for what stays broken once the fault is gone, or raise recovery_timeout.",{verdict:"failed"})}if(!this.timed)return;const a=Math.max(o,r.start),c=a+e.baseline;t.enter("after",a,c),t.undecidedFrom=
1/0,this.announce("after",Math.max(0,c-t.now())),await this.wait(c-t.now()),await this.until(()=>t.settled(c))}}var Ys=b(39774);const Vs=3e4;async function Zs(s,t){const e=`/tmp/chaos-action-${t}`,n=(0,$t.
sh)(`[ ! -e ${e} ]`),o={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},r=await s.hold(o,Vs),i=(await s.exec(n)).status===0;if(await r(),i)throw new P.Nj(`Rollbac\
k cannot be verified on ${s.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function Js(s,t,e){try{return await s.host.hold((0,le._U)(t),e)}catch(n){const o=/held by run (\w+)/.
exec((0,P.bD)(n))?.[1];throw o?new P.Nj(`Another run holds ${s.label}: run ${o}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"}):n}}async function Xs(s){const t=new Map;for(const e of s.flatMap(
n=>n.placed)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:o,name:r}of te(e)){const i=`${n.context} ${o}`;t.set(i,{site:n,namespace:o,pods:[...t.get(i)?.pods??[],`${o}/${r}`]})}}for(const{
site:e,namespace:n,pods:o}of t.values())await(0,qe.Xd)(e,n,o)}function _s(s,t,e,n){for(const r of new Set(s.flatMap(i=>i.killSwitches)))(0,Ys.A)(r,e,n.signal,i=>n.end((0,P.QH)(i)));const o=Math.min(...s.
map(r=>r.ttl??1/0));o!==1/0&&(0,Y.v7)(t+o-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,P.QH)(`The run reached the policy's ttl of ${(0,D.a3)(o)}.`))})}const to=2e3,eo=2e3,no=100,so=6e5;function oo(s,t){
const e=s.flatMap(({placed:a})=>a),n=t.some(a=>a.startsWith("host.")),o=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>c!=="relay"&&c!=="load")),r=[...new Set(o.map(({site:a})=>a))].filter(
a=>a.kind!=="kubernetes"),i=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:te(a)).map(({namespace:u,selector:p})=>[`${c.context} ${u} ${p}`,{site:{...c,selector:p},
namespace:u}])});return[...r.length>0?Hn(r):[],...i.length>0?[Kn([...new Map(i).values()])]:[]]}function ro({background:s},t,e,n){return s.map((o,r)=>{const i=t.launch(o);return i.exited.then(a=>{if(a===
0||e.span("during")||n.signal.aborted)return;const c=`The background command ${r+1} exited with status ${a}: ${(0,$t.w$)(i.output(),8)||"it printed nothing"}`;n.end(new P.Nj(c,"Run it by hand to see w\
hy."))}),i})}function ao(s,t,e){const{recording:n}=t,o=n.requests.filter(({probe:a})=>s.probes.some(({name:c})=>c===a.name)),r={...n,requests:o,noiseFloor:s.noise_floor,recovery:e.recoveryTimes};return[
...s.success_criteria.map(a=>{if(!a.subject)return{text:a.text,status:"manual"};const c=Me(a,r),l=a.phase==="during"?t.span("recovery"):e.finished;return c.status==="met"&&!l?{...c,status:"inconclusiv\
e",note:"the run ended early"}:c}),...e.checks.map(({name:a,during:c})=>bn(a,c))]}async function io(s){const{experiment:t,planned:e,rules:n,planning:o,ending:r,surroundings:i,warn:a}=s,c=(0,Gn.g)(n,t),
l=[...c.tripwires,...t.stop_conditions.map(V=>({criterion:V,firesWhen:!0}))],u=[...t.success_criteria,...l.map(V=>V.criterion)].map(({subject:V})=>V),p=oo(e,u.flatMap(V=>V?.kind==="gauge"?V.gauge:[])),
{ready_timeout:m,warmup:f,baseline:h,duration:y,recovery_timeout:k}=t,L=f+2*h+y,A=m+L+y+k+Ae._p+so,H=new Ws;await(0,Y.Wh)(H.open([...t.probes,...c.probes,...p],i,L),r.signal);const W=new $s(e,r,H.now),
z=new Qs({...s,observer:H,injector:W,watch:new Ks(l,t,H)}),_=[...new Set(e.flatMap(({placed:V})=>V.map(({site:Gt})=>Gt)))],et=[];let Ot=[];const Ut=async(V,Gt)=>{await Promise.all(V.map(mt=>Gt(mt).catch(
r.end))),r.signal.throwIfAborted()};try{const V=_.filter(({kind:mt})=>mt==="ssh");await Ut(V,async mt=>et.push(await Js(mt,o.run,A)));const Gt=n.some(mt=>mt.rollback_verification)?new Set(_.map(({host:mt})=>mt)):
[];await Ut([...Gt],mt=>Zs(mt,o.nextTag())),await W.plumb(A),r.signal.throwIfAborted(),Ot=ro(t,i,H,r),await z.run(()=>ys(e,o))}catch(V){r.end(V)}H.leave();const ee=H.now();await W.settle(),r.errors[0]?.
verdict==="failed"&&await(0,Y.u4)(()=>H.settled(ee),{within:eo}),H.stop(),await Promise.all([W.unplumb(),...Ot.map(V=>V.stop(to))]),await Promise.all(et.map(V=>V().catch(r.end)));const{spans:ne,requests:wo}=H.
recording,fn=wo.map(V=>xn(V,z.recoveryTimes.get(V.probe.name)));for(const{name:V,lag_p99:Gt=0}of fn.filter(mt=>Number(mt.lag_p99)>no))a(`The prober started 1% of the requests of ${V} over ${(0,D.a3)(Gt)}\
 late: this machine was short of CPU.`);const mn=z.recoveryTimes.get(void 0),pn=Number.isFinite(mn)?mn:void 0,[gn,yn]=[W.results(),ao(t,H,z)];return{...Ln({errors:r.errors,faults:gn,criteria:yn,recoveryTime:pn}),
faults:gn,phases:ne,recovery_time:pn,probes:fn,metrics:H.gauges.map(V=>Tn(V,ne)),checks:z.checks,criteria:yn}}const Wt=s=>[...new Set(s)].filter(t=>t!==void 0);async function ln(s,t){const{faults:e}=s,
n=[];for(const{target:c}of e)c.kubernetes&&n.push(await t.cluster(c.kubernetes));const o=e.flatMap(({target:c})=>c.hosts?.map(l=>(0,Ft.UQ)(l).host)??[]),r=Wt([...o,...e.flatMap(({demand:c})=>c.hosts??
[])]),i=e.flatMap(({target:c,demand:l})=>[c.service,c.container,...l.services??[]]),a=({target:c})=>c.hosts?(0,Ft.wq)(c,new Set(c.hosts).size):1;return{hosts:r,contexts:Wt(n.map(({context:c})=>c)),namespaces:Wt(
[...n.map(({namespace:c})=>c),...e.flatMap(({demand:c})=>c.namespaces??[])]),names:Wt([s.target.service,...i,...r]),count:Math.max(...e.map(a)),demands:e.map(({start_after:c,duration:l,demand:u},p)=>({
start_after:c,duration:l,demand:u,site:`target ${p}`}))}}const co=s=>s.kind==="kubernetes"?s.pods.map(({name:t})=>t):s.names;function lo(s,t){const e=t.flatMap(({fault:a,placed:c})=>c.map(({site:l,plan:u})=>{
const p={...a.demand,...u.demand};return{start_after:a.start_after,duration:a.duration,site:l.label,demand:p}})),n=t.flatMap(({placed:a})=>a.map(({site:c})=>c)),o=e.flatMap(({demand:a})=>[...a.pods?.candidates??
[],...a.peers??[]]),r=e.reduce((a,{demand:c})=>a+(c.pods?.most??0),0),i=Wt(t.flatMap(({fault:a})=>a.selectsPods?a.demand.hosts??[]:[]));return{...s,namespaces:Wt([...s.namespaces,...o.map(({namespace:a})=>a)]),
names:Wt([...s.names,...n.flatMap(co),...o.map(({name:a})=>a)]),count:new Set(n.flatMap(({locks:a})=>a)).size+r+i.length,demands:e}}function dn(s,{gate:{policy:t},request:e}){const{name:n,file:o,line:r,
description:i,faults:a,success_criteria:c,checks:l}=s,u={targets:[],mechanism:"",commands:[],undo:[],landed:!1,removed:!0,evidence:""};return{name:n,file:o,line:r,description:i,environment:e.environment??
s.target.environment??"unknown",verdict:"planned",reason:e.mode==="authorize"?"The policy allows it.":"The policy allows it and its targets are ready. Nothing was run.",policy:{source:t.source,digest:t.
digest,decision:"undecided",environments:[],approvals:[],pending:[]},violations:[],faults:a.map(({type:p,summary:m})=>({type:p,summary:m,...u})),phases:[],probes:[],metrics:[],checks:[],criteria:[...c.
map(({text:p,subject:m})=>({text:p,status:m?"inconclusive":"manual"})),...l.map(p=>({text:p.name,check:p.name,status:"inconclusive"}))],warnings:[]}}function ve(s,{environment:t,violations:e,policy:n}){
Object.assign(s,{environment:t,violations:e,policy:n});const[o]=e,r=e.length>1?` (and ${e.length-1} more)`:"";return o&&Object.assign(s,{verdict:"blocked",reason:o.message+r}),!o}function un(s,t){const e=(0,yt.
QZ)([s.verdict,...t.map(r=>r.verdict)]),n=t.find(r=>r.verdict===e);n&&Object.assign(s,{verdict:e,reason:n.message,error:n.problem});const o=t.filter(r=>r!==n&&r.verdict==="error");s.warnings.push(...o.
map(({message:r,hint:i})=>`${r} ${i}`))}async function uo(s,t,e){const n=dn(s,t),o=async()=>ve(n,await t.gate.decide(s,await ln(s,e)));return await(0,Y.Wh)(o(),t.world.signal).catch(r=>un(n,[(0,P.H_)(
r)])),n}async function ho(s,t){const{request:e,world:n,gate:o,journal:r,secrets:i}=t,a=dn(s,t),c=new Bt._(n.signal),l=new le.Ly({...n,journal:r,onLost:c.end}),{cwd:u,env:p,emit:m}=n,f={cwd:u,env:p,monitoringUrl:e.
monitoringUrl,launch:A=>Un(A,n)},h=A=>(a.warnings.push(A),m({type:"warning",message:A})),y=async(A,H)=>{const W=s.probes.find(z=>z.name===A);if(W?.kind!=="request")throw new Error(`no probe ${A}`);return Ie(
{rate:H,timeout:W.timeout},await W.open(f),()=>performance.now())};async function k(){const A=await ln(s,l),H=await o.decide(s,A);if(c.signal.throwIfAborted(),!ve(a,H))return;const W=Math.max(...H.rules.
map(ee=>ee.experiment_safety?.cpu_stress?.min_available_cores??0)),z=s.background.length>0,_={run:t.run,nextTag:t.nextTag,keptCores:W,early:z,inWorkflow:n.workflow!==void 0,startLoad:y},et=await en(await gs(
s,l),_),Ot=et.flatMap(({placed:ee})=>ee.flatMap(({site:ne})=>ne.kind==="ssh"?ne.names:[])),Ut=await o.decide(s,lo(A,et),Ot);if(c.signal.throwIfAborted(),a.faults=et.map(ae),!!ve(a,Ut))return await r?.
lock(s.name,fo(et)),r&&await Xs(et),await nn(et,_),c.signal.throwIfAborted(),a.faults=et.map(ae),{planned:et,planning:_,rules:Ut.rules}}try{m({type:"phase",phase:"preflight"}),a.criteria.every(({status:H})=>H===
"manual")&&h(`${Te} As it stands, it cannot pass.`);const A=await(0,Y.Wh)(k(),c.signal);t.audit.decision(i.hide(a),i.hide(s.document),r?"run":"plan"),A&&r&&(_s(A.rules,t.startedAt,n,c),Object.assign(a,
await io({...A,experiment:s,ending:c,surroundings:f,emit:m,warn:h})))}catch(A){c.end(A)}const L=a.warnings.length;un(a,c.errors);for(const A of a.warnings.slice(L))m({type:"warning",message:A});return c.
close(),await l.close(),a}const fo=s=>s.flatMap(({placed:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?te(e).map(o=>(0,Ft.px)(n.context,o)):n.locks})),hn=(s,t,e)=>({...s,verdict:t,reason:`\
Not run, because ${e}.`,faults:[],criteria:[]});async function mo(s,t,e){const{request:n,world:o,audit:r,secrets:i}=t,a=n.mode==="run"?"run":"plan",c=new le.Ly(o),l=[];for(const m of s)l.push([m,await uo(
m,t,c)]);await c.close();const u=a==="run"?l.find(([,{verdict:m}])=>m!=="planned")?.[1]:void 0;let p;for(const[m,f]of l){const h=i.hide(m.document),y=f.verdict!=="planned"||n.mode==="authorize";let k=f;
o.emit({type:"experiment",name:m.name}),y?r.decision(i.hide(f),h,a):u?k=hn(f,"blocked",`"${u.name}" was not authorized`):p?k=hn(f,"aborted",`"${p.name}" ended as ${p.verdict}`):k=await ho(m,t),(k.verdict===
"aborted"||k.verdict==="error"&&a==="run")&&(p??=k),e.push(k),o.emit({type:"outcome",result:k}),r.outcome(i.hide(k),h,a)}}var be=b(94191);const po=100;class go{request;secrets;ending;world;ledger;policy;audit;constructor(t,e){
this.request=t,this.secrets=new Xt.S(e.env),this.secrets.addFrom(t.monitoringUrl),this.ending=new Bt._(e.signal),this.world={...e,signal:this.ending.signal,emit:n=>e.emit(this.secrets.hide(n))},this.ledger=
new jn(this.secrets,this.world.emit)}async result(){const{request:t,ledger:e}=this,{cwd:n}=this.world,{compareTo:o,reportDir:r,folderPerRun:i,mode:a}=t,c=(0,nt.resolve)(n,r,i?e.run:"");o&&(e.earlier=(0,be.
lz)((0,nt.resolve)(n,o),o,e.warn));const l=a!=="run"||await e.attempt(()=>this.sweep()),u=await e.attempt(()=>(0,be.ZG)(c));return l&&u&&await e.attempt(()=>this.runAll()),this.ending.close(),u&&e.errors.
length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),a==="run"?"run":"plan")),await this.audit?.close(),u&&await e.attempt(()=>(0,be.Li)(c,e.result())),e.result()}async sweep(){const{warn:t}=this.
ledger,{removed:e,errors:n}=await(0,Rn.nR)(this.world.env,t);for(const o of e)t(`Removed ${o}.`);for(const{message:o,hint:r}of n)t(`${o} ${r}`)}async load(){const{request:t,world:e,secrets:n}=this,o=[
...t.mistakes??[]],r=a=>{if(!(a instanceof P.o9))throw a;o.push(...a.problems)},i=await(0,Jt.p)(t,{...e,secrets:n,monitor:t.monitor}).catch(r);if(this.policy=await(0,Zt.t)(t.safetyConfig,{...e,secrets:n,
warn:this.ledger.warn}).catch(r),t.refusal)throw t.refusal;if(!i||!this.policy||o.length>0)throw new P.o9(o);return[i,this.policy]}async runAll(){const{request:t,world:e,secrets:n,ending:o,ledger:r}=this,
{run:i,startedAt:a}=r,[c,l]=await(0,Y.Wh)(this.load(),o.signal),[u,p]=[new Ht.iD(l,t,e),this.auditLog()],m=t.mode==="run"?xt.CQ.begin((0,xt.MT)(e.env),i,e.cwd):void 0,f=(0,P.QH)("Stopped by `chaos-act\
ion stop`."),h=setInterval(()=>m&&(0,U.existsSync)(m.stopFile)&&o.end(f),po);let y=0;const L={run:i,startedAt:a,request:t,world:e,gate:u,audit:p,secrets:n,journal:m,nextTag:()=>`${i}-${++y}`};await r.
attempt(()=>mo(c,L,r.experiments)),clearInterval(h),m?.close()}auditLog(){const{policy:t,request:e,world:n,ledger:o}=this;return this.audit??=pt({policy:t,cwd:n.cwd,reportDir:(0,nt.resolve)(n.cwd,e.reportDir),
actor:(0,Ht.dn)(n),run:o.run,ticket:e.changeTicket,url:n.workflow?.url,warn:o.warn})}}const yo=(s,t)=>new go(s,t).result()}),50181:((Mt,lt,b)=>{b.d(lt,{U:()=>st,V:()=>D});var U=b(25594);const nt=30,P=tt=>tt.
reduce((Z,J)=>Z+J,0);function D({experiments:tt}){const Z=tt.flatMap(({recovery_time:J})=>J??[]);return Z.length>0?P(Z)/Z.length:void 0}function ut(tt,Z,J){const x=J.experiments.filter(B=>B.name===tt.
name&&!(0,U.we)(B)),E=B=>Z.experiments.some(({name:N,file:O})=>N===B.name&&O===B.file);return x.find(B=>B.file===tt.file)??x.find(B=>!E(B))}function st(tt,Z){const J=Z.filter(({verdict:N,run:O,started_at:X})=>N!==
"planned"&&(O!==tt.run||X!==tt.started_at)).sort((N,O)=>Date.parse(N.started_at)-Date.parse(O.started_at)),x=tt.experiments.flatMap(N=>{const O=J.map(X=>ut(N,tt,X)).findLast(Boolean);return O?{now:N,old:O}:
[]}),E=x.filter(({now:N,old:O})=>N.recovery_time!==void 0&&O.recovery_time!==void 0),B=N=>P(E.map(O=>O[N].recovery_time??0));return{score:J.at(-1)?.score??void 0,mttr_reduction:B("old")>0?1-B("now")/B(
"old"):void 0,experiments:x.map(({now:N,old:O})=>({name:N.name,file:N.file,verdict:O.verdict,recovery_time:O.recovery_time,criteria:O.criteria.map(({text:X,status:at,observed:ht})=>({text:X,status:at,
observed:ht}))})),trend:J.slice(-nt).map(N=>({started_at:N.started_at,verdict:N.verdict,score:N.score??void 0,recovery_time:D(N)}))}}}),80281:((Mt,lt,b)=>{b.d(lt,{w:()=>Qt,B:()=>Rt});var U=b(18766);function nt(w,I,R){
const C=w.map(()=>""),d=w.flatMap(($,S)=>$.map(v=>({...v,index:S})));let g=!1;for(const{text:$,index:S}of d.sort((v,M)=>v.rank-M.rank)){const v=C[S];if(g&&!v)continue;const M=R($)-(v?R(v):0);M<=I?(I-=
M,C[S]=$):v||(g=!0)}return C}var P=b(735),D=b(12960),ut=b(29073);const st=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,tt=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,
Z={"&":"&amp;","<":"&lt;",">":"&gt;"},J=(w,I)=>(0,ut.T)(w.length>I?`${w.slice(0,I)}\u2026`:w),x=(w,I=1e3)=>J(w,I).replace(st,"$&\u200B").replace(tt,R=>Z[R]??`&#${R.charCodeAt(0)};`);function E(w){const I=J(
w,300);return/^[^`|]+$/.test(I)?`\`${I}\``:`<code>${x(I)}</code>`}function B(w,I="text"){const R=(0,ut.g)(w),C=(R.match(/`+/g)??[]).reduce((g,$)=>Math.max(g,$.length),2),d="`".repeat(C+1);return`${d}${I}\

${R}
${d}`}const N=(w,I)=>I&&`<details><summary>${w}</summary>

${I}

</details>`;var O=b(25594);const X={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\
\u{1F4CB}",manual:"\u{1F440}"},at=w=>(0,O.fj)(w,`

`),ht=(w,I)=>w.length>1?(0,P.Q)(w,{align:I,alignDelimiters:!1}):"",it=w=>w&&`<br>\u{1F4A1} ${x(w)}`,ft=w=>`- ${(0,O.fj)([(0,O.G1)(w)&&E((0,O.G1)(w)),x(w.message)]," ")}${it(w.hint)}`,St=w=>`\u26A0\uFE0F ${x(
w)}`,wt=({type:w,message:I,hint:R})=>`- ${E(w)} ${x(I)}${it(R)}`,pt=(w,I)=>I.length>0&&`**${w}**

${I.join(`
`)}`;function Zt(w,I){const R=(0,O.PB)(I,w),C=({criterion:g,judged:$,cells:S,limit:v,interval:M,note:T})=>{const{status:F,text:Q,unit:K}=g,j=`**${S[$]}**${F!=="met"&&M?`<br><sub>95%: ${M}</sub>`:""}`,
G=R?.criteria.find(rt=>rt.text===Q);return[`${X[F]} ${E(Q)}${T&&`<br><sub>${x(T)}</sub>`}`,...D.CH.map(rt=>S[rt]&&rt===$?j:S[rt]||"\u2013"),x(v)||"\u2013",...R?[G?(0,O.fj)([X[G.status],(0,O.vP)(G.observed,
K)]," "):"\u2013"]:[]]},d=["Criterion","Baseline","During","After","Limit",...R?["Last time"]:[]];return ht([d,...(0,O.l_)(w).map(C)],["l","r","r","r","r","r"])}function Jt({faults:w,verdict:I}){return w.
map(R=>{const C=`${E(R.type)} ${x(`${R.summary} ${(0,O.QR)(R)}`)}`;if(I==="planned")return`- ${C}`;const{status:d,text:g}=(0,O.s1)(R),$=d==="met"?g:`**${g}**`;return`- ${C}<br>${X[d]} ${(0,O.fj)([$,x(
R.evidence)],": ")}`})}function Xt(w,I){const{verdict:R,error:C,violations:d,policy:g}=w,$=R==="planned",S=(0,O.l_)(w).map(({criterion:M})=>`- ${E(M.text)}`),v=(0,O.ud)(w).map(M=>`- ${X.manual} ${x(M)}`);
return at([C&&ft(C),pt("Refused by the policy",d.map(wt)),$?pt("Would be judged on",S):Zt(w,I),pt("To check by hand",v),pt($?"Would inject":"Faults",Jt(w)),($||g.decision==="refused")&&`**Policy:** ${x(
(0,O.dY)(w))}`,pt("A run will need",g.pending.map(wt)),...w.warnings.map(St)])}function Y({probes:w,metrics:I}){const R=w.flatMap(d=>D.CH.flatMap(g=>{const $=d[g];if(!$)return[];const{samples:S,error_rate:v,
top_error:M,latency_p50:T,latency_p95:F,latency_p99:Q}=$,K=(0,O.fj)([(0,O.vP)(v,"fraction"),M&&x(M,100)]," \xB7 "),j=[T,F,Q].map(G=>(0,O.vP)(G,"ms"));return[[x(d.name),g,String(S),K,...j]]})),C=I.map(
d=>[x(d.name),...D.CH.map(g=>(0,O.vP)(d[g]?.avg,d.unit)||"\u2013")]);return at([ht([["Probe","Phase","Requests","Errors","p50","p95","p99"],...R],[..."llrrrrr"]),ht([["Metric (average)","Baseline","Du\
ring","After"],...C],[..."lrrr"])])}function xt(w){const{faults:I,verdict:R,description:C,policy:d}=w,g=(K,j)=>j.length>0&&`${K}

${B(j.join(`
`),"sh")}`,$=I.flatMap(K=>K.commands),S=I.flatMap(K=>K.undo),v=at([g("Apply:",$),g("Undo:",S)]),M=(0,O.HH)(w).map(({title:K,output:j})=>N(x(K),B((0,O.w$)(j))));if(R==="planned")return N("Exact command\
s and their undo",v);const T=at([Y(w),v]),F=`${E((0,O.G1)(w))} ${x(C??"")}`,Q=d.decision==="allowed"&&`Policy: ${x((0,O.dY)(w))}`;return at([...M,N("Measurements and commands",T&&at([F,T,Q]))])}var Bt=b(
50998);const Ht=3,Kt=60,At={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},ot=w=>`"${w.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").slice(0,120)}"`,Nt=new Intl.
NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),dt=w=>Nt.format(w);function zt({title:w,suffix:I,times:R,series:[C],limits:[d]},g){const $=R.flatMap((j,G)=>{const rt=C?.values[G]??null;
return rt===null?[]:{time:j,value:rt}}),[S,v]=[$[0]?.time??0,$.at(-1)?.time??0];if(S===v)return"";const M=Math.min(Kt,$.length),T=[];for(const{time:j,value:G}of $){const rt=Math.round((j-S)/(v-S)*(M-1));
for(;T.length<rt;)T.push(T.at(-1)??G);T[rt]=Math.max(T[rt]??G,G)}const F=d?[T,T.map(()=>d.value)]:[T],Q=[C?.label,I&&`(${I==="%"?"percent":I})`].join(" ").trim(),K=[`%%{init: ${JSON.stringify(At)}}%%`,
"xychart-beta",`  title ${ot(d?`${w} (limit in red)`:w)}`,`  x-axis ${ot(`seconds${g}`)} ${dt(S)} --> ${dt(v)}`,`  y-axis ${ot(Q)} ${dt(Math.min(0,...F.flat()))} --> ${dt(Math.max(0,...F.flat())*1.1||
1)}`,...F.map(j=>`  line [${j.map(dt).join(", ")}]`)];return B(K.join(`
`),"mermaid")}function Pt(w){const I=w.phases.find(({name:C})=>C==="during"),R=I?` (faults from ${Math.round(I.start/1e3)} to ${Math.round(I.end/1e3)})`:"";return(0,Bt.z)(w).filter(({kind:C,series:d})=>C!==
"errors"||d[0]?.values.some(Boolean)).sort((C,d)=>Math.sign(d.limits.length)-Math.sign(C.limits.length)).map(C=>zt(C,R)).filter(Boolean).slice(0,Ht).join(`

`)}const Tt=65036,jt=1048076,Et=3,gt=5,yt=300,q={error:0,failureName:1,failureReason:2,notice:3,findings:4,name:5,details:6,rest:7};function qt(w,I){const{verdict:R,reason:C}=w,d=I&&`[Run details](<${I.
replace(/[\s<>\\]/g,encodeURIComponent)}>)`;return at([`## ${X[R]} Chaos test: ${R}`,x(C,600),R==="planned"&&`> [!NOTE]
> ${O.sh} Set \`mode: run\` to inject the faults.`,(0,O.fj)([...(0,O.Ix)(w),d]," \xB7 ")])}function _t(w){const I=(0,O.Ao)(w).map(({name:C,change:d})=>`- ${x(C,120)}: ${x(d,300)}`);if(I.length===0)return"";
const R=I.length>gt&&`- and ${I.length-gt} more`;return(0,O.fj)([`**Changed since last time**
`,...I.slice(0,gt),R],`
`)}function It(w,I,R,C){const d=(0,O.N6)(w),g=R.experiments.length===1,$=(0,O.we)(w)?"\u23ED\uFE0F":X[w.verdict],S=x(w.name,120),v=w.policy.pending.length>0&&"(a run needs consent)",M=(0,O.fj)([`${$} \
<b>${S}</b>:`,x(w.reason,300),v]," "),T=K=>{if(!g&&!(d&&I<Et))return N(M,K)||M;const j=g&&R.reason.includes(w.reason)||w.reason===w.error?.message;return at([g?`### ${S}`:`### ${$} ${S}`,!j&&x(w.reason),
K])},F=Xt(w,R),Q=at([F,C.timelines&&Pt(w),xt(w)]);return[{rank:d?q.failureName:q.name,text:`${$} ${S}`},{rank:d?q.failureReason:q.rest,text:M},{rank:d?q.findings:q.rest+1,text:T(F)},{rank:d?q.details:
q.rest+2,text:T(Q)}]}function Lt(w,I){const R=(0,O.md)(w.experiments),C=j=>G=>[{rank:j,text:G}],d=[...w.errors.map(ft).map(C(q.error)),...[_t(w),...w.warnings.map(St)].filter(Boolean).map(C(q.notice))],
g=[...d,...R.map((j,G)=>It(j,G,w,I))],$=qt(w,I.runUrl),S=I.limit-I.size($)-yt,v=nt(g,S,j=>I.size(`${j}

`)),M=R.filter((j,G)=>!v[d.length+G]),T=d.filter((j,G)=>!v[G]).length,F=(0,O.fj)([M.length>0&&`${(0,U.LS)(M.length,"experiment")} (${(0,O.N4)(M)})`,T>0&&(0,U.LS)(T,"message")]," and "),Q=g.some((j,G)=>v[G]!==
j.at(-1)?.text),K=`\u2702\uFE0F Left out to fit GitHub's size limit: ${F||"some detail"}. \`report.html\` has everything.`;return`${at([$,...v,Q&&K])}
`.slice(0,I.limit)}function Qt(w,I={}){const{runUrl:R,limit:C=Tt}=I;return Lt(w,{limit:C,runUrl:R,size:d=>d.length})}const Rt=w=>Lt(w,{limit:jt,size:I=>Buffer.byteLength(I),timelines:!0})}),50998:((Mt,lt,b)=>{
b.d(lt,{z:()=>tt});var U=b(18766),nt=b(25594);const P={ms:["ms",1],fraction:["%",100],bytes:["MB",1/U.MB],per_second:["/s",1],number:["",1]};function D(Z,J){const{title:x,kind:E,unit:B,points:N,criteria:O}=Z,
[X,at]=P[B],ht=it=>(0,nt.Dh)(it)?null:Number((it*at).toPrecision(6));return{title:x,kind:E,suffix:X,times:N.map(({time:it})=>Math.round(it)/1e3),series:Object.entries(J).map(([it,ft])=>({label:it,values:N.
map(ft).map(ht)})),limits:O.flatMap(({text:it,limit:ft,metric:St,phase:wt="during"})=>{const pt=ft===void 0?null:ht(St==="availability"?1-ft:ft);return pt===null?[]:{label:it,value:pt,phase:wt}})}}function ut({
name:Z,timeline:J},x){const E=B=>x.filter(({source:N,text:O,metric:X=""})=>B.test(X)&&(N===Z||O.startsWith(X)&&!/baseline/i.test(O)));return[D({title:`${Z}: latency`,kind:"latency",unit:"ms",points:J,
criteria:E(/^latency_/)},{p95:B=>B.latency_p95,p50:B=>B.latency_p50}),D({title:`${Z}: errors`,kind:"errors",unit:"fraction",points:J,criteria:E(/^(error_rate|availability)$/)},{errors:B=>B.error_rate})]}
function st({name:Z,unit:J,timeline:x},E){const B=E.filter(({source:N})=>N===Z);return D({title:Z,kind:"metric",unit:J,points:x,criteria:B},x.every(({min:N,max:O})=>N===O)?{value:N=>N.max}:{max:N=>N.max,
min:N=>N.min})}const tt=({probes:Z,metrics:J,criteria:x})=>[...Z.flatMap(E=>ut(E,x)),...J.map(E=>st(E,x))].filter(({series:E})=>E[0]?.values.some(B=>B!==null))})};
