export const id=655,ids=[655],modules={60550:((z,k,i)=>{i.d(k,{Ab:()=>D,Fv:()=>b,GE:()=>a,cn:()=>j,ky:()=>L});var t=i(82562),y=i(97104),T=i(45019),I=i(34066);function j({status:w,exit_code:c,start:u,end:g}){
return{passed:"passed",failed:`exited with status ${c}`,timed_out:`was still running after ${(0,y.a3)(g-u)}`,not_started:`could not start (status ${c})`,interrupted:"was interrupted"}[w]}const L=({checks:w},c,u)=>w.
filter(g=>g.name===c&&g.phase===u),D=(w,{appliedAt:c=1/0,window:u})=>w.end>=c&&w.start<(u?.end??0),b=w=>w.probes.some(({kind:c})=>c==="request")?[]:(0,t.Jr)(w,"during").filter(({when:c})=>c.includes("\
baseline")),l=({status:w})=>w==="failed"||w==="timed_out"?"missed":"inconclusive";function m(w,c){const u={text:w,check:w},g=L(c,w,"during"),d=g.at(-1);if(!d)return{...u,...(0,T.oo)("it did not run wi\
th the faults")};if(d.status==="passed")return{...u,status:"met"};const M=g.length>1?(0,I.ux)(c,d.start)?.name:void 0;return d.status==="timed_out"&&g.length>1?{...u,window:M,...(0,T.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...u,window:M,status:l(d),note:`it ${j(d)}`}}function r(w,c){const u={text:w,check:w,phase:"after"},g=L(c,w,"after").find(({audit:d})=>d);return g?g.status===
"passed"?{...u,status:"met"}:{...u,status:l(g),note:`afterwards, it ${j(g)}`}:{...u,...(0,T.oo)("it did not run, since the service was not seen to recover")}}function a({name:w,when:c},u){const g=[...c.
includes("during")?[m(w,u)]:[],...c.includes("after")?[r(w,u)]:[]],d=M=>g.find(E=>E.status===M);return d("missed")??d("inconclusive")??g[0]??{text:w,check:w,...(0,T.oo)("it did not run")}}}),1369:((z,k,i)=>{
i.d(k,{R:()=>c,j:()=>u});var t=i(72577),y=i(19821),T=i(46427),I=i(58904),j=i(73436),L=i(7400);const D=400,b=20240229,l=(g,d)=>g.reduce((M,E)=>M+E[d],0);function m(g,d,M){const E=[...d.buckets.keys()].
sort((h,v)=>h-v),n=new Map(g.map(h=>{let v=0;const s=E.map(O=>(v+=h.buckets.get(O)??0,v));return[h,s]}));return h=>{const v=(0,T.IQ)(M,l(h,"count")),s=h.map(e=>n.get(e)??[]);let O=0,f=E.length-1;for(;O<
f;){const e=O+f>>1;let p=0;for(const P of s)p+=P[e]??0;p>=v?f=e:O=e+1}return Math.min(d.max,(0,T.Wg)(E[O]??0))}}const r=(0,I.Bj)(g=>{const d=(0,y.b)(b),M=Math.round(Math.cbrt(g));let E=0;const n=(h,v)=>(E=
v%M===0?(0,t.C)(d,0,g-1):(E+1)%g,E);return Array.from({length:D},()=>Array.from({length:g},n))});function a(g,d){const M=Float64Array.from(r(g.length),n=>d(n.map(h=>g[h]))).sort(),E=Math.floor(D*.025*
Math.exp(-10/g.length));return[M[E]??NaN,M[D-1-E]??NaN]}function w(g,d,M,E){const n=M.count,h=(0,j.Xf)(g);if(h!==void 0){const P=L.U$*Math.sqrt(n*h*(1-h)),_=[Math.floor(n*h-P),Math.ceil(n*h+P)+1];return[
(0,T.YV)(M,h),[(0,T.UE)(M,_[0]),(0,T.UE)(M,_[1])],m(d,M,h)]}if(g==="latency_max")return[M.max,[M.max,M.max],P=>Math.max(...P.map(_=>_.max))];if(g==="latency_avg"){const P=M.sum/n,_=L.U$*(0,L.gU)(M.sum,
M.squares,n);return[P,[Math.max(0,P-_),P+_],A=>l(A,"sum")/l(A,"count")]}const v=(0,j.if)(g),s=P=>v?l(P,"count")-l(P,"errors"):l(P,g==="timeouts"?"timeouts":"errors"),O={errors:n,timeouts:n,throughput:E}[g]??
1,f=P=>s(P)*O/l(P,"count"),[e,p]=(0,L.rF)(s(d),n);return[f(d),[e*O,p*O],f]}const c=(g,d,M)=>d.count>0?w(g,[d],d,M)[0]:void 0;function u(g,d,M){const E=d.filter(P=>P.count>0);if(E.length===0)return;const n=(0,T.
oR)(E),[h,v,s]=w(g,E,n,M),O=a(E,s),f=[Math.min(h,v[0],O[0]),Math.max(h,v[1],O[1])],e=(0,j.my)(g)?E.map(P=>s([P])).sort((P,_)=>P-_):[],p=n.count/E.length*(1-((0,j.Xf)(g)??0))>=1&&g!=="latency_max";return{
value:h,interval:f,typical:p?e[e.length>>1]:void 0,samples:n.count,errors:n.errors}}}),10851:((z,k,i)=>{i.d(k,{R1:()=>T,V2:()=>y,bc:()=>I,nx:()=>L,pQ:()=>j,rR:()=>D});var t=i(7400);const y=b=>b.error===
void 0;function T({gauge:b,samples:l},m,r){const a=m.find(({name:c})=>c===r);if(!a)return[];const w=b.counter?(l.find(({time:c})=>c>=a.end)?.time??1/0)+1:a.end;return l.filter(c=>c.time>=a.start+b.lag&&
c.time<w&&!(y(c)&&c.stale))}function I(b,l){const m=b.map(({time:a},w)=>Math.max(0,Math.min(b[w+1]?.time??l,l)-a)),r=b.reduce((a,w,c)=>a+(y(w)?0:m[c]??0),0);return r&&r/(l-(b[0]?.time??0))}function j(b){
const l=(0,t.i2)(b.map(({length:m=1})=>m));return(0,t.i2)(b.map(({avg:m,length:r})=>r===void 0?m:m*r/l))}const L=b=>({min:b.reduce((l,m)=>Math.min(l,m.min),1/0),max:b.reduce((l,m)=>Math.max(l,m.max),-1/0)});
function D(b,{operator:l,bound:m},r,a=!1){if(b.length===0)return;if(r==="avg")return j(b);if(a)return b.reduce((u,g)=>u+g.sum,0);const{min:w,max:c}=L(b);return r!=="worst"?{min:w,max:c}[r]:l==="=="?Math.
abs(w-m.plus)>Math.abs(c-m.plus)?w:c:l.startsWith("<")?c:w}}),45019:((z,k,i)=>{i.d(k,{Hu:()=>D,Ik:()=>b,Of:()=>l,bq:()=>L,oo:()=>j});var t=i(12960),y=i(73436),T=i(97104);const I=1.5,j=(m,r)=>({status:"\
inconclusive",note:m,hint:r}),L=m=>Object.fromEntries(t.CH.map(r=>[r,m(r)]));function D(m,r,a,w,c){const{operator:u,bound:g,unit:d}=m;if(g.times===void 0)return{status:(0,y.v9)(r.value,u,g.plus)?"met":
"missed",limit:g.plus};if(!a)return j("there is no data for the baseline");const M=(0,y.LF)(m,a.value),{typical:E=1/0}=a,[n,h]=a.interval,v=a.value>I*E,s=v?Math.min(n,E):n,O=(Y,x)=>u==="=="?Math.abs(Y-
x):(Y-x)*(u.startsWith("<")?1:-1),[f,e]=u.startsWith(">")?[h,s]:[s,h],p=s>=0&&(v||h>2*s)&&u!=="==",P=O(r.value,p?(0,y.LF)(m,f):M),_=Math.max(P,c===void 0?-1/0:O(r.value,c));if(_<=0)return{status:"met",
limit:M};if(d==="ms"&&_<w)return{status:"met",limit:M,note:`past the limit by less than the noise floor of ${(0,T.a3)(w)}`};if(u==="=="?r.interval[0]>(0,y.LF)(m,h)||r.interval[1]<(0,y.LF)(m,s):r.interval.
every(Y=>O(Y,(0,y.LF)(m,e))>0))return{status:"missed",limit:M};if(_>P)return{...j("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:c};const C=O(r.value,M)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...j(C,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:M,noisy:!0}}function b(m,r,a){if(m.bound.times===void 0)return m.bound.plus;const w=r();if(w!==void 0)return Math.max((0,y.LF)(m,w),m.unit==="ms"?w+a:-1/0)}const l=(m,r,a)=>({
availability:1-r,throughput:1-r/a})[m]??r}),22412:((z,k,i)=>{i.d(k,{KE:()=>c,M8:()=>m,d_:()=>u,m2:()=>d,r$:()=>w,yV:()=>M});var t=i(48161),y=i.n(t),T=i(38585),I=i(21579),j=i(34066),L=i(84553);const D=128,
b=500,l=2e3;function m({name:E},n,{faults:h}){return h.some(({ends:v,once:s,sites:O,beganAt:f=1/0,removedAt:e=1/0})=>{if(!v.includes(E)||n<f)return!1;const p=O.flatMap(({readings:_})=>_).find(({state:_})=>_===
"on")?.time,P=s?p??1/0:e;return!h.some(_=>Number(_.beganAt)>P+b&&Number(_.beganAt)<=n)})}const r=({faults:E})=>Math.min(...E.map(({beganAt:n=1/0})=>n)),a=({time:E,error:n},h)=>(0,I.T4)(n)||E-((0,j.ux)(
h,E)?.start??-1/0)<l;function w(E,n){const h=p=>E.restarts.some(P=>P>=p),v=p=>h(p)&&p<((0,T.ee)(n,"baseline")?.start??-1/0),s=p=>p.time<r(n)||!a(p,n),O=E.bystander??E.exits.some(p=>p.code===0&&s(p)),f=p=>!O&&
h(p.time)&&a(p,n),e=p=>!v(p.time)&&(p.code!==0||f(p));return E.exits.find(p=>e(p)&&!m(E,p.time,n))}function c(E,{code:n,program:h,time:v,error:s},O){if(h)return`${E} lost its ${h} to a crash, ${(0,j.z7)(
v,O)}${s?`: ${s}`:"."}`;if(n===void 0)return`${E} ended, ${(0,j.z7)(v,O)}.`;const[f]=Object.entries(t.constants.signals).find(([,e])=>e===n-D)??[];return`${E} exited with status ${n}${f?` (${f})`:""},\
 ${(0,j.z7)(v,O)}${s?`: ${s}`:"."}`}const u=E=>E.processes.flatMap(n=>{const h=w(n,E);return!h||n.bystander&&h.time<r(E)?[]:{...h,message:c(n.name,h,E)}}).sort((n,h)=>n.time-h.time),g=({experiment:E,history:n})=>u(
n).map(({time:h,code:v=0,error:s,message:O})=>{const f=n.faults.some(P=>Number(P.beganAt)<=h&&(0,L.LR)(P)),p=(v>D||!s)&&E.faults.some(({ends:P})=>P!==void 0)?"If a `command` fault is meant to end it, \
list its name under `ends` in that fault.":void 0;return f?{verdict:"failed",message:O,hint:p}:{verdict:"inconclusive",message:O}});function d(E,n){const{name:h,kind:v,exits:s,unexplained:O=[]}=E;if(v!==
"command"||w(E,n))return;const f=({time:P})=>P>=r(n)&&!m(E,P,n),e=O.find(f);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${h} ended, ${(0,j.z7)(e.time,n)}, and its status was lost, \
so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};const p=s.filter(f).find(P=>a(P,n));return p&&{verdict:"\
inconclusive",message:`A crash may have passed for a success: ${c(h,p,n)}`,hint:"Have it exit with another status when it fails. If it is a job that is meant to end, move it to `setup` or `checks`."}}
const M=E=>[...g(E),...E.history.processes.flatMap(n=>d(n,E.history)??[])]}),84553:((z,k,i)=>{i.d(k,{Jw:()=>w,LR:()=>r,ls:()=>m});var t=i(617),y=i(63176);const T=.8,I=2e3,j=3,L=({readings:c})=>c.findLast(
({traffic:u})=>u!==void 0)?.traffic;function D({sites:c}){const u=c.flatMap(g=>L(g)??[]);return u.length>0?(0,t.X5)(u,g=>g):void 0}function b({gradual:c,window:u},{readings:g}){if(!c||!u)return g;const d=u.
start+Math.min(I,(u.end-u.start)/2),M=g.findIndex(({state:E,time:n})=>E==="on"||n>=d);return g.slice(Math.max(0,M))}function l(c,u){const g=b(c,u),d=g.filter(({state:v})=>v==="on"),M=d.length>=T*g.length&&
g.every(({state:v})=>v!=="lost"),E=d.length>0&&(c.once===!0||M),n=g.findLast(({state:v})=>v!=="on")?.text??"the run ended before it was read",h=d.length>0?`seen in only ${d.length} of ${g.length} read\
ings; otherwise `:"";return{label:u.label,holds:E,text:E?d.at(-1)?.text??"":h+n,traffic:L(u)}}function m(c){if(!c.window)return{landed:!1,evidence:""};const u=c.sites.map(v=>l(c,v)),g=u.filter(({holds:v})=>!v),
d=u.filter(({traffic:v})=>v!==0),M=g.length===0&&d.length>0,E=[g,d,u].find(v=>v.length>0)??[],n=E.slice(0,j).map(({label:v,text:s})=>u.length>1?`${v}: ${s}`:s);E.length>j&&n.push(`and ${E.length-j} mo\
re`);const h=M?u.filter(({traffic:v})=>v===0).map(({label:v})=>v):[];return h.length>0&&n.push(`no traffic on ${h.join(", ")}`),{landed:M,evidence:n.join("; "),idle:h.length>0?h:void 0}}function r(c){
const u=({readings:g})=>g.every(({state:d})=>d==="unknown")||g.some(({state:d,traffic:M})=>(d==="on"||d==="weak")&&M!==0);return c.window!==void 0&&c.sites.some(u)}const a="Give a URL that makes the s\
ervice use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` on the fault.",w=({experiment:c,history:u})=>u.faults.flatMap(
g=>{const{landed:d,evidence:M}=m(g),{label:E,window:n,sites:h}=g;if(d){const O=(0,y.YZ)(g,D(g),c,u),f=`Nothing shows that the probes use what ${E} broke: ${O}.`;return O?{verdict:"inconclusive",message:f,
hint:a}:[]}const s=h.some(({readings:O})=>O.some(({state:f,traffic:e})=>f==="on"&&e!==0))?`${E} did not stay in effect`:`There is no evidence that ${E} landed`;return{verdict:"inconclusive",message:n?
`${s}: ${M}.`:`The fault ${E} was never applied.`}})}),10509:((z,k,i)=>{i.d(k,{A:()=>l,c:()=>D});var t=i(82562),y=i(38585),T=i(60550),I=i(61575),j=i(33852);const L=4;function D(m,{requests:r}){const{checks:a,
probes:w,baseline:c}=m;return a.length===0||w.length+r.length+(0,t.i)(m).length>0?c:0}function b(m,r,{over:a},w){const c=(0,T.ky)(r,m,"after").findLast(({audit:u})=>!u);return c?.status==="passed"?{start:Math.
min(c.start,w),back:!0,problem:""}:{start:c?.end??a,back:!1,problem:c?`the check "${m}" ${(0,T.cn)(c)}`:""}}function l(m,r){const a=(0,y.ee)(r,"recovery")?.start;if(a===void 0)return;const w=r.faults.
filter(({window:_})=>_),c=Math.max(...w.map(_=>(_.instant?_.beganAt:_.removedAt)??a)),u={origin:c,over:a},g=a+m.recovery_timeout,d=r.requests.map(_=>({probe:_.probe.name,...(0,j.Ew)(m,r,_,u)})),M=[...d,
...(0,I.c)(m,r,u)],E=(0,T.Fv)(m).map(({name:_})=>b(_,r,u,g)),n=[...M,...E],h=Math.max(a,...n.map(_=>_.start)),v={start:h,end:h+D(m,r)},s=L*Math.max(0,...r.requests.map(({probe:_})=>(0,j.a8)(_.rate)+_.
timeout)),O=n.some(_=>_.doubtful)&&r.now<v.end+s;let f="done";h>g?f="overdue":n.some(({back:_})=>!_)?f="lagging":(r.now<v.end||!(0,y.Is)(r,v.end)||O)&&(f="watching");let e=f==="overdue"?n.filter(_=>_.
start>g):[];f==="done"&&(e=r.requests.flatMap(_=>{const A=(0,j.Er)(m,r,_,v);return A?{probe:_.probe.name,start:h,back:!1,problem:A}:[]}));const p=new Map;let P;if(f!=="lagging"&&M.length>0&&!e.some(({
blind:_})=>_)){for(const{probe:_,start:A,back:C}of d)e.some(Y=>Y.probe===_)?p.set(_,1/0):C&&p.set(_,A-c);P=e.length>0?1/0:Math.max(...M.map(_=>_.start))-c}return{state:f,after:v,times:p,time:P,standings:n,
problems:e,over:a}}}),61575:((z,k,i)=>{i.d(k,{c:()=>D,r:()=>b});var t=i(38585),y=i(73436),T=i(97104),I=i(10851),j=i(45019);function L({gauge:l,samples:m},{origin:r,over:a},w,c){const u=m.filter(O=>O.time>=
r&&!((0,I.V2)(O)&&O.stale)),g=u.filter(I.V2),d=g.findLastIndex(O=>c(O)!==void 0),M=g.slice(d+1),E=g[d],n=u.at(-1),h=(E&&c(E))??"",v=M[0]?.time??w;if(M.some(({time:O})=>O>=a+l.lag))return{start:v,back:!0,
problem:h};if(n&&(0,I.V2)(n))return{start:v,back:!1,problem:h};const s=l.name===y.FI?"The Ready pods cannot be counted":`${l.name} cannot be read`;return{start:w,back:!1,blind:!0,problem:`${s}: ${n?.error??
"it has no sample from after the faults"}`}}function D(l,m,r){const a=d=>m.gauges.find(({gauge:M})=>M.name===d),w=l.recovered_when.flatMap(d=>{const{subject:M,operator:E,text:n}=d,h=M.kind==="gauge"&&
a(M.gauge);if(!h)return[];const{counter:v,unit:s,name:O}=h.gauge,f=(P,_)=>(0,I.rR)(P.filter(I.V2),{operator:E,bound:{plus:_}},M.statistic,v),e=()=>f((0,I.R1)(h,m.phases,"baseline"),d.bound.plus),p=(0,j.
Ik)(d,e,0)??NaN;return L(h,r,m.now,P=>{const _=f([P],p)??NaN;return(0,y.v9)(_,E,p)?void 0:`${O} is ${(0,T.Fl)(_,s)}, which misses "${n}"`})}),c=a(y.FI);if(!c||!m.faults.some(({takesPods:d})=>d))return w;
const u=b(m),g=({sum:d})=>d<u?`${d} of ${u} pods are Ready`:void 0;return[...w,L(c,r,m.now,g)]}function b(l){const m=(0,t.ee)(l,"baseline")?.end??0;return(l.gauges.find(({gauge:a})=>a.name===y.FI)?.samples.
filter(I.V2)??[]).findLast(({time:a})=>a<=m)?.sum??0}}),33852:((z,k,i)=>{i.d(k,{Er:()=>P,Ew:()=>p,a8:()=>s});var t=i(46427),y=i(38585),T=i(58904),I=i(73436),j=i(97104),L=i(1369),D=i(45019),b=i(617),l=i(
7400),m=i(82562);const r=.2,a=.005,w=.01,c=.1,u=_=>_.errors,g=_=>(A,C)=>(0,l.Cv)(A,C,_)<w||A===C&&C>=3;function d({subject:{metric:_},operator:A,text:C},Y,x){const N=$=>!(0,I.v9)($,A,Y),F={about:"late\
ncy",condition:C},B={about:"errors",condition:C};if(_==="latency_avg")return{...F,measure:({sum:$})=>$,fails:($,W)=>N($/W)};if((0,I.my)(_)){const $=(0,I.Xf)(_)??1;return{...F,measure:S=>(0,t.Nk)(S,N),
fails:(S,R)=>S>R-(0,t.IQ)($,R),isClear:g(1-$)}}if(_==="errors"||_==="timeouts")return{...B,measure:$=>$[_],fails:N};const H=_==="throughput"?x:1;return{...B,measure:u,fails:($,W)=>N(H*((0,I.if)(_)?W-$:
$)/W),isClear:g((0,D.Of)(_,Y,x))}}function M(_,A){const C=(N,F)=>({about:"latency",measure:B=>(0,t.Nk)(B,H=>H>N),fails:(B,H)=>B>H*F,isClear:B=>B>1}),[Y,x]=[(0,t.YV)(_,.5),(0,t.YV)(_,.95)];return[C(Math.
max(1.5*x,x+A),r),C(Math.max(2*Y,Y+A),.5)]}function E(_,{name:A,rate:C},Y){const x=(0,I.D7)(_.recovered_when,A).map(U=>{const K=()=>(0,L.R)(U.subject.metric,Y,C);return d(U,(0,D.Ik)(U,K,_.noise_floor)??
NaN,C)}),N=(0,I.D7)((0,m.i)(_),A).filter(({subject:U,operator:K,bound:Q})=>(0,I.my)(U.metric)&&K.startsWith("<")&&Q.times===void 0),F=N.length>0?Math.min(...N.map(({bound:U})=>U.plus)):0,B=Math.max(_.
noise_floor,c*F),H=x.length>0?x:M(Y,B),o=x.some(({about:U})=>U==="latency"),$=[...x,...o?[]:N.map(U=>d(U,U.bound.plus,C))];if(n(_,A))return{opening:H,good:H,relapse:$};const W=Y.errors/Math.max(1,Y.count),
S={about:"errors",measure:u,fails:g(Math.max(W,a))};return{opening:[{about:"errors",measure:u,fails:(U,K)=>U>2*W*K},...H],good:[S,...H],relapse:[S,...$]}}const n=({recovered_when:_},A)=>(0,I.D7)(_,A).
some(({subject:{metric:C}})=>(0,I.j$)(C)&&C!=="timeouts"),h=3,v={errors:2,latency:3},s=_=>Math.max(1e3,3e3/_);function O(_){const A=F=>{const B=[0];for(const H of _)B.push((B.at(-1)??0)+F(H));return(H,o)=>(B[o]??
0)-(B[H]??0)},C=A(({count:F})=>F),Y=(0,T.Bj)(F=>A(B=>F.measure(B))),x=(F,B,H)=>F.fails(Y(F)(B,H),C(B,H));return{fails:x,clearlyFails:(F,B,H)=>x(F,B,H)&&(F.isClear?.(Y(F)(B,H),C(B,H))??!0)}}function f(_,A,{
width:C,known:Y,over:x}){const{fails:N,clearlyFails:F}=O(_),B=V=>_[V]?.start??1/0,H=new Map;let o=0,$=0,W=0,S,R;function U(V,J){const X=B(V)<x;for(const Z of new Set([...A.relapse,...X?A.good:[]])){const q=H.
get(Z)??{from:V,windows:0};if(H.delete(Z),!N(Z,V,J))continue;H.set(Z,{...q,windows:q.windows+1});const et=X&&Z.about==="errors"?1:v[Z.about];if(!(q.windows+1<et||!F(Z,q.from,J)))return!X&&$-q.windows>=
h&&(S??=B(q.from)),Z}}for(let V=0;V<_.length;){let J=V+1,X=$===0?A.opening.find(Z=>N(Z,V,J)):void 0;if(!X){if(B(V)+C>Y)break;for(;B(J)<B(V)+C;)J++;const Z=A.good.find(q=>F(q,V,J));X=($<h?Z:void 0)??U(
V,J),Z?.about==="latency"&&B(V)>=x&&W++}X?(R={test:X,to:J},H.clear(),$=0,W=0,V++,o=V):($++,V=J)}const K=_.length-1,G=K>=0&&A.opening.some(V=>V.about==="errors"&&N(V,K,K+1))||A.relapse.some(V=>H.has(V));
return{first:o,trouble:R,relapsedAt:S,doubtful:G,back:$>=h,slow:W>1}}function e(_,A,C,Y){const{name:x}=A.probe,N=H=>(0,j.a3)((0,t.YV)(H,.95)),F=(0,b.ng)(A,C),B=_.about==="errors"?F:`p95 ${N((0,t.oR)(C))}\
, against ${N(Y)} before`;return _.condition?`${x} still misses "${_.condition}": ${B}`:`${x} is still ${_.about==="errors"?"failing":"slow"}: ${B}`}function p(_,A,C,Y){const x=(0,t.oR)((0,y.TL)(C.slices,
(0,y.ee)(A,"baseline"))),N=E(_,C.probe,x),F=C.slices.filter(({start:K})=>K>=Y.origin),B=F.find(({pending:K})=>K>0)?.start??A.now,H=F.filter(({start:K,count:Q})=>K<B&&Q>0),o=s(C.probe.rate)-y.$9/2,{first:$,
trouble:W,...S}=f(H,N,{width:o,known:B,over:Y.over}),R=H[(W?.to??0)-1]?.start??0,U=(0,y.TL)(H,{start:R-o,end:R+1});return{...S,start:$===0?Y.origin:H[$]?.start??B,problem:W?e(W.test,C,U,x):`${C.probe.
name} has had no answer`}}function P(_,A,C,Y){const{name:x,rate:N}=C.probe,F=(0,y.TL)(C.slices,Y),{errors:B,count:H}=(0,t.oR)(F);if(B===0)return;const[o]=(0,l.rF)(B,H),$=(0,y.TL)(C.slices,(0,y.ee)(A,"\
baseline")),W=(0,L.j)("error_rate",(0,b.SH)($),N),S=`${B} of ${(0,j.LS)(H,"request")} of ${x} failed after the faults (${(0,b.xL)(C,F)})`;if(!n(_,x))return W&&o>W.interval[1]?`${S}, against ${(0,j.l9)(
W.value)} before`:void 0;const U=(0,I.D7)(_.recovered_when,x).filter(({unit:K})=>K==="fraction"||K==="per_second").find(K=>{const{metric:Q}=K.subject,G=(0,D.Ik)(K,()=>(0,L.R)(Q,(0,t.oR)($),N),0);return G!==
void 0&&o>(0,D.Of)(Q,G,N)});return U&&`${S}, which misses "${U.text}"`}}),617:((z,k,i)=>{i.d(k,{Lz:()=>w,SH:()=>r,VI:()=>m,X5:()=>b,_5:()=>a,hB:()=>E,ng:()=>g,om:()=>l,vS:()=>M,xL:()=>d,xM:()=>c});var t=i(
46427),y=i(38585),T=i(97104);const I=128,j=4,L=.9,D=100,b=(n,h)=>n.reduce((v,s)=>v+h(s),0),l=({late:n},{end:h})=>b(n,({lifted:v,count:s})=>v===h?s:0),m=({probes:n},{requests:h})=>h.filter(({probe:v})=>n.
some(({name:s})=>s===v.name));function r(n){const[h,v]=[n[0]?.start??0,n.at(-1)?.start??0],s=Math.max(1e3,(v-h)/I),O=[];for(const f of n){const e=Math.floor((f.start-h)/s);O[e]??=[],O[e].push(f)}return Object.
values(O).map(t.oR)}function a({probe:n,slices:h},v){const s=(v.end-v.start)/1e3,O=b((0,y.TL)(h,v),({count:p,pending:P})=>p+P),f=n.rate*s,e=O+1+n.rate*D/1e3;return{sent:O,due:f,enough:e>=L*f,rate:e>=f?
n.rate:O/s}}const w=n=>n===y.VP?"timed out":n.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),c=({failures:n},h)=>[...(0,y.RK)(h)].filter(([v])=>n.includes(v)).sort((v,s)=>s[1]-v[1]);
function u(n,h,v){const s=c(n,h),O=s.slice(0,j).map(([f,e])=>v(w(f),e));return[...O,...s.length>O.length?["and more"]:[]].join(", ")}function g(n,h){const v=b(h,({count:s})=>s);return u(n,h,(s,O)=>`${(0,T.
l9)(O/v)} ${s}`)}const d=(n,h)=>u(n,h,(v,s)=>`${s} \xD7 ${v}`),M=({slices:n})=>[...n.findLast(({count:h})=>h>0)?.outcomes.keys()??[]].join(),E=/(^|: )40[137]\b/}),7400:((z,k,i)=>{i.d(k,{Cv:()=>y,U$:()=>t,
gU:()=>I,i2:()=>j,rF:()=>T});const t=1.96;function y(L,D,b){if(L<=0||b>=1)return 1;if(b<=0||L>D)return 0;let l=D*Math.log1p(-b),m=0;for(let r=0;r<L;r++)m+=Math.exp(l),l+=Math.log((D-r)/(r+1)*(b/(1-b)));
return Math.max(0,1-m)}function T(L,D){const b=t**2,l=(L+b/2)/(D+b),m=t*Math.sqrt(L*(D-L)/D+b/4)/(D+b);return[L===0?0:l-m,L===D?1:l+m]}const I=(L,D,b)=>Math.sqrt(Math.max(0,D/b-(L/b)**2)/b);function j(L){
const D=L.reduce((b,l)=>b+l/L.length,0);return Math.max(-Number.MAX_VALUE,Math.min(D,Number.MAX_VALUE))}}),63176:((z,k,i)=>{i.d(k,{MK:()=>r,PG:()=>c,WJ:()=>a,YZ:()=>O,cd:()=>E,t9:()=>M,uR:()=>n});var t=i(
82562),y=i(46427),T=i(38585),I=i(97104),j=i(617);const L=3,D={times:2,by:25},b=.1,l=10,m=5,r=({count:f,length:e})=>1e3*Math.max(0,f)/e,a=(f,e)=>e.some(p=>r(p)<r(f)/4);function w({sites:f}){return f.some(
({readings:e})=>e.filter(({traffic:P=0},_)=>P>(e[_-1]?.traffic??0)).length>=e.length/2)}const c=(f,e)=>Math.min(...(0,j.VI)(f,e).map(({probe:p})=>p.rate));function u(f,e,p){const{window:P}=f;if(!P)return!1;
const _=p.faults.flatMap(C=>C===f?[]:C.window??[]),A={...P,end:Math.min(P.end,..._.map(({start:C,end:Y})=>Y>P.start?C:1/0))};return(0,j.VI)(e,p).some(({slices:C})=>{const Y=(0,y.oR)((0,T.TL)(C,(0,T.ee)(
p,"baseline"))),x=(0,y.oR)((0,T.TL)(C,A));if(Y.count===0||x.count===0)return!1;const N=x.count*Y.errors/Y.count;return x.errors>0&&x.errors>=Math.min(L,x.count)+2*N||(0,y.YV)(x,.5)>D.times*(0,y.YV)(Y,
.5)+D.by})}const g=(f,e)=>r(f)>l*e;function d(f,e,p){const P=r(f);return P-r(e)>=(g(e,p)?P:Math.min(P,p))/2}const M=(f,e)=>f.count<L&&r(f)<b*e,E=(f,e,p)=>!f.indirect&&!u(f,e,p);function n({probed:f,lately:e,
paused:p,uncounted:P},_){if("error"in f||_===1/0||M(f,_))return;const A=e??f;return!M(A,_)&&p.some(Y=>d(A,Y,_))&&P===void 0?void 0:f}const h=f=>`its traffic could not be counted (${f})`;function v(f,e){
if(n(f,e)){if(f.uncounted!==void 0)return h(f.uncounted);if(f.lately&&M(f.lately,e))return"its traffic stopped though they went on, so that was another program's, or the service has given it up";if(f.
paused.length!==0)return f.paused.some(p=>g(p,e))?`its traffic went on at over ${l} times their rate while they paused, and only a higher \`rate\` could show their share`:"its traffic went on while th\
ey paused, so that is a background job's or another program's"}}function s(f,e){return f&&"count"in f.probed&&f.probed.count<=0&&(f.lately?.count??0)<=0&&(0,t.Jr)(e,"baseline").length>0?"it got no tra\
ffic while the checks ran":void 0}function O(f,e,p,P){const{use:_,window:A}=f;if(!A||!E(f,p,P))return;const C=c(p,P);if(C===1/0)return e===void 0?s(_,p):void 0;if(_&&"count"in _.probed&&!M(_.probed,C))
return v(_,C);if(e===void 0)return _?"error"in _.probed?h(_.probed.error):"it got no traffic in the baseline":void 0;const Y=Math.min(...(0,j.VI)(p,P).map(N=>(0,j._5)(N,A).sent));return e<b*Y?`it met \
next to no traffic while they sent ${(0,I.LS)(Y,"request")}`:_&&"count"in _.probed&&C>=m&&!w(f)?"it got no traffic in the baseline, and only a burst under the fault":void 0}}),34066:((z,k,i)=>{i.d(k,{
Yp:()=>T,ov:()=>I,ux:()=>j,z7:()=>D});var t=i(38585),y=i(97104);function T(b,l){const m=(0,t.ee)(b,l);return m&&{phase:l,start:m.start,end:m.end}}function I(b){const l=(0,t.ee)(b,"during");return b.faults.
flatMap(({name:m,window:r})=>{if(!l||!r||r.start<l.start+t.$9&&r.end>l.end-t.$9)return[];const a=Math.max(r.start,l.start),w=Math.min(r.end,l.end);return{phase:"during",fault:m,start:a,end:Math.max(a,
w)}})}function j({faults:b},l){return b.flatMap(r=>{const{window:a,beganAt:w=1/0}=r;return a&&w<=l?{...r,start:w,end:a.end}:[]}).sort((r,a)=>Math.min(r.end,l)-Math.min(a.end,l)||r.start-a.start).at(-1)}
const L=b=>b<6e4?`${(b/1e3).toFixed(1)}s`:(0,y.a3)(b);function D(b,l){const m=j(l,b);return m?b<m.end?`${L(b-m.start)} into ${m.label}`:`${L(b-m.end)} after ${m.label} ended`:b<((0,t.ee)(l,"baseline")?.
start??1/0)?"while it was starting":"before any fault"}}),63519:((z,k,i)=>{i.d(k,{hR:()=>a,nC:()=>r,y0:()=>m});var t=i(82562),y=i(38585),T=i(94131),I=i(97104),j=i(45019),L=i(34066);const D=T.Y7.filter(
w=>w!=="unanswered");function b({acknowledged:w,read:c,unanswered:u,alike:g,unseen:d,retried:M,examples:E}){return[u>0&&{message:`${u} of ${(0,I.LS)(c,"write")} could not be read (${E[0]?.found})`,hint:"\
Send the request of `verify` by hand, and read the service's log."},d&&{message:`${(0,I.LS)(d.count,"journey")} failed after ${d.step} was acknowledged, and \`verify\` cannot find that write without the\
 later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},M>0&&{message:`${(0,I.LS)(M,"write")} took a retry, and \`verify\` rea\
ds only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify` read by that: see docs/flows.md#verify."},g>0&&{message:`${g} of ${(0,I.
LS)(c,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{uuid}} in its key or its body, and have `verify` expect that."},c<w&&{message:`\
only the first ${c} of ${w} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||void 0}function l({times:w},c){const{start:u=0,end:g=0}=(0,y.ee)(c,"du\
ring")??{};return w.some(d=>u<=d&&d<=g)}function m(w,c){const u={text:(0,t.Zm)(w),verify:w,phase:"after"},g=c.verifications?.[w];if(!g){const e=c.faults.some(({window:p})=>p)?"the service was not seen\
 to recover":"no fault was applied";return{...u,...(0,j.oo)(`they were not read, since ${e}`)}}const{acknowledged:d,read:M,examples:E}=g,n=D.filter(f=>g[f]>0),h=T.Y7.reduce((f,e)=>f-g[e],M),v=`${h} of\
 ${(0,I.LS)(M,"write")} were read back`;if(h===0&&n.length>0){const f=`none of ${(0,I.LS)(M,"write")} was read back, not even those made without a fault (${E[0]?.request}: ${E[0]?.found})`;return{...u,
...(0,j.oo)(f,"Check the `url` and `expect` of `verify` by hand.")}}if(n.length>0){const f=`${n.map(e=>`${g[e]} ${e}`).join(", ")}; ${v}`;return{...u,status:"missed",note:f}}if(d===0)return{...u,...(0,j.
oo)("no write was acknowledged, so there was nothing to read")};const s=b(g);if(s)return{...u,...(0,j.oo)(s.message,s.hint)};if(l(g,c))return{...u,status:"met",note:v};const{slices:O=[]}=c.requests.find(
f=>f.probe.name===w)??{};return(0,y.TL)(O,(0,y.ee)(c,"during")).length>0?{...u,status:"met",note:`${v}; the service acknowledged none under the faults`}:{...u,...(0,j.oo)("no journey began under the f\
aults","Raise the flow's `rate`, or lengthen `duration`.")}}function r(w){const c=Object.entries(w.verifications??{}),[u]=c.flatMap(([g,d])=>{const M=D.some(E=>d[E]>0)?void 0:b(d);return M?{...M,message:`\
In ${g}, ${M.message}.`}:[]});return{doubt:u,tookWrites:c.some(([,g])=>l(g,w))}}function a(w,c){const u=c.verifications?.[w];if(!u)return;const{acknowledged:g,read:d,lost:M,doubled:E,changed:n,unanswered:h}=u,
v=u.examples.map(s=>({...s,written:(0,L.z7)(s.time,c)}));return{acknowledged:g,read:d,lost:M,doubled:E,changed:n,unanswered:h,examples:v}}}),4216:((z,k,i)=>{i.d(k,{_q:()=>t,jn:()=>y,lz:()=>T});const t=I=>({
connections:`${I}.connections`,calls:`${I}.calls`}),y={interval:500,lag:0,rate:!0},T=I=>`traffic to ${I}`}),32943:((z,k,i)=>{i.d(k,{I:()=>T,c:()=>y});var t=i(47088);const y=({verdict:I,known_failure:j})=>j?.
covers?"passed":I;function T({verdict:I,experiments:j},L=[]){const D=[I,...j.map(y)];return t.ai[(0,t.QZ)(["passed",...D.filter(b=>!L.includes(b))])]}}),82562:((z,k,i)=>{i.d(k,{Hn:()=>b,Ji:()=>I,Jr:()=>T,
MP:()=>j,NY:()=>D,Wz:()=>l,Zm:()=>L,i:()=>y,q6:()=>m});var t=i(30012);const y=({success_criteria:r})=>r.filter(a=>a.subject!==void 0),T=({checks:r},a)=>r.filter(({when:w})=>w.includes(a)),I=({checks:r})=>r.
filter(({when:a})=>a.some(w=>w!=="baseline")),j=({probes:r})=>r.filter(a=>a.kind==="request"&&a.verifies),L=r=>`${r}: every acknowledged write is read back`,D=({setup:r,compose:a})=>r.length>0||a!==void 0,
b=({duration:r,range:a})=>r*(0,t.JS)(a),l=2e4,m=(r,a)=>r.start_after<a.start_after+a.duration&&a.start_after<r.start_after+r.duration}),30976:((z,k,i)=>{i.d(k,{D5:()=>D,V7:()=>b,VL:()=>I,fN:()=>j,gb:()=>T,
wk:()=>L});const t=l=>l.reduce((m,r)=>m+r,0)/l.length,y=({criteria:l})=>l.filter(({status:m})=>m!=="manual"),T=({phases:l})=>l.length>0,I=l=>T(l)&&l.verdict!=="inconclusive"&&y(l).length>0;function j(l){
const m=l.filter(I).map(r=>t(y(r).map(({status:a})=>+(a==="met"))));return m.length>0?Math.round(t(m)*1e3)/10:null}const L=({recovered:l})=>l===!1,D=({recovery_time:l,verdict:m,faults:r})=>l!==void 0&&
m!=="inconclusive"&&r.every(({landed:a})=>a);function b(l){if(l.some(L))return;const m=l.filter(D).flatMap(({recovery_time:r})=>r??[]);return m.length>0?t(m):void 0}}),46427:((z,k,i)=>{i.d(k,{DN:()=>j,
IQ:()=>b,Nk:()=>m,UE:()=>D,Vl:()=>y,Wg:()=>I,YV:()=>l,oR:()=>L});const t=Math.log(1.01),y=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),T=r=>Math.round(Math.log(Math.max(r,
.01))/t),I=r=>Math.exp(r*t);function j(r,a){const w=T(a);r.buckets.set(w,(r.buckets.get(w)??0)+1),r.count++,r.sum+=a,r.squares+=a*a,r.max=Math.max(r.max,a)}function L(r){const a=y();for(const w of r){
for(const c of["count","errors","timeouts","sum","squares"])a[c]+=w[c];a.max=Math.max(a.max,w.max);for(const[c,u]of w.buckets)a.buckets.set(c,(a.buckets.get(c)??0)+u)}return a}function D({buckets:r,count:a,
timeouts:w,max:c},u){if(u>=a||u>a-w)return c;let g=0;for(const d of[...r.keys()].sort((M,E)=>M-E))if(g+=r.get(d)??0,g>=u)return Math.min(c,I(d));return c}const b=(r,a)=>Math.max(1,Math.ceil(r*a-1e-9)),
l=(r,a)=>D(r,b(a,r.count));function m({buckets:r,max:a},w){if(!w(a))return 0;const c=T(a);let u=0;for(const[g,d]of r)(g===c||w(I(g)))&&(u+=d);return u}}),38585:((z,k,i)=>{i.d(k,{$9:()=>y,Is:()=>j,RK:()=>L,
TL:()=>I,VP:()=>t,ee:()=>T});const t="timeout",y=50,T=({phases:D},b)=>D.find(l=>l.name===b),I=(D,b)=>b?D.filter(({start:l})=>l>=b.start&&l<b.end):[],j=({requests:D},b)=>D.every(({slices:l})=>l.every(({
start:m,pending:r})=>r===0||m>=b));function L(D){const b=new Map;for(const{outcomes:l}of D)for(const[m,r]of l)b.set(m,(b.get(m)??0)+r);return b}}),94131:((z,k,i)=>{i.d(k,{Nu:()=>T,Y7:()=>t,_O:()=>y});
const t=["lost","doubled","changed","unanswered"],y="chaos-action",T=({steps:I,host:j,port:L=0})=>I??(j===void 0?[]:[{host:j,port:L}])}),30012:((z,k,i)=>{i.d(k,{Id:()=>D,Iq:()=>r,JS:()=>l,Ms:()=>j,Nd:()=>T,
OC:()=>b,_S:()=>L});var t=i(88343),y=i(97104);const T=1.1,I=6,j=a=>/^breaking_point\b/i.test(a.trim()),L=({from:a,to:w},c)=>w>a?c/a:a/c;function D(a){const{from:w,to:c,required:u}=a,g=[w];for(const d of new Set(
[u?.value??c,c])){const M=()=>Number(((g.at(-1)??w)*(c>w?2:.5)).toPrecision(12));for(;L(a,M())<L(a,d);)g.push(M());d!==w&&g.push(d)}return g}const b=a=>D(a).length+I,l=a=>a?b(a)+1:1,m=t.Ikc({value:t.aig(),
outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.
aig().optional(),recovery_time:t.aig().optional()}),r=t.Ikc({parameter:t.YjP(),unit:t.k5n(y.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at non\
e"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(m).describe("From mild to harsh")})}),23689:((z,k,i)=>{i.d(k,{$g:()=>M,N6:()=>m,OE:()=>c,
PZ:()=>n,Vr:()=>d,Z5:()=>E,hE:()=>w,ic:()=>v,oR:()=>h,yP:()=>a});const t=" to ",y="*",T=80,I="the same path",j=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,L=new RegExp(`^(${j}\
|0[0-]*|-1|)$`,"i"),D=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${j})?(&|$))`,"i"),b=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,l=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
m=s=>/^3\d\d( to |$)/.test(s),r=s=>m(s)?s.split(t)[1]:void 0,a=s=>l.test(r(s)??""),w=s=>b.test(r(s)??""),c=s=>/^30[18]( to |$)/.test(s)||r(s)===I,u=s=>!L.test(s)&&!b.test(s)&&!l.test(s),g=s=>/\d/.test(
s)&&!L.test(s)?y:s;function d(s,O,f){if(!URL.canParse(O,f))return`${s}${t}no valid URL`;const e=new URL(f),p=new URL(O,e),P=p.protocol!==e.protocol&&p.pathname===e.pathname,_=p.pathname===`${e.pathname}\
/`||e.pathname===`${p.pathname}/`;if(p.hostname===e.hostname&&s!==303&&(P||_)&&p.search===e.search)return`${s}${t}${I}`;const C=(p.host===e.host?"":p.host.replace(/[^.]+(?=\..*[a-z])/g,g))+p.pathname.
split("/").map(g).join("/");return`${s}${t}${C.slice(0,T)}${D.test(p.search)?"?error":""}`}function M(s){const[O,...f]=s.filter(e=>r(e)!==void 0);return O&&[O,...f.map(r)].join(", ")}const E=s=>s.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,O=>u(O)?y:O),n=s=>m(s)?s.slice(0,3):s,h=s=>w(s)||a(s)||(r(s)??"").split(/[/?,]/).some(O=>O!==""&&L.test(O));function v(s,O){const[f,e]=[s,O].map(P=>r(P)?.split(/[/?,]/));if(!f||
!e||O===E(s))return!0;const p=(P="",_)=>_===P||_===y&&u(P);return f.length===e.length&&f.every((P,_)=>p(e[_],P))}}),12960:((z,k,i)=>{i.d(k,{CH:()=>l,FD:()=>P,ZG:()=>b,oD:()=>_});var t=i(88343),y=i(94131),
T=i(30012),I=i(42368),j=i(47088),L=i(73436),D=i(97104);const b=["preflight","ready","warmup","baseline","during","recovery","after"],l=["baseline","during","after"],m=["landed","covered","met","alive",
"recovered","removed"],r=t.k5n(j.bk),a=t.aig().optional(),w=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),c=t.aig().describe("Milliseconds since the probes started"),u=A=>({baseline:A.optional(),during:A.
optional(),after:A.optional()}),g=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:a,column:a}),d=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),M=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),E=t.Ikc({type:t.YjP(),name:t.
YjP().optional(),summary:t.YjP().describe("What was asked, in a few words"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).
describe("What applies the fault, with the relays or qdiscs that it needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),
evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:c.optional(),end:c.optional()}),n=t.Ikc({samples:t.aig(),errors:t.aig(),
timeouts:t.aig(),error_rate:a,throughput:a,latency_avg:a,latency_p50:a,latency_p95:a,latency_p99:a,latency_max:a,intervals:t.g1P(t.YjP(),w).describe("For error_rate, latency_p50, latency_p95 and laten\
cy_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),h=t.Ikc({name:t.YjP(),type:t.
YjP(),recovery_time:a,lag_p99:a.describe("How late the prober started requests; not part of the service's latency"),...u(n),recovery:n.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),...u(n)})).optional().
describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.
aig(),examples:t.YOg(t.Ikc({flaw:t.k5n(y.Y7),time:c,written:t.YjP(),request:t.YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.
YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:c,error_rate:t.aig(),latency_p50:t.aig(),
latency_p95:t.aig()}))}),v=t.Ikc({name:t.YjP(),unit:t.k5n(D.QN),...u(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:c,min:t.aig(),max:t.aig()}))}),s=t.Ikc({status:t.
k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:a,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),O=t.Ikc({name:t.YjP(),kind:t.k5n(["command","conta\
iner"]),exit_code:a.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:c.optional(),exits:t.YOg(c).describe("Each time that it ended"),restarts:t.aig(),crashed:t.
zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("Th\
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),f=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(D.QN).optional(),operator:t.k5n(L.we).optional(),limit:a,observed:a,interval:w.optional(),...u(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:r,reason:t.YjP(),error:g.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(m),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(M),approvals:t.YOg(t.YjP()),pending:t.YOg(d).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(d),faults:t.YOg(E),phases:t.YOg(t.Ikc({name:t.k5n(b),start:c,end:c})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:a,probes:t.YOg(h),metrics:t.YOg(v).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),...u(s)})),processes:t.YOg(O).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(f),scan:I.Fo.optional(),breaking_point:T.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(r).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),p=t.Ikc({score:a.describe("The earlier score of the same experiments"),mttr_reduction:a,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:r,recovery_time:a,criteria:t.YOg(f.pick({text:!0,
status:!0,observed:!0})),scan:I.Fo.optional(),breaking_point:T.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:r,
score:a,recovery_time:a}))}),P=t.Ikc({schema_version:t.euz(1),verdict:r,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(g).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(e),comparison:p.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. A\
 scan has shard 0, and is shared by all. Absent if the files could not be read")}).optional()}),_="confirmation_required"}),42368:((z,k,i)=>{i.d(k,{Fo:()=>b,k:()=>T,zK:()=>I});var t=i(88343);const y=[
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
guards against it, from the report folder")}),b=t.Ikc({probes:t.g1P(t.YjP(),t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n(y).optional().describe("How the sandbo\
x was made. Absent if the service was watched from outside"),unseen:t.YjP().optional().describe("What the scan could not see, and why"),narrowed:t.zMY().optional().describe("Only trials of the depende\
ncies that `trials` names were made"),copies:t.aig().optional().describe("How many copies of the service made trials side by side. 1 if all were made alone"),why_fewer:t.YOg(t.YjP()).optional().describe(
"What kept trials from being made side by side, or on more copies"),rates:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: its requests a second, as the scan ended"),dependencies:t.YOg(L),findings:t.
YOg(D)})}),47088:((z,k,i)=>{i.d(k,{QZ:()=>T,ai:()=>t,bk:()=>y});const t={error:5,aborted:130,invalid:2,blocked:3,failed:1,inconclusive:4,passed:0,planned:0},y=Object.keys(t),T=I=>y.find(j=>I.includes(
j))??"invalid"}),40304:((z,k,i)=>{i.d(k,{EQ:()=>a,LS:()=>c,MK:()=>n,S_:()=>v,jr:()=>u,oN:()=>r,sB:()=>w});var t=i(85683),y=i(97104),T=i(34699),I=i(25594);const j=30,L=300,D=80,b=8,l=5,m=["covered","re\
covered"],r=(s,O)=>O.message===s?{...O,message:""}:O;function a({obligations:s=[],verdict:O,reason:f}){return O==="aborted"?[]:s.filter(({name:e,holds:p})=>!p&&m.includes(e)).flatMap(e=>e.reason&&e.reason!==
f?e.reason:[])}const w=({processes:s=[],scan:O})=>s.filter(({crashed:f})=>f&&!O?.findings.some(({finding:e})=>e==="crash")).sort((f,e)=>(f.ended_at??Number.MAX_VALUE)-(e.ended_at??Number.MAX_VALUE));function c({
crashed:s,exit_code:O,exits:f,restarts:e}){const P=f.length>0||O!==void 0||e>0?"ended":"ran throughout";return(0,I.fj)([s?"crashed":P,O!==void 0&&`exit status ${O}`,e>0&&(0,y.LS)(e,"restart")],", ")}function u({
output:s}){const O=(0,t.g$)(s).trimEnd().split(`
`),f=O.slice(0,j).map(e=>(0,t.$Q)(e,L));return(O.length>j?[...f,"\u2026"]:f).join(`
`)}const g=s=>/^\d{3}$/.test(s)?`status ${s}`:(0,t.$Q)((0,t.TN)(s),D);function d(s){const O=s.toSorted((p,P)=>P[1]-p[1]),f=O.slice(0,b).map(([p,P])=>`${P} \xD7 ${g(p)}`),e=O.slice(b).reduce((p,[,P])=>p+
P,0);return(0,I.fj)([...f,e>0&&`${e} of other kinds`],", ")}function M({outcomes:s,top_error:O},f=[]){if(!s)return O?`most often ${g(O)}`:"";const e=Object.entries(s),p=d(e.filter(([_])=>f.includes(_))),
P=d(e.filter(([_])=>!f.includes(_)));return(0,I.fj)([p,P],"; the rest: ")}function E(s){const O=["baseline","during","recovery","after"].flatMap(e=>{const p=s[e];return p?.errors?{phase:e,share:`${p.errors}\
 of ${p.samples}`,kinds:M(p,s.failures)}:[]}),f=(s.examples??[]).map(({outcome:e,text:p})=>({outcome:g(e),text:(0,t.$Q)((0,t.TN)(p),L)})).filter(({text:e})=>e).slice(0,l);return{probe:s.name,phases:O,
examples:f}}const n=({probes:s})=>s.map(E).filter(({phases:O})=>O.length>0);function h({probe:s,phases:O,examples:f}){return[`Failed requests of ${(0,t.TN)(s)}`,...O.map(({phase:e,share:p,kinds:P})=>(0,I.
fj)([`${e}, ${p}`,P],": ")),...f.map(({outcome:e,text:p})=>`example of ${e}: ${p}`)]}const v=s=>[...(0,T.K)(s),...n(s).map(h),...(0,T.y)(s)]}),56773:((z,k,i)=>{i.d(k,{LV:()=>L,PK:()=>T,ii:()=>b,w0:()=>j});
var t=i(30012),y=i(25594);const T=["p95","errors","recovery"],I={holds:"met",breaks:"missed",inconclusive:"inconclusive"},j=({steps:l,unit:m})=>l.map(({value:r,outcome:a,reason:w="",latency_p95:c,error_rate:u,
recovery_time:g})=>({status:I[a],strength:(0,y.vP)(r,m),cells:[(0,y.vP)(c,"ms"),(0,y.vP)(u,"fraction"),(0,y.vP)(g,"ms")],reason:w}));function L({breaking_point:l}){if(!l||l.steps.length<2)return[];const{
parameter:m,steps:r,unit:a}=l,w=[{name:"p95 latency",suffix:"ms",values:r.map(u=>u.latency_p95??0)},{name:"Errors",suffix:"%",values:r.map(u=>100*(u.error_rate??0))}],c=r.map(({value:u})=>(0,y.vP)(u,a));
return w.filter(({values:u})=>u.some(Boolean)).map(u=>({...u,title:`${u.name} at each step of ${m}`,labels:c}))}const D=({criteria:l})=>l.map(({text:m})=>m).filter(m=>!(0,t.Ms)(m)).sort().join(`
`);function b(l,m){const r=l.breaking_point,a=m.breaking_point;if(!r||r.parameter!==a?.parameter||r.unit!==a.unit)return"";const w=r.unit!=="bits",c=(M,E)=>M.breaks!==void 0&&E.holds!==void 0&&(w?M.breaks<=
E.holds:M.breaks>=E.holds);if(!c(r,a)&&!c(a,r))return"";const u=a.holds===void 0?"it held at no step":`it was ${(0,y.vP)(a.holds,a.unit)}`,g=r.holds===void 0?"holds at no step":`holds to ${(0,y.vP)(r.
holds,r.unit)}`,d=D(l)===D(m)?"":", under other criteria";return`${g}; ${u}${d}`}}),34699:((z,k,i)=>{i.d(k,{K:()=>j,y:()=>L});var t=i(12960),y=i(85683),T=i(25594);const I=D=>(0,y.$Q)((0,y.TN)(D),160),
j=({probes:D})=>D.flatMap(({name:b,verify:l})=>{const m=l?.examples.map(({flaw:r,written:a,time:w,request:c,found:u})=>`${r}: ${I(c)}: ${I(u)}; written ${I(a)} (at ${(0,T.vP)(w,"ms")})`);return m?.length?
[[`Writes of ${I(b)} that were not read back`,...m]]:[]}),L=({probes:D})=>D.flatMap(({name:b,steps:l=[]})=>{const m=l.map(a=>{const w=t.CH.map(c=>{const u=a[c];if(!u)return;const g=u.errors>0&&`(${u.errors}\
 of ${u.samples} failed)`;return(0,T.fj)([`${(0,T.vP)(u.latency_p95,"ms")} ${c}`,g]," ")});return`${I(a.name)}: ${(0,T.fj)(w,", ")||"never reached"}`});return l.some(a=>t.CH.some(w=>a[w]))?[[`Steps of\
 ${I(b)}, with their p95`,...m]]:[]})}),24707:((z,k,i)=>{i.d(k,{Ao:()=>g,FH:()=>D,Hn:()=>r,Ix:()=>c,N4:()=>l,PB:()=>u,Pl:()=>b,md:()=>L,qY:()=>m,qr:()=>a,vK:()=>w});var t=i(30976),y=i(47088),T=i(97104),
I=i(56773),j=i(25594);function L(d){const M=E=>E.skipped||(0,j.qE)(E)?y.bk.indexOf("passed")-.5:y.bk.indexOf(E.verdict);return d.toSorted((E,n)=>M(E)-M(n))}function D({experiments:d,reason:M}){const[E]=d;
return d.length===1&&E?.reason===M?E:void 0}function b({experiments:d,reason:M}){return d.some(n=>M===`${n.name}: ${n.reason}`)?"":M}const l=d=>(0,j.rj)(L(d).map(j.JA)),m=(d,M)=>d===null||d===100&&M!==
"passed"?void 0:d;function r(d){const{score:M,verdict:E,experiments:n,comparison:h}=d,v=n.filter(t.VL),s=n.filter(t.gb),O=v.flatMap(e=>u(d,e)?.verdict??[]),f=m(h?.score,O.find(j.e2)??"passed");return{
value:(0,j.vP)(m(M,E)),scope:v.length<s.length?`over ${v.length} of the ${s.length} experiments that ran`:"",was:f===void 0?"":`was ${(0,j.vP)(f)}`}}function a({comparison:d}){const M=d?.mttr_reduction;
return M===void 0?"":M===0?"MTTR unchanged":`MTTR ${M>0?"down":"up"} ${(0,T.l9)(Math.abs(M))}`}function w({comparison:d,experiments:M}){return M.length>0&&d?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function c(d){const{experiments:M,verdict:E}=d,{value:n,scope:h,was:v}=r(d);return[d.shard?`shard ${d.shard.index} of ${d.shard.count}`:
"",M.length>1&&(0,j.e2)(E)?`${(0,T.LS)(M.length,"experiment")}: ${l(M)}`:"",n&&(0,j.fj)([`Score ${n}/100`,v&&`(${v})`,h]," "),a(d),M.some(t.gb)?`took ${(0,T.a3)(d.duration)}`:""].filter(Boolean)}const u=({
comparison:d},{name:M,file:E})=>d?.experiments.find(n=>n.name===M&&n.file===E);function g(d){return L(d.experiments).flatMap(M=>{const E=u(d,M);if(!E||M.verdict==="planned"||M.skipped)return[];const n=M.
criteria.map(({text:s,status:O,observed:f,unit:e})=>{const p=E.criteria.find(A=>A.text===s);if(!p||p.status===O)return"";const _=p.observed!==void 0&&f!==void 0?` (${(0,j.vP)(p.observed,e)} \u2192 ${(0,j.
vP)(f,e)})`:"";return`${s} was ${p.status}, now ${O}${_}`}),h=E.verdict!==M.verdict&&`${E.verdict} \u2192 ${M.verdict}`,v=(0,j.fj)([(0,I.ii)(M,E),h,...n],"; ");return v?{name:M.name,change:v}:[]})}}),
40265:((z,k,i)=>{i.d(k,{Hw:()=>w,J9:()=>g,Lq:()=>E,SS:()=>l,UM:()=>a,mF:()=>u,vE:()=>c});var t=i(44517),y=i(61350),T=i(97104),I=i(24707),j=i(25594);const L=1.25,D=(n,h)=>n.dependency===h.dependency&&n.
finding===h.finding;function b({name:n,trials:h},v,s){const O=h.find(e=>e.trial===v);return O?O.unconfirmed??O.doubtful?{text:O.outcome,status:"inconclusive"}:O.findings?O.findings.every(e=>s.some(p=>p.
known&&D(p,{dependency:n,finding:e})))?{text:`${O.outcome} (known)`,status:"known"}:{text:O.outcome,status:"missed"}:{text:O.outcome,status:O.tested?"met":void 0}:{text:h.length>0?"":"not tested"}}function l({
dependencies:n,findings:h}){const v=n.flatMap(({trials:f})=>f.map(({trial:e})=>e)),s=[...new Set([...y.a.map(({id:f})=>f),...v])].filter(f=>v.includes(f)),O=n.map(f=>({name:f.name,cells:s.map(e=>b(f,e,
h))}));return{trials:s,rows:s.length>0?O:[]}}const m=(n,{probes:h})=>n.map(v=>h[v]??v).join(", "),r=n=>(0,j.vP)(Number(n.toPrecision(2)),"ms");function a(n,h){const{required_by:v,optional:s,round_trips:O,
calls:f={},gives_up_after:e,recovery_time:p,retries:P,note:_}=n;if(_!==void 0)return _;const A=Object.entries(O).map(([Y,x])=>{const N=f[Y]??x;return`${N>x?`${N} calls in `:""}${(0,T.LS)(x,"round trip")}\
 for ${m([Y],h)}`}),C=[v.length>0&&`needed by ${m(v,h)}`,s&&"optional",...A,e!==void 0&&`gives up after ${r(e)}`,P!==void 0&&`up to ${P}\xD7 the load when it fails`,p!==void 0&&(p<100?"recovers at onc\
e":`recovers in ${r(p)}`)];return(0,j.fj)(C,"; ")}const w=({variables:n})=>n?`again, with ${n.join(", ")} set`:"again",c=({copies:n=1,why_fewer:h=[],unseen:v})=>[(0,j.fj)([n>1&&`${n} copies of the ser\
vice made trials side by side.`,...h]," "),v??""].filter(Boolean),u=({known:n,reason:h})=>n?(0,j.fj)(["known",h],": "):"",g=({scan:n,faults:h})=>n?h.filter(({removed:v})=>!v):h;function d(n,h){const v=h?.
trials.flatMap(({findings:s=[]})=>s)??[];return n.trials.flatMap(({trial:s,findings:O=[]})=>{const f=h?.trials.find(e=>e.trial===s);return!f?.tested||f.findings||f.unconfirmed?[]:O.filter(e=>v.includes(
e)).map(e=>`the ${e} now comes when ${(0,t.$S)(n.name,(0,y.k)(s))} too`)})}function M(n,h){const{scan:v}=h,s=(0,I.PB)(n,h)?.scan;if(!v||!s)return[];const O=v.dependencies.map(P=>({now:P,was:s.dependencies.
find(({name:_})=>_===P.name)})),f=O.flatMap(({now:P,was:_})=>{const C=_&&(_.optional||_.required_by.length>0)?P.required_by.filter(Y=>Y in s.probes&&!_.required_by.includes(Y)):[];return C.length>0?`${m(
C,v)} now needs ${P.name}`:[]}),e=v.findings.filter(P=>P.finding!=="now_required"&&!s.findings.some(_=>D(P,_))),p=O.flatMap(({now:P,was:_})=>Object.entries(P.round_trips).flatMap(([A,C])=>{const Y=_?.
round_trips[A]??1/0;return C>L*Y?`${m([A],v)} makes ${C} round trips to ${P.name}; it made ${Y}`:[]}));return[...f,...e.map(({message:P})=>`new finding: ${P}`),...O.flatMap(({now:P,was:_})=>d(P,_)),...O.
flatMap(({now:P,was:_})=>_?[]:`new dependency: ${P.name} at ${P.address}`),...p]}const E=n=>n.experiments.flatMap(h=>M(n,h))}),65655:((z,k,i)=>{i.d(k,{gM:()=>H,pj:()=>m,u8:()=>e,yM:()=>n,yz:()=>F});var t=i(
57975),y=i.n(t),T=i(12960),I=i(85683),j=i(40304),L=i(56773),D=i(24707),b=i(40265),l=i(25594);const m=o=>(0,I.g$)(o).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),r={passed:["\u2714","\
green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?",
"yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},a=60,w=(o,$)=>$+(0,I.g$)(o).replaceAll(`
`,`
${$}`),c=(o,$,W)=>({text:w($,"  ".repeat(o)),style:W}),u=(o,$)=>c(1,`${r[o][0]} ${$}`,r[o][1]),g=o=>o?[c(2,o,"dim")]:[],d=o=>o?[c(1,w(o,"\u2502 "))]:[],M=(o,$)=>c(0,(0,l.fj)([`${r[o][0]} ${o.toUpperCase()}`,
$],"  "),["bold",r[o][1]]);function E(o,$){const W=({text:S,style:R})=>$&&R?(0,t.styleText)(R,m(S),{validateStream:!1}):m(S);return(0,l.fj)(o.map(S=>S.map(W).join(`
`)),`

`)}function n(o){const $=(0,l.fj)([(0,l.G1)(o),o.message],": "),W=o.hint&&w(`hint: ${o.hint}`,"  ");return m((0,l.fj)([$,W],`
`))}const h=(o,{type:$,message:W,hint:S})=>[u(o,W?`${W} (${$})`:$),...g(S&&`hint: ${S}`)],v=(o,$)=>Math.max(...o.map(W=>W[$]?.length??0));function s(o){const $=(0,l.l_)(o);if($.length===0)return[];const W=[
"criterion",...T.CH,"limit"],S=$.map(({criterion:K,cells:Q,limit:G})=>[K.text,...T.CH.map(V=>Q[V]),G].map(V=>(0,I.TN)(V)||"-")),R=K=>v([W,...S],K),U=(K=[])=>K.map((Q,G)=>G?Q.padStart(R(G)):Q.padEnd(R(
G))).join("   ");return[c(2,U(W),"dim"),...$.flatMap(({criterion:{status:K},interval:Q,note:G},V)=>[u(K,U(S[V])),...g((0,l.fj)([K!=="met"&&Q&&`95% interval: ${Q}`,G],"; "))])]}function O(o){const{known:$,
message:W,output:S="",evidence:R,hint:U,command:K,experiment:Q}=o,G=[...d((0,j.jr)({output:S})),...R.flatMap(g),c(2,`fix: ${U}`)];return[u($?"known":"missed",W),...$?g((0,b.mF)(o)):G,...K&&!$?[c(2,`${(0,b.
Hw)(o)}: ${K}`)]:[],...g(Q?`experiment: ${Q}, in the report folder`:"")]}function f(o){const{trials:$,rows:W}=(0,b.SS)(o),S=W.map(({name:K,cells:Q})=>[K,...Q.map(({text:G,status:V})=>(0,l.fj)([V&&r[V][0],
G||"-"]," "))]),R=[["dependency",...$],...S],U=R.map(K=>K.map((Q,G)=>Q.padEnd(v(R,G))).join("   ").trimEnd());return W.length>0?U.map((K,Q)=>c(1,K,Q===0?"dim":void 0)):[]}const e=o=>E([f(o)],!1);function p(o){
return[f(o),...o.findings.map(O),o.dependencies.map($=>c(1,(0,l.fj)([`${$.name} at ${$.address}`,(0,b.UM)($,o)],": "))),(0,b.vE)(o).map($=>c(1,$,"dim"))]}function P({breaking_point:o}){if(!o)return[];
const $=W=>W.map(S=>(S||"-").padStart(10)).join("");return[c(2,$([o.parameter,...L.PK]),"dim"),...(0,L.w0)(o).map(({status:W,strength:S,cells:R})=>u(W,$([S,...R])))]}const _=(o,$)=>$.length>0?[c(2,o,"\
dim"),...$.map(W=>c(3,W))]:[];function A(o){return`${o.name?`${o.name} (${o.type})`:o.type}: ${o.summary} ${(0,l.QR)(o)}`}const C=(o,{commands:$,undo:W})=>[c(1,o,"bold"),..._("would run:",$),..._("wou\
ld undo with:",W)],Y=o=>[o.provision?C("The service",o.provision):[],...o.faults.map($=>C(A($),$)),(0,l.l_)(o).map(({criterion:$})=>c(1,`Criterion: ${$.text}`))];function x(o){const{reason:$,error:W,violations:S}=o,
R=W&&n((0,j.oN)($,W)).trimStart();return[...(0,j.sB)(o).map(U=>[c(1,(0,l.fj)([`${(0,I.TN)(U.name)} ${(0,j.LS)(U)}`,U.log]," \xB7 log: "),"bold"),...d((0,j.jr)(U))]),R?[c(1,R)]:[],S.flatMap(U=>h("misse\
d",(0,j.oN)($,U))),(0,j.EQ)(o).map(U=>c(1,`Also: ${U}`))]}const N=o=>[...o.scan?p(o.scan):[],P(o),s(o),(0,l.xr)(o).map($=>c(2,$,"dim")),...(0,j.S_)(o).map(([$,...W])=>[c(1,$,"bold"),...W.map(S=>c(2,S))]),
(0,b.J9)(o).flatMap($=>{const{status:W,text:S}=(0,l.s1)($);return[u(W,A($)),...g((0,l.fj)([S,$.evidence],": ")),..._("undo:",$.removed?[]:$.undo)]}),...(0,l.HH)(o).map(({title:$,output:W})=>[c(1,$,"bo\
ld"),...d((0,l.Cj)(W))])];function F(o,$){const{verdict:W,reason:S,policy:R}=o,U=W==="planned";return E([[M((0,l.JA)(o),(0,I.TN)(o.name)),c(1,(0,l.fj)([S,(0,l.IW)(o)],`
`))],...x(o),...U?Y(o):N(o),(0,l.ud)(o).map(K=>u("manual",`Check by hand: ${K}`)),U||R.decision==="refused"?[c(1,`Policy: ${(0,l.dY)(o)}`)]:[],R.pending.flatMap(K=>h("manual",{...K,message:`Before a r\
un: ${K.message}`}))],$.color)}function B({experiments:o}){const $=({name:R})=>(0,I.$Q)((0,I.TN)(R),a),W=Math.max(...o.map(R=>(0,l.JA)(R).length)),S=Math.max(...o.map(R=>$(R).length));return(0,D.md)(o).
map(R=>{const U=(0,l.N6)(R)||(0,l.qE)(R)||R.breaking_point!==void 0,K=(0,I.TN)((0,l.fj)([U&&R.reason,(0,l.IW)(R)]," ")),Q=[(0,l.JA)(R).padEnd(W),$(R).padEnd(S),K];return u((0,l.JA)(R),Q.join("   ").trimEnd())})}
function H(o,$){const{verdict:W,errors:S}=o,R=(0,D.FH)(o)!==void 0,U=R||S.some(({message:Q})=>Q===o.reason),K=[W==="planned"&&R?l.sh:"",(0,D.Ix)(o).join(" \xB7 "),(0,D.vK)(o),...(0,b.Lq)(o).map(Q=>`Ne\
w since last time: ${Q}`),...(0,D.Ao)(o).map(({name:Q,change:G})=>`Changed: ${(0,I.TN)(Q)}: ${G}`)];return E([S.map(Q=>c(0,n(Q))),[M(W,U?"":(0,D.Pl)(o)),...R?[]:B(o),...K.filter(Boolean).map(Q=>c(1,Q))]],
$.color)}}),25594:((z,k,i)=>{i.d(k,{Cj:()=>Y,Dh:()=>E,G1:()=>v,HH:()=>C,IW:()=>g,JA:()=>m,Ln:()=>h,N6:()=>l,Nx:()=>d,QM:()=>F,QR:()=>N,dY:()=>B,e0:()=>e,e2:()=>D,fj:()=>M,l4:()=>A,l_:()=>p,qE:()=>b,rj:()=>a,
s1:()=>x,sh:()=>L,ud:()=>P,vP:()=>n,wt:()=>r,xr:()=>H});var t=i(94131),y=i(12960),T=i(32943),I=i(47088),j=i(97104);const L="Nothing ran: this is only a plan.",D=o=>I.ai[o]!==0,b=({known_failure:o})=>o?.
covers===!0,l=o=>D((0,T.c)(o))&&!o.skipped;function m(o){return o.skipped?"not run":b(o)?"known failure":o.verdict}function r({known_failure:o}){return o?.covers?`Known${o.until?` until ${o.until}`:""}\
: ${o.reason.replace(/\.?$/,".")}`:""}const a=o=>[...new Set(o)].map($=>`${w($,o)} ${$}`).join(", "),w=(o,$)=>$.filter(W=>W===o).length;function c({repeats:o=[]}){if(o.length<2)return"";const $=Math.max(
...o.map(W=>w(W,o)));return $===o.length?`All ${o.length} runs agreed.`:`Only ${$} of ${o.length} runs agreed: ${a(o)}.`}const u=o=>o.shared_stage&&m(o)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",g=o=>M([r(o),c(o),u(o)]," "),d=o=>o.charAt(0).toUpperCase()+o.slice(1),M=(o,$)=>o.filter(Boolean).join($),E=o=>Math.abs(o)>=Number.MAX_VALUE;
function n(o,$="number"){return o===void 0?"":E(o)?`${o<0?"-":""}\u221E`:(0,j.Fl)(o,$)}function h(o,$){const[W,S]=(o??[]).map(R=>n(R,$));return W===S?"":`${W} to ${S}`}const v=({file:o,line:$,column:W})=>o?
[o,$,$&&W].filter(Boolean).join(":"):"";function s(o){return o?.status==="failed"&&o.exit_code!==void 0?`exit ${o.exit_code}`:o?.status.replace("_"," ")??""}function O({window:o,during:$,unit:W}){return o===
void 0?"":M([`measured under "${o}"`,$!==void 0&&`${n($,W)} over the whole phase`],"; ")}function f(o){const $=t.Y7.reduce((W,S)=>W+o[S],0);return`${o.read-$} of ${o.read}`}function e(o,$){const{unit:W,
source:S,operator:R,limit:U,status:K}=o,Q=$.checks.find(({name:tt})=>tt===o.check),G=$.probes.find(({name:tt})=>tt===o.verify)?.verify,V=o.metric==="recovery_time"?"after":o.phase??"during",J=tt=>Q?s(
Q[tt]):G?tt==="after"?f(G):"":n(tt===V?o.observed??o[tt]:o[tt],W),X=S&&$.probes.length>1&&!o.text.startsWith(S),Z=U===void 0?"":M([R,n(U,W)]," "),q=o.hint!==void 0&&o.hint===$.error?.hint,et=o.note??(o.
thin&&"too few requests for a firm figure"),nt=!q&&M([et,o.hint],". ");return{criterion:o,judged:V,cells:{baseline:J("baseline"),during:J("during"),after:J("after")},limit:o.check===void 0?Z:"exit 0",
interval:h(o.interval,W),note:M([O(o),nt,X&&K!=="met"&&`worst probe: ${S}`],"; ")}}const p=o=>o.criteria.filter(({status:$})=>$!=="manual").map($=>e($,o)),P=({criteria:o})=>o.filter(({status:$})=>$===
"manual").map(({text:$})=>$),_={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function A({checks:o}){return o.flatMap($=>y.CH.flatMap(W=>{const S=$[W];if(!S)return[];
const R=`Check "${$.name}" ${_[W]}: ${s(S)} after ${(0,j.a3)(S.duration)}`;return{name:$.name,title:R,failed:S.status!=="passed",output:S.output.trimEnd()}}))}const C=o=>A(o).filter(({failed:$,output:W})=>$&&
W);function Y(o){const $=o.split(`
`).slice(-20).join(`
`).slice(-3e3);return $===o?$:`\u2026
${$}`}function x(o){return o.removed?o.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:o.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const N=({targets:o,mechanism:$})=>M([o.length>0&&`on ${o.join(", ")}`,$&&`via ${$}`]," "),F=({violations:o})=>o.length>0&&o.every(({type:$})=>$===y.oD);function B(o){const{
policy:$}=o,W=F(o)?"Allowed, once confirmed,":d($.decision),S=$.environments.map(({name:U,source:K})=>`${U} (${K})`).join(", "),R=M([W,$.source&&`by ${$.source}`,S&&`for ${S}`]," ");return M([`${R}.`,
$.approvals.length>0&&`Approved by ${$.approvals.join(", ")}.`]," ")}const H=({metrics:o})=>o.flatMap($=>{const W=y.CH.flatMap(S=>$[S]?`${n($[S].avg,$.unit)} ${S}`:[]);return $.unit==="per_second"&&W.
length>0?`${$.name}: ${W.join(", ")}`:[]})}),21579:((z,k,i)=>{i.d(k,{Re:()=>r,T4:()=>E,_Z:()=>h,aN:()=>v,lS:()=>w,xC:()=>n});var t=i(97104),y=i(85683);const T=8*1024,I=32*1024+T,j=256*1024+T,L=3e3,D=250,
b=300,l=20,m=s=>s.slice(s.indexOf(`
`)+1);class r{mask;now;head="";tail="";length=0;marks=[];constructor(O,f){this.mask=O,this.now=f}add=O=>{const f=this.now();f-(this.marks.at(-1)?.time??-1/0)>=D&&(this.marks=[...this.marks.filter(e=>e.
time>=f-L),{time:f,length:this.length}]),this.head.length<I&&(this.head+=O.slice(0,I-this.head.length)),this.length+=O.length,this.tail+=O,this.tail.length>2*(I+j)&&(this.tail=this.tail.slice(-(I+j)))};end(O){
const f=this.mask(this.tail.slice(-j)).trimEnd(),e=Math.max(f.length-O,this.length>j?T:0);return e>0?m(f.slice(e)):f}recent(){const O=this.marks.find(({time:e})=>e>=this.now()-L);if(!O)return"";const f=this.
tail.slice(O.length-this.length).trimEnd().split(`
`).length;return this.end(j).split(`
`).slice(-f).join(`
`)}all(){if(this.length<=I+j)return this.mask(this.tail).trimEnd();const O=`[\u2026 about ${(0,t.z3)(this.length-I-j+2*T)} left out \u2026]`;return[this.mask(this.head).slice(0,-T),O,this.end(j)].join(
`
`)}}const a=s=>s.split(`
`).map(O=>(0,y.$Q)(O,b)),w=s=>a(s).slice(-l).join(`
`),c=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,u=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
g=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,d=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
M=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,E=(s="")=>c.test(s),n=s=>g.test(s)||d.test(s),h=s=>M.test(s);function v(s){const O=a(s),f=O.slice(
Math.max(0,O.lastIndexOf(y.eW))),e=C=>!u.test(C),p=f.findLastIndex(C=>e(C)&&c.test(C)),P=(f[p]??f.findLast(e))?.trim().replace(/^<ref \*\d+> /,""),A=p>=0&&p<f.length-l?[...f.slice(p,p+l/2),"\u2026",...f.
slice(-3)]:f.slice(-l);return{error:P,excerpt:A.join(`
`)}}}),85683:((z,k,i)=>{i.d(k,{$Q:()=>D,HD:()=>j,TN:()=>L,eW:()=>I,g$:()=>T});var t=i(57975),y=i.n(t);const T=b=>(0,t.stripVTControlCharacters)(b).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),I="[binary data]",j=b=>T(b).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${I}
`),L=b=>T(b).replace(/\s+/g," ").trim(),D=(b,l)=>b.length>l?`${b.slice(0,l-1)}\u2026`:b}),33616:((z,k,i)=>{i.d(k,{HM:()=>I,iJ:()=>D,w4:()=>j});var t=i(87206),y=i(62607),T=i(52518);const I=b=>Number(b.
port)||(b.protocol==="https:"?443:80),j=b=>b.hostname.replace(/^\[|\]$/g,"");function L(b,l){const m=j(l);if((0,y.Ap)(b))return(0,y.gR)(b,m);const[,r="",a]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(b)??[];return a&&
Number(a)!==I(l)?!1:r==="*"||`.${m}`.endsWith(`.${r.replace(/^\*?\.?/,"")}`)}function D(b,l){const m=u=>l[u]||l[u.toUpperCase()]||void 0,r=`${b.protocol.slice(0,-1)}_proxy`,a=m(r)?.trim(),w=m("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!a||(0,T.YY)(j(b))||w.some(u=>L(u,b)))return;const c=a.includes("://")?a:`http://${a}`;if(/^https?:/i.test(c)&&URL.canParse(c))return new URL(c);throw(0,t.Gq)(
`${r} is not the URL of an HTTP proxy.`,`Correct it, or list ${j(b)} in no_proxy.`)}}),52518:((z,k,i)=>{i.d(k,{M8:()=>L,RR:()=>D,YY:()=>l,fy:()=>j,v7:()=>b});var t=i(48161),y=i.n(t),T=i(62607);const I=/^(docker|br-|podman)/,
j=m=>(0,T.U9)(m)||["0.0.0.0","::"].includes(m)||m.endsWith(".localhost"),L=m=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(m);function D(m,r){return r.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((a=[])=>a.some(({cidr:w})=>w&&(0,T.gR)(w,m))):!1}function b(m){const r=Object.values((0,t.networkInterfaces)()).flatMap((a=[])=>a);return j(m)||m===(0,t.hostname)().
toLowerCase()||r.some(({address:a})=>(0,T.gR)(m,a))}function l(m){const r=Object.entries((0,t.networkInterfaces)()).flatMap(([a,w=[]])=>I.test(a)?w:[]);return b(m)||r.some(({cidr:a})=>a!==null&&(0,T.gR)(
a,m))}}),44517:((z,k,i)=>{i.d(k,{$S:()=>I,AP:()=>y,HE:()=>r,L7:()=>L,MN:()=>b,Wy:()=>c,bs:()=>w,jp:()=>T,p5:()=>j,rM:()=>l,sE:()=>D,wR:()=>m});var t=i(33616);function y({name:u,aliases:g=[]},d){const M=d.
includes("://")&&URL.canParse(d)?new URL(d):void 0,E=M?`${M.hostname}:${(0,t.HM)(M)}`:d;return d===u||g.some(n=>n===E||n===E.toLowerCase())}const T=({traits:u},...g)=>g.some(d=>u.includes(d)),I=(u,{phrase:g})=>`${u}\
 ${g}`,j=(u,g)=>u.filter(({trial:d})=>typeof g=="string"?T(d,g):d.id===g.id),L=(u,g)=>j(u,g).findLast(({state:d,crash:M})=>d==="tested"&&!M),D=(u,g)=>u?.probes.find(d=>d.name===g),b=(u,g)=>D(L(u,"dela\
y"),g),l=({readings:u})=>j(u,"delay").at(-1)?.state==="idle";function m(u){const[g,d]=[L(u,"stall"),L(u,"delay")];return(d?d.probes.some(({slowed:E,fails:n})=>E||n):!l({readings:u}))?[]:(g?.probes.filter(
({slowed:E,fails:n})=>n||E&&g.waitsForUse)??[]).map(({name:E})=>E)}const r=u=>m(u).length>0,a=(u,{name:g,fails:d})=>d&&L(u,"refusal")!==void 0&&!D(L(u,"refusal"),g)?.errs;function w(u){const g=L(u,"st\
all")?.probes??[],d=g.filter(E=>a(u,E)&&b(u,E.name)?.slowed===!1);return g.some(E=>!d.includes(E)&&(E.fails||E.slowed))?d.map(({name:E})=>E):[]}function c({probes:u},g){const d=u.map(E=>E.kind==="requ\
est"?E.path:void 0),M=d[u.findIndex(E=>E.name===g)];return M!==void 0&&d.indexOf(M)===d.lastIndexOf(M)?M:g}}),80783:((z,k,i)=>{i.d(k,{Qd:()=>T,WL:()=>L,pr:()=>j});var t=i(22412),y=i(38585);const T={crash:250,
unexplained:1e3},I=/^Emitted 'error' event/m;function j(D){const b=(0,y.ee)(D,"baseline")?.start??0,l=D.processes.flatMap(({name:d,exits:M})=>M.map(E=>({name:d,exit:E}))),[m]=l.filter(({exit:d})=>d.time>=
b).sort((d,M)=>d.exit.time-M.exit.time);if(!m)return;const{name:r,exit:a}=m,w=D.faults.map(d=>({...d,label:"the fault"})),c=(0,t.KE)("It",{...a,error:void 0},{...D,faults:w}),u=[I.test(a.excerpt)&&"Un\
handled 'error' event",a.error].filter(Boolean);return{message:[`${r} ${a.code===0?"ended":"crashed"}`,...u].join(": "),how:c,output:a.excerpt.trim(),isFailure:a.code!==0,time:a.time}}function L({processes:D},b){
const l=D.flatMap(({name:u,unexplained:g=[]})=>g.map(d=>({name:u,...d}))),[m]=l.filter(({time:u})=>u>=b);if(!m||m.time>b+T.unexplained||l.some(({time:u})=>u<b))return;const{name:r,program:a,time:w}=m,
c=`Its ${a} ended as the fault began, without a word, and its shell did not pass its status on.`;return{message:`${r} lost its ${a}`,how:c,output:"",isFailure:!1,time:w}}}),83562:((z,k,i)=>{i.d(k,{f1:()=>u,
nG:()=>j,pM:()=>L,qT:()=>b,rR:()=>D,vg:()=>g});var t=i(617),y=i(7400),T=i(46427),I=i(38585);const j=3,L=25,D=.001,b=2e3,l={share:.5,bytes:200},m=1.5;function r({slices:d},M,E){const n=(0,T.oR)((0,I.TL)(
d,{start:M.began-b,end:M.began}));return n.count>=j&&n.errors===0&&(0,T.YV)(n,.9)<(0,T.YV)(E,.9)?n:E}function a({slices:d},M){const E=(0,I.TL)(d,{start:(0,I.ee)(M,"warmup")?.start??0,end:(0,I.ee)(M,"b\
aseline")?.end??0}),n=(0,T.oR)(E.filter(({errors:h})=>h===0));return n.count>0?(0,T.UE)(n,1):1/0}const w=(d,{start:M,end:E},n)=>d.some(({timeouts:h,max:v,lastAnswer:s})=>h===0&&v>n/3&&s>=M&&s<=E);function c({
slices:d},M,E){const n=f=>f.map(({smallest:e})=>e).filter(Number.isFinite),h=[(0,I.ee)(E,"baseline"),{start:E.began-b,end:E.began}],v=Math.min(...n(h.flatMap(f=>(0,I.TL)(d,f)))),s=n((0,I.TL)(d,M).filter(
({lastAnswer:f})=>f<=M.end)),O=s.filter(f=>v<1/0&&v-f>=Math.max(l.share*v,l.bytes));return O.length>=Math.max(2,s.length/2)?{from:v,to:Math.max(...O)}:void 0}function u(d,M,E,n=!1){const h=(0,T.oR)((0,I.
TL)(d.slices,(0,I.ee)(E,"baseline"))),v=r(d,E,h),{name:s,timeout:O}=d.probe,f=(0,I.TL)(d.slices,M).filter(({count:F})=>F>0),e=(0,T.oR)(f),p=(F,B,H)=>F>=B&&(0,y.Cv)(F,e.count,H/h.count)<D,P=(0,t.X5)(f,
({timeouts:F,max:B})=>B>=O?F:0),_=p(e.errors-P,j,h.errors),A=p(P,1,h.timeouts),C=(0,T.oR)(f.filter(({lastAnswer:F,timeouts:B})=>F<=M.end&&B===0)),Y=C.count>0&&!_?(0,T.UE)(C,1)-Math.min(a(d,E),(0,T.UE)(
v,1)):void 0,x=(0,T.UE)(e,Math.max(1,e.count-j+1))-(0,T.YV)(v,.9),N=d.examples.find(({time:F})=>F>=M.start&&F<M.end);return{name:s,fails:_||A,errs:_,hangs:A,clearly:{hangs:P>=(n?2:j),fails:P>=j||e.errors>=
e.count/2},queues:A&&!n&&w(d.slices,M,O),usual:(0,T.YV)(v,.5),spread:(0,T.YV)(h,.9)-(0,T.UE)(h,1),slowed:x>L||Number(Y)>3*L,slowedBy:x,shrunk:c(d,M,E),added:Y,wait:(0,T.oR)(f.slice(0,2*j)).max,failures:[
(0,t.xL)(d,f),N?`${(0,t.Lz)(N.outcome)}: ${N.text}`:""].filter(Boolean)}}function g(d,M){const E=h=>h.requests.map(({slices:v})=>(0,T.YV)((0,T.oR)((0,I.TL)(v,(0,I.ee)(h,"baseline"))),.5)),n=E(d);return E(
M).some((h,v)=>h>m*(n[v]??1/0)+L)}}),51581:((z,k,i)=>{i.d(k,{$g:()=>E,B4:()=>d,NC:()=>c,od:()=>a,pq:()=>w});var t=i(4216),y=i(38585),T=i(94131),I=i(23689),j=i(10851),L=i(84553),D=i(10509),b=i(617),l=i(
63519),m=i(80783),r=i(83562);const a=2e3,w=n=>Math.max(n?.requests??0,n?.exchanges??0);function c({sites:n,window:h}){const v=n.flatMap(s=>s.readings);if(v.some(({traffic:s=0})=>s>0))return v.findLast(
({traffic:s})=>s===0)?.time??h?.start}function u(n,h,v,{start:s,end:O}){const f=(0,t._q)(v),e=Object.values(f),p=x=>h.gauges.filter(({gauge:N})=>e.includes(N.name)).flatMap(({gauge:N,samples:F})=>{const B=F.
filter(j.V2).filter(({time:H})=>x&&H>=x.start&&H<x.end);return B.length>0?{gauge:N.name,rate:(0,j.pQ)(B)}:[]}),P=(0,b.X5)(n.probes,x=>x.kind==="request"?x.rate*(x.steps?.length??1):0),_=Math.max(P,...p(
(0,y.ee)(h,"baseline")).map(({rate:x})=>x)),A=[s+a,Math.max(s+a,O-r.qT)],[C]=A.flatMap(x=>p({start:x,end:O})).sort((x,N)=>N.rate-x.rate);return C?{of:C.gauge===f.calls?"calls":"connections",rate:C.rate,
usual:_}:void 0}function g(n,h){const v=(0,D.A)(n,h);if(v?.state!=="overdue")return{recoveryTime:Number.isFinite(v?.time)?v?.time:void 0};const s=({slices:e})=>e.filter(({count:p})=>p>0).slice(-10*r.nG).
every(({errors:p,timeouts:P})=>p>P),O=v.problems.map(e=>e.problem).join("; "),f=h.requests.map(b.vS).some(e=>b.hB.test(e)||(0,I.yP)(e));return{unrecovered:{problem:O,isClear:h.requests.some(s),asksForLogin:f}}}
function d({verifications:n={}}){const h=T.Y7.filter(e=>e!=="unanswered"),[v,s]=Object.entries(n).find(([,e])=>h.some(p=>e[p]>0))??[];if(!s)return;const O=h.filter(e=>s[e]>0).map(e=>`${s[e]} ${e}`),f=s.
examples.filter(({flaw:e})=>e!=="unanswered");return[`of ${s.read} acknowledged writes of ${v}, ${O.join(" and ")}`,...f.map(({flaw:e,request:p,found:P})=>`${e}: ${p}: ${P}`)]}function M(n,h,v,{trial:s,
isOneAtATime:O}){const{landed:f,evidence:e}=(0,L.ls)(h),p=h.window??{start:0,end:0};if(!f)return`The fault did not land${e&&`: ${e}`}.`;if(O&&v.some(_=>(0,b._5)(_,p).sent<2))return"The policy's `max_d\
uration` left no time for each probe's requests.";if(!O&&v.some(_=>!(0,b._5)(_,p).enough))return"The probes sent too few requests: this machine was short of CPU.";const P=Object.values(n.verifications??
{}).find(({read:_,unanswered:A})=>_===0||A>0);if(!(!s.traits.includes("writes")||!P||d(n)))return`Its writes could not be read back: ${P.examples[0]?.found??"none was acknowledged"}.`}function E(n,h,v){
const[s]=h.faults,O=(0,m.pr)(h),f=B=>({...v,state:"spoilt",why:{message:B,hint:"Run the scan again."},probes:[]});if(O&&!(s&&(0,L.LR)(s)&&O.time>=Number(s.beganAt))){const B=O.isFailure?O.message:void 0;
return{...f(`Though no fault had taken effect, ${O.message}`),strayCrash:B}}const e=(s&&c(s))??s?.window?.start??0,p=B=>({...v,state:"tested",probes:[],crash:B});if(O)return p({...O,isLate:O.time>e+m.
Qd.crash});if(!s?.window||h.interruptions.length>0)return f("It was cut short.");if(!(0,L.LR)(s))return{...v,state:"idle",probes:[]};const P=(0,m.WL)(h,e-m.Qd.crash);if(P)return p(P);const{isOneAtATime:_}=v,
A=(0,b.VI)(n,h),C=M(h,s,A,v);if(C)return f(C);const Y={start:_?s.window.start:e,end:s.window.end},x=A.map(B=>(0,r.f1)(B,Y,h,_)),N=x.filter(({hangs:B})=>B),F=N.length>0&&N.every(({queues:B})=>B);return{
...v,state:F?"queued":"tested",why:F?{message:"The probes' requests queued behind each other.",hint:"Give a lower --rate."}:void 0,probes:x,...g(n,h),load:_?void 0:u(n,h,v.dependency,Y),writes:d(h),readBack:(0,l.
nC)(h)}}}),61350:((z,k,i)=>{i.d(k,{a:()=>a,k:()=>w});var t=i(51581);const y=t.od+1500,T={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:y,
beginsIdle:!0,lasts:({patience:c})=>.8*c};var I=i(44517);function j({readings:c}){const u=Object.values((0,I.L7)(c,"delay")?.calls??{});return u.some(({exchanges:g})=>g>0)&&u.every(({requests:g})=>g===
0)}const L={id:"error",phrase:"answers 503",traits:["outage"],fault:{type:"http_error",status:503},length:y,applies:c=>c.subject.isHttp&&!(0,I.rM)(c)&&!j(c)},D={id:"hang",phrase:"hangs",traits:["stall"],
fault:{type:"network_partition",action:"drop"},length:y};var b=i(82562);const l={id:"lost_reply",phrase:"loses replies",traits:["writes"],fault:{type:"lost_reply"},length:4e3,applies:c=>(0,b.MP)(c.experiment).
length>0&&!(0,I.rM)(c),outcome:({readBack:c})=>c?.tookWrites?"writes read back":"takes no write"},m={id:"reset",phrase:"resets",traits:["instant"],fault:{type:"connection_reset"},length:500,outcome:()=>"\
recovers"};var r=i(6814);const a=[r.D,D,T,m,L,l],w=c=>a.find(u=>u.id===c)??{id:c,phrase:c,traits:[]}}),6814:((z,k,i)=>{i.d(k,{D:()=>T,W:()=>y});var t=i(97104);const y=100,T={id:"slow",phrase:"is slow",
traits:["delay"],fault:{type:"network_latency",latency:`${y}ms`},length:1500,outcome({probes:I}){if(I.some(({fails:L})=>L))return;const j=Math.max(0,...I.map(({slowed:L,added:D=0})=>L?D:0));return j>y/
4?`+${(0,t.m_)(j)}`:"no effect"}}}),73436:((z,k,i)=>{i.d(k,{D7:()=>g,FI:()=>D,I2:()=>I,I3:()=>u,Jn:()=>h,KI:()=>L,LF:()=>f,Q7:()=>s,Xf:()=>m,if:()=>w,j$:()=>a,kA:()=>c,my:()=>r,v9:()=>O,we:()=>T,zB:()=>v});
var t=i(7722),y=i(97104);const T=["<","<=",">",">=","=="];class I extends t.FQ{lacking;constructor(p,P){super(p),this.lacking=P}}const j={error_rate:"fraction",availability:"fraction",errors:"number",
timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},L={"host.cpu":"fraction","host.memory":"fraction","host.oom_kills":"number"},D="pods.re\
ady",b={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},l='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function m(e){const p=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.
exec(e)?.[1];if(p!==void 0)return(/^99\d+$/.test(p)?+`0.${p}`:(0,y.lo)(p))||void 0}const r=e=>e.startsWith("latency_"),a=e=>!r(e)&&e!=="recovery_time",w=e=>e==="availability"||e==="throughput",c=({operator:e})=>!e.
startsWith(">");function u(e){const{subject:p,operator:P,bound:_}=e;return p.kind!=="request"?!1:P!=="=="?c(e)===w(p.metric):p.metric==="availability"?_.plus<1:_.plus>0&&["error_rate","errors","timeou\
ts"].includes(p.metric)}const g=(e,p)=>e.filter(P=>P.subject.kind==="request"&&(P.subject.probe??p)===p);function d(e){return m(e)?"ms":Object.hasOwn(j,e)?j[e]:void 0}function M(e,p){const[,P=e,_]=/^(.*)\.(avg|min|max)$/i.
exec(e)??[],A=Object.entries(L).find(([B])=>B===P.toLowerCase()),C=A?.[0]??[...p.gauges,...p.rates??[]].find(B=>B===P);if(C!==void 0){const B=["avg","min","max"].find(H=>H===_?.toLowerCase());return p.
rates?.includes(C)?{subject:{kind:"gauge",gauge:C,statistic:B??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:C,statistic:B??"worst"},unit:A?.[1]??"number"}}const[,Y,x=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.
exec(e)??[],N=x.toLowerCase(),F=d(N);if(!F){const B=[...Object.keys(j),...Object.keys(L),...p.gauges,...p.rates??[]],H=(0,t.ZA)(e,B)||(0,t.ZA)(N,B)||(0,t.ZA)(`latency_${N}`,B),o=`"${e}" is not a metri\
c.${H} The metrics are ${B.join(", ")}.`;throw H?new t.FQ(o):new I(o,{requests:[],gauges:[P]})}if(Y!==void 0&&!p.requests.includes(Y)){const B=(0,t.ZA)(Y,p.requests),H=`there is no http, flow, tcp or \
command probe named "${Y}".${B}`;throw B?new t.FQ(H):new I(H,{requests:[Y],gauges:[]})}return{subject:{kind:"request",metric:N,probe:Y},unit:F}}function E(e,p,P){const _=p.kind==="request"?p.metric:void 0;
if(P==="ms")return _==="recovery_time"?(0,y.E9)(e):(0,y.Cb)(e);if(P==="per_second")return(0,y.T_)(e);if(P==="fraction"){const A=(0,y.lo)(e);if(A>1)throw new t.FQ(`${e} is more than 100%.`);if(A===0||e.
includes("%"))return A;throw new t.FQ(`${e} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(e))return Number(e);if(p.kind==="gauge"&&!(p.
gauge in L)){if(e.endsWith("%"))return(0,y.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.test(e))return(0,y.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,y.E9)(e)/1e3}throw new t.FQ(`"${e}" is not a number.`)}function n(e,p,P){
if(!/baseline/i.test(e))return{plus:E(e,p,P)};const _=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(e);if(!_)throw new t.FQ(`"${e}" is not a relative limit: write "2x baseline" o\
r "baseline + 50ms".`);const[,A="1",C,Y]=_,x=p.kind==="request"?p.metric:p.gauge;if(x==="recovery_time")throw new t.FQ('recovery_time has no baseline: write "recovery_time < 5s".');if(Number(A)!==1&&[
"error_rate","errors","timeouts","host.oom_kills"].includes(x)){const F=x==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${x} is usually 0, and so is any multiple: write "baseline + ${F}".`)}
const N=Y===void 0?0:E(Y,p,P);return{times:Number(A),plus:C==="-"?-N:N}}function h(e,p){const P=e.trim().replace(/\s+/g," "),_=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(P);if(!_){
const o=P.split(/[ :]/)[0]??"",$=o.replace(/^.+\.(?=[a-z])/i,"");if((d($.includes("_")?$.toLowerCase():$)??Object.hasOwn(L,o))||p.gauges.includes(o))throw new t.FQ(`"${P}" has no operator. ${l}`);return{
text:P}}const[,A="",C="",Y="",x]=_,N=T.find(o=>o===C)??b[C];if(!N)throw new t.FQ(`"${C}" is not an operator: use one of ${T.join(" ")}.`);if(!A||!Y)throw new t.FQ(`"${P}" is not a whole criterion. ${l}`);
const{subject:F,unit:B}=M(A,p),H=n(Y,F,B);return{text:P,subject:F,unit:B,operator:N,bound:H,phase:x?.toLowerCase()==="after"?"after":"during"}}function v(e,p,P){const _=h(e,p);if(!_.subject)throw new t.
FQ(`"${e}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:A,phase:C,operator:Y}=_;if(C==="after"||A.kind==="request"&&A.metric==="recovery_time")throw new t.FQ(`"${e}" is known \
only after the faults, so it cannot stop them: make it a success criterion.`);if(A.kind==="request"&&Y==="==")throw new t.FQ(`"${e}" would have to be hit exactly: use <, <=, > or >=.`);const x=Y.startsWith(
">")===P;if(A.kind==="request"&&x===w(A.metric)){const N=P?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${e}" would stop a healthy service. ${N}:\
 turn the operator round.`)}return _}function s(e,p){const P=h(e,p);if(!P.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:_,operator:A,bound:C,text:Y}=P;
if(/ (during|after)$/i.test(Y))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);if(_.kind==="gauge")return P;if(_.metric==="recovery_time")throw new t.FQ(`"${e}" is me\
asured by these conditions, so it cannot be one: make it a success criterion.`);const x=A==="=="&&C.plus===0&&C.times===void 0&&a(_.metric);if(c(P)!==w(_.metric)&&(A!=="=="||x))return P;throw new t.FQ(
`"${e}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function O(e,p,P){return p==="=="?e===P:e===P?p.endsWith("="):p.startsWith("<")?e<P:e>P}const f=({bound:e},p)=>e.times===
void 0?e.plus:p*e.times+e.plus}),97104:((z,k,i)=>{i.d(k,{$$:()=>$,Cb:()=>c,E9:()=>r,Ec:()=>C,Ed:()=>H,Ej:()=>o,Fl:()=>p,KN:()=>B,LS:()=>P,MB:()=>I,QN:()=>f,T_:()=>d,Xq:()=>W,ZK:()=>N,a3:()=>n,cY:()=>s,
d_:()=>Y,l9:()=>O,lo:()=>g,m_:()=>S,oe:()=>F,p0:()=>x,sQ:()=>w,z3:()=>v,z_:()=>u});var t=i(7722);const y=(R,U)=>Object.fromEntries(U.split(" ").map(K=>[K,R])),T={...y(.001,"us \xB5s \u03BCs"),...y(1,"\
ms msec msecs millis millisecond milliseconds"),...y(1e3,"s sec secs second seconds"),...y(6e4,"m min mins minute minutes"),...y(36e5,"h hr hrs hour hours"),...y(864e5,"d day days")},I=2**20,j={...y(1,
"b byte bytes"),...y(2**10,"k kb ki kib"),...y(I,"m mb mi mib"),...y(2**30,"g gb gi gib"),...y(2**40,"t tb ti tib")},L={...y(1,"bit bps bit/s"),...y(1e3,"kbit kbps kbit/s"),...y(1e6,"mbit mbps mbit/s"),
...y(1e9,"gbit gbps gbit/s")},D="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",b=new RegExp(`(${D})\\s*([^\\d\\s.]*)\\s*`,"y");function l(R,U,K=1){const Q=R.trim().toLowerCase();let G=0;b.lastIndex=0;for(let V=0;V<K;V++){
const[,J,X=""]=b.exec(Q)??[],Z=Object.hasOwn(U,X)?U[X]:void 0,q=b.lastIndex===Q.length;if(J===void 0||Z===void 0||X===""&&(V>0||!q))return;if(G+=Number(J)*Z,q)return Number.isInteger(G)?G:Number(G.toPrecision(
12))}}function m(R,U){const K=/\d,\d/.test(R)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${R}" is not ${U}.${K}`)}const r=R=>l(R,{...T,"":1e3},4)??m(R,"a duration such as 500\
ms, 30s, 5m or 1m30s"),a={ns:1e-6,...y(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function w(R,{long:U=!1}={}){const K=U?{...a,d:Y,w:7*Y,y:365*Y,"":1e3}:a;return/[\sA-Z]/.test(R)?NaN:l(R,K,8)??
NaN}function c(R){const U=l(R,{"":1});if(U)throw new t.FQ(`${U} has no unit and is ambiguous: write ${U}ms or ${U}s.`);return U??l(R,T,4)??m(R,"a latency such as 200ms or 1.5s")}const u=R=>Math.round(
l(R,j)??m(R,"a size with a unit, such as 256MB or 1GiB")),g=R=>l(R,{"%":.01,"":.01})??m(R,"a percentage such as 25%"),d=R=>l(R,y(1," /s /sec rps req/s"))??m(R,"a number of requests a second, such as 5\
0"),M=R=>Math.round(l(R,L)??m(R,"a rate in bits a second, such as 512kbit or 1mbps")),E=R=>String(Math.abs(R)>=100?Math.round(R):Number(R.toPrecision(3)));function n(R){if(Math.abs(R)<1e3)return`${E(R)}\
ms`;if(Math.abs(R)<6e4)return`${E(R/1e3)}s`;const U=Math.round(R/1e3),K={h:Math.floor(U/3600),m:Math.floor(U/60)%60,s:U%60};return Object.entries(K).reduce((Q,[G,V])=>V?`${Q}${V}${G}`:Q,"")}function h(R,U,K){
const Q=K.findLastIndex((G,V)=>V===0||Math.abs(R)>=U**V);return`${E(R/U**Q)}${K[Q]}`}const v=R=>h(R,1024,["B","KB","MB","GB","TB"]),s=R=>h(R,1e3,["bit","kbit","mbit","gbit"]);function O(R){const U=R*100;
return U>90&&U<100?`${Number((100-Number((100-U).toPrecision(2))).toFixed(8))}%`:`${E(U)}%`}const f=["ms","fraction","bytes","per_second","number","bits"],e={ms:n,fraction:O,bytes:v,per_second:R=>`${E(
R)}/s`,number:E,bits:s},p=(R,U)=>e[U](R),P=(R,U)=>`${R} ${U}${R===1?"":"s"}`,_=R=>`${D}\\s*(${Object.keys(R).map(t.n9).join("|")})\\s*`;function A(R,U,K,Q){const G=new RegExp((0,t.T1)(U)).test("1")?{minimum:0}:
{minimum:0,maximum:0};return(V,J)=>(0,t.d_)(R,{type:["string","number"],...G,maxLength:200,pattern:(0,t.T1)(U)},X=>{const Z=K(X);if(Z>=V&&Z<=J)return Z;throw new t.FQ(`must be from ${Q(V)} to ${Q(J)},\
 not ${X}.`)})}const C=()=>new Date().toISOString().slice(0,10),Y=864e5,x=A("a duration such as 30s",`${D}|(${_(T)})+`,r,n),N=A("a latency such as 200ms",`0+|(${_(T)})+`,c,n),F=A("a rate such as 1mbit",
_(L),M,s),B=A("a percentage such as 25%",`${D}\\s*%?`,g,O),H=A("requests a second",`${D}\\s*[a-zA-Z/]*`,d,e.per_second),o=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.
T1)(`${_(j)}|${D}\\s*%`)},R=>{const U=R.includes("%")?{share:g(R)}:{bytes:u(R)};if(U.share===void 0?U.bytes>=I:U.share>0&&U.share<=1)return U;throw new t.FQ(`must be at least 1MB, or above 0% and at m\
ost 100%, not ${R}.`)}),$=(R,U)=>"bytes"in R?R.bytes:Math.floor(R.share*U),W=R=>"bytes"in R?v(R.bytes):O(R.share),S=R=>n(Number(R.toPrecision(2)))})};
