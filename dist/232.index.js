export const id=232,ids=[232],modules={8473:((I,A,o)=>{o.d(A,{Pk:()=>w,SU:()=>E,WY:()=>M,yB:()=>l,zj:()=>f});var h=o(42090);const M=({run:i,undo:v})=>({commands:i.map(h.Tg),undo:v.map(h.Tg)}),l=(i,v)=>({
...M(v),apply:async P=>({undo:await i.hold(v,P)})}),f=i=>({fixtures:()=>[],operation:i}),w=(i,v,P)=>({state:"on",traffic:i,text:i>0?v:P}),E=i=>w(i,`${i} packets matched`,"no packet matched: check that\
 the ports and addresses carry traffic during the fault. For traffic between containers, declare the other side under `dependencies`")}),52518:((I,A,o)=>{o.d(A,{M8:()=>E,RR:()=>i,YY:()=>P,fy:()=>w,v7:()=>v});
var h=o(48161),M=o.n(h),l=o(62607);const f=/^(docker|br-|podman)/,w=d=>(0,l.U9)(d)||["0.0.0.0","::"].includes(d)||d.endsWith(".localhost"),E=d=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(
d);function i(d,D){return D.GITHUB_WORKSPACE?.startsWith("/__w/")?Object.values((0,h.networkInterfaces)()).some((u=[])=>u.some(({cidr:p})=>p&&(0,l.gR)(p,d))):!1}function v(d){const D=Object.values((0,h.
networkInterfaces)()).flatMap((u=[])=>u);return w(d)||d===(0,h.hostname)().toLowerCase()||D.some(({address:u})=>(0,l.gR)(d,u))}function P(d){const D=Object.entries((0,h.networkInterfaces)()).flatMap(([
u,p=[]])=>f.test(u)?p:[]);return v(d)||D.some(({cidr:u})=>u!==null&&(0,l.gR)(u,d))}}),31216:((I,A,o)=>{o.r(A),o.d(A,{DOCKER_DNS:()=>C,Gateway:()=>Q});var h=o(40610),M=o(78474),l=o(77030),f=o(25430),w=o(
87206),E=o(19842),i=o(58904),v=o(52518),P=o(1855),d=o(16188),D=o(29569),u=o(31421),p=o(42090),m=o(87147);const R=1e4,y=`read -r pid _ </proc/self/stat
export PATH="$PATH:$1"; shift
mount -t proc proc /proc &&
unshare --net --mount --propagation=slave sh -ec '
  mount -t tmpfs sandbox /proc; cd /proc; mount -t proc proc /proc
  NODE_CHANNEL_FD=0 exec "$@"' sh "$@" "$pid"
exit`;function T({unshare:[c="",...e],script:t,env:s},n,r){const a=(0,u.spawn)(c,[...e,"sh","-c",y,"sh",s.PATH,process.execPath,t],{stdio:["ipc","ignore","pipe"],detached:!0,cwd:"/",env:s}),O=new m.c(
(0,m.i)(a));O.objects.set(0,n);let k="";a.stderr?.on("data",x=>k+=String(x)),a.on("message",(x,N)=>O.receive(x,N));const g=new Promise(x=>{a.on("error",N=>k+=N.message),a.stderr?.on("close",()=>{const N=(0,p.
w$)(k)||"its keeper has ended";O.close(new Error(N)),r(N),x()})});return{keeper:O.remote(),close:()=>(a.connected&&a.disconnect(),(0,E.Tu)(R,g))}}var S=o(99986),L=o(73024),j=o(48161),K=o(62607),$=o(41206),
B=o(36832);const F=["net/core/somaxconn","net/ipv4/ip_unprivileged_port_start","net/ipv4/tcp_keepalive_time","net/ipv4/tcp_keepalive_intvl","net/ipv4/tcp_keepalive_probes","net/ipv6/bindv6only","net/i\
pv6/conf/lo/disable_ipv6"],W=c=>(0,$.Wi)(()=>(0,L.readFileSync)(`/proc/sys/${c}`,"latin1").trim());function H(){const e=[1,...(0,$.SH)().sort((r,a)=>r-a),Number(W("kernel/pid_max"))],t=e.slice(1).map(
(r,a)=>({start:e[a]??1,end:r})),{start:s,end:n}=t.reduce((r,a)=>a.end-a.start>r.end-r.start?a:r);return Math.floor((s+n)/2)}async function G(c){return(await Promise.all(["-4","-6"].map(async t=>{const s=await(0,B.
q)(["ip","-json",t,"route","show","table","all"]).catch(()=>"");return JSON.parse(s||"[]").flatMap(({type:r,dst:a,dev:O=""})=>{const k=a==="default"?t==="-4"?"0.0.0.0/0":"::/0":a,g=c.includes(O)?O:c[0]??
"lo";return r===void 0&&!k.startsWith("fe80")?`route replace ${k} dev ${g}`:[]})}))).flat()}async function Y(){const c=Object.entries((0,j.networkInterfaces)()).flatMap(([n,r=[]])=>r.filter(({address:a})=>!(0,K.
U9)(a)&&!a.startsWith("fe80")).map(a=>({...a,device:n.replace(/:.*/,"")}))),e=[...new Set(c.map(({device:n})=>n))].filter(n=>n!=="lo"),t=["link set lo up",...e.flatMap((n,r)=>[`link add name ${n} type\
 veth peer name sandbox${r}`,`link set dev sandbox${r} addrgenmode none`,`link set dev sandbox${r} up`,`link set dev ${n} up`]),...c.map(({address:n,cidr:r,device:a})=>`address add ${r} dev ${a}${(0,l.
isIPv6)(n)?" nodad":""}`),...await G(e)],s=F.flatMap(n=>W(n)?[[n,W(n)??""]]:[]);return{links:t,own:[...new Set(["127.0.0.0/8","::1",...c.map(({address:n})=>n)])],settings:{...Object.fromEntries(s),"ke\
rnel/ns_last_pid":String(H())}}}var b=o(23253);const z=4096,J=20,U={here:100,elsewhere:1e3},C="127.0.0.11";function V(c){const e=()=>(0,f.pj)((0,l.connect)({host:c.localAddress,port:c.localPort??0,allowHalfOpen:!0}));
c.on("error",()=>{}),setTimeout(()=>c.destroyed||new f.N_((0,f.pj)(c.resume()),e,(0,f.p$)(),!0),J)}async function X({protocol:c,host:e,port:t}){const s=c==="udp"?(0,P.k)(e).bind(t,e):(0,l.createServer)(
{allowHalfOpen:!0,pauseOnConnect:!0},V).listen({host:e,port:t,ipv6Only:(0,l.isIPv6)(e)});return await(0,M.once)(s,"listening"),s}class Q{channel;keeper;owner;closed=new AbortController;closers=[];names=new d.
R;watch=new S.kp(e=>this.follow(e));entrances=new Map;diallers=new Map;refused=new Set;uncarried=new Set;once=(0,i.To)();destinations=(0,i.oq)(()=>this.keeper.destinations());constructor(e,t){this.channel=
e,this.owner=e.remote(t)}async open(e,t){const{keeper:s,close:n}=T(e,{listenAt:X,cover:g=>this.cover(g)},this.lose);this.keeper=s,this.closers.push(n);const r=await Y(),a=await s.copy(r),O=g=>this.forward(
g,async x=>this.routeDatagrams(await this.destinationOf({protocol:"udp",...x}))),k={tcp:await this.listen(g=>this.classify(g)),udp4:await O("127.0.0.1"),udp6:await O("::1").catch(()=>1)};return await s.
start(k,r.own,t),await this.watch.look(),this.watch.run(this.closed.signal).catch(this.lose),a}async route(e,t,s){const n=this.channel.objects.get(e),r=await Promise.all(t.map(async a=>{const O=()=>{this.
refuseWhileRefused(a).catch(this.lose)},k=n.entranceTo({hosts:[(0,D.Xy)(a.host)],port:a.port,onRefused:O});return this.entrances.set((0,S.TN)(a),k),a.protocol==="unix"?[]:{...a,...s,listener:await this.
listen(g=>k(g))}}));await this.keeper.route(r.flat())}change(e,t){const s=e.filter(({protocol:n})=>n==="tcp");return this.keeper.route(s.map(n=>({...n,...t})))}refusedAt(e){return this.keeper.refusedAt(
e)}async survey(){const{servers:e,uncovered:t}=await this.keeper.survey();return{servers:e,uncovered:t.filter(s=>!(0,b.N)(s))}}async obstacles(){return{unpublished:await this.keeper.unpublished(),uncarried:[
...this.uncarried]}}async cover(e){await Promise.all(e.map(t=>this.coverOnce({protocol:"unix",port:0,...t}))),await this.keeper.mount()}async setPace(e){this.watch.pace=e,await this.keeper.setPace(e)}endAll(){
return this.keeper.endAll()}async close(){this.closed.abort(),await Promise.all(this.closers.splice(0).map(e=>Promise.resolve(e())))}lose=e=>{this.closed.signal.aborted||this.owner.lost((0,w.bD)(e)).catch(
String)};async follow(e){const t=e.filter(({protocol:r,host:a})=>r==="unix"&&!(0,b.N)(a)),s=(0,h.getServers)().includes(C)?["udp","tcp"]:[],n=[...e.filter(({protocol:r})=>r!=="unix"),...s.map(r=>({protocol:r,
host:C,port:d.M}))];await Promise.all([this.keeper.setOutside(n),this.cover(t)])}coverOnce({inode:e,...t}){return this.once(`cover ${t.host} ${e}`,async()=>{const s=await this.keeper.listenFor(t.host).
catch(()=>{});s?this.serve(s,n=>this.takeUnix(n,t)):t.host.startsWith("@")&&this.uncarried.add(t.host)})}serve(e,t){Object.assign(e,{allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0}),e.on("error",()=>{}),
e.on("connection",s=>{s.on("error",()=>{}),t(s)?.catch(()=>(0,f.cL)((0,f.pj)(s)))}),this.closers.push(()=>e.close())}async listen(e){const t=(0,l.createServer)().listen(await this.keeper.listen({protocol:"\
tcp",host:"::"}),z);return this.serve(t,e),t.address().port}async forward(e,t){const s=await this.keeper.listen({protocol:"udp",host:e}),{onAnswer:n,onFailure:r}=this.names;return this.closers.push((0,P.
M)(s,{destinationOf:t,onAnswer:n,onFailure:r})),s.address().port}routeDatagrams(e){return this.once((0,S.TN)(e),async()=>{const t=await this.forward((0,l.isIPv6)(e.host)?"::1":"127.0.0.1",()=>e);await this.
keeper.route([{...e,listener:t}])}).catch(this.lose),e}async destinationOf(e){const t=(await this.destinations())[(0,S.TN)(e)];if(!t)throw new Error("it was not redirected");return t}async classify(e){
const t=e.remoteAddress?.replace(/^::ffff:(?=\d+\.)/,"")??"";(await this.entranceOf(await this.destinationOf({protocol:"tcp",host:t,port:e.remotePort??0})))(e)}async entranceOf(e){const t=(0,S.TN)(e);
this.entrances.has(t)||await this.once(t,async()=>{const n=this.diallers.get(t)??await this.keeper.diallerOf(e),r=await this.keeper.serverAt(e);await this.owner.dialled({...e,hostName:this.names.of(e.
host),dialler:n,server:r})});const s=this.entrances.get(t);if(!s)throw new Error("it has no route");return s}async takeUnix(e,t){const s=(0,S.TN)(t);(this.watch.pace==="starting"||!this.diallers.has(s))&&
this.diallers.set(s,await this.keeper.diallerOf(t)??this.diallers.get(s));const n=this.diallers.get(s),r=await this.entranceOf(t);if(!n||n.uid===process.getuid?.()||t.host.startsWith("@"))return r(e);
r(e,async()=>{const a=await this.keeper.connectAs(t.host,n);return a.allowHalfOpen=!0,e.on("close",()=>a.listenerCount("data")===0&&a.destroy()),a.on("error",String)})}async refuseWhileRefused(e){const{
signal:t}=this.closed,s=(0,S.TN)(e);if(e.protocol!=="tcp"||this.refused.has(s))return;this.refused.add(s),await this.keeper.route([{...e,isRefused:!0}]);let n;do{await(0,E.v7)((0,v.v7)(e.host)?U.here:
U.elsewhere,t);const r=(0,l.connect)({...e,signal:t});n=await(0,M.once)(r,"connect").then(()=>{},w.$N),r.destroy()}while(n==="ECONNREFUSED");this.refused.delete(s),t.aborted||await this.keeper.route([
{...e,isRefused:!1}])}}}),16188:((I,A,o)=>{o.d(A,{M:()=>i,R:()=>D});var h=o(73024),M=o.n(h),l=o(48161),f=o.n(l),w=o(14894),E=o(41206);const i=53,v=2;function P(u){const m=((0,E.Wi)(()=>(0,h.readFileSync)(
"/etc/hosts","utf8"))??"").replace(/#.*/g,"").split(`
`).map(y=>y.trim().split(/\s+/)).flatMap(([y,...T])=>y===u?T:[]);return m.some(y=>y===(0,l.hostname)()||y.includes("localhost"))?void 0:m[0]}function d(u){const p=(0,E.Wi)(()=>(0,h.readFileSync)("/etc\
/resolv.conf","utf8"))??"",R=(/^(?:search|domain)\s+(.*)/m.exec(p)?.[1]?.split(/\s+/)??[]).find(y=>u.endsWith(`.${y}`));return R===void 0?u:u.slice(0,-R.length-1)}class D{byAddress=new Map;of(p){const m=this.
byAddress.get(p);return(m===void 0?P(p):d(m))?.toLowerCase()}onAnswer=(p,{port:m})=>{const{questions:[R]=[],answers:y=[]}=m===i&&(0,E.Wi)(()=>(0,w.decode)(p))||{};for(const T of y)R&&(T.type==="A"||T.
type==="AAAA")&&this.byAddress.set(T.data,R.name)};onFailure=(p,{port:m})=>m===i?(0,E.Wi)(()=>(0,w.encode)({...(0,w.decode)(p),type:"response",flags:v})):void 0}}),23253:((I,A,o)=>{o.d(A,{N:()=>M});const h=[
/^(\/var)?\/run\/(systemd|dbus|udev|nscd|lvm|uuidd|avahi-daemon|cups|snapd|acpid|irqbalance|rpcbind|samba|pcscd)\b/,/^(\/var)?\/run\/user\/\d+\/(bus|systemd|gnupg|keyring|gcr|at-spi|pulse|pipewire|wayland|snapd|vscode)/,
/^\/dev\/|^\/var\/lib\/sss\//,/\/(\.X11-unix|\.ICE-unix|dbus-|ssh-\w+\/agent|tmux-\d+|vscode-)/,/\b(docker|dockerd|containerd|containerd-shim|podman|buildkit|crio)\b.*\.(sock|ttrpc)$|\/containerd\/s\//,
/^@([\da-f]+\/bus\/|\/org\/|\/com\/ubuntu|ISCSI|.*\/ibus\/|var\/run\/nvidia)/],M=l=>h.some(f=>f.test(l))})};
