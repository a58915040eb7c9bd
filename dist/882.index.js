export const id=882,ids=[882],modules={85882:((W,S,i)=>{i.r(S),i.d(S,{DOCKER_DNS:()=>I,Gateway:()=>_});var E=i(40610),T=i(78474),l=i(77030),f=i(3905),N=i(87206),P=i(19842),x=i(58904),R=i(52518),D=i(1855),
M=i(16188),$=i(2689),g=i(29569),u=i(31421),d=i(42090),v=i(87147);const h=1e4,A=`read -r pid _ </proc/self/stat
export PATH="$PATH:$1"; shift
mount -t proc proc /proc &&
unshare --net --mount --propagation=slave sh -ec '
  mount -t tmpfs sandbox /proc; cd /proc; mount -t proc proc /proc
  NODE_CHANNEL_FD=0 exec "$@"' sh "$@" "$pid"
exit`;function L({unshare:[a="",...t],script:e,env:s},n,r){const o=(0,u.spawn)(a,[...t,"sh","-c",A,"sh",s.PATH,process.execPath,e],{stdio:["ipc","ignore","pipe"],detached:!0,cwd:"/",env:s}),c=new v.c(
(0,v.i)(o));c.objects.set(0,n);let p="";o.stderr?.on("data",y=>p+=String(y)),o.on("message",(y,O)=>c.receive(y,O));const m=new Promise(y=>{o.on("error",O=>p+=O.message),o.stderr?.on("close",()=>{const O=(0,d.
w$)(p)||"its keeper has ended";c.close(new Error(O)),r(O),y()})});return{keeper:c.remote(),close:()=>(o.connected&&o.disconnect(),(0,P.Tu)(h,m))}}var w=i(99986),j=i(73024),K=i(48161),B=i(62607),b=i(41206),
G=i(36832);const V=["net/core/somaxconn","net/ipv4/ip_unprivileged_port_start","net/ipv4/tcp_keepalive_time","net/ipv4/tcp_keepalive_intvl","net/ipv4/tcp_keepalive_probes","net/ipv6/bindv6only","net/i\
pv6/conf/lo/disable_ipv6"],C=a=>(0,b.Wi)(()=>(0,j.readFileSync)(`/proc/sys/${a}`,"latin1").trim());function X(){const t=[1,...(0,b.SH)().sort((r,o)=>r-o),Number(C("kernel/pid_max"))],e=t.slice(1).map(
(r,o)=>({start:t[o]??1,end:r})),{start:s,end:n}=e.reduce((r,o)=>o.end-o.start>r.end-r.start?o:r);return Math.floor((s+n)/2)}async function Y(a){return(await Promise.all(["-4","-6"].map(async e=>{const s=await(0,G.
q)(["ip","-json",e,"route","show","table","all"]).catch(()=>"");return JSON.parse(s||"[]").flatMap(({type:r,dst:o,dev:c=""})=>{const p=o==="default"?e==="-4"?"0.0.0.0/0":"::/0":o,m=a.includes(c)?c:a[0]??
"lo";return r===void 0&&!p.startsWith("fe80")?`route replace ${p} dev ${m}`:[]})}))).flat()}async function z(){const a=Object.entries((0,K.networkInterfaces)()).flatMap(([n,r=[]])=>r.filter(({address:o})=>!(0,B.
U9)(o)&&!o.startsWith("fe80")).map(o=>({...o,device:n.replace(/:.*/,"")}))),t=[...new Set(a.map(({device:n})=>n))].filter(n=>n!=="lo"),e=["link set lo up",...t.flatMap((n,r)=>[`link add name ${n} type\
 veth peer name sandbox${r}`,`link set dev sandbox${r} addrgenmode none`,`link set dev sandbox${r} up`,`link set dev ${n} up`]),...a.map(({address:n,cidr:r,device:o})=>`address add ${r} dev ${o}${(0,l.
isIPv6)(n)?" nodad":""}`),...await Y(t)],s=V.flatMap(n=>C(n)?[[n,C(n)??""]]:[]);return{links:e,own:[...new Set(["127.0.0.0/8","::1",...a.map(({address:n})=>n)])],settings:{...Object.fromEntries(s),"ke\
rnel/ns_last_pid":String(X())}}}const J=20;function Q(a){const t=()=>(0,f.pj)((0,l.connect)({host:a.localAddress,port:a.localPort??0,allowHalfOpen:!0}));a.on("error",()=>{}),setTimeout(()=>a.destroyed||
new f.N_((0,f.pj)(a.resume()),t,(0,f.p$)(),!0),J)}class Z{followers=new Set;watch=new w.kp(async t=>{this.current=t.filter(e=>!this.ours.has((0,w.TN)(e))),await Promise.all([...this.followers].map(e=>e(
this.current)))});current=[];unlisted=new Set;ours=new Set;listenAt=async({protocol:t,host:e,port:s})=>{const n=t==="udp"?(0,D.k)(e).bind(s,e):(0,l.createServer)({allowHalfOpen:!0,pauseOnConnect:!0},Q).
listen({host:e,port:s,ipv6Only:(0,l.isIPv6)(e)});return await(0,T.once)(n,"listening"),this.ours.add((0,w.TN)({protocol:t,host:e,port:n.address().port})),n}}var U=i(23253);const q=4096,F={here:100,elsewhere:1e3},
I="127.0.0.11";class _{channel;keeper;owner;closed=new AbortController;closers=[];names=new M.R;outside=new Z;pace="starting";forwards;entrances=new Map;diallers=new Map;refused=new Set;uncarried=new Set;once=(0,x.
To)();destinations=(0,x.oq)(()=>this.keeper.destinations());constructor(t,e){this.channel=t,this.owner=t.remote(e)}async open(t,e,s){s&&(this.outside=this.channel.objects.get(s.original).outside,this.
forwards=[]);const{listenAt:n,watch:r,followers:o}=this.outside,{keeper:c,close:p}=L(t,{listenAt:n,cover:k=>this.cover(k),setForwards:k=>this.forwards=k},this.lose);this.keeper=c,this.closers.push(p);
const m=await z(),y=await c.mirror(m);s&&await c.becomeCopy(s.folders);const O=k=>this.forward(k,async et=>this.routeDatagrams(await this.destinationOf({protocol:"udp",...et}))),tt={tcp:await this.listen(
k=>this.classify(k)),udp4:await O("127.0.0.1"),udp6:await O("::1").catch(()=>1)};await c.start(tt,m.own,e);const H=k=>this.follow(k).catch(this.lose);return s||await r.look(),o.add(H),this.closers.push(
()=>o.delete(H)),await this.follow(this.outside.current),s?await this.coverUnlisted([...this.outside.unlisted]):r.run(this.closed.signal).catch(this.lose),y}async route(t,e,s){const n=this.channel.objects.
get(t),r=await Promise.all(e.map(async o=>{const c=()=>{this.refuseWhileRefused(o).catch(this.lose)},p=n.entranceTo(()=>{const m=this.forwards?.find(y=>(0,$.ny)(y,o));return m?{hosts:["127.0.0.1"],port:m.
outerPort}:{hosts:[(0,g.Xy)(o.host)],port:o.port,onRefused:c}});return this.entrances.set((0,w.TN)(o),p),o.protocol==="unix"?[]:{...o,...s,listener:await this.listen(p)}}));await this.keeper.route(r.flat())}outerPortOf({
host:t,port:e}){const s=this.forwards?.filter(r=>r.port===e)??[],n=r=>s.find(o=>o.host===r);return(n(t)??n((0,l.isIPv4)(t)?"0.0.0.0":"::")??s[0])?.outerPort}change(t,e){const s=t.filter(({protocol:n})=>n===
"tcp");return this.keeper.route(s.map(n=>({...n,...e})))}refusedAt(t){return this.keeper.refusedAt(t)}async survey(){const{servers:t,uncovered:e}=await this.keeper.survey();return{servers:t,uncovered:e.
filter(s=>!(0,U.N)(s))}}async obstacles(){return{unpublished:await this.keeper.unpublished(),uncarried:[...this.uncarried]}}coverUnlisted(t){for(const e of t)this.outside.unlisted.add(e);return this.cover(
t.map(e=>({protocol:"unix",host:e,port:0,inode:0})))}async setPace(t){this.pace=t,this.forwards||(this.outside.watch.pace=t),await this.keeper.setPace(t)}endAll(){return this.keeper.endAll()}async close(){
this.closed.abort(),await Promise.all(this.closers.splice(0).map(t=>Promise.resolve(t())))}lose=t=>{this.closed.signal.aborted||this.owner.lost((0,N.bD)(t)).catch(String)};async follow(t){const e=t.filter(
({protocol:r,host:o})=>r==="unix"&&!(0,U.N)(o)),s=(0,E.getServers)().includes(I)?["udp","tcp"]:[],n=[...t.filter(({protocol:r})=>r!=="unix"),...s.map(r=>({protocol:r,host:I,port:M.M}))];await Promise.
all([this.keeper.setOutside(n),this.cover(e)])}async cover(t){await Promise.all(t.map(e=>this.coverOnce(e))),await this.keeper.mount()}coverOnce({inode:t,...e}){return this.once(`cover ${e.host} ${t}`,
async()=>{const s=await this.keeper.listenFor(e.host).catch(()=>{});s?this.serve(s,n=>this.takeUnix(n,e)):e.host.startsWith("@")&&this.uncarried.add(e.host)})}serve(t,e){Object.assign(t,{allowHalfOpen:!0,
noDelay:!0,pauseOnConnect:!0}),t.on("error",()=>{}),t.on("connection",s=>{s.on("error",()=>{}),e(s)?.catch(()=>(0,f.cL)((0,f.pj)(s)))}),this.closers.push(()=>t.close())}async listen(t){const e=(0,l.createServer)().
listen(await this.keeper.listen({protocol:"tcp",host:"::"}),q);return this.serve(e,t),e.address().port}async forward(t,e){const s=await this.keeper.listen({protocol:"udp",host:t}),{onAnswer:n,onFailure:r}=this.
names;return this.closers.push((0,D.M)(s,{destinationOf:e,onAnswer:n,onFailure:r})),s.address().port}routeDatagrams(t){return this.once((0,w.TN)(t),async()=>{const e=await this.forward((0,l.isIPv6)(t.
host)?"::1":"127.0.0.1",()=>t);await this.keeper.route([{...t,listener:e}])}).catch(this.lose),t}async destinationOf(t){const e=(await this.destinations())[(0,w.TN)(t)];if(!e)throw new Error("it was n\
ot redirected");return e}async classify(t){const e=t.remoteAddress?.replace(/^::ffff:(?=\d+\.)/,"")??"";(await this.entranceOf(await this.destinationOf({protocol:"tcp",host:e,port:t.remotePort??0})))(
t)}async entranceOf(t){const e=(0,w.TN)(t);this.entrances.has(e)||await this.once(e,async()=>{const n=this.diallers.get(e)??await this.keeper.diallerOf(t),r=await this.keeper.serverAt(t);await this.owner.
dialled({...t,hostName:this.names.of(t.host),dialler:n,server:r})});const s=this.entrances.get(e);if(!s)throw new Error("it has no route");return s}async takeUnix(t,e){const s=(0,w.TN)(e);(this.pace===
"starting"||!this.diallers.has(s))&&this.diallers.set(s,await this.keeper.diallerOf(e)??this.diallers.get(s));const n=this.diallers.get(s),r=await this.entranceOf(e);if(!n||n.uid===process.getuid?.()||
e.host.startsWith("@"))return r(t);r(t,async()=>{const o=await this.keeper.connectAs(e.host,n);return o.allowHalfOpen=!0,t.on("close",()=>o.listenerCount("data")===0&&o.destroy()),o.on("error",String)})}async refuseWhileRefused(t){
const{signal:e}=this.closed,s=(0,w.TN)(t);if(t.protocol!=="tcp"||this.refused.has(s))return;this.refused.add(s),await this.keeper.route([{...t,isRefused:!0}]);let n;do{await(0,P.v7)((0,R.v7)(t.host)?F.
here:F.elsewhere,e);const r=(0,l.connect)({...t,signal:e});n=await(0,T.once)(r,"connect").then(()=>{},N.$N),r.destroy()}while(n==="ECONNREFUSED");this.refused.delete(s),e.aborted||await this.keeper.route(
[{...t,isRefused:!1}])}}}),16188:((W,S,i)=>{i.d(S,{M:()=>x,R:()=>$});var E=i(73024),T=i.n(E),l=i(48161),f=i.n(l),N=i(14894),P=i(41206);const x=53,R=2;function D(g){const d=((0,P.Wi)(()=>(0,E.readFileSync)(
"/etc/hosts","utf8"))??"").replace(/#.*/g,"").split(`
`).map(h=>h.trim().split(/\s+/)).flatMap(([h,...A])=>h===g?A:[]);return d.some(h=>h===(0,l.hostname)()||h.includes("localhost"))?void 0:d[0]}function M(g){const u=(0,P.Wi)(()=>(0,E.readFileSync)("/etc\
/resolv.conf","utf8"))??"",v=(/^(?:search|domain)\s+(.*)/m.exec(u)?.[1]?.split(/\s+/)??[]).find(h=>g.endsWith(`.${h}`));return v===void 0?g:g.slice(0,-v.length-1)}class ${byAddress=new Map;of(u){const d=this.
byAddress.get(u);return(d===void 0?D(u):M(d))?.toLowerCase()}onAnswer=(u,{port:d})=>{const{questions:[v]=[],answers:h=[]}=d===x&&(0,P.Wi)(()=>(0,N.decode)(u))||{};for(const A of h)v&&(A.type==="A"||A.
type==="AAAA")&&this.byAddress.set(A.data,v.name)};onFailure=(u,{port:d})=>d===x?(0,P.Wi)(()=>(0,N.encode)({...(0,N.decode)(u),type:"response",flags:R})):void 0}}),23253:((W,S,i)=>{i.d(S,{N:()=>T});const E=[
/^(\/var)?\/run\/(systemd|dbus|udev|nscd|lvm|uuidd|avahi-daemon|cups|snapd|acpid|irqbalance|rpcbind|samba|pcscd)\b/,/^(\/var)?\/run\/user\/\d+\/(bus|systemd|gnupg|keyring|gcr|at-spi|pulse|pipewire|wayland|snapd|vscode)/,
/^\/dev\/|^\/var\/lib\/sss\//,/\/(\.X11-unix|\.ICE-unix|dbus-|ssh-\w+\/agent|tmux-\d+|vscode-)/,/\b(docker|dockerd|containerd|containerd-shim|podman|buildkit|crio)\b.*\.(sock|ttrpc)$|\/containerd\/s\//,
/^@([\da-f]+\/bus\/|\/org\/|\/com\/ubuntu|ISCSI|.*\/ibus\/|var\/run\/nvidia)/],T=l=>E.some(f=>f.test(l))})};
