export const id=577,ids=[577],modules={4577:((j,N,i)=>{i.r(N),i.d(N,{serve:()=>ft});var l=i(75919),R=i(87206),S=i(78474),M=i(73024),p=i(77030),a=i(48161),v=i(58500),d=i(62607),T=i(19842),O=i(58904),D=i(
41206),h=i(31421),o=i(42090);const m=`const server = require('net').createServer().listen(0, () => process.send('', server))
process.on('disconnect', process.exit)`;function I([r="",...t]){const s=["env","NODE_CHANNEL_FD=0",process.execPath,"-e",m],e=(0,h.spawn)(r,[...t,...s],{stdio:["ipc","ignore","pipe"],detached:!0});let n="";
return e.stderr?.on("data",c=>n+=String(c)),new Promise((c,$)=>{e.on("error",$).on("close",()=>$(new Error((0,o.w$)(n)||"it gave no socket"))),e.once("message",(x,y)=>{c(y),e.disconnect()})})}const L=64*
1024,F=64*2**20,U=.5;class Y{way;source;outlet;shared;queue=[];queued=0;full=!1;timer;whenEmpty;constructor(t,s,e,n){this.way=t,this.source=s,this.outlet=e,this.shared=n}push(t){if(t&&this.queue.length===
0&&this.shared.stages.length===0){this.full=!this.outlet.write(t),this.full&&this.source()?.pause();return}this.count(t?.length??0),this.queue.push({way:this.way,bytes:t,arrived:performance.now(),luck:Math.
random()*2-1}),this.pump()}drained=()=>{this.full=!1,this.pump()};pump=()=>{clearTimeout(this.timer);let t=!1;for(let e=this.queue[0];e&&!this.full;e=this.queue[0]){const n=this.waitFor(e);if(n>0){n<1/0&&
(this.timer=setTimeout(this.pump,Math.round(n))),t=n<1/0&&e.paid===void 0;break}this.queue.shift(),this.count(-(e.bytes?.length??0)),e.bytes?this.full=!this.outlet.write(e.bytes):this.outlet.end()}(this.
queued<L||t&&this.shared.queued<F)&&!this.full?this.source()?.resume():this.source()?.pause(),this.queue.length===0&&this.whenEmpty?.()};finish(t){this.whenEmpty=()=>{this.whenEmpty=void 0,t()},this.pump()}discard(){
clearTimeout(this.timer),this.queue.length=0,this.count(-this.queued)}waitFor(t){const s=performance.now(),e=n=>{!t.bytes||t.bytes.length<=n||(this.queue.splice(1,0,{...t,bytes:t.bytes.subarray(n)}),t.
bytes=t.bytes.subarray(0,n))};for(const n of this.shared.stages){const c=(n.due?.(t,s,e)??0)-s;if(c>U)return c}return 0}count(t){this.queued+=t,this.shared.queued+=t}}const K=2**20,V=/^([A-Z][A-Z_-]*) (\S+) HTTP\/1\.([01])\r?\n/,
J=/^[A-Z][A-Z_-]*( \S*( [HTP/1.0\r]*)?)?$/,q=Buffer.alloc(0),_=(r,t)=>new RegExp(`\\n${t}:[ \\t]*(.*?)[ \\t]*\\r?\\n`,"i").exec(r)?.[1];function tt(r,t){return r==="CONNECT"?/^HTTP\/1\.\d 2/:_(t,"upgr\
ade")===void 0?void 0:/^HTTP\/1\.\d 101/}class g{reader;host;guessed;state="head";remaining=0;pending=q;passing=!0;isFirst=!0;switching;constructor(t,s,e=!1){this.reader=t,this.host=s,this.guessed=e}feed(t){
let s=this.pending.length>0?Buffer.concat([this.pending,t]):t;for(;s.length>0;){const e=this.take(s);if(e===0)break;s=s.subarray(e)}this.pending=s}answered(t){this.switching?.test(t.toString("latin1",
0,12))&&this.giveUp()}giveUp(){this.state="opaque",this.feed(q)}take(t){if(this.remaining>0){const n=Math.min(this.remaining,t.length);return this.remaining-=n,this.emit(t,n)}if((this.state==="head"||
this.state==="opaque")&&(this.passing=!0),this.state==="opaque")return this.emit(t,t.length);if(this.state==="head")return this.takeHead(t);const s=t.indexOf(`
`)+1;if(s===0)return t.length<K?0:this.opaque(t);const e=t.toString("latin1",0,s).trim();if(this.state==="trailer")this.state=e===""?"head":"trailer";else if(/^[\da-f]+\s*(;|$)/i.test(e))parseInt(e,16)===
0?this.state="trailer":this.remaining=parseInt(e,16)+2;else return this.opaque(t);return this.emit(t,s)}takeHead(t){if(t[0]===13||t[0]===10)return this.emit(t,1);const s=[`
\r
`,`

`].flatMap(C=>t.includes(C)?t.indexOf(C)+C.length:[]),e=t.toString("latin1",0,Math.min(...s,K)),[,n,c="",$]=V.exec(e)??[];if(t.length>=K&&s.length===0)return this.opaque(t);if(!n)return J.test(e)&&!(this.
guessed&&this.isFirst)?0:this.opaque(t);if(s.length===0)return 0;/chunked$/i.test(_(e,"transfer-encoding")??"")?this.state="chunk":this.remaining=Math.max(0,parseInt(_(e,"content-length")??"")||0),this.
switching=tt(n,e);const x=$==="0"||/close/i.test(_(e,"connection")??"")||_(e,"expect")!==void 0;if(this.isFirst=!1,this.passing=this.reader.request({method:n,path:c.replace(/^https?:\/\/[^/]*|\?.*/g,""),
isLast:x}),this.host===void 0)return this.emit(t,e.length);const y=Buffer.from(e.replace(/(?<=\nhost:[ \t]*)\S+/i,this.host),"latin1");return this.emit(y,y.length),e.length}opaque(t){return this.isFirst&&
this.reader.unreadable(t[0]),this.state="opaque",this.take(t)}emit(t,s){return this.passing&&this.reader.pass(s===t.length?t:t.subarray(0,s)),s}}function w({stream:r,tcp:t}){!t.destroyed&&!t.connecting&&
!r.writableEnded&&t.resetAndDestroy(),r.destroy()}class E{client;dial;relay;aside;unanswered=!1;server;pipes;scanner;isOver=!1;isRefused=!1;constructor(t,s,e,n){this.client=t,this.dial=s,this.relay=e,
this.aside=n;const{http:c}=e,$={write:y=>t.stream.write(y),end:()=>t.stream.end()},x={write:y=>this.send(y),end:()=>this.endSending()};if(this.pipes={to:new Y("to",()=>t.stream,x,e),from:new Y("from",
()=>this.server?.stream,$,e)},c){const y={request:C=>this.decide(C),pass:C=>{this.isOver||this.forward(C)},unreadable:C=>c.unreadable(C)};this.scanner=new g(y,c.host,c.guessed)}e.connections.add(this),
this.attach(t,"to"),e.stages.some(y=>"answer"in y)||this.open()}pump(){if(this.isRefused&&!this.isSilenced)return this.reset();this.pipes.to.pump(),this.pipes.from.pump()}reset(){this.drop(w)}close(){
this.drop(({stream:t})=>t.destroy())}get isSilenced(){return this.relay.stages.some(({silences:t})=>t)}drop(t){this.relay.connections.delete(this);for(const s of Object.values(this.pipes))s.discard();
for(const s of[this.client,this.server])s&&t(s)}open(){return this.server?this.server:(this.server=this.dial(),this.attach(this.server,"from"),this.server)}receiverOf(t){return t==="to"?this.server:this.
client}attach({stream:t,tcp:s},e){let n=!s.connecting;s.once("connect",()=>n=!0);const[c,$]=e==="to"?[this.pipes.to,this.pipes.from]:[this.pipes.from,this.pipes.to];t.on("data",x=>this.arrive(e,x)),t.
on("end",()=>c.push()).on("drain",$.drained),t.on("error",()=>{}),t.on("close",x=>{$.discard(),this.relay.connections.has(this)&&(this.isRefused||=!n&&this.isSilenced,!(this.isRefused&&e==="from")&&c.
finish(()=>{const y=this.receiverOf(e)?.stream;!y||y.destroyed?this.close():x?y.writable?y.write("",()=>this.reset()):this.reset():y.end(()=>this.close())}))})}arrive(t,s){if(!(this.receiverOf(t)?.stream.
destroyed&&!this.isRefused)){this.aside||this.relay.reads++;for(const e of this.relay.stages)if(e.arrive?.(t,this,s)===!1)return;this.isRefused||(t==="from"&&(this.unanswered=!1,this.scanner?.answered(
s)),this.pipes[t].push(s))}}forward(t){return this.unanswered=!0,this.aside||(this.relay.sent+=t.length),this.open().stream.write(t)}send(t){if(!this.scanner)return this.forward(t);const s=this.server?.
stream;return s?.cork(),this.scanner.feed(t),s?.uncork(),!this.server?.stream.writableNeedDrain}endSending(){this.scanner?.giveUp(),this.server?this.server.stream.end():this.pipes.from.push()}decide(t){
if(this.aside||this.relay.http?.count(),this.unanswered||this.isOver)return!0;for(const s of this.relay.stages){const e=s.answer?.(t,this);if(e)return this.pipes.from.push(e),this.isOver=t.isLast,this.
isOver&&this.pipes.from.push(),!1}return!0}}var u=i(94131);const f=8192,A=[["http2","to",/^PRI \* HTTP\/2/],["http","to",/^[A-Z]+ \S+ HTTP\/1\.[01]\r?\n/],["redis","to",/^\*\d+\r\n\$\d/],["amqp","to",
/^AMQP/],["memcached","to",/^(gets? \S+|(set|add) \S+ \d+ \d+ \d+)\r\n/],["nats","from",/^INFO \{/]],k=[["postgres","to",/^0000.{4}(0003000.|04d2162f|04d21630)/],["mysql","from",/^..0000000a3./],["mon\
godb","to",/^.{16}0{8}d[4d]070000/],["tls","to",/^1603/]],B=new RegExp(`(\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${u._O}`,"is");function G(r,t){const s=(e,n)=>e.find(([,c,$])=>c===r&&$.test(n))?.[0];return s(
A,t.toString("latin1",0,f))??s(k,t.toString("hex",0,16))}function b(r){const t=new WeakSet;return{arrive(s,e,n){if(e.aside)return!0;t.has(e)||(r.protocol??=G(s,n)),t.add(e);const c=s==="to"&&[void 0,"\
http"].includes(r.protocol);return r.getsProbes||=c&&B.test(n.toString("latin1",0,f)),!0}}}var Q=i(37067),et=i(65821);const z=10,P=({latency:r,jitter:t},{touch:s})=>({arrive(e,n){return e==="to"&&s(n),
!0},due:({way:e,arrived:n,luck:c})=>e==="to"?n+r+t*c:0});function W({rate:r},{touch:t}){const s={to:0,from:0};return{arrive(e,n){return t(n),!0},due(e,n,c){return e.paid!==void 0||!e.bytes?e.paid??0:(c(
Math.max(1,Math.floor(r*z/8e3))),s[e.way]=Math.max(s[e.way],n-z)+e.bytes.length*8e3/r,e.paid=s[e.way],e.paid)}}}function st({direction:r},{touch:t}){const s=e=>r===e||r==="both";return{silences:!0,arrive(e,n){
return s(e)&&t(n),!0},due:({way:e})=>s(e)?1/0:0}}function Z({connections:r,touch:t}){for(const s of[...r])t(s),s.reset()}function rt(r){return Z(r),{admit(t){return r.touch(t),!1}}}function it({every:r},t){
Z(t);const s=r===void 0?void 0:setInterval(()=>Z(t),r);return{stop:()=>clearInterval(s)}}const ot=({share:r},{touch:t})=>({arrive(s,e){return s!=="from"||!e.unanswered||Math.random()>=r?!0:(e.reset(),
t(e),!1)}});function at({status:r,share:t,path:s,headers:e,body:n=`Injected by chaos-action
`},{touch:c}){const $=H=>s===void 0||(s.includes("*")?(0,et.k)(s,H):H.startsWith(s)),x=Buffer.from(r===204||r===304?"":n),y=Object.keys(e).map(H=>H.toLowerCase()),C=/^[[{]/.test(n)?"application/json":
"text/plain",pt=y.includes("content-type")?{}:{"Content-Type":C},mt=Object.entries({...pt,...e,"Content-Length":x.length}).map(H=>`${H.join(": ")}\r
`);return{answer(H,gt){if(!$(H.path)||Math.random()>=t)return;c(gt);const vt=H.isLast?`Connection: close\r
`:"",wt=`HTTP/1.1 ${r} ${Q.STATUS_CODES[r]??""}\r
${mt.join("")}${vt}\r
`;return Buffer.concat([Buffer.from(wt,"latin1"),...H.method==="HEAD"?[]:[x]])}}}function ct(r,t){switch(r.kind){case"latency":return P(r,t);case"bandwidth":return W(r,t);case"drop":return st(r,t);case"\
reject":return rt(t);case"reset":return it(r,t);case"lost_reply":return ot(r,t);case"http_error":return at(r,t)}}const ht=22,dt=2e3,nt=2e3;function ut({hosts:r,port:t}){if(r.length===1)return{host:r[0],
port:t};const s=r.map(e=>({address:e,family:(0,d.Ap)(e)}));return{host:"upstream",port:t,autoSelectFamily:!0,lookup:(e,n,c)=>c(null,s)}}const X=r=>({tcp:r,stream:r});class lt{onTrouble;shared={stages:[],
queued:0,sent:0,reads:0,connections:new Set};tally={connections:0,calls:0,unreadable:0,strangers:0,touched:{}};apart={stages:[],queued:0,sent:0,reads:0,connections:new Set};heard={getsProbes:!1};active=new Map;servers=[];upstreams=[];handshaking=new Set;reported=new Set;opening;overhears;serves;strangers=(0,O.
oq)(async()=>this.serves?(0,D.Hh)(this.serves.port,this.serves.service):[]);reached=!1;arrivals=0;constructor(t){this.onTrouble=t}readHttp(t,s=!1){const e=n=>{this.tally.unreadable++,n===ht&&!s&&this.
report({kind:"speaks_tls"})};this.shared.http={host:t,guessed:s,unreadable:e,count:()=>this.tally.calls++}}overhear(t){return this.overhears=t?b(this.heard):void 0,this.restage(),this.heard}serveOnly(t){
this.serves=t}async openTls(t){const{opening:s}=await Promise.all([i.e(190),i.e(325),i.e(90)]).then(i.bind(i,12090));return this.opening=await s(t,this.report),this.opening.authority}async listen(t,s,e=!1){
const n=(0,p.createServer)({allowHalfOpen:!0,noDelay:!0},$=>this.sort($,s,e)),c=Array.isArray(t)?n.listen(await I(t),4096):n.listen({...t,backlog:4096});return await(0,S.once)(c,"listening"),n.on("err\
or",this.notice),this.servers.push(n),this.upstreams.push(s),n.address().port}switchOn(t,s){const{touched:e}=this.tally;e[t]=0;const n=({aside:c})=>{c||(e[t]=(e[t]??0)+1)};this.active.set(t,{kind:s.kind,
stage:ct(s,{connections:this.shared.connections,touch:n})}),this.restage()}switchOff(t){this.active.get(t)?.stage.stop?.(),this.active.delete(t),this.restage()}counts(){return this.tally}bytesSent(){return this.
shared.sent}messages(){return this.shared.reads}async whyUnreachable(){let t;for(const s of this.upstreams){if(this.reached)break;const e=this.connect(s);await(0,S.once)(e,"connect",{signal:AbortSignal.
timeout(dt)}).catch(n=>{t??=(0,R.$N)(n)?.replace("ABORT_ERR","no answer")}),e.destroy()}return this.reached?void 0:t}async close(){for(const{stage:s}of this.active.values())s.stop?.();this.serves&&await this.
acceptWaiting();for(const s of this.servers)s.close();for(const s of[...this.shared.connections])s.close();const t=()=>this.apart.connections.size>0||this.serves&&this.handshaking.size>0;t()&&await(0,T.
u4)(()=>!t(),{within:nt,every:10});for(const s of this.handshaking)s.destroy();for(const s of[...this.shared.connections,...this.apart.connections])s.close()}async acceptWaiting(){const t=AbortSignal.
timeout(nt);let s;do s=this.arrivals,await(0,v.setImmediate)(),await(0,v.setImmediate)();while(this.arrivals>s&&!t.aborted)}restage(){const t=({kind:e})=>+(e==="bandwidth"),s=[...this.active.values()].
sort((e,n)=>t(e)-t(n)).map(({stage:e})=>e);this.shared.stages=this.overhears?[this.overhears,...s]:s;for(const e of this.shared.connections)e.pump()}connect(t){return(0,p.connect)({...ut(t),allowHalfOpen:!0,
noDelay:!0}).on("error",this.notice).on("connect",this.connected)}sort(t,s,e){if(this.arrivals++,t.on("error",()=>{}),!this.serves)return this.accept(t,s,e);const{remotePort:n=0}=t;this.handshaking.add(
t),this.strangers().then(c=>{if(this.handshaking.delete(t),!t.destroyed){if(!c.includes(n))return this.accept(t,s,e);this.tally.strangers++,new E(X(t),()=>X(this.connect(s)),this.apart,!0)}})}accept(t,s,e){
const{opening:n,shared:c,handshaking:$}=this;if(e||this.tally.connections++,c.stages.some(x=>x.admit?.({aside:e})===!1))return void t.resetAndDestroy();if(!n)return void new E(X(t),()=>X(this.connect(
s)),c,e);t.on("close",()=>$.delete(t)),$.add(t),n.accept(t,(x,y)=>{$.delete(t),new E(x,()=>y(this.connect(s)),c,e)})}connected=()=>{this.reached=!0;try{(0,M.closeSync)((0,M.openSync)(a.devNull,"r"))}catch(t){
this.notice(t)}};notice=t=>{const s=(0,R.$N)(t);(s==="EMFILE"||s==="ENFILE")&&this.report({kind:"descriptors",code:s})};report=t=>{this.reported.has(t.kind)||this.onTrouble(t),this.reported.add(t.kind)}}
function ft(){const r=new Map,t=e=>l.parentPort?.postMessage(e);async function s({id:e,relay:n,method:c,args:$}){const x=r.get(n)??new lt(y=>t({relay:n,trouble:y}));c==="close"?r.delete(n):r.set(n,x);
try{t({id:e,value:await x[c].apply(x,$)})}catch(y){t({id:e,error:{message:(0,R.bD)(y),code:(0,R.$N)(y)}})}}l.parentPort?.on("message",e=>{s(e)})}}),87206:((j,N,i)=>{i.d(N,{$N:()=>a,B2:()=>T,GW:()=>h,Gq:()=>S,
H_:()=>D,Nj:()=>l,QH:()=>M,Se:()=>O,bD:()=>p,o9:()=>R});class l extends Error{hint;kind;verdict;excusesFailures;constructor(m,I,{kind:L="user_fixable",verdict:F="error",excusesFailures:U}={}){super(m),
this.hint=I,this.kind=L,this.verdict=F,this.excusesFailures=U}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.
excusesFailures}}}class R extends l{problems;constructor(m){super(m[0]?.message??"Invalid input.",m[0]?.hint??"",{verdict:"invalid"}),this.problems=m}}const S=(o,m)=>new R([{message:o,hint:m,kind:"use\
r_fixable"}]),M=o=>new l(o,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),p=o=>o instanceof Error?o.message:String(o),a=o=>o instanceof Error&&"code"in o&&typeof o.code=="str\
ing"?o.code:void 0,v="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",d={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read\
-only. ",EMFILE:v,ENFILE:v},T=o=>d[a(o)??""];function O(o,m){if(d[o??""]!==v)return;const I=`${m} ran out of file descriptors (${o}), so what it saw says nothing about the service.`;return new l(I,"Ra\
ise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function D(o){if(o instanceof l)return o;const m=T(o);if(m)return new l(`${p(o)}.`,`${m}Run it again once that is mended.`);const I="\
This looks like a bug in chaos-action: please report it with this message.";return new l(`Unexpected failure: ${p(o)}`,I,{kind:"fatal"})}const h=o=>o instanceof R?o.problems:[o.problem]}),62607:((j,N,i)=>{
i.d(N,{Ap:()=>M,EF:()=>D,OD:()=>T,U9:()=>a,XA:()=>v,Zu:()=>S,gR:()=>p});var l=i(77030),R=i.n(l);const S=h=>Object.assign({},...h);function M(h){const[,o="",m="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(h)??
[],I=(0,l.isIP)(o);return Number(m)<=(I===4?32:128)?I:0}function p(h,o){const m=M(h);if(m===0||m!==M(o))return h===o;const[I="",L=m===4?32:128]=h.split("/"),F=m===4?"ipv4":"ipv6",U=new l.BlockList;return U.
addSubnet(I,Number(L),F),U.check(o.split("/")[0]??"",F)}const a=h=>h==="localhost"||p("127.0.0.0/8",h)||p("::1",h),v=h=>Number(h.split("/")[1])<8,d=h=>[...new Set(h)].sort().join(),T=h=>`${d(h.ports)}\
 ${d(h.addresses)}`;function O(h,o,m=(I,L)=>I===L){return h.length===0||o.length===0||h.some(I=>o.some(L=>m(I,L)))}const D=(h,o)=>O(h.interfaces,o.interfaces)&&O(h.ports,o.ports)&&O(h.addresses,o.addresses,
(m,I)=>p(m,I)||p(I,m))}),94131:((j,N,i)=>{i.d(N,{Nu:()=>S,Y7:()=>l,_O:()=>R});const l=["lost","doubled","changed","unanswered"],R="chaos-action",S=({steps:M,host:p,port:a=0})=>M??(p===void 0?[]:[{host:p,
port:a}])}),19842:((j,N,i)=>{i.d(N,{Tu:()=>a,ml:()=>S,u4:()=>p,v7:()=>M,zD:()=>l});class l{now;after;constructor({now:d,after:T}){this.now=d,this.after=T}pause=(d,T)=>new Promise(O=>{if(T?.aborted)return O();
const D=()=>{h(),T?.removeEventListener("abort",D),O()},h=this.after(d,D);T?.addEventListener("abort",D)});eventually=async(d,T)=>{const{within:O,every:D=50,signal:h}=T,o=this.now()+O;for(;!await d();)
if(this.now()>=o||(await this.pause(D,h),h?.aborted))return!1;return!0};atMost=async(d,T)=>{const O=new AbortController;try{return await Promise.race([T,this.pause(d,O.signal).then(()=>{})])}finally{O.
abort()}};repeat(d,T){const O=()=>{D=this.after(d,O),T()};let D=this.after(d,O);return()=>D()}}const R=2**31-1,S=new l({now:()=>performance.now(),after(v,d){if(v<=0){const O=setImmediate(d);return()=>clearImmediate(
O)}const T=setTimeout(d,Math.min(v,R));return()=>clearTimeout(T)}}),M=S.pause,p=S.eventually,a=S.atMost}),58904:((j,N,i)=>{i.d(N,{Bj:()=>R,To:()=>l,oq:()=>S});function l(){const M=new WeakMap,p=new Map;
return(a,v)=>{const d=typeof a=="object"?M:p;return d.has(a)||d.set(a,v()),d.get(a)}}function R(M){const p=l();return a=>p(a,()=>M(a))}function S(M){let p=Promise.resolve(),a;function v(){a=void 0;const d=M();
return p=d,d}return()=>a??=p.then(v,v)}}),42090:((j,N,i)=>{i.d(N,{Tg:()=>M,aL:()=>R,hD:()=>l,sh:()=>S,w$:()=>p});const l=a=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(a)?a:`'${a.replaceAll("'","'\\''")}'`,R=a=>a.
map(l).join(" "),S=(a,v)=>({argv:["sh","-c",a],as:v});function M({argv:a,stdin:v}){if(v===void 0)return a.length===3&&a[0]==="sh"&&a[1]==="-c"?`(${a[2]})`:R(a);let d="EOF";for(;v.split(`
`).includes(d);)d+="_";return`${R(a)} <<'${d}'
${v}
${d}`}const p=(a,v=3)=>a.trim().slice(-4e3).split(/\r*\n/).slice(-v).join(" ").slice(-600)}),41206:((j,N,i)=>{i.d(N,{Hh:()=>_,KF:()=>tt,Wi:()=>L,X9:()=>Y,a5:()=>I,b6:()=>K,dj:()=>m,mg:()=>F,qx:()=>V,xr:()=>U});
var l=i(73024),R=i.n(l),S=i(51455),M=i.n(S),p=i(77030),a=i.n(p),v=i(87206);const d="0A",T=/^ *\d+:.*/gm,O=/^ *\d+: \S+ \S+ (?!06).*/gm,D=/^(docker-proxy|dockerd|rootless)/;function h(g){const[w="",E=""]=g.
split(":"),u=Buffer.from(w,"hex").swap32(),f=u.toString("hex").replace(/.{4}(?!$)/g,"$&:");return{host:(u.length===4?u.join("."):new p.SocketAddress({address:f,family:"ipv6"}).address).replace(/^::ffff:(?=\d+\.)/,
""),port:parseInt(E,16)}}const o=(g,w)=>(g.match(w)??[]).map(E=>{const[,u="",f="",A,,,,k,,B]=E.trim().split(/\s+/);return{...{local:h(u),remote:h(f)},listens:A===d,uid:Number(k),inode:Number(B)}});async function m(g,{
closedToo:w=!1}={}){const E=f=>(0,S.readFile)(`/proc/${g}/net/${f}`,"latin1").catch(()=>"");return(await Promise.all(["tcp","tcp6"].map(E))).flatMap(f=>o(f,w?T:O))}async function I(g){const w=(await m(
"self")).filter(({listens:u})=>u).map(({local:u})=>u),E=(u,{host:f,port:A})=>u.port===A&&(!(0,p.isIP)(f)||["0.0.0.0","::",f].includes(u.host));return g.filter(u=>w.some(f=>E(f,u)))}function L(g){try{return g()}catch{
return}}function F(g){const w=[];let E=!1;const u=f=>{try{return f()}catch(A){E||=(0,v.$N)(A)==="EACCES";return}};for(const f of u(()=>(0,l.readdirSync)(`/proc/${g}/fd`))??[]){const A=u(()=>(0,l.readlinkSync)(
`/proc/${g}/fd/${f}`));A?.startsWith("socket:")&&w.push(Number(A.slice(8,-1)))}return E?void 0:w}function U(g){const w=L(()=>(0,l.readFileSync)(`/proc/${g}/stat`,"latin1"))??"",[,E,...u]=/\((.*)\) [^Z] (\d+) (\d+) (\d+)(?: \S+){15} (\d+)/s.
exec(w)??[],[f=0,A=0,k=0,B=0]=u.map(Number);return E===void 0?void 0:{pid:g,name:E,parent:f,group:A,session:k,born:B}}function Y(){return(L(()=>(0,l.readdirSync)("/proc"))??[]).filter(w=>/^\d/.test(w)).
flatMap(w=>U(Number(w))??[])}function K(g,w,E=Y()){const u=w.filter(({listens:A,local:k})=>A&&g.includes(k.port)),f=(A=[])=>u.some(({inode:k})=>A.includes(k));return u.length===0?[]:E.filter(({pid:A,name:k})=>!D.
test(k)&&f(F(A)))}function V({sessions:g,ports:w,pids:E},u){const f=Y(),A=P=>{const W=new Set(P);for(const{pid:st}of W)for(const Z of f)Z.parent===st&&Z.pid!==process.pid&&W.add(Z);return[...W]},k=A(f.
filter(({pid:P,session:W})=>g.includes(W)||E.includes(P))),B=w.filter(P=>K([P],u,k).length===0),G=K(B,u,f).filter(({pid:P})=>P!==1&&P!==process.pid),b=[...new Set([...k,...A(G)])].map(({pid:P})=>P),Q=b.
filter(P=>!F(P)).flatMap(P=>L(()=>J(P))??[]),et=G.length>0?[]:u.filter(({listens:P,local:W})=>P&&B.includes(W.port)),z=[...Q,...et.map(({uid:P})=>P)].filter(P=>P!==0&&P!==process.getuid?.());return{pids:b,
uids:z}}const J=g=>Number(/^Uid:\s+\d+\s+(\d+)/m.exec((0,l.readFileSync)(`/proc/${g}/status`,"latin1"))?.[1]),q=(g,w)=>w.filter(({remote:E,inode:u})=>E.port===g&&u>0);async function _(g,w){const E=await m(
"self"),u=q(g,E);if(u.length===0)return[];const{pids:f,uids:A}=V(w,E),k=new Set(f.flatMap(b=>F(b)??[])),B=u.filter(({inode:b,uid:Q})=>!k.has(b)&&!A.includes(Q));if(B.length===0)return[];const G=new Set(
(await m("self")).map(({inode:b})=>b));return B.filter(({inode:b})=>G.has(b)).map(({local:b})=>b.port)}async function tt(g,w){const E=q(g,await m("self")),u=await _(g,w);return E.map(({local:f})=>f.port).
filter(f=>!u.includes(f))}}),65821:((j,N,i)=>{i.d(N,{k:()=>R});const l=S=>S.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function R(S,M){const p=S.replace(/\[(!?)([^\]]+)\]|\*+|./gs,(a,v,d)=>{if(a.startsWith(
"*"))return".*";if(a==="?")return".";if(d===void 0)return l(a);const T=d.replace(/(\w)-(\w)|./gs,(O,D,h="")=>D!==void 0&&D<=h?O:l(O));return`[${v&&"^"}${T}]`});return new RegExp(`^${p}$`,"is").test(M)}})};
