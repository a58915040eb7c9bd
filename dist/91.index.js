export const id=91,ids=[91],modules={18439:((L,g,c)=>{c.d(g,{_:()=>p});var P=c(5936),I=c(42090);function p(T,E,h){const m=T.kind==="container"?`[ -e /proc/${T.pid}/ns/net ] || exit 0; `:"",D=(0,I.aL)(
(0,P.G2)(T,{argv:E}).argv);return(0,I.sh)(`${m}listing=$(${D}) && ! echo "$listing" | grep -q ${(0,I.hD)(h)}`,"root")}}),97806:((L,g,c)=>{c.d(g,{$4:()=>h,PA:()=>r,cy:()=>D,hR:()=>O,hZ:()=>m,kw:()=>n,se:()=>M,
tp:()=>v,yE:()=>s});var P=c(62607),I=c(5936),p=c(8473),T=c(18439),E=c(4682);const h="tcp flags & (syn|ack) == syn",m=t=>`{ ${t.join(", ")} }`,D=(t,o,a)=>[`chain ${t} {`,...[`type ${o};`,...a].map(d=>`\
  ${d}`),"}"],O=(t,...o)=>(0,I.G2)(t,{argv:["nft",...o]});function v(t,o,a){const d=[`table inet ${o} {`,...a.map(f=>`  ${f}`),"}"].join(`
`);return{what:`the nftables table ${o}`,run:[{...O(t,"-f","-"),stdin:d}],undo:[O(t,"delete","table","inet",o)],gone:(0,T._)(t,["nft","list","tables"],` inet ${o}$`),list:O(t,"list","table","inet",o)}}
const M=(t,o=/counter packets (\d+)/g)=>[...t.matchAll(o)].reduce((a,[,d])=>a+Number(d),0);function R(t,o){return t.length===0?[""]:[4,6].flatMap(a=>{const d=t.filter(f=>(0,P.Ap)(f)===a);return d.length>
0?`${a===4?"ip":"ip6"} ${o} ${m(d)} `:[]})}function _(t,o,{partition:a}){const d=t.flatMap(({port:e,addresses:l})=>R(l,o).flatMap($=>["sport","dport"].map(A=>`${$}tcp ${A} ${e} accept`))),f=["tcp flag\
s & rst == rst","icmp type destination-unreachable","icmpv6 type destination-unreachable"];return["icmpv6 type 133-137 accept",...new Set(d),...a?.action==="reject"?f.map(e=>`${e} accept`):[]]}function u(t,o,a,d){
const f=d.map(e=>`meta l4proto { tcp, udp } th ${e} ${m(t.ports)} `);return R(t.addresses,a).flatMap(e=>(t.ports.length>0?f:[""]).map(l=>`${o} ${e}${l}counter goto fault`))}function i({scope:t,effect:o},a){
const d=o.partition?.direction??"to",f=m(t.interfaces.filter(y=>y!=="lo").map(y=>`"${y}"`)),e=["dport","sport"];function l(y,C,U,B){return d===y||d==="both"?u(t,C,U,B):o.partition?.action==="reject"?u(
t,`${C} ${h}`,U,B):[]}const $=t.interfaces.includes("lo"),A=t.interfaces.some(y=>y!=="lo");return["chain fault {",...(o.partition?{drop:["drop"],reject:["meta l4proto tcp reject with tcp reset","rejec\
t"]}[o.partition.action]:[`numgen random mod 1000000 <= ${Math.max(0,Math.round((o.loss??0)*1e6)-1)} drop`]).map(y=>`  ${y}`),"}",...D("incoming","filter hook input priority -10",[..._(a,"saddr",o),...$?
l("to",'iifname "lo"',"daddr",["dport"]):[],...$?l("from",'iifname "lo"',"saddr",["sport"]):[],...A?l("from",`iifname ${f}`,"saddr",e):[]]),...A?D("outgoing","filter hook output priority -10",[..._(a,
"daddr",o),...l("to",`oifname ${f}`,"daddr",e)]):[]]}const n=async(t,{site:o,tag:a})=>{const d=o,f=d.kind==="container"?[]:d.sessions,e=l=>v(d,`chaos_${a}_${t.indexOf(l)}`,i(l,f));for(const l of t)for(const $ of v(
d,s,i(l,f)).run)await d.host.read(r($));return(0,p.zj)(l=>{const $=e(l);return{...(0,p.WY)($),traffic:(0,E.ii)(d,l.scope),apply:async A=>({undo:await d.host.hold($,A),async evidence(){const W=await d.
host.read($.list);return W.includes("goto fault")?(0,p.SU)(M(W)):{state:"lost",text:"its nftables rules are gone: something else flushed them"}}})}})},s="chaos_dry_run",r=t=>({...t,argv:t.argv.flatMap(
o=>o==="nft"?[o,"--check"]:o)})}),4682:((L,g,c)=>{c.d(g,{$G:()=>v,Jy:()=>M,ii:()=>R});var P=c(62607),I=c(5936),p=c(42090);const T=8,E=_=>[..._].reduce((u,i)=>u+i,0),h=(_,u)=>[..._.matchAll(u)].map(([,
i])=>Number(i));function m(_=""){const[,u="",i]=/^\[?(?:::ffff:)?(.*?)\]?(?:%.*)?:([^:]*)$/.exec(_)??[];return{host:u,port:Number(i)}}const D=_=>(_.match(/^\S.*(\n[ \t].*)*/gm)??[]).map(u=>{const[i,,,
n,s]=u.split(/\s+/,5);return{listens:i==="LISTEN",local:m(n),peer:m(s),pids:h(u,/,pid=(\d+),/g),segments:E(h(u,/\bdata_segs_(?:in|out):(\d+)/g))}});function O(_,u,i){const n=new Map,s=_.kind==="contai\
ner"?(0,I.G2)(_,u):u;return async()=>{for(const{listens:r,local:t,peer:o,segments:a}of i(D(await _.host.read(s)))){const d=JSON.stringify([t,o]);r||n.set(d,Math.max(n.get(d)??1,a))}return E(n.values())}}
function v(_,u,i){const n=new Set,s=r=>r.pids.some(t=>u.includes(t));return O(_,{argv:["ss","-Htanip"],as:i},r=>{for(const t of r)t.listens&&s(t)&&n.add(t.local.port);return r.filter(t=>s(t)||n.has(t.
local.port)||n.has(t.peer.port))})}function M(_){if(_.hostNetwork)return;const u=(0,p.aL)(_.docker("inspect","--format={{.State.Pid}}",_.id).argv),i=`dev${" snmp dev".repeat(T)}`;return async()=>{const n=await _.
host.read((0,p.sh)(`pid=$(${u}) && cd /proc/$pid/net && cat ${i}`,"docker")),[s,r]=[h(n,/^Tcp:(?: -?\d+){9} (\d+)/gm),h(n,/^Udp: (\d+)/gm)],t=h(n,/^ *lo: *\d+ +(\d+)/gm),o=s.map((d,f)=>(t[f+1]??0)-(t[f]??
0)),a=o.indexOf(Math.min(...o));return(s[a]??0)+(r[a]??0)-(t[a]??0)}}function R(_,{ports:u,addresses:i}){if(u.length+i.length===0)return _.kind==="container"?M(_):void 0;const n=({local:s,peer:r})=>(u.
length===0||u.includes(s.port)||u.includes(r.port))&&(i.length===0||i.some(t=>(0,P.gR)(t,r.host)));return O(_,{argv:["ss","-Htani"]},s=>s.filter(n))}}),42528:((L,g,c)=>{c.d(g,{Fg:()=>M,Gw:()=>i,LU:()=>u,
VD:()=>_,X9:()=>v,e0:()=>h,ef:()=>O,l6:()=>D});var P=c(77598),I=c.n(P),p=c(73024),T=c.n(p),E=c(41206);const h=()=>String((0,P.randomInt)(10**9,2**31)),m=n=>`^Max file locks +${n} `,D="CHAOS_SCRIPT",O=n=>`\
export ${D}=${n}; { ulimit -S -x ${n} || ulimit -S -w ${n}; } 2>/dev/null`,v=n=>`grep -lsE "${m(n)}|${D}=${n}" /proc/[0-9]*/limits /proc/[0-9]*/environ | cut -d/ -f3`,M=n=>new RegExp(m("(\\d+)"),"m").
exec((0,E.Wi)(()=>(0,p.readFileSync)(`/proc/${n}/limits`,"latin1"))??"")?.[1];function R({pid:n},s){const r=()=>(0,E.Wi)(()=>(0,p.readFileSync)(`/proc/${n}/environ`,"latin1"))??"";return M(n)===s||r().
includes(`${D}=${s}\0`)}function _(n,s,r){const t=new Set(n.filter(o=>o.pid===r||R(o,s)));for(const{pid:o}of t)for(const a of n)a.parent===o&&t.add(a);return n.filter(o=>t.has(o))}function u(n){return(((0,E.
Wi)(()=>(0,p.readdirSync)(`/proc/${n}/task`))??[]).map(t=>(0,E.Wi)(()=>(0,p.readFileSync)(`/proc/${n}/task/${t}/children`,"latin1"))??"").join(" ").match(/\d+/g)??[]).flatMap(t=>(0,E.xr)(Number(t))??[])}
function i({parent:n},s){const r=s.find(({pid:t})=>t===n);return r?[r,...i(r,s)]:[]}}),1855:((L,g,c)=>{c.d(g,{M:()=>D,k:()=>m});var P=c(41314),I=c.n(P),p=c(77030),T=c.n(p),E=c(7722);const h=3e4,m=O=>(0,p.
isIPv6)(O)?(0,P.createSocket)({type:"udp6",ipv6Only:!0}):(0,P.createSocket)("udp4");function D(O,v){const M=new Map;function R(_,{address:u,port:i}){let n,s;const r=f=>f&&M.has(_)&&O.send(f,i,u),t=()=>{
clearTimeout(o),M.delete(_)&&n?.close()},o=setTimeout(t,h),a=(async()=>{const f=await v.destinationOf({host:u,port:i});if(!f||!M.has(_))return;const e=m(f.host);return n=e,e.on("error",()=>r(v.onFailure?.(
s,f))),e.on("message",l=>{o.refresh(),v.onAnswer?.(l,f),r(l)}),new Promise(l=>e.once("connect",()=>l(e)).connect(f.port,f.host))})().catch(()=>{});return{send:f=>{s=f,o.refresh(),a.then(e=>M.has(_)&&e?.
send(f))},end:t}}return O.on("error",()=>{}),O.on("message",(_,u)=>{const i=(0,E.T0)({host:u.address,port:u.port}),n=M.get(i)??R(i,u);M.set(i,n),n.send(_)}),()=>{for(const _ of M.values())_.end();O.close()}}}),
36960:((L,g,c)=>{c.d(g,{L:()=>v,v:()=>u});var P=c(41314),I=c.n(P),p=c(77030),T=c.n(p),E=c(25430),h=c(87206),m=c(1855),D=c(99986),O=c(2689);const v=32768,M=4096,R=["EADDRINUSE","EADDRNOTAVAIL"],_=100;class u{listenOutside;onRefused;current=new Map;ever=new Set;links=(0,E.
p$)();nextPort=O.Qv.first;constructor(n,s){this.listenOutside=n,this.onRefused=s}async follow(n){const s=new Map(n.filter(({protocol:r,port:t})=>r==="tcp"||r==="udp"&&t<v).flatMap(r=>r.host==="::"?[r,
{...r,host:"0.0.0.0"}]:r).map(({protocol:r,host:t,port:o})=>[(0,D.TN)({protocol:r,host:t,port:o}),{protocol:r,host:t,port:o}]));for(const[r,{close:t}]of this.current)!s.has(r)&&this.current.delete(r)&&
t?.();await Promise.all([...s].flatMap(([r,t])=>this.current.has(r)?[]:this.publish(t)))}async publish(n){const s=(0,D.TN)(n);this.ever.add(s);try{this.current.set(s,{...n,close:this.serve(await this.
listenOutside(n),n)})}catch(r){this.ever.delete(s),this.current.set(s,{...n,failure:(0,h.$N)(r)??"an error"})}}serve(n,{host:s,port:r}){const t={"0.0.0.0":"127.0.0.1","::":"::1"}[s];if(n instanceof P.
Socket)return(0,m.M)(n,{destinationOf:()=>({host:t??s,port:r})});const o={allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0},a=(0,p.createServer)(o,d=>this.carry(d.on("error",String),r));return a.on("erro\
r",()=>{}).listen(n,M),()=>a.close()}carry(n,s,r=1){const t=this.nextPort;this.nextPort=t<O.Qv.last?t+1:O.Qv.first;const o=(0,p.connect)({host:n.localAddress,port:s,localPort:t,allowHalfOpen:!0,noDelay:!0}),
a=d=>{if(R.includes((0,h.$N)(d)??"")&&r<_)return this.carry(n,s,r+1);(0,E.cL)((0,E.pj)(n)),this.onRefused()};o.once("error",a).once("connect",()=>{o.off("error",a),n.destroyed?o.destroy():new E.N_((0,E.
pj)(n.resume()),()=>(0,E.pj)(o),this.links,!0)})}}}),2689:((L,g,c)=>{c.d(g,{Bt:()=>h,NP:()=>u,Qv:()=>E,Yy:()=>M,c_:()=>R,ny:()=>_});var P=c(77030),I=c.n(P),p=c(97806),T=c(62607);const E={first:61e3,last:65535},
h="inet sandbox",m=[{ip:"ip",name:"ipv4",broadcast:"224.0.0.0/3",flows:"flows4",udp:"udp4"},{ip:"ip6",name:"ipv6",broadcast:"ff00::/8",flows:"flows6",udp:"udp6"}],D=i=>(0,P.isIPv6)(i)?"ip6":"ip",O=({protocol:i,
host:n,port:s})=>`${D(n)} daddr ${n} ${i} dport ${s}`,v=`tcp sport >= ${E.first} accept`,M=({listener:i})=>`refused${i}`;function R(i){const n=s=>Object.entries({tcp:i.tcp,udp:i[s]});return[`table ${h}\
 {`,...m.map(({name:s,flows:r})=>`set ${r} { type inet_proto . ${s}_addr . inet_service . ${s}_addr . inet_service; flags dynamic, timeout; timeout 30s; size 65535; }`),"chain unknown {",...m.flatMap(
({name:s,udp:r})=>n(r).map(([t,o])=>`meta nfproto ${s} meta l4proto ${t} redirect to :${o}`)),"}",...(0,p.cy)("refusals","filter hook output priority -150",[]),...(0,p.cy)("routes","nat hook output pr\
iority -100",["goto unknown"]),...(0,p.cy)("notes","filter hook input priority 200",m.flatMap(({ip:s,flows:r,udp:t})=>n(t).map(([o,a])=>`ct state new ct status dnat ${o} dport ${a} update @${r} { meta\
 l4proto . ${s} saddr . ${o} sport . ct original ${s} daddr . ct original proto-dst }`))),"}"].join(`
`)}const _=(i,{protocol:n,host:s,port:r})=>i.protocol===n&&i.port===r&&(i.host===s||i.host==="::"||i.host==="0.0.0.0"&&!(0,P.isIPv6)(s));function u({own:i,relayed:n,routes:s}){const r=e=>!i.some(l=>(0,T.
gR)(l,e.host))||n.some(l=>_(l,e)),t=m.map(({ip:e})=>`${e} daddr ${(0,p.hZ)(i.filter(l=>D(l)===e))}`),o={"0.0.0.0":t.slice(0,1),"::":t},a=new Map;for(const{protocol:e,host:l,port:$}of n)for(const A of o[l]??
[`${D(l)} daddr ${l}`]){const W=`${A} ${e} dport`;a.set(W,(a.get(W)??new Set).add($))}const d=e=>{const l=e.isDown?`counter name ${M(e)} `:"";return e.isDown||e.isRefused||e.isExclusive&&!r(e)?`${O(e)}\
 ${p.$4} ${l}reject with tcp reset`:[]},f={refusals:[v,...s.flatMap(d)],routes:[v,...s.filter(r).map(e=>`${O(e)} redirect to :${e.listener}`),...[...a].map(([e,l])=>`${e} ${(0,p.hZ)([...l])} goto unkn\
own`),...[...t,...m.map(({ip:e,broadcast:l})=>`${e} daddr ${l}`)].map(e=>`${e} accept`),"goto unknown"]};return[...s.filter(({isDown:e})=>e).map(e=>`add counter ${h} ${M(e)}`),...Object.entries(f).flatMap(
([e,l])=>[`flush chain ${h} ${e}`,...l.map($=>`add rule ${h} ${e} ${$}`)])].join(`
`)}}),99986:((L,g,c)=>{c.d(g,{TN:()=>O,W5:()=>i,kp:()=>r});var P=c(73024),I=c.n(P),p=c(51455),T=c.n(p),E=c(19842),h=c(58904),m=c(41206),D=c(7722);const O=t=>`${t.protocol} ${(0,D.T0)(t)}`,v={starting:{
tick:10,rest:3,most:250},running:{tick:25,rest:30,most:1e3}},M=/^ *\d+: \S+ \S+ (?!0A)\w\w /m,R=/^\S+ \S+ \S+ (\w+) 0001 (\w+) +(\d+) ([/@].*)/gm;async function _(t){const o=await(0,p.open)(t).catch(()=>{});
let a="";for await(const d of o?.createReadStream({encoding:"latin1",highWaterMark:1024})??[])if(a+=String(d),M.test(a.slice(-2048)))break;return a.slice(0,a.lastIndexOf(`
`)+1)}const u="/proc/self/net/unix",i=(t=(0,P.readFileSync)(u,"utf8"))=>[...t.matchAll(R)].map(([,o,,a,d=""])=>({protocol:"unix",host:d,port:0,inode:Number(a),listens:o==="00010000"}));async function n(){
const t=(e,l)=>Promise.all(e.map($=>l(`/proc/self/net/${$}`).catch(()=>""))),[o,a,d]=await Promise.all([t(["tcp","tcp6"],_),t(["udp","udp6"],e=>(0,p.readFile)(e,"latin1")),(0,p.readFile)(u,"utf8").then(
i)]),f=(e,l)=>(0,m.Ey)(l.join("")).filter(({remote:$})=>$.port===0).map(({local:$,inode:A})=>({protocol:e,...$,inode:A}));return[...f("tcp",o),...f("udp",a),...d.filter(({listens:e})=>e)]}function s(t){
const o=["sockstat","sockstat6","snmp"].map(f=>(0,m.Wi)(()=>(0,P.readFileSync)(`/proc/self/net/${f}`,"latin1"))).join(),a=f=>[...o.matchAll(f)].reduce((e,[,l])=>e+Number(l),0),d=a(/^Tcp:(?: -?\d+){8} (\d+)/gm);
return[a(/TCP6?: inuse (\d+)/g)-d,a(/UDP6?: inuse (\d+)/g),t&&a(/used (\d+)/g)].join()}class r{onChange;pace="starting";last;cost=0;constructor(o){this.onChange=o}look=(0,h.oq)(async()=>{const o=performance.
now(),a=await n();this.cost=performance.now()-o;const d=a.map(({inode:f})=>f).join();d!==this.last&&await this.onChange(a),this.last=d});async run(o){let a="",d=0;for(;!o.aborted;){const{tick:f,rest:e,
most:l}=v[this.pace],$=performance.now()-d,A=s(this.pace==="starting");($>l||$>e*this.cost&&A!==a)&&(a=A,await this.look(),d=performance.now()),await(0,E.v7)(f,o)}}}})};
