export const id=337,ids=[337],modules={27718:((O,f,c)=>{c.r(f),c.d(f,{post:()=>E});var r=c(57264),n=c(98074),_=c(87206),u=c(12960),m=c(65655);const g=l=>r.$e((0,m.pj)(l));async function E(){const l=await(0,n.
nR)(process.env,g).catch(s=>{g((0,_.H_)(s).message)});if(!l)return 0;for(const s of l.removed)g(`Removed ${s}.`);for(const{message:s,hint:h}of l.errors)r.z3((0,m.pj)(`${s}
${h}`));return l.errors.length>0?u.ai.error:(r.pq("Nothing is left behind."),0)}}),80144:((O,f,c)=>{c.d(f,{Tg:()=>E,aL:()=>m,hD:()=>u,sh:()=>g,w$:()=>l,y8:()=>_});var r=c(28942);const n=r.Ikc({argv:r.
YOg(r.YjP()),stdin:r.YjP().optional(),as:r.k5n(["root","docker","kubectl","script"]).optional(),timeout:r.aig().optional()}),_=r.Ikc({undo:r.YOg(n),gone:n.optional(),patience:r.aig().optional()}),u=s=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.
test(s)?s:`'${s.replaceAll("'","'\\''")}'`,m=s=>s.map(u).join(" "),g=(s,h)=>({argv:["sh","-c",s],as:h});function E({argv:s,stdin:h}){if(h===void 0)return s.length===3&&s[0]==="sh"&&s[1]==="-c"?`(${s[2]}\
)`:m(s);let t="EOF";for(;h.split(`
`).includes(t);)t+="_";return`${m(s)} <<'${t}'
${h}
${t}`}const l=(s,h=3)=>s.trim().split(/\r*\n/).slice(-h).join(" ").slice(-600)}),15780:((O,f,c)=>{c.d(f,{S:()=>s});var r=c(75140);const n=/token|secret|passw|credential|webhook|api[-_]?key|private[-_]?key|access[-_]?key|signature|^(key|sig|auth)$/i,
_=/^(accept.*|content-.*|host|user-agent|connection|cache-control)$/i,u=/^[A-Za-z][a-z_-]{0,19}$/,m=["name","file","type","verdict","status","kind","phase","unit","decision","metric","event"],g=6,E="*\
**",l=h=>new URLSearchParams(`v=${h.replace(/\+/g,"%2B")}`).get("v")??h;class s{values=[];constructor(t={}){for(const[a,i]of Object.entries(t))i&&n.test(a)&&!/^(\/|\d+$|[a-z]{1,8}$)/.test(i)&&this.add(
i),i?.includes("://")&&this.addFrom(i)}add(t){const a=t?.trim()??"";if(a.length<g||this.values.includes(a))return;const i=[a,new URLSearchParams({secret:a}).toString().slice(7),JSON.stringify(a).slice(
1,-1)];this.values=[...new Set([...this.values,...i])].sort((d,e)=>e.length-d.length)}addFrom(t,a=""){if(Array.isArray(t))t.forEach(i=>this.addFrom(i,a));else if((0,r.u4)(t))for(const[i,d]of Object.entries(
t))a!=="headers"?this.addFrom(d,i):_.test(i)||[String(d),String(d).replace(/^\w+ /,"")].forEach(e=>this.add(e));else if(typeof t=="string"&&URL.canParse(t)){const i=new URL(t);a==="webhook_url"&&[t,i.
pathname].forEach(e=>this.add(e));const d=i.password||i.username;for(const e of[d,l(d)])this.add(e);for(const[e,o]of i.searchParams)n.test(e)&&this.add(o)}}hide(t){return this.mask(t,"")}mask(t,a){if(typeof t==
"string")return(m.includes(a)?this.values.filter(o=>!u.test(o)):this.values).reduce((o,p)=>o.replaceAll(p,E),t).replace(/:\/\/[^\s/]+@/g,`://${E}@`);if(Array.isArray(t))return t.map(d=>this.mask(d,a));
if(!(0,r.u4)(t))return t;const i=([d,e])=>[d,a==="headers"?E:this.mask(e,d)];return Object.fromEntries(Object.entries(t).map(i))}}}),84731:((O,f,c)=>{c.d(f,{Kf:()=>r,_p:()=>u,bw:()=>_,jQ:()=>n});const r={
"app.kubernetes.io/managed-by":"chaos-action"},n="chaos-action/run",_="chaos-action/pods",u=3e4}),5936:((O,f,c)=>{c.d(f,{FN:()=>l,G2:()=>d,I:()=>a,UQ:()=>_,VU:()=>t,gD:()=>E,gg:()=>m,px:()=>i,tX:()=>s,
wq:()=>h});var r=c(28942),n=c(75140);function _(e){const o=/^(?:(\w[\w.@-]*)@)?(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.exec(e),p=o?.[4]===void 0?void 0:Number(o[4]);if(!o||p===0||Number(p)>
65535)throw new n.FQ(`"${e}" is not a host: write name, user@name, name:port or [IPv6]:port.`);return{user:o[1],host:o[2]??o[3]??"",port:p}}const u=(0,n.Uy)("a host",e=>(_(e.trim()),e.trim())),m=(0,n.
wC)("a Kubernetes name: up to 63 lower-case letters, digits and dashes",/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/),g=(0,n.wC)("a label selector such as app=checkout",/^[\w!][\w./=!,() -]*$/),E=r.vkY(e=>(0,n.
u4)(e)?Object.entries(e).map(([o,p])=>`${o}=${String(p)}`).join(","):e,g).meta({type:["string","object"]}),l=["one","all","fixed","fixed-percent","random-max-percent"],s=(0,n.HP)({environment:n.n8.optional().
describe("The environment that the experiment claims to run in"),service:n.n8.optional().describe("The service under test, for protected_services and the default pod selector"),hosts:(0,n.p_)(u,{min:1,
max:50}).optional().describe("Machines reached by ssh"),container:n.n8.optional().describe("A Docker container: its name, id, Compose service or `services:` key"),kubernetes:(0,n.HP)({context:n.n8.optional(),
namespace:m.optional(),selector:E.optional(),containers:(0,n.p_)(m,{min:1}).optional()}).optional().describe("Pods, by `context`, `namespace`, `selector` and `containers`"),mode:(0,n.yL)(l).optional().
describe("How to pick among hosts or pods"),value:r.vkY(e=>typeof e=="string"?e.replace(/\s*%$/,""):e,(0,n.nd)(1,1e5)).optional().describe("A count for `fixed`, 1 to 100 for the percent modes")});function h({
mode:e="all",value:o=1},p){return e==="all"?p:e==="one"?1:e==="fixed"?Math.min(o,p):Math.max(1,Math.floor(p*o/100))}const t={local:"this machine",container:"container",ssh:"hosts",kubernetes:"kubernet\
es"};function a(e){return e.hosts?"ssh":e.kubernetes?"kubernetes":e.container===void 0?"local":"container"}const i=(e,o)=>`pod ${o.namespace}/${o.name} in ${e}`;function d(e,o){const p=e.kind==="conta\
iner"?["nsenter",`--net=/proc/${e.pid}/ns/net`]:[];return{...o,argv:[...p,...o.argv],as:"root"}}})};
