export const id=655,ids=[655],modules={60550:((Q,k,r)=>{r.d(k,{Ab:()=>D,Fv:()=>p,GE:()=>a,cn:()=>$,ky:()=>L});var t=r(82562),I=r(97104),T=r(45019),y=r(34066);function $({status:v,exit_code:i,start:s,end:f}){
return{passed:"passed",failed:`exited with status ${i}`,timed_out:`was still running after ${(0,I.a3)(f-s)}`,not_started:`could not start (status ${i})`,interrupted:"was interrupted"}[v]}const L=({checks:v},i,s)=>v.
filter(f=>f.name===i&&f.phase===s),D=(v,{appliedAt:i=1/0,window:s})=>v.end>=i&&v.start<(s?.end??0),p=v=>v.probes.some(({kind:i})=>i==="request")?[]:(0,t.Jr)(v,"during").filter(({when:i})=>i.includes("\
baseline")),d=({status:v})=>v==="failed"||v==="timed_out"?"missed":"inconclusive";function _(v,i){const s={text:v,check:v},f=L(i,v,"during"),u=f.at(-1);if(!u)return{...s,...(0,T.oo)("it did not run wi\
th the faults")};if(u.status==="passed")return{...s,status:"met"};const h=f.length>1?(0,y.ux)(i,u.start)?.name:void 0;return u.status==="timed_out"&&f.length>1?{...s,window:h,...(0,T.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...s,window:h,status:d(u),note:`it ${$(u)}`}}function o(v,i){const s={text:v,check:v,phase:"after"},f=L(i,v,"after").find(({audit:u})=>u);return f?f.status===
"passed"?{...s,status:"met"}:{...s,status:d(f),note:`afterwards, it ${$(f)}`}:{...s,...(0,T.oo)("it did not run, since the service was not seen to recover")}}function a({name:v,when:i},s){const f=[...i.
includes("during")?[_(v,s)]:[],...i.includes("after")?[o(v,s)]:[]],u=h=>f.find(m=>m.status===h);return u("missed")??u("inconclusive")??f[0]??{text:v,check:v,...(0,T.oo)("it did not run")}}}),1369:((Q,k,r)=>{
r.d(k,{R:()=>i,j:()=>s});var t=r(72577),I=r(19821),T=r(46427),y=r(58904),$=r(73436),L=r(7400);const D=400,p=20240229,d=(f,u)=>f.reduce((h,m)=>h+m[u],0);function _(f,u,h){const m=[...u.buckets.keys()].
sort((b,w)=>b-w),c=new Map(f.map(b=>{let w=0;const n=m.map(E=>(w+=b.buckets.get(E)??0,w));return[b,n]}));return b=>{const w=(0,T.IQ)(h,d(b,"count")),n=b.map(e=>c.get(e)??[]);let E=0,g=m.length-1;for(;E<
g;){const e=E+g>>1;let l=0;for(const j of n)l+=j[e]??0;l>=w?g=e:E=e+1}return Math.min(u.max,(0,T.Wg)(m[E]??0))}}const o=(0,y.Bj)(f=>{const u=(0,I.b)(p),h=Math.round(Math.cbrt(f));let m=0;const c=(b,w)=>(m=
w%h===0?(0,t.C)(u,0,f-1):(m+1)%f,m);return Array.from({length:D},()=>Array.from({length:f},c))});function a(f,u){const h=Float64Array.from(o(f.length),c=>u(c.map(b=>f[b]))).sort(),m=Math.floor(D*.025*
Math.exp(-10/f.length));return[h[m]??NaN,h[D-1-m]??NaN]}function v(f,u,h,m){const c=h.count,b=(0,$.Xf)(f);if(b!==void 0){const j=L.U$*Math.sqrt(c*b*(1-b)),M=[Math.floor(c*b-j),Math.ceil(c*b+j)+1];return[
(0,T.YV)(h,b),[(0,T.UE)(h,M[0]),(0,T.UE)(h,M[1])],_(u,h,b)]}if(f==="latency_max")return[h.max,[h.max,h.max],j=>Math.max(...j.map(M=>M.max))];if(f==="latency_avg"){const j=h.sum/c,M=L.U$*(0,L.gU)(h.sum,
h.squares,c);return[j,[Math.max(0,j-M),j+M],W=>d(W,"sum")/d(W,"count")]}const w=(0,$.if)(f),n=j=>w?d(j,"count")-d(j,"errors"):d(j,f==="timeouts"?"timeouts":"errors"),E={errors:c,timeouts:c,throughput:m}[f]??
1,g=j=>n(j)*E/d(j,"count"),[e,l]=(0,L.rF)(n(u),c);return[g(u),[e*E,l*E],g]}const i=(f,u,h)=>u.count>0?v(f,[u],u,h)[0]:void 0;function s(f,u,h){const m=u.filter(j=>j.count>0);if(m.length===0)return;const c=(0,T.
oR)(m),[b,w,n]=v(f,m,c,h),E=a(m,n),g=[Math.min(b,w[0],E[0]),Math.max(b,w[1],E[1])],e=(0,$.my)(f)?m.map(j=>n([j])).sort((j,M)=>j-M):[],l=c.count/m.length*(1-((0,$.Xf)(f)??0))>=1&&f!=="latency_max";return{
value:b,interval:g,typical:l?e[e.length>>1]:void 0,samples:c.count,errors:c.errors}}}),10851:((Q,k,r)=>{r.d(k,{R1:()=>T,V2:()=>I,bc:()=>y,nx:()=>L,pQ:()=>$,rR:()=>D});var t=r(7400);const I=p=>p.error===
void 0;function T({gauge:p,samples:d},_,o){const a=_.find(({name:i})=>i===o);if(!a)return[];const v=p.counter?(d.find(({time:i})=>i>=a.end)?.time??1/0)+1:a.end;return d.filter(i=>i.time>=a.start+p.lag&&
i.time<v&&!(I(i)&&i.stale))}function y(p,d){const _=p.map(({time:a},v)=>Math.max(0,Math.min(p[v+1]?.time??d,d)-a)),o=p.reduce((a,v,i)=>a+(I(v)?0:_[i]??0),0);return o&&o/(d-(p[0]?.time??0))}function $(p){
const d=(0,t.i2)(p.map(({length:_=1})=>_));return(0,t.i2)(p.map(({avg:_,length:o})=>o===void 0?_:_*o/d))}const L=p=>({min:p.reduce((d,_)=>Math.min(d,_.min),1/0),max:p.reduce((d,_)=>Math.max(d,_.max),-1/0)});
function D(p,{operator:d,bound:_},o,a=!1){if(p.length===0)return;if(o==="avg")return $(p);if(a)return p.reduce((s,f)=>s+f.sum,0);const{min:v,max:i}=L(p);return o!=="worst"?{min:v,max:i}[o]:d==="=="?Math.
abs(v-_.plus)>Math.abs(i-_.plus)?v:i:d.startsWith("<")?i:v}}),45019:((Q,k,r)=>{r.d(k,{Hu:()=>D,Ik:()=>p,Of:()=>d,bq:()=>L,oo:()=>$});var t=r(12960),I=r(73436),T=r(97104);const y=1.5,$=(_,o)=>({status:"\
inconclusive",note:_,hint:o}),L=_=>Object.fromEntries(t.CH.map(o=>[o,_(o)]));function D(_,o,a,v,i){const{operator:s,bound:f,unit:u}=_;if(f.times===void 0)return{status:(0,I.v9)(o.value,s,f.plus)?"met":
"missed",limit:f.plus};if(!a)return $("there is no data for the baseline");const h=(0,I.LF)(_,a.value),{typical:m=1/0}=a,[c,b]=a.interval,w=a.value>y*m,n=w?Math.min(c,m):c,E=(Y,K)=>s==="=="?Math.abs(Y-
K):(Y-K)*(s.startsWith("<")?1:-1),[g,e]=s.startsWith(">")?[b,n]:[n,b],l=n>=0&&(w||b>2*n)&&s!=="==",j=E(o.value,l?(0,I.LF)(_,g):h),M=Math.max(j,i===void 0?-1/0:E(o.value,i));if(M<=0)return{status:"met",
limit:h};if(u==="ms"&&M<v)return{status:"met",limit:h,note:`past the limit by less than the noise floor of ${(0,T.a3)(v)}`};if(s==="=="?o.interval[0]>(0,I.LF)(_,b)||o.interval[1]<(0,I.LF)(_,n):o.interval.
every(Y=>E(Y,(0,I.LF)(_,e))>0))return{status:"missed",limit:h};if(M>j)return{...$("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:i};const U=E(o.value,h)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...$(U,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:h,noisy:!0}}function p(_,o,a){if(_.bound.times===void 0)return _.bound.plus;const v=o();if(v!==void 0)return Math.max((0,I.LF)(_,v),_.unit==="ms"?v+a:-1/0)}const d=(_,o,a)=>({
availability:1-o,throughput:1-o/a})[_]??o}),22412:((Q,k,r)=>{r.d(k,{KE:()=>i,M8:()=>_,d_:()=>s,m2:()=>u,r$:()=>v,yV:()=>h});var t=r(48161),I=r.n(t),T=r(38585),y=r(21579),$=r(34066),L=r(84553);const D=128,
p=500,d=2e3;function _({name:m},c,{faults:b}){return b.some(({ends:w,once:n,sites:E,beganAt:g=1/0,removedAt:e=1/0})=>{if(!w.includes(m)||c<g)return!1;const l=E.flatMap(({readings:M})=>M).find(({state:M})=>M===
"on")?.time,j=n?l??1/0:e;return!b.some(M=>Number(M.beganAt)>j+p&&Number(M.beganAt)<=c)})}const o=({faults:m})=>Math.min(...m.map(({beganAt:c=1/0})=>c)),a=({time:m,error:c},b)=>(0,y.T4)(c)||m-((0,$.ux)(
b,m)?.start??-1/0)<d;function v(m,c){const b=l=>m.restarts.some(j=>j>=l),w=l=>b(l)&&l<((0,T.ee)(c,"baseline")?.start??-1/0),n=l=>l.time<o(c)||!a(l,c),E=m.bystander??m.exits.some(l=>l.code===0&&n(l)),g=l=>!E&&
b(l.time)&&a(l,c),e=l=>!w(l.time)&&(l.code!==0||g(l));return m.exits.find(l=>e(l)&&!_(m,l.time,c))}function i(m,{code:c,program:b,time:w,error:n},E){if(b)return`${m} lost its ${b} to a crash, ${(0,$.z7)(
w,E)}${n?`: ${n}`:"."}`;if(c===void 0)return`${m} ended, ${(0,$.z7)(w,E)}.`;const[g]=Object.entries(t.constants.signals).find(([,e])=>e===c-D)??[];return`${m} exited with status ${c}${g?` (${g})`:""},\
 ${(0,$.z7)(w,E)}${n?`: ${n}`:"."}`}const s=m=>m.processes.flatMap(c=>{const b=v(c,m);return!b||c.bystander&&b.time<o(m)?[]:{...b,message:i(c.name,b,m)}}).sort((c,b)=>c.time-b.time),f=({experiment:m,history:c})=>s(
c).map(({time:b,code:w=0,error:n,message:E})=>{const g=c.faults.some(j=>Number(j.beganAt)<=b&&(0,L.LR)(j)),l=(w>D||!n)&&m.faults.some(({ends:j})=>j!==void 0)?"If a `command` fault is meant to end it, \
list its name under `ends` in that fault.":void 0;return g?{verdict:"failed",message:E,hint:l}:{verdict:"inconclusive",message:E}});function u(m,c){const{name:b,kind:w,exits:n,unexplained:E=[]}=m;if(w!==
"command"||v(m,c))return;const g=({time:j})=>j>=o(c)&&!_(m,j,c),e=E.find(g);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${b} ended, ${(0,$.z7)(e.time,c)}, and its status was lost, \
so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};const l=n.filter(g).find(j=>a(j,c));return l&&{verdict:"\
inconclusive",message:`A crash may have passed for a success: ${i(b,l,c)}`,hint:"Have it exit with another status when it fails. If it is a job that is meant to end, move it to `setup` or `checks`."}}
const h=m=>[...f(m),...m.history.processes.flatMap(c=>u(c,m.history)??[])]}),84553:((Q,k,r)=>{r.d(k,{Jw:()=>v,LR:()=>o,ls:()=>_,t7:()=>D});var t=r(617),I=r(63176);const T=.8,y=2e3,$=3,L=({readings:i})=>i.
findLast(({traffic:s})=>s!==void 0)?.traffic;function D({sites:i}){const s=i.flatMap(f=>L(f)??[]);return s.length>0?(0,t.X5)(s,f=>f):void 0}function p({gradual:i,window:s},{readings:f}){if(!i||!s)return f;
const u=s.start+Math.min(y,(s.end-s.start)/2),h=f.findIndex(({state:m,time:c})=>m==="on"||c>=u);return f.slice(Math.max(0,h))}function d(i,s){const f=p(i,s),u=f.filter(({state:w})=>w==="on"),h=u.length>=
T*f.length&&f.every(({state:w})=>w!=="lost"),m=u.length>0&&(i.once===!0||h),c=f.findLast(({state:w})=>w!=="on")?.text??"the run ended before it was read",b=u.length>0?`seen in only ${u.length} of ${f.
length} readings; otherwise `:"";return{label:s.label,holds:m,text:m?u.at(-1)?.text??"":b+c,traffic:L(s)}}function _(i){if(!i.window)return{landed:!1,evidence:""};const s=i.sites.map(w=>d(i,w)),f=s.filter(
({holds:w})=>!w),u=s.filter(({traffic:w})=>w!==0),h=f.length===0&&u.length>0,m=[f,u,s].find(w=>w.length>0)??[],c=m.slice(0,$).map(({label:w,text:n})=>s.length>1?`${w}: ${n}`:n);m.length>$&&c.push(`and\
 ${m.length-$} more`);const b=h?s.filter(({traffic:w})=>w===0).map(({label:w})=>w):[];return b.length>0&&c.push(`no traffic on ${b.join(", ")}`),{landed:h,evidence:c.join("; "),idle:b.length>0?b:void 0}}
function o(i){const s=({readings:f})=>f.every(({state:u})=>u==="unknown")||f.some(({state:u,traffic:h})=>(u==="on"||u==="weak")&&h!==0);return i.window!==void 0&&i.sites.some(s)}const a="Give a URL th\
at makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` on the fault.",v=({experiment:i,history:s})=>s.
faults.flatMap(f=>{const{landed:u,evidence:h}=_(f),{label:m,window:c,sites:b}=f;if(u){const E=(0,I.YZ)(f,D(f),i,s),g=`Nothing shows that the probes use what ${m} broke: ${E}.`;return E?{verdict:"incon\
clusive",message:g,hint:a}:[]}const n=b.some(({readings:E})=>E.some(({state:g,traffic:e})=>g==="on"&&e!==0))?`${m} did not stay in effect`:`There is no evidence that ${m} landed`;return{verdict:"incon\
clusive",message:c?`${n}: ${h}.`:`The fault ${m} was never applied.`}})}),10509:((Q,k,r)=>{r.d(k,{A:()=>d,c:()=>D});var t=r(82562),I=r(38585),T=r(60550),y=r(61575),$=r(33852);const L=4;function D(_,{requests:o}){
const{checks:a,probes:v,baseline:i}=_;return a.length===0||v.length+o.length+(0,t.i)(_).length>0?i:0}function p(_,o,{over:a},v){const i=(0,T.ky)(o,_,"after").findLast(({audit:s})=>!s);return i?.status===
"passed"?{start:Math.min(i.start,v),back:!0,problem:""}:{start:i?.end??a,back:!1,problem:i?`the check "${_}" ${(0,T.cn)(i)}`:""}}function d(_,o){const a=(0,I.ee)(o,"recovery")?.start;if(a===void 0)return;
const v=o.faults.filter(({window:M})=>M),i=Math.max(...v.map(M=>(M.instant?M.beganAt:M.removedAt)??a)),s={origin:i,over:a},f=a+_.recovery_timeout,u=o.requests.map(M=>({probe:M.probe.name,...(0,$.Ew)(_,
o,M,s)})),h=[...u,...(0,y.c)(_,o,s)],m=(0,T.Fv)(_).map(({name:M})=>p(M,o,s,f)),c=[...h,...m],b=Math.max(a,...c.map(M=>M.start)),w={start:b,end:b+D(_,o)},n=L*Math.max(0,...o.requests.map(({probe:M})=>(0,$.
a8)(M.rate)+M.timeout)),E=c.some(M=>M.doubtful)&&o.now<w.end+n;let g="done";b>f?g="overdue":c.some(({back:M})=>!M)?g="lagging":(o.now<w.end||!(0,I.Is)(o,w.end)||E)&&(g="watching");let e=g==="overdue"?
c.filter(M=>M.start>f):[];g==="done"&&(e=o.requests.flatMap(M=>{const W=(0,$.Er)(_,o,M,w);return W?{probe:M.probe.name,start:b,back:!1,problem:W}:[]}));const l=new Map;let j;if(g!=="lagging"&&h.length>
0&&!e.some(({blind:M})=>M)){for(const{probe:M,start:W,back:U}of u)e.some(Y=>Y.probe===M)?l.set(M,1/0):U&&l.set(M,W-i);j=e.length>0?1/0:Math.max(...h.map(M=>M.start))-i}return{state:g,after:w,times:l,time:j,
standings:c,problems:e,over:a}}}),61575:((Q,k,r)=>{r.d(k,{c:()=>D,r:()=>p});var t=r(38585),I=r(73436),T=r(97104),y=r(10851),$=r(45019);function L({gauge:d,samples:_},{origin:o,over:a},v,i){const s=_.filter(
E=>E.time>=o&&!((0,y.V2)(E)&&E.stale)),f=s.filter(y.V2),u=f.findLastIndex(E=>i(E)!==void 0),h=f.slice(u+1),m=f[u],c=s.at(-1),b=(m&&i(m))??"",w=h[0]?.time??v;if(h.some(({time:E})=>E>=a+d.lag))return{start:w,
back:!0,problem:b};if(c&&(0,y.V2)(c))return{start:w,back:!1,problem:b};const n=d.name===I.FI?"The Ready pods cannot be counted":`${d.name} cannot be read`;return{start:v,back:!1,blind:!0,problem:`${n}\
: ${c?.error??"it has no sample from after the faults"}`}}function D(d,_,o){const a=u=>_.gauges.find(({gauge:h})=>h.name===u),v=d.recovered_when.flatMap(u=>{const{subject:h,operator:m,text:c}=u,b=h.kind===
"gauge"&&a(h.gauge);if(!b)return[];const{counter:w,unit:n,name:E}=b.gauge,g=(j,M)=>(0,y.rR)(j.filter(y.V2),{operator:m,bound:{plus:M}},h.statistic,w),e=()=>g((0,y.R1)(b,_.phases,"baseline"),u.bound.plus),
l=(0,$.Ik)(u,e,0)??NaN;return L(b,o,_.now,j=>{const M=g([j],l)??NaN;return(0,I.v9)(M,m,l)?void 0:`${E} is ${(0,T.Fl)(M,n)}, which misses "${c}"`})}),i=a(I.FI);if(!i||!_.faults.some(({takesPods:u})=>u))
return v;const s=p(_),f=({sum:u})=>u<s?`${u} of ${s} pods are Ready`:void 0;return[...v,L(i,o,_.now,f)]}function p(d){const _=(0,t.ee)(d,"baseline")?.end??0;return(d.gauges.find(({gauge:a})=>a.name===
I.FI)?.samples.filter(y.V2)??[]).findLast(({time:a})=>a<=_)?.sum??0}}),33852:((Q,k,r)=>{r.d(k,{Er:()=>j,Ew:()=>l,a8:()=>n});var t=r(46427),I=r(38585),T=r(58904),y=r(73436),$=r(97104),L=r(1369),D=r(45019),
p=r(617),d=r(7400),_=r(82562);const o=.2,a=.005,v=.01,i=.1,s=M=>M.errors,f=M=>(W,U)=>(0,d.Cv)(W,U,M)<v||W===U&&U>=3;function u({subject:{metric:M},operator:W,text:U},Y,K){const F=R=>!(0,y.v9)(R,W,Y),S={
about:"latency",condition:U},O={about:"errors",condition:U};if(M==="latency_avg")return{...S,measure:({sum:R})=>R,fails:(R,x)=>F(R/x)};if((0,y.my)(M)){const R=(0,y.Xf)(M)??1;return{...S,measure:N=>(0,t.
Nk)(N,F),fails:(N,A)=>N>A-(0,t.IQ)(R,A),isClear:f(1-R)}}if(M==="errors"||M==="timeouts")return{...O,measure:R=>R[M],fails:F};const C=M==="throughput"?K:1;return{...O,measure:s,fails:(R,x)=>F(C*((0,y.if)(
M)?x-R:R)/x),isClear:f((0,D.Of)(M,Y,K))}}function h(M,W){const U=(F,S)=>({about:"latency",measure:O=>(0,t.Nk)(O,C=>C>F),fails:(O,C)=>O>C*S,isClear:O=>O>1}),[Y,K]=[(0,t.YV)(M,.5),(0,t.YV)(M,.95)];return[
U(Math.max(1.5*K,K+W),o),U(Math.max(2*Y,Y+W),.5)]}function m(M,{name:W,rate:U},Y){const K=(0,y.D7)(M.recovered_when,W).map(B=>{const H=()=>(0,L.R)(B.subject.metric,Y,U);return u(B,(0,D.Ik)(B,H,M.noise_floor)??
NaN,U)}),F=(0,y.D7)((0,_.i)(M),W).filter(({subject:B,operator:H,bound:z})=>(0,y.my)(B.metric)&&H.startsWith("<")&&z.times===void 0),S=F.length>0?Math.min(...F.map(({bound:B})=>B.plus)):0,O=Math.max(M.
noise_floor,i*S),C=K.length>0?K:h(Y,O),P=K.some(({about:B})=>B==="latency"),R=[...K,...P?[]:F.map(B=>u(B,B.bound.plus,U))];if(c(M,W))return{opening:C,good:C,relapse:R};const x=Y.errors/Math.max(1,Y.count),
N={about:"errors",measure:s,fails:f(Math.max(x,a))};return{opening:[{about:"errors",measure:s,fails:(B,H)=>B>2*x*H},...C],good:[N,...C],relapse:[N,...R]}}const c=({recovered_when:M},W)=>(0,y.D7)(M,W).
some(({subject:{metric:U}})=>(0,y.j$)(U)&&U!=="timeouts"),b=3,w={errors:2,latency:3},n=M=>Math.max(1e3,3e3/M);function E(M){const W=S=>{const O=[0];for(const C of M)O.push((O.at(-1)??0)+S(C));return(C,P)=>(O[P]??
0)-(O[C]??0)},U=W(({count:S})=>S),Y=(0,T.Bj)(S=>W(O=>S.measure(O))),K=(S,O,C)=>S.fails(Y(S)(O,C),U(O,C));return{fails:K,clearlyFails:(S,O,C)=>K(S,O,C)&&(S.isClear?.(Y(S)(O,C),U(O,C))??!0)}}function g(M,W,{
width:U,known:Y,over:K}){const{fails:F,clearlyFails:S}=E(M),O=V=>M[V]?.start??1/0,C=new Map;let P=0,R=0,x=0,N,A;function B(V,Z){const X=O(V)<K;for(const G of new Set([...W.relapse,...X?W.good:[]])){const q=C.
get(G)??{from:V,windows:0};if(C.delete(G),!F(G,V,Z))continue;C.set(G,{...q,windows:q.windows+1});const et=X&&G.about==="errors"?1:w[G.about];if(!(q.windows+1<et||!S(G,q.from,Z)))return!X&&R-q.windows>=
b&&(N??=O(q.from)),G}}for(let V=0;V<M.length;){let Z=V+1,X=R===0?W.opening.find(G=>F(G,V,Z)):void 0;if(!X){if(O(V)+U>Y)break;for(;O(Z)<O(V)+U;)Z++;const G=W.good.find(q=>S(q,V,Z));X=(R<b?G:void 0)??B(
V,Z),G?.about==="latency"&&O(V)>=K&&x++}X?(A={test:X,to:Z},C.clear(),R=0,x=0,V++,P=V):(R++,V=Z)}const H=M.length-1,J=H>=0&&W.opening.some(V=>V.about==="errors"&&F(V,H,H+1))||W.relapse.some(V=>C.has(V));
return{first:P,trouble:A,relapsedAt:N,doubtful:J,back:R>=b,slow:x>1}}function e(M,W,U,Y){const{name:K}=W.probe,F=C=>(0,$.a3)((0,t.YV)(C,.95)),S=(0,p.ng)(W,U),O=M.about==="errors"?S:`p95 ${F((0,t.oR)(U))}\
, against ${F(Y)} before`;return M.condition?`${K} still misses "${M.condition}": ${O}`:`${K} is still ${M.about==="errors"?"failing":"slow"}: ${O}`}function l(M,W,U,Y){const K=(0,t.oR)((0,I.TL)(U.slices,
(0,I.ee)(W,"baseline"))),F=m(M,U.probe,K),S=U.slices.filter(({start:H})=>H>=Y.origin),O=S.find(({pending:H})=>H>0)?.start??W.now,C=S.filter(({start:H,count:z})=>H<O&&z>0),P=n(U.probe.rate)-I.$9/2,{first:R,
trouble:x,...N}=g(C,F,{width:P,known:O,over:Y.over}),A=C[(x?.to??0)-1]?.start??0,B=(0,I.TL)(C,{start:A-P,end:A+1});return{...N,start:R===0?Y.origin:C[R]?.start??O,problem:x?e(x.test,U,B,K):`${U.probe.
name} has had no answer`}}function j(M,W,U,Y){const{name:K,rate:F}=U.probe,S=(0,I.TL)(U.slices,Y),{errors:O,count:C}=(0,t.oR)(S);if(O===0)return;const[P]=(0,d.rF)(O,C),R=(0,I.TL)(U.slices,(0,I.ee)(W,"\
baseline")),x=(0,L.j)("error_rate",(0,p.SH)(R),F),N=`${O} of ${(0,$.LS)(C,"request")} of ${K} failed after the faults (${(0,p.xL)(U,S)})`;if(!c(M,K))return x&&P>x.interval[1]?`${N}, against ${(0,$.l9)(
x.value)} before`:void 0;const B=(0,y.D7)(M.recovered_when,K).filter(({unit:H})=>H==="fraction"||H==="per_second").find(H=>{const{metric:z}=H.subject,J=(0,D.Ik)(H,()=>(0,L.R)(z,(0,t.oR)(R),F),0);return J!==
void 0&&P>(0,D.Of)(z,J,F)});return B&&`${N}, which misses "${B.text}"`}}),617:((Q,k,r)=>{r.d(k,{Lz:()=>v,SH:()=>o,VI:()=>_,X5:()=>p,_5:()=>a,hB:()=>m,ng:()=>f,om:()=>d,vS:()=>h,xL:()=>u,xM:()=>i});var t=r(
46427),I=r(38585),T=r(97104);const y=128,$=4,L=.9,D=100,p=(c,b)=>c.reduce((w,n)=>w+b(n),0),d=({late:c},{end:b})=>p(c,({lifted:w,count:n})=>w===b?n:0),_=({probes:c},{requests:b})=>b.filter(({probe:w})=>c.
some(({name:n})=>n===w.name));function o(c){const[b,w]=[c[0]?.start??0,c.at(-1)?.start??0],n=Math.max(1e3,(w-b)/y),E=[];for(const g of c){const e=Math.floor((g.start-b)/n);E[e]??=[],E[e].push(g)}return Object.
values(E).map(t.oR)}function a({probe:c,slices:b},w){const n=(w.end-w.start)/1e3,E=p((0,I.TL)(b,w),({count:l,pending:j})=>l+j),g=c.rate*n,e=E+1+c.rate*D/1e3;return{sent:E,due:g,enough:e>=L*g,rate:e>=g?
c.rate:E/n}}const v=c=>c===I.VP?"timed out":c.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),i=({failures:c},b)=>[...(0,I.RK)(b)].filter(([w])=>c.includes(w)).sort((w,n)=>n[1]-w[1]);
function s(c,b,w){const n=i(c,b),E=n.slice(0,$).map(([g,e])=>w(v(g),e));return[...E,...n.length>E.length?["and more"]:[]].join(", ")}function f(c,b){const w=p(b,({count:n})=>n);return s(c,b,(n,E)=>`${(0,T.
l9)(E/w)} ${n}`)}const u=(c,b)=>s(c,b,(w,n)=>`${n} \xD7 ${w}`),h=({slices:c})=>[...c.findLast(({count:b})=>b>0)?.outcomes.keys()??[]].join(),m=/(^|: )40[137]\b/}),7400:((Q,k,r)=>{r.d(k,{Cv:()=>I,U$:()=>t,
gU:()=>y,i2:()=>$,rF:()=>T});const t=1.96;function I(L,D,p){if(L<=0||p>=1)return 1;if(p<=0||L>D)return 0;let d=D*Math.log1p(-p),_=0;for(let o=0;o<L;o++)_+=Math.exp(d),d+=Math.log((D-o)/(o+1)*(p/(1-p)));
return Math.max(0,1-_)}function T(L,D){const p=t**2,d=(L+p/2)/(D+p),_=t*Math.sqrt(L*(D-L)/D+p/4)/(D+p);return[L===0?0:d-_,L===D?1:d+_]}const y=(L,D,p)=>Math.sqrt(Math.max(0,D/p-(L/p)**2)/p);function $(L){
const D=L.reduce((p,d)=>p+d/L.length,0);return Math.max(-Number.MAX_VALUE,Math.min(D,Number.MAX_VALUE))}}),63176:((Q,k,r)=>{r.d(k,{MK:()=>o,PG:()=>i,WJ:()=>a,YZ:()=>E,cd:()=>m,t9:()=>h,uR:()=>c});var t=r(
82562),I=r(46427),T=r(38585),y=r(97104),$=r(617);const L=3,D={times:2,by:25},p=.1,d=10,_=5,o=({count:g,length:e})=>1e3*Math.max(0,g)/e,a=(g,e)=>e.some(l=>o(l)<o(g)/4);function v({sites:g}){return g.some(
({readings:e})=>e.filter(({traffic:j=0},M)=>j>(e[M-1]?.traffic??0)).length>=e.length/2)}const i=(g,e)=>Math.min(...(0,$.VI)(g,e).map(({probe:l})=>l.rate));function s(g,e,l){const{window:j}=g;if(!j)return!1;
const M=l.faults.flatMap(U=>U===g?[]:U.window??[]),W={...j,end:Math.min(j.end,...M.map(({start:U,end:Y})=>Y>j.start?U:1/0))};return(0,$.VI)(e,l).some(({slices:U})=>{const Y=(0,I.oR)((0,T.TL)(U,(0,T.ee)(
l,"baseline"))),K=(0,I.oR)((0,T.TL)(U,W));if(Y.count===0||K.count===0)return!1;const F=K.count*Y.errors/Y.count;return K.errors>0&&K.errors>=Math.min(L,K.count)+2*F||(0,I.YV)(K,.5)>D.times*(0,I.YV)(Y,
.5)+D.by})}const f=(g,e)=>o(g)>d*e;function u(g,e,l){const j=o(g);return j-o(e)>=(f(e,l)?j:Math.min(j,l))/2}const h=(g,e)=>g.count<L&&o(g)<p*e,m=(g,e,l)=>!g.indirect&&!s(g,e,l);function c({probed:g,lately:e,
paused:l,uncounted:j},M){if("error"in g||M===1/0||h(g,M))return;const W=e??g;return!h(W,M)&&l.some(Y=>u(W,Y,M))&&j===void 0?void 0:g}const b=g=>`its traffic could not be counted (${g})`;function w(g,e){
if(c(g,e)){if(g.uncounted!==void 0)return b(g.uncounted);if(g.lately&&h(g.lately,e))return"its traffic stopped though they went on, so that was another program's, or the service has given it up";if(g.
paused.length!==0)return g.paused.some(l=>f(l,e))?`its traffic went on at over ${d} times their rate while they paused, and only a higher \`rate\` could show their share`:"its traffic went on while th\
ey paused, so that is a background job's or another program's"}}function n(g,e){return g&&"count"in g.probed&&g.probed.count<=0&&(g.lately?.count??0)<=0&&(0,t.Jr)(e,"baseline").length>0?"it got no tra\
ffic while the checks ran":void 0}function E(g,e,l,j){const{use:M,window:W}=g;if(!W||!m(g,l,j))return;const U=i(l,j);if(U===1/0)return e===void 0?n(M,l):void 0;if(M&&"count"in M.probed&&!h(M.probed,U))
return w(M,U);if(e===void 0)return M?"error"in M.probed?b(M.probed.error):"it got no traffic in the baseline":void 0;const Y=Math.min(...(0,$.VI)(l,j).map(F=>(0,$._5)(F,W).sent));return e<p*Y?`it met \
next to no traffic while they sent ${(0,y.LS)(Y,"request")}`:M&&"count"in M.probed&&U>=_&&!v(g)?"it got no traffic in the baseline, and only a burst under the fault":void 0}}),34066:((Q,k,r)=>{r.d(k,{
Yp:()=>T,ov:()=>y,ux:()=>$,z7:()=>D});var t=r(38585),I=r(97104);function T(p,d){const _=(0,t.ee)(p,d);return _&&{phase:d,start:_.start,end:_.end}}function y(p){const d=(0,t.ee)(p,"during");return p.faults.
flatMap(({name:_,window:o})=>{if(!d||!o||o.start<d.start+t.$9&&o.end>d.end-t.$9)return[];const a=Math.max(o.start,d.start),v=Math.min(o.end,d.end);return{phase:"during",fault:_,start:a,end:Math.max(a,
v)}})}function $({faults:p},d){return p.flatMap(o=>{const{window:a,beganAt:v=1/0}=o;return a&&v<=d?{...o,start:v,end:a.end}:[]}).sort((o,a)=>Math.min(o.end,d)-Math.min(a.end,d)||o.start-a.start).at(-1)}
const L=p=>p<6e4?`${(p/1e3).toFixed(1)}s`:(0,I.a3)(p);function D(p,d){const _=$(d,p);return _?p<_.end?`${L(p-_.start)} into ${_.label}`:`${L(p-_.end)} after ${_.label} ended`:p<((0,t.ee)(d,"baseline")?.
start??1/0)?"while it was starting":"before any fault"}}),63519:((Q,k,r)=>{r.d(k,{hR:()=>a,nC:()=>o,y0:()=>_});var t=r(82562),I=r(38585),T=r(94131),y=r(97104),$=r(45019),L=r(34066);const D=T.Y7.filter(
v=>v!=="unanswered");function p({acknowledged:v,read:i,unanswered:s,alike:f,unseen:u,retried:h,examples:m}){return[s>0&&{message:`${s} of ${(0,y.LS)(i,"write")} could not be read (${m[0]?.found})`,hint:"\
Send the request of `verify` by hand, and read the service's log."},u&&{message:`${(0,y.LS)(u.count,"journey")} failed after ${u.step} was acknowledged, and \`verify\` cannot find that write without the\
 later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},h>0&&{message:`${(0,y.LS)(h,"write")} took a retry, and \`verify\` rea\
ds only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify` read by that: see docs/flows.md#verify."},f>0&&{message:`${f} of ${(0,y.
LS)(i,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{uuid}} in its key or its body, and have `verify` expect that."},i<v&&{message:`\
only the first ${i} of ${v} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||void 0}function d({times:v},i){const{start:s=0,end:f=0}=(0,I.ee)(i,"du\
ring")??{};return v.some(u=>s<=u&&u<=f)}function _(v,i){const s={text:(0,t.Zm)(v),verify:v,phase:"after"},f=i.verifications?.[v];if(!f){const e=i.faults.some(({window:l})=>l)?"the service was not seen\
 to recover":"no fault was applied";return{...s,...(0,$.oo)(`they were not read, since ${e}`)}}const{acknowledged:u,read:h,examples:m}=f,c=D.filter(g=>f[g]>0),b=T.Y7.reduce((g,e)=>g-f[e],h),w=`${b} of\
 ${(0,y.LS)(h,"write")} were read back`;if(b===0&&c.length>0){const g=`none of ${(0,y.LS)(h,"write")} was read back, not even those made without a fault (${m[0]?.request}: ${m[0]?.found})`;return{...s,
...(0,$.oo)(g,"Check the `url` and `expect` of `verify` by hand.")}}if(c.length>0){const g=`${c.map(e=>`${f[e]} ${e}`).join(", ")}; ${w}`;return{...s,status:"missed",note:g}}if(u===0)return{...s,...(0,$.
oo)("no write was acknowledged, so there was nothing to read")};const n=p(f);if(n)return{...s,...(0,$.oo)(n.message,n.hint)};if(d(f,i))return{...s,status:"met",note:w};const{slices:E=[]}=i.requests.find(
g=>g.probe.name===v)??{};return(0,I.TL)(E,(0,I.ee)(i,"during")).length>0?{...s,status:"met",note:`${w}; the service acknowledged none under the faults`}:{...s,...(0,$.oo)("no journey began under the f\
aults","Raise the flow's `rate`, or lengthen `duration`.")}}function o(v){const i=Object.entries(v.verifications??{}),[s]=i.flatMap(([f,u])=>{const h=D.some(m=>u[m]>0)?void 0:p(u);return h?{...h,message:`\
In ${f}, ${h.message}.`}:[]});return{doubt:s,tookWrites:i.some(([,f])=>d(f,v))}}function a(v,i){const s=i.verifications?.[v];if(!s)return;const{acknowledged:f,read:u,lost:h,doubled:m,changed:c,unanswered:b}=s,
w=s.examples.map(n=>({...n,written:(0,L.z7)(n.time,i)}));return{acknowledged:f,read:u,lost:h,doubled:m,changed:c,unanswered:b,examples:w}}}),4216:((Q,k,r)=>{r.d(k,{_q:()=>t,jn:()=>I,lz:()=>T});const t=y=>({
connections:`${y}.connections`,calls:`${y}.calls`}),I={interval:500,lag:0,rate:!0},T=y=>`traffic to ${y}`}),32943:((Q,k,r)=>{r.d(k,{I:()=>T,c:()=>I});var t=r(47088);const I=({verdict:y,known_failure:$})=>$?.
covers?"passed":y;function T({verdict:y,experiments:$},L=[]){const D=[y,...$.map(I)];return t.ai[(0,t.QZ)(["passed",...D.filter(p=>!L.includes(p))])]}}),82562:((Q,k,r)=>{r.d(k,{Hn:()=>p,Ji:()=>y,Jr:()=>T,
MP:()=>$,NY:()=>D,Wz:()=>d,Zm:()=>L,i:()=>I,q6:()=>_});var t=r(30012);const I=({success_criteria:o})=>o.filter(a=>a.subject!==void 0),T=({checks:o},a)=>o.filter(({when:v})=>v.includes(a)),y=({checks:o})=>o.
filter(({when:a})=>a.some(v=>v!=="baseline")),$=({probes:o})=>o.filter(a=>a.kind==="request"&&a.verifies),L=o=>`${o}: every acknowledged write is read back`,D=({setup:o,compose:a})=>o.length>0||a!==void 0,
p=({duration:o,range:a})=>o*(0,t.JS)(a),d=2e4,_=(o,a)=>o.start_after<a.start_after+a.duration&&a.start_after<o.start_after+o.duration}),30976:((Q,k,r)=>{r.d(k,{D5:()=>D,V7:()=>p,VL:()=>y,fN:()=>$,gb:()=>T,
wk:()=>L});const t=d=>d.reduce((_,o)=>_+o,0)/d.length,I=({criteria:d})=>d.filter(({status:_})=>_!=="manual"),T=({phases:d})=>d.length>0,y=d=>T(d)&&d.verdict!=="inconclusive"&&I(d).length>0;function $(d){
const _=d.filter(y).map(o=>t(I(o).map(({status:a})=>+(a==="met"))));return _.length>0?Math.round(t(_)*1e3)/10:null}const L=({recovered:d})=>d===!1,D=({recovery_time:d,verdict:_,faults:o})=>d!==void 0&&
_!=="inconclusive"&&o.every(({landed:a})=>a);function p(d){if(d.some(L))return;const _=d.filter(D).flatMap(({recovery_time:o})=>o??[]);return _.length>0?t(_):void 0}}),46427:((Q,k,r)=>{r.d(k,{DN:()=>$,
IQ:()=>p,Nk:()=>_,UE:()=>D,Vl:()=>I,Wg:()=>y,YV:()=>d,oR:()=>L});const t=Math.log(1.01),I=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),T=o=>Math.round(Math.log(Math.max(o,
.01))/t),y=o=>Math.exp(o*t);function $(o,a){const v=T(a);o.buckets.set(v,(o.buckets.get(v)??0)+1),o.count++,o.sum+=a,o.squares+=a*a,o.max=Math.max(o.max,a)}function L(o){const a=I();for(const v of o){
for(const i of["count","errors","timeouts","sum","squares"])a[i]+=v[i];a.max=Math.max(a.max,v.max);for(const[i,s]of v.buckets)a.buckets.set(i,(a.buckets.get(i)??0)+s)}return a}function D({buckets:o,count:a,
timeouts:v,max:i},s){if(s>=a||s>a-v)return i;let f=0;for(const u of[...o.keys()].sort((h,m)=>h-m))if(f+=o.get(u)??0,f>=s)return Math.min(i,y(u));return i}const p=(o,a)=>Math.max(1,Math.ceil(o*a-1e-9)),
d=(o,a)=>D(o,p(a,o.count));function _({buckets:o,max:a},v){if(!v(a))return 0;const i=T(a);let s=0;for(const[f,u]of o)(f===i||v(y(f)))&&(s+=u);return s}}),38585:((Q,k,r)=>{r.d(k,{$9:()=>I,Is:()=>$,RK:()=>L,
TL:()=>y,VP:()=>t,ee:()=>T});const t="timeout",I=50,T=({phases:D},p)=>D.find(d=>d.name===p),y=(D,p)=>p?D.filter(({start:d})=>d>=p.start&&d<p.end):[],$=({requests:D},p)=>D.every(({slices:d})=>d.every(({
start:_,pending:o})=>o===0||_>=p));function L(D){const p=new Map;for(const{outcomes:d}of D)for(const[_,o]of d)p.set(_,(p.get(_)??0)+o);return p}}),94131:((Q,k,r)=>{r.d(k,{Nu:()=>T,Y7:()=>t,_O:()=>I});
const t=["lost","doubled","changed","unanswered"],I="chaos-action",T=({steps:y,host:$,port:L=0})=>y??($===void 0?[]:[{host:$,port:L}])}),30012:((Q,k,r)=>{r.d(k,{Id:()=>D,Iq:()=>o,JS:()=>d,Ms:()=>$,Nd:()=>T,
OC:()=>p,_S:()=>L});var t=r(88343),I=r(97104);const T=1.1,y=6,$=a=>/^breaking_point\b/i.test(a.trim()),L=({from:a,to:v},i)=>v>a?i/a:a/i;function D(a){const{from:v,to:i,required:s}=a,f=[v];for(const u of new Set(
[s?.value??i,i])){const h=()=>Number(((f.at(-1)??v)*(i>v?2:.5)).toPrecision(12));for(;L(a,h())<L(a,u);)f.push(h());u!==v&&f.push(u)}return f}const p=a=>D(a).length+y,d=a=>a?p(a)+1:1,_=t.Ikc({value:t.aig(),
outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.
aig().optional(),recovery_time:t.aig().optional()}),o=t.Ikc({parameter:t.YjP(),unit:t.k5n(I.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at non\
e"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(_).describe("From mild to harsh")})}),23689:((Q,k,r)=>{r.d(k,{$g:()=>h,N6:()=>_,OE:()=>i,
PZ:()=>c,Vr:()=>u,Z5:()=>m,hE:()=>v,ic:()=>w,oR:()=>b,yP:()=>a});const t=" to ",I="*",T=80,y="the same path",$=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,L=new RegExp(`^(${$}\
|0[0-]*|-1|)$`,"i"),D=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${$})?(&|$))`,"i"),p=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,d=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
_=n=>/^3\d\d( to |$)/.test(n),o=n=>_(n)?n.split(t)[1]:void 0,a=n=>d.test(o(n)??""),v=n=>p.test(o(n)??""),i=n=>/^30[18]( to |$)/.test(n)||o(n)===y,s=n=>!L.test(n)&&!p.test(n)&&!d.test(n),f=n=>/\d/.test(
n)&&!L.test(n)?I:n;function u(n,E,g){if(!URL.canParse(E,g))return`${n}${t}no valid URL`;const e=new URL(g),l=new URL(E,e),j=l.protocol!==e.protocol&&l.pathname===e.pathname,M=l.pathname===`${e.pathname}\
/`||e.pathname===`${l.pathname}/`;if(l.hostname===e.hostname&&n!==303&&(j||M)&&l.search===e.search)return`${n}${t}${y}`;const U=(l.host===e.host?"":l.host.replace(/[^.]+(?=\..*[a-z])/g,f))+l.pathname.
split("/").map(f).join("/");return`${n}${t}${U.slice(0,T)}${D.test(l.search)?"?error":""}`}function h(n){const[E,...g]=n.filter(e=>o(e)!==void 0);return E&&[E,...g.map(o)].join(", ")}const m=n=>n.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,E=>s(E)?I:E),c=n=>_(n)?n.slice(0,3):n,b=n=>v(n)||a(n)||(o(n)??"").split(/[/?,]/).some(E=>E!==""&&L.test(E));function w(n,E){const[g,e]=[n,E].map(j=>o(j)?.split(/[/?,]/));if(!g||
!e||E===m(n))return!0;const l=(j="",M)=>M===j||M===I&&s(j);return g.length===e.length&&g.every((j,M)=>l(e[M],j))}}),12960:((Q,k,r)=>{r.d(k,{CH:()=>d,FD:()=>j,ZG:()=>p,oD:()=>M});var t=r(88343),I=r(94131),
T=r(30012),y=r(42368),$=r(47088),L=r(73436),D=r(97104);const p=["preflight","ready","warmup","baseline","during","recovery","after"],d=["baseline","during","after"],_=["landed","covered","met","alive",
"recovered","removed"],o=t.k5n($.bk),a=t.aig().optional(),v=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),i=t.aig().describe("Milliseconds since the probes started"),s=W=>({baseline:W.optional(),during:W.
optional(),after:W.optional()}),f=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:a,column:a}),u=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),h=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),m=t.Ikc({type:t.YjP(),name:t.
YjP().optional(),summary:t.YjP().describe("What was asked, in a few words"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).
describe("What applies the fault, with the relays or qdiscs that it needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),
evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:i.optional(),end:i.optional()}),c=t.Ikc({samples:t.aig(),errors:t.aig(),
timeouts:t.aig(),error_rate:a,throughput:a,latency_avg:a,latency_p50:a,latency_p95:a,latency_p99:a,latency_max:a,intervals:t.g1P(t.YjP(),v).describe("For error_rate, latency_p50, latency_p95 and laten\
cy_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),b=t.Ikc({name:t.YjP(),type:t.
YjP(),recovery_time:a,lag_p99:a.describe("How late the prober started requests; not part of the service's latency"),...s(c),recovery:c.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),...s(c)})).optional().
describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.
aig(),examples:t.YOg(t.Ikc({flaw:t.k5n(I.Y7),time:i,written:t.YjP(),request:t.YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.
YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:i,error_rate:t.aig(),latency_p50:t.aig(),
latency_p95:t.aig()}))}),w=t.Ikc({name:t.YjP(),unit:t.k5n(D.QN),...s(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:i,min:t.aig(),max:t.aig()}))}),n=t.Ikc({status:t.
k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:a,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),E=t.Ikc({name:t.YjP(),kind:t.k5n(["command","conta\
iner"]),exit_code:a.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:i.optional(),exits:t.YOg(i).describe("Each time that it ended"),restarts:t.aig(),crashed:t.
zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("Th\
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),g=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(D.QN).optional(),operator:t.k5n(L.we).optional(),limit:a,observed:a,interval:v.optional(),...s(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:o,reason:t.YjP(),error:f.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(_),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(h),approvals:t.YOg(t.YjP()),pending:t.YOg(u).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(u),faults:t.YOg(m),phases:t.YOg(t.Ikc({name:t.k5n(p),start:i,end:i})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:a,probes:t.YOg(b),metrics:t.YOg(w).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),...s(n)})),processes:t.YOg(E).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(g),scan:y.Fo.optional(),breaking_point:T.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(o).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),l=t.Ikc({score:a.describe("The earlier score of the same experiments"),mttr_reduction:a,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:o,recovery_time:a,criteria:t.YOg(g.pick({text:!0,
status:!0,observed:!0})),scan:y.Fo.optional(),breaking_point:T.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:o,
score:a,recovery_time:a}))}),j=t.Ikc({schema_version:t.euz(1),verdict:o,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(f).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(e),comparison:l.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. A\
bsent if the files could not be read")}).optional()}),M="confirmation_required"}),42368:((Q,k,r)=>{r.d(k,{Fo:()=>p,k:()=>T,zK:()=>y});var t=r(88343);const I=["root","sudo","user_namespace"],T=t.YjP(),
y=t.YjP(),$=t.Ikc({trial:T,tested:t.zMY(),outcome:t.YjP().describe("What happened, in a few words, or why it was not tested"),findings:t.YOg(y).optional(),unconfirmed:t.YOg(y).optional().describe("Wit\
h no finding: what was seen only once"),doubtful:t.zMY().optional().describe("With no finding: the 2xx answers were far smaller than usual")}),L=t.Ikc({name:t.YjP(),address:t.YjP().describe("host:port\
, or a Unix socket's path"),dialled_by:t.YjP().optional().describe("The process or container that dialled it first"),used:t.zMY().optional().describe("Whether the probes wait for it. Absent if that is\
 not known"),required_by:t.YOg(t.YjP()).describe("The probes that fail while it is down or answers with errors"),optional:t.zMY().describe("It was down, and no probe failed or got a far smaller answer"),
round_trips:t.g1P(t.YjP(),t.aig()).describe("By probe: those that one request waits for, in turn"),calls:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: those that one request makes, as its rela\
y counts them"),gives_up_after:t.aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:t.aig().optional().describe("The longest of its trials, but for `slow` and t\
hose in which requests hung"),retries:t.aig().optional().describe("The most calls or connects under a fault, as a multiple of the usual"),note:t.YjP().optional().describe("Why it was not tested, or th\
at the probes never reach it"),trials:t.YOg($)}),D=t.Ikc({finding:y,dependency:t.YjP(),trial:T.describe("The one that shows it best"),message:t.YjP(),evidence:t.YOg(t.YjP()),output:t.YjP().optional().
describe("For a crash: what the process printed, from the error on"),hint:t.YjP().describe("The usual fix"),known:t.zMY(),reason:t.YjP().optional().describe("Why it is accepted"),experiment:t.YjP().optional().
describe("The file that guards against it, from the report folder")}),p=t.Ikc({probes:t.g1P(t.YjP(),t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n(I).optional().
describe("How the sandbox was made. Absent if the service was watched from outside"),unseen:t.YjP().optional().describe("What the scan could not see, and why"),rates:t.g1P(t.YjP(),t.aig()).optional().
describe("By probe: its requests a second, as the scan ended"),dependencies:t.YOg(L),findings:t.YOg(D)})}),47088:((Q,k,r)=>{r.d(k,{QZ:()=>T,ai:()=>t,bk:()=>I});const t={error:5,aborted:130,invalid:2,blocked:3,
failed:1,inconclusive:4,passed:0,planned:0},I=Object.keys(t),T=y=>I.find($=>y.includes($))??"invalid"}),40304:((Q,k,r)=>{r.d(k,{EQ:()=>a,LS:()=>i,MK:()=>c,S_:()=>w,jr:()=>s,oN:()=>o,sB:()=>v});var t=r(
85683),I=r(97104),T=r(34699),y=r(25594);const $=30,L=300,D=80,p=8,d=5,_=["covered","recovered"],o=(n,E)=>E.message===n?{...E,message:""}:E;function a({obligations:n=[],verdict:E,reason:g}){return E===
"aborted"?[]:n.filter(({name:e,holds:l})=>!l&&_.includes(e)).flatMap(e=>e.reason&&e.reason!==g?e.reason:[])}const v=({processes:n=[],scan:E})=>n.filter(({crashed:g})=>g&&!E?.findings.some(({finding:e})=>e===
"crash")).sort((g,e)=>(g.ended_at??Number.MAX_VALUE)-(e.ended_at??Number.MAX_VALUE));function i({crashed:n,exit_code:E,exits:g,restarts:e}){const j=g.length>0||E!==void 0||e>0?"ended":"ran throughout";
return(0,y.fj)([n?"crashed":j,E!==void 0&&`exit status ${E}`,e>0&&(0,I.LS)(e,"restart")],", ")}function s({output:n}){const E=(0,t.g$)(n).trimEnd().split(`
`),g=E.slice(0,$).map(e=>(0,t.$Q)(e,L));return(E.length>$?[...g,"\u2026"]:g).join(`
`)}const f=n=>/^\d{3}$/.test(n)?`status ${n}`:(0,t.$Q)((0,t.TN)(n),D);function u(n){const E=n.toSorted((l,j)=>j[1]-l[1]),g=E.slice(0,p).map(([l,j])=>`${j} \xD7 ${f(l)}`),e=E.slice(p).reduce((l,[,j])=>l+
j,0);return(0,y.fj)([...g,e>0&&`${e} of other kinds`],", ")}function h({outcomes:n,top_error:E},g=[]){if(!n)return E?`most often ${f(E)}`:"";const e=Object.entries(n),l=u(e.filter(([M])=>g.includes(M))),
j=u(e.filter(([M])=>!g.includes(M)));return(0,y.fj)([l,j],"; the rest: ")}function m(n){const E=["baseline","during","recovery","after"].flatMap(e=>{const l=n[e];return l?.errors?{phase:e,share:`${l.errors}\
 of ${l.samples}`,kinds:h(l,n.failures)}:[]}),g=(n.examples??[]).map(({outcome:e,text:l})=>({outcome:f(e),text:(0,t.$Q)((0,t.TN)(l),L)})).filter(({text:e})=>e).slice(0,d);return{probe:n.name,phases:E,
examples:g}}const c=({probes:n})=>n.map(m).filter(({phases:E})=>E.length>0);function b({probe:n,phases:E,examples:g}){return[`Failed requests of ${(0,t.TN)(n)}`,...E.map(({phase:e,share:l,kinds:j})=>(0,y.
fj)([`${e}, ${l}`,j],": ")),...g.map(({outcome:e,text:l})=>`example of ${e}: ${l}`)]}const w=n=>[...(0,T.K)(n),...c(n).map(b),...(0,T.y)(n)]}),56773:((Q,k,r)=>{r.d(k,{LV:()=>L,PK:()=>T,ii:()=>p,w0:()=>$});
var t=r(30012),I=r(25594);const T=["p95","errors","recovery"],y={holds:"met",breaks:"missed",inconclusive:"inconclusive"},$=({steps:d,unit:_})=>d.map(({value:o,outcome:a,reason:v="",latency_p95:i,error_rate:s,
recovery_time:f})=>({status:y[a],strength:(0,I.vP)(o,_),cells:[(0,I.vP)(i,"ms"),(0,I.vP)(s,"fraction"),(0,I.vP)(f,"ms")],reason:v}));function L({breaking_point:d}){if(!d||d.steps.length<2)return[];const{
parameter:_,steps:o,unit:a}=d,v=[{name:"p95 latency",suffix:"ms",values:o.map(s=>s.latency_p95??0)},{name:"Errors",suffix:"%",values:o.map(s=>100*(s.error_rate??0))}],i=o.map(({value:s})=>(0,I.vP)(s,a));
return v.filter(({values:s})=>s.some(Boolean)).map(s=>({...s,title:`${s.name} at each step of ${_}`,labels:i}))}const D=({criteria:d})=>d.map(({text:_})=>_).filter(_=>!(0,t.Ms)(_)).sort().join(`
`);function p(d,_){const o=d.breaking_point,a=_.breaking_point;if(!o||o.parameter!==a?.parameter||o.unit!==a.unit)return"";const v=o.unit!=="bits",i=(h,m)=>h.breaks!==void 0&&m.holds!==void 0&&(v?h.breaks<=
m.holds:h.breaks>=m.holds);if(!i(o,a)&&!i(a,o))return"";const s=a.holds===void 0?"it held at no step":`it was ${(0,I.vP)(a.holds,a.unit)}`,f=o.holds===void 0?"holds at no step":`holds to ${(0,I.vP)(o.
holds,o.unit)}`,u=D(d)===D(_)?"":", under other criteria";return`${f}; ${s}${u}`}}),34699:((Q,k,r)=>{r.d(k,{K:()=>$,y:()=>L});var t=r(12960),I=r(85683),T=r(25594);const y=D=>(0,I.$Q)((0,I.TN)(D),160),
$=({probes:D})=>D.flatMap(({name:p,verify:d})=>{const _=d?.examples.map(({flaw:o,written:a,time:v,request:i,found:s})=>`${o}: ${y(i)}: ${y(s)}; written ${y(a)} (at ${(0,T.vP)(v,"ms")})`);return _?.length?
[[`Writes of ${y(p)} that were not read back`,..._]]:[]}),L=({probes:D})=>D.flatMap(({name:p,steps:d=[]})=>{const _=d.map(a=>{const v=t.CH.map(i=>{const s=a[i];if(!s)return;const f=s.errors>0&&`(${s.errors}\
 of ${s.samples} failed)`;return(0,T.fj)([`${(0,T.vP)(s.latency_p95,"ms")} ${i}`,f]," ")});return`${y(a.name)}: ${(0,T.fj)(v,", ")||"never reached"}`});return d.some(a=>t.CH.some(v=>a[v]))?[[`Steps of\
 ${y(p)}, with their p95`,..._]]:[]})}),24707:((Q,k,r)=>{r.d(k,{Ao:()=>f,FH:()=>D,Hn:()=>o,Ix:()=>i,N4:()=>d,PB:()=>s,Pl:()=>p,md:()=>L,qY:()=>_,qr:()=>a,vK:()=>v});var t=r(30976),I=r(47088),T=r(97104),
y=r(56773),$=r(25594);function L(u){const h=m=>m.skipped||(0,$.qE)(m)?I.bk.indexOf("passed")-.5:I.bk.indexOf(m.verdict);return u.toSorted((m,c)=>h(m)-h(c))}function D({experiments:u,reason:h}){const[m]=u;
return u.length===1&&m?.reason===h?m:void 0}function p({experiments:u,reason:h}){return u.some(c=>h===`${c.name}: ${c.reason}`)?"":h}const d=u=>(0,$.rj)(L(u).map($.JA)),_=(u,h)=>u===null||u===100&&h!==
"passed"?void 0:u;function o(u){const{score:h,verdict:m,experiments:c,comparison:b}=u,w=c.filter(t.VL),n=c.filter(t.gb),E=w.flatMap(e=>s(u,e)?.verdict??[]),g=_(b?.score,E.find($.e2)??"passed");return{
value:(0,$.vP)(_(h,m)),scope:w.length<n.length?`over ${w.length} of the ${n.length} experiments that ran`:"",was:g===void 0?"":`was ${(0,$.vP)(g)}`}}function a({comparison:u}){const h=u?.mttr_reduction;
return h===void 0?"":h===0?"MTTR unchanged":`MTTR ${h>0?"down":"up"} ${(0,T.l9)(Math.abs(h))}`}function v({comparison:u,experiments:h}){return h.length>0&&u?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function i(u){const{experiments:h,verdict:m}=u,{value:c,scope:b,was:w}=o(u);return[u.shard?`shard ${u.shard.index} of ${u.shard.count}`:
"",h.length>1&&(0,$.e2)(m)?`${(0,T.LS)(h.length,"experiment")}: ${d(h)}`:"",c&&(0,$.fj)([`Score ${c}/100`,w&&`(${w})`,b]," "),a(u),h.some(t.gb)?`took ${(0,T.a3)(u.duration)}`:""].filter(Boolean)}const s=({
comparison:u},{name:h,file:m})=>u?.experiments.find(c=>c.name===h&&c.file===m);function f(u){return L(u.experiments).flatMap(h=>{const m=s(u,h);if(!m||h.verdict==="planned"||h.skipped)return[];const c=h.
criteria.map(({text:n,status:E,observed:g,unit:e})=>{const l=m.criteria.find(W=>W.text===n);if(!l||l.status===E)return"";const M=l.observed!==void 0&&g!==void 0?` (${(0,$.vP)(l.observed,e)} \u2192 ${(0,$.
vP)(g,e)})`:"";return`${n} was ${l.status}, now ${E}${M}`}),b=m.verdict!==h.verdict&&`${m.verdict} \u2192 ${h.verdict}`,w=(0,$.fj)([(0,y.ii)(h,m),b,...c],"; ");return w?{name:h.name,change:w}:[]})}}),
40265:((Q,k,r)=>{r.d(k,{J9:()=>i,Lq:()=>u,SS:()=>d,UM:()=>a,mF:()=>v});var t=r(44517),I=r(72106),T=r(97104),y=r(24707),$=r(25594);const L=1.25,D=(h,m)=>h.dependency===m.dependency&&h.finding===m.finding;
function p({name:h,trials:m},c,b){const w=m.find(E=>E.trial===c);return w?w.unconfirmed??w.doubtful?{text:w.outcome,status:"inconclusive"}:w.findings?w.findings.every(E=>b.some(g=>g.known&&D(g,{dependency:h,
finding:E})))?{text:`${w.outcome} (known)`,status:"known"}:{text:w.outcome,status:"missed"}:{text:w.outcome,status:w.tested?"met":void 0}:{text:m.length>0?"":"not tested"}}function d({dependencies:h,findings:m}){
const c=h.flatMap(({trials:n})=>n.map(({trial:E})=>E)),b=[...new Set([...I.aO.map(({id:n})=>n),...c])].filter(n=>c.includes(n)),w=h.map(n=>({name:n.name,cells:b.map(E=>p(n,E,m))}));return{trials:b,rows:b.
length>0?w:[]}}const _=(h,{probes:m})=>h.map(c=>m[c]??c).join(", "),o=h=>(0,$.vP)(Number(h.toPrecision(2)),"ms");function a(h,m){const{required_by:c,optional:b,round_trips:w,calls:n={},gives_up_after:E,
recovery_time:g,retries:e,note:l}=h;if(l!==void 0)return l;const j=Object.entries(w).map(([W,U])=>{const Y=n[W]??U;return`${Y>U?`${Y} calls in `:""}${(0,T.LS)(U,"round trip")} for ${_([W],m)}`}),M=[c.
length>0&&`needed by ${_(c,m)}`,b&&"optional",...j,E!==void 0&&`gives up after ${o(E)}`,e!==void 0&&`up to ${e}\xD7 the load when it fails`,g!==void 0&&(g<100?"recovers at once":`recovers in ${o(g)}`)];
return(0,$.fj)(M,"; ")}const v=({known:h,reason:m})=>h?(0,$.fj)(["known",m],": "):"",i=({scan:h,faults:m})=>h?m.filter(({removed:c})=>!c):m;function s(h,m){const c=m?.trials.flatMap(({findings:b=[]})=>b)??
[];return h.trials.flatMap(({trial:b,findings:w=[]})=>{const n=m?.trials.find(E=>E.trial===b);return!n?.tested||n.findings||n.unconfirmed?[]:w.filter(E=>c.includes(E)).map(E=>`the ${E} now comes when ${(0,t.
$S)(h.name,(0,I.kJ)(b))} too`)})}function f(h,m){const{scan:c}=m,b=(0,y.PB)(h,m)?.scan;if(!c||!b)return[];const w=c.dependencies.map(e=>({now:e,was:b.dependencies.find(({name:l})=>l===e.name)})),n=w.flatMap(
({now:e,was:l})=>{const M=l&&(l.optional||l.required_by.length>0)?e.required_by.filter(W=>W in b.probes&&!l.required_by.includes(W)):[];return M.length>0?`${_(M,c)} now needs ${e.name}`:[]}),E=c.findings.
filter(e=>e.finding!=="now_required"&&!b.findings.some(l=>D(e,l))),g=w.flatMap(({now:e,was:l})=>Object.entries(e.round_trips).flatMap(([j,M])=>{const W=l?.round_trips[j]??1/0;return M>L*W?`${_([j],c)}\
 makes ${M} round trips to ${e.name}; it made ${W}`:[]}));return[...n,...E.map(({message:e})=>`new finding: ${e}`),...w.flatMap(({now:e,was:l})=>s(e,l)),...w.flatMap(({now:e,was:l})=>l?[]:`new depende\
ncy: ${e.name} at ${e.address}`),...g]}const u=h=>h.experiments.flatMap(m=>f(h,m))}),65655:((Q,k,r)=>{r.d(k,{gM:()=>S,pj:()=>_,yM:()=>c,yz:()=>K});var t=r(57975),I=r.n(t),T=r(12960),y=r(85683),$=r(40304),
L=r(56773),D=r(24707),p=r(40265),d=r(25594);const _=O=>(0,y.g$)(O).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),o={passed:["\u2714","green"],met:["\u2714","green"],failed:["\u2718","\
red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB",
"cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},a=60,v=(O,C)=>C+(0,y.g$)(O).replaceAll(`
`,`
${C}`),i=(O,C,P)=>({text:v(C,"  ".repeat(O)),style:P}),s=(O,C)=>i(1,`${o[O][0]} ${C}`,o[O][1]),f=O=>O?[i(2,O,"dim")]:[],u=O=>O?[i(1,v(O,"\u2502 "))]:[],h=(O,C)=>i(0,(0,d.fj)([`${o[O][0]} ${O.toUpperCase()}`,
C],"  "),["bold",o[O][1]]);function m(O,C){const P=({text:R,style:x})=>C&&x?(0,t.styleText)(x,_(R),{validateStream:!1}):_(R);return(0,d.fj)(O.map(R=>R.map(P).join(`
`)),`

`)}function c(O){const C=(0,d.fj)([(0,d.G1)(O),O.message],": "),P=O.hint&&v(`hint: ${O.hint}`,"  ");return _((0,d.fj)([C,P],`
`))}const b=(O,{type:C,message:P,hint:R})=>[s(O,P?`${P} (${C})`:C),...f(R&&`hint: ${R}`)],w=(O,C)=>Math.max(...O.map(P=>P[C]?.length??0));function n(O){const C=(0,d.l_)(O);if(C.length===0)return[];const P=[
"criterion",...T.CH,"limit"],R=C.map(({criterion:A,cells:B,limit:H})=>[A.text,...T.CH.map(z=>B[z]),H].map(z=>(0,y.TN)(z)||"-")),x=A=>w([P,...R],A),N=(A=[])=>A.map((B,H)=>H?B.padStart(x(H)):B.padEnd(x(
H))).join("   ");return[i(2,N(P),"dim"),...C.flatMap(({criterion:{status:A},interval:B,note:H},z)=>[s(A,N(R[z])),...f((0,d.fj)([A!=="met"&&B&&`95% interval: ${B}`,H],"; "))])]}function E(O){const{known:C,
message:P,output:R="",evidence:x,hint:N,experiment:A}=O,B=[...u((0,$.jr)({output:R})),...x.flatMap(f),i(2,`fix: ${N}`)];return[s(C?"known":"missed",P),...C?f((0,p.mF)(O)):B,...f(A?`experiment: ${A}, i\
n the report folder`:"")]}function g(O){const{trials:C,rows:P}=(0,p.SS)(O),R=P.map(({name:A,cells:B})=>[A,...B.map(({text:H,status:z})=>(0,d.fj)([z&&o[z][0],H||"-"]," "))]),x=[["dependency",...C],...R],
N=x.map(A=>A.map((B,H)=>B.padEnd(w(x,H))).join("   ").trimEnd());return[P.length>0?N.map((A,B)=>i(1,A,B===0?"dim":void 0)):[],...O.findings.map(E),O.dependencies.map(A=>i(1,(0,d.fj)([`${A.name} at ${A.
address}`,(0,p.UM)(A,O)],": "))),O.unseen===void 0?[]:[i(1,O.unseen,"dim")]]}function e({breaking_point:O}){if(!O)return[];const C=P=>P.map(R=>(R||"-").padStart(10)).join("");return[i(2,C([O.parameter,
...L.PK]),"dim"),...(0,L.w0)(O).map(({status:P,strength:R,cells:x})=>s(P,C([R,...x])))]}const l=(O,C)=>C.length>0?[i(2,O,"dim"),...C.map(P=>i(3,P))]:[];function j(O){return`${O.name?`${O.name} (${O.type}\
)`:O.type}: ${O.summary} ${(0,d.QR)(O)}`}const M=(O,{commands:C,undo:P})=>[i(1,O,"bold"),...l("would run:",C),...l("would undo with:",P)],W=O=>[O.provision?M("The service",O.provision):[],...O.faults.
map(C=>M(j(C),C)),(0,d.l_)(O).map(({criterion:C})=>i(1,`Criterion: ${C.text}`))];function U(O){const{reason:C,error:P,violations:R}=O,x=P&&c((0,$.oN)(C,P)).trimStart();return[...(0,$.sB)(O).map(N=>[i(
1,(0,d.fj)([`${(0,y.TN)(N.name)} ${(0,$.LS)(N)}`,N.log]," \xB7 log: "),"bold"),...u((0,$.jr)(N))]),x?[i(1,x)]:[],R.flatMap(N=>b("missed",(0,$.oN)(C,N))),(0,$.EQ)(O).map(N=>i(1,`Also: ${N}`))]}const Y=O=>[
...O.scan?g(O.scan):[],e(O),n(O),(0,d.xr)(O).map(C=>i(2,C,"dim")),...(0,$.S_)(O).map(([C,...P])=>[i(1,C,"bold"),...P.map(R=>i(2,R))]),(0,p.J9)(O).flatMap(C=>{const{status:P,text:R}=(0,d.s1)(C);return[
s(P,j(C)),...f((0,d.fj)([R,C.evidence],": ")),...l("undo:",C.removed?[]:C.undo)]}),...(0,d.HH)(O).map(({title:C,output:P})=>[i(1,C,"bold"),...u((0,d.Cj)(P))])];function K(O,C){const{verdict:P,reason:R,
policy:x}=O,N=P==="planned";return m([[h((0,d.JA)(O),(0,y.TN)(O.name)),i(1,(0,d.fj)([R,(0,d.IW)(O)],`
`))],...U(O),...N?W(O):Y(O),(0,d.ud)(O).map(A=>s("manual",`Check by hand: ${A}`)),N||x.decision==="refused"?[i(1,`Policy: ${(0,d.dY)(O)}`)]:[],x.pending.flatMap(A=>b("manual",{...A,message:`Before a r\
un: ${A.message}`}))],C.color)}function F({experiments:O}){const C=({name:x})=>(0,y.$Q)((0,y.TN)(x),a),P=Math.max(...O.map(x=>(0,d.JA)(x).length)),R=Math.max(...O.map(x=>C(x).length));return(0,D.md)(O).
map(x=>{const N=(0,d.N6)(x)||(0,d.qE)(x)||x.breaking_point!==void 0,A=(0,y.TN)((0,d.fj)([N&&x.reason,(0,d.IW)(x)]," ")),B=[(0,d.JA)(x).padEnd(P),C(x).padEnd(R),A];return s((0,d.JA)(x),B.join("   ").trimEnd())})}
function S(O,C){const{verdict:P,errors:R}=O,x=(0,D.FH)(O)!==void 0,N=x||R.some(({message:B})=>B===O.reason),A=[P==="planned"&&x?d.sh:"",(0,D.Ix)(O).join(" \xB7 "),(0,D.vK)(O),...(0,p.Lq)(O).map(B=>`Ne\
w since last time: ${B}`),...(0,D.Ao)(O).map(({name:B,change:H})=>`Changed: ${(0,y.TN)(B)}: ${H}`)];return m([R.map(B=>i(0,c(B))),[h(P,N?"":(0,D.Pl)(O)),...x?[]:F(O),...A.filter(Boolean).map(B=>i(1,B))]],
C.color)}}),25594:((Q,k,r)=>{r.d(k,{Cj:()=>Y,Dh:()=>m,G1:()=>w,HH:()=>U,IW:()=>f,JA:()=>_,Ln:()=>b,N6:()=>d,Nx:()=>u,QM:()=>S,QR:()=>F,dY:()=>O,e0:()=>e,e2:()=>D,fj:()=>h,l4:()=>W,l_:()=>l,qE:()=>p,rj:()=>a,
s1:()=>K,sh:()=>L,ud:()=>j,vP:()=>c,wt:()=>o,xr:()=>C});var t=r(94131),I=r(12960),T=r(32943),y=r(47088),$=r(97104);const L="Nothing ran: this is only a plan.",D=P=>y.ai[P]!==0,p=({known_failure:P})=>P?.
covers===!0,d=P=>D((0,T.c)(P))&&!P.skipped;function _(P){return P.skipped?"not run":p(P)?"known failure":P.verdict}function o({known_failure:P}){return P?.covers?`Known${P.until?` until ${P.until}`:""}\
: ${P.reason.replace(/\.?$/,".")}`:""}const a=P=>[...new Set(P)].map(R=>`${v(R,P)} ${R}`).join(", "),v=(P,R)=>R.filter(x=>x===P).length;function i({repeats:P=[]}){if(P.length<2)return"";const R=Math.max(
...P.map(x=>v(x,P)));return R===P.length?`All ${P.length} runs agreed.`:`Only ${R} of ${P.length} runs agreed: ${a(P)}.`}const s=P=>P.shared_stage&&_(P)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",f=P=>h([o(P),i(P),s(P)]," "),u=P=>P.charAt(0).toUpperCase()+P.slice(1),h=(P,R)=>P.filter(Boolean).join(R),m=P=>Math.abs(P)>=Number.MAX_VALUE;
function c(P,R="number"){return P===void 0?"":m(P)?`${P<0?"-":""}\u221E`:(0,$.Fl)(P,R)}function b(P,R){const[x,N]=(P??[]).map(A=>c(A,R));return x===N?"":`${x} to ${N}`}const w=({file:P,line:R,column:x})=>P?
[P,R,R&&x].filter(Boolean).join(":"):"";function n(P){return P?.status==="failed"&&P.exit_code!==void 0?`exit ${P.exit_code}`:P?.status.replace("_"," ")??""}function E({window:P,during:R,unit:x}){return P===
void 0?"":h([`measured under "${P}"`,R!==void 0&&`${c(R,x)} over the whole phase`],"; ")}function g(P){const R=t.Y7.reduce((x,N)=>x+P[N],0);return`${P.read-R} of ${P.read}`}function e(P,R){const{unit:x,
source:N,operator:A,limit:B,status:H}=P,z=R.checks.find(({name:tt})=>tt===P.check),J=R.probes.find(({name:tt})=>tt===P.verify)?.verify,V=P.metric==="recovery_time"?"after":P.phase??"during",Z=tt=>z?n(
z[tt]):J?tt==="after"?g(J):"":c(tt===V?P.observed??P[tt]:P[tt],x),X=N&&R.probes.length>1&&!P.text.startsWith(N),G=B===void 0?"":h([A,c(B,x)]," "),q=P.hint!==void 0&&P.hint===R.error?.hint,et=P.note??(P.
thin&&"too few requests for a firm figure"),nt=!q&&h([et,P.hint],". ");return{criterion:P,judged:V,cells:{baseline:Z("baseline"),during:Z("during"),after:Z("after")},limit:P.check===void 0?G:"exit 0",
interval:b(P.interval,x),note:h([E(P),nt,X&&H!=="met"&&`worst probe: ${N}`],"; ")}}const l=P=>P.criteria.filter(({status:R})=>R!=="manual").map(R=>e(R,P)),j=({criteria:P})=>P.filter(({status:R})=>R===
"manual").map(({text:R})=>R),M={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function W({checks:P}){return P.flatMap(R=>I.CH.flatMap(x=>{const N=R[x];if(!N)return[];
const A=`Check "${R.name}" ${M[x]}: ${n(N)} after ${(0,$.a3)(N.duration)}`;return{name:R.name,title:A,failed:N.status!=="passed",output:N.output.trimEnd()}}))}const U=P=>W(P).filter(({failed:R,output:x})=>R&&
x);function Y(P){const R=P.split(`
`).slice(-20).join(`
`).slice(-3e3);return R===P?R:`\u2026
${R}`}function K(P){return P.removed?P.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:P.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const F=({targets:P,mechanism:R})=>h([P.length>0&&`on ${P.join(", ")}`,R&&`via ${R}`]," "),S=({violations:P})=>P.length>0&&P.every(({type:R})=>R===I.oD);function O(P){const{
policy:R}=P,x=S(P)?"Allowed, once confirmed,":u(R.decision),N=R.environments.map(({name:B,source:H})=>`${B} (${H})`).join(", "),A=h([x,R.source&&`by ${R.source}`,N&&`for ${N}`]," ");return h([`${A}.`,
R.approvals.length>0&&`Approved by ${R.approvals.join(", ")}.`]," ")}const C=({metrics:P})=>P.flatMap(R=>{const x=I.CH.flatMap(N=>R[N]?`${c(R[N].avg,R.unit)} ${N}`:[]);return R.unit==="per_second"&&x.
length>0?`${R.name}: ${x.join(", ")}`:[]})}),21579:((Q,k,r)=>{r.d(k,{Re:()=>o,T4:()=>m,_Z:()=>b,aN:()=>w,lS:()=>v,xC:()=>c});var t=r(97104),I=r(85683);const T=8*1024,y=32*1024+T,$=256*1024+T,L=3e3,D=250,
p=300,d=20,_=n=>n.slice(n.indexOf(`
`)+1);class o{mask;now;head="";tail="";length=0;marks=[];constructor(E,g){this.mask=E,this.now=g}add=E=>{const g=this.now();g-(this.marks.at(-1)?.time??-1/0)>=D&&(this.marks=[...this.marks.filter(e=>e.
time>=g-L),{time:g,length:this.length}]),this.head.length<y&&(this.head+=E.slice(0,y-this.head.length)),this.length+=E.length,this.tail+=E,this.tail.length>2*(y+$)&&(this.tail=this.tail.slice(-(y+$)))};end(E){
const g=this.mask(this.tail.slice(-$)).trimEnd(),e=Math.max(g.length-E,this.length>$?T:0);return e>0?_(g.slice(e)):g}recent(){const E=this.marks.find(({time:e})=>e>=this.now()-L);if(!E)return"";const g=this.
tail.slice(E.length-this.length).trimEnd().split(`
`).length;return this.end($).split(`
`).slice(-g).join(`
`)}all(){if(this.length<=y+$)return this.mask(this.tail).trimEnd();const E=`[\u2026 about ${(0,t.z3)(this.length-y-$+2*T)} left out \u2026]`;return[this.mask(this.head).slice(0,-T),E,this.end($)].join(
`
`)}}const a=n=>n.split(`
`).map(E=>(0,I.$Q)(E,p)),v=n=>a(n).slice(-d).join(`
`),i=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,s=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
f=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,u=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
h=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,m=(n="")=>i.test(n),c=n=>f.test(n)||u.test(n),b=n=>h.test(n);function w(n){const E=a(n),g=E.slice(
Math.max(0,E.lastIndexOf(I.eW))),e=U=>!s.test(U),l=g.findLastIndex(U=>e(U)&&i.test(U)),j=(g[l]??g.findLast(e))?.trim().replace(/^<ref \*\d+> /,""),W=l>=0&&l<g.length-d?[...g.slice(l,l+d/2),"\u2026",...g.
slice(-3)]:g.slice(-d);return{error:j,excerpt:W.join(`
`)}}}),85683:((Q,k,r)=>{r.d(k,{$Q:()=>D,HD:()=>$,TN:()=>L,eW:()=>y,g$:()=>T});var t=r(57975),I=r.n(t);const T=p=>(0,t.stripVTControlCharacters)(p).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),y="[binary data]",$=p=>T(p).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${y}
`),L=p=>T(p).replace(/\s+/g," ").trim(),D=(p,d)=>p.length>d?`${p.slice(0,d-1)}\u2026`:p}),33616:((Q,k,r)=>{r.d(k,{HM:()=>y,iJ:()=>D,w4:()=>$});var t=r(87206),I=r(62607),T=r(52518);const y=p=>Number(p.
port)||(p.protocol==="https:"?443:80),$=p=>p.hostname.replace(/^\[|\]$/g,"");function L(p,d){const _=$(d);if((0,I.Ap)(p))return(0,I.gR)(p,_);const[,o="",a]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(p)??[];return a&&
Number(a)!==y(d)?!1:o==="*"||`.${_}`.endsWith(`.${o.replace(/^\*?\.?/,"")}`)}function D(p,d){const _=s=>d[s]||d[s.toUpperCase()]||void 0,o=`${p.protocol.slice(0,-1)}_proxy`,a=_(o)?.trim(),v=_("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!a||(0,T.YY)($(p))||v.some(s=>L(s,p)))return;const i=a.includes("://")?a:`http://${a}`;if(/^https?:/i.test(i)&&URL.canParse(i))return new URL(i);throw(0,t.Gq)(
`${o} is not the URL of an HTTP proxy.`,`Correct it, or list ${$(p)} in no_proxy.`)}}),52518:((Q,k,r)=>{r.d(k,{M8:()=>L,RR:()=>D,YY:()=>d,fy:()=>$,v7:()=>p});var t=r(48161),I=r.n(t),T=r(62607);const y=/^(docker|br-|podman)/,
$=_=>(0,T.U9)(_)||["0.0.0.0","::"].includes(_)||_.endsWith(".localhost"),L=_=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(_);function D(_,o){return o.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((a=[])=>a.some(({cidr:v})=>v&&(0,T.gR)(v,_))):!1}function p(_){const o=Object.values((0,t.networkInterfaces)()).flatMap((a=[])=>a);return $(_)||_===(0,t.hostname)().
toLowerCase()||o.some(({address:a})=>(0,T.gR)(_,a))}function d(_){const o=Object.entries((0,t.networkInterfaces)()).flatMap(([a,v=[]])=>y.test(a)?v:[]);return p(_)||o.some(({cidr:a})=>a!==null&&(0,T.gR)(
a,_))}}),44517:((Q,k,r)=>{r.d(k,{$S:()=>y,AP:()=>I,HE:()=>o,L7:()=>L,MN:()=>p,Wy:()=>i,bs:()=>v,jp:()=>T,p5:()=>$,rM:()=>d,sE:()=>D,wR:()=>_});var t=r(33616);function I({name:s,aliases:f=[]},u){const h=u.
includes("://")&&URL.canParse(u)?new URL(u):void 0,m=h?`${h.hostname}:${(0,t.HM)(h)}`:u;return u===s||f.some(c=>c===m||c===m.toLowerCase())}const T=({traits:s},...f)=>f.some(u=>s.includes(u)),y=(s,{phrase:f})=>`${s}\
 ${f}`,$=(s,f)=>s.filter(({trial:u})=>typeof f=="string"?T(u,f):u.id===f.id),L=(s,f)=>$(s,f).findLast(({state:u,crash:h})=>u==="tested"&&!h),D=(s,f)=>s?.probes.find(u=>u.name===f),p=(s,f)=>D(L(s,"dela\
y"),f),d=({readings:s})=>$(s,"delay").at(-1)?.state==="idle";function _(s){const[f,u]=[L(s,"stall"),L(s,"delay")];return(u?u.probes.some(({slowed:m,fails:c})=>m||c):!d({readings:s}))?[]:(f?.probes.filter(
({slowed:m,fails:c})=>c||m&&f.waitsForUse)??[]).map(({name:m})=>m)}const o=s=>_(s).length>0,a=(s,{name:f,fails:u})=>u&&L(s,"refusal")!==void 0&&!D(L(s,"refusal"),f)?.errs;function v(s){const f=L(s,"st\
all")?.probes??[],u=f.filter(m=>a(s,m)&&p(s,m.name)?.slowed===!1);return f.some(m=>!u.includes(m)&&(m.fails||m.slowed))?u.map(({name:m})=>m):[]}function i({probes:s},f){const u=s.map(m=>m.kind==="requ\
est"?m.path:void 0),h=u[s.findIndex(m=>m.name===f)];return h!==void 0&&u.indexOf(h)===u.lastIndexOf(h)?h:f}}),80783:((Q,k,r)=>{r.d(k,{Qd:()=>T,WL:()=>L,pr:()=>$});var t=r(22412),I=r(38585);const T={crash:250,
unexplained:1e3},y=/^Emitted 'error' event/m;function $(D){const p=(0,I.ee)(D,"baseline")?.start??0,d=D.processes.flatMap(({name:u,exits:h})=>h.map(m=>({name:u,exit:m}))),[_]=d.filter(({exit:u})=>u.time>=
p).sort((u,h)=>u.exit.time-h.exit.time);if(!_)return;const{name:o,exit:a}=_,v=D.faults.map(u=>({...u,label:"the fault"})),i=(0,t.KE)("It",{...a,error:void 0},{...D,faults:v}),s=[y.test(a.excerpt)&&"Un\
handled 'error' event",a.error].filter(Boolean);return{message:[`${o} ${a.code===0?"ended":"crashed"}`,...s].join(": "),how:i,output:a.excerpt.trim(),isFailure:a.code!==0,time:a.time}}function L({processes:D},p){
const d=D.flatMap(({name:s,unexplained:f=[]})=>f.map(u=>({name:s,...u}))),[_]=d.filter(({time:s})=>s>=p);if(!_||_.time>p+T.unexplained||d.some(({time:s})=>s<p))return;const{name:o,program:a,time:v}=_,
i=`Its ${a} ended as the fault began, without a word, and its shell did not pass its status on.`;return{message:`${o} lost its ${a}`,how:i,output:"",isFailure:!1,time:v}}}),83562:((Q,k,r)=>{r.d(k,{f1:()=>i,
nG:()=>$,pM:()=>L,qT:()=>p});var t=r(617),I=r(7400),T=r(46427),y=r(38585);const $=3,L=25,D=.001,p=2e3,d={share:.5,bytes:200};function _({slices:s},f,u){const h=(0,T.oR)((0,y.TL)(s,{start:f.began-p,end:f.
began}));return h.count>=$&&h.errors===0&&(0,T.YV)(h,.9)<(0,T.YV)(u,.9)?h:u}function o({slices:s},f){const u=(0,y.TL)(s,{start:(0,y.ee)(f,"warmup")?.start??0,end:(0,y.ee)(f,"baseline")?.end??0}),h=(0,T.
oR)(u.filter(({errors:m})=>m===0));return h.count>0?(0,T.UE)(h,1):1/0}const a=(s,{start:f,end:u},h)=>s.some(({timeouts:m,max:c,lastAnswer:b})=>m===0&&c>h/3&&b>=f&&b<=u);function v({slices:s},f,u){const h=n=>n.
map(({smallest:E})=>E).filter(Number.isFinite),m=[(0,y.ee)(u,"baseline"),{start:u.began-p,end:u.began}],c=Math.min(...h(m.flatMap(n=>(0,y.TL)(s,n)))),b=h((0,y.TL)(s,f).filter(({lastAnswer:n})=>n<=f.end)),
w=b.filter(n=>c<1/0&&c-n>=Math.max(d.share*c,d.bytes));return w.length>=Math.max(2,b.length/2)?{from:c,to:Math.max(...w)}:void 0}function i(s,f,u,h=!1){const m=(0,T.oR)((0,y.TL)(s.slices,(0,y.ee)(u,"b\
aseline"))),c=_(s,u,m),{name:b,timeout:w}=s.probe,n=(0,y.TL)(s.slices,f).filter(({count:Y})=>Y>0),E=(0,T.oR)(n),g=(Y,K,F)=>Y>=K&&(0,I.Cv)(Y,E.count,F/m.count)<D,e=(0,t.X5)(n,({timeouts:Y,max:K})=>K>=w?
Y:0),l=g(E.errors-e,$,m.errors),j=g(e,1,m.timeouts),M=(0,T.oR)(n.filter(({lastAnswer:Y,timeouts:K})=>Y<=f.end&&K===0)),W=M.count>0&&!l?(0,T.UE)(M,1)-Math.min(o(s,u),(0,T.UE)(c,1)):void 0,U=s.examples.
find(({time:Y})=>Y>=f.start&&Y<f.end);return{name:b,fails:l||j,errs:l,hangs:j,clearly:{hangs:e>=(h?2:$),fails:e>=$||E.errors>=E.count/2},queues:j&&!h&&a(s.slices,f,w),usual:(0,T.YV)(c,.5),spread:(0,T.
YV)(m,.9)-(0,T.UE)(m,1),slowed:(0,T.UE)(E,Math.max(1,E.count-$+1))>(0,T.YV)(c,.9)+L||Number(W)>3*L,shrunk:v(s,f,u),added:W,wait:(0,T.oR)(n.slice(0,2*$)).max,failures:[(0,t.xL)(s,n),U?`${(0,t.Lz)(U.outcome)}\
: ${U.text}`:""].filter(Boolean)}}}),51581:((Q,k,r)=>{r.d(k,{$g:()=>m,B4:()=>u,NC:()=>i,od:()=>a,pq:()=>v});var t=r(4216),I=r(38585),T=r(94131),y=r(23689),$=r(10851),L=r(84553),D=r(10509),p=r(617),d=r(
63519),_=r(80783),o=r(83562);const a=2e3,v=c=>Math.max(c?.requests??0,c?.exchanges??0);function i({sites:c,window:b}){const w=c.flatMap(n=>n.readings);if(w.some(({traffic:n=0})=>n>0))return w.findLast(
({traffic:n})=>n===0)?.time??b?.start}function s(c,b,w,{start:n,end:E}){const g=(0,t._q)(w),e=Object.values(g),l=S=>b.gauges.filter(({gauge:O})=>e.includes(O.name)).flatMap(({gauge:O,samples:C})=>{const P=C.
filter($.V2).filter(({time:R})=>S&&R>=S.start&&R<S.end);return P.length>0?{gauge:O.name,rate:(0,$.pQ)(P)}:[]}),j=(0,p.X5)(c.probes,S=>S.kind==="request"?S.rate*(S.steps?.length??1):0),M=Math.max(j,...l(
(0,I.ee)(b,"baseline")).map(({rate:S})=>S)),W=[n+a,Math.max(n+a,E-o.qT)],[U]=W.flatMap(S=>l({start:S,end:E})).sort((S,O)=>O.rate-S.rate);if(!U)return;const Y=l({start:n,end:E}).find(({gauge:S})=>S===U.
gauge)?.rate??0,K=Y<U.rate?1-Y/U.rate:0;return{of:U.gauge===g.calls?"calls":"connections",rate:U.rate,usual:M,showsIn:(E-n)*Math.max(1,5*K)}}function f(c,b){const w=(0,D.A)(c,b);if(w?.state!=="overdue")
return{recoveryTime:Number.isFinite(w?.time)?w?.time:void 0};const n=({slices:e})=>e.filter(({count:l})=>l>0).slice(-10*o.nG).every(({errors:l,timeouts:j})=>l>j),E=w.problems.map(e=>e.problem).join(";\
 "),g=b.requests.map(p.vS).some(e=>p.hB.test(e)||(0,y.yP)(e));return{unrecovered:{problem:E,isClear:b.requests.some(n),asksForLogin:g}}}function u({verifications:c={}}){const b=T.Y7.filter(e=>e!=="una\
nswered"),[w,n]=Object.entries(c).find(([,e])=>b.some(l=>e[l]>0))??[];if(!n)return;const E=b.filter(e=>n[e]>0).map(e=>`${n[e]} ${e}`),g=n.examples.filter(({flaw:e})=>e!=="unanswered");return[`of ${n.read}\
 acknowledged writes of ${w}, ${E.join(" and ")}`,...g.map(({flaw:e,request:l,found:j})=>`${e}: ${l}: ${j}`)]}function h(c,b,w,{trial:n,isOneAtATime:E}){const{landed:g,evidence:e}=(0,L.ls)(b),l=b.window??
{start:0,end:0};if(!g)return`The fault did not land${e&&`: ${e}`}.`;if(E&&w.some(M=>(0,p._5)(M,l).sent<2))return"The policy's `max_duration` left no time for each probe's requests.";if(!E&&w.some(M=>!(0,p.
_5)(M,l).enough))return"The probes sent too few requests: this machine was short of CPU.";const j=Object.values(c.verifications??{}).find(({read:M,unanswered:W})=>M===0||W>0);if(!(!n.traits.includes("\
writes")||!j||u(c)))return`Its writes could not be read back: ${j.examples[0]?.found??"none was acknowledged"}.`}function m(c,b,w){const[n]=b.faults,E=(0,_.pr)(b),g=O=>({...w,state:"spoilt",why:{message:O,
hint:"Run the scan again."},probes:[]});if(E&&!(n&&(0,L.LR)(n)&&E.time>=Number(n.beganAt))){const O=E.isFailure?E.message:void 0;return{...g(`Though no fault had taken effect, ${E.message}`),strayCrash:O}}
const e=(n&&i(n))??n?.window?.start??0,l=O=>({...w,state:"tested",probes:[],crash:O});if(E)return l({...E,isLate:E.time>e+_.Qd.crash});if(!n?.window||b.interruptions.length>0)return g("It was cut shor\
t.");if(!(0,L.LR)(n))return{...w,state:"idle",probes:[]};const j=(0,_.WL)(b,e-_.Qd.crash);if(j)return l(j);const{isOneAtATime:M}=w,W=(0,p.VI)(c,b),U=h(b,n,W,w);if(U)return g(U);const Y={start:M?n.window.
start:e,end:n.window.end},K=W.map(O=>(0,o.f1)(O,Y,b,M)),F=K.filter(({hangs:O})=>O),S=F.length>0&&F.every(({queues:O})=>O);return{...w,state:S?"queued":"tested",why:S?{message:"The probes' requests que\
ued behind each other.",hint:"Give a lower --rate."}:void 0,probes:K,...f(c,b),traffic:1e3*((0,L.t7)(n)??0)/(Y.end-Y.start),load:M?void 0:s(c,b,w.dependency,Y),writes:u(b),readBack:(0,d.nC)(b)}}}),29663:((Q,k,r)=>{
r.d(k,{T:()=>I});var t=r(81428);const I={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:t.K,lasts:({patience:T})=>.8*T}}),72106:((Q,k,r)=>{
r.d(k,{aO:()=>o,kJ:()=>v,xb:()=>a});var t=r(29663),I=r(44517),T=r(81428);function y({readings:i}){const s=Object.values((0,I.L7)(i,"delay")?.calls??{});return s.some(({exchanges:f})=>f>0)&&s.every(({requests:f})=>f===
0)}const $={id:"error",phrase:"answers 503",traits:["outage"],fault:{type:"http_error",status:503},length:T.K,applies:i=>i.subject.isHttp&&!(0,I.rM)(i)&&!y(i)},L={id:"hang",phrase:"hangs",traits:["sta\
ll"],fault:{type:"network_partition",action:"drop"},length:T.K};var D=r(82562);const p={id:"lost_reply",phrase:"loses replies",traits:["writes"],fault:{type:"lost_reply"},length:4e3,applies:i=>(0,D.MP)(
i.experiment).length>0&&!(0,I.rM)(i),outcome:({readBack:i})=>i?.tookWrites?"writes read back":"takes no write"},d={id:"reset",phrase:"resets",traits:["instant"],fault:{type:"connection_reset"},exported:{
every:"2s"},length:500,outcome:()=>"recovers"};var _=r(6814);const o=[_.D,L,t.T,d,$,p],a=i=>i.subject.obstacle?[]:o.filter(s=>s.applies?.(i)??!0),v=i=>o.find(s=>s.id===i)??{id:i,phrase:i,traits:[]}}),
6814:((Q,k,r)=>{r.d(k,{D:()=>T,W:()=>I});var t=r(97104);const I=100,T={id:"slow",phrase:"is slow",traits:["delay"],fault:{type:"network_latency",latency:`${I}ms`},length:1500,outcome({probes:y}){if(y.
some(({fails:L})=>L))return;const $=Math.max(0,...y.map(({slowed:L,added:D=0})=>L?D:0));return $>I/4?`+${(0,t.m_)($)}`:"no effect"}}}),81428:((Q,k,r)=>{r.d(k,{K:()=>I});var t=r(51581);const I=t.od+1500}),
73436:((Q,k,r)=>{r.d(k,{D7:()=>f,FI:()=>D,I2:()=>y,I3:()=>s,Jn:()=>b,KI:()=>L,LF:()=>g,Q7:()=>n,Xf:()=>_,if:()=>v,j$:()=>a,kA:()=>i,my:()=>o,v9:()=>E,we:()=>T,zB:()=>w});var t=r(7722),I=r(97104);const T=[
"<","<=",">",">=","=="];class y extends t.FQ{lacking;constructor(l,j){super(l),this.lacking=j}}const $={error_rate:"fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_\
second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},L={"host.cpu":"fraction","host.memory":"fraction","host.oom_kills":"number"},D="pods.ready",p={"\u2264":"<=","=<":"<=","\u2265":"\
>=","=>":">=","=":"=="},d='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function _(e){const l=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(e)?.[1];if(l!==void 0)return(/^99\d+$/.
test(l)?+`0.${l}`:(0,I.lo)(l))||void 0}const o=e=>e.startsWith("latency_"),a=e=>!o(e)&&e!=="recovery_time",v=e=>e==="availability"||e==="throughput",i=({operator:e})=>!e.startsWith(">");function s(e){
const{subject:l,operator:j,bound:M}=e;return l.kind!=="request"?!1:j!=="=="?i(e)===v(l.metric):l.metric==="availability"?M.plus<1:M.plus>0&&["error_rate","errors","timeouts"].includes(l.metric)}const f=(e,l)=>e.
filter(j=>j.subject.kind==="request"&&(j.subject.probe??l)===l);function u(e){return _(e)?"ms":Object.hasOwn($,e)?$[e]:void 0}function h(e,l){const[,j=e,M]=/^(.*)\.(avg|min|max)$/i.exec(e)??[],W=Object.
entries(L).find(([O])=>O===j.toLowerCase()),U=W?.[0]??[...l.gauges,...l.rates??[]].find(O=>O===j);if(U!==void 0){const O=["avg","min","max"].find(C=>C===M?.toLowerCase());return l.rates?.includes(U)?{
subject:{kind:"gauge",gauge:U,statistic:O??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:U,statistic:O??"worst"},unit:W?.[1]??"number"}}const[,Y,K=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(
e)??[],F=K.toLowerCase(),S=u(F);if(!S){const O=[...Object.keys($),...Object.keys(L),...l.gauges,...l.rates??[]],C=(0,t.ZA)(e,O)||(0,t.ZA)(F,O)||(0,t.ZA)(`latency_${F}`,O),P=`"${e}" is not a metric.${C}\
 The metrics are ${O.join(", ")}.`;throw C?new t.FQ(P):new y(P,{requests:[],gauges:[j]})}if(Y!==void 0&&!l.requests.includes(Y)){const O=(0,t.ZA)(Y,l.requests),C=`there is no http, flow, tcp or comman\
d probe named "${Y}".${O}`;throw O?new t.FQ(C):new y(C,{requests:[Y],gauges:[]})}return{subject:{kind:"request",metric:F,probe:Y},unit:S}}function m(e,l,j){const M=l.kind==="request"?l.metric:void 0;if(j===
"ms")return M==="recovery_time"?(0,I.E9)(e):(0,I.Cb)(e);if(j==="per_second")return(0,I.T_)(e);if(j==="fraction"){const W=(0,I.lo)(e);if(W>1)throw new t.FQ(`${e} is more than 100%.`);if(W===0||e.includes(
"%"))return W;throw new t.FQ(`${e} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(e))return Number(e);if(l.kind==="gauge"&&!(l.gauge in
L)){if(e.endsWith("%"))return(0,I.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.test(e))return(0,I.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,I.E9)(e)/1e3}throw new t.FQ(`"${e}" is not a number.`)}function c(e,l,j){if(!/baseline/i.
test(e))return{plus:m(e,l,j)};const M=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(e);if(!M)throw new t.FQ(`"${e}" is not a relative limit: write "2x baseline" or "baseline + 50\
ms".`);const[,W="1",U,Y]=M,K=l.kind==="request"?l.metric:l.gauge;if(K==="recovery_time")throw new t.FQ('recovery_time has no baseline: write "recovery_time < 5s".');if(Number(W)!==1&&["error_rate","er\
rors","timeouts","host.oom_kills"].includes(K)){const S=K==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${K} is usually 0, and so is any multiple: write "baseline + ${S}".`)}const F=Y===void 0?
0:m(Y,l,j);return{times:Number(W),plus:U==="-"?-F:F}}function b(e,l){const j=e.trim().replace(/\s+/g," "),M=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(j);if(!M){const P=j.split(/[ :]/)[0]??
"",R=P.replace(/^.+\.(?=[a-z])/i,"");if((u(R.includes("_")?R.toLowerCase():R)??Object.hasOwn(L,P))||l.gauges.includes(P))throw new t.FQ(`"${j}" has no operator. ${d}`);return{text:j}}const[,W="",U="",
Y="",K]=M,F=T.find(P=>P===U)??p[U];if(!F)throw new t.FQ(`"${U}" is not an operator: use one of ${T.join(" ")}.`);if(!W||!Y)throw new t.FQ(`"${j}" is not a whole criterion. ${d}`);const{subject:S,unit:O}=h(
W,l),C=c(Y,S,O);return{text:j,subject:S,unit:O,operator:F,bound:C,phase:K?.toLowerCase()==="after"?"after":"during"}}function w(e,l,j){const M=b(e,l);if(!M.subject)throw new t.FQ(`"${e}" cannot be mea\
sured. Write it like "error_rate > 25%".`);const{subject:W,phase:U,operator:Y}=M;if(U==="after"||W.kind==="request"&&W.metric==="recovery_time")throw new t.FQ(`"${e}" is known only after the faults, s\
o it cannot stop them: make it a success criterion.`);if(W.kind==="request"&&Y==="==")throw new t.FQ(`"${e}" would have to be hit exactly: use <, <=, > or >=.`);const K=Y.startsWith(">")===j;if(W.kind===
"request"&&K===v(W.metric)){const F=j?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${e}" would stop a healthy service. ${F}: turn the operator ro\
und.`)}return M}function n(e,l){const j=b(e,l);if(!j.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:M,operator:W,bound:U,text:Y}=j;if(/ (during|after)$/i.
test(Y))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);if(M.kind==="gauge")return j;if(M.metric==="recovery_time")throw new t.FQ(`"${e}" is measured by these conditi\
ons, so it cannot be one: make it a success criterion.`);const K=W==="=="&&U.plus===0&&U.times===void 0&&a(M.metric);if(i(j)!==v(M.metric)&&(W!=="=="||K))return j;throw new t.FQ(`"${e}" does not descr\
ibe a healthy service. Write it like "error_rate < 1%".`)}function E(e,l,j){return l==="=="?e===j:e===j?l.endsWith("="):l.startsWith("<")?e<j:e>j}const g=({bound:e},l)=>e.times===void 0?e.plus:l*e.times+
e.plus}),97104:((Q,k,r)=>{r.d(k,{$$:()=>R,Cb:()=>i,E9:()=>o,Ec:()=>U,Ed:()=>C,Ej:()=>P,Fl:()=>l,KN:()=>O,LS:()=>j,MB:()=>y,QN:()=>g,T_:()=>u,Xq:()=>x,ZK:()=>F,a3:()=>c,cY:()=>n,d_:()=>Y,l9:()=>E,lo:()=>f,
m_:()=>N,oe:()=>S,p0:()=>K,sQ:()=>v,z3:()=>w,z_:()=>s});var t=r(7722);const I=(A,B)=>Object.fromEntries(B.split(" ").map(H=>[H,A])),T={...I(.001,"us \xB5s \u03BCs"),...I(1,"ms msec msecs millis millis\
econd milliseconds"),...I(1e3,"s sec secs second seconds"),...I(6e4,"m min mins minute minutes"),...I(36e5,"h hr hrs hour hours"),...I(864e5,"d day days")},y=2**20,$={...I(1,"b byte bytes"),...I(2**10,
"k kb ki kib"),...I(y,"m mb mi mib"),...I(2**30,"g gb gi gib"),...I(2**40,"t tb ti tib")},L={...I(1,"bit bps bit/s"),...I(1e3,"kbit kbps kbit/s"),...I(1e6,"mbit mbps mbit/s"),...I(1e9,"gbit gbps gbit/\
s")},D="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",p=new RegExp(`(${D})\\s*([^\\d\\s.]*)\\s*`,"y");function d(A,B,H=1){const z=A.trim().toLowerCase();let J=0;p.lastIndex=0;for(let V=0;V<H;V++){const[,Z,X=""]=p.exec(
z)??[],G=Object.hasOwn(B,X)?B[X]:void 0,q=p.lastIndex===z.length;if(Z===void 0||G===void 0||X===""&&(V>0||!q))return;if(J+=Number(Z)*G,q)return Number.isInteger(J)?J:Number(J.toPrecision(12))}}function _(A,B){
const H=/\d,\d/.test(A)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${A}" is not ${B}.${H}`)}const o=A=>d(A,{...T,"":1e3},4)??_(A,"a duration such as 500ms, 30s, 5m or 1m30s"),
a={ns:1e-6,...I(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function v(A,{long:B=!1}={}){const H=B?{...a,d:Y,w:7*Y,y:365*Y,"":1e3}:a;return/[\sA-Z]/.test(A)?NaN:d(A,H,8)??NaN}function i(A){const B=d(
A,{"":1});if(B)throw new t.FQ(`${B} has no unit and is ambiguous: write ${B}ms or ${B}s.`);return B??d(A,T,4)??_(A,"a latency such as 200ms or 1.5s")}const s=A=>Math.round(d(A,$)??_(A,"a size with a u\
nit, such as 256MB or 1GiB")),f=A=>d(A,{"%":.01,"":.01})??_(A,"a percentage such as 25%"),u=A=>d(A,I(1," /s /sec rps req/s"))??_(A,"a number of requests a second, such as 50"),h=A=>Math.round(d(A,L)??
_(A,"a rate in bits a second, such as 512kbit or 1mbps")),m=A=>String(Math.abs(A)>=100?Math.round(A):Number(A.toPrecision(3)));function c(A){if(Math.abs(A)<1e3)return`${m(A)}ms`;if(Math.abs(A)<6e4)return`${m(
A/1e3)}s`;const B=Math.round(A/1e3),H={h:Math.floor(B/3600),m:Math.floor(B/60)%60,s:B%60};return Object.entries(H).reduce((z,[J,V])=>V?`${z}${V}${J}`:z,"")}function b(A,B,H){const z=H.findLastIndex((J,V)=>V===
0||Math.abs(A)>=B**V);return`${m(A/B**z)}${H[z]}`}const w=A=>b(A,1024,["B","KB","MB","GB","TB"]),n=A=>b(A,1e3,["bit","kbit","mbit","gbit"]);function E(A){const B=A*100;return B>90&&B<100?`${Number((100-
Number((100-B).toPrecision(2))).toFixed(8))}%`:`${m(B)}%`}const g=["ms","fraction","bytes","per_second","number","bits"],e={ms:c,fraction:E,bytes:w,per_second:A=>`${m(A)}/s`,number:m,bits:n},l=(A,B)=>e[B](
A),j=(A,B)=>`${A} ${B}${A===1?"":"s"}`,M=A=>`${D}\\s*(${Object.keys(A).map(t.n9).join("|")})\\s*`;function W(A,B,H,z){const J=new RegExp((0,t.T1)(B)).test("1")?{minimum:0}:{minimum:0,maximum:0};return(V,Z)=>(0,t.
d_)(A,{type:["string","number"],...J,maxLength:200,pattern:(0,t.T1)(B)},X=>{const G=H(X);if(G>=V&&G<=Z)return G;throw new t.FQ(`must be from ${z(V)} to ${z(Z)}, not ${X}.`)})}const U=()=>new Date().toISOString().
slice(0,10),Y=864e5,K=W("a duration such as 30s",`${D}|(${M(T)})+`,o,c),F=W("a latency such as 200ms",`0+|(${M(T)})+`,i,c),S=W("a rate such as 1mbit",M(L),h,n),O=W("a percentage such as 25%",`${D}\\s*%\
?`,f,E),C=W("requests a second",`${D}\\s*[a-zA-Z/]*`,u,e.per_second),P=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.T1)(`${M($)}|${D}\\s*%`)},A=>{const B=A.includes(
"%")?{share:f(A)}:{bytes:s(A)};if(B.share===void 0?B.bytes>=y:B.share>0&&B.share<=1)return B;throw new t.FQ(`must be at least 1MB, or above 0% and at most 100%, not ${A}.`)}),R=(A,B)=>"bytes"in A?A.bytes:
Math.floor(A.share*B),x=A=>"bytes"in A?w(A.bytes):E(A.share),N=A=>c(Number(A.toPrecision(2)))})};
