export const id=593,ids=[593],modules={87206:((k,O,b)=>{b.d(O,{$N:()=>d,B2:()=>f,Dw:()=>c,GW:()=>y,Gq:()=>$,H_:()=>l,Nj:()=>m,QH:()=>_,Se:()=>L,bD:()=>i,o9:()=>u});class m extends Error{hint;kind;verdict;excusesFailures;constructor(h,s,{
kind:p="user_fixable",verdict:g="error",excusesFailures:T}={}){super(h),this.hint=s,this.kind=p,this.verdict=g,this.excusesFailures=T}get problem(){return{message:this.message,hint:this.hint,kind:this.
kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class u extends m{problems;constructor(h){super(h[0]?.message??"Invalid input.",h[0]?.hint??
"",{verdict:"invalid"}),this.problems=h}}const $=(t,h)=>new u([{message:t,hint:h,kind:"user_fixable"}]),_=t=>new m(t,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),i=t=>t instanceof
Error?t.message:String(t),d=t=>t instanceof Error&&"code"in t&&typeof t.code=="string"?t.code:void 0,r="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",o={ENOSPC:"The di\
sk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read-only. ",EMFILE:r,ENFILE:r},f=t=>o[d(t)??""];function L(t,h){if(o[t??""]!==r)return;const s=`${h} ran out of file desc\
riptors (${t}), so what it saw says nothing about the service.`;return new m(s,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function l(t){if(t instanceof m)return t;const h=f(
t);if(h)return new m(`${i(t)}.`,`${h}Run it again once that is mended.`);const s="This looks like a bug in chaos-action: please report it with this message.";return new m(`Unexpected failure: ${i(t)}`,
s,{kind:"fatal"})}const y=t=>t instanceof u?t.problems:[t.problem],c="Nothing was injected."}),62607:((k,O,b)=>{b.d(O,{Ad:()=>r,Ap:()=>_,EF:()=>y,OD:()=>L,U9:()=>d,XA:()=>o,Zu:()=>$,gR:()=>i});var m=b(
77030),u=b.n(m);const $=c=>Object.assign({},...c);function _(c){const[,t="",h="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(c)??[],s=(0,m.isIP)(t);return Number(h)<=(s===4?32:128)?s:0}function i(c,t){const h=_(
c);if(h===0||h!==_(t))return c===t;const[s="",p=h===4?32:128]=c.split("/"),g=h===4?"ipv4":"ipv6",T=new m.BlockList;return T.addSubnet(s,Number(p),g),T.check(t.split("/")[0]??"",g)}const d=c=>c==="loca\
lhost"||i("127.0.0.0/8",c)||i("::1",c),r=(...c)=>c.every(d)?{autoSelectFamilyAttemptTimeout:6e5}:{},o=c=>Number(c.split("/")[1])<8,f=c=>[...new Set(c)].sort().join(),L=c=>`${f(c.ports)} ${f(c.addresses)}`;
function l(c,t,h=(s,p)=>s===p){return c.length===0||t.length===0||c.some(s=>t.some(p=>h(s,p)))}const y=(c,t)=>l(c.interfaces,t.interfaces)&&l(c.ports,t.ports)&&l(c.addresses,t.addresses,(h,s)=>i(h,s)||
i(s,h))}),5936:((k,O,b)=>{b.d(O,{FN:()=>o,G2:()=>h,I:()=>y,UQ:()=>$,VU:()=>l,gD:()=>r,gg:()=>i,lW:()=>c,px:()=>t,tX:()=>f,wq:()=>L});var m=b(88343),u=b(7722);function $(s){const p=/^(?:(\w[\w.@-]*)@)?(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.
exec(s),g=p?.[4]===void 0?void 0:Number(p[4]);if(!p||g===0||Number(g)>65535)throw new u.FQ(`"${s}" is not a host: write name, user@name, name:port or [IPv6]:port.`);return{user:p[1],host:p[2]??p[3]??"",
port:g}}const _=(0,u.Uy)("a host",s=>{const p=s.trim();return $(p),p}),i=(0,u.wC)("a Kubernetes name: up to 63 lower-case letters, digits and dashes",/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/),d=(0,u.wC)("a\
 label selector such as app=checkout",/^[\w!][\w./=!,() -]*$/),r=m.vkY(s=>(0,u.u4)(s)?Object.entries(s).map(([p,g])=>`${p}=${String(g)}`).join(","):s,d).meta({type:["string","object"]}),o=["one","all",
"fixed","fixed-percent","random-max-percent"],f=(0,u.HP)({environment:u.n8.optional().describe("The environment that the experiment claims to run in"),service:u.n8.optional().describe("The service und\
er test, for protected_services and the default pod selector"),hosts:(0,u.p_)(_,{min:1,max:50}).optional().describe("Machines reached by ssh"),container:u.n8.optional().describe("A Docker container: i\
ts name, id, Compose service or `services:` key"),kubernetes:(0,u.HP)({context:u.n8.optional(),namespace:i.optional(),selector:r.optional(),containers:(0,u.p_)(i,{min:1}).optional()}).optional().describe(
"Pods, by `context`, `namespace`, `selector` and `containers`"),mode:(0,u.yL)(o).optional().describe("How to pick among hosts or pods"),value:m.vkY(s=>typeof s=="string"?s.replace(/\s*%$/,""):s,(0,u.nd)(
1,1e5)).optional().describe("A count for `fixed`, 1 to 100 for the percent modes")});function L({mode:s="all",value:p=1},g){return s==="all"?g:s==="one"?1:s==="fixed"?Math.min(p,g):Math.max(1,Math.floor(
g*p/100))}const l={local:"this machine",container:"container",ssh:"hosts",kubernetes:"kubernetes"};function y(s){return s.hosts?"ssh":s.kubernetes?"kubernetes":s.container===void 0?"local":"container"}
const c=s=>["local","container"].includes(y(s)),t=(s,p)=>`pod ${p.namespace}/${p.name} in ${s}`;function h(s,p){const g=s.kind==="container"?["nsenter",`--net=/proc/${s.pid}/ns/net`]:[];return{...p,argv:[
...g,...p.argv],as:"root"}}}),58904:((k,O,b)=>{b.d(O,{Bj:()=>u,To:()=>m,oq:()=>$});function m(){const _=new WeakMap,i=new Map;return(d,r)=>{const o=typeof d=="object"?_:i;return o.has(d)||o.set(d,r()),
o.get(d)}}function u(_){const i=m();return d=>i(d,()=>_(d))}function $(_){let i=Promise.resolve(),d;function r(){d=void 0;const o=_();return i=o,o}return()=>d??=i.then(r,r)}}),42090:((k,O,b)=>{b.d(O,{
Tg:()=>i,aL:()=>u,hD:()=>m,sh:()=>_,v1:()=>$,w$:()=>d});const m=r=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(r)?r:`'${r.replaceAll("'","'\\''")}'`,u=r=>r.map(m).join(" "),$=r=>Object.entries(r).flatMap(([o,
f])=>f!==void 0&&/^[a-z_]\w*$/i.test(o)?`command export ${o}=${m(f)} 2>/dev/null`:[]),_=(r,o)=>({argv:["sh","-c",r],as:o});function i({argv:r,stdin:o}){if(o===void 0)return r.length===3&&r[0]==="sh"&&
r[1]==="-c"?`(${r[2]})`:u(r);let f="EOF";for(;o.split(`
`).includes(f);)f+="_";return`${u(r)} <<'${f}'
${o}
${f}`}const d=(r,o=3)=>r.trim().slice(-4e3).split(/\r*\n/).slice(-o).join(" ").slice(-600)}),7722:((k,O,b)=>{b.d(O,{Bk:()=>U,FQ:()=>i,HP:()=>z,Jt:()=>S,K$:()=>t,Oh:()=>B,Qq:()=>c,T0:()=>Q,T1:()=>o,Tj:()=>K,
Uy:()=>y,VK:()=>G,Y_:()=>I,ZA:()=>L,aB:()=>V,d_:()=>l,h9:()=>F,n8:()=>h,n9:()=>f,nd:()=>j,p_:()=>C,q3:()=>T,rv:()=>v,sR:()=>H,u4:()=>R,vd:()=>p,wC:()=>s,yL:()=>W});var m=b(21916),u=b(88532),$=b(88343),
_=b(92413);u.$W({jitless:!0});class i extends Error{}const d='Give one value. A `matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',
r="\\$\\{.+\\}",o=e=>`^\\s*(${e})\\s*$|${r}`,f=e=>e.replace(/[a-z]/g,n=>`[${n}${n.toUpperCase()}]`);function L(e,n){if(n.length===0)return"";const a=(0,m.kp)(e.toLowerCase(),n);return(0,m.Io)(e.toLowerCase(),
a.toLowerCase())<=Math.max(2,e.length/3)?` Did you mean "${a}"?`:""}function l(e,n,a){return $.L5J().transform((w,M)=>{try{if(typeof w=="string"||typeof w=="number"||typeof w=="boolean")return a(String(
w));throw w===void 0?new i(`is required: give ${e}.`):w===null?new i(`is empty: give ${e}.`):Array.isArray(w)?new i(`must be ${e}, but is a list. ${d}`):new i(`must be ${e}, but is a map. Quote text t\
hat holds ": ".`)}catch(E){if(!(E instanceof i))throw E;return M.issues.push({code:"custom",message:E.message,input:w}),u.tm}}).meta(n)}function y(e,n,a=4096){return l(e,{type:["string","number","bool\
ean"],minLength:1,maxLength:a},w=>{if(w.trim()==="")throw new i(`is empty: give ${e}.`);if(w.length>a)throw new i(`is longer than ${a} characters.`);if(w.includes("\0"))throw new i("holds a NUL charac\
ter: remove it.");return n(w)})}const c=y("some text",e=>e,65536),t=(0,_.G)("shell",c),h=y("one line of text",e=>{if(/[\r\n]/.test(e.trim()))throw new i("must be one line of text.");return e.trim()});
function s(e,n){return y(e,a=>{if(!n.test(a.trim()))throw new i(`"${a}" is not ${e}.`);return a.trim()})}const p=y("a date such as 2027-03-01",e=>{const n=e.trim(),a=Date.parse(n);if(Number.isNaN(a)||
new Date(a).toISOString().slice(0,10)!==n)throw new i(`"${e}" is not a date. Write it like 2027-03-01.`);return n}),g=y("an http:// or https:// URL",e=>{const n=URL.canParse(e.trim())?new URL(e.trim()):
void 0;if(!n||!/^https?:$/.test(n.protocol))throw new i("must be a URL that starts with http:// or https://.");return n.href}),T=(0,_.G)("host",g),P=["true","yes","on"],N=["false","no","off"],S=l("tru\
e or false",{type:["boolean","string"],pattern:o([...P,...N].map(f).join("|"))},e=>{const n=e.trim().toLowerCase();if(![...P,...N].includes(n))throw new i(`must be true or false, not "${e}".`);return P.
includes(n)});function j(e,n){const a=`a whole number from ${e} to ${n}`;return l(a,{type:["integer","string"],minimum:e,maximum:n,pattern:o("\\d+(\\.0+)?")},w=>{const M=/^\s*\d+(\.0+)?\s*$/.test(w)?Number(
w):NaN;if(!(M>=e&&M<=n))throw new i(`must be ${a}, not "${w}".`);return M})}const B=j(1,65535);function W(e){const n=`one of ${e.join(", ")}`,a=e.map(w=>f(w.toLowerCase())).join("|");return l(n,{anyOf:[
{enum:[...e]},{type:"string",pattern:o(a)}]},w=>{const M=e.find(E=>E.toLowerCase()===w.trim().toLowerCase());if(!M)throw new i(`must be ${n}, not "${w}".${L(w,e)}`);return M})}function C(e,{min:n=0,max:a=500}={}){
return $.YOg(e,{error:'must be a list: write [a, b], or one "- item" on each line.'}).min(n,{error:`needs at least ${n} item.`}).max(a,{error:`has more than the limit of ${a} items.`})}const F=(e,n={min:1})=>$.
vkY(a=>Array.isArray(a)?a:[a],C(e,n)).meta({type:["array","string","number","boolean"]}),K=e=>$.g1P($.YjP(),e,{error:'must be a map of "name: value" pairs.'});function z(e){const n=Object.keys(e).join(
", ");return $.rej(e,{error:a=>a.code==="unrecognized_keys"?n:`${a.input===void 0?"is required:":"must be"} a map with the keys ${n}.`})}function G(e,n=a=>L(a,[...e.keys()])){const a=`The types are ${[
...e.keys()].join(", ")}.`,w=E=>R(E)&&typeof E.type=="string"?E.type.trim().toLowerCase():void 0,M=$.L5J().transform((E,x)=>{const A=w(E),D=e.get(A??"")?.safeParse(E);return D?.success?D.data:(D?x.issues.
push(...D.error.issues):A===void 0?x.issues.push({code:"custom",input:E,message:`needs a \`type\`. ${a}`}):x.issues.push({code:"custom",input:E,path:["type"],message:`"${A}" is not a type.${n(A)||` ${a}`}`}),
u.tm)});return(0,_.bO)(M,E=>e.get(w(E)??""))}function U(e){const n=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(e.trim()),a=Number(n?.[3]);if(!n||a<1||a>65535)throw new i(`must be host:port, s\
uch as 127.0.0.1:6379 or [::1]:6379, not "${e.replace(/.*@/,"")}".`);return{host:n[1]??n[2]??"",port:a}}const H=(0,_.G)("host",y("host:port",U)),I=({host:e,port:n})=>n===0&&/^[/@]/.test(e),Q=({host:e,
port:n})=>I({host:e,port:n})?e:`${e.includes(":")?`[${e}]`:e}:${n}`,R=e=>typeof e=="object"&&e!==null&&!Array.isArray(e),v="\0",V=e=>JSON.stringify(e).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((k,O,b)=>{
b.d(O,{$f:()=>d,G:()=>_,bO:()=>i});var m=b(29396);const u=m.u5(),$=new WeakMap;function _(r,o){const f=o.clone();return u.add(f,{holds:r}),f}function i(r,o){return $.set(r.def,o),r}function d(r,o,f=[]){
if(!r||o===void 0||o===null)return[];const L=u.get(r);if(L)return[{holds:L.holds,path:f,value:o}];const{def:l}=r._zod,y=$.get(l);return y?d(y(o),o,f):"innerType"in l?d(l.innerType,o,f):l.type==="pipe"?
[l.in,l.out].flatMap(c=>d(c,o,f)):typeof o!="object"?[]:Object.entries(o).flatMap(([c,t])=>l.type==="array"?d(l.element,t,[...f,Number(c)]):l.type==="record"?d(l.valueType,t,[...f,c]):l.type==="object"&&
Object.hasOwn(l.shape,c)?d(l.shape[c],t,[...f,c]):[])}})};
