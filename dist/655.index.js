export const id=655,ids=[655],modules={60550:((V,K,r)=>{r.d(K,{Ab:()=>y,Fv:()=>f,GE:()=>n,cn:()=>b,ky:()=>D});var t=r(82562),O=r(97104),A=r(45019),$=r(34066);function b({status:u,exit_code:s,start:c,end:_}){
return{passed:"passed",failed:`exited with status ${s}`,timed_out:`was still running after ${(0,O.a3)(_-c)}`,not_started:`could not start (status ${s})`,interrupted:"was interrupted"}[u]}const D=({checks:u},s,c)=>u.
filter(_=>_.name===s&&_.phase===c),y=(u,{appliedAt:s=1/0,window:c})=>u.end>=s&&u.start<(c?.end??0),f=u=>u.probes.some(({kind:s})=>s==="request")?[]:(0,t.Jr)(u,"during").filter(({when:s})=>s.includes("\
baseline")),a=({status:u})=>u==="failed"||u==="timed_out"?"missed":"inconclusive";function m(u,s){const c={text:u,check:u},_=D(s,u,"during"),g=_.at(-1);if(!g)return{...c,...(0,A.oo)("it did not run wi\
th the faults")};if(g.status==="passed")return{...c,status:"met"};const d=_.length>1?(0,$.ux)(s,g.start)?.name:void 0;return g.status==="timed_out"&&_.length>1?{...c,window:d,...(0,A.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...c,window:d,status:a(g),note:`it ${b(g)}`}}function o(u,s){const c={text:u,check:u,phase:"after"},_=D(s,u,"after").find(({audit:g})=>g);return _?_.status===
"passed"?{...c,status:"met"}:{...c,status:a(_),note:`afterwards, it ${b(_)}`}:{...c,...(0,A.oo)("it did not run, since the service was not seen to recover")}}function n({name:u,when:s},c){const _=[...s.
includes("during")?[m(u,c)]:[],...s.includes("after")?[o(u,c)]:[]],g=d=>_.find(l=>l.status===d);return g("missed")??g("inconclusive")??_[0]??{text:u,check:u,...(0,A.oo)("it did not run")}}}),1369:((V,K,r)=>{
r.d(K,{R:()=>s,j:()=>c});var t=r(72577),O=r(19821),A=r(46427),$=r(58904),b=r(73436),D=r(7400);const y=400,f=20240229,a=(_,g)=>_.reduce((d,l)=>d+l[g],0);function m(_,g,d){const l=[...g.buckets.keys()].
sort((v,W)=>v-W),E=new Map(_.map(v=>{let W=0;const T=l.map(R=>(W+=v.buckets.get(R)??0,W));return[v,T]}));return v=>{const W=(0,A.IQ)(d,a(v,"count")),T=v.map(i=>E.get(i)??[]);let R=0,P=l.length-1;for(;R<
P;){const i=R+P>>1;let M=0;for(const C of T)M+=C[i]??0;M>=W?P=i:R=i+1}return Math.min(g.max,(0,A.Wg)(l[R]??0))}}const o=(0,$.Bj)(_=>{const g=(0,O.b)(f),d=Math.round(Math.cbrt(_));let l=0;const E=(v,W)=>(l=
W%d===0?(0,t.C)(g,0,_-1):(l+1)%_,l);return Array.from({length:y},()=>Array.from({length:_},E))});function n(_,g){const d=Float64Array.from(o(_.length),E=>g(E.map(v=>_[v]))).sort(),l=Math.floor(y*.025*
Math.exp(-10/_.length));return[d[l]??NaN,d[y-1-l]??NaN]}function u(_,g,d,l){const E=d.count,v=(0,b.Xf)(_);if(v!==void 0){const C=D.U$*Math.sqrt(E*v*(1-v)),w=[Math.floor(E*v-C),Math.ceil(E*v+C)+1];return[
(0,A.YV)(d,v),[(0,A.UE)(d,w[0]),(0,A.UE)(d,w[1])],m(g,d,v)]}if(_==="latency_max")return[d.max,[d.max,d.max],C=>Math.max(...C.map(w=>w.max))];if(_==="latency_avg"){const C=d.sum/E,w=D.U$*(0,D.gU)(d.sum,
d.squares,E);return[C,[Math.max(0,C-w),C+w],x=>a(x,"sum")/a(x,"count")]}const W=(0,b.if)(_),T=C=>W?a(C,"count")-a(C,"errors"):a(C,_==="timeouts"?"timeouts":"errors"),R={errors:E,timeouts:E,throughput:l}[_]??
1,P=C=>T(C)*R/a(C,"count"),[i,M]=(0,D.rF)(T(g),E);return[P(g),[i*R,M*R],P]}const s=(_,g,d)=>g.count>0?u(_,[g],g,d)[0]:void 0;function c(_,g,d){const l=g.filter(C=>C.count>0);if(l.length===0)return;const E=(0,A.
oR)(l),[v,W,T]=u(_,l,E,d),R=n(l,T),P=[Math.min(v,W[0],R[0]),Math.max(v,W[1],R[1])],i=(0,b.my)(_)?l.map(C=>T([C])).sort((C,w)=>C-w):[],M=E.count/l.length*(1-((0,b.Xf)(_)??0))>=1&&_!=="latency_max";return{
value:v,interval:P,typical:M?i[i.length>>1]:void 0,samples:E.count,errors:E.errors}}}),10851:((V,K,r)=>{r.d(K,{R1:()=>A,V2:()=>O,bc:()=>$,nx:()=>D,pQ:()=>b,rR:()=>y});var t=r(7400);const O=f=>f.error===
void 0;function A({gauge:f,samples:a},m,o){const n=m.find(({name:s})=>s===o);if(!n)return[];const u=f.counter?(a.find(({time:s})=>s>=n.end)?.time??1/0)+1:n.end;return a.filter(s=>s.time>=n.start+f.lag&&
s.time<u&&!(O(s)&&s.stale))}function $(f,a){const m=f.map(({time:n},u)=>Math.max(0,Math.min(f[u+1]?.time??a,a)-n)),o=f.reduce((n,u,s)=>n+(O(u)?0:m[s]??0),0);return o&&o/(a-(f[0]?.time??0))}function b(f){
const a=(0,t.i2)(f.map(({length:m=1})=>m));return(0,t.i2)(f.map(({avg:m,length:o})=>o===void 0?m:m*o/a))}const D=f=>({min:f.reduce((a,m)=>Math.min(a,m.min),1/0),max:f.reduce((a,m)=>Math.max(a,m.max),-1/0)});
function y(f,{operator:a,bound:m},o,n=!1){if(f.length===0)return;if(o==="avg")return b(f);if(n)return f.reduce((c,_)=>c+_.sum,0);const{min:u,max:s}=D(f);return o!=="worst"?{min:u,max:s}[o]:a==="=="?Math.
abs(u-m.plus)>Math.abs(s-m.plus)?u:s:a.startsWith("<")?s:u}}),45019:((V,K,r)=>{r.d(K,{Hu:()=>y,Ik:()=>f,Of:()=>a,bq:()=>D,oo:()=>b});var t=r(12960),O=r(73436),A=r(97104);const $=1.5,b=(m,o)=>({status:"\
inconclusive",note:m,hint:o}),D=m=>Object.fromEntries(t.CH.map(o=>[o,m(o)]));function y(m,o,n,u,s){const{operator:c,bound:_,unit:g}=m;if(_.times===void 0)return{status:(0,O.v9)(o.value,c,_.plus)?"met":
"missed",limit:_.plus};if(!n)return b("there is no data for the baseline");const d=(0,O.LF)(m,n.value),{typical:l=1/0}=n,[E,v]=n.interval,W=n.value>$*l,T=W?Math.min(E,l):E,R=(B,N)=>c==="=="?Math.abs(B-
N):(B-N)*(c.startsWith("<")?1:-1),[P,i]=c.startsWith(">")?[v,T]:[T,v],M=T>=0&&(W||v>2*T)&&c!=="==",C=R(o.value,M?(0,O.LF)(m,P):d),w=Math.max(C,s===void 0?-1/0:R(o.value,s));if(w<=0)return{status:"met",
limit:d};if(g==="ms"&&w<u)return{status:"met",limit:d,note:`past the limit by less than the noise floor of ${(0,A.a3)(u)}`};if(c==="=="?o.interval[0]>(0,O.LF)(m,v)||o.interval[1]<(0,O.LF)(m,T):o.interval.
every(B=>R(B,(0,O.LF)(m,i))>0))return{status:"missed",limit:d};if(w>C)return{...b("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:s};const k=R(o.value,d)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...b(k,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:d,noisy:!0}}function f(m,o,n){if(m.bound.times===void 0)return m.bound.plus;const u=o();if(u!==void 0)return Math.max((0,O.LF)(m,u),m.unit==="ms"?u+n:-1/0)}const a=(m,o,n)=>({
availability:1-o,throughput:1-o/n})[m]??o}),22412:((V,K,r)=>{r.d(K,{KE:()=>s,M8:()=>m,d_:()=>c,m2:()=>g,r$:()=>u,yV:()=>d});var t=r(48161),O=r.n(t),A=r(38585),$=r(21579),b=r(34066),D=r(84553);const y=128,
f=500,a=2e3;function m({name:l},E,{faults:v}){return v.some(({ends:W,once:T,sites:R,beganAt:P=1/0,removedAt:i=1/0})=>{if(!W.includes(l)||E<P)return!1;const M=R.flatMap(({readings:w})=>w).find(({state:w})=>w===
"on")?.time,C=T?M??1/0:i;return!v.some(w=>Number(w.beganAt)>C+f&&Number(w.beganAt)<=E)})}const o=({faults:l})=>Math.min(...l.map(({beganAt:E=1/0})=>E)),n=({time:l,error:E},v)=>(0,$.T4)(E)||l-((0,b.ux)(
v,l)?.start??-1/0)<a;function u(l,E){const v=M=>l.restarts.some(C=>C>=M),W=M=>v(M)&&M<((0,A.ee)(E,"baseline")?.start??-1/0),T=M=>M.time<o(E)||!n(M,E),R=l.bystander??l.exits.some(M=>M.code===0&&T(M)),P=M=>!R&&
v(M.time)&&n(M,E),i=M=>!W(M.time)&&(M.code!==0||P(M));return l.exits.find(M=>i(M)&&!m(l,M.time,E))}function s(l,{code:E,program:v,time:W,error:T},R){if(v)return`${l} lost its ${v} to a crash, ${(0,b.z7)(
W,R)}${T?`: ${T}`:"."}`;if(E===void 0)return`${l} ended, ${(0,b.z7)(W,R)}.`;const[P]=Object.entries(t.constants.signals).find(([,i])=>i===E-y)??[];return`${l} exited with status ${E}${P?` (${P})`:""},\
 ${(0,b.z7)(W,R)}${T?`: ${T}`:"."}`}const c=l=>l.processes.flatMap(E=>{const v=u(E,l);return!v||E.bystander&&v.time<o(l)?[]:{...v,message:s(E.name,v,l)}}).sort((E,v)=>E.time-v.time),_=({experiment:l,history:E})=>c(
E).map(({time:v,code:W=0,error:T,message:R})=>{const P=E.faults.some(C=>Number(C.beganAt)<=v&&(0,D.LR)(C)),M=(W>y||!T)&&l.faults.some(({ends:C})=>C!==void 0)?"If a `command` fault is meant to end it, \
list its name under `ends` in that fault.":void 0;return P?{verdict:"failed",message:R,hint:M}:{verdict:"inconclusive",message:R}});function g(l,E){const{name:v,kind:W,exits:T,unexplained:R=[]}=l;if(W!==
"command"||u(l,E))return;const P=({time:C})=>C>=o(E)&&!m(l,C,E),i=R.find(P);if(i)return{verdict:"inconclusive",message:`The ${i.program} of ${v} ended, ${(0,b.z7)(i.time,E)}, and its status was lost, \
so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};const M=T.filter(P).find(C=>n(C,E));return M&&{verdict:"\
inconclusive",message:`A crash may have passed for a success: ${s(v,M,E)}`,hint:"Have it exit with another status when it fails. If it is a job that is meant to end, move it to `setup` or `checks`."}}
const d=l=>[..._(l),...l.history.processes.flatMap(E=>g(E,l.history)??[])]}),84553:((V,K,r)=>{r.d(K,{Jw:()=>u,LR:()=>o,ls:()=>m,t7:()=>y});var t=r(617),O=r(63176);const A=.8,$=2e3,b=3,D=({readings:s})=>s.
findLast(({traffic:c})=>c!==void 0)?.traffic;function y({sites:s}){const c=s.flatMap(_=>D(_)??[]);return c.length>0?(0,t.X5)(c,_=>_):void 0}function f({gradual:s,window:c},{readings:_}){if(!s||!c)return _;
const g=c.start+Math.min($,(c.end-c.start)/2),d=_.findIndex(({state:l,time:E})=>l==="on"||E>=g);return _.slice(Math.max(0,d))}function a(s,c){const _=f(s,c),g=_.filter(({state:W})=>W==="on"),d=g.length>=
A*_.length&&_.every(({state:W})=>W!=="lost"),l=g.length>0&&(s.once===!0||d),E=_.findLast(({state:W})=>W!=="on")?.text??"the run ended before it was read",v=g.length>0?`seen in only ${g.length} of ${_.
length} readings; otherwise `:"";return{label:c.label,holds:l,text:l?g.at(-1)?.text??"":v+E,traffic:D(c)}}function m(s){if(!s.window)return{landed:!1,evidence:""};const c=s.sites.map(W=>a(s,W)),_=c.filter(
({holds:W})=>!W),g=c.filter(({traffic:W})=>W!==0),d=_.length===0&&g.length>0,l=[_,g,c].find(W=>W.length>0)??[],E=l.slice(0,b).map(({label:W,text:T})=>c.length>1?`${W}: ${T}`:T);l.length>b&&E.push(`and\
 ${l.length-b} more`);const v=d?c.filter(({traffic:W})=>W===0).map(({label:W})=>W):[];return v.length>0&&E.push(`no traffic on ${v.join(", ")}`),{landed:d,evidence:E.join("; "),idle:v.length>0?v:void 0}}
function o(s){const c=({readings:_})=>_.every(({state:g})=>g==="unknown")||_.some(({state:g,traffic:d})=>(g==="on"||g==="weak")&&d!==0);return s.window!==void 0&&s.sites.some(c)}const n="Give a URL th\
at makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` on the fault.",u=({experiment:s,history:c})=>c.
faults.flatMap(_=>{const{landed:g,evidence:d}=m(_),{label:l,window:E,sites:v}=_;if(g){const R=(0,O.YZ)(_,y(_),s,c),P=`Nothing shows that the probes use what ${l} broke: ${R}.`;return R?{verdict:"incon\
clusive",message:P,hint:n}:[]}const T=v.some(({readings:R})=>R.some(({state:P,traffic:i})=>P==="on"&&i!==0))?`${l} did not stay in effect`:`There is no evidence that ${l} landed`;return{verdict:"incon\
clusive",message:E?`${T}: ${d}.`:`The fault ${l} was never applied.`}})}),10509:((V,K,r)=>{r.d(K,{A:()=>a,c:()=>y});var t=r(82562),O=r(38585),A=r(60550),$=r(61575),b=r(33852);const D=4;function y(m,{requests:o}){
const{checks:n,probes:u,baseline:s}=m;return n.length===0||u.length+o.length+(0,t.i)(m).length>0?s:0}function f(m,o,{over:n},u){const s=(0,A.ky)(o,m,"after").findLast(({audit:c})=>!c);return s?.status===
"passed"?{start:Math.min(s.start,u),back:!0,problem:""}:{start:s?.end??n,back:!1,problem:s?`the check "${m}" ${(0,A.cn)(s)}`:""}}function a(m,o){const n=(0,O.ee)(o,"recovery")?.start;if(n===void 0)return;
const u=o.faults.filter(({window:w})=>w),s=Math.max(...u.map(w=>(w.instant?w.beganAt:w.removedAt)??n)),c={origin:s,over:n},_=n+m.recovery_timeout,g=o.requests.map(w=>({probe:w.probe.name,...(0,b.Ew)(m,
o,w,c)})),d=[...g,...(0,$.c)(m,o,c)],l=(0,A.Fv)(m).map(({name:w})=>f(w,o,c,_)),E=[...d,...l],v=Math.max(n,...E.map(w=>w.start)),W={start:v,end:v+y(m,o)},T=D*Math.max(0,...o.requests.map(({probe:w})=>(0,b.
a8)(w.rate)+w.timeout)),R=E.some(w=>w.doubtful)&&o.now<W.end+T;let P="done";v>_?P="overdue":E.some(({back:w})=>!w)?P="lagging":(o.now<W.end||!(0,O.Is)(o,W.end)||R)&&(P="watching");let i=P==="overdue"?
E.filter(w=>w.start>_):[];P==="done"&&(i=o.requests.flatMap(w=>{const x=(0,b.Er)(m,o,w,W);return x?{probe:w.probe.name,start:v,back:!1,problem:x}:[]}));const M=new Map;let C;if(P!=="lagging"&&d.length>
0&&!i.some(({blind:w})=>w)){for(const{probe:w,start:x,back:k}of g)i.some(B=>B.probe===w)?M.set(w,1/0):k&&M.set(w,x-s);C=i.length>0?1/0:Math.max(...d.map(w=>w.start))-s}return{state:P,after:W,times:M,time:C,
standings:E,problems:i,over:n}}}),61575:((V,K,r)=>{r.d(K,{c:()=>y,r:()=>f});var t=r(38585),O=r(73436),A=r(97104),$=r(10851),b=r(45019);function D({gauge:a,samples:m},{origin:o,over:n},u,s){const c=m.filter(
R=>R.time>=o&&!((0,$.V2)(R)&&R.stale)),_=c.filter($.V2),g=_.findLastIndex(R=>s(R)!==void 0),d=_.slice(g+1),l=_[g],E=c.at(-1),v=(l&&s(l))??"",W=d[0]?.time??u;if(d.some(({time:R})=>R>=n+a.lag))return{start:W,
back:!0,problem:v};if(E&&(0,$.V2)(E))return{start:W,back:!1,problem:v};const T=a.name===O.FI?"The Ready pods cannot be counted":`${a.name} cannot be read`;return{start:u,back:!1,blind:!0,problem:`${T}\
: ${E?.error??"it has no sample from after the faults"}`}}function y(a,m,o){const n=g=>m.gauges.find(({gauge:d})=>d.name===g),u=a.recovered_when.flatMap(g=>{const{subject:d,operator:l,text:E}=g,v=d.kind===
"gauge"&&n(d.gauge);if(!v)return[];const{counter:W,unit:T,name:R}=v.gauge,P=(C,w)=>(0,$.rR)(C.filter($.V2),{operator:l,bound:{plus:w}},d.statistic,W),i=()=>P((0,$.R1)(v,m.phases,"baseline"),g.bound.plus),
M=(0,b.Ik)(g,i,0)??NaN;return D(v,o,m.now,C=>{const w=P([C],M)??NaN;return(0,O.v9)(w,l,M)?void 0:`${R} is ${(0,A.Fl)(w,T)}, which misses "${E}"`})}),s=n(O.FI);if(!s||!m.faults.some(({takesPods:g})=>g))
return u;const c=f(m),_=({sum:g})=>g<c?`${g} of ${c} pods are Ready`:void 0;return[...u,D(s,o,m.now,_)]}function f(a){const m=(0,t.ee)(a,"baseline")?.end??0;return(a.gauges.find(({gauge:n})=>n.name===
O.FI)?.samples.filter($.V2)??[]).findLast(({time:n})=>n<=m)?.sum??0}}),33852:((V,K,r)=>{r.d(K,{Er:()=>C,Ew:()=>M,a8:()=>T});var t=r(46427),O=r(38585),A=r(58904),$=r(73436),b=r(97104),D=r(1369),y=r(45019),
f=r(617),a=r(7400),m=r(82562);const o=.2,n=.005,u=.01,s=.1,c=w=>w.errors,_=w=>(x,k)=>(0,a.Cv)(x,k,w)<u||x===k&&k>=3;function g({subject:{metric:w},operator:x,text:k},B,N){const S=h=>!(0,$.v9)(h,x,B),F={
about:"latency",condition:k},p={about:"errors",condition:k};if(w==="latency_avg")return{...F,measure:({sum:h})=>h,fails:(h,L)=>S(h/L)};if((0,$.my)(w)){const h=(0,$.Xf)(w)??1;return{...F,measure:Y=>(0,t.
Nk)(Y,S),fails:(Y,j)=>Y>j-(0,t.IQ)(h,j),isClear:_(1-h)}}if(w==="errors"||w==="timeouts")return{...p,measure:h=>h[w],fails:S};const I=w==="throughput"?N:1;return{...p,measure:c,fails:(h,L)=>S(I*((0,$.if)(
w)?L-h:h)/L),isClear:_((0,y.Of)(w,B,N))}}function d(w,x){const k=(S,F)=>({about:"latency",measure:p=>(0,t.Nk)(p,I=>I>S),fails:(p,I)=>p>I*F,isClear:p=>p>1}),[B,N]=[(0,t.YV)(w,.5),(0,t.YV)(w,.95)];return[
k(Math.max(1.5*N,N+x),o),k(Math.max(2*B,B+x),.5)]}function l(w,{name:x,rate:k},B){const N=(0,$.D7)(w.recovered_when,x).map(U=>{const H=()=>(0,D.R)(U.subject.metric,B,k);return g(U,(0,y.Ik)(U,H,w.noise_floor)??
NaN,k)}),S=(0,$.D7)((0,m.i)(w),x).filter(({subject:U,operator:H,bound:G})=>(0,$.my)(U.metric)&&H.startsWith("<")&&G.times===void 0),F=S.length>0?Math.min(...S.map(({bound:U})=>U.plus)):0,p=Math.max(w.
noise_floor,s*F),I=N.length>0?N:d(B,p),e=N.some(({about:U})=>U==="latency"),h=[...N,...e?[]:S.map(U=>g(U,U.bound.plus,k))];if(E(w,x))return{opening:I,good:I,relapse:h};const L=B.errors/Math.max(1,B.count),
Y={about:"errors",measure:c,fails:_(Math.max(L,n))};return{opening:[{about:"errors",measure:c,fails:(U,H)=>U>2*L*H},...I],good:[Y,...I],relapse:[Y,...h]}}const E=({recovered_when:w},x)=>(0,$.D7)(w,x).
some(({subject:{metric:k}})=>(0,$.j$)(k)&&k!=="timeouts"),v=3,W={errors:2,latency:3},T=w=>Math.max(1e3,3e3/w);function R(w){const x=F=>{const p=[0];for(const I of w)p.push((p.at(-1)??0)+F(I));return(I,e)=>(p[e]??
0)-(p[I]??0)},k=x(({count:F})=>F),B=(0,A.Bj)(F=>x(p=>F.measure(p))),N=(F,p,I)=>F.fails(B(F)(p,I),k(p,I));return{fails:N,clearlyFails:(F,p,I)=>N(F,p,I)&&(F.isClear?.(B(F)(p,I),k(p,I))??!0)}}function P(w,x,{
width:k,known:B,over:N}){const{fails:S,clearlyFails:F}=R(w),p=Q=>w[Q]?.start??1/0,I=new Map;let e=0,h=0,L=0,Y,j;function U(Q,J){const X=p(Q)<N;for(const Z of new Set([...x.relapse,...X?x.good:[]])){const q=I.
get(Z)??{from:Q,windows:0};if(I.delete(Z),!S(Z,Q,J))continue;I.set(Z,{...q,windows:q.windows+1});const et=X&&Z.about==="errors"?1:W[Z.about];if(!(q.windows+1<et||!F(Z,q.from,J)))return!X&&h-q.windows>=
v&&(Y??=p(q.from)),Z}}for(let Q=0;Q<w.length;){let J=Q+1,X=h===0?x.opening.find(Z=>S(Z,Q,J)):void 0;if(!X){if(p(Q)+k>B)break;for(;p(J)<p(Q)+k;)J++;const Z=x.good.find(q=>F(q,Q,J));X=(h<v?Z:void 0)??U(
Q,J),Z?.about==="latency"&&p(Q)>=N&&L++}X?(j={test:X,to:J},I.clear(),h=0,L=0,Q++,e=Q):(h++,Q=J)}const H=w.length-1,z=H>=0&&x.opening.some(Q=>Q.about==="errors"&&S(Q,H,H+1))||x.relapse.some(Q=>I.has(Q));
return{first:e,trouble:j,relapsedAt:Y,doubtful:z,back:h>=v,slow:L>1}}function i(w,x,k,B){const{name:N}=x.probe,S=I=>(0,b.a3)((0,t.YV)(I,.95)),F=(0,f.ng)(x,k),p=w.about==="errors"?F:`p95 ${S((0,t.oR)(k))}\
, against ${S(B)} before`;return w.condition?`${N} still misses "${w.condition}": ${p}`:`${N} is still ${w.about==="errors"?"failing":"slow"}: ${p}`}function M(w,x,k,B){const N=(0,t.oR)((0,O.TL)(k.slices,
(0,O.ee)(x,"baseline"))),S=l(w,k.probe,N),F=k.slices.filter(({start:H})=>H>=B.origin),p=F.find(({pending:H})=>H>0)?.start??x.now,I=F.filter(({start:H,count:G})=>H<p&&G>0),e=T(k.probe.rate)-O.$9/2,{first:h,
trouble:L,...Y}=P(I,S,{width:e,known:p,over:B.over}),j=I[(L?.to??0)-1]?.start??0,U=(0,O.TL)(I,{start:j-e,end:j+1});return{...Y,start:h===0?B.origin:I[h]?.start??p,problem:L?i(L.test,k,U,N):`${k.probe.
name} has had no answer`}}function C(w,x,k,B){const{name:N,rate:S}=k.probe,F=(0,O.TL)(k.slices,B),{errors:p,count:I}=(0,t.oR)(F);if(p===0)return;const[e]=(0,a.rF)(p,I),h=(0,O.TL)(k.slices,(0,O.ee)(x,"\
baseline")),L=(0,D.j)("error_rate",(0,f.SH)(h),S),Y=`${p} of ${(0,b.LS)(I,"request")} of ${N} failed after the faults (${(0,f.xL)(k,F)})`;if(!E(w,N))return L&&e>L.interval[1]?`${Y}, against ${(0,b.l9)(
L.value)} before`:void 0;const U=(0,$.D7)(w.recovered_when,N).filter(({unit:H})=>H==="fraction"||H==="per_second").find(H=>{const{metric:G}=H.subject,z=(0,y.Ik)(H,()=>(0,D.R)(G,(0,t.oR)(h),S),0);return z!==
void 0&&e>(0,y.Of)(G,z,S)});return U&&`${Y}, which misses "${U.text}"`}}),617:((V,K,r)=>{r.d(K,{Lz:()=>u,SH:()=>o,VI:()=>m,X5:()=>f,_5:()=>n,ng:()=>_,om:()=>a,xL:()=>g,xM:()=>s});var t=r(46427),O=r(38585),
A=r(97104);const $=128,b=4,D=.9,y=100,f=(d,l)=>d.reduce((E,v)=>E+l(v),0),a=({late:d},{end:l})=>f(d,({lifted:E,count:v})=>E===l?v:0),m=({probes:d},{requests:l})=>l.filter(({probe:E})=>d.some(({name:v})=>v===
E.name));function o(d){const[l,E]=[d[0]?.start??0,d.at(-1)?.start??0],v=Math.max(1e3,(E-l)/$),W=[];for(const T of d){const R=Math.floor((T.start-l)/v);W[R]??=[],W[R].push(T)}return Object.values(W).map(
t.oR)}function n({probe:d,slices:l},E){const v=(E.end-E.start)/1e3,W=f((0,O.TL)(l,E),({count:P,pending:i})=>P+i),T=d.rate*v,R=W+1+d.rate*y/1e3;return{sent:W,due:T,enough:R>=D*T,rate:R>=T?d.rate:W/v}}const u=d=>d===
O.VP?"timed out":d.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),s=({failures:d},l)=>[...(0,O.RK)(l)].filter(([E])=>d.includes(E)).sort((E,v)=>v[1]-E[1]);function c(d,l,E){const v=s(
d,l),W=v.slice(0,b).map(([T,R])=>E(u(T),R));return[...W,...v.length>W.length?["and more"]:[]].join(", ")}function _(d,l){const E=f(l,({count:v})=>v);return c(d,l,(v,W)=>`${(0,A.l9)(W/E)} ${v}`)}const g=(d,l)=>c(
d,l,(E,v)=>`${v} \xD7 ${E}`)}),7400:((V,K,r)=>{r.d(K,{Cv:()=>O,U$:()=>t,gU:()=>$,i2:()=>b,rF:()=>A});const t=1.96;function O(D,y,f){if(D<=0||f>=1)return 1;if(f<=0||D>y)return 0;let a=y*Math.log1p(-f),
m=0;for(let o=0;o<D;o++)m+=Math.exp(a),a+=Math.log((y-o)/(o+1)*(f/(1-f)));return Math.max(0,1-m)}function A(D,y){const f=t**2,a=(D+f/2)/(y+f),m=t*Math.sqrt(D*(y-D)/y+f/4)/(y+f);return[D===0?0:a-m,D===
y?1:a+m]}const $=(D,y,f)=>Math.sqrt(Math.max(0,y/f-(D/f)**2)/f);function b(D){const y=D.reduce((f,a)=>f+a/D.length,0);return Math.max(-Number.MAX_VALUE,Math.min(y,Number.MAX_VALUE))}}),63176:((V,K,r)=>{
r.d(K,{MK:()=>o,PG:()=>s,WJ:()=>n,YZ:()=>R,cd:()=>l,t9:()=>d,uR:()=>E});var t=r(82562),O=r(46427),A=r(38585),$=r(97104),b=r(617);const D=3,y={times:2,by:25},f=.1,a=10,m=5,o=({count:P,length:i})=>1e3*Math.
max(0,P)/i,n=(P,i)=>i.some(M=>o(M)<o(P)/4);function u({sites:P}){return P.some(({readings:i})=>i.filter(({traffic:C=0},w)=>C>(i[w-1]?.traffic??0)).length>=i.length/2)}const s=(P,i)=>Math.min(...(0,b.VI)(
P,i).map(({probe:M})=>M.rate));function c(P,i,M){const{window:C}=P;if(!C)return!1;const w=M.faults.flatMap(k=>k===P?[]:k.window??[]),x={...C,end:Math.min(C.end,...w.map(({start:k,end:B})=>B>C.start?k:
1/0))};return(0,b.VI)(i,M).some(({slices:k})=>{const B=(0,O.oR)((0,A.TL)(k,(0,A.ee)(M,"baseline"))),N=(0,O.oR)((0,A.TL)(k,x));if(B.count===0||N.count===0)return!1;const S=N.count*B.errors/B.count;return N.
errors>0&&N.errors>=Math.min(D,N.count)+2*S||(0,O.YV)(N,.5)>y.times*(0,O.YV)(B,.5)+y.by})}const _=(P,i)=>o(P)>a*i;function g(P,i,M){const C=o(P);return C-o(i)>=(_(i,M)?C:Math.min(C,M))/2}const d=(P,i)=>P.
count<D&&o(P)<f*i,l=(P,i,M)=>!P.indirect&&!c(P,i,M);function E({probed:P,lately:i,paused:M,uncounted:C},w){if("error"in P||w===1/0||d(P,w))return;const x=i??P;return!d(x,w)&&M.some(B=>g(x,B,w))&&C===void 0?
void 0:P}const v=P=>`its traffic could not be counted (${P})`;function W(P,i){if(E(P,i)){if(P.uncounted!==void 0)return v(P.uncounted);if(P.lately&&d(P.lately,i))return"its traffic stopped though they\
 went on, so that was another program's, or the service has given it up";if(P.paused.length!==0)return P.paused.some(M=>_(M,i))?`its traffic went on at over ${a} times their rate while they paused, an\
d only a higher \`rate\` could show their share`:"its traffic went on while they paused, so that is a background job's or another program's"}}function T(P,i){return P&&"count"in P.probed&&P.probed.count<=
0&&(P.lately?.count??0)<=0&&(0,t.Jr)(i,"baseline").length>0?"it got no traffic while the checks ran":void 0}function R(P,i,M,C){const{use:w,window:x}=P;if(!x||!l(P,M,C))return;const k=s(M,C);if(k===1/0)
return i===void 0?T(w,M):void 0;if(w&&"count"in w.probed&&!d(w.probed,k))return W(w,k);if(i===void 0)return w?"error"in w.probed?v(w.probed.error):"it got no traffic in the baseline":void 0;const B=Math.
min(...(0,b.VI)(M,C).map(S=>(0,b._5)(S,x).sent));return i<f*B?`it met next to no traffic while they sent ${(0,$.LS)(B,"request")}`:w&&"count"in w.probed&&k>=m&&!u(P)?"it got no traffic in the baseline\
, and only a burst under the fault":void 0}}),34066:((V,K,r)=>{r.d(K,{Yp:()=>A,ov:()=>$,ux:()=>b,z7:()=>y});var t=r(38585),O=r(97104);function A(f,a){const m=(0,t.ee)(f,a);return m&&{phase:a,start:m.start,
end:m.end}}function $(f){const a=(0,t.ee)(f,"during");return f.faults.flatMap(({name:m,window:o})=>{if(!a||!o||o.start<a.start+t.$9&&o.end>a.end-t.$9)return[];const n=Math.max(o.start,a.start),u=Math.
min(o.end,a.end);return{phase:"during",fault:m,start:n,end:Math.max(n,u)}})}function b({faults:f},a){return f.flatMap(o=>{const{window:n,beganAt:u=1/0}=o;return n&&u<=a?{...o,start:u,end:n.end}:[]}).sort(
(o,n)=>Math.min(o.end,a)-Math.min(n.end,a)||o.start-n.start).at(-1)}const D=f=>f<6e4?`${(f/1e3).toFixed(1)}s`:(0,O.a3)(f);function y(f,a){const m=b(a,f);return m?f<m.end?`${D(f-m.start)} into ${m.label}`:
`${D(f-m.end)} after ${m.label} ended`:f<((0,t.ee)(a,"baseline")?.start??1/0)?"while it was starting":"before any fault"}}),63519:((V,K,r)=>{r.d(K,{hR:()=>n,nC:()=>o,y0:()=>m});var t=r(82562),O=r(38585),
A=r(94131),$=r(97104),b=r(45019),D=r(34066);const y=A.Y7.filter(u=>u!=="unanswered");function f({acknowledged:u,read:s,unanswered:c,alike:_,unseen:g,retried:d,examples:l}){return[c>0&&{message:`${c} o\
f ${(0,$.LS)(s,"write")} could not be read (${l[0]?.found})`,hint:"Send the request of `verify` by hand, and read the service's log."},g&&{message:`${(0,$.LS)(g.count,"journey")} failed after ${g.step}\
 was acknowledged, and \`verify\` cannot find that write without the later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},
d>0&&{message:`${(0,$.LS)(d,"write")} took a retry, and \`verify\` reads only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify\
` read by that: see docs/flows.md#verify."},_>0&&{message:`${_} of ${(0,$.LS)(s,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{u\
uid}} in its key or its body, and have `verify` expect that."},s<u&&{message:`only the first ${s} of ${u} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||
void 0}function a({times:u},s){const{start:c=0,end:_=0}=(0,O.ee)(s,"during")??{};return u.some(g=>c<=g&&g<=_)}function m(u,s){const c={text:(0,t.Zm)(u),verify:u,phase:"after"},_=s.verifications?.[u];if(!_){
const i=s.faults.some(({window:M})=>M)?"the service was not seen to recover":"no fault was applied";return{...c,...(0,b.oo)(`they were not read, since ${i}`)}}const{acknowledged:g,read:d,examples:l}=_,
E=y.filter(P=>_[P]>0),v=A.Y7.reduce((P,i)=>P-_[i],d),W=`${v} of ${(0,$.LS)(d,"write")} were read back`;if(v===0&&E.length>0){const P=`none of ${(0,$.LS)(d,"write")} was read back, not even those made \
without a fault (${l[0]?.request}: ${l[0]?.found})`;return{...c,...(0,b.oo)(P,"Check the `url` and `expect` of `verify` by hand.")}}if(E.length>0){const P=`${E.map(i=>`${_[i]} ${i}`).join(", ")}; ${W}`;
return{...c,status:"missed",note:P}}if(g===0)return{...c,...(0,b.oo)("no write was acknowledged, so there was nothing to read")};const T=f(_);if(T)return{...c,...(0,b.oo)(T.message,T.hint)};if(a(_,s))
return{...c,status:"met",note:W};const{slices:R=[]}=s.requests.find(P=>P.probe.name===u)??{};return(0,O.TL)(R,(0,O.ee)(s,"during")).length>0?{...c,status:"met",note:`${W}; the service acknowledged non\
e under the faults`}:{...c,...(0,b.oo)("no journey began under the faults","Raise the flow's `rate`, or lengthen `duration`.")}}function o(u){const s=Object.entries(u.verifications??{}),[c]=s.flatMap(
([_,g])=>{const d=y.some(l=>g[l]>0)?void 0:f(g);return d?{...d,message:`In ${_}, ${d.message}.`}:[]});return{doubt:c,tookWrites:s.some(([,_])=>a(_,u))}}function n(u,s){const c=s.verifications?.[u];if(!c)
return;const{acknowledged:_,read:g,lost:d,doubled:l,changed:E,unanswered:v}=c,W=c.examples.map(T=>({...T,written:(0,D.z7)(T.time,s)}));return{acknowledged:_,read:g,lost:d,doubled:l,changed:E,unanswered:v,
examples:W}}}),4216:((V,K,r)=>{r.d(K,{_q:()=>t,jn:()=>O,lz:()=>A});const t=$=>({connections:`${$}.connections`,calls:`${$}.calls`}),O={interval:500,lag:0,rate:!0},A=$=>`traffic to ${$}`}),87206:((V,K,r)=>{
r.d(K,{$N:()=>D,B2:()=>a,GW:()=>n,Gq:()=>A,H_:()=>o,Nj:()=>t,QH:()=>$,Se:()=>m,bD:()=>b,o9:()=>O});class t extends Error{hint;kind;verdict;excusesFailures;constructor(s,c,{kind:_="user_fixable",verdict:g="\
error",excusesFailures:d}={}){super(s),this.hint=c,this.kind=_,this.verdict=g,this.excusesFailures=d}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{
...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class O extends t{problems;constructor(s){super(s[0]?.message??"Invalid input.",s[0]?.hint??"",{verdict:"invalid"}),this.problems=
s}}const A=(u,s)=>new O([{message:u,hint:s,kind:"user_fixable"}]),$=u=>new t(u,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),b=u=>u instanceof Error?u.message:String(u),D=u=>u instanceof
Error&&"code"in u&&typeof u.code=="string"?u.code:void 0,y="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",f={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota\
 is used up. ",EROFS:"The disk is read-only. ",EMFILE:y,ENFILE:y},a=u=>f[D(u)??""];function m(u,s){if(f[u??""]!==y)return;const c=`${s} ran out of file descriptors (${u}), so what it saw says nothing \
about the service.`;return new t(c,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function o(u){if(u instanceof t)return u;const s=a(u);if(s)return new t(`${b(u)}.`,`${s}\
Run it again once that is mended.`);const c="This looks like a bug in chaos-action: please report it with this message.";return new t(`Unexpected failure: ${b(u)}`,c,{kind:"fatal"})}const n=u=>u instanceof
O?u.problems:[u.problem]}),32943:((V,K,r)=>{r.d(K,{I:()=>A,c:()=>O});var t=r(47088);const O=({verdict:$,known_failure:b})=>b?.covers?"passed":$;function A({verdict:$,experiments:b},D=[]){const y=[$,...b.
map(O)];return t.ai[(0,t.QZ)(["passed",...y.filter(f=>!D.includes(f))])]}}),82562:((V,K,r)=>{r.d(K,{Hn:()=>f,Ji:()=>$,Jr:()=>A,MP:()=>b,NY:()=>y,Wz:()=>a,Zm:()=>D,i:()=>O,q6:()=>m});var t=r(30012);const O=({
success_criteria:o})=>o.filter(n=>n.subject!==void 0),A=({checks:o},n)=>o.filter(({when:u})=>u.includes(n)),$=({checks:o})=>o.filter(({when:n})=>n.some(u=>u!=="baseline")),b=({probes:o})=>o.filter(n=>n.
kind==="request"&&n.verifies),D=o=>`${o}: every acknowledged write is read back`,y=({setup:o,compose:n})=>o.length>0||n!==void 0,f=({duration:o,range:n})=>o*(0,t.JS)(n),a=2e4,m=(o,n)=>o.start_after<n.
start_after+n.duration&&n.start_after<o.start_after+o.duration}),30976:((V,K,r)=>{r.d(K,{D5:()=>y,V7:()=>f,VL:()=>$,fN:()=>b,gb:()=>A,wk:()=>D});const t=a=>a.reduce((m,o)=>m+o,0)/a.length,O=({criteria:a})=>a.
filter(({status:m})=>m!=="manual"),A=({phases:a})=>a.length>0,$=a=>A(a)&&a.verdict!=="inconclusive"&&O(a).length>0;function b(a){const m=a.filter($).map(o=>t(O(o).map(({status:n})=>+(n==="met"))));return m.
length>0?Math.round(t(m)*1e3)/10:null}const D=({recovered:a})=>a===!1,y=({recovery_time:a,verdict:m,faults:o})=>a!==void 0&&m!=="inconclusive"&&o.every(({landed:n})=>n);function f(a){if(a.some(D))return;
const m=a.filter(y).flatMap(({recovery_time:o})=>o??[]);return m.length>0?t(m):void 0}}),46427:((V,K,r)=>{r.d(K,{DN:()=>b,IQ:()=>f,Nk:()=>m,UE:()=>y,Vl:()=>O,Wg:()=>$,YV:()=>a,oR:()=>D});const t=Math.
log(1.01),O=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),A=o=>Math.round(Math.log(Math.max(o,.01))/t),$=o=>Math.exp(o*t);function b(o,n){const u=A(n);o.buckets.set(u,(o.buckets.
get(u)??0)+1),o.count++,o.sum+=n,o.squares+=n*n,o.max=Math.max(o.max,n)}function D(o){const n=O();for(const u of o){for(const s of["count","errors","timeouts","sum","squares"])n[s]+=u[s];n.max=Math.max(
n.max,u.max);for(const[s,c]of u.buckets)n.buckets.set(s,(n.buckets.get(s)??0)+c)}return n}function y({buckets:o,count:n,timeouts:u,max:s},c){if(c>=n||c>n-u)return s;let _=0;for(const g of[...o.keys()].
sort((d,l)=>d-l))if(_+=o.get(g)??0,_>=c)return Math.min(s,$(g));return s}const f=(o,n)=>Math.max(1,Math.ceil(o*n-1e-9)),a=(o,n)=>y(o,f(n,o.count));function m({buckets:o,max:n},u){if(!u(n))return 0;const s=A(
n);let c=0;for(const[_,g]of o)(_===s||u($(_)))&&(c+=g);return c}}),38585:((V,K,r)=>{r.d(K,{$9:()=>O,Is:()=>b,RK:()=>D,TL:()=>$,VP:()=>t,ee:()=>A});const t="timeout",O=50,A=({phases:y},f)=>y.find(a=>a.
name===f),$=(y,f)=>f?y.filter(({start:a})=>a>=f.start&&a<f.end):[],b=({requests:y},f)=>y.every(({slices:a})=>a.every(({start:m,pending:o})=>o===0||m>=f));function D(y){const f=new Map;for(const{outcomes:a}of y)
for(const[m,o]of a)f.set(m,(f.get(m)??0)+o);return f}}),62607:((V,K,r)=>{r.d(K,{Ap:()=>$,EF:()=>o,OD:()=>a,U9:()=>D,XA:()=>y,Zu:()=>A,gR:()=>b});var t=r(77030),O=r.n(t);const A=n=>Object.assign({},...n);
function $(n){const[,u="",s="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(n)??[],c=(0,t.isIP)(u);return Number(s)<=(c===4?32:128)?c:0}function b(n,u){const s=$(n);if(s===0||s!==$(u))return n===u;const[c="",_=s===
4?32:128]=n.split("/"),g=s===4?"ipv4":"ipv6",d=new t.BlockList;return d.addSubnet(c,Number(_),g),d.check(u.split("/")[0]??"",g)}const D=n=>n==="localhost"||b("127.0.0.0/8",n)||b("::1",n),y=n=>Number(n.
split("/")[1])<8,f=n=>[...new Set(n)].sort().join(),a=n=>`${f(n.ports)} ${f(n.addresses)}`;function m(n,u,s=(c,_)=>c===_){return n.length===0||u.length===0||n.some(c=>u.some(_=>s(c,_)))}const o=(n,u)=>m(
n.interfaces,u.interfaces)&&m(n.ports,u.ports)&&m(n.addresses,u.addresses,(s,c)=>b(s,c)||b(c,s))}),94131:((V,K,r)=>{r.d(K,{Nu:()=>A,Y7:()=>t,_O:()=>O});const t=["lost","doubled","changed","unanswered"],
O="chaos-action",A=({steps:$,host:b,port:D=0})=>$??(b===void 0?[]:[{host:b,port:D}])}),30012:((V,K,r)=>{r.d(K,{Id:()=>y,Iq:()=>o,JS:()=>a,Ms:()=>b,Nd:()=>A,OC:()=>f,_S:()=>D});var t=r(88343),O=r(97104);
const A=1.1,$=6,b=n=>/^breaking_point\b/i.test(n.trim()),D=({from:n,to:u},s)=>u>n?s/n:n/s;function y(n){const{from:u,to:s,required:c}=n,_=[u];for(const g of new Set([c?.value??s,s])){const d=()=>Number(
((_.at(-1)??u)*(s>u?2:.5)).toPrecision(12));for(;D(n,d())<D(n,g);)_.push(d());g!==u&&_.push(g)}return _}const f=n=>y(n).length+$,a=n=>n?f(n)+1:1,m=t.Ikc({value:t.aig(),outcome:t.k5n(["holds","breaks",
"inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.aig().optional(),recovery_time:t.
aig().optional()}),o=t.Ikc({parameter:t.YjP(),unit:t.k5n(O.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at none"),breaks:t.aig().optional().describe(
"The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(m).describe("From mild to harsh")})}),12960:((V,K,r)=>{r.d(K,{CH:()=>a,FD:()=>C,ZG:()=>f,oD:()=>w});var t=r(88343),O=r(94131),A=r(
30012),$=r(42368),b=r(47088),D=r(73436),y=r(97104);const f=["preflight","ready","warmup","baseline","during","recovery","after"],a=["baseline","during","after"],m=["landed","covered","met","alive","re\
covered","removed"],o=t.k5n(b.bk),n=t.aig().optional(),u=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),s=t.aig().describe("Milliseconds since the probes started"),c=x=>({baseline:x.optional(),during:x.
optional(),after:x.optional()}),_=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:n,column:n}),g=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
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
latency_p95:t.aig()}))}),W=t.Ikc({name:t.YjP(),unit:t.k5n(y.QN),...c(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:s,min:t.aig(),max:t.aig()}))}),T=t.Ikc({status:t.
k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:n,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),R=t.Ikc({name:t.YjP(),kind:t.k5n(["command","conta\
iner"]),exit_code:n.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:s.optional(),exits:t.YOg(s).describe("Each time that it ended"),restarts:t.aig(),crashed:t.
zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("Th\
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),P=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(y.QN).optional(),operator:t.k5n(D.we).optional(),limit:n,observed:n,interval:u.optional(),...c(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),i=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:o,reason:t.YjP(),error:_.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(m),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(d),approvals:t.YOg(t.YjP()),pending:t.YOg(g).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(g),faults:t.YOg(l),phases:t.YOg(t.Ikc({name:t.k5n(f),start:s,end:s})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:n,probes:t.YOg(v),metrics:t.YOg(W).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),...c(T)})),processes:t.YOg(R).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(P),scan:$.Fo.optional(),breaking_point:A.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(o).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),M=t.Ikc({score:n.describe("The earlier score of the same experiments"),mttr_reduction:n,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:o,recovery_time:n,criteria:t.YOg(P.pick({text:!0,
status:!0,observed:!0})),scan:$.Fo.optional(),breaking_point:A.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:o,
score:n,recovery_time:n}))}),C=t.Ikc({schema_version:t.euz(1),verdict:o,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(_).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(i),comparison:M.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. A\
bsent if the files could not be read")}).optional()}),w="confirmation_required"}),42368:((V,K,r)=>{r.d(K,{Fo:()=>f,k:()=>A,zK:()=>$});var t=r(88343);const O=["root","sudo","user_namespace"],A=t.YjP(),
$=t.YjP(),b=t.Ikc({trial:A,tested:t.zMY(),outcome:t.YjP().describe("What happened, in a few words, or why it was not tested"),findings:t.YOg($).optional(),unconfirmed:t.YOg($).optional().describe("Wit\
h no finding: what was seen only once")}),D=t.Ikc({name:t.YjP(),address:t.YjP().describe("host:port, or a Unix socket's path"),dialled_by:t.YjP().optional().describe("The process or container that dia\
lled it first"),used:t.zMY().optional().describe("Whether the probes wait for it. Absent if that is not known"),required_by:t.YOg(t.YjP()).describe("The probes that fail while it is down or answers wi\
th errors"),optional:t.zMY().describe("It was down, and no probe failed"),round_trips:t.g1P(t.YjP(),t.aig()).describe("By probe: those that one request waits for, in turn"),calls:t.g1P(t.YjP(),t.aig()).
optional().describe("By probe: those that one request makes, as its relay counts them"),gives_up_after:t.aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:t.aig().
optional().describe("The longest of its trials"),retries:t.aig().optional().describe("The most calls or connects under a fault, as a multiple of the usual"),note:t.YjP().optional().describe("Why it wa\
s not tested, or that the probes never reach it"),trials:t.YOg(b)}),y=t.Ikc({finding:$,dependency:t.YjP(),trial:A.describe("The first that showed it"),message:t.YjP(),evidence:t.YOg(t.YjP()),output:t.
YjP().optional().describe("For a crash: what the process printed, from the error on"),hint:t.YjP().describe("The usual fix"),known:t.zMY(),reason:t.YjP().optional().describe("Why it is accepted"),experiment:t.
YjP().optional().describe("The file that guards against it, from the report folder")}),f=t.Ikc({probes:t.g1P(t.YjP(),t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n(
O).optional().describe("How the sandbox was made. Absent if the service was watched from outside"),unseen:t.YjP().optional().describe("Without a sandbox: why, and what could not be seen"),rates:t.g1P(
t.YjP(),t.aig()).optional().describe("By probe: its requests a second, as the scan ended"),dependencies:t.YOg(D),findings:t.YOg(y)})}),47088:((V,K,r)=>{r.d(K,{QZ:()=>A,ai:()=>t,bk:()=>O});const t={error:5,
aborted:130,invalid:2,blocked:3,failed:1,inconclusive:4,passed:0,planned:0},O=Object.keys(t),A=$=>O.find(b=>$.includes(b))??"invalid"}),40304:((V,K,r)=>{r.d(K,{EQ:()=>n,LS:()=>s,MK:()=>E,S_:()=>W,jr:()=>c,
oN:()=>o,sB:()=>u});var t=r(85683),O=r(97104),A=r(34699),$=r(25594);const b=30,D=300,y=80,f=8,a=5,m=["covered","recovered"],o=(T,R)=>R.message===T?{...R,message:""}:R;function n({obligations:T=[],verdict:R,
reason:P}){return R==="aborted"?[]:T.filter(({name:i,holds:M})=>!M&&m.includes(i)).flatMap(i=>i.reason&&i.reason!==P?i.reason:[])}const u=({processes:T=[],scan:R})=>T.filter(({crashed:P})=>P&&!R?.findings.
some(({finding:i})=>i==="crash")).sort((P,i)=>(P.ended_at??Number.MAX_VALUE)-(i.ended_at??Number.MAX_VALUE));function s({crashed:T,exit_code:R,exits:P,restarts:i}){const C=P.length>0||R!==void 0||i>0?
"ended":"ran throughout";return(0,$.fj)([T?"crashed":C,R!==void 0&&`exit status ${R}`,i>0&&(0,O.LS)(i,"restart")],", ")}function c({output:T}){const R=(0,t.g$)(T).trimEnd().split(`
`),P=R.slice(0,b).map(i=>(0,t.$Q)(i,D));return(R.length>b?[...P,"\u2026"]:P).join(`
`)}const _=T=>/^\d{3}$/.test(T)?`status ${T}`:(0,t.$Q)((0,t.TN)(T),y);function g(T){const R=T.toSorted((M,C)=>C[1]-M[1]),P=R.slice(0,f).map(([M,C])=>`${C} \xD7 ${_(M)}`),i=R.slice(f).reduce((M,[,C])=>M+
C,0);return(0,$.fj)([...P,i>0&&`${i} of other kinds`],", ")}function d({outcomes:T,top_error:R},P=[]){if(!T)return R?`most often ${_(R)}`:"";const i=Object.entries(T),M=g(i.filter(([w])=>P.includes(w))),
C=g(i.filter(([w])=>!P.includes(w)));return(0,$.fj)([M,C],"; the rest: ")}function l(T){const R=["baseline","during","recovery","after"].flatMap(i=>{const M=T[i];return M?.errors?{phase:i,share:`${M.errors}\
 of ${M.samples}`,kinds:d(M,T.failures)}:[]}),P=(T.examples??[]).map(({outcome:i,text:M})=>({outcome:_(i),text:(0,t.$Q)((0,t.TN)(M),D)})).filter(({text:i})=>i).slice(0,a);return{probe:T.name,phases:R,
examples:P}}const E=({probes:T})=>T.map(l).filter(({phases:R})=>R.length>0);function v({probe:T,phases:R,examples:P}){return[`Failed requests of ${(0,t.TN)(T)}`,...R.map(({phase:i,share:M,kinds:C})=>(0,$.
fj)([`${i}, ${M}`,C],": ")),...P.map(({outcome:i,text:M})=>`example of ${i}: ${M}`)]}const W=T=>[...(0,A.K)(T),...E(T).map(v),...(0,A.y)(T)]}),56773:((V,K,r)=>{r.d(K,{LV:()=>D,PK:()=>A,ii:()=>f,w0:()=>b});
var t=r(30012),O=r(25594);const A=["p95","errors","recovery"],$={holds:"met",breaks:"missed",inconclusive:"inconclusive"},b=({steps:a,unit:m})=>a.map(({value:o,outcome:n,reason:u="",latency_p95:s,error_rate:c,
recovery_time:_})=>({status:$[n],strength:(0,O.vP)(o,m),cells:[(0,O.vP)(s,"ms"),(0,O.vP)(c,"fraction"),(0,O.vP)(_,"ms")],reason:u}));function D({breaking_point:a}){if(!a||a.steps.length<2)return[];const{
parameter:m,steps:o,unit:n}=a,u=[{name:"p95 latency",suffix:"ms",values:o.map(c=>c.latency_p95??0)},{name:"Errors",suffix:"%",values:o.map(c=>100*(c.error_rate??0))}],s=o.map(({value:c})=>(0,O.vP)(c,n));
return u.filter(({values:c})=>c.some(Boolean)).map(c=>({...c,title:`${c.name} at each step of ${m}`,labels:s}))}const y=({criteria:a})=>a.map(({text:m})=>m).filter(m=>!(0,t.Ms)(m)).sort().join(`
`);function f(a,m){const o=a.breaking_point,n=m.breaking_point;if(!o||o.parameter!==n?.parameter||o.unit!==n.unit)return"";const u=o.unit!=="bits",s=(d,l)=>d.breaks!==void 0&&l.holds!==void 0&&(u?d.breaks<=
l.holds:d.breaks>=l.holds);if(!s(o,n)&&!s(n,o))return"";const c=n.holds===void 0?"it held at no step":`it was ${(0,O.vP)(n.holds,n.unit)}`,_=o.holds===void 0?"holds at no step":`holds to ${(0,O.vP)(o.
holds,o.unit)}`,g=y(a)===y(m)?"":", under other criteria";return`${_}; ${c}${g}`}}),34699:((V,K,r)=>{r.d(K,{K:()=>b,y:()=>D});var t=r(12960),O=r(85683),A=r(25594);const $=y=>(0,O.$Q)((0,O.TN)(y),160),
b=({probes:y})=>y.flatMap(({name:f,verify:a})=>{const m=a?.examples.map(({flaw:o,written:n,time:u,request:s,found:c})=>`${o}: ${$(s)}: ${$(c)}; written ${$(n)} (at ${(0,A.vP)(u,"ms")})`);return m?.length?
[[`Writes of ${$(f)} that were not read back`,...m]]:[]}),D=({probes:y})=>y.flatMap(({name:f,steps:a=[]})=>{const m=a.map(n=>{const u=t.CH.map(s=>{const c=n[s];if(!c)return;const _=c.errors>0&&`(${c.errors}\
 of ${c.samples} failed)`;return(0,A.fj)([`${(0,A.vP)(c.latency_p95,"ms")} ${s}`,_]," ")});return`${$(n.name)}: ${(0,A.fj)(u,", ")||"never reached"}`});return a.some(n=>t.CH.some(u=>n[u]))?[[`Steps of\
 ${$(f)}, with their p95`,...m]]:[]})}),24707:((V,K,r)=>{r.d(K,{Ao:()=>_,FH:()=>y,Hn:()=>o,Ix:()=>s,N4:()=>a,PB:()=>c,Pl:()=>f,md:()=>D,qY:()=>m,qr:()=>n,vK:()=>u});var t=r(30976),O=r(47088),A=r(97104),
$=r(56773),b=r(25594);function D(g){const d=l=>l.skipped||(0,b.qE)(l)?O.bk.indexOf("passed")-.5:O.bk.indexOf(l.verdict);return g.toSorted((l,E)=>d(l)-d(E))}function y({experiments:g,reason:d}){const[l]=g;
return g.length===1&&l?.reason===d?l:void 0}function f({experiments:g,reason:d}){return g.some(E=>d===`${E.name}: ${E.reason}`)?"":d}const a=g=>(0,b.rj)(D(g).map(b.JA)),m=(g,d)=>g===null||g===100&&d!==
"passed"?void 0:g;function o(g){const{score:d,verdict:l,experiments:E,comparison:v}=g,W=E.filter(t.VL),T=E.filter(t.gb),R=W.flatMap(i=>c(g,i)?.verdict??[]),P=m(v?.score,R.find(b.e2)??"passed");return{
value:(0,b.vP)(m(d,l)),scope:W.length<T.length?`over ${W.length} of the ${T.length} experiments that ran`:"",was:P===void 0?"":`was ${(0,b.vP)(P)}`}}function n({comparison:g}){const d=g?.mttr_reduction;
return d===void 0?"":d===0?"MTTR unchanged":`MTTR ${d>0?"down":"up"} ${(0,A.l9)(Math.abs(d))}`}function u({comparison:g,experiments:d}){return d.length>0&&g?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function s(g){const{experiments:d,verdict:l}=g,{value:E,scope:v,was:W}=o(g);return[g.shard?`shard ${g.shard.index} of ${g.shard.count}`:
"",d.length>1&&(0,b.e2)(l)?`${(0,A.LS)(d.length,"experiment")}: ${a(d)}`:"",E&&(0,b.fj)([`Score ${E}/100`,W&&`(${W})`,v]," "),n(g),d.some(t.gb)?`took ${(0,A.a3)(g.duration)}`:""].filter(Boolean)}const c=({
comparison:g},{name:d,file:l})=>g?.experiments.find(E=>E.name===d&&E.file===l);function _(g){return D(g.experiments).flatMap(d=>{const l=c(g,d);if(!l||d.verdict==="planned"||d.skipped)return[];const E=d.
criteria.map(({text:T,status:R,observed:P,unit:i})=>{const M=l.criteria.find(x=>x.text===T);if(!M||M.status===R)return"";const w=M.observed!==void 0&&P!==void 0?` (${(0,b.vP)(M.observed,i)} \u2192 ${(0,b.
vP)(P,i)})`:"";return`${T} was ${M.status}, now ${R}${w}`}),v=l.verdict!==d.verdict&&`${l.verdict} \u2192 ${d.verdict}`,W=(0,b.fj)([(0,$.ii)(d,l),v,...E],"; ");return W?{name:d.name,change:W}:[]})}}),
40265:((V,K,r)=>{r.d(K,{J9:()=>s,Lq:()=>g,SS:()=>a,UM:()=>n,mF:()=>u});var t=r(44517),O=r(72106),A=r(97104),$=r(24707),b=r(25594);const D=1.25,y=(d,l)=>d.dependency===l.dependency&&d.finding===l.finding;
function f({name:d,trials:l},E,v){const W=l.find(R=>R.trial===E);return W?W.unconfirmed?{text:W.outcome,status:"inconclusive"}:W.findings?W.findings.every(R=>v.some(P=>P.known&&y(P,{dependency:d,finding:R})))?
{text:`${W.outcome} (known)`,status:"known"}:{text:W.outcome,status:"missed"}:{text:W.outcome,status:W.tested?"met":void 0}:{text:l.length>0?"":"not tested"}}function a({dependencies:d,findings:l}){const E=d.
flatMap(({trials:T})=>T.map(({trial:R})=>R)),v=[...new Set([...O.aO.map(({id:T})=>T),...E])].filter(T=>E.includes(T)),W=d.map(T=>({name:T.name,cells:v.map(R=>f(T,R,l))}));return{trials:v,rows:v.length>
0?W:[]}}const m=(d,{probes:l})=>d.map(E=>l[E]??E).join(", "),o=d=>(0,b.vP)(Number(d.toPrecision(2)),"ms");function n(d,l){const{required_by:E,optional:v,round_trips:W,calls:T={},gives_up_after:R,recovery_time:P,
retries:i,note:M}=d;if(M!==void 0)return M;const C=Object.entries(W).map(([x,k])=>{const B=T[x]??k;return`${B>k?`${B} calls in `:""}${(0,A.LS)(k,"round trip")} for ${m([x],l)}`}),w=[E.length>0&&`neede\
d by ${m(E,l)}`,v&&"optional",...C,R!==void 0&&`gives up after ${o(R)}`,i!==void 0&&`up to ${i}\xD7 the load when it fails`,P!==void 0&&(P<100?"recovers at once":`recovers in ${o(P)}`)];return(0,b.fj)(
w,"; ")}const u=({known:d,reason:l})=>d?(0,b.fj)(["known",l],": "):"",s=({scan:d,faults:l})=>d?l.filter(({removed:E})=>!E):l;function c(d,l){const E=l?.trials.flatMap(({findings:v=[]})=>v)??[];return d.
trials.flatMap(({trial:v,findings:W=[]})=>{const T=l?.trials.find(R=>R.trial===v);return!T?.tested||T.findings||T.unconfirmed?[]:W.filter(R=>E.includes(R)).map(R=>`the ${R} now comes when ${(0,t.$S)(d.
name,(0,O.kJ)(v))} too`)})}function _(d,l){const{scan:E}=l,v=(0,$.PB)(d,l)?.scan;if(!E||!v)return[];const W=E.dependencies.map(i=>({now:i,was:v.dependencies.find(({name:M})=>M===i.name)})),T=W.flatMap(
({now:i,was:M})=>{const w=M&&(M.optional||M.required_by.length>0)?i.required_by.filter(x=>x in v.probes&&!M.required_by.includes(x)):[];return w.length>0?`${m(w,E)} now needs ${i.name}`:[]}),R=E.findings.
filter(i=>i.finding!=="now_required"&&!v.findings.some(M=>y(i,M))),P=W.flatMap(({now:i,was:M})=>Object.entries(i.round_trips).flatMap(([C,w])=>{const x=M?.round_trips[C]??1/0;return w>D*x?`${m([C],E)}\
 makes ${w} round trips to ${i.name}; it made ${x}`:[]}));return[...T,...R.map(({message:i})=>`new finding: ${i}`),...W.flatMap(({now:i,was:M})=>c(i,M)),...W.flatMap(({now:i,was:M})=>M?[]:`new depende\
ncy: ${i.name} at ${i.address}`),...P]}const g=d=>d.experiments.flatMap(l=>_(d,l))}),65655:((V,K,r)=>{r.d(K,{gM:()=>F,pj:()=>m,yM:()=>E,yz:()=>N});var t=r(57975),O=r.n(t),A=r(12960),$=r(85683),b=r(40304),
D=r(56773),y=r(24707),f=r(40265),a=r(25594);const m=p=>(0,$.g$)(p).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),o={passed:["\u2714","green"],met:["\u2714","green"],failed:["\u2718","\
red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB",
"cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},n=60,u=(p,I)=>I+(0,$.g$)(p).replaceAll(`
`,`
${I}`),s=(p,I,e)=>({text:u(I,"  ".repeat(p)),style:e}),c=(p,I)=>s(1,`${o[p][0]} ${I}`,o[p][1]),_=p=>p?[s(2,p,"dim")]:[],g=p=>p?[s(1,u(p,"\u2502 "))]:[],d=(p,I)=>s(0,(0,a.fj)([`${o[p][0]} ${p.toUpperCase()}`,
I],"  "),["bold",o[p][1]]);function l(p,I){const e=({text:h,style:L})=>I&&L?(0,t.styleText)(L,m(h),{validateStream:!1}):m(h);return(0,a.fj)(p.map(h=>h.map(e).join(`
`)),`

`)}function E(p){const I=(0,a.fj)([(0,a.G1)(p),p.message],": "),e=p.hint&&u(`hint: ${p.hint}`,"  ");return m((0,a.fj)([I,e],`
`))}const v=(p,{type:I,message:e,hint:h})=>[c(p,e?`${e} (${I})`:I),..._(h&&`hint: ${h}`)],W=(p,I)=>Math.max(...p.map(e=>e[I]?.length??0));function T(p){const I=(0,a.l_)(p);if(I.length===0)return[];const e=[
"criterion",...A.CH,"limit"],h=I.map(({criterion:j,cells:U,limit:H})=>[j.text,...A.CH.map(G=>U[G]),H].map(G=>(0,$.TN)(G)||"-")),L=j=>W([e,...h],j),Y=(j=[])=>j.map((U,H)=>H?U.padStart(L(H)):U.padEnd(L(
H))).join("   ");return[s(2,Y(e),"dim"),...I.flatMap(({criterion:{status:j},interval:U,note:H},G)=>[c(j,Y(h[G])),..._((0,a.fj)([j!=="met"&&U&&`95% interval: ${U}`,H],"; "))])]}function R(p){const{known:I,
message:e,output:h="",evidence:L,hint:Y,experiment:j}=p,U=[...g((0,b.jr)({output:h})),...L.flatMap(_),s(2,`fix: ${Y}`)];return[c(I?"known":"missed",e),...I?_((0,f.mF)(p)):U,..._(j?`experiment: ${j}, i\
n the report folder`:"")]}function P(p){const{trials:I,rows:e}=(0,f.SS)(p),h=e.map(({name:j,cells:U})=>[j,...U.map(({text:H,status:G})=>(0,a.fj)([G&&o[G][0],H||"-"]," "))]),L=[["dependency",...I],...h],
Y=L.map(j=>j.map((U,H)=>U.padEnd(W(L,H))).join("   ").trimEnd());return[e.length>0?Y.map((j,U)=>s(1,j,U===0?"dim":void 0)):[],...p.findings.map(R),p.dependencies.map(j=>s(1,(0,a.fj)([`${j.name} at ${j.
address}`,(0,f.UM)(j,p)],": "))),p.unseen===void 0?[]:[s(1,p.unseen,"dim")]]}function i({breaking_point:p}){if(!p)return[];const I=e=>e.map(h=>(h||"-").padStart(10)).join("");return[s(2,I([p.parameter,
...D.PK]),"dim"),...(0,D.w0)(p).map(({status:e,strength:h,cells:L})=>c(e,I([h,...L])))]}const M=(p,I)=>I.length>0?[s(2,p,"dim"),...I.map(e=>s(3,e))]:[];function C(p){return`${p.name?`${p.name} (${p.type}\
)`:p.type}: ${p.summary} ${(0,a.QR)(p)}`}const w=(p,{commands:I,undo:e})=>[s(1,p,"bold"),...M("would run:",I),...M("would undo with:",e)],x=p=>[p.provision?w("The service",p.provision):[],...p.faults.
map(I=>w(C(I),I)),(0,a.l_)(p).map(({criterion:I})=>s(1,`Criterion: ${I.text}`))];function k(p){const{reason:I,error:e,violations:h}=p,L=e&&E((0,b.oN)(I,e)).trimStart();return[...(0,b.sB)(p).map(Y=>[s(
1,(0,a.fj)([`${(0,$.TN)(Y.name)} ${(0,b.LS)(Y)}`,Y.log]," \xB7 log: "),"bold"),...g((0,b.jr)(Y))]),L?[s(1,L)]:[],h.flatMap(Y=>v("missed",(0,b.oN)(I,Y))),(0,b.EQ)(p).map(Y=>s(1,`Also: ${Y}`))]}const B=p=>[
...p.scan?P(p.scan):[],i(p),T(p),(0,a.xr)(p).map(I=>s(2,I,"dim")),...(0,b.S_)(p).map(([I,...e])=>[s(1,I,"bold"),...e.map(h=>s(2,h))]),(0,f.J9)(p).flatMap(I=>{const{status:e,text:h}=(0,a.s1)(I);return[
c(e,C(I)),..._((0,a.fj)([h,I.evidence],": ")),...M("undo:",I.removed?[]:I.undo)]}),...(0,a.HH)(p).map(({title:I,output:e})=>[s(1,I,"bold"),...g((0,a.Cj)(e))])];function N(p,I){const{verdict:e,reason:h,
policy:L}=p,Y=e==="planned";return l([[d((0,a.JA)(p),(0,$.TN)(p.name)),s(1,(0,a.fj)([h,(0,a.IW)(p)],`
`))],...k(p),...Y?x(p):B(p),(0,a.ud)(p).map(j=>c("manual",`Check by hand: ${j}`)),Y||L.decision==="refused"?[s(1,`Policy: ${(0,a.dY)(p)}`)]:[],L.pending.flatMap(j=>v("manual",{...j,message:`Before a r\
un: ${j.message}`}))],I.color)}function S({experiments:p}){const I=({name:L})=>(0,$.$Q)((0,$.TN)(L),n),e=Math.max(...p.map(L=>(0,a.JA)(L).length)),h=Math.max(...p.map(L=>I(L).length));return(0,y.md)(p).
map(L=>{const Y=(0,a.N6)(L)||(0,a.qE)(L)||L.breaking_point!==void 0,j=(0,$.TN)((0,a.fj)([Y&&L.reason,(0,a.IW)(L)]," ")),U=[(0,a.JA)(L).padEnd(e),I(L).padEnd(h),j];return c((0,a.JA)(L),U.join("   ").trimEnd())})}
function F(p,I){const{verdict:e,errors:h}=p,L=(0,y.FH)(p)!==void 0,Y=L||h.some(({message:U})=>U===p.reason),j=[e==="planned"&&L?a.sh:"",(0,y.Ix)(p).join(" \xB7 "),(0,y.vK)(p),...(0,f.Lq)(p).map(U=>`Ne\
w since last time: ${U}`),...(0,y.Ao)(p).map(({name:U,change:H})=>`Changed: ${(0,$.TN)(U)}: ${H}`)];return l([h.map(U=>s(0,E(U))),[d(e,Y?"":(0,y.Pl)(p)),...L?[]:S(p),...j.filter(Boolean).map(U=>s(1,U))]],
I.color)}}),25594:((V,K,r)=>{r.d(K,{Cj:()=>B,Dh:()=>l,G1:()=>W,HH:()=>k,IW:()=>_,JA:()=>m,Ln:()=>v,N6:()=>a,Nx:()=>g,QM:()=>F,QR:()=>S,dY:()=>p,e0:()=>i,e2:()=>y,fj:()=>d,l4:()=>x,l_:()=>M,qE:()=>f,rj:()=>n,
s1:()=>N,sh:()=>D,ud:()=>C,vP:()=>E,wt:()=>o,xr:()=>I});var t=r(94131),O=r(12960),A=r(32943),$=r(47088),b=r(97104);const D="Nothing ran: this is only a plan.",y=e=>$.ai[e]!==0,f=({known_failure:e})=>e?.
covers===!0,a=e=>y((0,A.c)(e))&&!e.skipped;function m(e){return e.skipped?"not run":f(e)?"known failure":e.verdict}function o({known_failure:e}){return e?.covers?`Known${e.until?` until ${e.until}`:""}\
: ${e.reason.replace(/\.?$/,".")}`:""}const n=e=>[...new Set(e)].map(h=>`${u(h,e)} ${h}`).join(", "),u=(e,h)=>h.filter(L=>L===e).length;function s({repeats:e=[]}){if(e.length<2)return"";const h=Math.max(
...e.map(L=>u(L,e)));return h===e.length?`All ${e.length} runs agreed.`:`Only ${h} of ${e.length} runs agreed: ${n(e)}.`}const c=e=>e.shared_stage&&m(e)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",_=e=>d([o(e),s(e),c(e)]," "),g=e=>e.charAt(0).toUpperCase()+e.slice(1),d=(e,h)=>e.filter(Boolean).join(h),l=e=>Math.abs(e)>=Number.MAX_VALUE;
function E(e,h="number"){return e===void 0?"":l(e)?`${e<0?"-":""}\u221E`:(0,b.Fl)(e,h)}function v(e,h){const[L,Y]=(e??[]).map(j=>E(j,h));return L===Y?"":`${L} to ${Y}`}const W=({file:e,line:h,column:L})=>e?
[e,h,h&&L].filter(Boolean).join(":"):"";function T(e){return e?.status==="failed"&&e.exit_code!==void 0?`exit ${e.exit_code}`:e?.status.replace("_"," ")??""}function R({window:e,during:h,unit:L}){return e===
void 0?"":d([`measured under "${e}"`,h!==void 0&&`${E(h,L)} over the whole phase`],"; ")}function P(e){const h=t.Y7.reduce((L,Y)=>L+e[Y],0);return`${e.read-h} of ${e.read}`}function i(e,h){const{unit:L,
source:Y,operator:j,limit:U,status:H}=e,G=h.checks.find(({name:tt})=>tt===e.check),z=h.probes.find(({name:tt})=>tt===e.verify)?.verify,Q=e.metric==="recovery_time"?"after":e.phase??"during",J=tt=>G?T(
G[tt]):z?tt==="after"?P(z):"":E(tt===Q?e.observed??e[tt]:e[tt],L),X=Y&&h.probes.length>1&&!e.text.startsWith(Y),Z=U===void 0?"":d([j,E(U,L)]," "),q=e.hint!==void 0&&e.hint===h.error?.hint,et=e.note??(e.
thin&&"too few requests for a firm figure"),nt=!q&&d([et,e.hint],". ");return{criterion:e,judged:Q,cells:{baseline:J("baseline"),during:J("during"),after:J("after")},limit:e.check===void 0?Z:"exit 0",
interval:v(e.interval,L),note:d([R(e),nt,X&&H!=="met"&&`worst probe: ${Y}`],"; ")}}const M=e=>e.criteria.filter(({status:h})=>h!=="manual").map(h=>i(h,e)),C=({criteria:e})=>e.filter(({status:h})=>h===
"manual").map(({text:h})=>h),w={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function x({checks:e}){return e.flatMap(h=>O.CH.flatMap(L=>{const Y=h[L];if(!Y)return[];
const j=`Check "${h.name}" ${w[L]}: ${T(Y)} after ${(0,b.a3)(Y.duration)}`;return{name:h.name,title:j,failed:Y.status!=="passed",output:Y.output.trimEnd()}}))}const k=e=>x(e).filter(({failed:h,output:L})=>h&&
L);function B(e){const h=e.split(`
`).slice(-20).join(`
`).slice(-3e3);return h===e?h:`\u2026
${h}`}function N(e){return e.removed?e.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:e.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const S=({targets:e,mechanism:h})=>d([e.length>0&&`on ${e.join(", ")}`,h&&`via ${h}`]," "),F=({violations:e})=>e.length>0&&e.every(({type:h})=>h===O.oD);function p(e){const{
policy:h}=e,L=F(e)?"Allowed, once confirmed,":g(h.decision),Y=h.environments.map(({name:U,source:H})=>`${U} (${H})`).join(", "),j=d([L,h.source&&`by ${h.source}`,Y&&`for ${Y}`]," ");return d([`${j}.`,
h.approvals.length>0&&`Approved by ${h.approvals.join(", ")}.`]," ")}const I=({metrics:e})=>e.flatMap(h=>{const L=O.CH.flatMap(Y=>h[Y]?`${E(h[Y].avg,h.unit)} ${Y}`:[]);return h.unit==="per_second"&&L.
length>0?`${h.name}: ${L.join(", ")}`:[]})}),58904:((V,K,r)=>{r.d(K,{Bj:()=>O,To:()=>t,oq:()=>A});function t(){const $=new WeakMap,b=new Map;return(D,y)=>{const f=typeof D=="object"?$:b;return f.has(D)||
f.set(D,y()),f.get(D)}}function O($){const b=t();return D=>b(D,()=>$(D))}function A($){let b=Promise.resolve(),D;function y(){D=void 0;const f=$();return b=f,f}return()=>D??=b.then(y,y)}}),21579:((V,K,r)=>{
r.d(K,{Re:()=>o,T4:()=>l,_Z:()=>v,aN:()=>W,lS:()=>u,xC:()=>E});var t=r(97104),O=r(85683);const A=8*1024,$=32*1024+A,b=256*1024+A,D=3e3,y=250,f=300,a=20,m=T=>T.slice(T.indexOf(`
`)+1);class o{mask;now;head="";tail="";length=0;marks=[];constructor(R,P){this.mask=R,this.now=P}add=R=>{const P=this.now();P-(this.marks.at(-1)?.time??-1/0)>=y&&(this.marks=[...this.marks.filter(i=>i.
time>=P-D),{time:P,length:this.length}]),this.head.length<$&&(this.head+=R.slice(0,$-this.head.length)),this.length+=R.length,this.tail+=R,this.tail.length>2*($+b)&&(this.tail=this.tail.slice(-($+b)))};end(R){
const P=this.mask(this.tail.slice(-b)).trimEnd(),i=Math.max(P.length-R,this.length>b?A:0);return i>0?m(P.slice(i)):P}recent(){const R=this.marks.find(({time:i})=>i>=this.now()-D);if(!R)return"";const P=this.
tail.slice(R.length-this.length).trimEnd().split(`
`).length;return this.end(b).split(`
`).slice(-P).join(`
`)}all(){if(this.length<=$+b)return this.mask(this.tail).trimEnd();const R=`[\u2026 about ${(0,t.z3)(this.length-$-b+2*A)} left out \u2026]`;return[this.mask(this.head).slice(0,-A),R,this.end(b)].join(
`
`)}}const n=T=>T.split(`
`).map(R=>(0,O.$Q)(R,f)),u=T=>n(T).slice(-a).join(`
`),s=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,c=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
_=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,g=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
d=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,l=(T="")=>s.test(T),E=T=>_.test(T)||g.test(T),v=T=>d.test(T);function W(T){const R=n(T),P=R.slice(
Math.max(0,R.lastIndexOf(O.eW))),i=k=>!c.test(k),M=P.findLastIndex(k=>i(k)&&s.test(k)),C=(P[M]??P.findLast(i))?.trim().replace(/^<ref \*\d+> /,""),x=M>=0&&M<P.length-a?[...P.slice(M,M+a/2),"\u2026",...P.
slice(-3)]:P.slice(-a);return{error:C,excerpt:x.join(`
`)}}}),85683:((V,K,r)=>{r.d(K,{$Q:()=>y,HD:()=>b,TN:()=>D,eW:()=>$,g$:()=>A});var t=r(57975),O=r.n(t);const A=f=>(0,t.stripVTControlCharacters)(f).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),$="[binary data]",b=f=>A(f).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${$}
`),D=f=>A(f).replace(/\s+/g," ").trim(),y=(f,a)=>f.length>a?`${f.slice(0,a-1)}\u2026`:f}),33616:((V,K,r)=>{r.d(K,{HM:()=>$,iJ:()=>y,w4:()=>b});var t=r(87206),O=r(62607),A=r(52518);const $=f=>Number(f.
port)||(f.protocol==="https:"?443:80),b=f=>f.hostname.replace(/^\[|\]$/g,"");function D(f,a){const m=b(a);if((0,O.Ap)(f))return(0,O.gR)(f,m);const[,o="",n]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(f)??[];return n&&
Number(n)!==$(a)?!1:o==="*"||`.${m}`.endsWith(`.${o.replace(/^\*?\.?/,"")}`)}function y(f,a){const m=c=>a[c]||a[c.toUpperCase()]||void 0,o=`${f.protocol.slice(0,-1)}_proxy`,n=m(o)?.trim(),u=m("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!n||(0,A.YY)(b(f))||u.some(c=>D(c,f)))return;const s=n.includes("://")?n:`http://${n}`;if(/^https?:/i.test(s)&&URL.canParse(s))return new URL(s);throw(0,t.Gq)(
`${o} is not the URL of an HTTP proxy.`,`Correct it, or list ${b(f)} in no_proxy.`)}}),52518:((V,K,r)=>{r.d(K,{M8:()=>D,RR:()=>y,YY:()=>a,fy:()=>b,v7:()=>f});var t=r(48161),O=r.n(t),A=r(62607);const $=/^(docker|br-|podman)/,
b=m=>(0,A.U9)(m)||["0.0.0.0","::"].includes(m)||m.endsWith(".localhost"),D=m=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(m);function y(m,o){return o.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((n=[])=>n.some(({cidr:u})=>u&&(0,A.gR)(u,m))):!1}function f(m){const o=Object.values((0,t.networkInterfaces)()).flatMap((n=[])=>n);return b(m)||m===(0,t.hostname)().
toLowerCase()||o.some(({address:n})=>(0,A.gR)(m,n))}function a(m){const o=Object.entries((0,t.networkInterfaces)()).flatMap(([n,u=[]])=>$.test(n)?u:[]);return f(m)||o.some(({cidr:n})=>n!==null&&(0,A.gR)(
n,m))}}),44517:((V,K,r)=>{r.d(K,{$S:()=>$,AP:()=>O,HE:()=>o,L7:()=>D,MN:()=>f,Wy:()=>s,bs:()=>u,p5:()=>b,rM:()=>a,sE:()=>y,wR:()=>m,zy:()=>A});var t=r(33616);function O({name:c,aliases:_=[]},g){const d=g.
includes("://")&&URL.canParse(g)?new URL(g):void 0,l=d?`${d.hostname}:${(0,t.HM)(d)}`:g;return g===c||_.some(E=>E===l||E===l.toLowerCase())}const A=({traits:c},..._)=>_.some(g=>c.includes(g)),$=(c,{phrase:_})=>`${c}\
 ${_}`,b=(c,_)=>c.filter(({trial:g})=>typeof _=="string"?A(g,_):g.id===_.id),D=(c,_)=>b(c,_).findLast(({state:g,crash:d})=>g==="tested"&&!d),y=(c,_)=>c?.probes.find(g=>g.name===_),f=(c,_)=>y(D(c,"dela\
y"),_),a=({readings:c})=>b(c,"delay").at(-1)?.state==="idle";function m(c){const[_,g]=[D(c,"stall"),D(c,"delay")];return(g?g.probes.some(({slowed:l,fails:E})=>l||E):!a({readings:c}))?[]:(_?.probes.filter(
({slowed:l,fails:E})=>E||l&&_.waitsForUse)??[]).map(({name:l})=>l)}const o=c=>m(c).length>0,n=(c,{name:_,fails:g})=>g&&D(c,"refusal")!==void 0&&!y(D(c,"refusal"),_)?.errs;function u(c){const _=D(c,"st\
all")?.probes??[],g=_.filter(l=>n(c,l)&&f(c,l.name)?.slowed===!1);return _.some(l=>!g.includes(l)&&(l.fails||l.slowed))?g.map(({name:l})=>l):[]}function s({probes:c},_){const g=c.map(l=>l.kind==="requ\
est"?l.path:void 0),d=g[c.findIndex(l=>l.name===_)];return d!==void 0&&g.indexOf(d)===g.lastIndexOf(d)?d:_}}),51581:((V,K,r)=>{r.d(K,{$g:()=>x,B4:()=>C,NC:()=>E,nG:()=>n,od:()=>u,pM:()=>s,pq:()=>l,pr:()=>R});
var t=r(4216),O=r(46427),A=r(38585),$=r(94131),b=r(10851),D=r(22412),y=r(84553),f=r(10509),a=r(617),m=r(7400),o=r(63519);const n=3,u=2e3,s=25,c=.001,_=2e3,g={crash:250,unexplained:1e3},d=/^Emitted 'error' event/m,
l=k=>Math.max(k?.requests??0,k?.exchanges??0);function E({sites:k,window:B}){const N=k.flatMap(S=>S.readings);if(N.some(({traffic:S=0})=>S>0))return N.findLast(({traffic:S})=>S===0)?.time??B?.start}function v({
slices:k},B,N){const S=(0,O.oR)((0,A.TL)(k,{start:B.began-_,end:B.began}));return S.count>=n&&S.errors===0&&(0,O.YV)(S,.9)<(0,O.YV)(N,.9)?S:N}function W(k,{start:B,end:N},S){const F=k.filter(e=>e.count>
0&&e.start<N&&e.end+e.max>=B),p=F.findIndex(({timeouts:e})=>e>0),I=F[p-1];return!I||I.lastAnswer>N?!1:I.max>S/3&&F.slice(p,p+n).every(({max:e})=>e>.9*S)}function T(k,B,N,S=!1){const F=(0,O.oR)((0,A.TL)(
k.slices,(0,A.ee)(N,"baseline"))),p=v(k,N,F),{name:I,timeout:e}=k.probe,h=(0,A.TL)(k.slices,B).filter(({count:J})=>J>0),L=(0,O.oR)(h),Y=(J,X,Z)=>J>=X&&(0,m.Cv)(J,L.count,Z/F.count)<c,j=(0,a.X5)(h,({timeouts:J,
max:X})=>X>=e?J:0),U=Y(L.errors-j,n,F.errors),H=Y(j,1,F.timeouts),G=(0,O.oR)(h.filter(({lastAnswer:J,timeouts:X})=>J<=B.end&&X===0)),z=G.count>0&&!U?(0,O.UE)(G,1)-Math.min((0,O.UE)(F,1),(0,O.UE)(p,1)):
void 0,Q=k.examples.find(({time:J})=>J>=B.start&&J<B.end);return{name:I,fails:U||H,errs:U,hangs:H,clearly:{hangs:j>=(S?2:n),fails:j>=n||L.errors>=L.count/2},queues:H&&!S&&W(k.slices,B,e),usual:(0,O.YV)(
p,.5),slowed:(0,O.UE)(L,Math.max(1,L.count-n+1))>(0,O.YV)(p,.9)+s||Number(z)>3*s,added:z,wait:(0,O.oR)(h.slice(0,2*n)).max,failures:[(0,a.xL)(k,h),Q?`${(0,a.Lz)(Q.outcome)}: ${Q.text}`:""].filter(Boolean)}}
function R(k){const B=(0,A.ee)(k,"baseline")?.start??0,N=k.processes.flatMap(({name:Y,exits:j})=>j.map(U=>({name:Y,exit:U}))),[S]=N.filter(({exit:Y})=>Y.time>=B).sort((Y,j)=>Y.exit.time-j.exit.time);if(!S)
return;const{name:F,exit:p}=S,I=k.faults.map(Y=>({...Y,label:"the fault"})),e=(0,D.KE)("It",{...p,error:void 0},{...k,faults:I}),h=[d.test(p.excerpt)&&"Unhandled 'error' event",p.error].filter(Boolean);
return{message:[`${F} ${p.code===0?"ended":"crashed"}`,...h].join(": "),how:e,output:p.excerpt.trim(),isFailure:p.code!==0,time:p.time}}function P({processes:k},B){const N=k.flatMap(({name:h,unexplained:L=[]})=>L.
map(Y=>({name:h,...Y}))),[S]=N.filter(({time:h})=>h>=B);if(!S||S.time>B+g.unexplained||N.some(({time:h})=>h<B))return;const{name:F,program:p,time:I}=S,e=`Its ${p} ended as the fault began, without a w\
ord, and its shell did not pass its status on.`;return{message:`${F} lost its ${p}`,how:e,output:"",isFailure:!1,time:I}}function i(k,B,N,{start:S,end:F}){const p=(0,t._q)(N),I=Object.values(p),e=z=>B.
gauges.filter(({gauge:Q})=>I.includes(Q.name)).flatMap(({gauge:Q,samples:J})=>{const X=J.filter(b.V2).filter(({time:Z})=>z&&Z>=z.start&&Z<z.end);return X.length>0?{gauge:Q.name,rate:(0,b.pQ)(X)}:[]}),
h=(0,a.X5)(k.probes,z=>z.kind==="request"?z.rate*(z.steps?.length??1):0),L=Math.max(h,...e((0,A.ee)(B,"baseline")).map(({rate:z})=>z)),Y=[S+u,Math.max(S+u,F-_)],[j]=Y.flatMap(z=>e({start:z,end:F})).sort(
(z,Q)=>Q.rate-z.rate);if(!j)return;const U=e({start:S,end:F}).find(({gauge:z})=>z===j.gauge)?.rate??0,H=U<j.rate?1-U/j.rate:0;return{of:j.gauge===p.calls?"calls":"connections",rate:j.rate,usual:L,showsIn:(F-
S)*Math.max(1,5*H)}}function M(k,B){const N=(0,f.A)(k,B);if(N?.state!=="overdue")return{recoveryTime:Number.isFinite(N?.time)?N?.time:void 0};const S=({slices:p})=>p.filter(({count:I})=>I>0).slice(-10*
n).every(({errors:I,timeouts:e})=>I>e);return{unrecovered:{problem:N.problems.map(p=>p.problem).join("; "),isClear:B.requests.some(S)}}}function C({verifications:k={}}){const B=$.Y7.filter(I=>I!=="una\
nswered"),[N,S]=Object.entries(k).find(([,I])=>B.some(e=>I[e]>0))??[];if(!S)return;const F=B.filter(I=>S[I]>0).map(I=>`${S[I]} ${I}`),p=S.examples.filter(({flaw:I})=>I!=="unanswered");return[`of ${S.read}\
 acknowledged writes of ${N}, ${F.join(" and ")}`,...p.map(({flaw:I,request:e,found:h})=>`${I}: ${e}: ${h}`)]}function w(k,B,N,{trial:S,isOneAtATime:F}){const{landed:p,evidence:I}=(0,y.ls)(B),e=B.window??
{start:0,end:0};if(!p)return`The fault did not land${I&&`: ${I}`}.`;if(F&&N.some(L=>(0,a._5)(L,e).sent<2))return"The policy's `max_duration` left no time for each probe's requests.";if(!F&&N.some(L=>!(0,a.
_5)(L,e).enough))return"The probes sent too few requests: this machine was short of CPU.";const h=Object.values(k.verifications??{}).find(({read:L,unanswered:Y})=>L===0||Y>0);if(!(!S.traits.includes("\
writes")||!h||C(k)))return`Its writes could not be read back: ${h.examples[0]?.found??"none was acknowledged"}.`}function x(k,B,N){const[S]=B.faults,F=R(B),p=Q=>({...N,state:"spoilt",why:{message:Q,hint:"\
Run the scan again."},probes:[]});if(F&&!(S&&(0,y.LR)(S)&&F.time>=Number(S.beganAt))){const Q=F.isFailure?F.message:void 0;return{...p(`Though no fault had taken effect, ${F.message}`),strayCrash:Q}}const I=(S&&
E(S))??S?.window?.start??0,e=Q=>({...N,state:"tested",probes:[],crash:Q});if(F)return e({...F,isLate:F.time>I+g.crash});if(!S?.window||B.interruptions.length>0)return p("It was cut short.");if(!(0,y.LR)(
S))return{...N,state:"idle",probes:[]};const h=P(B,I-g.crash);if(h)return e(h);const{isOneAtATime:L}=N,Y=(0,a.VI)(k,B),j=w(B,S,Y,N);if(j)return p(j);const U={start:L?S.window.start:I,end:S.window.end},
H=Y.map(Q=>T(Q,U,B,L)),G=H.filter(({hangs:Q})=>Q),z=G.length>0&&G.every(({queues:Q})=>Q);return{...N,state:z?"queued":"tested",why:z?{message:"The probes' requests queued behind each other.",hint:"Giv\
e a lower --rate."}:void 0,probes:H,...M(k,B),traffic:1e3*((0,y.t7)(S)??0)/(U.end-U.start),load:L?void 0:i(k,B,N.dependency,U),writes:C(B),readBack:(0,o.nC)(B)}}}),29663:((V,K,r)=>{r.d(K,{T:()=>O});var t=r(
81428);const O={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:t.K,lasts:({patience:A})=>.8*A}}),72106:((V,K,r)=>{r.d(K,{aO:()=>o,kJ:()=>u,
xb:()=>n});var t=r(29663),O=r(44517),A=r(81428);function $({readings:s}){const c=Object.values((0,O.L7)(s,"delay")?.calls??{});return c.some(({exchanges:_})=>_>0)&&c.every(({requests:_})=>_===0)}const b={
id:"error",phrase:"answers 503",traits:["outage"],fault:{type:"http_error",status:503},length:A.K,applies:s=>s.subject.isHttp&&!(0,O.rM)(s)&&!$(s)},D={id:"hang",phrase:"hangs",traits:["stall"],fault:{
type:"network_partition",action:"drop"},length:A.K};var y=r(82562);const f={id:"lost_reply",phrase:"loses replies",traits:["writes"],fault:{type:"lost_reply"},length:4e3,applies:s=>(0,y.MP)(s.experiment).
length>0&&!(0,O.rM)(s),outcome:({readBack:s})=>s?.tookWrites?"writes read back":"takes no write"},a={id:"reset",phrase:"resets",traits:["instant"],fault:{type:"connection_reset"},exported:{every:"2s"},
length:500,outcome:()=>"recovers"};var m=r(6814);const o=[m.D,D,t.T,a,b,f],n=s=>s.subject.obstacle?[]:o.filter(c=>c.applies?.(s)??!0),u=s=>o.find(c=>c.id===s)??{id:s,phrase:s,traits:[]}}),6814:((V,K,r)=>{
r.d(K,{D:()=>A,W:()=>O});var t=r(97104);const O=100,A={id:"slow",phrase:"is slow",traits:["delay"],fault:{type:"network_latency",latency:`${O}ms`},length:1500,outcome({probes:$}){if($.some(({fails:D})=>D))
return;const b=Math.max(0,...$.map(({slowed:D,added:y=0})=>D?y:0));return b>O/4?`+${(0,t.m_)(b)}`:"no effect"}}}),81428:((V,K,r)=>{r.d(K,{K:()=>O});var t=r(51581);const O=t.od+1500}),73436:((V,K,r)=>{
r.d(K,{D7:()=>_,FI:()=>y,I2:()=>$,I3:()=>c,Jn:()=>v,KI:()=>D,LF:()=>P,Q7:()=>T,Xf:()=>m,if:()=>u,j$:()=>n,kA:()=>s,my:()=>o,v9:()=>R,we:()=>A,zB:()=>W});var t=r(7722),O=r(97104);const A=["<","<=",">",
">=","=="];class $ extends t.FQ{lacking;constructor(M,C){super(M),this.lacking=C}}const b={error_rate:"fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"\
ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},D={"host.cpu":"fraction","host.memory":"fraction","host.oom_kills":"number"},y="pods.ready",f={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=",
"=":"=="},a='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function m(i){const M=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(i)?.[1];if(M!==void 0)return(/^99\d+$/.test(M)?
+`0.${M}`:(0,O.lo)(M))||void 0}const o=i=>i.startsWith("latency_"),n=i=>!o(i)&&i!=="recovery_time",u=i=>i==="availability"||i==="throughput",s=({operator:i})=>!i.startsWith(">");function c(i){const{subject:M,
operator:C,bound:w}=i;return M.kind!=="request"?!1:C!=="=="?s(i)===u(M.metric):M.metric==="availability"?w.plus<1:w.plus>0&&["error_rate","errors","timeouts"].includes(M.metric)}const _=(i,M)=>i.filter(
C=>C.subject.kind==="request"&&(C.subject.probe??M)===M);function g(i){return m(i)?"ms":Object.hasOwn(b,i)?b[i]:void 0}function d(i,M){const[,C=i,w]=/^(.*)\.(avg|min|max)$/i.exec(i)??[],x=Object.entries(
D).find(([p])=>p===C.toLowerCase()),k=x?.[0]??[...M.gauges,...M.rates??[]].find(p=>p===C);if(k!==void 0){const p=["avg","min","max"].find(I=>I===w?.toLowerCase());return M.rates?.includes(k)?{subject:{
kind:"gauge",gauge:k,statistic:p??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:k,statistic:p??"worst"},unit:x?.[1]??"number"}}const[,B,N=i]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(i)??[],
S=N.toLowerCase(),F=g(S);if(!F){const p=[...Object.keys(b),...Object.keys(D),...M.gauges,...M.rates??[]],I=(0,t.ZA)(i,p)||(0,t.ZA)(S,p)||(0,t.ZA)(`latency_${S}`,p),e=`"${i}" is not a metric.${I} The m\
etrics are ${p.join(", ")}.`;throw I?new t.FQ(e):new $(e,{requests:[],gauges:[C]})}if(B!==void 0&&!M.requests.includes(B)){const p=(0,t.ZA)(B,M.requests),I=`there is no http, flow, tcp or command prob\
e named "${B}".${p}`;throw p?new t.FQ(I):new $(I,{requests:[B],gauges:[]})}return{subject:{kind:"request",metric:S,probe:B},unit:F}}function l(i,M,C){const w=M.kind==="request"?M.metric:void 0;if(C===
"ms")return w==="recovery_time"?(0,O.E9)(i):(0,O.Cb)(i);if(C==="per_second")return(0,O.T_)(i);if(C==="fraction"){const x=(0,O.lo)(i);if(x>1)throw new t.FQ(`${i} is more than 100%.`);if(x===0||i.includes(
"%"))return x;throw new t.FQ(`${i} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(i))return Number(i);if(M.kind==="gauge"&&!(M.gauge in
D)){if(i.endsWith("%"))return(0,O.lo)(i);if(/\d\s*([kmgt]i?)?b$/i.test(i))return(0,O.z_)(i);if(/\d\s*m?s$/i.test(i))return(0,O.E9)(i)/1e3}throw new t.FQ(`"${i}" is not a number.`)}function E(i,M,C){if(!/baseline/i.
test(i))return{plus:l(i,M,C)};const w=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(i);if(!w)throw new t.FQ(`"${i}" is not a relative limit: write "2x baseline" or "baseline + 50\
ms".`);const[,x="1",k,B]=w,N=M.kind==="request"?M.metric:M.gauge;if(N==="recovery_time")throw new t.FQ('recovery_time has no baseline: write "recovery_time < 5s".');if(Number(x)!==1&&["error_rate","er\
rors","timeouts","host.oom_kills"].includes(N)){const F=N==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${N} is usually 0, and so is any multiple: write "baseline + ${F}".`)}const S=B===void 0?
0:l(B,M,C);return{times:Number(x),plus:k==="-"?-S:S}}function v(i,M){const C=i.trim().replace(/\s+/g," "),w=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(C);if(!w){const e=C.split(/[ :]/)[0]??
"",h=e.replace(/^.+\.(?=[a-z])/i,"");if((g(h.includes("_")?h.toLowerCase():h)??Object.hasOwn(D,e))||M.gauges.includes(e))throw new t.FQ(`"${C}" has no operator. ${a}`);return{text:C}}const[,x="",k="",
B="",N]=w,S=A.find(e=>e===k)??f[k];if(!S)throw new t.FQ(`"${k}" is not an operator: use one of ${A.join(" ")}.`);if(!x||!B)throw new t.FQ(`"${C}" is not a whole criterion. ${a}`);const{subject:F,unit:p}=d(
x,M),I=E(B,F,p);return{text:C,subject:F,unit:p,operator:S,bound:I,phase:N?.toLowerCase()==="after"?"after":"during"}}function W(i,M,C){const w=v(i,M);if(!w.subject)throw new t.FQ(`"${i}" cannot be mea\
sured. Write it like "error_rate > 25%".`);const{subject:x,phase:k,operator:B}=w;if(k==="after"||x.kind==="request"&&x.metric==="recovery_time")throw new t.FQ(`"${i}" is known only after the faults, s\
o it cannot stop them: make it a success criterion.`);if(x.kind==="request"&&B==="==")throw new t.FQ(`"${i}" would have to be hit exactly: use <, <=, > or >=.`);const N=B.startsWith(">")===C;if(x.kind===
"request"&&N===u(x.metric)){const S=C?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${i}" would stop a healthy service. ${S}: turn the operator ro\
und.`)}return w}function T(i,M){const C=v(i,M);if(!C.subject)throw new t.FQ(`"${i}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:w,operator:x,bound:k,text:B}=C;if(/ (during|after)$/i.
test(B))throw new t.FQ(`"${i}" is judged after the faults anyway: remove its last word.`);if(w.kind==="gauge")return C;if(w.metric==="recovery_time")throw new t.FQ(`"${i}" is measured by these conditi\
ons, so it cannot be one: make it a success criterion.`);const N=x==="=="&&k.plus===0&&k.times===void 0&&n(w.metric);if(s(C)!==u(w.metric)&&(x!=="=="||N))return C;throw new t.FQ(`"${i}" does not descr\
ibe a healthy service. Write it like "error_rate < 1%".`)}function R(i,M,C){return M==="=="?i===C:i===C?M.endsWith("="):M.startsWith("<")?i<C:i>C}const P=({bound:i},M)=>i.times===void 0?i.plus:M*i.times+
i.plus}),7722:((V,K,r)=>{r.d(K,{Bk:()=>k,FQ:()=>b,HP:()=>w,Jt:()=>W,K$:()=>s,Oh:()=>R,Qq:()=>u,T0:()=>S,T1:()=>f,Tj:()=>C,Uy:()=>n,VK:()=>x,Y_:()=>N,ZA:()=>m,aB:()=>I,d_:()=>o,h9:()=>M,n8:()=>c,n9:()=>a,
nd:()=>T,p_:()=>i,q3:()=>l,rv:()=>p,sR:()=>B,u4:()=>F,vd:()=>g,wC:()=>_,yL:()=>P});var t=r(21916),O=r(88532),A=r(88343),$=r(92413);O.$W({jitless:!0});class b extends Error{}const D='Give one value. A \
`matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',y="\\$\\{.+\\}",f=e=>`^\\s*(${e})\\s*$|${y}`,a=e=>e.replace(/[a-z]/g,h=>`[${h}${h.
toUpperCase()}]`);function m(e,h){if(h.length===0)return"";const L=(0,t.kp)(e.toLowerCase(),h);return(0,t.Io)(e.toLowerCase(),L.toLowerCase())<=Math.max(2,e.length/3)?` Did you mean "${L}"?`:""}function o(e,h,L){
return A.L5J().transform((Y,j)=>{try{if(typeof Y=="string"||typeof Y=="number"||typeof Y=="boolean")return L(String(Y));throw Y===void 0?new b(`is required: give ${e}.`):Y===null?new b(`is empty: give\
 ${e}.`):Array.isArray(Y)?new b(`must be ${e}, but is a list. ${D}`):new b(`must be ${e}, but is a map. Quote text that holds ": ".`)}catch(U){if(!(U instanceof b))throw U;return j.issues.push({code:"\
custom",message:U.message,input:Y}),O.tm}}).meta(h)}function n(e,h,L=4096){return o(e,{type:["string","number","boolean"],minLength:1,maxLength:L},Y=>{if(Y.trim()==="")throw new b(`is empty: give ${e}\
.`);if(Y.length>L)throw new b(`is longer than ${L} characters.`);if(Y.includes("\0"))throw new b("holds a NUL character: remove it.");return h(Y)})}const u=n("some text",e=>e,65536),s=(0,$.G)("shell",
u),c=n("one line of text",e=>{if(/[\r\n]/.test(e.trim()))throw new b("must be one line of text.");return e.trim()});function _(e,h){return n(e,L=>{if(!h.test(L.trim()))throw new b(`"${L}" is not ${e}.`);
return L.trim()})}const g=n("a date such as 2027-03-01",e=>{const h=e.trim(),L=Date.parse(h);if(Number.isNaN(L)||new Date(L).toISOString().slice(0,10)!==h)throw new b(`"${e}" is not a date. Write it l\
ike 2027-03-01.`);return h}),d=n("an http:// or https:// URL",e=>{const h=URL.canParse(e.trim())?new URL(e.trim()):void 0;if(!h||!/^https?:$/.test(h.protocol))throw new b("must be a URL that starts wi\
th http:// or https://.");return h.href}),l=(0,$.G)("host",d),E=["true","yes","on"],v=["false","no","off"],W=o("true or false",{type:["boolean","string"],pattern:f([...E,...v].map(a).join("|"))},e=>{const h=e.
trim().toLowerCase();if(![...E,...v].includes(h))throw new b(`must be true or false, not "${e}".`);return E.includes(h)});function T(e,h){const L=`a whole number from ${e} to ${h}`;return o(L,{type:["\
integer","string"],minimum:e,maximum:h,pattern:f("\\d+(\\.0+)?")},Y=>{const j=/^\s*\d+(\.0+)?\s*$/.test(Y)?Number(Y):NaN;if(!(j>=e&&j<=h))throw new b(`must be ${L}, not "${Y}".`);return j})}const R=T(
1,65535);function P(e){const h=`one of ${e.join(", ")}`,L=e.map(Y=>a(Y.toLowerCase())).join("|");return o(h,{anyOf:[{enum:[...e]},{type:"string",pattern:f(L)}]},Y=>{const j=e.find(U=>U.toLowerCase()===
Y.trim().toLowerCase());if(!j)throw new b(`must be ${h}, not "${Y}".${m(Y,e)}`);return j})}function i(e,{min:h=0,max:L=500}={}){return A.YOg(e,{error:'must be a list: write [a, b], or one "- item" on \
each line.'}).min(h,{error:`needs at least ${h} item.`}).max(L,{error:`has more than the limit of ${L} items.`})}const M=(e,h={min:1})=>A.vkY(L=>Array.isArray(L)?L:[L],i(e,h)).meta({type:["array","str\
ing","number","boolean"]}),C=e=>A.g1P(A.YjP(),e,{error:'must be a map of "name: value" pairs.'});function w(e){const h=Object.keys(e).join(", ");return A.rej(e,{error:L=>L.code==="unrecognized_keys"?h:
`${L.input===void 0?"is required:":"must be"} a map with the keys ${h}.`})}function x(e,h=L=>m(L,[...e.keys()])){const L=`The types are ${[...e.keys()].join(", ")}.`,Y=U=>F(U)&&typeof U.type=="string"?
U.type.trim().toLowerCase():void 0,j=A.L5J().transform((U,H)=>{const G=Y(U),z=e.get(G??"")?.safeParse(U);return z?.success?z.data:(z?H.issues.push(...z.error.issues):G===void 0?H.issues.push({code:"cu\
stom",input:U,message:`needs a \`type\`. ${L}`}):H.issues.push({code:"custom",input:U,path:["type"],message:`"${G}" is not a type.${h(G)||` ${L}`}`}),O.tm)});return(0,$.bO)(j,U=>e.get(Y(U)??""))}function k(e){
const h=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(e.trim()),L=Number(h?.[3]);if(!h||L<1||L>65535)throw new b(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379, not "${e.replace(/.*@/,
"")}".`);return{host:h[1]??h[2]??"",port:L}}const B=(0,$.G)("host",n("host:port",k)),N=({host:e,port:h})=>h===0&&/^[/@]/.test(e),S=({host:e,port:h})=>N({host:e,port:h})?e:`${e.includes(":")?`[${e}]`:e}\
:${h}`,F=e=>typeof e=="object"&&e!==null&&!Array.isArray(e),p="\0",I=e=>JSON.stringify(e).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((V,K,r)=>{r.d(K,{$f:()=>D,G:()=>$,bO:()=>b});var t=r(29396);const O=t.
u5(),A=new WeakMap;function $(y,f){const a=f.clone();return O.add(a,{holds:y}),a}function b(y,f){return A.set(y.def,f),y}function D(y,f,a=[]){if(!y||f===void 0||f===null)return[];const m=O.get(y);if(m)
return[{holds:m.holds,path:a,value:f}];const{def:o}=y._zod,n=A.get(o);return n?D(n(f),f,a):"innerType"in o?D(o.innerType,f,a):o.type==="pipe"?[o.in,o.out].flatMap(u=>D(u,f,a)):typeof f!="object"?[]:Object.
entries(f).flatMap(([u,s])=>o.type==="array"?D(o.element,s,[...a,Number(u)]):o.type==="record"?D(o.valueType,s,[...a,u]):o.type==="object"&&Object.hasOwn(o.shape,u)?D(o.shape[u],s,[...a,u]):[])}}),97104:((V,K,r)=>{
r.d(K,{$$:()=>h,Cb:()=>s,E9:()=>o,Ec:()=>k,Ed:()=>I,Ej:()=>e,Fl:()=>M,KN:()=>p,LS:()=>C,MB:()=>$,QN:()=>P,T_:()=>g,Xq:()=>L,ZK:()=>S,a3:()=>E,cY:()=>T,d_:()=>B,l9:()=>R,lo:()=>_,m_:()=>Y,oe:()=>F,p0:()=>N,
sQ:()=>u,z3:()=>W,z_:()=>c});var t=r(7722);const O=(j,U)=>Object.fromEntries(U.split(" ").map(H=>[H,j])),A={...O(.001,"us \xB5s \u03BCs"),...O(1,"ms msec msecs millis millisecond milliseconds"),...O(1e3,
"s sec secs second seconds"),...O(6e4,"m min mins minute minutes"),...O(36e5,"h hr hrs hour hours"),...O(864e5,"d day days")},$=2**20,b={...O(1,"b byte bytes"),...O(2**10,"k kb ki kib"),...O($,"m mb m\
i mib"),...O(2**30,"g gb gi gib"),...O(2**40,"t tb ti tib")},D={...O(1,"bit bps bit/s"),...O(1e3,"kbit kbps kbit/s"),...O(1e6,"mbit mbps mbit/s"),...O(1e9,"gbit gbps gbit/s")},y="(?:\\d+(?:\\.\\d+)?|\\.\\d\
+)",f=new RegExp(`(${y})\\s*([^\\d\\s.]*)\\s*`,"y");function a(j,U,H=1){const G=j.trim().toLowerCase();let z=0;f.lastIndex=0;for(let Q=0;Q<H;Q++){const[,J,X=""]=f.exec(G)??[],Z=Object.hasOwn(U,X)?U[X]:
void 0,q=f.lastIndex===G.length;if(J===void 0||Z===void 0||X===""&&(Q>0||!q))return;if(z+=Number(J)*Z,q)return Number.isInteger(z)?z:Number(z.toPrecision(12))}}function m(j,U){const H=/\d,\d/.test(j)?
" Write numbers with a point and no separators.":"";throw new t.FQ(`"${j}" is not ${U}.${H}`)}const o=j=>a(j,{...A,"":1e3},4)??m(j,"a duration such as 500ms, 30s, 5m or 1m30s"),n={ns:1e-6,...O(.001,"u\
s \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function u(j,{long:U=!1}={}){const H=U?{...n,d:B,w:7*B,y:365*B,"":1e3}:n;return/[\sA-Z]/.test(j)?NaN:a(j,H,8)??NaN}function s(j){const U=a(j,{"":1});if(U)throw new t.
FQ(`${U} has no unit and is ambiguous: write ${U}ms or ${U}s.`);return U??a(j,A,4)??m(j,"a latency such as 200ms or 1.5s")}const c=j=>Math.round(a(j,b)??m(j,"a size with a unit, such as 256MB or 1GiB")),
_=j=>a(j,{"%":.01,"":.01})??m(j,"a percentage such as 25%"),g=j=>a(j,O(1," /s /sec rps req/s"))??m(j,"a number of requests a second, such as 50"),d=j=>Math.round(a(j,D)??m(j,"a rate in bits a second, \
such as 512kbit or 1mbps")),l=j=>String(Math.abs(j)>=100?Math.round(j):Number(j.toPrecision(3)));function E(j){if(Math.abs(j)<1e3)return`${l(j)}ms`;if(Math.abs(j)<6e4)return`${l(j/1e3)}s`;const U=Math.
round(j/1e3),H={h:Math.floor(U/3600),m:Math.floor(U/60)%60,s:U%60};return Object.entries(H).reduce((G,[z,Q])=>Q?`${G}${Q}${z}`:G,"")}function v(j,U,H){const G=H.findLastIndex((z,Q)=>Q===0||Math.abs(j)>=
U**Q);return`${l(j/U**G)}${H[G]}`}const W=j=>v(j,1024,["B","KB","MB","GB","TB"]),T=j=>v(j,1e3,["bit","kbit","mbit","gbit"]);function R(j){const U=j*100;return U>90&&U<100?`${Number((100-Number((100-U).
toPrecision(2))).toFixed(8))}%`:`${l(U)}%`}const P=["ms","fraction","bytes","per_second","number","bits"],i={ms:E,fraction:R,bytes:W,per_second:j=>`${l(j)}/s`,number:l,bits:T},M=(j,U)=>i[U](j),C=(j,U)=>`${j}\
 ${U}${j===1?"":"s"}`,w=j=>`${y}\\s*(${Object.keys(j).map(t.n9).join("|")})\\s*`;function x(j,U,H,G){const z=new RegExp((0,t.T1)(U)).test("1")?{minimum:0}:{minimum:0,maximum:0};return(Q,J)=>(0,t.d_)(j,
{type:["string","number"],...z,maxLength:200,pattern:(0,t.T1)(U)},X=>{const Z=H(X);if(Z>=Q&&Z<=J)return Z;throw new t.FQ(`must be from ${G(Q)} to ${G(J)}, not ${X}.`)})}const k=()=>new Date().toISOString().
slice(0,10),B=864e5,N=x("a duration such as 30s",`${y}|(${w(A)})+`,o,E),S=x("a latency such as 200ms",`0+|(${w(A)})+`,s,E),F=x("a rate such as 1mbit",w(D),d,T),p=x("a percentage such as 25%",`${y}\\s*%\
?`,_,R),I=x("requests a second",`${y}\\s*[a-zA-Z/]*`,g,i.per_second),e=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.T1)(`${w(b)}|${y}\\s*%`)},j=>{const U=j.includes(
"%")?{share:_(j)}:{bytes:c(j)};if(U.share===void 0?U.bytes>=$:U.share>0&&U.share<=1)return U;throw new t.FQ(`must be at least 1MB, or above 0% and at most 100%, not ${j}.`)}),h=(j,U)=>"bytes"in j?j.bytes:
Math.floor(j.share*U),L=j=>"bytes"in j?W(j.bytes):R(j.share),Y=j=>E(Number(j.toPrecision(2)))})};
