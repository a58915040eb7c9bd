export const id=479,ids=[479],modules={60550:((Z,W,a)=>{a.d(W,{Ab:()=>R,Fv:()=>O,GE:()=>n,cn:()=>T,ky:()=>D});var t=a(82562),$=a(97104),j=a(45019),y=a(34066);function T({status:i,exit_code:h,start:_,end:E}){
return{passed:"passed",failed:`exited with status ${h}`,timed_out:`was still running after ${(0,$.a3)(E-_)}`,not_started:`could not start (status ${h})`,interrupted:"was interrupted"}[i]}const D=({checks:i},h,_)=>i.
filter(E=>E.name===h&&E.phase===_),R=(i,{appliedAt:h=1/0,window:_})=>i.end>=h&&i.start<(_?.end??0),O=i=>i.probes.some(({kind:h})=>h==="request")?[]:(0,t.Jr)(i,"during").filter(({when:h})=>h.includes("\
baseline")),P=({status:i})=>i==="failed"||i==="timed_out"?"missed":"inconclusive";function g(i,h){const _={text:i,check:i},E=D(h,i,"during"),v=E.at(-1);if(!v)return{..._,...(0,j.oo)("it did not run wi\
th the faults")};if(v.status==="passed")return{..._,status:"met"};const d=E.length>1?(0,y.ux)(h,v.start)?.name:void 0;return v.status==="timed_out"&&E.length>1?{..._,window:d,...(0,j.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{..._,window:d,status:P(v),note:`it ${T(v)}`}}function s(i,h){const _={text:i,check:i,phase:"after"},E=D(h,i,"after").find(({audit:v})=>v);return E?E.status===
"passed"?{..._,status:"met"}:{..._,status:P(E),note:`afterwards, it ${T(E)}`}:{..._,...(0,j.oo)("it did not run, since the service was not seen to recover")}}function n({name:i,when:h},_){const E=[...h.
includes("during")?[g(i,_)]:[],...h.includes("after")?[s(i,_)]:[]],v=d=>E.find(f=>f.status===d);return v("missed")??v("inconclusive")??E[0]??{text:i,check:i,...(0,j.oo)("it did not run")}}}),1369:((Z,W,a)=>{
a.d(W,{R:()=>h,j:()=>_});var t=a(72577),$=a(19821),j=a(46427),y=a(58904),T=a(73436),D=a(7400);const R=400,O=20240229,P=(E,v)=>E.reduce((d,f)=>d+f[v],0);function g(E,v,d){const f=[...v.buckets.keys()].
sort((p,M)=>p-M),r=new Map(E.map(p=>{let M=0;const l=f.map(c=>(M+=p.buckets.get(c)??0,M));return[p,l]}));return p=>{const M=(0,j.IQ)(d,P(p,"count")),l=p.map(e=>r.get(e)??[]);let c=0,u=f.length-1;for(;c<
u;){const e=c+u>>1;let o=0;for(const w of l)o+=w[e]??0;o>=M?u=e:c=e+1}return Math.min(v.max,(0,j.Wg)(f[c]??0))}}const s=(0,y.Bj)(E=>{const v=(0,$.b)(O),d=Math.round(Math.cbrt(E));let f=0;const r=(p,M)=>(f=
M%d===0?(0,t.C)(v,0,E-1):(f+1)%E,f);return Array.from({length:R},()=>Array.from({length:E},r))});function n(E,v){const d=Float64Array.from(s(E.length),r=>v(r.map(p=>E[p]))).sort(),f=Math.floor(R*.025*
Math.exp(-10/E.length));return[d[f]??NaN,d[R-1-f]??NaN]}function i(E,v,d,f){const r=d.count,p=(0,T.Xf)(E);if(p!==void 0){const w=D.U$*Math.sqrt(r*p*(1-p)),m=[Math.floor(r*p-w),Math.ceil(r*p+w)+1];return[
(0,j.YV)(d,p),[(0,j.UE)(d,m[0]),(0,j.UE)(d,m[1])],g(v,d,p)]}if(E==="latency_max")return[d.max,[d.max,d.max],w=>Math.max(...w.map(m=>m.max))];if(E==="latency_avg"){const w=d.sum/r,m=D.U$*(0,D.gU)(d.sum,
d.squares,r);return[w,[Math.max(0,w-m),w+m],A=>P(A,"sum")/P(A,"count")]}const M=(0,T.if)(E),l=w=>M?P(w,"count")-P(w,"errors"):P(w,E==="timeouts"?"timeouts":"errors"),c={errors:r,timeouts:r,throughput:f}[E]??
1,u=w=>l(w)*c/P(w,"count"),[e,o]=(0,D.rF)(l(v),r);return[u(v),[e*c,o*c],u]}const h=(E,v,d)=>v.count>0?i(E,[v],v,d)[0]:void 0;function _(E,v,d){const f=v.filter(w=>w.count>0);if(f.length===0)return;const r=(0,j.
oR)(f),[p,M,l]=i(E,f,r,d),c=n(f,l),u=[Math.min(p,M[0],c[0]),Math.max(p,M[1],c[1])],e=(0,T.my)(E)?f.map(w=>l([w])).sort((w,m)=>w-m):[],o=r.count/f.length*(1-((0,T.Xf)(E)??0))>=1&&E!=="latency_max";return{
value:p,interval:u,typical:o?e[e.length>>1]:void 0,samples:r.count,errors:r.errors}}}),10851:((Z,W,a)=>{a.d(W,{R1:()=>j,V2:()=>$,bc:()=>y,nx:()=>D,pQ:()=>T,rR:()=>R});var t=a(7400);const $=O=>O.error===
void 0;function j({gauge:O,samples:P},g,s){const n=g.find(({name:h})=>h===s);if(!n)return[];const i=O.counter?(P.find(({time:h})=>h>=n.end)?.time??1/0)+1:n.end;return P.filter(h=>h.time>=n.start+O.lag&&
h.time<i&&!($(h)&&h.stale))}function y(O,P){const g=O.map(({time:n},i)=>Math.max(0,Math.min(O[i+1]?.time??P,P)-n)),s=O.reduce((n,i,h)=>n+($(i)?0:g[h]??0),0);return s&&s/(P-(O[0]?.time??0))}function T(O){
const P=(0,t.i2)(O.map(({length:g=1})=>g));return(0,t.i2)(O.map(({avg:g,length:s})=>s===void 0?g:g*s/P))}const D=O=>({min:O.reduce((P,g)=>Math.min(P,g.min),1/0),max:O.reduce((P,g)=>Math.max(P,g.max),-1/0)});
function R(O,{operator:P,bound:g},s,n=!1){if(O.length===0)return;if(s==="avg")return T(O);if(n)return O.reduce((_,E)=>_+E.sum,0);const{min:i,max:h}=D(O);return s!=="worst"?{min:i,max:h}[s]:P==="=="?Math.
abs(i-g.plus)>Math.abs(h-g.plus)?i:h:P.startsWith("<")?h:i}}),45019:((Z,W,a)=>{a.d(W,{Hu:()=>R,Ik:()=>O,Of:()=>P,bq:()=>D,oo:()=>T});var t=a(12960),$=a(73436),j=a(97104);const y=1.5,T=(g,s)=>({status:"\
inconclusive",note:g,hint:s}),D=g=>Object.fromEntries(t.CH.map(s=>[s,g(s)]));function R(g,s,n,i,h){const{operator:_,bound:E,unit:v}=g;if(E.times===void 0)return{status:(0,$.v9)(s.value,_,E.plus)?"met":
"missed",limit:E.plus};if(!n)return T("there is no data for the baseline");const d=(0,$.LF)(g,n.value),{typical:f=1/0}=n,[r,p]=n.interval,M=n.value>y*f,l=M?Math.min(r,f):r,c=(Y,S)=>_==="=="?Math.abs(Y-
S):(Y-S)*(_.startsWith("<")?1:-1),[u,e]=_.startsWith(">")?[p,l]:[l,p],o=l>=0&&(M||p>2*l)&&_!=="==",w=c(s.value,o?(0,$.LF)(g,u):d),m=Math.max(w,h===void 0?-1/0:c(s.value,h));if(m<=0)return{status:"met",
limit:d};if(v==="ms"&&m<i)return{status:"met",limit:d,note:`past the limit by less than the noise floor of ${(0,j.a3)(i)}`};if(_==="=="?s.interval[0]>(0,$.LF)(g,p)||s.interval[1]<(0,$.LF)(g,l):s.interval.
every(Y=>c(Y,(0,$.LF)(g,e))>0))return{status:"missed",limit:d};if(m>w)return{...T("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:h};const C=c(s.value,d)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...T(C,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:d,noisy:!0}}function O(g,s,n){if(g.bound.times===void 0)return g.bound.plus;const i=s();if(i!==void 0)return Math.max((0,$.LF)(g,i),g.unit==="ms"?i+n:-1/0)}const P=(g,s,n)=>({
availability:1-s,throughput:1-s/n})[g]??s}),22412:((Z,W,a)=>{a.d(W,{KE:()=>h,M8:()=>g,d_:()=>_,m2:()=>v,r$:()=>i,yV:()=>d});var t=a(48161),$=a.n(t),j=a(38585),y=a(21579),T=a(34066),D=a(84553);const R=128,
O=500,P=2e3;function g({name:f,kind:r,restarts:p},M,{faults:l}){return l.some(({ends:c,once:u,sites:e,beganAt:o=1/0,removedAt:w=1/0})=>{if(!c.includes(f)||M<o||r==="command"&&p.some(C=>o<C&&C<M))return!1;
const m=e.flatMap(({readings:C})=>C).find(({state:C})=>C==="on")?.time,A=u?m??1/0:w;return!l.some(C=>Number(C.beganAt)>A+O&&Number(C.beganAt)<=M)})}const s=({faults:f})=>Math.min(...f.map(({beganAt:r=1/0})=>r)),
n=({time:f,error:r},p)=>(0,y.T4)(r)||f-((0,T.ux)(p,f)?.start??-1/0)<P;function i(f,r){const p=o=>f.restarts.some(w=>w>=o),M=o=>p(o)&&o<((0,j.ee)(r,"baseline")?.start??-1/0),l=o=>o.time<s(r)||!n(o,r),c=f.
bystander??f.exits.some(o=>o.code===0&&l(o)),u=o=>!c&&p(o.time)&&n(o,r),e=o=>!M(o.time)&&(o.code!==0||u(o));return f.exits.find(o=>e(o)&&!g(f,o.time,r))}function h(f,{code:r,program:p,time:M,error:l},c){
if(p)return`${f} lost its ${p} to a crash, ${(0,T.z7)(M,c)}${l?`: ${l}`:"."}`;if(r===void 0)return`${f} ended, ${(0,T.z7)(M,c)}.`;const[u]=Object.entries(t.constants.signals).find(([,e])=>e===r-R)??[];
return`${f} exited with status ${r}${u?` (${u})`:""}, ${(0,T.z7)(M,c)}${l?`: ${l}`:"."}`}const _=f=>f.processes.flatMap(r=>{const p=i(r,f);return!p||r.bystander&&p.time<s(f)?[]:{...p,message:h(r.name,
p,f)}}).sort((r,p)=>r.time-p.time),E=({experiment:f,history:r})=>_(r).map(({time:p,code:M=0,error:l,message:c})=>{const u=r.faults.some(w=>Number(w.beganAt)<=p&&(0,D.LR)(w)),o=(M>R||!l)&&f.faults.some(
({ends:w})=>w!==void 0)?"If a `command` fault is meant to end it, list its name under `ends` in that fault.":void 0;return u?{verdict:"failed",message:c,hint:o}:{verdict:"inconclusive",message:c}});function v(f,r){
const{name:p,kind:M,exits:l,unexplained:c=[]}=f;if(M!=="command"||i(f,r))return;const u=({time:w})=>w>=s(r)&&!g(f,w,r),e=c.find(u);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${p} \
ended, ${(0,T.z7)(e.time,r)}, and its status was lost, so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};
const o=l.filter(u).find(w=>n(w,r));return o&&{verdict:"inconclusive",message:`A crash may have passed for a success: ${h(p,o,r)}`,hint:"Have it exit with another status when it fails. If it is a job \
that is meant to end, move it to `setup` or `checks`."}}const d=f=>[...E(f),...f.history.processes.flatMap(r=>v(r,f.history)??[])]}),84553:((Z,W,a)=>{a.d(W,{Jw:()=>i,LR:()=>s,ls:()=>g});var t=a(617),$=a(
63176);const j=.8,y=2e3,T=3,D=({readings:h})=>h.findLast(({traffic:_})=>_!==void 0)?.traffic;function R({sites:h}){const _=h.flatMap(E=>D(E)??[]);return _.length>0?(0,t.X5)(_,E=>E):void 0}function O({
gradual:h,window:_},{readings:E}){if(!h||!_)return E;const v=_.start+Math.min(y,(_.end-_.start)/2),d=E.findIndex(({state:f,time:r})=>f==="on"||r>=v);return E.slice(Math.max(0,d))}function P(h,_){const E=O(
h,_),v=E.filter(({state:M})=>M==="on"),d=v.length>=j*E.length&&E.every(({state:M})=>M!=="lost"),f=v.length>0&&(h.once===!0||d),r=E.findLast(({state:M})=>M!=="on")?.text??"the run ended before it was r\
ead",p=v.length>0?`seen in only ${v.length} of ${E.length} readings; otherwise `:"";return{label:_.label,holds:f,text:f?v.at(-1)?.text??"":p+r,traffic:D(_)}}function g(h){if(!h.window)return{landed:!1,
evidence:""};const _=h.sites.map(M=>P(h,M)),E=_.filter(({holds:M})=>!M),v=_.filter(({traffic:M})=>M!==0),d=E.length===0&&v.length>0,f=[E,v,_].find(M=>M.length>0)??[],r=f.slice(0,T).map(({label:M,text:l})=>_.
length>1?`${M}: ${l}`:l);f.length>T&&r.push(`and ${f.length-T} more`);const p=d?_.filter(({traffic:M})=>M===0).map(({label:M})=>M):[];return p.length>0&&r.push(`no traffic on ${p.join(", ")}`),{landed:d,
evidence:r.join("; "),idle:p.length>0?p:void 0}}function s(h){const _=({readings:E})=>E.every(({state:v})=>v==="unknown")||E.some(({state:v,traffic:d})=>(v==="on"||v==="weak")&&d!==0);return h.window!==
void 0&&h.sites.some(_)}const n="Give a URL that makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` \
on the fault.",i=({experiment:h,history:_})=>_.faults.flatMap(E=>{const{landed:v,evidence:d}=g(E),{label:f,window:r,sites:p}=E;if(v){const c=(0,$.YZ)(E,R(E),h,_),u=`Nothing shows that the probes use w\
hat ${f} broke: ${c}.`;return c?{verdict:"inconclusive",message:u,hint:n}:[]}const l=p.some(({readings:c})=>c.some(({state:u,traffic:e})=>u==="on"&&e!==0))?`${f} did not stay in effect`:`There is no e\
vidence that ${f} landed`;return{verdict:"inconclusive",message:r?`${l}: ${d}.`:`The fault ${f} was never applied.`}})}),10509:((Z,W,a)=>{a.d(W,{A:()=>P,c:()=>R});var t=a(82562),$=a(38585),j=a(60550),
y=a(61575),T=a(33852);const D=4;function R(g,{requests:s}){const{checks:n,probes:i,baseline:h}=g;return n.length===0||i.length+s.length+(0,t.i)(g).length>0?h:0}function O(g,s,{over:n},i){const h=(0,j.
ky)(s,g,"after").findLast(({audit:_})=>!_);return h?.status==="passed"?{start:Math.min(h.start,i),back:!0,problem:""}:{start:h?.end??n,back:!1,problem:h?`the check "${g}" ${(0,j.cn)(h)}`:""}}function P(g,s){
const n=(0,$.ee)(s,"recovery")?.start;if(n===void 0)return;const i=s.faults.filter(({window:m})=>m),h=Math.max(...i.map(m=>(m.instant?m.beganAt:m.removedAt)??n)),_={origin:h,over:n},E=n+g.recovery_timeout,
v=s.requests.map(m=>({probe:m.probe.name,...(0,T.Ew)(g,s,m,_)})),d=[...v,...(0,y.c)(g,s,_)],f=(0,j.Fv)(g).map(({name:m})=>O(m,s,_,E)),r=[...d,...f],p=Math.max(n,...r.map(m=>m.start)),M={start:p,end:p+
R(g,s)},l=D*Math.max(0,...s.requests.map(({probe:m})=>(0,T.a8)(m.rate)+m.timeout)),c=r.some(m=>m.doubtful)&&s.now<M.end+l;let u="done";p>E?u="overdue":r.some(({back:m})=>!m)?u="lagging":(s.now<M.end||
!(0,$.Is)(s,M.end)||c)&&(u="watching");let e=u==="overdue"?r.filter(m=>m.start>E):[];u==="done"&&(e=s.requests.flatMap(m=>{const A=(0,T.Er)(g,s,m,M);return A?{probe:m.probe.name,start:p,back:!1,problem:A}:
[]}));const o=new Map;let w;if(u!=="lagging"&&d.length>0&&!e.some(({blind:m})=>m)){for(const{probe:m,start:A,back:C}of v)e.some(Y=>Y.probe===m)?o.set(m,1/0):C&&o.set(m,A-h);w=e.length>0?1/0:Math.max(...d.
map(m=>m.start))-h}return{state:u,after:M,times:o,time:w,standings:r,problems:e,over:n}}}),61575:((Z,W,a)=>{a.d(W,{c:()=>R,r:()=>O});var t=a(38585),$=a(73436),j=a(97104),y=a(10851),T=a(45019);function D({
gauge:P,samples:g},{origin:s,over:n},i,h){const _=g.filter(c=>c.time>=s&&!((0,y.V2)(c)&&c.stale)),E=_.filter(y.V2),v=E.findLastIndex(c=>h(c)!==void 0),d=E.slice(v+1),f=E[v],r=_.at(-1),p=(f&&h(f))??"",
M=d[0]?.time??i;if(d.some(({time:c})=>c>=n+P.lag))return{start:M,back:!0,problem:p};if(r&&(0,y.V2)(r))return{start:M,back:!1,problem:p};const l=P.name===$.FI?"The Ready pods cannot be counted":`${P.name}\
 cannot be read`;return{start:i,back:!1,blind:!0,problem:`${l}: ${r?.error??"it has no sample from after the faults"}`}}function R(P,g,s){const n=v=>g.gauges.find(({gauge:d})=>d.name===v),i=P.recovered_when.
flatMap(v=>{const{subject:d,operator:f,text:r}=v,p=d.kind==="gauge"&&n(d.gauge);if(!p)return[];const{counter:M,unit:l,name:c}=p.gauge,u=(w,m)=>(0,y.rR)(w.filter(y.V2),{operator:f,bound:{plus:m}},d.statistic,
M),e=()=>u((0,y.R1)(p,g.phases,"baseline"),v.bound.plus),o=(0,T.Ik)(v,e,0)??NaN;return D(p,s,g.now,w=>{const m=u([w],o)??NaN;return(0,$.v9)(m,f,o)?void 0:`${c} is ${(0,j.Fl)(m,l)}, which misses "${r}"`})}),
h=n($.FI);if(!h||!g.faults.some(({takesPods:v})=>v))return i;const _=O(g),E=({sum:v})=>v<_?`${v} of ${_} pods are Ready`:void 0;return[...i,D(h,s,g.now,E)]}function O(P){const g=(0,t.ee)(P,"baseline")?.
end??0;return(P.gauges.find(({gauge:n})=>n.name===$.FI)?.samples.filter(y.V2)??[]).findLast(({time:n})=>n<=g)?.sum??0}}),33852:((Z,W,a)=>{a.d(W,{Er:()=>w,Ew:()=>o,a8:()=>l});var t=a(46427),$=a(38585),
j=a(58904),y=a(73436),T=a(97104),D=a(1369),R=a(45019),O=a(617),P=a(7400),g=a(82562);const s=.2,n=.005,i=.01,h=.1,_=m=>m.errors,E=m=>(A,C)=>(0,P.Cv)(A,C,m)<i||A===C&&C>=3;function v({subject:{metric:m},
operator:A,text:C},Y,S){const x=k=>!(0,y.v9)(k,A,Y),Q={about:"latency",condition:C},B={about:"errors",condition:C};if(m==="latency_avg")return{...Q,measure:({sum:k})=>k,fails:(k,z)=>x(k/z)};if((0,y.my)(
m)){const k=(0,y.Xf)(m)??1;return{...Q,measure:G=>(0,t.Nk)(G,x),fails:(G,b)=>G>b-(0,t.IQ)(k,b),isClear:E(1-k)}}if(m==="errors"||m==="timeouts")return{...B,measure:k=>k[m],fails:x};const N=m==="through\
put"?S:1;return{...B,measure:_,fails:(k,z)=>x(N*((0,y.if)(m)?z-k:k)/z),isClear:E((0,R.Of)(m,Y,S))}}function d(m,A){const C=(x,Q)=>({about:"latency",measure:B=>(0,t.Nk)(B,N=>N>x),fails:(B,N)=>B>N*Q,isClear:B=>B>
1}),[Y,S]=[(0,t.YV)(m,.5),(0,t.YV)(m,.95)];return[C(Math.max(1.5*S,S+A),s),C(Math.max(2*Y,Y+A),.5)]}function f(m,{name:A,rate:C},Y){const S=(0,y.D7)(m.recovered_when,A).map(L=>{const U=()=>(0,D.R)(L.subject.
metric,Y,C);return v(L,(0,R.Ik)(L,U,m.noise_floor)??NaN,C)}),x=(0,y.D7)((0,g.i)(m),A).filter(({subject:L,operator:U,bound:V})=>(0,y.my)(L.metric)&&U.startsWith("<")&&V.times===void 0),Q=x.length>0?Math.
min(...x.map(({bound:L})=>L.plus)):0,B=Math.max(m.noise_floor,h*Q),N=S.length>0?S:d(Y,B),I=S.some(({about:L})=>L==="latency"),k=[...S,...I?[]:x.map(L=>v(L,L.bound.plus,C))];if(r(m,A))return{opening:N,
good:N,relapse:k};const z=Y.errors/Math.max(1,Y.count),G={about:"errors",measure:_,fails:E(Math.max(z,n))};return{opening:[{about:"errors",measure:_,fails:(L,U)=>L>2*z*U},...N],good:[G,...N],relapse:[
G,...k]}}const r=({recovered_when:m},A)=>(0,y.D7)(m,A).some(({subject:{metric:C}})=>(0,y.j$)(C)&&C!=="timeouts"),p=3,M={errors:2,latency:3},l=m=>Math.max(1e3,3e3/m);function c(m){const A=Q=>{const B=[
0];for(const N of m)B.push((B.at(-1)??0)+Q(N));return(N,I)=>(B[I]??0)-(B[N]??0)},C=A(({count:Q})=>Q),Y=(0,j.Bj)(Q=>A(B=>Q.measure(B))),S=(Q,B,N)=>Q.fails(Y(Q)(B,N),C(B,N));return{fails:S,clearlyFails:(Q,B,N)=>S(
Q,B,N)&&(Q.isClear?.(Y(Q)(B,N),C(B,N))??!0)}}function u(m,A,{width:C,known:Y,over:S}){const{fails:x,clearlyFails:Q}=c(m),B=F=>m[F]?.start??1/0,N=new Map;let I=0,k=0,z=0,G,b;function L(F,J){const X=B(F)<
S;for(const H of new Set([...A.relapse,...X?A.good:[]])){const q=N.get(H)??{from:F,windows:0};if(N.delete(H),!x(H,F,J))continue;N.set(H,{...q,windows:q.windows+1});const et=X&&H.about==="errors"?1:M[H.
about];if(!(q.windows+1<et||!Q(H,q.from,J)))return!X&&k-q.windows>=p&&(G??=B(q.from)),H}}for(let F=0;F<m.length;){let J=F+1,X=k===0?A.opening.find(H=>x(H,F,J)):void 0;if(!X){if(B(F)+C>Y)break;for(;B(J)<
B(F)+C;)J++;const H=A.good.find(q=>Q(q,F,J));X=(k<p?H:void 0)??L(F,J),H?.about==="latency"&&B(F)>=S&&z++}X?(b={test:X,to:J},N.clear(),k=0,z=0,F++,I=F):(k++,F=J)}const U=m.length-1,K=U>=0&&A.opening.some(
F=>F.about==="errors"&&x(F,U,U+1))||A.relapse.some(F=>N.has(F));return{first:I,trouble:b,relapsedAt:G,doubtful:K,back:k>=p,slow:z>1}}function e(m,A,C,Y){const{name:S}=A.probe,x=N=>(0,T.a3)((0,t.YV)(N,
.95)),Q=(0,O.ng)(A,C),B=m.about==="errors"?Q:`p95 ${x((0,t.oR)(C))}, against ${x(Y)} before`;return m.condition?`${S} still misses "${m.condition}": ${B}`:`${S} is still ${m.about==="errors"?"failing":
"slow"}: ${B}`}function o(m,A,C,Y){const S=(0,t.oR)((0,$.TL)(C.slices,(0,$.ee)(A,"baseline"))),x=f(m,C.probe,S),Q=C.slices.filter(({start:U})=>U>=Y.origin),B=Q.find(({pending:U})=>U>0)?.start??A.now,N=Q.
filter(({start:U,count:V})=>U<B&&V>0),I=l(C.probe.rate)-$.$9/2,{first:k,trouble:z,...G}=u(N,x,{width:I,known:B,over:Y.over}),b=N[(z?.to??0)-1]?.start??0,L=(0,$.TL)(N,{start:b-I,end:b+1});return{...G,start:k===
0?Y.origin:N[k]?.start??B,problem:z?e(z.test,C,L,S):`${C.probe.name} has had no answer`}}function w(m,A,C,Y){const{name:S,rate:x}=C.probe,Q=(0,$.TL)(C.slices,Y),{errors:B,count:N}=(0,t.oR)(Q);if(B===0)
return;const[I]=(0,P.rF)(B,N),k=(0,$.TL)(C.slices,(0,$.ee)(A,"baseline")),z=(0,D.j)("error_rate",(0,O.SH)(k),x),G=`${B} of ${(0,T.LS)(N,"request")} of ${S} failed after the faults (${(0,O.xL)(C,Q)})`;
if(!r(m,S))return z&&I>z.interval[1]?`${G}, against ${(0,T.l9)(z.value)} before`:void 0;const L=(0,y.D7)(m.recovered_when,S).filter(({unit:U})=>U==="fraction"||U==="per_second").find(U=>{const{metric:V}=U.
subject,K=(0,R.Ik)(U,()=>(0,D.R)(V,(0,t.oR)(k),x),0);return K!==void 0&&I>(0,R.Of)(V,K,x)});return L&&`${G}, which misses "${L.text}"`}}),617:((Z,W,a)=>{a.d(W,{Lz:()=>i,SH:()=>s,VI:()=>g,X5:()=>O,_5:()=>n,
hB:()=>f,ng:()=>E,om:()=>P,vS:()=>d,xL:()=>v,xM:()=>h});var t=a(46427),$=a(38585),j=a(97104);const y=128,T=4,D=.9,R=100,O=(r,p)=>r.reduce((M,l)=>M+p(l),0),P=({late:r},{end:p})=>O(r,({lifted:M,count:l})=>M===
p?l:0),g=({probes:r},{requests:p})=>p.filter(({probe:M})=>r.some(({name:l})=>l===M.name));function s(r){const[p,M]=[r[0]?.start??0,r.at(-1)?.start??0],l=Math.max(1e3,(M-p)/y),c=[];for(const u of r){const e=Math.
floor((u.start-p)/l);c[e]??=[],c[e].push(u)}return Object.values(c).map(t.oR)}function n({probe:r,slices:p},M){const l=(M.end-M.start)/1e3,c=O((0,$.TL)(p,M),({count:o,pending:w})=>o+w),u=r.rate*l,e=c+
1+r.rate*R/1e3;return{sent:c,due:u,enough:e>=D*u,rate:e>=u?r.rate:c/l}}const i=r=>r===$.VP?"timed out":r.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),h=({failures:r},p)=>[...(0,$.
RK)(p)].filter(([M])=>r.includes(M)).sort((M,l)=>l[1]-M[1]);function _(r,p,M){const l=h(r,p),c=l.slice(0,T).map(([u,e])=>M(i(u),e));return[...c,...l.length>c.length?["and more"]:[]].join(", ")}function E(r,p){
const M=O(p,({count:l})=>l);return _(r,p,(l,c)=>`${(0,j.l9)(c/M)} ${l}`)}const v=(r,p)=>_(r,p,(M,l)=>`${l} \xD7 ${M}`),d=({slices:r})=>[...r.findLast(({count:p})=>p>0)?.outcomes.keys()??[]].join(),f=/(^|: )40[137]\b/}),
7400:((Z,W,a)=>{a.d(W,{Cv:()=>$,U$:()=>t,gU:()=>y,i2:()=>T,rF:()=>j});const t=1.96;function $(D,R,O){if(D<=0||O>=1)return 1;if(O<=0||D>R)return 0;let P=R*Math.log1p(-O),g=0;for(let s=0;s<D;s++)g+=Math.
exp(P),P+=Math.log((R-s)/(s+1)*(O/(1-O)));return Math.max(0,1-g)}function j(D,R){const O=t**2,P=(D+O/2)/(R+O),g=t*Math.sqrt(D*(R-D)/R+O/4)/(R+O);return[D===0?0:P-g,D===R?1:P+g]}const y=(D,R,O)=>Math.sqrt(
Math.max(0,R/O-(D/O)**2)/O);function T(D){const R=D.reduce((O,P)=>O+P/D.length,0);return Math.max(-Number.MAX_VALUE,Math.min(R,Number.MAX_VALUE))}}),63176:((Z,W,a)=>{a.d(W,{MK:()=>s,PG:()=>h,WJ:()=>n,
YZ:()=>c,cd:()=>f,t9:()=>d,uR:()=>r});var t=a(82562),$=a(46427),j=a(38585),y=a(97104),T=a(617);const D=3,R={times:2,by:25},O=.1,P=10,g=5,s=({count:u,length:e})=>1e3*Math.max(0,u)/e,n=(u,e)=>e.some(o=>s(
o)<s(u)/4);function i({sites:u}){return u.some(({readings:e})=>e.filter(({traffic:w=0},m)=>w>(e[m-1]?.traffic??0)).length>=e.length/2)}const h=(u,e)=>Math.min(...(0,T.VI)(u,e).map(({probe:o})=>o.rate));
function _(u,e,o){const{window:w}=u;if(!w)return!1;const m=o.faults.flatMap(C=>C===u?[]:C.window??[]),A={...w,end:Math.min(w.end,...m.map(({start:C,end:Y})=>Y>w.start?C:1/0))};return(0,T.VI)(e,o).some(
({slices:C})=>{const Y=(0,$.oR)((0,j.TL)(C,(0,j.ee)(o,"baseline"))),S=(0,$.oR)((0,j.TL)(C,A));if(Y.count===0||S.count===0)return!1;const x=S.count*Y.errors/Y.count;return S.errors>0&&S.errors>=Math.min(
D,S.count)+2*x||(0,$.YV)(S,.5)>R.times*(0,$.YV)(Y,.5)+R.by})}const E=(u,e)=>s(u)>P*e;function v(u,e,o){const w=s(u);return w-s(e)>=(E(e,o)?w:Math.min(w,o))/2}const d=(u,e)=>u.count<D&&s(u)<O*e,f=(u,e,o)=>!u.
indirect&&!_(u,e,o);function r({probed:u,lately:e,paused:o,uncounted:w},m){if("error"in u||m===1/0||d(u,m))return;const A=e??u;return!d(A,m)&&o.some(Y=>v(A,Y,m))&&w===void 0?void 0:u}const p=u=>`its t\
raffic could not be counted (${u})`;function M(u,e){if(r(u,e)){if(u.uncounted!==void 0)return p(u.uncounted);if(u.lately&&d(u.lately,e))return"its traffic stopped though they went on, so that was anot\
her program's, or the service has given it up";if(u.paused.length!==0)return u.paused.some(o=>E(o,e))?`its traffic went on at over ${P} times their rate while they paused, and only a higher \`rate\` cou\
ld show their share`:"its traffic went on while they paused, so that is a background job's or another program's"}}function l(u,e){return u&&"count"in u.probed&&u.probed.count<=0&&(u.lately?.count??0)<=
0&&(0,t.Jr)(e,"baseline").length>0?"it got no traffic while the checks ran":void 0}function c(u,e,o,w){const{use:m,window:A}=u;if(!A||!f(u,o,w))return;const C=h(o,w);if(C===1/0)return e===void 0?l(m,o):
void 0;if(m&&"count"in m.probed&&!d(m.probed,C))return M(m,C);if(e===void 0)return m?"error"in m.probed?p(m.probed.error):"it got no traffic in the baseline":void 0;const Y=Math.min(...(0,T.VI)(o,w).map(
x=>(0,T._5)(x,A).sent));return e<O*Y?`it met next to no traffic while they sent ${(0,y.LS)(Y,"request")}`:m&&"count"in m.probed&&C>=g&&!i(u)?"it got no traffic in the baseline, and only a burst under \
the fault":void 0}}),34066:((Z,W,a)=>{a.d(W,{Yp:()=>j,ov:()=>y,ux:()=>T,z7:()=>R});var t=a(38585),$=a(97104);function j(O,P){const g=(0,t.ee)(O,P);return g&&{phase:P,start:g.start,end:g.end}}function y(O){
const P=(0,t.ee)(O,"during");return O.faults.flatMap(({name:g,window:s})=>{if(!P||!s||s.start<P.start+t.$9&&s.end>P.end-t.$9)return[];const n=Math.max(s.start,P.start),i=Math.min(s.end,P.end);return{phase:"\
during",fault:g,start:n,end:Math.max(n,i)}})}function T({faults:O},P){return O.flatMap(s=>{const{window:n,beganAt:i=1/0}=s;return n&&i<=P?{...s,start:i,end:n.end}:[]}).sort((s,n)=>Math.min(s.end,P)-Math.
min(n.end,P)||s.start-n.start).at(-1)}const D=O=>O<6e4?`${(O/1e3).toFixed(1)}s`:(0,$.a3)(O);function R(O,P){const g=T(P,O);return g?O<g.end?`${D(O-g.start)} into ${g.label}`:`${D(O-g.end)} after ${g.label}\
 ended`:O<((0,t.ee)(P,"baseline")?.start??1/0)?"while it was starting":"before any fault"}}),63519:((Z,W,a)=>{a.d(W,{hR:()=>n,nC:()=>s,y0:()=>g});var t=a(82562),$=a(38585),j=a(94131),y=a(97104),T=a(45019),
D=a(34066);const R=j.Y7.filter(i=>i!=="unanswered");function O({acknowledged:i,read:h,unanswered:_,alike:E,unseen:v,retried:d,examples:f}){return[_>0&&{message:`${_} of ${(0,y.LS)(h,"write")} could no\
t be read (${f[0]?.found})`,hint:"Send the request of `verify` by hand, and read the service's log."},v&&{message:`${(0,y.LS)(v.count,"journey")} failed after ${v.step} was acknowledged, and \`verify\` \
cannot find that write without the later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},d>0&&{message:`${(0,y.LS)(d,"write")}\
 took a retry, and \`verify\` reads only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify` read by that: see docs/flows.md#ver\
ify."},E>0&&{message:`${E} of ${(0,y.LS)(h,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{uuid}} in its key or its body, and hav\
e `verify` expect that."},h<i&&{message:`only the first ${h} of ${i} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||void 0}function P({times:i},h){
const{start:_=0,end:E=0}=(0,$.ee)(h,"during")??{};return i.some(v=>_<=v&&v<=E)}function g(i,h){const _={text:(0,t.Zm)(i),verify:i,phase:"after"},E=h.verifications?.[i];if(!E){const e=h.faults.some(({window:o})=>o)?
"the service was not seen to recover":"no fault was applied";return{..._,...(0,T.oo)(`they were not read, since ${e}`)}}const{acknowledged:v,read:d,examples:f}=E,r=R.filter(u=>E[u]>0),p=j.Y7.reduce((u,e)=>u-
E[e],d),M=`${p} of ${(0,y.LS)(d,"write")} were read back`;if(p===0&&r.length>0){const u=`none of ${(0,y.LS)(d,"write")} was read back, not even those made without a fault (${f[0]?.request}: ${f[0]?.found}\
)`;return{..._,...(0,T.oo)(u,"Check the `url` and `expect` of `verify` by hand.")}}if(r.length>0){const u=`${r.map(e=>`${E[e]} ${e}`).join(", ")}; ${M}`;return{..._,status:"missed",note:u}}if(v===0)return{
..._,...(0,T.oo)("no write was acknowledged, so there was nothing to read")};const l=O(E);if(l)return{..._,...(0,T.oo)(l.message,l.hint)};if(P(E,h))return{..._,status:"met",note:M};const{slices:c=[]}=h.
requests.find(u=>u.probe.name===i)??{};return(0,$.TL)(c,(0,$.ee)(h,"during")).length>0?{..._,status:"met",note:`${M}; the service acknowledged none under the faults`}:{..._,...(0,T.oo)("no journey beg\
an under the faults","Raise the flow's `rate`, or lengthen `duration`.")}}function s(i){const h=Object.entries(i.verifications??{}),[_]=h.flatMap(([E,v])=>{const d=R.some(f=>v[f]>0)?void 0:O(v);return d?
{...d,message:`In ${E}, ${d.message}.`}:[]});return{doubt:_,tookWrites:h.some(([,E])=>P(E,i))}}function n(i,h){const _=h.verifications?.[i];if(!_)return;const{acknowledged:E,read:v,lost:d,doubled:f,changed:r,
unanswered:p}=_,M=_.examples.map(l=>({...l,written:(0,D.z7)(l.time,h)}));return{acknowledged:E,read:v,lost:d,doubled:f,changed:r,unanswered:p,examples:M}}}),4216:((Z,W,a)=>{a.d(W,{_q:()=>t,jn:()=>$,lz:()=>j});
const t=y=>({connections:`${y}.connections`,calls:`${y}.calls`}),$={interval:500,lag:0,rate:!0},j=y=>`traffic to ${y}`}),32943:((Z,W,a)=>{a.d(W,{I:()=>j,c:()=>$});var t=a(47088);const $=({verdict:y,known_failure:T})=>T?.
covers?"passed":y;function j({verdict:y,experiments:T},D=[]){const R=[y,...T.map($)];return t.ai[(0,t.QZ)(["passed",...R.filter(O=>!D.includes(O))])]}}),82562:((Z,W,a)=>{a.d(W,{Hn:()=>O,Ji:()=>y,Jr:()=>j,
MP:()=>T,NY:()=>R,Wz:()=>P,Zm:()=>D,i:()=>$,q6:()=>g});var t=a(30012);const $=({success_criteria:s})=>s.filter(n=>n.subject!==void 0),j=({checks:s},n)=>s.filter(({when:i})=>i.includes(n)),y=({checks:s})=>s.
filter(({when:n})=>n.some(i=>i!=="baseline")),T=({probes:s})=>s.filter(n=>n.kind==="request"&&n.verifies),D=s=>`${s}: every acknowledged write is read back`,R=({setup:s,compose:n})=>s.length>0||n!==void 0,
O=({duration:s,range:n})=>s*(0,t.JS)(n),P=2e4,g=(s,n)=>s.start_after<n.start_after+n.duration&&n.start_after<s.start_after+s.duration}),30976:((Z,W,a)=>{a.d(W,{D5:()=>R,V7:()=>O,VL:()=>y,fN:()=>T,gb:()=>j,
wk:()=>D});const t=P=>P.reduce((g,s)=>g+s,0)/P.length,$=({criteria:P})=>P.filter(({status:g})=>g!=="manual"),j=({phases:P})=>P.length>0,y=P=>j(P)&&P.verdict!=="inconclusive"&&$(P).length>0;function T(P){
const g=P.filter(y).map(s=>t($(s).map(({status:n})=>+(n==="met"))));return g.length>0?Math.round(t(g)*1e3)/10:null}const D=({recovered:P})=>P===!1,R=({recovery_time:P,verdict:g,faults:s})=>P!==void 0&&
g!=="inconclusive"&&s.every(({landed:n})=>n);function O(P){if(P.some(D))return;const g=P.filter(R).flatMap(({recovery_time:s})=>s??[]);return g.length>0?t(g):void 0}}),46427:((Z,W,a)=>{a.d(W,{DN:()=>T,
IQ:()=>O,Nk:()=>g,UE:()=>R,Vl:()=>$,Wg:()=>y,YV:()=>P,oR:()=>D});const t=Math.log(1.01),$=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),j=s=>Math.round(Math.log(Math.max(s,
.01))/t),y=s=>Math.exp(s*t);function T(s,n){const i=j(n);s.buckets.set(i,(s.buckets.get(i)??0)+1),s.count++,s.sum+=n,s.squares+=n*n,s.max=Math.max(s.max,n)}function D(s){const n=$();for(const i of s){
for(const h of["count","errors","timeouts","sum","squares"])n[h]+=i[h];n.max=Math.max(n.max,i.max);for(const[h,_]of i.buckets)n.buckets.set(h,(n.buckets.get(h)??0)+_)}return n}function R({buckets:s,count:n,
timeouts:i,max:h},_){if(_>=n||_>n-i)return h;let E=0;for(const v of[...s.keys()].sort((d,f)=>d-f))if(E+=s.get(v)??0,E>=_)return Math.min(h,y(v));return h}const O=(s,n)=>Math.max(1,Math.ceil(s*n-1e-9)),
P=(s,n)=>R(s,O(n,s.count));function g({buckets:s,max:n},i){if(!i(n))return 0;const h=j(n);let _=0;for(const[E,v]of s)(E===h||i(y(E)))&&(_+=v);return _}}),38585:((Z,W,a)=>{a.d(W,{$9:()=>$,Is:()=>T,RK:()=>D,
TL:()=>y,VP:()=>t,ee:()=>j});const t="timeout",$=50,j=({phases:R},O)=>R.find(P=>P.name===O),y=(R,O)=>O?R.filter(({start:P})=>P>=O.start&&P<O.end):[],T=({requests:R},O)=>R.every(({slices:P})=>P.every(({
start:g,pending:s})=>s===0||g>=O));function D(R){const O=new Map;for(const{outcomes:P}of R)for(const[g,s]of P)O.set(g,(O.get(g)??0)+s);return O}}),94131:((Z,W,a)=>{a.d(W,{Nu:()=>j,Y7:()=>t,_O:()=>$});
const t=["lost","doubled","changed","unanswered"],$="chaos-action",j=({steps:y,host:T,port:D=0})=>y??(T===void 0?[]:[{host:T,port:D}])}),30012:((Z,W,a)=>{a.d(W,{Id:()=>R,Iq:()=>s,JS:()=>P,Ms:()=>T,Nd:()=>j,
OC:()=>O,_S:()=>D});var t=a(88343),$=a(97104);const j=1.1,y=6,T=n=>/^breaking_point\b/i.test(n.trim()),D=({from:n,to:i},h)=>i>n?h/n:n/h;function R(n){const{from:i,to:h,required:_}=n,E=[i];for(const v of new Set(
[_?.value??h,h])){const d=()=>Number(((E.at(-1)??i)*(h>i?2:.5)).toPrecision(12));for(;D(n,d())<D(n,v);)E.push(d());v!==i&&E.push(v)}return E}const O=n=>R(n).length+y,P=n=>n?O(n)+1:1,g=t.Ikc({value:t.aig(),
outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.
aig().optional(),recovery_time:t.aig().optional()}),s=t.Ikc({parameter:t.YjP(),unit:t.k5n($.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at non\
e"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(g).describe("From mild to harsh")})}),23689:((Z,W,a)=>{a.d(W,{$g:()=>d,N6:()=>g,OE:()=>h,
PZ:()=>r,Vr:()=>v,Z5:()=>f,hE:()=>i,ic:()=>M,oR:()=>p,yP:()=>n});const t=" to ",$="*",j=80,y="the same path",T=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,D=new RegExp(`^(${T}\
|0[0-]*|-1|)$`,"i"),R=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${T})?(&|$))`,"i"),O=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,P=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
g=l=>/^3\d\d( to |$)/.test(l),s=l=>g(l)?l.split(t)[1]:void 0,n=l=>P.test(s(l)??""),i=l=>O.test(s(l)??""),h=l=>/^30[18]( to |$)/.test(l)||s(l)===y,_=l=>!D.test(l)&&!O.test(l)&&!P.test(l),E=l=>/\d/.test(
l)&&!D.test(l)?$:l;function v(l,c,u){if(!URL.canParse(c,u))return`${l}${t}no valid URL`;const e=new URL(u),o=new URL(c,e),w=o.protocol!==e.protocol&&o.pathname===e.pathname,m=o.pathname===`${e.pathname}\
/`||e.pathname===`${o.pathname}/`;if(o.hostname===e.hostname&&l!==303&&(w||m)&&o.search===e.search)return`${l}${t}${y}`;const C=(o.host===e.host?"":o.host.replace(/[^.]+(?=\..*[a-z])/g,E))+o.pathname.
split("/").map(E).join("/");return`${l}${t}${C.slice(0,j)}${R.test(o.search)?"?error":""}`}function d(l){const[c,...u]=l.filter(e=>s(e)!==void 0);return c&&[c,...u.map(s)].join(", ")}const f=l=>l.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,c=>_(c)?$:c),r=l=>g(l)?l.slice(0,3):l,p=l=>i(l)||n(l)||(s(l)??"").split(/[/?,]/).some(c=>c!==""&&D.test(c));function M(l,c){const[u,e]=[l,c].map(w=>s(w)?.split(/[/?,]/));if(!u||
!e||c===f(l))return!0;const o=(w="",m)=>m===w||m===$&&_(w);return u.length===e.length&&u.every((w,m)=>o(e[m],w))}}),12960:((Z,W,a)=>{a.d(W,{CH:()=>P,FD:()=>w,ZG:()=>O,oD:()=>m});var t=a(88343),$=a(94131),
j=a(30012),y=a(42368),T=a(47088),D=a(73436),R=a(97104);const O=["preflight","ready","warmup","baseline","during","recovery","after"],P=["baseline","during","after"],g=["landed","covered","met","alive",
"recovered","removed"],s=t.k5n(T.bk),n=t.aig().optional(),i=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),h=t.aig().describe("Milliseconds since the probes started"),_=A=>({baseline:A.optional(),during:A.
optional(),after:A.optional()}),E=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:n,column:n}),v=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),d=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),f=t.Ikc({type:t.YjP(),name:t.
YjP().optional(),summary:t.YjP().describe("What was asked, in a few words"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).
describe("What applies the fault, with the relays or qdiscs that it needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),
evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:h.optional(),end:h.optional()}),r=t.Ikc({samples:t.aig(),errors:t.aig(),
timeouts:t.aig(),error_rate:n,throughput:n,latency_avg:n,latency_p50:n,latency_p95:n,latency_p99:n,latency_max:n,intervals:t.g1P(t.YjP(),i).describe("For error_rate, latency_p50, latency_p95 and laten\
cy_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),p=t.Ikc({name:t.YjP(),type:t.
YjP(),recovery_time:n,lag_p99:n.describe("How late the prober started requests; not part of the service's latency"),..._(r),recovery:r.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),..._(r)})).optional().
describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.
aig(),examples:t.YOg(t.Ikc({flaw:t.k5n($.Y7),time:h,written:t.YjP(),request:t.YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.
YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:h,error_rate:t.aig(),latency_p50:t.aig(),
latency_p95:t.aig()}))}),M=t.Ikc({name:t.YjP(),unit:t.k5n(R.QN),..._(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:h,min:t.aig(),max:t.aig()}))}),l=t.Ikc({status:t.
k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:n,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),c=t.Ikc({name:t.YjP(),kind:t.k5n(["command","conta\
iner"]),exit_code:n.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:h.optional(),exits:t.YOg(h).describe("Each time that it ended"),restarts:t.aig(),crashed:t.
zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("Th\
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),u=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(R.QN).optional(),operator:t.k5n(D.we).optional(),limit:n,observed:n,interval:i.optional(),..._(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:s,reason:t.YjP(),error:E.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(g),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(d),approvals:t.YOg(t.YjP()),pending:t.YOg(v).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(v),faults:t.YOg(f),phases:t.YOg(t.Ikc({name:t.k5n(O),start:h,end:h})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:n,probes:t.YOg(p),metrics:t.YOg(M).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),..._(l)})),processes:t.YOg(c).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(u),scan:y.Fo.optional(),breaking_point:j.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(s).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),o=t.Ikc({score:n.describe("The earlier score of the same experiments"),mttr_reduction:n,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:s,recovery_time:n,criteria:t.YOg(u.pick({text:!0,
status:!0,observed:!0})),scan:y.Fo.optional(),breaking_point:j.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:s,
score:n,recovery_time:n}))}),w=t.Ikc({schema_version:t.euz(1),verdict:s,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(E).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(e),comparison:o.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. A\
 scan has shard 0, and is shared by all. Absent if the files could not be read")}).optional()}),m="confirmation_required"}),42368:((Z,W,a)=>{a.d(W,{A_:()=>j,B7:()=>n,Fo:()=>g,RO:()=>s,YV:()=>y,k:()=>T,
zK:()=>D});var t=a(88343);const $=["root","sudo","user_namespace"],j=["error","warning"],y="service",T=t.YjP(),D=t.YjP(),R=t.Ikc({trial:T,tested:t.zMY(),outcome:t.YjP().describe("What happened, in a f\
ew words, or why it was not tested"),status:t.aig().optional().describe("The HTTP status that most callers got meanwhile, or most of those that failed"),not_made:t.YjP().optional().describe("Why it do\
es not apply. Such a trial never changes the verdict"),findings:t.YOg(D).optional(),unconfirmed:t.YOg(D).optional().describe("With no finding: what was seen only once"),shard:t.aig().optional().describe(
"The shard that makes it, if that is another")}),O=t.Ikc({name:t.YjP(),address:t.YjP().describe("host:port, or a Unix socket's path"),protocol:t.YjP().optional().describe("As its relay has heard it"),
remote:t.zMY().optional().describe("It is on another machine, and was not declared"),dialled_by:t.YjP().optional().describe("The process or container that dialled it first"),used:t.zMY().optional().describe(
"Whether the probes wait for it. Absent if that is not known"),required_by:t.YOg(t.YjP()).describe("The probes that fail while it is down or answers with errors"),optional:t.zMY().describe("It was dow\
n, and no probe failed or got a wrong answer"),round_trips:t.g1P(t.YjP(),t.aig()).describe("By probe: those that one request waits for, in turn"),calls:t.g1P(t.YjP(),t.aig()).optional().describe("By p\
robe: those that one request makes, as its relay counts them"),gives_up_after:t.aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:t.aig().optional().describe("\
The longest of its trials, but for `slow` and those in which requests hung"),stays_ready:t.zMY().optional().describe("Whether the readiness URL succeeded while it was down"),retries:t.aig().optional().
describe("The most calls or connects under a fault, as a multiple of the usual"),note:t.YjP().optional().describe("Why it was not tested, or that the probes never reach it"),trials:t.YOg(R)}),P=t.Ikc(
{finding:D,level:t.k5n(j).optional().describe("Only an error fails the scan. Absent, it is one"),dependency:t.YjP().describe("Or `service`, for a trial of the service itself"),trial:T.describe("The on\
e that shows it best"),trials:t.YOg(T).optional().describe("All that show it"),error:t.YjP().optional().describe("For a crash: its error, in a form that is the same on every run"),message:t.YjP(),evidence:t.
YOg(t.YjP()),output:t.YjP().optional().describe("For a crash: what the process printed, from the error on"),hint:t.YjP().describe("The usual fix"),known:t.zMY(),reason:t.YjP().optional().describe("Why\
 it is accepted"),entry:t.aig().optional().describe("The index of the entry of `scan.known` that accepts it"),command:t.YjP().optional().describe("The command that repeats it"),variables:t.YOg(t.YjP()).
optional().describe("Those that `command` needs, each in the place of a secret"),experiment:t.YjP().optional().describe("The file that guards against it, from the report folder")}),g=t.Ikc({probes:t.g1P(
t.YjP(),t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n($).optional().describe("How the sandbox was made. Absent if the service was watched from outside"),unseen:t.
YjP().optional().describe("What the scan could not see, and why"),narrowed:t.zMY().optional().describe("Only trials of the dependencies that `trials` names were made"),skipped:t.YOg(t.YjP()).optional().
describe("Those of `skip` that left a trial out"),copies:t.aig().optional().describe("How many copies of the service made trials side by side. 1 if all were made alone"),why_fewer:t.YOg(t.YjP()).optional().
describe("What kept trials from being made side by side, or on more copies"),rates:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: its requests a second, as the scan ended"),dependencies:t.YOg(O),
service:t.Ikc({trials:t.YOg(R)}).optional().describe("The trials of the service itself"),findings:t.YOg(P)}),s=({dependencies:i,service:h})=>[...i.map(({name:_,protocol:E,trials:v,note:d})=>({name:_,protocol:E,
trials:v,note:d})),...h?[{name:y,protocol:void 0,note:void 0,...h}]:[]],n=({known:i,level:h})=>!i&&h!=="warning"}),47088:((Z,W,a)=>{a.d(W,{QZ:()=>j,ai:()=>t,bk:()=>$});const t={error:5,aborted:130,invalid:2,
blocked:3,failed:1,inconclusive:4,passed:0,planned:0},$=Object.keys(t),j=y=>$.find(T=>y.includes(T))??"invalid"}),40304:((Z,W,a)=>{a.d(W,{EQ:()=>n,LS:()=>h,MK:()=>r,S_:()=>M,jr:()=>_,oN:()=>s,sB:()=>i});
var t=a(85683),$=a(97104),j=a(34699),y=a(25594);const T=30,D=300,R=80,O=8,P=5,g=["covered","recovered"],s=(l,c)=>c.message===l?{...c,message:""}:c;function n({obligations:l=[],verdict:c,reason:u}){return c===
"aborted"?[]:l.filter(({name:e,holds:o})=>!o&&g.includes(e)).flatMap(e=>e.reason&&e.reason!==u?e.reason:[])}const i=({processes:l=[],scan:c})=>l.filter(({crashed:u})=>u&&!c?.findings.some(({finding:e})=>e===
"crash")).sort((u,e)=>(u.ended_at??Number.MAX_VALUE)-(e.ended_at??Number.MAX_VALUE));function h({crashed:l,exit_code:c,exits:u,restarts:e}){const w=u.length>0||c!==void 0||e>0?"ended":"ran throughout";
return(0,y.fj)([l?"crashed":w,c!==void 0&&`exit status ${c}`,e>0&&(0,$.LS)(e,"restart")],", ")}function _({output:l}){const c=(0,t.g$)(l).trimEnd().split(`
`),u=c.slice(0,T).map(e=>(0,t.$Q)(e,D));return(c.length>T?[...u,"\u2026"]:u).join(`
`)}const E=l=>/^\d{3}$/.test(l)?`status ${l}`:(0,t.$Q)((0,t.TN)(l),R);function v(l){const c=l.toSorted((o,w)=>w[1]-o[1]),u=c.slice(0,O).map(([o,w])=>`${w} \xD7 ${E(o)}`),e=c.slice(O).reduce((o,[,w])=>o+
w,0);return(0,y.fj)([...u,e>0&&`${e} of other kinds`],", ")}function d({outcomes:l,top_error:c},u=[]){if(!l)return c?`most often ${E(c)}`:"";const e=Object.entries(l),o=v(e.filter(([m])=>u.includes(m))),
w=v(e.filter(([m])=>!u.includes(m)));return(0,y.fj)([o,w],"; the rest: ")}function f(l){const c=["baseline","during","recovery","after"].flatMap(e=>{const o=l[e];return o?.errors?{phase:e,share:`${o.errors}\
 of ${o.samples}`,kinds:d(o,l.failures)}:[]}),u=(l.examples??[]).map(({outcome:e,text:o})=>({outcome:E(e),text:(0,t.$Q)((0,t.TN)(o),D)})).filter(({text:e})=>e).slice(0,P);return{probe:l.name,phases:c,
examples:u}}const r=({probes:l})=>l.map(f).filter(({phases:c})=>c.length>0);function p({probe:l,phases:c,examples:u}){return[`Failed requests of ${(0,t.TN)(l)}`,...c.map(({phase:e,share:o,kinds:w})=>(0,y.
fj)([`${e}, ${o}`,w],": ")),...u.map(({outcome:e,text:o})=>`example of ${e}: ${o}`)]}const M=l=>[...(0,j.K)(l),...r(l).map(p),...(0,j.y)(l)]}),56773:((Z,W,a)=>{a.d(W,{LV:()=>D,PK:()=>j,ii:()=>O,w0:()=>T});
var t=a(30012),$=a(25594);const j=["p95","errors","recovery"],y={holds:"met",breaks:"missed",inconclusive:"inconclusive"},T=({steps:P,unit:g})=>P.map(({value:s,outcome:n,reason:i="",latency_p95:h,error_rate:_,
recovery_time:E})=>({status:y[n],strength:(0,$.vP)(s,g),cells:[(0,$.vP)(h,"ms"),(0,$.vP)(_,"fraction"),(0,$.vP)(E,"ms")],reason:i}));function D({breaking_point:P}){if(!P||P.steps.length<2)return[];const{
parameter:g,steps:s,unit:n}=P,i=[{name:"p95 latency",suffix:"ms",values:s.map(_=>_.latency_p95??0)},{name:"Errors",suffix:"%",values:s.map(_=>100*(_.error_rate??0))}],h=s.map(({value:_})=>(0,$.vP)(_,n));
return i.filter(({values:_})=>_.some(Boolean)).map(_=>({..._,title:`${_.name} at each step of ${g}`,labels:h}))}const R=({criteria:P})=>P.map(({text:g})=>g).filter(g=>!(0,t.Ms)(g)).sort().join(`
`);function O(P,g){const s=P.breaking_point,n=g.breaking_point;if(!s||s.parameter!==n?.parameter||s.unit!==n.unit)return"";const i=s.unit!=="bits",h=(d,f)=>d.breaks!==void 0&&f.holds!==void 0&&(i?d.breaks<=
f.holds:d.breaks>=f.holds);if(!h(s,n)&&!h(n,s))return"";const _=n.holds===void 0?"it held at no step":`it was ${(0,$.vP)(n.holds,n.unit)}`,E=s.holds===void 0?"holds at no step":`holds to ${(0,$.vP)(s.
holds,s.unit)}`,v=R(P)===R(g)?"":", under other criteria";return`${E}; ${_}${v}`}}),34699:((Z,W,a)=>{a.d(W,{K:()=>T,y:()=>D});var t=a(12960),$=a(85683),j=a(25594);const y=R=>(0,$.$Q)((0,$.TN)(R),160),
T=({probes:R})=>R.flatMap(({name:O,verify:P})=>{const g=P?.examples.map(({flaw:s,written:n,time:i,request:h,found:_})=>`${s}: ${y(h)}: ${y(_)}; written ${y(n)} (at ${(0,j.vP)(i,"ms")})`);return g?.length?
[[`Writes of ${y(O)} that were not read back`,...g]]:[]}),D=({probes:R})=>R.flatMap(({name:O,steps:P=[]})=>{const g=P.map(n=>{const i=t.CH.map(h=>{const _=n[h];if(!_)return;const E=_.errors>0&&`(${_.errors}\
 of ${_.samples} failed)`;return(0,j.fj)([`${(0,j.vP)(_.latency_p95,"ms")} ${h}`,E]," ")});return`${y(n.name)}: ${(0,j.fj)(i,", ")||"never reached"}`});return P.some(n=>t.CH.some(i=>n[i]))?[[`Steps of\
 ${y(O)}, with their p95`,...g]]:[]})}),24707:((Z,W,a)=>{a.d(W,{Ao:()=>E,FH:()=>R,Hn:()=>s,Ix:()=>h,N4:()=>P,PB:()=>_,Pl:()=>O,md:()=>D,qY:()=>g,qr:()=>n,vK:()=>i});var t=a(30976),$=a(47088),j=a(97104),
y=a(56773),T=a(25594);function D(v){const d=f=>f.skipped||(0,T.qE)(f)?$.bk.indexOf("passed")-.5:$.bk.indexOf(f.verdict);return v.toSorted((f,r)=>d(f)-d(r))}function R({experiments:v,reason:d}){const[f]=v;
return v.length===1&&f?.reason===d?f:void 0}function O({experiments:v,reason:d}){return v.some(r=>d===`${r.name}: ${r.reason}`)?"":d}const P=v=>(0,T.rj)(D(v).map(T.JA)),g=(v,d)=>v===null||v===100&&d!==
"passed"?void 0:v;function s(v){const{score:d,verdict:f,experiments:r,comparison:p}=v,M=r.filter(t.VL),l=r.filter(t.gb),c=M.flatMap(e=>_(v,e)?.verdict??[]),u=g(p?.score,c.find(T.e2)??"passed");return{
value:(0,T.vP)(g(d,f)),scope:M.length<l.length?`over ${M.length} of the ${l.length} experiments that ran`:"",was:u===void 0?"":`was ${(0,T.vP)(u)}`}}function n({comparison:v}){const d=v?.mttr_reduction;
return d===void 0?"":d===0?"MTTR unchanged":`MTTR ${d>0?"down":"up"} ${(0,j.l9)(Math.abs(d))}`}function i({comparison:v,experiments:d}){return d.length>0&&v?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function h(v){const{experiments:d,verdict:f}=v,{value:r,scope:p,was:M}=s(v);return[v.shard?`shard ${v.shard.index} of ${v.shard.count}`:
"",d.length>1&&(0,T.e2)(f)?`${(0,j.LS)(d.length,"experiment")}: ${P(d)}`:"",r&&(0,T.fj)([`Score ${r}/100`,M&&`(${M})`,p]," "),n(v),d.some(t.gb)?`took ${(0,j.a3)(v.duration)}`:""].filter(Boolean)}const _=({
comparison:v},{name:d,file:f})=>v?.experiments.find(r=>r.name===d&&r.file===f);function E(v){return D(v.experiments).flatMap(d=>{const f=_(v,d);if(!f||d.verdict==="planned"||d.skipped)return[];const r=d.
criteria.map(({text:l,status:c,observed:u,unit:e})=>{const o=f.criteria.find(A=>A.text===l);if(!o||o.status===c)return"";const m=o.observed!==void 0&&u!==void 0?` (${(0,T.vP)(o.observed,e)} \u2192 ${(0,T.
vP)(u,e)})`:"";return`${l} was ${o.status}, now ${c}${m}`}),p=f.verdict!==d.verdict&&`${f.verdict} \u2192 ${d.verdict}`,M=(0,T.fj)([(0,y.ii)(d,f),p,...r],"; ");return M?{name:d.name,change:M}:[]})}}),
45576:((Z,W,a)=>{a.d(W,{$x:()=>s,L4:()=>j,_0:()=>y,c1:()=>D,cZ:()=>g,vw:()=>P,z1:()=>O,zn:()=>R});var t=a(42368);const $=["missed","warning","inconclusive","known","other","met","not made"];function j(n){
return(0,t.B7)(n)?"missed":n.known?"known":"warning"}const y=(n,i,{trial:h,findings:_=[]})=>n.filter(E=>E.dependency===i&&_.includes(E.finding)&&(E.trials?.includes(h)??!0));function T(n,i,{findings:h}){
const{tested:_,status:E,not_made:v,unconfirmed:d}=i;if(v!==void 0)return{state:"not made",outcome:v};const f=E===void 0?i.outcome:`${i.outcome} (${E})`,r=y(h,n,i).map(j),p=$.find(M=>r.includes(M));return p?
{state:p,outcome:p==="known"?`${f}, known`:f}:d?{state:"inconclusive",outcome:f}:{state:_?"met":"other",outcome:f}}function D(n){const i=new Map;for(const{name:h,trials:_}of(0,t.RO)(n))for(const E of _){
const v={name:h,...T(h,E,n)},d=JSON.stringify(v);i.set(d,{...v,trials:[...i.get(d)?.trials??[],E.trial]})}return[...i.values()].sort((h,_)=>$.indexOf(h.state)-$.indexOf(_.state))}const R=({state:n})=>n===
"met"||n==="not made";function O(n){const i=E=>n.flatMap(({state:v,trials:d})=>v===E?d:[]).length,[h,_]=[i("met"),i("not made")];return`${h} ${h===1?"trial":"trials"} passed${_>0?`, and ${_} did not a\
pply`:""}`}function P(n,i){const h=new Map;for(const _ of n){const E=JSON.stringify(i(_)),v=h.get(E);h.set(E,v?[...v,_]:[_])}return[...h.values()]}const g=({findings:n})=>P(n,i=>[i.dependency,i.trial,
i.error,j(i),i.reason]),s=({message:n})=>n.slice(n.indexOf("\u2192"))}),40265:((Z,W,a)=>{a.d(W,{Hw:()=>s,J9:()=>h,Lq:()=>v,UM:()=>g,mF:()=>i,vE:()=>n});var t=a(44517),$=a(290),j=a(97104),y=a(24707),T=a(
25594);const D=1.25,R=(d,f)=>d.dependency===f.dependency&&d.finding===f.finding&&d.error===(f.error??d.error),O=(d,{probes:f})=>d.map(r=>f[r]??r).join(", "),P=d=>(0,T.vP)(Number(d.toPrecision(2)),"ms");
function g(d,f){const{required_by:r,optional:p,round_trips:M,calls:l={},gives_up_after:c,recovery_time:u,retries:e,stays_ready:o,note:w}=d;if(w!==void 0)return w;const m=Object.entries(M).map(([C,Y])=>{
const S=l[C]??Y;return`${S>Y?`${S} calls in `:""}${(0,j.LS)(Y,"round trip")} for ${O([C],f)}`}),A=[r.length>0&&`needed by ${O(r,f)}`,p&&"optional",...m,c!==void 0&&`gives up after ${P(c)}`,e!==void 0&&
`up to ${e}\xD7 the load when it fails`,o!==void 0&&`the service ${o?"stays":"is not"} ready without it`,u!==void 0&&(u<100?"recovers at once":`recovers in ${P(u)}`)];return(0,T.fj)(A,"; ")}const s=({
variables:d})=>d?`again, with ${d.join(", ")} set`:"again",n=({copies:d=1,why_fewer:f=[],unseen:r})=>[(0,T.fj)([d>1&&`${d} copies of the service made trials side by side.`,...f]," "),r??""].filter(Boolean),
i=({known:d,reason:f})=>d?(0,T.fj)(["known",f],": "):"",h=({scan:d,faults:f})=>d?f.filter(({removed:r})=>!r):f;function _(d,f){const r=f?.trials.flatMap(({findings:p=[]})=>p)??[];return d.trials.flatMap(
({trial:p,findings:M=[]})=>{const l=f?.trials.find(c=>c.trial===p);return!l?.tested||l.findings||l.unconfirmed?[]:M.filter(c=>r.includes(c)).map(c=>`the ${c} now comes when ${(0,t.$S)(d,(0,$.k)(p))} t\
oo`)})}function E(d,f){const{scan:r}=f,p=(0,y.PB)(d,f)?.scan;if(!r||!p)return[];const M=r.dependencies.map(e=>({now:e,was:p.dependencies.find(({name:o})=>o===e.name)})),l=M.flatMap(({now:e,was:o})=>{const m=o&&
(o.optional||o.required_by.length>0)?e.required_by.filter(A=>A in p.probes&&!o.required_by.includes(A)):[];return m.length>0?`${O(m,r)} now needs ${e.name}`:[]}),c=r.findings.filter(e=>e.finding!=="no\
w_required"&&!p.findings.some(o=>R(e,o))),u=M.flatMap(({now:e,was:o})=>Object.entries(e.round_trips).flatMap(([w,m])=>{const A=o?.round_trips[w]??1/0;return m>D*A?`${O([w],r)} makes ${m} round trips t\
o ${e.name}; it made ${A}`:[]}));return[...l,...c.map(({message:e,level:o})=>`new ${o==="warning"?o:"finding"}: ${e}`),...M.flatMap(({now:e,was:o})=>_(e,o)),...M.flatMap(({now:e,was:o})=>o?[]:`new dep\
endency: ${e.name} at ${e.address}`),...u]}const v=d=>d.experiments.flatMap(f=>E(d,f))}),87479:((Z,W,a)=>{a.d(W,{pj:()=>h,yz:()=>k,yM:()=>c,u8:()=>A,gM:()=>G});var t=a(57975),$=a(12960),j=a(85683),y=a(
40304),T=a(56773),D=a(24707),R=a(40265),O=a(45576);const P=95,g=30;function s(b,L){const U=[];for(const V of b.flatMap(K=>K.length>L?K.split(" "):K)){const K=`${U.at(-1)} ${V}`;U.length>0&&K.length<=L?
U[U.length-1]=K:U.push(V)}return U}function n(b){const L=(0,O.c1)(b),U=Math.min(g,Math.max(8,...L.map(({name:H})=>H.length)));function V(H,q,et){const nt=et.map((tt,st)=>st<et.length-1?`${tt} \xB7`:tt);
return s(nt,P-U-2).map((tt,st)=>({state:st===0?H:void 0,text:`${(st===0?(0,j.$Q)(q,U):"").padEnd(U)}  ${tt}`}))}const K=L.filter(({state:H})=>H!=="not made"),F=L.filter(H=>!K.includes(H)),J=({state:H})=>H===
"met"||H==="other",X=(0,O.vw)(F,({outcome:H})=>[H]).map(H=>{const[q,et]=[H.flatMap(nt=>nt.trials),H.map(({name:nt})=>nt)];return`${[...new Set(q)].join(", ")} on ${et.length>2?`${et.length} of them`:et.
join(", ")}: ${H[0].outcome}`});return[...(0,O.vw)(K,H=>[H.name,H.state,J(H)||H.outcome]).flatMap(H=>V(H[0].state,H[0].name,H.map(({trials:q,outcome:et})=>`${q.join(", ")}: ${et}`))),...V("not made","\
not made",X)]}var i=a(25594);const h=b=>(0,j.g$)(b).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),_={passed:["\u2714","green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\
\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:[
"\u25CB","yellow"],warning:["!","yellow"],other:["\xB7","dim"],"not made":["-","dim"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},E=60,v=(b,L)=>L+(0,j.g$)(b).replaceAll(`
`,`
${L}`),d=(b,L,U)=>({text:v(L,"  ".repeat(b)),style:U}),f=(b,L)=>d(1,`${_[b][0]} ${L}`,_[b][1]),r=b=>b?[d(2,b,"dim")]:[],p=b=>b?[d(1,v(b,"\u2502 "))]:[],M=(b,L)=>d(0,(0,i.fj)([`${_[b][0]} ${b.toUpperCase()}`,
L],"  "),["bold",_[b][1]]);function l(b,L){const U=({text:V,style:K})=>L&&K?(0,t.styleText)(K,h(V),{validateStream:!1}):h(V);return(0,i.fj)(b.map(V=>V.map(U).join(`
`)),`

`)}function c(b){const L=(0,i.fj)([(0,i.G1)(b),b.message],": "),U=b.hint&&v(`hint: ${b.hint}`,"  ");return h((0,i.fj)([L,U],`
`))}const u=(b,{type:L,message:U,hint:V})=>[f(b,U?`${U} (${L})`:L),...r(V&&`hint: ${V}`)],e=(b,L)=>Math.max(...b.map(U=>U[L]?.length??0));function o(b){const L=(0,i.l_)(b);if(L.length===0)return[];const U=[
"criterion",...$.CH,"limit"],V=L.map(({criterion:J,cells:X,limit:H})=>[J.text,...$.CH.map(q=>X[q]),H].map(q=>(0,j.TN)(q)||"-")),K=J=>e([U,...V],J),F=(J=[])=>J.map((X,H)=>H?X.padStart(K(H)):X.padEnd(K(
H))).join("   ");return[d(2,F(U),"dim"),...L.flatMap(({criterion:{status:J},interval:X,note:H},q)=>[f(J,F(V[q])),...r((0,i.fj)([J!=="met"&&X&&`95% interval: ${X}`,H],"; "))])]}function w(b,L){const{known:U,
message:V,output:K="",evidence:F,hint:J,command:X,experiment:H}=b,q=[...p((0,y.jr)({output:K})),...F.flatMap(r),d(2,`fix: ${J}`)];return[L===0?f((0,O.L4)(b),V):d(2,(0,O.$x)(b),_[(0,O.L4)(b)][1]),...U?
r((0,R.mF)(b)):q,...X&&!U&&L===0?[d(2,`${(0,R.Hw)(b)}: ${X}`)]:[],...r(H?`experiment: ${H}, in the report folder`:"")]}const m=b=>n(b).map(({state:L,text:U})=>d(1,`${L?_[L][0]:" "} ${U}`,L==="met"?void 0:
L&&_[L][1])),A=b=>l([m(b)],!1);function C(b){return[m(b),...(0,O.cZ)(b).map(L=>L.flatMap(w)),b.dependencies.map(L=>d(1,(0,i.fj)([`${L.name} at ${L.address}`,(0,R.UM)(L,b)],": "))),(0,R.vE)(b).map(L=>d(
1,L,"dim"))]}function Y({breaking_point:b}){if(!b)return[];const L=U=>U.map(V=>(V||"-").padStart(10)).join("");return[d(2,L([b.parameter,...T.PK]),"dim"),...(0,T.w0)(b).map(({status:U,strength:V,cells:K})=>f(
U,L([V,...K])))]}const S=(b,L)=>L.length>0?[d(2,b,"dim"),...L.map(U=>d(3,U))]:[];function x(b){return`${b.name?`${b.name} (${b.type})`:b.type}: ${b.summary} ${(0,i.QR)(b)}`}const Q=(b,{commands:L,undo:U})=>[
d(1,b,"bold"),...S("would run:",L),...S("would undo with:",U)],B=b=>[b.provision?Q("The service",b.provision):[],...b.faults.map(L=>Q(x(L),L)),(0,i.l_)(b).map(({criterion:L})=>d(1,`Criterion: ${L.text}`))];
function N(b){const{reason:L,error:U,violations:V}=b,K=U&&c((0,y.oN)(L,U)).trimStart();return[...(0,y.sB)(b).map(F=>[d(1,(0,i.fj)([`${(0,j.TN)(F.name)} ${(0,y.LS)(F)}`,F.log]," \xB7 log: "),"bold"),...p(
(0,y.jr)(F))]),K?[d(1,K)]:[],V.flatMap(F=>u("missed",(0,y.oN)(L,F))),(0,y.EQ)(b).map(F=>d(1,`Also: ${F}`))]}const I=b=>[...b.scan?C(b.scan):[],Y(b),o(b),(0,i.xr)(b).map(L=>d(2,L,"dim")),...(0,y.S_)(b).
map(([L,...U])=>[d(1,L,"bold"),...U.map(V=>d(2,V))]),(0,R.J9)(b).flatMap(L=>{const{status:U,text:V}=(0,i.s1)(L);return[f(U,x(L)),...r((0,i.fj)([V,L.evidence],": ")),...S("undo:",L.removed?[]:L.undo)]}),
...(0,i.HH)(b).map(({title:L,output:U})=>[d(1,L,"bold"),...p((0,i.Cj)(U))])];function k(b,L){const{verdict:U,reason:V,policy:K}=b,F=U==="planned";return l([[M((0,i.JA)(b),(0,j.TN)(b.name)),d(1,(0,i.fj)(
[V,(0,i.IW)(b)],`
`))],...N(b),...F?B(b):I(b),(0,i.ud)(b).map(J=>f("manual",`Check by hand: ${J}`)),F||K.decision==="refused"?[d(1,`Policy: ${(0,i.dY)(b)}`)]:[],K.pending.flatMap(J=>u("manual",{...J,message:`Before a r\
un: ${J.message}`}))],L.color)}function z({experiments:b}){const L=({name:K})=>(0,j.$Q)((0,j.TN)(K),E),U=Math.max(...b.map(K=>(0,i.JA)(K).length)),V=Math.max(...b.map(K=>L(K).length));return(0,D.md)(b).
map(K=>{const F=(0,i.N6)(K)||(0,i.qE)(K)||K.breaking_point!==void 0,J=(0,j.TN)((0,i.fj)([F&&K.reason,(0,i.IW)(K)]," ")),X=[(0,i.JA)(K).padEnd(U),L(K).padEnd(V),J];return f((0,i.JA)(K),X.join("   ").trimEnd())})}
function G(b,L){const{verdict:U,errors:V}=b,K=(0,D.FH)(b)!==void 0,F=K||V.some(({message:X})=>X===b.reason),J=[U==="planned"&&K?i.sh:"",(0,D.Ix)(b).join(" \xB7 "),(0,D.vK)(b),...(0,R.Lq)(b).map(X=>`Ne\
w since last time: ${X}`),...(0,D.Ao)(b).map(({name:X,change:H})=>`Changed: ${(0,j.TN)(X)}: ${H}`)];return l([V.map(X=>d(0,c(X))),[M(U,F?"":(0,D.Pl)(b)),...K?[]:z(b),...J.filter(Boolean).map(X=>d(1,X))]],
L.color)}}),25594:((Z,W,a)=>{a.d(W,{Cj:()=>Y,Dh:()=>f,G1:()=>M,HH:()=>C,IW:()=>E,JA:()=>g,Ln:()=>p,N6:()=>P,Nx:()=>v,QM:()=>Q,QR:()=>x,dY:()=>B,e0:()=>e,e2:()=>R,fj:()=>d,l4:()=>A,l_:()=>o,qE:()=>O,rj:()=>n,
s1:()=>S,sh:()=>D,ud:()=>w,vP:()=>r,wt:()=>s,xr:()=>N});var t=a(94131),$=a(12960),j=a(32943),y=a(47088),T=a(97104);const D="Nothing ran: this is only a plan.",R=I=>y.ai[I]!==0,O=({known_failure:I})=>I?.
covers===!0,P=I=>R((0,j.c)(I))&&!I.skipped;function g(I){return I.skipped?"not run":O(I)?"known failure":I.verdict}function s({known_failure:I}){return I?.covers?`Known${I.until?` until ${I.until}`:""}\
: ${I.reason.replace(/\.?$/,".")}`:""}const n=I=>[...new Set(I)].map(k=>`${i(k,I)} ${k}`).join(", "),i=(I,k)=>k.filter(z=>z===I).length;function h({repeats:I=[]}){if(I.length<2)return"";const k=Math.max(
...I.map(z=>i(z,I)));return k===I.length?`All ${I.length} runs agreed.`:`Only ${k} of ${I.length} runs agreed: ${n(I)}.`}const _=I=>I.shared_stage&&g(I)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",E=I=>d([s(I),h(I),_(I)]," "),v=I=>I.charAt(0).toUpperCase()+I.slice(1),d=(I,k)=>I.filter(Boolean).join(k),f=I=>Math.abs(I)>=Number.MAX_VALUE;
function r(I,k="number"){return I===void 0?"":f(I)?`${I<0?"-":""}\u221E`:(0,T.Fl)(I,k)}function p(I,k){const[z,G]=(I??[]).map(b=>r(b,k));return z===G?"":`${z} to ${G}`}const M=({file:I,line:k,column:z})=>I?
[I,k,k&&z].filter(Boolean).join(":"):"";function l(I){return I?.status==="failed"&&I.exit_code!==void 0?`exit ${I.exit_code}`:I?.status.replace("_"," ")??""}function c({window:I,during:k,unit:z}){return I===
void 0?"":d([`measured under "${I}"`,k!==void 0&&`${r(k,z)} over the whole phase`],"; ")}function u(I){const k=t.Y7.reduce((z,G)=>z+I[G],0);return`${I.read-k} of ${I.read}`}function e(I,k){const{unit:z,
source:G,operator:b,limit:L,status:U}=I,V=k.checks.find(({name:tt})=>tt===I.check),K=k.probes.find(({name:tt})=>tt===I.verify)?.verify,F=I.metric==="recovery_time"?"after":I.phase??"during",J=tt=>V?l(
V[tt]):K?tt==="after"?u(K):"":r(tt===F?I.observed??I[tt]:I[tt],z),X=G&&k.probes.length>1&&!I.text.startsWith(G),H=L===void 0?"":d([b,r(L,z)]," "),q=I.hint!==void 0&&I.hint===k.error?.hint,et=I.note??(I.
thin&&"too few requests for a firm figure"),nt=!q&&d([et,I.hint],". ");return{criterion:I,judged:F,cells:{baseline:J("baseline"),during:J("during"),after:J("after")},limit:I.check===void 0?H:"exit 0",
interval:p(I.interval,z),note:d([c(I),nt,X&&U!=="met"&&`worst probe: ${G}`],"; ")}}const o=I=>I.criteria.filter(({status:k})=>k!=="manual").map(k=>e(k,I)),w=({criteria:I})=>I.filter(({status:k})=>k===
"manual").map(({text:k})=>k),m={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function A({checks:I}){return I.flatMap(k=>$.CH.flatMap(z=>{const G=k[z];if(!G)return[];
const b=`Check "${k.name}" ${m[z]}: ${l(G)} after ${(0,T.a3)(G.duration)}`;return{name:k.name,title:b,failed:G.status!=="passed",output:G.output.trimEnd()}}))}const C=I=>A(I).filter(({failed:k,output:z})=>k&&
z);function Y(I){const k=I.split(`
`).slice(-20).join(`
`).slice(-3e3);return k===I?k:`\u2026
${k}`}function S(I){return I.removed?I.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:I.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const x=({targets:I,mechanism:k})=>d([I.length>0&&`on ${I.join(", ")}`,k&&`via ${k}`]," "),Q=({violations:I})=>I.length>0&&I.every(({type:k})=>k===$.oD);function B(I){const{
policy:k}=I,z=Q(I)?"Allowed, once confirmed,":v(k.decision),G=k.environments.map(({name:L,source:U})=>`${L} (${U})`).join(", "),b=d([z,k.source&&`by ${k.source}`,G&&`for ${G}`]," ");return d([`${b}.`,
k.approvals.length>0&&`Approved by ${k.approvals.join(", ")}.`]," ")}const N=({metrics:I})=>I.flatMap(k=>{const z=$.CH.flatMap(G=>k[G]?`${r(k[G].avg,k.unit)} ${G}`:[]);return k.unit==="per_second"&&z.
length>0?`${k.name}: ${z.join(", ")}`:[]})}),21579:((Z,W,a)=>{a.d(W,{Re:()=>n,T4:()=>M,_Z:()=>c,aN:()=>u,lE:()=>e,lS:()=>h,xC:()=>l});var t=a(97104),$=a(85683);const j=8*1024,y=32*1024+j,T=256*1024+j,
D=3e3,R=1e4,O=250,P=300,g=20,s=o=>o.slice(o.indexOf(`
`)+1);class n{mask;now;head="";tail="";length=0;marks=[];constructor(w,m){this.mask=w,this.now=m}add=w=>{const m=this.now();m-(this.marks.at(-1)?.time??-1/0)>=O&&(this.marks=[...this.marks.filter(A=>A.
time>=m-R),{time:m,length:this.length}]),this.head.length<y&&(this.head+=w.slice(0,y-this.head.length)),this.length+=w.length,this.tail+=w,this.tail.length>2*(y+T)&&(this.tail=this.tail.slice(-(y+T)))};end(w){
const m=this.mask(this.tail.slice(-T)).trimEnd(),A=Math.max(m.length-w,this.length>T?j:0);return A>0?s(m.slice(A)):m}recent(w=D){const m=this.marks.find(({time:C})=>C>=this.now()-w);if(!m)return"";const A=this.
tail.slice(m.length-this.length).trimEnd().split(`
`).length;return this.end(T).split(`
`).slice(-A).join(`
`)}all(){if(this.length<=y+T)return this.mask(this.tail).trimEnd();const w=`[\u2026 about ${(0,t.z3)(this.length-y-T+2*j)} left out \u2026]`;return[this.mask(this.head).slice(0,-j),w,this.end(T)].join(
`
`)}}const i=o=>o.split(`
`).map(w=>(0,$.$Q)(w,P)),h=o=>i(o).slice(-g).join(`
`),_=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b|\bfailed:| line \d+\.$|:\d+:in [`'])/i,E=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
v=/^Emitted 'error' event/,d=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,f=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
r=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,p=/\b(fatal|critical|unrecoverable|uncaught|unhandled)/i,M=(o="")=>_.test(o),l=o=>d.test(o)||f.test(
o),c=o=>r.test(o);function u(o){const w=i(o),m=w.slice(Math.max(0,w.lastIndexOf($.eW))),A=N=>!E.test(N),C=m.findLastIndex(N=>A(N)&&_.test(N)),Y=(m[C]??m.findLast(A))?.trim().replace(/^<ref \*\d+> /,""),
S=C>=0&&C<m.length-g,x=C+g/2,Q=m.slice(x,-3).find(N=>v.test(N))??[],B=S?[...m.slice(C,x),"\u2026",Q,...m.slice(-3)].flat():m.slice(-g);return{error:Y,excerpt:B.join(`
`)}}function e(o){const[w,m]=[u(o.recent()),o.recent(R)];return!M(w.error)&&p.test(m)?u(m):w}}),85683:((Z,W,a)=>{a.d(W,{$Q:()=>R,HD:()=>T,TN:()=>D,eW:()=>y,g$:()=>j});var t=a(57975),$=a.n(t);const j=O=>(0,t.
stripVTControlCharacters)(O).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),y="[binary data]",T=O=>j(O).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${y}
`),D=O=>j(O).replace(/\s+/g," ").trim(),R=(O,P)=>O.length>P?`${O.slice(0,P-1)}\u2026`:O}),33616:((Z,W,a)=>{a.d(W,{HM:()=>y,iJ:()=>R,w4:()=>T});var t=a(87206),$=a(62607),j=a(52518);const y=O=>Number(O.
port)||(O.protocol==="https:"?443:80),T=O=>O.hostname.replace(/^\[|\]$/g,"");function D(O,P){const g=T(P);if((0,$.Ap)(O))return(0,$.gR)(O,g);const[,s="",n]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(O)??[];return n&&
Number(n)!==y(P)?!1:s==="*"||`.${g}`.endsWith(`.${s.replace(/^\*?\.?/,"")}`)}function R(O,P){const g=_=>P[_]||P[_.toUpperCase()]||void 0,s=`${O.protocol.slice(0,-1)}_proxy`,n=g(s)?.trim(),i=g("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!n||(0,j.YY)(T(O))||i.some(_=>D(_,O)))return;const h=n.includes("://")?n:`http://${n}`;if(/^https?:/i.test(h)&&URL.canParse(h))return new URL(h);throw(0,t.Gq)(
`${s} is not the URL of an HTTP proxy.`,`Correct it, or list ${T(O)} in no_proxy.`)}}),52518:((Z,W,a)=>{a.d(W,{M8:()=>D,RR:()=>R,YY:()=>P,fy:()=>T,v7:()=>O});var t=a(48161),$=a.n(t),j=a(62607);const y=/^(docker|br-|podman)/,
T=g=>(0,j.U9)(g)||["0.0.0.0","::"].includes(g)||g.endsWith(".localhost"),D=g=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(g);function R(g,s){return s.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((n=[])=>n.some(({cidr:i})=>i&&(0,j.gR)(i,g))):!1}function O(g){const s=Object.values((0,t.networkInterfaces)()).flatMap((n=[])=>n);return T(g)||g===(0,t.hostname)().
toLowerCase()||s.some(({address:n})=>(0,j.gR)(g,n))}function P(g){const s=Object.entries((0,t.networkInterfaces)()).flatMap(([n,i=[]])=>y.test(n)?i:[]);return O(g)||s.some(({cidr:n})=>n!==null&&(0,j.gR)(
n,g))}}),23194:((Z,W,a)=>{a.d(W,{k:()=>O,t:()=>g});var t=a(617),$=a(38585);const j=2e3,y={count:3,oneAtATime:2,share:1/3},T={share:.5,bytes:200},D=3;function R({path:s,how:n}){return`${s==="$"?"its bo\
dy":s} ${n==="empty"||n==="missing"?"was ":""}${n}`}function O(s,n=y.count){const i=(0,t.X5)(s,({count:E,errors:v})=>E-v),h=new Map;for(const E of s.flatMap(({changes:v=[]})=>v))h.set(R(E),[E,(h.get(R(
E))?.[1]??0)+1]);const _=Math.max(n,y.share*i);return[...h.values()].flatMap(([E,v])=>v>=_?E:[])}function P(s,n){const i=v=>v.map(({smallest:d})=>d).filter(Number.isFinite),h=Math.min(...i(n)),_=i(s),
E=_.filter(v=>h<1/0&&h-v>=Math.max(T.share*h,T.bytes));if(!(E.length<Math.max(2,_.length/2)))return{changes:[`its body shrank from ${h} to ${Math.max(...E)} bytes`],stays:!1}}function g({slices:s},n,i,h){
const _=(0,$.TL)(s,n).filter(({lastAnswer:M})=>M<=n.end),E=(0,$.TL)(s,{start:i.began-j,end:i.began}),v=(0,$.TL)(s,{start:Math.max(n.end,i.now-j),end:1/0}),d=(M,{path:l})=>M.some(({changes:c})=>c?.some(
u=>u.path===l)),f=v.some(({count:M,errors:l})=>M>l),r=M=>!f||d(v,M),p=O(_,h?y.oneAtATime:y.count).filter(M=>!d(E,M)&&!(M.how==="changed"&&r(M)));return p.length>0?{changes:p.slice(0,D).map(R),stays:p.
every(r)}:P(_,[...(0,$.TL)(s,(0,$.ee)(i,"baseline")),...E])}}),44517:((Z,W,a)=>{a.d(W,{$S:()=>R,AP:()=>T,HE:()=>E,L7:()=>g,MN:()=>n,Wy:()=>f,_o:()=>j,bs:()=>d,eu:()=>O,jp:()=>D,kd:()=>y,p5:()=>P,rM:()=>h,
sE:()=>s,ub:()=>i,wR:()=>_});var t=a(42368),$=a(33616);const j={id:"#service",name:t.YV,address:"",isHttp:!1},y=({id:r})=>r===j.id;function T({name:r,aliases:p=[]},M){const l=M.includes("://")&&URL.canParse(
M)?new URL(M):void 0,c=l?`${l.hostname}:${(0,$.HM)(l)}`:M;return M===r||p.some(u=>u===c||u===c.toLowerCase())}const D=({traits:r},...p)=>p.some(M=>r.includes(M)),R=({name:r,protocol:p=""},{phrase:M,phrases:l})=>`${r}\
 ${l?.[p]??M}`,O=({experiment:r,subject:p})=>r.scan?.optional.some(M=>T(p,M))===!0,P=(r,p)=>r.filter(({trial:M})=>typeof p=="string"?D(M,p):M.id===p.id),g=(r,p)=>P(r,p).findLast(({state:M,crash:l})=>M===
"tested"&&!l),s=(r,p)=>r?.probes.find(M=>M.name===p),n=(r,p)=>s(g(r,"delay"),p);function i({load:r,usualCommands:p=0},{isHttp:M}){const l=Math.max(r?.usual??0,M?0:p);return r&&l>0?r.rate/l:0}const h=({
readings:r})=>P(r,"delay").at(-1)?.state==="idle";function _(r){const[p,M]=[g(r,"stall"),g(r,"delay")];return(M?M.probes.some(({slowed:c,fails:u})=>c||u):!h({readings:r}))?[]:(p?.probes.filter(({slowed:c,
fails:u})=>u||c&&p.waitsForUse)??[]).map(({name:c})=>c)}const E=r=>_(r).length>0,v=(r,{name:p,fails:M})=>M&&g(r,"refusal")!==void 0&&!s(g(r,"refusal"),p)?.errs;function d(r){const p=g(r,"stall")?.probes??
[],M=p.filter(c=>v(r,c)&&n(r,c.name)?.slowed===!1);return p.some(c=>!M.includes(c)&&(c.fails||c.slowed))?M.map(({name:c})=>c):[]}function f({probes:r},p){const M=r.map(c=>c.kind==="request"?c.path:void 0),
l=M[r.findIndex(c=>c.name===p)];return l!==void 0&&M.indexOf(l)===M.lastIndexOf(l)?l:p}}),80783:((Z,W,a)=>{a.d(W,{Qd:()=>y,WL:()=>h,jy:()=>s,pr:()=>i});var t=a(22412),$=a(38585),j=a(21579);const y={crash:250,
unexplained:1e3},T=/^Emitted 'error' event(?: on (\w+))?/m,D=/\b(ECONNRESET|ECONNREFUSED|EPIPE)\b|socket hang up|other side closed|broken pipe|connection (reset|refused|closed|terminated|aborted|lost)|closed the connection|terminating connection|socket closed/i,
R=/read.only (replica|transaction|option)/i,O=/[\w.:/+-]*\d[\w.:/+-]*/g,P=/^[45]\d\d[.:]?$/,g=120;function s(_){return D.test(_)?"a broken connection":R.test(_)?"a read-only connection":_.replace(O,E=>P.
test(E)?E:"*").replaceAll("${","{").replace(/\s+/g," ").slice(0,g).trim()}function n(_,{error:E="",excerpt:v}){const[d,f]=T.exec(v)??[];return d?`Unhandled 'error' event${f?` on ${f}`:""}`:s((0,j.T4)(
E)?E:`${_} ended`)}function i(_){const E=(0,$.ee)(_,"baseline")?.start??0,v=_.processes.flatMap(({name:e,kind:o,exits:w})=>w.map(m=>({name:e,kind:o,exit:m}))),[d]=v.filter(({exit:e})=>e.time>=E).sort(
(e,o)=>e.exit.time-o.exit.time);if(!d)return;const{name:f,kind:r,exit:p}=d,M=_.faults.map(e=>({...e,label:"the fault"})),l=(0,t.KE)("It",{...p,error:void 0},{..._,faults:M}),c=[T.test(p.excerpt)&&"Unh\
andled 'error' event",p.error].filter(Boolean),u=`${f} ${p.code===0?"ended":"crashed"}`;return{message:[u,...c].join(": "),event:u,error:n(f,p),isExplained:(0,j.T4)(p.error),how:l,output:p.excerpt.trim(),
isFailure:p.code!==0,status:p.code,lacksLog:r==="container"&&p.excerpt.trim()==="",time:p.time}}function h({processes:_},E){const v=_.flatMap(({name:c,unexplained:u=[]})=>u.map(e=>({name:c,...e}))),[d]=v.
filter(({time:c})=>c>=E);if(!d||d.time>E+y.unexplained||v.some(({time:c})=>c<E))return;const{name:f,program:r,time:p}=d,M=`Its ${r} ended as the fault began, without a word, and its shell did not pass\
 its status on.`,l=`${f} lost its ${r}`;return{message:l,event:l,error:s(l),how:M,output:"",isFailure:!1,time:p}}}),97655:((Z,W,a)=>{a.d(W,{P:()=>t,i:()=>$});const t={liveness:"the liveness check",readiness:"\
the readiness check"},$=3}),83562:((Z,W,a)=>{a.d(W,{f1:()=>v,nG:()=>D,pM:()=>R,qT:()=>P,rR:()=>O,vg:()=>d});var t=a(617),$=a(7400),j=a(46427),y=a(38585),T=a(23194);const D=3,R=25,O=.001,P=2e3,g=1.5,s=[
400,401,403,404];function n({slices:f},r,p){const M=(0,j.oR)((0,y.TL)(f,{start:r.began-P,end:r.began}));return M.count>=D&&M.errors===0&&(0,j.YV)(M,.9)<(0,j.YV)(p,.9)?M:p}function i({slices:f},r){const p=(0,y.
TL)(f,{start:(0,y.ee)(r,"warmup")?.start??0,end:(0,y.ee)(r,"baseline")?.end??0}),M=(0,j.oR)(p.filter(({errors:l})=>l===0));return M.count>0?(0,j.UE)(M,1):1/0}const h=(f,{start:r,end:p},M)=>f.some(({timeouts:l,
max:c,lastAnswer:u})=>l===0&&c>M/3&&u>=r&&u<=p),_=(f="")=>Number(/(?:^|: )([1-5]\d\d)\b/.exec(f)?.[1])||void 0;function E(f,r,p,M){const l=[...(0,y.RK)(r)].sort((m,A)=>A[1]-m[1]),c=(0,y.RK)((0,y.TL)(f.
slices,(0,y.ee)(p,"baseline"))),[u,e=0]=l.find(([m])=>s.includes(_(m)??0)&&f.failures.includes(m)&&!c.has(m))??[],o=_(u),[w]=l.find(([m])=>!M||f.failures.includes(m))??[];return{status:_(w),blamed:o?{
status:o,count:e}:void 0}}function v(f,r,p,M=!1){const l=(0,j.oR)((0,y.TL)(f.slices,(0,y.ee)(p,"baseline"))),c=n(f,p,l),{name:u,timeout:e}=f.probe,o=(0,y.TL)(f.slices,r).filter(({count:N})=>N>0),w=(0,j.
oR)(o),m=(N,I,k)=>N>=I&&(0,$.Cv)(N,w.count,k/l.count)<O,A=(0,t.X5)(o,({timeouts:N,max:I})=>I>=e?N:0),C=m(w.errors-A,D,l.errors),Y=m(A,1,l.timeouts),S=(0,j.oR)(o.filter(({lastAnswer:N,timeouts:I})=>N<=
r.end&&I===0)),x=S.count>0&&!C?(0,j.UE)(S,1)-Math.min(i(f,p),(0,j.UE)(c,1)):void 0,Q=(0,j.UE)(w,Math.max(1,w.count-D+1))-(0,j.YV)(c,.9),B=f.examples.find(({time:N})=>N>=r.start&&N<r.end);return{name:u,
fails:C||Y,errs:C,hangs:Y,clearly:{hangs:A>=(M?2:D),fails:A>=D||w.errors>=w.count/2},queues:Y&&!M&&h(f.slices,r,e),usual:(0,j.YV)(c,.5),spread:(0,j.YV)(l,.9)-(0,j.UE)(l,1),slowed:Q>R||Number(x)>3*R,slowedBy:Q,
...E(f,o,p,C||Y),wrongAnswer:(0,T.t)(f,r,p,M),added:x,wait:(0,j.oR)(o.slice(0,2*D)).max,failures:[(0,t.xL)(f,o),B?`${(0,t.Lz)(B.outcome)}: ${B.text}`:""].filter(Boolean)}}function d(f,r){const p=l=>l.
requests.map(({slices:c})=>(0,j.YV)((0,j.oR)((0,y.TL)(c,(0,y.ee)(l,"baseline"))),.5)),M=p(f);return p(r).some((l,c)=>l>g*(M[c]??1/0)+R)}}),51581:((Z,W,a)=>{a.d(W,{$g:()=>l,B4:()=>p,NC:()=>E,lc:()=>v,od:()=>i,
of:()=>h,pq:()=>_});var t=a(4216),$=a(38585),j=a(94131),y=a(23689),T=a(10851),D=a(84553),R=a(10509),O=a(617),P=a(63519),g=a(80783),s=a(97655),n=a(83562);const i=2e3,h={most:2e4,calm:3e3},_=c=>Math.max(
c?.requests??0,c?.exchanges??0);function E({sites:c,window:u}){const e=c.flatMap(o=>o.readings);if(e.some(({traffic:o=0})=>o>0))return e.findLast(({traffic:o})=>o===0)?.time??u?.start}function v({sites:c}){
const u=c.flatMap(o=>o.readings),e=u.at(-1)?.traffic;return e?u.find(({traffic:o})=>o===e)?.time:void 0}const d=(c,{start:u,end:e})=>e-u>=h.most&&e-Number(v(c))<h.calm?e-u:void 0;function f(c,u,e,{start:o,
end:w}){const m=(0,t._q)(e),A=Object.values(m),C=I=>u.gauges.filter(({gauge:k})=>A.includes(k.name)).flatMap(({gauge:k,samples:z})=>{const G=z.filter(T.V2).filter(({time:b})=>I&&b>=I.start&&b<I.end);return G.
length>0?{gauge:k.name,rate:(0,T.pQ)(G)}:[]}),Y=(0,O.X5)(c.probes,I=>I.kind==="request"?I.rate*(I.steps?.length??1):0),S=Math.max(Y,...C((0,$.ee)(u,"baseline")).map(({rate:I})=>I)),x=[o+i,Math.max(o+i,
w-n.qT)],[Q]=x.flatMap(I=>C({start:I,end:w})).sort((I,k)=>k.rate-I.rate);if(!Q)return;const B=Q.gauge===m.calls?"calls":"connections",N=(0,O.VI)(c,u).map(I=>(0,O._5)(I,{start:o,end:w}).rate/I.probe.rate);
return{of:B,rate:Q.rate,usual:S,pace:Math.max(...N)}}function r(c,u){const e=(0,R.A)(c,u);if(e?.state!=="overdue")return{recoveryTime:Number.isFinite(e?.time)?e?.time:void 0};const o=({slices:A})=>A.filter(
({count:C})=>C>0).slice(-10*n.nG).every(({errors:C,timeouts:Y})=>C>Y),w=e.problems.map(A=>A.problem).join("; "),m=u.requests.map(O.vS).some(A=>O.hB.test(A)||(0,y.yP)(A));return{unrecovered:{problem:w,
waited:c.recovery_timeout,isClear:u.requests.some(o),asksForLogin:m}}}function p({verifications:c={}}){const u=j.Y7.filter(A=>A!=="unanswered"),[e,o]=Object.entries(c).find(([,A])=>u.some(C=>A[C]>0))??
[];if(!o)return;const w=u.filter(A=>o[A]>0).map(A=>`${o[A]} ${A}`),m=o.examples.filter(({flaw:A})=>A!=="unanswered");return[`of ${o.read} acknowledged writes of ${e}, ${w.join(" and ")}`,...m.map(({flaw:A,
request:C,found:Y})=>`${A}: ${C}: ${Y}`)]}function M(c,u,e,{trial:o,isOneAtATime:w}){const{landed:m,evidence:A}=(0,D.ls)(u),C=u.window??{start:0,end:0};if(!m)return`The fault did not land${A&&`: ${A}`}\
.`;if(w&&e.some(S=>(0,O._5)(S,C).sent<2))return"The policy's `max_duration` left no time for each probe's requests.";if(!w&&e.some(S=>!(0,O._5)(S,C).enough))return"The probes sent too few requests: th\
is machine was short of CPU.";const Y=Object.values(c.verifications??{}).find(({read:S,unanswered:x})=>S===0||x>0);if(!(!o.traits.includes("writes")||!Y||p(c)))return`Its writes could not be read back\
: ${Y.examples[0]?.found??"none was acknowledged"}.`}function l(c,u,e){const[o]=u.faults,w=(0,g.pr)(u),m=G=>({...e,state:"spoilt",why:{message:G,hint:"Run the scan again."},probes:[]});if(w&&!(o&&(0,D.
LR)(o)&&w.time>=Number(o.beganAt))){const G=w.isFailure?w.message:void 0;return{...m(`Though no fault had taken effect, ${w.message}`),strayCrash:G}}const A=(o&&E(o))??o?.window?.start??0,C=G=>({...e,
state:"tested",probes:[],crash:G});if(w)return C({...w,isLate:w.time>A+g.Qd.crash});if(!o?.window||u.interruptions.length>0)return m("It was cut short.");if(!(0,D.LR)(o))return{...e,state:"idle",probes:[]};
const Y=(0,g.WL)(u,A-g.Qd.crash);if(Y)return C(Y);const{isOneAtATime:S}=e,x=(0,O.VI)(c,u);if(e.trial.traits.includes("start"))return{...e,state:"tested",probes:[],...r(c,u)};const Q=M(u,o,x,e);if(Q)return m(
Q);const B={start:S?o.window.start:A,end:o.window.end},N=x.map(G=>(0,n.f1)(G,B,u,S)),I=G=>{const b=u.requests.find(({probe:L})=>L.name===G);return b&&(0,n.f1)(b,B,u)},k=N.filter(({hangs:G})=>G),z=k.length>
0&&k.every(({queues:G})=>G);return{...e,state:z?"queued":"tested",why:z?{message:"The probes' requests queued behind each other.",hint:"Give a lower --rate."}:void 0,probes:N,health:{liveness:I(s.P.liveness),
readiness:I(s.P.readiness)},keptFor:e.trial.traits.includes("demotion")?d(o,B):void 0,...r(c,u),load:f(c,u,e.dependency,B),writes:p(u),readBack:(0,P.nC)(u)}}}),61715:((Z,W,a)=>{a.d(W,{Y:()=>$,z:()=>j});
var t=a(42137);const $="exits",j={id:"boot",phrase:"is down at the start",traits:["start","brief"],fault:{type:"network_partition",action:"reject"},length:5e3,needsNoTraffic:!0,whyIdle:"a new start do\
es not dial it",whyNot:t.nL,outcome:({exitAtStart:y})=>y?$:"recovers"}}),42137:((Z,W,a)=>{a.d(W,{LW:()=>j,Ms:()=>P,Oi:()=>g,W7:()=>O,bi:()=>y,nL:()=>T});var t=a(97104),$=a(44517);const j="it has no la\
sting connection",y=s=>(0,$.rM)(s)?"it gets no traffic":void 0,T=({subject:s})=>s.isOurs?void 0:"the scan did not start the service",D=({subject:s},n)=>s.protocol==="tls"?"its traffic is TLS":`it is n\
ot ${n}`;function R({readings:s}){const n=Object.values((0,$.L7)(s,"delay")?.calls??{});return n.some(({exchanges:i})=>i>0)&&n.every(({requests:i})=>i===0)}function O(s){const{isHttp:n,protocol:i}=s.subject;
return n?y(s)??(R(s)?"its connection no longer carries HTTP":void 0):i==="http"?"its address is declared without http://":D(s,"HTTP/1")}function P(s,n,i){const{protocol:h="",whyUnread:_}=s.subject;return n.
includes(h)?_:D(s,i)}const g=({recoveryTime:s=0})=>s<1e3?"recovers":`recovers in ${(0,t.m_)(s)}`}),36431:((Z,W,a)=>{a.d(W,{l:()=>$});var t=a(81428);const $={id:"hang",phrase:"hangs",traits:["stall"],fault:{
type:"network_partition",action:"drop"},length:t.K}}),290:((Z,W,a)=>{a.d(W,{a:()=>M,k:()=>l});var t=a(42137),$=a(81428);const j={id:"bad_reply",phrase:"sends bad replies",traits:[],fault:{type:"lost_r\
eply"},effect:({usual:c,isHttp:u,isOurs:e=!1})=>({kind:"bad_reply",steps:c?.steps??1,html:u&&e}),length:$.K,waitsForDelay:!0,whyNot:t.bi};var y=a(61715);const T={id:"down",phrase:"is down",traits:["ou\
tage","refusal"],fault:{type:"network_partition",action:"reject"},length:$.K,beginsIdle:!0,lasts:({patience:c})=>.8*c},D={id:"drip",phrase:"drips its answers",traits:["rare"],fault:{type:"http_error"},
effect:(c,{patience:u})=>({kind:"drip",interval:250,least:1.2*u}),length:$.K,waitsForDelay:!0,whyNot:t.W7},R={postgres:"has too many connections",mysql:"has too many connections",redis:"answers LOADIN\
G",http2:"answers UNAVAILABLE"},O={id:"error",phrase:"answers 503",phrases:R,traits:["outage"],fault:{type:"http_error",status:503},effect:({isHttp:c})=>c?void 0:{kind:"refuse_work"},length:$.K,waitsForDelay:!0,
whyNot(c){const{isHttp:u,protocol:e}=c.subject;return u||e==="http"?(0,t.W7)(c):(0,t.Ms)(c,Object.keys(R),"HTTP, gRPC, PostgreSQL, MySQL or Redis")??(0,t.bi)(c)}},P={id:"failover",phrase:"fails over",
traits:["demotion","brief"],fault:{type:"connection_reset",every:"1s"},effect:()=>({kind:"read_only"}),length:3e3,whyIdle:"no write came on a lasting connection",whyNot(c){const{isWritten:u=!0,hasLastingConnection:e=!0}=c.
subject.usual??{},o=(0,t.Ms)(c,["postgres","mysql","redis"],"PostgreSQL, MySQL or Redis");return o!==void 0||!u?o??"it is not written to":e?void 0:t.LW},outcome:()=>"reconnects"},g={id:"flaky",phrase:"\
is flaky",traits:[],fault:{type:"connection_reset",every:"1s"},effect:({usual:c})=>({kind:"flaky",steps:c?.steps??1}),length:$.K,lasts:()=>15e3,waitsForDelay:!0,whyNot:t.bi,outcome:t.Oi},s={id:"half_o\
pen",phrase:"leaves connections half open",traits:["instant","brief","lasting","silence"],fault:{type:"network_partition",action:"drop"},effect:()=>({kind:"half_open"}),length:500,beginsIdle:!0,needsNoTraffic:!0,
whyIdle:t.LW,whyNot({subject:{address:c,usual:u,canDropPackets:e}}){return u?.hasLastingConnection===!1?t.LW:/^[/@]/.test(c)?"it is a Unix socket":e?void 0:"its packets cannot be dropped without root"},
outcome:t.Oi};var n=a(36431),i=a(82562);const h={id:"lost_reply",phrase:"loses replies",traits:["writes"],fault:{type:"lost_reply"},length:4e3,waitsForDelay:!0,whyNot:c=>(0,i.MP)(c.experiment).length>
0?(0,t.bi)(c):"no flow has `verify`",outcome:({readBack:c})=>c?.tookWrites?"writes read back":"takes no write"},_={id:"outage",phrase:"is down for long",traits:["outage","long"],fault:{type:"network_p\
artition",action:"reject"},length:$.K,beginsIdle:!0,needsNoTraffic:!0,lasts:({outage:c})=>c},E={id:"reset",phrase:"resets",traits:["instant","brief"],fault:{type:"connection_reset"},length:500,needsNoTraffic:!0,
whyIdle:t.LW,outcome:t.Oi},v={id:"restart",phrase:"restarts",traits:["brief","lasting"],fault:{type:"network_partition",action:"reject"},effect:()=>({kind:"restart"}),length:2e3,beginsIdle:!0,needsNoTraffic:!0,
outcome:t.Oi};var d=a(6814),f=a(97104);const r={id:"stop",phrase:"is told to stop",traits:["stop","brief"],fault:{type:"network_partition",action:"drop"},effect:()=>({kind:"hold"}),length:500,whyIdle:"\
no single request could be kept in flight",whyNot:t.nL,outcome:({stop:{took:c=0}={}})=>c<1e3?"ends cleanly":`ends in ${(0,f.m_)(c)}`},p={id:"throttle",phrase:"answers 429",traits:["outage"],fault:{type:"\
http_error",status:429,headers:{"Retry-After":"1"}},length:$.K,waitsForDelay:!0,whyNot:t.W7},M=[d.D,n.l,T,E,O,h,v,s,P,j,D,p,g,_,y.z,r],l=c=>M.find(u=>u.id===c)??{id:c,phrase:c,traits:[]}}),6814:((Z,W,a)=>{
a.d(W,{D:()=>j,W:()=>$});var t=a(97104);const $=100,j={id:"slow",phrase:"is slow",traits:["delay"],fault:{type:"network_latency",latency:`${$}ms`},length:1500,outcome({probes:y}){if(y.some(({fails:D})=>D))
return;const T=Math.max(0,...y.map(({slowed:D,added:R=0})=>D?R:0));return T>$/4?`+${(0,t.m_)(T)}`:"no effect"}}}),81428:((Z,W,a)=>{a.d(W,{K:()=>$});var t=a(51581);const $=t.od+1500}),73436:((Z,W,a)=>{
a.d(W,{D7:()=>E,FI:()=>R,I2:()=>y,I3:()=>_,Jn:()=>p,KI:()=>D,LF:()=>u,Q7:()=>l,Xf:()=>g,if:()=>i,j$:()=>n,kA:()=>h,my:()=>s,v9:()=>c,we:()=>j,zB:()=>M});var t=a(7722),$=a(97104);const j=["<","<=",">",
">=","=="];class y extends t.FQ{lacking;constructor(o,w){super(o),this.lacking=w}}const T={error_rate:"fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"\
ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},D={"host.cpu":"fraction","host.memory":"fraction","host.oom_kills":"number"},R="pods.ready",O={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=",
"=":"=="},P='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function g(e){const o=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(e)?.[1];if(o!==void 0)return(/^99\d+$/.test(o)?
+`0.${o}`:(0,$.lo)(o))||void 0}const s=e=>e.startsWith("latency_"),n=e=>!s(e)&&e!=="recovery_time",i=e=>e==="availability"||e==="throughput",h=({operator:e})=>!e.startsWith(">");function _(e){const{subject:o,
operator:w,bound:m}=e;return o.kind!=="request"?!1:w!=="=="?h(e)===i(o.metric):o.metric==="availability"?m.plus<1:m.plus>0&&["error_rate","errors","timeouts"].includes(o.metric)}const E=(e,o)=>e.filter(
w=>w.subject.kind==="request"&&(w.subject.probe??o)===o);function v(e){return g(e)?"ms":Object.hasOwn(T,e)?T[e]:void 0}function d(e,o){const[,w=e,m]=/^(.*)\.(avg|min|max)$/i.exec(e)??[],A=Object.entries(
D).find(([B])=>B===w.toLowerCase()),C=A?.[0]??[...o.gauges,...o.rates??[]].find(B=>B===w);if(C!==void 0){const B=["avg","min","max"].find(N=>N===m?.toLowerCase());return o.rates?.includes(C)?{subject:{
kind:"gauge",gauge:C,statistic:B??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:C,statistic:B??"worst"},unit:A?.[1]??"number"}}const[,Y,S=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(e)??[],
x=S.toLowerCase(),Q=v(x);if(!Q){const B=[...Object.keys(T),...Object.keys(D),...o.gauges,...o.rates??[]],N=(0,t.ZA)(e,B)||(0,t.ZA)(x,B)||(0,t.ZA)(`latency_${x}`,B),I=`"${e}" is not a metric.${N} The m\
etrics are ${B.join(", ")}.`;throw N?new t.FQ(I):new y(I,{requests:[],gauges:[w]})}if(Y!==void 0&&!o.requests.includes(Y)){const B=(0,t.ZA)(Y,o.requests),N=`there is no http, flow, tcp or command prob\
e named "${Y}".${B}`;throw B?new t.FQ(N):new y(N,{requests:[Y],gauges:[]})}return{subject:{kind:"request",metric:x,probe:Y},unit:Q}}function f(e,o,w){const m=o.kind==="request"?o.metric:void 0;if(w===
"ms")return m==="recovery_time"?(0,$.E9)(e):(0,$.Cb)(e);if(w==="per_second")return(0,$.T_)(e);if(w==="fraction"){const A=(0,$.lo)(e);if(A>1)throw new t.FQ(`${e} is more than 100%.`);if(A===0||e.includes(
"%"))return A;throw new t.FQ(`${e} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(e))return Number(e);if(o.kind==="gauge"&&!(o.gauge in
D)){if(e.endsWith("%"))return(0,$.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.test(e))return(0,$.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,$.E9)(e)/1e3}throw new t.FQ(`"${e}" is not a number.`)}function r(e,o,w){if(!/baseline/i.
test(e))return{plus:f(e,o,w)};const m=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(e);if(!m)throw new t.FQ(`"${e}" is not a relative limit: write "2x baseline" or "baseline + 50\
ms".`);const[,A="1",C,Y]=m,S=o.kind==="request"?o.metric:o.gauge;if(S==="recovery_time")throw new t.FQ('recovery_time has no baseline: write "recovery_time < 5s".');if(Number(A)!==1&&["error_rate","er\
rors","timeouts","host.oom_kills"].includes(S)){const Q=S==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${S} is usually 0, and so is any multiple: write "baseline + ${Q}".`)}const x=Y===void 0?
0:f(Y,o,w);return{times:Number(A),plus:C==="-"?-x:x}}function p(e,o){const w=e.trim().replace(/\s+/g," "),m=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(w);if(!m){const I=w.split(/[ :]/)[0]??
"",k=I.replace(/^.+\.(?=[a-z])/i,"");if((v(k.includes("_")?k.toLowerCase():k)??Object.hasOwn(D,I))||o.gauges.includes(I))throw new t.FQ(`"${w}" has no operator. ${P}`);return{text:w}}const[,A="",C="",
Y="",S]=m,x=j.find(I=>I===C)??O[C];if(!x)throw new t.FQ(`"${C}" is not an operator: use one of ${j.join(" ")}.`);if(!A||!Y)throw new t.FQ(`"${w}" is not a whole criterion. ${P}`);const{subject:Q,unit:B}=d(
A,o),N=r(Y,Q,B);return{text:w,subject:Q,unit:B,operator:x,bound:N,phase:S?.toLowerCase()==="after"?"after":"during"}}function M(e,o,w){const m=p(e,o);if(!m.subject)throw new t.FQ(`"${e}" cannot be mea\
sured. Write it like "error_rate > 25%".`);const{subject:A,phase:C,operator:Y}=m;if(C==="after"||A.kind==="request"&&A.metric==="recovery_time")throw new t.FQ(`"${e}" is known only after the faults, s\
o it cannot stop them: make it a success criterion.`);if(A.kind==="request"&&Y==="==")throw new t.FQ(`"${e}" would have to be hit exactly: use <, <=, > or >=.`);const S=Y.startsWith(">")===w;if(A.kind===
"request"&&S===i(A.metric)){const x=w?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${e}" would stop a healthy service. ${x}: turn the operator ro\
und.`)}return m}function l(e,o){const w=p(e,o);if(!w.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:m,operator:A,bound:C,text:Y}=w;if(/ (during|after)$/i.
test(Y))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);if(m.kind==="gauge")return w;if(m.metric==="recovery_time")throw new t.FQ(`"${e}" is measured by these conditi\
ons, so it cannot be one: make it a success criterion.`);const S=A==="=="&&C.plus===0&&C.times===void 0&&n(m.metric);if(h(w)!==i(m.metric)&&(A!=="=="||S))return w;throw new t.FQ(`"${e}" does not descr\
ibe a healthy service. Write it like "error_rate < 1%".`)}function c(e,o,w){return o==="=="?e===w:e===w?o.endsWith("="):o.startsWith("<")?e<w:e>w}const u=({bound:e},o)=>e.times===void 0?e.plus:o*e.times+
e.plus}),97104:((Z,W,a)=>{a.d(W,{$$:()=>k,Cb:()=>h,E9:()=>s,Ec:()=>C,Ed:()=>N,Ej:()=>I,Fl:()=>o,KN:()=>B,LS:()=>w,MB:()=>y,QN:()=>u,T_:()=>v,Xq:()=>z,ZK:()=>x,a3:()=>r,cY:()=>l,d_:()=>Y,l9:()=>c,lo:()=>E,
m_:()=>G,oe:()=>Q,p0:()=>S,sQ:()=>i,z3:()=>M,z_:()=>_});var t=a(7722);const $=(b,L)=>Object.fromEntries(L.split(" ").map(U=>[U,b])),j={...$(.001,"us \xB5s \u03BCs"),...$(1,"ms msec msecs millis millis\
econd milliseconds"),...$(1e3,"s sec secs second seconds"),...$(6e4,"m min mins minute minutes"),...$(36e5,"h hr hrs hour hours"),...$(864e5,"d day days")},y=2**20,T={...$(1,"b byte bytes"),...$(2**10,
"k kb ki kib"),...$(y,"m mb mi mib"),...$(2**30,"g gb gi gib"),...$(2**40,"t tb ti tib")},D={...$(1,"bit bps bit/s"),...$(1e3,"kbit kbps kbit/s"),...$(1e6,"mbit mbps mbit/s"),...$(1e9,"gbit gbps gbit/\
s")},R="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",O=new RegExp(`(${R})\\s*([^\\d\\s.]*)\\s*`,"y");function P(b,L,U=1){const V=b.trim().toLowerCase();let K=0;O.lastIndex=0;for(let F=0;F<U;F++){const[,J,X=""]=O.exec(
V)??[],H=Object.hasOwn(L,X)?L[X]:void 0,q=O.lastIndex===V.length;if(J===void 0||H===void 0||X===""&&(F>0||!q))return;if(K+=Number(J)*H,q)return Number.isInteger(K)?K:Number(K.toPrecision(12))}}function g(b,L){
const U=/\d,\d/.test(b)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${b}" is not ${L}.${U}`)}const s=b=>P(b,{...j,"":1e3},4)??g(b,"a duration such as 500ms, 30s, 5m or 1m30s"),
n={ns:1e-6,...$(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function i(b,{long:L=!1}={}){const U=L?{...n,d:Y,w:7*Y,y:365*Y,"":1e3}:n;return/[\sA-Z]/.test(b)?NaN:P(b,U,8)??NaN}function h(b){const L=P(
b,{"":1});if(L)throw new t.FQ(`${L} has no unit and is ambiguous: write ${L}ms or ${L}s.`);return L??P(b,j,4)??g(b,"a latency such as 200ms or 1.5s")}const _=b=>Math.round(P(b,T)??g(b,"a size with a u\
nit, such as 256MB or 1GiB")),E=b=>P(b,{"%":.01,"":.01})??g(b,"a percentage such as 25%"),v=b=>P(b,$(1," /s /sec rps req/s"))??g(b,"a number of requests a second, such as 50"),d=b=>Math.round(P(b,D)??
g(b,"a rate in bits a second, such as 512kbit or 1mbps")),f=b=>String(Math.abs(b)>=100?Math.round(b):Number(b.toPrecision(3)));function r(b){if(Math.abs(b)<1e3)return`${f(b)}ms`;if(Math.abs(b)<6e4)return`${f(
b/1e3)}s`;const L=Math.round(b/1e3),U={h:Math.floor(L/3600),m:Math.floor(L/60)%60,s:L%60};return Object.entries(U).reduce((V,[K,F])=>F?`${V}${F}${K}`:V,"")}function p(b,L,U){const V=U.findLastIndex((K,F)=>F===
0||Math.abs(b)>=L**F);return`${f(b/L**V)}${U[V]}`}const M=b=>p(b,1024,["B","KB","MB","GB","TB"]),l=b=>p(b,1e3,["bit","kbit","mbit","gbit"]);function c(b){const L=b*100;return L>90&&L<100?`${Number((100-
Number((100-L).toPrecision(2))).toFixed(8))}%`:`${f(L)}%`}const u=["ms","fraction","bytes","per_second","number","bits"],e={ms:r,fraction:c,bytes:M,per_second:b=>`${f(b)}/s`,number:f,bits:l},o=(b,L)=>e[L](
b),w=(b,L)=>`${b} ${L}${b===1?"":"s"}`,m=b=>`${R}\\s*(${Object.keys(b).map(t.n9).join("|")})\\s*`;function A(b,L,U,V){const K=new RegExp((0,t.T1)(L)).test("1")?{minimum:0}:{minimum:0,maximum:0};return(F,J)=>(0,t.
d_)(b,{type:["string","number"],...K,maxLength:200,pattern:(0,t.T1)(L)},X=>{const H=U(X);if(H>=F&&H<=J)return H;throw new t.FQ(`must be from ${V(F)} to ${V(J)}, not ${X}.`)})}const C=()=>new Date().toISOString().
slice(0,10),Y=864e5,S=A("a duration such as 30s",`${R}|(${m(j)})+`,s,r),x=A("a latency such as 200ms",`0+|(${m(j)})+`,h,r),Q=A("a rate such as 1mbit",m(D),d,l),B=A("a percentage such as 25%",`${R}\\s*%\
?`,E,c),N=A("requests a second",`${R}\\s*[a-zA-Z/]*`,v,e.per_second),I=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.T1)(`${m(T)}|${R}\\s*%`)},b=>{const L=b.includes(
"%")?{share:E(b)}:{bytes:_(b)};if(L.share===void 0?L.bytes>=y:L.share>0&&L.share<=1)return L;throw new t.FQ(`must be at least 1MB, or above 0% and at most 100%, not ${b}.`)}),k=(b,L)=>"bytes"in b?b.bytes:
Math.floor(b.share*L),z=b=>"bytes"in b?M(b.bytes):c(b.share),G=b=>r(Number(b.toPrecision(2)))})};
