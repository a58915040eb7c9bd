export const id=220,ids=[220],modules={87206:((H,N,f)=>{f.d(N,{$N:()=>k,B2:()=>r,GW:()=>y,Gq:()=>v,H_:()=>b,Nj:()=>e,QH:()=>M,Se:()=>P,bD:()=>g,o9:()=>_});class e extends Error{hint;kind;verdict;constructor(p,Y,{
kind:j="user_fixable",verdict:l="error"}={}){super(p),this.hint=Y,this.kind=j,this.verdict=l}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.
problem,verdict:this.verdict}}}class _ extends e{problems;constructor(p){super(p[0]?.message??"Invalid input.",p[0]?.hint??"",{verdict:"invalid"}),this.problems=p}}const v=(h,p)=>new _([{message:h,hint:p,
kind:"user_fixable"}]),M=h=>new e(h,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),g=h=>h instanceof Error?h.message:String(h),k=h=>h instanceof Error&&"code"in h&&typeof h.code==
"string"?h.code:void 0,T="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",E={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is \
read-only. ",EMFILE:T,ENFILE:T},r=h=>E[k(h)??""];function P(h,p){if(E[h??""]!==T)return;const Y=`${p} ran out of file descriptors (${h}), so what it saw says nothing about the service.`;return new e(Y,
"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function b(h){if(h instanceof e)return h;const p=r(h);if(p)return new e(`${g(h)}.`,`${p}Run it again once that is mended.`);
const Y="This looks like a bug in chaos-action: please report it with this message.";return new e(`Unexpected failure: ${g(h)}`,Y,{kind:"fatal"})}const y=h=>h instanceof _?h.problems:[h.problem]}),30976:((H,N,f)=>{
f.d(N,{D5:()=>T,V7:()=>E,VL:()=>M,fN:()=>g,gb:()=>v,wk:()=>k});const e=r=>r.reduce((P,b)=>P+b,0)/r.length,_=({criteria:r})=>r.filter(({status:P})=>P!=="manual"),v=({phases:r})=>r.length>0,M=r=>v(r)&&r.
verdict!=="inconclusive"&&_(r).length>0;function g(r){const P=r.filter(M).map(b=>e(_(b).map(({status:y})=>+(y==="met"))));return P.length>0?Math.round(e(P)*1e3)/10:null}const k=({recovered:r})=>r===!1,
T=({recovery_time:r,verdict:P,faults:b})=>r!==void 0&&P!=="inconclusive"&&b.every(({landed:y})=>y);function E(r){if(r.some(k))return;const P=r.filter(T).flatMap(({recovery_time:b})=>b??[]);return P.length>
0?e(P):void 0}}),94131:((H,N,f)=>{f.d(N,{Nu:()=>v,Y7:()=>e,_O:()=>_});const e=["lost","doubled","changed","unanswered"],_="chaos-action",v=({steps:M,host:g,port:k=0})=>M??(g===void 0?[]:[{host:g,port:k}])}),
30012:((H,N,f)=>{f.d(N,{Id:()=>T,Iq:()=>b,JS:()=>r,Ms:()=>g,Nd:()=>v,OC:()=>E,_S:()=>k});var e=f(88343),_=f(97104);const v=1.1,M=6,g=y=>/^breaking_point\b/i.test(y.trim()),k=({from:y,to:h},p)=>h>y?p/y:
y/p;function T(y){const{from:h,to:p,required:Y}=y,j=[h];for(const l of new Set([Y?.value??p,p])){const c=()=>Number(((j.at(-1)??h)*(p>h?2:.5)).toPrecision(12));for(;k(y,c())<k(y,l);)j.push(c());l!==h&&
j.push(l)}return j}const E=y=>T(y).length+M,r=y=>y?E(y)+1:1,P=e.Ikc({value:e.aig(),outcome:e.k5n(["holds","breaks","inconclusive"]),reason:e.YjP().optional().describe("Why it did not hold"),error_rate:e.
aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:e.aig().optional(),recovery_time:e.aig().optional()}),b=e.Ikc({parameter:e.YjP(),unit:e.k5n(_.QN).optional(),holds:e.aig().
optional().describe("It held at every step up to this. Absent if it held at none"),breaks:e.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:e.YOg(P).describe(
"From mild to harsh")})}),12960:((H,N,f)=>{f.d(N,{CH:()=>h,FD:()=>Q,I$:()=>b,QZ:()=>r,ZG:()=>y,ai:()=>T,bk:()=>E,cy:()=>P,oD:()=>z});var e=f(88343),_=f(94131),v=f(30012),M=f(42368),g=f(73436),k=f(97104);
const T={error:5,aborted:130,invalid:2,blocked:3,failed:1,inconclusive:4,passed:0,planned:0},E=Object.keys(T),r=F=>E.find(U=>F.includes(U))??"invalid",P=({verdict:F,known_failure:U})=>U?.covers?"passe\
d":F;function b({verdict:F,experiments:U},t=[]){const n=[F,...U.map(P)];return T[r(["passed",...n.filter(o=>!t.includes(o))])]}const y=["preflight","ready","warmup","baseline","during","recovery","aft\
er"],h=["baseline","during","after"],p=["landed","covered","met","alive","recovered","removed"],Y=e.k5n(E),j=e.aig().optional(),l=e.PVZ([e.aig(),e.aig()]).describe("95% interval"),c=e.aig().describe("\
Milliseconds since the probes started"),$=F=>({baseline:F.optional(),during:F.optional(),after:F.optional()}),A=e.Ikc({message:e.YjP(),hint:e.YjP(),kind:e.k5n(["retryable","user_fixable","fatal"]),file:e.
YjP().optional(),line:j,column:j}),R=e.Ikc({type:e.YjP(),message:e.YjP(),hint:e.YjP(),limit:e.KCZ([e.YjP(),e.aig()]).optional(),value:e.KCZ([e.YjP(),e.aig()]).optional()}),S=e.Ikc({name:e.YjP(),source:e.
YjP().describe("What claimed or detected it")}),O=e.Ikc({type:e.YjP(),name:e.YjP().optional(),summary:e.YjP().describe("What was asked, in a few words"),targets:e.YOg(e.YjP()).describe("The machines, \
containers or pods that were picked"),mechanism:e.YjP(),commands:e.YOg(e.YjP()).describe("What applies the fault, with the relays or qdiscs that it needs"),undo:e.YOg(e.YjP()),landed:e.zMY(),removed:e.
zMY().describe("True when the fault was seen to be gone, or nothing was applied"),evidence:e.YjP(),idle:e.YOg(e.YjP()).optional().describe("Targets on which a network fault was in place and met no tra\
ffic"),start:c.optional(),end:c.optional()}),I=e.Ikc({samples:e.aig(),errors:e.aig(),timeouts:e.aig(),error_rate:j,throughput:j,latency_avg:j,latency_p50:j,latency_p95:j,latency_p99:j,latency_max:j,intervals:e.
g1P(e.YjP(),l).describe("For error_rate, latency_p50, latency_p95 and latency_p99"),top_error:e.YjP().optional(),outcomes:e.g1P(e.YjP(),e.aig()).optional().describe("How many requests had each outcome\
, such as 200, 503, timeout or ECONNRESET")}),s=e.Ikc({name:e.YjP(),type:e.YjP(),recovery_time:j,lag_p99:j.describe("How late the prober started requests; not part of the service's latency"),...$(I),recovery:I.
optional(),steps:e.YOg(e.Ikc({name:e.YjP(),...$(I)})).optional().describe("A flow's requests, each with its retries"),verify:e.Ikc({acknowledged:e.aig(),read:e.aig().describe("All of them, or a sample\
 of 10,000"),lost:e.aig(),doubled:e.aig(),changed:e.aig(),unanswered:e.aig(),examples:e.YOg(e.Ikc({flaw:e.k5n(_.Y7),time:c,written:e.YjP(),request:e.YjP(),found:e.YjP()}))}).optional(),failures:e.YOg(
e.YjP()).optional().describe("The outcomes that count as errors"),examples:e.YOg(e.Ikc({outcome:e.YjP(),text:e.YjP()})).optional().describe("For each kind of failure, the start of one body or a comman\
d's error"),timeline:e.YOg(e.Ikc({time:c,error_rate:e.aig(),latency_p50:e.aig(),latency_p95:e.aig()}))}),a=e.Ikc({name:e.YjP(),unit:e.k5n(k.QN),...$(e.Ikc({samples:e.aig(),min:e.aig(),avg:e.aig(),max:e.
aig()})),timeline:e.YOg(e.Ikc({time:c,min:e.aig(),max:e.aig()}))}),m=e.Ikc({status:e.k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:j,duration:e.aig(),output:e.YjP().describe(
"The end of what it printed")}),D=e.Ikc({name:e.YjP(),kind:e.k5n(["command","container"]),exit_code:j.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:c.optional(),
exits:e.YOg(c).describe("Each time that it ended"),restarts:e.aig(),crashed:e.zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:e.YjP().optional().describe("Th\
e line of its output that best says why it ended"),output:e.YjP().describe("The end of what it printed; for a crash, from the error on"),log:e.YjP().optional().describe("The file with its output, from\
 the report folder")}),L=e.Ikc({text:e.YjP(),verify:e.YjP().optional().describe("The flow whose `verify` this is"),status:e.k5n(["met","missed","inconclusive","manual"]),check:e.YjP().optional().describe(
"The check that this criterion stands for"),source:e.YjP().optional().describe("The probe or metric that decided it: the worst one, when several must meet it"),metric:e.YjP().optional().describe("The \
request metric, such as latency_p95"),phase:e.k5n(["during","after"]).optional(),shared:e.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:e.k5n(k.QN).optional(),
operator:e.k5n(g.we).optional(),limit:j,observed:j,interval:l.optional(),...$(e.aig()),window:e.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, an\
d `during` for the phase"),noisy:e.zMY().optional().describe("It is inconclusive only for noise, which longer phases reduce"),thin:e.zMY().optional().describe("Too few requests lie beyond the limit fo\
r the figure to be firm"),note:e.YjP().optional(),hint:e.YjP().optional().describe("What would let an inconclusive one be judged")}),B=e.Ikc({name:e.YjP(),file:e.YjP(),line:e.aig(),description:e.YjP().
optional(),environment:e.YjP(),verdict:Y,reason:e.YjP(),error:A.optional(),skipped:e.zMY().optional().describe("It was not run, because of another experiment"),obligations:e.YOg(e.Ikc({name:e.k5n(p),holds:e.
zMY(),reason:e.YjP().optional()})).optional().describe("What a pass needs. Absent if no fault was applied"),policy:e.Ikc({source:e.YjP(),digest:e.YjP(),decision:e.k5n(["allowed","refused","undecided"]),
environments:e.YOg(S),approvals:e.YOg(e.YjP()),pending:e.YOg(R).describe("In a plan: the consent that a run will need")}),violations:e.YOg(R),faults:e.YOg(O),phases:e.YOg(e.Ikc({name:e.k5n(y),start:c,
end:c})),recovered:e.zMY().optional().describe("Absent if recovery was not measured"),recovery_time:j,probes:e.YOg(s),metrics:e.YOg(a).describe("Prometheus probes, the host's figures and Ready pods"),
provision:e.Ikc({commands:e.YOg(e.YjP()),undo:e.YOg(e.YjP())}).optional().describe("What `compose`, `setup` and `teardown` run"),checks:e.YOg(e.Ikc({name:e.YjP(),...$(m)})),processes:e.YOg(D).optional().
describe("Background commands, and target containers with their project"),criteria:e.YOg(L),scan:M.Fo.optional(),breaking_point:v.Iq.optional(),known_failure:e.Ikc({reason:e.YjP(),until:e.YjP().optional(),
covers:e.zMY().describe("It failed, and that does not fail the suite")}).optional(),shared_stage:e.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase a\
s its baseline"),first_try:e.YjP().optional().describe("Why the first try was inconclusive, if this is a second one with longer phases"),repeats:e.YOg(Y).optional().describe("With `--repeat`, the verd\
ict of each run. All else is of the worst"),warnings:e.YOg(e.YjP())}),K=e.Ikc({score:j.describe("The earlier score of the same experiments"),mttr_reduction:j,experiments:e.YOg(e.Ikc({name:e.YjP(),file:e.
YjP(),verdict:Y,recovery_time:j,criteria:e.YOg(L.pick({text:!0,status:!0,observed:!0})),scan:M.Fo.optional(),breaking_point:v.Iq.optional()})).describe("The newest earlier outcome of each experiment t\
hat is in both"),trend:e.YOg(e.Ikc({started_at:e.YjP(),verdict:Y,score:j,recovery_time:j}))}),Q=e.Ikc({schema_version:e.euz(1),verdict:Y,reason:e.YjP(),score:e.aig().nullable().describe("0 to 100; nul\
l when nothing was judged"),run:e.YjP(),started_at:e.YjP(),duration:e.aig(),errors:e.YOg(A).describe("What kept the whole suite from running"),warnings:e.YOg(e.YjP()),experiments:e.YOg(B),comparison:K.
optional(),shard:e.Ikc({index:e.aig().describe("From 1"),count:e.aig(),commit:e.YjP().optional(),workflow_run:e.YjP().optional(),suite:e.YOg(e.Ikc({name:e.YjP(),file:e.YjP(),digest:e.YjP(),shard:e.aig()})).
optional().describe("Every experiment of every shard, in order. Absent if the files could not be read")}).optional()}),z="confirmation_required"}),42368:((H,N,f)=>{f.d(N,{$S:()=>E,Fo:()=>y,TG:()=>v,WQ:()=>M,
aO:()=>_,ly:()=>k,nu:()=>g});var e=f(88343);const _=["slow","hang","down","reset","error","lost_reply"],v=["now_required","crash","bad_write","no_recovery","hang","spillover","retry_storm"],M=100,g=({
patience:h})=>.8*h,k={slow:{type:"network_latency",latency:`${M}ms`},hang:{type:"network_partition",action:"drop"},down:{type:"network_partition",action:"reject"},reset:{type:"connection_reset"},error:{
type:"http_error",status:503},lost_reply:{type:"lost_reply"}},T={slow:"is slow",hang:"hangs",down:"is down",reset:"resets",error:"answers 503",lost_reply:"loses replies"},E=(h,p)=>`${h} ${T[p]}`,r=e.Ikc(
{trial:e.k5n(_),tested:e.zMY(),outcome:e.YjP().describe("What happened, in a few words, or why it was not tested"),findings:e.YOg(e.k5n(v)).optional(),unconfirmed:e.YOg(e.k5n(v)).optional().describe("\
With no finding: what was seen only once")}),P=e.Ikc({name:e.YjP(),address:e.YjP(),used:e.zMY().optional().describe("Whether the probes wait for it. Absent if that is not known"),required_by:e.YOg(e.YjP()).
describe("The probes that fail while it is down or answers with errors"),optional:e.zMY().describe("It was down, and no probe failed"),round_trips:e.g1P(e.YjP(),e.aig()).describe("By probe: those that\
 one request waits for, in turn"),gives_up_after:e.aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:e.aig().optional().describe("The longest of its trials"),retries:e.
aig().optional().describe("The most calls or connects under a fault, as a multiple of the usual"),note:e.YjP().optional().describe("Why it was not tested, or that the probes never reach it"),trials:e.
YOg(r)}),b=e.Ikc({finding:e.k5n(v),dependency:e.YjP(),trial:e.k5n(_).describe("The first that showed it"),message:e.YjP(),evidence:e.YOg(e.YjP()),output:e.YjP().optional().describe("For a crash: what \
the process printed, from the error on"),hint:e.YjP().describe("The usual fix"),known:e.zMY(),reason:e.YjP().optional().describe("Why it is accepted"),experiment:e.YjP().optional().describe("The file \
that guards against it, from the report folder")}),y=e.Ikc({probes:e.g1P(e.YjP(),e.YjP()).describe("By probe: what messages call it, such as /checkout"),dependencies:e.YOg(P),findings:e.YOg(b)})}),40304:((H,N,f)=>{
f.d(N,{EQ:()=>y,LS:()=>p,MK:()=>A,S_:()=>S,jr:()=>Y,oN:()=>b,sB:()=>h});var e=f(85683),_=f(97104),v=f(34699),M=f(25594);const g=30,k=300,T=80,E=8,r=5,P=["covered","recovered"],b=(O,I)=>I.message===O?{
...I,message:""}:I;function y({obligations:O=[],verdict:I,reason:s}){return I==="aborted"?[]:O.filter(({name:a,holds:m})=>!m&&P.includes(a)).flatMap(a=>a.reason&&a.reason!==s?a.reason:[])}const h=({processes:O=[],
scan:I})=>O.filter(({crashed:s})=>s&&!I?.findings.some(({finding:a})=>a==="crash")).sort((s,a)=>(s.ended_at??Number.MAX_VALUE)-(a.ended_at??Number.MAX_VALUE));function p({crashed:O,exit_code:I,exits:s,
restarts:a}){const D=s.length>0||I!==void 0||a>0?"ended":"ran throughout";return(0,M.fj)([O?"crashed":D,I!==void 0&&`exit status ${I}`,a>0&&(0,_.LS)(a,"restart")],", ")}function Y({output:O}){const I=(0,e.
g$)(O).trimEnd().split(`
`),s=I.slice(0,g).map(a=>(0,e.$Q)(a,k));return(I.length>g?[...s,"\u2026"]:s).join(`
`)}const j=O=>/^\d{3}$/.test(O)?`status ${O}`:(0,e.$Q)((0,e.TN)(O),T);function l(O){const I=O.toSorted((m,D)=>D[1]-m[1]),s=I.slice(0,E).map(([m,D])=>`${D} \xD7 ${j(m)}`),a=I.slice(E).reduce((m,[,D])=>m+
D,0);return(0,M.fj)([...s,a>0&&`${a} of other kinds`],", ")}function c({outcomes:O,top_error:I},s=[]){if(!O)return I?`most often ${j(I)}`:"";const a=Object.entries(O),m=l(a.filter(([L])=>s.includes(L))),
D=l(a.filter(([L])=>!s.includes(L)));return(0,M.fj)([m,D],"; the rest: ")}function $(O){const I=["baseline","during","recovery","after"].flatMap(a=>{const m=O[a];return m?.errors?{phase:a,share:`${m.errors}\
 of ${m.samples}`,kinds:c(m,O.failures)}:[]}),s=(O.examples??[]).map(({outcome:a,text:m})=>({outcome:j(a),text:(0,e.$Q)((0,e.TN)(m),k)})).filter(({text:a})=>a).slice(0,r);return{probe:O.name,phases:I,
examples:s}}const A=({probes:O})=>O.map($).filter(({phases:I})=>I.length>0);function R({probe:O,phases:I,examples:s}){return[`Failed requests of ${(0,e.TN)(O)}`,...I.map(({phase:a,share:m,kinds:D})=>(0,M.
fj)([`${a}, ${m}`,D],": ")),...s.map(({outcome:a,text:m})=>`example of ${a}: ${m}`)]}const S=O=>[...(0,v.K)(O),...A(O).map(R),...(0,v.y)(O)]}),56773:((H,N,f)=>{f.d(N,{LV:()=>k,PK:()=>v,ii:()=>E,w0:()=>g});
var e=f(30012),_=f(25594);const v=["p95","errors","recovery"],M={holds:"met",breaks:"missed",inconclusive:"inconclusive"},g=({steps:r,unit:P})=>r.map(({value:b,outcome:y,reason:h="",latency_p95:p,error_rate:Y,
recovery_time:j})=>({status:M[y],strength:(0,_.vP)(b,P),cells:[(0,_.vP)(p,"ms"),(0,_.vP)(Y,"fraction"),(0,_.vP)(j,"ms")],reason:h}));function k({breaking_point:r}){if(!r||r.steps.length<2)return[];const{
parameter:P,steps:b,unit:y}=r,h=[{name:"p95 latency",suffix:"ms",values:b.map(Y=>Y.latency_p95??0)},{name:"Errors",suffix:"%",values:b.map(Y=>100*(Y.error_rate??0))}],p=b.map(({value:Y})=>(0,_.vP)(Y,y));
return h.filter(({values:Y})=>Y.some(Boolean)).map(Y=>({...Y,title:`${Y.name} at each step of ${P}`,labels:p}))}const T=({criteria:r})=>r.map(({text:P})=>P).filter(P=>!(0,e.Ms)(P)).sort().join(`
`);function E(r,P){const b=r.breaking_point,y=P.breaking_point;if(!b||b.parameter!==y?.parameter||b.unit!==y.unit)return"";const h=b.unit!=="bits",p=(c,$)=>c.breaks!==void 0&&$.holds!==void 0&&(h?c.breaks<=
$.holds:c.breaks>=$.holds);if(!p(b,y)&&!p(y,b))return"";const Y=y.holds===void 0?"it held at no step":`it was ${(0,_.vP)(y.holds,y.unit)}`,j=b.holds===void 0?"holds at no step":`holds to ${(0,_.vP)(b.
holds,b.unit)}`,l=T(r)===T(P)?"":", under other criteria";return`${j}; ${Y}${l}`}}),34699:((H,N,f)=>{f.d(N,{K:()=>g,y:()=>k});var e=f(12960),_=f(85683),v=f(25594);const M=T=>(0,_.$Q)((0,_.TN)(T),160),
g=({probes:T})=>T.flatMap(({name:E,verify:r})=>{const P=r?.examples.map(({flaw:b,written:y,time:h,request:p,found:Y})=>`${b}: ${M(p)}: ${M(Y)}; written ${M(y)} (at ${(0,v.vP)(h,"ms")})`);return P?.length?
[[`Writes of ${M(E)} that were not read back`,...P]]:[]}),k=({probes:T})=>T.flatMap(({name:E,steps:r=[]})=>{const P=r.map(y=>{const h=e.CH.map(p=>{const Y=y[p];if(!Y)return;const j=Y.errors>0&&`(${Y.errors}\
 of ${Y.samples} failed)`;return(0,v.fj)([`${(0,v.vP)(Y.latency_p95,"ms")} ${p}`,j]," ")});return`${M(y.name)}: ${(0,v.fj)(h,", ")||"never reached"}`});return r.some(y=>e.CH.some(h=>y[h]))?[[`Steps of\
 ${M(E)}, with their p95`,...P]]:[]})}),24707:((H,N,f)=>{f.d(N,{Ao:()=>j,FH:()=>T,Hn:()=>b,Ix:()=>p,N4:()=>r,PB:()=>Y,Pl:()=>E,md:()=>k,qY:()=>P,qr:()=>y,vK:()=>h});var e=f(30976),_=f(12960),v=f(97104),
M=f(56773),g=f(25594);function k(l){const c=$=>$.skipped||(0,g.qE)($)?_.bk.indexOf("passed")-.5:_.bk.indexOf($.verdict);return l.toSorted(($,A)=>c($)-c(A))}function T({experiments:l,reason:c}){const[$]=l;
return l.length===1&&$?.reason===c?$:void 0}function E({experiments:l,reason:c}){return l.some(A=>c===`${A.name}: ${A.reason}`)?"":c}const r=l=>(0,g.rj)(k(l).map(g.JA)),P=(l,c)=>l===null||l===100&&c!==
"passed"?void 0:l;function b(l){const{score:c,verdict:$,experiments:A,comparison:R}=l,S=A.filter(e.VL),O=A.filter(e.gb),I=S.flatMap(a=>Y(l,a)?.verdict??[]),s=P(R?.score,I.find(g.e2)??"passed");return{
value:(0,g.vP)(P(c,$)),scope:S.length<O.length?`over ${S.length} of the ${O.length} experiments that ran`:"",was:s===void 0?"":`was ${(0,g.vP)(s)}`}}function y({comparison:l}){const c=l?.mttr_reduction;
return c===void 0?"":c===0?"MTTR unchanged":`MTTR ${c>0?"down":"up"} ${(0,v.l9)(Math.abs(c))}`}function h({comparison:l,experiments:c}){return c.length>0&&l?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function p(l){const{experiments:c,verdict:$}=l,{value:A,scope:R,was:S}=b(l);return[l.shard?`shard ${l.shard.index} of ${l.shard.count}`:
"",c.length>1&&(0,g.e2)($)?`${(0,v.LS)(c.length,"experiment")}: ${r(c)}`:"",A&&(0,g.fj)([`Score ${A}/100`,S&&`(${S})`,R]," "),y(l),c.some(e.gb)?`took ${(0,v.a3)(l.duration)}`:""].filter(Boolean)}const Y=({
comparison:l},{name:c,file:$})=>l?.experiments.find(A=>A.name===c&&A.file===$);function j(l){return k(l.experiments).flatMap(c=>{const $=Y(l,c);if(!$||c.verdict==="planned"||c.skipped)return[];const A=c.
criteria.map(({text:O,status:I,observed:s,unit:a})=>{const m=$.criteria.find(B=>B.text===O);if(!m||m.status===I)return"";const L=m.observed!==void 0&&s!==void 0?` (${(0,g.vP)(m.observed,a)} \u2192 ${(0,g.
vP)(s,a)})`:"";return`${O} was ${m.status}, now ${I}${L}`}),R=$.verdict!==c.verdict&&`${$.verdict} \u2192 ${c.verdict}`,S=(0,g.fj)([(0,M.ii)(c,$),R,...A],"; ");return S?{name:c.name,change:S}:[]})}}),
40265:((H,N,f)=>{f.d(N,{J9:()=>h,Lq:()=>j,SS:()=>E,UM:()=>b,mF:()=>y});var e=f(42368),_=f(97104),v=f(24707),M=f(25594);const g=1.25,k=(l,c)=>l.dependency===c.dependency&&l.finding===c.finding;function T({
name:l,trials:c},$,A){const R=c.find(O=>O.trial===$);return R?R.unconfirmed?{text:R.outcome,status:"inconclusive"}:R.findings?R.findings.every(O=>A.some(I=>I.known&&k(I,{dependency:l,finding:O})))?{text:`${R.
outcome} (known)`,status:"known"}:{text:R.outcome,status:"missed"}:{text:R.outcome,status:R.tested?"met":void 0}:{text:c.length>0?"":"not tested"}}function E({dependencies:l,findings:c}){const $=e.aO.
filter(R=>l.some(S=>S.trials.some(O=>O.trial===R))),A=l.map(R=>({name:R.name,cells:$.map(S=>T(R,S,c))}));return{trials:$,rows:$.length>0?A:[]}}const r=(l,{probes:c})=>l.map($=>c[$]??$).join(", "),P=l=>(0,M.
vP)(Number(l.toPrecision(2)),"ms");function b(l,c){const{required_by:$,optional:A,round_trips:R,gives_up_after:S,recovery_time:O,retries:I,note:s}=l;if(s!==void 0)return s;const a=Object.entries(R).map(
([D,L])=>`${(0,_.LS)(L,"round trip")} for ${r([D],c)}`),m=[$.length>0&&`needed by ${r($,c)}`,A&&"optional",...a,S!==void 0&&`gives up after ${P(S)}`,I!==void 0&&`up to ${I}\xD7 the load when it fails`,
O!==void 0&&(O<100?"recovers at once":`recovers in ${P(O)}`)];return(0,M.fj)(m,"; ")}const y=({known:l,reason:c})=>l?(0,M.fj)(["known",c],": "):"",h=({scan:l,faults:c})=>l?c.filter(({removed:$})=>!$):
c;function p(l,c){const $=c?.trials.flatMap(({findings:A=[]})=>A)??[];return l.trials.flatMap(({trial:A,findings:R=[]})=>{const S=c?.trials.find(O=>O.trial===A);return!S?.tested||S.findings||S.unconfirmed?
[]:R.filter(O=>$.includes(O)).map(O=>`the ${O} now comes when ${(0,e.$S)(l.name,A)} too`)})}function Y(l,c){const{scan:$}=c,A=(0,v.PB)(l,c)?.scan;if(!$||!A)return[];const R=$.dependencies.map(s=>({now:s,
was:A.dependencies.find(({name:a})=>a===s.name)})),S=R.flatMap(({now:s,was:a})=>{const D=a&&(a.optional||a.required_by.length>0)?s.required_by.filter(L=>L in A.probes&&!a.required_by.includes(L)):[];return D.
length>0?`${r(D,$)} now needs ${s.name}`:[]}),O=$.findings.filter(s=>s.finding!=="now_required"&&!A.findings.some(a=>k(s,a))),I=R.flatMap(({now:s,was:a})=>Object.entries(s.round_trips).flatMap(([m,D])=>{
const L=a?.round_trips[m]??1/0;return D>g*L?`${r([m],$)} makes ${D} round trips to ${s.name}; it made ${L}`:[]}));return[...S,...O.map(({message:s})=>`new finding: ${s}`),...R.flatMap(({now:s,was:a})=>p(
s,a)),...R.flatMap(({now:s,was:a})=>a?[]:`new dependency: ${s.name} at ${s.address}`),...I]}const j=l=>l.experiments.flatMap(c=>Y(l,c))}),65655:((H,N,f)=>{f.d(N,{gM:()=>U,pj:()=>P,yM:()=>A,yz:()=>z});
var e=f(57975),_=f.n(e),v=f(12960),M=f(85683),g=f(40304),k=f(56773),T=f(24707),E=f(40265),r=f(25594);const P=t=>(0,M.g$)(t).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),b={passed:["\u2714",
"green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?",
"yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},y=60,h=(t,n)=>n+(0,M.g$)(t).replaceAll(`
`,`
${n}`),p=(t,n,o)=>({text:h(n,"  ".repeat(t)),style:o}),Y=(t,n)=>p(1,`${b[t][0]} ${n}`,b[t][1]),j=t=>t?[p(2,t,"dim")]:[],l=t=>t?[p(1,h(t,"\u2502 "))]:[],c=(t,n)=>p(0,(0,r.fj)([`${b[t][0]} ${t.toUpperCase()}`,
n],"  "),["bold",b[t][1]]);function $(t,n){const o=({text:d,style:w})=>n&&w?(0,e.styleText)(w,P(d),{validateStream:!1}):P(d);return(0,r.fj)(t.map(d=>d.map(o).join(`
`)),`

`)}function A(t){const n=(0,r.fj)([(0,r.G1)(t),t.message],": "),o=t.hint&&h(`hint: ${t.hint}`,"  ");return P((0,r.fj)([n,o],`
`))}const R=(t,{type:n,message:o,hint:d})=>[Y(t,o?`${o} (${n})`:n),...j(d&&`hint: ${d}`)],S=(t,n)=>Math.max(...t.map(o=>o[n]?.length??0));function O(t){const n=(0,r.l_)(t);if(n.length===0)return[];const o=[
"criterion",...v.CH,"limit"],d=n.map(({criterion:u,cells:C,limit:W})=>[u.text,...v.CH.map(x=>C[x]),W].map(x=>(0,M.TN)(x)||"-")),w=u=>S([o,...d],u),i=(u=[])=>u.map((C,W)=>W?C.padStart(w(W)):C.padEnd(w(
W))).join("   ");return[p(2,i(o),"dim"),...n.flatMap(({criterion:{status:u},interval:C,note:W},x)=>[Y(u,i(d[x])),...j((0,r.fj)([u!=="met"&&C&&`95% interval: ${C}`,W],"; "))])]}function I(t){const{known:n,
message:o,output:d="",evidence:w,hint:i,experiment:u}=t,C=[...l((0,g.jr)({output:d})),...w.flatMap(j),p(2,`fix: ${i}`)];return[Y(n?"known":"missed",o),...n?j((0,E.mF)(t)):C,...j(u?`experiment: ${u}, i\
n the report folder`:"")]}function s(t){const{trials:n,rows:o}=(0,E.SS)(t),d=o.map(({name:u,cells:C})=>[u,...C.map(({text:W,status:x})=>(0,r.fj)([x&&b[x][0],W||"-"]," "))]),w=[["dependency",...n],...d],
i=w.map(u=>u.map((C,W)=>C.padEnd(S(w,W))).join("   ").trimEnd());return[o.length>0?i.map((u,C)=>p(1,u,C===0?"dim":void 0)):[],...t.findings.map(I),t.dependencies.map(u=>p(1,(0,r.fj)([`${u.name} at ${u.
address}`,(0,E.UM)(u,t)],": ")))]}function a({breaking_point:t}){if(!t)return[];const n=o=>o.map(d=>(d||"-").padStart(10)).join("");return[p(2,n([t.parameter,...k.PK]),"dim"),...(0,k.w0)(t).map(({status:o,
strength:d,cells:w})=>Y(o,n([d,...w])))]}const m=(t,n)=>n.length>0?[p(2,t,"dim"),...n.map(o=>p(3,o))]:[];function D(t){return`${t.name?`${t.name} (${t.type})`:t.type}: ${t.summary} ${(0,r.QR)(t)}`}const L=(t,{
commands:n,undo:o})=>[p(1,t,"bold"),...m("would run:",n),...m("would undo with:",o)],B=t=>[t.provision?L("The service",t.provision):[],...t.faults.map(n=>L(D(n),n)),(0,r.l_)(t).map(({criterion:n})=>p(
1,`Criterion: ${n.text}`))];function K(t){const{reason:n,error:o,violations:d}=t,w=o&&A((0,g.oN)(n,o)).trimStart();return[...(0,g.sB)(t).map(i=>[p(1,(0,r.fj)([`${(0,M.TN)(i.name)} ${(0,g.LS)(i)}`,i.log],
" \xB7 log: "),"bold"),...l((0,g.jr)(i))]),w?[p(1,w)]:[],d.flatMap(i=>R("missed",(0,g.oN)(n,i))),(0,g.EQ)(t).map(i=>p(1,`Also: ${i}`))]}const Q=t=>[...t.scan?s(t.scan):[],a(t),O(t),(0,r.xr)(t).map(n=>p(
2,n,"dim")),...(0,g.S_)(t).map(([n,...o])=>[p(1,n,"bold"),...o.map(d=>p(2,d))]),(0,E.J9)(t).flatMap(n=>{const{status:o,text:d}=(0,r.s1)(n);return[Y(o,D(n)),...j((0,r.fj)([d,n.evidence],": ")),...m("un\
do:",n.removed?[]:n.undo)]}),...(0,r.HH)(t).map(({title:n,output:o})=>[p(1,n,"bold"),...l((0,r.Cj)(o))])];function z(t,n){const{verdict:o,reason:d,policy:w}=t,i=o==="planned";return $([[c((0,r.JA)(t),
(0,M.TN)(t.name)),p(1,(0,r.fj)([d,(0,r.IW)(t)],`
`))],...K(t),...i?B(t):Q(t),(0,r.ud)(t).map(u=>Y("manual",`Check by hand: ${u}`)),i||w.decision==="refused"?[p(1,`Policy: ${(0,r.dY)(t)}`)]:[],w.pending.flatMap(u=>R("manual",{...u,message:`Before a r\
un: ${u.message}`}))],n.color)}function F({experiments:t}){const n=({name:w})=>(0,M.$Q)((0,M.TN)(w),y),o=Math.max(...t.map(w=>(0,r.JA)(w).length)),d=Math.max(...t.map(w=>n(w).length));return(0,T.md)(t).
map(w=>{const i=(0,r.N6)(w)||(0,r.qE)(w)||w.breaking_point!==void 0,u=(0,M.TN)((0,r.fj)([i&&w.reason,(0,r.IW)(w)]," ")),C=[(0,r.JA)(w).padEnd(o),n(w).padEnd(d),u];return Y((0,r.JA)(w),C.join("   ").trimEnd())})}
function U(t,n){const{verdict:o,errors:d}=t,w=(0,T.FH)(t)!==void 0,i=w||d.some(({message:C})=>C===t.reason),u=[o==="planned"&&w?r.sh:"",(0,T.Ix)(t).join(" \xB7 "),(0,T.vK)(t),...(0,E.Lq)(t).map(C=>`Ne\
w since last time: ${C}`),...(0,T.Ao)(t).map(({name:C,change:W})=>`Changed: ${(0,M.TN)(C)}: ${W}`)];return $([d.map(C=>p(0,A(C))),[c(o,i?"":(0,T.Pl)(t)),...w?[]:F(t),...u.filter(Boolean).map(C=>p(1,C))]],
n.color)}}),25594:((H,N,f)=>{f.d(N,{Cj:()=>B,Dh:()=>l,G1:()=>A,HH:()=>L,IW:()=>p,JA:()=>E,Ln:()=>$,N6:()=>T,Nx:()=>Y,QM:()=>z,QR:()=>Q,dY:()=>F,e0:()=>I,e2:()=>g,fj:()=>j,l4:()=>D,l_:()=>s,qE:()=>k,rj:()=>P,
s1:()=>K,sh:()=>M,ud:()=>a,vP:()=>c,wt:()=>r,xr:()=>U});var e=f(94131),_=f(12960),v=f(97104);const M="Nothing ran: this is only a plan.",g=t=>_.ai[t]!==0,k=({known_failure:t})=>t?.covers===!0,T=t=>g((0,_.
cy)(t))&&!t.skipped;function E(t){return t.skipped?"not run":k(t)?"known failure":t.verdict}function r({known_failure:t}){return t?.covers?`Known${t.until?` until ${t.until}`:""}: ${t.reason.replace(/\.?$/,
".")}`:""}const P=t=>[...new Set(t)].map(n=>`${b(n,t)} ${n}`).join(", "),b=(t,n)=>n.filter(o=>o===t).length;function y({repeats:t=[]}){if(t.length<2)return"";const n=Math.max(...t.map(o=>b(o,t)));return n===
t.length?`All ${t.length} runs agreed.`:`Only ${n} of ${t.length} runs agreed: ${P(t)}.`}const h=t=>t.shared_stage&&E(t)==="failed"?"The service had been running since an earlier experiment; `isolated\
: true` starts it anew.":"",p=t=>j([r(t),y(t),h(t)]," "),Y=t=>t.charAt(0).toUpperCase()+t.slice(1),j=(t,n)=>t.filter(Boolean).join(n),l=t=>Math.abs(t)>=Number.MAX_VALUE;function c(t,n="number"){return t===
void 0?"":l(t)?`${t<0?"-":""}\u221E`:(0,v.Fl)(t,n)}function $(t,n){const[o,d]=(t??[]).map(w=>c(w,n));return o===d?"":`${o} to ${d}`}const A=({file:t,line:n,column:o})=>t?[t,n,n&&o].filter(Boolean).join(
":"):"";function R(t){return t?.status==="failed"&&t.exit_code!==void 0?`exit ${t.exit_code}`:t?.status.replace("_"," ")??""}function S({window:t,during:n,unit:o}){return t===void 0?"":j([`measured un\
der "${t}"`,n!==void 0&&`${c(n,o)} over the whole phase`],"; ")}function O(t){const n=e.Y7.reduce((o,d)=>o+t[d],0);return`${t.read-n} of ${t.read}`}function I(t,n){const{unit:o,source:d,operator:w,limit:i,
status:u}=t,C=n.checks.find(({name:V})=>V===t.check),W=n.probes.find(({name:V})=>V===t.verify)?.verify,x=t.metric==="recovery_time"?"after":t.phase??"during",G=V=>C?R(C[V]):W?V==="after"?O(W):"":c(V===
x?t.observed??t[V]:t[V],o),q=d&&n.probes.length>1&&!t.text.startsWith(d),J=i===void 0?"":j([w,c(i,o)]," "),Z=t.hint!==void 0&&t.hint===n.error?.hint,X=t.note??(t.thin&&"too few requests for a firm fig\
ure"),ee=!Z&&j([X,t.hint],". ");return{criterion:t,judged:x,cells:{baseline:G("baseline"),during:G("during"),after:G("after")},limit:t.check===void 0?J:"exit 0",interval:$(t.interval,o),note:j([S(t),ee,
q&&u!=="met"&&`worst probe: ${d}`],"; ")}}const s=t=>t.criteria.filter(({status:n})=>n!=="manual").map(n=>I(n,t)),a=({criteria:t})=>t.filter(({status:n})=>n==="manual").map(({text:n})=>n),m={baseline:"\
without faults",during:"with faults",after:"once the faults were gone"};function D({checks:t}){return t.flatMap(n=>_.CH.flatMap(o=>{const d=n[o];if(!d)return[];const w=`Check "${n.name}" ${m[o]}: ${R(
d)} after ${(0,v.a3)(d.duration)}`;return{name:n.name,title:w,failed:d.status!=="passed",output:d.output.trimEnd()}}))}const L=t=>D(t).filter(({failed:n,output:o})=>n&&o);function B(t){const n=t.split(
`
`).slice(-20).join(`
`).slice(-3e3);return n===t?n:`\u2026
${n}`}function K(t){return t.removed?t.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:t.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const Q=({targets:t,mechanism:n})=>j([t.length>0&&`on ${t.join(", ")}`,n&&`via ${n}`]," "),z=({violations:t})=>t.length>0&&t.every(({type:n})=>n===_.oD);function F(t){const{
policy:n}=t,o=z(t)?"Allowed, once confirmed,":Y(n.decision),d=n.environments.map(({name:i,source:u})=>`${i} (${u})`).join(", "),w=j([o,n.source&&`by ${n.source}`,d&&`for ${d}`]," ");return j([`${w}.`,
n.approvals.length>0&&`Approved by ${n.approvals.join(", ")}.`]," ")}const U=({metrics:t})=>t.flatMap(n=>{const o=_.CH.flatMap(d=>n[d]?`${c(n[d].avg,n.unit)} ${d}`:[]);return n.unit==="per_second"&&o.
length>0?`${n.name}: ${o.join(", ")}`:[]})}),85683:((H,N,f)=>{f.d(N,{$Q:()=>T,HD:()=>g,TN:()=>k,eW:()=>M,g$:()=>v});var e=f(57975),_=f.n(e);const v=E=>(0,e.stripVTControlCharacters)(E).replace(/\r\n?|[\u2028\u2029]/g,
`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),M="[binary data]",g=E=>v(E).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${M}
`),k=E=>v(E).replace(/\s+/g," ").trim(),T=(E,r)=>E.length>r?`${E.slice(0,r-1)}\u2026`:E}),73436:((H,N,f)=>{f.d(N,{D7:()=>Y,FI:()=>T,I2:()=>M,Jn:()=>A,KI:()=>k,LF:()=>I,Q7:()=>S,Xf:()=>P,if:()=>h,j$:()=>y,
kA:()=>p,my:()=>b,v9:()=>O,we:()=>v,zB:()=>R});var e=f(7722),_=f(97104);const v=["<","<=",">",">=","=="];class M extends e.FQ{lacking;constructor(a,m){super(a),this.lacking=m}}const g={error_rate:"fra\
ction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},k={"host.cpu":"fraction","host.memory":"\
fraction","host.oom_kills":"number"},T="pods.ready",E={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},r='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function P(s){
const a=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(s)?.[1];if(a!==void 0)return(/^99\d+$/.test(a)?+`0.${a}`:(0,_.lo)(a))||void 0}const b=s=>s.startsWith("latency_"),y=s=>!b(s)&&s!=="recovery_time",h=s=>s===
"availability"||s==="throughput",p=({operator:s})=>!s.startsWith(">"),Y=(s,a)=>s.filter(m=>m.subject.kind==="request"&&(m.subject.probe??a)===a);function j(s){return P(s)?"ms":Object.hasOwn(g,s)?g[s]:
void 0}function l(s,a){const[,m=s,D]=/^(.*)\.(avg|min|max)$/i.exec(s)??[],L=Object.entries(k).find(([U])=>U===m.toLowerCase()),B=L?.[0]??[...a.gauges,...a.rates??[]].find(U=>U===m);if(B!==void 0){const U=[
"avg","min","max"].find(t=>t===D?.toLowerCase());return a.rates?.includes(B)?{subject:{kind:"gauge",gauge:B,statistic:U??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:B,statistic:U??"worst"},
unit:L?.[1]??"number"}}const[,K,Q=s]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(s)??[],z=Q.toLowerCase(),F=j(z);if(!F){const U=[...Object.keys(g),...Object.keys(k),...a.gauges,...a.rates??[]],t=(0,e.
ZA)(s,U)||(0,e.ZA)(z,U)||(0,e.ZA)(`latency_${z}`,U),n=`"${s}" is not a metric.${t} The metrics are ${U.join(", ")}.`;throw t?new e.FQ(n):new M(n,{requests:[],gauges:[m]})}if(K!==void 0&&!a.requests.includes(
K)){const U=(0,e.ZA)(K,a.requests),t=`there is no http, flow, tcp or command probe named "${K}".${U}`;throw U?new e.FQ(t):new M(t,{requests:[K],gauges:[]})}return{subject:{kind:"request",metric:z,probe:K},
unit:F}}function c(s,a,m){const D=a.kind==="request"?a.metric:void 0;if(m==="ms")return D==="recovery_time"?(0,_.E9)(s):(0,_.Cb)(s);if(m==="per_second")return(0,_.T_)(s);if(m==="fraction"){const L=(0,_.
lo)(s);if(L>1)throw new e.FQ(`${s} is more than 100%.`);if(L===0||s.includes("%"))return L;throw new e.FQ(`${s} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.
test(s))return Number(s);if(a.kind==="gauge"&&!(a.gauge in k)){if(s.endsWith("%"))return(0,_.lo)(s);if(/\d\s*([kmgt]i?)?b$/i.test(s))return(0,_.z_)(s);if(/\d\s*m?s$/i.test(s))return(0,_.E9)(s)/1e3}throw new e.
FQ(`"${s}" is not a number.`)}function $(s,a,m){if(!/baseline/i.test(s))return{plus:c(s,a,m)};const D=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(s);if(!D)throw new e.FQ(`"${s}\
" is not a relative limit: write "2x baseline" or "baseline + 50ms".`);const[,L="1",B,K]=D,Q=a.kind==="request"?a.metric:a.gauge;if(Q==="recovery_time")throw new e.FQ('recovery_time has no baseline: w\
rite "recovery_time < 5s".');if(Number(L)!==1&&["error_rate","errors","timeouts","host.oom_kills"].includes(Q)){const F=Q==="error_rate"?"1%":"5";throw new e.FQ(`the baseline of ${Q} is usually 0, and\
 so is any multiple: write "baseline + ${F}".`)}const z=K===void 0?0:c(K,a,m);return{times:Number(L),plus:B==="-"?-z:z}}function A(s,a){const m=s.trim().replace(/\s+/g," "),D=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.
exec(m);if(!D){const n=m.split(/[ :]/)[0]??"",o=n.replace(/^.+\.(?=[a-z])/i,"");if((j(o.includes("_")?o.toLowerCase():o)??Object.hasOwn(k,n))||a.gauges.includes(n))throw new e.FQ(`"${m}" has no operat\
or. ${r}`);return{text:m}}const[,L="",B="",K="",Q]=D,z=v.find(n=>n===B)??E[B];if(!z)throw new e.FQ(`"${B}" is not an operator: use one of ${v.join(" ")}.`);if(!L||!K)throw new e.FQ(`"${m}" is not a wh\
ole criterion. ${r}`);const{subject:F,unit:U}=l(L,a),t=$(K,F,U);return{text:m,subject:F,unit:U,operator:z,bound:t,phase:Q?.toLowerCase()==="after"?"after":"during"}}function R(s,a,m){const D=A(s,a);if(!D.
subject)throw new e.FQ(`"${s}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:L,phase:B,operator:K}=D;if(B==="after"||L.kind==="request"&&L.metric==="recovery_time")throw new e.
FQ(`"${s}" is known only after the faults, so it cannot stop them: make it a success criterion.`);if(L.kind==="request"&&K==="==")throw new e.FQ(`"${s}" would have to be hit exactly: use <, <=, > or >\
=.`);const Q=K.startsWith(">")===m;if(L.kind==="request"&&Q===h(L.metric)){const z=m?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new e.FQ(`"${s}" would sto\
p a healthy service. ${z}: turn the operator round.`)}return D}function S(s,a){const m=A(s,a);if(!m.subject)throw new e.FQ(`"${s}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:D,
operator:L,bound:B,text:K}=m;if(/ (during|after)$/i.test(K))throw new e.FQ(`"${s}" is judged after the faults anyway: remove its last word.`);if(D.kind==="gauge")return m;if(D.metric==="recovery_time")
throw new e.FQ(`"${s}" is measured by these conditions, so it cannot be one: make it a success criterion.`);const Q=L==="=="&&B.plus===0&&B.times===void 0&&y(D.metric);if(p(m)!==h(D.metric)&&(L!=="=="||
Q))return m;throw new e.FQ(`"${s}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function O(s,a,m){return a==="=="?s===m:s===m?a.endsWith("="):a.startsWith("<")?s<m:s>m}const I=({
bound:s},a)=>s.times===void 0?s.plus:a*s.times+s.plus}),7722:((H,N,f)=>{f.d(N,{Bk:()=>K,FQ:()=>g,HP:()=>L,Jt:()=>S,K$:()=>p,Oh:()=>I,Qq:()=>h,T0:()=>z,T1:()=>E,Tj:()=>D,Uy:()=>y,VK:()=>B,ZA:()=>P,aB:()=>t,
d_:()=>b,h9:()=>m,n8:()=>Y,n9:()=>r,nd:()=>O,p_:()=>a,q3:()=>$,rv:()=>U,sR:()=>Q,u4:()=>F,vd:()=>l,wC:()=>j,yL:()=>s});var e=f(21916),_=f(88532),v=f(88343),M=f(92413);_.$W({jitless:!0});class g extends Error{}
const k='Give one value. A `matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',T="\\$\\{.+\\}",E=n=>`^\\s*(${n})\\s*$|${T}`,r=n=>n.
replace(/[a-z]/g,o=>`[${o}${o.toUpperCase()}]`);function P(n,o){if(o.length===0)return"";const d=(0,e.kp)(n.toLowerCase(),o);return(0,e.Io)(n.toLowerCase(),d.toLowerCase())<=Math.max(2,n.length/3)?` D\
id you mean "${d}"?`:""}function b(n,o,d){return v.L5J().transform((w,i)=>{try{if(typeof w=="string"||typeof w=="number"||typeof w=="boolean")return d(String(w));throw w===void 0?new g(`is required: g\
ive ${n}.`):w===null?new g(`is empty: give ${n}.`):Array.isArray(w)?new g(`must be ${n}, but is a list. ${k}`):new g(`must be ${n}, but is a map. Quote text that holds ": ".`)}catch(u){if(!(u instanceof
g))throw u;return i.issues.push({code:"custom",message:u.message,input:w}),_.tm}}).meta(o)}function y(n,o,d=4096){return b(n,{type:["string","number","boolean"],minLength:1,maxLength:d},w=>{if(w.trim()===
"")throw new g(`is empty: give ${n}.`);if(w.length>d)throw new g(`is longer than ${d} characters.`);if(w.includes("\0"))throw new g("holds a NUL character: remove it.");return o(w)})}const h=y("some t\
ext",n=>n,65536),p=(0,M.G)("shell",h),Y=y("one line of text",n=>{if(/[\r\n]/.test(n.trim()))throw new g("must be one line of text.");return n.trim()});function j(n,o){return y(n,d=>{if(!o.test(d.trim()))
throw new g(`"${d}" is not ${n}.`);return d.trim()})}const l=y("a date such as 2027-03-01",n=>{const o=n.trim(),d=Date.parse(o);if(Number.isNaN(d)||new Date(d).toISOString().slice(0,10)!==o)throw new g(
`"${n}" is not a date. Write it like 2027-03-01.`);return o}),c=y("an http:// or https:// URL",n=>{const o=URL.canParse(n.trim())?new URL(n.trim()):void 0;if(!o||!/^https?:$/.test(o.protocol))throw new g(
"must be a URL that starts with http:// or https://.");return o.href}),$=(0,M.G)("host",c),A=["true","yes","on"],R=["false","no","off"],S=b("true or false",{type:["boolean","string"],pattern:E([...A,...R].
map(r).join("|"))},n=>{const o=n.trim().toLowerCase();if(![...A,...R].includes(o))throw new g(`must be true or false, not "${n}".`);return A.includes(o)});function O(n,o){const d=`a whole number from ${n}\
 to ${o}`;return b(d,{type:["integer","string"],minimum:n,maximum:o,pattern:E("\\d+(\\.0+)?")},w=>{const i=/^\s*\d+(\.0+)?\s*$/.test(w)?Number(w):NaN;if(!(i>=n&&i<=o))throw new g(`must be ${d}, not "${w}\
".`);return i})}const I=O(1,65535);function s(n){const o=`one of ${n.join(", ")}`,d=n.map(w=>r(w.toLowerCase())).join("|");return b(o,{anyOf:[{enum:[...n]},{type:"string",pattern:E(d)}]},w=>{const i=n.
find(u=>u.toLowerCase()===w.trim().toLowerCase());if(!i)throw new g(`must be ${o}, not "${w}".${P(w,n)}`);return i})}function a(n,{min:o=0,max:d=500}={}){return v.YOg(n,{error:'must be a list: write [\
a, b], or one "- item" on each line.'}).min(o,{error:`needs at least ${o} item.`}).max(d,{error:`has more than the limit of ${d} items.`})}const m=(n,o={min:1})=>v.vkY(d=>Array.isArray(d)?d:[d],a(n,o)).
meta({type:["array","string","number","boolean"]}),D=n=>v.g1P(v.YjP(),n,{error:'must be a map of "name: value" pairs.'});function L(n){const o=Object.keys(n).join(", ");return v.rej(n,{error:d=>d.code===
"unrecognized_keys"?o:`${d.input===void 0?"is required:":"must be"} a map with the keys ${o}.`})}function B(n,o=d=>P(d,[...n.keys()])){const d=`The types are ${[...n.keys()].join(", ")}.`,w=u=>F(u)&&typeof u.
type=="string"?u.type.trim().toLowerCase():void 0,i=v.L5J().transform((u,C)=>{const W=w(u),x=n.get(W??"")?.safeParse(u);return x?.success?x.data:(x?C.issues.push(...x.error.issues):W===void 0?C.issues.
push({code:"custom",input:u,message:`needs a \`type\`. ${d}`}):C.issues.push({code:"custom",input:u,path:["type"],message:`"${W}" is not a type.${o(W)||` ${d}`}`}),_.tm)});return(0,M.bO)(i,u=>n.get(w(
u)??""))}function K(n){const o=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(n.trim()),d=Number(o?.[3]);if(!o||d<1||d>65535)throw new g(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379,\
 not "${n.replace(/.*@/,"")}".`);return{host:o[1]??o[2]??"",port:d}}const Q=(0,M.G)("host",y("host:port",K)),z=({host:n,port:o})=>`${n.includes(":")?`[${n}]`:n}:${o}`,F=n=>typeof n=="object"&&n!==null&&
!Array.isArray(n),U="\0",t=n=>JSON.stringify(n).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((H,N,f)=>{f.d(N,{$f:()=>k,G:()=>M,bO:()=>g});var e=f(29396);const _=e.u5(),v=new WeakMap;function M(T,E){
const r=E.clone();return _.add(r,{holds:T}),r}function g(T,E){return v.set(T.def,E),T}function k(T,E,r=[]){if(!T||E===void 0||E===null)return[];const P=_.get(T);if(P)return[{holds:P.holds,path:r,value:E}];
const{def:b}=T._zod,y=v.get(b);return y?k(y(E),E,r):"innerType"in b?k(b.innerType,E,r):b.type==="pipe"?[b.in,b.out].flatMap(h=>k(h,E,r)):typeof E!="object"?[]:Object.entries(E).flatMap(([h,p])=>b.type===
"array"?k(b.element,p,[...r,Number(h)]):b.type==="record"?k(b.valueType,p,[...r,h]):b.type==="object"&&Object.hasOwn(b.shape,h)?k(b.shape[h],p,[...r,h]):[])}}),97104:((H,N,f)=>{f.d(N,{$$:()=>d,Cb:()=>p,
E9:()=>b,Ec:()=>K,Ed:()=>n,Ej:()=>o,Fl:()=>m,KN:()=>t,LS:()=>D,MB:()=>M,QN:()=>s,T_:()=>l,Xq:()=>w,ZK:()=>F,a3:()=>A,cY:()=>O,d_:()=>Q,l9:()=>I,lo:()=>j,oe:()=>U,p0:()=>z,sQ:()=>h,z3:()=>S,z_:()=>Y});
var e=f(7722);const _=(i,u)=>Object.fromEntries(u.split(" ").map(C=>[C,i])),v={..._(.001,"us \xB5s \u03BCs"),..._(1,"ms msec msecs millis millisecond milliseconds"),..._(1e3,"s sec secs second seconds"),
..._(6e4,"m min mins minute minutes"),..._(36e5,"h hr hrs hour hours"),..._(864e5,"d day days")},M=2**20,g={..._(1,"b byte bytes"),..._(2**10,"k kb ki kib"),..._(M,"m mb mi mib"),..._(2**30,"g gb gi g\
ib"),..._(2**40,"t tb ti tib")},k={..._(1,"bit bps bit/s"),..._(1e3,"kbit kbps kbit/s"),..._(1e6,"mbit mbps mbit/s"),..._(1e9,"gbit gbps gbit/s")},T="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",E=new RegExp(`(${T})\
\\s*([^\\d\\s.]*)\\s*`,"y");function r(i,u,C=1){const W=i.trim().toLowerCase();let x=0;E.lastIndex=0;for(let G=0;G<C;G++){const[,q,J=""]=E.exec(W)??[],Z=Object.hasOwn(u,J)?u[J]:void 0,X=E.lastIndex===
W.length;if(q===void 0||Z===void 0||J===""&&(G>0||!X))return;if(x+=Number(q)*Z,X)return Number.isInteger(x)?x:Number(x.toPrecision(12))}}function P(i,u){const C=/\d,\d/.test(i)?" Write numbers with a \
point and no separators.":"";throw new e.FQ(`"${i}" is not ${u}.${C}`)}const b=i=>r(i,{...v,"":1e3},4)??P(i,"a duration such as 500ms, 30s, 5m or 1m30s"),y={ns:1e-6,..._(.001,"us \xB5s \u03BCs"),ms:1,
s:1e3,m:6e4,h:36e5};function h(i,{long:u=!1}={}){const C=u?{...y,d:Q,w:7*Q,y:365*Q,"":1e3}:y;return/[\sA-Z]/.test(i)?NaN:r(i,C,8)??NaN}function p(i){const u=r(i,{"":1});if(u)throw new e.FQ(`${u} has n\
o unit and is ambiguous: write ${u}ms or ${u}s.`);return u??r(i,v,4)??P(i,"a latency such as 200ms or 1.5s")}const Y=i=>Math.round(r(i,g)??P(i,"a size with a unit, such as 256MB or 1GiB")),j=i=>r(i,{"\
%":.01,"":.01})??P(i,"a percentage such as 25%"),l=i=>r(i,_(1," /s /sec rps req/s"))??P(i,"a number of requests a second, such as 50"),c=i=>Math.round(r(i,k)??P(i,"a rate in bits a second, such as 512\
kbit or 1mbps")),$=i=>String(Math.abs(i)>=100?Math.round(i):Number(i.toPrecision(3)));function A(i){if(Math.abs(i)<1e3)return`${$(i)}ms`;if(Math.abs(i)<6e4)return`${$(i/1e3)}s`;const u=Math.round(i/1e3),
C={h:Math.floor(u/3600),m:Math.floor(u/60)%60,s:u%60};return Object.entries(C).reduce((W,[x,G])=>G?`${W}${G}${x}`:W,"")}function R(i,u,C){const W=C.findLastIndex((x,G)=>G===0||Math.abs(i)>=u**G);return`${$(
i/u**W)}${C[W]}`}const S=i=>R(i,1024,["B","KB","MB","GB","TB"]),O=i=>R(i,1e3,["bit","kbit","mbit","gbit"]);function I(i){const u=i*100;return u>90&&u<100?`${Number((100-Number((100-u).toPrecision(2))).
toFixed(8))}%`:`${$(u)}%`}const s=["ms","fraction","bytes","per_second","number","bits"],a={ms:A,fraction:I,bytes:S,per_second:i=>`${$(i)}/s`,number:$,bits:O},m=(i,u)=>a[u](i),D=(i,u)=>`${i} ${u}${i===
1?"":"s"}`,L=i=>`${T}\\s*(${Object.keys(i).map(e.n9).join("|")})\\s*`;function B(i,u,C,W){const x=new RegExp((0,e.T1)(u)).test("1")?{minimum:0}:{minimum:0,maximum:0};return(G,q)=>(0,e.d_)(i,{type:["st\
ring","number"],...x,maxLength:200,pattern:(0,e.T1)(u)},J=>{const Z=C(J);if(Z>=G&&Z<=q)return Z;throw new e.FQ(`must be from ${W(G)} to ${W(q)}, not ${J}.`)})}const K=()=>new Date().toISOString().slice(
0,10),Q=864e5,z=B("a duration such as 30s",`${T}|(${L(v)})+`,b,A),F=B("a latency such as 200ms",`0+|(${L(v)})+`,p,A),U=B("a rate such as 1mbit",L(k),c,O),t=B("a percentage such as 25%",`${T}\\s*%?`,j,
I),n=B("requests a second",`${T}\\s*[a-zA-Z/]*`,l,a.per_second),o=(0,e.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,e.T1)(`${L(g)}|${T}\\s*%`)},i=>{const u=i.includes("%")?
{share:j(i)}:{bytes:Y(i)};if(u.share===void 0?u.bytes>=M:u.share>0&&u.share<=1)return u;throw new e.FQ(`must be at least 1MB, or above 0% and at most 100%, not ${i}.`)}),d=(i,u)=>"bytes"in i?i.bytes:Math.
floor(i.share*u),w=i=>"bytes"in i?S(i.bytes):I(i.share)})};
