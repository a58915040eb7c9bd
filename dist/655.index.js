export const id=655,ids=[655],modules={60550:((V,K,r)=>{r.d(K,{Ab:()=>j,Fv:()=>m,GE:()=>n,cn:()=>b,ky:()=>D});var t=r(82562),O=r(97104),T=r(45019),$=r(34066);function b({status:u,exit_code:s,start:c,end:_}){
return{passed:"passed",failed:`exited with status ${s}`,timed_out:`was still running after ${(0,O.a3)(_-c)}`,not_started:`could not start (status ${s})`,interrupted:"was interrupted"}[u]}const D=({checks:u},s,c)=>u.
filter(_=>_.name===s&&_.phase===c),j=(u,{appliedAt:s=1/0,window:c})=>u.end>=s&&u.start<(c?.end??0),m=u=>u.probes.some(({kind:s})=>s==="request")?[]:(0,t.Jr)(u,"during").filter(({when:s})=>s.includes("\
baseline")),a=({status:u})=>u==="failed"||u==="timed_out"?"missed":"inconclusive";function h(u,s){const c={text:u,check:u},_=D(s,u,"during"),g=_.at(-1);if(!g)return{...c,...(0,T.oo)("it did not run wi\
th the faults")};if(g.status==="passed")return{...c,status:"met"};const d=_.length>1?(0,$.ux)(s,g.start)?.name:void 0;return g.status==="timed_out"&&_.length>1?{...c,window:d,...(0,T.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...c,window:d,status:a(g),note:`it ${b(g)}`}}function o(u,s){const c={text:u,check:u,phase:"after"},_=D(s,u,"after").find(({audit:g})=>g);return _?_.status===
"passed"?{...c,status:"met"}:{...c,status:a(_),note:`afterwards, it ${b(_)}`}:{...c,...(0,T.oo)("it did not run, since the service was not seen to recover")}}function n({name:u,when:s},c){const _=[...s.
includes("during")?[h(u,c)]:[],...s.includes("after")?[o(u,c)]:[]],g=d=>_.find(l=>l.status===d);return g("missed")??g("inconclusive")??_[0]??{text:u,check:u,...(0,T.oo)("it did not run")}}}),1369:((V,K,r)=>{
r.d(K,{R:()=>s,j:()=>c});var t=r(72577),O=r(19821),T=r(46427),$=r(58904),b=r(73436),D=r(7400);const j=400,m=20240229,a=(_,g)=>_.reduce((d,l)=>d+l[g],0);function h(_,g,d){const l=[...g.buckets.keys()].
sort((v,W)=>v-W),E=new Map(_.map(v=>{let W=0;const L=l.map(A=>(W+=v.buckets.get(A)??0,W));return[v,L]}));return v=>{const W=(0,T.IQ)(d,a(v,"count")),L=v.map(i=>E.get(i)??[]);let A=0,P=l.length-1;for(;A<
P;){const i=A+P>>1;let M=0;for(const C of L)M+=C[i]??0;M>=W?P=i:A=i+1}return Math.min(g.max,(0,T.Wg)(l[A]??0))}}const o=(0,$.Bj)(_=>{const g=(0,O.b)(m),d=Math.round(Math.cbrt(_));let l=0;const E=(v,W)=>(l=
W%d===0?(0,t.C)(g,0,_-1):(l+1)%_,l);return Array.from({length:j},()=>Array.from({length:_},E))});function n(_,g){const d=Float64Array.from(o(_.length),E=>g(E.map(v=>_[v]))).sort(),l=Math.floor(j*.025*
Math.exp(-10/_.length));return[d[l]??NaN,d[j-1-l]??NaN]}function u(_,g,d,l){const E=d.count,v=(0,b.Xf)(_);if(v!==void 0){const C=D.U$*Math.sqrt(E*v*(1-v)),w=[Math.floor(E*v-C),Math.ceil(E*v+C)+1];return[
(0,T.YV)(d,v),[(0,T.UE)(d,w[0]),(0,T.UE)(d,w[1])],h(g,d,v)]}if(_==="latency_max")return[d.max,[d.max,d.max],C=>Math.max(...C.map(w=>w.max))];if(_==="latency_avg"){const C=d.sum/E,w=D.U$*(0,D.gU)(d.sum,
d.squares,E);return[C,[Math.max(0,C-w),C+w],S=>a(S,"sum")/a(S,"count")]}const W=(0,b.if)(_),L=C=>W?a(C,"count")-a(C,"errors"):a(C,_==="timeouts"?"timeouts":"errors"),A={errors:E,timeouts:E,throughput:l}[_]??
1,P=C=>L(C)*A/a(C,"count"),[i,M]=(0,D.rF)(L(g),E);return[P(g),[i*A,M*A],P]}const s=(_,g,d)=>g.count>0?u(_,[g],g,d)[0]:void 0;function c(_,g,d){const l=g.filter(C=>C.count>0);if(l.length===0)return;const E=(0,T.
oR)(l),[v,W,L]=u(_,l,E,d),A=n(l,L),P=[Math.min(v,W[0],A[0]),Math.max(v,W[1],A[1])],i=(0,b.my)(_)?l.map(C=>L([C])).sort((C,w)=>C-w):[],M=E.count/l.length*(1-((0,b.Xf)(_)??0))>=1&&_!=="latency_max";return{
value:v,interval:P,typical:M?i[i.length>>1]:void 0,samples:E.count,errors:E.errors}}}),10851:((V,K,r)=>{r.d(K,{R1:()=>T,V2:()=>O,bc:()=>$,nx:()=>D,pQ:()=>b,rR:()=>j});var t=r(7400);const O=m=>m.error===
void 0;function T({gauge:m,samples:a},h,o){const n=h.find(({name:s})=>s===o);if(!n)return[];const u=m.counter?(a.find(({time:s})=>s>=n.end)?.time??1/0)+1:n.end;return a.filter(s=>s.time>=n.start+m.lag&&
s.time<u&&!(O(s)&&s.stale))}function $(m,a){const h=m.map(({time:n},u)=>Math.max(0,Math.min(m[u+1]?.time??a,a)-n)),o=m.reduce((n,u,s)=>n+(O(u)?0:h[s]??0),0);return o&&o/(a-(m[0]?.time??0))}function b(m){
const a=(0,t.i2)(m.map(({length:h=1})=>h));return(0,t.i2)(m.map(({avg:h,length:o})=>o===void 0?h:h*o/a))}const D=m=>({min:m.reduce((a,h)=>Math.min(a,h.min),1/0),max:m.reduce((a,h)=>Math.max(a,h.max),-1/0)});
function j(m,{operator:a,bound:h},o,n=!1){if(m.length===0)return;if(o==="avg")return b(m);if(n)return m.reduce((c,_)=>c+_.sum,0);const{min:u,max:s}=D(m);return o!=="worst"?{min:u,max:s}[o]:a==="=="?Math.
abs(u-h.plus)>Math.abs(s-h.plus)?u:s:a.startsWith("<")?s:u}}),45019:((V,K,r)=>{r.d(K,{Hu:()=>j,Ik:()=>m,Of:()=>a,bq:()=>D,oo:()=>b});var t=r(12960),O=r(73436),T=r(97104);const $=1.5,b=(h,o)=>({status:"\
inconclusive",note:h,hint:o}),D=h=>Object.fromEntries(t.CH.map(o=>[o,h(o)]));function j(h,o,n,u,s){const{operator:c,bound:_,unit:g}=h;if(_.times===void 0)return{status:(0,O.v9)(o.value,c,_.plus)?"met":
"missed",limit:_.plus};if(!n)return b("there is no data for the baseline");const d=(0,O.LF)(h,n.value),{typical:l=1/0}=n,[E,v]=n.interval,W=n.value>$*l,L=W?Math.min(E,l):E,A=(k,Y)=>c==="=="?Math.abs(k-
Y):(k-Y)*(c.startsWith("<")?1:-1),[P,i]=c.startsWith(">")?[v,L]:[L,v],M=L>=0&&(W||v>2*L)&&c!=="==",C=A(o.value,M?(0,O.LF)(h,P):d),w=Math.max(C,s===void 0?-1/0:A(o.value,s));if(w<=0)return{status:"met",
limit:d};if(g==="ms"&&w<u)return{status:"met",limit:d,note:`past the limit by less than the noise floor of ${(0,T.a3)(u)}`};if(c==="=="?o.interval[0]>(0,O.LF)(h,v)||o.interval[1]<(0,O.LF)(h,L):o.interval.
every(k=>A(k,(0,O.LF)(h,i))>0))return{status:"missed",limit:d};if(w>C)return{...b("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:s};const N=A(o.value,d)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...b(N,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:d,noisy:!0}}function m(h,o,n){if(h.bound.times===void 0)return h.bound.plus;const u=o();if(u!==void 0)return Math.max((0,O.LF)(h,u),h.unit==="ms"?u+n:-1/0)}const a=(h,o,n)=>({
availability:1-o,throughput:1-o/n})[h]??o}),22412:((V,K,r)=>{r.d(K,{KE:()=>s,M8:()=>h,d_:()=>c,m2:()=>g,r$:()=>u,yV:()=>d});var t=r(48161),O=r.n(t),T=r(38585),$=r(21579),b=r(34066),D=r(84553);const j=128,
m=500,a=2e3;function h({name:l},E,{faults:v}){return v.some(({ends:W,once:L,sites:A,beganAt:P=1/0,removedAt:i=1/0})=>{if(!W.includes(l)||E<P)return!1;const M=A.flatMap(({readings:w})=>w).find(({state:w})=>w===
"on")?.time,C=L?M??1/0:i;return!v.some(w=>Number(w.beganAt)>C+m&&Number(w.beganAt)<=E)})}const o=({faults:l})=>Math.min(...l.map(({beganAt:E=1/0})=>E)),n=({time:l,error:E},v)=>(0,$.T4)(E)||l-((0,b.ux)(
v,l)?.start??-1/0)<a;function u(l,E){const v=M=>l.restarts.some(C=>C>=M),W=M=>v(M)&&M<((0,T.ee)(E,"baseline")?.start??-1/0),L=M=>M.time<o(E)||!n(M,E),A=l.bystander??l.exits.some(M=>M.code===0&&L(M)),P=M=>!A&&
v(M.time)&&n(M,E),i=M=>!W(M.time)&&(M.code!==0||P(M));return l.exits.find(M=>i(M)&&!h(l,M.time,E))}function s(l,{code:E,program:v,time:W,error:L},A){if(v)return`${l} lost its ${v} to a crash, ${(0,b.z7)(
W,A)}${L?`: ${L}`:"."}`;if(E===void 0)return`${l} ended, ${(0,b.z7)(W,A)}.`;const[P]=Object.entries(t.constants.signals).find(([,i])=>i===E-j)??[];return`${l} exited with status ${E}${P?` (${P})`:""},\
 ${(0,b.z7)(W,A)}${L?`: ${L}`:"."}`}const c=l=>l.processes.flatMap(E=>{const v=u(E,l);return!v||E.bystander&&v.time<o(l)?[]:{...v,message:s(E.name,v,l)}}).sort((E,v)=>E.time-v.time),_=({experiment:l,history:E})=>c(
E).map(({time:v,code:W=0,error:L,message:A})=>{const P=E.faults.some(C=>Number(C.beganAt)<=v&&(0,D.LR)(C)),M=(W>j||!L)&&l.faults.some(({ends:C})=>C!==void 0)?"If a `command` fault is meant to end it, \
list its name under `ends` in that fault.":void 0;return P?{verdict:"failed",message:A,hint:M}:{verdict:"inconclusive",message:A}});function g(l,E){const{name:v,kind:W,exits:L,unexplained:A=[]}=l;if(W!==
"command"||u(l,E))return;const P=({time:C})=>C>=o(E)&&!h(l,C,E),i=A.find(P);if(i)return{verdict:"inconclusive",message:`The ${i.program} of ${v} ended, ${(0,b.z7)(i.time,E)}, and its status was lost, \
so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};const M=L.filter(P).find(C=>n(C,E));return M&&{verdict:"\
inconclusive",message:`A crash may have passed for a success: ${s(v,M,E)}`,hint:"Have it exit with another status when it fails. If it is a job that is meant to end, move it to `setup` or `checks`."}}
const d=l=>[..._(l),...l.history.processes.flatMap(E=>g(E,l.history)??[])]}),84553:((V,K,r)=>{r.d(K,{Jw:()=>u,LR:()=>o,ls:()=>h,t7:()=>j});var t=r(617),O=r(63176);const T=.8,$=2e3,b=3,D=({readings:s})=>s.
findLast(({traffic:c})=>c!==void 0)?.traffic;function j({sites:s}){const c=s.flatMap(_=>D(_)??[]);return c.length>0?(0,t.X5)(c,_=>_):void 0}function m({gradual:s,window:c},{readings:_}){if(!s||!c)return _;
const g=c.start+Math.min($,(c.end-c.start)/2),d=_.findIndex(({state:l,time:E})=>l==="on"||E>=g);return _.slice(Math.max(0,d))}function a(s,c){const _=m(s,c),g=_.filter(({state:W})=>W==="on"),d=g.length>=
T*_.length&&_.every(({state:W})=>W!=="lost"),l=g.length>0&&(s.once===!0||d),E=_.findLast(({state:W})=>W!=="on")?.text??"the run ended before it was read",v=g.length>0?`seen in only ${g.length} of ${_.
length} readings; otherwise `:"";return{label:c.label,holds:l,text:l?g.at(-1)?.text??"":v+E,traffic:D(c)}}function h(s){if(!s.window)return{landed:!1,evidence:""};const c=s.sites.map(W=>a(s,W)),_=c.filter(
({holds:W})=>!W),g=c.filter(({traffic:W})=>W!==0),d=_.length===0&&g.length>0,l=[_,g,c].find(W=>W.length>0)??[],E=l.slice(0,b).map(({label:W,text:L})=>c.length>1?`${W}: ${L}`:L);l.length>b&&E.push(`and\
 ${l.length-b} more`);const v=d?c.filter(({traffic:W})=>W===0).map(({label:W})=>W):[];return v.length>0&&E.push(`no traffic on ${v.join(", ")}`),{landed:d,evidence:E.join("; "),idle:v.length>0?v:void 0}}
function o(s){const c=({readings:_})=>_.every(({state:g})=>g==="unknown")||_.some(({state:g,traffic:d})=>(g==="on"||g==="weak")&&d!==0);return s.window!==void 0&&s.sites.some(c)}const n="Give a URL th\
at makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` on the fault.",u=({experiment:s,history:c})=>c.
faults.flatMap(_=>{const{landed:g,evidence:d}=h(_),{label:l,window:E,sites:v}=_;if(g){const A=(0,O.YZ)(_,j(_),s,c),P=`Nothing shows that the probes use what ${l} broke: ${A}.`;return A?{verdict:"incon\
clusive",message:P,hint:n}:[]}const L=v.some(({readings:A})=>A.some(({state:P,traffic:i})=>P==="on"&&i!==0))?`${l} did not stay in effect`:`There is no evidence that ${l} landed`;return{verdict:"incon\
clusive",message:E?`${L}: ${d}.`:`The fault ${l} was never applied.`}})}),10509:((V,K,r)=>{r.d(K,{A:()=>a,c:()=>j});var t=r(82562),O=r(38585),T=r(60550),$=r(61575),b=r(33852);const D=4;function j(h,{requests:o}){
const{checks:n,probes:u,baseline:s}=h;return n.length===0||u.length+o.length+(0,t.i)(h).length>0?s:0}function m(h,o,{over:n},u){const s=(0,T.ky)(o,h,"after").findLast(({audit:c})=>!c);return s?.status===
"passed"?{start:Math.min(s.start,u),back:!0,problem:""}:{start:s?.end??n,back:!1,problem:s?`the check "${h}" ${(0,T.cn)(s)}`:""}}function a(h,o){const n=(0,O.ee)(o,"recovery")?.start;if(n===void 0)return;
const u=o.faults.filter(({window:w})=>w),s=Math.max(...u.map(w=>(w.instant?w.beganAt:w.removedAt)??n)),c={origin:s,over:n},_=n+h.recovery_timeout,g=o.requests.map(w=>({probe:w.probe.name,...(0,b.Ew)(h,
o,w,c)})),d=[...g,...(0,$.c)(h,o,c)],l=(0,T.Fv)(h).map(({name:w})=>m(w,o,c,_)),E=[...d,...l],v=Math.max(n,...E.map(w=>w.start)),W={start:v,end:v+j(h,o)},L=D*Math.max(0,...o.requests.map(({probe:w})=>(0,b.
a8)(w.rate)+w.timeout)),A=E.some(w=>w.doubtful)&&o.now<W.end+L;let P="done";v>_?P="overdue":E.some(({back:w})=>!w)?P="lagging":(o.now<W.end||!(0,O.Is)(o,W.end)||A)&&(P="watching");let i=P==="overdue"?
E.filter(w=>w.start>_):[];P==="done"&&(i=o.requests.flatMap(w=>{const S=(0,b.Er)(h,o,w,W);return S?{probe:w.probe.name,start:v,back:!1,problem:S}:[]}));const M=new Map;let C;if(P!=="lagging"&&d.length>
0&&!i.some(({blind:w})=>w)){for(const{probe:w,start:S,back:N}of g)i.some(k=>k.probe===w)?M.set(w,1/0):N&&M.set(w,S-s);C=i.length>0?1/0:Math.max(...d.map(w=>w.start))-s}return{state:P,after:W,times:M,time:C,
standings:E,problems:i,over:n}}}),61575:((V,K,r)=>{r.d(K,{c:()=>j,r:()=>m});var t=r(38585),O=r(73436),T=r(97104),$=r(10851),b=r(45019);function D({gauge:a,samples:h},{origin:o,over:n},u,s){const c=h.filter(
A=>A.time>=o&&!((0,$.V2)(A)&&A.stale)),_=c.filter($.V2),g=_.findLastIndex(A=>s(A)!==void 0),d=_.slice(g+1),l=_[g],E=c.at(-1),v=(l&&s(l))??"",W=d[0]?.time??u;if(d.some(({time:A})=>A>=n+a.lag))return{start:W,
back:!0,problem:v};if(E&&(0,$.V2)(E))return{start:W,back:!1,problem:v};const L=a.name===O.FI?"The Ready pods cannot be counted":`${a.name} cannot be read`;return{start:u,back:!1,blind:!0,problem:`${L}\
: ${E?.error??"it has no sample from after the faults"}`}}function j(a,h,o){const n=g=>h.gauges.find(({gauge:d})=>d.name===g),u=a.recovered_when.flatMap(g=>{const{subject:d,operator:l,text:E}=g,v=d.kind===
"gauge"&&n(d.gauge);if(!v)return[];const{counter:W,unit:L,name:A}=v.gauge,P=(C,w)=>(0,$.rR)(C.filter($.V2),{operator:l,bound:{plus:w}},d.statistic,W),i=()=>P((0,$.R1)(v,h.phases,"baseline"),g.bound.plus),
M=(0,b.Ik)(g,i,0)??NaN;return D(v,o,h.now,C=>{const w=P([C],M)??NaN;return(0,O.v9)(w,l,M)?void 0:`${A} is ${(0,T.Fl)(w,L)}, which misses "${E}"`})}),s=n(O.FI);if(!s||!h.faults.some(({takesPods:g})=>g))
return u;const c=m(h),_=({sum:g})=>g<c?`${g} of ${c} pods are Ready`:void 0;return[...u,D(s,o,h.now,_)]}function m(a){const h=(0,t.ee)(a,"baseline")?.end??0;return(a.gauges.find(({gauge:n})=>n.name===
O.FI)?.samples.filter($.V2)??[]).findLast(({time:n})=>n<=h)?.sum??0}}),33852:((V,K,r)=>{r.d(K,{Er:()=>C,Ew:()=>M,a8:()=>L});var t=r(46427),O=r(38585),T=r(58904),$=r(73436),b=r(97104),D=r(1369),j=r(45019),
m=r(617),a=r(7400),h=r(82562);const o=.2,n=.005,u=.01,s=.1,c=w=>w.errors,_=w=>(S,N)=>(0,a.Cv)(S,N,w)<u||S===N&&N>=3;function g({subject:{metric:w},operator:S,text:N},k,Y){const F=f=>!(0,$.v9)(f,S,k),x={
about:"latency",condition:N},p={about:"errors",condition:N};if(w==="latency_avg")return{...x,measure:({sum:f})=>f,fails:(f,I)=>F(f/I)};if((0,$.my)(w)){const f=(0,$.Xf)(w)??1;return{...x,measure:B=>(0,t.
Nk)(B,F),fails:(B,y)=>B>y-(0,t.IQ)(f,y),isClear:_(1-f)}}if(w==="errors"||w==="timeouts")return{...p,measure:f=>f[w],fails:F};const R=w==="throughput"?Y:1;return{...p,measure:c,fails:(f,I)=>F(R*((0,$.if)(
w)?I-f:f)/I),isClear:_((0,j.Of)(w,k,Y))}}function d(w,S){const N=(F,x)=>({about:"latency",measure:p=>(0,t.Nk)(p,R=>R>F),fails:(p,R)=>p>R*x,isClear:p=>p>1}),[k,Y]=[(0,t.YV)(w,.5),(0,t.YV)(w,.95)];return[
N(Math.max(1.5*Y,Y+S),o),N(Math.max(2*k,k+S),.5)]}function l(w,{name:S,rate:N},k){const Y=(0,$.D7)(w.recovered_when,S).map(U=>{const H=()=>(0,D.R)(U.subject.metric,k,N);return g(U,(0,j.Ik)(U,H,w.noise_floor)??
NaN,N)}),F=(0,$.D7)((0,h.i)(w),S).filter(({subject:U,operator:H,bound:z})=>(0,$.my)(U.metric)&&H.startsWith("<")&&z.times===void 0),x=F.length>0?Math.min(...F.map(({bound:U})=>U.plus)):0,p=Math.max(w.
noise_floor,s*x),R=Y.length>0?Y:d(k,p),e=Y.some(({about:U})=>U==="latency"),f=[...Y,...e?[]:F.map(U=>g(U,U.bound.plus,N))];if(E(w,S))return{opening:R,good:R,relapse:f};const I=k.errors/Math.max(1,k.count),
B={about:"errors",measure:c,fails:_(Math.max(I,n))};return{opening:[{about:"errors",measure:c,fails:(U,H)=>U>2*I*H},...R],good:[B,...R],relapse:[B,...f]}}const E=({recovered_when:w},S)=>(0,$.D7)(w,S).
some(({subject:{metric:N}})=>(0,$.j$)(N)&&N!=="timeouts"),v=3,W={errors:2,latency:3},L=w=>Math.max(1e3,3e3/w);function A(w){const S=x=>{const p=[0];for(const R of w)p.push((p.at(-1)??0)+x(R));return(R,e)=>(p[e]??
0)-(p[R]??0)},N=S(({count:x})=>x),k=(0,T.Bj)(x=>S(p=>x.measure(p))),Y=(x,p,R)=>x.fails(k(x)(p,R),N(p,R));return{fails:Y,clearlyFails:(x,p,R)=>Y(x,p,R)&&(x.isClear?.(k(x)(p,R),N(p,R))??!0)}}function P(w,S,{
width:N,known:k,over:Y}){const{fails:F,clearlyFails:x}=A(w),p=Q=>w[Q]?.start??1/0,R=new Map;let e=0,f=0,I=0,B,y;function U(Q,G){const J=p(Q)<Y;for(const Z of new Set([...S.relapse,...J?S.good:[]])){const q=R.
get(Z)??{from:Q,windows:0};if(R.delete(Z),!F(Z,Q,G))continue;R.set(Z,{...q,windows:q.windows+1});const et=J&&Z.about==="errors"?1:W[Z.about];if(!(q.windows+1<et||!x(Z,q.from,G)))return!J&&f-q.windows>=
v&&(B??=p(q.from)),Z}}for(let Q=0;Q<w.length;){let G=Q+1,J=f===0?S.opening.find(Z=>F(Z,Q,G)):void 0;if(!J){if(p(Q)+N>k)break;for(;p(G)<p(Q)+N;)G++;const Z=S.good.find(q=>x(q,Q,G));J=(f<v?Z:void 0)??U(
Q,G),Z?.about==="latency"&&p(Q)>=Y&&I++}J?(y={test:J,to:G},R.clear(),f=0,I=0,Q++,e=Q):(f++,Q=G)}const H=w.length-1,X=H>=0&&S.opening.some(Q=>Q.about==="errors"&&F(Q,H,H+1))||S.relapse.some(Q=>R.has(Q));
return{first:e,trouble:y,relapsedAt:B,doubtful:X,back:f>=v,slow:I>1}}function i(w,S,N,k){const{name:Y}=S.probe,F=R=>(0,b.a3)((0,t.YV)(R,.95)),x=(0,m.ng)(S,N),p=w.about==="errors"?x:`p95 ${F((0,t.oR)(N))}\
, against ${F(k)} before`;return w.condition?`${Y} still misses "${w.condition}": ${p}`:`${Y} is still ${w.about==="errors"?"failing":"slow"}: ${p}`}function M(w,S,N,k){const Y=(0,t.oR)((0,O.TL)(N.slices,
(0,O.ee)(S,"baseline"))),F=l(w,N.probe,Y),x=N.slices.filter(({start:H})=>H>=k.origin),p=x.find(({pending:H})=>H>0)?.start??S.now,R=x.filter(({start:H,count:z})=>H<p&&z>0),e=L(N.probe.rate)-O.$9/2,{first:f,
trouble:I,...B}=P(R,F,{width:e,known:p,over:k.over}),y=R[(I?.to??0)-1]?.start??0,U=(0,O.TL)(R,{start:y-e,end:y+1});return{...B,start:f===0?k.origin:R[f]?.start??p,problem:I?i(I.test,N,U,Y):`${N.probe.
name} has had no answer`}}function C(w,S,N,k){const{name:Y,rate:F}=N.probe,x=(0,O.TL)(N.slices,k),{errors:p,count:R}=(0,t.oR)(x);if(p===0)return;const[e]=(0,a.rF)(p,R),f=(0,O.TL)(N.slices,(0,O.ee)(S,"\
baseline")),I=(0,D.j)("error_rate",(0,m.SH)(f),F),B=`${p} of ${(0,b.LS)(R,"request")} of ${Y} failed after the faults (${(0,m.xL)(N,x)})`;if(!E(w,Y))return I&&e>I.interval[1]?`${B}, against ${(0,b.l9)(
I.value)} before`:void 0;const U=(0,$.D7)(w.recovered_when,Y).filter(({unit:H})=>H==="fraction"||H==="per_second").find(H=>{const{metric:z}=H.subject,X=(0,j.Ik)(H,()=>(0,D.R)(z,(0,t.oR)(f),F),0);return X!==
void 0&&e>(0,j.Of)(z,X,F)});return U&&`${B}, which misses "${U.text}"`}}),617:((V,K,r)=>{r.d(K,{Lz:()=>u,SH:()=>o,VI:()=>h,X5:()=>m,_5:()=>n,ng:()=>_,om:()=>a,xL:()=>g,xM:()=>s});var t=r(46427),O=r(38585),
T=r(97104);const $=128,b=4,D=.9,j=100,m=(d,l)=>d.reduce((E,v)=>E+l(v),0),a=({late:d},{end:l})=>m(d,({lifted:E,count:v})=>E===l?v:0),h=({probes:d},{requests:l})=>l.filter(({probe:E})=>d.some(({name:v})=>v===
E.name));function o(d){const[l,E]=[d[0]?.start??0,d.at(-1)?.start??0],v=Math.max(1e3,(E-l)/$),W=[];for(const L of d){const A=Math.floor((L.start-l)/v);W[A]??=[],W[A].push(L)}return Object.values(W).map(
t.oR)}function n({probe:d,slices:l},E){const v=(E.end-E.start)/1e3,W=m((0,O.TL)(l,E),({count:P,pending:i})=>P+i),L=d.rate*v,A=W+1+d.rate*j/1e3;return{sent:W,due:L,enough:A>=D*L,rate:A>=L?d.rate:W/v}}const u=d=>d===
O.VP?"timed out":d.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),s=({failures:d},l)=>[...(0,O.RK)(l)].filter(([E])=>d.includes(E)).sort((E,v)=>v[1]-E[1]);function c(d,l,E){const v=s(
d,l),W=v.slice(0,b).map(([L,A])=>E(u(L),A));return[...W,...v.length>W.length?["and more"]:[]].join(", ")}function _(d,l){const E=m(l,({count:v})=>v);return c(d,l,(v,W)=>`${(0,T.l9)(W/E)} ${v}`)}const g=(d,l)=>c(
d,l,(E,v)=>`${v} \xD7 ${E}`)}),7400:((V,K,r)=>{r.d(K,{Cv:()=>O,U$:()=>t,gU:()=>$,i2:()=>b,rF:()=>T});const t=1.96;function O(D,j,m){if(D<=0||m>=1)return 1;if(m<=0||D>j)return 0;let a=j*Math.log1p(-m),
h=0;for(let o=0;o<D;o++)h+=Math.exp(a),a+=Math.log((j-o)/(o+1)*(m/(1-m)));return Math.max(0,1-h)}function T(D,j){const m=t**2,a=(D+m/2)/(j+m),h=t*Math.sqrt(D*(j-D)/j+m/4)/(j+m);return[D===0?0:a-h,D===
j?1:a+h]}const $=(D,j,m)=>Math.sqrt(Math.max(0,j/m-(D/m)**2)/m);function b(D){const j=D.reduce((m,a)=>m+a/D.length,0);return Math.max(-Number.MAX_VALUE,Math.min(j,Number.MAX_VALUE))}}),63176:((V,K,r)=>{
r.d(K,{MK:()=>o,PG:()=>s,WJ:()=>n,YZ:()=>A,cd:()=>l,t9:()=>d,uR:()=>E});var t=r(82562),O=r(46427),T=r(38585),$=r(97104),b=r(617);const D=3,j={times:2,by:25},m=.1,a=10,h=5,o=({count:P,length:i})=>1e3*Math.
max(0,P)/i,n=(P,i)=>i.some(M=>o(M)<o(P)/4);function u({sites:P}){return P.some(({readings:i})=>i.filter(({traffic:C=0},w)=>C>(i[w-1]?.traffic??0)).length>=i.length/2)}const s=(P,i)=>Math.min(...(0,b.VI)(
P,i).map(({probe:M})=>M.rate));function c(P,i,M){const{window:C}=P;if(!C)return!1;const w=M.faults.flatMap(N=>N===P?[]:N.window??[]),S={...C,end:Math.min(C.end,...w.map(({start:N,end:k})=>k>C.start?N:
1/0))};return(0,b.VI)(i,M).some(({slices:N})=>{const k=(0,O.oR)((0,T.TL)(N,(0,T.ee)(M,"baseline"))),Y=(0,O.oR)((0,T.TL)(N,S));if(k.count===0||Y.count===0)return!1;const F=Y.count*k.errors/k.count;return Y.
errors>0&&Y.errors>=Math.min(D,Y.count)+2*F||(0,O.YV)(Y,.5)>j.times*(0,O.YV)(k,.5)+j.by})}const _=(P,i)=>o(P)>a*i;function g(P,i,M){const C=o(P);return C-o(i)>=(_(i,M)?C:Math.min(C,M))/2}const d=(P,i)=>P.
count<D&&o(P)<m*i,l=(P,i,M)=>!P.indirect&&!c(P,i,M);function E({probed:P,lately:i,paused:M,uncounted:C},w){if("error"in P||w===1/0||d(P,w))return;const S=i??P;return!d(S,w)&&M.some(k=>g(S,k,w))&&C===void 0?
void 0:P}const v=P=>`its traffic could not be counted (${P})`;function W(P,i){if(E(P,i)){if(P.uncounted!==void 0)return v(P.uncounted);if(P.lately&&d(P.lately,i))return"its traffic stopped though they\
 went on, so that was another program's, or the service has given it up";if(P.paused.length!==0)return P.paused.some(M=>_(M,i))?`its traffic went on at over ${a} times their rate while they paused, an\
d only a higher \`rate\` could show their share`:"its traffic went on while they paused, so that is a background job's or another program's"}}function L(P,i){return P&&"count"in P.probed&&P.probed.count<=
0&&(P.lately?.count??0)<=0&&(0,t.Jr)(i,"baseline").length>0?"it got no traffic while the checks ran":void 0}function A(P,i,M,C){const{use:w,window:S}=P;if(!S||!l(P,M,C))return;const N=s(M,C);if(N===1/0)
return i===void 0?L(w,M):void 0;if(w&&"count"in w.probed&&!d(w.probed,N))return W(w,N);if(i===void 0)return w?"error"in w.probed?v(w.probed.error):"it got no traffic in the baseline":void 0;const k=Math.
min(...(0,b.VI)(M,C).map(F=>(0,b._5)(F,S).sent));return i<m*k?`it met next to no traffic while they sent ${(0,$.LS)(k,"request")}`:w&&"count"in w.probed&&N>=h&&!u(P)?"it got no traffic in the baseline\
, and only a burst under the fault":void 0}}),34066:((V,K,r)=>{r.d(K,{Yp:()=>T,ov:()=>$,ux:()=>b,z7:()=>j});var t=r(38585),O=r(97104);function T(m,a){const h=(0,t.ee)(m,a);return h&&{phase:a,start:h.start,
end:h.end}}function $(m){const a=(0,t.ee)(m,"during");return m.faults.flatMap(({name:h,window:o})=>{if(!a||!o||o.start<a.start+t.$9&&o.end>a.end-t.$9)return[];const n=Math.max(o.start,a.start),u=Math.
min(o.end,a.end);return{phase:"during",fault:h,start:n,end:Math.max(n,u)}})}function b({faults:m},a){return m.flatMap(o=>{const{window:n,beganAt:u=1/0}=o;return n&&u<=a?{...o,start:u,end:n.end}:[]}).sort(
(o,n)=>Math.min(o.end,a)-Math.min(n.end,a)||o.start-n.start).at(-1)}const D=m=>m<6e4?`${(m/1e3).toFixed(1)}s`:(0,O.a3)(m);function j(m,a){const h=b(a,m);return h?m<h.end?`${D(m-h.start)} into ${h.label}`:
`${D(m-h.end)} after ${h.label} ended`:m<((0,t.ee)(a,"baseline")?.start??1/0)?"while it was starting":"before any fault"}}),63519:((V,K,r)=>{r.d(K,{hR:()=>n,nC:()=>o,y0:()=>h});var t=r(82562),O=r(38585),
T=r(94131),$=r(97104),b=r(45019),D=r(34066);const j=T.Y7.filter(u=>u!=="unanswered");function m({acknowledged:u,read:s,unanswered:c,alike:_,unseen:g,retried:d,examples:l}){return[c>0&&{message:`${c} o\
f ${(0,$.LS)(s,"write")} could not be read (${l[0]?.found})`,hint:"Send the request of `verify` by hand, and read the service's log."},g&&{message:`${(0,$.LS)(g.count,"journey")} failed after ${g.step}\
 was acknowledged, and \`verify\` cannot find that write without the later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},
d>0&&{message:`${(0,$.LS)(d,"write")} took a retry, and \`verify\` reads only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify\
` read by that: see docs/flows.md#verify."},_>0&&{message:`${_} of ${(0,$.LS)(s,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{u\
uid}} in its key or its body, and have `verify` expect that."},s<u&&{message:`only the first ${s} of ${u} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||
void 0}function a({times:u},s){const{start:c=0,end:_=0}=(0,O.ee)(s,"during")??{};return u.some(g=>c<=g&&g<=_)}function h(u,s){const c={text:(0,t.Zm)(u),verify:u,phase:"after"},_=s.verifications?.[u];if(!_){
const i=s.faults.some(({window:M})=>M)?"the service was not seen to recover":"no fault was applied";return{...c,...(0,b.oo)(`they were not read, since ${i}`)}}const{acknowledged:g,read:d,examples:l}=_,
E=j.filter(P=>_[P]>0),v=T.Y7.reduce((P,i)=>P-_[i],d),W=`${v} of ${(0,$.LS)(d,"write")} were read back`;if(v===0&&E.length>0){const P=`none of ${(0,$.LS)(d,"write")} was read back, not even those made \
without a fault (${l[0]?.request}: ${l[0]?.found})`;return{...c,...(0,b.oo)(P,"Check the `url` and `expect` of `verify` by hand.")}}if(E.length>0){const P=`${E.map(i=>`${_[i]} ${i}`).join(", ")}; ${W}`;
return{...c,status:"missed",note:P}}if(g===0)return{...c,...(0,b.oo)("no write was acknowledged, so there was nothing to read")};const L=m(_);if(L)return{...c,...(0,b.oo)(L.message,L.hint)};if(a(_,s))
return{...c,status:"met",note:W};const{slices:A=[]}=s.requests.find(P=>P.probe.name===u)??{};return(0,O.TL)(A,(0,O.ee)(s,"during")).length>0?{...c,status:"met",note:`${W}; the service acknowledged non\
e under the faults`}:{...c,...(0,b.oo)("no journey began under the faults","Raise the flow's `rate`, or lengthen `duration`.")}}function o(u){const s=Object.entries(u.verifications??{}),[c]=s.flatMap(
([_,g])=>{const d=j.some(l=>g[l]>0)?void 0:m(g);return d?{...d,message:`In ${_}, ${d.message}.`}:[]});return{doubt:c,tookWrites:s.some(([,_])=>a(_,u))}}function n(u,s){const c=s.verifications?.[u];if(!c)
return;const{acknowledged:_,read:g,lost:d,doubled:l,changed:E,unanswered:v}=c,W=c.examples.map(L=>({...L,written:(0,D.z7)(L.time,s)}));return{acknowledged:_,read:g,lost:d,doubled:l,changed:E,unanswered:v,
examples:W}}}),4216:((V,K,r)=>{r.d(K,{_q:()=>t,jn:()=>O,lz:()=>T});const t=$=>({connections:`${$}.connections`,calls:`${$}.calls`}),O={interval:500,lag:0,rate:!0},T=$=>`traffic to ${$}`}),87206:((V,K,r)=>{
r.d(K,{$N:()=>D,B2:()=>a,GW:()=>n,Gq:()=>T,H_:()=>o,Nj:()=>t,QH:()=>$,Se:()=>h,bD:()=>b,o9:()=>O});class t extends Error{hint;kind;verdict;excusesFailures;constructor(s,c,{kind:_="user_fixable",verdict:g="\
error",excusesFailures:d}={}){super(s),this.hint=c,this.kind=_,this.verdict=g,this.excusesFailures=d}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{
...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class O extends t{problems;constructor(s){super(s[0]?.message??"Invalid input.",s[0]?.hint??"",{verdict:"invalid"}),this.problems=
s}}const T=(u,s)=>new O([{message:u,hint:s,kind:"user_fixable"}]),$=u=>new t(u,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),b=u=>u instanceof Error?u.message:String(u),D=u=>u instanceof
Error&&"code"in u&&typeof u.code=="string"?u.code:void 0,j="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",m={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota\
 is used up. ",EROFS:"The disk is read-only. ",EMFILE:j,ENFILE:j},a=u=>m[D(u)??""];function h(u,s){if(m[u??""]!==j)return;const c=`${s} ran out of file descriptors (${u}), so what it saw says nothing \
about the service.`;return new t(c,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function o(u){if(u instanceof t)return u;const s=a(u);if(s)return new t(`${b(u)}.`,`${s}\
Run it again once that is mended.`);const c="This looks like a bug in chaos-action: please report it with this message.";return new t(`Unexpected failure: ${b(u)}`,c,{kind:"fatal"})}const n=u=>u instanceof
O?u.problems:[u.problem]}),32943:((V,K,r)=>{r.d(K,{I:()=>T,c:()=>O});var t=r(47088);const O=({verdict:$,known_failure:b})=>b?.covers?"passed":$;function T({verdict:$,experiments:b},D=[]){const j=[$,...b.
map(O)];return t.ai[(0,t.QZ)(["passed",...j.filter(m=>!D.includes(m))])]}}),82562:((V,K,r)=>{r.d(K,{Hn:()=>m,Ji:()=>$,Jr:()=>T,MP:()=>b,NY:()=>j,Wz:()=>a,Zm:()=>D,i:()=>O,q6:()=>h});var t=r(30012);const O=({
success_criteria:o})=>o.filter(n=>n.subject!==void 0),T=({checks:o},n)=>o.filter(({when:u})=>u.includes(n)),$=({checks:o})=>o.filter(({when:n})=>n.some(u=>u!=="baseline")),b=({probes:o})=>o.filter(n=>n.
kind==="request"&&n.verifies),D=o=>`${o}: every acknowledged write is read back`,j=({setup:o,compose:n})=>o.length>0||n!==void 0,m=({duration:o,range:n})=>o*(0,t.JS)(n),a=2e4,h=(o,n)=>o.start_after<n.
start_after+n.duration&&n.start_after<o.start_after+o.duration}),30976:((V,K,r)=>{r.d(K,{D5:()=>j,V7:()=>m,VL:()=>$,fN:()=>b,gb:()=>T,wk:()=>D});const t=a=>a.reduce((h,o)=>h+o,0)/a.length,O=({criteria:a})=>a.
filter(({status:h})=>h!=="manual"),T=({phases:a})=>a.length>0,$=a=>T(a)&&a.verdict!=="inconclusive"&&O(a).length>0;function b(a){const h=a.filter($).map(o=>t(O(o).map(({status:n})=>+(n==="met"))));return h.
length>0?Math.round(t(h)*1e3)/10:null}const D=({recovered:a})=>a===!1,j=({recovery_time:a,verdict:h,faults:o})=>a!==void 0&&h!=="inconclusive"&&o.every(({landed:n})=>n);function m(a){if(a.some(D))return;
const h=a.filter(j).flatMap(({recovery_time:o})=>o??[]);return h.length>0?t(h):void 0}}),46427:((V,K,r)=>{r.d(K,{DN:()=>b,IQ:()=>m,Nk:()=>h,UE:()=>j,Vl:()=>O,Wg:()=>$,YV:()=>a,oR:()=>D});const t=Math.
log(1.01),O=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),T=o=>Math.round(Math.log(Math.max(o,.01))/t),$=o=>Math.exp(o*t);function b(o,n){const u=T(n);o.buckets.set(u,(o.buckets.
get(u)??0)+1),o.count++,o.sum+=n,o.squares+=n*n,o.max=Math.max(o.max,n)}function D(o){const n=O();for(const u of o){for(const s of["count","errors","timeouts","sum","squares"])n[s]+=u[s];n.max=Math.max(
n.max,u.max);for(const[s,c]of u.buckets)n.buckets.set(s,(n.buckets.get(s)??0)+c)}return n}function j({buckets:o,count:n,timeouts:u,max:s},c){if(c>=n||c>n-u)return s;let _=0;for(const g of[...o.keys()].
sort((d,l)=>d-l))if(_+=o.get(g)??0,_>=c)return Math.min(s,$(g));return s}const m=(o,n)=>Math.max(1,Math.ceil(o*n-1e-9)),a=(o,n)=>j(o,m(n,o.count));function h({buckets:o,max:n},u){if(!u(n))return 0;const s=T(
n);let c=0;for(const[_,g]of o)(_===s||u($(_)))&&(c+=g);return c}}),38585:((V,K,r)=>{r.d(K,{$9:()=>O,Is:()=>b,RK:()=>D,TL:()=>$,VP:()=>t,ee:()=>T});const t="timeout",O=50,T=({phases:j},m)=>j.find(a=>a.
name===m),$=(j,m)=>m?j.filter(({start:a})=>a>=m.start&&a<m.end):[],b=({requests:j},m)=>j.every(({slices:a})=>a.every(({start:h,pending:o})=>o===0||h>=m));function D(j){const m=new Map;for(const{outcomes:a}of j)
for(const[h,o]of a)m.set(h,(m.get(h)??0)+o);return m}}),62607:((V,K,r)=>{r.d(K,{Ap:()=>$,EF:()=>o,OD:()=>a,U9:()=>D,XA:()=>j,Zu:()=>T,gR:()=>b});var t=r(77030),O=r.n(t);const T=n=>Object.assign({},...n);
function $(n){const[,u="",s="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(n)??[],c=(0,t.isIP)(u);return Number(s)<=(c===4?32:128)?c:0}function b(n,u){const s=$(n);if(s===0||s!==$(u))return n===u;const[c="",_=s===
4?32:128]=n.split("/"),g=s===4?"ipv4":"ipv6",d=new t.BlockList;return d.addSubnet(c,Number(_),g),d.check(u.split("/")[0]??"",g)}const D=n=>n==="localhost"||b("127.0.0.0/8",n)||b("::1",n),j=n=>Number(n.
split("/")[1])<8,m=n=>[...new Set(n)].sort().join(),a=n=>`${m(n.ports)} ${m(n.addresses)}`;function h(n,u,s=(c,_)=>c===_){return n.length===0||u.length===0||n.some(c=>u.some(_=>s(c,_)))}const o=(n,u)=>h(
n.interfaces,u.interfaces)&&h(n.ports,u.ports)&&h(n.addresses,u.addresses,(s,c)=>b(s,c)||b(c,s))}),94131:((V,K,r)=>{r.d(K,{Nu:()=>T,Y7:()=>t,_O:()=>O});const t=["lost","doubled","changed","unanswered"],
O="chaos-action",T=({steps:$,host:b,port:D=0})=>$??(b===void 0?[]:[{host:b,port:D}])}),30012:((V,K,r)=>{r.d(K,{Id:()=>j,Iq:()=>o,JS:()=>a,Ms:()=>b,Nd:()=>T,OC:()=>m,_S:()=>D});var t=r(88343),O=r(97104);
const T=1.1,$=6,b=n=>/^breaking_point\b/i.test(n.trim()),D=({from:n,to:u},s)=>u>n?s/n:n/s;function j(n){const{from:u,to:s,required:c}=n,_=[u];for(const g of new Set([c?.value??s,s])){const d=()=>Number(
((_.at(-1)??u)*(s>u?2:.5)).toPrecision(12));for(;D(n,d())<D(n,g);)_.push(d());g!==u&&_.push(g)}return _}const m=n=>j(n).length+$,a=n=>n?m(n)+1:1,h=t.Ikc({value:t.aig(),outcome:t.k5n(["holds","breaks",
"inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.aig().optional(),recovery_time:t.
aig().optional()}),o=t.Ikc({parameter:t.YjP(),unit:t.k5n(O.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at none"),breaks:t.aig().optional().describe(
"The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(h).describe("From mild to harsh")})}),12960:((V,K,r)=>{r.d(K,{CH:()=>a,FD:()=>C,ZG:()=>m,oD:()=>w});var t=r(88343),O=r(94131),T=r(
30012),$=r(42368),b=r(47088),D=r(73436),j=r(97104);const m=["preflight","ready","warmup","baseline","during","recovery","after"],a=["baseline","during","after"],h=["landed","covered","met","alive","re\
covered","removed"],o=t.k5n(b.bk),n=t.aig().optional(),u=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),s=t.aig().describe("Milliseconds since the probes started"),c=S=>({baseline:S.optional(),during:S.
optional(),after:S.optional()}),_=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:n,column:n}),g=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),d=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),l=t.Ikc({type:t.YjP(),name:t.
YjP().optional(),summary:t.YjP().describe("What was asked, in a few words"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).
describe("What applies the fault, with the relays or qdiscs that it needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),
evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:s.optional(),end:s.optional()}),E=t.Ikc({samples:t.aig(),errors:t.aig(),
timeouts:t.aig(),error_rate:n,throughput:n,latency_avg:n,latency_p50:n,latency_p95:n,latency_p99:n,latency_max:n,intervals:t.g1P(t.YjP(),u).describe("For error_rate, latency_p50, latency_p95 and laten\
cy_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),v=t.Ikc({name:t.YjP(),type:t.
YjP(),recovery_time:n,lag_p99:n.describe("How late the prober started requests; not part of the service's latency"),...c(E),recovery:E.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),...c(E)})).optional().
describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.
aig(),examples:t.YOg(t.Ikc({flaw:t.k5n(O.Y7),time:s,written:t.YjP(),request:t.YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.
YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:s,error_rate:t.aig(),latency_p50:t.aig(),
latency_p95:t.aig()}))}),W=t.Ikc({name:t.YjP(),unit:t.k5n(j.QN),...c(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:s,min:t.aig(),max:t.aig()}))}),L=t.Ikc({status:t.
k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:n,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),A=t.Ikc({name:t.YjP(),kind:t.k5n(["command","conta\
iner"]),exit_code:n.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:s.optional(),exits:t.YOg(s).describe("Each time that it ended"),restarts:t.aig(),crashed:t.
zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("Th\
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),P=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(j.QN).optional(),operator:t.k5n(D.we).optional(),limit:n,observed:n,interval:u.optional(),...c(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),i=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:o,reason:t.YjP(),error:_.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(h),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(d),approvals:t.YOg(t.YjP()),pending:t.YOg(g).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(g),faults:t.YOg(l),phases:t.YOg(t.Ikc({name:t.k5n(m),start:s,end:s})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:n,probes:t.YOg(v),metrics:t.YOg(W).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),...c(L)})),processes:t.YOg(A).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(P),scan:$.Fo.optional(),breaking_point:T.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(o).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),M=t.Ikc({score:n.describe("The earlier score of the same experiments"),mttr_reduction:n,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:o,recovery_time:n,criteria:t.YOg(P.pick({text:!0,
status:!0,observed:!0})),scan:$.Fo.optional(),breaking_point:T.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:o,
score:n,recovery_time:n}))}),C=t.Ikc({schema_version:t.euz(1),verdict:o,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(_).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(i),comparison:M.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. A\
bsent if the files could not be read")}).optional()}),w="confirmation_required"}),42368:((V,K,r)=>{r.d(K,{Fo:()=>m,k:()=>T,zK:()=>$});var t=r(88343);const O=["root","sudo","user_namespace"],T=t.YjP(),
$=t.YjP(),b=t.Ikc({trial:T,tested:t.zMY(),outcome:t.YjP().describe("What happened, in a few words, or why it was not tested"),findings:t.YOg($).optional(),unconfirmed:t.YOg($).optional().describe("Wit\
h no finding: what was seen only once")}),D=t.Ikc({name:t.YjP(),address:t.YjP().describe("host:port, or a Unix socket's path"),dialled_by:t.YjP().optional().describe("The process or container that dia\
lled it first"),used:t.zMY().optional().describe("Whether the probes wait for it. Absent if that is not known"),required_by:t.YOg(t.YjP()).describe("The probes that fail while it is down or answers wi\
th errors"),optional:t.zMY().describe("It was down, and no probe failed"),round_trips:t.g1P(t.YjP(),t.aig()).describe("By probe: those that one request waits for, in turn"),calls:t.g1P(t.YjP(),t.aig()).
optional().describe("By probe: those that one request makes, as its relay counts them"),gives_up_after:t.aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:t.aig().
optional().describe("The longest of its trials"),retries:t.aig().optional().describe("The most calls or connects under a fault, as a multiple of the usual"),note:t.YjP().optional().describe("Why it wa\
s not tested, or that the probes never reach it"),trials:t.YOg(b)}),j=t.Ikc({finding:$,dependency:t.YjP(),trial:T.describe("The first that showed it"),message:t.YjP(),evidence:t.YOg(t.YjP()),output:t.
YjP().optional().describe("For a crash: what the process printed, from the error on"),hint:t.YjP().describe("The usual fix"),known:t.zMY(),reason:t.YjP().optional().describe("Why it is accepted"),experiment:t.
YjP().optional().describe("The file that guards against it, from the report folder")}),m=t.Ikc({probes:t.g1P(t.YjP(),t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n(
O).optional().describe("How the sandbox was made. Absent if the service was watched from outside"),unseen:t.YjP().optional().describe("What the scan could not see, and why"),rates:t.g1P(t.YjP(),t.aig()).
optional().describe("By probe: its requests a second, as the scan ended"),dependencies:t.YOg(D),findings:t.YOg(j)})}),47088:((V,K,r)=>{r.d(K,{QZ:()=>T,ai:()=>t,bk:()=>O});const t={error:5,aborted:130,
invalid:2,blocked:3,failed:1,inconclusive:4,passed:0,planned:0},O=Object.keys(t),T=$=>O.find(b=>$.includes(b))??"invalid"}),40304:((V,K,r)=>{r.d(K,{EQ:()=>n,LS:()=>s,MK:()=>E,S_:()=>W,jr:()=>c,oN:()=>o,
sB:()=>u});var t=r(85683),O=r(97104),T=r(34699),$=r(25594);const b=30,D=300,j=80,m=8,a=5,h=["covered","recovered"],o=(L,A)=>A.message===L?{...A,message:""}:A;function n({obligations:L=[],verdict:A,reason:P}){
return A==="aborted"?[]:L.filter(({name:i,holds:M})=>!M&&h.includes(i)).flatMap(i=>i.reason&&i.reason!==P?i.reason:[])}const u=({processes:L=[],scan:A})=>L.filter(({crashed:P})=>P&&!A?.findings.some(({
finding:i})=>i==="crash")).sort((P,i)=>(P.ended_at??Number.MAX_VALUE)-(i.ended_at??Number.MAX_VALUE));function s({crashed:L,exit_code:A,exits:P,restarts:i}){const C=P.length>0||A!==void 0||i>0?"ended":
"ran throughout";return(0,$.fj)([L?"crashed":C,A!==void 0&&`exit status ${A}`,i>0&&(0,O.LS)(i,"restart")],", ")}function c({output:L}){const A=(0,t.g$)(L).trimEnd().split(`
`),P=A.slice(0,b).map(i=>(0,t.$Q)(i,D));return(A.length>b?[...P,"\u2026"]:P).join(`
`)}const _=L=>/^\d{3}$/.test(L)?`status ${L}`:(0,t.$Q)((0,t.TN)(L),j);function g(L){const A=L.toSorted((M,C)=>C[1]-M[1]),P=A.slice(0,m).map(([M,C])=>`${C} \xD7 ${_(M)}`),i=A.slice(m).reduce((M,[,C])=>M+
C,0);return(0,$.fj)([...P,i>0&&`${i} of other kinds`],", ")}function d({outcomes:L,top_error:A},P=[]){if(!L)return A?`most often ${_(A)}`:"";const i=Object.entries(L),M=g(i.filter(([w])=>P.includes(w))),
C=g(i.filter(([w])=>!P.includes(w)));return(0,$.fj)([M,C],"; the rest: ")}function l(L){const A=["baseline","during","recovery","after"].flatMap(i=>{const M=L[i];return M?.errors?{phase:i,share:`${M.errors}\
 of ${M.samples}`,kinds:d(M,L.failures)}:[]}),P=(L.examples??[]).map(({outcome:i,text:M})=>({outcome:_(i),text:(0,t.$Q)((0,t.TN)(M),D)})).filter(({text:i})=>i).slice(0,a);return{probe:L.name,phases:A,
examples:P}}const E=({probes:L})=>L.map(l).filter(({phases:A})=>A.length>0);function v({probe:L,phases:A,examples:P}){return[`Failed requests of ${(0,t.TN)(L)}`,...A.map(({phase:i,share:M,kinds:C})=>(0,$.
fj)([`${i}, ${M}`,C],": ")),...P.map(({outcome:i,text:M})=>`example of ${i}: ${M}`)]}const W=L=>[...(0,T.K)(L),...E(L).map(v),...(0,T.y)(L)]}),56773:((V,K,r)=>{r.d(K,{LV:()=>D,PK:()=>T,ii:()=>m,w0:()=>b});
var t=r(30012),O=r(25594);const T=["p95","errors","recovery"],$={holds:"met",breaks:"missed",inconclusive:"inconclusive"},b=({steps:a,unit:h})=>a.map(({value:o,outcome:n,reason:u="",latency_p95:s,error_rate:c,
recovery_time:_})=>({status:$[n],strength:(0,O.vP)(o,h),cells:[(0,O.vP)(s,"ms"),(0,O.vP)(c,"fraction"),(0,O.vP)(_,"ms")],reason:u}));function D({breaking_point:a}){if(!a||a.steps.length<2)return[];const{
parameter:h,steps:o,unit:n}=a,u=[{name:"p95 latency",suffix:"ms",values:o.map(c=>c.latency_p95??0)},{name:"Errors",suffix:"%",values:o.map(c=>100*(c.error_rate??0))}],s=o.map(({value:c})=>(0,O.vP)(c,n));
return u.filter(({values:c})=>c.some(Boolean)).map(c=>({...c,title:`${c.name} at each step of ${h}`,labels:s}))}const j=({criteria:a})=>a.map(({text:h})=>h).filter(h=>!(0,t.Ms)(h)).sort().join(`
`);function m(a,h){const o=a.breaking_point,n=h.breaking_point;if(!o||o.parameter!==n?.parameter||o.unit!==n.unit)return"";const u=o.unit!=="bits",s=(d,l)=>d.breaks!==void 0&&l.holds!==void 0&&(u?d.breaks<=
l.holds:d.breaks>=l.holds);if(!s(o,n)&&!s(n,o))return"";const c=n.holds===void 0?"it held at no step":`it was ${(0,O.vP)(n.holds,n.unit)}`,_=o.holds===void 0?"holds at no step":`holds to ${(0,O.vP)(o.
holds,o.unit)}`,g=j(a)===j(h)?"":", under other criteria";return`${_}; ${c}${g}`}}),34699:((V,K,r)=>{r.d(K,{K:()=>b,y:()=>D});var t=r(12960),O=r(85683),T=r(25594);const $=j=>(0,O.$Q)((0,O.TN)(j),160),
b=({probes:j})=>j.flatMap(({name:m,verify:a})=>{const h=a?.examples.map(({flaw:o,written:n,time:u,request:s,found:c})=>`${o}: ${$(s)}: ${$(c)}; written ${$(n)} (at ${(0,T.vP)(u,"ms")})`);return h?.length?
[[`Writes of ${$(m)} that were not read back`,...h]]:[]}),D=({probes:j})=>j.flatMap(({name:m,steps:a=[]})=>{const h=a.map(n=>{const u=t.CH.map(s=>{const c=n[s];if(!c)return;const _=c.errors>0&&`(${c.errors}\
 of ${c.samples} failed)`;return(0,T.fj)([`${(0,T.vP)(c.latency_p95,"ms")} ${s}`,_]," ")});return`${$(n.name)}: ${(0,T.fj)(u,", ")||"never reached"}`});return a.some(n=>t.CH.some(u=>n[u]))?[[`Steps of\
 ${$(m)}, with their p95`,...h]]:[]})}),24707:((V,K,r)=>{r.d(K,{Ao:()=>_,FH:()=>j,Hn:()=>o,Ix:()=>s,N4:()=>a,PB:()=>c,Pl:()=>m,md:()=>D,qY:()=>h,qr:()=>n,vK:()=>u});var t=r(30976),O=r(47088),T=r(97104),
$=r(56773),b=r(25594);function D(g){const d=l=>l.skipped||(0,b.qE)(l)?O.bk.indexOf("passed")-.5:O.bk.indexOf(l.verdict);return g.toSorted((l,E)=>d(l)-d(E))}function j({experiments:g,reason:d}){const[l]=g;
return g.length===1&&l?.reason===d?l:void 0}function m({experiments:g,reason:d}){return g.some(E=>d===`${E.name}: ${E.reason}`)?"":d}const a=g=>(0,b.rj)(D(g).map(b.JA)),h=(g,d)=>g===null||g===100&&d!==
"passed"?void 0:g;function o(g){const{score:d,verdict:l,experiments:E,comparison:v}=g,W=E.filter(t.VL),L=E.filter(t.gb),A=W.flatMap(i=>c(g,i)?.verdict??[]),P=h(v?.score,A.find(b.e2)??"passed");return{
value:(0,b.vP)(h(d,l)),scope:W.length<L.length?`over ${W.length} of the ${L.length} experiments that ran`:"",was:P===void 0?"":`was ${(0,b.vP)(P)}`}}function n({comparison:g}){const d=g?.mttr_reduction;
return d===void 0?"":d===0?"MTTR unchanged":`MTTR ${d>0?"down":"up"} ${(0,T.l9)(Math.abs(d))}`}function u({comparison:g,experiments:d}){return d.length>0&&g?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function s(g){const{experiments:d,verdict:l}=g,{value:E,scope:v,was:W}=o(g);return[g.shard?`shard ${g.shard.index} of ${g.shard.count}`:
"",d.length>1&&(0,b.e2)(l)?`${(0,T.LS)(d.length,"experiment")}: ${a(d)}`:"",E&&(0,b.fj)([`Score ${E}/100`,W&&`(${W})`,v]," "),n(g),d.some(t.gb)?`took ${(0,T.a3)(g.duration)}`:""].filter(Boolean)}const c=({
comparison:g},{name:d,file:l})=>g?.experiments.find(E=>E.name===d&&E.file===l);function _(g){return D(g.experiments).flatMap(d=>{const l=c(g,d);if(!l||d.verdict==="planned"||d.skipped)return[];const E=d.
criteria.map(({text:L,status:A,observed:P,unit:i})=>{const M=l.criteria.find(S=>S.text===L);if(!M||M.status===A)return"";const w=M.observed!==void 0&&P!==void 0?` (${(0,b.vP)(M.observed,i)} \u2192 ${(0,b.
vP)(P,i)})`:"";return`${L} was ${M.status}, now ${A}${w}`}),v=l.verdict!==d.verdict&&`${l.verdict} \u2192 ${d.verdict}`,W=(0,b.fj)([(0,$.ii)(d,l),v,...E],"; ");return W?{name:d.name,change:W}:[]})}}),
40265:((V,K,r)=>{r.d(K,{J9:()=>s,Lq:()=>g,SS:()=>a,UM:()=>n,mF:()=>u});var t=r(44517),O=r(72106),T=r(97104),$=r(24707),b=r(25594);const D=1.25,j=(d,l)=>d.dependency===l.dependency&&d.finding===l.finding;
function m({name:d,trials:l},E,v){const W=l.find(A=>A.trial===E);return W?W.unconfirmed?{text:W.outcome,status:"inconclusive"}:W.findings?W.findings.every(A=>v.some(P=>P.known&&j(P,{dependency:d,finding:A})))?
{text:`${W.outcome} (known)`,status:"known"}:{text:W.outcome,status:"missed"}:{text:W.outcome,status:W.tested?"met":void 0}:{text:l.length>0?"":"not tested"}}function a({dependencies:d,findings:l}){const E=d.
flatMap(({trials:L})=>L.map(({trial:A})=>A)),v=[...new Set([...O.aO.map(({id:L})=>L),...E])].filter(L=>E.includes(L)),W=d.map(L=>({name:L.name,cells:v.map(A=>m(L,A,l))}));return{trials:v,rows:v.length>
0?W:[]}}const h=(d,{probes:l})=>d.map(E=>l[E]??E).join(", "),o=d=>(0,b.vP)(Number(d.toPrecision(2)),"ms");function n(d,l){const{required_by:E,optional:v,round_trips:W,calls:L={},gives_up_after:A,recovery_time:P,
retries:i,note:M}=d;if(M!==void 0)return M;const C=Object.entries(W).map(([S,N])=>{const k=L[S]??N;return`${k>N?`${k} calls in `:""}${(0,T.LS)(N,"round trip")} for ${h([S],l)}`}),w=[E.length>0&&`neede\
d by ${h(E,l)}`,v&&"optional",...C,A!==void 0&&`gives up after ${o(A)}`,i!==void 0&&`up to ${i}\xD7 the load when it fails`,P!==void 0&&(P<100?"recovers at once":`recovers in ${o(P)}`)];return(0,b.fj)(
w,"; ")}const u=({known:d,reason:l})=>d?(0,b.fj)(["known",l],": "):"",s=({scan:d,faults:l})=>d?l.filter(({removed:E})=>!E):l;function c(d,l){const E=l?.trials.flatMap(({findings:v=[]})=>v)??[];return d.
trials.flatMap(({trial:v,findings:W=[]})=>{const L=l?.trials.find(A=>A.trial===v);return!L?.tested||L.findings||L.unconfirmed?[]:W.filter(A=>E.includes(A)).map(A=>`the ${A} now comes when ${(0,t.$S)(d.
name,(0,O.kJ)(v))} too`)})}function _(d,l){const{scan:E}=l,v=(0,$.PB)(d,l)?.scan;if(!E||!v)return[];const W=E.dependencies.map(i=>({now:i,was:v.dependencies.find(({name:M})=>M===i.name)})),L=W.flatMap(
({now:i,was:M})=>{const w=M&&(M.optional||M.required_by.length>0)?i.required_by.filter(S=>S in v.probes&&!M.required_by.includes(S)):[];return w.length>0?`${h(w,E)} now needs ${i.name}`:[]}),A=E.findings.
filter(i=>i.finding!=="now_required"&&!v.findings.some(M=>j(i,M))),P=W.flatMap(({now:i,was:M})=>Object.entries(i.round_trips).flatMap(([C,w])=>{const S=M?.round_trips[C]??1/0;return w>D*S?`${h([C],E)}\
 makes ${w} round trips to ${i.name}; it made ${S}`:[]}));return[...L,...A.map(({message:i})=>`new finding: ${i}`),...W.flatMap(({now:i,was:M})=>c(i,M)),...W.flatMap(({now:i,was:M})=>M?[]:`new depende\
ncy: ${i.name} at ${i.address}`),...P]}const g=d=>d.experiments.flatMap(l=>_(d,l))}),65655:((V,K,r)=>{r.d(K,{gM:()=>x,pj:()=>h,yM:()=>E,yz:()=>Y});var t=r(57975),O=r.n(t),T=r(12960),$=r(85683),b=r(40304),
D=r(56773),j=r(24707),m=r(40265),a=r(25594);const h=p=>(0,$.g$)(p).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),o={passed:["\u2714","green"],met:["\u2714","green"],failed:["\u2718","\
red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB",
"cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},n=60,u=(p,R)=>R+(0,$.g$)(p).replaceAll(`
`,`
${R}`),s=(p,R,e)=>({text:u(R,"  ".repeat(p)),style:e}),c=(p,R)=>s(1,`${o[p][0]} ${R}`,o[p][1]),_=p=>p?[s(2,p,"dim")]:[],g=p=>p?[s(1,u(p,"\u2502 "))]:[],d=(p,R)=>s(0,(0,a.fj)([`${o[p][0]} ${p.toUpperCase()}`,
R],"  "),["bold",o[p][1]]);function l(p,R){const e=({text:f,style:I})=>R&&I?(0,t.styleText)(I,h(f),{validateStream:!1}):h(f);return(0,a.fj)(p.map(f=>f.map(e).join(`
`)),`

`)}function E(p){const R=(0,a.fj)([(0,a.G1)(p),p.message],": "),e=p.hint&&u(`hint: ${p.hint}`,"  ");return h((0,a.fj)([R,e],`
`))}const v=(p,{type:R,message:e,hint:f})=>[c(p,e?`${e} (${R})`:R),..._(f&&`hint: ${f}`)],W=(p,R)=>Math.max(...p.map(e=>e[R]?.length??0));function L(p){const R=(0,a.l_)(p);if(R.length===0)return[];const e=[
"criterion",...T.CH,"limit"],f=R.map(({criterion:y,cells:U,limit:H})=>[y.text,...T.CH.map(z=>U[z]),H].map(z=>(0,$.TN)(z)||"-")),I=y=>W([e,...f],y),B=(y=[])=>y.map((U,H)=>H?U.padStart(I(H)):U.padEnd(I(
H))).join("   ");return[s(2,B(e),"dim"),...R.flatMap(({criterion:{status:y},interval:U,note:H},z)=>[c(y,B(f[z])),..._((0,a.fj)([y!=="met"&&U&&`95% interval: ${U}`,H],"; "))])]}function A(p){const{known:R,
message:e,output:f="",evidence:I,hint:B,experiment:y}=p,U=[...g((0,b.jr)({output:f})),...I.flatMap(_),s(2,`fix: ${B}`)];return[c(R?"known":"missed",e),...R?_((0,m.mF)(p)):U,..._(y?`experiment: ${y}, i\
n the report folder`:"")]}function P(p){const{trials:R,rows:e}=(0,m.SS)(p),f=e.map(({name:y,cells:U})=>[y,...U.map(({text:H,status:z})=>(0,a.fj)([z&&o[z][0],H||"-"]," "))]),I=[["dependency",...R],...f],
B=I.map(y=>y.map((U,H)=>U.padEnd(W(I,H))).join("   ").trimEnd());return[e.length>0?B.map((y,U)=>s(1,y,U===0?"dim":void 0)):[],...p.findings.map(A),p.dependencies.map(y=>s(1,(0,a.fj)([`${y.name} at ${y.
address}`,(0,m.UM)(y,p)],": "))),p.unseen===void 0?[]:[s(1,p.unseen,"dim")]]}function i({breaking_point:p}){if(!p)return[];const R=e=>e.map(f=>(f||"-").padStart(10)).join("");return[s(2,R([p.parameter,
...D.PK]),"dim"),...(0,D.w0)(p).map(({status:e,strength:f,cells:I})=>c(e,R([f,...I])))]}const M=(p,R)=>R.length>0?[s(2,p,"dim"),...R.map(e=>s(3,e))]:[];function C(p){return`${p.name?`${p.name} (${p.type}\
)`:p.type}: ${p.summary} ${(0,a.QR)(p)}`}const w=(p,{commands:R,undo:e})=>[s(1,p,"bold"),...M("would run:",R),...M("would undo with:",e)],S=p=>[p.provision?w("The service",p.provision):[],...p.faults.
map(R=>w(C(R),R)),(0,a.l_)(p).map(({criterion:R})=>s(1,`Criterion: ${R.text}`))];function N(p){const{reason:R,error:e,violations:f}=p,I=e&&E((0,b.oN)(R,e)).trimStart();return[...(0,b.sB)(p).map(B=>[s(
1,(0,a.fj)([`${(0,$.TN)(B.name)} ${(0,b.LS)(B)}`,B.log]," \xB7 log: "),"bold"),...g((0,b.jr)(B))]),I?[s(1,I)]:[],f.flatMap(B=>v("missed",(0,b.oN)(R,B))),(0,b.EQ)(p).map(B=>s(1,`Also: ${B}`))]}const k=p=>[
...p.scan?P(p.scan):[],i(p),L(p),(0,a.xr)(p).map(R=>s(2,R,"dim")),...(0,b.S_)(p).map(([R,...e])=>[s(1,R,"bold"),...e.map(f=>s(2,f))]),(0,m.J9)(p).flatMap(R=>{const{status:e,text:f}=(0,a.s1)(R);return[
c(e,C(R)),..._((0,a.fj)([f,R.evidence],": ")),...M("undo:",R.removed?[]:R.undo)]}),...(0,a.HH)(p).map(({title:R,output:e})=>[s(1,R,"bold"),...g((0,a.Cj)(e))])];function Y(p,R){const{verdict:e,reason:f,
policy:I}=p,B=e==="planned";return l([[d((0,a.JA)(p),(0,$.TN)(p.name)),s(1,(0,a.fj)([f,(0,a.IW)(p)],`
`))],...N(p),...B?S(p):k(p),(0,a.ud)(p).map(y=>c("manual",`Check by hand: ${y}`)),B||I.decision==="refused"?[s(1,`Policy: ${(0,a.dY)(p)}`)]:[],I.pending.flatMap(y=>v("manual",{...y,message:`Before a r\
un: ${y.message}`}))],R.color)}function F({experiments:p}){const R=({name:I})=>(0,$.$Q)((0,$.TN)(I),n),e=Math.max(...p.map(I=>(0,a.JA)(I).length)),f=Math.max(...p.map(I=>R(I).length));return(0,j.md)(p).
map(I=>{const B=(0,a.N6)(I)||(0,a.qE)(I)||I.breaking_point!==void 0,y=(0,$.TN)((0,a.fj)([B&&I.reason,(0,a.IW)(I)]," ")),U=[(0,a.JA)(I).padEnd(e),R(I).padEnd(f),y];return c((0,a.JA)(I),U.join("   ").trimEnd())})}
function x(p,R){const{verdict:e,errors:f}=p,I=(0,j.FH)(p)!==void 0,B=I||f.some(({message:U})=>U===p.reason),y=[e==="planned"&&I?a.sh:"",(0,j.Ix)(p).join(" \xB7 "),(0,j.vK)(p),...(0,m.Lq)(p).map(U=>`Ne\
w since last time: ${U}`),...(0,j.Ao)(p).map(({name:U,change:H})=>`Changed: ${(0,$.TN)(U)}: ${H}`)];return l([f.map(U=>s(0,E(U))),[d(e,B?"":(0,j.Pl)(p)),...I?[]:F(p),...y.filter(Boolean).map(U=>s(1,U))]],
R.color)}}),25594:((V,K,r)=>{r.d(K,{Cj:()=>k,Dh:()=>l,G1:()=>W,HH:()=>N,IW:()=>_,JA:()=>h,Ln:()=>v,N6:()=>a,Nx:()=>g,QM:()=>x,QR:()=>F,dY:()=>p,e0:()=>i,e2:()=>j,fj:()=>d,l4:()=>S,l_:()=>M,qE:()=>m,rj:()=>n,
s1:()=>Y,sh:()=>D,ud:()=>C,vP:()=>E,wt:()=>o,xr:()=>R});var t=r(94131),O=r(12960),T=r(32943),$=r(47088),b=r(97104);const D="Nothing ran: this is only a plan.",j=e=>$.ai[e]!==0,m=({known_failure:e})=>e?.
covers===!0,a=e=>j((0,T.c)(e))&&!e.skipped;function h(e){return e.skipped?"not run":m(e)?"known failure":e.verdict}function o({known_failure:e}){return e?.covers?`Known${e.until?` until ${e.until}`:""}\
: ${e.reason.replace(/\.?$/,".")}`:""}const n=e=>[...new Set(e)].map(f=>`${u(f,e)} ${f}`).join(", "),u=(e,f)=>f.filter(I=>I===e).length;function s({repeats:e=[]}){if(e.length<2)return"";const f=Math.max(
...e.map(I=>u(I,e)));return f===e.length?`All ${e.length} runs agreed.`:`Only ${f} of ${e.length} runs agreed: ${n(e)}.`}const c=e=>e.shared_stage&&h(e)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",_=e=>d([o(e),s(e),c(e)]," "),g=e=>e.charAt(0).toUpperCase()+e.slice(1),d=(e,f)=>e.filter(Boolean).join(f),l=e=>Math.abs(e)>=Number.MAX_VALUE;
function E(e,f="number"){return e===void 0?"":l(e)?`${e<0?"-":""}\u221E`:(0,b.Fl)(e,f)}function v(e,f){const[I,B]=(e??[]).map(y=>E(y,f));return I===B?"":`${I} to ${B}`}const W=({file:e,line:f,column:I})=>e?
[e,f,f&&I].filter(Boolean).join(":"):"";function L(e){return e?.status==="failed"&&e.exit_code!==void 0?`exit ${e.exit_code}`:e?.status.replace("_"," ")??""}function A({window:e,during:f,unit:I}){return e===
void 0?"":d([`measured under "${e}"`,f!==void 0&&`${E(f,I)} over the whole phase`],"; ")}function P(e){const f=t.Y7.reduce((I,B)=>I+e[B],0);return`${e.read-f} of ${e.read}`}function i(e,f){const{unit:I,
source:B,operator:y,limit:U,status:H}=e,z=f.checks.find(({name:tt})=>tt===e.check),X=f.probes.find(({name:tt})=>tt===e.verify)?.verify,Q=e.metric==="recovery_time"?"after":e.phase??"during",G=tt=>z?L(
z[tt]):X?tt==="after"?P(X):"":E(tt===Q?e.observed??e[tt]:e[tt],I),J=B&&f.probes.length>1&&!e.text.startsWith(B),Z=U===void 0?"":d([y,E(U,I)]," "),q=e.hint!==void 0&&e.hint===f.error?.hint,et=e.note??(e.
thin&&"too few requests for a firm figure"),nt=!q&&d([et,e.hint],". ");return{criterion:e,judged:Q,cells:{baseline:G("baseline"),during:G("during"),after:G("after")},limit:e.check===void 0?Z:"exit 0",
interval:v(e.interval,I),note:d([A(e),nt,J&&H!=="met"&&`worst probe: ${B}`],"; ")}}const M=e=>e.criteria.filter(({status:f})=>f!=="manual").map(f=>i(f,e)),C=({criteria:e})=>e.filter(({status:f})=>f===
"manual").map(({text:f})=>f),w={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function S({checks:e}){return e.flatMap(f=>O.CH.flatMap(I=>{const B=f[I];if(!B)return[];
const y=`Check "${f.name}" ${w[I]}: ${L(B)} after ${(0,b.a3)(B.duration)}`;return{name:f.name,title:y,failed:B.status!=="passed",output:B.output.trimEnd()}}))}const N=e=>S(e).filter(({failed:f,output:I})=>f&&
I);function k(e){const f=e.split(`
`).slice(-20).join(`
`).slice(-3e3);return f===e?f:`\u2026
${f}`}function Y(e){return e.removed?e.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:e.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const F=({targets:e,mechanism:f})=>d([e.length>0&&`on ${e.join(", ")}`,f&&`via ${f}`]," "),x=({violations:e})=>e.length>0&&e.every(({type:f})=>f===O.oD);function p(e){const{
policy:f}=e,I=x(e)?"Allowed, once confirmed,":g(f.decision),B=f.environments.map(({name:U,source:H})=>`${U} (${H})`).join(", "),y=d([I,f.source&&`by ${f.source}`,B&&`for ${B}`]," ");return d([`${y}.`,
f.approvals.length>0&&`Approved by ${f.approvals.join(", ")}.`]," ")}const R=({metrics:e})=>e.flatMap(f=>{const I=O.CH.flatMap(B=>f[B]?`${E(f[B].avg,f.unit)} ${B}`:[]);return f.unit==="per_second"&&I.
length>0?`${f.name}: ${I.join(", ")}`:[]})}),58904:((V,K,r)=>{r.d(K,{Bj:()=>O,To:()=>t,oq:()=>T});function t(){const $=new WeakMap,b=new Map;return(D,j)=>{const m=typeof D=="object"?$:b;return m.has(D)||
m.set(D,j()),m.get(D)}}function O($){const b=t();return D=>b(D,()=>$(D))}function T($){let b=Promise.resolve(),D;function j(){D=void 0;const m=$();return b=m,m}return()=>D??=b.then(j,j)}}),21579:((V,K,r)=>{
r.d(K,{Re:()=>o,T4:()=>l,_Z:()=>v,aN:()=>W,lS:()=>u,xC:()=>E});var t=r(97104),O=r(85683);const T=8*1024,$=32*1024+T,b=256*1024+T,D=3e3,j=250,m=300,a=20,h=L=>L.slice(L.indexOf(`
`)+1);class o{mask;now;head="";tail="";length=0;marks=[];constructor(A,P){this.mask=A,this.now=P}add=A=>{const P=this.now();P-(this.marks.at(-1)?.time??-1/0)>=j&&(this.marks=[...this.marks.filter(i=>i.
time>=P-D),{time:P,length:this.length}]),this.head.length<$&&(this.head+=A.slice(0,$-this.head.length)),this.length+=A.length,this.tail+=A,this.tail.length>2*($+b)&&(this.tail=this.tail.slice(-($+b)))};end(A){
const P=this.mask(this.tail.slice(-b)).trimEnd(),i=Math.max(P.length-A,this.length>b?T:0);return i>0?h(P.slice(i)):P}recent(){const A=this.marks.find(({time:i})=>i>=this.now()-D);if(!A)return"";const P=this.
tail.slice(A.length-this.length).trimEnd().split(`
`).length;return this.end(b).split(`
`).slice(-P).join(`
`)}all(){if(this.length<=$+b)return this.mask(this.tail).trimEnd();const A=`[\u2026 about ${(0,t.z3)(this.length-$-b+2*T)} left out \u2026]`;return[this.mask(this.head).slice(0,-T),A,this.end(b)].join(
`
`)}}const n=L=>L.split(`
`).map(A=>(0,O.$Q)(A,m)),u=L=>n(L).slice(-a).join(`
`),s=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,c=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
_=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,g=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
d=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,l=(L="")=>s.test(L),E=L=>_.test(L)||g.test(L),v=L=>d.test(L);function W(L){const A=n(L),P=A.slice(
Math.max(0,A.lastIndexOf(O.eW))),i=N=>!c.test(N),M=P.findLastIndex(N=>i(N)&&s.test(N)),C=(P[M]??P.findLast(i))?.trim().replace(/^<ref \*\d+> /,""),S=M>=0&&M<P.length-a?[...P.slice(M,M+a/2),"\u2026",...P.
slice(-3)]:P.slice(-a);return{error:C,excerpt:S.join(`
`)}}}),85683:((V,K,r)=>{r.d(K,{$Q:()=>j,HD:()=>b,TN:()=>D,eW:()=>$,g$:()=>T});var t=r(57975),O=r.n(t);const T=m=>(0,t.stripVTControlCharacters)(m).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),$="[binary data]",b=m=>T(m).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${$}
`),D=m=>T(m).replace(/\s+/g," ").trim(),j=(m,a)=>m.length>a?`${m.slice(0,a-1)}\u2026`:m}),33616:((V,K,r)=>{r.d(K,{HM:()=>$,iJ:()=>j,w4:()=>b});var t=r(87206),O=r(62607),T=r(52518);const $=m=>Number(m.
port)||(m.protocol==="https:"?443:80),b=m=>m.hostname.replace(/^\[|\]$/g,"");function D(m,a){const h=b(a);if((0,O.Ap)(m))return(0,O.gR)(m,h);const[,o="",n]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(m)??[];return n&&
Number(n)!==$(a)?!1:o==="*"||`.${h}`.endsWith(`.${o.replace(/^\*?\.?/,"")}`)}function j(m,a){const h=c=>a[c]||a[c.toUpperCase()]||void 0,o=`${m.protocol.slice(0,-1)}_proxy`,n=h(o)?.trim(),u=h("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!n||(0,T.YY)(b(m))||u.some(c=>D(c,m)))return;const s=n.includes("://")?n:`http://${n}`;if(/^https?:/i.test(s)&&URL.canParse(s))return new URL(s);throw(0,t.Gq)(
`${o} is not the URL of an HTTP proxy.`,`Correct it, or list ${b(m)} in no_proxy.`)}}),52518:((V,K,r)=>{r.d(K,{M8:()=>D,RR:()=>j,YY:()=>a,fy:()=>b,v7:()=>m});var t=r(48161),O=r.n(t),T=r(62607);const $=/^(docker|br-|podman)/,
b=h=>(0,T.U9)(h)||["0.0.0.0","::"].includes(h)||h.endsWith(".localhost"),D=h=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(h);function j(h,o){return o.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((n=[])=>n.some(({cidr:u})=>u&&(0,T.gR)(u,h))):!1}function m(h){const o=Object.values((0,t.networkInterfaces)()).flatMap((n=[])=>n);return b(h)||h===(0,t.hostname)().
toLowerCase()||o.some(({address:n})=>(0,T.gR)(h,n))}function a(h){const o=Object.entries((0,t.networkInterfaces)()).flatMap(([n,u=[]])=>$.test(n)?u:[]);return m(h)||o.some(({cidr:n})=>n!==null&&(0,T.gR)(
n,h))}}),44517:((V,K,r)=>{r.d(K,{$S:()=>$,AP:()=>O,HE:()=>o,L7:()=>D,MN:()=>m,Wy:()=>s,bs:()=>u,p5:()=>b,rM:()=>a,sE:()=>j,wR:()=>h,zy:()=>T});var t=r(33616);function O({name:c,aliases:_=[]},g){const d=g.
includes("://")&&URL.canParse(g)?new URL(g):void 0,l=d?`${d.hostname}:${(0,t.HM)(d)}`:g;return g===c||_.some(E=>E===l||E===l.toLowerCase())}const T=({traits:c},..._)=>_.some(g=>c.includes(g)),$=(c,{phrase:_})=>`${c}\
 ${_}`,b=(c,_)=>c.filter(({trial:g})=>typeof _=="string"?T(g,_):g.id===_.id),D=(c,_)=>b(c,_).findLast(({state:g,crash:d})=>g==="tested"&&!d),j=(c,_)=>c?.probes.find(g=>g.name===_),m=(c,_)=>j(D(c,"dela\
y"),_),a=({readings:c})=>b(c,"delay").at(-1)?.state==="idle";function h(c){const[_,g]=[D(c,"stall"),D(c,"delay")];return(g?g.probes.some(({slowed:l,fails:E})=>l||E):!a({readings:c}))?[]:(_?.probes.filter(
({slowed:l,fails:E})=>E||l&&_.waitsForUse)??[]).map(({name:l})=>l)}const o=c=>h(c).length>0,n=(c,{name:_,fails:g})=>g&&D(c,"refusal")!==void 0&&!j(D(c,"refusal"),_)?.errs;function u(c){const _=D(c,"st\
all")?.probes??[],g=_.filter(l=>n(c,l)&&m(c,l.name)?.slowed===!1);return _.some(l=>!g.includes(l)&&(l.fails||l.slowed))?g.map(({name:l})=>l):[]}function s({probes:c},_){const g=c.map(l=>l.kind==="requ\
est"?l.path:void 0),d=g[c.findIndex(l=>l.name===_)];return d!==void 0&&g.indexOf(d)===g.lastIndexOf(d)?d:_}}),51581:((V,K,r)=>{r.d(K,{$g:()=>N,B4:()=>w,NC:()=>E,nG:()=>n,od:()=>u,pM:()=>s,pq:()=>l,pr:()=>P});
var t=r(4216),O=r(46427),T=r(38585),$=r(94131),b=r(10851),D=r(22412),j=r(84553),m=r(10509),a=r(617),h=r(7400),o=r(63519);const n=3,u=2e3,s=25,c=.001,_=2e3,g={crash:250,unexplained:1e3},d=/^Emitted 'error' event/m,
l=k=>Math.max(k?.requests??0,k?.exchanges??0);function E({sites:k,window:Y}){const F=k.flatMap(x=>x.readings);if(F.some(({traffic:x=0})=>x>0))return F.findLast(({traffic:x})=>x===0)?.time??Y?.start}function v({
slices:k},Y,F){const x=(0,O.oR)((0,T.TL)(k,{start:Y.began-_,end:Y.began}));return x.count>=n&&x.errors===0&&(0,O.YV)(x,.9)<(0,O.YV)(F,.9)?x:F}function W({slices:k},Y){const F=(0,T.TL)(k,{start:(0,T.ee)(
Y,"warmup")?.start??0,end:(0,T.ee)(Y,"baseline")?.end??0}),x=(0,O.oR)(F.filter(({errors:p})=>p===0));return x.count>0?(0,O.UE)(x,1):1/0}function L(k,{start:Y,end:F},x){const p=k.filter(f=>f.count>0&&f.
start<F&&f.end+f.max>=Y),R=p.findIndex(({timeouts:f})=>f>0),e=p[R-1];return!e||e.lastAnswer>F?!1:e.max>x/3&&p.slice(R,R+n).every(({max:f})=>f>.9*x)}function A(k,Y,F,x=!1){const p=(0,O.oR)((0,T.TL)(k.slices,
(0,T.ee)(F,"baseline"))),R=v(k,F,p),{name:e,timeout:f}=k.probe,I=(0,T.TL)(k.slices,Y).filter(({count:J})=>J>0),B=(0,O.oR)(I),y=(J,Z,q)=>J>=Z&&(0,h.Cv)(J,B.count,q/p.count)<c,U=(0,a.X5)(I,({timeouts:J,
max:Z})=>Z>=f?J:0),H=y(B.errors-U,n,p.errors),z=y(U,1,p.timeouts),X=(0,O.oR)(I.filter(({lastAnswer:J,timeouts:Z})=>J<=Y.end&&Z===0)),Q=X.count>0&&!H?(0,O.UE)(X,1)-Math.min(W(k,F),(0,O.UE)(R,1)):void 0,
G=k.examples.find(({time:J})=>J>=Y.start&&J<Y.end);return{name:e,fails:H||z,errs:H,hangs:z,clearly:{hangs:U>=(x?2:n),fails:U>=n||B.errors>=B.count/2},queues:z&&!x&&L(k.slices,Y,f),usual:(0,O.YV)(R,.5),
slowed:(0,O.UE)(B,Math.max(1,B.count-n+1))>(0,O.YV)(R,.9)+s||Number(Q)>3*s,added:Q,wait:(0,O.oR)(I.slice(0,2*n)).max,failures:[(0,a.xL)(k,I),G?`${(0,a.Lz)(G.outcome)}: ${G.text}`:""].filter(Boolean)}}
function P(k){const Y=(0,T.ee)(k,"baseline")?.start??0,F=k.processes.flatMap(({name:y,exits:U})=>U.map(H=>({name:y,exit:H}))),[x]=F.filter(({exit:y})=>y.time>=Y).sort((y,U)=>y.exit.time-U.exit.time);if(!x)
return;const{name:p,exit:R}=x,e=k.faults.map(y=>({...y,label:"the fault"})),f=(0,D.KE)("It",{...R,error:void 0},{...k,faults:e}),I=[d.test(R.excerpt)&&"Unhandled 'error' event",R.error].filter(Boolean);
return{message:[`${p} ${R.code===0?"ended":"crashed"}`,...I].join(": "),how:f,output:R.excerpt.trim(),isFailure:R.code!==0,time:R.time}}function i({processes:k},Y){const F=k.flatMap(({name:I,unexplained:B=[]})=>B.
map(y=>({name:I,...y}))),[x]=F.filter(({time:I})=>I>=Y);if(!x||x.time>Y+g.unexplained||F.some(({time:I})=>I<Y))return;const{name:p,program:R,time:e}=x,f=`Its ${R} ended as the fault began, without a w\
ord, and its shell did not pass its status on.`;return{message:`${p} lost its ${R}`,how:f,output:"",isFailure:!1,time:e}}function M(k,Y,F,{start:x,end:p}){const R=(0,t._q)(F),e=Object.values(R),f=Q=>Y.
gauges.filter(({gauge:G})=>e.includes(G.name)).flatMap(({gauge:G,samples:J})=>{const Z=J.filter(b.V2).filter(({time:q})=>Q&&q>=Q.start&&q<Q.end);return Z.length>0?{gauge:G.name,rate:(0,b.pQ)(Z)}:[]}),
I=(0,a.X5)(k.probes,Q=>Q.kind==="request"?Q.rate*(Q.steps?.length??1):0),B=Math.max(I,...f((0,T.ee)(Y,"baseline")).map(({rate:Q})=>Q)),y=[x+u,Math.max(x+u,p-_)],[U]=y.flatMap(Q=>f({start:Q,end:p})).sort(
(Q,G)=>G.rate-Q.rate);if(!U)return;const H=f({start:x,end:p}).find(({gauge:Q})=>Q===U.gauge)?.rate??0,z=H<U.rate?1-H/U.rate:0;return{of:U.gauge===R.calls?"calls":"connections",rate:U.rate,usual:B,showsIn:(p-
x)*Math.max(1,5*z)}}function C(k,Y){const F=(0,m.A)(k,Y);if(F?.state!=="overdue")return{recoveryTime:Number.isFinite(F?.time)?F?.time:void 0};const x=({slices:R})=>R.filter(({count:e})=>e>0).slice(-10*
n).every(({errors:e,timeouts:f})=>e>f);return{unrecovered:{problem:F.problems.map(R=>R.problem).join("; "),isClear:Y.requests.some(x)}}}function w({verifications:k={}}){const Y=$.Y7.filter(e=>e!=="una\
nswered"),[F,x]=Object.entries(k).find(([,e])=>Y.some(f=>e[f]>0))??[];if(!x)return;const p=Y.filter(e=>x[e]>0).map(e=>`${x[e]} ${e}`),R=x.examples.filter(({flaw:e})=>e!=="unanswered");return[`of ${x.read}\
 acknowledged writes of ${F}, ${p.join(" and ")}`,...R.map(({flaw:e,request:f,found:I})=>`${e}: ${f}: ${I}`)]}function S(k,Y,F,{trial:x,isOneAtATime:p}){const{landed:R,evidence:e}=(0,j.ls)(Y),f=Y.window??
{start:0,end:0};if(!R)return`The fault did not land${e&&`: ${e}`}.`;if(p&&F.some(B=>(0,a._5)(B,f).sent<2))return"The policy's `max_duration` left no time for each probe's requests.";if(!p&&F.some(B=>!(0,a.
_5)(B,f).enough))return"The probes sent too few requests: this machine was short of CPU.";const I=Object.values(k.verifications??{}).find(({read:B,unanswered:y})=>B===0||y>0);if(!(!x.traits.includes("\
writes")||!I||w(k)))return`Its writes could not be read back: ${I.examples[0]?.found??"none was acknowledged"}.`}function N(k,Y,F){const[x]=Y.faults,p=P(Y),R=G=>({...F,state:"spoilt",why:{message:G,hint:"\
Run the scan again."},probes:[]});if(p&&!(x&&(0,j.LR)(x)&&p.time>=Number(x.beganAt))){const G=p.isFailure?p.message:void 0;return{...R(`Though no fault had taken effect, ${p.message}`),strayCrash:G}}const e=(x&&
E(x))??x?.window?.start??0,f=G=>({...F,state:"tested",probes:[],crash:G});if(p)return f({...p,isLate:p.time>e+g.crash});if(!x?.window||Y.interruptions.length>0)return R("It was cut short.");if(!(0,j.LR)(
x))return{...F,state:"idle",probes:[]};const I=i(Y,e-g.crash);if(I)return f(I);const{isOneAtATime:B}=F,y=(0,a.VI)(k,Y),U=S(Y,x,y,F);if(U)return R(U);const H={start:B?x.window.start:e,end:x.window.end},
z=y.map(G=>A(G,H,Y,B)),X=z.filter(({hangs:G})=>G),Q=X.length>0&&X.every(({queues:G})=>G);return{...F,state:Q?"queued":"tested",why:Q?{message:"The probes' requests queued behind each other.",hint:"Giv\
e a lower --rate."}:void 0,probes:z,...C(k,Y),traffic:1e3*((0,j.t7)(x)??0)/(H.end-H.start),load:B?void 0:M(k,Y,F.dependency,H),writes:w(Y),readBack:(0,o.nC)(Y)}}}),29663:((V,K,r)=>{r.d(K,{T:()=>O});var t=r(
81428);const O={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:t.K,lasts:({patience:T})=>.8*T}}),72106:((V,K,r)=>{r.d(K,{aO:()=>o,kJ:()=>u,
xb:()=>n});var t=r(29663),O=r(44517),T=r(81428);function $({readings:s}){const c=Object.values((0,O.L7)(s,"delay")?.calls??{});return c.some(({exchanges:_})=>_>0)&&c.every(({requests:_})=>_===0)}const b={
id:"error",phrase:"answers 503",traits:["outage"],fault:{type:"http_error",status:503},length:T.K,applies:s=>s.subject.isHttp&&!(0,O.rM)(s)&&!$(s)},D={id:"hang",phrase:"hangs",traits:["stall"],fault:{
type:"network_partition",action:"drop"},length:T.K};var j=r(82562);const m={id:"lost_reply",phrase:"loses replies",traits:["writes"],fault:{type:"lost_reply"},length:4e3,applies:s=>(0,j.MP)(s.experiment).
length>0&&!(0,O.rM)(s),outcome:({readBack:s})=>s?.tookWrites?"writes read back":"takes no write"},a={id:"reset",phrase:"resets",traits:["instant"],fault:{type:"connection_reset"},exported:{every:"2s"},
length:500,outcome:()=>"recovers"};var h=r(6814);const o=[h.D,D,t.T,a,b,m],n=s=>s.subject.obstacle?[]:o.filter(c=>c.applies?.(s)??!0),u=s=>o.find(c=>c.id===s)??{id:s,phrase:s,traits:[]}}),6814:((V,K,r)=>{
r.d(K,{D:()=>T,W:()=>O});var t=r(97104);const O=100,T={id:"slow",phrase:"is slow",traits:["delay"],fault:{type:"network_latency",latency:`${O}ms`},length:1500,outcome({probes:$}){if($.some(({fails:D})=>D))
return;const b=Math.max(0,...$.map(({slowed:D,added:j=0})=>D?j:0));return b>O/4?`+${(0,t.m_)(b)}`:"no effect"}}}),81428:((V,K,r)=>{r.d(K,{K:()=>O});var t=r(51581);const O=t.od+1500}),73436:((V,K,r)=>{
r.d(K,{D7:()=>_,FI:()=>j,I2:()=>$,I3:()=>c,Jn:()=>v,KI:()=>D,LF:()=>P,Q7:()=>L,Xf:()=>h,if:()=>u,j$:()=>n,kA:()=>s,my:()=>o,v9:()=>A,we:()=>T,zB:()=>W});var t=r(7722),O=r(97104);const T=["<","<=",">",
">=","=="];class $ extends t.FQ{lacking;constructor(M,C){super(M),this.lacking=C}}const b={error_rate:"fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"\
ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},D={"host.cpu":"fraction","host.memory":"fraction","host.oom_kills":"number"},j="pods.ready",m={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=",
"=":"=="},a='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function h(i){const M=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(i)?.[1];if(M!==void 0)return(/^99\d+$/.test(M)?
+`0.${M}`:(0,O.lo)(M))||void 0}const o=i=>i.startsWith("latency_"),n=i=>!o(i)&&i!=="recovery_time",u=i=>i==="availability"||i==="throughput",s=({operator:i})=>!i.startsWith(">");function c(i){const{subject:M,
operator:C,bound:w}=i;return M.kind!=="request"?!1:C!=="=="?s(i)===u(M.metric):M.metric==="availability"?w.plus<1:w.plus>0&&["error_rate","errors","timeouts"].includes(M.metric)}const _=(i,M)=>i.filter(
C=>C.subject.kind==="request"&&(C.subject.probe??M)===M);function g(i){return h(i)?"ms":Object.hasOwn(b,i)?b[i]:void 0}function d(i,M){const[,C=i,w]=/^(.*)\.(avg|min|max)$/i.exec(i)??[],S=Object.entries(
D).find(([p])=>p===C.toLowerCase()),N=S?.[0]??[...M.gauges,...M.rates??[]].find(p=>p===C);if(N!==void 0){const p=["avg","min","max"].find(R=>R===w?.toLowerCase());return M.rates?.includes(N)?{subject:{
kind:"gauge",gauge:N,statistic:p??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:N,statistic:p??"worst"},unit:S?.[1]??"number"}}const[,k,Y=i]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(i)??[],
F=Y.toLowerCase(),x=g(F);if(!x){const p=[...Object.keys(b),...Object.keys(D),...M.gauges,...M.rates??[]],R=(0,t.ZA)(i,p)||(0,t.ZA)(F,p)||(0,t.ZA)(`latency_${F}`,p),e=`"${i}" is not a metric.${R} The m\
etrics are ${p.join(", ")}.`;throw R?new t.FQ(e):new $(e,{requests:[],gauges:[C]})}if(k!==void 0&&!M.requests.includes(k)){const p=(0,t.ZA)(k,M.requests),R=`there is no http, flow, tcp or command prob\
e named "${k}".${p}`;throw p?new t.FQ(R):new $(R,{requests:[k],gauges:[]})}return{subject:{kind:"request",metric:F,probe:k},unit:x}}function l(i,M,C){const w=M.kind==="request"?M.metric:void 0;if(C===
"ms")return w==="recovery_time"?(0,O.E9)(i):(0,O.Cb)(i);if(C==="per_second")return(0,O.T_)(i);if(C==="fraction"){const S=(0,O.lo)(i);if(S>1)throw new t.FQ(`${i} is more than 100%.`);if(S===0||i.includes(
"%"))return S;throw new t.FQ(`${i} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(i))return Number(i);if(M.kind==="gauge"&&!(M.gauge in
D)){if(i.endsWith("%"))return(0,O.lo)(i);if(/\d\s*([kmgt]i?)?b$/i.test(i))return(0,O.z_)(i);if(/\d\s*m?s$/i.test(i))return(0,O.E9)(i)/1e3}throw new t.FQ(`"${i}" is not a number.`)}function E(i,M,C){if(!/baseline/i.
test(i))return{plus:l(i,M,C)};const w=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(i);if(!w)throw new t.FQ(`"${i}" is not a relative limit: write "2x baseline" or "baseline + 50\
ms".`);const[,S="1",N,k]=w,Y=M.kind==="request"?M.metric:M.gauge;if(Y==="recovery_time")throw new t.FQ('recovery_time has no baseline: write "recovery_time < 5s".');if(Number(S)!==1&&["error_rate","er\
rors","timeouts","host.oom_kills"].includes(Y)){const x=Y==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${Y} is usually 0, and so is any multiple: write "baseline + ${x}".`)}const F=k===void 0?
0:l(k,M,C);return{times:Number(S),plus:N==="-"?-F:F}}function v(i,M){const C=i.trim().replace(/\s+/g," "),w=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(C);if(!w){const e=C.split(/[ :]/)[0]??
"",f=e.replace(/^.+\.(?=[a-z])/i,"");if((g(f.includes("_")?f.toLowerCase():f)??Object.hasOwn(D,e))||M.gauges.includes(e))throw new t.FQ(`"${C}" has no operator. ${a}`);return{text:C}}const[,S="",N="",
k="",Y]=w,F=T.find(e=>e===N)??m[N];if(!F)throw new t.FQ(`"${N}" is not an operator: use one of ${T.join(" ")}.`);if(!S||!k)throw new t.FQ(`"${C}" is not a whole criterion. ${a}`);const{subject:x,unit:p}=d(
S,M),R=E(k,x,p);return{text:C,subject:x,unit:p,operator:F,bound:R,phase:Y?.toLowerCase()==="after"?"after":"during"}}function W(i,M,C){const w=v(i,M);if(!w.subject)throw new t.FQ(`"${i}" cannot be mea\
sured. Write it like "error_rate > 25%".`);const{subject:S,phase:N,operator:k}=w;if(N==="after"||S.kind==="request"&&S.metric==="recovery_time")throw new t.FQ(`"${i}" is known only after the faults, s\
o it cannot stop them: make it a success criterion.`);if(S.kind==="request"&&k==="==")throw new t.FQ(`"${i}" would have to be hit exactly: use <, <=, > or >=.`);const Y=k.startsWith(">")===C;if(S.kind===
"request"&&Y===u(S.metric)){const F=C?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${i}" would stop a healthy service. ${F}: turn the operator ro\
und.`)}return w}function L(i,M){const C=v(i,M);if(!C.subject)throw new t.FQ(`"${i}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:w,operator:S,bound:N,text:k}=C;if(/ (during|after)$/i.
test(k))throw new t.FQ(`"${i}" is judged after the faults anyway: remove its last word.`);if(w.kind==="gauge")return C;if(w.metric==="recovery_time")throw new t.FQ(`"${i}" is measured by these conditi\
ons, so it cannot be one: make it a success criterion.`);const Y=S==="=="&&N.plus===0&&N.times===void 0&&n(w.metric);if(s(C)!==u(w.metric)&&(S!=="=="||Y))return C;throw new t.FQ(`"${i}" does not descr\
ibe a healthy service. Write it like "error_rate < 1%".`)}function A(i,M,C){return M==="=="?i===C:i===C?M.endsWith("="):M.startsWith("<")?i<C:i>C}const P=({bound:i},M)=>i.times===void 0?i.plus:M*i.times+
i.plus}),7722:((V,K,r)=>{r.d(K,{Bk:()=>N,FQ:()=>b,HP:()=>w,Jt:()=>W,K$:()=>s,Oh:()=>A,Qq:()=>u,T0:()=>F,T1:()=>m,Tj:()=>C,Uy:()=>n,VK:()=>S,Y_:()=>Y,ZA:()=>h,aB:()=>R,d_:()=>o,h9:()=>M,n8:()=>c,n9:()=>a,
nd:()=>L,p_:()=>i,q3:()=>l,rv:()=>p,sR:()=>k,u4:()=>x,vd:()=>g,wC:()=>_,yL:()=>P});var t=r(21916),O=r(88532),T=r(88343),$=r(92413);O.$W({jitless:!0});class b extends Error{}const D='Give one value. A \
`matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',j="\\$\\{.+\\}",m=e=>`^\\s*(${e})\\s*$|${j}`,a=e=>e.replace(/[a-z]/g,f=>`[${f}${f.
toUpperCase()}]`);function h(e,f){if(f.length===0)return"";const I=(0,t.kp)(e.toLowerCase(),f);return(0,t.Io)(e.toLowerCase(),I.toLowerCase())<=Math.max(2,e.length/3)?` Did you mean "${I}"?`:""}function o(e,f,I){
return T.L5J().transform((B,y)=>{try{if(typeof B=="string"||typeof B=="number"||typeof B=="boolean")return I(String(B));throw B===void 0?new b(`is required: give ${e}.`):B===null?new b(`is empty: give\
 ${e}.`):Array.isArray(B)?new b(`must be ${e}, but is a list. ${D}`):new b(`must be ${e}, but is a map. Quote text that holds ": ".`)}catch(U){if(!(U instanceof b))throw U;return y.issues.push({code:"\
custom",message:U.message,input:B}),O.tm}}).meta(f)}function n(e,f,I=4096){return o(e,{type:["string","number","boolean"],minLength:1,maxLength:I},B=>{if(B.trim()==="")throw new b(`is empty: give ${e}\
.`);if(B.length>I)throw new b(`is longer than ${I} characters.`);if(B.includes("\0"))throw new b("holds a NUL character: remove it.");return f(B)})}const u=n("some text",e=>e,65536),s=(0,$.G)("shell",
u),c=n("one line of text",e=>{if(/[\r\n]/.test(e.trim()))throw new b("must be one line of text.");return e.trim()});function _(e,f){return n(e,I=>{if(!f.test(I.trim()))throw new b(`"${I}" is not ${e}.`);
return I.trim()})}const g=n("a date such as 2027-03-01",e=>{const f=e.trim(),I=Date.parse(f);if(Number.isNaN(I)||new Date(I).toISOString().slice(0,10)!==f)throw new b(`"${e}" is not a date. Write it l\
ike 2027-03-01.`);return f}),d=n("an http:// or https:// URL",e=>{const f=URL.canParse(e.trim())?new URL(e.trim()):void 0;if(!f||!/^https?:$/.test(f.protocol))throw new b("must be a URL that starts wi\
th http:// or https://.");return f.href}),l=(0,$.G)("host",d),E=["true","yes","on"],v=["false","no","off"],W=o("true or false",{type:["boolean","string"],pattern:m([...E,...v].map(a).join("|"))},e=>{const f=e.
trim().toLowerCase();if(![...E,...v].includes(f))throw new b(`must be true or false, not "${e}".`);return E.includes(f)});function L(e,f){const I=`a whole number from ${e} to ${f}`;return o(I,{type:["\
integer","string"],minimum:e,maximum:f,pattern:m("\\d+(\\.0+)?")},B=>{const y=/^\s*\d+(\.0+)?\s*$/.test(B)?Number(B):NaN;if(!(y>=e&&y<=f))throw new b(`must be ${I}, not "${B}".`);return y})}const A=L(
1,65535);function P(e){const f=`one of ${e.join(", ")}`,I=e.map(B=>a(B.toLowerCase())).join("|");return o(f,{anyOf:[{enum:[...e]},{type:"string",pattern:m(I)}]},B=>{const y=e.find(U=>U.toLowerCase()===
B.trim().toLowerCase());if(!y)throw new b(`must be ${f}, not "${B}".${h(B,e)}`);return y})}function i(e,{min:f=0,max:I=500}={}){return T.YOg(e,{error:'must be a list: write [a, b], or one "- item" on \
each line.'}).min(f,{error:`needs at least ${f} item.`}).max(I,{error:`has more than the limit of ${I} items.`})}const M=(e,f={min:1})=>T.vkY(I=>Array.isArray(I)?I:[I],i(e,f)).meta({type:["array","str\
ing","number","boolean"]}),C=e=>T.g1P(T.YjP(),e,{error:'must be a map of "name: value" pairs.'});function w(e){const f=Object.keys(e).join(", ");return T.rej(e,{error:I=>I.code==="unrecognized_keys"?f:
`${I.input===void 0?"is required:":"must be"} a map with the keys ${f}.`})}function S(e,f=I=>h(I,[...e.keys()])){const I=`The types are ${[...e.keys()].join(", ")}.`,B=U=>x(U)&&typeof U.type=="string"?
U.type.trim().toLowerCase():void 0,y=T.L5J().transform((U,H)=>{const z=B(U),X=e.get(z??"")?.safeParse(U);return X?.success?X.data:(X?H.issues.push(...X.error.issues):z===void 0?H.issues.push({code:"cu\
stom",input:U,message:`needs a \`type\`. ${I}`}):H.issues.push({code:"custom",input:U,path:["type"],message:`"${z}" is not a type.${f(z)||` ${I}`}`}),O.tm)});return(0,$.bO)(y,U=>e.get(B(U)??""))}function N(e){
const f=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(e.trim()),I=Number(f?.[3]);if(!f||I<1||I>65535)throw new b(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379, not "${e.replace(/.*@/,
"")}".`);return{host:f[1]??f[2]??"",port:I}}const k=(0,$.G)("host",n("host:port",N)),Y=({host:e,port:f})=>f===0&&/^[/@]/.test(e),F=({host:e,port:f})=>Y({host:e,port:f})?e:`${e.includes(":")?`[${e}]`:e}\
:${f}`,x=e=>typeof e=="object"&&e!==null&&!Array.isArray(e),p="\0",R=e=>JSON.stringify(e).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((V,K,r)=>{r.d(K,{$f:()=>D,G:()=>$,bO:()=>b});var t=r(29396);const O=t.
u5(),T=new WeakMap;function $(j,m){const a=m.clone();return O.add(a,{holds:j}),a}function b(j,m){return T.set(j.def,m),j}function D(j,m,a=[]){if(!j||m===void 0||m===null)return[];const h=O.get(j);if(h)
return[{holds:h.holds,path:a,value:m}];const{def:o}=j._zod,n=T.get(o);return n?D(n(m),m,a):"innerType"in o?D(o.innerType,m,a):o.type==="pipe"?[o.in,o.out].flatMap(u=>D(u,m,a)):typeof m!="object"?[]:Object.
entries(m).flatMap(([u,s])=>o.type==="array"?D(o.element,s,[...a,Number(u)]):o.type==="record"?D(o.valueType,s,[...a,u]):o.type==="object"&&Object.hasOwn(o.shape,u)?D(o.shape[u],s,[...a,u]):[])}}),97104:((V,K,r)=>{
r.d(K,{$$:()=>f,Cb:()=>s,E9:()=>o,Ec:()=>N,Ed:()=>R,Ej:()=>e,Fl:()=>M,KN:()=>p,LS:()=>C,MB:()=>$,QN:()=>P,T_:()=>g,Xq:()=>I,ZK:()=>F,a3:()=>E,cY:()=>L,d_:()=>k,l9:()=>A,lo:()=>_,m_:()=>B,oe:()=>x,p0:()=>Y,
sQ:()=>u,z3:()=>W,z_:()=>c});var t=r(7722);const O=(y,U)=>Object.fromEntries(U.split(" ").map(H=>[H,y])),T={...O(.001,"us \xB5s \u03BCs"),...O(1,"ms msec msecs millis millisecond milliseconds"),...O(1e3,
"s sec secs second seconds"),...O(6e4,"m min mins minute minutes"),...O(36e5,"h hr hrs hour hours"),...O(864e5,"d day days")},$=2**20,b={...O(1,"b byte bytes"),...O(2**10,"k kb ki kib"),...O($,"m mb m\
i mib"),...O(2**30,"g gb gi gib"),...O(2**40,"t tb ti tib")},D={...O(1,"bit bps bit/s"),...O(1e3,"kbit kbps kbit/s"),...O(1e6,"mbit mbps mbit/s"),...O(1e9,"gbit gbps gbit/s")},j="(?:\\d+(?:\\.\\d+)?|\\.\\d\
+)",m=new RegExp(`(${j})\\s*([^\\d\\s.]*)\\s*`,"y");function a(y,U,H=1){const z=y.trim().toLowerCase();let X=0;m.lastIndex=0;for(let Q=0;Q<H;Q++){const[,G,J=""]=m.exec(z)??[],Z=Object.hasOwn(U,J)?U[J]:
void 0,q=m.lastIndex===z.length;if(G===void 0||Z===void 0||J===""&&(Q>0||!q))return;if(X+=Number(G)*Z,q)return Number.isInteger(X)?X:Number(X.toPrecision(12))}}function h(y,U){const H=/\d,\d/.test(y)?
" Write numbers with a point and no separators.":"";throw new t.FQ(`"${y}" is not ${U}.${H}`)}const o=y=>a(y,{...T,"":1e3},4)??h(y,"a duration such as 500ms, 30s, 5m or 1m30s"),n={ns:1e-6,...O(.001,"u\
s \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function u(y,{long:U=!1}={}){const H=U?{...n,d:k,w:7*k,y:365*k,"":1e3}:n;return/[\sA-Z]/.test(y)?NaN:a(y,H,8)??NaN}function s(y){const U=a(y,{"":1});if(U)throw new t.
FQ(`${U} has no unit and is ambiguous: write ${U}ms or ${U}s.`);return U??a(y,T,4)??h(y,"a latency such as 200ms or 1.5s")}const c=y=>Math.round(a(y,b)??h(y,"a size with a unit, such as 256MB or 1GiB")),
_=y=>a(y,{"%":.01,"":.01})??h(y,"a percentage such as 25%"),g=y=>a(y,O(1," /s /sec rps req/s"))??h(y,"a number of requests a second, such as 50"),d=y=>Math.round(a(y,D)??h(y,"a rate in bits a second, \
such as 512kbit or 1mbps")),l=y=>String(Math.abs(y)>=100?Math.round(y):Number(y.toPrecision(3)));function E(y){if(Math.abs(y)<1e3)return`${l(y)}ms`;if(Math.abs(y)<6e4)return`${l(y/1e3)}s`;const U=Math.
round(y/1e3),H={h:Math.floor(U/3600),m:Math.floor(U/60)%60,s:U%60};return Object.entries(H).reduce((z,[X,Q])=>Q?`${z}${Q}${X}`:z,"")}function v(y,U,H){const z=H.findLastIndex((X,Q)=>Q===0||Math.abs(y)>=
U**Q);return`${l(y/U**z)}${H[z]}`}const W=y=>v(y,1024,["B","KB","MB","GB","TB"]),L=y=>v(y,1e3,["bit","kbit","mbit","gbit"]);function A(y){const U=y*100;return U>90&&U<100?`${Number((100-Number((100-U).
toPrecision(2))).toFixed(8))}%`:`${l(U)}%`}const P=["ms","fraction","bytes","per_second","number","bits"],i={ms:E,fraction:A,bytes:W,per_second:y=>`${l(y)}/s`,number:l,bits:L},M=(y,U)=>i[U](y),C=(y,U)=>`${y}\
 ${U}${y===1?"":"s"}`,w=y=>`${j}\\s*(${Object.keys(y).map(t.n9).join("|")})\\s*`;function S(y,U,H,z){const X=new RegExp((0,t.T1)(U)).test("1")?{minimum:0}:{minimum:0,maximum:0};return(Q,G)=>(0,t.d_)(y,
{type:["string","number"],...X,maxLength:200,pattern:(0,t.T1)(U)},J=>{const Z=H(J);if(Z>=Q&&Z<=G)return Z;throw new t.FQ(`must be from ${z(Q)} to ${z(G)}, not ${J}.`)})}const N=()=>new Date().toISOString().
slice(0,10),k=864e5,Y=S("a duration such as 30s",`${j}|(${w(T)})+`,o,E),F=S("a latency such as 200ms",`0+|(${w(T)})+`,s,E),x=S("a rate such as 1mbit",w(D),d,L),p=S("a percentage such as 25%",`${j}\\s*%\
?`,_,A),R=S("requests a second",`${j}\\s*[a-zA-Z/]*`,g,i.per_second),e=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.T1)(`${w(b)}|${j}\\s*%`)},y=>{const U=y.includes(
"%")?{share:_(y)}:{bytes:c(y)};if(U.share===void 0?U.bytes>=$:U.share>0&&U.share<=1)return U;throw new t.FQ(`must be at least 1MB, or above 0% and at most 100%, not ${y}.`)}),f=(y,U)=>"bytes"in y?y.bytes:
Math.floor(y.share*U),I=y=>"bytes"in y?W(y.bytes):A(y.share),B=y=>E(Number(y.toPrecision(2)))})};
