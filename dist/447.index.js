export const id=447,ids=[447],modules={69807:((x,O,r)=>{r.d(O,{A:()=>s});const p=10,E={start({rate:n},{touch:i}){const u={to:0,from:0};return{arrive(d,f){return i(f),!0},due(d,f,P){return d.paid!==void 0||
!d.bytes?d.paid??0:(P(Math.max(1,Math.floor(n*p/8e3))),u[d.way]=Math.max(u[d.way],f-p)+d.bytes.length*8e3/n,d.paid=u[d.way],d.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},S={
start({direction:n},{touch:i}){const u=d=>n===d||n==="both";return{silences:!0,arrive(d,f){return u(d)&&i(f),!0},due:({way:d,bytes:f})=>u(d)||d==="from"&&!f?1/0:0}},evidence:()=>({noun:"packet",outcome:"\
matched in the relay"})};var g=r(37067),m=r(65821);const v={start({status:n,share:i,path:u,headers:d,body:f=`Injected by chaos-action
`},{touch:P}){const I=b=>u===void 0||(u.includes("*")?(0,m.k)(u,b):b.startsWith(u)),k=Buffer.from(n===204||n===304?"":f),L=Object.keys(d).map(b=>b.toLowerCase()),j=/^[[{]/.test(f)?"application/json":"\
text/plain",M=L.includes("content-type")?{}:{"Content-Type":j},F=Object.entries({...M,...d,"Content-Length":k.length}).map(b=>`${b.join(": ")}\r
`);return{answer(b,H){if(!I(b.path)||Math.random()>=i)return;P(H);const C=b.isLast?`Connection: close\r
`:"",D=`HTTP/1.1 ${n} ${g.STATUS_CODES[n]??""}\r
${F.join("")}${C}\r
`;return Buffer.concat([Buffer.from(D,"latin1"),...b.method==="HEAD"?[]:[k]])}}},evidence:({status:n,share:i})=>({noun:"request",outcome:`answered with ${n}`,advice:"no matching request reached the re\
lay: check `path` and `percent`, and that it is HTTP/1",share:i})},c={start:({latency:n,jitter:i},{touch:u})=>({arrive(d,f){return d==="to"&&u(f),!0},due:({way:d,arrived:f,luck:P})=>d==="to"?f+n+i*P:0}),
evidence:()=>({noun:"packet",outcome:"matched in the relay"})},h={start:({share:n},{touch:i})=>({arrive(u,d){return u!=="from"||!d.unanswered||Math.random()>=n?!0:(d.reset(),i(d),!1)}}),evidence:({share:n})=>({
noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:n})};function w({connections:n,touch:i}){for(const u of[...n])i(u),u.reset()}const l={latency:c,
bandwidth:E,drop:S,reject:{start(n,i){return w(i),{admit(u){return i.touch(u),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:n},i){w(i);const u=n===void 0?void 0:
setInterval(()=>w(i),n);return{stop:()=>clearInterval(u)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:h,http_error:v},
s=n=>l[n]}),56447:((x,O,r)=>{r.r(O),r.d(O,{serve:()=>z});var p=r(75919),E=r(87147),S=r(78474),g=r(73024),m=r(77030),v=r(48161),c=r(58500),h=r(87206),w=r(62607),N=r(19842),A=r(58904),l=r(41206),s=r(31421),
n=r(42090);const i=`const server = require('net').createServer().listen(0, () => process.send('', server))
process.on('disconnect', process.exit)`;function u([$="",...e]){const t=["env","NODE_CHANNEL_FD=0",process.execPath,"-e",i],o=(0,s.spawn)($,[...e,...t],{stdio:["ipc","ignore","pipe"],detached:!0});let a="";
return o.stderr?.on("data",y=>a+=String(y)),new Promise((y,T)=>{o.on("error",T).on("close",()=>T(new Error((0,n.w$)(a)||"it gave no socket"))),o.once("message",(R,B)=>{y(B),o.disconnect()})})}var d=r(
69807),f=r(25430),P=r(94131);const I=8192,k=2e3,L=[["http2","to",/^PRI \* HTTP\/2/],["http","to",/^[A-Z]+ \S+ HTTP\/1\.[01]\r?\n/],["redis","to",/^\*\d+\r\n\$\d/],["amqp","to",/^AMQP/],["memcached","t\
o",/^(gets? \S+|(set|add) \S+ \d+ \d+ \d+)\r\n/],["nats","from",/^INFO \{/]],j=[["postgres","to",/^0000.{4}(0003000.|04d2162f|04d21630)/],["mysql","from",/^..0000000a3./],["mongodb","to",/^.{16}0{8}d[4d]070000/],
["tls","to",/^1603/]],M=new RegExp(`(\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${P._O}`,"is");function F($,e){const t=(o,a)=>o.find(([,y,T])=>y===$&&T.test(a))?.[0];return t(L,e.toString("latin1",0,I))??
t(j,e.toString("hex",0,16))}function b($){const e=new WeakSet;let t=0;return(o,a,y)=>{e.has(a)||($.protocol??=F(o,y)),e.add(a);const T=o==="to"&&[void 0,"http"].includes($.protocol);return $.getsProbes||=
T&&M.test(y.toString("latin1",0,I)),++t<k}}const H=22,C=2e3,D=2e3,U=Buffer.allocUnsafe(64*1024);function W({hosts:$,port:e}){if(e===0)return{path:$[0]??""};if($.length===1)return{host:$[0],port:e};const t=$.
map(o=>({address:o,family:(0,w.Ap)(o)}));return{host:"upstream",port:e,autoSelectFamily:!0,lookup:(o,a,y)=>y(null,t)}}class G{onTrouble;shared=(0,f.p$)();tally={connections:0,calls:0,unreadable:0,strangers:0,
touched:{}};forStrangers=(0,f.p$)();overheard={getsProbes:!1};active=new Map;servers=[];upstreams=[];handshaking=new Set;reported=new Set;opening;serves;strangers=(0,A.oq)(async()=>this.serves?(0,l.Hh)(
this.serves.port,this.serves.service):[]);reached=!1;arrivals=0;constructor(e){this.onTrouble=e}readHttp(e,t=!1){const o=a=>{this.tally.unreadable++,a===H&&!t&&this.report({kind:"speaks_tls"})};this.shared.
http={host:e,guessed:t,unreadable:o,count:()=>this.tally.calls++}}overhear(){this.shared.overhears=b(this.overheard)}heard(){return this.overheard}serveOnly(e){this.serves=e}async openTls(e){const{opening:t}=await Promise.
all([r.e(190),r.e(325),r.e(90)]).then(r.bind(r,12090));return this.opening=await t(e,this.report),this.opening.authority}async listen(e,t,o=!1){const a=(0,m.createServer)({allowHalfOpen:!0,noDelay:!0},
T=>this.classify(T,t,o)),y=Array.isArray(e)?a.listen(await u(e),4096):a.listen({...e,backlog:4096});return await(0,S.once)(y,"listening"),a.on("error",this.notice),this.servers.push(a),this.upstreams.
push(t),a.address().port}entranceTo(e){return this.upstreams.push(e),(t,o)=>this.accept(t,()=>o??this.connect(e),!1)}switchOn(e,t){const{touched:o}=this.tally;o[e]=0;const a=({uncounted:y})=>{y||(o[e]=
(o[e]??0)+1)};this.active.set(e,{kind:t.kind,filter:(0,d.A)(t.kind).start(t,{connections:this.shared.connections,touch:a})}),this.refilter()}switchOff(e){this.active.get(e)?.filter.stop?.(),this.active.
delete(e),this.refilter()}counts(){return this.tally}activity(){const{exchanges:e,roundTrips:t,usedAt:o}=this.shared;return{requests:this.tally.calls,exchanges:e,roundTrips:t,idleFor:Date.now()-o}}bytesSent(){
return this.shared.sent}messages(){return this.shared.reads}async whyUnreachable(){let e;for(const t of this.upstreams){if(this.reached)break;const o=this.connect(t);await(0,S.once)(o,"connect",{signal:AbortSignal.
timeout(C)}).catch(a=>{e??=(0,h.$N)(a)?.replace("ABORT_ERR","no answer")}),o.destroy()}return this.reached?void 0:e}async close(){for(const{filter:t}of this.active.values())t.stop?.();this.serves&&await this.
acceptWaiting();for(const t of this.servers)t.close();for(const t of[...this.shared.connections])t.close();const e=()=>this.forStrangers.connections.size>0||this.serves&&this.handshaking.size>0;e()&&await(0,N.
u4)(()=>!e(),{within:D,every:10});for(const t of this.handshaking)t.destroy();for(const t of[...this.shared.connections,...this.forStrangers.connections])t.close()}async acceptWaiting(){const e=AbortSignal.
timeout(D);let t;do t=this.arrivals,await(0,c.setImmediate)(),await(0,c.setImmediate)();while(this.arrivals>t&&!e.aborted)}refilter(){const e=({kind:t})=>+(t==="bandwidth");this.shared.filters=[...this.
active.values()].sort((t,o)=>e(t)-e(o)).map(({filter:t})=>t);for(const t of this.shared.connections)t.pump()}connect(e){const t={buffer:U,callback:a=>o.emit("data",Buffer.from(U.subarray(0,a)))},o=(0,m.
connect)({...W(e),allowHalfOpen:!0,noDelay:!0,onread:t});return o.on("error",this.notice).on("error",a=>(0,h.$N)(a)==="ECONNREFUSED"&&e.onRefused?.()).on("connect",this.connected)}classify(e,t,o){this.
arrivals++,e.on("error",()=>{});const a=()=>this.connect(t);if(!this.serves)return this.accept(e,a,o);const{remotePort:y=0}=e;this.handshaking.add(e),this.strangers().then(T=>{if(this.handshaking.delete(
e),!e.destroyed){if(!T.includes(y))return this.accept(e,a,o);this.tally.strangers++,new f.N_((0,f.pj)(e),()=>(0,f.pj)(a()),this.forStrangers,!0)}})}accept(e,t,o){const{opening:a,shared:y,handshaking:T}=this;
if(o||this.tally.connections++,y.filters.some(R=>R.admit?.({uncounted:o})===!1))return(0,f.cL)((0,f.pj)(e));if(!a)return void new f.N_((0,f.pj)(e),()=>(0,f.pj)(t()),y,o);e.on("close",()=>T.delete(e)),
T.add(e),a.accept(e,(R,B)=>{T.delete(e),new f.N_(R,()=>B(t()),y,o)})}connected=()=>{this.reached=!0;try{(0,g.closeSync)((0,g.openSync)(v.devNull,"r"))}catch(e){this.notice(e)}};notice=e=>{const t=(0,h.
$N)(e);(t==="EMFILE"||t==="ENFILE")&&this.report({kind:"descriptors",code:t})};report=e=>{this.reported.has(e.kind)||this.onTrouble(e),this.reported.add(e.kind)}}function z($){const e=new E.c(a=>p.parentPort?.
postMessage(a)),{objects:t}=e,o={async open(a,y){const T=R=>{e.remote(a).trouble(R).catch(String)};t.set(a,y==="relay"?new G(T):await $(e,a))},forget:a=>{t.delete(a)}};t.set(0,o),p.parentPort?.on("mes\
sage",e.receive)}}),87206:((x,O,r)=>{r.d(O,{$N:()=>v,B2:()=>w,GW:()=>l,Gq:()=>S,H_:()=>A,Nj:()=>p,QH:()=>g,Se:()=>N,bD:()=>m,o9:()=>E});class p extends Error{hint;kind;verdict;excusesFailures;constructor(n,i,{
kind:u="user_fixable",verdict:d="error",excusesFailures:f}={}){super(n),this.hint=i,this.kind=u,this.verdict=d,this.excusesFailures=f}get problem(){return{message:this.message,hint:this.hint,kind:this.
kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class E extends p{problems;constructor(n){super(n[0]?.message??"Invalid input.",n[0]?.hint??
"",{verdict:"invalid"}),this.problems=n}}const S=(s,n)=>new E([{message:s,hint:n,kind:"user_fixable"}]),g=s=>new p(s,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),m=s=>s instanceof
Error?s.message:String(s),v=s=>s instanceof Error&&"code"in s&&typeof s.code=="string"?s.code:void 0,c="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",h={ENOSPC:"The di\
sk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read-only. ",EMFILE:c,ENFILE:c},w=s=>h[v(s)??""];function N(s,n){if(h[s??""]!==c)return;const i=`${n} ran out of file desc\
riptors (${s}), so what it saw says nothing about the service.`;return new p(i,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function A(s){if(s instanceof p)return s;const n=w(
s);if(n)return new p(`${m(s)}.`,`${n}Run it again once that is mended.`);const i="This looks like a bug in chaos-action: please report it with this message.";return new p(`Unexpected failure: ${m(s)}`,
i,{kind:"fatal"})}const l=s=>s instanceof E?s.problems:[s.problem]}),62607:((x,O,r)=>{r.d(O,{Ap:()=>g,EF:()=>A,OD:()=>w,U9:()=>v,XA:()=>c,Zu:()=>S,gR:()=>m});var p=r(77030),E=r.n(p);const S=l=>Object.
assign({},...l);function g(l){const[,s="",n="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(l)??[],i=(0,p.isIP)(s);return Number(n)<=(i===4?32:128)?i:0}function m(l,s){const n=g(l);if(n===0||n!==g(s))return l===
s;const[i="",u=n===4?32:128]=l.split("/"),d=n===4?"ipv4":"ipv6",f=new p.BlockList;return f.addSubnet(i,Number(u),d),f.check(s.split("/")[0]??"",d)}const v=l=>l==="localhost"||m("127.0.0.0/8",l)||m("::\
1",l),c=l=>Number(l.split("/")[1])<8,h=l=>[...new Set(l)].sort().join(),w=l=>`${h(l.ports)} ${h(l.addresses)}`;function N(l,s,n=(i,u)=>i===u){return l.length===0||s.length===0||l.some(i=>s.some(u=>n(i,
u)))}const A=(l,s)=>N(l.interfaces,s.interfaces)&&N(l.ports,s.ports)&&N(l.addresses,s.addresses,(n,i)=>m(n,i)||m(i,n))}),94131:((x,O,r)=>{r.d(O,{Nu:()=>S,Y7:()=>p,_O:()=>E});const p=["lost","doubled",
"changed","unanswered"],E="chaos-action",S=({steps:g,host:m,port:v=0})=>g??(m===void 0?[]:[{host:m,port:v}])}),58904:((x,O,r)=>{r.d(O,{Bj:()=>E,To:()=>p,oq:()=>S});function p(){const g=new WeakMap,m=new Map;
return(v,c)=>{const h=typeof v=="object"?g:m;return h.has(v)||h.set(v,c()),h.get(v)}}function E(g){const m=p();return v=>m(v,()=>g(v))}function S(g){let m=Promise.resolve(),v;function c(){v=void 0;const h=g();
return m=h,h}return()=>v??=m.then(c,c)}}),42090:((x,O,r)=>{r.d(O,{Tg:()=>m,aL:()=>E,hD:()=>p,sh:()=>g,v1:()=>S,w$:()=>v});const p=c=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(c)?c:`'${c.replaceAll("'","'\\''")}\
'`,E=c=>c.map(p).join(" "),S=c=>Object.entries(c).flatMap(([h,w])=>w!==void 0&&/^[a-z_]\w*$/i.test(h)?`command export ${h}=${p(w)} 2>/dev/null`:[]),g=(c,h)=>({argv:["sh","-c",c],as:h});function m({argv:c,
stdin:h}){if(h===void 0)return c.length===3&&c[0]==="sh"&&c[1]==="-c"?`(${c[2]})`:E(c);let w="EOF";for(;h.split(`
`).includes(w);)w+="_";return`${E(c)} <<'${w}'
${h}
${w}`}const v=(c,h=3)=>c.trim().slice(-4e3).split(/\r*\n/).slice(-h).join(" ").slice(-600)}),65821:((x,O,r)=>{r.d(O,{k:()=>E});const p=S=>S.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function E(S,g){const m=S.
replace(/\[(!?)([^\]]+)\]|\*+|./gs,(v,c,h)=>{if(v.startsWith("*"))return".*";if(v==="?")return".";if(h===void 0)return p(v);const w=h.replace(/(\w)-(\w)|./gs,(N,A,l="")=>A!==void 0&&A<=l?N:p(N));return`\
[${c&&"^"}${w}]`});return new RegExp(`^${m}$`,"is").test(g)}})};
