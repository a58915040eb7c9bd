export const id=583,ids=[583],modules={18439:((W,g,s)=>{s.d(g,{_:()=>p});var m=s(5936),R=s(42090);function p(A,D,P){const E=A.kind==="container"?`[ -e /proc/${A.pid}/ns/net ] || exit 0; `:"",$=(0,R.aL)(
(0,m.G2)(A,{argv:D}).argv);return(0,R.sh)(`${E}listing=$(${$}) && ! echo "$listing" | grep -q ${(0,R.hD)(P)}`,"root")}}),97806:((W,g,s)=>{s.d(g,{$4:()=>P,PA:()=>c,cy:()=>$,hR:()=>O,hZ:()=>E,kw:()=>_,se:()=>h,
tp:()=>v,yE:()=>d});var m=s(62607),R=s(5936),p=s(8473),A=s(18439),D=s(4682);const P="tcp flags & (syn|ack) == syn",E=t=>`{ ${t.join(", ")} }`,$=(t,n,r)=>[`chain ${t} {`,...[`type ${n};`,...r].map(a=>`\
  ${a}`),"}"],O=(t,...n)=>(0,R.G2)(t,{argv:["nft",...n]});function v(t,n,r){const a=[`table inet ${n} {`,...r.map(u=>`  ${u}`),"}"].join(`
`);return{what:`the nftables table ${n}`,run:[{...O(t,"-f","-"),stdin:a}],undo:[O(t,"delete","table","inet",n)],gone:(0,A._)(t,["nft","list","tables"],` inet ${n}$`),list:O(t,"list","table","inet",n)}}
const h=(t,n=/counter packets (\d+)/g)=>[...t.matchAll(n)].reduce((r,[,a])=>r+Number(a),0);function T(t,n){return t.length===0?[""]:[4,6].flatMap(r=>{const a=t.filter(u=>(0,m.Ap)(u)===r);return a.length>
0?`${r===4?"ip":"ip6"} ${n} ${E(a)} `:[]})}function l(t,n,{partition:r}){const a=t.flatMap(({port:o,addresses:i})=>T(i,n).flatMap(M=>["sport","dport"].map(I=>`${M}tcp ${I} ${o} accept`))),u=["tcp flag\
s & rst == rst","icmp type destination-unreachable","icmpv6 type destination-unreachable"];return["icmpv6 type 133-137 accept",...new Set(a),...r?.action==="reject"?u.map(o=>`${o} accept`):[]]}function f(t,n,r,a){
const u=a.map(o=>`meta l4proto { tcp, udp } th ${o} ${E(t.ports)} `);return T(t.addresses,r).flatMap(o=>(t.ports.length>0?u:[""]).map(i=>`${n} ${o}${i}counter goto fault`))}function e({scope:t,effect:n},r){
const a=n.partition?.direction??"to",u=E(t.interfaces.filter(L=>L!=="lo").map(L=>`"${L}"`)),o=["dport","sport"];function i(L,C,y,B){return a===L||a==="both"?f(t,C,y,B):n.partition?.action==="reject"?f(
t,`${C} ${P}`,y,B):[]}const M=t.interfaces.includes("lo"),I=t.interfaces.some(L=>L!=="lo");return["chain fault {",...(n.partition?{drop:["drop"],reject:["meta l4proto tcp reject with tcp reset","rejec\
t"]}[n.partition.action]:[`numgen random mod 1000000 <= ${Math.max(0,Math.round((n.loss??0)*1e6)-1)} drop`]).map(L=>`  ${L}`),"}",...$("incoming","filter hook input priority -10",[...l(r,"saddr",n),...M?
i("to",'iifname "lo"',"daddr",["dport"]):[],...M?i("from",'iifname "lo"',"saddr",["sport"]):[],...I?i("from",`iifname ${u}`,"saddr",o):[]]),...I?$("outgoing","filter hook output priority -10",[...l(r,
"daddr",n),...i("to",`oifname ${u}`,"daddr",o)]):[]]}const _=async(t,{site:n,tag:r})=>{const a=n,u=a.kind==="container"?[]:a.sessions,o=i=>v(a,`chaos_${r}_${t.indexOf(i)}`,e(i,u));for(const i of t)for(const M of v(
a,d,e(i,u)).run)await a.host.read(c(M));return(0,p.zj)(i=>{const M=o(i);return{...(0,p.WY)(M),traffic:(0,D.ii)(a,i.scope),apply:async I=>({undo:await a.host.hold(M,I),async evidence(){const U=await a.
host.read(M.list);return U.includes("goto fault")?(0,p.SU)(h(U)):{state:"lost",text:"its nftables rules are gone: something else flushed them"}}})}})},d="chaos_dry_run",c=t=>({...t,argv:t.argv.flatMap(
n=>n==="nft"?[n,"--check"]:n)})}),4682:((W,g,s)=>{s.d(g,{$G:()=>v,Jy:()=>h,ii:()=>T});var m=s(62607),R=s(5936),p=s(42090);const A=8,D=l=>[...l].reduce((f,e)=>f+e,0),P=(l,f)=>[...l.matchAll(f)].map(([,
e])=>Number(e));function E(l=""){const[,f="",e]=/^\[?(?:::ffff:)?(.*?)\]?(?:%.*)?:([^:]*)$/.exec(l)??[];return{host:f,port:Number(e)}}const $=l=>(l.match(/^\S.*(\n[ \t].*)*/gm)??[]).map(f=>{const[e,,,
_,d]=f.split(/\s+/,5);return{listens:e==="LISTEN",local:E(_),peer:E(d),pids:P(f,/,pid=(\d+),/g),segments:D(P(f,/\bdata_segs_(?:in|out):(\d+)/g))}});function O(l,f,e){const _=new Map,d=l.kind==="contai\
ner"?(0,R.G2)(l,f):f;return async()=>{for(const{listens:c,local:t,peer:n,segments:r}of e($(await l.host.read(d)))){const a=JSON.stringify([t,n]);c||_.set(a,Math.max(_.get(a)??1,r))}return D(_.values())}}
function v(l,f,e){const _=new Set,d=c=>c.pids.some(t=>f.includes(t));return O(l,{argv:["ss","-Htanip"],as:e},c=>{for(const t of c)t.listens&&d(t)&&_.add(t.local.port);return c.filter(t=>d(t)||_.has(t.
local.port)||_.has(t.peer.port))})}function h(l){if(l.hostNetwork)return;const f=(0,p.aL)(l.docker("inspect","--format={{.State.Pid}}",l.id).argv),e=`dev${" snmp dev".repeat(A)}`;return async()=>{const _=await l.
host.read((0,p.sh)(`pid=$(${f}) && cd /proc/$pid/net && cat ${e}`,"docker")),[d,c]=[P(_,/^Tcp:(?: -?\d+){9} (\d+)/gm),P(_,/^Udp: (\d+)/gm)],t=P(_,/^ *lo: *\d+ +(\d+)/gm),n=d.map((a,u)=>(t[u+1]??0)-(t[u]??
0)),r=n.indexOf(Math.min(...n));return(d[r]??0)+(c[r]??0)-(t[r]??0)}}function T(l,{ports:f,addresses:e}){if(f.length+e.length===0)return l.kind==="container"?h(l):void 0;const _=({local:d,peer:c})=>(f.
length===0||f.includes(d.port)||f.includes(c.port))&&(e.length===0||e.some(t=>(0,m.gR)(t,c.host)));return O(l,{argv:["ss","-Htani"]},d=>d.filter(_))}}),1855:((W,g,s)=>{s.d(g,{M:()=>$,k:()=>E});var m=s(
18933),R=s.n(m),p=s(77030),A=s.n(p),D=s(7722);const P=3e4,E=O=>(0,p.isIPv6)(O)?(0,m.createSocket)({type:"udp6",ipv6Only:!0}):(0,m.createSocket)("udp4");function $(O,v){const h=new Map;function T(l,{address:f,
port:e}){let _,d;const c=u=>u&&h.has(l)&&O.send(u,e,f),t=()=>{clearTimeout(n),h.delete(l)&&_?.close()},n=setTimeout(t,P),r=(async()=>{const u=await v.destinationOf({host:f,port:e});if(!u||!h.has(l))return;
const o=E(u.host);return _=o,o.on("error",()=>c(v.onFailure?.(d,u))),o.on("message",i=>{n.refresh(),v.onAnswer?.(i,u),c(i)}),new Promise(i=>o.once("connect",()=>i(o)).connect(u.port,u.host))})().catch(
()=>{});return{send:u=>{d=u,n.refresh(),r.then(o=>h.has(l)&&o?.send(u))},end:t}}return O.on("error",()=>{}),O.on("message",(l,f)=>{const e=(0,D.T0)({host:f.address,port:f.port}),_=h.get(e)??T(e,f);h.set(
e,_),_.send(l)}),()=>{for(const l of h.values())l.end();O.close()}}}),62498:((W,g,s)=>{s.d(g,{D:()=>P,Q:()=>A});var m=s(73024),R=s.n(m),p=s(36832);const A=2097152,D=E=>E.replace(/[\s\\]/g,$=>`\\${$.charCodeAt(
0).toString(8).padStart(3,"0")}`);async function P(E){if(E.length===0)return;const $=E.map(({source:O,path:v,type:h,options:T})=>`${O} ${D(v)} ${h} ${T} 0 0
`);(0,m.writeFileSync)("fstab",$.join("")),await(0,p.q)(["mount","--all","--no-canonicalize","--no-mtab","--fstab","fstab"]).catch(String)}}),2689:((W,g,s)=>{s.d(g,{Bt:()=>P,NP:()=>f,Qv:()=>D,Yy:()=>h,
c_:()=>T,ny:()=>l});var m=s(77030),R=s.n(m),p=s(97806),A=s(62607);const D={first:61e3,last:65535},P="inet sandbox",E=[{ip:"ip",name:"ipv4",broadcast:"224.0.0.0/3",flows:"flows4",udp:"udp4"},{ip:"ip6",
name:"ipv6",broadcast:"ff00::/8",flows:"flows6",udp:"udp6"}],$=e=>(0,m.isIPv6)(e)?"ip6":"ip",O=({protocol:e,host:_,port:d})=>`${$(_)} daddr ${_} ${e} dport ${d}`,v=`tcp sport >= ${D.first} accept`,h=({
listener:e})=>`refused${e}`;function T(e){const _=d=>Object.entries({tcp:e.tcp,udp:e[d]});return[`table ${P} {`,...E.map(({name:d,flows:c})=>`set ${c} { type inet_proto . ${d}_addr . inet_service . ${d}\
_addr . inet_service; flags dynamic, timeout; timeout 30s; size 65535; }`),"chain unknown {",...E.flatMap(({name:d,udp:c})=>_(c).map(([t,n])=>`meta nfproto ${d} meta l4proto ${t} redirect to :${n}`)),
"}",...(0,p.cy)("refusals","filter hook output priority -150",[]),...(0,p.cy)("routes","nat hook output priority -100",["goto unknown"]),...(0,p.cy)("notes","filter hook input priority 200",E.flatMap(
({ip:d,flows:c,udp:t})=>_(t).map(([n,r])=>`ct state new ct status dnat ${n} dport ${r} update @${c} { meta l4proto . ${d} saddr . ${n} sport . ct original ${d} daddr . ct original proto-dst }`))),"}"].
join(`
`)}const l=(e,{protocol:_,host:d,port:c})=>e.protocol===_&&e.port===c&&(e.host===d||e.host==="::"||e.host==="0.0.0.0"&&!(0,m.isIPv6)(d));function f({own:e,relayed:_,routes:d}){const c=o=>!e.some(i=>(0,A.
gR)(i,o.host))||_.some(i=>l(i,o)),t=E.map(({ip:o})=>`${o} daddr ${(0,p.hZ)(e.filter(i=>$(i)===o))}`),n={"0.0.0.0":t.slice(0,1),"::":t},r=new Map;for(const{protocol:o,host:i,port:M}of _)for(const I of n[i]??
[`${$(i)} daddr ${i}`]){const U=`${I} ${o} dport`;r.set(U,(r.get(U)??new Set).add(M))}const a=o=>{const i=o.isDown?`counter name ${h(o)} `:"";return o.isDown||o.isRefused||o.isExclusive&&!c(o)?`${O(o)}\
 ${p.$4} ${i}reject with tcp reset`:[]},u={refusals:[v,...d.flatMap(a)],routes:[v,...d.filter(c).map(o=>`${O(o)} redirect to :${o.listener}`),...[...r].map(([o,i])=>`${o} ${(0,p.hZ)([...i])} goto unkn\
own`),...[...t,...E.map(({ip:o,broadcast:i})=>`${o} daddr ${i}`)].map(o=>`${o} accept`),"goto unknown"]};return[...d.filter(({isDown:o})=>o).map(o=>`add counter ${P} ${h(o)}`),...Object.entries(u).flatMap(
([o,i])=>[`flush chain ${P} ${o}`,...i.map(M=>`add rule ${P} ${o} ${M}`)])].join(`
`)}}),29569:((W,g,s)=>{s.d(g,{PN:()=>f,T1:()=>l,Xy:()=>h});var m=s(78474),R=s.n(m),p=s(73024),A=s.n(p),D=s(77030),P=s.n(D),E=s(41206),$=s(99986),O=s(62498);const v="/proc/1/root",h=e=>e.startsWith("@")?
e.replaceAll("@","\0"):e;function T(e){return(0,p.accessSync)(e,p.constants.W_OK),(0,p.statSync)(e)}class l{paths=new Map;unmounted=[];async listenFor(_){const d=_.startsWith("@"),c=d?_:`/proc/self/cw\
d/${this.paths.size}`,t=d?void 0:(0,E.Wi)(()=>T(_));if(!d&&!t?.isSocket())return;this.paths.set(c,_);const n=(0,D.createServer)().listen(h(c));return await(0,m.once)(n,"listening"),t?((0,p.linkSync)(c,
`${c}.kept`),(0,p.chmodSync)(c,t.mode|384),(0,E.Wi)(()=>(0,p.chownSync)(c,t.uid,t.gid)),this.unmounted.push({source:`${c}.kept`,path:_,type:"none",options:"bind"}),n):(0,$.W5)().some(({host:r})=>r===_)?
n:void n.close()}mount(){return(0,O.D)(this.unmounted.splice(0))}}async function f(e,_,d){const c=(0,p.openSync)(v+e,O.Q);let t;try{process.setegid?.(d),process.seteuid?.(_),t=(0,D.connect)(`/proc/sel\
f/fd/${c}`).pause()}finally{process.seteuid?.(0),process.setegid?.(0),(0,p.closeSync)(c)}return await(0,m.once)(t,"connect"),t}}),99986:((W,g,s)=>{s.d(g,{TN:()=>O,W5:()=>e,kp:()=>c});var m=s(73024),R=s.
n(m),p=s(51455),A=s.n(p),D=s(19842),P=s(58904),E=s(41206),$=s(7722);const O=t=>`${t.protocol} ${(0,$.T0)(t)}`,v={starting:{tick:10,rest:3,most:250},running:{tick:25,rest:30,most:1e3},copy:{tick:250,rest:200,
most:5e3}},h=/^ *\d+: \S+ \S+ (?!0A)\w\w /m,T=/^\S+ \S+ \S+ (\w+) 0001 (\w+) +(\d+) ([/@].*)/gm;async function l(t){const n=await(0,p.open)(t).catch(()=>{});let r="";for await(const a of n?.createReadStream(
{encoding:"latin1",highWaterMark:1024})??[])if(r+=String(a),h.test(r.slice(-2048)))break;return r.slice(0,r.lastIndexOf(`
`)+1)}const f="/proc/self/net/unix",e=(t=(0,m.readFileSync)(f,"utf8"))=>[...t.matchAll(T)].map(([,n,,r,a=""])=>({protocol:"unix",host:a,port:0,inode:Number(r),listens:n==="00010000"}));async function _(){
const t=(o,i)=>Promise.all(o.map(M=>i(`/proc/self/net/${M}`).catch(()=>""))),[n,r,a]=await Promise.all([t(["tcp","tcp6"],l),t(["udp","udp6"],o=>(0,p.readFile)(o,"latin1")),(0,p.readFile)(f,"utf8").then(
e)]),u=(o,i)=>(0,E.Ey)(i.join("")).filter(({remote:M})=>M.port===0).map(({local:M,inode:I})=>({protocol:o,...M,inode:I}));return[...u("tcp",n),...u("udp",r),...a.filter(({listens:o})=>o)]}function d(t){
const n=["sockstat","sockstat6","snmp"].map(u=>(0,E.Wi)(()=>(0,m.readFileSync)(`/proc/self/net/${u}`,"latin1"))).join(),r=u=>[...n.matchAll(u)].reduce((o,[,i])=>o+Number(i),0),a=r(/^Tcp:(?: -?\d+){8} (\d+)/gm);
return[r(/TCP6?: inuse (\d+)/g)-a,r(/UDP6?: inuse (\d+)/g),t&&r(/used (\d+)/g)].join()}class c{onChange;pace="starting";last;cost=0;constructor(n){this.onChange=n}look=(0,P.oq)(async()=>{const n=performance.
now(),r=await _();this.cost=performance.now()-n;const a=r.map(({inode:u})=>u).join();a!==this.last&&await this.onChange(r),this.last=a});async run(n){let r="",a=0;for(;!n.aborted;){const{tick:u,rest:o,
most:i}=v[this.pace],M=performance.now()-a,I=d(this.pace==="starting");(M>i||M>o*this.cost&&I!==r)&&(r=I,await this.look(),a=performance.now()),await(0,D.v7)(u,n)}}}}),86103:((W,g,s)=>{s.d(g,{dK:()=>h,
kL:()=>T,kU:()=>d});var m=s(31421),R=s.n(m),p=s(73024),A=s.n(p),D=s(57975),P=s.n(D),E=s(42090),$=s(2689);const O=["nft","ip","ss","nsenter","setpriv","setsid","mount"],v=1e4,h=["--mount","--pid","--fo\
rk","--kill-child","--propagation=slave"],T=({PATH:c="/usr/bin:/bin"})=>({PATH:`${c}:/usr/sbin:/sbin`}),l={name:"root",unshare:["unshare"],enter:(c,t)=>["nsenter",...t]},f={name:"user_namespace",unshare:[
"unshare","--user","--map-current-user","--keep-caps"],enter:(c,t)=>["nsenter",`--user=/proc/${c}/ns/user`,"--preserve-credentials",...t]},e={name:"sudo",unshare:["sudo","-n","unshare"],enter(c,t){const n=(r,a)=>a.
exec((0,p.readFileSync)(`/proc/self/${r}`,"latin1"))?.slice(1)??[];return["sudo","-n","nsenter",...t,"prlimit",`--nofile=${n("limits",/^Max open files +(\w+) +(\w+)/m).join(":")}`,"setpriv",`--reuid=${process.
getuid?.()}`,`--regid=${process.getgid?.()}`,`--groups=${process.getgroups?.().join()}`,"env","-i","sh","-c",`umask ${n("status",/^Umask:\s+(\d+)/m).join()}; exec "$@"`,"sh"]}},_=`PATH=$PATH:$1
for tool in ${O.join(" ")}; do command -v $tool >/dev/null || { echo "$tool is not installed" >&2; exit 1; }; done
ip link set lo up && printf '%s\\n' "$2" | nft --check -f -`;async function d(c){if(process.platform!=="linux")return{why:"it needs Linux"};const t=T(c),n=process.getuid?.()===0?[l]:[e,f];let r="";for(const a of n){
const[u="",...o]=[...a.unshare,...h,"--net","--mount-proc"],i=["sh","-c",_,"sh",t.PATH,(0,$.c_)({tcp:1,udp4:2,udp6:3})];try{return await(0,D.promisify)(m.execFile)(u,[...o,...i],{env:t,timeout:v}),a}catch(M){
const I=M.stderr??"";r.endsWith("is not installed")||(r=(0,E.w$)(I.replace(/\n[^]*/,""))||`${u} cannot be run`)}}return{why:r}}}),36832:((W,g,s)=>{s.d(g,{q:()=>D});var m=s(31421),R=s.n(m),p=s(42090),A=s(
86103);const D=([P="",...E],$="")=>new Promise((O,v)=>{const h=(0,A.kL)(process.env);(0,m.execFile)(P,E,{env:h,maxBuffer:1/0},(l,f,e)=>l?v(new Error(`${P}: ${(0,p.w$)(e)||l.message}`)):O(f)).stdin?.on(
"error",()=>{}).end($)})})};
