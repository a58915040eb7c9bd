export const id=624,ids=[624],modules={25430:((W,C,w)=>{w.d(C,{N_:()=>L,p$:()=>l,MD:()=>E,pj:()=>O,cL:()=>y});const v=64*1024,N=64*2**20,S=.5;class B{way;source;outlet;shared;queue=[];queued=0;full=!1;timer;whenEmpty;constructor(e,s,t,c){
this.way=e,this.source=s,this.outlet=t,this.shared=c}push(e){if(e&&this.queue.length===0&&this.shared.filters.length===0){this.full=!this.outlet.write(e),this.full&&this.source()?.pause();return}this.
count(e?.length??0),this.queue.push({way:this.way,bytes:e,arrived:performance.now(),luck:Math.random()*2-1}),this.pump()}drained=()=>{this.full=!1,this.pump()};pump=()=>{clearTimeout(this.timer);let e=!1;
for(let t=this.queue[0];t&&!this.full;t=this.queue[0]){const c=this.waitFor(t);if(c>0){c<1/0&&(this.timer=setTimeout(this.pump,Math.round(c))),e=c<1/0&&t.paid===void 0;break}this.queue.shift(),this.count(
-(t.bytes?.length??0)),t.bytes?this.full=!this.outlet.write(t.bytes,t.arrived):this.outlet.end()}(this.queued<v||e&&this.shared.queued<N)&&!this.full?this.source()?.resume():this.source()?.pause(),this.
queue.length===0&&this.whenEmpty?.()};finish(e){this.whenEmpty=()=>{this.whenEmpty=void 0,e()},this.pump()}discard(){clearTimeout(this.timer),this.queue.length=0,this.count(-this.queued)}waitFor(e){const s=performance.
now(),t=c=>{!e.bytes||e.bytes.length<=c||(this.queue.splice(1,0,{...e,bytes:e.bytes.subarray(c)}),e.bytes=e.bytes.subarray(0,c))};for(const c of this.shared.filters){const T=(c.due?.(e,s,t)??0)-s;if(T>
S)return T}return 0}count(e){this.queued+=e,this.shared.queued+=e}}const A=2**20,q=/^([A-Z][A-Z_-]*) (\S+) HTTP\/1\.([01])\r?\n/,x=/^[A-Z][A-Z_-]*( \S*( [HTP/1.0\r]*)?)?$/,m=Buffer.alloc(0),a=(g,e)=>new RegExp(
`\\n${e}:[ \\t]*(.*?)[ \\t]*\\r?\\n`,"i").exec(g)?.[1];function n(g,e){return g==="CONNECT"?/^HTTP\/1\.\d 2/:a(e,"upgrade")===void 0?void 0:/^HTTP\/1\.\d 101/}class h{reader;host;guessed;state="head";remaining=0;pending=m;passing=!0;isFirst=!0;switching;constructor(e,s,t=!1){
this.reader=e,this.host=s,this.guessed=t}get isOpaque(){return this.state==="opaque"&&this.remaining===0&&this.pending.length===0}feed(e){let s=this.pending.length>0?Buffer.concat([this.pending,e]):e;
for(;s.length>0;){const t=this.take(s);if(t===0)break;s=s.subarray(t)}this.pending=s}answered(e){this.switching?.test(e.toString("latin1",0,12))&&this.giveUp()}giveUp(){this.state="opaque",this.feed(m)}take(e){
if(this.remaining>0){const c=Math.min(this.remaining,e.length);return this.remaining-=c,this.emit(e,c)}if((this.state==="head"||this.state==="opaque")&&(this.passing=!0),this.state==="opaque")return this.
emit(e,e.length);if(this.state==="head")return this.takeHead(e);const s=e.indexOf(`
`)+1;if(s===0)return e.length<A?0:this.opaque(e);const t=e.toString("latin1",0,s).trim();if(this.state==="trailer")this.state=t===""?"head":"trailer";else if(/^[\da-f]+\s*(;|$)/i.test(t))parseInt(t,16)===
0?this.state="trailer":this.remaining=parseInt(t,16)+2;else return this.opaque(e);return this.emit(e,s)}takeHead(e){if(e[0]===13||e[0]===10)return this.emit(e,1);const s=[`
\r
`,`

`].flatMap(M=>e.includes(M)?e.indexOf(M)+M.length:[]),t=e.toString("latin1",0,Math.min(...s,A)),[,c,T="",k]=q.exec(t)??[];if(e.length>=A&&s.length===0)return this.opaque(e);if(!c)return x.test(t)&&!(this.
guessed&&this.isFirst)?0:this.opaque(e);if(s.length===0)return 0;/chunked$/i.test(a(t,"transfer-encoding")??"")?this.state="chunk":this.remaining=Math.max(0,parseInt(a(t,"content-length")??"")||0),this.
switching=n(c,t);const R=k==="0"||/close/i.test(a(t,"connection")??"")||a(t,"expect")!==void 0;if(this.isFirst=!1,this.passing=this.reader.request({method:c,path:T.replace(/^https?:\/\/[^/]*|\?.*/g,""),
isLast:R}),this.host===void 0)return this.emit(e,t.length);const _=Buffer.from(t.replace(/(?<=\nhost:[ \t]*)\S+/i,this.host),"latin1");return this.emit(_,_.length),t.length}opaque(e){return this.isFirst&&
this.reader.unreadable(e[0]),this.state="opaque",this.take(e)}emit(e,s){return this.passing&&this.reader.pass(s===e.length?e:e.subarray(0,s)),s}}const l=()=>({filters:[],queued:0,sent:0,reads:0,exchanges:0,
roundTrips:0,roundTripEnded:0,usedAt:Date.now(),connections:new Set});function E(g){g.reads++,g.usedAt=Date.now()}const O=g=>({tcp:g,stream:g});function y({stream:g,tcp:e}){!e.destroyed&&!e.connecting&&
!g.writableEnded&&e.localPort&&e.resetAndDestroy(),g.destroy()}class L{client;dial;relay;uncounted;unanswered=!1;server;pipes;scanner;isOver=!1;isRefused=!1;askedAt=0;constructor(e,s,t,c){this.client=
e,this.dial=s,this.relay=t,this.uncounted=c;const{http:T}=t,k={write:_=>e.stream.write(_),end:()=>e.stream.end()},R={write:(_,M=0)=>this.send(_,M),end:()=>this.endSending()};if(this.pipes={to:new B("t\
o",()=>e.stream,R,t),from:new B("from",()=>this.server?.stream,k,t)},T){const _={request:M=>this.decide(M),pass:M=>{this.isOver||this.forward(M)},unreadable:M=>T.unreadable(M)};this.scanner=new h(_,T.
host,T.guessed)}t.connections.add(this),this.attach(e,"to"),t.filters.some(_=>"answer"in _)||this.open()}pump(){if(this.isRefused&&!this.isSilenced)return this.reset();this.pipes.to.pump(),this.pipes.
from.pump()}reset(){this.drop(y)}close(){this.drop(({stream:e})=>e.destroy())}get isSilenced(){return this.relay.filters.some(({silences:e})=>e)}drop(e){this.relay.connections.delete(this);for(const s of Object.
values(this.pipes))s.discard();for(const s of[this.client,this.server])s&&e(s)}open(){return this.server?this.server:(this.server=this.dial(),this.attach(this.server,"from"),this.server)}receiverOf(e){
return e==="to"?this.server:this.client}attach({stream:e,tcp:s},t){let c=!s.connecting;s.once("connect",()=>c=!0);const[T,k]=t==="to"?[this.pipes.to,this.pipes.from]:[this.pipes.from,this.pipes.to];e.
on("data",R=>this.arrive(t,R)),e.on("end",()=>T.push()).on("drain",k.drained),e.on("error",()=>{}),e.on("close",R=>{k.discard(),this.relay.connections.has(this)&&(this.isRefused||=!c&&this.isSilenced,
!(this.isRefused&&t==="from")&&T.finish(()=>{const _=this.receiverOf(t)?.stream;!_||_.destroyed?this.close():R?_.writable?_.write("",()=>this.reset()):this.reset():_.end(()=>this.close())}))})}arrive(e,s){
if(!(this.receiverOf(e)?.stream.destroyed&&!this.isRefused)){this.relay.greets??=e==="from",this.uncounted||this.count(e,s);for(const t of this.relay.filters)if(t.arrive?.(e,this,s)===!1)return;this.isRefused||
(e==="from"&&(this.unanswered=!1,this.scanner?.answered(s)),this.pipes[e].push(s))}}count(e,s){const{relay:t}=this;E(t),e==="from"&&this.unanswered&&this.countExchange(),t.overhears?.(e,this,s)===!1&&
(t.overhears=void 0)}countExchange(){const{relay:e}=this;e.exchanges++,!(this.askedAt<=e.roundTripEnded)&&(e.roundTrips++,e.roundTripEnded=performance.now())}forward(e){return this.unanswered=!0,this.
uncounted||(this.relay.sent+=e.length),this.open().stream.write(e)}send(e,s){if(this.askedAt=s,!this.scanner||this.scanner.isOpaque&&!this.isOver)return this.forward(e);const t=this.server?.stream;return t?.
cork(),this.scanner.feed(e),t?.uncork(),!this.server?.stream.writableNeedDrain}endSending(){this.scanner?.giveUp(),this.server?this.server.stream.end():this.pipes.from.push()}decide(e){if(this.uncounted||
this.relay.http?.count(),this.unanswered||this.isOver)return!0;for(const s of this.relay.filters){const t=s.answer?.(e,this);if(t)return this.pipes.from.push(t),this.isOver=e.isLast,this.isOver&&this.
pipes.from.push(),!1}return!0}}}),19842:((W,C,w)=>{w.d(C,{Tu:()=>q,ml:()=>S,u4:()=>A,v7:()=>B,zD:()=>v});class v{now;after;constructor({now:m,after:a}){this.now=m,this.after=a}pause=(m,a)=>new Promise(
n=>{if(a?.aborted)return n();const h=()=>{l(),a?.removeEventListener("abort",h),n()},l=this.after(m,h);a?.addEventListener("abort",h)});eventually=async(m,a)=>{const{within:n,every:h=50,signal:l}=a,E=this.
now()+n;for(;!await m();)if(this.now()>=E||(await this.pause(h,l),l?.aborted))return!1;return!0};atMost=async(m,a)=>{const n=new AbortController;try{return await Promise.race([a,this.pause(m,n.signal).
then(()=>{})])}finally{n.abort()}};repeat(m,a){const n=()=>{h=this.after(m,n),a()};let h=this.after(m,n);return()=>h()}}const N=2**31-1,S=new v({now:()=>performance.now(),after(x,m){if(x<=0){const n=setImmediate(
m);return()=>clearImmediate(n)}const a=setTimeout(m,Math.min(x,N));return()=>clearTimeout(a)}}),B=S.pause,A=S.eventually,q=S.atMost}),87147:((W,C,w)=>{w.d(C,{c:()=>x,i:()=>m});var v=w(18933),N=w.n(v),
S=w(77030),B=w.n(S),A=w(87206);const q=a=>a instanceof S.Server||a instanceof S.Socket||a instanceof v.Socket;class x{send;objects=new Map;waiting=new Map;calls=0;broken;constructor(n){this.send=n}remote(n=0){
const h=l=>(...E)=>this.call(n,l,E);return new Proxy({},{get:(l,E)=>E==="then"?void 0:h(String(E))})}receive=(n,h)=>{if("method"in n)return void this.answer(n);const l=this.waiting.get(n.id);this.waiting.
delete(n.id),n.error?l?.reject(Object.assign(new Error,n.error)):l?.resolve(h??n.value)};close(n){this.broken??=n;for(const h of this.waiting.values())h.reject(n);this.waiting.clear()}call(n,h,l){if(this.
broken)return Promise.reject(this.broken);const E=++this.calls;return this.send({id:E,target:n,method:h,args:l}),new Promise((O,y)=>this.waiting.set(E,{resolve:O,reject:y}))}async answer({id:n,target:h,
method:l,args:E}){try{const O=this.objects.get(h);if(!O?.[l])throw new Error(`${l} was called on something that is closed`);const y=await O[l](...E);q(y)?this.send({id:n},y):this.send({id:n,value:y})}catch(O){
this.send({id:n,error:{message:(0,A.bD)(O),code:(0,A.$N)(O)}})}}}const m=a=>(n,h)=>{const l=()=>h&&!(h instanceof S.Socket)&&h.close();a.send?.(n,h,void 0,l)}}),41206:((W,C,w)=>{w.d(C,{Ey:()=>E,Hh:()=>j,
KF:()=>K,SH:()=>s,Wi:()=>L,X9:()=>t,Zy:()=>c,a5:()=>y,b6:()=>k,dj:()=>O,mg:()=>g,qx:()=>R,wp:()=>T,xr:()=>e});var v=w(73024),N=w.n(v),S=w(51455),B=w.n(S),A=w(77030),q=w.n(A),x=w(87206);const m="0A",a=/^ *\d+:.*/gm,
n=/^ *\d+: \S+ \S+ (?!06).*/gm,h=/^(docker-proxy|dockerd|rootless)/;function l(r){const[d="",u=""]=r.split(":"),i=Buffer.from(d,"hex").swap32(),o=i.toString("hex").replace(/.{4}(?!$)/g,"$&:");return{host:(i.
length===4?i.join("."):new A.SocketAddress({address:o,family:"ipv6"}).address).replace(/^::ffff:(?=\d+\.)/,""),port:parseInt(u,16)}}const E=(r,d=a)=>(r.match(d)??[]).map(u=>{const[,i="",o="",f,,,,P,,I]=u.
trim().split(/\s+/);return{...{local:l(i),remote:l(o)},listens:f===m,uid:Number(P),inode:Number(I)}});async function O(r,{closedToo:d=!1}={}){const u=o=>(0,S.readFile)(`/proc/${r}/net/${o}`,"latin1").
catch(()=>"");return(await Promise.all(["tcp","tcp6"].map(u))).flatMap(o=>E(o,d?a:n))}async function y(r){const d=(await O("self")).filter(({listens:i})=>i).map(({local:i})=>i),u=(i,{host:o,port:f})=>i.
port===f&&(!(0,A.isIP)(o)||["0.0.0.0","::",o].includes(i.host));return r.filter(i=>d.some(o=>u(o,i)))}function L(r){try{return r()}catch{return}}function g(r){const d=[];let u=!1;const i=o=>{try{return o()}catch(f){
u||=(0,x.$N)(f)==="EACCES";return}};for(const o of i(()=>(0,v.readdirSync)(`/proc/${r}/fd`))??[]){const f=i(()=>(0,v.readlinkSync)(`/proc/${r}/fd/${o}`));f?.startsWith("socket:")&&d.push(Number(f.slice(
8,-1)))}return u?void 0:d}function e(r){const d=L(()=>(0,v.readFileSync)(`/proc/${r}/stat`,"latin1"))??"",[,u,...i]=/\((.*)\) [^Z] (\d+) (\d+) (\d+)(?: \S+){15} (\d+)/s.exec(d)??[],[o=0,f=0,P=0,I=0]=i.
map(Number);return u===void 0?void 0:{pid:r,name:u,parent:o,group:f,session:P,born:I}}const s=()=>(L(()=>(0,v.readdirSync)("/proc"))??[]).map(Number).filter(Boolean),t=()=>s().flatMap(r=>e(r)??[]);function c(r){
const d=L(()=>(0,v.readFileSync)(`/proc/${r}/stat`,"latin1"))??"";return 10*(/\)(?: \S+){11} (\d+) (\d+) (\d+) (\d+)/.exec(d)?.slice(1)??[]).reduce((i,o)=>i+Number(o),0)}function T(r){const d=L(()=>(0,v.
readFileSync)(`/proc/${r}/status`,"latin1"))??"";return 1024*Number(/^VmHWM:\s+(\d+)/m.exec(d)?.[1]??0)}function k(r,d,u=t()){const i=d.filter(({listens:f,local:P})=>f&&r.includes(P.port)),o=(f=[])=>i.
some(({inode:P})=>f.includes(P));return i.length===0?[]:u.filter(({pid:f,name:P})=>!h.test(P)&&o(g(f)))}function R({sessions:r,ports:d,pids:u},i){const o=t(),f=p=>{const U=new Set(p);for(const{pid:Y}of U)
for(const b of o)b.parent===Y&&b.pid!==process.pid&&U.add(b);return[...U]},P=f(o.filter(({pid:p,session:U})=>r.includes(U)||u.includes(p))),I=d.filter(p=>k([p],i,P).length===0),$=k(I,i,o).filter(({pid:p})=>p!==
1&&p!==process.pid),D=[...new Set([...P,...f($)])].map(({pid:p})=>p),F=D.filter(p=>!g(p)).flatMap(p=>L(()=>_(p))??[]),H=$.length>0?[]:i.filter(({listens:p,local:U})=>p&&I.includes(U.port)),Z=[...F,...H.
map(({uid:p})=>p)].filter(p=>p!==0&&p!==process.getuid?.());return{pids:D,uids:Z}}const _=r=>Number(/^Uid:\s+\d+\s+(\d+)/m.exec((0,v.readFileSync)(`/proc/${r}/status`,"latin1"))?.[1]),M=(r,d)=>d.filter(
({remote:u,inode:i})=>u.port===r&&i>0);async function j(r,d){const u=await O("self"),i=M(r,u);if(i.length===0)return[];const{pids:o,uids:f}=R(d,u),P=new Set(o.flatMap(D=>g(D)??[])),I=i.filter(({inode:D,
uid:F})=>!P.has(D)&&!f.includes(F));if(I.length===0)return[];const $=new Set((await O("self")).map(({inode:D})=>D));return I.filter(({inode:D})=>$.has(D)).map(({local:D})=>D.port)}async function K(r,d){
const u=M(r,await O("self")),i=await j(r,d);return u.map(({local:o})=>o.port).filter(o=>!i.includes(o))}})};
