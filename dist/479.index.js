export const id=479,ids=[479],modules={60550:((G,U,r)=>{r.d(U,{Ab:()=>R,Fv:()=>O,GE:()=>n,cn:()=>T,ky:()=>D});var t=r(82562),$=r(97104),I=r(45019),y=r(34066);function T({status:c,exit_code:h,start:f,end:E}){
return{passed:"passed",failed:`exited with status ${h}`,timed_out:`was still running after ${(0,$.a3)(E-f)}`,not_started:`could not start (status ${h})`,interrupted:"was interrupted"}[c]}const D=({checks:c},h,f)=>c.
filter(E=>E.name===h&&E.phase===f),R=(c,{appliedAt:h=1/0,window:f})=>c.end>=h&&c.start<(f?.end??0),O=c=>c.probes.some(({kind:h})=>h==="request")?[]:(0,t.Jr)(c,"during").filter(({when:h})=>h.includes("\
baseline")),P=({status:c})=>c==="failed"||c==="timed_out"?"missed":"inconclusive";function p(c,h){const f={text:c,check:c},E=D(h,c,"during"),v=E.at(-1);if(!v)return{...f,...(0,I.oo)("it did not run wi\
th the faults")};if(v.status==="passed")return{...f,status:"met"};const d=E.length>1?(0,y.ux)(h,v.start)?.name:void 0;return v.status==="timed_out"&&E.length>1?{...f,window:d,...(0,I.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...f,window:d,status:P(v),note:`it ${T(v)}`}}function o(c,h){const f={text:c,check:c,phase:"after"},E=D(h,c,"after").find(({audit:v})=>v);return E?E.status===
"passed"?{...f,status:"met"}:{...f,status:P(E),note:`afterwards, it ${T(E)}`}:{...f,...(0,I.oo)("it did not run, since the service was not seen to recover")}}function n({name:c,when:h},f){const E=[...h.
includes("during")?[p(c,f)]:[],...h.includes("after")?[o(c,f)]:[]],v=d=>E.find(l=>l.status===d);return v("missed")??v("inconclusive")??E[0]??{text:c,check:c,...(0,I.oo)("it did not run")}}}),1369:((G,U,r)=>{
r.d(U,{R:()=>h,j:()=>f});var t=r(72577),$=r(19821),I=r(46427),y=r(58904),T=r(73436),D=r(7400);const R=400,O=20240229,P=(E,v)=>E.reduce((d,l)=>d+l[v],0);function p(E,v,d){const l=[...v.buckets.keys()].
sort((_,b)=>_-b),a=new Map(E.map(_=>{let b=0;const u=l.map(m=>(b+=_.buckets.get(m)??0,b));return[_,u]}));return _=>{const b=(0,I.IQ)(d,P(_,"count")),u=_.map(e=>a.get(e)??[]);let m=0,w=l.length-1;for(;m<
w;){const e=m+w>>1;let s=0;for(const g of u)s+=g[e]??0;s>=b?w=e:m=e+1}return Math.min(v.max,(0,I.Wg)(l[m]??0))}}const o=(0,y.Bj)(E=>{const v=(0,$.b)(O),d=Math.round(Math.cbrt(E));let l=0;const a=(_,b)=>(l=
b%d===0?(0,t.C)(v,0,E-1):(l+1)%E,l);return Array.from({length:R},()=>Array.from({length:E},a))});function n(E,v){const d=Float64Array.from(o(E.length),a=>v(a.map(_=>E[_]))).sort(),l=Math.floor(R*.025*
Math.exp(-10/E.length));return[d[l]??NaN,d[R-1-l]??NaN]}function c(E,v,d,l){const a=d.count,_=(0,T.Xf)(E);if(_!==void 0){const g=D.U$*Math.sqrt(a*_*(1-_)),i=[Math.floor(a*_-g),Math.ceil(a*_+g)+1];return[
(0,I.YV)(d,_),[(0,I.UE)(d,i[0]),(0,I.UE)(d,i[1])],p(v,d,_)]}if(E==="latency_max")return[d.max,[d.max,d.max],g=>Math.max(...g.map(i=>i.max))];if(E==="latency_avg"){const g=d.sum/a,i=D.U$*(0,D.gU)(d.sum,
d.squares,a);return[g,[Math.max(0,g-i),g+i],A=>P(A,"sum")/P(A,"count")]}const b=(0,T.if)(E),u=g=>b?P(g,"count")-P(g,"errors"):P(g,E==="timeouts"?"timeouts":"errors"),m={errors:a,timeouts:a,throughput:l}[E]??
1,w=g=>u(g)*m/P(g,"count"),[e,s]=(0,D.rF)(u(v),a);return[w(v),[e*m,s*m],w]}const h=(E,v,d)=>v.count>0?c(E,[v],v,d)[0]:void 0;function f(E,v,d){const l=v.filter(g=>g.count>0);if(l.length===0)return;const a=(0,I.
oR)(l),[_,b,u]=c(E,l,a,d),m=n(l,u),w=[Math.min(_,b[0],m[0]),Math.max(_,b[1],m[1])],e=(0,T.my)(E)?l.map(g=>u([g])).sort((g,i)=>g-i):[],s=a.count/l.length*(1-((0,T.Xf)(E)??0))>=1&&E!=="latency_max";return{
value:_,interval:w,typical:s?e[e.length>>1]:void 0,samples:a.count,errors:a.errors}}}),10851:((G,U,r)=>{r.d(U,{R1:()=>I,V2:()=>$,bc:()=>y,nx:()=>D,pQ:()=>T,rR:()=>R});var t=r(7400);const $=O=>O.error===
void 0;function I({gauge:O,samples:P},p,o){const n=p.find(({name:h})=>h===o);if(!n)return[];const c=O.counter?(P.find(({time:h})=>h>=n.end)?.time??1/0)+1:n.end;return P.filter(h=>h.time>=n.start+O.lag&&
h.time<c&&!($(h)&&h.stale))}function y(O,P){const p=O.map(({time:n},c)=>Math.max(0,Math.min(O[c+1]?.time??P,P)-n)),o=O.reduce((n,c,h)=>n+($(c)?0:p[h]??0),0);return o&&o/(P-(O[0]?.time??0))}function T(O){
const P=(0,t.i2)(O.map(({length:p=1})=>p));return(0,t.i2)(O.map(({avg:p,length:o})=>o===void 0?p:p*o/P))}const D=O=>({min:O.reduce((P,p)=>Math.min(P,p.min),1/0),max:O.reduce((P,p)=>Math.max(P,p.max),-1/0)});
function R(O,{operator:P,bound:p},o,n=!1){if(O.length===0)return;if(o==="avg")return T(O);if(n)return O.reduce((f,E)=>f+E.sum,0);const{min:c,max:h}=D(O);return o!=="worst"?{min:c,max:h}[o]:P==="=="?Math.
abs(c-p.plus)>Math.abs(h-p.plus)?c:h:P.startsWith("<")?h:c}}),45019:((G,U,r)=>{r.d(U,{Hu:()=>R,Ik:()=>O,Of:()=>P,bq:()=>D,oo:()=>T});var t=r(12960),$=r(73436),I=r(97104);const y=1.5,T=(p,o)=>({status:"\
inconclusive",note:p,hint:o}),D=p=>Object.fromEntries(t.CH.map(o=>[o,p(o)]));function R(p,o,n,c,h){const{operator:f,bound:E,unit:v}=p;if(E.times===void 0)return{status:(0,$.v9)(o.value,f,E.plus)?"met":
"missed",limit:E.plus};if(!n)return T("there is no data for the baseline");const d=(0,$.LF)(p,n.value),{typical:l=1/0}=n,[a,_]=n.interval,b=n.value>y*l,u=b?Math.min(a,l):a,m=(W,B)=>f==="=="?Math.abs(W-
B):(W-B)*(f.startsWith("<")?1:-1),[w,e]=f.startsWith(">")?[_,u]:[u,_],s=u>=0&&(b||_>2*u)&&f!=="==",g=m(o.value,s?(0,$.LF)(p,w):d),i=Math.max(g,h===void 0?-1/0:m(o.value,h));if(i<=0)return{status:"met",
limit:d};if(v==="ms"&&i<c)return{status:"met",limit:d,note:`past the limit by less than the noise floor of ${(0,I.a3)(c)}`};if(f==="=="?o.interval[0]>(0,$.LF)(p,_)||o.interval[1]<(0,$.LF)(p,u):o.interval.
every(W=>m(W,(0,$.LF)(p,e))>0))return{status:"missed",limit:d};if(i>g)return{...T("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:h};const C=m(o.value,d)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...T(C,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:d,noisy:!0}}function O(p,o,n){if(p.bound.times===void 0)return p.bound.plus;const c=o();if(c!==void 0)return Math.max((0,$.LF)(p,c),p.unit==="ms"?c+n:-1/0)}const P=(p,o,n)=>({
availability:1-o,throughput:1-o/n})[p]??o}),22412:((G,U,r)=>{r.d(U,{KE:()=>h,M8:()=>p,d_:()=>f,m2:()=>v,r$:()=>c,yV:()=>d});var t=r(48161),$=r.n(t),I=r(38585),y=r(21579),T=r(34066),D=r(84553);const R=128,
O=500,P=2e3;function p({name:l,kind:a,restarts:_},b,{faults:u}){return u.some(({ends:m,once:w,sites:e,beganAt:s=1/0,removedAt:g=1/0})=>{if(!m.includes(l)||b<s||a==="command"&&_.some(C=>s<C&&C<b))return!1;
const i=e.flatMap(({readings:C})=>C).find(({state:C})=>C==="on")?.time,A=w?i??1/0:g;return!u.some(C=>Number(C.beganAt)>A+O&&Number(C.beganAt)<=b)})}const o=({faults:l})=>Math.min(...l.map(({beganAt:a=1/0})=>a)),
n=({time:l,error:a},_)=>(0,y.T4)(a)||l-((0,T.ux)(_,l)?.start??-1/0)<P;function c(l,a){const _=s=>l.restarts.some(g=>g>=s),b=s=>_(s)&&s<((0,I.ee)(a,"baseline")?.start??-1/0),u=s=>s.time<o(a)||!n(s,a),m=l.
bystander??l.exits.some(s=>s.code===0&&u(s)),w=s=>!m&&_(s.time)&&n(s,a),e=s=>!b(s.time)&&(s.code!==0||w(s));return l.exits.find(s=>e(s)&&!p(l,s.time,a))}function h(l,{code:a,program:_,time:b,error:u},m){
if(_)return`${l} lost its ${_} to a crash, ${(0,T.z7)(b,m)}${u?`: ${u}`:"."}`;if(a===void 0)return`${l} ended, ${(0,T.z7)(b,m)}.`;const[w]=Object.entries(t.constants.signals).find(([,e])=>e===a-R)??[];
return`${l} exited with status ${a}${w?` (${w})`:""}, ${(0,T.z7)(b,m)}${u?`: ${u}`:"."}`}const f=l=>l.processes.flatMap(a=>{const _=c(a,l);return!_||a.bystander&&_.time<o(l)?[]:{..._,message:h(a.name,
_,l)}}).sort((a,_)=>a.time-_.time),E=({experiment:l,history:a})=>f(a).map(({time:_,code:b=0,error:u,message:m})=>{const w=a.faults.some(g=>Number(g.beganAt)<=_&&(0,D.LR)(g)),s=(b>R||!u)&&l.faults.some(
({ends:g})=>g!==void 0)?"If a `command` fault is meant to end it, list its name under `ends` in that fault.":void 0;return w?{verdict:"failed",message:m,hint:s}:{verdict:"inconclusive",message:m}});function v(l,a){
const{name:_,kind:b,exits:u,unexplained:m=[]}=l;if(b!=="command"||c(l,a))return;const w=({time:g})=>g>=o(a)&&!p(l,g,a),e=m.find(w);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${_} \
ended, ${(0,T.z7)(e.time,a)}, and its status was lost, so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};
const s=u.filter(w).find(g=>n(g,a));return s&&{verdict:"inconclusive",message:`A crash may have passed for a success: ${h(_,s,a)}`,hint:"Have it exit with another status when it fails. If it is a job \
that is meant to end, move it to `setup` or `checks`."}}const d=l=>[...E(l),...l.history.processes.flatMap(a=>v(a,l.history)??[])]}),84553:((G,U,r)=>{r.d(U,{Jw:()=>c,LR:()=>o,ls:()=>p});var t=r(617),$=r(
63176);const I=.8,y=2e3,T=3,D=({readings:h})=>h.findLast(({traffic:f})=>f!==void 0)?.traffic;function R({sites:h}){const f=h.flatMap(E=>D(E)??[]);return f.length>0?(0,t.X5)(f,E=>E):void 0}function O({
gradual:h,window:f},{readings:E}){if(!h||!f)return E;const v=f.start+Math.min(y,(f.end-f.start)/2),d=E.findIndex(({state:l,time:a})=>l==="on"||a>=v);return E.slice(Math.max(0,d))}function P(h,f){const E=O(
h,f),v=E.filter(({state:b})=>b==="on"),d=v.length>=I*E.length&&E.every(({state:b})=>b!=="lost"),l=v.length>0&&(h.once===!0||d),a=E.findLast(({state:b})=>b!=="on")?.text??"the run ended before it was r\
ead",_=v.length>0?`seen in only ${v.length} of ${E.length} readings; otherwise `:"";return{label:f.label,holds:l,text:l?v.at(-1)?.text??"":_+a,traffic:D(f)}}function p(h){if(!h.window)return{landed:!1,
evidence:""};const f=h.sites.map(b=>P(h,b)),E=f.filter(({holds:b})=>!b),v=f.filter(({traffic:b})=>b!==0),d=E.length===0&&v.length>0,l=[E,v,f].find(b=>b.length>0)??[],a=l.slice(0,T).map(({label:b,text:u})=>f.
length>1?`${b}: ${u}`:u);l.length>T&&a.push(`and ${l.length-T} more`);const _=d?f.filter(({traffic:b})=>b===0).map(({label:b})=>b):[];return _.length>0&&a.push(`no traffic on ${_.join(", ")}`),{landed:d,
evidence:a.join("; "),idle:_.length>0?_:void 0}}function o(h){const f=({readings:E})=>E.every(({state:v})=>v==="unknown")||E.some(({state:v,traffic:d})=>(v==="on"||v==="weak")&&d!==0);return h.window!==
void 0&&h.sites.some(f)}const n="Give a URL that makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` \
on the fault.",c=({experiment:h,history:f})=>f.faults.flatMap(E=>{const{landed:v,evidence:d}=p(E),{label:l,window:a,sites:_}=E;if(v){const m=(0,$.YZ)(E,R(E),h,f),w=`Nothing shows that the probes use w\
hat ${l} broke: ${m}.`;return m?{verdict:"inconclusive",message:w,hint:n}:[]}const u=_.some(({readings:m})=>m.some(({state:w,traffic:e})=>w==="on"&&e!==0))?`${l} did not stay in effect`:`There is no e\
vidence that ${l} landed`;return{verdict:"inconclusive",message:a?`${u}: ${d}.`:`The fault ${l} was never applied.`}})}),10509:((G,U,r)=>{r.d(U,{A:()=>P,c:()=>R});var t=r(82562),$=r(38585),I=r(60550),
y=r(61575),T=r(33852);const D=4;function R(p,{requests:o}){const{checks:n,probes:c,baseline:h}=p;return n.length===0||c.length+o.length+(0,t.i)(p).length>0?h:0}function O(p,o,{over:n},c){const h=(0,I.
ky)(o,p,"after").findLast(({audit:f})=>!f);return h?.status==="passed"?{start:Math.min(h.start,c),back:!0,problem:""}:{start:h?.end??n,back:!1,problem:h?`the check "${p}" ${(0,I.cn)(h)}`:""}}function P(p,o){
const n=(0,$.ee)(o,"recovery")?.start;if(n===void 0)return;const c=o.faults.filter(({window:i})=>i),h=Math.max(...c.map(i=>(i.instant?i.beganAt:i.removedAt)??n)),f={origin:h,over:n},E=n+p.recovery_timeout,
v=o.requests.map(i=>({probe:i.probe.name,...(0,T.Ew)(p,o,i,f)})),d=[...v,...(0,y.c)(p,o,f)],l=(0,I.Fv)(p).map(({name:i})=>O(i,o,f,E)),a=[...d,...l],_=Math.max(n,...a.map(i=>i.start)),b={start:_,end:_+
R(p,o)},u=D*Math.max(0,...o.requests.map(({probe:i})=>(0,T.a8)(i.rate)+i.timeout)),m=a.some(i=>i.doubtful)&&o.now<b.end+u;let w="done";_>E?w="overdue":a.some(({back:i})=>!i)?w="lagging":(o.now<b.end||
!(0,$.Is)(o,b.end)||m)&&(w="watching");let e=w==="overdue"?a.filter(i=>i.start>E):[];w==="done"&&(e=o.requests.flatMap(i=>{const A=(0,T.Er)(p,o,i,b);return A?{probe:i.probe.name,start:_,back:!1,problem:A}:
[]}));const s=new Map;let g;if(w!=="lagging"&&d.length>0&&!e.some(({blind:i})=>i)){for(const{probe:i,start:A,back:C}of v)e.some(W=>W.probe===i)?s.set(i,1/0):C&&s.set(i,A-h);g=e.length>0?1/0:Math.max(...d.
map(i=>i.start))-h}return{state:w,after:b,times:s,time:g,standings:a,problems:e,over:n}}}),61575:((G,U,r)=>{r.d(U,{c:()=>R,r:()=>O});var t=r(38585),$=r(73436),I=r(97104),y=r(10851),T=r(45019);function D({
gauge:P,samples:p},{origin:o,over:n},c,h){const f=p.filter(m=>m.time>=o&&!((0,y.V2)(m)&&m.stale)),E=f.filter(y.V2),v=E.findLastIndex(m=>h(m)!==void 0),d=E.slice(v+1),l=E[v],a=f.at(-1),_=(l&&h(l))??"",
b=d[0]?.time??c;if(d.some(({time:m})=>m>=n+P.lag))return{start:b,back:!0,problem:_};if(a&&(0,y.V2)(a))return{start:b,back:!1,problem:_};const u=P.name===$.FI?"The Ready pods cannot be counted":`${P.name}\
 cannot be read`;return{start:c,back:!1,blind:!0,problem:`${u}: ${a?.error??"it has no sample from after the faults"}`}}function R(P,p,o){const n=v=>p.gauges.find(({gauge:d})=>d.name===v),c=P.recovered_when.
flatMap(v=>{const{subject:d,operator:l,text:a}=v,_=d.kind==="gauge"&&n(d.gauge);if(!_)return[];const{counter:b,unit:u,name:m}=_.gauge,w=(g,i)=>(0,y.rR)(g.filter(y.V2),{operator:l,bound:{plus:i}},d.statistic,
b),e=()=>w((0,y.R1)(_,p.phases,"baseline"),v.bound.plus),s=(0,T.Ik)(v,e,0)??NaN;return D(_,o,p.now,g=>{const i=w([g],s)??NaN;return(0,$.v9)(i,l,s)?void 0:`${m} is ${(0,I.Fl)(i,u)}, which misses "${a}"`})}),
h=n($.FI);if(!h||!p.faults.some(({takesPods:v})=>v))return c;const f=O(p),E=({sum:v})=>v<f?`${v} of ${f} pods are Ready`:void 0;return[...c,D(h,o,p.now,E)]}function O(P){const p=(0,t.ee)(P,"baseline")?.
end??0;return(P.gauges.find(({gauge:n})=>n.name===$.FI)?.samples.filter(y.V2)??[]).findLast(({time:n})=>n<=p)?.sum??0}}),33852:((G,U,r)=>{r.d(U,{Er:()=>g,Ew:()=>s,a8:()=>u});var t=r(46427),$=r(38585),
I=r(58904),y=r(73436),T=r(97104),D=r(1369),R=r(45019),O=r(617),P=r(7400),p=r(82562);const o=.2,n=.005,c=.01,h=.1,f=i=>i.errors,E=i=>(A,C)=>(0,P.Cv)(A,C,i)<c||A===C&&C>=3;function v({subject:{metric:i},
operator:A,text:C},W,B){const K=k=>!(0,y.v9)(k,A,W),F={about:"latency",condition:C},S={about:"errors",condition:C};if(i==="latency_avg")return{...F,measure:({sum:k})=>k,fails:(k,x)=>K(k/x)};if((0,y.my)(
i)){const k=(0,y.Xf)(i)??1;return{...F,measure:Z=>(0,t.Nk)(Z,K),fails:(Z,M)=>Z>M-(0,t.IQ)(k,M),isClear:E(1-k)}}if(i==="errors"||i==="timeouts")return{...S,measure:k=>k[i],fails:K};const N=i==="through\
put"?B:1;return{...S,measure:f,fails:(k,x)=>K(N*((0,y.if)(i)?x-k:k)/x),isClear:E((0,R.Of)(i,W,B))}}function d(i,A){const C=(K,F)=>({about:"latency",measure:S=>(0,t.Nk)(S,N=>N>K),fails:(S,N)=>S>N*F,isClear:S=>S>
1}),[W,B]=[(0,t.YV)(i,.5),(0,t.YV)(i,.95)];return[C(Math.max(1.5*B,B+A),o),C(Math.max(2*W,W+A),.5)]}function l(i,{name:A,rate:C},W){const B=(0,y.D7)(i.recovered_when,A).map(j=>{const Y=()=>(0,D.R)(j.subject.
metric,W,C);return v(j,(0,R.Ik)(j,Y,i.noise_floor)??NaN,C)}),K=(0,y.D7)((0,p.i)(i),A).filter(({subject:j,operator:Y,bound:z})=>(0,y.my)(j.metric)&&Y.startsWith("<")&&z.times===void 0),F=K.length>0?Math.
min(...K.map(({bound:j})=>j.plus)):0,S=Math.max(i.noise_floor,h*F),N=B.length>0?B:d(W,S),L=B.some(({about:j})=>j==="latency"),k=[...B,...L?[]:K.map(j=>v(j,j.bound.plus,C))];if(a(i,A))return{opening:N,
good:N,relapse:k};const x=W.errors/Math.max(1,W.count),Z={about:"errors",measure:f,fails:E(Math.max(x,n))};return{opening:[{about:"errors",measure:f,fails:(j,Y)=>j>2*x*Y},...N],good:[Z,...N],relapse:[
Z,...k]}}const a=({recovered_when:i},A)=>(0,y.D7)(i,A).some(({subject:{metric:C}})=>(0,y.j$)(C)&&C!=="timeouts"),_=3,b={errors:2,latency:3},u=i=>Math.max(1e3,3e3/i);function m(i){const A=F=>{const S=[
0];for(const N of i)S.push((S.at(-1)??0)+F(N));return(N,L)=>(S[L]??0)-(S[N]??0)},C=A(({count:F})=>F),W=(0,I.Bj)(F=>A(S=>F.measure(S))),B=(F,S,N)=>F.fails(W(F)(S,N),C(S,N));return{fails:B,clearlyFails:(F,S,N)=>B(
F,S,N)&&(F.isClear?.(W(F)(S,N),C(S,N))??!0)}}function w(i,A,{width:C,known:W,over:B}){const{fails:K,clearlyFails:F}=m(i),S=V=>i[V]?.start??1/0,N=new Map;let L=0,k=0,x=0,Z,M;function j(V,X){const J=S(V)<
B;for(const Q of new Set([...A.relapse,...J?A.good:[]])){const q=N.get(Q)??{from:V,windows:0};if(N.delete(Q),!K(Q,V,X))continue;N.set(Q,{...q,windows:q.windows+1});const et=J&&Q.about==="errors"?1:b[Q.
about];if(!(q.windows+1<et||!F(Q,q.from,X)))return!J&&k-q.windows>=_&&(Z??=S(q.from)),Q}}for(let V=0;V<i.length;){let X=V+1,J=k===0?A.opening.find(Q=>K(Q,V,X)):void 0;if(!J){if(S(V)+C>W)break;for(;S(X)<
S(V)+C;)X++;const Q=A.good.find(q=>F(q,V,X));J=(k<_?Q:void 0)??j(V,X),Q?.about==="latency"&&S(V)>=B&&x++}J?(M={test:J,to:X},N.clear(),k=0,x=0,V++,L=V):(k++,V=X)}const Y=i.length-1,H=Y>=0&&A.opening.some(
V=>V.about==="errors"&&K(V,Y,Y+1))||A.relapse.some(V=>N.has(V));return{first:L,trouble:M,relapsedAt:Z,doubtful:H,back:k>=_,slow:x>1}}function e(i,A,C,W){const{name:B}=A.probe,K=N=>(0,T.a3)((0,t.YV)(N,
.95)),F=(0,O.ng)(A,C),S=i.about==="errors"?F:`p95 ${K((0,t.oR)(C))}, against ${K(W)} before`;return i.condition?`${B} still misses "${i.condition}": ${S}`:`${B} is still ${i.about==="errors"?"failing":
"slow"}: ${S}`}function s(i,A,C,W){const B=(0,t.oR)((0,$.TL)(C.slices,(0,$.ee)(A,"baseline"))),K=l(i,C.probe,B),F=C.slices.filter(({start:Y})=>Y>=W.origin),S=F.find(({pending:Y})=>Y>0)?.start??A.now,N=F.
filter(({start:Y,count:z})=>Y<S&&z>0),L=u(C.probe.rate)-$.$9/2,{first:k,trouble:x,...Z}=w(N,K,{width:L,known:S,over:W.over}),M=N[(x?.to??0)-1]?.start??0,j=(0,$.TL)(N,{start:M-L,end:M+1});return{...Z,start:k===
0?W.origin:N[k]?.start??S,problem:x?e(x.test,C,j,B):`${C.probe.name} has had no answer`}}function g(i,A,C,W){const{name:B,rate:K}=C.probe,F=(0,$.TL)(C.slices,W),{errors:S,count:N}=(0,t.oR)(F);if(S===0)
return;const[L]=(0,P.rF)(S,N),k=(0,$.TL)(C.slices,(0,$.ee)(A,"baseline")),x=(0,D.j)("error_rate",(0,O.SH)(k),K),Z=`${S} of ${(0,T.LS)(N,"request")} of ${B} failed after the faults (${(0,O.xL)(C,F)})`;
if(!a(i,B))return x&&L>x.interval[1]?`${Z}, against ${(0,T.l9)(x.value)} before`:void 0;const j=(0,y.D7)(i.recovered_when,B).filter(({unit:Y})=>Y==="fraction"||Y==="per_second").find(Y=>{const{metric:z}=Y.
subject,H=(0,R.Ik)(Y,()=>(0,D.R)(z,(0,t.oR)(k),K),0);return H!==void 0&&L>(0,R.Of)(z,H,K)});return j&&`${Z}, which misses "${j.text}"`}}),617:((G,U,r)=>{r.d(U,{Lz:()=>c,SH:()=>o,VI:()=>p,X5:()=>O,_5:()=>n,
hB:()=>l,ng:()=>E,om:()=>P,vS:()=>d,xL:()=>v,xM:()=>h});var t=r(46427),$=r(38585),I=r(97104);const y=128,T=4,D=.9,R=100,O=(a,_)=>a.reduce((b,u)=>b+_(u),0),P=({late:a},{end:_})=>O(a,({lifted:b,count:u})=>b===
_?u:0),p=({probes:a},{requests:_})=>_.filter(({probe:b})=>a.some(({name:u})=>u===b.name));function o(a){const[_,b]=[a[0]?.start??0,a.at(-1)?.start??0],u=Math.max(1e3,(b-_)/y),m=[];for(const w of a){const e=Math.
floor((w.start-_)/u);m[e]??=[],m[e].push(w)}return Object.values(m).map(t.oR)}function n({probe:a,slices:_},b){const u=(b.end-b.start)/1e3,m=O((0,$.TL)(_,b),({count:s,pending:g})=>s+g),w=a.rate*u,e=m+
1+a.rate*R/1e3;return{sent:m,due:w,enough:e>=D*w,rate:e>=w?a.rate:m/u}}const c=a=>a===$.VP?"timed out":a.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),h=({failures:a},_)=>[...(0,$.
RK)(_)].filter(([b])=>a.includes(b)).sort((b,u)=>u[1]-b[1]);function f(a,_,b){const u=h(a,_),m=u.slice(0,T).map(([w,e])=>b(c(w),e));return[...m,...u.length>m.length?["and more"]:[]].join(", ")}function E(a,_){
const b=O(_,({count:u})=>u);return f(a,_,(u,m)=>`${(0,I.l9)(m/b)} ${u}`)}const v=(a,_)=>f(a,_,(b,u)=>`${u} \xD7 ${b}`),d=({slices:a})=>[...a.findLast(({count:_})=>_>0)?.outcomes.keys()??[]].join(),l=/(^|: )40[137]\b/}),
7400:((G,U,r)=>{r.d(U,{Cv:()=>$,U$:()=>t,gU:()=>y,i2:()=>T,rF:()=>I});const t=1.96;function $(D,R,O){if(D<=0||O>=1)return 1;if(O<=0||D>R)return 0;let P=R*Math.log1p(-O),p=0;for(let o=0;o<D;o++)p+=Math.
exp(P),P+=Math.log((R-o)/(o+1)*(O/(1-O)));return Math.max(0,1-p)}function I(D,R){const O=t**2,P=(D+O/2)/(R+O),p=t*Math.sqrt(D*(R-D)/R+O/4)/(R+O);return[D===0?0:P-p,D===R?1:P+p]}const y=(D,R,O)=>Math.sqrt(
Math.max(0,R/O-(D/O)**2)/O);function T(D){const R=D.reduce((O,P)=>O+P/D.length,0);return Math.max(-Number.MAX_VALUE,Math.min(R,Number.MAX_VALUE))}}),63176:((G,U,r)=>{r.d(U,{MK:()=>o,PG:()=>h,WJ:()=>n,
YZ:()=>m,cd:()=>l,t9:()=>d,uR:()=>a});var t=r(82562),$=r(46427),I=r(38585),y=r(97104),T=r(617);const D=3,R={times:2,by:25},O=.1,P=10,p=5,o=({count:w,length:e})=>1e3*Math.max(0,w)/e,n=(w,e)=>e.some(s=>o(
s)<o(w)/4);function c({sites:w}){return w.some(({readings:e})=>e.filter(({traffic:g=0},i)=>g>(e[i-1]?.traffic??0)).length>=e.length/2)}const h=(w,e)=>Math.min(...(0,T.VI)(w,e).map(({probe:s})=>s.rate));
function f(w,e,s){const{window:g}=w;if(!g)return!1;const i=s.faults.flatMap(C=>C===w?[]:C.window??[]),A={...g,end:Math.min(g.end,...i.map(({start:C,end:W})=>W>g.start?C:1/0))};return(0,T.VI)(e,s).some(
({slices:C})=>{const W=(0,$.oR)((0,I.TL)(C,(0,I.ee)(s,"baseline"))),B=(0,$.oR)((0,I.TL)(C,A));if(W.count===0||B.count===0)return!1;const K=B.count*W.errors/W.count;return B.errors>0&&B.errors>=Math.min(
D,B.count)+2*K||(0,$.YV)(B,.5)>R.times*(0,$.YV)(W,.5)+R.by})}const E=(w,e)=>o(w)>P*e;function v(w,e,s){const g=o(w);return g-o(e)>=(E(e,s)?g:Math.min(g,s))/2}const d=(w,e)=>w.count<D&&o(w)<O*e,l=(w,e,s)=>!w.
indirect&&!f(w,e,s);function a({probed:w,lately:e,paused:s,uncounted:g},i){if("error"in w||i===1/0||d(w,i))return;const A=e??w;return!d(A,i)&&s.some(W=>v(A,W,i))&&g===void 0?void 0:w}const _=w=>`its t\
raffic could not be counted (${w})`;function b(w,e){if(a(w,e)){if(w.uncounted!==void 0)return _(w.uncounted);if(w.lately&&d(w.lately,e))return"its traffic stopped though they went on, so that was anot\
her program's, or the service has given it up";if(w.paused.length!==0)return w.paused.some(s=>E(s,e))?`its traffic went on at over ${P} times their rate while they paused, and only a higher \`rate\` cou\
ld show their share`:"its traffic went on while they paused, so that is a background job's or another program's"}}function u(w,e){return w&&"count"in w.probed&&w.probed.count<=0&&(w.lately?.count??0)<=
0&&(0,t.Jr)(e,"baseline").length>0?"it got no traffic while the checks ran":void 0}function m(w,e,s,g){const{use:i,window:A}=w;if(!A||!l(w,s,g))return;const C=h(s,g);if(C===1/0)return e===void 0?u(i,s):
void 0;if(i&&"count"in i.probed&&!d(i.probed,C))return b(i,C);if(e===void 0)return i?"error"in i.probed?_(i.probed.error):"it got no traffic in the baseline":void 0;const W=Math.min(...(0,T.VI)(s,g).map(
K=>(0,T._5)(K,A).sent));return e<O*W?`it met next to no traffic while they sent ${(0,y.LS)(W,"request")}`:i&&"count"in i.probed&&C>=p&&!c(w)?"it got no traffic in the baseline, and only a burst under \
the fault":void 0}}),34066:((G,U,r)=>{r.d(U,{Yp:()=>I,ov:()=>y,ux:()=>T,z7:()=>R});var t=r(38585),$=r(97104);function I(O,P){const p=(0,t.ee)(O,P);return p&&{phase:P,start:p.start,end:p.end}}function y(O){
const P=(0,t.ee)(O,"during");return O.faults.flatMap(({name:p,window:o})=>{if(!P||!o||o.start<P.start+t.$9&&o.end>P.end-t.$9)return[];const n=Math.max(o.start,P.start),c=Math.min(o.end,P.end);return{phase:"\
during",fault:p,start:n,end:Math.max(n,c)}})}function T({faults:O},P){return O.flatMap(o=>{const{window:n,beganAt:c=1/0}=o;return n&&c<=P?{...o,start:c,end:n.end}:[]}).sort((o,n)=>Math.min(o.end,P)-Math.
min(n.end,P)||o.start-n.start).at(-1)}const D=O=>O<6e4?`${(O/1e3).toFixed(1)}s`:(0,$.a3)(O);function R(O,P){const p=T(P,O);return p?O<p.end?`${D(O-p.start)} into ${p.label}`:`${D(O-p.end)} after ${p.label}\
 ended`:O<((0,t.ee)(P,"baseline")?.start??1/0)?"while it was starting":"before any fault"}}),63519:((G,U,r)=>{r.d(U,{hR:()=>n,nC:()=>o,y0:()=>p});var t=r(82562),$=r(38585),I=r(94131),y=r(97104),T=r(45019),
D=r(34066);const R=I.Y7.filter(c=>c!=="unanswered");function O({acknowledged:c,read:h,unanswered:f,alike:E,unseen:v,retried:d,examples:l}){return[f>0&&{message:`${f} of ${(0,y.LS)(h,"write")} could no\
t be read (${l[0]?.found})`,hint:"Send the request of `verify` by hand, and read the service's log."},v&&{message:`${(0,y.LS)(v.count,"journey")} failed after ${v.step} was acknowledged, and \`verify\` \
cannot find that write without the later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},d>0&&{message:`${(0,y.LS)(d,"write")}\
 took a retry, and \`verify\` reads only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify` read by that: see docs/flows.md#ver\
ify."},E>0&&{message:`${E} of ${(0,y.LS)(h,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{uuid}} in its key or its body, and hav\
e `verify` expect that."},h<c&&{message:`only the first ${h} of ${c} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||void 0}function P({times:c},h){
const{start:f=0,end:E=0}=(0,$.ee)(h,"during")??{};return c.some(v=>f<=v&&v<=E)}function p(c,h){const f={text:(0,t.Zm)(c),verify:c,phase:"after"},E=h.verifications?.[c];if(!E){const e=h.faults.some(({window:s})=>s)?
"the service was not seen to recover":"no fault was applied";return{...f,...(0,T.oo)(`they were not read, since ${e}`)}}const{acknowledged:v,read:d,examples:l}=E,a=R.filter(w=>E[w]>0),_=I.Y7.reduce((w,e)=>w-
E[e],d),b=`${_} of ${(0,y.LS)(d,"write")} were read back`;if(_===0&&a.length>0){const w=`none of ${(0,y.LS)(d,"write")} was read back, not even those made without a fault (${l[0]?.request}: ${l[0]?.found}\
)`;return{...f,...(0,T.oo)(w,"Check the `url` and `expect` of `verify` by hand.")}}if(a.length>0){const w=`${a.map(e=>`${E[e]} ${e}`).join(", ")}; ${b}`;return{...f,status:"missed",note:w}}if(v===0)return{
...f,...(0,T.oo)("no write was acknowledged, so there was nothing to read")};const u=O(E);if(u)return{...f,...(0,T.oo)(u.message,u.hint)};if(P(E,h))return{...f,status:"met",note:b};const{slices:m=[]}=h.
requests.find(w=>w.probe.name===c)??{};return(0,$.TL)(m,(0,$.ee)(h,"during")).length>0?{...f,status:"met",note:`${b}; the service acknowledged none under the faults`}:{...f,...(0,T.oo)("no journey beg\
an under the faults","Raise the flow's `rate`, or lengthen `duration`.")}}function o(c){const h=Object.entries(c.verifications??{}),[f]=h.flatMap(([E,v])=>{const d=R.some(l=>v[l]>0)?void 0:O(v);return d?
{...d,message:`In ${E}, ${d.message}.`}:[]});return{doubt:f,tookWrites:h.some(([,E])=>P(E,c))}}function n(c,h){const f=h.verifications?.[c];if(!f)return;const{acknowledged:E,read:v,lost:d,doubled:l,changed:a,
unanswered:_}=f,b=f.examples.map(u=>({...u,written:(0,D.z7)(u.time,h)}));return{acknowledged:E,read:v,lost:d,doubled:l,changed:a,unanswered:_,examples:b}}}),4216:((G,U,r)=>{r.d(U,{_q:()=>t,jn:()=>$,lz:()=>I});
const t=y=>({connections:`${y}.connections`,calls:`${y}.calls`}),$={interval:500,lag:0,rate:!0},I=y=>`traffic to ${y}`}),32943:((G,U,r)=>{r.d(U,{I:()=>I,c:()=>$});var t=r(47088);const $=({verdict:y,known_failure:T})=>T?.
covers?"passed":y;function I({verdict:y,experiments:T},D=[]){const R=[y,...T.map($)];return t.ai[(0,t.QZ)(["passed",...R.filter(O=>!D.includes(O))])]}}),82562:((G,U,r)=>{r.d(U,{Hn:()=>O,Ji:()=>y,Jr:()=>I,
MP:()=>T,NY:()=>R,Wz:()=>P,Zm:()=>D,i:()=>$,q6:()=>p});var t=r(30012);const $=({success_criteria:o})=>o.filter(n=>n.subject!==void 0),I=({checks:o},n)=>o.filter(({when:c})=>c.includes(n)),y=({checks:o})=>o.
filter(({when:n})=>n.some(c=>c!=="baseline")),T=({probes:o})=>o.filter(n=>n.kind==="request"&&n.verifies),D=o=>`${o}: every acknowledged write is read back`,R=({setup:o,compose:n})=>o.length>0||n!==void 0,
O=({duration:o,range:n})=>o*(0,t.JS)(n),P=2e4,p=(o,n)=>o.start_after<n.start_after+n.duration&&n.start_after<o.start_after+o.duration}),30976:((G,U,r)=>{r.d(U,{D5:()=>R,V7:()=>O,VL:()=>y,fN:()=>T,gb:()=>I,
wk:()=>D});const t=P=>P.reduce((p,o)=>p+o,0)/P.length,$=({criteria:P})=>P.filter(({status:p})=>p!=="manual"),I=({phases:P})=>P.length>0,y=P=>I(P)&&P.verdict!=="inconclusive"&&$(P).length>0;function T(P){
const p=P.filter(y).map(o=>t($(o).map(({status:n})=>+(n==="met"))));return p.length>0?Math.round(t(p)*1e3)/10:null}const D=({recovered:P})=>P===!1,R=({recovery_time:P,verdict:p,faults:o})=>P!==void 0&&
p!=="inconclusive"&&o.every(({landed:n})=>n);function O(P){if(P.some(D))return;const p=P.filter(R).flatMap(({recovery_time:o})=>o??[]);return p.length>0?t(p):void 0}}),46427:((G,U,r)=>{r.d(U,{DN:()=>T,
IQ:()=>O,Nk:()=>p,UE:()=>R,Vl:()=>$,Wg:()=>y,YV:()=>P,oR:()=>D});const t=Math.log(1.01),$=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),I=o=>Math.round(Math.log(Math.max(o,
.01))/t),y=o=>Math.exp(o*t);function T(o,n){const c=I(n);o.buckets.set(c,(o.buckets.get(c)??0)+1),o.count++,o.sum+=n,o.squares+=n*n,o.max=Math.max(o.max,n)}function D(o){const n=$();for(const c of o){
for(const h of["count","errors","timeouts","sum","squares"])n[h]+=c[h];n.max=Math.max(n.max,c.max);for(const[h,f]of c.buckets)n.buckets.set(h,(n.buckets.get(h)??0)+f)}return n}function R({buckets:o,count:n,
timeouts:c,max:h},f){if(f>=n||f>n-c)return h;let E=0;for(const v of[...o.keys()].sort((d,l)=>d-l))if(E+=o.get(v)??0,E>=f)return Math.min(h,y(v));return h}const O=(o,n)=>Math.max(1,Math.ceil(o*n-1e-9)),
P=(o,n)=>R(o,O(n,o.count));function p({buckets:o,max:n},c){if(!c(n))return 0;const h=I(n);let f=0;for(const[E,v]of o)(E===h||c(y(E)))&&(f+=v);return f}}),38585:((G,U,r)=>{r.d(U,{$9:()=>$,Is:()=>T,RK:()=>D,
TL:()=>y,VP:()=>t,ee:()=>I});const t="timeout",$=50,I=({phases:R},O)=>R.find(P=>P.name===O),y=(R,O)=>O?R.filter(({start:P})=>P>=O.start&&P<O.end):[],T=({requests:R},O)=>R.every(({slices:P})=>P.every(({
start:p,pending:o})=>o===0||p>=O));function D(R){const O=new Map;for(const{outcomes:P}of R)for(const[p,o]of P)O.set(p,(O.get(p)??0)+o);return O}}),94131:((G,U,r)=>{r.d(U,{Nu:()=>I,Y7:()=>t,_O:()=>$});
const t=["lost","doubled","changed","unanswered"],$="chaos-action",I=({steps:y,host:T,port:D=0})=>y??(T===void 0?[]:[{host:T,port:D}])}),30012:((G,U,r)=>{r.d(U,{Id:()=>R,Iq:()=>o,JS:()=>P,Ms:()=>T,Nd:()=>I,
OC:()=>O,_S:()=>D});var t=r(88343),$=r(97104);const I=1.1,y=6,T=n=>/^breaking_point\b/i.test(n.trim()),D=({from:n,to:c},h)=>c>n?h/n:n/h;function R(n){const{from:c,to:h,required:f}=n,E=[c];for(const v of new Set(
[f?.value??h,h])){const d=()=>Number(((E.at(-1)??c)*(h>c?2:.5)).toPrecision(12));for(;D(n,d())<D(n,v);)E.push(d());v!==c&&E.push(v)}return E}const O=n=>R(n).length+y,P=n=>n?O(n)+1:1,p=t.Ikc({value:t.aig(),
outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.
aig().optional(),recovery_time:t.aig().optional()}),o=t.Ikc({parameter:t.YjP(),unit:t.k5n($.QN).optional(),holds:t.aig().optional().describe("It held at every step up to this. Absent if it held at non\
e"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(p).describe("From mild to harsh")})}),23689:((G,U,r)=>{r.d(U,{$g:()=>d,N6:()=>p,OE:()=>h,
PZ:()=>a,Vr:()=>v,Z5:()=>l,hE:()=>c,ic:()=>b,oR:()=>_,yP:()=>n});const t=" to ",$="*",I=80,y="the same path",T=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,D=new RegExp(`^(${T}\
|0[0-]*|-1|)$`,"i"),R=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${T})?(&|$))`,"i"),O=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,P=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
p=u=>/^3\d\d( to |$)/.test(u),o=u=>p(u)?u.split(t)[1]:void 0,n=u=>P.test(o(u)??""),c=u=>O.test(o(u)??""),h=u=>/^30[18]( to |$)/.test(u)||o(u)===y,f=u=>!D.test(u)&&!O.test(u)&&!P.test(u),E=u=>/\d/.test(
u)&&!D.test(u)?$:u;function v(u,m,w){if(!URL.canParse(m,w))return`${u}${t}no valid URL`;const e=new URL(w),s=new URL(m,e),g=s.protocol!==e.protocol&&s.pathname===e.pathname,i=s.pathname===`${e.pathname}\
/`||e.pathname===`${s.pathname}/`;if(s.hostname===e.hostname&&u!==303&&(g||i)&&s.search===e.search)return`${u}${t}${y}`;const C=(s.host===e.host?"":s.host.replace(/[^.]+(?=\..*[a-z])/g,E))+s.pathname.
split("/").map(E).join("/");return`${u}${t}${C.slice(0,I)}${R.test(s.search)?"?error":""}`}function d(u){const[m,...w]=u.filter(e=>o(e)!==void 0);return m&&[m,...w.map(o)].join(", ")}const l=u=>u.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,m=>f(m)?$:m),a=u=>p(u)?u.slice(0,3):u,_=u=>c(u)||n(u)||(o(u)??"").split(/[/?,]/).some(m=>m!==""&&D.test(m));function b(u,m){const[w,e]=[u,m].map(g=>o(g)?.split(/[/?,]/));if(!w||
!e||m===l(u))return!0;const s=(g="",i)=>i===g||i===$&&f(g);return w.length===e.length&&w.every((g,i)=>s(e[i],g))}}),12960:((G,U,r)=>{r.d(U,{CH:()=>P,FD:()=>g,ZG:()=>O,oD:()=>i});var t=r(88343),$=r(94131),
I=r(30012),y=r(42368),T=r(47088),D=r(73436),R=r(97104);const O=["preflight","ready","warmup","baseline","during","recovery","after"],P=["baseline","during","after"],p=["landed","covered","met","alive",
"recovered","removed"],o=t.k5n(T.bk),n=t.aig().optional(),c=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),h=t.aig().describe("Milliseconds since the probes started"),f=A=>({baseline:A.optional(),during:A.
optional(),after:A.optional()}),E=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:n,column:n}),v=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.
YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),d=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),l=t.Ikc({type:t.YjP(),name:t.
YjP().optional(),summary:t.YjP().describe("What was asked, in a few words"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).
describe("What applies the fault, with the relays or qdiscs that it needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),
evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets on which a network fault was in place and met no traffic"),start:h.optional(),end:h.optional()}),a=t.Ikc({samples:t.aig(),errors:t.aig(),
timeouts:t.aig(),error_rate:n,throughput:n,latency_avg:n,latency_p50:n,latency_p95:n,latency_p99:n,latency_max:n,intervals:t.g1P(t.YjP(),c).describe("For error_rate, latency_p50, latency_p95 and laten\
cy_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),_=t.Ikc({name:t.YjP(),type:t.
YjP(),recovery_time:n,lag_p99:n.describe("How late the prober started requests; not part of the service's latency"),...f(a),recovery:a.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),...f(a)})).optional().
describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.
aig(),examples:t.YOg(t.Ikc({flaw:t.k5n($.Y7),time:h,written:t.YjP(),request:t.YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.
YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:h,error_rate:t.aig(),latency_p50:t.aig(),
latency_p95:t.aig()}))}),b=t.Ikc({name:t.YjP(),unit:t.k5n(R.QN),...f(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:h,min:t.aig(),max:t.aig()}))}),u=t.Ikc({status:t.
k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:n,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),m=t.Ikc({name:t.YjP(),kind:t.k5n(["command","conta\
iner"]),exit_code:n.describe("Of its first crash, else of its last exit. Absent if it ran throughout"),ended_at:h.optional(),exits:t.YOg(h).describe("Each time that it ended"),restarts:t.aig(),crashed:t.
zMY().describe("It ended in failure or restarted, and no fault was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("Th\
e end of what it printed; for a crash, from the error on"),log:t.YjP().optional().describe("The file with its output, from the report folder")}),w=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe(
"The flow whose `verify` this is"),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe(
"The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),
shared:t.zMY().optional().describe("It names no probe, and its limit is the same for all"),unit:t.k5n(R.QN).optional(),operator:t.k5n(D.we).optional(),limit:n,observed:n,interval:c.optional(),...f(t.aig()),
window:t.YjP().optional().describe("The fault whose own window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only f\
or noise, which longer phases reduce"),thin:t.zMY().optional().describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("Wha\
t would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:o,reason:t.YjP(),error:E.optional(),skipped:t.zMY().
optional().describe("It was not run, because of another experiment"),obligations:t.YOg(t.Ikc({name:t.k5n(p),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if\
 no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(d),approvals:t.YOg(t.YjP()),pending:t.YOg(v).describe("In a pla\
n: the consent that a run will need")}),violations:t.YOg(v),faults:t.YOg(l),phases:t.YOg(t.Ikc({name:t.k5n(O),start:h,end:h})),recovered:t.zMY().optional().describe("Absent if recovery was not measure\
d"),recovery_time:n,probes:t.YOg(_),metrics:t.YOg(b).describe("Prometheus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe(
"What `compose`, `setup`, `background` and `teardown` run"),checks:t.YOg(t.Ikc({name:t.YjP(),...f(u)})),processes:t.YOg(m).optional().describe("Background commands, and target containers with their pr\
oject"),criteria:t.YOg(w),scan:y.Fo.optional(),breaking_point:I.Iq.optional(),known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail th\
e suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why t\
he first try was inconclusive, if this is a second one with longer phases"),repeats:t.YOg(o).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.
YjP())}),s=t.Ikc({score:n.describe("The earlier score of the same experiments"),mttr_reduction:n,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:o,recovery_time:n,criteria:t.YOg(w.pick({text:!0,
status:!0,observed:!0})),scan:y.Fo.optional(),breaking_point:I.Iq.optional()})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:o,
score:n,recovery_time:n}))}),g=t.Ikc({schema_version:t.euz(1),verdict:o,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.
aig(),errors:t.YOg(E).describe("What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(e),comparison:s.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),
commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. A\
 scan has shard 0, and is shared by all. Absent if the files could not be read")}).optional()}),i="confirmation_required"}),42368:((G,U,r)=>{r.d(U,{A_:()=>I,B7:()=>n,Fo:()=>p,RO:()=>o,YV:()=>y,k:()=>T,
zK:()=>D});var t=r(88343);const $=["root","sudo","user_namespace"],I=["error","warning"],y="service",T=t.YjP(),D=t.YjP(),R=t.Ikc({trial:T,tested:t.zMY(),outcome:t.YjP().describe("What happened, in a f\
ew words, or why it was not tested"),status:t.aig().optional().describe("The HTTP status that most callers got meanwhile, or most of those that failed"),not_made:t.YjP().optional().describe("Why it do\
es not apply. Such a trial never changes the verdict"),findings:t.YOg(D).optional(),unconfirmed:t.YOg(D).optional().describe("With no finding: what was seen only once"),shard:t.aig().optional().describe(
"The shard that makes it, if that is another")}),O=t.Ikc({name:t.YjP(),address:t.YjP().describe("host:port, or a Unix socket's path"),protocol:t.YjP().optional().describe("As its relay has heard it"),
remote:t.zMY().optional().describe("It is on another machine, and was not declared"),dialled_by:t.YjP().optional().describe("The process or container that dialled it first"),used:t.zMY().optional().describe(
"Whether the probes wait for it. Absent if that is not known"),required_by:t.YOg(t.YjP()).describe("The probes that fail while it is down or answers with errors"),optional:t.zMY().describe("It was dow\
n, and no probe failed or got a wrong answer"),round_trips:t.g1P(t.YjP(),t.aig()).describe("By probe: those that one request waits for, in turn"),calls:t.g1P(t.YjP(),t.aig()).optional().describe("By p\
robe: those that one request makes, as its relay counts them"),gives_up_after:t.aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:t.aig().optional().describe("\
The longest of its trials, but for `slow` and those in which requests hung"),stays_ready:t.zMY().optional().describe("Whether the readiness URL succeeded while it was down"),retries:t.aig().optional().
describe("The most calls or connects under a fault, as a multiple of the usual"),note:t.YjP().optional().describe("Why it was not tested, or that the probes never reach it"),trials:t.YOg(R)}),P=t.Ikc(
{finding:D,level:t.k5n(I).optional().describe("Only an error fails the scan. Absent, it is one"),dependency:t.YjP().describe("Or `service`, for a trial of the service itself"),trial:T.describe("The on\
e that shows it best"),trials:t.YOg(T).optional().describe("All that show it"),error:t.YjP().optional().describe("For a crash: its error, in a form that is the same on every run"),message:t.YjP(),evidence:t.
YOg(t.YjP()),output:t.YjP().optional().describe("For a crash: what the process printed, from the error on"),hint:t.YjP().describe("The usual fix"),known:t.zMY(),reason:t.YjP().optional().describe("Why\
 it is accepted"),entry:t.aig().optional().describe("The index of the entry of `scan.known` that accepts it"),command:t.YjP().optional().describe("The command that repeats it"),variables:t.YOg(t.YjP()).
optional().describe("Those that `command` needs, each in the place of a secret"),experiment:t.YjP().optional().describe("The file that guards against it, from the report folder")}),p=t.Ikc({probes:t.g1P(
t.YjP(),t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n($).optional().describe("How the sandbox was made. Absent if the service was watched from outside"),unseen:t.
YjP().optional().describe("What the scan could not see, and why"),narrowed:t.zMY().optional().describe("Only trials of the dependencies that `trials` names were made"),skipped:t.YOg(t.YjP()).optional().
describe("Those of `skip` that left a trial out"),copies:t.aig().optional().describe("How many copies of the service made trials side by side. 1 if all were made alone"),why_fewer:t.YOg(t.YjP()).optional().
describe("What kept trials from being made side by side, or on more copies"),rates:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: its requests a second, as the scan ended"),dependencies:t.YOg(O),
service:t.Ikc({trials:t.YOg(R)}).optional().describe("The trials of the service itself"),findings:t.YOg(P)}),o=({dependencies:c,service:h})=>[...c.map(({name:f,protocol:E,trials:v,note:d})=>({name:f,protocol:E,
trials:v,note:d})),...h?[{name:y,protocol:void 0,note:void 0,...h}]:[]],n=({known:c,level:h})=>!c&&h!=="warning"}),47088:((G,U,r)=>{r.d(U,{QZ:()=>I,ai:()=>t,bk:()=>$});const t={error:5,aborted:130,invalid:2,
blocked:3,failed:1,inconclusive:4,passed:0,planned:0},$=Object.keys(t),I=y=>$.find(T=>y.includes(T))??"invalid"}),40304:((G,U,r)=>{r.d(U,{EQ:()=>n,LS:()=>h,MK:()=>a,S_:()=>b,jr:()=>f,oN:()=>o,sB:()=>c});
var t=r(85683),$=r(97104),I=r(34699),y=r(25594);const T=30,D=300,R=80,O=8,P=5,p=["covered","recovered"],o=(u,m)=>m.message===u?{...m,message:""}:m;function n({obligations:u=[],verdict:m,reason:w}){return m===
"aborted"?[]:u.filter(({name:e,holds:s})=>!s&&p.includes(e)).flatMap(e=>e.reason&&e.reason!==w?e.reason:[])}const c=({processes:u=[],scan:m})=>u.filter(({crashed:w})=>w&&!m?.findings.some(({finding:e})=>e===
"crash")).sort((w,e)=>(w.ended_at??Number.MAX_VALUE)-(e.ended_at??Number.MAX_VALUE));function h({crashed:u,exit_code:m,exits:w,restarts:e}){const g=w.length>0||m!==void 0||e>0?"ended":"ran throughout";
return(0,y.fj)([u?"crashed":g,m!==void 0&&`exit status ${m}`,e>0&&(0,$.LS)(e,"restart")],", ")}function f({output:u}){const m=(0,t.g$)(u).trimEnd().split(`
`),w=m.slice(0,T).map(e=>(0,t.$Q)(e,D));return(m.length>T?[...w,"\u2026"]:w).join(`
`)}const E=u=>/^\d{3}$/.test(u)?`status ${u}`:(0,t.$Q)((0,t.TN)(u),R);function v(u){const m=u.toSorted((s,g)=>g[1]-s[1]),w=m.slice(0,O).map(([s,g])=>`${g} \xD7 ${E(s)}`),e=m.slice(O).reduce((s,[,g])=>s+
g,0);return(0,y.fj)([...w,e>0&&`${e} of other kinds`],", ")}function d({outcomes:u,top_error:m},w=[]){if(!u)return m?`most often ${E(m)}`:"";const e=Object.entries(u),s=v(e.filter(([i])=>w.includes(i))),
g=v(e.filter(([i])=>!w.includes(i)));return(0,y.fj)([s,g],"; the rest: ")}function l(u){const m=["baseline","during","recovery","after"].flatMap(e=>{const s=u[e];return s?.errors?{phase:e,share:`${s.errors}\
 of ${s.samples}`,kinds:d(s,u.failures)}:[]}),w=(u.examples??[]).map(({outcome:e,text:s})=>({outcome:E(e),text:(0,t.$Q)((0,t.TN)(s),D)})).filter(({text:e})=>e).slice(0,P);return{probe:u.name,phases:m,
examples:w}}const a=({probes:u})=>u.map(l).filter(({phases:m})=>m.length>0);function _({probe:u,phases:m,examples:w}){return[`Failed requests of ${(0,t.TN)(u)}`,...m.map(({phase:e,share:s,kinds:g})=>(0,y.
fj)([`${e}, ${s}`,g],": ")),...w.map(({outcome:e,text:s})=>`example of ${e}: ${s}`)]}const b=u=>[...(0,I.K)(u),...a(u).map(_),...(0,I.y)(u)]}),56773:((G,U,r)=>{r.d(U,{LV:()=>D,PK:()=>I,ii:()=>O,w0:()=>T});
var t=r(30012),$=r(25594);const I=["p95","errors","recovery"],y={holds:"met",breaks:"missed",inconclusive:"inconclusive"},T=({steps:P,unit:p})=>P.map(({value:o,outcome:n,reason:c="",latency_p95:h,error_rate:f,
recovery_time:E})=>({status:y[n],strength:(0,$.vP)(o,p),cells:[(0,$.vP)(h,"ms"),(0,$.vP)(f,"fraction"),(0,$.vP)(E,"ms")],reason:c}));function D({breaking_point:P}){if(!P||P.steps.length<2)return[];const{
parameter:p,steps:o,unit:n}=P,c=[{name:"p95 latency",suffix:"ms",values:o.map(f=>f.latency_p95??0)},{name:"Errors",suffix:"%",values:o.map(f=>100*(f.error_rate??0))}],h=o.map(({value:f})=>(0,$.vP)(f,n));
return c.filter(({values:f})=>f.some(Boolean)).map(f=>({...f,title:`${f.name} at each step of ${p}`,labels:h}))}const R=({criteria:P})=>P.map(({text:p})=>p).filter(p=>!(0,t.Ms)(p)).sort().join(`
`);function O(P,p){const o=P.breaking_point,n=p.breaking_point;if(!o||o.parameter!==n?.parameter||o.unit!==n.unit)return"";const c=o.unit!=="bits",h=(d,l)=>d.breaks!==void 0&&l.holds!==void 0&&(c?d.breaks<=
l.holds:d.breaks>=l.holds);if(!h(o,n)&&!h(n,o))return"";const f=n.holds===void 0?"it held at no step":`it was ${(0,$.vP)(n.holds,n.unit)}`,E=o.holds===void 0?"holds at no step":`holds to ${(0,$.vP)(o.
holds,o.unit)}`,v=R(P)===R(p)?"":", under other criteria";return`${E}; ${f}${v}`}}),34699:((G,U,r)=>{r.d(U,{K:()=>T,y:()=>D});var t=r(12960),$=r(85683),I=r(25594);const y=R=>(0,$.$Q)((0,$.TN)(R),160),
T=({probes:R})=>R.flatMap(({name:O,verify:P})=>{const p=P?.examples.map(({flaw:o,written:n,time:c,request:h,found:f})=>`${o}: ${y(h)}: ${y(f)}; written ${y(n)} (at ${(0,I.vP)(c,"ms")})`);return p?.length?
[[`Writes of ${y(O)} that were not read back`,...p]]:[]}),D=({probes:R})=>R.flatMap(({name:O,steps:P=[]})=>{const p=P.map(n=>{const c=t.CH.map(h=>{const f=n[h];if(!f)return;const E=f.errors>0&&`(${f.errors}\
 of ${f.samples} failed)`;return(0,I.fj)([`${(0,I.vP)(f.latency_p95,"ms")} ${h}`,E]," ")});return`${y(n.name)}: ${(0,I.fj)(c,", ")||"never reached"}`});return P.some(n=>t.CH.some(c=>n[c]))?[[`Steps of\
 ${y(O)}, with their p95`,...p]]:[]})}),24707:((G,U,r)=>{r.d(U,{Ao:()=>E,FH:()=>R,Hn:()=>o,Ix:()=>h,N4:()=>P,PB:()=>f,Pl:()=>O,md:()=>D,qY:()=>p,qr:()=>n,vK:()=>c});var t=r(30976),$=r(47088),I=r(97104),
y=r(56773),T=r(25594);function D(v){const d=l=>l.skipped||(0,T.qE)(l)?$.bk.indexOf("passed")-.5:$.bk.indexOf(l.verdict);return v.toSorted((l,a)=>d(l)-d(a))}function R({experiments:v,reason:d}){const[l]=v;
return v.length===1&&l?.reason===d?l:void 0}function O({experiments:v,reason:d}){return v.some(a=>d===`${a.name}: ${a.reason}`)?"":d}const P=v=>(0,T.rj)(D(v).map(T.JA)),p=(v,d)=>v===null||v===100&&d!==
"passed"?void 0:v;function o(v){const{score:d,verdict:l,experiments:a,comparison:_}=v,b=a.filter(t.VL),u=a.filter(t.gb),m=b.flatMap(e=>f(v,e)?.verdict??[]),w=p(_?.score,m.find(T.e2)??"passed");return{
value:(0,T.vP)(p(d,l)),scope:b.length<u.length?`over ${b.length} of the ${u.length} experiments that ran`:"",was:w===void 0?"":`was ${(0,T.vP)(w)}`}}function n({comparison:v}){const d=v?.mttr_reduction;
return d===void 0?"":d===0?"MTTR unchanged":`MTTR ${d>0?"down":"up"} ${(0,I.l9)(Math.abs(d))}`}function c({comparison:v,experiments:d}){return d.length>0&&v?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function h(v){const{experiments:d,verdict:l}=v,{value:a,scope:_,was:b}=o(v);return[v.shard?`shard ${v.shard.index} of ${v.shard.count}`:
"",d.length>1&&(0,T.e2)(l)?`${(0,I.LS)(d.length,"experiment")}: ${P(d)}`:"",a&&(0,T.fj)([`Score ${a}/100`,b&&`(${b})`,_]," "),n(v),d.some(t.gb)?`took ${(0,I.a3)(v.duration)}`:""].filter(Boolean)}const f=({
comparison:v},{name:d,file:l})=>v?.experiments.find(a=>a.name===d&&a.file===l);function E(v){return D(v.experiments).flatMap(d=>{const l=f(v,d);if(!l||d.verdict==="planned"||d.skipped)return[];const a=d.
criteria.map(({text:u,status:m,observed:w,unit:e})=>{const s=l.criteria.find(A=>A.text===u);if(!s||s.status===m)return"";const i=s.observed!==void 0&&w!==void 0?` (${(0,T.vP)(s.observed,e)} \u2192 ${(0,T.
vP)(w,e)})`:"";return`${u} was ${s.status}, now ${m}${i}`}),_=l.verdict!==d.verdict&&`${l.verdict} \u2192 ${d.verdict}`,b=(0,T.fj)([(0,y.ii)(d,l),_,...a],"; ");return b?{name:d.name,change:b}:[]})}}),
45576:((G,U,r)=>{r.d(U,{$x:()=>o,L4:()=>I,_0:()=>y,c1:()=>D,cZ:()=>p,vw:()=>P,z1:()=>O,zn:()=>R});var t=r(42368);const $=["missed","warning","inconclusive","known","other","met","not made"];function I(n){
return(0,t.B7)(n)?"missed":n.known?"known":"warning"}const y=(n,c,{trial:h,findings:f=[]})=>n.filter(E=>E.dependency===c&&f.includes(E.finding)&&(E.trials?.includes(h)??!0));function T(n,c,{findings:h}){
const{tested:f,status:E,not_made:v,unconfirmed:d}=c;if(v!==void 0)return{state:"not made",outcome:v};const l=E===void 0?c.outcome:`${c.outcome} (${E})`,a=y(h,n,c).map(I),_=$.find(b=>a.includes(b));return _?
{state:_,outcome:_==="known"?`${l}, known`:l}:d?{state:"inconclusive",outcome:l}:{state:f?"met":"other",outcome:l}}function D(n){const c=new Map;for(const{name:h,trials:f}of(0,t.RO)(n))for(const E of f){
const v={name:h,...T(h,E,n)},d=JSON.stringify(v);c.set(d,{...v,trials:[...c.get(d)?.trials??[],E.trial]})}return[...c.values()].sort((h,f)=>$.indexOf(h.state)-$.indexOf(f.state))}const R=({state:n})=>n===
"met"||n==="not made";function O(n){const c=E=>n.flatMap(({state:v,trials:d})=>v===E?d:[]).length,[h,f]=[c("met"),c("not made")];return`${h} ${h===1?"trial":"trials"} passed${f>0?`, and ${f} did not a\
pply`:""}`}function P(n,c){const h=new Map;for(const f of n){const E=JSON.stringify(c(f)),v=h.get(E);h.set(E,v?[...v,f]:[f])}return[...h.values()]}const p=({findings:n})=>P(n,c=>[c.dependency,c.trial,
c.error,I(c),c.reason]),o=({message:n})=>n.slice(n.indexOf("\u2192"))}),40265:((G,U,r)=>{r.d(U,{Hw:()=>o,J9:()=>h,Lq:()=>v,UM:()=>p,mF:()=>c,vE:()=>n});var t=r(44517),$=r(290),I=r(97104),y=r(24707),T=r(
25594);const D=1.25,R=(d,l)=>d.dependency===l.dependency&&d.finding===l.finding&&d.error===(l.error??d.error),O=(d,{probes:l})=>d.map(a=>l[a]??a).join(", "),P=d=>(0,T.vP)(Number(d.toPrecision(2)),"ms");
function p(d,l){const{required_by:a,optional:_,round_trips:b,calls:u={},gives_up_after:m,recovery_time:w,retries:e,stays_ready:s,note:g}=d;if(g!==void 0)return g;const i=Object.entries(b).map(([C,W])=>{
const B=u[C]??W;return`${B>W?`${B} calls in `:""}${(0,I.LS)(W,"round trip")} for ${O([C],l)}`}),A=[a.length>0&&`needed by ${O(a,l)}`,_&&"optional",...i,m!==void 0&&`gives up after ${P(m)}`,e!==void 0&&
`up to ${e}\xD7 the load when it fails`,s!==void 0&&`the service ${s?"stays":"is not"} ready without it`,w!==void 0&&(w<100?"recovers at once":`recovers in ${P(w)}`)];return(0,T.fj)(A,"; ")}const o=({
variables:d})=>d?`again, with ${d.join(", ")} set`:"again",n=({copies:d=1,why_fewer:l=[],unseen:a})=>[(0,T.fj)([d>1&&`${d} copies of the service made trials side by side.`,...l]," "),a??""].filter(Boolean),
c=({known:d,reason:l})=>d?(0,T.fj)(["known",l],": "):"",h=({scan:d,faults:l})=>d?l.filter(({removed:a})=>!a):l;function f(d,l){const a=l?.trials.flatMap(({findings:_=[]})=>_)??[];return d.trials.flatMap(
({trial:_,findings:b=[]})=>{const u=l?.trials.find(m=>m.trial===_);return!u?.tested||u.findings||u.unconfirmed?[]:b.filter(m=>a.includes(m)).map(m=>`the ${m} now comes when ${(0,t.$S)(d,(0,$.k)(_))} t\
oo`)})}function E(d,l){const{scan:a}=l,_=(0,y.PB)(d,l)?.scan;if(!a||!_)return[];const b=a.dependencies.map(e=>({now:e,was:_.dependencies.find(({name:s})=>s===e.name)})),u=b.flatMap(({now:e,was:s})=>{const i=s&&
(s.optional||s.required_by.length>0)?e.required_by.filter(A=>A in _.probes&&!s.required_by.includes(A)):[];return i.length>0?`${O(i,a)} now needs ${e.name}`:[]}),m=a.findings.filter(e=>e.finding!=="no\
w_required"&&!_.findings.some(s=>R(e,s))),w=b.flatMap(({now:e,was:s})=>Object.entries(e.round_trips).flatMap(([g,i])=>{const A=s?.round_trips[g]??1/0;return i>D*A?`${O([g],a)} makes ${i} round trips t\
o ${e.name}; it made ${A}`:[]}));return[...u,...m.map(({message:e,level:s})=>`new ${s==="warning"?s:"finding"}: ${e}`),...b.flatMap(({now:e,was:s})=>f(e,s)),...b.flatMap(({now:e,was:s})=>s?[]:`new dep\
endency: ${e.name} at ${e.address}`),...w]}const v=d=>d.experiments.flatMap(l=>E(d,l))}),87479:((G,U,r)=>{r.d(U,{pj:()=>h,yz:()=>k,yM:()=>m,u8:()=>A,gM:()=>Z});var t=r(57975),$=r(12960),I=r(85683),y=r(
40304),T=r(56773),D=r(24707),R=r(40265),O=r(45576);const P=95,p=30;function o(M,j){const Y=[];for(const z of M.flatMap(H=>H.length>j?H.split(" "):H)){const H=`${Y.at(-1)} ${z}`;Y.length>0&&H.length<=j?
Y[Y.length-1]=H:Y.push(z)}return Y}function n(M){const j=(0,O.c1)(M),Y=Math.min(p,Math.max(8,...j.map(({name:Q})=>Q.length)));function z(Q,q,et){const nt=et.map((tt,st)=>st<et.length-1?`${tt} \xB7`:tt);
return o(nt,P-Y-2).map((tt,st)=>({state:st===0?Q:void 0,text:`${(st===0?(0,I.$Q)(q,Y):"").padEnd(Y)}  ${tt}`}))}const H=j.filter(({state:Q})=>Q!=="not made"),V=j.filter(Q=>!H.includes(Q)),X=({state:Q})=>Q===
"met"||Q==="other",J=(0,O.vw)(V,({outcome:Q})=>[Q]).map(Q=>{const[q,et]=[Q.flatMap(nt=>nt.trials),Q.map(({name:nt})=>nt)];return`${[...new Set(q)].join(", ")} on ${et.length>2?`${et.length} of them`:et.
join(", ")}: ${Q[0].outcome}`});return[...(0,O.vw)(H,Q=>[Q.name,Q.state,X(Q)||Q.outcome]).flatMap(Q=>z(Q[0].state,Q[0].name,Q.map(({trials:q,outcome:et})=>`${q.join(", ")}: ${et}`))),...z("not made","\
not made",J)]}var c=r(25594);const h=M=>(0,I.g$)(M).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),f={passed:["\u2714","green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\
\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"],known:[
"\u25CB","yellow"],warning:["!","yellow"],other:["\xB7","dim"],"not made":["-","dim"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},E=60,v=(M,j)=>j+(0,I.g$)(M).replaceAll(`
`,`
${j}`),d=(M,j,Y)=>({text:v(j,"  ".repeat(M)),style:Y}),l=(M,j)=>d(1,`${f[M][0]} ${j}`,f[M][1]),a=M=>M?[d(2,M,"dim")]:[],_=M=>M?[d(1,v(M,"\u2502 "))]:[],b=(M,j)=>d(0,(0,c.fj)([`${f[M][0]} ${M.toUpperCase()}`,
j],"  "),["bold",f[M][1]]);function u(M,j){const Y=({text:z,style:H})=>j&&H?(0,t.styleText)(H,h(z),{validateStream:!1}):h(z);return(0,c.fj)(M.map(z=>z.map(Y).join(`
`)),`

`)}function m(M){const j=(0,c.fj)([(0,c.G1)(M),M.message],": "),Y=M.hint&&v(`hint: ${M.hint}`,"  ");return h((0,c.fj)([j,Y],`
`))}const w=(M,{type:j,message:Y,hint:z})=>[l(M,Y?`${Y} (${j})`:j),...a(z&&`hint: ${z}`)],e=(M,j)=>Math.max(...M.map(Y=>Y[j]?.length??0));function s(M){const j=(0,c.l_)(M);if(j.length===0)return[];const Y=[
"criterion",...$.CH,"limit"],z=j.map(({criterion:X,cells:J,limit:Q})=>[X.text,...$.CH.map(q=>J[q]),Q].map(q=>(0,I.TN)(q)||"-")),H=X=>e([Y,...z],X),V=(X=[])=>X.map((J,Q)=>Q?J.padStart(H(Q)):J.padEnd(H(
Q))).join("   ");return[d(2,V(Y),"dim"),...j.flatMap(({criterion:{status:X},interval:J,note:Q},q)=>[l(X,V(z[q])),...a((0,c.fj)([X!=="met"&&J&&`95% interval: ${J}`,Q],"; "))])]}function g(M,j){const{known:Y,
message:z,output:H="",evidence:V,hint:X,command:J,experiment:Q}=M,q=[..._((0,y.jr)({output:H})),...V.flatMap(a),d(2,`fix: ${X}`)];return[j===0?l((0,O.L4)(M),z):d(2,(0,O.$x)(M),f[(0,O.L4)(M)][1]),...Y?
a((0,R.mF)(M)):q,...J&&!Y&&j===0?[d(2,`${(0,R.Hw)(M)}: ${J}`)]:[],...a(Q?`experiment: ${Q}, in the report folder`:"")]}const i=M=>n(M).map(({state:j,text:Y})=>d(1,`${j?f[j][0]:" "} ${Y}`,j==="met"?void 0:
j&&f[j][1])),A=M=>u([i(M)],!1);function C(M){return[i(M),...(0,O.cZ)(M).map(j=>j.flatMap(g)),M.dependencies.map(j=>d(1,(0,c.fj)([`${j.name} at ${j.address}`,(0,R.UM)(j,M)],": "))),(0,R.vE)(M).map(j=>d(
1,j,"dim"))]}function W({breaking_point:M}){if(!M)return[];const j=Y=>Y.map(z=>(z||"-").padStart(10)).join("");return[d(2,j([M.parameter,...T.PK]),"dim"),...(0,T.w0)(M).map(({status:Y,strength:z,cells:H})=>l(
Y,j([z,...H])))]}const B=(M,j)=>j.length>0?[d(2,M,"dim"),...j.map(Y=>d(3,Y))]:[];function K(M){return`${M.name?`${M.name} (${M.type})`:M.type}: ${M.summary} ${(0,c.QR)(M)}`}const F=(M,{commands:j,undo:Y})=>[
d(1,M,"bold"),...B("would run:",j),...B("would undo with:",Y)],S=M=>[M.provision?F("The service",M.provision):[],...M.faults.map(j=>F(K(j),j)),(0,c.l_)(M).map(({criterion:j})=>d(1,`Criterion: ${j.text}`))];
function N(M){const{reason:j,error:Y,violations:z}=M,H=Y&&m((0,y.oN)(j,Y)).trimStart();return[...(0,y.sB)(M).map(V=>[d(1,(0,c.fj)([`${(0,I.TN)(V.name)} ${(0,y.LS)(V)}`,V.log]," \xB7 log: "),"bold"),..._(
(0,y.jr)(V))]),H?[d(1,H)]:[],z.flatMap(V=>w("missed",(0,y.oN)(j,V))),(0,y.EQ)(M).map(V=>d(1,`Also: ${V}`))]}const L=M=>[...M.scan?C(M.scan):[],W(M),s(M),(0,c.xr)(M).map(j=>d(2,j,"dim")),...(0,y.S_)(M).
map(([j,...Y])=>[d(1,j,"bold"),...Y.map(z=>d(2,z))]),(0,R.J9)(M).flatMap(j=>{const{status:Y,text:z}=(0,c.s1)(j);return[l(Y,K(j)),...a((0,c.fj)([z,j.evidence],": ")),...B("undo:",j.removed?[]:j.undo)]}),
...(0,c.HH)(M).map(({title:j,output:Y})=>[d(1,j,"bold"),..._((0,c.Cj)(Y))])];function k(M,j){const{verdict:Y,reason:z,policy:H}=M,V=Y==="planned";return u([[b((0,c.JA)(M),(0,I.TN)(M.name)),d(1,(0,c.fj)(
[z,(0,c.IW)(M)],`
`))],...N(M),...V?S(M):L(M),(0,c.ud)(M).map(X=>l("manual",`Check by hand: ${X}`)),V||H.decision==="refused"?[d(1,`Policy: ${(0,c.dY)(M)}`)]:[],H.pending.flatMap(X=>w("manual",{...X,message:`Before a r\
un: ${X.message}`}))],j.color)}function x({experiments:M}){const j=({name:H})=>(0,I.$Q)((0,I.TN)(H),E),Y=Math.max(...M.map(H=>(0,c.JA)(H).length)),z=Math.max(...M.map(H=>j(H).length));return(0,D.md)(M).
map(H=>{const V=(0,c.N6)(H)||(0,c.qE)(H)||H.breaking_point!==void 0,X=(0,I.TN)((0,c.fj)([V&&H.reason,(0,c.IW)(H)]," ")),J=[(0,c.JA)(H).padEnd(Y),j(H).padEnd(z),X];return l((0,c.JA)(H),J.join("   ").trimEnd())})}
function Z(M,j){const{verdict:Y,errors:z}=M,H=(0,D.FH)(M)!==void 0,V=H||z.some(({message:J})=>J===M.reason),X=[Y==="planned"&&H?c.sh:"",(0,D.Ix)(M).join(" \xB7 "),(0,D.vK)(M),...(0,R.Lq)(M).map(J=>`Ne\
w since last time: ${J}`),...(0,D.Ao)(M).map(({name:J,change:Q})=>`Changed: ${(0,I.TN)(J)}: ${Q}`)];return u([z.map(J=>d(0,m(J))),[b(Y,V?"":(0,D.Pl)(M)),...H?[]:x(M),...X.filter(Boolean).map(J=>d(1,J))]],
j.color)}}),25594:((G,U,r)=>{r.d(U,{Cj:()=>W,Dh:()=>l,G1:()=>b,HH:()=>C,IW:()=>E,JA:()=>p,Ln:()=>_,N6:()=>P,Nx:()=>v,QM:()=>F,QR:()=>K,dY:()=>S,e0:()=>e,e2:()=>R,fj:()=>d,l4:()=>A,l_:()=>s,qE:()=>O,rj:()=>n,
s1:()=>B,sh:()=>D,ud:()=>g,vP:()=>a,wt:()=>o,xr:()=>N});var t=r(94131),$=r(12960),I=r(32943),y=r(47088),T=r(97104);const D="Nothing ran: this is only a plan.",R=L=>y.ai[L]!==0,O=({known_failure:L})=>L?.
covers===!0,P=L=>R((0,I.c)(L))&&!L.skipped;function p(L){return L.skipped?"not run":O(L)?"known failure":L.verdict}function o({known_failure:L}){return L?.covers?`Known${L.until?` until ${L.until}`:""}\
: ${L.reason.replace(/\.?$/,".")}`:""}const n=L=>[...new Set(L)].map(k=>`${c(k,L)} ${k}`).join(", "),c=(L,k)=>k.filter(x=>x===L).length;function h({repeats:L=[]}){if(L.length<2)return"";const k=Math.max(
...L.map(x=>c(x,L)));return k===L.length?`All ${L.length} runs agreed.`:`Only ${k} of ${L.length} runs agreed: ${n(L)}.`}const f=L=>L.shared_stage&&p(L)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",E=L=>d([o(L),h(L),f(L)]," "),v=L=>L.charAt(0).toUpperCase()+L.slice(1),d=(L,k)=>L.filter(Boolean).join(k),l=L=>Math.abs(L)>=Number.MAX_VALUE;
function a(L,k="number"){return L===void 0?"":l(L)?`${L<0?"-":""}\u221E`:(0,T.Fl)(L,k)}function _(L,k){const[x,Z]=(L??[]).map(M=>a(M,k));return x===Z?"":`${x} to ${Z}`}const b=({file:L,line:k,column:x})=>L?
[L,k,k&&x].filter(Boolean).join(":"):"";function u(L){return L?.status==="failed"&&L.exit_code!==void 0?`exit ${L.exit_code}`:L?.status.replace("_"," ")??""}function m({window:L,during:k,unit:x}){return L===
void 0?"":d([`measured under "${L}"`,k!==void 0&&`${a(k,x)} over the whole phase`],"; ")}function w(L){const k=t.Y7.reduce((x,Z)=>x+L[Z],0);return`${L.read-k} of ${L.read}`}function e(L,k){const{unit:x,
source:Z,operator:M,limit:j,status:Y}=L,z=k.checks.find(({name:tt})=>tt===L.check),H=k.probes.find(({name:tt})=>tt===L.verify)?.verify,V=L.metric==="recovery_time"?"after":L.phase??"during",X=tt=>z?u(
z[tt]):H?tt==="after"?w(H):"":a(tt===V?L.observed??L[tt]:L[tt],x),J=Z&&k.probes.length>1&&!L.text.startsWith(Z),Q=j===void 0?"":d([M,a(j,x)]," "),q=L.hint!==void 0&&L.hint===k.error?.hint,et=L.note??(L.
thin&&"too few requests for a firm figure"),nt=!q&&d([et,L.hint],". ");return{criterion:L,judged:V,cells:{baseline:X("baseline"),during:X("during"),after:X("after")},limit:L.check===void 0?Q:"exit 0",
interval:_(L.interval,x),note:d([m(L),nt,J&&Y!=="met"&&`worst probe: ${Z}`],"; ")}}const s=L=>L.criteria.filter(({status:k})=>k!=="manual").map(k=>e(k,L)),g=({criteria:L})=>L.filter(({status:k})=>k===
"manual").map(({text:k})=>k),i={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function A({checks:L}){return L.flatMap(k=>$.CH.flatMap(x=>{const Z=k[x];if(!Z)return[];
const M=`Check "${k.name}" ${i[x]}: ${u(Z)} after ${(0,T.a3)(Z.duration)}`;return{name:k.name,title:M,failed:Z.status!=="passed",output:Z.output.trimEnd()}}))}const C=L=>A(L).filter(({failed:k,output:x})=>k&&
x);function W(L){const k=L.split(`
`).slice(-20).join(`
`).slice(-3e3);return k===L?k:`\u2026
${k}`}function B(L){return L.removed?L.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:L.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const K=({targets:L,mechanism:k})=>d([L.length>0&&`on ${L.join(", ")}`,k&&`via ${k}`]," "),F=({violations:L})=>L.length>0&&L.every(({type:k})=>k===$.oD);function S(L){const{
policy:k}=L,x=F(L)?"Allowed, once confirmed,":v(k.decision),Z=k.environments.map(({name:j,source:Y})=>`${j} (${Y})`).join(", "),M=d([x,k.source&&`by ${k.source}`,Z&&`for ${Z}`]," ");return d([`${M}.`,
k.approvals.length>0&&`Approved by ${k.approvals.join(", ")}.`]," ")}const N=({metrics:L})=>L.flatMap(k=>{const x=$.CH.flatMap(Z=>k[Z]?`${a(k[Z].avg,k.unit)} ${Z}`:[]);return k.unit==="per_second"&&x.
length>0?`${k.name}: ${x.join(", ")}`:[]})}),21579:((G,U,r)=>{r.d(U,{Re:()=>n,T4:()=>b,_Z:()=>m,aN:()=>w,lE:()=>e,lS:()=>h,xC:()=>u});var t=r(97104),$=r(85683);const I=8*1024,y=32*1024+I,T=256*1024+I,
D=3e3,R=1e4,O=250,P=300,p=20,o=s=>s.slice(s.indexOf(`
`)+1);class n{mask;now;head="";tail="";length=0;marks=[];constructor(g,i){this.mask=g,this.now=i}add=g=>{const i=this.now();i-(this.marks.at(-1)?.time??-1/0)>=O&&(this.marks=[...this.marks.filter(A=>A.
time>=i-R),{time:i,length:this.length}]),this.head.length<y&&(this.head+=g.slice(0,y-this.head.length)),this.length+=g.length,this.tail+=g,this.tail.length>2*(y+T)&&(this.tail=this.tail.slice(-(y+T)))};end(g){
const i=this.mask(this.tail.slice(-T)).trimEnd(),A=Math.max(i.length-g,this.length>T?I:0);return A>0?o(i.slice(A)):i}recent(g=D){const i=this.marks.find(({time:C})=>C>=this.now()-g);if(!i)return"";const A=this.
tail.slice(i.length-this.length).trimEnd().split(`
`).length;return this.end(T).split(`
`).slice(-A).join(`
`)}all(){if(this.length<=y+T)return this.mask(this.tail).trimEnd();const g=`[\u2026 about ${(0,t.z3)(this.length-y-T+2*I)} left out \u2026]`;return[this.mask(this.head).slice(0,-I),g,this.end(T)].join(
`
`)}}const c=s=>s.split(`
`).map(g=>(0,$.$Q)(g,P)),h=s=>c(s).slice(-p).join(`
`),f=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b|\bfailed:| line \d+\.$|:\d+:in [`'])/i,E=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
v=/^Emitted 'error' event/,d=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,l=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
a=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,_=/\b(fatal|critical|unrecoverable|uncaught|unhandled)/i,b=(s="")=>f.test(s),u=s=>d.test(s)||l.test(
s),m=s=>a.test(s);function w(s){const g=c(s),i=g.slice(Math.max(0,g.lastIndexOf($.eW))),A=N=>!E.test(N),C=i.findLastIndex(N=>A(N)&&f.test(N)),W=(i[C]??i.findLast(A))?.trim().replace(/^<ref \*\d+> /,""),
B=C>=0&&C<i.length-p,K=C+p/2,F=i.slice(K,-3).find(N=>v.test(N))??[],S=B?[...i.slice(C,K),"\u2026",F,...i.slice(-3)].flat():i.slice(-p);return{error:W,excerpt:S.join(`
`)}}function e(s){const[g,i]=[w(s.recent()),s.recent(R)];return!b(g.error)&&_.test(i)?w(i):g}}),85683:((G,U,r)=>{r.d(U,{$Q:()=>R,HD:()=>T,TN:()=>D,eW:()=>y,g$:()=>I});var t=r(57975),$=r.n(t);const I=O=>(0,t.
stripVTControlCharacters)(O).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),y="[binary data]",T=O=>I(O).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${y}
`),D=O=>I(O).replace(/\s+/g," ").trim(),R=(O,P)=>O.length>P?`${O.slice(0,P-1)}\u2026`:O}),33616:((G,U,r)=>{r.d(U,{HM:()=>y,iJ:()=>R,w4:()=>T});var t=r(87206),$=r(62607),I=r(52518);const y=O=>Number(O.
port)||(O.protocol==="https:"?443:80),T=O=>O.hostname.replace(/^\[|\]$/g,"");function D(O,P){const p=T(P);if((0,$.Ap)(O))return(0,$.gR)(O,p);const[,o="",n]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(O)??[];return n&&
Number(n)!==y(P)?!1:o==="*"||`.${p}`.endsWith(`.${o.replace(/^\*?\.?/,"")}`)}function R(O,P){const p=f=>P[f]||P[f.toUpperCase()]||void 0,o=`${O.protocol.slice(0,-1)}_proxy`,n=p(o)?.trim(),c=p("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!n||(0,I.YY)(T(O))||c.some(f=>D(f,O)))return;const h=n.includes("://")?n:`http://${n}`;if(/^https?:/i.test(h)&&URL.canParse(h))return new URL(h);throw(0,t.Gq)(
`${o} is not the URL of an HTTP proxy.`,`Correct it, or list ${T(O)} in no_proxy.`)}}),52518:((G,U,r)=>{r.d(U,{M8:()=>D,RR:()=>R,YY:()=>P,fy:()=>T,v7:()=>O});var t=r(48161),$=r.n(t),I=r(62607);const y=/^(docker|br-|podman)/,
T=p=>(0,I.U9)(p)||["0.0.0.0","::"].includes(p)||p.endsWith(".localhost"),D=p=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(p);function R(p,o){return o.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((n=[])=>n.some(({cidr:c})=>c&&(0,I.gR)(c,p))):!1}function O(p){const o=Object.values((0,t.networkInterfaces)()).flatMap((n=[])=>n);return T(p)||p===(0,t.hostname)().
toLowerCase()||o.some(({address:n})=>(0,I.gR)(p,n))}function P(p){const o=Object.entries((0,t.networkInterfaces)()).flatMap(([n,c=[]])=>y.test(n)?c:[]);return O(p)||o.some(({cidr:n})=>n!==null&&(0,I.gR)(
n,p))}}),23194:((G,U,r)=>{r.d(U,{k:()=>O,t:()=>p});var t=r(617),$=r(38585);const I=2e3,y={count:3,oneAtATime:2,share:1/3},T={share:.5,bytes:200},D=3;function R({path:o,how:n}){return`${o==="$"?"its bo\
dy":o} ${n==="empty"||n==="missing"?"was ":""}${n}`}function O(o,n=y.count){const c=(0,t.X5)(o,({count:E,errors:v})=>E-v),h=new Map;for(const E of o.flatMap(({changes:v=[]})=>v))h.set(R(E),[E,(h.get(R(
E))?.[1]??0)+1]);const f=Math.max(n,y.share*c);return[...h.values()].flatMap(([E,v])=>v>=f?E:[])}function P(o,n){const c=v=>v.map(({smallest:d})=>d).filter(Number.isFinite),h=Math.min(...c(n)),f=c(o),
E=f.filter(v=>h<1/0&&h-v>=Math.max(T.share*h,T.bytes));if(!(E.length<Math.max(2,f.length/2)))return{changes:[`its body shrank from ${h} to ${Math.max(...E)} bytes`],stays:!1}}function p({slices:o},n,c,h){
const f=(0,$.TL)(o,n).filter(({lastAnswer:b})=>b<=n.end),E=(0,$.TL)(o,{start:c.began-I,end:c.began}),v=(0,$.TL)(o,{start:Math.max(n.end,c.now-I),end:1/0}),d=(b,{path:u})=>b.some(({changes:m})=>m?.some(
w=>w.path===u)),l=v.some(({count:b,errors:u})=>b>u),a=b=>!l||d(v,b),_=O(f,h?y.oneAtATime:y.count).filter(b=>!d(E,b)&&!(b.how==="changed"&&a(b)));return _.length>0?{changes:_.slice(0,D).map(R),stays:_.
every(a)}:P(f,[...(0,$.TL)(o,(0,$.ee)(c,"baseline")),...E])}}),44517:((G,U,r)=>{r.d(U,{$S:()=>R,AP:()=>T,HE:()=>E,L7:()=>p,MN:()=>n,Wy:()=>l,_o:()=>I,bs:()=>d,eu:()=>O,jp:()=>D,kd:()=>y,p5:()=>P,rM:()=>h,
sE:()=>o,ub:()=>c,wR:()=>f});var t=r(42368),$=r(33616);const I={id:"#service",name:t.YV,address:"",isHttp:!1},y=({id:a})=>a===I.id;function T({name:a,aliases:_=[]},b){const u=b.includes("://")&&URL.canParse(
b)?new URL(b):void 0,m=u?`${u.hostname}:${(0,$.HM)(u)}`:b;return b===a||_.some(w=>w===m||w===m.toLowerCase())}const D=({traits:a},..._)=>_.some(b=>a.includes(b)),R=({name:a,protocol:_=""},{phrase:b,phrases:u})=>`${a}\
 ${u?.[_]??b}`,O=({experiment:a,subject:_})=>a.scan?.optional.some(b=>T(_,b))===!0,P=(a,_)=>a.filter(({trial:b})=>typeof _=="string"?D(b,_):b.id===_.id),p=(a,_)=>P(a,_).findLast(({state:b,crash:u})=>b===
"tested"&&!u),o=(a,_)=>a?.probes.find(b=>b.name===_),n=(a,_)=>o(p(a,"delay"),_);function c({load:a,usualCommands:_=0},{isHttp:b}){const u=Math.max(a?.usual??0,b?0:_);return a&&u>0?a.rate/u:0}const h=({
readings:a})=>P(a,"delay").at(-1)?.state==="idle";function f(a){const[_,b]=[p(a,"stall"),p(a,"delay")];return(b?b.probes.some(({slowed:m,fails:w})=>m||w):!h({readings:a}))?[]:(_?.probes.filter(({slowed:m,
fails:w})=>w||m&&_.waitsForUse)??[]).map(({name:m})=>m)}const E=a=>f(a).length>0,v=(a,{name:_,fails:b})=>b&&p(a,"refusal")!==void 0&&!o(p(a,"refusal"),_)?.errs;function d(a){const _=p(a,"stall")?.probes??
[],b=_.filter(m=>v(a,m)&&n(a,m.name)?.slowed===!1);return _.some(m=>!b.includes(m)&&(m.fails||m.slowed))?b.map(({name:m})=>m):[]}function l({probes:a},_){const b=a.map(m=>m.kind==="request"?m.path:void 0),
u=b[a.findIndex(m=>m.name===_)];return u!==void 0&&b.indexOf(u)===b.lastIndexOf(u)?u:_}}),80783:((G,U,r)=>{r.d(U,{Qd:()=>y,WL:()=>h,jy:()=>o,pr:()=>c});var t=r(22412),$=r(38585),I=r(21579);const y={crash:250,
unexplained:1e3},T=/^Emitted 'error' event(?: on (\w+))?/m,D=/\b(ECONNRESET|ECONNREFUSED|EPIPE)\b|socket hang up|other side closed|broken pipe|connection (reset|refused|closed|terminated|aborted|lost)|closed the connection|terminating connection|socket closed/i,
R=/read.only (replica|transaction|option)/i,O=/[\w.:/+-]*\d[\w.:/+-]*/g,P=/^[45]\d\d[.:]?$/,p=120;function o(f){return D.test(f)?"a broken connection":R.test(f)?"a read-only connection":f.replace(O,E=>P.
test(E)?E:"*").replaceAll("${","{").replace(/\s+/g," ").slice(0,p).trim()}function n(f,{error:E="",excerpt:v}){const[d,l]=T.exec(v)??[];return d?`Unhandled 'error' event${l?` on ${l}`:""}`:o((0,I.T4)(
E)?E:`${f} ended`)}function c(f){const E=(0,$.ee)(f,"baseline")?.start??0,v=f.processes.flatMap(({name:e,kind:s,exits:g})=>g.map(i=>({name:e,kind:s,exit:i}))),[d]=v.filter(({exit:e})=>e.time>=E).sort(
(e,s)=>e.exit.time-s.exit.time);if(!d)return;const{name:l,kind:a,exit:_}=d,b=f.faults.map(e=>({...e,label:"the fault"})),u=(0,t.KE)("It",{..._,error:void 0},{...f,faults:b}),m=[T.test(_.excerpt)&&"Unh\
andled 'error' event",_.error].filter(Boolean),w=`${l} ${_.code===0?"ended":"crashed"}`;return{message:[w,...m].join(": "),event:w,error:n(l,_),isExplained:(0,I.T4)(_.error),how:u,output:_.excerpt.trim(),
isFailure:_.code!==0,status:_.code,lacksLog:a==="container"&&_.excerpt.trim()==="",time:_.time}}function h({processes:f},E){const v=f.flatMap(({name:m,unexplained:w=[]})=>w.map(e=>({name:m,...e}))),[d]=v.
filter(({time:m})=>m>=E);if(!d||d.time>E+y.unexplained||v.some(({time:m})=>m<E))return;const{name:l,program:a,time:_}=d,b=`Its ${a} ended as the fault began, without a word, and its shell did not pass\
 its status on.`,u=`${l} lost its ${a}`;return{message:u,event:u,error:o(u),how:b,output:"",isFailure:!1,time:_}}}),97655:((G,U,r)=>{r.d(U,{P:()=>t,i:()=>$});const t={liveness:"the liveness check",readiness:"\
the readiness check"},$=3}),83562:((G,U,r)=>{r.d(U,{f1:()=>v,nG:()=>D,pM:()=>R,qT:()=>P,rR:()=>O,vg:()=>d});var t=r(617),$=r(7400),I=r(46427),y=r(38585),T=r(23194);const D=3,R=25,O=.001,P=2e3,p=1.5,o=[
400,401,403,404];function n({slices:l},a,_){const b=(0,I.oR)((0,y.TL)(l,{start:a.began-P,end:a.began}));return b.count>=D&&b.errors===0&&(0,I.YV)(b,.9)<(0,I.YV)(_,.9)?b:_}function c({slices:l},a){const _=(0,y.
TL)(l,{start:(0,y.ee)(a,"warmup")?.start??0,end:(0,y.ee)(a,"baseline")?.end??0}),b=(0,I.oR)(_.filter(({errors:u})=>u===0));return b.count>0?(0,I.UE)(b,1):1/0}const h=(l,{start:a,end:_},b)=>l.some(({timeouts:u,
max:m,lastAnswer:w})=>u===0&&m>b/3&&w>=a&&w<=_),f=(l="")=>Number(/(?:^|: )([1-5]\d\d)\b/.exec(l)?.[1])||void 0;function E(l,a,_,b){const u=[...(0,y.RK)(a)].sort((i,A)=>A[1]-i[1]),m=(0,y.RK)((0,y.TL)(l.
slices,(0,y.ee)(_,"baseline"))),[w,e=0]=u.find(([i])=>o.includes(f(i)??0)&&l.failures.includes(i)&&!m.has(i))??[],s=f(w),[g]=u.find(([i])=>!b||l.failures.includes(i))??[];return{status:f(g),blamed:s?{
status:s,count:e}:void 0}}function v(l,a,_,b=!1){const u=(0,I.oR)((0,y.TL)(l.slices,(0,y.ee)(_,"baseline"))),m=n(l,_,u),{name:w,timeout:e}=l.probe,s=(0,y.TL)(l.slices,a).filter(({count:N})=>N>0),g=(0,I.
oR)(s),i=(N,L,k)=>N>=L&&(0,$.Cv)(N,g.count,k/u.count)<O,A=(0,t.X5)(s,({timeouts:N,max:L})=>L>=e?N:0),C=i(g.errors-A,D,u.errors),W=i(A,1,u.timeouts),B=(0,I.oR)(s.filter(({lastAnswer:N,timeouts:L})=>N<=
a.end&&L===0)),K=B.count>0&&!C?(0,I.UE)(B,1)-Math.min(c(l,_),(0,I.UE)(m,1)):void 0,F=(0,I.UE)(g,Math.max(1,g.count-D+1))-(0,I.YV)(m,.9),S=l.examples.find(({time:N})=>N>=a.start&&N<a.end);return{name:w,
fails:C||W,errs:C,hangs:W,clearly:{hangs:A>=(b?2:D),fails:A>=D||g.errors>=g.count/2},queues:W&&!b&&h(l.slices,a,e),usual:(0,I.YV)(m,.5),spread:(0,I.YV)(u,.9)-(0,I.UE)(u,1),slowed:F>R||Number(K)>3*R,slowedBy:F,
...E(l,s,_,C||W),wrongAnswer:(0,T.t)(l,a,_,b),added:K,wait:(0,I.oR)(s.slice(0,2*D)).max,failures:[(0,t.xL)(l,s),S?`${(0,t.Lz)(S.outcome)}: ${S.text}`:""].filter(Boolean)}}function d(l,a){const _=u=>u.
requests.map(({slices:m})=>(0,I.YV)((0,I.oR)((0,y.TL)(m,(0,y.ee)(u,"baseline"))),.5)),b=_(l);return _(a).some((u,m)=>u>p*(b[m]??1/0)+R)}}),51581:((G,U,r)=>{r.d(U,{$g:()=>w,B4:()=>u,NC:()=>v,lc:()=>d,od:()=>h,
of:()=>f,pq:()=>E});var t=r(4216),$=r(38585),I=r(94131),y=r(23689),T=r(10851),D=r(84553),R=r(10509),O=r(617),P=r(63519),p=r(80783),o=r(97655),n=r(83562),c=r(42758);const h=2e3,f={most:2e4,calm:3e3},E=e=>Math.
max(e?.requests??0,e?.exchanges??0);function v({sites:e,window:s}){const g=e.flatMap(i=>i.readings);if(g.some(({traffic:i=0})=>i>0))return g.findLast(({traffic:i})=>i===0)?.time??s?.start}function d({
sites:e}){const s=e.flatMap(i=>i.readings),g=s.at(-1)?.traffic;return g?s.find(({traffic:i})=>i===g)?.time:void 0}const l=(e,{start:s,end:g})=>g-s>=f.most&&g-Number(d(e))<f.calm?g-s:void 0;function a(e,s,g,{
start:i,end:A}){const C=(0,t._q)(g),W=Object.values(C),B=x=>s.gauges.filter(({gauge:Z})=>W.includes(Z.name)).flatMap(({gauge:Z,samples:M})=>{const j=M.filter(T.V2).filter(({time:Y})=>x&&Y>=x.start&&Y<
x.end);return j.length>0?{gauge:Z.name,rate:(0,T.pQ)(j)}:[]}),K=(0,O.X5)(e.probes,x=>x.kind==="request"?x.rate*(x.steps?.length??1):0),F=Math.max(K,...B((0,$.ee)(s,"baseline")).map(({rate:x})=>x)),S=[
i+h,Math.max(i+h,A-n.qT)],[N]=S.flatMap(x=>B({start:x,end:A})).sort((x,Z)=>Z.rate-x.rate);if(!N)return;const L=N.gauge===C.calls?"calls":"connections",k=(0,O.VI)(e,s).map(x=>(0,O._5)(x,{start:i,end:A}).
rate/x.probe.rate);return{of:L,rate:N.rate,usual:F,pace:Math.max(...k)}}const _=({errors:e,timeouts:s})=>e>s;function b(e,s){const g=(0,R.A)(e,s);if(g?.state!=="overdue"){if(g?.time===void 0||g.time===
1/0)return{};const W={start:g.over+c.X0,end:1/0},B=s.requests.some(({slices:K})=>(0,$.TL)(K,W).some(_));return{recoveryTime:g.time,wasOnlySlow:g.time>c.X0&&!B}}const i=({slices:W})=>W.filter(({count:B})=>B>
0).slice(-10*n.nG).every(_),A=g.problems.map(W=>W.problem).join("; "),C=s.requests.map(O.vS).some(W=>O.hB.test(W)||(0,y.yP)(W));return{unrecovered:{problem:A,waited:e.recovery_timeout,isClear:s.requests.
some(i),asksForLogin:C}}}function u({verifications:e={}}){const s=I.Y7.filter(W=>W!=="unanswered"),[g,i]=Object.entries(e).find(([,W])=>s.some(B=>W[B]>0))??[];if(!i)return;const A=s.filter(W=>i[W]>0).
map(W=>`${i[W]} ${W}`),C=i.examples.filter(({flaw:W})=>W!=="unanswered");return[`of ${i.read} acknowledged writes of ${g}, ${A.join(" and ")}`,...C.map(({flaw:W,request:B,found:K})=>`${W}: ${B}: ${K}`)]}
function m(e,s,g,{trial:i,isOneAtATime:A}){const{landed:C,evidence:W}=(0,D.ls)(s),B=s.window??{start:0,end:0};if(!C)return`The fault did not land${W&&`: ${W}`}.`;if(A&&g.some(F=>(0,O._5)(F,B).sent<2))
return"The policy's `max_duration` left no time for each probe's requests.";if(!A&&g.some(F=>!(0,O._5)(F,B).enough))return"The probes sent too few requests: this machine was short of CPU.";const K=Object.
values(e.verifications??{}).find(({read:F,unanswered:S})=>F===0||S>0);if(!(!i.traits.includes("writes")||!K||u(e)))return`Its writes could not be read back: ${K.examples[0]?.found??"none was acknowled\
ged"}.`}function w(e,s,g){const[i]=s.faults,A=(0,p.pr)(s),C=j=>({...g,state:"spoilt",why:{message:j,hint:"Run the scan again."},probes:[]});if(A&&!(i&&(0,D.LR)(i)&&A.time>=Number(i.beganAt))){const j=A.
isFailure?A.message:void 0;return{...C(`Though no fault had taken effect, ${A.message}`),strayCrash:j}}const W=(i&&v(i))??i?.window?.start??0,B=j=>({...g,state:"tested",probes:[],crash:j});if(A)return B(
{...A,isLate:A.time>W+p.Qd.crash});if(!i?.window||s.interruptions.length>0)return C("It was cut short.");if(!(0,D.LR)(i))return{...g,state:"idle",probes:[]};const K=(0,p.WL)(s,W-p.Qd.crash);if(K)return B(
K);const{isOneAtATime:F}=g,S=(0,O.VI)(e,s);if(g.trial.traits.includes("start"))return{...g,state:"tested",probes:[],...b(e,s)};const N=m(s,i,S,g);if(N)return C(N);const L={start:F?i.window.start:W,end:i.
window.end},k=S.map(j=>(0,n.f1)(j,L,s,F)),x=j=>{const Y=s.requests.find(({probe:z})=>z.name===j);return Y&&(0,n.f1)(Y,L,s)},Z=k.filter(({hangs:j})=>j),M=Z.length>0&&Z.every(({queues:j})=>j);return{...g,
state:M?"queued":"tested",why:M?{message:"The probes' requests queued behind each other.",hint:"Give a lower --rate."}:void 0,probes:k,health:{liveness:x(o.P.liveness),readiness:x(o.P.readiness)},keptFor:g.
trial.traits.includes("demotion")?l(i,L):void 0,...b(e,s),load:a(e,s,g.dependency,L),writes:u(s),readBack:(0,P.nC)(s)}}}),42758:((G,U,r)=>{r.d(U,{X0:()=>$,Zu:()=>I,_T:()=>y});var t=r(7722);const $=3e4,
I=7e4,y=({document:T})=>(0,t.u4)(T)&&T.recovery_timeout===void 0}),61715:((G,U,r)=>{r.d(U,{Y:()=>$,z:()=>I});var t=r(42137);const $="exits",I={id:"boot",phrase:"is down at the start",traits:["start","\
brief"],fault:{type:"network_partition",action:"reject"},length:5e3,needsNoTraffic:!0,whyIdle:"a new start does not dial it",whyNot:t.nL,outcome:({exitAtStart:y})=>y?$:"recovers"}}),42137:((G,U,r)=>{r.
d(U,{LW:()=>I,Ms:()=>P,Oi:()=>p,W7:()=>O,bi:()=>y,nL:()=>T});var t=r(97104),$=r(44517);const I="it has no lasting connection",y=o=>(0,$.rM)(o)?"it gets no traffic":void 0,T=({subject:o})=>o.isOurs?void 0:
"the scan did not start the service",D=({subject:o},n)=>o.protocol==="tls"?"its traffic is TLS":`it is not ${n}`;function R({readings:o}){const n=Object.values((0,$.L7)(o,"delay")?.calls??{});return n.
some(({exchanges:c})=>c>0)&&n.every(({requests:c})=>c===0)}function O(o){const{isHttp:n,protocol:c}=o.subject;return n?y(o)??(R(o)?"its connection no longer carries HTTP":void 0):c==="http"?"its addre\
ss is declared without http://":D(o,"HTTP/1")}function P(o,n,c){const{protocol:h="",whyUnread:f}=o.subject;return n.includes(h)?f:D(o,c)}const p=({recoveryTime:o=0})=>o<1e3?"recovers":`recovers in ${(0,t.
m_)(o)}`}),36431:((G,U,r)=>{r.d(U,{l:()=>$});var t=r(81428);const $={id:"hang",phrase:"hangs",traits:["stall"],fault:{type:"network_partition",action:"drop"},length:t.K}}),290:((G,U,r)=>{r.d(U,{a:()=>b,
k:()=>u});var t=r(42137),$=r(81428);const I={id:"bad_reply",phrase:"sends bad replies",traits:[],fault:{type:"lost_reply"},effect:({usual:m,isHttp:w,isOurs:e=!1})=>({kind:"bad_reply",steps:m?.steps??1,
html:w&&e}),length:$.K,waitsForDelay:!0,whyNot:t.bi};var y=r(61715);const T={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:$.K,beginsIdle:!0,
lasts:({patience:m})=>.8*m},D={id:"drip",phrase:"drips its answers",traits:["rare"],fault:{type:"http_error"},effect:(m,{patience:w})=>({kind:"drip",interval:250,least:1.2*w}),length:$.K,waitsForDelay:!0,
whyNot:t.W7},R={postgres:"has too many connections",mysql:"has too many connections",redis:"answers LOADING",http2:"answers UNAVAILABLE"},O={id:"error",phrase:"answers 503",phrases:R,traits:["outage"],
fault:{type:"http_error",status:503},effect:({isHttp:m})=>m?void 0:{kind:"refuse_work"},length:$.K,waitsForDelay:!0,whyNot(m){const{isHttp:w,protocol:e}=m.subject;return w||e==="http"?(0,t.W7)(m):(0,t.
Ms)(m,Object.keys(R),"HTTP, gRPC, PostgreSQL, MySQL or Redis")??(0,t.bi)(m)}},P={id:"failover",phrase:"fails over",traits:["demotion","brief"],fault:{type:"connection_reset",every:"1s"},effect:()=>({kind:"\
read_only"}),length:3e3,whyIdle:"no write came on a lasting connection",whyNot(m){const{isWritten:w=!0,hasLastingConnection:e=!0}=m.subject.usual??{},s=(0,t.Ms)(m,["postgres","mysql","redis"],"Postgre\
SQL, MySQL or Redis");return s!==void 0||!w?s??"it is not written to":e?void 0:t.LW},outcome:()=>"reconnects"},p={id:"flaky",phrase:"is flaky",traits:[],fault:{type:"connection_reset",every:"1s"},effect:({
usual:m})=>({kind:"flaky",steps:m?.steps??1}),length:$.K,lasts:()=>15e3,waitsForDelay:!0,whyNot:t.bi,outcome:t.Oi},o={id:"half_open",phrase:"leaves connections half open",traits:["instant","brief","la\
sting","silence"],fault:{type:"network_partition",action:"drop"},effect:()=>({kind:"half_open"}),length:500,beginsIdle:!0,needsNoTraffic:!0,whyIdle:t.LW,whyNot({subject:{address:m,usual:w,canDropPackets:e}}){
return w?.hasLastingConnection===!1?t.LW:/^[/@]/.test(m)?"it is a Unix socket":e?void 0:"its packets cannot be dropped without root"},outcome:t.Oi};var n=r(36431),c=r(82562);const h={id:"lost_reply",phrase:"\
loses replies",traits:["writes"],fault:{type:"lost_reply"},length:4e3,waitsForDelay:!0,whyNot:m=>(0,c.MP)(m.experiment).length>0?(0,t.bi)(m):"no flow has `verify`",outcome:({readBack:m})=>m?.tookWrites?
"writes read back":"takes no write"},f={id:"outage",phrase:"is down for long",traits:["outage","long"],fault:{type:"network_partition",action:"reject"},length:$.K,beginsIdle:!0,needsNoTraffic:!0,lasts:({
outage:m})=>m},E={id:"reset",phrase:"resets",traits:["instant","brief"],fault:{type:"connection_reset"},length:500,needsNoTraffic:!0,whyIdle:t.LW,outcome:t.Oi},v={id:"restart",phrase:"restarts",traits:[
"brief","lasting"],fault:{type:"network_partition",action:"reject"},effect:()=>({kind:"restart"}),length:2e3,beginsIdle:!0,needsNoTraffic:!0,outcome:t.Oi};var d=r(6814),l=r(97104);const a={id:"stop",phrase:"\
is told to stop",traits:["stop","brief"],fault:{type:"network_partition",action:"drop"},effect:()=>({kind:"hold"}),length:500,whyIdle:"no single request could be kept in flight",whyNot:t.nL,outcome:({
stop:{took:m=0}={}})=>m<1e3?"ends cleanly":`ends in ${(0,l.m_)(m)}`},_={id:"throttle",phrase:"answers 429",traits:["outage"],fault:{type:"http_error",status:429,headers:{"Retry-After":"1"}},length:$.K,
waitsForDelay:!0,whyNot:t.W7},b=[d.D,n.l,T,E,O,h,v,o,P,I,D,_,p,f,y.z,a],u=m=>b.find(w=>w.id===m)??{id:m,phrase:m,traits:[]}}),6814:((G,U,r)=>{r.d(U,{D:()=>I,W:()=>$});var t=r(97104);const $=100,I={id:"\
slow",phrase:"is slow",traits:["delay"],fault:{type:"network_latency",latency:`${$}ms`},length:1500,outcome({probes:y}){if(y.some(({fails:D})=>D))return;const T=Math.max(0,...y.map(({slowed:D,added:R=0})=>D?
R:0));return T>$/4?`+${(0,t.m_)(T)}`:"no effect"}}}),81428:((G,U,r)=>{r.d(U,{K:()=>$});var t=r(51581);const $=t.od+1500}),73436:((G,U,r)=>{r.d(U,{D7:()=>E,FI:()=>R,I2:()=>y,I3:()=>f,Jn:()=>_,KI:()=>D,
LF:()=>w,Q7:()=>u,Xf:()=>p,if:()=>c,j$:()=>n,kA:()=>h,my:()=>o,v9:()=>m,we:()=>I,zB:()=>b});var t=r(7722),$=r(97104);const I=["<","<=",">",">=","=="];class y extends t.FQ{lacking;constructor(s,g){super(
s),this.lacking=g}}const T={error_rate:"fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},
D={"host.cpu":"fraction","host.memory":"fraction","host.oom_kills":"number"},R="pods.ready",O={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},P='Write it like "latency_p95 < 500ms" or "erro\
r_rate < baseline + 1% after".';function p(e){const s=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(e)?.[1];if(s!==void 0)return(/^99\d+$/.test(s)?+`0.${s}`:(0,$.lo)(s))||void 0}const o=e=>e.startsWith(
"latency_"),n=e=>!o(e)&&e!=="recovery_time",c=e=>e==="availability"||e==="throughput",h=({operator:e})=>!e.startsWith(">");function f(e){const{subject:s,operator:g,bound:i}=e;return s.kind!=="request"?
!1:g!=="=="?h(e)===c(s.metric):s.metric==="availability"?i.plus<1:i.plus>0&&["error_rate","errors","timeouts"].includes(s.metric)}const E=(e,s)=>e.filter(g=>g.subject.kind==="request"&&(g.subject.probe??
s)===s);function v(e){return p(e)?"ms":Object.hasOwn(T,e)?T[e]:void 0}function d(e,s){const[,g=e,i]=/^(.*)\.(avg|min|max)$/i.exec(e)??[],A=Object.entries(D).find(([S])=>S===g.toLowerCase()),C=A?.[0]??
[...s.gauges,...s.rates??[]].find(S=>S===g);if(C!==void 0){const S=["avg","min","max"].find(N=>N===i?.toLowerCase());return s.rates?.includes(C)?{subject:{kind:"gauge",gauge:C,statistic:S??"avg"},unit:"\
per_second"}:{subject:{kind:"gauge",gauge:C,statistic:S??"worst"},unit:A?.[1]??"number"}}const[,W,B=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(e)??[],K=B.toLowerCase(),F=v(K);if(!F){const S=[...Object.
keys(T),...Object.keys(D),...s.gauges,...s.rates??[]],N=(0,t.ZA)(e,S)||(0,t.ZA)(K,S)||(0,t.ZA)(`latency_${K}`,S),L=`"${e}" is not a metric.${N} The metrics are ${S.join(", ")}.`;throw N?new t.FQ(L):new y(
L,{requests:[],gauges:[g]})}if(W!==void 0&&!s.requests.includes(W)){const S=(0,t.ZA)(W,s.requests),N=`there is no http, flow, tcp or command probe named "${W}".${S}`;throw S?new t.FQ(N):new y(N,{requests:[
W],gauges:[]})}return{subject:{kind:"request",metric:K,probe:W},unit:F}}function l(e,s,g){const i=s.kind==="request"?s.metric:void 0;if(g==="ms")return i==="recovery_time"?(0,$.E9)(e):(0,$.Cb)(e);if(g===
"per_second")return(0,$.T_)(e);if(g==="fraction"){const A=(0,$.lo)(e);if(A>1)throw new t.FQ(`${e} is more than 100%.`);if(A===0||e.includes("%"))return A;throw new t.FQ(`${e} has no unit and is ambigu\
ous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(e))return Number(e);if(s.kind==="gauge"&&!(s.gauge in D)){if(e.endsWith("%"))return(0,$.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.
test(e))return(0,$.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,$.E9)(e)/1e3}throw new t.FQ(`"${e}" is not a number.`)}function a(e,s,g){if(!/baseline/i.test(e))return{plus:l(e,s,g)};const i=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.
exec(e);if(!i)throw new t.FQ(`"${e}" is not a relative limit: write "2x baseline" or "baseline + 50ms".`);const[,A="1",C,W]=i,B=s.kind==="request"?s.metric:s.gauge;if(B==="recovery_time")throw new t.FQ(
'recovery_time has no baseline: write "recovery_time < 5s".');if(Number(A)!==1&&["error_rate","errors","timeouts","host.oom_kills"].includes(B)){const F=B==="error_rate"?"1%":"5";throw new t.FQ(`the b\
aseline of ${B} is usually 0, and so is any multiple: write "baseline + ${F}".`)}const K=W===void 0?0:l(W,s,g);return{times:Number(A),plus:C==="-"?-K:K}}function _(e,s){const g=e.trim().replace(/\s+/g,
" "),i=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(g);if(!i){const L=g.split(/[ :]/)[0]??"",k=L.replace(/^.+\.(?=[a-z])/i,"");if((v(k.includes("_")?k.toLowerCase():k)??Object.hasOwn(
D,L))||s.gauges.includes(L))throw new t.FQ(`"${g}" has no operator. ${P}`);return{text:g}}const[,A="",C="",W="",B]=i,K=I.find(L=>L===C)??O[C];if(!K)throw new t.FQ(`"${C}" is not an operator: use one o\
f ${I.join(" ")}.`);if(!A||!W)throw new t.FQ(`"${g}" is not a whole criterion. ${P}`);const{subject:F,unit:S}=d(A,s),N=a(W,F,S);return{text:g,subject:F,unit:S,operator:K,bound:N,phase:B?.toLowerCase()===
"after"?"after":"during"}}function b(e,s,g){const i=_(e,s);if(!i.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:A,phase:C,operator:W}=i;if(C==="af\
ter"||A.kind==="request"&&A.metric==="recovery_time")throw new t.FQ(`"${e}" is known only after the faults, so it cannot stop them: make it a success criterion.`);if(A.kind==="request"&&W==="==")throw new t.
FQ(`"${e}" would have to be hit exactly: use <, <=, > or >=.`);const B=W.startsWith(">")===g;if(A.kind==="request"&&B===c(A.metric)){const K=g?"A stop condition says what is too bad to go on":"A guard\
rail says what must hold";throw new t.FQ(`"${e}" would stop a healthy service. ${K}: turn the operator round.`)}return i}function u(e,s){const g=_(e,s);if(!g.subject)throw new t.FQ(`"${e}" cannot be m\
easured. Write it like "error_rate < 1%".`);const{subject:i,operator:A,bound:C,text:W}=g;if(/ (during|after)$/i.test(W))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);
if(i.kind==="gauge")return g;if(i.metric==="recovery_time")throw new t.FQ(`"${e}" is measured by these conditions, so it cannot be one: make it a success criterion.`);const B=A==="=="&&C.plus===0&&C.times===
void 0&&n(i.metric);if(h(g)!==c(i.metric)&&(A!=="=="||B))return g;throw new t.FQ(`"${e}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function m(e,s,g){return s==="=="?e===g:
e===g?s.endsWith("="):s.startsWith("<")?e<g:e>g}const w=({bound:e},s)=>e.times===void 0?e.plus:s*e.times+e.plus}),97104:((G,U,r)=>{r.d(U,{$$:()=>k,Cb:()=>h,E9:()=>o,Ec:()=>C,Ed:()=>N,Ej:()=>L,Fl:()=>s,
KN:()=>S,LS:()=>g,MB:()=>y,QN:()=>w,T_:()=>v,Xq:()=>x,ZK:()=>K,a3:()=>a,cY:()=>u,d_:()=>W,l9:()=>m,lo:()=>E,m_:()=>Z,oe:()=>F,p0:()=>B,sQ:()=>c,z3:()=>b,z_:()=>f});var t=r(7722);const $=(M,j)=>Object.
fromEntries(j.split(" ").map(Y=>[Y,M])),I={...$(.001,"us \xB5s \u03BCs"),...$(1,"ms msec msecs millis millisecond milliseconds"),...$(1e3,"s sec secs second seconds"),...$(6e4,"m min mins minute minut\
es"),...$(36e5,"h hr hrs hour hours"),...$(864e5,"d day days")},y=2**20,T={...$(1,"b byte bytes"),...$(2**10,"k kb ki kib"),...$(y,"m mb mi mib"),...$(2**30,"g gb gi gib"),...$(2**40,"t tb ti tib")},D={
...$(1,"bit bps bit/s"),...$(1e3,"kbit kbps kbit/s"),...$(1e6,"mbit mbps mbit/s"),...$(1e9,"gbit gbps gbit/s")},R="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",O=new RegExp(`(${R})\\s*([^\\d\\s.]*)\\s*`,"y");function P(M,j,Y=1){
const z=M.trim().toLowerCase();let H=0;O.lastIndex=0;for(let V=0;V<Y;V++){const[,X,J=""]=O.exec(z)??[],Q=Object.hasOwn(j,J)?j[J]:void 0,q=O.lastIndex===z.length;if(X===void 0||Q===void 0||J===""&&(V>0||
!q))return;if(H+=Number(X)*Q,q)return Number.isInteger(H)?H:Number(H.toPrecision(12))}}function p(M,j){const Y=/\d,\d/.test(M)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${M}\
" is not ${j}.${Y}`)}const o=M=>P(M,{...I,"":1e3},4)??p(M,"a duration such as 500ms, 30s, 5m or 1m30s"),n={ns:1e-6,...$(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function c(M,{long:j=!1}={}){const Y=j?
{...n,d:W,w:7*W,y:365*W,"":1e3}:n;return/[\sA-Z]/.test(M)?NaN:P(M,Y,8)??NaN}function h(M){const j=P(M,{"":1});if(j)throw new t.FQ(`${j} has no unit and is ambiguous: write ${j}ms or ${j}s.`);return j??
P(M,I,4)??p(M,"a latency such as 200ms or 1.5s")}const f=M=>Math.round(P(M,T)??p(M,"a size with a unit, such as 256MB or 1GiB")),E=M=>P(M,{"%":.01,"":.01})??p(M,"a percentage such as 25%"),v=M=>P(M,$(
1," /s /sec rps req/s"))??p(M,"a number of requests a second, such as 50"),d=M=>Math.round(P(M,D)??p(M,"a rate in bits a second, such as 512kbit or 1mbps")),l=M=>String(Math.abs(M)>=100?Math.round(M):
Number(M.toPrecision(3)));function a(M){if(Math.abs(M)<1e3)return`${l(M)}ms`;if(Math.abs(M)<6e4)return`${l(M/1e3)}s`;const j=Math.round(M/1e3),Y={h:Math.floor(j/3600),m:Math.floor(j/60)%60,s:j%60};return Object.
entries(Y).reduce((z,[H,V])=>V?`${z}${V}${H}`:z,"")}function _(M,j,Y){const z=Y.findLastIndex((H,V)=>V===0||Math.abs(M)>=j**V);return`${l(M/j**z)}${Y[z]}`}const b=M=>_(M,1024,["B","KB","MB","GB","TB"]),
u=M=>_(M,1e3,["bit","kbit","mbit","gbit"]);function m(M){const j=M*100;return j>90&&j<100?`${Number((100-Number((100-j).toPrecision(2))).toFixed(8))}%`:`${l(j)}%`}const w=["ms","fraction","bytes","per\
_second","number","bits"],e={ms:a,fraction:m,bytes:b,per_second:M=>`${l(M)}/s`,number:l,bits:u},s=(M,j)=>e[j](M),g=(M,j)=>`${M} ${j}${M===1?"":"s"}`,i=M=>`${R}\\s*(${Object.keys(M).map(t.n9).join("|")}\
)\\s*`;function A(M,j,Y,z){const H=new RegExp((0,t.T1)(j)).test("1")?{minimum:0}:{minimum:0,maximum:0};return(V,X)=>(0,t.d_)(M,{type:["string","number"],...H,maxLength:200,pattern:(0,t.T1)(j)},J=>{const Q=Y(
J);if(Q>=V&&Q<=X)return Q;throw new t.FQ(`must be from ${z(V)} to ${z(X)}, not ${J}.`)})}const C=()=>new Date().toISOString().slice(0,10),W=864e5,B=A("a duration such as 30s",`${R}|(${i(I)})+`,o,a),K=A(
"a latency such as 200ms",`0+|(${i(I)})+`,h,a),F=A("a rate such as 1mbit",i(D),d,u),S=A("a percentage such as 25%",`${R}\\s*%?`,E,m),N=A("requests a second",`${R}\\s*[a-zA-Z/]*`,v,e.per_second),L=(0,t.
d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.T1)(`${i(T)}|${R}\\s*%`)},M=>{const j=M.includes("%")?{share:E(M)}:{bytes:f(M)};if(j.share===void 0?j.bytes>=y:j.share>0&&j.
share<=1)return j;throw new t.FQ(`must be at least 1MB, or above 0% and at most 100%, not ${M}.`)}),k=(M,j)=>"bytes"in M?M.bytes:Math.floor(M.share*j),x=M=>"bytes"in M?b(M.bytes):m(M.share),Z=M=>a(Number(
M.toPrecision(2)))})};
