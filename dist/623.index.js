export const id=623,ids=[623],modules={79282:((ne,H,I)=>{I.d(H,{T:()=>d});function d(L){if(L.toString("latin1",0,7)!=="HTTP/1.")return 0;const x=L.indexOf(`\r
\r
`);return x<0?L.length:x+4}}),3905:((ne,H,I)=>{I.d(H,{N_:()=>ae,p$:()=>ie,MD:()=>oe,pj:()=>J,cL:()=>F});var d=I(89764);const L=Buffer.alloc(0);class x{framing;onFailure;canEdit=!1;kept=L;passed=0;rest=0;isReplaced=!1;isStopped=!1;constructor(e,r){
this.framing=e,this.onFailure=r}get isBetweenMessages(){return!this.isStopped&&this.rest===0&&this.passed===0}stop(){this.isStopped=!0}feed(e,r){const i=this.kept.length>0?Buffer.concat([this.kept,e]):
e,o=[];let[u,g]=[0,this.passed];const p=l=>{l>g&&o.push(i.subarray(g,l)),g=Math.max(g,l)};try{for(;u<i.length&&!this.isStopped;){if(this.rest===0){const S=this.framing.measure(i.subarray(u)),y=S?u+Math.
min(S.length,S.wanted):1/0;if(!S||y>i.length)break;this.canEdit=r&&g<=u;const N=this.framing.read(i.subarray(u,y)),G=this.canEdit?N:void 0;G&&(p(u),o.push(G)),this.isReplaced=!!G,this.rest=S.length}const l=Math.
min(this.rest,i.length-u);this.rest-=l,u+=l,this.isReplaced&&(g=u)}}catch(l){this.onFailure(l,i.subarray(u)),this.stop()}return this.isStopped&&(u=i.length),p(r?u:i.length),this.kept=i.subarray(u),this.
passed=g-u,o.length===1?o[0]??L:Buffer.concat(o)}}var k=I(91727),C=I(50073);const D="the relay did not understand some of its traffic",M=/^[a-z_-]{2,20}(?=[ \r\n])/i,R=/^(ping|pong|noop|version)$/i;class v{connection;log;relay;subscriptions=new Map;stored;protocol;reader;framers;wasEdited=!1;constructor(e,r,i){
this.connection=e,this.log=r,this.relay=i,this.stored=r.stored}get goodbye(){return this.framers?.from?.isBetweenMessages?this.reader?.goodbye?.():void 0}pass(e,r){const i=(this.framers??this.open(e,r))[e];
e==="to"&&!this.reader&&this.noteUnread(r);const o=e==="to"?this.relay.filters.some(u=>"refuses"in u):this.wasEdited;return i?i.feed(r,o):r}remainder(e){return this.framers?.[e]?.feed(Buffer.alloc(0),
!1)}note(e){this.connection.uncounted||this.log.note(e)}subscribe(e,r){this.note(r),this.connection.uncounted||(0,k.kY)(this.subscriptions,e,{name:r,since:Date.now()})}unsubscribe(e){for(const r of this.
subscriptions.keys())e(r)&&this.subscriptions.delete(r)}refuses(e){if(e.kind==="write"&&!this.connection.uncounted&&this.log.writes++,!this.framers?.to?.canEdit&&e.kind!=="store")return!1;const r=this.
relay.filters.some(i=>i.refuses?.(e,this.connection));return this.wasEdited||=r,r}open(e,r){this.protocol=(0,C.A)(e,r),this.log.protocol??=this.protocol,this.reader=this.protocol?.follow?.(this);const{
to:i,from:o}=this.reader??{};return this.framers={to:i&&new x(i,this.giveUp),from:o&&new x(o,this.giveUp)},this.framers}giveUp=(e,r)=>{const i=e instanceof k.IO&&e.message;this.log.whyUnread??=i||((0,C.
A)("to",r)?.id==="tls"?k.PE:D);for(const o of Object.values(this.framers??{}))o?.stop();this.subscriptions.clear(),this.reader=void 0};noteUnread(e){const[r=d.y]=M.exec(e.toString("latin1",0,24))??[];
!this.connection.unanswered&&!R.test(r)&&this.note(r)}}const E=64*1024,_=64*2**20,T=.5;class ${way;source;outlet;shared;queue=[];queued=0;full=!1;timer;whenEmpty;constructor(e,r,i,o){this.way=e,this.source=
r,this.outlet=i,this.shared=o}push(e){if(e&&this.queue.length===0&&this.shared.filters.length===0){this.full=!this.outlet.write(e),this.full&&this.source()?.pause();return}this.count(e?.length??0),this.
queue.push({way:this.way,bytes:e,arrived:performance.now(),luck:Math.random()*2-1}),this.pump()}drained=()=>{this.full=!1,this.pump()};pump=()=>{clearTimeout(this.timer);let e=!1;for(let i=this.queue[0];i&&
!this.full;i=this.queue[0]){const o=this.waitFor(i);if(o>0){o<1/0&&(this.timer=setTimeout(this.pump,Math.round(o))),e=o<1/0&&i.paid===void 0;break}this.queue.shift(),this.count(-(i.bytes?.length??0)),
i.bytes?this.full=!this.outlet.write(i.bytes,i.arrived):this.outlet.end()}(this.queued<E||e&&this.shared.queued<_)&&!this.full?this.source()?.resume():this.source()?.pause(),this.queue.length===0&&this.
whenEmpty?.()};finish(e){this.whenEmpty=()=>{this.whenEmpty=void 0,e()},this.pump()}discard(){clearTimeout(this.timer),this.queue.length=0,this.count(-this.queued)}waitFor(e){const r=performance.now(),
i=o=>{!e.bytes||e.bytes.length<=o||(this.queue.splice(1,0,{...e,bytes:e.bytes.subarray(o)}),e.bytes=e.bytes.subarray(0,o))};for(const o of this.shared.filters){const u=(o.due?.(e,r,i)??0)-r;if(u>T)return u}
return 0}count(e){this.queued+=e,this.shared.queued+=e}}const B=2**20,j=/^([A-Z][A-Z_-]*) (\S+) HTTP\/1\.([01])\r?\n/,K=/^[A-Z][A-Z_-]*( \S*( [HTP/1.0\r]*)?)?$/,Z=Buffer.alloc(0),V=(U,e)=>new RegExp(`\
\\n${e}:[ \\t]*(.*?)[ \\t]*\\r?\\n`,"i").exec(U)?.[1];function re(U,e){return U==="CONNECT"?/^HTTP\/1\.\d 2/:V(e,"upgrade")===void 0?void 0:/^HTTP\/1\.\d 101/}class X{reader;host;guessed;state="head";remaining=0;pending=Z;passing=!0;isFirst=!0;switching;constructor(e,r,i=!1){
this.reader=e,this.host=r,this.guessed=i}get isOpaque(){return this.state==="opaque"&&this.remaining===0&&this.pending.length===0}feed(e){let r=this.pending.length>0?Buffer.concat([this.pending,e]):e;
for(;r.length>0;){const i=this.take(r);if(i===0)break;r=r.subarray(i)}this.pending=r}answered(e){this.switching?.test(e.toString("latin1",0,12))&&this.giveUp()}giveUp(){this.state="opaque",this.feed(Z)}take(e){
if(this.remaining>0){const o=Math.min(this.remaining,e.length);return this.remaining-=o,this.emit(e,o)}if((this.state==="head"||this.state==="opaque")&&(this.passing=!0),this.state==="opaque")return this.
emit(e,e.length);if(this.state==="head")return this.takeHead(e);const r=e.indexOf(`
`)+1;if(r===0)return e.length<B?0:this.opaque(e);const i=e.toString("latin1",0,r).trim();if(this.state==="trailer")this.state=i===""?"head":"trailer";else if(/^[\da-f]+\s*(;|$)/i.test(i))parseInt(i,16)===
0?this.state="trailer":this.remaining=parseInt(i,16)+2;else return this.opaque(e);return this.emit(e,r)}takeHead(e){if(e[0]===13||e[0]===10)return this.emit(e,1);const r=[`
\r
`,`

`].flatMap(S=>e.includes(S)?e.indexOf(S)+S.length:[]),i=e.toString("latin1",0,Math.min(...r,B)),[,o,u="",g]=j.exec(i)??[];if(e.length>=B&&r.length===0)return this.opaque(e);if(!o)return K.test(i)&&!(this.
guessed&&this.isFirst)?0:this.opaque(e);if(r.length===0)return 0;/chunked$/i.test(V(i,"transfer-encoding")??"")?this.state="chunk":this.remaining=Math.max(0,parseInt(V(i,"content-length")??"")||0),this.
switching=re(o,i);const p=g==="0"||/close/i.test(V(i,"connection")??"")||V(i,"expect")!==void 0;if(this.isFirst=!1,this.passing=this.reader.request({method:o,path:u.replace(/^https?:\/\/[^/]*|\?.*/g,""),
isLast:p}),this.host===void 0)return this.emit(e,i.length);const l=Buffer.from(i.replace(/(?<=\nhost:[ \t]*)\S+/i,this.host),"latin1");return this.emit(l,l.length),i.length}opaque(e){return this.isFirst&&
this.reader.unreadable(e[0]),this.state="opaque",this.take(e)}emit(e,r){return this.passing&&this.reader.pass(r===e.length?e:e.subarray(0,r)),r}}const ce=1e3,ie=()=>({filters:[],queued:0,sent:0,reads:0,
exchanges:0,roundTrips:0,roundTripEnded:0,usedAt:Date.now(),connections:new Set});function oe(U){U.reads++,U.usedAt=Date.now()}const J=U=>({tcp:U,stream:U});function F({stream:U,tcp:e}){!e.destroyed&&
!e.connecting&&!U.writableEnded&&e.localPort&&e.resetAndDestroy(),U.destroy()}class ae{client;dial;relay;uncounted;unanswered=!1;openedAt=Date.now();conversation;server;pipes;scanner;isOver=!1;isRefused=!1;askedAt=0;constructor(e,r,i,o){
this.client=e,this.dial=r,this.relay=i,this.uncounted=o;const{http:u,work:g}=i;this.conversation=g&&new v(this,g,i);const p={write:S=>e.stream.write(this.conversation?.pass("from",S)??S),end:()=>e.stream.
end(this.conversation?.remainder("from")??"")},l={write:(S,y=0)=>this.send(S,y),end:()=>this.endSending()};if(this.pipes={to:new $("to",()=>e.stream,l,i),from:new $("from",()=>this.server?.stream,p,i)},
u){const S={request:y=>this.decide(y),pass:y=>{this.isOver||this.forward(y)},unreadable:y=>u.unreadable(y)};this.scanner=new X(S,u.host,u.guessed)}i.connections.add(this),this.attach(e,"to"),i.filters.
some(S=>"answer"in S)||this.open()}pump(){if(this.isRefused&&!this.isSilenced)return this.reset();this.pipes.to.pump(),this.pipes.from.pump()}reset(){this.drop(F)}close(){this.drop(({stream:e})=>e.destroy())}sayGoodbye(){
this.closeAfter(this.conversation?.goodbye??Buffer.alloc(0))}closeAfter(e){const{stream:r}=this.client;this.leaveClient(),r.end(e),setTimeout(()=>r.destroy(),ce).unref()}abandon(){const{remotePort:e,localPort:r}=this.
client.tcp;return this.leaveClient(),{ports:e&&r?[e,r]:void 0,reset:()=>F(this.client)}}leaveClient(){this.drop(e=>e!==this.client&&e.stream.destroy()),this.client.stream.removeAllListeners("data").removeAllListeners(
"end").resume()}get isSilenced(){return this.relay.filters.some(({silences:e})=>e)}drop(e){this.relay.connections.delete(this);for(const r of Object.values(this.pipes))r.discard();for(const r of[this.
client,this.server])r&&e(r)}open(){return this.server?this.server:(this.server=this.dial(),this.attach(this.server,"from"),this.server)}receiverOf(e){return e==="to"?this.server:this.client}attach({stream:e,
tcp:r},i){let o=!r.connecting;r.once("connect",()=>o=!0);const[u,g]=i==="to"?[this.pipes.to,this.pipes.from]:[this.pipes.from,this.pipes.to];e.on("data",p=>this.arrive(i,p)),e.on("end",()=>u.push()).on(
"drain",g.drained),e.on("error",()=>{}),e.on("close",p=>{g.discard(),this.relay.connections.has(this)&&(this.isRefused||=!o&&this.isSilenced,!(this.isRefused&&i==="from")&&u.finish(()=>{const l=this.receiverOf(
i)?.stream;!l||l.destroyed?this.close():p?l.writable?l.write("",()=>this.reset()):this.reset():l.end(()=>this.close())}))})}arrive(e,r){if(!(this.receiverOf(e)?.stream.destroyed&&!this.isRefused)){this.
relay.greets??=e==="from",this.uncounted||this.count(e,r);for(const i of this.relay.filters)if(i.arrive?.(e,this,r)===!1)return;this.isRefused||(e==="from"&&(this.unanswered=!1,this.scanner?.answered(
r)),this.pipes[e].push(r))}}count(e,r){const{relay:i}=this;oe(i),e==="from"&&this.unanswered&&this.countExchange(),i.overhears?.(e,this,r)===!1&&(i.overhears=void 0)}countExchange(){const{relay:e}=this;
e.exchanges++,!(this.askedAt<=e.roundTripEnded)&&(e.roundTrips++,e.roundTripEnded=performance.now())}forward(e){return this.unanswered=!0,this.uncounted||(this.relay.sent+=e.length),this.open().stream.
write(e)}send(e,r){this.askedAt=r;const i=this.conversation?.pass("to",e)??e;if(!this.scanner||this.scanner.isOpaque&&!this.isOver)return this.forward(i);const o=this.server?.stream;return o?.cork(),this.
scanner.feed(i),o?.uncork(),!this.server?.stream.writableNeedDrain}endSending(){this.scanner?.giveUp(),this.server?this.server.stream.end(this.conversation?.remainder("to")??""):this.pipes.from.push()}decide(e){
this.uncounted||this.relay.http?.count();const r=`${e.method} ${(0,k.cn)(e.path)}`;if(e.method==="HEAD"?this.conversation?.note(r):this.conversation?.subscribe("answer",r),this.unanswered||this.isOver)
return!0;for(const i of this.relay.filters){const o=i.answer?.(e,this);if(o)return this.pipes.from.push(o),this.isOver=e.isLast,this.isOver&&this.pipes.from.push(),!1}return!0}}}),91727:((ne,H,I)=>{I.
d(H,{IO:()=>d,PE:()=>L,cn:()=>k,kY:()=>C,tl:()=>x});class d extends Error{}const L="its traffic is TLS",x="chaos_action_refusal",k=D=>D.slice(0,80).replace(/[^.:/ ]+/g,M=>/^[\w-]{1,15}$/.test(M)&&!/\d/.
test(M)?M:"*");function C(D,M,R){D.delete(M),D.set(M,R).size>1e3&&D.delete(D.keys().next().value)}}),50073:((ne,H,I)=>{I.d(H,{A:()=>it});var d=I(91727);const L="AMQP\0\0	",x=7,k=1,C=[k,2,3,8],D=206,M=x+
4,R=320,v=t=>t.length>M?`${t.readUInt16BE(x)}.${t.readUInt16BE(x+2)}`:"",E={closeChannel:"20.40",consume:"60.20",consumeOk:"60.21",cancel:"60.30"},_={"60.40":"basic.publish","60.70":"basic.get"},T=(t,n)=>t.
toString("latin1",n+1,n+1+t.readUInt8(n));function $(t){if(!(t.length<x)){if(!C.includes(t.readUInt8(0)))throw new d.IO;return{length:x+t.readUInt32BE(3)+1,wanted:t[0]===k?1024:0}}}function B(){const t="\
CONNECTION_FORCED - broker forced connection closure with reason 'shutdown'",n=Buffer.alloc(M+3+t.length+5);return n.writeUInt8(k),n.writeUInt32BE(n.length-x-1,3),n.writeUInt16BE(10,x),n.writeUInt16BE(
50,x+2),n.writeUInt16BE(R,M),n.writeUInt8(t.length,M+2),n.write(t,M+3),n.writeUInt8(D,n.length-1),n}function j(t){let n=!1;const s=new Map;function c(a){const w=v(a);if(!w)return;const O=a.readUInt16BE(
1),b=(m,A)=>t.subscribe(`${O} ${m}`,`the consumer of ${(0,d.cn)(A)||"*"}`),[h,f]=[_[w],s.get(O)];if(h)t.note(h);else if(w===E.closeChannel)t.unsubscribe(m=>m.startsWith(`${O} `));else if(w===E.cancel)
t.unsubscribe(m=>m===`${O} ${T(a,M)}`);else if(w===E.consume){const m=T(a,M+2),A=T(a,M+3+m.length);A?b(A,m):(0,d.kY)(s,O,m)}else w===E.consumeOk&&f!==void 0&&(b(T(a,M),f),s.delete(O))}return{to:{measure:a=>n?
$(a):{length:L.length,wanted:L.length},read(a){if(n)return c(a);if(a.toString("latin1")!==L)throw new d.IO("it is not AMQP 0-9-1");n=!0}},from:{measure:$,read:c},goodbye:B}}const K={id:"amqp",opening:{
way:"to",text:/^AMQP/},follow:j};var Z=I(79282);const V=/^HTTP\/1\.\d 200.*\n(transfer-encoding: *chunked|content-type: *text\/event-stream)/is,re=/\ncontent-length:/i,X=`\r
\r
`,ce={id:"http",opening:{way:"to",text:/^[A-Z]+ \S+ HTTP\/1\.[01]\r?\n/},follow(t){let n="";return{from:{measure:({length:s})=>({length:s,wanted:s}),read(s){const c=s.toString("latin1",0,(0,Z.T)(s)),a=s.
toString("latin1",Math.max(c.length,s.length-X.length));n=((c?"":n)+a).slice(-X.length),(n===X||c&&(!V.test(c)||re.test(c)))&&t.unsubscribe(()=>!0)}}}}};var ie=I(32467);const oe=24,J=9,F={data:0,headers:1,
resetStream:3,goAway:7,highest:16},ae=1,U="14";function e(t){if(!(t.length<J)){if(t.readUInt8(3)>F.highest)throw new d.IO;return{length:J+t.readUIntBE(0,3),wanted:J}}}const r=t=>t.readUInt32BE(5)&2147483647;
function i(t){let n=!1,s=0;const c=a=>t.unsubscribe(w=>w===String(r(a)));return{to:{measure:a=>n?e(a):{length:oe,wanted:0},read(a){n=!0,a[3]===F.resetStream&&c(a),!(a[3]!==F.headers||r(a)<=s)&&(s=r(a),
t.subscribe(String(s),"calls or streams"))}},from:{measure:e,read(a){const w=a.readUInt8(3);(w===F.resetStream||w<=F.headers&&a.readUInt8(4)&ae)&&c(a)}},goodbye(){const a=Buffer.alloc(J+8);return a.writeUIntBE(
8,0,3),a.writeUInt8(F.goAway,3),a.writeUInt32BE(s,J),a}}}const o={id:"http2",opening:[{way:"to",text:/^PRI \* HTTP\/2/},{way:"from",hex:/^0000..040000000000/}],follow:i,standIn(t){const n=new Set,s=(0,ie.
createServer)();return s.on("session",c=>n.add(c.on("close",()=>n.delete(c)))),s.on("stream",(c,{"content-type":a=""})=>{const w={"content-type":"application/grpc","grpc-status":U,"grpc-message":"unav\
ailable"};t(),c.on("error",()=>{}).resume(),c.destroyed||c.respond(a.startsWith("application/grpc")?w:{":status":503},{endStream:!0})}),{take:c=>s.emit("connection",c),close:()=>n.forEach(c=>c.close())}}},
u=2013,g=16,p=64*2**20,l=g+10,S=/^(hello|ismaster|ping|sasl\w+|endSessions)$/i,y={id:"mongodb",opening:{way:"to",hex:/^.{16}0{8}d[4d]070000/},follow:t=>({to:{measure(n){if(n.length<g)return;const s=n.
readInt32LE();if(s<g||s>p)throw new d.IO;return{length:s,wanted:256}},read(n){if(n.readInt32LE(12)!==u||n[g+4]!==0)return;const[s=""]=n.toString("latin1",l).split("\0",1),c=n[l-1]===2,[a=""]=c?n.toString(
"latin1",l+s.length+5).split("\0",1):[];S.test(s)||t.note((0,d.cn)(`${s} ${a}`.trim()))}}})},N={connect:1,connectAck:2,publish:3,subscribe:8,unsubscribe:10},G=1,q=5;function se(t,n){let s=0;for(const[
c,a]of t.subarray(n,n+4).entries()){if(s+=(a&127)*128**c,a<128)return{value:s,end:n+c+1};if(c===3)throw new d.IO}}const de=t=>t.readUInt8()>>4,he=t=>se(t,1)?.end??0,P=(t,n)=>t.toString("latin1",n+2,n+
2+t.readUInt16BE(n));function Q(t){const{value:n,end:s}=se(t,1)??{};if(!(n===void 0||s===void 0))return{length:s+n,wanted:de(t)===N.publish?512:64*1024}}function pe(t){let n=0,s="",c=!1;const a=()=>t.
stored.get(s)??[],w=f=>t.subscribe(f,`SUBSCRIBE ${(0,d.cn)(f)}`);function O(f,m){const{value:A=0,end:z=m}=n>=q&&se(f,m)||{};return z+A}function b(f,m){const A=m+2+P(f,m).length;n=f.readUInt8(A),s=P(f,
O(f,A+4)),c=t.refuses({kind:"recall",key:s})}function h(f,m,A){const z=[];for(let W=O(f,m+2);W<f.length;W+=2+f.readUInt16BE(W)+Number(A))z.push(P(f,W));A?z.forEach(w):t.unsubscribe(W=>z.includes(W)),(0,d.
kY)(t.stored,s,[...a().filter(W=>!z.includes(W)),...A?z:[]])}return{to:{measure:Q,read(f){const[m,A]=[de(f),he(f)];m===N.connect?b(f,A):m===N.publish?t.note(`PUBLISH ${(0,d.cn)(P(f,A))}`):(m===N.subscribe||
m===N.unsubscribe)&&h(f,A,m===N.subscribe)}},from:{measure:Q,read(f){if(de(f)!==N.connectAck)return;t.refuses({kind:"store",key:s});const m=he(f);return f[m]===G&&!c?a().forEach(w):(t.stored.delete(s),
c?Buffer.from(f).fill(0,m,m+1):void 0)}}}}const ue={id:"mqtt",opening:{way:"to",hex:/^10(..){1,3}(00044d515454|00064d51497364)/},follow:pe},Oe=4096,$e=/\/\*.*?(\*\/|$)|--[^\n]*|'([^'\\]|\\.|'')*('|$)|\$?\b\d[\d.]*/gs,
Le=/(^|[;()]) ?(insert|update|delete|merge|replace|create|drop|alter|truncate) (?!\()|\bfor update\b/i,Be=/^(select|show)\b.*(\bpg_is_in_recovery\b|(\b|_)read_only\b)/i,Ne=/^((select|do) \?|;)? ?;?$/i;
function me(t){const n=t.replace($e,w=>/^[/-]/.test(w)?" ":"?").replace(/\s+/g," ").trim(),[s,,c="SELECT FOR UPDATE"]=Le.exec(n)??[];return{name:n.replace(/ (where|values|set) .*/i,"").replace(/\w*\d\w*/g,
"?").slice(0,80),write:s&&c.toUpperCase(),asksRole:Be.test(n)}}function Ie({name:t,write:n,asksRole:s},c){return s?c.refuses({kind:"role"}):Ne.test(t)||c.note(t),n!==void 0&&c.refuses({kind:"write"})}
const le={useDatabase:2,query:3,prepare:22,execute:23,executeInBulk:250},xe={tls:2048,compression:32|1<<26},Y=4,ke=16777215,_e=4294967295;function Te(t,n){const s=Buffer.from(`\0\0\0${String.fromCharCode(
t)}${n}`,"latin1");return s.writeUIntLE(n.length,0,3),s}const Ae=(t,n,s)=>Te(t,`${String.fromCharCode(255,n&255,n>>8)}${s}`),ve=(t,n)=>t.length<Y?void 0:{length:Y+t.readUIntLE(0,3),wanted:n};function Ce(t){
const n=new Map;let s=!1,c=!1,a=!1;function w(O){const b=O[Y],h=()=>me(O.toString("latin1",O[Y+1]===0?Y+3:Y+1));if(b===le.query)return h();if(b===le.execute||b===le.executeInBulk)return n.get(O.readUInt32LE(
Y+1));b===le.prepare&&((0,d.kY)(n,_e,h()),c=!0)}return{to:{measure:O=>ve(O,Oe),read(O){const b=s?0:O.readUInt32LE(Y);if(s=!0,b&xe.tls)throw new d.IO(d.PE);if(b&xe.compression)throw new d.IO("its traff\
ic is compressed");const h=O[3]===0&&O.readUIntLE(0,3)<ke?w(O):void 0;if(!(!h||!Ie(h,t)))return a=!0,Te(0,String.fromCharCode(le.useDatabase)+d.tl)}},from:{measure:O=>ve(O,O[3]===1?512:0),read(O){return O.
length===0||(c&&O[Y]===0&&(0,d.kY)(n,O.readUInt32LE(Y+1),n.get(_e)),c=!1,!a||O[Y]!==255||!O.includes(d.tl))?void 0:Ae(1,1290,"#HY000The MySQL server is running with the --read-only option so it cannot\
 execute this statement")}}}}const De={id:"mysql",opening:{way:"from",hex:/^..0000000a3./},follow:Ce,standIn:t=>({take(n){t(),n.resume().end(Ae(0,1040,"Too many connections"))}})},He=64*1024,ye=t=>t.toString(
"latin1").trim().split(/\s+/),Fe={id:"nats",opening:{way:"from",text:/^INFO \{/},follow:t=>({to:{measure(n){const s=n.indexOf(10)+1;if(!/[a-z]/i.test(n.toString("latin1",0,1))||(s||n.length)>He)throw new d.
IO;if(s===0)return;const[c="",...a]=ye(n.subarray(0,s));if(!/^h?pub$/i.test(c))return{length:s,wanted:s};if(!/^\d{1,9}$/.test(a.at(-1)??""))throw new d.IO;return{length:s+Number(a.at(-1))+2,wanted:s}},
read(n){const[s="",c="",...a]=ye(n);/^h?pub$/i.test(s)?t.note(`PUB ${(0,d.cn)(c)}`):/^sub$/i.test(s)?t.subscribe(a.at(-1)??"",`SUB ${(0,d.cn)(c)}`):/^unsub$/i.test(s)&&t.unsubscribe(w=>w===c)}}})},qe=/^04d216(2f|30)/,
Me=2**30;function ge(t,n){const s=Buffer.from(`${t}\0\0\0\0${n}`,"latin1");return s.writeInt32BE(s.length-1,1),s}const we=(t,n,s)=>ge("E",`S${t}\0V${t}\0C${n}\0M${s}\0\0`),Pe=t=>qe.test(t.toString("he\
x",4,8));function Re(t,n){if(t.length<5)return;const s=t.toString("latin1",0,1),c=1+t.readInt32BE(1);if(!/[A-Za-z1-3]/.test(s)||c<5||c>Me)throw new d.IO;return{length:c,wanted:n.includes(s)?Oe:0}}function We(t){
const n=new Map,s=new Map;let c=!1,a=!1,w="";function O(h){if(!h)return!1;const[,f,m=""]=/^(un)?listen "?([^";]+)/i.exec(h.name)??[];return f?t.unsubscribe(A=>m==="*"||A===m):m&&t.subscribe(m,`LISTEN ${(0,d.
cn)(m)}`),Ie(h,t)?(w=h.write??"",!0):!1}function b(h){const f=h.toString("latin1",0,1),[m="",A=""]=h.toString("latin1",5).split("\0",2);return f==="P"&&(0,d.kY)(n,m,me(A)),f==="B"&&(0,d.kY)(s,m,n.get(
A)),f==="E"&&O(s.get(m))?ge("E",`${d.tl}\0\0\0\0\0`):f==="Q"&&O(me(m))?ge("Q",`${d.tl}\0`):void 0}return{to:{measure(h){if(c)return Re(h,"QPBE");if(h.length<8)return;const f=h.readInt32BE(0);if(f<8||f>
Me)throw new d.IO;return{length:f,wanted:8}},read(h){if(c)return b(h);a=Pe(h),c=!a}},from:{measure:h=>a?{length:1,wanted:1}:Re(h,"E"),read(h){if(a&&h.toString()!=="N")throw new d.IO(d.PE);if(a=!1,!(!w||
!h.includes(d.tl)))return we("ERROR","25006",`cannot execute ${w} in a read-only transaction`)}},goodbye:()=>we("FATAL","57P01","terminating connection due to administrator command")}}const ze={id:"po\
stgres",opening:{way:"to",hex:/^0000.{4}(0003000.|04d2162f|04d21630)/},follow:We,standIn:t=>({take(n){n.on("data",s=>{if(!n.writableEnded){if(Pe(s))return void n.write("N");t(),n.end(we("FATAL","53300",
"sorry, too many clients already"))}}),n.resume()}})};var je=I(77598);const Ee=t=>new Set(t.toUpperCase().split(/\s+/)),Ge=Ee(`append bitfield bitop blmove blmpop blpop brpop brpoplpush bzmpop bzpopma\
x bzpopmin copy
decr decrby del expire expireat flushall flushdb geoadd georadius georadiusbymember geosearchstore getdel getex getset
hdel hincrby hincrbyfloat hmset hset hsetnx incr incrby incrbyfloat linsert lmove lmpop lpop lpush lpushx lrem lset
ltrim migrate move mset msetnx persist pexpire pexpireat pfadd pfdebug pfmerge psetex rename renamenx restore
restore-asking rpop rpoplpush rpush rpushx sadd sdiffstore set setbit setex setnx setrange sinterstore smove sort spop
srem sunionstore swapdb unlink xack xadd xautoclaim xclaim xdel xreadgroup xsetid xtrim zadd zdiffstore zincrby
zinterstore zmpop zpopmax zpopmin zrangestore zrem zremrangebylex zremrangebyrank zremrangebyscore zunionstore`),Ye=Ee(`acl auth client command config debug discard echo exec hello info lastsave monit\
or
multi psubscribe publish punsubscribe quit readonly readwrite replconf reset role select shutdown spublish ssubscribe
subscribe sunsubscribe time unsubscribe unwatch watch`),Ke=/^(B[LRZ]M?POP|BLMOVE|XREAD)/,Ve=Ee("auth client cluster echo hello info ping role select sentinel"),Qe=64*1024,Ze=2**20,Xe=/^([PS]?)(UN)?SUBSCRIBE$/,
Se="0".repeat(40),Je={write:`-READONLY You can't write against a read only replica.\r
`,work:`-LOADING Redis is loading the dataset in memory\r
`};function fe(t,n,s){if(n>=t.length)return;const c=t.toString("latin1",n,n+1),a=t.indexOf(10,n)+1;if(!s.test(c)||(a||t.length)-n>Qe)throw new d.IO;if(a===0)return;const w=Number(t.toString("latin1",n+
1,a)),O="$=!".includes(c);if((O||c==="*")&&!Number.isSafeInteger(w))throw new d.IO;return{body:a,count:w,end:O&&w>=0?a+w+2:a}}function et(t){const n=fe(t,0,/[a-z]/i)?.end;if(n===void 0)return;const s=t.
toString("latin1",0,n);if(!/^[a-z]+( .*)?\r?\n$/i.test(s))throw new d.IO;const c=[...s.matchAll(/"((?:\\.|[^"\\])*)"|'([^']*)'|\S+/g)].map(([a,w,O])=>w??O??a);return{count:c.length,words:c,length:n}}function tt(t){
if(t[0]!==42)return et(t);const n=fe(t,0,/\*/);if(!n)return;const s=[];let[c,a]=[n.end,2];for(;s.length<Math.min(a,n.count);){const w=fe(t,c,/\$/);if(w&&w.end>Ze)throw new d.IO;if(!w||w.end>t.length)return;
s.push(t.toString("latin1",w.body,w.end-2)),c=w.end,s.length===1&&/^script$|subscribe$/i.test(s.join())&&(a=1/0)}return{count:n.count,words:s,length:c}}const nt=(t,n)=>Buffer.from(`*${t}\r
${n.map(s=>`$${s.length}\r
${s}\r
`).join("")}`,"latin1");function st(t){let n,s=0,c=!1;function a(b){const h=(0,je.createHash)("sha1").update(b,"latin1").digest("hex"),f=[...b.matchAll(/\( *['"](\w+)['"]/g)].map(([,m=""])=>m.toUpperCase());
return(0,d.kY)(t.stored,h,[...new Set(f)]),t.refuses({kind:"store",key:h}),h}function w(b,[h="",...f]){const[m,A,z]=Xe.exec(b)??[];if(m){const W=[h,...f].map(ee=>`${A} ${ee}`);if(z)return t.unsubscribe(
ee=>h?W.includes(ee):ee.startsWith(`${A} `));for(const ee of W)t.subscribe(ee,`SUBSCRIBE ${(0,d.cn)(ee.replace(/^\w? /,""))}`)}else Ke.test(b)?t.subscribe("job",b):/^(EVAL|SCRIPT)/.test(b)?t.note("scr\
ipts"):Ve.has(b)||t.note(`${b} ${(0,d.cn)(h.replace(/:.*/s,":*"))}`.trim())}function O([b="",...h]){const f=b.toUpperCase(),[m="",...A]=h,z=te=>f==="SCRIPT"&&m.toUpperCase()===te,W=te=>t.refuses({kind:"\
recall",key:te.toLowerCase()})?Se:te;w(f,h),f==="ROLE"&&t.refuses({kind:"role"}),z("LOAD")&&a(A.join());const ee=/^EVAL(_RO)?$/.test(f)?a(m):m.toLowerCase(),ot=f.startsWith("EVAL")?t.stored.get(ee)??[]:
[f],be=[...Ye.has(f)?[]:["work"],...ot.some(te=>Ge.has(te))?["write"]:[]].find(te=>t.refuses({kind:te}));if(c||=be!==void 0,be)return[`${d.tl}_${be}`,...h.map(()=>"")];if(f.startsWith("EVALSHA"))return W(
m)===m?void 0:[b,Se];const Ue=z("EXISTS")?A.map(W):[];return Ue.includes(Se)?[b,m,...Ue]:void 0}return{to:{measure(b){n=s>0?void 0:tt(b);const h=s>0?fe(b,0,/\$/)?.end:n?.length;return h===void 0?void 0:
{length:h,wanted:0}},read(){s=n?n.count-n.words.length:s-1;const b=n&&O(n.words);return n&&b&&nt(n.count,b)}},from:{measure(b){const h=fe(b,0,/[-+:$*_#,(!=%~>|]/)?.end;return h===void 0?void 0:{length:h,
wanted:c&&b[0]===45?h:0}},read(b){t.unsubscribe(f=>f==="job");const h=b.length>0&&Je[new RegExp(`${d.tl}_([a-z]+)`).exec(String(b))?.[1]??""];return h?Buffer.from(h):void 0}}}}const rt=[o,ce,{id:"redi\
s",opening:{way:"to",text:/^(\*\d+\r\n\$\d|(AUTH |SELECT \d+\r\n))/i},follow:st},K,{id:"memcached",opening:{way:"to",text:/^(gets? \S+|(set|add) \S+ \d+ \d+ \d+)\r\n/}},Fe,ze,De,y,ue,{id:"tls",opening:{
way:"to",hex:/^1603/}}];function it(t,n){const[s,c]=[n.toString("latin1",0,8192),n.toString("hex",0,16)];return rt.find(({opening:a})=>[a].flat().some(w=>w.way===t&&("text"in w?w.text.test(s):w.hex.test(
c))))}}),89764:((ne,H,I)=>{I.d(H,{h:()=>x,y:()=>d});const d="traffic",L={kept:8,apart:400},x=(k,C)=>C-(k[0]??-1/0)<L.apart?k:[C,...k].slice(0,L.kept)}),19842:((ne,H,I)=>{I.d(H,{Tu:()=>D,ml:()=>x,u4:()=>C,
v7:()=>k,zD:()=>d});class d{now;after;constructor({now:R,after:v}){this.now=R,this.after=v}pause=(R,v)=>new Promise(E=>{if(v?.aborted)return E();const _=()=>{T(),v?.removeEventListener("abort",_),E()},
T=this.after(R,_);v?.addEventListener("abort",_)});eventually=async(R,v)=>{const{within:E,every:_=50,signal:T}=v,$=this.now()+E;for(;!await R();)if(this.now()>=$||(await this.pause(_,T),T?.aborted))return!1;
return!0};atMost=async(R,v)=>{const E=new AbortController;try{return await Promise.race([v,this.pause(R,E.signal).then(()=>{})])}finally{E.abort()}};repeat(R,v){const E=()=>{_=this.after(R,E),v()};let _=this.
after(R,E);return()=>_()}}const L=2**31-1,x=new d({now:()=>performance.now(),after(M,R){if(M<=0){const E=setImmediate(R);return()=>clearImmediate(E)}const v=setTimeout(R,Math.min(M,L));return()=>clearTimeout(
v)}}),k=x.pause,C=x.eventually,D=x.atMost}),87147:((ne,H,I)=>{I.d(H,{c:()=>M,i:()=>R});var d=I(41314),L=I.n(d),x=I(77030),k=I.n(x),C=I(87206);const D=v=>v instanceof x.Server||v instanceof x.Socket||v instanceof
d.Socket;class M{send;objects=new Map;waiting=new Map;calls=0;broken;constructor(E){this.send=E}remote(E=0){const _=T=>(...$)=>this.call(E,T,$);return new Proxy({},{get:(T,$)=>$==="then"?void 0:_(String(
$))})}receive=(E,_)=>{if("method"in E)return void this.answer(E);const T=this.waiting.get(E.id);this.waiting.delete(E.id),E.error?T?.reject(Object.assign(new Error,E.error)):T?.resolve(_??E.value)};close(E){
this.broken??=E;for(const _ of this.waiting.values())_.reject(E);this.waiting.clear()}call(E,_,T){if(this.broken)return Promise.reject(this.broken);const $=++this.calls;return this.send({id:$,target:E,
method:_,args:T}),new Promise((B,j)=>this.waiting.set($,{resolve:B,reject:j}))}async answer({id:E,target:_,method:T,args:$}){try{const B=this.objects.get(_);if(!B?.[T])throw new Error(`${T} was called\
 on something that is closed`);const j=await B[T](...$);D(j)?this.send({id:E},j):this.send({id:E,value:j})}catch(B){this.send({id:E,error:{message:(0,C.bD)(B),code:(0,C.$N)(B)}})}}}const R=v=>(E,_)=>{
const T=()=>_&&!(_ instanceof x.Socket)&&_.close();v.send?.(E,_,void 0,T)}}),41206:((ne,H,I)=>{I.d(H,{Ey:()=>$,Hh:()=>r,KF:()=>i,SH:()=>re,Wi:()=>K,X9:()=>X,Zy:()=>ce,a5:()=>j,b6:()=>F,dj:()=>B,mg:()=>Z,
qx:()=>ae,wp:()=>oe,xr:()=>V,zE:()=>J});var d=I(73024),L=I.n(d),x=I(51455),k=I.n(x),C=I(77030),D=I.n(C),M=I(87206);const R="0A",v=/^ *\d+:.*/gm,E=/^ *\d+: \S+ \S+ (?!06).*/gm,_=/^(docker-proxy|dockerd|rootless)/;
function T(o){const[u="",g=""]=o.split(":"),p=Buffer.from(u,"hex").swap32(),l=p.toString("hex").replace(/.{4}(?!$)/g,"$&:");return{host:(p.length===4?p.join("."):new C.SocketAddress({address:l,family:"\
ipv6"}).address).replace(/^::ffff:(?=\d+\.)/,""),port:parseInt(g,16)}}const $=(o,u=v)=>(o.match(u)??[]).map(g=>{const[,p="",l="",S,,,,y,,N]=g.trim().split(/\s+/);return{...{local:T(p),remote:T(l)},listens:S===
R,uid:Number(y),inode:Number(N)}});async function B(o,{closedToo:u=!1}={}){const g=l=>(0,x.readFile)(`/proc/${o}/net/${l}`,"latin1").catch(()=>"");return(await Promise.all(["tcp","tcp6"].map(g))).flatMap(
l=>$(l,u?v:E))}async function j(o){const u=(await B("self")).filter(({listens:p})=>p).map(({local:p})=>p),g=(p,{host:l,port:S})=>p.port===S&&(!(0,C.isIP)(l)||["0.0.0.0","::",l].includes(p.host));return o.
filter(p=>u.some(l=>g(l,p)))}function K(o){try{return o()}catch{return}}function Z(o){const u=[];let g=!1;const p=l=>{try{return l()}catch(S){g||=(0,M.$N)(S)==="EACCES";return}};for(const l of p(()=>(0,d.
readdirSync)(`/proc/${o}/fd`))??[]){const S=p(()=>(0,d.readlinkSync)(`/proc/${o}/fd/${l}`));S?.startsWith("socket:")&&u.push(Number(S.slice(8,-1)))}return g?void 0:u}function V(o){const u=K(()=>(0,d.readFileSync)(
`/proc/${o}/stat`,"latin1"))??"",[,g,...p]=/\((.*)\) [^Z] (\d+) (\d+) (\d+)(?: \S+){15} (\d+)/s.exec(u)??[],[l=0,S=0,y=0,N=0]=p.map(Number);return g===void 0?void 0:{pid:o,name:g,parent:l,group:S,session:y,
born:N}}const re=()=>(K(()=>(0,d.readdirSync)("/proc"))??[]).map(Number).filter(Boolean),X=()=>re().flatMap(o=>V(o)??[]);function ce(o){const u=K(()=>(0,d.readFileSync)(`/proc/${o}/stat`,"latin1"))??"";
return 10*(/\)(?: \S+){11} (\d+) (\d+) (\d+) (\d+)/.exec(u)?.slice(1)??[]).reduce((p,l)=>p+Number(l),0)}function ie(o,u){const g=K(()=>(0,d.readFileSync)(`/proc/${o}/status`,"latin1"))??"";return 1024*
Number(u.exec(g)?.[1]??0)}const oe=o=>ie(o,/^VmHWM:\s+(\d+)/m),J=o=>ie(o,/^RssAnon:\s+(\d+)/m);function F(o,u,g=X()){const p=u.filter(({listens:S,local:y})=>S&&o.includes(y.port)),l=(S=[])=>p.some(({inode:y})=>S.
includes(y));return p.length===0?[]:g.filter(({pid:S,name:y})=>!_.test(y)&&l(Z(S)))}function ae({sessions:o,ports:u,pids:g},p){const l=X(),S=P=>{const Q=new Set(P);for(const{pid:pe}of Q)for(const ue of l)
ue.parent===pe&&ue.pid!==process.pid&&Q.add(ue);return[...Q]},y=S(l.filter(({pid:P,session:Q})=>o.includes(Q)||g.includes(P))),N=u.filter(P=>F([P],p,y).length===0),G=F(N,p,l).filter(({pid:P})=>P!==1&&
P!==process.pid),q=[...new Set([...y,...S(G)])].map(({pid:P})=>P),se=q.filter(P=>!Z(P)).flatMap(P=>K(()=>U(P))??[]),de=G.length>0?[]:p.filter(({listens:P,local:Q})=>P&&N.includes(Q.port)),he=[...se,...de.
map(({uid:P})=>P)].filter(P=>P!==0&&P!==process.getuid?.());return{pids:q,uids:he}}const U=o=>Number(/^Uid:\s+\d+\s+(\d+)/m.exec((0,d.readFileSync)(`/proc/${o}/status`,"latin1"))?.[1]),e=(o,u)=>u.filter(
({remote:g,inode:p})=>g.port===o&&p>0);async function r(o,u){const g=await B("self"),p=e(o,g);if(p.length===0)return[];const{pids:l,uids:S}=ae(u,g),y=new Set(l.flatMap(q=>Z(q)??[])),N=p.filter(({inode:q,
uid:se})=>!y.has(q)&&!S.includes(se));if(N.length===0)return[];const G=new Set((await B("self")).map(({inode:q})=>q));return N.filter(({inode:q})=>G.has(q)).map(({local:q})=>q.port)}async function i(o,u){
const g=e(o,await B("self")),p=await r(o,u);return g.map(({local:l})=>l.port).filter(l=>!p.includes(l))}})};
