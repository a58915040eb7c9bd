export const id=628,ids=[628],modules={8473:((N,P,r)=>{r.d(P,{Pk:()=>u,SU:()=>$,WY:()=>T,yB:()=>w,zj:()=>m});var M=r(42090);const T=({run:f,undo:h})=>({commands:f.map(M.Tg),undo:h.map(M.Tg)}),w=(f,h)=>({
...T(h),apply:async O=>({undo:await f.hold(h,O)})}),m=f=>({fixtures:()=>[],operation:f}),u=(f,h,O)=>({state:"on",traffic:f,text:f>0?h:O}),$=f=>u(f,`${f} packets matched`,"no packet matched: check that\
 the ports and addresses carry traffic during the fault. For traffic between containers, declare the other side under `dependencies`")}),66399:((N,P,r)=>{r.d(P,{Mf:()=>M,PT:()=>m,Ug:()=>T,w_:()=>w});const M=[
"tcp","tls","http","http2"],T=(u="tcp")=>!M.includes(u),w=(u="")=>/^(redis|valkey|keydb|mysqld|mariadbd|postgres|postmaster|pgbouncer|memcached|mongod)/.test(u),m=(u="")=>/^(nginx|openresty|caddy|httpd|apache2|haproxy|traefik|envoy)/.
test(u)}),42528:((N,P,r)=>{r.d(P,{Fg:()=>S,Gw:()=>b,LU:()=>W,VD:()=>k,X9:()=>v,e0:()=>$,ef:()=>O,l6:()=>h});var M=r(77598),T=r.n(M),w=r(73024),m=r.n(w),u=r(41206);const $=()=>String((0,M.randomInt)(10**
9,2**31)),f=o=>`^Max file locks +${o} `,h="CHAOS_SCRIPT",O=o=>`export ${h}=${o}; { ulimit -S -x ${o} || ulimit -S -w ${o}; } 2>/dev/null`,v=o=>`grep -lsE "${f(o)}|${h}=${o}" /proc/[0-9]*/limits /proc/\
[0-9]*/environ | cut -d/ -f3`,S=o=>new RegExp(f("(\\d+)"),"m").exec((0,u.Wi)(()=>(0,w.readFileSync)(`/proc/${o}/limits`,"latin1"))??"")?.[1];function x({pid:o},c){const i=()=>(0,u.Wi)(()=>(0,w.readFileSync)(
`/proc/${o}/environ`,"latin1"))??"";return S(o)===c||i().includes(`${h}=${c}\0`)}function k(o,c,i){const a=new Set(o.filter(y=>y.pid===i||x(y,c)));for(const{pid:y}of a)for(const D of o)D.parent===y&&a.
add(D);return o.filter(y=>a.has(y))}function W(o){return(((0,u.Wi)(()=>(0,w.readdirSync)(`/proc/${o}/task`))??[]).map(a=>(0,u.Wi)(()=>(0,w.readFileSync)(`/proc/${o}/task/${a}/children`,"latin1"))??"").
join(" ").match(/\d+/g)??[]).flatMap(a=>(0,u.xr)(Number(a))??[])}function b({parent:o},c){const i=c.find(({pid:a})=>a===o);return i?[i,...b(i,c)]:[]}}),27636:((N,P,r)=>{r.r(P),r.d(P,{main:()=>tt});var M=r(
87206),T=r(87147),w=r(78474),m=r(73024),u=r(77030),$=r(66399),f=r(58904),h=r(41206),O=r(1855),v=r(99986),S=r(36832),x=r(19842),k=r(42528);const W=10,b=5e3,o=()=>(0,h.X9)().filter(({pid:l,parent:t})=>l!==
1&&![l,t].includes(process.pid));function c(){const l=o().sort((t,s)=>s.born-t.born);return new Map(l.flatMap(({pid:t,name:s})=>{const{uid:e=0,gid:n=0}=(0,h.Wi)(()=>(0,m.statSync)(`/proc/${t}`))??{},d={
pid:t,name:s,uid:e,gid:n,mark:(0,k.Fg)(t)};return((0,h.mg)(t)??[]).map(E=>[E,d])}))}async function i(){const l=await(0,h.dj)("self"),t=c(),s=l.filter(({inode:e,listens:n})=>!n&&t.has(e));return Object.
fromEntries(s.map(({remote:e,inode:n})=>[(0,v.TN)({protocol:"tcp",...e}),t.get(n)]))}async function a(){const l=(await(0,S.q)(["ss","-Hx"])).matchAll(/^u_str +ESTAB +\d+ +\d+ +([/@].*?) +\d+ +\* +(\d+)/gm),
t=c(),s=[...l].map(([,e="",n])=>({name:e,inode:Number(n)})).sort((e,n)=>e.inode-n.inode);return Object.fromEntries(s.flatMap(({name:e,inode:n})=>t.has(n)?[[e,t.get(n)]]:[]))}async function y(l){const t=s=>o().
filter(({pid:e})=>(0,h.Wi)(()=>process.kill(e,s)));l>0&&t("SIGTERM").length>0&&await(0,x.u4)(()=>o().length===0,{within:l,every:W}),await(0,x.u4)(()=>t("SIGKILL").length===0,{within:b,every:W})}const D={
times:50,least:5};class I{seen=new Map;own=new Set;async watch(){for(;;){const t=performance.now();this.look(),await(0,x.v7)(Math.max(D.least,D.times*(performance.now()-t)))}}found(){const t=this.look(),
s=t.length>0?c():void 0;for(const{host:n,inode:d}of t)s?.has(d)&&this.own.add(n);const e=(n,d)=>d.size>1||t.some(E=>E.host===n);return[...this.seen].flatMap(([n,d])=>!this.own.has(n)&&e(n,d)?n:[])}ignore(t){
this.own.add(t)}forget(){this.seen.clear()}look(){const t=(0,v.W5)();for(const{host:e,listens:n}of t)n&&this.own.add(e);const s=t.filter(({host:e,inode:n})=>n>0&&!this.own.has(e));for(const{host:e,inode:n}of s)
this.seen.set(e,(this.seen.get(e)??new Set).add(n));return s}}var L=r(62498);const G=/^\/(proc|sys|dev(?!\/shm))(\/|$)/,j=["/run/systemd","/run/dbus","/run/nscd","/var/lib/sss"],B="chaos-copy";function U(){
const l=s=>s.replace(/\\(\d{3})/g,(e,n)=>String.fromCharCode(parseInt(n,8)));return(0,m.readFileSync)("/proc/self/mounts","utf8").trim().split(`
`).map(s=>s.split(" ")).map(([s,e=""])=>({source:s,path:l(e)}))}function Q(l,t,s){const e=`/proc/${process.pid}/fd/${(0,m.openSync)(l,L.Q)}`,n={source:e,path:l,type:"none",options:"rbind,ro"},d=(0,m.statSync)(
e);if(!d.isDirectory()||j.includes(l))return[n];const[E,p]=[`upper${t}`,`work${t}`];for(const C of[E,p])(0,m.mkdirSync)(C);(0,m.chmodSync)(E,d.mode|(s?448:0)),(0,h.Wi)(()=>(0,m.chownSync)(E,d.uid,d.gid));
const g=`lowerdir=${e},upperdir=${E},workdir=${p}${s?",userxattr":""}`;return[n,{source:`${B}${t}`,path:l,type:"overlay",options:g}]}async function z(l){const t=process.getuid?.()!==0,s=l.flatMap(p=>(0,h.
Wi)(()=>(0,m.realpathSync)(p))??[]),n=[...(0,m.readdirSync)("/",{withFileTypes:!0}).filter(p=>p.isDirectory()).map(({name:p})=>`/${p}`),...U().map(({path:p})=>p),...j,...t?s:[]],d=[...new Set(n)].filter(
p=>p!=="/"&&!G.test(p)).sort();if(await(0,L.D)(d.flatMap((p,g)=>(0,h.Wi)(()=>Q(p,g,t))??[])),await(0,S.q)(["mount","--no-mtab","--options","remount,bind,ro","/"]).catch(String),!U().findLast(({path:p})=>`${s[0]}\
/`.startsWith(`${p}/`))?.source?.startsWith(B))throw new Error("the kernel puts no overlay on the working folder")}var V=r(36960),A=r(2689);const Y=6,F=async()=>JSON.parse(await(0,S.q)(["nft","--json",
"--numeric",`list table ${A.Bt}`])).nftables;class X{own;relayed;routes=new Map;table;applied;constructor(t,s,e){this.own=s,this.relayed=e,this.table=(0,A.c_)(t)}apply=(0,f.oq)(async()=>{const t=(0,A.
NP)({own:this.own,relayed:this.relayed(),routes:[...this.routes.values()]});t!==this.applied&&await(0,S.q)(["nft","-f","-"],`${this.table}
${t}
`),this.table="",this.applied=t});async destinations(){const t=(await F()).flatMap(({set:s})=>s?.elem??[]).map(({elem:s})=>s);return Object.fromEntries(t.sort((s,e)=>s.expires-e.expires).map(({val:s})=>s.
concat).map(([s,e,n,d,E])=>{const p=s===Y?"tcp":"udp";return[(0,v.TN)({protocol:p,host:e,port:n}),{protocol:p,host:d,port:E}]}))}async refusedAt(t){const s=t.flatMap(n=>this.routes.get((0,v.TN)(n))??[]).
map(A.Yy),e=(await F()).flatMap(({counter:n})=>n??[]);return Math.max(0,...e.filter(({name:n})=>s.includes(n)).map(({packets:n})=>n))}}var _=r(29569);class J{gateway;fail;router;covers=new _.T1;foreign=new I;published;watch=new v.
kp(t=>this.follow(t));ours=new Set;ownSockets=new Set;inside=[];outside=[];entrances=[];mountCovers=(0,f.oq)(()=>this.covers.mount());tcpDiallers=(0,f.oq)(i);unixDiallers=(0,f.oq)(a);constructor(t,s){
this.gateway=t,this.fail=s,this.published=new V.v(t.listenAt,()=>{this.watch.look().catch(s)})}async mirror({settings:t,links:s}){for(const[e,n]of Object.entries(t))(0,h.Wi)(()=>(0,m.writeFileSync)(`/\
proc/sys/${e}`,n));return await(0,S.q)(["ip","-batch","-"],s.join(`
`)),{init:Number(process.argv[2]),keeper:process.pid}}async becomeCopy(t){this.published.isCopy=!0,await z(t)}async listen({protocol:t,host:s}){const e=t==="udp"?(0,O.k)(s).bind(0,s):(0,u.createServer)().
listen(0);await(0,w.once)(e,"listening");const{address:n,port:d}=e.address();return this.ours.add((0,v.TN)({protocol:t,host:n,port:d})),e}start(t,s,e){this.entrances=e,this.router=new X(t,s,()=>this.relayed()),
this.watch.run(new AbortController().signal).catch(this.fail),this.published.isCopy||this.foreign.watch().catch(this.fail)}async setOutside(t){this.outside=t,await this.router.apply()}setPace(t){this.
watch.pace=t==="running"&&this.published.isCopy?"copy":t}listenFor(t){return this.covers.listenFor(t)}mount(){return this.mountCovers()}connectAs(t,{uid:s,gid:e}){return this.foreign.ignore(t),(0,_.PN)(
t,s,e)}async route(t){const s=this.router.routes;for(const e of t)s.set((0,v.TN)(e),{listener:0,...s.get((0,v.TN)(e)),...e});await this.router.apply()}destinations(){return this.router.destinations()}refusedAt(t){
return this.router.refusedAt(t)}async diallerOf(t){return t.protocol==="tcp"?(await this.tcpDiallers())[(0,v.TN)(t)]:Object.entries(await this.unixDiallers()).findLast(([e])=>this.covers.paths.get(e)===
t.host)?.[1]}async serverAt(t){await this.watch.look();const s=this.inside.find(e=>(0,A.ny)(e,t));return s&&c().get(s.inode)}unpublished(){return[...this.published.current.values()].filter(({failure:t})=>t)}async survey(){
await this.watch.look();const[t,s]=await Promise.all([(0,h.dj)("self"),this.unixDiallers()]),e=c(),n=g=>g>=A.Qv.first,d=new Set(t.filter(({remote:g})=>!n(g.port)).map(({local:g,remote:C})=>`${C.port} ${g.
port}`)),E=t.filter(({local:g,remote:C})=>d.has(`${g.port} ${C.port}`));return{servers:this.inside.map(g=>{const{protocol:C,host:K,port:st,inode:et}=g,H=e.get(et),nt=C==="unix"?[{owner:s[K],host:K}]:E.
filter(({remote:R})=>(0,A.ny)(g,{protocol:"tcp",...R})).map(({inode:R,remote:rt})=>({owner:e.get(R),host:rt.host})),[ot]=nt.flatMap(R=>R.owner&&R.owner.pid!==H?.pid?{...R,owner:R.owner}:[]);return{protocol:C,
host:K,port:st,owner:H,directClient:ot}}),uncovered:this.foreign.found()}}async endAll(){await y(0);for(const t of this.ownSockets)await(0,S.q)(["umount","--no-mtab","--lazy",t]).catch(String);this.ownSockets.
clear(),this.foreign.forget(),await this.watch.look()}async follow(t){this.inside=t.filter(s=>!this.ours.has((0,v.TN)(s))&&!this.covers.paths.has(s.host)),await Promise.all([this.published.follow(this.
inside),this.coverStores()]),this.published.isCopy&&await this.gateway.setForwards(this.published.forwards),await this.router.apply()}async coverStores(){const t=this.inside.filter(({host:n})=>n.startsWith(
"/")&&!this.ownSockets.has(n)),s=t.length>0?c():void 0,e=t.filter(({inode:n})=>(0,$.w_)(s?.get(n)?.name));for(const{host:n}of e)this.ownSockets.add(n);e.length>0&&await this.gateway.cover(e)}relayed(){
const t=n=>this.inside.some(d=>d.protocol===n.protocol&&d.port===n.port&&(0,A.ny)(d,n)),s=this.outside.filter(n=>!t(n)),e=[...this.published.current.values()].filter(({protocol:n,port:d,failure:E})=>n===
"tcp"&&!E&&!this.entrances.includes(d));return[...s,...e]}}const Z=500,q=200;function tt(){process.title="chaos-sandbox";const l=()=>{y(Z).finally(()=>process.exit())},t=e=>{console.error((0,M.bD)(e)),
l()},s=new T.c((0,T.i)(process));s.objects.set(0,new J(s.remote(),t)),process.on("message",(e,n)=>s.receive(e,n)),process.on("disconnect",l),setInterval(()=>process.connected||l(),q)}}),36960:((N,P,r)=>{
r.d(P,{L:()=>v,v:()=>W});var M=r(18933),T=r.n(M),w=r(77030),m=r.n(w),u=r(25430),$=r(87206),f=r(1855),h=r(99986),O=r(2689);const v=32768,S=4096,x=["EADDRINUSE","EADDRNOTAVAIL"],k=100;class W{listenOutside;onRefused;current=new Map;isCopy=!1;links=(0,u.
p$)();nextPort=O.Qv.first;constructor(o,c){this.listenOutside=o,this.onRefused=c}get forwards(){return[...this.current.values()].flatMap(({protocol:o,host:c,port:i,outerPort:a})=>a===void 0?[]:{protocol:o,
host:c,port:i,outerPort:a})}async follow(o){const c=new Map(o.filter(({protocol:i,port:a})=>i==="tcp"||i==="udp"&&a<v&&!this.isCopy).flatMap(i=>i.host==="::"?[i,{...i,host:"0.0.0.0"}]:i).map(({protocol:i,
host:a,port:y})=>[(0,h.TN)({protocol:i,host:a,port:y}),{protocol:i,host:a,port:y}]));for(const[i,{close:a}]of this.current)!c.has(i)&&this.current.delete(i)&&a?.();await Promise.all([...c].flatMap(([i,
a])=>this.current.has(i)?[]:this.publish(a)))}async publish(o){const c=(0,h.TN)(o);try{const i=await this.listenOutside(this.isCopy?{...o,host:"127.0.0.1",port:0}:o),a=this.isCopy?i.address().port:void 0;
this.current.set(c,{...o,outerPort:a,close:this.serve(i,o)})}catch(i){this.current.set(c,{...o,failure:(0,$.$N)(i)??"an error"})}}serve(o,{host:c,port:i}){const a={host:{"0.0.0.0":"127.0.0.1","::":"::\
1"}[c]??c,port:i};if(o instanceof M.Socket)return(0,f.M)(o,{destinationOf:()=>a});const y=({localAddress:L=""})=>this.isCopy?a.host:L,D={allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0},I=(0,w.createServer)(
D,L=>this.carry(L.on("error",String),{host:y(L),port:i}));return I.on("error",()=>{}).listen(o,S),()=>I.close()}carry(o,c,i=1){const a=this.nextPort;this.nextPort=a<O.Qv.last?a+1:O.Qv.first;const y=(0,w.
connect)({...c,localPort:a,allowHalfOpen:!0,noDelay:!0}),D=I=>{if(x.includes((0,$.$N)(I)??"")&&i<k)return this.carry(o,c,i+1);(0,u.cL)((0,u.pj)(o)),this.onRefused()};y.once("error",D).once("connect",()=>{
y.off("error",D),o.destroyed?y.destroy():new u.N_((0,u.pj)(o.resume()),()=>(0,u.pj)(y),this.links,!0)})}}})};
