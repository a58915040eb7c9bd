export const id=623,ids=[623],modules={79282:((re,q,x)=>{x.d(q,{T:()=>d});function d(k){if(k.toString("latin1",0,7)!=="HTTP/1.")return 0;const _=k.indexOf(`\r
\r
`);return _<0?k.length:_+4}}),3905:((re,q,x)=>{x.d(q,{N_:()=>j,p$:()=>ae,MD:()=>te,pj:()=>ce,cL:()=>V});const d=Buffer.alloc(0);class k{framing;onFailure;canEdit=!1;kept=d;passed=0;rest=0;isReplaced=!1;isStopped=!1;constructor(e,r){
this.framing=e,this.onFailure=r}get isBetweenMessages(){return!this.isStopped&&this.rest===0&&this.passed===0}stop(){this.isStopped=!0}feed(e,r){const i=this.kept.length>0?Buffer.concat([this.kept,e]):
e,m=[];let[c,w]=[0,this.passed];const E=u=>{u>w&&m.push(i.subarray(w,u)),w=Math.max(w,u)};try{for(;c<i.length&&!this.isStopped;){if(this.rest===0){const l=this.framing.measure(i.subarray(c)),I=l?c+Math.
min(l.length,l.wanted):1/0;if(!l||I>i.length)break;this.canEdit=r&&w<=c;const B=this.framing.read(i.subarray(c,I)),L=this.canEdit?B:void 0;L&&(E(c),m.push(L)),this.isReplaced=!!L,this.rest=l.length}const u=Math.
min(this.rest,i.length-c);this.rest-=u,c+=u,this.isReplaced&&(w=c)}}catch(u){this.onFailure(u,i.subarray(c)),this.stop()}return this.isStopped&&(c=i.length),E(r?c:i.length),this.kept=i.subarray(c),this.
passed=w-c,m.length===1?m[0]??d:Buffer.concat(m)}}var _=x(91727),W=x(50073);const D="the relay did not understand some of its traffic",C=/^[a-z_-]{2,20}(?=[ \r\n])/i,P=/^(ping|pong|noop|version)$/i;class ${connection;log;relay;subscriptions=new Map;stored;protocol;reader;framers;wasEdited=!1;constructor(e,r,i){
this.connection=e,this.log=r,this.relay=i,this.stored=r.stored}get goodbye(){return this.framers?.from?.isBetweenMessages?this.reader?.goodbye?.():void 0}pass(e,r){const i=(this.framers??this.open(e,r))[e];
e==="to"&&!this.reader&&this.noteUnread(r);const m=e==="to"?this.relay.filters.some(c=>"refuses"in c):this.wasEdited;return i?i.feed(r,m):r}remainder(e){return this.framers?.[e]?.feed(Buffer.alloc(0),
!1)}note(e){this.connection.uncounted||this.log.note(e)}subscribe(e,r){this.note(r),this.connection.uncounted||(0,_.kY)(this.subscriptions,e,{name:r,since:Date.now()})}unsubscribe(e){for(const r of this.
subscriptions.keys())e(r)&&this.subscriptions.delete(r)}refuses(e){if(e.kind==="write"&&!this.connection.uncounted&&this.log.writes++,!this.framers?.to?.canEdit&&e.kind!=="store")return!1;const r=this.
relay.filters.some(i=>i.refuses?.(e,this.connection));return this.wasEdited||=r,r}open(e,r){this.protocol=(0,W.A)(e,r),this.log.protocol??=this.protocol,this.reader=this.protocol?.follow?.(this);const{
to:i,from:m}=this.reader??{};return this.framers={to:i&&new k(i,this.giveUp),from:m&&new k(m,this.giveUp)},this.framers}giveUp=(e,r)=>{const i=e instanceof _.IO&&e.message;this.log.whyUnread??=i||((0,W.
A)("to",r)?.id==="tls"?_.PE:D);for(const m of Object.values(this.framers??{}))m?.stop();this.subscriptions.clear(),this.reader=void 0};noteUnread(e){const[r="traffic"]=C.exec(e.toString("latin1",0,24))??
[];!this.connection.unanswered&&!P.test(r)&&this.note(r)}}const y=64*1024,g=64*2**20,T=.5;class A{way;source;outlet;shared;queue=[];queued=0;full=!1;timer;whenEmpty;constructor(e,r,i,m){this.way=e,this.
source=r,this.outlet=i,this.shared=m}push(e){if(e&&this.queue.length===0&&this.shared.filters.length===0){this.full=!this.outlet.write(e),this.full&&this.source()?.pause();return}this.count(e?.length??
0),this.queue.push({way:this.way,bytes:e,arrived:performance.now(),luck:Math.random()*2-1}),this.pump()}drained=()=>{this.full=!1,this.pump()};pump=()=>{clearTimeout(this.timer);let e=!1;for(let i=this.
queue[0];i&&!this.full;i=this.queue[0]){const m=this.waitFor(i);if(m>0){m<1/0&&(this.timer=setTimeout(this.pump,Math.round(m))),e=m<1/0&&i.paid===void 0;break}this.queue.shift(),this.count(-(i.bytes?.
length??0)),i.bytes?this.full=!this.outlet.write(i.bytes,i.arrived):this.outlet.end()}(this.queued<y||e&&this.shared.queued<g)&&!this.full?this.source()?.resume():this.source()?.pause(),this.queue.length===
0&&this.whenEmpty?.()};finish(e){this.whenEmpty=()=>{this.whenEmpty=void 0,e()},this.pump()}discard(){clearTimeout(this.timer),this.queue.length=0,this.count(-this.queued)}waitFor(e){const r=performance.
now(),i=m=>{!e.bytes||e.bytes.length<=m||(this.queue.splice(1,0,{...e,bytes:e.bytes.subarray(m)}),e.bytes=e.bytes.subarray(0,m))};for(const m of this.shared.filters){const c=(m.due?.(e,r,i)??0)-r;if(c>
T)return c}return 0}count(e){this.queued+=e,this.shared.queued+=e}}const U=2**20,N=/^([A-Z][A-Z_-]*) (\S+) HTTP\/1\.([01])\r?\n/,Y=/^[A-Z][A-Z_-]*( \S*( [HTP/1.0\r]*)?)?$/,K=Buffer.alloc(0),z=(M,e)=>new RegExp(
`\\n${e}:[ \\t]*(.*?)[ \\t]*\\r?\\n`,"i").exec(M)?.[1];function ie(M,e){return M==="CONNECT"?/^HTTP\/1\.\d 2/:z(e,"upgrade")===void 0?void 0:/^HTTP\/1\.\d 101/}class oe{reader;host;guessed;state="head";remaining=0;pending=K;passing=!0;isFirst=!0;switching;constructor(e,r,i=!1){
this.reader=e,this.host=r,this.guessed=i}get isOpaque(){return this.state==="opaque"&&this.remaining===0&&this.pending.length===0}feed(e){let r=this.pending.length>0?Buffer.concat([this.pending,e]):e;
for(;r.length>0;){const i=this.take(r);if(i===0)break;r=r.subarray(i)}this.pending=r}answered(e){this.switching?.test(e.toString("latin1",0,12))&&this.giveUp()}giveUp(){this.state="opaque",this.feed(K)}take(e){
if(this.remaining>0){const m=Math.min(this.remaining,e.length);return this.remaining-=m,this.emit(e,m)}if((this.state==="head"||this.state==="opaque")&&(this.passing=!0),this.state==="opaque")return this.
emit(e,e.length);if(this.state==="head")return this.takeHead(e);const r=e.indexOf(`
`)+1;if(r===0)return e.length<U?0:this.opaque(e);const i=e.toString("latin1",0,r).trim();if(this.state==="trailer")this.state=i===""?"head":"trailer";else if(/^[\da-f]+\s*(;|$)/i.test(i))parseInt(i,16)===
0?this.state="trailer":this.remaining=parseInt(i,16)+2;else return this.opaque(e);return this.emit(e,r)}takeHead(e){if(e[0]===13||e[0]===10)return this.emit(e,1);const r=[`
\r
`,`

`].flatMap(l=>e.includes(l)?e.indexOf(l)+l.length:[]),i=e.toString("latin1",0,Math.min(...r,U)),[,m,c="",w]=N.exec(i)??[];if(e.length>=U&&r.length===0)return this.opaque(e);if(!m)return Y.test(i)&&!(this.
guessed&&this.isFirst)?0:this.opaque(e);if(r.length===0)return 0;/chunked$/i.test(z(i,"transfer-encoding")??"")?this.state="chunk":this.remaining=Math.max(0,parseInt(z(i,"content-length")??"")||0),this.
switching=ie(m,i);const E=w==="0"||/close/i.test(z(i,"connection")??"")||z(i,"expect")!==void 0;if(this.isFirst=!1,this.passing=this.reader.request({method:m,path:c.replace(/^https?:\/\/[^/]*|\?.*/g,""),
isLast:E}),this.host===void 0)return this.emit(e,i.length);const u=Buffer.from(i.replace(/(?<=\nhost:[ \t]*)\S+/i,this.host),"latin1");return this.emit(u,u.length),i.length}opaque(e){return this.isFirst&&
this.reader.unreadable(e[0]),this.state="opaque",this.take(e)}emit(e,r){return this.passing&&this.reader.pass(r===e.length?e:e.subarray(0,r)),r}}const X=1e3,ae=()=>({filters:[],queued:0,sent:0,reads:0,
exchanges:0,roundTrips:0,roundTripEnded:0,usedAt:Date.now(),connections:new Set});function te(M){M.reads++,M.usedAt=Date.now()}const ce=M=>({tcp:M,stream:M});function V({stream:M,tcp:e}){!e.destroyed&&
!e.connecting&&!M.writableEnded&&e.localPort&&e.resetAndDestroy(),M.destroy()}class j{client;dial;relay;uncounted;unanswered=!1;openedAt=Date.now();conversation;server;pipes;scanner;isOver=!1;isRefused=!1;askedAt=0;constructor(e,r,i,m){
this.client=e,this.dial=r,this.relay=i,this.uncounted=m;const{http:c,work:w}=i;this.conversation=w&&new $(this,w,i);const E={write:l=>e.stream.write(this.conversation?.pass("from",l)??l),end:()=>e.stream.
end(this.conversation?.remainder("from")??"")},u={write:(l,I=0)=>this.send(l,I),end:()=>this.endSending()};if(this.pipes={to:new A("to",()=>e.stream,u,i),from:new A("from",()=>this.server?.stream,E,i)},
c){const l={request:I=>this.decide(I),pass:I=>{this.isOver||this.forward(I)},unreadable:I=>c.unreadable(I)};this.scanner=new oe(l,c.host,c.guessed)}i.connections.add(this),this.attach(e,"to"),i.filters.
some(l=>"answer"in l)||this.open()}pump(){if(this.isRefused&&!this.isSilenced)return this.reset();this.pipes.to.pump(),this.pipes.from.pump()}reset(){this.drop(V)}close(){this.drop(({stream:e})=>e.destroy())}sayGoodbye(){
this.closeAfter(this.conversation?.goodbye??Buffer.alloc(0))}closeAfter(e){const{stream:r}=this.client;this.leaveClient(),r.end(e),setTimeout(()=>r.destroy(),X).unref()}abandon(){const{remotePort:e,localPort:r}=this.
client.tcp;return this.leaveClient(),{ports:e&&r?[e,r]:void 0,reset:()=>V(this.client)}}leaveClient(){this.drop(e=>e!==this.client&&e.stream.destroy()),this.client.stream.removeAllListeners("data").removeAllListeners(
"end").resume()}get isSilenced(){return this.relay.filters.some(({silences:e})=>e)}drop(e){this.relay.connections.delete(this);for(const r of Object.values(this.pipes))r.discard();for(const r of[this.
client,this.server])r&&e(r)}open(){return this.server?this.server:(this.server=this.dial(),this.attach(this.server,"from"),this.server)}receiverOf(e){return e==="to"?this.server:this.client}attach({stream:e,
tcp:r},i){let m=!r.connecting;r.once("connect",()=>m=!0);const[c,w]=i==="to"?[this.pipes.to,this.pipes.from]:[this.pipes.from,this.pipes.to];e.on("data",E=>this.arrive(i,E)),e.on("end",()=>c.push()).on(
"drain",w.drained),e.on("error",()=>{}),e.on("close",E=>{w.discard(),this.relay.connections.has(this)&&(this.isRefused||=!m&&this.isSilenced,!(this.isRefused&&i==="from")&&c.finish(()=>{const u=this.receiverOf(
i)?.stream;!u||u.destroyed?this.close():E?u.writable?u.write("",()=>this.reset()):this.reset():u.end(()=>this.close())}))})}arrive(e,r){if(!(this.receiverOf(e)?.stream.destroyed&&!this.isRefused)){this.
relay.greets??=e==="from",this.uncounted||this.count(e,r);for(const i of this.relay.filters)if(i.arrive?.(e,this,r)===!1)return;this.isRefused||(e==="from"&&(this.unanswered=!1,this.scanner?.answered(
r)),this.pipes[e].push(r))}}count(e,r){const{relay:i}=this;te(i),e==="from"&&this.unanswered&&this.countExchange(),i.overhears?.(e,this,r)===!1&&(i.overhears=void 0)}countExchange(){const{relay:e}=this;
e.exchanges++,!(this.askedAt<=e.roundTripEnded)&&(e.roundTrips++,e.roundTripEnded=performance.now())}forward(e){return this.unanswered=!0,this.uncounted||(this.relay.sent+=e.length),this.open().stream.
write(e)}send(e,r){this.askedAt=r;const i=this.conversation?.pass("to",e)??e;if(!this.scanner||this.scanner.isOpaque&&!this.isOver)return this.forward(i);const m=this.server?.stream;return m?.cork(),this.
scanner.feed(i),m?.uncork(),!this.server?.stream.writableNeedDrain}endSending(){this.scanner?.giveUp(),this.server?this.server.stream.end(this.conversation?.remainder("to")??""):this.pipes.from.push()}decide(e){
this.uncounted||this.relay.http?.count();const r=`${e.method} ${(0,_.cn)(e.path)}`;if(e.method==="HEAD"?this.conversation?.note(r):this.conversation?.subscribe("answer",r),this.unanswered||this.isOver)
return!0;for(const i of this.relay.filters){const m=i.answer?.(e,this);if(m)return this.pipes.from.push(m),this.isOver=e.isLast,this.isOver&&this.pipes.from.push(),!1}return!0}}}),91727:((re,q,x)=>{x.
d(q,{IO:()=>d,PE:()=>k,cn:()=>W,kY:()=>D,tl:()=>_});class d extends Error{}const k="its traffic is TLS",_="chaos_action_refusal",W=C=>C.slice(0,80).replace(/[^.:/ ]+/g,P=>/^[\w-]{1,15}$/.test(P)&&!/\d/.
test(P)?P:"*");function D(C,P,$){C.delete(P),C.set(P,$).size>1e3&&C.delete(C.keys().next().value)}}),50073:((re,q,x)=>{x.d(q,{A:()=>it});var d=x(91727);const k="AMQP\0\0	",_=7,W=1,D=[W,2,3,8],C=206,P=_+
4,$=320,y=t=>t.length>P?`${t.readUInt16BE(_)}.${t.readUInt16BE(_+2)}`:"",g={closeChannel:"20.40",consume:"60.20",consumeOk:"60.21",cancel:"60.30"},T={"60.40":"basic.publish","60.70":"basic.get"},A=(t,n)=>t.
toString("latin1",n+1,n+1+t.readUInt8(n));function U(t){if(!(t.length<_)){if(!D.includes(t.readUInt8(0)))throw new d.IO;return{length:_+t.readUInt32BE(3)+1,wanted:t[0]===W?1024:0}}}function N(){const t="\
CONNECTION_FORCED - broker forced connection closure with reason 'shutdown'",n=Buffer.alloc(P+3+t.length+5);return n.writeUInt8(W),n.writeUInt32BE(n.length-_-1,3),n.writeUInt16BE(10,_),n.writeUInt16BE(
50,_+2),n.writeUInt16BE($,P),n.writeUInt8(t.length,P+2),n.write(t,P+3),n.writeUInt8(C,n.length-1),n}function Y(t){let n=!1;const s=new Map;function a(o){const S=y(o);if(!S)return;const O=o.readUInt16BE(
1),b=(p,v)=>t.subscribe(`${O} ${p}`,`the consumer of ${(0,d.cn)(v)||"*"}`),[h,f]=[T[S],s.get(O)];if(h)t.note(h);else if(S===g.closeChannel)t.unsubscribe(p=>p.startsWith(`${O} `));else if(S===g.cancel)
t.unsubscribe(p=>p===`${O} ${A(o,P)}`);else if(S===g.consume){const p=A(o,P+2),v=A(o,P+3+p.length);v?b(v,p):(0,d.kY)(s,O,p)}else S===g.consumeOk&&f!==void 0&&(b(A(o,P),f),s.delete(O))}return{to:{measure:o=>n?
U(o):{length:k.length,wanted:k.length},read(o){if(n)return a(o);if(o.toString("latin1")!==k)throw new d.IO("it is not AMQP 0-9-1");n=!0}},from:{measure:U,read:a},goodbye:N}}const K={id:"amqp",opening:{
way:"to",text:/^AMQP/},follow:Y};var z=x(79282);const ie=/^HTTP\/1\.\d 200.*\n(transfer-encoding: *chunked|content-type: *text\/event-stream)/is,oe=/\ncontent-length:/i,X=`\r
\r
`,ae={id:"http",opening:{way:"to",text:/^[A-Z]+ \S+ HTTP\/1\.[01]\r?\n/},follow(t){let n="";return{from:{measure:({length:s})=>({length:s,wanted:s}),read(s){const a=s.toString("latin1",0,(0,z.T)(s)),o=s.
toString("latin1",Math.max(a.length,s.length-X.length));n=((a?"":n)+o).slice(-X.length),(n===X||a&&(!ie.test(a)||oe.test(a)))&&t.unsubscribe(()=>!0)}}}}};var te=x(32467);const ce=24,V=9,j={data:0,headers:1,
resetStream:3,goAway:7,highest:16},M=1,e="14";function r(t){if(!(t.length<V)){if(t.readUInt8(3)>j.highest)throw new d.IO;return{length:V+t.readUIntBE(0,3),wanted:V}}}const i=t=>t.readUInt32BE(5)&2147483647;
function m(t){let n=!1,s=0;const a=o=>t.unsubscribe(S=>S===String(i(o)));return{to:{measure:o=>n?r(o):{length:ce,wanted:0},read(o){n=!0,o[3]===j.resetStream&&a(o),!(o[3]!==j.headers||i(o)<=s)&&(s=i(o),
t.subscribe(String(s),"calls or streams"))}},from:{measure:r,read(o){const S=o.readUInt8(3);(S===j.resetStream||S<=j.headers&&o.readUInt8(4)&M)&&a(o)}},goodbye(){const o=Buffer.alloc(V+8);return o.writeUIntBE(
8,0,3),o.writeUInt8(j.goAway,3),o.writeUInt32BE(s,V),o}}}const c={id:"http2",opening:{way:"to",text:/^PRI \* HTTP\/2/},follow:m,standIn(t){const n=new Set,s=(0,te.createServer)();return s.on("session",
a=>n.add(a.on("close",()=>n.delete(a)))),s.on("stream",(a,{"content-type":o=""})=>{const S={"content-type":"application/grpc","grpc-status":e,"grpc-message":"unavailable"};t(),a.on("error",()=>{}).resume(),
a.destroyed||a.respond(o.startsWith("application/grpc")?S:{":status":503},{endStream:!0})}),{take:a=>s.emit("connection",a),close:()=>n.forEach(a=>a.close())}}},w=2013,E=16,u=64*2**20,l=E+10,I=/^(hello|ismaster|ping|sasl\w+|endSessions)$/i,
B={id:"mongodb",opening:{way:"to",hex:/^.{16}0{8}d[4d]070000/},follow:t=>({to:{measure(n){if(n.length<E)return;const s=n.readInt32LE();if(s<E||s>u)throw new d.IO;return{length:s,wanted:256}},read(n){if(n.
readInt32LE(12)!==w||n[E+4]!==0)return;const[s=""]=n.toString("latin1",l).split("\0",1),a=n[l-1]===2,[o=""]=a?n.toString("latin1",l+s.length+5).split("\0",1):[];I.test(s)||t.note((0,d.cn)(`${s} ${o}`.
trim()))}}})},L={connect:1,connectAck:2,publish:3,subscribe:8,unsubscribe:10},ne=1,H=5;function se(t,n){let s=0;for(const[a,o]of t.subarray(n,n+4).entries()){if(s+=(o&127)*128**a,o<128)return{value:s,
end:n+a+1};if(a===3)throw new d.IO}}const de=t=>t.readUInt8()>>4,he=t=>se(t,1)?.end??0,R=(t,n)=>t.toString("latin1",n+2,n+2+t.readUInt16BE(n));function Z(t){const{value:n,end:s}=se(t,1)??{};if(!(n===void 0||
s===void 0))return{length:s+n,wanted:de(t)===L.publish?512:64*1024}}function pe(t){let n=0,s="",a=!1;const o=()=>t.stored.get(s)??[],S=f=>t.subscribe(f,`SUBSCRIBE ${(0,d.cn)(f)}`);function O(f,p){const{
value:v=0,end:G=p}=n>=H&&se(f,p)||{};return G+v}function b(f,p){const v=p+2+R(f,p).length;n=f.readUInt8(v),s=R(f,O(f,v+4)),a=t.refuses({kind:"recall",key:s})}function h(f,p,v){const G=[];for(let F=O(f,
p+2);F<f.length;F+=2+f.readUInt16BE(F)+Number(v))G.push(R(f,F));v?G.forEach(S):t.unsubscribe(F=>G.includes(F)),(0,d.kY)(t.stored,s,[...o().filter(F=>!G.includes(F)),...v?G:[]])}return{to:{measure:Z,read(f){
const[p,v]=[de(f),he(f)];p===L.connect?b(f,v):p===L.publish?t.note(`PUBLISH ${(0,d.cn)(R(f,v))}`):(p===L.subscribe||p===L.unsubscribe)&&h(f,v,p===L.subscribe)}},from:{measure:Z,read(f){if(de(f)!==L.connectAck)
return;t.refuses({kind:"store",key:s});const p=he(f);return f[p]===ne&&!a?o().forEach(S):(t.stored.delete(s),a?Buffer.from(f).fill(0,p,p+1):void 0)}}}}const ue={id:"mqtt",opening:{way:"to",hex:/^10(..){1,3}(00044d515454|00064d51497364)/},
follow:pe},Oe=4096,Ue=/\/\*.*?(\*\/|$)|--[^\n]*|'([^'\\]|\\.|'')*('|$)|\$?\b\d[\d.]*/gs,Le=/(^|[;()]) ?(insert|update|delete|merge|replace|create|drop|alter|truncate) (?!\()|\bfor update\b/i,Be=/^(select|show)\b.*(\bpg_is_in_recovery\b|(\b|_)read_only\b)/i,
Ne=/^((select|do) \?|;)? ?;?$/i;function me(t){const n=t.replace(Ue,S=>/^[/-]/.test(S)?" ":"?").replace(/\s+/g," ").trim(),[s,,a="SELECT FOR UPDATE"]=Le.exec(n)??[];return{name:n.replace(/ (where|values|set) .*/i,
"").replace(/\w*\d\w*/g,"?").slice(0,80),write:s&&a.toUpperCase(),asksRole:Be.test(n)}}function Ie({name:t,write:n,asksRole:s},a){return s?a.refuses({kind:"role"}):Ne.test(t)||a.note(t),n!==void 0&&a.
refuses({kind:"write"})}const le={useDatabase:2,query:3,prepare:22,execute:23,executeInBulk:250},xe={tls:2048,compression:32|1<<26},Q=4,ke=16777215,_e=4294967295;function Te(t,n){const s=Buffer.from(`\
\0\0\0${String.fromCharCode(t)}${n}`,"latin1");return s.writeUIntLE(n.length,0,3),s}const Ae=(t,n,s)=>Te(t,`${String.fromCharCode(255,n&255,n>>8)}${s}`),ve=(t,n)=>t.length<Q?void 0:{length:Q+t.readUIntLE(
0,3),wanted:n};function Ce(t){const n=new Map;let s=!1,a=!1,o=!1;function S(O){const b=O[Q],h=()=>me(O.toString("latin1",O[Q+1]===0?Q+3:Q+1));if(b===le.query)return h();if(b===le.execute||b===le.executeInBulk)
return n.get(O.readUInt32LE(Q+1));b===le.prepare&&((0,d.kY)(n,_e,h()),a=!0)}return{to:{measure:O=>ve(O,Oe),read(O){const b=s?0:O.readUInt32LE(Q);if(s=!0,b&xe.tls)throw new d.IO(d.PE);if(b&xe.compression)
throw new d.IO("its traffic is compressed");const h=O[3]===0&&O.readUIntLE(0,3)<ke?S(O):void 0;if(!(!h||!Ie(h,t)))return o=!0,Te(0,String.fromCharCode(le.useDatabase)+d.tl)}},from:{measure:O=>ve(O,O[3]===
1?512:0),read(O){return O.length===0||(a&&O[Q]===0&&(0,d.kY)(n,O.readUInt32LE(Q+1),n.get(_e)),a=!1,!o||O[Q]!==255||!O.includes(d.tl))?void 0:Ae(1,1290,"#HY000The MySQL server is running with the --rea\
d-only option so it cannot execute this statement")}}}}const De={id:"mysql",opening:{way:"from",hex:/^..0000000a3./},follow:Ce,standIn:t=>({take(n){t(),n.resume().end(Ae(0,1040,"Too many connections"))}})},
He=64*1024,ye=t=>t.toString("latin1").trim().split(/\s+/),Fe={id:"nats",opening:{way:"from",text:/^INFO \{/},follow:t=>({to:{measure(n){const s=n.indexOf(10)+1;if(!/[a-z]/i.test(n.toString("latin1",0,
1))||(s||n.length)>He)throw new d.IO;if(s===0)return;const[a="",...o]=ye(n.subarray(0,s));if(!/^h?pub$/i.test(a))return{length:s,wanted:s};if(!/^\d{1,9}$/.test(o.at(-1)??""))throw new d.IO;return{length:s+
Number(o.at(-1))+2,wanted:s}},read(n){const[s="",a="",...o]=ye(n);/^h?pub$/i.test(s)?t.note(`PUB ${(0,d.cn)(a)}`):/^sub$/i.test(s)?t.subscribe(o.at(-1)??"",`SUB ${(0,d.cn)(a)}`):/^unsub$/i.test(s)&&t.
unsubscribe(S=>S===a)}}})},qe=/^04d216(2f|30)/,Pe=2**30;function ge(t,n){const s=Buffer.from(`${t}\0\0\0\0${n}`,"latin1");return s.writeInt32BE(s.length-1,1),s}const we=(t,n,s)=>ge("E",`S${t}\0V${t}\0C${n}\
\0M${s}\0\0`),Re=t=>qe.test(t.toString("hex",4,8));function $e(t,n){if(t.length<5)return;const s=t.toString("latin1",0,1),a=1+t.readInt32BE(1);if(!/[A-Za-z1-3]/.test(s)||a<5||a>Pe)throw new d.IO;return{
length:a,wanted:n.includes(s)?Oe:0}}function We(t){const n=new Map,s=new Map;let a=!1,o=!1,S="";function O(h){if(!h)return!1;const[,f,p=""]=/^(un)?listen "?([^";]+)/i.exec(h.name)??[];return f?t.unsubscribe(
v=>p==="*"||v===p):p&&t.subscribe(p,`LISTEN ${(0,d.cn)(p)}`),Ie(h,t)?(S=h.write??"",!0):!1}function b(h){const f=h.toString("latin1",0,1),[p="",v=""]=h.toString("latin1",5).split("\0",2);return f==="P"&&
(0,d.kY)(n,p,me(v)),f==="B"&&(0,d.kY)(s,p,n.get(v)),f==="E"&&O(s.get(p))?ge("E",`${d.tl}\0\0\0\0\0`):f==="Q"&&O(me(p))?ge("Q",`${d.tl}\0`):void 0}return{to:{measure(h){if(a)return $e(h,"QPBE");if(h.length<
8)return;const f=h.readInt32BE(0);if(f<8||f>Pe)throw new d.IO;return{length:f,wanted:8}},read(h){if(a)return b(h);o=Re(h),a=!o}},from:{measure:h=>o?{length:1,wanted:1}:$e(h,"E"),read(h){if(o&&h.toString()!==
"N")throw new d.IO(d.PE);if(o=!1,!(!S||!h.includes(d.tl)))return we("ERROR","25006",`cannot execute ${S} in a read-only transaction`)}},goodbye:()=>we("FATAL","57P01","terminating connection due to ad\
ministrator command")}}const ze={id:"postgres",opening:{way:"to",hex:/^0000.{4}(0003000.|04d2162f|04d21630)/},follow:We,standIn:t=>({take(n){n.on("data",s=>{if(!n.writableEnded){if(Re(s))return void n.
write("N");t(),n.end(we("FATAL","53300","sorry, too many clients already"))}}),n.resume()}})};var je=x(77598);const Ee=t=>new Set(t.toUpperCase().split(/\s+/)),Ge=Ee(`append bitfield bitop blmove blmp\
op blpop brpop brpoplpush bzmpop bzpopmax bzpopmin copy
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
`};function fe(t,n,s){if(n>=t.length)return;const a=t.toString("latin1",n,n+1),o=t.indexOf(10,n)+1;if(!s.test(a)||(o||t.length)-n>Qe)throw new d.IO;if(o===0)return;const S=Number(t.toString("latin1",n+
1,o)),O="$=!".includes(a);if((O||a==="*")&&!Number.isSafeInteger(S))throw new d.IO;return{body:o,count:S,end:O&&S>=0?o+S+2:o}}function et(t){const n=fe(t,0,/[a-z]/i)?.end;if(n===void 0)return;const s=t.
toString("latin1",0,n);if(!/^[a-z]+( .*)?\r?\n$/i.test(s))throw new d.IO;const a=[...s.matchAll(/"((?:\\.|[^"\\])*)"|'([^']*)'|\S+/g)].map(([o,S,O])=>S??O??o);return{count:a.length,words:a,length:n}}function tt(t){
if(t[0]!==42)return et(t);const n=fe(t,0,/\*/);if(!n)return;const s=[];let[a,o]=[n.end,2];for(;s.length<Math.min(o,n.count);){const S=fe(t,a,/\$/);if(S&&S.end>Ze)throw new d.IO;if(!S||S.end>t.length)return;
s.push(t.toString("latin1",S.body,S.end-2)),a=S.end,s.length===1&&/^script$|subscribe$/i.test(s.join())&&(o=1/0)}return{count:n.count,words:s,length:a}}const nt=(t,n)=>Buffer.from(`*${t}\r
${n.map(s=>`$${s.length}\r
${s}\r
`).join("")}`,"latin1");function st(t){let n,s=0,a=!1;function o(b){const h=(0,je.createHash)("sha1").update(b,"latin1").digest("hex"),f=[...b.matchAll(/\( *['"](\w+)['"]/g)].map(([,p=""])=>p.toUpperCase());
return(0,d.kY)(t.stored,h,[...new Set(f)]),t.refuses({kind:"store",key:h}),h}function S(b,[h="",...f]){const[p,v,G]=Xe.exec(b)??[];if(p){const F=[h,...f].map(J=>`${v} ${J}`);if(G)return t.unsubscribe(
J=>h?F.includes(J):J.startsWith(`${v} `));for(const J of F)t.subscribe(J,`SUBSCRIBE ${(0,d.cn)(J.replace(/^\w? /,""))}`)}else Ke.test(b)?t.subscribe("job",b):/^(EVAL|SCRIPT)/.test(b)?t.note("scripts"):
Ve.has(b)||t.note(`${b} ${(0,d.cn)(h.replace(/:.*/s,":*"))}`.trim())}function O([b="",...h]){const f=b.toUpperCase(),[p="",...v]=h,G=ee=>f==="SCRIPT"&&p.toUpperCase()===ee,F=ee=>t.refuses({kind:"recal\
l",key:ee.toLowerCase()})?Se:ee;S(f,h),f==="ROLE"&&t.refuses({kind:"role"}),G("LOAD")&&o(v.join());const J=/^EVAL(_RO)?$/.test(f)?o(p):p.toLowerCase(),ot=f.startsWith("EVAL")?t.stored.get(J)??[]:[f],be=[
...Ye.has(f)?[]:["work"],...ot.some(ee=>Ge.has(ee))?["write"]:[]].find(ee=>t.refuses({kind:ee}));if(a||=be!==void 0,be)return[`${d.tl}_${be}`,...h.map(()=>"")];if(f.startsWith("EVALSHA"))return F(p)===
p?void 0:[b,Se];const Me=G("EXISTS")?v.map(F):[];return Me.includes(Se)?[b,p,...Me]:void 0}return{to:{measure(b){n=s>0?void 0:tt(b);const h=s>0?fe(b,0,/\$/)?.end:n?.length;return h===void 0?void 0:{length:h,
wanted:0}},read(){s=n?n.count-n.words.length:s-1;const b=n&&O(n.words);return n&&b&&nt(n.count,b)}},from:{measure(b){const h=fe(b,0,/[-+:$*_#,(!=%~>|]/)?.end;return h===void 0?void 0:{length:h,wanted:a&&
b[0]===45?h:0}},read(b){t.unsubscribe(f=>f==="job");const h=b.length>0&&Je[new RegExp(`${d.tl}_([a-z]+)`).exec(String(b))?.[1]??""];return h?Buffer.from(h):void 0}}}}const rt=[c,ae,{id:"redis",opening:{
way:"to",text:/^(\*\d+\r\n\$\d|(AUTH |SELECT \d+\r\n))/i},follow:st},K,{id:"memcached",opening:{way:"to",text:/^(gets? \S+|(set|add) \S+ \d+ \d+ \d+)\r\n/}},Fe,ze,De,B,ue,{id:"tls",opening:{way:"to",hex:/^1603/}}];
function it(t,n){const[s,a]=[n.toString("latin1",0,8192),n.toString("hex",0,16)];return rt.find(({opening:o})=>o.way===t&&("text"in o?o.text.test(s):o.hex.test(a)))}}),19842:((re,q,x)=>{x.d(q,{Tu:()=>C,
ml:()=>_,u4:()=>D,v7:()=>W,zD:()=>d});class d{now;after;constructor({now:$,after:y}){this.now=$,this.after=y}pause=($,y)=>new Promise(g=>{if(y?.aborted)return g();const T=()=>{A(),y?.removeEventListener(
"abort",T),g()},A=this.after($,T);y?.addEventListener("abort",T)});eventually=async($,y)=>{const{within:g,every:T=50,signal:A}=y,U=this.now()+g;for(;!await $();)if(this.now()>=U||(await this.pause(T,A),
A?.aborted))return!1;return!0};atMost=async($,y)=>{const g=new AbortController;try{return await Promise.race([y,this.pause($,g.signal).then(()=>{})])}finally{g.abort()}};repeat($,y){const g=()=>{T=this.
after($,g),y()};let T=this.after($,g);return()=>T()}}const k=2**31-1,_=new d({now:()=>performance.now(),after(P,$){if(P<=0){const g=setImmediate($);return()=>clearImmediate(g)}const y=setTimeout($,Math.
min(P,k));return()=>clearTimeout(y)}}),W=_.pause,D=_.eventually,C=_.atMost}),87147:((re,q,x)=>{x.d(q,{c:()=>P,i:()=>$});var d=x(41314),k=x.n(d),_=x(77030),W=x.n(_),D=x(87206);const C=y=>y instanceof _.
Server||y instanceof _.Socket||y instanceof d.Socket;class P{send;objects=new Map;waiting=new Map;calls=0;broken;constructor(g){this.send=g}remote(g=0){const T=A=>(...U)=>this.call(g,A,U);return new Proxy(
{},{get:(A,U)=>U==="then"?void 0:T(String(U))})}receive=(g,T)=>{if("method"in g)return void this.answer(g);const A=this.waiting.get(g.id);this.waiting.delete(g.id),g.error?A?.reject(Object.assign(new Error,
g.error)):A?.resolve(T??g.value)};close(g){this.broken??=g;for(const T of this.waiting.values())T.reject(g);this.waiting.clear()}call(g,T,A){if(this.broken)return Promise.reject(this.broken);const U=++this.
calls;return this.send({id:U,target:g,method:T,args:A}),new Promise((N,Y)=>this.waiting.set(U,{resolve:N,reject:Y}))}async answer({id:g,target:T,method:A,args:U}){try{const N=this.objects.get(T);if(!N?.[A])
throw new Error(`${A} was called on something that is closed`);const Y=await N[A](...U);C(Y)?this.send({id:g},Y):this.send({id:g,value:Y})}catch(N){this.send({id:g,error:{message:(0,D.bD)(N),code:(0,D.
$N)(N)}})}}}const $=y=>(g,T)=>{const A=()=>T&&!(T instanceof _.Socket)&&T.close();y.send?.(g,T,void 0,A)}}),41206:((re,q,x)=>{x.d(q,{Ey:()=>U,Hh:()=>i,KF:()=>m,SH:()=>oe,Wi:()=>K,X9:()=>X,Zy:()=>ae,a5:()=>Y,
b6:()=>j,dj:()=>N,mg:()=>z,qx:()=>M,wp:()=>ce,xr:()=>ie,zE:()=>V});var d=x(73024),k=x.n(d),_=x(51455),W=x.n(_),D=x(77030),C=x.n(D),P=x(87206);const $="0A",y=/^ *\d+:.*/gm,g=/^ *\d+: \S+ \S+ (?!06).*/gm,
T=/^(docker-proxy|dockerd|rootless)/;function A(c){const[w="",E=""]=c.split(":"),u=Buffer.from(w,"hex").swap32(),l=u.toString("hex").replace(/.{4}(?!$)/g,"$&:");return{host:(u.length===4?u.join("."):new D.
SocketAddress({address:l,family:"ipv6"}).address).replace(/^::ffff:(?=\d+\.)/,""),port:parseInt(E,16)}}const U=(c,w=y)=>(c.match(w)??[]).map(E=>{const[,u="",l="",I,,,,B,,L]=E.trim().split(/\s+/);return{
...{local:A(u),remote:A(l)},listens:I===$,uid:Number(B),inode:Number(L)}});async function N(c,{closedToo:w=!1}={}){const E=l=>(0,_.readFile)(`/proc/${c}/net/${l}`,"latin1").catch(()=>"");return(await Promise.
all(["tcp","tcp6"].map(E))).flatMap(l=>U(l,w?y:g))}async function Y(c){const w=(await N("self")).filter(({listens:u})=>u).map(({local:u})=>u),E=(u,{host:l,port:I})=>u.port===I&&(!(0,D.isIP)(l)||["0.0.\
0.0","::",l].includes(u.host));return c.filter(u=>w.some(l=>E(l,u)))}function K(c){try{return c()}catch{return}}function z(c){const w=[];let E=!1;const u=l=>{try{return l()}catch(I){E||=(0,P.$N)(I)===
"EACCES";return}};for(const l of u(()=>(0,d.readdirSync)(`/proc/${c}/fd`))??[]){const I=u(()=>(0,d.readlinkSync)(`/proc/${c}/fd/${l}`));I?.startsWith("socket:")&&w.push(Number(I.slice(8,-1)))}return E?
void 0:w}function ie(c){const w=K(()=>(0,d.readFileSync)(`/proc/${c}/stat`,"latin1"))??"",[,E,...u]=/\((.*)\) [^Z] (\d+) (\d+) (\d+)(?: \S+){15} (\d+)/s.exec(w)??[],[l=0,I=0,B=0,L=0]=u.map(Number);return E===
void 0?void 0:{pid:c,name:E,parent:l,group:I,session:B,born:L}}const oe=()=>(K(()=>(0,d.readdirSync)("/proc"))??[]).map(Number).filter(Boolean),X=()=>oe().flatMap(c=>ie(c)??[]);function ae(c){const w=K(
()=>(0,d.readFileSync)(`/proc/${c}/stat`,"latin1"))??"";return 10*(/\)(?: \S+){11} (\d+) (\d+) (\d+) (\d+)/.exec(w)?.slice(1)??[]).reduce((u,l)=>u+Number(l),0)}function te(c,w){const E=K(()=>(0,d.readFileSync)(
`/proc/${c}/status`,"latin1"))??"";return 1024*Number(w.exec(E)?.[1]??0)}const ce=c=>te(c,/^VmHWM:\s+(\d+)/m),V=c=>te(c,/^RssAnon:\s+(\d+)/m);function j(c,w,E=X()){const u=w.filter(({listens:I,local:B})=>I&&
c.includes(B.port)),l=(I=[])=>u.some(({inode:B})=>I.includes(B));return u.length===0?[]:E.filter(({pid:I,name:B})=>!T.test(B)&&l(z(I)))}function M({sessions:c,ports:w,pids:E},u){const l=X(),I=R=>{const Z=new Set(
R);for(const{pid:pe}of Z)for(const ue of l)ue.parent===pe&&ue.pid!==process.pid&&Z.add(ue);return[...Z]},B=I(l.filter(({pid:R,session:Z})=>c.includes(Z)||E.includes(R))),L=w.filter(R=>j([R],u,B).length===
0),ne=j(L,u,l).filter(({pid:R})=>R!==1&&R!==process.pid),H=[...new Set([...B,...I(ne)])].map(({pid:R})=>R),se=H.filter(R=>!z(R)).flatMap(R=>K(()=>e(R))??[]),de=ne.length>0?[]:u.filter(({listens:R,local:Z})=>R&&
L.includes(Z.port)),he=[...se,...de.map(({uid:R})=>R)].filter(R=>R!==0&&R!==process.getuid?.());return{pids:H,uids:he}}const e=c=>Number(/^Uid:\s+\d+\s+(\d+)/m.exec((0,d.readFileSync)(`/proc/${c}/stat\
us`,"latin1"))?.[1]),r=(c,w)=>w.filter(({remote:E,inode:u})=>E.port===c&&u>0);async function i(c,w){const E=await N("self"),u=r(c,E);if(u.length===0)return[];const{pids:l,uids:I}=M(w,E),B=new Set(l.flatMap(
H=>z(H)??[])),L=u.filter(({inode:H,uid:se})=>!B.has(H)&&!I.includes(se));if(L.length===0)return[];const ne=new Set((await N("self")).map(({inode:H})=>H));return L.filter(({inode:H})=>ne.has(H)).map(({
local:H})=>H.port)}async function m(c,w){const E=r(c,await N("self")),u=await i(c,w);return E.map(({local:l})=>l.port).filter(l=>!u.includes(l))}})};
