export const id=447,ids=[447],modules={69807:((x,O,o)=>{o.d(O,{A:()=>s});const f=10,E={start({rate:n},{touch:i}){const u={to:0,from:0};return{arrive(d,p){return i(p),!0},due(d,p,P){return d.paid!==void 0||
!d.bytes?d.paid??0:(P(Math.max(1,Math.floor(n*f/8e3))),u[d.way]=Math.max(u[d.way],p-f)+d.bytes.length*8e3/n,d.paid=u[d.way],d.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},S={
start({direction:n},{touch:i}){const u=d=>n===d||n==="both";return{silences:!0,arrive(d,p){return u(d)&&i(p),!0},due:({way:d})=>u(d)?1/0:0}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})};
var g=o(37067),m=o(65821);const v={start({status:n,share:i,path:u,headers:d,body:p=`Injected by chaos-action
`},{touch:P}){const R=N=>u===void 0||(u.includes("*")?(0,m.k)(u,N):N.startsWith(u)),k=Buffer.from(n===204||n===304?"":p),j=Object.keys(d).map(N=>N.toLowerCase()),D=/^[[{]/.test(p)?"application/json":"\
text/plain",M=j.includes("content-type")?{}:{"Content-Type":D},F=Object.entries({...M,...d,"Content-Length":k.length}).map(N=>`${N.join(": ")}\r
`);return{answer(N,H){if(!R(N.path)||Math.random()>=i)return;P(H);const C=N.isLast?`Connection: close\r
`:"",L=`HTTP/1.1 ${n} ${g.STATUS_CODES[n]??""}\r
${F.join("")}${C}\r
`;return Buffer.concat([Buffer.from(L,"latin1"),...N.method==="HEAD"?[]:[k]])}}},evidence:({status:n,share:i})=>({noun:"request",outcome:`answered with ${n}`,advice:"no matching request reached the re\
lay: check `path` and `percent`, and that it is HTTP/1",share:i})},a={start:({latency:n,jitter:i},{touch:u})=>({arrive(d,p){return d==="to"&&u(p),!0},due:({way:d,arrived:p,luck:P})=>d==="to"?p+n+i*P:0}),
evidence:()=>({noun:"packet",outcome:"matched in the relay"})},h={start:({share:n},{touch:i})=>({arrive(u,d){return u!=="from"||!d.unanswered||Math.random()>=n?!0:(d.reset(),i(d),!1)}}),evidence:({share:n})=>({
noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:n})};function w({connections:n,touch:i}){for(const u of[...n])i(u),u.reset()}const l={latency:a,
bandwidth:E,drop:S,reject:{start(n,i){return w(i),{admit(u){return i.touch(u),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:n},i){w(i);const u=n===void 0?void 0:
setInterval(()=>w(i),n);return{stop:()=>clearInterval(u)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:h,http_error:v},
s=n=>l[n]}),56447:((x,O,o)=>{o.r(O),o.d(O,{serve:()=>G});var f=o(75919),E=o(87147),S=o(78474),g=o(73024),m=o(77030),v=o(48161),a=o(58500),h=o(87206),w=o(62607),b=o(19842),A=o(58904),l=o(41206),s=o(31421),
n=o(42090);const i=`const server = require('net').createServer().listen(0, () => process.send('', server))
process.on('disconnect', process.exit)`;function u([$="",...e]){const t=["env","NODE_CHANNEL_FD=0",process.execPath,"-e",i],r=(0,s.spawn)($,[...e,...t],{stdio:["ipc","ignore","pipe"],detached:!0});let c="";
return r.stderr?.on("data",y=>c+=String(y)),new Promise((y,T)=>{r.on("error",T).on("close",()=>T(new Error((0,n.w$)(c)||"it gave no socket"))),r.once("message",(I,B)=>{y(B),r.disconnect()})})}var d=o(
69807),p=o(25430),P=o(94131);const R=8192,k=2e3,j=[["http2","to",/^PRI \* HTTP\/2/],["http","to",/^[A-Z]+ \S+ HTTP\/1\.[01]\r?\n/],["redis","to",/^\*\d+\r\n\$\d/],["amqp","to",/^AMQP/],["memcached","t\
o",/^(gets? \S+|(set|add) \S+ \d+ \d+ \d+)\r\n/],["nats","from",/^INFO \{/]],D=[["postgres","to",/^0000.{4}(0003000.|04d2162f|04d21630)/],["mysql","from",/^..0000000a3./],["mongodb","to",/^.{16}0{8}d[4d]070000/],
["tls","to",/^1603/]],M=new RegExp(`(\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${P._O}`,"is");function F($,e){const t=(r,c)=>r.find(([,y,T])=>y===$&&T.test(c))?.[0];return t(j,e.toString("latin1",0,R))??
t(D,e.toString("hex",0,16))}function N($){const e=new WeakSet;let t=0;return(r,c,y)=>{e.has(c)||($.protocol??=F(r,y)),e.add(c);const T=r==="to"&&[void 0,"http"].includes($.protocol);return $.getsProbes||=
T&&M.test(y.toString("latin1",0,R)),++t<k}}const H=22,C=2e3,L=2e3;function U({hosts:$,port:e}){if(e===0)return{path:$[0]??""};if($.length===1)return{host:$[0],port:e};const t=$.map(r=>({address:r,family:(0,w.
Ap)(r)}));return{host:"upstream",port:e,autoSelectFamily:!0,lookup:(r,c,y)=>y(null,t)}}class W{onTrouble;shared=(0,p.p$)();tally={connections:0,calls:0,unreadable:0,strangers:0,touched:{}};forStrangers=(0,p.
p$)();overheard={getsProbes:!1};active=new Map;servers=[];upstreams=[];handshaking=new Set;reported=new Set;opening;serves;strangers=(0,A.oq)(async()=>this.serves?(0,l.Hh)(this.serves.port,this.serves.
service):[]);reached=!1;arrivals=0;constructor(e){this.onTrouble=e}readHttp(e,t=!1){const r=c=>{this.tally.unreadable++,c===H&&!t&&this.report({kind:"speaks_tls"})};this.shared.http={host:e,guessed:t,
unreadable:r,count:()=>this.tally.calls++}}overhear(){this.shared.overhears=N(this.overheard)}heard(){return this.overheard}serveOnly(e){this.serves=e}async openTls(e){const{opening:t}=await Promise.all(
[o.e(190),o.e(325),o.e(90)]).then(o.bind(o,12090));return this.opening=await t(e,this.report),this.opening.authority}async listen(e,t,r=!1){const c=(0,m.createServer)({allowHalfOpen:!0,noDelay:!0},T=>this.
classify(T,t,r)),y=Array.isArray(e)?c.listen(await u(e),4096):c.listen({...e,backlog:4096});return await(0,S.once)(y,"listening"),c.on("error",this.notice),this.servers.push(c),this.upstreams.push(t),
c.address().port}entranceTo(e){return this.upstreams.push(e),(t,r)=>this.accept(t,()=>r??this.connect(e),!1)}switchOn(e,t){const{touched:r}=this.tally;r[e]=0;const c=({uncounted:y})=>{y||(r[e]=(r[e]??
0)+1)};this.active.set(e,{kind:t.kind,filter:(0,d.A)(t.kind).start(t,{connections:this.shared.connections,touch:c})}),this.refilter()}switchOff(e){this.active.get(e)?.filter.stop?.(),this.active.delete(
e),this.refilter()}counts(){return this.tally}activity(){const{exchanges:e,turns:t,usedAt:r}=this.shared;return{requests:this.tally.calls,exchanges:e,turns:t,idleFor:Date.now()-r}}bytesSent(){return this.
shared.sent}messages(){return this.shared.reads}async whyUnreachable(){let e;for(const t of this.upstreams){if(this.reached)break;const r=this.connect(t);await(0,S.once)(r,"connect",{signal:AbortSignal.
timeout(C)}).catch(c=>{e??=(0,h.$N)(c)?.replace("ABORT_ERR","no answer")}),r.destroy()}return this.reached?void 0:e}async close(){for(const{filter:t}of this.active.values())t.stop?.();this.serves&&await this.
acceptWaiting();for(const t of this.servers)t.close();for(const t of[...this.shared.connections])t.close();const e=()=>this.forStrangers.connections.size>0||this.serves&&this.handshaking.size>0;e()&&await(0,b.
u4)(()=>!e(),{within:L,every:10});for(const t of this.handshaking)t.destroy();for(const t of[...this.shared.connections,...this.forStrangers.connections])t.close()}async acceptWaiting(){const e=AbortSignal.
timeout(L);let t;do t=this.arrivals,await(0,a.setImmediate)(),await(0,a.setImmediate)();while(this.arrivals>t&&!e.aborted)}refilter(){const e=({kind:t})=>+(t==="bandwidth");this.shared.filters=[...this.
active.values()].sort((t,r)=>e(t)-e(r)).map(({filter:t})=>t);for(const t of this.shared.connections)t.pump()}connect(e){return(0,m.connect)({...U(e),allowHalfOpen:!0,noDelay:!0}).on("error",this.notice).
on("error",t=>(0,h.$N)(t)==="ECONNREFUSED"&&e.onRefused?.()).on("connect",this.connected)}classify(e,t,r){this.arrivals++,e.on("error",()=>{});const c=()=>this.connect(t);if(!this.serves)return this.accept(
e,c,r);const{remotePort:y=0}=e;this.handshaking.add(e),this.strangers().then(T=>{if(this.handshaking.delete(e),!e.destroyed){if(!T.includes(y))return this.accept(e,c,r);this.tally.strangers++,new p.N_(
(0,p.pj)(e),()=>(0,p.pj)(c()),this.forStrangers,!0)}})}accept(e,t,r){const{opening:c,shared:y,handshaking:T}=this;if(r||this.tally.connections++,y.filters.some(I=>I.admit?.({uncounted:r})===!1))return(0,p.
cL)((0,p.pj)(e));if(!c)return void new p.N_((0,p.pj)(e),()=>(0,p.pj)(t()),y,r);e.on("close",()=>T.delete(e)),T.add(e),c.accept(e,(I,B)=>{T.delete(e),new p.N_(I,()=>B(t()),y,r)})}connected=()=>{this.reached=
!0;try{(0,g.closeSync)((0,g.openSync)(v.devNull,"r"))}catch(e){this.notice(e)}};notice=e=>{const t=(0,h.$N)(e);(t==="EMFILE"||t==="ENFILE")&&this.report({kind:"descriptors",code:t})};report=e=>{this.reported.
has(e.kind)||this.onTrouble(e),this.reported.add(e.kind)}}function G($){const e=new E.c(c=>f.parentPort?.postMessage(c)),{objects:t}=e,r={async open(c,y){const T=I=>{e.remote(c).trouble(I).catch(String)};
t.set(c,y==="relay"?new W(T):await $(e,c))},forget:c=>{t.delete(c)}};t.set(0,r),f.parentPort?.on("message",e.receive)}}),87206:((x,O,o)=>{o.d(O,{$N:()=>v,B2:()=>w,GW:()=>l,Gq:()=>S,H_:()=>A,Nj:()=>f,QH:()=>g,
Se:()=>b,bD:()=>m,o9:()=>E});class f extends Error{hint;kind;verdict;excusesFailures;constructor(n,i,{kind:u="user_fixable",verdict:d="error",excusesFailures:p}={}){super(n),this.hint=i,this.kind=u,this.
verdict=d,this.excusesFailures=p}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}
class E extends f{problems;constructor(n){super(n[0]?.message??"Invalid input.",n[0]?.hint??"",{verdict:"invalid"}),this.problems=n}}const S=(s,n)=>new E([{message:s,hint:n,kind:"user_fixable"}]),g=s=>new f(
s,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),m=s=>s instanceof Error?s.message:String(s),v=s=>s instanceof Error&&"code"in s&&typeof s.code=="string"?s.code:void 0,a="Thi\
s process has no file descriptors left. Raise the limit with `ulimit -n`. ",h={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read-only. ",EMFILE:a,ENFILE:a},
w=s=>h[v(s)??""];function b(s,n){if(h[s??""]!==a)return;const i=`${n} ran out of file descriptors (${s}), so what it saw says nothing about the service.`;return new f(i,"Raise the limit with `ulimit -\
n`, or lower a probe's `rate` or `timeout`.")}function A(s){if(s instanceof f)return s;const n=w(s);if(n)return new f(`${m(s)}.`,`${n}Run it again once that is mended.`);const i="This looks like a bug\
 in chaos-action: please report it with this message.";return new f(`Unexpected failure: ${m(s)}`,i,{kind:"fatal"})}const l=s=>s instanceof E?s.problems:[s.problem]}),62607:((x,O,o)=>{o.d(O,{Ap:()=>g,
EF:()=>A,OD:()=>w,U9:()=>v,XA:()=>a,Zu:()=>S,gR:()=>m});var f=o(77030),E=o.n(f);const S=l=>Object.assign({},...l);function g(l){const[,s="",n="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(l)??[],i=(0,f.isIP)(
s);return Number(n)<=(i===4?32:128)?i:0}function m(l,s){const n=g(l);if(n===0||n!==g(s))return l===s;const[i="",u=n===4?32:128]=l.split("/"),d=n===4?"ipv4":"ipv6",p=new f.BlockList;return p.addSubnet(
i,Number(u),d),p.check(s.split("/")[0]??"",d)}const v=l=>l==="localhost"||m("127.0.0.0/8",l)||m("::1",l),a=l=>Number(l.split("/")[1])<8,h=l=>[...new Set(l)].sort().join(),w=l=>`${h(l.ports)} ${h(l.addresses)}`;
function b(l,s,n=(i,u)=>i===u){return l.length===0||s.length===0||l.some(i=>s.some(u=>n(i,u)))}const A=(l,s)=>b(l.interfaces,s.interfaces)&&b(l.ports,s.ports)&&b(l.addresses,s.addresses,(n,i)=>m(n,i)||
m(i,n))}),94131:((x,O,o)=>{o.d(O,{Nu:()=>S,Y7:()=>f,_O:()=>E});const f=["lost","doubled","changed","unanswered"],E="chaos-action",S=({steps:g,host:m,port:v=0})=>g??(m===void 0?[]:[{host:m,port:v}])}),
58904:((x,O,o)=>{o.d(O,{Bj:()=>E,To:()=>f,oq:()=>S});function f(){const g=new WeakMap,m=new Map;return(v,a)=>{const h=typeof v=="object"?g:m;return h.has(v)||h.set(v,a()),h.get(v)}}function E(g){const m=f();
return v=>m(v,()=>g(v))}function S(g){let m=Promise.resolve(),v;function a(){v=void 0;const h=g();return m=h,h}return()=>v??=m.then(a,a)}}),42090:((x,O,o)=>{o.d(O,{Tg:()=>m,aL:()=>E,hD:()=>f,sh:()=>g,
v1:()=>S,w$:()=>v});const f=a=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(a)?a:`'${a.replaceAll("'","'\\''")}'`,E=a=>a.map(f).join(" "),S=a=>Object.entries(a).flatMap(([h,w])=>w!==void 0&&/^[a-z_]\w*$/i.test(
h)?`command export ${h}=${f(w)} 2>/dev/null`:[]),g=(a,h)=>({argv:["sh","-c",a],as:h});function m({argv:a,stdin:h}){if(h===void 0)return a.length===3&&a[0]==="sh"&&a[1]==="-c"?`(${a[2]})`:E(a);let w="E\
OF";for(;h.split(`
`).includes(w);)w+="_";return`${E(a)} <<'${w}'
${h}
${w}`}const v=(a,h=3)=>a.trim().slice(-4e3).split(/\r*\n/).slice(-h).join(" ").slice(-600)}),65821:((x,O,o)=>{o.d(O,{k:()=>E});const f=S=>S.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function E(S,g){const m=S.
replace(/\[(!?)([^\]]+)\]|\*+|./gs,(v,a,h)=>{if(v.startsWith("*"))return".*";if(v==="?")return".";if(h===void 0)return f(v);const w=h.replace(/(\w)-(\w)|./gs,(b,A,l="")=>A!==void 0&&A<=l?b:f(b));return`\
[${a&&"^"}${w}]`});return new RegExp(`^${m}$`,"is").test(g)}})};
