export const id=536,ids=[536],modules={8473:((j,O,r)=>{r.d(O,{Pk:()=>l,SU:()=>T,WY:()=>S,yB:()=>v,zj:()=>A});var y=r(42090);const S=({run:h,undo:d})=>({commands:h.map(y.Tg),undo:d.map(y.Tg)}),v=(h,d)=>({
...S(d),apply:async g=>({undo:await h.hold(d,g)})}),A=h=>({fixtures:()=>[],operation:h}),l=(h,d,g)=>({state:"on",traffic:h,text:h>0?d:g}),T=h=>l(h,`${h} packets matched`,"no packet matched: check that\
 the ports and addresses carry traffic during the fault. For traffic between containers, declare the other side under `dependencies`")}),66399:((j,O,r)=>{r.d(O,{Mf:()=>y,PT:()=>A,Ug:()=>S,w_:()=>v});const y=[
"tcp","tls","http","http2"],S=(l="tcp")=>!y.includes(l),v=(l="")=>/^(redis|valkey|keydb|mysqld|mariadbd|postgres|postmaster|pgbouncer|memcached|mongod)/.test(l),A=(l="")=>/^(nginx|openresty|caddy|httpd|apache2|haproxy|traefik|envoy)/.
test(l)}),42528:((j,O,r)=>{r.d(O,{Fg:()=>P,Gw:()=>W,LU:()=>I,VD:()=>C,X9:()=>p,e0:()=>T,ef:()=>g,l6:()=>d});var y=r(77598),S=r.n(y),v=r(73024),A=r.n(v),l=r(41206);const T=()=>String((0,y.randomInt)(10**
9,2**31)),h=o=>`^Max file locks +${o} `,d="CHAOS_SCRIPT",g=o=>`export ${d}=${o}; { ulimit -S -x ${o} || ulimit -S -w ${o}; } 2>/dev/null`,p=o=>`grep -lsE "${h(o)}|${d}=${o}" /proc/[0-9]*/limits /proc/\
[0-9]*/environ | cut -d/ -f3`,P=o=>new RegExp(h("(\\d+)"),"m").exec((0,l.Wi)(()=>(0,v.readFileSync)(`/proc/${o}/limits`,"latin1"))??"")?.[1];function L({pid:o},a){const i=()=>(0,l.Wi)(()=>(0,v.readFileSync)(
`/proc/${o}/environ`,"latin1"))??"";return P(o)===a||i().includes(`${d}=${a}\0`)}function C(o,a,i){const c=new Set(o.filter(u=>u.pid===i||L(u,a)));for(const{pid:u}of c)for(const M of o)M.parent===u&&c.
add(M);return o.filter(u=>c.has(u))}function I(o){return(((0,l.Wi)(()=>(0,v.readdirSync)(`/proc/${o}/task`))??[]).map(c=>(0,l.Wi)(()=>(0,v.readFileSync)(`/proc/${o}/task/${c}/children`,"latin1"))??"").
join(" ").match(/\d+/g)??[]).flatMap(c=>(0,l.xr)(Number(c))??[])}function W({parent:o},a){const i=a.find(({pid:c})=>c===o);return i?[i,...W(i,a)]:[]}}),91592:((j,O,r)=>{r.r(O),r.d(O,{main:()=>Q});var y=r(
87206),S=r(87147),v=r(78474),A=r(73024),l=r(77030),T=r(66399),h=r(58904),d=r(41206),g=r(1855),p=r(99986),P=r(36832),L=r(19842),C=r(42528);const I=10,W=5e3,o=()=>(0,d.X9)().filter(({pid:f,parent:t})=>f!==
1&&![f,t].includes(process.pid));function a(){const f=o().sort((t,e)=>e.born-t.born);return new Map(f.flatMap(({pid:t,name:e})=>{const{uid:s=0,gid:n=0}=(0,d.Wi)(()=>(0,A.statSync)(`/proc/${t}`))??{},w={
pid:t,name:e,uid:s,gid:n,mark:(0,C.Fg)(t)};return((0,d.mg)(t)??[]).map(m=>[m,w])}))}async function i(){const f=await(0,d.dj)("self"),t=a(),e=f.filter(({inode:s,listens:n})=>!n&&t.has(s));return Object.
fromEntries(e.map(({remote:s,inode:n})=>[(0,p.TN)({protocol:"tcp",...s}),t.get(n)]))}async function c(){const f=(await(0,P.q)(["ss","-Hx"])).matchAll(/^u_str +ESTAB +\d+ +\d+ +([/@].*?) +\d+ +\* +(\d+)/gm),
t=a(),e=[...f].map(([,s="",n])=>({name:s,inode:Number(n)})).sort((s,n)=>s.inode-n.inode);return Object.fromEntries(e.flatMap(({name:s,inode:n})=>t.has(n)?[[s,t.get(n)]]:[]))}async function u(f){const t=e=>o().
filter(({pid:s})=>(0,d.Wi)(()=>process.kill(s,e)));f>0&&t("SIGTERM").length>0&&await(0,L.u4)(()=>o().length===0,{within:f,every:I}),await(0,L.u4)(()=>t("SIGKILL").length===0,{within:W,every:I})}const M={
times:50,least:5};class N{seen=new Map;own=new Set;async watch(){for(;;){const t=performance.now();this.look(),await(0,L.v7)(Math.max(M.least,M.times*(performance.now()-t)))}}found(){const t=this.look(),
e=t.length>0?a():void 0;for(const{host:n,inode:w}of t)e?.has(w)&&this.own.add(n);const s=(n,w)=>w.size>1||t.some(m=>m.host===n);return[...this.seen].flatMap(([n,w])=>!this.own.has(n)&&s(n,w)?n:[])}ignore(t){
this.own.add(t)}forget(){this.seen.clear()}look(){const t=(0,p.W5)();for(const{host:s,listens:n}of t)n&&this.own.add(s);const e=t.filter(({host:s,inode:n})=>n>0&&!this.own.has(s));for(const{host:s,inode:n}of e)
this.seen.set(s,(this.seen.get(s)??new Set).add(n));return e}}var _=r(36960),x=r(2689);const b=6,K=async()=>JSON.parse(await(0,P.q)(["nft","--json","--numeric",`list table ${x.Bt}`])).nftables;class F{own;relayed;routes=new Map;table;applied;constructor(t,e,s){
this.own=e,this.relayed=s,this.table=(0,x.c_)(t)}apply=(0,h.oq)(async()=>{const t=(0,x.NP)({own:this.own,relayed:this.relayed(),routes:[...this.routes.values()]});t!==this.applied&&await(0,P.q)(["nft",
"-f","-"],`${this.table}
${t}
`),this.table="",this.applied=t});async destinations(){const t=(await K()).flatMap(({set:e})=>e?.elem??[]).map(({elem:e})=>e);return Object.fromEntries(t.sort((e,s)=>e.expires-s.expires).map(({val:e})=>e.
concat).map(([e,s,n,w,m])=>{const D=e===b?"tcp":"udp";return[(0,p.TN)({protocol:D,host:s,port:n}),{protocol:D,host:w,port:m}]}))}async refusedAt(t){const e=t.flatMap(n=>this.routes.get((0,p.TN)(n))??[]).
map(x.Yy),s=(await K()).flatMap(({counter:n})=>n??[]);return Math.max(0,...s.filter(({name:n})=>e.includes(n)).map(({packets:n})=>n))}}var B=r(29569);class G{gateway;fail;router;covers=new B.T1;foreign=new N;published;watch=new p.
kp(t=>this.follow(t));ours=new Set;ownSockets=new Set;inside=[];outside=[];entrances=[];mountCovers=(0,h.oq)(()=>this.covers.mount());tcpDiallers=(0,h.oq)(i);unixDiallers=(0,h.oq)(c);constructor(t,e){
this.gateway=t,this.fail=e,this.published=new _.v(t.listenAt,()=>{this.watch.look().catch(e)})}async copy({settings:t,links:e}){for(const[s,n]of Object.entries(t))(0,d.Wi)(()=>(0,A.writeFileSync)(`/pr\
oc/sys/${s}`,n));return await(0,P.q)(["ip","-batch","-"],e.join(`
`)),{init:Number(process.argv[2]),keeper:process.pid}}async listen({protocol:t,host:e}){const s=t==="udp"?(0,g.k)(e).bind(0,e):(0,l.createServer)().listen(0);await(0,v.once)(s,"listening");const{address:n,
port:w}=s.address();return this.ours.add((0,p.TN)({protocol:t,host:n,port:w})),s}start(t,e,s){this.entrances=s,this.router=new F(t,e,()=>this.relayed()),this.watch.run(new AbortController().signal).catch(
this.fail),this.foreign.watch().catch(this.fail)}async setOutside(t){this.outside=t,await this.router.apply()}setPace(t){this.watch.pace=t}listenFor(t){return this.covers.listenFor(t)}mount(){return this.
mountCovers()}connectAs(t,{uid:e,gid:s}){return this.foreign.ignore(t),(0,B.PN)(t,e,s)}async route(t){const e=this.router.routes;for(const s of t)e.set((0,p.TN)(s),{listener:0,...e.get((0,p.TN)(s)),...s});
await this.router.apply()}destinations(){return this.router.destinations()}refusedAt(t){return this.router.refusedAt(t)}async diallerOf(t){return t.protocol==="tcp"?(await this.tcpDiallers())[(0,p.TN)(
t)]:Object.entries(await this.unixDiallers()).findLast(([s])=>this.covers.paths.get(s)===t.host)?.[1]}async serverAt(t){await this.watch.look();const e=this.inside.find(s=>(0,x.ny)(s,t));return e&&a().
get(e.inode)}unpublished(){return[...this.published.current.values()].filter(({failure:t})=>t)}async survey(){await this.watch.look();const[t,e]=await Promise.all([(0,d.dj)("self"),this.unixDiallers()]),
s=a(),n=E=>E>=x.Qv.first,w=new Set(t.filter(({remote:E})=>!n(E.port)).map(({local:E,remote:$})=>`${$.port} ${E.port}`)),m=t.filter(({local:E,remote:$})=>w.has(`${E.port} ${$.port}`));return{servers:this.
inside.map(E=>{const{protocol:$,host:k,port:V,inode:X}=E,U=s.get(X),Y=$==="unix"?[{owner:e[k],host:k}]:m.filter(({remote:R})=>(0,x.ny)(E,{protocol:"tcp",...R})).map(({inode:R,remote:Z})=>({owner:s.get(
R),host:Z.host})),[J]=Y.flatMap(R=>R.owner&&R.owner.pid!==U?.pid?{...R,owner:R.owner}:[]);return{protocol:$,host:k,port:V,owner:U,directClient:J}}),uncovered:this.foreign.found()}}async endAll(){await u(
0);for(const t of this.ownSockets)await(0,P.q)(["umount","--no-mtab","--lazy",t]).catch(String);this.ownSockets.clear(),this.foreign.forget(),await this.watch.look()}async follow(t){this.inside=t.filter(
e=>!this.ours.has((0,p.TN)(e))&&!this.covers.paths.has(e.host)),await Promise.all([this.published.follow(this.inside),this.coverStores()]),await this.router.apply()}async coverStores(){const t=this.inside.
filter(({host:n})=>n.startsWith("/")&&!this.ownSockets.has(n)),e=t.length>0?a():void 0,s=t.filter(({inode:n})=>(0,T.w_)(e?.get(n)?.name));for(const{host:n}of s)this.ownSockets.add(n);s.length>0&&await this.
gateway.cover(s)}relayed(){const{current:t,ever:e}=this.published,s=m=>this.inside.some(D=>D.protocol===m.protocol&&D.port===m.port&&(0,x.ny)(D,m)),n=this.outside.filter(m=>!e.has((0,p.TN)(m))&&!s(m)),
w=[...t.values()].filter(({protocol:m,port:D,failure:E})=>m==="tcp"&&!E&&!this.entrances.includes(D));return[...n,...w]}}const H=500,z=200;function Q(){process.title="chaos-sandbox";const f=()=>{u(H).
finally(()=>process.exit())},t=s=>{console.error((0,y.bD)(s)),f()},e=new S.c((0,S.i)(process));e.objects.set(0,new G(e.remote(),t)),process.on("message",(s,n)=>e.receive(s,n)),process.on("disconnect",
f),setInterval(()=>process.connected||f(),z)}}),36960:((j,O,r)=>{r.d(O,{L:()=>p,v:()=>I});var y=r(41314),S=r.n(y),v=r(77030),A=r.n(v),l=r(25430),T=r(87206),h=r(1855),d=r(99986),g=r(2689);const p=32768,
P=4096,L=["EADDRINUSE","EADDRNOTAVAIL"],C=100;class I{listenOutside;onRefused;current=new Map;ever=new Set;links=(0,l.p$)();nextPort=g.Qv.first;constructor(o,a){this.listenOutside=o,this.onRefused=a}async follow(o){
const a=new Map(o.filter(({protocol:i,port:c})=>i==="tcp"||i==="udp"&&c<p).flatMap(i=>i.host==="::"?[i,{...i,host:"0.0.0.0"}]:i).map(({protocol:i,host:c,port:u})=>[(0,d.TN)({protocol:i,host:c,port:u}),
{protocol:i,host:c,port:u}]));for(const[i,{close:c}]of this.current)!a.has(i)&&this.current.delete(i)&&c?.();await Promise.all([...a].flatMap(([i,c])=>this.current.has(i)?[]:this.publish(c)))}async publish(o){
const a=(0,d.TN)(o);this.ever.add(a);try{this.current.set(a,{...o,close:this.serve(await this.listenOutside(o),o)})}catch(i){this.ever.delete(a),this.current.set(a,{...o,failure:(0,T.$N)(i)??"an error"})}}serve(o,{
host:a,port:i}){const c={"0.0.0.0":"127.0.0.1","::":"::1"}[a];if(o instanceof y.Socket)return(0,h.M)(o,{destinationOf:()=>({host:c??a,port:i})});const u={allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0},
M=(0,v.createServer)(u,N=>this.carry(N.on("error",String),i));return M.on("error",()=>{}).listen(o,P),()=>M.close()}carry(o,a,i=1){const c=this.nextPort;this.nextPort=c<g.Qv.last?c+1:g.Qv.first;const u=(0,v.
connect)({host:o.localAddress,port:a,localPort:c,allowHalfOpen:!0,noDelay:!0}),M=N=>{if(L.includes((0,T.$N)(N)??"")&&i<C)return this.carry(o,a,i+1);(0,l.cL)((0,l.pj)(o)),this.onRefused()};u.once("erro\
r",M).once("connect",()=>{u.off("error",M),o.destroyed?u.destroy():new l.N_((0,l.pj)(o.resume()),()=>(0,l.pj)(u),this.links,!0)})}}})};
