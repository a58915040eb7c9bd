export const id=591,ids=[591],modules={8473:((P,g,r)=>{r.d(g,{Pk:()=>x,SU:()=>O,WY:()=>a,yB:()=>b,zj:()=>w});var m=r(42090);const a=({run:c,undo:l})=>({commands:c.map(m.Tg),undo:l.map(m.Tg)}),b=(c,l)=>({
...a(l),apply:async S=>({undo:await c.hold(l,S)})}),w=c=>({fixtures:()=>[],operation:c}),x=(c,l,S)=>({state:"on",traffic:c,text:c>0?l:S}),O=c=>x(c,`${c} packets matched`,"no packet matched: check that\
 the ports and addresses carry traffic during the fault. For traffic between containers, declare the other side under `dependencies`")}),66399:((P,g,r)=>{r.d(g,{Mf:()=>m,Ug:()=>a,w_:()=>b});const m=["\
tcp","tls","http","http2"],a=(w="tcp")=>!m.includes(w),b=(w="")=>/^(redis|valkey|keydb|mysqld|mariadbd|postgres|postmaster|pgbouncer|memcached|mongod)/.test(w)}),5936:((P,g,r)=>{r.d(g,{FN:()=>l,G2:()=>j,
I:()=>E,UQ:()=>b,VU:()=>M,gD:()=>c,gg:()=>x,lW:()=>$,px:()=>N,tX:()=>S,wq:()=>p});var m=r(88343),a=r(7722);function b(o){const i=/^(?:(\w[\w.@-]*)@)?(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.
exec(o),f=i?.[4]===void 0?void 0:Number(i[4]);if(!i||f===0||Number(f)>65535)throw new a.FQ(`"${o}" is not a host: write name, user@name, name:port or [IPv6]:port.`);return{user:i[1],host:i[2]??i[3]??"",
port:f}}const w=(0,a.Uy)("a host",o=>{const i=o.trim();return b(i),i}),x=(0,a.wC)("a Kubernetes name: up to 63 lower-case letters, digits and dashes",/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/),O=(0,a.wC)("a\
 label selector such as app=checkout",/^[\w!][\w./=!,() -]*$/),c=m.vkY(o=>(0,a.u4)(o)?Object.entries(o).map(([i,f])=>`${i}=${String(f)}`).join(","):o,O).meta({type:["string","object"]}),l=["one","all",
"fixed","fixed-percent","random-max-percent"],S=(0,a.HP)({environment:a.n8.optional().describe("The environment that the experiment claims to run in"),service:a.n8.optional().describe("The service und\
er test, for protected_services and the default pod selector"),hosts:(0,a.p_)(w,{min:1,max:50}).optional().describe("Machines reached by ssh"),container:a.n8.optional().describe("A Docker container: i\
ts name, id, Compose service or `services:` key"),kubernetes:(0,a.HP)({context:a.n8.optional(),namespace:x.optional(),selector:c.optional(),containers:(0,a.p_)(x,{min:1}).optional()}).optional().describe(
"Pods, by `context`, `namespace`, `selector` and `containers`"),mode:(0,a.yL)(l).optional().describe("How to pick among hosts or pods"),value:m.vkY(o=>typeof o=="string"?o.replace(/\s*%$/,""):o,(0,a.nd)(
1,1e5)).optional().describe("A count for `fixed`, 1 to 100 for the percent modes")});function p({mode:o="all",value:i=1},f){return o==="all"?f:o==="one"?1:o==="fixed"?Math.min(i,f):Math.max(1,Math.floor(
f*i/100))}const M={local:"this machine",container:"container",ssh:"hosts",kubernetes:"kubernetes"};function E(o){return o.hosts?"ssh":o.kubernetes?"kubernetes":o.container===void 0?"local":"container"}
const $=o=>["local","container"].includes(E(o)),N=(o,i)=>`pod ${i.namespace}/${i.name} in ${o}`;function j(o,i){const f=o.kind==="container"?["nsenter",`--net=/proc/${o.pid}/ns/net`]:[];return{...i,argv:[
...f,...i.argv],as:"root"}}}),67928:((P,g,r)=>{r.r(g),r.d(g,{main:()=>G});var m=r(87206),a=r(87147),b=r(78474),w=r(73024),x=r(77030),O=r(66399),c=r(58904),l=r(41206),S=r(1855),p=r(99986),M=r(36832),E=r(
19842),$=r(42528);const N=10,j=5e3,o=()=>(0,l.X9)().filter(({pid:d,parent:t})=>d!==1&&![d,t].includes(process.pid));function i(){const d=o().sort((t,e)=>e.born-t.born);return new Map(d.flatMap(({pid:t,
name:e})=>{const{uid:s=0,gid:n=0}=(0,l.Wi)(()=>(0,w.statSync)(`/proc/${t}`))??{},y={pid:t,name:e,uid:s,gid:n,mark:(0,$.Fg)(t)};return((0,l.mg)(t)??[]).map(u=>[u,y])}))}async function f(){const d=await(0,l.
dj)("self"),t=i(),e=d.filter(({inode:s,listens:n})=>!n&&t.has(s));return Object.fromEntries(e.map(({remote:s,inode:n})=>[(0,p.TN)({protocol:"tcp",...s}),t.get(n)]))}async function R(){const d=(await(0,M.
q)(["ss","-Hx"])).matchAll(/^u_str +ESTAB +\d+ +\d+ +([/@].*?) +\d+ +\* +(\d+)/gm),t=i(),e=[...d].map(([,s="",n])=>({name:s,inode:Number(n)})).sort((s,n)=>s.inode-n.inode);return Object.fromEntries(e.
flatMap(({name:s,inode:n})=>t.has(n)?[[s,t.get(n)]]:[]))}async function C(d){const t=e=>o().filter(({pid:s})=>(0,l.Wi)(()=>process.kill(s,e)));d>0&&t("SIGTERM").length>0&&await(0,E.u4)(()=>o().length===
0,{within:d,every:N}),await(0,E.u4)(()=>t("SIGKILL").length===0,{within:j,every:N})}var K=r(36960),k=r(2689);const I=async()=>JSON.parse(await(0,M.q)(["nft","--json",`list table ${k.Bt}`])).nftables;class U{own;relayed;routes=new Map;table;applied;constructor(t,e,s){
this.own=e,this.relayed=s,this.table=(0,k.c_)(t)}apply=(0,c.oq)(async()=>{const t=(0,k.NP)({own:this.own,relayed:this.relayed(),routes:[...this.routes.values()]});t!==this.applied&&await(0,M.q)(["nft",
"-f","-"],`${this.table}
${t}
`),this.table="",this.applied=t});async destinations(){const t=(await I()).flatMap(({set:e})=>e?.elem??[]).map(({elem:e})=>e);return Object.fromEntries(t.sort((e,s)=>e.expires-s.expires).map(({val:e})=>e.
concat).map(([e,s,n,y,u])=>[(0,p.TN)({protocol:e,host:s,port:n}),{protocol:e,host:y,port:u}]))}async refusedAt(t){const e=t.flatMap(n=>this.routes.get((0,p.TN)(n))??[]).map(k.Yy),s=(await I()).flatMap(
({counter:n})=>n??[]);return Math.max(0,...s.filter(({name:n})=>e.includes(n)).map(({packets:n})=>n))}}var L=r(29569);class z{gateway;fail;router;covers=new L.T1;published;watch=new p.kp(t=>this.follow(
t));ours=new Set;ownSockets=new Set;inside=[];outside=[];entrances=[];mountCovers=(0,c.oq)(()=>this.covers.mount());tcpDiallers=(0,c.oq)(f);unixDiallers=(0,c.oq)(R);constructor(t,e){this.gateway=t,this.
fail=e,this.published=new K.v(t.listenAt,()=>{this.watch.look().catch(e)})}async copy({settings:t,links:e}){for(const[s,n]of Object.entries(t))(0,l.Wi)(()=>(0,w.writeFileSync)(`/proc/sys/${s}`,n));return await(0,M.
q)(["ip","-batch","-"],e.join(`
`)),{init:Number(process.argv[2]),keeper:process.pid}}async listen({protocol:t,host:e}){const s=t==="udp"?(0,S.k)(e).bind(0,e):(0,x.createServer)().listen(0);await(0,b.once)(s,"listening");const{address:n,
port:y}=s.address();return this.ours.add((0,p.TN)({protocol:t,host:n,port:y})),s}start(t,e,s){this.entrances=s,this.router=new U(t,e,()=>this.relayed()),this.watch.run(new AbortController().signal).catch(
this.fail)}async setOutside(t){this.outside=t,await this.router.apply()}setPace(t){this.watch.pace=t}listenFor(t){return this.covers.listenFor(t)}mount(){return this.mountCovers()}connectAs(t,{uid:e,gid:s}){
return(0,L.PN)(t,e,s)}async route(t){const e=this.router.routes;for(const s of t)e.set((0,p.TN)(s),{listener:0,...e.get((0,p.TN)(s)),...s});await this.router.apply()}destinations(){return this.router.
destinations()}refusedAt(t){return this.router.refusedAt(t)}async diallerOf(t){return t.protocol==="tcp"?(await this.tcpDiallers())[(0,p.TN)(t)]:Object.entries(await this.unixDiallers()).findLast(([s])=>this.
covers.paths.get(s)===t.host)?.[1]}serverAt(t){const e=this.inside.find(s=>(0,k.ny)(s,t));return e&&i().get(e.inode)}unpublished(){return[...this.published.current.values()].filter(({failure:t})=>t)}async survey(){
await this.watch.look();const[t,e,s]=await Promise.all([(0,l.dj)("self"),(0,p.W5)(),this.unixDiallers()]),n=i(),y=h=>h>=k.Qv.first,u=new Set(t.filter(({remote:h})=>!y(h.port)).map(({local:h,remote:v})=>`${v.
port} ${h.port}`)),T=t.filter(({local:h,remote:v})=>u.has(`${h.port} ${v.port}`)),D=this.inside.map(h=>{const{protocol:v,host:W,port:Y,inode:Q}=h,F=n.get(Q),X=v==="unix"?[s[W]]:T.filter(({remote:A})=>(0,k.
ny)(h,{protocol:"tcp",...A})).map(({inode:A})=>n.get(A));return{protocol:v,host:W,port:Y,owner:F,directClient:X.find(A=>A&&A.pid!==F?.pid)}}),H=h=>this.covers.paths.has(h)||e.some(v=>v.host===h&&(v.listens||
n.has(v.inode)));return{servers:D,uncovered:Object.keys(s).filter(h=>!H(h))}}async endAll(){await C(0);for(const t of this.ownSockets)await(0,M.q)(["umount","--no-mtab","--lazy",t]).catch(String);this.
ownSockets.clear(),await this.watch.look()}async follow(t){this.inside=t.filter(e=>!this.ours.has((0,p.TN)(e))&&!this.covers.paths.has(e.host)),await Promise.all([this.published.follow(this.inside),this.
coverStores()]),await this.router.apply()}async coverStores(){const t=this.inside.filter(({host:n})=>n.startsWith("/")&&!this.ownSockets.has(n)),e=t.length>0?i():void 0,s=t.filter(({inode:n})=>(0,O.w_)(
e?.get(n)?.name));for(const{host:n}of s)this.ownSockets.add(n);s.length>0&&await this.gateway.cover(s)}relayed(){const{current:t,ever:e}=this.published,s=u=>this.inside.some(T=>T.protocol===u.protocol&&
T.port===u.port&&(0,k.ny)(T,u)),n=this.outside.filter(u=>!e.has((0,p.TN)(u))&&!s(u)),y=[...t.values()].filter(({protocol:u,port:T,failure:D})=>u==="tcp"&&!D&&!this.entrances.includes(T));return[...n,...y]}}
const B=500;function G(){process.title="chaos-sandbox";const d=()=>{C(B).finally(()=>process.exit())},t=s=>{console.error((0,m.bD)(s)),d()},e=new a.c((0,a.i)(process));e.objects.set(0,new z(e.remote(),
t)),process.on("message",(s,n)=>e.receive(s,n)),process.on("disconnect",d)}})};
