export const id=479,ids=[479],modules={60550:((Z,W,r)=>{r.d(W,{Ab:()=>R,Fv:()=>O,GE:()=>n,cn:()=>T,ky:()=>D});var t=r(82562),P=r(97104),j=r(45019),y=r(34066);function T({status:d,exit_code:l,start:m,end:b}){
return{passed:"passed",failed:`exited with status ${l}`,timed_out:`was still running after ${(0,P.a3)(b-m)}`,not_started:`could not start (status ${l})`,interrupted:"was interrupted"}[d]}const D=({checks:d},l,m)=>d.
filter(b=>b.name===l&&b.phase===m),R=(d,{appliedAt:l=1/0,window:m})=>d.end>=l&&d.start<(m?.end??0),O=d=>d.probes.some(({kind:l})=>l==="request")?[]:(0,t.Jr)(d,"during").filter(({when:l})=>l.includes("\
baseline")),v=({status:d})=>d==="failed"||d==="timed_out"?"missed":"inconclusive";function _(d,l){const m={text:d,check:d},b=D(l,d,"during"),M=b.at(-1);if(!M)return{...m,...(0,j.oo)("it did not run wi\
th the faults")};if(M.status==="passed")return{...m,status:"met"};const u=b.length>1?(0,y.ux)(l,M.start)?.name:void 0;return M.status==="timed_out"&&b.length>1?{...m,window:u,...(0,j.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...m,window:u,status:v(M),note:`it ${T(M)}`}}function o(d,l){const m={text:d,check:d,phase:"after"},b=D(l,d,"after").find(({audit:M})=>M);return b?b.status===
"passed"?{...m,status:"met"}:{...m,status:v(b),note:`afterwards, it ${T(b)}`}:{...m,...(0,j.oo)("it did not run, since the service was not seen to recover")}}function n({name:d,when:l},m){const b=[...l.
includes("during")?[_(d,m)]:[],...l.includes("after")?[o(d,m)]:[]],M=u=>b.find(h=>h.status===u);return M("missed")??M("inconclusive")??b[0]??{text:d,check:d,...(0,j.oo)("it did not run")}}}),1369:((Z,W,r)=>{
r.d(W,{R:()=>l,j:()=>m});var t=r(72577),P=r(19821),j=r(46427),y=r(58904),T=r(73436),D=r(7400);const R=400,O=20240229,v=(b,M)=>b.reduce((u,h)=>u+h[M],0);function _(b,M,u){const h=[...M.buckets.keys()].
sort((p,E)=>p-E),s=new Map(b.map(p=>{let E=0;const f=h.map(a=>(E+=p.buckets.get(a)??0,E));return[p,f]}));return p=>{const E=(0,j.IQ)(u,v(p,"count")),f=p.map(e=>s.get(e)??[]);let a=0,c=h.length-1;for(;a<
c;){const e=a+c>>1;let i=0;for(const $ of f)i+=$[e]??0;i>=E?c=e:a=e+1}return Math.min(M.max,(0,j.Wg)(h[a]??0))}}const o=(0,y.Bj)(b=>{const M=(0,P.b)(O),u=Math.round(Math.cbrt(b));let h=0;const s=(p,E)=>(h=
E%u===0?(0,t.C)(M,0,b-1):(h+1)%b,h);return Array.from({length:R},()=>Array.from({length:b},s))});function n(b,M){const u=Float64Array.from(o(b.length),s=>M(s.map(p=>b[p]))).sort(),h=Math.floor(R*.025*
Math.exp(-10/b.length));return[u[h]??NaN,u[R-1-h]??NaN]}function d(b,M,u,h){const s=u.count,p=(0,T.Xf)(b);if(p!==void 0){const $=D.U$*Math.sqrt(s*p*(1-p)),w=[Math.floor(s*p-$),Math.ceil(s*p+$)+1];return[
(0,j.YV)(u,p),[(0,j.UE)(u,w[0]),(0,j.UE)(u,w[1])],_(M,u,p)]}if(b==="latency_max")return[u.max,[u.max,u.max],$=>Math.max(...$.map(w=>w.max))];if(b==="latency_avg"){const $=u.sum/s,w=D.U$*(0,D.gU)(u.sum,
u.squares,s);return[$,[Math.max(0,$-w),$+w],A=>v(A,"sum")/v(A,"count")]}const E=(0,T.if)(b),f=$=>E?v($,"count")-v($,"errors"):v($,b==="timeouts"?"timeouts":"errors"),a={errors:s,timeouts:s,throughput:h}[b]??
1,c=$=>f($)*a/v($,"count"),[e,i]=(0,D.rF)(f(M),s);return[c(M),[e*a,i*a],c]}const l=(b,M,u)=>M.count>0?d(b,[M],M,u)[0]:void 0;function m(b,M,u){const h=M.filter($=>$.count>0);if(h.length===0)return;const s=(0,j.
oR)(h),[p,E,f]=d(b,h,s,u),a=n(h,f),c=[Math.min(p,E[0],a[0]),Math.max(p,E[1],a[1])],e=(0,T.my)(b)?h.map($=>f([$])).sort(($,w)=>$-w):[],i=s.count/h.length*(1-((0,T.Xf)(b)??0))>=1&&b!=="latency_max";return{
value:p,interval:c,typical:i?e[e.length>>1]:void 0,samples:s.count,errors:s.errors}}}),10851:((Z,W,r)=>{r.d(W,{R1:()=>j,V2:()=>P,bc:()=>y,nx:()=>D,pQ:()=>T,rR:()=>R});var t=r(7400);const P=O=>O.error===
void 0;function j({gauge:O,samples:v},_,o){const n=_.find(({name:l})=>l===o);if(!n)return[];const d=O.counter?(v.find(({time:l})=>l>=n.end)?.time??1/0)+1:n.end;return v.filter(l=>l.time>=n.start+O.lag&&
l.time<d&&!(P(l)&&l.stale))}function y(O,v){const _=O.map(({time:n},d)=>Math.max(0,Math.min(O[d+1]?.time??v,v)-n)),o=O.reduce((n,d,l)=>n+(P(d)?0:_[l]??0),0);return o&&o/(v-(O[0]?.time??0))}function T(O){
const v=(0,t.i2)(O.map(({length:_=1})=>_));return(0,t.i2)(O.map(({avg:_,length:o})=>o===void 0?_:_*o/v))}const D=O=>({min:O.reduce((v,_)=>Math.min(v,_.min),1/0),max:O.reduce((v,_)=>Math.max(v,_.max),-1/0)});
function R(O,{operator:v,bound:_},o,n=!1){if(O.length===0)return;if(o==="avg")return T(O);if(n)return O.reduce((m,b)=>m+b.sum,0);const{min:d,max:l}=D(O);return o!=="worst"?{min:d,max:l}[o]:v==="=="?Math.
abs(d-_.plus)>Math.abs(l-_.plus)?d:l:v.startsWith("<")?l:d}}),45019:((Z,W,r)=>{r.d(W,{Hu:()=>R,Ik:()=>O,Of:()=>v,bq:()=>D,oo:()=>T});var t=r(12960),P=r(73436),j=r(97104);const y=1.5,T=(_,o)=>({status:"\
inconclusive",note:_,hint:o}),D=_=>Object.fromEntries(t.CH.map(o=>[o,_(o)]));function R(_,o,n,d,l){const{operator:m,bound:b,unit:M}=_;if(b.times===void 0)return{status:(0,P.v9)(o.value,m,b.plus)?"met":
"missed",limit:b.plus};if(!n)return T("there is no data for the baseline");const u=(0,P.LF)(_,n.value),{typical:h=1/0}=n,[s,p]=n.interval,E=n.value>y*h,f=E?Math.min(s,h):s,a=(Y,B)=>m==="=="?Math.abs(Y-
B):(Y-B)*(m.startsWith("<")?1:-1),[c,e]=m.startsWith(">")?[p,f]:[f,p],i=f>=0&&(E||p>2*f)&&m!=="==",$=a(o.value,i?(0,P.LF)(_,c):u),w=Math.max($,l===void 0?-1/0:a(o.value,l));if(w<=0)return{status:"met",
limit:u};if(M==="ms"&&w<d)return{status:"met",limit:u,note:`past the limit by less than the noise floor of ${(0,j.a3)(d)}`};if(m==="=="?o.interval[0]>(0,P.LF)(_,p)||o.interval[1]<(0,P.LF)(_,f):o.interval.
every(Y=>a(Y,(0,P.LF)(_,e))>0))return{status:"missed",limit:u};if(w>$)return{...T("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:l};const C=a(o.value,u)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...T(C,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:u,noisy:!0}}function O(_,o,n){if(_.bound.times===void 0)return _.bound.plus;const d=o();if(d!==void 0)return Math.max((0,P.LF)(_,d),_.unit==="ms"?d+n:-1/0)}const v=(_,o,n)=>({
availability:1-o,throughput:1-o/n})[_]??o}),22412:((Z,W,r)=>{r.d(W,{KE:()=>l,M8:()=>_,d_:()=>m,m2:()=>M,r$:()=>d,yV:()=>u});var t=r(48161),P=r.n(t),j=r(38585),y=r(21579),T=r(34066),D=r(84553);const R=128,
O=500,v=2e3;function _({name:h,kind:s,restarts:p},E,{faults:f}){return f.some(({ends:a,once:c,sites:e,beganAt:i=1/0,removedAt:$=1/0})=>{if(!a.includes(h)||E<i||s==="command"&&p.some(C=>i<C&&C<E))return!1;
const w=e.flatMap(({readings:C})=>C).find(({state:C})=>C==="on")?.time,A=c?w??1/0:$;return!f.some(C=>Number(C.beganAt)>A+O&&Number(C.beganAt)<=E)})}const o=({faults:h})=>Math.min(...h.map(({beganAt:s=1/0})=>s)),
n=({time:h,error:s},p)=>(0,y.T4)(s)||h-((0,T.ux)(p,h)?.start??-1/0)<v;function d(h,s){const p=i=>h.restarts.some($=>$>=i),E=i=>p(i)&&i<((0,j.ee)(s,"baseline")?.start??-1/0),f=i=>i.time<o(s)||!n(i,s),a=h.
bystander??h.exits.some(i=>i.code===0&&f(i)),c=i=>!a&&p(i.time)&&n(i,s),e=i=>!E(i.time)&&(i.code!==0||c(i));return h.exits.find(i=>e(i)&&!_(h,i.time,s))}function l(h,{code:s,program:p,time:E,error:f},a){
if(p)return`${h} lost its ${p} to a crash, ${(0,T.z7)(E,a)}${f?`: ${f}`:"."}`;if(s===void 0)return`${h} ended, ${(0,T.z7)(E,a)}.`;const[c]=Object.entries(t.constants.signals).find(([,e])=>e===s-R)??[];
return`${h} exited with status ${s}${c?` (${c})`:""}, ${(0,T.z7)(E,a)}${f?`: ${f}`:"."}`}const m=h=>h.processes.flatMap(s=>{const p=d(s,h);return!p||s.bystander&&p.time<o(h)?[]:{...p,message:l(s.name,
p,h)}}).sort((s,p)=>s.time-p.time),b=({experiment:h,history:s})=>m(s).map(({time:p,code:E=0,error:f,message:a})=>{const c=s.faults.some($=>Number($.beganAt)<=p&&(0,D.LR)($)),i=(E>R||!f)&&h.faults.some(
({ends:$})=>$!==void 0)?"If a `command` fault is meant to end it, list its name under `ends` in that fault.":void 0;return c?{verdict:"failed",message:a,hint:i}:{verdict:"inconclusive",message:a}});function M(h,s){
const{name:p,kind:E,exits:f,unexplained:a=[]}=h;if(E!=="command"||d(h,s))return;const c=({time:$})=>$>=o(s)&&!_(h,$,s),e=a.find(c);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${p} \
ended, ${(0,T.z7)(e.time,s)}, and its status was lost, so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};
const i=f.filter(c).find($=>n($,s));return i&&{verdict:"inconclusive",message:`A crash may have passed for a success: ${l(p,i,s)}`,hint:"Have it exit with another status when it fails. If it is a job \
that is meant to end, move it to `setup` or `checks`."}}const u=h=>[...b(h),...h.history.processes.flatMap(s=>M(s,h.history)??[])]}),84553:((Z,W,r)=>{r.d(W,{Jw:()=>d,LR:()=>o,ls:()=>_});var t=r(617),P=r(
63176);const j=.8,y=2e3,T=3,D=({readings:l})=>l.findLast(({traffic:m})=>m!==void 0)?.traffic;function R({sites:l}){const m=l.flatMap(b=>D(b)??[]);return m.length>0?(0,t.X5)(m,b=>b):void 0}function O({
gradual:l,window:m},{readings:b}){if(!l||!m)return b;const M=m.start+Math.min(y,(m.end-m.start)/2),u=b.findIndex(({state:h,time:s})=>h==="on"||s>=M);return b.slice(Math.max(0,u))}function v(l,m){const b=O(
l,m),M=b.filter(({state:E})=>E==="on"),u=M.length>=j*b.length&&b.every(({state:E})=>E!=="lost"),h=M.length>0&&(l.once===!0||u),s=b.findLast(({state:E})=>E!=="on")?.text??"the run ended before it was r\
ead",p=M.length>0?`seen in only ${M.length} of ${b.length} readings; otherwise `:"";return{label:m.label,holds:h,text:h?M.at(-1)?.text??"":p+s,traffic:D(m)}}function _(l){if(!l.window)return{landed:!1,
evidence:""};const m=l.sites.map(E=>v(l,E)),b=m.filter(({holds:E})=>!E),M=m.filter(({traffic:E})=>E!==0),u=b.length===0&&M.length>0,h=[b,M,m].find(E=>E.length>0)??[],s=h.slice(0,T).map(({label:E,text:f})=>m.
length>1?`${E}: ${f}`:f);h.length>T&&s.push(`and ${h.length-T} more`);const p=u?m.filter(({traffic:E})=>E===0).map(({label:E})=>E):[];return p.length>0&&s.push(`no traffic on ${p.join(", ")}`),{landed:u,
evidence:s.join("; "),idle:p.length>0?p:void 0}}function o(l){const m=({readings:b})=>b.every(({state:M})=>M==="unknown")||b.some(({state:M,traffic:u})=>(M==="on"||M==="weak")&&u!==0);return l.window!==
void 0&&l.sites.some(m)}const n="Give a URL that makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` \
on the fault.",d=({experiment:l,history:m})=>m.faults.flatMap(b=>{const{landed:M,evidence:u}=_(b),{label:h,window:s,sites:p}=b;if(M){const a=(0,P.YZ)(b,R(b),l,m),c=`Nothing shows that the probes use w\
hat ${h} broke: ${a}.`;return a?{verdict:"inconclusive",message:c,hint:n}:[]}const f=p.some(({readings:a})=>a.some(({state:c,traffic:e})=>c==="on"&&e!==0))?`${h} did not stay in effect`:`There is no e\
vidence that ${h} landed`;return{verdict:"inconclusive",message:s?`${f}: ${u}.`:`The fault ${h} was never applied.`}})}),10509:((Z,W,r)=>{r.d(W,{A:()=>v,c:()=>R});var t=r(82562),P=r(38585),j=r(60550),
y=r(61575),T=r(33852);const D=4;function R(_,{requests:o}){const{checks:n,probes:d,baseline:l}=_;return n.length===0||d.length+o.length+(0,t.i)(_).length>0?l:0}function O(_,o,{over:n},d){const l=(0,j.
ky)(o,_,"after").findLast(({audit:m})=>!m);return l?.status==="passed"?{start:Math.min(l.start,d),back:!0,problem:""}:{start:l?.end??n,back:!1,problem:l?`the check "${_}" ${(0,j.cn)(l)}`:""}}function v(_,o){
const n=(0,P.ee)(o,"recovery")?.start;if(n===void 0)return;const d=o.faults.filter(({window:w})=>w),l=Math.max(...d.map(w=>(w.instant?w.beganAt:w.removedAt)??n)),m={origin:l,over:n},b=n+_.recovery_timeout,
M=o.requests.map(w=>({probe:w.probe.name,...(0,T.Ew)(_,o,w,m)})),u=[...M,...(0,y.c)(_,o,m)],h=(0,j.Fv)(_).map(({name:w})=>O(w,o,m,b)),s=[...u,...h],p=Math.max(n,...s.map(w=>w.start)),E={start:p,end:p+
R(_,o)},f=D*Math.max(0,...o.requests.map(({probe:w})=>(0,T.a8)(w.rate)+w.timeout)),a=s.some(w=>w.doubtful)&&o.now<E.end+f;let c="done";p>b?c="overdue":s.some(({back:w})=>!w)?c="lagging":(o.now<E.end||
!(0,P.Is)(o,E.end)||a)&&(c="watching");let e=c==="overdue"?s.filter(w=>w.start>b):[];c==="done"&&(e=o.requests.flatMap(w=>{const A=(0,T.Er)(_,o,w,E);return A?{probe:w.probe.name,start:p,back:!1,problem:A}:
[]}));const i=new Map;let $;if(c!=="lagging"&&u.length>0&&!e.some(({blind:w})=>w)){for(const{probe:w,start:A,back:C}of M)e.some(Y=>Y.probe===w)?i.set(w,1/0):C&&i.set(w,A-l);$=e.length>0?1/0:Math.max(...u.
map(w=>w.start))-l}return{state:c,after:E,times:i,time:$,standings:s,problems:e,over:n}}}),61575:((Z,W,r)=>{r.d(W,{c:()=>R,r:()=>O});var t=r(38585),P=r(73436),j=r(97104),y=r(10851),T=r(45019);function D({
gauge:v,samples:_},{origin:o,over:n},d,l){const m=_.filter(a=>a.time>=o&&!((0,y.V2)(a)&&a.stale)),b=m.filter(y.V2),M=b.findLastIndex(a=>l(a)!==void 0),u=b.slice(M+1),h=b[M],s=m.at(-1),p=(h&&l(h))??"",
E=u[0]?.time??d;if(u.some(({time:a})=>a>=n+v.lag))return{start:E,back:!0,problem:p};if(s&&(0,y.V2)(s))return{start:E,back:!1,problem:p};const f=v.name===P.FI?"The Ready pods cannot be counted":`${v.name}\
 cannot be read`;return{start:d,back:!1,blind:!0,problem:`${f}: ${s?.error??"it has no sample from after the faults"}`}}function R(v,_,o){const n=M=>_.gauges.find(({gauge:u})=>u.name===M),d=v.recovered_when.
flatMap(M=>{const{subject:u,operator:h,text:s}=M,p=u.kind==="gauge"&&n(u.gauge);if(!p)return[];const{counter:E,unit:f,name:a}=p.gauge,c=($,w)=>(0,y.rR)($.filter(y.V2),{operator:h,bound:{plus:w}},u.statistic,
E),e=()=>c((0,y.R1)(p,_.phases,"baseline"),M.bound.plus),i=(0,T.Ik)(M,e,0)??NaN;return D(p,o,_.now,$=>{const w=c([$],i)??NaN;return(0,P.v9)(w,h,i)?void 0:`${a} is ${(0,j.Fl)(w,f)}, which misses "${s}"`})}),
l=n(P.FI);if(!l||!_.faults.some(({takesPods:M})=>M))return d;const m=O(_),b=({sum:M})=>M<m?`${M} of ${m} pods are Ready`:void 0;return[...d,D(l,o,_.now,b)]}function O(v){const _=(0,t.ee)(v,"baseline")?.
end??0;return(v.gauges.find(({gauge:n})=>n.name===P.FI)?.samples.filter(y.V2)??[]).findLast(({time:n})=>n<=_)?.sum??0}}),33852:((Z,W,r)=>{r.d(W,{Er:()=>$,Ew:()=>i,a8:()=>f});var t=r(46427),P=r(38585),
j=r(58904),y=r(73436),T=r(97104),D=r(1369),R=r(45019),O=r(617),v=r(7400),_=r(82562);const o=.2,n=.005,d=.01,l=.1,m=w=>w.errors,b=w=>(A,C)=>(0,v.Cv)(A,C,w)<d||A===C&&C>=3;function M({subject:{metric:w},
operator:A,text:C},Y,B){const x=k=>!(0,y.v9)(k,A,Y),V={about:"latency",condition:C},S={about:"errors",condition:C};if(w==="latency_avg")return{...V,measure:({sum:k})=>k,fails:(k,z)=>x(k/z)};if((0,y.my)(
w)){const k=(0,y.Xf)(w)??1;return{...V,measure:G=>(0,t.Nk)(G,x),fails:(G,g)=>G>g-(0,t.IQ)(k,g),isClear:b(1-k)}}if(w==="errors"||w==="timeouts")return{...S,measure:k=>k[w],fails:x};const N=w==="through\
put"?B:1;return{...S,measure:m,fails:(k,z)=>x(N*((0,y.if)(w)?z-k:k)/z),isClear:b((0,R.Of)(w,Y,B))}}function u(w,A){const C=(x,V)=>({about:"latency",measure:S=>(0,t.Nk)(S,N=>N>x),fails:(S,N)=>S>N*V,isClear:S=>S>
1}),[Y,B]=[(0,t.YV)(w,.5),(0,t.YV)(w,.95)];return[C(Math.max(1.5*B,B+A),o),C(Math.max(2*Y,Y+A),.5)]}function h(w,{name:A,rate:C},Y){const B=(0,y.D7)(w.recovered_when,A).map(L=>{const U=()=>(0,D.R)(L.subject.
metric,Y,C);return M(L,(0,R.Ik)(L,U,w.noise_floor)??NaN,C)}),x=(0,y.D7)((0,_.i)(w),A).filter(({subject:L,operator:U,bound:Q})=>(0,y.my)(L.metric)&&U.startsWith("<")&&Q.times===void 0),V=x.length>0?Math.
min(...x.map(({bound:L})=>L.plus)):0,S=Math.max(w.noise_floor,l*V),N=B.length>0?B:u(Y,S),I=B.some(({about:L})=>L==="latency"),k=[...B,...I?[]:x.map(L=>M(L,L.bound.plus,C))];if(s(w,A))return{opening:N,
good:N,relapse:k};const z=Y.errors/Math.max(1,Y.count),G={about:"errors",measure:m,fails:b(Math.max(z,n))};return{opening:[{about:"errors",measure:m,fails:(L,U)=>L>2*z*U},...N],good:[G,...N],relapse:[
G,...k]}}const s=({recovered_when:w},A)=>(0,y.D7)(w,A).some(({subject:{metric:C}})=>(0,y.j$)(C)&&C!=="timeouts"),p=3,E={errors:2,latency:3},f=w=>Math.max(1e3,3e3/w);function a(w){const A=V=>{const S=[
0];for(const N of w)S.push((S.at(-1)??0)+V(N));return(N,I)=>(S[I]??0)-(S[N]??0)},C=A(({count:V})=>V),Y=(0,j.Bj)(V=>A(S=>V.measure(S))),B=(V,S,N)=>V.fails(Y(V)(S,N),C(S,N));return{fails:B,clearlyFails:(V,S,N)=>B(
V,S,N)&&(V.isClear?.(Y(V)(S,N),C(S,N))??!0)}}function c(w,A,{width:C,known:Y,over:B}){const{fails:x,clearlyFails:V}=a(w),S=F=>w[F]?.start??1/0,N=new Map;let I=0,k=0,z=0,G,g;function L(F,J){const X=S(F)<
B;for(const H of new Set([...A.relapse,...X?A.good:[]])){const q=N.get(H)??{from:F,windows:0};if(N.delete(H),!x(H,F,J))continue;N.set(H,{...q,windows:q.windows+1});const et=X&&H.about==="errors"?1:E[H.
about];if(!(q.windows+1<et||!V(H,q.from,J)))return!X&&k-q.windows>=p&&(G??=S(q.from)),H}}for(let F=0;F<w.length;){let J=F+1,X=k===0?A.opening.find(H=>x(H,F,J)):void 0;if(!X){if(S(F)+C>Y)break;for(;S(J)<
S(F)+C;)J++;const H=A.good.find(q=>V(q,F,J));X=(k<p?H:void 0)??L(F,J),H?.about==="latency"&&S(F)>=B&&z++}X?(g={test:X,to:J},N.clear(),k=0,z=0,F++,I=F):(k++,F=J)}const U=w.length-1,K=U>=0&&A.opening.some(
F=>F.about==="errors"&&x(F,U,U+1))||A.relapse.some(F=>N.has(F));return{first:I,trouble:g,relapsedAt:G,doubtful:K,back:k>=p,slow:z>1}}function e(w,A,C,Y){const{name:B}=A.probe,x=N=>(0,T.a3)((0,t.YV)(N,
.95)),V=(0,O.ng)(A,C),S=w.about==="errors"?V:`p95 ${x((0,t.oR)(C))}, against ${x(Y)} before`;return w.condition?`${B} still misses "${w.condition}": ${S}`:`${B} is still ${w.about==="errors"?"failing":
"slow"}: ${S}`}function i(w,A,C,Y){const B=(0,t.oR)((0,P.TL)(C.slices,(0,P.ee)(A,"baseline"))),x=h(w,C.probe,B),V=C.slices.filter(({start:U})=>U>=Y.origin),S=V.find(({pending:U})=>U>0)?.start??A.now,N=V.
filter(({start:U,count:Q})=>U<S&&Q>0),I=f(C.probe.rate)-P.$9/2,{first:k,trouble:z,...G}=c(N,x,{width:I,known:S,over:Y.over}),g=N[(z?.to??0)-1]?.start??0,L=(0,P.TL)(N,{start:g-I,end:g+1});return{...G,start:k===
0?Y.origin:N[k]?.start??S,problem:z?e(z.test,C,L,B):`${C.probe.name} has had no answer`}}function $(w,A,C,Y){const{name:B,rate:x}=C.probe,V=(0,P.TL)(C.slices,Y),{errors:S,count:N}=(0,t.oR)(V);if(S===0)
return;const[I]=(0,v.rF)(S,N),k=(0,P.TL)(C.slices,(0,P.ee)(A,"baseline")),z=(0,D.j)("error_rate",(0,O.SH)(k),x),G=`${S} of ${(0,T.LS)(N,"request")} of ${B} failed after the faults (${(0,O.xL)(C,V)})`;
if(!s(w,B))return z&&I>z.interval[1]?`${G}, against ${(0,T.l9)(z.value)} before`:void 0;const L=(0,y.D7)(w.recovered_when,B).filter(({unit:U})=>U==="fraction"||U==="per_second").find(U=>{const{metric:Q}=U.
subject,K=(0,R.Ik)(U,()=>(0,D.R)(Q,(0,t.oR)(k),x),0);return K!==void 0&&I>(0,R.Of)(Q,K,x)});return L&&`${G}, which misses "${L.text}"`}}),617:((Z,W,r)=>{r.d(W,{Lz:()=>d,SH:()=>o,VI:()=>_,X5:()=>O,_5:()=>n,
hB:()=>h,ng:()=>b,om:()=>v,vS:()=>u,xL:()=>M,xM:()=>l});var t=r(46427),P=r(38585),j=r(97104);const y=128,T=4,D=.9,R=100,O=(s,p)=>s.reduce((E,f)=>E+p(f),0),v=({late:s},{end:p})=>O(s,({lifted:E,count:f})=>E===
p?f:0),_=({probes:s},{requests:p})=>p.filter(({probe:E})=>s.some(({name:f})=>f===E.name));function o(s){const[p,E]=[s[0]?.start??0,s.at(-1)?.start??0],f=Math.max(1e3,(E-p)/y),a=[];for(const c of s){const e=Math.
floor((c.start-p)/f);a[e]??=[],a[e].push(c)}return Object.values(a).map(t.oR)}function n({probe:s,slices:p},E){const f=(E.end-E.start)/1e3,a=O((0,P.TL)(p,E),({count:i,pending:$})=>i+$),c=s.rate*f,e=a+
1+s.rate*R/1e3;return{sent:a,due:c,enough:e>=D*c,rate:e>=c?s.rate:a/f}}const d=s=>s===P.VP?"timed out":s.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),l=({failures:s},p)=>[...(0,P.
RK)(p)].filter(([E])=>s.includes(E)).sort((E,f)=>f[1]-E[1]);function m(s,p,E){const f=l(s,p),a=f.slice(0,T).map(([c,e])=>E(d(c),e));return[...a,...f.length>a.length?["and more"]:[]].join(", ")}function b(s,p){
const E=O(p,({count:f})=>f);return m(s,p,(f,a)=>`${(0,j.l9)(a/E)} ${f}`)}const M=(s,p)=>m(s,p,(E,f)=>`${f} \xD7 ${E}`),u=({slices:s})=>[...s.findLast(({count:p})=>p>0)?.outcomes.keys()??[]].join(),h=/(^|: )40[137]\b/}),
7400:((Z,W,r)=>{r.d(W,{Cv:()=>P,U$:()=>t,gU:()=>y,i2:()=>T,rF:()=>j});const t=1.96;function P(D,R,O){if(D<=0||O>=1)return 1;if(O<=0||D>R)return 0;let v=R*Math.log1p(-O),_=0;for(let o=0;o<D;o++)_+=Math.
exp(v),v+=Math.log((R-o)/(o+1)*(O/(1-O)));return Math.max(0,1-_)}function j(D,R){const O=t**2,v=(D+O/2)/(R+O),_=t*Math.sqrt(D*(R-D)/R+O/4)/(R+O);return[D===0?0:v-_,D===R?1:v+_]}const y=(D,R,O)=>Math.sqrt(
Math.max(0,R/O-(D/O)**2)/O);function T(D){const R=D.reduce((O,v)=>O+v/D.length,0);return Math.max(-Number.MAX_VALUE,Math.min(R,Number.MAX_VALUE))}}),63176:((Z,W,r)=>{r.d(W,{MK:()=>o,PG:()=>l,WJ:()=>n,
YZ:()=>a,cd:()=>h,t9:()=>u,uR:()=>s});var t=r(82562),P=r(46427),j=r(38585),y=r(97104),T=r(617);const D=3,R={times:2,by:25},O=.1,v=10,_=5,o=({count:c,length:e})=>1e3*Math.max(0,c)/e,n=(c,e)=>e.some(i=>o(
i)<o(c)/4);function d({sites:c}){return c.some(({readings:e})=>e.filter(({traffic:$=0},w)=>$>(e[w-1]?.traffic??0)).length>=e.length/2)}const l=(c,e)=>Math.min(...(0,T.VI)(c,e).map(({probe:i})=>i.rate));
function m(c,e,i){const{window:$}=c;if(!$)return!1;const w=i.faults.flatMap(C=>C===c?[]:C.window??[]),A={...$,end:Math.min($.end,...w.map(({start:C,end:Y})=>Y>$.start?C:1/0))};return(0,T.VI)(e,i).some(
({slices:C})=>{const Y=(0,P.oR)((0,j.TL)(C,(0,j.ee)(i,"baseline"))),B=(0,P.oR)((0,j.TL)(C,A));if(Y.count===0||B.count===0)return!1;const x=B.count*Y.errors/Y.count;return B.errors>0&&B.errors>=Math.min(
D,B.count)+2*x||(0,P.YV)(B,.5)>R.times*(0,P.YV)(Y,.5)+R.by})}const b=(c,e)=>o(c)>v*e;function M(c,e,i){const $=o(c);return $-o(e)>=(b(e,i)?$:Math.min($,i))/2}const u=(c,e)=>c.count<D&&o(c)<O*e,h=(c,e,i)=>!c.
indirect&&!m(c,e,i);function s({probed:c,lately:e,paused:i,uncounted:$},w){if("error"in c||w===1/0||u(c,w))return;const A=e??c;return!u(A,w)&&i.some(Y=>M(A,Y,w))&&$===void 0?void 0:c}const p=c=>`its t\
raffic could not be counted (${c})`;function E(c,e){if(s(c,e)){if(c.uncounted!==void 0)return p(c.uncounted);if(c.lately&&u(c.lately,e))return"its traffic stopped though they went on, so that was anot\
her program's, or the service has given it up";if(c.paused.length!==0)return c.paused.some(i=>b(i,e))?`its traffic went on at over ${v} times their rate while they paused, and only a higher \`rate\` cou\
ld show their share`:"its traffic went on while they paused, so that is a background job's or another program's"}}function f(c,e){return c&&"count"in c.probed&&c.probed.count<=0&&(c.lately?.count??0)<=
0&&(0,t.Jr)(e,"baseline").length>0?"it got no traffic while the checks ran":void 0}function a(c,e,i,$){const{use:w,window:A}=c;if(!A||!h(c,i,$))return;const C=l(i,$);if(C===1/0)return e===void 0?f(w,i):
void 0;if(w&&"count"in w.probed&&!u(w.probed,C))return E(w,C);if(e===void 0)return w?"error"in w.probed?p(w.probed.error):"it got no traffic in the baseline":void 0;const Y=Math.min(...(0,T.VI)(i,$).map(
x=>(0,T._5)(x,A).sent));return e<O*Y?`it met next to no traffic while they sent ${(0,y.LS)(Y,"request")}`:w&&"count"in w.probed&&C>=_&&!d(c)?"it got no traffic in the baseline, and only a burst under \
the fault":void 0}}),34066:((Z,W,r)=>{r.d(W,{Yp:()=>j,ov:()=>y,ux:()=>T,z7:()=>R});var t=r(38585),P=r(97104);function j(O,v){const _=(0,t.ee)(O,v);return _&&{phase:v,start:_.start,end:_.end}}function y(O){
const v=(0,t.ee)(O,"during");return O.faults.flatMap(({name:_,window:o})=>{if(!v||!o||o.start<v.start+t.$9&&o.end>v.end-t.$9)return[];const n=Math.max(o.start,v.start),d=Math.min(o.end,v.end);return{phase:"\
during",fault:_,start:n,end:Math.max(n,d)}})}function T({faults:O},v){return O.flatMap(o=>{const{window:n,beganAt:d=1/0}=o;return n&&d<=v?{...o,start:d,end:n.end}:[]}).sort((o,n)=>Math.min(o.end,v)-Math.
min(n.end,v)||o.start-n.start).at(-1)}const D=O=>O<6e4?`${(O/1e3).toFixed(1)}s`:(0,P.a3)(O);function R(O,v){const _=T(v,O);return _?O<_.end?`${D(O-_.start)} into ${_.label}`:`${D(O-_.end)} after ${_.label}\
 ended`:O<((0,t.ee)(v,"baseline")?.start??1/0)?"while it was starting":"before any fault"}}),63519:((Z,W,r)=>{r.d(W,{hR:()=>n,nC:()=>o,y0:()=>_});var t=r(82562),P=r(38585),j=r(94131),y=r(97104),T=r(45019),
D=r(34066);const R=j.Y7.filter(d=>d!=="unanswered");function O({acknowledged:d,read:l,unanswered:m,alike:b,unseen:M,retried:u,examples:h}){return[m>0&&{message:`${m} of ${(0,y.LS)(l,"write")} could no\
t be read (${h[0]?.found})`,hint:"Send the request of `verify` by hand, and read the service's log."},M&&{message:`${(0,y.LS)(M.count,"journey")} failed after ${M.step} was acknowledged, and \`verify\` \
cannot find that write without the later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},u>0&&{message:`${(0,y.LS)(u,"write")}\
 took a retry, and \`verify\` reads only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify` read by that: see docs/flows.md#ver\
ify."},b>0&&{message:`${b} of ${(0,y.LS)(l,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{uuid}} in its key or its body, and hav\
e `verify` expect that."},l<d&&{message:`only the first ${l} of ${d} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||void 0}function v({times:d},l){
const{start:m=0,end:b=0}=(0,P.ee)(l,"during")??{};return d.some(M=>m<=M&&M<=b)}function _(d,l){const m={text:(0,t.Zm)(d),verify:d,phase:"after"},b=l.verifications?.[d];if(!b){const e=l.faults.some(({window:i})=>i)?
"the service was not seen to recover":"no fault was applied";return{...m,...(0,T.oo)(`they were not read, since ${e}`)}}const{acknowledged:M,read:u,examples:h}=b,s=R.filter(c=>b[c]>0),p=j.Y7.reduce((c,e)=>c-
b[e],u),E=`${p} of ${(0,y.LS)(u,"write")} were read back`;if(p===0&&s.length>0){const c=`none of ${(0,y.LS)(u,"write")} was read back, not even those made without a fault (${h[0]?.request}: ${h[0]?.found}\
)`;return{...m,...(0,T.oo)(c,"Check the `url` and `expect` of `verify` by hand.")}}if(s.length>0){const c=`${s.map(e=>`${b[e]} ${e}`).join(", ")}; ${E}`;return{...m,status:"missed",note:c}}if(M===0)return{
...m,...(0,T.oo)("no write was acknowledged, so there was nothing to read")};const f=O(b);if(f)return{...m,...(0,T.oo)(f.message,f.hint)};if(v(b,l))return{...m,status:"met",note:E};const{slices:a=[]}=l.
requests.find(c=>c.probe.name===d)??{};return(0,P.TL)(a,(0,P.ee)(l,"during")).length>0?{...m,status:"met",note:`${E}; the service acknowledged none under the faults`}:{...m,...(0,T.oo)("no journey beg\
an under the faults","Raise the flow's `rate`, or lengthen `duration`.")}}function o(d){const l=Object.entries(d.verifications??{}),[m]=l.flatMap(([b,M])=>{const u=R.some(h=>M[h]>0)?void 0:O(M);return u?
{...u,message:`In ${b}, ${u.message}.`}:[]});return{doubt:m,tookWrites:l.some(([,b])=>v(b,d))}}function n(d,l){const m=l.verifications?.[d];if(!m)return;const{acknowledged:b,read:M,lost:u,doubled:h,changed:s,
unanswered:p}=m,E=m.examples.map(f=>({...f,written:(0,D.z7)(f.time,l)}));return{acknowledged:b,read:M,lost:u,doubled:h,changed:s,unanswered:p,examples:E}}}),4216:((Z,W,r)=>{r.d(W,{_q:()=>t,jn:()=>P,lz:()=>j});
const t=y=>({connections:`${y}.connections`,calls:`${y}.calls`}),P={interval:500,lag:0,rate:!0},j=y=>`traffic to ${y}`}),32943:((Z,W,r)=>{r.d(W,{I:()=>j,c:()=>P});var t=r(47088);const P=({verdict:y,known_failure:T})=>T?.
covers?"passed":y;function j({verdict:y,experiments:T},D=[]){const R=[y,...T.map(P)];return t.ai[(0,t.QZ)(["passed",...R.filter(O=>!D.includes(O))])]}}),82562:((Z,W,r)=>{r.d(W,{Hn:()=>O,Ji:()=>y,Jr:()=>j,
MP:()=>T,NY:()=>R,Wz:()=>v,Zm:()=>D,i:()=>P,q6:()=>_});var t=r(30012);const P=({success_criteria:o})=>o.filter(n=>n.subject!==void 0),j=({checks:o},n)=>o.filter(({when:d})=>d.includes(n)),y=({checks:o})=>o.
filter(({when:n})=>n.some(d=>d!=="baseline")),T=({probes:o})=>o.filter(n=>n.kind==="request"&&n.verifies),D=o=>`${o}: every acknowledged write is read back`,R=({setup:o,compose:n})=>o.length>0||n!==void 0,
O=({duration:o,range:n})=>o*(0,t.JS)(n),v=2e4,_=(o,n)=>o.start_after<n.start_after+n.duration&&n.start_after<o.start_after+o.duration}),30976:((Z,W,r)=>{r.d(W,{D5:()=>R,V7:()=>O,VL:()=>y,fN:()=>T,gb:()=>j,
wk:()=>D});const t=v=>v.reduce((_,o)=>_+o,0)/v.length,P=({criteria:v})=>v.filter(({status:_})=>_!=="manual"),j=({phases:v})=>v.length>0,y=v=>j(v)&&v.verdict!=="inconclusive"&&P(v).length>0;function T(v){
const _=v.filter(y).map(o=>t(P(o).map(({status:n})=>+(n==="met"))));return _.length>0?Math.round(t(_)*1e3)/10:null}const D=({recovered:v})=>v===!1,R=({recovery_time:v,verdict:_,faults:o})=>v!==void 0&&
_!=="inconclusive"&&o.every(({landed:n})=>n);function O(v){if(v.some(D))return;const _=v.filter(R).flatMap(({recovery_time:o})=>o??[]);return _.length>0?t(_):void 0}}),46427:((Z,W,r)=>{r.d(W,{DN:()=>T,
IQ:()=>O,Nk:()=>_,UE:()=>R,Vl:()=>P,Wg:()=>y,YV:()=>v,oR:()=>D});const t=Math.log(1.01),P=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),j=o=>Math.round(Math.log(Math.max(o,
.01))/t),y=o=>Math.exp(o*t);function T(o,n){const d=j(n);o.buckets.set(d,(o.buckets.get(d)??0)+1),o.count++,o.sum+=n,o.squares+=n*n,o.max=Math.max(o.max,n)}function D(o){const n=P();for(const d of o){
for(const l of["count","errors","timeouts","sum","squares"])n[l]+=d[l];n.max=Math.max(n.max,d.max);for(const[l,m]of d.buckets)n.buckets.set(l,(n.buckets.get(l)??0)+m)}return n}function R({buckets:o,count:n,
timeouts:d,max:l},m){if(m>=n||m>n-d)return l;let b=0;for(const M of[...o.keys()].sort((u,h)=>u-h))if(b+=o.get(M)??0,b>=m)return Math.min(l,y(M));return l}const O=(o,n)=>Math.max(1,Math.ceil(o*n-1e-9)),
v=(o,n)=>R(o,O(n,o.count));function _({buckets:o,max:n},d){if(!d(n))return 0;const l=j(n);let m=0;for(const[b,M]of o)(b===l||d(y(b)))&&(m+=M);return m}}),38585:((Z,W,r)=>{r.d(W,{$9:()=>P,Is:()=>T,RK:()=>D,
TL:()=>y,VP:()=>t,ee:()=>j});const t="timeout",P=50,j=({phases:R},O)=>R.find(v=>v.name===O),y=(R,O)=>O?R.filter(({start:v})=>v>=O.start&&v<O.end):[],T=({requests:R},O)=>R.every(({slices:v})=>v.every(({
start:_,pending:o})=>o===0||_>=O));function D(R){const O=new Map;for(const{outcomes:v}of R)for(const[_,o]of v)O.set(_,(O.get(_)??0)+o);return O}}),94131:((Z,W,r)=>{r.d(W,{Nu:()=>j,Y7:()=>t,_O:()=>P});
const t=["lost","doubled","changed","unanswered"],P="chaos-action",j=({steps:y,host:T,port:D=0})=>y??(T===void 0?[]:[{host:T,port:D}])}),30012:((Z,W,r)=>{r.d(W,{Id:()=>R,Iq:()=>o,JS:()=>v,Ms:()=>T,Nd:()=>j,
OC:()=>O,_S:()=>D});var t=r(88343),P=r(97104);const j=1.1,y=6,T=n=>/^breaking_point\b/i.test(n.trim()),D=({from:n,to:d},l)=>d>n?l/n:n/l;function R(n){const{from:d,to:l,required:m}=n,b=[d];for(const M of new Set(
[m?.value??l,l])){const u=()=>Number(((b.at(-1)??d)*(l>d?2:.5)).toPrecision(12));for(;D(n,u())<D(n,M);)b.push(u());M!==d&&b.push(M)}return b}const O=n=>R(n).length+y,v=n=>n?O(n)+1:1,_=t.Ikc({value:t.aig(),
outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.
aig().optional(),recovery_time:t.aig().optional()}),o=t.Ikc({parameter:t.YjP(),unit:t.k5n(P.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at non\
e"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(_).describe("From mild to harsh")})}),23689:((Z,W,r)=>{r.d(W,{$g:()=>u,N6:()=>_,OE:()=>l,
PZ:()=>s,Vr:()=>M,Z5:()=>h,hE:()=>d,ic:()=>E,oR:()=>p,yP:()=>n});const t=" to ",P="*",j=80,y="the same path",T=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,D=new RegExp(`^(${T}\
|0[0-]*|-1|)$`,"i"),R=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${T})?(&|$))`,"i"),O=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,v=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
_=f=>/^3\d\d( to |$)/.test(f),o=f=>_(f)?f.split(t)[1]:void 0,n=f=>v.test(o(f)??""),d=f=>O.test(o(f)??""),l=f=>/^30[18]( to |$)/.test(f)||o(f)===y,m=f=>!D.test(f)&&!O.test(f)&&!v.test(f),b=f=>/\d/.test(
f)&&!D.test(f)?P:f;function M(f,a,c){if(!URL.canParse(a,c))return`${f}${t}no valid URL`;const e=new URL(c),i=new URL(a,e),$=i.protocol!==e.protocol&&i.pathname===e.pathname,w=i.pathname===`${e.pathname}\
/`||e.pathname===`${i.pathname}/`;if(i.hostname===e.hostname&&f!==303&&($||w)&&i.search===e.search)return`${f}${t}${y}`;const C=(i.host===e.host?"":i.host.replace(/[^.]+(?=\..*[a-z])/g,b))+i.pathname.
split("/").map(b).join("/");return`${f}${t}${C.slice(0,j)}${R.test(i.search)?"?error":""}`}function u(f){const[a,...c]=f.filter(e=>o(e)!==void 0);return a&&[a,...c.map(o)].join(", ")}const h=f=>f.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,a=>m(a)?P:a),s=f=>_(f)?f.slice(0,3):f,p=f=>d(f)||n(f)||(o(f)??"").split(/[/?,]/).some(a=>a!==""&&D.test(a));function E(f,a){const[c,e]=[f,a].map($=>o($)?.split(/[/?,]/));if(!c||
!e||a===h(f))return!0;const i=($="",w)=>w===$||w===P&&m($);return c.length===e.length&&c.every(($,w)=>i(e[w],$))}}),12960:((Z,W,r)=>{r.d(W,{CH:()=>v,FD:()=>$,ZG:()=>O,oD:()=>w});var t=r(88343),P=r(94131),
j=r(30012),y=r(42368),T=r(47088),D=r(73436),R=r(97104);const O=["preflight","ready","warmup","baseline","during","recovery","after"],v=["baseline","during","after"],_=["landed","covered","met","alive",
"recovered","removed"],o=t.k5n(T.bk),n=t.aig().optional(),d=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),l=t.aig().describe("Milliseconds since the probes started"),m=A=>({baseline:A.optional(),during:A.
optional(),after:A.optional()}),b=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:n,column:n}),M=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),u=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),h=t.Ikc({type:t.YjP(),name:t.
YjP().optional(),summary:t.YjP().describe("What was asked, in a few words"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).
describe("What applies the fault, with the relays or qdiscs that it needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),
evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:l.optional(),end:l.optional()}),s=t.Ikc({samples:t.aig(),errors:t.aig(),
timeouts:t.aig(),error_rate:n,throughput:n,latency_avg:n,latency_p50:n,latency_p95:n,latency_p99:n,latency_max:n,intervals:t.g1P(t.YjP(),d).describe("For error_rate, latency_p50, latency_p95 and laten\
cy_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),p=t.Ikc({name:t.YjP(),type:t.
YjP(),recovery_time:n,lag_p99:n.describe("How late the prober started requests; not part of the service's latency"),...m(s),recovery:s.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),...m(s)})).optional().
describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.
aig(),examples:t.YOg(t.Ikc({flaw:t.k5n(P.Y7),time:l,written:t.YjP(),request:t.YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.
YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:l,error_rate:t.aig(),latency_p50:t.aig(),
latency_p95:t.aig()}))}),E=t.Ikc({name:t.YjP(),unit:t.k5n(R.QN),...m(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:l,min:t.aig(),max:t.aig()}))}),f=t.Ikc({status:t.
k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:n,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),a=t.Ikc({name:t.YjP(),kind:t.k5n(["command","conta\
iner"]),exit_code:n.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:l.optional(),exits:t.YOg(l).describe("Each time that it ended"),restarts:t.aig(),crashed:t.
zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("Th\
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),c=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(R.QN).optional(),operator:t.k5n(D.we).optional(),limit:n,observed:n,interval:d.optional(),...m(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:o,reason:t.YjP(),error:b.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(_),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(u),approvals:t.YOg(t.YjP()),pending:t.YOg(M).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(M),faults:t.YOg(h),phases:t.YOg(t.Ikc({name:t.k5n(O),start:l,end:l})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:n,probes:t.YOg(p),metrics:t.YOg(E).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),...m(f)})),processes:t.YOg(a).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(c),scan:y.Fo.optional(),breaking_point:j.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(o).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),i=t.Ikc({score:n.describe("The earlier score of the same experiments"),mttr_reduction:n,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:o,recovery_time:n,criteria:t.YOg(c.pick({text:!0,
status:!0,observed:!0})),scan:y.Fo.optional(),breaking_point:j.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:o,
score:n,recovery_time:n}))}),$=t.Ikc({schema_version:t.euz(1),verdict:o,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(b).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(e),comparison:i.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. A\
 scan has shard 0, and is shared by all. Absent if the files could not be read")}).optional()}),w="confirmation_required"}),42368:((Z,W,r)=>{r.d(W,{A_:()=>j,B7:()=>n,Fo:()=>_,RO:()=>o,YV:()=>y,k:()=>T,
zK:()=>D});var t=r(88343);const P=["root","sudo","user_namespace"],j=["error","warning"],y="service",T=t.YjP(),D=t.YjP(),R=t.Ikc({trial:T,tested:t.zMY(),outcome:t.YjP().describe("What happened, in a f\
ew words, or why it was not tested"),status:t.aig().optional().describe("The HTTP status that most callers got meanwhile, or most of those that failed"),not_made:t.YjP().optional().describe("Why it do\
es not apply. Such a trial never changes the verdict"),findings:t.YOg(D).optional(),unconfirmed:t.YOg(D).optional().describe("With no finding: what was seen only once"),shard:t.aig().optional().describe(
"The shard that makes it, if that is another")}),O=t.Ikc({name:t.YjP(),address:t.YjP().describe("host:port, or a Unix socket's path"),protocol:t.YjP().optional().describe("As its relay has heard it"),
remote:t.zMY().optional().describe("It is on another machine, and was not declared"),dialled_by:t.YjP().optional().describe("The process or container that dialled it first"),used:t.zMY().optional().describe(
"Whether the probes wait for it. Absent if that is not known"),required_by:t.YOg(t.YjP()).describe("The probes that fail while it is down or answers with errors"),optional:t.zMY().describe("It was dow\
n, and no probe failed or got a wrong answer"),round_trips:t.g1P(t.YjP(),t.aig()).describe("By probe: those that one request waits for, in turn"),calls:t.g1P(t.YjP(),t.aig()).optional().describe("By p\
robe: those that one request makes, as its relay counts them"),gives_up_after:t.aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:t.aig().optional().describe("\
The longest of its trials, but for `slow` and those in which requests hung"),stays_ready:t.zMY().optional().describe("Whether the readiness URL succeeded while it was down"),retries:t.aig().optional().
describe("The most calls or connects under a fault, as a multiple of the usual"),note:t.YjP().optional().describe("Why it was not tested, or that the probes never reach it"),trials:t.YOg(R)}),v=t.Ikc(
{finding:D,level:t.k5n(j).optional().describe("Only an error fails the scan. Absent, it is one"),dependency:t.YjP().describe("Or `service`, for a trial of the service itself"),trial:T.describe("The on\
e that shows it best"),trials:t.YOg(T).optional().describe("All that show it"),error:t.YjP().optional().describe("For a crash: its error, in a form that is the same on every run"),message:t.YjP(),evidence:t.
YOg(t.YjP()),output:t.YjP().optional().describe("For a crash: what the process printed, from the error on"),hint:t.YjP().describe("The usual fix"),known:t.zMY(),reason:t.YjP().optional().describe("Why\
 it is accepted"),entry:t.aig().optional().describe("The index of the entry of `scan.known` that accepts it"),command:t.YjP().optional().describe("The command that repeats it"),variables:t.YOg(t.YjP()).
optional().describe("Those that `command` needs, each in the place of a secret"),experiment:t.YjP().optional().describe("The file that guards against it, from the report folder")}),_=t.Ikc({probes:t.g1P(
t.YjP(),t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n(P).optional().describe("How the sandbox was made. Absent if the service was watched from outside"),unseen:t.
YjP().optional().describe("What the scan could not see, and why"),narrowed:t.zMY().optional().describe("Only trials of the dependencies that `trials` names were made"),skipped:t.YOg(t.YjP()).optional().
describe("Those of `skip` that left a trial out"),copies:t.aig().optional().describe("How many copies of the service made trials side by side. 1 if all were made alone"),why_fewer:t.YOg(t.YjP()).optional().
describe("What kept trials from being made side by side, or on more copies"),rates:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: its requests a second, as the scan ended"),dependencies:t.YOg(O),
service:t.Ikc({trials:t.YOg(R)}).optional().describe("The trials of the service itself"),findings:t.YOg(v)}),o=({dependencies:d,service:l})=>[...d.map(({name:m,protocol:b,trials:M,note:u})=>({name:m,protocol:b,
trials:M,note:u})),...l?[{name:y,protocol:void 0,note:void 0,...l}]:[]],n=({known:d,level:l})=>!d&&l!=="warning"}),47088:((Z,W,r)=>{r.d(W,{QZ:()=>j,ai:()=>t,bk:()=>P});const t={error:5,aborted:130,invalid:2,
blocked:3,failed:1,inconclusive:4,passed:0,planned:0},P=Object.keys(t),j=y=>P.find(T=>y.includes(T))??"invalid"}),40304:((Z,W,r)=>{r.d(W,{EQ:()=>n,LS:()=>l,MK:()=>s,S_:()=>E,jr:()=>m,oN:()=>o,sB:()=>d});
var t=r(85683),P=r(97104),j=r(34699),y=r(25594);const T=30,D=300,R=80,O=8,v=5,_=["covered","recovered"],o=(f,a)=>a.message===f?{...a,message:""}:a;function n({obligations:f=[],verdict:a,reason:c}){return a===
"aborted"?[]:f.filter(({name:e,holds:i})=>!i&&_.includes(e)).flatMap(e=>e.reason&&e.reason!==c?e.reason:[])}const d=({processes:f=[],scan:a})=>f.filter(({crashed:c})=>c&&!a?.findings.some(({finding:e})=>e===
"crash")).sort((c,e)=>(c.ended_at??Number.MAX_VALUE)-(e.ended_at??Number.MAX_VALUE));function l({crashed:f,exit_code:a,exits:c,restarts:e}){const $=c.length>0||a!==void 0||e>0?"ended":"ran throughout";
return(0,y.fj)([f?"crashed":$,a!==void 0&&`exit status ${a}`,e>0&&(0,P.LS)(e,"restart")],", ")}function m({output:f}){const a=(0,t.g$)(f).trimEnd().split(`
`),c=a.slice(0,T).map(e=>(0,t.$Q)(e,D));return(a.length>T?[...c,"\u2026"]:c).join(`
`)}const b=f=>/^\d{3}$/.test(f)?`status ${f}`:(0,t.$Q)((0,t.TN)(f),R);function M(f){const a=f.toSorted((i,$)=>$[1]-i[1]),c=a.slice(0,O).map(([i,$])=>`${$} \xD7 ${b(i)}`),e=a.slice(O).reduce((i,[,$])=>i+
$,0);return(0,y.fj)([...c,e>0&&`${e} of other kinds`],", ")}function u({outcomes:f,top_error:a},c=[]){if(!f)return a?`most often ${b(a)}`:"";const e=Object.entries(f),i=M(e.filter(([w])=>c.includes(w))),
$=M(e.filter(([w])=>!c.includes(w)));return(0,y.fj)([i,$],"; the rest: ")}function h(f){const a=["baseline","during","recovery","after"].flatMap(e=>{const i=f[e];return i?.errors?{phase:e,share:`${i.errors}\
 of ${i.samples}`,kinds:u(i,f.failures)}:[]}),c=(f.examples??[]).map(({outcome:e,text:i})=>({outcome:b(e),text:(0,t.$Q)((0,t.TN)(i),D)})).filter(({text:e})=>e).slice(0,v);return{probe:f.name,phases:a,
examples:c}}const s=({probes:f})=>f.map(h).filter(({phases:a})=>a.length>0);function p({probe:f,phases:a,examples:c}){return[`Failed requests of ${(0,t.TN)(f)}`,...a.map(({phase:e,share:i,kinds:$})=>(0,y.
fj)([`${e}, ${i}`,$],": ")),...c.map(({outcome:e,text:i})=>`example of ${e}: ${i}`)]}const E=f=>[...(0,j.K)(f),...s(f).map(p),...(0,j.y)(f)]}),56773:((Z,W,r)=>{r.d(W,{LV:()=>D,PK:()=>j,ii:()=>O,w0:()=>T});
var t=r(30012),P=r(25594);const j=["p95","errors","recovery"],y={holds:"met",breaks:"missed",inconclusive:"inconclusive"},T=({steps:v,unit:_})=>v.map(({value:o,outcome:n,reason:d="",latency_p95:l,error_rate:m,
recovery_time:b})=>({status:y[n],strength:(0,P.vP)(o,_),cells:[(0,P.vP)(l,"ms"),(0,P.vP)(m,"fraction"),(0,P.vP)(b,"ms")],reason:d}));function D({breaking_point:v}){if(!v||v.steps.length<2)return[];const{
parameter:_,steps:o,unit:n}=v,d=[{name:"p95 latency",suffix:"ms",values:o.map(m=>m.latency_p95??0)},{name:"Errors",suffix:"%",values:o.map(m=>100*(m.error_rate??0))}],l=o.map(({value:m})=>(0,P.vP)(m,n));
return d.filter(({values:m})=>m.some(Boolean)).map(m=>({...m,title:`${m.name} at each step of ${_}`,labels:l}))}const R=({criteria:v})=>v.map(({text:_})=>_).filter(_=>!(0,t.Ms)(_)).sort().join(`
`);function O(v,_){const o=v.breaking_point,n=_.breaking_point;if(!o||o.parameter!==n?.parameter||o.unit!==n.unit)return"";const d=o.unit!=="bits",l=(u,h)=>u.breaks!==void 0&&h.holds!==void 0&&(d?u.breaks<=
h.holds:u.breaks>=h.holds);if(!l(o,n)&&!l(n,o))return"";const m=n.holds===void 0?"it held at no step":`it was ${(0,P.vP)(n.holds,n.unit)}`,b=o.holds===void 0?"holds at no step":`holds to ${(0,P.vP)(o.
holds,o.unit)}`,M=R(v)===R(_)?"":", under other criteria";return`${b}; ${m}${M}`}}),34699:((Z,W,r)=>{r.d(W,{K:()=>T,y:()=>D});var t=r(12960),P=r(85683),j=r(25594);const y=R=>(0,P.$Q)((0,P.TN)(R),160),
T=({probes:R})=>R.flatMap(({name:O,verify:v})=>{const _=v?.examples.map(({flaw:o,written:n,time:d,request:l,found:m})=>`${o}: ${y(l)}: ${y(m)}; written ${y(n)} (at ${(0,j.vP)(d,"ms")})`);return _?.length?
[[`Writes of ${y(O)} that were not read back`,..._]]:[]}),D=({probes:R})=>R.flatMap(({name:O,steps:v=[]})=>{const _=v.map(n=>{const d=t.CH.map(l=>{const m=n[l];if(!m)return;const b=m.errors>0&&`(${m.errors}\
 of ${m.samples} failed)`;return(0,j.fj)([`${(0,j.vP)(m.latency_p95,"ms")} ${l}`,b]," ")});return`${y(n.name)}: ${(0,j.fj)(d,", ")||"never reached"}`});return v.some(n=>t.CH.some(d=>n[d]))?[[`Steps of\
 ${y(O)}, with their p95`,..._]]:[]})}),24707:((Z,W,r)=>{r.d(W,{Ao:()=>b,FH:()=>R,Hn:()=>o,Ix:()=>l,N4:()=>v,PB:()=>m,Pl:()=>O,md:()=>D,qY:()=>_,qr:()=>n,vK:()=>d});var t=r(30976),P=r(47088),j=r(97104),
y=r(56773),T=r(25594);function D(M){const u=h=>h.skipped||(0,T.qE)(h)?P.bk.indexOf("passed")-.5:P.bk.indexOf(h.verdict);return M.toSorted((h,s)=>u(h)-u(s))}function R({experiments:M,reason:u}){const[h]=M;
return M.length===1&&h?.reason===u?h:void 0}function O({experiments:M,reason:u}){return M.some(s=>u===`${s.name}: ${s.reason}`)?"":u}const v=M=>(0,T.rj)(D(M).map(T.JA)),_=(M,u)=>M===null||M===100&&u!==
"passed"?void 0:M;function o(M){const{score:u,verdict:h,experiments:s,comparison:p}=M,E=s.filter(t.VL),f=s.filter(t.gb),a=E.flatMap(e=>m(M,e)?.verdict??[]),c=_(p?.score,a.find(T.e2)??"passed");return{
value:(0,T.vP)(_(u,h)),scope:E.length<f.length?`over ${E.length} of the ${f.length} experiments that ran`:"",was:c===void 0?"":`was ${(0,T.vP)(c)}`}}function n({comparison:M}){const u=M?.mttr_reduction;
return u===void 0?"":u===0?"MTTR unchanged":`MTTR ${u>0?"down":"up"} ${(0,j.l9)(Math.abs(u))}`}function d({comparison:M,experiments:u}){return u.length>0&&M?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function l(M){const{experiments:u,verdict:h}=M,{value:s,scope:p,was:E}=o(M);return[M.shard?`shard ${M.shard.index} of ${M.shard.count}`:
"",u.length>1&&(0,T.e2)(h)?`${(0,j.LS)(u.length,"experiment")}: ${v(u)}`:"",s&&(0,T.fj)([`Score ${s}/100`,E&&`(${E})`,p]," "),n(M),u.some(t.gb)?`took ${(0,j.a3)(M.duration)}`:""].filter(Boolean)}const m=({
comparison:M},{name:u,file:h})=>M?.experiments.find(s=>s.name===u&&s.file===h);function b(M){return D(M.experiments).flatMap(u=>{const h=m(M,u);if(!h||u.verdict==="planned"||u.skipped)return[];const s=u.
criteria.map(({text:f,status:a,observed:c,unit:e})=>{const i=h.criteria.find(A=>A.text===f);if(!i||i.status===a)return"";const w=i.observed!==void 0&&c!==void 0?` (${(0,T.vP)(i.observed,e)} \u2192 ${(0,T.
vP)(c,e)})`:"";return`${f} was ${i.status}, now ${a}${w}`}),p=h.verdict!==u.verdict&&`${h.verdict} \u2192 ${u.verdict}`,E=(0,T.fj)([(0,y.ii)(u,h),p,...s],"; ");return E?{name:u.name,change:E}:[]})}}),
45576:((Z,W,r)=>{r.d(W,{$x:()=>o,L4:()=>j,_0:()=>y,c1:()=>D,cZ:()=>_,vw:()=>v,z1:()=>O,zn:()=>R});var t=r(42368);const P=["missed","warning","inconclusive","known","other","met","not made"];function j(n){
return(0,t.B7)(n)?"missed":n.known?"known":"warning"}const y=(n,d,{trial:l,findings:m=[]})=>n.filter(b=>b.dependency===d&&m.includes(b.finding)&&(b.trials?.includes(l)??!0));function T(n,d,{findings:l}){
const{tested:m,status:b,not_made:M,unconfirmed:u}=d;if(M!==void 0)return{state:"not made",outcome:M};const h=b===void 0?d.outcome:`${d.outcome} (${b})`,s=y(l,n,d).map(j),p=P.find(E=>s.includes(E));return p?
{state:p,outcome:p==="known"?`${h}, known`:h}:u?{state:"inconclusive",outcome:h}:{state:m?"met":"other",outcome:h}}function D(n){const d=new Map;for(const{name:l,trials:m}of(0,t.RO)(n))for(const b of m){
const M={name:l,...T(l,b,n)},u=JSON.stringify(M);d.set(u,{...M,trials:[...d.get(u)?.trials??[],b.trial]})}return[...d.values()].sort((l,m)=>P.indexOf(l.state)-P.indexOf(m.state))}const R=({state:n})=>n===
"met"||n==="not made";function O(n){const d=b=>n.flatMap(({state:M,trials:u})=>M===b?u:[]).length,[l,m]=[d("met"),d("not made")];return`${l} ${l===1?"trial":"trials"} passed${m>0?`, and ${m} did not a\
pply`:""}`}function v(n,d){const l=new Map;for(const m of n){const b=JSON.stringify(d(m)),M=l.get(b);l.set(b,M?[...M,m]:[m])}return[...l.values()]}const _=({findings:n})=>v(n,d=>[d.dependency,d.trial,
d.error,j(d),d.reason]),o=({message:n})=>n.slice(n.indexOf("\u2192"))}),40265:((Z,W,r)=>{r.d(W,{Hw:()=>o,J9:()=>l,Lq:()=>M,UM:()=>_,mF:()=>d,vE:()=>n});var t=r(44517),P=r(290),j=r(97104),y=r(24707),T=r(
25594);const D=1.25,R=(u,h)=>u.dependency===h.dependency&&u.finding===h.finding&&u.error===(h.error??u.error),O=(u,{probes:h})=>u.map(s=>h[s]??s).join(", "),v=u=>(0,T.vP)(Number(u.toPrecision(2)),"ms");
function _(u,h){const{required_by:s,optional:p,round_trips:E,calls:f={},gives_up_after:a,recovery_time:c,retries:e,stays_ready:i,note:$}=u;if($!==void 0)return $;const w=Object.entries(E).map(([C,Y])=>{
const B=f[C]??Y;return`${B>Y?`${B} calls in `:""}${(0,j.LS)(Y,"round trip")} for ${O([C],h)}`}),A=[s.length>0&&`needed by ${O(s,h)}`,p&&"optional",...w,a!==void 0&&`gives up after ${v(a)}`,e!==void 0&&
`up to ${e}\xD7 the load when it fails`,i!==void 0&&`the service ${i?"stays":"is not"} ready without it`,c!==void 0&&(c<100?"recovers at once":`recovers in ${v(c)}`)];return(0,T.fj)(A,"; ")}const o=({
variables:u})=>u?`again, with ${u.join(", ")} set`:"again",n=({copies:u=1,why_fewer:h=[],unseen:s})=>[(0,T.fj)([u>1&&`${u} copies of the service made trials side by side.`,...h]," "),s??""].filter(Boolean),
d=({known:u,reason:h})=>u?(0,T.fj)(["known",h],": "):"",l=({scan:u,faults:h})=>u?h.filter(({removed:s})=>!s):h;function m(u,h){const s=h?.trials.flatMap(({findings:p=[]})=>p)??[];return u.trials.flatMap(
({trial:p,findings:E=[]})=>{const f=h?.trials.find(a=>a.trial===p);return!f?.tested||f.findings||f.unconfirmed?[]:E.filter(a=>s.includes(a)).map(a=>`the ${a} now comes when ${(0,t.$S)(u,(0,P.k)(p))} t\
oo`)})}function b(u,h){const{scan:s}=h,p=(0,y.PB)(u,h)?.scan;if(!s||!p)return[];const E=s.dependencies.map(e=>({now:e,was:p.dependencies.find(({name:i})=>i===e.name)})),f=E.flatMap(({now:e,was:i})=>{const w=i&&
(i.optional||i.required_by.length>0)?e.required_by.filter(A=>A in p.probes&&!i.required_by.includes(A)):[];return w.length>0?`${O(w,s)} now needs ${e.name}`:[]}),a=s.findings.filter(e=>e.finding!=="no\
w_required"&&!p.findings.some(i=>R(e,i))),c=E.flatMap(({now:e,was:i})=>Object.entries(e.round_trips).flatMap(([$,w])=>{const A=i?.round_trips[$]??1/0;return w>D*A?`${O([$],s)} makes ${w} round trips t\
o ${e.name}; it made ${A}`:[]}));return[...f,...a.map(({message:e,level:i})=>`new ${i==="warning"?i:"finding"}: ${e}`),...E.flatMap(({now:e,was:i})=>m(e,i)),...E.flatMap(({now:e,was:i})=>i?[]:`new dep\
endency: ${e.name} at ${e.address}`),...c]}const M=u=>u.experiments.flatMap(h=>b(u,h))}),87479:((Z,W,r)=>{r.d(W,{pj:()=>l,yz:()=>k,yM:()=>a,u8:()=>A,gM:()=>G});var t=r(57975),P=r(12960),j=r(85683),y=r(
40304),T=r(56773),D=r(24707),R=r(40265),O=r(45576);const v=95,_=30;function o(g,L){const U=[];for(const Q of g.flatMap(K=>K.length>L?K.split(" "):K)){const K=`${U.at(-1)} ${Q}`;U.length>0&&K.length<=L?
U[U.length-1]=K:U.push(Q)}return U}function n(g){const L=(0,O.c1)(g),U=Math.min(_,Math.max(8,...L.map(({name:H})=>H.length)));function Q(H,q,et){const nt=et.map((tt,st)=>st<et.length-1?`${tt} \xB7`:tt);
return o(nt,v-U-2).map((tt,st)=>({state:st===0?H:void 0,text:`${(st===0?(0,j.$Q)(q,U):"").padEnd(U)}  ${tt}`}))}const K=L.filter(({state:H})=>H!=="not made"),F=L.filter(H=>!K.includes(H)),J=({state:H})=>H===
"met"||H==="other",X=(0,O.vw)(F,({outcome:H})=>[H]).map(H=>{const[q,et]=[H.flatMap(nt=>nt.trials),H.map(({name:nt})=>nt)];return`${[...new Set(q)].join(", ")} on ${et.length>2?`${et.length} of them`:et.
join(", ")}: ${H[0].outcome}`});return[...(0,O.vw)(K,H=>[H.name,H.state,J(H)||H.outcome]).flatMap(H=>Q(H[0].state,H[0].name,H.map(({trials:q,outcome:et})=>`${q.join(", ")}: ${et}`))),...Q("not made","\
not made",X)]}var d=r(25594);const l=g=>(0,j.g$)(g).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),m={passed:["\u2714","green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\
\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:[
"\u25CB","yellow"],warning:["!","yellow"],other:["\xB7","dim"],"not made":["-","dim"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},b=60,M=(g,L)=>L+(0,j.g$)(g).replaceAll(`
`,`
${L}`),u=(g,L,U)=>({text:M(L,"  ".repeat(g)),style:U}),h=(g,L)=>u(1,`${m[g][0]} ${L}`,m[g][1]),s=g=>g?[u(2,g,"dim")]:[],p=g=>g?[u(1,M(g,"\u2502 "))]:[],E=(g,L)=>u(0,(0,d.fj)([`${m[g][0]} ${g.toUpperCase()}`,
L],"  "),["bold",m[g][1]]);function f(g,L){const U=({text:Q,style:K})=>L&&K?(0,t.styleText)(K,l(Q),{validateStream:!1}):l(Q);return(0,d.fj)(g.map(Q=>Q.map(U).join(`
`)),`

`)}function a(g){const L=(0,d.fj)([(0,d.G1)(g),g.message],": "),U=g.hint&&M(`hint: ${g.hint}`,"  ");return l((0,d.fj)([L,U],`
`))}const c=(g,{type:L,message:U,hint:Q})=>[h(g,U?`${U} (${L})`:L),...s(Q&&`hint: ${Q}`)],e=(g,L)=>Math.max(...g.map(U=>U[L]?.length??0));function i(g){const L=(0,d.l_)(g);if(L.length===0)return[];const U=[
"criterion",...P.CH,"limit"],Q=L.map(({criterion:J,cells:X,limit:H})=>[J.text,...P.CH.map(q=>X[q]),H].map(q=>(0,j.TN)(q)||"-")),K=J=>e([U,...Q],J),F=(J=[])=>J.map((X,H)=>H?X.padStart(K(H)):X.padEnd(K(
H))).join("   ");return[u(2,F(U),"dim"),...L.flatMap(({criterion:{status:J},interval:X,note:H},q)=>[h(J,F(Q[q])),...s((0,d.fj)([J!=="met"&&X&&`95% interval: ${X}`,H],"; "))])]}function $(g,L){const{known:U,
message:Q,output:K="",evidence:F,hint:J,command:X,experiment:H}=g,q=[...p((0,y.jr)({output:K})),...F.flatMap(s),u(2,`fix: ${J}`)];return[L===0?h((0,O.L4)(g),Q):u(2,(0,O.$x)(g),m[(0,O.L4)(g)][1]),...U?
s((0,R.mF)(g)):q,...X&&!U&&L===0?[u(2,`${(0,R.Hw)(g)}: ${X}`)]:[],...s(H?`experiment: ${H}, in the report folder`:"")]}const w=g=>n(g).map(({state:L,text:U})=>u(1,`${L?m[L][0]:" "} ${U}`,L==="met"?void 0:
L&&m[L][1])),A=g=>f([w(g)],!1);function C(g){return[w(g),...(0,O.cZ)(g).map(L=>L.flatMap($)),g.dependencies.map(L=>u(1,(0,d.fj)([`${L.name} at ${L.address}`,(0,R.UM)(L,g)],": "))),(0,R.vE)(g).map(L=>u(
1,L,"dim"))]}function Y({breaking_point:g}){if(!g)return[];const L=U=>U.map(Q=>(Q||"-").padStart(10)).join("");return[u(2,L([g.parameter,...T.PK]),"dim"),...(0,T.w0)(g).map(({status:U,strength:Q,cells:K})=>h(
U,L([Q,...K])))]}const B=(g,L)=>L.length>0?[u(2,g,"dim"),...L.map(U=>u(3,U))]:[];function x(g){return`${g.name?`${g.name} (${g.type})`:g.type}: ${g.summary} ${(0,d.QR)(g)}`}const V=(g,{commands:L,undo:U})=>[
u(1,g,"bold"),...B("would run:",L),...B("would undo with:",U)],S=g=>[g.provision?V("The service",g.provision):[],...g.faults.map(L=>V(x(L),L)),(0,d.l_)(g).map(({criterion:L})=>u(1,`Criterion: ${L.text}`))];
function N(g){const{reason:L,error:U,violations:Q}=g,K=U&&a((0,y.oN)(L,U)).trimStart();return[...(0,y.sB)(g).map(F=>[u(1,(0,d.fj)([`${(0,j.TN)(F.name)} ${(0,y.LS)(F)}`,F.log]," \xB7 log: "),"bold"),...p(
(0,y.jr)(F))]),K?[u(1,K)]:[],Q.flatMap(F=>c("missed",(0,y.oN)(L,F))),(0,y.EQ)(g).map(F=>u(1,`Also: ${F}`))]}const I=g=>[...g.scan?C(g.scan):[],Y(g),i(g),(0,d.xr)(g).map(L=>u(2,L,"dim")),...(0,y.S_)(g).
map(([L,...U])=>[u(1,L,"bold"),...U.map(Q=>u(2,Q))]),(0,R.J9)(g).flatMap(L=>{const{status:U,text:Q}=(0,d.s1)(L);return[h(U,x(L)),...s((0,d.fj)([Q,L.evidence],": ")),...B("undo:",L.removed?[]:L.undo)]}),
...(0,d.HH)(g).map(({title:L,output:U})=>[u(1,L,"bold"),...p((0,d.Cj)(U))])];function k(g,L){const{verdict:U,reason:Q,policy:K}=g,F=U==="planned";return f([[E((0,d.JA)(g),(0,j.TN)(g.name)),u(1,(0,d.fj)(
[Q,(0,d.IW)(g)],`
`))],...N(g),...F?S(g):I(g),(0,d.ud)(g).map(J=>h("manual",`Check by hand: ${J}`)),F||K.decision==="refused"?[u(1,`Policy: ${(0,d.dY)(g)}`)]:[],K.pending.flatMap(J=>c("manual",{...J,message:`Before a r\
un: ${J.message}`}))],L.color)}function z({experiments:g}){const L=({name:K})=>(0,j.$Q)((0,j.TN)(K),b),U=Math.max(...g.map(K=>(0,d.JA)(K).length)),Q=Math.max(...g.map(K=>L(K).length));return(0,D.md)(g).
map(K=>{const F=(0,d.N6)(K)||(0,d.qE)(K)||K.breaking_point!==void 0,J=(0,j.TN)((0,d.fj)([F&&K.reason,(0,d.IW)(K)]," ")),X=[(0,d.JA)(K).padEnd(U),L(K).padEnd(Q),J];return h((0,d.JA)(K),X.join("   ").trimEnd())})}
function G(g,L){const{verdict:U,errors:Q}=g,K=(0,D.FH)(g)!==void 0,F=K||Q.some(({message:X})=>X===g.reason),J=[U==="planned"&&K?d.sh:"",(0,D.Ix)(g).join(" \xB7 "),(0,D.vK)(g),...(0,R.Lq)(g).map(X=>`Ne\
w since last time: ${X}`),...(0,D.Ao)(g).map(({name:X,change:H})=>`Changed: ${(0,j.TN)(X)}: ${H}`)];return f([Q.map(X=>u(0,a(X))),[E(U,F?"":(0,D.Pl)(g)),...K?[]:z(g),...J.filter(Boolean).map(X=>u(1,X))]],
L.color)}}),25594:((Z,W,r)=>{r.d(W,{Cj:()=>Y,Dh:()=>h,G1:()=>E,HH:()=>C,IW:()=>b,JA:()=>_,Ln:()=>p,N6:()=>v,Nx:()=>M,QM:()=>V,QR:()=>x,dY:()=>S,e0:()=>e,e2:()=>R,fj:()=>u,l4:()=>A,l_:()=>i,qE:()=>O,rj:()=>n,
s1:()=>B,sh:()=>D,ud:()=>$,vP:()=>s,wt:()=>o,xr:()=>N});var t=r(94131),P=r(12960),j=r(32943),y=r(47088),T=r(97104);const D="Nothing ran: this is only a plan.",R=I=>y.ai[I]!==0,O=({known_failure:I})=>I?.
covers===!0,v=I=>R((0,j.c)(I))&&!I.skipped;function _(I){return I.skipped?"not run":O(I)?"known failure":I.verdict}function o({known_failure:I}){return I?.covers?`Known${I.until?` until ${I.until}`:""}\
: ${I.reason.replace(/\.?$/,".")}`:""}const n=I=>[...new Set(I)].map(k=>`${d(k,I)} ${k}`).join(", "),d=(I,k)=>k.filter(z=>z===I).length;function l({repeats:I=[]}){if(I.length<2)return"";const k=Math.max(
...I.map(z=>d(z,I)));return k===I.length?`All ${I.length} runs agreed.`:`Only ${k} of ${I.length} runs agreed: ${n(I)}.`}const m=I=>I.shared_stage&&_(I)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",b=I=>u([o(I),l(I),m(I)]," "),M=I=>I.charAt(0).toUpperCase()+I.slice(1),u=(I,k)=>I.filter(Boolean).join(k),h=I=>Math.abs(I)>=Number.MAX_VALUE;
function s(I,k="number"){return I===void 0?"":h(I)?`${I<0?"-":""}\u221E`:(0,T.Fl)(I,k)}function p(I,k){const[z,G]=(I??[]).map(g=>s(g,k));return z===G?"":`${z} to ${G}`}const E=({file:I,line:k,column:z})=>I?
[I,k,k&&z].filter(Boolean).join(":"):"";function f(I){return I?.status==="failed"&&I.exit_code!==void 0?`exit ${I.exit_code}`:I?.status.replace("_"," ")??""}function a({window:I,during:k,unit:z}){return I===
void 0?"":u([`measured under "${I}"`,k!==void 0&&`${s(k,z)} over the whole phase`],"; ")}function c(I){const k=t.Y7.reduce((z,G)=>z+I[G],0);return`${I.read-k} of ${I.read}`}function e(I,k){const{unit:z,
source:G,operator:g,limit:L,status:U}=I,Q=k.checks.find(({name:tt})=>tt===I.check),K=k.probes.find(({name:tt})=>tt===I.verify)?.verify,F=I.metric==="recovery_time"?"after":I.phase??"during",J=tt=>Q?f(
Q[tt]):K?tt==="after"?c(K):"":s(tt===F?I.observed??I[tt]:I[tt],z),X=G&&k.probes.length>1&&!I.text.startsWith(G),H=L===void 0?"":u([g,s(L,z)]," "),q=I.hint!==void 0&&I.hint===k.error?.hint,et=I.note??(I.
thin&&"too few requests for a firm figure"),nt=!q&&u([et,I.hint],". ");return{criterion:I,judged:F,cells:{baseline:J("baseline"),during:J("during"),after:J("after")},limit:I.check===void 0?H:"exit 0",
interval:p(I.interval,z),note:u([a(I),nt,X&&U!=="met"&&`worst probe: ${G}`],"; ")}}const i=I=>I.criteria.filter(({status:k})=>k!=="manual").map(k=>e(k,I)),$=({criteria:I})=>I.filter(({status:k})=>k===
"manual").map(({text:k})=>k),w={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function A({checks:I}){return I.flatMap(k=>P.CH.flatMap(z=>{const G=k[z];if(!G)return[];
const g=`Check "${k.name}" ${w[z]}: ${f(G)} after ${(0,T.a3)(G.duration)}`;return{name:k.name,title:g,failed:G.status!=="passed",output:G.output.trimEnd()}}))}const C=I=>A(I).filter(({failed:k,output:z})=>k&&
z);function Y(I){const k=I.split(`
`).slice(-20).join(`
`).slice(-3e3);return k===I?k:`\u2026
${k}`}function B(I){return I.removed?I.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:I.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const x=({targets:I,mechanism:k})=>u([I.length>0&&`on ${I.join(", ")}`,k&&`via ${k}`]," "),V=({violations:I})=>I.length>0&&I.every(({type:k})=>k===P.oD);function S(I){const{
policy:k}=I,z=V(I)?"Allowed, once confirmed,":M(k.decision),G=k.environments.map(({name:L,source:U})=>`${L} (${U})`).join(", "),g=u([z,k.source&&`by ${k.source}`,G&&`for ${G}`]," ");return u([`${g}.`,
k.approvals.length>0&&`Approved by ${k.approvals.join(", ")}.`]," ")}const N=({metrics:I})=>I.flatMap(k=>{const z=P.CH.flatMap(G=>k[G]?`${s(k[G].avg,k.unit)} ${G}`:[]);return k.unit==="per_second"&&z.
length>0?`${k.name}: ${z.join(", ")}`:[]})}),21579:((Z,W,r)=>{r.d(W,{Re:()=>o,T4:()=>s,_Z:()=>E,aN:()=>f,lS:()=>d,xC:()=>p});var t=r(97104),P=r(85683);const j=8*1024,y=32*1024+j,T=256*1024+j,D=3e3,R=250,
O=300,v=20,_=a=>a.slice(a.indexOf(`
`)+1);class o{mask;now;head="";tail="";length=0;marks=[];constructor(c,e){this.mask=c,this.now=e}add=c=>{const e=this.now();e-(this.marks.at(-1)?.time??-1/0)>=R&&(this.marks=[...this.marks.filter(i=>i.
time>=e-D),{time:e,length:this.length}]),this.head.length<y&&(this.head+=c.slice(0,y-this.head.length)),this.length+=c.length,this.tail+=c,this.tail.length>2*(y+T)&&(this.tail=this.tail.slice(-(y+T)))};end(c){
const e=this.mask(this.tail.slice(-T)).trimEnd(),i=Math.max(e.length-c,this.length>T?j:0);return i>0?_(e.slice(i)):e}recent(){const c=this.marks.find(({time:i})=>i>=this.now()-D);if(!c)return"";const e=this.
tail.slice(c.length-this.length).trimEnd().split(`
`).length;return this.end(T).split(`
`).slice(-e).join(`
`)}all(){if(this.length<=y+T)return this.mask(this.tail).trimEnd();const c=`[\u2026 about ${(0,t.z3)(this.length-y-T+2*j)} left out \u2026]`;return[this.mask(this.head).slice(0,-j),c,this.end(T)].join(
`
`)}}const n=a=>a.split(`
`).map(c=>(0,P.$Q)(c,O)),d=a=>n(a).slice(-v).join(`
`),l=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b|\bfailed:| line \d+\.$|:\d+:in [`'])/i,m=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
b=/^Emitted 'error' event/,M=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,u=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
h=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,s=(a="")=>l.test(a),p=a=>M.test(a)||u.test(a),E=a=>h.test(a);function f(a){const c=n(a),e=c.slice(
Math.max(0,c.lastIndexOf(P.eW))),i=x=>!m.test(x),$=e.findLastIndex(x=>i(x)&&l.test(x)),w=(e[$]??e.findLast(i))?.trim().replace(/^<ref \*\d+> /,""),A=$>=0&&$<e.length-v,C=$+v/2,Y=e.slice(C,-3).find(x=>b.
test(x))??[],B=A?[...e.slice($,C),"\u2026",Y,...e.slice(-3)].flat():e.slice(-v);return{error:w,excerpt:B.join(`
`)}}}),85683:((Z,W,r)=>{r.d(W,{$Q:()=>R,HD:()=>T,TN:()=>D,eW:()=>y,g$:()=>j});var t=r(57975),P=r.n(t);const j=O=>(0,t.stripVTControlCharacters)(O).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),y="[binary data]",T=O=>j(O).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${y}
`),D=O=>j(O).replace(/\s+/g," ").trim(),R=(O,v)=>O.length>v?`${O.slice(0,v-1)}\u2026`:O}),33616:((Z,W,r)=>{r.d(W,{HM:()=>y,iJ:()=>R,w4:()=>T});var t=r(87206),P=r(62607),j=r(52518);const y=O=>Number(O.
port)||(O.protocol==="https:"?443:80),T=O=>O.hostname.replace(/^\[|\]$/g,"");function D(O,v){const _=T(v);if((0,P.Ap)(O))return(0,P.gR)(O,_);const[,o="",n]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(O)??[];return n&&
Number(n)!==y(v)?!1:o==="*"||`.${_}`.endsWith(`.${o.replace(/^\*?\.?/,"")}`)}function R(O,v){const _=m=>v[m]||v[m.toUpperCase()]||void 0,o=`${O.protocol.slice(0,-1)}_proxy`,n=_(o)?.trim(),d=_("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!n||(0,j.YY)(T(O))||d.some(m=>D(m,O)))return;const l=n.includes("://")?n:`http://${n}`;if(/^https?:/i.test(l)&&URL.canParse(l))return new URL(l);throw(0,t.Gq)(
`${o} is not the URL of an HTTP proxy.`,`Correct it, or list ${T(O)} in no_proxy.`)}}),52518:((Z,W,r)=>{r.d(W,{M8:()=>D,RR:()=>R,YY:()=>v,fy:()=>T,v7:()=>O});var t=r(48161),P=r.n(t),j=r(62607);const y=/^(docker|br-|podman)/,
T=_=>(0,j.U9)(_)||["0.0.0.0","::"].includes(_)||_.endsWith(".localhost"),D=_=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(_);function R(_,o){return o.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((n=[])=>n.some(({cidr:d})=>d&&(0,j.gR)(d,_))):!1}function O(_){const o=Object.values((0,t.networkInterfaces)()).flatMap((n=[])=>n);return T(_)||_===(0,t.hostname)().
toLowerCase()||o.some(({address:n})=>(0,j.gR)(_,n))}function v(_){const o=Object.entries((0,t.networkInterfaces)()).flatMap(([n,d=[]])=>y.test(n)?d:[]);return O(_)||o.some(({cidr:n})=>n!==null&&(0,j.gR)(
n,_))}}),23194:((Z,W,r)=>{r.d(W,{k:()=>O,t:()=>_});var t=r(617),P=r(38585);const j=2e3,y={count:3,oneAtATime:2,share:1/3},T={share:.5,bytes:200},D=3;function R({path:o,how:n}){return`${o==="$"?"its bo\
dy":o} ${n==="empty"||n==="missing"?"was ":""}${n}`}function O(o,n=y.count){const d=(0,t.X5)(o,({count:b,errors:M})=>b-M),l=new Map;for(const b of o.flatMap(({changes:M=[]})=>M))l.set(R(b),[b,(l.get(R(
b))?.[1]??0)+1]);const m=Math.max(n,y.share*d);return[...l.values()].flatMap(([b,M])=>M>=m?b:[])}function v(o,n){const d=M=>M.map(({smallest:u})=>u).filter(Number.isFinite),l=Math.min(...d(n)),m=d(o),
b=m.filter(M=>l<1/0&&l-M>=Math.max(T.share*l,T.bytes));if(!(b.length<Math.max(2,m.length/2)))return{changes:[`its body shrank from ${l} to ${Math.max(...b)} bytes`],stays:!1}}function _({slices:o},n,d,l){
const m=(0,P.TL)(o,n).filter(({lastAnswer:E})=>E<=n.end),b=(0,P.TL)(o,{start:d.began-j,end:d.began}),M=(0,P.TL)(o,{start:Math.max(n.end,d.now-j),end:1/0}),u=(E,{path:f})=>E.some(({changes:a})=>a?.some(
c=>c.path===f)),h=M.some(({count:E,errors:f})=>E>f),s=E=>!h||u(M,E),p=O(m,l?y.oneAtATime:y.count).filter(E=>!u(b,E)&&!(E.how==="changed"&&s(E)));return p.length>0?{changes:p.slice(0,D).map(R),stays:p.
every(s)}:v(m,[...(0,P.TL)(o,(0,P.ee)(d,"baseline")),...b])}}),44517:((Z,W,r)=>{r.d(W,{$S:()=>R,AP:()=>T,HE:()=>b,L7:()=>_,MN:()=>n,Wy:()=>h,_o:()=>j,bs:()=>u,eu:()=>O,jp:()=>D,kd:()=>y,p5:()=>v,rM:()=>l,
sE:()=>o,ub:()=>d,wR:()=>m});var t=r(42368),P=r(33616);const j={id:"#service",name:t.YV,address:"",isHttp:!1},y=({id:s})=>s===j.id;function T({name:s,aliases:p=[]},E){const f=E.includes("://")&&URL.canParse(
E)?new URL(E):void 0,a=f?`${f.hostname}:${(0,P.HM)(f)}`:E;return E===s||p.some(c=>c===a||c===a.toLowerCase())}const D=({traits:s},...p)=>p.some(E=>s.includes(E)),R=({name:s,protocol:p=""},{phrase:E,phrases:f})=>`${s}\
 ${f?.[p]??E}`,O=({experiment:s,subject:p})=>s.scan?.optional.some(E=>T(p,E))===!0,v=(s,p)=>s.filter(({trial:E})=>typeof p=="string"?D(E,p):E.id===p.id),_=(s,p)=>v(s,p).findLast(({state:E,crash:f})=>E===
"tested"&&!f),o=(s,p)=>s?.probes.find(E=>E.name===p),n=(s,p)=>o(_(s,"delay"),p);function d({load:s,usualCommands:p=0},{isHttp:E}){const f=Math.max(s?.usual??0,E?0:p);return s&&f>0?s.rate/f:0}const l=({
readings:s})=>v(s,"delay").at(-1)?.state==="idle";function m(s){const[p,E]=[_(s,"stall"),_(s,"delay")];return(E?E.probes.some(({slowed:a,fails:c})=>a||c):!l({readings:s}))?[]:(p?.probes.filter(({slowed:a,
fails:c})=>c||a&&p.waitsForUse)??[]).map(({name:a})=>a)}const b=s=>m(s).length>0,M=(s,{name:p,fails:E})=>E&&_(s,"refusal")!==void 0&&!o(_(s,"refusal"),p)?.errs;function u(s){const p=_(s,"stall")?.probes??
[],E=p.filter(a=>M(s,a)&&n(s,a.name)?.slowed===!1);return p.some(a=>!E.includes(a)&&(a.fails||a.slowed))?E.map(({name:a})=>a):[]}function h({probes:s},p){const E=s.map(a=>a.kind==="request"?a.path:void 0),
f=E[s.findIndex(a=>a.name===p)];return f!==void 0&&E.indexOf(f)===E.lastIndexOf(f)?f:p}}),80783:((Z,W,r)=>{r.d(W,{Qd:()=>y,WL:()=>d,jy:()=>_,pr:()=>n});var t=r(22412),P=r(38585),j=r(21579);const y={crash:250,
unexplained:1e3},T=/^Emitted 'error' event(?: on (\w+))?/m,D=/\b(ECONNRESET|ECONNREFUSED|EPIPE)\b|socket hang up|other side closed|broken pipe|connection (reset|refused|closed|terminated|aborted|lost)|closed the connection|terminating connection|socket closed/i,
R=/[\w.:/+-]*\d[\w.:/+-]*/g,O=/^[45]\d\d[.:]?$/,v=120;function _(l){return D.test(l)?"a broken connection":l.replace(R,m=>O.test(m)?m:"*").replaceAll("${","{").replace(/\s+/g," ").slice(0,v).trim()}function o(l,{
error:m="",excerpt:b}){const[M,u]=T.exec(b)??[];return M?`Unhandled 'error' event${u?` on ${u}`:""}`:_((0,j.T4)(m)?m:`${l} ended`)}function n(l){const m=(0,P.ee)(l,"baseline")?.start??0,b=l.processes.
flatMap(({name:c,kind:e,exits:i})=>i.map($=>({name:c,kind:e,exit:$}))),[M]=b.filter(({exit:c})=>c.time>=m).sort((c,e)=>c.exit.time-e.exit.time);if(!M)return;const{name:u,kind:h,exit:s}=M,p=l.faults.map(
c=>({...c,label:"the fault"})),E=(0,t.KE)("It",{...s,error:void 0},{...l,faults:p}),f=[T.test(s.excerpt)&&"Unhandled 'error' event",s.error].filter(Boolean);return{message:[`${u} ${s.code===0?"ended":
"crashed"}`,...f].join(": "),error:o(u,s),how:E,output:s.excerpt.trim(),isFailure:s.code!==0,status:s.code,lacksLog:h==="container"&&s.excerpt.trim()==="",time:s.time}}function d({processes:l},m){const b=l.
flatMap(({name:f,unexplained:a=[]})=>a.map(c=>({name:f,...c}))),[M]=b.filter(({time:f})=>f>=m);if(!M||M.time>m+y.unexplained||b.some(({time:f})=>f<m))return;const{name:u,program:h,time:s}=M,p=`Its ${h}\
 ended as the fault began, without a word, and its shell did not pass its status on.`,E=`${u} lost its ${h}`;return{message:E,error:_(E),how:p,output:"",isFailure:!1,time:s}}}),97655:((Z,W,r)=>{r.d(W,
{P:()=>t,i:()=>P});const t={liveness:"the liveness check",readiness:"the readiness check"},P=3}),83562:((Z,W,r)=>{r.d(W,{f1:()=>M,nG:()=>D,pM:()=>R,qT:()=>v,rR:()=>O,vg:()=>u});var t=r(617),P=r(7400),
j=r(46427),y=r(38585),T=r(23194);const D=3,R=25,O=.001,v=2e3,_=1.5,o=[400,401,403,404];function n({slices:h},s,p){const E=(0,j.oR)((0,y.TL)(h,{start:s.began-v,end:s.began}));return E.count>=D&&E.errors===
0&&(0,j.YV)(E,.9)<(0,j.YV)(p,.9)?E:p}function d({slices:h},s){const p=(0,y.TL)(h,{start:(0,y.ee)(s,"warmup")?.start??0,end:(0,y.ee)(s,"baseline")?.end??0}),E=(0,j.oR)(p.filter(({errors:f})=>f===0));return E.
count>0?(0,j.UE)(E,1):1/0}const l=(h,{start:s,end:p},E)=>h.some(({timeouts:f,max:a,lastAnswer:c})=>f===0&&a>E/3&&c>=s&&c<=p),m=(h="")=>Number(/(?:^|: )([1-5]\d\d)\b/.exec(h)?.[1])||void 0;function b(h,s,p,E){
const f=[...(0,y.RK)(s)].sort((w,A)=>A[1]-w[1]),a=(0,y.RK)((0,y.TL)(h.slices,(0,y.ee)(p,"baseline"))),[c,e=0]=f.find(([w])=>o.includes(m(w)??0)&&h.failures.includes(w)&&!a.has(w))??[],i=m(c),[$]=f.find(
([w])=>!E||h.failures.includes(w))??[];return{status:m($),blamed:i?{status:i,count:e}:void 0}}function M(h,s,p,E=!1){const f=(0,j.oR)((0,y.TL)(h.slices,(0,y.ee)(p,"baseline"))),a=n(h,p,f),{name:c,timeout:e}=h.
probe,i=(0,y.TL)(h.slices,s).filter(({count:N})=>N>0),$=(0,j.oR)(i),w=(N,I,k)=>N>=I&&(0,P.Cv)(N,$.count,k/f.count)<O,A=(0,t.X5)(i,({timeouts:N,max:I})=>I>=e?N:0),C=w($.errors-A,D,f.errors),Y=w(A,1,f.timeouts),
B=(0,j.oR)(i.filter(({lastAnswer:N,timeouts:I})=>N<=s.end&&I===0)),x=B.count>0&&!C?(0,j.UE)(B,1)-Math.min(d(h,p),(0,j.UE)(a,1)):void 0,V=(0,j.UE)($,Math.max(1,$.count-D+1))-(0,j.YV)(a,.9),S=h.examples.
find(({time:N})=>N>=s.start&&N<s.end);return{name:c,fails:C||Y,errs:C,hangs:Y,clearly:{hangs:A>=(E?2:D),fails:A>=D||$.errors>=$.count/2},queues:Y&&!E&&l(h.slices,s,e),usual:(0,j.YV)(a,.5),spread:(0,j.
YV)(f,.9)-(0,j.UE)(f,1),slowed:V>R||Number(x)>3*R,slowedBy:V,...b(h,i,p,C||Y),wrongAnswer:(0,T.t)(h,s,p,E),added:x,wait:(0,j.oR)(i.slice(0,2*D)).max,failures:[(0,t.xL)(h,i),S?`${(0,t.Lz)(S.outcome)}: ${S.
text}`:""].filter(Boolean)}}function u(h,s){const p=f=>f.requests.map(({slices:a})=>(0,j.YV)((0,j.oR)((0,y.TL)(a,(0,y.ee)(f,"baseline"))),.5)),E=p(h);return p(s).some((f,a)=>f>_*(E[a]??1/0)+R)}}),51581:((Z,W,r)=>{
r.d(W,{$g:()=>f,B4:()=>p,NC:()=>b,lc:()=>M,od:()=>d,of:()=>l,pq:()=>m});var t=r(4216),P=r(38585),j=r(94131),y=r(23689),T=r(10851),D=r(84553),R=r(10509),O=r(617),v=r(63519),_=r(80783),o=r(97655),n=r(83562);
const d=2e3,l={most:2e4,calm:3e3},m=a=>Math.max(a?.requests??0,a?.exchanges??0);function b({sites:a,window:c}){const e=a.flatMap(i=>i.readings);if(e.some(({traffic:i=0})=>i>0))return e.findLast(({traffic:i})=>i===
0)?.time??c?.start}function M({sites:a}){const c=a.flatMap(i=>i.readings),e=c.at(-1)?.traffic;return e?c.find(({traffic:i})=>i===e)?.time:void 0}const u=(a,{start:c,end:e})=>e-c>=l.most&&e-Number(M(a))<
l.calm?e-c:void 0;function h(a,c,e,{start:i,end:$}){const w=(0,t._q)(e),A=Object.values(w),C=I=>c.gauges.filter(({gauge:k})=>A.includes(k.name)).flatMap(({gauge:k,samples:z})=>{const G=z.filter(T.V2).
filter(({time:g})=>I&&g>=I.start&&g<I.end);return G.length>0?{gauge:k.name,rate:(0,T.pQ)(G)}:[]}),Y=(0,O.X5)(a.probes,I=>I.kind==="request"?I.rate*(I.steps?.length??1):0),B=Math.max(Y,...C((0,P.ee)(c,
"baseline")).map(({rate:I})=>I)),x=[i+d,Math.max(i+d,$-n.qT)],[V]=x.flatMap(I=>C({start:I,end:$})).sort((I,k)=>k.rate-I.rate);if(!V)return;const S=V.gauge===w.calls?"calls":"connections",N=(0,O.VI)(a,
c).map(I=>(0,O._5)(I,{start:i,end:$}).rate/I.probe.rate);return{of:S,rate:V.rate,usual:B,pace:Math.max(...N)}}function s(a,c){const e=(0,R.A)(a,c);if(e?.state!=="overdue")return{recoveryTime:Number.isFinite(
e?.time)?e?.time:void 0};const i=({slices:A})=>A.filter(({count:C})=>C>0).slice(-10*n.nG).every(({errors:C,timeouts:Y})=>C>Y),$=e.problems.map(A=>A.problem).join("; "),w=c.requests.map(O.vS).some(A=>O.
hB.test(A)||(0,y.yP)(A));return{unrecovered:{problem:$,waited:a.recovery_timeout,isClear:c.requests.some(i),asksForLogin:w}}}function p({verifications:a={}}){const c=j.Y7.filter(A=>A!=="unanswered"),[
e,i]=Object.entries(a).find(([,A])=>c.some(C=>A[C]>0))??[];if(!i)return;const $=c.filter(A=>i[A]>0).map(A=>`${i[A]} ${A}`),w=i.examples.filter(({flaw:A})=>A!=="unanswered");return[`of ${i.read} acknow\
ledged writes of ${e}, ${$.join(" and ")}`,...w.map(({flaw:A,request:C,found:Y})=>`${A}: ${C}: ${Y}`)]}function E(a,c,e,{trial:i,isOneAtATime:$}){const{landed:w,evidence:A}=(0,D.ls)(c),C=c.window??{start:0,
end:0};if(!w)return`The fault did not land${A&&`: ${A}`}.`;if($&&e.some(B=>(0,O._5)(B,C).sent<2))return"The policy's `max_duration` left no time for each probe's requests.";if(!$&&e.some(B=>!(0,O._5)(
B,C).enough))return"The probes sent too few requests: this machine was short of CPU.";const Y=Object.values(a.verifications??{}).find(({read:B,unanswered:x})=>B===0||x>0);if(!(!i.traits.includes("writ\
es")||!Y||p(a)))return`Its writes could not be read back: ${Y.examples[0]?.found??"none was acknowledged"}.`}function f(a,c,e){const[i]=c.faults,$=(0,_.pr)(c),w=G=>({...e,state:"spoilt",why:{message:G,
hint:"Run the scan again."},probes:[]});if($&&!(i&&(0,D.LR)(i)&&$.time>=Number(i.beganAt))){const G=$.isFailure?$.message:void 0;return{...w(`Though no fault had taken effect, ${$.message}`),strayCrash:G}}
const A=(i&&b(i))??i?.window?.start??0,C=G=>({...e,state:"tested",probes:[],crash:G});if($)return C({...$,isLate:$.time>A+_.Qd.crash});if(!i?.window||c.interruptions.length>0)return w("It was cut shor\
t.");if(!(0,D.LR)(i))return{...e,state:"idle",probes:[]};const Y=(0,_.WL)(c,A-_.Qd.crash);if(Y)return C(Y);const{isOneAtATime:B}=e,x=(0,O.VI)(a,c);if(e.trial.traits.includes("start"))return{...e,state:"\
tested",probes:[],...s(a,c)};const V=E(c,i,x,e);if(V)return w(V);const S={start:B?i.window.start:A,end:i.window.end},N=x.map(G=>(0,n.f1)(G,S,c,B)),I=G=>{const g=c.requests.find(({probe:L})=>L.name===G);
return g&&(0,n.f1)(g,S,c)},k=N.filter(({hangs:G})=>G),z=k.length>0&&k.every(({queues:G})=>G);return{...e,state:z?"queued":"tested",why:z?{message:"The probes' requests queued behind each other.",hint:"\
Give a lower --rate."}:void 0,probes:N,health:{liveness:I(o.P.liveness),readiness:I(o.P.readiness)},keptFor:e.trial.traits.includes("demotion")?u(i,S):void 0,...s(a,c),load:h(a,c,e.dependency,S),writes:p(
c),readBack:(0,v.nC)(c)}}}),61715:((Z,W,r)=>{r.d(W,{Y:()=>P,z:()=>j});var t=r(42137);const P="exits",j={id:"boot",phrase:"is down at the start",traits:["start","brief"],fault:{type:"network_partition",
action:"reject"},length:5e3,needsNoTraffic:!0,whyIdle:"a new start does not dial it",whyNot:t.nL,outcome:({exitAtStart:y})=>y?P:"recovers"}}),42137:((Z,W,r)=>{r.d(W,{LW:()=>j,Ms:()=>v,Oi:()=>_,W7:()=>O,
bi:()=>y,nL:()=>T});var t=r(97104),P=r(44517);const j="it has no lasting connection",y=o=>(0,P.rM)(o)?"it gets no traffic":void 0,T=({subject:o})=>o.isOurs?void 0:"the scan did not start the service",
D=({subject:o},n)=>o.protocol==="tls"?"its traffic is TLS":`it is not ${n}`;function R({readings:o}){const n=Object.values((0,P.L7)(o,"delay")?.calls??{});return n.some(({exchanges:d})=>d>0)&&n.every(
({requests:d})=>d===0)}function O(o){const{isHttp:n,protocol:d}=o.subject;return n?y(o)??(R(o)?"its connection no longer carries HTTP":void 0):d==="http"?"its address is declared without http://":D(o,
"HTTP/1")}function v(o,n,d){const{protocol:l="",whyUnread:m}=o.subject;return n.includes(l)?m:D(o,d)}const _=({recoveryTime:o=0})=>o<1e3?"recovers":`recovers in ${(0,t.m_)(o)}`}),36431:((Z,W,r)=>{r.d(
W,{l:()=>P});var t=r(81428);const P={id:"hang",phrase:"hangs",traits:["stall"],fault:{type:"network_partition",action:"drop"},length:t.K}}),290:((Z,W,r)=>{r.d(W,{a:()=>E,k:()=>f});var t=r(42137),P=r(81428);
const j={id:"bad_reply",phrase:"sends bad replies",traits:[],fault:{type:"lost_reply"},effect:({usual:a,isHttp:c,isOurs:e=!1})=>({kind:"bad_reply",steps:a?.steps??1,html:c&&e}),length:P.K,waitsForDelay:!0,
whyNot:t.bi};var y=r(61715);const T={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:P.K,beginsIdle:!0,lasts:({patience:a})=>.8*a},D={id:"\
drip",phrase:"drips its answers",traits:["rare"],fault:{type:"http_error"},effect:(a,{patience:c})=>({kind:"drip",interval:250,least:1.2*c}),length:P.K,waitsForDelay:!0,whyNot:t.W7},R={postgres:"has t\
oo many connections",mysql:"has too many connections",redis:"answers LOADING",http2:"answers UNAVAILABLE"},O={id:"error",phrase:"answers 503",phrases:R,traits:["outage"],fault:{type:"http_error",status:503},
effect:({isHttp:a})=>a?void 0:{kind:"refuse_work"},length:P.K,waitsForDelay:!0,whyNot(a){const{isHttp:c,protocol:e}=a.subject;return c||e==="http"?(0,t.W7)(a):(0,t.Ms)(a,Object.keys(R),"HTTP, gRPC, Po\
stgreSQL, MySQL or Redis")??(0,t.bi)(a)}},v={id:"failover",phrase:"fails over",traits:["demotion","brief"],fault:{type:"connection_reset",every:"1s"},effect:()=>({kind:"read_only"}),length:3e3,whyIdle:"\
no write came on a lasting connection",whyNot(a){const{isWritten:c=!0,hasLastingConnection:e=!0}=a.subject.usual??{},i=(0,t.Ms)(a,["postgres","mysql","redis"],"PostgreSQL, MySQL or Redis");return i!==
void 0||!c?i??"it is not written to":e?void 0:t.LW},outcome:()=>"reconnects"},_={id:"flaky",phrase:"is flaky",traits:[],fault:{type:"connection_reset",every:"1s"},effect:({usual:a})=>({kind:"flaky",steps:a?.
steps??1}),length:P.K,lasts:()=>15e3,waitsForDelay:!0,whyNot:t.bi,outcome:t.Oi},o={id:"half_open",phrase:"leaves connections half open",traits:["instant","brief","lasting","silence"],fault:{type:"netw\
ork_partition",action:"drop"},effect:()=>({kind:"half_open"}),length:500,beginsIdle:!0,needsNoTraffic:!0,whyIdle:t.LW,whyNot({subject:{address:a,usual:c,canDropPackets:e}}){return c?.hasLastingConnection===
!1?t.LW:/^[/@]/.test(a)?"it is a Unix socket":e?void 0:"its packets cannot be dropped without root"},outcome:t.Oi};var n=r(36431),d=r(82562);const l={id:"lost_reply",phrase:"loses replies",traits:["wr\
ites"],fault:{type:"lost_reply"},length:4e3,waitsForDelay:!0,whyNot:a=>(0,d.MP)(a.experiment).length>0?(0,t.bi)(a):"no flow has `verify`",outcome:({readBack:a})=>a?.tookWrites?"writes read back":"take\
s no write"},m={id:"outage",phrase:"is down for long",traits:["outage","long"],fault:{type:"network_partition",action:"reject"},length:P.K,beginsIdle:!0,needsNoTraffic:!0,lasts:({outage:a})=>a},b={id:"\
reset",phrase:"resets",traits:["instant","brief"],fault:{type:"connection_reset"},length:500,needsNoTraffic:!0,whyIdle:t.LW,outcome:t.Oi},M={id:"restart",phrase:"restarts",traits:["brief","lasting"],fault:{
type:"network_partition",action:"reject"},effect:()=>({kind:"restart"}),length:2e3,beginsIdle:!0,needsNoTraffic:!0,outcome:t.Oi};var u=r(6814),h=r(97104);const s={id:"stop",phrase:"is told to stop",traits:[
"stop","brief"],fault:{type:"network_partition",action:"drop"},effect:()=>({kind:"hold"}),length:500,whyIdle:"no single request could be kept in flight",whyNot:t.nL,outcome:({stop:{took:a=0}={}})=>a<1e3?
"ends cleanly":`ends in ${(0,h.m_)(a)}`},p={id:"throttle",phrase:"answers 429",traits:["outage"],fault:{type:"http_error",status:429,headers:{"Retry-After":"1"}},length:P.K,waitsForDelay:!0,whyNot:t.W7},
E=[u.D,n.l,T,b,O,l,M,o,v,j,D,p,_,m,y.z,s],f=a=>E.find(c=>c.id===a)??{id:a,phrase:a,traits:[]}}),6814:((Z,W,r)=>{r.d(W,{D:()=>j,W:()=>P});var t=r(97104);const P=100,j={id:"slow",phrase:"is slow",traits:[
"delay"],fault:{type:"network_latency",latency:`${P}ms`},length:1500,outcome({probes:y}){if(y.some(({fails:D})=>D))return;const T=Math.max(0,...y.map(({slowed:D,added:R=0})=>D?R:0));return T>P/4?`+${(0,t.
m_)(T)}`:"no effect"}}}),81428:((Z,W,r)=>{r.d(W,{K:()=>P});var t=r(51581);const P=t.od+1500}),73436:((Z,W,r)=>{r.d(W,{D7:()=>b,FI:()=>R,I2:()=>y,I3:()=>m,Jn:()=>p,KI:()=>D,LF:()=>c,Q7:()=>f,Xf:()=>_,if:()=>d,
j$:()=>n,kA:()=>l,my:()=>o,v9:()=>a,we:()=>j,zB:()=>E});var t=r(7722),P=r(97104);const j=["<","<=",">",">=","=="];class y extends t.FQ{lacking;constructor(i,$){super(i),this.lacking=$}}const T={error_rate:"\
fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},D={"host.cpu":"fraction","host.memory":"\
fraction","host.oom_kills":"number"},R="pods.ready",O={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},v='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function _(e){
const i=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(e)?.[1];if(i!==void 0)return(/^99\d+$/.test(i)?+`0.${i}`:(0,P.lo)(i))||void 0}const o=e=>e.startsWith("latency_"),n=e=>!o(e)&&e!=="recovery_time",d=e=>e===
"availability"||e==="throughput",l=({operator:e})=>!e.startsWith(">");function m(e){const{subject:i,operator:$,bound:w}=e;return i.kind!=="request"?!1:$!=="=="?l(e)===d(i.metric):i.metric==="availabil\
ity"?w.plus<1:w.plus>0&&["error_rate","errors","timeouts"].includes(i.metric)}const b=(e,i)=>e.filter($=>$.subject.kind==="request"&&($.subject.probe??i)===i);function M(e){return _(e)?"ms":Object.hasOwn(
T,e)?T[e]:void 0}function u(e,i){const[,$=e,w]=/^(.*)\.(avg|min|max)$/i.exec(e)??[],A=Object.entries(D).find(([S])=>S===$.toLowerCase()),C=A?.[0]??[...i.gauges,...i.rates??[]].find(S=>S===$);if(C!==void 0){
const S=["avg","min","max"].find(N=>N===w?.toLowerCase());return i.rates?.includes(C)?{subject:{kind:"gauge",gauge:C,statistic:S??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:C,statistic:S??
"worst"},unit:A?.[1]??"number"}}const[,Y,B=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(e)??[],x=B.toLowerCase(),V=M(x);if(!V){const S=[...Object.keys(T),...Object.keys(D),...i.gauges,...i.rates??[]],
N=(0,t.ZA)(e,S)||(0,t.ZA)(x,S)||(0,t.ZA)(`latency_${x}`,S),I=`"${e}" is not a metric.${N} The metrics are ${S.join(", ")}.`;throw N?new t.FQ(I):new y(I,{requests:[],gauges:[$]})}if(Y!==void 0&&!i.requests.
includes(Y)){const S=(0,t.ZA)(Y,i.requests),N=`there is no http, flow, tcp or command probe named "${Y}".${S}`;throw S?new t.FQ(N):new y(N,{requests:[Y],gauges:[]})}return{subject:{kind:"request",metric:x,
probe:Y},unit:V}}function h(e,i,$){const w=i.kind==="request"?i.metric:void 0;if($==="ms")return w==="recovery_time"?(0,P.E9)(e):(0,P.Cb)(e);if($==="per_second")return(0,P.T_)(e);if($==="fraction"){const A=(0,P.
lo)(e);if(A>1)throw new t.FQ(`${e} is more than 100%.`);if(A===0||e.includes("%"))return A;throw new t.FQ(`${e} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.
test(e))return Number(e);if(i.kind==="gauge"&&!(i.gauge in D)){if(e.endsWith("%"))return(0,P.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.test(e))return(0,P.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,P.E9)(e)/1e3}throw new t.
FQ(`"${e}" is not a number.`)}function s(e,i,$){if(!/baseline/i.test(e))return{plus:h(e,i,$)};const w=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(e);if(!w)throw new t.FQ(`"${e}\
" is not a relative limit: write "2x baseline" or "baseline + 50ms".`);const[,A="1",C,Y]=w,B=i.kind==="request"?i.metric:i.gauge;if(B==="recovery_time")throw new t.FQ('recovery_time has no baseline: w\
rite "recovery_time < 5s".');if(Number(A)!==1&&["error_rate","errors","timeouts","host.oom_kills"].includes(B)){const V=B==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${B} is usually 0, and\
 so is any multiple: write "baseline + ${V}".`)}const x=Y===void 0?0:h(Y,i,$);return{times:Number(A),plus:C==="-"?-x:x}}function p(e,i){const $=e.trim().replace(/\s+/g," "),w=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.
exec($);if(!w){const I=$.split(/[ :]/)[0]??"",k=I.replace(/^.+\.(?=[a-z])/i,"");if((M(k.includes("_")?k.toLowerCase():k)??Object.hasOwn(D,I))||i.gauges.includes(I))throw new t.FQ(`"${$}" has no operat\
or. ${v}`);return{text:$}}const[,A="",C="",Y="",B]=w,x=j.find(I=>I===C)??O[C];if(!x)throw new t.FQ(`"${C}" is not an operator: use one of ${j.join(" ")}.`);if(!A||!Y)throw new t.FQ(`"${$}" is not a wh\
ole criterion. ${v}`);const{subject:V,unit:S}=u(A,i),N=s(Y,V,S);return{text:$,subject:V,unit:S,operator:x,bound:N,phase:B?.toLowerCase()==="after"?"after":"during"}}function E(e,i,$){const w=p(e,i);if(!w.
subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:A,phase:C,operator:Y}=w;if(C==="after"||A.kind==="request"&&A.metric==="recovery_time")throw new t.
FQ(`"${e}" is known only after the faults, so it cannot stop them: make it a success criterion.`);if(A.kind==="request"&&Y==="==")throw new t.FQ(`"${e}" would have to be hit exactly: use <, <=, > or >\
=.`);const B=Y.startsWith(">")===$;if(A.kind==="request"&&B===d(A.metric)){const x=$?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${e}" would sto\
p a healthy service. ${x}: turn the operator round.`)}return w}function f(e,i){const $=p(e,i);if(!$.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:w,
operator:A,bound:C,text:Y}=$;if(/ (during|after)$/i.test(Y))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);if(w.kind==="gauge")return $;if(w.metric==="recovery_time")
throw new t.FQ(`"${e}" is measured by these conditions, so it cannot be one: make it a success criterion.`);const B=A==="=="&&C.plus===0&&C.times===void 0&&n(w.metric);if(l($)!==d(w.metric)&&(A!=="=="||
B))return $;throw new t.FQ(`"${e}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function a(e,i,$){return i==="=="?e===$:e===$?i.endsWith("="):i.startsWith("<")?e<$:e>$}const c=({
bound:e},i)=>e.times===void 0?e.plus:i*e.times+e.plus}),97104:((Z,W,r)=>{r.d(W,{$$:()=>k,Cb:()=>l,E9:()=>o,Ec:()=>C,Ed:()=>N,Ej:()=>I,Fl:()=>i,KN:()=>S,LS:()=>$,MB:()=>y,QN:()=>c,T_:()=>M,Xq:()=>z,ZK:()=>x,
a3:()=>s,cY:()=>f,d_:()=>Y,l9:()=>a,lo:()=>b,m_:()=>G,oe:()=>V,p0:()=>B,sQ:()=>d,z3:()=>E,z_:()=>m});var t=r(7722);const P=(g,L)=>Object.fromEntries(L.split(" ").map(U=>[U,g])),j={...P(.001,"us \xB5s \u03BCs"),
...P(1,"ms msec msecs millis millisecond milliseconds"),...P(1e3,"s sec secs second seconds"),...P(6e4,"m min mins minute minutes"),...P(36e5,"h hr hrs hour hours"),...P(864e5,"d day days")},y=2**20,T={
...P(1,"b byte bytes"),...P(2**10,"k kb ki kib"),...P(y,"m mb mi mib"),...P(2**30,"g gb gi gib"),...P(2**40,"t tb ti tib")},D={...P(1,"bit bps bit/s"),...P(1e3,"kbit kbps kbit/s"),...P(1e6,"mbit mbps \
mbit/s"),...P(1e9,"gbit gbps gbit/s")},R="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",O=new RegExp(`(${R})\\s*([^\\d\\s.]*)\\s*`,"y");function v(g,L,U=1){const Q=g.trim().toLowerCase();let K=0;O.lastIndex=0;for(let F=0;F<
U;F++){const[,J,X=""]=O.exec(Q)??[],H=Object.hasOwn(L,X)?L[X]:void 0,q=O.lastIndex===Q.length;if(J===void 0||H===void 0||X===""&&(F>0||!q))return;if(K+=Number(J)*H,q)return Number.isInteger(K)?K:Number(
K.toPrecision(12))}}function _(g,L){const U=/\d,\d/.test(g)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${g}" is not ${L}.${U}`)}const o=g=>v(g,{...j,"":1e3},4)??_(g,"a durati\
on such as 500ms, 30s, 5m or 1m30s"),n={ns:1e-6,...P(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function d(g,{long:L=!1}={}){const U=L?{...n,d:Y,w:7*Y,y:365*Y,"":1e3}:n;return/[\sA-Z]/.test(g)?
NaN:v(g,U,8)??NaN}function l(g){const L=v(g,{"":1});if(L)throw new t.FQ(`${L} has no unit and is ambiguous: write ${L}ms or ${L}s.`);return L??v(g,j,4)??_(g,"a latency such as 200ms or 1.5s")}const m=g=>Math.
round(v(g,T)??_(g,"a size with a unit, such as 256MB or 1GiB")),b=g=>v(g,{"%":.01,"":.01})??_(g,"a percentage such as 25%"),M=g=>v(g,P(1," /s /sec rps req/s"))??_(g,"a number of requests a second, suc\
h as 50"),u=g=>Math.round(v(g,D)??_(g,"a rate in bits a second, such as 512kbit or 1mbps")),h=g=>String(Math.abs(g)>=100?Math.round(g):Number(g.toPrecision(3)));function s(g){if(Math.abs(g)<1e3)return`${h(
g)}ms`;if(Math.abs(g)<6e4)return`${h(g/1e3)}s`;const L=Math.round(g/1e3),U={h:Math.floor(L/3600),m:Math.floor(L/60)%60,s:L%60};return Object.entries(U).reduce((Q,[K,F])=>F?`${Q}${F}${K}`:Q,"")}function p(g,L,U){
const Q=U.findLastIndex((K,F)=>F===0||Math.abs(g)>=L**F);return`${h(g/L**Q)}${U[Q]}`}const E=g=>p(g,1024,["B","KB","MB","GB","TB"]),f=g=>p(g,1e3,["bit","kbit","mbit","gbit"]);function a(g){const L=g*100;
return L>90&&L<100?`${Number((100-Number((100-L).toPrecision(2))).toFixed(8))}%`:`${h(L)}%`}const c=["ms","fraction","bytes","per_second","number","bits"],e={ms:s,fraction:a,bytes:E,per_second:g=>`${h(
g)}/s`,number:h,bits:f},i=(g,L)=>e[L](g),$=(g,L)=>`${g} ${L}${g===1?"":"s"}`,w=g=>`${R}\\s*(${Object.keys(g).map(t.n9).join("|")})\\s*`;function A(g,L,U,Q){const K=new RegExp((0,t.T1)(L)).test("1")?{minimum:0}:
{minimum:0,maximum:0};return(F,J)=>(0,t.d_)(g,{type:["string","number"],...K,maxLength:200,pattern:(0,t.T1)(L)},X=>{const H=U(X);if(H>=F&&H<=J)return H;throw new t.FQ(`must be from ${Q(F)} to ${Q(J)},\
 not ${X}.`)})}const C=()=>new Date().toISOString().slice(0,10),Y=864e5,B=A("a duration such as 30s",`${R}|(${w(j)})+`,o,s),x=A("a latency such as 200ms",`0+|(${w(j)})+`,l,s),V=A("a rate such as 1mbit",
w(D),u,f),S=A("a percentage such as 25%",`${R}\\s*%?`,b,a),N=A("requests a second",`${R}\\s*[a-zA-Z/]*`,M,e.per_second),I=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.
T1)(`${w(T)}|${R}\\s*%`)},g=>{const L=g.includes("%")?{share:b(g)}:{bytes:m(g)};if(L.share===void 0?L.bytes>=y:L.share>0&&L.share<=1)return L;throw new t.FQ(`must be at least 1MB, or above 0% and at m\
ost 100%, not ${g}.`)}),k=(g,L)=>"bytes"in g?g.bytes:Math.floor(g.share*L),z=g=>"bytes"in g?E(g.bytes):a(g.share),G=g=>s(Number(g.toPrecision(2)))})};
