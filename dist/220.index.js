export const id=220,ids=[220],modules={87206:((H,W,f)=>{f.d(W,{$N:()=>I,B2:()=>r,GW:()=>$,Gq:()=>v,H_:()=>g,Nj:()=>e,QH:()=>M,Se:()=>P,bD:()=>_,o9:()=>p});class e extends Error{hint;kind;verdict;constructor(m,Y,{
kind:j="user_fixable",verdict:l="error"}={}){super(m),this.hint=Y,this.kind=j,this.verdict=l}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.
problem,verdict:this.verdict}}}class p extends e{problems;constructor(m){super(m[0]?.message??"Invalid input.",m[0]?.hint??"",{verdict:"invalid"}),this.problems=m}}const v=(h,m)=>new p([{message:h,hint:m,
kind:"user_fixable"}]),M=h=>new e(h,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),_=h=>h instanceof Error?h.message:String(h),I=h=>h instanceof Error&&"code"in h&&typeof h.code==
"string"?h.code:void 0,T="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",E={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is \
read-only. ",EMFILE:T,ENFILE:T},r=h=>E[I(h)??""];function P(h,m){if(E[h??""]!==T)return;const Y=`${m} ran out of file descriptors (${h}), so what it saw says nothing about the service.`;return new e(Y,
"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function g(h){if(h instanceof e)return h;const m=r(h);if(m)return new e(`${_(h)}.`,`${m}Run it again once that is mended.`);
const Y="This looks like a bug in chaos-action: please report it with this message.";return new e(`Unexpected failure: ${_(h)}`,Y,{kind:"fatal"})}const $=h=>h instanceof p?h.problems:[h.problem]}),30976:((H,W,f)=>{
f.d(W,{D5:()=>T,V7:()=>E,VL:()=>M,fN:()=>_,gb:()=>v,wk:()=>I});const e=r=>r.reduce((P,g)=>P+g,0)/r.length,p=({criteria:r})=>r.filter(({status:P})=>P!=="manual"),v=({phases:r})=>r.length>0,M=r=>v(r)&&r.
verdict!=="inconclusive"&&p(r).length>0;function _(r){const P=r.filter(M).map(g=>e(p(g).map(({status:$})=>+($==="met"))));return P.length>0?Math.round(e(P)*1e3)/10:null}const I=({recovered:r})=>r===!1,
T=({recovery_time:r,verdict:P,faults:g})=>r!==void 0&&P!=="inconclusive"&&g.every(({landed:$})=>$);function E(r){if(r.some(I))return;const P=r.filter(T).flatMap(({recovery_time:g})=>g??[]);return P.length>
0?e(P):void 0}}),94131:((H,W,f)=>{f.d(W,{Nu:()=>v,Y7:()=>e,_O:()=>p});const e=["lost","doubled","changed","unanswered"],p="chaos-action",v=({steps:M,host:_,port:I=0})=>M??(_===void 0?[]:[{host:_,port:I}])}),
30012:((H,W,f)=>{f.d(W,{Id:()=>T,Iq:()=>g,JS:()=>r,Ms:()=>_,Nd:()=>v,OC:()=>E,_S:()=>I});var e=f(88343),p=f(97104);const v=1.1,M=6,_=$=>/^breaking_point\b/i.test($.trim()),I=({from:$,to:h},m)=>h>$?m/$:
$/m;function T($){const{from:h,to:m,required:Y}=$,j=[h];for(const l of new Set([Y?.value??m,m])){const c=()=>Number(((j.at(-1)??h)*(m>h?2:.5)).toPrecision(12));for(;I($,c())<I($,l);)j.push(c());l!==h&&
j.push(l)}return j}const E=$=>T($).length+M,r=$=>$?E($)+1:1,P=e.Ikc({value:e.aig(),outcome:e.k5n(["holds","breaks","inconclusive"]),reason:e.YjP().optional().describe("Why it did not hold"),error_rate:e.
aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:e.aig().optional(),recovery_time:e.aig().optional()}),g=e.Ikc({parameter:e.YjP(),unit:e.k5n(p.QN).optional(),holds:e.aig().
optional().describe("It held at every step up to this. Absent if it held at none"),breaks:e.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:e.YOg(P).describe(
"From mild to harsh")})}),12960:((H,W,f)=>{f.d(W,{CH:()=>h,FD:()=>K,I$:()=>g,QZ:()=>r,ZG:()=>$,ai:()=>T,bk:()=>E,cy:()=>P,oD:()=>Q});var e=f(88343),p=f(94131),v=f(30012),M=f(42368),_=f(73436),I=f(97104);
const T={error:5,aborted:130,invalid:2,blocked:3,failed:1,inconclusive:4,passed:0,planned:0},E=Object.keys(T),r=U=>E.find(z=>U.includes(z))??"invalid",P=({verdict:U,known_failure:z})=>z?.covers?"passe\
d":U;function g({verdict:U,experiments:z},t=[]){const n=[U,...z.map(P)];return T[r(["passed",...n.filter(o=>!t.includes(o))])]}const $=["preflight","ready","warmup","baseline","during","recovery","aft\
er"],h=["baseline","during","after"],m=["landed","covered","met","alive","recovered","removed"],Y=e.k5n(E),j=e.aig().optional(),l=e.PVZ([e.aig(),e.aig()]).describe("95% interval"),c=e.aig().describe("\
Milliseconds since the probes started"),w=U=>({baseline:U.optional(),during:U.optional(),after:U.optional()}),D=e.Ikc({message:e.YjP(),hint:e.YjP(),kind:e.k5n(["retryable","user_fixable","fatal"]),file:e.
YjP().optional(),line:j,column:j}),L=e.Ikc({type:e.YjP(),message:e.YjP(),hint:e.YjP(),limit:e.KCZ([e.YjP(),e.aig()]).optional(),value:e.KCZ([e.YjP(),e.aig()]).optional()}),S=e.Ikc({name:e.YjP(),source:e.
YjP().describe("What claimed or detected it")}),O=e.Ikc({type:e.YjP(),name:e.YjP().optional(),summary:e.YjP().describe("What was asked, in a few words"),targets:e.YOg(e.YjP()).describe("The machines, \
containers or pods that were picked"),mechanism:e.YjP(),commands:e.YOg(e.YjP()).describe("What applies the fault, with the relays or qdiscs that it needs"),undo:e.YOg(e.YjP()),landed:e.zMY(),removed:e.
zMY().describe("True when the fault was seen to be gone, or nothing was applied"),evidence:e.YjP(),idle:e.YOg(e.YjP()).optional().describe("Targets on which a network fault was in place and met no tra\
ffic"),start:c.optional(),end:c.optional()}),A=e.Ikc({samples:e.aig(),errors:e.aig(),timeouts:e.aig(),error_rate:j,throughput:j,latency_avg:j,latency_p50:j,latency_p95:j,latency_p99:j,latency_max:j,intervals:e.
g1P(e.YjP(),l).describe("For error_rate, latency_p50, latency_p95 and latency_p99"),top_error:e.YjP().optional(),outcomes:e.g1P(e.YjP(),e.aig()).optional().describe("How many requests had each outcome\
, such as 200, 503, timeout or ECONNRESET")}),k=e.Ikc({name:e.YjP(),type:e.YjP(),recovery_time:j,lag_p99:j.describe("How late the prober started requests; not part of the service's latency"),...w(A),recovery:A.
optional(),steps:e.YOg(e.Ikc({name:e.YjP(),...w(A)})).optional().describe("A flow's requests, each with its retries"),verify:e.Ikc({acknowledged:e.aig(),read:e.aig().describe("Those that `verify` was \
sent for"),lost:e.aig(),doubled:e.aig(),changed:e.aig(),unanswered:e.aig(),examples:e.YOg(e.Ikc({flaw:e.k5n(p.Y7),time:c,written:e.YjP(),request:e.YjP(),found:e.YjP()}))}).optional(),failures:e.YOg(e.
YjP()).optional().describe("The outcomes that count as errors"),examples:e.YOg(e.Ikc({outcome:e.YjP(),text:e.YjP()})).optional().describe("For each kind of failure, the start of one body or a command'\
s error"),timeline:e.YOg(e.Ikc({time:c,error_rate:e.aig(),latency_p50:e.aig(),latency_p95:e.aig()}))}),s=e.Ikc({name:e.YjP(),unit:e.k5n(I.QN),...w(e.Ikc({samples:e.aig(),min:e.aig(),avg:e.aig(),max:e.
aig()})),timeline:e.YOg(e.Ikc({time:c,min:e.aig(),max:e.aig()}))}),u=e.Ikc({status:e.k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:j,duration:e.aig(),output:e.YjP().describe(
"The end of what it printed")}),y=e.Ikc({name:e.YjP(),kind:e.k5n(["command","container"]),exit_code:j.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:c.optional(),
exits:e.YOg(c).describe("Each time that it ended"),restarts:e.aig(),crashed:e.zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:e.YjP().optional().describe("Th\
e line of its output that best says why it ended"),output:e.YjP().describe("The end of what it printed; for a crash, from the error on"),log:e.YjP().optional().describe("The file with its output, from\
 the report folder")}),C=e.Ikc({text:e.YjP(),verify:e.YjP().optional().describe("The flow whose `verify` this is"),status:e.k5n(["met","missed","inconclusive","manual"]),check:e.YjP().optional().describe(
"The check that this criterion stands for"),source:e.YjP().optional().describe("The probe or metric that decided it: the worst one, when several must meet it"),metric:e.YjP().optional().describe("The \
request metric, such as latency_p95"),phase:e.k5n(["during","after"]).optional(),shared:e.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:e.k5n(I.QN).optional(),
operator:e.k5n(_.we).optional(),limit:j,observed:j,interval:l.optional(),...w(e.aig()),window:e.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, an\
d `during` for the phase"),noisy:e.zMY().optional().describe("It is inconclusive only for noise, which longer phases reduce"),thin:e.zMY().optional().describe("Too few requests lie beyond the limit fo\
r the figure to be firm"),note:e.YjP().optional(),hint:e.YjP().optional().describe("What would let an inconclusive one be judged")}),N=e.Ikc({name:e.YjP(),file:e.YjP(),line:e.aig(),description:e.YjP().
optional(),environment:e.YjP(),verdict:Y,reason:e.YjP(),error:D.optional(),skipped:e.zMY().optional().describe("It was not run, because of another experiment"),obligations:e.YOg(e.Ikc({name:e.k5n(m),holds:e.
zMY(),reason:e.YjP().optional()})).optional().describe("What a pass needs. Absent if no fault was applied"),policy:e.Ikc({source:e.YjP(),digest:e.YjP(),decision:e.k5n(["allowed","refused","undecided"]),
environments:e.YOg(S),approvals:e.YOg(e.YjP()),pending:e.YOg(L).describe("In a plan: the consent that a run will need")}),violations:e.YOg(L),faults:e.YOg(O),phases:e.YOg(e.Ikc({name:e.k5n($),start:c,
end:c})),recovered:e.zMY().optional().describe("Absent if recovery was not measured"),recovery_time:j,probes:e.YOg(k),metrics:e.YOg(s).describe("Prometheus probes, the host's figures and Ready pods"),
provision:e.Ikc({commands:e.YOg(e.YjP()),undo:e.YOg(e.YjP())}).optional().describe("What `compose`, `setup` and `teardown` run"),checks:e.YOg(e.Ikc({name:e.YjP(),...w(u)})),processes:e.YOg(y).optional().
describe("Background commands, and target containers with their project"),criteria:e.YOg(C),scan:M.Fo.optional(),breaking_point:v.Iq.optional(),known_failure:e.Ikc({reason:e.YjP(),until:e.YjP().optional(),
covers:e.zMY().describe("It failed, and that does not fail the suite")}).optional(),shared_stage:e.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase a\
s its baseline"),first_try:e.YjP().optional().describe("Why the first try was inconclusive, if this is a second one with longer phases"),repeats:e.YOg(Y).optional().describe("With `--repeat`, the verd\
ict of each run. All else is of the worst"),warnings:e.YOg(e.YjP())}),F=e.Ikc({score:j.describe("The earlier score of the same experiments"),mttr_reduction:j,experiments:e.YOg(e.Ikc({name:e.YjP(),file:e.
YjP(),verdict:Y,recovery_time:j,criteria:e.YOg(C.pick({text:!0,status:!0,observed:!0})),scan:M.Fo.optional(),breaking_point:v.Iq.optional()})).describe("The newest earlier outcome of each experiment t\
hat is in both"),trend:e.YOg(e.Ikc({started_at:e.YjP(),verdict:Y,score:j,recovery_time:j}))}),K=e.Ikc({schema_version:e.euz(1),verdict:Y,reason:e.YjP(),score:e.aig().nullable().describe("0 to 100; nul\
l when nothing was judged"),run:e.YjP(),started_at:e.YjP(),duration:e.aig(),errors:e.YOg(D).describe("What kept the whole suite from running"),warnings:e.YOg(e.YjP()),experiments:e.YOg(N),comparison:F.
optional(),shard:e.Ikc({index:e.aig().describe("From 1"),count:e.aig(),commit:e.YjP().optional(),workflow_run:e.YjP().optional(),suite:e.YOg(e.Ikc({name:e.YjP(),file:e.YjP(),digest:e.YjP(),shard:e.aig()})).
optional().describe("Every experiment of every shard, in order. Absent if the files could not be read")}).optional()}),Q="confirmation_required"}),42368:((H,W,f)=>{f.d(W,{$S:()=>E,Fo:()=>$,TG:()=>v,WQ:()=>M,
aO:()=>p,ly:()=>I,nu:()=>_});var e=f(88343);const p=["slow","hang","down","reset","error","lost_reply"],v=["now_required","crash","bad_write","no_recovery","hang","spillover","retry_storm"],M=100,_=({
patience:h})=>.8*h,I={slow:{type:"network_latency",latency:`${M}ms`},hang:{type:"network_partition",action:"drop"},down:{type:"network_partition",action:"reject"},reset:{type:"connection_reset"},error:{
type:"http_error",status:503},lost_reply:{type:"lost_reply"}},T={slow:"is slow",hang:"hangs",down:"is down",reset:"resets",error:"answers 503",lost_reply:"loses replies"},E=(h,m)=>`${h} ${T[m]}`,r=e.Ikc(
{trial:e.k5n(p),tested:e.zMY(),outcome:e.YjP().describe("What happened, in a few words, or why it was not tested"),findings:e.YOg(e.k5n(v)).optional(),unconfirmed:e.YOg(e.k5n(v)).optional().describe("\
With no finding: what was seen only once")}),P=e.Ikc({name:e.YjP(),address:e.YjP(),used:e.zMY().optional().describe("Whether the probes wait for it. Absent if that is not known"),required_by:e.YOg(e.YjP()).
describe("The probes that fail while it is down or answers with errors"),optional:e.zMY().describe("It was down, and no probe failed"),round_trips:e.g1P(e.YjP(),e.aig()).describe("By probe: those that\
 one request waits for, in turn"),gives_up_after:e.aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:e.aig().optional().describe("The longest of its trials"),retries:e.
aig().optional().describe("The most calls or connects under a fault, as a multiple of the usual"),note:e.YjP().optional().describe("Why it was not tested, or that the probes never reach it"),trials:e.
YOg(r)}),g=e.Ikc({finding:e.k5n(v),dependency:e.YjP(),trial:e.k5n(p).describe("The first that showed it"),message:e.YjP(),evidence:e.YOg(e.YjP()),output:e.YjP().optional().describe("For a crash: what \
the process printed, from the error on"),hint:e.YjP().describe("The usual fix"),known:e.zMY(),reason:e.YjP().optional().describe("Why it is accepted"),experiment:e.YjP().optional().describe("The file \
that guards against it, from the report folder")}),$=e.Ikc({probes:e.g1P(e.YjP(),e.YjP()).describe("By probe: what messages call it, such as /checkout"),dependencies:e.YOg(P),findings:e.YOg(g)})}),40304:((H,W,f)=>{
f.d(W,{EQ:()=>$,LS:()=>m,MK:()=>D,S_:()=>S,jr:()=>Y,oN:()=>g,sB:()=>h});var e=f(85683),p=f(97104),v=f(34699),M=f(25594);const _=30,I=300,T=80,E=8,r=5,P=["covered","recovered"],g=(O,A)=>A.message===O?{
...A,message:""}:A;function $({obligations:O=[],verdict:A,reason:k}){return A==="aborted"?[]:O.filter(({name:s,holds:u})=>!u&&P.includes(s)).flatMap(s=>s.reason&&s.reason!==k?s.reason:[])}const h=({processes:O=[],
scan:A})=>O.filter(({crashed:k})=>k&&!A?.findings.some(({finding:s})=>s==="crash")).sort((k,s)=>(k.ended_at??Number.MAX_VALUE)-(s.ended_at??Number.MAX_VALUE));function m({crashed:O,exit_code:A,exits:k,
restarts:s}){const y=k.length>0||A!==void 0||s>0?"ended":"ran throughout";return(0,M.fj)([O?"crashed":y,A!==void 0&&`exit status ${A}`,s>0&&(0,p.LS)(s,"restart")],", ")}function Y({output:O}){const A=(0,e.
g$)(O).trimEnd().split(`
`),k=A.slice(0,_).map(s=>(0,e.$Q)(s,I));return(A.length>_?[...k,"\u2026"]:k).join(`
`)}const j=O=>/^\d{3}$/.test(O)?`status ${O}`:(0,e.$Q)((0,e.TN)(O),T);function l(O){const A=O.toSorted((u,y)=>y[1]-u[1]),k=A.slice(0,E).map(([u,y])=>`${y} \xD7 ${j(u)}`),s=A.slice(E).reduce((u,[,y])=>u+
y,0);return(0,M.fj)([...k,s>0&&`${s} of other kinds`],", ")}function c({outcomes:O,top_error:A},k=[]){if(!O)return A?`most often ${j(A)}`:"";const s=Object.entries(O),u=l(s.filter(([C])=>k.includes(C))),
y=l(s.filter(([C])=>!k.includes(C)));return(0,M.fj)([u,y],"; the rest: ")}function w(O){const A=["baseline","during","recovery","after"].flatMap(s=>{const u=O[s];return u?.errors?{phase:s,share:`${u.errors}\
 of ${u.samples}`,kinds:c(u,O.failures)}:[]}),k=(O.examples??[]).map(({outcome:s,text:u})=>({outcome:j(s),text:(0,e.$Q)((0,e.TN)(u),I)})).filter(({text:s})=>s).slice(0,r);return{probe:O.name,phases:A,
examples:k}}const D=({probes:O})=>O.map(w).filter(({phases:A})=>A.length>0);function L({probe:O,phases:A,examples:k}){return[`Failed requests of ${(0,e.TN)(O)}`,...A.map(({phase:s,share:u,kinds:y})=>(0,M.
fj)([`${s}, ${u}`,y],": ")),...k.map(({outcome:s,text:u})=>`example of ${s}: ${u}`)]}const S=O=>[...(0,v.K)(O),...D(O).map(L),...(0,v.y)(O)]}),56773:((H,W,f)=>{f.d(W,{LV:()=>I,PK:()=>v,ii:()=>E,w0:()=>_});
var e=f(30012),p=f(25594);const v=["p95","errors","recovery"],M={holds:"met",breaks:"missed",inconclusive:"inconclusive"},_=({steps:r,unit:P})=>r.map(({value:g,outcome:$,reason:h="",latency_p95:m,error_rate:Y,
recovery_time:j})=>({status:M[$],strength:(0,p.vP)(g,P),cells:[(0,p.vP)(m,"ms"),(0,p.vP)(Y,"fraction"),(0,p.vP)(j,"ms")],reason:h}));function I({breaking_point:r}){if(!r||r.steps.length<2)return[];const{
parameter:P,steps:g,unit:$}=r,h=[{name:"p95 latency",suffix:"ms",values:g.map(Y=>Y.latency_p95??0)},{name:"Errors",suffix:"%",values:g.map(Y=>100*(Y.error_rate??0))}],m=g.map(({value:Y})=>(0,p.vP)(Y,$));
return h.filter(({values:Y})=>Y.some(Boolean)).map(Y=>({...Y,title:`${Y.name} at each step of ${P}`,labels:m}))}const T=({criteria:r})=>r.map(({text:P})=>P).filter(P=>!(0,e.Ms)(P)).sort().join(`
`);function E(r,P){const g=r.breaking_point,$=P.breaking_point;if(!g||g.parameter!==$?.parameter||g.unit!==$.unit)return"";const h=g.unit!=="bits",m=(c,w)=>c.breaks!==void 0&&w.holds!==void 0&&(h?c.breaks<=
w.holds:c.breaks>=w.holds);if(!m(g,$)&&!m($,g))return"";const Y=$.holds===void 0?"it held at no step":`it was ${(0,p.vP)($.holds,$.unit)}`,j=g.holds===void 0?"holds at no step":`holds to ${(0,p.vP)(g.
holds,g.unit)}`,l=T(r)===T(P)?"":", under other criteria";return`${j}; ${Y}${l}`}}),34699:((H,W,f)=>{f.d(W,{K:()=>_,y:()=>I});var e=f(12960),p=f(85683),v=f(25594);const M=T=>(0,p.$Q)((0,p.TN)(T),160),
_=({probes:T})=>T.flatMap(({name:E,verify:r})=>{const P=r?.examples.map(({flaw:g,written:$,time:h,request:m,found:Y})=>`${g}: ${M(m)}: ${M(Y)}; written ${M($)} (at ${(0,v.vP)(h,"ms")})`);return P?.length?
[[`Writes of ${M(E)} that were not read back`,...P]]:[]}),I=({probes:T})=>T.flatMap(({name:E,steps:r=[]})=>{const P=r.map($=>{const h=e.CH.map(m=>{const Y=$[m];if(!Y)return;const j=Y.errors>0&&`(${Y.errors}\
 of ${Y.samples} failed)`;return(0,v.fj)([`${(0,v.vP)(Y.latency_p95,"ms")} ${m}`,j]," ")});return`${M($.name)}: ${(0,v.fj)(h,", ")||"never reached"}`});return r.some($=>e.CH.some(h=>$[h]))?[[`Steps of\
 ${M(E)}, with their p95`,...P]]:[]})}),24707:((H,W,f)=>{f.d(W,{Ao:()=>j,FH:()=>T,Hn:()=>g,Ix:()=>m,N4:()=>r,PB:()=>Y,Pl:()=>E,md:()=>I,qY:()=>P,qr:()=>$,vK:()=>h});var e=f(30976),p=f(12960),v=f(97104),
M=f(56773),_=f(25594);function I(l){const c=w=>w.skipped||(0,_.qE)(w)?p.bk.indexOf("passed")-.5:p.bk.indexOf(w.verdict);return l.toSorted((w,D)=>c(w)-c(D))}function T({experiments:l,reason:c}){const[w]=l;
return l.length===1&&w?.reason===c?w:void 0}function E({experiments:l,reason:c}){return l.some(D=>c===`${D.name}: ${D.reason}`)?"":c}const r=l=>(0,_.rj)(I(l).map(_.JA)),P=(l,c)=>l===null||l===100&&c!==
"passed"?void 0:l;function g(l){const{score:c,verdict:w,experiments:D,comparison:L}=l,S=D.filter(e.VL),O=D.filter(e.gb),A=S.flatMap(s=>Y(l,s)?.verdict??[]),k=P(L?.score,A.find(_.e2)??"passed");return{
value:(0,_.vP)(P(c,w)),scope:S.length<O.length?`over ${S.length} of the ${O.length} experiments that ran`:"",was:k===void 0?"":`was ${(0,_.vP)(k)}`}}function $({comparison:l}){const c=l?.mttr_reduction;
return c===void 0?"":c===0?"MTTR unchanged":`MTTR ${c>0?"down":"up"} ${(0,v.l9)(Math.abs(c))}`}function h({comparison:l,experiments:c}){return c.length>0&&l?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function m(l){const{experiments:c,verdict:w}=l,{value:D,scope:L,was:S}=g(l);return[l.shard?`shard ${l.shard.index} of ${l.shard.count}`:
"",c.length>1&&(0,_.e2)(w)?`${(0,v.LS)(c.length,"experiment")}: ${r(c)}`:"",D&&(0,_.fj)([`Score ${D}/100`,S&&`(${S})`,L]," "),$(l),c.some(e.gb)?`took ${(0,v.a3)(l.duration)}`:""].filter(Boolean)}const Y=({
comparison:l},{name:c,file:w})=>l?.experiments.find(D=>D.name===c&&D.file===w);function j(l){return I(l.experiments).flatMap(c=>{const w=Y(l,c);if(!w||c.verdict==="planned"||c.skipped)return[];const D=c.
criteria.map(({text:O,status:A,observed:k,unit:s})=>{const u=w.criteria.find(N=>N.text===O);if(!u||u.status===A)return"";const C=u.observed!==void 0&&k!==void 0?` (${(0,_.vP)(u.observed,s)} \u2192 ${(0,_.
vP)(k,s)})`:"";return`${O} was ${u.status}, now ${A}${C}`}),L=w.verdict!==c.verdict&&`${w.verdict} \u2192 ${c.verdict}`,S=(0,_.fj)([(0,M.ii)(c,w),L,...D],"; ");return S?{name:c.name,change:S}:[]})}}),
40265:((H,W,f)=>{f.d(W,{J9:()=>h,Lq:()=>j,SS:()=>E,UM:()=>g,mF:()=>$});var e=f(42368),p=f(97104),v=f(24707),M=f(25594);const _=1.25,I=(l,c)=>l.dependency===c.dependency&&l.finding===c.finding;function T({
name:l,trials:c},w,D){const L=c.find(O=>O.trial===w);return L?L.unconfirmed?{text:L.outcome,status:"inconclusive"}:L.findings?L.findings.every(O=>D.some(A=>A.known&&I(A,{dependency:l,finding:O})))?{text:`${L.
outcome} (known)`,status:"known"}:{text:L.outcome,status:"missed"}:{text:L.outcome,status:L.tested?"met":void 0}:{text:c.length>0?"":"not tested"}}function E({dependencies:l,findings:c}){const w=e.aO.
filter(L=>l.some(S=>S.trials.some(O=>O.trial===L))),D=l.map(L=>({name:L.name,cells:w.map(S=>T(L,S,c))}));return{trials:w,rows:w.length>0?D:[]}}const r=(l,{probes:c})=>l.map(w=>c[w]??w).join(", "),P=l=>(0,M.
vP)(Number(l.toPrecision(2)),"ms");function g(l,c){const{required_by:w,optional:D,round_trips:L,gives_up_after:S,recovery_time:O,retries:A,note:k}=l;if(k!==void 0)return k;const s=Object.entries(L).map(
([y,C])=>`${(0,p.LS)(C,"round trip")} for ${r([y],c)}`),u=[w.length>0&&`needed by ${r(w,c)}`,D&&"optional",...s,S!==void 0&&`gives up after ${P(S)}`,A!==void 0&&`up to ${A}\xD7 the load when it fails`,
O!==void 0&&(O<100?"recovers at once":`recovers in ${P(O)}`)];return(0,M.fj)(u,"; ")}const $=({known:l,reason:c})=>l?(0,M.fj)(["known",c],": "):"",h=({scan:l,faults:c})=>l?c.filter(({removed:w})=>!w):
c;function m(l,c){const w=c?.trials.flatMap(({findings:D=[]})=>D)??[];return l.trials.flatMap(({trial:D,findings:L=[]})=>{const S=c?.trials.find(O=>O.trial===D);return!S?.tested||S.findings||S.unconfirmed?
[]:L.filter(O=>w.includes(O)).map(O=>`the ${O} now comes when ${(0,e.$S)(l.name,D)} too`)})}function Y(l,c){const{scan:w}=c,D=(0,v.PB)(l,c)?.scan;if(!w||!D)return[];const L=w.dependencies.map(k=>({now:k,
was:D.dependencies.find(({name:s})=>s===k.name)})),S=L.flatMap(({now:k,was:s})=>{const y=s&&(s.optional||s.required_by.length>0)?k.required_by.filter(C=>C in D.probes&&!s.required_by.includes(C)):[];return y.
length>0?`${r(y,w)} now needs ${k.name}`:[]}),O=w.findings.filter(k=>k.finding!=="now_required"&&!D.findings.some(s=>I(k,s))),A=L.flatMap(({now:k,was:s})=>Object.entries(k.round_trips).flatMap(([u,y])=>{
const C=s?.round_trips[u]??1/0;return y>_*C?`${r([u],w)} makes ${y} round trips to ${k.name}; it made ${C}`:[]}));return[...S,...O.map(({message:k})=>`new finding: ${k}`),...L.flatMap(({now:k,was:s})=>m(
k,s)),...L.flatMap(({now:k,was:s})=>s?[]:`new dependency: ${k.name} at ${k.address}`),...A]}const j=l=>l.experiments.flatMap(c=>Y(l,c))}),65655:((H,W,f)=>{f.d(W,{gM:()=>z,pj:()=>P,yM:()=>D,yz:()=>Q});
var e=f(57975),p=f.n(e),v=f(12960),M=f(85683),_=f(40304),I=f(56773),T=f(24707),E=f(40265),r=f(25594);const P=t=>(0,M.g$)(t).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),g={passed:["\u2714",
"green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?",
"yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},$=60,h=(t,n)=>n+(0,M.g$)(t).replaceAll(`
`,`
${n}`),m=(t,n,o)=>({text:h(n,"  ".repeat(t)),style:o}),Y=(t,n)=>m(1,`${g[t][0]} ${n}`,g[t][1]),j=t=>t?[m(2,t,"dim")]:[],l=t=>t?[m(1,h(t,"\u2502 "))]:[],c=(t,n)=>m(0,(0,r.fj)([`${g[t][0]} ${t.toUpperCase()}`,
n],"  "),["bold",g[t][1]]);function w(t,n){const o=({text:a,style:b})=>n&&b?(0,e.styleText)(b,P(a),{validateStream:!1}):P(a);return(0,r.fj)(t.map(a=>a.map(o).join(`
`)),`

`)}function D(t){const n=(0,r.fj)([(0,r.G1)(t),t.message],": "),o=t.hint&&h(`hint: ${t.hint}`,"  ");return P((0,r.fj)([n,o],`
`))}const L=(t,{type:n,message:o,hint:a})=>[Y(t,o?`${o} (${n})`:n),...j(a&&`hint: ${a}`)],S=(t,n)=>Math.max(...t.map(o=>o[n]?.length??0));function O(t){const n=(0,r.l_)(t);if(n.length===0)return[];const o=[
"criterion",...v.CH,"limit"],a=n.map(({criterion:d,cells:R,limit:B})=>[d.text,...v.CH.map(x=>R[x]),B].map(x=>(0,M.TN)(x)||"-")),b=d=>S([o,...a],d),i=(d=[])=>d.map((R,B)=>B?R.padStart(b(B)):R.padEnd(b(
B))).join("   ");return[m(2,i(o),"dim"),...n.flatMap(({criterion:{status:d},interval:R,note:B},x)=>[Y(d,i(a[x])),...j((0,r.fj)([d!=="met"&&R&&`95% interval: ${R}`,B],"; "))])]}function A(t){const{known:n,
message:o,output:a="",evidence:b,hint:i,experiment:d}=t,R=[...l((0,_.jr)({output:a})),...b.flatMap(j),m(2,`fix: ${i}`)];return[Y(n?"known":"missed",o),...n?j((0,E.mF)(t)):R,...j(d?`experiment: ${d}, i\
n the report folder`:"")]}function k(t){const{trials:n,rows:o}=(0,E.SS)(t),a=o.map(({name:d,cells:R})=>[d,...R.map(({text:B,status:x})=>(0,r.fj)([x&&g[x][0],B||"-"]," "))]),b=[["dependency",...n],...a],
i=b.map(d=>d.map((R,B)=>R.padEnd(S(b,B))).join("   ").trimEnd());return[o.length>0?i.map((d,R)=>m(1,d,R===0?"dim":void 0)):[],...t.findings.map(A),t.dependencies.map(d=>m(1,(0,r.fj)([`${d.name} at ${d.
address}`,(0,E.UM)(d,t)],": ")))]}function s({breaking_point:t}){if(!t)return[];const n=o=>o.map(a=>(a||"-").padStart(10)).join("");return[m(2,n([t.parameter,...I.PK]),"dim"),...(0,I.w0)(t).map(({status:o,
strength:a,cells:b})=>Y(o,n([a,...b])))]}const u=(t,n)=>n.length>0?[m(2,t,"dim"),...n.map(o=>m(3,o))]:[];function y(t){return`${t.name?`${t.name} (${t.type})`:t.type}: ${t.summary} ${(0,r.QR)(t)}`}const C=(t,{
commands:n,undo:o})=>[m(1,t,"bold"),...u("would run:",n),...u("would undo with:",o)],N=t=>[t.provision?C("The service",t.provision):[],...t.faults.map(n=>C(y(n),n)),(0,r.l_)(t).map(({criterion:n})=>m(
1,`Criterion: ${n.text}`))];function F(t){const{reason:n,error:o,violations:a}=t,b=o&&D((0,_.oN)(n,o)).trimStart();return[...(0,_.sB)(t).map(i=>[m(1,(0,r.fj)([`${(0,M.TN)(i.name)} ${(0,_.LS)(i)}`,i.log],
" \xB7 log: "),"bold"),...l((0,_.jr)(i))]),b?[m(1,b)]:[],a.flatMap(i=>L("missed",(0,_.oN)(n,i))),(0,_.EQ)(t).map(i=>m(1,`Also: ${i}`))]}const K=t=>[...t.scan?k(t.scan):[],s(t),O(t),(0,r.xr)(t).map(n=>m(
2,n,"dim")),...(0,_.S_)(t).map(([n,...o])=>[m(1,n,"bold"),...o.map(a=>m(2,a))]),(0,E.J9)(t).flatMap(n=>{const{status:o,text:a}=(0,r.s1)(n);return[Y(o,y(n)),...j((0,r.fj)([a,n.evidence],": ")),...u("un\
do:",n.removed?[]:n.undo)]}),...(0,r.HH)(t).map(({title:n,output:o})=>[m(1,n,"bold"),...l((0,r.Cj)(o))])];function Q(t,n){const{verdict:o,reason:a,policy:b}=t,i=o==="planned";return w([[c((0,r.JA)(t),
(0,M.TN)(t.name)),m(1,(0,r.fj)([a,(0,r.IW)(t)],`
`))],...F(t),...i?N(t):K(t),(0,r.ud)(t).map(d=>Y("manual",`Check by hand: ${d}`)),i||b.decision==="refused"?[m(1,`Policy: ${(0,r.dY)(t)}`)]:[],b.pending.flatMap(d=>L("manual",{...d,message:`Before a r\
un: ${d.message}`}))],n.color)}function U({experiments:t}){const n=({name:b})=>(0,M.$Q)((0,M.TN)(b),$),o=Math.max(...t.map(b=>(0,r.JA)(b).length)),a=Math.max(...t.map(b=>n(b).length));return(0,T.md)(t).
map(b=>{const i=(0,r.N6)(b)||(0,r.qE)(b)||b.breaking_point!==void 0,d=(0,M.TN)((0,r.fj)([i&&b.reason,(0,r.IW)(b)]," ")),R=[(0,r.JA)(b).padEnd(o),n(b).padEnd(a),d];return Y((0,r.JA)(b),R.join("   ").trimEnd())})}
function z(t,n){const{verdict:o,errors:a}=t,b=(0,T.FH)(t)!==void 0,i=b||a.some(({message:R})=>R===t.reason),d=[o==="planned"&&b?r.sh:"",(0,T.Ix)(t).join(" \xB7 "),(0,T.vK)(t),...(0,E.Lq)(t).map(R=>`Ne\
w since last time: ${R}`),...(0,T.Ao)(t).map(({name:R,change:B})=>`Changed: ${(0,M.TN)(R)}: ${B}`)];return w([a.map(R=>m(0,D(R))),[c(o,i?"":(0,T.Pl)(t)),...b?[]:U(t),...d.filter(Boolean).map(R=>m(1,R))]],
n.color)}}),25594:((H,W,f)=>{f.d(W,{Cj:()=>N,Dh:()=>l,G1:()=>D,HH:()=>C,IW:()=>m,JA:()=>E,Ln:()=>w,N6:()=>T,Nx:()=>Y,QM:()=>Q,QR:()=>K,dY:()=>U,e0:()=>A,e2:()=>_,fj:()=>j,l4:()=>y,l_:()=>k,qE:()=>I,rj:()=>P,
s1:()=>F,sh:()=>M,ud:()=>s,vP:()=>c,wt:()=>r,xr:()=>z});var e=f(94131),p=f(12960),v=f(97104);const M="Nothing ran: this is only a plan.",_=t=>p.ai[t]!==0,I=({known_failure:t})=>t?.covers===!0,T=t=>_((0,p.
cy)(t))&&!t.skipped;function E(t){return t.skipped?"not run":I(t)?"known failure":t.verdict}function r({known_failure:t}){return t?.covers?`Known${t.until?` until ${t.until}`:""}: ${t.reason.replace(/\.?$/,
".")}`:""}const P=t=>[...new Set(t)].map(n=>`${g(n,t)} ${n}`).join(", "),g=(t,n)=>n.filter(o=>o===t).length;function $({repeats:t=[]}){if(t.length<2)return"";const n=Math.max(...t.map(o=>g(o,t)));return n===
t.length?`All ${t.length} runs agreed.`:`Only ${n} of ${t.length} runs agreed: ${P(t)}.`}const h=t=>t.shared_stage&&E(t)==="failed"?"The service had been running since an earlier experiment; `isolated\
: true` starts it anew.":"",m=t=>j([r(t),$(t),h(t)]," "),Y=t=>t.charAt(0).toUpperCase()+t.slice(1),j=(t,n)=>t.filter(Boolean).join(n),l=t=>Math.abs(t)>=Number.MAX_VALUE;function c(t,n="number"){return t===
void 0?"":l(t)?`${t<0?"-":""}\u221E`:(0,v.Fl)(t,n)}function w(t,n){const[o,a]=(t??[]).map(b=>c(b,n));return o===a?"":`${o} to ${a}`}const D=({file:t,line:n,column:o})=>t?[t,n,n&&o].filter(Boolean).join(
":"):"";function L(t){return t?.status==="failed"&&t.exit_code!==void 0?`exit ${t.exit_code}`:t?.status.replace("_"," ")??""}function S({window:t,during:n,unit:o}){return t===void 0?"":j([`measured un\
der "${t}"`,n!==void 0&&`${c(n,o)} over the whole phase`],"; ")}function O(t){const n=e.Y7.reduce((o,a)=>o+t[a],0);return`${t.read-n} of ${t.read}`}function A(t,n){const{unit:o,source:a,operator:b,limit:i,
status:d}=t,R=n.checks.find(({name:V})=>V===t.check),B=n.probes.find(({name:V})=>V===t.verify)?.verify,x=t.metric==="recovery_time"?"after":t.phase??"during",G=V=>R?L(R[V]):B?V==="after"?O(B):"":c(V===
x?t.observed??t[V]:t[V],o),q=a&&n.probes.length>1&&!t.text.startsWith(a),J=i===void 0?"":j([b,c(i,o)]," "),Z=t.hint!==void 0&&t.hint===n.error?.hint,X=t.note??(t.thin&&"too few requests for a firm fig\
ure"),ee=!Z&&j([X,t.hint],". ");return{criterion:t,judged:x,cells:{baseline:G("baseline"),during:G("during"),after:G("after")},limit:t.check===void 0?J:"exit 0",interval:w(t.interval,o),note:j([S(t),ee,
q&&d!=="met"&&`worst probe: ${a}`],"; ")}}const k=t=>t.criteria.filter(({status:n})=>n!=="manual").map(n=>A(n,t)),s=({criteria:t})=>t.filter(({status:n})=>n==="manual").map(({text:n})=>n),u={baseline:"\
without faults",during:"with faults",after:"once the faults were gone"};function y({checks:t}){return t.flatMap(n=>p.CH.flatMap(o=>{const a=n[o];if(!a)return[];const b=`Check "${n.name}" ${u[o]}: ${L(
a)} after ${(0,v.a3)(a.duration)}`;return{name:n.name,title:b,failed:a.status!=="passed",output:a.output.trimEnd()}}))}const C=t=>y(t).filter(({failed:n,output:o})=>n&&o);function N(t){const n=t.split(
`
`).slice(-20).join(`
`).slice(-3e3);return n===t?n:`\u2026
${n}`}function F(t){return t.removed?t.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:t.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const K=({targets:t,mechanism:n})=>j([t.length>0&&`on ${t.join(", ")}`,n&&`via ${n}`]," "),Q=({violations:t})=>t.length>0&&t.every(({type:n})=>n===p.oD);function U(t){const{
policy:n}=t,o=Q(t)?"Allowed, once confirmed,":Y(n.decision),a=n.environments.map(({name:i,source:d})=>`${i} (${d})`).join(", "),b=j([o,n.source&&`by ${n.source}`,a&&`for ${a}`]," ");return j([`${b}.`,
n.approvals.length>0&&`Approved by ${n.approvals.join(", ")}.`]," ")}const z=({metrics:t})=>t.flatMap(n=>{const o=p.CH.flatMap(a=>n[a]?`${c(n[a].avg,n.unit)} ${a}`:[]);return n.unit==="per_second"&&o.
length>0?`${n.name}: ${o.join(", ")}`:[]})}),85683:((H,W,f)=>{f.d(W,{$Q:()=>T,HD:()=>_,TN:()=>I,eW:()=>M,g$:()=>v});var e=f(57975),p=f.n(e);const v=E=>(0,e.stripVTControlCharacters)(E).replace(/\r\n?|[\u2028\u2029]/g,
`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),M="[binary data]",_=E=>v(E).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${M}
`),I=E=>v(E).replace(/\s+/g," ").trim(),T=(E,r)=>E.length>r?`${E.slice(0,r-1)}\u2026`:E}),73436:((H,W,f)=>{f.d(W,{D7:()=>j,FI:()=>T,I2:()=>M,I3:()=>Y,Jn:()=>L,KI:()=>I,LF:()=>k,Q7:()=>O,Xf:()=>P,if:()=>h,
j$:()=>$,kA:()=>m,my:()=>g,v9:()=>A,we:()=>v,zB:()=>S});var e=f(7722),p=f(97104);const v=["<","<=",">",">=","=="];class M extends e.FQ{lacking;constructor(u,y){super(u),this.lacking=y}}const _={error_rate:"\
fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},I={"host.cpu":"fraction","host.memory":"\
fraction","host.oom_kills":"number"},T="pods.ready",E={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},r='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function P(s){
const u=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(s)?.[1];if(u!==void 0)return(/^99\d+$/.test(u)?+`0.${u}`:(0,p.lo)(u))||void 0}const g=s=>s.startsWith("latency_"),$=s=>!g(s)&&s!=="recovery_time",h=s=>s===
"availability"||s==="throughput",m=({operator:s})=>!s.startsWith(">");function Y(s){const{subject:u,operator:y,bound:C}=s;return u.kind!=="request"?!1:y!=="=="?m(s)===h(u.metric):u.metric==="availabil\
ity"?C.plus<1:C.plus>0&&["error_rate","errors","timeouts"].includes(u.metric)}const j=(s,u)=>s.filter(y=>y.subject.kind==="request"&&(y.subject.probe??u)===u);function l(s){return P(s)?"ms":Object.hasOwn(
_,s)?_[s]:void 0}function c(s,u){const[,y=s,C]=/^(.*)\.(avg|min|max)$/i.exec(s)??[],N=Object.entries(I).find(([t])=>t===y.toLowerCase()),F=N?.[0]??[...u.gauges,...u.rates??[]].find(t=>t===y);if(F!==void 0){
const t=["avg","min","max"].find(n=>n===C?.toLowerCase());return u.rates?.includes(F)?{subject:{kind:"gauge",gauge:F,statistic:t??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:F,statistic:t??
"worst"},unit:N?.[1]??"number"}}const[,K,Q=s]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(s)??[],U=Q.toLowerCase(),z=l(U);if(!z){const t=[...Object.keys(_),...Object.keys(I),...u.gauges,...u.rates??[]],
n=(0,e.ZA)(s,t)||(0,e.ZA)(U,t)||(0,e.ZA)(`latency_${U}`,t),o=`"${s}" is not a metric.${n} The metrics are ${t.join(", ")}.`;throw n?new e.FQ(o):new M(o,{requests:[],gauges:[y]})}if(K!==void 0&&!u.requests.
includes(K)){const t=(0,e.ZA)(K,u.requests),n=`there is no http, flow, tcp or command probe named "${K}".${t}`;throw t?new e.FQ(n):new M(n,{requests:[K],gauges:[]})}return{subject:{kind:"request",metric:U,
probe:K},unit:z}}function w(s,u,y){const C=u.kind==="request"?u.metric:void 0;if(y==="ms")return C==="recovery_time"?(0,p.E9)(s):(0,p.Cb)(s);if(y==="per_second")return(0,p.T_)(s);if(y==="fraction"){const N=(0,p.
lo)(s);if(N>1)throw new e.FQ(`${s} is more than 100%.`);if(N===0||s.includes("%"))return N;throw new e.FQ(`${s} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.
test(s))return Number(s);if(u.kind==="gauge"&&!(u.gauge in I)){if(s.endsWith("%"))return(0,p.lo)(s);if(/\d\s*([kmgt]i?)?b$/i.test(s))return(0,p.z_)(s);if(/\d\s*m?s$/i.test(s))return(0,p.E9)(s)/1e3}throw new e.
FQ(`"${s}" is not a number.`)}function D(s,u,y){if(!/baseline/i.test(s))return{plus:w(s,u,y)};const C=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(s);if(!C)throw new e.FQ(`"${s}\
" is not a relative limit: write "2x baseline" or "baseline + 50ms".`);const[,N="1",F,K]=C,Q=u.kind==="request"?u.metric:u.gauge;if(Q==="recovery_time")throw new e.FQ('recovery_time has no baseline: w\
rite "recovery_time < 5s".');if(Number(N)!==1&&["error_rate","errors","timeouts","host.oom_kills"].includes(Q)){const z=Q==="error_rate"?"1%":"5";throw new e.FQ(`the baseline of ${Q} is usually 0, and\
 so is any multiple: write "baseline + ${z}".`)}const U=K===void 0?0:w(K,u,y);return{times:Number(N),plus:F==="-"?-U:U}}function L(s,u){const y=s.trim().replace(/\s+/g," "),C=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.
exec(y);if(!C){const o=y.split(/[ :]/)[0]??"",a=o.replace(/^.+\.(?=[a-z])/i,"");if((l(a.includes("_")?a.toLowerCase():a)??Object.hasOwn(I,o))||u.gauges.includes(o))throw new e.FQ(`"${y}" has no operat\
or. ${r}`);return{text:y}}const[,N="",F="",K="",Q]=C,U=v.find(o=>o===F)??E[F];if(!U)throw new e.FQ(`"${F}" is not an operator: use one of ${v.join(" ")}.`);if(!N||!K)throw new e.FQ(`"${y}" is not a wh\
ole criterion. ${r}`);const{subject:z,unit:t}=c(N,u),n=D(K,z,t);return{text:y,subject:z,unit:t,operator:U,bound:n,phase:Q?.toLowerCase()==="after"?"after":"during"}}function S(s,u,y){const C=L(s,u);if(!C.
subject)throw new e.FQ(`"${s}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:N,phase:F,operator:K}=C;if(F==="after"||N.kind==="request"&&N.metric==="recovery_time")throw new e.
FQ(`"${s}" is known only after the faults, so it cannot stop them: make it a success criterion.`);if(N.kind==="request"&&K==="==")throw new e.FQ(`"${s}" would have to be hit exactly: use <, <=, > or >\
=.`);const Q=K.startsWith(">")===y;if(N.kind==="request"&&Q===h(N.metric)){const U=y?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new e.FQ(`"${s}" would sto\
p a healthy service. ${U}: turn the operator round.`)}return C}function O(s,u){const y=L(s,u);if(!y.subject)throw new e.FQ(`"${s}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:C,
operator:N,bound:F,text:K}=y;if(/ (during|after)$/i.test(K))throw new e.FQ(`"${s}" is judged after the faults anyway: remove its last word.`);if(C.kind==="gauge")return y;if(C.metric==="recovery_time")
throw new e.FQ(`"${s}" is measured by these conditions, so it cannot be one: make it a success criterion.`);const Q=N==="=="&&F.plus===0&&F.times===void 0&&$(C.metric);if(m(y)!==h(C.metric)&&(N!=="=="||
Q))return y;throw new e.FQ(`"${s}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function A(s,u,y){return u==="=="?s===y:s===y?u.endsWith("="):u.startsWith("<")?s<y:s>y}const k=({
bound:s},u)=>s.times===void 0?s.plus:u*s.times+s.plus}),7722:((H,W,f)=>{f.d(W,{Bk:()=>F,FQ:()=>_,HP:()=>C,Jt:()=>S,K$:()=>m,Oh:()=>A,Qq:()=>h,T0:()=>Q,T1:()=>E,Tj:()=>y,Uy:()=>$,VK:()=>N,ZA:()=>P,aB:()=>t,
d_:()=>g,h9:()=>u,n8:()=>Y,n9:()=>r,nd:()=>O,p_:()=>s,q3:()=>w,rv:()=>z,sR:()=>K,u4:()=>U,vd:()=>l,wC:()=>j,yL:()=>k});var e=f(21916),p=f(88532),v=f(88343),M=f(92413);p.$W({jitless:!0});class _ extends Error{}
const I='Give one value. A `matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',T="\\$\\{.+\\}",E=n=>`^\\s*(${n})\\s*$|${T}`,r=n=>n.
replace(/[a-z]/g,o=>`[${o}${o.toUpperCase()}]`);function P(n,o){if(o.length===0)return"";const a=(0,e.kp)(n.toLowerCase(),o);return(0,e.Io)(n.toLowerCase(),a.toLowerCase())<=Math.max(2,n.length/3)?` D\
id you mean "${a}"?`:""}function g(n,o,a){return v.L5J().transform((b,i)=>{try{if(typeof b=="string"||typeof b=="number"||typeof b=="boolean")return a(String(b));throw b===void 0?new _(`is required: g\
ive ${n}.`):b===null?new _(`is empty: give ${n}.`):Array.isArray(b)?new _(`must be ${n}, but is a list. ${I}`):new _(`must be ${n}, but is a map. Quote text that holds ": ".`)}catch(d){if(!(d instanceof
_))throw d;return i.issues.push({code:"custom",message:d.message,input:b}),p.tm}}).meta(o)}function $(n,o,a=4096){return g(n,{type:["string","number","boolean"],minLength:1,maxLength:a},b=>{if(b.trim()===
"")throw new _(`is empty: give ${n}.`);if(b.length>a)throw new _(`is longer than ${a} characters.`);if(b.includes("\0"))throw new _("holds a NUL character: remove it.");return o(b)})}const h=$("some t\
ext",n=>n,65536),m=(0,M.G)("shell",h),Y=$("one line of text",n=>{if(/[\r\n]/.test(n.trim()))throw new _("must be one line of text.");return n.trim()});function j(n,o){return $(n,a=>{if(!o.test(a.trim()))
throw new _(`"${a}" is not ${n}.`);return a.trim()})}const l=$("a date such as 2027-03-01",n=>{const o=n.trim(),a=Date.parse(o);if(Number.isNaN(a)||new Date(a).toISOString().slice(0,10)!==o)throw new _(
`"${n}" is not a date. Write it like 2027-03-01.`);return o}),c=$("an http:// or https:// URL",n=>{const o=URL.canParse(n.trim())?new URL(n.trim()):void 0;if(!o||!/^https?:$/.test(o.protocol))throw new _(
"must be a URL that starts with http:// or https://.");return o.href}),w=(0,M.G)("host",c),D=["true","yes","on"],L=["false","no","off"],S=g("true or false",{type:["boolean","string"],pattern:E([...D,...L].
map(r).join("|"))},n=>{const o=n.trim().toLowerCase();if(![...D,...L].includes(o))throw new _(`must be true or false, not "${n}".`);return D.includes(o)});function O(n,o){const a=`a whole number from ${n}\
 to ${o}`;return g(a,{type:["integer","string"],minimum:n,maximum:o,pattern:E("\\d+(\\.0+)?")},b=>{const i=/^\s*\d+(\.0+)?\s*$/.test(b)?Number(b):NaN;if(!(i>=n&&i<=o))throw new _(`must be ${a}, not "${b}\
".`);return i})}const A=O(1,65535);function k(n){const o=`one of ${n.join(", ")}`,a=n.map(b=>r(b.toLowerCase())).join("|");return g(o,{anyOf:[{enum:[...n]},{type:"string",pattern:E(a)}]},b=>{const i=n.
find(d=>d.toLowerCase()===b.trim().toLowerCase());if(!i)throw new _(`must be ${o}, not "${b}".${P(b,n)}`);return i})}function s(n,{min:o=0,max:a=500}={}){return v.YOg(n,{error:'must be a list: write [\
a, b], or one "- item" on each line.'}).min(o,{error:`needs at least ${o} item.`}).max(a,{error:`has more than the limit of ${a} items.`})}const u=(n,o={min:1})=>v.vkY(a=>Array.isArray(a)?a:[a],s(n,o)).
meta({type:["array","string","number","boolean"]}),y=n=>v.g1P(v.YjP(),n,{error:'must be a map of "name: value" pairs.'});function C(n){const o=Object.keys(n).join(", ");return v.rej(n,{error:a=>a.code===
"unrecognized_keys"?o:`${a.input===void 0?"is required:":"must be"} a map with the keys ${o}.`})}function N(n,o=a=>P(a,[...n.keys()])){const a=`The types are ${[...n.keys()].join(", ")}.`,b=d=>U(d)&&typeof d.
type=="string"?d.type.trim().toLowerCase():void 0,i=v.L5J().transform((d,R)=>{const B=b(d),x=n.get(B??"")?.safeParse(d);return x?.success?x.data:(x?R.issues.push(...x.error.issues):B===void 0?R.issues.
push({code:"custom",input:d,message:`needs a \`type\`. ${a}`}):R.issues.push({code:"custom",input:d,path:["type"],message:`"${B}" is not a type.${o(B)||` ${a}`}`}),p.tm)});return(0,M.bO)(i,d=>n.get(b(
d)??""))}function F(n){const o=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(n.trim()),a=Number(o?.[3]);if(!o||a<1||a>65535)throw new _(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379,\
 not "${n.replace(/.*@/,"")}".`);return{host:o[1]??o[2]??"",port:a}}const K=(0,M.G)("host",$("host:port",F)),Q=({host:n,port:o})=>`${n.includes(":")?`[${n}]`:n}:${o}`,U=n=>typeof n=="object"&&n!==null&&
!Array.isArray(n),z="\0",t=n=>JSON.stringify(n).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((H,W,f)=>{f.d(W,{$f:()=>I,G:()=>M,bO:()=>_});var e=f(29396);const p=e.u5(),v=new WeakMap;function M(T,E){
const r=E.clone();return p.add(r,{holds:T}),r}function _(T,E){return v.set(T.def,E),T}function I(T,E,r=[]){if(!T||E===void 0||E===null)return[];const P=p.get(T);if(P)return[{holds:P.holds,path:r,value:E}];
const{def:g}=T._zod,$=v.get(g);return $?I($(E),E,r):"innerType"in g?I(g.innerType,E,r):g.type==="pipe"?[g.in,g.out].flatMap(h=>I(h,E,r)):typeof E!="object"?[]:Object.entries(E).flatMap(([h,m])=>g.type===
"array"?I(g.element,m,[...r,Number(h)]):g.type==="record"?I(g.valueType,m,[...r,h]):g.type==="object"&&Object.hasOwn(g.shape,h)?I(g.shape[h],m,[...r,h]):[])}}),97104:((H,W,f)=>{f.d(W,{$$:()=>a,Cb:()=>m,
E9:()=>g,Ec:()=>F,Ed:()=>n,Ej:()=>o,Fl:()=>u,KN:()=>t,LS:()=>y,MB:()=>M,QN:()=>k,T_:()=>l,Xq:()=>b,ZK:()=>U,a3:()=>D,cY:()=>O,d_:()=>K,l9:()=>A,lo:()=>j,oe:()=>z,p0:()=>Q,sQ:()=>h,z3:()=>S,z_:()=>Y});
var e=f(7722);const p=(i,d)=>Object.fromEntries(d.split(" ").map(R=>[R,i])),v={...p(.001,"us \xB5s \u03BCs"),...p(1,"ms msec msecs millis millisecond milliseconds"),...p(1e3,"s sec secs second seconds"),
...p(6e4,"m min mins minute minutes"),...p(36e5,"h hr hrs hour hours"),...p(864e5,"d day days")},M=2**20,_={...p(1,"b byte bytes"),...p(2**10,"k kb ki kib"),...p(M,"m mb mi mib"),...p(2**30,"g gb gi g\
ib"),...p(2**40,"t tb ti tib")},I={...p(1,"bit bps bit/s"),...p(1e3,"kbit kbps kbit/s"),...p(1e6,"mbit mbps mbit/s"),...p(1e9,"gbit gbps gbit/s")},T="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",E=new RegExp(`(${T})\
\\s*([^\\d\\s.]*)\\s*`,"y");function r(i,d,R=1){const B=i.trim().toLowerCase();let x=0;E.lastIndex=0;for(let G=0;G<R;G++){const[,q,J=""]=E.exec(B)??[],Z=Object.hasOwn(d,J)?d[J]:void 0,X=E.lastIndex===
B.length;if(q===void 0||Z===void 0||J===""&&(G>0||!X))return;if(x+=Number(q)*Z,X)return Number.isInteger(x)?x:Number(x.toPrecision(12))}}function P(i,d){const R=/\d,\d/.test(i)?" Write numbers with a \
point and no separators.":"";throw new e.FQ(`"${i}" is not ${d}.${R}`)}const g=i=>r(i,{...v,"":1e3},4)??P(i,"a duration such as 500ms, 30s, 5m or 1m30s"),$={ns:1e-6,...p(.001,"us \xB5s \u03BCs"),ms:1,
s:1e3,m:6e4,h:36e5};function h(i,{long:d=!1}={}){const R=d?{...$,d:K,w:7*K,y:365*K,"":1e3}:$;return/[\sA-Z]/.test(i)?NaN:r(i,R,8)??NaN}function m(i){const d=r(i,{"":1});if(d)throw new e.FQ(`${d} has n\
o unit and is ambiguous: write ${d}ms or ${d}s.`);return d??r(i,v,4)??P(i,"a latency such as 200ms or 1.5s")}const Y=i=>Math.round(r(i,_)??P(i,"a size with a unit, such as 256MB or 1GiB")),j=i=>r(i,{"\
%":.01,"":.01})??P(i,"a percentage such as 25%"),l=i=>r(i,p(1," /s /sec rps req/s"))??P(i,"a number of requests a second, such as 50"),c=i=>Math.round(r(i,I)??P(i,"a rate in bits a second, such as 512\
kbit or 1mbps")),w=i=>String(Math.abs(i)>=100?Math.round(i):Number(i.toPrecision(3)));function D(i){if(Math.abs(i)<1e3)return`${w(i)}ms`;if(Math.abs(i)<6e4)return`${w(i/1e3)}s`;const d=Math.round(i/1e3),
R={h:Math.floor(d/3600),m:Math.floor(d/60)%60,s:d%60};return Object.entries(R).reduce((B,[x,G])=>G?`${B}${G}${x}`:B,"")}function L(i,d,R){const B=R.findLastIndex((x,G)=>G===0||Math.abs(i)>=d**G);return`${w(
i/d**B)}${R[B]}`}const S=i=>L(i,1024,["B","KB","MB","GB","TB"]),O=i=>L(i,1e3,["bit","kbit","mbit","gbit"]);function A(i){const d=i*100;return d>90&&d<100?`${Number((100-Number((100-d).toPrecision(2))).
toFixed(8))}%`:`${w(d)}%`}const k=["ms","fraction","bytes","per_second","number","bits"],s={ms:D,fraction:A,bytes:S,per_second:i=>`${w(i)}/s`,number:w,bits:O},u=(i,d)=>s[d](i),y=(i,d)=>`${i} ${d}${i===
1?"":"s"}`,C=i=>`${T}\\s*(${Object.keys(i).map(e.n9).join("|")})\\s*`;function N(i,d,R,B){const x=new RegExp((0,e.T1)(d)).test("1")?{minimum:0}:{minimum:0,maximum:0};return(G,q)=>(0,e.d_)(i,{type:["st\
ring","number"],...x,maxLength:200,pattern:(0,e.T1)(d)},J=>{const Z=R(J);if(Z>=G&&Z<=q)return Z;throw new e.FQ(`must be from ${B(G)} to ${B(q)}, not ${J}.`)})}const F=()=>new Date().toISOString().slice(
0,10),K=864e5,Q=N("a duration such as 30s",`${T}|(${C(v)})+`,g,D),U=N("a latency such as 200ms",`0+|(${C(v)})+`,m,D),z=N("a rate such as 1mbit",C(I),c,O),t=N("a percentage such as 25%",`${T}\\s*%?`,j,
A),n=N("requests a second",`${T}\\s*[a-zA-Z/]*`,l,s.per_second),o=(0,e.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,e.T1)(`${C(_)}|${T}\\s*%`)},i=>{const d=i.includes("%")?
{share:j(i)}:{bytes:Y(i)};if(d.share===void 0?d.bytes>=M:d.share>0&&d.share<=1)return d;throw new e.FQ(`must be at least 1MB, or above 0% and at most 100%, not ${i}.`)}),a=(i,d)=>"bytes"in i?i.bytes:Math.
floor(i.share*d),b=i=>"bytes"in i?S(i.bytes):A(i.share)})};
