export const id=655,ids=[655],modules={60550:((Q,k,r)=>{r.d(k,{Ab:()=>D,Fv:()=>p,GE:()=>a,cn:()=>$,ky:()=>L});var t=r(82562),I=r(97104),T=r(45019),y=r(34066);function $({status:w,exit_code:i,start:s,end:m}){
return{passed:"passed",failed:`exited with status ${i}`,timed_out:`was still running after ${(0,I.a3)(m-s)}`,not_started:`could not start (status ${i})`,interrupted:"was interrupted"}[w]}const L=({checks:w},i,s)=>w.
filter(m=>m.name===i&&m.phase===s),D=(w,{appliedAt:i=1/0,window:s})=>w.end>=i&&w.start<(s?.end??0),p=w=>w.probes.some(({kind:i})=>i==="request")?[]:(0,t.Jr)(w,"during").filter(({when:i})=>i.includes("\
baseline")),l=({status:w})=>w==="failed"||w==="timed_out"?"missed":"inconclusive";function _(w,i){const s={text:w,check:w},m=L(i,w,"during"),d=m.at(-1);if(!d)return{...s,...(0,T.oo)("it did not run wi\
th the faults")};if(d.status==="passed")return{...s,status:"met"};const h=m.length>1?(0,y.ux)(i,d.start)?.name:void 0;return d.status==="timed_out"&&m.length>1?{...s,window:h,...(0,T.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...s,window:h,status:l(d),note:`it ${$(d)}`}}function o(w,i){const s={text:w,check:w,phase:"after"},m=L(i,w,"after").find(({audit:d})=>d);return m?m.status===
"passed"?{...s,status:"met"}:{...s,status:l(m),note:`afterwards, it ${$(m)}`}:{...s,...(0,T.oo)("it did not run, since the service was not seen to recover")}}function a({name:w,when:i},s){const m=[...i.
includes("during")?[_(w,s)]:[],...i.includes("after")?[o(w,s)]:[]],d=h=>m.find(u=>u.status===h);return d("missed")??d("inconclusive")??m[0]??{text:w,check:w,...(0,T.oo)("it did not run")}}}),1369:((Q,k,r)=>{
r.d(k,{R:()=>i,j:()=>s});var t=r(72577),I=r(19821),T=r(46427),y=r(58904),$=r(73436),L=r(7400);const D=400,p=20240229,l=(m,d)=>m.reduce((h,u)=>h+u[d],0);function _(m,d,h){const u=[...d.buckets.keys()].
sort((b,O)=>b-O),c=new Map(m.map(b=>{let O=0;const n=u.map(E=>(O+=b.buckets.get(E)??0,O));return[b,n]}));return b=>{const O=(0,T.IQ)(h,l(b,"count")),n=b.map(e=>c.get(e)??[]);let E=0,g=u.length-1;for(;E<
g;){const e=E+g>>1;let f=0;for(const j of n)f+=j[e]??0;f>=O?g=e:E=e+1}return Math.min(d.max,(0,T.Wg)(u[E]??0))}}const o=(0,y.Bj)(m=>{const d=(0,I.b)(p),h=Math.round(Math.cbrt(m));let u=0;const c=(b,O)=>(u=
O%h===0?(0,t.C)(d,0,m-1):(u+1)%m,u);return Array.from({length:D},()=>Array.from({length:m},c))});function a(m,d){const h=Float64Array.from(o(m.length),c=>d(c.map(b=>m[b]))).sort(),u=Math.floor(D*.025*
Math.exp(-10/m.length));return[h[u]??NaN,h[D-1-u]??NaN]}function w(m,d,h,u){const c=h.count,b=(0,$.Xf)(m);if(b!==void 0){const j=L.U$*Math.sqrt(c*b*(1-b)),M=[Math.floor(c*b-j),Math.ceil(c*b+j)+1];return[
(0,T.YV)(h,b),[(0,T.UE)(h,M[0]),(0,T.UE)(h,M[1])],_(d,h,b)]}if(m==="latency_max")return[h.max,[h.max,h.max],j=>Math.max(...j.map(M=>M.max))];if(m==="latency_avg"){const j=h.sum/c,M=L.U$*(0,L.gU)(h.sum,
h.squares,c);return[j,[Math.max(0,j-M),j+M],W=>l(W,"sum")/l(W,"count")]}const O=(0,$.if)(m),n=j=>O?l(j,"count")-l(j,"errors"):l(j,m==="timeouts"?"timeouts":"errors"),E={errors:c,timeouts:c,throughput:u}[m]??
1,g=j=>n(j)*E/l(j,"count"),[e,f]=(0,L.rF)(n(d),c);return[g(d),[e*E,f*E],g]}const i=(m,d,h)=>d.count>0?w(m,[d],d,h)[0]:void 0;function s(m,d,h){const u=d.filter(j=>j.count>0);if(u.length===0)return;const c=(0,T.
oR)(u),[b,O,n]=w(m,u,c,h),E=a(u,n),g=[Math.min(b,O[0],E[0]),Math.max(b,O[1],E[1])],e=(0,$.my)(m)?u.map(j=>n([j])).sort((j,M)=>j-M):[],f=c.count/u.length*(1-((0,$.Xf)(m)??0))>=1&&m!=="latency_max";return{
value:b,interval:g,typical:f?e[e.length>>1]:void 0,samples:c.count,errors:c.errors}}}),10851:((Q,k,r)=>{r.d(k,{R1:()=>T,V2:()=>I,bc:()=>y,nx:()=>L,pQ:()=>$,rR:()=>D});var t=r(7400);const I=p=>p.error===
void 0;function T({gauge:p,samples:l},_,o){const a=_.find(({name:i})=>i===o);if(!a)return[];const w=p.counter?(l.find(({time:i})=>i>=a.end)?.time??1/0)+1:a.end;return l.filter(i=>i.time>=a.start+p.lag&&
i.time<w&&!(I(i)&&i.stale))}function y(p,l){const _=p.map(({time:a},w)=>Math.max(0,Math.min(p[w+1]?.time??l,l)-a)),o=p.reduce((a,w,i)=>a+(I(w)?0:_[i]??0),0);return o&&o/(l-(p[0]?.time??0))}function $(p){
const l=(0,t.i2)(p.map(({length:_=1})=>_));return(0,t.i2)(p.map(({avg:_,length:o})=>o===void 0?_:_*o/l))}const L=p=>({min:p.reduce((l,_)=>Math.min(l,_.min),1/0),max:p.reduce((l,_)=>Math.max(l,_.max),-1/0)});
function D(p,{operator:l,bound:_},o,a=!1){if(p.length===0)return;if(o==="avg")return $(p);if(a)return p.reduce((s,m)=>s+m.sum,0);const{min:w,max:i}=L(p);return o!=="worst"?{min:w,max:i}[o]:l==="=="?Math.
abs(w-_.plus)>Math.abs(i-_.plus)?w:i:l.startsWith("<")?i:w}}),45019:((Q,k,r)=>{r.d(k,{Hu:()=>D,Ik:()=>p,Of:()=>l,bq:()=>L,oo:()=>$});var t=r(12960),I=r(73436),T=r(97104);const y=1.5,$=(_,o)=>({status:"\
inconclusive",note:_,hint:o}),L=_=>Object.fromEntries(t.CH.map(o=>[o,_(o)]));function D(_,o,a,w,i){const{operator:s,bound:m,unit:d}=_;if(m.times===void 0)return{status:(0,I.v9)(o.value,s,m.plus)?"met":
"missed",limit:m.plus};if(!a)return $("there is no data for the baseline");const h=(0,I.LF)(_,a.value),{typical:u=1/0}=a,[c,b]=a.interval,O=a.value>y*u,n=O?Math.min(c,u):c,E=(Y,K)=>s==="=="?Math.abs(Y-
K):(Y-K)*(s.startsWith("<")?1:-1),[g,e]=s.startsWith(">")?[b,n]:[n,b],f=n>=0&&(O||b>2*n)&&s!=="==",j=E(o.value,f?(0,I.LF)(_,g):h),M=Math.max(j,i===void 0?-1/0:E(o.value,i));if(M<=0)return{status:"met",
limit:h};if(d==="ms"&&M<w)return{status:"met",limit:h,note:`past the limit by less than the noise floor of ${(0,T.a3)(w)}`};if(s==="=="?o.interval[0]>(0,I.LF)(_,b)||o.interval[1]<(0,I.LF)(_,n):o.interval.
every(Y=>E(Y,(0,I.LF)(_,e))>0))return{status:"missed",limit:h};if(M>j)return{...$("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:i};const U=E(o.value,h)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...$(U,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:h,noisy:!0}}function p(_,o,a){if(_.bound.times===void 0)return _.bound.plus;const w=o();if(w!==void 0)return Math.max((0,I.LF)(_,w),_.unit==="ms"?w+a:-1/0)}const l=(_,o,a)=>({
availability:1-o,throughput:1-o/a})[_]??o}),22412:((Q,k,r)=>{r.d(k,{KE:()=>i,M8:()=>_,d_:()=>s,m2:()=>d,r$:()=>w,yV:()=>h});var t=r(48161),I=r.n(t),T=r(38585),y=r(21579),$=r(34066),L=r(84553);const D=128,
p=500,l=2e3;function _({name:u},c,{faults:b}){return b.some(({ends:O,once:n,sites:E,beganAt:g=1/0,removedAt:e=1/0})=>{if(!O.includes(u)||c<g)return!1;const f=E.flatMap(({readings:M})=>M).find(({state:M})=>M===
"on")?.time,j=n?f??1/0:e;return!b.some(M=>Number(M.beganAt)>j+p&&Number(M.beganAt)<=c)})}const o=({faults:u})=>Math.min(...u.map(({beganAt:c=1/0})=>c)),a=({time:u,error:c},b)=>(0,y.T4)(c)||u-((0,$.ux)(
b,u)?.start??-1/0)<l;function w(u,c){const b=f=>u.restarts.some(j=>j>=f),O=f=>b(f)&&f<((0,T.ee)(c,"baseline")?.start??-1/0),n=f=>f.time<o(c)||!a(f,c),E=u.bystander??u.exits.some(f=>f.code===0&&n(f)),g=f=>!E&&
b(f.time)&&a(f,c),e=f=>!O(f.time)&&(f.code!==0||g(f));return u.exits.find(f=>e(f)&&!_(u,f.time,c))}function i(u,{code:c,program:b,time:O,error:n},E){if(b)return`${u} lost its ${b} to a crash, ${(0,$.z7)(
O,E)}${n?`: ${n}`:"."}`;if(c===void 0)return`${u} ended, ${(0,$.z7)(O,E)}.`;const[g]=Object.entries(t.constants.signals).find(([,e])=>e===c-D)??[];return`${u} exited with status ${c}${g?` (${g})`:""},\
 ${(0,$.z7)(O,E)}${n?`: ${n}`:"."}`}const s=u=>u.processes.flatMap(c=>{const b=w(c,u);return!b||c.bystander&&b.time<o(u)?[]:{...b,message:i(c.name,b,u)}}).sort((c,b)=>c.time-b.time),m=({experiment:u,history:c})=>s(
c).map(({time:b,code:O=0,error:n,message:E})=>{const g=c.faults.some(j=>Number(j.beganAt)<=b&&(0,L.LR)(j)),f=(O>D||!n)&&u.faults.some(({ends:j})=>j!==void 0)?"If a `command` fault is meant to end it, \
list its name under `ends` in that fault.":void 0;return g?{verdict:"failed",message:E,hint:f}:{verdict:"inconclusive",message:E}});function d(u,c){const{name:b,kind:O,exits:n,unexplained:E=[]}=u;if(O!==
"command"||w(u,c))return;const g=({time:j})=>j>=o(c)&&!_(u,j,c),e=E.find(g);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${b} ended, ${(0,$.z7)(e.time,c)}, and its status was lost, \
so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};const f=n.filter(g).find(j=>a(j,c));return f&&{verdict:"\
inconclusive",message:`A crash may have passed for a success: ${i(b,f,c)}`,hint:"Have it exit with another status when it fails. If it is a job that is meant to end, move it to `setup` or `checks`."}}
const h=u=>[...m(u),...u.history.processes.flatMap(c=>d(c,u.history)??[])]}),84553:((Q,k,r)=>{r.d(k,{Jw:()=>w,LR:()=>o,ls:()=>_,t7:()=>D});var t=r(617),I=r(63176);const T=.8,y=2e3,$=3,L=({readings:i})=>i.
findLast(({traffic:s})=>s!==void 0)?.traffic;function D({sites:i}){const s=i.flatMap(m=>L(m)??[]);return s.length>0?(0,t.X5)(s,m=>m):void 0}function p({gradual:i,window:s},{readings:m}){if(!i||!s)return m;
const d=s.start+Math.min(y,(s.end-s.start)/2),h=m.findIndex(({state:u,time:c})=>u==="on"||c>=d);return m.slice(Math.max(0,h))}function l(i,s){const m=p(i,s),d=m.filter(({state:O})=>O==="on"),h=d.length>=
T*m.length&&m.every(({state:O})=>O!=="lost"),u=d.length>0&&(i.once===!0||h),c=m.findLast(({state:O})=>O!=="on")?.text??"the run ended before it was read",b=d.length>0?`seen in only ${d.length} of ${m.
length} readings; otherwise `:"";return{label:s.label,holds:u,text:u?d.at(-1)?.text??"":b+c,traffic:L(s)}}function _(i){if(!i.window)return{landed:!1,evidence:""};const s=i.sites.map(O=>l(i,O)),m=s.filter(
({holds:O})=>!O),d=s.filter(({traffic:O})=>O!==0),h=m.length===0&&d.length>0,u=[m,d,s].find(O=>O.length>0)??[],c=u.slice(0,$).map(({label:O,text:n})=>s.length>1?`${O}: ${n}`:n);u.length>$&&c.push(`and\
 ${u.length-$} more`);const b=h?s.filter(({traffic:O})=>O===0).map(({label:O})=>O):[];return b.length>0&&c.push(`no traffic on ${b.join(", ")}`),{landed:h,evidence:c.join("; "),idle:b.length>0?b:void 0}}
function o(i){const s=({readings:m})=>m.every(({state:d})=>d==="unknown")||m.some(({state:d,traffic:h})=>(d==="on"||d==="weak")&&h!==0);return i.window!==void 0&&i.sites.some(s)}const a="Give a URL th\
at makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` on the fault.",w=({experiment:i,history:s})=>s.
faults.flatMap(m=>{const{landed:d,evidence:h}=_(m),{label:u,window:c,sites:b}=m;if(d){const E=(0,I.YZ)(m,D(m),i,s),g=`Nothing shows that the probes use what ${u} broke: ${E}.`;return E?{verdict:"incon\
clusive",message:g,hint:a}:[]}const n=b.some(({readings:E})=>E.some(({state:g,traffic:e})=>g==="on"&&e!==0))?`${u} did not stay in effect`:`There is no evidence that ${u} landed`;return{verdict:"incon\
clusive",message:c?`${n}: ${h}.`:`The fault ${u} was never applied.`}})}),10509:((Q,k,r)=>{r.d(k,{A:()=>l,c:()=>D});var t=r(82562),I=r(38585),T=r(60550),y=r(61575),$=r(33852);const L=4;function D(_,{requests:o}){
const{checks:a,probes:w,baseline:i}=_;return a.length===0||w.length+o.length+(0,t.i)(_).length>0?i:0}function p(_,o,{over:a},w){const i=(0,T.ky)(o,_,"after").findLast(({audit:s})=>!s);return i?.status===
"passed"?{start:Math.min(i.start,w),back:!0,problem:""}:{start:i?.end??a,back:!1,problem:i?`the check "${_}" ${(0,T.cn)(i)}`:""}}function l(_,o){const a=(0,I.ee)(o,"recovery")?.start;if(a===void 0)return;
const w=o.faults.filter(({window:M})=>M),i=Math.max(...w.map(M=>(M.instant?M.beganAt:M.removedAt)??a)),s={origin:i,over:a},m=a+_.recovery_timeout,d=o.requests.map(M=>({probe:M.probe.name,...(0,$.Ew)(_,
o,M,s)})),h=[...d,...(0,y.c)(_,o,s)],u=(0,T.Fv)(_).map(({name:M})=>p(M,o,s,m)),c=[...h,...u],b=Math.max(a,...c.map(M=>M.start)),O={start:b,end:b+D(_,o)},n=L*Math.max(0,...o.requests.map(({probe:M})=>(0,$.
a8)(M.rate)+M.timeout)),E=c.some(M=>M.doubtful)&&o.now<O.end+n;let g="done";b>m?g="overdue":c.some(({back:M})=>!M)?g="lagging":(o.now<O.end||!(0,I.Is)(o,O.end)||E)&&(g="watching");let e=g==="overdue"?
c.filter(M=>M.start>m):[];g==="done"&&(e=o.requests.flatMap(M=>{const W=(0,$.Er)(_,o,M,O);return W?{probe:M.probe.name,start:b,back:!1,problem:W}:[]}));const f=new Map;let j;if(g!=="lagging"&&h.length>
0&&!e.some(({blind:M})=>M)){for(const{probe:M,start:W,back:U}of d)e.some(Y=>Y.probe===M)?f.set(M,1/0):U&&f.set(M,W-i);j=e.length>0?1/0:Math.max(...h.map(M=>M.start))-i}return{state:g,after:O,times:f,time:j,
standings:c,problems:e,over:a}}}),61575:((Q,k,r)=>{r.d(k,{c:()=>D,r:()=>p});var t=r(38585),I=r(73436),T=r(97104),y=r(10851),$=r(45019);function L({gauge:l,samples:_},{origin:o,over:a},w,i){const s=_.filter(
E=>E.time>=o&&!((0,y.V2)(E)&&E.stale)),m=s.filter(y.V2),d=m.findLastIndex(E=>i(E)!==void 0),h=m.slice(d+1),u=m[d],c=s.at(-1),b=(u&&i(u))??"",O=h[0]?.time??w;if(h.some(({time:E})=>E>=a+l.lag))return{start:O,
back:!0,problem:b};if(c&&(0,y.V2)(c))return{start:O,back:!1,problem:b};const n=l.name===I.FI?"The Ready pods cannot be counted":`${l.name} cannot be read`;return{start:w,back:!1,blind:!0,problem:`${n}\
: ${c?.error??"it has no sample from after the faults"}`}}function D(l,_,o){const a=d=>_.gauges.find(({gauge:h})=>h.name===d),w=l.recovered_when.flatMap(d=>{const{subject:h,operator:u,text:c}=d,b=h.kind===
"gauge"&&a(h.gauge);if(!b)return[];const{counter:O,unit:n,name:E}=b.gauge,g=(j,M)=>(0,y.rR)(j.filter(y.V2),{operator:u,bound:{plus:M}},h.statistic,O),e=()=>g((0,y.R1)(b,_.phases,"baseline"),d.bound.plus),
f=(0,$.Ik)(d,e,0)??NaN;return L(b,o,_.now,j=>{const M=g([j],f)??NaN;return(0,I.v9)(M,u,f)?void 0:`${E} is ${(0,T.Fl)(M,n)}, which misses "${c}"`})}),i=a(I.FI);if(!i||!_.faults.some(({takesPods:d})=>d))
return w;const s=p(_),m=({sum:d})=>d<s?`${d} of ${s} pods are Ready`:void 0;return[...w,L(i,o,_.now,m)]}function p(l){const _=(0,t.ee)(l,"baseline")?.end??0;return(l.gauges.find(({gauge:a})=>a.name===
I.FI)?.samples.filter(y.V2)??[]).findLast(({time:a})=>a<=_)?.sum??0}}),33852:((Q,k,r)=>{r.d(k,{Er:()=>j,Ew:()=>f,a8:()=>n});var t=r(46427),I=r(38585),T=r(58904),y=r(73436),$=r(97104),L=r(1369),D=r(45019),
p=r(617),l=r(7400),_=r(82562);const o=.2,a=.005,w=.01,i=.1,s=M=>M.errors,m=M=>(W,U)=>(0,l.Cv)(W,U,M)<w||W===U&&U>=3;function d({subject:{metric:M},operator:W,text:U},Y,K){const F=R=>!(0,y.v9)(R,W,Y),S={
about:"latency",condition:U},v={about:"errors",condition:U};if(M==="latency_avg")return{...S,measure:({sum:R})=>R,fails:(R,x)=>F(R/x)};if((0,y.my)(M)){const R=(0,y.Xf)(M)??1;return{...S,measure:N=>(0,t.
Nk)(N,F),fails:(N,A)=>N>A-(0,t.IQ)(R,A),isClear:m(1-R)}}if(M==="errors"||M==="timeouts")return{...v,measure:R=>R[M],fails:F};const C=M==="throughput"?K:1;return{...v,measure:s,fails:(R,x)=>F(C*((0,y.if)(
M)?x-R:R)/x),isClear:m((0,D.Of)(M,Y,K))}}function h(M,W){const U=(F,S)=>({about:"latency",measure:v=>(0,t.Nk)(v,C=>C>F),fails:(v,C)=>v>C*S,isClear:v=>v>1}),[Y,K]=[(0,t.YV)(M,.5),(0,t.YV)(M,.95)];return[
U(Math.max(1.5*K,K+W),o),U(Math.max(2*Y,Y+W),.5)]}function u(M,{name:W,rate:U},Y){const K=(0,y.D7)(M.recovered_when,W).map(B=>{const H=()=>(0,L.R)(B.subject.metric,Y,U);return d(B,(0,D.Ik)(B,H,M.noise_floor)??
NaN,U)}),F=(0,y.D7)((0,_.i)(M),W).filter(({subject:B,operator:H,bound:z})=>(0,y.my)(B.metric)&&H.startsWith("<")&&z.times===void 0),S=F.length>0?Math.min(...F.map(({bound:B})=>B.plus)):0,v=Math.max(M.
noise_floor,i*S),C=K.length>0?K:h(Y,v),P=K.some(({about:B})=>B==="latency"),R=[...K,...P?[]:F.map(B=>d(B,B.bound.plus,U))];if(c(M,W))return{opening:C,good:C,relapse:R};const x=Y.errors/Math.max(1,Y.count),
N={about:"errors",measure:s,fails:m(Math.max(x,a))};return{opening:[{about:"errors",measure:s,fails:(B,H)=>B>2*x*H},...C],good:[N,...C],relapse:[N,...R]}}const c=({recovered_when:M},W)=>(0,y.D7)(M,W).
some(({subject:{metric:U}})=>(0,y.j$)(U)&&U!=="timeouts"),b=3,O={errors:2,latency:3},n=M=>Math.max(1e3,3e3/M);function E(M){const W=S=>{const v=[0];for(const C of M)v.push((v.at(-1)??0)+S(C));return(C,P)=>(v[P]??
0)-(v[C]??0)},U=W(({count:S})=>S),Y=(0,T.Bj)(S=>W(v=>S.measure(v))),K=(S,v,C)=>S.fails(Y(S)(v,C),U(v,C));return{fails:K,clearlyFails:(S,v,C)=>K(S,v,C)&&(S.isClear?.(Y(S)(v,C),U(v,C))??!0)}}function g(M,W,{
width:U,known:Y,over:K}){const{fails:F,clearlyFails:S}=E(M),v=V=>M[V]?.start??1/0,C=new Map;let P=0,R=0,x=0,N,A;function B(V,Z){const X=v(V)<K;for(const G of new Set([...W.relapse,...X?W.good:[]])){const q=C.
get(G)??{from:V,windows:0};if(C.delete(G),!F(G,V,Z))continue;C.set(G,{...q,windows:q.windows+1});const et=X&&G.about==="errors"?1:O[G.about];if(!(q.windows+1<et||!S(G,q.from,Z)))return!X&&R-q.windows>=
b&&(N??=v(q.from)),G}}for(let V=0;V<M.length;){let Z=V+1,X=R===0?W.opening.find(G=>F(G,V,Z)):void 0;if(!X){if(v(V)+U>Y)break;for(;v(Z)<v(V)+U;)Z++;const G=W.good.find(q=>S(q,V,Z));X=(R<b?G:void 0)??B(
V,Z),G?.about==="latency"&&v(V)>=K&&x++}X?(A={test:X,to:Z},C.clear(),R=0,x=0,V++,P=V):(R++,V=Z)}const H=M.length-1,J=H>=0&&W.opening.some(V=>V.about==="errors"&&F(V,H,H+1))||W.relapse.some(V=>C.has(V));
return{first:P,trouble:A,relapsedAt:N,doubtful:J,back:R>=b,slow:x>1}}function e(M,W,U,Y){const{name:K}=W.probe,F=C=>(0,$.a3)((0,t.YV)(C,.95)),S=(0,p.ng)(W,U),v=M.about==="errors"?S:`p95 ${F((0,t.oR)(U))}\
, against ${F(Y)} before`;return M.condition?`${K} still misses "${M.condition}": ${v}`:`${K} is still ${M.about==="errors"?"failing":"slow"}: ${v}`}function f(M,W,U,Y){const K=(0,t.oR)((0,I.TL)(U.slices,
(0,I.ee)(W,"baseline"))),F=u(M,U.probe,K),S=U.slices.filter(({start:H})=>H>=Y.origin),v=S.find(({pending:H})=>H>0)?.start??W.now,C=S.filter(({start:H,count:z})=>H<v&&z>0),P=n(U.probe.rate)-I.$9/2,{first:R,
trouble:x,...N}=g(C,F,{width:P,known:v,over:Y.over}),A=C[(x?.to??0)-1]?.start??0,B=(0,I.TL)(C,{start:A-P,end:A+1});return{...N,start:R===0?Y.origin:C[R]?.start??v,problem:x?e(x.test,U,B,K):`${U.probe.
name} has had no answer`}}function j(M,W,U,Y){const{name:K,rate:F}=U.probe,S=(0,I.TL)(U.slices,Y),{errors:v,count:C}=(0,t.oR)(S);if(v===0)return;const[P]=(0,l.rF)(v,C),R=(0,I.TL)(U.slices,(0,I.ee)(W,"\
baseline")),x=(0,L.j)("error_rate",(0,p.SH)(R),F),N=`${v} of ${(0,$.LS)(C,"request")} of ${K} failed after the faults (${(0,p.xL)(U,S)})`;if(!c(M,K))return x&&P>x.interval[1]?`${N}, against ${(0,$.l9)(
x.value)} before`:void 0;const B=(0,y.D7)(M.recovered_when,K).filter(({unit:H})=>H==="fraction"||H==="per_second").find(H=>{const{metric:z}=H.subject,J=(0,D.Ik)(H,()=>(0,L.R)(z,(0,t.oR)(R),F),0);return J!==
void 0&&P>(0,D.Of)(z,J,F)});return B&&`${N}, which misses "${B.text}"`}}),617:((Q,k,r)=>{r.d(k,{Lz:()=>w,SH:()=>o,VI:()=>_,X5:()=>p,_5:()=>a,hB:()=>u,ng:()=>m,om:()=>l,vS:()=>h,xL:()=>d,xM:()=>i});var t=r(
46427),I=r(38585),T=r(97104);const y=128,$=4,L=.9,D=100,p=(c,b)=>c.reduce((O,n)=>O+b(n),0),l=({late:c},{end:b})=>p(c,({lifted:O,count:n})=>O===b?n:0),_=({probes:c},{requests:b})=>b.filter(({probe:O})=>c.
some(({name:n})=>n===O.name));function o(c){const[b,O]=[c[0]?.start??0,c.at(-1)?.start??0],n=Math.max(1e3,(O-b)/y),E=[];for(const g of c){const e=Math.floor((g.start-b)/n);E[e]??=[],E[e].push(g)}return Object.
values(E).map(t.oR)}function a({probe:c,slices:b},O){const n=(O.end-O.start)/1e3,E=p((0,I.TL)(b,O),({count:f,pending:j})=>f+j),g=c.rate*n,e=E+1+c.rate*D/1e3;return{sent:E,due:g,enough:e>=L*g,rate:e>=g?
c.rate:E/n}}const w=c=>c===I.VP?"timed out":c.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),i=({failures:c},b)=>[...(0,I.RK)(b)].filter(([O])=>c.includes(O)).sort((O,n)=>n[1]-O[1]);
function s(c,b,O){const n=i(c,b),E=n.slice(0,$).map(([g,e])=>O(w(g),e));return[...E,...n.length>E.length?["and more"]:[]].join(", ")}function m(c,b){const O=p(b,({count:n})=>n);return s(c,b,(n,E)=>`${(0,T.
l9)(E/O)} ${n}`)}const d=(c,b)=>s(c,b,(O,n)=>`${n} \xD7 ${O}`),h=({slices:c})=>[...c.findLast(({count:b})=>b>0)?.outcomes.keys()??[]].join(),u=/(^|: )40[137]\b/}),7400:((Q,k,r)=>{r.d(k,{Cv:()=>I,U$:()=>t,
gU:()=>y,i2:()=>$,rF:()=>T});const t=1.96;function I(L,D,p){if(L<=0||p>=1)return 1;if(p<=0||L>D)return 0;let l=D*Math.log1p(-p),_=0;for(let o=0;o<L;o++)_+=Math.exp(l),l+=Math.log((D-o)/(o+1)*(p/(1-p)));
return Math.max(0,1-_)}function T(L,D){const p=t**2,l=(L+p/2)/(D+p),_=t*Math.sqrt(L*(D-L)/D+p/4)/(D+p);return[L===0?0:l-_,L===D?1:l+_]}const y=(L,D,p)=>Math.sqrt(Math.max(0,D/p-(L/p)**2)/p);function $(L){
const D=L.reduce((p,l)=>p+l/L.length,0);return Math.max(-Number.MAX_VALUE,Math.min(D,Number.MAX_VALUE))}}),63176:((Q,k,r)=>{r.d(k,{MK:()=>o,PG:()=>i,WJ:()=>a,YZ:()=>E,cd:()=>u,t9:()=>h,uR:()=>c});var t=r(
82562),I=r(46427),T=r(38585),y=r(97104),$=r(617);const L=3,D={times:2,by:25},p=.1,l=10,_=5,o=({count:g,length:e})=>1e3*Math.max(0,g)/e,a=(g,e)=>e.some(f=>o(f)<o(g)/4);function w({sites:g}){return g.some(
({readings:e})=>e.filter(({traffic:j=0},M)=>j>(e[M-1]?.traffic??0)).length>=e.length/2)}const i=(g,e)=>Math.min(...(0,$.VI)(g,e).map(({probe:f})=>f.rate));function s(g,e,f){const{window:j}=g;if(!j)return!1;
const M=f.faults.flatMap(U=>U===g?[]:U.window??[]),W={...j,end:Math.min(j.end,...M.map(({start:U,end:Y})=>Y>j.start?U:1/0))};return(0,$.VI)(e,f).some(({slices:U})=>{const Y=(0,I.oR)((0,T.TL)(U,(0,T.ee)(
f,"baseline"))),K=(0,I.oR)((0,T.TL)(U,W));if(Y.count===0||K.count===0)return!1;const F=K.count*Y.errors/Y.count;return K.errors>0&&K.errors>=Math.min(L,K.count)+2*F||(0,I.YV)(K,.5)>D.times*(0,I.YV)(Y,
.5)+D.by})}const m=(g,e)=>o(g)>l*e;function d(g,e,f){const j=o(g);return j-o(e)>=(m(e,f)?j:Math.min(j,f))/2}const h=(g,e)=>g.count<L&&o(g)<p*e,u=(g,e,f)=>!g.indirect&&!s(g,e,f);function c({probed:g,lately:e,
paused:f,uncounted:j},M){if("error"in g||M===1/0||h(g,M))return;const W=e??g;return!h(W,M)&&f.some(Y=>d(W,Y,M))&&j===void 0?void 0:g}const b=g=>`its traffic could not be counted (${g})`;function O(g,e){
if(c(g,e)){if(g.uncounted!==void 0)return b(g.uncounted);if(g.lately&&h(g.lately,e))return"its traffic stopped though they went on, so that was another program's, or the service has given it up";if(g.
paused.length!==0)return g.paused.some(f=>m(f,e))?`its traffic went on at over ${l} times their rate while they paused, and only a higher \`rate\` could show their share`:"its traffic went on while th\
ey paused, so that is a background job's or another program's"}}function n(g,e){return g&&"count"in g.probed&&g.probed.count<=0&&(g.lately?.count??0)<=0&&(0,t.Jr)(e,"baseline").length>0?"it got no tra\
ffic while the checks ran":void 0}function E(g,e,f,j){const{use:M,window:W}=g;if(!W||!u(g,f,j))return;const U=i(f,j);if(U===1/0)return e===void 0?n(M,f):void 0;if(M&&"count"in M.probed&&!h(M.probed,U))
return O(M,U);if(e===void 0)return M?"error"in M.probed?b(M.probed.error):"it got no traffic in the baseline":void 0;const Y=Math.min(...(0,$.VI)(f,j).map(F=>(0,$._5)(F,W).sent));return e<p*Y?`it met \
next to no traffic while they sent ${(0,y.LS)(Y,"request")}`:M&&"count"in M.probed&&U>=_&&!w(g)?"it got no traffic in the baseline, and only a burst under the fault":void 0}}),34066:((Q,k,r)=>{r.d(k,{
Yp:()=>T,ov:()=>y,ux:()=>$,z7:()=>D});var t=r(38585),I=r(97104);function T(p,l){const _=(0,t.ee)(p,l);return _&&{phase:l,start:_.start,end:_.end}}function y(p){const l=(0,t.ee)(p,"during");return p.faults.
flatMap(({name:_,window:o})=>{if(!l||!o||o.start<l.start+t.$9&&o.end>l.end-t.$9)return[];const a=Math.max(o.start,l.start),w=Math.min(o.end,l.end);return{phase:"during",fault:_,start:a,end:Math.max(a,
w)}})}function $({faults:p},l){return p.flatMap(o=>{const{window:a,beganAt:w=1/0}=o;return a&&w<=l?{...o,start:w,end:a.end}:[]}).sort((o,a)=>Math.min(o.end,l)-Math.min(a.end,l)||o.start-a.start).at(-1)}
const L=p=>p<6e4?`${(p/1e3).toFixed(1)}s`:(0,I.a3)(p);function D(p,l){const _=$(l,p);return _?p<_.end?`${L(p-_.start)} into ${_.label}`:`${L(p-_.end)} after ${_.label} ended`:p<((0,t.ee)(l,"baseline")?.
start??1/0)?"while it was starting":"before any fault"}}),63519:((Q,k,r)=>{r.d(k,{hR:()=>a,nC:()=>o,y0:()=>_});var t=r(82562),I=r(38585),T=r(94131),y=r(97104),$=r(45019),L=r(34066);const D=T.Y7.filter(
w=>w!=="unanswered");function p({acknowledged:w,read:i,unanswered:s,alike:m,unseen:d,retried:h,examples:u}){return[s>0&&{message:`${s} of ${(0,y.LS)(i,"write")} could not be read (${u[0]?.found})`,hint:"\
Send the request of `verify` by hand, and read the service's log."},d&&{message:`${(0,y.LS)(d.count,"journey")} failed after ${d.step} was acknowledged, and \`verify\` cannot find that write without the\
 later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},h>0&&{message:`${(0,y.LS)(h,"write")} took a retry, and \`verify\` rea\
ds only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify` read by that: see docs/flows.md#verify."},m>0&&{message:`${m} of ${(0,y.
LS)(i,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{uuid}} in its key or its body, and have `verify` expect that."},i<w&&{message:`\
only the first ${i} of ${w} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||void 0}function l({times:w},i){const{start:s=0,end:m=0}=(0,I.ee)(i,"du\
ring")??{};return w.some(d=>s<=d&&d<=m)}function _(w,i){const s={text:(0,t.Zm)(w),verify:w,phase:"after"},m=i.verifications?.[w];if(!m){const e=i.faults.some(({window:f})=>f)?"the service was not seen\
 to recover":"no fault was applied";return{...s,...(0,$.oo)(`they were not read, since ${e}`)}}const{acknowledged:d,read:h,examples:u}=m,c=D.filter(g=>m[g]>0),b=T.Y7.reduce((g,e)=>g-m[e],h),O=`${b} of\
 ${(0,y.LS)(h,"write")} were read back`;if(b===0&&c.length>0){const g=`none of ${(0,y.LS)(h,"write")} was read back, not even those made without a fault (${u[0]?.request}: ${u[0]?.found})`;return{...s,
...(0,$.oo)(g,"Check the `url` and `expect` of `verify` by hand.")}}if(c.length>0){const g=`${c.map(e=>`${m[e]} ${e}`).join(", ")}; ${O}`;return{...s,status:"missed",note:g}}if(d===0)return{...s,...(0,$.
oo)("no write was acknowledged, so there was nothing to read")};const n=p(m);if(n)return{...s,...(0,$.oo)(n.message,n.hint)};if(l(m,i))return{...s,status:"met",note:O};const{slices:E=[]}=i.requests.find(
g=>g.probe.name===w)??{};return(0,I.TL)(E,(0,I.ee)(i,"during")).length>0?{...s,status:"met",note:`${O}; the service acknowledged none under the faults`}:{...s,...(0,$.oo)("no journey began under the f\
aults","Raise the flow's `rate`, or lengthen `duration`.")}}function o(w){const i=Object.entries(w.verifications??{}),[s]=i.flatMap(([m,d])=>{const h=D.some(u=>d[u]>0)?void 0:p(d);return h?{...h,message:`\
In ${m}, ${h.message}.`}:[]});return{doubt:s,tookWrites:i.some(([,m])=>l(m,w))}}function a(w,i){const s=i.verifications?.[w];if(!s)return;const{acknowledged:m,read:d,lost:h,doubled:u,changed:c,unanswered:b}=s,
O=s.examples.map(n=>({...n,written:(0,L.z7)(n.time,i)}));return{acknowledged:m,read:d,lost:h,doubled:u,changed:c,unanswered:b,examples:O}}}),4216:((Q,k,r)=>{r.d(k,{_q:()=>t,jn:()=>I,lz:()=>T});const t=y=>({
connections:`${y}.connections`,calls:`${y}.calls`}),I={interval:500,lag:0,rate:!0},T=y=>`traffic to ${y}`}),32943:((Q,k,r)=>{r.d(k,{I:()=>T,c:()=>I});var t=r(47088);const I=({verdict:y,known_failure:$})=>$?.
covers?"passed":y;function T({verdict:y,experiments:$},L=[]){const D=[y,...$.map(I)];return t.ai[(0,t.QZ)(["passed",...D.filter(p=>!L.includes(p))])]}}),82562:((Q,k,r)=>{r.d(k,{Hn:()=>p,Ji:()=>y,Jr:()=>T,
MP:()=>$,NY:()=>D,Wz:()=>l,Zm:()=>L,i:()=>I,q6:()=>_});var t=r(30012);const I=({success_criteria:o})=>o.filter(a=>a.subject!==void 0),T=({checks:o},a)=>o.filter(({when:w})=>w.includes(a)),y=({checks:o})=>o.
filter(({when:a})=>a.some(w=>w!=="baseline")),$=({probes:o})=>o.filter(a=>a.kind==="request"&&a.verifies),L=o=>`${o}: every acknowledged write is read back`,D=({setup:o,compose:a})=>o.length>0||a!==void 0,
p=({duration:o,range:a})=>o*(0,t.JS)(a),l=2e4,_=(o,a)=>o.start_after<a.start_after+a.duration&&a.start_after<o.start_after+o.duration}),30976:((Q,k,r)=>{r.d(k,{D5:()=>D,V7:()=>p,VL:()=>y,fN:()=>$,gb:()=>T,
wk:()=>L});const t=l=>l.reduce((_,o)=>_+o,0)/l.length,I=({criteria:l})=>l.filter(({status:_})=>_!=="manual"),T=({phases:l})=>l.length>0,y=l=>T(l)&&l.verdict!=="inconclusive"&&I(l).length>0;function $(l){
const _=l.filter(y).map(o=>t(I(o).map(({status:a})=>+(a==="met"))));return _.length>0?Math.round(t(_)*1e3)/10:null}const L=({recovered:l})=>l===!1,D=({recovery_time:l,verdict:_,faults:o})=>l!==void 0&&
_!=="inconclusive"&&o.every(({landed:a})=>a);function p(l){if(l.some(L))return;const _=l.filter(D).flatMap(({recovery_time:o})=>o??[]);return _.length>0?t(_):void 0}}),46427:((Q,k,r)=>{r.d(k,{DN:()=>$,
IQ:()=>p,Nk:()=>_,UE:()=>D,Vl:()=>I,Wg:()=>y,YV:()=>l,oR:()=>L});const t=Math.log(1.01),I=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),T=o=>Math.round(Math.log(Math.max(o,
.01))/t),y=o=>Math.exp(o*t);function $(o,a){const w=T(a);o.buckets.set(w,(o.buckets.get(w)??0)+1),o.count++,o.sum+=a,o.squares+=a*a,o.max=Math.max(o.max,a)}function L(o){const a=I();for(const w of o){
for(const i of["count","errors","timeouts","sum","squares"])a[i]+=w[i];a.max=Math.max(a.max,w.max);for(const[i,s]of w.buckets)a.buckets.set(i,(a.buckets.get(i)??0)+s)}return a}function D({buckets:o,count:a,
timeouts:w,max:i},s){if(s>=a||s>a-w)return i;let m=0;for(const d of[...o.keys()].sort((h,u)=>h-u))if(m+=o.get(d)??0,m>=s)return Math.min(i,y(d));return i}const p=(o,a)=>Math.max(1,Math.ceil(o*a-1e-9)),
l=(o,a)=>D(o,p(a,o.count));function _({buckets:o,max:a},w){if(!w(a))return 0;const i=T(a);let s=0;for(const[m,d]of o)(m===i||w(y(m)))&&(s+=d);return s}}),38585:((Q,k,r)=>{r.d(k,{$9:()=>I,Is:()=>$,RK:()=>L,
TL:()=>y,VP:()=>t,ee:()=>T});const t="timeout",I=50,T=({phases:D},p)=>D.find(l=>l.name===p),y=(D,p)=>p?D.filter(({start:l})=>l>=p.start&&l<p.end):[],$=({requests:D},p)=>D.every(({slices:l})=>l.every(({
start:_,pending:o})=>o===0||_>=p));function L(D){const p=new Map;for(const{outcomes:l}of D)for(const[_,o]of l)p.set(_,(p.get(_)??0)+o);return p}}),94131:((Q,k,r)=>{r.d(k,{Nu:()=>T,Y7:()=>t,_O:()=>I});
const t=["lost","doubled","changed","unanswered"],I="chaos-action",T=({steps:y,host:$,port:L=0})=>y??($===void 0?[]:[{host:$,port:L}])}),30012:((Q,k,r)=>{r.d(k,{Id:()=>D,Iq:()=>o,JS:()=>l,Ms:()=>$,Nd:()=>T,
OC:()=>p,_S:()=>L});var t=r(88343),I=r(97104);const T=1.1,y=6,$=a=>/^breaking_point\b/i.test(a.trim()),L=({from:a,to:w},i)=>w>a?i/a:a/i;function D(a){const{from:w,to:i,required:s}=a,m=[w];for(const d of new Set(
[s?.value??i,i])){const h=()=>Number(((m.at(-1)??w)*(i>w?2:.5)).toPrecision(12));for(;L(a,h())<L(a,d);)m.push(h());d!==w&&m.push(d)}return m}const p=a=>D(a).length+y,l=a=>a?p(a)+1:1,_=t.Ikc({value:t.aig(),
outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.
aig().optional(),recovery_time:t.aig().optional()}),o=t.Ikc({parameter:t.YjP(),unit:t.k5n(I.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at non\
e"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(_).describe("From mild to harsh")})}),23689:((Q,k,r)=>{r.d(k,{$g:()=>h,N6:()=>_,OE:()=>i,
PZ:()=>c,Vr:()=>d,Z5:()=>u,hE:()=>w,ic:()=>O,oR:()=>b,yP:()=>a});const t=" to ",I="*",T=80,y="the same path",$=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,L=new RegExp(`^(${$}\
|0[0-]*|-1|)$`,"i"),D=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${$})?(&|$))`,"i"),p=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,l=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
_=n=>/^3\d\d( to |$)/.test(n),o=n=>_(n)?n.split(t)[1]:void 0,a=n=>l.test(o(n)??""),w=n=>p.test(o(n)??""),i=n=>/^30[18]( to |$)/.test(n)||o(n)===y,s=n=>!L.test(n)&&!p.test(n)&&!l.test(n),m=n=>/\d/.test(
n)&&!L.test(n)?I:n;function d(n,E,g){if(!URL.canParse(E,g))return`${n}${t}no valid URL`;const e=new URL(g),f=new URL(E,e),j=f.protocol!==e.protocol&&f.pathname===e.pathname,M=f.pathname===`${e.pathname}\
/`||e.pathname===`${f.pathname}/`;if(f.hostname===e.hostname&&n!==303&&(j||M)&&f.search===e.search)return`${n}${t}${y}`;const U=(f.host===e.host?"":f.host.replace(/[^.]+(?=\..*[a-z])/g,m))+f.pathname.
split("/").map(m).join("/");return`${n}${t}${U.slice(0,T)}${D.test(f.search)?"?error":""}`}function h(n){const[E,...g]=n.filter(e=>o(e)!==void 0);return E&&[E,...g.map(o)].join(", ")}const u=n=>n.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,E=>s(E)?I:E),c=n=>_(n)?n.slice(0,3):n,b=n=>w(n)||a(n)||(o(n)??"").split(/[/?,]/).some(E=>E!==""&&L.test(E));function O(n,E){const[g,e]=[n,E].map(j=>o(j)?.split(/[/?,]/));if(!g||
!e||E===u(n))return!0;const f=(j="",M)=>M===j||M===I&&s(j);return g.length===e.length&&g.every((j,M)=>f(e[M],j))}}),12960:((Q,k,r)=>{r.d(k,{CH:()=>l,FD:()=>j,ZG:()=>p,oD:()=>M});var t=r(88343),I=r(94131),
T=r(30012),y=r(42368),$=r(47088),L=r(73436),D=r(97104);const p=["preflight","ready","warmup","baseline","during","recovery","after"],l=["baseline","during","after"],_=["landed","covered","met","alive",
"recovered","removed"],o=t.k5n($.bk),a=t.aig().optional(),w=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),i=t.aig().describe("Milliseconds since the probes started"),s=W=>({baseline:W.optional(),during:W.
optional(),after:W.optional()}),m=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:a,column:a}),d=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),h=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),u=t.Ikc({type:t.YjP(),name:t.
YjP().optional(),summary:t.YjP().describe("What was asked, in a few words"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).
describe("What applies the fault, with the relays or qdiscs that it needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),
evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:i.optional(),end:i.optional()}),c=t.Ikc({samples:t.aig(),errors:t.aig(),
timeouts:t.aig(),error_rate:a,throughput:a,latency_avg:a,latency_p50:a,latency_p95:a,latency_p99:a,latency_max:a,intervals:t.g1P(t.YjP(),w).describe("For error_rate, latency_p50, latency_p95 and laten\
cy_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),b=t.Ikc({name:t.YjP(),type:t.
YjP(),recovery_time:a,lag_p99:a.describe("How late the prober started requests; not part of the service's latency"),...s(c),recovery:c.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),...s(c)})).optional().
describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.
aig(),examples:t.YOg(t.Ikc({flaw:t.k5n(I.Y7),time:i,written:t.YjP(),request:t.YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.
YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:i,error_rate:t.aig(),latency_p50:t.aig(),
latency_p95:t.aig()}))}),O=t.Ikc({name:t.YjP(),unit:t.k5n(D.QN),...s(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:i,min:t.aig(),max:t.aig()}))}),n=t.Ikc({status:t.
k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:a,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),E=t.Ikc({name:t.YjP(),kind:t.k5n(["command","conta\
iner"]),exit_code:a.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:i.optional(),exits:t.YOg(i).describe("Each time that it ended"),restarts:t.aig(),crashed:t.
zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("Th\
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),g=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(D.QN).optional(),operator:t.k5n(L.we).optional(),limit:a,observed:a,interval:w.optional(),...s(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:o,reason:t.YjP(),error:m.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(_),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(h),approvals:t.YOg(t.YjP()),pending:t.YOg(d).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(d),faults:t.YOg(u),phases:t.YOg(t.Ikc({name:t.k5n(p),start:i,end:i})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:a,probes:t.YOg(b),metrics:t.YOg(O).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),...s(n)})),processes:t.YOg(E).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(g),scan:y.Fo.optional(),breaking_point:T.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(o).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),f=t.Ikc({score:a.describe("The earlier score of the same experiments"),mttr_reduction:a,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:o,recovery_time:a,criteria:t.YOg(g.pick({text:!0,
status:!0,observed:!0})),scan:y.Fo.optional(),breaking_point:T.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:o,
score:a,recovery_time:a}))}),j=t.Ikc({schema_version:t.euz(1),verdict:o,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(m).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(e),comparison:f.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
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
failed:1,inconclusive:4,passed:0,planned:0},I=Object.keys(t),T=y=>I.find($=>y.includes($))??"invalid"}),40304:((Q,k,r)=>{r.d(k,{EQ:()=>a,LS:()=>i,MK:()=>c,S_:()=>O,jr:()=>s,oN:()=>o,sB:()=>w});var t=r(
85683),I=r(97104),T=r(34699),y=r(25594);const $=30,L=300,D=80,p=8,l=5,_=["covered","recovered"],o=(n,E)=>E.message===n?{...E,message:""}:E;function a({obligations:n=[],verdict:E,reason:g}){return E===
"aborted"?[]:n.filter(({name:e,holds:f})=>!f&&_.includes(e)).flatMap(e=>e.reason&&e.reason!==g?e.reason:[])}const w=({processes:n=[],scan:E})=>n.filter(({crashed:g})=>g&&!E?.findings.some(({finding:e})=>e===
"crash")).sort((g,e)=>(g.ended_at??Number.MAX_VALUE)-(e.ended_at??Number.MAX_VALUE));function i({crashed:n,exit_code:E,exits:g,restarts:e}){const j=g.length>0||E!==void 0||e>0?"ended":"ran throughout";
return(0,y.fj)([n?"crashed":j,E!==void 0&&`exit status ${E}`,e>0&&(0,I.LS)(e,"restart")],", ")}function s({output:n}){const E=(0,t.g$)(n).trimEnd().split(`
`),g=E.slice(0,$).map(e=>(0,t.$Q)(e,L));return(E.length>$?[...g,"\u2026"]:g).join(`
`)}const m=n=>/^\d{3}$/.test(n)?`status ${n}`:(0,t.$Q)((0,t.TN)(n),D);function d(n){const E=n.toSorted((f,j)=>j[1]-f[1]),g=E.slice(0,p).map(([f,j])=>`${j} \xD7 ${m(f)}`),e=E.slice(p).reduce((f,[,j])=>f+
j,0);return(0,y.fj)([...g,e>0&&`${e} of other kinds`],", ")}function h({outcomes:n,top_error:E},g=[]){if(!n)return E?`most often ${m(E)}`:"";const e=Object.entries(n),f=d(e.filter(([M])=>g.includes(M))),
j=d(e.filter(([M])=>!g.includes(M)));return(0,y.fj)([f,j],"; the rest: ")}function u(n){const E=["baseline","during","recovery","after"].flatMap(e=>{const f=n[e];return f?.errors?{phase:e,share:`${f.errors}\
 of ${f.samples}`,kinds:h(f,n.failures)}:[]}),g=(n.examples??[]).map(({outcome:e,text:f})=>({outcome:m(e),text:(0,t.$Q)((0,t.TN)(f),L)})).filter(({text:e})=>e).slice(0,l);return{probe:n.name,phases:E,
examples:g}}const c=({probes:n})=>n.map(u).filter(({phases:E})=>E.length>0);function b({probe:n,phases:E,examples:g}){return[`Failed requests of ${(0,t.TN)(n)}`,...E.map(({phase:e,share:f,kinds:j})=>(0,y.
fj)([`${e}, ${f}`,j],": ")),...g.map(({outcome:e,text:f})=>`example of ${e}: ${f}`)]}const O=n=>[...(0,T.K)(n),...c(n).map(b),...(0,T.y)(n)]}),56773:((Q,k,r)=>{r.d(k,{LV:()=>L,PK:()=>T,ii:()=>p,w0:()=>$});
var t=r(30012),I=r(25594);const T=["p95","errors","recovery"],y={holds:"met",breaks:"missed",inconclusive:"inconclusive"},$=({steps:l,unit:_})=>l.map(({value:o,outcome:a,reason:w="",latency_p95:i,error_rate:s,
recovery_time:m})=>({status:y[a],strength:(0,I.vP)(o,_),cells:[(0,I.vP)(i,"ms"),(0,I.vP)(s,"fraction"),(0,I.vP)(m,"ms")],reason:w}));function L({breaking_point:l}){if(!l||l.steps.length<2)return[];const{
parameter:_,steps:o,unit:a}=l,w=[{name:"p95 latency",suffix:"ms",values:o.map(s=>s.latency_p95??0)},{name:"Errors",suffix:"%",values:o.map(s=>100*(s.error_rate??0))}],i=o.map(({value:s})=>(0,I.vP)(s,a));
return w.filter(({values:s})=>s.some(Boolean)).map(s=>({...s,title:`${s.name} at each step of ${_}`,labels:i}))}const D=({criteria:l})=>l.map(({text:_})=>_).filter(_=>!(0,t.Ms)(_)).sort().join(`
`);function p(l,_){const o=l.breaking_point,a=_.breaking_point;if(!o||o.parameter!==a?.parameter||o.unit!==a.unit)return"";const w=o.unit!=="bits",i=(h,u)=>h.breaks!==void 0&&u.holds!==void 0&&(w?h.breaks<=
u.holds:h.breaks>=u.holds);if(!i(o,a)&&!i(a,o))return"";const s=a.holds===void 0?"it held at no step":`it was ${(0,I.vP)(a.holds,a.unit)}`,m=o.holds===void 0?"holds at no step":`holds to ${(0,I.vP)(o.
holds,o.unit)}`,d=D(l)===D(_)?"":", under other criteria";return`${m}; ${s}${d}`}}),34699:((Q,k,r)=>{r.d(k,{K:()=>$,y:()=>L});var t=r(12960),I=r(85683),T=r(25594);const y=D=>(0,I.$Q)((0,I.TN)(D),160),
$=({probes:D})=>D.flatMap(({name:p,verify:l})=>{const _=l?.examples.map(({flaw:o,written:a,time:w,request:i,found:s})=>`${o}: ${y(i)}: ${y(s)}; written ${y(a)} (at ${(0,T.vP)(w,"ms")})`);return _?.length?
[[`Writes of ${y(p)} that were not read back`,..._]]:[]}),L=({probes:D})=>D.flatMap(({name:p,steps:l=[]})=>{const _=l.map(a=>{const w=t.CH.map(i=>{const s=a[i];if(!s)return;const m=s.errors>0&&`(${s.errors}\
 of ${s.samples} failed)`;return(0,T.fj)([`${(0,T.vP)(s.latency_p95,"ms")} ${i}`,m]," ")});return`${y(a.name)}: ${(0,T.fj)(w,", ")||"never reached"}`});return l.some(a=>t.CH.some(w=>a[w]))?[[`Steps of\
 ${y(p)}, with their p95`,..._]]:[]})}),24707:((Q,k,r)=>{r.d(k,{Ao:()=>m,FH:()=>D,Hn:()=>o,Ix:()=>i,N4:()=>l,PB:()=>s,Pl:()=>p,md:()=>L,qY:()=>_,qr:()=>a,vK:()=>w});var t=r(30976),I=r(47088),T=r(97104),
y=r(56773),$=r(25594);function L(d){const h=u=>u.skipped||(0,$.qE)(u)?I.bk.indexOf("passed")-.5:I.bk.indexOf(u.verdict);return d.toSorted((u,c)=>h(u)-h(c))}function D({experiments:d,reason:h}){const[u]=d;
return d.length===1&&u?.reason===h?u:void 0}function p({experiments:d,reason:h}){return d.some(c=>h===`${c.name}: ${c.reason}`)?"":h}const l=d=>(0,$.rj)(L(d).map($.JA)),_=(d,h)=>d===null||d===100&&h!==
"passed"?void 0:d;function o(d){const{score:h,verdict:u,experiments:c,comparison:b}=d,O=c.filter(t.VL),n=c.filter(t.gb),E=O.flatMap(e=>s(d,e)?.verdict??[]),g=_(b?.score,E.find($.e2)??"passed");return{
value:(0,$.vP)(_(h,u)),scope:O.length<n.length?`over ${O.length} of the ${n.length} experiments that ran`:"",was:g===void 0?"":`was ${(0,$.vP)(g)}`}}function a({comparison:d}){const h=d?.mttr_reduction;
return h===void 0?"":h===0?"MTTR unchanged":`MTTR ${h>0?"down":"up"} ${(0,T.l9)(Math.abs(h))}`}function w({comparison:d,experiments:h}){return h.length>0&&d?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function i(d){const{experiments:h,verdict:u}=d,{value:c,scope:b,was:O}=o(d);return[d.shard?`shard ${d.shard.index} of ${d.shard.count}`:
"",h.length>1&&(0,$.e2)(u)?`${(0,T.LS)(h.length,"experiment")}: ${l(h)}`:"",c&&(0,$.fj)([`Score ${c}/100`,O&&`(${O})`,b]," "),a(d),h.some(t.gb)?`took ${(0,T.a3)(d.duration)}`:""].filter(Boolean)}const s=({
comparison:d},{name:h,file:u})=>d?.experiments.find(c=>c.name===h&&c.file===u);function m(d){return L(d.experiments).flatMap(h=>{const u=s(d,h);if(!u||h.verdict==="planned"||h.skipped)return[];const c=h.
criteria.map(({text:n,status:E,observed:g,unit:e})=>{const f=u.criteria.find(W=>W.text===n);if(!f||f.status===E)return"";const M=f.observed!==void 0&&g!==void 0?` (${(0,$.vP)(f.observed,e)} \u2192 ${(0,$.
vP)(g,e)})`:"";return`${n} was ${f.status}, now ${E}${M}`}),b=u.verdict!==h.verdict&&`${u.verdict} \u2192 ${h.verdict}`,O=(0,$.fj)([(0,y.ii)(h,u),b,...c],"; ");return O?{name:h.name,change:O}:[]})}}),
40265:((Q,k,r)=>{r.d(k,{J9:()=>i,Lq:()=>d,SS:()=>l,UM:()=>a,mF:()=>w});var t=r(44517),I=r(72106),T=r(97104),y=r(24707),$=r(25594);const L=1.25,D=(h,u)=>h.dependency===u.dependency&&h.finding===u.finding;
function p({name:h,trials:u},c,b){const O=u.find(E=>E.trial===c);return O?O.unconfirmed??O.doubtful?{text:O.outcome,status:"inconclusive"}:O.findings?O.findings.every(E=>b.some(g=>g.known&&D(g,{dependency:h,
finding:E})))?{text:`${O.outcome} (known)`,status:"known"}:{text:O.outcome,status:"missed"}:{text:O.outcome,status:O.tested?"met":void 0}:{text:u.length>0?"":"not tested"}}function l({dependencies:h,findings:u}){
const c=h.flatMap(({trials:n})=>n.map(({trial:E})=>E)),b=[...new Set([...I.aO.map(({id:n})=>n),...c])].filter(n=>c.includes(n)),O=h.map(n=>({name:n.name,cells:b.map(E=>p(n,E,u))}));return{trials:b,rows:b.
length>0?O:[]}}const _=(h,{probes:u})=>h.map(c=>u[c]??c).join(", "),o=h=>(0,$.vP)(Number(h.toPrecision(2)),"ms");function a(h,u){const{required_by:c,optional:b,round_trips:O,calls:n={},gives_up_after:E,
recovery_time:g,retries:e,note:f}=h;if(f!==void 0)return f;const j=Object.entries(O).map(([W,U])=>{const Y=n[W]??U;return`${Y>U?`${Y} calls in `:""}${(0,T.LS)(U,"round trip")} for ${_([W],u)}`}),M=[c.
length>0&&`needed by ${_(c,u)}`,b&&"optional",...j,E!==void 0&&`gives up after ${o(E)}`,e!==void 0&&`up to ${e}\xD7 the load when it fails`,g!==void 0&&(g<100?"recovers at once":`recovers in ${o(g)}`)];
return(0,$.fj)(M,"; ")}const w=({known:h,reason:u})=>h?(0,$.fj)(["known",u],": "):"",i=({scan:h,faults:u})=>h?u.filter(({removed:c})=>!c):u;function s(h,u){const c=u?.trials.flatMap(({findings:b=[]})=>b)??
[];return h.trials.flatMap(({trial:b,findings:O=[]})=>{const n=u?.trials.find(E=>E.trial===b);return!n?.tested||n.findings||n.unconfirmed?[]:O.filter(E=>c.includes(E)).map(E=>`the ${E} now comes when ${(0,t.
$S)(h.name,(0,I.kJ)(b))} too`)})}function m(h,u){const{scan:c}=u,b=(0,y.PB)(h,u)?.scan;if(!c||!b)return[];const O=c.dependencies.map(e=>({now:e,was:b.dependencies.find(({name:f})=>f===e.name)})),n=O.flatMap(
({now:e,was:f})=>{const M=f&&(f.optional||f.required_by.length>0)?e.required_by.filter(W=>W in b.probes&&!f.required_by.includes(W)):[];return M.length>0?`${_(M,c)} now needs ${e.name}`:[]}),E=c.findings.
filter(e=>e.finding!=="now_required"&&!b.findings.some(f=>D(e,f))),g=O.flatMap(({now:e,was:f})=>Object.entries(e.round_trips).flatMap(([j,M])=>{const W=f?.round_trips[j]??1/0;return M>L*W?`${_([j],c)}\
 makes ${M} round trips to ${e.name}; it made ${W}`:[]}));return[...n,...E.map(({message:e})=>`new finding: ${e}`),...O.flatMap(({now:e,was:f})=>s(e,f)),...O.flatMap(({now:e,was:f})=>f?[]:`new depende\
ncy: ${e.name} at ${e.address}`),...g]}const d=h=>h.experiments.flatMap(u=>m(h,u))}),65655:((Q,k,r)=>{r.d(k,{gM:()=>S,pj:()=>_,yM:()=>c,yz:()=>K});var t=r(57975),I=r.n(t),T=r(12960),y=r(85683),$=r(40304),
L=r(56773),D=r(24707),p=r(40265),l=r(25594);const _=v=>(0,y.g$)(v).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),o={passed:["\u2714","green"],met:["\u2714","green"],failed:["\u2718","\
red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB",
"cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},a=60,w=(v,C)=>C+(0,y.g$)(v).replaceAll(`
`,`
${C}`),i=(v,C,P)=>({text:w(C,"  ".repeat(v)),style:P}),s=(v,C)=>i(1,`${o[v][0]} ${C}`,o[v][1]),m=v=>v?[i(2,v,"dim")]:[],d=v=>v?[i(1,w(v,"\u2502 "))]:[],h=(v,C)=>i(0,(0,l.fj)([`${o[v][0]} ${v.toUpperCase()}`,
C],"  "),["bold",o[v][1]]);function u(v,C){const P=({text:R,style:x})=>C&&x?(0,t.styleText)(x,_(R),{validateStream:!1}):_(R);return(0,l.fj)(v.map(R=>R.map(P).join(`
`)),`

`)}function c(v){const C=(0,l.fj)([(0,l.G1)(v),v.message],": "),P=v.hint&&w(`hint: ${v.hint}`,"  ");return _((0,l.fj)([C,P],`
`))}const b=(v,{type:C,message:P,hint:R})=>[s(v,P?`${P} (${C})`:C),...m(R&&`hint: ${R}`)],O=(v,C)=>Math.max(...v.map(P=>P[C]?.length??0));function n(v){const C=(0,l.l_)(v);if(C.length===0)return[];const P=[
"criterion",...T.CH,"limit"],R=C.map(({criterion:A,cells:B,limit:H})=>[A.text,...T.CH.map(z=>B[z]),H].map(z=>(0,y.TN)(z)||"-")),x=A=>O([P,...R],A),N=(A=[])=>A.map((B,H)=>H?B.padStart(x(H)):B.padEnd(x(
H))).join("   ");return[i(2,N(P),"dim"),...C.flatMap(({criterion:{status:A},interval:B,note:H},z)=>[s(A,N(R[z])),...m((0,l.fj)([A!=="met"&&B&&`95% interval: ${B}`,H],"; "))])]}function E(v){const{known:C,
message:P,output:R="",evidence:x,hint:N,experiment:A}=v,B=[...d((0,$.jr)({output:R})),...x.flatMap(m),i(2,`fix: ${N}`)];return[s(C?"known":"missed",P),...C?m((0,p.mF)(v)):B,...m(A?`experiment: ${A}, i\
n the report folder`:"")]}function g(v){const{trials:C,rows:P}=(0,p.SS)(v),R=P.map(({name:A,cells:B})=>[A,...B.map(({text:H,status:z})=>(0,l.fj)([z&&o[z][0],H||"-"]," "))]),x=[["dependency",...C],...R],
N=x.map(A=>A.map((B,H)=>B.padEnd(O(x,H))).join("   ").trimEnd());return[P.length>0?N.map((A,B)=>i(1,A,B===0?"dim":void 0)):[],...v.findings.map(E),v.dependencies.map(A=>i(1,(0,l.fj)([`${A.name} at ${A.
address}`,(0,p.UM)(A,v)],": "))),v.unseen===void 0?[]:[i(1,v.unseen,"dim")]]}function e({breaking_point:v}){if(!v)return[];const C=P=>P.map(R=>(R||"-").padStart(10)).join("");return[i(2,C([v.parameter,
...L.PK]),"dim"),...(0,L.w0)(v).map(({status:P,strength:R,cells:x})=>s(P,C([R,...x])))]}const f=(v,C)=>C.length>0?[i(2,v,"dim"),...C.map(P=>i(3,P))]:[];function j(v){return`${v.name?`${v.name} (${v.type}\
)`:v.type}: ${v.summary} ${(0,l.QR)(v)}`}const M=(v,{commands:C,undo:P})=>[i(1,v,"bold"),...f("would run:",C),...f("would undo with:",P)],W=v=>[v.provision?M("The service",v.provision):[],...v.faults.
map(C=>M(j(C),C)),(0,l.l_)(v).map(({criterion:C})=>i(1,`Criterion: ${C.text}`))];function U(v){const{reason:C,error:P,violations:R}=v,x=P&&c((0,$.oN)(C,P)).trimStart();return[...(0,$.sB)(v).map(N=>[i(
1,(0,l.fj)([`${(0,y.TN)(N.name)} ${(0,$.LS)(N)}`,N.log]," \xB7 log: "),"bold"),...d((0,$.jr)(N))]),x?[i(1,x)]:[],R.flatMap(N=>b("missed",(0,$.oN)(C,N))),(0,$.EQ)(v).map(N=>i(1,`Also: ${N}`))]}const Y=v=>[
...v.scan?g(v.scan):[],e(v),n(v),(0,l.xr)(v).map(C=>i(2,C,"dim")),...(0,$.S_)(v).map(([C,...P])=>[i(1,C,"bold"),...P.map(R=>i(2,R))]),(0,p.J9)(v).flatMap(C=>{const{status:P,text:R}=(0,l.s1)(C);return[
s(P,j(C)),...m((0,l.fj)([R,C.evidence],": ")),...f("undo:",C.removed?[]:C.undo)]}),...(0,l.HH)(v).map(({title:C,output:P})=>[i(1,C,"bold"),...d((0,l.Cj)(P))])];function K(v,C){const{verdict:P,reason:R,
policy:x}=v,N=P==="planned";return u([[h((0,l.JA)(v),(0,y.TN)(v.name)),i(1,(0,l.fj)([R,(0,l.IW)(v)],`
`))],...U(v),...N?W(v):Y(v),(0,l.ud)(v).map(A=>s("manual",`Check by hand: ${A}`)),N||x.decision==="refused"?[i(1,`Policy: ${(0,l.dY)(v)}`)]:[],x.pending.flatMap(A=>b("manual",{...A,message:`Before a r\
un: ${A.message}`}))],C.color)}function F({experiments:v}){const C=({name:x})=>(0,y.$Q)((0,y.TN)(x),a),P=Math.max(...v.map(x=>(0,l.JA)(x).length)),R=Math.max(...v.map(x=>C(x).length));return(0,D.md)(v).
map(x=>{const N=(0,l.N6)(x)||(0,l.qE)(x)||x.breaking_point!==void 0,A=(0,y.TN)((0,l.fj)([N&&x.reason,(0,l.IW)(x)]," ")),B=[(0,l.JA)(x).padEnd(P),C(x).padEnd(R),A];return s((0,l.JA)(x),B.join("   ").trimEnd())})}
function S(v,C){const{verdict:P,errors:R}=v,x=(0,D.FH)(v)!==void 0,N=x||R.some(({message:B})=>B===v.reason),A=[P==="planned"&&x?l.sh:"",(0,D.Ix)(v).join(" \xB7 "),(0,D.vK)(v),...(0,p.Lq)(v).map(B=>`Ne\
w since last time: ${B}`),...(0,D.Ao)(v).map(({name:B,change:H})=>`Changed: ${(0,y.TN)(B)}: ${H}`)];return u([R.map(B=>i(0,c(B))),[h(P,N?"":(0,D.Pl)(v)),...x?[]:F(v),...A.filter(Boolean).map(B=>i(1,B))]],
C.color)}}),25594:((Q,k,r)=>{r.d(k,{Cj:()=>Y,Dh:()=>u,G1:()=>O,HH:()=>U,IW:()=>m,JA:()=>_,Ln:()=>b,N6:()=>l,Nx:()=>d,QM:()=>S,QR:()=>F,dY:()=>v,e0:()=>e,e2:()=>D,fj:()=>h,l4:()=>W,l_:()=>f,qE:()=>p,rj:()=>a,
s1:()=>K,sh:()=>L,ud:()=>j,vP:()=>c,wt:()=>o,xr:()=>C});var t=r(94131),I=r(12960),T=r(32943),y=r(47088),$=r(97104);const L="Nothing ran: this is only a plan.",D=P=>y.ai[P]!==0,p=({known_failure:P})=>P?.
covers===!0,l=P=>D((0,T.c)(P))&&!P.skipped;function _(P){return P.skipped?"not run":p(P)?"known failure":P.verdict}function o({known_failure:P}){return P?.covers?`Known${P.until?` until ${P.until}`:""}\
: ${P.reason.replace(/\.?$/,".")}`:""}const a=P=>[...new Set(P)].map(R=>`${w(R,P)} ${R}`).join(", "),w=(P,R)=>R.filter(x=>x===P).length;function i({repeats:P=[]}){if(P.length<2)return"";const R=Math.max(
...P.map(x=>w(x,P)));return R===P.length?`All ${P.length} runs agreed.`:`Only ${R} of ${P.length} runs agreed: ${a(P)}.`}const s=P=>P.shared_stage&&_(P)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",m=P=>h([o(P),i(P),s(P)]," "),d=P=>P.charAt(0).toUpperCase()+P.slice(1),h=(P,R)=>P.filter(Boolean).join(R),u=P=>Math.abs(P)>=Number.MAX_VALUE;
function c(P,R="number"){return P===void 0?"":u(P)?`${P<0?"-":""}\u221E`:(0,$.Fl)(P,R)}function b(P,R){const[x,N]=(P??[]).map(A=>c(A,R));return x===N?"":`${x} to ${N}`}const O=({file:P,line:R,column:x})=>P?
[P,R,R&&x].filter(Boolean).join(":"):"";function n(P){return P?.status==="failed"&&P.exit_code!==void 0?`exit ${P.exit_code}`:P?.status.replace("_"," ")??""}function E({window:P,during:R,unit:x}){return P===
void 0?"":h([`measured under "${P}"`,R!==void 0&&`${c(R,x)} over the whole phase`],"; ")}function g(P){const R=t.Y7.reduce((x,N)=>x+P[N],0);return`${P.read-R} of ${P.read}`}function e(P,R){const{unit:x,
source:N,operator:A,limit:B,status:H}=P,z=R.checks.find(({name:tt})=>tt===P.check),J=R.probes.find(({name:tt})=>tt===P.verify)?.verify,V=P.metric==="recovery_time"?"after":P.phase??"during",Z=tt=>z?n(
z[tt]):J?tt==="after"?g(J):"":c(tt===V?P.observed??P[tt]:P[tt],x),X=N&&R.probes.length>1&&!P.text.startsWith(N),G=B===void 0?"":h([A,c(B,x)]," "),q=P.hint!==void 0&&P.hint===R.error?.hint,et=P.note??(P.
thin&&"too few requests for a firm figure"),nt=!q&&h([et,P.hint],". ");return{criterion:P,judged:V,cells:{baseline:Z("baseline"),during:Z("during"),after:Z("after")},limit:P.check===void 0?G:"exit 0",
interval:b(P.interval,x),note:h([E(P),nt,X&&H!=="met"&&`worst probe: ${N}`],"; ")}}const f=P=>P.criteria.filter(({status:R})=>R!=="manual").map(R=>e(R,P)),j=({criteria:P})=>P.filter(({status:R})=>R===
"manual").map(({text:R})=>R),M={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function W({checks:P}){return P.flatMap(R=>I.CH.flatMap(x=>{const N=R[x];if(!N)return[];
const A=`Check "${R.name}" ${M[x]}: ${n(N)} after ${(0,$.a3)(N.duration)}`;return{name:R.name,title:A,failed:N.status!=="passed",output:N.output.trimEnd()}}))}const U=P=>W(P).filter(({failed:R,output:x})=>R&&
x);function Y(P){const R=P.split(`
`).slice(-20).join(`
`).slice(-3e3);return R===P?R:`\u2026
${R}`}function K(P){return P.removed?P.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:P.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const F=({targets:P,mechanism:R})=>h([P.length>0&&`on ${P.join(", ")}`,R&&`via ${R}`]," "),S=({violations:P})=>P.length>0&&P.every(({type:R})=>R===I.oD);function v(P){const{
policy:R}=P,x=S(P)?"Allowed, once confirmed,":d(R.decision),N=R.environments.map(({name:B,source:H})=>`${B} (${H})`).join(", "),A=h([x,R.source&&`by ${R.source}`,N&&`for ${N}`]," ");return h([`${A}.`,
R.approvals.length>0&&`Approved by ${R.approvals.join(", ")}.`]," ")}const C=({metrics:P})=>P.flatMap(R=>{const x=I.CH.flatMap(N=>R[N]?`${c(R[N].avg,R.unit)} ${N}`:[]);return R.unit==="per_second"&&x.
length>0?`${R.name}: ${x.join(", ")}`:[]})}),21579:((Q,k,r)=>{r.d(k,{Re:()=>o,T4:()=>u,_Z:()=>b,aN:()=>O,lS:()=>w,xC:()=>c});var t=r(97104),I=r(85683);const T=8*1024,y=32*1024+T,$=256*1024+T,L=3e3,D=250,
p=300,l=20,_=n=>n.slice(n.indexOf(`
`)+1);class o{mask;now;head="";tail="";length=0;marks=[];constructor(E,g){this.mask=E,this.now=g}add=E=>{const g=this.now();g-(this.marks.at(-1)?.time??-1/0)>=D&&(this.marks=[...this.marks.filter(e=>e.
time>=g-L),{time:g,length:this.length}]),this.head.length<y&&(this.head+=E.slice(0,y-this.head.length)),this.length+=E.length,this.tail+=E,this.tail.length>2*(y+$)&&(this.tail=this.tail.slice(-(y+$)))};end(E){
const g=this.mask(this.tail.slice(-$)).trimEnd(),e=Math.max(g.length-E,this.length>$?T:0);return e>0?_(g.slice(e)):g}recent(){const E=this.marks.find(({time:e})=>e>=this.now()-L);if(!E)return"";const g=this.
tail.slice(E.length-this.length).trimEnd().split(`
`).length;return this.end($).split(`
`).slice(-g).join(`
`)}all(){if(this.length<=y+$)return this.mask(this.tail).trimEnd();const E=`[\u2026 about ${(0,t.z3)(this.length-y-$+2*T)} left out \u2026]`;return[this.mask(this.head).slice(0,-T),E,this.end($)].join(
`
`)}}const a=n=>n.split(`
`).map(E=>(0,I.$Q)(E,p)),w=n=>a(n).slice(-l).join(`
`),i=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,s=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
m=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,d=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
h=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,u=(n="")=>i.test(n),c=n=>m.test(n)||d.test(n),b=n=>h.test(n);function O(n){const E=a(n),g=E.slice(
Math.max(0,E.lastIndexOf(I.eW))),e=U=>!s.test(U),f=g.findLastIndex(U=>e(U)&&i.test(U)),j=(g[f]??g.findLast(e))?.trim().replace(/^<ref \*\d+> /,""),W=f>=0&&f<g.length-l?[...g.slice(f,f+l/2),"\u2026",...g.
slice(-3)]:g.slice(-l);return{error:j,excerpt:W.join(`
`)}}}),85683:((Q,k,r)=>{r.d(k,{$Q:()=>D,HD:()=>$,TN:()=>L,eW:()=>y,g$:()=>T});var t=r(57975),I=r.n(t);const T=p=>(0,t.stripVTControlCharacters)(p).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),y="[binary data]",$=p=>T(p).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${y}
`),L=p=>T(p).replace(/\s+/g," ").trim(),D=(p,l)=>p.length>l?`${p.slice(0,l-1)}\u2026`:p}),33616:((Q,k,r)=>{r.d(k,{HM:()=>y,iJ:()=>D,w4:()=>$});var t=r(87206),I=r(62607),T=r(52518);const y=p=>Number(p.
port)||(p.protocol==="https:"?443:80),$=p=>p.hostname.replace(/^\[|\]$/g,"");function L(p,l){const _=$(l);if((0,I.Ap)(p))return(0,I.gR)(p,_);const[,o="",a]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(p)??[];return a&&
Number(a)!==y(l)?!1:o==="*"||`.${_}`.endsWith(`.${o.replace(/^\*?\.?/,"")}`)}function D(p,l){const _=s=>l[s]||l[s.toUpperCase()]||void 0,o=`${p.protocol.slice(0,-1)}_proxy`,a=_(o)?.trim(),w=_("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!a||(0,T.YY)($(p))||w.some(s=>L(s,p)))return;const i=a.includes("://")?a:`http://${a}`;if(/^https?:/i.test(i)&&URL.canParse(i))return new URL(i);throw(0,t.Gq)(
`${o} is not the URL of an HTTP proxy.`,`Correct it, or list ${$(p)} in no_proxy.`)}}),52518:((Q,k,r)=>{r.d(k,{M8:()=>L,RR:()=>D,YY:()=>l,fy:()=>$,v7:()=>p});var t=r(48161),I=r.n(t),T=r(62607);const y=/^(docker|br-|podman)/,
$=_=>(0,T.U9)(_)||["0.0.0.0","::"].includes(_)||_.endsWith(".localhost"),L=_=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(_);function D(_,o){return o.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((a=[])=>a.some(({cidr:w})=>w&&(0,T.gR)(w,_))):!1}function p(_){const o=Object.values((0,t.networkInterfaces)()).flatMap((a=[])=>a);return $(_)||_===(0,t.hostname)().
toLowerCase()||o.some(({address:a})=>(0,T.gR)(_,a))}function l(_){const o=Object.entries((0,t.networkInterfaces)()).flatMap(([a,w=[]])=>y.test(a)?w:[]);return p(_)||o.some(({cidr:a})=>a!==null&&(0,T.gR)(
a,_))}}),44517:((Q,k,r)=>{r.d(k,{$S:()=>y,AP:()=>I,HE:()=>o,L7:()=>L,MN:()=>p,Wy:()=>i,bs:()=>w,jp:()=>T,p5:()=>$,rM:()=>l,sE:()=>D,wR:()=>_});var t=r(33616);function I({name:s,aliases:m=[]},d){const h=d.
includes("://")&&URL.canParse(d)?new URL(d):void 0,u=h?`${h.hostname}:${(0,t.HM)(h)}`:d;return d===s||m.some(c=>c===u||c===u.toLowerCase())}const T=({traits:s},...m)=>m.some(d=>s.includes(d)),y=(s,{phrase:m})=>`${s}\
 ${m}`,$=(s,m)=>s.filter(({trial:d})=>typeof m=="string"?T(d,m):d.id===m.id),L=(s,m)=>$(s,m).findLast(({state:d,crash:h})=>d==="tested"&&!h),D=(s,m)=>s?.probes.find(d=>d.name===m),p=(s,m)=>D(L(s,"dela\
y"),m),l=({readings:s})=>$(s,"delay").at(-1)?.state==="idle";function _(s){const[m,d]=[L(s,"stall"),L(s,"delay")];return(d?d.probes.some(({slowed:u,fails:c})=>u||c):!l({readings:s}))?[]:(m?.probes.filter(
({slowed:u,fails:c})=>c||u&&m.waitsForUse)??[]).map(({name:u})=>u)}const o=s=>_(s).length>0,a=(s,{name:m,fails:d})=>d&&L(s,"refusal")!==void 0&&!D(L(s,"refusal"),m)?.errs;function w(s){const m=L(s,"st\
all")?.probes??[],d=m.filter(u=>a(s,u)&&p(s,u.name)?.slowed===!1);return m.some(u=>!d.includes(u)&&(u.fails||u.slowed))?d.map(({name:u})=>u):[]}function i({probes:s},m){const d=s.map(u=>u.kind==="requ\
est"?u.path:void 0),h=d[s.findIndex(u=>u.name===m)];return h!==void 0&&d.indexOf(h)===d.lastIndexOf(h)?h:m}}),80783:((Q,k,r)=>{r.d(k,{Qd:()=>T,WL:()=>L,pr:()=>$});var t=r(22412),I=r(38585);const T={crash:250,
unexplained:1e3},y=/^Emitted 'error' event/m;function $(D){const p=(0,I.ee)(D,"baseline")?.start??0,l=D.processes.flatMap(({name:d,exits:h})=>h.map(u=>({name:d,exit:u}))),[_]=l.filter(({exit:d})=>d.time>=
p).sort((d,h)=>d.exit.time-h.exit.time);if(!_)return;const{name:o,exit:a}=_,w=D.faults.map(d=>({...d,label:"the fault"})),i=(0,t.KE)("It",{...a,error:void 0},{...D,faults:w}),s=[y.test(a.excerpt)&&"Un\
handled 'error' event",a.error].filter(Boolean);return{message:[`${o} ${a.code===0?"ended":"crashed"}`,...s].join(": "),how:i,output:a.excerpt.trim(),isFailure:a.code!==0,time:a.time}}function L({processes:D},p){
const l=D.flatMap(({name:s,unexplained:m=[]})=>m.map(d=>({name:s,...d}))),[_]=l.filter(({time:s})=>s>=p);if(!_||_.time>p+T.unexplained||l.some(({time:s})=>s<p))return;const{name:o,program:a,time:w}=_,
i=`Its ${a} ended as the fault began, without a word, and its shell did not pass its status on.`;return{message:`${o} lost its ${a}`,how:i,output:"",isFailure:!1,time:w}}}),83562:((Q,k,r)=>{r.d(k,{f1:()=>i,
nG:()=>$,pM:()=>L,qT:()=>p});var t=r(617),I=r(7400),T=r(46427),y=r(38585);const $=3,L=25,D=.001,p=2e3,l={share:.5,bytes:200};function _({slices:s},m,d){const h=(0,T.oR)((0,y.TL)(s,{start:m.began-p,end:m.
began}));return h.count>=$&&h.errors===0&&(0,T.YV)(h,.9)<(0,T.YV)(d,.9)?h:d}function o({slices:s},m){const d=(0,y.TL)(s,{start:(0,y.ee)(m,"warmup")?.start??0,end:(0,y.ee)(m,"baseline")?.end??0}),h=(0,T.
oR)(d.filter(({errors:u})=>u===0));return h.count>0?(0,T.UE)(h,1):1/0}function a(s,{start:m,end:d},h){const u=s.filter(O=>O.count>0&&O.start<d&&O.end+O.max>=m),c=u.findIndex(({timeouts:O})=>O>0),b=u[c-
1];return!b||b.lastAnswer>d?!1:b.max>h/3&&u.slice(c,c+$).every(({max:O})=>O>.9*h)}function w({slices:s},m,d){const h=n=>n.map(({smallest:E})=>E).filter(Number.isFinite),u=[(0,y.ee)(d,"baseline"),{start:d.
began-p,end:d.began}],c=Math.min(...h(u.flatMap(n=>(0,y.TL)(s,n)))),b=h((0,y.TL)(s,m).filter(({lastAnswer:n})=>n<=m.end)),O=b.filter(n=>c<1/0&&c-n>=Math.max(l.share*c,l.bytes));return O.length>=Math.max(
2,b.length/2)?{from:c,to:Math.max(...O)}:void 0}function i(s,m,d,h=!1){const u=(0,T.oR)((0,y.TL)(s.slices,(0,y.ee)(d,"baseline"))),c=_(s,d,u),{name:b,timeout:O}=s.probe,n=(0,y.TL)(s.slices,m).filter(({
count:Y})=>Y>0),E=(0,T.oR)(n),g=(Y,K,F)=>Y>=K&&(0,I.Cv)(Y,E.count,F/u.count)<D,e=(0,t.X5)(n,({timeouts:Y,max:K})=>K>=O?Y:0),f=g(E.errors-e,$,u.errors),j=g(e,1,u.timeouts),M=(0,T.oR)(n.filter(({lastAnswer:Y,
timeouts:K})=>Y<=m.end&&K===0)),W=M.count>0&&!f?(0,T.UE)(M,1)-Math.min(o(s,d),(0,T.UE)(c,1)):void 0,U=s.examples.find(({time:Y})=>Y>=m.start&&Y<m.end);return{name:b,fails:f||j,errs:f,hangs:j,clearly:{
hangs:e>=(h?2:$),fails:e>=$||E.errors>=E.count/2},queues:j&&!h&&a(s.slices,m,O),usual:(0,T.YV)(c,.5),spread:(0,T.YV)(u,.9)-(0,T.UE)(u,1),slowed:(0,T.UE)(E,Math.max(1,E.count-$+1))>(0,T.YV)(c,.9)+L||Number(
W)>3*L,shrunk:w(s,m,d),added:W,wait:(0,T.oR)(n.slice(0,2*$)).max,failures:[(0,t.xL)(s,n),U?`${(0,t.Lz)(U.outcome)}: ${U.text}`:""].filter(Boolean)}}}),51581:((Q,k,r)=>{r.d(k,{$g:()=>u,B4:()=>d,NC:()=>i,
od:()=>a,pq:()=>w});var t=r(4216),I=r(38585),T=r(94131),y=r(23689),$=r(10851),L=r(84553),D=r(10509),p=r(617),l=r(63519),_=r(80783),o=r(83562);const a=2e3,w=c=>Math.max(c?.requests??0,c?.exchanges??0);
function i({sites:c,window:b}){const O=c.flatMap(n=>n.readings);if(O.some(({traffic:n=0})=>n>0))return O.findLast(({traffic:n})=>n===0)?.time??b?.start}function s(c,b,O,{start:n,end:E}){const g=(0,t._q)(
O),e=Object.values(g),f=S=>b.gauges.filter(({gauge:v})=>e.includes(v.name)).flatMap(({gauge:v,samples:C})=>{const P=C.filter($.V2).filter(({time:R})=>S&&R>=S.start&&R<S.end);return P.length>0?{gauge:v.
name,rate:(0,$.pQ)(P)}:[]}),j=(0,p.X5)(c.probes,S=>S.kind==="request"?S.rate*(S.steps?.length??1):0),M=Math.max(j,...f((0,I.ee)(b,"baseline")).map(({rate:S})=>S)),W=[n+a,Math.max(n+a,E-o.qT)],[U]=W.flatMap(
S=>f({start:S,end:E})).sort((S,v)=>v.rate-S.rate);if(!U)return;const Y=f({start:n,end:E}).find(({gauge:S})=>S===U.gauge)?.rate??0,K=Y<U.rate?1-Y/U.rate:0;return{of:U.gauge===g.calls?"calls":"connectio\
ns",rate:U.rate,usual:M,showsIn:(E-n)*Math.max(1,5*K)}}function m(c,b){const O=(0,D.A)(c,b);if(O?.state!=="overdue")return{recoveryTime:Number.isFinite(O?.time)?O?.time:void 0};const n=({slices:e})=>e.
filter(({count:f})=>f>0).slice(-10*o.nG).every(({errors:f,timeouts:j})=>f>j),E=O.problems.map(e=>e.problem).join("; "),g=b.requests.map(p.vS).some(e=>p.hB.test(e)||(0,y.yP)(e));return{unrecovered:{problem:E,
isClear:b.requests.some(n),asksForLogin:g}}}function d({verifications:c={}}){const b=T.Y7.filter(e=>e!=="unanswered"),[O,n]=Object.entries(c).find(([,e])=>b.some(f=>e[f]>0))??[];if(!n)return;const E=b.
filter(e=>n[e]>0).map(e=>`${n[e]} ${e}`),g=n.examples.filter(({flaw:e})=>e!=="unanswered");return[`of ${n.read} acknowledged writes of ${O}, ${E.join(" and ")}`,...g.map(({flaw:e,request:f,found:j})=>`${e}\
: ${f}: ${j}`)]}function h(c,b,O,{trial:n,isOneAtATime:E}){const{landed:g,evidence:e}=(0,L.ls)(b),f=b.window??{start:0,end:0};if(!g)return`The fault did not land${e&&`: ${e}`}.`;if(E&&O.some(M=>(0,p._5)(
M,f).sent<2))return"The policy's `max_duration` left no time for each probe's requests.";if(!E&&O.some(M=>!(0,p._5)(M,f).enough))return"The probes sent too few requests: this machine was short of CPU.";
const j=Object.values(c.verifications??{}).find(({read:M,unanswered:W})=>M===0||W>0);if(!(!n.traits.includes("writes")||!j||d(c)))return`Its writes could not be read back: ${j.examples[0]?.found??"non\
e was acknowledged"}.`}function u(c,b,O){const[n]=b.faults,E=(0,_.pr)(b),g=v=>({...O,state:"spoilt",why:{message:v,hint:"Run the scan again."},probes:[]});if(E&&!(n&&(0,L.LR)(n)&&E.time>=Number(n.beganAt))){
const v=E.isFailure?E.message:void 0;return{...g(`Though no fault had taken effect, ${E.message}`),strayCrash:v}}const e=(n&&i(n))??n?.window?.start??0,f=v=>({...O,state:"tested",probes:[],crash:v});if(E)
return f({...E,isLate:E.time>e+_.Qd.crash});if(!n?.window||b.interruptions.length>0)return g("It was cut short.");if(!(0,L.LR)(n))return{...O,state:"idle",probes:[]};const j=(0,_.WL)(b,e-_.Qd.crash);if(j)
return f(j);const{isOneAtATime:M}=O,W=(0,p.VI)(c,b),U=h(b,n,W,O);if(U)return g(U);const Y={start:M?n.window.start:e,end:n.window.end},K=W.map(v=>(0,o.f1)(v,Y,b,M)),F=K.filter(({hangs:v})=>v),S=F.length>
0&&F.every(({queues:v})=>v);return{...O,state:S?"queued":"tested",why:S?{message:"The probes' requests queued behind each other.",hint:"Give a lower --rate."}:void 0,probes:K,...m(c,b),traffic:1e3*((0,L.
t7)(n)??0)/(Y.end-Y.start),load:M?void 0:s(c,b,O.dependency,Y),writes:d(b),readBack:(0,l.nC)(b)}}}),29663:((Q,k,r)=>{r.d(k,{T:()=>I});var t=r(81428);const I={id:"down",phrase:"is down",traits:["outage",
"refusal"],fault:{type:"network_partition",action:"reject"},length:t.K,lasts:({patience:T})=>.8*T}}),72106:((Q,k,r)=>{r.d(k,{aO:()=>o,kJ:()=>w,xb:()=>a});var t=r(29663),I=r(44517),T=r(81428);function y({
readings:i}){const s=Object.values((0,I.L7)(i,"delay")?.calls??{});return s.some(({exchanges:m})=>m>0)&&s.every(({requests:m})=>m===0)}const $={id:"error",phrase:"answers 503",traits:["outage"],fault:{
type:"http_error",status:503},length:T.K,applies:i=>i.subject.isHttp&&!(0,I.rM)(i)&&!y(i)},L={id:"hang",phrase:"hangs",traits:["stall"],fault:{type:"network_partition",action:"drop"},length:T.K};var D=r(
82562);const p={id:"lost_reply",phrase:"loses replies",traits:["writes"],fault:{type:"lost_reply"},length:4e3,applies:i=>(0,D.MP)(i.experiment).length>0&&!(0,I.rM)(i),outcome:({readBack:i})=>i?.tookWrites?
"writes read back":"takes no write"},l={id:"reset",phrase:"resets",traits:["instant"],fault:{type:"connection_reset"},exported:{every:"2s"},length:500,outcome:()=>"recovers"};var _=r(6814);const o=[_.
D,L,t.T,l,$,p],a=i=>i.subject.obstacle?[]:o.filter(s=>s.applies?.(i)??!0),w=i=>o.find(s=>s.id===i)??{id:i,phrase:i,traits:[]}}),6814:((Q,k,r)=>{r.d(k,{D:()=>T,W:()=>I});var t=r(97104);const I=100,T={id:"\
slow",phrase:"is slow",traits:["delay"],fault:{type:"network_latency",latency:`${I}ms`},length:1500,outcome({probes:y}){if(y.some(({fails:L})=>L))return;const $=Math.max(0,...y.map(({slowed:L,added:D=0})=>L?
D:0));return $>I/4?`+${(0,t.m_)($)}`:"no effect"}}}),81428:((Q,k,r)=>{r.d(k,{K:()=>I});var t=r(51581);const I=t.od+1500}),73436:((Q,k,r)=>{r.d(k,{D7:()=>m,FI:()=>D,I2:()=>y,I3:()=>s,Jn:()=>b,KI:()=>L,
LF:()=>g,Q7:()=>n,Xf:()=>_,if:()=>w,j$:()=>a,kA:()=>i,my:()=>o,v9:()=>E,we:()=>T,zB:()=>O});var t=r(7722),I=r(97104);const T=["<","<=",">",">=","=="];class y extends t.FQ{lacking;constructor(f,j){super(
f),this.lacking=j}}const $={error_rate:"fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},
L={"host.cpu":"fraction","host.memory":"fraction","host.oom_kills":"number"},D="pods.ready",p={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},l='Write it like "latency_p95 < 500ms" or "erro\
r_rate < baseline + 1% after".';function _(e){const f=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(e)?.[1];if(f!==void 0)return(/^99\d+$/.test(f)?+`0.${f}`:(0,I.lo)(f))||void 0}const o=e=>e.startsWith(
"latency_"),a=e=>!o(e)&&e!=="recovery_time",w=e=>e==="availability"||e==="throughput",i=({operator:e})=>!e.startsWith(">");function s(e){const{subject:f,operator:j,bound:M}=e;return f.kind!=="request"?
!1:j!=="=="?i(e)===w(f.metric):f.metric==="availability"?M.plus<1:M.plus>0&&["error_rate","errors","timeouts"].includes(f.metric)}const m=(e,f)=>e.filter(j=>j.subject.kind==="request"&&(j.subject.probe??
f)===f);function d(e){return _(e)?"ms":Object.hasOwn($,e)?$[e]:void 0}function h(e,f){const[,j=e,M]=/^(.*)\.(avg|min|max)$/i.exec(e)??[],W=Object.entries(L).find(([v])=>v===j.toLowerCase()),U=W?.[0]??
[...f.gauges,...f.rates??[]].find(v=>v===j);if(U!==void 0){const v=["avg","min","max"].find(C=>C===M?.toLowerCase());return f.rates?.includes(U)?{subject:{kind:"gauge",gauge:U,statistic:v??"avg"},unit:"\
per_second"}:{subject:{kind:"gauge",gauge:U,statistic:v??"worst"},unit:W?.[1]??"number"}}const[,Y,K=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(e)??[],F=K.toLowerCase(),S=d(F);if(!S){const v=[...Object.
keys($),...Object.keys(L),...f.gauges,...f.rates??[]],C=(0,t.ZA)(e,v)||(0,t.ZA)(F,v)||(0,t.ZA)(`latency_${F}`,v),P=`"${e}" is not a metric.${C} The metrics are ${v.join(", ")}.`;throw C?new t.FQ(P):new y(
P,{requests:[],gauges:[j]})}if(Y!==void 0&&!f.requests.includes(Y)){const v=(0,t.ZA)(Y,f.requests),C=`there is no http, flow, tcp or command probe named "${Y}".${v}`;throw v?new t.FQ(C):new y(C,{requests:[
Y],gauges:[]})}return{subject:{kind:"request",metric:F,probe:Y},unit:S}}function u(e,f,j){const M=f.kind==="request"?f.metric:void 0;if(j==="ms")return M==="recovery_time"?(0,I.E9)(e):(0,I.Cb)(e);if(j===
"per_second")return(0,I.T_)(e);if(j==="fraction"){const W=(0,I.lo)(e);if(W>1)throw new t.FQ(`${e} is more than 100%.`);if(W===0||e.includes("%"))return W;throw new t.FQ(`${e} has no unit and is ambigu\
ous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(e))return Number(e);if(f.kind==="gauge"&&!(f.gauge in L)){if(e.endsWith("%"))return(0,I.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.
test(e))return(0,I.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,I.E9)(e)/1e3}throw new t.FQ(`"${e}" is not a number.`)}function c(e,f,j){if(!/baseline/i.test(e))return{plus:u(e,f,j)};const M=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.
exec(e);if(!M)throw new t.FQ(`"${e}" is not a relative limit: write "2x baseline" or "baseline + 50ms".`);const[,W="1",U,Y]=M,K=f.kind==="request"?f.metric:f.gauge;if(K==="recovery_time")throw new t.FQ(
'recovery_time has no baseline: write "recovery_time < 5s".');if(Number(W)!==1&&["error_rate","errors","timeouts","host.oom_kills"].includes(K)){const S=K==="error_rate"?"1%":"5";throw new t.FQ(`the b\
aseline of ${K} is usually 0, and so is any multiple: write "baseline + ${S}".`)}const F=Y===void 0?0:u(Y,f,j);return{times:Number(W),plus:U==="-"?-F:F}}function b(e,f){const j=e.trim().replace(/\s+/g,
" "),M=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(j);if(!M){const P=j.split(/[ :]/)[0]??"",R=P.replace(/^.+\.(?=[a-z])/i,"");if((d(R.includes("_")?R.toLowerCase():R)??Object.hasOwn(
L,P))||f.gauges.includes(P))throw new t.FQ(`"${j}" has no operator. ${l}`);return{text:j}}const[,W="",U="",Y="",K]=M,F=T.find(P=>P===U)??p[U];if(!F)throw new t.FQ(`"${U}" is not an operator: use one o\
f ${T.join(" ")}.`);if(!W||!Y)throw new t.FQ(`"${j}" is not a whole criterion. ${l}`);const{subject:S,unit:v}=h(W,f),C=c(Y,S,v);return{text:j,subject:S,unit:v,operator:F,bound:C,phase:K?.toLowerCase()===
"after"?"after":"during"}}function O(e,f,j){const M=b(e,f);if(!M.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:W,phase:U,operator:Y}=M;if(U==="af\
ter"||W.kind==="request"&&W.metric==="recovery_time")throw new t.FQ(`"${e}" is known only after the faults, so it cannot stop them: make it a success criterion.`);if(W.kind==="request"&&Y==="==")throw new t.
FQ(`"${e}" would have to be hit exactly: use <, <=, > or >=.`);const K=Y.startsWith(">")===j;if(W.kind==="request"&&K===w(W.metric)){const F=j?"A stop condition says what is too bad to go on":"A guard\
rail says what must hold";throw new t.FQ(`"${e}" would stop a healthy service. ${F}: turn the operator round.`)}return M}function n(e,f){const j=b(e,f);if(!j.subject)throw new t.FQ(`"${e}" cannot be m\
easured. Write it like "error_rate < 1%".`);const{subject:M,operator:W,bound:U,text:Y}=j;if(/ (during|after)$/i.test(Y))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);
if(M.kind==="gauge")return j;if(M.metric==="recovery_time")throw new t.FQ(`"${e}" is measured by these conditions, so it cannot be one: make it a success criterion.`);const K=W==="=="&&U.plus===0&&U.times===
void 0&&a(M.metric);if(i(j)!==w(M.metric)&&(W!=="=="||K))return j;throw new t.FQ(`"${e}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function E(e,f,j){return f==="=="?e===j:
e===j?f.endsWith("="):f.startsWith("<")?e<j:e>j}const g=({bound:e},f)=>e.times===void 0?e.plus:f*e.times+e.plus}),97104:((Q,k,r)=>{r.d(k,{$$:()=>R,Cb:()=>i,E9:()=>o,Ec:()=>U,Ed:()=>C,Ej:()=>P,Fl:()=>f,
KN:()=>v,LS:()=>j,MB:()=>y,QN:()=>g,T_:()=>d,Xq:()=>x,ZK:()=>F,a3:()=>c,cY:()=>n,d_:()=>Y,l9:()=>E,lo:()=>m,m_:()=>N,oe:()=>S,p0:()=>K,sQ:()=>w,z3:()=>O,z_:()=>s});var t=r(7722);const I=(A,B)=>Object.
fromEntries(B.split(" ").map(H=>[H,A])),T={...I(.001,"us \xB5s \u03BCs"),...I(1,"ms msec msecs millis millisecond milliseconds"),...I(1e3,"s sec secs second seconds"),...I(6e4,"m min mins minute minut\
es"),...I(36e5,"h hr hrs hour hours"),...I(864e5,"d day days")},y=2**20,$={...I(1,"b byte bytes"),...I(2**10,"k kb ki kib"),...I(y,"m mb mi mib"),...I(2**30,"g gb gi gib"),...I(2**40,"t tb ti tib")},L={
...I(1,"bit bps bit/s"),...I(1e3,"kbit kbps kbit/s"),...I(1e6,"mbit mbps mbit/s"),...I(1e9,"gbit gbps gbit/s")},D="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",p=new RegExp(`(${D})\\s*([^\\d\\s.]*)\\s*`,"y");function l(A,B,H=1){
const z=A.trim().toLowerCase();let J=0;p.lastIndex=0;for(let V=0;V<H;V++){const[,Z,X=""]=p.exec(z)??[],G=Object.hasOwn(B,X)?B[X]:void 0,q=p.lastIndex===z.length;if(Z===void 0||G===void 0||X===""&&(V>0||
!q))return;if(J+=Number(Z)*G,q)return Number.isInteger(J)?J:Number(J.toPrecision(12))}}function _(A,B){const H=/\d,\d/.test(A)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${A}\
" is not ${B}.${H}`)}const o=A=>l(A,{...T,"":1e3},4)??_(A,"a duration such as 500ms, 30s, 5m or 1m30s"),a={ns:1e-6,...I(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function w(A,{long:B=!1}={}){const H=B?
{...a,d:Y,w:7*Y,y:365*Y,"":1e3}:a;return/[\sA-Z]/.test(A)?NaN:l(A,H,8)??NaN}function i(A){const B=l(A,{"":1});if(B)throw new t.FQ(`${B} has no unit and is ambiguous: write ${B}ms or ${B}s.`);return B??
l(A,T,4)??_(A,"a latency such as 200ms or 1.5s")}const s=A=>Math.round(l(A,$)??_(A,"a size with a unit, such as 256MB or 1GiB")),m=A=>l(A,{"%":.01,"":.01})??_(A,"a percentage such as 25%"),d=A=>l(A,I(
1," /s /sec rps req/s"))??_(A,"a number of requests a second, such as 50"),h=A=>Math.round(l(A,L)??_(A,"a rate in bits a second, such as 512kbit or 1mbps")),u=A=>String(Math.abs(A)>=100?Math.round(A):
Number(A.toPrecision(3)));function c(A){if(Math.abs(A)<1e3)return`${u(A)}ms`;if(Math.abs(A)<6e4)return`${u(A/1e3)}s`;const B=Math.round(A/1e3),H={h:Math.floor(B/3600),m:Math.floor(B/60)%60,s:B%60};return Object.
entries(H).reduce((z,[J,V])=>V?`${z}${V}${J}`:z,"")}function b(A,B,H){const z=H.findLastIndex((J,V)=>V===0||Math.abs(A)>=B**V);return`${u(A/B**z)}${H[z]}`}const O=A=>b(A,1024,["B","KB","MB","GB","TB"]),
n=A=>b(A,1e3,["bit","kbit","mbit","gbit"]);function E(A){const B=A*100;return B>90&&B<100?`${Number((100-Number((100-B).toPrecision(2))).toFixed(8))}%`:`${u(B)}%`}const g=["ms","fraction","bytes","per\
_second","number","bits"],e={ms:c,fraction:E,bytes:O,per_second:A=>`${u(A)}/s`,number:u,bits:n},f=(A,B)=>e[B](A),j=(A,B)=>`${A} ${B}${A===1?"":"s"}`,M=A=>`${D}\\s*(${Object.keys(A).map(t.n9).join("|")}\
)\\s*`;function W(A,B,H,z){const J=new RegExp((0,t.T1)(B)).test("1")?{minimum:0}:{minimum:0,maximum:0};return(V,Z)=>(0,t.d_)(A,{type:["string","number"],...J,maxLength:200,pattern:(0,t.T1)(B)},X=>{const G=H(
X);if(G>=V&&G<=Z)return G;throw new t.FQ(`must be from ${z(V)} to ${z(Z)}, not ${X}.`)})}const U=()=>new Date().toISOString().slice(0,10),Y=864e5,K=W("a duration such as 30s",`${D}|(${M(T)})+`,o,c),F=W(
"a latency such as 200ms",`0+|(${M(T)})+`,i,c),S=W("a rate such as 1mbit",M(L),h,n),v=W("a percentage such as 25%",`${D}\\s*%?`,m,E),C=W("requests a second",`${D}\\s*[a-zA-Z/]*`,d,e.per_second),P=(0,t.
d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.T1)(`${M($)}|${D}\\s*%`)},A=>{const B=A.includes("%")?{share:m(A)}:{bytes:s(A)};if(B.share===void 0?B.bytes>=y:B.share>0&&B.
share<=1)return B;throw new t.FQ(`must be at least 1MB, or above 0% and at most 100%, not ${A}.`)}),R=(A,B)=>"bytes"in A?A.bytes:Math.floor(A.share*B),x=A=>"bytes"in A?O(A.bytes):E(A.share),N=A=>c(Number(
A.toPrecision(2)))})};
