var La=Object.freeze,Km=Object.defineProperty;var Na=(ce,Bt)=>La(Km(ce,"raw",{value:La(Bt||ce.slice())}));var Ca;export const id=72,ids=[72],modules={78416:((ce,Bt,v)=>{v.d(Bt,{O:()=>Et,S:()=>z});var F=v(80003),C=v(78277),O=v(29373),Mt=v(7722);const j=["background","setup","teardown","run"],Ct=["name","de\
scription"];function Ot(W){return/["']/.exec(W.replace(/^(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^"'\\])*/s,""))?.[0]}function Dt(W,P){const rt=`\${${W}:?}`,Q=Ot(P);return Q==='"'?rt:Q==="'"?`'"${rt}"'`:`"${rt}\
"`}function z(W,P){const rt=new Map,Q=new Map,dt=new Set(JSON.stringify(W).match(/(?<=\$\{?)\w+/g));function st(H,et,pt){const $t=et===C.v5?`${H} ${C.v5}`:et,bt=P.variableOf(et)??(0,F.cG)(H),It=jt=>jt!==
P.variableOf(et)&&(rt.has(jt)||dt.has(jt)||jt==="PWD");let Pt=Q.get($t)??bt;for(let jt=2;!Q.has($t)&&It(Pt);jt++)Pt=`${bt}_${jt}`;return Q.set($t,Pt),rt.has(Pt)||rt.set(Pt,pt.join(".")),Pt}function Y(H,et){
const pt=et.findLast(Yt=>!/^\d+$/.test(Yt))??"",$t=j.includes(pt)&&!et.includes("body");if(Ct.includes(pt)&&et.length<=3)return(0,O.$)(H,P.typedIn(H),()=>C.v5);const bt=({start:Yt,end:le,name:ot})=>{const Z=st(
ot,H.slice(Yt,le),et);return $t?Dt(Z,H.slice(0,Yt)):`\${${Z}}`},It=(0,O.$)(H,P.typedIn(H),bt);if(!et.some(Yt=>["headers","body","expect"].includes(Yt)))return It;const Pt=It.replace(/(?:(?<![\w.-])([\w.-]+)=)?\*\*\*/g,
(Yt,le)=>Yt.replace(C.v5,()=>`\${${st(le??pt,C.v5,et)}}`)),[,jt,Zt=""]=/^(\w+) \$\{(\w+)\}$/.exec(Pt)??[];return rt.get(Zt)===et.join(".")&&rt.set(Zt,`${et.join(".")}, after "${jt}"`),Pt}function V(H,et){
return typeof H=="string"?Y(H,et):Array.isArray(H)?H.map((pt,$t)=>V(pt,[...et,String($t)])):(0,Mt.u4)(H)?Object.fromEntries(Object.entries(H).map(([pt,$t])=>[pt,V($t,[...et,pt])])):H}return{document:V(
W,[]),variables:rt}}const Et=W=>[...W].map(([P,rt])=>`# Set the variable ${P} to the secret that was typed into ${rt}.
`).join("")}),22092:((ce,Bt,v)=>{v.d(Bt,{A:()=>le});var F=v(79282),C=v(37067),O=v(65821);const Mt={start({status:ot,share:Z,path:G,headers:ct,body:it=`Injected by chaos-action
`},{touch:Rt}){const Tt=Ft=>G===void 0||(G.includes("*")?(0,O.k)(G,Ft):Ft.startsWith(G)),Nt=Buffer.from(ot===204||ot===304?"":it),qt=Object.keys(ct).map(Ft=>Ft.toLowerCase()),pe=/^[[{]/.test(it)?"appl\
ication/json":"text/plain",te=qt.includes("content-type")?{}:{"Content-Type":pe},Ke=Object.entries({...te,...ct,"Content-Length":Nt.length}).map(Ft=>`${Ft.join(": ")}\r
`);return{answer(Ft,Le){if(!Tt(Ft.path)||Math.random()>=Z)return;Rt(Le);const fe=Ft.isLast?`Connection: close\r
`:"",Ne=`HTTP/1.1 ${ot} ${C.STATUS_CODES[ot]??""}\r
${Ke.join("")}${fe}\r
`;return Buffer.concat([Buffer.from(Ne,"latin1"),...Ft.method==="HEAD"?[]:[Nt]])}}},evidence:({status:ot,share:Z})=>({noun:"request",outcome:`answered with ${ot}`,advice:"no matching request reached t\
he relay: check `path` and `percent`, and that it is HTTP/1",share:Z})},j=4;function Ct(ot){let[Z,G]=[0,0];return()=>G++<Z?!1:(Z=(Z+1)%(ot+j),G=0,!0)}const Ot=`<!doctype html>
<html><head><title>Maintenance</title></head><body>Injected by chaos-action</body></html>
`,Dt={start({steps:ot,html:Z},G){const ct=Ct(ot),it={"Content-Type":"text/html"},Rt=Mt.start({kind:"http_error",status:200,share:1,headers:it,body:Ot},G);let Tt=0;return{...Z&&{answer:(Nt,qt)=>Tt++%2?
Rt.answer?.(Nt,qt):void 0},arrive(Nt,qt,pe){const te=(0,F.T)(pe);return Nt==="to"||!qt.unanswered||!(te>0||ct())?!0:(G.touch(qt),qt.closeAfter?.(pe.subarray(0,te+Math.floor((pe.length-te)/2))),!1)}}},
evidence:()=>({noun:"answer",outcome:"spoilt"})},z=10,Et={start({rate:ot},{touch:Z}){const G={to:0,from:0};return{arrive(ct,it){return Z(it),!0},due(ct,it,Rt){return ct.paid!==void 0||!ct.bytes?ct.paid??
0:(Rt(Math.max(1,Math.floor(ot*z/8e3))),G[ct.way]=Math.max(G[ct.way],it-z)+ct.bytes.length*8e3/ot,ct.paid=G[ct.way],ct.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},W={start({
interval:ot,least:Z=0},{touch:G}){const ct=new WeakMap;return{arrive(it,Rt,Tt){return it==="from"&&(0,F.T)(Tt)>0&&G(Rt),!0},due(it,Rt,Tt){if(it.way==="to"||!it.bytes)return 0;const Nt=(0,F.T)(it.bytes);
return Nt||(it.pace??=Math.max(ot,Z/it.bytes.length)),Tt(Nt||1),ct.has(it)||ct.set(it,Rt+(it.pace??0)),ct.get(it)??0}}},evidence:()=>({noun:"answer",outcome:"dripped",advice:"no answer in HTTP/1 came \
through the relay"})},P={start({direction:ot},{touch:Z}){const G=ct=>ot===ct||ot==="both";return{silences:!0,cutsOff:G("to"),arrive(ct,it){return G(ct)&&Z(it),!0},due:({way:ct,bytes:it})=>G(ct)||ct===
"from"&&!it?1/0:0}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},rt={length:1200,every:5e3},Q={start({steps:ot},{touch:Z}){const G=performance.now(),ct=Ct(ot),it=Rt=>{const Tt=rt.every-
(Rt-G)%rt.every;return Tt<=rt.length?Rt+Tt:0};return{arrive(Rt,Tt){return Rt==="from"||Tt.unanswered||(Z(Tt),it(performance.now())>0||!ct())?!0:(Tt.reset(),!1)},due:({way:Rt,arrived:Tt})=>Rt==="to"?it(
Tt):0}},evidence:()=>({noun:"call",outcome:"met by stalls and resets"})},dt={outlasts:!0,start(ot,{connections:Z,touch:G}){const ct=[...Z].flatMap(it=>{const Rt=it.abandon?.();return Rt&&G(it),Rt??[]});
return{silenced:ct.flatMap(({ports:it})=>it?[it]:[]),stop:()=>ct.forEach(it=>it.reset())}},evidence:()=>({noun:"connection",outcome:"left half open",advice:"no connection was open: the service connect\
s anew for each call"})},st={outlasts:!0,start(ot,{touch:Z}){let G=1/0;return{arrive(ct,it){return ct==="to"&&G===1/0&&Z(it),!0},due:({way:ct,arrived:it})=>ct==="to"&&it<G?1/0:0,lift:()=>G=performance.
now()}},evidence:()=>({noun:"packet",outcome:"held in the relay"})},Y={start:({latency:ot,jitter:Z},{touch:G})=>({arrive(ct,it){return ct==="to"&&G(it),!0},due:({way:ct,arrived:it,luck:Rt})=>ct==="to"?
it+ot+Z*Rt:0}),evidence:()=>({noun:"packet",outcome:"matched in the relay"})},V={start:({share:ot},{touch:Z})=>({arrive(G,ct){return G!=="from"||!ct.unanswered||Math.random()>=ot?!0:(ct.reset(),Z(ct),
!1)}}),evidence:({share:ot})=>({noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:ot})},H=250,et={start(ot,{connections:Z,touch:G}){const ct=new WeakSet(
Z),it=new Set,Rt=setInterval(()=>it.forEach(Tt=>Z.has(Tt)&&G(Tt)),H);return{refuses({kind:Tt},Nt){return!ct.has(Nt)||(Tt==="role"&&setImmediate(()=>Nt.sayGoodbye?.()),Tt!=="write")?!1:(it.add(Nt),G(Nt),
!0)},stop:()=>clearInterval(Rt)}},evidence:()=>({noun:"time",outcome:"a read-only connection was written to, or kept after that"})};function pt({connections:ot,touch:Z}){for(const G of[...ot])Z(G),G.sayGoodbye?
G.sayGoodbye():G.reset()}const $t={outlasts:!0,refusesConnections:!0,start(ot,Z){pt(Z);const G=new Set;let ct=!0;return{admit(it){return ct&&Z.touch(it),!ct},refuses(it){return it.kind==="store"&&G.add(
it.key),it.kind==="recall"&&!G.has(it.key)},lift:()=>ct=!1}},evidence:()=>({noun:"connection",outcome:"closed or refused"})},bt=500,It={start(ot,Z){const{protocol:G,touch:ct}=Z,it=G?.standIn?.(()=>ct(
{uncounted:!1}));if(!it)return{arrive(Tt,Nt){return Tt==="to"&&ct(Nt),!0},refuses:({kind:Tt})=>Tt==="work"};pt(Z);const Rt=new Set;return{take(Tt){Rt.add(Tt.on("close",()=>Rt.delete(Tt))),it.take(Tt)},
stop(){it.close?.(),setTimeout(()=>Rt.forEach(Tt=>Tt.destroy()),bt).unref()}}},evidence:()=>({noun:"connection or request",outcome:"met by refusals"})};function Pt({connections:ot,touch:Z}){for(const G of[
...ot])Z(G),G.reset()}const Yt={latency:Y,bandwidth:Et,drop:P,reject:{refusesConnections:!0,start(ot,Z){return Pt(Z),{admit(G){return Z.touch(G),!1}}},evidence:()=>({noun:"connection",outcome:"reset o\
r refused"})},reset:{start({every:ot},Z){Pt(Z);const G=ot===void 0?void 0:setInterval(()=>Pt(Z),ot);return{stop:()=>clearInterval(G)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no conne\
ction was open: set `every`, or use lost_reply"})},lost_reply:V,http_error:Mt,half_open:dt,restart:$t,refuse_work:It,read_only:et,flaky:Q,bad_reply:Dt,drip:W,hold:st},le=ot=>Yt[ot]}),98036:((ce,Bt,v)=>{
v.d(Bt,{FX:()=>k,P4:()=>R,aI:()=>vt,lz:()=>At,Uv:()=>mt,tu:()=>D,X8:()=>tt,MV:()=>J});var F=v(73024),C=v(76760),O=v(87206),Mt=v(12960),j=v(77598),Ct=v(30976),Ot=v(40304),Dt=v(85683);const z={"&":"&amp\
;","<":"&lt;",">":"&gt;",'"':"&quot;"};function Et(w){return w===void 0||w===!1?"":Array.isArray(w)?w.map(Et).join(""):typeof w=="object"?w.source:(0,Dt.g$)(String(w)).replace(/[&<>"]/g,M=>z[M]??"")}const W=(w,...M)=>({
source:w.map((I,T)=>I+Et(M[T])).join("")});var P=v(25594);const rt=(w,M=w)=>W`<span class="badge ${w}">${M}</span>`,Q=w=>w&&W`<small>${w}</small>`,dt=(w,M)=>M.some(Boolean)&&W`<h3>${w}</h3>${M}`;function st(w,M,I,T){
const E=I?[I,Q(T)]:T&&`Hint: ${T}`,U=M&&W`<code>${M}</code> `;return(U||E)&&W`<p class="callout ${I?w:"hint"}">${U}${E}</p>`}const Y=w=>st("error",(0,P.G1)(w),w.message,w.hint),V=w=>st("inconclusive",
"",w),H=(w,M,I)=>M&&W`<details${I&&" open"}><summary>${w}</summary><pre>${M}</pre></details>`,et=w=>rt(w.skipped||(0,P.qE)(w)?"skipped":w.verdict,(0,P.JA)(w));function pt(w,M){const I=([E,...U])=>W`<tr><th scope="row">${E}</th>${U.
map((X,at)=>W`<td data-label="${w[at+1]}">${X||"\u2013"}</td>`)}</tr>`,T=w.map(E=>W`<th scope="col">${E}</th>`);return M.length>0&&W`<table><thead><tr>${T}</tr></thead><tbody>${M.map(I)}</tbody></table>`}
const $t=(w,M)=>W`<figure data-chart="${JSON.stringify(M)}"><figcaption>${w}</figcaption></figure>`,bt=w=>W`<b>${w.name}</b> ${(0,Ot.LS)(w)}${w.log&&W` · log: <code>${w.log}</code>`}`,It=w=>W`<div class="crash failed">${bt(
w)}${w.output&&W`<pre>${w.output}</pre>`}</div>`;function Pt(w){const{reason:M,error:I,violations:T}=w;return[(0,Ot.sB)(w).map(It),I&&Y((0,Ot.oN)(M,I)),T.map(E=>(0,Ot.oN)(M,E)).map(({type:E,message:U,
hint:X})=>st("error",E,U,X)),(0,Ot.EQ)(w).map(E=>st("error","",`Also: ${E}`))]}const jt=w=>(0,Ot.MK)(w).map(({probe:M,phases:I,examples:T})=>W`<h4>${M}</h4><ul>
${I.map(({phase:E,share:U,kinds:X})=>W`<li>${(0,P.fj)([`${E}, ${U}`,X],": ")}</li>`)}
${T.map(({outcome:E,text:U})=>W`<li>example of ${E}: <code>${U}</code></li>`)}
</ul>`),Zt=({processes:w=[]})=>w.filter(({crashed:M})=>!M).map(M=>H(bt(M),M.output||"(no output)",!1));var Yt=v(56773),le=v(34699),ot=v(40265),Z=v(45576);function G({state:w,outcome:M}){return w==="no\
t made"?`Not made: ${M}`:w==="other"?M:rt(w==="met"||w==="missed"?w:"inconclusive",M)}const ct=w=>pt(["Dependency","Trials","Outcome"],w.map(M=>[M.name,M.trials.join(", "),G(M)]));function it(w,M){const{
message:I,evidence:T,output:E,hint:U,command:X,experiment:at}=w,ft=(0,Z.L4)(w)==="warning"?"warning":(0,ot.mF)(w);return W`<b>${M===0?I:(0,Z.$x)(w)}</b>${Q(ft)}
${E&&W`<pre>${E}</pre>`}<ul>${T.map(ut=>W`<li>${ut}</li>`)}<li>Fix: ${U}</li>
${X&&W`<li>Run it ${(0,ot.Hw)(w)}: <code>${X}</code></li>`}${at&&W`<li>Guard it with <a href="${at}">${at}</a>.</li>`}</ul>`}const Rt=w=>W`<div class="crash ${(0,Z.L4)(w[0])==="missed"?"failed":"incon\
clusive"}">${w.map(it)}</div>`;function Tt(w){const M=(0,Z.c1)(w),I=M.filter(Z.zn),T=w.dependencies.map(E=>W`<li><b>${E.name}</b> <code>${E.address}</code> ${(0,ot.UM)(E,w)}</li>`);return[dt("Trials",
[ct(M.filter(E=>!(0,Z.zn)(E))),I.length>0&&W`<details><summary>${(0,Z.z1)(I)}</summary>${ct(I)}</details>`]),dt("Findings",(0,Z.cZ)(w).map(Rt)),dt("Dependencies",[W`<ul>${T}</ul>`,...(0,ot.vE)(w).map(
E=>W`<p>${E}</p>`)])]}var Nt=v(50998);const qt=Mt.CH.map(P.Nx),pe=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Latency \
p99","ms"],["throughput","Throughput","per_second"],["samples","Requests","number"]];function te(w){const M=(0,P.l_)(w),I=(0,P.ud)(w).map(E=>W`<p>${rt("manual","check by hand")} ${E}</p>`);if(w.verdict===
"planned")return[...M.map(({criterion:E})=>W`<p><code>${E.text}</code></p>`),...I];const T=M.map(({criterion:{status:E,text:U},judged:X,cells:at,limit:ft,interval:ut,note:nt})=>[W`${rt(E)} <code>${U}</code>${Q(
nt)}`,...Mt.CH.map(gt=>at[gt]&&gt===X?W`<b class="${E}">${at[gt]}</b>${Q(ut)}`:at[gt]),ft]);return[pt(["Criterion",...qt,"Limit"],T),...I]}function Ke(w){const M=w.phases.filter(({start:gt,end:kt})=>kt>
Math.max(gt,0)).map(({name:gt,start:kt,end:Kt})=>({name:gt,start:kt/1e3,end:Kt/1e3})),I=w.phases.at(-1)?.end,T=w.faults.flatMap(({start:gt,end:kt=I})=>gt===void 0?[]:{start:gt/1e3,end:(kt??gt)/1e3}),E=(0,Nt.
b)(w),U=gt=>$t(gt.title,{...gt,phases:M,faults:T,exits:E}),X=(0,Nt.z)(w),at=X.filter(({quiet:gt})=>!gt),ft=X.filter(({quiet:gt})=>gt),ut=ft.map(({title:gt})=>gt).join(", "),nt=["Faults are shaded oran\
ge. A dashed line is a limit, over the phase in which it is judged.",E.length>0&&"An upright line is the exit of a process."];return[at.length>0&&[Q((0,P.fj)(nt," ")),at.map(U)],ft.length>0&&W`<details><summary>Nothing happened in ${ut}</summary>${ft.
map(U)}</details>`]}function Ft(w){const{breaking_point:M}=w;if(!M)return[];const I=(0,Yt.w0)(M).map(({status:at,strength:ft,cells:ut,reason:nt})=>[[rt(at,ft),Q(nt)],...ut]),T=M.steps.length-1,E=M.steps.
findIndex(({value:at})=>at===M.breaks)-.5,U=M.breaks===void 0?[]:[{name:"breaks",start:Math.max(0,E),end:T}];return[(0,Yt.LV)(w).map(({title:at,name:ft,suffix:ut,labels:nt,values:gt})=>$t(at,{kind:"cu\
rve",axis:M.parameter,suffix:ut,labels:nt,times:[...nt.keys()],phases:[{name:"",start:0,end:T},...U],faults:U,series:[{label:ft,values:gt}]})),pt([(0,P.Nx)(M.parameter),...Yt.PK],I)]}function Le(w){if(!Mt.
CH.some(E=>w[E]))return;const M=(E,U)=>[E,...Mt.CH.map(X=>w[X]&&U(w[X]))],I=pe.map(([E,U,X])=>M(U,at=>[(0,P.vP)(at[E],X)||"\u2013",Q((0,P.Ln)(at.intervals[E],X))])),T=["Ranges are 95% intervals.",w.recovery_time!==
void 0&&`Recovered in ${(0,P.vP)(w.recovery_time,"ms")}.`,w.lag_p99!==void 0&&`The prober's own lag (p99) was ${(0,P.vP)(w.lag_p99,"ms")}, not counted as latency.`];return W`<h4>${w.name} (${w.type})</h4>${pt(
["Figure",...qt],I)}${Q((0,P.fj)(T," "))}`}const fe=([w,...M])=>dt(w,[W`<ul>${M.map(I=>W`<li>${I}</li>`)}</ul>`]),Ne=w=>[w.name,...Mt.CH.map(M=>{const I=w[M];return I&&[(0,P.vP)(I.avg,w.unit),Q((0,P.Ln)(
[I.min,I.max],w.unit))]})];function Ye(w,M){const{status:I,text:T}=(0,P.s1)(w);return W`<div class="fault">
<p>${!M&&rt(I,T)} ${w.name&&W`<b>${w.name}</b>: `}<code>${w.type}</code> ${w.summary} ${(0,P.QR)(w)}</p>
${!M&&Q(w.evidence)}
${H("Commands",w.commands.join(`
`),M)}${H("Undo",w.undo.join(`
`),M||!w.removed)}
</div>`}function yn(w,M){const{name:I,verdict:T,description:E,policy:U,scan:X,probes:at,metrics:ft}=w,ut=(0,P.l4)(w).map(({title:kt,output:Kt,failed:re})=>H(kt,Kt||"(no output)",re)),nt=pt(["Metric",...qt],
ft.map(Ne)),gt=[W`<p class="origin">${E&&[E," \xB7 "]}<code>${(0,P.G1)(w)}</code></p>`,!M.alone&&Pt(w),w.warnings.map(V),X&&Tt(X),dt("Breaking point",Ft(w)),dt("Criteria",te(w)),(0,le.K)(w).map(fe),dt(
"Failed requests",jt(w)),(0,le.y)(w).map(fe),dt("Checks",ut),dt("Timeline",Ke(w)),dt("Faults",(0,ot.J9)(w).map(kt=>Ye(kt,T==="planned"))),dt("Processes",Zt(w)),dt("Measurements",[...at.map(Le),nt&&W`<h4>Metrics (average and range)</h4>${nt}`]),
dt("Policy",[W`<p>${(0,P.dY)(w)}${Q(U.digest&&`Digest ${U.digest}`)}</p>`,U.pending.map(({type:kt,message:Kt,hint:re})=>st("planned",kt,`Before a run: ${Kt}`,re))])];return W`<details class="card" id="${M.
id}"${M.open&&" open"}>
<summary><h2>${I}</h2> ${!M.alone&&et(w)}</summary>${gt}</details>\n`}var zt=v(24707);const Ce=[v.ab+"uPlot.min.css",v.ab+"report.css"],sn=[v.ab+"uPlot.iife.min.js",v.ab+"charts.js"],Re=3,on=w=>({source:w.
map(M=>(0,F.readFileSync)(M,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),Te=w=>w.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function ze(w){const{experiments:M}=w,I=(0,zt.Hn)(w),T=(E,U,X="")=>U&&W`<div><dt>${E}</dt><dd>${U}${Q(X)}</dd></div>`;return W`<dl>${[T("Score",I.value,
(0,P.fj)(["of 100",I.was,I.scope],", ")),T("Experiments",M.length>1?String(M.length):"",(0,zt.N4)(M)),T("Mean recovery",(0,P.vP)((0,Ct.V7)(M),"ms"),(0,zt.qr)(w)),T("Took",(0,P.vP)(w.duration,"ms"))]}</dl>`}
const Pe=w=>`experiment-${w+1}`;function De(w){const M=w.map((I,T)=>[W`<a href="#${Pe(T)}">${I.name}</a>`,et(I),(0,P.fj)([I.reason,(0,P.IW)(I)]," ")]);return M.length>0&&W`<nav>${pt(["Experiment","Ver\
dict","Why"],M)}</nav>`}function rn(w){const{comparison:M,started_at:I,verdict:T,score:E,experiments:U}=w;if(!M?.trend.length)return;const X={started_at:I,verdict:T,score:E,recovery_time:(0,Ct.V7)(U)},
at=[...M.trend,X].map(kt=>({...kt,score:(0,zt.qY)(kt.score,kt.verdict)})),ft=(kt,Kt,re)=>re.some(Xt=>Xt!==void 0)&&$t(kt,{kind:"trend",suffix:Kt,times:at.map((Xt,Ze)=>Ze),labels:at.map(Xt=>Te(Xt.started_at)),
series:[{label:kt,values:re}]}),ut=at.map(kt=>kt.score),nt=at.map(kt=>kt.recovery_time),gt=at.map(kt=>[Te(kt.started_at),rt(kt.verdict),(0,P.vP)(kt.score),(0,P.vP)(kt.recovery_time,"ms")]);return W`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,zt.Ao)(w).map(({name:kt,change:Kt})=>W`<p><b>${kt}</b>: ${Kt}</p>`)}
<div class="pair">${ft("Score","",ut)}${ft("Mean recovery","ms",nt)}</div>
<details><summary>Each run</summary>${pt(["Started","Verdict","Score","Mean recovery"],gt.reverse())}</details>
</details>`}function an(w){const{verdict:M,reason:I}=w,T=(0,zt.md)(w.experiments),E=(0,zt.FH)(w),U=on(sn),X=(0,j.createHash)("sha256").update(U.source).digest("base64"),at=T.map((ft,ut)=>{const nt=ut===
0||ut<Re&&(0,P.N6)(ft);return yn(ft,{id:Pe(ut),open:nt,alone:ft===E})});return W(Ca||(Ca=Na([`<!doctype html>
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
`])),X,M,on(Ce),M,Te(w.started_at),w.run,(0,P.Nx)(M),(0,ot.Lq)(w).map(ft=>st("inconclusive","",`New since last time: ${ft}`)),(0,zt.Pl)(w),w.errors.map(ft=>Y((0,Ot.oN)(I,ft))),E?[st("planned","",(0,P.
IW)(E)),Pt(E)]:De(T),ze(w),M==="planned"&&st("planned","",P.sh),st("planned","",(0,zt.vK)(w)),w.warnings.map(V),at,rn(w),U).source}var be=v(42368),vn=v(44517),Ve=v(290);const Je={met:void 0,missed:"fa\
ilure",inconclusive:"error",manual:"skipped"},cn=w=>(0,P.fj)([(0,P.fj)([(0,P.G1)(w),w.message],": "),w.hint],`
`);function Xe(w,M){const{text:I,status:T}=w;if(T==="manual")return{name:I,outcome:"skipped",message:"To check by hand."};if(M.verdict==="planned")return{name:I,outcome:"skipped",message:P.sh};const{cells:E,
judged:U,limit:X,interval:at,note:ft}=(0,P.e0)(w,M),ut=[`observed ${E[U]||"nothing"}`,X&&`limit ${X}`,at&&`95% interval ${at}`],nt=(0,P.HH)(M).filter(gt=>gt.name===w.check);return{name:I,outcome:Je[T],
message:`${T}: ${(0,P.fj)(ut,", ")}`,detail:(0,P.fj)([ft,...nt.map(({title:gt,output:kt})=>`${gt}
${kt}`)],`
`)}}function me(w){return(0,be.RO)(w).flatMap(M=>{const{name:I,trials:T,note:E}=M;return T.length===0?[{name:I,outcome:"skipped",message:E}]:T.map(U=>{const{trial:X,tested:at,outcome:ft,unconfirmed:ut}=U,
nt=(0,Z._0)(w.findings,I,U),gt=nt.filter(be.B7),kt=gt.map(({message:re,evidence:Xt,output:Ze,hint:qe,command:Rn})=>(0,P.fj)([re,...Xt,Ze,qe,Rn],`
`)),Kt={name:(0,vn.$S)(M,(0,Ve.k)(X)),message:(0,P.fj)([ft,...nt.map(ot.mF)],"; ")};return gt.length>0?{...Kt,outcome:"failure",detail:kt.join(`

`)}:{...Kt,outcome:at&&!ut&&nt.length===0?void 0:"skipped"}})})}function B(w){const{reason:M,error:I,violations:T}=w,E=(0,Ot.sB)(w).map(nt=>{const gt=(0,P.fj)([`${nt.name} ${(0,Ot.LS)(nt)}`,nt.log]," \
\xB7 log: ");return(0,P.fj)([gt,(0,Ot.jr)(nt)],`
`)}),U=[I??[],T].flat().map(nt=>cn((0,Ot.oN)(M,nt))),X=(0,Ot.EQ)(w).map(nt=>`Also: ${nt}`),at=(0,Ot.S_)(w).map(nt=>nt.join(`
  `)),ft=(0,P.xr)(w).join(`
`),ut=w.warnings.map(nt=>`Warning: ${nt}`);return(0,P.fj)([...E,...U,...X,...at,ft,...ut],`

`)}function ke(w){const{verdict:M,reason:I,criteria:T,obligations:E=[]}=w,U=E.some(X=>!X.holds&&X.name!=="met"&&X.reason===I);return M==="failed"&&w.scan?.findings.some(be.B7)?!0:U||(0,Ot.sB)(w).length>
0?!1:T.some(({status:X})=>X===(M==="failed"?"missed":M))}function Ae(w){const{name:M,file:I,verdict:T,reason:E,skipped:U,criteria:X,phases:at}=w,ut=[...w.scan?me(w.scan):[],...X.map(Xt=>Xe(Xt,w))],nt=w.
shared_stage?at[0]?.end??0:0,gt=at.at(-1)?.end??0,kt={name:M,file:I,duration:gt-nt,cases:ut},Kt=B(w);if((0,P.qE)(w)){const Xt=ut.map(qe=>qe.outcome?{...qe,outcome:"skipped"}:qe),Ze={name:"verdict",outcome:"\
skipped",message:`known failure: ${E} ${(0,P.IW)(w)}`};return{...kt,cases:[Ze,...Xt],output:Kt}}if((0,P.N6)(w)&&!ke(w)){const Xt=T==="failed"?"failure":"error";return ut.unshift({name:"verdict",outcome:Xt,
message:`${T}: ${E}`,detail:Kt}),kt}ut.length===0&&ut.push({name:"verdict",outcome:U||T==="planned"?"skipped":void 0,message:E});const re=ut.find(({outcome:Xt})=>Xt==="failure")??ut.find(({outcome:Xt})=>Xt===
"error");return re?(re.detail=(0,P.fj)([E,(0,P.IW)(w),re.detail,Kt],`

`),kt):{...kt,output:Kt}}function Fe({errors:w,verdict:M,reason:I,experiments:T}){const E=w.map(U=>({name:(0,P.G1)(U)||"run",outcome:"error",message:U.message,detail:cn(U)}));return E.length===0&&(0,P.
e2)(M)&&!T.some(U=>U.verdict===M&&!U.skipped)&&E.push({name:"verdict",outcome:"error",message:`${M}: ${I}`}),E.length>0?[{name:"chaos-action",duration:0,cases:E}]:[]}function we(w,M){const I=E=>w.filter(
U=>U.outcome===E).length,T=W`failures="${I("failure")}" errors="${I("error")}"`;return W`tests="${w.length}" ${T} skipped="${I("skipped")}" time="${(M/1e3).toFixed(3)}"`}function Qe({name:w,file:M,duration:I,
cases:T,output:E}){const U=T.map(({name:at,outcome:ft,message:ut,detail:nt})=>{const gt=ft&&W`<${ft} message="${ut}">${nt}</${ft}>`;return W`    <testcase classname="${w}" name="${at}"${M&&W` file="${M}"`}>${gt}</testcase>\n`}),
X=E&&W`    <system-out>${E}</system-out>\n`;return W`  <testsuite name="${w}" ${we(T,I)}>\n${U}${X}  </testsuite>\n`}function ln(w){const M=[...Fe(w),...w.experiments.map(Ae)],I=M.flatMap(T=>T.cases);
return W`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${we(I,w.duration)}>
${M.map(Qe)}</testsuites>
`.source}var dn=v(87335);function _e(w){const{processes:M,faults:I,verdict:T,phases:E,probes:U,recovery_time:X}=w;if(M)return w;if(I.length===0)return{skipped:!0,...w};const at=U.length>0&&E.some(({name:ft})=>ft===
"recovery");return T==="failed"&&at&&X===void 0?{recovered:!1,...w}:w}function $n(w){const M=w.experiments.map(_e),I=M.some(({verdict:T})=>T==="inconclusive");return{...w,experiments:M,score:I?(0,Ct.fN)(
M):w.score}}var Jt=v(42191);const k="result.json",R=/^\uFEFF?\{\s*"schema_version": ?1,\s*"verdict": ?"[a-z]+",\s*"reason": ?".*",\s*"score": ?[\w.]+,\s*"run": ?"/,D=w=>({"summary.md":()=>(0,dn.B)(w),
"report.html":()=>an(w),"junit.xml":()=>ln(w)}),tt=w=>({[k]:()=>`${JSON.stringify(w,null,2)}
`});function J(w,M){const{processes:I,scan:T}=M,E=U=>U&&(0,C.join)(w,U);return{...M,processes:I?.map(U=>({...U,log:E(U.log)})),scan:T&&{...T,findings:T.findings.map(U=>({...U,experiment:E(U.experiment)}))}}}
function mt(w){const M=(0,F.readFileSync)(w,"utf8").replace(/^\uFEFF/,"");return Mt.FD.parse(JSON.parse(M))}function vt(w){const M=(0,Jt.GH)(w,F.statSync)??"";if(R.test(M))return!0;try{return M!==""&&
!!mt(w)}catch{return!1}}function At(w,M,I){const T=(E,U)=>{try{return[$n(mt(E))]}catch(X){return I(`Not compared with ${U}: ${(0,O.$N)(X)??"it is not a result.json of chaos-action"}. Check compare-to.`),
[]}};try{if(!(0,F.statSync)(w).isDirectory())return T(w,M);const E=(0,F.readdirSync)(w,{recursive:!0,encoding:"utf8"}).filter(U=>U.endsWith(".json")&&vt((0,C.join)(w,U)));return E.length===0&&I(`Nothi\
ng to compare with: ${M} holds no result. Check compare-to.`),E.flatMap(U=>T((0,C.join)(w,U),(0,C.join)(M,U)))}catch(E){return I(`Nothing to compare with: ${M} ${(0,O.$N)(E)==="ENOENT"?"does not exist":
"cannot be read"}. Check compare-to.`),[]}}}),60948:((ce,Bt,v)=>{v.d(Bt,{o:()=>Gm});var F=v(73024),C=v(76760),O=v(87206),Mt=v(979),j=v(97104),Ct=v(77598);const Ot="audit.jsonl",Dt=/^\{"schema_version":1,"event":"(?:decision|outcome|refusal)","time":"([^"]+)"/,
z=3e3,Et=o=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,o);function W(o,t){const e=`${F.existsSync(o)?F.realpathSync(o):o}.lock`,n=performance.now()+z;for(;performance.now()<n;)try{F.mkdirSync(
e);break}catch(s){if((0,O.$N)(s)!=="EEXIST")return t();Et(2)}try{t()}finally{try{F.rmdirSync(e)}catch{}}}function P(o,t){F.mkdirSync((0,C.dirname)(o),{recursive:!0}),W(o,()=>F.appendFileSync(o,`${t}
`))}const rt=o=>Date.parse(Dt.exec(o)?.[1]??"");function Q(o,t){if(!F.existsSync(o)||!F.statSync(o).isFile())return;const e=F.realpathSync(o),n=`${e}.${(0,Ct.randomUUID)()}`;W(e,()=>{const s=F.openSync(
e,"r");try{const i=F.readFileSync(s,"latin1").split(/(?<=\n)/),r=i.filter(u=>!(rt(u)<t));if(r.length===i.length)return;const{mode:a,uid:c,gid:l}=F.fstatSync(s);F.writeFileSync(n,r.join(""),{encoding:"\
latin1",flag:"wx",mode:a,flush:!0}),F.chownSync(n,c,l),F.chmodSync(n,a),F.renameSync(n,e),F.appendFileSync(e,F.readFileSync(s))}finally{F.closeSync(s),F.rmSync(n,{force:!0})}})}var dt=v(48161),st=v(81670);
const Y=5e3,V={violations:!0,experiments:!1},H=o=>o.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),et=({webhook_url:o="",channel:t}={})=>({name:"slack",missing:o.trim()?void 0:"\
webhook_url",async send({title:e,lines:n}){const s={text:H([e,...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:i}=await(0,st.kA)(o.trim(),{method:"POST",data:s,timeout:Y});if(i<200||i>=300)throw new Error(`status ${i}`)}});function pt(o){const t=new URL(/^smtps?:\/\//i.
test(o)?o:`smtp://${o}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:Y,connectionTimeout:Y,greetingTimeout:Y,socketTimeout:Y}}function $t({smtp_server:o="",from:t,recipients:e=[]}={}){const n=e.filter(i=>i.trim()),
s=n.length===0?"recipients":void 0;return{name:"email",missing:o.trim()?s:"smtp_server",async send({title:i,lines:r}){const{createTransport:a}=await v.e(739).then(v.bind(v,16739));return a(pt(o.trim())).
sendMail({from:t||`chaos-action@${(0,dt.hostname)()}`,to:n,subject:`[chaos-action] ${i.replace(/\s+/g," ").slice(0,200)}`,text:[i,...r].join(`
`)}).catch(l=>Promise.reject(new Error(bt(l))))}}}function bt(o){const{responseCode:t}=o;return t?`status ${t}`:(0,O.$N)(o)??"no answer"}function It(o={},t){const e=new Set,n=new Map;let s=!1;function i(c,l){
const u=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${l}). Check ${u} in the policy.`),e.add(c)}async function r(c,l){let u;const d=new Promise(h=>{u=setTimeout(h,Y,!1)}),f=await Promise.
race([l.then(()=>!0),d]);clearTimeout(u),f||i(c,"no answer in time")}const a=[et(o.slack),$t(o.email)].filter(({name:c})=>o[c]?.enabled);for(const{name:c,missing:l}of a)l&&t(`notifications.${c} is ena\
bled, but its ${l} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const l of a){const u=o[l.name]?.[`notify_on_${c.topic}`]??V[c.topic];if(l.missing||!u)continue;
const d=(n.get(l)??Promise.resolve()).then(()=>s?void 0:l.send(c)).catch(f=>i(l,(0,O.bD)(f)));n.set(l,d)}},async close(){await Promise.all([...n].map(([c,l])=>r(c,l))),s=!0}}}function Pt(o,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:s}=o.audit??{};if(!e||!n)return[];const i=(0,C.resolve)(t.cwd,e);try{s&&Q(i,Date.now()-s*j.d_)}catch(r){const a=(0,O.$N)(r)??(0,O.bD)(r);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[i]}function jt(o,t){try{P(o,t)}catch(e){throw new O.Nj(`The audit log ${o} cannot be written (${(0,O.$N)(e)??(0,O.
bD)(e)}), and nothing runs without a record.`,`${(0,O.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function Zt(o,t){const{name:e,environment:n,verdict:s,
reason:i,violations:r,policy:a}=t,c=l=>`Chaos experiment "${e}" in ${n}: ${l}`;if(a.decision==="refused"||o==="outcome"&&s==="blocked"){const l=r.length>0?r.map(({message:u})=>u):[i];return{topic:"vio\
lations",title:c("refused"),lines:l}}if(a.decision==="allowed")return o==="outcome"?{topic:"experiments",title:c(s),lines:[i]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:l})=>l)}}
function Yt(o){const{policy:t,secrets:e,actor:n,run:s,ticket:i,url:r}=o,a=t?(0,Mt.C8)(t):[],c=a.flatMap(p=>Pt(p,o)),l=a.map(p=>It(p.notifications,m=>o.warn(m))),u=new Set;function d(p,m,y){const g=new Date().
toISOString(),b=JSON.stringify({schema_version:1,event:p,time:g,actor:n,run:s,url:r,mode:m,...e.hide({ticket:i,...y})});for(const x of new Set([...o.reportLogs(),...c]))jt(x,b)}function f(p,m=""){if(!p||
u.has(m+p.title))return;u.add(m+p.title);const y=[...p.lines,`Run ${s} by ${n}`,i&&`Ticket ${i}`,r],g=e.hide({title:p.title,lines:y.flatMap(b=>b||[])});for(const b of l)b.send({...g,topic:p.topic})}const h=p=>(m,y,g)=>{
const{source:b,digest:x,environments:$,approvals:S,decision:L}=m.policy,q=m.faults.map(({type:K,targets:A,landed:N,removed:ht})=>({type:K,targets:A,landed:N,removed:ht}));d(p,g,{experiment:m.name,file:m.
file,parameters:a.some(({audit:K})=>K?.include_experiment_details===!1)?void 0:y,environment:m.environment,environments:$,policy:{source:b,digest:x},approvals:S,decision:L,violations:m.violations,...p===
"outcome"?{outcome:m.verdict,reason:m.reason,faults:q}:{outcome:null}}),g==="run"&&f(Zt(p,m),`${m.file}:${m.line}`)};return{decision:h("decision"),outcome:h("outcome"),refusal({verdict:p,reason:m,errors:y},g){
d("refusal",g,{experiment:null,policy:t?(0,Mt.cu)(t):null,decision:"refused",violations:[],outcome:p,reason:m,errors:y}),p==="blocked"&&g!=="plan"&&f({topic:"violations",title:"A chaos run was refused",
lines:[m]})},async close(){await Promise.all(l.map(p=>p.close()))}}}var le=v(29617),ot=v(85460),Z=v(97235),G=v(64199),ct=v(29373);const it=o=>o.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(0,40).
replace(/^-|-$/g,"")||"unnamed";class Rt{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}write(t,e,n){const s=`logs/${it(this.secrets.hide(t))}--${it(this.secrets.hide(e))}`,i=this.folder.
add(s,".log",n&&`${n}
`);return this.secrets.spare(i),i}}var Tt=v(17396),Nt=v(44744),qt=v(23809),pe=v(17964),te=v(42191),Ke=v(78277),Ft=v(98036);const Le="logs",fe="experiments",Ne=`# A scan wrote this, and the next replac\
es it. Copy it to .github/chaos to keep it.
`,Ye={[Ft.FX]:Ft.P4,"summary.md":/^## \S+ Chaos test: [a-z]+\n/,"report.html":/^<!doctype html>\n[^]{0,600}\n<title>Chaos test: [a-z]+<\/title>/,"junit.xml":/^<\?xml [^>]*>\n<testsuites name="chaos-action" tests=/},
yn=/^logs\/[\p{L}\p{N}-]+\.log$/u,zt=o=>(0,F.lstatSync)(o,{throwIfNoEntry:!1}),Ce=o=>zt(o)?.isDirectory()??!0,sn=o=>Object.entries(Ye).flatMap(([t,e])=>e.test((0,te.GH)((0,C.join)(o,t))??"")?t:[]),Re=o=>Dt.
test((0,te.GH)((0,C.join)(o,Ot),F.statSync)??"");function on(o){const t=(0,C.join)(o,Ot);return zt(t)!==void 0&&(0,te.GH)(t)!==""&&!Re(o)}function Te(o){const t=sn(o);return Object.keys(Ye).find(e=>!t.
includes(e)&&zt((0,C.join)(o,e)))??[Le,fe].find(e=>!Ce((0,C.join)(o,e)))}function ze(o){const t=(e,n)=>{const s=(0,te.GH)((0,C.join)(o,e)),[i]=n.split(/[\n…]/).flatMap(r=>r.split(Ke.v5)).sort((r,a)=>a.
length-r.length);return s!==void 0&&(n===""?s==="":(0,F.readFileSync)((0,C.join)(o,e)).includes(i??""))};try{return(0,Ft.Uv)((0,C.join)(o,Ft.FX)).experiments.flatMap(({processes:e=[]})=>e).flatMap(({log:e="",
output:n=""})=>yn.test(e)&&t(e,n)?e:[])}catch{return[]}}function Pe(o){const t=sn(o);return[...t.includes(Ft.FX)&&Ce((0,C.join)(o,Le))?ze(o):[],...t]}function De(o){return zt((0,C.join)(o,fe))?.isDirectory()?
(0,F.readdirSync)((0,C.join)(o,fe)).map(t=>`${fe}/${t}`).filter(t=>(0,te.GH)((0,C.join)(o,t))?.startsWith(Ne)):[]}const rn="chaos-action",an=o=>(0,Ct.createHash)("sha256").update(o).digest("hex");function be(o,t){
for(const e of t)(0,F.rmSync)((0,C.join)(o,e),{force:!0})}class vn{options;home;added=new Map;hasExported=!1;constructor(t){this.options=t,this.home=t.root}get path(){return this.reportsIn(this.home)}get hasMoved(){
return this.home!==this.options.root}open(){this.writing(()=>{(0,F.mkdirSync)(this.home,{recursive:!0}),be(this.path,Pe(this.path)),this.makeWay(),(0,F.mkdirSync)(this.path,{recursive:!0});const t=(0,C.
join)(this.path,(0,Ct.randomUUID)());(0,F.writeFileSync)(t,"",{flag:"wx"}),(0,F.rmSync)(t)})}auditLogs(){const{root:t}=this.options;return this.writing(()=>this.makeWay()),[this.home,...this.hasMoved&&
Re(t)?[t]:[]].map(e=>(0,C.join)(e,Ot))}add(t,e,n){this.makeWay();let s=t+e;for(let i=2;this.added.has(s)||zt((0,C.join)(this.path,s));i++)s=`${t}-${i}${e}`;return this.create(s,n),s}clearExports(){if(!this.
hasExported){this.hasExported=!0;for(const t of new Set([this.reportsIn(this.options.root),this.path]))be(t,De(t))}}clearSomeExports(t){const e=n=>t.includes(n)&&!this.added.has(n);be(this.path,De(this.
path).filter(e))}write(t){this.writing(()=>this.makeWay());for(const[e,n]of Object.entries(t)){const s=n();this.writing(()=>{(0,F.mkdirSync)(this.path,{recursive:!0}),(0,te.f8)((0,C.join)(this.path,e),
s)})}}reportsIn(t){return(0,C.join)(t,this.options.run??"")}create(t,e){const n=(0,C.join)(this.path,t);(0,F.mkdirSync)((0,C.dirname)(n),{recursive:!0}),(0,F.writeFileSync)(n,e,{flag:"wx"}),this.added.
set(t,an(e))}obstacleIn(t){if(on(t))return(0,C.join)(t,Ot);const e=Te(this.reportsIn(t));return e&&(0,C.join)(this.reportsIn(t),e)}makeWay(){const t=this.obstacleIn(this.home);if(t===void 0)return;const e=this.
path;this.home=this.freeSubfolder();for(const[n,s]of this.added){const i=(0,C.join)(e,n),r=Ce((0,C.dirname)(i))&&zt(i)?.isFile()?(0,F.readFileSync)(i):void 0;!r||an(r)!==s||(this.create(n,r),(0,F.rmSync)(
i))}this.options.onMove(t,this.path)}freeSubfolder(){for(let t=1;;t++){const e=(0,C.join)(this.options.root,t===1?rn:`${rn}-${t}`),n=this.reportsIn(e);if(!(e===this.home||!Ce(e))&&(be(n,[...Pe(n),...this.
hasExported?De(n):[]]),!this.obstacleIn(e)&&![...this.added.keys()].some(s=>zt((0,C.join)(n,s)))))return e}}writing(t){try{t()}catch(e){throw new O.Nj(`The reports cannot be written to ${this.path}: ${(0,O.
bD)(e)}.`,`${(0,O.B2)(e)??""}Set report-dir to a folder that you can write to.`)}}}var Ve=v(38815),Je=v(78416);class cn{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}clear(t){t?this.folder.
clearSomeExports(t.map(e=>`${fe}/${e}.yml`)):this.folder.clearExports()}fullPath(t){return(0,C.join)(this.folder.path,t)}copy(t,e){return this.folder.add(`${fe}/${t}`,".yml",e)}write(t,e){const{document:n,
variables:s}=(0,Je.S)(e,this.secrets),i=(0,Ve.As)(n,{lineWidth:0,aliasDuplicateObjects:!1});return this.copy(t,Ne+(0,Je.O)(s)+i)}}var Xe=v(42368),me=v(47088),B=v(44517),ke=v(98371),Ae=v(37264);const Fe=o=>new Intl.
ListFormat("en-GB").format(o.map(({name:t})=>t));function we({known:o,level:t,finding:e}){return(o?2:+(t==="warning"))*ke.T.length+ke.T.findIndex(({id:s})=>s===e)}function Qe({dependencies:o,service:t,
narrowed:e}){const n=o.filter(({used:r})=>r!==!1||e),s=({trials:r})=>r.some(({tested:a})=>a),i=o.every(({trials:r,note:a})=>r.length===0&&(e??a===void 0));return(0,Xe.RO)({dependencies:n,service:n.some(
s)||i?t:void 0}).filter(s)}function ln({dependencies:o,skipped:t}){const e=o.flatMap(({name:n,trials:s})=>s.map(i=>({name:n,...i})));return e[0]&&e.every(({not_made:n})=>n)?{message:`No trial that was\
 chosen applies: ${e[0].name}/${e[0].trial} does not, since ${e[0].not_made}.`,hint:"Choose other trials. docs/trials.md says which apply to what."}:t&&o.every(({trials:n})=>n.length===0)?{message:`No\
 trial is left after skipping ${t.join(", ")}.`,hint:"Skip fewer trials."}:{message:`No dependency that the probes wait for was tested. The service connects to ${o.map(({name:n})=>n).join(", ")}.`,hint:"\
Scan a URL that makes the service use one, and not a health check or a cached page. Declare one that is on another machine under `dependencies`."}}function dn({findings:o}){const[t,...e]=o.filter(Xe.B7);
return t&&t.message+(e.length>0?` (and ${(0,j.LS)(e.length,"more finding")})`:"")}function _e(o){const{dependencies:t,findings:e,skipped:n}=o,s=Qe(o),i=t.filter(h=>h.used===!1),r=s.flatMap(h=>h.trials).
filter(({tested:h})=>h),a=e.filter(h=>h.known).length,c=e.length-a,l=`No ${a>0?"new ":""}${c>0?"error":"finding"}`,u=[...c>0?[(0,j.LS)(c,"warning")]:[],...a>0?[`${a} known`]:[]],d=s.length>0?`${(0,j.LS)(
r.length,"trial")} on ${Fe(s)}`:"this shard's share",f=t.filter(h=>h.remote);return[`${l} in ${d}${u.length>0?`; ${u.join(", ")}`:""}.`,...n?[`Skipped: ${n.join(", ")}.`]:[],...i.length>0?[`The probes\
 never waited for ${Fe(i)}.`]:[],...f.length>0?[`Not tested, being on another machine: ${Fe(f)}.`]:[]].join(" ")}var $n=v(61715),Jt=v(290);const k=o=>[...new Set(o)],R=o=>o.reduce((t,e)=>e===void 0?t:
Math.max(t??e,e),void 0),D=({shard:o})=>o===void 0;function tt(o){return k(o.map(({trial:t})=>t)).flatMap(t=>{const e=o.filter(({trial:n})=>n===t);return e.find(n=>D(n)&&!n.not_made)??e.find(D)??e[0]??
[]})}const J=({findings:o=[],outcome:t})=>o.includes(Ae.e.id)||t===$n.Y;function mt(o){const t=({trials:a})=>a.some(c=>D(c)&&(0,B.jp)((0,Jt.k)(c.trial),"delay","stall","refusal")),e=o.find(t)??o[0];if(!e)
return[];const n=tt(o.flatMap(a=>a.trials)),s=k(o.flatMap(({required_by:a})=>a)),i=n.some(({findings:a=[]})=>ke.T.some(({id:c,isDamage:l})=>l&&a.includes(c))),r={...e,required_by:s,optional:e.optional&&
s.length===0&&!n.some(J),recovery_time:i?void 0:R(o.map(({recovery_time:a})=>a)),retries:R(o.map(({retries:a})=>a)),trials:n};return[s.length>0?{...r,used:!0,note:void 0}:r]}function vt(o){const t=({finding:s,
trial:i})=>{const r=ke.T.find(({id:a})=>a===s)?.shownBestBy;return r&&(0,B.jp)((0,Jt.k)(i),r)?-1:Jt.a.findIndex(({id:a})=>a===i)},e=(s,i)=>s.dependency===i.dependency&&s.finding===i.finding&&s.error===
i.error,n=o.toSorted((s,i)=>we(s)-we(i)||t(s)-t(i));return n.filter(s=>s===n.find(i=>e(s,i))).map(s=>{const i=o.flatMap(r=>e(s,r)&&r.trials||[]);return{...s,trials:Jt.a.map(({id:r})=>r).filter(r=>i.includes(
r))}}).sort((s,i)=>we(s)-we(i)||s.dependency.localeCompare(i.dependency,"en"))}function At(o){const t=o.flatMap(({result:{scan:r}})=>r??[]),[e]=t,n=t.flatMap(({dependencies:r})=>r),s=k(n.map(({name:r})=>r)).
sort((r,a)=>r.localeCompare(a,"en")),i=k(t.flatMap(({why_fewer:r=[]})=>r));return e&&{...e,copies:R(t.map(({copies:r})=>r)),why_fewer:i.length>0?i:void 0,dependencies:s.flatMap(r=>mt(n.filter(a=>a.name===
r))),service:e.service&&{trials:tt(t.flatMap(({service:r})=>r?.trials??[]))},findings:vt(t.flatMap(({findings:r})=>r))}}function w(o,t){for(const e of(0,Xe.RO)(o)){const{name:n,trials:s}=e,i=s.find(l=>!D(
l));if(!i)continue;const r=t.some(({index:l})=>l===i.shard);return{message:`"${(0,B.$S)(e,(0,Jt.k)(i.trial))}" was not tested, since shard ${i.shard} ${r?`did not find ${n}`:"is missing"}.`,hint:r?"De\
clare it under `dependencies`, so that every shard has it by one name.":"Run its job again."}}return Qe(o).length===0?ln(o):void 0}function M(o){const t=o.map(({result:l})=>l),e=(0,me.QZ)(t.map(l=>l.verdict)),
n=t.find(l=>l.verdict===e)??o[0].result,s=At(o);if(!s)return n;const i=t.flatMap(l=>l.processes??[]),r=t.filter(l=>l!==n&&!["passed","failed"].includes(l.verdict)&&l.reason!==n.reason),a={...n,scan:s,
faults:t.flatMap(({faults:l})=>l),processes:n.processes?.map(l=>i.find(({name:u,crashed:d})=>d&&u===l.name)??l),warnings:k([...t.flatMap(({warnings:l})=>l),...r.map(({reason:l})=>l)])};if(e!=="passed")
return{...a,reason:(e==="failed"?dn(s):void 0)??n.reason};const c=w(s,o);return c?{...a,verdict:"inconclusive",reason:c.message,error:{...c,kind:"user_fixable"}}:{...a,reason:_e(s)}}var I=v(31421),T=v(
82562);const E=0,U=o=>o.warmup+2*o.baseline+(0,T.Hn)(o);function X(o,t){const e=Array.from({length:t},()=>0),n=[],s=[...o.map(U).entries()].sort((i,r)=>r[1]-i[1]||i[0]-r[0]);for(const[i,r]of s){if(n[i]=
E,o[i]?.scan)continue;const a=Math.min(...e),c=e.indexOf(a);e[c]=a+r,n[i]=c+1}return n}function at({cwd:o,env:t}){try{return(0,I.execFileSync)("git",["rev-parse","--verify","HEAD"],{cwd:o,env:t,encoding:"\
utf8",stdio:"pipe"}).trim()}catch{return}}const ft=o=>({commit:at(o)??o.env.GITHUB_SHA,workflow_run:o.env.GITHUB_RUN_ID}),ut=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;function nt(o,t){let e;
try{e=(0,Ft.Uv)(o)}catch{throw(0,O.Gq)(`${t} is not a result of chaos-action.`,"Give the report folders of the shards, and nothing else.")}const s=e.experiments.flatMap(({processes:r=[],scan:a})=>[...r.
map(({log:c})=>c??""),...(a?.findings??[]).map(({experiment:c})=>c??"")]).filter(r=>ut.test(r)&&(0,F.existsSync)((0,C.join)((0,C.dirname)(o),r))),i=new Map(s.map(r=>[r,(0,F.readFileSync)((0,C.join)((0,C.
dirname)(o),r),"utf8")]));return e.shard?[{...e.shard,shown:t,result:e,files:i}]:[]}function gt(o,t){const e=(0,F.statSync)((0,C.resolve)(t,o),{throwIfNoEntry:!1});return e?.isDirectory()?(0,F.readdirSync)(
(0,C.resolve)(t,o),{recursive:!0,encoding:"utf8"}).filter(s=>(0,C.basename)(s)===Ft.FX&&(0,Ft.aI)((0,C.resolve)(t,o,s))).map(s=>(0,C.join)(o,s)):e?[o]:[]}function kt(o){const t=[["of different commits",
({commit:n})=>n],["of different workflow runs",({workflow_run:n})=>n],["from different numbers of shards",({count:n})=>n],["of different experiment files",({suite:n})=>JSON.stringify(n)]],e="Merge onl\
y the shards of one run, made from the same files and flags.";for(const[n,s]of t){const[i,...r]=o.filter(c=>s(c)!==void 0),a=i&&r.find(c=>s(c)!==s(i));if(a)throw(0,O.Gq)(`${i.shown} and ${a.shown} are\
 ${n}.`,e)}for(const n of o){const s=o.find(i=>i!==n&&i.index===n.index);if(s)throw(0,O.Gq)(`${n.shown} and ${s.shown} are both shard ${n.index}, of different runs.`,e)}}function Kt(o,t){const e=o.flatMap(
s=>{const i=gt(s,t),r=i.flatMap(a=>nt((0,C.resolve)(t,a),a));if(r.length>0||i.length===0)return r;throw(0,O.Gq)(`${i[0]} is the result of a whole suite, and not of a shard.`,"Run each part with --shar\
d, or the input `shard`.")});if(e.length===0)throw new O.Nj(`There is no shard's result in ${o.join(", ")}.`,"Check that each shard's job uploads its report folder.",{verdict:"inconclusive"});const n=[
...new Map(e.map(s=>[s.result.run,s])).values()];return kt(n),n.sort((s,i)=>s.index-i.index)}function re(o,t,{logs:e,exported:n}){const s=o.find(l=>l.suite)?.suite??[],i=o.flatMap(({index:l,result:u})=>{
const d=[...s.keys()].filter(f=>[E,l].includes(s[f]?.shard??-1));return u.experiments.map((f,h)=>({index:l,result:f,place:d[h]??s.length+h}))}),r=new Map;for(const{result:l,files:u}of o)for(const{processes:d=[],
scan:f}of l.experiments){for(const h of d)r.set(h,u.get(h.log??""));for(const h of f?.findings??[])r.set(h,u.get(h.experiment??""))}const a=(l,u)=>{const d=r.get(l);return d===void 0?void 0:u(d)};n.clear();
for(const l of i.sort((u,d)=>u.place-d.place)){const u=s[l.place]?.shard===E,[d=l,...f]=u?i.filter(({place:p})=>p===l.place):[];if(l!==d)continue;const h=u?M([d,...f]):l.result;for(const p of h.processes??
[])p.log=a(p,m=>e.write(h.name,p.name,m.trimEnd()));for(const p of h.scan?.findings??[])p.experiment=a(p,m=>n.copy((0,C.basename)(p.experiment??"",".yml"),m));t.experiments.push(h)}t.took=Math.max(...o.
map(({result:l})=>l.duration)),new Set(o.flatMap(({result:l})=>l.warnings)).forEach(t.warn);for(const{result:l,index:u}of o){const d=l.verdict==="passed"||l.verdict==="planned"?"error":l.verdict;for(const{
message:f,hint:h,kind:p}of l.errors)t.errors.push(new O.Nj(`Shard ${u}: ${f}`,h,{kind:p,verdict:d}))}const c=o[0]?.count??0;for(let l=1;l<=c;l++){if(o.some(h=>h.index===l))continue;const u=s.flatMap(({
name:h,shard:p})=>({[l]:`"${h}"`,[E]:`a share of "${h}"`})[p]??[]),d=u.length>0?`, with ${u.slice(0,3).join(", ")}${u.length>3?" and more":""}`:"",f="See why its job did not upload a result, and run t\
hat again.";t.errors.push(new O.Nj(`Shard ${l} of ${c} is missing${d}.`,f,{kind:"retryable",verdict:"inconclusive"}))}}var Xt=v(32943);function Ze(o,{known_failure:t},e){if(!t)return o;const{verdict:n,
warnings:s}=o,i=(t.until??e)<e,r={passed:["It is marked as a known failure, and it passed. Remove `known_failure`, so that it guards the fix."],failed:i?[`It was a known failure until ${t.until}. Mend\
 it, or move that date.`]:[]};return{...o,known_failure:{...t,covers:n==="failed"&&!i},warnings:[...s,...r[n]??[]]}}function qe(o){const t=o.map(({verdict:e})=>e);return{...o.find(({verdict:e})=>e===(0,me.
QZ)(t))??o[0],repeats:t}}const Rn={baseline:4,duration:2},xo=({verdict:o,obligations:t,criteria:e})=>o==="inconclusive"&&t!==void 0&&t.every(({name:n,holds:s})=>s||n==="met")&&e.some(({noisy:n})=>n)&&
e.every(({status:n,noisy:s})=>s??(n==="met"||n==="manual")),Ra=({success_criteria:o},t)=>o.map(e=>{const{source:n,limit:s}=t.criteria.find(({text:i,noisy:r})=>r&&i===e.text)??{};return e.subject&&s!==
void 0?{...e,firstTry:{probe:n,limit:s}}:e});function Pa(o){const t=o.filter(({known_failure:r})=>r?.covers),e=o.length-t.length;if(t.length===0)return`All ${e} experiments passed.`;const n=t.slice(0,
3).map(({name:r})=>`"${r}"`),s=[...n,...t.length>n.length?["more"]:[]],i=e>0?` The other ${e===1?"experiment":e} passed.`:"";return`${(0,j.LS)(t.length,"known failure")}: ${new Intl.ListFormat("en-GB").
format(s)}.${i}`}function Da(o){if(o.length===0)return{verdict:"passed",reason:"This shard has no experiment."};const t=(0,me.QZ)(o.map(Xt.c)),e=o.filter(s=>(0,Xt.c)(s)===t),n=e.find(({skipped:s})=>!s)??
e[0];return o.length===1&&n?.verdict===t?{verdict:t,reason:n.reason}:t==="passed"?{verdict:t,reason:Pa(o)}:t==="planned"?{verdict:t,reason:`${(0,j.LS)(o.length,"experiment")} planned. Nothing was run.`}:
{verdict:t,reason:`${n?.name}: ${n?.reason}`}}var ge=v(30976);const Fa=30;function So(o,t,e){const n=e.experiments.filter(i=>i.name===o.name&&!i.skipped),s=i=>t.experiments.some(({name:r,file:a})=>r===
i.name&&a===i.file);return n.find(i=>i.file===o.file)??n.find(i=>!s(i))}function Ba(o,t,e){for(const n of e.toReversed()){const s=So(o,t,n);if(s)return{now:o,old:s,source:n}}}function Ua({experiments:o},t){
const e=t.filter(({now:n,old:s})=>(0,ge.VL)(n)&&(0,ge.VL)(s)).map(({old:n})=>n);if(!(e.length<o.filter(ge.VL).length))return(0,ge.fN)(e)??void 0}function Wa(o,t){if([...new Set([o,...t.map(({source:r})=>r)])].
some(({experiments:r})=>r.some(ge.wk)))return;const n=t.filter(({now:r,old:a})=>(0,ge.D5)(r)&&(0,ge.D5)(a)),s=(0,ge.V7)(n.map(({now:r})=>r)),i=(0,ge.V7)(n.map(({old:r})=>r));return s!==void 0&&i?1-s/i:
void 0}function Ha(o,t){const e=t.filter(({verdict:s})=>s!=="planned").filter(({run:s,started_at:i})=>s!==o.run||i!==o.started_at).filter(s=>o.experiments.some(i=>So(i,o,s))).sort((s,i)=>Date.parse(s.
started_at)-Date.parse(i.started_at)),n=o.experiments.flatMap(s=>Ba(s,o,e)??[]);return{score:Ua(o,n),mttr_reduction:Wa(o,n),experiments:n.map(({now:s,old:i})=>({name:s.name,file:s.file,verdict:i.verdict,
recovery_time:i.recovery_time,criteria:i.criteria.map(({text:r,status:a,observed:c})=>({text:r,status:a,observed:c})),scan:i.scan,breaking_point:i.breaking_point})),trend:e.slice(-Fa).map(s=>({started_at:s.
started_at,verdict:s.verdict,score:s.score??void 0,recovery_time:(0,ge.V7)(s.experiments)}))}}function Ga(o,t){return typeof t!="number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(
6))}class Ka{secrets;emit;run=(0,Ct.randomBytes)(4).toString("hex");startedAt=Date.now();experiments=[];errors=[];earlier=[];shard;took;warnings=[];constructor(t,e){this.secrets=t,this.emit=e}warn=t=>{
this.warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){try{return await t(),!0}catch(e){const n=(0,O.H_)(e);return this.errors.some(({message:s})=>s===n.message)||this.errors.push(
n),!1}}result(){const{run:t,startedAt:e,experiments:n,errors:s,warnings:i,earlier:r,shard:a}=this,c=[...s.map(p=>p.verdict),...n.map(Xt.c)],l=a&&c.length===0?"passed":(0,me.QZ)(c),u=s.flatMap(O.GW),d=s.
find(p=>p.verdict===l),f=u.length>1?` (and ${u.length-1} more)`:"",h={schema_version:1,verdict:l,reason:d?d.message+f:Da(n).reason,score:(0,ge.fN)(n),run:t,started_at:new Date(e).toISOString(),duration:this.
took??Date.now()-e,errors:u,warnings:i,experiments:n,shard:a};return r.length>0&&(h.comparison=Ha(h,r)),this.secrets.hide(JSON.parse(JSON.stringify(h,Ga)))}}var xe=v(5936),fs=v(94842),Ht=v(62607),un=v(
94131),ne=v(52518),Be=v(8473);const Ya=.8,za=(o,t)=>(0,Be.zj)(({probe:e,rate:n})=>({commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(e)}`],undo:["# stop sending t\
hem"],async apply(){const s=await t.startLoad(e,n),i=performance.now();return{evidence(){const r=s.sent(),a=Math.floor(n*(performance.now()-i)/1e3);return r>0&&r>=a*Ya?Promise.resolve({state:"on",text:`${r}\
 requests sent`}):Promise.resolve({state:r>0?"weak":"off",text:`only ${r} of ${a} requests sent`})},undo:()=>Promise.resolve(s.stop())}}}));var Ut=v(97806),Pn=v(78474),ps=v(77030),Lt=v(42090),wt=v(7722);
const bn=["127.0.0.1","::1"],Mo=["ipv4","ipv6"],Oo=o=>(0,Ht.Ap)(o)===4?"ip":"ip6";function Eo(o,t,e,n=[]){const i=o.kind==="container"?"prerouting":"output",r=f=>[...new Set(e.flatMap(f))],a=f=>`meta \
nfproto ${f} tcp dport @refusing ${Ut.$4} counter reject with tcp reset comment "refused ${f}"`,c=({match:f,watched:h=f,port:p,spared:m=[]})=>{const y=m.length>0?`tcp sport != ${(0,Ut.hZ)(m)} `:"";return[
`${h} tcp dport ${p} ${y}tcp flags & psh == psh ct status & dnat == 0 counter comment "bypassed"`]},l=e.flatMap(({match:f,port:h,passage:p})=>p?{match:f,port:h,...p}:[]),u=l.map(({match:f,alias:h,port:p})=>`${f}\
 tcp dport ${h} ${Ut.$4} tcp dport set ${p}`),d=l.map(({match:f,alias:h,back:p})=>`${f} meta l4proto tcp ct original proto-dst ${h} ${p}`);return(0,Ut.tp)(o,t,[...n.map(({name:f,type:h,elements:p})=>`\
set ${f} { type ${h}; flags interval; ${p.length>0?`elements = ${(0,Ut.hZ)(p)}; `:""}}`),`set turning { type inet_service; elements = ${(0,Ut.hZ)([...new Set(e.map(({port:f})=>f))])}; }`,"set refusing\
 { type inet_service; }","set silent { type inet_service . inet_service; }",...(0,Ut.cy)("turn",`nat hook ${i} priority -110`,r(({match:f,port:h,relay:p})=>[`${f} tcp dport @turning tcp dport ${h} ${Ut.
$4} redirect to :${p}`])),...l.length>0?(0,Ut.cy)("rewrite",`nat hook ${i} priority -105`,u):[],...l.length>0?(0,Ut.cy)("passage",`nat hook ${i} priority -95`,d):[],...(0,Ut.cy)("bypass",`filter hook ${i}\
 priority -150`,r(c)),...(0,Ut.cy)("refuse","filter hook input priority -10",[...Mo.map(a),"tcp sport . tcp dport @silent drop"])])}function To({host:o,port:t},e,n){const s=`${Oo(o)} daddr ${o}`,i=bn.
includes(o)?`redirect to :${t}`:`dnat ${Oo(o)} to ${(0,wt.T0)({host:o,port:t})}`;return{match:s,port:t,relay:e,passage:{alias:n,back:i}}}function Ao(o,t){if(t?.length===0)return[];const e=t?["(",...t.
flatMap(n=>["or","sport","=",`:${n}`]).slice(1),")"]:[];return o.map(n=>({argv:["ss","-tK","state","established","dst",(0,wt.T0)(n),...e],as:"root"}))}function Io(o,t,e){const n=e.flatMap(({name:s,elements:i})=>[
`flush set inet ${t} ${s}`,...i.length>0?[`add element inet ${t} ${s} ${(0,Ut.hZ)(i)}`]:[]]);return o.host.read({...(0,Ut.hR)(o,"-f","-"),stdin:n.join(`
`)})}async function jo(o,t,e,n,s,i){const r=Eo(o,t,e,i),a=await o.host.hold(r,s),c=(0,Ut.hZ)([...new Set(e.map(f=>f.relay))]);let l=0,u={refused:0,bypassed:0};async function d(){const f=await o.host.read(
r.list),h=m=>(0,Ut.se)(f,new RegExp(`packets (\\d+).*"${m}"`,"g"));return u={refused:Math.max(...Mo.map(m=>h(`refused ${m}`))),bypassed:h("bypassed")},u}return{packetCounts:d,refused:async()=>(l>0?await d():
u).refused,async dropPackets(f){await Io(o,t,[{name:"silent",elements:f.map(h=>h.join(" . "))}])},async refuse(f){l+=f?1:-1,f?await o.host.read((0,Ut.hR)(o,"add","element","inet",t,"refusing",c)):l===
0&&await o.host.exec((0,Ut.hR)(o,"flush","set","inet",t,"refusing"))},undo:()=>o.host.exec((0,Ut.hR)(o,"flush","set","inet",t,"turning")).finally(n.close).then(a,a)}}async function Lo(o,t,e){let n=0;for(const i of t){
const{stdout:r}=await o.host.exec(i);n+=r.match(/^\d/gm)?.length??0}const s=`Reset ${(0,j.LS)(n,"open connection")} to ${e}, to bring them through the relay.`;return n>0?`${s} A service that cannot su\
rvive that must be started by the experiment.`:void 0}function No(o,t,e){const n=(r,a,c)=>Eo(o,r,e.map(l=>To(l,a,c))),s=(0,Be.WY)(n(t,"RELAY_PORT","ALIAS_PORT")),i=["# reset the open connections, so t\
hat they come back through the relay",...Ao(e).map(Lt.Tg)];return{commands:[...s.commands,...i],undo:s.undo,trial:n(Ut.yE,1,2).run.map(Ut.PA)}}async function Co(o,t,e,n,{lifetime:s,what:i,spared:r,watched:a,
ownPorts:c}){const l=[],u=[...new Set(e.map(({port:h})=>h))],d=u.map(()=>(0,ps.createServer)(h=>h.destroy()).listen(0,"127.0.0.1")),f=()=>d.forEach(h=>h.close());try{await Promise.all(d.map(m=>(0,Pn.once)(
m,"listening")));for(const m of e){const y=(d[u.indexOf(m.port)]?.address()).port,g=e.filter(S=>S.port===m.port&&S!==m&&(0,Ht.U9)(S.host)===(0,Ht.U9)(m.host)),b={hosts:[m,...g].map(({host:S})=>S),port:y},
x=(0,Ht.Ap)(m.host)===4?"127.0.0.1":"::1",$=await n.listen({host:x,port:0},b).catch(S=>x==="::1"?void 0:Promise.reject(S));$&&l.push({...To(m,$,y),spared:r,watched:a})}const h=await jo(o,t,l,n,s),p=await Lo(
o,Ao(e,await c?.()),i).catch(()=>{});return{...h,note:p,undo:()=>h.undo().finally(f)}}catch(h){throw f(),h}}var Ro=v(22092);const Va="on connections that could not be reset",Ja="the service has dialle\
d it, but sent nothing while the fault was on. Check that the probes make the service use it, and not a cache";let Xa=0;function Qa(o,t,e,n){const{noun:s,outcome:i,advice:r=Ja,share:a=1}=(0,Ro.A)(o.kind).
evidence(o);return(0,Be.Pk)(t/a,`${(0,j.LS)(t,s)} ${i}`,n?r:e)}async function _a(o,t){const{relay:e,idle:n}=o,s=++Xa,{outlasts:i,refusesConnections:r}=(0,Ro.A)(t.kind),a=await o.packetCounts?.(),c=r&&
!o.isShared&&(await e.counts()).strangers===0,l=async d=>{c&&await o.refuse?.(d)};await l(!0);const u=await e.switchOn(s,t);return u.length>0&&await o.dropPackets?.(u),{async evidence(){const[{touched:d,
connections:f},h]=await Promise.all([e.counts(),o.packetCounts?.()]),p=y=>(h?.[y]??0)-(a?.[y]??0);if(p("bypassed")>0)return{state:"weak",text:`${p("bypassed")} packets bypassed the relay, ${Va}`};const m=(d[s]??
0)+(r?p("refused"):0);return Qa(t,m,n,f>0)},async undo(){await(i?e.lift(s):e.switchOff(s)),await l(!1)},...i&&{async release(){u.length>0&&await o.dropPackets?.([]),await e.switchOff(s)}}}}const ms=(o,t,e)=>({
commands:[`# switch the fault on in the relay ${t}`],undo:[`# switch the fault off in the relay ${t}`],traffic:async()=>await e()?.relay.messages()??0,apply(){const n=e();return n?_a(n,o):Promise.reject(
new Error(`there is no relay ${t}`))}});var Za=v(75919),qa=v(87147);const tc="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";function ec(o,t){switch(o.kind){case"descriptors":return(0,O.
Se)(o.code,"The relay")??(0,O.H_)(o.code);case"speaks_tls":return new O.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it under `dependencies`, with an https:// address.");case"distrus\
ted":return new O.Nj(`A client of ${t} refused the certificate of this run's relay, so nothing can be said about the service.`,`Start it under \`background\`, and let it trust the file in ${tc}. A cli\
ent that pins certificates can get only the faults that need no HTTP.`);case"unverified":return new O.Nj(`The relay could not verify ${t} (${o.why}).`,"Give the certificate of its authority as the dep\
endency's `ca`, and check that it speaks TLS under that name.")}}class nc{worker=new Za.Worker((0,te.vw)("relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});channel=new qa.c(t=>this.worker.postMessage(
t));owners=new Map;constructor(){this.worker.on("message",this.channel.receive).on("error",t=>{for(const e of this.owners.values())e((0,O.H_)(t));this.channel.close(t)})}}let Dn,sc=0;function Po(o,t,e){
Dn??=new nc;const n=Dn,{channel:s,owners:i}=n,r=++sc;i.set(r,e),s.objects.set(r,t);const a=s.remote(r),c=s.remote().open(r,o);c.catch(u=>i.has(r)&&e((0,O.H_)(u)));async function l(){try{await s.remote(
r).close(),await s.remote().forget(r)}catch{}i.delete(r),s.objects.delete(r),!(i.size>0)&&(Dn===n&&(Dn=void 0),s.close(new Error("the relay is closed")),n.worker.terminate())}return{remote:Object.create(
a,{id:{value:r},close:{value:l}}),ready:c}}function ws({label:o,fail:t}){return Po("relay",{trouble:n=>t(ec(n,o))},t).remote}const oc="no TCP traffic reached these ports on loopback. For traffic betwe\
en containers or to another machine, as in a `container:` job, declare the other side under `dependencies`, by `address` or `env`";function ic(o,t,e,n){const s=e.flatMap(u=>bn.map(d=>({host:d,port:u}))),
i=`port ${e.join(", ")}`,{trial:r,...a}=No(o,t,s);let c;return{fixtures:{...a,async apply(u){const d=ws({label:i,fail:n});try{const f=await Co(o,t,s,d,{lifetime:u,watched:"oifname lo",what:i});return c=
{...f,relay:d,idle:oc},f}catch(f){throw await d.close(),f}}},trial:r,operation:({effect:u})=>ms(u,`for ${i}`,()=>c)}}const rc=async(o,{site:t,tag:e,fail:n})=>{const s=new Map,i=({ports:r})=>{const a=[
...r].sort().join(),c=s.get(a)??ic(t,`chaos_${e}_relay${s.size}`,r,n);return s.set(a,c),c};for(const r of o.flatMap(a=>i(a).trial))await t.host.read(r);return{fixtures:r=>[i(r).fixtures],operation:r=>i(
r).operation(r)}};var Do=v(58904);const ac="nothing went through the relay: check that the application is pointed at it, and is using it";async function Fo({host:o,port:t},e){try{await e({host:o??"127\
.0.0.1",port:t})}catch(n){const s=(0,O.$N)(n)==="EADDRINUSE"?"it is in use":(0,O.bD)(n);throw new O.Nj(`The proxy cannot listen on port ${t}: ${s}.`,"Choose a free port above 1023 for proxy.listen.")}
o===void 0&&await e({host:"::1",port:t}).catch(()=>{})}async function cc(o){const t=(0,ps.createServer)().listen(o);await(0,Pn.once)(t,"listening"),await(0,Pn.once)(t.close(),"close")}function lc(o,t){
const[{listen:e,upstream:n}]=o,s=(0,wt.T0)({host:e.host??"localhost",port:e.port});let i;return{fixtures:{commands:[`# relay ${s} to ${(0,wt.T0)(n)}, in this process`],undo:[`# close the relay on ${s}`],
async apply(){const a=ws({label:(0,wt.T0)(n),fail:t});try{o.some(({effect:c})=>["http_error","drip"].includes(c.kind))&&await a.readHttp(),await Fo(e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){
throw await a.close(),c}return i={relay:a,idle:ac},{undo:a.close}}},operation:({effect:a})=>ms(a,`on ${s}`,()=>i)}}const dc=async(o,{fail:t})=>{const e=(0,Do.To)(),n=s=>{const{port:i}=s.listen;return e(
i,()=>lc([s,...o.filter(r=>r.listen.port===i)],t))};for(const s of o)await Fo(s.listen,cc);return{fixtures:s=>[n(s).fixtures],operation:s=>n(s).operation(s)}};var Bo=v(34071),se=v(19842);const uc=.25;
function hc({growth:o=0,scale:t},e){let n={time:e(),total:0,share:0};return s=>{const i=e(),r=o*(i-n.time)/1e3,a=(s-n.total)/r;return(a>=1||r>=2*t)&&(n={time:i,total:s,share:a}),n.share}}function fc({
amount:o,shows:t},e){const n=o&&hc(o,e);let s=[];return({status:i,stdout:r,stderr:a})=>{if(i!==0)return{state:"off",text:(0,Lt.w$)(`${r}
${a}`)||`its check exited with status ${i}`};if(!o||!n)return{state:"on",text:t};const[,c="",l=""]=/^(?:pids ([^\n]*))?(.*)/s.exec(r)??[],{level:u,scale:d,unit:f}=o,h=d*(l.match(/\d+/g)??[]).reduce((b,x)=>b+
Number(x),0),p=u===void 0?n(h):h/u,m=s;if(s=c.match(/\d+/g)??[],m.some(b=>!s.includes(b)))return{state:"weak",text:"its worker was killed"};const y=`${(0,j.Fl)(h,f)} ${t}`;if(p>=1)return{state:"on",text:y};
const g=u===void 0?"and too little of it lately":`of at least ${(0,j.Fl)(u,f)} expected`;return{state:p>=uc?"weak":"off",text:`only ${y}, ${g}`}}}var gs=v(4682);function pc({stops:o},t){if(!(!o||t.kind===
"kubernetes"))return o!=="container"?(0,gs.$G)(t,o.pids,o.as):t.kind==="container"?(0,gs.Jy)(t):void 0}const mc=(o,{site:t})=>(0,Be.zj)(e=>({...(0,Be.WY)(e),traffic:pc(e,t),async apply(n){const{host:s}=t;
if(e.gone&&(await s.exec(e.gone)).status!==0){const a=`Did not apply ${e.what} on ${s.label}: the target is in that state already, or is gone.`;throw new O.Nj(a,"Bring the target back to its normal st\
ate, then run the experiment again.")}const i=await s.hold(e,n),r=fc(e.meter,se.ml.now);return{undo:i,evidence:async()=>r(await s.exec(e.meter.read))}}}));var wc=v(18439);function Uo(o,t){const e=`qdi\
sc show dev ${t}
class show dev ${t}`,n=(0,xe.G2)(o,{argv:["tc","-s","-batch","-"],stdin:e});return(0,Do.oq)(()=>o.host.read(n).then(s=>s.split(/^(?=qdisc |class )/m)))}const Wo=(o,t)=>o.filter(e=>t.some(({leaf:n,classId:s})=>e.
includes(` ${n} parent ${s} `))),ys=o=>o.latency?"delay":Object.keys(o).join();function gc(o,t,e){return e.rate?o.filter(s=>t.some(({classId:i})=>s.startsWith(`class htb ${i} `))).some(s=>!s.includes(
"100Gbit")):Wo(o,t).some(s=>s.includes(` ${ys(e)} `))}function Ho(o,t){const e=s=>Wo(o,t).reduce((i,r)=>i+Number(s.exec(r)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const yc=[133,134,135,136,137],Go=6,vc=17,$c="rate 100gbit burst 16mb cburst 16mb quantum 65536",Ko=({latency:o,loss:t,corrupt:e,duplicate:n})=>[o,t,e,n].some(s=>s!==void 0),vs=(o=0)=>`${Number(
(o*100).toFixed(6))}%`;function Yo(o,t,e,{rate:n}){const s=Math.max(1600,Math.round((n??0)/800)),i=n?`rate ${n}bit burst ${s} cburst ${s} quantum 65536`:$c;return`class ${o} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${i}`}function zo(o,t,e){const n=(i=0)=>`${Math.round(i*t.delayShare*1e3)}us`,s=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${vs(e.loss)} 0% duplicate\
 ${vs(e.duplicate)} 0% corrupt ${vs(e.corrupt)} 0%`].join(" ");return`qdisc ${o} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?s:"pfifo limit 1000"}`}function $s(o,t,e,n,s,i){const[r,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),l=s.map(u=>`${a} ${u}`).join(" ")||"match u32 0 0";return`filter add dev ${o} parent ${t} protocol ${r} prio ${c} u32 ${l} flowid ${i}`}
const Vo=(o,t,e)=>[`protocol ${o} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function bc(o,{device:t,classId:e,ends:n,scope:s}){const i=[4,6].flatMap(r=>(s.addresses.length>0?s.addresses.filter(
c=>(0,Ht.Ap)(c)===r):[void 0]).flatMap(c=>n.flatMap(l=>{const u=c?[`${t==="lo"?l:"dst"} ${c}`]:[],d=s.ports.flatMap(f=>[Go,vc].map(h=>Vo(h,l,f)));return(d.length>0?d:[[]]).map(f=>$s(t,o,r,!1,[...u,...f],
e))})));return[...new Set(i)]}function kc(o,t,e){const n=e.flatMap(({port:i,addresses:r})=>r.flatMap(a=>["dst","src"].map(c=>$s(t,o,(0,Ht.Ap)(a),!0,[`dst ${a}`,...Vo(Go,c,i)],`${o}0`)))),s=yc.map(i=>$s(
t,o,6,!0,["protocol 58 0xff",`icmp_type ${i} 0xff`],`${o}0`));return[...new Set(n),...t==="lo"?[]:s]}const xc=300;function Sc(o,t,e,n){const s=Uo(o,t),i=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(i.map(a=>(0,Ht.OD)(a.scope)))].map((a,c)=>{const l=i.filter(y=>(0,Ht.OD)(y.scope)===a),[{scope:u}]=l,d=i.filter(y=>!l.includes(y));if(d.some(y=>(0,Ht.EF)(u,y.scope)))throw(0,O.Gq)(`Two netw\
ork faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const f=(0,Ht.Zu)(l.map(y=>y.effect));if(f.duplicate&&d.some(y=>Ko(y.effect))){const y=`The kernel refuses\
 network_duplicate on ${t} beside a network fault with another scope.`;throw(0,O.Gq)(y,"Give the faults the same scope, or put them in separate experiments.")}const h=(y,g,b,x=1)=>{const $=(16+c*2+y).
toString(16);return{device:t,classId:`${n}${$}`,leaf:`b${$}:`,ends:g,scope:u,netem:b,delayShare:x}},p=Ko(f),m=t==="lo"&&u.ports.length>0?[h(0,["dst"],p),...f.rate?[h(1,["src"],!1)]:[]]:[h(0,["dst","sr\
c"],p,t==="lo"?.5:1)];return{device:t,key:a,lanes:m,active:new Set,list:s}})}const Mc=async(o,{site:t,tag:e})=>{const n=t,{host:s}=n,i=(...h)=>(0,xe.G2)(n,{argv:["tc",...h]}),r=h=>({...i("-batch","-"),
stdin:h.join(`
`)}),a=`c${(0,Ct.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(o.flatMap(h=>h.scope.interfaces))],l=c.flatMap(h=>Sc(n,h,o,a));for(const h of c){const p=await s.read(i("qdis\
c","show","dev",h)),[,m,y]=/^qdisc (\S+) (\S+) root/m.exec(p)??[];if(!(y===void 0||y==="0:"))throw new O.Nj(`${h} on ${n.label} has a root qdisc that somebody configured (${m} ${y}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${h} root\`.`)}function u(h){const m=l.filter($=>$.device===h).flatMap($=>$.lanes),y=[`qdisc add dev ${h}\
 root handle ${a} htb`,...kc(a,h,n.kind==="container"?[]:n.sessions),...m.flatMap($=>[Yo("add",a,$,{}),zo("add",$,{}),...bc(a,$)])],g=(0,Be.yB)(s,{what:`the qdisc ${a} on ${h}`,run:[r(y)],undo:[i("qdi\
sc","del","dev",h,"root","handle",a)],gone:(0,wc._)(n,["tc","qdisc","show"],`htb ${a} dev ${h} root`)}),b=Uo(n,h),x=async()=>Ho(await b(),m).queued===0;return{...g,async apply($,S){const L=await g.apply(
$,S),q=()=>(0,se.u4)(x,{within:xc,signal:S}).catch(()=>!1);return{undo:()=>q().then(()=>L.undo())}}}}const d=new Map(c.map(h=>[h,u(h)]));function f(h){const p=l.filter(({device:$,key:S})=>h.scope.interfaces.
includes($)&&S===(0,Ht.OD)(h.scope)),m=$=>r(p.flatMap(S=>S.lanes.flatMap(L=>h.effect.rate?Yo("change",a,L,$(S)):L.netem?zo("change",L,$(S)):[]))),y=()=>m($=>(0,Ht.Zu)($.active)),g=()=>{for(const $ of p)
$.active.delete(h.effect);return s.exec(y())};async function b($=p){const S=await Promise.all($.map(async({list:L,lanes:q})=>({lanes:q,listing:await L()})));return{on:S.every(({listing:L,lanes:q})=>gc(
L,q,h.effect)),packets:S.reduce((L,{listing:q,lanes:K})=>L+Ho(q,K).all,0)}}const x=async $=>{const S=()=>[...$.active].some(q=>ys(q)===ys(h.effect));if(S())return!1;const{on:L}=await b([$]).catch(()=>({
on:!1}));return L&&!S()};return{commands:[(0,Lt.Tg)(m(()=>h.effect))],undo:[(0,Lt.Tg)(m(()=>({})))],traffic:(0,gs.ii)(n,h.scope),async apply(){for(const S of p)S.active.add(h.effect);const $=await s.read(
y()).then(()=>b()).catch(async S=>{throw await g().catch(()=>{}),S});return{async evidence(){const{on:S,packets:L}=await b();return S?(0,Be.SU)(L-$.packets):{state:"lost",text:"the qdisc does not show\
 the fault: something else changed or removed it"}},async undo(){if(await g(),!(await Promise.all(p.map(x))).includes(!0))return;const L=`If it outlasts this run, remove it with \`tc qdisc del dev ${p[0]?.
device} root\`.`;throw new O.Nj(`Could not switch the network fault off on ${n.label}.`,L)}}}}}return{fixtures:h=>h.scope.interfaces.flatMap(p=>d.get(p)??[]),operation:f}},Oc=(o,{relayOf:t})=>(0,Be.zj)(
({name:e,effect:n})=>{const s=t(e),i=ms(n,`of ${e}`,()=>s.running);return{...i,commands:[...s.commands,...i.commands],undo:[...i.undo,...s.undo]}}),Ec={shell:mc,shape:Mc,filter:Ut.kw,relay:dc,dependency:Oc,
redirect:rc,load:za,resource:Bo.RZ};async function Tc(o,t,e){const n=new Map;for(const s of new Set(o.map(i=>i.kind))){const i=o.filter(a=>a.kind===s),r=e?.get(s)??await Ec[s](i,t);i.some(a=>r.fixtures(
a).length>0)&&e?.set(s,r);for(const a of i)n.set(a,{fixtures:r.fixtures(a),operation:r.operation(a)})}return n}async function Ac({faults:o},t,e){const n=[];for(const s of o){const{target:i,selectsPods:r}=s;
if(e&&i.container!==void 0){n.push({fault:s,sites:[]});continue}n.push({fault:s,sites:r&&i.kubernetes?[await t.cluster(i.kubernetes)]:await t.of(i)})}return n}async function Jo(o,t){const e=[];for(const{
fault:n,sites:s}of o){const i=async r=>{const a=await n.plan({...t,site:r,tag:t.nextTag(),duration:n.duration});return{site:r,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(s.map(i))})}
return e}async function bs(o,{nextTag:t,startLoad:e,fail:n,relayOf:s,sharedDrivers:i}){const r=o.flatMap(({sitePlans:c})=>c),a=async c=>{const l=r.filter(d=>d.site===c);i?.has(c)||i?.set(c,new Map);const u=await Tc(
l.flatMap(({plan:d})=>d.steps),{site:c,tag:t().replaceAll("-","_"),startLoad:e,fail:n,relayOf:s},i?.get(c));for(const d of l)d.operations=d.plan.steps.flatMap(f=>u.get(f)??[])};await Promise.all([...new Set(
r.map(({site:c})=>c))].map(a))}async function Ic(o,t){const n=o.filter(({sitePlans:i})=>i.some(({plan:r})=>r.deferred)).map(({fault:i,sitePlans:r})=>({fault:i,sites:r.map(({site:a})=>a)})),s=await Jo(
n,{...t,early:!1});return await bs(s,t),o.map(i=>s.find(({fault:r})=>r===i.fault)??i)}function Ue({site:o,plan:t}){return o.kind==="kubernetes"?[...o.pods,...t.demand?.pods?.candidates??[]]:[]}const Fn=o=>[
...new Set(o.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],Xo=({sitePlans:o})=>o.flatMap(({operations:t})=>t.flatMap(({fixtures:e})=>e));function jc({fault:o,sitePlans:t}){const e=r=>t.flatMap(({site:a,
plan:c,operations:l})=>[...a.kind==="ssh"?[`# on ${a.label}`]:[],...c.deferred?["# the process is looked up once the background commands are ready"]:l.flatMap(r)]),{container:n}=o.target,s=t.length===
0&&n!==void 0?[`container ${n}`]:[],i=r=>Ue(r).length>0?Ue(r).map(({name:a})=>`pod ${a}`):r.site.label;return{type:o.type,name:o.name,summary:o.summary,targets:o.demand.hosts?.length?o.demand.hosts:[...s,
...t.flatMap(i)],mechanism:[...new Set(t.map(({plan:r})=>r.mechanism))].join(", "),commands:e(({fixtures:r,operation:a})=>[...r,a].flatMap(({commands:c})=>c)),undo:e(({fixtures:r,operation:a})=>[a,...r].
flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}const Lc=500,We=o=>[...new Set(o)].filter(t=>t!==void 0);function Nc({probes:o}){const t=o.filter(e=>e.kind==="request").flatMap(e=>(0,un.Nu)(
e).map(({host:n})=>({host:n,rate:e.rate})));return We(t.map(({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,s)=>n+(s.host===e?s.rate:0),0)})).filter(({host:e,rate:n})=>n>Lc&&!(0,ne.YY)(e))}async function kn(o,t){
const{faults:e}=o,n=[];for(const{target:d}of e)d.kubernetes&&n.push(await t.cluster(d.kubernetes));const s=e.flatMap(({target:d})=>d.hosts?.map(f=>(0,xe.UQ)(f).host)??[]),i=Nc(o),r=[...e.flatMap(({demand:d})=>d.
hosts??[]),...i.map(({host:d})=>d)],a=We([...s,...r]),c=e.flatMap(({target:d,demand:f})=>[d.service,d.container,...d.kubernetes?.containers??[],...f.services??[]]),l=o.dependencies.flatMap(({name:d,host:f,
client:h})=>[d,(0,Ht.Ap)(f)?void 0:f,h]),u=({target:d})=>d.hosts?(0,xe.wq)(d,new Set(d.hosts).size):1;return{hosts:a,flooded:i,contexts:We(n.map(({context:d})=>d)),namespaces:We([...n.map(({namespace:d})=>d),
...e.flatMap(({demand:d})=>d.namespaces??[])]),names:We([o.target.service,...c,...a,...l]),count:Math.max(0,...e.map(u)),demands:e.map(({start_after:d,duration:f,demand:h},p)=>({start_after:d,duration:f,
demand:h,targets:[],machine:`target ${p}`}))}}const Cc=o=>o.kind==="kubernetes"?o.pods.map(({name:t})=>t):o.names;async function Qo(o,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!o.aim)return o;
try{return{...o,services:[...o.services??[],...await e.occupants(t,o.aim??{})]}}catch(n){const{message:s,hint:i}=(0,O.H_)(n);return{...o,unknown:{...o.unknown,names:{why:s,hint:i}}}}}async function Rc(o,t,e,n){
const s=await Promise.all(t.flatMap(({fault:u,sitePlans:d})=>d.map(async f=>{const{site:h,plan:p}=f,m={...u.demand,...p.demand},y=n?await Qo(m,h,n):m,g=h.kind==="container"?h.host.label:h.label,b=h.kind===
"kubernetes"?[...Ue(f).map(x=>(0,xe.px)(h.context,x)),...y.hosts??[]]:h.locks;return{start_after:u.start_after,duration:u.duration,targets:b,machine:g,demand:y}})));if(n)for(const u of e){const d=await Qo(
{aim:u},n.local,n);s.push({start_after:0,duration:1,targets:[],machine:"a dependency",demand:d})}const i=s.flatMap(({demand:u})=>u.services??[]),r=Fn(t),a=s.flatMap(({demand:u})=>[...u.pods?.candidates??
[],...u.peers??[]]),c=s.reduce((u,{demand:d})=>u+(d.pods?.most??0),0),l=We(t.flatMap(({fault:u})=>u.selectsPods?u.demand.hosts??[]:[]));return{...o,namespaces:We([...o.namespaces,...a.map(({namespace:u})=>u)]),
names:We([...o.names,...r.flatMap(Cc),...i,...a.map(({name:u})=>u)]),count:new Set(r.flatMap(({locks:u})=>u)).size+c+l.length,demands:s}}var Bn=v(4216),Gt=v(46427),lt=v(38585),de=v(10851),tn=v(10509),
xn=v(7400);const Pc=1.25,_o=5,Dc=.7;function Fc({dependencies:o},{gauges:t,phases:e}){return t.filter(({gauge:n})=>o.some(({name:s})=>n.name===(0,Bn.lz)(s))).every(n=>{const s=i=>(0,de.pQ)((0,de.R1)(n,
e,i).filter(de.V2));return s("after")>=Dc*s("baseline")})}function Bc(o,t){const e=(0,tn.A)(o,t),n=t.requests.every(({slices:s})=>{const i=(0,Gt.oR)((0,lt.TL)(s,(0,lt.ee)(t,"baseline"))),r=(0,Gt.oR)((0,lt.
TL)(s,(0,lt.ee)(t,"after")));if(i.count===0||r.count===0)return!1;const a=(0,Gt.YV)(r,.5)<=Pc*(0,Gt.YV)(i,.5)+_o&&(0,Gt.YV)(r,.9)<=2*(0,Gt.YV)(i,.9)+5*_o,c=i.errors>0?(0,xn.rF)(i.errors,i.count)[1]:0;
return a&&r.errors/r.count<=c});return e?.state==="done"&&e.problems.length===0&&e.standings.length>0&&n&&Fc(o,t)&&t.interruptions.length===0&&t.faults.every(({undo:s})=>s==="done")&&t.checks.every(({
phase:s,status:i})=>s==="during"||i==="passed")&&Object.values(t.verifications??{}).every(s=>un.Y7.every(i=>s[i]===0))}var Uc=v(39774);const Un='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | t\
r -dc 0-9).lock; owner=$(readlink "$lock")',Wc=(0,Lt.sh)(`${Un}; echo "\${owner%:*}"`);function Hc(o){const t=`[ "\${owner%:*}" = ${o} ]`,e=`${Un}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${o}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,Lt.sh)(e)],undo:[(0,Lt.sh)(`${Un}; ! ${t} || rm -f "$lock"`)],gone:(0,Lt.sh)(`${Un}; ! ${t}`)}}const Gc=3e4;async function Kc(o,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,Lt.sh)(`[ ! -e ${e} ]`),s={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},i=await o.hold(s,Gc),r=(await o.exec(n)).status===0;if(await i(),
r)throw new O.Nj(`Rollback cannot be verified on ${o.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function Yc(o,t,e){try{return await o.host.hold(Hc(t),e)}catch(n){const s=(await o.
host.exec(Wc).catch(()=>{}))?.stdout.trim();throw!s||s===t?n:new O.Nj(`Another run holds ${o.label}: run ${s}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function zc(o){const t=new Map;
for(const e of o.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:s,name:i}of Ue(e)){const r=`${n.context} ${s}`;t.set(r,{site:n,namespace:s,pods:[...t.get(r)?.pods??
[],`${s}/${i}`]})}}for(const{site:e,namespace:n,pods:s}of t.values())await(0,Bo.Xd)(e,n,s)}const Vc=o=>o.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?Ue(e).map(s=>(0,xe.
px)(n.context,s)):n.locks}));async function Jc(o,t,e,n){await e.lock(o,[...Vc(t),...n]),await zc(t)}async function ks(o,{rules:t,run:e,nextTag:n,lifetime:s},i){const r=Fn(o),a=[],c=r.filter(({kind:u})=>u===
"ssh");await Promise.all(c.map(u=>i.attempt(async()=>a.push(await Yc(u,e,s)))));const l=t.some(u=>u.rollback_verification)?new Set(r.map(({host:u})=>u)):[];return await Promise.all([...l].map(u=>i.attempt(
()=>Kc(u,n())))),()=>Promise.all(a.map(u=>u().catch(i.end)))}function Xc(o,t,e,n){for(const i of new Set(o.flatMap(r=>r.killSwitches)))(0,Uc.A)(i,e,n.signal,r=>n.end((0,O.QH)(r)));const s=Math.min(...o.
map(i=>i.ttl??1/0));s!==1/0&&(0,se.v7)(t+s-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,O.QH)(`The run reached the policy's ttl of ${(0,j.a3)(s)}.`))})}var Qc=v(26863),Sn=v(19599),ye=v(22412),
Zo=v(12960),He=v(60550),yt=v(617),xs=v(34066);function _c({experiment:o,history:t}){const e=Zo.CH.flatMap(n=>(0,xs.Yp)(t,n)??[]);return(0,yt.VI)(o,t).flatMap(n=>[...e,...(0,xs.ov)(t)].flatMap(s=>{const{
sent:i,due:r,enough:a}=(0,yt._5)(n,s);if(a)return[];const c=s.fault?`under "${s.fault}"`:`in the ${s.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${i} of th\
e ${Math.round(r)} requests that were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function Zc({experiment:o,history:t}){return(0,T.
Jr)(o,"during").flatMap(({name:e})=>{const n=(0,He.ky)(t,e,"during"),s=t.faults.find(i=>i.window&&!n.some(r=>(0,He.Ab)(r,i)));return s?{verdict:"inconclusive",message:`The check "${e}" did not run und\
er ${s.label}.`}:[]})}const qc=o=>[..._c(o),...Zc(o)];var Mn=v(84553),qo=v(82435);function Ss(o){const t=o.find(({excusesFailures:s})=>s),e=t?[t,...o.filter(({verdict:s})=>s!=="failed")]:o,n=(0,me.QZ)(
["passed",...e.map(s=>s.verdict)]);return{verdict:n,chief:e.find(s=>s.verdict===n)}}const Ms=o=>o?.hint?{message:o.message,hint:o.hint,kind:o.kind??"user_fixable"}:void 0;var ti=v(44856);const tl=({history:o})=>o.
faults.filter(({undo:t})=>t!=="done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be removed.`}));var Ie=v(73436);const el=100;function nl({experiment:o,history:t,recovery:e}){
return t.requests.flatMap(n=>{const{name:s}=n.probe,i=(0,Gt.YV)(n.lag,.99),r=e?.standings.some(a=>a.probe===s&&a.back&&a.slow);return[i>el&&`The prober started 1% of the requests of ${s} over ${(0,j.a3)(
i)} late: this machine was short of CPU.`,r&&`After it had recovered, ${s} was at times slower than ${o.recovered_when.length>0?"`recovered_when` allows":"in the baseline"}.`].filter(a=>typeof a=="str\
ing")})}const sl=({history:o})=>o.gauges.flatMap(({gauge:t,samples:e})=>{const n=e.filter(de.V2);return n.length===0||!n.every(({empty:s})=>s)?[]:`The query of ${t.name} never matched a series, and \`o\
n_empty: zero\` counted that as 0. Its metric exists, so check its labels.`}),ol=({history:o})=>o.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,xs.ux)(o,n)&&!(0,ye.M8)(t,n,o));return!e||(0,ye.
r$)(t,o)||(0,ye.m2)(t,o)?[]:`This is taken for work that was done: ${(0,ye.KE)(t.name,e,o)}`});function il(o){return(0,T.i)(o.experiment).filter(({subject:e,phase:n,bound:s})=>e.kind==="request"&&n===
"during"&&s.times===void 0).flatMap(e=>{if((0,Ie.I3)(e))return[];const{status:n,metric:s,source:i,observed:r,unit:a="number"}=(0,Sn.PO)(e,o,"after");return n!=="missed"||s==="recovery_time"||r===void 0?
[]:`After the faults, ${i} had ${(0,j.Fl)(r,a)}, which misses "${e.text}". That is judged only during them: add it again with \`after\` to fail on this.`})}const rl=(o,t)=>[...ol(o),...t==="passed"?[...sl(
o),...il(o)]:[],...nl(o)],al={alive:ye.yV,removed:tl,landed:Mn.Jw,covered:qc,recovered:ti.g,met:qo.B};function cl({history:o,criteria:t,recovery:e}){const n=t.filter(({status:r})=>r!=="manual").length,
s=new Intl.ListFormat("en-GB").format(o.faults.map(({label:r})=>r)),i=`${n===1?"The criterion was":`All ${n} criteria were`} met with ${s} in place`;return e?.standings.length?e.time===void 0?`${i}, a\
nd the checks passed again afterwards.`:e.time===0?`${i}.`:`${i}, and the service recovered in ${(0,j.a3)(e.time)}.${(0,ti.f)(o,e)}`:`${i}. Recovery was not measured: that takes a request probe, or a \
check that also runs without the faults.`}function ll(o,t){const{experiment:e,history:n}=t,s=o.filter(({verdict:d})=>d!=="failed"),i={start:n.began,end:1/0},r=(0,yt.VI)(e,n).flatMap(d=>{const f=(0,yt.
ng)(d,(0,lt.TL)(d.slices,i));return f?`${d.probe.name} saw ${f}.`:[]}),[a]=(0,ye.d_)(n),c=a?.message??r[0]??o.find(({verdict:d})=>d==="failed")?.message,[l]=(0,Mn.Jw)(t);return!c||!l?s:[{...l,message:`${l.
message} Meanwhile: ${c}`,hint:"No fault took effect, so the service is not blamed. Look for another cause, such as a token that expired."},...s]}function dl(o){const[t]=o.history.faults.flatMap(({losesPorts:s=[]})=>s);
return t===void 0||o.recovery?.state!=="overdue"||(0,ye.yV)(o).length>0?[]:[{verdict:"inconclusive",message:`The service did not recover, but Docker had chosen the container's published port ${t} at r\
andom, and gave it another after the kill.`,hint:"Publish it on a fixed port, as in 6379:6379, or not at all. Or use container_pause.",excusesFailures:!0}]}function ei(o,t){const e=(0,tn.A)(o,t),n={experiment:o,
history:t,recovery:e,criteria:(0,Sn.BC)({experiment:o,history:t,recovery:e})},s=Object.entries(al).map(([f,h])=>({name:f,shortfalls:h(n)})),i=t.faults.some(({window:f})=>f),r=s.flatMap(({shortfalls:f})=>f);
let c=[...i?(0,ye.yV)(n):[],...t.interruptions,...r];i&&!t.faults.some(Mn.LR)&&(c=ll(c,n));const{verdict:l,chief:u}=Ss([...c,...dl(n)]),d=e&&e.standings.length>0&&e.state!=="lagging";return{verdict:l,
reason:u?.message??cl(n),error:Ms(u),obligations:i?s.map(({name:f,shortfalls:[h]})=>({name:f,holds:!h,reason:h?.unseen?void 0:h?.message})):void 0,criteria:n.criteria,recovered:d&&!e.problems.some(({blind:f})=>f)?
e.problems.length===0:void 0,recovery_time:Number.isFinite(e?.time)?e?.time:void 0,recoveryTimes:e?.times??new Map,warnings:[...Wn(t.interruptions,u),...rl(n,l)]}}const Wn=(o,t)=>o.filter(e=>e!==t&&e.
verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var Hn=v(51455),ul=v(57975),en=v(88343),St=v(41206);const On={type:"string"},hl="address as as-group cluster kubeconfig pod-running-timeout re\
quest-timeout token user".split(" "),fl={...Object.fromEntries(hl.map(o=>[o,On])),context:On,namespace:{...On,short:"n"},server:{...On,short:"s"},v:{...On,short:"v"}};function pl(o){const{values:t,positionals:e}=(0,ul.
parseArgs)({args:o,options:fl,strict:!1}),n=e.find((i,r)=>e[r-1]==="port-forward"),s=i=>typeof i=="string"?i.replace(/^=/,""):void 0;return n?{resource:n,context:s(t.context),namespace:s(t.namespace)}:
void 0}async function ml({host:o,port:t}){if(!(0,ne.YY)(o))return;const n=(await(0,St.dj)("self")).filter(({local:r})=>!(0,ps.isIP)(o)||["0.0.0.0","::",o].includes(r.host)),[s]=(0,St.b6)([t],n),i=s&&await(0,Hn.
readFile)(`/proc/${s.pid}/cmdline`,"utf8").catch(()=>"");return i?pl(i.split("\0")):void 0}const ni=en.g1P(en.YjP(),en.YjP()),wl=en.Ikc({spec:en.Ikc({selector:en.KCZ([ni,en.Ikc({matchLabels:ni.optional()}).
transform(o=>o.matchLabels)]).optional()})});async function gl({resource:o},t){const{namespace:e,host:n}=t,[,s]=/^(?:(?:po|pods?)\/)?([^/]+)$/.exec(o)??[];if(s)return(await t.find(e)).filter(({name:a})=>a===
s);const i=await n.read(t.kubectl("get","--namespace",e,"--output=json","--",o)),r=Object.entries(wl.parse(JSON.parse(i)).spec.selector??{});return r.length>0?t.find(e,r.map(a=>a.join("=")).join()):[]}
const si="Probe through an Ingress, a load balancer or a NodePort";function yl(o){if(o.kind!=="resource"||o.manifest.kind!=="NetworkChaos")return!1;const{target:t,externalTargets:e,device:n}=o.manifest.
spec,s=e??[];return n!=="lo"&&(s.some(Ht.XA)||!t&&s.length===0)}function vl(o,t){const e=o.filter(s=>Ue(t).some(({uid:i})=>i===s.uid));return e.length===0?void 0:t.plan.steps.some(yl)?{why:"bypasses t\
he pod's network",hint:`${si}. To test the pod's own calls, name their other side as \`peer\` or \`external_targets\`.`}:e.length===o.length?void 0:{why:`keeps to one of ${o.length} pods, of which the\
 fault hits ${e.length}`,hint:`${si}, or hit every pod with \`mode: all\`.`}}async function $l({probes:o},t,e){const n=t.flatMap(({fault:i,sitePlans:r})=>r.flatMap(a=>a.site.kind==="kubernetes"?{fault:i,
sitePlan:a,context:a.site.context}:[]));if(n.length===0)return;const s=o.flatMap(i=>i.kind==="request"?(0,un.Nu)(i).map(({host:r,port:a})=>({name:i.name,host:r,port:a})):[]);for(const i of s){const r=await ml(
i),a=n.filter(({context:d})=>d===(r?.context??d));if(!r||a.length===0)continue;const c=await e.cluster({context:r.context,namespace:r.namespace}),l=a.filter(({context:d,sitePlan:f})=>d===c.context&&Ue(
f).some(({namespace:h})=>h===c.namespace)),u=l.length>0?await gl(r,c):[];for(const{fault:d,sitePlan:f}of l){const h=vl(u,f);if(!h)continue;const p=`The probe ${i.name} cannot be shown to meet the ${d.
type} fault: it goes through \`kubectl port-forward ${r.resource}\`, which ${h.why}. Nothing was injected.`;throw new O.Nj(p,h.hint,{verdict:"inconclusive"})}}}const bl=1e3,kl=1,xl=25,oi=1e3;function ii({
cancel:o}){const t=o?.waitsFor?.();return{name:t?`${t}: ${lt.VP}`:lt.VP,failed:!0,timedOut:!0}}const Sl={begin:()=>{},finish(){},forget(){}};function ri({rate:o,timeout:t},e,n,s){const{now:i}=n;let r=1e3/
o,a=[],c=i(),l=i(),u=0,d=!1,f=1/0,h;function p(){const $=l;if(l=i(),!(l-$<oi))for(const S of a)!S.open||$-S.start>Math.min(oi,t/2)||(S.open=!1,s.forget(S.place),S.cancel?.(),S.onEnd?.())}function m($,S){
if(p(),!$.open)return;$.open=!1;const L=i()-$.start,q=L>=t?ii($):S;s.finish($.place,$.start,Math.min(L,t),q),$.onEnd?.(q)}function y($,S,L){const q={start:$,place:s.begin($,S),open:!0,onEnd:L};a.push(
q),q.cancel=e.send(K=>m(q,K)),u++}const g=()=>f<1/0&&a.filter(({open:$})=>$).length>=f;function b(){p();const $=i();if(c=Math.max(c,$-bl),d||g())for(;c<=$;)c+=r;for(let S=$;c<=$&&S-$<kl;S=i())y(S,S-c),
c+=r;h=n.after(c<=$?0:Math.max(1,Math.ceil(c-i())),b)}const x=n.repeat(xl,()=>{p();let $=0;for(const S of a){if(S.open){if(i()-S.start<t)break;m(S,ii(S)),S.cancel?.()}$++}a=a.slice($)});return h=n.after(
0,b),{sent:()=>u,hold:$=>{d=$},limitInFlight:$=>{f=$},setRate($,S){h(),r=1e3/$,c=i()+S*r,h=n.after(c-i(),b)},sendNow:()=>new Promise($=>y(i(),0,$)),stop(){h(),x();for(const $ of a.filter(({open:S})=>S))
$.open=!1,$.cancel?.(),$.onEnd?.();e.close()}}}class Os{experiment;suite;context;constructor(t,e,n){this.experiment=t,this.suite=e,this.context=n}async first(){const{sites:t,runtime:e,provision:n,progress:s}=this.
context,i=await kn(this.experiment,t),r=await this.suite.authorizer.decide(this.experiment,i);if(e.scope.signal.throwIfAborted(),s.decision=r,!(r.violations.length>0))return await n.prepare(),s.provision=
n.listing,this.plan({declared:i,rules:r.rules},(0,T.NY)(this.experiment))}async onceProvisioned(t){return(0,T.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>0?this.admit(t):t}async onceStarted(t){
if(this.experiment.background.length===0)return t.planned;const e=await Ic(t.planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){const n=await kn(
this.experiment,this.context.sites);return this.plan({declared:n,rules:t,aims:e},!1,!1)}async ofNeighbour(t){return this.plan({declared:await kn(this.experiment,this.context.sites),rules:t},!1)}async shareFixtures(t,e){
const n=new Map;return await bs(t,{...this.planning(e,!1),sharedDrivers:n}),n}async plan(t,e,n=e||this.experiment.background.length>0){const{experiment:s}=this,{sites:i,provision:r}=this.context,{journal:a}=this.
suite,c=this.planning(t.rules,n),l=await Jo(await Ac(s,i,e),c),u=await this.admit({...t,planned:l});if(u)return a&&await Jc(s.name,l,a,r.locks),await bs(l,c),u}async admit(t){const{sites:e,runtime:n,provision:s,
progress:i}=this.context,{declared:r,planned:a,aims:c=s.relays.aims}=t,l=Fn(a).flatMap(h=>h.kind==="ssh"?h.names:[]),u=async h=>this.suite.authorizer.decide(this.experiment,await Rc(r,a,c,h),l),d=await u(),
f=d.protects&&d.violations.length===0?await u(e):d;return n.scope.signal.throwIfAborted(),Object.assign(i,{decision:f,planned:a}),f.violations.length===0?{...t,rules:f.rules}:void 0}planning(t,e){const{
run:n,nextTag:s,world:i}=this.suite,{runtime:r,provision:a}=this.context;return{run:n,nextTag:s,early:e,pidsOf:c=>r.commands?.find(({process:l})=>l.name===c)?.programs().map(({pid:l})=>l)??[],sharedDrivers:this.
context.sharedDrivers,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.min_available_cores??0)),inWorkflow:i.workflow!==void 0,fail:r.scope.end,relayOf:c=>a.relays.byName.get(c)??{commands:[],
undo:[]},startLoad:async(c,l)=>{const u=this.experiment.probes.find(d=>d.name===c);if(u?.kind!=="request")throw new Error(`no probe ${c}`);return ri({rate:l,timeout:u.timeout},await u.open(r.execContext),
r.clock,Sl)}}}}var hn=v(42165),ve=v(30012),ai=v(84731),ci=v(41902);const Es=500,Ml=(o,t)=>o.busy<t.busy?NaN:Math.min(1,(o.busy-t.busy)/(o.elapsed-t.elapsed));function Ol(o){const t=o.length>5?4*Es:Es;
let e;const n=()=>{const i=performance.now();return(!e||i-e.at>t/2)&&(e={at:i,usage:Promise.all(o.map(r=>r.usage()))}),e.usage},s=(i,r)=>({kind:"gauge",name:i,unit:Ie.KI[i],interval:t,lag:i==="host.cp\
u"?t:0,...i==="host.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{const c=await n(),l=a;return a=c,{values:c.map((u,d)=>r(u,l[d]??u))}}}});return[s("host.cpu",Ml),
s("host.memory",i=>i.memory),s("host.oom_kills",(i,r)=>i.oomKills-r.oomKills)]}function El(o){const t=async({site:e,namespace:n})=>(await e.find(n,e.selector)).filter(s=>s.ready).length;return{kind:"g\
auge",name:Ie.FI,unit:"number",interval:Es,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(o.map(t))}))}}var _=v(81740);const Tl=6e5,Gn=6*36e5;function Al(o,t){const e=o.flatMap(({sitePlans:a})=>a),
n=t.some(a=>a.startsWith("host.")),s=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>!["relay","dependency","load"].includes(c))),i=[...new Set(s.map(({site:a})=>a))].filter(a=>a.kind!=="\
kubernetes"),r=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:Ue(a)).map(({namespace:u,selector:d})=>[`${c.context} ${u} ${d}`,{site:{...c,selector:d},namespace:u}])});
return[...i.length>0?Ol(i):[],...r.length>0?[El([...new Map(r).values()])]:[]]}const Kn=({ready_timeout:o,warmup:t,baseline:e,duration:n,recovery_timeout:s,checks:i,range:r})=>2*o+t+2*e+(2+(0,ve.JS)(r)+
i.length)*(n+s)+ai._p+Tl;function Il([o,...t]){const e=[o,...t],n=(s,i)=>s.filter((r,a)=>s.findIndex(c=>i(c)===i(r))===a);return{...o,probes:n(e.flatMap(({probes:s})=>s),({name:s})=>s),fixtures:[...new Set(
e.flatMap(({fixtures:s})=>s))],containers:{...o.containers,members:n(e.flatMap(({containers:s})=>s.members).reverse(),({id:s})=>s).reverse()},lifetime:e.reduce((s,{lifetime:i})=>s+i,0)}}function li(o,t,e,n,s){
const i=(0,ci.g)(e,o),r=o.stop_conditions.map(h=>({criterion:h,firesWhen:!0})),a=[...i.stopConditions,...r],l=[...(0,T.i)(o),...o.recovered_when,...a.map(({criterion:h})=>h)].flatMap(({subject:h})=>h.
kind==="gauge"?h.gauge:[]),d=Fn(t).filter(h=>h.kind==="container").flatMap(({project:h})=>h).map(h=>({...h,bystander:!0})),f=o.scan?[]:[...n.relays.byName.values()].flatMap(h=>h.gauges());return{experiment:o,
probes:[...o.probes,...(0,hn.CI)(o),...i.probes,...f,...Al(t,l)],stopConditions:a,fixtures:[...new Set(t.flatMap(Xo))],containers:{members:[...d,...n.members],docker:(0,_.uv)(s)},notes:n.relays.notes,
findDependencies:n.relays.findDependencies,checkCommands:n.checkCommands,lifetime:Kn(o)}}const jl=[126,127],Ll=500;class Yn{clock;execContext;cut;runs=[];constructor(t,e,n){this.clock=t,this.execContext=
e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){let s=t;const i=({appliedAt:r,window:a})=>r!==void 0&&a?.end===1/0;do{const r=await this.
run(e,"during",n);if(this.runs.push(r),s=s.filter(a=>!(0,He.Ab)(r,a)),r.status!=="passed"||s.length===0)return}while(await this.clock.eventually(()=>s.some(i),{within:1/0,every:10,signal:n}))}async untilItPasses(t,e,n){
let s;for(;!n.aborted;){const i=await this.runFor(e,t,"after",n);if(n.aborted||(s&&this.runs.splice(this.runs.indexOf(s),1),this.runs.push(i),i.status==="passed"))return;s=i,await this.clock.pause(Ll,
n)}}async audit(t,e){this.runs.push({...await this.runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,s){const i=new G.DK(s),r=this.clock.after(t,()=>i.close());try{return await this.run(e,n,i.
signal)}finally{r(),i.close()}}async run({name:t,run:e},n,s){const i=this.clock.now(),r=this.execContext.launch(e,this.execContext.forChecks,"check"),a=await(0,G.Wh)(r.exited,s).catch(()=>{}),c=this.clock.
now();let l=a===0?"passed":"failed";return a===void 0?l=this.cut.aborted?"interrupted":"timed_out":jl.includes(a)&&(l="not_started"),await r.stop(a===void 0?300:0),{name:t,phase:n,start:i,end:c,status:l,
exit_code:a,output:r.output()}}}const Nl=250;async function di({observer:o,clock:t,runtime:e}){o.hold(!0),await t.pause(Nl,e.scope.signal)}async function ui({experiment:o,clock:t,runtime:e},n){const s=new Yn(
t,e.execContext,e.scope.signal),i=Math.max(o.duration,o.recovery_timeout);for(const r of(0,T.Jr)(o,"after"))await s.audit(r,i);return{...n,checks:[...n.checks,...s.runs]}}async function Cl(o,t){const{
experiment:e,observer:n,runtime:s}=o;if((0,T.Jr)(e,"after").length===0&&n.verifiers.size===0||(0,tn.A)(e,t)?.state!=="done"||t.interruptions.length>0)return t;await di(o);const r=await n.readBack(s.scope.
signal);return ui(o,{...t,verifications:r})}async function hi(o,t){await o.measureAfter(t);const e=await o.snapshot();return(0,T.Jr)(o.experiment,"after").length>0&&await di(o),ui(o,e)}var Qt=v(23689);
const fi=.1,Ts=.5,Rl=8,Pl=/(^|[^a-z])((log|sign)[-_ ]?(in|on|out|off|up)|register)\b/i,zn=o=>/^2\d\d$/.test(o),As=({slices:o,successes:t,misdirected:e=[]},n)=>[...(0,lt.RK)((0,lt.TL)(o,n))].filter(([s])=>e.
includes(s)||t.includes(s)).filter(([s])=>zn(s)||(0,Qt.N6)(s)).sort((s,i)=>i[1]-s[1]),Vn=(o,t=()=>!0)=>(0,yt.X5)(o,([e,n])=>t(e)?n:0),En=(o,t)=>Vn(o,t)/Vn(o);function Dl(o){const e=o.map(([c])=>c).filter(
Qt.N6).map(Qt.Z5),n=c=>e.indexOf((0,Qt.Z5)(c))!==e.lastIndexOf((0,Qt.Z5)(c)),s=o.map(([c,l])=>[n(c)?(0,Qt.Z5)(c):c,l]),r=o.filter(([c,l])=>l===1&&(0,Qt.N6)(c)&&!n(c)).length>Math.max(1,fi*Vn(o)),a=En(
o,Qt.oR)>Ts;return c=>zn(c)?En(o,zn):(0,Qt.oR)(c)&&!a?0:r?1:En(s,l=>(0,Qt.N6)(l)&&(0,Qt.ic)(l,c))}function Fl(o,t){if(!o.probe.judgesRedirects||!o.successes.some(Qt.N6))return o;const e=As(o,(0,lt.ee)(
t,"baseline"));if(e.length===0)return o;const n=Dl(e),i=o.successes.filter(h=>zn(h)||(0,Qt.N6)(h)).filter(h=>n(h)<fi),r=i.filter(h=>n(h)===0),a=i.filter(h=>!r.includes(h)),c=t.faults.flatMap(({window:h})=>{
const p=a.length>0?As(o,h):[],m=a.find(y=>En(p,g=>g===y)>Ts);return h&&m&&Vn(p)>=Rl?{...h,outcome:m}:[]});if(r.length+c.length===0)return o;const l=o.slices.map(h=>{const p=c.filter(({start:y,end:g})=>y<=
h.start&&h.start<g),m=[...new Set([...r,...p.map(({outcome:y})=>y)])];return{...h,errors:h.errors+(0,yt.X5)(m,y=>h.outcomes.get(y)??0),late:h.late.filter(({outcome:y})=>!m.includes(y))}}),u=[...r,...c.
map(({outcome:h})=>h)],d=[...new Set([...o.failures,...u])],f=o.successes.filter(h=>!d.includes(h));return{...o,slices:l,successes:f,failures:d,misdirected:u}}const Bl=o=>({...o,requests:o.requests.map(
t=>Fl(t,o))}),Ul=[{leadsThere:Qt.yP,place:"a login",remedy:"Log in, with `headers` or a flow's `login`. A scan takes --header 'Cookie: \u2026'."},{leadsThere:Qt.hE,place:"an error page",remedy:"Check \
the request, and read the service's log."},{leadsThere:Qt.OE,place:"another address",remedy:"Probe the URL that it leads to."}];function Wl(o,t){const e=Ul.find(({leadsThere:s})=>En(t,s)>Ts),[n]=t.find(
([s])=>e?.leadsThere(s))??[];if(!(!e||n===void 0))return new O.Nj(`${o} is only sent on to ${e.place} (${(0,yt.Lz)(n)}), which shows nothing of the service. ${O.Dw}`,`${e.remedy} If this redirect is t\
he work to be tested, say so with \`expect: { status: ${n.slice(0,3)} }\`.`,{verdict:"inconclusive"})}function Hl({probes:o},t){const[e]=o.flatMap(n=>{const s=t.requests.find(i=>i.probe.name===n.name);
return n.kind!=="request"||!s?[]:(n.steps??[n]).flatMap(({name:i,expectsStatus:r},a)=>{if(r||Pl.test(n.path??i))return[];const c=n.steps?`The step ${i} of ${n.name}`:`The probe ${i}`;return Wl(c,As(s.
steps?.[a]??s,(0,lt.ee)(t,"baseline")))??[]})});return e}const Gl=.5,nn=o=>new O.Nj(`${o} ${O.Dw}`,"The service must be healthy without faults before it can be judged with them.",{kind:"retryable",verdict:"\
inconclusive"});function Is({requests:o}){return o.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{const[s]=e.findLast(({count:r})=>r>0)?.outcomes.keys()??[],i=n.findLast(r=>r.
outcome===s);return`${t.name}: ${s?(0,yt.Lz)(s):"no answer"}${i?`, "${i.text}"`:""}`})}function Kl({probes:o},{requests:t}){const e=t.find(({successes:r})=>r.length===0),n=o.find(({name:r})=>r===e?.probe.
name),[s=""]=e?.slices.findLast(({count:r})=>r>0)?.outcomes.keys()??[],[i]=n?.kind==="request"?(0,un.Nu)(n):[];return i&&/^$|ECONNREFUSED/.test(s)?`port ${i.port}`:e?`${e.probe.name} to succeed${s&&` \
(${(0,yt.Lz)(s)})`}`:"the dependencies"}const Yl=({requests:o})=>o.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.test(n)));function pi({scan:o,background:t},e){return Yl(
e)?o?"It answers, but not with a success. Check the URL. Send a token or a cookie with --header 'Name: value', or log in with a flow in the file that `chaos-action template --type scan` writes.":"It a\
nswers, but not as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL's port against the service's log, and that its dependenci\
es are running.":o?"Start it first, or give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `background`, and check the probe's address."}function mi(o){
const[t]=(0,ye.d_)(o);return!t||o.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,lt.ee)(o,"baseline")?.start??1/0)?new O.Nj(t.message,"Run it by hand to see why."):nn(t.message.replace(/\.?$/,
"."))}function zl(o,t){const e=t.checks.find(({status:i})=>i!=="passed");if(e)return nn(`Without any fault, the check "${e.name}" ${(0,He.cn)(e)}.`);for(const i of(0,yt.VI)(o,t)){const{name:r}=i.probe,
a=(0,lt.TL)(i.slices,(0,lt.ee)(t,"baseline")),{count:c,errors:l}=(0,Gt.oR)(a);if(c===0)return nn(`The probe ${r} got no sample in the baseline: lengthen \`baseline\`.`);if(l/c>Gl)return nn(`Most reque\
sts of ${r} fail without any fault (${(0,yt.ng)(i,a)}).`)}const n=Hl(o,t);if(n)return n;const s=(0,T.i)(o).filter(({subject:i,bound:r})=>i.kind==="request"&&r.times===void 0).filter(i=>!(0,Ie.I3)(i)).
map(i=>(0,Sn.PO)(i,{experiment:o,history:t},"baseline")).find(({status:i})=>i==="missed");return s&&nn(`The baseline already misses "${s.text}" (${(0,Sn.kr)(s,t,"baseline")}).`)}var Vl=v(61575),Jn=v(32751);
const Jl=10,Xl=3600,wi=200,Ql=150,_l=o=>Math.max(wi,Math.min(o/Jl,1e3),o/Xl);class Zl{planned;stage;trial;history;abrupt;steps;applied=[];finished=Promise.resolve();constructor(t,e,n,s){this.planned=t,
this.stage=n,this.trial=s;const i=t.sitePlans.map(({plan:u})=>u),r=i.flatMap(u=>u.victims??[]),a=n.processes.filter(({id:u})=>r.includes(u)).map(({name:u})=>u);this.abrupt=i.some(u=>u.abrupt),this.steps=
t.sitePlans.flatMap(({site:u,operations:d})=>d.map(({operation:f})=>({operation:f,site:{label:u.label,readings:[]}})));const c=this.steps.map(({site:u})=>u),l=t.fault.name===void 0?e:`"${e}"`;this.history=
{name:e,label:l,...i[0]?.traits,sites:c,undo:"done",indirect:t.fault.indirect,ends:[...a,...t.fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,s=n.mark();e.beganAt=s,e.undo=
"unknown";const i=this.steps.map(({operation:c})=>this.apply(c)),r=Promise.all(i).then(c=>{if(!c.some(Boolean))return;const l={start:this.abrupt?s:n.mark(),end:1/0};e.appliedAt=this.abrupt?this.stage.
clock.now():l.start,e.window=l,(0,G.eG)(t,()=>{l.end=n.markLifting()})}),a=this.steps.map(async({site:c},l)=>this.hold(await i[l],c,t));this.finished=Promise.all([r,...a,r.then(()=>this.restart(t))]).
then(()=>{e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await r}async undone(){await this.finished}async release(){for(const t of this.applied.splice(0))await t.release?.()}async restart(t){
const{command:e,restarts:n}=this.planned.fault,s=this.stage.commands.find(({process:r})=>r.name===e);if(!n||!s||!this.history.window)return;const i=()=>s.programs().length===0;await this.stage.clock.eventually(
i,{within:1/0,every:50,signal:t})&&await this.stage.startAgain([s]).catch(this.trial.end)}async apply(t){try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+ai._p,this.
trial.signal)}catch(e){e instanceof Jn.Q&&(this.history.undo="failed"),this.trial.end(e);return}}async hold(t,e,n){if(t){this.applied.push(t),await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(s){
this.history.undo="failed",this.trial.end(s)}}}async read(t,{readings:e},n){const{clock:s}=this.stage;let i=!1;const r=async()=>{if(this.history.once&&e.some(({state:u})=>u==="on"))return;const c=s.now(),
l=await t.evidence?.().catch(u=>({state:"unknown",text:(0,O.bD)(u)}));l&&!i&&e.push({time:c,...l})};for(await s.pause(wi,n);!n.aborted;)await(0,G.Wh)(r(),n).catch(c=>{n.aborted||this.trial.end(c)}),await s.
pause(_l(this.planned.fault.duration),n);const a=r();await(0,G.Wh)(a,this.trial.signal).catch(()=>s.atMost(Ql,a)),i=!0}}const gi=100,ql=2e3;function td({fault:{name:o,type:t}},e,n){return o!==void 0?o:
n.filter(({fault:s})=>s.type===t).length>1?`${t} (fault ${e+1})`:t}async function Tn(o,t){const{faults:e}=t,{clock:n,runtime:s}=o,i=new G.DK(s.scope.signal),r=e.map((d,f)=>new Zl(d,td(d,f,e),o,i)),a=new Yn(
n,s.execContext,i.signal),c={scope:i,began:n.now(),phases:[],faults:r.map(({history:d})=>d),checks:a.runs};o.trial=c,o.observer.hold(!1),(t.send??t.beginsIdle)&&await js(o,i.signal),await i.attempt(()=>nd(
o,c,r,a,t)),t.isFinal||o.observer.hold(!1),i.errors.every(({verdict:d})=>d==="failed"||d==="inconclusive")&&c.faults.some(({window:d})=>d)&&(t.isFinal||(await s.scope.attempt(()=>sd(o,c,a,t)),await ed(
o,c,t)),t.linger&&await s.scope.attempt(t.linger)),s.scope.signal.aborted||await Promise.all(r.map(d=>d.release().catch(s.scope.end))),i.close();const u=await o.snapshot();return o.use?.addTo(u)??u}async function js({
observer:o,experiment:t,clock:e},n){o.hold(!0,t.probes);const s=o.requests.filter(({probe:i})=>t.probes.some(({name:r})=>r===i.name));await e.eventually(()=>(0,lt.Is)({requests:s},1/0),{within:1/0,every:10,
signal:n})}async function ed(o,t,{brief:e}){const{clock:n,observer:s,runtime:i}=o,r=(0,lt.ee)(t,"during")?.end??0,a=e&&!o.hasEnded?Math.max(0,...s.requests.map(({probe:l})=>l.timeout)):0,c={within:ql+
a,signal:i.scope.signal};await n.eventually(()=>(0,lt.Is)(s,r),c)}async function nd(o,t,e,n,{duration:s,isDecided:i,endsAtCrash:r,send:a}){const{clock:c,observer:l,experiment:u}=o,{scope:d}=t;if(t.faults.
some(({takesPods:b})=>b)&&(0,Vl.r)(o.history())===0)throw nn("No pod of the target is Ready.");const f=Math.min(...e.map(({planned:b})=>b.fault.start_after));f>0&&await c.pause(f,d.signal),d.signal.throwIfAborted();
const h=new G.DK(d.signal),p=e.map(b=>({injector:b,on:new G.DK(h.signal),...b.planned.fault})),m=p.filter(({start_after:b})=>b===f);let y,g=Promise.resolve();(0,G.eG)(h.signal,()=>{y&&(y.end=l.markLifting())});
try{m.some(({injector:K})=>K.abrupt)&&(y=o.open("during")),await(0,G.Wh)(Promise.all(m.map(({injector:K,on:A})=>K.inject(A.signal))),d.signal),y??=o.open("during"),a||l.hold(!1),o.announce("during",s-
f);const b=(K,A)=>(0,G.eG)(h.signal,c.after(K-f,A));for(const{injector:K,on:A,start_after:N,duration:ht}of p)N>f&&b(N,()=>{K.inject(A.signal).catch(d.end)}),N+ht<s&&b(N+ht,()=>A.close());const x=(0,T.
Jr)(u,"during");g=Promise.all(x.map(K=>n.underEach(t.faults,K,h.signal).catch(d.end))),x.length>0&&u.probes.length===0&&g.then(()=>h.close());const $={within:s-f,every:gi,signal:h.signal},S=()=>r===!0&&
o.hasEnded;let L=!1;a?.(h.signal).then(()=>L=!0,d.end);const q=()=>S()||L||i?.(o.history())===!0;i??a?await c.eventually(q,$):await c.pause($.within,h.signal),y.whole=!d.signal.aborted}finally{h.close(),
await Promise.all([g,...e.map(b=>b.undone())])}}async function sd(o,t,e,{duration:n,brief:s,endsAtCrash:i}){const{experiment:r,clock:a,runtime:c}=o,l=!s&&!t.scope.signal.aborted,u=o.enter("recovery"),
d=new G.DK(c.scope.signal),f=(0,He.Fv)(r).map(m=>e.untilItPasses(m,n,d.signal).catch(c.scope.end));function h({state:m,after:y}){const g=(0,lt.ee)(t,"after")!==void 0,b=m==="watching"||m==="done",x=b&&
l&&y.end>y.start;u.end=b?y.start:1/0,t.phases=[...t.phases.filter(({name:$})=>$!=="after"),...x?[{name:"after",...y}]:[]],x&&!g&&o.announce("after",Math.max(0,y.end-a.now())),g&&!x&&o.announce("recove\
ry")}function p(){const m=(0,tn.A)(r,o.history());return!m||i&&o.hasEnded?!0:(h(m),m.state!=="lagging"&&(m.state!=="watching"||!l))}try{await a.eventually(p,{within:1/0,every:gi,signal:d.signal})}finally{
d.close(),await Promise.all(f)}}var Se=v(63176);const od=20,An={least:1e3,most:1e4},rd=3e3,ad=5,cd=400,ld=5,Ls=250;function dd({fault:o,sitePlans:t}){const e=t.flatMap(({operations:n})=>n.flatMap(({operation:s})=>s.
traffic??[]));if(!(o.indirect||e.length===0))return async()=>(await Promise.all(e.map(n=>n()))).reduce((n,s)=>n+s,0)}class ud{stage;counters;hasKillFault;hasNonDelayFault;uses=[];sinceBaseline;hasExplained=!1;constructor(t,e){
this.stage=t,this.counters=e.map(dd),this.hasKillFault=e.some(({sitePlans:n})=>n.some(({plan:s})=>s.victims)),this.hasNonDelayFault=e.some(({fault:n})=>!n.demand.latency)}async overBaseline(t,e){const n=this.
counters.some(Boolean),{clock:s,experiment:i}=this.stage,r=new AbortController,a=[],c=Math.max(cd,i.baseline/ad),l=async()=>{for(;n&&!r.signal.aborted;){const d=await this.over(()=>s.pause(c,r.signal));
r.signal.aborted||a.push(d)}},u=await this.over(async()=>{const d=Promise.all([t(),e&&n&&this.stage.wait(An.least)]);await Promise.all([d.finally(()=>r.abort()),l()])});this.uses=u.map((d,f)=>{if(!d||
"error"in d)return d&&{probed:d,paused:[]};const h=a.flatMap(p=>p[f]??[]).filter(p=>"count"in p);return{probed:{...d,isUneven:(0,Se.WJ)(d,h)},paused:[]}}),this.rate===1/0&&(this.sinceBaseline=await this.
begin()),this.hasNonDelayFault&&await this.pauseBriefly(),this.hasKillFault&&await this.explain(this.uses)&&await this.stage.wait(Ls)}async addTo(t){const{experiment:e,runtime:n}=this.stage,s=t.faults.
map((c,l)=>({...c,use:this.uses[l]})),i={...t,faults:s};if(t.interruptions.length>0||s.some(({window:c})=>!c))return i;const r=s.filter(c=>(0,Se.cd)(c,e,i)).map(({use:c})=>c),a=((0,lt.ee)(t,"during")?.
end??0)+e.recovery_timeout;return await n.scope.attempt(async()=>{if(!this.sinceBaseline)return void await this.explain(r,a);for(const[c,l]of(await this.sinceBaseline()).entries()){const u=this.uses[c];
u&&l&&"count"in l&&(u.lately=l)}}),i}get rate(){return(0,Se.PG)(this.stage.experiment,this.stage.history())}async pauseBriefly(){const t=i=>{const r=i&&(0,Se.uR)(i,this.rate);return r!==void 0&&!r.isUneven&&
(0,Se.MK)(r)>=ld};if(!this.uses.some(t))return;const e=await this.withoutProbes(()=>this.count(An.least)),n=await this.count(Ls),s=e.map((i,r)=>{const a=n[r];return t(this.uses[r])&&a&&"count"in a&&a.
count>0?i:void 0});this.note(s,(i,r)=>i.paused.push(r))}async explain(t,e=0){const{clock:n,experiment:s}=this.stage,{rate:i}=this,r=()=>t.flatMap(f=>(f&&(0,Se.uR)(f,i))??[]);if(this.hasExplained||r().
length===0)return!1;this.hasExplained=!0;const a=1e3*od/Math.min(...r().map(Se.MK)),c=Math.max(An.least,Math.min(a,An.most,s.baseline)),l=r().some(f=>f.isUneven),u=l?An.most:c,d=f=>f?.lately&&(0,Se.uR)(
f,i)&&(0,Se.t9)(f.lately,i);do this.note(await this.count(u),(f,h)=>Object.assign(f,{lately:h,paused:[]}));while(!l&&t.some(d)&&n.now()<e);return await this.withoutProbes(async()=>{for(let f=0;f<rd&&r().
length>0;f+=u)this.note(await this.count(u),(h,p)=>h.paused.push(p))}),!0}async withoutProbes(t){const{observer:e}=this.stage;e.hold(!0);try{return await this.stage.wait(Ls),await t()}finally{e.hold(!1)}}note(t,e){
for(const[n,s]of t.entries()){const i=this.uses[n];!i||!s||!(0,Se.uR)(i,this.rate)||("count"in s?e(i,s):i.uncounted=s.error)}}count(t){return this.over(()=>this.stage.wait(t))}async over(t){const e=await this.
begin();return await t(),e()}async begin(){const{clock:t,runtime:e}=this.stage,n=()=>{const r=this.counters.map(async a=>a?.().catch(c=>(0,O.bD)(c)));return(0,G.Wh)(Promise.all(r),e.scope.signal)},s=await n(),
i=t.now();return async()=>(await n()).map((r,a)=>{const c=s[a];if(typeof r=="number"&&typeof c=="number")return{count:r-c,length:t.now()-i};const l=[c,r].find(u=>typeof u=="string");return l===void 0?
void 0:{error:l.replace(/\.$/,"")}})}}async function yi(o,t,e=!1){const{scope:n}=o.runtime;let s;return await n.attempt(async()=>{if(s=await(0,G.Wh)(t(),n.signal),!s)return n.close();o.use=new ud(o,s),
await o.use.overBaseline(()=>o.measureBaseline(),e)}),s}async function hd(o,t){let e=await Tn(o,{faults:t,duration:o.experiment.duration});return await o.runtime.scope.attempt(async()=>{e=await Cl(o,e)}),
e}async function vi(o,t,e){const n=await o.close(),s=t.map(r=>Xo(r).some(a=>n.includes(a))),i=e.faults.map((r,a)=>s[a]?{...r,undo:"failed"}:r);return{...e,faults:i}}function fd(o,t){const e=t.filter(n=>!o.
interruptions.some(({message:s})=>s===n.message));return{...o,interruptions:[...o.interruptions,...e.map(n=>n.interruption)]}}var fn=v(45019),$i=v(1369),Ns=v(33852),pd=v(63519);const md=["error_rate",
"latency_p50","latency_p95","latency_p99"],bi=240,wd=250;function gd(o,t){const e=(0,lt.TL)(o.slices,t),{count:n,errors:s,timeouts:i,sum:r,max:a}=(0,Gt.oR)(e);if(n===0)return;const{rate:c}=(0,yt._5)(o,
t),l=(0,yt.SH)(e),u=md.flatMap(f=>{const h=(0,$i.j)(f,l,c);return h?[{metric:f,...h}]:[]}),[d]=(0,yt.xM)(o,e);return{samples:n,errors:s,timeouts:i,...Object.fromEntries(u.map(({metric:f,value:h})=>[f,
h])),throughput:c*(n-s)/n,latency_avg:r/n,latency_max:a,intervals:Object.fromEntries(u.map(({metric:f,interval:h})=>[f,h])),top_error:d&&(0,yt.Lz)(d[0]),outcomes:Object.fromEntries((0,lt.RK)(e))}}function yd({
probe:o,slices:t},{now:e,phases:n,faults:s}){const i=(0,lt.ee)({phases:n},"ready")?.end??n[0]?.start??0,r=Math.max(wd,(e-(n[0]?.start??0))/bi,(0,Ns.a8)(o.rate)/3)-lt.$9/2,a=[...n.map(({start:l})=>l),...s.
flatMap(({beganAt:l})=>l??[])],c=[];for(const l of t.filter(({start:u,count:d})=>u>=i&&d>0)){const u=c.at(-1);u&&l.start<u.time+r&&!a.some(f=>u.time<f&&f<=l.start)?u.slices.push(l):c.push({time:l.start,
slices:[l]})}return c.map(({time:l,slices:u})=>{const d=(0,Gt.oR)(u);return{time:l,error_rate:d.errors/d.count,latency_p50:(0,Gt.YV)(d,.5),latency_p95:(0,Gt.YV)(d,.95)}})}function vd({failures:o,examples:t},e){
const n=(0,lt.ee)(e,"baseline"),s=t.filter(({time:i})=>i>=(n?.start??0));return o.flatMap(i=>{const r=s.filter(c=>c.outcome===i),a=r.find(({time:c})=>c>=e.began)??r.at(-1);return a?{outcome:i,text:a.text}:
[]})}function Xn(o,t){return o.requests.map(e=>{const{name:n,type:s}=e.probe,i=t.get(n),r=(a,c=e)=>{const l=(0,lt.ee)(o,a);return l&&gd(c,l)};return{name:n,type:s,recovery_time:Number.isFinite(i)?i:void 0,
lag_p99:(0,Gt.YV)(e.lag,.99),...(0,fn.bq)(a=>r(a)),steps:e.steps?.map(a=>({name:a.probe.name,...(0,fn.bq)(c=>r(c,a))})),verify:(0,pd.hR)(n,o),recovery:r("recovery"),failures:e.failures,examples:vd(e,o),
timeline:yd(e,o)}})}function $d(o){const t=o.requests.map(({slices:e})=>(0,Gt.oR)(e.filter(({end:n,max:s})=>n+s>o.now-1e3))).filter(({count:e})=>e>0);return t.length===0?{}:{latency:Math.max(...t.map(
e=>(0,Gt.YV)(e,.95))),errorRate:Math.max(...t.map(({errors:e,count:n})=>e/n))}}function bd(o,t){const e=Zo.CH.flatMap(r=>{const a=(0,de.R1)(o,t,r).filter(de.V2),c={samples:a.length,...(0,de.nx)(a),avg:(0,de.
pQ)(a)};return a.length>0?[[r,c]]:[]}),n=o.samples.filter(de.V2).filter(({time:r})=>r>=(t[0]?.start??0)),s=Math.ceil(n.length/bi),i=n.flatMap(({time:r},a)=>a%s?[]:{time:r,...(0,de.nx)(n.slice(a,a+s))});
return{name:o.gauge.name,unit:o.gauge.unit,...Object.fromEntries(e),timeline:i}}var $e=v(21579);function ki(o,t,e){const{name:n,kind:s,exits:i,restarts:r,output:a}=o,c=(0,ye.r$)(o,t),l=c??i.at(-1);return{
name:n,kind:s,exit_code:l?.code,ended_at:l?.time,exits:i.map(({time:u})=>u),restarts:r.length,crashed:c!==void 0,error:c?.error,output:c?.excerpt||(0,$e.lS)(a),log:e}}function Cs(o,t){const e=(0,fn.bq)(
n=>{const s=(0,He.ky)(t,o,n).at(-1);return s&&{status:s.status,exit_code:s.exit_code,duration:s.end-s.start,output:s.output}});return{name:o,...e}}function xi(o,{recoveryTimes:t,...e},n){const s=e.criteria.
flatMap(({check:i})=>i??[]);return{...e,faults:o.faults.map(i=>({...(0,Mn.ls)(i),removed:i.undo==="done",...i.window&&{start:i.beganAt,end:i.removedAt}})),phases:o.phases.map(({name:i,start:r,end:a})=>({
name:i,start:r,end:a})),probes:Xn(o,t),metrics:o.gauges.map(i=>bd(i,o.phases)),checks:s.map(i=>Cs(i,o)),processes:o.processes.map((i,r)=>ki(i,o,n[r]))}}function kd({mode:o},{scan:t},e,n){const[s,...i]=e?.
violations??[],r=(0,me.QZ)([s?"blocked":"planned",...n.map(f=>f.verdict)]),a=n.map(f=>f.interruption),c=a.find(f=>f.verdict===r),u=o==="authorize"?"The policy allows it.":`${t?"The policy allows a sca\
n, and will judge each trial once its dependency is found.":"The policy allows it and its targets are ready."} Nothing was run.`,d=s&&s.message+(i.length>0?` (and ${i.length} more)`:"");return{verdict:r,
reason:c?.message??d??u,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:Wn(a,c)}}function xd(o){const t=[...o.range?.required?[{text:o.range.required.text,status:"inconclusive"}]:[],...o.
success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),...(0,T.MP)(o).map(({name:e})=>({text:(0,T.Zm)(e),verify:e,status:"inconclusive"})),...(0,T.Ji)(o).map(({name:e})=>({
text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],processes:[],criteria:t}}function Rs(o,{request:t,authorizer:e},{decision:n,planned:s,provision:i,measured:r,warnings:a},c){
const{name:l,file:u,line:d,description:f,target:h}=o,{source:p,digest:m}=(0,Mt.cu)(e.policy),y=(s??o.faults.map(b=>({fault:b,sitePlans:[]}))).map(jc),g=r??{...kd(t,o,n,c),...xd(o)};return{name:l,file:u,
line:d,description:f,environment:n?.environment??t.environment??h.environment??"unknown",...g,policy:n?.policy??{source:p,digest:m,decision:"undecided",environments:[],approvals:[],pending:[]},violations:n?.
violations??[],provision:i,faults:y.map((b,x)=>({...b,...r?.faults[x]})),warnings:[...a,...g.warnings]}}const Si=(o,t,e)=>({...o,verdict:t,reason:`Not run, because ${e}.`,skipped:!0,faults:[],criteria:[]}),
Mi=o=>t=>{t.type==="progress"?o({...t,left:void 0}):(t.type!=="phase"||["preflight","setup"].includes(t.phase))&&o(t)},Sd=o=>Mi(t=>{(t.type!=="progress"||t.phase==="ready")&&o(t)});var Md=v(48584),he=v(
42528);const Od=`others() {
  cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$
  ${(0,he.X9)("$1")}
}
( (trap '' TERM; read -r _ <&3; kill -TERM $(others $2) 0; sleep 0.5; kill -KILL $(others $2) 0) >/dev/null 2>&1 & )
${(0,he.ef)("$2")}
exec sh -ec "$1" 2>&1 3<&-`,Ed=4e3;function Td(o,{cwd:t,env:e},n){return process.platform==="win32"?(0,I.spawn)(o,{cwd:t,env:e,shell:!0,stdio:["ignore","pipe","pipe"]}):(0,I.spawn)("sh",["-c",Od,"sh",
o,n],{cwd:t,env:e,detached:!0,stdio:["ignore","pipe","pipe","pipe"]})}function Ad([o="",...t],e,{cwd:n,env:s},i){const r=(0,I.spawn)(o,[...t,"setsid","sh","-s"],{cwd:n,env:s,detached:!0}),a=[`cd ${(0,Lt.
hD)(n)} || exit`,...(0,Lt.v1)(s),(0,he.ef)(i),`exec sh -ec ${(0,Lt.hD)(e)} 2>&1 </dev/null`];return r.stdin.on("error",()=>{}).end(`${a.join(`
`)}
`),r}function Oi(o,{cwd:t,env:e,mask:n},s){const i=process.platform!=="win32",r={cwd:t,env:(0,Md.Sw)(e)},a=(0,he.e0)(),c=s?Ad(s,o,r,a):Td(o,r,a),l=new $e.Re(n,se.ml.now);for(const $ of[c.stdout,c.stderr])
$?.setEncoding("utf8").on("data",l.add);const u=new Promise($=>c.stdout?.on("close",$)),d=new Promise($=>{c.on("error",S=>{l.add(S.message),$(127)}),c.on("exit",(S,L)=>$(S??128+(L?dt.constants.signals[L]:
0)))}).then($=>(0,se.Tu)(50,u).then(()=>$)),{pid:f}=c,h=(0,St.xr)(f??0)?.born??0,p=()=>(0,St.X9)().filter($=>$.born>=h),m=()=>(0,he.VD)(p(),a,f),y=new Map,g=$=>{if(!f)return[];const S=p(),L=S.filter(({
session:A})=>A===f).map(({group:A})=>A),q=new Set(s?[]:[...L,f]);for(const A of(0,he.VD)(S,a,f))A.session!==f&&y.set(A.pid,A.born);const K=S.filter(A=>y.get(A.pid)===A.born).map(A=>A.pid);for(const A of[
...K,...[...q].map(N=>i?-N:N)])try{process.kill(A,$)}catch{}return K},b=async $=>{if($>0){const S=g("SIGTERM"),L=(0,se.u4)(()=>!S.some(St.xr),{within:$,every:20});await(0,se.Tu)($,Promise.all([d,u,L]))}
await(0,se.u4)(()=>g("SIGKILL").length===0,{within:500,every:20}),await(0,se.Tu)(500,d);for(const S of c.stdio)S?.destroy();c.unref()};let x;return{pid:f,processes:m,exited:d,output:()=>l.end(Ed),recent:()=>l.
recent(),log:()=>l.all(),stop:$=>x??=b($)}}var Qn=v(86103);class Ge extends O.Nj{why;constructor(t){super(`The service cannot run in the sandbox, since ${t}.`,"Run the scan with --no-sandbox."),this.why=
t}}class Ei{privileges;original;onDial;isUp=!1;opened;constructor(t,e){this.privileges=t,this.original=e}get gateway(){if(!this.opened)throw new Error("the sandbox is not open");return this.opened}async open(t,{
cwd:e,env:n},s){const{privileges:i}=this,r=this.original?.opened?.id,a=[e,"/var/tmp",n.HOME,n.TMPDIR,n.XDG_RUNTIME_DIR].flatMap(x=>x??[]),c=r===void 0?void 0:{original:r,folders:a},l={dialled:async x=>this.
onDial?.(x).catch($=>{this.isUp&&s($)}),lost:x=>{this.isUp&&s(new O.Nj(`The scan's sandbox has failed: ${x}.`,"Run it again, or with --no-sandbox."))}},{remote:u,ready:d}=Po("gateway",l,s);this.opened=
u,await d;const f={unshare:[...i.unshare,...Qn.dK,...c?["--ipc"]:[]],script:(0,te.vw)("sandbox.js"),env:(0,Qn.kL)(n)},{init:h,keeper:p}=await u.open(f,t,c).catch(x=>{throw new Ge(`it could not be made\
 (${(0,O.bD)(x)})`)});this.isUp=!0;const m=`/proc/${h}/ns`,y=`/proc/${h}/root/proc/${p}/ns`,g=[`--mount=${y}/mnt`,`--net=${y}/net`,...c?[`--ipc=${m}/ipc`]:[]];return{launchers:{service:i.enter(h,[`--p\
id=${m}/pid`,...g]),check:i.enter(h,[`--pid=${m}/pid`,`--mount=${m}/mnt`])},outerPortOf:c&&u.outerPortOf}}async close(){this.isUp=!1,this.onDial=void 0,await this.opened?.close()}}const Id=/EADDRINUSE|(already|is) in use|already running on port/i,
jd=new RegExp(`^(_|PWD|OLDPWD|SHLVL|${he.l6})=`),Ps=({pid:o})=>(0,St.Wi)(()=>{const t=e=>(0,F.readFileSync)(`/proc/${o}/${e}`,"utf8");return{cwd:(0,F.readlinkSync)(`/proc/${o}/cwd`),line:t("cmdline"),
variables:t("environ").split("\0")}});function Ld(o,t){const e=[];let n=(0,F.realpathSync)(t);for(const s of o.split(/[;&\n]/)){const i=s.replace(/^\s*exec |\s\d?>.*|\|.*/g,"").match(/\S+/g)??[],[r="",
a=""]=i;if(/^(export|source|\.|\w+=.*)$/.test(r))break;r==="cd"?n=(0,C.resolve)(n,a):r&&e.push({cwd:n,words:i})}return e}function Nd(o,{cwd:t,words:e}){const n=Ps(o);if(n?.cwd!==t)return!1;const s=([r="",
...a])=>[(0,C.basename)(r),...a].join(" "),i=n.line.match(/[^\s\0]+/g)??[];return[i,i.slice(1)].map(s).includes(s(e))}function Cd(o,t,e){const[n,s]=[Ps(o),Ps(t)];if(!n||n.line!==s?.line||n.cwd!==s.cwd)
return!1;const i=Object.entries(e).map(([r,a])=>`${r}=${a}`);return n.variables.every(r=>i.includes(r)||s.variables.includes(r)||jd.test(r))}function Rd(o,t){return o.split(`
`).find(e=>{const[n]=Id.exec(e)??[];if(n===void 0)return!1;const s=[...e.matchAll(/(?:port:? |(?:\.\d+|localhost|[\]:*]|\s):)(\d{2,5})\b/gi)].map(([,i])=>Number(i));return s.length>0?s.includes(t):/address|EADDRINUSE|port/i.
test(e)})}const Ti="which is the same program";function _n(o,[t],e,n){const s=t?`${t.name} (pid ${t.pid})`:"Another program";return new O.Nj(`${s} was listening at ${(0,wt.T0)(o)} already, so the prob\
es measure that and not ${e}, ${n}.`,"Stop that program, or give the service another port. To test the one that runs, leave the start command out.",{verdict:"inconclusive",excusesFailures:!0})}async function Pd(o,t){
const e=(0,St.b6)([o.port],await(0,St.dj)("self"));return _n(o,e,t.map(({name:n})=>n).join(" and "),"which wants the same port")}async function Dd(o,t,{env:e,cwd:n}){const s=await(0,St.dj)("self"),i=(0,St.
X9)(),r=o.map(a=>({address:a,holders:(0,St.b6)([a.port],s,i)}));for(const{address:a,holders:c}of r){const l=c.flatMap(f=>[f,...(0,he.Gw)(f,i)]),u=f=>l.some(h=>Nd(h,f)),d=t.find(({run:f})=>Ld(f,n).some(
u));if(d)throw _n(a,c,d.name,Ti)}return a=>{const c=(0,St.X9)();for(const{address:l,holders:u}of r)for(const{id:d,name:f,output:h}of a){const p=c.filter(({session:g})=>g===Number(d)),m=Rd(h,l.port),y=p.
some(g=>u.some(b=>Cd(g,b,e)));if(m!==void 0)throw _n(l,u,f,`which said "${m.trim().slice(0,200)}"`);if(y)throw _n(l,u,f,Ti)}}}const Fd=/^(docker-)?compose\.ya?ml$/,Bd=["compose","docker-compose"].flatMap(
o=>[`${o}.override.yml`,`${o}.override.yaml`]);function Ud(o,t){if(Array.isArray(o))return o.map(s=>(0,C.resolve)(t,s));const e=(0,C.resolve)(t,o),n=Fd.test((0,C.basename)(e))?Bd.map(s=>(0,C.join)((0,C.
dirname)(e),s)):[];return[e,...n.filter(s=>(0,F.existsSync)(s)).slice(0,1)]}class Zn{host;program;files;constructor(t,e,n){this.host=t,this.program=e,this.files=n}static async find(t,e,n){const s=e("c\
ompose"),i={...s,argv:[...s.argv.slice(0,-2),"docker-compose"]};for(const r of[s,i]){const{status:a}=await t.exec({...r,argv:[...r.argv,"version"]});if(a===0)return new Zn(t,r,n)}throw new O.Nj("Docke\
r Compose is not installed on this machine.","Install the `docker compose` plugin.")}with(t){return new Zn(this.host,this.program,[...this.files,t])}command(...t){return{...this.program,argv:[...this.
program.argv,...this.files.map(e=>`--file=${e}`),...t]}}async config(...t){const{status:e,stdout:n,stderr:s}=await this.host.exec(this.command(...t,"config","--format=json"));if(e!==0)throw new O.Nj(`\
Compose cannot read ${this.files.join(", ")}: ${(0,Lt.w$)(s)}`,"Correct it, and check it with `docker compose config`.");const i=JSON.parse(n.replaceAll("$$","$"));return{services:{},volumes:{},networks:{},
secrets:{},...i}}async wholeConfig(...t){const e=await this.config(...t,"--profile=*").catch(()=>{});if(e)return e;const n=await this.config(...t);for(const s of(await this.host.read(this.command("con\
fig","--profiles"))).match(/\S+/g)??[]){const i=await this.config(...t,`--profile=${s}`).catch(()=>{});for(const r of["services","volumes","networks"])Object.assign(n[r],i?.[r])}return n}}const Ai="he\
ad -c 1024 /dev/zero",Ds=(...o)=>o.map(t=>`"${t.replaceAll('"','""')}"`).join(",");function Wd(o,t,e,n){const s=(...f)=>(0,Lt.aL)(n(...f).argv),i=`com.docker.compose.project=${t}`,r=`${t}-0-empty`,a=(f,...h)=>s(
"create",`--name=${f}`,`--label=${i}`,...h.map(p=>`--mount=${p}`),r,"none"),c=(f,h="/data")=>Ds(`source=${f}`,`target=${h}`,"volume-nocopy",`volume-label=${i}`);function l({name:f,type:h,source:p,holds:m,
lower:y,missing:g}){const[b,x,$]=[`${f}-from`,`${f}-to`,`${f}-top`],S=(...ue)=>s("rm","--force","--volumes",...ue),L=g.map(ue=>Ds("type=volume",`target=/data/${ue}`,`volume-label=${i}`)),q=[a(x,c(f),...L),
`${Ai} | ${s("cp","-",`${x}:/data`)}`];if(m==="nothing")return[...q,S(x)];const K=m==="file"?"/data/file":"/data",A=Ds(`type=${h}`,`source=${p}`,`target=${K}`,"readonly"),N=a(b,h==="volume"?`${A},volu\
me-nocopy`:A),ht=s("cp",`${b}:/data`,"-"),Wt=[...q,`{ ${ht} || echo failed; } | ${s("cp","-",`${x}:/`)}`];if(y===void 0)return[N,...Wt,S(b,x)];const[_t,ee]=[`${f}-upper`,`${f}-work`],oe={lowerdir:y,upperdir:`${e}\
/volumes/${_t}/_data`,workdir:`${e}/volumes/${ee}/_data`},xt=["type=overlay","device=overlay",`o=${Object.entries(oe).map(([ue,ko])=>`${ue}=${ko.replace(/[\\,:]/g,"\\$&")}`).join(",")},index=off,redir\
ect_dir=on`],ie=[`${ht} | head -c 512 | ${s("cp","-",`${$}:/`)}`,s("volume","create",`--label=${i}`,...xt.map(ue=>`--opt=${ue}`),f),...q];return[N,a($,c(_t),c(ee,"/work")),`if ! { ${ie.join(` &&
`)}; } 2>/dev/null; then`,`${S(x)} 2>/dev/null || true`,s("volume","rm","--force",f),...Wt,"fi",S(b,x,$)]}const u=o.map(f=>`(
${l(f).join(`
`)}
) & jobs="$jobs $!"`);return[...["exec >/dev/null",`${Ai} | ${s("import","-",r)}`,"jobs="],...u,'for job in $jobs; do wait "$job"; done'].join(`
`)}const Hd=/^\/(run$|(dev|proc|sys)(\/|$))/,In=(o,t)=>o!==t&&o.startsWith((0,C.join)(t,"/"));function pn(o){try{return(0,F.realpathSync)(o)}catch{return(0,C.join)(pn((0,C.dirname)(o)),(0,C.basename)(
o))}}function qn(o){if(Hd.test(o))return"special";try{const t=(0,F.statSync)(o);return t.isDirectory()?"folder":t.isFile()?"file":"special"}catch(t){return(0,O.$N)(t)==="EACCES"?"folder":"nothing"}}function Gd(){
const o=(e,n)=>{const s=process.platform==="linux"?(0,F.readFileSync)(e,"utf8"):"";return[...new Set([...s.matchAll(n)].flatMap(([,i])=>i??[]))]},t=e=>e.replace(/\\(\d{3})/g,(n,s)=>String.fromCharCode(
parseInt(s,8)));return{mountPoints:o("/proc/self/mounts",/^\S+ (\S+)/gm).map(t),sockets:[...new Set(o("/proc/self/net/unix",/ \d+ (\/.*)$/gm).map(pn))]}}function Ii(o,t,{volumes:e}){const{type:n,source:s,
read_only:i}=o;if(n==="bind"&&s)return{type:n,source:pn(s)};const r=n==="volume"&&s?t.volumes[s]:void 0;if(!r)return;const a=e.find(({Name:d})=>d===r.name),{device:c,o:l="",type:u}=(a?a.Options:r.driver_opts)??
{};if(c&&/(^|,)r?bind(,|$)/.test(l))return{type:"bind",source:pn((0,C.join)(c,o.volume?.subpath??""))};if(a)return{type:"volume",source:r.name};if(!c||u==="tmpfs")return r.name.includes(t.name)?void 0:
{type:"volume",source:r.name};if(!i)throw new O.Nj(`The volume ${s} is on a device or a server (${u}), and the run would write to what is there.`,"Mount it with `:ro`, or list a further Compose file t\
hat mounts a plain volume in its place.")}function Kd(o,t,e){const n=o.filter(({type:p,source:m})=>p==="bind"&&qn(m)!=="special"),s=n.filter(({read_only:p})=>!p).map(({source:p})=>p),i=p=>`${e.root}/v\
olumes/`.startsWith((0,C.join)(p,"/")),r=s.find(i);if(r)throw new O.Nj(`The Compose project may write to ${r}, of which the run can make no copy: it holds Docker's own data.`,"Mount it with `:ro`, or \
mount only the folders that are needed.");const a=p=>s.some(m=>m===p||In(p,m)),c=[...new Set(n.map(({source:p})=>p))].filter(p=>qn(p)==="nothing"),l=p=>c.some(m=>m===p||In(m,p)),d=[...new Set([...n.map(
({source:p})=>p).filter(p=>a(p)||l(p)&&!i(p)),...e.mountPoints.filter(a)])].flatMap(p=>{const m=qn(p),y=c.filter(b=>In(b,p)).map(b=>(0,C.relative)(p,b));return m==="special"?[]:[{type:"bind",source:p,
holds:m,lower:m==="folder"?p:void 0,missing:y}]}),f=o.filter(({type:p})=>p==="volume"),h=[...new Set(f.map(({source:p})=>p))].flatMap(p=>{const m=e.volumes.find(({Name:g})=>g===p);if(m&&f.every(g=>g.source!==
p||g.read_only))return[];const y=m?.Driver==="local"&&!m.Options?.device?m.Mountpoint:void 0;return[{type:"volume",source:p,holds:m?"folder":"nothing",lower:y,missing:[]}]});return[...d,...h].map((p,m)=>({
...p,name:`${t}_copy-${m+1}`}))}function ji({name:o,holds:t},{target:e,read_only:n,volume:s},{root:i}){return t==="file"?{type:"bind",source:`${i}/volumes/${o}/_data/file`,target:e,read_only:n}:{type:"\
volume",source:o,target:e,read_only:n,volume:s}}function Yd(o,t){const n=Object.values(o.services).flatMap(({volumes:a=[]})=>a).flatMap(a=>{const c=Ii(a,o,t);return c?[{...c,read_only:a.read_only}]:[]}),
s=Kd(n,o.name,t);function i(a,c){const l=Ii(a,o,t);if(!l)return[a];const{target:u,read_only:d}=a,f=s.find(({type:$,source:S})=>$===l.type&&S===l.source);if(l.type==="volume")return[{...a,source:f?.name??
`external.${l.source}`,volume:{nocopy:!f,...a.volume}}];const h=a.type==="bind"||a.volume?.nocopy,p=a.type==="bind"?a:{...l,target:u,read_only:d},m=$=>(0,C.join)(u,(0,C.relative)(l.source,$)),y=$=>c.some(
S=>In(S.target,u)&&`${m($)}/`.startsWith((0,C.join)(S.target,"/"))),g=$=>In($,l.source)&&!y($),b=s.filter(({type:$,source:S,holds:L})=>$==="bind"&&g(S)&&(f!==void 0||L!=="nothing")),x=f?t.sockets.filter(
$=>g($)&&qn($)==="special"):[];return[f?ji(f,{...p,volume:{nocopy:h}},t):p,...b.map($=>ji($,{...p,target:m($.source),volume:{nocopy:!0}},t)),...x.map($=>({type:"bind",source:$,target:m($)}))]}const r=new Map;
for(const[a,{volumes:c=[]}]of Object.entries(o.services)){const l=c.flatMap(u=>i(u,c));l.some(u=>!c.includes(u))&&r.set(a,l)}return{standIns:s,mounts:r}}function Fs(o,t){const e=(0,_.dv)(o,"project.co\
nfig_files");return new O.Nj(`The container ${(0,_.Vb)(o)}${e?`, which was brought up from ${e},`:""} ${t}.`,e?"Stop it first. Or, to test that project as it runs, name exactly its files as `compose`,\
 and set COMPOSE_PROJECT_NAME if it was given a name.":"Stop it first.")}function zd({networks:o},t){const e=Object.values(o).filter(({external:n})=>!n);for(const n of e.flatMap(({ipam:s})=>s?.config??
[]).flatMap(({subnet:s})=>s??[])){const s=t.find(({IPAM:i})=>i?.Config?.some(({Subnet:r})=>r&&((0,Ht.gR)(n,r)||(0,Ht.gR)(r,n))));if(s)throw new O.Nj(`The Compose project has the fixed subnet ${n}, and\
 the network ${s.Name} holds those addresses.`,"If that is left from a stopped project, `docker compose down` removes it with the containers, and keeps named volumes. Or bring the project up, and the \
run uses it.")}}function Vd(o,t,e,n){zd(o,e);const s=Object.entries(o.services),i=s.flatMap(([,{ports:r=[]}])=>r).filter(({protocol:r="tcp"})=>r==="tcp").map(({host_ip:r="localhost",published:a})=>({host:r,
port:Number(a)}));for(const r of t){const a=(0,_.dv)(r,"project")===o.name,c=[...i,...a?n:[]].find(l=>(0,_.l)(r,l));if(c)throw Fs(r,`holds ${(0,wt.T0)(c)}, which the run needs`);for(const[l,{container_name:u,
networks:d={}}]of s){if(u===(0,_.Vb)(r))throw Fs(r,`has the container_name of ${l}`);const f=Object.keys(d).flatMap(p=>o.networks[p]?.external&&o.networks[p].name||[]),[h]=(0,_.Nd)(r).find(([p])=>f.includes(
p))??[];if(h&&a&&(0,_.eZ)(r).includes(l))throw Fs(r,`would get the traffic for ${l} on the external network ${h}`)}}}function Jd({services:o}){for(const[t,{volumes_from:e=[]}]of Object.entries(o)){const n=e.
find(s=>s.startsWith("container:")&&!s.endsWith(":ro"));if(n)throw new O.Nj(`The service ${t} has the volumes of ${n}, and the run would write to them.`,"Under `volumes_from`, name a service or add `:\
ro`. Or list the volumes themselves.")}}const Bs=(o,t)=>Object.assign(new Ve.Rw,{tag:o,items:t}),Li=(o,t)=>Object.fromEntries(Object.entries(o).map(([e,n])=>[e,t(n,e)])),Ni=o=>o.replace(/^docker\.io\/(library\/)?/,
"").replace(/:latest$/,"");function Us(o,{title:t,config:e}){const n=([s,{build:i,image:r=`${t}-${s}`}])=>i!==void 0&&[r,...i.tags??[]].map(Ni).includes(Ni(o));return Object.entries(e.services).find(n)?.[0]}
function Xd({context:o=".",dockerfile:t="Dockerfile",dockerfile_inline:e}){const n=(0,C.resolve)(o,t),s=e??((0,F.existsSync)(n)?(0,F.readFileSync)(n,"utf8"):""),i=a=>[...s.matchAll(a)].flatMap(([,c])=>c??
[]),r=i(/^\s*FROM\s.*\sAS\s+(\S+)/gim);return i(/(?:^\s*FROM\s+(?:--\S+\s+)*|--from=)(\S+)/gim).filter(a=>!r.includes(a))}function Qd(o,{build:t,image:e},n){const s=a=>`${n.config.name}-${a}`.toLowerCase();
if(!t){const a=e&&Us(e,n);return a?{image:s(a),pull_policy:"never"}:{}}const i=Xd(t).flatMap(a=>{const c=Us(a,n);return c&&c!==o?[[a,`service:${c}`]]:[]}),r={...t.tags&&{tags:Bs("!reset",[])},...t.cache_to&&
{cache_to:Bs("!reset",[])},...i.length>0&&{additional_contexts:Object.fromEntries(i)}};return{image:s(o),pull_policy:"build",...Object.keys(r).length>0&&{build:r}}}function _d(o,{config:t,taken:e}){const n=Object.
values(t.services).map(({container_name:c})=>c),s=c=>n.includes(c)&&e.containers.includes(c),i=["network_mode","pid","ipc"].flatMap(c=>{const[,l]=/^container:(.+)/.exec(o[c]??"")??[];return l&&s(l)?[[
c,`container:${t.name}-${l}`]]:[]}),{container_name:r,networks:a}=o;return!r||!s(r)?Object.fromEntries(i):{...Object.fromEntries(i),container_name:`${t.name}-${r}`,labels:{[_.Cg]:r},networks:a&&Li(a,()=>({
aliases:[r]}))}}function Zd(o){const{config:t,mounts:e,taken:n}=o,s=Li(t.services,(l,u)=>{const d=e.get(u);return{...Qd(u,l,o),..._d(l,o),volumes:d&&Bs("!override",d)}}),i=[...e.values()].flat().flatMap(
({type:l,source:u})=>l==="volume"&&u&&!(u in t.volumes)?u:[]).map(l=>[l,{external:!0,name:l.replace(/^external\./,"")}]),r=Object.entries(t.networks).filter(([,{name:l,external:u}])=>!u&&n.networks.includes(
l)).map(([l])=>[l,{name:`${t.name}_${l}`}]),a={services:s,volumes:Object.fromEntries(i),networks:Object.fromEntries(r)};return(0,Ve.As)(a,{defaultStringType:"QUOTE_DOUBLE",lineWidth:0,aliasDuplicateObjects:!1}).
replaceAll("$",()=>"$$")}const Ci=18e4,ts=o=>`${o}.compose.yml`,Ri=o=>`for mark in ${(0,Lt.hD)(o)}-*.due; do [ ! -e "$mark" ] || exit 0; done`,Pi=(o,t)=>(0,Lt.sh)(`${Ri(o)}; rm -f ${(0,Lt.hD)(ts(o))}`,
t);function qd(o,t,e,n){const s=(u,d)=>`names=$(${(0,Lt.aL)(t(...u).argv)}) || exit; [ -z "$names" ] || ${d}`,i=(u,...d)=>s(u,`${(0,Lt.aL)(t(...d).argv)} $names`),r=(u,d,f=[])=>({remove:i([u,"ls",...d],
u,"rm",...f),check:s([u,"ls",...d],`{ echo Docker keeps the ${u} $names. Another container may be using it.; exit 1; }`)}),a=[(0,_.nO)(o),"--format={{.Name}}"],c=[r("container",["--all",(0,_.nO)(o),"-\
-format={{.Names}}"],["--force","--volumes"]),r("network",a),r("volume",a),r("image",[`--filter=reference=${o}-*`,"--format={{.Repository}}:{{.Tag}}"])],l=c.map(({remove:u})=>u).join(`
`);return{what:`the Compose project ${o}`,run:[{argv:["sh","-c",'cat >"$0"',ts(e)],stdin:n,as:"docker"}],undo:[{...(0,Lt.sh)(`(${i(["ps","--quiet",(0,_.nO)(o)],"stop")}) || true`,"docker"),timeout:Ci},
{...(0,Lt.sh)(`for pause in 0.6 0; do
${l}
sleep $pause; done`,"docker"),timeout:Ci},Pi(e,"docker")],gone:(0,Lt.sh)([...c.map(({check:u})=>u),Ri(e),`[ ! -e ${(0,Lt.hD)(ts(e))} ]`].join(`
`),"docker")}}async function Di(o,{host:t,docker:e},n){const i=((await t.read(e(o,"ls","--quiet"))).match(/\S+/g)??[]).filter(r=>n?.includes(r)??!0);return JSON.parse(i.length>0&&(await t.exec(e(o,"in\
spect",...i))).stdout||"[]")}async function tu(o,t,e){const{host:n,docker:s,tag:i,folder:r,reached:a}=e,c=(0,_.vC)(t.name,i),l=`--project-name=${c}`,u=await o.wholeConfig(l),d=await(0,_.ts)(n,s,"--all"),
f=await Di("network",e),h=d.filter(({State:N})=>N.Running);Vd(t,h,f,a),Jd(u);const p=Object.values(u.volumes).map(N=>N.name),m=await Di("volume",e,p),y=(await n.read(s("info","--format={{.DockerRootDi\
r}}"))).trim(),{standIns:g,mounts:b}=Yd(u,{volumes:m,root:y,...Gd()}),x={containers:d.map(_.Vb),networks:f.map(({Name:N})=>N)},$={title:t.name,config:u,mounts:b,taken:x},S=(0,C.join)(r,i),L=o.with(ts(
S)),q=Object.values(t.services).flatMap(({build:N,image:ht})=>!N&&ht&&Us(ht,$)||[]).filter(N=>!(N in t.services)),K=[...q.length>0?[["build",...q]]:[],["up","--detach"]],A=g.map(({source:N})=>N);return{
name:c,compose:L,change:qd(c,s,S,Zd($)),data:A.length>0?{sources:A,script:Wd(g,c,y,s)}:void 0,upCommand:K.map(N=>(0,Lt.aL)(L.command(l,...N).argv)).join(" && "),async verify(){for(const[N,{volumes:ht=[]}]of Object.
entries((await L.wholeConfig(l)).services)){const Wt=b.get(N)?.map(({source:ee})=>ee),_t=ht.find(({source:ee})=>Wt?.includes(ee)===!1);if(_t)throw new O.Nj(`This Compose cannot replace the mount of ${_t.
source} in ${N}, so the run would write to it.`,"Install Docker Compose 2.24.4 or later.")}}}}const Ws=200,Fi=1e6,eu=3e4,Bi={atFirst:1e3,afterCrash:3e3},nu=1e3,Hs=({State:o})=>Date.now()-Date.parse(o.
StartedAt),Gs=({State:o})=>o.Status==="exited"&&o.ExitCode!==0;function es(o){const{State:t,RestartCount:e}=o;return Gs(o)?`exited with status ${t.ExitCode}`:t.Status==="restarting"?`keeps restarting,\
 with status ${t.ExitCode}`:t.Health?.Status==="unhealthy"&&t.Status==="running"?"is unhealthy":e>2?"keeps restarting":void 0}async function Ui({Id:o,State:t}){return(await(0,Hn.readFile)(`/proc/${t.Pid}\
/cgroup`,"latin1").catch(()=>"")).includes(o)?(await(0,St.dj)(t.Pid)).filter(({listens:n,local:s})=>n&&!(0,Ht.U9)(s.host)).map(({local:n})=>n.port):void 0}async function su({State:o},t){const e=async()=>(await(0,St.
dj)(o.Pid)).flatMap(({listens:s,inode:i})=>!s&&i||[]),n=await e();return await(0,se.v7)(nu,t),(await e()).some(s=>n.includes(s))}class ou{host;docker;list;healthy=new Set;workers=new Set;constructor(t,e,n){
this.host=t,this.docker=e,this.list=n}async findUnready({patience:t,signal:e},n){const s=Date.now(),i=({Config:d})=>t+(d.Healthcheck?.StartPeriod??0)/Fi;let r=[],a;const c=async()=>{const d=(await this.
list()).filter(({Id:h})=>n?.includes(h)??!0);r=[];for(const h of d)await this.isReady(h,n===void 0)||r.push(h);const f=r.filter(h=>Date.now()-s>i(h));return a=r.find(Gs)??f.find(es)??f[0],r.length===0||
a!==void 0};if(await(0,se.u4)(c,{within:1/0,every:Ws,signal:e}),e.throwIfAborted(),!a)return;const l=a.RestartCount>0&&!a.State.Health?.Status,u=`was not healthy within the ready_timeout of ${(0,j.a3)(
t)}`;return{container:a,problem:es(a)??(l?"keeps restarting":u)}}async untilListening(t,{patience:e,signal:n}){const s=async r=>{if(r.State.Status==="restarting")return!1;const a=(0,_.kK)(r).filter(({
HostPort:l})=>t.includes(Number(l))),c=a.length>0?await Ui(r):void 0;return a.every(({inner:l})=>c?.includes(l)??!0)},i=async()=>{const r=await this.list();return r.some(Gs)||(await Promise.all(r.filter(
_.Nq).map(s))).every(Boolean)};t.length>0&&await(0,se.u4)(i,{within:e,every:Ws,signal:n})}async withoutJobs(t,{patience:e,signal:n}){let s=[];const i=async l=>l.State.Status==="running"&&!this.workers.
has(l.Id)&&(await Ui(l))?.length===0,r=async l=>Hs(l)<e&&await i(l),a=async()=>(s=(await this.list()).filter(l=>t.includes(l.Id)&&(0,_.c_)(l)),!(await Promise.all(s.map(r))).includes(!0));await(0,se.u4)(
a,{within:e,every:Ws,signal:n}),n.throwIfAborted();for(const l of s)(0,_.rz)(l)||await i(l)&&!await su(l,n)||this.workers.add(l.Id);const c=s.filter(l=>(0,_.rz)(l)||!this.workers.has(l.Id));return t.filter(
l=>!c.some(({Id:u})=>u===l))}async isReady(t,e){const{Id:n,State:s,RestartCount:i}=t;if(s.Status!=="running")return(0,_.rz)(t);if(!s.Health?.Status)return i>0?Hs(t)>Bi.afterCrash:!e||!(0,_.Nq)(t)||Hs(
t)>Bi.atFirst;const r=`${n} ${s.StartedAt}`;return s.Health.Status==="healthy"||this.healthy.has(r)?!0:(await this.passesCheck(t)&&this.healthy.add(r),this.healthy.has(r))}async passesCheck({Id:t,Config:e}){
const{Test:[n,...s]=[],Timeout:i=0}=e.Healthcheck??{},r=n==="CMD-SHELL"?[...e.Shell??["/bin/sh","-c"],...s]:s,a=i/Fi||eu;return(await this.host.exec({...this.docker("exec",t,...r),timeout:a})).status===
0}}const iu=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,ru=6e4,Wi=(o,{host:t,docker:e})=>(0,_.ts)(t,e,"--all",(0,_.nO)(o),"--filter=label=com.docker.compose.oneoff=False");
function au(o,t){const e=(0,_.dv)(t,"project.working_dir")??"/",n=(0,_.dv)(t,"project.config_files")??"",s=n.split(",").map(i=>pn((0,C.resolve)(e,i)));return n===o.join()||s.join()===o.map(pn).join()}
class ns{files;context;absent;copy;name;title;services;secrets;readiness;cycled=new Set;constructor(t,e,n,s,i){this.files=e,this.context=n,this.absent=s,this.copy=i;const r=Object.entries(t.services);
this.name=i?.name??t.name,this.title=t.name,this.services=new Map(r.map(([a,{depends_on:c={}}])=>[a,Object.keys(c)])),this.secrets=Object.values(t.secrets),this.readiness=new ou(n.host,n.docker,()=>this.
containers())}static async open(t,e,n){await n.host.need(["docker"],"docker");const s=await Zn.find(n.host,n.docker,Ud(t,e)),i=await s.config(),r=await Wi(i.name,n),a=r.filter(({State:u})=>u.Running);
if(a.length===0||!a.every(u=>au(s.files,u))){const u=await tu(s,i,n);return new ns(i,u.compose.files,n,[],u)}const c=r.filter(u=>u.State.Status==="running"||(0,_.rz)(u)).map(u=>(0,_.dv)(u,"service")),
l=Object.keys(i.services).filter(u=>!c.includes(u));return new ns(i,s.files,n,l)}get isOurs(){return this.copy!==void 0}get variables(){const t=[":",";","|"].find(e=>!this.files.join().includes(e))??`\

`;return{COMPOSE_PROJECT_NAME:this.name,COMPOSE_FILE:this.files.join(t),COMPOSE_PATH_SEPARATOR:t}}get change(){return this.copy?.change}get commands(){const{data:t,upCommand:e}=this.copy??{},n=t?.sources.
map(s=>`# give the project its own copy of ${s}`)??[];return e?[...n,e]:[]}async members(){return(0,_.lS)(await this.containers())}async up(t,e,n,s){if(!this.copy)return;const i=async d=>{const f=t.launch(
d);return await(0,G.Wh)(f.exited,n).finally(()=>f.stop(0))===0?void 0:(0,Lt.w$)(f.output().replace(iu,""))},{data:r,upCommand:a}=this.copy;await this.copy.verify();const c=r&&await i(r.script);if(c!==
void 0)throw new O.Nj(`The Compose project could not get its own copy of its data: ${c}`,`Docker must be able to read ${r?.sources.join(", ")}, and have room for it. A mount with \`:ro\` needs no copy.`);
const l=await i(a);if(l===void 0)return await this.readiness.untilListening(s,{patience:e,signal:n}),this.untilReady(t,{patience:e,signal:n});const u=(await this.containers()).find(es);throw u?await this.
blame(u,es(u),t):new O.Nj(`The Compose project did not come up: ${l}`,/additional contexts/.test(l)?"Install Docker's buildx plugin. One image starts from another service's, and only buildx can give i\
t the copy's own build of that.":"Run `docker compose up` by hand to see all that it says.")}async restart(t,e,n,s){const i=await this.readiness.withoutJobs(t,{patience:n,signal:s}),r=(await this.containers()).
filter(({State:l})=>l.Status!=="exited"),c=r.filter(l=>(0,_.nJ)(l,r)!==l&&i.includes((0,_.nJ)(l,r).Id)).map(({Id:l})=>l);for(const l of[...i,...c])this.cycled.add(l);for(const l of[i.filter(u=>!c.includes(
u)),c])l.length>0&&await this.runDocker("restart","-t","1",...l);await this.untilReady(e,{patience:n,signal:s},[...r.map(({Id:l})=>l),...i])}withoutJobs(t,e){return this.readiness.withoutJobs(t,e)}mayFinish(t){
return(0,_.c_)(t)&&!this.readiness.workers.has(t.Id)}isDone(t){return(0,_.rz)(t)&&(0,_.c_)(t)&&!this.cycled.has(t.Id)}async stop(t){for(const e of t)this.cycled.add(e);await this.runDocker("stop","-t",
"1",...t),await this.runDocker("wait",...t)}async terminate(t){for(const{Id:n}of t)this.cycled.add(n);const e=({Id:n,Config:s})=>this.context.host.exec(this.context.docker("kill",`--signal=${s.StopSignal||
"SIGTERM"}`,n));await Promise.all(t.map(e))}async launch(t){await this.runDocker("start",...t)}async start(t,e,n,s){await this.launch(t),await this.untilReady(e,{patience:n,signal:s},t)}containers(){return Wi(
this.name,this.context)}runDocker(...t){return this.context.host.read({...this.context.docker(...t),timeout:ru})}async untilReady(t,e,n){const s=await this.readiness.findUnready(e,n);if(s)throw await this.
blame(s.container,s.problem,t)}async blame(t,e,n){const{host:s,docker:i}=this.context,{stdout:r}=await s.exec((0,Lt.sh)(`${(0,Lt.aL)(i("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,_.dv)(t,"s\
ervice")??(0,_.Vb)(t);n.keepSecretsOf({name:a,variables:(0,_.ht)(t)});const c=(0,$e.lS)(n.mask(r));return new O.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}const cu=/(^|[\s;&|(])sudo\s/;async function lu({scan:o,background:t},e,n){if(!o||t.length===0)return;if(!o.sandbox)return{why:"it was switched off"};let s=await(0,Qn.kU)(
n);return"why"in s&&s.why.endsWith("is not installed")&&(await e.need(["nft","ip","ss"],"root").catch(()=>{}),s=await(0,Qn.kU)(n)),"why"in s?s:s.name==="user_namespace"&&t.some(({run:i})=>cu.test(i))?
{why:"a start command uses sudo, which does not work in a user namespace"}:new Ei(s)}const du=3e5,uu=`[ -e "$0" ] || exit 0
sh -ec "$1" >"$0" 2>&1 && exec rm -f "$0"
set -- "$1" $?
printf '%s\\n(It was: %s)\\n' "$(tail -c 4000 "$0")" "$(printf %s "$1" | tr '\\n' ' ')" >&2
: >"$0"
exit "$2"`,Ks=(...o)=>({argv:o,as:"script"});function hu(o,t,e,n){const s=o.map((a,c)=>({source:a,mark:(0,C.join)((0,Nt.MT)(t),`${e}-${c}.due`)})),i=s.map(({mark:a})=>a),r=Object.entries(n??{}).map(([
a,c])=>`${a}=${c}`);return{what:"what `teardown` removes",run:[Ks("touch",...i)],undo:[...s.map(({source:a,mark:c})=>({...Ks("env",...r,"sh","-c",uu,c,a),timeout:du})),...n?[Pi((0,C.join)((0,Nt.MT)(t),
e),"script")]:[]],gone:Ks("sh","-c",'while [ $# -gt 0 ]; do [ ! -e "$1" ] || exit; shift; done',"sh",...i)}}var jn=v(43345);const fu=20,Hi=[{family:4,source:"ip saddr",type:"ipv4_addr"},{family:6,source:"\
ip6 saddr",type:"ipv6_addr"}],mn=(o,t)=>(0,_.Nd)(o).filter(([e])=>t.includes(e)).flatMap(([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean),pu=Hi.map(({family:o,source:t})=>`${t} @clients${o}\
 ${t} != @spared${o}`);function Gi({server:o,networks:t,clients:e,strangers:n},s){const i=(0,_.Nd)(o).flatMap(([d,f])=>t.includes(d)?f:[]),r=i.flatMap(d=>[`${d.IPAddress}/${d.IPPrefixLen}`,`${d.GlobalIPv6Address}\
/${d.GlobalIPv6PrefixLen}`]),a=e.map(d=>mn(d,t)),c=a.length>0&&a.every(({length:d})=>d>0)?a.flat():r,l=i.flatMap(({Gateway:d,IPv6Gateway:f})=>[d,f]),u=[...s,...l,...[o,...n].flatMap(d=>mn(d,t))];return Hi.
flatMap(({family:d,type:f})=>Object.entries({clients:c,spared:u}).map(([h,p])=>({name:`${h}${d}`,type:f,elements:[...new Set(p)].filter(m=>(0,Ht.Ap)(m)===d)})))}function mu(o,t,e){const{argv:n}=(0,_.uv)(
o)("events",`--since=${t/1e3}`,"--filter=type=network","--format={{.TimeNano}}"),s=Oi((0,Lt.aL)(n),{cwd:"/",env:o,mask:c=>c}),i=new AbortController;async function r(){let c="";for(;!i.signal.aborted;){
const l=s.output();l!==c&&await e().catch(()=>{}),c=l,await se.ml.pause(fu,i.signal)}}const a=r();return async()=>{i.abort(),await Promise.all([s.stop(0),a])}}const ss={message:"share one network thro\
ugh `network_mode`, where no relay can come between them.",hint:"List a further Compose file that gives each its own network, or aim `container_pause` or `container_kill` at it."};function Ki({client:o},t,e,n,s){
const r=(o===void 0?n.filter(l=>s.isOfService(l)):(0,jn.k)(o,n,s.env.COMPOSE_PROJECT_NAME)).map(l=>(0,_.nJ)(l,n)),a=n.filter(l=>l.Id!==t.Id&&(0,_.Nd)(l).some(([u])=>e.includes(u))),c=a.filter(l=>r.includes(
l));return{server:t,networks:e,clients:c,strangers:a.filter(l=>!c.includes(l))}}function wu(o,t,e){const{name:n,host:s,client:i}=o,r=e.env.COMPOSE_PROJECT_NAME,a=t.filter(({State:S})=>S.Running),c=S=>(0,jn.
k)(S,t,r).filter(L=>a.includes(L)),l=S=>(0,_.nJ)(S,t),u=i===void 0?void 0:(0,jn.k)(i,t,r);if(u?.length===0){const S=`Name it as \`docker ps\` or the Compose file does.${(0,wt.ZA)(i??"",a.flatMap(_.eZ))}`;
throw new O.Nj(`No running container is called "${i}", the client of ${n}.`,S)}const d=u?.map(l).flatMap(_.Nd).map(([S])=>S),f=S=>(0,_.Nd)(S).map(([L])=>L).filter(L=>d?.includes(L)??!0),h=(0,Ht.Ap)(s)?
a.filter(S=>mn(S,f(S)).includes(s)):c(s),p=h.filter(S=>e.isOfService(S)),m=[...new Set((p.length>0?p:h).map(l))].filter(S=>f(S).length>0),[y]=m,g=S=>a.filter(L=>l(L)===S),b=S=>{const L=(0,_.lS)(g(S)).
map(q=>q.name);return new O.Nj(`The dependency ${n}: ${L.join(" and ")} ${ss.message}`,ss.hint)},x=u?.map(l).find(S=>g(S).length>1&&(S===y||(0,Ht.U9)(s)));if(x)throw b(x);if(!y||m.length>1){const S=i?
` on a network of ${i}`:"",L=y?`is ${m.length} containers`:`is no running container${S}`;throw new O.Nj(`The dependency ${n}: ${s} ${L}.`,"A container's dependency must be one other container, on a ne\
twork that the two share.")}const $=Ki(o,y,f(y),t,e);if($.clients.length===0&&g(y).length>1)throw b(y);return $}async function gu({name:o},{local:t,env:e}){const{stdout:n}=await t.host.exec((0,_.uv)(e)(
"info","--format={{.SecurityOptions}}"));if(n.includes("name=rootless"))throw new O.Nj(`Docker runs rootless, so no relay can come between ${o} and the containers that dial it.`,"Use a daemon that run\
s as root, through DOCKER_HOST or DOCKER_CONTEXT. Or run the service on this machine, and let it dial the dependency's published port.")}function yu(o,t,e){const{name:n,port:s,client:i="the other cont\
ainers"}=o,{local:r,env:a}=t,c={aim:{},commands:[`# in the network of ${o.host}, redirect port ${s} from ${i} to a relay in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],async apply(l,u){
await gu(o,t);const d=Date.now(),f=()=>(0,_.ts)(r.host,(0,_.uv)(a),"--all"),h=wu(o,await f(),t),{server:p,networks:m,clients:y}=h,g=await(0,jn.F)(p.Id,r.host,a),b=mn(p,m);c.aim={ports:[s],addresses:b};
const x=[...process.getuid?.()===0?[]:["sudo","-n"],...(0,xe.G2)(g,{argv:[]}).argv],$=await l.listen(x,{hosts:b.slice(0,1),port:s}),L=(await Promise.all(b.map(ht=>r.host.exec({argv:["ip","-o","route",
"get",ht]})))).flatMap(({stdout:ht})=>/ src (\S+)/.exec(ht)?.[1]??[]),q=pu.map(ht=>({match:ht,port:s,relay:$})),K=await jo(g,e,q,l,u,Gi(h,L)),A=mu(a,d,async()=>Io(g,e,Gi(Ki(o,p,m,await f(),t),L))),N=()=>A().
then(()=>K.undo());t.serving.add(p.Id);try{const ht=(ae,xt)=>{const ie=(0,wt.T0)({host:xt,port:0}).replace(/:0$/,""),ue=["state","established","sport","=",`:${s}`,"dst",ie];return(0,xe.G2)(g,{argv:["s\
s",ae,...ue]})},Wt=[];for(const ae of y)(await Promise.all(mn(ae,m).map(ie=>g.host.read(ht("-tnH",ie))))).join("").trim()&&Wt.push(ae);const _t=await t.restart(Wt.map(({Id:ae})=>ae)),ee=Wt.filter(({Id:ae})=>_t.
includes(ae)).flatMap(ae=>mn(ae,m)),oe=await Lo(g,ee.map(ae=>ht("-tK",ae)),n);return{...K,undo:N,note:oe,idle:`${i} never dialled ${(0,wt.T0)(o)}. Check the port, and that the probes make the service \
use it`}}catch(ht){throw await N(),ht}}};return c}function vu({name:o,host:t,port:e},n,s){const i=(0,Ht.U9)(t)?t:"127.0.0.1",r={hosts:[t],port:e};return{aim:{ports:[e],addresses:[t]},commands:[`# rela\
y ${o} in this process, and point ${n.name} at it`],undo:[`# close the relay of ${o}`],async apply(a){async function c(l){const u=await a.listen({host:i==="localhost"?"127.0.0.1":i,port:0},r,l);i==="l\
ocalhost"&&await a.listen({host:"::1",port:u},r,l).catch(()=>{});const d=n.portOnly?String(u):(0,wt.T0)({host:i,port:u});return{[n.name]:n.before+d+n.after}}return{variables:await c(!1),forChecks:s?await c(
!0):void 0,idle:`the service never dialled ${o}. It must be started under \`background\`, and take the address from ${n.name}`}}}}class Ln{dependency;hosts;sandbox;commands;undo;relay;flags;constructor(t,e,n){
this.dependency=t,this.hosts=e,this.sandbox=n,this.commands=[`# relay ${(0,wt.T0)(t)} where it leaves the sandbox`],this.undo=[`# close the relay of ${(0,wt.T0)(t)}`],this.flags={isDown:!1,isExclusive:!t.
guessed}}get aim(){const{dependency:t,hosts:e}=this;return(0,wt.Y_)(t)?{sockets:e}:{ports:[t.port],addresses:e}}async apply(t){const{dependency:e,flags:n}=this,{gateway:s}=this.sandbox;this.relay=t,await s.
route(t.id,this.addressesOf(this.hosts),n);let i=0;const r=async()=>i=await s.refusedAt(this.addressesOf(this.hosts));return{idle:`the service never dialled ${e.name} at ${(0,wt.T0)(e)}. Check the add\
ress, and that the probes make the service use it`,...!(0,wt.Y_)(e)&&{refuse:a=>this.change({isDown:a}),dropPackets:a=>this.change({silenced:a}),packetCounts:async()=>({refused:n.isDown?await r():i,bypassed:0}),
refused:async()=>n.isDown?r():i}}}async add(t){!this.relay||this.hosts.includes(t)||(this.hosts.push(t),await this.sandbox.gateway.route(this.relay.id,this.addressesOf([t]),this.flags))}async change(t){
await this.sandbox.gateway.change(this.addressesOf(this.hosts),Object.assign(this.flags,t))}addressesOf(t){const{port:e}=this.dependency;return t.map(n=>({protocol:(0,wt.Y_)({host:n,port:e})?"unix":"t\
cp",host:n,port:e}))}}async function Yi({name:o,host:t},e){if([...bn,"localhost","0.0.0.0","::"].includes(t))return t==="::1"?bn.toReversed():bn;if((0,Ht.Ap)(t))return[t];const{stdout:n}=await e.host.
exec({argv:["getent","ahosts",t]}),s=[...new Set(n.match(/^\S+/gm))].filter(Ht.Ap);if(s.length>0)return s;throw new O.Nj(`The address of ${o}, ${t}, does not resolve on this machine.`,"Correct it. If \
that is how a container knows it, name that container as `client`.")}function zi(o){const{message:t,hint:e,kind:n}=(0,O.H_)(o);throw new O.Nj(t,`${e} A dependency with \`env\` in place of \`address\` need\
s no root and no tools.`,{kind:n})}async function $u(o,t,e,n){const{name:s,port:i}=o,r=await Yi(o,t),a=r.map(d=>({host:d,port:i})),{trial:c,...l}=No(t,e,a);await t.host.need(["nft","ss"],"root").catch(
zi);for(const d of c)await t.host.read(d).catch(zi);const u=`the service never dialled ${s} at ${(0,wt.T0)(o)}. Check the address, and that the probes make the service use it`;return{...l,aim:{ports:[
i],addresses:r},async apply(d,f){n&&await d.serveOnly({service:n,port:i});const h=n?await(0,St.Hh)(i,n):[];return{...await Co(t,e,a,d,{lifetime:f,what:s,spared:h,ownPorts:n&&(()=>(0,St.KF)(i,n))}),idle:u,
isShared:h.length>0}}}}var Vi=v(41692);const Ys="NODE_EXTRA_CA_CERTS",Ji=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],bu=["/et\
c/ssl/certs/ca-certificates.crt","/etc/pki/tls/certs/ca-bundle.crt","/etc/ssl/cert.pem"];function zs(o,{cwd:t,env:e}){const n=e[o]&&(0,C.resolve)(t,e[o]);return n&&(0,F.existsSync)(n)?(0,F.readFileSync)(
n,"utf8"):void 0}function Xi(){const o=bu.find(t=>(0,F.existsSync)(t));return o?(0,F.readFileSync)(o,"utf8"):Vi.rootCertificates.join(`
`)}const Qi=(o,t)=>o===void 0?[...Vi.rootCertificates,Xi(),...[Ys,...Ji].flatMap(e=>zs(e,t)??[])]:[(0,te.RZ)(o,t.cwd)];async function ku(o,t,e,{tag:n,lifetime:s}){const i=(0,C.join)((0,dt.tmpdir)(),`c\
haos-action-${n}`);let r=()=>Promise.resolve((0,F.rmSync)(i,{recursive:!0,force:!0}));if(process.platform==="win32")(0,F.mkdirSync)(i);else{const l={what:"the run's certificates",run:[{argv:["mkdir","\
-m","755",i]}],undo:[{argv:["rm","-rf",i]}],gone:(0,Lt.sh)(`[ ! -e ${(0,Lt.hD)(i)} ]`)};r=await t.hold(l,s)}const a=zs("SSL_CERT_FILE",e)??Xi(),c={};for(const l of[Ys,...Ji])c[l]=(0,C.join)(i,`${l}.pe\
m`),(0,F.writeFileSync)(c[l],`${zs(l,e)??(l===Ys?"":a)}
${o}
`);return{variables:c,remove:r}}function _i(o,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:o,unit:"per_second",...Bn.jn,open:()=>Promise.resolve(e)}}class Vs{dependency;redirect;running;commands;undo;constructor(t,e){
this.dependency=t,this.redirect=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:s,host:i,port:r,scheme:a,ca:c,variable:l,readsHttp:u,guessed:d,isScanned:f}=this.dependency,h=ws({label:s||(0,wt.T0)(
{host:i,port:r}),fail:n});try{const p=l&&new URL(`${a??"http"}://${(0,wt.T0)({host:i,port:r})}`).host;(u||d)&&await h.readHttp(p,d),d&&await h.overhear(),(d??f)&&await h.follow();const m=l!==void 0||(0,Ht.
U9)(i)?["localhost","127.0.0.1","::1"]:[],y=[...new Set([i,...m])],g=this.opensTls&&{names:y,host:i,orAsAsked:!l,ca:Qi(c,t)},b=g?await h.openTls(g):void 0,x=await this.redirect.apply(h,e);return this.
running={...x,relay:h},{...x,authority:b,undo:x.undo??h.close}}catch(p){throw await h.close(),p}}async find(t,e){let n;const s=async()=>(n=await this.running?.relay.whyUnreachable(),!n);if(!(await s()||
await(0,se.u4)(s,{within:t,every:200,signal:e})))throw new O.Nj(`Nothing listens at ${(0,wt.T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the e\
xperiment, or under `setup`, `compose` or `background`. Or correct its address.")}gauges(t=this.dependency.name){const{connections:e,calls:n}=(0,Bn._q)(t);return[this.rate(e,"connections"),...this.dependency.
readsHttp?[this.rate(n,"calls")]:[]]}traffic(){return _i((0,Bn.lz)(this.dependency.name),async()=>await this.running?.relay.bytesSent()??0)}rate(t,e){return _i(t,async()=>{if(!this.running)throw new Error(
"its relay is not in");const n=await this.running.relay.counts();if(n.connections===0)throw new Error(this.running.idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.
name} is not HTTP/1`);const s=e==="connections"?await this.running.refused?.():void 0;return n[e]+(s??0)})}}class xu{experiment;local;runtime;context;byName=new Map;notes=[];project;sandbox;scanned;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,s){
this.experiment=t,this.local=e,this.runtime=n,this.context=s}get aims(){return[...this.byName.values()].map(({redirect:t})=>t.aim)}async prepare(t,e){const{sandbox:n,local:s}=this;if(t.ca!==void 0&&Qi(
t.ca,this.runtime.execContext),!n||e||this.isBetweenContainers(t))return new Vs(t,await this.redirectFor(t,e));const i=await Yi(t,s).catch(a=>t.variable?[]:Promise.reject(a)),r={...t,variable:void 0};
return new Vs(r,new Ln(r,[...i],n))}async connectOne(t){const{execContext:e,scope:n,warn:s}=this.runtime,i=await t.apply(e,this.lifetime,n.end);return this.undos.set(t,i.undo),i.note&&(this.notes.push(
i.note),s(i.note)),Object.assign(e.env,i.variables),e.forChecks={...e.forChecks,...i.forChecks},i.authority}async connect(t=()=>!0){const{runtime:e,lifetime:n}=this,{execContext:s,scope:i}=e;let r;for(const c of this.
inOrder().filter(l=>!this.undos.has(l)&&t(l)))i.signal.throwIfAborted(),r=await this.connectOne(c)??r;if(!r)return;const a=await ku(r,this.local.host,s,{tag:this.context.nextTag(),lifetime:n});this.distrust=
a.remove,Object.assign(s.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([s])=>t(s)))this.undos.delete(e),e.running=void 0,await n().catch(this.runtime.scope.end)}async close(){
await this.distrust?.().catch(this.runtime.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[...this.byName.values()].filter(({dependency:n})=>!n.guessed);
await Promise.all(e.map(n=>n.find(t,this.runtime.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:s}){return!n&&(e!==void 0||s===!0||this.project?.services.has(t)===!0)}async redirectFor(t,e){
const{name:n,variable:s,scheme:i,readsHttp:r}=t,{local:a}=this,c=this.experiment.probes.some(({kind:d})=>d==="request");if(s)return vu(t,s,c);const l=`chaos_${this.context.nextTag().replaceAll("-","_")}\
_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return $u(t,a,l,e);if(r&&i==="https")throw new O.Nj(`The TLS of ${n} cannot be opened, since a container cannot be made to trust t\
his run's certificate.`,"Use its plain-HTTP port, or only faults and criteria that need no HTTP.");await a.host.need(["nft","ss","nsenter","ip"],"root"),await a.host.need(["docker"],"docker");const u={
local:a,env:this.context.env,serving:this.serving,isOfService:d=>this.isOfService(d),restart:d=>this.restartOwn(d)};return yu(t,u,l)}isOfService(t){const{project:e,scanned:n}=this;return e?(0,_.dv)(t,
"project")===e.name&&!e.isDone(t):n?.includes(t.Id)??!0}inOrder(){const t=[...this.byName.values()],e=n=>[...this.project?.services.get(n)??[],...t.filter(({dependency:s})=>s.client===n).map(({dependency:s})=>s.
host)];return t.sort((n,s)=>wn(n.dependency.host,e)-wn(s.dependency.host,e))}async restartOwn(t){const{project:e,runtime:n}=this,s=e?.isOurs?await e.members():[],i=t.filter(r=>s.some(a=>a.id===r)&&!this.
serving.has(r));return i.length>0&&await e?.restart(i,n.execContext,this.experiment.ready_timeout,n.scope.signal),t.filter(r=>!i.includes(r))}}const wn=(o,t,e=[])=>e.includes(o)?0:Math.max(0,...t(o).map(
n=>1+wn(n,t,[...e,o]))),Js=18e5;class Su{experiment;sites;runtime;context;relays;members=[];project;checkCommands;withoutSandbox;original;tag;isStarted=!1;undos=[];constructor(t,e,n,s){this.experiment=
t,this.sites=e,this.runtime=n,this.context=s,this.relays=new xu(t,e.local,n,s)}get locks(){return this.project?[`the Compose project ${this.project.title}`]:this.original?.locks??[]}get sandbox(){return this.
relays.sandbox}get entrances(){return this.experiment.probes.flatMap(t=>t.kind==="request"?(0,un.Nu)(t):[])}get listing(){const{setup:t,background:e,teardown:n}=this.experiment,s=[...this.project?.commands??
[],...t,...e.map(({run:r})=>r)],i=[...n,...this.project?.change?.undo.map(Lt.Tg)??[]];return s.length+i.length>0?{commands:s,undo:i}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,
dependencies:n,faults:s}=this.experiment,{local:i}=this.sites;if(t!==void 0){const{env:a}=this.context;this.tag=this.context.nextTag();const c=n.filter(({client:l})=>l===void 0);this.project=await ns.
open(t,this.runtime.execContext.cwd,{host:i.host,docker:(0,_.uv)(a),tag:this.tag,folder:(0,Nt.MT)(a),reached:[...this.entrances,...c].filter(({host:l})=>(0,ne.YY)(l))}),this.relays.project=this.project;
for(const{file:l,environment:u=""}of this.project.secrets)this.runtime.execContext.keepSecret((l?(0,Tt.u)(l):this.context.env[u])??"");this.project.absent.length>0&&await this.tellOfAbsent(this.project);
for(const l of[this.context.env,this.runtime.execContext.env])Object.assign(l,this.project.variables)}e.length>0&&await i.host.need(["sh"],"script"),this.withoutSandbox===void 0&&await this.chooseSandbox();
for(const a of n)this.relays.byName.set(a.name,await this.relays.prepare(a));const r=[...this.project?.services.keys()??[]];for(const{target:a}of s){if(a.container===void 0||r.includes(a.container))continue;
const c=(0,wt.ZA)(a.container,r);c&&this.runtime.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){if(this.isStarted)return;this.isStarted=!0;const{experiment:e,project:n,runtime:s}=this,
{host:i}=this.sites.local,r=t+Js*(e.setup.length+1),a=this.localEntrances;if((n?.isOurs||e.setup.length>0)&&s.emit({type:"phase",phase:"setup"}),n?.change){this.undos.push(await i.hold(n.change,r));const c=e.
setup.length+e.background.length>0?[]:a.map(({port:l})=>l);await this.limited("Bringing the Compose project up",l=>n.up(s.execContext,e.ready_timeout,l,c))}if(e.teardown.length>0){const c=hu(e.teardown,
this.context.env,this.tag??this.context.nextTag(),n?.variables);this.undos.push(await i.hold(c,r))}for(const c of e.setup)await this.limited("A command of `setup`",l=>this.runSetup(c,l));e.background.
length>0&&!this.original&&await this.lookForEarlierServer(a),this.relays.lifetime=r,this.undos.push(()=>this.relays.close()),this.sandbox&&await this.open(this.sandbox),await this.relays.connect(),this.
members=await n?.members()??[]}async close(){for(const t of this.undos.splice(0).reverse())await t().catch(this.runtime.scope.end)}get localEntrances(){return this.entrances.filter(({host:t})=>(0,ne.YY)(
t))}async chooseSandbox(){const t=this.original?.sandbox,e=t?new Ei(t.privileges,t):await lu(this.experiment,this.sites.local.host,this.context.env);e&&"why"in e?this.withoutSandbox=e.why:this.relays.
sandbox=e}async open(t){const{execContext:e,scope:n}=this.runtime;this.undos.push(()=>t.close());const s=this.entrances.map(({port:i})=>i);Object.assign(e,await t.open(s,{...e,env:this.context.env},n.
end))}async tellOfAbsent({name:t,absent:e}){const n=`The Compose project ${t} is up already and is used as it is, without ${e.join(", ")}.`,s="`docker compose up --detach` starts the rest.",{setup:i,background:r}=this.
experiment,a=this.localEntrances;if(i.length+r.length>0||(await(0,St.a5)(a)).length===a.length)return this.runtime.warn(`${n} ${s}`);throw new O.Nj(`${n} Nothing listens where the probes go.`,`${s} Or\
 stop the project, and the run brings up a copy of all of it.`)}async lookForEarlierServer(t){const e=await(0,St.a5)(t);e[0]&&(this.checkCommands=await Dd(e,this.experiment.background,this.runtime.execContext),
!(this.project||this.experiment.setup.length>0)&&this.runtime.warn(`Something was listening at ${(0,wt.T0)(e[0])} before the start command ran, and the probes measure that. If the command is meant to \
serve there, stop the other program.`))}async limited(t,e){const{clock:n,scope:s}=this.runtime;s.signal.throwIfAborted();const i=new O.Nj(`${t} took over ${(0,j.a3)(Js)}.`,"Do that in an earlier step."),
r=n.after(Js,()=>s.end(i));await e(s.signal).finally(r)}async runSetup(t,e){const n=this.runtime.execContext.launch(t);this.undos.unshift(()=>n.stop(1e3));const s=await(0,G.Wh)(n.exited,e).catch(async a=>{
throw await n.stop(1e3),a});if(s===0)return;const{error:i}=(0,$e.aN)(n.output()),r=(0,$e.lS)(n.output());throw new O.Nj(`A command of \`setup\` exited with status ${s}${i?`: ${i}`:"."}`,`It was: ${t}${r&&
`
Its output ends:
${r}`}`)}}class os{scope;env;sites;runtime;provision;warnings=[];sharedDrivers;ownsSites;constructor(t,e){const{world:n,journal:s,nextTag:i,readOnlySites:r}=e;this.scope=new G.DK(n.signal),this.env={...n.
env};const a=t.compose===void 0?r:void 0;this.ownsSites=!a,this.sites=a??new fs.L({...n,env:this.env,journal:s,onLost:this.scope.end}),this.runtime=this.runtimeFor(e,t.range?Mi(n.emit):n.emit),this.provision=
new Su(t,this.sites,this.runtime,{env:this.env,nextTag:i})}async close(){await this.provision.close(),this.scope.close(),this.ownsSites&&await this.sites.close()}runtimeFor({world:t,request:e,secrets:n},s){
const{cwd:i}=t,r={...t.env},a=u=>n.hidePrinted(u),c={cwd:i,env:r,mask:a,keepSecret:u=>n.add(u),keepPassingSecret:u=>n.addPassing(u),keepReadable:u=>n.spareMade(u),keepSecretsOf({name:u,variables:d}){n.
spare(u),n.addVariables(d)},monitoringUrl:e.monitoringUrl,launch:(u,d,f)=>Oi(u,{cwd:i,env:{...r,...d},mask:a},f&&c.launchers?.[f])},l=u=>{this.warnings.includes(u)||(this.warnings.push(u),s({type:"war\
ning",message:u}))};return{clock:se.ml,scope:this.scope,execContext:c,emit:s,warn:l}}}class Mu{experiment;suite;inherited;progress={warnings:[]};context;constructor(t,e,n){this.experiment=t,this.suite=
e,this.inherited=n,this.context=n??new os(t,e)}async withPlan(t,e){const{experiment:n,suite:s,progress:i,context:r}=this,{scope:a,runtime:c,provision:l}=r,u=i.decision!==void 0;let d;return r.warnings=
i.warnings,await a.attempt(async()=>{c.emit({type:"phase",phase:"preflight"}),(0,Qc.x)(n).forEach(c.warn);const f=await(0,G.Wh)(this.planner().first(),a.signal);if((!u||!f)&&this.auditDecision(),!(!f||
!s.journal)){this.inherited||Xc(f.rules,s.startedAt,s.world,a);try{await l.start(t);const h=await(0,G.Wh)(this.planner().onceProvisioned(f),a.signal);h&&(d=await e(h))}catch(h){a.end(h)}i.decision?.violations.
length&&this.auditDecision()}}),d}planner(t=this.experiment){return new Os(t,this.suite,{...this.context,progress:this.progress})}planStage({planned:t,rules:e},n=this.experiment){return li(n,t,e,this.
context.provision,this.context.env)}async finishPlan(t){const e=await this.planner().onceStarted(t);return e&&await $l(this.experiment,e,this.context.sites),e}tryMeasure(t){try{return this.progress.decision?.
violations.length===0?t():void 0}catch(e){this.context.scope.end(e);return}}measure(t){const e=fd(t,this.context.scope.errors);return xi(e,ei(this.experiment,e),this.saveLogs(e))}saveLogs({processes:t}){
return t.map(e=>{try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){this.context.runtime.warn(`The output of ${e.name} could not be saved: ${(0,O.bD)(n)}.`);return}})}auditDecision(){
const{experiment:t,suite:e,progress:n}=this,s=Rs(t,e,n,[]);e.audit.decision(s,t.parameters,e.journal?"run":"plan")}}const Xs=(o,t)=>t.toSorted((e,n)=>(0,ve._S)(o,e.value)-(0,ve._S)(o,n.value));function Ou(o,t){
const e=Math.sqrt(o*t),n=Number(e.toPrecision(2));return Math.abs(n-e)<Math.abs(o-t)/8?n:Number(e.toPrecision(3))}function Zi(o,t){if(t.length>=(0,ve.OC)(o))return;const e=Xs(o,t),n=e.findIndex(({outcome:a})=>a===
"breaks"),s=(0,ve.Id)(o).find(a=>!t.some(c=>c.value===a));return n<0&&s!==void 0?s:[e.findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,l]=[e[a-1]?.value,e[a]?.value];return c===void 0||l===
void 0?[]:(0,ve._S)(o,l)/(0,ve._S)(o,c)>ve.Nd+1e-9?Ou(c,l):[]})[0]}function qi(o,t){const e=Xs(o,t),n=e.findIndex(({outcome:r})=>r!=="holds"),s=(n<0?e:e.slice(0,n)).at(-1)?.value,i=e.find(({outcome:r})=>r===
"breaks")?.value;return{parameter:o.parameter,unit:o.unit,holds:s,breaks:i,steps:e}}function tr(o,t){const e=(0,ve._S)(o,o.required?.value??o.from),n=Xs(o,t).filter(({value:s})=>(0,ve._S)(o,s)<=e);return n.
find(({outcome:s})=>s==="breaks")??n.find(({outcome:s})=>s!=="holds")??n.at(-1)}function Eu(o,t){const e=tr(o,t);return e?.outcome==="breaks"?"missed":e?.outcome==="holds"&&e.value===(o.required?.value??
o.from)?"met":"inconclusive"}function er({parameter:o,unit:t="number",holds:e,breaks:n,steps:s}){const i=c=>(0,j.Fl)(c,t),r=s.find(({outcome:c})=>c==="inconclusive");if(e===void 0)return n!==void 0&&!r?
`It breaks already at ${o} ${i(n)}.`:`It was not seen to hold at any ${o}${n===void 0?"":`, and breaks at ${i(n)}`}.`;const a=`It holds to ${o} ${i(e)}`;return n!==void 0?`${a}, and breaks at ${i(n)}.`:
r?`${a}, and from ${i(r.value)} on it could not be told.`:`${a}, the harshest that was tried.`}async function nr(o,t,e=()=>!1){const{scope:n}=o.runtime,s=await Tn(o,t);o.trial?.scope.errors.filter(e).
forEach(n.end);const i=!o.hasEnded&&(0,tn.A)(o.experiment,s)?.state!=="overdue";if(!i||n.signal.aborted)return{history:s,hasRecovered:i};const r=await o.observer.readBack(n.signal);return{history:{...s,
verifications:r},hasRecovered:i}}const Tu={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},Au=.45,sr=o=>o.subject!==void 0&&o.phase==="after"&&!("metric"in o.subject&&o.subject.metric==="r\
ecovery_time");function Iu(o,{recovery_time:t}){const e=Xn(o,new Map).flatMap(s=>s.during??[]),n=s=>e.length>0?Math.max(...e.map(i=>i[s]??0)):void 0;return{error_rate:n("error_rate"),latency_p95:n("la\
tency_p95"),recovery_time:t}}function ju(o,t){const e=t.faults.flatMap(({window:i})=>i??[]),n=t.requests.some(({slices:i})=>e.some(r=>{const a=(0,lt.TL)(i,r);return(0,yt.X5)(a,c=>(0,yt.om)(c,r))>Au*(0,yt.
X5)(a,({count:c})=>c)}));if(o.verdict!=="passed"||!n)return o;const s="Many requests were still waiting when the step ended.";return{...o,verdict:"inconclusive",reason:s,error:{message:s,hint:"Lengthe\
n `duration`.",kind:"user_fixable"}}}function Lu(o,t,e){const{required:n,unit:s,from:i,to:r}=o;if(!n)return[];const a=r>i?">=":"<=";return[{text:n.text,status:t,unit:s,operator:a,limit:n.value,observed:e.
holds}]}class Nu{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){this.experiment=t,this.range=e}async on(t,e,n){const{experiment:s,range:i,steps:r}=this,{scope:a,emit:c}=t.
runtime;this.needsRestart=!1;const l=[],u=()=>Zi(i,r)??this.unaudited(l);for(let d=u();d!==void 0;d=u()){if(this.made++,this.made>(0,ve.JS)(i))return;l.push(d);const f=this.experimentAt(d),h=await e(f);
if(!h)return a.close();const{history:p,hasRecovered:m}=await this.make(f,h,t),y=ju(ei(f,p),p),g=Tu[y.verdict];if(!g)return t.trial?.scope.errors.forEach(a.end);const b=g==="holds"?void 0:y.reason,x=r.
findIndex($=>$.value===d);if(x>=0&&r.splice(x,1),r.push({value:d,outcome:g,reason:b,...Iu(p,y),faults:h,history:p,judgement:y}),c({type:"step",text:`${i.parameter} ${(0,j.Fl)(d,i.unit)}: ${g}${b?`. ${b}`:
""}`}),!m)return this.leaveBroken(d);if(n&&p.interruptions.length>0)break}t.experiment=s,this.last=await hi(t)}measure(t,e){const{experiment:n,range:s,steps:i,last:r}=this,a=tr(s,i);if(!a)return;const c=qi(
s,i.map(A=>({...A,faults:void 0,history:void 0,judgement:void 0}))),l=Eu(s,i),u=`At ${(0,j.Fl)(a.value,s.unit)}: ${a.reason??"the climb ended here."}`,d={...a.judgement.error,verdict:l==="missed"?"fai\
led":"inconclusive",message:`${this.describe(c)} ${u}`},f=this.criteriaAfter(),h=this.lateTrouble(),p=({verdict:A})=>c.breaks!==void 0&&(A==="failed"||A==="inconclusive"),m=t.map(A=>A.interruption),y=[
...m,...h],g=[...l==="met"?[]:[d],...y.filter(A=>!p(A)),...f.length>0?(0,qo.B)({experiment:n,history:r??a.history,criteria:f}):[]],{verdict:b,chief:x}=Ss(g),$=xi(a.history,a.judgement,e(a.history)),S=`\
at ${s.parameter} ${(0,j.Fl)(a.value,s.unit)}`,L=A=>({...A,note:A.note?`${S}: ${A.note}`:S}),q=r?Xn(r,new Map):[];return{measured:{...$,verdict:b,reason:x?.message??this.describe(c),error:Ms(x),criteria:[
...Lu(s,l,c),...$.criteria.map(L),...f],probes:$.probes.map(A=>({...A,after:q.find(({name:N})=>N===A.name)?.after})),checks:[...$.checks,...r?(0,T.Jr)(n,"after").map(({name:A})=>Cs(A,r)):[]],warnings:[
...$.warnings,...y.filter(p).map(({message:A})=>A),...Wn(m,x)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=qi(this.range,this.steps);return e===void 0||t.includes(e)||this.criteriaAfter().
length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return er(t);const s=`The service has not come back from ${(0,j.Fl)(e,n.unit)}, and this run cannot start it again.`;return`${er(
t)} ${s}`}experimentAt(t){const{experiment:e,range:n}=this,s=e.checks.map(i=>({...i,when:i.when.filter(r=>r!=="after")}));return{...e,range:void 0,baseline:0,faults:e.faults.map((i,r)=>r===n.index?{...i,
...n.at(t)}:i),checks:s.filter(({when:i})=>i.length>0),success_criteria:e.success_criteria.filter(i=>!sr(i))}}make(t,e,n){const s=e.some(({fault:i,sitePlans:r})=>i.ends?.length||r.some(({plan:a})=>a.victims?.
length));return n.experiment=t,nr(n,{faults:e,duration:t.duration,endsAtCrash:!s})}leaveBroken(t){const{experiment:e,range:n,steps:s}=this,{background:i,compose:r,setup:a}=e;i.length+a.length===0&&r===
void 0?this.ruinedAt=t:this.needsRestart=Zi(n,s)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,last:e}=this,n=s=>({text:s,status:"inconclusive",note:"the after phase did n\
ot run"});return[...(0,T.i)(t).filter(sr).map(s=>e?(0,Sn.PO)(s,{experiment:t,history:e}):n(s.text)),...(0,T.Jr)(t,"after").map(s=>e?(0,He.GE)({...s,when:["after"]},e):n(s.name))]}lateTrouble(){const{experiment:t,
last:e}=this,n=e&&(0,lt.ee)(e,"after");if(!n)return[];const s=e.requests.flatMap(r=>(0,Ns.Er)(t,e,r,n)??[]);return[...(0,ye.d_)(e).map(({message:r})=>r),...s.map(r=>`The service did not stay recovered\
: ${r}.`)].map(r=>({verdict:"failed",message:r}))}}const or=5e3,ir=.001,Cu=3.09,Ru=1e3,Pu=3e3,rr=(o,t)=>o.filter(({pending:e,end:n,max:s})=>e>0||n+s>t-or);function Du({criterion:o,firesWhen:t},e,n,s){
const{now:i,rate:r,silence:a}=s,c=g=>(0,Ie.v9)(g,o.operator,n)===t,l=rr(s.slices,i),u=`in the last ${(0,j.a3)(or)}`,d=(0,yt.X5)(l,({count:g})=>g);if((0,Ie.my)(e)){const g=l.filter(({pending:K,end:A})=>K>
0&&c(i-A)),b=K=>(0,yt.X5)(g,({pending:A,end:N})=>A*(i-N)**K),x=d+b(0),$=(0,yt.X5)(l,K=>(0,Gt.Nk)(K,c))+b(0),S=`${$} of ${(0,j.LS)(x,"request")} ${u} took over ${(0,j.a3)(n)}`;if(e!=="latency_avg")return(0,xn.
Cv)($,x,1-((0,Ie.Xf)(e)??1))<ir?S:void 0;const L=(0,yt.X5)(l,K=>K.sum)+b(1),q=(0,yt.X5)(l,K=>K.squares)+b(2);return x>2&&c(L/x-Cu*(0,xn.gU)(L,q,x))?S:void 0}const f=l.find(({pending:g})=>g>0)?.start??
i,h=Math.max(f,...l.map(g=>g.lastAnswer)),p=i-h>=a?(0,yt.X5)(l,({pending:g})=>g):0,m=(0,yt.X5)(l,g=>e==="timeouts"?g.timeouts:g.errors)+p,y=`${m} of ${(0,j.LS)(d+p,"request")} ${u} ${p?"failed or hung":
"failed"}`;return e==="errors"||e==="timeouts"?c(m)?y:void 0:e==="throughput"&&n>r?`the probe sends only ${r} requests a second`:(0,xn.Cv)(m,d+p,(0,fn.Of)(e,n,r))<ir?y:void 0}function Fu(o,t,e,n){const{
criterion:s,noiseFloor:i=t.noise_floor}=o,{name:r,rate:a}=n.probe,[c]=(0,Ie.D7)([s],r),l=(0,lt.ee)(e,"baseline");if(!c||!l)return;const{metric:u}=c.subject,d=(0,fn.Ik)(s,()=>(0,$i.R)(u,(0,Gt.oR)((0,lt.
TL)(n.slices,l)),a),i);if(d===void 0)return{lost:`${r} has no baseline`};const f=[...(0,lt.TL)(n.slices,l),...(0,lt.TL)(n.slices,{start:Math.max(l.end,e.began),end:1/0})],h=(0,yt.X5)(t.faults,({demand:b})=>b.
latency??0),p=Math.max(0,...f.map(({timeouts:b,max:x})=>b===0?x:0)),m=Math.max(Ru,4*h,2*p),y=Du(o,u,d,{slices:f,now:e.now,rate:a,silence:m});if(!y)return;const g=(0,yt.xL)(n,rr(f,e.now));return{seen:`\
on ${r}, ${y}${g&&` (${g})`}`}}function Bu({criterion:o,firesWhen:t},e,n,s){const{gauge:i,statistic:r}=e,a=n.gauges.find(({gauge:L})=>L.name===i);if(!a)return{lost:`nothing measures ${i}`};const{gauge:c,
samples:l}=a,u=l.at(-1),d=l.findLast(de.V2);if(n.now-(d?.time??0)>Math.max(3*c.interval,Pu)||s&&(!d||u!==d))return{lost:u?.error??"it does not answer"};const{operator:h,bound:p}=o,m=h.startsWith("<")?
">":"<",y={operator:h==="=="||!t?h:m,bound:p},g=L=>(0,de.rR)(L.filter(de.V2),y,r,c.counter),b=(0,fn.Ik)(o,()=>g((0,de.R1)(a,n.phases,"baseline")),0);if(b===void 0)return{lost:`${i} has no baseline`};const x=d?
[d]:[],$=g(c.counter?l:x);if(h==="=="&&t&&!c.counter&&d&&[d.min,d.max].includes(b))return{seen:`${i} is ${(0,j.Fl)(b,c.unit)}`};if(!($===void 0||(0,Ie.v9)($,h,b)!==t))return{seen:`${i} is ${(0,j.Fl)($,
c.unit)}`}}function ar(o,t,e,n=!1){if(!((0,lt.ee)(e,"baseline")&&((0,lt.ee)(e,"during")?.end??1/0)===1/0)||o.length===0)return;const i=e.faults.some(({beganAt:r})=>r!==void 0);for(const r of o){const{
text:a,subject:c,bound:l}=r.criterion;if(l.times!==void 0&&!i)continue;const u=c.kind==="gauge"?Bu(r,c,e,n):e.requests.map(h=>Fu(r,t,e,h)).find(Boolean);if(!u)continue;const d=`${r.firesWhen?"stop con\
dition":"SLO guardrail"} "${a}"`;if("lost"in u){const h=`The ${d} has no data (${u.lost}), so the run was stopped.`;return new O.Nj(h,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"\
inconclusive"})}if(!i)return nn(`The baseline already trips the ${d}: ${u.seen}.`);const f=`The ${d} ${r.firesWhen?"fired":"was breached"}: ${u.seen}.`;return new O.Nj(f,"The faults were removed at on\
ce. The service does not hold under them.",{verdict:"failed"})}}const cr=/^(ba|da|a|z)?sh$|\.sh$/,Uu=/^Traceback \(most recent call last\):\n( .*\n)+\S.*\s*(?![^])/m,Wu=o=>o.processes().filter(({name:t})=>t!==
"sleep");function Hu(o,{all:t,ended:e,left:n,isOver:s},i){const r=t.find(({pid:c})=>c===o.parent);if(!r)return String(o.pid)!==i;const a=[...e,...n].some(c=>c!==o&&c.parent===r.pid);return cr.test(r.name)&&
(a||!s)}function Gu(o,t,e){const{all:n,ended:s,left:i,output:r}=t,a=s.find(f=>Hu(f,t,o.id)),c=a??s.at(-1);if(!c||!a&&(0,$e._Z)(r))return;const l=(0,$e.aN)(r),u=(0,he.Gw)(c,n),d=(0,$e.T4)(l.error)&&i.every(
f=>u.includes(f));(0,$e.xC)(r)||a&&(d||Uu.test(r))?o.exits.push({time:e,program:c.name,...l}):a&&(o.unexplained=[...o.unexplained??[],{time:e,program:c.name}])}const lr=2e3,Ku=50,Yu=5,zu=300,dr=(o,t)=>({
name:o,kind:"command",id:String(t),exits:[],restarts:[],output:""}),ur=(o,t)=>o.some(({exits:e})=>e.some(({time:n})=>n>=t));function Vu({name:o,run:t},{launch:e},n){let s=e(t,void 0,"service"),i="";const r=dr(
o,s.pid);let a=[],c=0,l=!1,u=a,d,f;function h(x){const $=u.filter(({pid:L})=>(0,St.xr)(L)),S=u.filter(L=>!$.includes(L));Gu(r,{all:a,ended:S,left:$,isOver:x,output:s.recent()},d??n.now()),u=$,d=void 0}
function p(){for(const x of u.filter(({pid:$})=>a.some(S=>S.parent===$))){const $=a.filter(q=>q.parent===x.pid).map(({name:q})=>q),S=({pid:q,name:K})=>$.includes(K)&&!a.some(A=>A.pid===q),L=(0,he.LU)(
x.pid).filter(S);a=[...a,...L],u=[...u,...L]}}function m(){u.some(({pid:x})=>!(0,St.xr)(x))&&(d??=n.now()),d!==void 0&&n.now()>=d+zu&&h(!1),d===void 0&&++c%Yu===0&&p()}function y(x){x===0?h(!0):u=[],r.
exits.push({time:n.now(),code:x,...(0,$e.aN)(s.recent())})}function g(x=lr){return u=[],d=void 0,s.stop(x)}let b=s.exited.then(y);return{process:r,onBaseline(x){x==="start"?a=Wu(s):(a=a.filter(({pid:$})=>(0,St.
xr)($)),u=a,f??=n.repeat(Ku,m))},programs:()=>s.processes(),collect:()=>structuredClone({...r,output:i+s.log()}),stop:g,async startAgain(){await g(0),await n.atMost(lr,b),!l&&(i+=`${s.log()}
[started again]
`,s=e(t,void 0,"service"),b=s.exited.then(y),r.id=String(s.pid),r.restarts.push(n.now()))},close(){return l=!0,f?.(),g()}}}function Ju(o,t,e){const n=o.map(i=>Vu(i,t,e)),s=n.map(({process:i})=>i);return{
processes:s,commands:n,onBaseline:i=>n.forEach(r=>r.onBaseline(i)),programs:()=>n.flatMap(i=>i.programs()).map(({pid:i})=>i),hasEnded:i=>ur(s,i),collect:()=>Promise.resolve(n.map(i=>i.collect())),stop:()=>Promise.
all(n.map(i=>i.close()))}}const Xu='{{.Actor.ID}} {{.Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}',Qu="--format={{.State.FinishedAt}}",_u=1e4,Zu=3,qu=3e3,is=o=>(o/1e3).toFixed(3);function th(o,{
launch:t,keepSecretsOf:e},n){if(o.members.length===0)return{processes:[],hasEnded:()=>!1,collect:()=>Promise.resolve([]),stop:()=>Promise.resolve()};for(const h of o.members)e(h);const s=new Map(o.members.
map(h=>[h.id,h])),i=(...h)=>t((0,Lt.aL)(o.docker(...h).argv)),r=Date.now(),a=[...[...s.keys()].map(h=>`container=${h}`),"event=die","event=start"],c=i("events",`--since=${is(r)}`,`--format=${Xu}`,...a.
map(h=>`--filter=${h}`));async function l(h,p,...m){const y=i(...m,h),g=await n.atMost(p,y.exited);return await y.stop(0),g===0?y.log():""}const u=h=>[...c.log().matchAll(new RegExp(`^${h} (die|start)\
 (\\d+) ?(\\d*)`,"gm"))].map(([,p,m,y])=>({action:p,epoch:Number(m)/1e6,code:Number(y)})),d=h=>h+n.now()-Date.now();async function f({id:h,name:p,bystander:m},y){const g=u(h),b=g.filter(({action:K})=>K===
"die"),x=l(h,y,"logs",`--since=${is(r)}`,`--tail=${_u}`),$=b.length>0?Date.parse(await l(h,y,"inspect",Qu)):NaN,S=b.findIndex(({epoch:K})=>K>=$),L=b.map(async({epoch:K,code:A},N)=>{const ht=(N===S?$:K)-
qu,Wt=[`--since=${is(ht)}`,`--until=${is(K)}`],_t=()=>l(h,y,"logs",...Wt),ee=N<Zu?await _t()||await _t():"";return{time:d(K),code:A,...(0,$e.aN)(ee)}}),q=g.filter(({action:K})=>K==="start").map(({epoch:K})=>d(
K));return{name:p,bystander:m,kind:"container",id:h,exits:await Promise.all(L),restarts:q,output:await x}}return{processes:[],hasEnded:h=>[...s.values()].some(({id:p,mayFinish:m})=>u(p).some(({action:y,
epoch:g,code:b})=>y==="die"&&d(g)>=h&&!(m&&b===0))),collect:h=>Promise.all([...s.values()].map(p=>f(p,h))),stop:()=>c.stop(0)}}var hr=v(85683),eh=v(89764);class fr{fields;note(t,e,n){n&&(this.fields??=
new Map([...t].map(([s,i])=>[s,{last:i,earlier:new Set,onlyFalls:!0,moments:[]}])));for(const[s,i]of this.fields??[]){const r=t.get(s);n&&(r===void 0||i.earlier.has(r))?this.fields?.delete(s):r!==void 0&&
r!==i.last&&(n&&i.earlier.add(i.last),i.onlyFalls&&=!n||Number(r)<Number(i.last),Object.assign(i,{last:r,moments:(0,eh.h)(i.moments,e)}))}}get moments(){return[...this.fields??[]].flatMap(([t,{onlyFalls:e,
moments:n}])=>e?[]:[[t,n]])}}const nh=5,sh=/^"?0(\.0+)?"?$/,oh=['""',"[]","{}"];function pr(o){return o===void 0||o==="null"?"missing":sh.test(o)?"became 0":oh.includes(o)?"empty":"changed"}class mr{fields;learn(t){
this.fields??=new Map(t);for(const[e,n]of this.fields){const s=t.get(e);s!==n&&(pr(s)==="missing"||n==="null"?this.fields.delete(e):this.fields.set(e,!0))}}changesIn(t){const e=[];for(const[n,s]of this.
fields??[]){const i=t.get(n),r=pr(i),a=i===void 0&&(t.has("more")||n==="more");if(!(i===s||a||s===!0&&r!=="missing")&&!e.some(c=>[".","["].some(l=>n.startsWith(c.path+l)))&&e.push({path:n,how:r})===nh)
break}return e}}const Qs=1024,ih=1e4,wr=30,rh=20,ah=200,ch=200;function gr(o,{lifted:t,outcome:e,count:n}){const s=o.find(i=>i.lifted===t&&i.outcome===e);s?s.count+=n:o.push({lifted:t,outcome:e,count:n})}
function lh(o,t){const e=[];for(const i of[...o.late,...t.late])gr(e,i);const n=Math.max(o.lastAnswer,t.lastAnswer),s=Math.min(o.smallest,t.smallest);return{...(0,Gt.oR)([o,t]),start:o.start,end:t.end,
pending:0,lastAnswer:n,smallest:s,changes:o.changes??t.changes,outcomes:(0,lt.RK)([o,t]),late:e}}const dh=(o,t)=>o.errors>0==t.errors>0&&o.max<4*t.max&&t.max<4*o.max;function uh(o,t,e){if(t.length<wr||
t.includes(o))return o;if(e)return"other";if(!(0,Qt.N6)(o))return o;const n=(0,Qt.Z5)(o),s=((0,Qt.oR)(n)?3:2)*wr;return t.length<s||t.includes(n)?n:(0,Qt.PZ)(o)}class yr{edges;mask;history;moving=new fr;exemplified=new Map;usual=new mr;isLearning=!1;width=lt.
$9;compactAt=1.5*Qs;constructor({name:t,type:e,rate:n,timeout:s,judgesRedirects:i},r,a){this.edges=r,this.mask=a;const c={name:t,type:e,rate:n,timeout:s,judgesRedirects:i};this.history={probe:c,slices:[],
successes:[],failures:[],examples:[],lag:(0,Gt.Vl)()}}learnAnswers(t){this.isLearning=t,t&&(this.usual=new mr,this.moving=new fr)}begin(t,e){(0,Gt.DN)(this.history.lag,e);let n=this.history.slices.at(
-1);return(!n||t>=n.start+lt.$9||this.isCut(n.start,t))&&(this.history.slices.length>=this.compactAt&&this.compact(t),n={...(0,Gt.Vl)(),start:t,end:t,pending:0,lastAnswer:0,smallest:1/0,outcomes:new Map,
late:[]},this.history.slices.push(n)),n.end=t,n.pending++,n}finish(t,e,n,{name:s,failed:i,detail:r,fields:a,size:c=1/0,timedOut:l=s===lt.VP}){const u=i?this.history.failures:this.history.successes,d=l?
s:uh(s,u,i);u.includes(d)||u.push(d);const f=e+n;if(t.pending--,(0,Gt.DN)(t,n),t.outcomes.set(d,(t.outcomes.get(d)??0)+1),t.smallest=Math.min(t.smallest,c),l?t.timeouts++:t.lastAnswer=Math.max(t.lastAnswer,
f),i)t.errors++;else for(const h of this.edges.lifts)e<h&&h<f&&gr(t.late,{lifted:h,outcome:d,count:1});r&&this.keepExample(e,d,r),a&&this.compare(t,a,f)}forget(t){t.pending--}compare(t,e,n){if(this.moving.
note(e,n,this.isLearning),this.isLearning)return this.usual.learn(e);const s=this.usual.changesIn(e);s.length>0&&(t.changes=[...t.changes??[],...s].slice(0,rh))}isCut(t,e){return this.edges.cuts.some(
n=>t<n&&n<=e)}keepExample(t,e,n){const s=this.exemplified.get(e);if(s!==void 0&&!this.isCut(s,t)||this.history.examples.length>=ah)return;this.exemplified.set(e,t);const i=(0,hr.$Q)((0,hr.TN)(this.mask(
n())),ch);i&&this.history.examples.push({time:t,outcome:e,text:i})}compact(t){const{slices:e}=this.history,n=e.findIndex(r=>r.pending>0||r.end+r.max>t-ih),s=n===-1?e.length:n;let i=this.mergeNeighbours(
e.slice(0,s));for(;i.length>Qs&&this.width<t;)this.width*=2,i=this.mergeNeighbours(i);this.history.slices=[...i,...e.slice(s)],this.compactAt=this.history.slices.length+Qs/2}mergeNeighbours(t){const e=[];
for(const n of t){const s=e.at(-1),i=s&&dh(s,n)?this.width:this.width/16;s&&n.end-s.start<i&&!this.isCut(s.start,n.start)?e[e.length-1]=lh(s,n):e.push(n)}return e}}const hh=3e3;function fh(o,{values:t,
stale:e,empty:n}){const s=t.filter(a=>!Number.isNaN(a));if(s.length===0)return{time:o,error:"its value is not a number"};const i=a=>s.reduce((c,l)=>a(c,l)),r=s.reduce((a,c)=>a+c/s.length,0);return{time:o,
min:i(Math.min),max:i(Math.max),avg:r,sum:i((a,c)=>a+c),stale:e,empty:n}}async function ph({gauge:o,samples:t},e,n,s,i){const r=new Map;function a(c,l,u){const d=fh(l,u);if(u.doubt!==void 0)return r.set(
c,d),{time:l,error:u.doubt};for(const[f,h]of r)t[f]=h;return r.clear(),d}for(;!i.aborted;){const c=n.now(),l=s(),u=t.length,d=n.after(hh,()=>t[u]={time:c,error:"it does not answer"}),f=await e(l===void 0?
void 0:c-l,i).then(h=>a(u,c,h),h=>({time:c,error:(0,O.bD)(h)}));d(),i.aborted||(t[u]=f),await n.pause(c+o.interval-n.now(),i)}}async function mh({gauge:o,samples:t},e,n,s,i){const r=n.now(),a=await e(
void 0,i).catch(()=>{});let c={time:r,total:a?.values[0]??0},l,u=s().next;for(;!i.aborted;){await n.pause(c.time+o.interval-n.now(),AbortSignal.any([u,i]));const d=u.aborted,f=d?s().last:n.now();u=s().
next;const h=await e(void 0,i).catch(O.bD);if(i.aborted)return;const p=typeof h=="string"?c.total:h.values[0]??0;if(d&&!l&&f-c.time<o.interval/2){c={time:f,total:c.time<=s().warmAt?p:c.total};continue}
const m=d&&l||c;m===l&&t.pop();const y=f-m.time,g=(p-m.total)*1e3/y,b={min:g,max:g,avg:g,sum:g,length:y};t.push({time:m.time,...typeof h=="string"?{error:h}:b}),l=d?void 0:m,c={time:f,total:p}}}class wh{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={
cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;mostInFlight=1/0;readUpTo=0;constructor(t,e){this.clock=t,this.fail=e,(0,Pn.
setMaxListeners)(0,this.stopped.signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:s,name:i,unit:r,interval:a,lag:c,counter:l,
rate:u}=n,d={gauge:{kind:s,name:i,unit:r,interval:a,lag:c,counter:l,rate:u},samples:[]},f=await n.open(e);this.gauges.push(d);const{clock:h,stopped:p}=this,m=()=>({last:this.edges.cuts.at(-1)??0,next:this.
nextEdge.signal,warmAt:this.warmAt});this.starters.push(y=>{(u?mh(d,f,h,m,p.signal):ph(d,f,h,y,p.signal)).catch(this.fail)})}else{const s=new yr(n,this.edges,e.mask),i=(n.steps??[]).map(({name:c})=>new yr(
{...n,name:c},this.edges,e.mask));i.length>0&&(s.history.steps=i.map(({history:c})=>c));const r=await n.open(e,this.trackerFor(i));r.verify&&this.verifiers.set(n.name,r.verify);const a=this.watched(r,
n.name);this.recorders.push(s),this.starters.push(()=>{const c=ri(n,a,this.clock,s);c.limitInFlight(this.mostInFlight),this.schedules.set(n.name,c)})}}start(t){for(const e of this.starters.splice(0))e(
t)}hold(t,e){for(const[n,s]of this.schedules)(e?.some(({name:i})=>i===n)??!0)&&s.hold(t)}get movingFields(){return this.recorders.flatMap(({history:t,moving:e})=>e.moments.map(([n,s])=>({probe:t.probe.
name,path:n,moments:s})))}learnAnswers(t){for(const e of this.recorders)e.learnAnswers(t)}limitInFlight(t){this.mostInFlight=t;for(const e of this.schedules.values())e.limitInFlight(t)}setRates(t){for(const[
e,{name:n,rate:s}]of t.entries()){this.schedules.get(n)?.setRate(s,(e+1)/t.length);for(const{probe:i}of this.requests)i.name===n&&(i.rate=s)}}sendNow(t,e=this.stopped.signal){const n=this.schedules.get(
t)?.sendNow()??Promise.resolve(void 0);return(0,G.Wh)(n,e).catch(()=>{})}async readBack(t,e=this.readUpTo){this.readUpTo=this.clock.now();const n={};for(const[s,i]of this.verifiers)n[s]=await i(e,t);return n}mark(){
const t=this.clock.now();return this.edges.cuts.push(t),this.nextEdge.abort(),this.nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){const t=this.mark();
return this.edges.lifts.includes(t)||this.edges.lifts.push(t),t}trackerFor(t){const{now:e}=this.clock;return{now:e,begin(n){const s=t[n],i=e(),r=s?.begin(i,0);return a=>{!s||!r||(a?s.finish(r,i,e()-i,
a):s.forget(r))}}}}watched(t,e){return{send:s=>t.send(i=>{const r=i.failed&&(0,O.Se)(i.name.split(" ").at(-1),`The probe ${e}`);if(!r)return s(i);this.short||this.fail(r),this.short=!0}),close:()=>t.close()}}stop(){
this.stopped.abort();try{const t=[...this.schedules.values()];this.schedules.clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}class gh{runtime;stuck=[];applied=new Map;constructor(t){this.runtime=
t}get notes(){return[...this.applied.values()].flatMap(({note:t})=>t??[])}async apply(t,e){const{scope:n}=this.runtime;try{const s=await t.apply(e,n.signal);this.applied.set(t,s),s.note&&this.runtime.
warn(s.note)}catch(s){s instanceof Jn.Q&&this.stuck.push(t),n.end(s)}}async undoAll(){const t=async([e,n])=>{try{await n.undo()}catch(s){this.stuck.push(e),this.runtime.scope.end(s)}};await Promise.all(
[...this.applied].reverse().map(t))}}const yh=100,vh=5,$h=1e3,vr={usual:15e3,hurried:500};class _s{plan;runtime;clock;observer;experiment;trial;use;isCrashWatched=!1;commands=[];stopped={start:-1/0,end:-1/0};origin;phases=[];checks;fixtures;followed=[];due;stopTicking;closing;constructor(t,e){
this.plan=t,this.runtime=e;const{clock:n,scope:s,execContext:i}=e,r=a=>()=>{try{a()}catch(c){s.end(c)}};this.origin=n.now(),this.clock=new se.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,r(c))}),
this.observer=new wh(this.clock,s.end),this.checks=new Yn(this.clock,i,s.signal),this.fixtures=new gh(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),
...this.plan.containers.members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(Math.max(t,this.stopped.end)))}programs(){return this.
followed.flatMap(t=>t.programs?.()??[])}changeRates(t){this.experiment=t,this.observer.setRates(t.probes.filter(e=>e.kind==="request"))}forgetBaseline(){this.trial=void 0,this.phases=this.phases.filter(
({name:t})=>t!=="baseline")}follow(t){this.followed.push(t)}async measure(t){await this.observer.open(t,this.runtime.execContext),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,
clock:s}=this,{scope:i,execContext:r}=this.runtime,a=e.scan!==void 0;await(0,G.Wh)(n.open(t.probes,{...r,readsAnswers:a}),i.signal),await Promise.all(t.fixtures.map(h=>this.fixtures.apply(h,t.lifetime))),
i.signal.throwIfAborted(),this.origin=this.runtime.clock.now();const c=th(t.containers,r,s),l=Ju(e.background,r,s);this.followed.push(l,c),this.commands=l.commands,this.runtime.commands=l.commands,this.
tellOfLaunch();const u=this.enter("ready");t.startsGently&&n.limitInFlight(1),this.startProbes();let d=0;this.stopTicking=s.repeat(yh,()=>{const h=++d%vh===0;this.tick(h),h&&t.checkCommands&&l.collect(
0).then(t.checkCommands).catch(i.end)}),await this.untilReady().catch(async h=>{throw await t.findDependencies?.(0),h}),await t.findDependencies?.(e.background.length>0?e.ready_timeout:0),u.end=n.mark();
const f=this.enter("warmup",e.warmup);await this.wait(e.warmup),f.end=n.markWarm()}async startAgain(t=this.commands){await Promise.all(t.map(e=>e.startAgain())),this.tellOfLaunch()}handOver({experiment:t,
stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"baseline"}]:[],this.checks=new Yn(this.clock,this.runtime.execContext,
this.runtime.scope.signal),this.observer.hold(!1),this.runtime.emit({type:"step",text:"the service is still running, and the last after phase is the baseline"})}async measureBaseline(){const{experiment:t,
observer:e}=this,n=(0,lt.ee)({phases:this.phases},"baseline");if(!n)for(const d of this.followed)d.onBaseline?.("start");e.learnAnswers(!n);const s=n?0:(0,tn.c)(t,this.history()),i=n??this.enter("base\
line",s||void 0),r=(0,T.Jr)(t,"baseline"),a=Promise.all(r.map(d=>this.checks.inBaseline(d,t.duration)));if(await Promise.all([a,this.clock.pause(s,this.runtime.scope.signal)]),!n){i.end=e.mark(),e.learnAnswers(
!1);for(const d of this.followed)d.onBaseline?.("end")}await this.until(()=>(0,lt.Is)(e,i.end)&&e.gauges.every(({samples:d})=>d.length>0));const c=this.history(),l=mi(c)??ar(this.plan.stopConditions,t,
c,!0);if(l)throw l;for(const{gauge:d,samples:f}of e.gauges)f.some(de.V2)||!t.probes.some(({name:h})=>h===d.name)||this.runtime.warn(`The probe ${d.name} has no data so far: ${f.at(-1)?.error}.`);const u=zl(
t,c);if(u)throw u}async measureAfter(t=1/0){const{experiment:e,observer:n}=this;this.trial&&(this.trial.phases=[]);const s=this.enter("after",e.baseline);s.start=Math.min(s.start,Math.max(t,s.start-e.
baseline)),await this.wait(s.start+e.baseline-this.clock.now()),s.end=n.mark(),await this.until(()=>(0,lt.Is)(n,s.end))}history(){const{trial:t,observer:e}=this;return Bl({now:this.clock.now(),began:t?.
began??0,phases:[...this.phases,...t?.phases??[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.runs,...t?.checks??[]],processes:this.withoutStops(this.followed.flatMap(
({processes:n})=>n)),interruptions:(t??this.runtime).scope.errors.map(n=>n.interruption)})}async snapshot(){const t=structuredClone(this.history());for(const s of t.phases)s.end=Math.min(s.end,t.now);
const e=this.runtime.scope.signal.aborted?vr.hurried:vr.usual,n=this.followed.map(s=>s.collect(e));return{...t,processes:this.withoutStops((await Promise.all(n)).flat())}}enter(t,e){const n=this.open(
t);return this.announce(t,e),n}open(t){const e={name:t,start:this.observer.mark(),end:1/0};return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:this.clock.now()+e,
this.runtime.emit({type:"phase",phase:t,length:e})}close(){return this.closing??=this.stopAll(),this.closing}async wait(t){const{signal:e}=this.runtime.scope;await this.clock.pause(t,e),e.throwIfAborted()}tellOfLaunch(){
this.plan.onLaunch?.(this.commands.map(({process:t})=>Number(t.id)))}withoutStops(t){const{start:e,end:n}=this.stopped;return t.map(s=>({...s,exits:s.exits.filter(({time:i})=>i<e||i>n)}))}async stopAll(){
const{scope:t}=this.runtime;this.stopTicking?.(),this.observer.stop();const e=this.followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.fixtures.undoAll(),...e]),this.fixtures.stuck}startProbes(){
this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="after")?.start)}tick(t){const e=this.history(),{scope:n}=this.trial??this.runtime;if(!n.signal.aborted){const c=(this.isCrashWatched?
void 0:mi(e))??ar(this.plan.stopConditions,this.experiment,e);c&&n.end(c)}const s=e.phases.findLast(({end:a})=>a>e.now)?.name,i=this.due===void 0?void 0:Math.max(0,this.due-e.now);if(!t||!s)return;const r=s===
"ready"?{waitingFor:Kl(this.experiment,e)}:$d(e);this.runtime.emit({type:"progress",phase:s,left:i,...r})}async until(t,e=1/0){const{signal:n}=this.runtime.scope,s=await this.clock.eventually(t,{within:e,
every:10,signal:n});return n.throwIfAborted(),s}async untilReady(){const{ready_timeout:t}=this.experiment,e=()=>Is(this.history()).length===0,n=this.clock.now()+t;do{if(await this.until(e,Math.min($h,
n-this.clock.now())))return;await this.plan.checkStart?.(this.history())}while(this.clock.now()<n);const s=[...this.plan.notes??[],...this.fixtures.notes];throw new O.Nj(`The service was not ready wit\
hin ${(0,j.a3)(t)} (${Is(this.history()).join("; ")}). ${s[0]??O.Dw}`,s.length>0?"The reset may have ended the service. Let the run start it, with `background` or `compose`, and none is needed.":pi(this.
experiment,this.history()),{verdict:"inconclusive"})}}async function $r(o,t,e){const{experiment:n,suite:s,context:i}=o;let r=[];for(const u of e){const f=await new Os(u,{...s,journal:void 0},{...i,progress:{
warnings:[]}}).ofNeighbour(t.rules).catch(()=>{});if(!f||i.scope.signal.aborted)break;r.push([u,f])}const a=()=>o.planner().shareFixtures([...t.planned,...r.flatMap(([,{planned:u}])=>u)],t.rules);(r.length>
0||n.range)&&(i.sharedDrivers=await a().catch(()=>(r=[],a())));const c=Il([o.planStage(t),...r.map(([u,d])=>o.planStage(d,u))]),l=r.length>0?[...i.provision.relays.byName.values()]:[];return{stagePlan:{
...c,probes:[...c.probes,...l.map(u=>u.traffic())]},plannedFor:r.map(([u])=>u)}}async function bh(o,t){const{experiment:e,suite:n}=o,s=new Nu(e,t);let i;for(;;){i=await o.withPlan(Kn(e),a=>kh(o,s,a)),
await o.context.close();const r=!!o.progress.decision?.violations.length;if(!s.needsRestart||r||o.context.scope.errors.length>0)break;o.context.runtime.emit({type:"step",text:"starting the service aga\
in"}),o.context=new os(e,n)}return o.tryMeasure(()=>s.measure(o.context.scope.errors,a=>o.saveLogs(a))??(i&&{measured:o.measure(i)}))}async function kh(o,t,e){const{experiment:n,suite:s}=o,{scope:i,runtime:r}=o.
context,{planned:a,rules:c}=e,{stagePlan:l}=await $r(o,e,[]),u=new _s(l,r),d=l.stopConditions.length>n.stop_conditions.length,f=async p=>(await o.planner(p).ofTrial(c))?.planned,h=await ks(a,{...s,rules:c,
lifetime:Kn(n)},i);try{await i.attempt(()=>u.start());const p=await yi(u,()=>o.finishPlan(e))??a;await i.attempt(()=>t.on(u,f,d));const y=await(i.signal.aborted&&!u.trial?Tn(u,{faults:p,duration:n.duration}):
u.snapshot());return await vi(u,p,y)}finally{await u.close(),await h()}}var Nn=v(66399);const xh={80:"http",443:"tls",3306:"mysql",4222:"nats",5432:"postgres",5672:"amqp",6379:"redis",9092:"kafka",11211:"\
memcached",27017:"mongodb"},Zs=({protocol:o,port:t})=>(o==="tls"?void 0:o)??xh[t]??o??"tcp",br=o=>o.replace(/\W+/g,"-").replace(/^-|-$/g,""),kr=(o,t="host-")=>o.replace(/[^\w-]/g,"-").replace(/^(?![a-z])/i,
t);function Sh(o){const t=Zs(o);return o.container?kr(o.container,"container-"):Nn.Mf.includes(t)?(0,wt.Y_)(o)?br(C.posix.parse(o.host).name)||"unix":o.hostName??`${t}-${o.port}`:t}function Mh(o){if((0,wt.
Y_)(o))return[o.host];const{host:t,port:e,hostName:n=t}=o,i=[...(0,ne.M8)(t)?[t,"localhost","127.0.0.1","::1"]:[t],n].map(a=>(0,wt.T0)({host:a,port:e})),r=[Zs(o),"tcp"].map(a=>`${a}-${e}`);return[...new Set(
[...i,...r,...r.map(a=>`${a}-${t.replace(/\W+/g,"-")}`)])]}function Oh(o,t){const e=o.map(n=>{const s=Sh(n);if((0,wt.Y_)(n))return{one:n,names:[s,`${s}-unix`,`${s}-${br(n.host)}`]};const i=s.endsWith(
`-${n.port}`)?s:`${s}-${n.port}`;return{one:n,names:[s,i,`${i}-${n.host.replace(/\W+/g,"-")}`]}});return e.map(({one:n,names:s})=>{const i=e.filter(a=>a.one!==n&&(n.isRemote||!a.one.isRemote)),r=a=>!t.
includes(a)&&!i.some(c=>c.names.includes(a));return s.find(r)??s.at(-1)??""})}var qs=v(98620),Me=v(51581),Vt=v(95567);function Eh(o,t,e){const n=t.experiment.scan?.levels[o.id];return n==="off"?[]:e.flatMap(
({trial:s,reading:i})=>{const r=o.detect(i,t);if(!r)return[];const a=n??(r.isMild?"warning":o.level);return{...r,finding:o,trial:s,reading:i,level:a,happening:(0,B.$S)(t.subject,s)}})}function Th(o){const t=o.
every(({needsAlone:e,reading:n})=>e&&n.isSideBySide);return Jt.a.flatMap(e=>{const n=o.filter(r=>r.trial===e),[s]=n;if(s&&t)return{...s,isSure:!1};const i=(s?.finding.confirmsAcrossTrials?o:n).length>
1;return s?n.find(({isSure:r,reading:a})=>r&&!a.isSideBySide)??n.find(({isSure:r})=>r)??{...s,isSure:i}:[]})}const xr=o=>[...new Set(o.map(({error:t})=>t))].map(t=>o.filter(e=>e.error===t));function je(o){
const t={established:[],doubtful:[],echoes:[],unjudged:[]},e=Jt.a.flatMap(n=>(0,B.p5)(o.readings,n).map(s=>({trial:n,reading:s}))).filter(({trial:n,reading:s})=>s.state!=="queued"&&(0,Vt.NP)(o,n));for(const n of ke.
T)try{for(const s of xr(Eh(n,o,e)).map(Th)){const i=n.spreads&&s.some(({isSure:c,isMild:l})=>c&&!l),r=s.filter(({isSure:c})=>c||i),a=({level:c})=>!r.some(l=>l.level===c||l.level==="error");t.established.
push(...r);for(const c of s.filter(l=>!r.includes(l)))t[a(c)?"doubtful":"echoes"].push(c)}}catch(s){t.unjudged.push({finding:n,why:(0,O.bD)(s)})}return t}var Ah=v(6814);const Ih=.7,jh=1.25,Lh=100,Nh=1.5,
Ch="The probes never waited for it, so what a request does when it fails was not tested. It may be behind a cache that lasts over a minute, or serve other work.",rs=o=>{const t=o.filter(e=>e!==void 0);
return t.length>0?Math.max(...t):void 0};function Rh(o,t){const e=(0,B.sE)(o,t);return o&&e&&(0,qs.M)(o,e)?1/0:e?.added===void 0?0:Math.floor((jh*e.added+e.spread)/Ah.W+1-Ih)}function Ph(o,t){const{state:e,
probes:n,readBack:s}=t;if(e!=="tested")return{idle:"no traffic",spoilt:"not tested",queued:"requests queued",refused:"refused"}[e];if(s?.doubt)return"writes in doubt";const i=o.outcome?.(t);if(i!==void 0)
return i;const r=n.filter(u=>u.slowed),a=n.filter(({fails:u})=>u),c=rs([...a,...r].map(u=>u.wait))??0,l=(0,j.m_)(c);return a.some(u=>(0,qs.M)(t,u))?`takes over ${l}`:a.length>0?r.length>0&&c>Lh?`fails\
 in ${l}`:"fails fast":r.length>0?`works in ${l}`:"no effect"}const Dh=(o,t)=>({trial:o,tested:!1,outcome:`not made: ${t}`,not_made:t});function Fh(o,t){return t?.state==="idle"?o.whyIdle:t?.state==="\
refused"&&(0,B.jp)(o,"stop")?"the policy refuses it":void 0}function Bh(o){const{established:t,doubtful:e,echoes:n}=je(o);return(0,Vt.g6)(o).map(s=>{const i=s.id,r=(0,B.p5)(o.readings,s),a=r.findLast(
({state:g})=>g==="tested")??r.at(-1),c=(0,Vt.nI)(o,s)??Fh(s,a);if(c!==void 0)return Dh(i,c);const l=(0,Vt.ax)(o,s);if(l)return{trial:i,tested:!1,outcome:`in shard ${l}`,shard:l};const u=a?.state==="te\
sted",d=a?.probes??[],{status:f}=d.find(({fails:g})=>g)??(a?.unrecovered?void 0:d[0])??{},h=g=>[...new Set(g.flatMap(b=>b.trial===s?b.finding.id:[]))],[p,m]=[h(t),h([...e,...n])];if(p.length>0)return{
trial:i,tested:u,outcome:p.join(", "),status:f,findings:p};if(m.length>0)return{trial:i,tested:u,outcome:`${m.join(", ")}, seen once`,status:f,unconfirmed:m};const y=a?Ph(s,a):"not tried";return{trial:i,
tested:u&&!a.readBack?.doubt,outcome:y,status:f}})}function Uh({obstacle:o},t){return o?`Not tested. ${o.message} ${o.hint}`.trim():t===!1?Ch:void 0}function Wh(o){const{readings:t}=o,e=(0,B.L7)(t,"re\
fusal"),n=(0,B.p5)(t,"delay").length>0&&(0,B.p5)(t,"stall").length>0,s=({probes:i,exitAtStart:r})=>r??(!(0,B.eu)(o)&&i.some(({wrongAnswer:a})=>a));return!e||!n||t.some(s)?!1:(0,B.HE)(t)?!!(e.waitsForUse&&
!e.isShortened):!(0,B.rM)(o)}function to(o){const{experiment:t,subject:e,readings:n}=o,s=(0,B.bs)(n),i=t.probes.map(({name:N})=>N).filter(N=>!s.includes(N)),r=(0,B.L7)(n,"stall"),a=N=>ht=>{const Wt=(0,B.
p5)(n,ht).filter(({state:oe})=>oe==="tested"),_t=Wt.filter(({waitsForUse:oe})=>oe),ee=(_t.length>0?_t:Wt).flatMap(oe=>(0,B.sE)(oe,N)??[]);return ee.length>0&&ee.every(oe=>oe.fails)},c=Jt.a.filter(N=>(0,B.
jp)(N,"stall")),l=(0,B.p5)(n,"refusal").some(({crash:N})=>N),u=[...Jt.a.filter(N=>(0,B.jp)(N,"outage")),...l?c:[]],d=i.filter(N=>u.some(a(N))),f=N=>(0,B.wR)(n).includes(N)||(0,B.MN)(n,N)?.slowed&&((0,B.
sE)(r,N)?.slowed??!0),h=i.filter(N=>d.includes(N)||c.some(a(N))||f(N)),m=(0,B.p5)(n,"delay").some(({state:N})=>N==="tested"||N==="idle")||(0,B.p5)(n,"stall").at(-1)?.state==="idle",y=h.length>0||(m?!1:
void 0),g=(0,B.L7)(n,"delay"),b=g?.calls??{},x=N=>Object.fromEntries(h.map(ht=>[ht,N(ht)]).filter(([,ht])=>ht>0)),$=r?.probes.filter(({name:N,slowed:ht,fails:Wt})=>h.includes(N)&&(Wt||ht&&f(N)))??[],S=n.
filter(({state:N})=>N!=="queued"),L=S.filter(({trial:N})=>!(0,B.jp)(N,"delay")),q=L.filter(({trial:N,probes:ht})=>!(0,B.jp)(N,"start")&&!ht.some(({hangs:Wt})=>Wt)),K=(0,B.L7)(n,"refusal")?.health?.readiness,
A=rs(L.flatMap(N=>(0,B.jp)(N.trial,"stall","outage")?(0,B.ub)(N,e):[]))??0;return{name:e.name,address:e.address,protocol:e.protocol,remote:e.isRemote,dialled_by:e.dialledBy,used:y,required_by:d,optional:d.
length===0&&Wh(o),round_trips:x(N=>Math.min(b[N]?.roundTrips??0,Rh(g,N))),calls:x(N=>(0,Me.pq)(b[N])),gives_up_after:$.some(({hangs:N})=>N)?void 0:rs($.map(({wait:N})=>N)),recovery_time:S.some(N=>N.crash??
N.unrecovered??N.stall)?void 0:rs(q.map(N=>N.recoveryTime)),stays_ready:K&&!K.fails,retries:A>=Nh?Math.round(A*10)/10:void 0,note:Uh(e,y),trials:Bh(o)}}var Hh=v(65821),eo=v(80783);function Gh(o,t,{probes:e}){
const n=e.find(i=>i.name===t),s=n?.kind==="request"&&n.path?[n.path,`${n.method} ${n.path}`]:[];return[t,...s].some(i=>(0,Hh.k)(o,i))}const Sr=(o,{error:t,effect:e})=>(0,eo.jy)(o)===t||e.includes(o);function Kh(o,t,e){
const n=t.filter(({trial:i=o.trial.id})=>i===o.trial.id),s=i=>n.some(({route:r})=>r!==void 0&&Gh(r,i,e));return n.some(({route:i})=>i===void 0)||o.probes?.every(s)===!0}function Mr(o,t){const e=t.filter(
({error:s})=>s===void 0),n=o.map(s=>t.filter(({error:i})=>i!==void 0&&s.some(r=>Sr(i,r))));return o.map((s,i)=>{if(s[0]?.error===void 0)return e;if(n[i]?.length)return n[i];const r=e.findIndex(({trial:a})=>s.
some(c=>(a??c.trial.id)===c.trial.id));return r<0?[]:e.splice(r,1)})}const Yh=(o,{shownBestBy:t})=>o.find(({trial:e})=>t&&(0,B.jp)(e,t))??o[0];function Or(o,t,e){const{experiment:n,subject:s}=o,{established:i}=je(
o);return ke.T.flatMap(r=>{const a=xr(i.filter(d=>d.finding===r)),c=t.known.filter(d=>(0,B.AP)(s,d.dependency)&&d.finding===r.id),l=Mr(a,c.filter(({until:d=e})=>d>=e)),u=Mr(a,c);return a.flatMap((d,f)=>{
const h=l[f]??[],p=d.filter($=>!Kh($,h,n)),m=p.length>0?p:d,y=m.filter(({level:$})=>$==="error"),g=Yh(y.length>0?y:m,r);if(!g)return[];const b=p.length>0?void 0:h[0],x=b?void 0:u[f]?.find(({until:$=e})=>$<
e);return{finding:r.id,level:g.level,dependency:s.name,trial:g.trial.id,trials:d.map(({trial:$})=>$.id),error:g.error,message:`${g.happening} \u2192 ${g.effect}`,evidence:[...x?[`It was accepted until\
 ${x.until}.`]:[],...g.evidence??[]],output:g.output||void 0,hint:r.fix(s.name),known:b!==void 0||t.acceptsAll===!0&&g.level==="error",reason:b&&[b.reason,b.until&&`until ${b.until}`].filter(Boolean).
join(", "),entry:b&&t.known.indexOf(b),sign:g}})})}const Er=(o,{subjects:t,readings:e})=>t.map(n=>({experiment:o,subject:n,readings:e.filter(({dependency:s})=>s===n.id)})),Oe=(o,t)=>({verdict:"inconcl\
usive",message:o,hint:t});function zh(o,{used:t,trials:e}){const{subject:n,readings:s}=o,{name:i,obstacle:r}=n;return(0,Vt.xY)(n).some(a=>(0,Vt.lf)(o,a))?r?r.isHarmless?[]:[Oe(`${i} was not tested. ${r.
message}`,r.hint)]:e.flatMap(({trial:a,tested:c,shard:l,not_made:u})=>{if(l??u)return[];const d=(0,Jt.k)(a),f=(0,B.p5)(s,d),h=f.findLast(({state:b})=>b==="tested")?.readBack?.doubt;if(h)return Oe(`"${(0,B.
$S)(n,d)}" left the writes in doubt. ${h.message}`,h.hint);const{state:p,why:m}=f.at(-1)??{},y=p==="idle"&&(0,B.HE)(s)&&!(0,B.jp)(d,"stall");if(c||y||t===!1&&p!=="spoilt")return[];const g=m?.message??
(p?"The service sent it nothing.":"The scan ended before that.");return Oe(`"${(0,B.$S)(n,d)}" was not tested. ${g}`,m?.hint??"Run the scan again.")}):[]}const Tr=({happening:o,effect:t})=>`${o} \u2192 ${t}`,
Vh=o=>je(o).doubtful.flatMap(t=>{const e=(0,B.p5)(o.readings,t.trial);if(t.level==="warning"||e.filter(({state:s})=>s==="tested").length>1)return[];const n=e.find(({state:s})=>s!=="tested")?.why;return Oe(
`Seen once, and no other try could check it: ${Tr(t)}.${n?` ${n.message}`:""}`,n?.hint??"Run the scan again.")}),Jh=o=>je(o).unjudged.map(({finding:t,why:e})=>Oe(`The finding ${t.id} could not be judg\
ed for ${o.subject.name}: ${e}.`,"This looks like a bug in chaos-action: please report it with this message.")),Xh=({readings:o})=>o.flatMap(({strayCrash:t})=>t?Oe(`Between two faults, ${t}`,"An earli\
er trial may have broken a connection that it used only later. Its log says which dependency."):[]),no=o=>t=>!o.some(({subject:e})=>(0,Vt.xY)(e).some(n=>(0,Vt.cK)(t,e,n)));function Ar(o,t){const e=Jt.
a.map(({id:r})=>r),n=t.flatMap(({subject:r})=>(0,Vt.xY)(r).map(({id:a})=>`${r.name}/${a}`)),s=[...e,...n,...e.map(r=>`*/${r}`)];return t.some(({subject:r})=>(0,Vt.Ey)(`${o}/`,r))?` Did you mean "${o}/\
*"?`:(0,wt.ZA)(o,s)}const Qh=(o,t)=>Oe(`No trial matches "${o}".${Ar(o,t)}`,`Give DEPENDENCY/TRIAL, or service/stop. The dependencies are ${t.flatMap(({subject:e})=>(0,B.kd)(e)?[]:e.name).join(", ")},\
 and the trials ${Jt.a.map(({id:e})=>e).join(", ")}.`);function _h({background:o,compose:t},e,n){if(e.dependencies.length>0)return{verdict:"inconclusive",...ln(e)};const s="Scan a URL that makes it us\
e a database, a cache or another service.";if(n)return Oe("The service connected to nothing.",s);if(t!==void 0)return Oe("The service was not seen to connect to anything.",s);const i=o.length>0?" For \
a service in containers, use `compose` in place of a start command.":"";return Oe("The service was not seen to connect to anything.",`${s} Without its sandbox, a scan sees TCP on Linux, and no Unix so\
cket.${i}`)}function Zh(o,t,e){const{optional:n,known:s,skip:i}=o,r=t.map(({subject:d})=>d.name),a=d=>t.find(({subject:f})=>(0,B.AP)(f,d)),c=[...new Set([...n,...s.map(({dependency:d})=>d)])].filter(d=>!a(
d)&&!(0,Vt.Jf)(o)),l=d=>{if(!(0,Vt.xY)(d.subject).every(h=>(0,Vt.NP)(d,h)))return!1;const f=(0,Vt.xb)(d).map(h=>(0,B.p5)(d.readings,h).at(-1)?.state);return f.includes("tested")&&f.every(h=>h==="teste\
d"||h==="idle")},u=s.filter(({dependency:d,finding:f,error:h})=>{const p=a(d);if(!p||!l(p)||o.levels[f]==="off")return!1;const{established:m,doubtful:y,unjudged:g}=je(p);return![...[...m,...y].filter(
x=>h===void 0||Sr(h,x)),...g].some(x=>x.finding.id===f)});return[...c.map(d=>`The scan lists ${d}, and no such dependency was found.${(0,wt.ZA)(d,r)}`),...i.filter(no(t)).map(d=>`The scan skips "${d}"\
, which matches no trial.${Ar(d,t)}`),...u.map(({dependency:d,finding:f,error:h})=>`The known ${f} of ${d}${h===void 0?"":` with "${h}"`} was not found. Take it out of \`scan.known\`.`),...t.flatMap(qs.
n),...t.flatMap(d=>je(d).doubtful.map(Tr)).filter(d=>!e.includes(d)).map(d=>`Seen once and not confirmed, so no finding: ${d}.`)]}function qh(o,t,e){const{interruptions:n,criteria:s,today:i}=e,r=Er(o,
e),a=r.map(A=>({dependency:A,facts:to(A)})),c=a.flatMap(({dependency:A,facts:N})=>(0,B.kd)(A.subject)?[]:N),l=a.find(({dependency:A})=>(0,B.kd)(A.subject))?.facts.trials??[],u=l.length>0?{trials:l}:void 0,
d=r.flatMap(A=>Or(A,t,i)).sort((A,N)=>we(A)-we(N)),f=t.skip.filter(A=>!no(r)(A)),h=(0,Vt.Jf)(t)||void 0,p={dependencies:c,service:u,findings:d,narrowed:h,skipped:f.length>0?f:void 0},m=dn(p),y=Qe(p).length>
0||Number(t.shard?.count)>1&&r.length>0,g=a.flatMap(({dependency:A,facts:N})=>[...zh(A,N),...Vh(A),...Xh(A),...Jh(A)]);r.length>0&&g.push(...t.trials.filter(no(r)).map(A=>Qh(A,r)));const b=[...m?[{verdict:"\
failed",message:m}]:[],...n,...g,...y?[]:[_h(o,p,e.isSandboxed)],...s.filter(({status:A})=>A!=="met").map(({text:A,status:N,note:ht})=>({verdict:N==="missed"?"failed":"inconclusive",message:`The check\
 "${A}" did not pass after the trials${ht?`: ${ht}`:""}.`}))],{verdict:x,chief:$}=Ss(b),[S]=x==="failed"?[...n,...g].filter(A=>A!==$):[],L={verdict:x,reason:$?.message??_e(p),error:Ms($),warnings:[...Wn(
n,$),...S?[`${S.message} ${S.hint}`]:[],...n.length>0?[]:Zh(t,r,`${$?.message} ${S?.message}`)]},q=o.probes.filter(({kind:A})=>A==="request"),K=Object.fromEntries(q.map(({name:A})=>[A,(0,B.Wy)(o,A)]));
return{outcome:L,probes:K,...p}}var tf=v(83547);const ef=1e4;function Ir({dependency:o,sign:{finding:t,trial:e,reading:n}}){const s=n.waitsForUse&&!(0,B.jp)(e,"stall"),i=[...t.needs??[],...s?["delay",
"stall"]:[]],r=Jt.a.filter(c=>c===e||(0,B.jp)(c,...i)).map(({id:c})=>`${o}/${c}`),a=n.watchFor===void 0?void 0:n.crash;return{trials:r,...a&&{watch:`${Math.ceil((a.time+ef)/1e3)}s`}}}function jr(o,{parameters:t,
compose:e},n){const s=(0,wt.u4)(t)?t:{},i=r=>(0,Z.Gt)(n,r);return{...s,compose:Array.isArray(e)?e.map(i):e&&i(e),scan:{...(0,wt.u4)(s.scan)&&s.scan,skip:void 0,...Ir(o)}}}function nf(o,t,e,n){const{dependency:s,
sign:i,hint:r}=o,{target:a}=e,c=t.filter(h=>h.dependency===s&&h!==o&&h.level==="error").map(h=>({dependency:s,finding:h.finding,error:h.error,reason:"It has a file of its own"})),{scan:l,...u}=jr(o,e,
n.cwd),d={name:`When ${i.happening}, ${i.finding.promise}`,description:r,target:{...a,environment:a.environment??n.environment}},f=o.level==="warning"&&{levels:{...e.scan?.levels,[o.finding]:"error"}};
return{...d,...u,...d,scan:{...l,...f,known:c.length>0?c:void 0}}}function sf(o,t,{cwd:e,environment:n,safetyConfig:s,secrets:i,guard:r}){const{file:a,name:c}=t,{document:l,variables:u}=(0,Je.S)(jr(o,
t,e),i),{trials:d,watch:f}=Ir(o),h=(x,$)=>$===void 0?[]:[x,$],{liveness:p}=l.scan,m=a!==""&&a!==ot.qA,y=m?a:r,g=a===""?["scan",...(0,tf.Zo)(l)]:y&&["run",y,...m?["--only",c]:[]];if(!g)return{};const b=(0,Lt.
aL)(["chaos-action",...g,...h("--environment",n),...h("--safety-config",s),...h("--watch",a===""?void 0:f),...h("--liveness",m&&o.sign.reading.health?.liveness?.fails?p:void 0),...d.flatMap(x=>["--tri\
al",x])]);for(const[x]of b.matchAll(/\$\{\w+(:\?)?\}/g))i.spare(x);return{command:b,variables:m||u.size===0?void 0:[...u.keys()]}}function of(o,t,e){const n=r=>r.flatMap(a=>a.processes.map(c=>({process:c,
history:a}))),s=n(o),i=n(t.filter(({faults:r})=>e&&r.length>0));return[...new Set(s.map(({process:r})=>r.name))].flatMap(r=>{const a=s.filter(({process:d})=>d.name===r),c=[...a,...i].find(({process:d})=>d.
name===r&&d.exits.length>0)??a.at(-1),l=a.map(({process:d})=>d.output).filter(Boolean).join(`
[started again]
`),u=t.flatMap(({processes:d})=>d.filter(f=>f.name===r&&f.output));return c?{...c,output:[l,...u.map(d=>`[a copy]
${d.output}`)].filter(Boolean).join(`
`)}:[]})}function rf({experiment:o,last:t}){const e=t&&(0,lt.ee)(t,"after");return e?[...t.processes.filter(({exits:s})=>s.some(({time:i})=>i>=((0,lt.ee)(t,"baseline")?.start??0))).map(({name:s})=>`${s}\
 ended after the last trial`),...t.requests.flatMap(s=>(0,Ns.Er)(o,t,s,e)??[])].map(s=>({verdict:"inconclusive",message:`${s}.`,hint:"Read the service's log, and run the scan again.",kind:"retryable"})):
[]}function af({sandbox:o,withoutSandbox:t},{containers:e}){const n="could not see Unix sockets or a dependency that is dialled late, and may have missed very short connections";if(t!==void 0)return`T\
he scan ran without its sandbox, since ${t}. So it ${n}.`;if(e.pidsInOurNetwork.length>0)return`For a container in this machine's network, the scan ${n}.`;if(!(o||e.takeProbes))return`The scan ran wit\
hout its sandbox, since it did not start the service. So it ${n}.`}function cf({project:o},{containers:t,containerWatch:e}){const{whyUnrecorded:n}=e;return n!==void 0?`The scan could not record what t\
he containers dial, since ${n}. So it may have missed short connections, and a dependency that is dialled late.`:t.watched.length===0?void 0:`In containers, the scan may have missed a connection that ${o?.
isOurs?"was reset while its container started":"had ended before the scan began"}, and a short one to a Unix socket.`}function lf(o,t){return[af(o,t),cf(o,t)].filter(Boolean).join(" ")||void 0}function df({
scan:o,service:t,settings:e},n,{scope:{errors:s},provision:i}){const{experiment:r,subjects:a,last:c,sideBySide:l}=o,{readings:u,faults:d}=o.log,f=n.request.contained?void 0:lf(i,t),{found:h,unmatched:p}=t.
inventory,m=c?(0,T.Ji)(r):[],y=c?m.map(xt=>(0,He.GE)(xt,c)):[],{outcome:g,findings:b,...x}=qh(r,e,{subjects:a,readings:u,criteria:y,interruptions:[...s.map(xt=>xt.interruption),...rf(o)],isSandboxed:i.
sandbox!==void 0,today:(0,j.Ec)()}),{warnings:$}=g,S=(i.withoutSandbox??t.containerWatch.whyUnrecorded)!==void 0;f!==void 0&&h.length===0&&S&&$.push(f),s.length===0&&!x.narrowed&&$.push(...p.map(xt=>`\
\`scan.ignore\` lists ${xt}, which the service was not seen to dial.`));function L(xt){try{return xt()}catch(ie){$.push(`A file could not be saved: ${(0,O.bD)(ie)}.`);return}}const q=({dependency:xt,finding:ie})=>`${kr(
xt)}-${ie}`;L(()=>n.exported.clear(x.narrowed||s.length>0?b.map(q):void 0));const{cwd:K}=n.world,A={...n.request,cwd:K,secrets:n.secrets},N=b.map(xt=>{const ie=L(()=>n.exported.write(q(xt),nf(xt,b,r,A))),
ue=ie&&(0,Z.Gt)(K,n.exported.fullPath(ie)),ko=n.request.contained?{}:sf(xt,r,{...A,guard:ue});return{...xt,sign:void 0,...ko,experiment:ie}}),ht=Object.fromEntries(r.probes.flatMap(xt=>xt.kind==="requ\
est"?[[xt.name,xt.rate]]:[])),Wt=[...l.whyFewer],_t={copies:l.most,why_fewer:Wt.length>0?Wt:void 0},ee=b.some(({sign:xt})=>xt.reading.crash),oe=c??t.runs.at(-1),ae=oe?.phases.filter(({name:xt})=>xt!==
"during"&&xt!=="recovery")??[];return{...g,criteria:y,scan:h.length>0?{...x,sandbox:i.sandbox?.privileges.name,unseen:f,..._t,rates:ht,findings:N}:void 0,faults:d.map(({history:xt})=>({...(0,Mn.ls)(xt),
removed:xt.undo==="done",start:xt.beganAt,end:xt.removedAt})),phases:ae.map(({name:xt,start:ie,end:ue})=>({name:xt,start:ie,end:ue})),probes:oe?Xn({...oe,phases:ae},new Map).map(xt=>({...xt,timeline:[],
examples:[]})):[],metrics:[],checks:c?m.map(({name:xt})=>Cs(xt,c)):[],processes:of(t.runs,t.runsOfCopies,ee).map(({process:xt,history:ie,output:ue})=>ki(xt,ie,L(()=>n.logs.write(r.name,xt.name,ue))))}}
var Ee=v(83562),as=v(42758);const so=3500,uf=12e3,hf=3500,ff=6e4;function pf({readings:o},{probes:t}){const e=(n,s)=>i=>2*((0,B.sE)(i,n)?.usual??1/0)+Ee.pM<s;return t.some(({name:n,usual:s})=>o.some(e(
n,s)))}const mf=({readings:o},{trial:t,probes:e,crash:n,waitsForUse:s})=>(0,B.jp)(t,"refusal")&&!s&&!n&&(0,B.HE)(o)&&!e.some(({fails:i})=>i),wf=o=>(0,B.L7)(o,"delay")?.probes.some(({slowed:t})=>t)===!0;
function gf(o){const{doubtful:t}=je(o);return Jt.a.flatMap(e=>{const n=(0,B.p5)(o.readings,e),s=n.at(-1);if(!s||s.state==="refused"||(0,Vt.nI)(o,e)!==void 0)return[];const{isOneAtATime:i,waitsForUse:r,
stall:a}=s,c={dependency:s.dependency,trial:e,isOneAtATime:i,waitsForUse:r,leastAge:a?.age};if(s.state==="queued")return{...c,isOneAtATime:!0};if(mf(o,s))return{...c,waitsForUse:!0};if(s.state==="idle"){
const u=n.filter(({state:f})=>f==="idle").length===1,d=!e.whyIdle||Number(s.idleBefore)>so;return u&&d&&wf(o.readings)?{...c,wantsNewStart:!0}:[]}return(s.state==="spoilt"||(0,B.jp)(e,"delay")&&pf(o,s)||
t.some(u=>u.trial===e))&&n.filter(({state:u})=>u!=="queued"&&u!=="idle").length===1?c:[]})}function Cn({trial:o}){return(0,B.jp)(o,"delay")?0:(0,B.jp)(o,"start","stop")?1:2}const Lr=o=>o.flatMap(t=>(0,Vt.
tH)(t).filter(e=>(0,B.p5)(t.readings,e).length===0).map(e=>({dependency:t.subject.id,trial:e,isOneAtATime:(0,B.jp)(e,"delay"),waitsForUse:(0,B.jp)(e,"stall")&&(0,B.rM)(t)}))).sort((t,e)=>Cn(t)-Cn(e)||
Jt.a.indexOf(t.trial)-Jt.a.indexOf(e.trial));function cs(o){const t=[...Lr(o),...o.flatMap(gf)],e=({waitsForUse:n=!1,leastAge:s})=>Number(n)-+(s!==void 0);return t.sort((n,s)=>e(n)-e(s))}const ls=(o,t)=>o.
dependency===t.dependency&&o.trial.id===t.trial.id,oo=({scan:o},t)=>Math.max(t.length,(o&&t.lasts?.(o))??0)+hf;function yf(o,t,e){const n=Lr(o),s=n.filter(({trial:a})=>(0,B.jp)(a,"delay")),i=a=>s.some(
c=>a.trial.waitsForDelay?c.dependency===a.dependency:Cn(a)===1&&e(c)),r=({trial:a})=>o[0]?oo(o[0].experiment,a):0;return n.filter(a=>e(a)&&!a.waitsForUse&&!i(a)&&!t.some(c=>ls(c,a))).sort((a,c)=>Cn(a)-
Cn(c)||r(c)-r(a))}function Nr(o,t){const e=Array.from({length:t},()=>0);for(const n of o.toSorted((s,i)=>i-s)){const s=Math.min(...e);e[e.indexOf(s)]=s+n}return Math.max(...e)}function io(o,t,e,n,s=0){
const{trial:i,isOneAtATime:r,waitsForUse:a}=t,c=o.probes.filter(K=>K.kind==="request"),l=1e3*(Ee.nG+1)/Math.min(...c.map(({rate:K})=>K)),u=(0,B.jp)(i,"instant"),d=(0,B.jp)(i,"demotion"),f=(0,B.jp)(i,"\
brief")&&!d||r?i.length:Math.max(i.length,l),h=Math.max(f,(o.scan&&i.lasts?.(o.scan))??0),p=!(0,B.jp)(i,"delay")&&!i.whyIdle&&(0,B.L7)(e,"delay")!==void 0,m=a||(0,B.jp)(i,"stall")?ff-n+Me.od:0,y=Math.
min(o.recovery_timeout,as.X0),g=(0,B.jp)(i,"start")?3*s+so:0,b=u?f:Math.max(f,p?y:d?uf:so,m,g);function x({slices:K},A){const{timeouts:N}=(0,Gt.oR)((0,lt.TL)(K,{start:A,end:1/0}));return(0,B.jp)(i,"br\
ief","writes")||N>=Ee.nG?!0:(0,lt.TL)(K,{start:A,end:A+f}).every(({pending:ht})=>ht===0)}function $({faults:[K],now:A,requests:N}){const ht=K?.window?.start??A,Wt=N.filter(({probe:ee})=>c.some(({name:oe})=>oe===
ee.name)),_t=a&&(0,B.jp)(i,"refusal")?vf(Wt,ht):K&&(0,Me.NC)(K);return _t===void 0?A-ht>=b:d&&K?A-Number((0,Me.lc)(K))>=f||A-_t>Me.of.most:A-_t>=h&&Wt.every(ee=>x(ee,_t))}const S=c.map(({timeout:K})=>K),
L=Math.max(h,f+Math.max(...S,d?Me.of.most:0)),q=r?(Ee.nG+1)*((0,yt.X5)(S,K=>K)+l):0;return{least:h,forTraffic:b,needed:L,longest:b+L+q,isDecided:$}}function vf(o,t){const e=o.flatMap(({slices:n})=>n.filter(
({start:s,errors:i})=>s>=t&&i>0));return e.length>0?Math.min(...e.map(({start:n})=>n)):void 0}const $f=1e3;function bf(o,{running:t,isSideBySide:e,copies:n,watchLeft:s,today:i}){const r=cs(o),a=m=>t.find(
y=>ls(y.choice,m));function c(m){const y=(o[0]?oo(o[0].experiment,m.trial):0)-(a(m)?.since??0);return Math.max($f,Math.abs(y))}const l=({dependency:m,trial:y})=>o.some(({subject:g,readings:b})=>g.id===
m&&(0,B.p5)(b,y).length===0),u=r.filter(m=>l(m)&&e(m)),d=r.filter(m=>!u.includes(m)),f=o.map(m=>{const y=to(m),g=y.trials.map(b=>{const x=r.find(({dependency:$,trial:S})=>$===m.subject.id&&S.id===b.trial);
return x?{trial:b.trial,tested:!1,outcome:a(x)?"running":"waiting"}:b});return{subject:m.subject,facts:{...y,trials:g.filter(b=>!("not_made"in b))}}}),h=o.flatMap(m=>m.experiment.scan?Or(m,m.experiment.
scan,i):[]),p=f.flatMap(({facts:m})=>m.trials.filter(({shard:y})=>!y)).length;return{table:{dependencies:f.flatMap(({subject:m,facts:y})=>(0,B.kd)(m)?[]:y),service:f.find(({subject:m})=>(0,B.kd)(m))?.
facts,findings:h.map(({dependency:m,finding:y,level:g,trials:b,known:x})=>({dependency:m,finding:y,level:g,trials:b,known:x}))},running:o.flatMap(({subject:m})=>t.flatMap(({choice:y})=>y.dependency===
m.id?`${m.name}/${y.trial.id}`:[])),done:Math.max(0,p-r.length),total:p,left:Math.max(s,Nr(u.map(c),Math.max(1,n))+(0,yt.X5)(d,c))}}const Cr={most:3,margin:3e3},Rr=({strayCrash:o,crash:t})=>o!==void 0||
t?.isLate===!0;async function Pr(o,t,{time:e,suspects:n,during:s}){if(n.length===0||!o.service.canRestart)return!1;(o.stage.hasEnded||o.suspects.length>0)&&await o.restart();const i=async r=>(await o.
mend(),(await o.makeAlone(r))?.crash!==void 0);if(s?.reading.crash&&await i(s.choice))return!1;for(const{choice:r,ended:a}of n.toReversed().slice(0,Cr.most))if(await i({...r,watchFor:e-a+Cr.margin}))return t.
forget(c=>c===s?.reading),!0;return!1}var Dr=v(97655),kf=v(36431);const xf=125e3,Fr=5e3;function Sf(o,t,e){const{experiment:n}=o;if(je(o).established.filter(({level:a})=>a==="error").some(({reading:a})=>a.
unrecovered??a.stall)||!(0,as._T)(n))return n.recovery_timeout;const r=(0,B.jp)(t,"silence")?0:Math.ceil((xf-e)/Fr)*Fr;return Math.max(as.Zu,r)}const Mf=o=>je(o).established.flatMap(({reading:t,isMild:e})=>e?
[]:t.stall?.missing??[]),ro={moments:3,gap:2500},Of=300,Br={age:1500,moments:2};function Ef(o){const t=Math.max(...o.slice(1).map((e,n)=>e-(o[n]??0)));return o.length>=ro.moments&&t<=ro.gap&&(o[0]??0)<=
2*t}const Tf=({requests:o})=>Math.max(0,...[...o.values()].map(([t=0,e=1/0,...n])=>n.length===0&&e-t<=ro.gap?e-2*t+Of:0)),Ur=({requests:o,subscriptions:t})=>[...new Set([...t.keys(),...[...o].flatMap(
([e,n])=>Ef(n)?e:[])])],Af=(o,{requests:t,subscriptions:e},n)=>(e.get(o)??0)>=Br.age||(t.get(o)??[]).filter(s=>s<n).length>=Br.moments,Wr=250,If=1e4,Hr=3e3;async function ds({observer:o,clock:t,experiment:e},n){
const s=await n.work();for(const{probe:i,path:r,moments:a}of o.movingFields){const c=`the work that moves ${r} in the answers of ${(0,B.Wy)(e,i)}`;for(const{requests:l}of s.values())l.set(c,a.map(u=>t.
now()-u))}return s}async function jf(o,t){const e=Math.max(0,...[...(await ds(o,t)).values()].map(Tf));return e>0&&await o.clock.pause(e,o.runtime.scope.signal),new Map([...await ds(o,t)].map(([n,s])=>[
n,Ur(s)]))}async function Lf(o,t,e,n){const s=(await ds(o,t)).get(e),i=s?Ur(s).filter(c=>n.get(e)?.includes(c)):[],{clock:r,runtime:a}=o;return async(c,l,u)=>{let d=i,f=0;const h=(x,[$,S])=>($===e||!n.
get($)?.includes(x))&&Af(x,S,r.now()-c);async function p(){const x=[...await ds(o,t)];return f++,d=d.filter($=>!x.some(S=>h($,S))),d.length===0||o.hasEnded||r.now()>=c+b()}const m=()=>d.some(x=>s?.subscriptions.
has(x)),y=()=>l&&m()?as.X0:1/0,g=()=>d.every(x=>u.includes(x))?If:1/0,b=()=>Math.min(o.experiment.recovery_timeout,y(),g());return await r.eventually(p,{within:1/0,every:Wr,signal:a.scope.signal}),d.length===
0?f>Hr/Wr?{recoveryTime:r.now()-c}:{}:o.hasEnded||a.scope.signal.aborted?{}:{stall:{missing:d,isIdle:m(),waited:b(),age:c+Hr}}}}const Nf=32,gn={startCpu:350,cores:.02,coresPerMessage:1e-4,memory:60*2**
20},ao={cores:.8,memory:.5,connections:.6},Gr=.25,Cf=2,Rf=4500,Pf=.03,Df={postgres:100,mysql:151,redis:1e4},Kr=o=>Df[o]??1024,Ff=({start:o,machine:t})=>Math.max(1,Math.round(t.cores*(o.time+gn.startCpu)/
(o.cpu+gn.startCpu)));function Bf({start:o,machine:t},e){const n=(c,l)=>Nr(e,c)+(c>1?Rf+Math.max(o.time,c*(l+gn.startCpu)/t.cores):0),s=c=>{let l=1;for(let u=2;u<=Math.min(Nf,e.length);u++)n(u,c)<(1-Pf)*
n(l,c)&&(l=u);return l},i=s(o.cpu),r=o.cpu>o.time/2?`${(0,j.m_)(o.cpu)} of CPU`:(0,j.m_)(o.time),a=i<s(0)/2||i===1&&e.length>2;return{count:i,why:a?`each start takes ${r}`:void 0}}function Uf(o,t,e){const{
machine:n,memory:s,dependencies:i}=o,r=o.cores+gn.cores+o.messages*gn.coresPerMessage,c=n.idleCores<Gr*n.cores?"the machine is busy":`${n.idleCores.toFixed(1)} are idle`,l={count:ao.cores*Math.max(n.idleCores,
Gr*n.cores)/r,why:`each takes ${r.toFixed(2)} of a core, and ${c}`};return[...e===void 0?[Bf(o,t),l]:[{count:Math.min(e,t.length)}],{count:ao.memory*n.freeMemory/(s+gn.memory),why:`each needs ${(0,j.z3)(
s)} of memory, and ${(0,j.z3)(n.freeMemory)} are free`},...i.map(({name:d,open:f,limit:h})=>({count:ao.connections*h/(f+Cf)-1,why:`each holds ${f} connections to ${d}, which may allow only ${h}`}))].map(
({count:d,why:f})=>({count:Math.max(1,Math.floor(d)),why:f})).reduce((d,f)=>f.count<d.count?f:d)}const Wf=1500;async function us(o){const t=o.subjects.filter(({obstacle:e})=>!e);return new Map(await Promise.
all(t.map(async({id:e})=>[e,await o.activityOf(e)])))}async function Yr(o,t){const e=await us(o),n=t.now();return async()=>{const s=[...await us(o)];return new Map(s.map(([i,r])=>{const a=l=>1e3*(r[l]-
(e.get(i)?.[l]??0))/(t.now()-n),c={open:r.open,hasLasted:r.openFor>=Wf};return[i,{messages:a("messages"),exchanges:a("exchanges"),writes:r.writes,...c}]}))}}function Hf(o,t,e){const n={...o.usage(),...o.
machine()},s=t.now();return i=>{const{cpu:r,memory:a}=o.usage(),c=o.machine(),l=t.now()-s;return{start:e,cores:Math.max(0,r-n.cpu)/l,memory:a,messages:(0,yt.X5)([...i.values()],({messages:u})=>u),dependencies:o.
subjects.map(({id:u,name:d,kind:f=""})=>({name:d,open:i.get(u)?.open??0,limit:Kr(f)})),machine:{...c,idleCores:Math.min(c.cores,(c.idle-n.idle)/l)}}}}const zr=.5,Gf=.25,Kf=.2,Yf=1.3,zf=32,Vf=8,Jf=75e3,
Xf=2e3,Vr=/(^|: )429\b/,co=({probes:o})=>o.filter(t=>t.kind==="request");function Jr(o,t,e){const n=o.probes.map(i=>i.kind!=="request"||!e.includes(i.name)?i:{...i,rate:Math.min(i.rate,Math.max(Kf,Number(
(t*i.rate).toPrecision(2))))}),s=Math.min(...co({...o,probes:n}).map(({rate:i})=>i));return{...o,probes:n,baseline:Math.max(o.baseline,Math.ceil(1e3*Vf/s))}}async function Xr({observer:o,clock:t,runtime:e},n){
return o.hold(!0),await t.eventually(()=>(0,lt.Is)(o,1/0),{within:1/0,every:10,signal:e.scope.signal}),n().finally(()=>o.hold(!1))}async function Qr(o,t,e=zr){const{experiment:n,observer:s,clock:i,runtime:r}=o,
a=co(n).filter(({name:d})=>t.includes(d)),c=Math.max(0,...a.map(({rate:d})=>d));async function l(d){const f=i.now(),h=async()=>{for(const{name:p}of a)r.scope.signal.aborted||await s.sendNow(p)};return await Promise.
all(Array.from({length:d},h)),1e3*d/(i.now()-f)}if(a.length===0)return n;const u=await Xr(o,async()=>{let d=0;for(let f=0;f<Ee.nG&&e*d<c;f++)d=Math.max(d,await l(1));for(let f=2;f<=zf&&e*d<c;f*=2){const h=d;
if(d=Math.max(d,await l(f)),d<Yf*h)break}return d});return r.scope.signal.throwIfAborted(),e*u<c?Jr(n,e*u/c,t):n}const lo=({requests:o},t)=>o.some(({slices:e})=>[...(0,lt.RK)((0,lt.TL)(e,t)).keys()].some(
n=>Vr.test(n))),_r=()=>new O.Nj("The service answers 429, also when the probes slow down, so the scan cannot tell its rate limit from a fault.","Raise or switch off the limit for the scan, or give a -\
-rate that is within it.",{verdict:"inconclusive"});async function Zr(o,t){const{experiment:e,observer:n,clock:s,runtime:i}=o,r=co(e),a=async()=>{for(const{name:h}of r)if(Vr.test((await n.sendNow(h))?.
name??""))return!1;return!0},c={within:Jf,every:Xf,signal:i.scope.signal},l=await Xr(o,()=>s.eventually(a,c));if(i.scope.signal.throwIfAborted(),!l)throw _r();const u=n.requests.flatMap(h=>(0,lt.TL)(h.
slices,{start:t,end:1/0})),d=1e3*(0,yt.X5)(u,({count:h,errors:p})=>h-p)/(s.now()-t),f=zr*Math.min(1,d/(0,yt.X5)(r,({rate:h})=>h));return Jr(e,f,r.map(({name:h})=>h))}const uo=o=>({verdict:t})=>t==="er\
ror"||!o.hasEnded;var Qf=v(23194);const _f=700,Zf=.7,qf=2,tp=3;function ho(o,t){const e=(0,eo.pr)(o);if(e)return e.message;for(const n of o.requests){const s=(0,Gt.oR)((0,lt.TL)(n.slices,(0,lt.ee)(o,"\
baseline"))),i=(0,lt.TL)(n.slices,{start:t,end:1/0}),{count:r,errors:a,max:c}=(0,Gt.oR)(i),{name:l}=n.probe;if(a>0&&(0,xn.Cv)(a,r,s.errors/s.count)<Ee.rR)return`${l} failed (${(0,yt.xL)(n,i)})`;const u=(0,Qf.
k)(i).find(({how:f})=>f!=="changed");if(u)return`the answers of ${l} lost ${u.path}`;const d=Math.max(r>0?c:0,o.now-(i.find(({pending:f})=>f>0)?.end??1/0));if(d>2*s.max+_f)return`${l} waited for over ${(0,j.
m_)(d)}`}}const fo=o=>o>=1,qr="the first start was busy there while only the copies got requests, as a worker is at a queue";function ep({loaded:o,idle:t,beside:e}){const n=i=>(0,yt.X5)(i,r=>r)/i.length,
s=(i,r)=>i>2*r+qf;if(s(e,t.first))return qr;if(s(t.first,n(t.copies)))return"only the first start does some of the work there, as a leader does";if(n(o.copies)<Zf*o.first)return"the copies use it less\
 than one start does, as behind a shared cache"}function np(o,t,e){const{state:n,trial:s,probes:i,unrecovered:r}=o;if(n==="idle")return"whyIdle"in s;if(n!=="tested"||r?.isClear===!1)return!1;if(!(0,B.
jp)(s,"delay","stall"))return!0;const a=Math.max(...t.requests.map(c=>(0,Ee.f1)(c,e,t).slowedBy));return!i.some(({slowed:c,slowedBy:l,added:u=0,fails:d})=>c&&!d&&u<=3*Ee.pM&&l<tp*a)}const sp=3e3,op=500;
async function ip({experiment:o,observer:t,clock:e},{least:n,forTraffic:s},i,r,a){const c=e.now(),l=o.probes.filter(p=>p.kind==="request").map(({name:p,rate:m,timeout:y})=>({name:p,rate:m,timeout:y,sent:0,
took:0,errors:0})),u=1e3/Math.min(...l.map(({rate:p})=>p)),d=({sent:p,took:m,errors:y})=>p>=Ee.nG||p>=2&&m>=sp&&y===0,f=async()=>(await i()).idleFor>=op;let h=!1;for(;!a.aborted;){const p=e.now(),m=p-
c<(h?n:Math.max(n,s)),y=l.filter(g=>m||!d(g));if(y.length===0)return;for(const g of y){const[b,x]=[await i(),e.now()],$=await t.sendNow(g.name,a);if($?.timedOut&&await e.eventually(f,{within:g.timeout,
signal:a}),a.aborted)return;const S=await i();h||=S.idleFor<e.now()-c,g.sent++,g.took+=e.now()-x,$?.failed&&!$.timedOut&&g.errors++;const L=q=>Math.min(r[g.name]?.[q]??1/0,S[q]-b[q]);r[g.name]={requests:L(
"requests"),exchanges:L("exchanges"),roundTrips:L("roundTrips")}}await e.pause(p+u-e.now(),a)}}async function ta({stage:o,service:t,steadyWork:e,usual:n},{choice:s,knownToStall:i}){const{dependency:r,
trial:a}=s,c=await Lf(o,t,r,e);let l={},u=0;async function d(){const h=o.history(),p=(0,lt.ee)(h,"recovery")?.start??h.now;u=(await t.activityOf(r)).idleFor,!(o.hasEnded||(0,tn.A)(o.experiment,h)?.state===
"overdue")&&o.experiment.scan?.levels.stalled!=="off"&&(l=await c(p,(0,B.jp)(a,"silence"),i))}function f(h){const p=(0,Me.$g)(o.experiment,t.withoutJobs(h),s),{state:m,crash:y,unrecovered:g,recoveryTime:b=0}=p;
if(y??!["tested","queued"].includes(m))return p;if(!g)return{...p,...l,...b>Number(l.recoveryTime)&&{recoveryTime:b}};const x=fo(n.get(r)?.messages??0)&&u>=g.waited/2;return{...p,unrecovered:{...g,isSilent:x,
isClear:g.isClear||x}}}return{linger:d,read:f}}async function rp(o,t){const{choice:e,timing:n,plan:s}=t,{stage:i,service:r}=o,{linger:a,read:c}=await ta(o,t),l={},u=()=>r.activityOf(e.dependency),d=e.
isOneAtATime?{send:y=>ip(i,n,u,l,y)}:{isDecided:n.isDecided,beginsIdle:e.trial.beginsIdle},f={...s,...d,linger:a,brief:!0,endsAtCrash:!0};let{history:h}=await nr(i,f,uo(i));const m=(h.faults[0]?.window?.
end??h.now)+(e.watchFor??0)-i.clock.now();return await i.clock.eventually(()=>i.hasEnded,{within:m,signal:i.runtime.scope.signal}),i.hasEnded&&(h={...h,processes:(await i.snapshot()).processes}),{history:h,
reading:{...c(h),calls:l}}}const ap=3500;function cp({requests:o,began:t}){const e=o.map(({slices:n})=>n.find(({start:s,count:i,errors:r})=>s>=t&&i>r)?.start);return Math.max(...e.map(n=>n??1/0))}async function lp(o,t){
const{choice:e,timing:n,plan:s}=t,{stage:i,service:r,runtime:a}=o,{clock:c,observer:l,experiment:u}=i,d=(0,lt.ee)(i.history(),"ready")?.end??0,{linger:f,read:h}=await ta(o,t);await js(i,a.scope.signal),
l.hold(!0);const p={start:c.now(),end:1/0};i.stopped=p;const m=await r.processes.halt(i,e.dependency);i.experiment={...u,recovery_timeout:u.recovery_timeout+d};function y(){const ht=i.history(),Wt=ht.
faults[0]&&(0,Me.NC)(ht.faults[0]);return Wt===void 0?ht.now>=cp(ht)+ap:ht.now>=Wt+n.least}async function g(ht){p.end=c.now(),await m.launch(),l.limitInFlight(1),l.hold(!1),await c.eventually(y,{within:1/0,
signal:ht})}const b=await Tn(i,{...s,send:g,linger:f,brief:!0,endsAtCrash:!0});i.trial?.scope.errors.filter(uo(i)).forEach(a.scope.end);const{crash:x,unrecovered:$,stall:S,recoveryTime:L,...q}=h(b),K=($??
S)!==void 0&&m.hasLostAny(),A=x??(K?{message:"one of its programs ended",output:""}:void 0);p.end=1/0;const N={unrecovered:$&&{...$,waited:u.recovery_timeout},stall:S&&{...S,waited:u.recovery_timeout,
age:0},recoveryTime:L&&Math.max(0,L-d)};return{history:b,reading:{...q,strayCrash:void 0,...A?{exitAtStart:A}:N}}}const ea={before:100,after:250},dp=500,up=/(^|: )502\b/,hp=/(^|: )\d{3}\b/;async function fp({
stage:o,service:t},e){const{clock:n,observer:s,experiment:i}=o,r=async()=>(0,yt.X5)([...(await us(t)).values()],a=>a.messages);for(const a of i.probes){if(a.kind!=="request"||Number(a.steps?.length)>1)
continue;const c=await r(),l=s.sendNow(a.name).then(f=>Object.assign(u,{outcome:f,endedAt:n.now()})),u={probe:a.name,sentAt:n.now(),ending:l},d=async()=>u.endedAt!==void 0||await r()>c;if(await n.eventually(
d,{within:a.timeout,every:20,signal:e}),await n.pause(ea.before,e),u.endedAt===void 0)return u}}function pp({probe:o,outcome:t,endedAt:e=0},n){if(!t?.failed||t.timedOut)return;const s=!hp.test(t.name)||
up.test(t.name);return s||e>n?{probe:o,outcome:(0,yt.Lz)(t.name),isSure:s}:void 0}async function mp(o,{choice:t,plan:e}){const{stage:n,service:s,runtime:i}=o,{clock:r,experiment:a}=n,{signal:c}=i.scope;
let l,u,[d,f]=[0,0];async function h(L){n.observer.hold(!0),l=await fp(o,L)}async function p(){n.stopped={start:r.now(),end:1/0},u=await s.processes.terminate(n),d=r.now(),await r.pause(ea.after,c),f=
e.faults.length>0?r.now():d}await js(n,c),e.faults.length===0?await h(c).then(p):await Tn(n,{...e,send:h,linger:p,isFinal:!0}),e.faults.length>0&&n.trial?.scope.errors.filter(uo(n)).forEach(i.scope.end);
const m=d+(a.scan?.patience??0)-r.now(),y=!u||await r.eventually(u,{within:m,every:20,signal:c}),g=y?r.now()-d:void 0;await l?.ending;const b={...n.history(),...e.faults.length===0&&{faults:[]}};if(c.
aborted)return{history:b,reading:{...t,state:"spoilt",probes:[]}};const x=u!==void 0&&(l!==void 0||!y),$=f-(l?.sentAt??0)>dp,S={took:g,cutOff:l&&pp(l,$?1/0:f)};return{history:b,reading:{...t,probes:[],
...x?{state:"tested",stop:S}:{state:"idle"}}}}var po=v(10738);const na=500;function sa({stage:o,service:t}){const e=t.processes.meter(o),n=[],s=o.clock.repeat(na,()=>n.push({time:o.clock.now(),bytes:e()}));
return({start:i,end:r}={start:0,end:0})=>(s(),n.flatMap(({time:a,bytes:c})=>a>=i&&a<r?c:[]))}async function wp(o,t){if(!(0,po.u5)(t))return;o.service.canRestart&&await o.restart();const{stage:e}=o,[n,
s]=[e.clock.now(),sa(o)];await e.clock.pause(t.length*na,e.runtime.scope.signal);const i=(0,po.Z8)(s({start:n,end:1/0}));return e.runtime.scope.signal.aborted?void 0:{growth:(0,po.Z8)(t),usual:i}}const gp=3,
yp=2e3;function vp({trial:o}){return(0,B.jp)(o,"start")?lp:(0,B.jp)(o,"stop")?mp:rp}class oa{experiment;service;runtime;log;isFirst;stage;damage;suspects=[];usual=new Map;steadyWork=new Map;quietSince=0;slowdowns=[];constructor(t,e,n,s,i){
this.experiment=t,this.service=e,this.runtime=n,this.log=s,this.isFirst=i}async start(){this.stage=await this.service.discover()}async fitRate(){this.slowDownTo(await Qr(this.stage,(0,hn.CB)(this.experiment)),
"which is what the service carries")}async settle(){const{stage:t}=this;return this.applyRates(),t.observer.limitInFlight(1/0),await this.service.settle(t),await this.update(),t===this.stage}async update(){
(await this.service.update(this.stage)).needsRestart&&await this.restart()}async mend(){const{damage:t}=this;if(!t)return;if(this.service.canRestart)return this.restart();const e=t.unrecovered&&!(0,B.
jp)(t.trial,"lasting");if(t.crash??(e||this.stage.hasEnded))throw $p(this.log.describe(t));this.damage=void 0,await this.measureBaseline()}async restart(){this.tell(this.service.canRestart?"starting t\
he service again":"putting in a relay for what it has dialled since");const t=this.isFirst&&this.damage?.unrecovered?this.damage:void 0,e=this.stage.history();if(this.stage=await this.service.restart(
this.experiment),this.damage=void 0,this.suspects=[],this.slowdowns=this.slowdowns.map(()=>0),t?.unrecovered?.isClear===!1){const n=await Qr(this.stage,(0,hn.CB)(this.experiment),Gf);this.slowDownTo(n,
"since it may only have been working off a backlog")}else this.isFirst&&await this.fitRate();await this.settle()&&await this.measureBaseline(),!(!t||!(0,Ee.vg)(e,this.stage.history()))&&(this.tell(`th\
e new start is slower than the last was, so "${this.log.describe(t)}" is made again`),this.log.forget(n=>n===t))}async measureBaseline(){const{stage:t}=this,{signal:e}=this.runtime.scope,n=t.clock.now(),
s=()=>lo(t.history(),{start:n,end:1/0}),i=await Yr(this.service,t.clock);if(t.forgetBaseline(),await t.measureBaseline().catch(l=>{if(e.aborted||!s())throw l}),s())return this.slowDownForLimit();this.
usual=await i(),this.steadyWork=await jf(t,this.service);const r=await t.observer.readBack(e,n);this.quietSince=t.clock.now();const[a,c]=(0,Me.B4)({verifications:r})??[];if(a!==void 0)throw new O.Nj(`\
Without any fault, ${a} (${c}).`,"Make one write by hand and read it back: either the service gets it wrong, or the `url` or `expect` of `verify` does.",{verdict:"inconclusive"})}async crashTime(){return(0,eo.
pr)(this.service.withoutJobs(await this.stage.snapshot()))?.time}async make(t){const{experiment:e,service:n,stage:s,log:i}=this,{signal:r}=this.runtime.scope,a=i.cases.find(({subject:p})=>p.id===t.dependency);
if(!a)throw new Error(`no dependency ${t.dependency}`);const c=(0,B.jp)(t.trial,"start","stop");if(c&&s.hasEnded){const p=n.withoutJobs({...await s.snapshot(),faults:[]});return this.damage=(0,Me.$g)(
e,p,t),{reading:this.damage}}await s.clock.eventually(()=>s.hasEnded,{within:(t.leastAge??0)-s.clock.now(),signal:r});const{idleFor:l}=(0,B.kd)(a.subject)?{idleFor:0}:await n.activityOf(t.dependency),
u=(0,lt.ee)(s.history(),"ready")?.end??0,d=io(e,t,a.readings,l,u),{spent:f}=i,h={began:this.runtime.clock.now(),longest:d.longest};i.running.set(t,h);try{const p=await this.plan(a.subject,t,{...d,spent:f});
if(!("faults"in p))return{reading:{...t,state:"refused",why:p,probes:[]}};const m=(c?0:s.clock.now()-u)+d.least;s.experiment={...e,recovery_timeout:Sf(a,t.trial,m)};const g=(0,B.jp)(t.trial,"long")&&e.
scan?.levels.memory_growth!=="off"?sa(this):()=>[],b={choice:t,timing:d,plan:p,knownToStall:Mf(a)},{history:x,reading:$}=await vp(t)(this,b);h.longest=0;for(const[N,ht]of p.faults.entries())x.faults[N]?.
window&&i.faults.push({planned:ht,history:x.faults[N]});const S=x.faults[0]?.window,L=S?.end??x.now,q=g(S);if(lo(x,{start:L+yp,end:1/0})&&!c&&!s.hasEnded&&!r.aborted)return await this.slowDownForLimit().
then(()=>{});const A={...$,isShortened:p.duration<d.forTraffic,isSideBySide:!this.isFirst,idleBefore:l,usualCommands:this.usual.get(t.dependency)?.exchanges};return A.state!=="idle"&&!c&&this.suspects.
push({choice:t,ended:L}),(c||s.hasEnded||(A.unrecovered??A.writes??A.stall))&&(this.damage=A),this.quietSince=s.clock.now(),A.state==="tested"&&!this.damage&&(A.memory=await wp(this,q)),{reading:A,period:S}}finally{
i.running.delete(t)}}async makeAlone(t){const e=await this.make(t);return e&&this.log.note(e.reading),this.runtime.scope.signal.throwIfAborted(),e?.reading}async plan(t,{trial:e},n){const{service:s,experiment:i}=this;
if(!(0,B.kd)(t))return s.plan(t,e,n);const r=await s.refusalOfStop();if(r)return r;const a=l=>i.scan?.skip.some(u=>(0,Vt.cK)(u,l,kf.l)),c=[];for(const l of s.subjects){if(!this.usual.get(l.id)?.messages||
a(l))continue;const u=await s.plan(l,{...e,phrase:"holds a request back"},n);"faults"in u&&c.push(...u.faults)}return{faults:c,duration:n.needed}}applyRates(){const{stage:t,experiment:e}=this,n=e.probes.
flatMap(s=>s.kind==="request"?s.rate:[]);t.changeRates(e),t.observer.setRates(Object.values(Dr.P).map(s=>({name:s,rate:Math.min(Dr.i,...n)})))}async slowDownForLimit(){const{stage:t,slowdowns:e}=this;
if(!this.isFirst)throw new O.Nj("The service answered 429.","");if(e.length===gp)throw _r();this.tell("the service answers 429: waiting until it takes requests again");const n=e.at(-1)||((0,lt.ee)(t.history(),
"warmup")?.start??0);this.slowDownTo(await Zr(t,n),"to stay within the service's rate limit"),e.push(t.clock.now()),await this.measureBaseline()}slowDownTo(t,e){if(t===this.experiment)return;this.experiment=
t,this.applyRates();const n=t.probes.flatMap(s=>s.kind==="request"?s.rate:[]);this.tell(`sending ${Math.min(...n)} requests a second, ${e}`)}tell(t){this.runtime.emit({type:"step",text:t})}}const $p=o=>new O.
Nj(`The service did not get over "${o}", and the scan did not start it, so the other trials were not made.`,"Start it again. Give the scan its start command or Compose file, so that it can go on by it\
self.",{verdict:"inconclusive"}),ia={times:2,more:6e3},ra=3e4,aa={length:1e3,after:200},bp=.8;class kp{first;service;log;ready=[];scope;made=[];constructor(t,e,n){this.first=t,this.service=e,this.log=
n,this.scope=new G.DK(t.runtime.scope.signal)}async start(t,e){const{first:n,scope:s}=this,i=Math.min(n.experiment.ready_timeout,ia.times*e.start.time+ia.more),r={...n.experiment,ready_timeout:Math.ceil(
i/1e3)*1e3,checks:[]},a=async()=>{for(;this.made.length<t&&!s.signal.aborted;){const c=this.service.copy(r,s);this.made.push(c);const{signal:l}=c.runtime.scope;l.addEventListener("abort",()=>s.end(l.reason));
const u=await n.runtime.clock.atMost(ra,c.open());if(!u)throw new O.Nj(`Its sandbox was not made within ${(0,j.a3)(ra)}.`,"");const d=new oa(r,u,c.runtime,this.log,!1);await d.start(),await d.settle(),
d.stage.observer.hold(!0),this.ready.push(d)}};n.stage.observer.hold(!0),await Promise.all(Array.from({length:Ff(e)},()=>s.attempt(a))),s.signal.throwIfAborted()}async compare(){const{first:t,ready:e,
scope:n}=this,{clock:s}=t.runtime,i=async(h,p)=>{const m=await Yr(h.service,s);return await s.pause(p,n.signal),m()},r=()=>[t,...e].every(({stage:h})=>(0,lt.Is)(h.observer,1/0));await s.eventually(r,{
within:1/0,signal:n.signal}),await s.pause(aa.after,n.signal);const[a,...c]=await Promise.all([t,...e].map(h=>i(h,aa.length))),l=1e3/Math.max(...t.stage.observer.requests.map(({probe:h})=>h.rate)),u=async(h,p)=>{
await s.pause(l*p/e.length,n.signal),h.stage.observer.hold(!1),h.stage.changeRates(h.experiment),await h.measureBaseline()},d=e.map((h,p)=>n.attempt(()=>u(h,p))),f=await i(t,t.experiment.baseline/2);return t.
stage.observer.hold(!1),await Promise.all(d),n.signal.throwIfAborted(),h=>{const p=m=>m?.get(h)?.messages??0;return{loaded:{first:p(t.usual),copies:e.map(({usual:m})=>p(m))},idle:{first:p(a),copies:c.
map(p)},beside:p(f)}}}async crowding(){const t=await Promise.all([this.first,...this.ready].map(({service:e})=>us(e)));return this.service.subjects.flatMap(({id:e,name:n,kind:s=""})=>{const[i,r]=[(0,yt.
X5)(t,a=>a.get(e)?.open??0),Kr(s)];return i>bp*r?`they came to hold ${i} connections to ${n}, which may allow only ${r}`:[]})[0]}async close(){await Promise.all(this.made.map(t=>t.close())),this.first.
stage.observer.hold(!1)}}const xp=100,Sp=5,Mp=5e3,Op=.2;class hs extends O.Nj{isCrowded;constructor(t,e=!1){super(t,""),this.isCrowded=e}}const ca=({log:o,suits:t},e=[])=>yf(o.cases,e,t);class Ep{context;copies;busy=new Map;since=0;looks=[];constructor(t,e){
this.context=t,this.copies=e}beginWatch(){this.since=this.context.first.stage.clock.now(),this.looks=[this.look()]}async run(){const{first:t,log:e,watchLeft:n}=this.context,{scope:s,ready:i}=this.copies,
{clock:r}=t.stage,{baseline:a}=t.experiment,c=()=>n()>0&&(cs(e.cases).length===0||e.readings.some(d=>d.crash??d.unrecovered??d.stall));let l=-1/0;for(let d=0;;d++){if(await this.check(d%Sp===0),this.dispatch()+
this.running.length>0)l=r.now();else if(r.now()>=l+a&&!c())break;await r.pause(xp,s.signal),s.signal.throwIfAborted()}const u=({stage:d})=>ho(d.history(),d.clock.now()-a);for(const{suspects:d}of i.filter(
f=>!f.damage&&!this.busy.has(f)&&u(f)))e.forget(f=>d.some(({choice:h})=>ls(h,f)))}async ended(){await Promise.all([...this.busy.values()].map(({done:t})=>t))}get running(){return[...this.busy.values()].
flatMap(({choice:t})=>t??[])}suffering(){const{first:t,service:e}=this.context,n=e.withoutJobs(t.stage.history());return ho(n,Math.max(this.since,n.now-Mp))}look(){const{first:t,service:e}=this.context;
return{time:t.stage.clock.now(),...e.machine()}}async check(t=!0){const{service:e}=this.context,n=this.suffering();if(n){const[i,r=i]=[this.look(),this.looks[0]],a=i.idle-r.idle<Op*i.cores*(i.time-r.time);
throw new hs(`the copy without a fault suffered ${a?"on a busy machine":"from the others"}: ${n}`,a)}if(!t)return;if(e.whyAlone!==void 0)throw new hs(e.whyAlone);this.looks=[...this.looks.slice(-2),this.
look()];const s=await this.copies.crowding();if(s)throw new hs(s,!0)}dispatch(){const{context:t,busy:e}=this,{ready:n,scope:s}=this.copies,i=(d,f,h)=>e.set(d,{choice:h,done:s.attempt(f).then(()=>e.delete(
d))}),r=ca(t,this.running),a=n.filter(d=>!e.has(d)),c=a.filter(({damage:d,stage:f})=>d??f.hasEnded),l=a.filter(d=>!c.includes(d));for(const{damage:d,stage:f,suspects:h}of c)!d&&h.length>0&&t.lateCrashes.
push({time:f.clock.now(),suspects:h.splice(0)});for(const[d,f]of l.entries()){const h=r[d];if(!h)break;((0,B.kd)({id:h.dependency})||f.usual.has(h.dependency))&&this.fitsPolicy(h)?i(f,()=>this.make(f,
h),h):t.leftAlone.push(h)}const u=e.size-this.running.length;for(const d of c.slice(0,Math.max(0,r.length-l.length-u)))i(d,()=>d.restart());return r.length}fitsPolicy(t){const{log:e,first:n,service:s}=this.
context,i=[...this.running.filter(a=>!e.running.has(a)),t],r=(0,yt.X5)(i,a=>io(n.experiment,a,[],0).longest);return 2*(e.spent+r)<=s.mostFaultTime}async make(t,e){const{first:n,log:s,service:i,leftAlone:r,
lateCrashes:a}=this.context,{clock:c,observer:l}=n.stage,{signal:u}=t.runtime.scope,d=[...t.suspects],f=c.now()-t.stage.clock.now(),{reading:h,period:p}=await t.make(e)??{},m=c.now();if(await c.eventually(
()=>(0,lt.Is)(l,m),{within:1/0,every:20,signal:u}),!t.damage&&!u.aborted&&await t.update(),u.aborted||this.suffering()!==void 0)return;const y=t.service.subjects.some(({id:x})=>!i.hasDialled(x)),g=p&&
{start:p.start+f,end:p.end+f};h&&g&&!y&&np(h,n.stage.history(),g)?s.note(h):r.push(e);const b=h&&Rr(h)?await t.crashTime():void 0;h&&b!==void 0&&a.push({time:b,suspects:d,during:{choice:e,reading:h}})}}
const la={length:1e3,tries:5};function Tp(o,t,e){const n=Math.max(1,Math.floor(t/2));if(o instanceof hs)return{count:o.isCrowded?n:1,why:o.message};const s=o.message.replace(O.Dw,"").trim(),i=`a copy \
could not ${t<e?"start":"run"} beside the others: ${s}`;return{count:t<e?n:1,why:i}}class Ap{first;service;log;watchLeft;count=0;most=1;whyFewer=new Set;suitable=[];connected=[];leftAlone=[];lateCrashes=[];constructor(t,e,n,s){
this.first=t,this.service=e,this.log=n,this.watchLeft=s}takes(t){return this.count>1&&this.suits(t)}suits=t=>{const{dependency:e,trial:n}=t;return((0,B.kd)({id:e})||this.suitable.includes(e)||n.needsNoTraffic&&
this.connected.includes(e))===!0&&!this.leftAlone.some(i=>ls(i,t))};async run(t){this.suitable=[...this.first.usual].flatMap(([n,{messages:s}])=>fo(s)?n:[]),this.connected=[...this.first.usual].flatMap(
([n,{messages:s,hasLasted:i}])=>i&&!fo(s)?n:[]);let e="";for(let n=this.capacity(t);n;){const{count:s,why:i}=n,r=this.log.readings.length>0?"other trials":"trials";i&&s>1?(this.whyFewer.delete(e),e=this.
explain(`There were no more than ${s} copies, since ${i}`)):i&&this.explain(`The ${r} were made alone, since ${i}`),n=s>1&&ca(this).length>0?await this.withCopies(s,t):void 0}}capacity(t){const{experiment:e}=this.
first,{whyAlone:n,mostFaultTime:s}=this.service,i=cs(this.log.cases);if(e.scan?.copies===1||i.length<2)return{count:1};if(n!==void 0)return{count:1,why:n};const r=`the policy's max_duration of ${(0,j.
a3)(s)} leaves no time to make any twice`;if(2*(0,yt.X5)(i,d=>io(e,d,[],0).needed)>s)return{count:1,why:r};const a=i.filter(this.suits),c=a.map(({trial:d})=>oo(e,d)),l=Uf(t,c,e.scan?.copies),u=i.flatMap(
d=>a.includes(d)?[]:d.dependency);return(l.count>1||l.why===void 0)&&this.keepAlone(u,"another copy could take the little traffic that there is"),l}async withCopies(t,e){const{first:n,service:s,log:i}=this,
r=new kp(n,s,i),a=new Ep(this,r),c=i.readings.length;n.runtime.emit({type:"step",text:`starting ${t} copies of the service, for trials side by side`}),n.stage.isCrashWatched=!0,this.count=t,await r.scope.
attempt(async()=>{await r.start(t,e),a.beginWatch();const d=await r.compare();await a.check();const f=this.suitable.map(h=>({id:h,why:ep(d(h))}));for(const h of new Set(f.flatMap(p=>p.why??[]))){const p=f.
flatMap(m=>m.why===h?m.id:[]);h===qr&&this.connected.push(...p),this.keepAlone(p,h)}await a.run()}),r.scope.close(),await a.ended(),await r.close(),this.count=0,i.readings.length>c&&(this.most=Math.max(
this.most,t)),n.runtime.scope.signal.throwIfAborted();const[l]=r.scope.errors,u=(l??n.stage.hasEnded)&&await this.calmFirst();return n.stage.isCrashWatched=!1,u?{count:1,why:"the copies together met t\
he service's rate limit"}:l&&Tp(l,r.ready.length,t)}keepAlone(t,e){if(t.length===0)return;this.suitable=this.suitable.filter(s=>!t.includes(s));const n=[...new Set(t)].map(s=>({name:this.log.nameOf(s)}));
this.explain(`${t.some(s=>this.connected.includes(s))?"Some":"The"} trials on ${Fe(n)} were made alone, since ${e}`)}explain(t){const e=t.replace(/\.?$/,".");return this.whyFewer.has(e)||this.first.runtime.
emit({type:"step",text:e}),this.whyFewer.add(e),e}async calmFirst(){const{first:t,service:e}=this,{stage:n,runtime:s}=t;let i=!1;for(let r=0;r<la.tries&&!n.hasEnded;r++){const a=n.clock.now();await n.
wait(la.length);const c=n.clock.now(),l=()=>ho(e.withoutJobs(n.history()),a)!==void 0;if(await n.clock.eventually(()=>(0,lt.Is)(n.observer,c)||l(),{within:1/0,signal:s.scope.signal}),t.quietSince=a,!l())
return i;lo(n.history(),{start:a,end:1/0})&&(i=!0,await Zr(n,a))}return e.excuseExits(),await t.restart(),i}}class Ip{scan;runtime;readings=[];faults=[];running=new Map;constructor(t,e){this.scan=t,this.
runtime=e}get cases(){return Er(this.scan.experiment,{subjects:this.scan.subjects,readings:this.readings})}get spent(){return(0,yt.X5)(this.faults,({history:{window:e}})=>e?e.end-e.start:0)+(0,yt.X5)(
[...this.running.values()],({longest:e})=>e)}note(t){const e=()=>this.cases.find(({subject:r})=>r.id===t.dependency),n=(0,B.p5)(e()?.readings??[],t.trial).length>0?", again":"";this.readings.push(t);const s=e(),
i=s&&to(s).trials.find(({trial:r})=>r===t.trial.id);return i&&!i.shard&&this.runtime.emit({type:"step",text:`${this.describe(t)}${n}: ${i.outcome}`,isInTable:!0}),t}forget(t){this.readings=this.readings.
filter(e=>!t(e))}nameOf(t){return this.scan.subjects.find(e=>e.id===t)?.name??t}describe({dependency:t,trial:e}){return(0,B.$S)(this.scan.subjects.find(({id:n})=>n===t)??{name:t},e)}}const jp=500,Lp=1e3;
class Np{service;runtime;log;sideBySide;last;first;longestWatch=0;announced=new Set;constructor(t,e,n){this.service=e,this.runtime=n,this.log=new Ip(this,n),this.first=new oa(t,e,n,this.log,!0),this.sideBySide=
new Ap(this.first,e,this.log,()=>this.watchLeft())}get experiment(){return this.first.experiment}get subjects(){const{service:t,first:e}=this,n=(0,yt.X5)(this.experiment.probes,r=>r.kind==="request"?r.
rate:0),s=t.subjects.map(r=>{const a=e.usual.get(r.id),c=Math.ceil((a?.exchanges??0)/n);return{...r,usual:a&&{steps:c,isWritten:a.writes>0,hasLastingConnection:a.hasLasted}}});return(s.length>0?[...s,
B._o]:[]).map(r=>({...r,isOurs:t.canRestart}))}async run(){const{scope:t,clock:e}=this.runtime,n=e.repeat(Lp,()=>this.show());return await t.attempt(()=>this.search().catch(s=>this.explain(s))),n(),await this.
service.stop().catch(t.end),this}async search(){const{first:t,service:e,log:n,sideBySide:s}=this;this.runtime.emit({type:"step",text:"finding what the service connects to"}),await t.start();const i={time:t.
stage.clock.now(),cpu:e.usage().cpu};await t.fitRate(),await t.settle();const r=Hf(e,this.runtime.clock,i);this.announce(),await t.measureBaseline(),await this.update(),await s.run(r(t.usual)),s.lateCrashes.
length>0&&await this.update();for(const a of s.lateCrashes)this.isConfirmedAlone(a)||await Pr(t,n,a);for(;await this.makeRestAlone();)this.last=void 0}async makeRestAlone(){const{first:t,log:e}=this,n=async s=>{
const i=await t.crashTime();return i!==void 0&&Pr(t,e,{...s,time:i})};for(let s=await this.next();s;s=await this.next()){const i=[...t.suspects],r=await t.makeAlone(s);r&&Rr(r)&&await n({suspects:i,during:{
choice:s,reading:r}})}return e.readings.length===0||t.damage&&this.experiment.checks.length===0?!1:(await t.mend(),this.last=this.service.withoutJobs(await hi(t.stage,this.afterPhaseFrom())),t.stage.hasEnded&&
n({suspects:[...t.suspects]}))}afterPhaseFrom(){const{scan:t}=this.experiment,{stage:e,quietSince:n}=this.first,s=t&&(0,Vt.Jf)(t)?(0,lt.ee)(e.history(),"recovery")?.end:void 0;return Math.min(s??1/0,n)}isConfirmedAlone({
during:t}){const{dependency:e,crash:n}=t?.reading??{},s=({error:i})=>i===(n?.error??i);return this.log.readings.some(i=>i.dependency===e&&i.crash&&s(i.crash)&&!i.isSideBySide)}explain(t){const e=this.
log.readings.findLast(({state:n})=>n!=="refused");throw!e||!(t instanceof O.Nj)||!t.message.includes(O.Dw)?t:new O.Nj(`The scan could not go on after "${this.log.describe(e)}". ${t.message.replace(O.Dw,
"").trim()}`,"It was healthy at first. If the login of a --header has ended, let a flow log in: `chaos-action template --type scan` shows how. Otherwise see its log.",{verdict:"inconclusive"})}async next(){
const{first:t,service:e}=this;for(;;){(!t.damage||e.canRestart)&&await this.update();const[n]=cs(this.log.cases),s=t.damage?.unrecovered&&e.canRestart;if(!n&&!s&&(this.watchLeft()<=0||t.stage.hasEnded&&
!t.damage))return;if(t.damage)await t.mend();else if(n?.wantsNewStart&&e.canRestart&&t.suspects.length>0)await t.restart();else{if(n)return n;await t.stage.wait(Math.min(jp,this.watchLeft()))}}}async update(){
await this.first.update(),this.longestWatch=Math.max(this.longestWatch,this.first.stage.clock.now()),this.announce()}announce(){for(const{id:t,name:e,address:n}of this.service.subjects)this.announced.
has(t)||this.runtime.emit({type:"step",text:`found ${e} at ${n}`}),this.announced.add(t)}watchLeft(){const{scan:t}=this.experiment,e=t&&this.service.seesLateDependencies?(0,Vt.hK)(t,this.subjects):t?.
watch??0;return this.longestWatch>=e?0:Math.max(0,e-this.first.stage.clock.now())}show(){const{log:t,sideBySide:e,runtime:n}=this;if(this.announced.size===0)return;const r={running:[...t.running].map(
([a,{began:c}])=>({choice:a,since:n.clock.now()-c})),isSideBySide:a=>e.takes(a),copies:e.count,watchLeft:this.watchLeft(),today:(0,j.Ec)()};n.emit({type:"trials",...bf(t.cases,r)})}}const Cp=50;function Rp(o,t){
const e=o.map(({pid:s,name:i})=>dr(i,s)),n=t.repeat(Cp,()=>{for(const{id:s,exits:i}of e)i.length===0&&!(0,St.xr)(Number(s))&&i.push({time:t.now(),excerpt:""})});return{processes:e,hasEnded:s=>ur(e,s),
collect:()=>Promise.resolve(structuredClone(e)),stop:()=>Promise.resolve(n())}}var Pp=v(85882),Dp=v(99986),Fp=v(23253);const da=({addresses:o},t)=>(0,Ht.U9)(t)||o.includes(t);class Bp{relayPorts=new Set;async dialsOf(t){
const e=await Promise.all(t.map(n=>this.networkOf(n)));return e.flatMap(n=>n.connections.flatMap(({local:s,remote:i})=>{const r=[n,...e].find(({container:a})=>da(a,i.host));return n.ports.includes(s.port)?
r?{...s,from:r.container}:[]:!r||r.ports.includes(i.port)?{...i,from:n.container}:[]}))}async networkOf(t){const e=await(0,St.dj)(t.pid,{closedToo:!0}),n=e.filter(({listens:a})=>a),s=(0,St.mg)(process.
pid)??[],i=({port:a})=>`${t.pid} ${a}`;for(const{inode:a,local:c}of n)s.includes(a)&&this.relayPorts.add(i(c));const r=e.filter(({listens:a,local:c})=>!a&&!this.relayPorts.has(i(c)));return{container:t,
connections:r,ports:n.map(({local:a})=>a.port)}}}const ua=async o=>(0,Dp.W5)(await(0,Hn.readFile)(`/proc/${o}/net/unix`,"utf8").catch(()=>""));async function Up(o){const t=await ua(o.pid),e=t.filter(({
listens:s})=>s).map(({host:s})=>s);return[...new Set(t.map(({host:s})=>s))].filter(s=>!e.includes(s)&&!(0,Fp.N)(s)).map(s=>({host:s,port:0,from:o}))}const ha=async(o,t)=>(await ua(o)).some(({host:e,listens:n})=>n&&
e===t),mo=[{ip:"ip",type:"ipv4_addr"},{ip:"ip6",type:"ipv6_addr"}],Wp=["dialled","answered","refused"],Hp=[...mo.flatMap(({ip:o,type:t})=>Wp.map(e=>`set ${e}_${o} { type ${t} . inet_service; flags dyn\
amic; size 65535; }`)),...(0,Ut.cy)("outgoing","filter hook output priority -150",mo.map(({ip:o})=>`${Ut.$4} add @dialled_${o} { ${o} daddr . tcp dport }`)),...(0,Ut.cy)("incoming","filter hook input \
priority 150",mo.flatMap(({ip:o})=>{const t=`${o} saddr . tcp sport`;return[`tcp flags & (syn|ack) == syn|ack add @answered_${o} { ${t} }`,`tcp flags & rst == rst ${t} @dialled_${o} add @refused_${o} \
{ ${t} }`]}))],Gp=(o,t)=>(0,Ut.tp)({kind:"container",pid:o},t,Hp);function wo(o,t){return[...(o.match(new RegExp(`set ${t}_\\w+ {[^}]*`,"g"))??[]).join().matchAll(/([\da-f.:]+) \. (\d+)/g)].map(([,s="",
i])=>({host:s,port:Number(i)}))}function Kp(o){const t=wo(o,"answered"),e=new Set([...t,...wo(o,"refused")].map(wt.T0)),n=wo(o,"dialled").filter(s=>!e.has((0,wt.T0)(s)));return[...t,...n.filter(({host:s})=>!(0,ne.
YY)(s))]}async function Yp(o,t){if(t.length===0)return[];const e=t.map(({list:s})=>`${(0,Lt.aL)(s.argv)}; echo %`).join(`
`),n=(await o.read((0,Lt.sh)(e,"root"))).split("%");return t.map((s,i)=>n[i]?.trim()?Kp(n[i]):void 0)}const zp=3e3,Vp=async({id:o,pid:t})=>(await(0,Hn.readFile)(`/proc/${t}/cgroup`,"utf8").catch(()=>"")).
includes(o);class Jp{containers;host;tag;runtime;whyUnrecorded;recordings=new Set;sockets=new Bp;earlier=[];reported=new Set;hasSeenAny=!1;listedAt=-1/0;constructor(t,e,n,s){this.containers=t,this.host=
e,this.tag=n,this.runtime=s}get isRecording(){return this.recordings.size>0}async begin(){const{watched:t}=this.containers;for(const n of this.recordings)t.some(({pid:s})=>s===n.container.pid)||await this.
release(n);const{unrecorded:e}=this;if(e.length!==0){await this.host.need(["nft","nsenter"],"root").catch(()=>this.whyUnrecorded="that takes root and nftables");for(const n of e)await Vp(n)&&await this.
record(n);this.hasSeenAny||(this.whyUnrecorded="their processes cannot be seen from here"),this.earlier.push(...await this.sockets.dialsOf(t))}}async news(){const{containers:t}=this,e=[...this.earlier.
splice(0),...await this.read()].filter(i=>this.isNew(i)),n=this.runtime.clock.now(),s=t.isAnyDown&&n-this.listedAt>zp;return(e.length>0||this.unrecorded.length>0||s)&&(this.listedAt=n,await t.refresh(),
await this.begin(),e.push(...this.earlier.splice(0).filter(i=>this.isNew(i)))),(await Promise.all(e.map(i=>this.sightingsOf(i)))).flat()}async close(){for(const t of this.recordings)await this.release(
t).catch(this.runtime.scope.end)}get unrecorded(){const t=[...this.recordings].map(({container:e})=>e.pid);return this.whyUnrecorded?[]:this.containers.watched.filter(({pid:e})=>!t.includes(e))}async record(t){
if(this.hasSeenAny=!0,this.whyUnrecorded)return;const e=Gp(t.pid,`chaos_${this.tag.replaceAll("-","_")}_dials`);try{this.recordings.add({container:t,list:e.list,release:await this.host.hold(e,Gn)})}catch(n){
if(n instanceof Jn.Q)throw n;(await this.host.exec({argv:["test","-e",`/proc/${t.pid}/ns/net`],as:"root"})).status===0&&(this.whyUnrecorded=`nftables failed (${(0,O.bD)(n)})`)}}release(t){return this.
recordings.delete(t),t.release()}async read(){const{watched:t}=this.containers,e=[...this.recordings],n=await Yp(this.host,e),s=(await Promise.all(t.map(Up))).flat();for(const[i,r]of e.entries()){const a=n[i];
a?s.push(...a.map(c=>({...c,from:r.container}))):await this.release(r)}return this.whyUnrecorded?[...s,...await this.sockets.dialsOf(t)]:s}isNew(t){const e=`${t.from.pid} ${(0,wt.T0)(t)}`;return this.
reported.has(e)?!1:(this.reported.add(e),!0)}async sightingsOf({host:t,port:e,from:n}){const s={host:t,port:e,from:n.id};if((0,wt.Y_)(s)){if((0,Nn.PT)((0,St.xr)(n.pid)?.name))return[];if(await ha("sel\
f",t))return[s];for(const{Id:r,State:a}of this.containers.all)if(await ha(a.Pid,t))return[{...s,servedBy:r}];return[]}return da(n,t)?!n.shares||n.shares.includes(e)||t===Pp.DOCKER_DNS?[]:n.addresses.slice(
0,1).map(r=>({...s,host:r})):[s]}}const Xp=/^[a-z]+_[a-z]+\d?$/,fa=o=>(0,_.Nd)(o).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[t,e]).filter(Boolean),pa=({HostConfig:o})=>o.NetworkMode==="host";class Qp{provision;local;env;all=[];takeProbes=!1;ids;lastRunning=new Map;dials=[];constructor(t,e,n){
this.provision=t,this.local=e,this.env=n}get own(){return this.all.filter(({Id:t})=>this.ids?.includes(t))}get members(){return(0,_.lS)(this.own).map(t=>({...t,mayFinish:this.mayFinish(t.id)}))}mayFinish(t){
const e=this.lastRunning.get(t);return!e||this.dials.some(({to:n})=>n===t)?!1:this.provision.project?.mayFinish(e)??(0,_.c_)(e)}get watched(){const t=this.own.filter(s=>!pa(s)&&(0,_.nJ)(s,this.own)===
s),e=this.provision.entrances.map(({port:s})=>String(s));return t.filter(({State:s})=>s.Pid>0).map(s=>{const i=(0,_.kK)(s).flatMap(({HostPort:a,inner:c})=>e.includes(a)?c:[]),r=this.sharersOf(s).length>
1?i:void 0;return{id:s.Id,pid:s.State.Pid,addresses:fa(s),shares:r}})}sharersOf(t){return(0,_.lS)(this.all.filter(e=>(0,_.nJ)(e,this.all)===t)).map(({name:e})=>e)}clientsBeside(t){const e=({Id:s})=>this.
dials.some(({from:i})=>i===s),n=s=>[this.hostOf(s.Id),this.lastingName(s)].some(i=>i&&t.includes(i));return this.own.filter(s=>s.State.Pid>0&&e(s)&&!n(s))}diallersOf(t){const e=this.clientsBeside([t]).
map(({Id:s})=>s),n=[this.own.map(({Id:s})=>s).filter(s=>this.hostOf(s)===t)];for(const s of n){const i=a=>this.dials.some(({from:c,to:l})=>c===a&&s.includes(l)),r=e.filter(a=>i(a)&&!n.flat().includes(
a));r.length>0&&n.push(r)}return n.slice(1)}async haveRestarted(t){const e=await this.provision.project?.containers()??[];return t.some(({Id:n,State:s})=>e.some(i=>i.Id===n&&i.State.Running&&i.State.Pid!==
s.Pid))}get isAnyDown(){return this.own.filter(({State:t})=>t.Pid>0).length<(this.ids?.length??0)}get pidsInOurNetwork(){return this.own.filter(pa).map(({State:t})=>t.Pid)}async refresh(){const{project:t,
members:e}=this.provision,n=(0,_.ts)(this.local.host,(0,_.uv)(this.env));this.all=await(t?n:n.catch(()=>[]));const s=await(0,St.a5)(this.provision.entrances),i=this.all.filter(c=>s.some(l=>(0,_.l)(c,l))),
r=i.flatMap(c=>(0,_.dv)(c,"project")??[]),a=c=>t?e.some(({id:l})=>l===c.Id):i.includes(c)||r.includes((0,_.dv)(c,"project")??"");this.ids??=this.all.filter(a).map(({Id:c})=>c),this.provision.relays.scanned=
this.ids,this.takeProbes||=i.length>0;for(const c of this.own)c.State.Pid>0&&this.lastRunning.set(c.Id,c)}at({host:t,port:e,servedBy:n}){const s=[...this.all,...this.lastRunning.values()];return(0,wt.
Y_)({host:t,port:e})?s.find(({Id:i})=>i===n):(0,ne.v7)(t)?this.all.find(i=>(0,_.AN)(i,[e])):s.find(i=>fa(i).includes(t))}hostOf(t){const e=this.all.map(n=>({id:n.Id,name:(0,_.Vb)(n)}));return[...(0,_.
lS)([...this.lastRunning.values()]),...e].find(n=>n.id===t)?.name??t}lastingName(t){const[e="",...n]=(0,_.eZ)(t);return(0,_.dv)(t,"service")??n[0]??(Xp.test(e)?void 0:e)}noteDial(t,e){this.dials.push(
{from:t,to:e})}async startAgain({execContext:t,scope:e},n){const{project:s,relays:i}=this.provision;if(!s?.isOurs)return;const r=(await s.containers()).filter(({Id:g})=>this.ids?.includes(g)),a=g=>(0,jn.
k)(g,r,s.name).map(({Id:b})=>b),c=g=>r.flatMap(b=>b.Id===g&&(0,_.dv)(b,"service")||[]),l=g=>[...this.dials.filter(({from:b})=>b===g).map(({to:b})=>b),...c(g).flatMap(b=>(s.services.get(b)??[]).flatMap(
a))],u=g=>this.dials.some(({from:b})=>b===g),d=({Id:g,State:b})=>u(g)||b.Status!=="running",f=r.filter(g=>d(g)||d((0,_.nJ)(g,r))).map(({Id:g})=>g),h=f.filter(g=>!this.dials.some(({to:b})=>b===g)),p=await s.
withoutJobs(h,{patience:n,signal:e.signal}),m=f.filter(g=>p.includes(g)||!h.includes(g)),y=({dependency:g})=>i.isBetweenContainers(g);await i.disconnect(y),m.length>0&&await s.stop(m);for(let g=0;g<=Math.
max(0,...m.map(b=>wn(b,l)));g++){const b=m.filter(x=>wn(x,l)===g);b.length>0&&await s.start(b,t,n,e.signal),await i.connect(x=>a(x.dependency.host).every($=>wn($,l)<=g))}}}const ma={message:"It is on \
another machine.",hint:"Declare it under `dependencies` to have it tested.",isHarmless:!0},go=(o,t)=>o.port===t.port&&(o.host===t.host||(0,ne.M8)(o.host)&&(0,ne.M8)(t.host));function wa({server:o,process:t,
protocol:e,getsProbes:n}){return!o||(0,Nn.Ug)(e)?!1:n===!0||o.mark===(t??o).mark}class _p{experiment;relays;refusalOf;entries;constructor(t,e,n){this.experiment=t,this.relays=e,this.refusalOf=n,this.entries=
[...e.byName].map(([s,i])=>({id:s,dependency:i.dependency,relayed:i}))}get found(){return this.entries.filter(e=>this.isNamed(e)&&!this.isIgnored(e)).sort((e,n)=>e.dependency.name.localeCompare(n.dependency.
name,"en"))}get unmatched(){const{ignore:t=[]}=this.experiment.scan??{};return t.filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}at({host:t,port:e,hostName:n}){return this.entries.filter(({dependency:s,
relayed:i,hostName:r})=>{const a=[s.host,r??[],i?.redirect.aim.addresses??[]].flat(),c=l=>a.some(u=>go({...s,host:u},{host:l,port:e}));return c(t)||n!==void 0&&c(n)})}enter(t){const{host:e,port:n}=t.dependency,
s=(0,wt.T0)({host:(0,ne.M8)(e)?"localhost":t.hostName??e,port:n}),i={...t,id:`#${t.isSandboxed?s:this.entries.length}`};return this.entries.push(i),i}isIgnored(t,e=this.experiment.scan?.ignore??[]){return e.
some(n=>(0,B.AP)(ga(t),n))}async listen(){async function t(n){const{running:s}=n.relayed??{};s&&(n.speech={...n.speech,...await s.relay.speech(),canDropPackets:"dropPackets"in s})}await Promise.all(this.
entries.filter(({dropped:n})=>!n).map(t));const e=this.entries.filter(({dependency:n,dropped:s})=>n.guessed&&!s);for(const n of e){const s=await n.relayed?.running?.relay.heard();s&&(Object.assign(n,s),
n.dependency.readsHttp=s.protocol==="http")}}async update(){await this.listen(),this.name();for(const t of this.found)!t.isSandboxed||t.wasPolicyAsked||t.obstacle||!t.relayed||(t.wasPolicyAsked=!0,t.obstacle=
await this.refusalOf(t.relayed))}name(){const{byName:t}=this.relays,e=this.entries.filter(i=>!i.dropped&&!wa(i)),n=e.filter(({dependency:i})=>i.guessed),s=Oh(n.map(yo),this.experiment.dependencies.map(
({name:i})=>i));for(const[i,{dependency:r}]of n.entries())r.name=s[i]??"";t.clear();for(const{dependency:i,relayed:r}of e)r&&t.set(i.name,r)}isNamed(t){return t.dependency.name!==""&&!t.dropped&&!wa(t)}}
const yo=o=>({...o,host:o.dependency.host,port:o.dependency.port}),ga=o=>({id:o.id,name:o.dependency.name,address:(0,wt.T0)(o.dependency),aliases:Mh(yo(o)),kind:Zs(yo(o)),...o.speech,isHttp:o.dependency.
readsHttp,isRemote:o.isRemote,dialledBy:o.process?.name??o.client,obstacle:o.obstacle}),Zp=/^(tee|cat|tail|sleep|timeout|sudo|su|runuser|nsenter)$/,vo=({name:o})=>cr.test(o)||Zp.test(o);class qp{provision;inventory;containers;beforeLaunch;constructor(t,e,n,s){
this.provision=t,this.inventory=e,this.containers=n,this.beforeLaunch=s}meter(t){const e=this.containers.clientsBeside(this.dependencies).map(({State:i})=>i.Pid),n=t.history().processes.flatMap(({id:i})=>t.
commands.length>0?[]:Number(i)),s=[...this.headsOf(t).map(({pid:i})=>i),...e,...n];return()=>(0,yt.X5)(s.flatMap(i=>[i,...(0,he.gO)(i)]),St.zE)}async halt(t,e){const{project:n,sandbox:s}=this.provision,
i=()=>t.commands.flatMap(l=>l.programs()).filter(l=>!vo(l)).length,r=i(),{dependency:a}=this.inventory.entries.find(l=>l.id===e)??{},c=n?.isOurs&&a?.inContainer?this.containers.diallersOf(a.host):[];return await Promise.
all([...t.commands.map(l=>l.stop()),c.length>0&&n?.stop(c.flat())]),await s?.gateway.endAll(),{launch:async()=>{await this.beforeLaunch();for(const l of c)await n?.launch(l);await t.startAgain()},hasLostAny:()=>i()<
r}}async terminate(t){const{project:e}=this.provision,n=this.headsOf(t).map(({pid:c})=>c),s=e?.isOurs?this.containers.clientsBeside(this.dependencies):[],i=n.map(c=>[c,...(0,he.gO)(c)]);await e?.terminate(
s);const a=[...i.filter(([c])=>c&&(0,St.Wi)(()=>process.kill(c,"SIGTERM"))).flat(),...s.map(({State:c})=>c.Pid)];return a.length>0?()=>!a.some(St.xr):void 0}get dependencies(){return this.inventory.found.
flatMap(({dependency:t,container:e})=>t.inContainer?t.host:e??[])}headsOf(t){const e=t.commands.flatMap(i=>i.programs()),n=this.inventory.found.flatMap(({server:i})=>i??[]),s=({pid:i,name:r})=>(0,Nn.w_)(
r)||n.some(a=>a.name===r&&a.mark===(0,he.Fg)(i));return e.filter(i=>!vo(i)&&!s(i)&&(0,he.Gw)(i,e).every(vo))}}const tm={ended:3e3,unauthorized:5e3,rejected:3e4,elsewhere:8e3},em=.03,nm=1e3,sm=/\b(docker|docker-compose|podman|systemctl|service|supervisorctl|pm2|launchctl|brew)\s/,
$o=(o,t)=>new O.Nj(`${o} ${O.Dw}`,t,{verdict:"inconclusive"});async function om(o){const t=o.flatMap(n=>(0,St.mg)(n)??[]);return(await(0,St.dj)(o.at(-1)??"self")).filter(({listens:n,inode:s})=>n&&t.includes(
s)).map(({local:n})=>n)}async function im({host:o,port:t},e){const n=(0,wt.T0)({host:["0.0.0.0","::"].includes(o)?"localhost":o,port:t}),{request:s}=await v.e(752).then(v.t.bind(v,24371,19));return s(
`http://${n}${e}`,{method:"HEAD",reset:!0,signal:AbortSignal.timeout(nm)}).then(({statusCode:r})=>r!==404,()=>!1)}class rm{experiment;since=new Map;cpu={time:0,used:0};constructor(t){this.experiment=t}async check(t,e){
const{experiment:n}=this,s=t.requests.filter(({successes:f})=>f.length===0),i=f=>s.length>0&&s.every(h=>f.test((0,yt.vS)(h))),r=(f,h)=>(h?this.since.has(f)||this.since.set(f,t.now):this.since.delete(f),
t.now-(this.since.get(f)??1/0)>=tm[f]);if([r("unauthorized",i(yt.hB)),r("rejected",i(/(^|: )4(?!29)\d\d\b/))].includes(!0))throw $o(`The service turns the probes away (${Is(t).join("; ")}).`,pi(n,t));
const c=n.probes.find(({name:f})=>f===s[0]?.probe.name),[l]=c?.kind==="request"?(0,un.Nu)(c):[],u=n.background,d=i(/ECONNREFUSED/)&&u.length>0&&!u.some(({run:f})=>sm.test(f));if(r("ended",d&&e.length===
0))throw $o(`The start command ended, and nothing listens on ${l?.port}.`,"Give the command that runs the server. Its output is in the reports.");if(!(!r("elsewhere",d&&this.isIdle(t.now,e))||!l)){this.
since.delete("elsewhere");for(const f of await om(e)){if(!await im(f,c?.kind==="request"&&c.path||"/"))continue;const[h,p]=f.port===l.port?[f,l].map(wt.T0):[f.port,l.port];throw $o(`The service listen\
s on ${h}, not ${p}.`,"Correct the URL, or the service's port.")}}}isIdle(t,e){const n=this.cpu;return this.cpu={time:t,used:e.reduce((s,i)=>s+(0,St.Zy)(i),0)},Math.abs(this.cpu.used-n.used)<=em*(t-n.
time)}}var am=v(16188),ya=v(36960);const cm=1e4,lm={message:"No relay can come between the service and its Unix socket.",hint:"Have the service use its TCP port, or list it under `scan.ignore`."};class dm{sandbox;experiment;inventory;context;servesProbes=!1;servesEveryProbe=!1;connecting=new Map;retried=new Set;constructor(t,e,n,s){
this.sandbox=t,this.experiment=e,this.inventory=n,this.context=s,t.onDial=i=>this.route(i)}async check(t=0){const{unpublished:e,uncarried:n}=await this.sandbox.gateway.obstacles(),[s]=e.filter(({failure:f})=>f===
"EACCES");if(s)throw new Ge(`only root may open its port ${s.port} outside`);const i=e.filter(({protocol:f,failure:h})=>f==="tcp"&&h==="EADDRINUSE"),r=i.find(({port:f})=>this.isEntrance(f));if(r)throw await Pd(
r,this.experiment.background);const a=i.find(({port:f})=>f<ya.L);if(a)throw new Ge(`the service opens port ${a.port}, which another program has`);const{env:c}=this.context.runtime.execContext,l=[...this.
experiment.background.map(({run:f})=>f),...Object.values(c)],u=f=>l.some(h=>h?.replace(/abstract[:=]/g,"@").includes(f)),d=t>cm&&n.length>0&&await this.listens()?n[0]:n.find(u);if(d)throw va(d)}async explainFailure({
processes:t}){if(this.sandbox.privileges.name==="user_namespace"&&t.some(({output:s})=>/^sudo: /m.test(s)))throw new Ge("a start command uses sudo, which does not work in a user namespace");const[n]=(await this.
sandbox.gateway.obstacles()).uncarried;if(n)throw va(n)}async checkServed(){const{servers:t}=await this.sandbox.gateway.survey(),{entrances:e}=this.context.provision,n=e.filter(({port:s})=>t.some(i=>i.
protocol==="tcp"&&i.port===s));if(this.servesProbes=n.length>0,this.servesEveryProbe=n.length===e.length,t.every(({protocol:s})=>s==="udp")&&!this.context.provision.project)throw new Ge("the URL is se\
rved by something that the start commands did not start themselves");for(const s of(await this.sandbox.gateway.obstacles()).uncarried)this.context.runtime.warn(`The abstract socket ${s} cannot be reac\
hed from the sandbox. If the service uses it, scan with --no-sandbox.`)}async hasBypassed(){const{gateway:t}=this.sandbox,{servers:e,uncovered:n}=await t.survey(),s=e.filter(({directClient:l})=>l),i=s.
filter(({protocol:l,owner:u})=>l==="unix"&&(0,Nn.w_)(u?.name)),r=s.filter(({protocol:l,port:u})=>l==="tcp"&&u<ya.L&&!this.isEntrance(u)),a=[...i.map(({host:l})=>l),...n];for(const l of a.filter(u=>this.
retried.has(u)))(await this.entryOf({protocol:"unix",host:l,port:0})).obstacle=lm;const c=[...a,...r.map(wt.T0)].filter(l=>!this.retried.has(l));for(const l of r)await this.makeExclusive(await this.entryOf(
um(l)));await t.coverUnlisted(n);for(const l of c)this.retried.add(l);return c.length>0}async prepareStart(){const t=this.inventory.found.filter(({server:e})=>e);await Promise.all(t.map(e=>this.makeExclusive(
e))),await this.sandbox.gateway.setPace("starting")}isEntrance(t){return this.context.provision.entrances.some(e=>e.port===t)}async listens(){return(await this.sandbox.gateway.survey()).servers.some(({
port:t})=>this.isEntrance(t))}async makeExclusive({relayed:t}){t?.redirect instanceof Ln&&await t.redirect.change({isExclusive:!0})}async route(t){const{relayed:e}=await this.entryOf(t);e?.redirect instanceof
Ln&&await e.redirect.add(t.host)}async entryOf(t){const e=({relayed:s})=>s?.redirect instanceof Ln,n=this.inventory.at(t).find(e)??this.add(t);return await this.connecting.get(n),n}add({host:t,port:e,
hostName:n,dialler:s,server:i}){const{provision:r,containers:a,runtime:c}=this.context,l={name:"",host:t,port:e,readsHttp:!1,guessed:!0},u=(0,wt.Y_)(l)?void 0:a.at(l),d=(0,wt.Y_)(l)||(0,ne.YY)(t)||(0,ne.
RR)(t,c.execContext.env),f=new Vs(l,new Ln(l,[t],this.sandbox)),h=this.inventory.enter({dependency:l,relayed:f,hostName:n,process:s,server:i,container:u&&a.lastingName(u),isSandboxed:!0,dropped:e===am.
M||r.entrances.some(p=>go(p,l)),...!d&&!u&&{isRemote:!0,obstacle:ma}});return this.connecting.set(h,r.relays.connectOne(f)),h}}const va=o=>new Ge(`the service may use the abstract socket ${o}, which t\
he sandbox cannot carry`),um=({protocol:o,host:t,port:e,owner:n,directClient:s})=>({protocol:o,host:s?.host??t,port:e,server:n,dialler:s?.owner});function hm(o,t,e,n){if(!n)return"only a service that \
start commands run in the sandbox can have copies";if((0,T.MP)(o).length>0)return"a flow reads its writes back";const s=(0,ci.g)(t,o),i=o.probes.find(l=>l.kind!=="request"||l.port===void 0)??s.probes[0];
if(i)return`the probe ${i.name} cannot be pointed at a copy`;if(o.stop_conditions.length+s.stopConditions.length>0)return"one copy could set off a stop condition in another";if(!n.servesEveryProbe)return"\
the probes reach something that the start commands did not start";const r=({dependency:l,hostName:u})=>(0,wt.T0)({...l,host:u??l.host}),a=e.find(({isRemote:l,dropped:u})=>l&&!u);if(a)return`the servic\
e uses ${r(a)}, which is another machine and is not declared`;const c=e.find(({dependency:l,server:u})=>u&&(0,wt.Y_)(l));return c&&`its start commands serve ${r(c)}, a Unix socket which a relay reache\
s only in the first start`}var fm=v(26917);const pm=25,$a=o=>[...new Map(o.map(t=>[(0,wt.T0)(t),t])).values()];class mm{listeners=new Map;connections=new Map;add(t,e){for(const n of t){const s=`${(0,wt.
T0)(n.local)} ${(0,wt.T0)(n.remote)}`,i=this.connections.get(s);n.listens?this.listeners.set(n.local.port,n):i?.inode||this.connections.set(s,{...n,since:i?.since??e})}}isAccepted({local:t}){return this.
listeners.has(t.port)}}class wm{service;clock;here=new mm;holders=new Map;owners={pids:[],uids:[]};stopped=new AbortController;constructor(t,e){this.service=t,this.clock=e,this.repeat(1,async()=>this.
here.add(await(0,St.dj)("self",{closedToo:!0}),e.now()),.5),this.repeat(pm,()=>{this.owners=(0,St.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),1)}stop(){this.stopped.
abort()}sightings(){const{here:t,holders:e,owners:n}=this,s=this.foreignPorts(),i=[...t.connections.values()].filter(r=>{const a=e.get(r.inode);if(!(a!==void 0||r.inode>0&&n.uids.includes(r.uid))||t.isAccepted(
r))return!1;if(!(0,ne.v7)(r.remote.host))return!0;const l=t.listeners.get(r.remote.port);return s(r.remote.port)&&(a===void 0||e.get(l?.inode??0)!==a)});return $a(i.map(({remote:r})=>r))}busySince(t){
const{here:e}=this;if(this.owners.pids.length+this.owners.uids.length===0)return[];const n=this.foreignPorts(),s=[...e.connections.values()].filter(({since:i})=>i>t).map(i=>e.isAccepted(i)?{server:i.local,
client:i.remote}:{server:i.remote,client:i.local}).filter(({server:i})=>(0,ne.v7)(i.host)&&e.listeners.has(i.port)&&n(i.port));return $a(s.map(({server:i})=>i)).map(i=>{const r=new Set(s.filter(a=>a.server.
port===i.port).map(({client:a})=>a.port));return{...i,rate:1e3*r.size/(this.clock.now()-t)}})}foreignPorts(){const t=(0,St.mg)(process.pid)??[];return e=>!t.includes(this.here.listeners.get(e)?.inode??
0)&&!this.service.ports.includes(e)}lookAtOwners(){for(const t of this.owners.pids)for(const e of(0,St.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){const{clock:s,stopped:i}=this;(async()=>{for(;!i.
signal.aborted;){const a=s.now();await e(),await s.pause(Math.max(t,n*(s.now()-a)),i.signal)}})()}}const ba={loaded:2e3,idle:1e3},gm=3,ym=.5,vm=.7,ka=4,xa="Run the scan as root or with passwordless su\
do, with nftables installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL.",$m={message:"Its address is new after each start.",hint:"",isHarmless:!0},bm={
message:`It appeared after the scan had begun again ${ka} times for other late dependencies.`,hint:"Declare it under `dependencies`, or list it under `scan.ignore`."},km={message:"A container is conne\
cted to its Unix socket, where no relay can come between.",hint:"Have the container dial its TCP port, as with a further Compose file. If it is a part of the service, list it under `scan.ignore`."};class xm{experiment;service;inventory;context;watch;lateStarts=0;constructor(t,e,n,s){
this.experiment=t,this.service=e,this.inventory=n,this.context=s}begin(){this.watch=new wm(this.service,this.context.runtime.clock)}stop(){this.watch?.stop()}async findsMore(t,e){const{inventory:n,watch:s}=this;
let i=0;for(;s&&i<gm;){const{sightings:r,isInDoubt:a}=await this.look(t,s),c=await this.dropUnused();if(r.push(...await this.context.containerWatch.news()),await this.add(r,e?$m:void 0))return!0;if(!c){
if(!a&&n.found.some(({relayed:l})=>l))break;i++}}return!1}async findsLate(){const t=await this.context.containerWatch.news();if(t.length===0)return!1;const e=await this.add(t,this.lateStarts<ka?void 0:
bm);return e&&this.lateStarts++,e}async dropHops(){await this.inventory.listen();for(const t of this.inventory.entries)t.dependency.inContainer&&t.getsProbes&&(t.dropped=!0)}async tellRelays(){const t=this.
inventory.entries.flatMap(({dependency:{port:e},relayed:n,checksOwners:s})=>s&&n?.running?[n.running.relay.serveOnly({service:this.service,port:e})]:[]);await Promise.all(t)}async settle(){for(const t of this.
inventory.entries){const e=t.relayed?.running;!t.checksOwners||!e||e.isShared||(await e.relay.counts()).strangers>0||(t.checksOwners=!1,await e.relay.serveOnly(void 0))}}async look(t,e){const{clock:n,
scope:s}=this.context.runtime,i=async h=>{const p=n.now();return await n.pause(h,s.signal),s.signal.throwIfAborted(),e.busySince(p)},r=await i(ba.loaded),a=({port:h,host:p})=>!this.knows({host:p,port:h})&&
!e.sightings().some(m=>m.port===h),c=r.filter(h=>h.rate>ym&&a(h));if(c.length===0)return{sightings:e.sightings(),isInDoubt:!1};t.observer.hold(!0);const l=await i(ba.idle).finally(()=>t.observer.hold(
!1)),u=({port:h,rate:p})=>l.some(m=>m.port===h&&m.rate>vm*p),d=c.filter(h=>!u(h));return{sightings:[...e.sightings(),...d.map(({host:h,port:p})=>({host:h,port:p,unsure:!0}))],isInDoubt:d.length<c.length}}knows(t){
const{containers:e,relays:n}=this.context,s=t.from===void 0?void 0:e.at(t),i=s?[t.host,...(0,_.eZ)(s)]:[t.host],r=(0,wt.Y_)(t)||s!==void 0&&!(0,ne.v7)(t.host);return i.flatMap(a=>this.inventory.at({host:a,
port:t.port})).some(({dependency:a})=>n.isBetweenContainers(a)===r)}async add(t,e){const{inventory:n}=this,{containers:s}=this.context,i=[];for(const r of t){const a=s.at(r);a&&r.from&&r.from!==a.Id&&
s.noteDial(r.from,a.Id),this.knows(r)||i.push(n.enter(this.entryFor(r)))}n.name();for(const r of i.filter(a=>!a.obstacle&&!n.isIgnored(a)))e?r.obstacle=e:await this.prepare(r);return n.name(),i.some(({
relayed:r})=>r)}async dropUnused(){const{inventory:t,service:e}=this,n=e.ports.length;await t.listen();for(const s of t.entries){const{dependency:i,relayed:r,dropped:a,isSandboxed:c,getsProbes:l=!1}=s,
u=r?.running?.relay;if(!u||!i.guessed||a||c)continue;l&&!i.inContainer&&e.ports.push(i.port);const d=(await u.counts()).connections===0;s.dropped=l||d&&(s.unsure===!0||await u.whyUnreachable()!==void 0),
d&&i.variable&&(s.obstacle={message:`It is not dialled through ${i.variable.name}.`,hint:xa}),s.dropped&&d&&!i.variable&&await this.context.relays.disconnect(f=>f===r)}return t.name(),e.ports.length>n}entryFor(t){
const{host:e,port:n,from:s,unsure:i}=t,{containers:r,runtime:a}=this.context,c=r.at(t),l=c&&r.lastingName(c),u={name:"",host:e,port:n,readsHttp:!1,guessed:!0};if(s!==void 0&&(0,wt.Y_)(t)){const f=r.hostOf(
s);return{dependency:{...u,inContainer:!0},container:l,client:f,obstacle:km}}if(!(0,ne.YY)(e)&&!(0,ne.RR)(e,a.execContext.env)&&!c)return{dependency:u,isRemote:!0,obstacle:ma};if(s===void 0)return{dependency:u,
container:l,unsure:i};if(!c||(0,ne.v7)(e))return{dependency:u,container:l,obstacle:{message:"A container dials it on this machine, where no relay can come between.",hint:"Run it as a container too, or\
 list it under `scan.ignore`."}};const d={...u,host:r.hostOf(c.Id),inContainer:!0};if(s===c.Id){const f=`${r.sharersOf(c).join(" and ")} ${ss.message}`;return{dependency:d,container:l,obstacle:{message:f,
hint:`${ss.hint} Or list it under \`scan.ignore\`.`}}}return{dependency:d,container:l,client:r.hostOf(s)}}async prepare(t){const{relays:e}=this.context,{dependency:n}=t;let s;try{s=await e.prepare(n,this.
service),t.checksOwners=!n.inContainer}catch(i){if(n.variable=this.variableFor(n),!n.variable){t.obstacle={message:(0,O.H_)(i).message.replace(/\.?$/,"."),hint:xa};return}s=await e.prepare(n,this.service)}
t.obstacle=await this.inventory.refusalOf(s),t.obstacle||(t.relayed=s)}variableFor(t){if(t.inContainer||this.experiment.background.length===0)return;const e=Object.entries(this.context.runtime.execContext.
env).flatMap(([s,i=""])=>{const r=(0,fm.or)(i);return r&&go(r,t)?{name:s,...r}:[]}),n=e.find(({before:s})=>s)??e[0];if(n)return t.host=n.host,{name:n.name,before:n.before,after:n.after,portOnly:!1}}}const Sm=4,
Mm=3e4;class Om{experiment;context;inventory;runs=[];runsOfCopies=[];containers;containerWatch;processes;stage;excused;sandboxed;watched;service;measured=new Set;preexistingPids=new Set((0,St.SH)());constructor(t,e){
this.experiment=t,this.context=e;const{provision:n,local:s,env:i,planner:r,tag:a,runtime:c,original:l}=e,{relays:u,sandbox:d,entrances:f}=n,h=new Qp(n,s,i),p=new Jp(h,s.host,a,c);this.containers=h,this.
containerWatch=p,this.service={sessions:[],pids:[],ports:d?[]:f.map(({port:m})=>m)},this.inventory=new _p(t,u,async m=>l?void 0:r.refusalOf(m)),this.watched=new xm(t,this.service,this.inventory,{...e,
relays:u,containers:h,containerWatch:p}),this.sandboxed=d&&new dm(d,t,this.inventory,{...e,containers:l?.containers??h}),this.processes=new qp(n,this.inventory,h,async()=>this.sandboxed?.prepareStart())}get canRestart(){
return this.experiment.background.length>0||this.context.provision.project?.isOurs===!0}get seesLateDependencies(){return this.sandboxed!==void 0||this.containerWatch.isRecording}get subjects(){return this.
inventory.found.map(ga)}get mostFaultTime(){return this.context.planner.mostFaultTime}get whyAlone(){const{experiment:t,sandboxed:e,inventory:n,context:s}=this;return hm(t,s.rules,n.entries,e)}copy(t,e){
return this.context.copy(this,t,e)}hasDialled(t){return this.inventory.entries.some(e=>e.id===t)}excuseExits(){this.excused=this.stage}usage(){const t=this.stage?.programs()??[];return{cpu:(0,yt.X5)(t,
St.Zy),memory:(0,yt.X5)(t,St.wp)}}machine(){const t=(0,yt.X5)((0,dt.cpus)(),({times:e})=>e.idle);return{cores:(0,dt.availableParallelism)(),idle:t,freeMemory:process.availableMemory()}}withoutJobs(t){
const e=t.processes.filter(({id:n,exits:s})=>!this.containers.mayFinish(n)||s.some(({code:i})=>i!==0));return{...t,processes:e}}async discover(){const{containers:t,watched:e,experiment:n}=this;if(!this.
context.discovers)return this.start(n);for(let s=1;;s++){await t.refresh();const i=t.own;(!this.sandboxed||i.length>0)&&e.begin();try{const r=await this.start(n),a=s===Sm;if(!await e.findsMore(r,a)&&(a||
!await t.haveRestarted(i)))return r}finally{e.stop()}await this.reset()}}async restart(t){await this.watched.findsLate();const e=this.inventory.found.filter(({relayed:i})=>i&&!i.running),n=Math.min(this.
stage?.clock.now()??0,Mm);await this.reset(),this.context.discovers&&await this.containers.refresh();const s=await this.start(t);return this.canRestart&&await this.untilDialled(s,e,n),s}async update(t){
await this.sandboxed?.check();const e=await this.sandboxed?.hasBypassed()??!1;if(await this.watched.findsLate())return{needsRestart:!0};await this.watched.dropHops(),await this.inventory.update();for(const{
name:s}of this.subjects)this.context.onName(s);const n=this.inventory.found.filter(s=>s.relayed&&!s.obstacle&&!this.measured.has(s));for(const s of n)this.measured.add(s);return await t.measure(n.flatMap(
({id:s,relayed:i})=>i?.gauges(s)??[])),{needsRestart:e}}plan=(t,e,n)=>this.context.planner.plan(this.relayOf(t.id),t,e,n);refusalOfStop=()=>this.context.planner.refusalOfStop();async work(){const t=this.
inventory.entries.flatMap(({id:e,relayed:n,dropped:s})=>n?.running&&!s?n.running.relay.work().then(i=>[e,i]):[]);return new Map(await Promise.all(t))}async activityOf(t){const{dependency:e,running:n}=this.
relayOf(t);if(!n)throw new Error(`the relay of ${e.name} is not in`);return n.relay.activity()}async stop(){const{stage:t}=this;if(this.stage=void 0,!t)return;const e=await t.snapshot().finally(()=>t.
close());if(t===this.excused)for(const s of e.processes)s.exits=[];(this.context.original?.runsOfCopies??this.runs).push(e),await(this.context.provision.sandbox?.gateway.endAll()??this.assertStopped())}async untilDialled(t,e,n){
const s=async({relayed:r})=>(await r?.running?.relay.counts())?.connections!==0,i=async()=>(await Promise.all(e.map(s))).every(Boolean);await t.clock.eventually(i,{within:n,every:200,signal:this.context.
runtime.scope.signal})}relayOf(t){const e=this.inventory.entries.find(n=>n.id===t)?.relayed;if(!e)throw new Error(`no relay for ${t}`);return e}async start(t){const{service:e,containers:n,sandboxed:s,
watched:i}=this,{provision:r,runtime:a,rules:c,env:l}=this.context;await this.containerWatch.begin();const u=li(t,[],c,r,l),d=new rm(t),f=new _s({...u,containers:{...u.containers,members:n.members},startsGently:!0,
checkCommands:s?void 0:u.checkCommands,async checkStart(h){await s?.check(h.now),await d.check(h,f.programs())},onLaunch(h){Object.assign(e,{sessions:s?[]:h,pids:n.pidsInOurNetwork}),i.tellRelays().catch(
a.scope.end)}},a);return this.stage=f,this.measured.clear(),await s?.prepareStart(),await f.start().catch(async h=>{const p=a.scope.errors.some(({verdict:m})=>m==="aborted");throw!(h instanceof Ge)&&!p&&
await s?.explainFailure(await f.snapshot()),h}),await s?.check(),await s?.checkServed(),await r.sandbox?.gateway.setPace("running"),f}async settle(t){if(await this.watched.settle(),this.sandboxed?.servesProbes)
return;const e=(await this.listeners()).filter(({pid:n})=>this.preexistingPids.has(n));t.follow(Rp(e,t.clock))}async reset(){const{provision:t,runtime:e}=this.context;await this.stop(),e.scope.signal.
throwIfAborted(),await this.containers.startAgain(e,this.experiment.ready_timeout),await t.relays.connect()}async listeners(){const t=[...this.service.ports,...this.context.provision.entrances.map(({port:n})=>n)],
e=(0,St.b6)(t,await(0,St.dj)("self"));return e.filter(({pid:n,parent:s})=>n!==1&&n!==process.pid&&!e.some(i=>i.pid===s))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.
length>0)return;let t;const e=async()=>(t=(await this.listeners()).find(({pid:s})=>!this.preexistingPids.has(s)),t===void 0);if(!await this.context.runtime.clock.eventually(e,{within:2e3}))throw new O.
Nj(`The start command has left ${t?.name} running as a daemon (pid ${t?.pid}), which the scan can neither stop nor start again.`,"End it, and give a command that stays in the foreground, as nginx -g '\
daemon off;' does.")}}const Sa={needed:1e3,longest:1e3,spent:0},Em=({type:o,message:t,hint:e})=>({message:`The policy refuses it (${o}): ${t}`,hint:e});class Tm{experiment;suite;context;rules;secured;constructor(t,e,n,s){
this.experiment=t,this.suite=e,this.context=n,this.rules=s}get mostFaultTime(){return Math.min(...this.rules.map(({max_duration:t=1/0})=>t))}plan(t,e,n,s){return this.planFault((0,hn.wS)(e,n,this.experiment),
[t],s)}async refusalOfStop(){const t=await this.planFault((0,hn.pt)(),[],Sa);return"faults"in t?void 0:t}async refusalOf(t){const e={id:"",name:t.dependency.name,address:"",isHttp:!0};let n;for(const s of(0,Vt.
xY)(e)){const i=await this.plan(t,e,s,Sa);if("faults"in i)return;n??=i}return n}async planFault(t,e,n){const{experiment:s,suite:i,context:r,rules:a}=this,{needed:c,longest:l,spent:u}=n,d=this.mostFaultTime-
u,f=Math.max(c,Math.min(l,d)),h={warnings:[]},p=e.map(({dependency:b})=>b),m=new Os((0,hn.Qm)(s,p,t,f,u),i,{...r,progress:h}),y=e.map(({redirect:b})=>b.aim),g=await(0,G.Wh)(m.ofTrial(a,y),r.scope.signal);
return g?(await(this.secured??=ks(g.planned,{...i,rules:g.rules,lifetime:Gn},r.scope)),{faults:g.planned,duration:f}):Em(h.decision?.violations[0]??{type:"undecided",message:"",hint:""})}}function Ma(o,t,e,n){
const{experiment:s,suite:i,context:r}=o;return new Om(s,{...r,runtime:e,rules:t,local:r.sites.local,planner:new Tm(s,i,r,t),tag:i.nextTag(),discovers:!i.request.contained&&!n,onName:a=>i.secrets.spare(
a),original:n,copy:(a,c,l)=>Am(a,{...o,experiment:c},t,l)})}function Am(o,t,e,{signal:n}){const{provision:s,sites:i,env:r,scope:a}=t.context,c=t.experiment.dependencies.filter(p=>!s.relays.isBetweenContainers(
p)),l={...t.experiment,dependencies:c,compose:void 0,setup:[],teardown:[]},u={...t.suite.world,env:r,signal:n,emit:()=>{}},d={...t.suite,world:u,readOnlySites:i},f=new os(l,d);f.provision.original=s;let h;
return{runtime:f.runtime,async open(){return await f.provision.prepare(),await f.provision.start(Gn),h=Ma({experiment:l,suite:d,context:f},e,f.runtime,o),h},async close(){await h?.stop().catch(f.scope.
end),await f.close(),f.scope.errors.filter(p=>p instanceof Jn.Q).forEach(a.end)}}}async function Im(o,{rules:t}){const{experiment:e,context:n}=o,s={...n.runtime,emit:Sd(n.runtime.emit)},i=Ma({experiment:e,
suite:o.suite,context:n},t,s),r=await new Np(e,i,s).run();return await i.containerWatch.close(),{service:i,scan:r}}async function Oa(o,t){const{experiment:e,suite:n,context:s}=o;n.request.contained&&(s.
provision.withoutSandbox="it is the demo");const i=await o.withPlan(Gn,c=>Im(o,c));await s.close();const r=s.scope.errors.at(-1);return r instanceof Ge&&!i?.scan.log.faults.length&&!n.world.signal.aborted?
(s.runtime.emit({type:"step",text:`starting again without the sandbox, since ${r.why}`}),o.context=new os(e,n),o.context.provision.withoutSandbox=r.why,Oa(o,t)):i?{measured:o.tryMeasure(()=>df({...i,settings:t},
n,s)),planned:i.scan.log.faults.map(({planned:c})=>c)}:void 0}async function jm(o,t,e){const n=new G.DK(t.world.signal),s={warnings:[]},i=async()=>t.authorizer.decide(o,await kn(o,e));return await n.attempt(
async()=>{s.decision=await(0,G.Wh)(i(),n.signal)}),n.close(),Rs(o,t,s,n.errors)}async function bo(o,t,e={neighbours:[]}){const n=e.kept!==void 0,s=new Mu(o,t,e.kept?.context),{progress:i}=s;let r;o.scan?
r=await Oa(s,o.scan):o.range?r=await bh(s,o.range):r=await Lm(s,e),e.kept=r?.kept;const a=Rs(o,t,{...i,...r},s.context.scope.errors);for(const c of a.warnings.slice(i.warnings.length))t.world.emit({type:"\
warning",message:c});return n?{...a,shared_stage:!0}:a}async function Lm(o,{neighbours:t,kept:e}){const{experiment:n,suite:s,context:i}=o,{scope:r,runtime:a}=i,c=[n,...t].reduce((p,m)=>p+Kn(m),0),l=await o.
withPlan(c,async p=>{const{stagePlan:m,plannedFor:y}=e?{stagePlan:o.planStage(p),plannedFor:e.plannedFor}:await $r(o,p,t),g=e?.stage??new _s(m,a),b=await ks(p.planned,{...s,rules:p.rules,lifetime:c},r);
let x;try{await r.attempt(async()=>e?g.handOver(m,e.after):g.start());const $=await yi(g,()=>o.finishPlan(p),e!==void 0)??p.planned,S=await hd(g,$),[L]=t;return L!==void 0&&y.includes(L)&&!r.signal.aborted&&
!g.hasEnded&&Bc(n,S)&&(x={context:i,stage:g,plannedFor:y,after:(0,lt.ee)(S,"after")}),{plan:p,kept:x,history:x?S:await vi(g,$,S)}}finally{x||await g.close(),await b()}});if(l?.kept||(await e?.stage.close(),
await i.close()),!l)return{};const{plan:u,history:d,kept:f}=l;return{measured:o.tryMeasure(()=>{const p=o.planStage(u).probes.map(({name:m})=>m);return o.measure({...d,gauges:d.gauges.filter(({gauge:m})=>p.
includes(m.name))})}),kept:f}}var Nm=v(16025);function Ea(o){const{family:t,target:e,background:n,setup:s,teardown:i,compose:r,dependencies:a,document:c,faults:l}=o,{ready_timeout:u,warmup:d,baseline:f}=o,
h=[...new Set(l.map(m=>m.target.environment))],p=(0,wt.u4)(c)?c.probes:void 0;return JSON.stringify([t,e.environment,h,n,s,i,r,a,p,u,d,f,(0,T.Jr)(o,"after")])}const Ta=({family:o,isolated:t,scan:e,range:n,
faults:s,dependencies:i})=>o!==void 0&&!t&&!e&&!n&&!s.some(({scope:r,dependency:a})=>!a&&i.some(({port:c})=>r?.ports.includes(c)))&&s.every(({target:r})=>(0,xe.lW)(r));function Cm(o,t){if(!Ta(o))return[];
const e=[o],n=Ea(o);for(const s of t){const i=e.flatMap(({faults:a})=>a),r=s.faults.some(a=>i.some(c=>(0,Nm.J)({...a,start_after:1/0},c)));if(!Ta(s)||Ea(s)!==n||r)break;e.push(s)}return e.slice(1)}const Rm=({
setup:o,faults:t,document:e})=>[...o,...t.some(({type:n})=>n==="command")?[JSON.stringify(e)]:[]];async function Pm(o,t,e){const n=()=>{},s={...t,journal:void 0,audit:{decision:n,outcome:n},world:{...t.
world,emit:n}},i=new Set;for(const[r,a]of o.entries()){const c=[...i].every(d=>a.setup.includes(d));if(Rm(a).forEach(d=>i.add(d)),r===0)continue;const l=await bo(a,s),u=l.error?.kind!=="retryable"&&c;
l.verdict!=="planned"&&u&&e.set(a,l)}}async function Dm(o,t){const{faults:e,duration:n,baseline:s,range:i}=o,r=e.every(({target:m,demand:y})=>(0,xe.lW)(m)&&!y.hosts?.length);if(i||!r||e.some(({confirm:m})=>m))
return;const a=new fs.L(t.world),c=async m=>t.authorizer.decide(m,await kn(m,a)),{rules:l}=await c(o),u=Math.min(Rn.duration,...l.map(({max_duration:m=1/0})=>m/n)),d=m=>Math.floor(m*u),f={...o,baseline:s*
Rn.baseline,duration:d(n),faults:e.map(m=>({...m,start_after:d(m.start_after),duration:d(m.duration)}))},h=Date.now()+2*f.baseline+f.duration+f.recovery_timeout+f.ready_timeout;return l.some(({require_confirmation:m,
ttl:y=1/0})=>m||h>t.startedAt+y)||(await c(f)).violations.length>0?void 0:f}async function Aa(o){const{kept:t}=o;return o.kept=void 0,await t?.stage.close(),await t?.context.close(),t?.context.scope.errors??
[]}async function Ia(o,t,e){const n=u=>t.world.emit({type:"step",text:u}),s=async u=>{const[d]=await Aa(e);if(d)throw d;return bo(u,t,{neighbours:[]})};let i=await bo(o,t,e);const r=i.verdict==="error"&&
i.obligations===void 0&&i.faults.every(({removed:u})=>u);i.shared_stage&&!xo(i)&&(i.verdict==="inconclusive"||r)&&(n(`${i.reason} Starting the service again, to be sure.`),i=await s(o));const a=xo(i)?
await Dm(o,t).catch(()=>{}):void 0;if(!a)return i;const c=`once more, with a baseline of ${(0,j.a3)(a.baseline)} and faults for ${(0,j.a3)(a.duration)}`;n(`Only noise stood in the way. Running it ${c}\
.`);const l=await s({...a,success_criteria:Ra(a,i)});return{...l,first_try:i.reason,warnings:[`Noise left the first try inconclusive, so it ran ${c}.`,...l.warnings]}}const ja=({verdict:o})=>o==="abor\
ted"||o==="error";async function Fm(o,t,e){const n=()=>Ia(o,t,{neighbours:[]}),s=[await n()];for(;s.length<e&&!s.some(ja);)t.world.emit({type:"step",text:`run ${s.length} of ${e}: ${s.at(-1)?.verdict}`}),
s.push(await n());return qe(s)}async function Bm(o,t,e,n){const{request:s,world:i,audit:r}=e,{repeat:a=1}=s,c=s.mode==="run"?"run":"plan",l=new fs.L({...i,remembers:!0}),u=c==="run"?e:{...e,readOnlySites:l},
d=new Map,f={neighbours:[]};try{for(const y of o)d.set(y,await jm(y,u,l));const h=()=>[...d.values()].find(({verdict:y})=>y!=="planned");c==="run"&&!h()&&await Pm(t,{...u,readOnlySites:l},d),c==="run"&&
await l.close();const p=c==="run"?h():void 0;let m=p&&ja(p)?p:void 0;for(const[y,g]of t.entries()){const{parameters:b}=g;let x=d.get(g);i.emit({type:"experiment",name:g.name}),f.neighbours=c==="run"?Cm(
g,t.slice(y+1)):[],x.verdict!=="planned"||s.mode==="authorize"?r.decision(x,b,c):m?x=Si(x,"aborted",`"${m.name}" ended as ${m.verdict}`):p?x=Si(x,"blocked",`"${p.name}" was not authorized`):a>1&&c==="\
run"?x=await Fm(g,u,a):x=await Ia(g,u,f),(x.verdict==="aborted"||x.verdict==="error"&&c==="run")&&(m??=x);const $=Ze(x,g,(0,j.Ec)());for(const S of $.warnings.slice(x.warnings.length))i.emit({type:"wa\
rning",message:S});n.push($),i.emit({type:"outcome",result:$}),r.outcome($,b,c)}}finally{await Aa(f),await l.close()}}const Um=100,Wm={env:{},withheld:"but on this event a fork's files get none, lest \
they read a secret"};class Hm{request;secrets;scope;world;record;folder;policy;audit;constructor(t,e){this.request=t,this.secrets=new ct.S(e.env),this.secrets.addUrl(t.monitoringUrl),this.scope=new G.
DK(e.signal);const n=s=>e.emit(this.secrets.hide(s.type==="outcome"?{...s,result:this.shown(s.result)}:s));this.world={...e,signal:this.scope.signal,emit:n},this.record=new Ka(this.secrets,n),this.folder=
new vn({root:(0,C.resolve)(e.cwd,t.reportDir),run:t.folderPerRun?this.record.run:void 0,onMove:(s,i)=>{const[r,a]=[(0,Z.Gt)(e.cwd,s),(0,Z.Gt)(e.cwd,i)];this.secrets.spare(a),n({type:"warning",message:`${r}\
 is not a file of chaos-action, so this run's files go to ${a}.`})}})}async finish(){const{request:t,record:e,folder:n}=this,{cwd:s}=this.world,{compareTo:i,mode:r,shard:a,merge:c}=t;i&&(e.earlier=(0,Ft.
lz)((0,C.resolve)(s,i),i,e.warn)),a&&(e.shard={...a,...ft(this.world)});let l=[];const u=await e.attempt(async()=>{if(c&&t.mistakes?.length)throw new O.o9(t.mistakes);c?l=Kt(c,s):r==="run"&&await this.
sweep()}),d=await e.attempt(()=>n.open()),f={logs:new Rt(n,this.secrets),exported:new cn(n,this.secrets)};if(u&&d&&await e.attempt(()=>c?re(l,e,f):this.runAll(f)),c)for(const m of e.experiments)this.world.
emit({type:"outcome",result:m});this.scope.close(),d&&e.errors.length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),r==="run"?"run":"plan")),await this.audit?.close(),d&&(await e.attempt(()=>n.
write((0,Ft.tu)(e.result()))),await e.attempt(()=>n.write((0,Ft.X8)(e.result()))));const h=e.result(),p=h.experiments.map(m=>this.shown(m));return{result:h,shown:{...h,experiments:p},folder:n.path}}shown(t){
const{folder:e,world:n}=this;return e.hasMoved?(0,Ft.MV)((0,Z.Gt)(n.cwd,e.path),t):t}async sweep(){const{warn:t}=this.record,{removed:e,errors:n}=await(0,pe.nR)(this.world.env,t);for(const s of e)t(`R\
emoved ${s}.`);for(const{message:s,hint:i}of n)t(`${s} ${i}`)}async load(){const{request:t,world:e,secrets:n}=this,s=[...t.mistakes??[]],i=l=>{if(!(l instanceof O.o9))throw l;s.push(...l.problems)},r=await e.
workflow?.privilegedFork().catch(()=>!0),a={...e,...r&&Wm,secrets:n,monitor:t.monitor,warn:this.record.warn},c=await(0,ot.p1)(t,a).catch(i);if(this.policy=await(0,le.t)(t.safetyConfig,{...e,secrets:n,
warn:this.record.warn}).catch(i),t.refusal)throw t.refusal;if(!c||!this.policy||s.length>0)throw new O.o9(s);return[c,this.policy]}async runAll(t){const{request:e,world:n,secrets:s,scope:i,record:r}=this,
{run:a,startedAt:c}=r,[l,u]=await(0,G.Wh)(this.load(),i.signal),d=l.flatMap(({setup:L,background:q})=>[...L,...q.map(({run:K})=>K)]);for(const L of(0,Tt.l)(d,n.cwd))s.addVariables(L);for(const{name:L}of l.
flatMap(({background:q})=>q))s.spareWords(L);const f=new qt.SX(u,e,n),h=this.auditLog(),p=e.mode==="run"?Nt.CQ.begin((0,Nt.MT)(n.env),a,n.cwd):void 0,m=(0,O.QH)("Stopped by `chaos-action stop`."),y=setInterval(
()=>{p&&(0,F.existsSync)(p.stopFile)&&i.end(m)},Um);let g=0;const x={run:a,startedAt:c,request:e,world:n,authorizer:f,audit:h,secrets:s,...t,journal:p,nextTag:()=>`${a}-${++g}`},$=X(l,e.shard?.count??
1);r.shard&&(r.shard.suite=l.map(({name:L,file:q,digest:K},A)=>({name:L,file:q,digest:K,shard:$[A]??1})));const S=l.filter((L,q)=>[E,e.shard?.index??1].includes($[q]??1));for(const{scan:L}of S)L&&(L.shard=
e.shard);await r.attempt(()=>Bm(l,S,x,r.experiments)),clearInterval(y),await r.attempt(()=>p?.close())}auditLog(){const{policy:t,secrets:e,request:n,world:s,record:i}=this;return this.audit??=Yt({policy:t,
secrets:e,cwd:s.cwd,reportLogs:()=>this.folder.auditLogs(),actor:(0,qt.dn)(s),run:i.run,ticket:n.changeTicket,url:s.workflow?.url,warn:i.warn}),this.audit}}const Gm=(o,t)=>new Hm(o,t).finish()}),66399:((ce,Bt,v)=>{
v.d(Bt,{Mf:()=>F,PT:()=>Mt,Ug:()=>C,w_:()=>O});const F=["tcp","tls","http","http2"],C=(j="tcp")=>!F.includes(j),O=(j="")=>/^(redis|valkey|keydb|mysqld|mariadbd|postgres|postmaster|pgbouncer|memcached|mongod)/.
test(j),Mt=(j="")=>/^(nginx|openresty|caddy|httpd|apache2|haproxy|traefik|envoy)/.test(j)}),89764:((ce,Bt,v)=>{v.d(Bt,{h:()=>C});const F={kept:4,apart:400},C=(O,Mt)=>Mt-(O[0]??-1/0)<F.apart?O:[Mt,...O].
slice(0,F.kept)}),87335:((ce,Bt,v)=>{v.d(Bt,{w:()=>$n,B:()=>Jt});var F=v(97104),C=v(40304);function O(k,R,D){const tt=k.map(()=>{}),J=k.flatMap((vt,At)=>vt.map(w=>({...w,index:At})));let mt=!1;for(const{
form:vt,index:At}of J.sort((w,M)=>w.rank-M.rank)){const w=tt[At];if(mt&&!w)continue;const M=D(vt)-(w?D(w):0);M<=R?(R-=M,tt[At]=vt):w||(mt=!0)}return tt}var Mt=v(85683),j=v(25594);const Ct=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,
Ot=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,Dt={"&":"&amp;","<":"&lt;",">":"&gt;"},z=(k,R=1e3)=>(0,Mt.TN)((0,Mt.$Q)(k,R)).replace(Ct,"$&\u200B").replace(Ot,
D=>Dt[D]??`&#${D.charCodeAt(0)};`);function Et(k){const R=(0,Mt.TN)((0,Mt.$Q)(k,300));return/^[^`|]+$/.test(R)?`\`${R}\``:`<code>${z(R)}</code>`}function W(k,R="text"){const D=(0,Mt.g$)(k),tt=(D.match(
/`+/g)??[]).reduce((mt,vt)=>Math.max(mt,vt.length),2),J="`".repeat(tt+1);return`${J}${R}
${D}
${J}`}const P=(k,R)=>R&&`<details><summary>${k}</summary>

${R}

</details>`,rt={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",warning:"\u26A0\uFE0F",manual:"\u{1F440}"},Q=k=>(0,j.fj)(k,`

`),dt=(k,R)=>R.length>0&&`**${k}**

${R.join(`
`)}`,st=k=>`- ${z(k)}`,Y=3;function V(k,R,D){const tt=(0,j.fj)([k&&Et(k),z(R)]," "),J=D&&`\u{1F4A1} ${z(D)}`;return tt?`- ${(0,j.fj)([tt,J],"<br>")}`:J}const H=k=>V((0,j.G1)(k),k.message,k.hint),et=({
type:k,message:R,hint:D})=>V(k,R,D),pt=k=>`\u26A0\uFE0F ${z(k)}`;function $t(k){const{name:R,log:D}=k,tt=(0,j.fj)([`\u{1F4A5} <b>${z(R,120)}</b> ${(0,C.LS)(k)}`,D&&`log: ${Et(D)}`]," \xB7 "),J=(0,C.jr)(
k);return Q([tt,J&&W(J)])}function bt(k){const{reason:R,error:D}=k,tt=(0,C.sB)(k),J=tt.slice(Y).map(({name:mt})=>mt);return Q([...tt.slice(0,Y).map($t),J.length>0&&`\u{1F4A5} ${J.length} more crashed:\
 ${z(J.join(", "))}`,D&&H((0,C.oN)(R,D)),...(0,C.EQ)(k).map(mt=>`Also: ${z(mt)}`)])}function It(k){const R=(0,C.MK)(k).map(({probe:D,phases:tt,examples:J})=>dt(`Failed requests of ${Et(D)}`,[...tt.map(
({phase:mt,share:vt,kinds:At})=>(0,j.fj)([`- ${mt}, **${vt}**`,z(At)],": ")),...J.map(({outcome:mt,text:vt})=>`- example of ${z(mt)}: ${Et(vt)}`)]));return Q(R)}const Pt=k=>Q((0,j.HH)(k).flatMap(({title:R,
output:D})=>[`**${z(R)}**`,W((0,j.Cj)(D))]));var jt=v(735),Zt=v(12960),Yt=v(56773),le=v(34699),ot=v(40265),Z=v(45576);function G({state:k,outcome:R}){return k==="missed"?`${rt.missed} **${z(R)}**`:k===
"not made"?`Not made: ${z(R)}`:(0,j.fj)([k!=="other"&&rt[k],z(R)]," ")}function ct(k){const R=k.map(D=>[Et(D.name),z(D.trials.join(", ")),G(D)]);return R.length>0?(0,jt.Q)([["Dependency","Trials","Out\
come"],...R],{alignDelimiters:!1}):""}function it({evidence:k,output:R,hint:D,experiment:tt}){const J=[...k.map(st),`- \u{1F4A1} ${z(D)}`,...tt?[`- Guard it with ${Et(tt)} from the report folder.`]:[]];
return Q([R&&W((0,C.jr)({output:R})),J.join(`
`)])}function Rt([k,...R]){const{message:D,known:tt,command:J}=k,mt=(0,Z.L4)(k),vt=[D,...R.map(Z.$x)].map(I=>z(I)),At=`${rt[mt]} <b>${vt.join("<br>")}</b>`,w=J&&`Run it ${z((0,ot.Hw)(k))}:

${W(J,"sh")}`,M=Q([...[k,...R].map(it),w]);return mt==="missed"?Q([At,M]):P(tt?`${At} (${z((0,ot.mF)(k))})`:At,M)}function Tt(k){const R=(0,Z.c1)(k),D=R.filter(Z.zn),tt=k.dependencies.map(J=>(0,j.fj)(
[`- ${Et(J.name)} at ${Et(J.address)}`,z((0,ot.UM)(J,k))],": "));return Q([ct(R.filter(J=>!(0,Z.zn)(J))),...(0,Z.cZ)(k).map(Rt),P((0,Z.z1)(D),ct(D)),dt("Dependencies",tt),...(0,ot.vE)(k).map(J=>z(J))])}
var Nt=v(24707);const qt=(k,R)=>k.length>1?(0,jt.Q)(k,{align:R,alignDelimiters:!1}):"";function pe(k,R){const D=(0,Nt.PB)(R,k),tt=({criterion:mt,judged:vt,cells:At,limit:w,interval:M,note:I})=>{const{
status:T,text:E,unit:U}=mt,X=T!=="met"&&M&&`<sub>95%: ${M}</sub>`,at=(0,j.fj)([`**${At[vt]}**`,X],"<br>"),ft=D?.criteria.find(nt=>nt.text===E),ut=ft?(0,j.fj)([rt[ft.status],(0,j.vP)(ft.observed,U)]," "):
"\u2013";return[`${rt[T]} ${Et(E)}${I&&`<br><sub>${z(I)}</sub>`}`,...Zt.CH.map(nt=>At[nt]&&nt===vt?at:At[nt]||"\u2013"),z(w)||"\u2013",...D?[ut]:[]]},J=["Criterion","Baseline","During","After","Limit",
...D?["Last time"]:[]];return qt([J,...(0,j.l_)(k).map(tt)],["l","r","r","r","r","r"])}function te({breaking_point:k}){if(!k)return"";const R=(0,Yt.w0)(k).map(({status:D,strength:tt,cells:J,reason:mt})=>[
`${rt[D]} ${tt}`,...J.map(vt=>vt||"\u2013"),z(mt,200)]);return qt([[z(k.parameter),...Yt.PK,"why"],...R],[..."lrrrl"])}function Ke(k){const{verdict:R}=k;return(0,ot.J9)(k).map(D=>{const tt=D.name&&`<b\
>${z(D.name,120)}</b>:`,J=(0,j.fj)([tt,Et(D.type),z(`${D.summary} ${(0,j.QR)(D)}`)]," ");if(R==="planned")return`- ${J}`;const{status:mt,text:vt}=(0,j.s1)(D),At=mt==="met"?vt:`**${vt}**`;return`- ${J}\
<br>${rt[mt]} ${(0,j.fj)([At,z(D.evidence)],": ")}`})}const Ft=([k,...R])=>dt(z(k),R.map(st));function Le(k,R){const{verdict:D,reason:tt,violations:J,policy:mt}=k,vt=D==="planned",At=(0,j.l_)(k).map(({
criterion:E})=>`- ${Et(E.text)}`),w=(0,j.ud)(k).map(E=>`- ${rt.manual} ${z(E)}`),M=J.map(E=>et((0,C.oN)(tt,E))),I=D==="passed",T=k.warnings.map(pt);return Q([...I?T:[],dt((0,j.QM)(k)?"Needs confirmati\
on":"Refused by the policy",M),k.scan&&Tt(k.scan),te(k),vt?dt("Would be judged on",At):pe(k,R),...(0,le.K)(k).map(Ft),It(k),...(0,le.y)(k).map(Ft),dt("Dependencies",(0,j.xr)(k).map(st)),dt("To check b\
y hand",w),dt(vt?"Would inject":"Faults",Ke(k)),(vt||mt.decision==="refused")&&`**Policy:** ${z((0,j.dY)(k))}`,dt("A run will need",mt.pending.map(et)),...I?[]:T])}function fe({probes:k,metrics:R}){const D=k.
flatMap(J=>Zt.CH.flatMap(mt=>{const vt=J[mt];if(!vt)return[];const{samples:At,error_rate:w,latency_p50:M,latency_p95:I,latency_p99:T}=vt,E=(0,j.vP)(w,"fraction"),U=[M,I,T].map(X=>(0,j.vP)(X,"ms"));return[
[z(J.name),mt,String(At),E,...U]]})),tt=R.map(J=>[z(J.name),...Zt.CH.map(mt=>(0,j.vP)(J[mt]?.avg,J.unit)||"\u2013")]);return Q([qt([["Probe","Phase","Requests","Errors","p50","p95","p99"],...D],[..."l\
lrrrrr"]),qt([["Metric (average)","Baseline","During","After"],...tt],[..."lrrr"])])}function Ne(k){const{faults:R,provision:D,verdict:tt,description:J,policy:mt}=k,vt=(X,at)=>at.length>0&&`${X}

${W(at.join(`
`),"sh")}`,At=X=>k.scan?[...new Set(X)]:X,w=At([D??[],R].flat().flatMap(({commands:X})=>X)),M=At([R,D??[]].flat().flatMap(X=>X.undo)),I=Q([vt("Apply:",w),vt("Undo:",M)]);if(tt==="planned")return P("Ex\
act commands and their undo",I);const T=Q([fe(k),I]),E=(0,j.fj)([k.file&&Et((0,j.G1)(k)),z(J??"")]," "),U=mt.decision==="allowed"&&`Policy: ${z((0,j.dY)(k))}`;return P("Measurements and commands",T&&Q(
[E,T,U]))}var Ye=v(50998);const yn=3,zt=2,Ce=60,sn={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},Re=k=>`"${k.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").
slice(0,150)}"`,on=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),Te=k=>on.format(k),ze=(k,R,D)=>`${Re(k)} ${Te(R)} --> ${Te(D)}`,Pe=k=>k==="%"?"percent":k;function De(k,R,D,tt){
const J=[`%%{init: ${JSON.stringify(sn)}}%%`,"xychart-beta",`  title ${Re(k)}`,`  x-axis ${R}`,`  y-axis ${D}`,...tt.map(mt=>`  line [${mt.map(Te).join(", ")}]`)];return W(J.join(`
`),"mermaid")}function rn({title:k,suffix:R,times:D,series:[tt],limits:[J]},mt){const vt=D.flatMap((at,ft)=>{const ut=tt?.values[ft]??null;return ut===null?[]:{time:at,value:ut}}),At=vt[0]?.time??0,w=vt.
at(-1)?.time??0;if(At===w)return"";const M=Math.min(Ce,vt.length),I=[];for(const{time:at,value:ft}of vt){const ut=Math.round((at-At)/(w-At)*(M-1));for(;I.length<ut;)I.push(I.at(-1)??ft);I[ut]=Math.max(
I[ut]??ft,ft)}const T=J?[I,I.map(()=>J.value)]:[I],E=[tt?.label,R&&`(${Pe(R)})`].join(" ").trim(),U=Math.min(0,...T.flat()),X=Math.max(0,...T.flat())*1.1||1;return De(J?`${k} (limit in red)`:k,ze(mt,At,
w),ze(E,U,X),T)}function an({title:k,suffix:R,labels:D,values:tt}){const J=D.map(mt=>Re(mt.replace("%"," pct")));return De(k,`[${J.join(", ")}]`,ze(Pe(R),0,Math.max(...tt)*1.1),[tt])}function be(k){const R=k.
phases.find(({name:J})=>J==="during"),D=(0,Ye.b)(k),tt=(0,j.fj)([R&&`faults from ${Math.round(R.start/1e3)} to ${Math.round(R.end/1e3)}`,...D.slice(0,zt).map(({name:J,time:mt})=>`${J} exited at ${Number(
mt.toFixed(1))}`),D.length>zt&&`and ${D.length-zt} more`],", ");return tt?`seconds (${tt})`:"seconds"}function vn(k){if(k.breaking_point)return(0,Yt.LV)(k).map(an).join(`

`);const R=be(k);return(0,Ye.z)(k).filter(({quiet:D})=>!D).sort((D,tt)=>Math.sign(tt.limits.length)-Math.sign(D.limits.length)).map(D=>rn(D,R)).filter(Boolean).slice(0,yn).join(`

`)}const Ve=65036,Je=1048076,cn=450,Xe=3,me=20,B=5,ke=10,Ae={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function Fe(k){const R=(0,Nt.Ao)(k).map(({name:tt,change:J})=>`- ${z(tt,120)}: ${z(J,300)}`),D=R.length>B?[`- and ${R.length-B} more`]:[];return dt("Changed \
since last time",[...R.slice(0,B),...D])||""}function we(k){const R=k.errors.map(tt=>H((0,C.oN)(k.reason,tt))),D=[Fe(k),(0,Nt.vK)(k),...k.warnings.map(pt)];return[...R.filter(Boolean).map(tt=>[{rank:Ae.
error,form:{lead:tt}}]),...D.filter(Boolean).map(tt=>[{rank:Ae.notice,form:{section:tt}}])]}function Qe(k,R,D,tt){const J=(0,j.N6)(k),mt=J&&R<Xe,vt=k===(0,Nt.FH)(D),At=k.skipped?"\u23ED\uFE0F":rt[(0,j.
qE)(k)?"known":k.verdict],w=z(k.name,120),M=k.policy.pending.length>0&&"(a run needs consent)",I=(0,j.fj)([z(k.reason),z((0,j.IW)(k)),M]," "),T=gt=>`| ${At} ${w} | ${(0,j.JA)(k)} | ${gt} |`,E=(gt,...kt)=>{
if(vt)return{lead:Q([z((0,j.IW)(k)),gt]),section:Q([`### ${w}`,...kt])};const Kt=Q([gt,...kt]),re=mt?Kt&&`### ${At} ${w}

${Kt}`:P(`${At} <b>${w}</b>`,Kt);return{row:T(I),section:re}},U=bt(k),X=Le(k,D),at=Pt(k),ft=tt.timelines&&vn(k),ut=mt?Ae.unfolded:Ae.failure,nt=J||(0,j.qE)(k)?ut:Ae.other;return[{rank:nt.name,form:vt?
E(""):{row:T("")}},{rank:nt.reason,form:E("")},{rank:nt.cause,form:E(U)},{rank:nt.findings,form:E(U,X)},{rank:nt.findings,form:E(U,X,at)},{rank:nt.details,form:E(U,X,at,ft,Ne(k))}]}function ln(k){const R=tt=>tt.
length>0?["| Experiment | Verdict | Why |","| :- | :- | :- |",...tt].join(`
`):"",D=k.slice(me);return Q([R(k.slice(0,me)),P(`${D.length} more`,R(D))])}function dn(k,R){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,j.fj)([k.length>0&&`${(0,F.LS)(k.length,"expe\
riment")} (${(0,Nt.N4)(k)})`,R>0&&(0,F.LS)(R,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function _e(k,R){const{verdict:D}=k,tt=(0,ot.Lq)(k).slice(0,ke).map(ut=>`- ${z(ut,300)}`),
J=Q([`## ${rt[D]} Chaos test: ${D}`,dt("New since last time",tt),z((0,Nt.Pl)(k)),D==="planned"&&`> [!NOTE]
> ${j.sh} Set \`mode: run\` to inject the faults.`]),mt=R.runUrl&&`[Run details](<${R.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,vt=(0,j.fj)([...(0,Nt.Ix)(k),mt]," \xB7 "),At=(0,Nt.md)(k.experiments),
w=we(k),M=[...w,...At.map((ut,nt)=>Qe(ut,nt,k,R))],I=R.limit-R.size(J+vt)-cn,T=O(M,I,({lead:ut,row:nt,section:gt})=>R.size(`${Q([ut,nt,gt])}

`)),E=ut=>T.flatMap(nt=>nt?.[ut]??[]),U=At.filter((ut,nt)=>!T[w.length+nt]),X=w.filter((ut,nt)=>!T[nt]).length,at=M.some((ut,nt)=>T[nt]!==ut.at(-1)?.form),ft=[J,...E("lead"),vt,ln(E("row")),...E("sect\
ion")];return`${Q([...ft,at&&dn(U,X)])}
`.slice(0,R.limit)}function $n(k,R={}){const{runUrl:D,limit:tt=Ve}=R;return _e(k,{limit:tt,runUrl:D,size:J=>J.length})}const Jt=k=>_e(k,{limit:Je,size:R=>Buffer.byteLength(R),timelines:!0})}),50998:((ce,Bt,v)=>{
v.d(Bt,{b:()=>Et,z:()=>W});var F=v(85683),C=v(97104),O=v(25594);const Mt={ms:["ms",1],fraction:["%",100],bytes:["MB",1/C.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function j(P,rt,Q){return P===
"latency"?Math.max(20,Q/2):rt==="fraction"?Math.min(.1,Math.max(.005,Q/2)):Math.abs(Q)/20}function Ct(P,rt,Q){if(P==="errors")return!Q.some(Boolean);const dt=Q.reduce((Y,V)=>Math.min(Y,V),1/0),st=dt+j(
P,rt,dt);return Q.every(Y=>Y<=st)}function Ot(P,rt){const{title:Q,kind:dt,source:st,unit:Y,points:V,criteria:H}=P,[et,pt]=Mt[Y],$t=jt=>(0,O.Dh)(jt)?null:Number((jt*pt).toPrecision(6)),It=Object.values(
rt).slice(0,dt==="latency"?1:void 0).flatMap(jt=>V.map(jt)),Pt=H.some(jt=>jt.source===st&&jt.status!=="met");return{title:Q,kind:dt,quiet:!Pt&&Ct(dt,Y,It),suffix:et,times:V.map(({time:jt})=>Math.round(
jt)/1e3),series:Object.entries(rt).map(([jt,Zt])=>({label:jt,values:V.map(Zt).map($t)})),limits:H.flatMap(({text:jt,limit:Zt,metric:Yt,phase:le="during"})=>{const ot=Zt===void 0?null:$t(Yt==="availabi\
lity"?1-Zt:Zt);return ot===null?[]:{label:jt,value:ot,phase:le}})}}function Dt({name:P,timeline:rt},Q){const dt=st=>Q.filter(({source:Y,shared:V,metric:H=""})=>st.test(H)&&(Y===P||V));return[Ot({title:`${P}\
: latency`,kind:"latency",source:P,unit:"ms",points:rt,criteria:dt(/^latency_/)},{p95:st=>st.latency_p95,p50:st=>st.latency_p50}),Ot({title:`${P}: errors`,kind:"errors",source:P,unit:"fraction",points:rt,
criteria:dt(/^(error_rate|availability)$/)},{errors:st=>st.error_rate})]}function z({name:P,unit:rt,timeline:Q},dt){const st=dt.filter(({source:Y})=>Y===P);return Ot({title:P,kind:"metric",source:P,unit:rt,
points:Q,criteria:st},Q.every(({min:Y,max:V})=>Y===V)?{value:Y=>Y.max}:{max:Y=>Y.max,min:Y=>Y.min})}const Et=({processes:P=[]})=>P.flatMap(({name:rt,exits:Q})=>Q.map(dt=>({name:(0,F.$Q)((0,F.TN)(rt),30),
time:Math.round(dt)/1e3}))).sort((rt,Q)=>rt.time-Q.time);function W(P){const{probes:rt,metrics:Q,criteria:dt}=P,st=[...rt.flatMap(V=>Dt(V,dt)),...Q.map(V=>z(V,dt))].filter(({series:V})=>V[0]?.values.some(
H=>H!==null)),Y=Et(P).length>0&&st.every(({quiet:V})=>V);return st.map((V,H)=>Y&&H===0?{...V,quiet:!1}:V)}}),64199:((ce,Bt,v)=>{v.d(Bt,{DK:()=>j,Wh:()=>Ot,eG:()=>Ct});var F=v(78474),C=v.n(F),O=v(87206);
const Mt=new Error("The work is over.");class j{parent;errors=[];controller=new AbortController;signal=this.controller.signal;follow=()=>this.parent.reason===Mt?this.close():this.end(this.parent.reason);constructor(z){
this.parent=z,(0,F.setMaxListeners)(0,this.signal),z.aborted?this.follow():z.addEventListener("abort",this.follow)}end=z=>{if(z===Mt)return;const Et=(0,O.H_)(z);this.errors.includes(Et)||this.errors.push(
Et),this.controller.abort(Et)};async attempt(z){try{this.signal.aborted||await z()}catch(Et){this.end(Et)}}close(){this.parent.removeEventListener("abort",this.follow),this.controller.abort(Mt)}}function Ct(Dt,z){
Dt.aborted?z():Dt.addEventListener("abort",z,{once:!0})}function Ot(Dt,z){return new Promise((Et,W)=>{const P=()=>W(z.reason);z.aborted&&P(),z.addEventListener("abort",P,{once:!0}),Dt.then(Et,W).finally(
()=>z.removeEventListener("abort",P))})}}),42528:((ce,Bt,v)=>{v.d(Bt,{Fg:()=>W,Gw:()=>st,LU:()=>Q,VD:()=>rt,X9:()=>Et,e0:()=>Ct,ef:()=>z,gO:()=>dt,l6:()=>Dt});var F=v(77598),C=v.n(F),O=v(73024),Mt=v.n(
O),j=v(41206);const Ct=()=>String((0,F.randomInt)(10**9,2**31)),Ot=Y=>`^Max file locks +${Y} `,Dt="CHAOS_SCRIPT",z=Y=>`export ${Dt}=${Y}; { ulimit -S -x ${Y} || ulimit -S -w ${Y}; } 2>/dev/null`,Et=Y=>`\
grep -lsE "${Ot(Y)}|${Dt}=${Y}" /proc/[0-9]*/limits /proc/[0-9]*/environ | cut -d/ -f3`,W=Y=>new RegExp(Ot("(\\d+)"),"m").exec((0,j.Wi)(()=>(0,O.readFileSync)(`/proc/${Y}/limits`,"latin1"))??"")?.[1];
function P({pid:Y},V){const H=()=>(0,j.Wi)(()=>(0,O.readFileSync)(`/proc/${Y}/environ`,"latin1"))??"";return W(Y)===V||H().includes(`${Dt}=${V}\0`)}function rt(Y,V,H){const et=new Set(Y.filter(pt=>pt.
pid===H||P(pt,V)));for(const{pid:pt}of et)for(const $t of Y)$t.parent===pt&&et.add($t);return Y.filter(pt=>et.has(pt))}function Q(Y){return(((0,j.Wi)(()=>(0,O.readdirSync)(`/proc/${Y}/task`))??[]).map(
et=>(0,j.Wi)(()=>(0,O.readFileSync)(`/proc/${Y}/task/${et}/children`,"latin1"))??"").join(" ").match(/\d+/g)??[]).flatMap(et=>(0,j.xr)(Number(et))??[])}const dt=Y=>Q(Y).flatMap(V=>[V.pid,...dt(V.pid)]);
function st({parent:Y},V){const H=V.find(({pid:et})=>et===Y);return H?[H,...st(H,V)]:[]}}),72173:((ce,Bt,v)=>{v.d(Bt,{y:()=>O});var F=v(87206),C=v(47088);function O(){const Mt=new AbortController;let j=0;
for(const Ct of["SIGINT","SIGTERM","SIGHUP"])process.on(Ct,()=>{Ct==="SIGINT"&&++j>2&&process.exit(C.ai.aborted),Mt.abort((0,F.QH)(`Interrupted by ${Ct}.`))});return process.on("uncaughtException",Ct=>Mt.
abort((0,F.H_)(Ct))),Mt.signal}}),36960:((ce,Bt,v)=>{v.d(Bt,{L:()=>Et,v:()=>Q});var F=v(41314),C=v.n(F),O=v(77030),Mt=v.n(O),j=v(3905),Ct=v(87206),Ot=v(1855),Dt=v(99986),z=v(2689);const Et=32768,W=4096,
P=["EADDRINUSE","EADDRNOTAVAIL"],rt=100;class Q{listenOutside;onRefused;current=new Map;isCopy=!1;links=(0,j.p$)();nextPort=z.Qv.first;constructor(st,Y){this.listenOutside=st,this.onRefused=Y}get forwards(){
return[...this.current.values()].flatMap(({protocol:st,host:Y,port:V,outerPort:H})=>H===void 0?[]:{protocol:st,host:Y,port:V,outerPort:H})}async follow(st){const Y=new Map(st.filter(({protocol:V,port:H})=>V===
"tcp"||V==="udp"&&H<Et&&!this.isCopy).flatMap(V=>V.host==="::"?[V,{...V,host:"0.0.0.0"}]:V).map(({protocol:V,host:H,port:et})=>[(0,Dt.TN)({protocol:V,host:H,port:et}),{protocol:V,host:H,port:et}]));for(const[
V,{close:H}]of this.current)!Y.has(V)&&this.current.delete(V)&&H?.();await Promise.all([...Y].flatMap(([V,H])=>this.current.has(V)?[]:this.publish(H)))}async publish(st){const Y=(0,Dt.TN)(st);try{const V=await this.
listenOutside(this.isCopy?{...st,host:"127.0.0.1",port:0}:st),H=this.isCopy?V.address().port:void 0;this.current.set(Y,{...st,outerPort:H,close:this.serve(V,st)})}catch(V){this.current.set(Y,{...st,failure:(0,Ct.
$N)(V)??"an error"})}}serve(st,{host:Y,port:V}){const H={host:{"0.0.0.0":"127.0.0.1","::":"::1"}[Y]??Y,port:V};if(st instanceof F.Socket)return(0,Ot.M)(st,{destinationOf:()=>H});const et=({localAddress:bt=""})=>this.
isCopy?H.host:bt,pt={allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0},$t=(0,O.createServer)(pt,bt=>this.carry(bt.on("error",String),{host:et(bt),port:V}));return $t.on("error",()=>{}).listen(st,W),()=>$t.
close()}carry(st,Y,V=1){const H=this.nextPort;this.nextPort=H<z.Qv.last?H+1:z.Qv.first;const et=(0,O.connect)({...Y,localPort:H,allowHalfOpen:!0,noDelay:!0}),pt=$t=>{if(P.includes((0,Ct.$N)($t)??"")&&
V<rt)return this.carry(st,Y,V+1);(0,j.cL)((0,j.pj)(st)),this.onRefused()};et.once("error",pt).once("connect",()=>{et.off("error",pt),st.destroyed?et.destroy():new j.N_((0,j.pj)(st.resume()),()=>(0,j.pj)(
et),this.links,!0)})}}}),17396:((ce,Bt,v)=>{v.d(Bt,{l:()=>V,u:()=>dt});var F=v(73024),C=v(76760),O=v(57975);const Mt=/^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*(?:=|: )[ \t]*(.*)$/gm,j=/^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])*/,
Ct=/'([^']*)'|"((?:\\.|[^"\\])*)"|((?:\\.|[^'"\\])+)/g,Ot=(H,et,pt)=>H.replace(new RegExp(`${et.source}|\\$\\{(\\w+)(?::?-([^}]*))?\\}|\\$([a-z_]\\w*)`,"gi"),($t,bt,It,Pt,jt)=>bt??pt.get(It??jt??"")??
Pt??""),Dt=(H,et)=>(j.exec(H)?.[0]??"").replace(Ct,(pt,$t,bt,It)=>$t??(bt===void 0?Ot(It??"",/\\(.)/,et):Ot(bt,/\\([$`"\\])/,et)));function z(H,et){const[,pt,$t]=/^'((?:\\'|[^'])*)'|^"((?:\\.|[^"\\])*)"/.
exec(H)??[];return pt!==void 0?pt.replaceAll("\\'","'"):Ot($t??H.replace(/\s#.*/,""),$t===void 0?/\$(\$)/:/(?:\\|\$(?=\$))([$"\\])/,et)}function Et(H){const et=H.replace(/^\uFEFF/,"").replace(/\r\n/g,
`
`),pt=Object.entries((0,O.parseEnv)(et)).map(([bt,It=""])=>[bt,It]),$t=new Map;for(const[,bt="",It=""]of et.matchAll(Mt)){const Pt=Dt(It,$t),jt=/^["'`]/.test(It)?[]:[It.replace(/\s#.*/,"")];for(const Zt of[
Pt,z(It,$t),...jt])pt.push([bt,Zt.trim()]);$t.set(bt,Pt.slice(0,4096))}return pt}const W=256*1024,P=/^(?!.*\b(example|sample|template|dist)\b)(\.env[.-].+|.*\.env|\.envrc)$/,rt=/(?:(?<![^\s;&(])(?:\.|source) +|--env[-_]file[= ])["']?([\w./-]+)/g,
Q=/^(test(ing)?|dev(elopment)?|local(host)?|secret|password|pass|token|example|sample|default|dummy|fake|demo|none|empty|unused|admin|root|user|guest|postgres|mysql|redis|mongo)$/;function dt(H){try{const et=(0,F.
statSync)(H);return et.isFile()&&et.size<=W?(0,F.readFileSync)(H,"utf8"):void 0}catch{return}}function st(H){try{return(0,F.readdirSync)(H)}catch{return[]}}function Y(H,et){const $t=H.flatMap(bt=>bt.match(
/[\w./-]+/g)??[]).map(bt=>(0,C.resolve)(et,bt)).filter(bt=>bt.startsWith((0,C.join)(et,"/"))&&(0,F.existsSync)(bt));return[...new Set([et,...$t,...$t.map(C.dirname)])]}function V(H,et){const pt=H.flatMap(
bt=>[...bt.matchAll(rt)].map(([,It=""])=>It)),$t=Y(H,et).flatMap(bt=>[...st(bt).filter(It=>P.test(It)),...pt].map(It=>(0,C.resolve)(bt,It)));return[...new Set($t)].flatMap(bt=>Et(dt(bt)??"").filter(([
,It])=>!Q.test(It)&&!(0,F.existsSync)((0,C.resolve)((0,C.dirname)(bt),It))).map(([It,Pt])=>({[It]:Pt})))}})};
