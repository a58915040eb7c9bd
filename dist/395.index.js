export const id=395,ids=[395],modules={8473:((O,g,r)=>{r.d(g,{Pk:()=>u,SU:()=>E,WY:()=>a,yB:()=>b,zj:()=>x});var y=r(42090);const a=({run:l,undo:h})=>({commands:l.map(y.Tg),undo:h.map(y.Tg)}),b=(l,h)=>({
...a(h),apply:async S=>({undo:await l.hold(h,S)})}),x=l=>({fixtures:()=>[],operation:l}),u=(l,h,S)=>({state:"on",traffic:l,text:l>0?h:S}),E=l=>u(l,`${l} packets matched`,"no packet matched: check that\
 the ports and addresses carry traffic during the fault. For traffic between containers, declare the other side under `dependencies`")}),66399:((O,g,r)=>{r.d(g,{Mf:()=>y,PT:()=>x,Ug:()=>a,w_:()=>b});const y=[
"tcp","tls","http","http2"],a=(u="tcp")=>!y.includes(u),b=(u="")=>/^(redis|valkey|keydb|mysqld|mariadbd|postgres|postmaster|pgbouncer|memcached|mongod)/.test(u),x=(u="")=>/^(nginx|openresty|caddy|httpd|apache2|haproxy|traefik|envoy)/.
test(u)}),5936:((O,g,r)=>{r.d(g,{FN:()=>h,G2:()=>D,I:()=>T,UQ:()=>b,VU:()=>M,gD:()=>l,gg:()=>u,lW:()=>$,px:()=>N,tX:()=>S,wq:()=>f});var y=r(88343),a=r(7722);function b(o){const i=/^(?:(\w[\w.@-]*)@)?(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.
exec(o),m=i?.[4]===void 0?void 0:Number(i[4]);if(!i||m===0||Number(m)>65535)throw new a.FQ(`"${o}" is not a host: write name, user@name, name:port or [IPv6]:port.`);return{user:i[1],host:i[2]??i[3]??"",
port:m}}const x=(0,a.Uy)("a host",o=>{const i=o.trim();return b(i),i}),u=(0,a.wC)("a Kubernetes name: up to 63 lower-case letters, digits and dashes",/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/),E=(0,a.wC)("a\
 label selector such as app=checkout",/^[\w!][\w./=!,() -]*$/),l=y.vkY(o=>(0,a.u4)(o)?Object.entries(o).map(([i,m])=>`${i}=${String(m)}`).join(","):o,E).meta({type:["string","object"]}),h=["one","all",
"fixed","fixed-percent","random-max-percent"],S=(0,a.HP)({environment:a.n8.optional().describe("The environment that the experiment claims to run in"),service:a.n8.optional().describe("The service und\
er test, for protected_services and the default pod selector"),hosts:(0,a.p_)(x,{min:1,max:50}).optional().describe("Machines reached by ssh"),container:a.n8.optional().describe("A Docker container: i\
ts name, id, Compose service or `services:` key"),kubernetes:(0,a.HP)({context:a.n8.optional(),namespace:u.optional(),selector:l.optional(),containers:(0,a.p_)(u,{min:1}).optional()}).optional().describe(
"Pods, by `context`, `namespace`, `selector` and `containers`"),mode:(0,a.yL)(h).optional().describe("How to pick among hosts or pods"),value:y.vkY(o=>typeof o=="string"?o.replace(/\s*%$/,""):o,(0,a.nd)(
1,1e5)).optional().describe("A count for `fixed`, 1 to 100 for the percent modes")});function f({mode:o="all",value:i=1},m){return o==="all"?m:o==="one"?1:o==="fixed"?Math.min(i,m):Math.max(1,Math.floor(
m*i/100))}const M={local:"this machine",container:"container",ssh:"hosts",kubernetes:"kubernetes"};function T(o){return o.hosts?"ssh":o.kubernetes?"kubernetes":o.container===void 0?"local":"container"}
const $=o=>["local","container"].includes(T(o)),N=(o,i)=>`pod ${i.namespace}/${i.name} in ${o}`;function D(o,i){const m=o.kind==="container"?["nsenter",`--net=/proc/${o.pid}/ns/net`]:[];return{...i,argv:[
...m,...i.argv],as:"root"}}}),91592:((O,g,r)=>{r.r(g),r.d(g,{main:()=>Y});var y=r(87206),a=r(87147),b=r(78474),x=r(73024),u=r(77030),E=r(66399),l=r(58904),h=r(41206),S=r(1855),f=r(99986),M=r(36832),T=r(
19842),$=r(42528);const N=10,D=5e3,o=()=>(0,h.X9)().filter(({pid:p,parent:t})=>p!==1&&![p,t].includes(process.pid));function i(){const p=o().sort((t,s)=>s.born-t.born);return new Map(p.flatMap(({pid:t,
name:s})=>{const{uid:e=0,gid:n=0}=(0,h.Wi)(()=>(0,x.statSync)(`/proc/${t}`))??{},d={pid:t,name:s,uid:e,gid:n,mark:(0,$.Fg)(t)};return((0,h.mg)(t)??[]).map(c=>[c,d])}))}async function m(){const p=await(0,h.
dj)("self"),t=i(),s=p.filter(({inode:e,listens:n})=>!n&&t.has(e));return Object.fromEntries(s.map(({remote:e,inode:n})=>[(0,f.TN)({protocol:"tcp",...e}),t.get(n)]))}async function W(){const p=(await(0,M.
q)(["ss","-Hx"])).matchAll(/^u_str +ESTAB +\d+ +\d+ +([/@].*?) +\d+ +\* +(\d+)/gm),t=i(),s=[...p].map(([,e="",n])=>({name:e,inode:Number(n)})).sort((e,n)=>e.inode-n.inode);return Object.fromEntries(s.
flatMap(({name:e,inode:n})=>t.has(n)?[[e,t.get(n)]]:[]))}async function j(p){const t=s=>o().filter(({pid:e})=>(0,h.Wi)(()=>process.kill(e,s)));p>0&&t("SIGTERM").length>0&&await(0,T.u4)(()=>o().length===
0,{within:p,every:N}),await(0,T.u4)(()=>t("SIGKILL").length===0,{within:D,every:N})}const C={times:50,least:5};class z{seen=new Map;own=new Set;async watch(){for(;;){const t=performance.now();this.look(),
await(0,T.v7)(Math.max(C.least,C.times*(performance.now()-t)))}}take(){const t=this.look(),s=t.length>0?i():void 0;for(const{host:d,inode:c}of t)s?.has(c)&&this.own.add(d);const e=(d,c)=>c.size>1||t.some(
v=>v.host===d),n=[...this.seen].flatMap(([d,c])=>!this.own.has(d)&&e(d,c)?d:[]);for(const d of n)this.seen.delete(d);return n}ignore(t){this.own.add(t)}forget(){this.seen.clear()}look(){const t=(0,f.W5)();
for(const{host:e,listens:n}of t)n&&this.own.add(e);const s=t.filter(({host:e,inode:n})=>n>0&&!this.own.has(e));for(const{host:e,inode:n}of s)this.seen.set(e,(this.seen.get(e)??new Set).add(n));return s}}
var U=r(36960),k=r(2689);const K=6,I=async()=>JSON.parse(await(0,M.q)(["nft","--json","--numeric",`list table ${k.Bt}`])).nftables;class B{own;relayed;routes=new Map;table;applied;constructor(t,s,e){this.
own=s,this.relayed=e,this.table=(0,k.c_)(t)}apply=(0,l.oq)(async()=>{const t=(0,k.NP)({own:this.own,relayed:this.relayed(),routes:[...this.routes.values()]});t!==this.applied&&await(0,M.q)(["nft","-f",
"-"],`${this.table}
${t}
`),this.table="",this.applied=t});async destinations(){const t=(await I()).flatMap(({set:s})=>s?.elem??[]).map(({elem:s})=>s);return Object.fromEntries(t.sort((s,e)=>s.expires-e.expires).map(({val:s})=>s.
concat).map(([s,e,n,d,c])=>{const v=s===K?"tcp":"udp";return[(0,f.TN)({protocol:v,host:e,port:n}),{protocol:v,host:d,port:c}]}))}async refusedAt(t){const s=t.flatMap(n=>this.routes.get((0,f.TN)(n))??[]).
map(k.Yy),e=(await I()).flatMap(({counter:n})=>n??[]);return Math.max(0,...e.filter(({name:n})=>s.includes(n)).map(({packets:n})=>n))}}var L=r(29569);class G{gateway;fail;router;covers=new L.T1;foreign=new z;published;watch=new f.
kp(t=>this.follow(t));ours=new Set;ownSockets=new Set;inside=[];outside=[];entrances=[];mountCovers=(0,l.oq)(()=>this.covers.mount());tcpDiallers=(0,l.oq)(m);unixDiallers=(0,l.oq)(W);constructor(t,s){
this.gateway=t,this.fail=s,this.published=new U.v(t.listenAt,()=>{this.watch.look().catch(s)})}async copy({settings:t,links:s}){for(const[e,n]of Object.entries(t))(0,h.Wi)(()=>(0,x.writeFileSync)(`/pr\
oc/sys/${e}`,n));return await(0,M.q)(["ip","-batch","-"],s.join(`
`)),{init:Number(process.argv[2]),keeper:process.pid}}async listen({protocol:t,host:s}){const e=t==="udp"?(0,S.k)(s).bind(0,s):(0,u.createServer)().listen(0);await(0,b.once)(e,"listening");const{address:n,
port:d}=e.address();return this.ours.add((0,f.TN)({protocol:t,host:n,port:d})),e}start(t,s,e){this.entrances=e,this.router=new B(t,s,()=>this.relayed()),this.watch.run(new AbortController().signal).catch(
this.fail),this.foreign.watch().catch(this.fail)}async setOutside(t){this.outside=t,await this.router.apply()}setPace(t){this.watch.pace=t}listenFor(t){return this.covers.listenFor(t)}mount(){return this.
mountCovers()}connectAs(t,{uid:s,gid:e}){return this.foreign.ignore(t),(0,L.PN)(t,s,e)}async route(t){const s=this.router.routes;for(const e of t)s.set((0,f.TN)(e),{listener:0,...s.get((0,f.TN)(e)),...e});
await this.router.apply()}destinations(){return this.router.destinations()}refusedAt(t){return this.router.refusedAt(t)}async diallerOf(t){return t.protocol==="tcp"?(await this.tcpDiallers())[(0,f.TN)(
t)]:Object.entries(await this.unixDiallers()).findLast(([e])=>this.covers.paths.get(e)===t.host)?.[1]}async serverAt(t){await this.watch.look();const s=this.inside.find(e=>(0,k.ny)(e,t));return s&&i().
get(s.inode)}unpublished(){return[...this.published.current.values()].filter(({failure:t})=>t)}async survey(){await this.watch.look();const[t,s]=await Promise.all([(0,h.dj)("self"),this.unixDiallers()]),
e=i(),n=w=>w>=k.Qv.first,d=new Set(t.filter(({remote:w})=>!n(w.port)).map(({local:w,remote:P})=>`${P.port} ${w.port}`)),c=t.filter(({local:w,remote:P})=>d.has(`${w.port} ${P.port}`));return{servers:this.
inside.map(w=>{const{protocol:P,host:F,port:Q,inode:X}=w,R=e.get(X),J=P==="unix"?[s[F]]:c.filter(({remote:A})=>(0,k.ny)(w,{protocol:"tcp",...A})).map(({inode:A})=>e.get(A));return{protocol:P,host:F,port:Q,
owner:R,directClient:J.find(A=>A&&A.pid!==R?.pid)}}),uncovered:this.foreign.take()}}async endAll(){await j(0);for(const t of this.ownSockets)await(0,M.q)(["umount","--no-mtab","--lazy",t]).catch(String);
this.ownSockets.clear(),this.foreign.forget(),await this.watch.look()}async follow(t){this.inside=t.filter(s=>!this.ours.has((0,f.TN)(s))&&!this.covers.paths.has(s.host)),await Promise.all([this.published.
follow(this.inside),this.coverStores()]),await this.router.apply()}async coverStores(){const t=this.inside.filter(({host:n})=>n.startsWith("/")&&!this.ownSockets.has(n)),s=t.length>0?i():void 0,e=t.filter(
({inode:n})=>(0,E.w_)(s?.get(n)?.name));for(const{host:n}of e)this.ownSockets.add(n);e.length>0&&await this.gateway.cover(e)}relayed(){const{current:t,ever:s}=this.published,e=c=>this.inside.some(v=>v.
protocol===c.protocol&&v.port===c.port&&(0,k.ny)(v,c)),n=this.outside.filter(c=>!s.has((0,f.TN)(c))&&!e(c)),d=[...t.values()].filter(({protocol:c,port:v,failure:w})=>c==="tcp"&&!w&&!this.entrances.includes(
v));return[...n,...d]}}const H=500;function Y(){process.title="chaos-sandbox";const p=()=>{j(H).finally(()=>process.exit())},t=e=>{console.error((0,y.bD)(e)),p()},s=new a.c((0,a.i)(process));s.objects.
set(0,new G(s.remote(),t)),process.on("message",(e,n)=>s.receive(e,n)),process.on("disconnect",p)}})};
