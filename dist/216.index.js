export const id=216,ids=[216],modules={52518:((j,R,s)=>{s.d(R,{M8:()=>_,RR:()=>A,YY:()=>D,fy:()=>T,v7:()=>N});var f=s(48161),L=s.n(f),c=s(62607);const k=/^(docker|br-|podman)/,T=l=>(0,c.U9)(l)||["0.0.\
0.0","::"].includes(l)||l.endsWith(".localhost"),_=l=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(l);function A(l,O){return O.GITHUB_WORKSPACE?.startsWith("/__w/")?Object.values((0,f.networkInterfaces)()).
some((u=[])=>u.some(({cidr:i})=>i&&(0,c.gR)(i,l))):!1}function N(l){const O=Object.values((0,f.networkInterfaces)()).flatMap((u=[])=>u);return T(l)||l===(0,f.hostname)().toLowerCase()||O.some(({address:u})=>(0,c.
gR)(l,u))}function D(l){const O=Object.entries((0,f.networkInterfaces)()).flatMap(([u,i=[]])=>k.test(u)?i:[]);return N(l)||O.some(({cidr:u})=>u!==null&&(0,c.gR)(u,l))}}),1855:((j,R,s)=>{s.d(R,{M:()=>N,
k:()=>A});var f=s(41314),L=s.n(f),c=s(77030),k=s.n(c),T=s(7722);const _=3e4,A=D=>(0,c.isIPv6)(D)?(0,f.createSocket)({type:"udp6",ipv6Only:!0}):(0,f.createSocket)("udp4");function N(D,l){const O=new Map;
function u(i,{address:h,port:P}){let v,S;const I=d=>d&&O.has(i)&&D.send(d,P,h),y=()=>{clearTimeout(w),O.delete(i)&&v?.close()},w=setTimeout(y,_),p=(async()=>{const d=await l.destinationOf({host:h,port:P});
if(!d||!O.has(i))return;const m=A(d.host);return v=m,m.on("error",()=>I(l.onFailure?.(S,d))),m.on("message",g=>{w.refresh(),l.onAnswer?.(g,d),I(g)}),new Promise(g=>m.once("connect",()=>g(m)).connect(d.
port,d.host))})().catch(()=>{});return{send:d=>{S=d,w.refresh(),p.then(m=>O.has(i)&&m?.send(d))},end:y}}return D.on("error",()=>{}),D.on("message",(i,h)=>{const P=(0,T.T0)({host:h.address,port:h.port}),
v=O.get(P)??u(P,h);O.set(P,v),v.send(i)}),()=>{for(const i of O.values())i.end();D.close()}}}),31216:((j,R,s)=>{s.r(R),s.d(R,{Gateway:()=>V});var f=s(40610),L=s(78474),c=s(77030),k=s(25430),T=s(87206),
_=s(19842),A=s(58904),N=s(52518),D=s(1855),l=s(16188),O=s(29569),u=s(31421),i=s(42090),h=s(87147);const P=1e4,v=`read -r pid _ </proc/self/stat
export PATH="$PATH:$1"; shift
mount -t proc proc /proc &&
unshare --net --mount --propagation=slave sh -ec '
  mount -t tmpfs sandbox /proc; cd /proc; mount -t proc proc /proc
  NODE_CHANNEL_FD=0 exec "$@"' sh "$@" "$pid"
exit`;function S({unshare:[E="",...t],script:e,env:n},o,r){const a=(0,u.spawn)(E,[...t,"sh","-c",v,"sh",n.PATH,process.execPath,e],{stdio:["ipc","ignore","pipe"],detached:!0,cwd:"/",env:n}),C=new h.c(
(0,h.i)(a));C.objects.set(0,o);let W="";a.stderr?.on("data",$=>W+=String($)),a.on("message",($,K)=>C.receive($,K));const x=new Promise($=>{a.on("error",K=>W+=K.message),a.stderr?.on("close",()=>{const K=(0,i.
w$)(W)||"its keeper has ended";C.close(new Error(K)),r(K),$()})});return{keeper:C.remote(),close:()=>(a.connected&&a.disconnect(),(0,_.Tu)(P,x))}}var I=s(99986),y=s(73024),w=s(48161),p=s(62607),M=s(41206),
d=s(36832);const m=["net/core/somaxconn","net/ipv4/ip_unprivileged_port_start","net/ipv4/tcp_keepalive_time","net/ipv4/tcp_keepalive_intvl","net/ipv4/tcp_keepalive_probes","net/ipv6/bindv6only","net/i\
pv6/conf/lo/disable_ipv6"],g=E=>(0,M.Wi)(()=>(0,y.readFileSync)(`/proc/sys/${E}`,"latin1").trim());function U(){const t=[1,...(0,M.SH)().sort((r,a)=>r-a),Number(g("kernel/pid_max"))],e=t.slice(1).map(
(r,a)=>({start:t[a]??1,end:r})),{start:n,end:o}=e.reduce((r,a)=>a.end-a.start>r.end-r.start?a:r);return Math.floor((n+o)/2)}async function B(E){return(await Promise.all(["-4","-6"].map(async e=>{const n=await(0,d.
q)(["ip","-json",e,"route","show","table","all"]).catch(()=>"");return JSON.parse(n||"[]").flatMap(({type:r,dst:a,dev:C=""})=>{const W=a==="default"?e==="-4"?"0.0.0.0/0":"::/0":a,x=E.includes(C)?C:E[0]??
"lo";return r===void 0&&!W.startsWith("fe80")?`route replace ${W} dev ${x}`:[]})}))).flat()}async function G(){const E=Object.entries((0,w.networkInterfaces)()).flatMap(([o,r=[]])=>r.filter(({address:a})=>!(0,p.
U9)(a)&&!a.startsWith("fe80")).map(a=>({...a,device:o.replace(/:.*/,"")}))),t=[...new Set(E.map(({device:o})=>o))].filter(o=>o!=="lo"),e=["link set lo up",...t.flatMap((o,r)=>[`link add name ${o} type\
 veth peer name sandbox${r}`,`link set dev sandbox${r} addrgenmode none`,`link set dev sandbox${r} up`,`link set dev ${o} up`]),...E.map(({address:o,cidr:r,device:a})=>`address add ${r} dev ${a}${(0,c.
isIPv6)(o)?" nodad":""}`),...await B(t)],n=m.flatMap(o=>g(o)?[[o,g(o)??""]]:[]);return{links:e,own:[...new Set(["127.0.0.0/8","::1",...E.map(({address:o})=>o)])],settings:{...Object.fromEntries(n),"ke\
rnel/ns_last_pid":String(U())}}}var F=s(23253);const X=4096,Y=20,b={here:100,elsewhere:1e3},H="127.0.0.11";function z(E){const t=()=>(0,k.pj)((0,c.connect)({host:E.localAddress,port:E.localPort??0,allowHalfOpen:!0}));
E.on("error",()=>{}),setTimeout(()=>E.destroyed||new k.N_((0,k.pj)(E.resume()),t,(0,k.p$)(),!0),Y)}async function J({protocol:E,host:t,port:e}){const n=E==="udp"?(0,D.k)(t).bind(e,t):(0,c.createServer)(
{allowHalfOpen:!0,pauseOnConnect:!0},z).listen({host:t,port:e,ipv6Only:(0,c.isIPv6)(t)});return await(0,L.once)(n,"listening"),n}class V{channel;keeper;owner;closed=new AbortController;closers=[];names=new l.
R;watch=new I.kp(t=>this.follow(t));entrances=new Map;diallers=new Map;refused=new Set;uncarried=new Set;once=(0,A.To)();destinations=(0,A.oq)(()=>this.keeper.destinations());constructor(t,e){this.channel=
t,this.owner=t.remote(e)}async open(t,e){const{keeper:n,close:o}=S(t,{listenAt:J,cover:x=>this.cover(x)},this.lose);this.keeper=n,this.closers.push(o);const r=await G(),a=await n.copy(r),C=x=>this.forward(
x,async $=>this.routeDatagrams(await this.destinationOf({protocol:"udp",...$}))),W={tcp:await this.listen(x=>this.classify(x)),udp4:await C("127.0.0.1"),udp6:await C("::1").catch(()=>1)};return await n.
start(W,r.own,e),await this.watch.look(),this.watch.run(this.closed.signal).catch(this.lose),a}async route(t,e,n){const o=this.channel.objects.get(t),r=await Promise.all(e.map(async a=>{const C=()=>{this.
refuseWhileRefused(a).catch(this.lose)},W=o.entranceTo({hosts:[(0,O.Xy)(a.host)],port:a.port,onRefused:C});return this.entrances.set((0,I.TN)(a),W),a.protocol==="unix"?[]:{...a,...n,listener:await this.
listen(x=>W(x.resume()))}}));await this.keeper.route(r.flat())}change(t,e){const n=t.filter(({protocol:o})=>o==="tcp");return this.keeper.route(n.map(o=>({...o,...e})))}refusedAt(t){return this.keeper.
refusedAt(t)}async survey(){const{servers:t,uncovered:e}=await this.keeper.survey();return{servers:t,uncovered:e.filter(n=>!(0,F.N)(n))}}async obstacles(){return{unpublished:await this.keeper.unpublished(),
uncarried:[...this.uncarried]}}async cover(t){await Promise.all(t.map(e=>this.coverOnce({protocol:"unix",port:0,...e}))),await this.keeper.mount()}async setPace(t){this.watch.pace=t,await this.keeper.
setPace(t)}endAll(){return this.keeper.endAll()}async close(){this.closed.abort(),await Promise.all(this.closers.splice(0).map(t=>Promise.resolve(t())))}lose=t=>{this.closed.signal.aborted||this.owner.
lost((0,T.bD)(t)).catch(String)};async follow(t){const e=t.filter(({protocol:r,host:a})=>r==="unix"&&!(0,F.N)(a)),n=(0,f.getServers)().includes(H)?["udp","tcp"]:[],o=[...t.filter(({protocol:r})=>r!=="\
unix"),...n.map(r=>({protocol:r,host:H,port:l.M}))];await Promise.all([this.keeper.setOutside(o),this.cover(e)])}coverOnce({inode:t,...e}){return this.once(`cover ${e.host} ${t}`,async()=>{const n=await this.
keeper.listenFor(e.host).catch(()=>{});n?this.serve(n,o=>this.takeUnix(o,e)):e.host.startsWith("@")&&this.uncarried.add(e.host)})}serve(t,e){Object.assign(t,{allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0}),
t.on("error",()=>{}),t.on("connection",n=>{n.on("error",()=>{}),e(n)?.catch(()=>(0,k.cL)((0,k.pj)(n)))}),this.closers.push(()=>t.close())}async listen(t){const e=(0,c.createServer)().listen(await this.
keeper.listen({protocol:"tcp",host:"::"}),X);return this.serve(e,t),e.address().port}async forward(t,e){const n=await this.keeper.listen({protocol:"udp",host:t}),{onAnswer:o,onFailure:r}=this.names;return this.
closers.push((0,D.M)(n,{destinationOf:e,onAnswer:o,onFailure:r})),n.address().port}routeDatagrams(t){return this.once((0,I.TN)(t),async()=>{const e=await this.forward((0,c.isIPv6)(t.host)?"::1":"127.0\
.0.1",()=>t);await this.keeper.route([{...t,listener:e}])}).catch(this.lose),t}async destinationOf(t){const e=(await this.destinations())[(0,I.TN)(t)];if(!e)throw new Error("it was not redirected");return e}async classify(t){
const e=t.remoteAddress?.replace(/^::ffff:(?=\d+\.)/,"")??"";(await this.entranceOf(await this.destinationOf({protocol:"tcp",host:e,port:t.remotePort??0})))(t.resume())}async entranceOf(t){const e=(0,I.
TN)(t);this.entrances.has(e)||await this.once(e,async()=>{const o=this.diallers.get(e)??await this.keeper.diallerOf(t),r=await this.keeper.serverAt(t);await this.owner.dialled({...t,hostName:this.names.
of(t.host),dialler:o,server:r})});const n=this.entrances.get(e);if(!n)throw new Error("it has no route");return n}async takeUnix(t,e){const n=(0,I.TN)(e);(this.watch.pace==="starting"||!this.diallers.
has(n))&&this.diallers.set(n,await this.keeper.diallerOf(e)??this.diallers.get(n));const o=this.diallers.get(n),r=await this.entranceOf(e);if(!o||o.uid===process.getuid?.()||e.host.startsWith("@"))return r(
t.resume());const a=await this.keeper.connectAs(e.host,o);a.allowHalfOpen=!0,t.on("close",()=>a.listenerCount("data")===0&&a.destroy()),r(t.resume(),a.on("error",String))}async refuseWhileRefused(t){const{
signal:e}=this.closed,n=(0,I.TN)(t);if(t.protocol!=="tcp"||this.refused.has(n))return;this.refused.add(n),await this.keeper.route([{...t,isRefused:!0}]);let o;do{await(0,_.v7)((0,N.v7)(t.host)?b.here:
b.elsewhere,e);const r=(0,c.connect)({...t,signal:e});o=await(0,L.once)(r,"connect").then(()=>{},T.$N),r.destroy()}while(o==="ECONNREFUSED");this.refused.delete(n),e.aborted||await this.keeper.route([
{...t,isRefused:!1}])}}}),16188:((j,R,s)=>{s.d(R,{M:()=>A,R:()=>O});var f=s(73024),L=s.n(f),c=s(48161),k=s.n(c),T=s(14894),_=s(41206);const A=53,N=2;function D(u){const h=((0,_.Wi)(()=>(0,f.readFileSync)(
"/etc/hosts","utf8"))??"").replace(/#.*/g,"").split(`
`).map(v=>v.trim().split(/\s+/)).flatMap(([v,...S])=>v===u?S:[]);return h.some(v=>v===(0,c.hostname)()||v.includes("localhost"))?void 0:h[0]}function l(u){const i=(0,_.Wi)(()=>(0,f.readFileSync)("/etc\
/resolv.conf","utf8"))??"",P=(/^(?:search|domain)\s+(.*)/m.exec(i)?.[1]?.split(/\s+/)??[]).find(v=>u.endsWith(`.${v}`));return P===void 0?u:u.slice(0,-P.length-1)}class O{byAddress=new Map;of(i){const h=this.
byAddress.get(i);return(h===void 0?D(i):l(h))?.toLowerCase()}onAnswer=(i,{port:h})=>{const{questions:[P]=[],answers:v=[]}=h===A&&(0,_.Wi)(()=>(0,T.decode)(i))||{};for(const S of v)P&&(S.type==="A"||S.
type==="AAAA")&&this.byAddress.set(S.data,P.name)};onFailure=(i,{port:h})=>h===A?(0,_.Wi)(()=>(0,T.encode)({...(0,T.decode)(i),type:"response",flags:N})):void 0}}),99986:((j,R,s)=>{s.d(R,{TN:()=>D,W5:()=>P,
kp:()=>I});var f=s(73024),L=s.n(f),c=s(51455),k=s.n(c),T=s(19842),_=s(58904),A=s(41206),N=s(7722);const D=y=>`${y.protocol} ${(0,N.T0)(y)}`,l={starting:{tick:10,rest:3,most:250},running:{tick:25,rest:30,
most:1e3}},O=/^ *\d+: \S+ \S+ (?!0A)\w\w /m,u=/^\S+ \S+ \S+ (\w+) 0001 (\w+) +(\d+) ([/@].*)/gm;async function i(y){const w=await(0,c.open)(y).catch(()=>{});let p="";for await(const M of w?.createReadStream(
{encoding:"latin1",highWaterMark:1024})??[])if(p+=String(M),O.test(p.slice(-2048)))break;return p.slice(0,p.lastIndexOf(`
`)+1)}const h="/proc/self/net/unix",P=(y=(0,f.readFileSync)(h,"utf8"))=>[...y.matchAll(u)].map(([,w,,p,M=""])=>({protocol:"unix",host:M,port:0,inode:Number(p),listens:w==="00010000"}));async function v(){
const y=(m,g)=>Promise.all(m.map(U=>g(`/proc/self/net/${U}`).catch(()=>""))),[w,p,M]=await Promise.all([y(["tcp","tcp6"],i),y(["udp","udp6"],m=>(0,c.readFile)(m,"latin1")),(0,c.readFile)(h,"utf8").then(
P)]),d=(m,g)=>(0,A.Ey)(g.join("")).filter(({remote:U})=>U.port===0).map(({local:U,inode:B})=>({protocol:m,...U,inode:B}));return[...d("tcp",w),...d("udp",p),...M.filter(({listens:m})=>m)]}function S(y){
const w=["sockstat","sockstat6","snmp"].map(d=>(0,A.Wi)(()=>(0,f.readFileSync)(`/proc/self/net/${d}`,"latin1"))).join(),p=d=>[...w.matchAll(d)].reduce((m,[,g])=>m+Number(g),0),M=p(/^Tcp:(?: -?\d+){8} (\d+)/gm);
return[p(/TCP6?: inuse (\d+)/g)-M,p(/UDP6?: inuse (\d+)/g),y&&p(/used (\d+)/g)].join()}class I{onChange;pace="starting";last;cost=0;constructor(w){this.onChange=w}look=(0,_.oq)(async()=>{const w=performance.
now(),p=await v();this.cost=performance.now()-w;const M=p.map(({inode:d})=>d).join();M!==this.last&&await this.onChange(p),this.last=M});async run(w){let p="",M=0;for(;!w.aborted;){const{tick:d,rest:m,
most:g}=l[this.pace],U=performance.now()-M,B=S(this.pace==="starting");(U>g||U>m*this.cost&&B!==p)&&(p=B,await this.look(),M=performance.now()),await(0,T.v7)(d,w)}}}}),23253:((j,R,s)=>{s.d(R,{N:()=>L});
const f=[/^(\/var)?\/run\/(systemd|dbus|udev|nscd|lvm|uuidd|avahi-daemon|cups|snapd|acpid|irqbalance|rpcbind|samba|pcscd)\b/,/^(\/var)?\/run\/user\/\d+\/(bus|systemd|gnupg|keyring|gcr|at-spi|pulse|pipewire|wayland|snapd|vscode)/,
/^\/dev\/|^\/var\/lib\/sss\//,/\/(\.X11-unix|\.ICE-unix|dbus-|ssh-\w+\/agent|tmux-\d+|vscode-)/,/\b(docker|dockerd|containerd|containerd-shim|podman|buildkit|crio)\b.*\.(sock|ttrpc)$|\/containerd\/s\//,
/^@([\da-f]+\/bus\/|\/org\/|\/com\/ubuntu|ISCSI|.*\/ibus\/|var\/run\/nvidia)/],L=c=>f.some(k=>k.test(c))})};
