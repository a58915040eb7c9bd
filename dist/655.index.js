export const id=655,ids=[655],modules={60550:((Q,k,r)=>{r.d(k,{Ab:()=>T,Fv:()=>p,GE:()=>i,cn:()=>$,ky:()=>R});var t=r(82562),I=r(97104),D=r(45019),j=r(34066);function $({status:v,exit_code:d,start:o,end:l}){
return{passed:"passed",failed:`exited with status ${d}`,timed_out:`was still running after ${(0,I.a3)(l-o)}`,not_started:`could not start (status ${d})`,interrupted:"was interrupted"}[v]}const R=({checks:v},d,o)=>v.
filter(l=>l.name===d&&l.phase===o),T=(v,{appliedAt:d=1/0,window:o})=>v.end>=d&&v.start<(o?.end??0),p=v=>v.probes.some(({kind:d})=>d==="request")?[]:(0,t.Jr)(v,"during").filter(({when:d})=>d.includes("\
baseline")),u=({status:v})=>v==="failed"||v==="timed_out"?"missed":"inconclusive";function m(v,d){const o={text:v,check:v},l=R(d,v,"during"),f=l.at(-1);if(!f)return{...o,...(0,D.oo)("it did not run wi\
th the faults")};if(f.status==="passed")return{...o,status:"met"};const s=l.length>1?(0,j.ux)(d,f.start)?.name:void 0;return f.status==="timed_out"&&l.length>1?{...o,window:s,...(0,D.oo)("the faults e\
nded before it did","Lengthen `duration`.")}:{...o,window:s,status:u(f),note:`it ${$(f)}`}}function a(v,d){const o={text:v,check:v,phase:"after"},l=R(d,v,"after").find(({audit:f})=>f);return l?l.status===
"passed"?{...o,status:"met"}:{...o,status:u(l),note:`afterwards, it ${$(l)}`}:{...o,...(0,D.oo)("it did not run, since the service was not seen to recover")}}function i({name:v,when:d},o){const l=[...d.
includes("during")?[m(v,o)]:[],...d.includes("after")?[a(v,o)]:[]],f=s=>l.find(n=>n.status===s);return f("missed")??f("inconclusive")??l[0]??{text:v,check:v,...(0,D.oo)("it did not run")}}}),1369:((Q,k,r)=>{
r.d(k,{R:()=>d,j:()=>o});var t=r(72577),I=r(19821),D=r(46427),j=r(58904),$=r(73436),R=r(7400);const T=400,p=20240229,u=(l,f)=>l.reduce((s,n)=>s+n[f],0);function m(l,f,s){const n=[...f.buckets.keys()].
sort((g,E)=>g-E),c=new Map(l.map(g=>{let E=0;const O=n.map(P=>(E+=g.buckets.get(P)??0,E));return[g,O]}));return g=>{const E=(0,D.IQ)(s,u(g,"count")),O=g.map(e=>c.get(e)??[]);let P=0,_=n.length-1;for(;P<
_;){const e=P+_>>1;let h=0;for(const y of O)h+=y[e]??0;h>=E?_=e:P=e+1}return Math.min(f.max,(0,D.Wg)(n[P]??0))}}const a=(0,j.Bj)(l=>{const f=(0,I.b)(p),s=Math.round(Math.cbrt(l));let n=0;const c=(g,E)=>(n=
E%s===0?(0,t.C)(f,0,l-1):(n+1)%l,n);return Array.from({length:T},()=>Array.from({length:l},c))});function i(l,f){const s=Float64Array.from(a(l.length),c=>f(c.map(g=>l[g]))).sort(),n=Math.floor(T*.025*
Math.exp(-10/l.length));return[s[n]??NaN,s[T-1-n]??NaN]}function v(l,f,s,n){const c=s.count,g=(0,$.Xf)(l);if(g!==void 0){const y=R.U$*Math.sqrt(c*g*(1-g)),M=[Math.floor(c*g-y),Math.ceil(c*g+y)+1];return[
(0,D.YV)(s,g),[(0,D.UE)(s,M[0]),(0,D.UE)(s,M[1])],m(f,s,g)]}if(l==="latency_max")return[s.max,[s.max,s.max],y=>Math.max(...y.map(M=>M.max))];if(l==="latency_avg"){const y=s.sum/c,M=R.U$*(0,R.gU)(s.sum,
s.squares,c);return[y,[Math.max(0,y-M),y+M],W=>u(W,"sum")/u(W,"count")]}const E=(0,$.if)(l),O=y=>E?u(y,"count")-u(y,"errors"):u(y,l==="timeouts"?"timeouts":"errors"),P={errors:c,timeouts:c,throughput:n}[l]??
1,_=y=>O(y)*P/u(y,"count"),[e,h]=(0,R.rF)(O(f),c);return[_(f),[e*P,h*P],_]}const d=(l,f,s)=>f.count>0?v(l,[f],f,s)[0]:void 0;function o(l,f,s){const n=f.filter(y=>y.count>0);if(n.length===0)return;const c=(0,D.
oR)(n),[g,E,O]=v(l,n,c,s),P=i(n,O),_=[Math.min(g,E[0],P[0]),Math.max(g,E[1],P[1])],e=(0,$.my)(l)?n.map(y=>O([y])).sort((y,M)=>y-M):[],h=c.count/n.length*(1-((0,$.Xf)(l)??0))>=1&&l!=="latency_max";return{
value:g,interval:_,typical:h?e[e.length>>1]:void 0,samples:c.count,errors:c.errors}}}),10851:((Q,k,r)=>{r.d(k,{R1:()=>D,V2:()=>I,bc:()=>j,nx:()=>R,pQ:()=>$,rR:()=>T});var t=r(7400);const I=p=>p.error===
void 0;function D({gauge:p,samples:u},m,a){const i=m.find(({name:d})=>d===a);if(!i)return[];const v=p.counter?(u.find(({time:d})=>d>=i.end)?.time??1/0)+1:i.end;return u.filter(d=>d.time>=i.start+p.lag&&
d.time<v&&!(I(d)&&d.stale))}function j(p,u){const m=p.map(({time:i},v)=>Math.max(0,Math.min(p[v+1]?.time??u,u)-i)),a=p.reduce((i,v,d)=>i+(I(v)?0:m[d]??0),0);return a&&a/(u-(p[0]?.time??0))}function $(p){
const u=(0,t.i2)(p.map(({length:m=1})=>m));return(0,t.i2)(p.map(({avg:m,length:a})=>a===void 0?m:m*a/u))}const R=p=>({min:p.reduce((u,m)=>Math.min(u,m.min),1/0),max:p.reduce((u,m)=>Math.max(u,m.max),-1/0)});
function T(p,{operator:u,bound:m},a,i=!1){if(p.length===0)return;if(a==="avg")return $(p);if(i)return p.reduce((o,l)=>o+l.sum,0);const{min:v,max:d}=R(p);return a!=="worst"?{min:v,max:d}[a]:u==="=="?Math.
abs(v-m.plus)>Math.abs(d-m.plus)?v:d:u.startsWith("<")?d:v}}),45019:((Q,k,r)=>{r.d(k,{Hu:()=>T,Ik:()=>p,Of:()=>u,bq:()=>R,oo:()=>$});var t=r(12960),I=r(73436),D=r(97104);const j=1.5,$=(m,a)=>({status:"\
inconclusive",note:m,hint:a}),R=m=>Object.fromEntries(t.CH.map(a=>[a,m(a)]));function T(m,a,i,v,d){const{operator:o,bound:l,unit:f}=m;if(l.times===void 0)return{status:(0,I.v9)(a.value,o,l.plus)?"met":
"missed",limit:l.plus};if(!i)return $("there is no data for the baseline");const s=(0,I.LF)(m,i.value),{typical:n=1/0}=i,[c,g]=i.interval,E=i.value>j*n,O=E?Math.min(c,n):c,P=(Y,S)=>o==="=="?Math.abs(Y-
S):(Y-S)*(o.startsWith("<")?1:-1),[_,e]=o.startsWith(">")?[g,O]:[O,g],h=O>=0&&(E||g>2*O)&&o!=="==",y=P(a.value,h?(0,I.LF)(m,_):s),M=Math.max(y,d===void 0?-1/0:P(a.value,d));if(M<=0)return{status:"met",
limit:s};if(f==="ms"&&M<v)return{status:"met",limit:s,note:`past the limit by less than the noise floor of ${(0,D.a3)(v)}`};if(o==="=="?a.interval[0]>(0,I.LF)(m,g)||a.interval[1]<(0,I.LF)(m,O):a.interval.
every(Y=>P(Y,(0,I.LF)(m,e))>0))return{status:"missed",limit:s};if(M>y)return{...$("past the first try's limit, which noise has lifted in this one","It is right at its limit. Make it faster, or give it\
 a wider or an absolute one."),limit:d};const U=P(a.value,s)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...$(U,"Lengthen `baseline` and `duration`, or raise\
 the probe's rate."),limit:s,noisy:!0}}function p(m,a,i){if(m.bound.times===void 0)return m.bound.plus;const v=a();if(v!==void 0)return Math.max((0,I.LF)(m,v),m.unit==="ms"?v+i:-1/0)}const u=(m,a,i)=>({
availability:1-a,throughput:1-a/i})[m]??a}),22412:((Q,k,r)=>{r.d(k,{KE:()=>d,M8:()=>m,d_:()=>o,m2:()=>f,r$:()=>v,yV:()=>s});var t=r(48161),I=r.n(t),D=r(38585),j=r(21579),$=r(34066),R=r(84553);const T=128,
p=500,u=2e3;function m({name:n},c,{faults:g}){return g.some(({ends:E,once:O,sites:P,beganAt:_=1/0,removedAt:e=1/0})=>{if(!E.includes(n)||c<_)return!1;const h=P.flatMap(({readings:M})=>M).find(({state:M})=>M===
"on")?.time,y=O?h??1/0:e;return!g.some(M=>Number(M.beganAt)>y+p&&Number(M.beganAt)<=c)})}const a=({faults:n})=>Math.min(...n.map(({beganAt:c=1/0})=>c)),i=({time:n,error:c},g)=>(0,j.T4)(c)||n-((0,$.ux)(
g,n)?.start??-1/0)<u;function v(n,c){const g=h=>n.restarts.some(y=>y>=h),E=h=>g(h)&&h<((0,D.ee)(c,"baseline")?.start??-1/0),O=h=>h.time<a(c)||!i(h,c),P=n.bystander??n.exits.some(h=>h.code===0&&O(h)),_=h=>!P&&
g(h.time)&&i(h,c),e=h=>!E(h.time)&&(h.code!==0||_(h));return n.exits.find(h=>e(h)&&!m(n,h.time,c))}function d(n,{code:c,program:g,time:E,error:O},P){if(g)return`${n} lost its ${g} to a crash, ${(0,$.z7)(
E,P)}${O?`: ${O}`:"."}`;if(c===void 0)return`${n} ended, ${(0,$.z7)(E,P)}.`;const[_]=Object.entries(t.constants.signals).find(([,e])=>e===c-T)??[];return`${n} exited with status ${c}${_?` (${_})`:""},\
 ${(0,$.z7)(E,P)}${O?`: ${O}`:"."}`}const o=n=>n.processes.flatMap(c=>{const g=v(c,n);return!g||c.bystander&&g.time<a(n)?[]:{...g,message:d(c.name,g,n)}}).sort((c,g)=>c.time-g.time),l=({experiment:n,history:c})=>o(
c).map(({time:g,code:E=0,error:O,message:P})=>{const _=c.faults.some(y=>Number(y.beganAt)<=g&&(0,R.LR)(y)),h=(E>T||!O)&&n.faults.some(({ends:y})=>y!==void 0)?"If a `command` fault is meant to end it, \
list its name under `ends` in that fault.":void 0;return _?{verdict:"failed",message:P,hint:h}:{verdict:"inconclusive",message:P}});function f(n,c){const{name:g,kind:E,exits:O,unexplained:P=[]}=n;if(E!==
"command"||v(n,c))return;const _=({time:y})=>y>=a(c)&&!m(n,y,c),e=P.find(_);if(e)return{verdict:"inconclusive",message:`The ${e.program} of ${g} ended, ${(0,$.z7)(e.time,c)}, and its status was lost, \
so it may have crashed.`,hint:"Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports."};const h=O.filter(_).find(y=>i(y,c));return h&&{verdict:"\
inconclusive",message:`A crash may have passed for a success: ${d(g,h,c)}`,hint:"Have it exit with another status when it fails. If it is a job that is meant to end, move it to `setup` or `checks`."}}
const s=n=>[...l(n),...n.history.processes.flatMap(c=>f(c,n.history)??[])]}),84553:((Q,k,r)=>{r.d(k,{Jw:()=>v,LR:()=>a,ls:()=>m,t7:()=>T});var t=r(617),I=r(63176);const D=.8,j=2e3,$=3,R=({readings:d})=>d.
findLast(({traffic:o})=>o!==void 0)?.traffic;function T({sites:d}){const o=d.flatMap(l=>R(l)??[]);return o.length>0?(0,t.X5)(o,l=>l):void 0}function p({gradual:d,window:o},{readings:l}){if(!d||!o)return l;
const f=o.start+Math.min(j,(o.end-o.start)/2),s=l.findIndex(({state:n,time:c})=>n==="on"||c>=f);return l.slice(Math.max(0,s))}function u(d,o){const l=p(d,o),f=l.filter(({state:E})=>E==="on"),s=f.length>=
D*l.length&&l.every(({state:E})=>E!=="lost"),n=f.length>0&&(d.once===!0||s),c=l.findLast(({state:E})=>E!=="on")?.text??"the run ended before it was read",g=f.length>0?`seen in only ${f.length} of ${l.
length} readings; otherwise `:"";return{label:o.label,holds:n,text:n?f.at(-1)?.text??"":g+c,traffic:R(o)}}function m(d){if(!d.window)return{landed:!1,evidence:""};const o=d.sites.map(E=>u(d,E)),l=o.filter(
({holds:E})=>!E),f=o.filter(({traffic:E})=>E!==0),s=l.length===0&&f.length>0,n=[l,f,o].find(E=>E.length>0)??[],c=n.slice(0,$).map(({label:E,text:O})=>o.length>1?`${E}: ${O}`:O);n.length>$&&c.push(`and\
 ${n.length-$} more`);const g=s?o.filter(({traffic:E})=>E===0).map(({label:E})=>E):[];return g.length>0&&c.push(`no traffic on ${g.join(", ")}`),{landed:s,evidence:c.join("; "),idle:g.length>0?g:void 0}}
function a(d){const o=({readings:l})=>l.every(({state:f})=>f==="unknown")||l.some(({state:f,traffic:s})=>(f==="on"||f==="weak")&&s!==0);return d.window!==void 0&&d.sites.some(o)}const i="Give a URL th\
at makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` on the fault.",v=({experiment:d,history:o})=>o.
faults.flatMap(l=>{const{landed:f,evidence:s}=m(l),{label:n,window:c,sites:g}=l;if(f){const P=(0,I.YZ)(l,T(l),d,o),_=`Nothing shows that the probes use what ${n} broke: ${P}.`;return P?{verdict:"incon\
clusive",message:_,hint:i}:[]}const O=g.some(({readings:P})=>P.some(({state:_,traffic:e})=>_==="on"&&e!==0))?`${n} did not stay in effect`:`There is no evidence that ${n} landed`;return{verdict:"incon\
clusive",message:c?`${O}: ${s}.`:`The fault ${n} was never applied.`}})}),10509:((Q,k,r)=>{r.d(k,{A:()=>u,c:()=>T});var t=r(82562),I=r(38585),D=r(60550),j=r(61575),$=r(33852);const R=4;function T(m,{requests:a}){
const{checks:i,probes:v,baseline:d}=m;return i.length===0||v.length+a.length+(0,t.i)(m).length>0?d:0}function p(m,a,{over:i},v){const d=(0,D.ky)(a,m,"after").findLast(({audit:o})=>!o);return d?.status===
"passed"?{start:Math.min(d.start,v),back:!0,problem:""}:{start:d?.end??i,back:!1,problem:d?`the check "${m}" ${(0,D.cn)(d)}`:""}}function u(m,a){const i=(0,I.ee)(a,"recovery")?.start;if(i===void 0)return;
const v=a.faults.filter(({window:M})=>M),d=Math.max(...v.map(M=>(M.instant?M.beganAt:M.removedAt)??i)),o={origin:d,over:i},l=i+m.recovery_timeout,f=a.requests.map(M=>({probe:M.probe.name,...(0,$.Ew)(m,
a,M,o)})),s=[...f,...(0,j.c)(m,a,o)],n=(0,D.Fv)(m).map(({name:M})=>p(M,a,o,l)),c=[...s,...n],g=Math.max(i,...c.map(M=>M.start)),E={start:g,end:g+T(m,a)},O=R*Math.max(0,...a.requests.map(({probe:M})=>(0,$.
a8)(M.rate)+M.timeout)),P=c.some(M=>M.doubtful)&&a.now<E.end+O;let _="done";g>l?_="overdue":c.some(({back:M})=>!M)?_="lagging":(a.now<E.end||!(0,I.Is)(a,E.end)||P)&&(_="watching");let e=_==="overdue"?
c.filter(M=>M.start>l):[];_==="done"&&(e=a.requests.flatMap(M=>{const W=(0,$.Er)(m,a,M,E);return W?{probe:M.probe.name,start:g,back:!1,problem:W}:[]}));const h=new Map;let y;if(_!=="lagging"&&s.length>
0&&!e.some(({blind:M})=>M)){for(const{probe:M,start:W,back:U}of f)e.some(Y=>Y.probe===M)?h.set(M,1/0):U&&h.set(M,W-d);y=e.length>0?1/0:Math.max(...s.map(M=>M.start))-d}return{state:_,after:E,times:h,time:y,
standings:c,problems:e,over:i}}}),61575:((Q,k,r)=>{r.d(k,{c:()=>T,r:()=>p});var t=r(38585),I=r(73436),D=r(97104),j=r(10851),$=r(45019);function R({gauge:u,samples:m},{origin:a,over:i},v,d){const o=m.filter(
P=>P.time>=a&&!((0,j.V2)(P)&&P.stale)),l=o.filter(j.V2),f=l.findLastIndex(P=>d(P)!==void 0),s=l.slice(f+1),n=l[f],c=o.at(-1),g=(n&&d(n))??"",E=s[0]?.time??v;if(s.some(({time:P})=>P>=i+u.lag))return{start:E,
back:!0,problem:g};if(c&&(0,j.V2)(c))return{start:E,back:!1,problem:g};const O=u.name===I.FI?"The Ready pods cannot be counted":`${u.name} cannot be read`;return{start:v,back:!1,blind:!0,problem:`${O}\
: ${c?.error??"it has no sample from after the faults"}`}}function T(u,m,a){const i=f=>m.gauges.find(({gauge:s})=>s.name===f),v=u.recovered_when.flatMap(f=>{const{subject:s,operator:n,text:c}=f,g=s.kind===
"gauge"&&i(s.gauge);if(!g)return[];const{counter:E,unit:O,name:P}=g.gauge,_=(y,M)=>(0,j.rR)(y.filter(j.V2),{operator:n,bound:{plus:M}},s.statistic,E),e=()=>_((0,j.R1)(g,m.phases,"baseline"),f.bound.plus),
h=(0,$.Ik)(f,e,0)??NaN;return R(g,a,m.now,y=>{const M=_([y],h)??NaN;return(0,I.v9)(M,n,h)?void 0:`${P} is ${(0,D.Fl)(M,O)}, which misses "${c}"`})}),d=i(I.FI);if(!d||!m.faults.some(({takesPods:f})=>f))
return v;const o=p(m),l=({sum:f})=>f<o?`${f} of ${o} pods are Ready`:void 0;return[...v,R(d,a,m.now,l)]}function p(u){const m=(0,t.ee)(u,"baseline")?.end??0;return(u.gauges.find(({gauge:i})=>i.name===
I.FI)?.samples.filter(j.V2)??[]).findLast(({time:i})=>i<=m)?.sum??0}}),33852:((Q,k,r)=>{r.d(k,{Er:()=>y,Ew:()=>h,a8:()=>O});var t=r(46427),I=r(38585),D=r(58904),j=r(73436),$=r(97104),R=r(1369),T=r(45019),
p=r(617),u=r(7400),m=r(82562);const a=.2,i=.005,v=.01,d=.1,o=M=>M.errors,l=M=>(W,U)=>(0,u.Cv)(W,U,M)<v||W===U&&U>=3;function f({subject:{metric:M},operator:W,text:U},Y,S){const K=L=>!(0,j.v9)(L,W,Y),N={
about:"latency",condition:U},w={about:"errors",condition:U};if(M==="latency_avg")return{...N,measure:({sum:L})=>L,fails:(L,x)=>K(L/x)};if((0,j.my)(M)){const L=(0,j.Xf)(M)??1;return{...N,measure:F=>(0,t.
Nk)(F,K),fails:(F,A)=>F>A-(0,t.IQ)(L,A),isClear:l(1-L)}}if(M==="errors"||M==="timeouts")return{...w,measure:L=>L[M],fails:K};const C=M==="throughput"?S:1;return{...w,measure:o,fails:(L,x)=>K(C*((0,j.if)(
M)?x-L:L)/x),isClear:l((0,T.Of)(M,Y,S))}}function s(M,W){const U=(K,N)=>({about:"latency",measure:w=>(0,t.Nk)(w,C=>C>K),fails:(w,C)=>w>C*N,isClear:w=>w>1}),[Y,S]=[(0,t.YV)(M,.5),(0,t.YV)(M,.95)];return[
U(Math.max(1.5*S,S+W),a),U(Math.max(2*Y,Y+W),.5)]}function n(M,{name:W,rate:U},Y){const S=(0,j.D7)(M.recovered_when,W).map(B=>{const H=()=>(0,R.R)(B.subject.metric,Y,U);return f(B,(0,T.Ik)(B,H,M.noise_floor)??
NaN,U)}),K=(0,j.D7)((0,m.i)(M),W).filter(({subject:B,operator:H,bound:z})=>(0,j.my)(B.metric)&&H.startsWith("<")&&z.times===void 0),N=K.length>0?Math.min(...K.map(({bound:B})=>B.plus)):0,w=Math.max(M.
noise_floor,d*N),C=S.length>0?S:s(Y,w),b=S.some(({about:B})=>B==="latency"),L=[...S,...b?[]:K.map(B=>f(B,B.bound.plus,U))];if(c(M,W))return{opening:C,good:C,relapse:L};const x=Y.errors/Math.max(1,Y.count),
F={about:"errors",measure:o,fails:l(Math.max(x,i))};return{opening:[{about:"errors",measure:o,fails:(B,H)=>B>2*x*H},...C],good:[F,...C],relapse:[F,...L]}}const c=({recovered_when:M},W)=>(0,j.D7)(M,W).
some(({subject:{metric:U}})=>(0,j.j$)(U)&&U!=="timeouts"),g=3,E={errors:2,latency:3},O=M=>Math.max(1e3,3e3/M);function P(M){const W=N=>{const w=[0];for(const C of M)w.push((w.at(-1)??0)+N(C));return(C,b)=>(w[b]??
0)-(w[C]??0)},U=W(({count:N})=>N),Y=(0,D.Bj)(N=>W(w=>N.measure(w))),S=(N,w,C)=>N.fails(Y(N)(w,C),U(w,C));return{fails:S,clearlyFails:(N,w,C)=>S(N,w,C)&&(N.isClear?.(Y(N)(w,C),U(w,C))??!0)}}function _(M,W,{
width:U,known:Y,over:S}){const{fails:K,clearlyFails:N}=P(M),w=V=>M[V]?.start??1/0,C=new Map;let b=0,L=0,x=0,F,A;function B(V,J){const Z=w(V)<S;for(const G of new Set([...W.relapse,...Z?W.good:[]])){const q=C.
get(G)??{from:V,windows:0};if(C.delete(G),!K(G,V,J))continue;C.set(G,{...q,windows:q.windows+1});const et=Z&&G.about==="errors"?1:E[G.about];if(!(q.windows+1<et||!N(G,q.from,J)))return!Z&&L-q.windows>=
g&&(F??=w(q.from)),G}}for(let V=0;V<M.length;){let J=V+1,Z=L===0?W.opening.find(G=>K(G,V,J)):void 0;if(!Z){if(w(V)+U>Y)break;for(;w(J)<w(V)+U;)J++;const G=W.good.find(q=>N(q,V,J));Z=(L<g?G:void 0)??B(
V,J),G?.about==="latency"&&w(V)>=S&&x++}Z?(A={test:Z,to:J},C.clear(),L=0,x=0,V++,b=V):(L++,V=J)}const H=M.length-1,X=H>=0&&W.opening.some(V=>V.about==="errors"&&K(V,H,H+1))||W.relapse.some(V=>C.has(V));
return{first:b,trouble:A,relapsedAt:F,doubtful:X,back:L>=g,slow:x>1}}function e(M,W,U,Y){const{name:S}=W.probe,K=C=>(0,$.a3)((0,t.YV)(C,.95)),N=(0,p.ng)(W,U),w=M.about==="errors"?N:`p95 ${K((0,t.oR)(U))}\
, against ${K(Y)} before`;return M.condition?`${S} still misses "${M.condition}": ${w}`:`${S} is still ${M.about==="errors"?"failing":"slow"}: ${w}`}function h(M,W,U,Y){const S=(0,t.oR)((0,I.TL)(U.slices,
(0,I.ee)(W,"baseline"))),K=n(M,U.probe,S),N=U.slices.filter(({start:H})=>H>=Y.origin),w=N.find(({pending:H})=>H>0)?.start??W.now,C=N.filter(({start:H,count:z})=>H<w&&z>0),b=O(U.probe.rate)-I.$9/2,{first:L,
trouble:x,...F}=_(C,K,{width:b,known:w,over:Y.over}),A=C[(x?.to??0)-1]?.start??0,B=(0,I.TL)(C,{start:A-b,end:A+1});return{...F,start:L===0?Y.origin:C[L]?.start??w,problem:x?e(x.test,U,B,S):`${U.probe.
name} has had no answer`}}function y(M,W,U,Y){const{name:S,rate:K}=U.probe,N=(0,I.TL)(U.slices,Y),{errors:w,count:C}=(0,t.oR)(N);if(w===0)return;const[b]=(0,u.rF)(w,C),L=(0,I.TL)(U.slices,(0,I.ee)(W,"\
baseline")),x=(0,R.j)("error_rate",(0,p.SH)(L),K),F=`${w} of ${(0,$.LS)(C,"request")} of ${S} failed after the faults (${(0,p.xL)(U,N)})`;if(!c(M,S))return x&&b>x.interval[1]?`${F}, against ${(0,$.l9)(
x.value)} before`:void 0;const B=(0,j.D7)(M.recovered_when,S).filter(({unit:H})=>H==="fraction"||H==="per_second").find(H=>{const{metric:z}=H.subject,X=(0,T.Ik)(H,()=>(0,R.R)(z,(0,t.oR)(L),K),0);return X!==
void 0&&b>(0,T.Of)(z,X,K)});return B&&`${F}, which misses "${B.text}"`}}),617:((Q,k,r)=>{r.d(k,{Lz:()=>v,SH:()=>a,VI:()=>m,X5:()=>p,_5:()=>i,ng:()=>l,om:()=>u,xL:()=>f,xM:()=>d});var t=r(46427),I=r(38585),
D=r(97104);const j=128,$=4,R=.9,T=100,p=(s,n)=>s.reduce((c,g)=>c+n(g),0),u=({late:s},{end:n})=>p(s,({lifted:c,count:g})=>c===n?g:0),m=({probes:s},{requests:n})=>n.filter(({probe:c})=>s.some(({name:g})=>g===
c.name));function a(s){const[n,c]=[s[0]?.start??0,s.at(-1)?.start??0],g=Math.max(1e3,(c-n)/j),E=[];for(const O of s){const P=Math.floor((O.start-n)/g);E[P]??=[],E[P].push(O)}return Object.values(E).map(
t.oR)}function i({probe:s,slices:n},c){const g=(c.end-c.start)/1e3,E=p((0,I.TL)(n,c),({count:_,pending:e})=>_+e),O=s.rate*g,P=E+1+s.rate*T/1e3;return{sent:E,due:O,enough:P>=R*O,rate:P>=O?s.rate:E/g}}const v=s=>s===
I.VP?"timed out":s.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),d=({failures:s},n)=>[...(0,I.RK)(n)].filter(([c])=>s.includes(c)).sort((c,g)=>g[1]-c[1]);function o(s,n,c){const g=d(
s,n),E=g.slice(0,$).map(([O,P])=>c(v(O),P));return[...E,...g.length>E.length?["and more"]:[]].join(", ")}function l(s,n){const c=p(n,({count:g})=>g);return o(s,n,(g,E)=>`${(0,D.l9)(E/c)} ${g}`)}const f=(s,n)=>o(
s,n,(c,g)=>`${g} \xD7 ${c}`)}),7400:((Q,k,r)=>{r.d(k,{Cv:()=>I,U$:()=>t,gU:()=>j,i2:()=>$,rF:()=>D});const t=1.96;function I(R,T,p){if(R<=0||p>=1)return 1;if(p<=0||R>T)return 0;let u=T*Math.log1p(-p),
m=0;for(let a=0;a<R;a++)m+=Math.exp(u),u+=Math.log((T-a)/(a+1)*(p/(1-p)));return Math.max(0,1-m)}function D(R,T){const p=t**2,u=(R+p/2)/(T+p),m=t*Math.sqrt(R*(T-R)/T+p/4)/(T+p);return[R===0?0:u-m,R===
T?1:u+m]}const j=(R,T,p)=>Math.sqrt(Math.max(0,T/p-(R/p)**2)/p);function $(R){const T=R.reduce((p,u)=>p+u/R.length,0);return Math.max(-Number.MAX_VALUE,Math.min(T,Number.MAX_VALUE))}}),63176:((Q,k,r)=>{
r.d(k,{MK:()=>a,PG:()=>d,WJ:()=>i,YZ:()=>P,cd:()=>n,t9:()=>s,uR:()=>c});var t=r(82562),I=r(46427),D=r(38585),j=r(97104),$=r(617);const R=3,T={times:2,by:25},p=.1,u=10,m=5,a=({count:_,length:e})=>1e3*Math.
max(0,_)/e,i=(_,e)=>e.some(h=>a(h)<a(_)/4);function v({sites:_}){return _.some(({readings:e})=>e.filter(({traffic:y=0},M)=>y>(e[M-1]?.traffic??0)).length>=e.length/2)}const d=(_,e)=>Math.min(...(0,$.VI)(
_,e).map(({probe:h})=>h.rate));function o(_,e,h){const{window:y}=_;if(!y)return!1;const M=h.faults.flatMap(U=>U===_?[]:U.window??[]),W={...y,end:Math.min(y.end,...M.map(({start:U,end:Y})=>Y>y.start?U:
1/0))};return(0,$.VI)(e,h).some(({slices:U})=>{const Y=(0,I.oR)((0,D.TL)(U,(0,D.ee)(h,"baseline"))),S=(0,I.oR)((0,D.TL)(U,W));if(Y.count===0||S.count===0)return!1;const K=S.count*Y.errors/Y.count;return S.
errors>0&&S.errors>=Math.min(R,S.count)+2*K||(0,I.YV)(S,.5)>T.times*(0,I.YV)(Y,.5)+T.by})}const l=(_,e)=>a(_)>u*e;function f(_,e,h){const y=a(_);return y-a(e)>=(l(e,h)?y:Math.min(y,h))/2}const s=(_,e)=>_.
count<R&&a(_)<p*e,n=(_,e,h)=>!_.indirect&&!o(_,e,h);function c({probed:_,lately:e,paused:h,uncounted:y},M){if("error"in _||M===1/0||s(_,M))return;const W=e??_;return!s(W,M)&&h.some(Y=>f(W,Y,M))&&y===void 0?
void 0:_}const g=_=>`its traffic could not be counted (${_})`;function E(_,e){if(c(_,e)){if(_.uncounted!==void 0)return g(_.uncounted);if(_.lately&&s(_.lately,e))return"its traffic stopped though they\
 went on, so that was another program's, or the service has given it up";if(_.paused.length!==0)return _.paused.some(h=>l(h,e))?`its traffic went on at over ${u} times their rate while they paused, an\
d only a higher \`rate\` could show their share`:"its traffic went on while they paused, so that is a background job's or another program's"}}function O(_,e){return _&&"count"in _.probed&&_.probed.count<=
0&&(_.lately?.count??0)<=0&&(0,t.Jr)(e,"baseline").length>0?"it got no traffic while the checks ran":void 0}function P(_,e,h,y){const{use:M,window:W}=_;if(!W||!n(_,h,y))return;const U=d(h,y);if(U===1/0)
return e===void 0?O(M,h):void 0;if(M&&"count"in M.probed&&!s(M.probed,U))return E(M,U);if(e===void 0)return M?"error"in M.probed?g(M.probed.error):"it got no traffic in the baseline":void 0;const Y=Math.
min(...(0,$.VI)(h,y).map(K=>(0,$._5)(K,W).sent));return e<p*Y?`it met next to no traffic while they sent ${(0,j.LS)(Y,"request")}`:M&&"count"in M.probed&&U>=m&&!v(_)?"it got no traffic in the baseline\
, and only a burst under the fault":void 0}}),34066:((Q,k,r)=>{r.d(k,{Yp:()=>D,ov:()=>j,ux:()=>$,z7:()=>T});var t=r(38585),I=r(97104);function D(p,u){const m=(0,t.ee)(p,u);return m&&{phase:u,start:m.start,
end:m.end}}function j(p){const u=(0,t.ee)(p,"during");return p.faults.flatMap(({name:m,window:a})=>{if(!u||!a||a.start<u.start+t.$9&&a.end>u.end-t.$9)return[];const i=Math.max(a.start,u.start),v=Math.
min(a.end,u.end);return{phase:"during",fault:m,start:i,end:Math.max(i,v)}})}function $({faults:p},u){return p.flatMap(a=>{const{window:i,beganAt:v=1/0}=a;return i&&v<=u?{...a,start:v,end:i.end}:[]}).sort(
(a,i)=>Math.min(a.end,u)-Math.min(i.end,u)||a.start-i.start).at(-1)}const R=p=>p<6e4?`${(p/1e3).toFixed(1)}s`:(0,I.a3)(p);function T(p,u){const m=$(u,p);return m?p<m.end?`${R(p-m.start)} into ${m.label}`:
`${R(p-m.end)} after ${m.label} ended`:p<((0,t.ee)(u,"baseline")?.start??1/0)?"while it was starting":"before any fault"}}),63519:((Q,k,r)=>{r.d(k,{hR:()=>i,nC:()=>a,y0:()=>m});var t=r(82562),I=r(38585),
D=r(94131),j=r(97104),$=r(45019),R=r(34066);const T=D.Y7.filter(v=>v!=="unanswered");function p({acknowledged:v,read:d,unanswered:o,alike:l,unseen:f,retried:s,examples:n}){return[o>0&&{message:`${o} o\
f ${(0,j.LS)(d,"write")} could not be read (${n[0]?.found})`,hint:"Send the request of `verify` by hand, and read the service's log."},f&&{message:`${(0,j.LS)(f.count,"journey")} failed after ${f.step}\
 was acknowledged, and \`verify\` cannot find that write without the later ones`,hint:"If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it."},
s>0&&{message:`${(0,j.LS)(s,"write")} took a retry, and \`verify\` reads only what the last try made, so a second one would not show`,hint:"Send the journey's {{uuid}} with the write, and have `verify\
` read by that: see docs/flows.md#verify."},l>0&&{message:`${l} of ${(0,j.LS)(d,"write")} had the id of an earlier one, whose loss that would hide`,hint:"Give each journey a write of its own, with {{u\
uid}} in its key or its body, and have `verify` expect that."},d<v&&{message:`only the first ${d} of ${v} writes could be kept to be read`,hint:"Lower the flow's `rate`, or shorten the run."}].find(Boolean)||
void 0}function u({times:v},d){const{start:o=0,end:l=0}=(0,I.ee)(d,"during")??{};return v.some(f=>o<=f&&f<=l)}function m(v,d){const o={text:(0,t.Zm)(v),verify:v,phase:"after"},l=d.verifications?.[v];if(!l){
const e=d.faults.some(({window:h})=>h)?"the service was not seen to recover":"no fault was applied";return{...o,...(0,$.oo)(`they were not read, since ${e}`)}}const{acknowledged:f,read:s,examples:n}=l,
c=T.filter(_=>l[_]>0),g=D.Y7.reduce((_,e)=>_-l[e],s),E=`${g} of ${(0,j.LS)(s,"write")} were read back`;if(g===0&&c.length>0){const _=`none of ${(0,j.LS)(s,"write")} was read back, not even those made \
without a fault (${n[0]?.request}: ${n[0]?.found})`;return{...o,...(0,$.oo)(_,"Check the `url` and `expect` of `verify` by hand.")}}if(c.length>0){const _=`${c.map(e=>`${l[e]} ${e}`).join(", ")}; ${E}`;
return{...o,status:"missed",note:_}}if(f===0)return{...o,...(0,$.oo)("no write was acknowledged, so there was nothing to read")};const O=p(l);if(O)return{...o,...(0,$.oo)(O.message,O.hint)};if(u(l,d))
return{...o,status:"met",note:E};const{slices:P=[]}=d.requests.find(_=>_.probe.name===v)??{};return(0,I.TL)(P,(0,I.ee)(d,"during")).length>0?{...o,status:"met",note:`${E}; the service acknowledged non\
e under the faults`}:{...o,...(0,$.oo)("no journey began under the faults","Raise the flow's `rate`, or lengthen `duration`.")}}function a(v){const d=Object.entries(v.verifications??{}),[o]=d.flatMap(
([l,f])=>{const s=T.some(n=>f[n]>0)?void 0:p(f);return s?{...s,message:`In ${l}, ${s.message}.`}:[]});return{doubt:o,tookWrites:d.some(([,l])=>u(l,v))}}function i(v,d){const o=d.verifications?.[v];if(!o)
return;const{acknowledged:l,read:f,lost:s,doubled:n,changed:c,unanswered:g}=o,E=o.examples.map(O=>({...O,written:(0,R.z7)(O.time,d)}));return{acknowledged:l,read:f,lost:s,doubled:n,changed:c,unanswered:g,
examples:E}}}),4216:((Q,k,r)=>{r.d(k,{_q:()=>t,jn:()=>I,lz:()=>D});const t=j=>({connections:`${j}.connections`,calls:`${j}.calls`}),I={interval:500,lag:0,rate:!0},D=j=>`traffic to ${j}`}),32943:((Q,k,r)=>{
r.d(k,{I:()=>D,c:()=>I});var t=r(47088);const I=({verdict:j,known_failure:$})=>$?.covers?"passed":j;function D({verdict:j,experiments:$},R=[]){const T=[j,...$.map(I)];return t.ai[(0,t.QZ)(["passed",...T.
filter(p=>!R.includes(p))])]}}),82562:((Q,k,r)=>{r.d(k,{Hn:()=>p,Ji:()=>j,Jr:()=>D,MP:()=>$,NY:()=>T,Wz:()=>u,Zm:()=>R,i:()=>I,q6:()=>m});var t=r(30012);const I=({success_criteria:a})=>a.filter(i=>i.subject!==
void 0),D=({checks:a},i)=>a.filter(({when:v})=>v.includes(i)),j=({checks:a})=>a.filter(({when:i})=>i.some(v=>v!=="baseline")),$=({probes:a})=>a.filter(i=>i.kind==="request"&&i.verifies),R=a=>`${a}: ev\
ery acknowledged write is read back`,T=({setup:a,compose:i})=>a.length>0||i!==void 0,p=({duration:a,range:i})=>a*(0,t.JS)(i),u=2e4,m=(a,i)=>a.start_after<i.start_after+i.duration&&i.start_after<a.start_after+
a.duration}),30976:((Q,k,r)=>{r.d(k,{D5:()=>T,V7:()=>p,VL:()=>j,fN:()=>$,gb:()=>D,wk:()=>R});const t=u=>u.reduce((m,a)=>m+a,0)/u.length,I=({criteria:u})=>u.filter(({status:m})=>m!=="manual"),D=({phases:u})=>u.
length>0,j=u=>D(u)&&u.verdict!=="inconclusive"&&I(u).length>0;function $(u){const m=u.filter(j).map(a=>t(I(a).map(({status:i})=>+(i==="met"))));return m.length>0?Math.round(t(m)*1e3)/10:null}const R=({
recovered:u})=>u===!1,T=({recovery_time:u,verdict:m,faults:a})=>u!==void 0&&m!=="inconclusive"&&a.every(({landed:i})=>i);function p(u){if(u.some(R))return;const m=u.filter(T).flatMap(({recovery_time:a})=>a??
[]);return m.length>0?t(m):void 0}}),46427:((Q,k,r)=>{r.d(k,{DN:()=>$,IQ:()=>p,Nk:()=>m,UE:()=>T,Vl:()=>I,Wg:()=>j,YV:()=>u,oR:()=>R});const t=Math.log(1.01),I=()=>({count:0,errors:0,timeouts:0,sum:0,
squares:0,max:0,buckets:new Map}),D=a=>Math.round(Math.log(Math.max(a,.01))/t),j=a=>Math.exp(a*t);function $(a,i){const v=D(i);a.buckets.set(v,(a.buckets.get(v)??0)+1),a.count++,a.sum+=i,a.squares+=i*
i,a.max=Math.max(a.max,i)}function R(a){const i=I();for(const v of a){for(const d of["count","errors","timeouts","sum","squares"])i[d]+=v[d];i.max=Math.max(i.max,v.max);for(const[d,o]of v.buckets)i.buckets.
set(d,(i.buckets.get(d)??0)+o)}return i}function T({buckets:a,count:i,timeouts:v,max:d},o){if(o>=i||o>i-v)return d;let l=0;for(const f of[...a.keys()].sort((s,n)=>s-n))if(l+=a.get(f)??0,l>=o)return Math.
min(d,j(f));return d}const p=(a,i)=>Math.max(1,Math.ceil(a*i-1e-9)),u=(a,i)=>T(a,p(i,a.count));function m({buckets:a,max:i},v){if(!v(i))return 0;const d=D(i);let o=0;for(const[l,f]of a)(l===d||v(j(l)))&&
(o+=f);return o}}),38585:((Q,k,r)=>{r.d(k,{$9:()=>I,Is:()=>$,RK:()=>R,TL:()=>j,VP:()=>t,ee:()=>D});const t="timeout",I=50,D=({phases:T},p)=>T.find(u=>u.name===p),j=(T,p)=>p?T.filter(({start:u})=>u>=p.
start&&u<p.end):[],$=({requests:T},p)=>T.every(({slices:u})=>u.every(({start:m,pending:a})=>a===0||m>=p));function R(T){const p=new Map;for(const{outcomes:u}of T)for(const[m,a]of u)p.set(m,(p.get(m)??
0)+a);return p}}),94131:((Q,k,r)=>{r.d(k,{Nu:()=>D,Y7:()=>t,_O:()=>I});const t=["lost","doubled","changed","unanswered"],I="chaos-action",D=({steps:j,host:$,port:R=0})=>j??($===void 0?[]:[{host:$,port:R}])}),
30012:((Q,k,r)=>{r.d(k,{Id:()=>T,Iq:()=>a,JS:()=>u,Ms:()=>$,Nd:()=>D,OC:()=>p,_S:()=>R});var t=r(88343),I=r(97104);const D=1.1,j=6,$=i=>/^breaking_point\b/i.test(i.trim()),R=({from:i,to:v},d)=>v>i?d/i:
i/d;function T(i){const{from:v,to:d,required:o}=i,l=[v];for(const f of new Set([o?.value??d,d])){const s=()=>Number(((l.at(-1)??v)*(d>v?2:.5)).toPrecision(12));for(;R(i,s())<R(i,f);)l.push(s());f!==v&&
l.push(f)}return l}const p=i=>T(i).length+j,u=i=>i?p(i)+1:1,m=t.Ikc({value:t.aig(),outcome:t.k5n(["holds","breaks","inconclusive"]),reason:t.YjP().optional().describe("Why it did not hold"),error_rate:t.
aig().optional().describe("Of the worst probe, as is the latency"),latency_p95:t.aig().optional(),recovery_time:t.aig().optional()}),a=t.Ikc({parameter:t.YjP(),unit:t.k5n(I.QN).optional(),holds:t.aig().
optional().describe("It held at every step up to this. Absent if it held at none"),breaks:t.aig().optional().describe("The mildest at which it broke. Absent if it broke at none"),steps:t.YOg(m).describe(
"From mild to harsh")})}),12960:((Q,k,r)=>{r.d(k,{CH:()=>u,FD:()=>y,ZG:()=>p,oD:()=>M});var t=r(88343),I=r(94131),D=r(30012),j=r(42368),$=r(47088),R=r(73436),T=r(97104);const p=["preflight","ready","w\
armup","baseline","during","recovery","after"],u=["baseline","during","after"],m=["landed","covered","met","alive","recovered","removed"],a=t.k5n($.bk),i=t.aig().optional(),v=t.PVZ([t.aig(),t.aig()]).
describe("95% interval"),d=t.aig().describe("Milliseconds since the probes started"),o=W=>({baseline:W.optional(),during:W.optional(),after:W.optional()}),l=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.
k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:i,column:i}),f=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.YjP(),limit:t.KCZ([t.YjP(),t.aig()]).optional(),value:t.KCZ([t.YjP(),t.
aig()]).optional()}),s=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),n=t.Ikc({type:t.YjP(),name:t.YjP().optional(),summary:t.YjP().describe("What was asked, in a few wor\
ds"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).describe("What applies the fault, with the relays or qdiscs that it \
needs"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when the fault was seen to be gone, or nothing was applied"),evidence:t.YjP(),idle:t.YOg(t.YjP()).optional().describe("Targets\
 on which a network fault was in place and met no traffic"),start:d.optional(),end:d.optional()}),c=t.Ikc({samples:t.aig(),errors:t.aig(),timeouts:t.aig(),error_rate:i,throughput:i,latency_avg:i,latency_p50:i,
latency_p95:i,latency_p99:i,latency_max:i,intervals:t.g1P(t.YjP(),v).describe("For error_rate, latency_p50, latency_p95 and latency_p99"),top_error:t.YjP().optional(),outcomes:t.g1P(t.YjP(),t.aig()).optional().
describe("How many requests had each outcome, such as 200, 503, timeout or ECONNRESET")}),g=t.Ikc({name:t.YjP(),type:t.YjP(),recovery_time:i,lag_p99:i.describe("How late the prober started requests; n\
ot part of the service's latency"),...o(c),recovery:c.optional(),steps:t.YOg(t.Ikc({name:t.YjP(),...o(c)})).optional().describe("A flow's requests, each with its retries"),verify:t.Ikc({acknowledged:t.
aig(),read:t.aig().describe("Those that `verify` was sent for"),lost:t.aig(),doubled:t.aig(),changed:t.aig(),unanswered:t.aig(),examples:t.YOg(t.Ikc({flaw:t.k5n(I.Y7),time:d,written:t.YjP(),request:t.
YjP(),found:t.YjP()}))}).optional(),failures:t.YOg(t.YjP()).optional().describe("The outcomes that count as errors"),examples:t.YOg(t.Ikc({outcome:t.YjP(),text:t.YjP()})).optional().describe("For each\
 kind of failure, the start of one body or a command's error"),timeline:t.YOg(t.Ikc({time:d,error_rate:t.aig(),latency_p50:t.aig(),latency_p95:t.aig()}))}),E=t.Ikc({name:t.YjP(),unit:t.k5n(T.QN),...o(
t.Ikc({samples:t.aig(),min:t.aig(),avg:t.aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:d,min:t.aig(),max:t.aig()}))}),O=t.Ikc({status:t.k5n(["passed","failed","timed_out","not_started","interrupted"]),
exit_code:i,duration:t.aig(),output:t.YjP().describe("The end of what it printed")}),P=t.Ikc({name:t.YjP(),kind:t.k5n(["command","container"]),exit_code:i.describe("Of its first crash, else of its las\
t exit. Absent if it ran throughout"),ended_at:d.optional(),exits:t.YOg(d).describe("Each time that it ended"),restarts:t.aig(),crashed:t.zMY().describe("It ended in failure or restarted, and no fault\
 was meant to end it"),error:t.YjP().optional().describe("The line of its output that best says why it ended"),output:t.YjP().describe("The end of what it printed; for a crash, from the error on"),log:t.
YjP().optional().describe("The file with its output, from the report folder")}),_=t.Ikc({text:t.YjP(),verify:t.YjP().optional().describe("The flow whose `verify` this is"),status:t.k5n(["met","missed",
"inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),source:t.YjP().optional().describe("The probe or metric that decided it: the worst one, when sev\
eral must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.k5n(["during","after"]).optional(),shared:t.zMY().optional().describe("It names no probe, and \
its limit is the same for all"),unit:t.k5n(T.QN).optional(),operator:t.k5n(R.we).optional(),limit:i,observed:i,interval:v.optional(),...o(t.aig()),window:t.YjP().optional().describe("The fault whose o\
wn window decided it. `observed` is then for that window, and `during` for the phase"),noisy:t.zMY().optional().describe("It is inconclusive only for noise, which longer phases reduce"),thin:t.zMY().optional().
describe("Too few requests lie beyond the limit for the figure to be firm"),note:t.YjP().optional(),hint:t.YjP().optional().describe("What would let an inconclusive one be judged")}),e=t.Ikc({name:t.YjP(),
file:t.YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:a,reason:t.YjP(),error:l.optional(),skipped:t.zMY().optional().describe("It was not run, because of another experim\
ent"),obligations:t.YOg(t.Ikc({name:t.k5n(m),holds:t.zMY(),reason:t.YjP().optional()})).optional().describe("What a pass needs. Absent if no fault was applied"),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),
decision:t.k5n(["allowed","refused","undecided"]),environments:t.YOg(s),approvals:t.YOg(t.YjP()),pending:t.YOg(f).describe("In a plan: the consent that a run will need")}),violations:t.YOg(f),faults:t.
YOg(n),phases:t.YOg(t.Ikc({name:t.k5n(p),start:d,end:d})),recovered:t.zMY().optional().describe("Absent if recovery was not measured"),recovery_time:i,probes:t.YOg(g),metrics:t.YOg(E).describe("Promet\
heus probes, the host's figures and Ready pods"),provision:t.Ikc({commands:t.YOg(t.YjP()),undo:t.YOg(t.YjP())}).optional().describe("What `compose`, `setup`, `background` and `teardown` run"),checks:t.
YOg(t.Ikc({name:t.YjP(),...o(O)})),processes:t.YOg(P).optional().describe("Background commands, and target containers with their project"),criteria:t.YOg(_),scan:j.Fo.optional(),breaking_point:D.Iq.optional(),
known_failure:t.Ikc({reason:t.YjP(),until:t.YjP().optional(),covers:t.zMY().describe("It failed, and that does not fail the suite")}).optional(),shared_stage:t.zMY().optional().describe("It ran on the\
 previous experiment's service, with that one's after phase as its baseline"),first_try:t.YjP().optional().describe("Why the first try was inconclusive, if this is a second one with longer phases"),repeats:t.
YOg(a).optional().describe("With `--repeat`, the verdict of each run. All else is of the worst"),warnings:t.YOg(t.YjP())}),h=t.Ikc({score:i.describe("The earlier score of the same experiments"),mttr_reduction:i,
experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:a,recovery_time:i,criteria:t.YOg(_.pick({text:!0,status:!0,observed:!0})),scan:j.Fo.optional(),breaking_point:D.Iq.optional()})).describe("Th\
e newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:a,score:i,recovery_time:i}))}),y=t.Ikc({schema_version:t.euz(1),verdict:a,reason:t.YjP(),score:t.
aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.aig(),errors:t.YOg(l).describe("What kept the whole suite from running"),warnings:t.YOg(t.
YjP()),experiments:t.YOg(e),comparison:h.optional(),shard:t.Ikc({index:t.aig().describe("From 1"),count:t.aig(),commit:t.YjP().optional(),workflow_run:t.YjP().optional(),suite:t.YOg(t.Ikc({name:t.YjP(),
file:t.YjP(),digest:t.YjP(),shard:t.aig()})).optional().describe("Every experiment of every shard, in order. Absent if the files could not be read")}).optional()}),M="confirmation_required"}),42368:((Q,k,r)=>{
r.d(k,{Fo:()=>p,k:()=>D,zK:()=>j});var t=r(88343);const I=["root","sudo","user_namespace"],D=t.YjP(),j=t.YjP(),$=t.Ikc({trial:D,tested:t.zMY(),outcome:t.YjP().describe("What happened, in a few words, \
or why it was not tested"),findings:t.YOg(j).optional(),unconfirmed:t.YOg(j).optional().describe("With no finding: what was seen only once"),doubtful:t.zMY().optional().describe("With no finding: the \
2xx answers were far smaller than usual")}),R=t.Ikc({name:t.YjP(),address:t.YjP().describe("host:port, or a Unix socket's path"),dialled_by:t.YjP().optional().describe("The process or container that d\
ialled it first"),used:t.zMY().optional().describe("Whether the probes wait for it. Absent if that is not known"),required_by:t.YOg(t.YjP()).describe("The probes that fail while it is down or answers \
with errors"),optional:t.zMY().describe("It was down, and no probe failed or got a far smaller answer"),round_trips:t.g1P(t.YjP(),t.aig()).describe("By probe: those that one request waits for, in turn"),
calls:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: those that one request makes, as its relay counts them"),gives_up_after:t.aig().optional().describe("How long the service waits for it when \
it hangs"),recovery_time:t.aig().optional().describe("The longest of its trials, but for `slow` and those in which requests hung"),retries:t.aig().optional().describe("The most calls or connects under\
 a fault, as a multiple of the usual"),note:t.YjP().optional().describe("Why it was not tested, or that the probes never reach it"),trials:t.YOg($)}),T=t.Ikc({finding:j,dependency:t.YjP(),trial:D.describe(
"The one that shows it best"),message:t.YjP(),evidence:t.YOg(t.YjP()),output:t.YjP().optional().describe("For a crash: what the process printed, from the error on"),hint:t.YjP().describe("The usual fi\
x"),known:t.zMY(),reason:t.YjP().optional().describe("Why it is accepted"),experiment:t.YjP().optional().describe("The file that guards against it, from the report folder")}),p=t.Ikc({probes:t.g1P(t.YjP(),
t.YjP()).describe("By probe: what messages call it, such as /checkout"),sandbox:t.k5n(I).optional().describe("How the sandbox was made. Absent if the service was watched from outside"),unseen:t.YjP().
optional().describe("What the scan could not see, and why"),rates:t.g1P(t.YjP(),t.aig()).optional().describe("By probe: its requests a second, as the scan ended"),dependencies:t.YOg(R),findings:t.YOg(
T)})}),47088:((Q,k,r)=>{r.d(k,{QZ:()=>D,ai:()=>t,bk:()=>I});const t={error:5,aborted:130,invalid:2,blocked:3,failed:1,inconclusive:4,passed:0,planned:0},I=Object.keys(t),D=j=>I.find($=>j.includes($))??
"invalid"}),40304:((Q,k,r)=>{r.d(k,{EQ:()=>i,LS:()=>d,MK:()=>c,S_:()=>E,jr:()=>o,oN:()=>a,sB:()=>v});var t=r(85683),I=r(97104),D=r(34699),j=r(25594);const $=30,R=300,T=80,p=8,u=5,m=["covered","recover\
ed"],a=(O,P)=>P.message===O?{...P,message:""}:P;function i({obligations:O=[],verdict:P,reason:_}){return P==="aborted"?[]:O.filter(({name:e,holds:h})=>!h&&m.includes(e)).flatMap(e=>e.reason&&e.reason!==
_?e.reason:[])}const v=({processes:O=[],scan:P})=>O.filter(({crashed:_})=>_&&!P?.findings.some(({finding:e})=>e==="crash")).sort((_,e)=>(_.ended_at??Number.MAX_VALUE)-(e.ended_at??Number.MAX_VALUE));function d({
crashed:O,exit_code:P,exits:_,restarts:e}){const y=_.length>0||P!==void 0||e>0?"ended":"ran throughout";return(0,j.fj)([O?"crashed":y,P!==void 0&&`exit status ${P}`,e>0&&(0,I.LS)(e,"restart")],", ")}function o({
output:O}){const P=(0,t.g$)(O).trimEnd().split(`
`),_=P.slice(0,$).map(e=>(0,t.$Q)(e,R));return(P.length>$?[..._,"\u2026"]:_).join(`
`)}const l=O=>/^\d{3}$/.test(O)?`status ${O}`:(0,t.$Q)((0,t.TN)(O),T);function f(O){const P=O.toSorted((h,y)=>y[1]-h[1]),_=P.slice(0,p).map(([h,y])=>`${y} \xD7 ${l(h)}`),e=P.slice(p).reduce((h,[,y])=>h+
y,0);return(0,j.fj)([..._,e>0&&`${e} of other kinds`],", ")}function s({outcomes:O,top_error:P},_=[]){if(!O)return P?`most often ${l(P)}`:"";const e=Object.entries(O),h=f(e.filter(([M])=>_.includes(M))),
y=f(e.filter(([M])=>!_.includes(M)));return(0,j.fj)([h,y],"; the rest: ")}function n(O){const P=["baseline","during","recovery","after"].flatMap(e=>{const h=O[e];return h?.errors?{phase:e,share:`${h.errors}\
 of ${h.samples}`,kinds:s(h,O.failures)}:[]}),_=(O.examples??[]).map(({outcome:e,text:h})=>({outcome:l(e),text:(0,t.$Q)((0,t.TN)(h),R)})).filter(({text:e})=>e).slice(0,u);return{probe:O.name,phases:P,
examples:_}}const c=({probes:O})=>O.map(n).filter(({phases:P})=>P.length>0);function g({probe:O,phases:P,examples:_}){return[`Failed requests of ${(0,t.TN)(O)}`,...P.map(({phase:e,share:h,kinds:y})=>(0,j.
fj)([`${e}, ${h}`,y],": ")),..._.map(({outcome:e,text:h})=>`example of ${e}: ${h}`)]}const E=O=>[...(0,D.K)(O),...c(O).map(g),...(0,D.y)(O)]}),56773:((Q,k,r)=>{r.d(k,{LV:()=>R,PK:()=>D,ii:()=>p,w0:()=>$});
var t=r(30012),I=r(25594);const D=["p95","errors","recovery"],j={holds:"met",breaks:"missed",inconclusive:"inconclusive"},$=({steps:u,unit:m})=>u.map(({value:a,outcome:i,reason:v="",latency_p95:d,error_rate:o,
recovery_time:l})=>({status:j[i],strength:(0,I.vP)(a,m),cells:[(0,I.vP)(d,"ms"),(0,I.vP)(o,"fraction"),(0,I.vP)(l,"ms")],reason:v}));function R({breaking_point:u}){if(!u||u.steps.length<2)return[];const{
parameter:m,steps:a,unit:i}=u,v=[{name:"p95 latency",suffix:"ms",values:a.map(o=>o.latency_p95??0)},{name:"Errors",suffix:"%",values:a.map(o=>100*(o.error_rate??0))}],d=a.map(({value:o})=>(0,I.vP)(o,i));
return v.filter(({values:o})=>o.some(Boolean)).map(o=>({...o,title:`${o.name} at each step of ${m}`,labels:d}))}const T=({criteria:u})=>u.map(({text:m})=>m).filter(m=>!(0,t.Ms)(m)).sort().join(`
`);function p(u,m){const a=u.breaking_point,i=m.breaking_point;if(!a||a.parameter!==i?.parameter||a.unit!==i.unit)return"";const v=a.unit!=="bits",d=(s,n)=>s.breaks!==void 0&&n.holds!==void 0&&(v?s.breaks<=
n.holds:s.breaks>=n.holds);if(!d(a,i)&&!d(i,a))return"";const o=i.holds===void 0?"it held at no step":`it was ${(0,I.vP)(i.holds,i.unit)}`,l=a.holds===void 0?"holds at no step":`holds to ${(0,I.vP)(a.
holds,a.unit)}`,f=T(u)===T(m)?"":", under other criteria";return`${l}; ${o}${f}`}}),34699:((Q,k,r)=>{r.d(k,{K:()=>$,y:()=>R});var t=r(12960),I=r(85683),D=r(25594);const j=T=>(0,I.$Q)((0,I.TN)(T),160),
$=({probes:T})=>T.flatMap(({name:p,verify:u})=>{const m=u?.examples.map(({flaw:a,written:i,time:v,request:d,found:o})=>`${a}: ${j(d)}: ${j(o)}; written ${j(i)} (at ${(0,D.vP)(v,"ms")})`);return m?.length?
[[`Writes of ${j(p)} that were not read back`,...m]]:[]}),R=({probes:T})=>T.flatMap(({name:p,steps:u=[]})=>{const m=u.map(i=>{const v=t.CH.map(d=>{const o=i[d];if(!o)return;const l=o.errors>0&&`(${o.errors}\
 of ${o.samples} failed)`;return(0,D.fj)([`${(0,D.vP)(o.latency_p95,"ms")} ${d}`,l]," ")});return`${j(i.name)}: ${(0,D.fj)(v,", ")||"never reached"}`});return u.some(i=>t.CH.some(v=>i[v]))?[[`Steps of\
 ${j(p)}, with their p95`,...m]]:[]})}),24707:((Q,k,r)=>{r.d(k,{Ao:()=>l,FH:()=>T,Hn:()=>a,Ix:()=>d,N4:()=>u,PB:()=>o,Pl:()=>p,md:()=>R,qY:()=>m,qr:()=>i,vK:()=>v});var t=r(30976),I=r(47088),D=r(97104),
j=r(56773),$=r(25594);function R(f){const s=n=>n.skipped||(0,$.qE)(n)?I.bk.indexOf("passed")-.5:I.bk.indexOf(n.verdict);return f.toSorted((n,c)=>s(n)-s(c))}function T({experiments:f,reason:s}){const[n]=f;
return f.length===1&&n?.reason===s?n:void 0}function p({experiments:f,reason:s}){return f.some(c=>s===`${c.name}: ${c.reason}`)?"":s}const u=f=>(0,$.rj)(R(f).map($.JA)),m=(f,s)=>f===null||f===100&&s!==
"passed"?void 0:f;function a(f){const{score:s,verdict:n,experiments:c,comparison:g}=f,E=c.filter(t.VL),O=c.filter(t.gb),P=E.flatMap(e=>o(f,e)?.verdict??[]),_=m(g?.score,P.find($.e2)??"passed");return{
value:(0,$.vP)(m(s,n)),scope:E.length<O.length?`over ${E.length} of the ${O.length} experiments that ran`:"",was:_===void 0?"":`was ${(0,$.vP)(_)}`}}function i({comparison:f}){const s=f?.mttr_reduction;
return s===void 0?"":s===0?"MTTR unchanged":`MTTR ${s>0?"down":"up"} ${(0,D.l9)(Math.abs(s))}`}function v({comparison:f,experiments:s}){return s.length>0&&f?.experiments.length===0?"Not compared: this\
 run has no experiment in common with the compare-to results.":""}function d(f){const{experiments:s,verdict:n}=f,{value:c,scope:g,was:E}=a(f);return[f.shard?`shard ${f.shard.index} of ${f.shard.count}`:
"",s.length>1&&(0,$.e2)(n)?`${(0,D.LS)(s.length,"experiment")}: ${u(s)}`:"",c&&(0,$.fj)([`Score ${c}/100`,E&&`(${E})`,g]," "),i(f),s.some(t.gb)?`took ${(0,D.a3)(f.duration)}`:""].filter(Boolean)}const o=({
comparison:f},{name:s,file:n})=>f?.experiments.find(c=>c.name===s&&c.file===n);function l(f){return R(f.experiments).flatMap(s=>{const n=o(f,s);if(!n||s.verdict==="planned"||s.skipped)return[];const c=s.
criteria.map(({text:O,status:P,observed:_,unit:e})=>{const h=n.criteria.find(W=>W.text===O);if(!h||h.status===P)return"";const M=h.observed!==void 0&&_!==void 0?` (${(0,$.vP)(h.observed,e)} \u2192 ${(0,$.
vP)(_,e)})`:"";return`${O} was ${h.status}, now ${P}${M}`}),g=n.verdict!==s.verdict&&`${n.verdict} \u2192 ${s.verdict}`,E=(0,$.fj)([(0,j.ii)(s,n),g,...c],"; ");return E?{name:s.name,change:E}:[]})}}),
40265:((Q,k,r)=>{r.d(k,{J9:()=>d,Lq:()=>f,SS:()=>u,UM:()=>i,mF:()=>v});var t=r(44517),I=r(72106),D=r(97104),j=r(24707),$=r(25594);const R=1.25,T=(s,n)=>s.dependency===n.dependency&&s.finding===n.finding;
function p({name:s,trials:n},c,g){const E=n.find(P=>P.trial===c);return E?E.unconfirmed??E.doubtful?{text:E.outcome,status:"inconclusive"}:E.findings?E.findings.every(P=>g.some(_=>_.known&&T(_,{dependency:s,
finding:P})))?{text:`${E.outcome} (known)`,status:"known"}:{text:E.outcome,status:"missed"}:{text:E.outcome,status:E.tested?"met":void 0}:{text:n.length>0?"":"not tested"}}function u({dependencies:s,findings:n}){
const c=s.flatMap(({trials:O})=>O.map(({trial:P})=>P)),g=[...new Set([...I.aO.map(({id:O})=>O),...c])].filter(O=>c.includes(O)),E=s.map(O=>({name:O.name,cells:g.map(P=>p(O,P,n))}));return{trials:g,rows:g.
length>0?E:[]}}const m=(s,{probes:n})=>s.map(c=>n[c]??c).join(", "),a=s=>(0,$.vP)(Number(s.toPrecision(2)),"ms");function i(s,n){const{required_by:c,optional:g,round_trips:E,calls:O={},gives_up_after:P,
recovery_time:_,retries:e,note:h}=s;if(h!==void 0)return h;const y=Object.entries(E).map(([W,U])=>{const Y=O[W]??U;return`${Y>U?`${Y} calls in `:""}${(0,D.LS)(U,"round trip")} for ${m([W],n)}`}),M=[c.
length>0&&`needed by ${m(c,n)}`,g&&"optional",...y,P!==void 0&&`gives up after ${a(P)}`,e!==void 0&&`up to ${e}\xD7 the load when it fails`,_!==void 0&&(_<100?"recovers at once":`recovers in ${a(_)}`)];
return(0,$.fj)(M,"; ")}const v=({known:s,reason:n})=>s?(0,$.fj)(["known",n],": "):"",d=({scan:s,faults:n})=>s?n.filter(({removed:c})=>!c):n;function o(s,n){const c=n?.trials.flatMap(({findings:g=[]})=>g)??
[];return s.trials.flatMap(({trial:g,findings:E=[]})=>{const O=n?.trials.find(P=>P.trial===g);return!O?.tested||O.findings||O.unconfirmed?[]:E.filter(P=>c.includes(P)).map(P=>`the ${P} now comes when ${(0,t.
$S)(s.name,(0,I.kJ)(g))} too`)})}function l(s,n){const{scan:c}=n,g=(0,j.PB)(s,n)?.scan;if(!c||!g)return[];const E=c.dependencies.map(e=>({now:e,was:g.dependencies.find(({name:h})=>h===e.name)})),O=E.flatMap(
({now:e,was:h})=>{const M=h&&(h.optional||h.required_by.length>0)?e.required_by.filter(W=>W in g.probes&&!h.required_by.includes(W)):[];return M.length>0?`${m(M,c)} now needs ${e.name}`:[]}),P=c.findings.
filter(e=>e.finding!=="now_required"&&!g.findings.some(h=>T(e,h))),_=E.flatMap(({now:e,was:h})=>Object.entries(e.round_trips).flatMap(([y,M])=>{const W=h?.round_trips[y]??1/0;return M>R*W?`${m([y],c)}\
 makes ${M} round trips to ${e.name}; it made ${W}`:[]}));return[...O,...P.map(({message:e})=>`new finding: ${e}`),...E.flatMap(({now:e,was:h})=>o(e,h)),...E.flatMap(({now:e,was:h})=>h?[]:`new depende\
ncy: ${e.name} at ${e.address}`),..._]}const f=s=>s.experiments.flatMap(n=>l(s,n))}),65655:((Q,k,r)=>{r.d(k,{gM:()=>N,pj:()=>m,yM:()=>c,yz:()=>S});var t=r(57975),I=r.n(t),D=r(12960),j=r(85683),$=r(40304),
R=r(56773),T=r(24707),p=r(40265),u=r(25594);const m=w=>(0,j.g$)(w).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),a={passed:["\u2714","green"],met:["\u2714","green"],failed:["\u2718","\
red"],missed:["\u2718","red"],error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB",
"cyan"],known:["\u25CB","yellow"],"known failure":["\u25CB","yellow"],"not run":["-","dim"]},i=60,v=(w,C)=>C+(0,j.g$)(w).replaceAll(`
`,`
${C}`),d=(w,C,b)=>({text:v(C,"  ".repeat(w)),style:b}),o=(w,C)=>d(1,`${a[w][0]} ${C}`,a[w][1]),l=w=>w?[d(2,w,"dim")]:[],f=w=>w?[d(1,v(w,"\u2502 "))]:[],s=(w,C)=>d(0,(0,u.fj)([`${a[w][0]} ${w.toUpperCase()}`,
C],"  "),["bold",a[w][1]]);function n(w,C){const b=({text:L,style:x})=>C&&x?(0,t.styleText)(x,m(L),{validateStream:!1}):m(L);return(0,u.fj)(w.map(L=>L.map(b).join(`
`)),`

`)}function c(w){const C=(0,u.fj)([(0,u.G1)(w),w.message],": "),b=w.hint&&v(`hint: ${w.hint}`,"  ");return m((0,u.fj)([C,b],`
`))}const g=(w,{type:C,message:b,hint:L})=>[o(w,b?`${b} (${C})`:C),...l(L&&`hint: ${L}`)],E=(w,C)=>Math.max(...w.map(b=>b[C]?.length??0));function O(w){const C=(0,u.l_)(w);if(C.length===0)return[];const b=[
"criterion",...D.CH,"limit"],L=C.map(({criterion:A,cells:B,limit:H})=>[A.text,...D.CH.map(z=>B[z]),H].map(z=>(0,j.TN)(z)||"-")),x=A=>E([b,...L],A),F=(A=[])=>A.map((B,H)=>H?B.padStart(x(H)):B.padEnd(x(
H))).join("   ");return[d(2,F(b),"dim"),...C.flatMap(({criterion:{status:A},interval:B,note:H},z)=>[o(A,F(L[z])),...l((0,u.fj)([A!=="met"&&B&&`95% interval: ${B}`,H],"; "))])]}function P(w){const{known:C,
message:b,output:L="",evidence:x,hint:F,experiment:A}=w,B=[...f((0,$.jr)({output:L})),...x.flatMap(l),d(2,`fix: ${F}`)];return[o(C?"known":"missed",b),...C?l((0,p.mF)(w)):B,...l(A?`experiment: ${A}, i\
n the report folder`:"")]}function _(w){const{trials:C,rows:b}=(0,p.SS)(w),L=b.map(({name:A,cells:B})=>[A,...B.map(({text:H,status:z})=>(0,u.fj)([z&&a[z][0],H||"-"]," "))]),x=[["dependency",...C],...L],
F=x.map(A=>A.map((B,H)=>B.padEnd(E(x,H))).join("   ").trimEnd());return[b.length>0?F.map((A,B)=>d(1,A,B===0?"dim":void 0)):[],...w.findings.map(P),w.dependencies.map(A=>d(1,(0,u.fj)([`${A.name} at ${A.
address}`,(0,p.UM)(A,w)],": "))),w.unseen===void 0?[]:[d(1,w.unseen,"dim")]]}function e({breaking_point:w}){if(!w)return[];const C=b=>b.map(L=>(L||"-").padStart(10)).join("");return[d(2,C([w.parameter,
...R.PK]),"dim"),...(0,R.w0)(w).map(({status:b,strength:L,cells:x})=>o(b,C([L,...x])))]}const h=(w,C)=>C.length>0?[d(2,w,"dim"),...C.map(b=>d(3,b))]:[];function y(w){return`${w.name?`${w.name} (${w.type}\
)`:w.type}: ${w.summary} ${(0,u.QR)(w)}`}const M=(w,{commands:C,undo:b})=>[d(1,w,"bold"),...h("would run:",C),...h("would undo with:",b)],W=w=>[w.provision?M("The service",w.provision):[],...w.faults.
map(C=>M(y(C),C)),(0,u.l_)(w).map(({criterion:C})=>d(1,`Criterion: ${C.text}`))];function U(w){const{reason:C,error:b,violations:L}=w,x=b&&c((0,$.oN)(C,b)).trimStart();return[...(0,$.sB)(w).map(F=>[d(
1,(0,u.fj)([`${(0,j.TN)(F.name)} ${(0,$.LS)(F)}`,F.log]," \xB7 log: "),"bold"),...f((0,$.jr)(F))]),x?[d(1,x)]:[],L.flatMap(F=>g("missed",(0,$.oN)(C,F))),(0,$.EQ)(w).map(F=>d(1,`Also: ${F}`))]}const Y=w=>[
...w.scan?_(w.scan):[],e(w),O(w),(0,u.xr)(w).map(C=>d(2,C,"dim")),...(0,$.S_)(w).map(([C,...b])=>[d(1,C,"bold"),...b.map(L=>d(2,L))]),(0,p.J9)(w).flatMap(C=>{const{status:b,text:L}=(0,u.s1)(C);return[
o(b,y(C)),...l((0,u.fj)([L,C.evidence],": ")),...h("undo:",C.removed?[]:C.undo)]}),...(0,u.HH)(w).map(({title:C,output:b})=>[d(1,C,"bold"),...f((0,u.Cj)(b))])];function S(w,C){const{verdict:b,reason:L,
policy:x}=w,F=b==="planned";return n([[s((0,u.JA)(w),(0,j.TN)(w.name)),d(1,(0,u.fj)([L,(0,u.IW)(w)],`
`))],...U(w),...F?W(w):Y(w),(0,u.ud)(w).map(A=>o("manual",`Check by hand: ${A}`)),F||x.decision==="refused"?[d(1,`Policy: ${(0,u.dY)(w)}`)]:[],x.pending.flatMap(A=>g("manual",{...A,message:`Before a r\
un: ${A.message}`}))],C.color)}function K({experiments:w}){const C=({name:x})=>(0,j.$Q)((0,j.TN)(x),i),b=Math.max(...w.map(x=>(0,u.JA)(x).length)),L=Math.max(...w.map(x=>C(x).length));return(0,T.md)(w).
map(x=>{const F=(0,u.N6)(x)||(0,u.qE)(x)||x.breaking_point!==void 0,A=(0,j.TN)((0,u.fj)([F&&x.reason,(0,u.IW)(x)]," ")),B=[(0,u.JA)(x).padEnd(b),C(x).padEnd(L),A];return o((0,u.JA)(x),B.join("   ").trimEnd())})}
function N(w,C){const{verdict:b,errors:L}=w,x=(0,T.FH)(w)!==void 0,F=x||L.some(({message:B})=>B===w.reason),A=[b==="planned"&&x?u.sh:"",(0,T.Ix)(w).join(" \xB7 "),(0,T.vK)(w),...(0,p.Lq)(w).map(B=>`Ne\
w since last time: ${B}`),...(0,T.Ao)(w).map(({name:B,change:H})=>`Changed: ${(0,j.TN)(B)}: ${H}`)];return n([L.map(B=>d(0,c(B))),[s(b,F?"":(0,T.Pl)(w)),...x?[]:K(w),...A.filter(Boolean).map(B=>d(1,B))]],
C.color)}}),25594:((Q,k,r)=>{r.d(k,{Cj:()=>Y,Dh:()=>n,G1:()=>E,HH:()=>U,IW:()=>l,JA:()=>m,Ln:()=>g,N6:()=>u,Nx:()=>f,QM:()=>N,QR:()=>K,dY:()=>w,e0:()=>e,e2:()=>T,fj:()=>s,l4:()=>W,l_:()=>h,qE:()=>p,rj:()=>i,
s1:()=>S,sh:()=>R,ud:()=>y,vP:()=>c,wt:()=>a,xr:()=>C});var t=r(94131),I=r(12960),D=r(32943),j=r(47088),$=r(97104);const R="Nothing ran: this is only a plan.",T=b=>j.ai[b]!==0,p=({known_failure:b})=>b?.
covers===!0,u=b=>T((0,D.c)(b))&&!b.skipped;function m(b){return b.skipped?"not run":p(b)?"known failure":b.verdict}function a({known_failure:b}){return b?.covers?`Known${b.until?` until ${b.until}`:""}\
: ${b.reason.replace(/\.?$/,".")}`:""}const i=b=>[...new Set(b)].map(L=>`${v(L,b)} ${L}`).join(", "),v=(b,L)=>L.filter(x=>x===b).length;function d({repeats:b=[]}){if(b.length<2)return"";const L=Math.max(
...b.map(x=>v(x,b)));return L===b.length?`All ${b.length} runs agreed.`:`Only ${L} of ${b.length} runs agreed: ${i(b)}.`}const o=b=>b.shared_stage&&m(b)==="failed"?"The service had been running since \
an earlier experiment; `isolated: true` starts it anew.":"",l=b=>s([a(b),d(b),o(b)]," "),f=b=>b.charAt(0).toUpperCase()+b.slice(1),s=(b,L)=>b.filter(Boolean).join(L),n=b=>Math.abs(b)>=Number.MAX_VALUE;
function c(b,L="number"){return b===void 0?"":n(b)?`${b<0?"-":""}\u221E`:(0,$.Fl)(b,L)}function g(b,L){const[x,F]=(b??[]).map(A=>c(A,L));return x===F?"":`${x} to ${F}`}const E=({file:b,line:L,column:x})=>b?
[b,L,L&&x].filter(Boolean).join(":"):"";function O(b){return b?.status==="failed"&&b.exit_code!==void 0?`exit ${b.exit_code}`:b?.status.replace("_"," ")??""}function P({window:b,during:L,unit:x}){return b===
void 0?"":s([`measured under "${b}"`,L!==void 0&&`${c(L,x)} over the whole phase`],"; ")}function _(b){const L=t.Y7.reduce((x,F)=>x+b[F],0);return`${b.read-L} of ${b.read}`}function e(b,L){const{unit:x,
source:F,operator:A,limit:B,status:H}=b,z=L.checks.find(({name:tt})=>tt===b.check),X=L.probes.find(({name:tt})=>tt===b.verify)?.verify,V=b.metric==="recovery_time"?"after":b.phase??"during",J=tt=>z?O(
z[tt]):X?tt==="after"?_(X):"":c(tt===V?b.observed??b[tt]:b[tt],x),Z=F&&L.probes.length>1&&!b.text.startsWith(F),G=B===void 0?"":s([A,c(B,x)]," "),q=b.hint!==void 0&&b.hint===L.error?.hint,et=b.note??(b.
thin&&"too few requests for a firm figure"),nt=!q&&s([et,b.hint],". ");return{criterion:b,judged:V,cells:{baseline:J("baseline"),during:J("during"),after:J("after")},limit:b.check===void 0?G:"exit 0",
interval:g(b.interval,x),note:s([P(b),nt,Z&&H!=="met"&&`worst probe: ${F}`],"; ")}}const h=b=>b.criteria.filter(({status:L})=>L!=="manual").map(L=>e(L,b)),y=({criteria:b})=>b.filter(({status:L})=>L===
"manual").map(({text:L})=>L),M={baseline:"without faults",during:"with faults",after:"once the faults were gone"};function W({checks:b}){return b.flatMap(L=>I.CH.flatMap(x=>{const F=L[x];if(!F)return[];
const A=`Check "${L.name}" ${M[x]}: ${O(F)} after ${(0,$.a3)(F.duration)}`;return{name:L.name,title:A,failed:F.status!=="passed",output:F.output.trimEnd()}}))}const U=b=>W(b).filter(({failed:L,output:x})=>L&&
x);function Y(b){const L=b.split(`
`).slice(-20).join(`
`).slice(-3e3);return L===b?L:`\u2026
${L}`}function S(b){return b.removed?b.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:b.start===void 0?"not applied":"too little evidence that it was in effect"}:{status:"\
missed",text:"NOT REMOVED"}}const K=({targets:b,mechanism:L})=>s([b.length>0&&`on ${b.join(", ")}`,L&&`via ${L}`]," "),N=({violations:b})=>b.length>0&&b.every(({type:L})=>L===I.oD);function w(b){const{
policy:L}=b,x=N(b)?"Allowed, once confirmed,":f(L.decision),F=L.environments.map(({name:B,source:H})=>`${B} (${H})`).join(", "),A=s([x,L.source&&`by ${L.source}`,F&&`for ${F}`]," ");return s([`${A}.`,
L.approvals.length>0&&`Approved by ${L.approvals.join(", ")}.`]," ")}const C=({metrics:b})=>b.flatMap(L=>{const x=I.CH.flatMap(F=>L[F]?`${c(L[F].avg,L.unit)} ${F}`:[]);return L.unit==="per_second"&&x.
length>0?`${L.name}: ${x.join(", ")}`:[]})}),21579:((Q,k,r)=>{r.d(k,{Re:()=>a,T4:()=>n,_Z:()=>g,aN:()=>E,lS:()=>v,xC:()=>c});var t=r(97104),I=r(85683);const D=8*1024,j=32*1024+D,$=256*1024+D,R=3e3,T=250,
p=300,u=20,m=O=>O.slice(O.indexOf(`
`)+1);class a{mask;now;head="";tail="";length=0;marks=[];constructor(P,_){this.mask=P,this.now=_}add=P=>{const _=this.now();_-(this.marks.at(-1)?.time??-1/0)>=T&&(this.marks=[...this.marks.filter(e=>e.
time>=_-R),{time:_,length:this.length}]),this.head.length<j&&(this.head+=P.slice(0,j-this.head.length)),this.length+=P.length,this.tail+=P,this.tail.length>2*(j+$)&&(this.tail=this.tail.slice(-(j+$)))};end(P){
const _=this.mask(this.tail.slice(-$)).trimEnd(),e=Math.max(_.length-P,this.length>$?D:0);return e>0?m(_.slice(e)):_}recent(){const P=this.marks.find(({time:e})=>e>=this.now()-R);if(!P)return"";const _=this.
tail.slice(P.length-this.length).trimEnd().split(`
`).length;return this.end($).split(`
`).slice(-_).join(`
`)}all(){if(this.length<=j+$)return this.mask(this.tail).trimEnd();const P=`[\u2026 about ${(0,t.z3)(this.length-j-$+2*D)} left out \u2026]`;return[this.mask(this.head).slice(0,-D),P,this.end($)].join(
`
`)}}const i=O=>O.split(`
`).map(P=>(0,I.$Q)(P,p)),v=O=>i(O).slice(-u).join(`
`),d=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,o=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
l=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,f=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m,
s=/WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i,n=(O="")=>d.test(O),c=O=>l.test(O)||f.test(O),g=O=>s.test(O);function E(O){const P=i(O),_=P.slice(
Math.max(0,P.lastIndexOf(I.eW))),e=U=>!o.test(U),h=_.findLastIndex(U=>e(U)&&d.test(U)),y=(_[h]??_.findLast(e))?.trim().replace(/^<ref \*\d+> /,""),W=h>=0&&h<_.length-u?[..._.slice(h,h+u/2),"\u2026",..._.
slice(-3)]:_.slice(-u);return{error:y,excerpt:W.join(`
`)}}}),85683:((Q,k,r)=>{r.d(k,{$Q:()=>T,HD:()=>$,TN:()=>R,eW:()=>j,g$:()=>D});var t=r(57975),I=r.n(t);const D=p=>(0,t.stripVTControlCharacters)(p).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),j="[binary data]",$=p=>D(p).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm,`${j}
`),R=p=>D(p).replace(/\s+/g," ").trim(),T=(p,u)=>p.length>u?`${p.slice(0,u-1)}\u2026`:p}),33616:((Q,k,r)=>{r.d(k,{HM:()=>j,iJ:()=>T,w4:()=>$});var t=r(87206),I=r(62607),D=r(52518);const j=p=>Number(p.
port)||(p.protocol==="https:"?443:80),$=p=>p.hostname.replace(/^\[|\]$/g,"");function R(p,u){const m=$(u);if((0,I.Ap)(p))return(0,I.gR)(p,m);const[,a="",i]=/^\[?(.*?)\]?(?::(\d+))?$/.exec(p)??[];return i&&
Number(i)!==j(u)?!1:a==="*"||`.${m}`.endsWith(`.${a.replace(/^\*?\.?/,"")}`)}function T(p,u){const m=o=>u[o]||u[o.toUpperCase()]||void 0,a=`${p.protocol.slice(0,-1)}_proxy`,i=m(a)?.trim(),v=m("no_prox\
y")?.toLowerCase().match(/[^\s,]+/g)??[];if(!i||(0,D.YY)($(p))||v.some(o=>R(o,p)))return;const d=i.includes("://")?i:`http://${i}`;if(/^https?:/i.test(d)&&URL.canParse(d))return new URL(d);throw(0,t.Gq)(
`${a} is not the URL of an HTTP proxy.`,`Correct it, or list ${$(p)} in no_proxy.`)}}),52518:((Q,k,r)=>{r.d(k,{M8:()=>R,RR:()=>T,YY:()=>u,fy:()=>$,v7:()=>p});var t=r(48161),I=r.n(t),D=r(62607);const j=/^(docker|br-|podman)/,
$=m=>(0,D.U9)(m)||["0.0.0.0","::"].includes(m)||m.endsWith(".localhost"),R=m=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(m);function T(m,a){return a.GITHUB_WORKSPACE?.startsWith("/__w/")?
Object.values((0,t.networkInterfaces)()).some((i=[])=>i.some(({cidr:v})=>v&&(0,D.gR)(v,m))):!1}function p(m){const a=Object.values((0,t.networkInterfaces)()).flatMap((i=[])=>i);return $(m)||m===(0,t.hostname)().
toLowerCase()||a.some(({address:i})=>(0,D.gR)(m,i))}function u(m){const a=Object.entries((0,t.networkInterfaces)()).flatMap(([i,v=[]])=>j.test(i)?v:[]);return p(m)||a.some(({cidr:i})=>i!==null&&(0,D.gR)(
i,m))}}),44517:((Q,k,r)=>{r.d(k,{$S:()=>j,AP:()=>I,HE:()=>a,L7:()=>R,MN:()=>p,Wy:()=>d,bs:()=>v,jp:()=>D,p5:()=>$,rM:()=>u,sE:()=>T,wR:()=>m});var t=r(33616);function I({name:o,aliases:l=[]},f){const s=f.
includes("://")&&URL.canParse(f)?new URL(f):void 0,n=s?`${s.hostname}:${(0,t.HM)(s)}`:f;return f===o||l.some(c=>c===n||c===n.toLowerCase())}const D=({traits:o},...l)=>l.some(f=>o.includes(f)),j=(o,{phrase:l})=>`${o}\
 ${l}`,$=(o,l)=>o.filter(({trial:f})=>typeof l=="string"?D(f,l):f.id===l.id),R=(o,l)=>$(o,l).findLast(({state:f,crash:s})=>f==="tested"&&!s),T=(o,l)=>o?.probes.find(f=>f.name===l),p=(o,l)=>T(R(o,"dela\
y"),l),u=({readings:o})=>$(o,"delay").at(-1)?.state==="idle";function m(o){const[l,f]=[R(o,"stall"),R(o,"delay")];return(f?f.probes.some(({slowed:n,fails:c})=>n||c):!u({readings:o}))?[]:(l?.probes.filter(
({slowed:n,fails:c})=>c||n&&l.waitsForUse)??[]).map(({name:n})=>n)}const a=o=>m(o).length>0,i=(o,{name:l,fails:f})=>f&&R(o,"refusal")!==void 0&&!T(R(o,"refusal"),l)?.errs;function v(o){const l=R(o,"st\
all")?.probes??[],f=l.filter(n=>i(o,n)&&p(o,n.name)?.slowed===!1);return l.some(n=>!f.includes(n)&&(n.fails||n.slowed))?f.map(({name:n})=>n):[]}function d({probes:o},l){const f=o.map(n=>n.kind==="requ\
est"?n.path:void 0),s=f[o.findIndex(n=>n.name===l)];return s!==void 0&&f.indexOf(s)===f.lastIndexOf(s)?s:l}}),80783:((Q,k,r)=>{r.d(k,{Qd:()=>D,WL:()=>R,pr:()=>$});var t=r(22412),I=r(38585);const D={crash:250,
unexplained:1e3},j=/^Emitted 'error' event/m;function $(T){const p=(0,I.ee)(T,"baseline")?.start??0,u=T.processes.flatMap(({name:f,exits:s})=>s.map(n=>({name:f,exit:n}))),[m]=u.filter(({exit:f})=>f.time>=
p).sort((f,s)=>f.exit.time-s.exit.time);if(!m)return;const{name:a,exit:i}=m,v=T.faults.map(f=>({...f,label:"the fault"})),d=(0,t.KE)("It",{...i,error:void 0},{...T,faults:v}),o=[j.test(i.excerpt)&&"Un\
handled 'error' event",i.error].filter(Boolean);return{message:[`${a} ${i.code===0?"ended":"crashed"}`,...o].join(": "),how:d,output:i.excerpt.trim(),isFailure:i.code!==0,time:i.time}}function R({processes:T},p){
const u=T.flatMap(({name:o,unexplained:l=[]})=>l.map(f=>({name:o,...f}))),[m]=u.filter(({time:o})=>o>=p);if(!m||m.time>p+D.unexplained||u.some(({time:o})=>o<p))return;const{name:a,program:i,time:v}=m,
d=`Its ${i} ended as the fault began, without a word, and its shell did not pass its status on.`;return{message:`${a} lost its ${i}`,how:d,output:"",isFailure:!1,time:v}}}),83562:((Q,k,r)=>{r.d(k,{f1:()=>d,
nG:()=>$,pM:()=>R,qT:()=>p});var t=r(617),I=r(7400),D=r(46427),j=r(38585);const $=3,R=25,T=.001,p=2e3,u={share:.5,bytes:200};function m({slices:o},l,f){const s=(0,D.oR)((0,j.TL)(o,{start:l.began-p,end:l.
began}));return s.count>=$&&s.errors===0&&(0,D.YV)(s,.9)<(0,D.YV)(f,.9)?s:f}function a({slices:o},l){const f=(0,j.TL)(o,{start:(0,j.ee)(l,"warmup")?.start??0,end:(0,j.ee)(l,"baseline")?.end??0}),s=(0,D.
oR)(f.filter(({errors:n})=>n===0));return s.count>0?(0,D.UE)(s,1):1/0}function i(o,{start:l,end:f},s){const n=o.filter(E=>E.count>0&&E.start<f&&E.end+E.max>=l),c=n.findIndex(({timeouts:E})=>E>0),g=n[c-
1];return!g||g.lastAnswer>f?!1:g.max>s/3&&n.slice(c,c+$).every(({max:E})=>E>.9*s)}function v({slices:o},l,f){const s=O=>O.map(({smallest:P})=>P).filter(Number.isFinite),n=[(0,j.ee)(f,"baseline"),{start:f.
began-p,end:f.began}],c=Math.min(...s(n.flatMap(O=>(0,j.TL)(o,O)))),g=s((0,j.TL)(o,l).filter(({lastAnswer:O})=>O<=l.end)),E=g.filter(O=>c<1/0&&c-O>=Math.max(u.share*c,u.bytes));return E.length>=Math.max(
2,g.length/2)?{from:c,to:Math.max(...E)}:void 0}function d(o,l,f,s=!1){const n=(0,D.oR)((0,j.TL)(o.slices,(0,j.ee)(f,"baseline"))),c=m(o,f,n),{name:g,timeout:E}=o.probe,O=(0,j.TL)(o.slices,l).filter(({
count:Y})=>Y>0),P=(0,D.oR)(O),_=(Y,S,K)=>Y>=S&&(0,I.Cv)(Y,P.count,K/n.count)<T,e=(0,t.X5)(O,({timeouts:Y,max:S})=>S>=E?Y:0),h=_(P.errors-e,$,n.errors),y=_(e,1,n.timeouts),M=(0,D.oR)(O.filter(({lastAnswer:Y,
timeouts:S})=>Y<=l.end&&S===0)),W=M.count>0&&!h?(0,D.UE)(M,1)-Math.min(a(o,f),(0,D.UE)(c,1)):void 0,U=o.examples.find(({time:Y})=>Y>=l.start&&Y<l.end);return{name:g,fails:h||y,errs:h,hangs:y,clearly:{
hangs:e>=(s?2:$),fails:e>=$||P.errors>=P.count/2},queues:y&&!s&&i(o.slices,l,E),usual:(0,D.YV)(c,.5),spread:(0,D.YV)(n,.9)-(0,D.UE)(n,1),slowed:(0,D.UE)(P,Math.max(1,P.count-$+1))>(0,D.YV)(c,.9)+R||Number(
W)>3*R,shrunk:v(o,l,f),added:W,wait:(0,D.oR)(O.slice(0,2*$)).max,failures:[(0,t.xL)(o,O),U?`${(0,t.Lz)(U.outcome)}: ${U.text}`:""].filter(Boolean)}}}),51581:((Q,k,r)=>{r.d(k,{$g:()=>s,B4:()=>l,NC:()=>v,
od:()=>a,pq:()=>i});var t=r(4216),I=r(38585),D=r(94131),j=r(10851),$=r(84553),R=r(10509),T=r(617),p=r(63519),u=r(80783),m=r(83562);const a=2e3,i=n=>Math.max(n?.requests??0,n?.exchanges??0);function v({
sites:n,window:c}){const g=n.flatMap(E=>E.readings);if(g.some(({traffic:E=0})=>E>0))return g.findLast(({traffic:E})=>E===0)?.time??c?.start}function d(n,c,g,{start:E,end:O}){const P=(0,t._q)(g),_=Object.
values(P),e=K=>c.gauges.filter(({gauge:N})=>_.includes(N.name)).flatMap(({gauge:N,samples:w})=>{const C=w.filter(j.V2).filter(({time:b})=>K&&b>=K.start&&b<K.end);return C.length>0?{gauge:N.name,rate:(0,j.
pQ)(C)}:[]}),h=(0,T.X5)(n.probes,K=>K.kind==="request"?K.rate*(K.steps?.length??1):0),y=Math.max(h,...e((0,I.ee)(c,"baseline")).map(({rate:K})=>K)),M=[E+a,Math.max(E+a,O-m.qT)],[W]=M.flatMap(K=>e({start:K,
end:O})).sort((K,N)=>N.rate-K.rate);if(!W)return;const U=e({start:E,end:O}).find(({gauge:K})=>K===W.gauge)?.rate??0,Y=U<W.rate?1-U/W.rate:0;return{of:W.gauge===P.calls?"calls":"connections",rate:W.rate,
usual:y,showsIn:(O-E)*Math.max(1,5*Y)}}function o(n,c){const g=(0,R.A)(n,c);if(g?.state!=="overdue")return{recoveryTime:Number.isFinite(g?.time)?g?.time:void 0};const E=({slices:P})=>P.filter(({count:_})=>_>
0).slice(-10*m.nG).every(({errors:_,timeouts:e})=>_>e);return{unrecovered:{problem:g.problems.map(P=>P.problem).join("; "),isClear:c.requests.some(E)}}}function l({verifications:n={}}){const c=D.Y7.filter(
_=>_!=="unanswered"),[g,E]=Object.entries(n).find(([,_])=>c.some(e=>_[e]>0))??[];if(!E)return;const O=c.filter(_=>E[_]>0).map(_=>`${E[_]} ${_}`),P=E.examples.filter(({flaw:_})=>_!=="unanswered");return[
`of ${E.read} acknowledged writes of ${g}, ${O.join(" and ")}`,...P.map(({flaw:_,request:e,found:h})=>`${_}: ${e}: ${h}`)]}function f(n,c,g,{trial:E,isOneAtATime:O}){const{landed:P,evidence:_}=(0,$.ls)(
c),e=c.window??{start:0,end:0};if(!P)return`The fault did not land${_&&`: ${_}`}.`;if(O&&g.some(y=>(0,T._5)(y,e).sent<2))return"The policy's `max_duration` left no time for each probe's requests.";if(!O&&
g.some(y=>!(0,T._5)(y,e).enough))return"The probes sent too few requests: this machine was short of CPU.";const h=Object.values(n.verifications??{}).find(({read:y,unanswered:M})=>y===0||M>0);if(!(!E.traits.
includes("writes")||!h||l(n)))return`Its writes could not be read back: ${h.examples[0]?.found??"none was acknowledged"}.`}function s(n,c,g){const[E]=c.faults,O=(0,u.pr)(c),P=N=>({...g,state:"spoilt",
why:{message:N,hint:"Run the scan again."},probes:[]});if(O&&!(E&&(0,$.LR)(E)&&O.time>=Number(E.beganAt))){const N=O.isFailure?O.message:void 0;return{...P(`Though no fault had taken effect, ${O.message}`),
strayCrash:N}}const _=(E&&v(E))??E?.window?.start??0,e=N=>({...g,state:"tested",probes:[],crash:N});if(O)return e({...O,isLate:O.time>_+u.Qd.crash});if(!E?.window||c.interruptions.length>0)return P("I\
t was cut short.");if(!(0,$.LR)(E))return{...g,state:"idle",probes:[]};const h=(0,u.WL)(c,_-u.Qd.crash);if(h)return e(h);const{isOneAtATime:y}=g,M=(0,T.VI)(n,c),W=f(c,E,M,g);if(W)return P(W);const U={
start:y?E.window.start:_,end:E.window.end},Y=M.map(N=>(0,m.f1)(N,U,c,y)),S=Y.filter(({hangs:N})=>N),K=S.length>0&&S.every(({queues:N})=>N);return{...g,state:K?"queued":"tested",why:K?{message:"The pro\
bes' requests queued behind each other.",hint:"Give a lower --rate."}:void 0,probes:Y,...o(n,c),traffic:1e3*((0,$.t7)(E)??0)/(U.end-U.start),load:y?void 0:d(n,c,g.dependency,U),writes:l(c),readBack:(0,p.
nC)(c)}}}),29663:((Q,k,r)=>{r.d(k,{T:()=>I});var t=r(81428);const I={id:"down",phrase:"is down",traits:["outage","refusal"],fault:{type:"network_partition",action:"reject"},length:t.K,lasts:({patience:D})=>.8*
D}}),72106:((Q,k,r)=>{r.d(k,{aO:()=>a,kJ:()=>v,xb:()=>i});var t=r(29663),I=r(44517),D=r(81428);function j({readings:d}){const o=Object.values((0,I.L7)(d,"delay")?.calls??{});return o.some(({exchanges:l})=>l>
0)&&o.every(({requests:l})=>l===0)}const $={id:"error",phrase:"answers 503",traits:["outage"],fault:{type:"http_error",status:503},length:D.K,applies:d=>d.subject.isHttp&&!(0,I.rM)(d)&&!j(d)},R={id:"h\
ang",phrase:"hangs",traits:["stall"],fault:{type:"network_partition",action:"drop"},length:D.K};var T=r(82562);const p={id:"lost_reply",phrase:"loses replies",traits:["writes"],fault:{type:"lost_reply"},
length:4e3,applies:d=>(0,T.MP)(d.experiment).length>0&&!(0,I.rM)(d),outcome:({readBack:d})=>d?.tookWrites?"writes read back":"takes no write"},u={id:"reset",phrase:"resets",traits:["instant"],fault:{type:"\
connection_reset"},exported:{every:"2s"},length:500,outcome:()=>"recovers"};var m=r(6814);const a=[m.D,R,t.T,u,$,p],i=d=>d.subject.obstacle?[]:a.filter(o=>o.applies?.(d)??!0),v=d=>a.find(o=>o.id===d)??
{id:d,phrase:d,traits:[]}}),6814:((Q,k,r)=>{r.d(k,{D:()=>D,W:()=>I});var t=r(97104);const I=100,D={id:"slow",phrase:"is slow",traits:["delay"],fault:{type:"network_latency",latency:`${I}ms`},length:1500,
outcome({probes:j}){if(j.some(({fails:R})=>R))return;const $=Math.max(0,...j.map(({slowed:R,added:T=0})=>R?T:0));return $>I/4?`+${(0,t.m_)($)}`:"no effect"}}}),81428:((Q,k,r)=>{r.d(k,{K:()=>I});var t=r(
51581);const I=t.od+1500}),73436:((Q,k,r)=>{r.d(k,{D7:()=>l,FI:()=>T,I2:()=>j,I3:()=>o,Jn:()=>g,KI:()=>R,LF:()=>_,Q7:()=>O,Xf:()=>m,if:()=>v,j$:()=>i,kA:()=>d,my:()=>a,v9:()=>P,we:()=>D,zB:()=>E});var t=r(
7722),I=r(97104);const D=["<","<=",">",">=","=="];class j extends t.FQ{lacking;constructor(h,y){super(h),this.lacking=y}}const $={error_rate:"fraction",availability:"fraction",errors:"number",timeouts:"\
number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},R={"host.cpu":"fraction","host.memory":"fraction","host.oom_kills":"number"},T="pods.ready",p={"\u2264":"\
<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},u='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function m(e){const h=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(e)?.[1];
if(h!==void 0)return(/^99\d+$/.test(h)?+`0.${h}`:(0,I.lo)(h))||void 0}const a=e=>e.startsWith("latency_"),i=e=>!a(e)&&e!=="recovery_time",v=e=>e==="availability"||e==="throughput",d=({operator:e})=>!e.
startsWith(">");function o(e){const{subject:h,operator:y,bound:M}=e;return h.kind!=="request"?!1:y!=="=="?d(e)===v(h.metric):h.metric==="availability"?M.plus<1:M.plus>0&&["error_rate","errors","timeou\
ts"].includes(h.metric)}const l=(e,h)=>e.filter(y=>y.subject.kind==="request"&&(y.subject.probe??h)===h);function f(e){return m(e)?"ms":Object.hasOwn($,e)?$[e]:void 0}function s(e,h){const[,y=e,M]=/^(.*)\.(avg|min|max)$/i.
exec(e)??[],W=Object.entries(R).find(([w])=>w===y.toLowerCase()),U=W?.[0]??[...h.gauges,...h.rates??[]].find(w=>w===y);if(U!==void 0){const w=["avg","min","max"].find(C=>C===M?.toLowerCase());return h.
rates?.includes(U)?{subject:{kind:"gauge",gauge:U,statistic:w??"avg"},unit:"per_second"}:{subject:{kind:"gauge",gauge:U,statistic:w??"worst"},unit:W?.[1]??"number"}}const[,Y,S=e]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.
exec(e)??[],K=S.toLowerCase(),N=f(K);if(!N){const w=[...Object.keys($),...Object.keys(R),...h.gauges,...h.rates??[]],C=(0,t.ZA)(e,w)||(0,t.ZA)(K,w)||(0,t.ZA)(`latency_${K}`,w),b=`"${e}" is not a metri\
c.${C} The metrics are ${w.join(", ")}.`;throw C?new t.FQ(b):new j(b,{requests:[],gauges:[y]})}if(Y!==void 0&&!h.requests.includes(Y)){const w=(0,t.ZA)(Y,h.requests),C=`there is no http, flow, tcp or \
command probe named "${Y}".${w}`;throw w?new t.FQ(C):new j(C,{requests:[Y],gauges:[]})}return{subject:{kind:"request",metric:K,probe:Y},unit:N}}function n(e,h,y){const M=h.kind==="request"?h.metric:void 0;
if(y==="ms")return M==="recovery_time"?(0,I.E9)(e):(0,I.Cb)(e);if(y==="per_second")return(0,I.T_)(e);if(y==="fraction"){const W=(0,I.lo)(e);if(W>1)throw new t.FQ(`${e} is more than 100%.`);if(W===0||e.
includes("%"))return W;throw new t.FQ(`${e} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(e))return Number(e);if(h.kind==="gauge"&&!(h.
gauge in R)){if(e.endsWith("%"))return(0,I.lo)(e);if(/\d\s*([kmgt]i?)?b$/i.test(e))return(0,I.z_)(e);if(/\d\s*m?s$/i.test(e))return(0,I.E9)(e)/1e3}throw new t.FQ(`"${e}" is not a number.`)}function c(e,h,y){
if(!/baseline/i.test(e))return{plus:n(e,h,y)};const M=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(e);if(!M)throw new t.FQ(`"${e}" is not a relative limit: write "2x baseline" o\
r "baseline + 50ms".`);const[,W="1",U,Y]=M,S=h.kind==="request"?h.metric:h.gauge;if(S==="recovery_time")throw new t.FQ('recovery_time has no baseline: write "recovery_time < 5s".');if(Number(W)!==1&&[
"error_rate","errors","timeouts","host.oom_kills"].includes(S)){const N=S==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${S} is usually 0, and so is any multiple: write "baseline + ${N}".`)}
const K=Y===void 0?0:n(Y,h,y);return{times:Number(W),plus:U==="-"?-K:K}}function g(e,h){const y=e.trim().replace(/\s+/g," "),M=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(y);if(!M){
const b=y.split(/[ :]/)[0]??"",L=b.replace(/^.+\.(?=[a-z])/i,"");if((f(L.includes("_")?L.toLowerCase():L)??Object.hasOwn(R,b))||h.gauges.includes(b))throw new t.FQ(`"${y}" has no operator. ${u}`);return{
text:y}}const[,W="",U="",Y="",S]=M,K=D.find(b=>b===U)??p[U];if(!K)throw new t.FQ(`"${U}" is not an operator: use one of ${D.join(" ")}.`);if(!W||!Y)throw new t.FQ(`"${y}" is not a whole criterion. ${u}`);
const{subject:N,unit:w}=s(W,h),C=c(Y,N,w);return{text:y,subject:N,unit:w,operator:K,bound:C,phase:S?.toLowerCase()==="after"?"after":"during"}}function E(e,h,y){const M=g(e,h);if(!M.subject)throw new t.
FQ(`"${e}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:W,phase:U,operator:Y}=M;if(U==="after"||W.kind==="request"&&W.metric==="recovery_time")throw new t.FQ(`"${e}" is known \
only after the faults, so it cannot stop them: make it a success criterion.`);if(W.kind==="request"&&Y==="==")throw new t.FQ(`"${e}" would have to be hit exactly: use <, <=, > or >=.`);const S=Y.startsWith(
">")===y;if(W.kind==="request"&&S===v(W.metric)){const K=y?"A stop condition says what is too bad to go on":"A guardrail says what must hold";throw new t.FQ(`"${e}" would stop a healthy service. ${K}:\
 turn the operator round.`)}return M}function O(e,h){const y=g(e,h);if(!y.subject)throw new t.FQ(`"${e}" cannot be measured. Write it like "error_rate < 1%".`);const{subject:M,operator:W,bound:U,text:Y}=y;
if(/ (during|after)$/i.test(Y))throw new t.FQ(`"${e}" is judged after the faults anyway: remove its last word.`);if(M.kind==="gauge")return y;if(M.metric==="recovery_time")throw new t.FQ(`"${e}" is me\
asured by these conditions, so it cannot be one: make it a success criterion.`);const S=W==="=="&&U.plus===0&&U.times===void 0&&i(M.metric);if(d(y)!==v(M.metric)&&(W!=="=="||S))return y;throw new t.FQ(
`"${e}" does not describe a healthy service. Write it like "error_rate < 1%".`)}function P(e,h,y){return h==="=="?e===y:e===y?h.endsWith("="):h.startsWith("<")?e<y:e>y}const _=({bound:e},h)=>e.times===
void 0?e.plus:h*e.times+e.plus}),97104:((Q,k,r)=>{r.d(k,{$$:()=>L,Cb:()=>d,E9:()=>a,Ec:()=>U,Ed:()=>C,Ej:()=>b,Fl:()=>h,KN:()=>w,LS:()=>y,MB:()=>j,QN:()=>_,T_:()=>f,Xq:()=>x,ZK:()=>K,a3:()=>c,cY:()=>O,
d_:()=>Y,l9:()=>P,lo:()=>l,m_:()=>F,oe:()=>N,p0:()=>S,sQ:()=>v,z3:()=>E,z_:()=>o});var t=r(7722);const I=(A,B)=>Object.fromEntries(B.split(" ").map(H=>[H,A])),D={...I(.001,"us \xB5s \u03BCs"),...I(1,"\
ms msec msecs millis millisecond milliseconds"),...I(1e3,"s sec secs second seconds"),...I(6e4,"m min mins minute minutes"),...I(36e5,"h hr hrs hour hours"),...I(864e5,"d day days")},j=2**20,$={...I(1,
"b byte bytes"),...I(2**10,"k kb ki kib"),...I(j,"m mb mi mib"),...I(2**30,"g gb gi gib"),...I(2**40,"t tb ti tib")},R={...I(1,"bit bps bit/s"),...I(1e3,"kbit kbps kbit/s"),...I(1e6,"mbit mbps mbit/s"),
...I(1e9,"gbit gbps gbit/s")},T="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",p=new RegExp(`(${T})\\s*([^\\d\\s.]*)\\s*`,"y");function u(A,B,H=1){const z=A.trim().toLowerCase();let X=0;p.lastIndex=0;for(let V=0;V<H;V++){
const[,J,Z=""]=p.exec(z)??[],G=Object.hasOwn(B,Z)?B[Z]:void 0,q=p.lastIndex===z.length;if(J===void 0||G===void 0||Z===""&&(V>0||!q))return;if(X+=Number(J)*G,q)return Number.isInteger(X)?X:Number(X.toPrecision(
12))}}function m(A,B){const H=/\d,\d/.test(A)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${A}" is not ${B}.${H}`)}const a=A=>u(A,{...D,"":1e3},4)??m(A,"a duration such as 500\
ms, 30s, 5m or 1m30s"),i={ns:1e-6,...I(.001,"us \xB5s \u03BCs"),ms:1,s:1e3,m:6e4,h:36e5};function v(A,{long:B=!1}={}){const H=B?{...i,d:Y,w:7*Y,y:365*Y,"":1e3}:i;return/[\sA-Z]/.test(A)?NaN:u(A,H,8)??
NaN}function d(A){const B=u(A,{"":1});if(B)throw new t.FQ(`${B} has no unit and is ambiguous: write ${B}ms or ${B}s.`);return B??u(A,D,4)??m(A,"a latency such as 200ms or 1.5s")}const o=A=>Math.round(
u(A,$)??m(A,"a size with a unit, such as 256MB or 1GiB")),l=A=>u(A,{"%":.01,"":.01})??m(A,"a percentage such as 25%"),f=A=>u(A,I(1," /s /sec rps req/s"))??m(A,"a number of requests a second, such as 5\
0"),s=A=>Math.round(u(A,R)??m(A,"a rate in bits a second, such as 512kbit or 1mbps")),n=A=>String(Math.abs(A)>=100?Math.round(A):Number(A.toPrecision(3)));function c(A){if(Math.abs(A)<1e3)return`${n(A)}\
ms`;if(Math.abs(A)<6e4)return`${n(A/1e3)}s`;const B=Math.round(A/1e3),H={h:Math.floor(B/3600),m:Math.floor(B/60)%60,s:B%60};return Object.entries(H).reduce((z,[X,V])=>V?`${z}${V}${X}`:z,"")}function g(A,B,H){
const z=H.findLastIndex((X,V)=>V===0||Math.abs(A)>=B**V);return`${n(A/B**z)}${H[z]}`}const E=A=>g(A,1024,["B","KB","MB","GB","TB"]),O=A=>g(A,1e3,["bit","kbit","mbit","gbit"]);function P(A){const B=A*100;
return B>90&&B<100?`${Number((100-Number((100-B).toPrecision(2))).toFixed(8))}%`:`${n(B)}%`}const _=["ms","fraction","bytes","per_second","number","bits"],e={ms:c,fraction:P,bytes:E,per_second:A=>`${n(
A)}/s`,number:n,bits:O},h=(A,B)=>e[B](A),y=(A,B)=>`${A} ${B}${A===1?"":"s"}`,M=A=>`${T}\\s*(${Object.keys(A).map(t.n9).join("|")})\\s*`;function W(A,B,H,z){const X=new RegExp((0,t.T1)(B)).test("1")?{minimum:0}:
{minimum:0,maximum:0};return(V,J)=>(0,t.d_)(A,{type:["string","number"],...X,maxLength:200,pattern:(0,t.T1)(B)},Z=>{const G=H(Z);if(G>=V&&G<=J)return G;throw new t.FQ(`must be from ${z(V)} to ${z(J)},\
 not ${Z}.`)})}const U=()=>new Date().toISOString().slice(0,10),Y=864e5,S=W("a duration such as 30s",`${T}|(${M(D)})+`,a,c),K=W("a latency such as 200ms",`0+|(${M(D)})+`,d,c),N=W("a rate such as 1mbit",
M(R),s,O),w=W("a percentage such as 25%",`${T}\\s*%?`,l,P),C=W("requests a second",`${T}\\s*[a-zA-Z/]*`,f,e.per_second),b=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.
T1)(`${M($)}|${T}\\s*%`)},A=>{const B=A.includes("%")?{share:l(A)}:{bytes:o(A)};if(B.share===void 0?B.bytes>=j:B.share>0&&B.share<=1)return B;throw new t.FQ(`must be at least 1MB, or above 0% and at m\
ost 100%, not ${A}.`)}),L=(A,B)=>"bytes"in A?A.bytes:Math.floor(A.share*B),x=A=>"bytes"in A?E(A.bytes):P(A.share),F=A=>c(Number(A.toPrecision(2)))})};
