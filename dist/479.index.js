export const id=479,ids=[479],modules={60550:((Z,k,a)=>{a.d(k,{Ab:()=>D,Fv:()=>b,GE:()=>s,cn:()=>I,ky:()=>L});var t=a(82562),v=a(97104),j=a(45019),y=a(34066);function I({status:m,exit_code:i,start:f,end:E}){
return{passed:"passed",failed:`exited with status ${i}`,timed_out:`was still running after ${(0,v.a3)(E-f)}`,not_started:`could not start (status ${i})`,interrupted:"was interrupted"}[m]}const L=({checks:m},i,f)=>m.
filter(E=>E.name===i&&E.phase===f),D=(m,{appliedAt:i=1/0,window:f})=>m.end>=i&&m.start<(f?.end??0),b=m=>m.probes.some(({kind:i})=>i==="request")?[]:(0,t.Jr)(m,"during").filter(({when:i})=>i.includes("\
baseline")),w=({status:m})=>m==="failed"||m==="timed_out"?"missed":"inconclusive";function h(m,i){const f={text:m,check:m},E=L(i,m,"during"),M=E.at(-1);if(!M)return{...f,...(0,j.oo)("it did not run wi\
th the faults")};if(M.status==="passed")return{...f,status:"met"};const p=E.length>1?(0,y.ux)(i,M.start)?.name:void 0;return M.status==="timed_out"&&E.length>1?{...f,window:p,...(0,j.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...f,window:p,status:w(M),note:`it ${I(M)}`}}function n(m,i){const f={text:m,check:m,phase:"after"},E=L(i,m,"after").find(({audit:M})=>M);return E?E.status===
"passed"?{...f,status:"met"}:{...f,status:w(E),note:`afterwards, it ${I(E)}`}:{...f,...(0,j.oo)("it did not run, since the service was not seen to recover")}}function s({name:m,when:i},f){const E=[...i.
includes("during")?[h(m,f)]:[],...i.includes("after")?[n(m,f)]:[]],M=p=>E.find(d=>d.status===p);return M("missed")??M("inconclusive")??E[0]??{text:m,check:m,...(0,j.oo)("it did not run")}}}),1369:((Z,k,a)=>{
a.d(k,{R:()=>i,j:()=>f});var t=a(72577),v=a(19821),j=a(46427),y=a(58904),I=a(73436),L=a(7400);const D=400,b=20240229,w=(E,M)=>E.reduce((p,d)=>p+d[M],0);function h(E,M,p){const d=[...M.buckets.keys()].
sort((_,g)=>_-g),o=new Map(E.map(_=>{let g=0;const l=d.map(r=>(g+=_.buckets.get(r)??0,g));return[_,l]}));return _=>{const g=(0,j.IQ)(p,w(_,"count")),l=_.map(e=>o.get(e)??[]);let r=0,u=d.length-1;for(;r<
u;){const e=r+u>>1;let c=0;for(const $ of l)c+=$[e]??0;c>=g?u=e:r=e+1}return Math.min(M.max,(0,j.Wg)(d[r]??0))}}const n=(0,y.Bj)(E=>{const M=(0,v.b)(b),p=Math.round(Math.cbrt(E));let d=0;const o=(_,g)=>(d=
g%p===0?(0,t.C)(M,0,E-1):(d+1)%E,d);return Array.from({length:D},()=>Array.from({length:E},o))});function s(E,M){const p=Float64Array.from(n(E.length),o=>M(o.map(_=>E[_]))).sort(),d=Math.floor(D*.025*
Math.exp(-10/E.length));return[p[d]??NaN,p[D-1-d]??NaN]}function m(E,M,p,d){const o=p.count,_=(0,I.Xf)(E);if(_!==void 0){const $=L.U$*Math.sqrt(o*_*(1-_)),O=[Math.floor(o*_-$),Math.ceil(o*_+$)+1];return[
(0,j.YV)(p,_),[(0,j.UE)(p,O[0]),(0,j.UE)(p,O[1])],h(M,p,_)]}if(E==="latency_max")return[p.max,[p.max,p.max],$=>Math.max(...$.map(O=>O.max))];if(E==="latency_avg"){const $=p.sum/o,O=L.U$*(0,L.gU)(p.sum,
p.squares,o);return[$,[Math.max(0,$-O),$+O],R=>w(R,"sum")/w(R,"count")]}const g=(0,I.if)(E),l=$=>g?w($,"count")-w($,"errors"):w($,E==="timeouts"?"timeouts":"errors"),r={errors:o,timeouts:o,throughput:d}[E]??
1,u=$=>l($)*r/w($,"count"),[e,c]=(0,L.rF)(l(M),o);return[u(M),[e*r,c*r],u]}const i=(E,M,p)=>M.count>0?m(E,[M],M,p)[0]:void 0;function f(E,M,p){const d=M.filter($=>$.count>0);if(d.length===0)return;const o=(0,j.
oR)(d),[_,g,l]=m(E,d,o,p),r=s(d,l),u=[Math.min(_,g[0],r[0]),Math.max(_,g[1],r[1])],e=(0,I.my)(E)?d.map($=>l([$])).sort(($,O)=>$-O):[],c=o.count/d.length*(1-((0,I.Xf)(E)??0))>=1&&E!=="latency_max";return{
value:_,interval:u,typical:c?e[e.length>>1]:void 0,samples:o.count,errors:o.errors}}}),10851:((Z,k,a)=>{a.d(k,{R1:()=>j,V2:()=>v,bc:()=>y,nx:()=>L,pQ:()=>I,rR:()=>D});var t=a(7400);const v=b=>b.error===
void 0;function j({gauge:b,samples:w},h,n){const s=h.find(({name:i})=>i===n);if(!s)return[];const m=b.counter?(w.find(({time:i})=>i>=s.end)?.time??1/0)+1:s.end;return w.filter(i=>i.time>=s.start+b.lag&&
i.time<m&&!(v(i)&&i.stale))}function y(b,w){const h=b.map(({time:s},m)=>Math.max(0,Math.min(b[m+1]?.time??w,w)-s)),n=b.reduce((s,m,i)=>s+(v(m)?0:h[i]??0),0);return n&&n/(w-(b[0]?.time??0))}function I(b){
const w=(0,t.i2)(b.map(({length:h=1})=>h));return(0,t.i2)(b.map(({avg:h,length:n})=>n===void 0?h:h*n/w))}const L=b=>({min:b.reduce((w,h)=>Math.min(w,h.min),1/0),max:b.reduce((w,h)=>Math.max(w,h.max),-1/0)});
function D(b,{operator:w,bound:h},n,s=!1){if(b.length===0)return;if(n==="avg")return I(b);if(s)return b.reduce((f,E)=>f+E.sum,0);const{min:m,max:i}=L(b);return n!=="worst"?{min:m,max:i}[n]:w==="=="?Math.
abs(m-h.plus)>Math.abs(i-h.plus)?m:i:w.startsWith("<")?i:m}}),45019:((Z,k,a)=>{a.d(k,{Hu:()=>D,Ik:()=>b,Of:()=>w,bq:()=>L,oo:()=>I});var t=a(12960),v=a(73436),j=a(97104);const y=1.5,I=(h,n)=>({status:"\
inconclusive",note:h,hint:n}),L=h=>Object.fromEntries(t.CH.map(n=>[n,h(n)]));function D(h,n,s,m,i){const{operator:f,bound:E,unit:M}=h;if(E.times===void 0)return{status:(0,v.v9)(n.value,f,E.plus)?"met":
"missed",limit:E.plus};if(!s)return I("there is no data for the baseline");const p=(0,v.LF)(h,s.value),{typical:d=1/0}=s,[o,_]=s.interval,g=s.value>y*d,l=g?Math.min(o,d):o,r=(Y,K)=>f==="=="?Math.abs(Y-
K):(Y-K)*(f.startsWith("<")?1:-1),[u,e]=f.startsWith(">")?[_,l]:[l,_],c=l>=0&&(g||_>2*l)&&f!=="==",$=r(n.value,c?(0,v.LF)(h,u):p),O=Math.max($,i===void 0?-1/0:r(n.value,i));if(O<=0)return{status:"met",
limit:p};if(M==="ms"&&O<m)return{status:"met",limit:p,note:`past the limit by less than the noise floor of ${(0,j.a3)(m)}`};if(f==="=="?n.interval[0]>(0,v.LF)(h,_)||n.interval[1]<(0,v.LF)(h,l):n.interval.
every(Y=>r(Y,(0,v.LF)(h,e))>0))return{status:"missed",limit:p};if(O>$)return{...I("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:i};const C=r(n.value,p)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...I(C,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:p,noisy:!0}}function b(h,n,s){if(h.bound.times===void 0)return h.bound.plus;const m=n();if(m!==void 0)return Math.max((0,v.LF)(h,m),h.unit==="ms"?m+s:-1/0)}const w=(h,n,s)=>({
availability:1-n,throughput:1-n/s})[h]??n}),22412:((Z,k,a)=>{a.d(k,{KE:()=>i,M8:()=>h,d_:()=>f,m2:()=>M,r$:()=>m,yV:()=>p});var t=a(48161),v=a.n(t),j=a(38585),y=a(21579),I=a(34066),L=a(84553);const D=128,
b=500,w=2e3;function h({name:d,kind:o,restarts:_},g,{faults:l}){return l.some(({ends:r,once:u,sites:e,beganAt:c=1/0,removedAt:$=1/0})=>{if(!r.includes(d)||g<c||o==="command"&&_.some(C=>c<C&&C<g))return!1;
const O=e.flatMap(({readings:C})=>C).find(({state:C})=>C==="on")?.time,R=u?O??1/0:$;return!l.some(C=>Number(C.beganAt)>R+b&&Number(C.beganAt)<=g)})}const n=({faults:d})=>Math.min(...d.map(({beganAt:o=1/0})=>o)),
s=({time:d,error:o},_)=>(0,y.T4)(o)||d-((0,I.ux)(_,d)?.start??-1/0)<w;function m(d,o){const _=c=>d.restarts.some($=>$>=c),g=c=>_(c)&&c<((0,j.ee)(o,"baseline")?.start??-1/0),l=c=>c.time<n(o)||!s(c,o),r=d.
bystander??d.exits.some(c=>c.code===0&&l(c)),u=c=>!r&&_(c.time)&&s(c,o),e=c=>!g(c.time)&&(c.code!==0||u(c));return d.exits.find(c=>e(c)&&!h(d,c.time,o))}function i(d,{code:o,program:_,time:g,error:l},r){
if(_)return`${d} lost its ${_} to a crash, ${(0,I.z7)(g,r)}${l?`: ${l}`:"."}`;if(o===void 0)return`${d} ended, ${(0,I.z7)(g,r)}.`;const[u]=Object.entries(t.constants.signals).find(([,e])=>e===o-D)??[];
return`${d} exited with status ${o}${u?` (${u})`:""}, ${(0,I.z7)(g,r)}${l?`: ${l}`:"."}`}const f=d=>d.processes.flatMap(o=>{const _=m(o,d);return!_||o.bystander&&_.time<n(d)?[]:{..._,message:i(o.name,
_,d)}}).sort((o,_)=>o.time-_.time),E=({experiment:d,history:o})=>f(o).map(({time:_,code:g=0,error:l,message:r})=>{const u=o.faults.some($=>Number($.beganAt)<=_&&(0,L.LR)($)),c=(g>D||!l)&&d.faults.some(
({ends:$})=>$!==void 0)?"If a `command` fault is meant to end it, list its name under `ends` in that fault.":void 0;return u?{verdict:"failed",message:r,hint:c}:{verdict:"inconclusive",message:r}});function M(d,o){
const{name:_,kind:g,exits:l,unexplained:r=[]}=d;if(g!=="command"||m(d,o))return;const u=({time:$})=>$>=n(o)&&!h(d,$,o),e=r.find(u);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${_} \
ended, ${(0,I.z7)(e.time,o)}, and its status was lost, so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};
const c=l.filter(u).find($=>s($,o));return c&&{verdict:"inconclusive",message:`A crash may have passed for a success: ${i(_,c,o)}`,hint:"Have it exit with another status when it fails. If it is a job \
that is meant to end, move it to `setup` or `checks`."}}const p=d=>[...E(d),...d.history.processes.flatMap(o=>M(o,d.history)??[])]}),84553:((Z,k,a)=>{a.d(k,{Jw:()=>m,LR:()=>n,ls:()=>h});var t=a(617),v=a(
63176);const j=.8,y=2e3,I=3,L=({readings:i})=>i.findLast(({traffic:f})=>f!==void 0)?.traffic;function D({sites:i}){const f=i.flatMap(E=>L(E)??[]);return f.length>0?(0,t.X5)(f,E=>E):void 0}function b({
gradual:i,window:f},{readings:E}){if(!i||!f)return E;const M=f.start+Math.min(y,(f.end-f.start)/2),p=E.findIndex(({state:d,time:o})=>d==="on"||o>=M);return E.slice(Math.max(0,p))}function w(i,f){const E=b(
i,f),M=E.filter(({state:g})=>g==="on"),p=M.length>=j*E.length&&E.every(({state:g})=>g!=="lost"),d=M.length>0&&(i.once===!0||p),o=E.findLast(({state:g})=>g!=="on")?.text??"the run ended before it was r\
ead",_=M.length>0?`seen in only ${M.length} of ${E.length} readings; otherwise `:"";return{label:f.label,holds:d,text:d?M.at(-1)?.text??"":_+o,traffic:L(f)}}function h(i){if(!i.window)return{landed:!1,
evidence:""};const f=i.sites.map(g=>w(i,g)),E=f.filter(({holds:g})=>!g),M=f.filter(({traffic:g})=>g!==0),p=E.length===0&&M.length>0,d=[E,M,f].find(g=>g.length>0)??[],o=d.slice(0,I).map(({label:g,text:l})=>f.
length>1?`${g}: ${l}`:l);d.length>I&&o.push(`and ${d.length-I} more`);const _=p?f.filter(({traffic:g})=>g===0).map(({label:g})=>g):[];return _.length>0&&o.push(`no traffic on ${_.join(", ")}`),{landed:p,
evidence:o.join("; "),idle:_.length>0?_:void 0}}function n(i){const f=({readings:E})=>E.every(({state:M})=>M==="unknown")||E.some(({state:M,traffic:p})=>(M==="on"||M==="weak")&&p!==0);return i.window!==
void 0&&i.sites.some(f)}const s="Give a URL that makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` \
on the fault.",m=({experiment:i,history:f})=>f.faults.flatMap(E=>{const{landed:M,evidence:p}=h(E),{label:d,window:o,sites:_}=E;if(M){const r=(0,v.YZ)(E,D(E),i,f),u=`Nothing shows that the probes use w\
hat ${d} broke: ${r}.`;return r?{verdict:"inconclusive",message:u,hint:s}:[]}const l=_.some(({readings:r})=>r.some(({state:u,traffic:e})=>u==="on"&&e!==0))?`${d} did not stay in effect`:`There is no e\
vidence that ${d} landed`;return{verdict:"inconclusive",message:o?`${l}: ${p}.`:`The fault ${d} was never applied.`}})}),10509:((Z,k,a)=>{a.d(k,{A:()=>w,c:()=>D});var t=a(82562),v=a(38585),j=a(60550),
y=a(61575),I=a(33852);const L=4;function D(h,{requests:n}){const{checks:s,probes:m,baseline:i}=h;return s.length===0||m.length+n.length+(0,t.i)(h).length>0?i:0}function b(h,n,{over:s},m){const i=(0,j.
ky)(n,h,"after").findLast(({audit:f})=>!f);return i?.status==="passed"?{start:Math.min(i.start,m),back:!0,problem:""}:{start:i?.end??s,back:!1,problem:i?`the check "${h}" ${(0,j.cn)(i)}`:""}}function w(h,n){
const s=(0,v.ee)(n,"recovery")?.start;if(s===void 0)return;const m=n.faults.filter(({window:O})=>O),i=Math.max(...m.map(O=>(O.instant?O.beganAt:O.removedAt)??s)),f={origin:i,over:s},E=s+h.recovery_timeout,
M=n.requests.map(O=>({probe:O.probe.name,...(0,I.Ew)(h,n,O,f)})),p=[...M,...(0,y.c)(h,n,f)],d=(0,j.Fv)(h).map(({name:O})=>b(O,n,f,E)),o=[...p,...d],_=Math.max(s,...o.map(O=>O.start)),g={start:_,end:_+
D(h,n)},l=L*Math.max(0,...n.requests.map(({probe:O})=>(0,I.a8)(O.rate)+O.timeout)),r=o.some(O=>O.doubtful)&&n.now<g.end+l;let u="done";_>E?u="overdue":o.some(({back:O})=>!O)?u="lagging":(n.now<g.end||
!(0,v.Is)(n,g.end)||r)&&(u="watching");let e=u==="overdue"?o.filter(O=>O.start>E):[];u==="done"&&(e=n.requests.flatMap(O=>{const R=(0,I.Er)(h,n,O,g);return R?{probe:O.probe.name,start:_,back:!1,problem:R}:
[]}));const c=new Map;let $;if(u!=="lagging"&&p.length>0&&!e.some(({blind:O})=>O)){for(const{probe:O,start:R,back:C}of M)e.some(Y=>Y.probe===O)?c.set(O,1/0):C&&c.set(O,R-i);$=e.length>0?1/0:Math.max(...p.
map(O=>O.start))-i}return{state:u,after:g,times:c,time:$,standings:o,problems:e,over:s}}}),61575:((Z,k,a)=>{a.d(k,{c:()=>D,r:()=>b});var t=a(38585),v=a(73436),j=a(97104),y=a(10851),I=a(45019);function L({
gauge:w,samples:h},{origin:n,over:s},m,i){const f=h.filter(r=>r.time>=n&&!((0,y.V2)(r)&&r.stale)),E=f.filter(y.V2),M=E.findLastIndex(r=>i(r)!==void 0),p=E.slice(M+1),d=E[M],o=f.at(-1),_=(d&&i(d))??"",
g=p[0]?.time??m;if(p.some(({time:r})=>r>=s+w.lag))return{start:g,back:!0,problem:_};if(o&&(0,y.V2)(o))return{start:g,back:!1,problem:_};const l=w.name===v.FI?"The Ready pods cannot be counted":`${w.name}\
 cannot be read`;return{start:m,back:!1,blind:!0,problem:`${l}: ${o?.error??"it has no sample from after the faults"}`}}function D(w,h,n){const s=M=>h.gauges.find(({gauge:p})=>p.name===M),m=w.recovered_when.
flatMap(M=>{const{subject:p,operator:d,text:o}=M,_=p.kind==="gauge"&&s(p.gauge);if(!_)return[];const{counter:g,unit:l,name:r}=_.gauge,u=($,O)=>(0,y.rR)($.filter(y.V2),{operator:d,bound:{plus:O}},p.statistic,
g),e=()=>u((0,y.R1)(_,h.phases,"baseline"),M.bound.plus),c=(0,I.Ik)(M,e,0)??NaN;return L(_,n,h.now,$=>{const O=u([$],c)??NaN;return(0,v.v9)(O,d,c)?void 0:`${r} is ${(0,j.Fl)(O,l)}, which misses "${o}"`})}),
i=s(v.FI);if(!i||!h.faults.some(({takesPods:M})=>M))return m;const f=b(h),E=({sum:M})=>M<f?`${M} of ${f} pods are Ready`:void 0;return[...m,L(i,n,h.now,E)]}function b(w){const h=(0,t.ee)(w,"baseline")?.
end??0;return(w.gauges.find(({gauge:s})=>s.name===v.FI)?.samples.filter(y.V2)??[]).findLast(({time:s})=>s<=h)?.sum??0}}),33852:((Z,k,a)=>{a.d(k,{Er:()=>$,Ew:()=>c,a8:()=>l});var t=a(46427),v=a(38585),
j=a(58904),y=a(73436),I=a(97104),L=a(1369),D=a(45019),b=a(617),w=a(7400),h=a(82562);const n=.2,s=.005,m=.01,i=.1,f=O=>O.errors,E=O=>(R,C)=>(0,w.Cv)(R,C,O)<m||R===C&&C>=3;function M({subject:{metric:O},
operator:R,text:C},Y,K){const F=W=>!(0,y.v9)(W,R,Y),Q={about:"latency",condition:C},x={about:"errors",condition:C};if(O==="latency_avg")return{...Q,measure:({sum:W})=>W,fails:(W,H)=>F(W/H)};if((0,y.my)(
O)){const W=(0,y.Xf)(O)??1;return{...Q,measure:V=>(0,t.Nk)(V,F),fails:(V,U)=>V>U-(0,t.IQ)(W,U),isClear:E(1-W)}}if(O==="errors"||O==="timeouts")return{...x,measure:W=>W[O],fails:F};const S=O==="through\
put"?K:1;return{...x,measure:f,fails:(W,H)=>F(S*((0,y.if)(O)?H-W:W)/H),isClear:E((0,D.Of)(O,Y,K))}}function p(O,R){const C=(F,Q)=>({about:"latency",measure:x=>(0,t.Nk)(x,S=>S>F),fails:(x,S)=>x>S*Q,isClear:x=>x>
1}),[Y,K]=[(0,t.YV)(O,.5),(0,t.YV)(O,.95)];return[C(Math.max(1.5*K,K+R),n),C(Math.max(2*Y,Y+R),.5)]}function d(O,{name:R,rate:C},Y){const K=(0,y.D7)(O.recovered_when,R).map(P=>{const A=()=>(0,L.R)(P.subject.
metric,Y,C);return M(P,(0,D.Ik)(P,A,O.noise_floor)??NaN,C)}),F=(0,y.D7)((0,h.i)(O),R).filter(({subject:P,operator:A,bound:N})=>(0,y.my)(P.metric)&&A.startsWith("<")&&N.times===void 0),Q=F.length>0?Math.
min(...F.map(({bound:P})=>P.plus)):0,x=Math.max(O.noise_floor,i*Q),S=K.length>0?K:p(Y,x),T=K.some(({about:P})=>P==="latency"),W=[...K,...T?[]:F.map(P=>M(P,P.bound.plus,C))];if(o(O,R))return{opening:S,
good:S,relapse:W};const H=Y.errors/Math.max(1,Y.count),V={about:"errors",measure:f,fails:E(Math.max(H,s))};return{opening:[{about:"errors",measure:f,fails:(P,A)=>P>2*H*A},...S],good:[V,...S],relapse:[
V,...W]}}const o=({recovered_when:O},R)=>(0,y.D7)(O,R).some(({subject:{metric:C}})=>(0,y.j$)(C)&&C!=="timeouts"),_=3,g={errors:2,latency:3},l=O=>Math.max(1e3,3e3/O);function r(O){const R=Q=>{const x=[
0];for(const S of O)x.push((x.at(-1)??0)+Q(S));return(S,T)=>(x[T]??0)-(x[S]??0)},C=R(({count:Q})=>Q),Y=(0,j.Bj)(Q=>R(x=>Q.measure(x))),K=(Q,x,S)=>Q.fails(Y(Q)(x,S),C(x,S));return{fails:K,clearlyFails:(Q,x,S)=>K(
Q,x,S)&&(Q.isClear?.(Y(Q)(x,S),C(x,S))??!0)}}function u(O,R,{width:C,known:Y,over:K}){const{fails:F,clearlyFails:Q}=r(O),x=B=>O[B]?.start??1/0,S=new Map;let T=0,W=0,H=0,V,U;function P(B,X){const q=x(B)<
K;for(const J of new Set([...R.relapse,...q?R.good:[]])){const G=S.get(J)??{from:B,windows:0};if(S.delete(J),!F(J,B,X))continue;S.set(J,{...G,windows:G.windows+1});const tt=q&&J.about==="errors"?1:g[J.
about];if(!(G.windows+1<tt||!Q(J,G.from,X)))return!q&&W-G.windows>=_&&(V??=x(G.from)),J}}for(let B=0;B<O.length;){let X=B+1,q=W===0?R.opening.find(J=>F(J,B,X)):void 0;if(!q){if(x(B)+C>Y)break;for(;x(X)<
x(B)+C;)X++;const J=R.good.find(G=>Q(G,B,X));q=(W<_?J:void 0)??P(B,X),J?.about==="latency"&&x(B)>=K&&H++}q?(U={test:q,to:X},S.clear(),W=0,H=0,B++,T=B):(W++,B=X)}const A=O.length-1,z=A>=0&&R.opening.some(
B=>B.about==="errors"&&F(B,A,A+1))||R.relapse.some(B=>S.has(B));return{first:T,trouble:U,relapsedAt:V,doubtful:z,back:W>=_,slow:H>1}}function e(O,R,C,Y){const{name:K}=R.probe,F=S=>(0,I.a3)((0,t.YV)(S,
.95)),Q=(0,b.ng)(R,C),x=O.about==="errors"?Q:`p95 ${F((0,t.oR)(C))}, against ${F(Y)} before`;return O.condition?`${K} still misses "${O.condition}": ${x}`:`${K} is still ${O.about==="errors"?"failing":
"slow"}: ${x}`}function c(O,R,C,Y){const K=(0,t.oR)((0,v.TL)(C.slices,(0,v.ee)(R,"baseline"))),F=d(O,C.probe,K),Q=C.slices.filter(({start:A})=>A>=Y.origin),x=Q.find(({pending:A})=>A>0)?.start??R.now,S=Q.
filter(({start:A,count:N})=>A<x&&N>0),T=l(C.probe.rate)-v.$9/2,{first:W,trouble:H,...V}=u(S,F,{width:T,known:x,over:Y.over}),U=S[(H?.to??0)-1]?.start??0,P=(0,v.TL)(S,{start:U-T,end:U+1});return{...V,start:W===
0?Y.origin:S[W]?.start??x,problem:H?e(H.test,C,P,K):`${C.probe.name} has had no answer`}}function $(O,R,C,Y){const{name:K,rate:F}=C.probe,Q=(0,v.TL)(C.slices,Y),{errors:x,count:S}=(0,t.oR)(Q);if(x===0)
return;const[T]=(0,w.rF)(x,S),W=(0,v.TL)(C.slices,(0,v.ee)(R,"baseline")),H=(0,L.j)("error_rate",(0,b.SH)(W),F),V=`${x} of ${(0,I.LS)(S,"request")} of ${K} failed after the faults (${(0,b.xL)(C,Q)})`;
if(!o(O,K))return H&&T>H.interval[1]?`${V}, against ${(0,I.l9)(H.value)} before`:void 0;const P=(0,y.D7)(O.recovered_when,K).filter(({unit:A})=>A==="fraction"||A==="per_second").find(A=>{const{metric:N}=A.
subject,z=(0,D.Ik)(A,()=>(0,L.R)(N,(0,t.oR)(W),F),0);return z!==void 0&&T>(0,D.Of)(N,z,F)});return P&&`${V}, which misses "${P.text}"`}}),617:((Z,k,a)=>{a.d(k,{Lz:()=>m,SH:()=>n,VI:()=>h,X5:()=>b,_5:()=>s,
hB:()=>d,ng:()=>E,om:()=>w,vS:()=>p,xL:()=>M,xM:()=>i});var t=a(46427),v=a(38585),j=a(97104);const y=128,I=4,L=.9,D=100,b=(o,_)=>o.reduce((g,l)=>g+_(l),0),w=({late:o},{end:_})=>b(o,({lifted:g,count:l})=>g===
_?l:0),h=({probes:o},{requests:_})=>_.filter(({probe:g})=>o.some(({name:l})=>l===g.name));function n(o){const[_,g]=[o[0]?.start??0,o.at(-1)?.start??0],l=Math.max(1e3,(g-_)/y),r=[];for(const u of o){const e=Math.
floor((u.start-_)/l);r[e]??=[],r[e].push(u)}return Object.values(r).map(t.oR)}function s({probe:o,slices:_},g){const l=(g.end-g.start)/1e3,r=b((0,v.TL)(_,g),({count:c,pending:$})=>c+$),u=o.rate*l,e=r+
1+o.rate*D/1e3;return{sent:r,due:u,enough:e>=L*u,rate:e>=u?o.rate:r/l}}const m=o=>o===v.VP?"timed out":o.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),i=({failures:o},_)=>[...(0,v.
RK)(_)].filter(([g])=>o.includes(g)).sort((g,l)=>l[1]-g[1]);function f(o,_,g){const l=i(o,_),r=l.slice(0,I).map(([u,e])=>g(m(u),e));return[...r,...l.length>r.length?["and more"]:[]].join(", ")}function E(o,_){
const g=b(_,({count:l})=>l);return f(o,_,(l,r)=>`${(0,j.l9)(r/g)} ${l}`)}const M=(o,_)=>f(o,_,(g,l)=>`${l} \xD7 ${g}`),p=({slices:o})=>[...o.findLast(({count:_})=>_>0)?.outcomes.keys()??[]].join(),d=/(^|: )40[137]\b/}),
7400:((Z,k,a)=>{a.d(k,{Cv:()=>v,U$:()=>t,gU:()=>y,i2:()=>I,rF:()=>j});const t=1.96;function v(L,D,b){if(L<=0||b>=1)return 1;if(b<=0||L>D)return 0;let w=D*Math.log1p(-b),h=0;for(let n=0;n<L;n++)h+=Math.
exp(w),w+=Math.log((D-n)/(n+1)*(b/(1-b)));return Math.max(0,1-h)}function j(L,D){const b=t**2,w=(L+b/2)/(D+b),h=t*Math.sqrt(L*(D-L)/D+b/4)/(D+b);return[L===0?0:w-h,L===D?1:w+h]}const y=(L,D,b)=>Math.sqrt(
Math.max(0,D/b-(L/b)**2)/b);function I(L){const D=L.reduce((b,w)=>b+w/L.length,0);return Math.max(-Number.MAX_VALUE,Math.min(D,Number.MAX_VALUE))}}),63176:((Z,k,a)=>{a.d(k,{MK:()=>n,PG:()=>i,WJ:()=>s,
YZ:()=>r,cd:()=>d,t9:()=>p,uR:()=>o});var t=a(82562),v=a(46427),j=a(38585),y=a(97104),I=a(617);const L=3,D={times:2,by:25},b=.1,w=10,h=5,n=({count:u,length:e})=>1e3*Math.max(0,u)/e,s=(u,e)=>e.some(c=>n(
c)<n(u)/4);function m({sites:u}){return u.some(({readings:e})=>e.filter(({traffic:$=0},O)=>$>(e[O-1]?.traffic??0)).length>=e.length/2)}const i=(u,e)=>Math.min(...(0,I.VI)(u,e).map(({probe:c})=>c.rate));
function f(u,e,c){const{window:$}=u;if(!$)return!1;const O=c.faults.flatMap(C=>C===u?[]:C.window??[]),R={...$,end:Math.min($.end,...O.map(({start:C,end:Y})=>Y>$.start?C:1/0))};return(0,I.VI)(e,c).some(
({slices:C})=>{const Y=(0,v.oR)((0,j.TL)(C,(0,j.ee)(c,"baseline"))),K=(0,v.oR)((0,j.TL)(C,R));if(Y.count===0||K.count===0)return!1;const F=K.count*Y.errors/Y.count;return K.errors>0&&K.errors>=Math.min(
L,K.count)+2*F||(0,v.YV)(K,.5)>D.times*(0,v.YV)(Y,.5)+D.by})}const E=(u,e)=>n(u)>w*e;function M(u,e,c){const $=n(u);return $-n(e)>=(E(e,c)?$:Math.min($,c))/2}const p=(u,e)=>u.count<L&&n(u)<b*e,d=(u,e,c)=>!u.
indirect&&!f(u,e,c);function o({probed:u,lately:e,paused:c,uncounted:$},O){if("error"in u||O===1/0||p(u,O))return;const R=e??u;return!p(R,O)&&c.some(Y=>M(R,Y,O))&&$===void 0?void 0:u}const _=u=>`its t\
raffic could not be counted (${u})`;function g(u,e){if(o(u,e)){if(u.uncounted!==void 0)return _(u.uncounted);if(u.lately&&p(u.lately,e))return"its traffic stopped though they went on, so that was anot\
her program's, or the service has given it up";if(u.paused.length!==0)return u.paused.some(c=>E(c,e))?`its traffic went on at over ${w} times their rate while they paused, and only a higher \`rate\` cou\
ld show their share`:"its traffic went on while they paused, so that is a background job's or another program's"}}function l(u,e){return u&&"count"in u.probed&&u.probed.count<=0&&(u.lately?.count??0)<=
0&&(0,t.Jr)(e,"baseline").length>0?"it got no traffic while the checks ran":void 0}function r(u,e,c,$){const{use:O,window:R}=u;if(!R||!d(u,c,$))return;const C=i(c,$);if(C===1/0)return e===void 0?l(O,c):
void 0;if(O&&"count"in O.probed&&!p(O.probed,C))return g(O,C);if(e===void 0)return O?"error"in O.probed?_(O.probed.error):"it got no traffic in the baseline":void 0;const Y=Math.min(...(0,I.VI)(c,$).map(
F=>(0,I._5)(F,R).sent));return e<b*Y?`it met next to no traffic while they sent ${(0,y.LS)(Y,"request")}`:O&&"count"in O.probed&&C>=h&&!m(u)?"it got no traffic in the baseline, and only a burst under \
the fault":void 0}}),34066:((Z,k,a)=>{a.d(k,{Yp:()=>j,ov:()=>y,ux:()=>I,z7:()=>D});var t=a(38585),v=a(97104);function j(b,w){const h=(0,t.ee)(b,w);return h&&{phase:w,start:h.start,end:h.end}}function y(b){
const w=(0,t.ee)(b,"during");return b.faults.flatMap(({name:h,window:n})=>{if(!w||!n||n.start<w.start+t.$9&&n.end>w.end-t.$9)return[];const s=Math.max(n.start,w.start),m=Math.min(n.end,w.end);return{phase:"\
during",fault:h,start:s,end:Math.max(s,m)}})}function I({faults:b},w){return b.flatMap(n=>{const{window:s,beganAt:m=1/0}=n;return s&&m<=w?{...n,start:m,end:s.end}:[]}).sort((n,s)=>Math.min(n.end,w)-Math.
min(s.end,w)||n.start-s.start).at(-1)}const L=b=>b<6e4?`${(b/1e3).toFixed(1)}s`:(0,v.a3)(b);function D(b,w){const h=I(w,b);return h?b<h.end?`${L(b-h.start)} into ${h.label}`:`${L(b-h.end)} after ${h.label}\
 ended`:b<((0,t.ee)(w,"baseline")?.start??1/0)?"while it was starting":"before any fault"}}),63519:((Z,k,a)=>{a.d(k,{hR:()=>s,nC:()=>n,y0:()=>h});var t=a(82562),v=a(38585),j=a(94131),y=a(97104),I=a(45019),
L=a(34066);const D=j.Y7.filter(m=>m!=="unanswered");function b({acknowledged:m,read:i,unanswered:f,alike:E,unseen:M,retried:p,examples:d}){return[f>0&&{message:`${f} of ${(0,y.LS)(i,"write")} could no\
t be read (${d[0]?.found})`,hint:"Send the request of `verify` by hand, and read the service's log."},M&&{message:`${(0,y.LS)(M.count,"journey")} failed after ${M.step} was acknowledged, and \`verify\` \
cannot find that write without the later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},p>0&&{message:`${(0,y.LS)(p,"write")}\
 took a retry, and \`verify\` reads only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify` read by that: see docs/flows.md#ver\
ify."},E>0&&{message:`${E} of ${(0,y.LS)(i,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{uuid}} in its key or its body, and hav\
e `verify` expect that."},i<m&&{message:`only the first ${i} of ${m} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||void 0}function w({times:m},i){
const{start:f=0,end:E=0}=(0,v.ee)(i,"during")??{};return m.some(M=>f<=M&&M<=E)}function h(m,i){const f={text:(0,t.Zm)(m),verify:m,phase:"after"},E=i.verifications?.[m];if(!E){const e=i.faults.some(({window:c})=>c)?
"the service was not seen to recover":"no fault was applied";return{...f,...(0,I.oo)(`they were not read, since ${e}`)}}const{acknowledged:M,read:p,examples:d}=E,o=D.filter(u=>E[u]>0),_=j.Y7.reduce((u,e)=>u-
E[e],p),g=`${_} of ${(0,y.LS)(p,"write")} were read back`;if(_===0&&o.length>0){const u=`none of ${(0,y.LS)(p,"write")} was read back, not even those made without a fault (${d[0]?.request}: ${d[0]?.found}\
)`;return{...f,...(0,I.oo)(u,"Check the `url` and `expect` of `verify` by hand.")}}if(o.length>0){const u=`${o.map(e=>`${E[e]} ${e}`).join(", ")}; ${g}`;return{...f,status:"missed",note:u}}if(M===0)return{
...f,...(0,I.oo)("no write was acknowledged, so there was nothing to read")};const l=b(E);if(l)return{...f,...(0,I.oo)(l.message,l.hint)};if(w(E,i))return{...f,status:"met",note:g};const{slices:r=[]}=i.
requests.find(u=>u.probe.name===m)??{};return(0,v.TL)(r,(0,v.ee)(i,"during")).length>0?{...f,status:"met",note:`${g}; the service acknowledged none under the faults`}:{...f,...(0,I.oo)("no journey beg\
an under the faults","Raise the flow's `rate`, or lengthen `duration`.")}}function n(m){const i=Object.entries(m.verifications??{}),[f]=i.flatMap(([E,M])=>{const p=D.some(d=>M[d]>0)?void 0:b(M);return p?
{...p,message:`In ${E}, ${p.message}.`}:[]});return{doubt:f,tookWrites:i.some(([,E])=>w(E,m))}}function s(m,i){const f=i.verifications?.[m];if(!f)return;const{acknowledged:E,read:M,lost:p,doubled:d,changed:o,
unanswered:_}=f,g=f.examples.map(l=>({...l,written:(0,L.z7)(l.time,i)}));return{acknowledged:E,read:M,lost:p,doubled:d,changed:o,unanswered:_,examples:g}}}),4216:((Z,k,a)=>{a.d(k,{_q:()=>t,jn:()=>v,lz:()=>j});
const t=y=>({connections:`${y}.connections`,calls:`${y}.calls`}),v={interval:500,lag:0,rate:!0},j=y=>`traffic to ${y}`}),32943:((Z,k,a)=>{a.d(k,{I:()=>j,c:()=>v});var t=a(47088);const v=({verdict:y,known_failure:I})=>I?.
covers?"passed":y;function j({verdict:y,experiments:I},L=[]){const D=[y,...I.map(v)];return t.ai[(0,t.QZ)(["passed",...D.filter(b=>!L.includes(b))])]}}),82562:((Z,k,a)=>{a.d(k,{Hn:()=>b,Ji:()=>y,Jr:()=>j,
MP:()=>I,NY:()=>D,Wz:()=>w,Zm:()=>L,i:()=>v,q6:()=>h});var t=a(30012);const v=({success_criteria:n})=>n.filter(s=>s.subject!==void 0),j=({checks:n},s)=>n.filter(({when:m})=>m.includes(s)),y=({checks:n})=>n.
filter(({when:s})=>s.some(m=>m!=="baseline")),I=({probes:n})=>n.filter(s=>s.kind==="request"&&s.verifies),L=n=>`${n}: every acknowledged write is read back`,D=({setup:n,compose:s})=>n.length>0||s!==void 0,
b=({duration:n,range:s})=>n*(0,t.JS)(s),w=2e4,h=(n,s)=>n.start_after<s.start_after+s.duration&&s.start_after<n.start_after+n.duration}),30976:((Z,k,a)=>{a.d(k,{D5:()=>D,V7:()=>b,VL:()=>y,fN:()=>I,gb:()=>j,
wk:()=>L});const t=w=>w.reduce((h,n)=>h+n,0)/w.length,v=({criteria:w})=>w.filter(({status:h})=>h!=="manual"),j=({phases:w})=>w.length>0,y=w=>j(w)&&w.verdict!=="inconclusive"&&v(w).length>0;function I(w){
const h=w.filter(y).map(n=>t(v(n).map(({status:s})=>+(s==="met"))));return h.length>0?Math.round(t(h)*1e3)/10:null}const L=({recovered:w})=>w===!1,D=({recovery_time:w,verdict:h,faults:n})=>w!==void 0&&
h!=="inconclusive"&&n.every(({landed:s})=>s);function b(w){if(w.some(L))return;const h=w.filter(D).flatMap(({recovery_time:n})=>n??[]);return h.length>0?t(h):void 0}}),46427:((Z,k,a)=>{a.d(k,{DN:()=>I,
IQ:()=>b,Nk:()=>h,UE:()=>D,Vl:()=>v,Wg:()=>y,YV:()=>w,oR:()=>L});const t=Math.log(1.01),v=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),j=n=>Math.round(Math.log(Math.max(n,
.01))/t),y=n=>Math.exp(n*t);function I(n,s){const m=j(s);n.buckets.set(m,(n.buckets.get(m)??0)+1),n.count++,n.sum+=s,n.squares+=s*s,n.max=Math.max(n.max,s)}function L(n){const s=v();for(const m of n){
for(const i of["count","errors","timeouts","sum","squares"])s[i]+=m[i];s.max=Math.max(s.max,m.max);for(const[i,f]of m.buckets)s.buckets.set(i,(s.buckets.get(i)??0)+f)}return s}function D({buckets:n,count:s,
timeouts:m,max:i},f){if(f>=s||f>s-m)return i;let E=0;for(const M of[...n.keys()].sort((p,d)=>p-d))if(E+=n.get(M)??0,E>=f)return Math.min(i,y(M));return i}const b=(n,s)=>Math.max(1,Math.ceil(n*s-1e-9)),
w=(n,s)=>D(n,b(s,n.count));function h({buckets:n,max:s},m){if(!m(s))return 0;const i=j(s);let f=0;for(const[E,M]of n)(E===i||m(y(E)))&&(f+=M);return f}}),38585:((Z,k,a)=>{a.d(k,{$9:()=>v,Is:()=>I,RK:()=>L,
TL:()=>y,VP:()=>t,ee:()=>j});const t="timeout",v=50,j=({phases:D},b)=>D.find(w=>w.name===b),y=(D,b)=>b?D.filter(({start:w})=>w>=b.start&&w<b.end):[],I=({requests:D},b)=>D.every(({slices:w})=>w.every(({
start:h,pending:n})=>n===0||h>=b));function L(D){const b=new Map;for(const{outcomes:w}of D)for(const[h,n]of w)b.set(h,(b.get(h)??0)+n);return b}}),94131:((Z,k,a)=>{a.d(k,{Nu:()=>j,Y7:()=>t,_O:()=>v});
const t=["lost","doubled","changed","unanswered"],v="chaos-action",j=({steps:y,host:I,port:L=0})=>y??(I===void 0?[]:[{host:I,port:L}])}),30012:((Z,k,a)=>{a.d(k,{Id:()=>D,Iq:()=>n,JS:()=>w,Ms:()=>I,Nd:()=>j,
OC:()=>b,_S:()=>L});var t=a(88343),v=a(97104);const j=1.1,y=6,I=s=>/^breaking_point\b/i.test(s.trim()),L=({from:s,to:m},i)=>m>s?i/s:s/i;function D(s){const{from:m,to:i,required:f}=s,E=[m];for(const M of new Set(
[f?.value??i,i])){const p=()=>Number(((E.at(-1)??m)*(i>m?2:.5)).toPrecision(12));for(;L(s,p())<L(s,M);)E.push(p());M!==m&&E.push(M)}return E}const b=s=>D(s).length+y,w=s=>s?b(s)+1:1,h=t.Ikc({value:t.aig(),
outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.
aig().optional(),recovery_time:t.aig().optional()}),n=t.Ikc({parameter:t.YjP(),unit:t.k5n(v.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at non\
e"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(h).describe("From mild to harsh")})}),23689:((Z,k,a)=>{a.d(k,{$g:()=>p,N6:()=>h,OE:()=>i,
PZ:()=>o,Vr:()=>M,Z5:()=>d,hE:()=>m,ic:()=>g,oR:()=>_,yP:()=>s});const t=" to ",v="*",j=80,y="the same path",I=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,L=new RegExp(`^(${I}\
|0[0-]*|-1|)$`,"i"),D=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${I})?(&|$))`,"i"),b=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,w=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
h=l=>/^3\d\d( to |$)/.test(l),n=l=>h(l)?l.split(t)[1]:void 0,s=l=>w.test(n(l)??""),m=l=>b.test(n(l)??""),i=l=>/^30[18]( to |$)/.test(l)||n(l)===y,f=l=>!L.test(l)&&!b.test(l)&&!w.test(l),E=l=>/\d/.test(
l)&&!L.test(l)?v:l;function M(l,r,u){if(!URL.canParse(r,u))return`${l}${t}no valid URL`;const e=new URL(u),c=new URL(r,e),$=c.protocol!==e.protocol&&c.pathname===e.pathname,O=c.pathname===`${e.pathname}\
/`||e.pathname===`${c.pathname}/`;if(c.hostname===e.hostname&&l!==303&&($||O)&&c.search===e.search)return`${l}${t}${y}`;const C=(c.host===e.host?"":c.host.replace(/[^.]+(?=\..*[a-z])/g,E))+c.pathname.
split("/").map(E).join("/");return`${l}${t}${C.slice(0,j)}${D.test(c.search)?"?error":""}`}function p(l){const[r,...u]=l.filter(e=>n(e)!==void 0);return r&&[r,...u.map(n)].join(", ")}const d=l=>l.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,r=>f(r)?v:r),o=l=>h(l)?l.slice(0,3):l,_=l=>m(l)||s(l)||(n(l)??"").split(/[/?,]/).some(r=>r!==""&&L.test(r));function g(l,r){const[u,e]=[l,r].map($=>n($)?.split(/[/?,]/));if(!u||
!e||r===d(l))return!0;const c=($="",O)=>O===$||O===v&&f($);return u.length===e.length&&u.every(($,O)=>c(e[O],$))}}),12960:((Z,k,a)=>{a.d(k,{CH:()=>w,FD:()=>$,ZG:()=>b,oD:()=>O});var t=a(88343),v=a(94131),
j=a(30012),y=a(42368),I=a(47088),L=a(73436),D=a(97104);const b=["preflight","ready","warmup","baseline","during","recovery","after"],w=["baseline","during","after"],h=["landed","covered","met","alive",
"recovered","removed"],n=t.k5n(I.bk),s=t.aig().optional(),m=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),i=t.aig().describe("Milliseconds since the probes started"),f=R=>({baseline:R.optional(),during:R.
optional(),after:R.optional()}),E=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:s,column:s}),M=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),p=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),d=t.Ikc({type:t.YjP(),name:t.
YjP().optional(),summary:t.YjP().describe("What was asked, in a few words"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).
describe("What applies the fault, with the relays or qdiscs that it needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),
evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:i.optional(),end:i.optional()}),o=t.Ikc({samples:t.aig(),errors:t.aig(),
timeouts:t.aig(),error_rate:s,throughput:s,latency_avg:s,latency_p50:s,latency_p95:s,latency_p99:s,latency_max:s,intervals:t.g1P(t.YjP(),m).describe("For error_rate, latency_p50, latency_p95 and laten\
cy_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),_=t.Ikc({name:t.YjP(),type:t.
YjP(),recovery_time:s,lag_p99:s.describe("How late the prober started requests; not part of the service's latency"),...f(o),recovery:o.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),...f(o)})).optional().
describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.
aig(),examples:t.YOg(t.Ikc({flaw:t.k5n(v.Y7),time:i,written:t.YjP(),request:t.YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.
YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:i,error_rate:t.aig(),latency_p50:t.aig(),
latency_p95:t.aig()}))}),g=t.Ikc({name:t.YjP(),unit:t.k5n(D.QN),...f(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:i,min:t.aig(),max:t.aig()}))}),l=t.Ikc({status:t.
k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:s,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),r=t.Ikc({name:t.YjP(),kind:t.k5n(["command","conta\
iner"]),exit_code:s.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:i.optional(),exits:t.YOg(i).describe("Each time that it ended"),restarts:t.aig(),crashed:t.
zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("Th\
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),u=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(D.QN).optional(),operator:t.k5n(L.we).optional(),limit:s,observed:s,interval:m.optional(),...f(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:n,reason:t.YjP(),error:E.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(h),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(p),approvals:t.YOg(t.YjP()),pending:t.YOg(M).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(M),faults:t.YOg(d),phases:t.YOg(t.Ikc({name:t.k5n(b),start:i,end:i})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:s,probes:t.YOg(_),metrics:t.YOg(g).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),...f(l)})),processes:t.YOg(r).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(u),scan:y.Fo.optional(),breaking_point:j.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(n).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),c=t.Ikc({score:s.describe("The earlier score of the same experiments"),mttr_reduction:s,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:n,recovery_time:s,criteria:t.YOg(u.pick({text:!0,
status:!0,observed:!0})),scan:y.Fo.optional(),breaking_point:j.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:n,
score:s,recovery_time:s}))}),$=t.Ikc({schema_version:t.euz(1),verdict:n,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(E).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(e),comparison:c.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. A\
 scan has shard 0, and is shared by all. Absent if the files could not be read")}).optional()}),O="confirmation_required"}),42368:((Z,k,a)=>{a.d(k,{A_:()=>j,B7:()=>s,Fo:()=>h,RO:()=>n,YV:()=>y,k:()=>I,
zK:()=>L});var t=a(88343);const v=["root","sudo","user_namespace"],j=["error","warning"],y="service",I=t.YjP(),L=t.YjP(),D=t.Ikc({trial:I,tested:t.zMY(),outcome:t.YjP().describe("What happened, in a f\
ew words, or why it was not tested"),status:t.aig().optional().describe("The HTTP status that most callers got meanwhile, or most of those that failed"),not_made:t.YjP().optional().describe("Why it do\
es not apply. Such a trial never changes the verdict"),findings:t.YOg(L).optional(),unconfirmed:t.YOg(L).optional().describe("With no finding: what was seen only once"),shard:t.aig().optional().describe(
"The shard that makes it, if that is another")}),b=t.Ikc({name:t.YjP(),address:t.YjP().describe("host:port, or a Unix socket's path"),protocol:t.YjP().optional().describe("As its relay has heard it"),
remote:t.zMY().optional().describe("It is on another machine, and was not declared"),dialled_by:t.YjP().optional().describe("The process or container that dialled it first"),used:t.zMY().optional().describe(
"Whether the probes wait for it. Absent if that is not known"),required_by:t.YOg(t.YjP()).describe("The probes that fail while it is down or answers with errors"),optional:t.zMY().describe("It was dow\
n, and no probe failed or got a wrong answer"),round_trips:t.g1P(t.YjP(),t.aig()).describe("By probe: those that one request waits for, in turn"),calls:t.g1P(t.YjP(),t.aig()).optional().describe("By p\
robe: those that one request makes, as its relay counts them"),gives_up_after:t.aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:t.aig().optional().describe("\
The longest of its trials, but for `slow` and those in which requests hung"),stays_ready:t.zMY().optional().describe("Whether the readiness URL succeeded while it was down"),retries:t.aig().optional().
describe("The most calls or connects under a fault, as a multiple of the usual"),note:t.YjP().optional().describe("Why it was not tested, or that the probes never reach it"),trials:t.YOg(D)}),w=t.Ikc(
{finding:L,level:t.k5n(j).optional().describe("Only an error fails the scan. Absent, it is one"),dependency:t.YjP().describe("Or `service`, for a trial of the service itself"),trial:I.describe("The on\
e that shows it best"),trials:t.YOg(I).optional().describe("All that show it"),error:t.YjP().optional().describe("For a crash: its error, in a form that is the same on every run"),message:t.YjP(),evidence:t.
YOg(t.YjP()),output:t.YjP().optional().describe("For a crash: what the process printed, from the error on"),hint:t.YjP().describe("The usual fix"),known:t.zMY(),reason:t.YjP().optional().describe("Why\
 it is accepted"),entry:t.aig().optional().describe("The index of the entry of `scan.known` that accepts it"),command:t.YjP().optional().describe("The command that repeats it"),variables:t.YOg(t.YjP()).
optional().describe("Those that `command` needs, each in the place of a secret"),experiment:t.YjP().optional().describe("The file that guards against it, from the report folder")}),h=t.Ikc({probes:t.g1P(
t.YjP(),t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n(v).optional().describe("How the sandbox was made. Absent if the service was watched from outside"),unseen:t.
YjP().optional().describe("What the scan could not see, and why"),narrowed:t.zMY().optional().describe("Only trials of the dependencies that `trials` names were made"),skipped:t.YOg(t.YjP()).optional().
describe("Those of `skip` that left a trial out"),copies:t.aig().optional().describe("How many copies of the service made trials side by side. 1 if all were made alone"),why_fewer:t.YOg(t.YjP()).optional().
describe("What kept trials from being made side by side, or on more copies"),rates:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: its requests a second, as the scan ended"),dependencies:t.YOg(b),
service:t.Ikc({trials:t.YOg(D)}).optional().describe("The trials of the service itself"),findings:t.YOg(w)}),n=({dependencies:m,service:i})=>[...m.map(({name:f,protocol:E,trials:M,note:p})=>({name:f,protocol:E,
trials:M,note:p})),...i?[{name:y,protocol:void 0,note:void 0,...i}]:[]],s=({known:m,level:i})=>!m&&i!=="warning"}),47088:((Z,k,a)=>{a.d(k,{QZ:()=>j,ai:()=>t,bk:()=>v});const t={error:5,aborted:130,invalid:2,
blocked:3,failed:1,inconclusive:4,passed:0,planned:0},v=Object.keys(t),j=y=>v.find(I=>y.includes(I))??"invalid"}),40304:((Z,k,a)=>{a.d(k,{EQ:()=>s,LS:()=>i,MK:()=>o,S_:()=>g,jr:()=>f,oN:()=>n,sB:()=>m});
var t=a(85683),v=a(97104),j=a(34699),y=a(25594);const I=30,L=300,D=80,b=8,w=5,h=["covered","recovered"],n=(l,r)=>r.message===l?{...r,message:""}:r;function s({obligations:l=[],verdict:r,reason:u}){return r===
"aborted"?[]:l.filter(({name:e,holds:c})=>!c&&h.includes(e)).flatMap(e=>e.reason&&e.reason!==u?e.reason:[])}const m=({processes:l=[],scan:r})=>l.filter(({crashed:u})=>u&&!r?.findings.some(({finding:e})=>e===
"crash")).sort((u,e)=>(u.ended_at??Number.MAX_VALUE)-(e.ended_at??Number.MAX_VALUE));function i({crashed:l,exit_code:r,exits:u,restarts:e}){const $=u.length>0||r!==void 0||e>0?"ended":"ran throughout";
return(0,y.fj)([l?"crashed":$,r!==void 0&&`exit status ${r}`,e>0&&(0,v.LS)(e,"restart")],", ")}function f({output:l}){const r=(0,t.g$)(l).trimEnd().split(`
`),u=r.slice(0,I).map(e=>(0,t.$Q)(e,L));return(r.length>I?[...u,"\u2026"]:u).join(`
`)}const E=l=>/^\d{3}$/.test(l)?`status ${l}`:(0,t.$Q)((0,t.TN)(l),D);function M(l){const r=l.toSorted((c,$)=>$[1]-c[1]),u=r.slice(0,b).map(([c,$])=>`${$} \xD7 ${E(c)}`),e=r.slice(b).reduce((c,[,$])=>c+
$,0);return(0,y.fj)([...u,e>0&&`${e} of other kinds`],", ")}function p({outcomes:l,top_error:r},u=[]){if(!l)return r?`most often ${E(r)}`:"";const e=Object.entries(l),c=M(e.filter(([O])=>u.includes(O))),
$=M(e.filter(([O])=>!u.includes(O)));return(0,y.fj)([c,$],"; the rest: ")}function d(l){const r=["baseline","during","recovery","after"].flatMap(e=>{const c=l[e];return c?.errors?{phase:e,share:`${c.errors}\
 of ${c.samples}`,kinds:p(c,l.failures)}:[]}),u=(l.examples??[]).map(({outcome:e,text:c})=>({outcome:E(e),text:(0,t.$Q)((0,t.TN)(c),L)})).filter(({text:e})=>e).slice(0,w);return{probe:l.name,phases:r,
examples:u}}const o=({probes:l})=>l.map(d).filter(({phases:r})=>r.length>0);function _({probe:l,phases:r,examples:u}){return[`Failed requests of ${(0,t.TN)(l)}`,...r.map(({phase:e,share:c,kinds:$})=>(0,y.
fj)([`${e}, ${c}`,$],": ")),...u.map(({outcome:e,text:c})=>`example of ${e}: ${c}`)]}const g=l=>[...(0,j.K)(l),...o(l).map(_),...(0,j.y)(l)]}),56773:((Z,k,a)=>{a.d(k,{LV:()=>L,PK:()=>j,ii:()=>b,w0:()=>I});
var t=a(30012),v=a(25594);const j=["p95","errors","recovery"],y={holds:"met",breaks:"missed",inconclusive:"inconclusive"},I=({steps:w,unit:h})=>w.map(({value:n,outcome:s,reason:m="",latency_p95:i,error_rate:f,
recovery_time:E})=>({status:y[s],strength:(0,v.vP)(n,h),cells:[(0,v.vP)(i,"ms"),(0,v.vP)(f,"fraction"),(0,v.vP)(E,"ms")],reason:m}));function L({breaking_point:w}){if(!w||w.steps.length<2)return[];const{
parameter:h,steps:n,unit:s}=w,m=[{name:"p95 latency",suffix:"ms",values:n.map(f=>f.latency_p95??0)},{name:"Errors",suffix:"%",values:n.map(f=>100*(f.error_rate??0))}],i=n.map(({value:f})=>(0,v.vP)(f,s));
return m.filter(({values:f})=>f.some(Boolean)).map(f=>({...f,title:`${f.name} at each step of ${h}`,labels:i}))}const D=({criteria:w})=>w.map(({text:h})=>h).filter(h=>!(0,t.Ms)(h)).sort().join(`
`);function b(w,h){const n=w.breaking_point,s=h.breaking_point;if(!n||n.parameter!==s?.parameter||n.unit!==s.unit)return"";const m=n.unit!=="bits",i=(p,d)=>p.breaks!==void 0&&d.holds!==void 0&&(m?p.breaks<=
d.holds:p.breaks>=d.holds);if(!i(n,s)&&!i(s,n))return"";const f=s.holds===void 0?"it held at no step":`it was ${(0,v.vP)(s.holds,s.unit)}`,E=n.holds===void 0?"holds at no step":`holds to ${(0,v.vP)(n.
holds,n.unit)}`,M=D(w)===D(h)?"":", under other criteria";return`${E}; ${f}${M}`}}),34699:((Z,k,a)=>{a.d(k,{K:()=>I,y:()=>L});var t=a(12960),v=a(85683),j=a(25594);const y=D=>(0,v.$Q)((0,v.TN)(D),160),
I=({probes:D})=>D.flatMap(({name:b,verify:w})=>{const h=w?.examples.map(({flaw:n,written:s,time:m,request:i,found:f})=>`${n}: ${y(i)}: ${y(f)}; written ${y(s)} (at ${(0,j.vP)(m,"ms")})`);return h?.length?
[[`Writes of ${y(b)} that were not read back`,...h]]:[]}),L=({probes:D})=>D.flatMap(({name:b,steps:w=[]})=>{const h=w.map(s=>{const m=t.CH.map(i=>{const f=s[i];if(!f)return;const E=f.errors>0&&`(${f.errors}\
 of ${f.samples} failed)`;return(0,j.fj)([`${(0,j.vP)(f.latency_p95,"ms")} ${i}`,E]," ")});return`${y(s.name)}: ${(0,j.fj)(m,", ")||"never reached"}`});return w.some(s=>t.CH.some(m=>s[m]))?[[`Steps of\
 ${y(b)}, with their p95`,...h]]:[]})}),24707:((Z,k,a)=>{a.d(k,{Ao:()=>E,FH:()=>D,Hn:()=>n,Ix:()=>i,N4:()=>w,PB:()=>f,Pl:()=>b,md:()=>L,qY:()=>h,qr:()=>s,vK:()=>m});var t=a(30976),v=a(47088),j=a(97104),
y=a(56773),I=a(25594);function L(M){const p=d=>d.skipped||(0,I.qE)(d)?v.bk.indexOf("passed")-.5:v.bk.indexOf(d.verdict);return M.toSorted((d,o)=>p(d)-p(o))}function D({experiments:M,reason:p}){const[d]=M;
return M.length===1&&d?.reason===p?d:void 0}function b({experiments:M,reason:p}){return M.some(o=>p===`${o.name}: ${o.reason}`)?"":p}const w=M=>(0,I.rj)(L(M).map(I.JA)),h=(M,p)=>M===null||M===100&&p!==
"passed"?void 0:M;function n(M){const{score:p,verdict:d,experiments:o,comparison:_}=M,g=o.filter(t.VL),l=o.filter(t.gb),r=g.flatMap(e=>f(M,e)?.verdict??[]),u=h(_?.score,r.find(I.e2)??"passed");return{
value:(0,I.vP)(h(p,d)),scope:g.length<l.length?`over ${g.length} of the ${l.length} experiments that ran`:"",was:u===void 0?"":`was ${(0,I.vP)(u)}`}}function s({comparison:M}){const p=M?.mttr_reduction;
return p===void 0?"":p===0?"MTTR unchanged":`MTTR ${p>0?"down":"up"} ${(0,j.l9)(Math.abs(p))}`}function m({comparison:M,experiments:p}){return p.length>0&&M?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function i(M){const{experiments:p,verdict:d}=M,{value:o,scope:_,was:g}=n(M);return[M.shard?`shard ${M.shard.index} of ${M.shard.count}`:
"",p.length>1&&(0,I.e2)(d)?`${(0,j.LS)(p.length,"experiment")}: ${w(p)}`:"",o&&(0,I.fj)([`Score ${o}/100`,g&&`(${g})`,_]," "),s(M),p.some(t.gb)?`took ${(0,j.a3)(M.duration)}`:""].filter(Boolean)}const f=({
comparison:M},{name:p,file:d})=>M?.experiments.find(o=>o.name===p&&o.file===d);function E(M){return L(M.experiments).flatMap(p=>{const d=f(M,p);if(!d||p.verdict==="planned"||p.skipped)return[];const o=p.
criteria.map(({text:l,status:r,observed:u,unit:e})=>{const c=d.criteria.find(R=>R.text===l);if(!c||c.status===r)return"";const O=c.observed!==void 0&&u!==void 0?` (${(0,I.vP)(c.observed,e)} \u2192 ${(0,I.
vP)(u,e)})`:"";return`${l} was ${c.status}, now ${r}${O}`}),_=d.verdict!==p.verdict&&`${d.verdict} \u2192 ${p.verdict}`,g=(0,I.fj)([(0,y.ii)(p,d),_,...o],"; ");return g?{name:p.name,change:g}:[]})}}),
45576:((Z,k,a)=>{a.d(k,{$x:()=>h,L4:()=>j,_0:()=>y,c1:()=>L,cZ:()=>w,z1:()=>b,zn:()=>D});var t=a(42368);const v=["missed","warning","inconclusive","known","other","met","not made"];function j(n){return(0,t.
B7)(n)?"missed":n.known?"known":"warning"}const y=(n,s,{trial:m,findings:i=[]})=>n.filter(f=>f.dependency===s&&i.includes(f.finding)&&(f.trials?.includes(m)??!0));function I(n,s,{findings:m}){const{tested:i,
status:f,not_made:E,unconfirmed:M}=s;if(E!==void 0)return{state:"not made",outcome:E};const p=f===void 0?s.outcome:`${s.outcome} (${f})`,d=y(m,n,s).map(j),o=v.find(_=>d.includes(_));return o?{state:o,
outcome:o==="known"?`${p}, known`:p}:M?{state:"inconclusive",outcome:p}:{state:i?"met":"other",outcome:p}}function L(n){const s=new Map;for(const{name:m,trials:i}of(0,t.RO)(n))for(const f of i){const E={
name:m,...I(m,f,n)},M=JSON.stringify(E);s.set(M,{...E,trials:[...s.get(M)?.trials??[],f.trial]})}return[...s.values()].sort((m,i)=>v.indexOf(m.state)-v.indexOf(i.state))}const D=({state:n})=>n==="met"||
n==="not made";function b(n){const s=f=>n.flatMap(({state:E,trials:M})=>E===f?M:[]).length,[m,i]=[s("met"),s("not made")];return`${m} ${m===1?"trial":"trials"} passed${i>0?`, and ${i} did not apply`:""}`}
function w({findings:n}){const s=new Map;for(const m of n){const i=JSON.stringify([m.dependency,m.trial,m.error,j(m),m.reason]),f=s.get(i);s.set(i,f?[...f,m]:[m])}return[...s.values()]}const h=({message:n})=>n.
slice(n.indexOf("\u2192"))}),40265:((Z,k,a)=>{a.d(k,{Hw:()=>n,J9:()=>i,Lq:()=>M,UM:()=>h,mF:()=>m,vE:()=>s});var t=a(44517),v=a(290),j=a(97104),y=a(24707),I=a(25594);const L=1.25,D=(p,d)=>p.dependency===
d.dependency&&p.finding===d.finding&&p.error===(d.error??p.error),b=(p,{probes:d})=>p.map(o=>d[o]??o).join(", "),w=p=>(0,I.vP)(Number(p.toPrecision(2)),"ms");function h(p,d){const{required_by:o,optional:_,
round_trips:g,calls:l={},gives_up_after:r,recovery_time:u,retries:e,stays_ready:c,note:$}=p;if($!==void 0)return $;const O=Object.entries(g).map(([C,Y])=>{const K=l[C]??Y;return`${K>Y?`${K} calls in `:
""}${(0,j.LS)(Y,"round trip")} for ${b([C],d)}`}),R=[o.length>0&&`needed by ${b(o,d)}`,_&&"optional",...O,r!==void 0&&`gives up after ${w(r)}`,e!==void 0&&`up to ${e}\xD7 the load when it fails`,c!==void 0&&
`the service ${c?"stays":"is not"} ready without it`,u!==void 0&&(u<100?"recovers at once":`recovers in ${w(u)}`)];return(0,I.fj)(R,"; ")}const n=({variables:p})=>p?`again, with ${p.join(", ")} set`:"\
again",s=({copies:p=1,why_fewer:d=[],unseen:o})=>[(0,I.fj)([p>1&&`${p} copies of the service made trials side by side.`,...d]," "),o??""].filter(Boolean),m=({known:p,reason:d})=>p?(0,I.fj)(["known",d],
": "):"",i=({scan:p,faults:d})=>p?d.filter(({removed:o})=>!o):d;function f(p,d){const o=d?.trials.flatMap(({findings:_=[]})=>_)??[];return p.trials.flatMap(({trial:_,findings:g=[]})=>{const l=d?.trials.
find(r=>r.trial===_);return!l?.tested||l.findings||l.unconfirmed?[]:g.filter(r=>o.includes(r)).map(r=>`the ${r} now comes when ${(0,t.$S)(p,(0,v.k)(_))} too`)})}function E(p,d){const{scan:o}=d,_=(0,y.
PB)(p,d)?.scan;if(!o||!_)return[];const g=o.dependencies.map(e=>({now:e,was:_.dependencies.find(({name:c})=>c===e.name)})),l=g.flatMap(({now:e,was:c})=>{const O=c&&(c.optional||c.required_by.length>0)?
e.required_by.filter(R=>R in _.probes&&!c.required_by.includes(R)):[];return O.length>0?`${b(O,o)} now needs ${e.name}`:[]}),r=o.findings.filter(e=>e.finding!=="now_required"&&!_.findings.some(c=>D(e,
c))),u=g.flatMap(({now:e,was:c})=>Object.entries(e.round_trips).flatMap(([$,O])=>{const R=c?.round_trips[$]??1/0;return O>L*R?`${b([$],o)} makes ${O} round trips to ${e.name}; it made ${R}`:[]}));return[
...l,...r.map(({message:e,level:c})=>`new ${c==="warning"?c:"finding"}: ${e}`),...g.flatMap(({now:e,was:c})=>f(e,c)),...g.flatMap(({now:e,was:c})=>c?[]:`new dependency: ${e.name} at ${e.address}`),...u]}
const M=p=>p.experiments.flatMap(d=>E(p,d))}),87479:((Z,k,a)=>{a.d(k,{pj:()=>f,yz:()=>H,yM:()=>u,u8:()=>C,gM:()=>U});var t=a(57975),v=a(12960),j=a(85683),y=a(40304),I=a(56773),L=a(24707),D=a(40265),b=a(
45576);const w=95,h=30;function n(P,A){const N=[];for(const z of P.flatMap(B=>B.length>A?B.split(" "):B)){const B=`${N.at(-1)} ${z}`;N.length>0&&B.length<=A?N[N.length-1]=B:N.push(z)}return N}function s(P,A){
const N=new Map;for(const z of P){const B=JSON.stringify(A(z)),X=N.get(B);N.set(B,X?[...X,z]:[z])}return[...N.values()]}function m(P){const A=(0,b.c1)(P),N=Math.min(h,Math.max(8,...A.map(({name:G})=>G.
length)));function z(G,tt,nt){const et=nt.map((st,ot)=>ot<nt.length-1?`${st} \xB7`:st);return n(et,w-N-2).map((st,ot)=>({state:ot===0?G:void 0,text:`${(ot===0?(0,j.$Q)(tt,N):"").padEnd(N)}  ${st}`}))}
const B=A.filter(({state:G})=>G!=="not made"),X=A.filter(G=>!B.includes(G)),q=({state:G})=>G==="met"||G==="other",J=s(X,({outcome:G})=>[G]).map(G=>{const[tt,nt]=[G.flatMap(et=>et.trials),G.map(({name:et})=>et)];
return`${[...new Set(tt)].join(", ")} on ${nt.length>2?`${nt.length} of them`:nt.join(", ")}: ${G[0].outcome}`});return[...s(B,G=>[G.name,G.state,q(G)||G.outcome]).flatMap(G=>z(G[0].state,G[0].name,G.
map(({trials:tt,outcome:nt})=>`${tt.join(", ")}: ${nt}`))),...z("not made","not made",J)]}var i=a(25594);const f=P=>(0,j.g$)(P).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),E={passed:[
"\u2714","green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:[
"?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:["\u25CB","yellow"],warning:["!","yellow"],other:["\xB7","dim"],"not made":["-","dim"],"known failure":["\u25CB","yellow"],"not r\
un":["-","dim"]},M=60,p=(P,A)=>A+(0,j.g$)(P).replaceAll(`
`,`
${A}`),d=(P,A,N)=>({text:p(A,"  ".repeat(P)),style:N}),o=(P,A)=>d(1,`${E[P][0]} ${A}`,E[P][1]),_=P=>P?[d(2,P,"dim")]:[],g=P=>P?[d(1,p(P,"\u2502 "))]:[],l=(P,A)=>d(0,(0,i.fj)([`${E[P][0]} ${P.toUpperCase()}`,
A],"  "),["bold",E[P][1]]);function r(P,A){const N=({text:z,style:B})=>A&&B?(0,t.styleText)(B,f(z),{validateStream:!1}):f(z);return(0,i.fj)(P.map(z=>z.map(N).join(`
`)),`

`)}function u(P){const A=(0,i.fj)([(0,i.G1)(P),P.message],": "),N=P.hint&&p(`hint: ${P.hint}`,"  ");return f((0,i.fj)([A,N],`
`))}const e=(P,{type:A,message:N,hint:z})=>[o(P,N?`${N} (${A})`:A),..._(z&&`hint: ${z}`)],c=(P,A)=>Math.max(...P.map(N=>N[A]?.length??0));function $(P){const A=(0,i.l_)(P);if(A.length===0)return[];const N=[
"criterion",...v.CH,"limit"],z=A.map(({criterion:q,cells:J,limit:G})=>[q.text,...v.CH.map(tt=>J[tt]),G].map(tt=>(0,j.TN)(tt)||"-")),B=q=>c([N,...z],q),X=(q=[])=>q.map((J,G)=>G?J.padStart(B(G)):J.padEnd(
B(G))).join("   ");return[d(2,X(N),"dim"),...A.flatMap(({criterion:{status:q},interval:J,note:G},tt)=>[o(q,X(z[tt])),..._((0,i.fj)([q!=="met"&&J&&`95% interval: ${J}`,G],"; "))])]}function O(P,A){const{
known:N,message:z,output:B="",evidence:X,hint:q,command:J,experiment:G}=P,tt=[...g((0,y.jr)({output:B})),...X.flatMap(_),d(2,`fix: ${q}`)];return[A===0?o((0,b.L4)(P),z):d(2,(0,b.$x)(P),E[(0,b.L4)(P)][1]),
...N?_((0,D.mF)(P)):tt,...J&&!N&&A===0?[d(2,`${(0,D.Hw)(P)}: ${J}`)]:[],..._(G?`experiment: ${G}, in the report folder`:"")]}const R=P=>m(P).map(({state:A,text:N})=>d(1,`${A?E[A][0]:" "} ${N}`,A==="me\
t"?void 0:A&&E[A][1])),C=P=>r([R(P)],!1);function Y(P){return[R(P),...(0,b.cZ)(P).map(A=>A.flatMap(O)),P.dependencies.map(A=>d(1,(0,i.fj)([`${A.name} at ${A.address}`,(0,D.UM)(A,P)],": "))),(0,D.vE)(P).
map(A=>d(1,A,"dim"))]}function K({breaking_point:P}){if(!P)return[];const A=N=>N.map(z=>(z||"-").padStart(10)).join("");return[d(2,A([P.parameter,...I.PK]),"dim"),...(0,I.w0)(P).map(({status:N,strength:z,
cells:B})=>o(N,A([z,...B])))]}const F=(P,A)=>A.length>0?[d(2,P,"dim"),...A.map(N=>d(3,N))]:[];function Q(P){return`${P.name?`${P.name} (${P.type})`:P.type}: ${P.summary} ${(0,i.QR)(P)}`}const x=(P,{commands:A,
undo:N})=>[d(1,P,"bold"),...F("would run:",A),...F("would undo with:",N)],S=P=>[P.provision?x("The service",P.provision):[],...P.faults.map(A=>x(Q(A),A)),(0,i.l_)(P).map(({criterion:A})=>d(1,`Criterio\
n: ${A.text}`))];function T(P){const{reason:A,error:N,violations:z}=P,B=N&&u((0,y.oN)(A,N)).trimStart();return[...(0,y.sB)(P).map(X=>[d(1,(0,i.fj)([`${(0,j.TN)(X.name)} ${(0,y.LS)(X)}`,X.log]," \xB7 log:\
 "),"bold"),...g((0,y.jr)(X))]),B?[d(1,B)]:[],z.flatMap(X=>e("missed",(0,y.oN)(A,X))),(0,y.EQ)(P).map(X=>d(1,`Also: ${X}`))]}const W=P=>[...P.scan?Y(P.scan):[],K(P),$(P),(0,i.xr)(P).map(A=>d(2,A,"dim")),
...(0,y.S_)(P).map(([A,...N])=>[d(1,A,"bold"),...N.map(z=>d(2,z))]),(0,D.J9)(P).flatMap(A=>{const{status:N,text:z}=(0,i.s1)(A);return[o(N,Q(A)),..._((0,i.fj)([z,A.evidence],": ")),...F("undo:",A.removed?
[]:A.undo)]}),...(0,i.HH)(P).map(({title:A,output:N})=>[d(1,A,"bold"),...g((0,i.Cj)(N))])];function H(P,A){const{verdict:N,reason:z,policy:B}=P,X=N==="planned";return r([[l((0,i.JA)(P),(0,j.TN)(P.name)),
d(1,(0,i.fj)([z,(0,i.IW)(P)],`
`))],...T(P),...X?S(P):W(P),(0,i.ud)(P).map(q=>o("manual",`Check by hand: ${q}`)),X||B.decision==="refused"?[d(1,`Policy: ${(0,i.dY)(P)}`)]:[],B.pending.flatMap(q=>e("manual",{...q,message:`Before a r\
un: ${q.message}`}))],A.color)}function V({experiments:P}){const A=({name:B})=>(0,j.$Q)((0,j.TN)(B),M),N=Math.max(...P.map(B=>(0,i.JA)(B).length)),z=Math.max(...P.map(B=>A(B).length));return(0,L.md)(P).
map(B=>{const X=(0,i.N6)(B)||(0,i.qE)(B)||B.breaking_point!==void 0,q=(0,j.TN)((0,i.fj)([X&&B.reason,(0,i.IW)(B)]," ")),J=[(0,i.JA)(B).padEnd(N),A(B).padEnd(z),q];return o((0,i.JA)(B),J.join("   ").trimEnd())})}
function U(P,A){const{verdict:N,errors:z}=P,B=(0,L.FH)(P)!==void 0,X=B||z.some(({message:J})=>J===P.reason),q=[N==="planned"&&B?i.sh:"",(0,L.Ix)(P).join(" \xB7 "),(0,L.vK)(P),...(0,D.Lq)(P).map(J=>`Ne\
w since last time: ${J}`),...(0,L.Ao)(P).map(({name:J,change:G})=>`Changed: ${(0,j.TN)(J)}: ${G}`)];return r([z.map(J=>d(0,u(J))),[l(N,X?"":(0,L.Pl)(P)),...B?[]:V(P),...q.filter(Boolean).map(J=>d(1,J))]],
A.color)}}),25594:((Z,k,a)=>{a.d(k,{Cj:()=>Y,Dh:()=>d,G1:()=>g,HH:()=>C,IW:()=>E,JA:()=>h,Ln:()=>_,N6:()=>w,Nx:()=>M,QM:()=>Q,QR:()=>F,dY:()=>x,e0:()=>e,e2:()=>D,fj:()=>p,l4:()=>R,l_:()=>c,qE:()=>b,rj:()=>s,
s1:()=>K,sh:()=>L,ud:()=>$,vP:()=>o,wt:()=>n,xr:()=>S});var t=a(94131),v=a(12960),j=a(32943),y=a(47088),I=a(97104);const L="Nothing ran: this is only a plan.",D=T=>y.ai[T]!==0,b=({known_failure:T})=>T?.
covers===!0,w=T=>D((0,j.c)(T))&&!T.skipped;function h(T){return T.skipped?"not run":b(T)?"known failure":T.verdict}function n({known_failure:T}){return T?.covers?`Known${T.until?` until ${T.until}`:""}\
: ${T.reason.replace(/\.?$/,".")}`:""}const s=T=>[...new Set(T)].map(W=>`${m(W,T)} ${W}`).join(", "),m=(T,W)=>W.filter(H=>H===T).length;function i({repeats:T=[]}){if(T.length<2)return"";const W=Math.max(
...T.map(H=>m(H,T)));return W===T.length?`All ${T.length} runs agreed.`:`Only ${W} of ${T.length} runs agreed: ${s(T)}.`}const f=T=>T.shared_stage&&h(T)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",E=T=>p([n(T),i(T),f(T)]," "),M=T=>T.charAt(0).toUpperCase()+T.slice(1),p=(T,W)=>T.filter(Boolean).join(W),d=T=>Math.abs(T)>=Number.MAX_VALUE;
function o(T,W="number"){return T===void 0?"":d(T)?`${T<0?"-":""}\u221E`:(0,I.Fl)(T,W)}function _(T,W){const[H,V]=(T??[]).map(U=>o(U,W));return H===V?"":`${H} to ${V}`}const g=({file:T,line:W,column:H})=>T?
[T,W,W&&H].filter(Boolean).join(":"):"";function l(T){return T?.status==="failed"&&T.exit_code!==void 0?`exit ${T.exit_code}`:T?.status.replace("_"," ")??""}function r({window:T,during:W,unit:H}){return T===
void 0?"":p([`measured under "${T}"`,W!==void 0&&`${o(W,H)} over the whole phase`],"; ")}function u(T){const W=t.Y7.reduce((H,V)=>H+T[V],0);return`${T.read-W} of ${T.read}`}function e(T,W){const{unit:H,
source:V,operator:U,limit:P,status:A}=T,N=W.checks.find(({name:et})=>et===T.check),z=W.probes.find(({name:et})=>et===T.verify)?.verify,B=T.metric==="recovery_time"?"after":T.phase??"during",X=et=>N?l(
N[et]):z?et==="after"?u(z):"":o(et===B?T.observed??T[et]:T[et],H),q=V&&W.probes.length>1&&!T.text.startsWith(V),J=P===void 0?"":p([U,o(P,H)]," "),G=T.hint!==void 0&&T.hint===W.error?.hint,tt=T.note??(T.
thin&&"too few requests for a firm figure"),nt=!G&&p([tt,T.hint],". ");return{criterion:T,judged:B,cells:{baseline:X("baseline"),during:X("during"),after:X("after")},limit:T.check===void 0?J:"exit 0",
interval:_(T.interval,H),note:p([r(T),nt,q&&A!=="met"&&`worst probe: ${V}`],"; ")}}const c=T=>T.criteria.filter(({status:W})=>W!=="manual").map(W=>e(W,T)),$=({criteria:T})=>T.filter(({status:W})=>W===
"manual").map(({text:W})=>W),O={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function R({checks:T}){return T.flatMap(W=>v.CH.flatMap(H=>{const V=W[H];if(!V)return[];
const U=`Check "${W.name}" ${O[H]}: ${l(V)} after ${(0,I.a3)(V.duration)}`;return{name:W.name,title:U,failed:V.status!=="passed",output:V.output.trimEnd()}}))}const C=T=>R(T).filter(({failed:W,output:H})=>W&&
H);function Y(T){const W=T.split(`
`).slice(-20).join(`
`).slice(-3e3);return W===T?W:`\u2026
${W}`}function K(T){return T.removed?T.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:T.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const F=({targets:T,mechanism:W})=>p([T.length>0&&`on ${T.join(", ")}`,W&&`via ${W}`]," "),Q=({violations:T})=>T.length>0&&T.every(({type:W})=>W===v.oD);function x(T){const{
policy:W}=T,H=Q(T)?"Allowed, once confirmed,":M(W.decision),V=W.environments.map(({name:P,source:A})=>`${P} (${A})`).join(", "),U=p([H,W.source&&`by ${W.source}`,V&&`for ${V}`]," ");return p([`${U}.`,
W.approvals.length>0&&`Approved by ${W.approvals.join(", ")}.`]," ")}const S=({metrics:T})=>T.flatMap(W=>{const H=v.CH.flatMap(V=>W[V]?`${o(W[V].avg,W.unit)} ${V}`:[]);return W.unit==="per_second"&&H.
length>0?`${W.name}: ${H.join(", ")}`:[]})}),21579:((Z,k,a)=>{a.d(k,{Re:()=>n,T4:()=>o,_Z:()=>g,aN:()=>l,lS:()=>m,xC:()=>_});var t=a(97104),v=a(85683);const j=8*1024,y=32*1024+j,I=256*1024+j,L=3e3,D=250,
b=300,w=20,h=r=>r.slice(r.indexOf(`
`)+1);class n{mask;now;head="";tail="";length=0;marks=[];constructor(u,e){this.mask=u,this.now=e}add=u=>{const e=this.now();e-(this.marks.at(-1)?.time??-1/0)>=D&&(this.marks=[...this.marks.filter(c=>c.
time>=e-L),{time:e,length:this.length}]),this.head.length<y&&(this.head+=u.slice(0,y-this.head.length)),this.length+=u.length,this.tail+=u,this.tail.length>2*(y+I)&&(this.tail=this.tail.slice(-(y+I)))};end(u){
const e=this.mask(this.tail.slice(-I)).trimEnd(),c=Math.max(e.length-u,this.length>I?j:0);return c>0?h(e.slice(c)):e}recent(){const u=this.marks.find(({time:c})=>c>=this.now()-L);if(!u)return"";const e=this.
tail.slice(u.length-this.length).trimEnd().split(`
`).length;return this.end(I).split(`
`).slice(-e).join(`
`)}all(){if(this.length<=y+I)return this.mask(this.tail).trimEnd();const u=`[\u2026 about ${(0,t.z3)(this.length-y-I+2*j)} left out \u2026]`;return[this.mask(this.head).slice(0,-j),u,this.end(I)].join(
`
`)}}const s=r=>r.split(`
`).map(u=>(0,v.$Q)(u,b)),m=r=>s(r).slice(-w).join(`
`),i=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b|\bfailed:| line \d+\.$|:\d+:in [`'])/i,f=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
E=/^Emitted 'error' event/,M=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,p=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
d=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,o=(r="")=>i.test(r),_=r=>M.test(r)||p.test(r),g=r=>d.test(r);function l(r){const u=s(r),e=u.slice(
Math.max(0,u.lastIndexOf(v.eW))),c=F=>!f.test(F),$=e.findLastIndex(F=>c(F)&&i.test(F)),O=(e[$]??e.findLast(c))?.trim().replace(/^<ref \*\d+> /,""),R=$>=0&&$<e.length-w,C=$+w/2,Y=e.slice(C,-3).find(F=>E.
test(F))??[],K=R?[...e.slice($,C),"\u2026",Y,...e.slice(-3)].flat():e.slice(-w);return{error:O,excerpt:K.join(`
`)}}}),85683:((Z,k,a)=>{a.d(k,{$Q:()=>D,HD:()=>I,TN:()=>L,eW:()=>y,g$:()=>j});var t=a(57975),v=a.n(t);const j=b=>(0,t.stripVTControlCharacters)(b).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),y="[binary data]",I=b=>j(b).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${y}
`),L=b=>j(b).replace(/\s+/g," ").trim(),D=(b,w)=>b.length>w?`${b.slice(0,w-1)}\u2026`:b}),33616:((Z,k,a)=>{a.d(k,{HM:()=>y,iJ:()=>D,w4:()=>I});var t=a(87206),v=a(62607),j=a(52518);const y=b=>Number(b.
port)||(b.protocol==="https:"?443:80),I=b=>b.hostname.replace(/^\[|\]$/g,"");function L(b,w){const h=I(w);if((0,v.Ap)(b))return(0,v.gR)(b,h);const[,n="",s]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(b)??[];return s&&
Number(s)!==y(w)?!1:n==="*"||`.${h}`.endsWith(`.${n.replace(/^\*?\.?/,"")}`)}function D(b,w){const h=f=>w[f]||w[f.toUpperCase()]||void 0,n=`${b.protocol.slice(0,-1)}_proxy`,s=h(n)?.trim(),m=h("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!s||(0,j.YY)(I(b))||m.some(f=>L(f,b)))return;const i=s.includes("://")?s:`http://${s}`;if(/^https?:/i.test(i)&&URL.canParse(i))return new URL(i);throw(0,t.Gq)(
`${n} is not the URL of an HTTP proxy.`,`Correct it, or list ${I(b)} in no_proxy.`)}}),52518:((Z,k,a)=>{a.d(k,{M8:()=>L,RR:()=>D,YY:()=>w,fy:()=>I,v7:()=>b});var t=a(48161),v=a.n(t),j=a(62607);const y=/^(docker|br-|podman)/,
I=h=>(0,j.U9)(h)||["0.0.0.0","::"].includes(h)||h.endsWith(".localhost"),L=h=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(h);function D(h,n){return n.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((s=[])=>s.some(({cidr:m})=>m&&(0,j.gR)(m,h))):!1}function b(h){const n=Object.values((0,t.networkInterfaces)()).flatMap((s=[])=>s);return I(h)||h===(0,t.hostname)().
toLowerCase()||n.some(({address:s})=>(0,j.gR)(h,s))}function w(h){const n=Object.entries((0,t.networkInterfaces)()).flatMap(([s,m=[]])=>y.test(s)?m:[]);return b(h)||n.some(({cidr:s})=>s!==null&&(0,j.gR)(
s,h))}}),23194:((Z,k,a)=>{a.d(k,{k:()=>b,t:()=>h});var t=a(617),v=a(38585);const j=2e3,y={count:3,oneAtATime:2,share:1/3},I={share:.5,bytes:200},L=3;function D({path:n,how:s}){return`${n==="$"?"its bo\
dy":n} ${s==="empty"||s==="missing"?"was ":""}${s}`}function b(n,s=y.count){const m=(0,t.X5)(n,({count:E,errors:M})=>E-M),i=new Map;for(const E of n.flatMap(({changes:M=[]})=>M))i.set(D(E),[E,(i.get(D(
E))?.[1]??0)+1]);const f=Math.max(s,y.share*m);return[...i.values()].flatMap(([E,M])=>M>=f?E:[])}function w(n,s){const m=M=>M.map(({smallest:p})=>p).filter(Number.isFinite),i=Math.min(...m(s)),f=m(n),
E=f.filter(M=>i<1/0&&i-M>=Math.max(I.share*i,I.bytes));if(!(E.length<Math.max(2,f.length/2)))return{changes:[`its body shrank from ${i} to ${Math.max(...E)} bytes`],stays:!1}}function h({slices:n},s,m,i){
const f=(0,v.TL)(n,s).filter(({lastAnswer:g})=>g<=s.end),E=(0,v.TL)(n,{start:m.began-j,end:m.began}),M=(0,v.TL)(n,{start:Math.max(s.end,m.now-j),end:1/0}),p=(g,{path:l})=>g.some(({changes:r})=>r?.some(
u=>u.path===l)),d=M.some(({count:g,errors:l})=>g>l),o=g=>!d||p(M,g),_=b(f,i?y.oneAtATime:y.count).filter(g=>!p(E,g)&&!(g.how==="changed"&&o(g)));return _.length>0?{changes:_.slice(0,L).map(D),stays:_.
every(o)}:w(f,[...(0,v.TL)(n,(0,v.ee)(m,"baseline")),...E])}}),44517:((Z,k,a)=>{a.d(k,{$S:()=>D,AP:()=>I,HE:()=>E,L7:()=>h,MN:()=>s,Wy:()=>d,_o:()=>j,bs:()=>p,eu:()=>b,jp:()=>L,kd:()=>y,p5:()=>w,rM:()=>i,
sE:()=>n,ub:()=>m,wR:()=>f});var t=a(42368),v=a(33616);const j={id:"#service",name:t.YV,address:"",isHttp:!1},y=({id:o})=>o===j.id;function I({name:o,aliases:_=[]},g){const l=g.includes("://")&&URL.canParse(
g)?new URL(g):void 0,r=l?`${l.hostname}:${(0,v.HM)(l)}`:g;return g===o||_.some(u=>u===r||u===r.toLowerCase())}const L=({traits:o},..._)=>_.some(g=>o.includes(g)),D=({name:o,protocol:_=""},{phrase:g,phrases:l})=>`${o}\
 ${l?.[_]??g}`,b=({experiment:o,subject:_})=>o.scan?.optional.some(g=>I(_,g))===!0,w=(o,_)=>o.filter(({trial:g})=>typeof _=="string"?L(g,_):g.id===_.id),h=(o,_)=>w(o,_).findLast(({state:g,crash:l})=>g===
"tested"&&!l),n=(o,_)=>o?.probes.find(g=>g.name===_),s=(o,_)=>n(h(o,"delay"),_);function m({load:o,usualCommands:_=0},{isHttp:g}){const l=Math.max(o?.usual??0,g?0:_);return o&&l>0?o.rate/l:0}const i=({
readings:o})=>w(o,"delay").at(-1)?.state==="idle";function f(o){const[_,g]=[h(o,"stall"),h(o,"delay")];return(g?g.probes.some(({slowed:r,fails:u})=>r||u):!i({readings:o}))?[]:(_?.probes.filter(({slowed:r,
fails:u})=>u||r&&_.waitsForUse)??[]).map(({name:r})=>r)}const E=o=>f(o).length>0,M=(o,{name:_,fails:g})=>g&&h(o,"refusal")!==void 0&&!n(h(o,"refusal"),_)?.errs;function p(o){const _=h(o,"stall")?.probes??
[],g=_.filter(r=>M(o,r)&&s(o,r.name)?.slowed===!1);return _.some(r=>!g.includes(r)&&(r.fails||r.slowed))?g.map(({name:r})=>r):[]}function d({probes:o},_){const g=o.map(r=>r.kind==="request"?r.path:void 0),
l=g[o.findIndex(r=>r.name===_)];return l!==void 0&&g.indexOf(l)===g.lastIndexOf(l)?l:_}}),80783:((Z,k,a)=>{a.d(k,{Qd:()=>y,WL:()=>m,jy:()=>h,pr:()=>s});var t=a(22412),v=a(38585),j=a(21579);const y={crash:250,
unexplained:1e3},I=/^Emitted 'error' event(?: on (\w+))?/m,L=/\b(ECONNRESET|ECONNREFUSED|EPIPE)\b|socket hang up|other side closed|broken pipe|connection (reset|refused|closed|terminated|aborted|lost)|closed the connection|terminating connection|socket closed/i,
D=/[\w.:/+-]*\d[\w.:/+-]*/g,b=/^[45]\d\d[.:]?$/,w=120;function h(i){return L.test(i)?"a broken connection":i.replace(D,f=>b.test(f)?f:"*").replaceAll("${","{").replace(/\s+/g," ").slice(0,w).trim()}function n(i,{
error:f="",excerpt:E}){const[M,p]=I.exec(E)??[];return M?`Unhandled 'error' event${p?` on ${p}`:""}`:h((0,j.T4)(f)?f:`${i} ended`)}function s(i){const f=(0,v.ee)(i,"baseline")?.start??0,E=i.processes.
flatMap(({name:r,exits:u})=>u.map(e=>({name:r,exit:e}))),[M]=E.filter(({exit:r})=>r.time>=f).sort((r,u)=>r.exit.time-u.exit.time);if(!M)return;const{name:p,exit:d}=M,o=i.faults.map(r=>({...r,label:"th\
e fault"})),_=(0,t.KE)("It",{...d,error:void 0},{...i,faults:o}),g=[I.test(d.excerpt)&&"Unhandled 'error' event",d.error].filter(Boolean);return{message:[`${p} ${d.code===0?"ended":"crashed"}`,...g].join(
": "),error:n(p,d),how:_,output:d.excerpt.trim(),isFailure:d.code!==0,status:d.code,time:d.time}}function m({processes:i},f){const E=i.flatMap(({name:l,unexplained:r=[]})=>r.map(u=>({name:l,...u}))),[
M]=E.filter(({time:l})=>l>=f);if(!M||M.time>f+y.unexplained||E.some(({time:l})=>l<f))return;const{name:p,program:d,time:o}=M,_=`Its ${d} ended as the fault began, without a word, and its shell did not\
 pass its status on.`,g=`${p} lost its ${d}`;return{message:g,error:h(g),how:_,output:"",isFailure:!1,time:o}}}),97655:((Z,k,a)=>{a.d(k,{P:()=>t,i:()=>v});const t={liveness:"the liveness check",readiness:"\
the readiness check"},v=3}),83562:((Z,k,a)=>{a.d(k,{f1:()=>M,nG:()=>L,pM:()=>D,qT:()=>w,rR:()=>b,vg:()=>p});var t=a(617),v=a(7400),j=a(46427),y=a(38585),I=a(23194);const L=3,D=25,b=.001,w=2e3,h=1.5,n=[
400,401,403,404];function s({slices:d},o,_){const g=(0,j.oR)((0,y.TL)(d,{start:o.began-w,end:o.began}));return g.count>=L&&g.errors===0&&(0,j.YV)(g,.9)<(0,j.YV)(_,.9)?g:_}function m({slices:d},o){const _=(0,y.
TL)(d,{start:(0,y.ee)(o,"warmup")?.start??0,end:(0,y.ee)(o,"baseline")?.end??0}),g=(0,j.oR)(_.filter(({errors:l})=>l===0));return g.count>0?(0,j.UE)(g,1):1/0}const i=(d,{start:o,end:_},g)=>d.some(({timeouts:l,
max:r,lastAnswer:u})=>l===0&&r>g/3&&u>=o&&u<=_),f=(d="")=>Number(/(?:^|: )([1-5]\d\d)\b/.exec(d)?.[1])||void 0;function E(d,o,_,g){const l=[...(0,y.RK)(o)].sort((O,R)=>R[1]-O[1]),r=(0,y.RK)((0,y.TL)(d.
slices,(0,y.ee)(_,"baseline"))),[u,e=0]=l.find(([O])=>n.includes(f(O)??0)&&d.failures.includes(O)&&!r.has(O))??[],c=f(u),[$]=l.find(([O])=>!g||d.failures.includes(O))??[];return{status:f($),blamed:c?{
status:c,count:e}:void 0}}function M(d,o,_,g=!1){const l=(0,j.oR)((0,y.TL)(d.slices,(0,y.ee)(_,"baseline"))),r=s(d,_,l),{name:u,timeout:e}=d.probe,c=(0,y.TL)(d.slices,o).filter(({count:S})=>S>0),$=(0,j.
oR)(c),O=(S,T,W)=>S>=T&&(0,v.Cv)(S,$.count,W/l.count)<b,R=(0,t.X5)(c,({timeouts:S,max:T})=>T>=e?S:0),C=O($.errors-R,L,l.errors),Y=O(R,1,l.timeouts),K=(0,j.oR)(c.filter(({lastAnswer:S,timeouts:T})=>S<=
o.end&&T===0)),F=K.count>0&&!C?(0,j.UE)(K,1)-Math.min(m(d,_),(0,j.UE)(r,1)):void 0,Q=(0,j.UE)($,Math.max(1,$.count-L+1))-(0,j.YV)(r,.9),x=d.examples.find(({time:S})=>S>=o.start&&S<o.end);return{name:u,
fails:C||Y,errs:C,hangs:Y,clearly:{hangs:R>=(g?2:L),fails:R>=L||$.errors>=$.count/2},queues:Y&&!g&&i(d.slices,o,e),usual:(0,j.YV)(r,.5),spread:(0,j.YV)(l,.9)-(0,j.UE)(l,1),slowed:Q>D||Number(F)>3*D,slowedBy:Q,
...E(d,c,_,C||Y),wrongAnswer:(0,I.t)(d,o,_,g),added:F,wait:(0,j.oR)(c.slice(0,2*L)).max,failures:[(0,t.xL)(d,c),x?`${(0,t.Lz)(x.outcome)}: ${x.text}`:""].filter(Boolean)}}function p(d,o){const _=l=>l.
requests.map(({slices:r})=>(0,j.YV)((0,j.oR)((0,y.TL)(r,(0,y.ee)(l,"baseline"))),.5)),g=_(d);return _(o).some((l,r)=>l>h*(g[r]??1/0)+D)}}),51581:((Z,k,a)=>{a.d(k,{$g:()=>l,B4:()=>_,NC:()=>E,lc:()=>M,od:()=>m,
of:()=>i,pq:()=>f});var t=a(4216),v=a(38585),j=a(94131),y=a(23689),I=a(10851),L=a(84553),D=a(10509),b=a(617),w=a(63519),h=a(80783),n=a(97655),s=a(83562);const m=2e3,i={most:2e4,calm:3e3},f=r=>Math.max(
r?.requests??0,r?.exchanges??0);function E({sites:r,window:u}){const e=r.flatMap(c=>c.readings);if(e.some(({traffic:c=0})=>c>0))return e.findLast(({traffic:c})=>c===0)?.time??u?.start}function M({sites:r}){
const u=r.flatMap(c=>c.readings),e=u.at(-1)?.traffic;return e?u.find(({traffic:c})=>c===e)?.time:void 0}const p=(r,{start:u,end:e})=>e-u>=i.most&&e-Number(M(r))<i.calm?e-u:void 0;function d(r,u,e,{start:c,
end:$}){const O=(0,t._q)(e),R=Object.values(O),C=S=>u.gauges.filter(({gauge:T})=>R.includes(T.name)).flatMap(({gauge:T,samples:W})=>{const H=W.filter(I.V2).filter(({time:V})=>S&&V>=S.start&&V<S.end);return H.
length>0?{gauge:T.name,rate:(0,I.pQ)(H)}:[]}),Y=(0,b.X5)(r.probes,S=>S.kind==="request"?S.rate*(S.steps?.length??1):0),K=Math.max(Y,...C((0,v.ee)(u,"baseline")).map(({rate:S})=>S)),F=[c+m,Math.max(c+m,
$-s.qT)],[Q]=F.flatMap(S=>C({start:S,end:$})).sort((S,T)=>T.rate-S.rate);return Q?{of:Q.gauge===O.calls?"calls":"connections",rate:Q.rate,usual:K}:void 0}function o(r,u){const e=(0,D.A)(r,u);if(e?.state!==
"overdue")return{recoveryTime:Number.isFinite(e?.time)?e?.time:void 0};const c=({slices:R})=>R.filter(({count:C})=>C>0).slice(-10*s.nG).every(({errors:C,timeouts:Y})=>C>Y),$=e.problems.map(R=>R.problem).
join("; "),O=u.requests.map(b.vS).some(R=>b.hB.test(R)||(0,y.yP)(R));return{unrecovered:{problem:$,waited:r.recovery_timeout,isClear:u.requests.some(c),asksForLogin:O}}}function _({verifications:r={}}){
const u=j.Y7.filter(R=>R!=="unanswered"),[e,c]=Object.entries(r).find(([,R])=>u.some(C=>R[C]>0))??[];if(!c)return;const $=u.filter(R=>c[R]>0).map(R=>`${c[R]} ${R}`),O=c.examples.filter(({flaw:R})=>R!==
"unanswered");return[`of ${c.read} acknowledged writes of ${e}, ${$.join(" and ")}`,...O.map(({flaw:R,request:C,found:Y})=>`${R}: ${C}: ${Y}`)]}function g(r,u,e,{trial:c,isOneAtATime:$}){const{landed:O,
evidence:R}=(0,L.ls)(u),C=u.window??{start:0,end:0};if(!O)return`The fault did not land${R&&`: ${R}`}.`;if($&&e.some(K=>(0,b._5)(K,C).sent<2))return"The policy's `max_duration` left no time for each p\
robe's requests.";if(!$&&e.some(K=>!(0,b._5)(K,C).enough))return"The probes sent too few requests: this machine was short of CPU.";const Y=Object.values(r.verifications??{}).find(({read:K,unanswered:F})=>K===
0||F>0);if(!(!c.traits.includes("writes")||!Y||_(r)))return`Its writes could not be read back: ${Y.examples[0]?.found??"none was acknowledged"}.`}function l(r,u,e){const[c]=u.faults,$=(0,h.pr)(u),O=V=>({
...e,state:"spoilt",why:{message:V,hint:"Run the scan again."},probes:[]});if($&&!(c&&(0,L.LR)(c)&&$.time>=Number(c.beganAt))){const V=$.isFailure?$.message:void 0;return{...O(`Though no fault had tak\
en effect, ${$.message}`),strayCrash:V}}const R=(c&&E(c))??c?.window?.start??0,C=V=>({...e,state:"tested",probes:[],crash:V});if($)return C({...$,isLate:$.time>R+h.Qd.crash});if(!c?.window||u.interruptions.
length>0)return O("It was cut short.");if(!(0,L.LR)(c))return{...e,state:"idle",probes:[]};const Y=(0,h.WL)(u,R-h.Qd.crash);if(Y)return C(Y);const{isOneAtATime:K}=e,F=(0,b.VI)(r,u);if(e.trial.traits.includes(
"start"))return{...e,state:"tested",probes:[],...o(r,u)};const Q=g(u,c,F,e);if(Q)return O(Q);const x={start:K?c.window.start:R,end:c.window.end},S=F.map(V=>(0,s.f1)(V,x,u,K)),T=V=>{const U=u.requests.
find(({probe:P})=>P.name===V);return U&&(0,s.f1)(U,x,u)},W=S.filter(({hangs:V})=>V),H=W.length>0&&W.every(({queues:V})=>V);return{...e,state:H?"queued":"tested",why:H?{message:"The probes' requests qu\
eued behind each other.",hint:"Give a lower --rate."}:void 0,probes:S,health:{liveness:T(n.P.liveness),readiness:T(n.P.readiness)},keptFor:e.trial.traits.includes("demotion")?p(c,x):void 0,...o(r,u),load:K?
void 0:d(r,u,e.dependency,x),writes:_(u),readBack:(0,w.nC)(u)}}}),61715:((Z,k,a)=>{a.d(k,{Y:()=>v,z:()=>j});var t=a(42137);const v="exits",j={id:"boot",phrase:"is down at the start",traits:["start","b\
rief"],fault:{type:"network_partition",action:"reject"},length:5e3,needsNoTraffic:!0,whyIdle:"a new start does not dial it",whyNot:t.nL,outcome:({exitAtStart:y})=>y?v:"recovers"}}),42137:((Z,k,a)=>{a.
d(k,{LW:()=>j,Ms:()=>w,Oi:()=>h,W7:()=>b,bi:()=>y,nL:()=>I});var t=a(97104),v=a(44517);const j="it has no lasting connection",y=n=>(0,v.rM)(n)?"it gets no traffic":void 0,I=({subject:n})=>n.isOurs?void 0:
"the scan did not start the service",L=({subject:n},s)=>n.protocol==="tls"?"its traffic is TLS":`it is not ${s}`;function D({readings:n}){const s=Object.values((0,v.L7)(n,"delay")?.calls??{});return s.
some(({exchanges:m})=>m>0)&&s.every(({requests:m})=>m===0)}function b(n){const{isHttp:s,protocol:m}=n.subject;return s?y(n)??(D(n)?"its connection no longer carries HTTP":void 0):m==="http"?"its addre\
ss is declared without http://":L(n,"HTTP/1")}function w(n,s,m){const{protocol:i="",whyUnread:f}=n.subject;return s.includes(i)?f:L(n,m)}const h=({recoveryTime:n=0})=>n<1e3?"recovers":`recovers in ${(0,t.
m_)(n)}`}),36431:((Z,k,a)=>{a.d(k,{l:()=>v});var t=a(81428);const v={id:"hang",phrase:"hangs",traits:["stall"],fault:{type:"network_partition",action:"drop"},length:t.K}}),290:((Z,k,a)=>{a.d(k,{a:()=>g,
k:()=>l});var t=a(42137),v=a(81428);const j={id:"bad_reply",phrase:"sends bad replies",traits:[],fault:{type:"lost_reply"},effect:({usual:r,isHttp:u,isOurs:e=!1})=>({kind:"bad_reply",steps:r?.steps??1,
html:u&&e}),length:v.K,waitsForDelay:!0,whyNot:t.bi};var y=a(61715);const I={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:v.K,beginsIdle:!0,
lasts:({patience:r})=>.8*r},L={id:"drip",phrase:"drips its answers",traits:["rare"],fault:{type:"http_error"},effect:(r,{patience:u})=>({kind:"drip",interval:250,least:1.2*u}),length:v.K,waitsForDelay:!0,
whyNot:t.W7},D={postgres:"has too many connections",mysql:"has too many connections",redis:"answers LOADING",http2:"answers UNAVAILABLE"},b={id:"error",phrase:"answers 503",phrases:D,traits:["outage"],
fault:{type:"http_error",status:503},effect:({isHttp:r})=>r?void 0:{kind:"refuse_work"},length:v.K,waitsForDelay:!0,whyNot(r){const{isHttp:u,protocol:e}=r.subject;return u||e==="http"?(0,t.W7)(r):(0,t.
Ms)(r,Object.keys(D),"HTTP, gRPC, PostgreSQL, MySQL or Redis")??(0,t.bi)(r)}},w={id:"failover",phrase:"fails over",traits:["demotion","brief"],fault:{type:"connection_reset",every:"1s"},effect:()=>({kind:"\
read_only"}),length:3e3,whyIdle:"no write came on a lasting connection",whyNot(r){const{isWritten:u=!0,hasLastingConnection:e=!0}=r.subject.usual??{},c=(0,t.Ms)(r,["postgres","mysql","redis"],"Postgre\
SQL, MySQL or Redis");return c!==void 0||!u?c??"it is not written to":e?void 0:t.LW},outcome:()=>"reconnects"},h={id:"flaky",phrase:"is flaky",traits:[],fault:{type:"connection_reset",every:"1s"},effect:({
usual:r})=>({kind:"flaky",steps:r?.steps??1}),length:v.K,lasts:()=>15e3,waitsForDelay:!0,whyNot:t.bi,outcome:t.Oi},n={id:"half_open",phrase:"leaves connections half open",traits:["instant","brief","la\
sting","silence"],fault:{type:"network_partition",action:"drop"},effect:()=>({kind:"half_open"}),length:500,beginsIdle:!0,needsNoTraffic:!0,whyIdle:t.LW,whyNot({subject:{address:r,usual:u,canDropPackets:e}}){
return u?.hasLastingConnection===!1?t.LW:/^[/@]/.test(r)?"it is a Unix socket":e?void 0:"its packets cannot be dropped without root"},outcome:t.Oi};var s=a(36431),m=a(82562);const i={id:"lost_reply",phrase:"\
loses replies",traits:["writes"],fault:{type:"lost_reply"},length:4e3,waitsForDelay:!0,whyNot:r=>(0,m.MP)(r.experiment).length>0?(0,t.bi)(r):"no flow has `verify`",outcome:({readBack:r})=>r?.tookWrites?
"writes read back":"takes no write"},f={id:"outage",phrase:"is down for long",traits:["outage","long"],fault:{type:"network_partition",action:"reject"},length:v.K,beginsIdle:!0,needsNoTraffic:!0,lasts:({
outage:r})=>r},E={id:"reset",phrase:"resets",traits:["instant","brief"],fault:{type:"connection_reset"},length:500,needsNoTraffic:!0,whyIdle:t.LW,outcome:t.Oi},M={id:"restart",phrase:"restarts",traits:[
"brief","lasting"],fault:{type:"network_partition",action:"reject"},effect:()=>({kind:"restart"}),length:2e3,beginsIdle:!0,needsNoTraffic:!0,outcome:t.Oi};var p=a(6814),d=a(97104);const o={id:"stop",phrase:"\
is told to stop",traits:["stop","brief"],fault:{type:"network_partition",action:"drop"},length:500,whyIdle:"no single request could be kept in flight",whyNot:t.nL,outcome:({stop:{took:r=0}={}})=>r<1e3?
"ends cleanly":`ends in ${(0,d.m_)(r)}`},_={id:"throttle",phrase:"answers 429",traits:["outage"],fault:{type:"http_error",status:429,headers:{"Retry-After":"1"}},length:v.K,waitsForDelay:!0,whyNot:t.W7},
g=[p.D,s.l,I,E,b,i,M,n,w,j,L,_,h,f,y.z,o],l=r=>g.find(u=>u.id===r)??{id:r,phrase:r,traits:[]}}),6814:((Z,k,a)=>{a.d(k,{D:()=>j,W:()=>v});var t=a(97104);const v=100,j={id:"slow",phrase:"is slow",traits:[
"delay"],fault:{type:"network_latency",latency:`${v}ms`},length:1500,outcome({probes:y}){if(y.some(({fails:L})=>L))return;const I=Math.max(0,...y.map(({slowed:L,added:D=0})=>L?D:0));return I>v/4?`+${(0,t.
m_)(I)}`:"no effect"}}}),81428:((Z,k,a)=>{a.d(k,{K:()=>v});var t=a(51581);const v=t.od+1500}),73436:((Z,k,a)=>{a.d(k,{D7:()=>E,FI:()=>D,I2:()=>y,I3:()=>f,Jn:()=>_,KI:()=>L,LF:()=>u,Q7:()=>l,Xf:()=>h,if:()=>m,
j$:()=>s,kA:()=>i,my:()=>n,v9:()=>r,we:()=>j,zB:()=>g});var t=a(7722),v=a(97104);const j=["<","<=",">",">=","=="];class y extends t.FQ{lacking;constructor(c,$){super(c),this.lacking=$}}const I={error_rate:"\
fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},L={"host.cpu":"fraction","host.memory":"\
fraction","host.oom_kills":"number"},D="pods.ready",b={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},w='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function h(e){
const c=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(e)?.[1];if(c!==void 0)return(/^99\d+$/.test(c)?+`0.${c}`:(0,v.lo)(c))||void 0}const n=e=>e.startsWith("latency_"),s=e=>!n(e)&&e!=="recovery_time",m=e=>e===
"availability"||e==="throughput",i=({operator:e})=>!e.startsWith(">");function f(e){const{subject:c,operator:$,bound:O}=e;return c.kind!=="request"?!1:$!=="=="?i(e)===m(c.metric):c.metric==="availabil\
ity"?O.plus<1:O.plus>0&&["error_rate","errors","timeouts"].includes(c.metric)}const E=(e,c)=>e.filter($=>$.subject.kind==="request"&&($.subject.probe??c)===c);function M(e){return h(e)?"ms":Object.hasOwn(
I,e)?I[e]:void 0}function p(e,c){const[,$=e,O]=/^(.*)\.(avg|min|max)$/i.exec(e)??[],R=Object.entries(L).find(([x])=>x===$.toLowerCase()),C=R?.[0]??[...c.gauges,...c.rates??[]].find(x=>x===$);if(C!==void 0){
const x=["avg","min","max"].find(S=>S===O?.toLowerCase());return c.rates?.includes(C)?{subject:{kind:"gauge",gauge:C,statistic:x??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:C,statistic:x??
"worst"},unit:R?.[1]??"number"}}const[,Y,K=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(e)??[],F=K.toLowerCase(),Q=M(F);if(!Q){const x=[...Object.keys(I),...Object.keys(L),...c.gauges,...c.rates??[]],
S=(0,t.ZA)(e,x)||(0,t.ZA)(F,x)||(0,t.ZA)(`latency_${F}`,x),T=`"${e}" is not a metric.${S} The metrics are ${x.join(", ")}.`;throw S?new t.FQ(T):new y(T,{requests:[],gauges:[$]})}if(Y!==void 0&&!c.requests.
includes(Y)){const x=(0,t.ZA)(Y,c.requests),S=`there is no http, flow, tcp or command probe named "${Y}".${x}`;throw x?new t.FQ(S):new y(S,{requests:[Y],gauges:[]})}return{subject:{kind:"request",metric:F,
probe:Y},unit:Q}}function d(e,c,$){const O=c.kind==="request"?c.metric:void 0;if($==="ms")return O==="recovery_time"?(0,v.E9)(e):(0,v.Cb)(e);if($==="per_second")return(0,v.T_)(e);if($==="fraction"){const R=(0,v.
lo)(e);if(R>1)throw new t.FQ(`${e} is more than 100%.`);if(R===0||e.includes("%"))return R;throw new t.FQ(`${e} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.
test(e))return Number(e);if(c.kind==="gauge"&&!(c.gauge in L)){if(e.endsWith("%"))return(0,v.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.test(e))return(0,v.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,v.E9)(e)/1e3}throw new t.
FQ(`"${e}" is not a number.`)}function o(e,c,$){if(!/baseline/i.test(e))return{plus:d(e,c,$)};const O=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(e);if(!O)throw new t.FQ(`"${e}\
" is not a relative limit: write "2x baseline" or "baseline + 50ms".`);const[,R="1",C,Y]=O,K=c.kind==="request"?c.metric:c.gauge;if(K==="recovery_time")throw new t.FQ('recovery_time has no baseline: w\
rite "recovery_time < 5s".');if(Number(R)!==1&&["error_rate","errors","timeouts","host.oom_kills"].includes(K)){const Q=K==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${K} is usually 0, and\
 so is any multiple: write "baseline + ${Q}".`)}const F=Y===void 0?0:d(Y,c,$);return{times:Number(R),plus:C==="-"?-F:F}}function _(e,c){const $=e.trim().replace(/\s+/g," "),O=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.
exec($);if(!O){const T=$.split(/[ :]/)[0]??"",W=T.replace(/^.+\.(?=[a-z])/i,"");if((M(W.includes("_")?W.toLowerCase():W)??Object.hasOwn(L,T))||c.gauges.includes(T))throw new t.FQ(`"${$}" has no operat\
or. ${w}`);return{text:$}}const[,R="",C="",Y="",K]=O,F=j.find(T=>T===C)??b[C];if(!F)throw new t.FQ(`"${C}" is not an operator: use one of ${j.join(" ")}.`);if(!R||!Y)throw new t.FQ(`"${$}" is not a wh\
ole criterion. ${w}`);const{subject:Q,unit:x}=p(R,c),S=o(Y,Q,x);return{text:$,subject:Q,unit:x,operator:F,bound:S,phase:K?.toLowerCase()==="after"?"after":"during"}}function g(e,c,$){const O=_(e,c);if(!O.
subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:R,phase:C,operator:Y}=O;if(C==="after"||R.kind==="request"&&R.metric==="recovery_time")throw new t.
FQ(`"${e}" is known only after the faults, so it cannot stop them: make it a success criterion.`);if(R.kind==="request"&&Y==="==")throw new t.FQ(`"${e}" would have to be hit exactly: use <, <=, > or >\
=.`);const K=Y.startsWith(">")===$;if(R.kind==="request"&&K===m(R.metric)){const F=$?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${e}" would sto\
p a healthy service. ${F}: turn the operator round.`)}return O}function l(e,c){const $=_(e,c);if(!$.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:O,
operator:R,bound:C,text:Y}=$;if(/ (during|after)$/i.test(Y))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);if(O.kind==="gauge")return $;if(O.metric==="recovery_time")
throw new t.FQ(`"${e}" is measured by these conditions, so it cannot be one: make it a success criterion.`);const K=R==="=="&&C.plus===0&&C.times===void 0&&s(O.metric);if(i($)!==m(O.metric)&&(R!=="=="||
K))return $;throw new t.FQ(`"${e}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function r(e,c,$){return c==="=="?e===$:e===$?c.endsWith("="):c.startsWith("<")?e<$:e>$}const u=({
bound:e},c)=>e.times===void 0?e.plus:c*e.times+e.plus}),97104:((Z,k,a)=>{a.d(k,{$$:()=>W,Cb:()=>i,E9:()=>n,Ec:()=>C,Ed:()=>S,Ej:()=>T,Fl:()=>c,KN:()=>x,LS:()=>$,MB:()=>y,QN:()=>u,T_:()=>M,Xq:()=>H,ZK:()=>F,
a3:()=>o,cY:()=>l,d_:()=>Y,l9:()=>r,lo:()=>E,m_:()=>V,oe:()=>Q,p0:()=>K,sQ:()=>m,z3:()=>g,z_:()=>f});var t=a(7722);const v=(U,P)=>Object.fromEntries(P.split(" ").map(A=>[A,U])),j={...v(.001,"us \xB5s \u03BCs"),
...v(1,"ms msec msecs millis millisecond milliseconds"),...v(1e3,"s sec secs second seconds"),...v(6e4,"m min mins minute minutes"),...v(36e5,"h hr hrs hour hours"),...v(864e5,"d day days")},y=2**20,I={
...v(1,"b byte bytes"),...v(2**10,"k kb ki kib"),...v(y,"m mb mi mib"),...v(2**30,"g gb gi gib"),...v(2**40,"t tb ti tib")},L={...v(1,"bit bps bit/s"),...v(1e3,"kbit kbps kbit/s"),...v(1e6,"mbit mbps \
mbit/s"),...v(1e9,"gbit gbps gbit/s")},D="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",b=new RegExp(`(${D})\\s*([^\\d\\s.]*)\\s*`,"y");function w(U,P,A=1){const N=U.trim().toLowerCase();let z=0;b.lastIndex=0;for(let B=0;B<
A;B++){const[,X,q=""]=b.exec(N)??[],J=Object.hasOwn(P,q)?P[q]:void 0,G=b.lastIndex===N.length;if(X===void 0||J===void 0||q===""&&(B>0||!G))return;if(z+=Number(X)*J,G)return Number.isInteger(z)?z:Number(
z.toPrecision(12))}}function h(U,P){const A=/\d,\d/.test(U)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${U}" is not ${P}.${A}`)}const n=U=>w(U,{...j,"":1e3},4)??h(U,"a durati\
on such as 500ms, 30s, 5m or 1m30s"),s={ns:1e-6,...v(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function m(U,{long:P=!1}={}){const A=P?{...s,d:Y,w:7*Y,y:365*Y,"":1e3}:s;return/[\sA-Z]/.test(U)?
NaN:w(U,A,8)??NaN}function i(U){const P=w(U,{"":1});if(P)throw new t.FQ(`${P} has no unit and is ambiguous: write ${P}ms or ${P}s.`);return P??w(U,j,4)??h(U,"a latency such as 200ms or 1.5s")}const f=U=>Math.
round(w(U,I)??h(U,"a size with a unit, such as 256MB or 1GiB")),E=U=>w(U,{"%":.01,"":.01})??h(U,"a percentage such as 25%"),M=U=>w(U,v(1," /s /sec rps req/s"))??h(U,"a number of requests a second, suc\
h as 50"),p=U=>Math.round(w(U,L)??h(U,"a rate in bits a second, such as 512kbit or 1mbps")),d=U=>String(Math.abs(U)>=100?Math.round(U):Number(U.toPrecision(3)));function o(U){if(Math.abs(U)<1e3)return`${d(
U)}ms`;if(Math.abs(U)<6e4)return`${d(U/1e3)}s`;const P=Math.round(U/1e3),A={h:Math.floor(P/3600),m:Math.floor(P/60)%60,s:P%60};return Object.entries(A).reduce((N,[z,B])=>B?`${N}${B}${z}`:N,"")}function _(U,P,A){
const N=A.findLastIndex((z,B)=>B===0||Math.abs(U)>=P**B);return`${d(U/P**N)}${A[N]}`}const g=U=>_(U,1024,["B","KB","MB","GB","TB"]),l=U=>_(U,1e3,["bit","kbit","mbit","gbit"]);function r(U){const P=U*100;
return P>90&&P<100?`${Number((100-Number((100-P).toPrecision(2))).toFixed(8))}%`:`${d(P)}%`}const u=["ms","fraction","bytes","per_second","number","bits"],e={ms:o,fraction:r,bytes:g,per_second:U=>`${d(
U)}/s`,number:d,bits:l},c=(U,P)=>e[P](U),$=(U,P)=>`${U} ${P}${U===1?"":"s"}`,O=U=>`${D}\\s*(${Object.keys(U).map(t.n9).join("|")})\\s*`;function R(U,P,A,N){const z=new RegExp((0,t.T1)(P)).test("1")?{minimum:0}:
{minimum:0,maximum:0};return(B,X)=>(0,t.d_)(U,{type:["string","number"],...z,maxLength:200,pattern:(0,t.T1)(P)},q=>{const J=A(q);if(J>=B&&J<=X)return J;throw new t.FQ(`must be from ${N(B)} to ${N(X)},\
 not ${q}.`)})}const C=()=>new Date().toISOString().slice(0,10),Y=864e5,K=R("a duration such as 30s",`${D}|(${O(j)})+`,n,o),F=R("a latency such as 200ms",`0+|(${O(j)})+`,i,o),Q=R("a rate such as 1mbit",
O(L),p,l),x=R("a percentage such as 25%",`${D}\\s*%?`,E,r),S=R("requests a second",`${D}\\s*[a-zA-Z/]*`,M,e.per_second),T=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.
T1)(`${O(I)}|${D}\\s*%`)},U=>{const P=U.includes("%")?{share:E(U)}:{bytes:f(U)};if(P.share===void 0?P.bytes>=y:P.share>0&&P.share<=1)return P;throw new t.FQ(`must be at least 1MB, or above 0% and at m\
ost 100%, not ${U}.`)}),W=(U,P)=>"bytes"in U?U.bytes:Math.floor(U.share*P),H=U=>"bytes"in U?g(U.bytes):r(U.share),V=U=>o(Number(U.toPrecision(2)))})};
