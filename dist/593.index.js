export const id=593,ids=[593],modules={87206:((k,L,_)=>{_.d(L,{$N:()=>d,B2:()=>f,Dw:()=>h,GW:()=>i,Gq:()=>g,H_:()=>b,Nj:()=>m,QH:()=>$,Se:()=>O,bD:()=>r,o9:()=>u});class m extends Error{hint;kind;verdict;excusesFailures;constructor(p,c,{
kind:l="user_fixable",verdict:y="error",excusesFailures:P}={}){super(p),this.hint=c,this.kind=l,this.verdict=y,this.excusesFailures=P}get problem(){return{message:this.message,hint:this.hint,kind:this.
kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class u extends m{problems;constructor(p){super(p[0]?.message??"Invalid input.",p[0]?.hint??
"",{verdict:"invalid"}),this.problems=p}}const g=(t,p)=>new u([{message:t,hint:p,kind:"user_fixable"}]),$=t=>new m(t,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),r=t=>t instanceof
Error?t.message:String(t),d=t=>t instanceof Error&&"code"in t&&typeof t.code=="string"?t.code:void 0,o="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",s={ENOSPC:"The di\
sk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read-only. ",EMFILE:o,ENFILE:o},f=t=>s[d(t)??""];function O(t,p){if(s[t??""]!==o)return;const c=`${p} ran out of file desc\
riptors (${t}), so what it saw says nothing about the service.`;return new m(c,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function b(t){if(t instanceof m)return t;const p=f(
t);if(p)return new m(`${r(t)}.`,`${p}Run it again once that is mended.`);const c="This looks like a bug in chaos-action: please report it with this message.";return new m(`Unexpected failure: ${r(t)}`,
c,{kind:"fatal"})}const i=t=>t instanceof u?t.problems:[t.problem],h="Nothing was injected."}),62607:((k,L,_)=>{_.d(L,{Ap:()=>$,EF:()=>b,OD:()=>f,U9:()=>d,XA:()=>o,Zu:()=>g,gR:()=>r});var m=_(77030),u=_.
n(m);const g=i=>Object.assign({},...i);function $(i){const[,h="",t="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(i)??[],p=(0,m.isIP)(h);return Number(t)<=(p===4?32:128)?p:0}function r(i,h){const t=$(i);if(t===
0||t!==$(h))return i===h;const[p="",c=t===4?32:128]=i.split("/"),l=t===4?"ipv4":"ipv6",y=new m.BlockList;return y.addSubnet(p,Number(c),l),y.check(h.split("/")[0]??"",l)}const d=i=>i==="localhost"||r(
"127.0.0.0/8",i)||r("::1",i),o=i=>Number(i.split("/")[1])<8,s=i=>[...new Set(i)].sort().join(),f=i=>`${s(i.ports)} ${s(i.addresses)}`;function O(i,h,t=(p,c)=>p===c){return i.length===0||h.length===0||
i.some(p=>h.some(c=>t(p,c)))}const b=(i,h)=>O(i.interfaces,h.interfaces)&&O(i.ports,h.ports)&&O(i.addresses,h.addresses,(t,p)=>r(t,p)||r(p,t))}),5936:((k,L,_)=>{_.d(L,{FN:()=>s,G2:()=>p,I:()=>i,UQ:()=>g,
VU:()=>b,gD:()=>o,gg:()=>r,lW:()=>h,px:()=>t,tX:()=>f,wq:()=>O});var m=_(88343),u=_(7722);function g(c){const l=/^(?:(\w[\w.@-]*)@)?(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.exec(c),y=l?.[4]===
void 0?void 0:Number(l[4]);if(!l||y===0||Number(y)>65535)throw new u.FQ(`"${c}" is not a host: write name, user@name, name:port or [IPv6]:port.`);return{user:l[1],host:l[2]??l[3]??"",port:y}}const $=(0,u.
Uy)("a host",c=>{const l=c.trim();return g(l),l}),r=(0,u.wC)("a Kubernetes name: up to 63 lower-case letters, digits and dashes",/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/),d=(0,u.wC)("a label selector such \
as app=checkout",/^[\w!][\w./=!,() -]*$/),o=m.vkY(c=>(0,u.u4)(c)?Object.entries(c).map(([l,y])=>`${l}=${String(y)}`).join(","):c,d).meta({type:["string","object"]}),s=["one","all","fixed","fixed-perce\
nt","random-max-percent"],f=(0,u.HP)({environment:u.n8.optional().describe("The environment that the experiment claims to run in"),service:u.n8.optional().describe("The service under test, for protect\
ed_services and the default pod selector"),hosts:(0,u.p_)($,{min:1,max:50}).optional().describe("Machines reached by ssh"),container:u.n8.optional().describe("A Docker container: its name, id, Compose\
 service or `services:` key"),kubernetes:(0,u.HP)({context:u.n8.optional(),namespace:r.optional(),selector:o.optional(),containers:(0,u.p_)(r,{min:1}).optional()}).optional().describe("Pods, by `conte\
xt`, `namespace`, `selector` and `containers`"),mode:(0,u.yL)(s).optional().describe("How to pick among hosts or pods"),value:m.vkY(c=>typeof c=="string"?c.replace(/\s*%$/,""):c,(0,u.nd)(1,1e5)).optional().
describe("A count for `fixed`, 1 to 100 for the percent modes")});function O({mode:c="all",value:l=1},y){return c==="all"?y:c==="one"?1:c==="fixed"?Math.min(l,y):Math.max(1,Math.floor(y*l/100))}const b={
local:"this machine",container:"container",ssh:"hosts",kubernetes:"kubernetes"};function i(c){return c.hosts?"ssh":c.kubernetes?"kubernetes":c.container===void 0?"local":"container"}const h=c=>["local",
"container"].includes(i(c)),t=(c,l)=>`pod ${l.namespace}/${l.name} in ${c}`;function p(c,l){const y=c.kind==="container"?["nsenter",`--net=/proc/${c.pid}/ns/net`]:[];return{...l,argv:[...y,...l.argv],
as:"root"}}}),58904:((k,L,_)=>{_.d(L,{Bj:()=>u,To:()=>m,oq:()=>g});function m(){const $=new WeakMap,r=new Map;return(d,o)=>{const s=typeof d=="object"?$:r;return s.has(d)||s.set(d,o()),s.get(d)}}function u($){
const r=m();return d=>r(d,()=>$(d))}function g($){let r=Promise.resolve(),d;function o(){d=void 0;const s=$();return r=s,s}return()=>d??=r.then(o,o)}}),42090:((k,L,_)=>{_.d(L,{Tg:()=>r,aL:()=>u,hD:()=>m,
sh:()=>$,v1:()=>g,w$:()=>d});const m=o=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(o)?o:`'${o.replaceAll("'","'\\''")}'`,u=o=>o.map(m).join(" "),g=o=>Object.entries(o).flatMap(([s,f])=>f!==void 0&&/^[a-z_]\w*$/i.
test(s)?`command export ${s}=${m(f)} 2>/dev/null`:[]),$=(o,s)=>({argv:["sh","-c",o],as:s});function r({argv:o,stdin:s}){if(s===void 0)return o.length===3&&o[0]==="sh"&&o[1]==="-c"?`(${o[2]})`:u(o);let f="\
EOF";for(;s.split(`
`).includes(f);)f+="_";return`${u(o)} <<'${f}'
${s}
${f}`}const d=(o,s=3)=>o.trim().slice(-4e3).split(/\r*\n/).slice(-s).join(" ").slice(-600)}),7722:((k,L,_)=>{_.d(L,{Bk:()=>U,FQ:()=>r,HP:()=>F,Jt:()=>S,K$:()=>t,Oh:()=>B,Qq:()=>h,T0:()=>Q,T1:()=>s,Tj:()=>z,
Uy:()=>i,VK:()=>G,Y_:()=>I,ZA:()=>O,aB:()=>Y,d_:()=>b,h9:()=>K,n8:()=>p,n9:()=>f,nd:()=>j,p_:()=>C,q3:()=>P,rv:()=>V,sR:()=>H,u4:()=>R,vd:()=>l,wC:()=>c,yL:()=>W});var m=_(21916),u=_(88532),g=_(88343),
$=_(92413);u.$W({jitless:!0});class r extends Error{}const d='Give one value. A `matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',
o="\\$\\{.+\\}",s=e=>`^\\s*(${e})\\s*$|${o}`,f=e=>e.replace(/[a-z]/g,n=>`[${n}${n.toUpperCase()}]`);function O(e,n){if(n.length===0)return"";const a=(0,m.kp)(e.toLowerCase(),n);return(0,m.Io)(e.toLowerCase(),
a.toLowerCase())<=Math.max(2,e.length/3)?` Did you mean "${a}"?`:""}function b(e,n,a){return g.L5J().transform((w,M)=>{try{if(typeof w=="string"||typeof w=="number"||typeof w=="boolean")return a(String(
w));throw w===void 0?new r(`is required: give ${e}.`):w===null?new r(`is empty: give ${e}.`):Array.isArray(w)?new r(`must be ${e}, but is a list. ${d}`):new r(`must be ${e}, but is a map. Quote text t\
hat holds ": ".`)}catch(E){if(!(E instanceof r))throw E;return M.issues.push({code:"custom",message:E.message,input:w}),u.tm}}).meta(n)}function i(e,n,a=4096){return b(e,{type:["string","number","bool\
ean"],minLength:1,maxLength:a},w=>{if(w.trim()==="")throw new r(`is empty: give ${e}.`);if(w.length>a)throw new r(`is longer than ${a} characters.`);if(w.includes("\0"))throw new r("holds a NUL charac\
ter: remove it.");return n(w)})}const h=i("some text",e=>e,65536),t=(0,$.G)("shell",h),p=i("one line of text",e=>{if(/[\r\n]/.test(e.trim()))throw new r("must be one line of text.");return e.trim()});
function c(e,n){return i(e,a=>{if(!n.test(a.trim()))throw new r(`"${a}" is not ${e}.`);return a.trim()})}const l=i("a date such as 2027-03-01",e=>{const n=e.trim(),a=Date.parse(n);if(Number.isNaN(a)||
new Date(a).toISOString().slice(0,10)!==n)throw new r(`"${e}" is not a date. Write it like 2027-03-01.`);return n}),y=i("an http:// or https:// URL",e=>{const n=URL.canParse(e.trim())?new URL(e.trim()):
void 0;if(!n||!/^https?:$/.test(n.protocol))throw new r("must be a URL that starts with http:// or https://.");return n.href}),P=(0,$.G)("host",y),x=["true","yes","on"],A=["false","no","off"],S=b("tru\
e or false",{type:["boolean","string"],pattern:s([...x,...A].map(f).join("|"))},e=>{const n=e.trim().toLowerCase();if(![...x,...A].includes(n))throw new r(`must be true or false, not "${e}".`);return x.
includes(n)});function j(e,n){const a=`a whole number from ${e} to ${n}`;return b(a,{type:["integer","string"],minimum:e,maximum:n,pattern:s("\\d+(\\.0+)?")},w=>{const M=/^\s*\d+(\.0+)?\s*$/.test(w)?Number(
w):NaN;if(!(M>=e&&M<=n))throw new r(`must be ${a}, not "${w}".`);return M})}const B=j(1,65535);function W(e){const n=`one of ${e.join(", ")}`,a=e.map(w=>f(w.toLowerCase())).join("|");return b(n,{anyOf:[
{enum:[...e]},{type:"string",pattern:s(a)}]},w=>{const M=e.find(E=>E.toLowerCase()===w.trim().toLowerCase());if(!M)throw new r(`must be ${n}, not "${w}".${O(w,e)}`);return M})}function C(e,{min:n=0,max:a=500}={}){
return g.YOg(e,{error:'must be a list: write [a, b], or one "- item" on each line.'}).min(n,{error:`needs at least ${n} item.`}).max(a,{error:`has more than the limit of ${a} items.`})}const K=(e,n={min:1})=>g.
vkY(a=>Array.isArray(a)?a:[a],C(e,n)).meta({type:["array","string","number","boolean"]}),z=e=>g.g1P(g.YjP(),e,{error:'must be a map of "name: value" pairs.'});function F(e){const n=Object.keys(e).join(
", ");return g.rej(e,{error:a=>a.code==="unrecognized_keys"?n:`${a.input===void 0?"is required:":"must be"} a map with the keys ${n}.`})}function G(e,n=a=>O(a,[...e.keys()])){const a=`The types are ${[
...e.keys()].join(", ")}.`,w=E=>R(E)&&typeof E.type=="string"?E.type.trim().toLowerCase():void 0,M=g.L5J().transform((E,N)=>{const T=w(E),D=e.get(T??"")?.safeParse(E);return D?.success?D.data:(D?N.issues.
push(...D.error.issues):T===void 0?N.issues.push({code:"custom",input:E,message:`needs a \`type\`. ${a}`}):N.issues.push({code:"custom",input:E,path:["type"],message:`"${T}" is not a type.${n(T)||` ${a}`}`}),
u.tm)});return(0,$.bO)(M,E=>e.get(w(E)??""))}function U(e){const n=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(e.trim()),a=Number(n?.[3]);if(!n||a<1||a>65535)throw new r(`must be host:port, s\
uch as 127.0.0.1:6379 or [::1]:6379, not "${e.replace(/.*@/,"")}".`);return{host:n[1]??n[2]??"",port:a}}const H=(0,$.G)("host",i("host:port",U)),I=({host:e,port:n})=>n===0&&/^[/@]/.test(e),Q=({host:e,
port:n})=>I({host:e,port:n})?e:`${e.includes(":")?`[${e}]`:e}:${n}`,R=e=>typeof e=="object"&&e!==null&&!Array.isArray(e),V="\0",Y=e=>JSON.stringify(e).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((k,L,_)=>{
_.d(L,{$f:()=>d,G:()=>$,bO:()=>r});var m=_(29396);const u=m.u5(),g=new WeakMap;function $(o,s){const f=s.clone();return u.add(f,{holds:o}),f}function r(o,s){return g.set(o.def,s),o}function d(o,s,f=[]){
if(!o||s===void 0||s===null)return[];const O=u.get(o);if(O)return[{holds:O.holds,path:f,value:s}];const{def:b}=o._zod,i=g.get(b);return i?d(i(s),s,f):"innerType"in b?d(b.innerType,s,f):b.type==="pipe"?
[b.in,b.out].flatMap(h=>d(h,s,f)):typeof s!="object"?[]:Object.entries(s).flatMap(([h,t])=>b.type==="array"?d(b.element,t,[...f,Number(h)]):b.type==="record"?d(b.valueType,t,[...f,h]):b.type==="object"&&
Object.hasOwn(b.shape,h)?d(b.shape[h],t,[...f,h]):[])}})};
