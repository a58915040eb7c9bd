export const id=593,ids=[593],modules={87206:((k,L,b)=>{b.d(L,{$N:()=>f,B2:()=>p,GW:()=>i,Gq:()=>_,H_:()=>w,Nj:()=>l,QH:()=>$,Se:()=>O,bD:()=>r,o9:()=>u});class l extends Error{hint;kind;verdict;excusesFailures;constructor(d,g,{
kind:a="user_fixable",verdict:h="error",excusesFailures:y}={}){super(d),this.hint=g,this.kind=a,this.verdict=h,this.excusesFailures=y}get problem(){return{message:this.message,hint:this.hint,kind:this.
kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class u extends l{problems;constructor(d){super(d[0]?.message??"Invalid input.",d[0]?.hint??
"",{verdict:"invalid"}),this.problems=d}}const _=(t,d)=>new u([{message:t,hint:d,kind:"user_fixable"}]),$=t=>new l(t,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),r=t=>t instanceof
Error?t.message:String(t),f=t=>t instanceof Error&&"code"in t&&typeof t.code=="string"?t.code:void 0,o="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",s={ENOSPC:"The di\
sk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read-only. ",EMFILE:o,ENFILE:o},p=t=>s[f(t)??""];function O(t,d){if(s[t??""]!==o)return;const g=`${d} ran out of file desc\
riptors (${t}), so what it saw says nothing about the service.`;return new l(g,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function w(t){if(t instanceof l)return t;const d=p(
t);if(d)return new l(`${r(t)}.`,`${d}Run it again once that is mended.`);const g="This looks like a bug in chaos-action: please report it with this message.";return new l(`Unexpected failure: ${r(t)}`,
g,{kind:"fatal"})}const i=t=>t instanceof u?t.problems:[t.problem]}),62607:((k,L,b)=>{b.d(L,{Ap:()=>$,EF:()=>w,OD:()=>p,U9:()=>f,XA:()=>o,Zu:()=>_,gR:()=>r});var l=b(77030),u=b.n(l);const _=i=>Object.
assign({},...i);function $(i){const[,t="",d="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(i)??[],g=(0,l.isIP)(t);return Number(d)<=(g===4?32:128)?g:0}function r(i,t){const d=$(i);if(d===0||d!==$(t))return i===
t;const[g="",a=d===4?32:128]=i.split("/"),h=d===4?"ipv4":"ipv6",y=new l.BlockList;return y.addSubnet(g,Number(a),h),y.check(t.split("/")[0]??"",h)}const f=i=>i==="localhost"||r("127.0.0.0/8",i)||r("::\
1",i),o=i=>Number(i.split("/")[1])<8,s=i=>[...new Set(i)].sort().join(),p=i=>`${s(i.ports)} ${s(i.addresses)}`;function O(i,t,d=(g,a)=>g===a){return i.length===0||t.length===0||i.some(g=>t.some(a=>d(g,
a)))}const w=(i,t)=>O(i.interfaces,t.interfaces)&&O(i.ports,t.ports)&&O(i.addresses,t.addresses,(d,g)=>r(d,g)||r(g,d))}),5936:((k,L,b)=>{b.d(L,{FN:()=>s,G2:()=>g,I:()=>i,UQ:()=>_,VU:()=>w,gD:()=>o,gg:()=>r,
lW:()=>t,px:()=>d,tX:()=>p,wq:()=>O});var l=b(88343),u=b(7722);function _(a){const h=/^(?:(\w[\w.@-]*)@)?(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.exec(a),y=h?.[4]===void 0?void 0:Number(h[4]);
if(!h||y===0||Number(y)>65535)throw new u.FQ(`"${a}" is not a host: write name, user@name, name:port or [IPv6]:port.`);return{user:h[1],host:h[2]??h[3]??"",port:y}}const $=(0,u.Uy)("a host",a=>{const h=a.
trim();return _(h),h}),r=(0,u.wC)("a Kubernetes name: up to 63 lower-case letters, digits and dashes",/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/),f=(0,u.wC)("a label selector such as app=checkout",/^[\w!][\w./=!,() -]*$/),
o=l.vkY(a=>(0,u.u4)(a)?Object.entries(a).map(([h,y])=>`${h}=${String(y)}`).join(","):a,f).meta({type:["string","object"]}),s=["one","all","fixed","fixed-percent","random-max-percent"],p=(0,u.HP)({environment:u.
n8.optional().describe("The environment that the experiment claims to run in"),service:u.n8.optional().describe("The service under test, for protected_services and the default pod selector"),hosts:(0,u.
p_)($,{min:1,max:50}).optional().describe("Machines reached by ssh"),container:u.n8.optional().describe("A Docker container: its name, id, Compose service or `services:` key"),kubernetes:(0,u.HP)({context:u.
n8.optional(),namespace:r.optional(),selector:o.optional(),containers:(0,u.p_)(r,{min:1}).optional()}).optional().describe("Pods, by `context`, `namespace`, `selector` and `containers`"),mode:(0,u.yL)(
s).optional().describe("How to pick among hosts or pods"),value:l.vkY(a=>typeof a=="string"?a.replace(/\s*%$/,""):a,(0,u.nd)(1,1e5)).optional().describe("A count for `fixed`, 1 to 100 for the percent \
modes")});function O({mode:a="all",value:h=1},y){return a==="all"?y:a==="one"?1:a==="fixed"?Math.min(h,y):Math.max(1,Math.floor(y*h/100))}const w={local:"this machine",container:"container",ssh:"hosts",
kubernetes:"kubernetes"};function i(a){return a.hosts?"ssh":a.kubernetes?"kubernetes":a.container===void 0?"local":"container"}const t=a=>["local","container"].includes(i(a)),d=(a,h)=>`pod ${h.namespace}\
/${h.name} in ${a}`;function g(a,h){const y=a.kind==="container"?["nsenter",`--net=/proc/${a.pid}/ns/net`]:[];return{...h,argv:[...y,...h.argv],as:"root"}}}),58904:((k,L,b)=>{b.d(L,{Bj:()=>u,To:()=>l,
oq:()=>_});function l(){const $=new WeakMap,r=new Map;return(f,o)=>{const s=typeof f=="object"?$:r;return s.has(f)||s.set(f,o()),s.get(f)}}function u($){const r=l();return f=>r(f,()=>$(f))}function _($){
let r=Promise.resolve(),f;function o(){f=void 0;const s=$();return r=s,s}return()=>f??=r.then(o,o)}}),42090:((k,L,b)=>{b.d(L,{Tg:()=>r,aL:()=>u,hD:()=>l,sh:()=>$,v1:()=>_,w$:()=>f});const l=o=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.
test(o)?o:`'${o.replaceAll("'","'\\''")}'`,u=o=>o.map(l).join(" "),_=o=>Object.entries(o).flatMap(([s,p])=>p!==void 0&&/^[a-z_]\w*$/i.test(s)?`command export ${s}=${l(p)} 2>/dev/null`:[]),$=(o,s)=>({argv:[
"sh","-c",o],as:s});function r({argv:o,stdin:s}){if(s===void 0)return o.length===3&&o[0]==="sh"&&o[1]==="-c"?`(${o[2]})`:u(o);let p="EOF";for(;s.split(`
`).includes(p);)p+="_";return`${u(o)} <<'${p}'
${s}
${p}`}const f=(o,s=3)=>o.trim().slice(-4e3).split(/\r*\n/).slice(-s).join(" ").slice(-600)}),7722:((k,L,b)=>{b.d(L,{Bk:()=>N,FQ:()=>r,HP:()=>F,Jt:()=>S,K$:()=>d,Oh:()=>B,Qq:()=>t,T0:()=>Q,T1:()=>s,Tj:()=>z,
Uy:()=>i,VK:()=>G,Y_:()=>U,ZA:()=>O,aB:()=>Y,d_:()=>w,h9:()=>K,n8:()=>g,n9:()=>p,nd:()=>j,p_:()=>C,q3:()=>I,rv:()=>V,sR:()=>H,u4:()=>R,vd:()=>h,wC:()=>a,yL:()=>W});var l=b(21916),u=b(88532),_=b(88343),
$=b(92413);u.$W({jitless:!0});class r extends Error{}const f='Give one value. A `matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',
o="\\$\\{.+\\}",s=e=>`^\\s*(${e})\\s*$|${o}`,p=e=>e.replace(/[a-z]/g,n=>`[${n}${n.toUpperCase()}]`);function O(e,n){if(n.length===0)return"";const c=(0,l.kp)(e.toLowerCase(),n);return(0,l.Io)(e.toLowerCase(),
c.toLowerCase())<=Math.max(2,e.length/3)?` Did you mean "${c}"?`:""}function w(e,n,c){return _.L5J().transform((m,M)=>{try{if(typeof m=="string"||typeof m=="number"||typeof m=="boolean")return c(String(
m));throw m===void 0?new r(`is required: give ${e}.`):m===null?new r(`is empty: give ${e}.`):Array.isArray(m)?new r(`must be ${e}, but is a list. ${f}`):new r(`must be ${e}, but is a map. Quote text t\
hat holds ": ".`)}catch(E){if(!(E instanceof r))throw E;return M.issues.push({code:"custom",message:E.message,input:m}),u.tm}}).meta(n)}function i(e,n,c=4096){return w(e,{type:["string","number","bool\
ean"],minLength:1,maxLength:c},m=>{if(m.trim()==="")throw new r(`is empty: give ${e}.`);if(m.length>c)throw new r(`is longer than ${c} characters.`);if(m.includes("\0"))throw new r("holds a NUL charac\
ter: remove it.");return n(m)})}const t=i("some text",e=>e,65536),d=(0,$.G)("shell",t),g=i("one line of text",e=>{if(/[\r\n]/.test(e.trim()))throw new r("must be one line of text.");return e.trim()});
function a(e,n){return i(e,c=>{if(!n.test(c.trim()))throw new r(`"${c}" is not ${e}.`);return c.trim()})}const h=i("a date such as 2027-03-01",e=>{const n=e.trim(),c=Date.parse(n);if(Number.isNaN(c)||
new Date(c).toISOString().slice(0,10)!==n)throw new r(`"${e}" is not a date. Write it like 2027-03-01.`);return n}),y=i("an http:// or https:// URL",e=>{const n=URL.canParse(e.trim())?new URL(e.trim()):
void 0;if(!n||!/^https?:$/.test(n.protocol))throw new r("must be a URL that starts with http:// or https://.");return n.href}),I=(0,$.G)("host",y),T=["true","yes","on"],D=["false","no","off"],S=w("tru\
e or false",{type:["boolean","string"],pattern:s([...T,...D].map(p).join("|"))},e=>{const n=e.trim().toLowerCase();if(![...T,...D].includes(n))throw new r(`must be true or false, not "${e}".`);return T.
includes(n)});function j(e,n){const c=`a whole number from ${e} to ${n}`;return w(c,{type:["integer","string"],minimum:e,maximum:n,pattern:s("\\d+(\\.0+)?")},m=>{const M=/^\s*\d+(\.0+)?\s*$/.test(m)?Number(
m):NaN;if(!(M>=e&&M<=n))throw new r(`must be ${c}, not "${m}".`);return M})}const B=j(1,65535);function W(e){const n=`one of ${e.join(", ")}`,c=e.map(m=>p(m.toLowerCase())).join("|");return w(n,{anyOf:[
{enum:[...e]},{type:"string",pattern:s(c)}]},m=>{const M=e.find(E=>E.toLowerCase()===m.trim().toLowerCase());if(!M)throw new r(`must be ${n}, not "${m}".${O(m,e)}`);return M})}function C(e,{min:n=0,max:c=500}={}){
return _.YOg(e,{error:'must be a list: write [a, b], or one "- item" on each line.'}).min(n,{error:`needs at least ${n} item.`}).max(c,{error:`has more than the limit of ${c} items.`})}const K=(e,n={min:1})=>_.
vkY(c=>Array.isArray(c)?c:[c],C(e,n)).meta({type:["array","string","number","boolean"]}),z=e=>_.g1P(_.YjP(),e,{error:'must be a map of "name: value" pairs.'});function F(e){const n=Object.keys(e).join(
", ");return _.rej(e,{error:c=>c.code==="unrecognized_keys"?n:`${c.input===void 0?"is required:":"must be"} a map with the keys ${n}.`})}function G(e,n=c=>O(c,[...e.keys()])){const c=`The types are ${[
...e.keys()].join(", ")}.`,m=E=>R(E)&&typeof E.type=="string"?E.type.trim().toLowerCase():void 0,M=_.L5J().transform((E,A)=>{const P=m(E),x=e.get(P??"")?.safeParse(E);return x?.success?x.data:(x?A.issues.
push(...x.error.issues):P===void 0?A.issues.push({code:"custom",input:E,message:`needs a \`type\`. ${c}`}):A.issues.push({code:"custom",input:E,path:["type"],message:`"${P}" is not a type.${n(P)||` ${c}`}`}),
u.tm)});return(0,$.bO)(M,E=>e.get(m(E)??""))}function N(e){const n=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(e.trim()),c=Number(n?.[3]);if(!n||c<1||c>65535)throw new r(`must be host:port, s\
uch as 127.0.0.1:6379 or [::1]:6379, not "${e.replace(/.*@/,"")}".`);return{host:n[1]??n[2]??"",port:c}}const H=(0,$.G)("host",i("host:port",N)),U=({host:e,port:n})=>n===0&&/^[/@]/.test(e),Q=({host:e,
port:n})=>U({host:e,port:n})?e:`${e.includes(":")?`[${e}]`:e}:${n}`,R=e=>typeof e=="object"&&e!==null&&!Array.isArray(e),V="\0",Y=e=>JSON.stringify(e).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((k,L,b)=>{
b.d(L,{$f:()=>f,G:()=>$,bO:()=>r});var l=b(29396);const u=l.u5(),_=new WeakMap;function $(o,s){const p=s.clone();return u.add(p,{holds:o}),p}function r(o,s){return _.set(o.def,s),o}function f(o,s,p=[]){
if(!o||s===void 0||s===null)return[];const O=u.get(o);if(O)return[{holds:O.holds,path:p,value:s}];const{def:w}=o._zod,i=_.get(w);return i?f(i(s),s,p):"innerType"in w?f(w.innerType,s,p):w.type==="pipe"?
[w.in,w.out].flatMap(t=>f(t,s,p)):typeof s!="object"?[]:Object.entries(s).flatMap(([t,d])=>w.type==="array"?f(w.element,d,[...p,Number(t)]):w.type==="record"?f(w.valueType,d,[...p,t]):w.type==="object"&&
Object.hasOwn(w.shape,t)?f(w.shape[t],d,[...p,t]):[])}})};
