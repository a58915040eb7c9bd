export const id=479,ids=[479],modules={60550:((Z,k,a)=>{a.d(k,{Ab:()=>D,Fv:()=>E,GE:()=>s,cn:()=>I,ky:()=>L});var t=a(82562),v=a(97104),j=a(45019),y=a(34066);function I({status:m,exit_code:i,start:f,end:g}){
return{passed:"passed",failed:`exited with status ${i}`,timed_out:`was still running after ${(0,v.a3)(g-f)}`,not_started:`could not start (status ${i})`,interrupted:"was interrupted"}[m]}const L=({checks:m},i,f)=>m.
filter(g=>g.name===i&&g.phase===f),D=(m,{appliedAt:i=1/0,window:f})=>m.end>=i&&m.start<(f?.end??0),E=m=>m.probes.some(({kind:i})=>i==="request")?[]:(0,t.Jr)(m,"during").filter(({when:i})=>i.includes("\
baseline")),M=({status:m})=>m==="failed"||m==="timed_out"?"missed":"inconclusive";function _(m,i){const f={text:m,check:m},g=L(i,m,"during"),O=g.at(-1);if(!O)return{...f,...(0,j.oo)("it did not run wi\
th the faults")};if(O.status==="passed")return{...f,status:"met"};const p=g.length>1?(0,y.ux)(i,O.start)?.name:void 0;return O.status==="timed_out"&&g.length>1?{...f,window:p,...(0,j.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...f,window:p,status:M(O),note:`it ${I(O)}`}}function n(m,i){const f={text:m,check:m,phase:"after"},g=L(i,m,"after").find(({audit:O})=>O);return g?g.status===
"passed"?{...f,status:"met"}:{...f,status:M(g),note:`afterwards, it ${I(g)}`}:{...f,...(0,j.oo)("it did not run, since the service was not seen to recover")}}function s({name:m,when:i},f){const g=[...i.
includes("during")?[_(m,f)]:[],...i.includes("after")?[n(m,f)]:[]],O=p=>g.find(d=>d.status===p);return O("missed")??O("inconclusive")??g[0]??{text:m,check:m,...(0,j.oo)("it did not run")}}}),1369:((Z,k,a)=>{
a.d(k,{R:()=>i,j:()=>f});var t=a(72577),v=a(19821),j=a(46427),y=a(58904),I=a(73436),L=a(7400);const D=400,E=20240229,M=(g,O)=>g.reduce((p,d)=>p+d[O],0);function _(g,O,p){const d=[...O.buckets.keys()].
sort((h,b)=>h-b),o=new Map(g.map(h=>{let b=0;const l=d.map(r=>(b+=h.buckets.get(r)??0,b));return[h,l]}));return h=>{const b=(0,j.IQ)(p,M(h,"count")),l=h.map(e=>o.get(e)??[]);let r=0,u=d.length-1;for(;r<
u;){const e=r+u>>1;let c=0;for(const $ of l)c+=$[e]??0;c>=b?u=e:r=e+1}return Math.min(O.max,(0,j.Wg)(d[r]??0))}}const n=(0,y.Bj)(g=>{const O=(0,v.b)(E),p=Math.round(Math.cbrt(g));let d=0;const o=(h,b)=>(d=
b%p===0?(0,t.C)(O,0,g-1):(d+1)%g,d);return Array.from({length:D},()=>Array.from({length:g},o))});function s(g,O){const p=Float64Array.from(n(g.length),o=>O(o.map(h=>g[h]))).sort(),d=Math.floor(D*.025*
Math.exp(-10/g.length));return[p[d]??NaN,p[D-1-d]??NaN]}function m(g,O,p,d){const o=p.count,h=(0,I.Xf)(g);if(h!==void 0){const $=L.U$*Math.sqrt(o*h*(1-h)),w=[Math.floor(o*h-$),Math.ceil(o*h+$)+1];return[
(0,j.YV)(p,h),[(0,j.UE)(p,w[0]),(0,j.UE)(p,w[1])],_(O,p,h)]}if(g==="latency_max")return[p.max,[p.max,p.max],$=>Math.max(...$.map(w=>w.max))];if(g==="latency_avg"){const $=p.sum/o,w=L.U$*(0,L.gU)(p.sum,
p.squares,o);return[$,[Math.max(0,$-w),$+w],R=>M(R,"sum")/M(R,"count")]}const b=(0,I.if)(g),l=$=>b?M($,"count")-M($,"errors"):M($,g==="timeouts"?"timeouts":"errors"),r={errors:o,timeouts:o,throughput:d}[g]??
1,u=$=>l($)*r/M($,"count"),[e,c]=(0,L.rF)(l(O),o);return[u(O),[e*r,c*r],u]}const i=(g,O,p)=>O.count>0?m(g,[O],O,p)[0]:void 0;function f(g,O,p){const d=O.filter($=>$.count>0);if(d.length===0)return;const o=(0,j.
oR)(d),[h,b,l]=m(g,d,o,p),r=s(d,l),u=[Math.min(h,b[0],r[0]),Math.max(h,b[1],r[1])],e=(0,I.my)(g)?d.map($=>l([$])).sort(($,w)=>$-w):[],c=o.count/d.length*(1-((0,I.Xf)(g)??0))>=1&&g!=="latency_max";return{
value:h,interval:u,typical:c?e[e.length>>1]:void 0,samples:o.count,errors:o.errors}}}),10851:((Z,k,a)=>{a.d(k,{R1:()=>j,V2:()=>v,bc:()=>y,nx:()=>L,pQ:()=>I,rR:()=>D});var t=a(7400);const v=E=>E.error===
void 0;function j({gauge:E,samples:M},_,n){const s=_.find(({name:i})=>i===n);if(!s)return[];const m=E.counter?(M.find(({time:i})=>i>=s.end)?.time??1/0)+1:s.end;return M.filter(i=>i.time>=s.start+E.lag&&
i.time<m&&!(v(i)&&i.stale))}function y(E,M){const _=E.map(({time:s},m)=>Math.max(0,Math.min(E[m+1]?.time??M,M)-s)),n=E.reduce((s,m,i)=>s+(v(m)?0:_[i]??0),0);return n&&n/(M-(E[0]?.time??0))}function I(E){
const M=(0,t.i2)(E.map(({length:_=1})=>_));return(0,t.i2)(E.map(({avg:_,length:n})=>n===void 0?_:_*n/M))}const L=E=>({min:E.reduce((M,_)=>Math.min(M,_.min),1/0),max:E.reduce((M,_)=>Math.max(M,_.max),-1/0)});
function D(E,{operator:M,bound:_},n,s=!1){if(E.length===0)return;if(n==="avg")return I(E);if(s)return E.reduce((f,g)=>f+g.sum,0);const{min:m,max:i}=L(E);return n!=="worst"?{min:m,max:i}[n]:M==="=="?Math.
abs(m-_.plus)>Math.abs(i-_.plus)?m:i:M.startsWith("<")?i:m}}),45019:((Z,k,a)=>{a.d(k,{Hu:()=>D,Ik:()=>E,Of:()=>M,bq:()=>L,oo:()=>I});var t=a(12960),v=a(73436),j=a(97104);const y=1.5,I=(_,n)=>({status:"\
inconclusive",note:_,hint:n}),L=_=>Object.fromEntries(t.CH.map(n=>[n,_(n)]));function D(_,n,s,m,i){const{operator:f,bound:g,unit:O}=_;if(g.times===void 0)return{status:(0,v.v9)(n.value,f,g.plus)?"met":
"missed",limit:g.plus};if(!s)return I("there is no data for the baseline");const p=(0,v.LF)(_,s.value),{typical:d=1/0}=s,[o,h]=s.interval,b=s.value>y*d,l=b?Math.min(o,d):o,r=(Y,K)=>f==="=="?Math.abs(Y-
K):(Y-K)*(f.startsWith("<")?1:-1),[u,e]=f.startsWith(">")?[h,l]:[l,h],c=l>=0&&(b||h>2*l)&&f!=="==",$=r(n.value,c?(0,v.LF)(_,u):p),w=Math.max($,i===void 0?-1/0:r(n.value,i));if(w<=0)return{status:"met",
limit:p};if(O==="ms"&&w<m)return{status:"met",limit:p,note:`past the limit by less than the noise floor of ${(0,j.a3)(m)}`};if(f==="=="?n.interval[0]>(0,v.LF)(_,h)||n.interval[1]<(0,v.LF)(_,l):n.interval.
every(Y=>r(Y,(0,v.LF)(_,e))>0))return{status:"missed",limit:p};if(w>$)return{...I("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:i};const C=r(n.value,p)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...I(C,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:p,noisy:!0}}function E(_,n,s){if(_.bound.times===void 0)return _.bound.plus;const m=n();if(m!==void 0)return Math.max((0,v.LF)(_,m),_.unit==="ms"?m+s:-1/0)}const M=(_,n,s)=>({
availability:1-n,throughput:1-n/s})[_]??n}),22412:((Z,k,a)=>{a.d(k,{KE:()=>i,M8:()=>_,d_:()=>f,m2:()=>O,r$:()=>m,yV:()=>p});var t=a(48161),v=a.n(t),j=a(38585),y=a(21579),I=a(34066),L=a(84553);const D=128,
E=500,M=2e3;function _({name:d,kind:o,restarts:h},b,{faults:l}){return l.some(({ends:r,once:u,sites:e,beganAt:c=1/0,removedAt:$=1/0})=>{if(!r.includes(d)||b<c||o==="command"&&h.some(C=>c<C&&C<b))return!1;
const w=e.flatMap(({readings:C})=>C).find(({state:C})=>C==="on")?.time,R=u?w??1/0:$;return!l.some(C=>Number(C.beganAt)>R+E&&Number(C.beganAt)<=b)})}const n=({faults:d})=>Math.min(...d.map(({beganAt:o=1/0})=>o)),
s=({time:d,error:o},h)=>(0,y.T4)(o)||d-((0,I.ux)(h,d)?.start??-1/0)<M;function m(d,o){const h=c=>d.restarts.some($=>$>=c),b=c=>h(c)&&c<((0,j.ee)(o,"baseline")?.start??-1/0),l=c=>c.time<n(o)||!s(c,o),r=d.
bystander??d.exits.some(c=>c.code===0&&l(c)),u=c=>!r&&h(c.time)&&s(c,o),e=c=>!b(c.time)&&(c.code!==0||u(c));return d.exits.find(c=>e(c)&&!_(d,c.time,o))}function i(d,{code:o,program:h,time:b,error:l},r){
if(h)return`${d} lost its ${h} to a crash, ${(0,I.z7)(b,r)}${l?`: ${l}`:"."}`;if(o===void 0)return`${d} ended, ${(0,I.z7)(b,r)}.`;const[u]=Object.entries(t.constants.signals).find(([,e])=>e===o-D)??[];
return`${d} exited with status ${o}${u?` (${u})`:""}, ${(0,I.z7)(b,r)}${l?`: ${l}`:"."}`}const f=d=>d.processes.flatMap(o=>{const h=m(o,d);return!h||o.bystander&&h.time<n(d)?[]:{...h,message:i(o.name,
h,d)}}).sort((o,h)=>o.time-h.time),g=({experiment:d,history:o})=>f(o).map(({time:h,code:b=0,error:l,message:r})=>{const u=o.faults.some($=>Number($.beganAt)<=h&&(0,L.LR)($)),c=(b>D||!l)&&d.faults.some(
({ends:$})=>$!==void 0)?"If a `command` fault is meant to end it, list its name under `ends` in that fault.":void 0;return u?{verdict:"failed",message:r,hint:c}:{verdict:"inconclusive",message:r}});function O(d,o){
const{name:h,kind:b,exits:l,unexplained:r=[]}=d;if(b!=="command"||m(d,o))return;const u=({time:$})=>$>=n(o)&&!_(d,$,o),e=r.find(u);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${h} \
ended, ${(0,I.z7)(e.time,o)}, and its status was lost, so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};
const c=l.filter(u).find($=>s($,o));return c&&{verdict:"inconclusive",message:`A crash may have passed for a success: ${i(h,c,o)}`,hint:"Have it exit with another status when it fails. If it is a job \
that is meant to end, move it to `setup` or `checks`."}}const p=d=>[...g(d),...d.history.processes.flatMap(o=>O(o,d.history)??[])]}),84553:((Z,k,a)=>{a.d(k,{Jw:()=>m,LR:()=>n,ls:()=>_});var t=a(617),v=a(
63176);const j=.8,y=2e3,I=3,L=({readings:i})=>i.findLast(({traffic:f})=>f!==void 0)?.traffic;function D({sites:i}){const f=i.flatMap(g=>L(g)??[]);return f.length>0?(0,t.X5)(f,g=>g):void 0}function E({
gradual:i,window:f},{readings:g}){if(!i||!f)return g;const O=f.start+Math.min(y,(f.end-f.start)/2),p=g.findIndex(({state:d,time:o})=>d==="on"||o>=O);return g.slice(Math.max(0,p))}function M(i,f){const g=E(
i,f),O=g.filter(({state:b})=>b==="on"),p=O.length>=j*g.length&&g.every(({state:b})=>b!=="lost"),d=O.length>0&&(i.once===!0||p),o=g.findLast(({state:b})=>b!=="on")?.text??"the run ended before it was r\
ead",h=O.length>0?`seen in only ${O.length} of ${g.length} readings; otherwise `:"";return{label:f.label,holds:d,text:d?O.at(-1)?.text??"":h+o,traffic:L(f)}}function _(i){if(!i.window)return{landed:!1,
evidence:""};const f=i.sites.map(b=>M(i,b)),g=f.filter(({holds:b})=>!b),O=f.filter(({traffic:b})=>b!==0),p=g.length===0&&O.length>0,d=[g,O,f].find(b=>b.length>0)??[],o=d.slice(0,I).map(({label:b,text:l})=>f.
length>1?`${b}: ${l}`:l);d.length>I&&o.push(`and ${d.length-I} more`);const h=p?f.filter(({traffic:b})=>b===0).map(({label:b})=>b):[];return h.length>0&&o.push(`no traffic on ${h.join(", ")}`),{landed:p,
evidence:o.join("; "),idle:h.length>0?h:void 0}}function n(i){const f=({readings:g})=>g.every(({state:O})=>O==="unknown")||g.some(({state:O,traffic:p})=>(O==="on"||O==="weak")&&p!==0);return i.window!==
void 0&&i.sites.some(f)}const s="Give a URL that makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` \
on the fault.",m=({experiment:i,history:f})=>f.faults.flatMap(g=>{const{landed:O,evidence:p}=_(g),{label:d,window:o,sites:h}=g;if(O){const r=(0,v.YZ)(g,D(g),i,f),u=`Nothing shows that the probes use w\
hat ${d} broke: ${r}.`;return r?{verdict:"inconclusive",message:u,hint:s}:[]}const l=h.some(({readings:r})=>r.some(({state:u,traffic:e})=>u==="on"&&e!==0))?`${d} did not stay in effect`:`There is no e\
vidence that ${d} landed`;return{verdict:"inconclusive",message:o?`${l}: ${p}.`:`The fault ${d} was never applied.`}})}),10509:((Z,k,a)=>{a.d(k,{A:()=>M,c:()=>D});var t=a(82562),v=a(38585),j=a(60550),
y=a(61575),I=a(33852);const L=4;function D(_,{requests:n}){const{checks:s,probes:m,baseline:i}=_;return s.length===0||m.length+n.length+(0,t.i)(_).length>0?i:0}function E(_,n,{over:s},m){const i=(0,j.
ky)(n,_,"after").findLast(({audit:f})=>!f);return i?.status==="passed"?{start:Math.min(i.start,m),back:!0,problem:""}:{start:i?.end??s,back:!1,problem:i?`the check "${_}" ${(0,j.cn)(i)}`:""}}function M(_,n){
const s=(0,v.ee)(n,"recovery")?.start;if(s===void 0)return;const m=n.faults.filter(({window:w})=>w),i=Math.max(...m.map(w=>(w.instant?w.beganAt:w.removedAt)??s)),f={origin:i,over:s},g=s+_.recovery_timeout,
O=n.requests.map(w=>({probe:w.probe.name,...(0,I.Ew)(_,n,w,f)})),p=[...O,...(0,y.c)(_,n,f)],d=(0,j.Fv)(_).map(({name:w})=>E(w,n,f,g)),o=[...p,...d],h=Math.max(s,...o.map(w=>w.start)),b={start:h,end:h+
D(_,n)},l=L*Math.max(0,...n.requests.map(({probe:w})=>(0,I.a8)(w.rate)+w.timeout)),r=o.some(w=>w.doubtful)&&n.now<b.end+l;let u="done";h>g?u="overdue":o.some(({back:w})=>!w)?u="lagging":(n.now<b.end||
!(0,v.Is)(n,b.end)||r)&&(u="watching");let e=u==="overdue"?o.filter(w=>w.start>g):[];u==="done"&&(e=n.requests.flatMap(w=>{const R=(0,I.Er)(_,n,w,b);return R?{probe:w.probe.name,start:h,back:!1,problem:R}:
[]}));const c=new Map;let $;if(u!=="lagging"&&p.length>0&&!e.some(({blind:w})=>w)){for(const{probe:w,start:R,back:C}of O)e.some(Y=>Y.probe===w)?c.set(w,1/0):C&&c.set(w,R-i);$=e.length>0?1/0:Math.max(...p.
map(w=>w.start))-i}return{state:u,after:b,times:c,time:$,standings:o,problems:e,over:s}}}),61575:((Z,k,a)=>{a.d(k,{c:()=>D,r:()=>E});var t=a(38585),v=a(73436),j=a(97104),y=a(10851),I=a(45019);function L({
gauge:M,samples:_},{origin:n,over:s},m,i){const f=_.filter(r=>r.time>=n&&!((0,y.V2)(r)&&r.stale)),g=f.filter(y.V2),O=g.findLastIndex(r=>i(r)!==void 0),p=g.slice(O+1),d=g[O],o=f.at(-1),h=(d&&i(d))??"",
b=p[0]?.time??m;if(p.some(({time:r})=>r>=s+M.lag))return{start:b,back:!0,problem:h};if(o&&(0,y.V2)(o))return{start:b,back:!1,problem:h};const l=M.name===v.FI?"The Ready pods cannot be counted":`${M.name}\
 cannot be read`;return{start:m,back:!1,blind:!0,problem:`${l}: ${o?.error??"it has no sample from after the faults"}`}}function D(M,_,n){const s=O=>_.gauges.find(({gauge:p})=>p.name===O),m=M.recovered_when.
flatMap(O=>{const{subject:p,operator:d,text:o}=O,h=p.kind==="gauge"&&s(p.gauge);if(!h)return[];const{counter:b,unit:l,name:r}=h.gauge,u=($,w)=>(0,y.rR)($.filter(y.V2),{operator:d,bound:{plus:w}},p.statistic,
b),e=()=>u((0,y.R1)(h,_.phases,"baseline"),O.bound.plus),c=(0,I.Ik)(O,e,0)??NaN;return L(h,n,_.now,$=>{const w=u([$],c)??NaN;return(0,v.v9)(w,d,c)?void 0:`${r} is ${(0,j.Fl)(w,l)}, which misses "${o}"`})}),
i=s(v.FI);if(!i||!_.faults.some(({takesPods:O})=>O))return m;const f=E(_),g=({sum:O})=>O<f?`${O} of ${f} pods are Ready`:void 0;return[...m,L(i,n,_.now,g)]}function E(M){const _=(0,t.ee)(M,"baseline")?.
end??0;return(M.gauges.find(({gauge:s})=>s.name===v.FI)?.samples.filter(y.V2)??[]).findLast(({time:s})=>s<=_)?.sum??0}}),33852:((Z,k,a)=>{a.d(k,{Er:()=>$,Ew:()=>c,a8:()=>l});var t=a(46427),v=a(38585),
j=a(58904),y=a(73436),I=a(97104),L=a(1369),D=a(45019),E=a(617),M=a(7400),_=a(82562);const n=.2,s=.005,m=.01,i=.1,f=w=>w.errors,g=w=>(R,C)=>(0,M.Cv)(R,C,w)<m||R===C&&C>=3;function O({subject:{metric:w},
operator:R,text:C},Y,K){const F=W=>!(0,y.v9)(W,R,Y),Q={about:"latency",condition:C},x={about:"errors",condition:C};if(w==="latency_avg")return{...Q,measure:({sum:W})=>W,fails:(W,H)=>F(W/H)};if((0,y.my)(
w)){const W=(0,y.Xf)(w)??1;return{...Q,measure:V=>(0,t.Nk)(V,F),fails:(V,U)=>V>U-(0,t.IQ)(W,U),isClear:g(1-W)}}if(w==="errors"||w==="timeouts")return{...x,measure:W=>W[w],fails:F};const S=w==="through\
put"?K:1;return{...x,measure:f,fails:(W,H)=>F(S*((0,y.if)(w)?H-W:W)/H),isClear:g((0,D.Of)(w,Y,K))}}function p(w,R){const C=(F,Q)=>({about:"latency",measure:x=>(0,t.Nk)(x,S=>S>F),fails:(x,S)=>x>S*Q,isClear:x=>x>
1}),[Y,K]=[(0,t.YV)(w,.5),(0,t.YV)(w,.95)];return[C(Math.max(1.5*K,K+R),n),C(Math.max(2*Y,Y+R),.5)]}function d(w,{name:R,rate:C},Y){const K=(0,y.D7)(w.recovered_when,R).map(P=>{const A=()=>(0,L.R)(P.subject.
metric,Y,C);return O(P,(0,D.Ik)(P,A,w.noise_floor)??NaN,C)}),F=(0,y.D7)((0,_.i)(w),R).filter(({subject:P,operator:A,bound:N})=>(0,y.my)(P.metric)&&A.startsWith("<")&&N.times===void 0),Q=F.length>0?Math.
min(...F.map(({bound:P})=>P.plus)):0,x=Math.max(w.noise_floor,i*Q),S=K.length>0?K:p(Y,x),T=K.some(({about:P})=>P==="latency"),W=[...K,...T?[]:F.map(P=>O(P,P.bound.plus,C))];if(o(w,R))return{opening:S,
good:S,relapse:W};const H=Y.errors/Math.max(1,Y.count),V={about:"errors",measure:f,fails:g(Math.max(H,s))};return{opening:[{about:"errors",measure:f,fails:(P,A)=>P>2*H*A},...S],good:[V,...S],relapse:[
V,...W]}}const o=({recovered_when:w},R)=>(0,y.D7)(w,R).some(({subject:{metric:C}})=>(0,y.j$)(C)&&C!=="timeouts"),h=3,b={errors:2,latency:3},l=w=>Math.max(1e3,3e3/w);function r(w){const R=Q=>{const x=[
0];for(const S of w)x.push((x.at(-1)??0)+Q(S));return(S,T)=>(x[T]??0)-(x[S]??0)},C=R(({count:Q})=>Q),Y=(0,j.Bj)(Q=>R(x=>Q.measure(x))),K=(Q,x,S)=>Q.fails(Y(Q)(x,S),C(x,S));return{fails:K,clearlyFails:(Q,x,S)=>K(
Q,x,S)&&(Q.isClear?.(Y(Q)(x,S),C(x,S))??!0)}}function u(w,R,{width:C,known:Y,over:K}){const{fails:F,clearlyFails:Q}=r(w),x=B=>w[B]?.start??1/0,S=new Map;let T=0,W=0,H=0,V,U;function P(B,X){const q=x(B)<
K;for(const J of new Set([...R.relapse,...q?R.good:[]])){const G=S.get(J)??{from:B,windows:0};if(S.delete(J),!F(J,B,X))continue;S.set(J,{...G,windows:G.windows+1});const tt=q&&J.about==="errors"?1:b[J.
about];if(!(G.windows+1<tt||!Q(J,G.from,X)))return!q&&W-G.windows>=h&&(V??=x(G.from)),J}}for(let B=0;B<w.length;){let X=B+1,q=W===0?R.opening.find(J=>F(J,B,X)):void 0;if(!q){if(x(B)+C>Y)break;for(;x(X)<
x(B)+C;)X++;const J=R.good.find(G=>Q(G,B,X));q=(W<h?J:void 0)??P(B,X),J?.about==="latency"&&x(B)>=K&&H++}q?(U={test:q,to:X},S.clear(),W=0,H=0,B++,T=B):(W++,B=X)}const A=w.length-1,z=A>=0&&R.opening.some(
B=>B.about==="errors"&&F(B,A,A+1))||R.relapse.some(B=>S.has(B));return{first:T,trouble:U,relapsedAt:V,doubtful:z,back:W>=h,slow:H>1}}function e(w,R,C,Y){const{name:K}=R.probe,F=S=>(0,I.a3)((0,t.YV)(S,
.95)),Q=(0,E.ng)(R,C),x=w.about==="errors"?Q:`p95 ${F((0,t.oR)(C))}, against ${F(Y)} before`;return w.condition?`${K} still misses "${w.condition}": ${x}`:`${K} is still ${w.about==="errors"?"failing":
"slow"}: ${x}`}function c(w,R,C,Y){const K=(0,t.oR)((0,v.TL)(C.slices,(0,v.ee)(R,"baseline"))),F=d(w,C.probe,K),Q=C.slices.filter(({start:A})=>A>=Y.origin),x=Q.find(({pending:A})=>A>0)?.start??R.now,S=Q.
filter(({start:A,count:N})=>A<x&&N>0),T=l(C.probe.rate)-v.$9/2,{first:W,trouble:H,...V}=u(S,F,{width:T,known:x,over:Y.over}),U=S[(H?.to??0)-1]?.start??0,P=(0,v.TL)(S,{start:U-T,end:U+1});return{...V,start:W===
0?Y.origin:S[W]?.start??x,problem:H?e(H.test,C,P,K):`${C.probe.name} has had no answer`}}function $(w,R,C,Y){const{name:K,rate:F}=C.probe,Q=(0,v.TL)(C.slices,Y),{errors:x,count:S}=(0,t.oR)(Q);if(x===0)
return;const[T]=(0,M.rF)(x,S),W=(0,v.TL)(C.slices,(0,v.ee)(R,"baseline")),H=(0,L.j)("error_rate",(0,E.SH)(W),F),V=`${x} of ${(0,I.LS)(S,"request")} of ${K} failed after the faults (${(0,E.xL)(C,Q)})`;
if(!o(w,K))return H&&T>H.interval[1]?`${V}, against ${(0,I.l9)(H.value)} before`:void 0;const P=(0,y.D7)(w.recovered_when,K).filter(({unit:A})=>A==="fraction"||A==="per_second").find(A=>{const{metric:N}=A.
subject,z=(0,D.Ik)(A,()=>(0,L.R)(N,(0,t.oR)(W),F),0);return z!==void 0&&T>(0,D.Of)(N,z,F)});return P&&`${V}, which misses "${P.text}"`}}),617:((Z,k,a)=>{a.d(k,{Lz:()=>m,SH:()=>n,VI:()=>_,X5:()=>E,_5:()=>s,
hB:()=>d,ng:()=>g,om:()=>M,vS:()=>p,xL:()=>O,xM:()=>i});var t=a(46427),v=a(38585),j=a(97104);const y=128,I=4,L=.9,D=100,E=(o,h)=>o.reduce((b,l)=>b+h(l),0),M=({late:o},{end:h})=>E(o,({lifted:b,count:l})=>b===
h?l:0),_=({probes:o},{requests:h})=>h.filter(({probe:b})=>o.some(({name:l})=>l===b.name));function n(o){const[h,b]=[o[0]?.start??0,o.at(-1)?.start??0],l=Math.max(1e3,(b-h)/y),r=[];for(const u of o){const e=Math.
floor((u.start-h)/l);r[e]??=[],r[e].push(u)}return Object.values(r).map(t.oR)}function s({probe:o,slices:h},b){const l=(b.end-b.start)/1e3,r=E((0,v.TL)(h,b),({count:c,pending:$})=>c+$),u=o.rate*l,e=r+
1+o.rate*D/1e3;return{sent:r,due:u,enough:e>=L*u,rate:e>=u?o.rate:r/l}}const m=o=>o===v.VP?"timed out":o.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),i=({failures:o},h)=>[...(0,v.
RK)(h)].filter(([b])=>o.includes(b)).sort((b,l)=>l[1]-b[1]);function f(o,h,b){const l=i(o,h),r=l.slice(0,I).map(([u,e])=>b(m(u),e));return[...r,...l.length>r.length?["and more"]:[]].join(", ")}function g(o,h){
const b=E(h,({count:l})=>l);return f(o,h,(l,r)=>`${(0,j.l9)(r/b)} ${l}`)}const O=(o,h)=>f(o,h,(b,l)=>`${l} \xD7 ${b}`),p=({slices:o})=>[...o.findLast(({count:h})=>h>0)?.outcomes.keys()??[]].join(),d=/(^|: )40[137]\b/}),
7400:((Z,k,a)=>{a.d(k,{Cv:()=>v,U$:()=>t,gU:()=>y,i2:()=>I,rF:()=>j});const t=1.96;function v(L,D,E){if(L<=0||E>=1)return 1;if(E<=0||L>D)return 0;let M=D*Math.log1p(-E),_=0;for(let n=0;n<L;n++)_+=Math.
exp(M),M+=Math.log((D-n)/(n+1)*(E/(1-E)));return Math.max(0,1-_)}function j(L,D){const E=t**2,M=(L+E/2)/(D+E),_=t*Math.sqrt(L*(D-L)/D+E/4)/(D+E);return[L===0?0:M-_,L===D?1:M+_]}const y=(L,D,E)=>Math.sqrt(
Math.max(0,D/E-(L/E)**2)/E);function I(L){const D=L.reduce((E,M)=>E+M/L.length,0);return Math.max(-Number.MAX_VALUE,Math.min(D,Number.MAX_VALUE))}}),63176:((Z,k,a)=>{a.d(k,{MK:()=>n,PG:()=>i,WJ:()=>s,
YZ:()=>r,cd:()=>d,t9:()=>p,uR:()=>o});var t=a(82562),v=a(46427),j=a(38585),y=a(97104),I=a(617);const L=3,D={times:2,by:25},E=.1,M=10,_=5,n=({count:u,length:e})=>1e3*Math.max(0,u)/e,s=(u,e)=>e.some(c=>n(
c)<n(u)/4);function m({sites:u}){return u.some(({readings:e})=>e.filter(({traffic:$=0},w)=>$>(e[w-1]?.traffic??0)).length>=e.length/2)}const i=(u,e)=>Math.min(...(0,I.VI)(u,e).map(({probe:c})=>c.rate));
function f(u,e,c){const{window:$}=u;if(!$)return!1;const w=c.faults.flatMap(C=>C===u?[]:C.window??[]),R={...$,end:Math.min($.end,...w.map(({start:C,end:Y})=>Y>$.start?C:1/0))};return(0,I.VI)(e,c).some(
({slices:C})=>{const Y=(0,v.oR)((0,j.TL)(C,(0,j.ee)(c,"baseline"))),K=(0,v.oR)((0,j.TL)(C,R));if(Y.count===0||K.count===0)return!1;const F=K.count*Y.errors/Y.count;return K.errors>0&&K.errors>=Math.min(
L,K.count)+2*F||(0,v.YV)(K,.5)>D.times*(0,v.YV)(Y,.5)+D.by})}const g=(u,e)=>n(u)>M*e;function O(u,e,c){const $=n(u);return $-n(e)>=(g(e,c)?$:Math.min($,c))/2}const p=(u,e)=>u.count<L&&n(u)<E*e,d=(u,e,c)=>!u.
indirect&&!f(u,e,c);function o({probed:u,lately:e,paused:c,uncounted:$},w){if("error"in u||w===1/0||p(u,w))return;const R=e??u;return!p(R,w)&&c.some(Y=>O(R,Y,w))&&$===void 0?void 0:u}const h=u=>`its t\
raffic could not be counted (${u})`;function b(u,e){if(o(u,e)){if(u.uncounted!==void 0)return h(u.uncounted);if(u.lately&&p(u.lately,e))return"its traffic stopped though they went on, so that was anot\
her program's, or the service has given it up";if(u.paused.length!==0)return u.paused.some(c=>g(c,e))?`its traffic went on at over ${M} times their rate while they paused, and only a higher \`rate\` cou\
ld show their share`:"its traffic went on while they paused, so that is a background job's or another program's"}}function l(u,e){return u&&"count"in u.probed&&u.probed.count<=0&&(u.lately?.count??0)<=
0&&(0,t.Jr)(e,"baseline").length>0?"it got no traffic while the checks ran":void 0}function r(u,e,c,$){const{use:w,window:R}=u;if(!R||!d(u,c,$))return;const C=i(c,$);if(C===1/0)return e===void 0?l(w,c):
void 0;if(w&&"count"in w.probed&&!p(w.probed,C))return b(w,C);if(e===void 0)return w?"error"in w.probed?h(w.probed.error):"it got no traffic in the baseline":void 0;const Y=Math.min(...(0,I.VI)(c,$).map(
F=>(0,I._5)(F,R).sent));return e<E*Y?`it met next to no traffic while they sent ${(0,y.LS)(Y,"request")}`:w&&"count"in w.probed&&C>=_&&!m(u)?"it got no traffic in the baseline, and only a burst under \
the fault":void 0}}),34066:((Z,k,a)=>{a.d(k,{Yp:()=>j,ov:()=>y,ux:()=>I,z7:()=>D});var t=a(38585),v=a(97104);function j(E,M){const _=(0,t.ee)(E,M);return _&&{phase:M,start:_.start,end:_.end}}function y(E){
const M=(0,t.ee)(E,"during");return E.faults.flatMap(({name:_,window:n})=>{if(!M||!n||n.start<M.start+t.$9&&n.end>M.end-t.$9)return[];const s=Math.max(n.start,M.start),m=Math.min(n.end,M.end);return{phase:"\
during",fault:_,start:s,end:Math.max(s,m)}})}function I({faults:E},M){return E.flatMap(n=>{const{window:s,beganAt:m=1/0}=n;return s&&m<=M?{...n,start:m,end:s.end}:[]}).sort((n,s)=>Math.min(n.end,M)-Math.
min(s.end,M)||n.start-s.start).at(-1)}const L=E=>E<6e4?`${(E/1e3).toFixed(1)}s`:(0,v.a3)(E);function D(E,M){const _=I(M,E);return _?E<_.end?`${L(E-_.start)} into ${_.label}`:`${L(E-_.end)} after ${_.label}\
 ended`:E<((0,t.ee)(M,"baseline")?.start??1/0)?"while it was starting":"before any fault"}}),63519:((Z,k,a)=>{a.d(k,{hR:()=>s,nC:()=>n,y0:()=>_});var t=a(82562),v=a(38585),j=a(94131),y=a(97104),I=a(45019),
L=a(34066);const D=j.Y7.filter(m=>m!=="unanswered");function E({acknowledged:m,read:i,unanswered:f,alike:g,unseen:O,retried:p,examples:d}){return[f>0&&{message:`${f} of ${(0,y.LS)(i,"write")} could no\
t be read (${d[0]?.found})`,hint:"Send the request of `verify` by hand, and read the service's log."},O&&{message:`${(0,y.LS)(O.count,"journey")} failed after ${O.step} was acknowledged, and \`verify\` \
cannot find that write without the later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},p>0&&{message:`${(0,y.LS)(p,"write")}\
 took a retry, and \`verify\` reads only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify` read by that: see docs/flows.md#ver\
ify."},g>0&&{message:`${g} of ${(0,y.LS)(i,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{uuid}} in its key or its body, and hav\
e `verify` expect that."},i<m&&{message:`only the first ${i} of ${m} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||void 0}function M({times:m},i){
const{start:f=0,end:g=0}=(0,v.ee)(i,"during")??{};return m.some(O=>f<=O&&O<=g)}function _(m,i){const f={text:(0,t.Zm)(m),verify:m,phase:"after"},g=i.verifications?.[m];if(!g){const e=i.faults.some(({window:c})=>c)?
"the service was not seen to recover":"no fault was applied";return{...f,...(0,I.oo)(`they were not read, since ${e}`)}}const{acknowledged:O,read:p,examples:d}=g,o=D.filter(u=>g[u]>0),h=j.Y7.reduce((u,e)=>u-
g[e],p),b=`${h} of ${(0,y.LS)(p,"write")} were read back`;if(h===0&&o.length>0){const u=`none of ${(0,y.LS)(p,"write")} was read back, not even those made without a fault (${d[0]?.request}: ${d[0]?.found}\
)`;return{...f,...(0,I.oo)(u,"Check the `url` and `expect` of `verify` by hand.")}}if(o.length>0){const u=`${o.map(e=>`${g[e]} ${e}`).join(", ")}; ${b}`;return{...f,status:"missed",note:u}}if(O===0)return{
...f,...(0,I.oo)("no write was acknowledged, so there was nothing to read")};const l=E(g);if(l)return{...f,...(0,I.oo)(l.message,l.hint)};if(M(g,i))return{...f,status:"met",note:b};const{slices:r=[]}=i.
requests.find(u=>u.probe.name===m)??{};return(0,v.TL)(r,(0,v.ee)(i,"during")).length>0?{...f,status:"met",note:`${b}; the service acknowledged none under the faults`}:{...f,...(0,I.oo)("no journey beg\
an under the faults","Raise the flow's `rate`, or lengthen `duration`.")}}function n(m){const i=Object.entries(m.verifications??{}),[f]=i.flatMap(([g,O])=>{const p=D.some(d=>O[d]>0)?void 0:E(O);return p?
{...p,message:`In ${g}, ${p.message}.`}:[]});return{doubt:f,tookWrites:i.some(([,g])=>M(g,m))}}function s(m,i){const f=i.verifications?.[m];if(!f)return;const{acknowledged:g,read:O,lost:p,doubled:d,changed:o,
unanswered:h}=f,b=f.examples.map(l=>({...l,written:(0,L.z7)(l.time,i)}));return{acknowledged:g,read:O,lost:p,doubled:d,changed:o,unanswered:h,examples:b}}}),4216:((Z,k,a)=>{a.d(k,{_q:()=>t,jn:()=>v,lz:()=>j});
const t=y=>({connections:`${y}.connections`,calls:`${y}.calls`}),v={interval:500,lag:0,rate:!0},j=y=>`traffic to ${y}`}),32943:((Z,k,a)=>{a.d(k,{I:()=>j,c:()=>v});var t=a(47088);const v=({verdict:y,known_failure:I})=>I?.
covers?"passed":y;function j({verdict:y,experiments:I},L=[]){const D=[y,...I.map(v)];return t.ai[(0,t.QZ)(["passed",...D.filter(E=>!L.includes(E))])]}}),82562:((Z,k,a)=>{a.d(k,{Hn:()=>E,Ji:()=>y,Jr:()=>j,
MP:()=>I,NY:()=>D,Wz:()=>M,Zm:()=>L,i:()=>v,q6:()=>_});var t=a(30012);const v=({success_criteria:n})=>n.filter(s=>s.subject!==void 0),j=({checks:n},s)=>n.filter(({when:m})=>m.includes(s)),y=({checks:n})=>n.
filter(({when:s})=>s.some(m=>m!=="baseline")),I=({probes:n})=>n.filter(s=>s.kind==="request"&&s.verifies),L=n=>`${n}: every acknowledged write is read back`,D=({setup:n,compose:s})=>n.length>0||s!==void 0,
E=({duration:n,range:s})=>n*(0,t.JS)(s),M=2e4,_=(n,s)=>n.start_after<s.start_after+s.duration&&s.start_after<n.start_after+n.duration}),30976:((Z,k,a)=>{a.d(k,{D5:()=>D,V7:()=>E,VL:()=>y,fN:()=>I,gb:()=>j,
wk:()=>L});const t=M=>M.reduce((_,n)=>_+n,0)/M.length,v=({criteria:M})=>M.filter(({status:_})=>_!=="manual"),j=({phases:M})=>M.length>0,y=M=>j(M)&&M.verdict!=="inconclusive"&&v(M).length>0;function I(M){
const _=M.filter(y).map(n=>t(v(n).map(({status:s})=>+(s==="met"))));return _.length>0?Math.round(t(_)*1e3)/10:null}const L=({recovered:M})=>M===!1,D=({recovery_time:M,verdict:_,faults:n})=>M!==void 0&&
_!=="inconclusive"&&n.every(({landed:s})=>s);function E(M){if(M.some(L))return;const _=M.filter(D).flatMap(({recovery_time:n})=>n??[]);return _.length>0?t(_):void 0}}),46427:((Z,k,a)=>{a.d(k,{DN:()=>I,
IQ:()=>E,Nk:()=>_,UE:()=>D,Vl:()=>v,Wg:()=>y,YV:()=>M,oR:()=>L});const t=Math.log(1.01),v=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),j=n=>Math.round(Math.log(Math.max(n,
.01))/t),y=n=>Math.exp(n*t);function I(n,s){const m=j(s);n.buckets.set(m,(n.buckets.get(m)??0)+1),n.count++,n.sum+=s,n.squares+=s*s,n.max=Math.max(n.max,s)}function L(n){const s=v();for(const m of n){
for(const i of["count","errors","timeouts","sum","squares"])s[i]+=m[i];s.max=Math.max(s.max,m.max);for(const[i,f]of m.buckets)s.buckets.set(i,(s.buckets.get(i)??0)+f)}return s}function D({buckets:n,count:s,
timeouts:m,max:i},f){if(f>=s||f>s-m)return i;let g=0;for(const O of[...n.keys()].sort((p,d)=>p-d))if(g+=n.get(O)??0,g>=f)return Math.min(i,y(O));return i}const E=(n,s)=>Math.max(1,Math.ceil(n*s-1e-9)),
M=(n,s)=>D(n,E(s,n.count));function _({buckets:n,max:s},m){if(!m(s))return 0;const i=j(s);let f=0;for(const[g,O]of n)(g===i||m(y(g)))&&(f+=O);return f}}),38585:((Z,k,a)=>{a.d(k,{$9:()=>v,Is:()=>I,RK:()=>L,
TL:()=>y,VP:()=>t,ee:()=>j});const t="timeout",v=50,j=({phases:D},E)=>D.find(M=>M.name===E),y=(D,E)=>E?D.filter(({start:M})=>M>=E.start&&M<E.end):[],I=({requests:D},E)=>D.every(({slices:M})=>M.every(({
start:_,pending:n})=>n===0||_>=E));function L(D){const E=new Map;for(const{outcomes:M}of D)for(const[_,n]of M)E.set(_,(E.get(_)??0)+n);return E}}),94131:((Z,k,a)=>{a.d(k,{Nu:()=>j,Y7:()=>t,_O:()=>v});
const t=["lost","doubled","changed","unanswered"],v="chaos-action",j=({steps:y,host:I,port:L=0})=>y??(I===void 0?[]:[{host:I,port:L}])}),30012:((Z,k,a)=>{a.d(k,{Id:()=>D,Iq:()=>n,JS:()=>M,Ms:()=>I,Nd:()=>j,
OC:()=>E,_S:()=>L});var t=a(88343),v=a(97104);const j=1.1,y=6,I=s=>/^breaking_point\b/i.test(s.trim()),L=({from:s,to:m},i)=>m>s?i/s:s/i;function D(s){const{from:m,to:i,required:f}=s,g=[m];for(const O of new Set(
[f?.value??i,i])){const p=()=>Number(((g.at(-1)??m)*(i>m?2:.5)).toPrecision(12));for(;L(s,p())<L(s,O);)g.push(p());O!==m&&g.push(O)}return g}const E=s=>D(s).length+y,M=s=>s?E(s)+1:1,_=t.Ikc({value:t.aig(),
outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.
aig().optional(),recovery_time:t.aig().optional()}),n=t.Ikc({parameter:t.YjP(),unit:t.k5n(v.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at non\
e"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(_).describe("From mild to harsh")})}),23689:((Z,k,a)=>{a.d(k,{$g:()=>p,N6:()=>_,OE:()=>i,
PZ:()=>o,Vr:()=>O,Z5:()=>d,hE:()=>m,ic:()=>b,oR:()=>h,yP:()=>s});const t=" to ",v="*",j=80,y="the same path",I=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,L=new RegExp(`^(${I}\
|0[0-]*|-1|)$`,"i"),D=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${I})?(&|$))`,"i"),E=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,M=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
_=l=>/^3\d\d( to |$)/.test(l),n=l=>_(l)?l.split(t)[1]:void 0,s=l=>M.test(n(l)??""),m=l=>E.test(n(l)??""),i=l=>/^30[18]( to |$)/.test(l)||n(l)===y,f=l=>!L.test(l)&&!E.test(l)&&!M.test(l),g=l=>/\d/.test(
l)&&!L.test(l)?v:l;function O(l,r,u){if(!URL.canParse(r,u))return`${l}${t}no valid URL`;const e=new URL(u),c=new URL(r,e),$=c.protocol!==e.protocol&&c.pathname===e.pathname,w=c.pathname===`${e.pathname}\
/`||e.pathname===`${c.pathname}/`;if(c.hostname===e.hostname&&l!==303&&($||w)&&c.search===e.search)return`${l}${t}${y}`;const C=(c.host===e.host?"":c.host.replace(/[^.]+(?=\..*[a-z])/g,g))+c.pathname.
split("/").map(g).join("/");return`${l}${t}${C.slice(0,j)}${D.test(c.search)?"?error":""}`}function p(l){const[r,...u]=l.filter(e=>n(e)!==void 0);return r&&[r,...u.map(n)].join(", ")}const d=l=>l.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,r=>f(r)?v:r),o=l=>_(l)?l.slice(0,3):l,h=l=>m(l)||s(l)||(n(l)??"").split(/[/?,]/).some(r=>r!==""&&L.test(r));function b(l,r){const[u,e]=[l,r].map($=>n($)?.split(/[/?,]/));if(!u||
!e||r===d(l))return!0;const c=($="",w)=>w===$||w===v&&f($);return u.length===e.length&&u.every(($,w)=>c(e[w],$))}}),12960:((Z,k,a)=>{a.d(k,{CH:()=>M,FD:()=>$,ZG:()=>E,oD:()=>w});var t=a(88343),v=a(94131),
j=a(30012),y=a(42368),I=a(47088),L=a(73436),D=a(97104);const E=["preflight","ready","warmup","baseline","during","recovery","after"],M=["baseline","during","after"],_=["landed","covered","met","alive",
"recovered","removed"],n=t.k5n(I.bk),s=t.aig().optional(),m=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),i=t.aig().describe("Milliseconds since the probes started"),f=R=>({baseline:R.optional(),during:R.
optional(),after:R.optional()}),g=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:s,column:s}),O=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),p=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),d=t.Ikc({type:t.YjP(),name:t.
YjP().optional(),summary:t.YjP().describe("What was asked, in a few words"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).
describe("What applies the fault, with the relays or qdiscs that it needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),
evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:i.optional(),end:i.optional()}),o=t.Ikc({samples:t.aig(),errors:t.aig(),
timeouts:t.aig(),error_rate:s,throughput:s,latency_avg:s,latency_p50:s,latency_p95:s,latency_p99:s,latency_max:s,intervals:t.g1P(t.YjP(),m).describe("For error_rate, latency_p50, latency_p95 and laten\
cy_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),h=t.Ikc({name:t.YjP(),type:t.
YjP(),recovery_time:s,lag_p99:s.describe("How late the prober started requests; not part of the service's latency"),...f(o),recovery:o.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),...f(o)})).optional().
describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.
aig(),examples:t.YOg(t.Ikc({flaw:t.k5n(v.Y7),time:i,written:t.YjP(),request:t.YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.
YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:i,error_rate:t.aig(),latency_p50:t.aig(),
latency_p95:t.aig()}))}),b=t.Ikc({name:t.YjP(),unit:t.k5n(D.QN),...f(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:i,min:t.aig(),max:t.aig()}))}),l=t.Ikc({status:t.
k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:s,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),r=t.Ikc({name:t.YjP(),kind:t.k5n(["command","conta\
iner"]),exit_code:s.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:i.optional(),exits:t.YOg(i).describe("Each time that it ended"),restarts:t.aig(),crashed:t.
zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("Th\
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),u=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(D.QN).optional(),operator:t.k5n(L.we).optional(),limit:s,observed:s,interval:m.optional(),...f(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:n,reason:t.YjP(),error:g.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(_),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(p),approvals:t.YOg(t.YjP()),pending:t.YOg(O).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(O),faults:t.YOg(d),phases:t.YOg(t.Ikc({name:t.k5n(E),start:i,end:i})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:s,probes:t.YOg(h),metrics:t.YOg(b).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),...f(l)})),processes:t.YOg(r).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(u),scan:y.Fo.optional(),breaking_point:j.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(n).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),c=t.Ikc({score:s.describe("The earlier score of the same experiments"),mttr_reduction:s,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:n,recovery_time:s,criteria:t.YOg(u.pick({text:!0,
status:!0,observed:!0})),scan:y.Fo.optional(),breaking_point:j.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:n,
score:s,recovery_time:s}))}),$=t.Ikc({schema_version:t.euz(1),verdict:n,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(g).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(e),comparison:c.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. A\
 scan has shard 0, and is shared by all. Absent if the files could not be read")}).optional()}),w="confirmation_required"}),42368:((Z,k,a)=>{a.d(k,{A_:()=>j,B7:()=>s,Fo:()=>_,RO:()=>n,YV:()=>y,k:()=>I,
zK:()=>L});var t=a(88343);const v=["root","sudo","user_namespace"],j=["error","warning"],y="service",I=t.YjP(),L=t.YjP(),D=t.Ikc({trial:I,tested:t.zMY(),outcome:t.YjP().describe("What happened, in a f\
ew words, or why it was not tested"),status:t.aig().optional().describe("The HTTP status that most callers got meanwhile"),not_made:t.YjP().optional().describe("Why it does not apply. Such a trial nev\
er changes the verdict"),findings:t.YOg(L).optional(),unconfirmed:t.YOg(L).optional().describe("With no finding: what was seen only once"),shard:t.aig().optional().describe("The shard that makes it, i\
f that is another")}),E=t.Ikc({name:t.YjP(),address:t.YjP().describe("host:port, or a Unix socket's path"),protocol:t.YjP().optional().describe("As its relay has heard it"),remote:t.zMY().optional().describe(
"It is on another machine, and was not declared"),dialled_by:t.YjP().optional().describe("The process or container that dialled it first"),used:t.zMY().optional().describe("Whether the probes wait for\
 it. Absent if that is not known"),required_by:t.YOg(t.YjP()).describe("The probes that fail while it is down or answers with errors"),optional:t.zMY().describe("It was down, and no probe failed or go\
t a wrong answer"),round_trips:t.g1P(t.YjP(),t.aig()).describe("By probe: those that one request waits for, in turn"),calls:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: those that one request\
 makes, as its relay counts them"),gives_up_after:t.aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:t.aig().optional().describe("The longest of its trials, b\
ut for `slow` and those in which requests hung"),stays_ready:t.zMY().optional().describe("Whether the readiness URL succeeded while it was down"),retries:t.aig().optional().describe("The most calls or\
 connects under a fault, as a multiple of the usual"),note:t.YjP().optional().describe("Why it was not tested, or that the probes never reach it"),trials:t.YOg(D)}),M=t.Ikc({finding:L,level:t.k5n(j).optional().
describe("Only an error fails the scan. Absent, it is one"),dependency:t.YjP().describe("Or `service`, for a trial of the service itself"),trial:I.describe("The one that shows it best"),trials:t.YOg(I).
optional().describe("All that show it"),error:t.YjP().optional().describe("For a crash: its error, in a form that is the same on every run"),message:t.YjP(),evidence:t.YOg(t.YjP()),output:t.YjP().optional().
describe("For a crash: what the process printed, from the error on"),hint:t.YjP().describe("The usual fix"),known:t.zMY(),reason:t.YjP().optional().describe("Why it is accepted"),entry:t.aig().optional().
describe("The index of the entry of `scan.known` that accepts it"),command:t.YjP().optional().describe("The command that repeats it"),variables:t.YOg(t.YjP()).optional().describe("Those that `command`\
 needs, each in the place of a secret"),experiment:t.YjP().optional().describe("The file that guards against it, from the report folder")}),_=t.Ikc({probes:t.g1P(t.YjP(),t.YjP()).describe("By probe: w\
hat messages call it, such as /checkout"),sandbox:t.k5n(v).optional().describe("How the sandbox was made. Absent if the service was watched from outside"),unseen:t.YjP().optional().describe("What the \
scan could not see, and why"),narrowed:t.zMY().optional().describe("Only trials of the dependencies that `trials` names were made"),skipped:t.YOg(t.YjP()).optional().describe("Those of `skip` that lef\
t a trial out"),copies:t.aig().optional().describe("How many copies of the service made trials side by side. 1 if all were made alone"),why_fewer:t.YOg(t.YjP()).optional().describe("What kept trials f\
rom being made side by side, or on more copies"),rates:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: its requests a second, as the scan ended"),dependencies:t.YOg(E),service:t.Ikc({trials:t.YOg(
D)}).optional().describe("The trials of the service itself"),findings:t.YOg(M)}),n=({dependencies:m,service:i})=>[...m.map(({name:f,protocol:g,trials:O,note:p})=>({name:f,protocol:g,trials:O,note:p})),
...i?[{name:y,protocol:void 0,note:void 0,...i}]:[]],s=({known:m,level:i})=>!m&&i!=="warning"}),47088:((Z,k,a)=>{a.d(k,{QZ:()=>j,ai:()=>t,bk:()=>v});const t={error:5,aborted:130,invalid:2,blocked:3,failed:1,
inconclusive:4,passed:0,planned:0},v=Object.keys(t),j=y=>v.find(I=>y.includes(I))??"invalid"}),40304:((Z,k,a)=>{a.d(k,{EQ:()=>s,LS:()=>i,MK:()=>o,S_:()=>b,jr:()=>f,oN:()=>n,sB:()=>m});var t=a(85683),v=a(
97104),j=a(34699),y=a(25594);const I=30,L=300,D=80,E=8,M=5,_=["covered","recovered"],n=(l,r)=>r.message===l?{...r,message:""}:r;function s({obligations:l=[],verdict:r,reason:u}){return r==="aborted"?[]:
l.filter(({name:e,holds:c})=>!c&&_.includes(e)).flatMap(e=>e.reason&&e.reason!==u?e.reason:[])}const m=({processes:l=[],scan:r})=>l.filter(({crashed:u})=>u&&!r?.findings.some(({finding:e})=>e==="crash")).
sort((u,e)=>(u.ended_at??Number.MAX_VALUE)-(e.ended_at??Number.MAX_VALUE));function i({crashed:l,exit_code:r,exits:u,restarts:e}){const $=u.length>0||r!==void 0||e>0?"ended":"ran throughout";return(0,y.
fj)([l?"crashed":$,r!==void 0&&`exit status ${r}`,e>0&&(0,v.LS)(e,"restart")],", ")}function f({output:l}){const r=(0,t.g$)(l).trimEnd().split(`
`),u=r.slice(0,I).map(e=>(0,t.$Q)(e,L));return(r.length>I?[...u,"\u2026"]:u).join(`
`)}const g=l=>/^\d{3}$/.test(l)?`status ${l}`:(0,t.$Q)((0,t.TN)(l),D);function O(l){const r=l.toSorted((c,$)=>$[1]-c[1]),u=r.slice(0,E).map(([c,$])=>`${$} \xD7 ${g(c)}`),e=r.slice(E).reduce((c,[,$])=>c+
$,0);return(0,y.fj)([...u,e>0&&`${e} of other kinds`],", ")}function p({outcomes:l,top_error:r},u=[]){if(!l)return r?`most often ${g(r)}`:"";const e=Object.entries(l),c=O(e.filter(([w])=>u.includes(w))),
$=O(e.filter(([w])=>!u.includes(w)));return(0,y.fj)([c,$],"; the rest: ")}function d(l){const r=["baseline","during","recovery","after"].flatMap(e=>{const c=l[e];return c?.errors?{phase:e,share:`${c.errors}\
 of ${c.samples}`,kinds:p(c,l.failures)}:[]}),u=(l.examples??[]).map(({outcome:e,text:c})=>({outcome:g(e),text:(0,t.$Q)((0,t.TN)(c),L)})).filter(({text:e})=>e).slice(0,M);return{probe:l.name,phases:r,
examples:u}}const o=({probes:l})=>l.map(d).filter(({phases:r})=>r.length>0);function h({probe:l,phases:r,examples:u}){return[`Failed requests of ${(0,t.TN)(l)}`,...r.map(({phase:e,share:c,kinds:$})=>(0,y.
fj)([`${e}, ${c}`,$],": ")),...u.map(({outcome:e,text:c})=>`example of ${e}: ${c}`)]}const b=l=>[...(0,j.K)(l),...o(l).map(h),...(0,j.y)(l)]}),56773:((Z,k,a)=>{a.d(k,{LV:()=>L,PK:()=>j,ii:()=>E,w0:()=>I});
var t=a(30012),v=a(25594);const j=["p95","errors","recovery"],y={holds:"met",breaks:"missed",inconclusive:"inconclusive"},I=({steps:M,unit:_})=>M.map(({value:n,outcome:s,reason:m="",latency_p95:i,error_rate:f,
recovery_time:g})=>({status:y[s],strength:(0,v.vP)(n,_),cells:[(0,v.vP)(i,"ms"),(0,v.vP)(f,"fraction"),(0,v.vP)(g,"ms")],reason:m}));function L({breaking_point:M}){if(!M||M.steps.length<2)return[];const{
parameter:_,steps:n,unit:s}=M,m=[{name:"p95 latency",suffix:"ms",values:n.map(f=>f.latency_p95??0)},{name:"Errors",suffix:"%",values:n.map(f=>100*(f.error_rate??0))}],i=n.map(({value:f})=>(0,v.vP)(f,s));
return m.filter(({values:f})=>f.some(Boolean)).map(f=>({...f,title:`${f.name} at each step of ${_}`,labels:i}))}const D=({criteria:M})=>M.map(({text:_})=>_).filter(_=>!(0,t.Ms)(_)).sort().join(`
`);function E(M,_){const n=M.breaking_point,s=_.breaking_point;if(!n||n.parameter!==s?.parameter||n.unit!==s.unit)return"";const m=n.unit!=="bits",i=(p,d)=>p.breaks!==void 0&&d.holds!==void 0&&(m?p.breaks<=
d.holds:p.breaks>=d.holds);if(!i(n,s)&&!i(s,n))return"";const f=s.holds===void 0?"it held at no step":`it was ${(0,v.vP)(s.holds,s.unit)}`,g=n.holds===void 0?"holds at no step":`holds to ${(0,v.vP)(n.
holds,n.unit)}`,O=D(M)===D(_)?"":", under other criteria";return`${g}; ${f}${O}`}}),34699:((Z,k,a)=>{a.d(k,{K:()=>I,y:()=>L});var t=a(12960),v=a(85683),j=a(25594);const y=D=>(0,v.$Q)((0,v.TN)(D),160),
I=({probes:D})=>D.flatMap(({name:E,verify:M})=>{const _=M?.examples.map(({flaw:n,written:s,time:m,request:i,found:f})=>`${n}: ${y(i)}: ${y(f)}; written ${y(s)} (at ${(0,j.vP)(m,"ms")})`);return _?.length?
[[`Writes of ${y(E)} that were not read back`,..._]]:[]}),L=({probes:D})=>D.flatMap(({name:E,steps:M=[]})=>{const _=M.map(s=>{const m=t.CH.map(i=>{const f=s[i];if(!f)return;const g=f.errors>0&&`(${f.errors}\
 of ${f.samples} failed)`;return(0,j.fj)([`${(0,j.vP)(f.latency_p95,"ms")} ${i}`,g]," ")});return`${y(s.name)}: ${(0,j.fj)(m,", ")||"never reached"}`});return M.some(s=>t.CH.some(m=>s[m]))?[[`Steps of\
 ${y(E)}, with their p95`,..._]]:[]})}),24707:((Z,k,a)=>{a.d(k,{Ao:()=>g,FH:()=>D,Hn:()=>n,Ix:()=>i,N4:()=>M,PB:()=>f,Pl:()=>E,md:()=>L,qY:()=>_,qr:()=>s,vK:()=>m});var t=a(30976),v=a(47088),j=a(97104),
y=a(56773),I=a(25594);function L(O){const p=d=>d.skipped||(0,I.qE)(d)?v.bk.indexOf("passed")-.5:v.bk.indexOf(d.verdict);return O.toSorted((d,o)=>p(d)-p(o))}function D({experiments:O,reason:p}){const[d]=O;
return O.length===1&&d?.reason===p?d:void 0}function E({experiments:O,reason:p}){return O.some(o=>p===`${o.name}: ${o.reason}`)?"":p}const M=O=>(0,I.rj)(L(O).map(I.JA)),_=(O,p)=>O===null||O===100&&p!==
"passed"?void 0:O;function n(O){const{score:p,verdict:d,experiments:o,comparison:h}=O,b=o.filter(t.VL),l=o.filter(t.gb),r=b.flatMap(e=>f(O,e)?.verdict??[]),u=_(h?.score,r.find(I.e2)??"passed");return{
value:(0,I.vP)(_(p,d)),scope:b.length<l.length?`over ${b.length} of the ${l.length} experiments that ran`:"",was:u===void 0?"":`was ${(0,I.vP)(u)}`}}function s({comparison:O}){const p=O?.mttr_reduction;
return p===void 0?"":p===0?"MTTR unchanged":`MTTR ${p>0?"down":"up"} ${(0,j.l9)(Math.abs(p))}`}function m({comparison:O,experiments:p}){return p.length>0&&O?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function i(O){const{experiments:p,verdict:d}=O,{value:o,scope:h,was:b}=n(O);return[O.shard?`shard ${O.shard.index} of ${O.shard.count}`:
"",p.length>1&&(0,I.e2)(d)?`${(0,j.LS)(p.length,"experiment")}: ${M(p)}`:"",o&&(0,I.fj)([`Score ${o}/100`,b&&`(${b})`,h]," "),s(O),p.some(t.gb)?`took ${(0,j.a3)(O.duration)}`:""].filter(Boolean)}const f=({
comparison:O},{name:p,file:d})=>O?.experiments.find(o=>o.name===p&&o.file===d);function g(O){return L(O.experiments).flatMap(p=>{const d=f(O,p);if(!d||p.verdict==="planned"||p.skipped)return[];const o=p.
criteria.map(({text:l,status:r,observed:u,unit:e})=>{const c=d.criteria.find(R=>R.text===l);if(!c||c.status===r)return"";const w=c.observed!==void 0&&u!==void 0?` (${(0,I.vP)(c.observed,e)} \u2192 ${(0,I.
vP)(u,e)})`:"";return`${l} was ${c.status}, now ${r}${w}`}),h=d.verdict!==p.verdict&&`${d.verdict} \u2192 ${p.verdict}`,b=(0,I.fj)([(0,y.ii)(p,d),h,...o],"; ");return b?{name:p.name,change:b}:[]})}}),
45576:((Z,k,a)=>{a.d(k,{$x:()=>_,L4:()=>j,_0:()=>y,c1:()=>L,cZ:()=>M,z1:()=>E,zn:()=>D});var t=a(42368);const v=["missed","warning","inconclusive","known","other","met","not made"];function j(n){return(0,t.
B7)(n)?"missed":n.known?"known":"warning"}const y=(n,s,{trial:m,findings:i=[]})=>n.filter(f=>f.dependency===s&&i.includes(f.finding)&&(f.trials?.includes(m)??!0));function I(n,s,{findings:m}){const{tested:i,
status:f,not_made:g,unconfirmed:O}=s;if(g!==void 0)return{state:"not made",outcome:g};const p=f===void 0?s.outcome:`${s.outcome} (${f})`,d=y(m,n,s).map(j),o=v.find(h=>d.includes(h));return o?{state:o,
outcome:o==="known"?`${p}, known`:p}:O?{state:"inconclusive",outcome:p}:{state:i?"met":"other",outcome:p}}function L(n){const s=new Map;for(const{name:m,trials:i}of(0,t.RO)(n))for(const f of i){const g={
name:m,...I(m,f,n)},O=JSON.stringify(g);s.set(O,{...g,trials:[...s.get(O)?.trials??[],f.trial]})}return[...s.values()].sort((m,i)=>v.indexOf(m.state)-v.indexOf(i.state))}const D=({state:n})=>n==="met"||
n==="not made";function E(n){const s=f=>n.flatMap(({state:g,trials:O})=>g===f?O:[]).length,[m,i]=[s("met"),s("not made")];return`${m} ${m===1?"trial":"trials"} passed${i>0?`, and ${i} did not apply`:""}`}
function M({findings:n}){const s=new Map;for(const m of n){const i=JSON.stringify([m.dependency,m.trial,m.error,j(m),m.reason]),f=s.get(i);s.set(i,f?[...f,m]:[m])}return[...s.values()]}const _=({message:n})=>n.
slice(n.indexOf("\u2192"))}),40265:((Z,k,a)=>{a.d(k,{Hw:()=>n,J9:()=>i,Lq:()=>O,UM:()=>_,mF:()=>m,vE:()=>s});var t=a(44517),v=a(290),j=a(97104),y=a(24707),I=a(25594);const L=1.25,D=(p,d)=>p.dependency===
d.dependency&&p.finding===d.finding&&p.error===(d.error??p.error),E=(p,{probes:d})=>p.map(o=>d[o]??o).join(", "),M=p=>(0,I.vP)(Number(p.toPrecision(2)),"ms");function _(p,d){const{required_by:o,optional:h,
round_trips:b,calls:l={},gives_up_after:r,recovery_time:u,retries:e,stays_ready:c,note:$}=p;if($!==void 0)return $;const w=Object.entries(b).map(([C,Y])=>{const K=l[C]??Y;return`${K>Y?`${K} calls in `:
""}${(0,j.LS)(Y,"round trip")} for ${E([C],d)}`}),R=[o.length>0&&`needed by ${E(o,d)}`,h&&"optional",...w,r!==void 0&&`gives up after ${M(r)}`,e!==void 0&&`up to ${e}\xD7 the load when it fails`,c!==void 0&&
`the service ${c?"stays":"is not"} ready without it`,u!==void 0&&(u<100?"recovers at once":`recovers in ${M(u)}`)];return(0,I.fj)(R,"; ")}const n=({variables:p})=>p?`again, with ${p.join(", ")} set`:"\
again",s=({copies:p=1,why_fewer:d=[],unseen:o})=>[(0,I.fj)([p>1&&`${p} copies of the service made trials side by side.`,...d]," "),o??""].filter(Boolean),m=({known:p,reason:d})=>p?(0,I.fj)(["known",d],
": "):"",i=({scan:p,faults:d})=>p?d.filter(({removed:o})=>!o):d;function f(p,d){const o=d?.trials.flatMap(({findings:h=[]})=>h)??[];return p.trials.flatMap(({trial:h,findings:b=[]})=>{const l=d?.trials.
find(r=>r.trial===h);return!l?.tested||l.findings||l.unconfirmed?[]:b.filter(r=>o.includes(r)).map(r=>`the ${r} now comes when ${(0,t.$S)(p,(0,v.k)(h))} too`)})}function g(p,d){const{scan:o}=d,h=(0,y.
PB)(p,d)?.scan;if(!o||!h)return[];const b=o.dependencies.map(e=>({now:e,was:h.dependencies.find(({name:c})=>c===e.name)})),l=b.flatMap(({now:e,was:c})=>{const w=c&&(c.optional||c.required_by.length>0)?
e.required_by.filter(R=>R in h.probes&&!c.required_by.includes(R)):[];return w.length>0?`${E(w,o)} now needs ${e.name}`:[]}),r=o.findings.filter(e=>e.finding!=="now_required"&&!h.findings.some(c=>D(e,
c))),u=b.flatMap(({now:e,was:c})=>Object.entries(e.round_trips).flatMap(([$,w])=>{const R=c?.round_trips[$]??1/0;return w>L*R?`${E([$],o)} makes ${w} round trips to ${e.name}; it made ${R}`:[]}));return[
...l,...r.map(({message:e,level:c})=>`new ${c==="warning"?c:"finding"}: ${e}`),...b.flatMap(({now:e,was:c})=>f(e,c)),...b.flatMap(({now:e,was:c})=>c?[]:`new dependency: ${e.name} at ${e.address}`),...u]}
const O=p=>p.experiments.flatMap(d=>g(p,d))}),87479:((Z,k,a)=>{a.d(k,{pj:()=>f,yz:()=>H,yM:()=>u,u8:()=>C,gM:()=>U});var t=a(57975),v=a(12960),j=a(85683),y=a(40304),I=a(56773),L=a(24707),D=a(40265),E=a(
45576);const M=95,_=30;function n(P,A){const N=[];for(const z of P.flatMap(B=>B.length>A?B.split(" "):B)){const B=`${N.at(-1)} ${z}`;N.length>0&&B.length<=A?N[N.length-1]=B:N.push(z)}return N}function s(P,A){
const N=new Map;for(const z of P){const B=JSON.stringify(A(z)),X=N.get(B);N.set(B,X?[...X,z]:[z])}return[...N.values()]}function m(P){const A=(0,E.c1)(P),N=Math.min(_,Math.max(8,...A.map(({name:G})=>G.
length)));function z(G,tt,nt){const et=nt.map((st,ot)=>ot<nt.length-1?`${st} \xB7`:st);return n(et,M-N-2).map((st,ot)=>({state:ot===0?G:void 0,text:`${(ot===0?(0,j.$Q)(tt,N):"").padEnd(N)}  ${st}`}))}
const B=A.filter(({state:G})=>G!=="not made"),X=A.filter(G=>!B.includes(G)),q=({state:G})=>G==="met"||G==="other",J=s(X,({outcome:G})=>[G]).map(G=>{const[tt,nt]=[G.flatMap(et=>et.trials),G.map(({name:et})=>et)];
return`${[...new Set(tt)].join(", ")} on ${nt.length>2?`${nt.length} of them`:nt.join(", ")}: ${G[0].outcome}`});return[...s(B,G=>[G.name,G.state,q(G)||G.outcome]).flatMap(G=>z(G[0].state,G[0].name,G.
map(({trials:tt,outcome:nt})=>`${tt.join(", ")}: ${nt}`))),...z("not made","not made",J)]}var i=a(25594);const f=P=>(0,j.g$)(P).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),g={passed:[
"\u2714","green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:[
"?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:["\u25CB","yellow"],warning:["!","yellow"],other:["\xB7","dim"],"not made":["-","dim"],"known failure":["\u25CB","yellow"],"not r\
un":["-","dim"]},O=60,p=(P,A)=>A+(0,j.g$)(P).replaceAll(`
`,`
${A}`),d=(P,A,N)=>({text:p(A,"  ".repeat(P)),style:N}),o=(P,A)=>d(1,`${g[P][0]} ${A}`,g[P][1]),h=P=>P?[d(2,P,"dim")]:[],b=P=>P?[d(1,p(P,"\u2502 "))]:[],l=(P,A)=>d(0,(0,i.fj)([`${g[P][0]} ${P.toUpperCase()}`,
A],"  "),["bold",g[P][1]]);function r(P,A){const N=({text:z,style:B})=>A&&B?(0,t.styleText)(B,f(z),{validateStream:!1}):f(z);return(0,i.fj)(P.map(z=>z.map(N).join(`
`)),`

`)}function u(P){const A=(0,i.fj)([(0,i.G1)(P),P.message],": "),N=P.hint&&p(`hint: ${P.hint}`,"  ");return f((0,i.fj)([A,N],`
`))}const e=(P,{type:A,message:N,hint:z})=>[o(P,N?`${N} (${A})`:A),...h(z&&`hint: ${z}`)],c=(P,A)=>Math.max(...P.map(N=>N[A]?.length??0));function $(P){const A=(0,i.l_)(P);if(A.length===0)return[];const N=[
"criterion",...v.CH,"limit"],z=A.map(({criterion:q,cells:J,limit:G})=>[q.text,...v.CH.map(tt=>J[tt]),G].map(tt=>(0,j.TN)(tt)||"-")),B=q=>c([N,...z],q),X=(q=[])=>q.map((J,G)=>G?J.padStart(B(G)):J.padEnd(
B(G))).join("   ");return[d(2,X(N),"dim"),...A.flatMap(({criterion:{status:q},interval:J,note:G},tt)=>[o(q,X(z[tt])),...h((0,i.fj)([q!=="met"&&J&&`95% interval: ${J}`,G],"; "))])]}function w(P,A){const{
known:N,message:z,output:B="",evidence:X,hint:q,command:J,experiment:G}=P,tt=[...b((0,y.jr)({output:B})),...X.flatMap(h),d(2,`fix: ${q}`)];return[A===0?o((0,E.L4)(P),z):d(2,(0,E.$x)(P),g[(0,E.L4)(P)][1]),
...N?h((0,D.mF)(P)):tt,...J&&!N&&A===0?[d(2,`${(0,D.Hw)(P)}: ${J}`)]:[],...h(G?`experiment: ${G}, in the report folder`:"")]}const R=P=>m(P).map(({state:A,text:N})=>d(1,`${A?g[A][0]:" "} ${N}`,A==="me\
t"?void 0:A&&g[A][1])),C=P=>r([R(P)],!1);function Y(P){return[R(P),...(0,E.cZ)(P).map(A=>A.flatMap(w)),P.dependencies.map(A=>d(1,(0,i.fj)([`${A.name} at ${A.address}`,(0,D.UM)(A,P)],": "))),(0,D.vE)(P).
map(A=>d(1,A,"dim"))]}function K({breaking_point:P}){if(!P)return[];const A=N=>N.map(z=>(z||"-").padStart(10)).join("");return[d(2,A([P.parameter,...I.PK]),"dim"),...(0,I.w0)(P).map(({status:N,strength:z,
cells:B})=>o(N,A([z,...B])))]}const F=(P,A)=>A.length>0?[d(2,P,"dim"),...A.map(N=>d(3,N))]:[];function Q(P){return`${P.name?`${P.name} (${P.type})`:P.type}: ${P.summary} ${(0,i.QR)(P)}`}const x=(P,{commands:A,
undo:N})=>[d(1,P,"bold"),...F("would run:",A),...F("would undo with:",N)],S=P=>[P.provision?x("The service",P.provision):[],...P.faults.map(A=>x(Q(A),A)),(0,i.l_)(P).map(({criterion:A})=>d(1,`Criterio\
n: ${A.text}`))];function T(P){const{reason:A,error:N,violations:z}=P,B=N&&u((0,y.oN)(A,N)).trimStart();return[...(0,y.sB)(P).map(X=>[d(1,(0,i.fj)([`${(0,j.TN)(X.name)} ${(0,y.LS)(X)}`,X.log]," \xB7 log:\
 "),"bold"),...b((0,y.jr)(X))]),B?[d(1,B)]:[],z.flatMap(X=>e("missed",(0,y.oN)(A,X))),(0,y.EQ)(P).map(X=>d(1,`Also: ${X}`))]}const W=P=>[...P.scan?Y(P.scan):[],K(P),$(P),(0,i.xr)(P).map(A=>d(2,A,"dim")),
...(0,y.S_)(P).map(([A,...N])=>[d(1,A,"bold"),...N.map(z=>d(2,z))]),(0,D.J9)(P).flatMap(A=>{const{status:N,text:z}=(0,i.s1)(A);return[o(N,Q(A)),...h((0,i.fj)([z,A.evidence],": ")),...F("undo:",A.removed?
[]:A.undo)]}),...(0,i.HH)(P).map(({title:A,output:N})=>[d(1,A,"bold"),...b((0,i.Cj)(N))])];function H(P,A){const{verdict:N,reason:z,policy:B}=P,X=N==="planned";return r([[l((0,i.JA)(P),(0,j.TN)(P.name)),
d(1,(0,i.fj)([z,(0,i.IW)(P)],`
`))],...T(P),...X?S(P):W(P),(0,i.ud)(P).map(q=>o("manual",`Check by hand: ${q}`)),X||B.decision==="refused"?[d(1,`Policy: ${(0,i.dY)(P)}`)]:[],B.pending.flatMap(q=>e("manual",{...q,message:`Before a r\
un: ${q.message}`}))],A.color)}function V({experiments:P}){const A=({name:B})=>(0,j.$Q)((0,j.TN)(B),O),N=Math.max(...P.map(B=>(0,i.JA)(B).length)),z=Math.max(...P.map(B=>A(B).length));return(0,L.md)(P).
map(B=>{const X=(0,i.N6)(B)||(0,i.qE)(B)||B.breaking_point!==void 0,q=(0,j.TN)((0,i.fj)([X&&B.reason,(0,i.IW)(B)]," ")),J=[(0,i.JA)(B).padEnd(N),A(B).padEnd(z),q];return o((0,i.JA)(B),J.join("   ").trimEnd())})}
function U(P,A){const{verdict:N,errors:z}=P,B=(0,L.FH)(P)!==void 0,X=B||z.some(({message:J})=>J===P.reason),q=[N==="planned"&&B?i.sh:"",(0,L.Ix)(P).join(" \xB7 "),(0,L.vK)(P),...(0,D.Lq)(P).map(J=>`Ne\
w since last time: ${J}`),...(0,L.Ao)(P).map(({name:J,change:G})=>`Changed: ${(0,j.TN)(J)}: ${G}`)];return r([z.map(J=>d(0,u(J))),[l(N,X?"":(0,L.Pl)(P)),...B?[]:V(P),...q.filter(Boolean).map(J=>d(1,J))]],
A.color)}}),25594:((Z,k,a)=>{a.d(k,{Cj:()=>Y,Dh:()=>d,G1:()=>b,HH:()=>C,IW:()=>g,JA:()=>_,Ln:()=>h,N6:()=>M,Nx:()=>O,QM:()=>Q,QR:()=>F,dY:()=>x,e0:()=>e,e2:()=>D,fj:()=>p,l4:()=>R,l_:()=>c,qE:()=>E,rj:()=>s,
s1:()=>K,sh:()=>L,ud:()=>$,vP:()=>o,wt:()=>n,xr:()=>S});var t=a(94131),v=a(12960),j=a(32943),y=a(47088),I=a(97104);const L="Nothing ran: this is only a plan.",D=T=>y.ai[T]!==0,E=({known_failure:T})=>T?.
covers===!0,M=T=>D((0,j.c)(T))&&!T.skipped;function _(T){return T.skipped?"not run":E(T)?"known failure":T.verdict}function n({known_failure:T}){return T?.covers?`Known${T.until?` until ${T.until}`:""}\
: ${T.reason.replace(/\.?$/,".")}`:""}const s=T=>[...new Set(T)].map(W=>`${m(W,T)} ${W}`).join(", "),m=(T,W)=>W.filter(H=>H===T).length;function i({repeats:T=[]}){if(T.length<2)return"";const W=Math.max(
...T.map(H=>m(H,T)));return W===T.length?`All ${T.length} runs agreed.`:`Only ${W} of ${T.length} runs agreed: ${s(T)}.`}const f=T=>T.shared_stage&&_(T)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",g=T=>p([n(T),i(T),f(T)]," "),O=T=>T.charAt(0).toUpperCase()+T.slice(1),p=(T,W)=>T.filter(Boolean).join(W),d=T=>Math.abs(T)>=Number.MAX_VALUE;
function o(T,W="number"){return T===void 0?"":d(T)?`${T<0?"-":""}\u221E`:(0,I.Fl)(T,W)}function h(T,W){const[H,V]=(T??[]).map(U=>o(U,W));return H===V?"":`${H} to ${V}`}const b=({file:T,line:W,column:H})=>T?
[T,W,W&&H].filter(Boolean).join(":"):"";function l(T){return T?.status==="failed"&&T.exit_code!==void 0?`exit ${T.exit_code}`:T?.status.replace("_"," ")??""}function r({window:T,during:W,unit:H}){return T===
void 0?"":p([`measured under "${T}"`,W!==void 0&&`${o(W,H)} over the whole phase`],"; ")}function u(T){const W=t.Y7.reduce((H,V)=>H+T[V],0);return`${T.read-W} of ${T.read}`}function e(T,W){const{unit:H,
source:V,operator:U,limit:P,status:A}=T,N=W.checks.find(({name:et})=>et===T.check),z=W.probes.find(({name:et})=>et===T.verify)?.verify,B=T.metric==="recovery_time"?"after":T.phase??"during",X=et=>N?l(
N[et]):z?et==="after"?u(z):"":o(et===B?T.observed??T[et]:T[et],H),q=V&&W.probes.length>1&&!T.text.startsWith(V),J=P===void 0?"":p([U,o(P,H)]," "),G=T.hint!==void 0&&T.hint===W.error?.hint,tt=T.note??(T.
thin&&"too few requests for a firm figure"),nt=!G&&p([tt,T.hint],". ");return{criterion:T,judged:B,cells:{baseline:X("baseline"),during:X("during"),after:X("after")},limit:T.check===void 0?J:"exit 0",
interval:h(T.interval,H),note:p([r(T),nt,q&&A!=="met"&&`worst probe: ${V}`],"; ")}}const c=T=>T.criteria.filter(({status:W})=>W!=="manual").map(W=>e(W,T)),$=({criteria:T})=>T.filter(({status:W})=>W===
"manual").map(({text:W})=>W),w={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function R({checks:T}){return T.flatMap(W=>v.CH.flatMap(H=>{const V=W[H];if(!V)return[];
const U=`Check "${W.name}" ${w[H]}: ${l(V)} after ${(0,I.a3)(V.duration)}`;return{name:W.name,title:U,failed:V.status!=="passed",output:V.output.trimEnd()}}))}const C=T=>R(T).filter(({failed:W,output:H})=>W&&
H);function Y(T){const W=T.split(`
`).slice(-20).join(`
`).slice(-3e3);return W===T?W:`\u2026
${W}`}function K(T){return T.removed?T.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:T.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const F=({targets:T,mechanism:W})=>p([T.length>0&&`on ${T.join(", ")}`,W&&`via ${W}`]," "),Q=({violations:T})=>T.length>0&&T.every(({type:W})=>W===v.oD);function x(T){const{
policy:W}=T,H=Q(T)?"Allowed, once confirmed,":O(W.decision),V=W.environments.map(({name:P,source:A})=>`${P} (${A})`).join(", "),U=p([H,W.source&&`by ${W.source}`,V&&`for ${V}`]," ");return p([`${U}.`,
W.approvals.length>0&&`Approved by ${W.approvals.join(", ")}.`]," ")}const S=({metrics:T})=>T.flatMap(W=>{const H=v.CH.flatMap(V=>W[V]?`${o(W[V].avg,W.unit)} ${V}`:[]);return W.unit==="per_second"&&H.
length>0?`${W.name}: ${H.join(", ")}`:[]})}),21579:((Z,k,a)=>{a.d(k,{Re:()=>n,T4:()=>d,_Z:()=>h,aN:()=>b,lS:()=>m,xC:()=>o});var t=a(97104),v=a(85683);const j=8*1024,y=32*1024+j,I=256*1024+j,L=3e3,D=250,
E=300,M=20,_=l=>l.slice(l.indexOf(`
`)+1);class n{mask;now;head="";tail="";length=0;marks=[];constructor(r,u){this.mask=r,this.now=u}add=r=>{const u=this.now();u-(this.marks.at(-1)?.time??-1/0)>=D&&(this.marks=[...this.marks.filter(e=>e.
time>=u-L),{time:u,length:this.length}]),this.head.length<y&&(this.head+=r.slice(0,y-this.head.length)),this.length+=r.length,this.tail+=r,this.tail.length>2*(y+I)&&(this.tail=this.tail.slice(-(y+I)))};end(r){
const u=this.mask(this.tail.slice(-I)).trimEnd(),e=Math.max(u.length-r,this.length>I?j:0);return e>0?_(u.slice(e)):u}recent(){const r=this.marks.find(({time:e})=>e>=this.now()-L);if(!r)return"";const u=this.
tail.slice(r.length-this.length).trimEnd().split(`
`).length;return this.end(I).split(`
`).slice(-u).join(`
`)}all(){if(this.length<=y+I)return this.mask(this.tail).trimEnd();const r=`[\u2026 about ${(0,t.z3)(this.length-y-I+2*j)} left out \u2026]`;return[this.mask(this.head).slice(0,-j),r,this.end(I)].join(
`
`)}}const s=l=>l.split(`
`).map(r=>(0,v.$Q)(r,E)),m=l=>s(l).slice(-M).join(`
`),i=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,f=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
g=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,O=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
p=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,d=(l="")=>i.test(l),o=l=>g.test(l)||O.test(l),h=l=>p.test(l);function b(l){const r=s(l),u=r.slice(
Math.max(0,r.lastIndexOf(v.eW))),e=C=>!f.test(C),c=u.findLastIndex(C=>e(C)&&i.test(C)),$=(u[c]??u.findLast(e))?.trim().replace(/^<ref \*\d+> /,""),R=c>=0&&c<u.length-M?[...u.slice(c,c+M/2),"\u2026",...u.
slice(-3)]:u.slice(-M);return{error:$,excerpt:R.join(`
`)}}}),85683:((Z,k,a)=>{a.d(k,{$Q:()=>D,HD:()=>I,TN:()=>L,eW:()=>y,g$:()=>j});var t=a(57975),v=a.n(t);const j=E=>(0,t.stripVTControlCharacters)(E).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),y="[binary data]",I=E=>j(E).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${y}
`),L=E=>j(E).replace(/\s+/g," ").trim(),D=(E,M)=>E.length>M?`${E.slice(0,M-1)}\u2026`:E}),33616:((Z,k,a)=>{a.d(k,{HM:()=>y,iJ:()=>D,w4:()=>I});var t=a(87206),v=a(62607),j=a(52518);const y=E=>Number(E.
port)||(E.protocol==="https:"?443:80),I=E=>E.hostname.replace(/^\[|\]$/g,"");function L(E,M){const _=I(M);if((0,v.Ap)(E))return(0,v.gR)(E,_);const[,n="",s]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(E)??[];return s&&
Number(s)!==y(M)?!1:n==="*"||`.${_}`.endsWith(`.${n.replace(/^\*?\.?/,"")}`)}function D(E,M){const _=f=>M[f]||M[f.toUpperCase()]||void 0,n=`${E.protocol.slice(0,-1)}_proxy`,s=_(n)?.trim(),m=_("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!s||(0,j.YY)(I(E))||m.some(f=>L(f,E)))return;const i=s.includes("://")?s:`http://${s}`;if(/^https?:/i.test(i)&&URL.canParse(i))return new URL(i);throw(0,t.Gq)(
`${n} is not the URL of an HTTP proxy.`,`Correct it, or list ${I(E)} in no_proxy.`)}}),52518:((Z,k,a)=>{a.d(k,{M8:()=>L,RR:()=>D,YY:()=>M,fy:()=>I,v7:()=>E});var t=a(48161),v=a.n(t),j=a(62607);const y=/^(docker|br-|podman)/,
I=_=>(0,j.U9)(_)||["0.0.0.0","::"].includes(_)||_.endsWith(".localhost"),L=_=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(_);function D(_,n){return n.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((s=[])=>s.some(({cidr:m})=>m&&(0,j.gR)(m,_))):!1}function E(_){const n=Object.values((0,t.networkInterfaces)()).flatMap((s=[])=>s);return I(_)||_===(0,t.hostname)().
toLowerCase()||n.some(({address:s})=>(0,j.gR)(_,s))}function M(_){const n=Object.entries((0,t.networkInterfaces)()).flatMap(([s,m=[]])=>y.test(s)?m:[]);return E(_)||n.some(({cidr:s})=>s!==null&&(0,j.gR)(
s,_))}}),23194:((Z,k,a)=>{a.d(k,{k:()=>E,t:()=>_});var t=a(617),v=a(38585);const j=2e3,y={count:3,share:1/3},I={share:.5,bytes:200},L=3;function D({path:n,how:s}){return`${n==="$"?"its body":n} ${s===
"empty"||s==="missing"?"was ":""}${s}`}function E(n){const s=(0,t.X5)(n,({count:f,errors:g})=>f-g),m=new Map;for(const f of n.flatMap(({changes:g=[]})=>g))m.set(D(f),[f,(m.get(D(f))?.[1]??0)+1]);const i=Math.
max(y.count,y.share*s);return[...m.values()].flatMap(([f,g])=>g>=i?f:[])}function M(n,s){const m=O=>O.map(({smallest:p})=>p).filter(Number.isFinite),i=Math.min(...m(s)),f=m(n),g=f.filter(O=>i<1/0&&i-O>=
Math.max(I.share*i,I.bytes));if(!(g.length<Math.max(2,f.length/2)))return{changes:[`its body shrank from ${i} to ${Math.max(...g)} bytes`],stays:!1}}function _({slices:n},s,m){const i=(0,v.TL)(n,s).filter(
({lastAnswer:h})=>h<=s.end),f=(0,v.TL)(n,{start:m.began-j,end:m.began}),g=(0,v.TL)(n,{start:Math.max(s.end,m.now-j),end:1/0}),O=(h,{path:b})=>h.some(({changes:l})=>l?.some(r=>r.path===b)),p=g.some(({count:h,
errors:b})=>h>b),d=h=>!p||O(g,h),o=E(i).filter(h=>!O(f,h)&&!(h.how==="changed"&&d(h)));return o.length>0?{changes:o.slice(0,L).map(D),stays:o.every(d)}:M(i,[...(0,v.TL)(n,(0,v.ee)(m,"baseline")),...f])}}),
44517:((Z,k,a)=>{a.d(k,{$S:()=>D,AP:()=>I,HE:()=>g,L7:()=>_,MN:()=>s,Wy:()=>d,_o:()=>j,bs:()=>p,eu:()=>E,jp:()=>L,kd:()=>y,p5:()=>M,rM:()=>i,sE:()=>n,ub:()=>m,wR:()=>f});var t=a(42368),v=a(33616);const j={
id:"#service",name:t.YV,address:"",isHttp:!1},y=({id:o})=>o===j.id;function I({name:o,aliases:h=[]},b){const l=b.includes("://")&&URL.canParse(b)?new URL(b):void 0,r=l?`${l.hostname}:${(0,v.HM)(l)}`:b;
return b===o||h.some(u=>u===r||u===r.toLowerCase())}const L=({traits:o},...h)=>h.some(b=>o.includes(b)),D=({name:o,protocol:h=""},{phrase:b,phrases:l})=>`${o} ${l?.[h]??b}`,E=({experiment:o,subject:h})=>o.
scan?.optional.some(b=>I(h,b))===!0,M=(o,h)=>o.filter(({trial:b})=>typeof h=="string"?L(b,h):b.id===h.id),_=(o,h)=>M(o,h).findLast(({state:b,crash:l})=>b==="tested"&&!l),n=(o,h)=>o?.probes.find(b=>b.name===
h),s=(o,h)=>n(_(o,"delay"),h);function m({load:o,usualCommands:h=0},{isHttp:b}){const l=Math.max(o?.usual??0,b?0:h);return o&&l>0?o.rate/l:0}const i=({readings:o})=>M(o,"delay").at(-1)?.state==="idle";
function f(o){const[h,b]=[_(o,"stall"),_(o,"delay")];return(b?b.probes.some(({slowed:r,fails:u})=>r||u):!i({readings:o}))?[]:(h?.probes.filter(({slowed:r,fails:u})=>u||r&&h.waitsForUse)??[]).map(({name:r})=>r)}
const g=o=>f(o).length>0,O=(o,{name:h,fails:b})=>b&&_(o,"refusal")!==void 0&&!n(_(o,"refusal"),h)?.errs;function p(o){const h=_(o,"stall")?.probes??[],b=h.filter(r=>O(o,r)&&s(o,r.name)?.slowed===!1);return h.
some(r=>!b.includes(r)&&(r.fails||r.slowed))?b.map(({name:r})=>r):[]}function d({probes:o},h){const b=o.map(r=>r.kind==="request"?r.path:void 0),l=b[o.findIndex(r=>r.name===h)];return l!==void 0&&b.indexOf(
l)===b.lastIndexOf(l)?l:h}}),80783:((Z,k,a)=>{a.d(k,{Qd:()=>y,WL:()=>m,jy:()=>_,pr:()=>s});var t=a(22412),v=a(38585),j=a(21579);const y={crash:250,unexplained:1e3},I=/^Emitted 'error' event(?: on (\w+))?/m,
L=/\b(ECONNRESET|ECONNREFUSED|EPIPE)\b|socket hang up|other side closed|broken pipe|connection (reset|refused|closed|terminated|aborted|lost)|closed the connection|terminating connection|socket closed/i,
D=/[\w.:/+-]*\d[\w.:/+-]*/g,E=/^[45]\d\d[.:]?$/,M=120;function _(i){return L.test(i)?"a broken connection":i.replace(D,f=>E.test(f)?f:"*").replaceAll("${","{").replace(/\s+/g," ").slice(0,M).trim()}function n(i,{
error:f="",excerpt:g}){const[O,p]=I.exec(g)??[];return O?`Unhandled 'error' event${p?` on ${p}`:""}`:_((0,j.T4)(f)?f:`${i} ended`)}function s(i){const f=(0,v.ee)(i,"baseline")?.start??0,g=i.processes.
flatMap(({name:r,exits:u})=>u.map(e=>({name:r,exit:e}))),[O]=g.filter(({exit:r})=>r.time>=f).sort((r,u)=>r.exit.time-u.exit.time);if(!O)return;const{name:p,exit:d}=O,o=i.faults.map(r=>({...r,label:"th\
e fault"})),h=(0,t.KE)("It",{...d,error:void 0},{...i,faults:o}),b=[I.test(d.excerpt)&&"Unhandled 'error' event",d.error].filter(Boolean);return{message:[`${p} ${d.code===0?"ended":"crashed"}`,...b].join(
": "),error:n(p,d),how:h,output:d.excerpt.trim(),isFailure:d.code!==0,time:d.time}}function m({processes:i},f){const g=i.flatMap(({name:l,unexplained:r=[]})=>r.map(u=>({name:l,...u}))),[O]=g.filter(({
time:l})=>l>=f);if(!O||O.time>f+y.unexplained||g.some(({time:l})=>l<f))return;const{name:p,program:d,time:o}=O,h=`Its ${d} ended as the fault began, without a word, and its shell did not pass its stat\
us on.`,b=`${p} lost its ${d}`;return{message:b,error:_(b),how:h,output:"",isFailure:!1,time:o}}}),97655:((Z,k,a)=>{a.d(k,{P:()=>t,i:()=>v});const t={liveness:"the liveness check",readiness:"the readi\
ness check"},v=3}),83562:((Z,k,a)=>{a.d(k,{f1:()=>O,nG:()=>L,pM:()=>D,qT:()=>M,rR:()=>E,vg:()=>p});var t=a(617),v=a(7400),j=a(46427),y=a(38585),I=a(23194);const L=3,D=25,E=.001,M=2e3,_=1.5,n=[400,401,
403,404];function s({slices:d},o,h){const b=(0,j.oR)((0,y.TL)(d,{start:o.began-M,end:o.began}));return b.count>=L&&b.errors===0&&(0,j.YV)(b,.9)<(0,j.YV)(h,.9)?b:h}function m({slices:d},o){const h=(0,y.
TL)(d,{start:(0,y.ee)(o,"warmup")?.start??0,end:(0,y.ee)(o,"baseline")?.end??0}),b=(0,j.oR)(h.filter(({errors:l})=>l===0));return b.count>0?(0,j.UE)(b,1):1/0}const i=(d,{start:o,end:h},b)=>d.some(({timeouts:l,
max:r,lastAnswer:u})=>l===0&&r>b/3&&u>=o&&u<=h),f=(d="")=>Number(/(?:^|: )([1-5]\d\d)\b/.exec(d)?.[1])||void 0;function g(d,o,h){const b=[...(0,y.RK)(o)].sort((c,$)=>$[1]-c[1]),l=(0,y.RK)((0,y.TL)(d.slices,
(0,y.ee)(h,"baseline"))),[r,u=0]=b.find(([c])=>n.includes(f(c)??0)&&d.failures.includes(c)&&!l.has(c))??[],e=f(r);return{status:f(b[0]?.[0]),blamed:e?{status:e,count:u}:void 0}}function O(d,o,h,b=!1){
const l=(0,j.oR)((0,y.TL)(d.slices,(0,y.ee)(h,"baseline"))),r=s(d,h,l),{name:u,timeout:e}=d.probe,c=(0,y.TL)(d.slices,o).filter(({count:S})=>S>0),$=(0,j.oR)(c),w=(S,T,W)=>S>=T&&(0,v.Cv)(S,$.count,W/l.
count)<E,R=(0,t.X5)(c,({timeouts:S,max:T})=>T>=e?S:0),C=w($.errors-R,L,l.errors),Y=w(R,1,l.timeouts),K=(0,j.oR)(c.filter(({lastAnswer:S,timeouts:T})=>S<=o.end&&T===0)),F=K.count>0&&!C?(0,j.UE)(K,1)-Math.
min(m(d,h),(0,j.UE)(r,1)):void 0,Q=(0,j.UE)($,Math.max(1,$.count-L+1))-(0,j.YV)(r,.9),x=d.examples.find(({time:S})=>S>=o.start&&S<o.end);return{name:u,fails:C||Y,errs:C,hangs:Y,clearly:{hangs:R>=(b?2:
L),fails:R>=L||$.errors>=$.count/2},queues:Y&&!b&&i(d.slices,o,e),usual:(0,j.YV)(r,.5),spread:(0,j.YV)(l,.9)-(0,j.UE)(l,1),slowed:Q>D||Number(F)>3*D,slowedBy:Q,...g(d,c,h),wrongAnswer:(0,I.t)(d,o,h),added:F,
wait:(0,j.oR)(c.slice(0,2*L)).max,failures:[(0,t.xL)(d,c),x?`${(0,t.Lz)(x.outcome)}: ${x.text}`:""].filter(Boolean)}}function p(d,o){const h=l=>l.requests.map(({slices:r})=>(0,j.YV)((0,j.oR)((0,y.TL)(
r,(0,y.ee)(l,"baseline"))),.5)),b=h(d);return h(o).some((l,r)=>l>_*(b[r]??1/0)+D)}}),51581:((Z,k,a)=>{a.d(k,{$g:()=>l,B4:()=>h,NC:()=>g,lc:()=>O,od:()=>m,of:()=>i,pq:()=>f});var t=a(4216),v=a(38585),j=a(
94131),y=a(23689),I=a(10851),L=a(84553),D=a(10509),E=a(617),M=a(63519),_=a(80783),n=a(97655),s=a(83562);const m=2e3,i={most:2e4,calm:3e3},f=r=>Math.max(r?.requests??0,r?.exchanges??0);function g({sites:r,
window:u}){const e=r.flatMap(c=>c.readings);if(e.some(({traffic:c=0})=>c>0))return e.findLast(({traffic:c})=>c===0)?.time??u?.start}function O({sites:r}){const u=r.flatMap(c=>c.readings),e=u.at(-1)?.traffic;
return e?u.find(({traffic:c})=>c===e)?.time:void 0}const p=(r,{start:u,end:e})=>e-u>=i.most&&e-Number(O(r))<i.calm?e-u:void 0;function d(r,u,e,{start:c,end:$}){const w=(0,t._q)(e),R=Object.values(w),C=S=>u.
gauges.filter(({gauge:T})=>R.includes(T.name)).flatMap(({gauge:T,samples:W})=>{const H=W.filter(I.V2).filter(({time:V})=>S&&V>=S.start&&V<S.end);return H.length>0?{gauge:T.name,rate:(0,I.pQ)(H)}:[]}),
Y=(0,E.X5)(r.probes,S=>S.kind==="request"?S.rate*(S.steps?.length??1):0),K=Math.max(Y,...C((0,v.ee)(u,"baseline")).map(({rate:S})=>S)),F=[c+m,Math.max(c+m,$-s.qT)],[Q]=F.flatMap(S=>C({start:S,end:$})).
sort((S,T)=>T.rate-S.rate);return Q?{of:Q.gauge===w.calls?"calls":"connections",rate:Q.rate,usual:K}:void 0}function o(r,u){const e=(0,D.A)(r,u);if(e?.state!=="overdue")return{recoveryTime:Number.isFinite(
e?.time)?e?.time:void 0};const c=({slices:R})=>R.filter(({count:C})=>C>0).slice(-10*s.nG).every(({errors:C,timeouts:Y})=>C>Y),$=e.problems.map(R=>R.problem).join("; "),w=u.requests.map(E.vS).some(R=>E.
hB.test(R)||(0,y.yP)(R));return{unrecovered:{problem:$,waited:r.recovery_timeout,isClear:u.requests.some(c),asksForLogin:w}}}function h({verifications:r={}}){const u=j.Y7.filter(R=>R!=="unanswered"),[
e,c]=Object.entries(r).find(([,R])=>u.some(C=>R[C]>0))??[];if(!c)return;const $=u.filter(R=>c[R]>0).map(R=>`${c[R]} ${R}`),w=c.examples.filter(({flaw:R})=>R!=="unanswered");return[`of ${c.read} acknow\
ledged writes of ${e}, ${$.join(" and ")}`,...w.map(({flaw:R,request:C,found:Y})=>`${R}: ${C}: ${Y}`)]}function b(r,u,e,{trial:c,isOneAtATime:$}){const{landed:w,evidence:R}=(0,L.ls)(u),C=u.window??{start:0,
end:0};if(!w)return`The fault did not land${R&&`: ${R}`}.`;if($&&e.some(K=>(0,E._5)(K,C).sent<2))return"The policy's `max_duration` left no time for each probe's requests.";if(!$&&e.some(K=>!(0,E._5)(
K,C).enough))return"The probes sent too few requests: this machine was short of CPU.";const Y=Object.values(r.verifications??{}).find(({read:K,unanswered:F})=>K===0||F>0);if(!(!c.traits.includes("writ\
es")||!Y||h(r)))return`Its writes could not be read back: ${Y.examples[0]?.found??"none was acknowledged"}.`}function l(r,u,e){const[c]=u.faults,$=(0,_.pr)(u),w=V=>({...e,state:"spoilt",why:{message:V,
hint:"Run the scan again."},probes:[]});if($&&!(c&&(0,L.LR)(c)&&$.time>=Number(c.beganAt))){const V=$.isFailure?$.message:void 0;return{...w(`Though no fault had taken effect, ${$.message}`),strayCrash:V}}
const R=(c&&g(c))??c?.window?.start??0,C=V=>({...e,state:"tested",probes:[],crash:V});if($)return C({...$,isLate:$.time>R+_.Qd.crash});if(!c?.window||u.interruptions.length>0)return w("It was cut shor\
t.");if(!(0,L.LR)(c))return{...e,state:"idle",probes:[]};const Y=(0,_.WL)(u,R-_.Qd.crash);if(Y)return C(Y);const{isOneAtATime:K}=e,F=(0,E.VI)(r,u);if(e.trial.traits.includes("start"))return{...e,state:"\
tested",probes:[],...o(r,u)};const Q=b(u,c,F,e);if(Q)return w(Q);const x={start:K?c.window.start:R,end:c.window.end},S=F.map(V=>(0,s.f1)(V,x,u,K)),T=V=>{const U=u.requests.find(({probe:P})=>P.name===V);
return U&&(0,s.f1)(U,x,u)},W=S.filter(({hangs:V})=>V),H=W.length>0&&W.every(({queues:V})=>V);return{...e,state:H?"queued":"tested",why:H?{message:"The probes' requests queued behind each other.",hint:"\
Give a lower --rate."}:void 0,probes:S,health:{liveness:T(n.P.liveness),readiness:T(n.P.readiness)},keptFor:e.trial.traits.includes("demotion")?p(c,x):void 0,...o(r,u),load:K?void 0:d(r,u,e.dependency,
x),writes:h(u),readBack:(0,M.nC)(u)}}}),61715:((Z,k,a)=>{a.d(k,{Y:()=>v,z:()=>j});var t=a(42137);const v="exits",j={id:"boot",phrase:"is down at the start",traits:["start","brief"],fault:{type:"networ\
k_partition",action:"reject"},length:5e3,needsNoTraffic:!0,whyIdle:"a new start does not dial it",whyNot:t.nL,outcome:({exitAtStart:y})=>y?v:"recovers"}}),42137:((Z,k,a)=>{a.d(k,{LW:()=>j,Ms:()=>M,Oi:()=>_,
W7:()=>E,bi:()=>y,nL:()=>I});var t=a(97104),v=a(44517);const j="it has no lasting connection",y=n=>(0,v.rM)(n)?"it gets no traffic":void 0,I=({subject:n})=>n.isOurs?void 0:"the scan did not start the \
service",L=({subject:n},s)=>n.protocol==="tls"?"its traffic is TLS":`it is not ${s}`;function D({readings:n}){const s=Object.values((0,v.L7)(n,"delay")?.calls??{});return s.some(({exchanges:m})=>m>0)&&
s.every(({requests:m})=>m===0)}function E(n){const{isHttp:s,protocol:m}=n.subject;return s?y(n)??(D(n)?"its connection no longer carries HTTP":void 0):m==="http"?"its address is declared without http:\
//":L(n,"HTTP/1")}function M(n,s,m){const{protocol:i="",whyUnread:f}=n.subject;return s.includes(i)?f:L(n,m)}const _=({recoveryTime:n=0})=>n<1e3?"recovers":`recovers in ${(0,t.m_)(n)}`}),36431:((Z,k,a)=>{
a.d(k,{l:()=>v});var t=a(81428);const v={id:"hang",phrase:"hangs",traits:["stall"],fault:{type:"network_partition",action:"drop"},length:t.K}}),290:((Z,k,a)=>{a.d(k,{a:()=>b,k:()=>l});var t=a(42137),v=a(
81428);const j={id:"bad_reply",phrase:"sends bad replies",traits:[],fault:{type:"lost_reply"},effect:({usual:r,isHttp:u,isOurs:e=!1})=>({kind:"bad_reply",steps:r?.steps??1,html:u&&e}),length:v.K,waitsForDelay:!0,
whyNot:t.bi};var y=a(61715);const I={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:v.K,beginsIdle:!0,lasts:({patience:r})=>.8*r},L={id:"\
drip",phrase:"drips its answers",traits:["rare"],fault:{type:"http_error"},effect:()=>({kind:"drip",interval:250}),length:v.K,waitsForDelay:!0,whyNot:t.W7},D={postgres:"has too many connections",mysql:"\
has too many connections",redis:"answers LOADING",http2:"answers UNAVAILABLE"},E={id:"error",phrase:"answers 503",phrases:D,traits:["outage"],fault:{type:"http_error",status:503},effect:({isHttp:r})=>r?
void 0:{kind:"refuse_work"},length:v.K,waitsForDelay:!0,whyNot(r){const{isHttp:u,protocol:e}=r.subject;return u||e==="http"?(0,t.W7)(r):(0,t.Ms)(r,Object.keys(D),"HTTP, gRPC, PostgreSQL, MySQL or Redi\
s")??(0,t.bi)(r)}},M={id:"failover",phrase:"fails over",traits:["demotion","brief"],fault:{type:"connection_reset",every:"1s"},effect:()=>({kind:"read_only"}),length:3e3,whyIdle:"no write came on a la\
sting connection",whyNot(r){const{isWritten:u=!0,hasLastingConnection:e=!0}=r.subject.usual??{},c=(0,t.Ms)(r,["postgres","mysql","redis"],"PostgreSQL, MySQL or Redis");return c!==void 0||!u?c??"it is \
not written to":e?void 0:t.LW},outcome:()=>"reconnects"},_={id:"flaky",phrase:"is flaky",traits:[],fault:{type:"connection_reset",every:"1s"},effect:({usual:r})=>({kind:"flaky",steps:r?.steps??1}),length:v.
K,lasts:()=>15e3,waitsForDelay:!0,whyNot:t.bi,outcome:t.Oi},n={id:"half_open",phrase:"leaves connections half open",traits:["instant","brief","lasting","silence"],fault:{type:"network_partition",action:"\
drop"},effect:()=>({kind:"half_open"}),length:500,beginsIdle:!0,needsNoTraffic:!0,whyIdle:t.LW,whyNot({subject:{address:r,usual:u,canDropPackets:e}}){return u?.hasLastingConnection===!1?t.LW:/^[/@]/.test(
r)?"it is a Unix socket":e?void 0:"its packets cannot be dropped without root"},outcome:t.Oi};var s=a(36431),m=a(82562);const i={id:"lost_reply",phrase:"loses replies",traits:["writes"],fault:{type:"l\
ost_reply"},length:4e3,waitsForDelay:!0,whyNot:r=>(0,m.MP)(r.experiment).length>0?(0,t.bi)(r):"no flow has `verify`",outcome:({readBack:r})=>r?.tookWrites?"writes read back":"takes no write"},f={id:"o\
utage",phrase:"is down for long",traits:["outage","long"],fault:{type:"network_partition",action:"reject"},length:v.K,beginsIdle:!0,needsNoTraffic:!0,lasts:({outage:r})=>r},g={id:"reset",phrase:"reset\
s",traits:["instant","brief"],fault:{type:"connection_reset"},length:500,whyIdle:t.LW,outcome:t.Oi},O={id:"restart",phrase:"restarts",traits:["brief","lasting"],fault:{type:"network_partition",action:"\
reject"},effect:()=>({kind:"restart"}),length:2e3,beginsIdle:!0,needsNoTraffic:!0,outcome:t.Oi};var p=a(6814),d=a(97104);const o={id:"stop",phrase:"is told to stop",traits:["stop","brief"],fault:{type:"\
network_partition",action:"drop"},length:500,whyIdle:"no single request could be kept in flight",whyNot:t.nL,outcome:({stop:{took:r=0}={}})=>r<1e3?"ends cleanly":`ends in ${(0,d.m_)(r)}`},h={id:"throt\
tle",phrase:"answers 429",traits:["outage"],fault:{type:"http_error",status:429,headers:{"Retry-After":"1"}},length:v.K,waitsForDelay:!0,whyNot:t.W7},b=[p.D,s.l,I,g,E,i,O,n,M,j,L,h,_,f,y.z,o],l=r=>b.find(
u=>u.id===r)??{id:r,phrase:r,traits:[]}}),6814:((Z,k,a)=>{a.d(k,{D:()=>j,W:()=>v});var t=a(97104);const v=100,j={id:"slow",phrase:"is slow",traits:["delay"],fault:{type:"network_latency",latency:`${v}\
ms`},length:1500,outcome({probes:y}){if(y.some(({fails:L})=>L))return;const I=Math.max(0,...y.map(({slowed:L,added:D=0})=>L?D:0));return I>v/4?`+${(0,t.m_)(I)}`:"no effect"}}}),81428:((Z,k,a)=>{a.d(k,
{K:()=>v});var t=a(51581);const v=t.od+1500}),73436:((Z,k,a)=>{a.d(k,{D7:()=>g,FI:()=>D,I2:()=>y,I3:()=>f,Jn:()=>h,KI:()=>L,LF:()=>u,Q7:()=>l,Xf:()=>_,if:()=>m,j$:()=>s,kA:()=>i,my:()=>n,v9:()=>r,we:()=>j,
zB:()=>b});var t=a(7722),v=a(97104);const j=["<","<=",">",">=","=="];class y extends t.FQ{lacking;constructor(c,$){super(c),this.lacking=$}}const I={error_rate:"fraction",availability:"fraction",errors:"\
number",timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},L={"host.cpu":"fraction","host.memory":"fraction","host.oom_kills":"number"},D="\
pods.ready",E={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},M='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function _(e){const c=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.
exec(e)?.[1];if(c!==void 0)return(/^99\d+$/.test(c)?+`0.${c}`:(0,v.lo)(c))||void 0}const n=e=>e.startsWith("latency_"),s=e=>!n(e)&&e!=="recovery_time",m=e=>e==="availability"||e==="throughput",i=({operator:e})=>!e.
startsWith(">");function f(e){const{subject:c,operator:$,bound:w}=e;return c.kind!=="request"?!1:$!=="=="?i(e)===m(c.metric):c.metric==="availability"?w.plus<1:w.plus>0&&["error_rate","errors","timeou\
ts"].includes(c.metric)}const g=(e,c)=>e.filter($=>$.subject.kind==="request"&&($.subject.probe??c)===c);function O(e){return _(e)?"ms":Object.hasOwn(I,e)?I[e]:void 0}function p(e,c){const[,$=e,w]=/^(.*)\.(avg|min|max)$/i.
exec(e)??[],R=Object.entries(L).find(([x])=>x===$.toLowerCase()),C=R?.[0]??[...c.gauges,...c.rates??[]].find(x=>x===$);if(C!==void 0){const x=["avg","min","max"].find(S=>S===w?.toLowerCase());return c.
rates?.includes(C)?{subject:{kind:"gauge",gauge:C,statistic:x??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:C,statistic:x??"worst"},unit:R?.[1]??"number"}}const[,Y,K=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.
exec(e)??[],F=K.toLowerCase(),Q=O(F);if(!Q){const x=[...Object.keys(I),...Object.keys(L),...c.gauges,...c.rates??[]],S=(0,t.ZA)(e,x)||(0,t.ZA)(F,x)||(0,t.ZA)(`latency_${F}`,x),T=`"${e}" is not a metri\
c.${S} The metrics are ${x.join(", ")}.`;throw S?new t.FQ(T):new y(T,{requests:[],gauges:[$]})}if(Y!==void 0&&!c.requests.includes(Y)){const x=(0,t.ZA)(Y,c.requests),S=`there is no http, flow, tcp or \
command probe named "${Y}".${x}`;throw x?new t.FQ(S):new y(S,{requests:[Y],gauges:[]})}return{subject:{kind:"request",metric:F,probe:Y},unit:Q}}function d(e,c,$){const w=c.kind==="request"?c.metric:void 0;
if($==="ms")return w==="recovery_time"?(0,v.E9)(e):(0,v.Cb)(e);if($==="per_second")return(0,v.T_)(e);if($==="fraction"){const R=(0,v.lo)(e);if(R>1)throw new t.FQ(`${e} is more than 100%.`);if(R===0||e.
includes("%"))return R;throw new t.FQ(`${e} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(e))return Number(e);if(c.kind==="gauge"&&!(c.
gauge in L)){if(e.endsWith("%"))return(0,v.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.test(e))return(0,v.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,v.E9)(e)/1e3}throw new t.FQ(`"${e}" is not a number.`)}function o(e,c,$){
if(!/baseline/i.test(e))return{plus:d(e,c,$)};const w=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(e);if(!w)throw new t.FQ(`"${e}" is not a relative limit: write "2x baseline" o\
r "baseline + 50ms".`);const[,R="1",C,Y]=w,K=c.kind==="request"?c.metric:c.gauge;if(K==="recovery_time")throw new t.FQ('recovery_time has no baseline: write "recovery_time < 5s".');if(Number(R)!==1&&[
"error_rate","errors","timeouts","host.oom_kills"].includes(K)){const Q=K==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${K} is usually 0, and so is any multiple: write "baseline + ${Q}".`)}
const F=Y===void 0?0:d(Y,c,$);return{times:Number(R),plus:C==="-"?-F:F}}function h(e,c){const $=e.trim().replace(/\s+/g," "),w=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec($);if(!w){
const T=$.split(/[ :]/)[0]??"",W=T.replace(/^.+\.(?=[a-z])/i,"");if((O(W.includes("_")?W.toLowerCase():W)??Object.hasOwn(L,T))||c.gauges.includes(T))throw new t.FQ(`"${$}" has no operator. ${M}`);return{
text:$}}const[,R="",C="",Y="",K]=w,F=j.find(T=>T===C)??E[C];if(!F)throw new t.FQ(`"${C}" is not an operator: use one of ${j.join(" ")}.`);if(!R||!Y)throw new t.FQ(`"${$}" is not a whole criterion. ${M}`);
const{subject:Q,unit:x}=p(R,c),S=o(Y,Q,x);return{text:$,subject:Q,unit:x,operator:F,bound:S,phase:K?.toLowerCase()==="after"?"after":"during"}}function b(e,c,$){const w=h(e,c);if(!w.subject)throw new t.
FQ(`"${e}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:R,phase:C,operator:Y}=w;if(C==="after"||R.kind==="request"&&R.metric==="recovery_time")throw new t.FQ(`"${e}" is known \
only after the faults, so it cannot stop them: make it a success criterion.`);if(R.kind==="request"&&Y==="==")throw new t.FQ(`"${e}" would have to be hit exactly: use <, <=, > or >=.`);const K=Y.startsWith(
">")===$;if(R.kind==="request"&&K===m(R.metric)){const F=$?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${e}" would stop a healthy service. ${F}:\
 turn the operator round.`)}return w}function l(e,c){const $=h(e,c);if(!$.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:w,operator:R,bound:C,text:Y}=$;
if(/ (during|after)$/i.test(Y))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);if(w.kind==="gauge")return $;if(w.metric==="recovery_time")throw new t.FQ(`"${e}" is me\
asured by these conditions, so it cannot be one: make it a success criterion.`);const K=R==="=="&&C.plus===0&&C.times===void 0&&s(w.metric);if(i($)!==m(w.metric)&&(R!=="=="||K))return $;throw new t.FQ(
`"${e}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function r(e,c,$){return c==="=="?e===$:e===$?c.endsWith("="):c.startsWith("<")?e<$:e>$}const u=({bound:e},c)=>e.times===
void 0?e.plus:c*e.times+e.plus}),97104:((Z,k,a)=>{a.d(k,{$$:()=>W,Cb:()=>i,E9:()=>n,Ec:()=>C,Ed:()=>S,Ej:()=>T,Fl:()=>c,KN:()=>x,LS:()=>$,MB:()=>y,QN:()=>u,T_:()=>O,Xq:()=>H,ZK:()=>F,a3:()=>o,cY:()=>l,
d_:()=>Y,l9:()=>r,lo:()=>g,m_:()=>V,oe:()=>Q,p0:()=>K,sQ:()=>m,z3:()=>b,z_:()=>f});var t=a(7722);const v=(U,P)=>Object.fromEntries(P.split(" ").map(A=>[A,U])),j={...v(.001,"us \xB5s \u03BCs"),...v(1,"\
ms msec msecs millis millisecond milliseconds"),...v(1e3,"s sec secs second seconds"),...v(6e4,"m min mins minute minutes"),...v(36e5,"h hr hrs hour hours"),...v(864e5,"d day days")},y=2**20,I={...v(1,
"b byte bytes"),...v(2**10,"k kb ki kib"),...v(y,"m mb mi mib"),...v(2**30,"g gb gi gib"),...v(2**40,"t tb ti tib")},L={...v(1,"bit bps bit/s"),...v(1e3,"kbit kbps kbit/s"),...v(1e6,"mbit mbps mbit/s"),
...v(1e9,"gbit gbps gbit/s")},D="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",E=new RegExp(`(${D})\\s*([^\\d\\s.]*)\\s*`,"y");function M(U,P,A=1){const N=U.trim().toLowerCase();let z=0;E.lastIndex=0;for(let B=0;B<A;B++){
const[,X,q=""]=E.exec(N)??[],J=Object.hasOwn(P,q)?P[q]:void 0,G=E.lastIndex===N.length;if(X===void 0||J===void 0||q===""&&(B>0||!G))return;if(z+=Number(X)*J,G)return Number.isInteger(z)?z:Number(z.toPrecision(
12))}}function _(U,P){const A=/\d,\d/.test(U)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${U}" is not ${P}.${A}`)}const n=U=>M(U,{...j,"":1e3},4)??_(U,"a duration such as 500\
ms, 30s, 5m or 1m30s"),s={ns:1e-6,...v(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function m(U,{long:P=!1}={}){const A=P?{...s,d:Y,w:7*Y,y:365*Y,"":1e3}:s;return/[\sA-Z]/.test(U)?NaN:M(U,A,8)??
NaN}function i(U){const P=M(U,{"":1});if(P)throw new t.FQ(`${P} has no unit and is ambiguous: write ${P}ms or ${P}s.`);return P??M(U,j,4)??_(U,"a latency such as 200ms or 1.5s")}const f=U=>Math.round(
M(U,I)??_(U,"a size with a unit, such as 256MB or 1GiB")),g=U=>M(U,{"%":.01,"":.01})??_(U,"a percentage such as 25%"),O=U=>M(U,v(1," /s /sec rps req/s"))??_(U,"a number of requests a second, such as 5\
0"),p=U=>Math.round(M(U,L)??_(U,"a rate in bits a second, such as 512kbit or 1mbps")),d=U=>String(Math.abs(U)>=100?Math.round(U):Number(U.toPrecision(3)));function o(U){if(Math.abs(U)<1e3)return`${d(U)}\
ms`;if(Math.abs(U)<6e4)return`${d(U/1e3)}s`;const P=Math.round(U/1e3),A={h:Math.floor(P/3600),m:Math.floor(P/60)%60,s:P%60};return Object.entries(A).reduce((N,[z,B])=>B?`${N}${B}${z}`:N,"")}function h(U,P,A){
const N=A.findLastIndex((z,B)=>B===0||Math.abs(U)>=P**B);return`${d(U/P**N)}${A[N]}`}const b=U=>h(U,1024,["B","KB","MB","GB","TB"]),l=U=>h(U,1e3,["bit","kbit","mbit","gbit"]);function r(U){const P=U*100;
return P>90&&P<100?`${Number((100-Number((100-P).toPrecision(2))).toFixed(8))}%`:`${d(P)}%`}const u=["ms","fraction","bytes","per_second","number","bits"],e={ms:o,fraction:r,bytes:b,per_second:U=>`${d(
U)}/s`,number:d,bits:l},c=(U,P)=>e[P](U),$=(U,P)=>`${U} ${P}${U===1?"":"s"}`,w=U=>`${D}\\s*(${Object.keys(U).map(t.n9).join("|")})\\s*`;function R(U,P,A,N){const z=new RegExp((0,t.T1)(P)).test("1")?{minimum:0}:
{minimum:0,maximum:0};return(B,X)=>(0,t.d_)(U,{type:["string","number"],...z,maxLength:200,pattern:(0,t.T1)(P)},q=>{const J=A(q);if(J>=B&&J<=X)return J;throw new t.FQ(`must be from ${N(B)} to ${N(X)},\
 not ${q}.`)})}const C=()=>new Date().toISOString().slice(0,10),Y=864e5,K=R("a duration such as 30s",`${D}|(${w(j)})+`,n,o),F=R("a latency such as 200ms",`0+|(${w(j)})+`,i,o),Q=R("a rate such as 1mbit",
w(L),p,l),x=R("a percentage such as 25%",`${D}\\s*%?`,g,r),S=R("requests a second",`${D}\\s*[a-zA-Z/]*`,O,e.per_second),T=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.
T1)(`${w(I)}|${D}\\s*%`)},U=>{const P=U.includes("%")?{share:g(U)}:{bytes:f(U)};if(P.share===void 0?P.bytes>=y:P.share>0&&P.share<=1)return P;throw new t.FQ(`must be at least 1MB, or above 0% and at m\
ost 100%, not ${U}.`)}),W=(U,P)=>"bytes"in U?U.bytes:Math.floor(U.share*P),H=U=>"bytes"in U?b(U.bytes):r(U.share),V=U=>o(Number(U.toPrecision(2)))})};
