export const id=655,ids=[655],modules={60550:((H,k,o)=>{o.d(k,{Ab:()=>T,Fv:()=>p,GE:()=>c,cn:()=>$,ky:()=>R});var t=o(82562),j=o(97104),D=o(45019),I=o(34066);function $({status:g,exit_code:s,start:a,end:l}){
return{passed:"passed",failed:`exited with status ${s}`,timed_out:`was still running after ${(0,j.a3)(l-a)}`,not_started:`could not start (status ${s})`,interrupted:"was interrupted"}[g]}const R=({checks:g},s,a)=>g.
filter(l=>l.name===s&&l.phase===a),T=(g,{appliedAt:s=1/0,window:a})=>g.end>=s&&g.start<(a?.end??0),p=g=>g.probes.some(({kind:s})=>s==="request")?[]:(0,t.Jr)(g,"during").filter(({when:s})=>s.includes("\
baseline")),u=({status:g})=>g==="failed"||g==="timed_out"?"missed":"inconclusive";function m(g,s){const a={text:g,check:g},l=R(s,g,"during"),f=l.at(-1);if(!f)return{...a,...(0,D.oo)("it did not run wi\
th the faults")};if(f.status==="passed")return{...a,status:"met"};const i=l.length>1?(0,I.ux)(s,f.start)?.name:void 0;return f.status==="timed_out"&&l.length>1?{...a,window:i,...(0,D.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...a,window:i,status:u(f),note:`it ${$(f)}`}}function r(g,s){const a={text:g,check:g,phase:"after"},l=R(s,g,"after").find(({audit:f})=>f);return l?l.status===
"passed"?{...a,status:"met"}:{...a,status:u(l),note:`afterwards, it ${$(l)}`}:{...a,...(0,D.oo)("it did not run, since the service was not seen to recover")}}function c({name:g,when:s},a){const l=[...s.
includes("during")?[m(g,a)]:[],...s.includes("after")?[r(g,a)]:[]],f=i=>l.find(n=>n.status===i);return f("missed")??f("inconclusive")??l[0]??{text:g,check:g,...(0,D.oo)("it did not run")}}}),1369:((H,k,o)=>{
o.d(k,{R:()=>s,j:()=>a});var t=o(72577),j=o(19821),D=o(46427),I=o(58904),$=o(73436),R=o(7400);const T=400,p=20240229,u=(l,f)=>l.reduce((i,n)=>i+n[f],0);function m(l,f,i){const n=[...f.buckets.keys()].
sort((b,O)=>b-O),d=new Map(l.map(b=>{let O=0;const v=n.map(w=>(O+=b.buckets.get(w)??0,O));return[b,v]}));return b=>{const O=(0,D.IQ)(i,u(b,"count")),v=b.map(e=>d.get(e)??[]);let w=0,h=n.length-1;for(;w<
h;){const e=w+h>>1;let _=0;for(const y of v)_+=y[e]??0;_>=O?h=e:w=e+1}return Math.min(f.max,(0,D.Wg)(n[w]??0))}}const r=(0,I.Bj)(l=>{const f=(0,j.b)(p),i=Math.round(Math.cbrt(l));let n=0;const d=(b,O)=>(n=
O%i===0?(0,t.C)(f,0,l-1):(n+1)%l,n);return Array.from({length:T},()=>Array.from({length:l},d))});function c(l,f){const i=Float64Array.from(r(l.length),d=>f(d.map(b=>l[b]))).sort(),n=Math.floor(T*.025*
Math.exp(-10/l.length));return[i[n]??NaN,i[T-1-n]??NaN]}function g(l,f,i,n){const d=i.count,b=(0,$.Xf)(l);if(b!==void 0){const y=R.U$*Math.sqrt(d*b*(1-b)),E=[Math.floor(d*b-y),Math.ceil(d*b+y)+1];return[
(0,D.YV)(i,b),[(0,D.UE)(i,E[0]),(0,D.UE)(i,E[1])],m(f,i,b)]}if(l==="latency_max")return[i.max,[i.max,i.max],y=>Math.max(...y.map(E=>E.max))];if(l==="latency_avg"){const y=i.sum/d,E=R.U$*(0,R.gU)(i.sum,
i.squares,d);return[y,[Math.max(0,y-E),y+E],C=>u(C,"sum")/u(C,"count")]}const O=(0,$.if)(l),v=y=>O?u(y,"count")-u(y,"errors"):u(y,l==="timeouts"?"timeouts":"errors"),w={errors:d,timeouts:d,throughput:n}[l]??
1,h=y=>v(y)*w/u(y,"count"),[e,_]=(0,R.rF)(v(f),d);return[h(f),[e*w,_*w],h]}const s=(l,f,i)=>f.count>0?g(l,[f],f,i)[0]:void 0;function a(l,f,i){const n=f.filter(y=>y.count>0);if(n.length===0)return;const d=(0,D.
oR)(n),[b,O,v]=g(l,n,d,i),w=c(n,v),h=[Math.min(b,O[0],w[0]),Math.max(b,O[1],w[1])],e=(0,$.my)(l)?n.map(y=>v([y])).sort((y,E)=>y-E):[],_=d.count/n.length*(1-((0,$.Xf)(l)??0))>=1&&l!=="latency_max";return{
value:b,interval:h,typical:_?e[e.length>>1]:void 0,samples:d.count,errors:d.errors}}}),10851:((H,k,o)=>{o.d(k,{R1:()=>D,V2:()=>j,bc:()=>I,nx:()=>R,pQ:()=>$,rR:()=>T});var t=o(7400);const j=p=>p.error===
void 0;function D({gauge:p,samples:u},m,r){const c=m.find(({name:s})=>s===r);if(!c)return[];const g=p.counter?(u.find(({time:s})=>s>=c.end)?.time??1/0)+1:c.end;return u.filter(s=>s.time>=c.start+p.lag&&
s.time<g&&!(j(s)&&s.stale))}function I(p,u){const m=p.map(({time:c},g)=>Math.max(0,Math.min(p[g+1]?.time??u,u)-c)),r=p.reduce((c,g,s)=>c+(j(g)?0:m[s]??0),0);return r&&r/(u-(p[0]?.time??0))}function $(p){
const u=(0,t.i2)(p.map(({length:m=1})=>m));return(0,t.i2)(p.map(({avg:m,length:r})=>r===void 0?m:m*r/u))}const R=p=>({min:p.reduce((u,m)=>Math.min(u,m.min),1/0),max:p.reduce((u,m)=>Math.max(u,m.max),-1/0)});
function T(p,{operator:u,bound:m},r,c=!1){if(p.length===0)return;if(r==="avg")return $(p);if(c)return p.reduce((a,l)=>a+l.sum,0);const{min:g,max:s}=R(p);return r!=="worst"?{min:g,max:s}[r]:u==="=="?Math.
abs(g-m.plus)>Math.abs(s-m.plus)?g:s:u.startsWith("<")?s:g}}),45019:((H,k,o)=>{o.d(k,{Hu:()=>T,Ik:()=>p,Of:()=>u,bq:()=>R,oo:()=>$});var t=o(12960),j=o(73436),D=o(97104);const I=1.5,$=(m,r)=>({status:"\
inconclusive",note:m,hint:r}),R=m=>Object.fromEntries(t.CH.map(r=>[r,m(r)]));function T(m,r,c,g,s){const{operator:a,bound:l,unit:f}=m;if(l.times===void 0)return{status:(0,j.v9)(r.value,a,l.plus)?"met":
"missed",limit:l.plus};if(!c)return $("there is no data for the baseline");const i=(0,j.LF)(m,c.value),{typical:n=1/0}=c,[d,b]=c.interval,O=c.value>I*n,v=O?Math.min(d,n):d,w=(x,F)=>a==="=="?Math.abs(x-
F):(x-F)*(a.startsWith("<")?1:-1),[h,e]=a.startsWith(">")?[b,v]:[v,b],_=v>=0&&(O||b>2*v)&&a!=="==",y=w(r.value,_?(0,j.LF)(m,h):i),E=Math.max(y,s===void 0?-1/0:w(r.value,s));if(E<=0)return{status:"met",
limit:i};if(f==="ms"&&E<g)return{status:"met",limit:i,note:`past the limit by less than the noise floor of ${(0,D.a3)(g)}`};if(a==="=="?r.interval[0]>(0,j.LF)(m,b)||r.interval[1]<(0,j.LF)(m,v):r.interval.
every(x=>w(x,(0,j.LF)(m,e))>0))return{status:"missed",limit:i};if(E>y)return{...$("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:s};const U=w(r.value,i)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...$(U,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:i,noisy:!0}}function p(m,r,c){if(m.bound.times===void 0)return m.bound.plus;const g=r();if(g!==void 0)return Math.max((0,j.LF)(m,g),m.unit==="ms"?g+c:-1/0)}const u=(m,r,c)=>({
availability:1-r,throughput:1-r/c})[m]??r}),22412:((H,k,o)=>{o.d(k,{KE:()=>s,M8:()=>m,d_:()=>a,m2:()=>f,r$:()=>g,yV:()=>i});var t=o(48161),j=o.n(t),D=o(38585),I=o(21579),$=o(34066),R=o(84553);const T=128,
p=500,u=2e3;function m({name:n},d,{faults:b}){return b.some(({ends:O,once:v,sites:w,beganAt:h=1/0,removedAt:e=1/0})=>{if(!O.includes(n)||d<h)return!1;const _=w.flatMap(({readings:E})=>E).find(({state:E})=>E===
"on")?.time,y=v?_??1/0:e;return!b.some(E=>Number(E.beganAt)>y+p&&Number(E.beganAt)<=d)})}const r=({faults:n})=>Math.min(...n.map(({beganAt:d=1/0})=>d)),c=({time:n,error:d},b)=>(0,I.T4)(d)||n-((0,$.ux)(
b,n)?.start??-1/0)<u;function g(n,d){const b=_=>n.restarts.some(y=>y>=_),O=_=>b(_)&&_<((0,D.ee)(d,"baseline")?.start??-1/0),v=_=>_.time<r(d)||!c(_,d),w=n.bystander??n.exits.some(_=>_.code===0&&v(_)),h=_=>!w&&
b(_.time)&&c(_,d),e=_=>!O(_.time)&&(_.code!==0||h(_));return n.exits.find(_=>e(_)&&!m(n,_.time,d))}function s(n,{code:d,program:b,time:O,error:v},w){if(b)return`${n} lost its ${b} to a crash, ${(0,$.z7)(
O,w)}${v?`: ${v}`:"."}`;if(d===void 0)return`${n} ended, ${(0,$.z7)(O,w)}.`;const[h]=Object.entries(t.constants.signals).find(([,e])=>e===d-T)??[];return`${n} exited with status ${d}${h?` (${h})`:""},\
 ${(0,$.z7)(O,w)}${v?`: ${v}`:"."}`}const a=n=>n.processes.flatMap(d=>{const b=g(d,n);return!b||d.bystander&&b.time<r(n)?[]:{...b,message:s(d.name,b,n)}}).sort((d,b)=>d.time-b.time),l=({experiment:n,history:d})=>a(
d).map(({time:b,code:O=0,error:v,message:w})=>{const h=d.faults.some(y=>Number(y.beganAt)<=b&&(0,R.LR)(y)),_=(O>T||!v)&&n.faults.some(({ends:y})=>y!==void 0)?"If a `command` fault is meant to end it, \
list its name under `ends` in that fault.":void 0;return h?{verdict:"failed",message:w,hint:_}:{verdict:"inconclusive",message:w}});function f(n,d){const{name:b,kind:O,exits:v,unexplained:w=[]}=n;if(O!==
"command"||g(n,d))return;const h=({time:y})=>y>=r(d)&&!m(n,y,d),e=w.find(h);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${b} ended, ${(0,$.z7)(e.time,d)}, and its status was lost, \
so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};const _=v.filter(h).find(y=>c(y,d));return _&&{verdict:"\
inconclusive",message:`A crash may have passed for a success: ${s(b,_,d)}`,hint:"Have it exit with another status when it fails. If it is a job that is meant to end, move it to `setup` or `checks`."}}
const i=n=>[...l(n),...n.history.processes.flatMap(d=>f(d,n.history)??[])]}),84553:((H,k,o)=>{o.d(k,{Jw:()=>g,LR:()=>r,ls:()=>m,t7:()=>T});var t=o(617),j=o(63176);const D=.8,I=2e3,$=3,R=({readings:s})=>s.
findLast(({traffic:a})=>a!==void 0)?.traffic;function T({sites:s}){const a=s.flatMap(l=>R(l)??[]);return a.length>0?(0,t.X5)(a,l=>l):void 0}function p({gradual:s,window:a},{readings:l}){if(!s||!a)return l;
const f=a.start+Math.min(I,(a.end-a.start)/2),i=l.findIndex(({state:n,time:d})=>n==="on"||d>=f);return l.slice(Math.max(0,i))}function u(s,a){const l=p(s,a),f=l.filter(({state:O})=>O==="on"),i=f.length>=
D*l.length&&l.every(({state:O})=>O!=="lost"),n=f.length>0&&(s.once===!0||i),d=l.findLast(({state:O})=>O!=="on")?.text??"the run ended before it was read",b=f.length>0?`seen in only ${f.length} of ${l.
length} readings; otherwise `:"";return{label:a.label,holds:n,text:n?f.at(-1)?.text??"":b+d,traffic:R(a)}}function m(s){if(!s.window)return{landed:!1,evidence:""};const a=s.sites.map(O=>u(s,O)),l=a.filter(
({holds:O})=>!O),f=a.filter(({traffic:O})=>O!==0),i=l.length===0&&f.length>0,n=[l,f,a].find(O=>O.length>0)??[],d=n.slice(0,$).map(({label:O,text:v})=>a.length>1?`${O}: ${v}`:v);n.length>$&&d.push(`and\
 ${n.length-$} more`);const b=i?a.filter(({traffic:O})=>O===0).map(({label:O})=>O):[];return b.length>0&&d.push(`no traffic on ${b.join(", ")}`),{landed:i,evidence:d.join("; "),idle:b.length>0?b:void 0}}
function r(s){const a=({readings:l})=>l.every(({state:f})=>f==="unknown")||l.some(({state:f,traffic:i})=>(f==="on"||f==="weak")&&i!==0);return s.window!==void 0&&s.sites.some(a)}const c="Give a URL th\
at makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` on the fault.",g=({experiment:s,history:a})=>a.
faults.flatMap(l=>{const{landed:f,evidence:i}=m(l),{label:n,window:d,sites:b}=l;if(f){const w=(0,j.YZ)(l,T(l),s,a),h=`Nothing shows that the probes use what ${n} broke: ${w}.`;return w?{verdict:"incon\
clusive",message:h,hint:c}:[]}const v=b.some(({readings:w})=>w.some(({state:h,traffic:e})=>h==="on"&&e!==0))?`${n} did not stay in effect`:`There is no evidence that ${n} landed`;return{verdict:"incon\
clusive",message:d?`${v}: ${i}.`:`The fault ${n} was never applied.`}})}),10509:((H,k,o)=>{o.d(k,{A:()=>u,c:()=>T});var t=o(82562),j=o(38585),D=o(60550),I=o(61575),$=o(33852);const R=4;function T(m,{requests:r}){
const{checks:c,probes:g,baseline:s}=m;return c.length===0||g.length+r.length+(0,t.i)(m).length>0?s:0}function p(m,r,{over:c},g){const s=(0,D.ky)(r,m,"after").findLast(({audit:a})=>!a);return s?.status===
"passed"?{start:Math.min(s.start,g),back:!0,problem:""}:{start:s?.end??c,back:!1,problem:s?`the check "${m}" ${(0,D.cn)(s)}`:""}}function u(m,r){const c=(0,j.ee)(r,"recovery")?.start;if(c===void 0)return;
const g=r.faults.filter(({window:E})=>E),s=Math.max(...g.map(E=>(E.instant?E.beganAt:E.removedAt)??c)),a={origin:s,over:c},l=c+m.recovery_timeout,f=r.requests.map(E=>({probe:E.probe.name,...(0,$.Ew)(m,
r,E,a)})),i=[...f,...(0,I.c)(m,r,a)],n=(0,D.Fv)(m).map(({name:E})=>p(E,r,a,l)),d=[...i,...n],b=Math.max(c,...d.map(E=>E.start)),O={start:b,end:b+T(m,r)},v=R*Math.max(0,...r.requests.map(({probe:E})=>(0,$.
a8)(E.rate)+E.timeout)),w=d.some(E=>E.doubtful)&&r.now<O.end+v;let h="done";b>l?h="overdue":d.some(({back:E})=>!E)?h="lagging":(r.now<O.end||!(0,j.Is)(r,O.end)||w)&&(h="watching");let e=h==="overdue"?
d.filter(E=>E.start>l):[];h==="done"&&(e=r.requests.flatMap(E=>{const C=(0,$.Er)(m,r,E,O);return C?{probe:E.probe.name,start:b,back:!1,problem:C}:[]}));const _=new Map;let y;if(h!=="lagging"&&i.length>
0&&!e.some(({blind:E})=>E)){for(const{probe:E,start:C,back:U}of f)e.some(x=>x.probe===E)?_.set(E,1/0):U&&_.set(E,C-s);y=e.length>0?1/0:Math.max(...i.map(E=>E.start))-s}return{state:h,after:O,times:_,time:y,
standings:d,problems:e,over:c}}}),61575:((H,k,o)=>{o.d(k,{c:()=>T,r:()=>p});var t=o(38585),j=o(73436),D=o(97104),I=o(10851),$=o(45019);function R({gauge:u,samples:m},{origin:r,over:c},g,s){const a=m.filter(
w=>w.time>=r&&!((0,I.V2)(w)&&w.stale)),l=a.filter(I.V2),f=l.findLastIndex(w=>s(w)!==void 0),i=l.slice(f+1),n=l[f],d=a.at(-1),b=(n&&s(n))??"",O=i[0]?.time??g;if(i.some(({time:w})=>w>=c+u.lag))return{start:O,
back:!0,problem:b};if(d&&(0,I.V2)(d))return{start:O,back:!1,problem:b};const v=u.name===j.FI?"The Ready pods cannot be counted":`${u.name} cannot be read`;return{start:g,back:!1,blind:!0,problem:`${v}\
: ${d?.error??"it has no sample from after the faults"}`}}function T(u,m,r){const c=f=>m.gauges.find(({gauge:i})=>i.name===f),g=u.recovered_when.flatMap(f=>{const{subject:i,operator:n,text:d}=f,b=i.kind===
"gauge"&&c(i.gauge);if(!b)return[];const{counter:O,unit:v,name:w}=b.gauge,h=(y,E)=>(0,I.rR)(y.filter(I.V2),{operator:n,bound:{plus:E}},i.statistic,O),e=()=>h((0,I.R1)(b,m.phases,"baseline"),f.bound.plus),
_=(0,$.Ik)(f,e,0)??NaN;return R(b,r,m.now,y=>{const E=h([y],_)??NaN;return(0,j.v9)(E,n,_)?void 0:`${w} is ${(0,D.Fl)(E,v)}, which misses "${d}"`})}),s=c(j.FI);if(!s||!m.faults.some(({takesPods:f})=>f))
return g;const a=p(m),l=({sum:f})=>f<a?`${f} of ${a} pods are Ready`:void 0;return[...g,R(s,r,m.now,l)]}function p(u){const m=(0,t.ee)(u,"baseline")?.end??0;return(u.gauges.find(({gauge:c})=>c.name===
j.FI)?.samples.filter(I.V2)??[]).findLast(({time:c})=>c<=m)?.sum??0}}),33852:((H,k,o)=>{o.d(k,{Er:()=>y,Ew:()=>_,a8:()=>v});var t=o(46427),j=o(38585),D=o(58904),I=o(73436),$=o(97104),R=o(1369),T=o(45019),
p=o(617),u=o(7400),m=o(82562);const r=.2,c=.005,g=.01,s=.1,a=E=>E.errors,l=E=>(C,U)=>(0,u.Cv)(C,U,E)<g||C===U&&U>=3;function f({subject:{metric:E},operator:C,text:U},x,F){const K=L=>!(0,I.v9)(L,C,x),S={
about:"latency",condition:U},P={about:"errors",condition:U};if(E==="latency_avg")return{...S,measure:({sum:L})=>L,fails:(L,Y)=>K(L/Y)};if((0,I.my)(E)){const L=(0,I.Xf)(E)??1;return{...S,measure:N=>(0,t.
Nk)(N,K),fails:(N,A)=>N>A-(0,t.IQ)(L,A),isClear:l(1-L)}}if(E==="errors"||E==="timeouts")return{...P,measure:L=>L[E],fails:K};const W=E==="throughput"?F:1;return{...P,measure:a,fails:(L,Y)=>K(W*((0,I.if)(
E)?Y-L:L)/Y),isClear:l((0,T.Of)(E,x,F))}}function i(E,C){const U=(K,S)=>({about:"latency",measure:P=>(0,t.Nk)(P,W=>W>K),fails:(P,W)=>P>W*S,isClear:P=>P>1}),[x,F]=[(0,t.YV)(E,.5),(0,t.YV)(E,.95)];return[
U(Math.max(1.5*F,F+C),r),U(Math.max(2*x,x+C),.5)]}function n(E,{name:C,rate:U},x){const F=(0,I.D7)(E.recovered_when,C).map(B=>{const Q=()=>(0,R.R)(B.subject.metric,x,U);return f(B,(0,T.Ik)(B,Q,E.noise_floor)??
NaN,U)}),K=(0,I.D7)((0,m.i)(E),C).filter(({subject:B,operator:Q,bound:z})=>(0,I.my)(B.metric)&&Q.startsWith("<")&&z.times===void 0),S=K.length>0?Math.min(...K.map(({bound:B})=>B.plus)):0,P=Math.max(E.
noise_floor,s*S),W=F.length>0?F:i(x,P),M=F.some(({about:B})=>B==="latency"),L=[...F,...M?[]:K.map(B=>f(B,B.bound.plus,U))];if(d(E,C))return{opening:W,good:W,relapse:L};const Y=x.errors/Math.max(1,x.count),
N={about:"errors",measure:a,fails:l(Math.max(Y,c))};return{opening:[{about:"errors",measure:a,fails:(B,Q)=>B>2*Y*Q},...W],good:[N,...W],relapse:[N,...L]}}const d=({recovered_when:E},C)=>(0,I.D7)(E,C).
some(({subject:{metric:U}})=>(0,I.j$)(U)&&U!=="timeouts"),b=3,O={errors:2,latency:3},v=E=>Math.max(1e3,3e3/E);function w(E){const C=S=>{const P=[0];for(const W of E)P.push((P.at(-1)??0)+S(W));return(W,M)=>(P[M]??
0)-(P[W]??0)},U=C(({count:S})=>S),x=(0,D.Bj)(S=>C(P=>S.measure(P))),F=(S,P,W)=>S.fails(x(S)(P,W),U(P,W));return{fails:F,clearlyFails:(S,P,W)=>F(S,P,W)&&(S.isClear?.(x(S)(P,W),U(P,W))??!0)}}function h(E,C,{
width:U,known:x,over:F}){const{fails:K,clearlyFails:S}=w(E),P=V=>E[V]?.start??1/0,W=new Map;let M=0,L=0,Y=0,N,A;function B(V,J){const Z=P(V)<F;for(const G of new Set([...C.relapse,...Z?C.good:[]])){const q=W.
get(G)??{from:V,windows:0};if(W.delete(G),!K(G,V,J))continue;W.set(G,{...q,windows:q.windows+1});const et=Z&&G.about==="errors"?1:O[G.about];if(!(q.windows+1<et||!S(G,q.from,J)))return!Z&&L-q.windows>=
b&&(N??=P(q.from)),G}}for(let V=0;V<E.length;){let J=V+1,Z=L===0?C.opening.find(G=>K(G,V,J)):void 0;if(!Z){if(P(V)+U>x)break;for(;P(J)<P(V)+U;)J++;const G=C.good.find(q=>S(q,V,J));Z=(L<b?G:void 0)??B(
V,J),G?.about==="latency"&&P(V)>=F&&Y++}Z?(A={test:Z,to:J},W.clear(),L=0,Y=0,V++,M=V):(L++,V=J)}const Q=E.length-1,X=Q>=0&&C.opening.some(V=>V.about==="errors"&&K(V,Q,Q+1))||C.relapse.some(V=>W.has(V));
return{first:M,trouble:A,relapsedAt:N,doubtful:X,back:L>=b,slow:Y>1}}function e(E,C,U,x){const{name:F}=C.probe,K=W=>(0,$.a3)((0,t.YV)(W,.95)),S=(0,p.ng)(C,U),P=E.about==="errors"?S:`p95 ${K((0,t.oR)(U))}\
, against ${K(x)} before`;return E.condition?`${F} still misses "${E.condition}": ${P}`:`${F} is still ${E.about==="errors"?"failing":"slow"}: ${P}`}function _(E,C,U,x){const F=(0,t.oR)((0,j.TL)(U.slices,
(0,j.ee)(C,"baseline"))),K=n(E,U.probe,F),S=U.slices.filter(({start:Q})=>Q>=x.origin),P=S.find(({pending:Q})=>Q>0)?.start??C.now,W=S.filter(({start:Q,count:z})=>Q<P&&z>0),M=v(U.probe.rate)-j.$9/2,{first:L,
trouble:Y,...N}=h(W,K,{width:M,known:P,over:x.over}),A=W[(Y?.to??0)-1]?.start??0,B=(0,j.TL)(W,{start:A-M,end:A+1});return{...N,start:L===0?x.origin:W[L]?.start??P,problem:Y?e(Y.test,U,B,F):`${U.probe.
name} has had no answer`}}function y(E,C,U,x){const{name:F,rate:K}=U.probe,S=(0,j.TL)(U.slices,x),{errors:P,count:W}=(0,t.oR)(S);if(P===0)return;const[M]=(0,u.rF)(P,W),L=(0,j.TL)(U.slices,(0,j.ee)(C,"\
baseline")),Y=(0,R.j)("error_rate",(0,p.SH)(L),K),N=`${P} of ${(0,$.LS)(W,"request")} of ${F} failed after the faults (${(0,p.xL)(U,S)})`;if(!d(E,F))return Y&&M>Y.interval[1]?`${N}, against ${(0,$.l9)(
Y.value)} before`:void 0;const B=(0,I.D7)(E.recovered_when,F).filter(({unit:Q})=>Q==="fraction"||Q==="per_second").find(Q=>{const{metric:z}=Q.subject,X=(0,T.Ik)(Q,()=>(0,R.R)(z,(0,t.oR)(L),K),0);return X!==
void 0&&M>(0,T.Of)(z,X,K)});return B&&`${N}, which misses "${B.text}"`}}),617:((H,k,o)=>{o.d(k,{Lz:()=>g,SH:()=>r,VI:()=>m,X5:()=>p,_5:()=>c,ng:()=>l,om:()=>u,xL:()=>f,xM:()=>s});var t=o(46427),j=o(38585),
D=o(97104);const I=128,$=4,R=.9,T=100,p=(i,n)=>i.reduce((d,b)=>d+n(b),0),u=({late:i},{end:n})=>p(i,({lifted:d,count:b})=>d===n?b:0),m=({probes:i},{requests:n})=>n.filter(({probe:d})=>i.some(({name:b})=>b===
d.name));function r(i){const[n,d]=[i[0]?.start??0,i.at(-1)?.start??0],b=Math.max(1e3,(d-n)/I),O=[];for(const v of i){const w=Math.floor((v.start-n)/b);O[w]??=[],O[w].push(v)}return Object.values(O).map(
t.oR)}function c({probe:i,slices:n},d){const b=(d.end-d.start)/1e3,O=p((0,j.TL)(n,d),({count:h,pending:e})=>h+e),v=i.rate*b,w=O+1+i.rate*T/1e3;return{sent:O,due:v,enough:w>=R*v,rate:w>=v?i.rate:O/b}}const g=i=>i===
j.VP?"timed out":i.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),s=({failures:i},n)=>[...(0,j.RK)(n)].filter(([d])=>i.includes(d)).sort((d,b)=>b[1]-d[1]);function a(i,n,d){const b=s(
i,n),O=b.slice(0,$).map(([v,w])=>d(g(v),w));return[...O,...b.length>O.length?["and more"]:[]].join(", ")}function l(i,n){const d=p(n,({count:b})=>b);return a(i,n,(b,O)=>`${(0,D.l9)(O/d)} ${b}`)}const f=(i,n)=>a(
i,n,(d,b)=>`${b} \xD7 ${d}`)}),7400:((H,k,o)=>{o.d(k,{Cv:()=>j,U$:()=>t,gU:()=>I,i2:()=>$,rF:()=>D});const t=1.96;function j(R,T,p){if(R<=0||p>=1)return 1;if(p<=0||R>T)return 0;let u=T*Math.log1p(-p),
m=0;for(let r=0;r<R;r++)m+=Math.exp(u),u+=Math.log((T-r)/(r+1)*(p/(1-p)));return Math.max(0,1-m)}function D(R,T){const p=t**2,u=(R+p/2)/(T+p),m=t*Math.sqrt(R*(T-R)/T+p/4)/(T+p);return[R===0?0:u-m,R===
T?1:u+m]}const I=(R,T,p)=>Math.sqrt(Math.max(0,T/p-(R/p)**2)/p);function $(R){const T=R.reduce((p,u)=>p+u/R.length,0);return Math.max(-Number.MAX_VALUE,Math.min(T,Number.MAX_VALUE))}}),63176:((H,k,o)=>{
o.d(k,{MK:()=>r,PG:()=>s,WJ:()=>c,YZ:()=>w,cd:()=>n,t9:()=>i,uR:()=>d});var t=o(82562),j=o(46427),D=o(38585),I=o(97104),$=o(617);const R=3,T={times:2,by:25},p=.1,u=10,m=5,r=({count:h,length:e})=>1e3*Math.
max(0,h)/e,c=(h,e)=>e.some(_=>r(_)<r(h)/4);function g({sites:h}){return h.some(({readings:e})=>e.filter(({traffic:y=0},E)=>y>(e[E-1]?.traffic??0)).length>=e.length/2)}const s=(h,e)=>Math.min(...(0,$.VI)(
h,e).map(({probe:_})=>_.rate));function a(h,e,_){const{window:y}=h;if(!y)return!1;const E=_.faults.flatMap(U=>U===h?[]:U.window??[]),C={...y,end:Math.min(y.end,...E.map(({start:U,end:x})=>x>y.start?U:
1/0))};return(0,$.VI)(e,_).some(({slices:U})=>{const x=(0,j.oR)((0,D.TL)(U,(0,D.ee)(_,"baseline"))),F=(0,j.oR)((0,D.TL)(U,C));if(x.count===0||F.count===0)return!1;const K=F.count*x.errors/x.count;return F.
errors>0&&F.errors>=Math.min(R,F.count)+2*K||(0,j.YV)(F,.5)>T.times*(0,j.YV)(x,.5)+T.by})}const l=(h,e)=>r(h)>u*e;function f(h,e,_){const y=r(h);return y-r(e)>=(l(e,_)?y:Math.min(y,_))/2}const i=(h,e)=>h.
count<R&&r(h)<p*e,n=(h,e,_)=>!h.indirect&&!a(h,e,_);function d({probed:h,lately:e,paused:_,uncounted:y},E){if("error"in h||E===1/0||i(h,E))return;const C=e??h;return!i(C,E)&&_.some(x=>f(C,x,E))&&y===void 0?
void 0:h}const b=h=>`its traffic could not be counted (${h})`;function O(h,e){if(d(h,e)){if(h.uncounted!==void 0)return b(h.uncounted);if(h.lately&&i(h.lately,e))return"its traffic stopped though they\
 went on, so that was another program's, or the service has given it up";if(h.paused.length!==0)return h.paused.some(_=>l(_,e))?`its traffic went on at over ${u} times their rate while they paused, an\
d only a higher \`rate\` could show their share`:"its traffic went on while they paused, so that is a background job's or another program's"}}function v(h,e){return h&&"count"in h.probed&&h.probed.count<=
0&&(h.lately?.count??0)<=0&&(0,t.Jr)(e,"baseline").length>0?"it got no traffic while the checks ran":void 0}function w(h,e,_,y){const{use:E,window:C}=h;if(!C||!n(h,_,y))return;const U=s(_,y);if(U===1/0)
return e===void 0?v(E,_):void 0;if(E&&"count"in E.probed&&!i(E.probed,U))return O(E,U);if(e===void 0)return E?"error"in E.probed?b(E.probed.error):"it got no traffic in the baseline":void 0;const x=Math.
min(...(0,$.VI)(_,y).map(K=>(0,$._5)(K,C).sent));return e<p*x?`it met next to no traffic while they sent ${(0,I.LS)(x,"request")}`:E&&"count"in E.probed&&U>=m&&!g(h)?"it got no traffic in the baseline\
, and only a burst under the fault":void 0}}),34066:((H,k,o)=>{o.d(k,{Yp:()=>D,ov:()=>I,ux:()=>$,z7:()=>T});var t=o(38585),j=o(97104);function D(p,u){const m=(0,t.ee)(p,u);return m&&{phase:u,start:m.start,
end:m.end}}function I(p){const u=(0,t.ee)(p,"during");return p.faults.flatMap(({name:m,window:r})=>{if(!u||!r||r.start<u.start+t.$9&&r.end>u.end-t.$9)return[];const c=Math.max(r.start,u.start),g=Math.
min(r.end,u.end);return{phase:"during",fault:m,start:c,end:Math.max(c,g)}})}function $({faults:p},u){return p.flatMap(r=>{const{window:c,beganAt:g=1/0}=r;return c&&g<=u?{...r,start:g,end:c.end}:[]}).sort(
(r,c)=>Math.min(r.end,u)-Math.min(c.end,u)||r.start-c.start).at(-1)}const R=p=>p<6e4?`${(p/1e3).toFixed(1)}s`:(0,j.a3)(p);function T(p,u){const m=$(u,p);return m?p<m.end?`${R(p-m.start)} into ${m.label}`:
`${R(p-m.end)} after ${m.label} ended`:p<((0,t.ee)(u,"baseline")?.start??1/0)?"while it was starting":"before any fault"}}),63519:((H,k,o)=>{o.d(k,{hR:()=>c,nC:()=>r,y0:()=>m});var t=o(82562),j=o(38585),
D=o(94131),I=o(97104),$=o(45019),R=o(34066);const T=D.Y7.filter(g=>g!=="unanswered");function p({acknowledged:g,read:s,unanswered:a,alike:l,unseen:f,retried:i,examples:n}){return[a>0&&{message:`${a} o\
f ${(0,I.LS)(s,"write")} could not be read (${n[0]?.found})`,hint:"Send the request of `verify` by hand, and read the service's log."},f&&{message:`${(0,I.LS)(f.count,"journey")} failed after ${f.step}\
 was acknowledged, and \`verify\` cannot find that write without the later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},
i>0&&{message:`${(0,I.LS)(i,"write")} took a retry, and \`verify\` reads only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify\
` read by that: see docs/flows.md#verify."},l>0&&{message:`${l} of ${(0,I.LS)(s,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{u\
uid}} in its key or its body, and have `verify` expect that."},s<g&&{message:`only the first ${s} of ${g} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||
void 0}function u({times:g},s){const{start:a=0,end:l=0}=(0,j.ee)(s,"during")??{};return g.some(f=>a<=f&&f<=l)}function m(g,s){const a={text:(0,t.Zm)(g),verify:g,phase:"after"},l=s.verifications?.[g];if(!l){
const e=s.faults.some(({window:_})=>_)?"the service was not seen to recover":"no fault was applied";return{...a,...(0,$.oo)(`they were not read, since ${e}`)}}const{acknowledged:f,read:i,examples:n}=l,
d=T.filter(h=>l[h]>0),b=D.Y7.reduce((h,e)=>h-l[e],i),O=`${b} of ${(0,I.LS)(i,"write")} were read back`;if(b===0&&d.length>0){const h=`none of ${(0,I.LS)(i,"write")} was read back, not even those made \
without a fault (${n[0]?.request}: ${n[0]?.found})`;return{...a,...(0,$.oo)(h,"Check the `url` and `expect` of `verify` by hand.")}}if(d.length>0){const h=`${d.map(e=>`${l[e]} ${e}`).join(", ")}; ${O}`;
return{...a,status:"missed",note:h}}if(f===0)return{...a,...(0,$.oo)("no write was acknowledged, so there was nothing to read")};const v=p(l);if(v)return{...a,...(0,$.oo)(v.message,v.hint)};if(u(l,s))
return{...a,status:"met",note:O};const{slices:w=[]}=s.requests.find(h=>h.probe.name===g)??{};return(0,j.TL)(w,(0,j.ee)(s,"during")).length>0?{...a,status:"met",note:`${O}; the service acknowledged non\
e under the faults`}:{...a,...(0,$.oo)("no journey began under the faults","Raise the flow's `rate`, or lengthen `duration`.")}}function r(g){const s=Object.entries(g.verifications??{}),[a]=s.flatMap(
([l,f])=>{const i=T.some(n=>f[n]>0)?void 0:p(f);return i?{...i,message:`In ${l}, ${i.message}.`}:[]});return{doubt:a,tookWrites:s.some(([,l])=>u(l,g))}}function c(g,s){const a=s.verifications?.[g];if(!a)
return;const{acknowledged:l,read:f,lost:i,doubled:n,changed:d,unanswered:b}=a,O=a.examples.map(v=>({...v,written:(0,R.z7)(v.time,s)}));return{acknowledged:l,read:f,lost:i,doubled:n,changed:d,unanswered:b,
examples:O}}}),4216:((H,k,o)=>{o.d(k,{_q:()=>t,jn:()=>j,lz:()=>D});const t=I=>({connections:`${I}.connections`,calls:`${I}.calls`}),j={interval:500,lag:0,rate:!0},D=I=>`traffic to ${I}`}),32943:((H,k,o)=>{
o.d(k,{I:()=>D,c:()=>j});var t=o(47088);const j=({verdict:I,known_failure:$})=>$?.covers?"passed":I;function D({verdict:I,experiments:$},R=[]){const T=[I,...$.map(j)];return t.ai[(0,t.QZ)(["passed",...T.
filter(p=>!R.includes(p))])]}}),82562:((H,k,o)=>{o.d(k,{Hn:()=>p,Ji:()=>I,Jr:()=>D,MP:()=>$,NY:()=>T,Wz:()=>u,Zm:()=>R,i:()=>j,q6:()=>m});var t=o(30012);const j=({success_criteria:r})=>r.filter(c=>c.subject!==
void 0),D=({checks:r},c)=>r.filter(({when:g})=>g.includes(c)),I=({checks:r})=>r.filter(({when:c})=>c.some(g=>g!=="baseline")),$=({probes:r})=>r.filter(c=>c.kind==="request"&&c.verifies),R=r=>`${r}: ev\
ery acknowledged write is read back`,T=({setup:r,compose:c})=>r.length>0||c!==void 0,p=({duration:r,range:c})=>r*(0,t.JS)(c),u=2e4,m=(r,c)=>r.start_after<c.start_after+c.duration&&c.start_after<r.start_after+
r.duration}),30976:((H,k,o)=>{o.d(k,{D5:()=>T,V7:()=>p,VL:()=>I,fN:()=>$,gb:()=>D,wk:()=>R});const t=u=>u.reduce((m,r)=>m+r,0)/u.length,j=({criteria:u})=>u.filter(({status:m})=>m!=="manual"),D=({phases:u})=>u.
length>0,I=u=>D(u)&&u.verdict!=="inconclusive"&&j(u).length>0;function $(u){const m=u.filter(I).map(r=>t(j(r).map(({status:c})=>+(c==="met"))));return m.length>0?Math.round(t(m)*1e3)/10:null}const R=({
recovered:u})=>u===!1,T=({recovery_time:u,verdict:m,faults:r})=>u!==void 0&&m!=="inconclusive"&&r.every(({landed:c})=>c);function p(u){if(u.some(R))return;const m=u.filter(T).flatMap(({recovery_time:r})=>r??
[]);return m.length>0?t(m):void 0}}),46427:((H,k,o)=>{o.d(k,{DN:()=>$,IQ:()=>p,Nk:()=>m,UE:()=>T,Vl:()=>j,Wg:()=>I,YV:()=>u,oR:()=>R});const t=Math.log(1.01),j=()=>({count:0,errors:0,timeouts:0,sum:0,
squares:0,max:0,buckets:new Map}),D=r=>Math.round(Math.log(Math.max(r,.01))/t),I=r=>Math.exp(r*t);function $(r,c){const g=D(c);r.buckets.set(g,(r.buckets.get(g)??0)+1),r.count++,r.sum+=c,r.squares+=c*
c,r.max=Math.max(r.max,c)}function R(r){const c=j();for(const g of r){for(const s of["count","errors","timeouts","sum","squares"])c[s]+=g[s];c.max=Math.max(c.max,g.max);for(const[s,a]of g.buckets)c.buckets.
set(s,(c.buckets.get(s)??0)+a)}return c}function T({buckets:r,count:c,timeouts:g,max:s},a){if(a>=c||a>c-g)return s;let l=0;for(const f of[...r.keys()].sort((i,n)=>i-n))if(l+=r.get(f)??0,l>=a)return Math.
min(s,I(f));return s}const p=(r,c)=>Math.max(1,Math.ceil(r*c-1e-9)),u=(r,c)=>T(r,p(c,r.count));function m({buckets:r,max:c},g){if(!g(c))return 0;const s=D(c);let a=0;for(const[l,f]of r)(l===s||g(I(l)))&&
(a+=f);return a}}),38585:((H,k,o)=>{o.d(k,{$9:()=>j,Is:()=>$,RK:()=>R,TL:()=>I,VP:()=>t,ee:()=>D});const t="timeout",j=50,D=({phases:T},p)=>T.find(u=>u.name===p),I=(T,p)=>p?T.filter(({start:u})=>u>=p.
start&&u<p.end):[],$=({requests:T},p)=>T.every(({slices:u})=>u.every(({start:m,pending:r})=>r===0||m>=p));function R(T){const p=new Map;for(const{outcomes:u}of T)for(const[m,r]of u)p.set(m,(p.get(m)??
0)+r);return p}}),94131:((H,k,o)=>{o.d(k,{Nu:()=>D,Y7:()=>t,_O:()=>j});const t=["lost","doubled","changed","unanswered"],j="chaos-action",D=({steps:I,host:$,port:R=0})=>I??($===void 0?[]:[{host:$,port:R}])}),
30012:((H,k,o)=>{o.d(k,{Id:()=>T,Iq:()=>r,JS:()=>u,Ms:()=>$,Nd:()=>D,OC:()=>p,_S:()=>R});var t=o(88343),j=o(97104);const D=1.1,I=6,$=c=>/^breaking_point\b/i.test(c.trim()),R=({from:c,to:g},s)=>g>c?s/c:
c/s;function T(c){const{from:g,to:s,required:a}=c,l=[g];for(const f of new Set([a?.value??s,s])){const i=()=>Number(((l.at(-1)??g)*(s>g?2:.5)).toPrecision(12));for(;R(c,i())<R(c,f);)l.push(i());f!==g&&
l.push(f)}return l}const p=c=>T(c).length+I,u=c=>c?p(c)+1:1,m=t.Ikc({value:t.aig(),outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.
aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.aig().optional(),recovery_time:t.aig().optional()}),r=t.Ikc({parameter:t.YjP(),unit:t.k5n(j.QN).optional(),holds:t.aig().
optional().describe("It held at every step up to this. Absent if it held at none"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(m).describe(
"From mild to harsh")})}),12960:((H,k,o)=>{o.d(k,{CH:()=>u,FD:()=>y,ZG:()=>p,oD:()=>E});var t=o(88343),j=o(94131),D=o(30012),I=o(42368),$=o(47088),R=o(73436),T=o(97104);const p=["preflight","ready","w\
armup","baseline","during","recovery","after"],u=["baseline","during","after"],m=["landed","covered","met","alive","recovered","removed"],r=t.k5n($.bk),c=t.aig().optional(),g=t.PVZ([t.aig(),t.aig()]).
describe("95% interval"),s=t.aig().describe("Milliseconds since the probes started"),a=C=>({baseline:C.optional(),during:C.optional(),after:C.optional()}),l=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.
k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:c,column:c}),f=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.
aig()]).optional()}),i=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),n=t.Ikc({type:t.YjP(),name:t.YjP().optional(),summary:t.YjP().describe("What was asked, in a few wor\
ds"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).describe("What applies the fault, with the relays or qdiscs that it \
needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets\
 on which a network fault was in place and met no traffic"),start:s.optional(),end:s.optional()}),d=t.Ikc({samples:t.aig(),errors:t.aig(),timeouts:t.aig(),error_rate:c,throughput:c,latency_avg:c,latency_p50:c,
latency_p95:c,latency_p99:c,latency_max:c,intervals:t.g1P(t.YjP(),g).describe("For error_rate, latency_p50, latency_p95 and latency_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().
describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),b=t.Ikc({name:t.YjP(),type:t.YjP(),recovery_time:c,lag_p99:c.describe("How late the prober started requests; n\
ot part of the service's latency"),...a(d),recovery:d.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),...a(d)})).optional().describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.
aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.aig(),examples:t.YOg(t.Ikc({flaw:t.k5n(j.Y7),time:s,written:t.YjP(),request:t.
YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each\
 kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:s,error_rate:t.aig(),latency_p50:t.aig(),latency_p95:t.aig()}))}),O=t.Ikc({name:t.YjP(),unit:t.k5n(T.QN),...a(
t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:s,min:t.aig(),max:t.aig()}))}),v=t.Ikc({status:t.k5n(["passed","failed","timed_out","not_started","interrupted"]),
exit_code:c,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),w=t.Ikc({name:t.YjP(),kind:t.k5n(["command","container"]),exit_code:c.describe("Of its first crash, else of its las\
t exit. Absent if it ran throughout"),ended_at:s.optional(),exits:t.YOg(s).describe("Each time that it ended"),restarts:t.aig(),crashed:t.zMY().describe("It ended in failure or restarted, and no fault\
 was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("The end of what it printed; for a crash, from the error on"),log:t.
YjP().optional().describe("The file with its output, from the report folder")}),h=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe("The flow whose `verify` this is"),status:t.k5n(["met","missed",
"inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe("The probe or metric that decided it: the worst one, when sev\
eral must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),shared:t.zMY().optional().describe("It names no probe, and \
its limit is the same for all"),unit:t.k5n(T.QN).optional(),operator:t.k5n(R.we).optional(),limit:c,observed:c,interval:g.optional(),...a(t.aig()),window:t.YjP().optional().describe("The fault whose o\
wn window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only for noise, which longer phases reduce"),thin:t.zMY().optional().
describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("What would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),
file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:r,reason:t.YjP(),error:l.optional(),skipped:t.zMY().optional().describe("It was not run, because of another experim\
ent"),obligations:t.YOg(t.Ikc({name:t.k5n(m),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),
decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(i),approvals:t.YOg(t.YjP()),pending:t.YOg(f).describe("In a plan: the consent that a run will need")}),violations:t.YOg(f),faults:t.
YOg(n),phases:t.YOg(t.Ikc({name:t.k5n(p),start:s,end:s})),recovered:t.zMY().optional().describe("Absent if recovery was not measured"),recovery_time:c,probes:t.YOg(b),metrics:t.YOg(O).describe("Promet\
heus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe("What `compose`, `setup`, `background` and `teardown` run"),checks:t.
YOg(t.Ikc({name:t.YjP(),...a(v)})),processes:t.YOg(w).optional().describe("Background commands, and target containers with their project"),criteria:t.YOg(h),scan:I.Fo.optional(),breaking_point:D.Iq.optional(),
known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail the suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the\
 previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why the first try was inconclusive, if this is a second one with longer phases"),repeats:t.
YOg(r).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.YjP())}),_=t.Ikc({score:c.describe("The earlier score of the same experiments"),mttr_reduction:c,
experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:r,recovery_time:c,criteria:t.YOg(h.pick({text:!0,status:!0,observed:!0})),scan:I.Fo.optional(),breaking_point:D.Iq.optional()})).describe("Th\
e newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:r,score:c,recovery_time:c}))}),y=t.Ikc({schema_version:t.euz(1),verdict:r,reason:t.YjP(),score:t.
aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.aig(),errors:t.YOg(l).describe("What kept the whole suite from running"),warnings:t.YOg(t.
YjP()),experiments:t.YOg(e),comparison:_.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),
file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. Absent if the files could not be read")}).optional()}),E="confirmation_required"}),42368:((H,k,o)=>{
o.d(k,{Fo:()=>p,k:()=>D,zK:()=>I});var t=o(88343);const j=["root","sudo","user_namespace"],D=t.YjP(),I=t.YjP(),$=t.Ikc({trial:D,tested:t.zMY(),outcome:t.YjP().describe("What happened, in a few words, \
or why it was not tested"),findings:t.YOg(I).optional(),unconfirmed:t.YOg(I).optional().describe("With no finding: what was seen only once")}),R=t.Ikc({name:t.YjP(),address:t.YjP().describe("host:port\
, or a Unix socket's path"),dialled_by:t.YjP().optional().describe("The process or container that dialled it first"),used:t.zMY().optional().describe("Whether the probes wait for it. Absent if that is\
 not known"),required_by:t.YOg(t.YjP()).describe("The probes that fail while it is down or answers with errors"),optional:t.zMY().describe("It was down, and no probe failed"),round_trips:t.g1P(t.YjP(),
t.aig()).describe("By probe: those that one request waits for, in turn"),calls:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: those that one request makes, as its relay counts them"),gives_up_after:t.
aig().optional().describe("How long the service waits for it when it hangs"),recovery_time:t.aig().optional().describe("The longest of its trials, without the delay"),retries:t.aig().optional().describe(
"The most calls or connects under a fault, as a multiple of the usual"),note:t.YjP().optional().describe("Why it was not tested, or that the probes never reach it"),trials:t.YOg($)}),T=t.Ikc({finding:I,
dependency:t.YjP(),trial:D.describe("The one that shows it best"),message:t.YjP(),evidence:t.YOg(t.YjP()),output:t.YjP().optional().describe("For a crash: what the process printed, from the error on"),
hint:t.YjP().describe("The usual fix"),known:t.zMY(),reason:t.YjP().optional().describe("Why it is accepted"),experiment:t.YjP().optional().describe("The file that guards against it, from the report f\
older")}),p=t.Ikc({probes:t.g1P(t.YjP(),t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n(j).optional().describe("How the sandbox was made. Absent if the service wa\
s watched from outside"),unseen:t.YjP().optional().describe("What the scan could not see, and why"),rates:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: its requests a second, as the scan ended"),
dependencies:t.YOg(R),findings:t.YOg(T)})}),47088:((H,k,o)=>{o.d(k,{QZ:()=>D,ai:()=>t,bk:()=>j});const t={error:5,aborted:130,invalid:2,blocked:3,failed:1,inconclusive:4,passed:0,planned:0},j=Object.keys(
t),D=I=>j.find($=>I.includes($))??"invalid"}),40304:((H,k,o)=>{o.d(k,{EQ:()=>c,LS:()=>s,MK:()=>d,S_:()=>O,jr:()=>a,oN:()=>r,sB:()=>g});var t=o(85683),j=o(97104),D=o(34699),I=o(25594);const $=30,R=300,
T=80,p=8,u=5,m=["covered","recovered"],r=(v,w)=>w.message===v?{...w,message:""}:w;function c({obligations:v=[],verdict:w,reason:h}){return w==="aborted"?[]:v.filter(({name:e,holds:_})=>!_&&m.includes(
e)).flatMap(e=>e.reason&&e.reason!==h?e.reason:[])}const g=({processes:v=[],scan:w})=>v.filter(({crashed:h})=>h&&!w?.findings.some(({finding:e})=>e==="crash")).sort((h,e)=>(h.ended_at??Number.MAX_VALUE)-
(e.ended_at??Number.MAX_VALUE));function s({crashed:v,exit_code:w,exits:h,restarts:e}){const y=h.length>0||w!==void 0||e>0?"ended":"ran throughout";return(0,I.fj)([v?"crashed":y,w!==void 0&&`exit stat\
us ${w}`,e>0&&(0,j.LS)(e,"restart")],", ")}function a({output:v}){const w=(0,t.g$)(v).trimEnd().split(`
`),h=w.slice(0,$).map(e=>(0,t.$Q)(e,R));return(w.length>$?[...h,"\u2026"]:h).join(`
`)}const l=v=>/^\d{3}$/.test(v)?`status ${v}`:(0,t.$Q)((0,t.TN)(v),T);function f(v){const w=v.toSorted((_,y)=>y[1]-_[1]),h=w.slice(0,p).map(([_,y])=>`${y} \xD7 ${l(_)}`),e=w.slice(p).reduce((_,[,y])=>_+
y,0);return(0,I.fj)([...h,e>0&&`${e} of other kinds`],", ")}function i({outcomes:v,top_error:w},h=[]){if(!v)return w?`most often ${l(w)}`:"";const e=Object.entries(v),_=f(e.filter(([E])=>h.includes(E))),
y=f(e.filter(([E])=>!h.includes(E)));return(0,I.fj)([_,y],"; the rest: ")}function n(v){const w=["baseline","during","recovery","after"].flatMap(e=>{const _=v[e];return _?.errors?{phase:e,share:`${_.errors}\
 of ${_.samples}`,kinds:i(_,v.failures)}:[]}),h=(v.examples??[]).map(({outcome:e,text:_})=>({outcome:l(e),text:(0,t.$Q)((0,t.TN)(_),R)})).filter(({text:e})=>e).slice(0,u);return{probe:v.name,phases:w,
examples:h}}const d=({probes:v})=>v.map(n).filter(({phases:w})=>w.length>0);function b({probe:v,phases:w,examples:h}){return[`Failed requests of ${(0,t.TN)(v)}`,...w.map(({phase:e,share:_,kinds:y})=>(0,I.
fj)([`${e}, ${_}`,y],": ")),...h.map(({outcome:e,text:_})=>`example of ${e}: ${_}`)]}const O=v=>[...(0,D.K)(v),...d(v).map(b),...(0,D.y)(v)]}),56773:((H,k,o)=>{o.d(k,{LV:()=>R,PK:()=>D,ii:()=>p,w0:()=>$});
var t=o(30012),j=o(25594);const D=["p95","errors","recovery"],I={holds:"met",breaks:"missed",inconclusive:"inconclusive"},$=({steps:u,unit:m})=>u.map(({value:r,outcome:c,reason:g="",latency_p95:s,error_rate:a,
recovery_time:l})=>({status:I[c],strength:(0,j.vP)(r,m),cells:[(0,j.vP)(s,"ms"),(0,j.vP)(a,"fraction"),(0,j.vP)(l,"ms")],reason:g}));function R({breaking_point:u}){if(!u||u.steps.length<2)return[];const{
parameter:m,steps:r,unit:c}=u,g=[{name:"p95 latency",suffix:"ms",values:r.map(a=>a.latency_p95??0)},{name:"Errors",suffix:"%",values:r.map(a=>100*(a.error_rate??0))}],s=r.map(({value:a})=>(0,j.vP)(a,c));
return g.filter(({values:a})=>a.some(Boolean)).map(a=>({...a,title:`${a.name} at each step of ${m}`,labels:s}))}const T=({criteria:u})=>u.map(({text:m})=>m).filter(m=>!(0,t.Ms)(m)).sort().join(`
`);function p(u,m){const r=u.breaking_point,c=m.breaking_point;if(!r||r.parameter!==c?.parameter||r.unit!==c.unit)return"";const g=r.unit!=="bits",s=(i,n)=>i.breaks!==void 0&&n.holds!==void 0&&(g?i.breaks<=
n.holds:i.breaks>=n.holds);if(!s(r,c)&&!s(c,r))return"";const a=c.holds===void 0?"it held at no step":`it was ${(0,j.vP)(c.holds,c.unit)}`,l=r.holds===void 0?"holds at no step":`holds to ${(0,j.vP)(r.
holds,r.unit)}`,f=T(u)===T(m)?"":", under other criteria";return`${l}; ${a}${f}`}}),34699:((H,k,o)=>{o.d(k,{K:()=>$,y:()=>R});var t=o(12960),j=o(85683),D=o(25594);const I=T=>(0,j.$Q)((0,j.TN)(T),160),
$=({probes:T})=>T.flatMap(({name:p,verify:u})=>{const m=u?.examples.map(({flaw:r,written:c,time:g,request:s,found:a})=>`${r}: ${I(s)}: ${I(a)}; written ${I(c)} (at ${(0,D.vP)(g,"ms")})`);return m?.length?
[[`Writes of ${I(p)} that were not read back`,...m]]:[]}),R=({probes:T})=>T.flatMap(({name:p,steps:u=[]})=>{const m=u.map(c=>{const g=t.CH.map(s=>{const a=c[s];if(!a)return;const l=a.errors>0&&`(${a.errors}\
 of ${a.samples} failed)`;return(0,D.fj)([`${(0,D.vP)(a.latency_p95,"ms")} ${s}`,l]," ")});return`${I(c.name)}: ${(0,D.fj)(g,", ")||"never reached"}`});return u.some(c=>t.CH.some(g=>c[g]))?[[`Steps of\
 ${I(p)}, with their p95`,...m]]:[]})}),24707:((H,k,o)=>{o.d(k,{Ao:()=>l,FH:()=>T,Hn:()=>r,Ix:()=>s,N4:()=>u,PB:()=>a,Pl:()=>p,md:()=>R,qY:()=>m,qr:()=>c,vK:()=>g});var t=o(30976),j=o(47088),D=o(97104),
I=o(56773),$=o(25594);function R(f){const i=n=>n.skipped||(0,$.qE)(n)?j.bk.indexOf("passed")-.5:j.bk.indexOf(n.verdict);return f.toSorted((n,d)=>i(n)-i(d))}function T({experiments:f,reason:i}){const[n]=f;
return f.length===1&&n?.reason===i?n:void 0}function p({experiments:f,reason:i}){return f.some(d=>i===`${d.name}: ${d.reason}`)?"":i}const u=f=>(0,$.rj)(R(f).map($.JA)),m=(f,i)=>f===null||f===100&&i!==
"passed"?void 0:f;function r(f){const{score:i,verdict:n,experiments:d,comparison:b}=f,O=d.filter(t.VL),v=d.filter(t.gb),w=O.flatMap(e=>a(f,e)?.verdict??[]),h=m(b?.score,w.find($.e2)??"passed");return{
value:(0,$.vP)(m(i,n)),scope:O.length<v.length?`over ${O.length} of the ${v.length} experiments that ran`:"",was:h===void 0?"":`was ${(0,$.vP)(h)}`}}function c({comparison:f}){const i=f?.mttr_reduction;
return i===void 0?"":i===0?"MTTR unchanged":`MTTR ${i>0?"down":"up"} ${(0,D.l9)(Math.abs(i))}`}function g({comparison:f,experiments:i}){return i.length>0&&f?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function s(f){const{experiments:i,verdict:n}=f,{value:d,scope:b,was:O}=r(f);return[f.shard?`shard ${f.shard.index} of ${f.shard.count}`:
"",i.length>1&&(0,$.e2)(n)?`${(0,D.LS)(i.length,"experiment")}: ${u(i)}`:"",d&&(0,$.fj)([`Score ${d}/100`,O&&`(${O})`,b]," "),c(f),i.some(t.gb)?`took ${(0,D.a3)(f.duration)}`:""].filter(Boolean)}const a=({
comparison:f},{name:i,file:n})=>f?.experiments.find(d=>d.name===i&&d.file===n);function l(f){return R(f.experiments).flatMap(i=>{const n=a(f,i);if(!n||i.verdict==="planned"||i.skipped)return[];const d=i.
criteria.map(({text:v,status:w,observed:h,unit:e})=>{const _=n.criteria.find(C=>C.text===v);if(!_||_.status===w)return"";const E=_.observed!==void 0&&h!==void 0?` (${(0,$.vP)(_.observed,e)} \u2192 ${(0,$.
vP)(h,e)})`:"";return`${v} was ${_.status}, now ${w}${E}`}),b=n.verdict!==i.verdict&&`${n.verdict} \u2192 ${i.verdict}`,O=(0,$.fj)([(0,I.ii)(i,n),b,...d],"; ");return O?{name:i.name,change:O}:[]})}}),
40265:((H,k,o)=>{o.d(k,{J9:()=>s,Lq:()=>f,SS:()=>u,UM:()=>c,mF:()=>g});var t=o(44517),j=o(72106),D=o(97104),I=o(24707),$=o(25594);const R=1.25,T=(i,n)=>i.dependency===n.dependency&&i.finding===n.finding;
function p({name:i,trials:n},d,b){const O=n.find(w=>w.trial===d);return O?O.unconfirmed?{text:O.outcome,status:"inconclusive"}:O.findings?O.findings.every(w=>b.some(h=>h.known&&T(h,{dependency:i,finding:w})))?
{text:`${O.outcome} (known)`,status:"known"}:{text:O.outcome,status:"missed"}:{text:O.outcome,status:O.tested?"met":void 0}:{text:n.length>0?"":"not tested"}}function u({dependencies:i,findings:n}){const d=i.
flatMap(({trials:v})=>v.map(({trial:w})=>w)),b=[...new Set([...j.aO.map(({id:v})=>v),...d])].filter(v=>d.includes(v)),O=i.map(v=>({name:v.name,cells:b.map(w=>p(v,w,n))}));return{trials:b,rows:b.length>
0?O:[]}}const m=(i,{probes:n})=>i.map(d=>n[d]??d).join(", "),r=i=>(0,$.vP)(Number(i.toPrecision(2)),"ms");function c(i,n){const{required_by:d,optional:b,round_trips:O,calls:v={},gives_up_after:w,recovery_time:h,
retries:e,note:_}=i;if(_!==void 0)return _;const y=Object.entries(O).map(([C,U])=>{const x=v[C]??U;return`${x>U?`${x} calls in `:""}${(0,D.LS)(U,"round trip")} for ${m([C],n)}`}),E=[d.length>0&&`neede\
d by ${m(d,n)}`,b&&"optional",...y,w!==void 0&&`gives up after ${r(w)}`,e!==void 0&&`up to ${e}\xD7 the load when it fails`,h!==void 0&&(h<100?"recovers at once":`recovers in ${r(h)}`)];return(0,$.fj)(
E,"; ")}const g=({known:i,reason:n})=>i?(0,$.fj)(["known",n],": "):"",s=({scan:i,faults:n})=>i?n.filter(({removed:d})=>!d):n;function a(i,n){const d=n?.trials.flatMap(({findings:b=[]})=>b)??[];return i.
trials.flatMap(({trial:b,findings:O=[]})=>{const v=n?.trials.find(w=>w.trial===b);return!v?.tested||v.findings||v.unconfirmed?[]:O.filter(w=>d.includes(w)).map(w=>`the ${w} now comes when ${(0,t.$S)(i.
name,(0,j.kJ)(b))} too`)})}function l(i,n){const{scan:d}=n,b=(0,I.PB)(i,n)?.scan;if(!d||!b)return[];const O=d.dependencies.map(e=>({now:e,was:b.dependencies.find(({name:_})=>_===e.name)})),v=O.flatMap(
({now:e,was:_})=>{const E=_&&(_.optional||_.required_by.length>0)?e.required_by.filter(C=>C in b.probes&&!_.required_by.includes(C)):[];return E.length>0?`${m(E,d)} now needs ${e.name}`:[]}),w=d.findings.
filter(e=>e.finding!=="now_required"&&!b.findings.some(_=>T(e,_))),h=O.flatMap(({now:e,was:_})=>Object.entries(e.round_trips).flatMap(([y,E])=>{const C=_?.round_trips[y]??1/0;return E>R*C?`${m([y],d)}\
 makes ${E} round trips to ${e.name}; it made ${C}`:[]}));return[...v,...w.map(({message:e})=>`new finding: ${e}`),...O.flatMap(({now:e,was:_})=>a(e,_)),...O.flatMap(({now:e,was:_})=>_?[]:`new depende\
ncy: ${e.name} at ${e.address}`),...h]}const f=i=>i.experiments.flatMap(n=>l(i,n))}),65655:((H,k,o)=>{o.d(k,{gM:()=>S,pj:()=>m,yM:()=>d,yz:()=>F});var t=o(57975),j=o.n(t),D=o(12960),I=o(85683),$=o(40304),
R=o(56773),T=o(24707),p=o(40265),u=o(25594);const m=P=>(0,I.g$)(P).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),r={passed:["\u2714","green"],met:["\u2714","green"],failed:["\u2718","\
red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB",
"cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},c=60,g=(P,W)=>W+(0,I.g$)(P).replaceAll(`
`,`
${W}`),s=(P,W,M)=>({text:g(W,"  ".repeat(P)),style:M}),a=(P,W)=>s(1,`${r[P][0]} ${W}`,r[P][1]),l=P=>P?[s(2,P,"dim")]:[],f=P=>P?[s(1,g(P,"\u2502 "))]:[],i=(P,W)=>s(0,(0,u.fj)([`${r[P][0]} ${P.toUpperCase()}`,
W],"  "),["bold",r[P][1]]);function n(P,W){const M=({text:L,style:Y})=>W&&Y?(0,t.styleText)(Y,m(L),{validateStream:!1}):m(L);return(0,u.fj)(P.map(L=>L.map(M).join(`
`)),`

`)}function d(P){const W=(0,u.fj)([(0,u.G1)(P),P.message],": "),M=P.hint&&g(`hint: ${P.hint}`,"  ");return m((0,u.fj)([W,M],`
`))}const b=(P,{type:W,message:M,hint:L})=>[a(P,M?`${M} (${W})`:W),...l(L&&`hint: ${L}`)],O=(P,W)=>Math.max(...P.map(M=>M[W]?.length??0));function v(P){const W=(0,u.l_)(P);if(W.length===0)return[];const M=[
"criterion",...D.CH,"limit"],L=W.map(({criterion:A,cells:B,limit:Q})=>[A.text,...D.CH.map(z=>B[z]),Q].map(z=>(0,I.TN)(z)||"-")),Y=A=>O([M,...L],A),N=(A=[])=>A.map((B,Q)=>Q?B.padStart(Y(Q)):B.padEnd(Y(
Q))).join("   ");return[s(2,N(M),"dim"),...W.flatMap(({criterion:{status:A},interval:B,note:Q},z)=>[a(A,N(L[z])),...l((0,u.fj)([A!=="met"&&B&&`95% interval: ${B}`,Q],"; "))])]}function w(P){const{known:W,
message:M,output:L="",evidence:Y,hint:N,experiment:A}=P,B=[...f((0,$.jr)({output:L})),...Y.flatMap(l),s(2,`fix: ${N}`)];return[a(W?"known":"missed",M),...W?l((0,p.mF)(P)):B,...l(A?`experiment: ${A}, i\
n the report folder`:"")]}function h(P){const{trials:W,rows:M}=(0,p.SS)(P),L=M.map(({name:A,cells:B})=>[A,...B.map(({text:Q,status:z})=>(0,u.fj)([z&&r[z][0],Q||"-"]," "))]),Y=[["dependency",...W],...L],
N=Y.map(A=>A.map((B,Q)=>B.padEnd(O(Y,Q))).join("   ").trimEnd());return[M.length>0?N.map((A,B)=>s(1,A,B===0?"dim":void 0)):[],...P.findings.map(w),P.dependencies.map(A=>s(1,(0,u.fj)([`${A.name} at ${A.
address}`,(0,p.UM)(A,P)],": "))),P.unseen===void 0?[]:[s(1,P.unseen,"dim")]]}function e({breaking_point:P}){if(!P)return[];const W=M=>M.map(L=>(L||"-").padStart(10)).join("");return[s(2,W([P.parameter,
...R.PK]),"dim"),...(0,R.w0)(P).map(({status:M,strength:L,cells:Y})=>a(M,W([L,...Y])))]}const _=(P,W)=>W.length>0?[s(2,P,"dim"),...W.map(M=>s(3,M))]:[];function y(P){return`${P.name?`${P.name} (${P.type}\
)`:P.type}: ${P.summary} ${(0,u.QR)(P)}`}const E=(P,{commands:W,undo:M})=>[s(1,P,"bold"),..._("would run:",W),..._("would undo with:",M)],C=P=>[P.provision?E("The service",P.provision):[],...P.faults.
map(W=>E(y(W),W)),(0,u.l_)(P).map(({criterion:W})=>s(1,`Criterion: ${W.text}`))];function U(P){const{reason:W,error:M,violations:L}=P,Y=M&&d((0,$.oN)(W,M)).trimStart();return[...(0,$.sB)(P).map(N=>[s(
1,(0,u.fj)([`${(0,I.TN)(N.name)} ${(0,$.LS)(N)}`,N.log]," \xB7 log: "),"bold"),...f((0,$.jr)(N))]),Y?[s(1,Y)]:[],L.flatMap(N=>b("missed",(0,$.oN)(W,N))),(0,$.EQ)(P).map(N=>s(1,`Also: ${N}`))]}const x=P=>[
...P.scan?h(P.scan):[],e(P),v(P),(0,u.xr)(P).map(W=>s(2,W,"dim")),...(0,$.S_)(P).map(([W,...M])=>[s(1,W,"bold"),...M.map(L=>s(2,L))]),(0,p.J9)(P).flatMap(W=>{const{status:M,text:L}=(0,u.s1)(W);return[
a(M,y(W)),...l((0,u.fj)([L,W.evidence],": ")),..._("undo:",W.removed?[]:W.undo)]}),...(0,u.HH)(P).map(({title:W,output:M})=>[s(1,W,"bold"),...f((0,u.Cj)(M))])];function F(P,W){const{verdict:M,reason:L,
policy:Y}=P,N=M==="planned";return n([[i((0,u.JA)(P),(0,I.TN)(P.name)),s(1,(0,u.fj)([L,(0,u.IW)(P)],`
`))],...U(P),...N?C(P):x(P),(0,u.ud)(P).map(A=>a("manual",`Check by hand: ${A}`)),N||Y.decision==="refused"?[s(1,`Policy: ${(0,u.dY)(P)}`)]:[],Y.pending.flatMap(A=>b("manual",{...A,message:`Before a r\
un: ${A.message}`}))],W.color)}function K({experiments:P}){const W=({name:Y})=>(0,I.$Q)((0,I.TN)(Y),c),M=Math.max(...P.map(Y=>(0,u.JA)(Y).length)),L=Math.max(...P.map(Y=>W(Y).length));return(0,T.md)(P).
map(Y=>{const N=(0,u.N6)(Y)||(0,u.qE)(Y)||Y.breaking_point!==void 0,A=(0,I.TN)((0,u.fj)([N&&Y.reason,(0,u.IW)(Y)]," ")),B=[(0,u.JA)(Y).padEnd(M),W(Y).padEnd(L),A];return a((0,u.JA)(Y),B.join("   ").trimEnd())})}
function S(P,W){const{verdict:M,errors:L}=P,Y=(0,T.FH)(P)!==void 0,N=Y||L.some(({message:B})=>B===P.reason),A=[M==="planned"&&Y?u.sh:"",(0,T.Ix)(P).join(" \xB7 "),(0,T.vK)(P),...(0,p.Lq)(P).map(B=>`Ne\
w since last time: ${B}`),...(0,T.Ao)(P).map(({name:B,change:Q})=>`Changed: ${(0,I.TN)(B)}: ${Q}`)];return n([L.map(B=>s(0,d(B))),[i(M,N?"":(0,T.Pl)(P)),...Y?[]:K(P),...A.filter(Boolean).map(B=>s(1,B))]],
W.color)}}),25594:((H,k,o)=>{o.d(k,{Cj:()=>x,Dh:()=>n,G1:()=>O,HH:()=>U,IW:()=>l,JA:()=>m,Ln:()=>b,N6:()=>u,Nx:()=>f,QM:()=>S,QR:()=>K,dY:()=>P,e0:()=>e,e2:()=>T,fj:()=>i,l4:()=>C,l_:()=>_,qE:()=>p,rj:()=>c,
s1:()=>F,sh:()=>R,ud:()=>y,vP:()=>d,wt:()=>r,xr:()=>W});var t=o(94131),j=o(12960),D=o(32943),I=o(47088),$=o(97104);const R="Nothing ran: this is only a plan.",T=M=>I.ai[M]!==0,p=({known_failure:M})=>M?.
covers===!0,u=M=>T((0,D.c)(M))&&!M.skipped;function m(M){return M.skipped?"not run":p(M)?"known failure":M.verdict}function r({known_failure:M}){return M?.covers?`Known${M.until?` until ${M.until}`:""}\
: ${M.reason.replace(/\.?$/,".")}`:""}const c=M=>[...new Set(M)].map(L=>`${g(L,M)} ${L}`).join(", "),g=(M,L)=>L.filter(Y=>Y===M).length;function s({repeats:M=[]}){if(M.length<2)return"";const L=Math.max(
...M.map(Y=>g(Y,M)));return L===M.length?`All ${M.length} runs agreed.`:`Only ${L} of ${M.length} runs agreed: ${c(M)}.`}const a=M=>M.shared_stage&&m(M)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",l=M=>i([r(M),s(M),a(M)]," "),f=M=>M.charAt(0).toUpperCase()+M.slice(1),i=(M,L)=>M.filter(Boolean).join(L),n=M=>Math.abs(M)>=Number.MAX_VALUE;
function d(M,L="number"){return M===void 0?"":n(M)?`${M<0?"-":""}\u221E`:(0,$.Fl)(M,L)}function b(M,L){const[Y,N]=(M??[]).map(A=>d(A,L));return Y===N?"":`${Y} to ${N}`}const O=({file:M,line:L,column:Y})=>M?
[M,L,L&&Y].filter(Boolean).join(":"):"";function v(M){return M?.status==="failed"&&M.exit_code!==void 0?`exit ${M.exit_code}`:M?.status.replace("_"," ")??""}function w({window:M,during:L,unit:Y}){return M===
void 0?"":i([`measured under "${M}"`,L!==void 0&&`${d(L,Y)} over the whole phase`],"; ")}function h(M){const L=t.Y7.reduce((Y,N)=>Y+M[N],0);return`${M.read-L} of ${M.read}`}function e(M,L){const{unit:Y,
source:N,operator:A,limit:B,status:Q}=M,z=L.checks.find(({name:tt})=>tt===M.check),X=L.probes.find(({name:tt})=>tt===M.verify)?.verify,V=M.metric==="recovery_time"?"after":M.phase??"during",J=tt=>z?v(
z[tt]):X?tt==="after"?h(X):"":d(tt===V?M.observed??M[tt]:M[tt],Y),Z=N&&L.probes.length>1&&!M.text.startsWith(N),G=B===void 0?"":i([A,d(B,Y)]," "),q=M.hint!==void 0&&M.hint===L.error?.hint,et=M.note??(M.
thin&&"too few requests for a firm figure"),nt=!q&&i([et,M.hint],". ");return{criterion:M,judged:V,cells:{baseline:J("baseline"),during:J("during"),after:J("after")},limit:M.check===void 0?G:"exit 0",
interval:b(M.interval,Y),note:i([w(M),nt,Z&&Q!=="met"&&`worst probe: ${N}`],"; ")}}const _=M=>M.criteria.filter(({status:L})=>L!=="manual").map(L=>e(L,M)),y=({criteria:M})=>M.filter(({status:L})=>L===
"manual").map(({text:L})=>L),E={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function C({checks:M}){return M.flatMap(L=>j.CH.flatMap(Y=>{const N=L[Y];if(!N)return[];
const A=`Check "${L.name}" ${E[Y]}: ${v(N)} after ${(0,$.a3)(N.duration)}`;return{name:L.name,title:A,failed:N.status!=="passed",output:N.output.trimEnd()}}))}const U=M=>C(M).filter(({failed:L,output:Y})=>L&&
Y);function x(M){const L=M.split(`
`).slice(-20).join(`
`).slice(-3e3);return L===M?L:`\u2026
${L}`}function F(M){return M.removed?M.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:M.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const K=({targets:M,mechanism:L})=>i([M.length>0&&`on ${M.join(", ")}`,L&&`via ${L}`]," "),S=({violations:M})=>M.length>0&&M.every(({type:L})=>L===j.oD);function P(M){const{
policy:L}=M,Y=S(M)?"Allowed, once confirmed,":f(L.decision),N=L.environments.map(({name:B,source:Q})=>`${B} (${Q})`).join(", "),A=i([Y,L.source&&`by ${L.source}`,N&&`for ${N}`]," ");return i([`${A}.`,
L.approvals.length>0&&`Approved by ${L.approvals.join(", ")}.`]," ")}const W=({metrics:M})=>M.flatMap(L=>{const Y=j.CH.flatMap(N=>L[N]?`${d(L[N].avg,L.unit)} ${N}`:[]);return L.unit==="per_second"&&Y.
length>0?`${L.name}: ${Y.join(", ")}`:[]})}),21579:((H,k,o)=>{o.d(k,{Re:()=>r,T4:()=>n,_Z:()=>b,aN:()=>O,lS:()=>g,xC:()=>d});var t=o(97104),j=o(85683);const D=8*1024,I=32*1024+D,$=256*1024+D,R=3e3,T=250,
p=300,u=20,m=v=>v.slice(v.indexOf(`
`)+1);class r{mask;now;head="";tail="";length=0;marks=[];constructor(w,h){this.mask=w,this.now=h}add=w=>{const h=this.now();h-(this.marks.at(-1)?.time??-1/0)>=T&&(this.marks=[...this.marks.filter(e=>e.
time>=h-R),{time:h,length:this.length}]),this.head.length<I&&(this.head+=w.slice(0,I-this.head.length)),this.length+=w.length,this.tail+=w,this.tail.length>2*(I+$)&&(this.tail=this.tail.slice(-(I+$)))};end(w){
const h=this.mask(this.tail.slice(-$)).trimEnd(),e=Math.max(h.length-w,this.length>$?D:0);return e>0?m(h.slice(e)):h}recent(){const w=this.marks.find(({time:e})=>e>=this.now()-R);if(!w)return"";const h=this.
tail.slice(w.length-this.length).trimEnd().split(`
`).length;return this.end($).split(`
`).slice(-h).join(`
`)}all(){if(this.length<=I+$)return this.mask(this.tail).trimEnd();const w=`[\u2026 about ${(0,t.z3)(this.length-I-$+2*D)} left out \u2026]`;return[this.mask(this.head).slice(0,-D),w,this.end($)].join(
`
`)}}const c=v=>v.split(`
`).map(w=>(0,j.$Q)(w,p)),g=v=>c(v).slice(-u).join(`
`),s=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,a=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
l=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,f=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
i=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,n=(v="")=>s.test(v),d=v=>l.test(v)||f.test(v),b=v=>i.test(v);function O(v){const w=c(v),h=w.slice(
Math.max(0,w.lastIndexOf(j.eW))),e=U=>!a.test(U),_=h.findLastIndex(U=>e(U)&&s.test(U)),y=(h[_]??h.findLast(e))?.trim().replace(/^<ref \*\d+> /,""),C=_>=0&&_<h.length-u?[...h.slice(_,_+u/2),"\u2026",...h.
slice(-3)]:h.slice(-u);return{error:y,excerpt:C.join(`
`)}}}),85683:((H,k,o)=>{o.d(k,{$Q:()=>T,HD:()=>$,TN:()=>R,eW:()=>I,g$:()=>D});var t=o(57975),j=o.n(t);const D=p=>(0,t.stripVTControlCharacters)(p).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),I="[binary data]",$=p=>D(p).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${I}
`),R=p=>D(p).replace(/\s+/g," ").trim(),T=(p,u)=>p.length>u?`${p.slice(0,u-1)}\u2026`:p}),33616:((H,k,o)=>{o.d(k,{HM:()=>I,iJ:()=>T,w4:()=>$});var t=o(87206),j=o(62607),D=o(52518);const I=p=>Number(p.
port)||(p.protocol==="https:"?443:80),$=p=>p.hostname.replace(/^\[|\]$/g,"");function R(p,u){const m=$(u);if((0,j.Ap)(p))return(0,j.gR)(p,m);const[,r="",c]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(p)??[];return c&&
Number(c)!==I(u)?!1:r==="*"||`.${m}`.endsWith(`.${r.replace(/^\*?\.?/,"")}`)}function T(p,u){const m=a=>u[a]||u[a.toUpperCase()]||void 0,r=`${p.protocol.slice(0,-1)}_proxy`,c=m(r)?.trim(),g=m("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!c||(0,D.YY)($(p))||g.some(a=>R(a,p)))return;const s=c.includes("://")?c:`http://${c}`;if(/^https?:/i.test(s)&&URL.canParse(s))return new URL(s);throw(0,t.Gq)(
`${r} is not the URL of an HTTP proxy.`,`Correct it, or list ${$(p)} in no_proxy.`)}}),52518:((H,k,o)=>{o.d(k,{M8:()=>R,RR:()=>T,YY:()=>u,fy:()=>$,v7:()=>p});var t=o(48161),j=o.n(t),D=o(62607);const I=/^(docker|br-|podman)/,
$=m=>(0,D.U9)(m)||["0.0.0.0","::"].includes(m)||m.endsWith(".localhost"),R=m=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(m);function T(m,r){return r.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((c=[])=>c.some(({cidr:g})=>g&&(0,D.gR)(g,m))):!1}function p(m){const r=Object.values((0,t.networkInterfaces)()).flatMap((c=[])=>c);return $(m)||m===(0,t.hostname)().
toLowerCase()||r.some(({address:c})=>(0,D.gR)(m,c))}function u(m){const r=Object.entries((0,t.networkInterfaces)()).flatMap(([c,g=[]])=>I.test(c)?g:[]);return p(m)||r.some(({cidr:c})=>c!==null&&(0,D.gR)(
c,m))}}),44517:((H,k,o)=>{o.d(k,{$S:()=>I,AP:()=>j,HE:()=>r,L7:()=>R,MN:()=>p,Wy:()=>s,bs:()=>g,jp:()=>D,p5:()=>$,rM:()=>u,sE:()=>T,wR:()=>m});var t=o(33616);function j({name:a,aliases:l=[]},f){const i=f.
includes("://")&&URL.canParse(f)?new URL(f):void 0,n=i?`${i.hostname}:${(0,t.HM)(i)}`:f;return f===a||l.some(d=>d===n||d===n.toLowerCase())}const D=({traits:a},...l)=>l.some(f=>a.includes(f)),I=(a,{phrase:l})=>`${a}\
 ${l}`,$=(a,l)=>a.filter(({trial:f})=>typeof l=="string"?D(f,l):f.id===l.id),R=(a,l)=>$(a,l).findLast(({state:f,crash:i})=>f==="tested"&&!i),T=(a,l)=>a?.probes.find(f=>f.name===l),p=(a,l)=>T(R(a,"dela\
y"),l),u=({readings:a})=>$(a,"delay").at(-1)?.state==="idle";function m(a){const[l,f]=[R(a,"stall"),R(a,"delay")];return(f?f.probes.some(({slowed:n,fails:d})=>n||d):!u({readings:a}))?[]:(l?.probes.filter(
({slowed:n,fails:d})=>d||n&&l.waitsForUse)??[]).map(({name:n})=>n)}const r=a=>m(a).length>0,c=(a,{name:l,fails:f})=>f&&R(a,"refusal")!==void 0&&!T(R(a,"refusal"),l)?.errs;function g(a){const l=R(a,"st\
all")?.probes??[],f=l.filter(n=>c(a,n)&&p(a,n.name)?.slowed===!1);return l.some(n=>!f.includes(n)&&(n.fails||n.slowed))?f.map(({name:n})=>n):[]}function s({probes:a},l){const f=a.map(n=>n.kind==="requ\
est"?n.path:void 0),i=f[a.findIndex(n=>n.name===l)];return i!==void 0&&f.indexOf(i)===f.lastIndexOf(i)?i:l}}),80783:((H,k,o)=>{o.d(k,{Qd:()=>D,WL:()=>R,pr:()=>$});var t=o(22412),j=o(38585);const D={crash:250,
unexplained:1e3},I=/^Emitted 'error' event/m;function $(T){const p=(0,j.ee)(T,"baseline")?.start??0,u=T.processes.flatMap(({name:f,exits:i})=>i.map(n=>({name:f,exit:n}))),[m]=u.filter(({exit:f})=>f.time>=
p).sort((f,i)=>f.exit.time-i.exit.time);if(!m)return;const{name:r,exit:c}=m,g=T.faults.map(f=>({...f,label:"the fault"})),s=(0,t.KE)("It",{...c,error:void 0},{...T,faults:g}),a=[I.test(c.excerpt)&&"Un\
handled 'error' event",c.error].filter(Boolean);return{message:[`${r} ${c.code===0?"ended":"crashed"}`,...a].join(": "),how:s,output:c.excerpt.trim(),isFailure:c.code!==0,time:c.time}}function R({processes:T},p){
const u=T.flatMap(({name:a,unexplained:l=[]})=>l.map(f=>({name:a,...f}))),[m]=u.filter(({time:a})=>a>=p);if(!m||m.time>p+D.unexplained||u.some(({time:a})=>a<p))return;const{name:r,program:c,time:g}=m,
s=`Its ${c} ended as the fault began, without a word, and its shell did not pass its status on.`;return{message:`${r} lost its ${c}`,how:s,output:"",isFailure:!1,time:g}}}),83562:((H,k,o)=>{o.d(k,{f1:()=>c,
nG:()=>$,pM:()=>R,qT:()=>p});var t=o(617),j=o(7400),D=o(46427),I=o(38585);const $=3,R=25,T=.001,p=2e3;function u({slices:g},s,a){const l=(0,D.oR)((0,I.TL)(g,{start:s.began-p,end:s.began}));return l.count>=
$&&l.errors===0&&(0,D.YV)(l,.9)<(0,D.YV)(a,.9)?l:a}function m({slices:g},s){const a=(0,I.TL)(g,{start:(0,I.ee)(s,"warmup")?.start??0,end:(0,I.ee)(s,"baseline")?.end??0}),l=(0,D.oR)(a.filter(({errors:f})=>f===
0));return l.count>0?(0,D.UE)(l,1):1/0}function r(g,{start:s,end:a},l){const f=g.filter(d=>d.count>0&&d.start<a&&d.end+d.max>=s),i=f.findIndex(({timeouts:d})=>d>0),n=f[i-1];return!n||n.lastAnswer>a?!1:
n.max>l/3&&f.slice(i,i+$).every(({max:d})=>d>.9*l)}function c(g,s,a,l=!1){const f=(0,D.oR)((0,I.TL)(g.slices,(0,I.ee)(a,"baseline"))),i=u(g,a,f),{name:n,timeout:d}=g.probe,b=(0,I.TL)(g.slices,s).filter(
({count:C})=>C>0),O=(0,D.oR)(b),v=(C,U,x)=>C>=U&&(0,j.Cv)(C,O.count,x/f.count)<T,w=(0,t.X5)(b,({timeouts:C,max:U})=>U>=d?C:0),h=v(O.errors-w,$,f.errors),e=v(w,1,f.timeouts),_=(0,D.oR)(b.filter(({lastAnswer:C,
timeouts:U})=>C<=s.end&&U===0)),y=_.count>0&&!h?(0,D.UE)(_,1)-Math.min(m(g,a),(0,D.UE)(i,1)):void 0,E=g.examples.find(({time:C})=>C>=s.start&&C<s.end);return{name:n,fails:h||e,errs:h,hangs:e,clearly:{
hangs:w>=(l?2:$),fails:w>=$||O.errors>=O.count/2},queues:e&&!l&&r(g.slices,s,d),usual:(0,D.YV)(i,.5),spread:(0,D.YV)(f,.9)-(0,D.UE)(f,1),slowed:(0,D.UE)(O,Math.max(1,O.count-$+1))>(0,D.YV)(i,.9)+R||Number(
y)>3*R,added:y,wait:(0,D.oR)(b.slice(0,2*$)).max,failures:[(0,t.xL)(g,b),E?`${(0,t.Lz)(E.outcome)}: ${E.text}`:""].filter(Boolean)}}}),51581:((H,k,o)=>{o.d(k,{$g:()=>i,B4:()=>l,NC:()=>g,od:()=>r,pq:()=>c});
var t=o(4216),j=o(38585),D=o(94131),I=o(10851),$=o(84553),R=o(10509),T=o(617),p=o(63519),u=o(80783),m=o(83562);const r=2e3,c=n=>Math.max(n?.requests??0,n?.exchanges??0);function g({sites:n,window:d}){
const b=n.flatMap(O=>O.readings);if(b.some(({traffic:O=0})=>O>0))return b.findLast(({traffic:O})=>O===0)?.time??d?.start}function s(n,d,b,{start:O,end:v}){const w=(0,t._q)(b),h=Object.values(w),e=K=>d.
gauges.filter(({gauge:S})=>h.includes(S.name)).flatMap(({gauge:S,samples:P})=>{const W=P.filter(I.V2).filter(({time:M})=>K&&M>=K.start&&M<K.end);return W.length>0?{gauge:S.name,rate:(0,I.pQ)(W)}:[]}),
_=(0,T.X5)(n.probes,K=>K.kind==="request"?K.rate*(K.steps?.length??1):0),y=Math.max(_,...e((0,j.ee)(d,"baseline")).map(({rate:K})=>K)),E=[O+r,Math.max(O+r,v-m.qT)],[C]=E.flatMap(K=>e({start:K,end:v})).
sort((K,S)=>S.rate-K.rate);if(!C)return;const U=e({start:O,end:v}).find(({gauge:K})=>K===C.gauge)?.rate??0,x=U<C.rate?1-U/C.rate:0;return{of:C.gauge===w.calls?"calls":"connections",rate:C.rate,usual:y,
showsIn:(v-O)*Math.max(1,5*x)}}function a(n,d){const b=(0,R.A)(n,d);if(b?.state!=="overdue")return{recoveryTime:Number.isFinite(b?.time)?b?.time:void 0};const O=({slices:w})=>w.filter(({count:h})=>h>0).
slice(-10*m.nG).every(({errors:h,timeouts:e})=>h>e);return{unrecovered:{problem:b.problems.map(w=>w.problem).join("; "),isClear:d.requests.some(O)}}}function l({verifications:n={}}){const d=D.Y7.filter(
h=>h!=="unanswered"),[b,O]=Object.entries(n).find(([,h])=>d.some(e=>h[e]>0))??[];if(!O)return;const v=d.filter(h=>O[h]>0).map(h=>`${O[h]} ${h}`),w=O.examples.filter(({flaw:h})=>h!=="unanswered");return[
`of ${O.read} acknowledged writes of ${b}, ${v.join(" and ")}`,...w.map(({flaw:h,request:e,found:_})=>`${h}: ${e}: ${_}`)]}function f(n,d,b,{trial:O,isOneAtATime:v}){const{landed:w,evidence:h}=(0,$.ls)(
d),e=d.window??{start:0,end:0};if(!w)return`The fault did not land${h&&`: ${h}`}.`;if(v&&b.some(y=>(0,T._5)(y,e).sent<2))return"The policy's `max_duration` left no time for each probe's requests.";if(!v&&
b.some(y=>!(0,T._5)(y,e).enough))return"The probes sent too few requests: this machine was short of CPU.";const _=Object.values(n.verifications??{}).find(({read:y,unanswered:E})=>y===0||E>0);if(!(!O.traits.
includes("writes")||!_||l(n)))return`Its writes could not be read back: ${_.examples[0]?.found??"none was acknowledged"}.`}function i(n,d,b){const[O]=d.faults,v=(0,u.pr)(d),w=S=>({...b,state:"spoilt",
why:{message:S,hint:"Run the scan again."},probes:[]});if(v&&!(O&&(0,$.LR)(O)&&v.time>=Number(O.beganAt))){const S=v.isFailure?v.message:void 0;return{...w(`Though no fault had taken effect, ${v.message}`),
strayCrash:S}}const h=(O&&g(O))??O?.window?.start??0,e=S=>({...b,state:"tested",probes:[],crash:S});if(v)return e({...v,isLate:v.time>h+u.Qd.crash});if(!O?.window||d.interruptions.length>0)return w("I\
t was cut short.");if(!(0,$.LR)(O))return{...b,state:"idle",probes:[]};const _=(0,u.WL)(d,h-u.Qd.crash);if(_)return e(_);const{isOneAtATime:y}=b,E=(0,T.VI)(n,d),C=f(d,O,E,b);if(C)return w(C);const U={
start:y?O.window.start:h,end:O.window.end},x=E.map(S=>(0,m.f1)(S,U,d,y)),F=x.filter(({hangs:S})=>S),K=F.length>0&&F.every(({queues:S})=>S);return{...b,state:K?"queued":"tested",why:K?{message:"The pro\
bes' requests queued behind each other.",hint:"Give a lower --rate."}:void 0,probes:x,...a(n,d),traffic:1e3*((0,$.t7)(O)??0)/(U.end-U.start),load:y?void 0:s(n,d,b.dependency,U),writes:l(d),readBack:(0,p.
nC)(d)}}}),29663:((H,k,o)=>{o.d(k,{T:()=>j});var t=o(81428);const j={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:t.K,lasts:({patience:D})=>.8*
D}}),72106:((H,k,o)=>{o.d(k,{aO:()=>r,kJ:()=>g,xb:()=>c});var t=o(29663),j=o(44517),D=o(81428);function I({readings:s}){const a=Object.values((0,j.L7)(s,"delay")?.calls??{});return a.some(({exchanges:l})=>l>
0)&&a.every(({requests:l})=>l===0)}const $={id:"error",phrase:"answers 503",traits:["outage"],fault:{type:"http_error",status:503},length:D.K,applies:s=>s.subject.isHttp&&!(0,j.rM)(s)&&!I(s)},R={id:"h\
ang",phrase:"hangs",traits:["stall"],fault:{type:"network_partition",action:"drop"},length:D.K};var T=o(82562);const p={id:"lost_reply",phrase:"loses replies",traits:["writes"],fault:{type:"lost_reply"},
length:4e3,applies:s=>(0,T.MP)(s.experiment).length>0&&!(0,j.rM)(s),outcome:({readBack:s})=>s?.tookWrites?"writes read back":"takes no write"},u={id:"reset",phrase:"resets",traits:["instant"],fault:{type:"\
connection_reset"},exported:{every:"2s"},length:500,outcome:()=>"recovers"};var m=o(6814);const r=[m.D,R,t.T,u,$,p],c=s=>s.subject.obstacle?[]:r.filter(a=>a.applies?.(s)??!0),g=s=>r.find(a=>a.id===s)??
{id:s,phrase:s,traits:[]}}),6814:((H,k,o)=>{o.d(k,{D:()=>D,W:()=>j});var t=o(97104);const j=100,D={id:"slow",phrase:"is slow",traits:["delay"],fault:{type:"network_latency",latency:`${j}ms`},length:1500,
outcome({probes:I}){if(I.some(({fails:R})=>R))return;const $=Math.max(0,...I.map(({slowed:R,added:T=0})=>R?T:0));return $>j/4?`+${(0,t.m_)($)}`:"no effect"}}}),81428:((H,k,o)=>{o.d(k,{K:()=>j});var t=o(
51581);const j=t.od+1500}),73436:((H,k,o)=>{o.d(k,{D7:()=>l,FI:()=>T,I2:()=>I,I3:()=>a,Jn:()=>b,KI:()=>R,LF:()=>h,Q7:()=>v,Xf:()=>m,if:()=>g,j$:()=>c,kA:()=>s,my:()=>r,v9:()=>w,we:()=>D,zB:()=>O});var t=o(
7722),j=o(97104);const D=["<","<=",">",">=","=="];class I extends t.FQ{lacking;constructor(_,y){super(_),this.lacking=y}}const $={error_rate:"fraction",availability:"fraction",errors:"number",timeouts:"\
number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},R={"host.cpu":"fraction","host.memory":"fraction","host.oom_kills":"number"},T="pods.ready",p={"\u2264":"\
<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},u='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function m(e){const _=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(e)?.[1];
if(_!==void 0)return(/^99\d+$/.test(_)?+`0.${_}`:(0,j.lo)(_))||void 0}const r=e=>e.startsWith("latency_"),c=e=>!r(e)&&e!=="recovery_time",g=e=>e==="availability"||e==="throughput",s=({operator:e})=>!e.
startsWith(">");function a(e){const{subject:_,operator:y,bound:E}=e;return _.kind!=="request"?!1:y!=="=="?s(e)===g(_.metric):_.metric==="availability"?E.plus<1:E.plus>0&&["error_rate","errors","timeou\
ts"].includes(_.metric)}const l=(e,_)=>e.filter(y=>y.subject.kind==="request"&&(y.subject.probe??_)===_);function f(e){return m(e)?"ms":Object.hasOwn($,e)?$[e]:void 0}function i(e,_){const[,y=e,E]=/^(.*)\.(avg|min|max)$/i.
exec(e)??[],C=Object.entries(R).find(([P])=>P===y.toLowerCase()),U=C?.[0]??[..._.gauges,..._.rates??[]].find(P=>P===y);if(U!==void 0){const P=["avg","min","max"].find(W=>W===E?.toLowerCase());return _.
rates?.includes(U)?{subject:{kind:"gauge",gauge:U,statistic:P??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:U,statistic:P??"worst"},unit:C?.[1]??"number"}}const[,x,F=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.
exec(e)??[],K=F.toLowerCase(),S=f(K);if(!S){const P=[...Object.keys($),...Object.keys(R),..._.gauges,..._.rates??[]],W=(0,t.ZA)(e,P)||(0,t.ZA)(K,P)||(0,t.ZA)(`latency_${K}`,P),M=`"${e}" is not a metri\
c.${W} The metrics are ${P.join(", ")}.`;throw W?new t.FQ(M):new I(M,{requests:[],gauges:[y]})}if(x!==void 0&&!_.requests.includes(x)){const P=(0,t.ZA)(x,_.requests),W=`there is no http, flow, tcp or \
command probe named "${x}".${P}`;throw P?new t.FQ(W):new I(W,{requests:[x],gauges:[]})}return{subject:{kind:"request",metric:K,probe:x},unit:S}}function n(e,_,y){const E=_.kind==="request"?_.metric:void 0;
if(y==="ms")return E==="recovery_time"?(0,j.E9)(e):(0,j.Cb)(e);if(y==="per_second")return(0,j.T_)(e);if(y==="fraction"){const C=(0,j.lo)(e);if(C>1)throw new t.FQ(`${e} is more than 100%.`);if(C===0||e.
includes("%"))return C;throw new t.FQ(`${e} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(e))return Number(e);if(_.kind==="gauge"&&!(_.
gauge in R)){if(e.endsWith("%"))return(0,j.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.test(e))return(0,j.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,j.E9)(e)/1e3}throw new t.FQ(`"${e}" is not a number.`)}function d(e,_,y){
if(!/baseline/i.test(e))return{plus:n(e,_,y)};const E=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(e);if(!E)throw new t.FQ(`"${e}" is not a relative limit: write "2x baseline" o\
r "baseline + 50ms".`);const[,C="1",U,x]=E,F=_.kind==="request"?_.metric:_.gauge;if(F==="recovery_time")throw new t.FQ('recovery_time has no baseline: write "recovery_time < 5s".');if(Number(C)!==1&&[
"error_rate","errors","timeouts","host.oom_kills"].includes(F)){const S=F==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${F} is usually 0, and so is any multiple: write "baseline + ${S}".`)}
const K=x===void 0?0:n(x,_,y);return{times:Number(C),plus:U==="-"?-K:K}}function b(e,_){const y=e.trim().replace(/\s+/g," "),E=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(y);if(!E){
const M=y.split(/[ :]/)[0]??"",L=M.replace(/^.+\.(?=[a-z])/i,"");if((f(L.includes("_")?L.toLowerCase():L)??Object.hasOwn(R,M))||_.gauges.includes(M))throw new t.FQ(`"${y}" has no operator. ${u}`);return{
text:y}}const[,C="",U="",x="",F]=E,K=D.find(M=>M===U)??p[U];if(!K)throw new t.FQ(`"${U}" is not an operator: use one of ${D.join(" ")}.`);if(!C||!x)throw new t.FQ(`"${y}" is not a whole criterion. ${u}`);
const{subject:S,unit:P}=i(C,_),W=d(x,S,P);return{text:y,subject:S,unit:P,operator:K,bound:W,phase:F?.toLowerCase()==="after"?"after":"during"}}function O(e,_,y){const E=b(e,_);if(!E.subject)throw new t.
FQ(`"${e}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:C,phase:U,operator:x}=E;if(U==="after"||C.kind==="request"&&C.metric==="recovery_time")throw new t.FQ(`"${e}" is known \
only after the faults, so it cannot stop them: make it a success criterion.`);if(C.kind==="request"&&x==="==")throw new t.FQ(`"${e}" would have to be hit exactly: use <, <=, > or >=.`);const F=x.startsWith(
">")===y;if(C.kind==="request"&&F===g(C.metric)){const K=y?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${e}" would stop a healthy service. ${K}:\
 turn the operator round.`)}return E}function v(e,_){const y=b(e,_);if(!y.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:E,operator:C,bound:U,text:x}=y;
if(/ (during|after)$/i.test(x))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);if(E.kind==="gauge")return y;if(E.metric==="recovery_time")throw new t.FQ(`"${e}" is me\
asured by these conditions, so it cannot be one: make it a success criterion.`);const F=C==="=="&&U.plus===0&&U.times===void 0&&c(E.metric);if(s(y)!==g(E.metric)&&(C!=="=="||F))return y;throw new t.FQ(
`"${e}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function w(e,_,y){return _==="=="?e===y:e===y?_.endsWith("="):_.startsWith("<")?e<y:e>y}const h=({bound:e},_)=>e.times===
void 0?e.plus:_*e.times+e.plus}),97104:((H,k,o)=>{o.d(k,{$$:()=>L,Cb:()=>s,E9:()=>r,Ec:()=>U,Ed:()=>W,Ej:()=>M,Fl:()=>_,KN:()=>P,LS:()=>y,MB:()=>I,QN:()=>h,T_:()=>f,Xq:()=>Y,ZK:()=>K,a3:()=>d,cY:()=>v,
d_:()=>x,l9:()=>w,lo:()=>l,m_:()=>N,oe:()=>S,p0:()=>F,sQ:()=>g,z3:()=>O,z_:()=>a});var t=o(7722);const j=(A,B)=>Object.fromEntries(B.split(" ").map(Q=>[Q,A])),D={...j(.001,"us \xB5s \u03BCs"),...j(1,"\
ms msec msecs millis millisecond milliseconds"),...j(1e3,"s sec secs second seconds"),...j(6e4,"m min mins minute minutes"),...j(36e5,"h hr hrs hour hours"),...j(864e5,"d day days")},I=2**20,$={...j(1,
"b byte bytes"),...j(2**10,"k kb ki kib"),...j(I,"m mb mi mib"),...j(2**30,"g gb gi gib"),...j(2**40,"t tb ti tib")},R={...j(1,"bit bps bit/s"),...j(1e3,"kbit kbps kbit/s"),...j(1e6,"mbit mbps mbit/s"),
...j(1e9,"gbit gbps gbit/s")},T="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",p=new RegExp(`(${T})\\s*([^\\d\\s.]*)\\s*`,"y");function u(A,B,Q=1){const z=A.trim().toLowerCase();let X=0;p.lastIndex=0;for(let V=0;V<Q;V++){
const[,J,Z=""]=p.exec(z)??[],G=Object.hasOwn(B,Z)?B[Z]:void 0,q=p.lastIndex===z.length;if(J===void 0||G===void 0||Z===""&&(V>0||!q))return;if(X+=Number(J)*G,q)return Number.isInteger(X)?X:Number(X.toPrecision(
12))}}function m(A,B){const Q=/\d,\d/.test(A)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${A}" is not ${B}.${Q}`)}const r=A=>u(A,{...D,"":1e3},4)??m(A,"a duration such as 500\
ms, 30s, 5m or 1m30s"),c={ns:1e-6,...j(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function g(A,{long:B=!1}={}){const Q=B?{...c,d:x,w:7*x,y:365*x,"":1e3}:c;return/[\sA-Z]/.test(A)?NaN:u(A,Q,8)??
NaN}function s(A){const B=u(A,{"":1});if(B)throw new t.FQ(`${B} has no unit and is ambiguous: write ${B}ms or ${B}s.`);return B??u(A,D,4)??m(A,"a latency such as 200ms or 1.5s")}const a=A=>Math.round(
u(A,$)??m(A,"a size with a unit, such as 256MB or 1GiB")),l=A=>u(A,{"%":.01,"":.01})??m(A,"a percentage such as 25%"),f=A=>u(A,j(1," /s /sec rps req/s"))??m(A,"a number of requests a second, such as 5\
0"),i=A=>Math.round(u(A,R)??m(A,"a rate in bits a second, such as 512kbit or 1mbps")),n=A=>String(Math.abs(A)>=100?Math.round(A):Number(A.toPrecision(3)));function d(A){if(Math.abs(A)<1e3)return`${n(A)}\
ms`;if(Math.abs(A)<6e4)return`${n(A/1e3)}s`;const B=Math.round(A/1e3),Q={h:Math.floor(B/3600),m:Math.floor(B/60)%60,s:B%60};return Object.entries(Q).reduce((z,[X,V])=>V?`${z}${V}${X}`:z,"")}function b(A,B,Q){
const z=Q.findLastIndex((X,V)=>V===0||Math.abs(A)>=B**V);return`${n(A/B**z)}${Q[z]}`}const O=A=>b(A,1024,["B","KB","MB","GB","TB"]),v=A=>b(A,1e3,["bit","kbit","mbit","gbit"]);function w(A){const B=A*100;
return B>90&&B<100?`${Number((100-Number((100-B).toPrecision(2))).toFixed(8))}%`:`${n(B)}%`}const h=["ms","fraction","bytes","per_second","number","bits"],e={ms:d,fraction:w,bytes:O,per_second:A=>`${n(
A)}/s`,number:n,bits:v},_=(A,B)=>e[B](A),y=(A,B)=>`${A} ${B}${A===1?"":"s"}`,E=A=>`${T}\\s*(${Object.keys(A).map(t.n9).join("|")})\\s*`;function C(A,B,Q,z){const X=new RegExp((0,t.T1)(B)).test("1")?{minimum:0}:
{minimum:0,maximum:0};return(V,J)=>(0,t.d_)(A,{type:["string","number"],...X,maxLength:200,pattern:(0,t.T1)(B)},Z=>{const G=Q(Z);if(G>=V&&G<=J)return G;throw new t.FQ(`must be from ${z(V)} to ${z(J)},\
 not ${Z}.`)})}const U=()=>new Date().toISOString().slice(0,10),x=864e5,F=C("a duration such as 30s",`${T}|(${E(D)})+`,r,d),K=C("a latency such as 200ms",`0+|(${E(D)})+`,s,d),S=C("a rate such as 1mbit",
E(R),i,v),P=C("a percentage such as 25%",`${T}\\s*%?`,l,w),W=C("requests a second",`${T}\\s*[a-zA-Z/]*`,f,e.per_second),M=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.
T1)(`${E($)}|${T}\\s*%`)},A=>{const B=A.includes("%")?{share:l(A)}:{bytes:a(A)};if(B.share===void 0?B.bytes>=I:B.share>0&&B.share<=1)return B;throw new t.FQ(`must be at least 1MB, or above 0% and at m\
ost 100%, not ${A}.`)}),L=(A,B)=>"bytes"in A?A.bytes:Math.floor(A.share*B),Y=A=>"bytes"in A?O(A.bytes):w(A.share),N=A=>d(Number(A.toPrecision(2)))})};
