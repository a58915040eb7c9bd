export const id=583,ids=[583],modules={18439:((W,g,o)=>{o.d(g,{_:()=>p});var m=o(5936),R=o(42090);function p(A,D,M){const E=A.kind==="container"?`[ -e /proc/${A.pid}/ns/net ] || exit 0; `:"",$=(0,R.aL)(
(0,m.G2)(A,{argv:D}).argv);return(0,R.sh)(`${E}listing=$(${$}) && ! echo "$listing" | grep -q ${(0,R.hD)(M)}`,"root")}}),97806:((W,g,o)=>{o.d(g,{$4:()=>M,PA:()=>d,cy:()=>$,hR:()=>O,hZ:()=>E,kw:()=>l,se:()=>h,
tp:()=>v,yE:()=>i});var m=o(62607),R=o(5936),p=o(8473),A=o(18439),D=o(4682);const M="tcp flags & (syn|ack) == syn",E=t=>`{ ${t.join(", ")} }`,$=(t,n,r)=>[`chain ${t} {`,...[`type ${n};`,...r].map(c=>`\
  ${c}`),"}"],O=(t,...n)=>(0,R.G2)(t,{argv:["nft",...n]});function v(t,n,r){const c=[`table inet ${n} {`,...r.map(u=>`  ${u}`),"}"].join(`
`);return{what:`the nftables table ${n}`,run:[{...O(t,"-f","-"),stdin:c}],undo:[O(t,"delete","table","inet",n)],gone:(0,A._)(t,["nft","list","tables"],` inet ${n}$`),list:O(t,"list","table","inet",n)}}
const h=(t,n=/counter packets (\d+)/g)=>[...t.matchAll(n)].reduce((r,[,c])=>r+Number(c),0);function T(t,n){return t.length===0?[""]:[4,6].flatMap(r=>{const c=t.filter(u=>(0,m.Ap)(u)===r);return c.length>
0?`${r===4?"ip":"ip6"} ${n} ${E(c)} `:[]})}function _(t,n,{partition:r}){const c=t.flatMap(({port:s,addresses:a})=>T(a,n).flatMap(P=>["sport","dport"].map(I=>`${P}tcp ${I} ${s} accept`))),u=["tcp flag\
s & rst == rst","icmp type destination-unreachable","icmpv6 type destination-unreachable"];return["icmpv6 type 133-137 accept",...new Set(c),...r?.action==="reject"?u.map(s=>`${s} accept`):[]]}function f(t,n,r,c){
const u=c.map(s=>`meta l4proto { tcp, udp } th ${s} ${E(t.ports)} `);return T(t.addresses,r).flatMap(s=>(t.ports.length>0?u:[""]).map(a=>`${n} ${s}${a}counter goto fault`))}function e({scope:t,effect:n},r){
const c=n.partition?.direction??"to",u=E(t.interfaces.filter(L=>L!=="lo").map(L=>`"${L}"`)),s=["dport","sport"];function a(L,U,C,B){return c===L||c==="both"?f(t,U,C,B):n.partition?.action==="reject"?f(
t,`${U} ${M}`,C,B):[]}const P=t.interfaces.includes("lo"),I=t.interfaces.some(L=>L!=="lo");return["chain fault {",...(n.partition?{drop:["drop"],reject:["meta l4proto tcp reject with tcp reset","rejec\
t"]}[n.partition.action]:[`numgen random mod 1000000 <= ${Math.max(0,Math.round((n.loss??0)*1e6)-1)} drop`]).map(L=>`  ${L}`),"}",...$("incoming","filter hook input priority -10",[..._(r,"saddr",n),...P?
a("to",'iifname "lo"',"daddr",["dport"]):[],...P?a("from",'iifname "lo"',"saddr",["sport"]):[],...I?a("from",`iifname ${u}`,"saddr",s):[]]),...I?$("outgoing","filter hook output priority -10",[..._(r,
"daddr",n),...a("to",`oifname ${u}`,"daddr",s)]):[]]}const l=async(t,{site:n,tag:r})=>{const c=n,u=c.kind==="container"?[]:c.sessions,s=a=>v(c,`chaos_${r}_${t.indexOf(a)}`,e(a,u));for(const a of t)for(const P of v(
c,i,e(a,u)).run)await c.host.read(d(P));return(0,p.zj)(a=>{const P=s(a);return{...(0,p.WY)(P),traffic:(0,D.ii)(c,a.scope),apply:async I=>({undo:await c.host.hold(P,I),async evidence(){const y=await c.
host.read(P.list);return y.includes("goto fault")?(0,p.SU)(h(y)):{state:"lost",text:"its nftables rules are gone: something else flushed them"}}})}})},i="chaos_dry_run",d=t=>({...t,argv:t.argv.flatMap(
n=>n==="nft"?[n,"--check"]:n)})}),4682:((W,g,o)=>{o.d(g,{$G:()=>v,Jy:()=>h,ii:()=>T});var m=o(62607),R=o(5936),p=o(42090);const A=8,D=_=>[..._].reduce((f,e)=>f+e,0),M=(_,f)=>[..._.matchAll(f)].map(([,
e])=>Number(e));function E(_=""){const[,f="",e]=/^\[?(?:::ffff:)?(.*?)\]?(?:%.*)?:([^:]*)$/.exec(_)??[];return{host:f,port:Number(e)}}const $=_=>(_.match(/^\S.*(\n[ \t].*)*/gm)??[]).map(f=>{const[e,,,
l,i]=f.split(/\s+/,5);return{listens:e==="LISTEN",local:E(l),peer:E(i),pids:M(f,/,pid=(\d+),/g),segments:D(M(f,/\bdata_segs_(?:in|out):(\d+)/g))}});function O(_,f,e){const l=new Map,i=_.kind==="contai\
ner"?(0,R.G2)(_,f):f;return async()=>{for(const{listens:d,local:t,peer:n,segments:r}of e($(await _.host.read(i)))){const c=JSON.stringify([t,n]);d||l.set(c,Math.max(l.get(c)??1,r))}return D(l.values())}}
function v(_,f,e){const l=new Set,i=d=>d.pids.some(t=>f.includes(t));return O(_,{argv:["ss","-Htanip"],as:e},d=>{for(const t of d)t.listens&&i(t)&&l.add(t.local.port);return d.filter(t=>i(t)||l.has(t.
local.port)||l.has(t.peer.port))})}function h(_){if(_.hostNetwork)return;const f=(0,p.aL)(_.docker("inspect","--format={{.State.Pid}}",_.id).argv),e=`dev${" snmp dev".repeat(A)}`;return async()=>{const l=await _.
host.read((0,p.sh)(`pid=$(${f}) && cd /proc/$pid/net && cat ${e}`,"docker")),[i,d]=[M(l,/^Tcp:(?: -?\d+){9} (\d+)/gm),M(l,/^Udp: (\d+)/gm)],t=M(l,/^ *lo: *\d+ +(\d+)/gm),n=i.map((c,u)=>(t[u+1]??0)-(t[u]??
0)),r=n.indexOf(Math.min(...n));return(i[r]??0)+(d[r]??0)-(t[r]??0)}}function T(_,{ports:f,addresses:e}){if(f.length+e.length===0)return _.kind==="container"?h(_):void 0;const l=({local:i,peer:d})=>(f.
length===0||f.includes(i.port)||f.includes(d.port))&&(e.length===0||e.some(t=>(0,m.gR)(t,d.host)));return O(_,{argv:["ss","-Htani"]},i=>i.filter(l))}}),1855:((W,g,o)=>{o.d(g,{M:()=>$,k:()=>E});var m=o(
41314),R=o.n(m),p=o(77030),A=o.n(p),D=o(7722);const M=3e4,E=O=>(0,p.isIPv6)(O)?(0,m.createSocket)({type:"udp6",ipv6Only:!0}):(0,m.createSocket)("udp4");function $(O,v){const h=new Map;function T(_,{address:f,
port:e}){let l,i;const d=u=>u&&h.has(_)&&O.send(u,e,f),t=()=>{clearTimeout(n),h.delete(_)&&l?.close()},n=setTimeout(t,M),r=(async()=>{const u=await v.destinationOf({host:f,port:e});if(!u||!h.has(_))return;
const s=E(u.host);return l=s,s.on("error",()=>d(v.onFailure?.(i,u))),s.on("message",a=>{n.refresh(),v.onAnswer?.(a,u),d(a)}),new Promise(a=>s.once("connect",()=>a(s)).connect(u.port,u.host))})().catch(
()=>{});return{send:u=>{i=u,n.refresh(),r.then(s=>h.has(_)&&s?.send(u))},end:t}}return O.on("error",()=>{}),O.on("message",(_,f)=>{const e=(0,D.T0)({host:f.address,port:f.port}),l=h.get(e)??T(e,f);h.set(
e,l),l.send(_)}),()=>{for(const _ of h.values())_.end();O.close()}}}),62498:((W,g,o)=>{o.d(g,{D:()=>M,Q:()=>A});var m=o(73024),R=o.n(m),p=o(36832);const A=2097152,D=E=>E.replace(/[\s\\]/g,$=>`\\${$.charCodeAt(
0).toString(8).padStart(3,"0")}`);async function M(E){if(E.length===0)return;const $=E.map(({source:O,path:v,type:h,options:T})=>`${O} ${D(v)} ${h} ${T} 0 0
`);(0,m.writeFileSync)("fstab",$.join("")),await(0,p.q)(["mount","--all","--no-canonicalize","--no-mtab","--fstab","fstab"]).catch(String)}}),2689:((W,g,o)=>{o.d(g,{Bt:()=>M,NP:()=>f,Qv:()=>D,Yy:()=>h,
c_:()=>T,ny:()=>_});var m=o(77030),R=o.n(m),p=o(97806),A=o(62607);const D={first:61e3,last:65535},M="inet sandbox",E=[{ip:"ip",name:"ipv4",broadcast:"224.0.0.0/3",flows:"flows4",udp:"udp4"},{ip:"ip6",
name:"ipv6",broadcast:"ff00::/8",flows:"flows6",udp:"udp6"}],$=e=>(0,m.isIPv6)(e)?"ip6":"ip",O=({protocol:e,host:l,port:i})=>`${$(l)} daddr ${l} ${e} dport ${i}`,v=`tcp sport >= ${D.first} accept`,h=({
listener:e})=>`refused${e}`;function T(e){const l=i=>Object.entries({tcp:e.tcp,udp:e[i]});return[`table ${M} {`,...E.map(({name:i,flows:d})=>`set ${d} { type inet_proto . ${i}_addr . inet_service . ${i}\
_addr . inet_service; flags dynamic, timeout; timeout 30s; size 65535; }`),"chain unknown {",...E.flatMap(({name:i,udp:d})=>l(d).map(([t,n])=>`meta nfproto ${i} meta l4proto ${t} redirect to :${n}`)),
"}",...(0,p.cy)("refusals","filter hook output priority -150",[]),...(0,p.cy)("silences","filter hook input priority -10",[]),...(0,p.cy)("routes","nat hook output priority -100",["goto unknown"]),...(0,p.
cy)("notes","filter hook input priority 200",E.flatMap(({ip:i,flows:d,udp:t})=>l(t).map(([n,r])=>`ct state new ct status dnat ${n} dport ${r} update @${d} { meta l4proto . ${i} saddr . ${n} sport . ct\
 original ${i} daddr . ct original proto-dst }`))),"}"].join(`
`)}const _=(e,{protocol:l,host:i,port:d})=>e.protocol===l&&e.port===d&&(e.host===i||e.host==="::"||e.host==="0.0.0.0"&&!(0,m.isIPv6)(i));function f({own:e,relayed:l,routes:i}){const d=s=>!e.some(a=>(0,A.
gR)(a,s.host))||l.some(a=>_(a,s)),t=E.map(({ip:s})=>`${s} daddr ${(0,p.hZ)(e.filter(a=>$(a)===s))}`),n={"0.0.0.0":t.slice(0,1),"::":t},r=new Map;for(const{protocol:s,host:a,port:P}of l)for(const I of n[a]??
[`${$(a)} daddr ${a}`]){const y=`${I} ${s} dport`;r.set(y,(r.get(y)??new Set).add(P))}const c=s=>{const a=s.isDown?`counter name ${h(s)} `:"";return s.isDown||s.isRefused||s.isExclusive&&!d(s)?`${O(s)}\
 ${p.$4} ${a}reject with tcp reset`:[]},u={refusals:[v,...i.flatMap(c)],silences:i.flatMap(({silenced:s=[]})=>s.length>0?`tcp sport . tcp dport ${(0,p.hZ)(s.map(a=>a.join(" . ")))} drop`:[]),routes:[v,
...i.filter(d).map(s=>`${O(s)} redirect to :${s.listener}`),...[...r].map(([s,a])=>`${s} ${(0,p.hZ)([...a])} goto unknown`),...[...t,...E.map(({ip:s,broadcast:a})=>`${s} daddr ${a}`)].map(s=>`${s} acc\
ept`),"goto unknown"]};return[...i.filter(({isDown:s})=>s).map(s=>`add counter ${M} ${h(s)}`),...Object.entries(u).flatMap(([s,a])=>[`flush chain ${M} ${s}`,...a.map(P=>`add rule ${M} ${s} ${P}`)])].join(
`
`)}}),29569:((W,g,o)=>{o.d(g,{PN:()=>f,T1:()=>_,Xy:()=>h});var m=o(78474),R=o.n(m),p=o(73024),A=o.n(p),D=o(77030),M=o.n(D),E=o(41206),$=o(99986),O=o(62498);const v="/proc/1/root",h=e=>e.startsWith("@")?
e.replaceAll("@","\0"):e;function T(e){return(0,p.accessSync)(e,p.constants.W_OK),(0,p.statSync)(e)}class _{paths=new Map;unmounted=[];async listenFor(l){const i=l.startsWith("@"),d=i?l:`/proc/self/cw\
d/${this.paths.size}`,t=i?void 0:(0,E.Wi)(()=>T(l));if(!i&&!t?.isSocket())return;this.paths.set(d,l);const n=(0,D.createServer)().listen(h(d));return await(0,m.once)(n,"listening"),t?((0,p.linkSync)(d,
`${d}.kept`),(0,p.chmodSync)(d,t.mode|384),(0,E.Wi)(()=>(0,p.chownSync)(d,t.uid,t.gid)),this.unmounted.push({source:`${d}.kept`,path:l,type:"none",options:"bind"}),n):(0,$.W5)().some(({host:r})=>r===l)?
n:void n.close()}mount(){return(0,O.D)(this.unmounted.splice(0))}}async function f(e,l,i){const d=(0,p.openSync)(v+e,O.Q);let t;try{process.setegid?.(i),process.seteuid?.(l),t=(0,D.connect)(`/proc/sel\
f/fd/${d}`).pause()}finally{process.seteuid?.(0),process.setegid?.(0),(0,p.closeSync)(d)}return await(0,m.once)(t,"connect"),t}}),99986:((W,g,o)=>{o.d(g,{TN:()=>O,W5:()=>e,kp:()=>d});var m=o(73024),R=o.
n(m),p=o(51455),A=o.n(p),D=o(19842),M=o(58904),E=o(41206),$=o(7722);const O=t=>`${t.protocol} ${(0,$.T0)(t)}`,v={starting:{tick:10,rest:3,most:250},running:{tick:25,rest:30,most:1e3},copy:{tick:250,rest:200,
most:5e3}},h=/^ *\d+: \S+ \S+ (?!0A)\w\w /m,T=/^\S+ \S+ \S+ (\w+) 0001 (\w+) +(\d+) ([/@].*)/gm;async function _(t){const n=await(0,p.open)(t).catch(()=>{});let r="";for await(const c of n?.createReadStream(
{encoding:"latin1",highWaterMark:1024})??[])if(r+=String(c),h.test(r.slice(-2048)))break;return r.slice(0,r.lastIndexOf(`
`)+1)}const f="/proc/self/net/unix",e=(t=(0,m.readFileSync)(f,"utf8"))=>[...t.matchAll(T)].map(([,n,,r,c=""])=>({protocol:"unix",host:c,port:0,inode:Number(r),listens:n==="00010000"}));async function l(){
const t=(s,a)=>Promise.all(s.map(P=>a(`/proc/self/net/${P}`).catch(()=>""))),[n,r,c]=await Promise.all([t(["tcp","tcp6"],_),t(["udp","udp6"],s=>(0,p.readFile)(s,"latin1")),(0,p.readFile)(f,"utf8").then(
e)]),u=(s,a)=>(0,E.Ey)(a.join("")).filter(({remote:P})=>P.port===0).map(({local:P,inode:I})=>({protocol:s,...P,inode:I}));return[...u("tcp",n),...u("udp",r),...c.filter(({listens:s})=>s)]}function i(t){
const n=["sockstat","sockstat6","snmp"].map(u=>(0,E.Wi)(()=>(0,m.readFileSync)(`/proc/self/net/${u}`,"latin1"))).join(),r=u=>[...n.matchAll(u)].reduce((s,[,a])=>s+Number(a),0),c=r(/^Tcp:(?: -?\d+){8} (\d+)/gm);
return[r(/TCP6?: inuse (\d+)/g)-c,r(/UDP6?: inuse (\d+)/g),t&&r(/used (\d+)/g)].join()}class d{onChange;pace="starting";last;cost=0;constructor(n){this.onChange=n}look=(0,M.oq)(async()=>{const n=performance.
now(),r=await l();this.cost=performance.now()-n;const c=r.map(({inode:u})=>u).join();c!==this.last&&await this.onChange(r),this.last=c});async run(n){let r="",c=0;for(;!n.aborted;){const{tick:u,rest:s,
most:a}=v[this.pace],P=performance.now()-c,I=i(this.pace==="starting");(P>a||P>s*this.cost&&I!==r)&&(r=I,await this.look(),c=performance.now()),await(0,D.v7)(u,n)}}}}),86103:((W,g,o)=>{o.d(g,{dK:()=>h,
kL:()=>T,kU:()=>i});var m=o(31421),R=o.n(m),p=o(73024),A=o.n(p),D=o(57975),M=o.n(D),E=o(42090),$=o(2689);const O=["nft","ip","ss","nsenter","setpriv","setsid","mount"],v=1e4,h=["--mount","--pid","--fo\
rk","--kill-child","--propagation=slave"],T=({PATH:d="/usr/bin:/bin"})=>({PATH:`${d}:/usr/sbin:/sbin`}),_={name:"root",unshare:["unshare"],enter:(d,t)=>["nsenter",...t]},f={name:"user_namespace",unshare:[
"unshare","--user","--map-current-user","--keep-caps"],enter:(d,t)=>["nsenter",`--user=/proc/${d}/ns/user`,"--preserve-credentials",...t]},e={name:"sudo",unshare:["sudo","-n","unshare"],enter(d,t){const n=(r,c)=>c.
exec((0,p.readFileSync)(`/proc/self/${r}`,"latin1"))?.slice(1)??[];return["sudo","-n","nsenter",...t,"prlimit",`--nofile=${n("limits",/^Max open files +(\w+) +(\w+)/m).join(":")}`,"setpriv",`--reuid=${process.
getuid?.()}`,`--regid=${process.getgid?.()}`,`--groups=${process.getgroups?.().join()}`,"env","-i","sh","-c",`umask ${n("status",/^Umask:\s+(\d+)/m).join()}; exec "$@"`,"sh"]}},l=`PATH=$PATH:$1
for tool in ${O.join(" ")}; do command -v $tool >/dev/null || { echo "$tool is not installed" >&2; exit 1; }; done
ip link set lo up && printf '%s\\n' "$2" | nft --check -f -`;async function i(d){if(process.platform!=="linux")return{why:"it needs Linux"};const t=T(d),n=process.getuid?.()===0?[_]:[e,f];let r="";for(const c of n){
const[u="",...s]=[...c.unshare,...h,"--net","--mount-proc"],a=["sh","-c",l,"sh",t.PATH,(0,$.c_)({tcp:1,udp4:2,udp6:3})];try{return await(0,D.promisify)(m.execFile)(u,[...s,...a],{env:t,timeout:v}),c}catch(P){
const I=P.stderr??"";r.endsWith("is not installed")||(r=(0,E.w$)(I.replace(/\n[^]*/,""))||`${u} cannot be run`)}}return{why:r}}}),36832:((W,g,o)=>{o.d(g,{q:()=>D});var m=o(31421),R=o.n(m),p=o(42090),A=o(
86103);const D=([M="",...E],$="")=>new Promise((O,v)=>{const h=(0,A.kL)(process.env);(0,m.execFile)(M,E,{env:h,maxBuffer:1/0},(_,f,e)=>_?v(new Error(`${M}: ${(0,p.w$)(e)||_.message}`)):O(f)).stdin?.on(
"error",()=>{}).end($)})})};
