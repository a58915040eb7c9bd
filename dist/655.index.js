export const id=655,ids=[655],modules={60550:((z,k,i)=>{i.d(k,{Ab:()=>D,Fv:()=>E,GE:()=>a,cn:()=>j,ky:()=>L});var t=i(82562),y=i(97104),T=i(45019),I=i(34066);function j({status:w,exit_code:c,start:O,end:_}){
return{passed:"passed",failed:`exited with status ${c}`,timed_out:`was still running after ${(0,y.a3)(_-O)}`,not_started:`could not start (status ${c})`,interrupted:"was interrupted"}[w]}const L=({checks:w},c,O)=>w.
filter(_=>_.name===c&&_.phase===O),D=(w,{appliedAt:c=1/0,window:O})=>w.end>=c&&w.start<(O?.end??0),E=w=>w.probes.some(({kind:c})=>c==="request")?[]:(0,t.Jr)(w,"during").filter(({when:c})=>c.includes("\
baseline")),u=({status:w})=>w==="failed"||w==="timed_out"?"missed":"inconclusive";function m(w,c){const O={text:w,check:w},_=L(c,w,"during"),d=_.at(-1);if(!d)return{...O,...(0,T.oo)("it did not run wi\
th the faults")};if(d.status==="passed")return{...O,status:"met"};const h=_.length>1?(0,I.ux)(c,d.start)?.name:void 0;return d.status==="timed_out"&&_.length>1?{...O,window:h,...(0,T.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...O,window:h,status:u(d),note:`it ${j(d)}`}}function r(w,c){const O={text:w,check:w,phase:"after"},_=L(c,w,"after").find(({audit:d})=>d);return _?_.status===
"passed"?{...O,status:"met"}:{...O,status:u(_),note:`afterwards, it ${j(_)}`}:{...O,...(0,T.oo)("it did not run, since the service was not seen to recover")}}function a({name:w,when:c},O){const _=[...c.
includes("during")?[m(w,O)]:[],...c.includes("after")?[r(w,O)]:[]],d=h=>_.find(b=>b.status===h);return d("missed")??d("inconclusive")??_[0]??{text:w,check:w,...(0,T.oo)("it did not run")}}}),1369:((z,k,i)=>{
i.d(k,{R:()=>c,j:()=>O});var t=i(72577),y=i(19821),T=i(46427),I=i(58904),j=i(73436),L=i(7400);const D=400,E=20240229,u=(_,d)=>_.reduce((h,b)=>h+b[d],0);function m(_,d,h){const b=[...d.buckets.keys()].
sort((f,P)=>f-P),n=new Map(_.map(f=>{let P=0;const s=b.map(M=>(P+=f.buckets.get(M)??0,P));return[f,s]}));return f=>{const P=(0,T.IQ)(h,u(f,"count")),s=f.map(e=>n.get(e)??[]);let M=0,l=b.length-1;for(;M<
l;){const e=M+l>>1;let g=0;for(const v of s)g+=v[e]??0;g>=P?l=e:M=e+1}return Math.min(d.max,(0,T.Wg)(b[M]??0))}}const r=(0,I.Bj)(_=>{const d=(0,y.b)(E),h=Math.round(Math.cbrt(_));let b=0;const n=(f,P)=>(b=
P%h===0?(0,t.C)(d,0,_-1):(b+1)%_,b);return Array.from({length:D},()=>Array.from({length:_},n))});function a(_,d){const h=Float64Array.from(r(_.length),n=>d(n.map(f=>_[f]))).sort(),b=Math.floor(D*.025*
Math.exp(-10/_.length));return[h[b]??NaN,h[D-1-b]??NaN]}function w(_,d,h,b){const n=h.count,f=(0,j.Xf)(_);if(f!==void 0){const v=L.U$*Math.sqrt(n*f*(1-f)),p=[Math.floor(n*f-v),Math.ceil(n*f+v)+1];return[
(0,T.YV)(h,f),[(0,T.UE)(h,p[0]),(0,T.UE)(h,p[1])],m(d,h,f)]}if(_==="latency_max")return[h.max,[h.max,h.max],v=>Math.max(...v.map(p=>p.max))];if(_==="latency_avg"){const v=h.sum/n,p=L.U$*(0,L.gU)(h.sum,
h.squares,n);return[v,[Math.max(0,v-p),v+p],A=>u(A,"sum")/u(A,"count")]}const P=(0,j.if)(_),s=v=>P?u(v,"count")-u(v,"errors"):u(v,_==="timeouts"?"timeouts":"errors"),M={errors:n,timeouts:n,throughput:b}[_]??
1,l=v=>s(v)*M/u(v,"count"),[e,g]=(0,L.rF)(s(d),n);return[l(d),[e*M,g*M],l]}const c=(_,d,h)=>d.count>0?w(_,[d],d,h)[0]:void 0;function O(_,d,h){const b=d.filter(v=>v.count>0);if(b.length===0)return;const n=(0,T.
oR)(b),[f,P,s]=w(_,b,n,h),M=a(b,s),l=[Math.min(f,P[0],M[0]),Math.max(f,P[1],M[1])],e=(0,j.my)(_)?b.map(v=>s([v])).sort((v,p)=>v-p):[],g=n.count/b.length*(1-((0,j.Xf)(_)??0))>=1&&_!=="latency_max";return{
value:f,interval:l,typical:g?e[e.length>>1]:void 0,samples:n.count,errors:n.errors}}}),10851:((z,k,i)=>{i.d(k,{R1:()=>T,V2:()=>y,bc:()=>I,nx:()=>L,pQ:()=>j,rR:()=>D});var t=i(7400);const y=E=>E.error===
void 0;function T({gauge:E,samples:u},m,r){const a=m.find(({name:c})=>c===r);if(!a)return[];const w=E.counter?(u.find(({time:c})=>c>=a.end)?.time??1/0)+1:a.end;return u.filter(c=>c.time>=a.start+E.lag&&
c.time<w&&!(y(c)&&c.stale))}function I(E,u){const m=E.map(({time:a},w)=>Math.max(0,Math.min(E[w+1]?.time??u,u)-a)),r=E.reduce((a,w,c)=>a+(y(w)?0:m[c]??0),0);return r&&r/(u-(E[0]?.time??0))}function j(E){
const u=(0,t.i2)(E.map(({length:m=1})=>m));return(0,t.i2)(E.map(({avg:m,length:r})=>r===void 0?m:m*r/u))}const L=E=>({min:E.reduce((u,m)=>Math.min(u,m.min),1/0),max:E.reduce((u,m)=>Math.max(u,m.max),-1/0)});
function D(E,{operator:u,bound:m},r,a=!1){if(E.length===0)return;if(r==="avg")return j(E);if(a)return E.reduce((O,_)=>O+_.sum,0);const{min:w,max:c}=L(E);return r!=="worst"?{min:w,max:c}[r]:u==="=="?Math.
abs(w-m.plus)>Math.abs(c-m.plus)?w:c:u.startsWith("<")?c:w}}),45019:((z,k,i)=>{i.d(k,{Hu:()=>D,Ik:()=>E,Of:()=>u,bq:()=>L,oo:()=>j});var t=i(12960),y=i(73436),T=i(97104);const I=1.5,j=(m,r)=>({status:"\
inconclusive",note:m,hint:r}),L=m=>Object.fromEntries(t.CH.map(r=>[r,m(r)]));function D(m,r,a,w,c){const{operator:O,bound:_,unit:d}=m;if(_.times===void 0)return{status:(0,y.v9)(r.value,O,_.plus)?"met":
"missed",limit:_.plus};if(!a)return j("there is no data for the baseline");const h=(0,y.LF)(m,a.value),{typical:b=1/0}=a,[n,f]=a.interval,P=a.value>I*b,s=P?Math.min(n,b):n,M=(B,x)=>O==="=="?Math.abs(B-
x):(B-x)*(O.startsWith("<")?1:-1),[l,e]=O.startsWith(">")?[f,s]:[s,f],g=s>=0&&(P||f>2*s)&&O!=="==",v=M(r.value,g?(0,y.LF)(m,l):h),p=Math.max(v,c===void 0?-1/0:M(r.value,c));if(p<=0)return{status:"met",
limit:h};if(d==="ms"&&p<w)return{status:"met",limit:h,note:`past the limit by less than the noise floor of ${(0,T.a3)(w)}`};if(O==="=="?r.interval[0]>(0,y.LF)(m,f)||r.interval[1]<(0,y.LF)(m,s):r.interval.
every(B=>M(B,(0,y.LF)(m,e))>0))return{status:"missed",limit:h};if(p>v)return{...j("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:c};const C=M(r.value,h)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...j(C,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:h,noisy:!0}}function E(m,r,a){if(m.bound.times===void 0)return m.bound.plus;const w=r();if(w!==void 0)return Math.max((0,y.LF)(m,w),m.unit==="ms"?w+a:-1/0)}const u=(m,r,a)=>({
availability:1-r,throughput:1-r/a})[m]??r}),22412:((z,k,i)=>{i.d(k,{KE:()=>c,M8:()=>m,d_:()=>O,m2:()=>d,r$:()=>w,yV:()=>h});var t=i(48161),y=i.n(t),T=i(38585),I=i(21579),j=i(34066),L=i(84553);const D=128,
E=500,u=2e3;function m({name:b},n,{faults:f}){return f.some(({ends:P,once:s,sites:M,beganAt:l=1/0,removedAt:e=1/0})=>{if(!P.includes(b)||n<l)return!1;const g=M.flatMap(({readings:p})=>p).find(({state:p})=>p===
"on")?.time,v=s?g??1/0:e;return!f.some(p=>Number(p.beganAt)>v+E&&Number(p.beganAt)<=n)})}const r=({faults:b})=>Math.min(...b.map(({beganAt:n=1/0})=>n)),a=({time:b,error:n},f)=>(0,I.T4)(n)||b-((0,j.ux)(
f,b)?.start??-1/0)<u;function w(b,n){const f=g=>b.restarts.some(v=>v>=g),P=g=>f(g)&&g<((0,T.ee)(n,"baseline")?.start??-1/0),s=g=>g.time<r(n)||!a(g,n),M=b.bystander??b.exits.some(g=>g.code===0&&s(g)),l=g=>!M&&
f(g.time)&&a(g,n),e=g=>!P(g.time)&&(g.code!==0||l(g));return b.exits.find(g=>e(g)&&!m(b,g.time,n))}function c(b,{code:n,program:f,time:P,error:s},M){if(f)return`${b} lost its ${f} to a crash, ${(0,j.z7)(
P,M)}${s?`: ${s}`:"."}`;if(n===void 0)return`${b} ended, ${(0,j.z7)(P,M)}.`;const[l]=Object.entries(t.constants.signals).find(([,e])=>e===n-D)??[];return`${b} exited with status ${n}${l?` (${l})`:""},\
 ${(0,j.z7)(P,M)}${s?`: ${s}`:"."}`}const O=b=>b.processes.flatMap(n=>{const f=w(n,b);return!f||n.bystander&&f.time<r(b)?[]:{...f,message:c(n.name,f,b)}}).sort((n,f)=>n.time-f.time),_=({experiment:b,history:n})=>O(
n).map(({time:f,code:P=0,error:s,message:M})=>{const l=n.faults.some(v=>Number(v.beganAt)<=f&&(0,L.LR)(v)),g=(P>D||!s)&&b.faults.some(({ends:v})=>v!==void 0)?"If a `command` fault is meant to end it, \
list its name under `ends` in that fault.":void 0;return l?{verdict:"failed",message:M,hint:g}:{verdict:"inconclusive",message:M}});function d(b,n){const{name:f,kind:P,exits:s,unexplained:M=[]}=b;if(P!==
"command"||w(b,n))return;const l=({time:v})=>v>=r(n)&&!m(b,v,n),e=M.find(l);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${f} ended, ${(0,j.z7)(e.time,n)}, and its status was lost, \
so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};const g=s.filter(l).find(v=>a(v,n));return g&&{verdict:"\
inconclusive",message:`A crash may have passed for a success: ${c(f,g,n)}`,hint:"Have it exit with another status when it fails. If it is a job that is meant to end, move it to `setup` or `checks`."}}
const h=b=>[..._(b),...b.history.processes.flatMap(n=>d(n,b.history)??[])]}),84553:((z,k,i)=>{i.d(k,{Jw:()=>w,LR:()=>r,ls:()=>m});var t=i(617),y=i(63176);const T=.8,I=2e3,j=3,L=({readings:c})=>c.findLast(
({traffic:O})=>O!==void 0)?.traffic;function D({sites:c}){const O=c.flatMap(_=>L(_)??[]);return O.length>0?(0,t.X5)(O,_=>_):void 0}function E({gradual:c,window:O},{readings:_}){if(!c||!O)return _;const d=O.
start+Math.min(I,(O.end-O.start)/2),h=_.findIndex(({state:b,time:n})=>b==="on"||n>=d);return _.slice(Math.max(0,h))}function u(c,O){const _=E(c,O),d=_.filter(({state:P})=>P==="on"),h=d.length>=T*_.length&&
_.every(({state:P})=>P!=="lost"),b=d.length>0&&(c.once===!0||h),n=_.findLast(({state:P})=>P!=="on")?.text??"the run ended before it was read",f=d.length>0?`seen in only ${d.length} of ${_.length} read\
ings; otherwise `:"";return{label:O.label,holds:b,text:b?d.at(-1)?.text??"":f+n,traffic:L(O)}}function m(c){if(!c.window)return{landed:!1,evidence:""};const O=c.sites.map(P=>u(c,P)),_=O.filter(({holds:P})=>!P),
d=O.filter(({traffic:P})=>P!==0),h=_.length===0&&d.length>0,b=[_,d,O].find(P=>P.length>0)??[],n=b.slice(0,j).map(({label:P,text:s})=>O.length>1?`${P}: ${s}`:s);b.length>j&&n.push(`and ${b.length-j} mo\
re`);const f=h?O.filter(({traffic:P})=>P===0).map(({label:P})=>P):[];return f.length>0&&n.push(`no traffic on ${f.join(", ")}`),{landed:h,evidence:n.join("; "),idle:f.length>0?f:void 0}}function r(c){
const O=({readings:_})=>_.every(({state:d})=>d==="unknown")||_.some(({state:d,traffic:h})=>(d==="on"||d==="weak")&&h!==0);return c.window!==void 0&&c.sites.some(O)}const a="Give a URL that makes the s\
ervice use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` on the fault.",w=({experiment:c,history:O})=>O.faults.flatMap(
_=>{const{landed:d,evidence:h}=m(_),{label:b,window:n,sites:f}=_;if(d){const M=(0,y.YZ)(_,D(_),c,O),l=`Nothing shows that the probes use what ${b} broke: ${M}.`;return M?{verdict:"inconclusive",message:l,
hint:a}:[]}const s=f.some(({readings:M})=>M.some(({state:l,traffic:e})=>l==="on"&&e!==0))?`${b} did not stay in effect`:`There is no evidence that ${b} landed`;return{verdict:"inconclusive",message:n?
`${s}: ${h}.`:`The fault ${b} was never applied.`}})}),10509:((z,k,i)=>{i.d(k,{A:()=>u,c:()=>D});var t=i(82562),y=i(38585),T=i(60550),I=i(61575),j=i(33852);const L=4;function D(m,{requests:r}){const{checks:a,
probes:w,baseline:c}=m;return a.length===0||w.length+r.length+(0,t.i)(m).length>0?c:0}function E(m,r,{over:a},w){const c=(0,T.ky)(r,m,"after").findLast(({audit:O})=>!O);return c?.status==="passed"?{start:Math.
min(c.start,w),back:!0,problem:""}:{start:c?.end??a,back:!1,problem:c?`the check "${m}" ${(0,T.cn)(c)}`:""}}function u(m,r){const a=(0,y.ee)(r,"recovery")?.start;if(a===void 0)return;const w=r.faults.
filter(({window:p})=>p),c=Math.max(...w.map(p=>(p.instant?p.beganAt:p.removedAt)??a)),O={origin:c,over:a},_=a+m.recovery_timeout,d=r.requests.map(p=>({probe:p.probe.name,...(0,j.Ew)(m,r,p,O)})),h=[...d,
...(0,I.c)(m,r,O)],b=(0,T.Fv)(m).map(({name:p})=>E(p,r,O,_)),n=[...h,...b],f=Math.max(a,...n.map(p=>p.start)),P={start:f,end:f+D(m,r)},s=L*Math.max(0,...r.requests.map(({probe:p})=>(0,j.a8)(p.rate)+p.
timeout)),M=n.some(p=>p.doubtful)&&r.now<P.end+s;let l="done";f>_?l="overdue":n.some(({back:p})=>!p)?l="lagging":(r.now<P.end||!(0,y.Is)(r,P.end)||M)&&(l="watching");let e=l==="overdue"?n.filter(p=>p.
start>_):[];l==="done"&&(e=r.requests.flatMap(p=>{const A=(0,j.Er)(m,r,p,P);return A?{probe:p.probe.name,start:f,back:!1,problem:A}:[]}));const g=new Map;let v;if(l!=="lagging"&&h.length>0&&!e.some(({
blind:p})=>p)){for(const{probe:p,start:A,back:C}of d)e.some(B=>B.probe===p)?g.set(p,1/0):C&&g.set(p,A-c);v=e.length>0?1/0:Math.max(...h.map(p=>p.start))-c}return{state:l,after:P,times:g,time:v,standings:n,
problems:e,over:a}}}),61575:((z,k,i)=>{i.d(k,{c:()=>D,r:()=>E});var t=i(38585),y=i(73436),T=i(97104),I=i(10851),j=i(45019);function L({gauge:u,samples:m},{origin:r,over:a},w,c){const O=m.filter(M=>M.time>=
r&&!((0,I.V2)(M)&&M.stale)),_=O.filter(I.V2),d=_.findLastIndex(M=>c(M)!==void 0),h=_.slice(d+1),b=_[d],n=O.at(-1),f=(b&&c(b))??"",P=h[0]?.time??w;if(h.some(({time:M})=>M>=a+u.lag))return{start:P,back:!0,
problem:f};if(n&&(0,I.V2)(n))return{start:P,back:!1,problem:f};const s=u.name===y.FI?"The Ready pods cannot be counted":`${u.name} cannot be read`;return{start:w,back:!1,blind:!0,problem:`${s}: ${n?.error??
"it has no sample from after the faults"}`}}function D(u,m,r){const a=d=>m.gauges.find(({gauge:h})=>h.name===d),w=u.recovered_when.flatMap(d=>{const{subject:h,operator:b,text:n}=d,f=h.kind==="gauge"&&
a(h.gauge);if(!f)return[];const{counter:P,unit:s,name:M}=f.gauge,l=(v,p)=>(0,I.rR)(v.filter(I.V2),{operator:b,bound:{plus:p}},h.statistic,P),e=()=>l((0,I.R1)(f,m.phases,"baseline"),d.bound.plus),g=(0,j.
Ik)(d,e,0)??NaN;return L(f,r,m.now,v=>{const p=l([v],g)??NaN;return(0,y.v9)(p,b,g)?void 0:`${M} is ${(0,T.Fl)(p,s)}, which misses "${n}"`})}),c=a(y.FI);if(!c||!m.faults.some(({takesPods:d})=>d))return w;
const O=E(m),_=({sum:d})=>d<O?`${d} of ${O} pods are Ready`:void 0;return[...w,L(c,r,m.now,_)]}function E(u){const m=(0,t.ee)(u,"baseline")?.end??0;return(u.gauges.find(({gauge:a})=>a.name===y.FI)?.samples.
filter(I.V2)??[]).findLast(({time:a})=>a<=m)?.sum??0}}),33852:((z,k,i)=>{i.d(k,{Er:()=>v,Ew:()=>g,a8:()=>s});var t=i(46427),y=i(38585),T=i(58904),I=i(73436),j=i(97104),L=i(1369),D=i(45019),E=i(617),u=i(
7400),m=i(82562);const r=.2,a=.005,w=.01,c=.1,O=p=>p.errors,_=p=>(A,C)=>(0,u.Cv)(A,C,p)<w||A===C&&C>=3;function d({subject:{metric:p},operator:A,text:C},B,x){const N=$=>!(0,I.v9)($,A,B),F={about:"late\
ncy",condition:C},Y={about:"errors",condition:C};if(p==="latency_avg")return{...F,measure:({sum:$})=>$,fails:($,W)=>N($/W)};if((0,I.my)(p)){const $=(0,I.Xf)(p)??1;return{...F,measure:S=>(0,t.Nk)(S,N),
fails:(S,R)=>S>R-(0,t.IQ)($,R),isClear:_(1-$)}}if(p==="errors"||p==="timeouts")return{...Y,measure:$=>$[p],fails:N};const H=p==="throughput"?x:1;return{...Y,measure:O,fails:($,W)=>N(H*((0,I.if)(p)?W-$:
$)/W),isClear:_((0,D.Of)(p,B,x))}}function h(p,A){const C=(N,F)=>({about:"latency",measure:Y=>(0,t.Nk)(Y,H=>H>N),fails:(Y,H)=>Y>H*F,isClear:Y=>Y>1}),[B,x]=[(0,t.YV)(p,.5),(0,t.YV)(p,.95)];return[C(Math.
max(1.5*x,x+A),r),C(Math.max(2*B,B+A),.5)]}function b(p,{name:A,rate:C},B){const x=(0,I.D7)(p.recovered_when,A).map(U=>{const K=()=>(0,L.R)(U.subject.metric,B,C);return d(U,(0,D.Ik)(U,K,p.noise_floor)??
NaN,C)}),N=(0,I.D7)((0,m.i)(p),A).filter(({subject:U,operator:K,bound:Q})=>(0,I.my)(U.metric)&&K.startsWith("<")&&Q.times===void 0),F=N.length>0?Math.min(...N.map(({bound:U})=>U.plus)):0,Y=Math.max(p.
noise_floor,c*F),H=x.length>0?x:h(B,Y),o=x.some(({about:U})=>U==="latency"),$=[...x,...o?[]:N.map(U=>d(U,U.bound.plus,C))];if(n(p,A))return{opening:H,good:H,relapse:$};const W=B.errors/Math.max(1,B.count),
S={about:"errors",measure:O,fails:_(Math.max(W,a))};return{opening:[{about:"errors",measure:O,fails:(U,K)=>U>2*W*K},...H],good:[S,...H],relapse:[S,...$]}}const n=({recovered_when:p},A)=>(0,I.D7)(p,A).
some(({subject:{metric:C}})=>(0,I.j$)(C)&&C!=="timeouts"),f=3,P={errors:2,latency:3},s=p=>Math.max(1e3,3e3/p);function M(p){const A=F=>{const Y=[0];for(const H of p)Y.push((Y.at(-1)??0)+F(H));return(H,o)=>(Y[o]??
0)-(Y[H]??0)},C=A(({count:F})=>F),B=(0,T.Bj)(F=>A(Y=>F.measure(Y))),x=(F,Y,H)=>F.fails(B(F)(Y,H),C(Y,H));return{fails:x,clearlyFails:(F,Y,H)=>x(F,Y,H)&&(F.isClear?.(B(F)(Y,H),C(Y,H))??!0)}}function l(p,A,{
width:C,known:B,over:x}){const{fails:N,clearlyFails:F}=M(p),Y=V=>p[V]?.start??1/0,H=new Map;let o=0,$=0,W=0,S,R;function U(V,J){const X=Y(V)<x;for(const Z of new Set([...A.relapse,...X?A.good:[]])){const q=H.
get(Z)??{from:V,windows:0};if(H.delete(Z),!N(Z,V,J))continue;H.set(Z,{...q,windows:q.windows+1});const et=X&&Z.about==="errors"?1:P[Z.about];if(!(q.windows+1<et||!F(Z,q.from,J)))return!X&&$-q.windows>=
f&&(S??=Y(q.from)),Z}}for(let V=0;V<p.length;){let J=V+1,X=$===0?A.opening.find(Z=>N(Z,V,J)):void 0;if(!X){if(Y(V)+C>B)break;for(;Y(J)<Y(V)+C;)J++;const Z=A.good.find(q=>F(q,V,J));X=($<f?Z:void 0)??U(
V,J),Z?.about==="latency"&&Y(V)>=x&&W++}X?(R={test:X,to:J},H.clear(),$=0,W=0,V++,o=V):($++,V=J)}const K=p.length-1,G=K>=0&&A.opening.some(V=>V.about==="errors"&&N(V,K,K+1))||A.relapse.some(V=>H.has(V));
return{first:o,trouble:R,relapsedAt:S,doubtful:G,back:$>=f,slow:W>1}}function e(p,A,C,B){const{name:x}=A.probe,N=H=>(0,j.a3)((0,t.YV)(H,.95)),F=(0,E.ng)(A,C),Y=p.about==="errors"?F:`p95 ${N((0,t.oR)(C))}\
, against ${N(B)} before`;return p.condition?`${x} still misses "${p.condition}": ${Y}`:`${x} is still ${p.about==="errors"?"failing":"slow"}: ${Y}`}function g(p,A,C,B){const x=(0,t.oR)((0,y.TL)(C.slices,
(0,y.ee)(A,"baseline"))),N=b(p,C.probe,x),F=C.slices.filter(({start:K})=>K>=B.origin),Y=F.find(({pending:K})=>K>0)?.start??A.now,H=F.filter(({start:K,count:Q})=>K<Y&&Q>0),o=s(C.probe.rate)-y.$9/2,{first:$,
trouble:W,...S}=l(H,N,{width:o,known:Y,over:B.over}),R=H[(W?.to??0)-1]?.start??0,U=(0,y.TL)(H,{start:R-o,end:R+1});return{...S,start:$===0?B.origin:H[$]?.start??Y,problem:W?e(W.test,C,U,x):`${C.probe.
name} has had no answer`}}function v(p,A,C,B){const{name:x,rate:N}=C.probe,F=(0,y.TL)(C.slices,B),{errors:Y,count:H}=(0,t.oR)(F);if(Y===0)return;const[o]=(0,u.rF)(Y,H),$=(0,y.TL)(C.slices,(0,y.ee)(A,"\
baseline")),W=(0,L.j)("error_rate",(0,E.SH)($),N),S=`${Y} of ${(0,j.LS)(H,"request")} of ${x} failed after the faults (${(0,E.xL)(C,F)})`;if(!n(p,x))return W&&o>W.interval[1]?`${S}, against ${(0,j.l9)(
W.value)} before`:void 0;const U=(0,I.D7)(p.recovered_when,x).filter(({unit:K})=>K==="fraction"||K==="per_second").find(K=>{const{metric:Q}=K.subject,G=(0,D.Ik)(K,()=>(0,L.R)(Q,(0,t.oR)($),N),0);return G!==
void 0&&o>(0,D.Of)(Q,G,N)});return U&&`${S}, which misses "${U.text}"`}}),617:((z,k,i)=>{i.d(k,{Lz:()=>w,SH:()=>r,VI:()=>m,X5:()=>E,_5:()=>a,hB:()=>b,ng:()=>_,om:()=>u,vS:()=>h,xL:()=>d,xM:()=>c});var t=i(
46427),y=i(38585),T=i(97104);const I=128,j=4,L=.9,D=100,E=(n,f)=>n.reduce((P,s)=>P+f(s),0),u=({late:n},{end:f})=>E(n,({lifted:P,count:s})=>P===f?s:0),m=({probes:n},{requests:f})=>f.filter(({probe:P})=>n.
some(({name:s})=>s===P.name));function r(n){const[f,P]=[n[0]?.start??0,n.at(-1)?.start??0],s=Math.max(1e3,(P-f)/I),M=[];for(const l of n){const e=Math.floor((l.start-f)/s);M[e]??=[],M[e].push(l)}return Object.
values(M).map(t.oR)}function a({probe:n,slices:f},P){const s=(P.end-P.start)/1e3,M=E((0,y.TL)(f,P),({count:g,pending:v})=>g+v),l=n.rate*s,e=M+1+n.rate*D/1e3;return{sent:M,due:l,enough:e>=L*l,rate:e>=l?
n.rate:M/s}}const w=n=>n===y.VP?"timed out":n.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),c=({failures:n},f)=>[...(0,y.RK)(f)].filter(([P])=>n.includes(P)).sort((P,s)=>s[1]-P[1]);
function O(n,f,P){const s=c(n,f),M=s.slice(0,j).map(([l,e])=>P(w(l),e));return[...M,...s.length>M.length?["and more"]:[]].join(", ")}function _(n,f){const P=E(f,({count:s})=>s);return O(n,f,(s,M)=>`${(0,T.
l9)(M/P)} ${s}`)}const d=(n,f)=>O(n,f,(P,s)=>`${s} \xD7 ${P}`),h=({slices:n})=>[...n.findLast(({count:f})=>f>0)?.outcomes.keys()??[]].join(),b=/(^|: )40[137]\b/}),7400:((z,k,i)=>{i.d(k,{Cv:()=>y,U$:()=>t,
gU:()=>I,i2:()=>j,rF:()=>T});const t=1.96;function y(L,D,E){if(L<=0||E>=1)return 1;if(E<=0||L>D)return 0;let u=D*Math.log1p(-E),m=0;for(let r=0;r<L;r++)m+=Math.exp(u),u+=Math.log((D-r)/(r+1)*(E/(1-E)));
return Math.max(0,1-m)}function T(L,D){const E=t**2,u=(L+E/2)/(D+E),m=t*Math.sqrt(L*(D-L)/D+E/4)/(D+E);return[L===0?0:u-m,L===D?1:u+m]}const I=(L,D,E)=>Math.sqrt(Math.max(0,D/E-(L/E)**2)/E);function j(L){
const D=L.reduce((E,u)=>E+u/L.length,0);return Math.max(-Number.MAX_VALUE,Math.min(D,Number.MAX_VALUE))}}),63176:((z,k,i)=>{i.d(k,{MK:()=>r,PG:()=>c,WJ:()=>a,YZ:()=>M,cd:()=>b,t9:()=>h,uR:()=>n});var t=i(
82562),y=i(46427),T=i(38585),I=i(97104),j=i(617);const L=3,D={times:2,by:25},E=.1,u=10,m=5,r=({count:l,length:e})=>1e3*Math.max(0,l)/e,a=(l,e)=>e.some(g=>r(g)<r(l)/4);function w({sites:l}){return l.some(
({readings:e})=>e.filter(({traffic:v=0},p)=>v>(e[p-1]?.traffic??0)).length>=e.length/2)}const c=(l,e)=>Math.min(...(0,j.VI)(l,e).map(({probe:g})=>g.rate));function O(l,e,g){const{window:v}=l;if(!v)return!1;
const p=g.faults.flatMap(C=>C===l?[]:C.window??[]),A={...v,end:Math.min(v.end,...p.map(({start:C,end:B})=>B>v.start?C:1/0))};return(0,j.VI)(e,g).some(({slices:C})=>{const B=(0,y.oR)((0,T.TL)(C,(0,T.ee)(
g,"baseline"))),x=(0,y.oR)((0,T.TL)(C,A));if(B.count===0||x.count===0)return!1;const N=x.count*B.errors/B.count;return x.errors>0&&x.errors>=Math.min(L,x.count)+2*N||(0,y.YV)(x,.5)>D.times*(0,y.YV)(B,
.5)+D.by})}const _=(l,e)=>r(l)>u*e;function d(l,e,g){const v=r(l);return v-r(e)>=(_(e,g)?v:Math.min(v,g))/2}const h=(l,e)=>l.count<L&&r(l)<E*e,b=(l,e,g)=>!l.indirect&&!O(l,e,g);function n({probed:l,lately:e,
paused:g,uncounted:v},p){if("error"in l||p===1/0||h(l,p))return;const A=e??l;return!h(A,p)&&g.some(B=>d(A,B,p))&&v===void 0?void 0:l}const f=l=>`its traffic could not be counted (${l})`;function P(l,e){
if(n(l,e)){if(l.uncounted!==void 0)return f(l.uncounted);if(l.lately&&h(l.lately,e))return"its traffic stopped though they went on, so that was another program's, or the service has given it up";if(l.
paused.length!==0)return l.paused.some(g=>_(g,e))?`its traffic went on at over ${u} times their rate while they paused, and only a higher \`rate\` could show their share`:"its traffic went on while th\
ey paused, so that is a background job's or another program's"}}function s(l,e){return l&&"count"in l.probed&&l.probed.count<=0&&(l.lately?.count??0)<=0&&(0,t.Jr)(e,"baseline").length>0?"it got no tra\
ffic while the checks ran":void 0}function M(l,e,g,v){const{use:p,window:A}=l;if(!A||!b(l,g,v))return;const C=c(g,v);if(C===1/0)return e===void 0?s(p,g):void 0;if(p&&"count"in p.probed&&!h(p.probed,C))
return P(p,C);if(e===void 0)return p?"error"in p.probed?f(p.probed.error):"it got no traffic in the baseline":void 0;const B=Math.min(...(0,j.VI)(g,v).map(N=>(0,j._5)(N,A).sent));return e<E*B?`it met \
next to no traffic while they sent ${(0,I.LS)(B,"request")}`:p&&"count"in p.probed&&C>=m&&!w(l)?"it got no traffic in the baseline, and only a burst under the fault":void 0}}),34066:((z,k,i)=>{i.d(k,{
Yp:()=>T,ov:()=>I,ux:()=>j,z7:()=>D});var t=i(38585),y=i(97104);function T(E,u){const m=(0,t.ee)(E,u);return m&&{phase:u,start:m.start,end:m.end}}function I(E){const u=(0,t.ee)(E,"during");return E.faults.
flatMap(({name:m,window:r})=>{if(!u||!r||r.start<u.start+t.$9&&r.end>u.end-t.$9)return[];const a=Math.max(r.start,u.start),w=Math.min(r.end,u.end);return{phase:"during",fault:m,start:a,end:Math.max(a,
w)}})}function j({faults:E},u){return E.flatMap(r=>{const{window:a,beganAt:w=1/0}=r;return a&&w<=u?{...r,start:w,end:a.end}:[]}).sort((r,a)=>Math.min(r.end,u)-Math.min(a.end,u)||r.start-a.start).at(-1)}
const L=E=>E<6e4?`${(E/1e3).toFixed(1)}s`:(0,y.a3)(E);function D(E,u){const m=j(u,E);return m?E<m.end?`${L(E-m.start)} into ${m.label}`:`${L(E-m.end)} after ${m.label} ended`:E<((0,t.ee)(u,"baseline")?.
start??1/0)?"while it was starting":"before any fault"}}),63519:((z,k,i)=>{i.d(k,{hR:()=>a,nC:()=>r,y0:()=>m});var t=i(82562),y=i(38585),T=i(94131),I=i(97104),j=i(45019),L=i(34066);const D=T.Y7.filter(
w=>w!=="unanswered");function E({acknowledged:w,read:c,unanswered:O,alike:_,unseen:d,retried:h,examples:b}){return[O>0&&{message:`${O} of ${(0,I.LS)(c,"write")} could not be read (${b[0]?.found})`,hint:"\
Send the request of `verify` by hand, and read the service's log."},d&&{message:`${(0,I.LS)(d.count,"journey")} failed after ${d.step} was acknowledged, and \`verify\` cannot find that write without the\
 later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},h>0&&{message:`${(0,I.LS)(h,"write")} took a retry, and \`verify\` rea\
ds only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify` read by that: see docs/flows.md#verify."},_>0&&{message:`${_} of ${(0,I.
LS)(c,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{uuid}} in its key or its body, and have `verify` expect that."},c<w&&{message:`\
only the first ${c} of ${w} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||void 0}function u({times:w},c){const{start:O=0,end:_=0}=(0,y.ee)(c,"du\
ring")??{};return w.some(d=>O<=d&&d<=_)}function m(w,c){const O={text:(0,t.Zm)(w),verify:w,phase:"after"},_=c.verifications?.[w];if(!_){const e=c.faults.some(({window:g})=>g)?"the service was not seen\
 to recover":"no fault was applied";return{...O,...(0,j.oo)(`they were not read, since ${e}`)}}const{acknowledged:d,read:h,examples:b}=_,n=D.filter(l=>_[l]>0),f=T.Y7.reduce((l,e)=>l-_[e],h),P=`${f} of\
 ${(0,I.LS)(h,"write")} were read back`;if(f===0&&n.length>0){const l=`none of ${(0,I.LS)(h,"write")} was read back, not even those made without a fault (${b[0]?.request}: ${b[0]?.found})`;return{...O,
...(0,j.oo)(l,"Check the `url` and `expect` of `verify` by hand.")}}if(n.length>0){const l=`${n.map(e=>`${_[e]} ${e}`).join(", ")}; ${P}`;return{...O,status:"missed",note:l}}if(d===0)return{...O,...(0,j.
oo)("no write was acknowledged, so there was nothing to read")};const s=E(_);if(s)return{...O,...(0,j.oo)(s.message,s.hint)};if(u(_,c))return{...O,status:"met",note:P};const{slices:M=[]}=c.requests.find(
l=>l.probe.name===w)??{};return(0,y.TL)(M,(0,y.ee)(c,"during")).length>0?{...O,status:"met",note:`${P}; the service acknowledged none under the faults`}:{...O,...(0,j.oo)("no journey began under the f\
aults","Raise the flow's `rate`, or lengthen `duration`.")}}function r(w){const c=Object.entries(w.verifications??{}),[O]=c.flatMap(([_,d])=>{const h=D.some(b=>d[b]>0)?void 0:E(d);return h?{...h,message:`\
In ${_}, ${h.message}.`}:[]});return{doubt:O,tookWrites:c.some(([,_])=>u(_,w))}}function a(w,c){const O=c.verifications?.[w];if(!O)return;const{acknowledged:_,read:d,lost:h,doubled:b,changed:n,unanswered:f}=O,
P=O.examples.map(s=>({...s,written:(0,L.z7)(s.time,c)}));return{acknowledged:_,read:d,lost:h,doubled:b,changed:n,unanswered:f,examples:P}}}),4216:((z,k,i)=>{i.d(k,{_q:()=>t,jn:()=>y,lz:()=>T});const t=I=>({
connections:`${I}.connections`,calls:`${I}.calls`}),y={interval:500,lag:0,rate:!0},T=I=>`traffic to ${I}`}),32943:((z,k,i)=>{i.d(k,{I:()=>T,c:()=>y});var t=i(47088);const y=({verdict:I,known_failure:j})=>j?.
covers?"passed":I;function T({verdict:I,experiments:j},L=[]){const D=[I,...j.map(y)];return t.ai[(0,t.QZ)(["passed",...D.filter(E=>!L.includes(E))])]}}),82562:((z,k,i)=>{i.d(k,{Hn:()=>E,Ji:()=>I,Jr:()=>T,
MP:()=>j,NY:()=>D,Wz:()=>u,Zm:()=>L,i:()=>y,q6:()=>m});var t=i(30012);const y=({success_criteria:r})=>r.filter(a=>a.subject!==void 0),T=({checks:r},a)=>r.filter(({when:w})=>w.includes(a)),I=({checks:r})=>r.
filter(({when:a})=>a.some(w=>w!=="baseline")),j=({probes:r})=>r.filter(a=>a.kind==="request"&&a.verifies),L=r=>`${r}: every acknowledged write is read back`,D=({setup:r,compose:a})=>r.length>0||a!==void 0,
E=({duration:r,range:a})=>r*(0,t.JS)(a),u=2e4,m=(r,a)=>r.start_after<a.start_after+a.duration&&a.start_after<r.start_after+r.duration}),30976:((z,k,i)=>{i.d(k,{D5:()=>D,V7:()=>E,VL:()=>I,fN:()=>j,gb:()=>T,
wk:()=>L});const t=u=>u.reduce((m,r)=>m+r,0)/u.length,y=({criteria:u})=>u.filter(({status:m})=>m!=="manual"),T=({phases:u})=>u.length>0,I=u=>T(u)&&u.verdict!=="inconclusive"&&y(u).length>0;function j(u){
const m=u.filter(I).map(r=>t(y(r).map(({status:a})=>+(a==="met"))));return m.length>0?Math.round(t(m)*1e3)/10:null}const L=({recovered:u})=>u===!1,D=({recovery_time:u,verdict:m,faults:r})=>u!==void 0&&
m!=="inconclusive"&&r.every(({landed:a})=>a);function E(u){if(u.some(L))return;const m=u.filter(D).flatMap(({recovery_time:r})=>r??[]);return m.length>0?t(m):void 0}}),46427:((z,k,i)=>{i.d(k,{DN:()=>j,
IQ:()=>E,Nk:()=>m,UE:()=>D,Vl:()=>y,Wg:()=>I,YV:()=>u,oR:()=>L});const t=Math.log(1.01),y=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),T=r=>Math.round(Math.log(Math.max(r,
.01))/t),I=r=>Math.exp(r*t);function j(r,a){const w=T(a);r.buckets.set(w,(r.buckets.get(w)??0)+1),r.count++,r.sum+=a,r.squares+=a*a,r.max=Math.max(r.max,a)}function L(r){const a=y();for(const w of r){
for(const c of["count","errors","timeouts","sum","squares"])a[c]+=w[c];a.max=Math.max(a.max,w.max);for(const[c,O]of w.buckets)a.buckets.set(c,(a.buckets.get(c)??0)+O)}return a}function D({buckets:r,count:a,
timeouts:w,max:c},O){if(O>=a||O>a-w)return c;let _=0;for(const d of[...r.keys()].sort((h,b)=>h-b))if(_+=r.get(d)??0,_>=O)return Math.min(c,I(d));return c}const E=(r,a)=>Math.max(1,Math.ceil(r*a-1e-9)),
u=(r,a)=>D(r,E(a,r.count));function m({buckets:r,max:a},w){if(!w(a))return 0;const c=T(a);let O=0;for(const[_,d]of r)(_===c||w(I(_)))&&(O+=d);return O}}),38585:((z,k,i)=>{i.d(k,{$9:()=>y,Is:()=>j,RK:()=>L,
TL:()=>I,VP:()=>t,ee:()=>T});const t="timeout",y=50,T=({phases:D},E)=>D.find(u=>u.name===E),I=(D,E)=>E?D.filter(({start:u})=>u>=E.start&&u<E.end):[],j=({requests:D},E)=>D.every(({slices:u})=>u.every(({
start:m,pending:r})=>r===0||m>=E));function L(D){const E=new Map;for(const{outcomes:u}of D)for(const[m,r]of u)E.set(m,(E.get(m)??0)+r);return E}}),94131:((z,k,i)=>{i.d(k,{Nu:()=>T,Y7:()=>t,_O:()=>y});
const t=["lost","doubled","changed","unanswered"],y="chaos-action",T=({steps:I,host:j,port:L=0})=>I??(j===void 0?[]:[{host:j,port:L}])}),30012:((z,k,i)=>{i.d(k,{Id:()=>D,Iq:()=>r,JS:()=>u,Ms:()=>j,Nd:()=>T,
OC:()=>E,_S:()=>L});var t=i(88343),y=i(97104);const T=1.1,I=6,j=a=>/^breaking_point\b/i.test(a.trim()),L=({from:a,to:w},c)=>w>a?c/a:a/c;function D(a){const{from:w,to:c,required:O}=a,_=[w];for(const d of new Set(
[O?.value??c,c])){const h=()=>Number(((_.at(-1)??w)*(c>w?2:.5)).toPrecision(12));for(;L(a,h())<L(a,d);)_.push(h());d!==w&&_.push(d)}return _}const E=a=>D(a).length+I,u=a=>a?E(a)+1:1,m=t.Ikc({value:t.aig(),
outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.
aig().optional(),recovery_time:t.aig().optional()}),r=t.Ikc({parameter:t.YjP(),unit:t.k5n(y.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at non\
e"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(m).describe("From mild to harsh")})}),23689:((z,k,i)=>{i.d(k,{$g:()=>h,N6:()=>m,OE:()=>c,
PZ:()=>n,Vr:()=>d,Z5:()=>b,hE:()=>w,ic:()=>P,oR:()=>f,yP:()=>a});const t=" to ",y="*",T=80,I="the same path",j=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,L=new RegExp(`^(${j}\
|0[0-]*|-1|)$`,"i"),D=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${j})?(&|$))`,"i"),E=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,u=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
m=s=>/^3\d\d( to |$)/.test(s),r=s=>m(s)?s.split(t)[1]:void 0,a=s=>u.test(r(s)??""),w=s=>E.test(r(s)??""),c=s=>/^30[18]( to |$)/.test(s)||r(s)===I,O=s=>!L.test(s)&&!E.test(s)&&!u.test(s),_=s=>/\d/.test(
s)&&!L.test(s)?y:s;function d(s,M,l){if(!URL.canParse(M,l))return`${s}${t}no valid URL`;const e=new URL(l),g=new URL(M,e),v=g.protocol!==e.protocol&&g.pathname===e.pathname,p=g.pathname===`${e.pathname}\
/`||e.pathname===`${g.pathname}/`;if(g.hostname===e.hostname&&s!==303&&(v||p)&&g.search===e.search)return`${s}${t}${I}`;const C=(g.host===e.host?"":g.host.replace(/[^.]+(?=\..*[a-z])/g,_))+g.pathname.
split("/").map(_).join("/");return`${s}${t}${C.slice(0,T)}${D.test(g.search)?"?error":""}`}function h(s){const[M,...l]=s.filter(e=>r(e)!==void 0);return M&&[M,...l.map(r)].join(", ")}const b=s=>s.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,M=>O(M)?y:M),n=s=>m(s)?s.slice(0,3):s,f=s=>w(s)||a(s)||(r(s)??"").split(/[/?,]/).some(M=>M!==""&&L.test(M));function P(s,M){const[l,e]=[s,M].map(v=>r(v)?.split(/[/?,]/));if(!l||
!e||M===b(s))return!0;const g=(v="",p)=>p===v||p===y&&O(v);return l.length===e.length&&l.every((v,p)=>g(e[p],v))}}),12960:((z,k,i)=>{i.d(k,{CH:()=>u,FD:()=>v,ZG:()=>E,oD:()=>p});var t=i(88343),y=i(94131),
T=i(30012),I=i(42368),j=i(47088),L=i(73436),D=i(97104);const E=["preflight","ready","warmup","baseline","during","recovery","after"],u=["baseline","during","after"],m=["landed","covered","met","alive",
"recovered","removed"],r=t.k5n(j.bk),a=t.aig().optional(),w=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),c=t.aig().describe("Milliseconds since the probes started"),O=A=>({baseline:A.optional(),during:A.
optional(),after:A.optional()}),_=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:a,column:a}),d=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),h=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),b=t.Ikc({type:t.YjP(),name:t.
YjP().optional(),summary:t.YjP().describe("What was asked, in a few words"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).
describe("What applies the fault, with the relays or qdiscs that it needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),
evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:c.optional(),end:c.optional()}),n=t.Ikc({samples:t.aig(),errors:t.aig(),
timeouts:t.aig(),error_rate:a,throughput:a,latency_avg:a,latency_p50:a,latency_p95:a,latency_p99:a,latency_max:a,intervals:t.g1P(t.YjP(),w).describe("For error_rate, latency_p50, latency_p95 and laten\
cy_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),f=t.Ikc({name:t.YjP(),type:t.
YjP(),recovery_time:a,lag_p99:a.describe("How late the prober started requests; not part of the service's latency"),...O(n),recovery:n.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),...O(n)})).optional().
describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.
aig(),examples:t.YOg(t.Ikc({flaw:t.k5n(y.Y7),time:c,written:t.YjP(),request:t.YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.
YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:c,error_rate:t.aig(),latency_p50:t.aig(),
latency_p95:t.aig()}))}),P=t.Ikc({name:t.YjP(),unit:t.k5n(D.QN),...O(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:c,min:t.aig(),max:t.aig()}))}),s=t.Ikc({status:t.
k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:a,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),M=t.Ikc({name:t.YjP(),kind:t.k5n(["command","conta\
iner"]),exit_code:a.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:c.optional(),exits:t.YOg(c).describe("Each time that it ended"),restarts:t.aig(),crashed:t.
zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("Th\
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),l=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(D.QN).optional(),operator:t.k5n(L.we).optional(),limit:a,observed:a,interval:w.optional(),...O(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:r,reason:t.YjP(),error:_.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(m),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(h),approvals:t.YOg(t.YjP()),pending:t.YOg(d).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(d),faults:t.YOg(b),phases:t.YOg(t.Ikc({name:t.k5n(E),start:c,end:c})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:a,probes:t.YOg(f),metrics:t.YOg(P).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),...O(s)})),processes:t.YOg(M).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(l),scan:I.Fo.optional(),breaking_point:T.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(r).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),g=t.Ikc({score:a.describe("The earlier score of the same experiments"),mttr_reduction:a,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:r,recovery_time:a,criteria:t.YOg(l.pick({text:!0,
status:!0,observed:!0})),scan:I.Fo.optional(),breaking_point:T.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:r,
score:a,recovery_time:a}))}),v=t.Ikc({schema_version:t.euz(1),verdict:r,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(_).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(e),comparison:g.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. A\
 scan has shard 0, and is shared by all. Absent if the files could not be read")}).optional()}),p="confirmation_required"}),42368:((z,k,i)=>{i.d(k,{Fo:()=>E,k:()=>T,zK:()=>I});var t=i(88343);const y=[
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
guards against it, from the report folder")}),E=t.Ikc({probes:t.g1P(t.YjP(),t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n(y).optional().describe("How the sandbo\
x was made. Absent if the service was watched from outside"),unseen:t.YjP().optional().describe("What the scan could not see, and why"),narrowed:t.zMY().optional().describe("Only trials of the depende\
ncies that `trials` names were made"),skipped:t.YOg(t.YjP()).optional().describe("Those of `skip` that left a trial out"),copies:t.aig().optional().describe("How many copies of the service made trials\
 side by side. 1 if all were made alone"),why_fewer:t.YOg(t.YjP()).optional().describe("What kept trials from being made side by side, or on more copies"),rates:t.g1P(t.YjP(),t.aig()).optional().describe(
"By probe: its requests a second, as the scan ended"),dependencies:t.YOg(L),findings:t.YOg(D)})}),47088:((z,k,i)=>{i.d(k,{QZ:()=>T,ai:()=>t,bk:()=>y});const t={error:5,aborted:130,invalid:2,blocked:3,
failed:1,inconclusive:4,passed:0,planned:0},y=Object.keys(t),T=I=>y.find(j=>I.includes(j))??"invalid"}),40304:((z,k,i)=>{i.d(k,{EQ:()=>a,LS:()=>c,MK:()=>n,S_:()=>P,jr:()=>O,oN:()=>r,sB:()=>w});var t=i(
85683),y=i(97104),T=i(34699),I=i(25594);const j=30,L=300,D=80,E=8,u=5,m=["covered","recovered"],r=(s,M)=>M.message===s?{...M,message:""}:M;function a({obligations:s=[],verdict:M,reason:l}){return M===
"aborted"?[]:s.filter(({name:e,holds:g})=>!g&&m.includes(e)).flatMap(e=>e.reason&&e.reason!==l?e.reason:[])}const w=({processes:s=[],scan:M})=>s.filter(({crashed:l})=>l&&!M?.findings.some(({finding:e})=>e===
"crash")).sort((l,e)=>(l.ended_at??Number.MAX_VALUE)-(e.ended_at??Number.MAX_VALUE));function c({crashed:s,exit_code:M,exits:l,restarts:e}){const v=l.length>0||M!==void 0||e>0?"ended":"ran throughout";
return(0,I.fj)([s?"crashed":v,M!==void 0&&`exit status ${M}`,e>0&&(0,y.LS)(e,"restart")],", ")}function O({output:s}){const M=(0,t.g$)(s).trimEnd().split(`
`),l=M.slice(0,j).map(e=>(0,t.$Q)(e,L));return(M.length>j?[...l,"\u2026"]:l).join(`
`)}const _=s=>/^\d{3}$/.test(s)?`status ${s}`:(0,t.$Q)((0,t.TN)(s),D);function d(s){const M=s.toSorted((g,v)=>v[1]-g[1]),l=M.slice(0,E).map(([g,v])=>`${v} \xD7 ${_(g)}`),e=M.slice(E).reduce((g,[,v])=>g+
v,0);return(0,I.fj)([...l,e>0&&`${e} of other kinds`],", ")}function h({outcomes:s,top_error:M},l=[]){if(!s)return M?`most often ${_(M)}`:"";const e=Object.entries(s),g=d(e.filter(([p])=>l.includes(p))),
v=d(e.filter(([p])=>!l.includes(p)));return(0,I.fj)([g,v],"; the rest: ")}function b(s){const M=["baseline","during","recovery","after"].flatMap(e=>{const g=s[e];return g?.errors?{phase:e,share:`${g.errors}\
 of ${g.samples}`,kinds:h(g,s.failures)}:[]}),l=(s.examples??[]).map(({outcome:e,text:g})=>({outcome:_(e),text:(0,t.$Q)((0,t.TN)(g),L)})).filter(({text:e})=>e).slice(0,u);return{probe:s.name,phases:M,
examples:l}}const n=({probes:s})=>s.map(b).filter(({phases:M})=>M.length>0);function f({probe:s,phases:M,examples:l}){return[`Failed requests of ${(0,t.TN)(s)}`,...M.map(({phase:e,share:g,kinds:v})=>(0,I.
fj)([`${e}, ${g}`,v],": ")),...l.map(({outcome:e,text:g})=>`example of ${e}: ${g}`)]}const P=s=>[...(0,T.K)(s),...n(s).map(f),...(0,T.y)(s)]}),56773:((z,k,i)=>{i.d(k,{LV:()=>L,PK:()=>T,ii:()=>E,w0:()=>j});
var t=i(30012),y=i(25594);const T=["p95","errors","recovery"],I={holds:"met",breaks:"missed",inconclusive:"inconclusive"},j=({steps:u,unit:m})=>u.map(({value:r,outcome:a,reason:w="",latency_p95:c,error_rate:O,
recovery_time:_})=>({status:I[a],strength:(0,y.vP)(r,m),cells:[(0,y.vP)(c,"ms"),(0,y.vP)(O,"fraction"),(0,y.vP)(_,"ms")],reason:w}));function L({breaking_point:u}){if(!u||u.steps.length<2)return[];const{
parameter:m,steps:r,unit:a}=u,w=[{name:"p95 latency",suffix:"ms",values:r.map(O=>O.latency_p95??0)},{name:"Errors",suffix:"%",values:r.map(O=>100*(O.error_rate??0))}],c=r.map(({value:O})=>(0,y.vP)(O,a));
return w.filter(({values:O})=>O.some(Boolean)).map(O=>({...O,title:`${O.name} at each step of ${m}`,labels:c}))}const D=({criteria:u})=>u.map(({text:m})=>m).filter(m=>!(0,t.Ms)(m)).sort().join(`
`);function E(u,m){const r=u.breaking_point,a=m.breaking_point;if(!r||r.parameter!==a?.parameter||r.unit!==a.unit)return"";const w=r.unit!=="bits",c=(h,b)=>h.breaks!==void 0&&b.holds!==void 0&&(w?h.breaks<=
b.holds:h.breaks>=b.holds);if(!c(r,a)&&!c(a,r))return"";const O=a.holds===void 0?"it held at no step":`it was ${(0,y.vP)(a.holds,a.unit)}`,_=r.holds===void 0?"holds at no step":`holds to ${(0,y.vP)(r.
holds,r.unit)}`,d=D(u)===D(m)?"":", under other criteria";return`${_}; ${O}${d}`}}),34699:((z,k,i)=>{i.d(k,{K:()=>j,y:()=>L});var t=i(12960),y=i(85683),T=i(25594);const I=D=>(0,y.$Q)((0,y.TN)(D),160),
j=({probes:D})=>D.flatMap(({name:E,verify:u})=>{const m=u?.examples.map(({flaw:r,written:a,time:w,request:c,found:O})=>`${r}: ${I(c)}: ${I(O)}; written ${I(a)} (at ${(0,T.vP)(w,"ms")})`);return m?.length?
[[`Writes of ${I(E)} that were not read back`,...m]]:[]}),L=({probes:D})=>D.flatMap(({name:E,steps:u=[]})=>{const m=u.map(a=>{const w=t.CH.map(c=>{const O=a[c];if(!O)return;const _=O.errors>0&&`(${O.errors}\
 of ${O.samples} failed)`;return(0,T.fj)([`${(0,T.vP)(O.latency_p95,"ms")} ${c}`,_]," ")});return`${I(a.name)}: ${(0,T.fj)(w,", ")||"never reached"}`});return u.some(a=>t.CH.some(w=>a[w]))?[[`Steps of\
 ${I(E)}, with their p95`,...m]]:[]})}),24707:((z,k,i)=>{i.d(k,{Ao:()=>_,FH:()=>D,Hn:()=>r,Ix:()=>c,N4:()=>u,PB:()=>O,Pl:()=>E,md:()=>L,qY:()=>m,qr:()=>a,vK:()=>w});var t=i(30976),y=i(47088),T=i(97104),
I=i(56773),j=i(25594);function L(d){const h=b=>b.skipped||(0,j.qE)(b)?y.bk.indexOf("passed")-.5:y.bk.indexOf(b.verdict);return d.toSorted((b,n)=>h(b)-h(n))}function D({experiments:d,reason:h}){const[b]=d;
return d.length===1&&b?.reason===h?b:void 0}function E({experiments:d,reason:h}){return d.some(n=>h===`${n.name}: ${n.reason}`)?"":h}const u=d=>(0,j.rj)(L(d).map(j.JA)),m=(d,h)=>d===null||d===100&&h!==
"passed"?void 0:d;function r(d){const{score:h,verdict:b,experiments:n,comparison:f}=d,P=n.filter(t.VL),s=n.filter(t.gb),M=P.flatMap(e=>O(d,e)?.verdict??[]),l=m(f?.score,M.find(j.e2)??"passed");return{
value:(0,j.vP)(m(h,b)),scope:P.length<s.length?`over ${P.length} of the ${s.length} experiments that ran`:"",was:l===void 0?"":`was ${(0,j.vP)(l)}`}}function a({comparison:d}){const h=d?.mttr_reduction;
return h===void 0?"":h===0?"MTTR unchanged":`MTTR ${h>0?"down":"up"} ${(0,T.l9)(Math.abs(h))}`}function w({comparison:d,experiments:h}){return h.length>0&&d?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function c(d){const{experiments:h,verdict:b}=d,{value:n,scope:f,was:P}=r(d);return[d.shard?`shard ${d.shard.index} of ${d.shard.count}`:
"",h.length>1&&(0,j.e2)(b)?`${(0,T.LS)(h.length,"experiment")}: ${u(h)}`:"",n&&(0,j.fj)([`Score ${n}/100`,P&&`(${P})`,f]," "),a(d),h.some(t.gb)?`took ${(0,T.a3)(d.duration)}`:""].filter(Boolean)}const O=({
comparison:d},{name:h,file:b})=>d?.experiments.find(n=>n.name===h&&n.file===b);function _(d){return L(d.experiments).flatMap(h=>{const b=O(d,h);if(!b||h.verdict==="planned"||h.skipped)return[];const n=h.
criteria.map(({text:s,status:M,observed:l,unit:e})=>{const g=b.criteria.find(A=>A.text===s);if(!g||g.status===M)return"";const p=g.observed!==void 0&&l!==void 0?` (${(0,j.vP)(g.observed,e)} \u2192 ${(0,j.
vP)(l,e)})`:"";return`${s} was ${g.status}, now ${M}${p}`}),f=b.verdict!==h.verdict&&`${b.verdict} \u2192 ${h.verdict}`,P=(0,j.fj)([(0,I.ii)(h,b),f,...n],"; ");return P?{name:h.name,change:P}:[]})}}),
40265:((z,k,i)=>{i.d(k,{Hw:()=>w,J9:()=>_,Lq:()=>b,SS:()=>u,UM:()=>a,mF:()=>O,vE:()=>c});var t=i(44517),y=i(61350),T=i(97104),I=i(24707),j=i(25594);const L=1.25,D=(n,f)=>n.dependency===f.dependency&&n.
finding===f.finding;function E({name:n,trials:f},P,s){const M=f.find(e=>e.trial===P);return M?M.unconfirmed??M.doubtful?{text:M.outcome,status:"inconclusive"}:M.findings?M.findings.every(e=>s.some(g=>g.
known&&D(g,{dependency:n,finding:e})))?{text:`${M.outcome} (known)`,status:"known"}:{text:M.outcome,status:"missed"}:{text:M.outcome,status:M.tested?"met":void 0}:{text:f.length>0?"":"not tested"}}function u({
dependencies:n,findings:f}){const P=n.flatMap(({trials:l})=>l.map(({trial:e})=>e)),s=[...new Set([...y.a.map(({id:l})=>l),...P])].filter(l=>P.includes(l)),M=n.map(l=>({name:l.name,cells:s.map(e=>E(l,e,
f))}));return{trials:s,rows:s.length>0?M:[]}}const m=(n,{probes:f})=>n.map(P=>f[P]??P).join(", "),r=n=>(0,j.vP)(Number(n.toPrecision(2)),"ms");function a(n,f){const{required_by:P,optional:s,round_trips:M,
calls:l={},gives_up_after:e,recovery_time:g,retries:v,note:p}=n;if(p!==void 0)return p;const A=Object.entries(M).map(([B,x])=>{const N=l[B]??x;return`${N>x?`${N} calls in `:""}${(0,T.LS)(x,"round trip")}\
 for ${m([B],f)}`}),C=[P.length>0&&`needed by ${m(P,f)}`,s&&"optional",...A,e!==void 0&&`gives up after ${r(e)}`,v!==void 0&&`up to ${v}\xD7 the load when it fails`,g!==void 0&&(g<100?"recovers at onc\
e":`recovers in ${r(g)}`)];return(0,j.fj)(C,"; ")}const w=({variables:n})=>n?`again, with ${n.join(", ")} set`:"again",c=({copies:n=1,why_fewer:f=[],unseen:P})=>[(0,j.fj)([n>1&&`${n} copies of the ser\
vice made trials side by side.`,...f]," "),P??""].filter(Boolean),O=({known:n,reason:f})=>n?(0,j.fj)(["known",f],": "):"",_=({scan:n,faults:f})=>n?f.filter(({removed:P})=>!P):f;function d(n,f){const P=f?.
trials.flatMap(({findings:s=[]})=>s)??[];return n.trials.flatMap(({trial:s,findings:M=[]})=>{const l=f?.trials.find(e=>e.trial===s);return!l?.tested||l.findings||l.unconfirmed?[]:M.filter(e=>P.includes(
e)).map(e=>`the ${e} now comes when ${(0,t.$S)(n.name,(0,y.k)(s))} too`)})}function h(n,f){const{scan:P}=f,s=(0,I.PB)(n,f)?.scan;if(!P||!s)return[];const M=P.dependencies.map(v=>({now:v,was:s.dependencies.
find(({name:p})=>p===v.name)})),l=M.flatMap(({now:v,was:p})=>{const C=p&&(p.optional||p.required_by.length>0)?v.required_by.filter(B=>B in s.probes&&!p.required_by.includes(B)):[];return C.length>0?`${m(
C,P)} now needs ${v.name}`:[]}),e=P.findings.filter(v=>v.finding!=="now_required"&&!s.findings.some(p=>D(v,p))),g=M.flatMap(({now:v,was:p})=>Object.entries(v.round_trips).flatMap(([A,C])=>{const B=p?.
round_trips[A]??1/0;return C>L*B?`${m([A],P)} makes ${C} round trips to ${v.name}; it made ${B}`:[]}));return[...l,...e.map(({message:v})=>`new finding: ${v}`),...M.flatMap(({now:v,was:p})=>d(v,p)),...M.
flatMap(({now:v,was:p})=>p?[]:`new dependency: ${v.name} at ${v.address}`),...g]}const b=n=>n.experiments.flatMap(f=>h(n,f))}),65655:((z,k,i)=>{i.d(k,{gM:()=>H,pj:()=>m,u8:()=>e,yM:()=>n,yz:()=>F});var t=i(
57975),y=i.n(t),T=i(12960),I=i(85683),j=i(40304),L=i(56773),D=i(24707),E=i(40265),u=i(25594);const m=o=>(0,I.g$)(o).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),r={passed:["\u2714","\
green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?",
"yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},a=60,w=(o,$)=>$+(0,I.g$)(o).replaceAll(`
`,`
${$}`),c=(o,$,W)=>({text:w($,"  ".repeat(o)),style:W}),O=(o,$)=>c(1,`${r[o][0]} ${$}`,r[o][1]),_=o=>o?[c(2,o,"dim")]:[],d=o=>o?[c(1,w(o,"\u2502 "))]:[],h=(o,$)=>c(0,(0,u.fj)([`${r[o][0]} ${o.toUpperCase()}`,
$],"  "),["bold",r[o][1]]);function b(o,$){const W=({text:S,style:R})=>$&&R?(0,t.styleText)(R,m(S),{validateStream:!1}):m(S);return(0,u.fj)(o.map(S=>S.map(W).join(`
`)),`

`)}function n(o){const $=(0,u.fj)([(0,u.G1)(o),o.message],": "),W=o.hint&&w(`hint: ${o.hint}`,"  ");return m((0,u.fj)([$,W],`
`))}const f=(o,{type:$,message:W,hint:S})=>[O(o,W?`${W} (${$})`:$),..._(S&&`hint: ${S}`)],P=(o,$)=>Math.max(...o.map(W=>W[$]?.length??0));function s(o){const $=(0,u.l_)(o);if($.length===0)return[];const W=[
"criterion",...T.CH,"limit"],S=$.map(({criterion:K,cells:Q,limit:G})=>[K.text,...T.CH.map(V=>Q[V]),G].map(V=>(0,I.TN)(V)||"-")),R=K=>P([W,...S],K),U=(K=[])=>K.map((Q,G)=>G?Q.padStart(R(G)):Q.padEnd(R(
G))).join("   ");return[c(2,U(W),"dim"),...$.flatMap(({criterion:{status:K},interval:Q,note:G},V)=>[O(K,U(S[V])),..._((0,u.fj)([K!=="met"&&Q&&`95% interval: ${Q}`,G],"; "))])]}function M(o){const{known:$,
message:W,output:S="",evidence:R,hint:U,command:K,experiment:Q}=o,G=[...d((0,j.jr)({output:S})),...R.flatMap(_),c(2,`fix: ${U}`)];return[O($?"known":"missed",W),...$?_((0,E.mF)(o)):G,...K&&!$?[c(2,`${(0,E.
Hw)(o)}: ${K}`)]:[],..._(Q?`experiment: ${Q}, in the report folder`:"")]}function l(o){const{trials:$,rows:W}=(0,E.SS)(o),S=W.map(({name:K,cells:Q})=>[K,...Q.map(({text:G,status:V})=>(0,u.fj)([V&&r[V][0],
G||"-"]," "))]),R=[["dependency",...$],...S],U=R.map(K=>K.map((Q,G)=>Q.padEnd(P(R,G))).join("   ").trimEnd());return W.length>0?U.map((K,Q)=>c(1,K,Q===0?"dim":void 0)):[]}const e=o=>b([l(o)],!1);function g(o){
return[l(o),...o.findings.map(M),o.dependencies.map($=>c(1,(0,u.fj)([`${$.name} at ${$.address}`,(0,E.UM)($,o)],": "))),(0,E.vE)(o).map($=>c(1,$,"dim"))]}function v({breaking_point:o}){if(!o)return[];
const $=W=>W.map(S=>(S||"-").padStart(10)).join("");return[c(2,$([o.parameter,...L.PK]),"dim"),...(0,L.w0)(o).map(({status:W,strength:S,cells:R})=>O(W,$([S,...R])))]}const p=(o,$)=>$.length>0?[c(2,o,"\
dim"),...$.map(W=>c(3,W))]:[];function A(o){return`${o.name?`${o.name} (${o.type})`:o.type}: ${o.summary} ${(0,u.QR)(o)}`}const C=(o,{commands:$,undo:W})=>[c(1,o,"bold"),...p("would run:",$),...p("wou\
ld undo with:",W)],B=o=>[o.provision?C("The service",o.provision):[],...o.faults.map($=>C(A($),$)),(0,u.l_)(o).map(({criterion:$})=>c(1,`Criterion: ${$.text}`))];function x(o){const{reason:$,error:W,violations:S}=o,
R=W&&n((0,j.oN)($,W)).trimStart();return[...(0,j.sB)(o).map(U=>[c(1,(0,u.fj)([`${(0,I.TN)(U.name)} ${(0,j.LS)(U)}`,U.log]," \xB7 log: "),"bold"),...d((0,j.jr)(U))]),R?[c(1,R)]:[],S.flatMap(U=>f("misse\
d",(0,j.oN)($,U))),(0,j.EQ)(o).map(U=>c(1,`Also: ${U}`))]}const N=o=>[...o.scan?g(o.scan):[],v(o),s(o),(0,u.xr)(o).map($=>c(2,$,"dim")),...(0,j.S_)(o).map(([$,...W])=>[c(1,$,"bold"),...W.map(S=>c(2,S))]),
(0,E.J9)(o).flatMap($=>{const{status:W,text:S}=(0,u.s1)($);return[O(W,A($)),..._((0,u.fj)([S,$.evidence],": ")),...p("undo:",$.removed?[]:$.undo)]}),...(0,u.HH)(o).map(({title:$,output:W})=>[c(1,$,"bo\
ld"),...d((0,u.Cj)(W))])];function F(o,$){const{verdict:W,reason:S,policy:R}=o,U=W==="planned";return b([[h((0,u.JA)(o),(0,I.TN)(o.name)),c(1,(0,u.fj)([S,(0,u.IW)(o)],`
`))],...x(o),...U?B(o):N(o),(0,u.ud)(o).map(K=>O("manual",`Check by hand: ${K}`)),U||R.decision==="refused"?[c(1,`Policy: ${(0,u.dY)(o)}`)]:[],R.pending.flatMap(K=>f("manual",{...K,message:`Before a r\
un: ${K.message}`}))],$.color)}function Y({experiments:o}){const $=({name:R})=>(0,I.$Q)((0,I.TN)(R),a),W=Math.max(...o.map(R=>(0,u.JA)(R).length)),S=Math.max(...o.map(R=>$(R).length));return(0,D.md)(o).
map(R=>{const U=(0,u.N6)(R)||(0,u.qE)(R)||R.breaking_point!==void 0,K=(0,I.TN)((0,u.fj)([U&&R.reason,(0,u.IW)(R)]," ")),Q=[(0,u.JA)(R).padEnd(W),$(R).padEnd(S),K];return O((0,u.JA)(R),Q.join("   ").trimEnd())})}
function H(o,$){const{verdict:W,errors:S}=o,R=(0,D.FH)(o)!==void 0,U=R||S.some(({message:Q})=>Q===o.reason),K=[W==="planned"&&R?u.sh:"",(0,D.Ix)(o).join(" \xB7 "),(0,D.vK)(o),...(0,E.Lq)(o).map(Q=>`Ne\
w since last time: ${Q}`),...(0,D.Ao)(o).map(({name:Q,change:G})=>`Changed: ${(0,I.TN)(Q)}: ${G}`)];return b([S.map(Q=>c(0,n(Q))),[h(W,U?"":(0,D.Pl)(o)),...R?[]:Y(o),...K.filter(Boolean).map(Q=>c(1,Q))]],
$.color)}}),25594:((z,k,i)=>{i.d(k,{Cj:()=>B,Dh:()=>b,G1:()=>P,HH:()=>C,IW:()=>_,JA:()=>m,Ln:()=>f,N6:()=>u,Nx:()=>d,QM:()=>F,QR:()=>N,dY:()=>Y,e0:()=>e,e2:()=>D,fj:()=>h,l4:()=>A,l_:()=>g,qE:()=>E,rj:()=>a,
s1:()=>x,sh:()=>L,ud:()=>v,vP:()=>n,wt:()=>r,xr:()=>H});var t=i(94131),y=i(12960),T=i(32943),I=i(47088),j=i(97104);const L="Nothing ran: this is only a plan.",D=o=>I.ai[o]!==0,E=({known_failure:o})=>o?.
covers===!0,u=o=>D((0,T.c)(o))&&!o.skipped;function m(o){return o.skipped?"not run":E(o)?"known failure":o.verdict}function r({known_failure:o}){return o?.covers?`Known${o.until?` until ${o.until}`:""}\
: ${o.reason.replace(/\.?$/,".")}`:""}const a=o=>[...new Set(o)].map($=>`${w($,o)} ${$}`).join(", "),w=(o,$)=>$.filter(W=>W===o).length;function c({repeats:o=[]}){if(o.length<2)return"";const $=Math.max(
...o.map(W=>w(W,o)));return $===o.length?`All ${o.length} runs agreed.`:`Only ${$} of ${o.length} runs agreed: ${a(o)}.`}const O=o=>o.shared_stage&&m(o)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",_=o=>h([r(o),c(o),O(o)]," "),d=o=>o.charAt(0).toUpperCase()+o.slice(1),h=(o,$)=>o.filter(Boolean).join($),b=o=>Math.abs(o)>=Number.MAX_VALUE;
function n(o,$="number"){return o===void 0?"":b(o)?`${o<0?"-":""}\u221E`:(0,j.Fl)(o,$)}function f(o,$){const[W,S]=(o??[]).map(R=>n(R,$));return W===S?"":`${W} to ${S}`}const P=({file:o,line:$,column:W})=>o?
[o,$,$&&W].filter(Boolean).join(":"):"";function s(o){return o?.status==="failed"&&o.exit_code!==void 0?`exit ${o.exit_code}`:o?.status.replace("_"," ")??""}function M({window:o,during:$,unit:W}){return o===
void 0?"":h([`measured under "${o}"`,$!==void 0&&`${n($,W)} over the whole phase`],"; ")}function l(o){const $=t.Y7.reduce((W,S)=>W+o[S],0);return`${o.read-$} of ${o.read}`}function e(o,$){const{unit:W,
source:S,operator:R,limit:U,status:K}=o,Q=$.checks.find(({name:tt})=>tt===o.check),G=$.probes.find(({name:tt})=>tt===o.verify)?.verify,V=o.metric==="recovery_time"?"after":o.phase??"during",J=tt=>Q?s(
Q[tt]):G?tt==="after"?l(G):"":n(tt===V?o.observed??o[tt]:o[tt],W),X=S&&$.probes.length>1&&!o.text.startsWith(S),Z=U===void 0?"":h([R,n(U,W)]," "),q=o.hint!==void 0&&o.hint===$.error?.hint,et=o.note??(o.
thin&&"too few requests for a firm figure"),nt=!q&&h([et,o.hint],". ");return{criterion:o,judged:V,cells:{baseline:J("baseline"),during:J("during"),after:J("after")},limit:o.check===void 0?Z:"exit 0",
interval:f(o.interval,W),note:h([M(o),nt,X&&K!=="met"&&`worst probe: ${S}`],"; ")}}const g=o=>o.criteria.filter(({status:$})=>$!=="manual").map($=>e($,o)),v=({criteria:o})=>o.filter(({status:$})=>$===
"manual").map(({text:$})=>$),p={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function A({checks:o}){return o.flatMap($=>y.CH.flatMap(W=>{const S=$[W];if(!S)return[];
const R=`Check "${$.name}" ${p[W]}: ${s(S)} after ${(0,j.a3)(S.duration)}`;return{name:$.name,title:R,failed:S.status!=="passed",output:S.output.trimEnd()}}))}const C=o=>A(o).filter(({failed:$,output:W})=>$&&
W);function B(o){const $=o.split(`
`).slice(-20).join(`
`).slice(-3e3);return $===o?$:`\u2026
${$}`}function x(o){return o.removed?o.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:o.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const N=({targets:o,mechanism:$})=>h([o.length>0&&`on ${o.join(", ")}`,$&&`via ${$}`]," "),F=({violations:o})=>o.length>0&&o.every(({type:$})=>$===y.oD);function Y(o){const{
policy:$}=o,W=F(o)?"Allowed, once confirmed,":d($.decision),S=$.environments.map(({name:U,source:K})=>`${U} (${K})`).join(", "),R=h([W,$.source&&`by ${$.source}`,S&&`for ${S}`]," ");return h([`${R}.`,
$.approvals.length>0&&`Approved by ${$.approvals.join(", ")}.`]," ")}const H=({metrics:o})=>o.flatMap($=>{const W=y.CH.flatMap(S=>$[S]?`${n($[S].avg,$.unit)} ${S}`:[]);return $.unit==="per_second"&&W.
length>0?`${$.name}: ${W.join(", ")}`:[]})}),21579:((z,k,i)=>{i.d(k,{Re:()=>r,T4:()=>b,_Z:()=>f,aN:()=>P,lS:()=>w,xC:()=>n});var t=i(97104),y=i(85683);const T=8*1024,I=32*1024+T,j=256*1024+T,L=3e3,D=250,
E=300,u=20,m=s=>s.slice(s.indexOf(`
`)+1);class r{mask;now;head="";tail="";length=0;marks=[];constructor(M,l){this.mask=M,this.now=l}add=M=>{const l=this.now();l-(this.marks.at(-1)?.time??-1/0)>=D&&(this.marks=[...this.marks.filter(e=>e.
time>=l-L),{time:l,length:this.length}]),this.head.length<I&&(this.head+=M.slice(0,I-this.head.length)),this.length+=M.length,this.tail+=M,this.tail.length>2*(I+j)&&(this.tail=this.tail.slice(-(I+j)))};end(M){
const l=this.mask(this.tail.slice(-j)).trimEnd(),e=Math.max(l.length-M,this.length>j?T:0);return e>0?m(l.slice(e)):l}recent(){const M=this.marks.find(({time:e})=>e>=this.now()-L);if(!M)return"";const l=this.
tail.slice(M.length-this.length).trimEnd().split(`
`).length;return this.end(j).split(`
`).slice(-l).join(`
`)}all(){if(this.length<=I+j)return this.mask(this.tail).trimEnd();const M=`[\u2026 about ${(0,t.z3)(this.length-I-j+2*T)} left out \u2026]`;return[this.mask(this.head).slice(0,-T),M,this.end(j)].join(
`
`)}}const a=s=>s.split(`
`).map(M=>(0,y.$Q)(M,E)),w=s=>a(s).slice(-u).join(`
`),c=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,O=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
_=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,d=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
h=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,b=(s="")=>c.test(s),n=s=>_.test(s)||d.test(s),f=s=>h.test(s);function P(s){const M=a(s),l=M.slice(
Math.max(0,M.lastIndexOf(y.eW))),e=C=>!O.test(C),g=l.findLastIndex(C=>e(C)&&c.test(C)),v=(l[g]??l.findLast(e))?.trim().replace(/^<ref \*\d+> /,""),A=g>=0&&g<l.length-u?[...l.slice(g,g+u/2),"\u2026",...l.
slice(-3)]:l.slice(-u);return{error:v,excerpt:A.join(`
`)}}}),85683:((z,k,i)=>{i.d(k,{$Q:()=>D,HD:()=>j,TN:()=>L,eW:()=>I,g$:()=>T});var t=i(57975),y=i.n(t);const T=E=>(0,t.stripVTControlCharacters)(E).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),I="[binary data]",j=E=>T(E).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${I}
`),L=E=>T(E).replace(/\s+/g," ").trim(),D=(E,u)=>E.length>u?`${E.slice(0,u-1)}\u2026`:E}),33616:((z,k,i)=>{i.d(k,{HM:()=>I,iJ:()=>D,w4:()=>j});var t=i(87206),y=i(62607),T=i(52518);const I=E=>Number(E.
port)||(E.protocol==="https:"?443:80),j=E=>E.hostname.replace(/^\[|\]$/g,"");function L(E,u){const m=j(u);if((0,y.Ap)(E))return(0,y.gR)(E,m);const[,r="",a]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(E)??[];return a&&
Number(a)!==I(u)?!1:r==="*"||`.${m}`.endsWith(`.${r.replace(/^\*?\.?/,"")}`)}function D(E,u){const m=O=>u[O]||u[O.toUpperCase()]||void 0,r=`${E.protocol.slice(0,-1)}_proxy`,a=m(r)?.trim(),w=m("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!a||(0,T.YY)(j(E))||w.some(O=>L(O,E)))return;const c=a.includes("://")?a:`http://${a}`;if(/^https?:/i.test(c)&&URL.canParse(c))return new URL(c);throw(0,t.Gq)(
`${r} is not the URL of an HTTP proxy.`,`Correct it, or list ${j(E)} in no_proxy.`)}}),52518:((z,k,i)=>{i.d(k,{M8:()=>L,RR:()=>D,YY:()=>u,fy:()=>j,v7:()=>E});var t=i(48161),y=i.n(t),T=i(62607);const I=/^(docker|br-|podman)/,
j=m=>(0,T.U9)(m)||["0.0.0.0","::"].includes(m)||m.endsWith(".localhost"),L=m=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(m);function D(m,r){return r.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((a=[])=>a.some(({cidr:w})=>w&&(0,T.gR)(w,m))):!1}function E(m){const r=Object.values((0,t.networkInterfaces)()).flatMap((a=[])=>a);return j(m)||m===(0,t.hostname)().
toLowerCase()||r.some(({address:a})=>(0,T.gR)(m,a))}function u(m){const r=Object.entries((0,t.networkInterfaces)()).flatMap(([a,w=[]])=>I.test(a)?w:[]);return E(m)||r.some(({cidr:a})=>a!==null&&(0,T.gR)(
a,m))}}),44517:((z,k,i)=>{i.d(k,{$S:()=>I,AP:()=>y,HE:()=>a,L7:()=>L,MN:()=>E,Wy:()=>O,bs:()=>c,jp:()=>T,p5:()=>j,rM:()=>m,sE:()=>D,ub:()=>u,wR:()=>r});var t=i(33616);function y({name:_,aliases:d=[]},h){
const b=h.includes("://")&&URL.canParse(h)?new URL(h):void 0,n=b?`${b.hostname}:${(0,t.HM)(b)}`:h;return h===_||d.some(f=>f===n||f===n.toLowerCase())}const T=({traits:_},...d)=>d.some(h=>_.includes(h)),
I=(_,{phrase:d})=>`${_} ${d}`,j=(_,d)=>_.filter(({trial:h})=>typeof d=="string"?T(h,d):h.id===d.id),L=(_,d)=>j(_,d).findLast(({state:h,crash:b})=>h==="tested"&&!b),D=(_,d)=>_?.probes.find(h=>h.name===
d),E=(_,d)=>D(L(_,"delay"),d);function u({load:_,usualCommands:d=0},{isHttp:h}){const b=Math.max(_?.usual??0,h?0:d);return _&&b>0?_.rate/b:0}const m=({readings:_})=>j(_,"delay").at(-1)?.state==="idle";
function r(_){const[d,h]=[L(_,"stall"),L(_,"delay")];return(h?h.probes.some(({slowed:n,fails:f})=>n||f):!m({readings:_}))?[]:(d?.probes.filter(({slowed:n,fails:f})=>f||n&&d.waitsForUse)??[]).map(({name:n})=>n)}
const a=_=>r(_).length>0,w=(_,{name:d,fails:h})=>h&&L(_,"refusal")!==void 0&&!D(L(_,"refusal"),d)?.errs;function c(_){const d=L(_,"stall")?.probes??[],h=d.filter(n=>w(_,n)&&E(_,n.name)?.slowed===!1);return d.
some(n=>!h.includes(n)&&(n.fails||n.slowed))?h.map(({name:n})=>n):[]}function O({probes:_},d){const h=_.map(n=>n.kind==="request"?n.path:void 0),b=h[_.findIndex(n=>n.name===d)];return b!==void 0&&h.indexOf(
b)===h.lastIndexOf(b)?b:d}}),80783:((z,k,i)=>{i.d(k,{Qd:()=>T,WL:()=>L,pr:()=>j});var t=i(22412),y=i(38585);const T={crash:250,unexplained:1e3},I=/^Emitted 'error' event/m;function j(D){const E=(0,y.ee)(
D,"baseline")?.start??0,u=D.processes.flatMap(({name:d,exits:h})=>h.map(b=>({name:d,exit:b}))),[m]=u.filter(({exit:d})=>d.time>=E).sort((d,h)=>d.exit.time-h.exit.time);if(!m)return;const{name:r,exit:a}=m,
w=D.faults.map(d=>({...d,label:"the fault"})),c=(0,t.KE)("It",{...a,error:void 0},{...D,faults:w}),O=[I.test(a.excerpt)&&"Unhandled 'error' event",a.error].filter(Boolean);return{message:[`${r} ${a.code===
0?"ended":"crashed"}`,...O].join(": "),how:c,output:a.excerpt.trim(),isFailure:a.code!==0,time:a.time}}function L({processes:D},E){const u=D.flatMap(({name:O,unexplained:_=[]})=>_.map(d=>({name:O,...d}))),
[m]=u.filter(({time:O})=>O>=E);if(!m||m.time>E+T.unexplained||u.some(({time:O})=>O<E))return;const{name:r,program:a,time:w}=m,c=`Its ${a} ended as the fault began, without a word, and its shell did no\
t pass its status on.`;return{message:`${r} lost its ${a}`,how:c,output:"",isFailure:!1,time:w}}}),83562:((z,k,i)=>{i.d(k,{f1:()=>O,nG:()=>j,pM:()=>L,qT:()=>E,rR:()=>D,vg:()=>_});var t=i(617),y=i(7400),
T=i(46427),I=i(38585);const j=3,L=25,D=.001,E=2e3,u={share:.5,bytes:200},m=1.5;function r({slices:d},h,b){const n=(0,T.oR)((0,I.TL)(d,{start:h.began-E,end:h.began}));return n.count>=j&&n.errors===0&&(0,T.
YV)(n,.9)<(0,T.YV)(b,.9)?n:b}function a({slices:d},h){const b=(0,I.TL)(d,{start:(0,I.ee)(h,"warmup")?.start??0,end:(0,I.ee)(h,"baseline")?.end??0}),n=(0,T.oR)(b.filter(({errors:f})=>f===0));return n.count>
0?(0,T.UE)(n,1):1/0}const w=(d,{start:h,end:b},n)=>d.some(({timeouts:f,max:P,lastAnswer:s})=>f===0&&P>n/3&&s>=h&&s<=b);function c({slices:d},h,b){const n=l=>l.map(({smallest:e})=>e).filter(Number.isFinite),
f=[(0,I.ee)(b,"baseline"),{start:b.began-E,end:b.began}],P=Math.min(...n(f.flatMap(l=>(0,I.TL)(d,l)))),s=n((0,I.TL)(d,h).filter(({lastAnswer:l})=>l<=h.end)),M=s.filter(l=>P<1/0&&P-l>=Math.max(u.share*
P,u.bytes));return M.length>=Math.max(2,s.length/2)?{from:P,to:Math.max(...M)}:void 0}function O(d,h,b,n=!1){const f=(0,T.oR)((0,I.TL)(d.slices,(0,I.ee)(b,"baseline"))),P=r(d,b,f),{name:s,timeout:M}=d.
probe,l=(0,I.TL)(d.slices,h).filter(({count:F})=>F>0),e=(0,T.oR)(l),g=(F,Y,H)=>F>=Y&&(0,y.Cv)(F,e.count,H/f.count)<D,v=(0,t.X5)(l,({timeouts:F,max:Y})=>Y>=M?F:0),p=g(e.errors-v,j,f.errors),A=g(v,1,f.timeouts),
C=(0,T.oR)(l.filter(({lastAnswer:F,timeouts:Y})=>F<=h.end&&Y===0)),B=C.count>0&&!p?(0,T.UE)(C,1)-Math.min(a(d,b),(0,T.UE)(P,1)):void 0,x=(0,T.UE)(e,Math.max(1,e.count-j+1))-(0,T.YV)(P,.9),N=d.examples.
find(({time:F})=>F>=h.start&&F<h.end);return{name:s,fails:p||A,errs:p,hangs:A,clearly:{hangs:v>=(n?2:j),fails:v>=j||e.errors>=e.count/2},queues:A&&!n&&w(d.slices,h,M),usual:(0,T.YV)(P,.5),spread:(0,T.
YV)(f,.9)-(0,T.UE)(f,1),slowed:x>L||Number(B)>3*L,slowedBy:x,shrunk:c(d,h,b),added:B,wait:(0,T.oR)(l.slice(0,2*j)).max,failures:[(0,t.xL)(d,l),N?`${(0,t.Lz)(N.outcome)}: ${N.text}`:""].filter(Boolean)}}
function _(d,h){const b=f=>f.requests.map(({slices:P})=>(0,T.YV)((0,T.oR)((0,I.TL)(P,(0,I.ee)(f,"baseline"))),.5)),n=b(d);return b(h).some((f,P)=>f>m*(n[P]??1/0)+L)}}),51581:((z,k,i)=>{i.d(k,{$g:()=>b,
B4:()=>d,NC:()=>c,od:()=>a,pq:()=>w});var t=i(4216),y=i(38585),T=i(94131),I=i(23689),j=i(10851),L=i(84553),D=i(10509),E=i(617),u=i(63519),m=i(80783),r=i(83562);const a=2e3,w=n=>Math.max(n?.requests??0,
n?.exchanges??0);function c({sites:n,window:f}){const P=n.flatMap(s=>s.readings);if(P.some(({traffic:s=0})=>s>0))return P.findLast(({traffic:s})=>s===0)?.time??f?.start}function O(n,f,P,{start:s,end:M}){
const l=(0,t._q)(P),e=Object.values(l),g=x=>f.gauges.filter(({gauge:N})=>e.includes(N.name)).flatMap(({gauge:N,samples:F})=>{const Y=F.filter(j.V2).filter(({time:H})=>x&&H>=x.start&&H<x.end);return Y.
length>0?{gauge:N.name,rate:(0,j.pQ)(Y)}:[]}),v=(0,E.X5)(n.probes,x=>x.kind==="request"?x.rate*(x.steps?.length??1):0),p=Math.max(v,...g((0,y.ee)(f,"baseline")).map(({rate:x})=>x)),A=[s+a,Math.max(s+a,
M-r.qT)],[C]=A.flatMap(x=>g({start:x,end:M})).sort((x,N)=>N.rate-x.rate);return C?{of:C.gauge===l.calls?"calls":"connections",rate:C.rate,usual:p}:void 0}function _(n,f){const P=(0,D.A)(n,f);if(P?.state!==
"overdue")return{recoveryTime:Number.isFinite(P?.time)?P?.time:void 0};const s=({slices:e})=>e.filter(({count:g})=>g>0).slice(-10*r.nG).every(({errors:g,timeouts:v})=>g>v),M=P.problems.map(e=>e.problem).
join("; "),l=f.requests.map(E.vS).some(e=>E.hB.test(e)||(0,I.yP)(e));return{unrecovered:{problem:M,isClear:f.requests.some(s),asksForLogin:l}}}function d({verifications:n={}}){const f=T.Y7.filter(e=>e!==
"unanswered"),[P,s]=Object.entries(n).find(([,e])=>f.some(g=>e[g]>0))??[];if(!s)return;const M=f.filter(e=>s[e]>0).map(e=>`${s[e]} ${e}`),l=s.examples.filter(({flaw:e})=>e!=="unanswered");return[`of ${s.
read} acknowledged writes of ${P}, ${M.join(" and ")}`,...l.map(({flaw:e,request:g,found:v})=>`${e}: ${g}: ${v}`)]}function h(n,f,P,{trial:s,isOneAtATime:M}){const{landed:l,evidence:e}=(0,L.ls)(f),g=f.
window??{start:0,end:0};if(!l)return`The fault did not land${e&&`: ${e}`}.`;if(M&&P.some(p=>(0,E._5)(p,g).sent<2))return"The policy's `max_duration` left no time for each probe's requests.";if(!M&&P.some(
p=>!(0,E._5)(p,g).enough))return"The probes sent too few requests: this machine was short of CPU.";const v=Object.values(n.verifications??{}).find(({read:p,unanswered:A})=>p===0||A>0);if(!(!s.traits.includes(
"writes")||!v||d(n)))return`Its writes could not be read back: ${v.examples[0]?.found??"none was acknowledged"}.`}function b(n,f,P){const[s]=f.faults,M=(0,m.pr)(f),l=Y=>({...P,state:"spoilt",why:{message:Y,
hint:"Run the scan again."},probes:[]});if(M&&!(s&&(0,L.LR)(s)&&M.time>=Number(s.beganAt))){const Y=M.isFailure?M.message:void 0;return{...l(`Though no fault had taken effect, ${M.message}`),strayCrash:Y}}
const e=(s&&c(s))??s?.window?.start??0,g=Y=>({...P,state:"tested",probes:[],crash:Y});if(M)return g({...M,isLate:M.time>e+m.Qd.crash});if(!s?.window||f.interruptions.length>0)return l("It was cut shor\
t.");if(!(0,L.LR)(s))return{...P,state:"idle",probes:[]};const v=(0,m.WL)(f,e-m.Qd.crash);if(v)return g(v);const{isOneAtATime:p}=P,A=(0,E.VI)(n,f),C=h(f,s,A,P);if(C)return l(C);const B={start:p?s.window.
start:e,end:s.window.end},x=A.map(Y=>(0,r.f1)(Y,B,f,p)),N=x.filter(({hangs:Y})=>Y),F=N.length>0&&N.every(({queues:Y})=>Y);return{...P,state:F?"queued":"tested",why:F?{message:"The probes' requests que\
ued behind each other.",hint:"Give a lower --rate."}:void 0,probes:x,..._(n,f),load:p?void 0:O(n,f,P.dependency,B),writes:d(f),readBack:(0,u.nC)(f)}}}),61350:((z,k,i)=>{i.d(k,{a:()=>a,k:()=>w});var t=i(
51581);const y=t.od+1500,T={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:y,beginsIdle:!0,lasts:({patience:c})=>.8*c};var I=i(44517);function j({
readings:c}){const O=Object.values((0,I.L7)(c,"delay")?.calls??{});return O.some(({exchanges:_})=>_>0)&&O.every(({requests:_})=>_===0)}const L={id:"error",phrase:"answers 503",traits:["outage"],fault:{
type:"http_error",status:503},length:y,applies:c=>c.subject.isHttp&&!(0,I.rM)(c)&&!j(c)},D={id:"hang",phrase:"hangs",traits:["stall"],fault:{type:"network_partition",action:"drop"},length:y};var E=i(82562);
const u={id:"lost_reply",phrase:"loses replies",traits:["writes"],fault:{type:"lost_reply"},length:4e3,applies:c=>(0,E.MP)(c.experiment).length>0&&!(0,I.rM)(c),outcome:({readBack:c})=>c?.tookWrites?"w\
rites read back":"takes no write"},m={id:"reset",phrase:"resets",traits:["instant"],fault:{type:"connection_reset"},length:500,outcome:()=>"recovers"};var r=i(6814);const a=[r.D,D,T,m,L,u],w=c=>a.find(
O=>O.id===c)??{id:c,phrase:c,traits:[]}}),6814:((z,k,i)=>{i.d(k,{D:()=>T,W:()=>y});var t=i(97104);const y=100,T={id:"slow",phrase:"is slow",traits:["delay"],fault:{type:"network_latency",latency:`${y}\
ms`},length:1500,outcome({probes:I}){if(I.some(({fails:L})=>L))return;const j=Math.max(0,...I.map(({slowed:L,added:D=0})=>L?D:0));return j>y/4?`+${(0,t.m_)(j)}`:"no effect"}}}),73436:((z,k,i)=>{i.d(k,
{D7:()=>_,FI:()=>D,I2:()=>I,I3:()=>O,Jn:()=>f,KI:()=>L,LF:()=>l,Q7:()=>s,Xf:()=>m,if:()=>w,j$:()=>a,kA:()=>c,my:()=>r,v9:()=>M,we:()=>T,zB:()=>P});var t=i(7722),y=i(97104);const T=["<","<=",">",">=","\
=="];class I extends t.FQ{lacking;constructor(g,v){super(g),this.lacking=v}}const j={error_rate:"fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"\
ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},L={"host.cpu":"fraction","host.memory":"fraction","host.oom_kills":"number"},D="pods.ready",E={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=",
"=":"=="},u='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function m(e){const g=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(e)?.[1];if(g!==void 0)return(/^99\d+$/.test(g)?
+`0.${g}`:(0,y.lo)(g))||void 0}const r=e=>e.startsWith("latency_"),a=e=>!r(e)&&e!=="recovery_time",w=e=>e==="availability"||e==="throughput",c=({operator:e})=>!e.startsWith(">");function O(e){const{subject:g,
operator:v,bound:p}=e;return g.kind!=="request"?!1:v!=="=="?c(e)===w(g.metric):g.metric==="availability"?p.plus<1:p.plus>0&&["error_rate","errors","timeouts"].includes(g.metric)}const _=(e,g)=>e.filter(
v=>v.subject.kind==="request"&&(v.subject.probe??g)===g);function d(e){return m(e)?"ms":Object.hasOwn(j,e)?j[e]:void 0}function h(e,g){const[,v=e,p]=/^(.*)\.(avg|min|max)$/i.exec(e)??[],A=Object.entries(
L).find(([Y])=>Y===v.toLowerCase()),C=A?.[0]??[...g.gauges,...g.rates??[]].find(Y=>Y===v);if(C!==void 0){const Y=["avg","min","max"].find(H=>H===p?.toLowerCase());return g.rates?.includes(C)?{subject:{
kind:"gauge",gauge:C,statistic:Y??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:C,statistic:Y??"worst"},unit:A?.[1]??"number"}}const[,B,x=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(e)??[],
N=x.toLowerCase(),F=d(N);if(!F){const Y=[...Object.keys(j),...Object.keys(L),...g.gauges,...g.rates??[]],H=(0,t.ZA)(e,Y)||(0,t.ZA)(N,Y)||(0,t.ZA)(`latency_${N}`,Y),o=`"${e}" is not a metric.${H} The m\
etrics are ${Y.join(", ")}.`;throw H?new t.FQ(o):new I(o,{requests:[],gauges:[v]})}if(B!==void 0&&!g.requests.includes(B)){const Y=(0,t.ZA)(B,g.requests),H=`there is no http, flow, tcp or command prob\
e named "${B}".${Y}`;throw Y?new t.FQ(H):new I(H,{requests:[B],gauges:[]})}return{subject:{kind:"request",metric:N,probe:B},unit:F}}function b(e,g,v){const p=g.kind==="request"?g.metric:void 0;if(v===
"ms")return p==="recovery_time"?(0,y.E9)(e):(0,y.Cb)(e);if(v==="per_second")return(0,y.T_)(e);if(v==="fraction"){const A=(0,y.lo)(e);if(A>1)throw new t.FQ(`${e} is more than 100%.`);if(A===0||e.includes(
"%"))return A;throw new t.FQ(`${e} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(e))return Number(e);if(g.kind==="gauge"&&!(g.gauge in
L)){if(e.endsWith("%"))return(0,y.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.test(e))return(0,y.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,y.E9)(e)/1e3}throw new t.FQ(`"${e}" is not a number.`)}function n(e,g,v){if(!/baseline/i.
test(e))return{plus:b(e,g,v)};const p=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(e);if(!p)throw new t.FQ(`"${e}" is not a relative limit: write "2x baseline" or "baseline + 50\
ms".`);const[,A="1",C,B]=p,x=g.kind==="request"?g.metric:g.gauge;if(x==="recovery_time")throw new t.FQ('recovery_time has no baseline: write "recovery_time < 5s".');if(Number(A)!==1&&["error_rate","er\
rors","timeouts","host.oom_kills"].includes(x)){const F=x==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${x} is usually 0, and so is any multiple: write "baseline + ${F}".`)}const N=B===void 0?
0:b(B,g,v);return{times:Number(A),plus:C==="-"?-N:N}}function f(e,g){const v=e.trim().replace(/\s+/g," "),p=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(v);if(!p){const o=v.split(/[ :]/)[0]??
"",$=o.replace(/^.+\.(?=[a-z])/i,"");if((d($.includes("_")?$.toLowerCase():$)??Object.hasOwn(L,o))||g.gauges.includes(o))throw new t.FQ(`"${v}" has no operator. ${u}`);return{text:v}}const[,A="",C="",
B="",x]=p,N=T.find(o=>o===C)??E[C];if(!N)throw new t.FQ(`"${C}" is not an operator: use one of ${T.join(" ")}.`);if(!A||!B)throw new t.FQ(`"${v}" is not a whole criterion. ${u}`);const{subject:F,unit:Y}=h(
A,g),H=n(B,F,Y);return{text:v,subject:F,unit:Y,operator:N,bound:H,phase:x?.toLowerCase()==="after"?"after":"during"}}function P(e,g,v){const p=f(e,g);if(!p.subject)throw new t.FQ(`"${e}" cannot be mea\
sured. Write it like "error_rate > 25%".`);const{subject:A,phase:C,operator:B}=p;if(C==="after"||A.kind==="request"&&A.metric==="recovery_time")throw new t.FQ(`"${e}" is known only after the faults, s\
o it cannot stop them: make it a success criterion.`);if(A.kind==="request"&&B==="==")throw new t.FQ(`"${e}" would have to be hit exactly: use <, <=, > or >=.`);const x=B.startsWith(">")===v;if(A.kind===
"request"&&x===w(A.metric)){const N=v?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${e}" would stop a healthy service. ${N}: turn the operator ro\
und.`)}return p}function s(e,g){const v=f(e,g);if(!v.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:p,operator:A,bound:C,text:B}=v;if(/ (during|after)$/i.
test(B))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);if(p.kind==="gauge")return v;if(p.metric==="recovery_time")throw new t.FQ(`"${e}" is measured by these conditi\
ons, so it cannot be one: make it a success criterion.`);const x=A==="=="&&C.plus===0&&C.times===void 0&&a(p.metric);if(c(v)!==w(p.metric)&&(A!=="=="||x))return v;throw new t.FQ(`"${e}" does not descr\
ibe a healthy service. Write it like "error_rate < 1%".`)}function M(e,g,v){return g==="=="?e===v:e===v?g.endsWith("="):g.startsWith("<")?e<v:e>v}const l=({bound:e},g)=>e.times===void 0?e.plus:g*e.times+
e.plus}),97104:((z,k,i)=>{i.d(k,{$$:()=>$,Cb:()=>c,E9:()=>r,Ec:()=>C,Ed:()=>H,Ej:()=>o,Fl:()=>g,KN:()=>Y,LS:()=>v,MB:()=>I,QN:()=>l,T_:()=>d,Xq:()=>W,ZK:()=>N,a3:()=>n,cY:()=>s,d_:()=>B,l9:()=>M,lo:()=>_,
m_:()=>S,oe:()=>F,p0:()=>x,sQ:()=>w,z3:()=>P,z_:()=>O});var t=i(7722);const y=(R,U)=>Object.fromEntries(U.split(" ").map(K=>[K,R])),T={...y(.001,"us \xB5s \u03BCs"),...y(1,"ms msec msecs millis millis\
econd milliseconds"),...y(1e3,"s sec secs second seconds"),...y(6e4,"m min mins minute minutes"),...y(36e5,"h hr hrs hour hours"),...y(864e5,"d day days")},I=2**20,j={...y(1,"b byte bytes"),...y(2**10,
"k kb ki kib"),...y(I,"m mb mi mib"),...y(2**30,"g gb gi gib"),...y(2**40,"t tb ti tib")},L={...y(1,"bit bps bit/s"),...y(1e3,"kbit kbps kbit/s"),...y(1e6,"mbit mbps mbit/s"),...y(1e9,"gbit gbps gbit/\
s")},D="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",E=new RegExp(`(${D})\\s*([^\\d\\s.]*)\\s*`,"y");function u(R,U,K=1){const Q=R.trim().toLowerCase();let G=0;E.lastIndex=0;for(let V=0;V<K;V++){const[,J,X=""]=E.exec(
Q)??[],Z=Object.hasOwn(U,X)?U[X]:void 0,q=E.lastIndex===Q.length;if(J===void 0||Z===void 0||X===""&&(V>0||!q))return;if(G+=Number(J)*Z,q)return Number.isInteger(G)?G:Number(G.toPrecision(12))}}function m(R,U){
const K=/\d,\d/.test(R)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${R}" is not ${U}.${K}`)}const r=R=>u(R,{...T,"":1e3},4)??m(R,"a duration such as 500ms, 30s, 5m or 1m30s"),
a={ns:1e-6,...y(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function w(R,{long:U=!1}={}){const K=U?{...a,d:B,w:7*B,y:365*B,"":1e3}:a;return/[\sA-Z]/.test(R)?NaN:u(R,K,8)??NaN}function c(R){const U=u(
R,{"":1});if(U)throw new t.FQ(`${U} has no unit and is ambiguous: write ${U}ms or ${U}s.`);return U??u(R,T,4)??m(R,"a latency such as 200ms or 1.5s")}const O=R=>Math.round(u(R,j)??m(R,"a size with a u\
nit, such as 256MB or 1GiB")),_=R=>u(R,{"%":.01,"":.01})??m(R,"a percentage such as 25%"),d=R=>u(R,y(1," /s /sec rps req/s"))??m(R,"a number of requests a second, such as 50"),h=R=>Math.round(u(R,L)??
m(R,"a rate in bits a second, such as 512kbit or 1mbps")),b=R=>String(Math.abs(R)>=100?Math.round(R):Number(R.toPrecision(3)));function n(R){if(Math.abs(R)<1e3)return`${b(R)}ms`;if(Math.abs(R)<6e4)return`${b(
R/1e3)}s`;const U=Math.round(R/1e3),K={h:Math.floor(U/3600),m:Math.floor(U/60)%60,s:U%60};return Object.entries(K).reduce((Q,[G,V])=>V?`${Q}${V}${G}`:Q,"")}function f(R,U,K){const Q=K.findLastIndex((G,V)=>V===
0||Math.abs(R)>=U**V);return`${b(R/U**Q)}${K[Q]}`}const P=R=>f(R,1024,["B","KB","MB","GB","TB"]),s=R=>f(R,1e3,["bit","kbit","mbit","gbit"]);function M(R){const U=R*100;return U>90&&U<100?`${Number((100-
Number((100-U).toPrecision(2))).toFixed(8))}%`:`${b(U)}%`}const l=["ms","fraction","bytes","per_second","number","bits"],e={ms:n,fraction:M,bytes:P,per_second:R=>`${b(R)}/s`,number:b,bits:s},g=(R,U)=>e[U](
R),v=(R,U)=>`${R} ${U}${R===1?"":"s"}`,p=R=>`${D}\\s*(${Object.keys(R).map(t.n9).join("|")})\\s*`;function A(R,U,K,Q){const G=new RegExp((0,t.T1)(U)).test("1")?{minimum:0}:{minimum:0,maximum:0};return(V,J)=>(0,t.
d_)(R,{type:["string","number"],...G,maxLength:200,pattern:(0,t.T1)(U)},X=>{const Z=K(X);if(Z>=V&&Z<=J)return Z;throw new t.FQ(`must be from ${Q(V)} to ${Q(J)}, not ${X}.`)})}const C=()=>new Date().toISOString().
slice(0,10),B=864e5,x=A("a duration such as 30s",`${D}|(${p(T)})+`,r,n),N=A("a latency such as 200ms",`0+|(${p(T)})+`,c,n),F=A("a rate such as 1mbit",p(L),h,s),Y=A("a percentage such as 25%",`${D}\\s*%\
?`,_,M),H=A("requests a second",`${D}\\s*[a-zA-Z/]*`,d,e.per_second),o=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.T1)(`${p(j)}|${D}\\s*%`)},R=>{const U=R.includes(
"%")?{share:_(R)}:{bytes:O(R)};if(U.share===void 0?U.bytes>=I:U.share>0&&U.share<=1)return U;throw new t.FQ(`must be at least 1MB, or above 0% and at most 100%, not ${R}.`)}),$=(R,U)=>"bytes"in R?R.bytes:
Math.floor(R.share*U),W=R=>"bytes"in R?P(R.bytes):M(R.share),S=R=>n(Number(R.toPrecision(2)))})};
