export const id=837,ids=[837],modules={80285:((P,T,g)=>{g.r(T),g.d(T,{ask:()=>s,hasColor:()=>w,print:()=>l,printFailure:()=>r,printJson:()=>a,printProblems:()=>c,showEvents:()=>t,warn:()=>m});var p=g(
87206),$=g(47088),b=g(18991),y=g(87479);const o=e=>`\r${e>1?`\x1B[${e-1}A`:""}\x1B[J`;function d(e,u){let f=[],E="",O=0;function j(){const I=Math.max(2,(e.rows||24)-3);return[...f.length>I?[...f.slice(
0,I-1),`  and ${f.length-I+1} more`]:f,E].map(A=>A.slice(0,(e.columns||80)-1))}return I=>{let N=o(O);if(I.type==="trials")f=(0,y.u8)(I.table).split(`
`).filter(Boolean),E=(0,b.Eq)(I);else if(I.type==="progress"){if(f.length>0)return;E=(0,b.oz)(I)}else if(I.type==="phase")E=(0,b.oz)({type:"progress",phase:I.phase,left:I.length});else{if(I.type==="st\
ep"&&I.isInTable)return;I.type==="outcome"&&(f=[]),f.length===0&&(E=""),e.write(N),N="",u(I)}const A=j();O=A.length,e.write(N+A.join(`
`))}}const l=e=>{process.stdout.write(`${e}
`)},a=e=>l(JSON.stringify(e,null,2)),m=e=>{process.stderr.write(`Warning: ${(0,y.pj)(e)}
`)},w=e=>e.isTTY&&e.hasColors();function c(e){for(const u of e)process.stderr.write(`${(0,y.yM)(u)}
`)}function r(e,u=!1){const f=(0,p.H_)(e);return u?a({verdict:f.verdict,errors:(0,p.GW)(f)}):c((0,p.GW)(f)),$.ai[f.verdict]}function t(e){const u=(0,b.OG)(w(e),Date.now),f=E=>{const O=u(E);O!==void 0&&
(E.type==="warning"?process.stderr:e).write(`${O}
`)};return e.isTTY&&!process.env.CI&&process.env.TERM!=="dumb"?d(e,f):f}async function s(e){const{createInterface:u}=await Promise.resolve().then(g.t.bind(g,80481,23)),f=u({input:process.stdin,output:process.
stderr});f.on("SIGINT",()=>(f.close(),process.emit("SIGINT","SIGINT")));const E=await new Promise(O=>{f.on("close",()=>O("")).question(`${(0,y.pj)(e)} [y/N] `,O)});return f.close(),/^y(es)?$/i.test(E.
trim())}}),87206:((P,T,g)=>{g.d(T,{$N:()=>d,B2:()=>m,Dw:()=>t,GW:()=>r,Gq:()=>b,H_:()=>c,Nj:()=>p,QH:()=>y,Se:()=>w,bD:()=>o,o9:()=>$});class p extends Error{hint;kind;verdict;excusesFailures;constructor(e,u,{
kind:f="user_fixable",verdict:E="error",excusesFailures:O}={}){super(e),this.hint=u,this.kind=f,this.verdict=E,this.excusesFailures=O}get problem(){return{message:this.message,hint:this.hint,kind:this.
kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class $ extends p{problems;constructor(e){super(e[0]?.message??"Invalid input.",e[0]?.hint??
"",{verdict:"invalid"}),this.problems=e}}const b=(s,e)=>new $([{message:s,hint:e,kind:"user_fixable"}]),y=s=>new p(s,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),o=s=>s instanceof
Error?s.message:String(s),d=s=>s instanceof Error&&"code"in s&&typeof s.code=="string"?s.code:void 0,l="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",a={ENOSPC:"The di\
sk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read-only. ",EMFILE:l,ENFILE:l},m=s=>a[d(s)??""];function w(s,e){if(a[s??""]!==l)return;const u=`${e} ran out of file desc\
riptors (${s}), so what it saw says nothing about the service.`;return new p(u,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function c(s){if(s instanceof p)return s;const e=m(
s);if(e)return new p(`${o(s)}.`,`${e}Run it again once that is mended.`);const u="This looks like a bug in chaos-action: please report it with this message.";return new p(`Unexpected failure: ${o(s)}`,
u,{kind:"fatal"})}const r=s=>s instanceof $?s.problems:[s.problem],t="Nothing was injected."}),62607:((P,T,g)=>{g.d(T,{Ad:()=>l,Ap:()=>y,EF:()=>r,OD:()=>w,U9:()=>d,XA:()=>a,Zu:()=>b,gR:()=>o});var p=g(
77030),$=g.n(p);const b=t=>Object.assign({},...t);function y(t){const[,s="",e="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(t)??[],u=(0,p.isIP)(s);return Number(e)<=(u===4?32:128)?u:0}function o(t,s){const e=y(
t);if(e===0||e!==y(s))return t===s;const[u="",f=e===4?32:128]=t.split("/"),E=e===4?"ipv4":"ipv6",O=new p.BlockList;return O.addSubnet(u,Number(f),E),O.check(s.split("/")[0]??"",E)}const d=t=>t==="loca\
lhost"||o("127.0.0.0/8",t)||o("::1",t),l=(...t)=>t.every(d)?{autoSelectFamilyAttemptTimeout:6e5}:{},a=t=>Number(t.split("/")[1])<8,m=t=>[...new Set(t)].sort().join(),w=t=>`${m(t.ports)} ${m(t.addresses)}`;
function c(t,s,e=(u,f)=>u===f){return t.length===0||s.length===0||t.some(u=>s.some(f=>e(u,f)))}const r=(t,s)=>c(t.interfaces,s.interfaces)&&c(t.ports,s.ports)&&c(t.addresses,s.addresses,(e,u)=>o(e,u)||
o(u,e))}),18991:((P,T,g)=>{g.d(T,{Eq:()=>d,OG:()=>m,oz:()=>l});var p=g(97104),$=g(87479),b=g(25594);const y=1e4,o=w=>`${(0,p.a3)(Math.ceil(w/1e3)*1e3||1e3)} left`;function d({done:w,total:c,left:r,running:t}){
const s=t.length>2?`${t.length} running`:(0,$.pj)(t.join(", "));return`  ${(0,b.fj)([`${w} of ${c} trials`,`about ${o(r)}`,s]," \xB7 ")}`}function l({phase:w,left:c,latency:r,errorRate:t,waitingFor:s}){
const e=[s===void 0?w:`waiting for ${(0,$.pj)(s)}`,c!==void 0&&o(c),r!==void 0&&`p95 ${(0,p.a3)(r)}`,t!==void 0&&`errors ${(0,p.l9)(t)}`];return`  ${(0,b.fj)(e," \xB7 ")}`}const a=({left:w,latency:c,errorRate:r,
waitingFor:t})=>(w??c??r??t)===void 0;function m(w,c){let r=0;return t=>{const s=c()-r<y;if(!(t.type==="progress"?s||a(t):t.type==="trials"&&s))switch(r=c(),t.type){case"progress":return l(t);case"tri\
als":return d(t);case"phase":return`  ${t.phase}${t.length?` (${(0,p.a3)(t.length)})`:""}`;case"step":return`  ${(0,$.pj)(t.text)}`;case"experiment":return`Experiment: ${(0,$.pj)(t.name)}`;case"outcom\
e":return`
${(0,$.yz)(t.result,{color:w})}
`;case"warning":return`Warning: ${(0,$.pj)(t.message)}`}}}}),58904:((P,T,g)=>{g.d(T,{Bj:()=>$,To:()=>p,oq:()=>b});function p(){const y=new WeakMap,o=new Map;return(d,l)=>{const a=typeof d=="object"?y:
o;return a.has(d)||a.set(d,l()),a.get(d)}}function $(y){const o=p();return d=>o(d,()=>y(d))}function b(y){let o=Promise.resolve(),d;function l(){d=void 0;const a=y();return o=a,a}return()=>d??=o.then(
l,l)}}),7722:((P,T,g)=>{g.d(T,{Bk:()=>W,FQ:()=>o,HP:()=>J,Jt:()=>N,K$:()=>s,Oh:()=>C,Qq:()=>t,T0:()=>Y,T1:()=>a,Tj:()=>S,Uy:()=>r,VK:()=>V,Y_:()=>F,ZA:()=>w,aB:()=>Q,d_:()=>c,h9:()=>R,n8:()=>e,n9:()=>m,
nd:()=>A,p_:()=>x,q3:()=>O,rv:()=>z,sR:()=>H,u4:()=>k,vd:()=>f,wC:()=>u,yL:()=>D});var p=g(21916),$=g(88532),b=g(88343),y=g(92413);$.$W({jitless:!0});class o extends Error{}const d='Give one value. A \
`matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',l="\\$\\{.+\\}",a=n=>`^\\s*(${n})\\s*$|${l}`,m=n=>n.replace(/[a-z]/g,i=>`[${i}${i.
toUpperCase()}]`);function w(n,i){if(i.length===0)return"";const h=(0,p.kp)(n.toLowerCase(),i);return(0,p.Io)(n.toLowerCase(),h.toLowerCase())<=Math.max(2,n.length/3)?` Did you mean "${h}"?`:""}function c(n,i,h){
return b.L5J().transform((_,M)=>{try{if(typeof _=="string"||typeof _=="number"||typeof _=="boolean")return h(String(_));throw _===void 0?new o(`is required: give ${n}.`):_===null?new o(`is empty: give\
 ${n}.`):Array.isArray(_)?new o(`must be ${n}, but is a list. ${d}`):new o(`must be ${n}, but is a map. Quote text that holds ": ".`)}catch(L){if(!(L instanceof o))throw L;return M.issues.push({code:"\
custom",message:L.message,input:_}),$.tm}}).meta(i)}function r(n,i,h=4096){return c(n,{type:["string","number","boolean"],minLength:1,maxLength:h},_=>{if(_.trim()==="")throw new o(`is empty: give ${n}\
.`);if(_.length>h)throw new o(`is longer than ${h} characters.`);if(_.includes("\0"))throw new o("holds a NUL character: remove it.");return i(_)})}const t=r("some text",n=>n,65536),s=(0,y.G)("shell",
t),e=r("one line of text",n=>{if(/[\r\n]/.test(n.trim()))throw new o("must be one line of text.");return n.trim()});function u(n,i){return r(n,h=>{if(!i.test(h.trim()))throw new o(`"${h}" is not ${n}.`);
return h.trim()})}const f=r("a date such as 2027-03-01",n=>{const i=n.trim(),h=Date.parse(i);if(Number.isNaN(h)||new Date(h).toISOString().slice(0,10)!==i)throw new o(`"${n}" is not a date. Write it l\
ike 2027-03-01.`);return i}),E=r("an http:// or https:// URL",n=>{const i=URL.canParse(n.trim())?new URL(n.trim()):void 0;if(!i||!/^https?:$/.test(i.protocol))throw new o("must be a URL that starts wi\
th http:// or https://.");return i.href}),O=(0,y.G)("host",E),j=["true","yes","on"],I=["false","no","off"],N=c("true or false",{type:["boolean","string"],pattern:a([...j,...I].map(m).join("|"))},n=>{const i=n.
trim().toLowerCase();if(![...j,...I].includes(i))throw new o(`must be true or false, not "${n}".`);return j.includes(i)});function A(n,i){const h=`a whole number from ${n} to ${i}`;return c(h,{type:["\
integer","string"],minimum:n,maximum:i,pattern:a("\\d+(\\.0+)?")},_=>{const M=/^\s*\d+(\.0+)?\s*$/.test(_)?Number(_):NaN;if(!(M>=n&&M<=i))throw new o(`must be ${h}, not "${_}".`);return M})}const C=A(
1,65535);function D(n){const i=`one of ${n.join(", ")}`,h=n.map(_=>m(_.toLowerCase())).join("|");return c(i,{anyOf:[{enum:[...n]},{type:"string",pattern:a(h)}]},_=>{const M=n.find(L=>L.toLowerCase()===
_.trim().toLowerCase());if(!M)throw new o(`must be ${i}, not "${_}".${w(_,n)}`);return M})}function x(n,{min:i=0,max:h=500}={}){return b.YOg(n,{error:'must be a list: write [a, b], or one "- item" on \
each line.'}).min(i,{error:`needs at least ${i} item.`}).max(h,{error:`has more than the limit of ${h} items.`})}const R=(n,i={min:1})=>b.vkY(h=>Array.isArray(h)?h:[h],x(n,i)).meta({type:["array","str\
ing","number","boolean"]}),S=n=>b.g1P(b.YjP(),n,{error:'must be a map of "name: value" pairs.'});function J(n){const i=Object.keys(n).join(", ");return b.rej(n,{error:h=>h.code==="unrecognized_keys"?i:
`${h.input===void 0?"is required:":"must be"} a map with the keys ${i}.`})}function V(n,i=h=>w(h,[...n.keys()])){const h=`The types are ${[...n.keys()].join(", ")}.`,_=L=>k(L)&&typeof L.type=="string"?
L.type.trim().toLowerCase():void 0,M=b.L5J().transform((L,G)=>{const B=_(L),U=n.get(B??"")?.safeParse(L);return U?.success?U.data:(U?G.issues.push(...U.error.issues):B===void 0?G.issues.push({code:"cu\
stom",input:L,message:`needs a \`type\`. ${h}`}):G.issues.push({code:"custom",input:L,path:["type"],message:`"${B}" is not a type.${i(B)||` ${h}`}`}),$.tm)});return(0,y.bO)(M,L=>n.get(_(L)??""))}function W(n){
const i=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(n.trim()),h=Number(i?.[3]);if(!i||h<1||h>65535)throw new o(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379, not "${n.replace(/.*@/,
"")}".`);return{host:i[1]??i[2]??"",port:h}}const H=(0,y.G)("host",r("host:port",W)),F=({host:n,port:i})=>i===0&&/^[/@]/.test(n),Y=({host:n,port:i})=>F({host:n,port:i})?n:`${n.includes(":")?`[${n}]`:n}\
:${i}`,k=n=>typeof n=="object"&&n!==null&&!Array.isArray(n),z="\0",Q=n=>JSON.stringify(n).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((P,T,g)=>{g.d(T,{$f:()=>d,G:()=>y,bO:()=>o});var p=g(29396);const $=p.
u5(),b=new WeakMap;function y(l,a){const m=a.clone();return $.add(m,{holds:l}),m}function o(l,a){return b.set(l.def,a),l}function d(l,a,m=[]){if(!l||a===void 0||a===null)return[];const w=$.get(l);if(w)
return[{holds:w.holds,path:m,value:a}];const{def:c}=l._zod,r=b.get(c);return r?d(r(a),a,m):"innerType"in c?d(c.innerType,a,m):c.type==="pipe"?[c.in,c.out].flatMap(t=>d(t,a,m)):typeof a!="object"?[]:Object.
entries(a).flatMap(([t,s])=>c.type==="array"?d(c.element,s,[...m,Number(t)]):c.type==="record"?d(c.valueType,s,[...m,t]):c.type==="object"&&Object.hasOwn(c.shape,t)?d(c.shape[t],s,[...m,t]):[])}}),72577:((P,T,g)=>{
g.d(T,{C:()=>c});function p(r,t){const s=t>2?~~(4294967296/t)*t:4294967296;let e=r.next()+2147483648;for(;e>=s;)e=r.next()+2147483648;return e%t}function $(r,t){if(t<0){const s=-t;r.sign=-1,r.data[0]=
~~(s/4294967296),r.data[1]=s>>>0}else r.sign=1,r.data[0]=~~(t/4294967296),r.data[1]=t>>>0;return r}function b(r,t,s){const e=t.data[1],u=t.data[0],f=t.sign,E=s.data[1],O=s.data[0],j=s.sign;if(r.sign=1,
f===1&&j===-1){const R=e+E,S=u+O+(R>4294967295?1:0);return r.data[0]=S>>>0,r.data[1]=R>>>0,r}let I=e,N=u,A=E,C=O;f===-1&&(I=E,N=O,A=e,C=u);let D=0,x=I-A;return x<0&&(D=1,x=x>>>0),r.data[0]=N-C-D,r.data[1]=
x,r}function y(r,t,s){const e=s[0]+1;for(t[0]=p(r,e),t[1]=p(r,4294967296);t[0]>=s[0]&&(t[0]!==s[0]||t[1]>=s[1]);)t[0]=p(r,e),t[1]=p(r,4294967296);return t}const o=Number.MAX_SAFE_INTEGER,d={sign:1,data:[
0,0]},l={sign:1,data:[0,0]},a={sign:1,data:[0,0]},m=[0,0];function w(r,t,s,e){const u=e<=o?$(a,e):b(a,$(d,s),$(l,t));return u.data[1]===4294967295?(u.data[0]+=1,u.data[1]=0):u.data[1]+=1,y(r,m,u.data),
m[0]*4294967296+m[1]+t}function c(r,t,s){const e=s-t;return e<=4294967295?p(r,e+1)+t:w(r,t,s,e)}}),19821:((P,T,g)=>{g.d(T,{b:()=>y});const p=[3639956645,3750757012,1261568508,386426335];var $=class K{constructor(d,l,a,m){
this.s01=d,this.s00=l,this.s11=a,this.s10=m}clone(){return new K(this.s01,this.s00,this.s11,this.s10)}next(){const d=this.s00+this.s10|0,l=this.s10^this.s00,a=this.s11^this.s01,m=this.s00,w=this.s01;return this.
s00=m<<24^w>>>8^l^l<<16,this.s01=w<<24^m>>>8^a^(a<<16|l>>>16),this.s10=a<<5^l>>>27,this.s11=l<<5^a>>>27,d}jump(){let d=0,l=0,a=0,m=0,w=this.s01,c=this.s00,r=this.s11,t=this.s10;for(let s=0;s!==4;++s){
const e=p[s];for(let u=1;u;u<<=1){e&u&&(d^=w,l^=c,a^=r,m^=t);const f=t^c,E=r^w,O=c,j=w;c=O<<24^j>>>8^f^f<<16,w=j<<24^O>>>8^E^(E<<16|f>>>16),t=E<<5^f>>>27,r=f<<5^E>>>27}}this.s01=d,this.s00=l,this.s11=
a,this.s10=m}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function b(o){if(o.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new $(
o[0],o[1],o[2],o[3])}function y(o){return new $(-1,~o,o|0,0)}})};
