export const id=91,ids=[91],modules={18439:((L,g,a)=>{a.d(g,{_:()=>p});var P=a(5936),A=a(42090);function p(T,E,h){const m=T.kind==="container"?`[ -e /proc/${T.pid}/ns/net ] || exit 0; `:"",$=(0,A.aL)(
(0,P.G2)(T,{argv:E}).argv);return(0,A.sh)(`${m}listing=$(${$}) && ! echo "$listing" | grep -q ${(0,A.hD)(h)}`,"root")}}),97806:((L,g,a)=>{a.d(g,{$4:()=>h,PA:()=>e,cy:()=>$,hR:()=>O,hZ:()=>m,kw:()=>n,se:()=>M,
tp:()=>v,yE:()=>s});var P=a(62607),A=a(5936),p=a(8473),T=a(18439),E=a(4682);const h="tcp flags & (syn|ack) == syn",m=t=>`{ ${t.join(", ")} }`,$=(t,o,c)=>[`chain ${t} {`,...[`type ${o};`,...c].map(d=>`\
  ${d}`),"}"],O=(t,...o)=>(0,A.G2)(t,{argv:["nft",...o]});function v(t,o,c){const d=[`table inet ${o} {`,...c.map(u=>`  ${u}`),"}"].join(`
`);return{what:`the nftables table ${o}`,run:[{...O(t,"-f","-"),stdin:d}],undo:[O(t,"delete","table","inet",o)],gone:(0,T._)(t,["nft","list","tables"],` inet ${o}$`),list:O(t,"list","table","inet",o)}}
const M=(t,o=/counter packets (\d+)/g)=>[...t.matchAll(o)].reduce((c,[,d])=>c+Number(d),0);function R(t,o){return t.length===0?[""]:[4,6].flatMap(c=>{const d=t.filter(u=>(0,P.Ap)(u)===c);return d.length>
0?`${c===4?"ip":"ip6"} ${o} ${m(d)} `:[]})}function _(t,o,{partition:c}){const d=t.flatMap(({port:r,addresses:l})=>R(l,o).flatMap(D=>["sport","dport"].map(I=>`${D}tcp ${I} ${r} accept`))),u=["tcp flag\
s & rst == rst","icmp type destination-unreachable","icmpv6 type destination-unreachable"];return["icmpv6 type 133-137 accept",...new Set(d),...c?.action==="reject"?u.map(r=>`${r} accept`):[]]}function f(t,o,c,d){
const u=d.map(r=>`meta l4proto { tcp, udp } th ${r} ${m(t.ports)} `);return R(t.addresses,c).flatMap(r=>(t.ports.length>0?u:[""]).map(l=>`${o} ${r}${l}counter goto fault`))}function i({scope:t,effect:o},c){
const d=o.partition?.direction??"to",u=m(t.interfaces.filter(y=>y!=="lo").map(y=>`"${y}"`)),r=["dport","sport"];function l(y,C,U,B){return d===y||d==="both"?f(t,C,U,B):o.partition?.action==="reject"?f(
t,`${C} ${h}`,U,B):[]}const D=t.interfaces.includes("lo"),I=t.interfaces.some(y=>y!=="lo");return["chain fault {",...(o.partition?{drop:["drop"],reject:["meta l4proto tcp reject with tcp reset","rejec\
t"]}[o.partition.action]:[`numgen random mod 1000000 <= ${Math.max(0,Math.round((o.loss??0)*1e6)-1)} drop`]).map(y=>`  ${y}`),"}",...$("incoming","filter hook input priority -10",[..._(c,"saddr",o),...D?
l("to",'iifname "lo"',"daddr",["dport"]):[],...D?l("from",'iifname "lo"',"saddr",["sport"]):[],...I?l("from",`iifname ${u}`,"saddr",r):[]]),...I?$("outgoing","filter hook output priority -10",[..._(c,
"daddr",o),...l("to",`oifname ${u}`,"daddr",r)]):[]]}const n=async(t,{site:o,tag:c})=>{const d=o,u=d.kind==="container"?[]:d.sessions,r=l=>v(d,`chaos_${c}_${t.indexOf(l)}`,i(l,u));for(const l of t)for(const D of v(
d,s,i(l,u)).run)await d.host.read(e(D));return(0,p.zj)(l=>{const D=r(l);return{...(0,p.WY)(D),traffic:(0,E.ii)(d,l.scope),apply:async I=>({undo:await d.host.hold(D,I),async evidence(){const W=await d.
host.read(D.list);return W.includes("goto fault")?(0,p.SU)(M(W)):{state:"lost",text:"its nftables rules are gone: something else flushed them"}}})}})},s="chaos_dry_run",e=t=>({...t,argv:t.argv.flatMap(
o=>o==="nft"?[o,"--check"]:o)})}),4682:((L,g,a)=>{a.d(g,{$G:()=>v,Jy:()=>M,ii:()=>R});var P=a(62607),A=a(5936),p=a(42090);const T=8,E=_=>[..._].reduce((f,i)=>f+i,0),h=(_,f)=>[..._.matchAll(f)].map(([,
i])=>Number(i));function m(_=""){const[,f="",i]=/^\[?(?:::ffff:)?(.*?)\]?(?:%.*)?:([^:]*)$/.exec(_)??[];return{host:f,port:Number(i)}}const $=_=>(_.match(/^\S.*(\n[ \t].*)*/gm)??[]).map(f=>{const[i,,,
n,s]=f.split(/\s+/,5);return{listens:i==="LISTEN",local:m(n),peer:m(s),pids:h(f,/,pid=(\d+),/g),segments:E(h(f,/\bdata_segs_(?:in|out):(\d+)/g))}});function O(_,f,i){const n=new Map,s=_.kind==="contai\
ner"?(0,A.G2)(_,f):f;return async()=>{for(const{listens:e,local:t,peer:o,segments:c}of i($(await _.host.read(s)))){const d=JSON.stringify([t,o]);e||n.set(d,Math.max(n.get(d)??1,c))}return E(n.values())}}
function v(_,f,i){const n=new Set,s=e=>e.pids.some(t=>f.includes(t));return O(_,{argv:["ss","-Htanip"],as:i},e=>{for(const t of e)t.listens&&s(t)&&n.add(t.local.port);return e.filter(t=>s(t)||n.has(t.
local.port)||n.has(t.peer.port))})}function M(_){if(_.hostNetwork)return;const f=(0,p.aL)(_.docker("inspect","--format={{.State.Pid}}",_.id).argv),i=`dev${" snmp dev".repeat(T)}`;return async()=>{const n=await _.
host.read((0,p.sh)(`pid=$(${f}) && cd /proc/$pid/net && cat ${i}`,"docker")),[s,e]=[h(n,/^Tcp:(?: -?\d+){9} (\d+)/gm),h(n,/^Udp: (\d+)/gm)],t=h(n,/^ *lo: *\d+ +(\d+)/gm),o=s.map((d,u)=>(t[u+1]??0)-(t[u]??
0)),c=o.indexOf(Math.min(...o));return(s[c]??0)+(e[c]??0)-(t[c]??0)}}function R(_,{ports:f,addresses:i}){if(f.length+i.length===0)return _.kind==="container"?M(_):void 0;const n=({local:s,peer:e})=>(f.
length===0||f.includes(s.port)||f.includes(e.port))&&(i.length===0||i.some(t=>(0,P.gR)(t,e.host)));return O(_,{argv:["ss","-Htani"]},s=>s.filter(n))}}),42528:((L,g,a)=>{a.d(g,{Fg:()=>M,Gw:()=>i,LU:()=>f,
VD:()=>_,X9:()=>v,e0:()=>h,ef:()=>O,l6:()=>$});var P=a(77598),A=a.n(P),p=a(73024),T=a.n(p),E=a(41206);const h=()=>String((0,P.randomInt)(10**9,2**31)),m=n=>`^Max file locks +${n} `,$="CHAOS_SCRIPT",O=n=>`\
export ${$}=${n}; { ulimit -S -x ${n} || ulimit -S -w ${n}; } 2>/dev/null`,v=n=>`grep -lsE "${m(n)}|${$}=${n}" /proc/[0-9]*/limits /proc/[0-9]*/environ | cut -d/ -f3`,M=n=>new RegExp(m("(\\d+)"),"m").
exec((0,E.Wi)(()=>(0,p.readFileSync)(`/proc/${n}/limits`,"latin1"))??"")?.[1];function R({pid:n},s){const e=()=>(0,E.Wi)(()=>(0,p.readFileSync)(`/proc/${n}/environ`,"latin1"))??"";return M(n)===s||e().
includes(`${$}=${s}\0`)}function _(n,s,e){const t=new Set(n.filter(o=>o.pid===e||R(o,s)));for(const{pid:o}of t)for(const c of n)c.parent===o&&t.add(c);return n.filter(o=>t.has(o))}function f(n){return(((0,E.
Wi)(()=>(0,p.readdirSync)(`/proc/${n}/task`))??[]).map(t=>(0,E.Wi)(()=>(0,p.readFileSync)(`/proc/${n}/task/${t}/children`,"latin1"))??"").join(" ").match(/\d+/g)??[]).flatMap(t=>(0,E.xr)(Number(t))??[])}
function i({parent:n},s){const e=s.find(({pid:t})=>t===n);return e?[e,...i(e,s)]:[]}}),1855:((L,g,a)=>{a.d(g,{M:()=>$,k:()=>m});var P=a(41314),A=a.n(P),p=a(77030),T=a.n(p),E=a(7722);const h=3e4,m=O=>(0,p.
isIPv6)(O)?(0,P.createSocket)({type:"udp6",ipv6Only:!0}):(0,P.createSocket)("udp4");function $(O,v){const M=new Map;function R(_,{address:f,port:i}){let n,s;const e=u=>u&&M.has(_)&&O.send(u,i,f),t=()=>{
clearTimeout(o),M.delete(_)&&n?.close()},o=setTimeout(t,h),c=(async()=>{const u=await v.destinationOf({host:f,port:i});if(!u||!M.has(_))return;const r=m(u.host);return n=r,r.on("error",()=>e(v.onFailure?.(
s,u))),r.on("message",l=>{o.refresh(),v.onAnswer?.(l,u),e(l)}),new Promise(l=>r.once("connect",()=>l(r)).connect(u.port,u.host))})().catch(()=>{});return{send:u=>{s=u,o.refresh(),c.then(r=>M.has(_)&&r?.
send(u))},end:t}}return O.on("error",()=>{}),O.on("message",(_,f)=>{const i=(0,E.T0)({host:f.address,port:f.port}),n=M.get(i)??R(i,f);M.set(i,n),n.send(_)}),()=>{for(const _ of M.values())_.end();O.close()}}}),
36960:((L,g,a)=>{a.d(g,{L:()=>v,v:()=>f});var P=a(41314),A=a.n(P),p=a(77030),T=a.n(p),E=a(25430),h=a(87206),m=a(1855),$=a(99986),O=a(2689);const v=32768,M=4096,R=["EADDRINUSE","EADDRNOTAVAIL"],_=100;class f{listenOutside;onRefused;current=new Map;ever=new Set;links=(0,E.
p$)();nextPort=O.Qv.first;constructor(n,s){this.listenOutside=n,this.onRefused=s}async follow(n){const s=new Map(n.filter(({protocol:e,port:t})=>e==="tcp"||e==="udp"&&t<v).flatMap(e=>e.host==="::"?[e,
{...e,host:"0.0.0.0"}]:e).map(({protocol:e,host:t,port:o})=>[(0,$.TN)({protocol:e,host:t,port:o}),{protocol:e,host:t,port:o}]));for(const[e,{close:t}]of this.current)!s.has(e)&&this.current.delete(e)&&
t?.();await Promise.all([...s].flatMap(([e,t])=>this.current.has(e)?[]:this.publish(t)))}async publish(n){const s=(0,$.TN)(n);this.ever.add(s);try{this.current.set(s,{...n,close:this.serve(await this.
listenOutside(n),n)})}catch(e){this.ever.delete(s),this.current.set(s,{...n,failure:(0,h.$N)(e)??"an error"})}}serve(n,{host:s,port:e}){const t={"0.0.0.0":"127.0.0.1","::":"::1"}[s];if(n instanceof P.
Socket)return(0,m.M)(n,{destinationOf:()=>({host:t??s,port:e})});const o={allowHalfOpen:!0,noDelay:!0,pauseOnConnect:!0},c=(0,p.createServer)(o,d=>this.carry(d.on("error",String),e));return c.on("erro\
r",()=>{}).listen(n,M),()=>c.close()}carry(n,s,e=1){const t=this.nextPort;this.nextPort=t<O.Qv.last?t+1:O.Qv.first;const o=(0,p.connect)({host:n.localAddress,port:s,localPort:t,allowHalfOpen:!0,noDelay:!0}),
c=d=>{if(R.includes((0,h.$N)(d)??"")&&e<_)return this.carry(n,s,e+1);(0,E.cL)((0,E.pj)(n)),this.onRefused()};o.once("error",c).once("connect",()=>{o.off("error",c),n.destroyed?o.destroy():new E.N_((0,E.
pj)(n.resume()),()=>(0,E.pj)(o),this.links,!0)})}}}),2689:((L,g,a)=>{a.d(g,{Bt:()=>h,NP:()=>f,Qv:()=>E,Yy:()=>M,c_:()=>R,ny:()=>_});var P=a(77030),A=a.n(P),p=a(97806),T=a(62607);const E={first:61e3,last:65535},
h="inet sandbox",m=[{ip:"ip",name:"ipv4",broadcast:"224.0.0.0/3",flows:"flows4",udp:"udp4"},{ip:"ip6",name:"ipv6",broadcast:"ff00::/8",flows:"flows6",udp:"udp6"}],$=i=>(0,P.isIPv6)(i)?"ip6":"ip",O=({protocol:i,
host:n,port:s})=>`${$(n)} daddr ${n} ${i} dport ${s}`,v=`tcp sport >= ${E.first} accept`,M=({listener:i})=>`refused${i}`;function R(i){const n=s=>Object.entries({tcp:i.tcp,udp:i[s]});return[`table ${h}\
 {`,...m.map(({name:s,flows:e})=>`set ${e} { type inet_proto . ${s}_addr . inet_service . ${s}_addr . inet_service; flags dynamic, timeout; timeout 30s; size 65535; }`),"chain unknown {",...m.flatMap(
({name:s,udp:e})=>n(e).map(([t,o])=>`meta nfproto ${s} meta l4proto ${t} redirect to :${o}`)),"}",...(0,p.cy)("refusals","filter hook output priority -150",[]),...(0,p.cy)("routes","nat hook output pr\
iority -100",["goto unknown"]),...(0,p.cy)("notes","filter hook input priority 200",m.flatMap(({ip:s,flows:e,udp:t})=>n(t).map(([o,c])=>`ct state new ct status dnat ${o} dport ${c} update @${e} { meta\
 l4proto . ${s} saddr . ${o} sport . ct original ${s} daddr . ct original proto-dst }`))),"}"].join(`
`)}const _=(i,{protocol:n,host:s,port:e})=>i.protocol===n&&i.port===e&&(i.host===s||i.host==="::"||i.host==="0.0.0.0"&&!(0,P.isIPv6)(s));function f({own:i,relayed:n,routes:s}){const e=r=>!i.some(l=>(0,T.
gR)(l,r.host))||n.some(l=>_(l,r)),t=m.map(({ip:r})=>`${r} daddr ${(0,p.hZ)(i.filter(l=>$(l)===r))}`),o={"0.0.0.0":t.slice(0,1),"::":t},c=new Map;for(const{protocol:r,host:l,port:D}of n)for(const I of o[l]??
[`${$(l)} daddr ${l}`]){const W=`${I} ${r} dport`;c.set(W,(c.get(W)??new Set).add(D))}const d=r=>{const l=r.isDown?`counter name ${M(r)} `:"";return r.isDown||r.isRefused||r.isExclusive&&!e(r)?`${O(r)}\
 ${p.$4} ${l}reject with tcp reset`:[]},u={refusals:[v,...s.flatMap(d)],routes:[v,...s.filter(e).map(r=>`${O(r)} redirect to :${r.listener}`),...[...c].map(([r,l])=>`${r} ${(0,p.hZ)([...l])} goto unkn\
own`),...[...t,...m.map(({ip:r,broadcast:l})=>`${r} daddr ${l}`)].map(r=>`${r} accept`),"goto unknown"]};return[...s.filter(({isDown:r})=>r).map(r=>`add counter ${h} ${M(r)}`),...Object.entries(u).flatMap(
([r,l])=>[`flush chain ${h} ${r}`,...l.map(D=>`add rule ${h} ${r} ${D}`)])].join(`
`)}}),99986:((L,g,a)=>{a.d(g,{TN:()=>O,W5:()=>i,kp:()=>e});var P=a(73024),A=a.n(P),p=a(51455),T=a.n(p),E=a(19842),h=a(58904),m=a(41206),$=a(7722);const O=t=>`${t.protocol} ${(0,$.T0)(t)}`,v={starting:{
rest:3,most:250},running:{rest:50,most:1e3}},M=10,R=/^ *\d+: \S+ \S+ (?!0A)\w\w /m,_=/^\S+ \S+ \S+ (\w+) 0001 (\w+) +(\d+) ([/@].*)/gm;async function f(t){const o=await(0,p.open)(t).catch(()=>{});let c="";
for await(const d of o?.createReadStream({encoding:"latin1",highWaterMark:1024})??[])if(c+=String(d),R.test(c.slice(-2048)))break;return c.slice(0,c.lastIndexOf(`
`)+1)}async function i(){return[...(await(0,p.readFile)("/proc/self/net/unix","utf8")).matchAll(_)].map(([,o,,c,d=""])=>({protocol:"unix",host:d,port:0,inode:Number(c),listens:o==="00010000"}))}async function n(){
const t=(r,l)=>Promise.all(r.map(D=>l(`/proc/self/net/${D}`).catch(()=>""))),[o,c,d]=await Promise.all([t(["tcp","tcp6"],f),t(["udp","udp6"],r=>(0,p.readFile)(r,"latin1")),i()]),u=(r,l)=>(0,m.Ey)(l.join(
"")).filter(({remote:D})=>D.port===0).map(({local:D,inode:I})=>({protocol:r,...D,inode:I}));return[...u("tcp",o),...u("udp",c),...d.filter(({listens:r})=>r)]}const s=()=>["sockstat","sockstat6"].map(t=>(0,m.
Wi)(()=>(0,P.readFileSync)(`/proc/self/net/${t}`,"latin1").match(/(used|inuse) \d+/g))).join();class e{onChange;pace="starting";last;cost=0;constructor(o){this.onChange=o}look=(0,h.oq)(async()=>{const o=performance.
now(),c=await n();this.cost=performance.now()-o;const d=c.map(({inode:u})=>u).join();d!==this.last&&await this.onChange(c),this.last=d});async run(o){let c="",d=0;for(;!o.aborted;){const{rest:u,most:r}=v[this.
pace],l=performance.now()-d;(l>r||l>u*this.cost&&s()!==c)&&(c=s(),await this.look(),d=performance.now()),await(0,E.v7)(this.pace==="starting"?M:5*M,o)}}}})};
