export const id=220,ids=[220],modules={87206:((H,S,h)=>{h.d(S,{$N:()=>I,B2:()=>r,GW:()=>k,Gq:()=>M,H_:()=>b,Nj:()=>e,QH:()=>j,Se:()=>O,bD:()=>g,o9:()=>E});class e extends Error{hint;kind;verdict;constructor($,D,{
kind:l="user_fixable",verdict:p="error"}={}){super($),this.hint=D,this.kind=l,this.verdict=p}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.
problem,verdict:this.verdict}}}class E extends e{problems;constructor($){super($[0]?.message??"Invalid input.",$[0]?.hint??"",{verdict:"invalid"}),this.problems=$}}const M=(d,$)=>new E([{message:d,hint:$,
kind:"user_fixable"}]),j=d=>new e(d,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),g=d=>d instanceof Error?d.message:String(d),I=d=>d instanceof Error&&"code"in d&&typeof d.code==
"string"?d.code:void 0,w="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",_={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is \
read-only. ",EMFILE:w,ENFILE:w},r=d=>_[I(d)??""];function O(d,$){if(_[d??""]!==w)return;const D=`${$} ran out of file descriptors (${d}), so what it saw says nothing about the service.`;return new e(D,
"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function b(d){if(d instanceof e)return d;const $=r(d);if($)return new e(`${g(d)}.`,`${$}Run it again once that is mended.`);
const D="This looks like a bug in chaos-action: please report it with this message.";return new e(`Unexpected failure: ${g(d)}`,D,{kind:"fatal"})}const k=d=>d instanceof E?d.problems:[d.problem]}),30976:((H,S,h)=>{
h.d(S,{D5:()=>w,V7:()=>_,VL:()=>j,fN:()=>g,gb:()=>M,wk:()=>I});const e=r=>r.reduce((O,b)=>O+b,0)/r.length,E=({criteria:r})=>r.filter(({status:O})=>O!=="manual"),M=({phases:r})=>r.length>0,j=r=>M(r)&&r.
verdict!=="inconclusive"&&E(r).length>0;function g(r){const O=r.filter(j).map(b=>e(E(b).map(({status:k})=>+(k==="met"))));return O.length>0?Math.round(e(O)*1e3)/10:null}const I=({recovered:r})=>r===!1,
w=({recovery_time:r,verdict:O,faults:b})=>r!==void 0&&O!=="inconclusive"&&b.every(({landed:k})=>k);function _(r){if(r.some(I))return;const O=r.filter(w).flatMap(({recovery_time:b})=>b??[]);return O.length>
0?e(O):void 0}}),94131:((H,S,h)=>{h.d(S,{Nu:()=>M,Y7:()=>e,_O:()=>E});const e=["lost","doubled","changed","unanswered"],E="chaos-action",M=({steps:j,host:g,port:I=0})=>j??(g===void 0?[]:[{host:g,port:I}])}),
30012:((H,S,h)=>{h.d(S,{Id:()=>I,Iq:()=>O,JS:()=>_,Nd:()=>M,OC:()=>w,_S:()=>g});var e=h(88343),E=h(97104);const M=1.1,j=6,g=({from:b,to:k},d)=>k>b?d/b:b/d;function I(b){const{from:k,to:d,required:$}=b,
D=[k];for(const l of new Set([$?.value??d,d])){const p=()=>Number(((D.at(-1)??k)*(d>k?2:.5)).toPrecision(12));for(;g(b,p())<g(b,l);)D.push(p());l!==k&&D.push(l)}return D}const w=b=>I(b).length+j,_=b=>b?
w(b)+1:1,r=e.Ikc({value:e.aig(),outcome:e.k5n(["holds","breaks","inconclusive"]),reason:e.YjP().optional().describe("Why it did not hold"),error_rate:e.aig().optional().describe("Of the worst probe, a\
s is the latency"),latency_p95:e.aig().optional(),recovery_time:e.aig().optional()}),O=e.Ikc({parameter:e.YjP(),unit:e.k5n(E.QN).optional(),holds:e.aig().optional().describe("It held at every step up \
to this. Absent if it held at none"),breaks:e.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:e.YOg(r).describe("From mild to harsh")})}),12960:((H,S,h)=>{
h.d(S,{CH:()=>d,FD:()=>Q,I$:()=>b,QZ:()=>r,ZG:()=>k,ai:()=>w,bk:()=>_,cy:()=>O,oD:()=>z});var e=h(88343),E=h(94131),M=h(30012),j=h(42368),g=h(73436),I=h(97104);const w={error:5,aborted:130,invalid:2,blocked:3,
failed:1,inconclusive:4,passed:0,planned:0},_=Object.keys(w),r=F=>_.find(U=>F.includes(U))??"invalid",O=({verdict:F,known_failure:U})=>U?.covers?"passed":F;function b({verdict:F,experiments:U},t=[]){const n=[
F,...U.map(O)];return w[r(["passed",...n.filter(s=>!t.includes(s))])]}const k=["preflight","ready","warmup","baseline","during","recovery","after"],d=["baseline","during","after"],$=["landed","covered",
"met","alive","recovered","removed"],D=e.k5n(_),l=e.aig().optional(),p=e.PVZ([e.aig(),e.aig()]).describe("95% interval"),m=e.aig().describe("Milliseconds since the probes started"),T=F=>({baseline:F.optional(),
during:F.optional(),after:F.optional()}),v=e.Ikc({message:e.YjP(),hint:e.YjP(),kind:e.k5n(["retryable","user_fixable","fatal"]),file:e.YjP().optional(),line:l,column:l}),N=e.Ikc({type:e.YjP(),message:e.
YjP(),hint:e.YjP(),limit:e.KCZ([e.YjP(),e.aig()]).optional(),value:e.KCZ([e.YjP(),e.aig()]).optional()}),R=e.Ikc({name:e.YjP(),source:e.YjP().describe("What claimed or detected it")}),Y=e.Ikc({type:e.
YjP(),name:e.YjP().optional(),summary:e.YjP().describe("What was asked, in a few words"),targets:e.YOg(e.YjP()).describe("The machines, containers or pods that were picked"),mechanism:e.YjP(),commands:e.
YOg(e.YjP()).describe("What applies the fault, with the relays or qdiscs that it needs"),undo:e.YOg(e.YjP()),landed:e.zMY(),removed:e.zMY().describe("True when the fault was seen to be gone, or nothin\
g was applied"),evidence:e.YjP(),idle:e.YOg(e.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:m.optional(),end:m.optional()}),P=e.Ikc({samples:e.aig(),
errors:e.aig(),timeouts:e.aig(),error_rate:l,throughput:l,latency_avg:l,latency_p50:l,latency_p95:l,latency_p99:l,latency_max:l,intervals:e.g1P(e.YjP(),p).describe("For error_rate, latency_p50, latenc\
y_p95 and latency_p99"),top_error:e.YjP().optional(),outcomes:e.g1P(e.YjP(),e.aig()).optional().describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),o=e.Ikc({name:e.
YjP(),type:e.YjP(),recovery_time:l,lag_p99:l.describe("How late the prober started requests; not part of the service's latency"),...T(P),recovery:P.optional(),steps:e.YOg(e.Ikc({name:e.YjP(),...T(P)})).
optional().describe("A flow's requests, each with its retries"),verify:e.Ikc({acknowledged:e.aig(),read:e.aig().describe("All of them, or a sample of 10,000"),lost:e.aig(),doubled:e.aig(),changed:e.aig(),
unanswered:e.aig(),examples:e.YOg(e.Ikc({flaw:e.k5n(E.Y7),time:m,written:e.YjP(),request:e.YjP(),found:e.YjP()}))}).optional(),failures:e.YOg(e.YjP()).optional().describe("The outcomes that count as e\
rrors"),examples:e.YOg(e.Ikc({outcome:e.YjP(),text:e.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:e.YOg(e.Ikc({time:m,error_rate:e.aig(),
latency_p50:e.aig(),latency_p95:e.aig()}))}),a=e.Ikc({name:e.YjP(),unit:e.k5n(I.QN),...T(e.Ikc({samples:e.aig(),min:e.aig(),avg:e.aig(),max:e.aig()})),timeline:e.YOg(e.Ikc({time:m,min:e.aig(),max:e.aig()}))}),
f=e.Ikc({status:e.k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:l,duration:e.aig(),output:e.YjP().describe("The end of what it printed")}),A=e.Ikc({name:e.YjP(),kind:e.k5n(
["command","container"]),exit_code:l.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:m.optional(),exits:e.YOg(m).describe("Each time that it ended"),restarts:e.
aig(),crashed:e.zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:e.YjP().optional().describe("The line of its output that best says why it ended"),output:e.YjP().
describe("The end of what it printed; for a crash, from the error on"),log:e.YjP().optional().describe("The file with its output, from the report folder")}),C=e.Ikc({text:e.YjP(),verify:e.YjP().optional().
describe("The flow whose `verify` this is"),status:e.k5n(["met","missed","inconclusive","manual"]),check:e.YjP().optional().describe("The check that this criterion stands for"),source:e.YjP().optional().
describe("The probe or metric that decided it: the worst one, when several must meet it"),metric:e.YjP().optional().describe("The request metric, such as latency_p95"),phase:e.k5n(["during","after"]).
optional(),shared:e.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:e.k5n(I.QN).optional(),operator:e.k5n(g.we).optional(),limit:l,observed:l,interval:p.optional(),
...T(e.aig()),window:e.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:e.zMY().optional().describe("It is incon\
clusive only for noise, which longer phases reduce"),thin:e.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:e.YjP().optional(),hint:e.YjP().optional().
describe("What would let an inconclusive one be judged")}),B=e.Ikc({name:e.YjP(),file:e.YjP(),line:e.aig(),description:e.YjP().optional(),environment:e.YjP(),verdict:D,reason:e.YjP(),error:v.optional(),
skipped:e.zMY().optional().describe("It was not run, because of another experiment"),obligations:e.YOg(e.Ikc({name:e.k5n($),holds:e.zMY(),reason:e.YjP().optional()})).optional().describe("What a pass \
needs. Absent if no fault was applied"),policy:e.Ikc({source:e.YjP(),digest:e.YjP(),decision:e.k5n(["allowed","refused","undecided"]),environments:e.YOg(R),approvals:e.YOg(e.YjP()),pending:e.YOg(N).describe(
"In a plan: the consent that a run will need")}),violations:e.YOg(N),faults:e.YOg(Y),phases:e.YOg(e.Ikc({name:e.k5n(k),start:m,end:m})),recovered:e.zMY().optional().describe("Absent if recovery was no\
t measured"),recovery_time:l,probes:e.YOg(o),metrics:e.YOg(a).describe("Prometheus probes, the host's figures and Ready pods"),provision:e.Ikc({commands:e.YOg(e.YjP()),undo:e.YOg(e.YjP())}).optional().
describe("What `compose`, `setup` and `teardown` run"),checks:e.YOg(e.Ikc({name:e.YjP(),...T(f)})),processes:e.YOg(A).optional().describe("Background commands, and target containers with their project"),
criteria:e.YOg(C),scan:j.Fo.optional(),breaking_point:M.Iq.optional(),known_failure:e.Ikc({reason:e.YjP(),until:e.YjP().optional(),covers:e.zMY().describe("It failed, and that does not fail the suite")}).
optional(),shared_stage:e.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:e.YjP().optional().describe("Why the first try\
 was inconclusive, if this is a second one with longer phases"),repeats:e.YOg(D).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:e.YOg(e.YjP())}),K=e.
Ikc({score:l.describe("The earlier score of the same experiments"),mttr_reduction:l,experiments:e.YOg(e.Ikc({name:e.YjP(),file:e.YjP(),verdict:D,recovery_time:l,criteria:e.YOg(C.pick({text:!0,status:!0,
observed:!0})),scan:j.Fo.optional(),breaking_point:M.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:e.YOg(e.Ikc({started_at:e.YjP(),verdict:D,score:l,
recovery_time:l}))}),Q=e.Ikc({schema_version:e.euz(1),verdict:D,reason:e.YjP(),score:e.aig().nullable().describe("0 to 100; null when nothing was judged"),run:e.YjP(),started_at:e.YjP(),duration:e.aig(),
errors:e.YOg(v).describe("What kept the whole suite from running"),warnings:e.YOg(e.YjP()),experiments:e.YOg(B),comparison:K.optional(),shard:e.Ikc({index:e.aig().describe("From 1"),count:e.aig(),commit:e.
YjP().optional(),workflow_run:e.YjP().optional(),suite:e.YOg(e.Ikc({name:e.YjP(),file:e.YjP(),digest:e.YjP(),shard:e.aig()})).optional().describe("Every experiment of every shard, in order. Absent if \
the files could not be read")}).optional()}),z="confirmation_required"}),42368:((H,S,h)=>{h.d(S,{$S:()=>_,Fo:()=>k,TG:()=>M,WQ:()=>j,aO:()=>E,ly:()=>I,nu:()=>g});var e=h(88343);const E=["slow","hang",
"down","reset","error","lost_reply"],M=["now_required","crash","bad_write","no_recovery","hang","spillover","retry_storm"],j=100,g=({patience:d})=>.8*d,I={slow:{type:"network_latency",latency:`${j}ms`},
hang:{type:"network_partition",action:"drop"},down:{type:"network_partition",action:"reject"},reset:{type:"connection_reset"},error:{type:"http_error",status:503},lost_reply:{type:"lost_reply"}},w={slow:"\
is slow",hang:"hangs",down:"is down",reset:"resets",error:"answers 503",lost_reply:"loses replies"},_=(d,$)=>`${d} ${w[$]}`,r=e.Ikc({trial:e.k5n(E),tested:e.zMY(),outcome:e.YjP().describe("What happen\
ed, in a few words, or why it was not tested"),findings:e.YOg(e.k5n(M)).optional(),unconfirmed:e.YOg(e.k5n(M)).optional().describe("With no finding: what was seen only once")}),O=e.Ikc({name:e.YjP(),address:e.
YjP(),used:e.zMY().optional().describe("Whether the probes wait for it. Absent if that is not known"),required_by:e.YOg(e.YjP()).describe("The probes that fail while it is down or answers with errors"),
optional:e.zMY().describe("It was down, and no probe failed"),round_trips:e.g1P(e.YjP(),e.aig()).describe("By probe: those that one request waits for, in turn"),gives_up_after:e.aig().optional().describe(
"How long the service waits for it when it hangs"),recovery_time:e.aig().optional().describe("The longest of its trials"),retries:e.aig().optional().describe("The most calls or connects under a fault,\
 as a multiple of the usual"),note:e.YjP().optional().describe("Why it was not tested, or that the probes never reach it"),trials:e.YOg(r)}),b=e.Ikc({finding:e.k5n(M),dependency:e.YjP(),trial:e.k5n(E).
describe("The first that showed it"),message:e.YjP(),evidence:e.YOg(e.YjP()),output:e.YjP().optional().describe("For a crash: what the process printed, from the error on"),hint:e.YjP().describe("The u\
sual fix"),known:e.zMY(),reason:e.YjP().optional().describe("Why it is accepted"),experiment:e.YjP().optional().describe("The file that guards against it, from the report folder")}),k=e.Ikc({probes:e.
g1P(e.YjP(),e.YjP()).describe("By probe: what messages call it, such as /checkout"),dependencies:e.YOg(O),findings:e.YOg(b)})}),40304:((H,S,h)=>{h.d(S,{EQ:()=>k,LS:()=>$,MK:()=>v,S_:()=>R,jr:()=>D,oN:()=>b,
sB:()=>d});var e=h(85683),E=h(97104),M=h(34699),j=h(25594);const g=30,I=300,w=80,_=8,r=5,O=["covered","recovered"],b=(Y,P)=>P.message===Y?{...P,message:""}:P;function k({obligations:Y=[],verdict:P,reason:o}){
return P==="aborted"?[]:Y.filter(({name:a,holds:f})=>!f&&O.includes(a)).flatMap(a=>a.reason&&a.reason!==o?a.reason:[])}const d=({processes:Y=[],scan:P})=>Y.filter(({crashed:o})=>o&&!P?.findings.some(({
finding:a})=>a==="crash")).sort((o,a)=>(o.ended_at??Number.MAX_VALUE)-(a.ended_at??Number.MAX_VALUE));function $({crashed:Y,exit_code:P,exits:o,restarts:a}){const A=o.length>0||P!==void 0||a>0?"ended":
"ran throughout";return(0,j.fj)([Y?"crashed":A,P!==void 0&&`exit status ${P}`,a>0&&(0,E.LS)(a,"restart")],", ")}function D({output:Y}){const P=(0,e.g$)(Y).trimEnd().split(`
`),o=P.slice(0,g).map(a=>(0,e.$Q)(a,I));return(P.length>g?[...o,"\u2026"]:o).join(`
`)}const l=Y=>/^\d{3}$/.test(Y)?`status ${Y}`:(0,e.$Q)((0,e.TN)(Y),w);function p(Y){const P=Y.toSorted((f,A)=>A[1]-f[1]),o=P.slice(0,_).map(([f,A])=>`${A} \xD7 ${l(f)}`),a=P.slice(_).reduce((f,[,A])=>f+
A,0);return(0,j.fj)([...o,a>0&&`${a} of other kinds`],", ")}function m({outcomes:Y,top_error:P},o=[]){if(!Y)return P?`most often ${l(P)}`:"";const a=Object.entries(Y),f=p(a.filter(([C])=>o.includes(C))),
A=p(a.filter(([C])=>!o.includes(C)));return(0,j.fj)([f,A],"; the rest: ")}function T(Y){const P=["baseline","during","recovery","after"].flatMap(a=>{const f=Y[a];return f?.errors?{phase:a,share:`${f.errors}\
 of ${f.samples}`,kinds:m(f,Y.failures)}:[]}),o=(Y.examples??[]).map(({outcome:a,text:f})=>({outcome:l(a),text:(0,e.$Q)((0,e.TN)(f),I)})).filter(({text:a})=>a).slice(0,r);return{probe:Y.name,phases:P,
examples:o}}const v=({probes:Y})=>Y.map(T).filter(({phases:P})=>P.length>0);function N({probe:Y,phases:P,examples:o}){return[`Failed requests of ${(0,e.TN)(Y)}`,...P.map(({phase:a,share:f,kinds:A})=>(0,j.
fj)([`${a}, ${f}`,A],": ")),...o.map(({outcome:a,text:f})=>`example of ${a}: ${f}`)]}const R=Y=>[...(0,M.K)(Y),...v(Y).map(N),...(0,M.y)(Y)]}),56773:((H,S,h)=>{h.d(S,{LV:()=>g,PK:()=>E,ii:()=>I,w0:()=>j});
var e=h(25594);const E=["p95","errors","recovery"],M={holds:"met",breaks:"missed",inconclusive:"inconclusive"},j=({steps:w,unit:_})=>w.map(({value:r,outcome:O,reason:b="",latency_p95:k,error_rate:d,recovery_time:$})=>({
status:M[O],strength:(0,e.vP)(r,_),cells:[(0,e.vP)(k,"ms"),(0,e.vP)(d,"fraction"),(0,e.vP)($,"ms")],reason:b}));function g({breaking_point:w}){if(!w||w.steps.length<2)return[];const{parameter:_,steps:r,
unit:O}=w,b=[{name:"p95 latency",suffix:"ms",values:r.map(d=>d.latency_p95??0)},{name:"Errors",suffix:"%",values:r.map(d=>100*(d.error_rate??0))}],k=r.map(({value:d})=>(0,e.vP)(d,O));return b.filter(({
values:d})=>d.some(Boolean)).map(d=>({...d,title:`${d.name} at each step of ${_}`,labels:k}))}function I(w,_){if(!w||w.parameter!==_?.parameter||w.unit!==_.unit)return"";const r=w.unit!=="bits",O=(d,$)=>d.
breaks!==void 0&&$.holds!==void 0&&(r?d.breaks<=$.holds:d.breaks>=$.holds);if(!O(w,_)&&!O(_,w))return"";const b=_.holds===void 0?"it held at no step":`it was ${(0,e.vP)(_.holds,_.unit)}`;return`${w.holds===
void 0?"holds at no step":`holds to ${(0,e.vP)(w.holds,w.unit)}`}; ${b}`}}),34699:((H,S,h)=>{h.d(S,{K:()=>g,y:()=>I});var e=h(12960),E=h(85683),M=h(25594);const j=w=>(0,E.$Q)((0,E.TN)(w),160),g=({probes:w})=>w.
flatMap(({name:_,verify:r})=>{const O=r?.examples.map(({flaw:b,written:k,time:d,request:$,found:D})=>`${b}: ${j($)}: ${j(D)}; written ${j(k)} (at ${(0,M.vP)(d,"ms")})`);return O?.length?[[`Writes of ${j(
_)} that were not read back`,...O]]:[]}),I=({probes:w})=>w.flatMap(({name:_,steps:r=[]})=>{const O=r.map(k=>{const d=e.CH.map($=>{const D=k[$];if(!D)return;const l=D.errors>0&&`(${D.errors} of ${D.samples}\
 failed)`;return(0,M.fj)([`${(0,M.vP)(D.latency_p95,"ms")} ${$}`,l]," ")});return`${j(k.name)}: ${(0,M.fj)(d,", ")||"never reached"}`});return r.some(k=>e.CH.some(d=>k[d]))?[[`Steps of ${j(_)}, with t\
heir p95`,...O]]:[]})}),24707:((H,S,h)=>{h.d(S,{Ao:()=>l,FH:()=>w,Hn:()=>b,Ix:()=>$,N4:()=>r,PB:()=>D,Pl:()=>_,md:()=>I,qY:()=>O,qr:()=>k,vK:()=>d});var e=h(30976),E=h(12960),M=h(97104),j=h(56773),g=h(
25594);function I(p){const m=T=>T.skipped||(0,g.qE)(T)?E.bk.indexOf("passed")-.5:E.bk.indexOf(T.verdict);return p.toSorted((T,v)=>m(T)-m(v))}function w({experiments:p,reason:m}){const[T]=p;return p.length===
1&&T?.reason===m?T:void 0}function _({experiments:p,reason:m}){return p.some(v=>m===`${v.name}: ${v.reason}`)?"":m}const r=p=>(0,g.rj)(I(p).map(g.JA)),O=(p,m)=>p===null||p===100&&m!=="passed"?void 0:p;
function b(p){const{score:m,verdict:T,experiments:v,comparison:N}=p,R=v.filter(e.VL),Y=v.filter(e.gb),P=R.flatMap(a=>D(p,a)?.verdict??[]),o=O(N?.score,P.find(g.e2)??"passed");return{value:(0,g.vP)(O(m,
T)),scope:R.length<Y.length?`over ${R.length} of the ${Y.length} experiments that ran`:"",was:o===void 0?"":`was ${(0,g.vP)(o)}`}}function k({comparison:p}){const m=p?.mttr_reduction;return m===void 0?
"":m===0?"MTTR unchanged":`MTTR ${m>0?"down":"up"} ${(0,M.l9)(Math.abs(m))}`}function d({comparison:p,experiments:m}){return m.length>0&&p?.experiments.length===0?"Not compared: this run has no experi\
ment in common with the compare-to results.":""}function $(p){const{experiments:m,verdict:T}=p,{value:v,scope:N,was:R}=b(p);return[p.shard?`shard ${p.shard.index} of ${p.shard.count}`:"",m.length>1&&(0,g.
e2)(T)?`${(0,M.LS)(m.length,"experiment")}: ${r(m)}`:"",v&&(0,g.fj)([`Score ${v}/100`,R&&`(${R})`,N]," "),k(p),m.some(e.gb)?`took ${(0,M.a3)(p.duration)}`:""].filter(Boolean)}const D=({comparison:p},{
name:m,file:T})=>p?.experiments.find(v=>v.name===m&&v.file===T);function l(p){return I(p.experiments).flatMap(m=>{const T=D(p,m);if(!T||m.verdict==="planned"||m.skipped)return[];const v=m.criteria.map(
({text:Y,status:P,observed:o,unit:a})=>{const f=T.criteria.find(B=>B.text===Y);if(!f||f.status===P)return"";const C=f.observed!==void 0&&o!==void 0?` (${(0,g.vP)(f.observed,a)} \u2192 ${(0,g.vP)(o,a)}\
)`:"";return`${Y} was ${f.status}, now ${P}${C}`}),N=T.verdict!==m.verdict&&`${T.verdict} \u2192 ${m.verdict}`,R=(0,g.fj)([(0,j.ii)(m.breaking_point,T.breaking_point),N,...v],"; ");return R?{name:m.name,
change:R}:[]})}}),40265:((H,S,h)=>{h.d(S,{J9:()=>d,Lq:()=>D,SS:()=>_,UM:()=>b,mF:()=>k});var e=h(42368),E=h(97104),M=h(24707),j=h(25594);const g=1.25,I=(l,p)=>l.dependency===p.dependency&&l.finding===
p.finding;function w({name:l,trials:p},m,T){const v=p.find(R=>R.trial===m);return v?v.unconfirmed?{text:v.outcome,status:"inconclusive"}:v.findings?v.findings.every(R=>T.some(Y=>Y.known&&I(Y,{dependency:l,
finding:R})))?{text:`${v.outcome} (known)`,status:"known"}:{text:v.outcome,status:"missed"}:{text:v.outcome,status:v.tested?"met":void 0}:{text:p.length>0?"":"not tested"}}function _({dependencies:l,findings:p}){
const m=e.aO.filter(v=>l.some(N=>N.trials.some(R=>R.trial===v))),T=l.map(v=>({name:v.name,cells:m.map(N=>w(v,N,p))}));return{trials:m,rows:m.length>0?T:[]}}const r=(l,{probes:p})=>l.map(m=>p[m]??m).join(
", "),O=l=>(0,j.vP)(Number(l.toPrecision(2)),"ms");function b(l,p){const{required_by:m,optional:T,round_trips:v,gives_up_after:N,recovery_time:R,retries:Y,note:P}=l;if(P!==void 0)return P;const o=Object.
entries(v).map(([f,A])=>`${(0,E.LS)(A,"round trip")} for ${r([f],p)}`),a=[m.length>0&&`needed by ${r(m,p)}`,T&&"optional",...o,N!==void 0&&`gives up after ${O(N)}`,Y!==void 0&&`up to ${Y}\xD7 the load wh\
en it fails`,R!==void 0&&(R<100?"recovers at once":`recovers in ${O(R)}`)];return(0,j.fj)(a,"; ")}const k=({known:l,reason:p})=>l?(0,j.fj)(["known",p],": "):"",d=({scan:l,faults:p})=>l?p.filter(({removed:m})=>!m):
p;function $(l,p){const{scan:m}=p,T=(0,M.PB)(l,p)?.scan;if(!m||!T)return[];const v=m.dependencies.map(P=>({now:P,was:T.dependencies.find(({name:o})=>o===P.name)})),N=v.flatMap(({now:P,was:o})=>{const f=o&&
(o.optional||o.required_by.length>0)?P.required_by.filter(A=>A in T.probes&&!o.required_by.includes(A)):[];return f.length>0?`${r(f,m)} now needs ${P.name}`:[]}),R=m.findings.filter(P=>P.finding!=="no\
w_required"&&!T.findings.some(o=>I(P,o))),Y=v.flatMap(({now:P,was:o})=>Object.entries(P.round_trips).flatMap(([a,f])=>{const A=o?.round_trips[a]??1/0;return f>g*A?`${r([a],m)} makes ${f} round trips t\
o ${P.name}; it made ${A}`:[]}));return[...N,...R.map(({message:P})=>`new finding: ${P}`),...v.flatMap(({now:P,was:o})=>o?[]:`new dependency: ${P.name} at ${P.address}`),...Y]}const D=l=>l.experiments.
flatMap(p=>$(l,p))}),65655:((H,S,h)=>{h.d(S,{gM:()=>U,pj:()=>O,yM:()=>v,yz:()=>z});var e=h(57975),E=h.n(e),M=h(12960),j=h(85683),g=h(40304),I=h(56773),w=h(24707),_=h(40265),r=h(25594);const O=t=>(0,j.
g$)(t).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),b={passed:["\u2714","green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:[
"\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB",
"yellow"],"not run":["-","dim"]},k=60,d=(t,n)=>n+(0,j.g$)(t).replaceAll(`
`,`
${n}`),$=(t,n,s)=>({text:d(n,"  ".repeat(t)),style:s}),D=(t,n)=>$(1,`${b[t][0]} ${n}`,b[t][1]),l=t=>t?[$(2,t,"dim")]:[],p=t=>t?[$(1,d(t,"\u2502 "))]:[],m=(t,n)=>$(0,(0,r.fj)([`${b[t][0]} ${t.toUpperCase()}`,
n],"  "),["bold",b[t][1]]);function T(t,n){const s=({text:c,style:y})=>n&&y?(0,e.styleText)(y,O(c),{validateStream:!1}):O(c);return(0,r.fj)(t.map(c=>c.map(s).join(`
`)),`

`)}function v(t){const n=(0,r.fj)([(0,r.G1)(t),t.message],": "),s=t.hint&&d(`hint: ${t.hint}`,"  ");return O((0,r.fj)([n,s],`
`))}const N=(t,{type:n,message:s,hint:c})=>[D(t,s?`${s} (${n})`:n),...l(c&&`hint: ${c}`)],R=(t,n)=>Math.max(...t.map(s=>s[n]?.length??0));function Y(t){const n=(0,r.l_)(t);if(n.length===0)return[];const s=[
"criterion",...M.CH,"limit"],c=n.map(({criterion:u,cells:L,limit:W})=>[u.text,...M.CH.map(x=>L[x]),W].map(x=>(0,j.TN)(x)||"-")),y=u=>R([s,...c],u),i=(u=[])=>u.map((L,W)=>W?L.padStart(y(W)):L.padEnd(y(
W))).join("   ");return[$(2,i(s),"dim"),...n.flatMap(({criterion:{status:u},interval:L,note:W},x)=>[D(u,i(c[x])),...l((0,r.fj)([u!=="met"&&L&&`95% interval: ${L}`,W],"; "))])]}function P(t){const{known:n,
message:s,output:c="",evidence:y,hint:i,experiment:u}=t,L=[...p((0,g.jr)({output:c})),...y.flatMap(l),$(2,`fix: ${i}`)];return[D(n?"known":"missed",s),...n?l((0,_.mF)(t)):L,...l(u?`experiment: ${u}, i\
n the report folder`:"")]}function o(t){const{trials:n,rows:s}=(0,_.SS)(t),c=s.map(({name:u,cells:L})=>[u,...L.map(({text:W,status:x})=>(0,r.fj)([x&&b[x][0],W||"-"]," "))]),y=[["dependency",...n],...c],
i=y.map(u=>u.map((L,W)=>L.padEnd(R(y,W))).join("   ").trimEnd());return[s.length>0?i.map((u,L)=>$(1,u,L===0?"dim":void 0)):[],...t.findings.map(P),t.dependencies.map(u=>$(1,(0,r.fj)([`${u.name} at ${u.
address}`,(0,_.UM)(u,t)],": ")))]}function a({breaking_point:t}){if(!t)return[];const n=s=>s.map(c=>(c||"-").padStart(10)).join("");return[$(2,n([t.parameter,...I.PK]),"dim"),...(0,I.w0)(t).map(({status:s,
strength:c,cells:y})=>D(s,n([c,...y])))]}const f=(t,n)=>n.length>0?[$(2,t,"dim"),...n.map(s=>$(3,s))]:[];function A(t){return`${t.name?`${t.name} (${t.type})`:t.type}: ${t.summary} ${(0,r.QR)(t)}`}const C=(t,{
commands:n,undo:s})=>[$(1,t,"bold"),...f("would run:",n),...f("would undo with:",s)],B=t=>[t.provision?C("The service",t.provision):[],...t.faults.map(n=>C(A(n),n)),(0,r.l_)(t).map(({criterion:n})=>$(
1,`Criterion: ${n.text}`))];function K(t){const{reason:n,error:s,violations:c}=t,y=s&&v((0,g.oN)(n,s)).trimStart();return[...(0,g.sB)(t).map(i=>[$(1,(0,r.fj)([`${(0,j.TN)(i.name)} ${(0,g.LS)(i)}`,i.log],
" \xB7 log: "),"bold"),...p((0,g.jr)(i))]),y?[$(1,y)]:[],c.flatMap(i=>N("missed",(0,g.oN)(n,i))),(0,g.EQ)(t).map(i=>$(1,`Also: ${i}`))]}const Q=t=>[...t.scan?o(t.scan):[],a(t),Y(t),(0,r.xr)(t).map(n=>$(
2,n,"dim")),...(0,g.S_)(t).map(([n,...s])=>[$(1,n,"bold"),...s.map(c=>$(2,c))]),(0,_.J9)(t).flatMap(n=>{const{status:s,text:c}=(0,r.s1)(n);return[D(s,A(n)),...l((0,r.fj)([c,n.evidence],": ")),...f("un\
do:",n.removed?[]:n.undo)]}),...(0,r.HH)(t).map(({title:n,output:s})=>[$(1,n,"bold"),...p((0,r.Cj)(s))])];function z(t,n){const{verdict:s,reason:c,policy:y}=t,i=s==="planned";return T([[m((0,r.JA)(t),
(0,j.TN)(t.name)),$(1,(0,r.fj)([c,(0,r.IW)(t)],`
`))],...K(t),...i?B(t):Q(t),(0,r.ud)(t).map(u=>D("manual",`Check by hand: ${u}`)),i||y.decision==="refused"?[$(1,`Policy: ${(0,r.dY)(t)}`)]:[],y.pending.flatMap(u=>N("manual",{...u,message:`Before a r\
un: ${u.message}`}))],n.color)}function F({experiments:t}){const n=({name:y})=>(0,j.$Q)((0,j.TN)(y),k),s=Math.max(...t.map(y=>(0,r.JA)(y).length)),c=Math.max(...t.map(y=>n(y).length));return(0,w.md)(t).
map(y=>{const i=(0,r.N6)(y)||(0,r.qE)(y)||y.breaking_point!==void 0,u=(0,j.TN)((0,r.fj)([i&&y.reason,(0,r.IW)(y)]," ")),L=[(0,r.JA)(y).padEnd(s),n(y).padEnd(c),u];return D((0,r.JA)(y),L.join("   ").trimEnd())})}
function U(t,n){const{verdict:s,errors:c}=t,y=(0,w.FH)(t)!==void 0,i=y||c.some(({message:L})=>L===t.reason),u=[s==="planned"&&y?r.sh:"",(0,w.Ix)(t).join(" \xB7 "),(0,w.vK)(t),...(0,_.Lq)(t).map(L=>`Ne\
w since last time: ${L}`),...(0,w.Ao)(t).map(({name:L,change:W})=>`Changed: ${(0,j.TN)(L)}: ${W}`)];return T([c.map(L=>$(0,v(L))),[m(s,i?"":(0,w.Pl)(t)),...y?[]:F(t),...u.filter(Boolean).map(L=>$(1,L))]],
n.color)}}),25594:((H,S,h)=>{h.d(S,{Cj:()=>B,Dh:()=>p,G1:()=>v,HH:()=>C,IW:()=>$,JA:()=>_,Ln:()=>T,N6:()=>w,Nx:()=>D,QM:()=>z,QR:()=>Q,dY:()=>F,e0:()=>P,e2:()=>g,fj:()=>l,l4:()=>A,l_:()=>o,qE:()=>I,rj:()=>O,
s1:()=>K,sh:()=>j,ud:()=>a,vP:()=>m,wt:()=>r,xr:()=>U});var e=h(94131),E=h(12960),M=h(97104);const j="Nothing ran: this is only a plan.",g=t=>E.ai[t]!==0,I=({known_failure:t})=>t?.covers===!0,w=t=>g((0,E.
cy)(t))&&!t.skipped;function _(t){return t.skipped?"not run":I(t)?"known failure":t.verdict}function r({known_failure:t}){return t?.covers?`Known${t.until?` until ${t.until}`:""}: ${t.reason.replace(/\.?$/,
".")}`:""}const O=t=>[...new Set(t)].map(n=>`${b(n,t)} ${n}`).join(", "),b=(t,n)=>n.filter(s=>s===t).length;function k({repeats:t=[]}){if(t.length<2)return"";const n=Math.max(...t.map(s=>b(s,t)));return n===
t.length?`All ${t.length} runs agreed.`:`Only ${n} of ${t.length} runs agreed: ${O(t)}.`}const d=t=>t.shared_stage&&_(t)==="failed"?"The service had been running since an earlier experiment; `isolated\
: true` starts it anew.":"",$=t=>l([r(t),k(t),d(t)]," "),D=t=>t.charAt(0).toUpperCase()+t.slice(1),l=(t,n)=>t.filter(Boolean).join(n),p=t=>Math.abs(t)>=Number.MAX_VALUE;function m(t,n="number"){return t===
void 0?"":p(t)?`${t<0?"-":""}\u221E`:(0,M.Fl)(t,n)}function T(t,n){const[s,c]=(t??[]).map(y=>m(y,n));return s===c?"":`${s} to ${c}`}const v=({file:t,line:n,column:s})=>t?[t,n,n&&s].filter(Boolean).join(
":"):"";function N(t){return t?.status==="failed"&&t.exit_code!==void 0?`exit ${t.exit_code}`:t?.status.replace("_"," ")??""}function R({window:t,during:n,unit:s}){return t===void 0?"":l([`measured un\
der "${t}"`,n!==void 0&&`${m(n,s)} over the whole phase`],"; ")}function Y(t){const n=e.Y7.reduce((s,c)=>s+t[c],0);return`${t.read-n} of ${t.read}`}function P(t,n){const{unit:s,source:c,operator:y,limit:i,
status:u}=t,L=n.checks.find(({name:V})=>V===t.check),W=n.probes.find(({name:V})=>V===t.verify)?.verify,x=t.metric==="recovery_time"?"after":t.phase??"during",G=V=>L?N(L[V]):W?V==="after"?Y(W):"":m(V===
x?t.observed??t[V]:t[V],s),q=c&&n.probes.length>1&&!t.text.startsWith(c),J=i===void 0?"":l([y,m(i,s)]," "),Z=t.hint!==void 0&&t.hint===n.error?.hint,X=t.note??(t.thin&&"too few requests for a firm fig\
ure"),ee=!Z&&l([X,t.hint],". ");return{criterion:t,judged:x,cells:{baseline:G("baseline"),during:G("during"),after:G("after")},limit:t.check===void 0?J:"exit 0",interval:T(t.interval,s),note:l([R(t),ee,
q&&u!=="met"&&`worst probe: ${c}`],"; ")}}const o=t=>t.criteria.filter(({status:n})=>n!=="manual").map(n=>P(n,t)),a=({criteria:t})=>t.filter(({status:n})=>n==="manual").map(({text:n})=>n),f={baseline:"\
without faults",during:"with faults",after:"once the faults were gone"};function A({checks:t}){return t.flatMap(n=>E.CH.flatMap(s=>{const c=n[s];if(!c)return[];const y=`Check "${n.name}" ${f[s]}: ${N(
c)} after ${(0,M.a3)(c.duration)}`;return{name:n.name,title:y,failed:c.status!=="passed",output:c.output.trimEnd()}}))}const C=t=>A(t).filter(({failed:n,output:s})=>n&&s);function B(t){const n=t.split(
`
`).slice(-20).join(`
`).slice(-3e3);return n===t?n:`\u2026
${n}`}function K(t){return t.removed?t.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:t.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const Q=({targets:t,mechanism:n})=>l([t.length>0&&`on ${t.join(", ")}`,n&&`via ${n}`]," "),z=({violations:t})=>t.length>0&&t.every(({type:n})=>n===E.oD);function F(t){const{
policy:n}=t,s=z(t)?"Allowed, once confirmed,":D(n.decision),c=n.environments.map(({name:i,source:u})=>`${i} (${u})`).join(", "),y=l([s,n.source&&`by ${n.source}`,c&&`for ${c}`]," ");return l([`${y}.`,
n.approvals.length>0&&`Approved by ${n.approvals.join(", ")}.`]," ")}const U=({metrics:t})=>t.flatMap(n=>{const s=E.CH.flatMap(c=>n[c]?`${m(n[c].avg,n.unit)} ${c}`:[]);return n.unit==="per_second"&&s.
length>0?`${n.name}: ${s.join(", ")}`:[]})}),85683:((H,S,h)=>{h.d(S,{$Q:()=>w,HD:()=>g,TN:()=>I,eW:()=>j,g$:()=>M});var e=h(57975),E=h.n(e);const M=_=>(0,e.stripVTControlCharacters)(_).replace(/\r\n?|[\u2028\u2029]/g,
`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),j="[binary data]",g=_=>M(_).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${j}
`),I=_=>M(_).replace(/\s+/g," ").trim(),w=(_,r)=>_.length>r?`${_.slice(0,r-1)}\u2026`:_}),73436:((H,S,h)=>{h.d(S,{D7:()=>D,FI:()=>w,I2:()=>j,Jn:()=>v,KI:()=>I,LF:()=>P,Q7:()=>R,Xf:()=>O,if:()=>d,j$:()=>k,
kA:()=>$,my:()=>b,v9:()=>Y,we:()=>M,zB:()=>N});var e=h(7722),E=h(97104);const M=["<","<=",">",">=","=="];class j extends e.FQ{lacking;constructor(a,f){super(a),this.lacking=f}}const g={error_rate:"fra\
ction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},I={"host.cpu":"fraction","host.memory":"\
fraction","host.oom_kills":"number"},w="pods.ready",_={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},r='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function O(o){
const a=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(o)?.[1];if(a!==void 0)return(/^99\d+$/.test(a)?+`0.${a}`:(0,E.lo)(a))||void 0}const b=o=>o.startsWith("latency_"),k=o=>!b(o)&&o!=="recovery_time",d=o=>o===
"availability"||o==="throughput",$=({operator:o})=>!o.startsWith(">"),D=(o,a)=>o.filter(f=>f.subject.kind==="request"&&(f.subject.probe??a)===a);function l(o){return O(o)?"ms":Object.hasOwn(g,o)?g[o]:
void 0}function p(o,a){const[,f=o,A]=/^(.*)\.(avg|min|max)$/i.exec(o)??[],C=Object.entries(I).find(([U])=>U===f.toLowerCase()),B=C?.[0]??[...a.gauges,...a.rates??[]].find(U=>U===f);if(B!==void 0){const U=[
"avg","min","max"].find(t=>t===A?.toLowerCase());return a.rates?.includes(B)?{subject:{kind:"gauge",gauge:B,statistic:U??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:B,statistic:U??"worst"},
unit:C?.[1]??"number"}}const[,K,Q=o]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(o)??[],z=Q.toLowerCase(),F=l(z);if(!F){const U=[...Object.keys(g),...Object.keys(I),...a.gauges,...a.rates??[]],t=(0,e.
ZA)(o,U)||(0,e.ZA)(z,U)||(0,e.ZA)(`latency_${z}`,U),n=`"${o}" is not a metric.${t} The metrics are ${U.join(", ")}.`;throw t?new e.FQ(n):new j(n,{requests:[],gauges:[f]})}if(K!==void 0&&!a.requests.includes(
K)){const U=(0,e.ZA)(K,a.requests),t=`there is no http, flow, tcp or command probe named "${K}".${U}`;throw U?new e.FQ(t):new j(t,{requests:[K],gauges:[]})}return{subject:{kind:"request",metric:z,probe:K},
unit:F}}function m(o,a,f){const A=a.kind==="request"?a.metric:void 0;if(f==="ms")return A==="recovery_time"?(0,E.E9)(o):(0,E.Cb)(o);if(f==="per_second")return(0,E.T_)(o);if(f==="fraction"){const C=(0,E.
lo)(o);if(C>1)throw new e.FQ(`${o} is more than 100%.`);if(C===0||o.includes("%"))return C;throw new e.FQ(`${o} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.
test(o))return Number(o);if(a.kind==="gauge"&&!(a.gauge in I)){if(o.endsWith("%"))return(0,E.lo)(o);if(/\d\s*([kmgt]i?)?b$/i.test(o))return(0,E.z_)(o);if(/\d\s*m?s$/i.test(o))return(0,E.E9)(o)/1e3}throw new e.
FQ(`"${o}" is not a number.`)}function T(o,a,f){if(!/baseline/i.test(o))return{plus:m(o,a,f)};const A=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(o);if(!A)throw new e.FQ(`"${o}\
" is not a relative limit: write "2x baseline" or "baseline + 50ms".`);const[,C="1",B,K]=A,Q=a.kind==="request"?a.metric:a.gauge;if(Q==="recovery_time")throw new e.FQ('recovery_time has no baseline: w\
rite "recovery_time < 5s".');if(Number(C)!==1&&["error_rate","errors","timeouts","host.oom_kills"].includes(Q)){const F=Q==="error_rate"?"1%":"5";throw new e.FQ(`the baseline of ${Q} is usually 0, and\
 so is any multiple: write "baseline + ${F}".`)}const z=K===void 0?0:m(K,a,f);return{times:Number(C),plus:B==="-"?-z:z}}function v(o,a){const f=o.trim().replace(/\s+/g," "),A=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.
exec(f);if(!A){const n=f.split(/[ :]/)[0]??"",s=n.replace(/^.+\.(?=[a-z])/i,"");if((l(s.includes("_")?s.toLowerCase():s)??Object.hasOwn(I,n))||a.gauges.includes(n))throw new e.FQ(`"${f}" has no operat\
or. ${r}`);return{text:f}}const[,C="",B="",K="",Q]=A,z=M.find(n=>n===B)??_[B];if(!z)throw new e.FQ(`"${B}" is not an operator: use one of ${M.join(" ")}.`);if(!C||!K)throw new e.FQ(`"${f}" is not a wh\
ole criterion. ${r}`);const{subject:F,unit:U}=p(C,a),t=T(K,F,U);return{text:f,subject:F,unit:U,operator:z,bound:t,phase:Q?.toLowerCase()==="after"?"after":"during"}}function N(o,a,f){const A=v(o,a);if(!A.
subject)throw new e.FQ(`"${o}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:C,phase:B,operator:K}=A;if(B==="after"||C.kind==="request"&&C.metric==="recovery_time")throw new e.
FQ(`"${o}" is known only after the faults, so it cannot stop them: make it a success criterion.`);if(C.kind==="request"&&K==="==")throw new e.FQ(`"${o}" would have to be hit exactly: use <, <=, > or >\
=.`);const Q=K.startsWith(">")===f;if(C.kind==="request"&&Q===d(C.metric)){const z=f?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new e.FQ(`"${o}" would sto\
p a healthy service. ${z}: turn the operator round.`)}return A}function R(o,a){const f=v(o,a);if(!f.subject)throw new e.FQ(`"${o}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:A,
operator:C,bound:B,text:K}=f;if(/ (during|after)$/i.test(K))throw new e.FQ(`"${o}" is judged after the faults anyway: remove its last word.`);if(A.kind==="gauge")return f;if(A.metric==="recovery_time")
throw new e.FQ(`"${o}" is measured by these conditions, so it cannot be one: make it a success criterion.`);const Q=C==="=="&&B.plus===0&&B.times===void 0&&k(A.metric);if($(f)!==d(A.metric)&&(C!=="=="||
Q))return f;throw new e.FQ(`"${o}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function Y(o,a,f){return a==="=="?o===f:o===f?a.endsWith("="):a.startsWith("<")?o<f:o>f}const P=({
bound:o},a)=>o.times===void 0?o.plus:a*o.times+o.plus}),7722:((H,S,h)=>{h.d(S,{Bk:()=>K,FQ:()=>g,HP:()=>C,Jt:()=>R,K$:()=>$,Oh:()=>P,Qq:()=>d,T0:()=>z,T1:()=>_,Tj:()=>A,Uy:()=>k,VK:()=>B,ZA:()=>O,aB:()=>t,
d_:()=>b,h9:()=>f,n8:()=>D,n9:()=>r,nd:()=>Y,p_:()=>a,q3:()=>T,rv:()=>U,sR:()=>Q,u4:()=>F,vd:()=>p,wC:()=>l,yL:()=>o});var e=h(21916),E=h(88532),M=h(88343),j=h(92413);E.$W({jitless:!0});class g extends Error{}
const I='Give one value. A `matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',w="\\$\\{.+\\}",_=n=>`^\\s*(${n})\\s*$|${w}`,r=n=>n.
replace(/[a-z]/g,s=>`[${s}${s.toUpperCase()}]`);function O(n,s){if(s.length===0)return"";const c=(0,e.kp)(n.toLowerCase(),s);return(0,e.Io)(n.toLowerCase(),c.toLowerCase())<=Math.max(2,n.length/3)?` D\
id you mean "${c}"?`:""}function b(n,s,c){return M.L5J().transform((y,i)=>{try{if(typeof y=="string"||typeof y=="number"||typeof y=="boolean")return c(String(y));throw y===void 0?new g(`is required: g\
ive ${n}.`):y===null?new g(`is empty: give ${n}.`):Array.isArray(y)?new g(`must be ${n}, but is a list. ${I}`):new g(`must be ${n}, but is a map. Quote text that holds ": ".`)}catch(u){if(!(u instanceof
g))throw u;return i.issues.push({code:"custom",message:u.message,input:y}),E.tm}}).meta(s)}function k(n,s,c=4096){return b(n,{type:["string","number","boolean"],minLength:1,maxLength:c},y=>{if(y.trim()===
"")throw new g(`is empty: give ${n}.`);if(y.length>c)throw new g(`is longer than ${c} characters.`);if(y.includes("\0"))throw new g("holds a NUL character: remove it.");return s(y)})}const d=k("some t\
ext",n=>n,65536),$=(0,j.G)("shell",d),D=k("one line of text",n=>{if(/[\r\n]/.test(n.trim()))throw new g("must be one line of text.");return n.trim()});function l(n,s){return k(n,c=>{if(!s.test(c.trim()))
throw new g(`"${c}" is not ${n}.`);return c.trim()})}const p=k("a date such as 2027-03-01",n=>{const s=n.trim(),c=Date.parse(s);if(Number.isNaN(c)||new Date(c).toISOString().slice(0,10)!==s)throw new g(
`"${n}" is not a date. Write it like 2027-03-01.`);return s}),m=k("an http:// or https:// URL",n=>{const s=URL.canParse(n.trim())?new URL(n.trim()):void 0;if(!s||!/^https?:$/.test(s.protocol))throw new g(
"must be a URL that starts with http:// or https://.");return s.href}),T=(0,j.G)("host",m),v=["true","yes","on"],N=["false","no","off"],R=b("true or false",{type:["boolean","string"],pattern:_([...v,...N].
map(r).join("|"))},n=>{const s=n.trim().toLowerCase();if(![...v,...N].includes(s))throw new g(`must be true or false, not "${n}".`);return v.includes(s)});function Y(n,s){const c=`a whole number from ${n}\
 to ${s}`;return b(c,{type:["integer","string"],minimum:n,maximum:s,pattern:_("\\d+(\\.0+)?")},y=>{const i=/^\s*\d+(\.0+)?\s*$/.test(y)?Number(y):NaN;if(!(i>=n&&i<=s))throw new g(`must be ${c}, not "${y}\
".`);return i})}const P=Y(1,65535);function o(n){const s=`one of ${n.join(", ")}`,c=n.map(y=>r(y.toLowerCase())).join("|");return b(s,{anyOf:[{enum:[...n]},{type:"string",pattern:_(c)}]},y=>{const i=n.
find(u=>u.toLowerCase()===y.trim().toLowerCase());if(!i)throw new g(`must be ${s}, not "${y}".${O(y,n)}`);return i})}function a(n,{min:s=0,max:c=500}={}){return M.YOg(n,{error:'must be a list: write [\
a, b], or one "- item" on each line.'}).min(s,{error:`needs at least ${s} item.`}).max(c,{error:`has more than the limit of ${c} items.`})}const f=(n,s={min:1})=>M.vkY(c=>Array.isArray(c)?c:[c],a(n,s)).
meta({type:["array","string","number","boolean"]}),A=n=>M.g1P(M.YjP(),n,{error:'must be a map of "name: value" pairs.'});function C(n){const s=Object.keys(n).join(", ");return M.rej(n,{error:c=>c.code===
"unrecognized_keys"?s:`${c.input===void 0?"is required:":"must be"} a map with the keys ${s}.`})}function B(n,s=c=>O(c,[...n.keys()])){const c=`The types are ${[...n.keys()].join(", ")}.`,y=u=>F(u)&&typeof u.
type=="string"?u.type.trim().toLowerCase():void 0,i=M.L5J().transform((u,L)=>{const W=y(u),x=n.get(W??"")?.safeParse(u);return x?.success?x.data:(x?L.issues.push(...x.error.issues):W===void 0?L.issues.
push({code:"custom",input:u,message:`needs a \`type\`. ${c}`}):L.issues.push({code:"custom",input:u,path:["type"],message:`"${W}" is not a type.${s(W)||` ${c}`}`}),E.tm)});return(0,j.bO)(i,u=>n.get(y(
u)??""))}function K(n){const s=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(n.trim()),c=Number(s?.[3]);if(!s||c<1||c>65535)throw new g(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379,\
 not "${n.replace(/.*@/,"")}".`);return{host:s[1]??s[2]??"",port:c}}const Q=(0,j.G)("host",k("host:port",K)),z=({host:n,port:s})=>`${n.includes(":")?`[${n}]`:n}:${s}`,F=n=>typeof n=="object"&&n!==null&&
!Array.isArray(n),U="\0",t=n=>JSON.stringify(n).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((H,S,h)=>{h.d(S,{$f:()=>I,G:()=>j,bO:()=>g});var e=h(29396);const E=e.u5(),M=new WeakMap;function j(w,_){
const r=_.clone();return E.add(r,{holds:w}),r}function g(w,_){return M.set(w.def,_),w}function I(w,_,r=[]){if(!w||_===void 0||_===null)return[];const O=E.get(w);if(O)return[{holds:O.holds,path:r,value:_}];
const{def:b}=w._zod,k=M.get(b);return k?I(k(_),_,r):"innerType"in b?I(b.innerType,_,r):b.type==="pipe"?[b.in,b.out].flatMap(d=>I(d,_,r)):typeof _!="object"?[]:Object.entries(_).flatMap(([d,$])=>b.type===
"array"?I(b.element,$,[...r,Number(d)]):b.type==="record"?I(b.valueType,$,[...r,d]):b.type==="object"&&Object.hasOwn(b.shape,d)?I(b.shape[d],$,[...r,d]):[])}}),97104:((H,S,h)=>{h.d(S,{$$:()=>c,Cb:()=>$,
E9:()=>b,Ec:()=>K,Ed:()=>n,Ej:()=>s,Fl:()=>f,KN:()=>t,LS:()=>A,MB:()=>j,QN:()=>o,T_:()=>p,Xq:()=>y,ZK:()=>F,a3:()=>v,cY:()=>Y,d_:()=>Q,l9:()=>P,lo:()=>l,oe:()=>U,p0:()=>z,sQ:()=>d,z3:()=>R,z_:()=>D});
var e=h(7722);const E=(i,u)=>Object.fromEntries(u.split(" ").map(L=>[L,i])),M={...E(.001,"us \xB5s \u03BCs"),...E(1,"ms msec msecs millis millisecond milliseconds"),...E(1e3,"s sec secs second seconds"),
...E(6e4,"m min mins minute minutes"),...E(36e5,"h hr hrs hour hours"),...E(864e5,"d day days")},j=2**20,g={...E(1,"b byte bytes"),...E(2**10,"k kb ki kib"),...E(j,"m mb mi mib"),...E(2**30,"g gb gi g\
ib"),...E(2**40,"t tb ti tib")},I={...E(1,"bit bps bit/s"),...E(1e3,"kbit kbps kbit/s"),...E(1e6,"mbit mbps mbit/s"),...E(1e9,"gbit gbps gbit/s")},w="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",_=new RegExp(`(${w})\
\\s*([^\\d\\s.]*)\\s*`,"y");function r(i,u,L=1){const W=i.trim().toLowerCase();let x=0;_.lastIndex=0;for(let G=0;G<L;G++){const[,q,J=""]=_.exec(W)??[],Z=Object.hasOwn(u,J)?u[J]:void 0,X=_.lastIndex===
W.length;if(q===void 0||Z===void 0||J===""&&(G>0||!X))return;if(x+=Number(q)*Z,X)return Number.isInteger(x)?x:Number(x.toPrecision(12))}}function O(i,u){const L=/\d,\d/.test(i)?" Write numbers with a \
point and no separators.":"";throw new e.FQ(`"${i}" is not ${u}.${L}`)}const b=i=>r(i,{...M,"":1e3},4)??O(i,"a duration such as 500ms, 30s, 5m or 1m30s"),k={ns:1e-6,...E(.001,"us \xB5s \u03BCs"),ms:1,
s:1e3,m:6e4,h:36e5};function d(i,{long:u=!1}={}){const L=u?{...k,d:Q,w:7*Q,y:365*Q,"":1e3}:k;return/[\sA-Z]/.test(i)?NaN:r(i,L,8)??NaN}function $(i){const u=r(i,{"":1});if(u)throw new e.FQ(`${u} has n\
o unit and is ambiguous: write ${u}ms or ${u}s.`);return u??r(i,M,4)??O(i,"a latency such as 200ms or 1.5s")}const D=i=>Math.round(r(i,g)??O(i,"a size with a unit, such as 256MB or 1GiB")),l=i=>r(i,{"\
%":.01,"":.01})??O(i,"a percentage such as 25%"),p=i=>r(i,E(1," /s /sec rps req/s"))??O(i,"a number of requests a second, such as 50"),m=i=>Math.round(r(i,I)??O(i,"a rate in bits a second, such as 512\
kbit or 1mbps")),T=i=>String(Math.abs(i)>=100?Math.round(i):Number(i.toPrecision(3)));function v(i){if(Math.abs(i)<1e3)return`${T(i)}ms`;if(Math.abs(i)<6e4)return`${T(i/1e3)}s`;const u=Math.round(i/1e3),
L={h:Math.floor(u/3600),m:Math.floor(u/60)%60,s:u%60};return Object.entries(L).reduce((W,[x,G])=>G?`${W}${G}${x}`:W,"")}function N(i,u,L){const W=L.findLastIndex((x,G)=>G===0||Math.abs(i)>=u**G);return`${T(
i/u**W)}${L[W]}`}const R=i=>N(i,1024,["B","KB","MB","GB","TB"]),Y=i=>N(i,1e3,["bit","kbit","mbit","gbit"]);function P(i){const u=i*100;return u>90&&u<100?`${Number((100-Number((100-u).toPrecision(2))).
toFixed(8))}%`:`${T(u)}%`}const o=["ms","fraction","bytes","per_second","number","bits"],a={ms:v,fraction:P,bytes:R,per_second:i=>`${T(i)}/s`,number:T,bits:Y},f=(i,u)=>a[u](i),A=(i,u)=>`${i} ${u}${i===
1?"":"s"}`,C=i=>`${w}\\s*(${Object.keys(i).map(e.n9).join("|")})\\s*`;function B(i,u,L,W){const x=new RegExp((0,e.T1)(u)).test("1")?{minimum:0}:{minimum:0,maximum:0};return(G,q)=>(0,e.d_)(i,{type:["st\
ring","number"],...x,maxLength:200,pattern:(0,e.T1)(u)},J=>{const Z=L(J);if(Z>=G&&Z<=q)return Z;throw new e.FQ(`must be from ${W(G)} to ${W(q)}, not ${J}.`)})}const K=()=>new Date().toISOString().slice(
0,10),Q=864e5,z=B("a duration such as 30s",`${w}|(${C(M)})+`,b,v),F=B("a latency such as 200ms",`0+|(${C(M)})+`,$,v),U=B("a rate such as 1mbit",C(I),m,Y),t=B("a percentage such as 25%",`${w}\\s*%?`,l,
P),n=B("requests a second",`${w}\\s*[a-zA-Z/]*`,p,a.per_second),s=(0,e.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,e.T1)(`${C(g)}|${w}\\s*%`)},i=>{const u=i.includes("%")?
{share:l(i)}:{bytes:D(i)};if(u.share===void 0?u.bytes>=j:u.share>0&&u.share<=1)return u;throw new e.FQ(`must be at least 1MB, or above 0% and at most 100%, not ${i}.`)}),c=(i,u)=>"bytes"in i?i.bytes:Math.
floor(i.share*u),y=i=>"bytes"in i?R(i.bytes):P(i.share)})};
