export const id=479,ids=[479],modules={60550:((Z,k,a)=>{a.d(k,{Ab:()=>D,Fv:()=>E,GE:()=>s,cn:()=>I,ky:()=>L});var t=a(82562),v=a(97104),j=a(45019),y=a(34066);function I({status:m,exit_code:i,start:f,end:g}){
return{passed:"passed",failed:`exited with status ${i}`,timed_out:`was still running after ${(0,v.a3)(g-f)}`,not_started:`could not start (status ${i})`,interrupted:"was interrupted"}[m]}const L=({checks:m},i,f)=>m.
filter(g=>g.name===i&&g.phase===f),D=(m,{appliedAt:i=1/0,window:f})=>m.end>=i&&m.start<(f?.end??0),E=m=>m.probes.some(({kind:i})=>i==="request")?[]:(0,t.Jr)(m,"during").filter(({when:i})=>i.includes("\
baseline")),O=({status:m})=>m==="failed"||m==="timed_out"?"missed":"inconclusive";function _(m,i){const f={text:m,check:m},g=L(i,m,"during"),w=g.at(-1);if(!w)return{...f,...(0,j.oo)("it did not run wi\
th the faults")};if(w.status==="passed")return{...f,status:"met"};const p=g.length>1?(0,y.ux)(i,w.start)?.name:void 0;return w.status==="timed_out"&&g.length>1?{...f,window:p,...(0,j.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...f,window:p,status:O(w),note:`it ${I(w)}`}}function n(m,i){const f={text:m,check:m,phase:"after"},g=L(i,m,"after").find(({audit:w})=>w);return g?g.status===
"passed"?{...f,status:"met"}:{...f,status:O(g),note:`afterwards, it ${I(g)}`}:{...f,...(0,j.oo)("it did not run, since the service was not seen to recover")}}function s({name:m,when:i},f){const g=[...i.
includes("during")?[_(m,f)]:[],...i.includes("after")?[n(m,f)]:[]],w=p=>g.find(c=>c.status===p);return w("missed")??w("inconclusive")??g[0]??{text:m,check:m,...(0,j.oo)("it did not run")}}}),1369:((Z,k,a)=>{
a.d(k,{R:()=>i,j:()=>f});var t=a(72577),v=a(19821),j=a(46427),y=a(58904),I=a(73436),L=a(7400);const D=400,E=20240229,O=(g,w)=>g.reduce((p,c)=>p+c[w],0);function _(g,w,p){const c=[...w.buckets.keys()].
sort((h,b)=>h-b),o=new Map(g.map(h=>{let b=0;const l=c.map(r=>(b+=h.buckets.get(r)??0,b));return[h,l]}));return h=>{const b=(0,j.IQ)(p,O(h,"count")),l=h.map(e=>o.get(e)??[]);let r=0,d=c.length-1;for(;r<
d;){const e=r+d>>1;let u=0;for(const $ of l)u+=$[e]??0;u>=b?d=e:r=e+1}return Math.min(w.max,(0,j.Wg)(c[r]??0))}}const n=(0,y.Bj)(g=>{const w=(0,v.b)(E),p=Math.round(Math.cbrt(g));let c=0;const o=(h,b)=>(c=
b%p===0?(0,t.C)(w,0,g-1):(c+1)%g,c);return Array.from({length:D},()=>Array.from({length:g},o))});function s(g,w){const p=Float64Array.from(n(g.length),o=>w(o.map(h=>g[h]))).sort(),c=Math.floor(D*.025*
Math.exp(-10/g.length));return[p[c]??NaN,p[D-1-c]??NaN]}function m(g,w,p,c){const o=p.count,h=(0,I.Xf)(g);if(h!==void 0){const $=L.U$*Math.sqrt(o*h*(1-h)),M=[Math.floor(o*h-$),Math.ceil(o*h+$)+1];return[
(0,j.YV)(p,h),[(0,j.UE)(p,M[0]),(0,j.UE)(p,M[1])],_(w,p,h)]}if(g==="latency_max")return[p.max,[p.max,p.max],$=>Math.max(...$.map(M=>M.max))];if(g==="latency_avg"){const $=p.sum/o,M=L.U$*(0,L.gU)(p.sum,
p.squares,o);return[$,[Math.max(0,$-M),$+M],R=>O(R,"sum")/O(R,"count")]}const b=(0,I.if)(g),l=$=>b?O($,"count")-O($,"errors"):O($,g==="timeouts"?"timeouts":"errors"),r={errors:o,timeouts:o,throughput:c}[g]??
1,d=$=>l($)*r/O($,"count"),[e,u]=(0,L.rF)(l(w),o);return[d(w),[e*r,u*r],d]}const i=(g,w,p)=>w.count>0?m(g,[w],w,p)[0]:void 0;function f(g,w,p){const c=w.filter($=>$.count>0);if(c.length===0)return;const o=(0,j.
oR)(c),[h,b,l]=m(g,c,o,p),r=s(c,l),d=[Math.min(h,b[0],r[0]),Math.max(h,b[1],r[1])],e=(0,I.my)(g)?c.map($=>l([$])).sort(($,M)=>$-M):[],u=o.count/c.length*(1-((0,I.Xf)(g)??0))>=1&&g!=="latency_max";return{
value:h,interval:d,typical:u?e[e.length>>1]:void 0,samples:o.count,errors:o.errors}}}),10851:((Z,k,a)=>{a.d(k,{R1:()=>j,V2:()=>v,bc:()=>y,nx:()=>L,pQ:()=>I,rR:()=>D});var t=a(7400);const v=E=>E.error===
void 0;function j({gauge:E,samples:O},_,n){const s=_.find(({name:i})=>i===n);if(!s)return[];const m=E.counter?(O.find(({time:i})=>i>=s.end)?.time??1/0)+1:s.end;return O.filter(i=>i.time>=s.start+E.lag&&
i.time<m&&!(v(i)&&i.stale))}function y(E,O){const _=E.map(({time:s},m)=>Math.max(0,Math.min(E[m+1]?.time??O,O)-s)),n=E.reduce((s,m,i)=>s+(v(m)?0:_[i]??0),0);return n&&n/(O-(E[0]?.time??0))}function I(E){
const O=(0,t.i2)(E.map(({length:_=1})=>_));return(0,t.i2)(E.map(({avg:_,length:n})=>n===void 0?_:_*n/O))}const L=E=>({min:E.reduce((O,_)=>Math.min(O,_.min),1/0),max:E.reduce((O,_)=>Math.max(O,_.max),-1/0)});
function D(E,{operator:O,bound:_},n,s=!1){if(E.length===0)return;if(n==="avg")return I(E);if(s)return E.reduce((f,g)=>f+g.sum,0);const{min:m,max:i}=L(E);return n!=="worst"?{min:m,max:i}[n]:O==="=="?Math.
abs(m-_.plus)>Math.abs(i-_.plus)?m:i:O.startsWith("<")?i:m}}),45019:((Z,k,a)=>{a.d(k,{Hu:()=>D,Ik:()=>E,Of:()=>O,bq:()=>L,oo:()=>I});var t=a(12960),v=a(73436),j=a(97104);const y=1.5,I=(_,n)=>({status:"\
inconclusive",note:_,hint:n}),L=_=>Object.fromEntries(t.CH.map(n=>[n,_(n)]));function D(_,n,s,m,i){const{operator:f,bound:g,unit:w}=_;if(g.times===void 0)return{status:(0,v.v9)(n.value,f,g.plus)?"met":
"missed",limit:g.plus};if(!s)return I("there is no data for the baseline");const p=(0,v.LF)(_,s.value),{typical:c=1/0}=s,[o,h]=s.interval,b=s.value>y*c,l=b?Math.min(o,c):o,r=(Y,K)=>f==="=="?Math.abs(Y-
K):(Y-K)*(f.startsWith("<")?1:-1),[d,e]=f.startsWith(">")?[h,l]:[l,h],u=l>=0&&(b||h>2*l)&&f!=="==",$=r(n.value,u?(0,v.LF)(_,d):p),M=Math.max($,i===void 0?-1/0:r(n.value,i));if(M<=0)return{status:"met",
limit:p};if(w==="ms"&&M<m)return{status:"met",limit:p,note:`past the limit by less than the noise floor of ${(0,j.a3)(m)}`};if(f==="=="?n.interval[0]>(0,v.LF)(_,h)||n.interval[1]<(0,v.LF)(_,l):n.interval.
every(Y=>r(Y,(0,v.LF)(_,e))>0))return{status:"missed",limit:p};if(M>$)return{...I("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:i};const C=r(n.value,p)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...I(C,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:p,noisy:!0}}function E(_,n,s){if(_.bound.times===void 0)return _.bound.plus;const m=n();if(m!==void 0)return Math.max((0,v.LF)(_,m),_.unit==="ms"?m+s:-1/0)}const O=(_,n,s)=>({
availability:1-n,throughput:1-n/s})[_]??n}),22412:((Z,k,a)=>{a.d(k,{KE:()=>i,M8:()=>_,d_:()=>f,m2:()=>w,r$:()=>m,yV:()=>p});var t=a(48161),v=a.n(t),j=a(38585),y=a(21579),I=a(34066),L=a(84553);const D=128,
E=500,O=2e3;function _({name:c,kind:o,restarts:h},b,{faults:l}){return l.some(({ends:r,once:d,sites:e,beganAt:u=1/0,removedAt:$=1/0})=>{if(!r.includes(c)||b<u||o==="command"&&h.some(C=>u<C&&C<b))return!1;
const M=e.flatMap(({readings:C})=>C).find(({state:C})=>C==="on")?.time,R=d?M??1/0:$;return!l.some(C=>Number(C.beganAt)>R+E&&Number(C.beganAt)<=b)})}const n=({faults:c})=>Math.min(...c.map(({beganAt:o=1/0})=>o)),
s=({time:c,error:o},h)=>(0,y.T4)(o)||c-((0,I.ux)(h,c)?.start??-1/0)<O;function m(c,o){const h=u=>c.restarts.some($=>$>=u),b=u=>h(u)&&u<((0,j.ee)(o,"baseline")?.start??-1/0),l=u=>u.time<n(o)||!s(u,o),r=c.
bystander??c.exits.some(u=>u.code===0&&l(u)),d=u=>!r&&h(u.time)&&s(u,o),e=u=>!b(u.time)&&(u.code!==0||d(u));return c.exits.find(u=>e(u)&&!_(c,u.time,o))}function i(c,{code:o,program:h,time:b,error:l},r){
if(h)return`${c} lost its ${h} to a crash, ${(0,I.z7)(b,r)}${l?`: ${l}`:"."}`;if(o===void 0)return`${c} ended, ${(0,I.z7)(b,r)}.`;const[d]=Object.entries(t.constants.signals).find(([,e])=>e===o-D)??[];
return`${c} exited with status ${o}${d?` (${d})`:""}, ${(0,I.z7)(b,r)}${l?`: ${l}`:"."}`}const f=c=>c.processes.flatMap(o=>{const h=m(o,c);return!h||o.bystander&&h.time<n(c)?[]:{...h,message:i(o.name,
h,c)}}).sort((o,h)=>o.time-h.time),g=({experiment:c,history:o})=>f(o).map(({time:h,code:b=0,error:l,message:r})=>{const d=o.faults.some($=>Number($.beganAt)<=h&&(0,L.LR)($)),u=(b>D||!l)&&c.faults.some(
({ends:$})=>$!==void 0)?"If a `command` fault is meant to end it, list its name under `ends` in that fault.":void 0;return d?{verdict:"failed",message:r,hint:u}:{verdict:"inconclusive",message:r}});function w(c,o){
const{name:h,kind:b,exits:l,unexplained:r=[]}=c;if(b!=="command"||m(c,o))return;const d=({time:$})=>$>=n(o)&&!_(c,$,o),e=r.find(d);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${h} \
ended, ${(0,I.z7)(e.time,o)}, and its status was lost, so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};
const u=l.filter(d).find($=>s($,o));return u&&{verdict:"inconclusive",message:`A crash may have passed for a success: ${i(h,u,o)}`,hint:"Have it exit with another status when it fails. If it is a job \
that is meant to end, move it to `setup` or `checks`."}}const p=c=>[...g(c),...c.history.processes.flatMap(o=>w(o,c.history)??[])]}),84553:((Z,k,a)=>{a.d(k,{Jw:()=>m,LR:()=>n,ls:()=>_});var t=a(617),v=a(
63176);const j=.8,y=2e3,I=3,L=({readings:i})=>i.findLast(({traffic:f})=>f!==void 0)?.traffic;function D({sites:i}){const f=i.flatMap(g=>L(g)??[]);return f.length>0?(0,t.X5)(f,g=>g):void 0}function E({
gradual:i,window:f},{readings:g}){if(!i||!f)return g;const w=f.start+Math.min(y,(f.end-f.start)/2),p=g.findIndex(({state:c,time:o})=>c==="on"||o>=w);return g.slice(Math.max(0,p))}function O(i,f){const g=E(
i,f),w=g.filter(({state:b})=>b==="on"),p=w.length>=j*g.length&&g.every(({state:b})=>b!=="lost"),c=w.length>0&&(i.once===!0||p),o=g.findLast(({state:b})=>b!=="on")?.text??"the run ended before it was r\
ead",h=w.length>0?`seen in only ${w.length} of ${g.length} readings; otherwise `:"";return{label:f.label,holds:c,text:c?w.at(-1)?.text??"":h+o,traffic:L(f)}}function _(i){if(!i.window)return{landed:!1,
evidence:""};const f=i.sites.map(b=>O(i,b)),g=f.filter(({holds:b})=>!b),w=f.filter(({traffic:b})=>b!==0),p=g.length===0&&w.length>0,c=[g,w,f].find(b=>b.length>0)??[],o=c.slice(0,I).map(({label:b,text:l})=>f.
length>1?`${b}: ${l}`:l);c.length>I&&o.push(`and ${c.length-I} more`);const h=p?f.filter(({traffic:b})=>b===0).map(({label:b})=>b):[];return h.length>0&&o.push(`no traffic on ${h.join(", ")}`),{landed:p,
evidence:o.join("; "),idle:h.length>0?h:void 0}}function n(i){const f=({readings:g})=>g.every(({state:w})=>w==="unknown")||g.some(({state:w,traffic:p})=>(w==="on"||w==="weak")&&p!==0);return i.window!==
void 0&&i.sites.some(f)}const s="Give a URL that makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` \
on the fault.",m=({experiment:i,history:f})=>f.faults.flatMap(g=>{const{landed:w,evidence:p}=_(g),{label:c,window:o,sites:h}=g;if(w){const r=(0,v.YZ)(g,D(g),i,f),d=`Nothing shows that the probes use w\
hat ${c} broke: ${r}.`;return r?{verdict:"inconclusive",message:d,hint:s}:[]}const l=h.some(({readings:r})=>r.some(({state:d,traffic:e})=>d==="on"&&e!==0))?`${c} did not stay in effect`:`There is no e\
vidence that ${c} landed`;return{verdict:"inconclusive",message:o?`${l}: ${p}.`:`The fault ${c} was never applied.`}})}),10509:((Z,k,a)=>{a.d(k,{A:()=>O,c:()=>D});var t=a(82562),v=a(38585),j=a(60550),
y=a(61575),I=a(33852);const L=4;function D(_,{requests:n}){const{checks:s,probes:m,baseline:i}=_;return s.length===0||m.length+n.length+(0,t.i)(_).length>0?i:0}function E(_,n,{over:s},m){const i=(0,j.
ky)(n,_,"after").findLast(({audit:f})=>!f);return i?.status==="passed"?{start:Math.min(i.start,m),back:!0,problem:""}:{start:i?.end??s,back:!1,problem:i?`the check "${_}" ${(0,j.cn)(i)}`:""}}function O(_,n){
const s=(0,v.ee)(n,"recovery")?.start;if(s===void 0)return;const m=n.faults.filter(({window:M})=>M),i=Math.max(...m.map(M=>(M.instant?M.beganAt:M.removedAt)??s)),f={origin:i,over:s},g=s+_.recovery_timeout,
w=n.requests.map(M=>({probe:M.probe.name,...(0,I.Ew)(_,n,M,f)})),p=[...w,...(0,y.c)(_,n,f)],c=(0,j.Fv)(_).map(({name:M})=>E(M,n,f,g)),o=[...p,...c],h=Math.max(s,...o.map(M=>M.start)),b={start:h,end:h+
D(_,n)},l=L*Math.max(0,...n.requests.map(({probe:M})=>(0,I.a8)(M.rate)+M.timeout)),r=o.some(M=>M.doubtful)&&n.now<b.end+l;let d="done";h>g?d="overdue":o.some(({back:M})=>!M)?d="lagging":(n.now<b.end||
!(0,v.Is)(n,b.end)||r)&&(d="watching");let e=d==="overdue"?o.filter(M=>M.start>g):[];d==="done"&&(e=n.requests.flatMap(M=>{const R=(0,I.Er)(_,n,M,b);return R?{probe:M.probe.name,start:h,back:!1,problem:R}:
[]}));const u=new Map;let $;if(d!=="lagging"&&p.length>0&&!e.some(({blind:M})=>M)){for(const{probe:M,start:R,back:C}of w)e.some(Y=>Y.probe===M)?u.set(M,1/0):C&&u.set(M,R-i);$=e.length>0?1/0:Math.max(...p.
map(M=>M.start))-i}return{state:d,after:b,times:u,time:$,standings:o,problems:e,over:s}}}),61575:((Z,k,a)=>{a.d(k,{c:()=>D,r:()=>E});var t=a(38585),v=a(73436),j=a(97104),y=a(10851),I=a(45019);function L({
gauge:O,samples:_},{origin:n,over:s},m,i){const f=_.filter(r=>r.time>=n&&!((0,y.V2)(r)&&r.stale)),g=f.filter(y.V2),w=g.findLastIndex(r=>i(r)!==void 0),p=g.slice(w+1),c=g[w],o=f.at(-1),h=(c&&i(c))??"",
b=p[0]?.time??m;if(p.some(({time:r})=>r>=s+O.lag))return{start:b,back:!0,problem:h};if(o&&(0,y.V2)(o))return{start:b,back:!1,problem:h};const l=O.name===v.FI?"The Ready pods cannot be counted":`${O.name}\
 cannot be read`;return{start:m,back:!1,blind:!0,problem:`${l}: ${o?.error??"it has no sample from after the faults"}`}}function D(O,_,n){const s=w=>_.gauges.find(({gauge:p})=>p.name===w),m=O.recovered_when.
flatMap(w=>{const{subject:p,operator:c,text:o}=w,h=p.kind==="gauge"&&s(p.gauge);if(!h)return[];const{counter:b,unit:l,name:r}=h.gauge,d=($,M)=>(0,y.rR)($.filter(y.V2),{operator:c,bound:{plus:M}},p.statistic,
b),e=()=>d((0,y.R1)(h,_.phases,"baseline"),w.bound.plus),u=(0,I.Ik)(w,e,0)??NaN;return L(h,n,_.now,$=>{const M=d([$],u)??NaN;return(0,v.v9)(M,c,u)?void 0:`${r} is ${(0,j.Fl)(M,l)}, which misses "${o}"`})}),
i=s(v.FI);if(!i||!_.faults.some(({takesPods:w})=>w))return m;const f=E(_),g=({sum:w})=>w<f?`${w} of ${f} pods are Ready`:void 0;return[...m,L(i,n,_.now,g)]}function E(O){const _=(0,t.ee)(O,"baseline")?.
end??0;return(O.gauges.find(({gauge:s})=>s.name===v.FI)?.samples.filter(y.V2)??[]).findLast(({time:s})=>s<=_)?.sum??0}}),33852:((Z,k,a)=>{a.d(k,{Er:()=>$,Ew:()=>u,a8:()=>l});var t=a(46427),v=a(38585),
j=a(58904),y=a(73436),I=a(97104),L=a(1369),D=a(45019),E=a(617),O=a(7400),_=a(82562);const n=.2,s=.005,m=.01,i=.1,f=M=>M.errors,g=M=>(R,C)=>(0,O.Cv)(R,C,M)<m||R===C&&C>=3;function w({subject:{metric:M},
operator:R,text:C},Y,K){const F=W=>!(0,y.v9)(W,R,Y),Q={about:"latency",condition:C},x={about:"errors",condition:C};if(M==="latency_avg")return{...Q,measure:({sum:W})=>W,fails:(W,H)=>F(W/H)};if((0,y.my)(
M)){const W=(0,y.Xf)(M)??1;return{...Q,measure:V=>(0,t.Nk)(V,F),fails:(V,U)=>V>U-(0,t.IQ)(W,U),isClear:g(1-W)}}if(M==="errors"||M==="timeouts")return{...x,measure:W=>W[M],fails:F};const S=M==="through\
put"?K:1;return{...x,measure:f,fails:(W,H)=>F(S*((0,y.if)(M)?H-W:W)/H),isClear:g((0,D.Of)(M,Y,K))}}function p(M,R){const C=(F,Q)=>({about:"latency",measure:x=>(0,t.Nk)(x,S=>S>F),fails:(x,S)=>x>S*Q,isClear:x=>x>
1}),[Y,K]=[(0,t.YV)(M,.5),(0,t.YV)(M,.95)];return[C(Math.max(1.5*K,K+R),n),C(Math.max(2*Y,Y+R),.5)]}function c(M,{name:R,rate:C},Y){const K=(0,y.D7)(M.recovered_when,R).map(P=>{const A=()=>(0,L.R)(P.subject.
metric,Y,C);return w(P,(0,D.Ik)(P,A,M.noise_floor)??NaN,C)}),F=(0,y.D7)((0,_.i)(M),R).filter(({subject:P,operator:A,bound:N})=>(0,y.my)(P.metric)&&A.startsWith("<")&&N.times===void 0),Q=F.length>0?Math.
min(...F.map(({bound:P})=>P.plus)):0,x=Math.max(M.noise_floor,i*Q),S=K.length>0?K:p(Y,x),T=K.some(({about:P})=>P==="latency"),W=[...K,...T?[]:F.map(P=>w(P,P.bound.plus,C))];if(o(M,R))return{opening:S,
good:S,relapse:W};const H=Y.errors/Math.max(1,Y.count),V={about:"errors",measure:f,fails:g(Math.max(H,s))};return{opening:[{about:"errors",measure:f,fails:(P,A)=>P>2*H*A},...S],good:[V,...S],relapse:[
V,...W]}}const o=({recovered_when:M},R)=>(0,y.D7)(M,R).some(({subject:{metric:C}})=>(0,y.j$)(C)&&C!=="timeouts"),h=3,b={errors:2,latency:3},l=M=>Math.max(1e3,3e3/M);function r(M){const R=Q=>{const x=[
0];for(const S of M)x.push((x.at(-1)??0)+Q(S));return(S,T)=>(x[T]??0)-(x[S]??0)},C=R(({count:Q})=>Q),Y=(0,j.Bj)(Q=>R(x=>Q.measure(x))),K=(Q,x,S)=>Q.fails(Y(Q)(x,S),C(x,S));return{fails:K,clearlyFails:(Q,x,S)=>K(
Q,x,S)&&(Q.isClear?.(Y(Q)(x,S),C(x,S))??!0)}}function d(M,R,{width:C,known:Y,over:K}){const{fails:F,clearlyFails:Q}=r(M),x=B=>M[B]?.start??1/0,S=new Map;let T=0,W=0,H=0,V,U;function P(B,X){const q=x(B)<
K;for(const J of new Set([...R.relapse,...q?R.good:[]])){const G=S.get(J)??{from:B,windows:0};if(S.delete(J),!F(J,B,X))continue;S.set(J,{...G,windows:G.windows+1});const tt=q&&J.about==="errors"?1:b[J.
about];if(!(G.windows+1<tt||!Q(J,G.from,X)))return!q&&W-G.windows>=h&&(V??=x(G.from)),J}}for(let B=0;B<M.length;){let X=B+1,q=W===0?R.opening.find(J=>F(J,B,X)):void 0;if(!q){if(x(B)+C>Y)break;for(;x(X)<
x(B)+C;)X++;const J=R.good.find(G=>Q(G,B,X));q=(W<h?J:void 0)??P(B,X),J?.about==="latency"&&x(B)>=K&&H++}q?(U={test:q,to:X},S.clear(),W=0,H=0,B++,T=B):(W++,B=X)}const A=M.length-1,z=A>=0&&R.opening.some(
B=>B.about==="errors"&&F(B,A,A+1))||R.relapse.some(B=>S.has(B));return{first:T,trouble:U,relapsedAt:V,doubtful:z,back:W>=h,slow:H>1}}function e(M,R,C,Y){const{name:K}=R.probe,F=S=>(0,I.a3)((0,t.YV)(S,
.95)),Q=(0,E.ng)(R,C),x=M.about==="errors"?Q:`p95 ${F((0,t.oR)(C))}, against ${F(Y)} before`;return M.condition?`${K} still misses "${M.condition}": ${x}`:`${K} is still ${M.about==="errors"?"failing":
"slow"}: ${x}`}function u(M,R,C,Y){const K=(0,t.oR)((0,v.TL)(C.slices,(0,v.ee)(R,"baseline"))),F=c(M,C.probe,K),Q=C.slices.filter(({start:A})=>A>=Y.origin),x=Q.find(({pending:A})=>A>0)?.start??R.now,S=Q.
filter(({start:A,count:N})=>A<x&&N>0),T=l(C.probe.rate)-v.$9/2,{first:W,trouble:H,...V}=d(S,F,{width:T,known:x,over:Y.over}),U=S[(H?.to??0)-1]?.start??0,P=(0,v.TL)(S,{start:U-T,end:U+1});return{...V,start:W===
0?Y.origin:S[W]?.start??x,problem:H?e(H.test,C,P,K):`${C.probe.name} has had no answer`}}function $(M,R,C,Y){const{name:K,rate:F}=C.probe,Q=(0,v.TL)(C.slices,Y),{errors:x,count:S}=(0,t.oR)(Q);if(x===0)
return;const[T]=(0,O.rF)(x,S),W=(0,v.TL)(C.slices,(0,v.ee)(R,"baseline")),H=(0,L.j)("error_rate",(0,E.SH)(W),F),V=`${x} of ${(0,I.LS)(S,"request")} of ${K} failed after the faults (${(0,E.xL)(C,Q)})`;
if(!o(M,K))return H&&T>H.interval[1]?`${V}, against ${(0,I.l9)(H.value)} before`:void 0;const P=(0,y.D7)(M.recovered_when,K).filter(({unit:A})=>A==="fraction"||A==="per_second").find(A=>{const{metric:N}=A.
subject,z=(0,D.Ik)(A,()=>(0,L.R)(N,(0,t.oR)(W),F),0);return z!==void 0&&T>(0,D.Of)(N,z,F)});return P&&`${V}, which misses "${P.text}"`}}),617:((Z,k,a)=>{a.d(k,{Lz:()=>m,SH:()=>n,VI:()=>_,X5:()=>E,_5:()=>s,
hB:()=>c,ng:()=>g,om:()=>O,vS:()=>p,xL:()=>w,xM:()=>i});var t=a(46427),v=a(38585),j=a(97104);const y=128,I=4,L=.9,D=100,E=(o,h)=>o.reduce((b,l)=>b+h(l),0),O=({late:o},{end:h})=>E(o,({lifted:b,count:l})=>b===
h?l:0),_=({probes:o},{requests:h})=>h.filter(({probe:b})=>o.some(({name:l})=>l===b.name));function n(o){const[h,b]=[o[0]?.start??0,o.at(-1)?.start??0],l=Math.max(1e3,(b-h)/y),r=[];for(const d of o){const e=Math.
floor((d.start-h)/l);r[e]??=[],r[e].push(d)}return Object.values(r).map(t.oR)}function s({probe:o,slices:h},b){const l=(b.end-b.start)/1e3,r=E((0,v.TL)(h,b),({count:u,pending:$})=>u+$),d=o.rate*l,e=r+
1+o.rate*D/1e3;return{sent:r,due:d,enough:e>=L*d,rate:e>=d?o.rate:r/l}}const m=o=>o===v.VP?"timed out":o.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),i=({failures:o},h)=>[...(0,v.
RK)(h)].filter(([b])=>o.includes(b)).sort((b,l)=>l[1]-b[1]);function f(o,h,b){const l=i(o,h),r=l.slice(0,I).map(([d,e])=>b(m(d),e));return[...r,...l.length>r.length?["and more"]:[]].join(", ")}function g(o,h){
const b=E(h,({count:l})=>l);return f(o,h,(l,r)=>`${(0,j.l9)(r/b)} ${l}`)}const w=(o,h)=>f(o,h,(b,l)=>`${l} \xD7 ${b}`),p=({slices:o})=>[...o.findLast(({count:h})=>h>0)?.outcomes.keys()??[]].join(),c=/(^|: )40[137]\b/}),
7400:((Z,k,a)=>{a.d(k,{Cv:()=>v,U$:()=>t,gU:()=>y,i2:()=>I,rF:()=>j});const t=1.96;function v(L,D,E){if(L<=0||E>=1)return 1;if(E<=0||L>D)return 0;let O=D*Math.log1p(-E),_=0;for(let n=0;n<L;n++)_+=Math.
exp(O),O+=Math.log((D-n)/(n+1)*(E/(1-E)));return Math.max(0,1-_)}function j(L,D){const E=t**2,O=(L+E/2)/(D+E),_=t*Math.sqrt(L*(D-L)/D+E/4)/(D+E);return[L===0?0:O-_,L===D?1:O+_]}const y=(L,D,E)=>Math.sqrt(
Math.max(0,D/E-(L/E)**2)/E);function I(L){const D=L.reduce((E,O)=>E+O/L.length,0);return Math.max(-Number.MAX_VALUE,Math.min(D,Number.MAX_VALUE))}}),63176:((Z,k,a)=>{a.d(k,{MK:()=>n,PG:()=>i,WJ:()=>s,
YZ:()=>r,cd:()=>c,t9:()=>p,uR:()=>o});var t=a(82562),v=a(46427),j=a(38585),y=a(97104),I=a(617);const L=3,D={times:2,by:25},E=.1,O=10,_=5,n=({count:d,length:e})=>1e3*Math.max(0,d)/e,s=(d,e)=>e.some(u=>n(
u)<n(d)/4);function m({sites:d}){return d.some(({readings:e})=>e.filter(({traffic:$=0},M)=>$>(e[M-1]?.traffic??0)).length>=e.length/2)}const i=(d,e)=>Math.min(...(0,I.VI)(d,e).map(({probe:u})=>u.rate));
function f(d,e,u){const{window:$}=d;if(!$)return!1;const M=u.faults.flatMap(C=>C===d?[]:C.window??[]),R={...$,end:Math.min($.end,...M.map(({start:C,end:Y})=>Y>$.start?C:1/0))};return(0,I.VI)(e,u).some(
({slices:C})=>{const Y=(0,v.oR)((0,j.TL)(C,(0,j.ee)(u,"baseline"))),K=(0,v.oR)((0,j.TL)(C,R));if(Y.count===0||K.count===0)return!1;const F=K.count*Y.errors/Y.count;return K.errors>0&&K.errors>=Math.min(
L,K.count)+2*F||(0,v.YV)(K,.5)>D.times*(0,v.YV)(Y,.5)+D.by})}const g=(d,e)=>n(d)>O*e;function w(d,e,u){const $=n(d);return $-n(e)>=(g(e,u)?$:Math.min($,u))/2}const p=(d,e)=>d.count<L&&n(d)<E*e,c=(d,e,u)=>!d.
indirect&&!f(d,e,u);function o({probed:d,lately:e,paused:u,uncounted:$},M){if("error"in d||M===1/0||p(d,M))return;const R=e??d;return!p(R,M)&&u.some(Y=>w(R,Y,M))&&$===void 0?void 0:d}const h=d=>`its t\
raffic could not be counted (${d})`;function b(d,e){if(o(d,e)){if(d.uncounted!==void 0)return h(d.uncounted);if(d.lately&&p(d.lately,e))return"its traffic stopped though they went on, so that was anot\
her program's, or the service has given it up";if(d.paused.length!==0)return d.paused.some(u=>g(u,e))?`its traffic went on at over ${O} times their rate while they paused, and only a higher \`rate\` cou\
ld show their share`:"its traffic went on while they paused, so that is a background job's or another program's"}}function l(d,e){return d&&"count"in d.probed&&d.probed.count<=0&&(d.lately?.count??0)<=
0&&(0,t.Jr)(e,"baseline").length>0?"it got no traffic while the checks ran":void 0}function r(d,e,u,$){const{use:M,window:R}=d;if(!R||!c(d,u,$))return;const C=i(u,$);if(C===1/0)return e===void 0?l(M,u):
void 0;if(M&&"count"in M.probed&&!p(M.probed,C))return b(M,C);if(e===void 0)return M?"error"in M.probed?h(M.probed.error):"it got no traffic in the baseline":void 0;const Y=Math.min(...(0,I.VI)(u,$).map(
F=>(0,I._5)(F,R).sent));return e<E*Y?`it met next to no traffic while they sent ${(0,y.LS)(Y,"request")}`:M&&"count"in M.probed&&C>=_&&!m(d)?"it got no traffic in the baseline, and only a burst under \
the fault":void 0}}),34066:((Z,k,a)=>{a.d(k,{Yp:()=>j,ov:()=>y,ux:()=>I,z7:()=>D});var t=a(38585),v=a(97104);function j(E,O){const _=(0,t.ee)(E,O);return _&&{phase:O,start:_.start,end:_.end}}function y(E){
const O=(0,t.ee)(E,"during");return E.faults.flatMap(({name:_,window:n})=>{if(!O||!n||n.start<O.start+t.$9&&n.end>O.end-t.$9)return[];const s=Math.max(n.start,O.start),m=Math.min(n.end,O.end);return{phase:"\
during",fault:_,start:s,end:Math.max(s,m)}})}function I({faults:E},O){return E.flatMap(n=>{const{window:s,beganAt:m=1/0}=n;return s&&m<=O?{...n,start:m,end:s.end}:[]}).sort((n,s)=>Math.min(n.end,O)-Math.
min(s.end,O)||n.start-s.start).at(-1)}const L=E=>E<6e4?`${(E/1e3).toFixed(1)}s`:(0,v.a3)(E);function D(E,O){const _=I(O,E);return _?E<_.end?`${L(E-_.start)} into ${_.label}`:`${L(E-_.end)} after ${_.label}\
 ended`:E<((0,t.ee)(O,"baseline")?.start??1/0)?"while it was starting":"before any fault"}}),63519:((Z,k,a)=>{a.d(k,{hR:()=>s,nC:()=>n,y0:()=>_});var t=a(82562),v=a(38585),j=a(94131),y=a(97104),I=a(45019),
L=a(34066);const D=j.Y7.filter(m=>m!=="unanswered");function E({acknowledged:m,read:i,unanswered:f,alike:g,unseen:w,retried:p,examples:c}){return[f>0&&{message:`${f} of ${(0,y.LS)(i,"write")} could no\
t be read (${c[0]?.found})`,hint:"Send the request of `verify` by hand, and read the service's log."},w&&{message:`${(0,y.LS)(w.count,"journey")} failed after ${w.step} was acknowledged, and \`verify\` \
cannot find that write without the later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},p>0&&{message:`${(0,y.LS)(p,"write")}\
 took a retry, and \`verify\` reads only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify` read by that: see docs/flows.md#ver\
ify."},g>0&&{message:`${g} of ${(0,y.LS)(i,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{uuid}} in its key or its body, and hav\
e `verify` expect that."},i<m&&{message:`only the first ${i} of ${m} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||void 0}function O({times:m},i){
const{start:f=0,end:g=0}=(0,v.ee)(i,"during")??{};return m.some(w=>f<=w&&w<=g)}function _(m,i){const f={text:(0,t.Zm)(m),verify:m,phase:"after"},g=i.verifications?.[m];if(!g){const e=i.faults.some(({window:u})=>u)?
"the service was not seen to recover":"no fault was applied";return{...f,...(0,I.oo)(`they were not read, since ${e}`)}}const{acknowledged:w,read:p,examples:c}=g,o=D.filter(d=>g[d]>0),h=j.Y7.reduce((d,e)=>d-
g[e],p),b=`${h} of ${(0,y.LS)(p,"write")} were read back`;if(h===0&&o.length>0){const d=`none of ${(0,y.LS)(p,"write")} was read back, not even those made without a fault (${c[0]?.request}: ${c[0]?.found}\
)`;return{...f,...(0,I.oo)(d,"Check the `url` and `expect` of `verify` by hand.")}}if(o.length>0){const d=`${o.map(e=>`${g[e]} ${e}`).join(", ")}; ${b}`;return{...f,status:"missed",note:d}}if(w===0)return{
...f,...(0,I.oo)("no write was acknowledged, so there was nothing to read")};const l=E(g);if(l)return{...f,...(0,I.oo)(l.message,l.hint)};if(O(g,i))return{...f,status:"met",note:b};const{slices:r=[]}=i.
requests.find(d=>d.probe.name===m)??{};return(0,v.TL)(r,(0,v.ee)(i,"during")).length>0?{...f,status:"met",note:`${b}; the service acknowledged none under the faults`}:{...f,...(0,I.oo)("no journey beg\
an under the faults","Raise the flow's `rate`, or lengthen `duration`.")}}function n(m){const i=Object.entries(m.verifications??{}),[f]=i.flatMap(([g,w])=>{const p=D.some(c=>w[c]>0)?void 0:E(w);return p?
{...p,message:`In ${g}, ${p.message}.`}:[]});return{doubt:f,tookWrites:i.some(([,g])=>O(g,m))}}function s(m,i){const f=i.verifications?.[m];if(!f)return;const{acknowledged:g,read:w,lost:p,doubled:c,changed:o,
unanswered:h}=f,b=f.examples.map(l=>({...l,written:(0,L.z7)(l.time,i)}));return{acknowledged:g,read:w,lost:p,doubled:c,changed:o,unanswered:h,examples:b}}}),4216:((Z,k,a)=>{a.d(k,{_q:()=>t,jn:()=>v,lz:()=>j});
const t=y=>({connections:`${y}.connections`,calls:`${y}.calls`}),v={interval:500,lag:0,rate:!0},j=y=>`traffic to ${y}`}),32943:((Z,k,a)=>{a.d(k,{I:()=>j,c:()=>v});var t=a(47088);const v=({verdict:y,known_failure:I})=>I?.
covers?"passed":y;function j({verdict:y,experiments:I},L=[]){const D=[y,...I.map(v)];return t.ai[(0,t.QZ)(["passed",...D.filter(E=>!L.includes(E))])]}}),82562:((Z,k,a)=>{a.d(k,{Hn:()=>E,Ji:()=>y,Jr:()=>j,
MP:()=>I,NY:()=>D,Wz:()=>O,Zm:()=>L,i:()=>v,q6:()=>_});var t=a(30012);const v=({success_criteria:n})=>n.filter(s=>s.subject!==void 0),j=({checks:n},s)=>n.filter(({when:m})=>m.includes(s)),y=({checks:n})=>n.
filter(({when:s})=>s.some(m=>m!=="baseline")),I=({probes:n})=>n.filter(s=>s.kind==="request"&&s.verifies),L=n=>`${n}: every acknowledged write is read back`,D=({setup:n,compose:s})=>n.length>0||s!==void 0,
E=({duration:n,range:s})=>n*(0,t.JS)(s),O=2e4,_=(n,s)=>n.start_after<s.start_after+s.duration&&s.start_after<n.start_after+n.duration}),30976:((Z,k,a)=>{a.d(k,{D5:()=>D,V7:()=>E,VL:()=>y,fN:()=>I,gb:()=>j,
wk:()=>L});const t=O=>O.reduce((_,n)=>_+n,0)/O.length,v=({criteria:O})=>O.filter(({status:_})=>_!=="manual"),j=({phases:O})=>O.length>0,y=O=>j(O)&&O.verdict!=="inconclusive"&&v(O).length>0;function I(O){
const _=O.filter(y).map(n=>t(v(n).map(({status:s})=>+(s==="met"))));return _.length>0?Math.round(t(_)*1e3)/10:null}const L=({recovered:O})=>O===!1,D=({recovery_time:O,verdict:_,faults:n})=>O!==void 0&&
_!=="inconclusive"&&n.every(({landed:s})=>s);function E(O){if(O.some(L))return;const _=O.filter(D).flatMap(({recovery_time:n})=>n??[]);return _.length>0?t(_):void 0}}),46427:((Z,k,a)=>{a.d(k,{DN:()=>I,
IQ:()=>E,Nk:()=>_,UE:()=>D,Vl:()=>v,Wg:()=>y,YV:()=>O,oR:()=>L});const t=Math.log(1.01),v=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),j=n=>Math.round(Math.log(Math.max(n,
.01))/t),y=n=>Math.exp(n*t);function I(n,s){const m=j(s);n.buckets.set(m,(n.buckets.get(m)??0)+1),n.count++,n.sum+=s,n.squares+=s*s,n.max=Math.max(n.max,s)}function L(n){const s=v();for(const m of n){
for(const i of["count","errors","timeouts","sum","squares"])s[i]+=m[i];s.max=Math.max(s.max,m.max);for(const[i,f]of m.buckets)s.buckets.set(i,(s.buckets.get(i)??0)+f)}return s}function D({buckets:n,count:s,
timeouts:m,max:i},f){if(f>=s||f>s-m)return i;let g=0;for(const w of[...n.keys()].sort((p,c)=>p-c))if(g+=n.get(w)??0,g>=f)return Math.min(i,y(w));return i}const E=(n,s)=>Math.max(1,Math.ceil(n*s-1e-9)),
O=(n,s)=>D(n,E(s,n.count));function _({buckets:n,max:s},m){if(!m(s))return 0;const i=j(s);let f=0;for(const[g,w]of n)(g===i||m(y(g)))&&(f+=w);return f}}),38585:((Z,k,a)=>{a.d(k,{$9:()=>v,Is:()=>I,RK:()=>L,
TL:()=>y,VP:()=>t,ee:()=>j});const t="timeout",v=50,j=({phases:D},E)=>D.find(O=>O.name===E),y=(D,E)=>E?D.filter(({start:O})=>O>=E.start&&O<E.end):[],I=({requests:D},E)=>D.every(({slices:O})=>O.every(({
start:_,pending:n})=>n===0||_>=E));function L(D){const E=new Map;for(const{outcomes:O}of D)for(const[_,n]of O)E.set(_,(E.get(_)??0)+n);return E}}),94131:((Z,k,a)=>{a.d(k,{Nu:()=>j,Y7:()=>t,_O:()=>v});
const t=["lost","doubled","changed","unanswered"],v="chaos-action",j=({steps:y,host:I,port:L=0})=>y??(I===void 0?[]:[{host:I,port:L}])}),30012:((Z,k,a)=>{a.d(k,{Id:()=>D,Iq:()=>n,JS:()=>O,Ms:()=>I,Nd:()=>j,
OC:()=>E,_S:()=>L});var t=a(88343),v=a(97104);const j=1.1,y=6,I=s=>/^breaking_point\b/i.test(s.trim()),L=({from:s,to:m},i)=>m>s?i/s:s/i;function D(s){const{from:m,to:i,required:f}=s,g=[m];for(const w of new Set(
[f?.value??i,i])){const p=()=>Number(((g.at(-1)??m)*(i>m?2:.5)).toPrecision(12));for(;L(s,p())<L(s,w);)g.push(p());w!==m&&g.push(w)}return g}const E=s=>D(s).length+y,O=s=>s?E(s)+1:1,_=t.Ikc({value:t.aig(),
outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.
aig().optional(),recovery_time:t.aig().optional()}),n=t.Ikc({parameter:t.YjP(),unit:t.k5n(v.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at non\
e"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(_).describe("From mild to harsh")})}),23689:((Z,k,a)=>{a.d(k,{$g:()=>p,N6:()=>_,OE:()=>i,
PZ:()=>o,Vr:()=>w,Z5:()=>c,hE:()=>m,ic:()=>b,oR:()=>h,yP:()=>s});const t=" to ",v="*",j=80,y="the same path",I=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,L=new RegExp(`^(${I}\
|0[0-]*|-1|)$`,"i"),D=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${I})?(&|$))`,"i"),E=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,O=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
_=l=>/^3\d\d( to |$)/.test(l),n=l=>_(l)?l.split(t)[1]:void 0,s=l=>O.test(n(l)??""),m=l=>E.test(n(l)??""),i=l=>/^30[18]( to |$)/.test(l)||n(l)===y,f=l=>!L.test(l)&&!E.test(l)&&!O.test(l),g=l=>/\d/.test(
l)&&!L.test(l)?v:l;function w(l,r,d){if(!URL.canParse(r,d))return`${l}${t}no valid URL`;const e=new URL(d),u=new URL(r,e),$=u.protocol!==e.protocol&&u.pathname===e.pathname,M=u.pathname===`${e.pathname}\
/`||e.pathname===`${u.pathname}/`;if(u.hostname===e.hostname&&l!==303&&($||M)&&u.search===e.search)return`${l}${t}${y}`;const C=(u.host===e.host?"":u.host.replace(/[^.]+(?=\..*[a-z])/g,g))+u.pathname.
split("/").map(g).join("/");return`${l}${t}${C.slice(0,j)}${D.test(u.search)?"?error":""}`}function p(l){const[r,...d]=l.filter(e=>n(e)!==void 0);return r&&[r,...d.map(n)].join(", ")}const c=l=>l.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,r=>f(r)?v:r),o=l=>_(l)?l.slice(0,3):l,h=l=>m(l)||s(l)||(n(l)??"").split(/[/?,]/).some(r=>r!==""&&L.test(r));function b(l,r){const[d,e]=[l,r].map($=>n($)?.split(/[/?,]/));if(!d||
!e||r===c(l))return!0;const u=($="",M)=>M===$||M===v&&f($);return d.length===e.length&&d.every(($,M)=>u(e[M],$))}}),12960:((Z,k,a)=>{a.d(k,{CH:()=>O,FD:()=>$,ZG:()=>E,oD:()=>M});var t=a(88343),v=a(94131),
j=a(30012),y=a(42368),I=a(47088),L=a(73436),D=a(97104);const E=["preflight","ready","warmup","baseline","during","recovery","after"],O=["baseline","during","after"],_=["landed","covered","met","alive",
"recovered","removed"],n=t.k5n(I.bk),s=t.aig().optional(),m=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),i=t.aig().describe("Milliseconds since the probes started"),f=R=>({baseline:R.optional(),during:R.
optional(),after:R.optional()}),g=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:s,column:s}),w=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),p=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),c=t.Ikc({type:t.YjP(),name:t.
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
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),d=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(D.QN).optional(),operator:t.k5n(L.we).optional(),limit:s,observed:s,interval:m.optional(),...f(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:n,reason:t.YjP(),error:g.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(_),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(p),approvals:t.YOg(t.YjP()),pending:t.YOg(w).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(w),faults:t.YOg(c),phases:t.YOg(t.Ikc({name:t.k5n(E),start:i,end:i})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:s,probes:t.YOg(h),metrics:t.YOg(b).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),...f(l)})),processes:t.YOg(r).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(d),scan:y.Fo.optional(),breaking_point:j.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(n).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),u=t.Ikc({score:s.describe("The earlier score of the same experiments"),mttr_reduction:s,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:n,recovery_time:s,criteria:t.YOg(d.pick({text:!0,
status:!0,observed:!0})),scan:y.Fo.optional(),breaking_point:j.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:n,
score:s,recovery_time:s}))}),$=t.Ikc({schema_version:t.euz(1),verdict:n,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(g).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(e),comparison:u.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. A\
 scan has shard 0, and is shared by all. Absent if the files could not be read")}).optional()}),M="confirmation_required"}),42368:((Z,k,a)=>{a.d(k,{A_:()=>j,B7:()=>s,Fo:()=>_,RO:()=>n,YV:()=>y,k:()=>I,
zK:()=>L});var t=a(88343);const v=["root","sudo","user_namespace"],j=["error","warning"],y="service",I=t.YjP(),L=t.YjP(),D=t.Ikc({trial:I,tested:t.zMY(),outcome:t.YjP().describe("What happened, in a f\
ew words, or why it was not tested"),status:t.aig().optional().describe("The HTTP status that most callers got meanwhile, or most of those that failed"),not_made:t.YjP().optional().describe("Why it do\
es not apply. Such a trial never changes the verdict"),findings:t.YOg(L).optional(),unconfirmed:t.YOg(L).optional().describe("With no finding: what was seen only once"),shard:t.aig().optional().describe(
"The shard that makes it, if that is another")}),E=t.Ikc({name:t.YjP(),address:t.YjP().describe("host:port, or a Unix socket's path"),protocol:t.YjP().optional().describe("As its relay has heard it"),
remote:t.zMY().optional().describe("It is on another machine, and was not declared"),dialled_by:t.YjP().optional().describe("The process or container that dialled it first"),used:t.zMY().optional().describe(
"Whether the probes wait for it. Absent if that is not known"),required_by:t.YOg(t.YjP()).describe("The probes that fail while it is down or answers with errors"),optional:t.zMY().describe("It was dow\
n, and no probe failed or got a wrong answer"),round_trips:t.g1P(t.YjP(),t.aig()).describe("By probe: those that one request waits for, in turn"),calls:t.g1P(t.YjP(),t.aig()).optional().describe("By p\
robe: those that one request makes, as its relay counts them"),gives_up_after:t.aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:t.aig().optional().describe("\
The longest of its trials, but for `slow` and those in which requests hung"),stays_ready:t.zMY().optional().describe("Whether the readiness URL succeeded while it was down"),retries:t.aig().optional().
describe("The most calls or connects under a fault, as a multiple of the usual"),note:t.YjP().optional().describe("Why it was not tested, or that the probes never reach it"),trials:t.YOg(D)}),O=t.Ikc(
{finding:L,level:t.k5n(j).optional().describe("Only an error fails the scan. Absent, it is one"),dependency:t.YjP().describe("Or `service`, for a trial of the service itself"),trial:I.describe("The on\
e that shows it best"),trials:t.YOg(I).optional().describe("All that show it"),error:t.YjP().optional().describe("For a crash: its error, in a form that is the same on every run"),message:t.YjP(),evidence:t.
YOg(t.YjP()),output:t.YjP().optional().describe("For a crash: what the process printed, from the error on"),hint:t.YjP().describe("The usual fix"),known:t.zMY(),reason:t.YjP().optional().describe("Why\
 it is accepted"),entry:t.aig().optional().describe("The index of the entry of `scan.known` that accepts it"),command:t.YjP().optional().describe("The command that repeats it"),variables:t.YOg(t.YjP()).
optional().describe("Those that `command` needs, each in the place of a secret"),experiment:t.YjP().optional().describe("The file that guards against it, from the report folder")}),_=t.Ikc({probes:t.g1P(
t.YjP(),t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n(v).optional().describe("How the sandbox was made. Absent if the service was watched from outside"),unseen:t.
YjP().optional().describe("What the scan could not see, and why"),narrowed:t.zMY().optional().describe("Only trials of the dependencies that `trials` names were made"),skipped:t.YOg(t.YjP()).optional().
describe("Those of `skip` that left a trial out"),copies:t.aig().optional().describe("How many copies of the service made trials side by side. 1 if all were made alone"),why_fewer:t.YOg(t.YjP()).optional().
describe("What kept trials from being made side by side, or on more copies"),rates:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: its requests a second, as the scan ended"),dependencies:t.YOg(E),
service:t.Ikc({trials:t.YOg(D)}).optional().describe("The trials of the service itself"),findings:t.YOg(O)}),n=({dependencies:m,service:i})=>[...m.map(({name:f,protocol:g,trials:w,note:p})=>({name:f,protocol:g,
trials:w,note:p})),...i?[{name:y,protocol:void 0,note:void 0,...i}]:[]],s=({known:m,level:i})=>!m&&i!=="warning"}),47088:((Z,k,a)=>{a.d(k,{QZ:()=>j,ai:()=>t,bk:()=>v});const t={error:5,aborted:130,invalid:2,
blocked:3,failed:1,inconclusive:4,passed:0,planned:0},v=Object.keys(t),j=y=>v.find(I=>y.includes(I))??"invalid"}),40304:((Z,k,a)=>{a.d(k,{EQ:()=>s,LS:()=>i,MK:()=>o,S_:()=>b,jr:()=>f,oN:()=>n,sB:()=>m});
var t=a(85683),v=a(97104),j=a(34699),y=a(25594);const I=30,L=300,D=80,E=8,O=5,_=["covered","recovered"],n=(l,r)=>r.message===l?{...r,message:""}:r;function s({obligations:l=[],verdict:r,reason:d}){return r===
"aborted"?[]:l.filter(({name:e,holds:u})=>!u&&_.includes(e)).flatMap(e=>e.reason&&e.reason!==d?e.reason:[])}const m=({processes:l=[],scan:r})=>l.filter(({crashed:d})=>d&&!r?.findings.some(({finding:e})=>e===
"crash")).sort((d,e)=>(d.ended_at??Number.MAX_VALUE)-(e.ended_at??Number.MAX_VALUE));function i({crashed:l,exit_code:r,exits:d,restarts:e}){const $=d.length>0||r!==void 0||e>0?"ended":"ran throughout";
return(0,y.fj)([l?"crashed":$,r!==void 0&&`exit status ${r}`,e>0&&(0,v.LS)(e,"restart")],", ")}function f({output:l}){const r=(0,t.g$)(l).trimEnd().split(`
`),d=r.slice(0,I).map(e=>(0,t.$Q)(e,L));return(r.length>I?[...d,"\u2026"]:d).join(`
`)}const g=l=>/^\d{3}$/.test(l)?`status ${l}`:(0,t.$Q)((0,t.TN)(l),D);function w(l){const r=l.toSorted((u,$)=>$[1]-u[1]),d=r.slice(0,E).map(([u,$])=>`${$} \xD7 ${g(u)}`),e=r.slice(E).reduce((u,[,$])=>u+
$,0);return(0,y.fj)([...d,e>0&&`${e} of other kinds`],", ")}function p({outcomes:l,top_error:r},d=[]){if(!l)return r?`most often ${g(r)}`:"";const e=Object.entries(l),u=w(e.filter(([M])=>d.includes(M))),
$=w(e.filter(([M])=>!d.includes(M)));return(0,y.fj)([u,$],"; the rest: ")}function c(l){const r=["baseline","during","recovery","after"].flatMap(e=>{const u=l[e];return u?.errors?{phase:e,share:`${u.errors}\
 of ${u.samples}`,kinds:p(u,l.failures)}:[]}),d=(l.examples??[]).map(({outcome:e,text:u})=>({outcome:g(e),text:(0,t.$Q)((0,t.TN)(u),L)})).filter(({text:e})=>e).slice(0,O);return{probe:l.name,phases:r,
examples:d}}const o=({probes:l})=>l.map(c).filter(({phases:r})=>r.length>0);function h({probe:l,phases:r,examples:d}){return[`Failed requests of ${(0,t.TN)(l)}`,...r.map(({phase:e,share:u,kinds:$})=>(0,y.
fj)([`${e}, ${u}`,$],": ")),...d.map(({outcome:e,text:u})=>`example of ${e}: ${u}`)]}const b=l=>[...(0,j.K)(l),...o(l).map(h),...(0,j.y)(l)]}),56773:((Z,k,a)=>{a.d(k,{LV:()=>L,PK:()=>j,ii:()=>E,w0:()=>I});
var t=a(30012),v=a(25594);const j=["p95","errors","recovery"],y={holds:"met",breaks:"missed",inconclusive:"inconclusive"},I=({steps:O,unit:_})=>O.map(({value:n,outcome:s,reason:m="",latency_p95:i,error_rate:f,
recovery_time:g})=>({status:y[s],strength:(0,v.vP)(n,_),cells:[(0,v.vP)(i,"ms"),(0,v.vP)(f,"fraction"),(0,v.vP)(g,"ms")],reason:m}));function L({breaking_point:O}){if(!O||O.steps.length<2)return[];const{
parameter:_,steps:n,unit:s}=O,m=[{name:"p95 latency",suffix:"ms",values:n.map(f=>f.latency_p95??0)},{name:"Errors",suffix:"%",values:n.map(f=>100*(f.error_rate??0))}],i=n.map(({value:f})=>(0,v.vP)(f,s));
return m.filter(({values:f})=>f.some(Boolean)).map(f=>({...f,title:`${f.name} at each step of ${_}`,labels:i}))}const D=({criteria:O})=>O.map(({text:_})=>_).filter(_=>!(0,t.Ms)(_)).sort().join(`
`);function E(O,_){const n=O.breaking_point,s=_.breaking_point;if(!n||n.parameter!==s?.parameter||n.unit!==s.unit)return"";const m=n.unit!=="bits",i=(p,c)=>p.breaks!==void 0&&c.holds!==void 0&&(m?p.breaks<=
c.holds:p.breaks>=c.holds);if(!i(n,s)&&!i(s,n))return"";const f=s.holds===void 0?"it held at no step":`it was ${(0,v.vP)(s.holds,s.unit)}`,g=n.holds===void 0?"holds at no step":`holds to ${(0,v.vP)(n.
holds,n.unit)}`,w=D(O)===D(_)?"":", under other criteria";return`${g}; ${f}${w}`}}),34699:((Z,k,a)=>{a.d(k,{K:()=>I,y:()=>L});var t=a(12960),v=a(85683),j=a(25594);const y=D=>(0,v.$Q)((0,v.TN)(D),160),
I=({probes:D})=>D.flatMap(({name:E,verify:O})=>{const _=O?.examples.map(({flaw:n,written:s,time:m,request:i,found:f})=>`${n}: ${y(i)}: ${y(f)}; written ${y(s)} (at ${(0,j.vP)(m,"ms")})`);return _?.length?
[[`Writes of ${y(E)} that were not read back`,..._]]:[]}),L=({probes:D})=>D.flatMap(({name:E,steps:O=[]})=>{const _=O.map(s=>{const m=t.CH.map(i=>{const f=s[i];if(!f)return;const g=f.errors>0&&`(${f.errors}\
 of ${f.samples} failed)`;return(0,j.fj)([`${(0,j.vP)(f.latency_p95,"ms")} ${i}`,g]," ")});return`${y(s.name)}: ${(0,j.fj)(m,", ")||"never reached"}`});return O.some(s=>t.CH.some(m=>s[m]))?[[`Steps of\
 ${y(E)}, with their p95`,..._]]:[]})}),24707:((Z,k,a)=>{a.d(k,{Ao:()=>g,FH:()=>D,Hn:()=>n,Ix:()=>i,N4:()=>O,PB:()=>f,Pl:()=>E,md:()=>L,qY:()=>_,qr:()=>s,vK:()=>m});var t=a(30976),v=a(47088),j=a(97104),
y=a(56773),I=a(25594);function L(w){const p=c=>c.skipped||(0,I.qE)(c)?v.bk.indexOf("passed")-.5:v.bk.indexOf(c.verdict);return w.toSorted((c,o)=>p(c)-p(o))}function D({experiments:w,reason:p}){const[c]=w;
return w.length===1&&c?.reason===p?c:void 0}function E({experiments:w,reason:p}){return w.some(o=>p===`${o.name}: ${o.reason}`)?"":p}const O=w=>(0,I.rj)(L(w).map(I.JA)),_=(w,p)=>w===null||w===100&&p!==
"passed"?void 0:w;function n(w){const{score:p,verdict:c,experiments:o,comparison:h}=w,b=o.filter(t.VL),l=o.filter(t.gb),r=b.flatMap(e=>f(w,e)?.verdict??[]),d=_(h?.score,r.find(I.e2)??"passed");return{
value:(0,I.vP)(_(p,c)),scope:b.length<l.length?`over ${b.length} of the ${l.length} experiments that ran`:"",was:d===void 0?"":`was ${(0,I.vP)(d)}`}}function s({comparison:w}){const p=w?.mttr_reduction;
return p===void 0?"":p===0?"MTTR unchanged":`MTTR ${p>0?"down":"up"} ${(0,j.l9)(Math.abs(p))}`}function m({comparison:w,experiments:p}){return p.length>0&&w?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function i(w){const{experiments:p,verdict:c}=w,{value:o,scope:h,was:b}=n(w);return[w.shard?`shard ${w.shard.index} of ${w.shard.count}`:
"",p.length>1&&(0,I.e2)(c)?`${(0,j.LS)(p.length,"experiment")}: ${O(p)}`:"",o&&(0,I.fj)([`Score ${o}/100`,b&&`(${b})`,h]," "),s(w),p.some(t.gb)?`took ${(0,j.a3)(w.duration)}`:""].filter(Boolean)}const f=({
comparison:w},{name:p,file:c})=>w?.experiments.find(o=>o.name===p&&o.file===c);function g(w){return L(w.experiments).flatMap(p=>{const c=f(w,p);if(!c||p.verdict==="planned"||p.skipped)return[];const o=p.
criteria.map(({text:l,status:r,observed:d,unit:e})=>{const u=c.criteria.find(R=>R.text===l);if(!u||u.status===r)return"";const M=u.observed!==void 0&&d!==void 0?` (${(0,I.vP)(u.observed,e)} \u2192 ${(0,I.
vP)(d,e)})`:"";return`${l} was ${u.status}, now ${r}${M}`}),h=c.verdict!==p.verdict&&`${c.verdict} \u2192 ${p.verdict}`,b=(0,I.fj)([(0,y.ii)(p,c),h,...o],"; ");return b?{name:p.name,change:b}:[]})}}),
45576:((Z,k,a)=>{a.d(k,{$x:()=>_,L4:()=>j,_0:()=>y,c1:()=>L,cZ:()=>O,z1:()=>E,zn:()=>D});var t=a(42368);const v=["missed","warning","inconclusive","known","other","met","not made"];function j(n){return(0,t.
B7)(n)?"missed":n.known?"known":"warning"}const y=(n,s,{trial:m,findings:i=[]})=>n.filter(f=>f.dependency===s&&i.includes(f.finding)&&(f.trials?.includes(m)??!0));function I(n,s,{findings:m}){const{tested:i,
status:f,not_made:g,unconfirmed:w}=s;if(g!==void 0)return{state:"not made",outcome:g};const p=f===void 0?s.outcome:`${s.outcome} (${f})`,c=y(m,n,s).map(j),o=v.find(h=>c.includes(h));return o?{state:o,
outcome:o==="known"?`${p}, known`:p}:w?{state:"inconclusive",outcome:p}:{state:i?"met":"other",outcome:p}}function L(n){const s=new Map;for(const{name:m,trials:i}of(0,t.RO)(n))for(const f of i){const g={
name:m,...I(m,f,n)},w=JSON.stringify(g);s.set(w,{...g,trials:[...s.get(w)?.trials??[],f.trial]})}return[...s.values()].sort((m,i)=>v.indexOf(m.state)-v.indexOf(i.state))}const D=({state:n})=>n==="met"||
n==="not made";function E(n){const s=f=>n.flatMap(({state:g,trials:w})=>g===f?w:[]).length,[m,i]=[s("met"),s("not made")];return`${m} ${m===1?"trial":"trials"} passed${i>0?`, and ${i} did not apply`:""}`}
function O({findings:n}){const s=new Map;for(const m of n){const i=JSON.stringify([m.dependency,m.trial,m.error,j(m),m.reason]),f=s.get(i);s.set(i,f?[...f,m]:[m])}return[...s.values()]}const _=({message:n})=>n.
slice(n.indexOf("\u2192"))}),40265:((Z,k,a)=>{a.d(k,{Hw:()=>n,J9:()=>i,Lq:()=>w,UM:()=>_,mF:()=>m,vE:()=>s});var t=a(44517),v=a(290),j=a(97104),y=a(24707),I=a(25594);const L=1.25,D=(p,c)=>p.dependency===
c.dependency&&p.finding===c.finding&&p.error===(c.error??p.error),E=(p,{probes:c})=>p.map(o=>c[o]??o).join(", "),O=p=>(0,I.vP)(Number(p.toPrecision(2)),"ms");function _(p,c){const{required_by:o,optional:h,
round_trips:b,calls:l={},gives_up_after:r,recovery_time:d,retries:e,stays_ready:u,note:$}=p;if($!==void 0)return $;const M=Object.entries(b).map(([C,Y])=>{const K=l[C]??Y;return`${K>Y?`${K} calls in `:
""}${(0,j.LS)(Y,"round trip")} for ${E([C],c)}`}),R=[o.length>0&&`needed by ${E(o,c)}`,h&&"optional",...M,r!==void 0&&`gives up after ${O(r)}`,e!==void 0&&`up to ${e}\xD7 the load when it fails`,u!==void 0&&
`the service ${u?"stays":"is not"} ready without it`,d!==void 0&&(d<100?"recovers at once":`recovers in ${O(d)}`)];return(0,I.fj)(R,"; ")}const n=({variables:p})=>p?`again, with ${p.join(", ")} set`:"\
again",s=({copies:p=1,why_fewer:c=[],unseen:o})=>[(0,I.fj)([p>1&&`${p} copies of the service made trials side by side.`,...c]," "),o??""].filter(Boolean),m=({known:p,reason:c})=>p?(0,I.fj)(["known",c],
": "):"",i=({scan:p,faults:c})=>p?c.filter(({removed:o})=>!o):c;function f(p,c){const o=c?.trials.flatMap(({findings:h=[]})=>h)??[];return p.trials.flatMap(({trial:h,findings:b=[]})=>{const l=c?.trials.
find(r=>r.trial===h);return!l?.tested||l.findings||l.unconfirmed?[]:b.filter(r=>o.includes(r)).map(r=>`the ${r} now comes when ${(0,t.$S)(p,(0,v.k)(h))} too`)})}function g(p,c){const{scan:o}=c,h=(0,y.
PB)(p,c)?.scan;if(!o||!h)return[];const b=o.dependencies.map(e=>({now:e,was:h.dependencies.find(({name:u})=>u===e.name)})),l=b.flatMap(({now:e,was:u})=>{const M=u&&(u.optional||u.required_by.length>0)?
e.required_by.filter(R=>R in h.probes&&!u.required_by.includes(R)):[];return M.length>0?`${E(M,o)} now needs ${e.name}`:[]}),r=o.findings.filter(e=>e.finding!=="now_required"&&!h.findings.some(u=>D(e,
u))),d=b.flatMap(({now:e,was:u})=>Object.entries(e.round_trips).flatMap(([$,M])=>{const R=u?.round_trips[$]??1/0;return M>L*R?`${E([$],o)} makes ${M} round trips to ${e.name}; it made ${R}`:[]}));return[
...l,...r.map(({message:e,level:u})=>`new ${u==="warning"?u:"finding"}: ${e}`),...b.flatMap(({now:e,was:u})=>f(e,u)),...b.flatMap(({now:e,was:u})=>u?[]:`new dependency: ${e.name} at ${e.address}`),...d]}
const w=p=>p.experiments.flatMap(c=>g(p,c))}),87479:((Z,k,a)=>{a.d(k,{pj:()=>f,yz:()=>H,yM:()=>d,u8:()=>C,gM:()=>U});var t=a(57975),v=a(12960),j=a(85683),y=a(40304),I=a(56773),L=a(24707),D=a(40265),E=a(
45576);const O=95,_=30;function n(P,A){const N=[];for(const z of P.flatMap(B=>B.length>A?B.split(" "):B)){const B=`${N.at(-1)} ${z}`;N.length>0&&B.length<=A?N[N.length-1]=B:N.push(z)}return N}function s(P,A){
const N=new Map;for(const z of P){const B=JSON.stringify(A(z)),X=N.get(B);N.set(B,X?[...X,z]:[z])}return[...N.values()]}function m(P){const A=(0,E.c1)(P),N=Math.min(_,Math.max(8,...A.map(({name:G})=>G.
length)));function z(G,tt,nt){const et=nt.map((st,ot)=>ot<nt.length-1?`${st} \xB7`:st);return n(et,O-N-2).map((st,ot)=>({state:ot===0?G:void 0,text:`${(ot===0?(0,j.$Q)(tt,N):"").padEnd(N)}  ${st}`}))}
const B=A.filter(({state:G})=>G!=="not made"),X=A.filter(G=>!B.includes(G)),q=({state:G})=>G==="met"||G==="other",J=s(X,({outcome:G})=>[G]).map(G=>{const[tt,nt]=[G.flatMap(et=>et.trials),G.map(({name:et})=>et)];
return`${[...new Set(tt)].join(", ")} on ${nt.length>2?`${nt.length} of them`:nt.join(", ")}: ${G[0].outcome}`});return[...s(B,G=>[G.name,G.state,q(G)||G.outcome]).flatMap(G=>z(G[0].state,G[0].name,G.
map(({trials:tt,outcome:nt})=>`${tt.join(", ")}: ${nt}`))),...z("not made","not made",J)]}var i=a(25594);const f=P=>(0,j.g$)(P).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),g={passed:[
"\u2714","green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:[
"?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:["\u25CB","yellow"],warning:["!","yellow"],other:["\xB7","dim"],"not made":["-","dim"],"known failure":["\u25CB","yellow"],"not r\
un":["-","dim"]},w=60,p=(P,A)=>A+(0,j.g$)(P).replaceAll(`
`,`
${A}`),c=(P,A,N)=>({text:p(A,"  ".repeat(P)),style:N}),o=(P,A)=>c(1,`${g[P][0]} ${A}`,g[P][1]),h=P=>P?[c(2,P,"dim")]:[],b=P=>P?[c(1,p(P,"\u2502 "))]:[],l=(P,A)=>c(0,(0,i.fj)([`${g[P][0]} ${P.toUpperCase()}`,
A],"  "),["bold",g[P][1]]);function r(P,A){const N=({text:z,style:B})=>A&&B?(0,t.styleText)(B,f(z),{validateStream:!1}):f(z);return(0,i.fj)(P.map(z=>z.map(N).join(`
`)),`

`)}function d(P){const A=(0,i.fj)([(0,i.G1)(P),P.message],": "),N=P.hint&&p(`hint: ${P.hint}`,"  ");return f((0,i.fj)([A,N],`
`))}const e=(P,{type:A,message:N,hint:z})=>[o(P,N?`${N} (${A})`:A),...h(z&&`hint: ${z}`)],u=(P,A)=>Math.max(...P.map(N=>N[A]?.length??0));function $(P){const A=(0,i.l_)(P);if(A.length===0)return[];const N=[
"criterion",...v.CH,"limit"],z=A.map(({criterion:q,cells:J,limit:G})=>[q.text,...v.CH.map(tt=>J[tt]),G].map(tt=>(0,j.TN)(tt)||"-")),B=q=>u([N,...z],q),X=(q=[])=>q.map((J,G)=>G?J.padStart(B(G)):J.padEnd(
B(G))).join("   ");return[c(2,X(N),"dim"),...A.flatMap(({criterion:{status:q},interval:J,note:G},tt)=>[o(q,X(z[tt])),...h((0,i.fj)([q!=="met"&&J&&`95% interval: ${J}`,G],"; "))])]}function M(P,A){const{
known:N,message:z,output:B="",evidence:X,hint:q,command:J,experiment:G}=P,tt=[...b((0,y.jr)({output:B})),...X.flatMap(h),c(2,`fix: ${q}`)];return[A===0?o((0,E.L4)(P),z):c(2,(0,E.$x)(P),g[(0,E.L4)(P)][1]),
...N?h((0,D.mF)(P)):tt,...J&&!N&&A===0?[c(2,`${(0,D.Hw)(P)}: ${J}`)]:[],...h(G?`experiment: ${G}, in the report folder`:"")]}const R=P=>m(P).map(({state:A,text:N})=>c(1,`${A?g[A][0]:" "} ${N}`,A==="me\
t"?void 0:A&&g[A][1])),C=P=>r([R(P)],!1);function Y(P){return[R(P),...(0,E.cZ)(P).map(A=>A.flatMap(M)),P.dependencies.map(A=>c(1,(0,i.fj)([`${A.name} at ${A.address}`,(0,D.UM)(A,P)],": "))),(0,D.vE)(P).
map(A=>c(1,A,"dim"))]}function K({breaking_point:P}){if(!P)return[];const A=N=>N.map(z=>(z||"-").padStart(10)).join("");return[c(2,A([P.parameter,...I.PK]),"dim"),...(0,I.w0)(P).map(({status:N,strength:z,
cells:B})=>o(N,A([z,...B])))]}const F=(P,A)=>A.length>0?[c(2,P,"dim"),...A.map(N=>c(3,N))]:[];function Q(P){return`${P.name?`${P.name} (${P.type})`:P.type}: ${P.summary} ${(0,i.QR)(P)}`}const x=(P,{commands:A,
undo:N})=>[c(1,P,"bold"),...F("would run:",A),...F("would undo with:",N)],S=P=>[P.provision?x("The service",P.provision):[],...P.faults.map(A=>x(Q(A),A)),(0,i.l_)(P).map(({criterion:A})=>c(1,`Criterio\
n: ${A.text}`))];function T(P){const{reason:A,error:N,violations:z}=P,B=N&&d((0,y.oN)(A,N)).trimStart();return[...(0,y.sB)(P).map(X=>[c(1,(0,i.fj)([`${(0,j.TN)(X.name)} ${(0,y.LS)(X)}`,X.log]," \xB7 log:\
 "),"bold"),...b((0,y.jr)(X))]),B?[c(1,B)]:[],z.flatMap(X=>e("missed",(0,y.oN)(A,X))),(0,y.EQ)(P).map(X=>c(1,`Also: ${X}`))]}const W=P=>[...P.scan?Y(P.scan):[],K(P),$(P),(0,i.xr)(P).map(A=>c(2,A,"dim")),
...(0,y.S_)(P).map(([A,...N])=>[c(1,A,"bold"),...N.map(z=>c(2,z))]),(0,D.J9)(P).flatMap(A=>{const{status:N,text:z}=(0,i.s1)(A);return[o(N,Q(A)),...h((0,i.fj)([z,A.evidence],": ")),...F("undo:",A.removed?
[]:A.undo)]}),...(0,i.HH)(P).map(({title:A,output:N})=>[c(1,A,"bold"),...b((0,i.Cj)(N))])];function H(P,A){const{verdict:N,reason:z,policy:B}=P,X=N==="planned";return r([[l((0,i.JA)(P),(0,j.TN)(P.name)),
c(1,(0,i.fj)([z,(0,i.IW)(P)],`
`))],...T(P),...X?S(P):W(P),(0,i.ud)(P).map(q=>o("manual",`Check by hand: ${q}`)),X||B.decision==="refused"?[c(1,`Policy: ${(0,i.dY)(P)}`)]:[],B.pending.flatMap(q=>e("manual",{...q,message:`Before a r\
un: ${q.message}`}))],A.color)}function V({experiments:P}){const A=({name:B})=>(0,j.$Q)((0,j.TN)(B),w),N=Math.max(...P.map(B=>(0,i.JA)(B).length)),z=Math.max(...P.map(B=>A(B).length));return(0,L.md)(P).
map(B=>{const X=(0,i.N6)(B)||(0,i.qE)(B)||B.breaking_point!==void 0,q=(0,j.TN)((0,i.fj)([X&&B.reason,(0,i.IW)(B)]," ")),J=[(0,i.JA)(B).padEnd(N),A(B).padEnd(z),q];return o((0,i.JA)(B),J.join("   ").trimEnd())})}
function U(P,A){const{verdict:N,errors:z}=P,B=(0,L.FH)(P)!==void 0,X=B||z.some(({message:J})=>J===P.reason),q=[N==="planned"&&B?i.sh:"",(0,L.Ix)(P).join(" \xB7 "),(0,L.vK)(P),...(0,D.Lq)(P).map(J=>`Ne\
w since last time: ${J}`),...(0,L.Ao)(P).map(({name:J,change:G})=>`Changed: ${(0,j.TN)(J)}: ${G}`)];return r([z.map(J=>c(0,d(J))),[l(N,X?"":(0,L.Pl)(P)),...B?[]:V(P),...q.filter(Boolean).map(J=>c(1,J))]],
A.color)}}),25594:((Z,k,a)=>{a.d(k,{Cj:()=>Y,Dh:()=>c,G1:()=>b,HH:()=>C,IW:()=>g,JA:()=>_,Ln:()=>h,N6:()=>O,Nx:()=>w,QM:()=>Q,QR:()=>F,dY:()=>x,e0:()=>e,e2:()=>D,fj:()=>p,l4:()=>R,l_:()=>u,qE:()=>E,rj:()=>s,
s1:()=>K,sh:()=>L,ud:()=>$,vP:()=>o,wt:()=>n,xr:()=>S});var t=a(94131),v=a(12960),j=a(32943),y=a(47088),I=a(97104);const L="Nothing ran: this is only a plan.",D=T=>y.ai[T]!==0,E=({known_failure:T})=>T?.
covers===!0,O=T=>D((0,j.c)(T))&&!T.skipped;function _(T){return T.skipped?"not run":E(T)?"known failure":T.verdict}function n({known_failure:T}){return T?.covers?`Known${T.until?` until ${T.until}`:""}\
: ${T.reason.replace(/\.?$/,".")}`:""}const s=T=>[...new Set(T)].map(W=>`${m(W,T)} ${W}`).join(", "),m=(T,W)=>W.filter(H=>H===T).length;function i({repeats:T=[]}){if(T.length<2)return"";const W=Math.max(
...T.map(H=>m(H,T)));return W===T.length?`All ${T.length} runs agreed.`:`Only ${W} of ${T.length} runs agreed: ${s(T)}.`}const f=T=>T.shared_stage&&_(T)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",g=T=>p([n(T),i(T),f(T)]," "),w=T=>T.charAt(0).toUpperCase()+T.slice(1),p=(T,W)=>T.filter(Boolean).join(W),c=T=>Math.abs(T)>=Number.MAX_VALUE;
function o(T,W="number"){return T===void 0?"":c(T)?`${T<0?"-":""}\u221E`:(0,I.Fl)(T,W)}function h(T,W){const[H,V]=(T??[]).map(U=>o(U,W));return H===V?"":`${H} to ${V}`}const b=({file:T,line:W,column:H})=>T?
[T,W,W&&H].filter(Boolean).join(":"):"";function l(T){return T?.status==="failed"&&T.exit_code!==void 0?`exit ${T.exit_code}`:T?.status.replace("_"," ")??""}function r({window:T,during:W,unit:H}){return T===
void 0?"":p([`measured under "${T}"`,W!==void 0&&`${o(W,H)} over the whole phase`],"; ")}function d(T){const W=t.Y7.reduce((H,V)=>H+T[V],0);return`${T.read-W} of ${T.read}`}function e(T,W){const{unit:H,
source:V,operator:U,limit:P,status:A}=T,N=W.checks.find(({name:et})=>et===T.check),z=W.probes.find(({name:et})=>et===T.verify)?.verify,B=T.metric==="recovery_time"?"after":T.phase??"during",X=et=>N?l(
N[et]):z?et==="after"?d(z):"":o(et===B?T.observed??T[et]:T[et],H),q=V&&W.probes.length>1&&!T.text.startsWith(V),J=P===void 0?"":p([U,o(P,H)]," "),G=T.hint!==void 0&&T.hint===W.error?.hint,tt=T.note??(T.
thin&&"too few requests for a firm figure"),nt=!G&&p([tt,T.hint],". ");return{criterion:T,judged:B,cells:{baseline:X("baseline"),during:X("during"),after:X("after")},limit:T.check===void 0?J:"exit 0",
interval:h(T.interval,H),note:p([r(T),nt,q&&A!=="met"&&`worst probe: ${V}`],"; ")}}const u=T=>T.criteria.filter(({status:W})=>W!=="manual").map(W=>e(W,T)),$=({criteria:T})=>T.filter(({status:W})=>W===
"manual").map(({text:W})=>W),M={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function R({checks:T}){return T.flatMap(W=>v.CH.flatMap(H=>{const V=W[H];if(!V)return[];
const U=`Check "${W.name}" ${M[H]}: ${l(V)} after ${(0,I.a3)(V.duration)}`;return{name:W.name,title:U,failed:V.status!=="passed",output:V.output.trimEnd()}}))}const C=T=>R(T).filter(({failed:W,output:H})=>W&&
H);function Y(T){const W=T.split(`
`).slice(-20).join(`
`).slice(-3e3);return W===T?W:`\u2026
${W}`}function K(T){return T.removed?T.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:T.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const F=({targets:T,mechanism:W})=>p([T.length>0&&`on ${T.join(", ")}`,W&&`via ${W}`]," "),Q=({violations:T})=>T.length>0&&T.every(({type:W})=>W===v.oD);function x(T){const{
policy:W}=T,H=Q(T)?"Allowed, once confirmed,":w(W.decision),V=W.environments.map(({name:P,source:A})=>`${P} (${A})`).join(", "),U=p([H,W.source&&`by ${W.source}`,V&&`for ${V}`]," ");return p([`${U}.`,
W.approvals.length>0&&`Approved by ${W.approvals.join(", ")}.`]," ")}const S=({metrics:T})=>T.flatMap(W=>{const H=v.CH.flatMap(V=>W[V]?`${o(W[V].avg,W.unit)} ${V}`:[]);return W.unit==="per_second"&&H.
length>0?`${W.name}: ${H.join(", ")}`:[]})}),21579:((Z,k,a)=>{a.d(k,{Re:()=>n,T4:()=>c,_Z:()=>h,aN:()=>b,lS:()=>m,xC:()=>o});var t=a(97104),v=a(85683);const j=8*1024,y=32*1024+j,I=256*1024+j,L=3e3,D=250,
E=300,O=20,_=l=>l.slice(l.indexOf(`
`)+1);class n{mask;now;head="";tail="";length=0;marks=[];constructor(r,d){this.mask=r,this.now=d}add=r=>{const d=this.now();d-(this.marks.at(-1)?.time??-1/0)>=D&&(this.marks=[...this.marks.filter(e=>e.
time>=d-L),{time:d,length:this.length}]),this.head.length<y&&(this.head+=r.slice(0,y-this.head.length)),this.length+=r.length,this.tail+=r,this.tail.length>2*(y+I)&&(this.tail=this.tail.slice(-(y+I)))};end(r){
const d=this.mask(this.tail.slice(-I)).trimEnd(),e=Math.max(d.length-r,this.length>I?j:0);return e>0?_(d.slice(e)):d}recent(){const r=this.marks.find(({time:e})=>e>=this.now()-L);if(!r)return"";const d=this.
tail.slice(r.length-this.length).trimEnd().split(`
`).length;return this.end(I).split(`
`).slice(-d).join(`
`)}all(){if(this.length<=y+I)return this.mask(this.tail).trimEnd();const r=`[\u2026 about ${(0,t.z3)(this.length-y-I+2*j)} left out \u2026]`;return[this.mask(this.head).slice(0,-j),r,this.end(I)].join(
`
`)}}const s=l=>l.split(`
`).map(r=>(0,v.$Q)(r,E)),m=l=>s(l).slice(-O).join(`
`),i=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,f=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
g=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,w=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
p=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,c=(l="")=>i.test(l),o=l=>g.test(l)||w.test(l),h=l=>p.test(l);function b(l){const r=s(l),d=r.slice(
Math.max(0,r.lastIndexOf(v.eW))),e=C=>!f.test(C),u=d.findLastIndex(C=>e(C)&&i.test(C)),$=(d[u]??d.findLast(e))?.trim().replace(/^<ref \*\d+> /,""),R=u>=0&&u<d.length-O?[...d.slice(u,u+O/2),"\u2026",...d.
slice(-3)]:d.slice(-O);return{error:$,excerpt:R.join(`
`)}}}),85683:((Z,k,a)=>{a.d(k,{$Q:()=>D,HD:()=>I,TN:()=>L,eW:()=>y,g$:()=>j});var t=a(57975),v=a.n(t);const j=E=>(0,t.stripVTControlCharacters)(E).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),y="[binary data]",I=E=>j(E).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${y}
`),L=E=>j(E).replace(/\s+/g," ").trim(),D=(E,O)=>E.length>O?`${E.slice(0,O-1)}\u2026`:E}),33616:((Z,k,a)=>{a.d(k,{HM:()=>y,iJ:()=>D,w4:()=>I});var t=a(87206),v=a(62607),j=a(52518);const y=E=>Number(E.
port)||(E.protocol==="https:"?443:80),I=E=>E.hostname.replace(/^\[|\]$/g,"");function L(E,O){const _=I(O);if((0,v.Ap)(E))return(0,v.gR)(E,_);const[,n="",s]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(E)??[];return s&&
Number(s)!==y(O)?!1:n==="*"||`.${_}`.endsWith(`.${n.replace(/^\*?\.?/,"")}`)}function D(E,O){const _=f=>O[f]||O[f.toUpperCase()]||void 0,n=`${E.protocol.slice(0,-1)}_proxy`,s=_(n)?.trim(),m=_("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!s||(0,j.YY)(I(E))||m.some(f=>L(f,E)))return;const i=s.includes("://")?s:`http://${s}`;if(/^https?:/i.test(i)&&URL.canParse(i))return new URL(i);throw(0,t.Gq)(
`${n} is not the URL of an HTTP proxy.`,`Correct it, or list ${I(E)} in no_proxy.`)}}),52518:((Z,k,a)=>{a.d(k,{M8:()=>L,RR:()=>D,YY:()=>O,fy:()=>I,v7:()=>E});var t=a(48161),v=a.n(t),j=a(62607);const y=/^(docker|br-|podman)/,
I=_=>(0,j.U9)(_)||["0.0.0.0","::"].includes(_)||_.endsWith(".localhost"),L=_=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(_);function D(_,n){return n.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((s=[])=>s.some(({cidr:m})=>m&&(0,j.gR)(m,_))):!1}function E(_){const n=Object.values((0,t.networkInterfaces)()).flatMap((s=[])=>s);return I(_)||_===(0,t.hostname)().
toLowerCase()||n.some(({address:s})=>(0,j.gR)(_,s))}function O(_){const n=Object.entries((0,t.networkInterfaces)()).flatMap(([s,m=[]])=>y.test(s)?m:[]);return E(_)||n.some(({cidr:s})=>s!==null&&(0,j.gR)(
s,_))}}),23194:((Z,k,a)=>{a.d(k,{k:()=>E,t:()=>_});var t=a(617),v=a(38585);const j=2e3,y={count:3,share:1/3},I={share:.5,bytes:200},L=3;function D({path:n,how:s}){return`${n==="$"?"its body":n} ${s===
"empty"||s==="missing"?"was ":""}${s}`}function E(n){const s=(0,t.X5)(n,({count:f,errors:g})=>f-g),m=new Map;for(const f of n.flatMap(({changes:g=[]})=>g))m.set(D(f),[f,(m.get(D(f))?.[1]??0)+1]);const i=Math.
max(y.count,y.share*s);return[...m.values()].flatMap(([f,g])=>g>=i?f:[])}function O(n,s){const m=w=>w.map(({smallest:p})=>p).filter(Number.isFinite),i=Math.min(...m(s)),f=m(n),g=f.filter(w=>i<1/0&&i-w>=
Math.max(I.share*i,I.bytes));if(!(g.length<Math.max(2,f.length/2)))return{changes:[`its body shrank from ${i} to ${Math.max(...g)} bytes`],stays:!1}}function _({slices:n},s,m){const i=(0,v.TL)(n,s).filter(
({lastAnswer:h})=>h<=s.end),f=(0,v.TL)(n,{start:m.began-j,end:m.began}),g=(0,v.TL)(n,{start:Math.max(s.end,m.now-j),end:1/0}),w=(h,{path:b})=>h.some(({changes:l})=>l?.some(r=>r.path===b)),p=g.some(({count:h,
errors:b})=>h>b),c=h=>!p||w(g,h),o=E(i).filter(h=>!w(f,h)&&!(h.how==="changed"&&c(h)));return o.length>0?{changes:o.slice(0,L).map(D),stays:o.every(c)}:O(i,[...(0,v.TL)(n,(0,v.ee)(m,"baseline")),...f])}}),
44517:((Z,k,a)=>{a.d(k,{$S:()=>D,AP:()=>I,HE:()=>g,L7:()=>_,MN:()=>s,Wy:()=>c,_o:()=>j,bs:()=>p,eu:()=>E,jp:()=>L,kd:()=>y,p5:()=>O,rM:()=>i,sE:()=>n,ub:()=>m,wR:()=>f});var t=a(42368),v=a(33616);const j={
id:"#service",name:t.YV,address:"",isHttp:!1},y=({id:o})=>o===j.id;function I({name:o,aliases:h=[]},b){const l=b.includes("://")&&URL.canParse(b)?new URL(b):void 0,r=l?`${l.hostname}:${(0,v.HM)(l)}`:b;
return b===o||h.some(d=>d===r||d===r.toLowerCase())}const L=({traits:o},...h)=>h.some(b=>o.includes(b)),D=({name:o,protocol:h=""},{phrase:b,phrases:l})=>`${o} ${l?.[h]??b}`,E=({experiment:o,subject:h})=>o.
scan?.optional.some(b=>I(h,b))===!0,O=(o,h)=>o.filter(({trial:b})=>typeof h=="string"?L(b,h):b.id===h.id),_=(o,h)=>O(o,h).findLast(({state:b,crash:l})=>b==="tested"&&!l),n=(o,h)=>o?.probes.find(b=>b.name===
h),s=(o,h)=>n(_(o,"delay"),h);function m({load:o,usualCommands:h=0},{isHttp:b}){const l=Math.max(o?.usual??0,b?0:h);return o&&l>0?o.rate/l:0}const i=({readings:o})=>O(o,"delay").at(-1)?.state==="idle";
function f(o){const[h,b]=[_(o,"stall"),_(o,"delay")];return(b?b.probes.some(({slowed:r,fails:d})=>r||d):!i({readings:o}))?[]:(h?.probes.filter(({slowed:r,fails:d})=>d||r&&h.waitsForUse)??[]).map(({name:r})=>r)}
const g=o=>f(o).length>0,w=(o,{name:h,fails:b})=>b&&_(o,"refusal")!==void 0&&!n(_(o,"refusal"),h)?.errs;function p(o){const h=_(o,"stall")?.probes??[],b=h.filter(r=>w(o,r)&&s(o,r.name)?.slowed===!1);return h.
some(r=>!b.includes(r)&&(r.fails||r.slowed))?b.map(({name:r})=>r):[]}function c({probes:o},h){const b=o.map(r=>r.kind==="request"?r.path:void 0),l=b[o.findIndex(r=>r.name===h)];return l!==void 0&&b.indexOf(
l)===b.lastIndexOf(l)?l:h}}),80783:((Z,k,a)=>{a.d(k,{Qd:()=>y,WL:()=>m,jy:()=>_,pr:()=>s});var t=a(22412),v=a(38585),j=a(21579);const y={crash:250,unexplained:1e3},I=/^Emitted 'error' event(?: on (\w+))?/m,
L=/\b(ECONNRESET|ECONNREFUSED|EPIPE)\b|socket hang up|other side closed|broken pipe|connection (reset|refused|closed|terminated|aborted|lost)|closed the connection|terminating connection|socket closed/i,
D=/[\w.:/+-]*\d[\w.:/+-]*/g,E=/^[45]\d\d[.:]?$/,O=120;function _(i){return L.test(i)?"a broken connection":i.replace(D,f=>E.test(f)?f:"*").replaceAll("${","{").replace(/\s+/g," ").slice(0,O).trim()}function n(i,{
error:f="",excerpt:g}){const[w,p]=I.exec(g)??[];return w?`Unhandled 'error' event${p?` on ${p}`:""}`:_((0,j.T4)(f)?f:`${i} ended`)}function s(i){const f=(0,v.ee)(i,"baseline")?.start??0,g=i.processes.
flatMap(({name:r,exits:d})=>d.map(e=>({name:r,exit:e}))),[w]=g.filter(({exit:r})=>r.time>=f).sort((r,d)=>r.exit.time-d.exit.time);if(!w)return;const{name:p,exit:c}=w,o=i.faults.map(r=>({...r,label:"th\
e fault"})),h=(0,t.KE)("It",{...c,error:void 0},{...i,faults:o}),b=[I.test(c.excerpt)&&"Unhandled 'error' event",c.error].filter(Boolean);return{message:[`${p} ${c.code===0?"ended":"crashed"}`,...b].join(
": "),error:n(p,c),how:h,output:c.excerpt.trim(),isFailure:c.code!==0,time:c.time}}function m({processes:i},f){const g=i.flatMap(({name:l,unexplained:r=[]})=>r.map(d=>({name:l,...d}))),[w]=g.filter(({
time:l})=>l>=f);if(!w||w.time>f+y.unexplained||g.some(({time:l})=>l<f))return;const{name:p,program:c,time:o}=w,h=`Its ${c} ended as the fault began, without a word, and its shell did not pass its stat\
us on.`,b=`${p} lost its ${c}`;return{message:b,error:_(b),how:h,output:"",isFailure:!1,time:o}}}),97655:((Z,k,a)=>{a.d(k,{P:()=>t,i:()=>v});const t={liveness:"the liveness check",readiness:"the readi\
ness check"},v=3}),83562:((Z,k,a)=>{a.d(k,{f1:()=>w,nG:()=>L,pM:()=>D,qT:()=>O,rR:()=>E,vg:()=>p});var t=a(617),v=a(7400),j=a(46427),y=a(38585),I=a(23194);const L=3,D=25,E=.001,O=2e3,_=1.5,n=[400,401,
403,404];function s({slices:c},o,h){const b=(0,j.oR)((0,y.TL)(c,{start:o.began-O,end:o.began}));return b.count>=L&&b.errors===0&&(0,j.YV)(b,.9)<(0,j.YV)(h,.9)?b:h}function m({slices:c},o){const h=(0,y.
TL)(c,{start:(0,y.ee)(o,"warmup")?.start??0,end:(0,y.ee)(o,"baseline")?.end??0}),b=(0,j.oR)(h.filter(({errors:l})=>l===0));return b.count>0?(0,j.UE)(b,1):1/0}const i=(c,{start:o,end:h},b)=>c.some(({timeouts:l,
max:r,lastAnswer:d})=>l===0&&r>b/3&&d>=o&&d<=h),f=(c="")=>Number(/(?:^|: )([1-5]\d\d)\b/.exec(c)?.[1])||void 0;function g(c,o,h,b){const l=[...(0,y.RK)(o)].sort((M,R)=>R[1]-M[1]),r=(0,y.RK)((0,y.TL)(c.
slices,(0,y.ee)(h,"baseline"))),[d,e=0]=l.find(([M])=>n.includes(f(M)??0)&&c.failures.includes(M)&&!r.has(M))??[],u=f(d),[$]=l.find(([M])=>!b||c.failures.includes(M))??[];return{status:f($),blamed:u?{
status:u,count:e}:void 0}}function w(c,o,h,b=!1){const l=(0,j.oR)((0,y.TL)(c.slices,(0,y.ee)(h,"baseline"))),r=s(c,h,l),{name:d,timeout:e}=c.probe,u=(0,y.TL)(c.slices,o).filter(({count:S})=>S>0),$=(0,j.
oR)(u),M=(S,T,W)=>S>=T&&(0,v.Cv)(S,$.count,W/l.count)<E,R=(0,t.X5)(u,({timeouts:S,max:T})=>T>=e?S:0),C=M($.errors-R,L,l.errors),Y=M(R,1,l.timeouts),K=(0,j.oR)(u.filter(({lastAnswer:S,timeouts:T})=>S<=
o.end&&T===0)),F=K.count>0&&!C?(0,j.UE)(K,1)-Math.min(m(c,h),(0,j.UE)(r,1)):void 0,Q=(0,j.UE)($,Math.max(1,$.count-L+1))-(0,j.YV)(r,.9),x=c.examples.find(({time:S})=>S>=o.start&&S<o.end);return{name:d,
fails:C||Y,errs:C,hangs:Y,clearly:{hangs:R>=(b?2:L),fails:R>=L||$.errors>=$.count/2},queues:Y&&!b&&i(c.slices,o,e),usual:(0,j.YV)(r,.5),spread:(0,j.YV)(l,.9)-(0,j.UE)(l,1),slowed:Q>D||Number(F)>3*D,slowedBy:Q,
...g(c,u,h,C||Y),wrongAnswer:(0,I.t)(c,o,h),added:F,wait:(0,j.oR)(u.slice(0,2*L)).max,failures:[(0,t.xL)(c,u),x?`${(0,t.Lz)(x.outcome)}: ${x.text}`:""].filter(Boolean)}}function p(c,o){const h=l=>l.requests.
map(({slices:r})=>(0,j.YV)((0,j.oR)((0,y.TL)(r,(0,y.ee)(l,"baseline"))),.5)),b=h(c);return h(o).some((l,r)=>l>_*(b[r]??1/0)+D)}}),51581:((Z,k,a)=>{a.d(k,{$g:()=>l,B4:()=>h,NC:()=>g,lc:()=>w,od:()=>m,of:()=>i,
pq:()=>f});var t=a(4216),v=a(38585),j=a(94131),y=a(23689),I=a(10851),L=a(84553),D=a(10509),E=a(617),O=a(63519),_=a(80783),n=a(97655),s=a(83562);const m=2e3,i={most:2e4,calm:3e3},f=r=>Math.max(r?.requests??
0,r?.exchanges??0);function g({sites:r,window:d}){const e=r.flatMap(u=>u.readings);if(e.some(({traffic:u=0})=>u>0))return e.findLast(({traffic:u})=>u===0)?.time??d?.start}function w({sites:r}){const d=r.
flatMap(u=>u.readings),e=d.at(-1)?.traffic;return e?d.find(({traffic:u})=>u===e)?.time:void 0}const p=(r,{start:d,end:e})=>e-d>=i.most&&e-Number(w(r))<i.calm?e-d:void 0;function c(r,d,e,{start:u,end:$}){
const M=(0,t._q)(e),R=Object.values(M),C=S=>d.gauges.filter(({gauge:T})=>R.includes(T.name)).flatMap(({gauge:T,samples:W})=>{const H=W.filter(I.V2).filter(({time:V})=>S&&V>=S.start&&V<S.end);return H.
length>0?{gauge:T.name,rate:(0,I.pQ)(H)}:[]}),Y=(0,E.X5)(r.probes,S=>S.kind==="request"?S.rate*(S.steps?.length??1):0),K=Math.max(Y,...C((0,v.ee)(d,"baseline")).map(({rate:S})=>S)),F=[u+m,Math.max(u+m,
$-s.qT)],[Q]=F.flatMap(S=>C({start:S,end:$})).sort((S,T)=>T.rate-S.rate);return Q?{of:Q.gauge===M.calls?"calls":"connections",rate:Q.rate,usual:K}:void 0}function o(r,d){const e=(0,D.A)(r,d);if(e?.state!==
"overdue")return{recoveryTime:Number.isFinite(e?.time)?e?.time:void 0};const u=({slices:R})=>R.filter(({count:C})=>C>0).slice(-10*s.nG).every(({errors:C,timeouts:Y})=>C>Y),$=e.problems.map(R=>R.problem).
join("; "),M=d.requests.map(E.vS).some(R=>E.hB.test(R)||(0,y.yP)(R));return{unrecovered:{problem:$,waited:r.recovery_timeout,isClear:d.requests.some(u),asksForLogin:M}}}function h({verifications:r={}}){
const d=j.Y7.filter(R=>R!=="unanswered"),[e,u]=Object.entries(r).find(([,R])=>d.some(C=>R[C]>0))??[];if(!u)return;const $=d.filter(R=>u[R]>0).map(R=>`${u[R]} ${R}`),M=u.examples.filter(({flaw:R})=>R!==
"unanswered");return[`of ${u.read} acknowledged writes of ${e}, ${$.join(" and ")}`,...M.map(({flaw:R,request:C,found:Y})=>`${R}: ${C}: ${Y}`)]}function b(r,d,e,{trial:u,isOneAtATime:$}){const{landed:M,
evidence:R}=(0,L.ls)(d),C=d.window??{start:0,end:0};if(!M)return`The fault did not land${R&&`: ${R}`}.`;if($&&e.some(K=>(0,E._5)(K,C).sent<2))return"The policy's `max_duration` left no time for each p\
robe's requests.";if(!$&&e.some(K=>!(0,E._5)(K,C).enough))return"The probes sent too few requests: this machine was short of CPU.";const Y=Object.values(r.verifications??{}).find(({read:K,unanswered:F})=>K===
0||F>0);if(!(!u.traits.includes("writes")||!Y||h(r)))return`Its writes could not be read back: ${Y.examples[0]?.found??"none was acknowledged"}.`}function l(r,d,e){const[u]=d.faults,$=(0,_.pr)(d),M=V=>({
...e,state:"spoilt",why:{message:V,hint:"Run the scan again."},probes:[]});if($&&!(u&&(0,L.LR)(u)&&$.time>=Number(u.beganAt))){const V=$.isFailure?$.message:void 0;return{...M(`Though no fault had tak\
en effect, ${$.message}`),strayCrash:V}}const R=(u&&g(u))??u?.window?.start??0,C=V=>({...e,state:"tested",probes:[],crash:V});if($)return C({...$,isLate:$.time>R+_.Qd.crash});if(!u?.window||d.interruptions.
length>0)return M("It was cut short.");if(!(0,L.LR)(u))return{...e,state:"idle",probes:[]};const Y=(0,_.WL)(d,R-_.Qd.crash);if(Y)return C(Y);const{isOneAtATime:K}=e,F=(0,E.VI)(r,d);if(e.trial.traits.includes(
"start"))return{...e,state:"tested",probes:[],...o(r,d)};const Q=b(d,u,F,e);if(Q)return M(Q);const x={start:K?u.window.start:R,end:u.window.end},S=F.map(V=>(0,s.f1)(V,x,d,K)),T=V=>{const U=d.requests.
find(({probe:P})=>P.name===V);return U&&(0,s.f1)(U,x,d)},W=S.filter(({hangs:V})=>V),H=W.length>0&&W.every(({queues:V})=>V);return{...e,state:H?"queued":"tested",why:H?{message:"The probes' requests qu\
eued behind each other.",hint:"Give a lower --rate."}:void 0,probes:S,health:{liveness:T(n.P.liveness),readiness:T(n.P.readiness)},keptFor:e.trial.traits.includes("demotion")?p(u,x):void 0,...o(r,d),load:K?
void 0:c(r,d,e.dependency,x),writes:h(d),readBack:(0,O.nC)(d)}}}),61715:((Z,k,a)=>{a.d(k,{Y:()=>v,z:()=>j});var t=a(42137);const v="exits",j={id:"boot",phrase:"is down at the start",traits:["start","b\
rief"],fault:{type:"network_partition",action:"reject"},length:5e3,needsNoTraffic:!0,whyIdle:"a new start does not dial it",whyNot:t.nL,outcome:({exitAtStart:y})=>y?v:"recovers"}}),42137:((Z,k,a)=>{a.
d(k,{LW:()=>j,Ms:()=>O,Oi:()=>_,W7:()=>E,bi:()=>y,nL:()=>I});var t=a(97104),v=a(44517);const j="it has no lasting connection",y=n=>(0,v.rM)(n)?"it gets no traffic":void 0,I=({subject:n})=>n.isOurs?void 0:
"the scan did not start the service",L=({subject:n},s)=>n.protocol==="tls"?"its traffic is TLS":`it is not ${s}`;function D({readings:n}){const s=Object.values((0,v.L7)(n,"delay")?.calls??{});return s.
some(({exchanges:m})=>m>0)&&s.every(({requests:m})=>m===0)}function E(n){const{isHttp:s,protocol:m}=n.subject;return s?y(n)??(D(n)?"its connection no longer carries HTTP":void 0):m==="http"?"its addre\
ss is declared without http://":L(n,"HTTP/1")}function O(n,s,m){const{protocol:i="",whyUnread:f}=n.subject;return s.includes(i)?f:L(n,m)}const _=({recoveryTime:n=0})=>n<1e3?"recovers":`recovers in ${(0,t.
m_)(n)}`}),36431:((Z,k,a)=>{a.d(k,{l:()=>v});var t=a(81428);const v={id:"hang",phrase:"hangs",traits:["stall"],fault:{type:"network_partition",action:"drop"},length:t.K}}),290:((Z,k,a)=>{a.d(k,{a:()=>b,
k:()=>l});var t=a(42137),v=a(81428);const j={id:"bad_reply",phrase:"sends bad replies",traits:[],fault:{type:"lost_reply"},effect:({usual:r,isHttp:d,isOurs:e=!1})=>({kind:"bad_reply",steps:r?.steps??1,
html:d&&e}),length:v.K,waitsForDelay:!0,whyNot:t.bi};var y=a(61715);const I={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:v.K,beginsIdle:!0,
lasts:({patience:r})=>.8*r},L={id:"drip",phrase:"drips its answers",traits:["rare"],fault:{type:"http_error"},effect:(r,{patience:d})=>({kind:"drip",interval:250,least:1.2*d}),length:v.K,waitsForDelay:!0,
whyNot:t.W7},D={postgres:"has too many connections",mysql:"has too many connections",redis:"answers LOADING",http2:"answers UNAVAILABLE"},E={id:"error",phrase:"answers 503",phrases:D,traits:["outage"],
fault:{type:"http_error",status:503},effect:({isHttp:r})=>r?void 0:{kind:"refuse_work"},length:v.K,waitsForDelay:!0,whyNot(r){const{isHttp:d,protocol:e}=r.subject;return d||e==="http"?(0,t.W7)(r):(0,t.
Ms)(r,Object.keys(D),"HTTP, gRPC, PostgreSQL, MySQL or Redis")??(0,t.bi)(r)}},O={id:"failover",phrase:"fails over",traits:["demotion","brief"],fault:{type:"connection_reset",every:"1s"},effect:()=>({kind:"\
read_only"}),length:3e3,whyIdle:"no write came on a lasting connection",whyNot(r){const{isWritten:d=!0,hasLastingConnection:e=!0}=r.subject.usual??{},u=(0,t.Ms)(r,["postgres","mysql","redis"],"Postgre\
SQL, MySQL or Redis");return u!==void 0||!d?u??"it is not written to":e?void 0:t.LW},outcome:()=>"reconnects"},_={id:"flaky",phrase:"is flaky",traits:[],fault:{type:"connection_reset",every:"1s"},effect:({
usual:r})=>({kind:"flaky",steps:r?.steps??1}),length:v.K,lasts:()=>15e3,waitsForDelay:!0,whyNot:t.bi,outcome:t.Oi},n={id:"half_open",phrase:"leaves connections half open",traits:["instant","brief","la\
sting","silence"],fault:{type:"network_partition",action:"drop"},effect:()=>({kind:"half_open"}),length:500,beginsIdle:!0,needsNoTraffic:!0,whyIdle:t.LW,whyNot({subject:{address:r,usual:d,canDropPackets:e}}){
return d?.hasLastingConnection===!1?t.LW:/^[/@]/.test(r)?"it is a Unix socket":e?void 0:"its packets cannot be dropped without root"},outcome:t.Oi};var s=a(36431),m=a(82562);const i={id:"lost_reply",phrase:"\
loses replies",traits:["writes"],fault:{type:"lost_reply"},length:4e3,waitsForDelay:!0,whyNot:r=>(0,m.MP)(r.experiment).length>0?(0,t.bi)(r):"no flow has `verify`",outcome:({readBack:r})=>r?.tookWrites?
"writes read back":"takes no write"},f={id:"outage",phrase:"is down for long",traits:["outage","long"],fault:{type:"network_partition",action:"reject"},length:v.K,beginsIdle:!0,needsNoTraffic:!0,lasts:({
outage:r})=>r},g={id:"reset",phrase:"resets",traits:["instant","brief"],fault:{type:"connection_reset"},length:500,needsNoTraffic:!0,whyIdle:t.LW,outcome:t.Oi},w={id:"restart",phrase:"restarts",traits:[
"brief","lasting"],fault:{type:"network_partition",action:"reject"},effect:()=>({kind:"restart"}),length:2e3,beginsIdle:!0,needsNoTraffic:!0,outcome:t.Oi};var p=a(6814),c=a(97104);const o={id:"stop",phrase:"\
is told to stop",traits:["stop","brief"],fault:{type:"network_partition",action:"drop"},length:500,whyIdle:"no single request could be kept in flight",whyNot:t.nL,outcome:({stop:{took:r=0}={}})=>r<1e3?
"ends cleanly":`ends in ${(0,c.m_)(r)}`},h={id:"throttle",phrase:"answers 429",traits:["outage"],fault:{type:"http_error",status:429,headers:{"Retry-After":"1"}},length:v.K,waitsForDelay:!0,whyNot:t.W7},
b=[p.D,s.l,I,g,E,i,w,n,O,j,L,h,_,f,y.z,o],l=r=>b.find(d=>d.id===r)??{id:r,phrase:r,traits:[]}}),6814:((Z,k,a)=>{a.d(k,{D:()=>j,W:()=>v});var t=a(97104);const v=100,j={id:"slow",phrase:"is slow",traits:[
"delay"],fault:{type:"network_latency",latency:`${v}ms`},length:1500,outcome({probes:y}){if(y.some(({fails:L})=>L))return;const I=Math.max(0,...y.map(({slowed:L,added:D=0})=>L?D:0));return I>v/4?`+${(0,t.
m_)(I)}`:"no effect"}}}),81428:((Z,k,a)=>{a.d(k,{K:()=>v});var t=a(51581);const v=t.od+1500}),73436:((Z,k,a)=>{a.d(k,{D7:()=>g,FI:()=>D,I2:()=>y,I3:()=>f,Jn:()=>h,KI:()=>L,LF:()=>d,Q7:()=>l,Xf:()=>_,if:()=>m,
j$:()=>s,kA:()=>i,my:()=>n,v9:()=>r,we:()=>j,zB:()=>b});var t=a(7722),v=a(97104);const j=["<","<=",">",">=","=="];class y extends t.FQ{lacking;constructor(u,$){super(u),this.lacking=$}}const I={error_rate:"\
fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},L={"host.cpu":"fraction","host.memory":"\
fraction","host.oom_kills":"number"},D="pods.ready",E={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},O='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function _(e){
const u=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(e)?.[1];if(u!==void 0)return(/^99\d+$/.test(u)?+`0.${u}`:(0,v.lo)(u))||void 0}const n=e=>e.startsWith("latency_"),s=e=>!n(e)&&e!=="recovery_time",m=e=>e===
"availability"||e==="throughput",i=({operator:e})=>!e.startsWith(">");function f(e){const{subject:u,operator:$,bound:M}=e;return u.kind!=="request"?!1:$!=="=="?i(e)===m(u.metric):u.metric==="availabil\
ity"?M.plus<1:M.plus>0&&["error_rate","errors","timeouts"].includes(u.metric)}const g=(e,u)=>e.filter($=>$.subject.kind==="request"&&($.subject.probe??u)===u);function w(e){return _(e)?"ms":Object.hasOwn(
I,e)?I[e]:void 0}function p(e,u){const[,$=e,M]=/^(.*)\.(avg|min|max)$/i.exec(e)??[],R=Object.entries(L).find(([x])=>x===$.toLowerCase()),C=R?.[0]??[...u.gauges,...u.rates??[]].find(x=>x===$);if(C!==void 0){
const x=["avg","min","max"].find(S=>S===M?.toLowerCase());return u.rates?.includes(C)?{subject:{kind:"gauge",gauge:C,statistic:x??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:C,statistic:x??
"worst"},unit:R?.[1]??"number"}}const[,Y,K=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(e)??[],F=K.toLowerCase(),Q=w(F);if(!Q){const x=[...Object.keys(I),...Object.keys(L),...u.gauges,...u.rates??[]],
S=(0,t.ZA)(e,x)||(0,t.ZA)(F,x)||(0,t.ZA)(`latency_${F}`,x),T=`"${e}" is not a metric.${S} The metrics are ${x.join(", ")}.`;throw S?new t.FQ(T):new y(T,{requests:[],gauges:[$]})}if(Y!==void 0&&!u.requests.
includes(Y)){const x=(0,t.ZA)(Y,u.requests),S=`there is no http, flow, tcp or command probe named "${Y}".${x}`;throw x?new t.FQ(S):new y(S,{requests:[Y],gauges:[]})}return{subject:{kind:"request",metric:F,
probe:Y},unit:Q}}function c(e,u,$){const M=u.kind==="request"?u.metric:void 0;if($==="ms")return M==="recovery_time"?(0,v.E9)(e):(0,v.Cb)(e);if($==="per_second")return(0,v.T_)(e);if($==="fraction"){const R=(0,v.
lo)(e);if(R>1)throw new t.FQ(`${e} is more than 100%.`);if(R===0||e.includes("%"))return R;throw new t.FQ(`${e} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.
test(e))return Number(e);if(u.kind==="gauge"&&!(u.gauge in L)){if(e.endsWith("%"))return(0,v.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.test(e))return(0,v.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,v.E9)(e)/1e3}throw new t.
FQ(`"${e}" is not a number.`)}function o(e,u,$){if(!/baseline/i.test(e))return{plus:c(e,u,$)};const M=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(e);if(!M)throw new t.FQ(`"${e}\
" is not a relative limit: write "2x baseline" or "baseline + 50ms".`);const[,R="1",C,Y]=M,K=u.kind==="request"?u.metric:u.gauge;if(K==="recovery_time")throw new t.FQ('recovery_time has no baseline: w\
rite "recovery_time < 5s".');if(Number(R)!==1&&["error_rate","errors","timeouts","host.oom_kills"].includes(K)){const Q=K==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${K} is usually 0, and\
 so is any multiple: write "baseline + ${Q}".`)}const F=Y===void 0?0:c(Y,u,$);return{times:Number(R),plus:C==="-"?-F:F}}function h(e,u){const $=e.trim().replace(/\s+/g," "),M=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.
exec($);if(!M){const T=$.split(/[ :]/)[0]??"",W=T.replace(/^.+\.(?=[a-z])/i,"");if((w(W.includes("_")?W.toLowerCase():W)??Object.hasOwn(L,T))||u.gauges.includes(T))throw new t.FQ(`"${$}" has no operat\
or. ${O}`);return{text:$}}const[,R="",C="",Y="",K]=M,F=j.find(T=>T===C)??E[C];if(!F)throw new t.FQ(`"${C}" is not an operator: use one of ${j.join(" ")}.`);if(!R||!Y)throw new t.FQ(`"${$}" is not a wh\
ole criterion. ${O}`);const{subject:Q,unit:x}=p(R,u),S=o(Y,Q,x);return{text:$,subject:Q,unit:x,operator:F,bound:S,phase:K?.toLowerCase()==="after"?"after":"during"}}function b(e,u,$){const M=h(e,u);if(!M.
subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:R,phase:C,operator:Y}=M;if(C==="after"||R.kind==="request"&&R.metric==="recovery_time")throw new t.
FQ(`"${e}" is known only after the faults, so it cannot stop them: make it a success criterion.`);if(R.kind==="request"&&Y==="==")throw new t.FQ(`"${e}" would have to be hit exactly: use <, <=, > or >\
=.`);const K=Y.startsWith(">")===$;if(R.kind==="request"&&K===m(R.metric)){const F=$?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${e}" would sto\
p a healthy service. ${F}: turn the operator round.`)}return M}function l(e,u){const $=h(e,u);if(!$.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:M,
operator:R,bound:C,text:Y}=$;if(/ (during|after)$/i.test(Y))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);if(M.kind==="gauge")return $;if(M.metric==="recovery_time")
throw new t.FQ(`"${e}" is measured by these conditions, so it cannot be one: make it a success criterion.`);const K=R==="=="&&C.plus===0&&C.times===void 0&&s(M.metric);if(i($)!==m(M.metric)&&(R!=="=="||
K))return $;throw new t.FQ(`"${e}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function r(e,u,$){return u==="=="?e===$:e===$?u.endsWith("="):u.startsWith("<")?e<$:e>$}const d=({
bound:e},u)=>e.times===void 0?e.plus:u*e.times+e.plus}),97104:((Z,k,a)=>{a.d(k,{$$:()=>W,Cb:()=>i,E9:()=>n,Ec:()=>C,Ed:()=>S,Ej:()=>T,Fl:()=>u,KN:()=>x,LS:()=>$,MB:()=>y,QN:()=>d,T_:()=>w,Xq:()=>H,ZK:()=>F,
a3:()=>o,cY:()=>l,d_:()=>Y,l9:()=>r,lo:()=>g,m_:()=>V,oe:()=>Q,p0:()=>K,sQ:()=>m,z3:()=>b,z_:()=>f});var t=a(7722);const v=(U,P)=>Object.fromEntries(P.split(" ").map(A=>[A,U])),j={...v(.001,"us \xB5s \u03BCs"),
...v(1,"ms msec msecs millis millisecond milliseconds"),...v(1e3,"s sec secs second seconds"),...v(6e4,"m min mins minute minutes"),...v(36e5,"h hr hrs hour hours"),...v(864e5,"d day days")},y=2**20,I={
...v(1,"b byte bytes"),...v(2**10,"k kb ki kib"),...v(y,"m mb mi mib"),...v(2**30,"g gb gi gib"),...v(2**40,"t tb ti tib")},L={...v(1,"bit bps bit/s"),...v(1e3,"kbit kbps kbit/s"),...v(1e6,"mbit mbps \
mbit/s"),...v(1e9,"gbit gbps gbit/s")},D="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",E=new RegExp(`(${D})\\s*([^\\d\\s.]*)\\s*`,"y");function O(U,P,A=1){const N=U.trim().toLowerCase();let z=0;E.lastIndex=0;for(let B=0;B<
A;B++){const[,X,q=""]=E.exec(N)??[],J=Object.hasOwn(P,q)?P[q]:void 0,G=E.lastIndex===N.length;if(X===void 0||J===void 0||q===""&&(B>0||!G))return;if(z+=Number(X)*J,G)return Number.isInteger(z)?z:Number(
z.toPrecision(12))}}function _(U,P){const A=/\d,\d/.test(U)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${U}" is not ${P}.${A}`)}const n=U=>O(U,{...j,"":1e3},4)??_(U,"a durati\
on such as 500ms, 30s, 5m or 1m30s"),s={ns:1e-6,...v(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function m(U,{long:P=!1}={}){const A=P?{...s,d:Y,w:7*Y,y:365*Y,"":1e3}:s;return/[\sA-Z]/.test(U)?
NaN:O(U,A,8)??NaN}function i(U){const P=O(U,{"":1});if(P)throw new t.FQ(`${P} has no unit and is ambiguous: write ${P}ms or ${P}s.`);return P??O(U,j,4)??_(U,"a latency such as 200ms or 1.5s")}const f=U=>Math.
round(O(U,I)??_(U,"a size with a unit, such as 256MB or 1GiB")),g=U=>O(U,{"%":.01,"":.01})??_(U,"a percentage such as 25%"),w=U=>O(U,v(1," /s /sec rps req/s"))??_(U,"a number of requests a second, suc\
h as 50"),p=U=>Math.round(O(U,L)??_(U,"a rate in bits a second, such as 512kbit or 1mbps")),c=U=>String(Math.abs(U)>=100?Math.round(U):Number(U.toPrecision(3)));function o(U){if(Math.abs(U)<1e3)return`${c(
U)}ms`;if(Math.abs(U)<6e4)return`${c(U/1e3)}s`;const P=Math.round(U/1e3),A={h:Math.floor(P/3600),m:Math.floor(P/60)%60,s:P%60};return Object.entries(A).reduce((N,[z,B])=>B?`${N}${B}${z}`:N,"")}function h(U,P,A){
const N=A.findLastIndex((z,B)=>B===0||Math.abs(U)>=P**B);return`${c(U/P**N)}${A[N]}`}const b=U=>h(U,1024,["B","KB","MB","GB","TB"]),l=U=>h(U,1e3,["bit","kbit","mbit","gbit"]);function r(U){const P=U*100;
return P>90&&P<100?`${Number((100-Number((100-P).toPrecision(2))).toFixed(8))}%`:`${c(P)}%`}const d=["ms","fraction","bytes","per_second","number","bits"],e={ms:o,fraction:r,bytes:b,per_second:U=>`${c(
U)}/s`,number:c,bits:l},u=(U,P)=>e[P](U),$=(U,P)=>`${U} ${P}${U===1?"":"s"}`,M=U=>`${D}\\s*(${Object.keys(U).map(t.n9).join("|")})\\s*`;function R(U,P,A,N){const z=new RegExp((0,t.T1)(P)).test("1")?{minimum:0}:
{minimum:0,maximum:0};return(B,X)=>(0,t.d_)(U,{type:["string","number"],...z,maxLength:200,pattern:(0,t.T1)(P)},q=>{const J=A(q);if(J>=B&&J<=X)return J;throw new t.FQ(`must be from ${N(B)} to ${N(X)},\
 not ${q}.`)})}const C=()=>new Date().toISOString().slice(0,10),Y=864e5,K=R("a duration such as 30s",`${D}|(${M(j)})+`,n,o),F=R("a latency such as 200ms",`0+|(${M(j)})+`,i,o),Q=R("a rate such as 1mbit",
M(L),p,l),x=R("a percentage such as 25%",`${D}\\s*%?`,g,r),S=R("requests a second",`${D}\\s*[a-zA-Z/]*`,w,e.per_second),T=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.
T1)(`${M(I)}|${D}\\s*%`)},U=>{const P=U.includes("%")?{share:g(U)}:{bytes:f(U)};if(P.share===void 0?P.bytes>=y:P.share>0&&P.share<=1)return P;throw new t.FQ(`must be at least 1MB, or above 0% and at m\
ost 100%, not ${U}.`)}),W=(U,P)=>"bytes"in U?U.bytes:Math.floor(U.share*P),H=U=>"bytes"in U?b(U.bytes):r(U.share),V=U=>o(Number(U.toPrecision(2)))})};
