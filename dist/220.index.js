export const id=220,ids=[220],modules={87206:((z,N,u)=>{u.d(N,{$N:()=>k,B2:()=>a,GW:()=>l,Gq:()=>M,H_:()=>w,Nj:()=>e,QH:()=>P,Se:()=>j,bD:()=>g,o9:()=>b});class e extends Error{hint;kind;verdict;excusesFailures;constructor(m,Y,{
kind:R="user_fixable",verdict:p="error",excusesFailures:f}={}){super(m),this.hint=Y,this.kind=R,this.verdict=p,this.excusesFailures=f}get problem(){return{message:this.message,hint:this.hint,kind:this.
kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class b extends e{problems;constructor(m){super(m[0]?.message??"Invalid input.",m[0]?.hint??
"",{verdict:"invalid"}),this.problems=m}}const M=(_,m)=>new b([{message:_,hint:m,kind:"user_fixable"}]),P=_=>new e(_,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),g=_=>_ instanceof
Error?_.message:String(_),k=_=>_ instanceof Error&&"code"in _&&typeof _.code=="string"?_.code:void 0,v="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",$={ENOSPC:"The di\
sk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read-only. ",EMFILE:v,ENFILE:v},a=_=>$[k(_)??""];function j(_,m){if($[_??""]!==v)return;const Y=`${m} ran out of file desc\
riptors (${_}), so what it saw says nothing about the service.`;return new e(Y,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function w(_){if(_ instanceof e)return _;const m=a(
_);if(m)return new e(`${g(_)}.`,`${m}Run it again once that is mended.`);const Y="This looks like a bug in chaos-action: please report it with this message.";return new e(`Unexpected failure: ${g(_)}`,
Y,{kind:"fatal"})}const l=_=>_ instanceof b?_.problems:[_.problem]}),32943:((z,N,u)=>{u.d(N,{I:()=>M,c:()=>b});var e=u(47088);const b=({verdict:P,known_failure:g})=>g?.covers?"passed":P;function M({verdict:P,
experiments:g},k=[]){const v=[P,...g.map(b)];return e.ai[(0,e.QZ)(["passed",...v.filter($=>!k.includes($))])]}}),30976:((z,N,u)=>{u.d(N,{D5:()=>v,V7:()=>$,VL:()=>P,fN:()=>g,gb:()=>M,wk:()=>k});const e=a=>a.
reduce((j,w)=>j+w,0)/a.length,b=({criteria:a})=>a.filter(({status:j})=>j!=="manual"),M=({phases:a})=>a.length>0,P=a=>M(a)&&a.verdict!=="inconclusive"&&b(a).length>0;function g(a){const j=a.filter(P).map(
w=>e(b(w).map(({status:l})=>+(l==="met"))));return j.length>0?Math.round(e(j)*1e3)/10:null}const k=({recovered:a})=>a===!1,v=({recovery_time:a,verdict:j,faults:w})=>a!==void 0&&j!=="inconclusive"&&w.every(
({landed:l})=>l);function $(a){if(a.some(k))return;const j=a.filter(v).flatMap(({recovery_time:w})=>w??[]);return j.length>0?e(j):void 0}}),94131:((z,N,u)=>{u.d(N,{Nu:()=>M,Y7:()=>e,_O:()=>b});const e=[
"lost","doubled","changed","unanswered"],b="chaos-action",M=({steps:P,host:g,port:k=0})=>P??(g===void 0?[]:[{host:g,port:k}])}),30012:((z,N,u)=>{u.d(N,{Id:()=>v,Iq:()=>w,JS:()=>a,Ms:()=>g,Nd:()=>M,OC:()=>$,
_S:()=>k});var e=u(88343),b=u(97104);const M=1.1,P=6,g=l=>/^breaking_point\b/i.test(l.trim()),k=({from:l,to:_},m)=>_>l?m/l:l/m;function v(l){const{from:_,to:m,required:Y}=l,R=[_];for(const p of new Set(
[Y?.value??m,m])){const f=()=>Number(((R.at(-1)??_)*(m>_?2:.5)).toPrecision(12));for(;k(l,f())<k(l,p);)R.push(f());p!==_&&R.push(p)}return R}const $=l=>v(l).length+P,a=l=>l?$(l)+1:1,j=e.Ikc({value:e.aig(),
outcome:e.k5n(["holds","breaks","inconclusive"]),reason:e.YjP().optional().describe("Why it did not hold"),error_rate:e.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:e.
aig().optional(),recovery_time:e.aig().optional()}),w=e.Ikc({parameter:e.YjP(),unit:e.k5n(b.QN).optional(),holds:e.aig().optional().describe("It held at every step up to this. Absent if it held at non\
e"),breaks:e.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:e.YOg(j).describe("From mild to harsh")})}),12960:((z,N,u)=>{u.d(N,{CH:()=>a,FD:()=>O,ZG:()=>$,
oD:()=>C});var e=u(88343),b=u(94131),M=u(30012),P=u(42368),g=u(47088),k=u(73436),v=u(97104);const $=["preflight","ready","warmup","baseline","during","recovery","after"],a=["baseline","during","after"],
j=["landed","covered","met","alive","recovered","removed"],w=e.k5n(g.bk),l=e.aig().optional(),_=e.PVZ([e.aig(),e.aig()]).describe("95% interval"),m=e.aig().describe("Milliseconds since the probes star\
ted"),Y=W=>({baseline:W.optional(),during:W.optional(),after:W.optional()}),R=e.Ikc({message:e.YjP(),hint:e.YjP(),kind:e.k5n(["retryable","user_fixable","fatal"]),file:e.YjP().optional(),line:l,column:l}),
p=e.Ikc({type:e.YjP(),message:e.YjP(),hint:e.YjP(),limit:e.KCZ([e.YjP(),e.aig()]).optional(),value:e.KCZ([e.YjP(),e.aig()]).optional()}),f=e.Ikc({name:e.YjP(),source:e.YjP().describe("What claimed or \
detected it")}),y=e.Ikc({type:e.YjP(),name:e.YjP().optional(),summary:e.YjP().describe("What was asked, in a few words"),targets:e.YOg(e.YjP()).describe("The machines, containers or pods that were pic\
ked"),mechanism:e.YjP(),commands:e.YOg(e.YjP()).describe("What applies the fault, with the relays or qdiscs that it needs"),undo:e.YOg(e.YjP()),landed:e.zMY(),removed:e.zMY().describe("True when the f\
ault was seen to be gone, or nothing was applied"),evidence:e.YjP(),idle:e.YOg(e.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:m.optional(),end:m.
optional()}),T=e.Ikc({samples:e.aig(),errors:e.aig(),timeouts:e.aig(),error_rate:l,throughput:l,latency_avg:l,latency_p50:l,latency_p95:l,latency_p99:l,latency_max:l,intervals:e.g1P(e.YjP(),_).describe(
"For error_rate, latency_p50, latency_p95 and latency_p99"),top_error:e.YjP().optional(),outcomes:e.g1P(e.YjP(),e.aig()).optional().describe("How many requests had each outcome, such as 200, 503, time\
out or ECONNRESET")}),L=e.Ikc({name:e.YjP(),type:e.YjP(),recovery_time:l,lag_p99:l.describe("How late the prober started requests; not part of the service's latency"),...Y(T),recovery:T.optional(),steps:e.
YOg(e.Ikc({name:e.YjP(),...Y(T)})).optional().describe("A flow's requests, each with its retries"),verify:e.Ikc({acknowledged:e.aig(),read:e.aig().describe("Those that `verify` was sent for"),lost:e.aig(),
doubled:e.aig(),changed:e.aig(),unanswered:e.aig(),examples:e.YOg(e.Ikc({flaw:e.k5n(b.Y7),time:m,written:e.YjP(),request:e.YjP(),found:e.YjP()}))}).optional(),failures:e.YOg(e.YjP()).optional().describe(
"The outcomes that count as errors"),examples:e.YOg(e.Ikc({outcome:e.YjP(),text:e.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:e.YOg(e.
Ikc({time:m,error_rate:e.aig(),latency_p50:e.aig(),latency_p95:e.aig()}))}),S=e.Ikc({name:e.YjP(),unit:e.k5n(v.QN),...Y(e.Ikc({samples:e.aig(),min:e.aig(),avg:e.aig(),max:e.aig()})),timeline:e.YOg(e.Ikc(
{time:m,min:e.aig(),max:e.aig()}))}),E=e.Ikc({status:e.k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:l,duration:e.aig(),output:e.YjP().describe("The end of what it printed")}),
D=e.Ikc({name:e.YjP(),kind:e.k5n(["command","container"]),exit_code:l.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:m.optional(),exits:e.YOg(m).describe("\
Each time that it ended"),restarts:e.aig(),crashed:e.zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:e.YjP().optional().describe("The line of its output that\
 best says why it ended"),output:e.YjP().describe("The end of what it printed; for a crash, from the error on"),log:e.YjP().optional().describe("The file with its output, from the report folder")}),I=e.
Ikc({text:e.YjP(),verify:e.YjP().optional().describe("The flow whose `verify` this is"),status:e.k5n(["met","missed","inconclusive","manual"]),check:e.YjP().optional().describe("The check that this cr\
iterion stands for"),source:e.YjP().optional().describe("The probe or metric that decided it: the worst one, when several must meet it"),metric:e.YjP().optional().describe("The request metric, such as\
 latency_p95"),phase:e.k5n(["during","after"]).optional(),shared:e.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:e.k5n(v.QN).optional(),operator:e.k5n(k.we).optional(),
limit:l,observed:l,interval:_.optional(),...Y(e.aig()),window:e.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:e.
zMY().optional().describe("It is inconclusive only for noise, which longer phases reduce"),thin:e.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:e.YjP().
optional(),hint:e.YjP().optional().describe("What would let an inconclusive one be judged")}),s=e.Ikc({name:e.YjP(),file:e.YjP(),line:e.aig(),description:e.YjP().optional(),environment:e.YjP(),verdict:w,
reason:e.YjP(),error:R.optional(),skipped:e.zMY().optional().describe("It was not run, because of another experiment"),obligations:e.YOg(e.Ikc({name:e.k5n(j),holds:e.zMY(),reason:e.YjP().optional()})).
optional().describe("What a pass needs. Absent if no fault was applied"),policy:e.Ikc({source:e.YjP(),digest:e.YjP(),decision:e.k5n(["allowed","refused","undecided"]),environments:e.YOg(f),approvals:e.
YOg(e.YjP()),pending:e.YOg(p).describe("In a plan: the consent that a run will need")}),violations:e.YOg(p),faults:e.YOg(y),phases:e.YOg(e.Ikc({name:e.k5n($),start:m,end:m})),recovered:e.zMY().optional().
describe("Absent if recovery was not measured"),recovery_time:l,probes:e.YOg(L),metrics:e.YOg(S).describe("Prometheus probes, the host's figures and Ready pods"),provision:e.Ikc({commands:e.YOg(e.YjP()),
undo:e.YOg(e.YjP())}).optional().describe("What `compose`, `setup`, `background` and `teardown` run"),checks:e.YOg(e.Ikc({name:e.YjP(),...Y(E)})),processes:e.YOg(D).optional().describe("Background com\
mands, and target containers with their project"),criteria:e.YOg(I),scan:P.Fo.optional(),breaking_point:M.Iq.optional(),known_failure:e.Ikc({reason:e.YjP(),until:e.YjP().optional(),covers:e.zMY().describe(
"It failed, and that does not fail the suite")}).optional(),shared_stage:e.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:e.
YjP().optional().describe("Why the first try was inconclusive, if this is a second one with longer phases"),repeats:e.YOg(w).optional().describe("With `--repeat`, the verdict of each run. All else is \
of the worst"),warnings:e.YOg(e.YjP())}),h=e.Ikc({score:l.describe("The earlier score of the same experiments"),mttr_reduction:l,experiments:e.YOg(e.Ikc({name:e.YjP(),file:e.YjP(),verdict:w,recovery_time:l,
criteria:e.YOg(I.pick({text:!0,status:!0,observed:!0})),scan:P.Fo.optional(),breaking_point:M.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:e.YOg(e.Ikc(
{started_at:e.YjP(),verdict:w,score:l,recovery_time:l}))}),O=e.Ikc({schema_version:e.euz(1),verdict:w,reason:e.YjP(),score:e.aig().nullable().describe("0 to 100; null when nothing was judged"),run:e.YjP(),
started_at:e.YjP(),duration:e.aig(),errors:e.YOg(R).describe("What kept the whole suite from running"),warnings:e.YOg(e.YjP()),experiments:e.YOg(s),comparison:h.optional(),shard:e.Ikc({index:e.aig().describe(
"From 1"),count:e.aig(),commit:e.YjP().optional(),workflow_run:e.YjP().optional(),suite:e.YOg(e.Ikc({name:e.YjP(),file:e.YjP(),digest:e.YjP(),shard:e.aig()})).optional().describe("Every experiment of \
every shard, in order. Absent if the files could not be read")}).optional()}),C="confirmation_required"}),42368:((z,N,u)=>{u.d(N,{$S:()=>$,Fo:()=>l,TG:()=>M,WQ:()=>P,aO:()=>b,ly:()=>k,nu:()=>g});var e=u(
88343);const b=["slow","hang","down","reset","error","lost_reply"],M=["now_required","crash","bad_write","no_recovery","hang","spillover","retry_storm"],P=100,g=({patience:_})=>.8*_,k={slow:{type:"net\
work_latency",latency:`${P}ms`},hang:{type:"network_partition",action:"drop"},down:{type:"network_partition",action:"reject"},reset:{type:"connection_reset"},error:{type:"http_error",status:503},lost_reply:{
type:"lost_reply"}},v={slow:"is slow",hang:"hangs",down:"is down",reset:"resets",error:"answers 503",lost_reply:"loses replies"},$=(_,m)=>`${_} ${v[m]}`,a=e.Ikc({trial:e.k5n(b),tested:e.zMY(),outcome:e.
YjP().describe("What happened, in a few words, or why it was not tested"),findings:e.YOg(e.k5n(M)).optional(),unconfirmed:e.YOg(e.k5n(M)).optional().describe("With no finding: what was seen only once")}),
j=e.Ikc({name:e.YjP(),address:e.YjP(),used:e.zMY().optional().describe("Whether the probes wait for it. Absent if that is not known"),required_by:e.YOg(e.YjP()).describe("The probes that fail while it\
 is down or answers with errors"),optional:e.zMY().describe("It was down, and no probe failed"),round_trips:e.g1P(e.YjP(),e.aig()).describe("By probe: those that one request waits for, in turn"),gives_up_after:e.
aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:e.aig().optional().describe("The longest of its trials"),retries:e.aig().optional().describe("The most calls \
or connects under a fault, as a multiple of the usual"),note:e.YjP().optional().describe("Why it was not tested, or that the probes never reach it"),trials:e.YOg(a)}),w=e.Ikc({finding:e.k5n(M),dependency:e.
YjP(),trial:e.k5n(b).describe("The first that showed it"),message:e.YjP(),evidence:e.YOg(e.YjP()),output:e.YjP().optional().describe("For a crash: what the process printed, from the error on"),hint:e.
YjP().describe("The usual fix"),known:e.zMY(),reason:e.YjP().optional().describe("Why it is accepted"),experiment:e.YjP().optional().describe("The file that guards against it, from the report folder")}),
l=e.Ikc({probes:e.g1P(e.YjP(),e.YjP()).describe("By probe: what messages call it, such as /checkout"),dependencies:e.YOg(j),findings:e.YOg(w)})}),47088:((z,N,u)=>{u.d(N,{QZ:()=>M,ai:()=>e,bk:()=>b});const e={
error:5,aborted:130,invalid:2,blocked:3,failed:1,inconclusive:4,passed:0,planned:0},b=Object.keys(e),M=P=>b.find(g=>P.includes(g))??"invalid"}),40304:((z,N,u)=>{u.d(N,{EQ:()=>l,LS:()=>m,MK:()=>T,S_:()=>S,
jr:()=>Y,oN:()=>w,sB:()=>_});var e=u(85683),b=u(97104),M=u(34699),P=u(25594);const g=30,k=300,v=80,$=8,a=5,j=["covered","recovered"],w=(E,D)=>D.message===E?{...D,message:""}:D;function l({obligations:E=[],
verdict:D,reason:I}){return D==="aborted"?[]:E.filter(({name:s,holds:h})=>!h&&j.includes(s)).flatMap(s=>s.reason&&s.reason!==I?s.reason:[])}const _=({processes:E=[],scan:D})=>E.filter(({crashed:I})=>I&&
!D?.findings.some(({finding:s})=>s==="crash")).sort((I,s)=>(I.ended_at??Number.MAX_VALUE)-(s.ended_at??Number.MAX_VALUE));function m({crashed:E,exit_code:D,exits:I,restarts:s}){const O=I.length>0||D!==
void 0||s>0?"ended":"ran throughout";return(0,P.fj)([E?"crashed":O,D!==void 0&&`exit status ${D}`,s>0&&(0,b.LS)(s,"restart")],", ")}function Y({output:E}){const D=(0,e.g$)(E).trimEnd().split(`
`),I=D.slice(0,g).map(s=>(0,e.$Q)(s,k));return(D.length>g?[...I,"\u2026"]:I).join(`
`)}const R=E=>/^\d{3}$/.test(E)?`status ${E}`:(0,e.$Q)((0,e.TN)(E),v);function p(E){const D=E.toSorted((h,O)=>O[1]-h[1]),I=D.slice(0,$).map(([h,O])=>`${O} \xD7 ${R(h)}`),s=D.slice($).reduce((h,[,O])=>h+
O,0);return(0,P.fj)([...I,s>0&&`${s} of other kinds`],", ")}function f({outcomes:E,top_error:D},I=[]){if(!E)return D?`most often ${R(D)}`:"";const s=Object.entries(E),h=p(s.filter(([C])=>I.includes(C))),
O=p(s.filter(([C])=>!I.includes(C)));return(0,P.fj)([h,O],"; the rest: ")}function y(E){const D=["baseline","during","recovery","after"].flatMap(s=>{const h=E[s];return h?.errors?{phase:s,share:`${h.errors}\
 of ${h.samples}`,kinds:f(h,E.failures)}:[]}),I=(E.examples??[]).map(({outcome:s,text:h})=>({outcome:R(s),text:(0,e.$Q)((0,e.TN)(h),k)})).filter(({text:s})=>s).slice(0,a);return{probe:E.name,phases:D,
examples:I}}const T=({probes:E})=>E.map(y).filter(({phases:D})=>D.length>0);function L({probe:E,phases:D,examples:I}){return[`Failed requests of ${(0,e.TN)(E)}`,...D.map(({phase:s,share:h,kinds:O})=>(0,P.
fj)([`${s}, ${h}`,O],": ")),...I.map(({outcome:s,text:h})=>`example of ${s}: ${h}`)]}const S=E=>[...(0,M.K)(E),...T(E).map(L),...(0,M.y)(E)]}),56773:((z,N,u)=>{u.d(N,{LV:()=>k,PK:()=>M,ii:()=>$,w0:()=>g});
var e=u(30012),b=u(25594);const M=["p95","errors","recovery"],P={holds:"met",breaks:"missed",inconclusive:"inconclusive"},g=({steps:a,unit:j})=>a.map(({value:w,outcome:l,reason:_="",latency_p95:m,error_rate:Y,
recovery_time:R})=>({status:P[l],strength:(0,b.vP)(w,j),cells:[(0,b.vP)(m,"ms"),(0,b.vP)(Y,"fraction"),(0,b.vP)(R,"ms")],reason:_}));function k({breaking_point:a}){if(!a||a.steps.length<2)return[];const{
parameter:j,steps:w,unit:l}=a,_=[{name:"p95 latency",suffix:"ms",values:w.map(Y=>Y.latency_p95??0)},{name:"Errors",suffix:"%",values:w.map(Y=>100*(Y.error_rate??0))}],m=w.map(({value:Y})=>(0,b.vP)(Y,l));
return _.filter(({values:Y})=>Y.some(Boolean)).map(Y=>({...Y,title:`${Y.name} at each step of ${j}`,labels:m}))}const v=({criteria:a})=>a.map(({text:j})=>j).filter(j=>!(0,e.Ms)(j)).sort().join(`
`);function $(a,j){const w=a.breaking_point,l=j.breaking_point;if(!w||w.parameter!==l?.parameter||w.unit!==l.unit)return"";const _=w.unit!=="bits",m=(f,y)=>f.breaks!==void 0&&y.holds!==void 0&&(_?f.breaks<=
y.holds:f.breaks>=y.holds);if(!m(w,l)&&!m(l,w))return"";const Y=l.holds===void 0?"it held at no step":`it was ${(0,b.vP)(l.holds,l.unit)}`,R=w.holds===void 0?"holds at no step":`holds to ${(0,b.vP)(w.
holds,w.unit)}`,p=v(a)===v(j)?"":", under other criteria";return`${R}; ${Y}${p}`}}),34699:((z,N,u)=>{u.d(N,{K:()=>g,y:()=>k});var e=u(12960),b=u(85683),M=u(25594);const P=v=>(0,b.$Q)((0,b.TN)(v),160),
g=({probes:v})=>v.flatMap(({name:$,verify:a})=>{const j=a?.examples.map(({flaw:w,written:l,time:_,request:m,found:Y})=>`${w}: ${P(m)}: ${P(Y)}; written ${P(l)} (at ${(0,M.vP)(_,"ms")})`);return j?.length?
[[`Writes of ${P($)} that were not read back`,...j]]:[]}),k=({probes:v})=>v.flatMap(({name:$,steps:a=[]})=>{const j=a.map(l=>{const _=e.CH.map(m=>{const Y=l[m];if(!Y)return;const R=Y.errors>0&&`(${Y.errors}\
 of ${Y.samples} failed)`;return(0,M.fj)([`${(0,M.vP)(Y.latency_p95,"ms")} ${m}`,R]," ")});return`${P(l.name)}: ${(0,M.fj)(_,", ")||"never reached"}`});return a.some(l=>e.CH.some(_=>l[_]))?[[`Steps of\
 ${P($)}, with their p95`,...j]]:[]})}),24707:((z,N,u)=>{u.d(N,{Ao:()=>R,FH:()=>v,Hn:()=>w,Ix:()=>m,N4:()=>a,PB:()=>Y,Pl:()=>$,md:()=>k,qY:()=>j,qr:()=>l,vK:()=>_});var e=u(30976),b=u(47088),M=u(97104),
P=u(56773),g=u(25594);function k(p){const f=y=>y.skipped||(0,g.qE)(y)?b.bk.indexOf("passed")-.5:b.bk.indexOf(y.verdict);return p.toSorted((y,T)=>f(y)-f(T))}function v({experiments:p,reason:f}){const[y]=p;
return p.length===1&&y?.reason===f?y:void 0}function $({experiments:p,reason:f}){return p.some(T=>f===`${T.name}: ${T.reason}`)?"":f}const a=p=>(0,g.rj)(k(p).map(g.JA)),j=(p,f)=>p===null||p===100&&f!==
"passed"?void 0:p;function w(p){const{score:f,verdict:y,experiments:T,comparison:L}=p,S=T.filter(e.VL),E=T.filter(e.gb),D=S.flatMap(s=>Y(p,s)?.verdict??[]),I=j(L?.score,D.find(g.e2)??"passed");return{
value:(0,g.vP)(j(f,y)),scope:S.length<E.length?`over ${S.length} of the ${E.length} experiments that ran`:"",was:I===void 0?"":`was ${(0,g.vP)(I)}`}}function l({comparison:p}){const f=p?.mttr_reduction;
return f===void 0?"":f===0?"MTTR unchanged":`MTTR ${f>0?"down":"up"} ${(0,M.l9)(Math.abs(f))}`}function _({comparison:p,experiments:f}){return f.length>0&&p?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function m(p){const{experiments:f,verdict:y}=p,{value:T,scope:L,was:S}=w(p);return[p.shard?`shard ${p.shard.index} of ${p.shard.count}`:
"",f.length>1&&(0,g.e2)(y)?`${(0,M.LS)(f.length,"experiment")}: ${a(f)}`:"",T&&(0,g.fj)([`Score ${T}/100`,S&&`(${S})`,L]," "),l(p),f.some(e.gb)?`took ${(0,M.a3)(p.duration)}`:""].filter(Boolean)}const Y=({
comparison:p},{name:f,file:y})=>p?.experiments.find(T=>T.name===f&&T.file===y);function R(p){return k(p.experiments).flatMap(f=>{const y=Y(p,f);if(!y||f.verdict==="planned"||f.skipped)return[];const T=f.
criteria.map(({text:E,status:D,observed:I,unit:s})=>{const h=y.criteria.find(W=>W.text===E);if(!h||h.status===D)return"";const C=h.observed!==void 0&&I!==void 0?` (${(0,g.vP)(h.observed,s)} \u2192 ${(0,g.
vP)(I,s)})`:"";return`${E} was ${h.status}, now ${D}${C}`}),L=y.verdict!==f.verdict&&`${y.verdict} \u2192 ${f.verdict}`,S=(0,g.fj)([(0,P.ii)(f,y),L,...T],"; ");return S?{name:f.name,change:S}:[]})}}),
40265:((z,N,u)=>{u.d(N,{J9:()=>_,Lq:()=>R,SS:()=>$,UM:()=>w,mF:()=>l});var e=u(42368),b=u(97104),M=u(24707),P=u(25594);const g=1.25,k=(p,f)=>p.dependency===f.dependency&&p.finding===f.finding;function v({
name:p,trials:f},y,T){const L=f.find(E=>E.trial===y);return L?L.unconfirmed?{text:L.outcome,status:"inconclusive"}:L.findings?L.findings.every(E=>T.some(D=>D.known&&k(D,{dependency:p,finding:E})))?{text:`${L.
outcome} (known)`,status:"known"}:{text:L.outcome,status:"missed"}:{text:L.outcome,status:L.tested?"met":void 0}:{text:f.length>0?"":"not tested"}}function $({dependencies:p,findings:f}){const y=e.aO.
filter(L=>p.some(S=>S.trials.some(E=>E.trial===L))),T=p.map(L=>({name:L.name,cells:y.map(S=>v(L,S,f))}));return{trials:y,rows:y.length>0?T:[]}}const a=(p,{probes:f})=>p.map(y=>f[y]??y).join(", "),j=p=>(0,P.
vP)(Number(p.toPrecision(2)),"ms");function w(p,f){const{required_by:y,optional:T,round_trips:L,gives_up_after:S,recovery_time:E,retries:D,note:I}=p;if(I!==void 0)return I;const s=Object.entries(L).map(
([O,C])=>`${(0,b.LS)(C,"round trip")} for ${a([O],f)}`),h=[y.length>0&&`needed by ${a(y,f)}`,T&&"optional",...s,S!==void 0&&`gives up after ${j(S)}`,D!==void 0&&`up to ${D}\xD7 the load when it fails`,
E!==void 0&&(E<100?"recovers at once":`recovers in ${j(E)}`)];return(0,P.fj)(h,"; ")}const l=({known:p,reason:f})=>p?(0,P.fj)(["known",f],": "):"",_=({scan:p,faults:f})=>p?f.filter(({removed:y})=>!y):
f;function m(p,f){const y=f?.trials.flatMap(({findings:T=[]})=>T)??[];return p.trials.flatMap(({trial:T,findings:L=[]})=>{const S=f?.trials.find(E=>E.trial===T);return!S?.tested||S.findings||S.unconfirmed?
[]:L.filter(E=>y.includes(E)).map(E=>`the ${E} now comes when ${(0,e.$S)(p.name,T)} too`)})}function Y(p,f){const{scan:y}=f,T=(0,M.PB)(p,f)?.scan;if(!y||!T)return[];const L=y.dependencies.map(I=>({now:I,
was:T.dependencies.find(({name:s})=>s===I.name)})),S=L.flatMap(({now:I,was:s})=>{const O=s&&(s.optional||s.required_by.length>0)?I.required_by.filter(C=>C in T.probes&&!s.required_by.includes(C)):[];return O.
length>0?`${a(O,y)} now needs ${I.name}`:[]}),E=y.findings.filter(I=>I.finding!=="now_required"&&!T.findings.some(s=>k(I,s))),D=L.flatMap(({now:I,was:s})=>Object.entries(I.round_trips).flatMap(([h,O])=>{
const C=s?.round_trips[h]??1/0;return O>g*C?`${a([h],y)} makes ${O} round trips to ${I.name}; it made ${C}`:[]}));return[...S,...E.map(({message:I})=>`new finding: ${I}`),...L.flatMap(({now:I,was:s})=>m(
I,s)),...L.flatMap(({now:I,was:s})=>s?[]:`new dependency: ${I.name} at ${I.address}`),...D]}const R=p=>p.experiments.flatMap(f=>Y(p,f))}),65655:((z,N,u)=>{u.d(N,{gM:()=>H,pj:()=>j,yM:()=>T,yz:()=>Q});
var e=u(57975),b=u.n(e),M=u(12960),P=u(85683),g=u(40304),k=u(56773),v=u(24707),$=u(40265),a=u(25594);const j=i=>(0,P.g$)(i).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),w={passed:["\u2714",
"green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?",
"yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},l=60,_=(i,n)=>n+(0,P.g$)(i).replaceAll(`
`,`
${n}`),m=(i,n,t)=>({text:_(n,"  ".repeat(i)),style:t}),Y=(i,n)=>m(1,`${w[i][0]} ${n}`,w[i][1]),R=i=>i?[m(2,i,"dim")]:[],p=i=>i?[m(1,_(i,"\u2502 "))]:[],f=(i,n)=>m(0,(0,a.fj)([`${w[i][0]} ${i.toUpperCase()}`,
n],"  "),["bold",w[i][1]]);function y(i,n){const t=({text:o,style:d})=>n&&d?(0,e.styleText)(d,j(o),{validateStream:!1}):j(o);return(0,a.fj)(i.map(o=>o.map(t).join(`
`)),`

`)}function T(i){const n=(0,a.fj)([(0,a.G1)(i),i.message],": "),t=i.hint&&_(`hint: ${i.hint}`,"  ");return j((0,a.fj)([n,t],`
`))}const L=(i,{type:n,message:t,hint:o})=>[Y(i,t?`${t} (${n})`:n),...R(o&&`hint: ${o}`)],S=(i,n)=>Math.max(...i.map(t=>t[n]?.length??0));function E(i){const n=(0,a.l_)(i);if(n.length===0)return[];const t=[
"criterion",...M.CH,"limit"],o=n.map(({criterion:c,cells:A,limit:B})=>[c.text,...M.CH.map(K=>A[K]),B].map(K=>(0,P.TN)(K)||"-")),d=c=>S([t,...o],c),r=(c=[])=>c.map((A,B)=>B?A.padStart(d(B)):A.padEnd(d(
B))).join("   ");return[m(2,r(t),"dim"),...n.flatMap(({criterion:{status:c},interval:A,note:B},K)=>[Y(c,r(o[K])),...R((0,a.fj)([c!=="met"&&A&&`95% interval: ${A}`,B],"; "))])]}function D(i){const{known:n,
message:t,output:o="",evidence:d,hint:r,experiment:c}=i,A=[...p((0,g.jr)({output:o})),...d.flatMap(R),m(2,`fix: ${r}`)];return[Y(n?"known":"missed",t),...n?R((0,$.mF)(i)):A,...R(c?`experiment: ${c}, i\
n the report folder`:"")]}function I(i){const{trials:n,rows:t}=(0,$.SS)(i),o=t.map(({name:c,cells:A})=>[c,...A.map(({text:B,status:K})=>(0,a.fj)([K&&w[K][0],B||"-"]," "))]),d=[["dependency",...n],...o],
r=d.map(c=>c.map((A,B)=>A.padEnd(S(d,B))).join("   ").trimEnd());return[t.length>0?r.map((c,A)=>m(1,c,A===0?"dim":void 0)):[],...i.findings.map(D),i.dependencies.map(c=>m(1,(0,a.fj)([`${c.name} at ${c.
address}`,(0,$.UM)(c,i)],": ")))]}function s({breaking_point:i}){if(!i)return[];const n=t=>t.map(o=>(o||"-").padStart(10)).join("");return[m(2,n([i.parameter,...k.PK]),"dim"),...(0,k.w0)(i).map(({status:t,
strength:o,cells:d})=>Y(t,n([o,...d])))]}const h=(i,n)=>n.length>0?[m(2,i,"dim"),...n.map(t=>m(3,t))]:[];function O(i){return`${i.name?`${i.name} (${i.type})`:i.type}: ${i.summary} ${(0,a.QR)(i)}`}const C=(i,{
commands:n,undo:t})=>[m(1,i,"bold"),...h("would run:",n),...h("would undo with:",t)],W=i=>[i.provision?C("The service",i.provision):[],...i.faults.map(n=>C(O(n),n)),(0,a.l_)(i).map(({criterion:n})=>m(
1,`Criterion: ${n.text}`))];function F(i){const{reason:n,error:t,violations:o}=i,d=t&&T((0,g.oN)(n,t)).trimStart();return[...(0,g.sB)(i).map(r=>[m(1,(0,a.fj)([`${(0,P.TN)(r.name)} ${(0,g.LS)(r)}`,r.log],
" \xB7 log: "),"bold"),...p((0,g.jr)(r))]),d?[m(1,d)]:[],o.flatMap(r=>L("missed",(0,g.oN)(n,r))),(0,g.EQ)(i).map(r=>m(1,`Also: ${r}`))]}const U=i=>[...i.scan?I(i.scan):[],s(i),E(i),(0,a.xr)(i).map(n=>m(
2,n,"dim")),...(0,g.S_)(i).map(([n,...t])=>[m(1,n,"bold"),...t.map(o=>m(2,o))]),(0,$.J9)(i).flatMap(n=>{const{status:t,text:o}=(0,a.s1)(n);return[Y(t,O(n)),...R((0,a.fj)([o,n.evidence],": ")),...h("un\
do:",n.removed?[]:n.undo)]}),...(0,a.HH)(i).map(({title:n,output:t})=>[m(1,n,"bold"),...p((0,a.Cj)(t))])];function Q(i,n){const{verdict:t,reason:o,policy:d}=i,r=t==="planned";return y([[f((0,a.JA)(i),
(0,P.TN)(i.name)),m(1,(0,a.fj)([o,(0,a.IW)(i)],`
`))],...F(i),...r?W(i):U(i),(0,a.ud)(i).map(c=>Y("manual",`Check by hand: ${c}`)),r||d.decision==="refused"?[m(1,`Policy: ${(0,a.dY)(i)}`)]:[],d.pending.flatMap(c=>L("manual",{...c,message:`Before a r\
un: ${c.message}`}))],n.color)}function x({experiments:i}){const n=({name:d})=>(0,P.$Q)((0,P.TN)(d),l),t=Math.max(...i.map(d=>(0,a.JA)(d).length)),o=Math.max(...i.map(d=>n(d).length));return(0,v.md)(i).
map(d=>{const r=(0,a.N6)(d)||(0,a.qE)(d)||d.breaking_point!==void 0,c=(0,P.TN)((0,a.fj)([r&&d.reason,(0,a.IW)(d)]," ")),A=[(0,a.JA)(d).padEnd(t),n(d).padEnd(o),c];return Y((0,a.JA)(d),A.join("   ").trimEnd())})}
function H(i,n){const{verdict:t,errors:o}=i,d=(0,v.FH)(i)!==void 0,r=d||o.some(({message:A})=>A===i.reason),c=[t==="planned"&&d?a.sh:"",(0,v.Ix)(i).join(" \xB7 "),(0,v.vK)(i),...(0,$.Lq)(i).map(A=>`Ne\
w since last time: ${A}`),...(0,v.Ao)(i).map(({name:A,change:B})=>`Changed: ${(0,P.TN)(A)}: ${B}`)];return y([o.map(A=>m(0,T(A))),[f(t,r?"":(0,v.Pl)(i)),...d?[]:x(i),...c.filter(Boolean).map(A=>m(1,A))]],
n.color)}}),25594:((z,N,u)=>{u.d(N,{Cj:()=>U,Dh:()=>y,G1:()=>S,HH:()=>F,IW:()=>R,JA:()=>j,Ln:()=>L,N6:()=>a,Nx:()=>p,QM:()=>H,QR:()=>x,dY:()=>i,e0:()=>s,e2:()=>v,fj:()=>f,l4:()=>W,l_:()=>h,qE:()=>$,rj:()=>l,
s1:()=>Q,sh:()=>k,ud:()=>O,vP:()=>T,wt:()=>w,xr:()=>n});var e=u(94131),b=u(12960),M=u(32943),P=u(47088),g=u(97104);const k="Nothing ran: this is only a plan.",v=t=>P.ai[t]!==0,$=({known_failure:t})=>t?.
covers===!0,a=t=>v((0,M.c)(t))&&!t.skipped;function j(t){return t.skipped?"not run":$(t)?"known failure":t.verdict}function w({known_failure:t}){return t?.covers?`Known${t.until?` until ${t.until}`:""}\
: ${t.reason.replace(/\.?$/,".")}`:""}const l=t=>[...new Set(t)].map(o=>`${_(o,t)} ${o}`).join(", "),_=(t,o)=>o.filter(d=>d===t).length;function m({repeats:t=[]}){if(t.length<2)return"";const o=Math.max(
...t.map(d=>_(d,t)));return o===t.length?`All ${t.length} runs agreed.`:`Only ${o} of ${t.length} runs agreed: ${l(t)}.`}const Y=t=>t.shared_stage&&j(t)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",R=t=>f([w(t),m(t),Y(t)]," "),p=t=>t.charAt(0).toUpperCase()+t.slice(1),f=(t,o)=>t.filter(Boolean).join(o),y=t=>Math.abs(t)>=Number.MAX_VALUE;
function T(t,o="number"){return t===void 0?"":y(t)?`${t<0?"-":""}\u221E`:(0,g.Fl)(t,o)}function L(t,o){const[d,r]=(t??[]).map(c=>T(c,o));return d===r?"":`${d} to ${r}`}const S=({file:t,line:o,column:d})=>t?
[t,o,o&&d].filter(Boolean).join(":"):"";function E(t){return t?.status==="failed"&&t.exit_code!==void 0?`exit ${t.exit_code}`:t?.status.replace("_"," ")??""}function D({window:t,during:o,unit:d}){return t===
void 0?"":f([`measured under "${t}"`,o!==void 0&&`${T(o,d)} over the whole phase`],"; ")}function I(t){const o=e.Y7.reduce((d,r)=>d+t[r],0);return`${t.read-o} of ${t.read}`}function s(t,o){const{unit:d,
source:r,operator:c,limit:A,status:B}=t,K=o.checks.find(({name:J})=>J===t.check),G=o.probes.find(({name:J})=>J===t.verify)?.verify,Z=t.metric==="recovery_time"?"after":t.phase??"during",V=J=>K?E(K[J]):
G?J==="after"?I(G):"":T(J===Z?t.observed??t[J]:t[J],d),X=r&&o.probes.length>1&&!t.text.startsWith(r),q=A===void 0?"":f([c,T(A,d)]," "),ee=t.hint!==void 0&&t.hint===o.error?.hint,te=t.note??(t.thin&&"t\
oo few requests for a firm figure"),ne=!ee&&f([te,t.hint],". ");return{criterion:t,judged:Z,cells:{baseline:V("baseline"),during:V("during"),after:V("after")},limit:t.check===void 0?q:"exit 0",interval:L(
t.interval,d),note:f([D(t),ne,X&&B!=="met"&&`worst probe: ${r}`],"; ")}}const h=t=>t.criteria.filter(({status:o})=>o!=="manual").map(o=>s(o,t)),O=({criteria:t})=>t.filter(({status:o})=>o==="manual").map(
({text:o})=>o),C={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function W({checks:t}){return t.flatMap(o=>b.CH.flatMap(d=>{const r=o[d];if(!r)return[];const c=`Che\
ck "${o.name}" ${C[d]}: ${E(r)} after ${(0,g.a3)(r.duration)}`;return{name:o.name,title:c,failed:r.status!=="passed",output:r.output.trimEnd()}}))}const F=t=>W(t).filter(({failed:o,output:d})=>o&&d);function U(t){
const o=t.split(`
`).slice(-20).join(`
`).slice(-3e3);return o===t?o:`\u2026
${o}`}function Q(t){return t.removed?t.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:t.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const x=({targets:t,mechanism:o})=>f([t.length>0&&`on ${t.join(", ")}`,o&&`via ${o}`]," "),H=({violations:t})=>t.length>0&&t.every(({type:o})=>o===b.oD);function i(t){const{
policy:o}=t,d=H(t)?"Allowed, once confirmed,":p(o.decision),r=o.environments.map(({name:A,source:B})=>`${A} (${B})`).join(", "),c=f([d,o.source&&`by ${o.source}`,r&&`for ${r}`]," ");return f([`${c}.`,
o.approvals.length>0&&`Approved by ${o.approvals.join(", ")}.`]," ")}const n=({metrics:t})=>t.flatMap(o=>{const d=b.CH.flatMap(r=>o[r]?`${T(o[r].avg,o.unit)} ${r}`:[]);return o.unit==="per_second"&&d.
length>0?`${o.name}: ${d.join(", ")}`:[]})}),85683:((z,N,u)=>{u.d(N,{$Q:()=>v,HD:()=>g,TN:()=>k,eW:()=>P,g$:()=>M});var e=u(57975),b=u.n(e);const M=$=>(0,e.stripVTControlCharacters)($).replace(/\r\n?|[\u2028\u2029]/g,
`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),P="[binary data]",g=$=>M($).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${P}
`),k=$=>M($).replace(/\s+/g," ").trim(),v=($,a)=>$.length>a?`${$.slice(0,a-1)}\u2026`:$}),73436:((z,N,u)=>{u.d(N,{D7:()=>R,FI:()=>v,I2:()=>P,I3:()=>Y,Jn:()=>L,KI:()=>k,LF:()=>I,Q7:()=>E,Xf:()=>j,if:()=>_,
j$:()=>l,kA:()=>m,my:()=>w,v9:()=>D,we:()=>M,zB:()=>S});var e=u(7722),b=u(97104);const M=["<","<=",">",">=","=="];class P extends e.FQ{lacking;constructor(h,O){super(h),this.lacking=O}}const g={error_rate:"\
fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},k={"host.cpu":"fraction","host.memory":"\
fraction","host.oom_kills":"number"},v="pods.ready",$={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},a='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function j(s){
const h=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(s)?.[1];if(h!==void 0)return(/^99\d+$/.test(h)?+`0.${h}`:(0,b.lo)(h))||void 0}const w=s=>s.startsWith("latency_"),l=s=>!w(s)&&s!=="recovery_time",_=s=>s===
"availability"||s==="throughput",m=({operator:s})=>!s.startsWith(">");function Y(s){const{subject:h,operator:O,bound:C}=s;return h.kind!=="request"?!1:O!=="=="?m(s)===_(h.metric):h.metric==="availabil\
ity"?C.plus<1:C.plus>0&&["error_rate","errors","timeouts"].includes(h.metric)}const R=(s,h)=>s.filter(O=>O.subject.kind==="request"&&(O.subject.probe??h)===h);function p(s){return j(s)?"ms":Object.hasOwn(
g,s)?g[s]:void 0}function f(s,h){const[,O=s,C]=/^(.*)\.(avg|min|max)$/i.exec(s)??[],W=Object.entries(k).find(([i])=>i===O.toLowerCase()),F=W?.[0]??[...h.gauges,...h.rates??[]].find(i=>i===O);if(F!==void 0){
const i=["avg","min","max"].find(n=>n===C?.toLowerCase());return h.rates?.includes(F)?{subject:{kind:"gauge",gauge:F,statistic:i??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:F,statistic:i??
"worst"},unit:W?.[1]??"number"}}const[,U,Q=s]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(s)??[],x=Q.toLowerCase(),H=p(x);if(!H){const i=[...Object.keys(g),...Object.keys(k),...h.gauges,...h.rates??[]],
n=(0,e.ZA)(s,i)||(0,e.ZA)(x,i)||(0,e.ZA)(`latency_${x}`,i),t=`"${s}" is not a metric.${n} The metrics are ${i.join(", ")}.`;throw n?new e.FQ(t):new P(t,{requests:[],gauges:[O]})}if(U!==void 0&&!h.requests.
includes(U)){const i=(0,e.ZA)(U,h.requests),n=`there is no http, flow, tcp or command probe named "${U}".${i}`;throw i?new e.FQ(n):new P(n,{requests:[U],gauges:[]})}return{subject:{kind:"request",metric:x,
probe:U},unit:H}}function y(s,h,O){const C=h.kind==="request"?h.metric:void 0;if(O==="ms")return C==="recovery_time"?(0,b.E9)(s):(0,b.Cb)(s);if(O==="per_second")return(0,b.T_)(s);if(O==="fraction"){const W=(0,b.
lo)(s);if(W>1)throw new e.FQ(`${s} is more than 100%.`);if(W===0||s.includes("%"))return W;throw new e.FQ(`${s} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.
test(s))return Number(s);if(h.kind==="gauge"&&!(h.gauge in k)){if(s.endsWith("%"))return(0,b.lo)(s);if(/\d\s*([kmgt]i?)?b$/i.test(s))return(0,b.z_)(s);if(/\d\s*m?s$/i.test(s))return(0,b.E9)(s)/1e3}throw new e.
FQ(`"${s}" is not a number.`)}function T(s,h,O){if(!/baseline/i.test(s))return{plus:y(s,h,O)};const C=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(s);if(!C)throw new e.FQ(`"${s}\
" is not a relative limit: write "2x baseline" or "baseline + 50ms".`);const[,W="1",F,U]=C,Q=h.kind==="request"?h.metric:h.gauge;if(Q==="recovery_time")throw new e.FQ('recovery_time has no baseline: w\
rite "recovery_time < 5s".');if(Number(W)!==1&&["error_rate","errors","timeouts","host.oom_kills"].includes(Q)){const H=Q==="error_rate"?"1%":"5";throw new e.FQ(`the baseline of ${Q} is usually 0, and\
 so is any multiple: write "baseline + ${H}".`)}const x=U===void 0?0:y(U,h,O);return{times:Number(W),plus:F==="-"?-x:x}}function L(s,h){const O=s.trim().replace(/\s+/g," "),C=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.
exec(O);if(!C){const t=O.split(/[ :]/)[0]??"",o=t.replace(/^.+\.(?=[a-z])/i,"");if((p(o.includes("_")?o.toLowerCase():o)??Object.hasOwn(k,t))||h.gauges.includes(t))throw new e.FQ(`"${O}" has no operat\
or. ${a}`);return{text:O}}const[,W="",F="",U="",Q]=C,x=M.find(t=>t===F)??$[F];if(!x)throw new e.FQ(`"${F}" is not an operator: use one of ${M.join(" ")}.`);if(!W||!U)throw new e.FQ(`"${O}" is not a wh\
ole criterion. ${a}`);const{subject:H,unit:i}=f(W,h),n=T(U,H,i);return{text:O,subject:H,unit:i,operator:x,bound:n,phase:Q?.toLowerCase()==="after"?"after":"during"}}function S(s,h,O){const C=L(s,h);if(!C.
subject)throw new e.FQ(`"${s}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:W,phase:F,operator:U}=C;if(F==="after"||W.kind==="request"&&W.metric==="recovery_time")throw new e.
FQ(`"${s}" is known only after the faults, so it cannot stop them: make it a success criterion.`);if(W.kind==="request"&&U==="==")throw new e.FQ(`"${s}" would have to be hit exactly: use <, <=, > or >\
=.`);const Q=U.startsWith(">")===O;if(W.kind==="request"&&Q===_(W.metric)){const x=O?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new e.FQ(`"${s}" would sto\
p a healthy service. ${x}: turn the operator round.`)}return C}function E(s,h){const O=L(s,h);if(!O.subject)throw new e.FQ(`"${s}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:C,
operator:W,bound:F,text:U}=O;if(/ (during|after)$/i.test(U))throw new e.FQ(`"${s}" is judged after the faults anyway: remove its last word.`);if(C.kind==="gauge")return O;if(C.metric==="recovery_time")
throw new e.FQ(`"${s}" is measured by these conditions, so it cannot be one: make it a success criterion.`);const Q=W==="=="&&F.plus===0&&F.times===void 0&&l(C.metric);if(m(O)!==_(C.metric)&&(W!=="=="||
Q))return O;throw new e.FQ(`"${s}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function D(s,h,O){return h==="=="?s===O:s===O?h.endsWith("="):h.startsWith("<")?s<O:s>O}const I=({
bound:s},h)=>s.times===void 0?s.plus:h*s.times+s.plus}),7722:((z,N,u)=>{u.d(N,{Bk:()=>F,FQ:()=>g,HP:()=>C,Jt:()=>S,K$:()=>m,Oh:()=>D,Qq:()=>_,T0:()=>Q,T1:()=>$,Tj:()=>O,Uy:()=>l,VK:()=>W,ZA:()=>j,aB:()=>i,
d_:()=>w,h9:()=>h,n8:()=>Y,n9:()=>a,nd:()=>E,p_:()=>s,q3:()=>y,rv:()=>H,sR:()=>U,u4:()=>x,vd:()=>p,wC:()=>R,yL:()=>I});var e=u(21916),b=u(88532),M=u(88343),P=u(92413);b.$W({jitless:!0});class g extends Error{}
const k='Give one value. A `matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',v="\\$\\{.+\\}",$=n=>`^\\s*(${n})\\s*$|${v}`,a=n=>n.
replace(/[a-z]/g,t=>`[${t}${t.toUpperCase()}]`);function j(n,t){if(t.length===0)return"";const o=(0,e.kp)(n.toLowerCase(),t);return(0,e.Io)(n.toLowerCase(),o.toLowerCase())<=Math.max(2,n.length/3)?` D\
id you mean "${o}"?`:""}function w(n,t,o){return M.L5J().transform((d,r)=>{try{if(typeof d=="string"||typeof d=="number"||typeof d=="boolean")return o(String(d));throw d===void 0?new g(`is required: g\
ive ${n}.`):d===null?new g(`is empty: give ${n}.`):Array.isArray(d)?new g(`must be ${n}, but is a list. ${k}`):new g(`must be ${n}, but is a map. Quote text that holds ": ".`)}catch(c){if(!(c instanceof
g))throw c;return r.issues.push({code:"custom",message:c.message,input:d}),b.tm}}).meta(t)}function l(n,t,o=4096){return w(n,{type:["string","number","boolean"],minLength:1,maxLength:o},d=>{if(d.trim()===
"")throw new g(`is empty: give ${n}.`);if(d.length>o)throw new g(`is longer than ${o} characters.`);if(d.includes("\0"))throw new g("holds a NUL character: remove it.");return t(d)})}const _=l("some t\
ext",n=>n,65536),m=(0,P.G)("shell",_),Y=l("one line of text",n=>{if(/[\r\n]/.test(n.trim()))throw new g("must be one line of text.");return n.trim()});function R(n,t){return l(n,o=>{if(!t.test(o.trim()))
throw new g(`"${o}" is not ${n}.`);return o.trim()})}const p=l("a date such as 2027-03-01",n=>{const t=n.trim(),o=Date.parse(t);if(Number.isNaN(o)||new Date(o).toISOString().slice(0,10)!==t)throw new g(
`"${n}" is not a date. Write it like 2027-03-01.`);return t}),f=l("an http:// or https:// URL",n=>{const t=URL.canParse(n.trim())?new URL(n.trim()):void 0;if(!t||!/^https?:$/.test(t.protocol))throw new g(
"must be a URL that starts with http:// or https://.");return t.href}),y=(0,P.G)("host",f),T=["true","yes","on"],L=["false","no","off"],S=w("true or false",{type:["boolean","string"],pattern:$([...T,...L].
map(a).join("|"))},n=>{const t=n.trim().toLowerCase();if(![...T,...L].includes(t))throw new g(`must be true or false, not "${n}".`);return T.includes(t)});function E(n,t){const o=`a whole number from ${n}\
 to ${t}`;return w(o,{type:["integer","string"],minimum:n,maximum:t,pattern:$("\\d+(\\.0+)?")},d=>{const r=/^\s*\d+(\.0+)?\s*$/.test(d)?Number(d):NaN;if(!(r>=n&&r<=t))throw new g(`must be ${o}, not "${d}\
".`);return r})}const D=E(1,65535);function I(n){const t=`one of ${n.join(", ")}`,o=n.map(d=>a(d.toLowerCase())).join("|");return w(t,{anyOf:[{enum:[...n]},{type:"string",pattern:$(o)}]},d=>{const r=n.
find(c=>c.toLowerCase()===d.trim().toLowerCase());if(!r)throw new g(`must be ${t}, not "${d}".${j(d,n)}`);return r})}function s(n,{min:t=0,max:o=500}={}){return M.YOg(n,{error:'must be a list: write [\
a, b], or one "- item" on each line.'}).min(t,{error:`needs at least ${t} item.`}).max(o,{error:`has more than the limit of ${o} items.`})}const h=(n,t={min:1})=>M.vkY(o=>Array.isArray(o)?o:[o],s(n,t)).
meta({type:["array","string","number","boolean"]}),O=n=>M.g1P(M.YjP(),n,{error:'must be a map of "name: value" pairs.'});function C(n){const t=Object.keys(n).join(", ");return M.rej(n,{error:o=>o.code===
"unrecognized_keys"?t:`${o.input===void 0?"is required:":"must be"} a map with the keys ${t}.`})}function W(n,t=o=>j(o,[...n.keys()])){const o=`The types are ${[...n.keys()].join(", ")}.`,d=c=>x(c)&&typeof c.
type=="string"?c.type.trim().toLowerCase():void 0,r=M.L5J().transform((c,A)=>{const B=d(c),K=n.get(B??"")?.safeParse(c);return K?.success?K.data:(K?A.issues.push(...K.error.issues):B===void 0?A.issues.
push({code:"custom",input:c,message:`needs a \`type\`. ${o}`}):A.issues.push({code:"custom",input:c,path:["type"],message:`"${B}" is not a type.${t(B)||` ${o}`}`}),b.tm)});return(0,P.bO)(r,c=>n.get(d(
c)??""))}function F(n){const t=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(n.trim()),o=Number(t?.[3]);if(!t||o<1||o>65535)throw new g(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379,\
 not "${n.replace(/.*@/,"")}".`);return{host:t[1]??t[2]??"",port:o}}const U=(0,P.G)("host",l("host:port",F)),Q=({host:n,port:t})=>`${n.includes(":")?`[${n}]`:n}:${t}`,x=n=>typeof n=="object"&&n!==null&&
!Array.isArray(n),H="\0",i=n=>JSON.stringify(n).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((z,N,u)=>{u.d(N,{$f:()=>k,G:()=>P,bO:()=>g});var e=u(29396);const b=e.u5(),M=new WeakMap;function P(v,$){
const a=$.clone();return b.add(a,{holds:v}),a}function g(v,$){return M.set(v.def,$),v}function k(v,$,a=[]){if(!v||$===void 0||$===null)return[];const j=b.get(v);if(j)return[{holds:j.holds,path:a,value:$}];
const{def:w}=v._zod,l=M.get(w);return l?k(l($),$,a):"innerType"in w?k(w.innerType,$,a):w.type==="pipe"?[w.in,w.out].flatMap(_=>k(_,$,a)):typeof $!="object"?[]:Object.entries($).flatMap(([_,m])=>w.type===
"array"?k(w.element,m,[...a,Number(_)]):w.type==="record"?k(w.valueType,m,[...a,_]):w.type==="object"&&Object.hasOwn(w.shape,_)?k(w.shape[_],m,[...a,_]):[])}}),97104:((z,N,u)=>{u.d(N,{$$:()=>o,Cb:()=>m,
E9:()=>w,Ec:()=>F,Ed:()=>n,Ej:()=>t,Fl:()=>h,KN:()=>i,LS:()=>O,MB:()=>P,QN:()=>I,T_:()=>p,Xq:()=>d,ZK:()=>x,a3:()=>T,cY:()=>E,d_:()=>U,l9:()=>D,lo:()=>R,oe:()=>H,p0:()=>Q,sQ:()=>_,z3:()=>S,z_:()=>Y});
var e=u(7722);const b=(r,c)=>Object.fromEntries(c.split(" ").map(A=>[A,r])),M={...b(.001,"us \xB5s \u03BCs"),...b(1,"ms msec msecs millis millisecond milliseconds"),...b(1e3,"s sec secs second seconds"),
...b(6e4,"m min mins minute minutes"),...b(36e5,"h hr hrs hour hours"),...b(864e5,"d day days")},P=2**20,g={...b(1,"b byte bytes"),...b(2**10,"k kb ki kib"),...b(P,"m mb mi mib"),...b(2**30,"g gb gi g\
ib"),...b(2**40,"t tb ti tib")},k={...b(1,"bit bps bit/s"),...b(1e3,"kbit kbps kbit/s"),...b(1e6,"mbit mbps mbit/s"),...b(1e9,"gbit gbps gbit/s")},v="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",$=new RegExp(`(${v})\
\\s*([^\\d\\s.]*)\\s*`,"y");function a(r,c,A=1){const B=r.trim().toLowerCase();let K=0;$.lastIndex=0;for(let G=0;G<A;G++){const[,Z,V=""]=$.exec(B)??[],X=Object.hasOwn(c,V)?c[V]:void 0,q=$.lastIndex===
B.length;if(Z===void 0||X===void 0||V===""&&(G>0||!q))return;if(K+=Number(Z)*X,q)return Number.isInteger(K)?K:Number(K.toPrecision(12))}}function j(r,c){const A=/\d,\d/.test(r)?" Write numbers with a \
point and no separators.":"";throw new e.FQ(`"${r}" is not ${c}.${A}`)}const w=r=>a(r,{...M,"":1e3},4)??j(r,"a duration such as 500ms, 30s, 5m or 1m30s"),l={ns:1e-6,...b(.001,"us \xB5s \u03BCs"),ms:1,
s:1e3,m:6e4,h:36e5};function _(r,{long:c=!1}={}){const A=c?{...l,d:U,w:7*U,y:365*U,"":1e3}:l;return/[\sA-Z]/.test(r)?NaN:a(r,A,8)??NaN}function m(r){const c=a(r,{"":1});if(c)throw new e.FQ(`${c} has n\
o unit and is ambiguous: write ${c}ms or ${c}s.`);return c??a(r,M,4)??j(r,"a latency such as 200ms or 1.5s")}const Y=r=>Math.round(a(r,g)??j(r,"a size with a unit, such as 256MB or 1GiB")),R=r=>a(r,{"\
%":.01,"":.01})??j(r,"a percentage such as 25%"),p=r=>a(r,b(1," /s /sec rps req/s"))??j(r,"a number of requests a second, such as 50"),f=r=>Math.round(a(r,k)??j(r,"a rate in bits a second, such as 512\
kbit or 1mbps")),y=r=>String(Math.abs(r)>=100?Math.round(r):Number(r.toPrecision(3)));function T(r){if(Math.abs(r)<1e3)return`${y(r)}ms`;if(Math.abs(r)<6e4)return`${y(r/1e3)}s`;const c=Math.round(r/1e3),
A={h:Math.floor(c/3600),m:Math.floor(c/60)%60,s:c%60};return Object.entries(A).reduce((B,[K,G])=>G?`${B}${G}${K}`:B,"")}function L(r,c,A){const B=A.findLastIndex((K,G)=>G===0||Math.abs(r)>=c**G);return`${y(
r/c**B)}${A[B]}`}const S=r=>L(r,1024,["B","KB","MB","GB","TB"]),E=r=>L(r,1e3,["bit","kbit","mbit","gbit"]);function D(r){const c=r*100;return c>90&&c<100?`${Number((100-Number((100-c).toPrecision(2))).
toFixed(8))}%`:`${y(c)}%`}const I=["ms","fraction","bytes","per_second","number","bits"],s={ms:T,fraction:D,bytes:S,per_second:r=>`${y(r)}/s`,number:y,bits:E},h=(r,c)=>s[c](r),O=(r,c)=>`${r} ${c}${r===
1?"":"s"}`,C=r=>`${v}\\s*(${Object.keys(r).map(e.n9).join("|")})\\s*`;function W(r,c,A,B){const K=new RegExp((0,e.T1)(c)).test("1")?{minimum:0}:{minimum:0,maximum:0};return(G,Z)=>(0,e.d_)(r,{type:["st\
ring","number"],...K,maxLength:200,pattern:(0,e.T1)(c)},V=>{const X=A(V);if(X>=G&&X<=Z)return X;throw new e.FQ(`must be from ${B(G)} to ${B(Z)}, not ${V}.`)})}const F=()=>new Date().toISOString().slice(
0,10),U=864e5,Q=W("a duration such as 30s",`${v}|(${C(M)})+`,w,T),x=W("a latency such as 200ms",`0+|(${C(M)})+`,m,T),H=W("a rate such as 1mbit",C(k),f,E),i=W("a percentage such as 25%",`${v}\\s*%?`,R,
D),n=W("requests a second",`${v}\\s*[a-zA-Z/]*`,p,s.per_second),t=(0,e.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,e.T1)(`${C(g)}|${v}\\s*%`)},r=>{const c=r.includes("%")?
{share:R(r)}:{bytes:Y(r)};if(c.share===void 0?c.bytes>=P:c.share>0&&c.share<=1)return c;throw new e.FQ(`must be at least 1MB, or above 0% and at most 100%, not ${r}.`)}),o=(r,c)=>"bytes"in r?r.bytes:Math.
floor(r.share*c),d=r=>"bytes"in r?S(r.bytes):D(r.share)})};
