export const id=628,ids=[628],modules={8473:((N,D,r)=>{r.d(D,{Pk:()=>u,SU:()=>A,WY:()=>T,yB:()=>w,zj:()=>m});var M=r(42090);const T=({run:p,undo:h})=>({commands:p.map(M.Tg),undo:h.map(M.Tg)}),w=(p,h)=>({
...T(h),apply:async S=>({undo:await p.hold(h,S)})}),m=p=>({fixtures:()=>[],operation:p}),u=(p,h,S)=>({state:"on",traffic:p,text:p>0?h:S}),A=p=>u(p,`${p} packets matched`,"no packet matched: check that\
 the ports and addresses carry traffic during the fault. For traffic between containers, declare the other side under `dependencies`")}),66399:((N,D,r)=>{r.d(D,{Mf:()=>M,PT:()=>m,Ug:()=>T,w_:()=>w});const M=[
"tcp","tls","http","http2"],T=(u="tcp")=>!M.includes(u),w=(u="")=>/^(redis|valkey|keydb|mysqld|mariadbd|postgres|postmaster|pgbouncer|memcached|mongod)/.test(u),m=(u="")=>/^(nginx|openresty|caddy|httpd|apache2|haproxy|traefik|envoy)/.
test(u)}),42528:((N,D,r)=>{r.d(D,{Fg:()=>P,Gw:()=>c,LU:()=>W,VD:()=>k,X9:()=>v,e0:()=>A,ef:()=>S,gO:()=>b,l6:()=>h});var M=r(77598),T=r.n(M),w=r(73024),m=r.n(w),u=r(41206);const A=()=>String((0,M.randomInt)(
10**9,2**31)),p=o=>`^Max file locks +${o} `,h="CHAOS_SCRIPT",S=o=>`export ${h}=${o}; { ulimit -S -x ${o} || ulimit -S -w ${o}; } 2>/dev/null`,v=o=>`grep -lsE "${p(o)}|${h}=${o}" /proc/[0-9]*/limits /p\
roc/[0-9]*/environ | cut -d/ -f3`,P=o=>new RegExp(p("(\\d+)"),"m").exec((0,u.Wi)(()=>(0,w.readFileSync)(`/proc/${o}/limits`,"latin1"))??"")?.[1];function L({pid:o},i){const a=()=>(0,u.Wi)(()=>(0,w.readFileSync)(
`/proc/${o}/environ`,"latin1"))??"";return P(o)===i||a().includes(`${h}=${i}\0`)}function k(o,i,a){const f=new Set(o.filter(g=>g.pid===a||L(g,i)));for(const{pid:g}of f)for(const $ of o)$.parent===g&&f.
add($);return o.filter(g=>f.has(g))}function W(o){return(((0,u.Wi)(()=>(0,w.readdirSync)(`/proc/${o}/task`))??[]).map(f=>(0,u.Wi)(()=>(0,w.readFileSync)(`/proc/${o}/task/${f}/children`,"latin1"))??"").
join(" ").match(/\d+/g)??[]).flatMap(f=>(0,u.xr)(Number(f))??[])}const b=o=>W(o).flatMap(i=>[i.pid,...b(i.pid)]);function c({parent:o},i){const a=i.find(({pid:f})=>f===o);return a?[a,...c(a,i)]:[]}}),
27636:((N,D,r)=>{r.r(D),r.d(D,{main:()=>tt});var M=r(87206),T=r(87147),w=r(78474),m=r(73024),u=r(77030),A=r(66399),p=r(58904),h=r(41206),S=r(1855),v=r(99986),P=r(36832),L=r(19842),k=r(42528);const W=10,
b=5e3,c=()=>(0,h.X9)().filter(({pid:l,parent:t})=>l!==1&&![l,t].includes(process.pid));function o(){const l=c().sort((t,s)=>s.born-t.born);return new Map(l.flatMap(({pid:t,name:s})=>{const{uid:e=0,gid:n=0}=(0,h.
Wi)(()=>(0,m.statSync)(`/proc/${t}`))??{},d={pid:t,name:s,uid:e,gid:n,mark:(0,k.Fg)(t)};return((0,h.mg)(t)??[]).map(E=>[E,d])}))}async function i(){const l=await(0,h.dj)("self"),t=o(),s=l.filter(({inode:e,
listens:n})=>!n&&t.has(e));return Object.fromEntries(s.map(({remote:e,inode:n})=>[(0,v.TN)({protocol:"tcp",...e}),t.get(n)]))}async function a(){const l=(await(0,P.q)(["ss","-Hx"])).matchAll(/^u_str +ESTAB +\d+ +\d+ +([/@].*?) +\d+ +\* +(\d+)/gm),
t=o(),s=[...l].map(([,e="",n])=>({name:e,inode:Number(n)})).sort((e,n)=>e.inode-n.inode);return Object.fromEntries(s.flatMap(({name:e,inode:n})=>t.has(n)?[[e,t.get(n)]]:[]))}async function f(l){const t=s=>c().
filter(({pid:e})=>(0,h.Wi)(()=>process.kill(e,s)));l>0&&t("SIGTERM").length>0&&await(0,L.u4)(()=>c().length===0,{within:l,every:W}),await(0,L.u4)(()=>t("SIGKILL").length===0,{within:b,every:W})}const g={
times:50,least:5};class ${seen=new Map;own=new Set;async watch(){for(;;){const t=performance.now();this.look(),await(0,L.v7)(Math.max(g.least,g.times*(performance.now()-t)))}}found(){const t=this.look(),
s=t.length>0?o():void 0;for(const{host:n,inode:d}of t)s?.has(d)&&this.own.add(n);const e=(n,d)=>d.size>1||t.some(E=>E.host===n);return[...this.seen].flatMap(([n,d])=>!this.own.has(n)&&e(n,d)?n:[])}ignore(t){
this.own.add(t)}forget(){this.seen.clear()}look(){const t=(0,v.W5)();for(const{host:e,listens:n}of t)n&&this.own.add(e);const s=t.filter(({host:e,inode:n})=>n>0&&!this.own.has(e));for(const{host:e,inode:n}of s)
this.seen.set(e,(this.seen.get(e)??new Set).add(n));return s}}var I=r(62498);const G=/^\/(proc|sys|dev(?!\/shm))(\/|$)/,j=["/run/systemd","/run/dbus","/run/nscd","/var/lib/sss"],B="chaos-copy";function U(){
const l=s=>s.replace(/\\(\d{3})/g,(e,n)=>String.fromCharCode(parseInt(n,8)));return(0,m.readFileSync)("/proc/self/mounts","utf8").trim().split(`
`).map(s=>s.split(" ")).map(([s,e=""])=>({source:s,path:l(e)}))}function Q(l,t,s){const e=`/proc/${process.pid}/fd/${(0,m.openSync)(l,I.Q)}`,n={source:e,path:l,type:"none",options:"rbind,ro"},d=(0,m.statSync)(
e);if(!d.isDirectory()||j.includes(l))return[n];const[E,y]=[`upper${t}`,`work${t}`];for(const R of[E,y])(0,m.mkdirSync)(R);(0,m.chmodSync)(E,d.mode|(s?448:0)),(0,h.Wi)(()=>(0,m.chownSync)(E,d.uid,d.gid));
const O=`lowerdir=${e},upperdir=${E},workdir=${y}${s?",userxattr":""}`;return[n,{source:`${B}${t}`,path:l,type:"overlay",options:O}]}async function z(l){const t=process.getuid?.()!==0,s=l.flatMap(y=>(0,h.
Wi)(()=>(0,m.realpathSync)(y))??[]),n=[...(0,m.readdirSync)("/",{withFileTypes:!0}).filter(y=>y.isDirectory()).map(({name:y})=>`/${y}`),...U().map(({path:y})=>y),...j,...t?s:[]],d=[...new Set(n)].filter(
y=>y!=="/"&&!G.test(y)).sort();if(await(0,I.D)(d.flatMap((y,O)=>(0,h.Wi)(()=>Q(y,O,t))??[])),await(0,P.q)(["mount","--no-mtab","--options","remount,bind,ro","/"]).catch(String),!U().findLast(({path:y})=>`${s[0]}\
/`.startsWith(`${y}/`))?.source?.startsWith(B))throw new Error("the kernel puts no overlay on the working folder")}var V=r(36960),C=r(2689);const Y=6,F=async()=>JSON.parse(await(0,P.q)(["nft","--json",
"--numeric",`list table ${C.Bt}`])).nftables;class X{own;relayed;routes=new Map;table;applied;constructor(t,s,e){this.own=s,this.relayed=e,this.table=(0,C.c_)(t)}apply=(0,p.oq)(async()=>{const t=(0,C.
NP)({own:this.own,relayed:this.relayed(),routes:[...this.routes.values()]});t!==this.applied&&await(0,P.q)(["nft","-f","-"],`${this.table}
${t}
`),this.table="",this.applied=t});async destinations(){const t=(await F()).flatMap(({set:s})=>s?.elem??[]).map(({elem:s})=>s);return Object.fromEntries(t.sort((s,e)=>s.expires-e.expires).map(({val:s})=>s.
concat).map(([s,e,n,d,E])=>{const y=s===Y?"tcp":"udp";return[(0,v.TN)({protocol:y,host:e,port:n}),{protocol:y,host:d,port:E}]}))}async refusedAt(t){const s=t.flatMap(n=>this.routes.get((0,v.TN)(n))??[]).
map(C.Yy),e=(await F()).flatMap(({counter:n})=>n??[]);return Math.max(0,...e.filter(({name:n})=>s.includes(n)).map(({packets:n})=>n))}}var _=r(29569);class J{gateway;fail;router;covers=new _.T1;foreign=new $;published;watch=new v.
kp(t=>this.follow(t));ours=new Set;ownSockets=new Set;inside=[];outside=[];entrances=[];mountCovers=(0,p.oq)(()=>this.covers.mount());tcpDiallers=(0,p.oq)(i);unixDiallers=(0,p.oq)(a);constructor(t,s){
this.gateway=t,this.fail=s,this.published=new V.v(t.listenAt,()=>{this.watch.look().catch(s)})}async mirror({settings:t,links:s}){for(const[e,n]of Object.entries(t))(0,h.Wi)(()=>(0,m.writeFileSync)(`/\
proc/sys/${e}`,n));return await(0,P.q)(["ip","-batch","-"],s.join(`
`)),{init:Number(process.argv[2]),keeper:process.pid}}async becomeCopy(t){this.published.isCopy=!0,await z(t)}async listen({protocol:t,host:s}){const e=t==="udp"?(0,S.k)(s).bind(0,s):(0,u.createServer)().
listen(0);await(0,w.once)(e,"listening");const{address:n,port:d}=e.address();return this.ours.add((0,v.TN)({protocol:t,host:n,port:d})),e}start(t,s,e){this.entrances=e,this.router=new X(t,s,()=>this.relayed()),
this.watch.run(new AbortController().signal).catch(this.fail),this.published.isCopy||this.foreign.watch().catch(this.fail)}async setOutside(t){this.outside=t,await this.router.apply()}setPace(t){this.
watch.pace=t==="running"&&this.published.isCopy?"copy":t}listenFor(t){return this.covers.listenFor(t)}mount(){return this.mountCovers()}connectAs(t,{uid:s,gid:e}){return this.foreign.ignore(t),(0,_.PN)(
t,s,e)}async route(t){const s=this.router.routes;for(const e of t)s.set((0,v.TN)(e),{listener:0,...s.get((0,v.TN)(e)),...e});await this.router.apply()}destinations(){return this.router.destinations()}refusedAt(t){
return this.router.refusedAt(t)}async diallerOf(t){return t.protocol==="tcp"?(await this.tcpDiallers())[(0,v.TN)(t)]:Object.entries(await this.unixDiallers()).findLast(([e])=>this.covers.paths.get(e)===
t.host)?.[1]}async serverAt(t){await this.watch.look();const s=this.inside.find(e=>(0,C.ny)(e,t));return s&&o().get(s.inode)}unpublished(){return[...this.published.current.values()].filter(({failure:t})=>t)}async survey(){
await this.watch.look();const[t,s]=await Promise.all([(0,h.dj)("self"),this.unixDiallers()]),e=o(),n=O=>O>=C.Qv.first,d=new Set(t.filter(({remote:O})=>!n(O.port)).map(({local:O,remote:R})=>`${R.port} ${O.
port}`)),E=t.filter(({local:O,remote:R})=>d.has(`${O.port} ${R.port}`));return{servers:this.inside.map(O=>{const{protocol:R,host:K,port:st,inode:et}=O,H=e.get(et),nt=R==="unix"?[{owner:s[K],host:K}]:E.
filter(({remote:x})=>(0,C.ny)(O,{protocol:"tcp",...x})).map(({inode:x,remote:rt})=>({owner:e.get(x),host:rt.host})),[ot]=nt.flatMap(x=>x.owner&&x.owner.pid!==H?.pid?{...x,owner:x.owner}:[]);return{protocol:R,
host:K,port:st,owner:H,directClient:ot}}),uncovered:this.foreign.found()}}async endAll(){await f(0);for(const t of this.ownSockets)await(0,P.q)(["umount","--no-mtab","--lazy",t]).catch(String);this.ownSockets.
clear(),this.foreign.forget(),await this.watch.look()}async follow(t){this.inside=t.filter(s=>!this.ours.has((0,v.TN)(s))&&!this.covers.paths.has(s.host)),await Promise.all([this.published.follow(this.
inside),this.coverStores()]),this.published.isCopy&&await this.gateway.setForwards(this.published.forwards),await this.router.apply()}async coverStores(){const t=this.inside.filter(({host:n})=>n.startsWith(
"/")&&!this.ownSockets.has(n)),s=t.length>0?o():void 0,e=t.filter(({inode:n})=>(0,A.w_)(s?.get(n)?.name));for(const{host:n}of e)this.ownSockets.add(n);e.length>0&&await this.gateway.cover(e)}relayed(){
const t=n=>this.inside.some(d=>d.protocol===n.protocol&&d.port===n.port&&(0,C.ny)(d,n)),s=this.outside.filter(n=>!t(n)),e=[...this.published.current.values()].filter(({protocol:n,port:d,failure:E})=>n===
"tcp"&&!E&&!this.entrances.includes(d));return[...s,...e]}}const Z=500,q=200;function tt(){process.title="chaos-sandbox";const l=()=>{f(Z).finally(()=>process.exit())},t=e=>{console.error((0,M.bD)(e)),
l()},s=new T.c((0,T.i)(process));s.objects.set(0,new J(s.remote(),t)),process.on("message",(e,n)=>s.receive(e,n)),process.on("disconnect",l),setInterval(()=>process.connected||l(),q)}}),36960:((N,D,r)=>{
r.d(D,{L:()=>v,v:()=>W});var M=r(41314),T=r.n(M),w=r(77030),m=r.n(w),u=r(3905),A=r(87206),p=r(1855),h=r(99986),S=r(2689);const v=32768,P=4096,L=["EADDRINUSE","EADDRNOTAVAIL"],k=100;class W{listenOutside;onRefused;current=new Map;isCopy=!1;links=(0,u.
p$)();nextPort=S.Qv.first;constructor(c,o){this.listenOutside=c,this.onRefused=o}get forwards(){return[...this.current.values()].flatMap(({protocol:c,host:o,port:i,outerPort:a})=>a===void 0?[]:{protocol:c,
host:o,port:i,outerPort:a})}async follow(c){const o=new Map(c.filter(({protocol:i,port:a})=>i==="tcp"||i==="udp"&&a<v&&!this.isCopy).flatMap(i=>i.host==="::"?[i,{...i,host:"0.0.0.0"}]:i).map(({protocol:i,
host:a,port:f})=>[(0,h.TN)({protocol:i,host:a,port:f}),{protocol:i,host:a,port:f}]));for(const[i,{close:a}]of this.current)!o.has(i)&&this.current.delete(i)&&a?.();await Promise.all([...o].flatMap(([i,
a])=>this.current.has(i)?[]:this.publish(a)))}async publish(c){const o=(0,h.TN)(c);try{const i=await this.listenOutside(this.isCopy?{...c,host:"127.0.0.1",port:0}:c),a=this.isCopy?i.address().port:void 0;
this.current.set(o,{...c,outerPort:a,close:this.serve(i,c)})}catch(i){this.current.set(o,{...c,failure:(0,A.$N)(i)??"an error"})}}serve(c,{host:o,port:i}){const a={host:{"0.0.0.0":"127.0.0.1","::":"::\
1"}[o]??o,port:i};if(c instanceof M.Socket)return(0,p.M)(c,{destinationOf:()=>a});const f=({localAddress:I=""})=>this.isCopy?a.host:I,g={allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0},$=(0,w.createServer)(
g,I=>this.carry(I.on("error",String),{host:f(I),port:i}));return $.on("error",()=>{}).listen(c,P),()=>$.close()}carry(c,o,i=1){const a=this.nextPort;this.nextPort=a<S.Qv.last?a+1:S.Qv.first;const f=(0,w.
connect)({...o,localPort:a,allowHalfOpen:!0,noDelay:!0}),g=$=>{if(L.includes((0,A.$N)($)??"")&&i<k)return this.carry(c,o,i+1);(0,u.cL)((0,u.pj)(c)),this.onRefused()};f.once("error",g).once("connect",()=>{
f.off("error",g),c.destroyed?f.destroy():new u.N_((0,u.pj)(c.resume()),()=>(0,u.pj)(f),this.links,!0)})}}})};
