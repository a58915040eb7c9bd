var qa=Object.freeze,k0=Object.defineProperty;var tc=(de,Wt)=>qa(k0(de,"raw",{value:qa(Wt||de.slice())}));var ec;export const id=705,ids=[705],modules={78416:((de,Wt,v)=>{v.d(Wt,{O:()=>Ot,S:()=>Y});var B=v(80003),C=v(78277),O=v(29373),At=v(7722);const j=["background","setup","teardown","run"],Nt=["name","\
description"];function Mt(W){return/["']/.exec(W.replace(/^(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^"'\\])*/s,""))?.[0]}function Ft(W,R){const at=`\${${W}:?}`,Z=Mt(R);return Z==='"'?at:Z==="'"?`'"${at}"'`:`\
"${at}"`}function Y(W,R){const at=new Map,Z=new Map,ut=new Set(JSON.stringify(W).match(/(?<=\$\{?)\w+/g));function it(H,nt,pt){const $t=nt===C.v5?`${H} ${C.v5}`:nt,bt=R.variableOf(nt)??(0,B.cG)(H),It=jt=>jt!==
R.variableOf(nt)&&(at.has(jt)||ut.has(jt)||jt==="PWD");let Dt=Z.get($t)??bt;for(let jt=2;!Z.has($t)&&It(Dt);jt++)Dt=`${bt}_${jt}`;return Z.set($t,Dt),at.has(Dt)||at.set(Dt,pt.join(".")),Dt}function z(H,nt){
const pt=nt.findLast(zt=>!/^\d+$/.test(zt))??"",$t=j.includes(pt)&&!nt.includes("body");if(Nt.includes(pt)&&nt.length<=3)return(0,O.$)(H,R.typedIn(H),()=>C.v5);const bt=({start:zt,end:ae,name:st})=>{const tt=it(
st,H.slice(zt,ae),nt);return $t?Ft(tt,H.slice(0,zt)):`\${${tt}}`},It=(0,O.$)(H,R.typedIn(H),bt);if(!nt.some(zt=>["headers","body","expect"].includes(zt)))return It;const Dt=It.replace(/(?:(?<![\w.-])([\w.-]+)=)?\*\*\*/g,
(zt,ae)=>zt.replace(C.v5,()=>`\${${it(ae??pt,C.v5,nt)}}`)),[,jt,Qt=""]=/^(\w+) \$\{(\w+)\}$/.exec(Dt)??[];return at.get(Qt)===nt.join(".")&&at.set(Qt,`${nt.join(".")}, after "${jt}"`),Dt}function X(H,nt){
return typeof H=="string"?z(H,nt):Array.isArray(H)?H.map((pt,$t)=>X(pt,[...nt,String($t)])):(0,At.u4)(H)?Object.fromEntries(Object.entries(H).map(([pt,$t])=>[pt,X($t,[...nt,pt])])):H}return{document:X(
W,[]),variables:at}}const Ot=W=>[...W].map(([R,at])=>`# Set the variable ${R} to the secret that was typed into ${at}.
`).join("")}),22092:((de,Wt,v)=>{v.d(Wt,{A:()=>ae});var B=v(79282),C=v(37067),O=v(65821);const At={start({status:st,share:tt,path:V,headers:dt,body:rt=`Injected by chaos-action
`},{touch:Rt}){const Tt=Bt=>V===void 0||(V.includes("*")?(0,O.k)(V,Bt):Bt.startsWith(V)),Ct=Buffer.from(st===204||st===304?"":rt),Zt=Object.keys(dt).map(Bt=>Bt.toLowerCase()),fe=/^[[{]/.test(rt)?"appl\
ication/json":"text/plain",qt=Zt.includes("content-type")?{}:{"Content-Type":fe},Ge=Object.entries({...qt,...dt,"Content-Length":Ct.length}).map(Bt=>`${Bt.join(": ")}\r
`);return{answer(Bt,je){if(!Tt(Bt.path)||Math.random()>=tt)return;Rt(je);const he=Bt.isLast?`Connection: close\r
`:"",Le=`HTTP/1.1 ${st} ${C.STATUS_CODES[st]??""}\r
${Ge.join("")}${he}\r
`;return Buffer.concat([Buffer.from(Le,"latin1"),...Bt.method==="HEAD"?[]:[Ct]])}}},evidence:({status:st,share:tt})=>({noun:"request",outcome:`answered with ${st}`,advice:"no matching request reached \
the relay: check `path` and `percent`, and that it is HTTP/1",share:tt})},j=4;function Nt(st){let[tt,V]=[0,0];return()=>V++<tt?!1:(tt=(tt+1)%(st+j),V=0,!0)}const Mt=`<!doctype html>
<html><head><title>Maintenance</title></head><body>Injected by chaos-action</body></html>
`,Ft={start({steps:st,html:tt},V){const dt=Nt(st),rt={"Content-Type":"text/html"},Rt=At.start({kind:"http_error",status:200,share:1,headers:rt,body:Mt},V);let Tt=0;return{...tt&&{answer:(Ct,Zt)=>Tt++%
2?Rt.answer?.(Ct,Zt):void 0},arrive(Ct,Zt,fe){const qt=(0,B.T)(fe);return Ct==="to"||!Zt.unanswered||!(qt>0||dt())?!0:(V.touch(Zt),Zt.closeAfter?.(fe.subarray(0,qt+Math.floor((fe.length-qt)/2))),!1)}}},
evidence:()=>({noun:"answer",outcome:"spoilt"})},Y=10,Ot={start({rate:st},{touch:tt}){const V={to:0,from:0};return{arrive(dt,rt){return tt(rt),!0},due(dt,rt,Rt){return dt.paid!==void 0||!dt.bytes?dt.paid??
0:(Rt(Math.max(1,Math.floor(st*Y/8e3))),V[dt.way]=Math.max(V[dt.way],rt-Y)+dt.bytes.length*8e3/st,dt.paid=V[dt.way],dt.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},W={start({
interval:st,least:tt=0},{touch:V}){const dt=new WeakMap;return{arrive(rt,Rt,Tt){return rt==="from"&&(0,B.T)(Tt)>0&&V(Rt),!0},due(rt,Rt,Tt){if(rt.way==="to"||!rt.bytes)return 0;const Ct=(0,B.T)(rt.bytes);
return Ct||(rt.pace??=Math.max(st,tt/rt.bytes.length)),Tt(Ct||1),dt.has(rt)||dt.set(rt,Rt+(rt.pace??0)),dt.get(rt)??0}}},evidence:()=>({noun:"answer",outcome:"dripped",advice:"no answer in HTTP/1 came\
 through the relay"})},R={start({direction:st},{touch:tt}){const V=dt=>st===dt||st==="both";return{silences:!0,cutsOff:V("to"),arrive(dt,rt){return V(dt)&&tt(rt),!0},due:({way:dt,bytes:rt})=>V(dt)||dt===
"from"&&!rt?1/0:0}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},at={length:1200,every:5e3},Z={start({steps:st},{touch:tt}){const V=performance.now(),dt=Nt(st),rt=Rt=>{const Tt=at.every-
(Rt-V)%at.every;return Tt<=at.length?Rt+Tt:0};return{arrive(Rt,Tt){return Rt==="from"||Tt.unanswered||(tt(Tt),rt(performance.now())>0||!dt())?!0:(Tt.reset(),!1)},due:({way:Rt,arrived:Tt})=>Rt==="to"?rt(
Tt):0}},evidence:()=>({noun:"call",outcome:"met by stalls and resets"})},ut={outlasts:!0,start(st,{connections:tt,touch:V}){const dt=[...tt].flatMap(rt=>{const Rt=rt.abandon?.();return Rt&&V(rt),Rt??[]});
return{silenced:dt.flatMap(({ports:rt})=>rt?[rt]:[]),stop:()=>dt.forEach(rt=>rt.reset())}},evidence:()=>({noun:"connection",outcome:"left half open",advice:"no connection was open: the service connect\
s anew for each call"})},it={outlasts:!0,start(st,{touch:tt}){let V=1/0;return{arrive(dt,rt){return dt==="to"&&V===1/0&&tt(rt),!0},due:({way:dt,arrived:rt})=>dt==="to"&&rt<V?1/0:0,lift:()=>V=performance.
now()}},evidence:()=>({noun:"packet",outcome:"held in the relay"})},z={start:({latency:st,jitter:tt},{touch:V})=>({arrive(dt,rt){return dt==="to"&&V(rt),!0},due:({way:dt,arrived:rt,luck:Rt})=>dt==="to"?
rt+st+tt*Rt:0}),evidence:()=>({noun:"packet",outcome:"matched in the relay"})},X={start:({share:st},{touch:tt})=>({arrive(V,dt){return V!=="from"||!dt.unanswered||Math.random()>=st?!0:(dt.reset(),tt(dt),
!1)}}),evidence:({share:st})=>({noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:st})},H=250,nt={start(st,{connections:tt,touch:V}){const dt=new WeakSet(
tt),rt=new Set,Rt=setInterval(()=>rt.forEach(Tt=>tt.has(Tt)&&V(Tt)),H);return{refuses({kind:Tt},Ct){return!dt.has(Ct)||(Tt==="role"&&setImmediate(()=>Ct.sayGoodbye?.()),Tt!=="write")?!1:(rt.add(Ct),V(
Ct),!0)},stop:()=>clearInterval(Rt)}},evidence:()=>({noun:"time",outcome:"a read-only connection was written to, or kept after that"})};function pt({connections:st,touch:tt}){for(const V of[...st])tt(
V),V.sayGoodbye?V.sayGoodbye():V.reset()}const $t={outlasts:!0,refusesConnections:!0,start(st,tt){pt(tt);const V=new Set;let dt=!0;return{admit(rt){return dt&&tt.touch(rt),!dt},refuses(rt){return rt.kind===
"store"&&V.add(rt.key),rt.kind==="recall"&&!V.has(rt.key)},lift:()=>dt=!1}},evidence:()=>({noun:"connection",outcome:"closed or refused"})},bt=500,It={start(st,tt){const{protocol:V,touch:dt}=tt,rt=V?.
standIn?.(()=>dt({uncounted:!1}));if(!rt)return{arrive(Tt,Ct){return Tt==="to"&&dt(Ct),!0},refuses:({kind:Tt})=>Tt==="work"};pt(tt);const Rt=new Set;return{take(Tt){Rt.add(Tt.on("close",()=>Rt.delete(
Tt))),rt.take(Tt)},stop(){rt.close?.(),setTimeout(()=>Rt.forEach(Tt=>Tt.destroy()),bt).unref()}}},evidence:()=>({noun:"connection or request",outcome:"met by refusals"})};function Dt({connections:st,touch:tt}){
for(const V of[...st])tt(V),V.reset()}const zt={latency:z,bandwidth:Ot,drop:R,reject:{refusesConnections:!0,start(st,tt){return Dt(tt),{admit(V){return tt.touch(V),!1}}},evidence:()=>({noun:"connectio\
n",outcome:"reset or refused"})},reset:{start({every:st},tt){Dt(tt);const V=st===void 0?void 0:setInterval(()=>Dt(tt),st);return{stop:()=>clearInterval(V)}},evidence:()=>({noun:"connection",outcome:"r\
eset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:X,http_error:At,half_open:ut,restart:$t,refuse_work:It,read_only:nt,flaky:Z,bad_reply:Ft,drip:W,hold:it},ae=st=>zt[st]}),
98036:((de,Wt,v)=>{v.d(Wt,{FX:()=>x,P4:()=>N,aI:()=>vt,lz:()=>Et,Uv:()=>mt,tu:()=>F,X8:()=>et,MV:()=>_});var B=v(73024),C=v(76760),O=v(87206),At=v(12960),j=v(77598),Nt=v(30976),Mt=v(40304),Ft=v(85683);
const Y={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function Ot(w){return w===void 0||w===!1?"":Array.isArray(w)?w.map(Ot).join(""):typeof w=="object"?w.source:(0,Ft.g$)(String(w)).replace(/[&<>"]/g,
M=>Y[M]??"")}const W=(w,...M)=>({source:w.map((I,A)=>I+Ot(M[A])).join("")});var R=v(25594);const at=(w,M=w)=>W`<span class="badge ${w}">${M}</span>`,Z=w=>w&&W`<small>${w}</small>`,ut=(w,M)=>M.some(Boolean)&&
W`<h3>${w}</h3>${M}`;function it(w,M,I,A){const T=I?[I,Z(A)]:A&&`Hint: ${A}`,U=M&&W`<code>${M}</code> `;return(U||T)&&W`<p class="callout ${I?w:"hint"}">${U}${T}</p>`}const z=w=>it("error",(0,R.G1)(w),
w.message,w.hint),X=w=>it("inconclusive","",w),H=(w,M,I)=>M&&W`<details${I&&" open"}><summary>${w}</summary><pre>${M}</pre></details>`,nt=w=>at(w.skipped||(0,R.qE)(w)?"skipped":w.verdict,(0,R.JA)(w));
function pt(w,M){const I=([T,...U])=>W`<tr><th scope="row">${T}</th>${U.map((Q,ct)=>W`<td data-label="${w[ct+1]}">${Q||"\u2013"}</td>`)}</tr>`,A=w.map(T=>W`<th scope="col">${T}</th>`);return M.length>
0&&W`<table><thead><tr>${A}</tr></thead><tbody>${M.map(I)}</tbody></table>`}const $t=(w,M)=>W`<figure data-chart="${JSON.stringify(M)}"><figcaption>${w}</figcaption></figure>`,bt=w=>W`<b>${w.name}</b> ${(0,Mt.
LS)(w)}${w.log&&W` · log: <code>${w.log}</code>`}`,It=w=>W`<div class="crash failed">${bt(w)}${w.output&&W`<pre>${w.output}</pre>`}</div>`;function Dt(w){const{reason:M,error:I,violations:A}=w;return[
(0,Mt.sB)(w).map(It),I&&z((0,Mt.oN)(M,I)),A.map(T=>(0,Mt.oN)(M,T)).map(({type:T,message:U,hint:Q})=>it("error",T,U,Q)),(0,Mt.EQ)(w).map(T=>it("error","",`Also: ${T}`))]}const jt=w=>(0,Mt.MK)(w).map(({
probe:M,phases:I,examples:A})=>W`<h4>${M}</h4><ul>
${I.map(({phase:T,share:U,kinds:Q})=>W`<li>${(0,R.fj)([`${T}, ${U}`,Q],": ")}</li>`)}
${A.map(({outcome:T,text:U})=>W`<li>example of ${T}: <code>${U}</code></li>`)}
</ul>`),Qt=({processes:w=[]})=>w.filter(({crashed:M})=>!M).map(M=>H(bt(M),M.output||"(no output)",!1));var zt=v(56773),ae=v(34699),st=v(40265),tt=v(45576);function V({state:w,outcome:M}){return w==="n\
ot made"?`Not made: ${M}`:w==="other"?M:at(w==="met"||w==="missed"?w:"inconclusive",M)}const dt=w=>pt(["Dependency","Trials","Outcome"],w.map(M=>[M.name,M.trials.join(", "),V(M)]));function rt(w,M){const{
message:I,evidence:A,output:T,hint:U,command:Q,experiment:ct}=w,ft=(0,tt.L4)(w)==="warning"?"warning":(0,st.mF)(w);return W`<b>${M===0?I:(0,tt.$x)(w)}</b>${Z(ft)}
${T&&W`<pre>${T}</pre>`}<ul>${A.map(ht=>W`<li>${ht}</li>`)}<li>Fix: ${U}</li>
${Q&&W`<li>Run it ${(0,st.Hw)(w)}: <code>${Q}</code></li>`}${ct&&W`<li>Guard it with <a href="${ct}">${ct}</a>.</li>`}</ul>`}const Rt=w=>W`<div class="crash ${(0,tt.L4)(w[0])==="missed"?"failed":"inco\
nclusive"}">${w.map(rt)}</div>`;function Tt(w){const M=(0,tt.c1)(w),I=M.filter(tt.zn),A=w.dependencies.map(T=>W`<li><b>${T.name}</b> <code>${T.address}</code> ${(0,st.UM)(T,w)}</li>`);return[ut("Trial\
s",[dt(M.filter(T=>!(0,tt.zn)(T))),I.length>0&&W`<details><summary>${(0,tt.z1)(I)}</summary>${dt(I)}</details>`]),ut("Findings",(0,tt.cZ)(w).map(Rt)),ut("Dependencies",[W`<ul>${A}</ul>`,...(0,st.vE)(w).
map(T=>W`<p>${T}</p>`)])]}var Ct=v(50998);const Zt=At.CH.map(R.Nx),fe=[["error_rate","Error rate","fraction"],["latency_p50","Latency p50","ms"],["latency_p95","Latency p95","ms"],["latency_p99","Late\
ncy p99","ms"],["throughput","Throughput","per_second"],["samples","Requests","number"]];function qt(w){const M=(0,R.l_)(w),I=(0,R.ud)(w).map(T=>W`<p>${at("manual","check by hand")} ${T}</p>`);if(w.verdict===
"planned")return[...M.map(({criterion:T})=>W`<p><code>${T.text}</code></p>`),...I];const A=M.map(({criterion:{status:T,text:U},judged:Q,cells:ct,limit:ft,interval:ht,note:ot})=>[W`${at(T)} <code>${U}</code>${Z(
ot)}`,...At.CH.map(gt=>ct[gt]&&gt===Q?W`<b class="${T}">${ct[gt]}</b>${Z(ht)}`:ct[gt]),ft]);return[pt(["Criterion",...Zt,"Limit"],A),...I]}function Ge(w){const M=w.phases.filter(({start:gt,end:kt})=>kt>
Math.max(gt,0)).map(({name:gt,start:kt,end:Vt})=>({name:gt,start:kt/1e3,end:Vt/1e3})),I=w.phases.at(-1)?.end,A=w.faults.flatMap(({start:gt,end:kt=I})=>gt===void 0?[]:{start:gt/1e3,end:(kt??gt)/1e3}),T=(0,Ct.
b)(w),U=gt=>$t(gt.title,{...gt,phases:M,faults:A,exits:T}),Q=(0,Ct.z)(w),ct=Q.filter(({quiet:gt})=>!gt),ft=Q.filter(({quiet:gt})=>gt),ht=ft.map(({title:gt})=>gt).join(", "),ot=["Faults are shaded oran\
ge. A dashed line is a limit, over the phase in which it is judged.",T.length>0&&"An upright line is the exit of a process."];return[ct.length>0&&[Z((0,R.fj)(ot," ")),ct.map(U)],ft.length>0&&W`<details><summary>Nothing happened in ${ht}</summary>${ft.
map(U)}</details>`]}function Bt(w){const{breaking_point:M}=w;if(!M)return[];const I=(0,zt.w0)(M).map(({status:ct,strength:ft,cells:ht,reason:ot})=>[[at(ct,ft),Z(ot)],...ht]),A=M.steps.length-1,T=M.steps.
findIndex(({value:ct})=>ct===M.breaks)-.5,U=M.breaks===void 0?[]:[{name:"breaks",start:Math.max(0,T),end:A}];return[(0,zt.LV)(w).map(({title:ct,name:ft,suffix:ht,labels:ot,values:gt})=>$t(ct,{kind:"cu\
rve",axis:M.parameter,suffix:ht,labels:ot,times:[...ot.keys()],phases:[{name:"",start:0,end:A},...U],faults:U,series:[{label:ft,values:gt}]})),pt([(0,R.Nx)(M.parameter),...zt.PK],I)]}function je(w){if(!At.
CH.some(T=>w[T]))return;const M=(T,U)=>[T,...At.CH.map(Q=>w[Q]&&U(w[Q]))],I=fe.map(([T,U,Q])=>M(U,ct=>[(0,R.vP)(ct[T],Q)||"\u2013",Z((0,R.Ln)(ct.intervals[T],Q))])),A=["Ranges are 95% intervals.",w.recovery_time!==
void 0&&`Recovered in ${(0,R.vP)(w.recovery_time,"ms")}.`,w.lag_p99!==void 0&&`The prober's own lag (p99) was ${(0,R.vP)(w.lag_p99,"ms")}, not counted as latency.`];return W`<h4>${w.name} (${w.type})</h4>${pt(
["Figure",...Zt],I)}${Z((0,R.fj)(A," "))}`}const he=([w,...M])=>ut(w,[W`<ul>${M.map(I=>W`<li>${I}</li>`)}</ul>`]),Le=w=>[w.name,...At.CH.map(M=>{const I=w[M];return I&&[(0,R.vP)(I.avg,w.unit),Z((0,R.Ln)(
[I.min,I.max],w.unit))]})];function Ke(w,M){const{status:I,text:A}=(0,R.s1)(w);return W`<div class="fault">
<p>${!M&&at(I,A)} ${w.name&&W`<b>${w.name}</b>: `}<code>${w.type}</code> ${w.summary} ${(0,R.QR)(w)}</p>
${!M&&Z(w.evidence)}
${H("Commands",w.commands.join(`
`),M)}${H("Undo",w.undo.join(`
`),M||!w.removed)}
</div>`}function vn(w,M){const{name:I,verdict:A,description:T,policy:U,scan:Q,probes:ct,metrics:ft}=w,ht=(0,R.l4)(w).map(({title:kt,output:Vt,failed:ie})=>H(kt,Vt||"(no output)",ie)),ot=pt(["Metric",...Zt],
ft.map(Le)),gt=[W`<p class="origin">${T&&[T," \xB7 "]}<code>${(0,R.G1)(w)}</code></p>`,!M.alone&&Dt(w),w.warnings.map(X),Q&&Tt(Q),ut("Breaking point",Bt(w)),ut("Criteria",qt(w)),(0,ae.K)(w).map(he),ut(
"Failed requests",jt(w)),(0,ae.y)(w).map(he),ut("Checks",ht),ut("Timeline",Ge(w)),ut("Faults",(0,st.J9)(w).map(kt=>Ke(kt,A==="planned"))),ut("Processes",Qt(w)),ut("Measurements",[...ct.map(je),ot&&W`<h4>Metrics (average and range)</h4>${ot}`]),
ut("Policy",[W`<p>${(0,R.dY)(w)}${Z(U.digest&&`Digest ${U.digest}`)}</p>`,U.pending.map(({type:kt,message:Vt,hint:ie})=>it("planned",kt,`Before a run: ${Vt}`,ie))])];return W`<details class="card" id="${M.
id}"${M.open&&" open"}>
<summary><h2>${I}</h2> ${!M.alone&&nt(w)}</summary>${gt}</details>\n`}var Jt=v(24707);const Ne=[v.ab+"uPlot.min.css",v.ab+"report.css"],nn=[v.ab+"uPlot.iife.min.js",v.ab+"charts.js"],Ce=3,sn=w=>({source:w.
map(M=>(0,B.readFileSync)(M,"utf8").replaceAll(`\r
`,`
`)).join(`
`)}),Te=w=>w.replace(/T(\d\d:\d\d).*Z$/," $1 UTC");function Ve(w){const{experiments:M}=w,I=(0,Jt.Hn)(w),A=(T,U,Q="")=>U&&W`<div><dt>${T}</dt><dd>${U}${Z(Q)}</dd></div>`;return W`<dl>${[A("Score",I.value,
(0,R.fj)(["of 100",I.was,I.scope],", ")),A("Experiments",M.length>1?String(M.length):"",(0,Jt.N4)(M)),A("Mean recovery",(0,R.vP)((0,Nt.V7)(M),"ms"),(0,Jt.qr)(w)),A("Took",(0,R.vP)(w.duration,"ms"))]}</dl>`}
const Re=w=>`experiment-${w+1}`;function Pe(w){const M=w.map((I,A)=>[W`<a href="#${Re(A)}">${I.name}</a>`,nt(I),(0,R.fj)([I.reason,(0,R.IW)(I)]," ")]);return M.length>0&&W`<nav>${pt(["Experiment","Ver\
dict","Why"],M)}</nav>`}function on(w){const{comparison:M,started_at:I,verdict:A,score:T,experiments:U}=w;if(!M?.trend.length)return;const Q={started_at:I,verdict:A,score:T,recovery_time:(0,Nt.V7)(U)},
ct=[...M.trend,Q].map(kt=>({...kt,score:(0,Jt.qY)(kt.score,kt.verdict)})),ft=(kt,Vt,ie)=>ie.some(Xt=>Xt!==void 0)&&$t(kt,{kind:"trend",suffix:Vt,times:ct.map((Xt,Qe)=>Qe),labels:ct.map(Xt=>Te(Xt.started_at)),
series:[{label:kt,values:ie}]}),ht=ct.map(kt=>kt.score),ot=ct.map(kt=>kt.recovery_time),gt=ct.map(kt=>[Te(kt.started_at),at(kt.verdict),(0,R.vP)(kt.score),(0,R.vP)(kt.recovery_time,"ms")]);return W`<details class="card" open><summary><h2>Trend</h2></summary>
${(0,Jt.Ao)(w).map(({name:kt,change:Vt})=>W`<p><b>${kt}</b>: ${Vt}</p>`)}
<div class="pair">${ft("Score","",ht)}${ft("Mean recovery","ms",ot)}</div>
<details><summary>Each run</summary>${pt(["Started","Verdict","Score","Mean recovery"],gt.reverse())}</details>
</details>`}function rn(w){const{verdict:M,reason:I}=w,A=(0,Jt.md)(w.experiments),T=(0,Jt.FH)(w),U=sn(nn),Q=(0,j.createHash)("sha256").update(U.source).digest("base64"),ct=A.map((ft,ht)=>{const ot=ht===
0||ht<Ce&&(0,R.N6)(ft);return vn(ft,{id:Re(ht),open:ot,alone:ft===T})});return W(ec||(ec=tc([`<!doctype html>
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
`])),Q,M,sn(Ne),M,Te(w.started_at),w.run,(0,R.Nx)(M),(0,st.Lq)(w).map(ft=>it("inconclusive","",`New since last time: ${ft}`)),(0,Jt.Pl)(w),w.errors.map(ft=>z((0,Mt.oN)(I,ft))),T?[it("planned","",(0,R.
IW)(T)),Dt(T)]:Pe(A),Ve(w),M==="planned"&&it("planned","",R.sh),it("planned","",(0,Jt.vK)(w)),w.warnings.map(X),ct,on(w),U).source}var $e=v(42368),$n=v(44517),ze=v(290);const Ye={met:void 0,missed:"fa\
ilure",inconclusive:"error",manual:"skipped"},an=w=>(0,R.fj)([(0,R.fj)([(0,R.G1)(w),w.message],": "),w.hint],`
`);function Je(w,M){const{text:I,status:A}=w;if(A==="manual")return{name:I,outcome:"skipped",message:"To check by hand."};if(M.verdict==="planned")return{name:I,outcome:"skipped",message:R.sh};const{cells:T,
judged:U,limit:Q,interval:ct,note:ft}=(0,R.e0)(w,M),ht=[`observed ${T[U]||"nothing"}`,Q&&`limit ${Q}`,ct&&`95% interval ${ct}`],ot=(0,R.HH)(M).filter(gt=>gt.name===w.check);return{name:I,outcome:Ye[A],
message:`${A}: ${(0,R.fj)(ht,", ")}`,detail:(0,R.fj)([ft,...ot.map(({title:gt,output:kt})=>`${gt}
${kt}`)],`
`)}}function pe(w){return(0,$e.RO)(w).flatMap(M=>{const{name:I,trials:A,note:T}=M;return A.length===0?[{name:I,outcome:"skipped",message:T}]:A.map(U=>{const{trial:Q,tested:ct,outcome:ft,unconfirmed:ht}=U,
ot=(0,tt._0)(w.findings,I,U),gt=ot.filter($e.B7),kt=gt.map(({message:ie,evidence:Xt,output:Qe,hint:Ze,command:Bn})=>(0,R.fj)([ie,...Xt,Qe,Ze,Bn],`
`)),Vt={name:(0,$n.$S)(M,(0,ze.k)(Q)),message:(0,R.fj)([ft,...ot.map(st.mF)],"; ")};return gt.length>0?{...Vt,outcome:"failure",detail:kt.join(`

`)}:{...Vt,outcome:ct&&!ht&&ot.length===0?void 0:"skipped"}})})}function P(w){const{reason:M,error:I,violations:A}=w,T=(0,Mt.sB)(w).map(ot=>{const gt=(0,R.fj)([`${ot.name} ${(0,Mt.LS)(ot)}`,ot.log]," \
\xB7 log: ");return(0,R.fj)([gt,(0,Mt.jr)(ot)],`
`)}),U=[I??[],A].flat().map(ot=>an((0,Mt.oN)(M,ot))),Q=(0,Mt.EQ)(w).map(ot=>`Also: ${ot}`),ct=(0,Mt.S_)(w).map(ot=>ot.join(`
  `)),ft=(0,R.xr)(w).join(`
`),ht=w.warnings.map(ot=>`Warning: ${ot}`);return(0,R.fj)([...T,...U,...Q,...ct,ft,...ht],`

`)}function be(w){const{verdict:M,reason:I,criteria:A,obligations:T=[]}=w,U=T.some(Q=>!Q.holds&&Q.name!=="met"&&Q.reason===I);return M==="failed"&&w.scan?.findings.some($e.B7)?!0:U||(0,Mt.sB)(w).length>
0?!1:A.some(({status:Q})=>Q===(M==="failed"?"missed":M))}function Ee(w){const{name:M,file:I,verdict:A,reason:T,skipped:U,criteria:Q,phases:ct}=w,ht=[...w.scan?pe(w.scan):[],...Q.map(Xt=>Je(Xt,w))],ot=w.
shared_stage?ct[0]?.end??0:0,gt=ct.at(-1)?.end??0,kt={name:M,file:I,duration:gt-ot,cases:ht},Vt=P(w);if((0,R.qE)(w)){const Xt=ht.map(Ze=>Ze.outcome?{...Ze,outcome:"skipped"}:Ze),Qe={name:"verdict",outcome:"\
skipped",message:`known failure: ${T} ${(0,R.IW)(w)}`};return{...kt,cases:[Qe,...Xt],output:Vt}}if((0,R.N6)(w)&&!be(w)){const Xt=A==="failed"?"failure":"error";return ht.unshift({name:"verdict",outcome:Xt,
message:`${A}: ${T}`,detail:Vt}),kt}ht.length===0&&ht.push({name:"verdict",outcome:U||A==="planned"?"skipped":void 0,message:T});const ie=ht.find(({outcome:Xt})=>Xt==="failure")??ht.find(({outcome:Xt})=>Xt===
"error");return ie?(ie.detail=(0,R.fj)([T,(0,R.IW)(w),ie.detail,Vt],`

`),kt):{...kt,output:Vt}}function De({errors:w,verdict:M,reason:I,experiments:A}){const T=w.map(U=>({name:(0,R.G1)(U)||"run",outcome:"error",message:U.message,detail:an(U)}));return T.length===0&&(0,R.
e2)(M)&&!A.some(U=>U.verdict===M&&!U.skipped)&&T.push({name:"verdict",outcome:"error",message:`${M}: ${I}`}),T.length>0?[{name:"chaos-action",duration:0,cases:T}]:[]}function me(w,M){const I=T=>w.filter(
U=>U.outcome===T).length,A=W`failures="${I("failure")}" errors="${I("error")}"`;return W`tests="${w.length}" ${A} skipped="${I("skipped")}" time="${(M/1e3).toFixed(3)}"`}function Xe({name:w,file:M,duration:I,
cases:A,output:T}){const U=A.map(({name:ct,outcome:ft,message:ht,detail:ot})=>{const gt=ft&&W`<${ft} message="${ht}">${ot}</${ft}>`;return W`    <testcase classname="${w}" name="${ct}"${M&&W` file="${M}"`}>${gt}</testcase>\n`}),
Q=T&&W`    <system-out>${T}</system-out>\n`;return W`  <testsuite name="${w}" ${me(A,I)}>\n${U}${Q}  </testsuite>\n`}function cn(w){const M=[...De(w),...w.experiments.map(Ee)],I=M.flatMap(A=>A.cases);
return W`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${me(I,w.duration)}>
${M.map(Xe)}</testsuites>
`.source}var ln=v(87335);function _e(w){const{processes:M,faults:I,verdict:A,phases:T,probes:U,recovery_time:Q}=w;if(M)return w;if(I.length===0)return{skipped:!0,...w};const ct=U.length>0&&T.some(({name:ft})=>ft===
"recovery");return A==="failed"&&ct&&Q===void 0?{recovered:!1,...w}:w}function bn(w){const M=w.experiments.map(_e),I=M.some(({verdict:A})=>A==="inconclusive");return{...w,experiments:M,score:I?(0,Nt.fN)(
M):w.score}}var Kt=v(42191);const x="result.json",N=/^\uFEFF?\{\s*"schema_version": ?1,\s*"verdict": ?"[a-z]+",\s*"reason": ?".*",\s*"score": ?[\w.]+,\s*"run": ?"/,F=w=>({"summary.md":()=>(0,ln.B)(w),
"report.html":()=>rn(w),"junit.xml":()=>cn(w)}),et=w=>({[x]:()=>`${JSON.stringify(w,null,2)}
`});function _(w,M){const{processes:I,scan:A}=M,T=U=>U&&(0,C.join)(w,U);return{...M,processes:I?.map(U=>({...U,log:T(U.log)})),scan:A&&{...A,findings:A.findings.map(U=>({...U,experiment:T(U.experiment)}))}}}
function mt(w){const M=(0,B.readFileSync)(w,"utf8").replace(/^\uFEFF/,"");return At.FD.parse(JSON.parse(M))}function vt(w){const M=(0,Kt.GH)(w,B.statSync)??"";if(N.test(M))return!0;try{return M!==""&&
!!mt(w)}catch{return!1}}function Et(w,M,I){const A=(T,U)=>{try{return[bn(mt(T))]}catch(Q){return I(`Not compared with ${U}: ${(0,O.$N)(Q)??"it is not a result.json of chaos-action"}. Check compare-to.`),
[]}};try{if(!(0,B.statSync)(w).isDirectory())return A(w,M);const T=(0,B.readdirSync)(w,{recursive:!0,encoding:"utf8"}).filter(U=>U.endsWith(".json")&&vt((0,C.join)(w,U)));return T.length===0&&I(`Nothi\
ng to compare with: ${M} holds no result. Check compare-to.`),T.flatMap(U=>A((0,C.join)(w,U),(0,C.join)(M,U)))}catch(T){return I(`Nothing to compare with: ${M} ${(0,O.$N)(T)==="ENOENT"?"does not exist":
"cannot be read"}. Check compare-to.`),[]}}}),35573:((de,Wt,v)=>{v.d(Wt,{o:()=>b0});var B=v(73024),C=v(76760),O=v(87206),At=v(979),j=v(97104),Nt=v(77598);const Mt="audit.jsonl",Ft=/^\{"schema_version":1,"event":"(?:decision|outcome|refusal)","time":"([^"]+)"/,
Y=3e3,Ot=o=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,o);function W(o,t){const e=`${B.existsSync(o)?B.realpathSync(o):o}.lock`,n=performance.now()+Y;for(;performance.now()<n;)try{B.mkdirSync(
e);break}catch(s){if((0,O.$N)(s)!=="EEXIST")return t();Ot(2)}try{t()}finally{try{B.rmdirSync(e)}catch{}}}function R(o,t){B.mkdirSync((0,C.dirname)(o),{recursive:!0}),W(o,()=>B.appendFileSync(o,`${t}
`))}const at=o=>Date.parse(Ft.exec(o)?.[1]??"");function Z(o,t){if(!B.existsSync(o)||!B.statSync(o).isFile())return;const e=B.realpathSync(o),n=`${e}.${(0,Nt.randomUUID)()}`;W(e,()=>{const s=B.openSync(
e,"r");try{const i=B.readFileSync(s,"latin1").split(/(?<=\n)/),r=i.filter(u=>!(at(u)<t));if(r.length===i.length)return;const{mode:a,uid:c,gid:l}=B.fstatSync(s);B.writeFileSync(n,r.join(""),{encoding:"\
latin1",flag:"wx",mode:a,flush:!0}),B.chownSync(n,c,l),B.chmodSync(n,a),B.renameSync(n,e),B.appendFileSync(e,B.readFileSync(s))}finally{B.closeSync(s),B.rmSync(n,{force:!0})}})}var ut=v(48161),it=v(81670);
const z=5e3,X={violations:!0,experiments:!1},H=o=>o.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),nt=({webhook_url:o="",channel:t}={})=>({name:"slack",missing:o.trim()?void 0:"\
webhook_url",async send({title:e,lines:n}){const s={text:H([e,...n].join(`
`)),mrkdwn:!1,channel:t||void 0},{status:i}=await(0,it.kA)(o.trim(),{method:"POST",data:s,timeout:z});if(i<200||i>=300)throw new Error(`status ${i}`)}});function pt(o){const t=new URL(/^smtps?:\/\//i.
test(o)?o:`smtp://${o}`),e=t.protocol==="smtps:"||t.port==="465";return{host:t.hostname.replace(/^\[|\]$/g,""),port:Number(t.port)||(e?465:25),secure:e,auth:t.username?{user:decodeURIComponent(t.username),
pass:decodeURIComponent(t.password)}:void 0,dnsTimeout:z,connectionTimeout:z,greetingTimeout:z,socketTimeout:z}}function $t({smtp_server:o="",from:t,recipients:e=[]}={}){const n=e.filter(i=>i.trim()),
s=n.length===0?"recipients":void 0;return{name:"email",missing:o.trim()?s:"smtp_server",async send({title:i,lines:r}){const{createTransport:a}=await v.e(739).then(v.bind(v,16739));return a(pt(o.trim())).
sendMail({from:t||`chaos-action@${(0,ut.hostname)()}`,to:n,subject:`[chaos-action] ${i.replace(/\s+/g," ").slice(0,200)}`,text:[i,...r].join(`
`)}).catch(l=>Promise.reject(new Error(bt(l))))}}}function bt(o){const{responseCode:t}=o;return t?`status ${t}`:(0,O.$N)(o)??"no answer"}function It(o={},t){const e=new Set,n=new Map;let s=!1;function i(c,l){
const u=`notifications.${c.name}`;e.has(c)||t(`A notification was not sent (${l}). Check ${u} in the policy.`),e.add(c)}async function r(c,l){let u;const d=new Promise(h=>{u=setTimeout(h,z,!1)}),f=await Promise.
race([l.then(()=>!0),d]);clearTimeout(u),f||i(c,"no answer in time")}const a=[nt(o.slack),$t(o.email)].filter(({name:c})=>o[c]?.enabled);for(const{name:c,missing:l}of a)l&&t(`notifications.${c} is ena\
bled, but its ${l} is empty, so nobody is told. Set it, or the variable that it names.`);return{send(c){for(const l of a){const u=o[l.name]?.[`notify_on_${c.topic}`]??X[c.topic];if(l.missing||!u)continue;
const d=(n.get(l)??Promise.resolve()).then(()=>s?void 0:l.send(c)).catch(f=>i(l,(0,O.bD)(f)));n.set(l,d)}},async close(){await Promise.all([...n].map(([c,l])=>r(c,l))),s=!0}}}function Dt(o,t){const{log_file:e,
log_safety_decisions:n=!0,retain_logs_days:s}=o.audit??{};if(!e||!n)return[];const i=(0,C.resolve)(t.cwd,e);try{s&&Z(i,Date.now()-s*j.d_)}catch(r){const a=(0,O.$N)(r)??(0,O.bD)(r);t.warn(`Old records \
were not dropped from ${e} (${a}). Let this user own it and write to its folder.`)}return[i]}function jt(o,t){try{R(o,t)}catch(e){throw new O.Nj(`The audit log ${o} cannot be written (${(0,O.$N)(e)??(0,O.
bD)(e)}), and nothing runs without a record.`,`${(0,O.B2)(e)??""}Make it writable, or change the report folder or the policy's audit.log_file.`)}}function Qt(o,t){const{name:e,environment:n,verdict:s,
reason:i,violations:r,policy:a}=t,c=l=>`Chaos experiment "${e}" in ${n}: ${l}`;if(a.decision==="refused"||o==="outcome"&&s==="blocked"){const l=r.length>0?r.map(({message:u})=>u):[i];return{topic:"vio\
lations",title:c("refused"),lines:l}}if(a.decision==="allowed")return o==="outcome"?{topic:"experiments",title:c(s),lines:[i]}:{topic:"experiments",title:c("starting"),lines:t.faults.map(({summary:l})=>l)}}
function zt(o){const{policy:t,secrets:e,actor:n,run:s,ticket:i,url:r}=o,a=t?(0,At.C8)(t):[],c=a.flatMap(p=>Dt(p,o)),l=a.map(p=>It(p.notifications,m=>o.warn(m))),u=new Set;function d(p,m,y){const g=new Date().
toISOString(),b=JSON.stringify({schema_version:1,event:p,time:g,actor:n,run:s,url:r,mode:m,...e.hide({ticket:i,...y})});for(const S of new Set([...o.reportLogs(),...c]))jt(S,b)}function f(p,m=""){if(!p||
u.has(m+p.title))return;u.add(m+p.title);const y=[...p.lines,`Run ${s} by ${n}`,i&&`Ticket ${i}`,r],g=e.hide({title:p.title,lines:y.flatMap(b=>b||[])});for(const b of l)b.send({...g,topic:p.topic})}const h=p=>(m,y,g)=>{
const{source:b,digest:S,environments:$,approvals:k,decision:E}=m.policy,G=m.faults.map(({type:K,targets:D,landed:L,removed:J})=>({type:K,targets:D,landed:L,removed:J}));d(p,g,{experiment:m.name,file:m.
file,parameters:a.some(({audit:K})=>K?.include_experiment_details===!1)?void 0:y,environment:m.environment,environments:$,policy:{source:b,digest:S},approvals:k,decision:E,violations:m.violations,...p===
"outcome"?{outcome:m.verdict,reason:m.reason,faults:G}:{outcome:null}}),g==="run"&&f(Qt(p,m),`${m.file}:${m.line}`)};return{decision:h("decision"),outcome:h("outcome"),refusal({verdict:p,reason:m,errors:y},g){
d("refusal",g,{experiment:null,policy:t?(0,At.cu)(t):null,decision:"refused",violations:[],outcome:p,reason:m,errors:y}),p==="blocked"&&g!=="plan"&&f({topic:"violations",title:"A chaos run was refused",
lines:[m]})},async close(){await Promise.all(l.map(p=>p.close()))}}}var ae=v(29617),st=v(85460),tt=v(97235),V=v(64199),dt=v(29373);const rt=o=>o.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(0,40).
replace(/^-|-$/g,"")||"unnamed";class Rt{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}write(t,e,n){const s=`logs/${rt(this.secrets.hide(t))}--${rt(this.secrets.hide(e))}`,i=this.folder.
add(s,".log",n&&`${n}
`);return this.secrets.spare(i),i}}var Tt=v(17396),Ct=v(44744),Zt=v(23809),fe=v(17964),qt=v(42191),Ge=v(78277),Bt=v(98036);const je="logs",he="experiments",Le=`# A scan wrote this, and the next replac\
es it. Copy it to .github/chaos to keep it.
`,Ke={[Bt.FX]:Bt.P4,"summary.md":/^## \S+ Chaos test: [a-z]+\n/,"report.html":/^<!doctype html>\n[^]{0,600}\n<title>Chaos test: [a-z]+<\/title>/,"junit.xml":/^<\?xml [^>]*>\n<testsuites name="chaos-action" tests=/},
vn=/^logs\/[\p{L}\p{N}-]+\.log$/u,Jt=o=>(0,B.lstatSync)(o,{throwIfNoEntry:!1}),Ne=o=>Jt(o)?.isDirectory()??!0,nn=o=>Object.entries(Ke).flatMap(([t,e])=>e.test((0,qt.GH)((0,C.join)(o,t))??"")?t:[]),Ce=o=>Ft.
test((0,qt.GH)((0,C.join)(o,Mt),B.statSync)??"");function sn(o){const t=(0,C.join)(o,Mt);return Jt(t)!==void 0&&(0,qt.GH)(t)!==""&&!Ce(o)}function Te(o){const t=nn(o);return Object.keys(Ke).find(e=>!t.
includes(e)&&Jt((0,C.join)(o,e)))??[je,he].find(e=>!Ne((0,C.join)(o,e)))}function Ve(o){const t=(e,n)=>{const s=(0,qt.GH)((0,C.join)(o,e)),[i]=n.split(/[\n…]/).flatMap(r=>r.split(Ge.v5)).sort((r,a)=>a.
length-r.length);return s!==void 0&&(n===""?s==="":(0,B.readFileSync)((0,C.join)(o,e)).includes(i??""))};try{return(0,Bt.Uv)((0,C.join)(o,Bt.FX)).experiments.flatMap(({processes:e=[]})=>e).flatMap(({log:e="",
output:n=""})=>vn.test(e)&&t(e,n)?e:[])}catch{return[]}}function Re(o){const t=nn(o);return[...t.includes(Bt.FX)&&Ne((0,C.join)(o,je))?Ve(o):[],...t]}function Pe(o){return Jt((0,C.join)(o,he))?.isDirectory()?
(0,B.readdirSync)((0,C.join)(o,he)).map(t=>`${he}/${t}`).filter(t=>(0,qt.GH)((0,C.join)(o,t))?.startsWith(Le)):[]}const on="chaos-action",rn=o=>(0,Nt.createHash)("sha256").update(o).digest("hex");function $e(o,t){
for(const e of t)(0,B.rmSync)((0,C.join)(o,e),{force:!0})}class $n{options;home;added=new Map;hasExported=!1;constructor(t){this.options=t,this.home=t.root}get path(){return this.reportsIn(this.home)}get hasMoved(){
return this.home!==this.options.root}open(){this.writing(()=>{(0,B.mkdirSync)(this.home,{recursive:!0}),$e(this.path,Re(this.path)),this.makeWay(),(0,B.mkdirSync)(this.path,{recursive:!0});const t=(0,C.
join)(this.path,(0,Nt.randomUUID)());(0,B.writeFileSync)(t,"",{flag:"wx"}),(0,B.rmSync)(t)})}auditLogs(){const{root:t}=this.options;return this.writing(()=>this.makeWay()),[this.home,...this.hasMoved&&
Ce(t)?[t]:[]].map(e=>(0,C.join)(e,Mt))}add(t,e,n){this.makeWay();let s=t+e;for(let i=2;this.added.has(s)||Jt((0,C.join)(this.path,s));i++)s=`${t}-${i}${e}`;return this.create(s,n),s}clearExports(){if(!this.
hasExported){this.hasExported=!0;for(const t of new Set([this.reportsIn(this.options.root),this.path]))$e(t,Pe(t))}}clearSomeExports(t){const e=n=>t.includes(n)&&!this.added.has(n);$e(this.path,Pe(this.
path).filter(e))}write(t){this.writing(()=>this.makeWay());for(const[e,n]of Object.entries(t)){const s=n();this.writing(()=>{(0,B.mkdirSync)(this.path,{recursive:!0}),(0,qt.f8)((0,C.join)(this.path,e),
s)})}}reportsIn(t){return(0,C.join)(t,this.options.run??"")}create(t,e){const n=(0,C.join)(this.path,t);(0,B.mkdirSync)((0,C.dirname)(n),{recursive:!0}),(0,B.writeFileSync)(n,e,{flag:"wx"}),this.added.
set(t,rn(e))}obstacleIn(t){if(sn(t))return(0,C.join)(t,Mt);const e=Te(this.reportsIn(t));return e&&(0,C.join)(this.reportsIn(t),e)}makeWay(){const t=this.obstacleIn(this.home);if(t===void 0)return;const e=this.
path;this.home=this.freeSubfolder();for(const[n,s]of this.added){const i=(0,C.join)(e,n),r=Ne((0,C.dirname)(i))&&Jt(i)?.isFile()?(0,B.readFileSync)(i):void 0;!r||rn(r)!==s||(this.create(n,r),(0,B.rmSync)(
i))}this.options.onMove(t,this.path)}freeSubfolder(){for(let t=1;;t++){const e=(0,C.join)(this.options.root,t===1?on:`${on}-${t}`),n=this.reportsIn(e);if(!(e===this.home||!Ne(e))&&($e(n,[...Re(n),...this.
hasExported?Pe(n):[]]),!this.obstacleIn(e)&&![...this.added.keys()].some(s=>Jt((0,C.join)(n,s)))))return e}}writing(t){try{t()}catch(e){throw new O.Nj(`The reports cannot be written to ${this.path}: ${(0,O.
bD)(e)}.`,`${(0,O.B2)(e)??""}Set report-dir to a folder that you can write to.`)}}}var ze=v(38815),Ye=v(78416);class an{folder;secrets;constructor(t,e){this.folder=t,this.secrets=e}clear(t){t?this.folder.
clearSomeExports(t.map(e=>`${he}/${e}.yml`)):this.folder.clearExports()}fullPath(t){return(0,C.join)(this.folder.path,t)}copy(t,e){return this.folder.add(`${he}/${t}`,".yml",e)}write(t,e){const{document:n,
variables:s}=(0,Ye.S)(e,this.secrets),i=(0,ze.As)(n,{lineWidth:0,aliasDuplicateObjects:!1});return this.copy(t,Le+(0,Ye.O)(s)+i)}}var Je=v(42368),pe=v(47088),P=v(44517),be=v(98371),Ee=v(37264);const De=o=>new Intl.
ListFormat("en-GB").format(o.map(({name:t})=>t));function me({known:o,level:t,finding:e}){return(o?2:+(t==="warning"))*be.T.length+be.T.findIndex(({id:s})=>s===e)}function Xe({dependencies:o,service:t,
narrowed:e}){const n=o.filter(({used:r})=>r!==!1||e),s=({trials:r})=>r.some(({tested:a})=>a),i=o.every(({trials:r,note:a})=>r.length===0&&(e??a===void 0));return(0,Je.RO)({dependencies:n,service:n.some(
s)||i?t:void 0}).filter(s)}function cn({dependencies:o,skipped:t}){const e=o.flatMap(({name:n,trials:s})=>s.map(i=>({name:n,...i})));return e[0]&&e.every(({not_made:n})=>n)?{message:`No trial that was\
 chosen applies: ${e[0].name}/${e[0].trial} does not, since ${e[0].not_made}.`,hint:"Choose other trials. docs/trials.md says which apply to what."}:t&&o.every(({trials:n})=>n.length===0)?{message:`No\
 trial is left after skipping ${t.join(", ")}.`,hint:"Skip fewer trials."}:{message:`No dependency that the probes wait for was tested. The service connects to ${o.map(({name:n})=>n).join(", ")}.`,hint:"\
Scan a URL that makes the service use one, and not a health check or a cached page. Declare one that is on another machine under `dependencies`."}}function ln({findings:o}){const[t,...e]=o.filter(Je.B7);
return t&&t.message+(e.length>0?` (and ${(0,j.LS)(e.length,"more finding")})`:"")}function _e(o){const{dependencies:t,findings:e,skipped:n}=o,s=Xe(o),i=t.filter(h=>h.used===!1),r=s.flatMap(h=>h.trials).
filter(({tested:h})=>h),a=e.filter(h=>h.known).length,c=e.length-a,l=`No ${a>0?"new ":""}${c>0?"error":"finding"}`,u=[...c>0?[(0,j.LS)(c,"warning")]:[],...a>0?[`${a} known`]:[]],d=s.length>0?`${(0,j.LS)(
r.length,"trial")} on ${De(s)}`:"this shard's share",f=t.filter(h=>h.remote);return[`${l} in ${d}${u.length>0?`; ${u.join(", ")}`:""}.`,...n?[`Skipped: ${n.join(", ")}.`]:[],...i.length>0?[`The probes\
 never waited for ${De(i)}.`]:[],...f.length>0?[`Not tested, being on another machine: ${De(f)}.`]:[]].join(" ")}var bn=v(61715),Kt=v(290);const x=o=>[...new Set(o)],N=o=>o.reduce((t,e)=>e===void 0?t:
Math.max(t??e,e),void 0),F=({shard:o})=>o===void 0;function et(o){return x(o.map(({trial:t})=>t)).flatMap(t=>{const e=o.filter(({trial:n})=>n===t);return e.find(n=>F(n)&&!n.not_made)??e.find(F)??e[0]??
[]})}const _=({findings:o=[],outcome:t})=>o.includes(Ee.e.id)||t===bn.Y;function mt(o){const t=({trials:a})=>a.some(c=>F(c)&&(0,P.jp)((0,Kt.k)(c.trial),"delay","stall","refusal")),e=o.find(t)??o[0];if(!e)
return[];const n=et(o.flatMap(a=>a.trials)),s=x(o.flatMap(({required_by:a})=>a)),i=n.some(({findings:a=[]})=>be.T.some(({id:c,isDamage:l})=>l&&a.includes(c))),r={...e,required_by:s,optional:e.optional&&
s.length===0&&!n.some(_),recovery_time:i?void 0:N(o.map(({recovery_time:a})=>a)),retries:N(o.map(({retries:a})=>a)),trials:n};return[s.length>0?{...r,used:!0,note:void 0}:r]}function vt(o){const t=({finding:s,
trial:i})=>{const r=be.T.find(({id:a})=>a===s)?.shownBestBy;return r&&(0,P.jp)((0,Kt.k)(i),r)?-1:Kt.a.findIndex(({id:a})=>a===i)},e=(s,i)=>s.dependency===i.dependency&&s.finding===i.finding&&s.error===
i.error,n=o.toSorted((s,i)=>me(s)-me(i)||t(s)-t(i));return n.filter(s=>s===n.find(i=>e(s,i))).map(s=>{const i=o.flatMap(r=>e(s,r)&&r.trials||[]);return{...s,trials:Kt.a.map(({id:r})=>r).filter(r=>i.includes(
r))}}).sort((s,i)=>me(s)-me(i)||s.dependency.localeCompare(i.dependency,"en"))}function Et(o){const t=o.flatMap(({result:{scan:r}})=>r??[]),[e]=t,n=t.flatMap(({dependencies:r})=>r),s=x(n.map(({name:r})=>r)).
sort((r,a)=>r.localeCompare(a,"en")),i=x(t.flatMap(({why_fewer:r=[]})=>r));return e&&{...e,copies:N(t.map(({copies:r})=>r)),why_fewer:i.length>0?i:void 0,dependencies:s.flatMap(r=>mt(n.filter(a=>a.name===
r))),service:e.service&&{trials:et(t.flatMap(({service:r})=>r?.trials??[]))},findings:vt(t.flatMap(({findings:r})=>r))}}function w(o,t){for(const e of(0,Je.RO)(o)){const{name:n,trials:s}=e,i=s.find(l=>!F(
l));if(!i)continue;const r=t.some(({index:l})=>l===i.shard);return{message:`"${(0,P.$S)(e,(0,Kt.k)(i.trial))}" was not tested, since shard ${i.shard} ${r?`did not find ${n}`:"is missing"}.`,hint:r?"De\
clare it under `dependencies`, so that every shard has it by one name.":"Run its job again."}}return Xe(o).length===0?cn(o):void 0}function M(o){const t=o.map(({result:l})=>l),e=(0,pe.QZ)(t.map(l=>l.verdict)),
n=t.find(l=>l.verdict===e)??o[0].result,s=Et(o);if(!s)return n;const i=t.flatMap(l=>l.processes??[]),r=t.filter(l=>l!==n&&!["passed","failed"].includes(l.verdict)&&l.reason!==n.reason),a={...n,scan:s,
faults:t.flatMap(({faults:l})=>l),processes:n.processes?.map(l=>i.find(({name:u,crashed:d})=>d&&u===l.name)??l),warnings:x([...t.flatMap(({warnings:l})=>l),...r.map(({reason:l})=>l)])};if(e!=="passed")
return{...a,reason:(e==="failed"?ln(s):void 0)??n.reason};const c=w(s,o);return c?{...a,verdict:"inconclusive",reason:c.message,error:{...c,kind:"user_fixable"}}:{...a,reason:_e(s)}}var I=v(31421),A=v(
82562);const T=0,U=o=>o.warmup+2*o.baseline+(0,A.Hn)(o);function Q(o,t){const e=Array.from({length:t},()=>0),n=[],s=[...o.map(U).entries()].sort((i,r)=>r[1]-i[1]||i[0]-r[0]);for(const[i,r]of s){if(n[i]=
T,o[i]?.scan)continue;const a=Math.min(...e),c=e.indexOf(a);e[c]=a+r,n[i]=c+1}return n}function ct({cwd:o,env:t}){try{return(0,I.execFileSync)("git",["rev-parse","--verify","HEAD"],{cwd:o,env:t,encoding:"\
utf8",stdio:"pipe"}).trim()}catch{return}}const ft=o=>({commit:ct(o)??o.env.GITHUB_SHA,workflow_run:o.env.GITHUB_RUN_ID}),ht=/^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u;function ot(o,t){let e;
try{e=(0,Bt.Uv)(o)}catch{throw(0,O.Gq)(`${t} is not a result of chaos-action.`,"Give the report folders of the shards, and nothing else.")}const s=e.experiments.flatMap(({processes:r=[],scan:a})=>[...r.
map(({log:c})=>c??""),...(a?.findings??[]).map(({experiment:c})=>c??"")]).filter(r=>ht.test(r)&&(0,B.existsSync)((0,C.join)((0,C.dirname)(o),r))),i=new Map(s.map(r=>[r,(0,B.readFileSync)((0,C.join)((0,C.
dirname)(o),r),"utf8")]));return e.shard?[{...e.shard,shown:t,result:e,files:i}]:[]}function gt(o,t){const e=(0,B.statSync)((0,C.resolve)(t,o),{throwIfNoEntry:!1});return e?.isDirectory()?(0,B.readdirSync)(
(0,C.resolve)(t,o),{recursive:!0,encoding:"utf8"}).filter(s=>(0,C.basename)(s)===Bt.FX&&(0,Bt.aI)((0,C.resolve)(t,o,s))).map(s=>(0,C.join)(o,s)):e?[o]:[]}function kt(o){const t=[["of different commits",
({commit:n})=>n],["of different workflow runs",({workflow_run:n})=>n],["from different numbers of shards",({count:n})=>n],["of different experiment files",({suite:n})=>JSON.stringify(n)]],e="Merge onl\
y the shards of one run, made from the same files and flags.";for(const[n,s]of t){const[i,...r]=o.filter(c=>s(c)!==void 0),a=i&&r.find(c=>s(c)!==s(i));if(a)throw(0,O.Gq)(`${i.shown} and ${a.shown} are\
 ${n}.`,e)}for(const n of o){const s=o.find(i=>i!==n&&i.index===n.index);if(s)throw(0,O.Gq)(`${n.shown} and ${s.shown} are both shard ${n.index}, of different runs.`,e)}}function Vt(o,t){const e=o.flatMap(
s=>{const i=gt(s,t),r=i.flatMap(a=>ot((0,C.resolve)(t,a),a));if(r.length>0||i.length===0)return r;throw(0,O.Gq)(`${i[0]} is the result of a whole suite, and not of a shard.`,"Run each part with --shar\
d, or the input `shard`.")});if(e.length===0)throw new O.Nj(`There is no shard's result in ${o.join(", ")}.`,"Check that each shard's job uploads its report folder.",{verdict:"inconclusive"});const n=[
...new Map(e.map(s=>[s.result.run,s])).values()];return kt(n),n.sort((s,i)=>s.index-i.index)}function ie(o,t,{logs:e,exported:n}){const s=o.find(l=>l.suite)?.suite??[],i=o.flatMap(({index:l,result:u})=>{
const d=[...s.keys()].filter(f=>[T,l].includes(s[f]?.shard??-1));return u.experiments.map((f,h)=>({index:l,result:f,place:d[h]??s.length+h}))}),r=new Map;for(const{result:l,files:u}of o)for(const{processes:d=[],
scan:f}of l.experiments){for(const h of d)r.set(h,u.get(h.log??""));for(const h of f?.findings??[])r.set(h,u.get(h.experiment??""))}const a=(l,u)=>{const d=r.get(l);return d===void 0?void 0:u(d)};n.clear();
for(const l of i.sort((u,d)=>u.place-d.place)){const u=s[l.place]?.shard===T,[d=l,...f]=u?i.filter(({place:p})=>p===l.place):[];if(l!==d)continue;const h=u?M([d,...f]):l.result;for(const p of h.processes??
[])p.log=a(p,m=>e.write(h.name,p.name,m.trimEnd()));for(const p of h.scan?.findings??[])p.experiment=a(p,m=>n.copy((0,C.basename)(p.experiment??"",".yml"),m));t.experiments.push(h)}t.took=Math.max(...o.
map(({result:l})=>l.duration)),new Set(o.flatMap(({result:l})=>l.warnings)).forEach(t.warn);for(const{result:l,index:u}of o){const d=l.verdict==="passed"||l.verdict==="planned"?"error":l.verdict;for(const{
message:f,hint:h,kind:p}of l.errors)t.errors.push(new O.Nj(`Shard ${u}: ${f}`,h,{kind:p,verdict:d}))}const c=o[0]?.count??0;for(let l=1;l<=c;l++){if(o.some(h=>h.index===l))continue;const u=s.flatMap(({
name:h,shard:p})=>({[l]:`"${h}"`,[T]:`a share of "${h}"`})[p]??[]),d=u.length>0?`, with ${u.slice(0,3).join(", ")}${u.length>3?" and more":""}`:"",f="See why its job did not upload a result, and run t\
hat again.";t.errors.push(new O.Nj(`Shard ${l} of ${c} is missing${d}.`,f,{kind:"retryable",verdict:"inconclusive"}))}}var Xt=v(32943);function Qe(o,{known_failure:t},e){if(!t)return o;const{verdict:n,
warnings:s}=o,i=(t.until??e)<e,r={passed:["It is marked as a known failure, and it passed. Remove `known_failure`, so that it guards the fix."],failed:i?[`It was a known failure until ${t.until}. Mend\
 it, or move that date.`]:[]};return{...o,known_failure:{...t,covers:n==="failed"&&!i},warnings:[...s,...r[n]??[]]}}function Ze(o){const t=o.map(({verdict:e})=>e);return{...o.find(({verdict:e})=>e===(0,pe.
QZ)(t))??o[0],repeats:t}}const Bn={baseline:4,duration:2},Po=({verdict:o,obligations:t,criteria:e})=>o==="inconclusive"&&t!==void 0&&t.every(({name:n,holds:s})=>s||n==="met")&&e.some(({noisy:n})=>n)&&
e.every(({status:n,noisy:s})=>s??(n==="met"||n==="manual")),nc=({success_criteria:o},t)=>o.map(e=>{const{source:n,limit:s}=t.criteria.find(({text:i,noisy:r})=>r&&i===e.text)??{};return e.subject&&s!==
void 0?{...e,firstTry:{probe:n,limit:s}}:e});function sc(o){const t=o.filter(({known_failure:r})=>r?.covers),e=o.length-t.length;if(t.length===0)return`All ${e} experiments passed.`;const n=t.slice(0,
3).map(({name:r})=>`"${r}"`),s=[...n,...t.length>n.length?["more"]:[]],i=e>0?` The other ${e===1?"experiment":e} passed.`:"";return`${(0,j.LS)(t.length,"known failure")}: ${new Intl.ListFormat("en-GB").
format(s)}.${i}`}function oc(o){if(o.length===0)return{verdict:"passed",reason:"This shard has no experiment."};const t=(0,pe.QZ)(o.map(Xt.c)),e=o.filter(s=>(0,Xt.c)(s)===t),n=e.find(({skipped:s})=>!s)??
e[0];return o.length===1&&n?.verdict===t?{verdict:t,reason:n.reason}:t==="passed"?{verdict:t,reason:sc(o)}:t==="planned"?{verdict:t,reason:`${(0,j.LS)(o.length,"experiment")} planned. Nothing was run.`}:
{verdict:t,reason:`${n?.name}: ${n?.reason}`}}var we=v(30976);const ic=30;function Do(o,t,e){const n=e.experiments.filter(i=>i.name===o.name&&!i.skipped),s=i=>t.experiments.some(({name:r,file:a})=>r===
i.name&&a===i.file);return n.find(i=>i.file===o.file)??n.find(i=>!s(i))}function rc(o,t,e){for(const n of e.toReversed()){const s=Do(o,t,n);if(s)return{now:o,old:s,source:n}}}function ac({experiments:o},t){
const e=t.filter(({now:n,old:s})=>(0,we.VL)(n)&&(0,we.VL)(s)).map(({old:n})=>n);if(!(e.length<o.filter(we.VL).length))return(0,we.fN)(e)??void 0}function cc(o,t){if([...new Set([o,...t.map(({source:r})=>r)])].
some(({experiments:r})=>r.some(we.wk)))return;const n=t.filter(({now:r,old:a})=>(0,we.D5)(r)&&(0,we.D5)(a)),s=(0,we.V7)(n.map(({now:r})=>r)),i=(0,we.V7)(n.map(({old:r})=>r));return s!==void 0&&i?1-s/i:
void 0}function lc(o,t){const e=t.filter(({verdict:s})=>s!=="planned").filter(({run:s,started_at:i})=>s!==o.run||i!==o.started_at).filter(s=>o.experiments.some(i=>Do(i,o,s))).sort((s,i)=>Date.parse(s.
started_at)-Date.parse(i.started_at)),n=o.experiments.flatMap(s=>rc(s,o,e)??[]);return{score:ac(o,n),mttr_reduction:cc(o,n),experiments:n.map(({now:s,old:i})=>({name:s.name,file:s.file,verdict:i.verdict,
recovery_time:i.recovery_time,criteria:i.criteria.map(({text:r,status:a,observed:c})=>({text:r,status:a,observed:c})),scan:i.scan,breaking_point:i.breaking_point})),trend:e.slice(-ic).map(s=>({started_at:s.
started_at,verdict:s.verdict,score:s.score??void 0,recovery_time:(0,we.V7)(s.experiments)}))}}function dc(o,t){return typeof t!="number"||Number.isInteger(t)?t:Number(Math.abs(t)>=100?t.toFixed(3):t.toPrecision(
6))}class uc{secrets;emit;run=(0,Nt.randomBytes)(4).toString("hex");startedAt=Date.now();experiments=[];errors=[];earlier=[];shard;took;warnings=[];constructor(t,e){this.secrets=t,this.emit=e}warn=t=>{
this.warnings.push(t),this.emit({type:"warning",message:t})};async attempt(t){try{return await t(),!0}catch(e){const n=(0,O.H_)(e);return this.errors.some(({message:s})=>s===n.message)||this.errors.push(
n),!1}}result(){const{run:t,startedAt:e,experiments:n,errors:s,warnings:i,earlier:r,shard:a}=this,c=[...s.map(p=>p.verdict),...n.map(Xt.c)],l=a&&c.length===0?"passed":(0,pe.QZ)(c),u=s.flatMap(O.GW),d=s.
find(p=>p.verdict===l),f=u.length>1?` (and ${u.length-1} more)`:"",h={schema_version:1,verdict:l,reason:d?d.message+f:oc(n).reason,score:(0,we.fN)(n),run:t,started_at:new Date(e).toISOString(),duration:this.
took??Date.now()-e,errors:u,warnings:i,experiments:n,shard:a};return r.length>0&&(h.comparison=lc(h,r)),this.secrets.hide(JSON.parse(JSON.stringify(h,dc)))}}var ke=v(5936),ys=v(94842),Ht=v(62607),dn=v(
94131),ee=v(52518),Fe=v(8473);const hc=.8,fc=(o,t)=>(0,Fe.zj)(({probe:e,rate:n})=>({commands:[`# send ${n} more requests a second like those of the probe ${JSON.stringify(e)}`],undo:["# stop sending t\
hem"],async apply(){const s=await t.startLoad(e,n),i=performance.now();return{evidence(){const r=s.sent(),a=Math.floor(n*(performance.now()-i)/1e3);return r>0&&r>=a*hc?Promise.resolve({state:"on",text:`${r}\
 requests sent`}):Promise.resolve({state:r>0?"weak":"off",text:`only ${r} of ${a} requests sent`})},undo:()=>Promise.resolve(s.stop())}}}));var Ut=v(97806),Un=v(78474),vs=v(77030),Lt=v(42090),wt=v(7722);
const kn=["127.0.0.1","::1"],Fo=["ipv4","ipv6"],Bo=o=>(0,Ht.Ap)(o)===4?"ip":"ip6";function Uo(o,t,e,n=[]){const i=o.kind==="container"?"prerouting":"output",r=f=>[...new Set(e.flatMap(f))],a=f=>`meta \
nfproto ${f} tcp dport @refusing ${Ut.$4} counter reject with tcp reset comment "refused ${f}"`,c=({match:f,watched:h=f,port:p,spared:m=[]})=>{const y=m.length>0?`tcp sport != ${(0,Ut.hZ)(m)} `:"";return[
`${h} tcp dport ${p} ${y}tcp flags & psh == psh ct status & dnat == 0 counter comment "bypassed"`]},l=e.flatMap(({match:f,port:h,passage:p})=>p?{match:f,port:h,...p}:[]),u=l.map(({match:f,alias:h,port:p})=>`${f}\
 tcp dport ${h} ${Ut.$4} tcp dport set ${p}`),d=l.map(({match:f,alias:h,back:p})=>`${f} meta l4proto tcp ct original proto-dst ${h} ${p}`);return(0,Ut.tp)(o,t,[...n.map(({name:f,type:h,elements:p})=>`\
set ${f} { type ${h}; flags interval; ${p.length>0?`elements = ${(0,Ut.hZ)(p)}; `:""}}`),`set turning { type inet_service; elements = ${(0,Ut.hZ)([...new Set(e.map(({port:f})=>f))])}; }`,"set refusing\
 { type inet_service; }","set silent { type inet_service . inet_service; }",...(0,Ut.cy)("turn",`nat hook ${i} priority -110`,r(({match:f,port:h,relay:p})=>[`${f} tcp dport @turning tcp dport ${h} ${Ut.
$4} redirect to :${p}`])),...l.length>0?(0,Ut.cy)("rewrite",`nat hook ${i} priority -105`,u):[],...l.length>0?(0,Ut.cy)("passage",`nat hook ${i} priority -95`,d):[],...(0,Ut.cy)("bypass",`filter hook ${i}\
 priority -150`,r(c)),...(0,Ut.cy)("refuse","filter hook input priority -10",[...Fo.map(a),"tcp sport . tcp dport @silent drop"])])}function Wo({host:o,port:t},e,n){const s=`${Bo(o)} daddr ${o}`,i=kn.
includes(o)?`redirect to :${t}`:`dnat ${Bo(o)} to ${(0,wt.T0)({host:o,port:t})}`;return{match:s,port:t,relay:e,passage:{alias:n,back:i}}}function Ho(o,t){if(t?.length===0)return[];const e=t?["(",...t.
flatMap(n=>["or","sport","=",`:${n}`]).slice(1),")"]:[];return o.map(n=>({argv:["ss","-tK","state","established","dst",(0,wt.T0)(n),...e],as:"root"}))}function Go(o,t,e){const n=e.flatMap(({name:s,elements:i})=>[
`flush set inet ${t} ${s}`,...i.length>0?[`add element inet ${t} ${s} ${(0,Ut.hZ)(i)}`]:[]]);return o.host.read({...(0,Ut.hR)(o,"-f","-"),stdin:n.join(`
`)})}async function Ko(o,t,e,n,s,i){const r=Uo(o,t,e,i),a=await o.host.hold(r,s),c=(0,Ut.hZ)([...new Set(e.map(f=>f.relay))]);let l=0,u={refused:0,bypassed:0};async function d(){const f=await o.host.read(
r.list),h=m=>(0,Ut.se)(f,new RegExp(`packets (\\d+).*"${m}"`,"g"));return u={refused:Math.max(...Fo.map(m=>h(`refused ${m}`))),bypassed:h("bypassed")},u}return{packetCounts:d,refused:async()=>(l>0?await d():
u).refused,async dropPackets(f){await Go(o,t,[{name:"silent",elements:f.map(h=>h.join(" . "))}])},async refuse(f){l+=f?1:-1,f?await o.host.read((0,Ut.hR)(o,"add","element","inet",t,"refusing",c)):l===
0&&await o.host.exec((0,Ut.hR)(o,"flush","set","inet",t,"refusing"))},undo:()=>o.host.exec((0,Ut.hR)(o,"flush","set","inet",t,"turning")).finally(n.close).then(a,a)}}async function Vo(o,t,e){let n=0;for(const i of t){
const{stdout:r}=await o.host.exec(i);n+=r.match(/^\d/gm)?.length??0}const s=`Reset ${(0,j.LS)(n,"open connection")} to ${e}, to bring them through the relay.`;return n>0?`${s} A service that cannot su\
rvive that must be started by the experiment.`:void 0}function zo(o,t,e){const n=(r,a,c)=>Uo(o,r,e.map(l=>Wo(l,a,c))),s=(0,Fe.WY)(n(t,"RELAY_PORT","ALIAS_PORT")),i=["# reset the open connections, so t\
hat they come back through the relay",...Ho(e).map(Lt.Tg)];return{commands:[...s.commands,...i],undo:s.undo,trial:n(Ut.yE,1,2).run.map(Ut.PA)}}async function Yo(o,t,e,n,{lifetime:s,what:i,spared:r,watched:a,
ownPorts:c}){const l=[],u=[...new Set(e.map(({port:h})=>h))],d=u.map(()=>(0,vs.createServer)(h=>h.destroy()).listen(0,"127.0.0.1")),f=()=>d.forEach(h=>h.close());try{await Promise.all(d.map(m=>(0,Un.once)(
m,"listening")));for(const m of e){const y=(d[u.indexOf(m.port)]?.address()).port,g=e.filter(k=>k.port===m.port&&k!==m&&(0,Ht.U9)(k.host)===(0,Ht.U9)(m.host)),b={hosts:[m,...g].map(({host:k})=>k),port:y},
S=(0,Ht.Ap)(m.host)===4?"127.0.0.1":"::1",$=await n.listen({host:S,port:0},b).catch(k=>S==="::1"?void 0:Promise.reject(k));$&&l.push({...Wo(m,$,y),spared:r,watched:a})}const h=await Ko(o,t,l,n,s),p=await Vo(
o,Ho(e,await c?.()),i).catch(()=>{});return{...h,note:p,undo:()=>h.undo().finally(f)}}catch(h){throw f(),h}}var Jo=v(22092);const pc="on connections that could not be reset",mc="the service has dialle\
d it, but sent nothing while the fault was on. Check that the probes make the service use it, and not a cache";let wc=0;function gc(o,t,e,n){const{noun:s,outcome:i,advice:r=mc,share:a=1}=(0,Jo.A)(o.kind).
evidence(o);return(0,Fe.Pk)(t/a,`${(0,j.LS)(t,s)} ${i}`,n?r:e)}async function yc(o,t){const{relay:e,idle:n}=o,s=++wc,{outlasts:i,refusesConnections:r}=(0,Jo.A)(t.kind),a=await o.packetCounts?.(),c=r&&
!o.isShared&&(await e.counts()).strangers===0,l=async d=>{c&&await o.refuse?.(d)};await l(!0);const u=await e.switchOn(s,t);return u.length>0&&await o.dropPackets?.(u),{async evidence(){const[{touched:d,
connections:f},h]=await Promise.all([e.counts(),o.packetCounts?.()]),p=y=>(h?.[y]??0)-(a?.[y]??0);if(p("bypassed")>0)return{state:"weak",text:`${p("bypassed")} packets bypassed the relay, ${pc}`};const m=(d[s]??
0)+(r?p("refused"):0);return gc(t,m,n,f>0)},async undo(){await(i?e.lift(s):e.switchOff(s)),await l(!1)},...i&&{async release(){u.length>0&&await o.dropPackets?.([]),await e.switchOff(s)}}}}const $s=(o,t,e)=>({
commands:[`# switch the fault on in the relay ${t}`],undo:[`# switch the fault off in the relay ${t}`],traffic:async()=>await e()?.relay.messages()??0,apply(){const n=e();return n?yc(n,o):Promise.reject(
new Error(`there is no relay ${t}`))}});var vc=v(75919),$c=v(87147);const bc="NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like";function kc(o,t){switch(o.kind){case"descriptors":return(0,O.
Se)(o.code,"The relay")??(0,O.H_)(o.code);case"speaks_tls":return new O.Nj(`What is sent to ${t} is TLS, and not plain HTTP.`,"Declare it under `dependencies`, with an https:// address.");case"distrus\
ted":return new O.Nj(`A client of ${t} refused the certificate of this run's relay, so nothing can be said about the service.`,`Start it under \`background\`, and let it trust the file in ${bc}. A cli\
ent that pins certificates can get only the faults that need no HTTP.`);case"unverified":return new O.Nj(`The relay could not verify ${t} (${o.why}).`,"Give the certificate of its authority as the dep\
endency's `ca`, and check that it speaks TLS under that name.")}}class xc{worker=new vc.Worker((0,qt.vw)("relay.js"),{resourceLimits:{maxYoungGenerationSizeMb:8}});channel=new $c.c(t=>this.worker.postMessage(
t));owners=new Map;constructor(){this.worker.on("message",this.channel.receive).on("error",t=>{for(const e of this.owners.values())e((0,O.H_)(t));this.channel.close(t)})}}let Wn,Sc=0;function Xo(o,t,e){
Wn??=new xc;const n=Wn,{channel:s,owners:i}=n,r=++Sc;i.set(r,e),s.objects.set(r,t);const a=s.remote(r),c=s.remote().open(r,o);c.catch(u=>i.has(r)&&e((0,O.H_)(u)));async function l(){try{await s.remote(
r).close(),await s.remote().forget(r)}catch{}i.delete(r),s.objects.delete(r),!(i.size>0)&&(Wn===n&&(Wn=void 0),s.close(new Error("the relay is closed")),n.worker.terminate())}return{remote:Object.create(
a,{id:{value:r},close:{value:l}}),ready:c}}function bs({label:o,fail:t}){return Xo("relay",{trouble:n=>t(kc(n,o))},t).remote}const Mc="no TCP traffic reached these ports on loopback. For traffic betwe\
en containers or to another machine, as in a `container:` job, declare the other side under `dependencies`, by `address` or `env`";function Oc(o,t,e,n){const s=e.flatMap(u=>kn.map(d=>({host:d,port:u}))),
i=`port ${e.join(", ")}`,{trial:r,...a}=zo(o,t,s);let c;return{fixtures:{...a,async apply(u){const d=bs({label:i,fail:n});try{const f=await Yo(o,t,s,d,{lifetime:u,watched:"oifname lo",what:i});return c=
{...f,relay:d,idle:Mc},f}catch(f){throw await d.close(),f}}},trial:r,operation:({effect:u})=>$s(u,`for ${i}`,()=>c)}}const Tc=async(o,{site:t,tag:e,fail:n})=>{const s=new Map,i=({ports:r})=>{const a=[
...r].sort().join(),c=s.get(a)??Oc(t,`chaos_${e}_relay${s.size}`,r,n);return s.set(a,c),c};for(const r of o.flatMap(a=>i(a).trial))await t.host.read(r);return{fixtures:r=>[i(r).fixtures],operation:r=>i(
r).operation(r)}};var _o=v(58904);const Ec="nothing went through the relay: check that the application is pointed at it, and is using it";async function Qo({host:o,port:t},e){try{await e({host:o??"127\
.0.0.1",port:t})}catch(n){const s=(0,O.$N)(n)==="EADDRINUSE"?"it is in use":(0,O.bD)(n);throw new O.Nj(`The proxy cannot listen on port ${t}: ${s}.`,"Choose a free port above 1023 for proxy.listen.")}
o===void 0&&await e({host:"::1",port:t}).catch(()=>{})}async function Ac(o){const t=(0,vs.createServer)().listen(o);await(0,Un.once)(t,"listening"),await(0,Un.once)(t.close(),"close")}function Ic(o,t){
const[{listen:e,upstream:n}]=o,s=(0,wt.T0)({host:e.host??"localhost",port:e.port});let i;return{fixtures:{commands:[`# relay ${s} to ${(0,wt.T0)(n)}, in this process`],undo:[`# close the relay on ${s}`],
async apply(){const a=bs({label:(0,wt.T0)(n),fail:t});try{o.some(({effect:c})=>["http_error","drip"].includes(c.kind))&&await a.readHttp(),await Qo(e,c=>a.listen(c,{hosts:[n.host],port:n.port}))}catch(c){
throw await a.close(),c}return i={relay:a,idle:Ec},{undo:a.close}}},operation:({effect:a})=>$s(a,`on ${s}`,()=>i)}}const jc=async(o,{fail:t})=>{const e=(0,_o.To)(),n=s=>{const{port:i}=s.listen;return e(
i,()=>Ic([s,...o.filter(r=>r.listen.port===i)],t))};for(const s of o)await Qo(s.listen,Ac);return{fixtures:s=>[n(s).fixtures],operation:s=>n(s).operation(s)}};var Zo=v(34071),ne=v(19842);const Lc=.25,
qo=o=>(o.match(/\d+/g)??[]).reduce((t,e)=>t+Number(e),0);function Nc({growth:o=0,scale:t},e){let n={time:e(),total:0,share:0};return s=>{const i=e(),r=o*(i-n.time)/1e3,a=(s-n.total)/r;return(a>=1||r>=
2*t)&&(n={time:i,total:s,share:a}),n.share}}function Cc({amount:o,shows:t},e){const n=o&&Nc(o,e);let s=0;return({status:i,stdout:r,stderr:a})=>{if(i!==0)return{state:"off",text:(0,Lt.w$)(`${r}
${a}`)||`its check exited with status ${i}`};if(!o||!n)return{state:"on",text:t};const[,c="",l=""]=/^(?:reaped([^\n]*))?(.*)/s.exec(r)??[],{level:u,scale:d,unit:f}=o,h=d*qo(l),p=u===void 0?n(h):h/u,m=s;
if(s=qo(c),s>m)return{state:"weak",text:"its worker was killed"};const y=`${(0,j.Fl)(h,f)} ${t}`;if(p>=1)return{state:"on",text:y};const g=u===void 0?"and too little of it lately":`of at least ${(0,j.
Fl)(u,f)} expected`;return{state:p>=Lc?"weak":"off",text:`only ${y}, ${g}`}}}var ks=v(4682);function Rc({stops:o},t){if(!(!o||t.kind==="kubernetes"))return o!=="container"?(0,ks.$G)(t,o.pids,o.as):t.kind===
"container"?(0,ks.Jy)(t):void 0}const Pc=(o,{site:t})=>(0,Fe.zj)(e=>({...(0,Fe.WY)(e),traffic:Rc(e,t),async apply(n){const{host:s}=t;if(e.gone&&(await s.exec(e.gone)).status!==0){const a=`Did not appl\
y ${e.what} on ${s.label}: the target is in that state already, or is gone.`;throw new O.Nj(a,"Bring the target back to its normal state, then run the experiment again.")}const i=await s.hold(e,n),r=Cc(
e.meter,ne.ml.now);return{undo:i,evidence:async()=>r(await s.exec(e.meter.read))}}}));var Dc=v(18439);function ti(o,t){const e=`qdisc show dev ${t}
class show dev ${t}`,n=(0,ke.G2)(o,{argv:["tc","-s","-batch","-"],stdin:e});return(0,_o.oq)(()=>o.host.read(n).then(s=>s.split(/^(?=qdisc |class )/m)))}const ei=(o,t)=>o.filter(e=>t.some(({leaf:n,classId:s})=>e.
includes(` ${n} parent ${s} `))),xs=o=>o.latency?"delay":Object.keys(o).join();function Fc(o,t,e){return e.rate?o.filter(s=>t.some(({classId:i})=>s.startsWith(`class htb ${i} `))).some(s=>!s.includes(
"100Gbit")):ei(o,t).some(s=>s.includes(` ${xs(e)} `))}function ni(o,t){const e=s=>ei(o,t).reduce((i,r)=>i+Number(s.exec(r)?.[1]??0),0),n=e(/backlog \S+ (\d+)p/);return{queued:n,all:n+e(/(\d+) pkt/)+e(
/dropped (\d+)/)}}const Bc=[133,134,135,136,137],si=6,Uc=17,Wc="rate 100gbit burst 16mb cburst 16mb quantum 65536",oi=({latency:o,loss:t,corrupt:e,duplicate:n})=>[o,t,e,n].some(s=>s!==void 0),Ss=(o=0)=>`${Number(
(o*100).toFixed(6))}%`;function ii(o,t,e,{rate:n}){const s=Math.max(1600,Math.round((n??0)/800)),i=n?`rate ${n}bit burst ${s} cburst ${s} quantum 65536`:Wc;return`class ${o} dev ${e.device} parent ${t}\
 classid ${e.classId} htb ${i}`}function ri(o,t,e){const n=(i=0)=>`${Math.round(i*t.delayShare*1e3)}us`,s=[`netem limit 100000 delay ${n(e.latency)} ${n(e.jitter)} 0%`,`loss ${Ss(e.loss)} 0% duplicate\
 ${Ss(e.duplicate)} 0% corrupt ${Ss(e.corrupt)} 0%`].join(" ");return`qdisc ${o} dev ${t.device} parent ${t.classId} handle ${t.leaf} ${t.netem?s:"pfifo limit 1000"}`}function Ms(o,t,e,n,s,i){const[r,
a]=e===4?["ip","match ip"]:["ipv6","match ip6"],c=(n?1:3)+(e===4?0:1),l=s.map(u=>`${a} ${u}`).join(" ")||"match u32 0 0";return`filter add dev ${o} parent ${t} protocol ${r} prio ${c} u32 ${l} flowid ${i}`}
const ai=(o,t,e)=>[`protocol ${o} 0xff`,`${t==="dst"?"dport":"sport"} ${e} 0xffff`];function Hc(o,{device:t,classId:e,ends:n,scope:s}){const i=[4,6].flatMap(r=>(s.addresses.length>0?s.addresses.filter(
c=>(0,Ht.Ap)(c)===r):[void 0]).flatMap(c=>n.flatMap(l=>{const u=c?[`${t==="lo"?l:"dst"} ${c}`]:[],d=s.ports.flatMap(f=>[si,Uc].map(h=>ai(h,l,f)));return(d.length>0?d:[[]]).map(f=>Ms(t,o,r,!1,[...u,...f],
e))})));return[...new Set(i)]}function Gc(o,t,e){const n=e.flatMap(({port:i,addresses:r})=>r.flatMap(a=>["dst","src"].map(c=>Ms(t,o,(0,Ht.Ap)(a),!0,[`dst ${a}`,...ai(si,c,i)],`${o}0`)))),s=Bc.map(i=>Ms(
t,o,6,!0,["protocol 58 0xff",`icmp_type ${i} 0xff`],`${o}0`));return[...new Set(n),...t==="lo"?[]:s]}const Kc=300;function Vc(o,t,e,n){const s=ti(o,t),i=e.filter(a=>a.scope.interfaces.includes(t));return[
...new Set(i.map(a=>(0,Ht.OD)(a.scope)))].map((a,c)=>{const l=i.filter(y=>(0,Ht.OD)(y.scope)===a),[{scope:u}]=l,d=i.filter(y=>!l.includes(y));if(d.some(y=>(0,Ht.EF)(u,y.scope)))throw(0,O.Gq)(`Two netw\
ork faults match some of the same traffic on ${t}.`,"Give them one scope, or separate ones.");const f=(0,Ht.Zu)(l.map(y=>y.effect));if(f.duplicate&&d.some(y=>oi(y.effect))){const y=`The kernel refuses\
 network_duplicate on ${t} beside a network fault with another scope.`;throw(0,O.Gq)(y,"Give the faults the same scope, or put them in separate experiments.")}const h=(y,g,b,S=1)=>{const $=(16+c*2+y).
toString(16);return{device:t,classId:`${n}${$}`,leaf:`b${$}:`,ends:g,scope:u,netem:b,delayShare:S}},p=oi(f),m=t==="lo"&&u.ports.length>0?[h(0,["dst"],p),...f.rate?[h(1,["src"],!1)]:[]]:[h(0,["dst","sr\
c"],p,t==="lo"?.5:1)];return{device:t,key:a,lanes:m,active:new Set,list:s}})}const zc=async(o,{site:t,tag:e})=>{const n=t,{host:s}=n,i=(...h)=>(0,ke.G2)(n,{argv:["tc",...h]}),r=h=>({...i("-batch","-"),
stdin:h.join(`
`)}),a=`c${(0,Nt.createHash)("sha256").update(e).digest("hex").slice(0,3)}:`,c=[...new Set(o.flatMap(h=>h.scope.interfaces))],l=c.flatMap(h=>Vc(n,h,o,a));for(const h of c){const p=await s.read(i("qdis\
c","show","dev",h)),[,m,y]=/^qdisc (\S+) (\S+) root/m.exec(p)??[];if(!(y===void 0||y==="0:"))throw new O.Nj(`${h} on ${n.label} has a root qdisc that somebody configured (${m} ${y}), and it will not b\
e replaced.`,`Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${h} root\`.`)}function u(h){const m=l.filter($=>$.device===h).flatMap($=>$.lanes),y=[`qdisc add dev ${h}\
 root handle ${a} htb`,...Gc(a,h,n.kind==="container"?[]:n.sessions),...m.flatMap($=>[ii("add",a,$,{}),ri("add",$,{}),...Hc(a,$)])],g=(0,Fe.yB)(s,{what:`the qdisc ${a} on ${h}`,run:[r(y)],undo:[i("qdi\
sc","del","dev",h,"root","handle",a)],gone:(0,Dc._)(n,["tc","qdisc","show"],`htb ${a} dev ${h} root`)}),b=ti(n,h),S=async()=>ni(await b(),m).queued===0;return{...g,async apply($,k){const E=await g.apply(
$,k),G=()=>(0,ne.u4)(S,{within:Kc,signal:k}).catch(()=>!1);return{undo:()=>G().then(()=>E.undo())}}}}const d=new Map(c.map(h=>[h,u(h)]));function f(h){const p=l.filter(({device:$,key:k})=>h.scope.interfaces.
includes($)&&k===(0,Ht.OD)(h.scope)),m=$=>r(p.flatMap(k=>k.lanes.flatMap(E=>h.effect.rate?ii("change",a,E,$(k)):E.netem?ri("change",E,$(k)):[]))),y=()=>m($=>(0,Ht.Zu)($.active)),g=()=>{for(const $ of p)
$.active.delete(h.effect);return s.exec(y())};async function b($=p){const k=await Promise.all($.map(async({list:E,lanes:G})=>({lanes:G,listing:await E()})));return{on:k.every(({listing:E,lanes:G})=>Fc(
E,G,h.effect)),packets:k.reduce((E,{listing:G,lanes:K})=>E+ni(G,K).all,0)}}const S=async $=>{const k=()=>[...$.active].some(G=>xs(G)===xs(h.effect));if(k())return!1;const{on:E}=await b([$]).catch(()=>({
on:!1}));return E&&!k()};return{commands:[(0,Lt.Tg)(m(()=>h.effect))],undo:[(0,Lt.Tg)(m(()=>({})))],traffic:(0,ks.ii)(n,h.scope),async apply(){for(const k of p)k.active.add(h.effect);const $=await s.read(
y()).then(()=>b()).catch(async k=>{throw await g().catch(()=>{}),k});return{async evidence(){const{on:k,packets:E}=await b();return k?(0,Fe.SU)(E-$.packets):{state:"lost",text:"the qdisc does not show\
 the fault: something else changed or removed it"}},async undo(){if(await g(),!(await Promise.all(p.map(S))).includes(!0))return;const E=`If it outlasts this run, remove it with \`tc qdisc del dev ${p[0]?.
device} root\`.`;throw new O.Nj(`Could not switch the network fault off on ${n.label}.`,E)}}}}}return{fixtures:h=>h.scope.interfaces.flatMap(p=>d.get(p)??[]),operation:f}},Yc=(o,{relayOf:t})=>(0,Fe.zj)(
({name:e,effect:n})=>{const s=t(e),i=$s(n,`of ${e}`,()=>s.running);return{...i,commands:[...s.commands,...i.commands],undo:[...i.undo,...s.undo]}}),Jc={shell:Pc,shape:zc,filter:Ut.kw,relay:jc,dependency:Yc,
redirect:Tc,load:fc,resource:Zo.RZ};async function Xc(o,t,e){const n=new Map;for(const s of new Set(o.map(i=>i.kind))){const i=o.filter(a=>a.kind===s),r=e?.get(s)??await Jc[s](i,t);i.some(a=>r.fixtures(
a).length>0)&&e?.set(s,r);for(const a of i)n.set(a,{fixtures:r.fixtures(a),operation:r.operation(a)})}return n}async function _c({faults:o},t,e){const n=[];for(const s of o){const{target:i,selectsPods:r}=s;
if(e&&i.container!==void 0){n.push({fault:s,sites:[]});continue}n.push({fault:s,sites:r&&i.kubernetes?[await t.cluster(i.kubernetes)]:await t.of(i)})}return n}async function ci(o,t){const e=[];for(const{
fault:n,sites:s}of o){const i=async r=>{const a=await n.plan({...t,site:r,tag:t.nextTag(),duration:n.duration});return{site:r,plan:a,operations:[]}};e.push({fault:n,sitePlans:await Promise.all(s.map(i))})}
return e}async function Os(o,{nextTag:t,startLoad:e,fail:n,relayOf:s,sharedDrivers:i}){const r=o.flatMap(({sitePlans:c})=>c),a=async c=>{const l=r.filter(d=>d.site===c);i?.has(c)||i?.set(c,new Map);const u=await Xc(
l.flatMap(({plan:d})=>d.steps),{site:c,tag:t().replaceAll("-","_"),startLoad:e,fail:n,relayOf:s},i?.get(c));for(const d of l)d.operations=d.plan.steps.flatMap(f=>u.get(f)??[])};await Promise.all([...new Set(
r.map(({site:c})=>c))].map(a))}async function Qc(o,t){const n=o.filter(({sitePlans:i})=>i.some(({plan:r})=>r.deferred)).map(({fault:i,sitePlans:r})=>({fault:i,sites:r.map(({site:a})=>a)})),s=await ci(
n,{...t,early:!1});return await Os(s,t),o.map(i=>s.find(({fault:r})=>r===i.fault)??i)}function Be({site:o,plan:t}){return o.kind==="kubernetes"?[...o.pods,...t.demand?.pods?.candidates??[]]:[]}const Hn=o=>[
...new Set(o.flatMap(({sitePlans:t})=>t.map(({site:e})=>e)))],li=({sitePlans:o})=>o.flatMap(({operations:t})=>t.flatMap(({fixtures:e})=>e));function Zc({fault:o,sitePlans:t}){const e=r=>t.flatMap(({site:a,
plan:c,operations:l})=>[...a.kind==="ssh"?[`# on ${a.label}`]:[],...c.deferred?["# the process is looked up once the background commands are ready"]:l.flatMap(r)]),{container:n}=o.target,s=t.length===
0&&n!==void 0?[`container ${n}`]:[],i=r=>Be(r).length>0?Be(r).map(({name:a})=>`pod ${a}`):r.site.label;return{type:o.type,name:o.name,summary:o.summary,targets:o.demand.hosts?.length?o.demand.hosts:[...s,
...t.flatMap(i)],mechanism:[...new Set(t.map(({plan:r})=>r.mechanism))].join(", "),commands:e(({fixtures:r,operation:a})=>[...r,a].flatMap(({commands:c})=>c)),undo:e(({fixtures:r,operation:a})=>[a,...r].
flatMap(({undo:c})=>c)),landed:!1,removed:!0,evidence:""}}const qc=500,Ue=o=>[...new Set(o)].filter(t=>t!==void 0);function tl({probes:o}){const t=o.filter(e=>e.kind==="request").flatMap(e=>(0,dn.Nu)(
e).map(({host:n})=>({host:n,rate:e.rate})));return Ue(t.map(({host:e})=>e)).map(e=>({host:e,rate:t.reduce((n,s)=>n+(s.host===e?s.rate:0),0)})).filter(({host:e,rate:n})=>n>qc&&!(0,ee.YY)(e))}async function xn(o,t){
const{faults:e}=o,n=[];for(const{target:d}of e)d.kubernetes&&n.push(await t.cluster(d.kubernetes));const s=e.flatMap(({target:d})=>d.hosts?.map(f=>(0,ke.UQ)(f).host)??[]),i=tl(o),r=[...e.flatMap(({demand:d})=>d.
hosts??[]),...i.map(({host:d})=>d)],a=Ue([...s,...r]),c=e.flatMap(({target:d,demand:f})=>[d.service,d.container,...d.kubernetes?.containers??[],...f.services??[]]),l=o.dependencies.flatMap(({name:d,host:f,
client:h})=>[d,(0,Ht.Ap)(f)?void 0:f,h]),u=({target:d})=>d.hosts?(0,ke.wq)(d,new Set(d.hosts).size):1;return{hosts:a,flooded:i,contexts:Ue(n.map(({context:d})=>d)),namespaces:Ue([...n.map(({namespace:d})=>d),
...e.flatMap(({demand:d})=>d.namespaces??[])]),names:Ue([o.target.service,...c,...a,...l]),count:Math.max(0,...e.map(u)),demands:e.map(({start_after:d,duration:f,demand:h},p)=>({start_after:d,duration:f,
demand:h,targets:[],machine:`target ${p}`}))}}const el=o=>o.kind==="kubernetes"?o.pods.map(({name:t})=>t):o.names;async function di(o,t,e){if(t.kind==="kubernetes"||t.kind!=="container"&&!o.aim)return o;
try{return{...o,services:[...o.services??[],...await e.occupants(t,o.aim??{})]}}catch(n){const{message:s,hint:i}=(0,O.H_)(n);return{...o,unknown:{...o.unknown,names:{why:s,hint:i}}}}}async function nl(o,t,e,n){
const s=await Promise.all(t.flatMap(({fault:u,sitePlans:d})=>d.map(async f=>{const{site:h,plan:p}=f,m={...u.demand,...p.demand},y=n?await di(m,h,n):m,g=h.kind==="container"?h.host.label:h.label,b=h.kind===
"kubernetes"?[...Be(f).map(S=>(0,ke.px)(h.context,S)),...y.hosts??[]]:h.locks;return{start_after:u.start_after,duration:u.duration,targets:b,machine:g,demand:y}})));if(n)for(const u of e){const d=await di(
{aim:u},n.local,n);s.push({start_after:0,duration:1,targets:[],machine:"a dependency",demand:d})}const i=s.flatMap(({demand:u})=>u.services??[]),r=Hn(t),a=s.flatMap(({demand:u})=>[...u.pods?.candidates??
[],...u.peers??[]]),c=s.reduce((u,{demand:d})=>u+(d.pods?.most??0),0),l=Ue(t.flatMap(({fault:u})=>u.selectsPods?u.demand.hosts??[]:[]));return{...o,namespaces:Ue([...o.namespaces,...a.map(({namespace:u})=>u)]),
names:Ue([...o.names,...r.flatMap(el),...i,...a.map(({name:u})=>u)]),count:new Set(r.flatMap(({locks:u})=>u)).size+c+l.length,demands:s}}var Gn=v(4216),Gt=v(46427),lt=v(38585),ce=v(10851),qe=v(10509),
Sn=v(7400);const sl=1.25,ui=5,ol=.7;function il({dependencies:o},{gauges:t,phases:e}){return t.filter(({gauge:n})=>o.some(({name:s})=>n.name===(0,Gn.lz)(s))).every(n=>{const s=i=>(0,ce.pQ)((0,ce.R1)(n,
e,i).filter(ce.V2));return s("after")>=ol*s("baseline")})}function rl(o,t){const e=(0,qe.A)(o,t),n=t.requests.every(({slices:s})=>{const i=(0,Gt.oR)((0,lt.TL)(s,(0,lt.ee)(t,"baseline"))),r=(0,Gt.oR)((0,lt.
TL)(s,(0,lt.ee)(t,"after")));if(i.count===0||r.count===0)return!1;const a=(0,Gt.YV)(r,.5)<=sl*(0,Gt.YV)(i,.5)+ui&&(0,Gt.YV)(r,.9)<=2*(0,Gt.YV)(i,.9)+5*ui,c=i.errors>0?(0,Sn.rF)(i.errors,i.count)[1]:0;
return a&&r.errors/r.count<=c});return e?.state==="done"&&e.problems.length===0&&e.standings.length>0&&n&&il(o,t)&&t.interruptions.length===0&&t.faults.every(({undo:s})=>s==="done")&&t.checks.every(({
phase:s,status:i})=>s==="during"||i==="passed")&&Object.values(t.verifications??{}).every(s=>dn.Y7.every(i=>s[i]===0))}var al=v(39774);const Kn='lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | t\
r -dc 0-9).lock; owner=$(readlink "$lock")',cl=(0,Lt.sh)(`${Kn}; echo "\${owner%:*}"`);function ll(o){const t=`[ "\${owner%:*}" = ${o} ]`,e=`${Kn}
${t} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${o}:$CHAOS_GUARD" "$lock"`;return{what:"the lock",run:[(0,Lt.sh)(e)],undo:[(0,Lt.sh)(`${Kn}; ! ${t} || rm -f "$lock"`)],gone:(0,Lt.sh)(`${Kn}; ! ${t}`)}}const dl=3e4;async function ul(o,t){const e=`\
/tmp/chaos-action-${t}`,n=(0,Lt.sh)(`[ ! -e ${e} ]`),s={what:"the rollback marker",run:[{argv:["mkdir",e]}],undo:[{argv:["rmdir",e]}],gone:n},i=await o.hold(s,dl),r=(await o.exec(n)).status===0;if(await i(),
r)throw new O.Nj(`Rollback cannot be verified on ${o.label}: the marker did not appear.`,"Check that /tmp can be written to.")}async function hl(o,t,e){try{return await o.host.hold(ll(t),e)}catch(n){const s=(await o.
host.exec(cl).catch(()=>{}))?.stdout.trim();throw!s||s===t?n:new O.Nj(`Another run holds ${o.label}: run ${s}.`,"Wait for it to end.",{kind:"retryable",verdict:"blocked"})}}async function fl(o){const t=new Map;
for(const e of o.flatMap(n=>n.sitePlans)){const{site:n}=e;if(n.kind==="kubernetes")for(const{namespace:s,name:i}of Be(e)){const r=`${n.context} ${s}`;t.set(r,{site:n,namespace:s,pods:[...t.get(r)?.pods??
[],`${s}/${i}`]})}}for(const{site:e,namespace:n,pods:s}of t.values())await(0,Zo.Xd)(e,n,s)}const pl=o=>o.flatMap(({sitePlans:t})=>t.flatMap(e=>{const{site:n}=e;return n.kind==="kubernetes"?Be(e).map(s=>(0,ke.
px)(n.context,s)):n.locks}));async function ml(o,t,e,n){await e.lock(o,[...pl(t),...n]),await fl(t)}async function Ts(o,{rules:t,run:e,nextTag:n,lifetime:s},i){const r=Hn(o),a=[],c=r.filter(({kind:u})=>u===
"ssh");await Promise.all(c.map(u=>i.attempt(async()=>a.push(await hl(u,e,s)))));const l=t.some(u=>u.rollback_verification)?new Set(r.map(({host:u})=>u)):[];return await Promise.all([...l].map(u=>i.attempt(
()=>ul(u,n())))),()=>Promise.all(a.map(u=>u().catch(i.end)))}function wl(o,t,e,n){for(const i of new Set(o.flatMap(r=>r.killSwitches)))(0,al.A)(i,e,n.signal,r=>n.end((0,O.QH)(r)));const s=Math.min(...o.
map(i=>i.ttl??1/0));s!==1/0&&(0,ne.v7)(t+s-Date.now(),n.signal).then(()=>{n.signal.aborted||n.end((0,O.QH)(`The run reached the policy's ttl of ${(0,j.a3)(s)}.`))})}var gl=v(26863),Mn=v(19599),ge=v(22412),
hi=v(12960),We=v(60550),yt=v(617),Es=v(34066);function yl({experiment:o,history:t}){const e=hi.CH.flatMap(n=>(0,Es.Yp)(t,n)??[]);return(0,yt.VI)(o,t).flatMap(n=>[...e,...(0,Es.ov)(t)].flatMap(s=>{const{
sent:i,due:r,enough:a}=(0,yt._5)(n,s);if(a)return[];const c=s.fault?`under "${s.fault}"`:`in the ${s.phase} phase`;return{verdict:"inconclusive",message:`The probe ${n.probe.name} sent only ${i} of th\
e ${Math.round(r)} requests that were due ${c}.`,hint:"This process was frozen or short of CPU. Run it again, or lower the probe's rate.",kind:"retryable"}}))}function vl({experiment:o,history:t}){return(0,A.
Jr)(o,"during").flatMap(({name:e})=>{const n=(0,We.ky)(t,e,"during"),s=t.faults.find(i=>i.window&&!n.some(r=>(0,We.Ab)(r,i)));return s?{verdict:"inconclusive",message:`The check "${e}" did not run und\
er ${s.label}.`}:[]})}const $l=o=>[...yl(o),...vl(o)];var On=v(84553),fi=v(82435);function As(o){const t=o.find(({excusesFailures:s})=>s),e=t?[t,...o.filter(({verdict:s})=>s!=="failed")]:o,n=(0,pe.QZ)(
["passed",...e.map(s=>s.verdict)]);return{verdict:n,chief:e.find(s=>s.verdict===n)}}const Is=o=>o?.hint?{message:o.message,hint:o.hint,kind:o.kind??"user_fixable"}:void 0;var pi=v(44856);const bl=({history:o})=>o.
faults.filter(({undo:t})=>t!=="done").map(({label:t})=>({verdict:"error",message:`The fault ${t} could not be removed.`}));var Ae=v(73436);const kl=100;function xl({experiment:o,history:t,recovery:e}){
return t.requests.flatMap(n=>{const{name:s}=n.probe,i=(0,Gt.YV)(n.lag,.99),r=e?.standings.some(a=>a.probe===s&&a.back&&a.slow);return[i>kl&&`The prober started 1% of the requests of ${s} over ${(0,j.a3)(
i)} late: this machine was short of CPU.`,r&&`After it had recovered, ${s} was at times slower than ${o.recovered_when.length>0?"`recovered_when` allows":"in the baseline"}.`].filter(a=>typeof a=="str\
ing")})}const Sl=({history:o})=>o.gauges.flatMap(({gauge:t,samples:e})=>{const n=e.filter(ce.V2);return n.length===0||!n.every(({empty:s})=>s)?[]:`The query of ${t.name} never matched a series, and \`o\
n_empty: zero\` counted that as 0. Its metric exists, so check its labels.`}),Ml=({history:o})=>o.processes.flatMap(t=>{const e=t.exits.find(({time:n})=>(0,Es.ux)(o,n)&&!(0,ge.M8)(t,n,o));return!e||(0,ge.
r$)(t,o)||(0,ge.m2)(t,o)?[]:`This is taken for work that was done: ${(0,ge.KE)(t.name,e,o)}`});function Ol(o){return(0,A.i)(o.experiment).filter(({subject:e,phase:n,bound:s})=>e.kind==="request"&&n===
"during"&&s.times===void 0).flatMap(e=>{if((0,Ae.I3)(e))return[];const{status:n,metric:s,source:i,observed:r,unit:a="number"}=(0,Mn.PO)(e,o,"after");return n!=="missed"||s==="recovery_time"||r===void 0?
[]:`After the faults, ${i} had ${(0,j.Fl)(r,a)}, which misses "${e.text}". That is judged only during them: add it again with \`after\` to fail on this.`})}const Tl=(o,t)=>[...Ml(o),...t==="passed"?[...Sl(
o),...Ol(o)]:[],...xl(o)],El={alive:ge.yV,removed:bl,landed:On.Jw,covered:$l,recovered:pi.g,met:fi.B};function Al({history:o,criteria:t,recovery:e}){const n=t.filter(({status:r})=>r!=="manual").length,
s=new Intl.ListFormat("en-GB").format(o.faults.map(({label:r})=>r)),i=`${n===1?"The criterion was":`All ${n} criteria were`} met with ${s} in place`;return e?.standings.length?e.time===void 0?`${i}, a\
nd the checks passed again afterwards.`:e.time===0?`${i}.`:`${i}, and the service recovered in ${(0,j.a3)(e.time)}.${(0,pi.f)(o,e)}`:`${i}. Recovery was not measured: that takes a request probe, or a \
check that also runs without the faults.`}function Il(o,t){const{experiment:e,history:n}=t,s=o.filter(({verdict:d})=>d!=="failed"),i={start:n.began,end:1/0},r=(0,yt.VI)(e,n).flatMap(d=>{const f=(0,yt.
ng)(d,(0,lt.TL)(d.slices,i));return f?`${d.probe.name} saw ${f}.`:[]}),[a]=(0,ge.d_)(n),c=a?.message??r[0]??o.find(({verdict:d})=>d==="failed")?.message,[l]=(0,On.Jw)(t);return!c||!l?s:[{...l,message:`${l.
message} Meanwhile: ${c}`,hint:"No fault took effect, so the service is not blamed. Look for another cause, such as a token that expired."},...s]}function jl(o){const[t]=o.history.faults.flatMap(({losesPorts:s=[]})=>s);
return t===void 0||o.recovery?.state!=="overdue"||(0,ge.yV)(o).length>0?[]:[{verdict:"inconclusive",message:`The service did not recover, but Docker had chosen the container's published port ${t} at r\
andom, and gave it another after the kill.`,hint:"Publish it on a fixed port, as in 6379:6379, or not at all. Or use container_pause.",excusesFailures:!0}]}function mi(o,t){const e=(0,qe.A)(o,t),n={experiment:o,
history:t,recovery:e,criteria:(0,Mn.BC)({experiment:o,history:t,recovery:e})},s=Object.entries(El).map(([f,h])=>({name:f,shortfalls:h(n)})),i=t.faults.some(({window:f})=>f),r=s.flatMap(({shortfalls:f})=>f);
let c=[...i?(0,ge.yV)(n):[],...t.interruptions,...r];i&&!t.faults.some(On.LR)&&(c=Il(c,n));const{verdict:l,chief:u}=As([...c,...jl(n)]),d=e&&e.standings.length>0&&e.state!=="lagging";return{verdict:l,
reason:u?.message??Al(n),error:Is(u),obligations:i?s.map(({name:f,shortfalls:[h]})=>({name:f,holds:!h,reason:h?.unseen?void 0:h?.message})):void 0,criteria:n.criteria,recovered:d&&!e.problems.some(({blind:f})=>f)?
e.problems.length===0:void 0,recovery_time:Number.isFinite(e?.time)?e?.time:void 0,recoveryTimes:e?.times??new Map,warnings:[...Vn(t.interruptions,u),...Tl(n,l)]}}const Vn=(o,t)=>o.filter(e=>e!==t&&e.
verdict==="error").map(({message:e,hint:n})=>`${e} ${n}`);var zn=v(51455),Ll=v(57975),tn=v(88343),xt=v(41206);const Tn={type:"string"},Nl="address as as-group cluster kubeconfig pod-running-timeout re\
quest-timeout token user".split(" "),Cl={...Object.fromEntries(Nl.map(o=>[o,Tn])),context:Tn,namespace:{...Tn,short:"n"},server:{...Tn,short:"s"},v:{...Tn,short:"v"}};function Rl(o){const{values:t,positionals:e}=(0,Ll.
parseArgs)({args:o,options:Cl,strict:!1}),n=e.find((i,r)=>e[r-1]==="port-forward"),s=i=>typeof i=="string"?i.replace(/^=/,""):void 0;return n?{resource:n,context:s(t.context),namespace:s(t.namespace)}:
void 0}async function Pl({host:o,port:t}){if(!(0,ee.YY)(o))return;const n=(await(0,xt.dj)("self")).filter(({local:r})=>!(0,vs.isIP)(o)||["0.0.0.0","::",o].includes(r.host)),[s]=(0,xt.b6)([t],n),i=s&&await(0,zn.
readFile)(`/proc/${s.pid}/cmdline`,"utf8").catch(()=>"");return i?Rl(i.split("\0")):void 0}const wi=tn.g1P(tn.YjP(),tn.YjP()),Dl=tn.Ikc({spec:tn.Ikc({selector:tn.KCZ([wi,tn.Ikc({matchLabels:wi.optional()}).
transform(o=>o.matchLabels)]).optional()})});async function Fl({resource:o},t){const{namespace:e,host:n}=t,[,s]=/^(?:(?:po|pods?)\/)?([^/]+)$/.exec(o)??[];if(s)return(await t.find(e)).filter(({name:a})=>a===
s);const i=await n.read(t.kubectl("get","--namespace",e,"--output=json","--",o)),r=Object.entries(Dl.parse(JSON.parse(i)).spec.selector??{});return r.length>0?t.find(e,r.map(a=>a.join("=")).join()):[]}
const gi="Probe through an Ingress, a load balancer or a NodePort";function Bl(o){if(o.kind!=="resource"||o.manifest.kind!=="NetworkChaos")return!1;const{target:t,externalTargets:e,device:n}=o.manifest.
spec,s=e??[];return n!=="lo"&&(s.some(Ht.XA)||!t&&s.length===0)}function Ul(o,t){const e=o.filter(s=>Be(t).some(({uid:i})=>i===s.uid));return e.length===0?void 0:t.plan.steps.some(Bl)?{why:"bypasses t\
he pod's network",hint:`${gi}. To test the pod's own calls, name their other side as \`peer\` or \`external_targets\`.`}:e.length===o.length?void 0:{why:`keeps to one of ${o.length} pods, of which the\
 fault hits ${e.length}`,hint:`${gi}, or hit every pod with \`mode: all\`.`}}async function Wl({probes:o},t,e){const n=t.flatMap(({fault:i,sitePlans:r})=>r.flatMap(a=>a.site.kind==="kubernetes"?{fault:i,
sitePlan:a,context:a.site.context}:[]));if(n.length===0)return;const s=o.flatMap(i=>i.kind==="request"?(0,dn.Nu)(i).map(({host:r,port:a})=>({name:i.name,host:r,port:a})):[]);for(const i of s){const r=await Pl(
i),a=n.filter(({context:d})=>d===(r?.context??d));if(!r||a.length===0)continue;const c=await e.cluster({context:r.context,namespace:r.namespace}),l=a.filter(({context:d,sitePlan:f})=>d===c.context&&Be(
f).some(({namespace:h})=>h===c.namespace)),u=l.length>0?await Fl(r,c):[];for(const{fault:d,sitePlan:f}of l){const h=Ul(u,f);if(!h)continue;const p=`The probe ${i.name} cannot be shown to meet the ${d.
type} fault: it goes through \`kubectl port-forward ${r.resource}\`, which ${h.why}. Nothing was injected.`;throw new O.Nj(p,h.hint,{verdict:"inconclusive"})}}}const Hl=1e3,Gl=1,Kl=25,yi=1e3;function vi({
cancel:o}){const t=o?.waitsFor?.();return{name:t?`${t}: ${lt.VP}`:lt.VP,failed:!0,timedOut:!0}}const Vl={begin:()=>{},finish(){},forget(){}};function $i({rate:o,timeout:t},e,n,s){const{now:i}=n;let r=1e3/
o,a=[],c=i(),l=i(),u=0,d=!1,f=1/0,h;function p(){const $=l;if(l=i(),!(l-$<yi))for(const k of a)!k.open||$-k.start>Math.min(yi,t/2)||(k.open=!1,s.forget(k.place),k.cancel?.(),k.onEnd?.())}function m($,k){
if(p(),!$.open)return;$.open=!1;const E=i()-$.start,G=E>=t?vi($):k;s.finish($.place,$.start,Math.min(E,t),G),$.onEnd?.(G)}function y($,k,E){const G={start:$,place:s.begin($,k),open:!0,onEnd:E};a.push(
G),G.cancel=e.send(K=>m(G,K)),u++}const g=()=>f<1/0&&a.filter(({open:$})=>$).length>=f;function b(){p();const $=i();if(c=Math.max(c,$-Hl),d||g())for(;c<=$;)c+=r;for(let k=$;c<=$&&k-$<Gl;k=i())y(k,k-c),
c+=r;h=n.after(c<=$?0:Math.max(1,Math.ceil(c-i())),b)}const S=n.repeat(Kl,()=>{p();let $=0;for(const k of a){if(k.open){if(i()-k.start<t)break;m(k,vi(k)),k.cancel?.()}$++}a=a.slice($)});return h=n.after(
0,b),{sent:()=>u,hold:$=>{d=$},limitInFlight:$=>{f=$},setRate($,k){h(),r=1e3/$,c=i()+k*r,h=n.after(c-i(),b)},sendNow:()=>new Promise($=>y(i(),0,$)),stop(){h(),S();for(const $ of a.filter(({open:k})=>k))
$.open=!1,$.cancel?.(),$.onEnd?.();e.close()}}}class js{experiment;suite;context;constructor(t,e,n){this.experiment=t,this.suite=e,this.context=n}async first(){const{sites:t,runtime:e,provision:n,progress:s}=this.
context,i=await xn(this.experiment,t),r=await this.suite.authorizer.decide(this.experiment,i);if(e.scope.signal.throwIfAborted(),s.decision=r,!(r.violations.length>0))return await n.prepare(),s.provision=
n.listing,this.plan({declared:i,rules:r.rules},(0,A.NY)(this.experiment))}async onceProvisioned(t){return(0,A.NY)(this.experiment)?this.plan(t,!1):this.experiment.dependencies.length>0?this.admit(t):t}async onceStarted(t){
if(this.experiment.background.length===0)return t.planned;const e=await Qc(t.planned,this.planning(t.rules,!1));return(await this.admit({...t,planned:e}))?.planned}async ofTrial(t,e){const n=await xn(
this.experiment,this.context.sites);return this.plan({declared:n,rules:t,aims:e},!1,!1)}async ofNeighbour(t){return this.plan({declared:await xn(this.experiment,this.context.sites),rules:t},!1)}async shareFixtures(t,e){
const n=new Map;return await Os(t,{...this.planning(e,!1),sharedDrivers:n}),n}async plan(t,e,n=e||this.experiment.background.length>0){const{experiment:s}=this,{sites:i,provision:r}=this.context,{journal:a}=this.
suite,c=this.planning(t.rules,n),l=await ci(await _c(s,i,e),c),u=await this.admit({...t,planned:l});if(u)return a&&await ml(s.name,l,a,r.locks),await Os(l,c),u}async admit(t){const{sites:e,runtime:n,provision:s,
progress:i}=this.context,{declared:r,planned:a,aims:c=s.relays.aims}=t,l=Hn(a).flatMap(h=>h.kind==="ssh"?h.names:[]),u=async h=>this.suite.authorizer.decide(this.experiment,await nl(r,a,c,h),l),d=await u(),
f=d.protects&&d.violations.length===0?await u(e):d;return n.scope.signal.throwIfAborted(),Object.assign(i,{decision:f,planned:a}),f.violations.length===0?{...t,rules:f.rules}:void 0}planning(t,e){const{
run:n,nextTag:s,world:i}=this.suite,{runtime:r,provision:a}=this.context;return{run:n,nextTag:s,early:e,pidsOf:c=>r.commands?.find(({process:l})=>l.name===c)?.programs().map(({pid:l})=>l)??[],sharedDrivers:this.
context.sharedDrivers,keptCores:Math.max(...t.map(c=>c.experiment_safety?.cpu_stress?.min_available_cores??0)),inWorkflow:i.workflow!==void 0,fail:r.scope.end,relayOf:c=>a.relays.byName.get(c)??{commands:[],
undo:[]},startLoad:async(c,l)=>{const u=this.experiment.probes.find(d=>d.name===c);if(u?.kind!=="request")throw new Error(`no probe ${c}`);return $i({rate:l,timeout:u.timeout},await u.open(r.execContext),
r.clock,Vl)}}}}var un=v(42165),ye=v(30012),bi=v(84731),ki=v(41902);const Ls=500,zl=(o,t)=>o.busy<t.busy?NaN:Math.min(1,(o.busy-t.busy)/(o.elapsed-t.elapsed));function Yl(o){const t=o.length>5?4*Ls:Ls;
let e;const n=()=>{const i=performance.now();return(!e||i-e.at>t/2)&&(e={at:i,usage:Promise.all(o.map(r=>r.usage()))}),e.usage},s=(i,r)=>({kind:"gauge",name:i,unit:Ae.KI[i],interval:t,lag:i==="host.cp\
u"?t:0,...i==="host.oom_kills"&&{counter:!0},async open(){let a=await n().catch(()=>[]);return async()=>{const c=await n(),l=a;return a=c,{values:c.map((u,d)=>r(u,l[d]??u))}}}});return[s("host.cpu",zl),
s("host.memory",i=>i.memory),s("host.oom_kills",(i,r)=>i.oomKills-r.oomKills)]}function Jl(o){const t=async({site:e,namespace:n})=>(await e.find(n,e.selector)).filter(s=>s.ready).length;return{kind:"g\
auge",name:Ae.FI,unit:"number",interval:Ls,lag:0,open:()=>Promise.resolve(async()=>({values:await Promise.all(o.map(t))}))}}var q=v(81740);const Xl=6e5,Yn=6*36e5;function _l(o,t){const e=o.flatMap(({sitePlans:a})=>a),
n=t.some(a=>a.startsWith("host.")),s=e.filter(({plan:a})=>n||a.deferred||a.steps.some(({kind:c})=>!["relay","dependency","load"].includes(c))),i=[...new Set(s.map(({site:a})=>a))].filter(a=>a.kind!=="\
kubernetes"),r=e.flatMap(a=>{const{site:c}=a;return c.kind!=="kubernetes"?[]:(c.pods.length>0?c.pods:Be(a)).map(({namespace:u,selector:d})=>[`${c.context} ${u} ${d}`,{site:{...c,selector:d},namespace:u}])});
return[...i.length>0?Yl(i):[],...r.length>0?[Jl([...new Map(r).values()])]:[]]}const Jn=({ready_timeout:o,warmup:t,baseline:e,duration:n,recovery_timeout:s,checks:i,range:r})=>2*o+t+2*e+(2+(0,ye.JS)(r)+
i.length)*(n+s)+bi._p+Xl;function Ql([o,...t]){const e=[o,...t],n=(s,i)=>s.filter((r,a)=>s.findIndex(c=>i(c)===i(r))===a);return{...o,probes:n(e.flatMap(({probes:s})=>s),({name:s})=>s),fixtures:[...new Set(
e.flatMap(({fixtures:s})=>s))],containers:{...o.containers,members:n(e.flatMap(({containers:s})=>s.members).reverse(),({id:s})=>s).reverse()},lifetime:e.reduce((s,{lifetime:i})=>s+i,0)}}function xi(o,t,e,n,s){
const i=(0,ki.g)(e,o),r=o.stop_conditions.map(h=>({criterion:h,firesWhen:!0})),a=[...i.stopConditions,...r],l=[...(0,A.i)(o),...o.recovered_when,...a.map(({criterion:h})=>h)].flatMap(({subject:h})=>h.
kind==="gauge"?h.gauge:[]),d=Hn(t).filter(h=>h.kind==="container").flatMap(({project:h})=>h).map(h=>({...h,bystander:!0})),f=o.scan?[]:[...n.relays.byName.values()].flatMap(h=>h.gauges());return{experiment:o,
probes:[...o.probes,...(0,un.CI)(o),...i.probes,...f,..._l(t,l)],stopConditions:a,fixtures:[...new Set(t.flatMap(li))],containers:{members:[...d,...n.members],docker:(0,q.uv)(s)},notes:n.relays.notes,
findDependencies:n.relays.findDependencies,checkCommands:n.checkCommands,lifetime:Jn(o)}}const Zl=[126,127],ql=500;class Xn{clock;execContext;cut;runs=[];constructor(t,e,n){this.clock=t,this.execContext=
e,this.cut=n}async inBaseline(t,e){this.runs.push(await this.runFor(e,t,"baseline",this.cut))}async underEach(t,e,n){let s=t;const i=({appliedAt:r,window:a})=>r!==void 0&&a?.end===1/0;do{const r=await this.
run(e,"during",n);if(this.runs.push(r),s=s.filter(a=>!(0,We.Ab)(r,a)),r.status!=="passed"||s.length===0)return}while(await this.clock.eventually(()=>s.some(i),{within:1/0,every:10,signal:n}))}async untilItPasses(t,e,n){
let s;for(;!n.aborted;){const i=await this.runFor(e,t,"after",n);if(n.aborted||(s&&this.runs.splice(this.runs.indexOf(s),1),this.runs.push(i),i.status==="passed"))return;s=i,await this.clock.pause(ql,
n)}}async audit(t,e){this.runs.push({...await this.runFor(e,t,"after",this.cut),audit:!0})}async runFor(t,e,n,s){const i=new V.DK(s),r=this.clock.after(t,()=>i.close());try{return await this.run(e,n,i.
signal)}finally{r(),i.close()}}async run({name:t,run:e},n,s){const i=this.clock.now(),r=this.execContext.launch(e,this.execContext.forChecks,"check"),a=await(0,V.Wh)(r.exited,s).catch(()=>{}),c=this.clock.
now();let l=a===0?"passed":"failed";return a===void 0?l=this.cut.aborted?"interrupted":"timed_out":Zl.includes(a)&&(l="not_started"),await r.stop(a===void 0?300:0),{name:t,phase:n,start:i,end:c,status:l,
exit_code:a,output:r.output()}}}const td=250;async function Si({observer:o,clock:t,runtime:e}){o.hold(!0),await t.pause(td,e.scope.signal)}async function Mi({experiment:o,clock:t,runtime:e},n){const s=new Xn(
t,e.execContext,e.scope.signal),i=Math.max(o.duration,o.recovery_timeout);for(const r of(0,A.Jr)(o,"after"))await s.audit(r,i);return{...n,checks:[...n.checks,...s.runs]}}async function ed(o,t){const{
experiment:e,observer:n,runtime:s}=o;if((0,A.Jr)(e,"after").length===0&&n.verifiers.size===0||(0,qe.A)(e,t)?.state!=="done"||t.interruptions.length>0)return t;await Si(o);const r=await n.readBack(s.scope.
signal);return Mi(o,{...t,verifications:r})}async function Oi(o,t){await o.measureAfter(t);const e=await o.snapshot();return(0,A.Jr)(o.experiment,"after").length>0&&await Si(o),Mi(o,e)}var _t=v(23689);
const Ti=.1,Ns=.5,nd=8,sd=/(^|[^a-z])((log|sign)[-_ ]?(in|on|out|off|up)|register)\b/i,_n=o=>/^2\d\d$/.test(o),Cs=({slices:o,successes:t,misdirected:e=[]},n)=>[...(0,lt.RK)((0,lt.TL)(o,n))].filter(([s])=>e.
includes(s)||t.includes(s)).filter(([s])=>_n(s)||(0,_t.N6)(s)).sort((s,i)=>i[1]-s[1]),Qn=(o,t=()=>!0)=>(0,yt.X5)(o,([e,n])=>t(e)?n:0),En=(o,t)=>Qn(o,t)/Qn(o);function od(o){const e=o.map(([c])=>c).filter(
_t.N6).map(_t.Z5),n=c=>e.indexOf((0,_t.Z5)(c))!==e.lastIndexOf((0,_t.Z5)(c)),s=o.map(([c,l])=>[n(c)?(0,_t.Z5)(c):c,l]),r=o.filter(([c,l])=>l===1&&(0,_t.N6)(c)&&!n(c)).length>Math.max(1,Ti*Qn(o)),a=En(
o,_t.oR)>Ns;return c=>_n(c)?En(o,_n):(0,_t.oR)(c)&&!a?0:r?1:En(s,l=>(0,_t.N6)(l)&&(0,_t.ic)(l,c))}function rd(o,t){if(!o.probe.judgesRedirects||!o.successes.some(_t.N6))return o;const e=Cs(o,(0,lt.ee)(
t,"baseline"));if(e.length===0)return o;const n=od(e),i=o.successes.filter(h=>_n(h)||(0,_t.N6)(h)).filter(h=>n(h)<Ti),r=i.filter(h=>n(h)===0),a=i.filter(h=>!r.includes(h)),c=t.faults.flatMap(({window:h})=>{
const p=a.length>0?Cs(o,h):[],m=a.find(y=>En(p,g=>g===y)>Ns);return h&&m&&Qn(p)>=nd?{...h,outcome:m}:[]});if(r.length+c.length===0)return o;const l=o.slices.map(h=>{const p=c.filter(({start:y,end:g})=>y<=
h.start&&h.start<g),m=[...new Set([...r,...p.map(({outcome:y})=>y)])];return{...h,errors:h.errors+(0,yt.X5)(m,y=>h.outcomes.get(y)??0),late:h.late.filter(({outcome:y})=>!m.includes(y))}}),u=[...r,...c.
map(({outcome:h})=>h)],d=[...new Set([...o.failures,...u])],f=o.successes.filter(h=>!d.includes(h));return{...o,slices:l,successes:f,failures:d,misdirected:u}}const ad=o=>({...o,requests:o.requests.map(
t=>rd(t,o))}),cd=[{leadsThere:_t.yP,place:"a login",remedy:"Log in, with `headers` or a flow's `login`. A scan takes --header 'Cookie: \u2026'."},{leadsThere:_t.hE,place:"an error page",remedy:"Check \
the request, and read the service's log."},{leadsThere:_t.OE,place:"another address",remedy:"Probe the URL that it leads to."}];function ld(o,t){const e=cd.find(({leadsThere:s})=>En(t,s)>Ns),[n]=t.find(
([s])=>e?.leadsThere(s))??[];if(!(!e||n===void 0))return new O.Nj(`${o} is only sent on to ${e.place} (${(0,yt.Lz)(n)}), which shows nothing of the service. ${O.Dw}`,`${e.remedy} If this redirect is t\
he work to be tested, say so with \`expect: { status: ${n.slice(0,3)} }\`.`,{verdict:"inconclusive"})}function dd({probes:o},t){const[e]=o.flatMap(n=>{const s=t.requests.find(i=>i.probe.name===n.name);
return n.kind!=="request"||!s?[]:(n.steps??[n]).flatMap(({name:i,expectsStatus:r},a)=>{if(r||sd.test(n.path??i))return[];const c=n.steps?`The step ${i} of ${n.name}`:`The probe ${i}`;return ld(c,Cs(s.
steps?.[a]??s,(0,lt.ee)(t,"baseline")))??[]})});return e}const ud=.5,en=o=>new O.Nj(`${o} ${O.Dw}`,"The service must be healthy without faults before it can be judged with them.",{kind:"retryable",verdict:"\
inconclusive"});function Rs({requests:o}){return o.filter(({successes:t})=>t.length===0).map(({probe:t,slices:e,examples:n})=>{const[s]=e.findLast(({count:r})=>r>0)?.outcomes.keys()??[],i=n.findLast(r=>r.
outcome===s);return`${t.name}: ${s?(0,yt.Lz)(s):"no answer"}${i?`, "${i.text}"`:""}`})}function hd({probes:o},{requests:t}){const e=t.find(({successes:r})=>r.length===0),n=o.find(({name:r})=>r===e?.probe.
name),[s=""]=e?.slices.findLast(({count:r})=>r>0)?.outcomes.keys()??[],[i]=n?.kind==="request"?(0,dn.Nu)(n):[];return i&&/^$|ECONNREFUSED/.test(s)?`port ${i.port}`:e?`${e.probe.name} to succeed${s&&` \
(${(0,yt.Lz)(s)})`}`:"the dependencies"}const fd=({requests:o})=>o.every(({successes:t,failures:e})=>t.length>0||e.some(n=>/(^|: )[234]\d\d\b/.test(n)));function Ei({scan:o,background:t},e){return fd(
e)?o?"It answers, but not with a success. Check the URL. Send a token or a cookie with --header 'Name: value', or log in with a flow in the file that `chaos-action template --type scan` writes.":"It a\
nswers, but not as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures.":t.length>0?"Check the URL's port against the service's log, and that its dependenci\
es are running.":o?"Start it first, or give its start command or Compose file. Check the URL too.":"Start it before the experiment or under `background`, and check the probe's address."}function Ai(o){
const[t]=(0,ge.d_)(o);return!t||o.faults.some(({beganAt:n})=>n!==void 0)?void 0:t.time<((0,lt.ee)(o,"baseline")?.start??1/0)?new O.Nj(t.message,"Run it by hand to see why."):en(t.message.replace(/\.?$/,
"."))}function pd(o,t){const e=t.checks.find(({status:i})=>i!=="passed");if(e)return en(`Without any fault, the check "${e.name}" ${(0,We.cn)(e)}.`);for(const i of(0,yt.VI)(o,t)){const{name:r}=i.probe,
a=(0,lt.TL)(i.slices,(0,lt.ee)(t,"baseline")),{count:c,errors:l}=(0,Gt.oR)(a);if(c===0)return en(`The probe ${r} got no sample in the baseline: lengthen \`baseline\`.`);if(l/c>ud)return en(`Most reque\
sts of ${r} fail without any fault (${(0,yt.ng)(i,a)}).`)}const n=dd(o,t);if(n)return n;const s=(0,A.i)(o).filter(({subject:i,bound:r})=>i.kind==="request"&&r.times===void 0).filter(i=>!(0,Ae.I3)(i)).
map(i=>(0,Mn.PO)(i,{experiment:o,history:t},"baseline")).find(({status:i})=>i==="missed");return s&&en(`The baseline already misses "${s.text}" (${(0,Mn.kr)(s,t,"baseline")}).`)}var md=v(61575),Zn=v(32751);
const wd=10,gd=3600,Ii=200,yd=150,vd=o=>Math.max(Ii,Math.min(o/wd,1e3),o/gd);class $d{planned;stage;trial;history;abrupt;steps;applied=[];finished=Promise.resolve();constructor(t,e,n,s){this.planned=t,
this.stage=n,this.trial=s;const i=t.sitePlans.map(({plan:u})=>u),r=i.flatMap(u=>u.victims??[]),a=n.processes.filter(({id:u})=>r.includes(u)).map(({name:u})=>u);this.abrupt=i.some(u=>u.abrupt),this.steps=
t.sitePlans.flatMap(({site:u,operations:d})=>d.map(({operation:f})=>({operation:f,site:{label:u.label,readings:[]}})));const c=this.steps.map(({site:u})=>u),l=t.fault.name===void 0?e:`"${e}"`;this.history=
{name:e,label:l,...i[0]?.traits,sites:c,undo:"done",indirect:t.fault.indirect,ends:[...a,...t.fault.ends??[]]}}async inject(t){const{history:e}=this,{observer:n}=this.stage,s=n.mark();e.beganAt=s,e.undo=
"unknown";const i=this.steps.map(({operation:c})=>this.apply(c)),r=Promise.all(i).then(c=>{if(!c.some(Boolean))return;const l={start:this.abrupt?s:n.mark(),end:1/0};e.appliedAt=this.abrupt?this.stage.
clock.now():l.start,e.window=l,(0,V.eG)(t,()=>{l.end=n.markLifting()})}),a=this.steps.map(async({site:c},l)=>this.hold(await i[l],c,t));this.finished=Promise.all([r,...a,r.then(()=>this.restart(t))]).
then(()=>{e.removedAt=n.mark(),e.undo==="unknown"&&(e.undo="done")}),await r}async undone(){await this.finished}async release(){for(const t of this.applied.splice(0))await t.release?.()}async restart(t){
const{command:e,restarts:n}=this.planned.fault,s=this.stage.commands.find(({process:r})=>r.name===e);if(!n||!s||!this.history.window)return;const i=()=>s.programs().length===0;await this.stage.clock.eventually(
i,{within:1/0,every:50,signal:t})&&await this.stage.startAgain([s]).catch(this.trial.end)}async apply(t){try{return this.trial.signal.throwIfAborted(),await t.apply(this.planned.fault.duration+bi._p,this.
trial.signal)}catch(e){e instanceof Zn.Q&&(this.history.undo="failed"),this.trial.end(e);return}}async hold(t,e,n){if(t){this.applied.push(t),await this.read(t,e,n).catch(this.trial.end);try{await t.undo()}catch(s){
this.history.undo="failed",this.trial.end(s)}}}async read(t,{readings:e},n){const{clock:s}=this.stage;let i=!1;const r=async()=>{if(this.history.once&&e.some(({state:u})=>u==="on"))return;const c=s.now(),
l=await t.evidence?.().catch(u=>({state:"unknown",text:(0,O.bD)(u)}));l&&!i&&e.push({time:c,...l})};for(await s.pause(Ii,n);!n.aborted;)await(0,V.Wh)(r(),n).catch(c=>{n.aborted||this.trial.end(c)}),await s.
pause(vd(this.planned.fault.duration),n);const a=r();await(0,V.Wh)(a,this.trial.signal).catch(()=>s.atMost(yd,a)),i=!0}}const ji=100,bd=2e3;function kd({fault:{name:o,type:t}},e,n){return o!==void 0?o:
n.filter(({fault:s})=>s.type===t).length>1?`${t} (fault ${e+1})`:t}async function An(o,t){const{faults:e}=t,{clock:n,runtime:s}=o,i=new V.DK(s.scope.signal),r=e.map((d,f)=>new $d(d,kd(d,f,e),o,i)),a=new Xn(
n,s.execContext,i.signal),c={scope:i,began:n.now(),phases:[],faults:r.map(({history:d})=>d),checks:a.runs};o.trial=c,o.observer.hold(!1),(t.send??t.beginsIdle)&&await Ps(o,i.signal),await i.attempt(()=>Sd(
o,c,r,a,t)),t.isFinal||o.observer.hold(!1),i.errors.every(({verdict:d})=>d==="failed"||d==="inconclusive")&&c.faults.some(({window:d})=>d)&&(t.isFinal||(await s.scope.attempt(()=>Md(o,c,a,t)),await xd(
o,c,t)),t.linger&&await s.scope.attempt(t.linger)),s.scope.signal.aborted||await Promise.all(r.map(d=>d.release().catch(s.scope.end))),i.close();const u=await o.snapshot();return o.use?.addTo(u)??u}async function Ps({
observer:o,experiment:t,clock:e},n){o.hold(!0,t.probes);const s=o.requests.filter(({probe:i})=>t.probes.some(({name:r})=>r===i.name));await e.eventually(()=>(0,lt.Is)({requests:s},1/0),{within:1/0,every:10,
signal:n})}async function xd(o,t,{brief:e}){const{clock:n,observer:s,runtime:i}=o,r=(0,lt.ee)(t,"during")?.end??0,a=e&&!o.hasEnded?Math.max(0,...s.requests.map(({probe:l})=>l.timeout)):0,c={within:bd+
a,signal:i.scope.signal};await n.eventually(()=>(0,lt.Is)(s,r),c)}async function Sd(o,t,e,n,{duration:s,isDecided:i,endsAtCrash:r,send:a}){const{clock:c,observer:l,experiment:u}=o,{scope:d}=t;if(t.faults.
some(({takesPods:b})=>b)&&(0,md.r)(o.history())===0)throw en("No pod of the target is Ready.");const f=Math.min(...e.map(({planned:b})=>b.fault.start_after));f>0&&await c.pause(f,d.signal),d.signal.throwIfAborted();
const h=new V.DK(d.signal),p=e.map(b=>({injector:b,on:new V.DK(h.signal),...b.planned.fault})),m=p.filter(({start_after:b})=>b===f);let y,g=Promise.resolve();(0,V.eG)(h.signal,()=>{y&&(y.end=l.markLifting())});
try{m.some(({injector:K})=>K.abrupt)&&(y=o.open("during")),await(0,V.Wh)(Promise.all(m.map(({injector:K,on:D})=>K.inject(D.signal))),d.signal),y??=o.open("during"),a||l.hold(!1),o.announce("during",s-
f);const b=(K,D)=>(0,V.eG)(h.signal,c.after(K-f,D));for(const{injector:K,on:D,start_after:L,duration:J}of p)L>f&&b(L,()=>{K.inject(D.signal).catch(d.end)}),L+J<s&&b(L+J,()=>D.close());const S=(0,A.Jr)(
u,"during");g=Promise.all(S.map(K=>n.underEach(t.faults,K,h.signal).catch(d.end))),S.length>0&&u.probes.length===0&&g.then(()=>h.close());const $={within:s-f,every:ji,signal:h.signal},k=()=>r===!0&&o.
hasEnded;let E=!1;a?.(h.signal).then(()=>E=!0,d.end);const G=()=>k()||E||i?.(o.history())===!0;i??a?await c.eventually(G,$):await c.pause($.within,h.signal),y.whole=!d.signal.aborted}finally{h.close(),
await Promise.all([g,...e.map(b=>b.undone())])}}async function Md(o,t,e,{duration:n,brief:s,endsAtCrash:i}){const{experiment:r,clock:a,runtime:c}=o,l=!s&&!t.scope.signal.aborted,u=o.enter("recovery"),
d=new V.DK(c.scope.signal),f=(0,We.Fv)(r).map(m=>e.untilItPasses(m,n,d.signal).catch(c.scope.end));function h({state:m,after:y}){const g=(0,lt.ee)(t,"after")!==void 0,b=m==="watching"||m==="done",S=b&&
l&&y.end>y.start;u.end=b?y.start:1/0,t.phases=[...t.phases.filter(({name:$})=>$!=="after"),...S?[{name:"after",...y}]:[]],S&&!g&&o.announce("after",Math.max(0,y.end-a.now())),g&&!S&&o.announce("recove\
ry")}function p(){const m=(0,qe.A)(r,o.history());return!m||i&&o.hasEnded?!0:(h(m),m.state!=="lagging"&&(m.state!=="watching"||!l))}try{await a.eventually(p,{within:1/0,every:ji,signal:d.signal})}finally{
d.close(),await Promise.all(f)}}var xe=v(63176);const Od=20,In={least:1e3,most:1e4},Td=3e3,Ed=5,Ad=400,Id=5,Ds=250;function jd({fault:o,sitePlans:t}){const e=t.flatMap(({operations:n})=>n.flatMap(({operation:s})=>s.
traffic??[]));if(!(o.indirect||e.length===0))return async()=>(await Promise.all(e.map(n=>n()))).reduce((n,s)=>n+s,0)}class Ld{stage;counters;hasKillFault;hasNonDelayFault;uses=[];sinceBaseline;hasExplained=!1;constructor(t,e){
this.stage=t,this.counters=e.map(jd),this.hasKillFault=e.some(({sitePlans:n})=>n.some(({plan:s})=>s.victims)),this.hasNonDelayFault=e.some(({fault:n})=>!n.demand.latency)}async overBaseline(t,e){const n=this.
counters.some(Boolean),{clock:s,experiment:i}=this.stage,r=new AbortController,a=[],c=Math.max(Ad,i.baseline/Ed),l=async()=>{for(;n&&!r.signal.aborted;){const d=await this.over(()=>s.pause(c,r.signal));
r.signal.aborted||a.push(d)}},u=await this.over(async()=>{const d=Promise.all([t(),e&&n&&this.stage.wait(In.least)]);await Promise.all([d.finally(()=>r.abort()),l()])});this.uses=u.map((d,f)=>{if(!d||
"error"in d)return d&&{probed:d,paused:[]};const h=a.flatMap(p=>p[f]??[]).filter(p=>"count"in p);return{probed:{...d,isUneven:(0,xe.WJ)(d,h)},paused:[]}}),this.rate===1/0&&(this.sinceBaseline=await this.
begin()),this.hasNonDelayFault&&await this.pauseBriefly(),this.hasKillFault&&await this.explain(this.uses)&&await this.stage.wait(Ds)}async addTo(t){const{experiment:e,runtime:n}=this.stage,s=t.faults.
map((c,l)=>({...c,use:this.uses[l]})),i={...t,faults:s};if(t.interruptions.length>0||s.some(({window:c})=>!c))return i;const r=s.filter(c=>(0,xe.cd)(c,e,i)).map(({use:c})=>c),a=((0,lt.ee)(t,"during")?.
end??0)+e.recovery_timeout;return await n.scope.attempt(async()=>{if(!this.sinceBaseline)return void await this.explain(r,a);for(const[c,l]of(await this.sinceBaseline()).entries()){const u=this.uses[c];
u&&l&&"count"in l&&(u.lately=l)}}),i}get rate(){return(0,xe.PG)(this.stage.experiment,this.stage.history())}async pauseBriefly(){const t=i=>{const r=i&&(0,xe.uR)(i,this.rate);return r!==void 0&&!r.isUneven&&
(0,xe.MK)(r)>=Id};if(!this.uses.some(t))return;const e=await this.withoutProbes(()=>this.count(In.least)),n=await this.count(Ds),s=e.map((i,r)=>{const a=n[r];return t(this.uses[r])&&a&&"count"in a&&a.
count>0?i:void 0});this.note(s,(i,r)=>i.paused.push(r))}async explain(t,e=0){const{clock:n,experiment:s}=this.stage,{rate:i}=this,r=()=>t.flatMap(f=>(f&&(0,xe.uR)(f,i))??[]);if(this.hasExplained||r().
length===0)return!1;this.hasExplained=!0;const a=1e3*Od/Math.min(...r().map(xe.MK)),c=Math.max(In.least,Math.min(a,In.most,s.baseline)),l=r().some(f=>f.isUneven),u=l?In.most:c,d=f=>f?.lately&&(0,xe.uR)(
f,i)&&(0,xe.t9)(f.lately,i);do this.note(await this.count(u),(f,h)=>Object.assign(f,{lately:h,paused:[]}));while(!l&&t.some(d)&&n.now()<e);return await this.withoutProbes(async()=>{for(let f=0;f<Td&&r().
length>0;f+=u)this.note(await this.count(u),(h,p)=>h.paused.push(p))}),!0}async withoutProbes(t){const{observer:e}=this.stage;e.hold(!0);try{return await this.stage.wait(Ds),await t()}finally{e.hold(!1)}}note(t,e){
for(const[n,s]of t.entries()){const i=this.uses[n];!i||!s||!(0,xe.uR)(i,this.rate)||("count"in s?e(i,s):i.uncounted=s.error)}}count(t){return this.over(()=>this.stage.wait(t))}async over(t){const e=await this.
begin();return await t(),e()}async begin(){const{clock:t,runtime:e}=this.stage,n=()=>{const r=this.counters.map(async a=>a?.().catch(c=>(0,O.bD)(c)));return(0,V.Wh)(Promise.all(r),e.scope.signal)},s=await n(),
i=t.now();return async()=>(await n()).map((r,a)=>{const c=s[a];if(typeof r=="number"&&typeof c=="number")return{count:r-c,length:t.now()-i};const l=[c,r].find(u=>typeof u=="string");return l===void 0?
void 0:{error:l.replace(/\.$/,"")}})}}async function Li(o,t,e=!1){const{scope:n}=o.runtime;let s;return await n.attempt(async()=>{if(s=await(0,V.Wh)(t(),n.signal),!s)return n.close();o.use=new Ld(o,s),
await o.use.overBaseline(()=>o.measureBaseline(),e)}),s}async function Nd(o,t){let e=await An(o,{faults:t,duration:o.experiment.duration});return await o.runtime.scope.attempt(async()=>{e=await ed(o,e)}),
e}async function Ni(o,t,e){const n=await o.close(),s=t.map(r=>li(r).some(a=>n.includes(a))),i=e.faults.map((r,a)=>s[a]?{...r,undo:"failed"}:r);return{...e,faults:i}}function Cd(o,t){const e=t.filter(n=>!o.
interruptions.some(({message:s})=>s===n.message));return{...o,interruptions:[...o.interruptions,...e.map(n=>n.interruption)]}}var hn=v(45019),Ci=v(1369),Fs=v(33852),Rd=v(63519);const Pd=["error_rate",
"latency_p50","latency_p95","latency_p99"],Ri=240,Dd=250;function Fd(o,t){const e=(0,lt.TL)(o.slices,t),{count:n,errors:s,timeouts:i,sum:r,max:a}=(0,Gt.oR)(e);if(n===0)return;const{rate:c}=(0,yt._5)(o,
t),l=(0,yt.SH)(e),u=Pd.flatMap(f=>{const h=(0,Ci.j)(f,l,c);return h?[{metric:f,...h}]:[]}),[d]=(0,yt.xM)(o,e);return{samples:n,errors:s,timeouts:i,...Object.fromEntries(u.map(({metric:f,value:h})=>[f,
h])),throughput:c*(n-s)/n,latency_avg:r/n,latency_max:a,intervals:Object.fromEntries(u.map(({metric:f,interval:h})=>[f,h])),top_error:d&&(0,yt.Lz)(d[0]),outcomes:Object.fromEntries((0,lt.RK)(e))}}function Bd({
probe:o,slices:t},{now:e,phases:n,faults:s}){const i=(0,lt.ee)({phases:n},"ready")?.end??n[0]?.start??0,r=Math.max(Dd,(e-(n[0]?.start??0))/Ri,(0,Fs.a8)(o.rate)/3)-lt.$9/2,a=[...n.map(({start:l})=>l),...s.
flatMap(({beganAt:l})=>l??[])],c=[];for(const l of t.filter(({start:u,count:d})=>u>=i&&d>0)){const u=c.at(-1);u&&l.start<u.time+r&&!a.some(f=>u.time<f&&f<=l.start)?u.slices.push(l):c.push({time:l.start,
slices:[l]})}return c.map(({time:l,slices:u})=>{const d=(0,Gt.oR)(u);return{time:l,error_rate:d.errors/d.count,latency_p50:(0,Gt.YV)(d,.5),latency_p95:(0,Gt.YV)(d,.95)}})}function Ud({failures:o,examples:t},e){
const n=(0,lt.ee)(e,"baseline"),s=t.filter(({time:i})=>i>=(n?.start??0));return o.flatMap(i=>{const r=s.filter(c=>c.outcome===i),a=r.find(({time:c})=>c>=e.began)??r.at(-1);return a?{outcome:i,text:a.text}:
[]})}function qn(o,t){return o.requests.map(e=>{const{name:n,type:s}=e.probe,i=t.get(n),r=(a,c=e)=>{const l=(0,lt.ee)(o,a);return l&&Fd(c,l)};return{name:n,type:s,recovery_time:Number.isFinite(i)?i:void 0,
lag_p99:(0,Gt.YV)(e.lag,.99),...(0,hn.bq)(a=>r(a)),steps:e.steps?.map(a=>({name:a.probe.name,...(0,hn.bq)(c=>r(c,a))})),verify:(0,Rd.hR)(n,o),recovery:r("recovery"),failures:e.failures,examples:Ud(e,o),
timeline:Bd(e,o)}})}function Wd(o){const t=o.requests.map(({slices:e})=>(0,Gt.oR)(e.filter(({end:n,max:s})=>n+s>o.now-1e3))).filter(({count:e})=>e>0);return t.length===0?{}:{latency:Math.max(...t.map(
e=>(0,Gt.YV)(e,.95))),errorRate:Math.max(...t.map(({errors:e,count:n})=>e/n))}}function Hd(o,t){const e=hi.CH.flatMap(r=>{const a=(0,ce.R1)(o,t,r).filter(ce.V2),c={samples:a.length,...(0,ce.nx)(a),avg:(0,ce.
pQ)(a)};return a.length>0?[[r,c]]:[]}),n=o.samples.filter(ce.V2).filter(({time:r})=>r>=(t[0]?.start??0)),s=Math.ceil(n.length/Ri),i=n.flatMap(({time:r},a)=>a%s?[]:{time:r,...(0,ce.nx)(n.slice(a,a+s))});
return{name:o.gauge.name,unit:o.gauge.unit,...Object.fromEntries(e),timeline:i}}var ve=v(21579);function Pi(o,t,e){const{name:n,kind:s,exits:i,restarts:r,output:a}=o,c=(0,ge.r$)(o,t),l=c??i.at(-1);return{
name:n,kind:s,exit_code:l?.code,ended_at:l?.time,exits:i.map(({time:u})=>u),restarts:r.length,crashed:c!==void 0,error:c?.error,output:c?.excerpt||(0,ve.lS)(a),log:e}}function Bs(o,t){const e=(0,hn.bq)(
n=>{const s=(0,We.ky)(t,o,n).at(-1);return s&&{status:s.status,exit_code:s.exit_code,duration:s.end-s.start,output:s.output}});return{name:o,...e}}function Di(o,{recoveryTimes:t,...e},n){const s=e.criteria.
flatMap(({check:i})=>i??[]);return{...e,faults:o.faults.map(i=>({...(0,On.ls)(i),removed:i.undo==="done",...i.window&&{start:i.beganAt,end:i.removedAt}})),phases:o.phases.map(({name:i,start:r,end:a})=>({
name:i,start:r,end:a})),probes:qn(o,t),metrics:o.gauges.map(i=>Hd(i,o.phases)),checks:s.map(i=>Bs(i,o)),processes:o.processes.map((i,r)=>Pi(i,o,n[r]))}}function Gd({mode:o},{scan:t},e,n){const[s,...i]=e?.
violations??[],r=(0,pe.QZ)([s?"blocked":"planned",...n.map(f=>f.verdict)]),a=n.map(f=>f.interruption),c=a.find(f=>f.verdict===r),u=o==="authorize"?"The policy allows it.":`${t?"The policy allows a sca\
n, and will judge each trial once its dependency is found.":"The policy allows it and its targets are ready."} Nothing was run.`,d=s&&s.message+(i.length>0?` (and ${i.length} more)`:"");return{verdict:r,
reason:c?.message??d??u,error:c&&{message:c.message,hint:c.hint,kind:c.kind},warnings:Vn(a,c)}}function Kd(o){const t=[...o.range?.required?[{text:o.range.required.text,status:"inconclusive"}]:[],...o.
success_criteria.map(({text:e,subject:n})=>({text:e,status:n?"inconclusive":"manual"})),...(0,A.MP)(o).map(({name:e})=>({text:(0,A.Zm)(e),verify:e,status:"inconclusive"})),...(0,A.Ji)(o).map(({name:e})=>({
text:e,check:e,status:"inconclusive"}))];return{phases:[],probes:[],metrics:[],checks:[],processes:[],criteria:t}}function Us(o,{request:t,authorizer:e},{decision:n,planned:s,provision:i,measured:r,warnings:a},c){
const{name:l,file:u,line:d,description:f,target:h}=o,{source:p,digest:m}=(0,At.cu)(e.policy),y=(s??o.faults.map(b=>({fault:b,sitePlans:[]}))).map(Zc),g=r??{...Gd(t,o,n,c),...Kd(o)};return{name:l,file:u,
line:d,description:f,environment:n?.environment??t.environment??h.environment??"unknown",...g,policy:n?.policy??{source:p,digest:m,decision:"undecided",environments:[],approvals:[],pending:[]},violations:n?.
violations??[],provision:i,faults:y.map((b,S)=>({...b,...r?.faults[S]})),warnings:[...a,...g.warnings]}}const Fi=(o,t,e)=>({...o,verdict:t,reason:`Not run, because ${e}.`,skipped:!0,faults:[],criteria:[]}),
Bi=o=>t=>{t.type==="progress"?o({...t,left:void 0}):(t.type!=="phase"||["preflight","setup"].includes(t.phase))&&o(t)},Vd=o=>Bi(t=>{(t.type!=="progress"||t.phase==="ready")&&o(t)});var zd=v(48584),ue=v(
42528);const Yd=`others() {
  cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$
  ${(0,ue.X9)("$1")}
}
( (trap '' TERM; read -r _ <&3; kill -TERM $(others $2) 0; sleep 0.5; kill -KILL $(others $2) 0) >/dev/null 2>&1 & )
${(0,ue.ef)("$2")}
exec sh -ec "$1" 2>&1 3<&-`,Jd=4e3;function Xd(o,{cwd:t,env:e},n){return process.platform==="win32"?(0,I.spawn)(o,{cwd:t,env:e,shell:!0,stdio:["ignore","pipe","pipe"]}):(0,I.spawn)("sh",["-c",Yd,"sh",
o,n],{cwd:t,env:e,detached:!0,stdio:["ignore","pipe","pipe","pipe"]})}function _d([o="",...t],e,{cwd:n,env:s},i){const r=(0,I.spawn)(o,[...t,"setsid","sh","-s"],{cwd:n,env:s,detached:!0}),a=[`cd ${(0,Lt.
hD)(n)} || exit`,...(0,Lt.v1)(s),(0,ue.ef)(i),`exec sh -ec ${(0,Lt.hD)(e)} 2>&1 </dev/null`];return r.stdin.on("error",()=>{}).end(`${a.join(`
`)}
`),r}function Ui(o,{cwd:t,env:e,mask:n},s){const i=process.platform!=="win32",r={cwd:t,env:(0,zd.Sw)(e)},a=(0,ue.e0)(),c=s?_d(s,o,r,a):Xd(o,r,a),l=new ve.Re(n,ne.ml.now);for(const k of[c.stdout,c.stderr])
k?.setEncoding("utf8").on("data",l.add);const u=new Promise(k=>c.stdout?.on("close",k)),d=new Promise(k=>{c.on("error",E=>{l.add(E.message),k(127)}),c.on("exit",(E,G)=>k(E??128+(G?ut.constants.signals[G]:
0)))}).then(k=>(0,ne.Tu)(50,u).then(()=>k)),{pid:f}=c,h=(0,xt.xr)(f??0)?.born??0,p=()=>(0,xt.X9)().filter(k=>k.born>=h),m=()=>f&&((0,xt.xr)(f)?.born??h)===h?f:void 0,y=()=>(0,ue.VD)(p(),a,m()),g=new Map,
b=k=>{const E=p(),G=m(),K=E.filter(({session:J})=>J===G).map(({group:J})=>J),D=new Set(s||!G?[]:[...K,G]);for(const J of(0,ue.VD)(E,a,G))J.session!==G&&g.set(J.pid,J.born);const L=E.filter(J=>g.get(J.
pid)===J.born).map(J=>J.pid);for(const J of[...L,...[...D].map(Pt=>i?-Pt:Pt)])try{process.kill(J,k)}catch{}return L},S=async k=>{if(k>0){const E=b("SIGTERM"),G=(0,ne.u4)(()=>!E.some(xt.xr),{within:k,every:20});
await(0,ne.Tu)(k,Promise.all([d,u,G]))}await(0,ne.u4)(()=>b("SIGKILL").length===0,{within:500,every:20}),await(0,ne.Tu)(500,d);for(const E of c.stdio)E?.destroy();c.unref()};let $;return{pid:f,processes:y,
exited:d,output:()=>l.end(Jd),recent:k=>l.recent(k),log:()=>l.all(),stop:k=>$??=S(k)}}var ts=v(86103);class He extends O.Nj{why;constructor(t){super(`The service cannot run in the sandbox, since ${t}.`,
"Run the scan with --no-sandbox."),this.why=t}}class Wi{privileges;original;onDial;isUp=!1;opened;constructor(t,e){this.privileges=t,this.original=e}get gateway(){if(!this.opened)throw new Error("the \
sandbox is not open");return this.opened}async open(t,{cwd:e,env:n},s){const{privileges:i}=this,r=this.original?.opened?.id,a=[e,"/var/tmp",n.HOME,n.TMPDIR,n.XDG_RUNTIME_DIR].flatMap(S=>S??[]),c=r===void 0?
void 0:{original:r,folders:a},l={dialled:async S=>this.onDial?.(S).catch($=>{this.isUp&&s($)}),lost:S=>{this.isUp&&s(new O.Nj(`The scan's sandbox has failed: ${S}.`,"Run it again, or with --no-sandbox\
."))}},{remote:u,ready:d}=Xo("gateway",l,s);this.opened=u,await d;const f={unshare:[...i.unshare,...ts.dK,...c?["--ipc"]:[]],script:(0,qt.vw)("sandbox.js"),env:(0,ts.kL)(n)},{init:h,keeper:p}=await u.
open(f,t,c).catch(S=>{throw new He(`it could not be made (${(0,O.bD)(S)})`)});this.isUp=!0;const m=`/proc/${h}/ns`,y=`/proc/${h}/root/proc/${p}/ns`,g=[`--mount=${y}/mnt`,`--net=${y}/net`,...c?[`--ipc=${m}\
/ipc`]:[]];return{launchers:{service:i.enter(h,[`--pid=${m}/pid`,...g]),check:i.enter(h,[`--pid=${m}/pid`,`--mount=${m}/mnt`])},outerPortOf:c&&u.outerPortOf}}async close(){this.isUp=!1,this.onDial=void 0,
await this.opened?.close()}}const Qd=/EADDRINUSE|(already|is) in use|already running on port/i,Zd=new RegExp(`^(_|PWD|OLDPWD|SHLVL|${ue.l6})=`),Ws=({pid:o})=>(0,xt.Wi)(()=>{const t=e=>(0,B.readFileSync)(
`/proc/${o}/${e}`,"utf8");return{cwd:(0,B.readlinkSync)(`/proc/${o}/cwd`),line:t("cmdline"),variables:t("environ").split("\0")}});function qd(o,t){const e=[];let n=(0,B.realpathSync)(t);for(const s of o.
split(/[;&\n]/)){const i=s.replace(/^\s*exec |\s\d?>.*|\|.*/g,"").match(/\S+/g)??[],[r="",a=""]=i;if(/^(export|source|\.|\w+=.*)$/.test(r))break;r==="cd"?n=(0,C.resolve)(n,a):r&&e.push({cwd:n,words:i})}
return e}function tu(o,{cwd:t,words:e}){const n=Ws(o);if(n?.cwd!==t)return!1;const s=([r="",...a])=>[(0,C.basename)(r),...a].join(" "),i=n.line.match(/[^\s\0]+/g)??[];return[i,i.slice(1)].map(s).includes(
s(e))}function eu(o,t,e){const[n,s]=[Ws(o),Ws(t)];if(!n||n.line!==s?.line||n.cwd!==s.cwd)return!1;const i=Object.entries(e).map(([r,a])=>`${r}=${a}`);return n.variables.every(r=>i.includes(r)||s.variables.
includes(r)||Zd.test(r))}function nu(o,t){return o.split(`
`).find(e=>{const[n]=Qd.exec(e)??[];if(n===void 0)return!1;const s=[...e.matchAll(/(?:port:? |(?:\.\d+|localhost|[\]:*]|\s):)(\d{2,5})\b/gi)].map(([,i])=>Number(i));return s.length>0?s.includes(t):/address|EADDRINUSE|port/i.
test(e)})}const Hi="which is the same program";function es(o,[t],e,n){const s=t?`${t.name} (pid ${t.pid})`:"Another program";return new O.Nj(`${s} was listening at ${(0,wt.T0)(o)} already, so the prob\
es measure that and not ${e}, ${n}.`,"Stop that program, or give the service another port. To test the one that runs, leave the start command out.",{verdict:"inconclusive",excusesFailures:!0})}async function su(o,t){
const e=(0,xt.b6)([o.port],await(0,xt.dj)("self"));return es(o,e,t.map(({name:n})=>n).join(" and "),"which wants the same port")}async function ou(o,t,{env:e,cwd:n}){const s=await(0,xt.dj)("self"),i=(0,xt.
X9)(),r=o.map(a=>({address:a,holders:(0,xt.b6)([a.port],s,i)}));for(const{address:a,holders:c}of r){const l=c.flatMap(f=>[f,...(0,ue.Gw)(f,i)]),u=f=>l.some(h=>tu(h,f)),d=t.find(({run:f})=>qd(f,n).some(
u));if(d)throw es(a,c,d.name,Hi)}return a=>{const c=(0,xt.X9)();for(const{address:l,holders:u}of r)for(const{id:d,name:f,output:h}of a){const p=c.filter(({session:g})=>g===Number(d)),m=nu(h,l.port),y=p.
some(g=>u.some(b=>eu(g,b,e)));if(m!==void 0)throw es(l,u,f,`which said "${m.trim().slice(0,200)}"`);if(y)throw es(l,u,f,Hi)}}}const iu=/^(docker-)?compose\.ya?ml$/,ru=["compose","docker-compose"].flatMap(
o=>[`${o}.override.yml`,`${o}.override.yaml`]);function au(o,t){if(Array.isArray(o))return o.map(s=>(0,C.resolve)(t,s));const e=(0,C.resolve)(t,o),n=iu.test((0,C.basename)(e))?ru.map(s=>(0,C.join)((0,C.
dirname)(e),s)):[];return[e,...n.filter(s=>(0,B.existsSync)(s)).slice(0,1)]}class ns{host;program;files;constructor(t,e,n){this.host=t,this.program=e,this.files=n}static async find(t,e,n){const s=e("c\
ompose"),i={...s,argv:[...s.argv.slice(0,-2),"docker-compose"]};for(const r of[s,i]){const{status:a}=await t.exec({...r,argv:[...r.argv,"version"]});if(a===0)return new ns(t,r,n)}throw new O.Nj("Docke\
r Compose is not installed on this machine.","Install the `docker compose` plugin.")}with(t){return new ns(this.host,this.program,[...this.files,t])}command(...t){return{...this.program,argv:[...this.
program.argv,...this.files.map(e=>`--file=${e}`),...t]}}async config(...t){const{status:e,stdout:n,stderr:s}=await this.host.exec(this.command(...t,"config","--format=json"));if(e!==0)throw new O.Nj(`\
Compose cannot read ${this.files.join(", ")}: ${(0,Lt.w$)(s)}`,"Correct it, and check it with `docker compose config`.");const i=JSON.parse(n.replaceAll("$$","$"));return{services:{},volumes:{},networks:{},
secrets:{},...i}}async wholeConfig(...t){const e=await this.config(...t,"--profile=*").catch(()=>{});if(e)return e;const n=await this.config(...t);for(const s of(await this.host.read(this.command("con\
fig","--profiles"))).match(/\S+/g)??[]){const i=await this.config(...t,`--profile=${s}`).catch(()=>{});for(const r of["services","volumes","networks"])Object.assign(n[r],i?.[r])}return n}}const Gi="he\
ad -c 1024 /dev/zero",Hs=(...o)=>o.map(t=>`"${t.replaceAll('"','""')}"`).join(",");function cu(o,t,e,n){const s=(...f)=>(0,Lt.aL)(n(...f).argv),i=`com.docker.compose.project=${t}`,r=`${t}-0-empty`,a=(f,...h)=>s(
"create",`--name=${f}`,`--label=${i}`,...h.map(p=>`--mount=${p}`),r,"none"),c=(f,h="/data")=>Hs(`source=${f}`,`target=${h}`,"volume-nocopy",`volume-label=${i}`);function l({name:f,type:h,source:p,holds:m,
lower:y,missing:g}){const[b,S,$]=[`${f}-from`,`${f}-to`,`${f}-top`],k=(...le)=>s("rm","--force","--volumes",...le),E=g.map(le=>Hs("type=volume",`target=/data/${le}`,`volume-label=${i}`)),G=[a(S,c(f),...E),
`${Gi} | ${s("cp","-",`${S}:/data`)}`];if(m==="nothing")return[...G,k(S)];const K=m==="file"?"/data/file":"/data",D=Hs(`type=${h}`,`source=${p}`,`target=${K}`,"readonly"),L=a(b,h==="volume"?`${D},volu\
me-nocopy`:D),J=s("cp",`${b}:/data`,"-"),Pt=[...G,`{ ${J} || echo failed; } | ${s("cp","-",`${S}:/`)}`];if(y===void 0)return[L,...Pt,k(b,S)];const[Yt,te]=[`${f}-upper`,`${f}-work`],se={lowerdir:y,upperdir:`${e}\
/volumes/${Yt}/_data`,workdir:`${e}/volumes/${te}/_data`},St=["type=overlay","device=overlay",`o=${Object.entries(se).map(([le,Ro])=>`${le}=${Ro.replace(/[\\,:]/g,"\\$&")}`).join(",")},index=off,redir\
ect_dir=on`],oe=[`${J} | head -c 512 | ${s("cp","-",`${$}:/`)}`,s("volume","create",`--label=${i}`,...St.map(le=>`--opt=${le}`),f),...G];return[L,a($,c(Yt),c(te,"/work")),`if ! { ${oe.join(` &&
`)}; } 2>/dev/null; then`,`${k(S)} 2>/dev/null || true`,s("volume","rm","--force",f),...Pt,"fi",k(b,S,$)]}const u=o.map(f=>`(
${l(f).join(`
`)}
) & jobs="$jobs $!"`);return[...["exec >/dev/null",`${Gi} | ${s("import","-",r)}`,"jobs="],...u,'for job in $jobs; do wait "$job"; done'].join(`
`)}const lu=/^\/(run$|(dev|proc|sys)(\/|$))/,jn=(o,t)=>o!==t&&o.startsWith((0,C.join)(t,"/"));function fn(o){try{return(0,B.realpathSync)(o)}catch{return(0,C.join)(fn((0,C.dirname)(o)),(0,C.basename)(
o))}}function ss(o){if(lu.test(o))return"special";try{const t=(0,B.statSync)(o);return t.isDirectory()?"folder":t.isFile()?"file":"special"}catch(t){return(0,O.$N)(t)==="EACCES"?"folder":"nothing"}}function du(){
const o=(e,n)=>{const s=process.platform==="linux"?(0,B.readFileSync)(e,"utf8"):"";return[...new Set([...s.matchAll(n)].flatMap(([,i])=>i??[]))]},t=e=>e.replace(/\\(\d{3})/g,(n,s)=>String.fromCharCode(
parseInt(s,8)));return{mountPoints:o("/proc/self/mounts",/^\S+ (\S+)/gm).map(t),sockets:[...new Set(o("/proc/self/net/unix",/ \d+ (\/.*)$/gm).map(fn))]}}function Ki(o,t,{volumes:e}){const{type:n,source:s,
read_only:i}=o;if(n==="bind"&&s)return{type:n,source:fn(s)};const r=n==="volume"&&s?t.volumes[s]:void 0;if(!r)return;const a=e.find(({Name:d})=>d===r.name),{device:c,o:l="",type:u}=(a?a.Options:r.driver_opts)??
{};if(c&&/(^|,)r?bind(,|$)/.test(l))return{type:"bind",source:fn((0,C.join)(c,o.volume?.subpath??""))};if(a)return{type:"volume",source:r.name};if(!c||u==="tmpfs")return r.name.includes(t.name)?void 0:
{type:"volume",source:r.name};if(!i)throw new O.Nj(`The volume ${s} is on a device or a server (${u}), and the run would write to what is there.`,"Mount it with `:ro`, or list a further Compose file t\
hat mounts a plain volume in its place.")}function uu(o,t,e){const n=o.filter(({type:p,source:m})=>p==="bind"&&ss(m)!=="special"),s=n.filter(({read_only:p})=>!p).map(({source:p})=>p),i=p=>`${e.root}/v\
olumes/`.startsWith((0,C.join)(p,"/")),r=s.find(i);if(r)throw new O.Nj(`The Compose project may write to ${r}, of which the run can make no copy: it holds Docker's own data.`,"Mount it with `:ro`, or \
mount only the folders that are needed.");const a=p=>s.some(m=>m===p||jn(p,m)),c=[...new Set(n.map(({source:p})=>p))].filter(p=>ss(p)==="nothing"),l=p=>c.some(m=>m===p||jn(m,p)),d=[...new Set([...n.map(
({source:p})=>p).filter(p=>a(p)||l(p)&&!i(p)),...e.mountPoints.filter(a)])].flatMap(p=>{const m=ss(p),y=c.filter(b=>jn(b,p)).map(b=>(0,C.relative)(p,b));return m==="special"?[]:[{type:"bind",source:p,
holds:m,lower:m==="folder"?p:void 0,missing:y}]}),f=o.filter(({type:p})=>p==="volume"),h=[...new Set(f.map(({source:p})=>p))].flatMap(p=>{const m=e.volumes.find(({Name:g})=>g===p);if(m&&f.every(g=>g.source!==
p||g.read_only))return[];const y=m?.Driver==="local"&&!m.Options?.device?m.Mountpoint:void 0;return[{type:"volume",source:p,holds:m?"folder":"nothing",lower:y,missing:[]}]});return[...d,...h].map((p,m)=>({
...p,name:`${t}_copy-${m+1}`}))}function Vi({name:o,holds:t},{target:e,read_only:n,volume:s},{root:i}){return t==="file"?{type:"bind",source:`${i}/volumes/${o}/_data/file`,target:e,read_only:n}:{type:"\
volume",source:o,target:e,read_only:n,volume:s}}function hu(o,t){const n=Object.values(o.services).flatMap(({volumes:a=[]})=>a).flatMap(a=>{const c=Ki(a,o,t);return c?[{...c,read_only:a.read_only}]:[]}),
s=uu(n,o.name,t);function i(a,c){const l=Ki(a,o,t);if(!l)return[a];const{target:u,read_only:d}=a,f=s.find(({type:$,source:k})=>$===l.type&&k===l.source);if(l.type==="volume")return[{...a,source:f?.name??
`external.${l.source}`,volume:{nocopy:!f,...a.volume}}];const h=a.type==="bind"||a.volume?.nocopy,p=a.type==="bind"?a:{...l,target:u,read_only:d},m=$=>(0,C.join)(u,(0,C.relative)(l.source,$)),y=$=>c.some(
k=>jn(k.target,u)&&`${m($)}/`.startsWith((0,C.join)(k.target,"/"))),g=$=>jn($,l.source)&&!y($),b=s.filter(({type:$,source:k,holds:E})=>$==="bind"&&g(k)&&(f!==void 0||E!=="nothing")),S=f?t.sockets.filter(
$=>g($)&&ss($)==="special"):[];return[f?Vi(f,{...p,volume:{nocopy:h}},t):p,...b.map($=>Vi($,{...p,target:m($.source),volume:{nocopy:!0}},t)),...S.map($=>({type:"bind",source:$,target:m($)}))]}const r=new Map;
for(const[a,{volumes:c=[]}]of Object.entries(o.services)){const l=c.flatMap(u=>i(u,c));l.some(u=>!c.includes(u))&&r.set(a,l)}return{standIns:s,mounts:r}}function Gs(o,t){const e=(0,q.dv)(o,"project.co\
nfig_files");return new O.Nj(`The container ${(0,q.Vb)(o)}${e?`, which was brought up from ${e},`:""} ${t}.`,e?"Stop it first. Or, to test that project as it runs, name exactly its files as `compose`,\
 and set COMPOSE_PROJECT_NAME if it was given a name.":"Stop it first.")}function fu({networks:o},t){const e=Object.values(o).filter(({external:n})=>!n);for(const n of e.flatMap(({ipam:s})=>s?.config??
[]).flatMap(({subnet:s})=>s??[])){const s=t.find(({IPAM:i})=>i?.Config?.some(({Subnet:r})=>r&&((0,Ht.gR)(n,r)||(0,Ht.gR)(r,n))));if(s)throw new O.Nj(`The Compose project has the fixed subnet ${n}, and\
 the network ${s.Name} holds those addresses.`,"If that is left from a stopped project, `docker compose down` removes it with the containers, and keeps named volumes. Or bring the project up, and the \
run uses it.")}}function pu(o,t,e,n){fu(o,e);const s=Object.entries(o.services),i=s.flatMap(([,{ports:r=[]}])=>r).filter(({protocol:r="tcp"})=>r==="tcp").map(({host_ip:r="localhost",published:a})=>({host:r,
port:Number(a)}));for(const r of t){const a=(0,q.dv)(r,"project")===o.name,c=[...i,...a?n:[]].find(l=>(0,q.l)(r,l));if(c)throw Gs(r,`holds ${(0,wt.T0)(c)}, which the run needs`);for(const[l,{container_name:u,
networks:d={}}]of s){if(u===(0,q.Vb)(r))throw Gs(r,`has the container_name of ${l}`);const f=Object.keys(d).flatMap(p=>o.networks[p]?.external&&o.networks[p].name||[]),[h]=(0,q.Nd)(r).find(([p])=>f.includes(
p))??[];if(h&&a&&(0,q.eZ)(r).includes(l))throw Gs(r,`would get the traffic for ${l} on the external network ${h}`)}}}function mu({services:o}){for(const[t,{volumes_from:e=[]}]of Object.entries(o)){const n=e.
find(s=>s.startsWith("container:")&&!s.endsWith(":ro"));if(n)throw new O.Nj(`The service ${t} has the volumes of ${n}, and the run would write to them.`,"Under `volumes_from`, name a service or add `:\
ro`. Or list the volumes themselves.")}}const Ks=(o,t)=>Object.assign(new ze.Rw,{tag:o,items:t}),zi=(o,t)=>Object.fromEntries(Object.entries(o).map(([e,n])=>[e,t(n,e)])),Yi=o=>o.replace(/^docker\.io\/(library\/)?/,
"").replace(/:latest$/,"");function Vs(o,{title:t,config:e}){const n=([s,{build:i,image:r=`${t}-${s}`}])=>i!==void 0&&[r,...i.tags??[]].map(Yi).includes(Yi(o));return Object.entries(e.services).find(n)?.[0]}
function wu({context:o=".",dockerfile:t="Dockerfile",dockerfile_inline:e}){const n=(0,C.resolve)(o,t),s=e??((0,B.existsSync)(n)?(0,B.readFileSync)(n,"utf8"):""),i=a=>[...s.matchAll(a)].flatMap(([,c])=>c??
[]),r=i(/^\s*FROM\s.*\sAS\s+(\S+)/gim);return i(/(?:^\s*FROM\s+(?:--\S+\s+)*|--from=)(\S+)/gim).filter(a=>!r.includes(a))}function gu(o,{build:t,image:e},n){const s=a=>`${n.config.name}-${a}`.toLowerCase();
if(!t){const a=e&&Vs(e,n);return a?{image:s(a),pull_policy:"never"}:{}}const i=wu(t).flatMap(a=>{const c=Vs(a,n);return c&&c!==o?[[a,`service:${c}`]]:[]}),r={...t.tags&&{tags:Ks("!reset",[])},...t.cache_to&&
{cache_to:Ks("!reset",[])},...i.length>0&&{additional_contexts:Object.fromEntries(i)}};return{image:s(o),pull_policy:"build",...Object.keys(r).length>0&&{build:r}}}function yu(o,{config:t,taken:e}){const n=Object.
values(t.services).map(({container_name:c})=>c),s=c=>n.includes(c)&&e.containers.includes(c),i=["network_mode","pid","ipc"].flatMap(c=>{const[,l]=/^container:(.+)/.exec(o[c]??"")??[];return l&&s(l)?[[
c,`container:${t.name}-${l}`]]:[]}),{container_name:r,networks:a}=o;return!r||!s(r)?Object.fromEntries(i):{...Object.fromEntries(i),container_name:`${t.name}-${r}`,labels:{[q.Cg]:r},networks:a&&zi(a,()=>({
aliases:[r]}))}}function vu(o){const{config:t,mounts:e,taken:n}=o,s=zi(t.services,(l,u)=>{const d=e.get(u);return{...gu(u,l,o),...yu(l,o),volumes:d&&Ks("!override",d)}}),i=[...e.values()].flat().flatMap(
({type:l,source:u})=>l==="volume"&&u&&!(u in t.volumes)?u:[]).map(l=>[l,{external:!0,name:l.replace(/^external\./,"")}]),r=Object.entries(t.networks).filter(([,{name:l,external:u}])=>!u&&n.networks.includes(
l)).map(([l])=>[l,{name:`${t.name}_${l}`}]),a={services:s,volumes:Object.fromEntries(i),networks:Object.fromEntries(r)};return(0,ze.As)(a,{defaultStringType:"QUOTE_DOUBLE",lineWidth:0,aliasDuplicateObjects:!1}).
replaceAll("$",()=>"$$")}const Ji=18e4,os=o=>`${o}.compose.yml`,Xi=o=>`for mark in ${(0,Lt.hD)(o)}-*.due; do [ ! -e "$mark" ] || exit 0; done`,_i=(o,t)=>(0,Lt.sh)(`${Xi(o)}; rm -f ${(0,Lt.hD)(os(o))}`,
t);function $u(o,t,e,n){const s=(u,d)=>`names=$(${(0,Lt.aL)(t(...u).argv)}) || exit; [ -z "$names" ] || ${d}`,i=(u,...d)=>s(u,`${(0,Lt.aL)(t(...d).argv)} $names`),r=(u,d,f=[])=>({remove:i([u,"ls",...d],
u,"rm",...f),check:s([u,"ls",...d],`{ echo Docker keeps the ${u} $names. Another container may be using it.; exit 1; }`)}),a=[(0,q.nO)(o),"--format={{.Name}}"],c=[r("container",["--all",(0,q.nO)(o),"-\
-format={{.Names}}"],["--force","--volumes"]),r("network",a),r("volume",a),r("image",[`--filter=reference=${o}-*`,"--format={{.Repository}}:{{.Tag}}"])],l=c.map(({remove:u})=>u).join(`
`);return{what:`the Compose project ${o}`,run:[{argv:["sh","-c",'cat >"$0"',os(e)],stdin:n,as:"docker"}],undo:[{...(0,Lt.sh)(`(${i(["ps","--quiet",(0,q.nO)(o)],"stop")}) || true`,"docker"),timeout:Ji},
{...(0,Lt.sh)(`for pause in 0.6 0; do
${l}
sleep $pause; done`,"docker"),timeout:Ji},_i(e,"docker")],gone:(0,Lt.sh)([...c.map(({check:u})=>u),Xi(e),`[ ! -e ${(0,Lt.hD)(os(e))} ]`].join(`
`),"docker")}}async function Qi(o,{host:t,docker:e},n){const i=((await t.read(e(o,"ls","--quiet"))).match(/\S+/g)??[]).filter(r=>n?.includes(r)??!0);return JSON.parse(i.length>0&&(await t.exec(e(o,"in\
spect",...i))).stdout||"[]")}async function bu(o,t,e){const{host:n,docker:s,tag:i,folder:r,reached:a}=e,c=(0,q.vC)(t.name,i),l=`--project-name=${c}`,u=await o.wholeConfig(l),d=await(0,q.ts)(n,s,"--all"),
f=await Qi("network",e),h=d.filter(({State:L})=>L.Running);pu(t,h,f,a),mu(u);const p=Object.values(u.volumes).map(L=>L.name),m=await Qi("volume",e,p),y=(await n.read(s("info","--format={{.DockerRootDi\
r}}"))).trim(),{standIns:g,mounts:b}=hu(u,{volumes:m,root:y,...du()}),S={containers:d.map(q.Vb),networks:f.map(({Name:L})=>L)},$={title:t.name,config:u,mounts:b,taken:S},k=(0,C.join)(r,i),E=o.with(os(
k)),G=Object.values(t.services).flatMap(({build:L,image:J})=>!L&&J&&Vs(J,$)||[]).filter(L=>!(L in t.services)),K=[...G.length>0?[["build",...G]]:[],["up","--detach"]],D=g.map(({source:L})=>L);return{name:c,
compose:E,change:$u(c,s,k,vu($)),data:D.length>0?{sources:D,script:cu(g,c,y,s)}:void 0,upCommand:K.map(L=>(0,Lt.aL)(E.command(l,...L).argv)).join(" && "),async verify(){for(const[L,{volumes:J=[]}]of Object.
entries((await E.wholeConfig(l)).services)){const Pt=b.get(L)?.map(({source:te})=>te),Yt=J.find(({source:te})=>Pt?.includes(te)===!1);if(Yt)throw new O.Nj(`This Compose cannot replace the mount of ${Yt.
source} in ${L}, so the run would write to it.`,"Install Docker Compose 2.24.4 or later.")}}}}const zs=200,Zi=1e6,ku=3e4,qi={atFirst:1e3,afterCrash:3e3},xu=1e3,Ys=({State:o})=>Date.now()-Date.parse(o.
StartedAt),Js=({State:o})=>o.Status==="exited"&&o.ExitCode!==0;function is(o){const{State:t,RestartCount:e}=o;return Js(o)?`exited with status ${t.ExitCode}`:t.Status==="restarting"?`keeps restarting,\
 with status ${t.ExitCode}`:t.Health?.Status==="unhealthy"&&t.Status==="running"?"is unhealthy":e>2?"keeps restarting":void 0}async function tr({Id:o,State:t}){return(await(0,zn.readFile)(`/proc/${t.Pid}\
/cgroup`,"latin1").catch(()=>"")).includes(o)?(await(0,xt.dj)(t.Pid)).filter(({listens:n,local:s})=>n&&!(0,Ht.U9)(s.host)).map(({local:n})=>n.port):void 0}async function Su({State:o},t){const e=async()=>(await(0,xt.
dj)(o.Pid)).flatMap(({listens:s,inode:i})=>!s&&i||[]),n=await e();return await(0,ne.v7)(xu,t),(await e()).some(s=>n.includes(s))}class Mu{host;docker;list;healthy=new Set;workers=new Set;constructor(t,e,n){
this.host=t,this.docker=e,this.list=n}async findUnready({patience:t,signal:e},n){const s=Date.now(),i=({Config:d})=>t+(d.Healthcheck?.StartPeriod??0)/Zi;let r=[],a;const c=async()=>{const d=(await this.
list()).filter(({Id:h})=>n?.includes(h)??!0);r=[];for(const h of d)await this.isReady(h,n===void 0)||r.push(h);const f=r.filter(h=>Date.now()-s>i(h));return a=r.find(Js)??f.find(is)??f[0],r.length===0||
a!==void 0};if(await(0,ne.u4)(c,{within:1/0,every:zs,signal:e}),e.throwIfAborted(),!a)return;const l=a.RestartCount>0&&!a.State.Health?.Status,u=`was not healthy within the ready_timeout of ${(0,j.a3)(
t)}`;return{container:a,problem:is(a)??(l?"keeps restarting":u)}}async untilListening(t,{patience:e,signal:n}){const s=async r=>{if(r.State.Status==="restarting")return!1;const a=(0,q.kK)(r).filter(({
HostPort:l})=>t.includes(Number(l))),c=a.length>0?await tr(r):void 0;return a.every(({inner:l})=>c?.includes(l)??!0)},i=async()=>{const r=await this.list();return r.some(Js)||(await Promise.all(r.filter(
q.Nq).map(s))).every(Boolean)};t.length>0&&await(0,ne.u4)(i,{within:e,every:zs,signal:n})}async withoutJobs(t,{patience:e,signal:n}){let s=[];const i=async l=>l.State.Status==="running"&&!this.workers.
has(l.Id)&&(await tr(l))?.length===0,r=async l=>Ys(l)<e&&await i(l),a=async()=>(s=(await this.list()).filter(l=>t.includes(l.Id)&&(0,q.c_)(l)),!(await Promise.all(s.map(r))).includes(!0));await(0,ne.u4)(
a,{within:e,every:zs,signal:n}),n.throwIfAborted();for(const l of s)(0,q.rz)(l)||await i(l)&&!await Su(l,n)||this.workers.add(l.Id);const c=s.filter(l=>(0,q.rz)(l)||!this.workers.has(l.Id));return t.filter(
l=>!c.some(({Id:u})=>u===l))}async isReady(t,e){const{Id:n,State:s,RestartCount:i}=t;if(s.Status!=="running")return(0,q.rz)(t);if(!s.Health?.Status)return i>0?Ys(t)>qi.afterCrash:!e||!(0,q.Nq)(t)||Ys(
t)>qi.atFirst;const r=`${n} ${s.StartedAt}`;return s.Health.Status==="healthy"||this.healthy.has(r)?!0:(await this.passesCheck(t)&&this.healthy.add(r),this.healthy.has(r))}async passesCheck({Id:t,Config:e}){
const{Test:[n,...s]=[],Timeout:i=0}=e.Healthcheck??{},r=n==="CMD-SHELL"?[...e.Shell??["/bin/sh","-c"],...s]:s,a=i/Zi||ku;return(await this.host.exec({...this.docker("exec",t,...r),timeout:a})).status===
0}}const Ou=/^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm,Tu=6e4,er=(o,{host:t,docker:e})=>(0,q.ts)(t,e,"--all",(0,q.nO)(o),"--filter=label=com.docker.compose.oneoff=False");
function Eu(o,t){const e=(0,q.dv)(t,"project.working_dir")??"/",n=(0,q.dv)(t,"project.config_files")??"",s=n.split(",").map(i=>fn((0,C.resolve)(e,i)));return n===o.join()||s.join()===o.map(fn).join()}
class rs{files;context;absent;copy;name;title;services;secrets;readiness;cycled=new Set;constructor(t,e,n,s,i){this.files=e,this.context=n,this.absent=s,this.copy=i;const r=Object.entries(t.services);
this.name=i?.name??t.name,this.title=t.name,this.services=new Map(r.map(([a,{depends_on:c={}}])=>[a,Object.keys(c)])),this.secrets=Object.values(t.secrets),this.readiness=new Mu(n.host,n.docker,()=>this.
containers())}static async open(t,e,n){await n.host.need(["docker"],"docker");const s=await ns.find(n.host,n.docker,au(t,e)),i=await s.config(),r=await er(i.name,n),a=r.filter(({State:u})=>u.Running);
if(a.length===0||!a.every(u=>Eu(s.files,u))){const u=await bu(s,i,n);return new rs(i,u.compose.files,n,[],u)}const c=r.filter(u=>u.State.Status==="running"||(0,q.rz)(u)).map(u=>(0,q.dv)(u,"service")),
l=Object.keys(i.services).filter(u=>!c.includes(u));return new rs(i,s.files,n,l)}get isOurs(){return this.copy!==void 0}get variables(){const t=[":",";","|"].find(e=>!this.files.join().includes(e))??`\

`;return{COMPOSE_PROJECT_NAME:this.name,COMPOSE_FILE:this.files.join(t),COMPOSE_PATH_SEPARATOR:t}}get change(){return this.copy?.change}get commands(){const{data:t,upCommand:e}=this.copy??{},n=t?.sources.
map(s=>`# give the project its own copy of ${s}`)??[];return e?[...n,e]:[]}async members(){return(0,q.lS)(await this.containers())}async up(t,e,n,s){if(!this.copy)return;const i=async d=>{const f=t.launch(
d);return await(0,V.Wh)(f.exited,n).finally(()=>f.stop(0))===0?void 0:(0,Lt.w$)(f.output().replace(Ou,""))},{data:r,upCommand:a}=this.copy;await this.copy.verify();const c=r&&await i(r.script);if(c!==
void 0)throw new O.Nj(`The Compose project could not get its own copy of its data: ${c}`,`Docker must be able to read ${r?.sources.join(", ")}, and have room for it. A mount with \`:ro\` needs no copy.`);
const l=await i(a);if(l===void 0)return await this.readiness.untilListening(s,{patience:e,signal:n}),this.untilReady(t,{patience:e,signal:n});const u=(await this.containers()).find(is);throw u?await this.
blame(u,is(u),t):new O.Nj(`The Compose project did not come up: ${l}`,/additional contexts/.test(l)?"Install Docker's buildx plugin. One image starts from another service's, and only buildx can give i\
t the copy's own build of that.":"Run `docker compose up` by hand to see all that it says.")}async restart(t,e,n,s){const i=await this.readiness.withoutJobs(t,{patience:n,signal:s}),r=(await this.containers()).
filter(({State:l})=>l.Status!=="exited"),c=r.filter(l=>(0,q.nJ)(l,r)!==l&&i.includes((0,q.nJ)(l,r).Id)).map(({Id:l})=>l);for(const l of[...i,...c])this.cycled.add(l);for(const l of[i.filter(u=>!c.includes(
u)),c])l.length>0&&await this.runDocker("restart","-t","1",...l);await this.untilReady(e,{patience:n,signal:s},[...r.map(({Id:l})=>l),...i])}withoutJobs(t,e){return this.readiness.withoutJobs(t,e)}mayFinish(t){
return(0,q.c_)(t)&&!this.readiness.workers.has(t.Id)}isDone(t){return(0,q.rz)(t)&&(0,q.c_)(t)&&!this.cycled.has(t.Id)}async stop(t){for(const e of t)this.cycled.add(e);await this.runDocker("stop","-t",
"1",...t),await this.runDocker("wait",...t)}async terminate(t){for(const{Id:n}of t)this.cycled.add(n);const e=({Id:n,Config:s})=>this.context.host.exec(this.context.docker("kill",`--signal=${s.StopSignal||
"SIGTERM"}`,n));await Promise.all(t.map(e))}async launch(t){await this.runDocker("start",...t)}async start(t,e,n,s){await this.launch(t),await this.untilReady(e,{patience:n,signal:s},t)}containers(){return er(
this.name,this.context)}runDocker(...t){return this.context.host.read({...this.context.docker(...t),timeout:Tu})}async untilReady(t,e,n){const s=await this.readiness.findUnready(e,n);if(s)throw await this.
blame(s.container,s.problem,t)}async blame(t,e,n){const{host:s,docker:i}=this.context,{stdout:r}=await s.exec((0,Lt.sh)(`${(0,Lt.aL)(i("logs","--tail=200",t.Id).argv)} 2>&1`,"docker")),a=(0,q.dv)(t,"s\
ervice")??(0,q.Vb)(t);n.keepSecretsOf({name:a,variables:(0,q.ht)(t)});const c=(0,ve.lS)(n.mask(r));return new O.Nj(`The Compose project did not come up: ${a} ${e}.`,c?`Its log ends:
${c}`:"It printed nothing.")}}const Au=/(^|[\s;&|(])sudo\s/;async function Iu({scan:o,background:t},e,n){if(!o||t.length===0)return;if(!o.sandbox)return{why:"it was switched off"};let s=await(0,ts.kU)(
n);return"why"in s&&s.why.endsWith("is not installed")&&(await e.need(["nft","ip","ss"],"root").catch(()=>{}),s=await(0,ts.kU)(n)),"why"in s?s:s.name==="user_namespace"&&t.some(({run:i})=>Au.test(i))?
{why:"a start command uses sudo, which does not work in a user namespace"}:new Wi(s)}const ju=3e5,Lu=`[ -e "$0" ] || exit 0
sh -ec "$1" >"$0" 2>&1 && exec rm -f "$0"
set -- "$1" $?
printf '%s\\n(It was: %s)\\n' "$(tail -c 4000 "$0")" "$(printf %s "$1" | tr '\\n' ' ')" >&2
: >"$0"
exit "$2"`,Xs=(...o)=>({argv:o,as:"script"});function Nu(o,t,e,n){const s=o.map((a,c)=>({source:a,mark:(0,C.join)((0,Ct.MT)(t),`${e}-${c}.due`)})),i=s.map(({mark:a})=>a),r=Object.entries(n??{}).map(([
a,c])=>`${a}=${c}`);return{what:"what `teardown` removes",run:[Xs("touch",...i)],undo:[...s.map(({source:a,mark:c})=>({...Xs("env",...r,"sh","-c",Lu,c,a),timeout:ju})),...n?[_i((0,C.join)((0,Ct.MT)(t),
e),"script")]:[]],gone:Xs("sh","-c",'while [ $# -gt 0 ]; do [ ! -e "$1" ] || exit; shift; done',"sh",...i)}}var Ln=v(43345);const Cu=20,nr=[{family:4,source:"ip saddr",type:"ipv4_addr"},{family:6,source:"\
ip6 saddr",type:"ipv6_addr"}],pn=(o,t)=>(0,q.Nd)(o).filter(([e])=>t.includes(e)).flatMap(([,{IPAddress:e,GlobalIPv6Address:n}])=>[e,n]).filter(Boolean),Ru=nr.map(({family:o,source:t})=>`${t} @clients${o}\
 ${t} != @spared${o}`);function sr({server:o,networks:t,clients:e,strangers:n},s){const i=(0,q.Nd)(o).flatMap(([d,f])=>t.includes(d)?f:[]),r=i.flatMap(d=>[`${d.IPAddress}/${d.IPPrefixLen}`,`${d.GlobalIPv6Address}\
/${d.GlobalIPv6PrefixLen}`]),a=e.map(d=>pn(d,t)),c=a.length>0&&a.every(({length:d})=>d>0)?a.flat():r,l=i.flatMap(({Gateway:d,IPv6Gateway:f})=>[d,f]),u=[...s,...l,...[o,...n].flatMap(d=>pn(d,t))];return nr.
flatMap(({family:d,type:f})=>Object.entries({clients:c,spared:u}).map(([h,p])=>({name:`${h}${d}`,type:f,elements:[...new Set(p)].filter(m=>(0,Ht.Ap)(m)===d)})))}function Pu(o,t,e){const{argv:n}=(0,q.uv)(
o)("events",`--since=${t/1e3}`,"--filter=type=network","--format={{.TimeNano}}"),s=Ui((0,Lt.aL)(n),{cwd:"/",env:o,mask:c=>c}),i=new AbortController;async function r(){let c="";for(;!i.signal.aborted;){
const l=s.output();l!==c&&await e().catch(()=>{}),c=l,await ne.ml.pause(Cu,i.signal)}}const a=r();return async()=>{i.abort(),await Promise.all([s.stop(0),a])}}const as={message:"share one network thro\
ugh `network_mode`, where no relay can come between them.",hint:"List a further Compose file that gives each its own network, or aim `container_pause` or `container_kill` at it."};function or({client:o},t,e,n,s){
const r=(o===void 0?n.filter(l=>s.isOfService(l)):(0,Ln.k)(o,n,s.env.COMPOSE_PROJECT_NAME)).map(l=>(0,q.nJ)(l,n)),a=n.filter(l=>l.Id!==t.Id&&(0,q.Nd)(l).some(([u])=>e.includes(u))),c=a.filter(l=>r.includes(
l));return{server:t,networks:e,clients:c,strangers:a.filter(l=>!c.includes(l))}}function Du(o,t,e){const{name:n,host:s,client:i}=o,r=e.env.COMPOSE_PROJECT_NAME,a=t.filter(({State:k})=>k.Running),c=k=>(0,Ln.
k)(k,t,r).filter(E=>a.includes(E)),l=k=>(0,q.nJ)(k,t),u=i===void 0?void 0:(0,Ln.k)(i,t,r);if(u?.length===0){const k=`Name it as \`docker ps\` or the Compose file does.${(0,wt.ZA)(i??"",a.flatMap(q.eZ))}`;
throw new O.Nj(`No running container is called "${i}", the client of ${n}.`,k)}const d=u?.map(l).flatMap(q.Nd).map(([k])=>k),f=k=>(0,q.Nd)(k).map(([E])=>E).filter(E=>d?.includes(E)??!0),h=(0,Ht.Ap)(s)?
a.filter(k=>pn(k,f(k)).includes(s)):c(s),p=h.filter(k=>e.isOfService(k)),m=[...new Set((p.length>0?p:h).map(l))].filter(k=>f(k).length>0),[y]=m,g=k=>a.filter(E=>l(E)===k),b=k=>{const E=(0,q.lS)(g(k)).
map(G=>G.name);return new O.Nj(`The dependency ${n}: ${E.join(" and ")} ${as.message}`,as.hint)},S=u?.map(l).find(k=>g(k).length>1&&(k===y||(0,Ht.U9)(s)));if(S)throw b(S);if(!y||m.length>1){const k=i?
` on a network of ${i}`:"",E=y?`is ${m.length} containers`:`is no running container${k}`;throw new O.Nj(`The dependency ${n}: ${s} ${E}.`,"A container's dependency must be one other container, on a ne\
twork that the two share.")}const $=or(o,y,f(y),t,e);if($.clients.length===0&&g(y).length>1)throw b(y);return $}async function Fu({name:o},{local:t,env:e}){const{stdout:n}=await t.host.exec((0,q.uv)(e)(
"info","--format={{.SecurityOptions}}"));if(n.includes("name=rootless"))throw new O.Nj(`Docker runs rootless, so no relay can come between ${o} and the containers that dial it.`,"Use a daemon that run\
s as root, through DOCKER_HOST or DOCKER_CONTEXT. Or run the service on this machine, and let it dial the dependency's published port.")}function Bu(o,t,e){const{name:n,port:s,client:i="the other cont\
ainers"}=o,{local:r,env:a}=t,c={aim:{},commands:[`# in the network of ${o.host}, redirect port ${s} from ${i} to a relay in this process (nftables table ${e})`],undo:[`# delete the table ${e}`],async apply(l,u){
await Fu(o,t);const d=Date.now(),f=()=>(0,q.ts)(r.host,(0,q.uv)(a),"--all"),h=Du(o,await f(),t),{server:p,networks:m,clients:y}=h,g=await(0,Ln.F)(p.Id,r.host,a),b=pn(p,m);c.aim={ports:[s],addresses:b};
const S=[...process.getuid?.()===0?[]:["sudo","-n"],...(0,ke.G2)(g,{argv:[]}).argv],$=await l.listen(S,{hosts:b.slice(0,1),port:s}),E=(await Promise.all(b.map(J=>r.host.exec({argv:["ip","-o","route","\
get",J]})))).flatMap(({stdout:J})=>/ src (\S+)/.exec(J)?.[1]??[]),G=Ru.map(J=>({match:J,port:s,relay:$})),K=await Ko(g,e,G,l,u,sr(h,E)),D=Pu(a,d,async()=>Go(g,e,sr(or(o,p,m,await f(),t),E))),L=()=>D().
then(()=>K.undo());t.serving.add(p.Id);try{const J=(re,St)=>{const oe=(0,wt.T0)({host:St,port:0}).replace(/:0$/,""),le=["state","established","sport","=",`:${s}`,"dst",oe];return(0,ke.G2)(g,{argv:["ss",
re,...le]})},Pt=[];for(const re of y)(await Promise.all(pn(re,m).map(oe=>g.host.read(J("-tnH",oe))))).join("").trim()&&Pt.push(re);const Yt=await t.restart(Pt.map(({Id:re})=>re)),te=Pt.filter(({Id:re})=>Yt.
includes(re)).flatMap(re=>pn(re,m)),se=await Vo(g,te.map(re=>J("-tK",re)),n);return{...K,undo:L,note:se,idle:`${i} never dialled ${(0,wt.T0)(o)}. Check the port, and that the probes make the service u\
se it`}}catch(J){throw await L(),J}}};return c}function Uu({name:o,host:t,port:e},n,s){const i=(0,Ht.U9)(t)?t:"127.0.0.1",r={hosts:[t],port:e};return{aim:{ports:[e],addresses:[t]},commands:[`# relay ${o}\
 in this process, and point ${n.name} at it`],undo:[`# close the relay of ${o}`],async apply(a){async function c(l){const u=await a.listen({host:i==="localhost"?"127.0.0.1":i,port:0},r,l);i==="localho\
st"&&await a.listen({host:"::1",port:u},r,l).catch(()=>{});const d=n.portOnly?String(u):(0,wt.T0)({host:i,port:u});return{[n.name]:n.before+d+n.after}}return{variables:await c(!1),forChecks:s?await c(
!0):void 0,idle:`the service never dialled ${o}. It must be started under \`background\`, and take the address from ${n.name}`}}}}class Nn{dependency;hosts;sandbox;commands;undo;relay;flags;constructor(t,e,n){
this.dependency=t,this.hosts=e,this.sandbox=n,this.commands=[`# relay ${(0,wt.T0)(t)} where it leaves the sandbox`],this.undo=[`# close the relay of ${(0,wt.T0)(t)}`],this.flags={isDown:!1,isExclusive:!t.
guessed}}get aim(){const{dependency:t,hosts:e}=this;return(0,wt.Y_)(t)?{sockets:e}:{ports:[t.port],addresses:e}}async apply(t){const{dependency:e,flags:n}=this,{gateway:s}=this.sandbox;this.relay=t,await s.
route(t.id,this.addressesOf(this.hosts),n);let i=0;const r=async()=>i=await s.refusedAt(this.addressesOf(this.hosts));return{idle:`the service never dialled ${e.name} at ${(0,wt.T0)(e)}. Check the add\
ress, and that the probes make the service use it`,...!(0,wt.Y_)(e)&&{refuse:a=>this.change({isDown:a}),dropPackets:a=>this.change({silenced:a}),packetCounts:async()=>({refused:n.isDown?await r():i,bypassed:0}),
refused:async()=>n.isDown?r():i}}}async add(t){!this.relay||this.hosts.includes(t)||(this.hosts.push(t),await this.sandbox.gateway.route(this.relay.id,this.addressesOf([t]),this.flags))}async change(t){
await this.sandbox.gateway.change(this.addressesOf(this.hosts),Object.assign(this.flags,t))}addressesOf(t){const{port:e}=this.dependency;return t.map(n=>({protocol:(0,wt.Y_)({host:n,port:e})?"unix":"t\
cp",host:n,port:e}))}}async function ir({name:o,host:t},e){if([...kn,"localhost","0.0.0.0","::"].includes(t))return t==="::1"?kn.toReversed():kn;if((0,Ht.Ap)(t))return[t];const{stdout:n}=await e.host.
exec({argv:["getent","ahosts",t]}),s=[...new Set(n.match(/^\S+/gm))].filter(Ht.Ap);if(s.length>0)return s;throw new O.Nj(`The address of ${o}, ${t}, does not resolve on this machine.`,"Correct it. If \
that is how a container knows it, name that container as `client`.")}function rr(o){const{message:t,hint:e,kind:n}=(0,O.H_)(o);throw new O.Nj(t,`${e} A dependency with \`env\` in place of \`address\` need\
s no root and no tools.`,{kind:n})}async function Wu(o,t,e,n){const{name:s,port:i}=o,r=await ir(o,t),a=r.map(d=>({host:d,port:i})),{trial:c,...l}=zo(t,e,a);await t.host.need(["nft","ss"],"root").catch(
rr);for(const d of c)await t.host.read(d).catch(rr);const u=`the service never dialled ${s} at ${(0,wt.T0)(o)}. Check the address, and that the probes make the service use it`;return{...l,aim:{ports:[
i],addresses:r},async apply(d,f){n&&await d.serveOnly({service:n,port:i});const h=n?await(0,xt.Hh)(i,n):[];return{...await Yo(t,e,a,d,{lifetime:f,what:s,spared:h,ownPorts:n&&(()=>(0,xt.KF)(i,n))}),idle:u,
isShared:h.length>0}}}}var ar=v(41692);const _s="NODE_EXTRA_CA_CERTS",cr=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","DENO_CERT"],Hu=["/et\
c/ssl/certs/ca-certificates.crt","/etc/pki/tls/certs/ca-bundle.crt","/etc/ssl/cert.pem"];function Qs(o,{cwd:t,env:e}){const n=e[o]&&(0,C.resolve)(t,e[o]);return n&&(0,B.existsSync)(n)?(0,B.readFileSync)(
n,"utf8"):void 0}function lr(){const o=Hu.find(t=>(0,B.existsSync)(t));return o?(0,B.readFileSync)(o,"utf8"):ar.rootCertificates.join(`
`)}const dr=(o,t)=>o===void 0?[...ar.rootCertificates,lr(),...[_s,...cr].flatMap(e=>Qs(e,t)??[])]:[(0,qt.RZ)(o,t.cwd)];async function Gu(o,t,e,{tag:n,lifetime:s}){const i=(0,C.join)((0,ut.tmpdir)(),`c\
haos-action-${n}`);let r=()=>Promise.resolve((0,B.rmSync)(i,{recursive:!0,force:!0}));if(process.platform==="win32")(0,B.mkdirSync)(i);else{const l={what:"the run's certificates",run:[{argv:["mkdir","\
-m","755",i]}],undo:[{argv:["rm","-rf",i]}],gone:(0,Lt.sh)(`[ ! -e ${(0,Lt.hD)(i)} ]`)};r=await t.hold(l,s)}const a=Qs("SSL_CERT_FILE",e)??lr(),c={};for(const l of[_s,...cr])c[l]=(0,C.join)(i,`${l}.pe\
m`),(0,B.writeFileSync)(c[l],`${Qs(l,e)??(l===_s?"":a)}
${o}
`);return{variables:c,remove:r}}function ur(o,t){const e=async()=>({values:[await t()]});return{kind:"gauge",name:o,unit:"per_second",...Gn.jn,open:()=>Promise.resolve(e)}}class Zs{dependency;redirect;running;commands;undo;constructor(t,e){
this.dependency=t,this.redirect=e;const n=this.opensTls?["# open its TLS, with a certificate authority made for this run"]:[];this.commands=[...e.commands,...n],this.undo=e.undo}get opensTls(){return this.
dependency.readsHttp&&this.dependency.scheme==="https"}async apply(t,e,n){const{name:s,host:i,port:r,scheme:a,ca:c,variable:l,readsHttp:u,guessed:d,isScanned:f}=this.dependency,h=bs({label:s||(0,wt.T0)(
{host:i,port:r}),fail:n});try{const p=l&&new URL(`${a??"http"}://${(0,wt.T0)({host:i,port:r})}`).host;(u||d)&&await h.readHttp(p,d),d&&await h.overhear(),(d??f)&&await h.follow();const m=l!==void 0||(0,Ht.
U9)(i)?["localhost","127.0.0.1","::1"]:[],y=[...new Set([i,...m])],g=this.opensTls&&{names:y,host:i,orAsAsked:!l,ca:dr(c,t)},b=g?await h.openTls(g):void 0,S=await this.redirect.apply(h,e);return this.
running={...S,relay:h},{...S,authority:b,undo:S.undo??h.close}}catch(p){throw await h.close(),p}}async find(t,e){let n;const s=async()=>(n=await this.running?.relay.whyUnreachable(),!n);if(!(await s()||
await(0,ne.u4)(s,{within:t,every:200,signal:e})))throw new O.Nj(`Nothing listens at ${(0,wt.T0)(this.dependency)}, the address of the dependency ${this.dependency.name} (${n}).`,"Start it before the e\
xperiment, or under `setup`, `compose` or `background`. Or correct its address.")}gauges(t=this.dependency.name){const{connections:e,calls:n}=(0,Gn._q)(t);return[this.rate(e,"connections"),...this.dependency.
readsHttp?[this.rate(n,"calls")]:[]]}traffic(){return ur((0,Gn.lz)(this.dependency.name),async()=>await this.running?.relay.bytesSent()??0)}rate(t,e){return ur(t,async()=>{if(!this.running)throw new Error(
"its relay is not in");const n=await this.running.relay.counts();if(n.connections===0)throw new Error(this.running.idle);if(e==="calls"&&n.unreadable>0)throw new Error(`what is sent to ${this.dependency.
name} is not HTTP/1`);const s=e==="connections"?await this.running.refused?.():void 0;return n[e]+(s??0)})}}class Ku{experiment;local;runtime;context;byName=new Map;notes=[];project;sandbox;scanned;lifetime=0;undos=new Map;distrust;serving=new Set;constructor(t,e,n,s){
this.experiment=t,this.local=e,this.runtime=n,this.context=s}get aims(){return[...this.byName.values()].map(({redirect:t})=>t.aim)}async prepare(t,e){const{sandbox:n,local:s}=this;if(t.ca!==void 0&&dr(
t.ca,this.runtime.execContext),!n||e||this.isBetweenContainers(t))return new Zs(t,await this.redirectFor(t,e));const i=await ir(t,s).catch(a=>t.variable?[]:Promise.reject(a)),r={...t,variable:void 0};
return new Zs(r,new Nn(r,[...i],n))}async connectOne(t){const{execContext:e,scope:n,warn:s}=this.runtime,i=await t.apply(e,this.lifetime,n.end);return this.undos.set(t,i.undo),i.note&&(this.notes.push(
i.note),s(i.note)),Object.assign(e.env,i.variables),e.forChecks={...e.forChecks,...i.forChecks},i.authority}async connect(t=()=>!0){const{runtime:e,lifetime:n}=this,{execContext:s,scope:i}=e;let r;for(const c of this.
inOrder().filter(l=>!this.undos.has(l)&&t(l)))i.signal.throwIfAborted(),r=await this.connectOne(c)??r;if(!r)return;const a=await Gu(r,this.local.host,s,{tag:this.context.nextTag(),lifetime:n});this.distrust=
a.remove,Object.assign(s.env,a.variables)}async disconnect(t){for(const[e,n]of[...this.undos].reverse().filter(([s])=>t(s)))this.undos.delete(e),e.running=void 0,await n().catch(this.runtime.scope.end)}async close(){
await this.distrust?.().catch(this.runtime.scope.end),this.distrust=void 0,await this.disconnect(()=>!0)}findDependencies=async t=>{const e=[...this.byName.values()].filter(({dependency:n})=>!n.guessed);
await Promise.all(e.map(n=>n.find(t,this.runtime.scope.signal)))};isBetweenContainers({host:t,client:e,variable:n,inContainer:s}){return!n&&(e!==void 0||s===!0||this.project?.services.has(t)===!0)}async redirectFor(t,e){
const{name:n,variable:s,scheme:i,readsHttp:r}=t,{local:a}=this,c=this.experiment.probes.some(({kind:d})=>d==="request");if(s)return Uu(t,s,c);const l=`chaos_${this.context.nextTag().replaceAll("-","_")}\
_${n.replace(/\W/g,"_").slice(0,40)}`;if(!this.isBetweenContainers(t))return Wu(t,a,l,e);if(r&&i==="https")throw new O.Nj(`The TLS of ${n} cannot be opened, since a container cannot be made to trust t\
his run's certificate.`,"Use its plain-HTTP port, or only faults and criteria that need no HTTP.");await a.host.need(["nft","ss","nsenter","ip"],"root"),await a.host.need(["docker"],"docker");const u={
local:a,env:this.context.env,serving:this.serving,isOfService:d=>this.isOfService(d),restart:d=>this.restartOwn(d)};return Bu(t,u,l)}isOfService(t){const{project:e,scanned:n}=this;return e?(0,q.dv)(t,
"project")===e.name&&!e.isDone(t):n?.includes(t.Id)??!0}inOrder(){const t=[...this.byName.values()],e=n=>[...this.project?.services.get(n)??[],...t.filter(({dependency:s})=>s.client===n).map(({dependency:s})=>s.
host)];return t.sort((n,s)=>mn(n.dependency.host,e)-mn(s.dependency.host,e))}async restartOwn(t){const{project:e,runtime:n}=this,s=e?.isOurs?await e.members():[],i=t.filter(r=>s.some(a=>a.id===r)&&!this.
serving.has(r));return i.length>0&&await e?.restart(i,n.execContext,this.experiment.ready_timeout,n.scope.signal),t.filter(r=>!i.includes(r))}}const mn=(o,t,e=[])=>e.includes(o)?0:Math.max(0,...t(o).map(
n=>1+mn(n,t,[...e,o]))),qs=18e5;class Vu{experiment;sites;runtime;context;relays;members=[];project;checkCommands;withoutSandbox;original;tag;isStarted=!1;undos=[];constructor(t,e,n,s){this.experiment=
t,this.sites=e,this.runtime=n,this.context=s,this.relays=new Ku(t,e.local,n,s)}get locks(){return this.project?[`the Compose project ${this.project.title}`]:this.original?.locks??[]}get sandbox(){return this.
relays.sandbox}get entrances(){return this.experiment.probes.flatMap(t=>t.kind==="request"?(0,dn.Nu)(t):[])}get listing(){const{setup:t,background:e,teardown:n}=this.experiment,s=[...this.project?.commands??
[],...t,...e.map(({run:r})=>r)],i=[...n,...this.project?.change?.undo.map(Lt.Tg)??[]];return s.length+i.length>0?{commands:s,undo:i}:void 0}async prepare(){if(this.isStarted)return;const{compose:t,teardown:e,
dependencies:n,faults:s}=this.experiment,{local:i}=this.sites;if(t!==void 0){const{env:a}=this.context;this.tag=this.context.nextTag();const c=n.filter(({client:l})=>l===void 0);this.project=await rs.
open(t,this.runtime.execContext.cwd,{host:i.host,docker:(0,q.uv)(a),tag:this.tag,folder:(0,Ct.MT)(a),reached:[...this.entrances,...c].filter(({host:l})=>(0,ee.YY)(l))}),this.relays.project=this.project;
for(const{file:l,environment:u=""}of this.project.secrets)this.runtime.execContext.keepSecret((l?(0,Tt.u)(l):this.context.env[u])??"");this.project.absent.length>0&&await this.tellOfAbsent(this.project);
for(const l of[this.context.env,this.runtime.execContext.env])Object.assign(l,this.project.variables)}e.length>0&&await i.host.need(["sh"],"script"),this.withoutSandbox===void 0&&await this.chooseSandbox();
for(const a of n)this.relays.byName.set(a.name,await this.relays.prepare(a));const r=[...this.project?.services.keys()??[]];for(const{target:a}of s){if(a.container===void 0||r.includes(a.container))continue;
const c=(0,wt.ZA)(a.container,r);c&&this.runtime.warn(`The Compose file has no service "${a.container}".${c}`)}}async start(t){if(this.isStarted)return;this.isStarted=!0;const{experiment:e,project:n,runtime:s}=this,
{host:i}=this.sites.local,r=t+qs*(e.setup.length+1),a=this.localEntrances;if((n?.isOurs||e.setup.length>0)&&s.emit({type:"phase",phase:"setup"}),n?.change){this.undos.push(await i.hold(n.change,r));const c=e.
setup.length+e.background.length>0?[]:a.map(({port:l})=>l);await this.limited("Bringing the Compose project up",l=>n.up(s.execContext,e.ready_timeout,l,c))}if(e.teardown.length>0){const c=Nu(e.teardown,
this.context.env,this.tag??this.context.nextTag(),n?.variables);this.undos.push(await i.hold(c,r))}for(const c of e.setup)await this.limited("A command of `setup`",l=>this.runSetup(c,l));e.background.
length>0&&!this.original&&await this.lookForEarlierServer(a),this.relays.lifetime=r,this.undos.push(()=>this.relays.close()),this.sandbox&&await this.open(this.sandbox),await this.relays.connect(),this.
members=await n?.members()??[]}async close(){for(const t of this.undos.splice(0).reverse())await t().catch(this.runtime.scope.end)}get localEntrances(){return this.entrances.filter(({host:t})=>(0,ee.YY)(
t))}async chooseSandbox(){const t=this.original?.sandbox,e=t?new Wi(t.privileges,t):await Iu(this.experiment,this.sites.local.host,this.context.env);e&&"why"in e?this.withoutSandbox=e.why:this.relays.
sandbox=e}async open(t){const{execContext:e,scope:n}=this.runtime;this.undos.push(()=>t.close());const s=this.entrances.map(({port:i})=>i);Object.assign(e,await t.open(s,{...e,env:this.context.env},n.
end))}async tellOfAbsent({name:t,absent:e}){const n=`The Compose project ${t} is up already and is used as it is, without ${e.join(", ")}.`,s="`docker compose up --detach` starts the rest.",{setup:i,background:r}=this.
experiment,a=this.localEntrances;if(i.length+r.length>0||(await(0,xt.a5)(a)).length===a.length)return this.runtime.warn(`${n} ${s}`);throw new O.Nj(`${n} Nothing listens where the probes go.`,`${s} Or\
 stop the project, and the run brings up a copy of all of it.`)}async lookForEarlierServer(t){const e=await(0,xt.a5)(t);e[0]&&(this.checkCommands=await ou(e,this.experiment.background,this.runtime.execContext),
!(this.project||this.experiment.setup.length>0)&&this.runtime.warn(`Something was listening at ${(0,wt.T0)(e[0])} before the start command ran, and the probes measure that. If the command is meant to \
serve there, stop the other program.`))}async limited(t,e){const{clock:n,scope:s}=this.runtime;s.signal.throwIfAborted();const i=new O.Nj(`${t} took over ${(0,j.a3)(qs)}.`,"Do that in an earlier step."),
r=n.after(qs,()=>s.end(i));await e(s.signal).finally(r)}async runSetup(t,e){const n=this.runtime.execContext.launch(t);this.undos.unshift(()=>n.stop(1e3));const s=await(0,V.Wh)(n.exited,e).catch(async a=>{
throw await n.stop(1e3),a});if(s===0)return;const{error:i}=(0,ve.aN)(n.output()),r=(0,ve.lS)(n.output());throw new O.Nj(`A command of \`setup\` exited with status ${s}${i?`: ${i}`:"."}`,`It was: ${t}${r&&
`
Its output ends:
${r}`}`)}}class cs{scope;env;sites;runtime;provision;warnings=[];sharedDrivers;ownsSites;constructor(t,e){const{world:n,journal:s,nextTag:i,readOnlySites:r}=e;this.scope=new V.DK(n.signal),this.env={...n.
env};const a=t.compose===void 0?r:void 0;this.ownsSites=!a,this.sites=a??new ys.L({...n,env:this.env,journal:s,onLost:this.scope.end}),this.runtime=this.runtimeFor(e,t.range?Bi(n.emit):n.emit),this.provision=
new Vu(t,this.sites,this.runtime,{env:this.env,nextTag:i})}async close(){await this.provision.close(),this.scope.close(),this.ownsSites&&await this.sites.close()}runtimeFor({world:t,request:e,secrets:n},s){
const{cwd:i}=t,r={...t.env},a=u=>n.hidePrinted(u),c={cwd:i,env:r,mask:a,keepSecret:u=>n.add(u),keepPassingSecret:u=>n.addPassing(u),keepReadable:u=>n.spareMade(u),keepSecretsOf({name:u,variables:d}){n.
spare(u),n.addVariables(d)},monitoringUrl:e.monitoringUrl,launch:(u,d,f)=>Ui(u,{cwd:i,env:{...r,...d},mask:a},f&&c.launchers?.[f])},l=u=>{this.warnings.includes(u)||(this.warnings.push(u),s({type:"war\
ning",message:u}))};return{clock:ne.ml,scope:this.scope,execContext:c,emit:s,warn:l}}}class zu{experiment;suite;inherited;progress={warnings:[]};context;constructor(t,e,n){this.experiment=t,this.suite=
e,this.inherited=n,this.context=n??new cs(t,e)}async withPlan(t,e){const{experiment:n,suite:s,progress:i,context:r}=this,{scope:a,runtime:c,provision:l}=r,u=i.decision!==void 0;let d;return r.warnings=
i.warnings,await a.attempt(async()=>{c.emit({type:"phase",phase:"preflight"}),(0,gl.x)(n).forEach(c.warn);const f=await(0,V.Wh)(this.planner().first(),a.signal);if((!u||!f)&&this.auditDecision(),!(!f||
!s.journal)){this.inherited||wl(f.rules,s.startedAt,s.world,a);try{await l.start(t);const h=await(0,V.Wh)(this.planner().onceProvisioned(f),a.signal);h&&(d=await e(h))}catch(h){a.end(h)}i.decision?.violations.
length&&this.auditDecision()}}),d}planner(t=this.experiment){return new js(t,this.suite,{...this.context,progress:this.progress})}planStage({planned:t,rules:e},n=this.experiment){return xi(n,t,e,this.
context.provision,this.context.env)}async finishPlan(t){const e=await this.planner().onceStarted(t);return e&&await Wl(this.experiment,e,this.context.sites),e}tryMeasure(t){try{return this.progress.decision?.
violations.length===0?t():void 0}catch(e){this.context.scope.end(e);return}}measure(t){const e=Cd(t,this.context.scope.errors);return Di(e,mi(this.experiment,e),this.saveLogs(e))}saveLogs({processes:t}){
return t.map(e=>{try{return this.suite.logs.write(this.experiment.name,e.name,e.output)}catch(n){this.context.runtime.warn(`The output of ${e.name} could not be saved: ${(0,O.bD)(n)}.`);return}})}auditDecision(){
const{experiment:t,suite:e,progress:n}=this,s=Us(t,e,n,[]);e.audit.decision(s,t.parameters,e.journal?"run":"plan")}}const to=(o,t)=>t.toSorted((e,n)=>(0,ye._S)(o,e.value)-(0,ye._S)(o,n.value));function Yu(o,t){
const e=Math.sqrt(o*t),n=Number(e.toPrecision(2));return Math.abs(n-e)<Math.abs(o-t)/8?n:Number(e.toPrecision(3))}function hr(o,t){if(t.length>=(0,ye.OC)(o))return;const e=to(o,t),n=e.findIndex(({outcome:a})=>a===
"breaks"),s=(0,ye.Id)(o).find(a=>!t.some(c=>c.value===a));return n<0&&s!==void 0?s:[e.findIndex(({outcome:a})=>a!=="holds"),n].flatMap(a=>{const[c,l]=[e[a-1]?.value,e[a]?.value];return c===void 0||l===
void 0?[]:(0,ye._S)(o,l)/(0,ye._S)(o,c)>ye.Nd+1e-9?Yu(c,l):[]})[0]}function fr(o,t){const e=to(o,t),n=e.findIndex(({outcome:r})=>r!=="holds"),s=(n<0?e:e.slice(0,n)).at(-1)?.value,i=e.find(({outcome:r})=>r===
"breaks")?.value;return{parameter:o.parameter,unit:o.unit,holds:s,breaks:i,steps:e}}function pr(o,t){const e=(0,ye._S)(o,o.required?.value??o.from),n=to(o,t).filter(({value:s})=>(0,ye._S)(o,s)<=e);return n.
find(({outcome:s})=>s==="breaks")??n.find(({outcome:s})=>s!=="holds")??n.at(-1)}function Ju(o,t){const e=pr(o,t);return e?.outcome==="breaks"?"missed":e?.outcome==="holds"&&e.value===(o.required?.value??
o.from)?"met":"inconclusive"}function mr({parameter:o,unit:t="number",holds:e,breaks:n,steps:s}){const i=c=>(0,j.Fl)(c,t),r=s.find(({outcome:c})=>c==="inconclusive");if(e===void 0)return n!==void 0&&!r?
`It breaks already at ${o} ${i(n)}.`:`It was not seen to hold at any ${o}${n===void 0?"":`, and breaks at ${i(n)}`}.`;const a=`It holds to ${o} ${i(e)}`;return n!==void 0?`${a}, and breaks at ${i(n)}.`:
r?`${a}, and from ${i(r.value)} on it could not be told.`:`${a}, the harshest that was tried.`}async function wr(o,t,e=()=>!1){const{scope:n}=o.runtime,s=await An(o,t);o.trial?.scope.errors.filter(e).
forEach(n.end);const i=!o.hasEnded&&(0,qe.A)(o.experiment,s)?.state!=="overdue";if(!i||n.signal.aborted)return{history:s,hasRecovered:i};const r=await o.observer.readBack(n.signal);return{history:{...s,
verifications:r},hasRecovered:i}}const Xu={passed:"holds",failed:"breaks",inconclusive:"inconclusive"},_u=.45,gr=o=>o.subject!==void 0&&o.phase==="after"&&!("metric"in o.subject&&o.subject.metric==="r\
ecovery_time");function Qu(o,{recovery_time:t}){const e=qn(o,new Map).flatMap(s=>s.during??[]),n=s=>e.length>0?Math.max(...e.map(i=>i[s]??0)):void 0;return{error_rate:n("error_rate"),latency_p95:n("la\
tency_p95"),recovery_time:t}}function Zu(o,t){const e=t.faults.flatMap(({window:i})=>i??[]),n=t.requests.some(({slices:i})=>e.some(r=>{const a=(0,lt.TL)(i,r);return(0,yt.X5)(a,c=>(0,yt.om)(c,r))>_u*(0,yt.
X5)(a,({count:c})=>c)}));if(o.verdict!=="passed"||!n)return o;const s="Many requests were still waiting when the step ended.";return{...o,verdict:"inconclusive",reason:s,error:{message:s,hint:"Lengthe\
n `duration`.",kind:"user_fixable"}}}function qu(o,t,e){const{required:n,unit:s,from:i,to:r}=o;if(!n)return[];const a=r>i?">=":"<=";return[{text:n.text,status:t,unit:s,operator:a,limit:n.value,observed:e.
holds}]}class th{experiment;range;needsRestart=!1;steps=[];made=0;ruinedAt;last;constructor(t,e){this.experiment=t,this.range=e}async on(t,e,n){const{experiment:s,range:i,steps:r}=this,{scope:a,emit:c}=t.
runtime;this.needsRestart=!1;const l=[],u=()=>hr(i,r)??this.unaudited(l);for(let d=u();d!==void 0;d=u()){if(this.made++,this.made>(0,ye.JS)(i))return;l.push(d);const f=this.experimentAt(d),h=await e(f);
if(!h)return a.close();const{history:p,hasRecovered:m}=await this.make(f,h,t),y=Zu(mi(f,p),p),g=Xu[y.verdict];if(!g)return t.trial?.scope.errors.forEach(a.end);const b=g==="holds"?void 0:y.reason,S=r.
findIndex($=>$.value===d);if(S>=0&&r.splice(S,1),r.push({value:d,outcome:g,reason:b,...Qu(p,y),faults:h,history:p,judgement:y}),c({type:"step",text:`${i.parameter} ${(0,j.Fl)(d,i.unit)}: ${g}${b?`. ${b}`:
""}`}),!m)return this.leaveBroken(d);if(n&&p.interruptions.length>0)break}t.experiment=s,this.last=await Oi(t)}measure(t,e){const{experiment:n,range:s,steps:i,last:r}=this,a=pr(s,i);if(!a)return;const c=fr(
s,i.map(D=>({...D,faults:void 0,history:void 0,judgement:void 0}))),l=Ju(s,i),u=`At ${(0,j.Fl)(a.value,s.unit)}: ${a.reason??"the climb ended here."}`,d={...a.judgement.error,verdict:l==="missed"?"fai\
led":"inconclusive",message:`${this.describe(c)} ${u}`},f=this.criteriaAfter(),h=this.lateTrouble(),p=({verdict:D})=>c.breaks!==void 0&&(D==="failed"||D==="inconclusive"),m=t.map(D=>D.interruption),y=[
...m,...h],g=[...l==="met"?[]:[d],...y.filter(D=>!p(D)),...f.length>0?(0,fi.B)({experiment:n,history:r??a.history,criteria:f}):[]],{verdict:b,chief:S}=As(g),$=Di(a.history,a.judgement,e(a.history)),k=`\
at ${s.parameter} ${(0,j.Fl)(a.value,s.unit)}`,E=D=>({...D,note:D.note?`${k}: ${D.note}`:k}),G=r?qn(r,new Map):[];return{measured:{...$,verdict:b,reason:S?.message??this.describe(c),error:Is(S),criteria:[
...qu(s,l,c),...$.criteria.map(E),...f],probes:$.probes.map(D=>({...D,after:G.find(({name:L})=>L===D.name)?.after})),checks:[...$.checks,...r?(0,A.Jr)(n,"after").map(({name:D})=>Bs(D,r)):[]],warnings:[
...$.warnings,...y.filter(p).map(({message:D})=>D),...Vn(m,S)],breaking_point:c},planned:a.faults}}unaudited(t){const{holds:e}=fr(this.range,this.steps);return e===void 0||t.includes(e)||this.criteriaAfter().
length===0?void 0:e}describe(t){const{ruinedAt:e,range:n}=this;if(e===void 0)return mr(t);const s=`The service has not come back from ${(0,j.Fl)(e,n.unit)}, and this run cannot start it again.`;return`${mr(
t)} ${s}`}experimentAt(t){const{experiment:e,range:n}=this,s=e.checks.map(i=>({...i,when:i.when.filter(r=>r!=="after")}));return{...e,range:void 0,baseline:0,faults:e.faults.map((i,r)=>r===n.index?{...i,
...n.at(t)}:i),checks:s.filter(({when:i})=>i.length>0),success_criteria:e.success_criteria.filter(i=>!gr(i))}}make(t,e,n){const s=e.some(({fault:i,sitePlans:r})=>i.ends?.length||r.some(({plan:a})=>a.victims?.
length));return n.experiment=t,wr(n,{faults:e,duration:t.duration,endsAtCrash:!s})}leaveBroken(t){const{experiment:e,range:n,steps:s}=this,{background:i,compose:r,setup:a}=e;i.length+a.length===0&&r===
void 0?this.ruinedAt=t:this.needsRestart=hr(n,s)!==void 0||this.criteriaAfter().length>0}criteriaAfter(){const{experiment:t,last:e}=this,n=s=>({text:s,status:"inconclusive",note:"the after phase did n\
ot run"});return[...(0,A.i)(t).filter(gr).map(s=>e?(0,Mn.PO)(s,{experiment:t,history:e}):n(s.text)),...(0,A.Jr)(t,"after").map(s=>e?(0,We.GE)({...s,when:["after"]},e):n(s.name))]}lateTrouble(){const{experiment:t,
last:e}=this,n=e&&(0,lt.ee)(e,"after");if(!n)return[];const s=e.requests.flatMap(r=>(0,Fs.Er)(t,e,r,n)??[]);return[...(0,ge.d_)(e).map(({message:r})=>r),...s.map(r=>`The service did not stay recovered\
: ${r}.`)].map(r=>({verdict:"failed",message:r}))}}const yr=5e3,vr=.001,eh=3.09,nh=1e3,sh=3e3,$r=(o,t)=>o.filter(({pending:e,end:n,max:s})=>e>0||n+s>t-yr);function oh({criterion:o,firesWhen:t},e,n,s){
const{now:i,rate:r,silence:a}=s,c=g=>(0,Ae.v9)(g,o.operator,n)===t,l=$r(s.slices,i),u=`in the last ${(0,j.a3)(yr)}`,d=(0,yt.X5)(l,({count:g})=>g);if((0,Ae.my)(e)){const g=l.filter(({pending:K,end:D})=>K>
0&&c(i-D)),b=K=>(0,yt.X5)(g,({pending:D,end:L})=>D*(i-L)**K),S=d+b(0),$=(0,yt.X5)(l,K=>(0,Gt.Nk)(K,c))+b(0),k=`${$} of ${(0,j.LS)(S,"request")} ${u} took over ${(0,j.a3)(n)}`;if(e!=="latency_avg")return(0,Sn.
Cv)($,S,1-((0,Ae.Xf)(e)??1))<vr?k:void 0;const E=(0,yt.X5)(l,K=>K.sum)+b(1),G=(0,yt.X5)(l,K=>K.squares)+b(2);return S>2&&c(E/S-eh*(0,Sn.gU)(E,G,S))?k:void 0}const f=l.find(({pending:g})=>g>0)?.start??
i,h=Math.max(f,...l.map(g=>g.lastAnswer)),p=i-h>=a?(0,yt.X5)(l,({pending:g})=>g):0,m=(0,yt.X5)(l,g=>e==="timeouts"?g.timeouts:g.errors)+p,y=`${m} of ${(0,j.LS)(d+p,"request")} ${u} ${p?"failed or hung":
"failed"}`;return e==="errors"||e==="timeouts"?c(m)?y:void 0:e==="throughput"&&n>r?`the probe sends only ${r} requests a second`:(0,Sn.Cv)(m,d+p,(0,hn.Of)(e,n,r))<vr?y:void 0}function ih(o,t,e,n){const{
criterion:s,noiseFloor:i=t.noise_floor}=o,{name:r,rate:a}=n.probe,[c]=(0,Ae.D7)([s],r),l=(0,lt.ee)(e,"baseline");if(!c||!l)return;const{metric:u}=c.subject,d=(0,hn.Ik)(s,()=>(0,Ci.R)(u,(0,Gt.oR)((0,lt.
TL)(n.slices,l)),a),i);if(d===void 0)return{lost:`${r} has no baseline`};const f=[...(0,lt.TL)(n.slices,l),...(0,lt.TL)(n.slices,{start:Math.max(l.end,e.began),end:1/0})],h=(0,yt.X5)(t.faults,({demand:b})=>b.
latency??0),p=Math.max(0,...f.map(({timeouts:b,max:S})=>b===0?S:0)),m=Math.max(nh,4*h,2*p),y=oh(o,u,d,{slices:f,now:e.now,rate:a,silence:m});if(!y)return;const g=(0,yt.xL)(n,$r(f,e.now));return{seen:`\
on ${r}, ${y}${g&&` (${g})`}`}}function rh({criterion:o,firesWhen:t},e,n,s){const{gauge:i,statistic:r}=e,a=n.gauges.find(({gauge:E})=>E.name===i);if(!a)return{lost:`nothing measures ${i}`};const{gauge:c,
samples:l}=a,u=l.at(-1),d=l.findLast(ce.V2);if(n.now-(d?.time??0)>Math.max(3*c.interval,sh)||s&&(!d||u!==d))return{lost:u?.error??"it does not answer"};const{operator:h,bound:p}=o,m=h.startsWith("<")?
">":"<",y={operator:h==="=="||!t?h:m,bound:p},g=E=>(0,ce.rR)(E.filter(ce.V2),y,r,c.counter),b=(0,hn.Ik)(o,()=>g((0,ce.R1)(a,n.phases,"baseline")),0);if(b===void 0)return{lost:`${i} has no baseline`};const S=d?
[d]:[],$=g(c.counter?l:S);if(h==="=="&&t&&!c.counter&&d&&[d.min,d.max].includes(b))return{seen:`${i} is ${(0,j.Fl)(b,c.unit)}`};if(!($===void 0||(0,Ae.v9)($,h,b)!==t))return{seen:`${i} is ${(0,j.Fl)($,
c.unit)}`}}function br(o,t,e,n=!1){if(!((0,lt.ee)(e,"baseline")&&((0,lt.ee)(e,"during")?.end??1/0)===1/0)||o.length===0)return;const i=e.faults.some(({beganAt:r})=>r!==void 0);for(const r of o){const{
text:a,subject:c,bound:l}=r.criterion;if(l.times!==void 0&&!i)continue;const u=c.kind==="gauge"?rh(r,c,e,n):e.requests.map(h=>ih(r,t,e,h)).find(Boolean);if(!u)continue;const d=`${r.firesWhen?"stop con\
dition":"SLO guardrail"} "${a}"`;if("lost"in u){const h=`The ${d} has no data (${u.lost}), so the run was stopped.`;return new O.Nj(h,"Make sure that what it measures can be read.",{kind:"retryable",verdict:"\
inconclusive"})}if(!i)return en(`The baseline already trips the ${d}: ${u.seen}.`);const f=`The ${d} ${r.firesWhen?"fired":"was breached"}: ${u.seen}.`;return new O.Nj(f,"The faults were removed at on\
ce. The service does not hold under them.",{verdict:"failed"})}}const kr=/^(ba|da|a|z)?sh$|\.sh$/,ah=/^Traceback \(most recent call last\):\n( .*\n)+\S.*\s*(?![^])/m,ch=o=>o.processes().filter(({name:t})=>t!==
"sleep");function lh(o,{all:t,ended:e,left:n,isOver:s},i){const r=t.find(({pid:c})=>c===o.parent);if(!r)return String(o.pid)!==i;const a=[...e,...n].some(c=>c!==o&&c.parent===r.pid);return kr.test(r.name)&&
(a||!s)}function dh(o,t,e){const{all:n,ended:s,left:i,output:r}=t,a=s.find(f=>lh(f,t,o.id)),c=a??s.at(-1);if(!c||!a&&(0,ve._Z)(r))return;const l=(0,ve.aN)(r),u=(0,ue.Gw)(c,n),d=(0,ve.T4)(l.error)&&i.every(
f=>u.includes(f));(0,ve.xC)(r)||a&&(d||ah.test(r))?o.exits.push({time:e,program:c.name,...l}):a&&(o.unexplained=[...o.unexplained??[],{time:e,program:c.name}])}const xr=2e3,uh=50,hh=5,fh=300,Sr=(o,t)=>({
name:o,kind:"command",id:String(t),exits:[],restarts:[],output:""}),Mr=(o,t)=>o.some(({exits:e})=>e.some(({time:n})=>n>=t));function ph({name:o,run:t},{launch:e},n){let s=e(t,void 0,"service"),i="";const r=Sr(
o,s.pid);let a=[],c=0,l=!1,u=a,d,f;function h(S){const $=u.filter(({pid:E})=>(0,xt.xr)(E)),k=u.filter(E=>!$.includes(E));dh(r,{all:a,ended:k,left:$,isOver:S,output:s.recent()},d??n.now()),u=$,d=void 0}
function p(){for(const S of u.filter(({pid:$})=>a.some(k=>k.parent===$))){const $=a.filter(G=>G.parent===S.pid).map(({name:G})=>G),k=({pid:G,name:K})=>$.includes(K)&&!a.some(D=>D.pid===G),E=(0,ue.LU)(
S.pid).filter(k);a=[...a,...E],u=[...u,...E]}}function m(){u.some(({pid:S})=>!(0,xt.xr)(S))&&(d??=n.now()),d!==void 0&&n.now()>=d+fh&&h(!1),d===void 0&&++c%hh===0&&p()}function y(S){S===0?h(!0):u=[],r.
exits.push({time:n.now(),code:S,...(0,ve.lE)(s)})}function g(S=xr){return u=[],d=void 0,s.stop(S)}let b=s.exited.then(y);return{process:r,onBaseline(S){S==="start"?a=ch(s):(a=a.filter(({pid:$})=>(0,xt.
xr)($)),u=a,f??=n.repeat(uh,m))},programs:()=>s.processes(),collect:()=>structuredClone({...r,output:i+s.log()}),stop:g,async startAgain(){await g(0),await n.atMost(xr,b),!l&&(i+=`${s.log()}
[started again]
`,s=e(t,void 0,"service"),b=s.exited.then(y),r.id=String(s.pid),r.restarts.push(n.now()))},close(){return l=!0,f?.(),g()}}}function mh(o,t,e){const n=o.map(i=>ph(i,t,e)),s=n.map(({process:i})=>i);return{
processes:s,commands:n,onBaseline:i=>n.forEach(r=>r.onBaseline(i)),programs:()=>n.flatMap(i=>i.programs()).map(({pid:i})=>i),hasEnded:i=>Mr(s,i),collect:()=>Promise.resolve(n.map(i=>i.collect())),stop:()=>Promise.
all(n.map(i=>i.close()))}}const wh='{{.Actor.ID}} {{.Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}',gh="--format={{.State.FinishedAt}}",yh=1e4,vh=3,$h=3e3,ls=o=>(o/1e3).toFixed(3);function bh(o,{
launch:t,keepSecretsOf:e},n){if(o.members.length===0)return{processes:[],hasEnded:()=>!1,collect:()=>Promise.resolve([]),stop:()=>Promise.resolve()};for(const h of o.members)e(h);const s=new Map(o.members.
map(h=>[h.id,h])),i=(...h)=>t((0,Lt.aL)(o.docker(...h).argv)),r=Date.now(),a=[...[...s.keys()].map(h=>`container=${h}`),"event=die","event=start"],c=i("events",`--since=${ls(r)}`,`--format=${wh}`,...a.
map(h=>`--filter=${h}`));async function l(h,p,...m){const y=i(...m,h),g=await n.atMost(p,y.exited);return await y.stop(0),g===0?y.log():""}const u=h=>[...c.log().matchAll(new RegExp(`^${h} (die|start)\
 (\\d+) ?(\\d*)`,"gm"))].map(([,p,m,y])=>({action:p,epoch:Number(m)/1e6,code:Number(y)})),d=h=>h+n.now()-Date.now();async function f({id:h,name:p,bystander:m},y){const g=u(h),b=g.filter(({action:K})=>K===
"die"),S=l(h,y,"logs",`--since=${ls(r)}`,`--tail=${yh}`),$=b.length>0?Date.parse(await l(h,y,"inspect",gh)):NaN,k=b.findIndex(({epoch:K})=>K>=$),E=b.map(async({epoch:K,code:D},L)=>{const J=(L===k?$:K)-
$h,Pt=[`--since=${ls(J)}`,`--until=${ls(K)}`],Yt=()=>l(h,y,"logs",...Pt),te=L<vh?await Yt()||await Yt():"";return{time:d(K),code:D,...(0,ve.aN)(te)}}),G=g.filter(({action:K})=>K==="start").map(({epoch:K})=>d(
K));return{name:p,bystander:m,kind:"container",id:h,exits:await Promise.all(E),restarts:G,output:await S}}return{processes:[],hasEnded:h=>[...s.values()].some(({id:p,mayFinish:m})=>u(p).some(({action:y,
epoch:g,code:b})=>y==="die"&&d(g)>=h&&!(m&&b===0))),collect:h=>Promise.all([...s.values()].map(p=>f(p,h))),stop:()=>c.stop(0)}}var Or=v(85683),Cn=v(89764);class Tr{fields;note(t,e,n){n&&(this.fields??=
new Map([...t].map(([s,i])=>[s,{last:i,earlier:new Set,onlyFalls:!0,moments:[]}])));for(const[s,i]of this.fields??[]){const r=t.get(s);n&&(r===void 0||i.earlier.has(r))?this.fields?.delete(s):r!==void 0&&
r!==i.last&&(n&&i.earlier.add(i.last),i.onlyFalls&&=Number(r)<Number(i.last),Object.assign(i,{last:r,moments:(0,Cn.h)(i.moments,e)}))}}get moments(){return[...this.fields??[]].flatMap(([t,{onlyFalls:e,
moments:n}])=>e?[]:[[t,n]])}}const kh=5,xh=/^"?0(\.0+)?"?$/,Sh=['""',"[]","{}"];function Er(o){return o===void 0||o==="null"?"missing":xh.test(o)?"became 0":Sh.includes(o)?"empty":"changed"}class Ar{fields;learn(t){
this.fields??=new Map(t);for(const[e,n]of this.fields){const s=t.get(e);s!==n&&(Er(s)==="missing"||n==="null"?this.fields.delete(e):this.fields.set(e,!0))}}changesIn(t){const e=[];for(const[n,s]of this.
fields??[]){const i=t.get(n),r=Er(i),a=i===void 0&&(t.has("more")||n==="more");if(!(i===s||a||s===!0&&r!=="missing")&&!e.some(c=>[".","["].some(l=>n.startsWith(c.path+l)))&&e.push({path:n,how:r})===kh)
break}return e}}const eo=1024,Mh=1e4,Ir=30,Oh=20,Th=200,Eh=200;function jr(o,{lifted:t,outcome:e,count:n}){const s=o.find(i=>i.lifted===t&&i.outcome===e);s?s.count+=n:o.push({lifted:t,outcome:e,count:n})}
function Ah(o,t){const e=[];for(const i of[...o.late,...t.late])jr(e,i);const n=Math.max(o.lastAnswer,t.lastAnswer),s=Math.min(o.smallest,t.smallest);return{...(0,Gt.oR)([o,t]),start:o.start,end:t.end,
pending:0,lastAnswer:n,smallest:s,changes:o.changes??t.changes,outcomes:(0,lt.RK)([o,t]),late:e}}const Ih=(o,t)=>o.errors>0==t.errors>0&&o.max<4*t.max&&t.max<4*o.max;function jh(o,t,e){if(t.length<Ir||
t.includes(o))return o;if(e)return"other";if(!(0,_t.N6)(o))return o;const n=(0,_t.Z5)(o),s=((0,_t.oR)(n)?3:2)*Ir;return t.length<s||t.includes(n)?n:(0,_t.PZ)(o)}class Lr{edges;mask;history;moving=new Tr;exemplified=new Map;usual=new Ar;isLearning=!1;width=lt.
$9;compactAt=1.5*eo;constructor({name:t,type:e,rate:n,timeout:s,judgesRedirects:i},r,a){this.edges=r,this.mask=a;const c={name:t,type:e,rate:n,timeout:s,judgesRedirects:i};this.history={probe:c,slices:[],
successes:[],failures:[],examples:[],lag:(0,Gt.Vl)()}}learnAnswers(t){this.isLearning=t,t&&(this.usual=new Ar,this.moving=new Tr)}begin(t,e){(0,Gt.DN)(this.history.lag,e);let n=this.history.slices.at(
-1);return(!n||t>=n.start+lt.$9||this.isCut(n.start,t))&&(this.history.slices.length>=this.compactAt&&this.compact(t),n={...(0,Gt.Vl)(),start:t,end:t,pending:0,lastAnswer:0,smallest:1/0,outcomes:new Map,
late:[]},this.history.slices.push(n)),n.end=t,n.pending++,n}finish(t,e,n,{name:s,failed:i,detail:r,fields:a,size:c=1/0,timedOut:l=s===lt.VP}){const u=i?this.history.failures:this.history.successes,d=l?
s:jh(s,u,i);u.includes(d)||u.push(d);const f=e+n;if(t.pending--,(0,Gt.DN)(t,n),t.outcomes.set(d,(t.outcomes.get(d)??0)+1),t.smallest=Math.min(t.smallest,c),l?t.timeouts++:t.lastAnswer=Math.max(t.lastAnswer,
f),i)t.errors++;else for(const h of this.edges.lifts)e<h&&h<f&&jr(t.late,{lifted:h,outcome:d,count:1});r&&this.keepExample(e,d,r),a&&this.compare(t,a,f)}forget(t){t.pending--}compare(t,e,n){if(this.moving.
note(e,n,this.isLearning),this.isLearning)return this.usual.learn(e);const s=this.usual.changesIn(e);s.length>0&&(t.changes=[...t.changes??[],...s].slice(0,Oh))}isCut(t,e){return this.edges.cuts.some(
n=>t<n&&n<=e)}keepExample(t,e,n){const s=this.exemplified.get(e);if(s!==void 0&&!this.isCut(s,t)||this.history.examples.length>=Th)return;this.exemplified.set(e,t);const i=(0,Or.$Q)((0,Or.TN)(this.mask(
n())),Eh);i&&this.history.examples.push({time:t,outcome:e,text:i})}compact(t){const{slices:e}=this.history,n=e.findIndex(r=>r.pending>0||r.end+r.max>t-Mh),s=n===-1?e.length:n;let i=this.mergeNeighbours(
e.slice(0,s));for(;i.length>eo&&this.width<t;)this.width*=2,i=this.mergeNeighbours(i);this.history.slices=[...i,...e.slice(s)],this.compactAt=this.history.slices.length+eo/2}mergeNeighbours(t){const e=[];
for(const n of t){const s=e.at(-1),i=s&&Ih(s,n)?this.width:this.width/16;s&&n.end-s.start<i&&!this.isCut(s.start,n.start)?e[e.length-1]=Ah(s,n):e.push(n)}return e}}const Lh=3e3;function Nh(o,{values:t,
stale:e,empty:n}){const s=t.filter(a=>!Number.isNaN(a));if(s.length===0)return{time:o,error:"its value is not a number"};const i=a=>s.reduce((c,l)=>a(c,l)),r=s.reduce((a,c)=>a+c/s.length,0);return{time:o,
min:i(Math.min),max:i(Math.max),avg:r,sum:i((a,c)=>a+c),stale:e,empty:n}}async function Ch({gauge:o,samples:t},e,n,s,i){const r=new Map;function a(c,l,u){const d=Nh(l,u);if(u.doubt!==void 0)return r.set(
c,d),{time:l,error:u.doubt};for(const[f,h]of r)t[f]=h;return r.clear(),d}for(;!i.aborted;){const c=n.now(),l=s(),u=t.length,d=n.after(Lh,()=>t[u]={time:c,error:"it does not answer"}),f=await e(l===void 0?
void 0:c-l,i).then(h=>a(u,c,h),h=>({time:c,error:(0,O.bD)(h)}));d(),i.aborted||(t[u]=f),await n.pause(c+o.interval-n.now(),i)}}async function Rh({gauge:o,samples:t},e,n,s,i){const r=n.now(),a=await e(
void 0,i).catch(()=>{});let c={time:r,total:a?.values[0]??0},l,u=s().next;for(;!i.aborted;){await n.pause(c.time+o.interval-n.now(),AbortSignal.any([u,i]));const d=u.aborted,f=d?s().last:n.now();u=s().
next;const h=await e(void 0,i).catch(O.bD);if(i.aborted)return;const p=typeof h=="string"?c.total:h.values[0]??0;if(d&&!l&&f-c.time<o.interval/2){c={time:f,total:c.time<=s().warmAt?p:c.total};continue}
const m=d&&l||c;m===l&&t.pop();const y=f-m.time,g=(p-m.total)*1e3/y,b={min:g,max:g,avg:g,sum:g,length:y};t.push({time:m.time,...typeof h=="string"?{error:h}:b}),l=d?void 0:m,c={time:f,total:p}}}class Ph{clock;fail;gauges=[];verifiers=new Map;recorders=[];edges={
cuts:[],lifts:[]};starters=[];schedules=new Map;stopped=new AbortController;nextEdge=new AbortController;warmAt=1/0;short=!1;mostInFlight=1/0;readUpTo=0;constructor(t,e){this.clock=t,this.fail=e,(0,Un.
setMaxListeners)(0,this.stopped.signal)}get requests(){return this.recorders.map(({history:t})=>t)}async open(t,e){for(const n of t)if(n.kind==="gauge"){const{kind:s,name:i,unit:r,interval:a,lag:c,counter:l,
rate:u}=n,d={gauge:{kind:s,name:i,unit:r,interval:a,lag:c,counter:l,rate:u},samples:[]},f=await n.open(e);this.gauges.push(d);const{clock:h,stopped:p}=this,m=()=>({last:this.edges.cuts.at(-1)??0,next:this.
nextEdge.signal,warmAt:this.warmAt});this.starters.push(y=>{(u?Rh(d,f,h,m,p.signal):Ch(d,f,h,y,p.signal)).catch(this.fail)})}else{const s=new Lr(n,this.edges,e.mask),i=(n.steps??[]).map(({name:c})=>new Lr(
{...n,name:c},this.edges,e.mask));i.length>0&&(s.history.steps=i.map(({history:c})=>c));const r=await n.open(e,this.trackerFor(i));r.verify&&this.verifiers.set(n.name,r.verify);const a=this.watched(r,
n.name);this.recorders.push(s),this.starters.push(()=>{const c=$i(n,a,this.clock,s);c.limitInFlight(this.mostInFlight),this.schedules.set(n.name,c)})}}start(t){for(const e of this.starters.splice(0))e(
t)}hold(t,e){for(const[n,s]of this.schedules)(e?.some(({name:i})=>i===n)??!0)&&s.hold(t)}get movingFields(){return this.recorders.flatMap(({history:t,moving:e})=>e.moments.map(([n,s])=>({probe:t.probe.
name,path:n,moments:s})))}learnAnswers(t){for(const e of this.recorders)e.learnAnswers(t)}limitInFlight(t){this.mostInFlight=t;for(const e of this.schedules.values())e.limitInFlight(t)}setRates(t){for(const[
e,{name:n,rate:s}]of t.entries()){this.schedules.get(n)?.setRate(s,(e+1)/t.length);for(const{probe:i}of this.requests)i.name===n&&(i.rate=s)}}sendNow(t,e=this.stopped.signal){const n=this.schedules.get(
t)?.sendNow()??Promise.resolve(void 0);return(0,V.Wh)(n,e).catch(()=>{})}async readBack(t,e=this.readUpTo){this.readUpTo=this.clock.now();const n={};for(const[s,i]of this.verifiers)n[s]=await i(e,t);return n}mark(){
const t=this.clock.now();return this.edges.cuts.push(t),this.nextEdge.abort(),this.nextEdge=new AbortController,t}markWarm(){return this.warmAt=this.mark(),this.warmAt}markLifting(){const t=this.mark();
return this.edges.lifts.includes(t)||this.edges.lifts.push(t),t}trackerFor(t){const{now:e}=this.clock;return{now:e,begin(n){const s=t[n],i=e(),r=s?.begin(i,0);return a=>{!s||!r||(a?s.finish(r,i,e()-i,
a):s.forget(r))}}}}watched(t,e){return{send:s=>t.send(i=>{const r=i.failed&&(0,O.Se)(i.name.split(" ").at(-1),`The probe ${e}`);if(!r)return s(i);this.short||this.fail(r),this.short=!0}),close:()=>t.close()}}stop(){
this.stopped.abort();try{const t=[...this.schedules.values()];this.schedules.clear();for(const e of t)e.stop()}catch(t){this.fail(t)}}}class Dh{runtime;stuck=[];applied=new Map;constructor(t){this.runtime=
t}get notes(){return[...this.applied.values()].flatMap(({note:t})=>t??[])}async apply(t,e){const{scope:n}=this.runtime;try{const s=await t.apply(e,n.signal);this.applied.set(t,s),s.note&&this.runtime.
warn(s.note)}catch(s){s instanceof Zn.Q&&this.stuck.push(t),n.end(s)}}async undoAll(){const t=async([e,n])=>{try{await n.undo()}catch(s){this.stuck.push(e),this.runtime.scope.end(s)}};await Promise.all(
[...this.applied].reverse().map(t))}}const Fh=100,Bh=5,Uh=1e3,Nr={usual:15e3,hurried:500};class no{plan;runtime;clock;observer;experiment;trial;use;isCrashWatched=!1;commands=[];stopped={start:-1/0,end:-1/0};origin;phases=[];checks;fixtures;followed=[];due;stopTicking;closing;constructor(t,e){
this.plan=t,this.runtime=e;const{clock:n,scope:s,execContext:i}=e,r=a=>()=>{try{a()}catch(c){s.end(c)}};this.origin=n.now(),this.clock=new ne.zD({now:()=>n.now()-this.origin,after:(a,c)=>n.after(a,r(c))}),
this.observer=new Ph(this.clock,s.end),this.checks=new Xn(this.clock,i,s.signal),this.fixtures=new Dh(e),this.experiment=t.experiment}get processes(){return[...this.followed.flatMap(({processes:t})=>t),
...this.plan.containers.members]}get hasEnded(){const t=this.phases.find(({name:e})=>e==="baseline")?.start??1/0;return this.followed.some(e=>e.hasEnded(Math.max(t,this.stopped.end)))}programs(){return this.
followed.flatMap(t=>t.programs?.()??[])}changeRates(t){this.experiment=t,this.observer.setRates(t.probes.filter(e=>e.kind==="request"))}forgetBaseline(){this.trial=void 0,this.phases=this.phases.filter(
({name:t})=>t!=="baseline")}follow(t){this.followed.push(t)}async measure(t){await this.observer.open(t,this.runtime.execContext),this.startProbes()}async start(){const{plan:t,experiment:e,observer:n,
clock:s}=this,{scope:i,execContext:r}=this.runtime,a=e.scan!==void 0;await(0,V.Wh)(n.open(t.probes,{...r,readsAnswers:a}),i.signal),await Promise.all(t.fixtures.map(h=>this.fixtures.apply(h,t.lifetime))),
i.signal.throwIfAborted(),this.origin=this.runtime.clock.now();const c=bh(t.containers,r,s),l=mh(e.background,r,s);this.followed.push(l,c),this.commands=l.commands,this.runtime.commands=l.commands,this.
tellOfLaunch();const u=this.enter("ready");t.startsGently&&n.limitInFlight(1),this.startProbes();let d=0;this.stopTicking=s.repeat(Fh,()=>{const h=++d%Bh===0;this.tick(h),h&&t.checkCommands&&l.collect(
0).then(t.checkCommands).catch(i.end)}),await this.untilReady().catch(async h=>{throw await t.findDependencies?.(0),h}),await t.findDependencies?.(e.background.length>0?e.ready_timeout:0),u.end=n.mark();
const f=this.enter("warmup",e.warmup);await this.wait(e.warmup),f.end=n.markWarm()}async startAgain(t=this.commands){await Promise.all(t.map(e=>e.startAgain())),this.tellOfLaunch()}handOver({experiment:t,
stopConditions:e},n){this.plan={...this.plan,experiment:t,stopConditions:e},this.experiment=t,this.trial=void 0,this.phases=n?[{...n,name:"baseline"}]:[],this.checks=new Xn(this.clock,this.runtime.execContext,
this.runtime.scope.signal),this.observer.hold(!1),this.runtime.emit({type:"step",text:"the service is still running, and the last after phase is the baseline"})}async measureBaseline(){const{experiment:t,
observer:e}=this,n=(0,lt.ee)({phases:this.phases},"baseline");if(!n)for(const d of this.followed)d.onBaseline?.("start");e.learnAnswers(!n);const s=n?0:(0,qe.c)(t,this.history()),i=n??this.enter("base\
line",s||void 0),r=(0,A.Jr)(t,"baseline"),a=Promise.all(r.map(d=>this.checks.inBaseline(d,t.duration)));if(await Promise.all([a,this.clock.pause(s,this.runtime.scope.signal)]),!n){i.end=e.mark(),e.learnAnswers(
!1);for(const d of this.followed)d.onBaseline?.("end")}await this.until(()=>(0,lt.Is)(e,i.end)&&e.gauges.every(({samples:d})=>d.length>0));const c=this.history(),l=Ai(c)??br(this.plan.stopConditions,t,
c,!0);if(l)throw l;for(const{gauge:d,samples:f}of e.gauges)f.some(ce.V2)||!t.probes.some(({name:h})=>h===d.name)||this.runtime.warn(`The probe ${d.name} has no data so far: ${f.at(-1)?.error}.`);const u=pd(
t,c);if(u)throw u}async measureAfter(t=1/0){const{experiment:e,observer:n}=this;this.trial&&(this.trial.phases=[]);const s=this.enter("after",e.baseline);s.start=Math.min(s.start,Math.max(t,s.start-e.
baseline)),await this.wait(s.start+e.baseline-this.clock.now()),s.end=n.mark(),await this.until(()=>(0,lt.Is)(n,s.end))}history(){const{trial:t,observer:e}=this;return ad({now:this.clock.now(),began:t?.
began??0,phases:[...this.phases,...t?.phases??[]],faults:t?.faults??[],requests:e.requests,gauges:e.gauges,checks:[...this.checks.runs,...t?.checks??[]],processes:this.withoutStops(this.followed.flatMap(
({processes:n})=>n)),interruptions:(t??this.runtime).scope.errors.map(n=>n.interruption)})}async snapshot(){const t=structuredClone(this.history());for(const s of t.phases)s.end=Math.min(s.end,t.now);
const e=this.runtime.scope.signal.aborted?Nr.hurried:Nr.usual,n=this.followed.map(s=>s.collect(e));return{...t,processes:this.withoutStops((await Promise.all(n)).flat())}}enter(t,e){const n=this.open(
t);return this.announce(t,e),n}open(t){const e={name:t,start:this.observer.mark(),end:1/0};return(this.trial?.phases??this.phases).push(e),e}announce(t,e){this.due=e===void 0?void 0:this.clock.now()+e,
this.runtime.emit({type:"phase",phase:t,length:e})}close(){return this.closing??=this.stopAll(),this.closing}async wait(t){const{signal:e}=this.runtime.scope;await this.clock.pause(t,e),e.throwIfAborted()}tellOfLaunch(){
this.plan.onLaunch?.(this.commands.map(({process:t})=>Number(t.id)))}withoutStops(t){const{start:e,end:n}=this.stopped;return t.map(s=>({...s,exits:s.exits.filter(({time:i})=>i<e||i>n)}))}async stopAll(){
const{scope:t}=this.runtime;this.stopTicking?.(),this.observer.stop();const e=this.followed.map(n=>n.stop().catch(t.end));return await Promise.all([this.fixtures.undoAll(),...e]),this.fixtures.stuck}startProbes(){
this.observer.start(()=>this.trial?.phases.findLast(({name:t})=>t!=="after")?.start)}tick(t){const e=this.history(),{scope:n}=this.trial??this.runtime;if(!n.signal.aborted){const c=(this.isCrashWatched?
void 0:Ai(e))??br(this.plan.stopConditions,this.experiment,e);c&&n.end(c)}const s=e.phases.findLast(({end:a})=>a>e.now)?.name,i=this.due===void 0?void 0:Math.max(0,this.due-e.now);if(!t||!s)return;const r=s===
"ready"?{waitingFor:hd(this.experiment,e)}:Wd(e);this.runtime.emit({type:"progress",phase:s,left:i,...r})}async until(t,e=1/0){const{signal:n}=this.runtime.scope,s=await this.clock.eventually(t,{within:e,
every:10,signal:n});return n.throwIfAborted(),s}async untilReady(){const{ready_timeout:t}=this.experiment,e=()=>Rs(this.history()).length===0,n=this.clock.now()+t;do{if(await this.until(e,Math.min(Uh,
n-this.clock.now())))return;await this.plan.checkStart?.(this.history())}while(this.clock.now()<n);const s=[...this.plan.notes??[],...this.fixtures.notes];throw new O.Nj(`The service was not ready wit\
hin ${(0,j.a3)(t)} (${Rs(this.history()).join("; ")}). ${s[0]??O.Dw}`,s.length>0?"The reset may have ended the service. Let the run start it, with `background` or `compose`, and none is needed.":Ei(this.
experiment,this.history()),{verdict:"inconclusive"})}}async function Cr(o,t,e){const{experiment:n,suite:s,context:i}=o;let r=[];for(const u of e){const f=await new js(u,{...s,journal:void 0},{...i,progress:{
warnings:[]}}).ofNeighbour(t.rules).catch(()=>{});if(!f||i.scope.signal.aborted)break;r.push([u,f])}const a=()=>o.planner().shareFixtures([...t.planned,...r.flatMap(([,{planned:u}])=>u)],t.rules);(r.length>
0||n.range)&&(i.sharedDrivers=await a().catch(()=>(r=[],a())));const c=Ql([o.planStage(t),...r.map(([u,d])=>o.planStage(d,u))]),l=r.length>0?[...i.provision.relays.byName.values()]:[];return{stagePlan:{
...c,probes:[...c.probes,...l.map(u=>u.traffic())]},plannedFor:r.map(([u])=>u)}}async function Wh(o,t){const{experiment:e,suite:n}=o,s=new th(e,t);let i;for(;;){i=await o.withPlan(Jn(e),a=>Hh(o,s,a)),
await o.context.close();const r=!!o.progress.decision?.violations.length;if(!s.needsRestart||r||o.context.scope.errors.length>0)break;o.context.runtime.emit({type:"step",text:"starting the service aga\
in"}),o.context=new cs(e,n)}return o.tryMeasure(()=>s.measure(o.context.scope.errors,a=>o.saveLogs(a))??(i&&{measured:o.measure(i)}))}async function Hh(o,t,e){const{experiment:n,suite:s}=o,{scope:i,runtime:r}=o.
context,{planned:a,rules:c}=e,{stagePlan:l}=await Cr(o,e,[]),u=new no(l,r),d=l.stopConditions.length>n.stop_conditions.length,f=async p=>(await o.planner(p).ofTrial(c))?.planned,h=await Ts(a,{...s,rules:c,
lifetime:Jn(n)},i);try{await i.attempt(()=>u.start());const p=await Li(u,()=>o.finishPlan(e))??a;await i.attempt(()=>t.on(u,f,d));const y=await(i.signal.aborted&&!u.trial?An(u,{faults:p,duration:n.duration}):
u.snapshot());return await Ni(u,p,y)}finally{await u.close(),await h()}}var Rn=v(66399);const Gh={80:"http",443:"tls",3306:"mysql",4222:"nats",5432:"postgres",5672:"amqp",6379:"redis",9092:"kafka",11211:"\
memcached",27017:"mongodb"},so=({protocol:o,port:t})=>(o==="tls"?void 0:o)??Gh[t]??o??"tcp",Rr=o=>o.replace(/\W+/g,"-").replace(/^-|-$/g,""),Pr=(o,t="host-")=>o.replace(/[^\w-]/g,"-").replace(/^(?![a-z])/i,
t);function Kh(o){const t=so(o);return o.container?Pr(o.container,"container-"):Rn.Mf.includes(t)?(0,wt.Y_)(o)?Rr(C.posix.parse(o.host).name)||"unix":o.hostName??`${t}-${o.port}`:t}function Vh(o){if((0,wt.
Y_)(o))return[o.host];const{host:t,port:e,hostName:n=t}=o,i=[...(0,ee.M8)(t)?[t,"localhost","127.0.0.1","::1"]:[t],n].map(a=>(0,wt.T0)({host:a,port:e})),r=[so(o),"tcp"].map(a=>`${a}-${e}`);return[...new Set(
[...i,...r,...r.map(a=>`${a}-${t.replace(/\W+/g,"-")}`)])]}function zh(o,t){const e=o.map(n=>{const s=Kh(n);if((0,wt.Y_)(n))return{one:n,names:[s,`${s}-unix`,`${s}-${Rr(n.host)}`]};const i=s.endsWith(
`-${n.port}`)?s:`${s}-${n.port}`;return{one:n,names:[s,i,`${i}-${n.host.replace(/\W+/g,"-")}`]}});return e.map(({one:n,names:s})=>{const i=e.filter(a=>a.one!==n&&(n.isRemote||!a.one.isRemote)),r=a=>!t.
includes(a)&&!i.some(c=>c.names.includes(a));return s.find(r)??s.at(-1)??""})}var oo=v(98620),Se=v(51581),io=v(65821);const Yh=3e4;function ro(o){const t=o.lastIndexOf("/");return{dependency:t<0?"*":o.
slice(0,t),trial:o.slice(t+1)}}const ao=(o,t)=>{const{dependency:e}=ro(o);return(0,P.AP)(t,e)||[t.name,...t.aliases??[]].some(n=>(0,io.k)(e,n))},Dr=(o,{id:t})=>(0,io.k)(ro(o).trial,t),wn=o=>Kt.a.filter(
t=>(0,P.jp)(t,"stop")===(0,P.kd)(o)),co=(o,t,e)=>Dr(o,e)&&ao(o,t);function lo({experiment:o,subject:t},e){const{trials:n=[],skip:s=[]}=o.scan??{},i=r=>r.some(a=>co(a,t,e));return(n.length===0||i(n))&&
!i(s)}const Jh=o=>(0,P.jp)(o,"delay","stall","refusal");function Fr({experiment:o,subject:t},e){const{index:n=1,count:s=1}=o.scan?.shard??{};if(s===1)return;const i=(0,Nt.createHash)("sha256").update(
t.name).digest().readUInt32BE(),r=Kt.a.filter(c=>!Jh(c)).findIndex(({id:c})=>c===e.id)+1,a=(i+r)%s+1;return a===n?void 0:a}const uo=(o,t)=>lo(o,t)&&Fr(o,t)===void 0,ho=o=>o.subject.obstacle?[]:wn(o.subject).
filter(t=>lo(o,t)),fo=(o,t)=>(0,P.p5)(o.readings,t).some(({state:e})=>e==="tested")?void 0:t.whyNot?.(o),Br=o=>ho(o).filter(t=>uo(o,t)&&fo(o,t)===void 0);function Xh(o){const t=Br(o),e=t.some(({waitsForDelay:n})=>n);
return ho(o).filter(n=>t.includes(n)||e&&(0,P.jp)(n,"delay"))}const ds=({trials:o})=>o.length>0&&o.every(t=>!/[*?]/.test(ro(t).dependency));function _h(o,t){const e=n=>Kt.a.some(s=>Dr(n,s))&&!t.some(s=>ao(
n,s));return o.watch??(ds(o)&&!o.trials.some(e)?0:Yh)}function Qh(o,t,e){const n=t.experiment.scan?.levels[o.id];return n==="off"?[]:e.flatMap(({trial:s,reading:i})=>{const r=o.detect(i,t);if(!r)return[];
const a=n??(r.isMild?"warning":o.level);return{...r,finding:o,trial:s,reading:i,level:a,happening:(0,P.$S)(t.subject,s)}})}function Zh(o){const t=o.every(({needsAlone:e,reading:n})=>e&&n.isSideBySide);
return Kt.a.flatMap(e=>{const n=o.filter(r=>r.trial===e),[s]=n;if(s&&t)return{...s,isSure:!1};const i=(s?.finding.confirmsAcrossTrials?o:n).length>1;return s?n.find(({isSure:r,reading:a})=>r&&!a.isSideBySide)??
n.find(({isSure:r})=>r)??{...s,isSure:i}:[]})}const Ur=o=>[...new Set(o.map(({error:t})=>t))].map(t=>o.filter(e=>e.error===t));function Ie(o){const t={established:[],doubtful:[],echoes:[],unjudged:[]},
e=Kt.a.flatMap(n=>(0,P.p5)(o.readings,n).map(s=>({trial:n,reading:s}))).filter(({trial:n,reading:s})=>s.state!=="queued"&&uo(o,n));for(const n of be.T)try{for(const s of Ur(Qh(n,o,e)).map(Zh)){const i=n.
spreads&&s.some(({isSure:c,isMild:l})=>c&&!l),r=s.filter(({isSure:c})=>c||i),a=({level:c})=>!r.some(l=>l.level===c||l.level==="error");t.established.push(...r);for(const c of s.filter(l=>!r.includes(l)))
t[a(c)?"doubtful":"echoes"].push(c)}}catch(s){t.unjudged.push({finding:n,why:(0,O.bD)(s)})}return t}var qh=v(6814);const tf=.7,ef=1.25,nf=100,sf=1.5,of="The probes never waited for it, so what a reque\
st does when it fails was not tested. It may be behind a cache that lasts over a minute, or serve other work.",us=o=>{const t=o.filter(e=>e!==void 0);return t.length>0?Math.max(...t):void 0};function rf(o,t){
const e=(0,P.sE)(o,t);return o&&e&&(0,oo.M)(o,e)?1/0:e?.added===void 0?0:Math.floor((ef*e.added+e.spread)/qh.W+1-tf)}function af(o,t){const{state:e,probes:n,readBack:s}=t;if(e!=="tested")return{idle:"\
no traffic",spoilt:"not tested",queued:"requests queued",refused:"refused"}[e];if(s?.doubt)return"writes in doubt";const i=o.outcome?.(t);if(i!==void 0)return i;const r=n.filter(u=>u.slowed),a=n.filter(
({fails:u})=>u),c=us([...a,...r].map(u=>u.wait))??0,l=(0,j.m_)(c);return a.some(u=>(0,oo.M)(t,u))?`takes over ${l}`:a.length>0?r.length>0&&c>nf?`fails in ${l}`:"fails fast":r.length>0?`works in ${l}`:
"no effect"}const cf=(o,t)=>({trial:o,tested:!1,outcome:`not made: ${t}`,not_made:t});function lf(o,t){return t?.state==="idle"?o.whyIdle:t?.state==="refused"&&(0,P.jp)(o,"stop")?"the policy refuses i\
t":void 0}function df(o){const{established:t,doubtful:e,echoes:n}=Ie(o);return ho(o).map(s=>{const i=s.id,r=(0,P.p5)(o.readings,s),a=r.findLast(({state:g})=>g==="tested")??r.at(-1),c=fo(o,s)??lf(s,a);
if(c!==void 0)return cf(i,c);const l=Fr(o,s);if(l)return{trial:i,tested:!1,outcome:`in shard ${l}`,shard:l};const u=a?.state==="tested",d=a?.probes??[],{status:f}=d.find(({fails:g})=>g)??(a?.unrecovered?
void 0:d[0])??{},h=g=>[...new Set(g.flatMap(b=>b.trial===s?b.finding.id:[]))],[p,m]=[h(t),h([...e,...n])];if(p.length>0)return{trial:i,tested:u,outcome:p.join(", "),status:f,findings:p};if(m.length>0)
return{trial:i,tested:u,outcome:`${m.join(", ")}, seen once`,status:f,unconfirmed:m};const y=a?af(s,a):"not tried";return{trial:i,tested:u&&!a.readBack?.doubt,outcome:y,status:f}})}function uf({obstacle:o},t){
return o?`Not tested. ${o.message} ${o.hint}`.trim():t===!1?of:void 0}function hf(o){const{readings:t}=o,e=(0,P.L7)(t,"refusal"),n=(0,P.p5)(t,"delay").length>0&&(0,P.p5)(t,"stall").length>0,s=({probes:i,
exitAtStart:r})=>r??(!(0,P.eu)(o)&&i.some(({wrongAnswer:a})=>a));return!e||!n||t.some(s)?!1:(0,P.HE)(t)?!!(e.waitsForUse&&!e.isShortened):!(0,P.rM)(o)}function po(o){const{experiment:t,subject:e,readings:n}=o,
s=(0,P.bs)(n),i=t.probes.map(({name:L})=>L).filter(L=>!s.includes(L)),r=(0,P.L7)(n,"stall"),a=L=>J=>{const Pt=(0,P.p5)(n,J).filter(({state:se})=>se==="tested"),Yt=Pt.filter(({waitsForUse:se})=>se),te=(Yt.
length>0?Yt:Pt).flatMap(se=>(0,P.sE)(se,L)??[]);return te.length>0&&te.every(se=>se.fails)},c=Kt.a.filter(L=>(0,P.jp)(L,"stall")),l=(0,P.p5)(n,"refusal").some(({crash:L})=>L),u=[...Kt.a.filter(L=>(0,P.
jp)(L,"outage")),...l?c:[]],d=i.filter(L=>u.some(a(L))),f=L=>(0,P.wR)(n).includes(L)||(0,P.MN)(n,L)?.slowed&&((0,P.sE)(r,L)?.slowed??!0),h=i.filter(L=>d.includes(L)||c.some(a(L))||f(L)),m=(0,P.p5)(n,"\
delay").some(({state:L})=>L==="tested"||L==="idle")||(0,P.p5)(n,"stall").at(-1)?.state==="idle",y=h.length>0||(m?!1:void 0),g=(0,P.L7)(n,"delay"),b=g?.calls??{},S=L=>Object.fromEntries(h.map(J=>[J,L(J)]).
filter(([,J])=>J>0)),$=r?.probes.filter(({name:L,slowed:J,fails:Pt})=>h.includes(L)&&(Pt||J&&f(L)))??[],k=n.filter(({state:L})=>L!=="queued"),E=k.filter(({trial:L})=>!(0,P.jp)(L,"delay")),G=E.filter(({
trial:L,probes:J})=>!(0,P.jp)(L,"start")&&!J.some(({hangs:Pt})=>Pt)),K=(0,P.L7)(n,"refusal")?.health?.readiness,D=us(E.flatMap(L=>(0,P.jp)(L.trial,"stall","outage")?(0,P.ub)(L,e):[]))??0;return{name:e.
name,address:e.address,protocol:e.protocol,remote:e.isRemote,dialled_by:e.dialledBy,used:y,required_by:d,optional:d.length===0&&hf(o),round_trips:S(L=>Math.min(b[L]?.roundTrips??0,rf(g,L))),calls:S(L=>(0,Se.
pq)(b[L])),gives_up_after:$.some(({hangs:L})=>L)?void 0:us($.map(({wait:L})=>L)),recovery_time:k.some(L=>L.crash??L.unrecovered??L.stall)?void 0:us(G.map(L=>L.recoveryTime)),stays_ready:K&&!K.fails,retries:D>=
sf?Math.round(D*10)/10:void 0,note:uf(e,y),trials:df(o)}}var mo=v(80783);function ff(o,t,{probes:e}){const n=e.find(i=>i.name===t),s=n?.kind==="request"&&n.path?[n.path,`${n.method} ${n.path}`]:[];return[
t,...s].some(i=>(0,io.k)(o,i))}const Wr=(o,{error:t,effect:e})=>(0,mo.jy)(o)===t||e.includes(o);function pf(o,t,e){const n=t.filter(({trial:i=o.trial.id})=>i===o.trial.id),s=i=>n.some(({route:r})=>r!==
void 0&&ff(r,i,e));return n.some(({route:i})=>i===void 0)||o.probes?.every(s)===!0}function Hr(o,t){const e=t.filter(({error:s})=>s===void 0),n=o.map(s=>t.filter(({error:i})=>i!==void 0&&s.some(r=>Wr(
i,r))));return o.map((s,i)=>{if(s[0]?.error===void 0)return e;if(n[i]?.length)return n[i];const r=e.findIndex(({trial:a})=>s.some(c=>(a??c.trial.id)===c.trial.id));return r<0?[]:e.splice(r,1)})}const mf=(o,{
shownBestBy:t})=>o.find(({trial:e})=>t&&(0,P.jp)(e,t))??o[0];function Gr(o,t,e){const{experiment:n,subject:s}=o,{established:i}=Ie(o);return be.T.flatMap(r=>{const a=Ur(i.filter(d=>d.finding===r)),c=t.
known.filter(d=>(0,P.AP)(s,d.dependency)&&d.finding===r.id),l=Hr(a,c.filter(({until:d=e})=>d>=e)),u=Hr(a,c);return a.flatMap((d,f)=>{const h=l[f]??[],p=d.filter($=>!pf($,h,n)),m=p.length>0?p:d,y=m.filter(
({level:$})=>$==="error"),g=mf(y.length>0?y:m,r);if(!g)return[];const b=p.length>0?void 0:h[0],S=b?void 0:u[f]?.find(({until:$=e})=>$<e);return{finding:r.id,level:g.level,dependency:s.name,trial:g.trial.
id,trials:d.map(({trial:$})=>$.id),error:g.error,message:`${g.happening} \u2192 ${g.effect}`,evidence:[...S?[`It was accepted until ${S.until}.`]:[],...g.evidence??[]],output:g.output||void 0,hint:r.fix(
s.name),known:b!==void 0||t.acceptsAll===!0&&g.level==="error",reason:b&&[b.reason,b.until&&`until ${b.until}`].filter(Boolean).join(", "),entry:b&&t.known.indexOf(b),sign:g}})})}const Kr=(o,{subjects:t,
readings:e})=>t.map(n=>({experiment:o,subject:n,readings:e.filter(({dependency:s})=>s===n.id)})),Me=(o,t)=>({verdict:"inconclusive",message:o,hint:t});function wf(o,{used:t,trials:e}){const{subject:n,
readings:s}=o,{name:i,obstacle:r}=n;return wn(n).some(a=>lo(o,a))?r?r.isHarmless?[]:[Me(`${i} was not tested. ${r.message}`,r.hint)]:e.flatMap(({trial:a,tested:c,shard:l,not_made:u})=>{if(l??u)return[];
const d=(0,Kt.k)(a),f=(0,P.p5)(s,d),h=f.findLast(({state:b})=>b==="tested")?.readBack?.doubt;if(h)return Me(`"${(0,P.$S)(n,d)}" left the writes in doubt. ${h.message}`,h.hint);const{state:p,why:m}=f.at(
-1)??{},y=p==="idle"&&(0,P.HE)(s)&&!(0,P.jp)(d,"stall");if(c||y||t===!1&&p!=="spoilt")return[];const g=m?.message??(p?"The service sent it nothing.":"The scan ended before that.");return Me(`"${(0,P.$S)(
n,d)}" was not tested. ${g}`,m?.hint??"Run the scan again.")}):[]}const Vr=({happening:o,effect:t})=>`${o} \u2192 ${t}`,gf=o=>Ie(o).doubtful.flatMap(t=>{const e=(0,P.p5)(o.readings,t.trial);if(t.level===
"warning"||e.filter(({state:s})=>s==="tested").length>1)return[];const n=e.find(({state:s})=>s!=="tested")?.why;return Me(`Seen once, and no other try could check it: ${Vr(t)}.${n?` ${n.message}`:""}`,
n?.hint??"Run the scan again.")}),yf=o=>Ie(o).unjudged.map(({finding:t,why:e})=>Me(`The finding ${t.id} could not be judged for ${o.subject.name}: ${e}.`,"This looks like a bug in chaos-action: please\
 report it with this message.")),vf=({readings:o})=>o.flatMap(({strayCrash:t})=>t?Me(`Between two faults, ${t}`,"An earlier trial may have broken a connection that it used only later. Its log says whi\
ch dependency."):[]),wo=o=>t=>!o.some(({subject:e})=>wn(e).some(n=>co(t,e,n)));function zr(o,t){const e=Kt.a.map(({id:r})=>r),n=t.flatMap(({subject:r})=>wn(r).map(({id:a})=>`${r.name}/${a}`)),s=[...e,
...n,...e.map(r=>`*/${r}`)];return t.some(({subject:r})=>ao(`${o}/`,r))?` Did you mean "${o}/*"?`:(0,wt.ZA)(o,s)}const $f=(o,t)=>Me(`No trial matches "${o}".${zr(o,t)}`,`Give DEPENDENCY/TRIAL, or serv\
ice/stop. The dependencies are ${t.flatMap(({subject:e})=>(0,P.kd)(e)?[]:e.name).join(", ")}, and the trials ${Kt.a.map(({id:e})=>e).join(", ")}.`);function bf({background:o,compose:t},e,n){if(e.dependencies.
length>0)return{verdict:"inconclusive",...cn(e)};const s="Scan a URL that makes it use a database, a cache or another service.";if(n)return Me("The service connected to nothing.",s);if(t!==void 0)return Me(
"The service was not seen to connect to anything.",s);const i=o.length>0?" For a service in containers, use `compose` in place of a start command.":"";return Me("The service was not seen to connect to\
 anything.",`${s} Without its sandbox, a scan sees TCP on Linux, and no Unix socket.${i}`)}function kf(o,t,e){const{optional:n,known:s,skip:i}=o,r=t.map(({subject:d})=>d.name),a=d=>t.find(({subject:f})=>(0,P.
AP)(f,d)),c=[...new Set([...n,...s.map(({dependency:d})=>d)])].filter(d=>!a(d)&&!ds(o)),l=d=>{if(!wn(d.subject).every(h=>uo(d,h)))return!1;const f=Br(d).map(h=>(0,P.p5)(d.readings,h).at(-1)?.state);return f.
includes("tested")&&f.every(h=>h==="tested"||h==="idle")},u=s.filter(({dependency:d,finding:f,error:h})=>{const p=a(d);if(!p||!l(p)||o.levels[f]==="off")return!1;const{established:m,doubtful:y,unjudged:g}=Ie(
p);return![...[...m,...y].filter(S=>h===void 0||Wr(h,S)),...g].some(S=>S.finding.id===f)});return[...c.map(d=>`The scan lists ${d}, and no such dependency was found.${(0,wt.ZA)(d,r)}`),...i.filter(wo(
t)).map(d=>`The scan skips "${d}", which matches no trial.${zr(d,t)}`),...u.map(({dependency:d,finding:f,error:h})=>`The known ${f} of ${d}${h===void 0?"":` with "${h}"`} was not found. Take it out of\
 \`scan.known\`.`),...t.flatMap(oo.n),...t.flatMap(d=>Ie(d).doubtful.map(Vr)).filter(d=>!e.includes(d)).map(d=>`Seen once and not confirmed, so no finding: ${d}.`)]}function xf(o,t,e){const{interruptions:n,
criteria:s,today:i}=e,r=Kr(o,e),a=r.map(D=>({dependency:D,facts:po(D)})),c=a.flatMap(({dependency:D,facts:L})=>(0,P.kd)(D.subject)?[]:L),l=a.find(({dependency:D})=>(0,P.kd)(D.subject))?.facts.trials??
[],u=l.length>0?{trials:l}:void 0,d=r.flatMap(D=>Gr(D,t,i)).sort((D,L)=>me(D)-me(L)),f=t.skip.filter(D=>!wo(r)(D)),h=ds(t)||void 0,p={dependencies:c,service:u,findings:d,narrowed:h,skipped:f.length>0?
f:void 0},m=ln(p),y=Xe(p).length>0||Number(t.shard?.count)>1&&r.length>0,g=a.flatMap(({dependency:D,facts:L})=>[...wf(D,L),...gf(D),...vf(D),...yf(D)]);r.length>0&&g.push(...t.trials.filter(wo(r)).map(
D=>$f(D,r)));const b=[...m?[{verdict:"failed",message:m}]:[],...n,...g,...y?[]:[bf(o,p,e.isSandboxed)],...s.filter(({status:D})=>D!=="met").map(({text:D,status:L,note:J})=>({verdict:L==="missed"?"fail\
ed":"inconclusive",message:`The check "${D}" did not pass after the trials${J?`: ${J}`:""}.`}))],{verdict:S,chief:$}=As(b),[k]=S==="failed"?[...n,...g].filter(D=>D!==$):[],E={verdict:S,reason:$?.message??
_e(p),error:Is($),warnings:[...Vn(n,$),...k?[`${k.message} ${k.hint}`]:[],...n.length>0?[]:kf(t,r,`${$?.message} ${k?.message}`)]},G=o.probes.filter(({kind:D})=>D==="request"),K=Object.fromEntries(G.map(
({name:D})=>[D,(0,P.Wy)(o,D)]));return{outcome:E,probes:K,...p}}var Sf=v(83547);const Mf=1e4;function Yr({dependency:o,sign:{finding:t,trial:e,reading:n}}){const s=n.waitsForUse&&!(0,P.jp)(e,"stall"),
i=[...t.needs??[],...s?["delay","stall"]:[]],r=Kt.a.filter(c=>c===e||(0,P.jp)(c,...i)).map(({id:c})=>`${o}/${c}`),a=n.watchFor===void 0?void 0:n.crash;return{trials:r,...a&&{watch:`${Math.ceil((a.time+
Mf)/1e3)}s`}}}const Jr=({sign:{reading:o}})=>o.stall&&o.work?.lateBy?`${Math.ceil(o.work.lateBy/1e3)}s`:void 0;function Xr(o,{parameters:t,compose:e},n){const s=(0,wt.u4)(t)?t:{},i=r=>(0,tt.Gt)(n,r);return{
...s,warmup:Jr(o)??s.warmup,compose:Array.isArray(e)?e.map(i):e&&i(e),scan:{...(0,wt.u4)(s.scan)&&s.scan,skip:void 0,...Yr(o)}}}function Of(o,t,e,n){const{dependency:s,sign:i,hint:r}=o,{target:a}=e,c=t.
filter(h=>h.dependency===s&&h!==o&&h.level==="error").map(h=>({dependency:s,finding:h.finding,error:h.error,reason:"It has a file of its own"})),{scan:l,...u}=Xr(o,e,n.cwd),d={name:`When ${i.happening}\
, ${i.finding.promise}`,description:r,target:{...a,environment:a.environment??n.environment}},f=o.level==="warning"&&{levels:{...e.scan?.levels,[o.finding]:"error"}};return{...d,...u,...d,scan:{...l,...f,
known:c.length>0?c:void 0}}}function Tf(o,t,{cwd:e,environment:n,safetyConfig:s,secrets:i,guard:r}){const{name:a}=t,c=r&&Jr(o)?st.qA:t.file,{document:l,variables:u}=(0,Ye.S)(Xr(o,t,e),i),{trials:d,watch:f}=Yr(
o),h=(S,$)=>$===void 0?[]:[S,$],{liveness:p}=l.scan,m=c!==""&&c!==st.qA,y=m?c:r,g=c===""?["scan",...(0,Sf.Zo)(l)]:y&&["run",y,...m?["--only",a]:[]];if(!g)return{};const b=(0,Lt.aL)(["chaos-action",...g,
...h("--environment",n),...h("--safety-config",s),...h("--watch",c===""?void 0:f),...h("--liveness",m&&o.sign.reading.health?.liveness?.fails?p:void 0),...d.flatMap(S=>["--trial",S])]);for(const[S]of b.
matchAll(/\$\{\w+(:\?)?\}/g))i.spare(S);return{command:b,variables:m||u.size===0?void 0:[...u.keys()]}}function Ef(o,t,e){const n=r=>r.flatMap(a=>a.processes.map(c=>({process:c,history:a}))),s=n(o),i=n(
t.filter(({faults:r})=>e&&r.length>0));return[...new Set(s.map(({process:r})=>r.name))].flatMap(r=>{const a=s.filter(({process:d})=>d.name===r),c=[...a,...i].find(({process:d})=>d.name===r&&d.exits.length>
0)??a.at(-1),l=a.map(({process:d})=>d.output).filter(Boolean).join(`
[started again]
`),u=t.flatMap(({processes:d})=>d.filter(f=>f.name===r&&f.output));return c?{...c,output:[l,...u.map(d=>`[a copy]
${d.output}`)].filter(Boolean).join(`
`)}:[]})}function Af({experiment:o,last:t}){const e=t&&(0,lt.ee)(t,"after");return e?[...t.processes.filter(({exits:s})=>s.some(({time:i})=>i>=((0,lt.ee)(t,"baseline")?.start??0))).map(({name:s})=>`${s}\
 ended after the last trial`),...t.requests.flatMap(s=>(0,Fs.Er)(o,t,s,e)??[])].map(s=>({verdict:"inconclusive",message:`${s}.`,hint:"Read the service's log, and run the scan again.",kind:"retryable"})):
[]}function If({sandbox:o,withoutSandbox:t},{containers:e}){const n="could not see Unix sockets or a dependency that is dialled late, and may have missed very short connections";if(t!==void 0)return`T\
he scan ran without its sandbox, since ${t}. So it ${n}.`;if(e.pidsInOurNetwork.length>0)return`For a container in this machine's network, the scan ${n}.`;if(!(o||e.takeProbes))return`The scan ran wit\
hout its sandbox, since it did not start the service. So it ${n}.`}function jf({project:o},{containers:t,containerWatch:e}){const{whyUnrecorded:n}=e;return n!==void 0?`The scan could not record what t\
he containers dial, since ${n}. So it may have missed short connections, and a dependency that is dialled late.`:t.watched.length===0?void 0:`In containers, the scan may have missed a connection that ${o?.
isOurs?"was reset while its container started":"had ended before the scan began"}, and a short one to a Unix socket.`}function Lf(o,t){return[If(o,t),jf(o,t)].filter(Boolean).join(" ")||void 0}function Nf({
scan:o,service:t,settings:e},n,{scope:{errors:s},provision:i}){const{experiment:r,subjects:a,last:c,sideBySide:l}=o,{readings:u,faults:d}=o.log,f=n.request.contained?void 0:Lf(i,t),{found:h,unmatched:p}=t.
inventory,m=c?(0,A.Ji)(r):[],y=c?m.map(St=>(0,We.GE)(St,c)):[],{outcome:g,findings:b,...S}=xf(r,e,{subjects:a,readings:u,criteria:y,interruptions:[...s.map(St=>St.interruption),...Af(o)],isSandboxed:i.
sandbox!==void 0,today:(0,j.Ec)()}),{warnings:$}=g,k=(i.withoutSandbox??t.containerWatch.whyUnrecorded)!==void 0;f!==void 0&&h.length===0&&k&&$.push(f),s.length===0&&!S.narrowed&&$.push(...p.map(St=>`\
\`scan.ignore\` lists ${St}, which the service was not seen to dial.`));function E(St){try{return St()}catch(oe){$.push(`A file could not be saved: ${(0,O.bD)(oe)}.`);return}}const G=({dependency:St,finding:oe})=>`${Pr(
St)}-${oe}`;E(()=>n.exported.clear(S.narrowed||s.length>0?b.map(G):void 0));const{cwd:K}=n.world,D={...n.request,cwd:K,secrets:n.secrets},L=b.map(St=>{const oe=E(()=>n.exported.write(G(St),Of(St,b,r,D))),
le=oe&&(0,tt.Gt)(K,n.exported.fullPath(oe)),Ro=n.request.contained?{}:Tf(St,r,{...D,guard:le});return{...St,sign:void 0,...Ro,experiment:oe}}),J=Object.fromEntries(r.probes.flatMap(St=>St.kind==="requ\
est"?[[St.name,St.rate]]:[])),Pt=[...l.whyFewer],Yt={copies:l.most,why_fewer:Pt.length>0?Pt:void 0},te=b.some(({sign:St})=>St.reading.crash),se=c??t.runs.at(-1),re=se?.phases.filter(({name:St})=>St!==
"during"&&St!=="recovery")??[];return{...g,criteria:y,scan:h.length>0?{...S,sandbox:i.sandbox?.privileges.name,unseen:f,...Yt,rates:J,findings:L}:void 0,faults:d.map(({history:St})=>({...(0,On.ls)(St),
removed:St.undo==="done",start:St.beganAt,end:St.removedAt})),phases:re.map(({name:St,start:oe,end:le})=>({name:St,start:oe,end:le})),probes:se?qn({...se,phases:re},new Map).map(St=>({...St,timeline:[],
examples:[]})):[],metrics:[],checks:c?m.map(({name:St})=>Bs(St,c)):[],processes:Ef(t.runs,t.runsOfCopies,te).map(({process:St,history:oe,output:le})=>Pi(St,oe,E(()=>n.logs.write(r.name,St.name,le))))}}
var Oe=v(83562),hs=v(42758);const go=3500,Cf=12e3,Rf=3e4,Pf=3500,Df=6e4,Ff=2e4;function Bf({readings:o},{probes:t}){const e=(n,s)=>i=>2*((0,P.sE)(i,n)?.usual??1/0)+Oe.pM<s;return t.some(({name:n,usual:s})=>o.
some(e(n,s)))}const Uf=({readings:o},{trial:t,probes:e,crash:n,waitsForUse:s})=>(0,P.jp)(t,"refusal")&&!s&&!n&&(0,P.HE)(o)&&!e.some(({fails:i})=>i),Wf=o=>(0,P.L7)(o,"delay")?.probes.some(({slowed:t})=>t)===
!0;function Hf(o){const{doubtful:t}=Ie(o);return Kt.a.flatMap(e=>{const n=(0,P.p5)(o.readings,e),s=n.at(-1);if(!s||s.state==="refused"||fo(o,e)!==void 0)return[];const{isOneAtATime:i,waitsForUse:r,stall:a,
unrecovered:c,wasOnlySlow:l}=s,d=l===!0||c?.isClear===!1?Math.min(c?.waited??1/0,Ff):void 0,f=a&&{leastAge:a.age,stalled:a.missing},h={dependency:s.dependency,trial:e,isOneAtATime:i,waitsForUse:r,baseline:d,
...f};if(s.state==="queued")return{...h,isOneAtATime:!0};if(Uf(o,s))return{...h,waitsForUse:!0};if(s.state==="idle"){const m=n.filter(({state:g})=>g==="idle").length===1,y=!e.whyIdle||Number(s.idleBefore)>
go;return m&&y&&Wf(o.readings)?{...h,wantsNewStart:!0}:[]}return(s.state==="spoilt"||(0,P.jp)(e,"delay")&&Bf(o,s)||t.some(m=>m.trial===e))&&n.filter(({state:m})=>m!=="queued"&&m!=="idle").length===1?h:
[]})}function Pn({trial:o}){return(0,P.jp)(o,"delay")?0:(0,P.jp)(o,"start","stop")?1:2}const _r=o=>o.flatMap(t=>Xh(t).filter(e=>(0,P.p5)(t.readings,e).length===0).map(e=>({dependency:t.subject.id,trial:e,
isOneAtATime:(0,P.jp)(e,"delay"),waitsForUse:(0,P.jp)(e,"stall")&&(0,P.rM)(t)}))).sort((t,e)=>Pn(t)-Pn(e)||Kt.a.indexOf(t.trial)-Kt.a.indexOf(e.trial));function fs(o){const t=[..._r(o),...o.flatMap(Hf)],
e=({waitsForUse:n=!1,leastAge:s})=>Number(n)-+(s!==void 0);return t.sort((n,s)=>e(n)-e(s))}const ps=(o,t)=>o.dependency===t.dependency&&o.trial.id===t.trial.id,yo=({scan:o},t)=>Math.max(t.length,(o&&t.
lasts?.(o))??0)+Pf;function Gf(o,t,e){const n=_r(o),s=n.filter(({trial:a})=>(0,P.jp)(a,"delay")),i=a=>s.some(c=>a.trial.waitsForDelay?c.dependency===a.dependency:Pn(a)===1&&e(c)),r=({trial:a})=>o[0]?yo(
o[0].experiment,a):0;return n.filter(a=>e(a)&&!a.waitsForUse&&!i(a)&&!t.some(c=>ps(c,a))).sort((a,c)=>Pn(a)-Pn(c)||r(c)-r(a))}function Qr(o,t){const e=Array.from({length:t},()=>0);for(const n of o.toSorted(
(s,i)=>i-s)){const s=Math.min(...e);e[e.indexOf(s)]=s+n}return Math.max(...e)}function vo(o,t,e,n,s=0){const{trial:i,isOneAtATime:r,waitsForUse:a}=t,c=o.probes.filter(K=>K.kind==="request"),l=1e3*(Oe.
nG+1)/Math.min(...c.map(({rate:K})=>K)),u=(0,P.jp)(i,"instant"),d=(0,P.jp)(i,"demotion"),f=(0,P.jp)(i,"brief")&&!d||r?i.length:Math.max(i.length,l),h=Math.max(f,(o.scan&&i.lasts?.(o.scan))??0),p=!(0,P.
jp)(i,"delay")&&!i.whyIdle&&(0,P.L7)(e,"delay")!==void 0,m=a||(0,P.jp)(i,"stall")?Df-n+Se.od:0,y=Math.min(o.recovery_timeout,hs.X0),g=(0,P.jp)(i,"start")?Math.max(3*s+go,Rf):0,b=u?f:Math.max(f,p?y:d?Cf:
go,m,g);function S({slices:K},D){const{timeouts:L}=(0,Gt.oR)((0,lt.TL)(K,{start:D,end:1/0}));return(0,P.jp)(i,"brief","writes")||L>=Oe.nG?!0:(0,lt.TL)(K,{start:D,end:D+f}).every(({pending:J})=>J===0)}
function $({faults:[K],now:D,requests:L}){const J=K?.window?.start??D,Pt=L.filter(({probe:te})=>c.some(({name:se})=>se===te.name)),Yt=a&&(0,P.jp)(i,"refusal")?Kf(Pt,J):K&&(0,Se.NC)(K);return Yt===void 0?
D-J>=b:d&&K?D-Number((0,Se.lc)(K))>=f||D-Yt>Se.of.most:D-Yt>=h&&Pt.every(te=>S(te,Yt))}const k=c.map(({timeout:K})=>K),E=Math.max(h,f+Math.max(...k,d?Se.of.most:0)),G=r?(Oe.nG+1)*((0,yt.X5)(k,K=>K)+l):
0;return{least:h,forTraffic:b,needed:E,longest:b+E+G,isDecided:$}}function Kf(o,t){const e=o.flatMap(({slices:n})=>n.filter(({start:s,errors:i})=>s>=t&&i>0));return e.length>0?Math.min(...e.map(({start:n})=>n)):
void 0}const Vf=1e3;function zf(o,{running:t,isSideBySide:e,copies:n,watchLeft:s,today:i}){const r=fs(o),a=m=>t.find(y=>ps(y.choice,m));function c(m){const y=(o[0]?yo(o[0].experiment,m.trial):0)-(a(m)?.
since??0);return Math.max(Vf,Math.abs(y))}const l=({dependency:m,trial:y})=>o.some(({subject:g,readings:b})=>g.id===m&&(0,P.p5)(b,y).length===0),u=r.filter(m=>l(m)&&e(m)),d=r.filter(m=>!u.includes(m)),
f=o.map(m=>{const y=po(m),g=y.trials.map(b=>{const S=r.find(({dependency:$,trial:k})=>$===m.subject.id&&k.id===b.trial);return S?{trial:b.trial,tested:!1,outcome:a(S)?"running":"waiting"}:b});return{subject:m.
subject,facts:{...y,trials:g.filter(b=>!("not_made"in b))}}}),h=o.flatMap(m=>m.experiment.scan?Gr(m,m.experiment.scan,i):[]),p=f.flatMap(({facts:m})=>m.trials.filter(({shard:y})=>!y)).length;return{table:{
dependencies:f.flatMap(({subject:m,facts:y})=>(0,P.kd)(m)?[]:y),service:f.find(({subject:m})=>(0,P.kd)(m))?.facts,findings:h.map(({dependency:m,finding:y,level:g,trials:b,known:S})=>({dependency:m,finding:y,
level:g,trials:b,known:S}))},running:o.flatMap(({subject:m})=>t.flatMap(({choice:y})=>y.dependency===m.id?`${m.name}/${y.trial.id}`:[])),done:Math.max(0,p-r.length),total:p,left:Math.max(s,Qr(u.map(c),
Math.max(1,n))+(0,yt.X5)(d,c))}}const Zr={most:3,margin:3e3},qr=({strayCrash:o,crash:t})=>o!==void 0||t?.isLate===!0;async function ta(o,t,{time:e,suspects:n,during:s}){if(n.length===0||!o.service.canRestart)
return!1;(o.stage.hasEnded||o.suspects.length>0)&&await o.restart();const i=async r=>(await o.mend(),(await o.makeAlone(r))?.crash!==void 0);if(s?.reading.crash&&await i(s.choice))return!1;for(const{choice:r,
ended:a}of n.toReversed().slice(0,Zr.most))if(await i({...r,watchFor:e-a+Zr.margin}))return t.forget(c=>c===s?.reading),!0;return!1}var ea=v(97655),Yf=v(36431);const Jf=125e3,na=5e3;function Xf(o,t,e){
const{experiment:n}=o;if(Ie(o).established.filter(({level:a})=>a==="error").some(({reading:a})=>a.unrecovered??a.stall)||!(0,hs._T)(n))return n.recovery_timeout;const r=(0,P.jp)(t,"silence")?0:Math.ceil(
(Jf-e)/na)*na;return Math.max(hs.Zu,r)}const _f=o=>Ie(o).established.flatMap(({reading:t,isMild:e})=>e?[]:t.stall?.missing??[]),Dn={moments:3,latest:4,gap:2500},Qf=300,Fn={age:1500,span:2500};function Zf(o){
const t=o.slice(0,Dn.latest),e=Math.max(...t.slice(1).map((n,s)=>n-(t[s]??0)));return t.length>=Dn.moments&&e<=Dn.gap&&(t[0]??0)<=2*e}const qf=({requests:o})=>Math.max(0,...[...o.values()].map(([t=0,e=1/0,
...n])=>n.length===0&&e-t<=Dn.gap?e-2*t+Qf:0)),sa=({requests:o,subscriptions:t})=>[...new Set([...t.keys(),...[...o].flatMap(([e,n])=>Zf(n)?e:[])])];function tp(o,{requests:t,subscriptions:e},n){const s=(t.
get(o)??[]).filter(r=>r<n);return s.length>=Dn.moments&&Math.max(...s)-Math.min(...s)>=Fn.span||(e.get(o)??0)>=Fn.age}const ep=(o,{requests:t},e=[])=>(o===Cn.y?[...t.keys()]:[Cn.y]).filter(n=>!e.includes(
n)),oa=250,np=1e4,ia=3e3+Fn.span;async function ms({observer:o,clock:t,experiment:e},n){const s=await n.work();for(const{probe:i,path:r,moments:a}of o.movingFields){const c=`the work that moves ${r} i\
n the answers of ${(0,P.Wy)(e,i)}`;for(const{requests:l}of s.values())l.set(c,a.map(u=>t.now()-u))}return s}const $o=o=>new Map([...o].map(([t,e])=>[t,sa(e)]));async function sp(o,t){const e=Math.max(
0,...[...(await ms(o,t)).values()].map(qf));return e>0&&await o.clock.pause(e,o.runtime.scope.signal),$o(await ms(o,t))}async function op(o,t,e,n){const s=(await ms(o,t)).get(e),i=s?sa(s).filter(c=>n.
get(e)?.includes(c)):[],{clock:r,runtime:a}=o;return async(c,l,u)=>{let d=i,f=0;function h(S,[$,k]){const E=G=>tp(G,k,r.now()-c);return $===e?[S,...ep(S,k,n.get(e))].some(E):!n.get($)?.includes(S)&&E(
S)}async function p(){const S=[...await ms(o,t)];return f++,d=d.filter($=>!S.some(k=>h($,k))),d.length===0||o.hasEnded||r.now()>=c+b()+Fn.span}const m=()=>d.some(S=>s?.subscriptions.has(S)),y=()=>l&&m()?
hs.X0:1/0,g=()=>d.every(S=>u.includes(S))?np:1/0,b=()=>Math.min(o.experiment.recovery_timeout,y(),g());return await r.eventually(p,{within:1/0,every:oa,signal:a.scope.signal}),d.length===0?f>ia/oa?{recoveryTime:r.
now()-c-Fn.span}:{}:o.hasEnded||a.scope.signal.aborted?{}:{stall:{missing:d,isIdle:m(),waited:b(),age:c+ia}}}}const ip=32,gn={startCpu:350,cores:.02,coresPerMessage:1e-4,memory:60*2**20},bo={cores:.8,
memory:.5,connections:.6},ra=.25,rp=2,ap=4500,cp=.03,lp={postgres:100,mysql:151,redis:1e4},aa=o=>lp[o]??1024,dp=({start:o,machine:t})=>Math.max(1,Math.round(t.cores*(o.time+gn.startCpu)/(o.cpu+gn.startCpu)));
function up({start:o,machine:t},e){const n=(c,l)=>Qr(e,c)+(c>1?ap+Math.max(o.time,c*(l+gn.startCpu)/t.cores):0),s=c=>{let l=1;for(let u=2;u<=Math.min(ip,e.length);u++)n(u,c)<(1-cp)*n(l,c)&&(l=u);return l},
i=s(o.cpu),r=o.cpu>o.time/2?`${(0,j.m_)(o.cpu)} of CPU`:(0,j.m_)(o.time),a=i<s(0)/2||i===1&&e.length>2;return{count:i,why:a?`each start takes ${r}`:void 0}}function hp(o,t,e){const{machine:n,memory:s,
dependencies:i}=o,r=o.cores+gn.cores+o.messages*gn.coresPerMessage,c=n.idleCores<ra*n.cores?"the machine is busy":`${n.idleCores.toFixed(1)} are idle`,l={count:bo.cores*Math.max(n.idleCores,ra*n.cores)/
r,why:`each takes ${r.toFixed(2)} of a core, and ${c}`};return[...e===void 0?[up(o,t),l]:[{count:Math.min(e,t.length)}],{count:bo.memory*n.freeMemory/(s+gn.memory),why:`each needs ${(0,j.z3)(s)} of me\
mory, and ${(0,j.z3)(n.freeMemory)} are free`},...i.map(({name:d,open:f,limit:h})=>({count:bo.connections*h/(f+rp)-1,why:`each holds ${f} connections to ${d}, which may allow only ${h}`}))].map(({count:d,
why:f})=>({count:Math.max(1,Math.floor(d)),why:f})).reduce((d,f)=>f.count<d.count?f:d)}const fp=1500;async function ws(o){const t=o.subjects.filter(({obstacle:e})=>!e);return new Map(await Promise.all(
t.map(async({id:e})=>[e,await o.activityOf(e)])))}async function ca(o,t){const e=await ws(o),n=t.now();return async()=>{const s=[...await ws(o)];return new Map(s.map(([i,r])=>{const a=l=>1e3*(r[l]-(e.
get(i)?.[l]??0))/(t.now()-n),c={open:r.open,hasLasted:r.openFor>=fp};return[i,{messages:a("messages"),exchanges:a("exchanges"),writes:r.writes,...c}]}))}}function la(o,t){const e=o.machine().idle,n=t.
now();return()=>{const{cores:s,idle:i}=o.machine();return Math.min(s,(i-e)/(t.now()-n))}}function pp(o,t,e){const n=o.usage(),s=la(o,t),i=t.now();return r=>{const{cpu:a,memory:c}=o.usage();return{start:e,
cores:Math.max(0,a-n.cpu)/(t.now()-i),memory:c,messages:(0,yt.X5)([...r.values()],({messages:l})=>l),dependencies:o.subjects.map(({id:l,name:u,kind:d=""})=>({name:u,open:r.get(l)?.open??0,limit:aa(d)})),
machine:{...o.machine(),idleCores:s()}}}}const da=.5,mp=.25,wp=.2,gp=1.3,yp=32,vp=8,$p=75e3,bp=2e3,ua=/(^|: )429\b/,ko=({probes:o})=>o.filter(t=>t.kind==="request");function ha(o,t,e){const n=o.probes.
map(i=>i.kind!=="request"||!e.includes(i.name)?i:{...i,rate:Math.min(i.rate,Math.max(wp,Number((t*i.rate).toPrecision(2))))}),s=Math.min(...ko({...o,probes:n}).map(({rate:i})=>i));return{...o,probes:n,
baseline:Math.max(o.baseline,Math.ceil(1e3*vp/s))}}async function fa({observer:o,clock:t,runtime:e},n){return o.hold(!0),await t.eventually(()=>(0,lt.Is)(o,1/0),{within:1/0,every:10,signal:e.scope.signal}),
n().finally(()=>o.hold(!1))}async function pa(o,t,e=da){const{experiment:n,observer:s,clock:i,runtime:r}=o,a=ko(n).filter(({name:d})=>t.includes(d)),c=Math.max(0,...a.map(({rate:d})=>d));async function l(d){
const f=i.now(),h=async()=>{for(const{name:p}of a)r.scope.signal.aborted||await s.sendNow(p)};return await Promise.all(Array.from({length:d},h)),1e3*d/(i.now()-f)}if(a.length===0)return n;const u=await fa(
o,async()=>{let d=0;for(let f=0;f<Oe.nG&&e*d<c;f++)d=Math.max(d,await l(1));for(let f=2;f<=yp&&e*d<c;f*=2){const h=d;if(d=Math.max(d,await l(f)),d<gp*h)break}return d});return r.scope.signal.throwIfAborted(),
e*u<c?ha(n,e*u/c,t):n}const xo=({requests:o},t)=>o.some(({slices:e})=>[...(0,lt.RK)((0,lt.TL)(e,t)).keys()].some(n=>ua.test(n))),ma=()=>new O.Nj("The service answers 429, also when the probes slow dow\
n, so the scan cannot tell its rate limit from a fault.","Raise or switch off the limit for the scan, or give a --rate that is within it.",{verdict:"inconclusive"});async function wa(o,t){const{experiment:e,
observer:n,clock:s,runtime:i}=o,r=ko(e),a=async()=>{for(const{name:h}of r)if(ua.test((await n.sendNow(h))?.name??""))return!1;return!0},c={within:$p,every:bp,signal:i.scope.signal},l=await fa(o,()=>s.
eventually(a,c));if(i.scope.signal.throwIfAborted(),!l)throw ma();const u=n.requests.flatMap(h=>(0,lt.TL)(h.slices,{start:t,end:1/0})),d=1e3*(0,yt.X5)(u,({count:h,errors:p})=>h-p)/(s.now()-t),f=da*Math.
min(1,d/(0,yt.X5)(r,({rate:h})=>h));return ha(e,f,r.map(({name:h})=>h))}const So=o=>({verdict:t})=>t==="error"||!o.hasEnded;var kp=v(23194);const xp=700,Sp=.7,Mp=2,Op=3;function Mo(o,t){const e=(0,mo.
pr)(o);if(e)return e.message;for(const n of o.requests){const s=(0,Gt.oR)((0,lt.TL)(n.slices,(0,lt.ee)(o,"baseline"))),i=(0,lt.TL)(n.slices,{start:t,end:1/0}),{count:r,errors:a,max:c}=(0,Gt.oR)(i),{name:l}=n.
probe;if(a>0&&(0,Sn.Cv)(a,r,s.errors/s.count)<Oe.rR)return`${l} failed (${(0,yt.xL)(n,i)})`;const u=(0,kp.k)(i).find(({how:f})=>f!=="changed");if(u)return`the answers of ${l} lost ${u.path}`;const d=Math.
max(r>0?c:0,o.now-(i.find(({pending:f})=>f>0)?.end??1/0));if(d>2*s.max+xp)return`${l} waited for over ${(0,j.m_)(d)}`}}const Oo=o=>o>=1,ga="the first start was busy there while only the copies got req\
uests, as a worker is at a queue";function Tp({loaded:o,idle:t,beside:e}){const n=i=>(0,yt.X5)(i,r=>r)/i.length,s=(i,r)=>i>2*r+Mp;if(s(e,t.first))return ga;if(s(t.first,n(t.copies)))return"only the fi\
rst start does some of the work there, as a leader does";if(n(o.copies)<Sp*o.first)return"the copies use it less than one start does, as behind a shared cache"}function Ep(o,t,e){const{state:n,trial:s,
probes:i,unrecovered:r}=o;if(n==="idle")return"whyIdle"in s;if(n!=="tested"||r?.isClear===!1)return!1;if(!(0,P.jp)(s,"delay","stall"))return!0;const a=Math.max(...t.requests.map(c=>(0,Oe.f1)(c,e,t).slowedBy));
return!i.some(({slowed:c,slowedBy:l,added:u=0,fails:d})=>c&&!d&&u<=3*Oe.pM&&l<Op*a)}const Ap=3e3,Ip=500;async function jp({experiment:o,observer:t,clock:e},{least:n,forTraffic:s},i,r,a){const c=e.now(),
l=o.probes.filter(p=>p.kind==="request").map(({name:p,rate:m,timeout:y})=>({name:p,rate:m,timeout:y,sent:0,took:0,errors:0})),u=1e3/Math.min(...l.map(({rate:p})=>p)),d=({sent:p,took:m,errors:y})=>p>=Oe.
nG||p>=2&&m>=Ap&&y===0,f=async()=>(await i()).idleFor>=Ip;let h=!1;for(;!a.aborted;){const p=e.now(),m=p-c<(h?n:Math.max(n,s)),y=l.filter(g=>m||!d(g));if(y.length===0)return;for(const g of y){const[b,
S]=[await i(),e.now()],$=await t.sendNow(g.name,a);if($?.timedOut&&await e.eventually(f,{within:g.timeout,signal:a}),a.aborted)return;const k=await i();h||=k.idleFor<e.now()-c,g.sent++,g.took+=e.now()-
S,$?.failed&&!$.timedOut&&g.errors++;const E=G=>Math.min(r[g.name]?.[G]??1/0,k[G]-b[G]);r[g.name]={requests:E("requests"),exchanges:E("exchanges"),roundTrips:E("roundTrips")}}await e.pause(p+u-e.now(),
a)}}const ya=.2;async function va({stage:o,service:t,steadyWork:e,usual:n},{choice:s,knownToStall:i}){const{dependency:r,trial:a,stalled:c=[]}=s,l=new Map(e).set(r,[...e.get(r)??[],...c]),u=await op(o,
t,r,l);let d={},f=0;const h=la(t,o.clock);async function p(){const y=o.history(),g=(0,lt.ee)(y,"recovery")?.start??y.now;f=(await t.activityOf(r)).idleFor,!(o.hasEnded||(0,qe.A)(o.experiment,y)?.state===
"overdue")&&o.experiment.scan?.levels.stalled!=="off"&&(d=await u(g,(0,P.jp)(a,"silence"),i))}function m(y){const g=(0,Se.$g)(o.experiment,t.withoutJobs(y),s),{state:b,crash:S,unrecovered:$,recoveryTime:k=0,
wasOnlySlow:E}=g;if(S??!["tested","queued"].includes(b))return g;if(!$){if(Number(d.recoveryTime)>=k)return{...g,...d,wasOnlySlow:!1};const D=E&&h()<ya;return{...g,stall:d.stall,...D&&{recoveryTime:void 0,
wasOnlySlow:!1}}}const G=Oo(n.get(r)?.messages??0)&&f>=$.waited/2,K=G||$.isClear&&h()>=ya;return{...g,unrecovered:{...$,isSilent:G,isClear:K}}}return{linger:p,read:m}}async function Lp(o,t){const{choice:e,
timing:n,plan:s}=t,{stage:i,service:r}=o,{linger:a,read:c}=await va(o,t),l={},u=()=>r.activityOf(e.dependency),d=e.isOneAtATime?{send:y=>jp(i,n,u,l,y)}:{isDecided:n.isDecided,beginsIdle:e.trial.beginsIdle},
f={...s,...d,linger:a,brief:!0,endsAtCrash:!0};let{history:h}=await wr(i,f,So(i));const m=(h.faults[0]?.window?.end??h.now)+(e.watchFor??0)-i.clock.now();return await i.clock.eventually(()=>i.hasEnded,
{within:m,signal:i.runtime.scope.signal}),i.hasEnded&&(h={...h,processes:(await i.snapshot()).processes}),{history:h,reading:{...c(h),calls:l}}}const Np=3500;function Cp({requests:o,began:t}){const e=o.
map(({slices:n})=>n.find(({start:s,count:i,errors:r})=>s>=t&&i>r)?.start);return Math.max(...e.map(n=>n??1/0))}async function Rp(o,t){const{choice:e,timing:n,plan:s}=t,{stage:i,service:r,runtime:a}=o,
{clock:c,observer:l,experiment:u}=i,d=(0,lt.ee)(i.history(),"ready")?.end??0,{linger:f,read:h}=await va(o,t);await Ps(i,a.scope.signal),l.hold(!0);const p={start:c.now(),end:1/0};i.stopped=p;const m=await r.
processes.halt(i,e.dependency);i.experiment={...u,recovery_timeout:u.recovery_timeout+d};function y(){const J=i.history(),Pt=J.faults[0]&&(0,Se.NC)(J.faults[0]);return Pt===void 0?J.now>=Cp(J)+Np:J.now>=
Pt+n.least}async function g(J){p.end=c.now(),await m.launch(),l.limitInFlight(1),l.hold(!1),await c.eventually(y,{within:1/0,signal:J})}const b=await An(i,{...s,send:g,linger:f,brief:!0,endsAtCrash:!0});
i.trial?.scope.errors.filter(So(i)).forEach(a.scope.end);const{crash:S,unrecovered:$,stall:k,recoveryTime:E,...G}=h(b),K=($??k)!==void 0&&m.hasLostAny(),D=S??(K?{message:"one of its programs ended",output:""}:
void 0);p.end=1/0;const L={unrecovered:$&&{...$,waited:u.recovery_timeout},stall:k&&{...k,waited:u.recovery_timeout,age:0},recoveryTime:E&&Math.max(0,E-d)};return{history:b,reading:{...G,strayCrash:void 0,
...D?{exitAtStart:D}:L}}}const $a={before:100,after:250},Pp=500,Dp=/(^|: )502\b/,Fp=/(^|: )\d{3}\b/;async function Bp({stage:o,service:t},e){const{clock:n,observer:s,experiment:i}=o,r=async()=>(0,yt.X5)(
[...(await ws(t)).values()],a=>a.messages);for(const a of i.probes){if(a.kind!=="request"||Number(a.steps?.length)>1)continue;const c=await r(),l=s.sendNow(a.name).then(f=>Object.assign(u,{outcome:f,endedAt:n.
now()})),u={probe:a.name,sentAt:n.now(),ending:l},d=async()=>u.endedAt!==void 0||await r()>c;if(await n.eventually(d,{within:a.timeout,every:20,signal:e}),await n.pause($a.before,e),u.endedAt===void 0)
return u}}function Up({probe:o,outcome:t,endedAt:e=0},n){if(!t?.failed||t.timedOut)return;const s=!Fp.test(t.name)||Dp.test(t.name);return s||e>n?{probe:o,outcome:(0,yt.Lz)(t.name),isSure:s}:void 0}async function Wp(o,{
choice:t,plan:e}){const{stage:n,service:s,runtime:i}=o,{clock:r,experiment:a}=n,{signal:c}=i.scope;let l,u,[d,f]=[0,0];async function h(E){n.observer.hold(!0),l=await Bp(o,E)}async function p(){n.stopped=
{start:r.now(),end:1/0},u=await s.processes.terminate(n),d=r.now(),await r.pause($a.after,c),f=e.faults.length>0?r.now():d}await Ps(n,c),e.faults.length===0?await h(c).then(p):await An(n,{...e,send:h,
linger:p,isFinal:!0}),e.faults.length>0&&n.trial?.scope.errors.filter(So(n)).forEach(i.scope.end);const m=d+(a.scan?.patience??0)-r.now(),y=!u||await r.eventually(u,{within:m,every:20,signal:c}),g=y?r.
now()-d:void 0;await l?.ending;const b={...n.history(),...e.faults.length===0&&{faults:[]}};if(c.aborted)return{history:b,reading:{...t,state:"spoilt",probes:[]}};const S=u!==void 0&&(l!==void 0||!y),
$=f-(l?.sentAt??0)>Pp,k={took:g,cutOff:l&&Up(l,$?1/0:f)};return{history:b,reading:{...t,probes:[],...S?{state:"tested",stop:k}:{state:"idle"}}}}var To=v(10738);const ba=500;function ka({stage:o,service:t}){
const e=t.processes.meter(o),n=[],s=o.clock.repeat(ba,()=>n.push({time:o.clock.now(),bytes:e()}));return({start:i,end:r}={start:0,end:0})=>(s(),n.flatMap(({time:a,bytes:c})=>a>=i&&a<r?c:[]))}async function Hp(o,t){
if(!(0,To.u5)(t))return;o.service.canRestart&&await o.restart();const{stage:e}=o,[n,s]=[e.clock.now(),ka(o)];await e.clock.pause(t.length*ba,e.runtime.scope.signal);const i=(0,To.Z8)(s({start:n,end:1/0}));
return e.runtime.scope.signal.aborted?void 0:{growth:(0,To.Z8)(t),usual:i}}const Gp=3,Kp=2e3;function Vp({trial:o}){return(0,P.jp)(o,"start")?Rp:(0,P.jp)(o,"stop")?Wp:Lp}class xa{experiment;service;runtime;log;isFirst;stage;damage;suspects=[];usual=new Map;steadyWork=new Map;quietSince=0;slowdowns=[];constructor(t,e,n,s,i){
this.experiment=t,this.service=e,this.runtime=n,this.log=s,this.isFirst=i}async start(){this.stage=await this.service.discover()}async fitRate(){this.slowDownTo(await pa(this.stage,(0,un.CB)(this.experiment)),
"which is what the service carries")}async settle(){const{stage:t}=this;return this.applyRates(),t.observer.limitInFlight(1/0),await this.service.settle(t),await this.update(),t===this.stage}async update(){
(await this.service.update(this.stage)).needsRestart&&await this.restart()}async mend(){const{damage:t}=this;if(!t)return;if(this.service.canRestart)return this.restart();const e=t.unrecovered&&!(0,P.
jp)(t.trial,"lasting");if(t.crash??(e||this.stage.hasEnded))throw zp(this.log.describe(t));this.damage=void 0,await this.measureBaseline()}async restart(){this.tell(this.service.canRestart?"starting t\
he service again":"putting in a relay for what it has dialled since");const t=this.isFirst&&this.damage?.unrecovered?this.damage:void 0,e=this.stage.history();if(this.stage=await this.service.restart(
this.experiment),this.damage=void 0,this.suspects=[],this.slowdowns=this.slowdowns.map(()=>0),t?.unrecovered?.isClear===!1){const n=await pa(this.stage,(0,un.CB)(this.experiment),mp);this.slowDownTo(n,
"since it may only have been working off a backlog")}else this.isFirst&&await this.fitRate();await this.settle()&&await this.measureBaseline(),!(!t||!(0,Oe.vg)(e,this.stage.history()))&&(this.tell(`th\
e new start is slower than the last was, so "${this.log.describe(t)}" is made again`),this.log.forget(n=>n===t))}async measureBaseline(){const{stage:t}=this,{signal:e}=this.runtime.scope,n=t.clock.now(),
s=()=>xo(t.history(),{start:n,end:1/0}),i=await ca(this.service,t.clock);if(t.forgetBaseline(),await t.measureBaseline().catch(l=>{if(e.aborted||!s())throw l}),s())return this.slowDownForLimit();this.
usual=await i(),this.steadyWork=await sp(t,this.service);const r=await t.observer.readBack(e,n);this.quietSince=t.clock.now();const[a,c]=(0,Se.B4)({verifications:r})??[];if(a!==void 0)throw new O.Nj(`\
Without any fault, ${a} (${c}).`,"Make one write by hand and read it back: either the service gets it wrong, or the `url` or `expect` of `verify` does.",{verdict:"inconclusive"})}async crashTime(){return(0,mo.
pr)(this.service.withoutJobs(await this.stage.snapshot()))?.time}async make(t){t.baseline&&!this.stage.hasEnded&&(this.stage.experiment={...this.experiment,baseline:Math.max(this.experiment.baseline,t.
baseline)},await this.measureBaseline());const e=await this.log.work.awaitIn(this,t);if(e==="lacking")return;const{experiment:n,service:s,stage:i,log:r}=this,{signal:a}=this.runtime.scope,c=r.cases.find(
({subject:y})=>y.id===t.dependency);if(!c)throw new Error(`no dependency ${t.dependency}`);const l=(0,P.jp)(t.trial,"start","stop");if(l&&i.hasEnded){const y=s.withoutJobs({...await i.snapshot(),faults:[]});
return this.damage=(0,Se.$g)(n,y,t),{reading:this.damage}}const u=(0,lt.ee)(i.history(),"ready")?.end??0,d=t.leastAge?t.leastAge+u:0;await i.clock.eventually(()=>i.hasEnded,{within:d-i.clock.now(),signal:a});
const{idleFor:f}=(0,P.kd)(c.subject)?{idleFor:0}:await s.activityOf(t.dependency),h=vo(n,t,c.readings,f,u),{spent:p}=r,m={began:this.runtime.clock.now(),longest:h.longest};r.running.set(t,m);try{const y=await this.
plan(c.subject,t,{...h,spent:p});if(!("faults"in y))return{reading:{...t,state:"refused",why:y,probes:[]}};const g=(l?0:i.clock.now()-u)+h.least;i.experiment={...n,recovery_timeout:Xf(c,t.trial,g)};const S=(0,P.
jp)(t.trial,"long")&&n.scan?.levels.memory_growth!=="off"?ka(this):()=>[],$={choice:t,timing:h,plan:y,knownToStall:_f(c)},{history:k,reading:E}=await Vp(t)(this,$);m.longest=0;for(const[Pt,Yt]of y.faults.
entries())k.faults[Pt]?.window&&r.faults.push({planned:Yt,history:k.faults[Pt]});const G=k.faults[0]?.window,K=G?.end??k.now,D=S(G);if(xo(k,{start:K+Kp,end:1/0})&&!l&&!i.hasEnded&&!a.aborted)return await this.
slowDownForLimit().then(()=>{});const J={...E,work:e,isShortened:y.duration<h.forTraffic,isSideBySide:!this.isFirst,idleBefore:f,usualCommands:this.usual.get(t.dependency)?.exchanges};return J.state!==
"idle"&&!l&&this.suspects.push({choice:t,ended:K}),(l||i.hasEnded||(J.unrecovered??J.writes??J.stall))&&(this.damage=J),this.quietSince=i.clock.now(),J.state==="tested"&&!this.damage&&(J.memory=await Hp(
this,D)),{reading:J,period:G}}finally{r.running.delete(t)}}async makeAlone(t){const e=await this.make(t);return e&&this.log.note(e.reading),this.runtime.scope.signal.throwIfAborted(),e?.reading}async plan(t,{
trial:e},n){const{service:s,experiment:i}=this;if(!(0,P.kd)(t))return s.plan(t,e,n);const r=await s.refusalOfStop();if(r)return r;const a=l=>i.scan?.skip.some(u=>co(u,l,Yf.l)),c=[];for(const l of s.subjects){
if(!this.usual.get(l.id)?.messages||a(l))continue;const u=await s.plan(l,{...e,phrase:"holds a request back"},n);"faults"in u&&c.push(...u.faults)}return{faults:c,duration:n.needed}}applyRates(){const{
stage:t,experiment:e}=this,n=e.probes.flatMap(s=>s.kind==="request"?s.rate:[]);t.changeRates(e),t.observer.setRates(Object.values(ea.P).map(s=>({name:s,rate:Math.min(ea.i,...n)})))}async slowDownForLimit(){
const{stage:t,slowdowns:e}=this;if(!this.isFirst)throw new O.Nj("The service answered 429.","");if(e.length===Gp)throw ma();this.tell("the service answers 429: waiting until it takes requests again");
const n=e.at(-1)||((0,lt.ee)(t.history(),"warmup")?.start??0);this.slowDownTo(await wa(t,n),"to stay within the service's rate limit"),e.push(t.clock.now()),await this.measureBaseline()}slowDownTo(t,e){
if(t===this.experiment)return;this.experiment=t,this.applyRates();const n=t.probes.flatMap(s=>s.kind==="request"?s.rate:[]);this.tell(`sending ${Math.min(...n)} requests a second, ${e}`)}tell(t){this.
runtime.emit({type:"step",text:t})}}const zp=o=>new O.Nj(`The service did not get over "${o}", and the scan did not start it, so the other trials were not made.`,"Start it again. Give the scan its sta\
rt command or Compose file, so that it can go on by itself.",{verdict:"inconclusive"}),Sa={times:2,more:6e3},Ma=3e4,Oa={length:1e3,after:200},Yp=.8;class Jp{first;service;log;ready=[];scope;made=[];constructor(t,e,n){
this.first=t,this.service=e,this.log=n,this.scope=new V.DK(t.runtime.scope.signal)}async start(t,e){const{first:n,scope:s}=this,i=Math.min(n.experiment.ready_timeout,Sa.times*e.start.time+Sa.more),r={
...n.experiment,ready_timeout:Math.ceil(i/1e3)*1e3,checks:[]},a=async()=>{for(;this.made.length<t&&!s.signal.aborted;){const c=this.service.copy(r,s);this.made.push(c);const{signal:l}=c.runtime.scope;
l.addEventListener("abort",()=>s.end(l.reason));const u=await n.runtime.clock.atMost(Ma,c.open());if(!u)throw new O.Nj(`Its sandbox was not made within ${(0,j.a3)(Ma)}.`,"");const d=new xa(r,u,c.runtime,
this.log,!1);await d.start(),await d.settle(),d.stage.observer.hold(!0),this.ready.push(d)}};n.stage.observer.hold(!0),await Promise.all(Array.from({length:dp(e)},()=>s.attempt(a))),s.signal.throwIfAborted()}async compare(){
const{first:t,ready:e,scope:n}=this,{clock:s}=t.runtime,i=async(h,p)=>{const m=await ca(h.service,s);return await s.pause(p,n.signal),m()},r=()=>[t,...e].every(({stage:h})=>(0,lt.Is)(h.observer,1/0));
await s.eventually(r,{within:1/0,signal:n.signal}),await s.pause(Oa.after,n.signal);const[a,...c]=await Promise.all([t,...e].map(h=>i(h,Oa.length))),l=1e3/Math.max(...t.stage.observer.requests.map(({probe:h})=>h.
rate)),u=async(h,p)=>{await s.pause(l*p/e.length,n.signal),h.stage.observer.hold(!1),h.stage.changeRates(h.experiment),await h.measureBaseline()},d=e.map((h,p)=>n.attempt(()=>u(h,p))),f=await i(t,t.experiment.
baseline/2);return t.stage.observer.hold(!1),await Promise.all(d),n.signal.throwIfAborted(),h=>{const p=m=>m?.get(h)?.messages??0;return{loaded:{first:p(t.usual),copies:e.map(({usual:m})=>p(m))},idle:{
first:p(a),copies:c.map(p)},beside:p(f)}}}async crowding(){const t=await Promise.all([this.first,...this.ready].map(({service:e})=>ws(e)));return this.service.subjects.flatMap(({id:e,name:n,kind:s=""})=>{
const[i,r]=[(0,yt.X5)(t,a=>a.get(e)?.open??0),aa(s)];return i>Yp*r?`they came to hold ${i} connections to ${n}, which may allow only ${r}`:[]})[0]}async close(){await Promise.all(this.made.map(t=>t.close())),
this.first.stage.observer.hold(!1)}}const Xp=100,_p=5,Qp=5e3,Zp=.2;class gs extends O.Nj{isCrowded;constructor(t,e=!1){super(t,""),this.isCrowded=e}}const Ta=({log:o,suits:t},e=[])=>Gf(o.cases,e,t);class qp{context;copies;busy=new Map;since=0;looks=[];constructor(t,e){
this.context=t,this.copies=e}beginWatch(){this.since=this.context.first.stage.clock.now(),this.looks=[this.look()]}async run(){const{first:t,log:e,watchLeft:n}=this.context,{scope:s,ready:i}=this.copies,
{clock:r}=t.stage,{baseline:a}=t.experiment,c=()=>n()>0&&(fs(e.cases).length===0||e.readings.some(d=>d.crash??d.unrecovered??d.stall));let l=-1/0;for(let d=0;;d++){if(await this.check(d%_p===0),this.dispatch()+
this.running.length>0)l=r.now();else if(r.now()>=l+a&&!c())break;await r.pause(Xp,s.signal),s.signal.throwIfAborted()}const u=({stage:d})=>Mo(d.history(),d.clock.now()-a);for(const{suspects:d}of i.filter(
f=>!f.damage&&!this.busy.has(f)&&u(f)))e.forget(f=>d.some(({choice:h})=>ps(h,f)))}async ended(){await Promise.all([...this.busy.values()].map(({done:t})=>t))}get running(){return[...this.busy.values()].
flatMap(({choice:t})=>t??[])}suffering(){const{first:t,service:e}=this.context,n=e.withoutJobs(t.stage.history());return Mo(n,Math.max(this.since,n.now-Qp))}look(){const{first:t,service:e}=this.context;
return{time:t.stage.clock.now(),...e.machine()}}async check(t=!0){const{service:e,first:n,log:s}=this.context,i=this.suffering();if(i){const[a,c=a]=[this.look(),this.looks[0]],l=a.idle-c.idle<Zp*a.cores*
(a.time-c.time);throw new gs(`the copy without a fault suffered ${l?"on a busy machine":"from the others"}: ${i}`,l)}if(!t)return;if(e.whyAlone!==void 0)throw new gs(e.whyAlone);this.looks=[...this.looks.
slice(-2),this.look()],await s.work.look(n);const r=await this.copies.crowding();if(r)throw new gs(r,!0)}dispatch(){const{context:t,busy:e}=this,{ready:n,scope:s}=this.copies,i=(d,f,h)=>e.set(d,{choice:h,
done:s.attempt(f).then(()=>e.delete(d))}),r=Ta(t,this.running),a=n.filter(d=>!e.has(d)),c=a.filter(({damage:d,stage:f})=>d??f.hasEnded),l=a.filter(d=>!c.includes(d));for(const{damage:d,stage:f,suspects:h}of c)
!d&&h.length>0&&t.lateCrashes.push({time:f.clock.now(),suspects:h.splice(0)});for(const[d,f]of l.entries()){const h=r[d];if(!h)break;((0,P.kd)({id:h.dependency})||f.usual.has(h.dependency))&&this.fitsPolicy(
h)?i(f,()=>this.make(f,h),h):t.leftAlone.push(h)}const u=e.size-this.running.length;for(const d of c.slice(0,Math.max(0,r.length-l.length-u)))i(d,()=>d.restart());return r.length}fitsPolicy(t){const{log:e,
first:n,service:s}=this.context,i=[...this.running.filter(a=>!e.running.has(a)),t],r=(0,yt.X5)(i,a=>vo(n.experiment,a,[],0).longest);return 2*(e.spent+r)<=s.mostFaultTime}async make(t,e){const{first:n,
log:s,service:i,leftAlone:r,lateCrashes:a}=this.context,{clock:c,observer:l}=n.stage,{signal:u}=t.runtime.scope,d=[...t.suspects],f=c.now()-t.stage.clock.now(),{reading:h,period:p}=await t.make(e)??{},
m=c.now();if(await c.eventually(()=>(0,lt.Is)(l,m),{within:1/0,every:20,signal:u}),!t.damage&&!u.aborted&&await t.update(),u.aborted||this.suffering()!==void 0)return;const y=t.service.subjects.some(({
id:S})=>!i.hasDialled(S)),g=p&&{start:p.start+f,end:p.end+f};h&&g&&!y&&Ep(h,n.stage.history(),g)?s.note(h):r.push(e);const b=h&&qr(h)?await t.crashTime():void 0;h&&b!==void 0&&a.push({time:b,suspects:d,
during:{choice:e,reading:h}})}}const Ea={length:1e3,tries:5};function tm(o,t,e){const n=Math.max(1,Math.floor(t/2));if(o instanceof gs)return{count:o.isCrowded?n:1,why:o.message};const s=o.message.replace(
O.Dw,"").trim(),i=`a copy could not ${t<e?"start":"run"} beside the others: ${s}`;return{count:t<e?n:1,why:i}}class em{first;service;log;watchLeft;count=0;most=1;whyFewer=new Set;suitable=[];connected=[];leftAlone=[];lateCrashes=[];constructor(t,e,n,s){
this.first=t,this.service=e,this.log=n,this.watchLeft=s}takes(t){return this.count>1&&this.suits(t)}suits=t=>{const{dependency:e,trial:n}=t;return((0,P.kd)({id:e})||this.suitable.includes(e)||n.needsNoTraffic&&
this.connected.includes(e))===!0&&!this.leftAlone.some(i=>ps(i,t))};async run(t){this.suitable=[...this.first.usual].flatMap(([n,{messages:s}])=>Oo(s)?n:[]),this.connected=[...this.first.usual].flatMap(
([n,{messages:s,hasLasted:i}])=>i&&!Oo(s)?n:[]);let e="";for(let n=this.capacity(t);n;){const{count:s,why:i}=n,r=this.log.readings.length>0?"other trials":"trials";i&&s>1?(this.whyFewer.delete(e),e=this.
explain(`There were no more than ${s} copies, since ${i}`)):i&&(this.most===1&&this.whyFewer.clear(),this.explain(`The ${r} were made alone, since ${i}`)),n=s>1&&Ta(this).length>0?await this.withCopies(
s,t):void 0}}capacity(t){const{experiment:e}=this.first,{whyAlone:n,mostFaultTime:s}=this.service,i=fs(this.log.cases);if(e.scan?.copies===1||i.length<2)return{count:1};if(n!==void 0)return{count:1,why:n};
const r=`the policy's max_duration of ${(0,j.a3)(s)} leaves no time to make any twice`;if(2*(0,yt.X5)(i,d=>vo(e,d,[],0).needed)>s)return{count:1,why:r};const a=i.filter(this.suits),c=a.map(({trial:d})=>yo(
e,d)),l=hp(t,c,e.scan?.copies),u=i.flatMap(d=>a.includes(d)?[]:d.dependency);return(l.count>1||l.why===void 0)&&this.keepAlone(u,"another copy could take the little traffic that there is"),l}async withCopies(t,e){
const{first:n,service:s,log:i}=this,r=new Jp(n,s,i),a=new qp(this,r),c=i.readings.length;n.runtime.emit({type:"step",text:`starting ${t} copies of the service, for trials side by side`}),n.stage.isCrashWatched=
!0,this.count=t,await r.scope.attempt(async()=>{await r.start(t,e),a.beginWatch();const d=await r.compare();await a.check();const f=this.suitable.map(h=>({id:h,why:Tp(d(h))}));for(const h of new Set(f.
flatMap(p=>p.why??[]))){const p=f.flatMap(m=>m.why===h?m.id:[]);h===ga&&this.connected.push(...p),this.keepAlone(p,h)}await a.run()}),r.scope.close(),await a.ended(),await r.close(),this.count=0,i.readings.
length>c&&(this.most=Math.max(this.most,t)),n.runtime.scope.signal.throwIfAborted();const[l]=r.scope.errors,u=(l??n.stage.hasEnded)&&await this.calmFirst();return n.stage.isCrashWatched=!1,u?{count:1,
why:"the copies together met the service's rate limit"}:l&&tm(l,r.ready.length,t)}keepAlone(t,e){if(t.length===0)return;this.suitable=this.suitable.filter(s=>!t.includes(s));const n=[...new Set(t)].map(
s=>({name:this.log.nameOf(s)}));this.explain(`${t.some(s=>this.connected.includes(s))?"Some":"The"} trials on ${De(n)} were made alone, since ${e}`)}explain(t){const e=t.replace(/\.?$/,".");return this.
whyFewer.has(e)||this.first.runtime.emit({type:"step",text:e}),this.whyFewer.add(e),e}async calmFirst(){const{first:t,service:e}=this,{stage:n,runtime:s}=t;let i=!1;for(let r=0;r<Ea.tries&&!n.hasEnded;r++){
const a=n.clock.now();await n.wait(Ea.length);const c=n.clock.now(),l=()=>Mo(e.withoutJobs(n.history()),a)!==void 0;if(await n.clock.eventually(()=>(0,lt.Is)(n.observer,c)||l(),{within:1/0,signal:s.scope.
signal}),t.quietSince=a,!l())return i;xo(n.history(),{start:a,end:1/0})&&(i=!0,await wa(n,a))}return e.excuseExits(),await t.restart(),i}}const nm=5e3,sm=3,om=6e4,im=250,yn=(o,{id:t,name:e})=>o.get(t)?.
includes(e)===!0,Aa=(o,t)=>yn(o,t)||o.set(t.id,[...o.get(t.id)??[],t.name]);function rm(o,t,e){const n=o.get(t)??[];return[...o.values()].flat().includes(e)||(e===Cn.y?n.length>0:n.includes(Cn.y))}const am=o=>o.
state==="tested"&&!(o.crash??o.unrecovered??o.stall??o.writes);class cm{log;pieces=[];constructor(t){this.log=t}async look({stage:t,service:e,runtime:n,steadyWork:s,suspects:i}){if(t.hasEnded||t.experiment.
scan?.levels.stalled==="off")return!1;const{pieces:r,log:a}=this,c=$o(await e.work()),l=n.clock.now();for(const[d,f]of c)for(const h of f){const p=r.filter(g=>g.id===d&&g.name===h);if(p.length>=sm||p.
some(({state:g})=>g!=="lapsed"))continue;const m=!yn(s,{id:d,name:h});if(m&&rm(s,d,h))continue;const y=m||a.readings.length>0?"proving":"known";r.push({id:d,name:h,state:y,since:l,age:t.clock.now(),isLate:p[0]?.
isLate??m})}for(const d of r){const f=yn(c,d),h=i.length===0&&yn(s,d);!f&&(d.state==="proving"||h)&&(d.state="lapsed"),!(d.state!=="proving"||l<d.since+nm)&&(d.state="known",Aa(s,d))}const u=({dependency:d,
work:f})=>f!==void 0&&this.at(d).some(({name:h})=>!f.names.includes(h));return a.forget(d=>am(d)&&u(d)),r.some(({state:d})=>d==="proving")}async awaitIn(t,{dependency:e,trial:n}){if((0,P.kd)({id:e})||
(0,P.jp)(n,"delay")||t.stage.hasEnded)return;const s=()=>this.at(e).filter(u=>!yn(t.steadyWork,u));async function i(){const u=s().length>0&&$o(await t.service.work());for(const d of s())u&&yn(u,d)&&Aa(
t.steadyWork,d);return s().length===0||t.stage.hasEnded}!await i()&&t.suspects.length>0&&t.service.canRestart&&await t.restart();const{stage:r}=t,a=Math.min(om,2*Math.max(0,...s().map(({age:u})=>u))),
c=((0,lt.ee)(r.history(),"ready")?.end??0)+a-r.clock.now();if(await r.clock.eventually(i,{within:c,every:im,signal:t.runtime.scope.signal}),s().length>0&&!t.isFirst)return"lacking";for(const u of s())
u.state="lapsed";const l=this.at(e).map(({isLate:u,age:d})=>u?d:0);return{names:t.steadyWork.get(e)??[],lateBy:Math.max(0,...l)}}at(t){return this.pieces.filter(e=>e.id===t&&e.state==="known")}}class lm{scan;runtime;readings=[];faults=[];running=new Map;work=new cm(
this);constructor(t,e){this.scan=t,this.runtime=e}get cases(){return Kr(this.scan.experiment,{subjects:this.scan.subjects,readings:this.readings})}get spent(){return(0,yt.X5)(this.faults,({history:{window:e}})=>e?
e.end-e.start:0)+(0,yt.X5)([...this.running.values()],({longest:e})=>e)}note(t){const e=()=>this.cases.find(({subject:r})=>r.id===t.dependency),n=(0,P.p5)(e()?.readings??[],t.trial).length>0?", again":
"";this.readings.push(t);const s=e(),i=s&&po(s).trials.find(({trial:r})=>r===t.trial.id);return i&&!i.shard&&this.runtime.emit({type:"step",text:`${this.describe(t)}${n}: ${i.outcome}`,isInTable:!0}),
t}forget(t){this.readings=this.readings.filter(e=>!t(e))}nameOf(t){return this.scan.subjects.find(e=>e.id===t)?.name??t}describe({dependency:t,trial:e}){return(0,P.$S)(this.scan.subjects.find(({id:n})=>n===
t)??{name:t},e)}}const Ia=500,dm=1e3;class um{service;runtime;log;sideBySide;last;first;longestWatch=0;announced=new Set;constructor(t,e,n){this.service=e,this.runtime=n,this.log=new lm(this,n),this.first=
new xa(t,e,n,this.log,!0),this.sideBySide=new em(this.first,e,this.log,()=>this.watchLeft())}get experiment(){return this.first.experiment}get subjects(){const{service:t,first:e}=this,n=(0,yt.X5)(this.
experiment.probes,r=>r.kind==="request"?r.rate:0),s=t.subjects.map(r=>{const a=e.usual.get(r.id),c=Math.ceil((a?.exchanges??0)/n);return{...r,usual:a&&{steps:c,isWritten:a.writes>0,hasLastingConnection:a.
hasLasted}}});return(s.length>0?[...s,P._o]:[]).map(r=>({...r,isOurs:t.canRestart}))}async run(){const{scope:t,clock:e}=this.runtime,n=e.repeat(dm,()=>this.show());return await t.attempt(()=>this.search().
catch(s=>this.explain(s))),n(),await this.service.stop().catch(t.end),this}async search(){const{first:t,service:e,log:n,sideBySide:s}=this;this.runtime.emit({type:"step",text:"finding what the service\
 connects to"}),await t.start();const i={time:t.stage.clock.now(),cpu:e.usage().cpu};await t.fitRate(),await t.settle();const r=pp(e,this.runtime.clock,i);this.announce(),await t.measureBaseline(),await this.
update(),await n.work.look(t),await s.run(r(t.usual)),s.lateCrashes.length>0&&await this.update();for(const a of s.lateCrashes)this.isConfirmedAlone(a)||await ta(t,n,a);for(;await this.makeRestAlone();)
this.last=void 0}async makeRestAlone(){const{first:t,log:e}=this,n=async s=>{const i=await t.crashTime();return i!==void 0&&ta(t,e,{...s,time:i})};for(let s=await this.next();s;s=await this.next()){const i=[
...t.suspects],r=await t.makeAlone(s);r&&qr(r)&&await n({suspects:i,during:{choice:s,reading:r}})}return e.readings.length===0||t.damage&&this.experiment.checks.length===0?!1:(await t.mend(),this.last=
this.service.withoutJobs(await Oi(t.stage,this.afterPhaseFrom())),t.stage.hasEnded&&n({suspects:[...t.suspects]}))}afterPhaseFrom(){const{scan:t}=this.experiment,{stage:e,quietSince:n}=this.first,s=t&&
ds(t)?(0,lt.ee)(e.history(),"recovery")?.end:void 0;return Math.min(s??1/0,n)}isConfirmedAlone({during:t}){const{dependency:e,crash:n}=t?.reading??{},s=({error:i})=>i===(n?.error??i);return this.log.readings.
some(i=>i.dependency===e&&i.crash&&s(i.crash)&&!i.isSideBySide)}explain(t){const e=this.log.readings.findLast(({state:n})=>n!=="refused");throw!e||!(t instanceof O.Nj)||!t.message.includes(O.Dw)?t:new O.
Nj(`The scan could not go on after "${this.log.describe(e)}". ${t.message.replace(O.Dw,"").trim()}`,"It was healthy at first. If the login of a --header has ended, let a flow log in: `chaos-action tem\
plate --type scan` shows how. Otherwise see its log.",{verdict:"inconclusive"})}async next(){const{first:t,service:e}=this;for(;;){for((!t.damage||e.canRestart)&&await this.update();!t.damage&&await this.
log.work.look(t);)await t.stage.wait(Ia);const[n]=fs(this.log.cases),s=t.damage?.unrecovered&&e.canRestart;if(!n&&!s&&(this.watchLeft()<=0||t.stage.hasEnded&&!t.damage))return;if(t.damage)await t.mend();else if(n?.
wantsNewStart&&e.canRestart&&t.suspects.length>0)await t.restart();else{if(n)return n;await t.stage.wait(Math.min(Ia,this.watchLeft()))}}}async update(){await this.first.update(),this.longestWatch=Math.
max(this.longestWatch,this.first.stage.clock.now()),this.announce()}announce(){for(const{id:t,name:e,address:n}of this.service.subjects)this.announced.has(t)||this.runtime.emit({type:"step",text:`foun\
d ${e} at ${n}`}),this.announced.add(t)}watchLeft(){const{scan:t}=this.experiment,e=t&&this.service.seesLateDependencies?_h(t,this.subjects):t?.watch??0;return this.longestWatch>=e?0:Math.max(0,e-this.
first.stage.clock.now())}show(){const{log:t,sideBySide:e,runtime:n}=this;if(this.announced.size===0)return;const r={running:[...t.running].map(([a,{began:c}])=>({choice:a,since:n.clock.now()-c})),isSideBySide:a=>e.
takes(a),copies:e.count,watchLeft:this.watchLeft(),today:(0,j.Ec)()};n.emit({type:"trials",...zf(t.cases,r)})}}const hm=50;function fm(o,t){const e=o.map(({pid:s,name:i})=>Sr(i,s)),n=t.repeat(hm,()=>{
for(const{id:s,exits:i}of e)i.length===0&&!(0,xt.xr)(Number(s))&&i.push({time:t.now(),excerpt:""})});return{processes:e,hasEnded:s=>Mr(e,s),collect:()=>Promise.resolve(structuredClone(e)),stop:()=>Promise.
resolve(n())}}var pm=v(85882),mm=v(99986),wm=v(23253);const ja=({addresses:o},t)=>(0,Ht.U9)(t)||o.includes(t);class gm{relayPorts=new Set;async dialsOf(t){const e=await Promise.all(t.map(n=>this.networkOf(
n)));return e.flatMap(n=>n.connections.flatMap(({local:s,remote:i})=>{const r=[n,...e].find(({container:a})=>ja(a,i.host));return n.ports.includes(s.port)?r?{...s,from:r.container}:[]:!r||r.ports.includes(
i.port)?{...i,from:n.container}:[]}))}async networkOf(t){const e=await(0,xt.dj)(t.pid,{closedToo:!0}),n=e.filter(({listens:a})=>a),s=(0,xt.mg)(process.pid)??[],i=({port:a})=>`${t.pid} ${a}`;for(const{
inode:a,local:c}of n)s.includes(a)&&this.relayPorts.add(i(c));const r=e.filter(({listens:a,local:c})=>!a&&!this.relayPorts.has(i(c)));return{container:t,connections:r,ports:n.map(({local:a})=>a.port)}}}
const La=async o=>(0,mm.W5)(await(0,zn.readFile)(`/proc/${o}/net/unix`,"utf8").catch(()=>""));async function ym(o){const t=await La(o.pid),e=t.filter(({listens:s})=>s).map(({host:s})=>s);return[...new Set(
t.map(({host:s})=>s))].filter(s=>!e.includes(s)&&!(0,wm.N)(s)).map(s=>({host:s,port:0,from:o}))}const Na=async(o,t)=>(await La(o)).some(({host:e,listens:n})=>n&&e===t),Eo=[{ip:"ip",type:"ipv4_addr"},{
ip:"ip6",type:"ipv6_addr"}],vm=["dialled","answered","refused"],$m=[...Eo.flatMap(({ip:o,type:t})=>vm.map(e=>`set ${e}_${o} { type ${t} . inet_service; flags dynamic; size 65535; }`)),...(0,Ut.cy)("ou\
tgoing","filter hook output priority -150",Eo.map(({ip:o})=>`${Ut.$4} add @dialled_${o} { ${o} daddr . tcp dport }`)),...(0,Ut.cy)("incoming","filter hook input priority 150",Eo.flatMap(({ip:o})=>{const t=`${o}\
 saddr . tcp sport`;return[`tcp flags & (syn|ack) == syn|ack add @answered_${o} { ${t} }`,`tcp flags & rst == rst ${t} @dialled_${o} add @refused_${o} { ${t} }`]}))],bm=(o,t)=>(0,Ut.tp)({kind:"contain\
er",pid:o},t,$m);function Ao(o,t){return[...(o.match(new RegExp(`set ${t}_\\w+ {[^}]*`,"g"))??[]).join().matchAll(/([\da-f.:]+) \. (\d+)/g)].map(([,s="",i])=>({host:s,port:Number(i)}))}function km(o){
const t=Ao(o,"answered"),e=new Set([...t,...Ao(o,"refused")].map(wt.T0)),n=Ao(o,"dialled").filter(s=>!e.has((0,wt.T0)(s)));return[...t,...n.filter(({host:s})=>!(0,ee.YY)(s))]}async function xm(o,t){if(t.
length===0)return[];const e=t.map(({list:s})=>`${(0,Lt.aL)(s.argv)}; echo %`).join(`
`),n=(await o.read((0,Lt.sh)(e,"root"))).split("%");return t.map((s,i)=>n[i]?.trim()?km(n[i]):void 0)}const Sm=3e3,Mm=async({id:o,pid:t})=>(await(0,zn.readFile)(`/proc/${t}/cgroup`,"utf8").catch(()=>"")).
includes(o);class Om{containers;host;tag;runtime;whyUnrecorded;recordings=new Set;sockets=new gm;earlier=[];reported=new Set;hasSeenAny=!1;listedAt=-1/0;constructor(t,e,n,s){this.containers=t,this.host=
e,this.tag=n,this.runtime=s}get isRecording(){return this.recordings.size>0}async begin(){const{watched:t}=this.containers;for(const n of this.recordings)t.some(({pid:s})=>s===n.container.pid)||await this.
release(n);const{unrecorded:e}=this;if(e.length!==0){await this.host.need(["nft","nsenter"],"root").catch(()=>this.whyUnrecorded="that takes root and nftables");for(const n of e)await Mm(n)&&await this.
record(n);this.hasSeenAny||(this.whyUnrecorded="their processes cannot be seen from here"),this.earlier.push(...await this.sockets.dialsOf(t))}}async news(){const{containers:t}=this,e=[...this.earlier.
splice(0),...await this.read()].filter(i=>this.isNew(i)),n=this.runtime.clock.now(),s=t.isAnyDown&&n-this.listedAt>Sm;return(e.length>0||this.unrecorded.length>0||s)&&(this.listedAt=n,await t.refresh(),
await this.begin(),e.push(...this.earlier.splice(0).filter(i=>this.isNew(i)))),(await Promise.all(e.map(i=>this.sightingsOf(i)))).flat()}async close(){for(const t of this.recordings)await this.release(
t).catch(this.runtime.scope.end)}get unrecorded(){const t=[...this.recordings].map(({container:e})=>e.pid);return this.whyUnrecorded?[]:this.containers.watched.filter(({pid:e})=>!t.includes(e))}async record(t){
if(this.hasSeenAny=!0,this.whyUnrecorded)return;const e=bm(t.pid,`chaos_${this.tag.replaceAll("-","_")}_dials`);try{this.recordings.add({container:t,list:e.list,release:await this.host.hold(e,Yn)})}catch(n){
if(n instanceof Zn.Q)throw n;(await this.host.exec({argv:["test","-e",`/proc/${t.pid}/ns/net`],as:"root"})).status===0&&(this.whyUnrecorded=`nftables failed (${(0,O.bD)(n)})`)}}release(t){return this.
recordings.delete(t),t.release()}async read(){const{watched:t}=this.containers,e=[...this.recordings],n=await xm(this.host,e),s=(await Promise.all(t.map(ym))).flat();for(const[i,r]of e.entries()){const a=n[i];
a?s.push(...a.map(c=>({...c,from:r.container}))):await this.release(r)}return this.whyUnrecorded?[...s,...await this.sockets.dialsOf(t)]:s}isNew(t){const e=`${t.from.pid} ${(0,wt.T0)(t)}`;return this.
reported.has(e)?!1:(this.reported.add(e),!0)}async sightingsOf({host:t,port:e,from:n}){const s={host:t,port:e,from:n.id};if((0,wt.Y_)(s)){if((0,Rn.PT)((0,xt.xr)(n.pid)?.name))return[];if(await Na("sel\
f",t))return[s];for(const{Id:r,State:a}of this.containers.all)if(await Na(a.Pid,t))return[{...s,servedBy:r}];return[]}return ja(n,t)?!n.shares||n.shares.includes(e)||t===pm.DOCKER_DNS?[]:n.addresses.slice(
0,1).map(r=>({...s,host:r})):[s]}}const Tm=/^[a-z]+_[a-z]+\d?$/,Ca=o=>(0,q.Nd)(o).flatMap(([,{IPAddress:t,GlobalIPv6Address:e}])=>[t,e]).filter(Boolean),Ra=({HostConfig:o})=>o.NetworkMode==="host";class Em{provision;local;env;all=[];takeProbes=!1;ids;lastRunning=new Map;dials=[];constructor(t,e,n){
this.provision=t,this.local=e,this.env=n}get own(){return this.all.filter(({Id:t})=>this.ids?.includes(t))}get members(){return(0,q.lS)(this.own).map(t=>({...t,mayFinish:this.mayFinish(t.id)}))}mayFinish(t){
const e=this.lastRunning.get(t);return!e||this.dials.some(({to:n})=>n===t)?!1:this.provision.project?.mayFinish(e)??(0,q.c_)(e)}get watched(){const t=this.own.filter(s=>!Ra(s)&&(0,q.nJ)(s,this.own)===
s),e=this.provision.entrances.map(({port:s})=>String(s));return t.filter(({State:s})=>s.Pid>0).map(s=>{const i=(0,q.kK)(s).flatMap(({HostPort:a,inner:c})=>e.includes(a)?c:[]),r=this.sharersOf(s).length>
1?i:void 0;return{id:s.Id,pid:s.State.Pid,addresses:Ca(s),shares:r}})}sharersOf(t){return(0,q.lS)(this.all.filter(e=>(0,q.nJ)(e,this.all)===t)).map(({name:e})=>e)}clientsBeside(t){const e=({Id:s})=>this.
dials.some(({from:i})=>i===s),n=s=>[this.hostOf(s.Id),this.lastingName(s)].some(i=>i&&t.includes(i));return this.own.filter(s=>s.State.Pid>0&&e(s)&&!n(s))}diallersOf(t){const e=this.clientsBeside([t]).
map(({Id:s})=>s),n=[this.own.map(({Id:s})=>s).filter(s=>this.hostOf(s)===t)];for(const s of n){const i=a=>this.dials.some(({from:c,to:l})=>c===a&&s.includes(l)),r=e.filter(a=>i(a)&&!n.flat().includes(
a));r.length>0&&n.push(r)}return n.slice(1)}async haveRestarted(t){const e=await this.provision.project?.containers()??[];return t.some(({Id:n,State:s})=>e.some(i=>i.Id===n&&i.State.Running&&i.State.Pid!==
s.Pid))}get isAnyDown(){return this.own.filter(({State:t})=>t.Pid>0).length<(this.ids?.length??0)}get pidsInOurNetwork(){return this.own.filter(Ra).map(({State:t})=>t.Pid)}async refresh(){const{project:t,
members:e}=this.provision,n=(0,q.ts)(this.local.host,(0,q.uv)(this.env));this.all=await(t?n:n.catch(()=>[]));const s=await(0,xt.a5)(this.provision.entrances),i=this.all.filter(c=>s.some(l=>(0,q.l)(c,l))),
r=i.flatMap(c=>(0,q.dv)(c,"project")??[]),a=c=>t?e.some(({id:l})=>l===c.Id):i.includes(c)||r.includes((0,q.dv)(c,"project")??"");this.ids??=this.all.filter(a).map(({Id:c})=>c),this.provision.relays.scanned=
this.ids,this.takeProbes||=i.length>0;for(const c of this.own)c.State.Pid>0&&this.lastRunning.set(c.Id,c)}at({host:t,port:e,servedBy:n}){const s=[...this.all,...this.lastRunning.values()];return(0,wt.
Y_)({host:t,port:e})?s.find(({Id:i})=>i===n):(0,ee.v7)(t)?this.all.find(i=>(0,q.AN)(i,[e])):s.find(i=>Ca(i).includes(t))}hostOf(t){const e=this.all.map(n=>({id:n.Id,name:(0,q.Vb)(n)}));return[...(0,q.
lS)([...this.lastRunning.values()]),...e].find(n=>n.id===t)?.name??t}lastingName(t){const[e="",...n]=(0,q.eZ)(t);return(0,q.dv)(t,"service")??n[0]??(Tm.test(e)?void 0:e)}noteDial(t,e){this.dials.push(
{from:t,to:e})}async startAgain({execContext:t,scope:e},n){const{project:s,relays:i}=this.provision;if(!s?.isOurs)return;const r=(await s.containers()).filter(({Id:g})=>this.ids?.includes(g)),a=g=>(0,Ln.
k)(g,r,s.name).map(({Id:b})=>b),c=g=>r.flatMap(b=>b.Id===g&&(0,q.dv)(b,"service")||[]),l=g=>[...this.dials.filter(({from:b})=>b===g).map(({to:b})=>b),...c(g).flatMap(b=>(s.services.get(b)??[]).flatMap(
a))],u=g=>this.dials.some(({from:b})=>b===g),d=({Id:g,State:b})=>u(g)||b.Status!=="running",f=r.filter(g=>d(g)||d((0,q.nJ)(g,r))).map(({Id:g})=>g),h=f.filter(g=>!this.dials.some(({to:b})=>b===g)),p=await s.
withoutJobs(h,{patience:n,signal:e.signal}),m=f.filter(g=>p.includes(g)||!h.includes(g)),y=({dependency:g})=>i.isBetweenContainers(g);await i.disconnect(y),m.length>0&&await s.stop(m);for(let g=0;g<=Math.
max(0,...m.map(b=>mn(b,l)));g++){const b=m.filter(S=>mn(S,l)===g);b.length>0&&await s.start(b,t,n,e.signal),await i.connect(S=>a(S.dependency.host).every($=>mn($,l)<=g))}}}const Pa={message:"It is on \
another machine.",hint:"Declare it under `dependencies` to have it tested.",isHarmless:!0},Io=(o,t)=>o.port===t.port&&(o.host===t.host||(0,ee.M8)(o.host)&&(0,ee.M8)(t.host));function Da({server:o,process:t,
protocol:e,getsProbes:n}){return!o||(0,Rn.Ug)(e)?!1:n===!0||o.mark===(t??o).mark}class Am{experiment;relays;refusalOf;entries;constructor(t,e,n){this.experiment=t,this.relays=e,this.refusalOf=n,this.entries=
[...e.byName].map(([s,i])=>({id:s,dependency:i.dependency,relayed:i}))}get found(){return this.entries.filter(e=>this.isNamed(e)&&!this.isIgnored(e)).sort((e,n)=>e.dependency.name.localeCompare(n.dependency.
name,"en"))}get unmatched(){const{ignore:t=[]}=this.experiment.scan??{};return t.filter(e=>!this.entries.some(n=>this.isIgnored(n,[e])))}at({host:t,port:e,hostName:n}){return this.entries.filter(({dependency:s,
relayed:i,hostName:r})=>{const a=[s.host,r??[],i?.redirect.aim.addresses??[]].flat(),c=l=>a.some(u=>Io({...s,host:u},{host:l,port:e}));return c(t)||n!==void 0&&c(n)})}enter(t){const{host:e,port:n}=t.dependency,
s=(0,wt.T0)({host:(0,ee.M8)(e)?"localhost":t.hostName??e,port:n}),i={...t,id:`#${t.isSandboxed?s:this.entries.length}`};return this.entries.push(i),i}isIgnored(t,e=this.experiment.scan?.ignore??[]){return e.
some(n=>(0,P.AP)(Fa(t),n))}async listen(){async function t(n){const{running:s}=n.relayed??{};s&&(n.speech={...n.speech,...await s.relay.speech(),canDropPackets:"dropPackets"in s})}await Promise.all(this.
entries.filter(({dropped:n})=>!n).map(t));const e=this.entries.filter(({dependency:n,dropped:s})=>n.guessed&&!s);for(const n of e){const s=await n.relayed?.running?.relay.heard();s&&(Object.assign(n,s),
n.dependency.readsHttp=s.protocol==="http")}}async update(){await this.listen(),this.name();for(const t of this.found)!t.isSandboxed||t.wasPolicyAsked||t.obstacle||!t.relayed||(t.wasPolicyAsked=!0,t.obstacle=
await this.refusalOf(t.relayed))}name(){const{byName:t}=this.relays,e=this.entries.filter(i=>!i.dropped&&!Da(i)),n=e.filter(({dependency:i})=>i.guessed),s=zh(n.map(jo),this.experiment.dependencies.map(
({name:i})=>i));for(const[i,{dependency:r}]of n.entries())r.name=s[i]??"";t.clear();for(const{dependency:i,relayed:r}of e)r&&t.set(i.name,r)}isNamed(t){return t.dependency.name!==""&&!t.dropped&&!Da(t)}}
const jo=o=>({...o,host:o.dependency.host,port:o.dependency.port}),Fa=o=>({id:o.id,name:o.dependency.name,address:(0,wt.T0)(o.dependency),aliases:Vh(jo(o)),kind:so(jo(o)),...o.speech,isHttp:o.dependency.
readsHttp,isRemote:o.isRemote,dialledBy:o.process?.name??o.client,obstacle:o.obstacle}),Im=/^(tee|cat|tail|sleep|timeout|sudo|su|runuser|nsenter)$/,Lo=({name:o})=>kr.test(o)||Im.test(o);class jm{provision;inventory;containers;beforeLaunch;constructor(t,e,n,s){
this.provision=t,this.inventory=e,this.containers=n,this.beforeLaunch=s}meter(t){const e=this.containers.clientsBeside(this.dependencies).map(({State:i})=>i.Pid),n=t.history().processes.flatMap(({id:i})=>t.
commands.length>0?[]:Number(i)),s=[...this.headsOf(t).map(({pid:i})=>i),...e,...n];return()=>(0,yt.X5)(s.flatMap(i=>[i,...(0,ue.gO)(i)]),xt.zE)}async halt(t,e){const{project:n,sandbox:s}=this.provision,
i=()=>t.commands.flatMap(l=>l.programs()).filter(l=>!Lo(l)).length,r=i(),{dependency:a}=this.inventory.entries.find(l=>l.id===e)??{},c=n?.isOurs&&a?.inContainer?this.containers.diallersOf(a.host):[];return await Promise.
all([...t.commands.map(l=>l.stop()),c.length>0&&n?.stop(c.flat())]),await s?.gateway.endAll(),{launch:async()=>{await this.beforeLaunch();for(const l of c)await n?.launch(l);await t.startAgain()},hasLostAny:()=>i()<
r}}async terminate(t){const{project:e}=this.provision,n=this.headsOf(t).map(({pid:c})=>c),s=e?.isOurs?this.containers.clientsBeside(this.dependencies):[],i=n.map(c=>[c,...(0,ue.gO)(c)]);await e?.terminate(
s);const a=[...i.filter(([c])=>c&&(0,xt.Wi)(()=>process.kill(c,"SIGTERM"))).flat(),...s.map(({State:c})=>c.Pid)];return a.length>0?()=>!a.some(xt.xr):void 0}get dependencies(){return this.inventory.found.
flatMap(({dependency:t,container:e})=>t.inContainer?t.host:e??[])}headsOf(t){const e=t.commands.flatMap(i=>i.programs()),n=this.inventory.found.flatMap(({server:i})=>i??[]),s=({pid:i,name:r})=>(0,Rn.w_)(
r)||n.some(a=>a.name===r&&a.mark===(0,ue.Fg)(i));return e.filter(i=>!Lo(i)&&!s(i)&&(0,ue.Gw)(i,e).every(Lo))}}const Lm={ended:3e3,unauthorized:5e3,rejected:3e4,elsewhere:8e3},Nm=.03,Cm=1e3,Rm=/\b(docker|docker-compose|podman|systemctl|service|supervisorctl|pm2|launchctl|brew)\s/,
No=(o,t)=>new O.Nj(`${o} ${O.Dw}`,t,{verdict:"inconclusive"});async function Pm(o){const t=o.flatMap(n=>(0,xt.mg)(n)??[]);return(await(0,xt.dj)(o.at(-1)??"self")).filter(({listens:n,inode:s})=>n&&t.includes(
s)).map(({local:n})=>n)}async function Dm({host:o,port:t},e){const n=(0,wt.T0)({host:["0.0.0.0","::"].includes(o)?"localhost":o,port:t}),{request:s}=await v.e(752).then(v.t.bind(v,24371,19));return s(
`http://${n}${e}`,{method:"HEAD",reset:!0,signal:AbortSignal.timeout(Cm)}).then(({statusCode:r})=>r!==404,()=>!1)}class Fm{experiment;since=new Map;cpu={time:0,used:0};constructor(t){this.experiment=t}async check(t,e){
const{experiment:n}=this,s=t.requests.filter(({successes:f})=>f.length===0),i=f=>s.length>0&&s.every(h=>f.test((0,yt.vS)(h))),r=(f,h)=>(h?this.since.has(f)||this.since.set(f,t.now):this.since.delete(f),
t.now-(this.since.get(f)??1/0)>=Lm[f]);if([r("unauthorized",i(yt.hB)),r("rejected",i(/(^|: )4(?!29)\d\d\b/))].includes(!0))throw No(`The service turns the probes away (${Rs(t).join("; ")}).`,Ei(n,t));
const c=n.probes.find(({name:f})=>f===s[0]?.probe.name),[l]=c?.kind==="request"?(0,dn.Nu)(c):[],u=n.background,d=i(/ECONNREFUSED/)&&u.length>0&&!u.some(({run:f})=>Rm.test(f));if(r("ended",d&&e.length===
0))throw No(`The start command ended, and nothing listens on ${l?.port}.`,"Give the command that runs the server. Its output is in the reports.");if(!(!r("elsewhere",d&&this.isIdle(t.now,e))||!l)){this.
since.delete("elsewhere");for(const f of await Pm(e)){if(!await Dm(f,c?.kind==="request"&&c.path||"/"))continue;const[h,p]=f.port===l.port?[f,l].map(wt.T0):[f.port,l.port];throw No(`The service listen\
s on ${h}, not ${p}.`,"Correct the URL, or the service's port.")}}}isIdle(t,e){const n=this.cpu;return this.cpu={time:t,used:e.reduce((s,i)=>s+(0,xt.Zy)(i),0)},Math.abs(this.cpu.used-n.used)<=Nm*(t-n.
time)}}var Bm=v(16188),Ba=v(36960);const Um=1e4,Wm={message:"No relay can come between the service and its Unix socket.",hint:"Have the service use its TCP port, or list it under `scan.ignore`."};class Hm{sandbox;experiment;inventory;context;servesProbes=!1;servesEveryProbe=!1;connecting=new Map;retried=new Set;constructor(t,e,n,s){
this.sandbox=t,this.experiment=e,this.inventory=n,this.context=s,t.onDial=i=>this.route(i)}async check(t=0){const{unpublished:e,uncarried:n}=await this.sandbox.gateway.obstacles(),[s]=e.filter(({failure:f})=>f===
"EACCES");if(s)throw new He(`only root may open its port ${s.port} outside`);const i=e.filter(({protocol:f,failure:h})=>f==="tcp"&&h==="EADDRINUSE"),r=i.find(({port:f})=>this.isEntrance(f));if(r)throw await su(
r,this.experiment.background);const a=i.find(({port:f})=>f<Ba.L);if(a)throw new He(`the service opens port ${a.port}, which another program has`);const{env:c}=this.context.runtime.execContext,l=[...this.
experiment.background.map(({run:f})=>f),...Object.values(c)],u=f=>l.some(h=>h?.replace(/abstract[:=]/g,"@").includes(f)),d=t>Um&&n.length>0&&await this.listens()?n[0]:n.find(u);if(d)throw Ua(d)}async explainFailure({
processes:t}){if(this.sandbox.privileges.name==="user_namespace"&&t.some(({output:s})=>/^sudo: /m.test(s)))throw new He("a start command uses sudo, which does not work in a user namespace");const[n]=(await this.
sandbox.gateway.obstacles()).uncarried;if(n)throw Ua(n)}async checkServed(){const{servers:t}=await this.sandbox.gateway.survey(),{entrances:e}=this.context.provision,n=e.filter(({port:s})=>t.some(i=>i.
protocol==="tcp"&&i.port===s));if(this.servesProbes=n.length>0,this.servesEveryProbe=n.length===e.length,t.every(({protocol:s})=>s==="udp")&&!this.context.provision.project)throw new He("the URL is se\
rved by something that the start commands did not start themselves");for(const s of(await this.sandbox.gateway.obstacles()).uncarried)this.context.runtime.warn(`The abstract socket ${s} cannot be reac\
hed from the sandbox. If the service uses it, scan with --no-sandbox.`)}async hasBypassed(){const{gateway:t}=this.sandbox,{servers:e,uncovered:n}=await t.survey(),s=e.filter(({directClient:l})=>l),i=s.
filter(({protocol:l,owner:u})=>l==="unix"&&(0,Rn.w_)(u?.name)),r=s.filter(({protocol:l,port:u})=>l==="tcp"&&u<Ba.L&&!this.isEntrance(u)),a=[...i.map(({host:l})=>l),...n];for(const l of a.filter(u=>this.
retried.has(u)))(await this.entryOf({protocol:"unix",host:l,port:0})).obstacle=Wm;const c=[...a,...r.map(wt.T0)].filter(l=>!this.retried.has(l));for(const l of r)await this.makeExclusive(await this.entryOf(
Gm(l)));await t.coverUnlisted(n);for(const l of c)this.retried.add(l);return c.length>0}async prepareStart(){const t=this.inventory.found.filter(({server:e})=>e);await Promise.all(t.map(e=>this.makeExclusive(
e))),await this.sandbox.gateway.setPace("starting")}isEntrance(t){return this.context.provision.entrances.some(e=>e.port===t)}async listens(){return(await this.sandbox.gateway.survey()).servers.some(({
port:t})=>this.isEntrance(t))}async makeExclusive({relayed:t}){t?.redirect instanceof Nn&&await t.redirect.change({isExclusive:!0})}async route(t){const{relayed:e}=await this.entryOf(t);e?.redirect instanceof
Nn&&await e.redirect.add(t.host)}async entryOf(t){const e=({relayed:s})=>s?.redirect instanceof Nn,n=this.inventory.at(t).find(e)??this.add(t);return await this.connecting.get(n),n}add({host:t,port:e,
hostName:n,dialler:s,server:i}){const{provision:r,containers:a,runtime:c}=this.context,l={name:"",host:t,port:e,readsHttp:!1,guessed:!0},u=(0,wt.Y_)(l)?void 0:a.at(l),d=(0,wt.Y_)(l)||(0,ee.YY)(t)||(0,ee.
RR)(t,c.execContext.env),f=new Zs(l,new Nn(l,[t],this.sandbox)),h=this.inventory.enter({dependency:l,relayed:f,hostName:n,process:s,server:i,container:u&&a.lastingName(u),isSandboxed:!0,dropped:e===Bm.
M||r.entrances.some(p=>Io(p,l)),...!d&&!u&&{isRemote:!0,obstacle:Pa}});return this.connecting.set(h,r.relays.connectOne(f)),h}}const Ua=o=>new He(`the service may use the abstract socket ${o}, which t\
he sandbox cannot carry`),Gm=({protocol:o,host:t,port:e,owner:n,directClient:s})=>({protocol:o,host:s?.host??t,port:e,server:n,dialler:s?.owner});function Km(o,t,e,n){if(!n)return"only a service that \
start commands run in the sandbox can have copies";if((0,A.MP)(o).length>0)return"a flow reads its writes back";const s=(0,ki.g)(t,o),i=o.probes.find(l=>l.kind!=="request"||l.port===void 0)??s.probes[0];
if(i)return`the probe ${i.name} cannot be pointed at a copy`;if(o.stop_conditions.length+s.stopConditions.length>0)return"one copy could set off a stop condition in another";if(!n.servesEveryProbe)return"\
the probes reach something that the start commands did not start";const r=({dependency:l,hostName:u})=>(0,wt.T0)({...l,host:u??l.host}),a=e.find(({isRemote:l,dropped:u})=>l&&!u);if(a)return`the servic\
e uses ${r(a)}, which is another machine and is not declared`;const c=e.find(({dependency:l,server:u})=>u&&(0,wt.Y_)(l));return c&&`its start commands serve ${r(c)}, a Unix socket which a relay reache\
s only in the first start`}var Vm=v(26917);const zm=25,Wa=o=>[...new Map(o.map(t=>[(0,wt.T0)(t),t])).values()];class Ym{listeners=new Map;connections=new Map;add(t,e){for(const n of t){const s=`${(0,wt.
T0)(n.local)} ${(0,wt.T0)(n.remote)}`,i=this.connections.get(s);n.listens?this.listeners.set(n.local.port,n):i?.inode||this.connections.set(s,{...n,since:i?.since??e})}}isAccepted({local:t}){return this.
listeners.has(t.port)}}class Jm{service;clock;here=new Ym;holders=new Map;owners={pids:[],uids:[]};stopped=new AbortController;constructor(t,e){this.service=t,this.clock=e,this.repeat(1,async()=>this.
here.add(await(0,xt.dj)("self",{closedToo:!0}),e.now()),.5),this.repeat(zm,()=>{this.owners=(0,xt.qx)(t,[...this.here.listeners.values()])},5),this.repeat(1,()=>this.lookAtOwners(),1)}stop(){this.stopped.
abort()}sightings(){const{here:t,holders:e,owners:n}=this,s=this.foreignPorts(),i=[...t.connections.values()].filter(r=>{const a=e.get(r.inode);if(!(a!==void 0||r.inode>0&&n.uids.includes(r.uid))||t.isAccepted(
r))return!1;if(!(0,ee.v7)(r.remote.host))return!0;const l=t.listeners.get(r.remote.port);return s(r.remote.port)&&(a===void 0||e.get(l?.inode??0)!==a)});return Wa(i.map(({remote:r})=>r))}busySince(t){
const{here:e}=this;if(this.owners.pids.length+this.owners.uids.length===0)return[];const n=this.foreignPorts(),s=[...e.connections.values()].filter(({since:i})=>i>t).map(i=>e.isAccepted(i)?{server:i.local,
client:i.remote}:{server:i.remote,client:i.local}).filter(({server:i})=>(0,ee.v7)(i.host)&&e.listeners.has(i.port)&&n(i.port));return Wa(s.map(({server:i})=>i)).map(i=>{const r=new Set(s.filter(a=>a.server.
port===i.port).map(({client:a})=>a.port));return{...i,rate:1e3*r.size/(this.clock.now()-t)}})}foreignPorts(){const t=(0,xt.mg)(process.pid)??[];return e=>!t.includes(this.here.listeners.get(e)?.inode??
0)&&!this.service.ports.includes(e)}lookAtOwners(){for(const t of this.owners.pids)for(const e of(0,xt.mg)(t)??[])this.holders.set(e,t)}repeat(t,e,n=0){const{clock:s,stopped:i}=this;(async()=>{for(;!i.
signal.aborted;){const a=s.now();await e(),await s.pause(Math.max(t,n*(s.now()-a)),i.signal)}})()}}const Ha={loaded:2e3,idle:1e3},Xm=3,_m=.5,Qm=.7,Ga=4,Ka="Run the scan as root or with passwordless su\
do, with nftables installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL.",Zm={message:"Its address is new after each start.",hint:"",isHarmless:!0},qm={
message:`It appeared after the scan had begun again ${Ga} times for other late dependencies.`,hint:"Declare it under `dependencies`, or list it under `scan.ignore`."},t0={message:"A container is conne\
cted to its Unix socket, where no relay can come between.",hint:"Have the container dial its TCP port, as with a further Compose file. If it is a part of the service, list it under `scan.ignore`."};class e0{experiment;service;inventory;context;watch;lateStarts=0;constructor(t,e,n,s){
this.experiment=t,this.service=e,this.inventory=n,this.context=s}begin(){this.watch=new Jm(this.service,this.context.runtime.clock)}stop(){this.watch?.stop()}async findsMore(t,e){const{inventory:n,watch:s}=this;
let i=0;for(;s&&i<Xm;){const{sightings:r,isInDoubt:a}=await this.look(t,s),c=await this.dropUnused();if(r.push(...await this.context.containerWatch.news()),await this.add(r,e?Zm:void 0))return!0;if(!c){
if(!a&&n.found.some(({relayed:l})=>l))break;i++}}return!1}async findsLate(){const t=await this.context.containerWatch.news();if(t.length===0)return!1;const e=await this.add(t,this.lateStarts<Ga?void 0:
qm);return e&&this.lateStarts++,e}async dropHops(){await this.inventory.listen();for(const t of this.inventory.entries)t.dependency.inContainer&&t.getsProbes&&(t.dropped=!0)}async tellRelays(){const t=this.
inventory.entries.flatMap(({dependency:{port:e},relayed:n,checksOwners:s})=>s&&n?.running?[n.running.relay.serveOnly({service:this.service,port:e})]:[]);await Promise.all(t)}async settle(){for(const t of this.
inventory.entries){const e=t.relayed?.running;!t.checksOwners||!e||e.isShared||(await e.relay.counts()).strangers>0||(t.checksOwners=!1,await e.relay.serveOnly(void 0))}}async look(t,e){const{clock:n,
scope:s}=this.context.runtime,i=async h=>{const p=n.now();return await n.pause(h,s.signal),s.signal.throwIfAborted(),e.busySince(p)},r=await i(Ha.loaded),a=({port:h,host:p})=>!this.knows({host:p,port:h})&&
!e.sightings().some(m=>m.port===h),c=r.filter(h=>h.rate>_m&&a(h));if(c.length===0)return{sightings:e.sightings(),isInDoubt:!1};t.observer.hold(!0);const l=await i(Ha.idle).finally(()=>t.observer.hold(
!1)),u=({port:h,rate:p})=>l.some(m=>m.port===h&&m.rate>Qm*p),d=c.filter(h=>!u(h));return{sightings:[...e.sightings(),...d.map(({host:h,port:p})=>({host:h,port:p,unsure:!0}))],isInDoubt:d.length<c.length}}knows(t){
const{containers:e,relays:n}=this.context,s=t.from===void 0?void 0:e.at(t),i=s?[t.host,...(0,q.eZ)(s)]:[t.host],r=(0,wt.Y_)(t)||s!==void 0&&!(0,ee.v7)(t.host);return i.flatMap(a=>this.inventory.at({host:a,
port:t.port})).some(({dependency:a})=>n.isBetweenContainers(a)===r)}async add(t,e){const{inventory:n}=this,{containers:s}=this.context,i=[];for(const r of t){const a=s.at(r);a&&r.from&&r.from!==a.Id&&
s.noteDial(r.from,a.Id),this.knows(r)||i.push(n.enter(this.entryFor(r)))}n.name();for(const r of i.filter(a=>!a.obstacle&&!n.isIgnored(a)))e?r.obstacle=e:await this.prepare(r);return n.name(),i.some(({
relayed:r})=>r)}async dropUnused(){const{inventory:t,service:e}=this,n=e.ports.length;await t.listen();for(const s of t.entries){const{dependency:i,relayed:r,dropped:a,isSandboxed:c,getsProbes:l=!1}=s,
u=r?.running?.relay;if(!u||!i.guessed||a||c)continue;l&&!i.inContainer&&e.ports.push(i.port);const d=(await u.counts()).connections===0;s.dropped=l||d&&(s.unsure===!0||await u.whyUnreachable()!==void 0),
d&&i.variable&&(s.obstacle={message:`It is not dialled through ${i.variable.name}.`,hint:Ka}),s.dropped&&d&&!i.variable&&await this.context.relays.disconnect(f=>f===r)}return t.name(),e.ports.length>n}entryFor(t){
const{host:e,port:n,from:s,unsure:i}=t,{containers:r,runtime:a}=this.context,c=r.at(t),l=c&&r.lastingName(c),u={name:"",host:e,port:n,readsHttp:!1,guessed:!0};if(s!==void 0&&(0,wt.Y_)(t)){const f=r.hostOf(
s);return{dependency:{...u,inContainer:!0},container:l,client:f,obstacle:t0}}if(!(0,ee.YY)(e)&&!(0,ee.RR)(e,a.execContext.env)&&!c)return{dependency:u,isRemote:!0,obstacle:Pa};if(s===void 0)return{dependency:u,
container:l,unsure:i};if(!c||(0,ee.v7)(e))return{dependency:u,container:l,obstacle:{message:"A container dials it on this machine, where no relay can come between.",hint:"Run it as a container too, or\
 list it under `scan.ignore`."}};const d={...u,host:r.hostOf(c.Id),inContainer:!0};if(s===c.Id){const f=`${r.sharersOf(c).join(" and ")} ${as.message}`;return{dependency:d,container:l,obstacle:{message:f,
hint:`${as.hint} Or list it under \`scan.ignore\`.`}}}return{dependency:d,container:l,client:r.hostOf(s)}}async prepare(t){const{relays:e}=this.context,{dependency:n}=t;let s;try{s=await e.prepare(n,this.
service),t.checksOwners=!n.inContainer}catch(i){if(n.variable=this.variableFor(n),!n.variable){t.obstacle={message:(0,O.H_)(i).message.replace(/\.?$/,"."),hint:Ka};return}s=await e.prepare(n,this.service)}
t.obstacle=await this.inventory.refusalOf(s),t.obstacle||(t.relayed=s)}variableFor(t){if(t.inContainer||this.experiment.background.length===0)return;const e=Object.entries(this.context.runtime.execContext.
env).flatMap(([s,i=""])=>{const r=(0,Vm.or)(i);return r&&Io(r,t)?{name:s,...r}:[]}),n=e.find(({before:s})=>s)??e[0];if(n)return t.host=n.host,{name:n.name,before:n.before,after:n.after,portOnly:!1}}}const n0=4,
s0=3e4;class o0{experiment;context;inventory;runs=[];runsOfCopies=[];containers;containerWatch;processes;stage;excused;sandboxed;watched;service;measured=new Set;preexistingPids=new Set((0,xt.SH)());constructor(t,e){
this.experiment=t,this.context=e;const{provision:n,local:s,env:i,planner:r,tag:a,runtime:c,original:l}=e,{relays:u,sandbox:d,entrances:f}=n,h=new Em(n,s,i),p=new Om(h,s.host,a,c);this.containers=h,this.
containerWatch=p,this.service={sessions:[],pids:[],ports:d?[]:f.map(({port:m})=>m)},this.inventory=new Am(t,u,async m=>l?void 0:r.refusalOf(m)),this.watched=new e0(t,this.service,this.inventory,{...e,
relays:u,containers:h,containerWatch:p}),this.sandboxed=d&&new Hm(d,t,this.inventory,{...e,containers:l?.containers??h}),this.processes=new jm(n,this.inventory,h,async()=>this.sandboxed?.prepareStart())}get canRestart(){
return this.experiment.background.length>0||this.context.provision.project?.isOurs===!0}get seesLateDependencies(){return this.sandboxed!==void 0||this.containerWatch.isRecording}get subjects(){return this.
inventory.found.map(Fa)}get mostFaultTime(){return this.context.planner.mostFaultTime}get whyAlone(){const{experiment:t,sandboxed:e,inventory:n,context:s}=this;return Km(t,s.rules,n.entries,e)}copy(t,e){
return this.context.copy(this,t,e)}hasDialled(t){return this.inventory.entries.some(e=>e.id===t)}excuseExits(){this.excused=this.stage}usage(){const t=this.stage?.programs()??[];return{cpu:(0,yt.X5)(t,
xt.Zy),memory:(0,yt.X5)(t,xt.wp)}}machine(){const t=(0,yt.X5)((0,ut.cpus)(),({times:e})=>e.idle);return{cores:(0,ut.availableParallelism)(),idle:t,freeMemory:process.availableMemory()}}withoutJobs(t){
const e=t.processes.filter(({id:n,exits:s})=>!this.containers.mayFinish(n)||s.some(({code:i})=>i!==0));return{...t,processes:e}}async discover(){const{containers:t,watched:e,experiment:n}=this;if(!this.
context.discovers)return this.start(n);for(let s=1;;s++){await t.refresh();const i=t.own;(!this.sandboxed||i.length>0)&&e.begin();try{const r=await this.start(n),a=s===n0;if(!await e.findsMore(r,a)&&(a||
!await t.haveRestarted(i)))return r}finally{e.stop()}await this.reset()}}async restart(t){await this.watched.findsLate();const e=this.inventory.found.filter(({relayed:i})=>i&&!i.running),n=Math.min(this.
stage?.clock.now()??0,s0);await this.reset(),this.context.discovers&&await this.containers.refresh();const s=await this.start(t);return this.canRestart&&await this.untilDialled(s,e,n),s}async update(t){
await this.sandboxed?.check();const e=await this.sandboxed?.hasBypassed()??!1;if(await this.watched.findsLate())return{needsRestart:!0};await this.watched.dropHops(),await this.inventory.update();for(const{
name:s}of this.subjects)this.context.onName(s);const n=this.inventory.found.filter(s=>s.relayed&&!s.obstacle&&!this.measured.has(s));for(const s of n)this.measured.add(s);return await t.measure(n.flatMap(
({id:s,relayed:i})=>i?.gauges(s)??[])),{needsRestart:e}}plan=(t,e,n)=>this.context.planner.plan(this.relayOf(t.id),t,e,n);refusalOfStop=()=>this.context.planner.refusalOfStop();async work(){const t=this.
inventory.entries.flatMap(({id:e,relayed:n,dropped:s})=>n?.running&&!s?n.running.relay.work().then(i=>[e,i]):[]);return new Map(await Promise.all(t))}async activityOf(t){const{dependency:e,running:n}=this.
relayOf(t);if(!n)throw new Error(`the relay of ${e.name} is not in`);return n.relay.activity()}async stop(){const{stage:t}=this;if(this.stage=void 0,!t)return;const e=await t.snapshot().finally(()=>t.
close());if(t===this.excused)for(const s of e.processes)s.exits=[];(this.context.original?.runsOfCopies??this.runs).push(e),await(this.context.provision.sandbox?.gateway.endAll()??this.assertStopped())}async untilDialled(t,e,n){
const s=async({relayed:r})=>(await r?.running?.relay.counts())?.connections!==0,i=async()=>(await Promise.all(e.map(s))).every(Boolean);await t.clock.eventually(i,{within:n,every:200,signal:this.context.
runtime.scope.signal})}relayOf(t){const e=this.inventory.entries.find(n=>n.id===t)?.relayed;if(!e)throw new Error(`no relay for ${t}`);return e}async start(t){const{service:e,containers:n,sandboxed:s,
watched:i}=this,{provision:r,runtime:a,rules:c,env:l}=this.context;await this.containerWatch.begin();const u=xi(t,[],c,r,l),d=new Fm(t),f=new no({...u,containers:{...u.containers,members:n.members},startsGently:!0,
checkCommands:s?void 0:u.checkCommands,async checkStart(h){await s?.check(h.now),await d.check(h,f.programs())},onLaunch(h){Object.assign(e,{sessions:s?[]:h,pids:n.pidsInOurNetwork}),i.tellRelays().catch(
a.scope.end)}},a);return this.stage=f,this.measured.clear(),await s?.prepareStart(),await f.start().catch(async h=>{const p=a.scope.errors.some(({verdict:m})=>m==="aborted");throw!(h instanceof He)&&!p&&
await s?.explainFailure(await f.snapshot()),h}),await s?.check(),await s?.checkServed(),await r.sandbox?.gateway.setPace("running"),f}async settle(t){if(await this.watched.settle(),this.sandboxed?.servesProbes)
return;const e=(await this.listeners()).filter(({pid:n})=>this.preexistingPids.has(n));t.follow(fm(e,t.clock))}async reset(){const{provision:t,runtime:e}=this.context;await this.stop(),e.scope.signal.
throwIfAborted(),await this.containers.startAgain(e,this.experiment.ready_timeout),await t.relays.connect()}async listeners(){const t=[...this.service.ports,...this.context.provision.entrances.map(({port:n})=>n)],
e=(0,xt.b6)(t,await(0,xt.dj)("self"));return e.filter(({pid:n,parent:s})=>n!==1&&n!==process.pid&&!e.some(i=>i.pid===s))}async assertStopped(){if(this.experiment.background.length===0||this.service.pids.
length>0)return;let t;const e=async()=>(t=(await this.listeners()).find(({pid:s})=>!this.preexistingPids.has(s)),t===void 0);if(!await this.context.runtime.clock.eventually(e,{within:2e3}))throw new O.
Nj(`The start command has left ${t?.name} running as a daemon (pid ${t?.pid}), which the scan can neither stop nor start again.`,"End it, and give a command that stays in the foreground, as nginx -g '\
daemon off;' does.")}}const Va={needed:1e3,longest:1e3,spent:0},i0=({type:o,message:t,hint:e})=>({message:`The policy refuses it (${o}): ${t}`,hint:e});class r0{experiment;suite;context;rules;secured;constructor(t,e,n,s){
this.experiment=t,this.suite=e,this.context=n,this.rules=s}get mostFaultTime(){return Math.min(...this.rules.map(({max_duration:t=1/0})=>t))}plan(t,e,n,s){return this.planFault((0,un.wS)(e,n,this.experiment),
[t],s)}async refusalOfStop(){const t=await this.planFault((0,un.pt)(),[],Va);return"faults"in t?void 0:t}async refusalOf(t){const e={id:"",name:t.dependency.name,address:"",isHttp:!0};let n;for(const s of wn(
e)){const i=await this.plan(t,e,s,Va);if("faults"in i)return;n??=i}return n}async planFault(t,e,n){const{experiment:s,suite:i,context:r,rules:a}=this,{needed:c,longest:l,spent:u}=n,d=this.mostFaultTime-
u,f=Math.max(c,Math.min(l,d)),h={warnings:[]},p=e.map(({dependency:b})=>b),m=new js((0,un.Qm)(s,p,t,f,u),i,{...r,progress:h}),y=e.map(({redirect:b})=>b.aim),g=await(0,V.Wh)(m.ofTrial(a,y),r.scope.signal);
return g?(await(this.secured??=Ts(g.planned,{...i,rules:g.rules,lifetime:Yn},r.scope)),{faults:g.planned,duration:f}):i0(h.decision?.violations[0]??{type:"undecided",message:"",hint:""})}}function za(o,t,e,n){
const{experiment:s,suite:i,context:r}=o;return new o0(s,{...r,runtime:e,rules:t,local:r.sites.local,planner:new r0(s,i,r,t),tag:i.nextTag(),discovers:!i.request.contained&&!n,onName:a=>i.secrets.spare(
a),original:n,copy:(a,c,l)=>a0(a,{...o,experiment:c},t,l)})}function a0(o,t,e,{signal:n}){const{provision:s,sites:i,env:r,scope:a}=t.context,c=t.experiment.dependencies.filter(p=>!s.relays.isBetweenContainers(
p)),l={...t.experiment,dependencies:c,compose:void 0,setup:[],teardown:[]},u={...t.suite.world,env:r,signal:n,emit:()=>{}},d={...t.suite,world:u,readOnlySites:i},f=new cs(l,d);f.provision.original=s;let h;
return{runtime:f.runtime,async open(){return await f.provision.prepare(),await f.provision.start(Yn),h=za({experiment:l,suite:d,context:f},e,f.runtime,o),h},async close(){await h?.stop().catch(f.scope.
end),await f.close(),f.scope.errors.filter(p=>p instanceof Zn.Q).forEach(a.end)}}}async function c0(o,{rules:t}){const{experiment:e,context:n}=o,s={...n.runtime,emit:Vd(n.runtime.emit)},i=za({experiment:e,
suite:o.suite,context:n},t,s),r=await new um(e,i,s).run();return await i.containerWatch.close(),{service:i,scan:r}}async function Ya(o,t){const{experiment:e,suite:n,context:s}=o;n.request.contained&&(s.
provision.withoutSandbox="it is the demo");const i=await o.withPlan(Yn,c=>c0(o,c));await s.close();const r=s.scope.errors.at(-1);return r instanceof He&&!i?.scan.log.faults.length&&!n.world.signal.aborted?
(s.runtime.emit({type:"step",text:`starting again without the sandbox, since ${r.why}`}),o.context=new cs(e,n),o.context.provision.withoutSandbox=r.why,Ya(o,t)):i?{measured:o.tryMeasure(()=>Nf({...i,settings:t},
n,s)),planned:i.scan.log.faults.map(({planned:c})=>c)}:void 0}async function l0(o,t,e){const n=new V.DK(t.world.signal),s={warnings:[]},i=async()=>t.authorizer.decide(o,await xn(o,e));return await n.attempt(
async()=>{s.decision=await(0,V.Wh)(i(),n.signal)}),n.close(),Us(o,t,s,n.errors)}async function Co(o,t,e={neighbours:[]}){const n=e.kept!==void 0,s=new zu(o,t,e.kept?.context),{progress:i}=s;let r;o.scan?
r=await Ya(s,o.scan):o.range?r=await Wh(s,o.range):r=await d0(s,e),e.kept=r?.kept;const a=Us(o,t,{...i,...r},s.context.scope.errors);for(const c of a.warnings.slice(i.warnings.length))t.world.emit({type:"\
warning",message:c});return n?{...a,shared_stage:!0}:a}async function d0(o,{neighbours:t,kept:e}){const{experiment:n,suite:s,context:i}=o,{scope:r,runtime:a}=i,c=[n,...t].reduce((p,m)=>p+Jn(m),0),l=await o.
withPlan(c,async p=>{const{stagePlan:m,plannedFor:y}=e?{stagePlan:o.planStage(p),plannedFor:e.plannedFor}:await Cr(o,p,t),g=e?.stage??new no(m,a),b=await Ts(p.planned,{...s,rules:p.rules,lifetime:c},r);
let S;try{await r.attempt(async()=>e?g.handOver(m,e.after):g.start());const $=await Li(g,()=>o.finishPlan(p),e!==void 0)??p.planned,k=await Nd(g,$),[E]=t;return E!==void 0&&y.includes(E)&&!r.signal.aborted&&
!g.hasEnded&&rl(n,k)&&(S={context:i,stage:g,plannedFor:y,after:(0,lt.ee)(k,"after")}),{plan:p,kept:S,history:S?k:await Ni(g,$,k)}}finally{S||await g.close(),await b()}});if(l?.kept||(await e?.stage.close(),
await i.close()),!l)return{};const{plan:u,history:d,kept:f}=l;return{measured:o.tryMeasure(()=>{const p=o.planStage(u).probes.map(({name:m})=>m);return o.measure({...d,gauges:d.gauges.filter(({gauge:m})=>p.
includes(m.name))})}),kept:f}}var u0=v(16025);function Ja(o){const{family:t,target:e,background:n,setup:s,teardown:i,compose:r,dependencies:a,document:c,faults:l}=o,{ready_timeout:u,warmup:d,baseline:f}=o,
h=[...new Set(l.map(m=>m.target.environment))],p=(0,wt.u4)(c)?c.probes:void 0;return JSON.stringify([t,e.environment,h,n,s,i,r,a,p,u,d,f,(0,A.Jr)(o,"after")])}const Xa=({family:o,isolated:t,scan:e,range:n,
faults:s,dependencies:i})=>o!==void 0&&!t&&!e&&!n&&!s.some(({scope:r,dependency:a})=>!a&&i.some(({port:c})=>r?.ports.includes(c)))&&s.every(({target:r})=>(0,ke.lW)(r));function h0(o,t){if(!Xa(o))return[];
const e=[o],n=Ja(o);for(const s of t){const i=e.flatMap(({faults:a})=>a),r=s.faults.some(a=>i.some(c=>(0,u0.J)({...a,start_after:1/0},c)));if(!Xa(s)||Ja(s)!==n||r)break;e.push(s)}return e.slice(1)}const f0=({
setup:o,faults:t,document:e})=>[...o,...t.some(({type:n})=>n==="command")?[JSON.stringify(e)]:[]];async function p0(o,t,e){const n=()=>{},s={...t,journal:void 0,audit:{decision:n,outcome:n},world:{...t.
world,emit:n}},i=new Set;for(const[r,a]of o.entries()){const c=[...i].every(d=>a.setup.includes(d));if(f0(a).forEach(d=>i.add(d)),r===0)continue;const l=await Co(a,s),u=l.error?.kind!=="retryable"&&c;
l.verdict!=="planned"&&u&&e.set(a,l)}}async function m0(o,t){const{faults:e,duration:n,baseline:s,range:i}=o,r=e.every(({target:m,demand:y})=>(0,ke.lW)(m)&&!y.hosts?.length);if(i||!r||e.some(({confirm:m})=>m))
return;const a=new ys.L(t.world),c=async m=>t.authorizer.decide(m,await xn(m,a)),{rules:l}=await c(o),u=Math.min(Bn.duration,...l.map(({max_duration:m=1/0})=>m/n)),d=m=>Math.floor(m*u),f={...o,baseline:s*
Bn.baseline,duration:d(n),faults:e.map(m=>({...m,start_after:d(m.start_after),duration:d(m.duration)}))},h=Date.now()+2*f.baseline+f.duration+f.recovery_timeout+f.ready_timeout;return l.some(({require_confirmation:m,
ttl:y=1/0})=>m||h>t.startedAt+y)||(await c(f)).violations.length>0?void 0:f}async function _a(o){const{kept:t}=o;return o.kept=void 0,await t?.stage.close(),await t?.context.close(),t?.context.scope.errors??
[]}async function Qa(o,t,e){const n=u=>t.world.emit({type:"step",text:u}),s=async u=>{const[d]=await _a(e);if(d)throw d;return Co(u,t,{neighbours:[]})};let i=await Co(o,t,e);const r=i.verdict==="error"&&
i.obligations===void 0&&i.faults.every(({removed:u})=>u);i.shared_stage&&!Po(i)&&(i.verdict==="inconclusive"||r)&&(n(`${i.reason} Starting the service again, to be sure.`),i=await s(o));const a=Po(i)?
await m0(o,t).catch(()=>{}):void 0;if(!a)return i;const c=`once more, with a baseline of ${(0,j.a3)(a.baseline)} and faults for ${(0,j.a3)(a.duration)}`;n(`Only noise stood in the way. Running it ${c}\
.`);const l=await s({...a,success_criteria:nc(a,i)});return{...l,first_try:i.reason,warnings:[`Noise left the first try inconclusive, so it ran ${c}.`,...l.warnings]}}const Za=({verdict:o})=>o==="abor\
ted"||o==="error";async function w0(o,t,e){const n=()=>Qa(o,t,{neighbours:[]}),s=[await n()];for(;s.length<e&&!s.some(Za);)t.world.emit({type:"step",text:`run ${s.length} of ${e}: ${s.at(-1)?.verdict}`}),
s.push(await n());return Ze(s)}async function g0(o,t,e,n){const{request:s,world:i,audit:r}=e,{repeat:a=1}=s,c=s.mode==="run"?"run":"plan",l=new ys.L({...i,remembers:!0}),u=c==="run"?e:{...e,readOnlySites:l},
d=new Map,f={neighbours:[]};try{for(const y of o)d.set(y,await l0(y,u,l));const h=()=>[...d.values()].find(({verdict:y})=>y!=="planned");c==="run"&&!h()&&await p0(t,{...u,readOnlySites:l},d),c==="run"&&
await l.close();const p=c==="run"?h():void 0;let m=p&&Za(p)?p:void 0;for(const[y,g]of t.entries()){const{parameters:b}=g;let S=d.get(g);i.emit({type:"experiment",name:g.name}),f.neighbours=c==="run"?h0(
g,t.slice(y+1)):[],S.verdict!=="planned"||s.mode==="authorize"?r.decision(S,b,c):m?S=Fi(S,"aborted",`"${m.name}" ended as ${m.verdict}`):p?S=Fi(S,"blocked",`"${p.name}" was not authorized`):a>1&&c==="\
run"?S=await w0(g,u,a):S=await Qa(g,u,f),(S.verdict==="aborted"||S.verdict==="error"&&c==="run")&&(m??=S);const $=Qe(S,g,(0,j.Ec)());for(const k of $.warnings.slice(S.warnings.length))i.emit({type:"wa\
rning",message:k});n.push($),i.emit({type:"outcome",result:$}),r.outcome($,b,c)}}finally{await _a(f),await l.close()}}const y0=100,v0={env:{},withheld:"but on this event a fork's files get none, lest \
they read a secret"};class $0{request;secrets;scope;world;record;folder;policy;audit;constructor(t,e){this.request=t,this.secrets=new dt.S(e.env),this.secrets.addUrl(t.monitoringUrl),this.scope=new V.
DK(e.signal);const n=s=>e.emit(this.secrets.hide(s.type==="outcome"?{...s,result:this.shown(s.result)}:s));this.world={...e,signal:this.scope.signal,emit:n},this.record=new uc(this.secrets,n),this.folder=
new $n({root:(0,C.resolve)(e.cwd,t.reportDir),run:t.folderPerRun?this.record.run:void 0,onMove:(s,i)=>{const[r,a]=[(0,tt.Gt)(e.cwd,s),(0,tt.Gt)(e.cwd,i)];this.secrets.spare(a),n({type:"warning",message:`${r}\
 is not a file of chaos-action, so this run's files go to ${a}.`})}})}async finish(){const{request:t,record:e,folder:n}=this,{cwd:s}=this.world,{compareTo:i,mode:r,shard:a,merge:c}=t;i&&(e.earlier=(0,Bt.
lz)((0,C.resolve)(s,i),i,e.warn)),a&&(e.shard={...a,...ft(this.world)});let l=[];const u=await e.attempt(async()=>{if(c&&t.mistakes?.length)throw new O.o9(t.mistakes);c?l=Vt(c,s):r==="run"&&await this.
sweep()}),d=await e.attempt(()=>n.open()),f={logs:new Rt(n,this.secrets),exported:new an(n,this.secrets)};if(u&&d&&await e.attempt(()=>c?ie(l,e,f):this.runAll(f)),c)for(const m of e.experiments)this.world.
emit({type:"outcome",result:m});this.scope.close(),d&&e.errors.length>0&&await e.attempt(()=>this.auditLog().refusal(e.result(),r==="run"?"run":"plan")),await this.audit?.close(),d&&(await e.attempt(()=>n.
write((0,Bt.tu)(e.result()))),await e.attempt(()=>n.write((0,Bt.X8)(e.result()))));const h=e.result(),p=h.experiments.map(m=>this.shown(m));return{result:h,shown:{...h,experiments:p},folder:n.path}}shown(t){
const{folder:e,world:n}=this;return e.hasMoved?(0,Bt.MV)((0,tt.Gt)(n.cwd,e.path),t):t}async sweep(){const{warn:t}=this.record,{removed:e,errors:n}=await(0,fe.nR)(this.world.env,t);for(const s of e)t(`\
Removed ${s}.`);for(const{message:s,hint:i}of n)t(`${s} ${i}`)}async load(){const{request:t,world:e,secrets:n}=this,s=[...t.mistakes??[]],i=l=>{if(!(l instanceof O.o9))throw l;s.push(...l.problems)},r=await e.
workflow?.privilegedFork().catch(()=>!0),a={...e,...r&&v0,secrets:n,monitor:t.monitor,warn:this.record.warn},c=await(0,st.p1)(t,a).catch(i);if(this.policy=await(0,ae.t)(t.safetyConfig,{...e,secrets:n,
warn:this.record.warn}).catch(i),t.refusal)throw t.refusal;if(!c||!this.policy||s.length>0)throw new O.o9(s);return[c,this.policy]}async runAll(t){const{request:e,world:n,secrets:s,scope:i,record:r}=this,
{run:a,startedAt:c}=r,[l,u]=await(0,V.Wh)(this.load(),i.signal),d=l.flatMap(({setup:E,background:G})=>[...E,...G.map(({run:K})=>K)]);for(const E of(0,Tt.l)(d,n.cwd))s.addVariables(E);for(const{name:E}of l.
flatMap(({background:G})=>G))s.spareWords(E);const f=new Zt.SX(u,e,n),h=this.auditLog(),p=e.mode==="run"?Ct.CQ.begin((0,Ct.MT)(n.env),a,n.cwd):void 0,m=(0,O.QH)("Stopped by `chaos-action stop`."),y=setInterval(
()=>{p&&(0,B.existsSync)(p.stopFile)&&i.end(m)},y0);let g=0;const S={run:a,startedAt:c,request:e,world:n,authorizer:f,audit:h,secrets:s,...t,journal:p,nextTag:()=>`${a}-${++g}`},$=Q(l,e.shard?.count??
1);r.shard&&(r.shard.suite=l.map(({name:E,file:G,digest:K},D)=>({name:E,file:G,digest:K,shard:$[D]??1})));const k=l.filter((E,G)=>[T,e.shard?.index??1].includes($[G]??1));for(const{scan:E}of k)E&&(E.shard=
e.shard);await r.attempt(()=>g0(l,k,S,r.experiments)),clearInterval(y),await r.attempt(()=>p?.close())}auditLog(){const{policy:t,secrets:e,request:n,world:s,record:i}=this;return this.audit??=zt({policy:t,
secrets:e,cwd:s.cwd,reportLogs:()=>this.folder.auditLogs(),actor:(0,Zt.dn)(s),run:i.run,ticket:n.changeTicket,url:s.workflow?.url,warn:i.warn}),this.audit}}const b0=(o,t)=>new $0(o,t).finish()}),66399:((de,Wt,v)=>{
v.d(Wt,{Mf:()=>B,PT:()=>At,Ug:()=>C,w_:()=>O});const B=["tcp","tls","http","http2"],C=(j="tcp")=>!B.includes(j),O=(j="")=>/^(redis|valkey|keydb|mysqld|mariadbd|postgres|postmaster|pgbouncer|memcached|mongod)/.
test(j),At=(j="")=>/^(nginx|openresty|caddy|httpd|apache2|haproxy|traefik|envoy)/.test(j)}),87335:((de,Wt,v)=>{v.d(Wt,{w:()=>bn,B:()=>Kt});var B=v(97104),C=v(40304);function O(x,N,F){const et=x.map(()=>{}),
_=x.flatMap((vt,Et)=>vt.map(w=>({...w,index:Et})));let mt=!1;for(const{form:vt,index:Et}of _.sort((w,M)=>w.rank-M.rank)){const w=et[Et];if(mt&&!w)continue;const M=F(vt)-(w?F(w):0);M<=N?(N-=M,et[Et]=vt):
w||(mt=!0)}return et}var At=v(85683),j=v(25594);const Nt=/(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi,Mt=/[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi,
Ft={"&":"&amp;","<":"&lt;",">":"&gt;"},Y=(x,N=1e3)=>(0,At.TN)((0,At.$Q)(x,N)).replace(Nt,"$&\u200B").replace(Mt,F=>Ft[F]??`&#${F.charCodeAt(0)};`);function Ot(x){const N=(0,At.TN)((0,At.$Q)(x,300));return/^[^`|]+$/.
test(N)?`\`${N}\``:`<code>${Y(N)}</code>`}function W(x,N="text"){const F=(0,At.g$)(x),et=(F.match(/`+/g)??[]).reduce((mt,vt)=>Math.max(mt,vt.length),2),_="`".repeat(et+1);return`${_}${N}
${F}
${_}`}const R=(x,N)=>N&&`<details><summary>${x}</summary>

${N}

</details>`,at={passed:"\u2705",met:"\u2705",failed:"\u274C",missed:"\u274C",inconclusive:"\u2754",error:"\u{1F6A8}",aborted:"\u23F9\uFE0F",invalid:"\u2757",blocked:"\u26D4",planned:"\u{1F4CB}",known:"\
\u{1F4CC}",warning:"\u26A0\uFE0F",manual:"\u{1F440}"},Z=x=>(0,j.fj)(x,`

`),ut=(x,N)=>N.length>0&&`**${x}**

${N.join(`
`)}`,it=x=>`- ${Y(x)}`,z=3;function X(x,N,F){const et=(0,j.fj)([x&&Ot(x),Y(N)]," "),_=F&&`\u{1F4A1} ${Y(F)}`;return et?`- ${(0,j.fj)([et,_],"<br>")}`:_}const H=x=>X((0,j.G1)(x),x.message,x.hint),nt=({
type:x,message:N,hint:F})=>X(x,N,F),pt=x=>`\u26A0\uFE0F ${Y(x)}`;function $t(x){const{name:N,log:F}=x,et=(0,j.fj)([`\u{1F4A5} <b>${Y(N,120)}</b> ${(0,C.LS)(x)}`,F&&`log: ${Ot(F)}`]," \xB7 "),_=(0,C.jr)(
x);return Z([et,_&&W(_)])}function bt(x){const{reason:N,error:F}=x,et=(0,C.sB)(x),_=et.slice(z).map(({name:mt})=>mt);return Z([...et.slice(0,z).map($t),_.length>0&&`\u{1F4A5} ${_.length} more crashed:\
 ${Y(_.join(", "))}`,F&&H((0,C.oN)(N,F)),...(0,C.EQ)(x).map(mt=>`Also: ${Y(mt)}`)])}function It(x){const N=(0,C.MK)(x).map(({probe:F,phases:et,examples:_})=>ut(`Failed requests of ${Ot(F)}`,[...et.map(
({phase:mt,share:vt,kinds:Et})=>(0,j.fj)([`- ${mt}, **${vt}**`,Y(Et)],": ")),..._.map(({outcome:mt,text:vt})=>`- example of ${Y(mt)}: ${Ot(vt)}`)]));return Z(N)}const Dt=x=>Z((0,j.HH)(x).flatMap(({title:N,
output:F})=>[`**${Y(N)}**`,W((0,j.Cj)(F))]));var jt=v(735),Qt=v(12960),zt=v(56773),ae=v(34699),st=v(40265),tt=v(45576);function V({state:x,outcome:N}){return x==="missed"?`${at.missed} **${Y(N)}**`:x===
"not made"?`Not made: ${Y(N)}`:(0,j.fj)([x!=="other"&&at[x],Y(N)]," ")}function dt(x){const N=x.map(F=>[Ot(F.name),Y(F.trials.join(", ")),V(F)]);return N.length>0?(0,jt.Q)([["Dependency","Trials","Out\
come"],...N],{alignDelimiters:!1}):""}function rt({evidence:x,output:N,hint:F,experiment:et}){const _=[...x.map(it),`- \u{1F4A1} ${Y(F)}`,...et?[`- Guard it with ${Ot(et)} from the report folder.`]:[]];
return Z([N&&W((0,C.jr)({output:N})),_.join(`
`)])}function Rt([x,...N]){const{message:F,known:et,command:_}=x,mt=(0,tt.L4)(x),vt=[F,...N.map(tt.$x)].map(I=>Y(I)),Et=`${at[mt]} <b>${vt.join("<br>")}</b>`,w=_&&`Run it ${Y((0,st.Hw)(x))}:

${W(_,"sh")}`,M=Z([...[x,...N].map(rt),w]);return mt==="missed"?Z([Et,M]):R(et?`${Et} (${Y((0,st.mF)(x))})`:Et,M)}function Tt(x){const N=(0,tt.c1)(x),F=N.filter(tt.zn),et=x.dependencies.map(_=>(0,j.fj)(
[`- ${Ot(_.name)} at ${Ot(_.address)}`,Y((0,st.UM)(_,x))],": "));return Z([dt(N.filter(_=>!(0,tt.zn)(_))),...(0,tt.cZ)(x).map(Rt),R((0,tt.z1)(F),dt(F)),ut("Dependencies",et),...(0,st.vE)(x).map(_=>Y(_))])}
var Ct=v(24707);const Zt=(x,N)=>x.length>1?(0,jt.Q)(x,{align:N,alignDelimiters:!1}):"";function fe(x,N){const F=(0,Ct.PB)(N,x),et=({criterion:mt,judged:vt,cells:Et,limit:w,interval:M,note:I})=>{const{
status:A,text:T,unit:U}=mt,Q=A!=="met"&&M&&`<sub>95%: ${M}</sub>`,ct=(0,j.fj)([`**${Et[vt]}**`,Q],"<br>"),ft=F?.criteria.find(ot=>ot.text===T),ht=ft?(0,j.fj)([at[ft.status],(0,j.vP)(ft.observed,U)]," "):
"\u2013";return[`${at[A]} ${Ot(T)}${I&&`<br><sub>${Y(I)}</sub>`}`,...Qt.CH.map(ot=>Et[ot]&&ot===vt?ct:Et[ot]||"\u2013"),Y(w)||"\u2013",...F?[ht]:[]]},_=["Criterion","Baseline","During","After","Limit",
...F?["Last time"]:[]];return Zt([_,...(0,j.l_)(x).map(et)],["l","r","r","r","r","r"])}function qt({breaking_point:x}){if(!x)return"";const N=(0,zt.w0)(x).map(({status:F,strength:et,cells:_,reason:mt})=>[
`${at[F]} ${et}`,..._.map(vt=>vt||"\u2013"),Y(mt,200)]);return Zt([[Y(x.parameter),...zt.PK,"why"],...N],[..."lrrrl"])}function Ge(x){const{verdict:N}=x;return(0,st.J9)(x).map(F=>{const et=F.name&&`<b\
>${Y(F.name,120)}</b>:`,_=(0,j.fj)([et,Ot(F.type),Y(`${F.summary} ${(0,j.QR)(F)}`)]," ");if(N==="planned")return`- ${_}`;const{status:mt,text:vt}=(0,j.s1)(F),Et=mt==="met"?vt:`**${vt}**`;return`- ${_}\
<br>${at[mt]} ${(0,j.fj)([Et,Y(F.evidence)],": ")}`})}const Bt=([x,...N])=>ut(Y(x),N.map(it));function je(x,N){const{verdict:F,reason:et,violations:_,policy:mt}=x,vt=F==="planned",Et=(0,j.l_)(x).map(({
criterion:T})=>`- ${Ot(T.text)}`),w=(0,j.ud)(x).map(T=>`- ${at.manual} ${Y(T)}`),M=_.map(T=>nt((0,C.oN)(et,T))),I=F==="passed",A=x.warnings.map(pt);return Z([...I?A:[],ut((0,j.QM)(x)?"Needs confirmati\
on":"Refused by the policy",M),x.scan&&Tt(x.scan),qt(x),vt?ut("Would be judged on",Et):fe(x,N),...(0,ae.K)(x).map(Bt),It(x),...(0,ae.y)(x).map(Bt),ut("Dependencies",(0,j.xr)(x).map(it)),ut("To check b\
y hand",w),ut(vt?"Would inject":"Faults",Ge(x)),(vt||mt.decision==="refused")&&`**Policy:** ${Y((0,j.dY)(x))}`,ut("A run will need",mt.pending.map(nt)),...I?[]:A])}function he({probes:x,metrics:N}){const F=x.
flatMap(_=>Qt.CH.flatMap(mt=>{const vt=_[mt];if(!vt)return[];const{samples:Et,error_rate:w,latency_p50:M,latency_p95:I,latency_p99:A}=vt,T=(0,j.vP)(w,"fraction"),U=[M,I,A].map(Q=>(0,j.vP)(Q,"ms"));return[
[Y(_.name),mt,String(Et),T,...U]]})),et=N.map(_=>[Y(_.name),...Qt.CH.map(mt=>(0,j.vP)(_[mt]?.avg,_.unit)||"\u2013")]);return Z([Zt([["Probe","Phase","Requests","Errors","p50","p95","p99"],...F],[..."l\
lrrrrr"]),Zt([["Metric (average)","Baseline","During","After"],...et],[..."lrrr"])])}function Le(x){const{faults:N,provision:F,verdict:et,description:_,policy:mt}=x,vt=(Q,ct)=>ct.length>0&&`${Q}

${W(ct.join(`
`),"sh")}`,Et=Q=>x.scan?[...new Set(Q)]:Q,w=Et([F??[],N].flat().flatMap(({commands:Q})=>Q)),M=Et([N,F??[]].flat().flatMap(Q=>Q.undo)),I=Z([vt("Apply:",w),vt("Undo:",M)]);if(et==="planned")return R("Ex\
act commands and their undo",I);const A=Z([he(x),I]),T=(0,j.fj)([x.file&&Ot((0,j.G1)(x)),Y(_??"")]," "),U=mt.decision==="allowed"&&`Policy: ${Y((0,j.dY)(x))}`;return R("Measurements and commands",A&&Z(
[T,A,U]))}var Ke=v(50998);const vn=3,Jt=2,Ne=60,nn={xyChart:{width:800,height:260},themeVariables:{xyChart:{plotColorPalette:"#2f81f7, #e5534b"}}},Ce=x=>`"${x.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu," ").
slice(0,150)}"`,sn=new Intl.NumberFormat("en-US",{useGrouping:!1,maximumSignificantDigits:4}),Te=x=>sn.format(x),Ve=(x,N,F)=>`${Ce(x)} ${Te(N)} --> ${Te(F)}`,Re=x=>x==="%"?"percent":x;function Pe(x,N,F,et){
const _=[`%%{init: ${JSON.stringify(nn)}}%%`,"xychart-beta",`  title ${Ce(x)}`,`  x-axis ${N}`,`  y-axis ${F}`,...et.map(mt=>`  line [${mt.map(Te).join(", ")}]`)];return W(_.join(`
`),"mermaid")}function on({title:x,suffix:N,times:F,series:[et],limits:[_]},mt){const vt=F.flatMap((ct,ft)=>{const ht=et?.values[ft]??null;return ht===null?[]:{time:ct,value:ht}}),Et=vt[0]?.time??0,w=vt.
at(-1)?.time??0;if(Et===w)return"";const M=Math.min(Ne,vt.length),I=[];for(const{time:ct,value:ft}of vt){const ht=Math.round((ct-Et)/(w-Et)*(M-1));for(;I.length<ht;)I.push(I.at(-1)??ft);I[ht]=Math.max(
I[ht]??ft,ft)}const A=_?[I,I.map(()=>_.value)]:[I],T=[et?.label,N&&`(${Re(N)})`].join(" ").trim(),U=Math.min(0,...A.flat()),Q=Math.max(0,...A.flat())*1.1||1;return Pe(_?`${x} (limit in red)`:x,Ve(mt,Et,
w),Ve(T,U,Q),A)}function rn({title:x,suffix:N,labels:F,values:et}){const _=F.map(mt=>Ce(mt.replace("%"," pct")));return Pe(x,`[${_.join(", ")}]`,Ve(Re(N),0,Math.max(...et)*1.1),[et])}function $e(x){const N=x.
phases.find(({name:_})=>_==="during"),F=(0,Ke.b)(x),et=(0,j.fj)([N&&`faults from ${Math.round(N.start/1e3)} to ${Math.round(N.end/1e3)}`,...F.slice(0,Jt).map(({name:_,time:mt})=>`${_} exited at ${Number(
mt.toFixed(1))}`),F.length>Jt&&`and ${F.length-Jt} more`],", ");return et?`seconds (${et})`:"seconds"}function $n(x){if(x.breaking_point)return(0,zt.LV)(x).map(rn).join(`

`);const N=$e(x);return(0,Ke.z)(x).filter(({quiet:F})=>!F).sort((F,et)=>Math.sign(et.limits.length)-Math.sign(F.limits.length)).map(F=>on(F,N)).filter(Boolean).slice(0,vn).join(`

`)}const ze=65036,Ye=1048076,an=450,Je=3,pe=20,P=5,be=10,Ee={error:0,unfolded:{name:1,reason:2,cause:2,findings:6,details:8},failure:{name:1,reason:3,cause:7,findings:7,details:8},notice:4,other:{name:5,
reason:9,cause:10,findings:10,details:11}};function De(x){const N=(0,Ct.Ao)(x).map(({name:et,change:_})=>`- ${Y(et,120)}: ${Y(_,300)}`),F=N.length>P?[`- and ${N.length-P} more`]:[];return ut("Changed \
since last time",[...N.slice(0,P),...F])||""}function me(x){const N=x.errors.map(et=>H((0,C.oN)(x.reason,et))),F=[De(x),(0,Ct.vK)(x),...x.warnings.map(pt)];return[...N.filter(Boolean).map(et=>[{rank:Ee.
error,form:{lead:et}}]),...F.filter(Boolean).map(et=>[{rank:Ee.notice,form:{section:et}}])]}function Xe(x,N,F,et){const _=(0,j.N6)(x),mt=_&&N<Je,vt=x===(0,Ct.FH)(F),Et=x.skipped?"\u23ED\uFE0F":at[(0,j.
qE)(x)?"known":x.verdict],w=Y(x.name,120),M=x.policy.pending.length>0&&"(a run needs consent)",I=(0,j.fj)([Y(x.reason),Y((0,j.IW)(x)),M]," "),A=gt=>`| ${Et} ${w} | ${(0,j.JA)(x)} | ${gt} |`,T=(gt,...kt)=>{
if(vt)return{lead:Z([Y((0,j.IW)(x)),gt]),section:Z([`### ${w}`,...kt])};const Vt=Z([gt,...kt]),ie=mt?Vt&&`### ${Et} ${w}

${Vt}`:R(`${Et} <b>${w}</b>`,Vt);return{row:A(I),section:ie}},U=bt(x),Q=je(x,F),ct=Dt(x),ft=et.timelines&&$n(x),ht=mt?Ee.unfolded:Ee.failure,ot=_||(0,j.qE)(x)?ht:Ee.other;return[{rank:ot.name,form:vt?
T(""):{row:A("")}},{rank:ot.reason,form:T("")},{rank:ot.cause,form:T(U)},{rank:ot.findings,form:T(U,Q)},{rank:ot.findings,form:T(U,Q,ct)},{rank:ot.details,form:T(U,Q,ct,ft,Le(x))}]}function cn(x){const N=et=>et.
length>0?["| Experiment | Verdict | Why |","| :- | :- | :- |",...et].join(`
`):"",F=x.slice(pe);return Z([N(x.slice(0,pe)),R(`${F.length} more`,N(F))])}function ln(x,N){return`\u2702\uFE0F Left out to fit GitHub's size limit: ${(0,j.fj)([x.length>0&&`${(0,B.LS)(x.length,"expe\
riment")} (${(0,Ct.N4)(x)})`,N>0&&(0,B.LS)(N,"message")]," and ")||"some detail"}. \`report.html\` has everything.`}function _e(x,N){const{verdict:F}=x,et=(0,st.Lq)(x).slice(0,be).map(ht=>`- ${Y(ht,300)}`),
_=Z([`## ${at[F]} Chaos test: ${F}`,ut("New since last time",et),Y((0,Ct.Pl)(x)),F==="planned"&&`> [!NOTE]
> ${j.sh} Set \`mode: run\` to inject the faults.`]),mt=N.runUrl&&`[Run details](<${N.runUrl.replace(/[\s<>\\]/g,encodeURIComponent)}>)`,vt=(0,j.fj)([...(0,Ct.Ix)(x),mt]," \xB7 "),Et=(0,Ct.md)(x.experiments),
w=me(x),M=[...w,...Et.map((ht,ot)=>Xe(ht,ot,x,N))],I=N.limit-N.size(_+vt)-an,A=O(M,I,({lead:ht,row:ot,section:gt})=>N.size(`${Z([ht,ot,gt])}

`)),T=ht=>A.flatMap(ot=>ot?.[ht]??[]),U=Et.filter((ht,ot)=>!A[w.length+ot]),Q=w.filter((ht,ot)=>!A[ot]).length,ct=M.some((ht,ot)=>A[ot]!==ht.at(-1)?.form),ft=[_,...T("lead"),vt,cn(T("row")),...T("sect\
ion")];return`${Z([...ft,ct&&ln(U,Q)])}
`.slice(0,N.limit)}function bn(x,N={}){const{runUrl:F,limit:et=ze}=N;return _e(x,{limit:et,runUrl:F,size:_=>_.length})}const Kt=x=>_e(x,{limit:Ye,size:N=>Buffer.byteLength(N),timelines:!0})}),50998:((de,Wt,v)=>{
v.d(Wt,{b:()=>Ot,z:()=>W});var B=v(85683),C=v(97104),O=v(25594);const At={ms:["ms",1],fraction:["%",100],bytes:["MB",1/C.MB],per_second:["/s",1],number:["",1],bits:["kbit",.001]};function j(R,at,Z){return R===
"latency"?Math.max(20,Z/2):at==="fraction"?Math.min(.1,Math.max(.005,Z/2)):Math.abs(Z)/20}function Nt(R,at,Z){if(R==="errors")return!Z.some(Boolean);const ut=Z.reduce((z,X)=>Math.min(z,X),1/0),it=ut+j(
R,at,ut);return Z.every(z=>z<=it)}function Mt(R,at){const{title:Z,kind:ut,source:it,unit:z,points:X,criteria:H}=R,[nt,pt]=At[z],$t=jt=>(0,O.Dh)(jt)?null:Number((jt*pt).toPrecision(6)),It=Object.values(
at).slice(0,ut==="latency"?1:void 0).flatMap(jt=>X.map(jt)),Dt=H.some(jt=>jt.source===it&&jt.status!=="met");return{title:Z,kind:ut,quiet:!Dt&&Nt(ut,z,It),suffix:nt,times:X.map(({time:jt})=>Math.round(
jt)/1e3),series:Object.entries(at).map(([jt,Qt])=>({label:jt,values:X.map(Qt).map($t)})),limits:H.flatMap(({text:jt,limit:Qt,metric:zt,phase:ae="during"})=>{const st=Qt===void 0?null:$t(zt==="availabi\
lity"?1-Qt:Qt);return st===null?[]:{label:jt,value:st,phase:ae}})}}function Ft({name:R,timeline:at},Z){const ut=it=>Z.filter(({source:z,shared:X,metric:H=""})=>it.test(H)&&(z===R||X));return[Mt({title:`${R}\
: latency`,kind:"latency",source:R,unit:"ms",points:at,criteria:ut(/^latency_/)},{p95:it=>it.latency_p95,p50:it=>it.latency_p50}),Mt({title:`${R}: errors`,kind:"errors",source:R,unit:"fraction",points:at,
criteria:ut(/^(error_rate|availability)$/)},{errors:it=>it.error_rate})]}function Y({name:R,unit:at,timeline:Z},ut){const it=ut.filter(({source:z})=>z===R);return Mt({title:R,kind:"metric",source:R,unit:at,
points:Z,criteria:it},Z.every(({min:z,max:X})=>z===X)?{value:z=>z.max}:{max:z=>z.max,min:z=>z.min})}const Ot=({processes:R=[]})=>R.flatMap(({name:at,exits:Z})=>Z.map(ut=>({name:(0,B.$Q)((0,B.TN)(at),30),
time:Math.round(ut)/1e3}))).sort((at,Z)=>at.time-Z.time);function W(R){const{probes:at,metrics:Z,criteria:ut}=R,it=[...at.flatMap(X=>Ft(X,ut)),...Z.map(X=>Y(X,ut))].filter(({series:X})=>X[0]?.values.some(
H=>H!==null)),z=Ot(R).length>0&&it.every(({quiet:X})=>X);return it.map((X,H)=>z&&H===0?{...X,quiet:!1}:X)}}),64199:((de,Wt,v)=>{v.d(Wt,{DK:()=>j,Wh:()=>Mt,eG:()=>Nt});var B=v(78474),C=v.n(B),O=v(87206);
const At=new Error("The work is over.");class j{parent;errors=[];controller=new AbortController;signal=this.controller.signal;follow=()=>this.parent.reason===At?this.close():this.end(this.parent.reason);constructor(Y){
this.parent=Y,(0,B.setMaxListeners)(0,this.signal),Y.aborted?this.follow():Y.addEventListener("abort",this.follow)}end=Y=>{if(Y===At)return;const Ot=(0,O.H_)(Y);this.errors.includes(Ot)||this.errors.push(
Ot),this.controller.abort(Ot)};async attempt(Y){try{this.signal.aborted||await Y()}catch(Ot){this.end(Ot)}}close(){this.parent.removeEventListener("abort",this.follow),this.controller.abort(At)}}function Nt(Ft,Y){
Ft.aborted?Y():Ft.addEventListener("abort",Y,{once:!0})}function Mt(Ft,Y){return new Promise((Ot,W)=>{const R=()=>W(Y.reason);Y.aborted&&R(),Y.addEventListener("abort",R,{once:!0}),Ft.then(Ot,W).finally(
()=>Y.removeEventListener("abort",R))})}}),42528:((de,Wt,v)=>{v.d(Wt,{Fg:()=>W,Gw:()=>it,LU:()=>Z,VD:()=>at,X9:()=>Ot,e0:()=>Nt,ef:()=>Y,gO:()=>ut,l6:()=>Ft});var B=v(77598),C=v.n(B),O=v(73024),At=v.n(
O),j=v(41206);const Nt=()=>String((0,B.randomInt)(10**9,2**31)),Mt=z=>`^Max file locks +${z} `,Ft="CHAOS_SCRIPT",Y=z=>`export ${Ft}=${z}; { ulimit -S -x ${z} || ulimit -S -w ${z}; } 2>/dev/null`,Ot=z=>`\
grep -lsE "${Mt(z)}|${Ft}=${z}" /proc/[0-9]*/limits /proc/[0-9]*/environ | cut -d/ -f3`,W=z=>new RegExp(Mt("(\\d+)"),"m").exec((0,j.Wi)(()=>(0,O.readFileSync)(`/proc/${z}/limits`,"latin1"))??"")?.[1];
function R({pid:z},X){const H=()=>(0,j.Wi)(()=>(0,O.readFileSync)(`/proc/${z}/environ`,"latin1"))??"";return W(z)===X||H().includes(`${Ft}=${X}\0`)}function at(z,X,H){const nt=new Set(z.filter(pt=>pt.
pid===H||R(pt,X)));for(const{pid:pt}of nt)for(const $t of z)$t.parent===pt&&nt.add($t);return z.filter(pt=>nt.has(pt))}function Z(z){return(((0,j.Wi)(()=>(0,O.readdirSync)(`/proc/${z}/task`))??[]).map(
nt=>(0,j.Wi)(()=>(0,O.readFileSync)(`/proc/${z}/task/${nt}/children`,"latin1"))??"").join(" ").match(/\d+/g)??[]).flatMap(nt=>(0,j.xr)(Number(nt))??[])}const ut=z=>Z(z).flatMap(X=>[X.pid,...ut(X.pid)]);
function it({parent:z},X){const H=X.find(({pid:nt})=>nt===z);return H?[H,...it(H,X)]:[]}}),72173:((de,Wt,v)=>{v.d(Wt,{y:()=>O});var B=v(87206),C=v(47088);function O(){const At=new AbortController;let j=0;
for(const Nt of["SIGINT","SIGTERM","SIGHUP"])process.on(Nt,()=>{Nt==="SIGINT"&&++j>2&&process.exit(C.ai.aborted),At.abort((0,B.QH)(`Interrupted by ${Nt}.`))});return process.on("uncaughtException",Nt=>At.
abort((0,B.H_)(Nt))),At.signal}}),36960:((de,Wt,v)=>{v.d(Wt,{L:()=>Ot,v:()=>Z});var B=v(41314),C=v.n(B),O=v(77030),At=v.n(O),j=v(3905),Nt=v(87206),Mt=v(1855),Ft=v(99986),Y=v(2689);const Ot=32768,W=4096,
R=["EADDRINUSE","EADDRNOTAVAIL"],at=100;class Z{listenOutside;onRefused;current=new Map;isCopy=!1;links=(0,j.p$)();nextPort=Y.Qv.first;constructor(it,z){this.listenOutside=it,this.onRefused=z}get forwards(){
return[...this.current.values()].flatMap(({protocol:it,host:z,port:X,outerPort:H})=>H===void 0?[]:{protocol:it,host:z,port:X,outerPort:H})}async follow(it){const z=new Map(it.filter(({protocol:X,port:H})=>X===
"tcp"||X==="udp"&&H<Ot&&!this.isCopy).flatMap(X=>X.host==="::"?[X,{...X,host:"0.0.0.0"}]:X).map(({protocol:X,host:H,port:nt})=>[(0,Ft.TN)({protocol:X,host:H,port:nt}),{protocol:X,host:H,port:nt}]));for(const[
X,{close:H}]of this.current)!z.has(X)&&this.current.delete(X)&&H?.();await Promise.all([...z].flatMap(([X,H])=>this.current.has(X)?[]:this.publish(H)))}async publish(it){const z=(0,Ft.TN)(it);try{const X=await this.
listenOutside(this.isCopy?{...it,host:"127.0.0.1",port:0}:it),H=this.isCopy?X.address().port:void 0;this.current.set(z,{...it,outerPort:H,close:this.serve(X,it)})}catch(X){this.current.set(z,{...it,failure:(0,Nt.
$N)(X)??"an error"})}}serve(it,{host:z,port:X}){const H={host:{"0.0.0.0":"127.0.0.1","::":"::1"}[z]??z,port:X};if(it instanceof B.Socket)return(0,Mt.M)(it,{destinationOf:()=>H});const nt=({localAddress:bt=""})=>this.
isCopy?H.host:bt,pt={allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0},$t=(0,O.createServer)(pt,bt=>this.carry(bt.on("error",String),{host:nt(bt),port:X}));return $t.on("error",()=>{}).listen(it,W),()=>$t.
close()}carry(it,z,X=1){const H=this.nextPort;this.nextPort=H<Y.Qv.last?H+1:Y.Qv.first;const nt=(0,O.connect)({...z,localPort:H,allowHalfOpen:!0,noDelay:!0}),pt=$t=>{if(R.includes((0,Nt.$N)($t)??"")&&
X<at)return this.carry(it,z,X+1);(0,j.cL)((0,j.pj)(it)),this.onRefused()};nt.once("error",pt).once("connect",()=>{nt.off("error",pt),it.destroyed?nt.destroy():new j.N_((0,j.pj)(it.resume()),()=>(0,j.pj)(
nt),this.links,!0)})}}}),17396:((de,Wt,v)=>{v.d(Wt,{l:()=>X,u:()=>ut});var B=v(73024),C=v(76760),O=v(57975);const At=/^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*(?:=|: )[ \t]*(.*)$/gm,j=/^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])*/,
Nt=/'([^']*)'|"((?:\\.|[^"\\])*)"|((?:\\.|[^'"\\])+)/g,Mt=(H,nt,pt)=>H.replace(new RegExp(`${nt.source}|\\$\\{(\\w+)(?::?-([^}]*))?\\}|\\$([a-z_]\\w*)`,"gi"),($t,bt,It,Dt,jt)=>bt??pt.get(It??jt??"")??
Dt??""),Ft=(H,nt)=>(j.exec(H)?.[0]??"").replace(Nt,(pt,$t,bt,It)=>$t??(bt===void 0?Mt(It??"",/\\(.)/,nt):Mt(bt,/\\([$`"\\])/,nt)));function Y(H,nt){const[,pt,$t]=/^'((?:\\'|[^'])*)'|^"((?:\\.|[^"\\])*)"/.
exec(H)??[];return pt!==void 0?pt.replaceAll("\\'","'"):Mt($t??H.replace(/\s#.*/,""),$t===void 0?/\$(\$)/:/(?:\\|\$(?=\$))([$"\\])/,nt)}function Ot(H){const nt=H.replace(/^\uFEFF/,"").replace(/\r\n/g,
`
`),pt=Object.entries((0,O.parseEnv)(nt)).map(([bt,It=""])=>[bt,It]),$t=new Map;for(const[,bt="",It=""]of nt.matchAll(At)){const Dt=Ft(It,$t),jt=/^["'`]/.test(It)?[]:[It.replace(/\s#.*/,"")];for(const Qt of[
Dt,Y(It,$t),...jt])pt.push([bt,Qt.trim()]);$t.set(bt,Dt.slice(0,4096))}return pt}const W=256*1024,R=/^(?!.*\b(example|sample|template|dist)\b)(\.env[.-].+|.*\.env|\.envrc)$/,at=/(?:(?<![^\s;&(])(?:\.|source) +|--env[-_]file[= ])["']?([\w./-]+)/g,
Z=/^(test(ing)?|dev(elopment)?|local(host)?|secret|password|pass|token|example|sample|default|dummy|fake|demo|none|empty|unused|admin|root|user|guest|postgres|mysql|redis|mongo)$/;function ut(H){try{const nt=(0,B.
statSync)(H);return nt.isFile()&&nt.size<=W?(0,B.readFileSync)(H,"utf8"):void 0}catch{return}}function it(H){try{return(0,B.readdirSync)(H)}catch{return[]}}function z(H,nt){const $t=H.flatMap(bt=>bt.match(
/[\w./-]+/g)??[]).map(bt=>(0,C.resolve)(nt,bt)).filter(bt=>bt.startsWith((0,C.join)(nt,"/"))&&(0,B.existsSync)(bt));return[...new Set([nt,...$t,...$t.map(C.dirname)])]}function X(H,nt){const pt=H.flatMap(
bt=>[...bt.matchAll(at)].map(([,It=""])=>It)),$t=z(H,nt).flatMap(bt=>[...it(bt).filter(It=>R.test(It)),...pt].map(It=>(0,C.resolve)(bt,It)));return[...new Set($t)].flatMap(bt=>Ot(ut(bt)??"").filter(([
,It])=>!Z.test(It)&&!(0,B.existsSync)((0,C.resolve)((0,C.dirname)(bt),It))).map(([It,Dt])=>({[It]:Dt})))}})};
