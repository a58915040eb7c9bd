export const id=655,ids=[655],modules={60550:((z,k,c)=>{c.d(k,{Ab:()=>D,Fv:()=>g,GE:()=>i,cn:()=>j,ky:()=>L});var t=c(82562),y=c(97104),T=c(45019),I=c(34066);function j({status:v,exit_code:d,start:o,end:f}){
return{passed:"passed",failed:`exited with status ${d}`,timed_out:`was still running after ${(0,y.a3)(f-o)}`,not_started:`could not start (status ${d})`,interrupted:"was interrupted"}[v]}const L=({checks:v},d,o)=>v.
filter(f=>f.name===d&&f.phase===o),D=(v,{appliedAt:d=1/0,window:o})=>v.end>=d&&v.start<(o?.end??0),g=v=>v.probes.some(({kind:d})=>d==="request")?[]:(0,t.Jr)(v,"during").filter(({when:d})=>d.includes("\
baseline")),u=({status:v})=>v==="failed"||v==="timed_out"?"missed":"inconclusive";function m(v,d){const o={text:v,check:v},f=L(d,v,"during"),l=f.at(-1);if(!l)return{...o,...(0,T.oo)("it did not run wi\
th the faults")};if(l.status==="passed")return{...o,status:"met"};const O=f.length>1?(0,I.ux)(d,l.start)?.name:void 0;return l.status==="timed_out"&&f.length>1?{...o,window:O,...(0,T.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...o,window:O,status:u(l),note:`it ${j(l)}`}}function r(v,d){const o={text:v,check:v,phase:"after"},f=L(d,v,"after").find(({audit:l})=>l);return f?f.status===
"passed"?{...o,status:"met"}:{...o,status:u(f),note:`afterwards, it ${j(f)}`}:{...o,...(0,T.oo)("it did not run, since the service was not seen to recover")}}function i({name:v,when:d},o){const f=[...d.
includes("during")?[m(v,o)]:[],...d.includes("after")?[r(v,o)]:[]],l=O=>f.find(b=>b.status===O);return l("missed")??l("inconclusive")??f[0]??{text:v,check:v,...(0,T.oo)("it did not run")}}}),1369:((z,k,c)=>{
c.d(k,{R:()=>d,j:()=>o});var t=c(72577),y=c(19821),T=c(46427),I=c(58904),j=c(73436),L=c(7400);const D=400,g=20240229,u=(f,l)=>f.reduce((O,b)=>O+b[l],0);function m(f,l,O){const b=[...l.buckets.keys()].
sort((E,w)=>E-w),a=new Map(f.map(E=>{let w=0;const n=b.map(M=>(w+=E.buckets.get(M)??0,w));return[E,n]}));return E=>{const w=(0,T.IQ)(O,u(E,"count")),n=E.map(e=>a.get(e)??[]);let M=0,h=b.length-1;for(;M<
h;){const e=M+h>>1;let _=0;for(const P of n)_+=P[e]??0;_>=w?h=e:M=e+1}return Math.min(l.max,(0,T.Wg)(b[M]??0))}}const r=(0,I.Bj)(f=>{const l=(0,y.b)(g),O=Math.round(Math.cbrt(f));let b=0;const a=(E,w)=>(b=
w%O===0?(0,t.C)(l,0,f-1):(b+1)%f,b);return Array.from({length:D},()=>Array.from({length:f},a))});function i(f,l){const O=Float64Array.from(r(f.length),a=>l(a.map(E=>f[E]))).sort(),b=Math.floor(D*.025*
Math.exp(-10/f.length));return[O[b]??NaN,O[D-1-b]??NaN]}function v(f,l,O,b){const a=O.count,E=(0,j.Xf)(f);if(E!==void 0){const P=L.U$*Math.sqrt(a*E*(1-E)),p=[Math.floor(a*E-P),Math.ceil(a*E+P)+1];return[
(0,T.YV)(O,E),[(0,T.UE)(O,p[0]),(0,T.UE)(O,p[1])],m(l,O,E)]}if(f==="latency_max")return[O.max,[O.max,O.max],P=>Math.max(...P.map(p=>p.max))];if(f==="latency_avg"){const P=O.sum/a,p=L.U$*(0,L.gU)(O.sum,
O.squares,a);return[P,[Math.max(0,P-p),P+p],A=>u(A,"sum")/u(A,"count")]}const w=(0,j.if)(f),n=P=>w?u(P,"count")-u(P,"errors"):u(P,f==="timeouts"?"timeouts":"errors"),M={errors:a,timeouts:a,throughput:b}[f]??
1,h=P=>n(P)*M/u(P,"count"),[e,_]=(0,L.rF)(n(l),a);return[h(l),[e*M,_*M],h]}const d=(f,l,O)=>l.count>0?v(f,[l],l,O)[0]:void 0;function o(f,l,O){const b=l.filter(P=>P.count>0);if(b.length===0)return;const a=(0,T.
oR)(b),[E,w,n]=v(f,b,a,O),M=i(b,n),h=[Math.min(E,w[0],M[0]),Math.max(E,w[1],M[1])],e=(0,j.my)(f)?b.map(P=>n([P])).sort((P,p)=>P-p):[],_=a.count/b.length*(1-((0,j.Xf)(f)??0))>=1&&f!=="latency_max";return{
value:E,interval:h,typical:_?e[e.length>>1]:void 0,samples:a.count,errors:a.errors}}}),10851:((z,k,c)=>{c.d(k,{R1:()=>T,V2:()=>y,bc:()=>I,nx:()=>L,pQ:()=>j,rR:()=>D});var t=c(7400);const y=g=>g.error===
void 0;function T({gauge:g,samples:u},m,r){const i=m.find(({name:d})=>d===r);if(!i)return[];const v=g.counter?(u.find(({time:d})=>d>=i.end)?.time??1/0)+1:i.end;return u.filter(d=>d.time>=i.start+g.lag&&
d.time<v&&!(y(d)&&d.stale))}function I(g,u){const m=g.map(({time:i},v)=>Math.max(0,Math.min(g[v+1]?.time??u,u)-i)),r=g.reduce((i,v,d)=>i+(y(v)?0:m[d]??0),0);return r&&r/(u-(g[0]?.time??0))}function j(g){
const u=(0,t.i2)(g.map(({length:m=1})=>m));return(0,t.i2)(g.map(({avg:m,length:r})=>r===void 0?m:m*r/u))}const L=g=>({min:g.reduce((u,m)=>Math.min(u,m.min),1/0),max:g.reduce((u,m)=>Math.max(u,m.max),-1/0)});
function D(g,{operator:u,bound:m},r,i=!1){if(g.length===0)return;if(r==="avg")return j(g);if(i)return g.reduce((o,f)=>o+f.sum,0);const{min:v,max:d}=L(g);return r!=="worst"?{min:v,max:d}[r]:u==="=="?Math.
abs(v-m.plus)>Math.abs(d-m.plus)?v:d:u.startsWith("<")?d:v}}),45019:((z,k,c)=>{c.d(k,{Hu:()=>D,Ik:()=>g,Of:()=>u,bq:()=>L,oo:()=>j});var t=c(12960),y=c(73436),T=c(97104);const I=1.5,j=(m,r)=>({status:"\
inconclusive",note:m,hint:r}),L=m=>Object.fromEntries(t.CH.map(r=>[r,m(r)]));function D(m,r,i,v,d){const{operator:o,bound:f,unit:l}=m;if(f.times===void 0)return{status:(0,y.v9)(r.value,o,f.plus)?"met":
"missed",limit:f.plus};if(!i)return j("there is no data for the baseline");const O=(0,y.LF)(m,i.value),{typical:b=1/0}=i,[a,E]=i.interval,w=i.value>I*b,n=w?Math.min(a,b):a,M=(Y,B)=>o==="=="?Math.abs(Y-
B):(Y-B)*(o.startsWith("<")?1:-1),[h,e]=o.startsWith(">")?[E,n]:[n,E],_=n>=0&&(w||E>2*n)&&o!=="==",P=M(r.value,_?(0,y.LF)(m,h):O),p=Math.max(P,d===void 0?-1/0:M(r.value,d));if(p<=0)return{status:"met",
limit:O};if(l==="ms"&&p<v)return{status:"met",limit:O,note:`past the limit by less than the noise floor of ${(0,T.a3)(v)}`};if(o==="=="?r.interval[0]>(0,y.LF)(m,E)||r.interval[1]<(0,y.LF)(m,n):r.interval.
every(Y=>M(Y,(0,y.LF)(m,e))>0))return{status:"missed",limit:O};if(p>P)return{...j("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:d};const C=M(r.value,O)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...j(C,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:O,noisy:!0}}function g(m,r,i){if(m.bound.times===void 0)return m.bound.plus;const v=r();if(v!==void 0)return Math.max((0,y.LF)(m,v),m.unit==="ms"?v+i:-1/0)}const u=(m,r,i)=>({
availability:1-r,throughput:1-r/i})[m]??r}),22412:((z,k,c)=>{c.d(k,{KE:()=>d,M8:()=>m,d_:()=>o,m2:()=>l,r$:()=>v,yV:()=>O});var t=c(48161),y=c.n(t),T=c(38585),I=c(21579),j=c(34066),L=c(84553);const D=128,
g=500,u=2e3;function m({name:b},a,{faults:E}){return E.some(({ends:w,once:n,sites:M,beganAt:h=1/0,removedAt:e=1/0})=>{if(!w.includes(b)||a<h)return!1;const _=M.flatMap(({readings:p})=>p).find(({state:p})=>p===
"on")?.time,P=n?_??1/0:e;return!E.some(p=>Number(p.beganAt)>P+g&&Number(p.beganAt)<=a)})}const r=({faults:b})=>Math.min(...b.map(({beganAt:a=1/0})=>a)),i=({time:b,error:a},E)=>(0,I.T4)(a)||b-((0,j.ux)(
E,b)?.start??-1/0)<u;function v(b,a){const E=_=>b.restarts.some(P=>P>=_),w=_=>E(_)&&_<((0,T.ee)(a,"baseline")?.start??-1/0),n=_=>_.time<r(a)||!i(_,a),M=b.bystander??b.exits.some(_=>_.code===0&&n(_)),h=_=>!M&&
E(_.time)&&i(_,a),e=_=>!w(_.time)&&(_.code!==0||h(_));return b.exits.find(_=>e(_)&&!m(b,_.time,a))}function d(b,{code:a,program:E,time:w,error:n},M){if(E)return`${b} lost its ${E} to a crash, ${(0,j.z7)(
w,M)}${n?`: ${n}`:"."}`;if(a===void 0)return`${b} ended, ${(0,j.z7)(w,M)}.`;const[h]=Object.entries(t.constants.signals).find(([,e])=>e===a-D)??[];return`${b} exited with status ${a}${h?` (${h})`:""},\
 ${(0,j.z7)(w,M)}${n?`: ${n}`:"."}`}const o=b=>b.processes.flatMap(a=>{const E=v(a,b);return!E||a.bystander&&E.time<r(b)?[]:{...E,message:d(a.name,E,b)}}).sort((a,E)=>a.time-E.time),f=({experiment:b,history:a})=>o(
a).map(({time:E,code:w=0,error:n,message:M})=>{const h=a.faults.some(P=>Number(P.beganAt)<=E&&(0,L.LR)(P)),_=(w>D||!n)&&b.faults.some(({ends:P})=>P!==void 0)?"If a `command` fault is meant to end it, \
list its name under `ends` in that fault.":void 0;return h?{verdict:"failed",message:M,hint:_}:{verdict:"inconclusive",message:M}});function l(b,a){const{name:E,kind:w,exits:n,unexplained:M=[]}=b;if(w!==
"command"||v(b,a))return;const h=({time:P})=>P>=r(a)&&!m(b,P,a),e=M.find(h);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${E} ended, ${(0,j.z7)(e.time,a)}, and its status was lost, \
so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};const _=n.filter(h).find(P=>i(P,a));return _&&{verdict:"\
inconclusive",message:`A crash may have passed for a success: ${d(E,_,a)}`,hint:"Have it exit with another status when it fails. If it is a job that is meant to end, move it to `setup` or `checks`."}}
const O=b=>[...f(b),...b.history.processes.flatMap(a=>l(a,b.history)??[])]}),84553:((z,k,c)=>{c.d(k,{Jw:()=>v,LR:()=>r,ls:()=>m});var t=c(617),y=c(63176);const T=.8,I=2e3,j=3,L=({readings:d})=>d.findLast(
({traffic:o})=>o!==void 0)?.traffic;function D({sites:d}){const o=d.flatMap(f=>L(f)??[]);return o.length>0?(0,t.X5)(o,f=>f):void 0}function g({gradual:d,window:o},{readings:f}){if(!d||!o)return f;const l=o.
start+Math.min(I,(o.end-o.start)/2),O=f.findIndex(({state:b,time:a})=>b==="on"||a>=l);return f.slice(Math.max(0,O))}function u(d,o){const f=g(d,o),l=f.filter(({state:w})=>w==="on"),O=l.length>=T*f.length&&
f.every(({state:w})=>w!=="lost"),b=l.length>0&&(d.once===!0||O),a=f.findLast(({state:w})=>w!=="on")?.text??"the run ended before it was read",E=l.length>0?`seen in only ${l.length} of ${f.length} read\
ings; otherwise `:"";return{label:o.label,holds:b,text:b?l.at(-1)?.text??"":E+a,traffic:L(o)}}function m(d){if(!d.window)return{landed:!1,evidence:""};const o=d.sites.map(w=>u(d,w)),f=o.filter(({holds:w})=>!w),
l=o.filter(({traffic:w})=>w!==0),O=f.length===0&&l.length>0,b=[f,l,o].find(w=>w.length>0)??[],a=b.slice(0,j).map(({label:w,text:n})=>o.length>1?`${w}: ${n}`:n);b.length>j&&a.push(`and ${b.length-j} mo\
re`);const E=O?o.filter(({traffic:w})=>w===0).map(({label:w})=>w):[];return E.length>0&&a.push(`no traffic on ${E.join(", ")}`),{landed:O,evidence:a.join("; "),idle:E.length>0?E:void 0}}function r(d){
const o=({readings:f})=>f.every(({state:l})=>l==="unknown")||f.some(({state:l,traffic:O})=>(l==="on"||l==="weak")&&O!==0);return d.window!==void 0&&d.sites.some(o)}const i="Give a URL that makes the s\
ervice use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` on the fault.",v=({experiment:d,history:o})=>o.faults.flatMap(
f=>{const{landed:l,evidence:O}=m(f),{label:b,window:a,sites:E}=f;if(l){const M=(0,y.YZ)(f,D(f),d,o),h=`Nothing shows that the probes use what ${b} broke: ${M}.`;return M?{verdict:"inconclusive",message:h,
hint:i}:[]}const n=E.some(({readings:M})=>M.some(({state:h,traffic:e})=>h==="on"&&e!==0))?`${b} did not stay in effect`:`There is no evidence that ${b} landed`;return{verdict:"inconclusive",message:a?
`${n}: ${O}.`:`The fault ${b} was never applied.`}})}),10509:((z,k,c)=>{c.d(k,{A:()=>u,c:()=>D});var t=c(82562),y=c(38585),T=c(60550),I=c(61575),j=c(33852);const L=4;function D(m,{requests:r}){const{checks:i,
probes:v,baseline:d}=m;return i.length===0||v.length+r.length+(0,t.i)(m).length>0?d:0}function g(m,r,{over:i},v){const d=(0,T.ky)(r,m,"after").findLast(({audit:o})=>!o);return d?.status==="passed"?{start:Math.
min(d.start,v),back:!0,problem:""}:{start:d?.end??i,back:!1,problem:d?`the check "${m}" ${(0,T.cn)(d)}`:""}}function u(m,r){const i=(0,y.ee)(r,"recovery")?.start;if(i===void 0)return;const v=r.faults.
filter(({window:p})=>p),d=Math.max(...v.map(p=>(p.instant?p.beganAt:p.removedAt)??i)),o={origin:d,over:i},f=i+m.recovery_timeout,l=r.requests.map(p=>({probe:p.probe.name,...(0,j.Ew)(m,r,p,o)})),O=[...l,
...(0,I.c)(m,r,o)],b=(0,T.Fv)(m).map(({name:p})=>g(p,r,o,f)),a=[...O,...b],E=Math.max(i,...a.map(p=>p.start)),w={start:E,end:E+D(m,r)},n=L*Math.max(0,...r.requests.map(({probe:p})=>(0,j.a8)(p.rate)+p.
timeout)),M=a.some(p=>p.doubtful)&&r.now<w.end+n;let h="done";E>f?h="overdue":a.some(({back:p})=>!p)?h="lagging":(r.now<w.end||!(0,y.Is)(r,w.end)||M)&&(h="watching");let e=h==="overdue"?a.filter(p=>p.
start>f):[];h==="done"&&(e=r.requests.flatMap(p=>{const A=(0,j.Er)(m,r,p,w);return A?{probe:p.probe.name,start:E,back:!1,problem:A}:[]}));const _=new Map;let P;if(h!=="lagging"&&O.length>0&&!e.some(({
blind:p})=>p)){for(const{probe:p,start:A,back:C}of l)e.some(Y=>Y.probe===p)?_.set(p,1/0):C&&_.set(p,A-d);P=e.length>0?1/0:Math.max(...O.map(p=>p.start))-d}return{state:h,after:w,times:_,time:P,standings:a,
problems:e,over:i}}}),61575:((z,k,c)=>{c.d(k,{c:()=>D,r:()=>g});var t=c(38585),y=c(73436),T=c(97104),I=c(10851),j=c(45019);function L({gauge:u,samples:m},{origin:r,over:i},v,d){const o=m.filter(M=>M.time>=
r&&!((0,I.V2)(M)&&M.stale)),f=o.filter(I.V2),l=f.findLastIndex(M=>d(M)!==void 0),O=f.slice(l+1),b=f[l],a=o.at(-1),E=(b&&d(b))??"",w=O[0]?.time??v;if(O.some(({time:M})=>M>=i+u.lag))return{start:w,back:!0,
problem:E};if(a&&(0,I.V2)(a))return{start:w,back:!1,problem:E};const n=u.name===y.FI?"The Ready pods cannot be counted":`${u.name} cannot be read`;return{start:v,back:!1,blind:!0,problem:`${n}: ${a?.error??
"it has no sample from after the faults"}`}}function D(u,m,r){const i=l=>m.gauges.find(({gauge:O})=>O.name===l),v=u.recovered_when.flatMap(l=>{const{subject:O,operator:b,text:a}=l,E=O.kind==="gauge"&&
i(O.gauge);if(!E)return[];const{counter:w,unit:n,name:M}=E.gauge,h=(P,p)=>(0,I.rR)(P.filter(I.V2),{operator:b,bound:{plus:p}},O.statistic,w),e=()=>h((0,I.R1)(E,m.phases,"baseline"),l.bound.plus),_=(0,j.
Ik)(l,e,0)??NaN;return L(E,r,m.now,P=>{const p=h([P],_)??NaN;return(0,y.v9)(p,b,_)?void 0:`${M} is ${(0,T.Fl)(p,n)}, which misses "${a}"`})}),d=i(y.FI);if(!d||!m.faults.some(({takesPods:l})=>l))return v;
const o=g(m),f=({sum:l})=>l<o?`${l} of ${o} pods are Ready`:void 0;return[...v,L(d,r,m.now,f)]}function g(u){const m=(0,t.ee)(u,"baseline")?.end??0;return(u.gauges.find(({gauge:i})=>i.name===y.FI)?.samples.
filter(I.V2)??[]).findLast(({time:i})=>i<=m)?.sum??0}}),33852:((z,k,c)=>{c.d(k,{Er:()=>P,Ew:()=>_,a8:()=>n});var t=c(46427),y=c(38585),T=c(58904),I=c(73436),j=c(97104),L=c(1369),D=c(45019),g=c(617),u=c(
7400),m=c(82562);const r=.2,i=.005,v=.01,d=.1,o=p=>p.errors,f=p=>(A,C)=>(0,u.Cv)(A,C,p)<v||A===C&&C>=3;function l({subject:{metric:p},operator:A,text:C},Y,B){const N=$=>!(0,I.v9)($,A,Y),H={about:"late\
ncy",condition:C},x={about:"errors",condition:C};if(p==="latency_avg")return{...H,measure:({sum:$})=>$,fails:($,W)=>N($/W)};if((0,I.my)(p)){const $=(0,I.Xf)(p)??1;return{...H,measure:S=>(0,t.Nk)(S,N),
fails:(S,R)=>S>R-(0,t.IQ)($,R),isClear:f(1-$)}}if(p==="errors"||p==="timeouts")return{...x,measure:$=>$[p],fails:N};const F=p==="throughput"?B:1;return{...x,measure:o,fails:($,W)=>N(F*((0,I.if)(p)?W-$:
$)/W),isClear:f((0,D.Of)(p,Y,B))}}function O(p,A){const C=(N,H)=>({about:"latency",measure:x=>(0,t.Nk)(x,F=>F>N),fails:(x,F)=>x>F*H,isClear:x=>x>1}),[Y,B]=[(0,t.YV)(p,.5),(0,t.YV)(p,.95)];return[C(Math.
max(1.5*B,B+A),r),C(Math.max(2*Y,Y+A),.5)]}function b(p,{name:A,rate:C},Y){const B=(0,I.D7)(p.recovered_when,A).map(U=>{const K=()=>(0,L.R)(U.subject.metric,Y,C);return l(U,(0,D.Ik)(U,K,p.noise_floor)??
NaN,C)}),N=(0,I.D7)((0,m.i)(p),A).filter(({subject:U,operator:K,bound:Q})=>(0,I.my)(U.metric)&&K.startsWith("<")&&Q.times===void 0),H=N.length>0?Math.min(...N.map(({bound:U})=>U.plus)):0,x=Math.max(p.
noise_floor,d*H),F=B.length>0?B:O(Y,x),s=B.some(({about:U})=>U==="latency"),$=[...B,...s?[]:N.map(U=>l(U,U.bound.plus,C))];if(a(p,A))return{opening:F,good:F,relapse:$};const W=Y.errors/Math.max(1,Y.count),
S={about:"errors",measure:o,fails:f(Math.max(W,i))};return{opening:[{about:"errors",measure:o,fails:(U,K)=>U>2*W*K},...F],good:[S,...F],relapse:[S,...$]}}const a=({recovered_when:p},A)=>(0,I.D7)(p,A).
some(({subject:{metric:C}})=>(0,I.j$)(C)&&C!=="timeouts"),E=3,w={errors:2,latency:3},n=p=>Math.max(1e3,3e3/p);function M(p){const A=H=>{const x=[0];for(const F of p)x.push((x.at(-1)??0)+H(F));return(F,s)=>(x[s]??
0)-(x[F]??0)},C=A(({count:H})=>H),Y=(0,T.Bj)(H=>A(x=>H.measure(x))),B=(H,x,F)=>H.fails(Y(H)(x,F),C(x,F));return{fails:B,clearlyFails:(H,x,F)=>B(H,x,F)&&(H.isClear?.(Y(H)(x,F),C(x,F))??!0)}}function h(p,A,{
width:C,known:Y,over:B}){const{fails:N,clearlyFails:H}=M(p),x=V=>p[V]?.start??1/0,F=new Map;let s=0,$=0,W=0,S,R;function U(V,J){const X=x(V)<B;for(const Z of new Set([...A.relapse,...X?A.good:[]])){const q=F.
get(Z)??{from:V,windows:0};if(F.delete(Z),!N(Z,V,J))continue;F.set(Z,{...q,windows:q.windows+1});const et=X&&Z.about==="errors"?1:w[Z.about];if(!(q.windows+1<et||!H(Z,q.from,J)))return!X&&$-q.windows>=
E&&(S??=x(q.from)),Z}}for(let V=0;V<p.length;){let J=V+1,X=$===0?A.opening.find(Z=>N(Z,V,J)):void 0;if(!X){if(x(V)+C>Y)break;for(;x(J)<x(V)+C;)J++;const Z=A.good.find(q=>H(q,V,J));X=($<E?Z:void 0)??U(
V,J),Z?.about==="latency"&&x(V)>=B&&W++}X?(R={test:X,to:J},F.clear(),$=0,W=0,V++,s=V):($++,V=J)}const K=p.length-1,G=K>=0&&A.opening.some(V=>V.about==="errors"&&N(V,K,K+1))||A.relapse.some(V=>F.has(V));
return{first:s,trouble:R,relapsedAt:S,doubtful:G,back:$>=E,slow:W>1}}function e(p,A,C,Y){const{name:B}=A.probe,N=F=>(0,j.a3)((0,t.YV)(F,.95)),H=(0,g.ng)(A,C),x=p.about==="errors"?H:`p95 ${N((0,t.oR)(C))}\
, against ${N(Y)} before`;return p.condition?`${B} still misses "${p.condition}": ${x}`:`${B} is still ${p.about==="errors"?"failing":"slow"}: ${x}`}function _(p,A,C,Y){const B=(0,t.oR)((0,y.TL)(C.slices,
(0,y.ee)(A,"baseline"))),N=b(p,C.probe,B),H=C.slices.filter(({start:K})=>K>=Y.origin),x=H.find(({pending:K})=>K>0)?.start??A.now,F=H.filter(({start:K,count:Q})=>K<x&&Q>0),s=n(C.probe.rate)-y.$9/2,{first:$,
trouble:W,...S}=h(F,N,{width:s,known:x,over:Y.over}),R=F[(W?.to??0)-1]?.start??0,U=(0,y.TL)(F,{start:R-s,end:R+1});return{...S,start:$===0?Y.origin:F[$]?.start??x,problem:W?e(W.test,C,U,B):`${C.probe.
name} has had no answer`}}function P(p,A,C,Y){const{name:B,rate:N}=C.probe,H=(0,y.TL)(C.slices,Y),{errors:x,count:F}=(0,t.oR)(H);if(x===0)return;const[s]=(0,u.rF)(x,F),$=(0,y.TL)(C.slices,(0,y.ee)(A,"\
baseline")),W=(0,L.j)("error_rate",(0,g.SH)($),N),S=`${x} of ${(0,j.LS)(F,"request")} of ${B} failed after the faults (${(0,g.xL)(C,H)})`;if(!a(p,B))return W&&s>W.interval[1]?`${S}, against ${(0,j.l9)(
W.value)} before`:void 0;const U=(0,I.D7)(p.recovered_when,B).filter(({unit:K})=>K==="fraction"||K==="per_second").find(K=>{const{metric:Q}=K.subject,G=(0,D.Ik)(K,()=>(0,L.R)(Q,(0,t.oR)($),N),0);return G!==
void 0&&s>(0,D.Of)(Q,G,N)});return U&&`${S}, which misses "${U.text}"`}}),617:((z,k,c)=>{c.d(k,{Lz:()=>v,SH:()=>r,VI:()=>m,X5:()=>g,_5:()=>i,hB:()=>b,ng:()=>f,om:()=>u,vS:()=>O,xL:()=>l,xM:()=>d});var t=c(
46427),y=c(38585),T=c(97104);const I=128,j=4,L=.9,D=100,g=(a,E)=>a.reduce((w,n)=>w+E(n),0),u=({late:a},{end:E})=>g(a,({lifted:w,count:n})=>w===E?n:0),m=({probes:a},{requests:E})=>E.filter(({probe:w})=>a.
some(({name:n})=>n===w.name));function r(a){const[E,w]=[a[0]?.start??0,a.at(-1)?.start??0],n=Math.max(1e3,(w-E)/I),M=[];for(const h of a){const e=Math.floor((h.start-E)/n);M[e]??=[],M[e].push(h)}return Object.
values(M).map(t.oR)}function i({probe:a,slices:E},w){const n=(w.end-w.start)/1e3,M=g((0,y.TL)(E,w),({count:_,pending:P})=>_+P),h=a.rate*n,e=M+1+a.rate*D/1e3;return{sent:M,due:h,enough:e>=L*h,rate:e>=h?
a.rate:M/n}}const v=a=>a===y.VP?"timed out":a.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),d=({failures:a},E)=>[...(0,y.RK)(E)].filter(([w])=>a.includes(w)).sort((w,n)=>n[1]-w[1]);
function o(a,E,w){const n=d(a,E),M=n.slice(0,j).map(([h,e])=>w(v(h),e));return[...M,...n.length>M.length?["and more"]:[]].join(", ")}function f(a,E){const w=g(E,({count:n})=>n);return o(a,E,(n,M)=>`${(0,T.
l9)(M/w)} ${n}`)}const l=(a,E)=>o(a,E,(w,n)=>`${n} \xD7 ${w}`),O=({slices:a})=>[...a.findLast(({count:E})=>E>0)?.outcomes.keys()??[]].join(),b=/(^|: )40[137]\b/}),7400:((z,k,c)=>{c.d(k,{Cv:()=>y,U$:()=>t,
gU:()=>I,i2:()=>j,rF:()=>T});const t=1.96;function y(L,D,g){if(L<=0||g>=1)return 1;if(g<=0||L>D)return 0;let u=D*Math.log1p(-g),m=0;for(let r=0;r<L;r++)m+=Math.exp(u),u+=Math.log((D-r)/(r+1)*(g/(1-g)));
return Math.max(0,1-m)}function T(L,D){const g=t**2,u=(L+g/2)/(D+g),m=t*Math.sqrt(L*(D-L)/D+g/4)/(D+g);return[L===0?0:u-m,L===D?1:u+m]}const I=(L,D,g)=>Math.sqrt(Math.max(0,D/g-(L/g)**2)/g);function j(L){
const D=L.reduce((g,u)=>g+u/L.length,0);return Math.max(-Number.MAX_VALUE,Math.min(D,Number.MAX_VALUE))}}),63176:((z,k,c)=>{c.d(k,{MK:()=>r,PG:()=>d,WJ:()=>i,YZ:()=>M,cd:()=>b,t9:()=>O,uR:()=>a});var t=c(
82562),y=c(46427),T=c(38585),I=c(97104),j=c(617);const L=3,D={times:2,by:25},g=.1,u=10,m=5,r=({count:h,length:e})=>1e3*Math.max(0,h)/e,i=(h,e)=>e.some(_=>r(_)<r(h)/4);function v({sites:h}){return h.some(
({readings:e})=>e.filter(({traffic:P=0},p)=>P>(e[p-1]?.traffic??0)).length>=e.length/2)}const d=(h,e)=>Math.min(...(0,j.VI)(h,e).map(({probe:_})=>_.rate));function o(h,e,_){const{window:P}=h;if(!P)return!1;
const p=_.faults.flatMap(C=>C===h?[]:C.window??[]),A={...P,end:Math.min(P.end,...p.map(({start:C,end:Y})=>Y>P.start?C:1/0))};return(0,j.VI)(e,_).some(({slices:C})=>{const Y=(0,y.oR)((0,T.TL)(C,(0,T.ee)(
_,"baseline"))),B=(0,y.oR)((0,T.TL)(C,A));if(Y.count===0||B.count===0)return!1;const N=B.count*Y.errors/Y.count;return B.errors>0&&B.errors>=Math.min(L,B.count)+2*N||(0,y.YV)(B,.5)>D.times*(0,y.YV)(Y,
.5)+D.by})}const f=(h,e)=>r(h)>u*e;function l(h,e,_){const P=r(h);return P-r(e)>=(f(e,_)?P:Math.min(P,_))/2}const O=(h,e)=>h.count<L&&r(h)<g*e,b=(h,e,_)=>!h.indirect&&!o(h,e,_);function a({probed:h,lately:e,
paused:_,uncounted:P},p){if("error"in h||p===1/0||O(h,p))return;const A=e??h;return!O(A,p)&&_.some(Y=>l(A,Y,p))&&P===void 0?void 0:h}const E=h=>`its traffic could not be counted (${h})`;function w(h,e){
if(a(h,e)){if(h.uncounted!==void 0)return E(h.uncounted);if(h.lately&&O(h.lately,e))return"its traffic stopped though they went on, so that was another program's, or the service has given it up";if(h.
paused.length!==0)return h.paused.some(_=>f(_,e))?`its traffic went on at over ${u} times their rate while they paused, and only a higher \`rate\` could show their share`:"its traffic went on while th\
ey paused, so that is a background job's or another program's"}}function n(h,e){return h&&"count"in h.probed&&h.probed.count<=0&&(h.lately?.count??0)<=0&&(0,t.Jr)(e,"baseline").length>0?"it got no tra\
ffic while the checks ran":void 0}function M(h,e,_,P){const{use:p,window:A}=h;if(!A||!b(h,_,P))return;const C=d(_,P);if(C===1/0)return e===void 0?n(p,_):void 0;if(p&&"count"in p.probed&&!O(p.probed,C))
return w(p,C);if(e===void 0)return p?"error"in p.probed?E(p.probed.error):"it got no traffic in the baseline":void 0;const Y=Math.min(...(0,j.VI)(_,P).map(N=>(0,j._5)(N,A).sent));return e<g*Y?`it met \
next to no traffic while they sent ${(0,I.LS)(Y,"request")}`:p&&"count"in p.probed&&C>=m&&!v(h)?"it got no traffic in the baseline, and only a burst under the fault":void 0}}),34066:((z,k,c)=>{c.d(k,{
Yp:()=>T,ov:()=>I,ux:()=>j,z7:()=>D});var t=c(38585),y=c(97104);function T(g,u){const m=(0,t.ee)(g,u);return m&&{phase:u,start:m.start,end:m.end}}function I(g){const u=(0,t.ee)(g,"during");return g.faults.
flatMap(({name:m,window:r})=>{if(!u||!r||r.start<u.start+t.$9&&r.end>u.end-t.$9)return[];const i=Math.max(r.start,u.start),v=Math.min(r.end,u.end);return{phase:"during",fault:m,start:i,end:Math.max(i,
v)}})}function j({faults:g},u){return g.flatMap(r=>{const{window:i,beganAt:v=1/0}=r;return i&&v<=u?{...r,start:v,end:i.end}:[]}).sort((r,i)=>Math.min(r.end,u)-Math.min(i.end,u)||r.start-i.start).at(-1)}
const L=g=>g<6e4?`${(g/1e3).toFixed(1)}s`:(0,y.a3)(g);function D(g,u){const m=j(u,g);return m?g<m.end?`${L(g-m.start)} into ${m.label}`:`${L(g-m.end)} after ${m.label} ended`:g<((0,t.ee)(u,"baseline")?.
start??1/0)?"while it was starting":"before any fault"}}),63519:((z,k,c)=>{c.d(k,{hR:()=>i,nC:()=>r,y0:()=>m});var t=c(82562),y=c(38585),T=c(94131),I=c(97104),j=c(45019),L=c(34066);const D=T.Y7.filter(
v=>v!=="unanswered");function g({acknowledged:v,read:d,unanswered:o,alike:f,unseen:l,retried:O,examples:b}){return[o>0&&{message:`${o} of ${(0,I.LS)(d,"write")} could not be read (${b[0]?.found})`,hint:"\
Send the request of `verify` by hand, and read the service's log."},l&&{message:`${(0,I.LS)(l.count,"journey")} failed after ${l.step} was acknowledged, and \`verify\` cannot find that write without the\
 later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},O>0&&{message:`${(0,I.LS)(O,"write")} took a retry, and \`verify\` rea\
ds only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify` read by that: see docs/flows.md#verify."},f>0&&{message:`${f} of ${(0,I.
LS)(d,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{uuid}} in its key or its body, and have `verify` expect that."},d<v&&{message:`\
only the first ${d} of ${v} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||void 0}function u({times:v},d){const{start:o=0,end:f=0}=(0,y.ee)(d,"du\
ring")??{};return v.some(l=>o<=l&&l<=f)}function m(v,d){const o={text:(0,t.Zm)(v),verify:v,phase:"after"},f=d.verifications?.[v];if(!f){const e=d.faults.some(({window:_})=>_)?"the service was not seen\
 to recover":"no fault was applied";return{...o,...(0,j.oo)(`they were not read, since ${e}`)}}const{acknowledged:l,read:O,examples:b}=f,a=D.filter(h=>f[h]>0),E=T.Y7.reduce((h,e)=>h-f[e],O),w=`${E} of\
 ${(0,I.LS)(O,"write")} were read back`;if(E===0&&a.length>0){const h=`none of ${(0,I.LS)(O,"write")} was read back, not even those made without a fault (${b[0]?.request}: ${b[0]?.found})`;return{...o,
...(0,j.oo)(h,"Check the `url` and `expect` of `verify` by hand.")}}if(a.length>0){const h=`${a.map(e=>`${f[e]} ${e}`).join(", ")}; ${w}`;return{...o,status:"missed",note:h}}if(l===0)return{...o,...(0,j.
oo)("no write was acknowledged, so there was nothing to read")};const n=g(f);if(n)return{...o,...(0,j.oo)(n.message,n.hint)};if(u(f,d))return{...o,status:"met",note:w};const{slices:M=[]}=d.requests.find(
h=>h.probe.name===v)??{};return(0,y.TL)(M,(0,y.ee)(d,"during")).length>0?{...o,status:"met",note:`${w}; the service acknowledged none under the faults`}:{...o,...(0,j.oo)("no journey began under the f\
aults","Raise the flow's `rate`, or lengthen `duration`.")}}function r(v){const d=Object.entries(v.verifications??{}),[o]=d.flatMap(([f,l])=>{const O=D.some(b=>l[b]>0)?void 0:g(l);return O?{...O,message:`\
In ${f}, ${O.message}.`}:[]});return{doubt:o,tookWrites:d.some(([,f])=>u(f,v))}}function i(v,d){const o=d.verifications?.[v];if(!o)return;const{acknowledged:f,read:l,lost:O,doubled:b,changed:a,unanswered:E}=o,
w=o.examples.map(n=>({...n,written:(0,L.z7)(n.time,d)}));return{acknowledged:f,read:l,lost:O,doubled:b,changed:a,unanswered:E,examples:w}}}),4216:((z,k,c)=>{c.d(k,{_q:()=>t,jn:()=>y,lz:()=>T});const t=I=>({
connections:`${I}.connections`,calls:`${I}.calls`}),y={interval:500,lag:0,rate:!0},T=I=>`traffic to ${I}`}),32943:((z,k,c)=>{c.d(k,{I:()=>T,c:()=>y});var t=c(47088);const y=({verdict:I,known_failure:j})=>j?.
covers?"passed":I;function T({verdict:I,experiments:j},L=[]){const D=[I,...j.map(y)];return t.ai[(0,t.QZ)(["passed",...D.filter(g=>!L.includes(g))])]}}),82562:((z,k,c)=>{c.d(k,{Hn:()=>g,Ji:()=>I,Jr:()=>T,
MP:()=>j,NY:()=>D,Wz:()=>u,Zm:()=>L,i:()=>y,q6:()=>m});var t=c(30012);const y=({success_criteria:r})=>r.filter(i=>i.subject!==void 0),T=({checks:r},i)=>r.filter(({when:v})=>v.includes(i)),I=({checks:r})=>r.
filter(({when:i})=>i.some(v=>v!=="baseline")),j=({probes:r})=>r.filter(i=>i.kind==="request"&&i.verifies),L=r=>`${r}: every acknowledged write is read back`,D=({setup:r,compose:i})=>r.length>0||i!==void 0,
g=({duration:r,range:i})=>r*(0,t.JS)(i),u=2e4,m=(r,i)=>r.start_after<i.start_after+i.duration&&i.start_after<r.start_after+r.duration}),30976:((z,k,c)=>{c.d(k,{D5:()=>D,V7:()=>g,VL:()=>I,fN:()=>j,gb:()=>T,
wk:()=>L});const t=u=>u.reduce((m,r)=>m+r,0)/u.length,y=({criteria:u})=>u.filter(({status:m})=>m!=="manual"),T=({phases:u})=>u.length>0,I=u=>T(u)&&u.verdict!=="inconclusive"&&y(u).length>0;function j(u){
const m=u.filter(I).map(r=>t(y(r).map(({status:i})=>+(i==="met"))));return m.length>0?Math.round(t(m)*1e3)/10:null}const L=({recovered:u})=>u===!1,D=({recovery_time:u,verdict:m,faults:r})=>u!==void 0&&
m!=="inconclusive"&&r.every(({landed:i})=>i);function g(u){if(u.some(L))return;const m=u.filter(D).flatMap(({recovery_time:r})=>r??[]);return m.length>0?t(m):void 0}}),46427:((z,k,c)=>{c.d(k,{DN:()=>j,
IQ:()=>g,Nk:()=>m,UE:()=>D,Vl:()=>y,Wg:()=>I,YV:()=>u,oR:()=>L});const t=Math.log(1.01),y=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),T=r=>Math.round(Math.log(Math.max(r,
.01))/t),I=r=>Math.exp(r*t);function j(r,i){const v=T(i);r.buckets.set(v,(r.buckets.get(v)??0)+1),r.count++,r.sum+=i,r.squares+=i*i,r.max=Math.max(r.max,i)}function L(r){const i=y();for(const v of r){
for(const d of["count","errors","timeouts","sum","squares"])i[d]+=v[d];i.max=Math.max(i.max,v.max);for(const[d,o]of v.buckets)i.buckets.set(d,(i.buckets.get(d)??0)+o)}return i}function D({buckets:r,count:i,
timeouts:v,max:d},o){if(o>=i||o>i-v)return d;let f=0;for(const l of[...r.keys()].sort((O,b)=>O-b))if(f+=r.get(l)??0,f>=o)return Math.min(d,I(l));return d}const g=(r,i)=>Math.max(1,Math.ceil(r*i-1e-9)),
u=(r,i)=>D(r,g(i,r.count));function m({buckets:r,max:i},v){if(!v(i))return 0;const d=T(i);let o=0;for(const[f,l]of r)(f===d||v(I(f)))&&(o+=l);return o}}),38585:((z,k,c)=>{c.d(k,{$9:()=>y,Is:()=>j,RK:()=>L,
TL:()=>I,VP:()=>t,ee:()=>T});const t="timeout",y=50,T=({phases:D},g)=>D.find(u=>u.name===g),I=(D,g)=>g?D.filter(({start:u})=>u>=g.start&&u<g.end):[],j=({requests:D},g)=>D.every(({slices:u})=>u.every(({
start:m,pending:r})=>r===0||m>=g));function L(D){const g=new Map;for(const{outcomes:u}of D)for(const[m,r]of u)g.set(m,(g.get(m)??0)+r);return g}}),94131:((z,k,c)=>{c.d(k,{Nu:()=>T,Y7:()=>t,_O:()=>y});
const t=["lost","doubled","changed","unanswered"],y="chaos-action",T=({steps:I,host:j,port:L=0})=>I??(j===void 0?[]:[{host:j,port:L}])}),30012:((z,k,c)=>{c.d(k,{Id:()=>D,Iq:()=>r,JS:()=>u,Ms:()=>j,Nd:()=>T,
OC:()=>g,_S:()=>L});var t=c(88343),y=c(97104);const T=1.1,I=6,j=i=>/^breaking_point\b/i.test(i.trim()),L=({from:i,to:v},d)=>v>i?d/i:i/d;function D(i){const{from:v,to:d,required:o}=i,f=[v];for(const l of new Set(
[o?.value??d,d])){const O=()=>Number(((f.at(-1)??v)*(d>v?2:.5)).toPrecision(12));for(;L(i,O())<L(i,l);)f.push(O());l!==v&&f.push(l)}return f}const g=i=>D(i).length+I,u=i=>i?g(i)+1:1,m=t.Ikc({value:t.aig(),
outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.
aig().optional(),recovery_time:t.aig().optional()}),r=t.Ikc({parameter:t.YjP(),unit:t.k5n(y.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at non\
e"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(m).describe("From mild to harsh")})}),23689:((z,k,c)=>{c.d(k,{$g:()=>O,N6:()=>m,OE:()=>d,
PZ:()=>a,Vr:()=>l,Z5:()=>b,hE:()=>v,ic:()=>w,oR:()=>E,yP:()=>i});const t=" to ",y="*",T=80,I="the same path",j=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,L=new RegExp(`^(${j}\
|0[0-]*|-1|)$`,"i"),D=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${j})?(&|$))`,"i"),g=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,u=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
m=n=>/^3\d\d( to |$)/.test(n),r=n=>m(n)?n.split(t)[1]:void 0,i=n=>u.test(r(n)??""),v=n=>g.test(r(n)??""),d=n=>/^30[18]( to |$)/.test(n)||r(n)===I,o=n=>!L.test(n)&&!g.test(n)&&!u.test(n),f=n=>/\d/.test(
n)&&!L.test(n)?y:n;function l(n,M,h){if(!URL.canParse(M,h))return`${n}${t}no valid URL`;const e=new URL(h),_=new URL(M,e),P=_.protocol!==e.protocol&&_.pathname===e.pathname,p=_.pathname===`${e.pathname}\
/`||e.pathname===`${_.pathname}/`;if(_.hostname===e.hostname&&n!==303&&(P||p)&&_.search===e.search)return`${n}${t}${I}`;const C=(_.host===e.host?"":_.host.replace(/[^.]+(?=\..*[a-z])/g,f))+_.pathname.
split("/").map(f).join("/");return`${n}${t}${C.slice(0,T)}${D.test(_.search)?"?error":""}`}function O(n){const[M,...h]=n.filter(e=>r(e)!==void 0);return M&&[M,...h.map(r)].join(", ")}const b=n=>n.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,M=>o(M)?y:M),a=n=>m(n)?n.slice(0,3):n,E=n=>v(n)||i(n)||(r(n)??"").split(/[/?,]/).some(M=>M!==""&&L.test(M));function w(n,M){const[h,e]=[n,M].map(P=>r(P)?.split(/[/?,]/));if(!h||
!e||M===b(n))return!0;const _=(P="",p)=>p===P||p===y&&o(P);return h.length===e.length&&h.every((P,p)=>_(e[p],P))}}),12960:((z,k,c)=>{c.d(k,{CH:()=>u,FD:()=>P,ZG:()=>g,oD:()=>p});var t=c(88343),y=c(94131),
T=c(30012),I=c(42368),j=c(47088),L=c(73436),D=c(97104);const g=["preflight","ready","warmup","baseline","during","recovery","after"],u=["baseline","during","after"],m=["landed","covered","met","alive",
"recovered","removed"],r=t.k5n(j.bk),i=t.aig().optional(),v=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),d=t.aig().describe("Milliseconds since the probes started"),o=A=>({baseline:A.optional(),during:A.
optional(),after:A.optional()}),f=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:i,column:i}),l=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),O=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),b=t.Ikc({type:t.YjP(),name:t.
YjP().optional(),summary:t.YjP().describe("What was asked, in a few words"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).
describe("What applies the fault, with the relays or qdiscs that it needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),
evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:d.optional(),end:d.optional()}),a=t.Ikc({samples:t.aig(),errors:t.aig(),
timeouts:t.aig(),error_rate:i,throughput:i,latency_avg:i,latency_p50:i,latency_p95:i,latency_p99:i,latency_max:i,intervals:t.g1P(t.YjP(),v).describe("For error_rate, latency_p50, latency_p95 and laten\
cy_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),E=t.Ikc({name:t.YjP(),type:t.
YjP(),recovery_time:i,lag_p99:i.describe("How late the prober started requests; not part of the service's latency"),...o(a),recovery:a.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),...o(a)})).optional().
describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.
aig(),examples:t.YOg(t.Ikc({flaw:t.k5n(y.Y7),time:d,written:t.YjP(),request:t.YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.
YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:d,error_rate:t.aig(),latency_p50:t.aig(),
latency_p95:t.aig()}))}),w=t.Ikc({name:t.YjP(),unit:t.k5n(D.QN),...o(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:d,min:t.aig(),max:t.aig()}))}),n=t.Ikc({status:t.
k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:i,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),M=t.Ikc({name:t.YjP(),kind:t.k5n(["command","conta\
iner"]),exit_code:i.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:d.optional(),exits:t.YOg(d).describe("Each time that it ended"),restarts:t.aig(),crashed:t.
zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("Th\
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),h=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(D.QN).optional(),operator:t.k5n(L.we).optional(),limit:i,observed:i,interval:v.optional(),...o(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:r,reason:t.YjP(),error:f.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(m),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(O),approvals:t.YOg(t.YjP()),pending:t.YOg(l).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(l),faults:t.YOg(b),phases:t.YOg(t.Ikc({name:t.k5n(g),start:d,end:d})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:i,probes:t.YOg(E),metrics:t.YOg(w).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),...o(n)})),processes:t.YOg(M).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(h),scan:I.Fo.optional(),breaking_point:T.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(r).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),_=t.Ikc({score:i.describe("The earlier score of the same experiments"),mttr_reduction:i,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:r,recovery_time:i,criteria:t.YOg(h.pick({text:!0,
status:!0,observed:!0})),scan:I.Fo.optional(),breaking_point:T.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:r,
score:i,recovery_time:i}))}),P=t.Ikc({schema_version:t.euz(1),verdict:r,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(f).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(e),comparison:_.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. A\
 scan has shard 0, and is shared by all. Absent if the files could not be read")}).optional()}),p="confirmation_required"}),42368:((z,k,c)=>{c.d(k,{Fo:()=>g,k:()=>T,zK:()=>I});var t=c(88343);const y=[
"root","sudo","user_namespace"],T=t.YjP(),I=t.YjP(),j=t.Ikc({trial:T,tested:t.zMY(),outcome:t.YjP().describe("What happened, in a few words, or why it was not tested"),findings:t.YOg(I).optional(),unconfirmed:t.
YOg(I).optional().describe("With no finding: what was seen only once"),shard:t.aig().optional().describe("The shard that makes it, if that is another"),doubtful:t.zMY().optional().describe("With no fi\
nding: the 2xx answers were far smaller than usual")}),L=t.Ikc({name:t.YjP(),address:t.YjP().describe("host:port, or a Unix socket's path"),remote:t.zMY().optional().describe("It is on another machine\
, and was not declared"),dialled_by:t.YjP().optional().describe("The process or container that dialled it first"),used:t.zMY().optional().describe("Whether the probes wait for it. Absent if that is no\
t known"),required_by:t.YOg(t.YjP()).describe("The probes that fail while it is down or answers with errors"),optional:t.zMY().describe("It was down, and no probe failed or got a far smaller answer"),
round_trips:t.g1P(t.YjP(),t.aig()).describe("By probe: those that one request waits for, in turn"),calls:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: those that one request makes, as its rela\
y counts them"),gives_up_after:t.aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:t.aig().optional().describe("The longest of its trials, but for `slow` and t\
hose in which requests hung"),retries:t.aig().optional().describe("The most calls or connects under a fault, as a multiple of the usual"),note:t.YjP().optional().describe("Why it was not tested, or th\
at the probes never reach it"),trials:t.YOg(j)}),D=t.Ikc({finding:I,dependency:t.YjP(),trial:T.describe("The one that shows it best"),message:t.YjP(),evidence:t.YOg(t.YjP()),output:t.YjP().optional().
describe("For a crash: what the process printed, from the error on"),hint:t.YjP().describe("The usual fix"),known:t.zMY(),reason:t.YjP().optional().describe("Why it is accepted"),command:t.YjP().optional().
describe("The command that repeats it"),variables:t.YOg(t.YjP()).optional().describe("Those that `command` needs, each in the place of a secret"),experiment:t.YjP().optional().describe("The file that \
guards against it, from the report folder")}),g=t.Ikc({probes:t.g1P(t.YjP(),t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n(y).optional().describe("How the sandbo\
x was made. Absent if the service was watched from outside"),unseen:t.YjP().optional().describe("What the scan could not see, and why"),narrowed:t.zMY().optional().describe("Only trials of the depende\
ncies that `trials` names were made"),copies:t.aig().optional().describe("How many copies of the service made trials side by side. 1 if all were made alone"),why_fewer:t.YOg(t.YjP()).optional().describe(
"What kept trials from being made side by side, or on more copies"),rates:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: its requests a second, as the scan ended"),dependencies:t.YOg(L),findings:t.
YOg(D)})}),47088:((z,k,c)=>{c.d(k,{QZ:()=>T,ai:()=>t,bk:()=>y});const t={error:5,aborted:130,invalid:2,blocked:3,failed:1,inconclusive:4,passed:0,planned:0},y=Object.keys(t),T=I=>y.find(j=>I.includes(
j))??"invalid"}),40304:((z,k,c)=>{c.d(k,{EQ:()=>i,LS:()=>d,MK:()=>a,S_:()=>w,jr:()=>o,oN:()=>r,sB:()=>v});var t=c(85683),y=c(97104),T=c(34699),I=c(25594);const j=30,L=300,D=80,g=8,u=5,m=["covered","re\
covered"],r=(n,M)=>M.message===n?{...M,message:""}:M;function i({obligations:n=[],verdict:M,reason:h}){return M==="aborted"?[]:n.filter(({name:e,holds:_})=>!_&&m.includes(e)).flatMap(e=>e.reason&&e.reason!==
h?e.reason:[])}const v=({processes:n=[],scan:M})=>n.filter(({crashed:h})=>h&&!M?.findings.some(({finding:e})=>e==="crash")).sort((h,e)=>(h.ended_at??Number.MAX_VALUE)-(e.ended_at??Number.MAX_VALUE));function d({
crashed:n,exit_code:M,exits:h,restarts:e}){const P=h.length>0||M!==void 0||e>0?"ended":"ran throughout";return(0,I.fj)([n?"crashed":P,M!==void 0&&`exit status ${M}`,e>0&&(0,y.LS)(e,"restart")],", ")}function o({
output:n}){const M=(0,t.g$)(n).trimEnd().split(`
`),h=M.slice(0,j).map(e=>(0,t.$Q)(e,L));return(M.length>j?[...h,"\u2026"]:h).join(`
`)}const f=n=>/^\d{3}$/.test(n)?`status ${n}`:(0,t.$Q)((0,t.TN)(n),D);function l(n){const M=n.toSorted((_,P)=>P[1]-_[1]),h=M.slice(0,g).map(([_,P])=>`${P} \xD7 ${f(_)}`),e=M.slice(g).reduce((_,[,P])=>_+
P,0);return(0,I.fj)([...h,e>0&&`${e} of other kinds`],", ")}function O({outcomes:n,top_error:M},h=[]){if(!n)return M?`most often ${f(M)}`:"";const e=Object.entries(n),_=l(e.filter(([p])=>h.includes(p))),
P=l(e.filter(([p])=>!h.includes(p)));return(0,I.fj)([_,P],"; the rest: ")}function b(n){const M=["baseline","during","recovery","after"].flatMap(e=>{const _=n[e];return _?.errors?{phase:e,share:`${_.errors}\
 of ${_.samples}`,kinds:O(_,n.failures)}:[]}),h=(n.examples??[]).map(({outcome:e,text:_})=>({outcome:f(e),text:(0,t.$Q)((0,t.TN)(_),L)})).filter(({text:e})=>e).slice(0,u);return{probe:n.name,phases:M,
examples:h}}const a=({probes:n})=>n.map(b).filter(({phases:M})=>M.length>0);function E({probe:n,phases:M,examples:h}){return[`Failed requests of ${(0,t.TN)(n)}`,...M.map(({phase:e,share:_,kinds:P})=>(0,I.
fj)([`${e}, ${_}`,P],": ")),...h.map(({outcome:e,text:_})=>`example of ${e}: ${_}`)]}const w=n=>[...(0,T.K)(n),...a(n).map(E),...(0,T.y)(n)]}),56773:((z,k,c)=>{c.d(k,{LV:()=>L,PK:()=>T,ii:()=>g,w0:()=>j});
var t=c(30012),y=c(25594);const T=["p95","errors","recovery"],I={holds:"met",breaks:"missed",inconclusive:"inconclusive"},j=({steps:u,unit:m})=>u.map(({value:r,outcome:i,reason:v="",latency_p95:d,error_rate:o,
recovery_time:f})=>({status:I[i],strength:(0,y.vP)(r,m),cells:[(0,y.vP)(d,"ms"),(0,y.vP)(o,"fraction"),(0,y.vP)(f,"ms")],reason:v}));function L({breaking_point:u}){if(!u||u.steps.length<2)return[];const{
parameter:m,steps:r,unit:i}=u,v=[{name:"p95 latency",suffix:"ms",values:r.map(o=>o.latency_p95??0)},{name:"Errors",suffix:"%",values:r.map(o=>100*(o.error_rate??0))}],d=r.map(({value:o})=>(0,y.vP)(o,i));
return v.filter(({values:o})=>o.some(Boolean)).map(o=>({...o,title:`${o.name} at each step of ${m}`,labels:d}))}const D=({criteria:u})=>u.map(({text:m})=>m).filter(m=>!(0,t.Ms)(m)).sort().join(`
`);function g(u,m){const r=u.breaking_point,i=m.breaking_point;if(!r||r.parameter!==i?.parameter||r.unit!==i.unit)return"";const v=r.unit!=="bits",d=(O,b)=>O.breaks!==void 0&&b.holds!==void 0&&(v?O.breaks<=
b.holds:O.breaks>=b.holds);if(!d(r,i)&&!d(i,r))return"";const o=i.holds===void 0?"it held at no step":`it was ${(0,y.vP)(i.holds,i.unit)}`,f=r.holds===void 0?"holds at no step":`holds to ${(0,y.vP)(r.
holds,r.unit)}`,l=D(u)===D(m)?"":", under other criteria";return`${f}; ${o}${l}`}}),34699:((z,k,c)=>{c.d(k,{K:()=>j,y:()=>L});var t=c(12960),y=c(85683),T=c(25594);const I=D=>(0,y.$Q)((0,y.TN)(D),160),
j=({probes:D})=>D.flatMap(({name:g,verify:u})=>{const m=u?.examples.map(({flaw:r,written:i,time:v,request:d,found:o})=>`${r}: ${I(d)}: ${I(o)}; written ${I(i)} (at ${(0,T.vP)(v,"ms")})`);return m?.length?
[[`Writes of ${I(g)} that were not read back`,...m]]:[]}),L=({probes:D})=>D.flatMap(({name:g,steps:u=[]})=>{const m=u.map(i=>{const v=t.CH.map(d=>{const o=i[d];if(!o)return;const f=o.errors>0&&`(${o.errors}\
 of ${o.samples} failed)`;return(0,T.fj)([`${(0,T.vP)(o.latency_p95,"ms")} ${d}`,f]," ")});return`${I(i.name)}: ${(0,T.fj)(v,", ")||"never reached"}`});return u.some(i=>t.CH.some(v=>i[v]))?[[`Steps of\
 ${I(g)}, with their p95`,...m]]:[]})}),24707:((z,k,c)=>{c.d(k,{Ao:()=>f,FH:()=>D,Hn:()=>r,Ix:()=>d,N4:()=>u,PB:()=>o,Pl:()=>g,md:()=>L,qY:()=>m,qr:()=>i,vK:()=>v});var t=c(30976),y=c(47088),T=c(97104),
I=c(56773),j=c(25594);function L(l){const O=b=>b.skipped||(0,j.qE)(b)?y.bk.indexOf("passed")-.5:y.bk.indexOf(b.verdict);return l.toSorted((b,a)=>O(b)-O(a))}function D({experiments:l,reason:O}){const[b]=l;
return l.length===1&&b?.reason===O?b:void 0}function g({experiments:l,reason:O}){return l.some(a=>O===`${a.name}: ${a.reason}`)?"":O}const u=l=>(0,j.rj)(L(l).map(j.JA)),m=(l,O)=>l===null||l===100&&O!==
"passed"?void 0:l;function r(l){const{score:O,verdict:b,experiments:a,comparison:E}=l,w=a.filter(t.VL),n=a.filter(t.gb),M=w.flatMap(e=>o(l,e)?.verdict??[]),h=m(E?.score,M.find(j.e2)??"passed");return{
value:(0,j.vP)(m(O,b)),scope:w.length<n.length?`over ${w.length} of the ${n.length} experiments that ran`:"",was:h===void 0?"":`was ${(0,j.vP)(h)}`}}function i({comparison:l}){const O=l?.mttr_reduction;
return O===void 0?"":O===0?"MTTR unchanged":`MTTR ${O>0?"down":"up"} ${(0,T.l9)(Math.abs(O))}`}function v({comparison:l,experiments:O}){return O.length>0&&l?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function d(l){const{experiments:O,verdict:b}=l,{value:a,scope:E,was:w}=r(l);return[l.shard?`shard ${l.shard.index} of ${l.shard.count}`:
"",O.length>1&&(0,j.e2)(b)?`${(0,T.LS)(O.length,"experiment")}: ${u(O)}`:"",a&&(0,j.fj)([`Score ${a}/100`,w&&`(${w})`,E]," "),i(l),O.some(t.gb)?`took ${(0,T.a3)(l.duration)}`:""].filter(Boolean)}const o=({
comparison:l},{name:O,file:b})=>l?.experiments.find(a=>a.name===O&&a.file===b);function f(l){return L(l.experiments).flatMap(O=>{const b=o(l,O);if(!b||O.verdict==="planned"||O.skipped)return[];const a=O.
criteria.map(({text:n,status:M,observed:h,unit:e})=>{const _=b.criteria.find(A=>A.text===n);if(!_||_.status===M)return"";const p=_.observed!==void 0&&h!==void 0?` (${(0,j.vP)(_.observed,e)} \u2192 ${(0,j.
vP)(h,e)})`:"";return`${n} was ${_.status}, now ${M}${p}`}),E=b.verdict!==O.verdict&&`${b.verdict} \u2192 ${O.verdict}`,w=(0,j.fj)([(0,I.ii)(O,b),E,...a],"; ");return w?{name:O.name,change:w}:[]})}}),
40265:((z,k,c)=>{c.d(k,{Hw:()=>v,J9:()=>f,Lq:()=>b,SS:()=>u,UM:()=>i,mF:()=>o,vE:()=>d});var t=c(44517),y=c(61350),T=c(97104),I=c(24707),j=c(25594);const L=1.25,D=(a,E)=>a.dependency===E.dependency&&a.
finding===E.finding;function g({name:a,trials:E},w,n){const M=E.find(e=>e.trial===w);return M?M.unconfirmed??M.doubtful?{text:M.outcome,status:"inconclusive"}:M.findings?M.findings.every(e=>n.some(_=>_.
known&&D(_,{dependency:a,finding:e})))?{text:`${M.outcome} (known)`,status:"known"}:{text:M.outcome,status:"missed"}:{text:M.outcome,status:M.tested?"met":void 0}:{text:E.length>0?"":"not tested"}}function u({
dependencies:a,findings:E}){const w=a.flatMap(({trials:h})=>h.map(({trial:e})=>e)),n=[...new Set([...y.a.map(({id:h})=>h),...w])].filter(h=>w.includes(h)),M=a.map(h=>({name:h.name,cells:n.map(e=>g(h,e,
E))}));return{trials:n,rows:n.length>0?M:[]}}const m=(a,{probes:E})=>a.map(w=>E[w]??w).join(", "),r=a=>(0,j.vP)(Number(a.toPrecision(2)),"ms");function i(a,E){const{required_by:w,optional:n,round_trips:M,
calls:h={},gives_up_after:e,recovery_time:_,retries:P,note:p}=a;if(p!==void 0)return p;const A=Object.entries(M).map(([Y,B])=>{const N=h[Y]??B;return`${N>B?`${N} calls in `:""}${(0,T.LS)(B,"round trip")}\
 for ${m([Y],E)}`}),C=[w.length>0&&`needed by ${m(w,E)}`,n&&"optional",...A,e!==void 0&&`gives up after ${r(e)}`,P!==void 0&&`up to ${P}\xD7 the load when it fails`,_!==void 0&&(_<100?"recovers at onc\
e":`recovers in ${r(_)}`)];return(0,j.fj)(C,"; ")}const v=({variables:a})=>a?`again, with ${a.join(", ")} set`:"again",d=({copies:a=1,why_fewer:E=[],unseen:w})=>[(0,j.fj)([a>1&&`${a} copies of the ser\
vice made trials side by side.`,...E]," "),w??""].filter(Boolean),o=({known:a,reason:E})=>a?(0,j.fj)(["known",E],": "):"",f=({scan:a,faults:E})=>a?E.filter(({removed:w})=>!w):E;function l(a,E){const w=E?.
trials.flatMap(({findings:n=[]})=>n)??[];return a.trials.flatMap(({trial:n,findings:M=[]})=>{const h=E?.trials.find(e=>e.trial===n);return!h?.tested||h.findings||h.unconfirmed?[]:M.filter(e=>w.includes(
e)).map(e=>`the ${e} now comes when ${(0,t.$S)(a.name,(0,y.k)(n))} too`)})}function O(a,E){const{scan:w}=E,n=(0,I.PB)(a,E)?.scan;if(!w||!n)return[];const M=w.dependencies.map(P=>({now:P,was:n.dependencies.
find(({name:p})=>p===P.name)})),h=M.flatMap(({now:P,was:p})=>{const C=p&&(p.optional||p.required_by.length>0)?P.required_by.filter(Y=>Y in n.probes&&!p.required_by.includes(Y)):[];return C.length>0?`${m(
C,w)} now needs ${P.name}`:[]}),e=w.findings.filter(P=>P.finding!=="now_required"&&!n.findings.some(p=>D(P,p))),_=M.flatMap(({now:P,was:p})=>Object.entries(P.round_trips).flatMap(([A,C])=>{const Y=p?.
round_trips[A]??1/0;return C>L*Y?`${m([A],w)} makes ${C} round trips to ${P.name}; it made ${Y}`:[]}));return[...h,...e.map(({message:P})=>`new finding: ${P}`),...M.flatMap(({now:P,was:p})=>l(P,p)),...M.
flatMap(({now:P,was:p})=>p?[]:`new dependency: ${P.name} at ${P.address}`),..._]}const b=a=>a.experiments.flatMap(E=>O(a,E))}),65655:((z,k,c)=>{c.d(k,{gM:()=>F,pj:()=>m,u8:()=>e,yM:()=>a,yz:()=>H});var t=c(
57975),y=c.n(t),T=c(12960),I=c(85683),j=c(40304),L=c(56773),D=c(24707),g=c(40265),u=c(25594);const m=s=>(0,I.g$)(s).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),r={passed:["\u2714","\
green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?",
"yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},i=60,v=(s,$)=>$+(0,I.g$)(s).replaceAll(`
`,`
${$}`),d=(s,$,W)=>({text:v($,"  ".repeat(s)),style:W}),o=(s,$)=>d(1,`${r[s][0]} ${$}`,r[s][1]),f=s=>s?[d(2,s,"dim")]:[],l=s=>s?[d(1,v(s,"\u2502 "))]:[],O=(s,$)=>d(0,(0,u.fj)([`${r[s][0]} ${s.toUpperCase()}`,
$],"  "),["bold",r[s][1]]);function b(s,$){const W=({text:S,style:R})=>$&&R?(0,t.styleText)(R,m(S),{validateStream:!1}):m(S);return(0,u.fj)(s.map(S=>S.map(W).join(`
`)),`

`)}function a(s){const $=(0,u.fj)([(0,u.G1)(s),s.message],": "),W=s.hint&&v(`hint: ${s.hint}`,"  ");return m((0,u.fj)([$,W],`
`))}const E=(s,{type:$,message:W,hint:S})=>[o(s,W?`${W} (${$})`:$),...f(S&&`hint: ${S}`)],w=(s,$)=>Math.max(...s.map(W=>W[$]?.length??0));function n(s){const $=(0,u.l_)(s);if($.length===0)return[];const W=[
"criterion",...T.CH,"limit"],S=$.map(({criterion:K,cells:Q,limit:G})=>[K.text,...T.CH.map(V=>Q[V]),G].map(V=>(0,I.TN)(V)||"-")),R=K=>w([W,...S],K),U=(K=[])=>K.map((Q,G)=>G?Q.padStart(R(G)):Q.padEnd(R(
G))).join("   ");return[d(2,U(W),"dim"),...$.flatMap(({criterion:{status:K},interval:Q,note:G},V)=>[o(K,U(S[V])),...f((0,u.fj)([K!=="met"&&Q&&`95% interval: ${Q}`,G],"; "))])]}function M(s){const{known:$,
message:W,output:S="",evidence:R,hint:U,command:K,experiment:Q}=s,G=[...l((0,j.jr)({output:S})),...R.flatMap(f),d(2,`fix: ${U}`)];return[o($?"known":"missed",W),...$?f((0,g.mF)(s)):G,...K&&!$?[d(2,`${(0,g.
Hw)(s)}: ${K}`)]:[],...f(Q?`experiment: ${Q}, in the report folder`:"")]}function h(s){const{trials:$,rows:W}=(0,g.SS)(s),S=W.map(({name:K,cells:Q})=>[K,...Q.map(({text:G,status:V})=>(0,u.fj)([V&&r[V][0],
G||"-"]," "))]),R=[["dependency",...$],...S],U=R.map(K=>K.map((Q,G)=>Q.padEnd(w(R,G))).join("   ").trimEnd());return W.length>0?U.map((K,Q)=>d(1,K,Q===0?"dim":void 0)):[]}const e=s=>b([h(s)],!1);function _(s){
return[h(s),...s.findings.map(M),s.dependencies.map($=>d(1,(0,u.fj)([`${$.name} at ${$.address}`,(0,g.UM)($,s)],": "))),(0,g.vE)(s).map($=>d(1,$,"dim"))]}function P({breaking_point:s}){if(!s)return[];
const $=W=>W.map(S=>(S||"-").padStart(10)).join("");return[d(2,$([s.parameter,...L.PK]),"dim"),...(0,L.w0)(s).map(({status:W,strength:S,cells:R})=>o(W,$([S,...R])))]}const p=(s,$)=>$.length>0?[d(2,s,"\
dim"),...$.map(W=>d(3,W))]:[];function A(s){return`${s.name?`${s.name} (${s.type})`:s.type}: ${s.summary} ${(0,u.QR)(s)}`}const C=(s,{commands:$,undo:W})=>[d(1,s,"bold"),...p("would run:",$),...p("wou\
ld undo with:",W)],Y=s=>[s.provision?C("The service",s.provision):[],...s.faults.map($=>C(A($),$)),(0,u.l_)(s).map(({criterion:$})=>d(1,`Criterion: ${$.text}`))];function B(s){const{reason:$,error:W,violations:S}=s,
R=W&&a((0,j.oN)($,W)).trimStart();return[...(0,j.sB)(s).map(U=>[d(1,(0,u.fj)([`${(0,I.TN)(U.name)} ${(0,j.LS)(U)}`,U.log]," \xB7 log: "),"bold"),...l((0,j.jr)(U))]),R?[d(1,R)]:[],S.flatMap(U=>E("misse\
d",(0,j.oN)($,U))),(0,j.EQ)(s).map(U=>d(1,`Also: ${U}`))]}const N=s=>[...s.scan?_(s.scan):[],P(s),n(s),(0,u.xr)(s).map($=>d(2,$,"dim")),...(0,j.S_)(s).map(([$,...W])=>[d(1,$,"bold"),...W.map(S=>d(2,S))]),
(0,g.J9)(s).flatMap($=>{const{status:W,text:S}=(0,u.s1)($);return[o(W,A($)),...f((0,u.fj)([S,$.evidence],": ")),...p("undo:",$.removed?[]:$.undo)]}),...(0,u.HH)(s).map(({title:$,output:W})=>[d(1,$,"bo\
ld"),...l((0,u.Cj)(W))])];function H(s,$){const{verdict:W,reason:S,policy:R}=s,U=W==="planned";return b([[O((0,u.JA)(s),(0,I.TN)(s.name)),d(1,(0,u.fj)([S,(0,u.IW)(s)],`
`))],...B(s),...U?Y(s):N(s),(0,u.ud)(s).map(K=>o("manual",`Check by hand: ${K}`)),U||R.decision==="refused"?[d(1,`Policy: ${(0,u.dY)(s)}`)]:[],R.pending.flatMap(K=>E("manual",{...K,message:`Before a r\
un: ${K.message}`}))],$.color)}function x({experiments:s}){const $=({name:R})=>(0,I.$Q)((0,I.TN)(R),i),W=Math.max(...s.map(R=>(0,u.JA)(R).length)),S=Math.max(...s.map(R=>$(R).length));return(0,D.md)(s).
map(R=>{const U=(0,u.N6)(R)||(0,u.qE)(R)||R.breaking_point!==void 0,K=(0,I.TN)((0,u.fj)([U&&R.reason,(0,u.IW)(R)]," ")),Q=[(0,u.JA)(R).padEnd(W),$(R).padEnd(S),K];return o((0,u.JA)(R),Q.join("   ").trimEnd())})}
function F(s,$){const{verdict:W,errors:S}=s,R=(0,D.FH)(s)!==void 0,U=R||S.some(({message:Q})=>Q===s.reason),K=[W==="planned"&&R?u.sh:"",(0,D.Ix)(s).join(" \xB7 "),(0,D.vK)(s),...(0,g.Lq)(s).map(Q=>`Ne\
w since last time: ${Q}`),...(0,D.Ao)(s).map(({name:Q,change:G})=>`Changed: ${(0,I.TN)(Q)}: ${G}`)];return b([S.map(Q=>d(0,a(Q))),[O(W,U?"":(0,D.Pl)(s)),...R?[]:x(s),...K.filter(Boolean).map(Q=>d(1,Q))]],
$.color)}}),25594:((z,k,c)=>{c.d(k,{Cj:()=>Y,Dh:()=>b,G1:()=>w,HH:()=>C,IW:()=>f,JA:()=>m,Ln:()=>E,N6:()=>u,Nx:()=>l,QM:()=>H,QR:()=>N,dY:()=>x,e0:()=>e,e2:()=>D,fj:()=>O,l4:()=>A,l_:()=>_,qE:()=>g,rj:()=>i,
s1:()=>B,sh:()=>L,ud:()=>P,vP:()=>a,wt:()=>r,xr:()=>F});var t=c(94131),y=c(12960),T=c(32943),I=c(47088),j=c(97104);const L="Nothing ran: this is only a plan.",D=s=>I.ai[s]!==0,g=({known_failure:s})=>s?.
covers===!0,u=s=>D((0,T.c)(s))&&!s.skipped;function m(s){return s.skipped?"not run":g(s)?"known failure":s.verdict}function r({known_failure:s}){return s?.covers?`Known${s.until?` until ${s.until}`:""}\
: ${s.reason.replace(/\.?$/,".")}`:""}const i=s=>[...new Set(s)].map($=>`${v($,s)} ${$}`).join(", "),v=(s,$)=>$.filter(W=>W===s).length;function d({repeats:s=[]}){if(s.length<2)return"";const $=Math.max(
...s.map(W=>v(W,s)));return $===s.length?`All ${s.length} runs agreed.`:`Only ${$} of ${s.length} runs agreed: ${i(s)}.`}const o=s=>s.shared_stage&&m(s)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",f=s=>O([r(s),d(s),o(s)]," "),l=s=>s.charAt(0).toUpperCase()+s.slice(1),O=(s,$)=>s.filter(Boolean).join($),b=s=>Math.abs(s)>=Number.MAX_VALUE;
function a(s,$="number"){return s===void 0?"":b(s)?`${s<0?"-":""}\u221E`:(0,j.Fl)(s,$)}function E(s,$){const[W,S]=(s??[]).map(R=>a(R,$));return W===S?"":`${W} to ${S}`}const w=({file:s,line:$,column:W})=>s?
[s,$,$&&W].filter(Boolean).join(":"):"";function n(s){return s?.status==="failed"&&s.exit_code!==void 0?`exit ${s.exit_code}`:s?.status.replace("_"," ")??""}function M({window:s,during:$,unit:W}){return s===
void 0?"":O([`measured under "${s}"`,$!==void 0&&`${a($,W)} over the whole phase`],"; ")}function h(s){const $=t.Y7.reduce((W,S)=>W+s[S],0);return`${s.read-$} of ${s.read}`}function e(s,$){const{unit:W,
source:S,operator:R,limit:U,status:K}=s,Q=$.checks.find(({name:tt})=>tt===s.check),G=$.probes.find(({name:tt})=>tt===s.verify)?.verify,V=s.metric==="recovery_time"?"after":s.phase??"during",J=tt=>Q?n(
Q[tt]):G?tt==="after"?h(G):"":a(tt===V?s.observed??s[tt]:s[tt],W),X=S&&$.probes.length>1&&!s.text.startsWith(S),Z=U===void 0?"":O([R,a(U,W)]," "),q=s.hint!==void 0&&s.hint===$.error?.hint,et=s.note??(s.
thin&&"too few requests for a firm figure"),nt=!q&&O([et,s.hint],". ");return{criterion:s,judged:V,cells:{baseline:J("baseline"),during:J("during"),after:J("after")},limit:s.check===void 0?Z:"exit 0",
interval:E(s.interval,W),note:O([M(s),nt,X&&K!=="met"&&`worst probe: ${S}`],"; ")}}const _=s=>s.criteria.filter(({status:$})=>$!=="manual").map($=>e($,s)),P=({criteria:s})=>s.filter(({status:$})=>$===
"manual").map(({text:$})=>$),p={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function A({checks:s}){return s.flatMap($=>y.CH.flatMap(W=>{const S=$[W];if(!S)return[];
const R=`Check "${$.name}" ${p[W]}: ${n(S)} after ${(0,j.a3)(S.duration)}`;return{name:$.name,title:R,failed:S.status!=="passed",output:S.output.trimEnd()}}))}const C=s=>A(s).filter(({failed:$,output:W})=>$&&
W);function Y(s){const $=s.split(`
`).slice(-20).join(`
`).slice(-3e3);return $===s?$:`\u2026
${$}`}function B(s){return s.removed?s.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:s.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const N=({targets:s,mechanism:$})=>O([s.length>0&&`on ${s.join(", ")}`,$&&`via ${$}`]," "),H=({violations:s})=>s.length>0&&s.every(({type:$})=>$===y.oD);function x(s){const{
policy:$}=s,W=H(s)?"Allowed, once confirmed,":l($.decision),S=$.environments.map(({name:U,source:K})=>`${U} (${K})`).join(", "),R=O([W,$.source&&`by ${$.source}`,S&&`for ${S}`]," ");return O([`${R}.`,
$.approvals.length>0&&`Approved by ${$.approvals.join(", ")}.`]," ")}const F=({metrics:s})=>s.flatMap($=>{const W=y.CH.flatMap(S=>$[S]?`${a($[S].avg,$.unit)} ${S}`:[]);return $.unit==="per_second"&&W.
length>0?`${$.name}: ${W.join(", ")}`:[]})}),21579:((z,k,c)=>{c.d(k,{Re:()=>r,T4:()=>b,_Z:()=>E,aN:()=>w,lS:()=>v,xC:()=>a});var t=c(97104),y=c(85683);const T=8*1024,I=32*1024+T,j=256*1024+T,L=3e3,D=250,
g=300,u=20,m=n=>n.slice(n.indexOf(`
`)+1);class r{mask;now;head="";tail="";length=0;marks=[];constructor(M,h){this.mask=M,this.now=h}add=M=>{const h=this.now();h-(this.marks.at(-1)?.time??-1/0)>=D&&(this.marks=[...this.marks.filter(e=>e.
time>=h-L),{time:h,length:this.length}]),this.head.length<I&&(this.head+=M.slice(0,I-this.head.length)),this.length+=M.length,this.tail+=M,this.tail.length>2*(I+j)&&(this.tail=this.tail.slice(-(I+j)))};end(M){
const h=this.mask(this.tail.slice(-j)).trimEnd(),e=Math.max(h.length-M,this.length>j?T:0);return e>0?m(h.slice(e)):h}recent(){const M=this.marks.find(({time:e})=>e>=this.now()-L);if(!M)return"";const h=this.
tail.slice(M.length-this.length).trimEnd().split(`
`).length;return this.end(j).split(`
`).slice(-h).join(`
`)}all(){if(this.length<=I+j)return this.mask(this.tail).trimEnd();const M=`[\u2026 about ${(0,t.z3)(this.length-I-j+2*T)} left out \u2026]`;return[this.mask(this.head).slice(0,-T),M,this.end(j)].join(
`
`)}}const i=n=>n.split(`
`).map(M=>(0,y.$Q)(M,g)),v=n=>i(n).slice(-u).join(`
`),d=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,o=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
f=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,l=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
O=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,b=(n="")=>d.test(n),a=n=>f.test(n)||l.test(n),E=n=>O.test(n);function w(n){const M=i(n),h=M.slice(
Math.max(0,M.lastIndexOf(y.eW))),e=C=>!o.test(C),_=h.findLastIndex(C=>e(C)&&d.test(C)),P=(h[_]??h.findLast(e))?.trim().replace(/^<ref \*\d+> /,""),A=_>=0&&_<h.length-u?[...h.slice(_,_+u/2),"\u2026",...h.
slice(-3)]:h.slice(-u);return{error:P,excerpt:A.join(`
`)}}}),85683:((z,k,c)=>{c.d(k,{$Q:()=>D,HD:()=>j,TN:()=>L,eW:()=>I,g$:()=>T});var t=c(57975),y=c.n(t);const T=g=>(0,t.stripVTControlCharacters)(g).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),I="[binary data]",j=g=>T(g).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${I}
`),L=g=>T(g).replace(/\s+/g," ").trim(),D=(g,u)=>g.length>u?`${g.slice(0,u-1)}\u2026`:g}),33616:((z,k,c)=>{c.d(k,{HM:()=>I,iJ:()=>D,w4:()=>j});var t=c(87206),y=c(62607),T=c(52518);const I=g=>Number(g.
port)||(g.protocol==="https:"?443:80),j=g=>g.hostname.replace(/^\[|\]$/g,"");function L(g,u){const m=j(u);if((0,y.Ap)(g))return(0,y.gR)(g,m);const[,r="",i]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(g)??[];return i&&
Number(i)!==I(u)?!1:r==="*"||`.${m}`.endsWith(`.${r.replace(/^\*?\.?/,"")}`)}function D(g,u){const m=o=>u[o]||u[o.toUpperCase()]||void 0,r=`${g.protocol.slice(0,-1)}_proxy`,i=m(r)?.trim(),v=m("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!i||(0,T.YY)(j(g))||v.some(o=>L(o,g)))return;const d=i.includes("://")?i:`http://${i}`;if(/^https?:/i.test(d)&&URL.canParse(d))return new URL(d);throw(0,t.Gq)(
`${r} is not the URL of an HTTP proxy.`,`Correct it, or list ${j(g)} in no_proxy.`)}}),52518:((z,k,c)=>{c.d(k,{M8:()=>L,RR:()=>D,YY:()=>u,fy:()=>j,v7:()=>g});var t=c(48161),y=c.n(t),T=c(62607);const I=/^(docker|br-|podman)/,
j=m=>(0,T.U9)(m)||["0.0.0.0","::"].includes(m)||m.endsWith(".localhost"),L=m=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(m);function D(m,r){return r.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((i=[])=>i.some(({cidr:v})=>v&&(0,T.gR)(v,m))):!1}function g(m){const r=Object.values((0,t.networkInterfaces)()).flatMap((i=[])=>i);return j(m)||m===(0,t.hostname)().
toLowerCase()||r.some(({address:i})=>(0,T.gR)(m,i))}function u(m){const r=Object.entries((0,t.networkInterfaces)()).flatMap(([i,v=[]])=>I.test(i)?v:[]);return g(m)||r.some(({cidr:i})=>i!==null&&(0,T.gR)(
i,m))}}),44517:((z,k,c)=>{c.d(k,{$S:()=>I,AP:()=>y,HE:()=>r,L7:()=>L,MN:()=>g,Wy:()=>d,bs:()=>v,jp:()=>T,p5:()=>j,rM:()=>u,sE:()=>D,wR:()=>m});var t=c(33616);function y({name:o,aliases:f=[]},l){const O=l.
includes("://")&&URL.canParse(l)?new URL(l):void 0,b=O?`${O.hostname}:${(0,t.HM)(O)}`:l;return l===o||f.some(a=>a===b||a===b.toLowerCase())}const T=({traits:o},...f)=>f.some(l=>o.includes(l)),I=(o,{phrase:f})=>`${o}\
 ${f}`,j=(o,f)=>o.filter(({trial:l})=>typeof f=="string"?T(l,f):l.id===f.id),L=(o,f)=>j(o,f).findLast(({state:l,crash:O})=>l==="tested"&&!O),D=(o,f)=>o?.probes.find(l=>l.name===f),g=(o,f)=>D(L(o,"dela\
y"),f),u=({readings:o})=>j(o,"delay").at(-1)?.state==="idle";function m(o){const[f,l]=[L(o,"stall"),L(o,"delay")];return(l?l.probes.some(({slowed:b,fails:a})=>b||a):!u({readings:o}))?[]:(f?.probes.filter(
({slowed:b,fails:a})=>a||b&&f.waitsForUse)??[]).map(({name:b})=>b)}const r=o=>m(o).length>0,i=(o,{name:f,fails:l})=>l&&L(o,"refusal")!==void 0&&!D(L(o,"refusal"),f)?.errs;function v(o){const f=L(o,"st\
all")?.probes??[],l=f.filter(b=>i(o,b)&&g(o,b.name)?.slowed===!1);return f.some(b=>!l.includes(b)&&(b.fails||b.slowed))?l.map(({name:b})=>b):[]}function d({probes:o},f){const l=o.map(b=>b.kind==="requ\
est"?b.path:void 0),O=l[o.findIndex(b=>b.name===f)];return O!==void 0&&l.indexOf(O)===l.lastIndexOf(O)?O:f}}),80783:((z,k,c)=>{c.d(k,{Qd:()=>T,WL:()=>L,pr:()=>j});var t=c(22412),y=c(38585);const T={crash:250,
unexplained:1e3},I=/^Emitted 'error' event/m;function j(D){const g=(0,y.ee)(D,"baseline")?.start??0,u=D.processes.flatMap(({name:l,exits:O})=>O.map(b=>({name:l,exit:b}))),[m]=u.filter(({exit:l})=>l.time>=
g).sort((l,O)=>l.exit.time-O.exit.time);if(!m)return;const{name:r,exit:i}=m,v=D.faults.map(l=>({...l,label:"the fault"})),d=(0,t.KE)("It",{...i,error:void 0},{...D,faults:v}),o=[I.test(i.excerpt)&&"Un\
handled 'error' event",i.error].filter(Boolean);return{message:[`${r} ${i.code===0?"ended":"crashed"}`,...o].join(": "),how:d,output:i.excerpt.trim(),isFailure:i.code!==0,time:i.time}}function L({processes:D},g){
const u=D.flatMap(({name:o,unexplained:f=[]})=>f.map(l=>({name:o,...l}))),[m]=u.filter(({time:o})=>o>=g);if(!m||m.time>g+T.unexplained||u.some(({time:o})=>o<g))return;const{name:r,program:i,time:v}=m,
d=`Its ${i} ended as the fault began, without a word, and its shell did not pass its status on.`;return{message:`${r} lost its ${i}`,how:d,output:"",isFailure:!1,time:v}}}),83562:((z,k,c)=>{c.d(k,{f1:()=>d,
nG:()=>j,pM:()=>L,qT:()=>g,rR:()=>D});var t=c(617),y=c(7400),T=c(46427),I=c(38585);const j=3,L=25,D=.001,g=2e3,u={share:.5,bytes:200};function m({slices:o},f,l){const O=(0,T.oR)((0,I.TL)(o,{start:f.began-
g,end:f.began}));return O.count>=j&&O.errors===0&&(0,T.YV)(O,.9)<(0,T.YV)(l,.9)?O:l}function r({slices:o},f){const l=(0,I.TL)(o,{start:(0,I.ee)(f,"warmup")?.start??0,end:(0,I.ee)(f,"baseline")?.end??0}),
O=(0,T.oR)(l.filter(({errors:b})=>b===0));return O.count>0?(0,T.UE)(O,1):1/0}const i=(o,{start:f,end:l},O)=>o.some(({timeouts:b,max:a,lastAnswer:E})=>b===0&&a>O/3&&E>=f&&E<=l);function v({slices:o},f,l){
const O=n=>n.map(({smallest:M})=>M).filter(Number.isFinite),b=[(0,I.ee)(l,"baseline"),{start:l.began-g,end:l.began}],a=Math.min(...O(b.flatMap(n=>(0,I.TL)(o,n)))),E=O((0,I.TL)(o,f).filter(({lastAnswer:n})=>n<=
f.end)),w=E.filter(n=>a<1/0&&a-n>=Math.max(u.share*a,u.bytes));return w.length>=Math.max(2,E.length/2)?{from:a,to:Math.max(...w)}:void 0}function d(o,f,l,O=!1){const b=(0,T.oR)((0,I.TL)(o.slices,(0,I.
ee)(l,"baseline"))),a=m(o,l,b),{name:E,timeout:w}=o.probe,n=(0,I.TL)(o.slices,f).filter(({count:B})=>B>0),M=(0,T.oR)(n),h=(B,N,H)=>B>=N&&(0,y.Cv)(B,M.count,H/b.count)<D,e=(0,t.X5)(n,({timeouts:B,max:N})=>N>=
w?B:0),_=h(M.errors-e,j,b.errors),P=h(e,1,b.timeouts),p=(0,T.oR)(n.filter(({lastAnswer:B,timeouts:N})=>B<=f.end&&N===0)),A=p.count>0&&!_?(0,T.UE)(p,1)-Math.min(r(o,l),(0,T.UE)(a,1)):void 0,C=(0,T.UE)(
M,Math.max(1,M.count-j+1))-(0,T.YV)(a,.9),Y=o.examples.find(({time:B})=>B>=f.start&&B<f.end);return{name:E,fails:_||P,errs:_,hangs:P,clearly:{hangs:e>=(O?2:j),fails:e>=j||M.errors>=M.count/2},queues:P&&
!O&&i(o.slices,f,w),usual:(0,T.YV)(a,.5),spread:(0,T.YV)(b,.9)-(0,T.UE)(b,1),slowed:C>L||Number(A)>3*L,slowedBy:C,shrunk:v(o,f,l),added:A,wait:(0,T.oR)(n.slice(0,2*j)).max,failures:[(0,t.xL)(o,n),Y?`${(0,t.
Lz)(Y.outcome)}: ${Y.text}`:""].filter(Boolean)}}}),51581:((z,k,c)=>{c.d(k,{$g:()=>b,B4:()=>l,NC:()=>d,od:()=>i,pq:()=>v});var t=c(4216),y=c(38585),T=c(94131),I=c(23689),j=c(10851),L=c(84553),D=c(10509),
g=c(617),u=c(63519),m=c(80783),r=c(83562);const i=2e3,v=a=>Math.max(a?.requests??0,a?.exchanges??0);function d({sites:a,window:E}){const w=a.flatMap(n=>n.readings);if(w.some(({traffic:n=0})=>n>0))return w.
findLast(({traffic:n})=>n===0)?.time??E?.start}function o(a,E,w,{start:n,end:M}){const h=(0,t._q)(w),e=Object.values(h),_=B=>E.gauges.filter(({gauge:N})=>e.includes(N.name)).flatMap(({gauge:N,samples:H})=>{
const x=H.filter(j.V2).filter(({time:F})=>B&&F>=B.start&&F<B.end);return x.length>0?{gauge:N.name,rate:(0,j.pQ)(x)}:[]}),P=(0,g.X5)(a.probes,B=>B.kind==="request"?B.rate*(B.steps?.length??1):0),p=Math.
max(P,..._((0,y.ee)(E,"baseline")).map(({rate:B})=>B)),A=[n+i,Math.max(n+i,M-r.qT)],[C]=A.flatMap(B=>_({start:B,end:M})).sort((B,N)=>N.rate-B.rate);return C?{of:C.gauge===h.calls?"calls":"connections",
rate:C.rate,usual:p}:void 0}function f(a,E){const w=(0,D.A)(a,E);if(w?.state!=="overdue")return{recoveryTime:Number.isFinite(w?.time)?w?.time:void 0};const n=({slices:e})=>e.filter(({count:_})=>_>0).slice(
-10*r.nG).every(({errors:_,timeouts:P})=>_>P),M=w.problems.map(e=>e.problem).join("; "),h=E.requests.map(g.vS).some(e=>g.hB.test(e)||(0,I.yP)(e));return{unrecovered:{problem:M,isClear:E.requests.some(
n),asksForLogin:h}}}function l({verifications:a={}}){const E=T.Y7.filter(e=>e!=="unanswered"),[w,n]=Object.entries(a).find(([,e])=>E.some(_=>e[_]>0))??[];if(!n)return;const M=E.filter(e=>n[e]>0).map(e=>`${n[e]}\
 ${e}`),h=n.examples.filter(({flaw:e})=>e!=="unanswered");return[`of ${n.read} acknowledged writes of ${w}, ${M.join(" and ")}`,...h.map(({flaw:e,request:_,found:P})=>`${e}: ${_}: ${P}`)]}function O(a,E,w,{
trial:n,isOneAtATime:M}){const{landed:h,evidence:e}=(0,L.ls)(E),_=E.window??{start:0,end:0};if(!h)return`The fault did not land${e&&`: ${e}`}.`;if(M&&w.some(p=>(0,g._5)(p,_).sent<2))return"The policy'\
s `max_duration` left no time for each probe's requests.";if(!M&&w.some(p=>!(0,g._5)(p,_).enough))return"The probes sent too few requests: this machine was short of CPU.";const P=Object.values(a.verifications??
{}).find(({read:p,unanswered:A})=>p===0||A>0);if(!(!n.traits.includes("writes")||!P||l(a)))return`Its writes could not be read back: ${P.examples[0]?.found??"none was acknowledged"}.`}function b(a,E,w){
const[n]=E.faults,M=(0,m.pr)(E),h=x=>({...w,state:"spoilt",why:{message:x,hint:"Run the scan again."},probes:[]});if(M&&!(n&&(0,L.LR)(n)&&M.time>=Number(n.beganAt))){const x=M.isFailure?M.message:void 0;
return{...h(`Though no fault had taken effect, ${M.message}`),strayCrash:x}}const e=(n&&d(n))??n?.window?.start??0,_=x=>({...w,state:"tested",probes:[],crash:x});if(M)return _({...M,isLate:M.time>e+m.
Qd.crash});if(!n?.window||E.interruptions.length>0)return h("It was cut short.");if(!(0,L.LR)(n))return{...w,state:"idle",probes:[]};const P=(0,m.WL)(E,e-m.Qd.crash);if(P)return _(P);const{isOneAtATime:p}=w,
A=(0,g.VI)(a,E),C=O(E,n,A,w);if(C)return h(C);const Y={start:p?n.window.start:e,end:n.window.end},B=A.map(x=>(0,r.f1)(x,Y,E,p)),N=B.filter(({hangs:x})=>x),H=N.length>0&&N.every(({queues:x})=>x);return{
...w,state:H?"queued":"tested",why:H?{message:"The probes' requests queued behind each other.",hint:"Give a lower --rate."}:void 0,probes:B,...f(a,E),load:p?void 0:o(a,E,w.dependency,Y),writes:l(E),readBack:(0,u.
nC)(E)}}}),61350:((z,k,c)=>{c.d(k,{a:()=>i,k:()=>v});var t=c(51581);const y=t.od+1500,T={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:y,
beginsIdle:!0,lasts:({patience:d})=>.8*d};var I=c(44517);function j({readings:d}){const o=Object.values((0,I.L7)(d,"delay")?.calls??{});return o.some(({exchanges:f})=>f>0)&&o.every(({requests:f})=>f===
0)}const L={id:"error",phrase:"answers 503",traits:["outage"],fault:{type:"http_error",status:503},length:y,applies:d=>d.subject.isHttp&&!(0,I.rM)(d)&&!j(d)},D={id:"hang",phrase:"hangs",traits:["stall"],
fault:{type:"network_partition",action:"drop"},length:y};var g=c(82562);const u={id:"lost_reply",phrase:"loses replies",traits:["writes"],fault:{type:"lost_reply"},length:4e3,applies:d=>(0,g.MP)(d.experiment).
length>0&&!(0,I.rM)(d),outcome:({readBack:d})=>d?.tookWrites?"writes read back":"takes no write"},m={id:"reset",phrase:"resets",traits:["instant"],fault:{type:"connection_reset"},length:500,outcome:()=>"\
recovers"};var r=c(6814);const i=[r.D,D,T,m,L,u],v=d=>i.find(o=>o.id===d)??{id:d,phrase:d,traits:[]}}),6814:((z,k,c)=>{c.d(k,{D:()=>T,W:()=>y});var t=c(97104);const y=100,T={id:"slow",phrase:"is slow",
traits:["delay"],fault:{type:"network_latency",latency:`${y}ms`},length:1500,outcome({probes:I}){if(I.some(({fails:L})=>L))return;const j=Math.max(0,...I.map(({slowed:L,added:D=0})=>L?D:0));return j>y/
4?`+${(0,t.m_)(j)}`:"no effect"}}}),73436:((z,k,c)=>{c.d(k,{D7:()=>f,FI:()=>D,I2:()=>I,I3:()=>o,Jn:()=>E,KI:()=>L,LF:()=>h,Q7:()=>n,Xf:()=>m,if:()=>v,j$:()=>i,kA:()=>d,my:()=>r,v9:()=>M,we:()=>T,zB:()=>w});
var t=c(7722),y=c(97104);const T=["<","<=",">",">=","=="];class I extends t.FQ{lacking;constructor(_,P){super(_),this.lacking=P}}const j={error_rate:"fraction",availability:"fraction",errors:"number",
timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},L={"host.cpu":"fraction","host.memory":"fraction","host.oom_kills":"number"},D="pods.re\
ady",g={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},u='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function m(e){const _=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.
exec(e)?.[1];if(_!==void 0)return(/^99\d+$/.test(_)?+`0.${_}`:(0,y.lo)(_))||void 0}const r=e=>e.startsWith("latency_"),i=e=>!r(e)&&e!=="recovery_time",v=e=>e==="availability"||e==="throughput",d=({operator:e})=>!e.
startsWith(">");function o(e){const{subject:_,operator:P,bound:p}=e;return _.kind!=="request"?!1:P!=="=="?d(e)===v(_.metric):_.metric==="availability"?p.plus<1:p.plus>0&&["error_rate","errors","timeou\
ts"].includes(_.metric)}const f=(e,_)=>e.filter(P=>P.subject.kind==="request"&&(P.subject.probe??_)===_);function l(e){return m(e)?"ms":Object.hasOwn(j,e)?j[e]:void 0}function O(e,_){const[,P=e,p]=/^(.*)\.(avg|min|max)$/i.
exec(e)??[],A=Object.entries(L).find(([x])=>x===P.toLowerCase()),C=A?.[0]??[..._.gauges,..._.rates??[]].find(x=>x===P);if(C!==void 0){const x=["avg","min","max"].find(F=>F===p?.toLowerCase());return _.
rates?.includes(C)?{subject:{kind:"gauge",gauge:C,statistic:x??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:C,statistic:x??"worst"},unit:A?.[1]??"number"}}const[,Y,B=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.
exec(e)??[],N=B.toLowerCase(),H=l(N);if(!H){const x=[...Object.keys(j),...Object.keys(L),..._.gauges,..._.rates??[]],F=(0,t.ZA)(e,x)||(0,t.ZA)(N,x)||(0,t.ZA)(`latency_${N}`,x),s=`"${e}" is not a metri\
c.${F} The metrics are ${x.join(", ")}.`;throw F?new t.FQ(s):new I(s,{requests:[],gauges:[P]})}if(Y!==void 0&&!_.requests.includes(Y)){const x=(0,t.ZA)(Y,_.requests),F=`there is no http, flow, tcp or \
command probe named "${Y}".${x}`;throw x?new t.FQ(F):new I(F,{requests:[Y],gauges:[]})}return{subject:{kind:"request",metric:N,probe:Y},unit:H}}function b(e,_,P){const p=_.kind==="request"?_.metric:void 0;
if(P==="ms")return p==="recovery_time"?(0,y.E9)(e):(0,y.Cb)(e);if(P==="per_second")return(0,y.T_)(e);if(P==="fraction"){const A=(0,y.lo)(e);if(A>1)throw new t.FQ(`${e} is more than 100%.`);if(A===0||e.
includes("%"))return A;throw new t.FQ(`${e} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(e))return Number(e);if(_.kind==="gauge"&&!(_.
gauge in L)){if(e.endsWith("%"))return(0,y.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.test(e))return(0,y.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,y.E9)(e)/1e3}throw new t.FQ(`"${e}" is not a number.`)}function a(e,_,P){
if(!/baseline/i.test(e))return{plus:b(e,_,P)};const p=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(e);if(!p)throw new t.FQ(`"${e}" is not a relative limit: write "2x baseline" o\
r "baseline + 50ms".`);const[,A="1",C,Y]=p,B=_.kind==="request"?_.metric:_.gauge;if(B==="recovery_time")throw new t.FQ('recovery_time has no baseline: write "recovery_time < 5s".');if(Number(A)!==1&&[
"error_rate","errors","timeouts","host.oom_kills"].includes(B)){const H=B==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${B} is usually 0, and so is any multiple: write "baseline + ${H}".`)}
const N=Y===void 0?0:b(Y,_,P);return{times:Number(A),plus:C==="-"?-N:N}}function E(e,_){const P=e.trim().replace(/\s+/g," "),p=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(P);if(!p){
const s=P.split(/[ :]/)[0]??"",$=s.replace(/^.+\.(?=[a-z])/i,"");if((l($.includes("_")?$.toLowerCase():$)??Object.hasOwn(L,s))||_.gauges.includes(s))throw new t.FQ(`"${P}" has no operator. ${u}`);return{
text:P}}const[,A="",C="",Y="",B]=p,N=T.find(s=>s===C)??g[C];if(!N)throw new t.FQ(`"${C}" is not an operator: use one of ${T.join(" ")}.`);if(!A||!Y)throw new t.FQ(`"${P}" is not a whole criterion. ${u}`);
const{subject:H,unit:x}=O(A,_),F=a(Y,H,x);return{text:P,subject:H,unit:x,operator:N,bound:F,phase:B?.toLowerCase()==="after"?"after":"during"}}function w(e,_,P){const p=E(e,_);if(!p.subject)throw new t.
FQ(`"${e}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:A,phase:C,operator:Y}=p;if(C==="after"||A.kind==="request"&&A.metric==="recovery_time")throw new t.FQ(`"${e}" is known \
only after the faults, so it cannot stop them: make it a success criterion.`);if(A.kind==="request"&&Y==="==")throw new t.FQ(`"${e}" would have to be hit exactly: use <, <=, > or >=.`);const B=Y.startsWith(
">")===P;if(A.kind==="request"&&B===v(A.metric)){const N=P?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${e}" would stop a healthy service. ${N}:\
 turn the operator round.`)}return p}function n(e,_){const P=E(e,_);if(!P.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:p,operator:A,bound:C,text:Y}=P;
if(/ (during|after)$/i.test(Y))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);if(p.kind==="gauge")return P;if(p.metric==="recovery_time")throw new t.FQ(`"${e}" is me\
asured by these conditions, so it cannot be one: make it a success criterion.`);const B=A==="=="&&C.plus===0&&C.times===void 0&&i(p.metric);if(d(P)!==v(p.metric)&&(A!=="=="||B))return P;throw new t.FQ(
`"${e}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function M(e,_,P){return _==="=="?e===P:e===P?_.endsWith("="):_.startsWith("<")?e<P:e>P}const h=({bound:e},_)=>e.times===
void 0?e.plus:_*e.times+e.plus}),97104:((z,k,c)=>{c.d(k,{$$:()=>$,Cb:()=>d,E9:()=>r,Ec:()=>C,Ed:()=>F,Ej:()=>s,Fl:()=>_,KN:()=>x,LS:()=>P,MB:()=>I,QN:()=>h,T_:()=>l,Xq:()=>W,ZK:()=>N,a3:()=>a,cY:()=>n,
d_:()=>Y,l9:()=>M,lo:()=>f,m_:()=>S,oe:()=>H,p0:()=>B,sQ:()=>v,z3:()=>w,z_:()=>o});var t=c(7722);const y=(R,U)=>Object.fromEntries(U.split(" ").map(K=>[K,R])),T={...y(.001,"us \xB5s \u03BCs"),...y(1,"\
ms msec msecs millis millisecond milliseconds"),...y(1e3,"s sec secs second seconds"),...y(6e4,"m min mins minute minutes"),...y(36e5,"h hr hrs hour hours"),...y(864e5,"d day days")},I=2**20,j={...y(1,
"b byte bytes"),...y(2**10,"k kb ki kib"),...y(I,"m mb mi mib"),...y(2**30,"g gb gi gib"),...y(2**40,"t tb ti tib")},L={...y(1,"bit bps bit/s"),...y(1e3,"kbit kbps kbit/s"),...y(1e6,"mbit mbps mbit/s"),
...y(1e9,"gbit gbps gbit/s")},D="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",g=new RegExp(`(${D})\\s*([^\\d\\s.]*)\\s*`,"y");function u(R,U,K=1){const Q=R.trim().toLowerCase();let G=0;g.lastIndex=0;for(let V=0;V<K;V++){
const[,J,X=""]=g.exec(Q)??[],Z=Object.hasOwn(U,X)?U[X]:void 0,q=g.lastIndex===Q.length;if(J===void 0||Z===void 0||X===""&&(V>0||!q))return;if(G+=Number(J)*Z,q)return Number.isInteger(G)?G:Number(G.toPrecision(
12))}}function m(R,U){const K=/\d,\d/.test(R)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${R}" is not ${U}.${K}`)}const r=R=>u(R,{...T,"":1e3},4)??m(R,"a duration such as 500\
ms, 30s, 5m or 1m30s"),i={ns:1e-6,...y(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function v(R,{long:U=!1}={}){const K=U?{...i,d:Y,w:7*Y,y:365*Y,"":1e3}:i;return/[\sA-Z]/.test(R)?NaN:u(R,K,8)??
NaN}function d(R){const U=u(R,{"":1});if(U)throw new t.FQ(`${U} has no unit and is ambiguous: write ${U}ms or ${U}s.`);return U??u(R,T,4)??m(R,"a latency such as 200ms or 1.5s")}const o=R=>Math.round(
u(R,j)??m(R,"a size with a unit, such as 256MB or 1GiB")),f=R=>u(R,{"%":.01,"":.01})??m(R,"a percentage such as 25%"),l=R=>u(R,y(1," /s /sec rps req/s"))??m(R,"a number of requests a second, such as 5\
0"),O=R=>Math.round(u(R,L)??m(R,"a rate in bits a second, such as 512kbit or 1mbps")),b=R=>String(Math.abs(R)>=100?Math.round(R):Number(R.toPrecision(3)));function a(R){if(Math.abs(R)<1e3)return`${b(R)}\
ms`;if(Math.abs(R)<6e4)return`${b(R/1e3)}s`;const U=Math.round(R/1e3),K={h:Math.floor(U/3600),m:Math.floor(U/60)%60,s:U%60};return Object.entries(K).reduce((Q,[G,V])=>V?`${Q}${V}${G}`:Q,"")}function E(R,U,K){
const Q=K.findLastIndex((G,V)=>V===0||Math.abs(R)>=U**V);return`${b(R/U**Q)}${K[Q]}`}const w=R=>E(R,1024,["B","KB","MB","GB","TB"]),n=R=>E(R,1e3,["bit","kbit","mbit","gbit"]);function M(R){const U=R*100;
return U>90&&U<100?`${Number((100-Number((100-U).toPrecision(2))).toFixed(8))}%`:`${b(U)}%`}const h=["ms","fraction","bytes","per_second","number","bits"],e={ms:a,fraction:M,bytes:w,per_second:R=>`${b(
R)}/s`,number:b,bits:n},_=(R,U)=>e[U](R),P=(R,U)=>`${R} ${U}${R===1?"":"s"}`,p=R=>`${D}\\s*(${Object.keys(R).map(t.n9).join("|")})\\s*`;function A(R,U,K,Q){const G=new RegExp((0,t.T1)(U)).test("1")?{minimum:0}:
{minimum:0,maximum:0};return(V,J)=>(0,t.d_)(R,{type:["string","number"],...G,maxLength:200,pattern:(0,t.T1)(U)},X=>{const Z=K(X);if(Z>=V&&Z<=J)return Z;throw new t.FQ(`must be from ${Q(V)} to ${Q(J)},\
 not ${X}.`)})}const C=()=>new Date().toISOString().slice(0,10),Y=864e5,B=A("a duration such as 30s",`${D}|(${p(T)})+`,r,a),N=A("a latency such as 200ms",`0+|(${p(T)})+`,d,a),H=A("a rate such as 1mbit",
p(L),O,n),x=A("a percentage such as 25%",`${D}\\s*%?`,f,M),F=A("requests a second",`${D}\\s*[a-zA-Z/]*`,l,e.per_second),s=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.
T1)(`${p(j)}|${D}\\s*%`)},R=>{const U=R.includes("%")?{share:f(R)}:{bytes:o(R)};if(U.share===void 0?U.bytes>=I:U.share>0&&U.share<=1)return U;throw new t.FQ(`must be at least 1MB, or above 0% and at m\
ost 100%, not ${R}.`)}),$=(R,U)=>"bytes"in R?R.bytes:Math.floor(R.share*U),W=R=>"bytes"in R?w(R.bytes):M(R.share),S=R=>a(Number(R.toPrecision(2)))})};
