export const id=220,ids=[220],modules={76446:((W,v,y)=>{y.d(v,{FI:()=>C,Jn:()=>A,KI:()=>u,LF:()=>R,Xf:()=>a,v9:()=>S,we:()=>E,zB:()=>B});var t=y(75140),f=y(18766);const E=["<","<=",">",">=","=="],_={error_rate:"\
fraction",availability:"fraction",errors:"number",timeouts:"number",throughput:"per_second",latency_avg:"ms",latency_max:"ms",latency_p95:"ms",recovery_time:"ms"},u={"host.cpu":"fraction","host.memory":"\
fraction","host.oom_kills":"number"},C="pods.ready",k={"\u2264":"<=","=<":"<=","\u2265":">=","=>":">=","=":"=="},I='Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';function a(i){
const g=/^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(i)?.[1];if(g!==void 0)return(/^99\d+$/.test(g)?+`0.${g}`:(0,f.lo)(g))||void 0}function $(i){return a(i)?"ms":Object.hasOwn(_,i)?_[i]:void 0}function h(i,g){
const[,w=i,M]=/^(.*)\.(avg|min|max)$/i.exec(i)??[],r=Object.entries(u).find(([m])=>m===w.toLowerCase()),c=r?.[0]??g.gauges.find(m=>m===w);if(c!==void 0){const m=["avg","min","max"].find(e=>e===M?.toLowerCase());
return{subject:{kind:"gauge",gauge:c,statistic:m??"worst"},unit:r?.[1]??"number"}}const[,p,b=i]=/^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(i)??[],j=b.toLowerCase(),P=$(j);if(!P){const m=[...Object.keys(
_),...Object.keys(u),...g.gauges],e=(0,t.ZA)(i,m)||(0,t.ZA)(j,m)||(0,t.ZA)(`latency_${j}`,m);throw new t.FQ(`"${i}" is not a metric.${e} The metrics are ${m.join(", ")}.`)}if(p!==void 0&&!g.requests.includes(
p))throw new t.FQ(`there is no http, tcp or command probe named "${p}".${(0,t.ZA)(p,g.requests)}`);return{subject:{kind:"request",metric:j,probe:p},unit:P}}function D(i,g,w){const M=g.kind==="request"?
g.metric:void 0;if(w==="ms")return M==="recovery_time"?(0,f.E9)(i):(0,f.Cb)(i);if(w==="per_second")return(0,f.T_)(i);if(w==="fraction"){const r=(0,f.lo)(i);if(r>1)throw new t.FQ(`${i} is more than 100\
%.`);if(r===0||i.includes("%"))return r;throw new t.FQ(`${i} has no unit and is ambiguous: write a percentage, such as 1%.`)}if(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(i))return Number(i);if(g.
kind==="gauge"&&!(g.gauge in u)){if(i.endsWith("%"))return(0,f.lo)(i);if(/\d\s*([kmgt]i?)?b$/i.test(i))return(0,f.z_)(i);if(/\d\s*m?s$/i.test(i))return(0,f.E9)(i)/1e3}throw new t.FQ(`"${i}" is not a n\
umber.`)}function L(i,g,w){if(!/baseline/i.test(i))return{plus:D(i,g,w)};const M=/^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(i);if(!M)throw new t.FQ(`"${i}" is not a relative l\
imit: write "2x baseline" or "baseline + 50ms".`);const[,r="1",c,p]=M,b=g.kind==="request"?g.metric:g.gauge;if(b==="recovery_time")throw new t.FQ('recovery_time has no baseline: write "recovery_time <\
 5s".');if(Number(r)!==1&&["error_rate","errors","timeouts","host.oom_kills"].includes(b)){const P=b==="error_rate"?"1%":"5";throw new t.FQ(`the baseline of ${b} is usually 0, and so is any multiple: \
write "baseline + ${P}".`)}const j=p===void 0?0:D(p,g,w);return{times:Number(r),plus:c==="-"?-j:j}}function A(i,g){const w=i.trim().replace(/\s+/g," "),M=/^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.
exec(w);if(!M){const n=w.split(/[ :]/)[0]??"",s=n.replace(/^.+\.(?=[a-z])/i,"");if(($(s.includes("_")?s.toLowerCase():s)??Object.hasOwn(u,n))||g.gauges.includes(n))throw new t.FQ(`"${w}" has no operat\
or. ${I}`);return{text:w}}const[,r="",c="",p="",b]=M,j=E.find(n=>n===c)??k[c];if(!j)throw new t.FQ(`"${c}" is not an operator: use one of ${E.join(" ")}.`);if(!r||!p)throw new t.FQ(`"${w}" is not a wh\
ole criterion. ${I}`);const{subject:P,unit:m}=h(r,g),e=L(p,P,m);return{text:w,subject:P,unit:m,operator:j,bound:e,phase:b?.toLowerCase()==="after"?"after":"during"}}function B(i,g,w){const M=A(i,g);if(!M.
subject)throw new t.FQ(`"${i}" cannot be measured. Write it like "error_rate > 25%".`);const{subject:r,phase:c,operator:p}=M;if(c==="after"||r.kind==="request"&&r.metric==="recovery_time")throw new t.
FQ(`"${i}" is known only after the faults, so it cannot stop them: make it a success criterion.`);if(r.kind==="request"&&p==="==")throw new t.FQ(`"${i}" would have to be hit exactly: use <, <=, > or >\
=.`);const b=r.kind==="request"&&["availability","throughput"].includes(r.metric);if(r.kind==="request"&&p.startsWith(">")===w===b){const j=w?"A stop condition says what is too bad to go on":"A guardr\
ail says what must hold";throw new t.FQ(`"${i}" would stop a healthy service. ${j}: turn the operator round.`)}return M}function S(i,g,w){return g==="=="?i===w:i===w?g.endsWith("="):g.startsWith("<")?
i<w:i>w}const R=({bound:i},g)=>i.times===void 0?i.plus:g*i.times+i.plus}),87206:((W,v,y)=>{y.d(v,{$N:()=>C,GW:()=>I,Gq:()=>E,H_:()=>k,Nj:()=>t,QH:()=>_,bD:()=>u,o9:()=>f});class t extends Error{hint;kind;verdict;constructor($,h,{
kind:D="user_fixable",verdict:L="error"}={}){super($),this.hint=h,this.kind=D,this.verdict=L}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}}class f extends t{problems;constructor($){
super($[0]?.message??"Invalid input.",$[0]?.hint??"",{verdict:"invalid"}),this.problems=$}}const E=(a,$)=>new f([{message:a,hint:$,kind:"user_fixable"}]),_=a=>new t(a,"Run it again when you are ready.",
{kind:"retryable",verdict:"aborted"}),u=a=>a instanceof Error?a.message:String(a),C=a=>a instanceof Error&&"code"in a&&typeof a.code=="string"?a.code:void 0;function k(a){if(a instanceof t)return a;const $="\
This looks like a bug in chaos-action: please report it with this message.";return new t(`Unexpected failure: ${u(a)}`,$,{kind:"fatal"})}const I=a=>a instanceof f?a.problems:[a.problem]}),75140:((W,v,y)=>{
y.d(v,{Bk:()=>b,FQ:()=>_,HP:()=>c,Jt:()=>R,Oh:()=>g,Qq:()=>h,T0:()=>P,T1:()=>C,Tj:()=>r,Uy:()=>$,VK:()=>p,ZA:()=>I,d_:()=>a,n8:()=>D,n9:()=>k,nd:()=>i,p_:()=>M,q3:()=>A,sR:()=>j,u4:()=>m,wC:()=>L,yL:()=>w});
var t=y(21916),f=y(88532),E=y(28942);f.$W({jitless:!0});class _ extends Error{}const u="\\$\\{.+\\}",C=e=>`^\\s*(${e})\\s*$|${u}`,k=e=>e.replace(/[a-z]/g,n=>`[${n}${n.toUpperCase()}]`);function I(e,n){
if(n.length===0)return"";const s=(0,t.kp)(e.toLowerCase(),n);return(0,t.Io)(e.toLowerCase(),s.toLowerCase())<=Math.max(2,e.length/3)?` Did you mean "${s}"?`:""}function a(e,n,s){return E.L5J().transform(
(d,O)=>{try{if(typeof d=="string"||typeof d=="number"||typeof d=="boolean")return s(String(d));if(d===void 0)throw new _(`is required: give ${e}.`);const Y=d===null?"empty":Array.isArray(d)?"a list":"\
a map";throw new _(`must be ${e}, but is ${Y}. Quote text that holds ": ".`)}catch(Y){if(!(Y instanceof _))throw Y;return O.issues.push({code:"custom",message:Y.message,input:d}),f.tm}}).meta(n)}function $(e,n,s=4096){
return a(e,{type:["string","number","boolean"],minLength:1,maxLength:s},d=>{if(d.trim()==="")throw new _(`is empty: give ${e}.`);if(d.length>s)throw new _(`is longer than ${s} characters.`);if(d.includes(
"\0"))throw new _("holds a NUL character: remove it.");return n(d)})}const h=$("some text",e=>e,65536),D=$("one line of text",e=>{if(/[\r\n]/.test(e.trim()))throw new _("must be one line of text.");return e.
trim()});function L(e,n){return $(e,s=>{if(!n.test(s.trim()))throw new _(`"${s}" is not ${e}.`);return s.trim()})}const A=$("an http:// or https:// URL",e=>{const n=URL.canParse(e.trim())?new URL(e.trim()):
void 0;if(!n||!/^https?:$/.test(n.protocol))throw new _("must be a URL that starts with http:// or https://.");return n.href}),B=["true","yes","on"],S=["false","no","off"],R=a("true or false",{type:["\
boolean","string"],pattern:C([...B,...S].map(k).join("|"))},e=>{const n=e.trim().toLowerCase();if(![...B,...S].includes(n))throw new _(`must be true or false, not "${e}".`);return B.includes(n)});function i(e,n){
const s=`a whole number from ${e} to ${n}`;return a(s,{type:["integer","string"],minimum:e,maximum:n,pattern:C("\\d+(\\.0+)?")},d=>{const O=/^\s*\d+(\.0+)?\s*$/.test(d)?Number(d):NaN;if(!(O>=e&&O<=n))
throw new _(`must be ${s}, not "${d}".`);return O})}const g=i(1,65535);function w(e){const n=`one of ${e.join(", ")}`,s=e.map(d=>k(d.toLowerCase())).join("|");return a(n,{anyOf:[{enum:[...e]},{type:"s\
tring",pattern:C(s)}]},d=>{const O=e.find(Y=>Y.toLowerCase()===d.trim().toLowerCase());if(!O)throw new _(`must be ${n}, not "${d}".${I(d,e)}`);return O})}function M(e,{min:n=0,max:s=500}={}){return E.
YOg(e,{error:'must be a list: write [a, b], or one "- item" on each line.'}).min(n,{error:`needs at least ${n} item.`}).max(s,{error:`has more than the limit of ${s} items.`})}const r=e=>E.g1P(E.YjP(),
e,{error:'must be a map of "name: value" pairs.'});function c(e){const n=Object.keys(e).join(", ");return E.rej(e,{error:s=>s.code==="unrecognized_keys"?n:`${s.input===void 0?"is required:":"must be"}\
 a map with the keys ${n}.`})}function p(e,n=s=>I(s,[...e.keys()])){const s=`The types are ${[...e.keys()].join(", ")}.`;return E.L5J().transform((d,O)=>{const Y=m(d)&&typeof d.type=="string"?d.type.trim().
toLowerCase():void 0,N=e.get(Y??"")?.safeParse(d);return N?.success?N.data:(N?O.issues.push(...N.error.issues):Y===void 0?O.issues.push({code:"custom",input:d,message:`needs a \`type\`. ${s}`}):O.issues.
push({code:"custom",input:d,path:["type"],message:`"${Y}" is not a type.${n(Y)||` ${s}`}`}),f.tm)})}function b(e){const n=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(e.trim()),s=Number(n?.[3]);
if(!n||s<1||s>65535)throw new _(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379, not "${e.replace(/.*@/,"")}".`);return{host:n[1]??n[2]??"",port:s}}const j=$("host:port",b),P=({host:e,port:n})=>`${e.
includes(":")?`[${e}]`:e}:${n}`,m=e=>typeof e=="object"&&e!==null&&!Array.isArray(e)}),12960:((W,v,y)=>{y.d(v,{CH:()=>a,FD:()=>j,I$:()=>k,QZ:()=>C,ai:()=>_,bk:()=>u});var t=y(28942),f=y(76446),E=y(18766);
const _={error:5,aborted:130,invalid:2,blocked:3,failed:1,inconclusive:4,passed:0,planned:0},u=Object.keys(_),C=P=>u.find(m=>P.includes(m))??"invalid";function k({verdict:P,experiments:m},e=[]){const n=[
P,...m.map(s=>s.verdict)];return _[C(["passed",...n.filter(s=>!e.includes(s))])]}const I=["preflight","ready","warmup","baseline","during","recovery","after"],a=["baseline","during","after"],$=t.k5n(u),
h=t.aig().optional(),D=t.PVZ([t.aig(),t.aig()]).describe("95% interval"),L=t.aig().describe("Milliseconds since the probes started"),A=P=>({baseline:P.optional(),during:P.optional(),after:P.optional()}),
B=t.Ikc({message:t.YjP(),hint:t.YjP(),kind:t.k5n(["retryable","user_fixable","fatal"]),file:t.YjP().optional(),line:h,column:h}),S=t.Ikc({type:t.YjP(),message:t.YjP(),hint:t.YjP(),limit:t.KCZ([t.YjP(),
t.aig()]).optional(),value:t.KCZ([t.YjP(),t.aig()]).optional()}),R=t.Ikc({name:t.YjP(),source:t.YjP().describe("What claimed or detected it")}),i=t.Ikc({type:t.YjP(),summary:t.YjP().describe("What was\
 asked, in a few words"),targets:t.YOg(t.YjP()).describe("The machines, containers or pods that were picked"),mechanism:t.YjP(),commands:t.YOg(t.YjP()).describe("What applies the fault, plumbing inclu\
ded"),undo:t.YOg(t.YjP()),landed:t.zMY(),removed:t.zMY().describe("True when a read-back shows nothing in place, or nothing was applied"),evidence:t.YjP(),start:L.optional(),end:L.optional()}),g=t.Ikc(
{samples:t.aig(),errors:t.aig(),timeouts:t.aig(),error_rate:h,throughput:h,latency_avg:h,latency_p50:h,latency_p95:h,latency_p99:h,latency_max:h,intervals:t.g1P(t.YjP(),D).describe("For error_rate, la\
tency_p50, latency_p95 and latency_p99"),top_error:t.YjP().optional()}),w=t.Ikc({name:t.YjP(),type:t.YjP(),recovery_time:h,lag_p99:h.describe("How late the prober started requests; not part of the ser\
vice's latency"),...A(g),timeline:t.YOg(t.Ikc({time:L,error_rate:t.aig(),latency_p50:t.aig(),latency_p95:t.aig()}))}),M=t.Ikc({name:t.YjP(),unit:t.k5n(E.QN),...A(t.Ikc({samples:t.aig(),min:t.aig(),avg:t.
aig(),max:t.aig()})),timeline:t.YOg(t.Ikc({time:L,min:t.aig(),max:t.aig()}))}),r=t.Ikc({status:t.k5n(["passed","failed","timed_out","not_started","interrupted"]),exit_code:h,duration:t.aig(),output:t.
YjP().describe("The end of what it printed")}),c=t.Ikc({text:t.YjP(),status:t.k5n(["met","missed","inconclusive","manual"]),check:t.YjP().optional().describe("The check that this criterion stands for"),
source:t.YjP().optional().describe("The probe or metric that decided it: the worst one, when several must meet it"),metric:t.YjP().optional().describe("The request metric, such as latency_p95"),phase:t.
k5n(["during","after"]).optional(),unit:t.k5n(E.QN).optional(),operator:t.k5n(f.we).optional(),limit:h,observed:h,interval:D.optional(),...A(t.aig()),note:t.YjP().optional()}),p=t.Ikc({name:t.YjP(),file:t.
YjP(),line:t.aig(),description:t.YjP().optional(),environment:t.YjP(),verdict:$,reason:t.YjP(),error:B.optional(),policy:t.Ikc({source:t.YjP(),digest:t.YjP(),decision:t.k5n(["allowed","refused","undec\
ided"]),environments:t.YOg(R),approvals:t.YOg(t.YjP()),pending:t.YOg(S).describe("In a plan: the consent that a run will need")}),violations:t.YOg(S),faults:t.YOg(i),phases:t.YOg(t.Ikc({name:t.k5n(I),
start:L,end:L})),recovery_time:h,probes:t.YOg(w),metrics:t.YOg(M).describe("Prometheus probes, the host's figures and Ready pods"),checks:t.YOg(t.Ikc({name:t.YjP(),baseline:r.optional(),during:r.optional()})),
criteria:t.YOg(c),warnings:t.YOg(t.YjP())}),b=t.Ikc({score:h.describe("The score of the newest earlier result"),mttr_reduction:h,experiments:t.YOg(t.Ikc({name:t.YjP(),file:t.YjP(),verdict:$,recovery_time:h,
criteria:t.YOg(c.pick({text:!0,status:!0,observed:!0}))})).describe("The newest earlier outcome of each experiment that is in both"),trend:t.YOg(t.Ikc({started_at:t.YjP(),verdict:$,score:h,recovery_time:h}))}),
j=t.Ikc({schema_version:t.euz(1),verdict:$,reason:t.YjP(),score:t.aig().nullable().describe("0 to 100; null when nothing was judged"),run:t.YjP(),started_at:t.YjP(),duration:t.aig(),errors:t.YOg(B).describe(
"What kept the whole suite from running"),warnings:t.YOg(t.YjP()),experiments:t.YOg(p),comparison:b.optional()})}),18766:((W,v,y)=>{y.d(v,{$$:()=>Q,Cb:()=>D,E9:()=>h,Ed:()=>Y,Ej:()=>N,Fl:()=>b,KN:()=>O,
LS:()=>j,MB:()=>_,QN:()=>c,T_:()=>B,Xq:()=>K,ZK:()=>s,a3:()=>i,cY:()=>M,d_:()=>e,l9:()=>r,lo:()=>A,oe:()=>d,p0:()=>n,z3:()=>w,z_:()=>L});var t=y(75140);const f=(o,l)=>Object.fromEntries(l.split(" ").map(
x=>[x,o])),E={...f(.001,"us \xB5s \u03BCs"),...f(1,"ms msec msecs millis millisecond milliseconds"),...f(1e3,"s sec secs second seconds"),...f(6e4,"m min mins minute minutes"),...f(36e5,"h hr hrs hour\
 hours"),...f(864e5,"d day days")},_=2**20,u={...f(1,"b byte bytes"),...f(2**10,"k kb ki kib"),...f(_,"m mb mi mib"),...f(2**30,"g gb gi gib"),...f(2**40,"t tb ti tib")},C={...f(1,"bit bps bit/s"),...f(
1e3,"kbit kbps kbit/s"),...f(1e6,"mbit mbps mbit/s"),...f(1e9,"gbit gbps gbit/s")},k="(?:\\d+(?:\\.\\d+)?|\\.\\d+)",I=new RegExp(`(${k})\\s*([^\\d\\s.]*)\\s*`,"y");function a(o,l,x=1){const T=o.trim().
toLowerCase();let U=0;I.lastIndex=0;for(let F=0;F<x;F++){const[,Z,z=""]=I.exec(T)??[],H=Object.hasOwn(l,z)?l[z]:void 0,G=I.lastIndex===T.length;if(Z===void 0||H===void 0||z===""&&(F>0||!G))return;if(U+=
Number(Z)*H,G)return Number.isInteger(U)?U:Number(U.toPrecision(12))}}function $(o,l){const x=/\d,\d/.test(o)?" Write numbers with a point and no separators.":"";throw new t.FQ(`"${o}" is not ${l}.${x}`)}
const h=o=>a(o,{...E,"":1e3},4)??$(o,"a duration such as 500ms, 30s, 5m or 1m30s");function D(o){const l=a(o,{"":1});if(l)throw new t.FQ(`${l} has no unit and is ambiguous: write ${l}ms or ${l}s.`);return l??
a(o,E,4)??$(o,"a latency such as 200ms or 1.5s")}const L=o=>Math.round(a(o,u)??$(o,"a size with a unit, such as 256MB or 1GiB")),A=o=>a(o,{"%":.01,"":.01})??$(o,"a percentage such as 25%"),B=o=>a(o,f(
1," /s /sec rps req/s"))??$(o,"a number of requests a second, such as 50"),S=o=>Math.round(a(o,C)??$(o,"a rate in bits a second, such as 512kbit or 1mbps")),R=o=>String(Math.abs(o)>=100?Math.round(o):
Number(o.toPrecision(3)));function i(o){if(Math.abs(o)<1e3)return`${R(o)}ms`;if(Math.abs(o)<6e4)return`${R(o/1e3)}s`;const l=Math.round(o/1e3),x={h:Math.floor(l/3600),m:Math.floor(l/60)%60,s:l%60};return Object.
entries(x).reduce((T,[U,F])=>F?`${T}${F}${U}`:T,"")}function g(o,l,x){const T=x.findLastIndex((U,F)=>F===0||Math.abs(o)>=l**F);return`${R(o/l**T)}${x[T]}`}const w=o=>g(o,1024,["B","KB","MB","GB","TB"]),
M=o=>g(o,1e3,["bit","kbit","mbit","gbit"]);function r(o){const l=o*100;return l>90&&l<100?`${Number((100-Number((100-l).toPrecision(2))).toFixed(8))}%`:`${R(l)}%`}const c=["ms","fraction","bytes","per\
_second","number"],p={ms:i,fraction:r,bytes:w,per_second:o=>`${R(o)}/s`,number:R},b=(o,l)=>p[l](o),j=(o,l)=>`${o} ${l}${o===1?"":"s"}`,P=o=>`${k}\\s*(${Object.keys(o).map(t.n9).join("|")})\\s*`;function m(o,l,x,T){
const U=new RegExp((0,t.T1)(l)).test("1")?{minimum:0}:{minimum:0,maximum:0};return(F,Z)=>(0,t.d_)(o,{type:["string","number"],...U,maxLength:200,pattern:(0,t.T1)(l)},z=>{const H=x(z);if(H>=F&&H<=Z)return H;
throw new t.FQ(`must be from ${T(F)} to ${T(Z)}, not ${z}.`)})}const e=864e5,n=m("a duration such as 30s",`${k}|(${P(E)})+`,h,i),s=m("a latency such as 200ms",`0+|(${P(E)})+`,D,i),d=m("a rate such as \
1mbit",P(C),S,M),O=m("a percentage such as 25%",`${k}\\s*%?`,A,r),Y=m("requests a second",`${k}\\s*[a-zA-Z/]*`,B,p.per_second),N=(0,t.d_)("a size such as 256MB or 50%",{type:"string",maxLength:200,pattern:(0,t.
T1)(`${P(u)}|${k}\\s*%`)},o=>{const l=o.includes("%")?{share:A(o)}:{bytes:L(o)};if(l.share===void 0?l.bytes>=_:l.share>0&&l.share<=1)return l;throw new t.FQ(`must be at least 1MB, or above 0% and at m\
ost 100%, not ${o}.`)}),Q=(o,l)=>"bytes"in o?o.bytes:Math.floor(o.share*l),K=o=>"bytes"in o?w(o.bytes):r(o.share)}),29073:((W,v,y)=>{y.d(v,{T:()=>_,g:()=>E});var t=y(57975),f=y.n(t);const E=u=>(0,t.stripVTControlCharacters)(
u).replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,""),_=u=>E(u).replace(/\s+/g," ").trim()}),65655:((W,v,y)=>{y.d(v,{gM:()=>M,pj:()=>C,yM:()=>A,yz:()=>w});var t=y(57975),f=y.n(t),E=y(12960),_=y(
29073),u=y(25594);const C=r=>(0,_.g)(r).replace(/^([^\S\n]*):(?=:)/gm,"$1: ").replaceAll("##[","## ["),k={passed:["\u2714","green"],met:["\u2714","green"],failed:["\u2718","red"],missed:["\u2718","red"],
error:["\u2718","red"],invalid:["\u2718","red"],blocked:["\u25A0","yellow"],aborted:["\u25A0","yellow"],inconclusive:["?","yellow"],planned:["\u25CB","cyan"],manual:["\u25CB","cyan"]},I=(r,c)=>c+(0,_.
g)(r).replaceAll(`
`,`
${c}`),a=(r,c,p)=>({text:I(c,"  ".repeat(r)),style:p}),$=(r,c)=>a(1,`${k[r][0]} ${c}`,k[r][1]),h=r=>r?[a(2,r,"dim")]:[],D=(r,c)=>a(0,(0,u.fj)([`${k[r][0]} ${r.toUpperCase()}`,c],"  "),["bold",k[r][1]]);
function L(r,c){const p=({text:b,style:j})=>c&&j?(0,t.styleText)(j,C(b),{validateStream:!1}):C(b);return(0,u.fj)(r.map(b=>b.map(p).join(`
`)),`

`)}const A=r=>C((0,u.fj)([(0,u.fj)([(0,u.G1)(r),r.message],": "),r.hint&&I(`hint: ${r.hint}`,"  ")],`
`)),B=(r,{type:c,message:p,hint:b})=>[$(r,`${p} (${c})`),...h(b&&`hint: ${b}`)];function S(r){const c=(0,u.l_)(r);if(c.length===0)return[];const p=["criterion",...E.CH,"limit"],b=c.map(({criterion:m,cells:e,
limit:n})=>[m.text,...E.CH.map(s=>e[s]),n].map(s=>(0,_.T)(s)||"-")),j=m=>Math.max(...[p,...b].map(e=>e[m]?.length??0)),P=(m=[])=>m.map((e,n)=>n?e.padStart(j(n)):e.padEnd(j(n))).join("   ");return[a(2,
P(p),"dim"),...c.flatMap(({criterion:{status:m},interval:e,note:n},s)=>[$(m,P(b[s])),...h((0,u.fj)([n,m!=="met"&&e&&`95% interval: ${e}.`]," "))])]}const R=(r,c)=>c.length>0?[a(2,r,"dim"),...c.map(p=>a(
3,p))]:[],i=r=>[...r.faults.map(c=>[a(1,`${c.type}: ${c.summary} ${(0,u.QR)(c)}`,"bold"),...R("would run:",c.commands),...R("would undo with:",c.undo)]),(0,u.l_)(r).map(({criterion:c})=>a(1,`Criterion\
: ${c.text}`))],g=r=>[S(r),r.faults.flatMap(c=>{const{status:p,text:b}=(0,u.s1)(c);return[$(p,`${c.type}: ${c.summary} ${(0,u.QR)(c)}`),...h((0,u.fj)([b,c.evidence],": ")),...R("undo:",c.removed?[]:c.
undo)]}),...(0,u.HH)(r).map(({title:c,output:p})=>[a(1,c,"bold"),a(1,I((0,u.w$)(p),"\u2502 "))])];function w(r,c){const{verdict:p,reason:b,error:j,policy:P}=r,m=p==="planned";return L([[D(p,(0,_.T)(r.
name)),...b===j?.message?[]:[a(1,b)]],j?[a(1,A(j))]:[],r.violations.flatMap(e=>B("missed",e)),...m?i(r):g(r),(0,u.ud)(r).map(e=>$("manual",`Check by hand: ${e}`)),m||P.decision==="refused"?[a(1,`Polic\
y: ${(0,u.dY)(r)}`)]:[],P.pending.flatMap(e=>B("manual",{...e,message:`Before a run: ${e.message}`}))],c.color)}function M(r,c){const b=r.experiments.length===1&&r.experiments[0]?.reason===r.reason?"":
r.reason,P=[r.verdict==="planned"&&!/nothing (ran|was run)/i.test(b)?u.sh:"",(0,u.Ix)(r).join(" \xB7 "),...(0,u.Ao)(r).map(({name:m,change:e})=>`Changed: ${(0,_.T)(m)}: ${e}`)];return L([r.errors.map(
m=>a(0,A(m))),[D(r.verdict,b),...P.filter(Boolean).map(m=>a(1,m))]],c.color)}}),25594:((W,v,y)=>{y.d(v,{Ao:()=>m,Dh:()=>$,G1:()=>L,HH:()=>g,Ix:()=>j,Ln:()=>D,N4:()=>p,N6:()=>C,Nx:()=>I,PB:()=>P,QR:()=>r,
dY:()=>c,e0:()=>B,e2:()=>_,fj:()=>a,l4:()=>i,l_:()=>S,md:()=>k,qr:()=>b,s1:()=>M,sh:()=>E,ud:()=>R,vP:()=>h,w$:()=>w,we:()=>u});var t=y(12960),f=y(18766);const E="Nothing ran: this is only a plan.",_=e=>t.
ai[e]!==0,u=({reason:e})=>e.startsWith("Not run"),C=e=>_(e.verdict)&&!u(e);function k(e){const n=s=>t.bk.indexOf(u(s)?"inconclusive":s.verdict);return e.toSorted((s,d)=>n(s)-n(d)||Number(u(s))-Number(
u(d)))}const I=e=>e.charAt(0).toUpperCase()+e.slice(1),a=(e,n)=>e.filter(Boolean).join(n),$=e=>Math.abs(e)>=Number.MAX_VALUE;function h(e,n="number"){return e===void 0?"":$(e)?`${e<0?"-":""}\u221E`:(0,f.
Fl)(e,n)}function D(e,n){const[s,d]=(e??[]).map(O=>h(O,n));return s===d?"":`${s} to ${d}`}const L=({file:e,line:n,column:s})=>e?[e,n,n&&s].filter(Boolean).join(":"):"";function A(e){return e?.status===
"failed"&&e.exit_code!==void 0?`exit ${e.exit_code}`:e?.status.replace("_"," ")??""}function B(e,n){const{unit:s,source:d,operator:O,limit:Y,status:N}=e,Q=n.checks.find(({name:T})=>T===e.check),K=e.metric===
"recovery_time"?"after":e.phase??"during",o=T=>Q?T==="after"?"":A(Q[T]):h(T===K?e.observed??e[T]:e[T],s),l=d&&n.probes.length>1&&!e.text.startsWith(d),x=Y===void 0?"":a([O,h(Y,s)]," ");return{criterion:e,
judged:K,cells:{baseline:o("baseline"),during:o("during"),after:o("after")},limit:e.check===void 0?x:"exit 0",interval:D(e.interval,s),note:a([e.note,l&&N!=="met"&&`Worst probe: ${d}.`]," ")}}const S=e=>e.
criteria.filter(({status:n})=>n!=="manual").map(n=>B(n,e)),R=({criteria:e})=>e.filter(({status:n})=>n==="manual").map(({text:n})=>n);function i({checks:e}){return e.flatMap(n=>["baseline","during"].flatMap(
s=>{const d=n[s];if(!d)return[];const O=s==="baseline"?"without faults":"with faults",Y=`Check "${n.name}" ${O}: ${A(d)} after ${(0,f.a3)(d.duration)}`;return{name:n.name,title:Y,failed:d.status!=="pa\
ssed",output:d.output.trimEnd()}}))}const g=e=>i(e).filter(({failed:n,output:s})=>n&&s);function w(e){const n=e.split(`
`).slice(-20).join(`
`).slice(-3e3);return n===e?n:`\u2026
${n}`}function M(e){return e.removed?e.landed?{status:"met",text:"landed and removed"}:{status:"inconclusive",text:e.start===void 0?"not applied":"no evidence that it landed"}:{status:"missed",text:"N\
OT REMOVED"}}const r=({targets:e,mechanism:n})=>a([e.length>0&&`on ${e.join(", ")}`,n&&`via ${n}`]," ");function c({policy:e}){const n=e.environments.map(({name:d,source:O})=>`${d} (${O})`).join(", "),
s=a([I(e.decision),e.source&&`by ${e.source}`,n&&`for ${n}`]," ");return a([`${s}.`,e.approvals.length>0&&`Approved by ${e.approvals.join(", ")}.`]," ")}function p(e){const n=k(e).map(s=>u(s)?"not run":
s.verdict);return[...new Set(n)].map(s=>`${n.filter(d=>d===s).length} ${s}`).join(", ")}function b({comparison:e}){const n=e?.mttr_reduction;return n===void 0?"":n===0?"unchanged":`${n>0?"down":"up"} ${(0,f.
l9)(Math.abs(n))}`}function j(e){const{score:n,experiments:s,comparison:d}=e,O=d?.score===void 0?"":` (was ${h(d.score)})`;return[n===null?"":`Score ${h(n)}/100${O}`,b(e)&&`MTTR ${b(e)}`,s.length>1?`${(0,f.
LS)(s.length,"experiment")}: ${p(s)}`:"",n===null?"":`took ${(0,f.a3)(e.duration)}`].filter(Boolean)}const P=({comparison:e},{name:n,file:s})=>e?.experiments.find(d=>d.name===n&&d.file===s);function m(e){
return k(e.experiments).flatMap(n=>{const s=P(e,n);if(!s||n.verdict==="planned"||u(n))return[];const d=n.criteria.map(({text:N,status:Q,observed:K,unit:o})=>{const l=s.criteria.find(U=>U.text===N);if(!l||
l.status===Q)return"";const T=l.observed!==void 0&&K!==void 0?` (${h(l.observed,o)} \u2192 ${h(K,o)})`:"";return`${N} was ${l.status}, now ${Q}${T}`}),O=s.verdict!==n.verdict&&`${s.verdict} \u2192 ${n.
verdict}`,Y=a([O,...d],"; ");return Y?{name:n.name,change:Y}:[]})}})};
