export const id=623,ids=[623],modules={3905:((oe,z,I)=>{I.d(z,{N_:()=>ee,p$:()=>ae,MD:()=>J,pj:()=>ne,cL:()=>Q});const d=Buffer.alloc(0);class q{framing;onFailure;canEdit=!1;kept=d;passed=0;rest=0;isReplaced=!1;isStopped=!1;constructor(e,s){
this.framing=e,this.onFailure=s}get isBetweenMessages(){return!this.isStopped&&this.rest===0&&this.passed===0}stop(){this.isStopped=!0}feed(e,s){const r=this.kept.length>0?Buffer.concat([this.kept,e]):
e,f=[];let[o,m]=[0,this.passed];const g=c=>{c>m&&f.push(r.subarray(m,c)),m=Math.max(m,c)};try{for(;o<r.length&&!this.isStopped;){if(this.rest===0){const l=this.framing.measure(r.subarray(o)),S=l?o+Math.
min(l.length,l.wanted):1/0;if(!l||S>r.length)break;this.canEdit=s&&m<=o;const U=this.framing.read(r.subarray(o,S)),B=this.canEdit?U:void 0;B&&(g(o),f.push(B)),this.isReplaced=!!B,this.rest=l.length}const c=Math.
min(this.rest,r.length-o);this.rest-=c,o+=c,this.isReplaced&&(m=o)}}catch(c){this.onFailure(c,r.subarray(o)),this.stop()}return this.isStopped&&(o=r.length),g(s?o:r.length),this.kept=r.subarray(o),this.
passed=m-o,f.length===1?f[0]??d:Buffer.concat(f)}}var A=I(91727),H=I(35095);const D="the relay did not understand some of its traffic",N=/^[a-z_-]{2,20}(?=[ \r\n])/i,y=/^(ping|pong|noop|version)$/i;class ${connection;log;relay;subscriptions=new Map;scripts;protocol;reader;framers;wasEdited=!1;constructor(e,s,r){
this.connection=e,this.log=s,this.relay=r,this.scripts=s.scripts}get goodbye(){return this.framers?.from?.isBetweenMessages?this.reader?.goodbye?.():void 0}pass(e,s){const r=(this.framers??this.open(e,
s))[e];e==="to"&&!this.reader&&this.protocol?.id!=="http"&&this.noteUnread(s);const f=e==="to"?this.relay.filters.some(o=>"refuses"in o):this.wasEdited;return r?r.feed(s,f):s}remainder(e){return this.
framers?.[e]?.feed(Buffer.alloc(0),!1)}note(e){this.connection.uncounted||this.log.note(e)}subscribe(e,s){this.note(s),this.connection.uncounted||(0,A.kY)(this.subscriptions,e,{name:s,since:Date.now()})}unsubscribe(e){
for(const s of this.subscriptions.keys())e(s)&&this.subscriptions.delete(s)}refuses(e){if(e.kind==="write"&&!this.connection.uncounted&&this.log.writes++,!this.framers?.to?.canEdit&&e.kind!=="load")return!1;
const s=this.relay.filters.some(r=>r.refuses?.(e,this.connection));return this.wasEdited||=s,s}open(e,s){this.protocol=(0,H.A)(e,s),this.log.protocol??=this.protocol,this.reader=this.protocol?.follow?.(
this);const{to:r,from:f}=this.reader??{};return this.framers={to:r&&new q(r,this.giveUp),from:f&&new q(f,this.giveUp)},this.framers}giveUp=(e,s)=>{const r=e instanceof A.IO&&e.message;this.log.whyUnread??=
r||((0,H.A)("to",s)?.id==="tls"?A.PE:D);for(const f of Object.values(this.framers??{}))f?.stop();this.subscriptions.clear(),this.reader=void 0};noteUnread(e){const[s="traffic"]=N.exec(e.toString("lati\
n1",0,24))??[];!this.connection.unanswered&&!y.test(s)&&this.note(s)}}const v=64*1024,p=64*2**20,_=.5;class x{way;source;outlet;shared;queue=[];queued=0;full=!1;timer;whenEmpty;constructor(e,s,r,f){this.
way=e,this.source=s,this.outlet=r,this.shared=f}push(e){if(e&&this.queue.length===0&&this.shared.filters.length===0){this.full=!this.outlet.write(e),this.full&&this.source()?.pause();return}this.count(
e?.length??0),this.queue.push({way:this.way,bytes:e,arrived:performance.now(),luck:Math.random()*2-1}),this.pump()}drained=()=>{this.full=!1,this.pump()};pump=()=>{clearTimeout(this.timer);let e=!1;for(let r=this.
queue[0];r&&!this.full;r=this.queue[0]){const f=this.waitFor(r);if(f>0){f<1/0&&(this.timer=setTimeout(this.pump,Math.round(f))),e=f<1/0&&r.paid===void 0;break}this.queue.shift(),this.count(-(r.bytes?.
length??0)),r.bytes?this.full=!this.outlet.write(r.bytes,r.arrived):this.outlet.end()}(this.queued<v||e&&this.shared.queued<p)&&!this.full?this.source()?.resume():this.source()?.pause(),this.queue.length===
0&&this.whenEmpty?.()};finish(e){this.whenEmpty=()=>{this.whenEmpty=void 0,e()},this.pump()}discard(){clearTimeout(this.timer),this.queue.length=0,this.count(-this.queued)}waitFor(e){const s=performance.
now(),r=f=>{!e.bytes||e.bytes.length<=f||(this.queue.splice(1,0,{...e,bytes:e.bytes.subarray(f)}),e.bytes=e.bytes.subarray(0,f))};for(const f of this.shared.filters){const o=(f.due?.(e,s,r)??0)-s;if(o>
_)return o}return 0}count(e){this.queued+=e,this.shared.queued+=e}}const P=2**20,k=/^([A-Z][A-Z_-]*) (\S+) HTTP\/1\.([01])\r?\n/,G=/^[A-Z][A-Z_-]*( \S*( [HTP/1.0\r]*)?)?$/,Y=Buffer.alloc(0),W=(R,e)=>new RegExp(
`\\n${e}:[ \\t]*(.*?)[ \\t]*\\r?\\n`,"i").exec(R)?.[1];function te(R,e){return R==="CONNECT"?/^HTTP\/1\.\d 2/:W(e,"upgrade")===void 0?void 0:/^HTTP\/1\.\d 101/}class K{reader;host;guessed;state="head";remaining=0;pending=Y;passing=!0;isFirst=!0;switching;constructor(e,s,r=!1){
this.reader=e,this.host=s,this.guessed=r}get isOpaque(){return this.state==="opaque"&&this.remaining===0&&this.pending.length===0}feed(e){let s=this.pending.length>0?Buffer.concat([this.pending,e]):e;
for(;s.length>0;){const r=this.take(s);if(r===0)break;s=s.subarray(r)}this.pending=s}answered(e){this.switching?.test(e.toString("latin1",0,12))&&this.giveUp()}giveUp(){this.state="opaque",this.feed(Y)}take(e){
if(this.remaining>0){const f=Math.min(this.remaining,e.length);return this.remaining-=f,this.emit(e,f)}if((this.state==="head"||this.state==="opaque")&&(this.passing=!0),this.state==="opaque")return this.
emit(e,e.length);if(this.state==="head")return this.takeHead(e);const s=e.indexOf(`
`)+1;if(s===0)return e.length<P?0:this.opaque(e);const r=e.toString("latin1",0,s).trim();if(this.state==="trailer")this.state=r===""?"head":"trailer";else if(/^[\da-f]+\s*(;|$)/i.test(r))parseInt(r,16)===
0?this.state="trailer":this.remaining=parseInt(r,16)+2;else return this.opaque(e);return this.emit(e,s)}takeHead(e){if(e[0]===13||e[0]===10)return this.emit(e,1);const s=[`
\r
`,`

`].flatMap(l=>e.includes(l)?e.indexOf(l)+l.length:[]),r=e.toString("latin1",0,Math.min(...s,P)),[,f,o="",m]=k.exec(r)??[];if(e.length>=P&&s.length===0)return this.opaque(e);if(!f)return G.test(r)&&!(this.
guessed&&this.isFirst)?0:this.opaque(e);if(s.length===0)return 0;/chunked$/i.test(W(r,"transfer-encoding")??"")?this.state="chunk":this.remaining=Math.max(0,parseInt(W(r,"content-length")??"")||0),this.
switching=te(f,r);const g=m==="0"||/close/i.test(W(r,"connection")??"")||W(r,"expect")!==void 0;if(this.isFirst=!1,this.passing=this.reader.request({method:f,path:o.replace(/^https?:\/\/[^/]*|\?.*/g,""),
isLast:g}),this.host===void 0)return this.emit(e,r.length);const c=Buffer.from(r.replace(/(?<=\nhost:[ \t]*)\S+/i,this.host),"latin1");return this.emit(c,c.length),r.length}opaque(e){return this.isFirst&&
this.reader.unreadable(e[0]),this.state="opaque",this.take(e)}emit(e,s){return this.passing&&this.reader.pass(s===e.length?e:e.subarray(0,s)),s}}const j=1e3,ae=()=>({filters:[],queued:0,sent:0,reads:0,
exchanges:0,roundTrips:0,roundTripEnded:0,usedAt:Date.now(),connections:new Set});function J(R){R.reads++,R.usedAt=Date.now()}const ne=R=>({tcp:R,stream:R});function Q({stream:R,tcp:e}){!e.destroyed&&
!e.connecting&&!R.writableEnded&&e.localPort&&e.resetAndDestroy(),R.destroy()}class ee{client;dial;relay;uncounted;unanswered=!1;openedAt=Date.now();conversation;server;pipes;scanner;isOver=!1;isRefused=!1;askedAt=0;constructor(e,s,r,f){
this.client=e,this.dial=s,this.relay=r,this.uncounted=f;const{http:o,work:m}=r;this.conversation=m&&new $(this,m,r);const g={write:l=>e.stream.write(this.conversation?.pass("from",l)??l),end:()=>e.stream.
end(this.conversation?.remainder("from")??"")},c={write:(l,S=0)=>this.send(l,S),end:()=>this.endSending()};if(this.pipes={to:new x("to",()=>e.stream,c,r),from:new x("from",()=>this.server?.stream,g,r)},
o){const l={request:S=>this.decide(S),pass:S=>{this.isOver||this.forward(S)},unreadable:S=>o.unreadable(S)};this.scanner=new K(l,o.host,o.guessed)}r.connections.add(this),this.attach(e,"to"),r.filters.
some(l=>"answer"in l)||this.open()}pump(){if(this.isRefused&&!this.isSilenced)return this.reset();this.pipes.to.pump(),this.pipes.from.pump()}reset(){this.drop(Q)}close(){this.drop(({stream:e})=>e.destroy())}sayGoodbye(){
this.closeAfter(this.conversation?.goodbye??Buffer.alloc(0))}closeAfter(e){const{stream:s}=this.client;this.leaveClient(),s.end(e),setTimeout(()=>s.destroy(),j).unref()}abandon(){const{remotePort:e,localPort:s}=this.
client.tcp;return this.leaveClient(),{ports:e&&s?[e,s]:void 0,reset:()=>Q(this.client)}}leaveClient(){this.drop(e=>e!==this.client&&e.stream.destroy()),this.client.stream.removeAllListeners("data").removeAllListeners(
"end").resume()}get isSilenced(){return this.relay.filters.some(({silences:e})=>e)}drop(e){this.relay.connections.delete(this);for(const s of Object.values(this.pipes))s.discard();for(const s of[this.
client,this.server])s&&e(s)}open(){return this.server?this.server:(this.server=this.dial(),this.attach(this.server,"from"),this.server)}receiverOf(e){return e==="to"?this.server:this.client}attach({stream:e,
tcp:s},r){let f=!s.connecting;s.once("connect",()=>f=!0);const[o,m]=r==="to"?[this.pipes.to,this.pipes.from]:[this.pipes.from,this.pipes.to];e.on("data",g=>this.arrive(r,g)),e.on("end",()=>o.push()).on(
"drain",m.drained),e.on("error",()=>{}),e.on("close",g=>{m.discard(),this.relay.connections.has(this)&&(this.isRefused||=!f&&this.isSilenced,!(this.isRefused&&r==="from")&&o.finish(()=>{const c=this.receiverOf(
r)?.stream;!c||c.destroyed?this.close():g?c.writable?c.write("",()=>this.reset()):this.reset():c.end(()=>this.close())}))})}arrive(e,s){if(!(this.receiverOf(e)?.stream.destroyed&&!this.isRefused)){this.
relay.greets??=e==="from",this.uncounted||this.count(e,s);for(const r of this.relay.filters)if(r.arrive?.(e,this,s)===!1)return;this.isRefused||(e==="from"&&(this.unanswered=!1,this.scanner?.answered(
s)),this.pipes[e].push(s))}}count(e,s){const{relay:r}=this;J(r),e==="from"&&this.unanswered&&this.countExchange(),r.overhears?.(e,this,s)===!1&&(r.overhears=void 0)}countExchange(){const{relay:e}=this;
e.exchanges++,!(this.askedAt<=e.roundTripEnded)&&(e.roundTrips++,e.roundTripEnded=performance.now())}forward(e){return this.unanswered=!0,this.uncounted||(this.relay.sent+=e.length),this.open().stream.
write(e)}send(e,s){this.askedAt=s;const r=this.conversation?.pass("to",e)??e;if(!this.scanner||this.scanner.isOpaque&&!this.isOver)return this.forward(r);const f=this.server?.stream;return f?.cork(),this.
scanner.feed(r),f?.uncork(),!this.server?.stream.writableNeedDrain}endSending(){this.scanner?.giveUp(),this.server?this.server.stream.end(this.conversation?.remainder("to")??""):this.pipes.from.push()}decide(e){
if(this.uncounted||this.relay.http?.count(),this.conversation?.note(`${e.method} ${(0,A.cn)(e.path)}`),this.unanswered||this.isOver)return!0;for(const s of this.relay.filters){const r=s.answer?.(e,this);
if(r)return this.pipes.from.push(r),this.isOver=e.isLast,this.isOver&&this.pipes.from.push(),!1}return!0}}}),91727:((oe,z,I)=>{I.d(z,{IO:()=>d,PE:()=>q,cn:()=>H,kY:()=>D,tl:()=>A});class d extends Error{}
const q="its traffic is TLS",A="chaos_action_refusal",H=N=>N.slice(0,80).replace(/[^.:/ ]+/g,y=>/^[\w-]{1,15}$/.test(y)&&!/\d/.test(y)?y:"*");function D(N,y,$){N.delete(y),N.set(y,$).size>1e3&&N.delete(
N.keys().next().value)}}),35095:((oe,z,I)=>{I.d(z,{A:()=>We});var d=I(91727);const q="AMQP\0\0	",A=7,H=1,D=[H,2,3,8],N=206,y=A+4,$=320,v=n=>n.length>y?`${n.readUInt16BE(A)}.${n.readUInt16BE(A+2)}`:"",
p={closeChannel:"20.40",consume:"60.20",consumeOk:"60.21",cancel:"60.30"},_={"60.40":"basic.publish","60.70":"basic.get"},x=(n,t)=>n.toString("latin1",t+1,t+1+n.readUInt8(t));function P(n){if(!(n.length<
A)){if(!D.includes(n.readUInt8(0)))throw new d.IO;return{length:A+n.readUInt32BE(3)+1,wanted:n[0]===H?1024:0}}}function k(){const n="CONNECTION_FORCED - broker forced connection closure with reason 's\
hutdown'",t=Buffer.alloc(y+3+n.length+5);return t.writeUInt8(H),t.writeUInt32BE(t.length-A-1,3),t.writeUInt16BE(10,A),t.writeUInt16BE(50,A+2),t.writeUInt16BE($,y),t.writeUInt8(n.length,y+2),t.write(n,
y+3),t.writeUInt8(N,t.length-1),t}function G(n){let t=!1;const i=new Map;function u(a){const E=v(a);if(!E)return;const O=a.readUInt16BE(1),w=(b,C)=>n.subscribe(`${O} ${b}`,`the consumer of ${(0,d.cn)(
C)||"*"}`),[h,T]=[_[E],i.get(O)];if(h)n.note(h);else if(E===p.closeChannel)n.unsubscribe(b=>b.startsWith(`${O} `));else if(E===p.cancel)n.unsubscribe(b=>b===`${O} ${x(a,y)}`);else if(E===p.consume){const b=x(
a,y+2),C=x(a,y+3+b.length);C?w(C,b):(0,d.kY)(i,O,b)}else E===p.consumeOk&&T!==void 0&&(w(x(a,y),T),i.delete(O))}return{to:{measure:a=>t?P(a):{length:q.length,wanted:q.length},read(a){if(t)return u(a);
if(a.toString("latin1")!==q)throw new d.IO("it is not AMQP 0-9-1");t=!0}},from:{measure:P,read:u},goodbye:k}}const Y={id:"amqp",opening:{way:"to",text:/^AMQP/},follow:G};var W=I(32467);const te=24,K=9,
j={data:0,headers:1,resetStream:3,goAway:7,highest:16},ae=1,J="14";function ne(n){if(!(n.length<K)){if(n.readUInt8(3)>j.highest)throw new d.IO;return{length:K+n.readUIntBE(0,3),wanted:K}}}const Q=n=>n.
readUInt32BE(5)&2147483647;function ee(n){let t=!1,i=0;const u=a=>n.unsubscribe(E=>E===String(Q(a)));return{to:{measure:a=>t?ne(a):{length:te,wanted:0},read(a){t=!0,a[3]===j.resetStream&&u(a),!(a[3]!==
j.headers||Q(a)<=i)&&(i=Q(a),n.subscribe(String(i),"calls or streams"))}},from:{measure:ne,read(a){const E=a.readUInt8(3);(E===j.resetStream||E<=j.headers&&a.readUInt8(4)&ae)&&u(a)}},goodbye(){const a=Buffer.
alloc(K+8);return a.writeUIntBE(8,0,3),a.writeUInt8(j.goAway,3),a.writeUInt32BE(i,K),a}}}const R={id:"http2",opening:{way:"to",text:/^PRI \* HTTP\/2/},follow:ee,standIn(n){const t=new Set,i=(0,W.createServer)();
return i.on("session",u=>t.add(u.on("close",()=>t.delete(u)))),i.on("stream",(u,{"content-type":a=""})=>{const E={"content-type":"application/grpc","grpc-status":J,"grpc-message":"unavailable"};n(),u.
on("error",()=>{}).resume(),u.destroyed||u.respond(a.startsWith("application/grpc")?E:{":status":503},{endStream:!0})}),{take:u=>i.emit("connection",u),close:()=>t.forEach(u=>u.close())}}},e=2013,s=16,
r=64*2**20,f=s+10,o=/^(hello|ismaster|ping|sasl\w+|endSessions)$/i,m={id:"mongodb",opening:{way:"to",hex:/^.{16}0{8}d[4d]070000/},follow:n=>({to:{measure(t){if(t.length<s)return;const i=t.readInt32LE();
if(i<s||i>r)throw new d.IO;return{length:i,wanted:256}},read(t){if(t.readInt32LE(12)!==e||t[s+4]!==0)return;const[i=""]=t.toString("latin1",f).split("\0",1),u=t[f-1]===2,[a=""]=u?t.toString("latin1",f+
i.length+5).split("\0",1):[];o.test(i)||n.note((0,d.cn)(`${i} ${a}`.trim()))}}})},g=4096,c=/\/\*.*?(\*\/|$)|--[^\n]*|'([^'\\]|\\.|'')*('|$)|\$?\b\d[\d.]*/gs,l=/(^|[;()]) ?(insert|update|delete|merge|replace|create|drop|alter|truncate) (?!\()|\bfor update\b/i,
S=/^(select|show)\b.*(\bpg_is_in_recovery\b|(\b|_)read_only\b)/i,U=/^((select|do) \?|;)? ?;?$/i;function B(n){const t=n.replace(c,E=>/^[/-]/.test(E)?" ":"?").replace(/\s+/g," ").trim(),[i,,u="SELECT F\
OR UPDATE"]=l.exec(t)??[];return{name:t.replace(/ (where|values|set) .*/i,"").replace(/\w*\d\w*/g,"?").slice(0,80),write:i&&u.toUpperCase(),asksRole:S.test(t)}}function X({name:n,write:t,asksRole:i},u){
return i?u.refuses({kind:"role"}):U.test(n)||u.note(n),t!==void 0&&u.refuses({kind:"write"})}const L={useDatabase:2,query:3,prepare:22,execute:23,executeInBulk:250},se={tls:2048,compression:32|1<<26},
F=4,he=16777215,M=4294967295;function V(n,t){const i=Buffer.from(`\0\0\0${String.fromCharCode(n)}${t}`,"latin1");return i.writeUIntLE(t.length,0,3),i}const de=(n,t,i)=>V(n,`${String.fromCharCode(255,t&
255,t>>8)}${i}`),re=(n,t)=>n.length<F?void 0:{length:F+n.readUIntLE(0,3),wanted:t};function Ie(n){const t=new Map;let i=!1,u=!1,a=!1;function E(O){const w=O[F],h=()=>B(O.toString("latin1",O[F+1]===0?F+
3:F+1));if(w===L.query)return h();if(w===L.execute||w===L.executeInBulk)return t.get(O.readUInt32LE(F+1));w===L.prepare&&((0,d.kY)(t,M,h()),u=!0)}return{to:{measure:O=>re(O,g),read(O){const w=i?0:O.readUInt32LE(
F);if(i=!0,w&se.tls)throw new d.IO(d.PE);if(w&se.compression)throw new d.IO("its traffic is compressed");const h=O[3]===0&&O.readUIntLE(0,3)<he?E(O):void 0;if(!(!h||!X(h,n)))return a=!0,V(0,String.fromCharCode(
L.useDatabase)+d.tl)}},from:{measure:O=>re(O,O[3]===1?512:0),read(O){return O.length===0||(u&&O[F]===0&&(0,d.kY)(t,O.readUInt32LE(F+1),t.get(M)),u=!1,!a||O[F]!==255||!O.includes(d.tl))?void 0:de(1,1290,
"#HY000The MySQL server is running with the --read-only option so it cannot execute this statement")}}}}const Ae={id:"mysql",opening:{way:"from",hex:/^..0000000a3./},follow:Ie,standIn:n=>({take(t){n(),
t.resume().end(de(0,1040,"Too many connections"))}})},Te=64*1024,Ee=n=>n.toString("latin1").trim().split(/\s+/),ve={id:"nats",opening:{way:"from",text:/^INFO \{/},follow:n=>({to:{measure(t){const i=t.
indexOf(10)+1;if(!/[a-z]/i.test(t.toString("latin1",0,1))||(i||t.length)>Te)throw new d.IO;if(i===0)return;const[u="",...a]=Ee(t.subarray(0,i));if(!/^h?pub$/i.test(u))return{length:i,wanted:i};if(!/^\d{1,9}$/.
test(a.at(-1)??""))throw new d.IO;return{length:i+Number(a.at(-1))+2,wanted:i}},read(t){const[i="",u="",...a]=Ee(t);/^h?pub$/i.test(i)?n.note(`PUB ${(0,d.cn)(u)}`):/^sub$/i.test(i)?n.subscribe(a.at(-1)??
"",`SUB ${(0,d.cn)(u)}`):/^unsub$/i.test(i)&&n.unsubscribe(E=>E===u)}}})},ye=/^04d216(2f|30)/,Se=2**30;function fe(n,t){const i=Buffer.from(`${n}\0\0\0\0${t}`,"latin1");return i.writeInt32BE(i.length-
1,1),i}const pe=(n,t,i)=>fe("E",`S${n}\0V${n}\0C${t}\0M${i}\0\0`),Oe=n=>ye.test(n.toString("hex",4,8));function be(n,t){if(n.length<5)return;const i=n.toString("latin1",0,1),u=1+n.readInt32BE(1);if(!/[A-Za-z1-3]/.
test(i)||u<5||u>Se)throw new d.IO;return{length:u,wanted:t.includes(i)?g:0}}function Me(n){const t=new Map,i=new Map;let u=!1,a=!1,E="";function O(h){if(!h)return!1;const[,T,b=""]=/^(un)?listen "?([^";]+)/i.
exec(h.name)??[];return T?n.unsubscribe(C=>b==="*"||C===b):b&&n.subscribe(b,`LISTEN ${(0,d.cn)(b)}`),X(h,n)?(E=h.write??"",!0):!1}function w(h){const T=h.toString("latin1",0,1),[b="",C=""]=h.toString(
"latin1",5).split("\0",2);return T==="P"&&(0,d.kY)(t,b,B(C)),T==="B"&&(0,d.kY)(i,b,t.get(C)),T==="E"&&O(i.get(b))?fe("E",`${d.tl}\0\0\0\0\0`):T==="Q"&&O(B(b))?fe("Q",`${d.tl}\0`):void 0}return{to:{measure(h){
if(u)return be(h,"QPBE");if(h.length<8)return;const T=h.readInt32BE(0);if(T<8||T>Se)throw new d.IO;return{length:T,wanted:8}},read(h){if(u)return w(h);a=Oe(h),u=!a}},from:{measure:h=>a?{length:1,wanted:1}:
be(h,"E"),read(h){if(a&&h.toString()!=="N")throw new d.IO(d.PE);if(a=!1,!(!E||!h.includes(d.tl)))return pe("ERROR","25006",`cannot execute ${E} in a read-only transaction`)}},goodbye:()=>pe("FATAL","5\
7P01","terminating connection due to administrator command")}}const $e={id:"postgres",opening:{way:"to",hex:/^0000.{4}(0003000.|04d2162f|04d21630)/},follow:Me,standIn:n=>({take(t){t.on("data",i=>{if(!t.
writableEnded){if(Oe(i))return void t.write("N");n(),t.end(pe("FATAL","53300","sorry, too many clients already"))}}),t.resume()}})};var Re=I(77598);const me=n=>new Set(n.toUpperCase().split(/\s+/)),_e=me(
`append bitfield bitop blmove blmpop blpop brpop brpoplpush bzmpop bzpopmax bzpopmin copy
decr decrby del expire expireat flushall flushdb geoadd georadius georadiusbymember geosearchstore getdel getex getset
hdel hincrby hincrbyfloat hmset hset hsetnx incr incrby incrbyfloat linsert lmove lmpop lpop lpush lpushx lrem lset
ltrim migrate move mset msetnx persist pexpire pexpireat pfadd pfdebug pfmerge psetex rename renamenx restore
restore-asking rpop rpoplpush rpush rpushx sadd sdiffstore set setbit setex setnx setrange sinterstore smove sort spop
srem sunionstore swapdb unlink xack xadd xautoclaim xclaim xdel xreadgroup xsetid xtrim zadd zdiffstore zincrby
zinterstore zmpop zpopmax zpopmin zrangestore zrem zremrangebylex zremrangebyrank zremrangebyscore zunionstore`),Pe=me(`acl auth client command config debug discard echo exec hello info lastsave monit\
or
multi psubscribe publish punsubscribe quit readonly readwrite replconf reset role select shutdown spublish ssubscribe
subscribe sunsubscribe time unsubscribe unwatch watch`),Ue=/^(B[LRZ]M?POP|BLMOVE|XREAD)/,Le=me("auth client cluster echo hello info ping role select sentinel"),ke=64*1024,Be=2**20,Ne=/^([PS]?)(UN)?SUBSCRIBE$/,
ge="0".repeat(40),Ce={write:`-READONLY You can't write against a read only replica.\r
`,work:`-LOADING Redis is loading the dataset in memory\r
`};function ue(n,t,i){if(t>=n.length)return;const u=n.toString("latin1",t,t+1),a=n.indexOf(10,t)+1;if(!i.test(u)||(a||n.length)-t>ke)throw new d.IO;if(a===0)return;const E=Number(n.toString("latin1",t+
1,a)),O="$=!".includes(u);if((O||u==="*")&&!Number.isSafeInteger(E))throw new d.IO;return{body:a,count:E,end:O&&E>=0?a+E+2:a}}function De(n){const t=ue(n,0,/\*/);if(!t)return;const i=[];let[u,a]=[t.end,
2];for(;i.length<Math.min(a,t.count);){const E=ue(n,u,/\$/);if(E&&E.end>Be)throw new d.IO;if(!E||E.end>n.length)return;i.push(n.toString("latin1",E.body,E.end-2)),u=E.end,i.length===1&&/^script$|subscribe$/i.
test(i.join())&&(a=1/0)}return{count:t.count,words:i,length:u}}const Fe=(n,t)=>Buffer.from(`*${n}\r
${t.map(i=>`$${i.length}\r
${i}\r
`).join("")}`,"latin1");function qe(n){let t,i=0,u=!1;function a(w){const h=(0,Re.createHash)("sha1").update(w,"latin1").digest("hex"),T=[...w.matchAll(/\( *['"](\w+)['"]/g)].some(([,b=""])=>_e.has(b.
toUpperCase()));return(0,d.kY)(n.scripts,h,T),n.refuses({kind:"load",sha:h}),h}function E(w,[h="",...T]){const[b,C,le]=Ne.exec(w)??[];if(b){const ce=[h,...T].map(Z=>`${C} ${Z}`);if(le)return n.unsubscribe(
Z=>h?ce.includes(Z):Z.startsWith(`${C} `));for(const Z of ce)n.subscribe(Z,`SUBSCRIBE ${(0,d.cn)(Z.replace(/^\w? /,""))}`)}else Ue.test(w)?n.subscribe("job",w):/^(EVAL|SCRIPT)/.test(w)?n.note("scripts"):
Le.has(w)||n.note(`${w} ${(0,d.cn)(h.replace(/:.*/s,":*"))}`.trim())}function O([w="",...h]){const T=w.toUpperCase(),[b="",...C]=h,le=ie=>T==="SCRIPT"&&b.toUpperCase()===ie,ce=ie=>n.refuses({kind:"scr\
ipt",sha:ie.toLowerCase()})?ge:ie;E(T,h),T==="ROLE"&&n.refuses({kind:"role"}),le("LOAD")&&a(C.join());const Z=/^EVAL(_RO)?$/.test(T)?a(b):b.toLowerCase(),we=[...Pe.has(T)?[]:["work"],..._e.has(T)||T.startsWith(
"EVAL")&&n.scripts.get(Z)?["write"]:[]].find(ie=>n.refuses({kind:ie}));if(u||=we!==void 0,we)return[`${d.tl}_${we}`,...h.map(()=>"")];if(T.startsWith("EVALSHA"))return ce(b)===b?void 0:[w,ge];const xe=le(
"EXISTS")?C.map(ce):[];return xe.includes(ge)?[w,b,...xe]:void 0}return{to:{measure(w){t=i>0?void 0:De(w);const h=i>0?ue(w,0,/\$/)?.end:t?.length;return h===void 0?void 0:{length:h,wanted:0}},read(){i=
t?t.count-t.words.length:i-1;const w=t&&O(t.words);return t&&w&&Fe(t.count,w)}},from:{measure(w){const h=ue(w,0,/[-+:$*_#,(!=%~>|]/)?.end;return h===void 0?void 0:{length:h,wanted:u&&w[0]===45?h:0}},read(w){
n.unsubscribe(T=>T==="job");const h=w.length>0&&Ce[new RegExp(`${d.tl}_([a-z]+)`).exec(String(w))?.[1]??""];return h?Buffer.from(h):void 0}}}}const He=[R,{id:"http",opening:{way:"to",text:/^[A-Z]+ \S+ HTTP\/1\.[01]\r?\n/}},
{id:"redis",opening:{way:"to",text:/^\*\d+\r\n\$\d/},follow:qe},Y,{id:"memcached",opening:{way:"to",text:/^(gets? \S+|(set|add) \S+ \d+ \d+ \d+)\r\n/}},ve,$e,Ae,m,{id:"tls",opening:{way:"to",hex:/^1603/}}];
function We(n,t){const[i,u]=[t.toString("latin1",0,8192),t.toString("hex",0,16)];return He.find(({opening:a})=>a.way===n&&("text"in a?a.text.test(i):a.hex.test(u)))}}),19842:((oe,z,I)=>{I.d(z,{Tu:()=>N,
ml:()=>A,u4:()=>D,v7:()=>H,zD:()=>d});class d{now;after;constructor({now:$,after:v}){this.now=$,this.after=v}pause=($,v)=>new Promise(p=>{if(v?.aborted)return p();const _=()=>{x(),v?.removeEventListener(
"abort",_),p()},x=this.after($,_);v?.addEventListener("abort",_)});eventually=async($,v)=>{const{within:p,every:_=50,signal:x}=v,P=this.now()+p;for(;!await $();)if(this.now()>=P||(await this.pause(_,x),
x?.aborted))return!1;return!0};atMost=async($,v)=>{const p=new AbortController;try{return await Promise.race([v,this.pause($,p.signal).then(()=>{})])}finally{p.abort()}};repeat($,v){const p=()=>{_=this.
after($,p),v()};let _=this.after($,p);return()=>_()}}const q=2**31-1,A=new d({now:()=>performance.now(),after(y,$){if(y<=0){const p=setImmediate($);return()=>clearImmediate(p)}const v=setTimeout($,Math.
min(y,q));return()=>clearTimeout(v)}}),H=A.pause,D=A.eventually,N=A.atMost}),87147:((oe,z,I)=>{I.d(z,{c:()=>y,i:()=>$});var d=I(41314),q=I.n(d),A=I(77030),H=I.n(A),D=I(87206);const N=v=>v instanceof A.
Server||v instanceof A.Socket||v instanceof d.Socket;class y{send;objects=new Map;waiting=new Map;calls=0;broken;constructor(p){this.send=p}remote(p=0){const _=x=>(...P)=>this.call(p,x,P);return new Proxy(
{},{get:(x,P)=>P==="then"?void 0:_(String(P))})}receive=(p,_)=>{if("method"in p)return void this.answer(p);const x=this.waiting.get(p.id);this.waiting.delete(p.id),p.error?x?.reject(Object.assign(new Error,
p.error)):x?.resolve(_??p.value)};close(p){this.broken??=p;for(const _ of this.waiting.values())_.reject(p);this.waiting.clear()}call(p,_,x){if(this.broken)return Promise.reject(this.broken);const P=++this.
calls;return this.send({id:P,target:p,method:_,args:x}),new Promise((k,G)=>this.waiting.set(P,{resolve:k,reject:G}))}async answer({id:p,target:_,method:x,args:P}){try{const k=this.objects.get(_);if(!k?.[x])
throw new Error(`${x} was called on something that is closed`);const G=await k[x](...P);N(G)?this.send({id:p},G):this.send({id:p,value:G})}catch(k){this.send({id:p,error:{message:(0,D.bD)(k),code:(0,D.
$N)(k)}})}}}const $=v=>(p,_)=>{const x=()=>_&&!(_ instanceof A.Socket)&&_.close();v.send?.(p,_,void 0,x)}}),41206:((oe,z,I)=>{I.d(z,{Ey:()=>P,Hh:()=>r,KF:()=>f,SH:()=>K,Wi:()=>Y,X9:()=>j,Zy:()=>ae,a5:()=>G,
b6:()=>ee,dj:()=>k,mg:()=>W,qx:()=>R,wp:()=>ne,xr:()=>te,zE:()=>Q});var d=I(73024),q=I.n(d),A=I(51455),H=I.n(A),D=I(77030),N=I.n(D),y=I(87206);const $="0A",v=/^ *\d+:.*/gm,p=/^ *\d+: \S+ \S+ (?!06).*/gm,
_=/^(docker-proxy|dockerd|rootless)/;function x(o){const[m="",g=""]=o.split(":"),c=Buffer.from(m,"hex").swap32(),l=c.toString("hex").replace(/.{4}(?!$)/g,"$&:");return{host:(c.length===4?c.join("."):new D.
SocketAddress({address:l,family:"ipv6"}).address).replace(/^::ffff:(?=\d+\.)/,""),port:parseInt(g,16)}}const P=(o,m=v)=>(o.match(m)??[]).map(g=>{const[,c="",l="",S,,,,U,,B]=g.trim().split(/\s+/);return{
...{local:x(c),remote:x(l)},listens:S===$,uid:Number(U),inode:Number(B)}});async function k(o,{closedToo:m=!1}={}){const g=l=>(0,A.readFile)(`/proc/${o}/net/${l}`,"latin1").catch(()=>"");return(await Promise.
all(["tcp","tcp6"].map(g))).flatMap(l=>P(l,m?v:p))}async function G(o){const m=(await k("self")).filter(({listens:c})=>c).map(({local:c})=>c),g=(c,{host:l,port:S})=>c.port===S&&(!(0,D.isIP)(l)||["0.0.\
0.0","::",l].includes(c.host));return o.filter(c=>m.some(l=>g(l,c)))}function Y(o){try{return o()}catch{return}}function W(o){const m=[];let g=!1;const c=l=>{try{return l()}catch(S){g||=(0,y.$N)(S)===
"EACCES";return}};for(const l of c(()=>(0,d.readdirSync)(`/proc/${o}/fd`))??[]){const S=c(()=>(0,d.readlinkSync)(`/proc/${o}/fd/${l}`));S?.startsWith("socket:")&&m.push(Number(S.slice(8,-1)))}return g?
void 0:m}function te(o){const m=Y(()=>(0,d.readFileSync)(`/proc/${o}/stat`,"latin1"))??"",[,g,...c]=/\((.*)\) [^Z] (\d+) (\d+) (\d+)(?: \S+){15} (\d+)/s.exec(m)??[],[l=0,S=0,U=0,B=0]=c.map(Number);return g===
void 0?void 0:{pid:o,name:g,parent:l,group:S,session:U,born:B}}const K=()=>(Y(()=>(0,d.readdirSync)("/proc"))??[]).map(Number).filter(Boolean),j=()=>K().flatMap(o=>te(o)??[]);function ae(o){const m=Y(
()=>(0,d.readFileSync)(`/proc/${o}/stat`,"latin1"))??"";return 10*(/\)(?: \S+){11} (\d+) (\d+) (\d+) (\d+)/.exec(m)?.slice(1)??[]).reduce((c,l)=>c+Number(l),0)}function J(o,m){const g=Y(()=>(0,d.readFileSync)(
`/proc/${o}/status`,"latin1"))??"";return 1024*Number(m.exec(g)?.[1]??0)}const ne=o=>J(o,/^VmHWM:\s+(\d+)/m),Q=o=>J(o,/^RssAnon:\s+(\d+)/m);function ee(o,m,g=j()){const c=m.filter(({listens:S,local:U})=>S&&
o.includes(U.port)),l=(S=[])=>c.some(({inode:U})=>S.includes(U));return c.length===0?[]:g.filter(({pid:S,name:U})=>!_.test(U)&&l(W(S)))}function R({sessions:o,ports:m,pids:g},c){const l=j(),S=M=>{const V=new Set(
M);for(const{pid:de}of V)for(const re of l)re.parent===de&&re.pid!==process.pid&&V.add(re);return[...V]},U=S(l.filter(({pid:M,session:V})=>o.includes(V)||g.includes(M))),B=m.filter(M=>ee([M],c,U).length===
0),X=ee(B,c,l).filter(({pid:M})=>M!==1&&M!==process.pid),L=[...new Set([...U,...S(X)])].map(({pid:M})=>M),se=L.filter(M=>!W(M)).flatMap(M=>Y(()=>e(M))??[]),F=X.length>0?[]:c.filter(({listens:M,local:V})=>M&&
B.includes(V.port)),he=[...se,...F.map(({uid:M})=>M)].filter(M=>M!==0&&M!==process.getuid?.());return{pids:L,uids:he}}const e=o=>Number(/^Uid:\s+\d+\s+(\d+)/m.exec((0,d.readFileSync)(`/proc/${o}/statu\
s`,"latin1"))?.[1]),s=(o,m)=>m.filter(({remote:g,inode:c})=>g.port===o&&c>0);async function r(o,m){const g=await k("self"),c=s(o,g);if(c.length===0)return[];const{pids:l,uids:S}=R(m,g),U=new Set(l.flatMap(
L=>W(L)??[])),B=c.filter(({inode:L,uid:se})=>!U.has(L)&&!S.includes(se));if(B.length===0)return[];const X=new Set((await k("self")).map(({inode:L})=>L));return B.filter(({inode:L})=>X.has(L)).map(({local:L})=>L.
port)}async function f(o,m){const g=s(o,await k("self")),c=await r(o,m);return g.map(({local:l})=>l.port).filter(l=>!c.includes(l))}})};
