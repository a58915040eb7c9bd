export const id=583,ids=[583],modules={18439:((L,g,e)=>{e.d(g,{_:()=>p});var E=e(5936),R=e(42090);function p(A,$,P){const m=A.kind==="container"?`[ -e /proc/${A.pid}/ns/net ] || exit 0; `:"",D=(0,R.aL)(
(0,E.G2)(A,{argv:$}).argv);return(0,R.sh)(`${m}listing=$(${D}) && ! echo "$listing" | grep -q ${(0,R.hD)(P)}`,"root")}}),97806:((L,g,e)=>{e.d(g,{$4:()=>P,PA:()=>i,cy:()=>D,hR:()=>M,hZ:()=>m,kw:()=>f,se:()=>h,
tp:()=>v,yE:()=>c});var E=e(62607),R=e(5936),p=e(8473),A=e(18439),$=e(4682);const P="tcp flags & (syn|ack) == syn",m=t=>`{ ${t.join(", ")} }`,D=(t,n,s)=>[`chain ${t} {`,...[`type ${n};`,...s].map(r=>`\
  ${r}`),"}"],M=(t,...n)=>(0,R.G2)(t,{argv:["nft",...n]});function v(t,n,s){const r=[`table inet ${n} {`,...s.map(l=>`  ${l}`),"}"].join(`
`);return{what:`the nftables table ${n}`,run:[{...M(t,"-f","-"),stdin:r}],undo:[M(t,"delete","table","inet",n)],gone:(0,A._)(t,["nft","list","tables"],` inet ${n}$`),list:M(t,"list","table","inet",n)}}
const h=(t,n=/counter packets (\d+)/g)=>[...t.matchAll(n)].reduce((s,[,r])=>s+Number(r),0);function T(t,n){return t.length===0?[""]:[4,6].flatMap(s=>{const r=t.filter(l=>(0,E.Ap)(l)===s);return r.length>
0?`${s===4?"ip":"ip6"} ${n} ${m(r)} `:[]})}function _(t,n,{partition:s}){const r=t.flatMap(({port:o,addresses:d})=>T(d,n).flatMap(O=>["sport","dport"].map(I=>`${O}tcp ${I} ${o} accept`))),l=["tcp flag\
s & rst == rst","icmp type destination-unreachable","icmpv6 type destination-unreachable"];return["icmpv6 type 133-137 accept",...new Set(r),...s?.action==="reject"?l.map(o=>`${o} accept`):[]]}function u(t,n,s,r){
const l=r.map(o=>`meta l4proto { tcp, udp } th ${o} ${m(t.ports)} `);return T(t.addresses,s).flatMap(o=>(t.ports.length>0?l:[""]).map(d=>`${n} ${o}${d}counter goto fault`))}function a({scope:t,effect:n},s){
const r=n.partition?.direction??"to",l=m(t.interfaces.filter(W=>W!=="lo").map(W=>`"${W}"`)),o=["dport","sport"];function d(W,y,C,B){return r===W||r==="both"?u(t,y,C,B):n.partition?.action==="reject"?u(
t,`${y} ${P}`,C,B):[]}const O=t.interfaces.includes("lo"),I=t.interfaces.some(W=>W!=="lo");return["chain fault {",...(n.partition?{drop:["drop"],reject:["meta l4proto tcp reject with tcp reset","rejec\
t"]}[n.partition.action]:[`numgen random mod 1000000 <= ${Math.max(0,Math.round((n.loss??0)*1e6)-1)} drop`]).map(W=>`  ${W}`),"}",...D("incoming","filter hook input priority -10",[..._(s,"saddr",n),...O?
d("to",'iifname "lo"',"daddr",["dport"]):[],...O?d("from",'iifname "lo"',"saddr",["sport"]):[],...I?d("from",`iifname ${l}`,"saddr",o):[]]),...I?D("outgoing","filter hook output priority -10",[..._(s,
"daddr",n),...d("to",`oifname ${l}`,"daddr",o)]):[]]}const f=async(t,{site:n,tag:s})=>{const r=n,l=r.kind==="container"?[]:r.sessions,o=d=>v(r,`chaos_${s}_${t.indexOf(d)}`,a(d,l));for(const d of t)for(const O of v(
r,c,a(d,l)).run)await r.host.read(i(O));return(0,p.zj)(d=>{const O=o(d);return{...(0,p.WY)(O),traffic:(0,$.ii)(r,d.scope),apply:async I=>({undo:await r.host.hold(O,I),async evidence(){const U=await r.
host.read(O.list);return U.includes("goto fault")?(0,p.SU)(h(U)):{state:"lost",text:"its nftables rules are gone: something else flushed them"}}})}})},c="chaos_dry_run",i=t=>({...t,argv:t.argv.flatMap(
n=>n==="nft"?[n,"--check"]:n)})}),4682:((L,g,e)=>{e.d(g,{$G:()=>v,Jy:()=>h,ii:()=>T});var E=e(62607),R=e(5936),p=e(42090);const A=8,$=_=>[..._].reduce((u,a)=>u+a,0),P=(_,u)=>[..._.matchAll(u)].map(([,
a])=>Number(a));function m(_=""){const[,u="",a]=/^\[?(?:::ffff:)?(.*?)\]?(?:%.*)?:([^:]*)$/.exec(_)??[];return{host:u,port:Number(a)}}const D=_=>(_.match(/^\S.*(\n[ \t].*)*/gm)??[]).map(u=>{const[a,,,
f,c]=u.split(/\s+/,5);return{listens:a==="LISTEN",local:m(f),peer:m(c),pids:P(u,/,pid=(\d+),/g),segments:$(P(u,/\bdata_segs_(?:in|out):(\d+)/g))}});function M(_,u,a){const f=new Map,c=_.kind==="contai\
ner"?(0,R.G2)(_,u):u;return async()=>{for(const{listens:i,local:t,peer:n,segments:s}of a(D(await _.host.read(c)))){const r=JSON.stringify([t,n]);i||f.set(r,Math.max(f.get(r)??1,s))}return $(f.values())}}
function v(_,u,a){const f=new Set,c=i=>i.pids.some(t=>u.includes(t));return M(_,{argv:["ss","-Htanip"],as:a},i=>{for(const t of i)t.listens&&c(t)&&f.add(t.local.port);return i.filter(t=>c(t)||f.has(t.
local.port)||f.has(t.peer.port))})}function h(_){if(_.hostNetwork)return;const u=(0,p.aL)(_.docker("inspect","--format={{.State.Pid}}",_.id).argv),a=`dev${" snmp dev".repeat(A)}`;return async()=>{const f=await _.
host.read((0,p.sh)(`pid=$(${u}) && cd /proc/$pid/net && cat ${a}`,"docker")),[c,i]=[P(f,/^Tcp:(?: -?\d+){9} (\d+)/gm),P(f,/^Udp: (\d+)/gm)],t=P(f,/^ *lo: *\d+ +(\d+)/gm),n=c.map((r,l)=>(t[l+1]??0)-(t[l]??
0)),s=n.indexOf(Math.min(...n));return(c[s]??0)+(i[s]??0)-(t[s]??0)}}function T(_,{ports:u,addresses:a}){if(u.length+a.length===0)return _.kind==="container"?h(_):void 0;const f=({local:c,peer:i})=>(u.
length===0||u.includes(c.port)||u.includes(i.port))&&(a.length===0||a.some(t=>(0,E.gR)(t,i.host)));return M(_,{argv:["ss","-Htani"]},c=>c.filter(f))}}),1855:((L,g,e)=>{e.d(g,{M:()=>D,k:()=>m});var E=e(
41314),R=e.n(E),p=e(77030),A=e.n(p),$=e(7722);const P=3e4,m=M=>(0,p.isIPv6)(M)?(0,E.createSocket)({type:"udp6",ipv6Only:!0}):(0,E.createSocket)("udp4");function D(M,v){const h=new Map;function T(_,{address:u,
port:a}){let f,c;const i=l=>l&&h.has(_)&&M.send(l,a,u),t=()=>{clearTimeout(n),h.delete(_)&&f?.close()},n=setTimeout(t,P),s=(async()=>{const l=await v.destinationOf({host:u,port:a});if(!l||!h.has(_))return;
const o=m(l.host);return f=o,o.on("error",()=>i(v.onFailure?.(c,l))),o.on("message",d=>{n.refresh(),v.onAnswer?.(d,l),i(d)}),new Promise(d=>o.once("connect",()=>d(o)).connect(l.port,l.host))})().catch(
()=>{});return{send:l=>{c=l,n.refresh(),s.then(o=>h.has(_)&&o?.send(l))},end:t}}return M.on("error",()=>{}),M.on("message",(_,u)=>{const a=(0,$.T0)({host:u.address,port:u.port}),f=h.get(a)??T(a,u);h.set(
a,f),f.send(_)}),()=>{for(const _ of h.values())_.end();M.close()}}}),2689:((L,g,e)=>{e.d(g,{Bt:()=>P,NP:()=>u,Qv:()=>$,Yy:()=>h,c_:()=>T,ny:()=>_});var E=e(77030),R=e.n(E),p=e(97806),A=e(62607);const $={
first:61e3,last:65535},P="inet sandbox",m=[{ip:"ip",name:"ipv4",broadcast:"224.0.0.0/3",flows:"flows4",udp:"udp4"},{ip:"ip6",name:"ipv6",broadcast:"ff00::/8",flows:"flows6",udp:"udp6"}],D=a=>(0,E.isIPv6)(
a)?"ip6":"ip",M=({protocol:a,host:f,port:c})=>`${D(f)} daddr ${f} ${a} dport ${c}`,v=`tcp sport >= ${$.first} accept`,h=({listener:a})=>`refused${a}`;function T(a){const f=c=>Object.entries({tcp:a.tcp,
udp:a[c]});return[`table ${P} {`,...m.map(({name:c,flows:i})=>`set ${i} { type inet_proto . ${c}_addr . inet_service . ${c}_addr . inet_service; flags dynamic, timeout; timeout 30s; size 65535; }`),"c\
hain unknown {",...m.flatMap(({name:c,udp:i})=>f(i).map(([t,n])=>`meta nfproto ${c} meta l4proto ${t} redirect to :${n}`)),"}",...(0,p.cy)("refusals","filter hook output priority -150",[]),...(0,p.cy)(
"routes","nat hook output priority -100",["goto unknown"]),...(0,p.cy)("notes","filter hook input priority 200",m.flatMap(({ip:c,flows:i,udp:t})=>f(t).map(([n,s])=>`ct state new ct status dnat ${n} dp\
ort ${s} update @${i} { meta l4proto . ${c} saddr . ${n} sport . ct original ${c} daddr . ct original proto-dst }`))),"}"].join(`
`)}const _=(a,{protocol:f,host:c,port:i})=>a.protocol===f&&a.port===i&&(a.host===c||a.host==="::"||a.host==="0.0.0.0"&&!(0,E.isIPv6)(c));function u({own:a,relayed:f,routes:c}){const i=o=>!a.some(d=>(0,A.
gR)(d,o.host))||f.some(d=>_(d,o)),t=m.map(({ip:o})=>`${o} daddr ${(0,p.hZ)(a.filter(d=>D(d)===o))}`),n={"0.0.0.0":t.slice(0,1),"::":t},s=new Map;for(const{protocol:o,host:d,port:O}of f)for(const I of n[d]??
[`${D(d)} daddr ${d}`]){const U=`${I} ${o} dport`;s.set(U,(s.get(U)??new Set).add(O))}const r=o=>{const d=o.isDown?`counter name ${h(o)} `:"";return o.isDown||o.isRefused||o.isExclusive&&!i(o)?`${M(o)}\
 ${p.$4} ${d}reject with tcp reset`:[]},l={refusals:[v,...c.flatMap(r)],routes:[v,...c.filter(i).map(o=>`${M(o)} redirect to :${o.listener}`),...[...s].map(([o,d])=>`${o} ${(0,p.hZ)([...d])} goto unkn\
own`),...[...t,...m.map(({ip:o,broadcast:d})=>`${o} daddr ${d}`)].map(o=>`${o} accept`),"goto unknown"]};return[...c.filter(({isDown:o})=>o).map(o=>`add counter ${P} ${h(o)}`),...Object.entries(l).flatMap(
([o,d])=>[`flush chain ${P} ${o}`,...d.map(O=>`add rule ${P} ${o} ${O}`)])].join(`
`)}}),29569:((L,g,e)=>{e.d(g,{PN:()=>f,T1:()=>a,Xy:()=>T});var E=e(78474),R=e.n(E),p=e(73024),A=e.n(p),$=e(77030),P=e.n($),m=e(41206),D=e(99986),M=e(36832);const v=2097152,h="/proc/1/root",T=c=>c.startsWith(
"@")?c.replaceAll("@","\0"):c,_=c=>c.replace(/[\s\\]/g,i=>`\\${i.charCodeAt(0).toString(8).padStart(3,"0")}`);function u(c){return(0,p.accessSync)(c,p.constants.W_OK),(0,p.statSync)(c)}class a{paths=new Map;unmounted=[];async listenFor(i){
const t=i.startsWith("@"),n=t?i:`/proc/self/cwd/${this.paths.size}`,s=t?void 0:(0,m.Wi)(()=>u(i));if(!t&&!s?.isSocket())return;this.paths.set(n,i);const r=(0,$.createServer)().listen(T(n));return await(0,E.
once)(r,"listening"),s?((0,p.linkSync)(n,`${n}.kept`),(0,p.chmodSync)(n,s.mode|384),(0,m.Wi)(()=>(0,p.chownSync)(n,s.uid,s.gid)),this.unmounted.push(`${n}.kept ${_(i)} none bind 0 0
`),r):(0,D.W5)().some(({host:l})=>l===i)?r:void r.close()}async mount(){this.unmounted.length!==0&&((0,p.writeFileSync)("fstab",this.unmounted.splice(0).join("")),await(0,M.q)(["mount","--all","--no-c\
anonicalize","--no-mtab","--fstab","fstab"]).catch(String))}}async function f(c,i,t){const n=(0,p.openSync)(h+c,v);let s;try{process.setegid?.(t),process.seteuid?.(i),s=(0,$.connect)(`/proc/self/fd/${n}`).
pause()}finally{process.seteuid?.(0),process.setegid?.(0),(0,p.closeSync)(n)}return await(0,E.once)(s,"connect"),s}}),99986:((L,g,e)=>{e.d(g,{TN:()=>M,W5:()=>a,kp:()=>i});var E=e(73024),R=e.n(E),p=e(51455),
A=e.n(p),$=e(19842),P=e(58904),m=e(41206),D=e(7722);const M=t=>`${t.protocol} ${(0,D.T0)(t)}`,v={starting:{tick:10,rest:3,most:250},running:{tick:25,rest:30,most:1e3}},h=/^ *\d+: \S+ \S+ (?!0A)\w\w /m,
T=/^\S+ \S+ \S+ (\w+) 0001 (\w+) +(\d+) ([/@].*)/gm;async function _(t){const n=await(0,p.open)(t).catch(()=>{});let s="";for await(const r of n?.createReadStream({encoding:"latin1",highWaterMark:1024})??
[])if(s+=String(r),h.test(s.slice(-2048)))break;return s.slice(0,s.lastIndexOf(`
`)+1)}const u="/proc/self/net/unix",a=(t=(0,E.readFileSync)(u,"utf8"))=>[...t.matchAll(T)].map(([,n,,s,r=""])=>({protocol:"unix",host:r,port:0,inode:Number(s),listens:n==="00010000"}));async function f(){
const t=(o,d)=>Promise.all(o.map(O=>d(`/proc/self/net/${O}`).catch(()=>""))),[n,s,r]=await Promise.all([t(["tcp","tcp6"],_),t(["udp","udp6"],o=>(0,p.readFile)(o,"latin1")),(0,p.readFile)(u,"utf8").then(
a)]),l=(o,d)=>(0,m.Ey)(d.join("")).filter(({remote:O})=>O.port===0).map(({local:O,inode:I})=>({protocol:o,...O,inode:I}));return[...l("tcp",n),...l("udp",s),...r.filter(({listens:o})=>o)]}function c(t){
const n=["sockstat","sockstat6","snmp"].map(l=>(0,m.Wi)(()=>(0,E.readFileSync)(`/proc/self/net/${l}`,"latin1"))).join(),s=l=>[...n.matchAll(l)].reduce((o,[,d])=>o+Number(d),0),r=s(/^Tcp:(?: -?\d+){8} (\d+)/gm);
return[s(/TCP6?: inuse (\d+)/g)-r,s(/UDP6?: inuse (\d+)/g),t&&s(/used (\d+)/g)].join()}class i{onChange;pace="starting";last;cost=0;constructor(n){this.onChange=n}look=(0,P.oq)(async()=>{const n=performance.
now(),s=await f();this.cost=performance.now()-n;const r=s.map(({inode:l})=>l).join();r!==this.last&&await this.onChange(s),this.last=r});async run(n){let s="",r=0;for(;!n.aborted;){const{tick:l,rest:o,
most:d}=v[this.pace],O=performance.now()-r,I=c(this.pace==="starting");(O>d||O>o*this.cost&&I!==s)&&(s=I,await this.look(),r=performance.now()),await(0,$.v7)(l,n)}}}}),86103:((L,g,e)=>{e.d(g,{dK:()=>h,
kL:()=>T,kU:()=>c});var E=e(31421),R=e.n(E),p=e(73024),A=e.n(p),$=e(57975),P=e.n($),m=e(42090),D=e(2689);const M=["nft","ip","ss","nsenter","setpriv","setsid","mount"],v=1e4,h=["--mount","--pid","--fo\
rk","--kill-child","--propagation=slave"],T=({PATH:i="/usr/bin:/bin"})=>({PATH:`${i}:/usr/sbin:/sbin`}),_={name:"root",unshare:["unshare"],enter:(i,t)=>["nsenter",...t]},u={name:"user_namespace",unshare:[
"unshare","--user","--map-current-user","--keep-caps"],enter:(i,t)=>["nsenter",`--user=/proc/${i}/ns/user`,"--preserve-credentials",...t]},a={name:"sudo",unshare:["sudo","-n","unshare"],enter(i,t){const n=(s,r)=>r.
exec((0,p.readFileSync)(`/proc/self/${s}`,"latin1"))?.slice(1)??[];return["sudo","-n","nsenter",...t,"prlimit",`--nofile=${n("limits",/^Max open files +(\w+) +(\w+)/m).join(":")}`,"setpriv",`--reuid=${process.
getuid?.()}`,`--regid=${process.getgid?.()}`,`--groups=${process.getgroups?.().join()}`,"env","-i","sh","-c",`umask ${n("status",/^Umask:\s+(\d+)/m).join()}; exec "$@"`,"sh"]}},f=`PATH=$PATH:$1
for tool in ${M.join(" ")}; do command -v $tool >/dev/null || { echo "$tool is not installed" >&2; exit 1; }; done
ip link set lo up && printf '%s\\n' "$2" | nft --check -f -`;async function c(i){if(process.platform!=="linux")return{why:"it needs Linux"};const t=T(i),n=process.getuid?.()===0?[_]:[a,u];let s="";for(const r of n){
const[l="",...o]=[...r.unshare,...h,"--net","--mount-proc"],d=["sh","-c",f,"sh",t.PATH,(0,D.c_)({tcp:1,udp4:2,udp6:3})];try{return await(0,$.promisify)(E.execFile)(l,[...o,...d],{env:t,timeout:v}),r}catch(O){
const I=O.stderr??"";s.endsWith("is not installed")||(s=(0,m.w$)(I.replace(/\n[^]*/,""))||`${l} cannot be run`)}}return{why:s}}}),36832:((L,g,e)=>{e.d(g,{q:()=>$});var E=e(31421),R=e.n(E),p=e(42090),A=e(
86103);const $=([P="",...m],D="")=>new Promise((M,v)=>{const h=(0,A.kL)(process.env);(0,E.execFile)(P,m,{env:h,maxBuffer:1/0},(_,u,a)=>_?v(new Error(`${P}: ${(0,p.w$)(a)||_.message}`)):M(u)).stdin?.on(
"error",()=>{}).end(D)})})};
