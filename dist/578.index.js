export const id=578,ids=[578],modules={1855:((B,W,s)=>{s.d(W,{M:()=>I,k:()=>D});var M=s(41314),N=s.n(M),m=s(77030),K=s.n(m),R=s(7722);const x=3e4,D=y=>(0,m.isIPv6)(y)?(0,M.createSocket)({type:"udp6",ipv6Only:!0}):
(0,M.createSocket)("udp4");function I(y,C){const E=new Map;function k(c,{address:d,port:p}){let i,P;const L=l=>l&&E.has(c)&&y.send(l,p,d),v=()=>{clearTimeout(h),E.delete(c)&&i?.close()},h=setTimeout(v,
x),f=(async()=>{const l=await C.destinationOf({host:d,port:p});if(!l||!E.has(c))return;const u=D(l.host);return i=u,u.on("error",()=>L(C.onFailure?.(P,l))),u.on("message",g=>{h.refresh(),C.onAnswer?.(
g,l),L(g)}),new Promise(g=>u.once("connect",()=>g(u)).connect(l.port,l.host))})().catch(()=>{});return{send:l=>{P=l,h.refresh(),f.then(u=>E.has(c)&&u?.send(l))},end:v}}return y.on("error",()=>{}),y.on(
"message",(c,d)=>{const p=(0,R.T0)({host:d.address,port:d.port}),i=E.get(p)??k(p,d);E.set(p,i),i.send(c)}),()=>{for(const c of E.values())c.end();y.close()}}}),14578:((B,W,s)=>{s.r(W),s.d(W,{Gateway:()=>z});
var M=s(40610),N=s(78474),m=s(77030),K=s(25430),R=s(87206),x=s(19842),D=s(58904),I=s(1855),y=s(16188),C=s(29569),E=s(31421),k=s(42090),c=s(87147);const d=`read -r pid _ </proc/self/stat
export PATH="$PATH:$1"; shift
mount -t proc proc /proc &&
unshare --net --mount --propagation=slave sh -ec '
  mount -t tmpfs sandbox /proc; cd /proc; mount -t proc proc /proc
  NODE_CHANNEL_FD=0 exec "$@"' sh "$@" "$pid"
exit`;function p({unshare:[w="",...t],script:e,env:n},o,r){const a=(0,E.spawn)(w,[...t,"sh","-c",d,"sh",n.PATH,process.execPath,e],{stdio:["ipc","ignore","pipe"],detached:!0,cwd:"/",env:n}),A=new c.c(
(0,c.i)(a));A.objects.set(0,o);let T="";a.stderr?.on("data",U=>T+=String(U)),a.on("message",(U,$)=>A.receive(U,$));const S=new Promise(U=>{a.on("error",$=>T+=$.message),a.on("exit",()=>U()).stderr?.on(
"close",()=>{const $=(0,k.w$)(T)||"its keeper has ended";A.close(new Error($)),r($)})});return{keeper:A.remote(),close:()=>(a.connected&&a.disconnect(),S)}}var i=s(99986),P=s(73024),L=s(48161),v=s(62607),
h=s(41206),f=s(36832);const O=["net/core/somaxconn","net/ipv4/ip_unprivileged_port_start","net/ipv4/tcp_keepalive_time","net/ipv4/tcp_keepalive_intvl","net/ipv4/tcp_keepalive_probes","net/ipv6/bindv6o\
nly","net/ipv6/conf/lo/disable_ipv6"],l=w=>(0,h.Wi)(()=>(0,P.readFileSync)(`/proc/sys/${w}`,"latin1").trim());function u(){const t=[1,...(0,h.SH)().sort((r,a)=>r-a),Number(l("kernel/pid_max"))],e=t.slice(
1).map((r,a)=>({start:t[a]??1,end:r})),{start:n,end:o}=e.reduce((r,a)=>a.end-a.start>r.end-r.start?a:r);return Math.floor((n+o)/2)}async function g(w){return(await Promise.all(["-4","-6"].map(async e=>{
const n=await(0,f.q)(["ip","-json",e,"route","show","table","all"]).catch(()=>"");return JSON.parse(n||"[]").flatMap(({type:r,dst:a,dev:A=""})=>{const T=a==="default"?e==="-4"?"0.0.0.0/0":"::/0":a,S=w.
includes(A)?A:w[0]??"lo";return r===void 0&&!T.startsWith("fe80")?`route replace ${T} dev ${S}`:[]})}))).flat()}async function _(){const w=Object.entries((0,L.networkInterfaces)()).flatMap(([o,r=[]])=>r.
filter(({address:a})=>!(0,v.U9)(a)&&!a.startsWith("fe80")).map(a=>({...a,device:o.replace(/:.*/,"")}))),t=[...new Set(w.map(({device:o})=>o))].filter(o=>o!=="lo"),e=["link set lo up",...t.flatMap((o,r)=>[
`link add name ${o} type veth peer name sandbox${r}`,`link set dev sandbox${r} addrgenmode none`,`link set dev sandbox${r} up`,`link set dev ${o} up`]),...w.map(({address:o,cidr:r,device:a})=>`address\
 add ${r} dev ${a}${(0,m.isIPv6)(o)?" nodad":""}`),...await g(t)],n=O.flatMap(o=>l(o)?[[o,l(o)??""]]:[]);return{links:e,own:[...new Set(["127.0.0.0/8","::1",...w.map(({address:o})=>o)])],settings:{...Object.
fromEntries(n),"kernel/ns_last_pid":String(u())}}}const F=[/^(\/var)?\/run\/(systemd|dbus|udev|nscd|lvm|uuidd|avahi-daemon|cups|snapd|acpid|irqbalance|rpcbind|samba|pcscd)\b/,/^(\/var)?\/run\/user\/\d+\/(bus|systemd|gnupg|keyring|gcr|at-spi|pulse|pipewire|wayland|snapd|vscode)/,
/^\/dev\/|^\/var\/lib\/sss\//,/\/(\.X11-unix|\.ICE-unix|dbus-|ssh-\w+\/agent|tmux-\d+|vscode-)/,/\b(docker|dockerd|containerd|containerd-shim|podman|buildkit|crio)\b.*\.(sock|ttrpc)$|\/containerd\/s\//,
/^@([\da-f]+\/bus\/|\/org\/|\/com\/ubuntu|ISCSI|.*\/ibus\/|var\/run\/nvidia)/],j=w=>F.some(t=>t.test(w)),H=4096,G=1e3,b="127.0.0.11";async function X({protocol:w,host:t,port:e}){const n=w==="udp"?(0,I.
k)(t).bind(e,t):(0,m.createServer)(o=>o.destroy()).listen({host:t,port:e,ipv6Only:(0,m.isIPv6)(t)});return await(0,N.once)(n,"listening"),n}class z{channel;keeper;owner;closed=new AbortController;closers=[];names=new y.
R;watch=new i.kp(t=>this.follow(t));entrances=new Map;diallers=new Map;refused=new Set;uncarried=new Set;once=(0,D.To)();destinations=(0,D.oq)(()=>this.keeper.destinations());constructor(t,e){this.channel=
t,this.owner=t.remote(e)}async open(t,e){const{keeper:n,close:o}=p(t,{listenAt:X,cover:S=>this.cover(S)},this.lose);this.keeper=n,this.closers.push(o);const r=await _(),a=await n.copy(r),A=S=>this.forward(
S,async U=>this.routeDatagrams(await this.destinationOf({protocol:"udp",...U}))),T={tcp:await this.listen(S=>this.classify(S)),udp4:await A("127.0.0.1"),udp6:await A("::1").catch(()=>1)};return await n.
start(T,r.own,e),await this.watch.look(),this.watch.run(this.closed.signal).catch(this.lose),a}async route(t,e,n){const o=this.channel.objects.get(t),r=await Promise.all(e.map(async a=>{const A=()=>{this.
refuseWhileRefused(a).catch(this.lose)},T=o.entranceTo({hosts:[(0,C.Xy)(a.host)],port:a.port,onRefused:A});return this.entrances.set((0,i.TN)(a),T),a.protocol==="unix"?[]:{...a,...n,listener:await this.
listen(S=>T(S.resume()))}}));await this.keeper.route(r.flat())}change(t,e){const n=t.filter(({protocol:o})=>o==="tcp");return this.keeper.route(n.map(o=>({...o,...e})))}refusedAt(t){return this.keeper.
refusedAt(t)}async survey(){const{servers:t,uncovered:e}=await this.keeper.survey();return{servers:t,uncovered:e.filter(n=>!j(n))}}async obstacles(){return{unpublished:await this.keeper.unpublished(),
uncarried:[...this.uncarried]}}async cover(t){await Promise.all(t.map(e=>this.coverOnce({protocol:"unix",port:0,...e}))),await this.keeper.mount()}async setPace(t){this.watch.pace=t,await this.keeper.
setPace(t)}endAll(){return this.keeper.endAll()}async close(){this.closed.abort(),await Promise.all(this.closers.splice(0).map(t=>Promise.resolve(t())))}lose=t=>{this.closed.signal.aborted||this.owner.
lost((0,R.bD)(t)).catch(String)};async follow(t){const e=t.filter(({protocol:r,host:a})=>r==="unix"&&!j(a)),n=(0,M.getServers)().includes(b)?["udp","tcp"]:[],o=[...t.filter(({protocol:r})=>r!=="unix"),
...n.map(r=>({protocol:r,host:b,port:y.M}))];await Promise.all([this.keeper.setOutside(o),this.cover(e)])}coverOnce({inode:t,...e}){return this.once(`cover ${e.host} ${t}`,async()=>{const n=await this.
keeper.listenFor(e.host).catch(()=>{});n?this.serve(n,o=>this.takeUnix(o,e)):e.host.startsWith("@")&&this.uncarried.add(e.host)})}serve(t,e){Object.assign(t,{allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0}),
t.on("error",()=>{}),t.on("connection",n=>{n.on("error",()=>{}),e(n)?.catch(()=>(0,K.cL)((0,K.pj)(n)))}),this.closers.push(()=>t.close())}async listen(t){const e=(0,m.createServer)().listen(await this.
keeper.listen({protocol:"tcp",host:"::"}),H);return this.serve(e,t),e.address().port}async forward(t,e){const n=await this.keeper.listen({protocol:"udp",host:t}),{onAnswer:o,onFailure:r}=this.names;return this.
closers.push((0,I.M)(n,{destinationOf:e,onAnswer:o,onFailure:r})),n.address().port}routeDatagrams(t){return this.once((0,i.TN)(t),async()=>{const e=await this.forward((0,m.isIPv6)(t.host)?"::1":"127.0\
.0.1",()=>t);await this.keeper.route([{...t,listener:e}])}).catch(this.lose),t}async destinationOf(t){const e=(await this.destinations())[(0,i.TN)(t)];if(!e)throw new Error("it was not redirected");return e}async classify(t){
const e=t.remoteAddress?.replace(/^::ffff:(?=\d+\.)/,"")??"";(await this.entranceOf(await this.destinationOf({protocol:"tcp",host:e,port:t.remotePort??0})))(t.resume())}async entranceOf(t){const e=(0,i.
TN)(t);this.entrances.has(e)||await this.once(e,async()=>{const o=this.diallers.get(e)??await this.keeper.diallerOf(t),r=await this.keeper.serverAt(t);await this.owner.dialled({...t,hostName:this.names.
of(t.host),dialler:o,server:r})});const n=this.entrances.get(e);if(!n)throw new Error("it has no route");return n}async takeUnix(t,e){const n=(0,i.TN)(e);(this.watch.pace==="starting"||!this.diallers.
has(n))&&this.diallers.set(n,await this.keeper.diallerOf(e)??this.diallers.get(n));const o=this.diallers.get(n),r=await this.entranceOf(e);if(!o||o.uid===process.getuid?.()||e.host.startsWith("@"))return r(
t.resume());const a=await this.keeper.connectAs(e.host,o);a.allowHalfOpen=!0,t.on("close",()=>a.listenerCount("data")===0&&a.destroy()),r(t.resume(),a.on("error",String))}async refuseWhileRefused(t){const{
signal:e}=this.closed,n=(0,i.TN)(t);if(t.protocol!=="tcp"||this.refused.has(n))return;this.refused.add(n),await this.keeper.route([{...t,isRefused:!0}]);let o;do{await(0,x.v7)(G,e);const r=(0,m.connect)(
{...t,signal:e});o=await(0,N.once)(r,"connect").then(()=>{},R.$N),r.destroy()}while(o==="ECONNREFUSED");this.refused.delete(n),e.aborted||await this.keeper.route([{...t,isRefused:!1}])}}}),16188:((B,W,s)=>{
s.d(W,{M:()=>D,R:()=>E});var M=s(73024),N=s.n(M),m=s(48161),K=s.n(m),R=s(14894),x=s(41206);const D=53,I=2;function y(k){const d=((0,x.Wi)(()=>(0,M.readFileSync)("/etc/hosts","utf8"))??"").replace(/#.*/g,
"").split(`
`).map(i=>i.trim().split(/\s+/)).flatMap(([i,...P])=>i===k?P:[]);return d.some(i=>i===(0,m.hostname)()||i.includes("localhost"))?void 0:d[0]}function C(k){const c=(0,x.Wi)(()=>(0,M.readFileSync)("/etc\
/resolv.conf","utf8"))??"",p=(/^(?:search|domain)\s+(.*)/m.exec(c)?.[1]?.split(/\s+/)??[]).find(i=>k.endsWith(`.${i}`));return p===void 0?k:k.slice(0,-p.length-1)}class E{byAddress=new Map;of(c){const d=this.
byAddress.get(c);return(d===void 0?y(c):C(d))?.toLowerCase()}onAnswer=(c,{port:d})=>{const{questions:[p]=[],answers:i=[]}=d===D&&(0,x.Wi)(()=>(0,R.decode)(c))||{};for(const P of i)p&&(P.type==="A"||P.
type==="AAAA")&&this.byAddress.set(P.data,p.name)};onFailure=(c,{port:d})=>d===D?(0,x.Wi)(()=>(0,R.encode)({...(0,R.decode)(c),type:"response",flags:I})):void 0}}),99986:((B,W,s)=>{s.d(W,{TN:()=>y,W5:()=>p,
kp:()=>L});var M=s(73024),N=s.n(M),m=s(51455),K=s.n(m),R=s(19842),x=s(58904),D=s(41206),I=s(7722);const y=v=>`${v.protocol} ${(0,I.T0)(v)}`,C={starting:{rest:3,most:250},running:{rest:50,most:1e3}},E=10,
k=/^ *\d+: \S+ \S+ (?!0A)\w\w /m,c=/^\S+ \S+ \S+ (\w+) 0001 (\w+) +(\d+) ([/@].*)/gm;async function d(v){const h=await(0,m.open)(v).catch(()=>{});let f="";for await(const O of h?.createReadStream({encoding:"\
latin1",highWaterMark:1024})??[])if(f+=String(O),k.test(f.slice(-2048)))break;return f.slice(0,f.lastIndexOf(`
`)+1)}async function p(){return[...(await(0,m.readFile)("/proc/self/net/unix","utf8")).matchAll(c)].map(([,h,,f,O=""])=>({protocol:"unix",host:O,port:0,inode:Number(f),listens:h==="00010000"}))}async function i(){
const v=(u,g)=>Promise.all(u.map(_=>g(`/proc/self/net/${_}`).catch(()=>""))),[h,f,O]=await Promise.all([v(["tcp","tcp6"],d),v(["udp","udp6"],u=>(0,m.readFile)(u,"latin1")),p()]),l=(u,g)=>(0,D.Ey)(g.join(
"")).filter(({remote:_})=>_.port===0).map(({local:_,inode:F})=>({protocol:u,..._,inode:F}));return[...l("tcp",h),...l("udp",f),...O.filter(({listens:u})=>u)]}const P=()=>["sockstat","sockstat6"].map(v=>(0,D.
Wi)(()=>(0,M.readFileSync)(`/proc/self/net/${v}`,"latin1").match(/(used|inuse) \d+/g))).join();class L{onChange;pace="starting";last;cost=0;constructor(h){this.onChange=h}look=(0,x.oq)(async()=>{const h=performance.
now(),f=await i();this.cost=performance.now()-h;const O=f.map(({inode:l})=>l).join();O!==this.last&&await this.onChange(f),this.last=O});async run(h){let f="",O=0;for(;!h.aborted;){const{rest:l,most:u}=C[this.
pace],g=performance.now()-O;(g>u||g>l*this.cost&&P()!==f)&&(f=P(),await this.look(),O=performance.now()),await(0,R.v7)(this.pace==="starting"?E:5*E,h)}}}})};
