export const id=584,ids=[584],modules={48584:((P,b,l)=>{l.d(b,{$N:()=>o,HV:()=>N,R5:()=>a,Sw:()=>$,b6:()=>_,eU:()=>d,qZ:()=>m});const f={production:["production","prod","prd","live"],staging:["staging",
"stage","stg","preprod","pre-prod"],development:["development","develop","dev","local"],test:["test","testing","tst","qa","ci"]},a=Object.keys(f),N="unknown",m=w=>w.replace(/^[\s"']+|[\s"']+$/g,""),u=w=>m(
w).toLowerCase();function o(w){const i=u(w);return a.find(g=>f[g]?.includes(i))??i}function _(w,i){const g=u(w);if(o(g)==="production")return"production";const S=i.filter(E=>o(E)===o(g));return S.length>
1&&S.some(E=>E.toLowerCase()===g)?g:o(g)}const d=w=>w.RUNNER_ENVIRONMENT==="github-hosted",A=["INPUT_GITHUB-TOKEN","ACTIONS_RUNTIME_TOKEN","ACTIONS_RUNTIME_URL","ACTIONS_CACHE_URL","ACTIONS_RESULTS_UR\
L"],$=w=>Object.fromEntries(Object.entries(w).filter(([i])=>!A.includes(i)))}),62607:((P,b,l)=>{l.d(b,{Ap:()=>m,EF:()=>w,OD:()=>A,U9:()=>o,XA:()=>_,Zu:()=>N,gR:()=>u});var f=l(77030),a=l.n(f);const N=i=>Object.
assign({},...i);function m(i){const[,g="",S="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(i)??[],E=(0,f.isIP)(g);return Number(S)<=(E===4?32:128)?E:0}function u(i,g){const S=m(i);if(S===0||S!==m(g))return i===
g;const[E="",r=S===4?32:128]=i.split("/"),h=S===4?"ipv4":"ipv6",T=new f.BlockList;return T.addSubnet(E,Number(r),h),T.check(g.split("/")[0]??"",h)}const o=i=>i==="localhost"||u("127.0.0.0/8",i)||u("::\
1",i),_=i=>Number(i.split("/")[1])<8,d=i=>[...new Set(i)].sort().join(),A=i=>`${d(i.ports)} ${d(i.addresses)}`;function $(i,g,S=(E,r)=>E===r){return i.length===0||g.length===0||i.some(E=>g.some(r=>S(E,
r)))}const w=(i,g)=>$(i.interfaces,g.interfaces)&&$(i.ports,g.ports)&&$(i.addresses,g.addresses,(S,E)=>u(S,E)||u(E,S))}),84731:((P,b,l)=>{l.d(b,{Kf:()=>f,_p:()=>m,bw:()=>N,jQ:()=>a});const f={"app.kub\
ernetes.io/managed-by":"chaos-action"},a="chaos-action/run",N="chaos-action/pods",m=3e4}),5936:((P,b,l)=>{l.d(b,{FN:()=>d,G2:()=>E,I:()=>i,UQ:()=>N,VU:()=>w,gD:()=>_,gg:()=>u,lW:()=>g,px:()=>S,tX:()=>A,
wq:()=>$});var f=l(88343),a=l(7722);function N(r){const h=/^(?:(\w[\w.@-]*)@)?(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.exec(r),T=h?.[4]===void 0?void 0:Number(h[4]);if(!h||T===0||Number(T)>65535)
throw new a.FQ(`"${r}" is not a host: write name, user@name, name:port or [IPv6]:port.`);return{user:h[1],host:h[2]??h[3]??"",port:T}}const m=(0,a.Uy)("a host",r=>{const h=r.trim();return N(h),h}),u=(0,a.
wC)("a Kubernetes name: up to 63 lower-case letters, digits and dashes",/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/),o=(0,a.wC)("a label selector such as app=checkout",/^[\w!][\w./=!,() -]*$/),_=f.vkY(r=>(0,a.
u4)(r)?Object.entries(r).map(([h,T])=>`${h}=${String(T)}`).join(","):r,o).meta({type:["string","object"]}),d=["one","all","fixed","fixed-percent","random-max-percent"],A=(0,a.HP)({environment:a.n8.optional().
describe("The environment that the experiment claims to run in"),service:a.n8.optional().describe("The service under test, for protected_services and the default pod selector"),hosts:(0,a.p_)(m,{min:1,
max:50}).optional().describe("Machines reached by ssh"),container:a.n8.optional().describe("A Docker container: its name, id, Compose service or `services:` key"),kubernetes:(0,a.HP)({context:a.n8.optional(),
namespace:u.optional(),selector:_.optional(),containers:(0,a.p_)(u,{min:1}).optional()}).optional().describe("Pods, by `context`, `namespace`, `selector` and `containers`"),mode:(0,a.yL)(d).optional().
describe("How to pick among hosts or pods"),value:f.vkY(r=>typeof r=="string"?r.replace(/\s*%$/,""):r,(0,a.nd)(1,1e5)).optional().describe("A count for `fixed`, 1 to 100 for the percent modes")});function $({
mode:r="all",value:h=1},T){return r==="all"?T:r==="one"?1:r==="fixed"?Math.min(h,T):Math.max(1,Math.floor(T*h/100))}const w={local:"this machine",container:"container",ssh:"hosts",kubernetes:"kubernet\
es"};function i(r){return r.hosts?"ssh":r.kubernetes?"kubernetes":r.container===void 0?"local":"container"}const g=r=>["local","container"].includes(i(r)),S=(r,h)=>`pod ${h.namespace}/${h.name} in ${r}`;
function E(r,h){const T=r.kind==="container"?["nsenter",`--net=/proc/${r.pid}/ns/net`]:[];return{...h,argv:[...T,...h.argv],as:"root"}}}),42191:((P,b,l)=>{l.d(b,{R:()=>_,f:()=>o});var f=l(73024),a=l.n(
f),N=l(76760),m=l.n(N),u=l(87206);function o(d,A,$){const w=`${d}.${process.pid}`;try{(0,f.writeFileSync)(w,A,{mode:$}),(0,f.renameSync)(w,d)}catch(i){throw(0,f.rmSync)(w,{force:!0}),i}}function _(d,A){
try{const $=d.includes("-----BEGIN")?d:(0,f.readFileSync)((0,N.resolve)(A,d),"utf8");if($.includes("-----BEGIN"))return $;throw new Error(`${d} is not PEM`)}catch($){throw new u.Nj(`Cannot read the ca\
: ${(0,u.bD)($)}`,"Give the path of a PEM file.")}}}),58904:((P,b,l)=>{l.d(b,{Bj:()=>a,To:()=>f,oq:()=>N});function f(){const m=new WeakMap,u=new Map;return(o,_)=>{const d=typeof o=="object"?m:u;return d.
has(o)||d.set(o,_()),d.get(o)}}function a(m){const u=f();return o=>u(o,()=>m(o))}function N(m){let u=Promise.resolve(),o;function _(){o=void 0;const d=m();return u=d,d}return()=>o??=u.then(_,_)}}),84417:((P,b,l)=>{
l.d(b,{v5:()=>R,Sb:()=>Q,L$:()=>y,eh:()=>k,N_:()=>V});var f=l(48584),a=l(12960),N=l(7722);const m=8,u=1e4;class o{generations=[new Map];count=0;add(t){if(t.length<m)return;const e=this.generations.at(
-1)?.get(t.slice(-m))??[];e.includes(t)||(this.generations.at(-1)?.set(t.slice(-m),[...e.slice(-100),t]),this.count++,this.count%u===0&&(this.generations.push(new Map),this.generations.length>3&&this.
generations.splice(1,1)))}rangesIn(t){const e=[];for(const n of this.generations.filter(({size:s})=>s>0))for(let s=m;s<=t.length;s++)for(const p of n.get(t.slice(s-m,s))??[])t.endsWith(p,s)&&e.push([s-
p.length,s]);return e}}const _=500,d=/^([a-z]{1,8}|\d{1,8})$/i,A=String.raw`(?:(?<![\p{L}\p{N}])|(?<=%[\da-f]{2}|\\[nrt]))`,$=String.raw`(?![\p{L}\p{N}])`,w={"\n":"n","\r":"r","	":"t"},i=(c,t)=>c.toString(
16).padStart(t,"0");function g(c){if(/[a-z\d]/i.test(c))return c;const t=String.raw`\\{1,4}`,e=c.split("").map(s=>`${t}u${i(s.charCodeAt(0),4)}`);return`(?:${[String.raw`\\{0,3}\u{${i(c.codePointAt(0)??
0,1)}}`,[...Buffer.from(c)].map(s=>`%(?:25)?${i(s,2)}`).join(""),e.join(""),String.raw`&#?\w{2,8};`,...c in w?[t+w[c]]:[],...c===" "||c==="+"?["[ +]"]:[],...c==="'"?[String.raw`'\\''`]:[]].join("|")})`}
function S(c){if(d.test(c))return[new RegExp(A+c+$,"giu")];const t=[...c],e=[];for(let n=0;n<t.length;n+=_){const s=t.slice(Math.max(0,Math.min(n,t.length-_)),n+_);e.push(new RegExp(s.map(g).join(""),
"giu"))}return e}const E=/token|secret|passw|passphrase|requirepass|credential|webhook|signature|(api|private|access)[-_]?key/i,r=/(^|[-_.])(key|pass|pat|sig|cookie|authorization)([-_.]|$)|[-_.](pwd?|headers)$|(^|[-_.])auth$/i,
h=/[-_](file|path|dir|sock|port|ttl|timeout|expiry|length|size|enabled|type|mode|method|name|user(name)?)$/i,T=/(^|[-_.])(sort|partition|cache|routing|public)[-_.]key$/i,j=/^(true|false|none|null)$/i,
x=/^(accept.*|content-.*|host|user-agent|connection|cache-control)$/i,B=/^[a-z][a-z_-]{0,19}$/i,W=/^(type|verdict|status|kind|phase|unit|operator|decision|metric|event|trial|findings?)$/,v=/^([a-z_]{1,32}|latency_p[\d.]+|[<>=]+)$/,
D=4,I=6,U=4096,R="***",y=c=>x.test(c),k=c=>E.test(c)||r.test(c)&&!T.test(c),C=c=>new URLSearchParams(`v=${c.replace(/\+/g,"%2B")}`).get("v")??c,K=/(?<=authorization\W{1,4}(?:basic|bearer) )[\w+/.=~-]+/gi,
z=/(?<="[\w-]{0,30}(?:token|secret|passw(?:or)?d|jwt|session(?:_?id)?|api_?key)\\?" ?: ?\\?")[^\s"\\]{8,}|\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/gi,H=/(?<![^\s;&(])(?:([\w.-]+)=|(--[\w-]+) +(?!-))("[^"]*"|'[^']*'|[^\s;&|)]+)/g,
G=/:\/\/([^\s/]+)@/g,V=c=>c.replace(z,R),F=c=>c.includes("${")?c.replace(/(\$\{\w+\}|:)|[^:$]+|\$/g,(t,e)=>e??R):R;function Y(c,t){const e=[];t.lastIndex=0;for(let n=t.exec(c);n;n=t.exec(c))e.push([n.
index,t.lastIndex]),t.lastIndex=n.index+String.fromCodePoint(n[0].codePointAt(0)??0).length;return e}class Q{env;patterns=new Map;passing=new o;joined=[];names=new Set(a.ZG);constructor(t={}){this.env=
t,this.addVariables(t)}addVariables(t){for(const[e,n=""]of Object.entries(t)){const s=j.test(n)||h.test(e)&&/^([/.~]|\d+$|[a-z]{1,12}$)/.test(n);k(e)&&!s&&this.add(n),n.includes("://")&&this.addUrl(n),
this.addConnectionString(e,n),n.includes("--")&&n.length<=U&&this.addScript(n)}}add(t,e=D){const n=t?.trim()??"";if(n.length<e||/\{\{\s*[\w$.]+\s*\}\}/.test(n)||this.patterns.has(n))return;this.patterns.
set(n,S(n));for(const[p,O]of this.joined)p===n&&this.add(O);const s=n.split(/\r?\n|\\n/).filter(p=>!p.startsWith("-----"));for(const p of s)this.add(p,I)}addScript(t){for(const[,e,n,s=""]of t.matchAll(
H)){const[p,O]=[e??n??"",s.replace(/^["']|["']$/g,"")];k(p)&&!h.test(p)&&!/[$`]|^[/.~-]/.test(O)&&this.add(O,I)}for(const[e]of t.matchAll(/\b[a-z][\w+]{0,30}:\/\/[^\s"'$`]+(?=[\s"']|$)/gi))this.addUrl(
e)}addPassing(t){for(const e of new Set([t,encodeURIComponent(Buffer.from(t).toString())]))this.passing.add(e)}addJoined(t,e){this.patterns.has(t)?this.add(e):this.joined.push([t,e])}spare(t){this.names.
add(t.trim().replace(/\s+/g," "))}addSent(t){if(!f.R5.includes((0,f.$N)(t)))for(const e of[t,C(t)])this.add(e,I)}hide(t){return this.mask(t,"")}addHeader(t,e){if(y(t)||!k(t)&&this.isTyped(e))return;const n=k(
t)?D:I;if(this.add(e,n),this.add(e.replace(/^\w+ /,""),n),t.toLowerCase()==="cookie")for(const s of e.split(";"))this.add(s.replace(/^[^=]*="?|"$/g,""),I)}addConnectionString(t,e){if(!(e.length>U)){for(const[
,n="",s,p]of e.matchAll(/([\w.-]+)\s*=\s*(?:'([^']*)'|([^\s;,&]+))/g))(/passw|pwd|secret|token|key$/i.test(n)||/headers$/i.test(t))&&this.add(s??p,I);this.add(/^(?:[\w+:]+:\/\/)?[\w.-]*:(?!\/\/)(\S+)@/.
exec(e)?.[1],I)}}isTyped(t){return B.test(t)&&!Object.values(this.env).includes(t)}addUrl(t,{whole:e=!1}={}){if(!t||!URL.canParse(t))return;const{username:n,password:s,pathname:p,search:O}=new URL(t),
L=O.slice(1).split("&").flatMap(M=>k(M.replace(/=.*/s,""))?M.replace(/^[^=]*=?/,""):[]);for(const M of[s||n,...L,...e?[t,p]:[]])this.add(M,I),this.add(C(M),I);(n||s)&&this.add(Buffer.from(`${C(n)}:${C(
s)}`).toString("base64"),8)}mask(t,e){if(typeof t=="string")return W.test(e)&&v.test(t)?t:this.maskText(t);if(Array.isArray(t))return t.map(s=>this.mask(s,e));if(!(0,N.u4)(t))return t;const n=([s,p])=>[
/^[\w.]+$/.test(s)?s:this.maskText(s),this.mask(p,s)];return Object.fromEntries(Object.entries(t).map(n))}maskText(t){const n=[...this.patterns.values()].flat().flatMap(O=>Y(t,O)).concat(this.passing.
rangesIn(t));let s="",p=0;for(const[O,L]of n.filter(M=>!this.isInName(t,M)).sort((M,Z)=>M[0]-Z[0]))O>=p&&(s+=t.slice(p,O)+R),p=Math.max(p,L);return(s+t.slice(p)).replace(G,(O,L)=>`://${F(L)}@`).replace(
K,R)}isInName(t,[e,n]){const s=t.slice(e,n);for(const p of this.names)for(let O=p.indexOf(s);O>=0;O=p.indexOf(s,O+1))if(O<=e&&t.startsWith(p,e-O))return!0;return!1}}}),42090:((P,b,l)=>{l.d(b,{Tg:()=>m,
aL:()=>a,hD:()=>f,sh:()=>N,w$:()=>u});const f=o=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(o)?o:`'${o.replaceAll("'","'\\''")}'`,a=o=>o.map(f).join(" "),N=(o,_)=>({argv:["sh","-c",o],as:_});function m({argv:o,
stdin:_}){if(_===void 0)return o.length===3&&o[0]==="sh"&&o[1]==="-c"?`(${o[2]})`:a(o);let d="EOF";for(;_.split(`
`).includes(d);)d+="_";return`${a(o)} <<'${d}'
${_}
${d}`}const u=(o,_=3)=>o.trim().slice(-4e3).split(/\r*\n/).slice(-_).join(" ").slice(-600)})};
