export const id=114,ids=[114],modules={87206:((A,b,a)=>{a.d(b,{$N:()=>h,B2:()=>f,GW:()=>i,Gq:()=>d,H_:()=>m,Nj:()=>l,QH:()=>_,Se:()=>O,bD:()=>o,o9:()=>$});class l extends Error{hint;kind;verdict;excusesFailures;constructor(u,E,{
kind:D="user_fixable",verdict:g="error",excusesFailures:y}={}){super(u),this.hint=E,this.kind=D,this.verdict=g,this.excusesFailures=y}get problem(){return{message:this.message,hint:this.hint,kind:this.
kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class $ extends l{problems;constructor(u){super(u[0]?.message??"Invalid input.",u[0]?.hint??
"",{verdict:"invalid"}),this.problems=u}}const d=(e,u)=>new $([{message:e,hint:u,kind:"user_fixable"}]),_=e=>new l(e,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),o=e=>e instanceof
Error?e.message:String(e),h=e=>e instanceof Error&&"code"in e&&typeof e.code=="string"?e.code:void 0,r="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",s={ENOSPC:"The di\
sk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read-only. ",EMFILE:r,ENFILE:r},f=e=>s[h(e)??""];function O(e,u){if(s[e??""]!==r)return;const E=`${u} ran out of file desc\
riptors (${e}), so what it saw says nothing about the service.`;return new l(E,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function m(e){if(e instanceof l)return e;const u=f(
e);if(u)return new l(`${o(e)}.`,`${u}Run it again once that is mended.`);const E="This looks like a bug in chaos-action: please report it with this message.";return new l(`Unexpected failure: ${o(e)}`,
E,{kind:"fatal"})}const i=e=>e instanceof $?e.problems:[e.problem]}),62607:((A,b,a)=>{a.d(b,{Ap:()=>_,EF:()=>m,OD:()=>f,U9:()=>h,XA:()=>r,Zu:()=>d,gR:()=>o});var l=a(77030),$=a.n(l);const d=i=>Object.
assign({},...i);function _(i){const[,e="",u="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(i)??[],E=(0,l.isIP)(e);return Number(u)<=(E===4?32:128)?E:0}function o(i,e){const u=_(i);if(u===0||u!==_(e))return i===
e;const[E="",D=u===4?32:128]=i.split("/"),g=u===4?"ipv4":"ipv6",y=new l.BlockList;return y.addSubnet(E,Number(D),g),y.check(e.split("/")[0]??"",g)}const h=i=>i==="localhost"||o("127.0.0.0/8",i)||o("::\
1",i),r=i=>Number(i.split("/")[1])<8,s=i=>[...new Set(i)].sort().join(),f=i=>`${s(i.ports)} ${s(i.addresses)}`;function O(i,e,u=(E,D)=>E===D){return i.length===0||e.length===0||i.some(E=>e.some(D=>u(E,
D)))}const m=(i,e)=>O(i.interfaces,e.interfaces)&&O(i.ports,e.ports)&&O(i.addresses,e.addresses,(u,E)=>o(u,E)||o(E,u))}),58904:((A,b,a)=>{a.d(b,{Bj:()=>$,To:()=>l,oq:()=>d});function l(){const _=new WeakMap,
o=new Map;return(h,r)=>{const s=typeof h=="object"?_:o;return s.has(h)||s.set(h,r()),s.get(h)}}function $(_){const o=l();return h=>o(h,()=>_(h))}function d(_){let o=Promise.resolve(),h;function r(){h=
void 0;const s=_();return o=s,s}return()=>h??=o.then(r,r)}}),42090:((A,b,a)=>{a.d(b,{Tg:()=>o,aL:()=>$,hD:()=>l,sh:()=>_,v1:()=>d,w$:()=>h});const l=r=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(r)?r:`'${r.replaceAll(
"'","'\\''")}'`,$=r=>r.map(l).join(" "),d=r=>Object.entries(r).flatMap(([s,f])=>f!==void 0&&/^[a-z_]\w*$/i.test(s)?`command export ${s}=${l(f)} 2>/dev/null`:[]),_=(r,s)=>({argv:["sh","-c",r],as:s});function o({
argv:r,stdin:s}){if(s===void 0)return r.length===3&&r[0]==="sh"&&r[1]==="-c"?`(${r[2]})`:$(r);let f="EOF";for(;s.split(`
`).includes(f);)f+="_";return`${$(r)} <<'${f}'
${s}
${f}`}const h=(r,s=3)=>r.trim().slice(-4e3).split(/\r*\n/).slice(-s).join(" ").slice(-600)}),29569:((A,b,a)=>{a.d(b,{PN:()=>D,T1:()=>E,Xy:()=>i});var l=a(78474),$=a.n(l),d=a(73024),_=a.n(d),o=a(77030),
h=a.n(o),r=a(41206),s=a(99986),f=a(36832);const O=2097152,m="/proc/1/root",i=g=>g.startsWith("@")?g.replaceAll("@","\0"):g,e=g=>g.replace(/[\s\\]/g,y=>`\\${y.charCodeAt(0).toString(8).padStart(3,"0")}`);
function u(g){return(0,d.accessSync)(g,d.constants.W_OK),(0,d.statSync)(g)}class E{paths=new Map;unmounted=[];async listenFor(y){const T=y.startsWith("@"),P=T?y:`/proc/self/cwd/${this.paths.size}`,M=T?
void 0:(0,r.Wi)(()=>u(y));if(!T&&!M?.isSocket())return;this.paths.set(P,y);const C=(0,o.createServer)().listen(i(P));return await(0,l.once)(C,"listening"),M?((0,d.linkSync)(P,`${P}.kept`),(0,d.chmodSync)(
P,M.mode|384),(0,r.Wi)(()=>(0,d.chownSync)(P,M.uid,M.gid)),this.unmounted.push(`${P}.kept ${e(y)} none bind 0 0
`),C):(0,s.W5)().some(({host:R})=>R===y)?C:void C.close()}async mount(){this.unmounted.length!==0&&((0,d.writeFileSync)("fstab",this.unmounted.splice(0).join("")),await(0,f.q)(["mount","--all","--no-c\
anonicalize","--no-mtab","--fstab","fstab"]).catch(String))}}async function D(g,y,T){const P=(0,d.openSync)(m+g,O);let M;try{process.setegid?.(T),process.seteuid?.(y),M=(0,o.connect)(`/proc/self/fd/${P}`).
pause()}finally{process.seteuid?.(0),process.setegid?.(0),(0,d.closeSync)(P)}return await(0,l.once)(M,"connect"),M}}),36832:((A,b,a)=>{a.d(b,{q:()=>_});var l=a(31421),$=a.n(l),d=a(42090);const _=([o="",
...h],r="")=>new Promise((s,f)=>{const O={PATH:`${process.env.PATH}:/usr/sbin:/sbin`};(0,l.execFile)(o,h,{env:O,maxBuffer:1/0},(i,e,u)=>i?f(new Error(`${o}: ${(0,d.w$)(u)||i.message}`)):s(e)).stdin?.on(
"error",()=>{}).end(r)})}),7722:((A,b,a)=>{a.d(b,{Bk:()=>B,FQ:()=>o,HP:()=>F,Jt:()=>C,K$:()=>u,Oh:()=>N,Qq:()=>e,T0:()=>H,T1:()=>s,Tj:()=>k,Uy:()=>i,VK:()=>z,Y_:()=>S,ZA:()=>O,aB:()=>Q,d_:()=>m,h9:()=>v,
n8:()=>E,n9:()=>f,nd:()=>R,p_:()=>j,q3:()=>T,rv:()=>V,sR:()=>G,u4:()=>K,vd:()=>g,wC:()=>D,yL:()=>x});var l=a(21916),$=a(88532),d=a(88343),_=a(92413);$.$W({jitless:!0});class o extends Error{}const h='\
Give one value. A `matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',r="\\$\\{.+\\}",s=t=>`^\\s*(${t})\\s*$|${r}`,f=t=>t.replace(/[a-z]/g,
n=>`[${n}${n.toUpperCase()}]`);function O(t,n){if(n.length===0)return"";const c=(0,l.kp)(t.toLowerCase(),n);return(0,l.Io)(t.toLowerCase(),c.toLowerCase())<=Math.max(2,t.length/3)?` Did you mean "${c}\
"?`:""}function m(t,n,c){return d.L5J().transform((p,L)=>{try{if(typeof p=="string"||typeof p=="number"||typeof p=="boolean")return c(String(p));throw p===void 0?new o(`is required: give ${t}.`):p===null?
new o(`is empty: give ${t}.`):Array.isArray(p)?new o(`must be ${t}, but is a list. ${h}`):new o(`must be ${t}, but is a map. Quote text that holds ": ".`)}catch(w){if(!(w instanceof o))throw w;return L.
issues.push({code:"custom",message:w.message,input:p}),$.tm}}).meta(n)}function i(t,n,c=4096){return m(t,{type:["string","number","boolean"],minLength:1,maxLength:c},p=>{if(p.trim()==="")throw new o(`\
is empty: give ${t}.`);if(p.length>c)throw new o(`is longer than ${c} characters.`);if(p.includes("\0"))throw new o("holds a NUL character: remove it.");return n(p)})}const e=i("some text",t=>t,65536),
u=(0,_.G)("shell",e),E=i("one line of text",t=>{if(/[\r\n]/.test(t.trim()))throw new o("must be one line of text.");return t.trim()});function D(t,n){return i(t,c=>{if(!n.test(c.trim()))throw new o(`"${c}\
" is not ${t}.`);return c.trim()})}const g=i("a date such as 2027-03-01",t=>{const n=t.trim(),c=Date.parse(n);if(Number.isNaN(c)||new Date(c).toISOString().slice(0,10)!==n)throw new o(`"${t}" is not a\
 date. Write it like 2027-03-01.`);return n}),y=i("an http:// or https:// URL",t=>{const n=URL.canParse(t.trim())?new URL(t.trim()):void 0;if(!n||!/^https?:$/.test(n.protocol))throw new o("must be a U\
RL that starts with http:// or https://.");return n.href}),T=(0,_.G)("host",y),P=["true","yes","on"],M=["false","no","off"],C=m("true or false",{type:["boolean","string"],pattern:s([...P,...M].map(f).
join("|"))},t=>{const n=t.trim().toLowerCase();if(![...P,...M].includes(n))throw new o(`must be true or false, not "${t}".`);return P.includes(n)});function R(t,n){const c=`a whole number from ${t} to\
 ${n}`;return m(c,{type:["integer","string"],minimum:t,maximum:n,pattern:s("\\d+(\\.0+)?")},p=>{const L=/^\s*\d+(\.0+)?\s*$/.test(p)?Number(p):NaN;if(!(L>=t&&L<=n))throw new o(`must be ${c}, not "${p}\
".`);return L})}const N=R(1,65535);function x(t){const n=`one of ${t.join(", ")}`,c=t.map(p=>f(p.toLowerCase())).join("|");return m(n,{anyOf:[{enum:[...t]},{type:"string",pattern:s(c)}]},p=>{const L=t.
find(w=>w.toLowerCase()===p.trim().toLowerCase());if(!L)throw new o(`must be ${n}, not "${p}".${O(p,t)}`);return L})}function j(t,{min:n=0,max:c=500}={}){return d.YOg(t,{error:'must be a list: write [\
a, b], or one "- item" on each line.'}).min(n,{error:`needs at least ${n} item.`}).max(c,{error:`has more than the limit of ${c} items.`})}const v=(t,n={min:1})=>d.vkY(c=>Array.isArray(c)?c:[c],j(t,n)).
meta({type:["array","string","number","boolean"]}),k=t=>d.g1P(d.YjP(),t,{error:'must be a map of "name: value" pairs.'});function F(t){const n=Object.keys(t).join(", ");return d.rej(t,{error:c=>c.code===
"unrecognized_keys"?n:`${c.input===void 0?"is required:":"must be"} a map with the keys ${n}.`})}function z(t,n=c=>O(c,[...t.keys()])){const c=`The types are ${[...t.keys()].join(", ")}.`,p=w=>K(w)&&typeof w.
type=="string"?w.type.trim().toLowerCase():void 0,L=d.L5J().transform((w,W)=>{const U=p(w),I=t.get(U??"")?.safeParse(w);return I?.success?I.data:(I?W.issues.push(...I.error.issues):U===void 0?W.issues.
push({code:"custom",input:w,message:`needs a \`type\`. ${c}`}):W.issues.push({code:"custom",input:w,path:["type"],message:`"${U}" is not a type.${n(U)||` ${c}`}`}),$.tm)});return(0,_.bO)(L,w=>t.get(p(
w)??""))}function B(t){const n=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(t.trim()),c=Number(n?.[3]);if(!n||c<1||c>65535)throw new o(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379,\
 not "${t.replace(/.*@/,"")}".`);return{host:n[1]??n[2]??"",port:c}}const G=(0,_.G)("host",i("host:port",B)),S=({host:t,port:n})=>n===0&&/^[/@]/.test(t),H=({host:t,port:n})=>S({host:t,port:n})?t:`${t.
includes(":")?`[${t}]`:t}:${n}`,K=t=>typeof t=="object"&&t!==null&&!Array.isArray(t),V="\0",Q=t=>JSON.stringify(t).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((A,b,a)=>{a.d(b,{$f:()=>h,G:()=>_,bO:()=>o});
var l=a(29396);const $=l.u5(),d=new WeakMap;function _(r,s){const f=s.clone();return $.add(f,{holds:r}),f}function o(r,s){return d.set(r.def,s),r}function h(r,s,f=[]){if(!r||s===void 0||s===null)return[];
const O=$.get(r);if(O)return[{holds:O.holds,path:f,value:s}];const{def:m}=r._zod,i=d.get(m);return i?h(i(s),s,f):"innerType"in m?h(m.innerType,s,f):m.type==="pipe"?[m.in,m.out].flatMap(e=>h(e,s,f)):typeof s!=
"object"?[]:Object.entries(s).flatMap(([e,u])=>m.type==="array"?h(m.element,u,[...f,Number(e)]):m.type==="record"?h(m.valueType,u,[...f,e]):m.type==="object"&&Object.hasOwn(m.shape,e)?h(m.shape[e],u,[
...f,e]):[])}})};
