export const id=624,ids=[624],modules={25430:(($,L,g)=>{g.d(L,{N_:()=>I,p$:()=>l,pj:()=>E,cL:()=>v});const O=64*1024,q=64*2**20,M=.5;class B{way;source;outlet;shared;queue=[];queued=0;full=!1;timer;whenEmpty;constructor(e,s,t,h){
this.way=e,this.source=s,this.outlet=t,this.shared=h}push(e){if(e&&this.queue.length===0&&this.shared.filters.length===0){this.full=!this.outlet.write(e),this.full&&this.source()?.pause();return}this.
count(e?.length??0),this.queue.push({way:this.way,bytes:e,arrived:performance.now(),luck:Math.random()*2-1}),this.pump()}drained=()=>{this.full=!1,this.pump()};pump=()=>{clearTimeout(this.timer);let e=!1;
for(let t=this.queue[0];t&&!this.full;t=this.queue[0]){const h=this.waitFor(t);if(h>0){h<1/0&&(this.timer=setTimeout(this.pump,Math.round(h))),e=h<1/0&&t.paid===void 0;break}this.queue.shift(),this.count(
-(t.bytes?.length??0)),t.bytes?this.full=!this.outlet.write(t.bytes,t.arrived):this.outlet.end()}(this.queued<O||e&&this.shared.queued<q)&&!this.full?this.source()?.resume():this.source()?.pause(),this.
queue.length===0&&this.whenEmpty?.()};finish(e){this.whenEmpty=()=>{this.whenEmpty=void 0,e()},this.pump()}discard(){clearTimeout(this.timer),this.queue.length=0,this.count(-this.queued)}waitFor(e){const s=performance.
now(),t=h=>{!e.bytes||e.bytes.length<=h||(this.queue.splice(1,0,{...e,bytes:e.bytes.subarray(h)}),e.bytes=e.bytes.subarray(0,h))};for(const h of this.shared.filters){const T=(h.due?.(e,s,t)??0)-s;if(T>
M)return T}return 0}count(e){this.queued+=e,this.shared.queued+=e}}const A=2**20,U=/^([A-Z][A-Z_-]*) (\S+) HTTP\/1\.([01])\r?\n/,R=/^[A-Z][A-Z_-]*( \S*( [HTP/1.0\r]*)?)?$/,m=Buffer.alloc(0),a=(w,e)=>new RegExp(
`\\n${e}:[ \\t]*(.*?)[ \\t]*\\r?\\n`,"i").exec(w)?.[1];function n(w,e){return w==="CONNECT"?/^HTTP\/1\.\d 2/:a(e,"upgrade")===void 0?void 0:/^HTTP\/1\.\d 101/}class c{reader;host;guessed;state="head";remaining=0;pending=m;passing=!0;isFirst=!0;switching;constructor(e,s,t=!1){
this.reader=e,this.host=s,this.guessed=t}get isOpaque(){return this.state==="opaque"&&this.remaining===0&&this.pending.length===0}feed(e){let s=this.pending.length>0?Buffer.concat([this.pending,e]):e;
for(;s.length>0;){const t=this.take(s);if(t===0)break;s=s.subarray(t)}this.pending=s}answered(e){this.switching?.test(e.toString("latin1",0,12))&&this.giveUp()}giveUp(){this.state="opaque",this.feed(m)}take(e){
if(this.remaining>0){const h=Math.min(this.remaining,e.length);return this.remaining-=h,this.emit(e,h)}if((this.state==="head"||this.state==="opaque")&&(this.passing=!0),this.state==="opaque")return this.
emit(e,e.length);if(this.state==="head")return this.takeHead(e);const s=e.indexOf(`
`)+1;if(s===0)return e.length<A?0:this.opaque(e);const t=e.toString("latin1",0,s).trim();if(this.state==="trailer")this.state=t===""?"head":"trailer";else if(/^[\da-f]+\s*(;|$)/i.test(t))parseInt(t,16)===
0?this.state="trailer":this.remaining=parseInt(t,16)+2;else return this.opaque(e);return this.emit(e,s)}takeHead(e){if(e[0]===13||e[0]===10)return this.emit(e,1);const s=[`
\r
`,`

`].flatMap(S=>e.includes(S)?e.indexOf(S)+S.length:[]),t=e.toString("latin1",0,Math.min(...s,A)),[,h,T="",y]=U.exec(t)??[];if(e.length>=A&&s.length===0)return this.opaque(e);if(!h)return R.test(t)&&!(this.
guessed&&this.isFirst)?0:this.opaque(e);if(s.length===0)return 0;/chunked$/i.test(a(t,"transfer-encoding")??"")?this.state="chunk":this.remaining=Math.max(0,parseInt(a(t,"content-length")??"")||0),this.
switching=n(h,t);const k=y==="0"||/close/i.test(a(t,"connection")??"")||a(t,"expect")!==void 0;if(this.isFirst=!1,this.passing=this.reader.request({method:h,path:T.replace(/^https?:\/\/[^/]*|\?.*/g,""),
isLast:k}),this.host===void 0)return this.emit(e,t.length);const _=Buffer.from(t.replace(/(?<=\nhost:[ \t]*)\S+/i,this.host),"latin1");return this.emit(_,_.length),t.length}opaque(e){return this.isFirst&&
this.reader.unreadable(e[0]),this.state="opaque",this.take(e)}emit(e,s){return this.passing&&this.reader.pass(s===e.length?e:e.subarray(0,s)),s}}const l=()=>({filters:[],queued:0,sent:0,reads:0,exchanges:0,
roundTrips:0,roundTripEnded:0,usedAt:Date.now(),connections:new Set}),E=w=>({tcp:w,stream:w});function v({stream:w,tcp:e}){!e.destroyed&&!e.connecting&&!w.writableEnded&&e.localPort&&e.resetAndDestroy(),
w.destroy()}class I{client;dial;relay;uncounted;unanswered=!1;server;pipes;scanner;isOver=!1;isRefused=!1;askedAt=0;constructor(e,s,t,h){this.client=e,this.dial=s,this.relay=t,this.uncounted=h;const{http:T}=t,
y={write:_=>e.stream.write(_),end:()=>e.stream.end()},k={write:(_,S=0)=>this.send(_,S),end:()=>this.endSending()};if(this.pipes={to:new B("to",()=>e.stream,k,t),from:new B("from",()=>this.server?.stream,
y,t)},T){const _={request:S=>this.decide(S),pass:S=>{this.isOver||this.forward(S)},unreadable:S=>T.unreadable(S)};this.scanner=new c(_,T.host,T.guessed)}t.connections.add(this),this.attach(e,"to"),t.filters.
some(_=>"answer"in _)||this.open()}pump(){if(this.isRefused&&!this.isSilenced)return this.reset();this.pipes.to.pump(),this.pipes.from.pump()}reset(){this.drop(v)}close(){this.drop(({stream:e})=>e.destroy())}get isSilenced(){
return this.relay.filters.some(({silences:e})=>e)}drop(e){this.relay.connections.delete(this);for(const s of Object.values(this.pipes))s.discard();for(const s of[this.client,this.server])s&&e(s)}open(){
return this.server?this.server:(this.server=this.dial(),this.attach(this.server,"from"),this.server)}receiverOf(e){return e==="to"?this.server:this.client}attach({stream:e,tcp:s},t){let h=!s.connecting;
s.once("connect",()=>h=!0);const[T,y]=t==="to"?[this.pipes.to,this.pipes.from]:[this.pipes.from,this.pipes.to];e.on("data",k=>this.arrive(t,k)),e.on("end",()=>T.push()).on("drain",y.drained),e.on("err\
or",()=>{}),e.on("close",k=>{y.discard(),this.relay.connections.has(this)&&(this.isRefused||=!h&&this.isSilenced,!(this.isRefused&&t==="from")&&T.finish(()=>{const _=this.receiverOf(t)?.stream;!_||_.destroyed?
this.close():k?_.writable?_.write("",()=>this.reset()):this.reset():_.end(()=>this.close())}))})}arrive(e,s){if(!(this.receiverOf(e)?.stream.destroyed&&!this.isRefused)){this.uncounted||this.count(e,s);
for(const t of this.relay.filters)if(t.arrive?.(e,this,s)===!1)return;this.isRefused||(e==="from"&&(this.unanswered=!1,this.scanner?.answered(s)),this.pipes[e].push(s))}}count(e,s){const{relay:t}=this;
t.reads++,t.usedAt=Date.now(),e==="from"&&this.unanswered&&this.countExchange(),t.overhears?.(e,this,s)===!1&&(t.overhears=void 0)}countExchange(){const{relay:e}=this;e.exchanges++,!(this.askedAt<=e.roundTripEnded)&&
(e.roundTrips++,e.roundTripEnded=performance.now())}forward(e){return this.unanswered=!0,this.uncounted||(this.relay.sent+=e.length),this.open().stream.write(e)}send(e,s){if(this.askedAt=s,!this.scanner||
this.scanner.isOpaque&&!this.isOver)return this.forward(e);const t=this.server?.stream;return t?.cork(),this.scanner.feed(e),t?.uncork(),!this.server?.stream.writableNeedDrain}endSending(){this.scanner?.
giveUp(),this.server?this.server.stream.end():this.pipes.from.push()}decide(e){if(this.uncounted||this.relay.http?.count(),this.unanswered||this.isOver)return!0;for(const s of this.relay.filters){const t=s.
answer?.(e,this);if(t)return this.pipes.from.push(t),this.isOver=e.isLast,this.isOver&&this.pipes.from.push(),!1}return!0}}}),19842:(($,L,g)=>{g.d(L,{Tu:()=>U,ml:()=>M,u4:()=>A,v7:()=>B,zD:()=>O});class O{now;after;constructor({
now:m,after:a}){this.now=m,this.after=a}pause=(m,a)=>new Promise(n=>{if(a?.aborted)return n();const c=()=>{l(),a?.removeEventListener("abort",c),n()},l=this.after(m,c);a?.addEventListener("abort",c)});eventually=async(m,a)=>{
const{within:n,every:c=50,signal:l}=a,E=this.now()+n;for(;!await m();)if(this.now()>=E||(await this.pause(c,l),l?.aborted))return!1;return!0};atMost=async(m,a)=>{const n=new AbortController;try{return await Promise.
race([a,this.pause(m,n.signal).then(()=>{})])}finally{n.abort()}};repeat(m,a){const n=()=>{c=this.after(m,n),a()};let c=this.after(m,n);return()=>c()}}const q=2**31-1,M=new O({now:()=>performance.now(),
after(R,m){if(R<=0){const n=setImmediate(m);return()=>clearImmediate(n)}const a=setTimeout(m,Math.min(R,q));return()=>clearTimeout(a)}}),B=M.pause,A=M.eventually,U=M.atMost}),87147:(($,L,g)=>{g.d(L,{c:()=>R,
i:()=>m});var O=g(41314),q=g.n(O),M=g(77030),B=g.n(M),A=g(87206);const U=a=>a instanceof M.Server||a instanceof M.Socket||a instanceof O.Socket;class R{send;objects=new Map;waiting=new Map;calls=0;broken;constructor(n){
this.send=n}remote(n=0){const c=l=>(...E)=>this.call(n,l,E);return new Proxy({},{get:(l,E)=>E==="then"?void 0:c(String(E))})}receive=(n,c)=>{if("method"in n)return void this.answer(n);const l=this.waiting.
get(n.id);this.waiting.delete(n.id),n.error?l?.reject(Object.assign(new Error,n.error)):l?.resolve(c??n.value)};close(n){this.broken??=n;for(const c of this.waiting.values())c.reject(n);this.waiting.clear()}call(n,c,l){
if(this.broken)return Promise.reject(this.broken);const E=++this.calls;return this.send({id:E,target:n,method:c,args:l}),new Promise((v,I)=>this.waiting.set(E,{resolve:v,reject:I}))}async answer({id:n,
target:c,method:l,args:E}){try{const v=this.objects.get(c);if(!v?.[l])throw new Error(`${l} was called on something that is closed`);const I=await v[l](...E);U(I)?this.send({id:n},I):this.send({id:n,value:I})}catch(v){
this.send({id:n,error:{message:(0,A.bD)(v),code:(0,A.$N)(v)}})}}}const m=a=>(n,c)=>{const l=()=>c&&!(c instanceof M.Socket)&&c.close();a.send?.(n,c,void 0,l)}}),41206:(($,L,g)=>{g.d(L,{Ey:()=>E,Hh:()=>F,
KF:()=>K,SH:()=>t,Wi:()=>w,X9:()=>h,Zy:()=>T,a5:()=>I,b6:()=>y,dj:()=>v,mg:()=>e,qx:()=>k,xr:()=>s});var O=g(73024),q=g.n(O),M=g(51455),B=g.n(M),A=g(77030),U=g.n(A),R=g(87206);const m="0A",a=/^ *\d+:.*/gm,
n=/^ *\d+: \S+ \S+ (?!06).*/gm,c=/^(docker-proxy|dockerd|rootless)/;function l(r){const[u="",d=""]=r.split(":"),i=Buffer.from(u,"hex").swap32(),o=i.toString("hex").replace(/.{4}(?!$)/g,"$&:");return{host:(i.
length===4?i.join("."):new A.SocketAddress({address:o,family:"ipv6"}).address).replace(/^::ffff:(?=\d+\.)/,""),port:parseInt(d,16)}}const E=(r,u=a)=>(r.match(u)??[]).map(d=>{const[,i="",o="",f,,,,P,,x]=d.
trim().split(/\s+/);return{...{local:l(i),remote:l(o)},listens:f===m,uid:Number(P),inode:Number(x)}});async function v(r,{closedToo:u=!1}={}){const d=o=>(0,M.readFile)(`/proc/${r}/net/${o}`,"latin1").
catch(()=>"");return(await Promise.all(["tcp","tcp6"].map(d))).flatMap(o=>E(o,u?a:n))}async function I(r){const u=(await v("self")).filter(({listens:i})=>i).map(({local:i})=>i),d=(i,{host:o,port:f})=>i.
port===f&&(!(0,A.isIP)(o)||["0.0.0.0","::",o].includes(i.host));return r.filter(i=>u.some(o=>d(o,i)))}function w(r){try{return r()}catch{return}}function e(r){const u=[];let d=!1;const i=o=>{try{return o()}catch(f){
d||=(0,R.$N)(f)==="EACCES";return}};for(const o of i(()=>(0,O.readdirSync)(`/proc/${r}/fd`))??[]){const f=i(()=>(0,O.readlinkSync)(`/proc/${r}/fd/${o}`));f?.startsWith("socket:")&&u.push(Number(f.slice(
8,-1)))}return d?void 0:u}function s(r){const u=w(()=>(0,O.readFileSync)(`/proc/${r}/stat`,"latin1"))??"",[,d,...i]=/\((.*)\) [^Z] (\d+) (\d+) (\d+)(?: \S+){15} (\d+)/s.exec(u)??[],[o=0,f=0,P=0,x=0]=i.
map(Number);return d===void 0?void 0:{pid:r,name:d,parent:o,group:f,session:P,born:x}}const t=()=>(w(()=>(0,O.readdirSync)("/proc"))??[]).map(Number).filter(Boolean),h=()=>t().flatMap(r=>s(r)??[]);function T(r){
const u=w(()=>(0,O.readFileSync)(`/proc/${r}/stat`,"latin1"))??"";return 10*(/\)(?: \S+){11} (\d+) (\d+) (\d+) (\d+)/.exec(u)?.slice(1)??[]).reduce((i,o)=>i+Number(o),0)}function y(r,u,d=h()){const i=u.
filter(({listens:f,local:P})=>f&&r.includes(P.port)),o=(f=[])=>i.some(({inode:P})=>f.includes(P));return i.length===0?[]:d.filter(({pid:f,name:P})=>!c.test(P)&&o(e(f)))}function k({sessions:r,ports:u,
pids:d},i){const o=h(),f=p=>{const C=new Set(p);for(const{pid:Z}of C)for(const j of o)j.parent===Z&&j.pid!==process.pid&&C.add(j);return[...C]},P=f(o.filter(({pid:p,session:C})=>r.includes(C)||d.includes(
p))),x=u.filter(p=>y([p],i,P).length===0),N=y(x,i,o).filter(({pid:p})=>p!==1&&p!==process.pid),D=[...new Set([...P,...f(N)])].map(({pid:p})=>p),W=D.filter(p=>!e(p)).flatMap(p=>w(()=>_(p))??[]),b=N.length>
0?[]:i.filter(({listens:p,local:C})=>p&&x.includes(C.port)),H=[...W,...b.map(({uid:p})=>p)].filter(p=>p!==0&&p!==process.getuid?.());return{pids:D,uids:H}}const _=r=>Number(/^Uid:\s+\d+\s+(\d+)/m.exec(
(0,O.readFileSync)(`/proc/${r}/status`,"latin1"))?.[1]),S=(r,u)=>u.filter(({remote:d,inode:i})=>d.port===r&&i>0);async function F(r,u){const d=await v("self"),i=S(r,d);if(i.length===0)return[];const{pids:o,
uids:f}=k(u,d),P=new Set(o.flatMap(D=>e(D)??[])),x=i.filter(({inode:D,uid:W})=>!P.has(D)&&!f.includes(W));if(x.length===0)return[];const N=new Set((await v("self")).map(({inode:D})=>D));return x.filter(
({inode:D})=>N.has(D)).map(({local:D})=>D.port)}async function K(r,u){const d=S(r,await v("self")),i=await F(r,u);return d.map(({local:o})=>o.port).filter(o=>!i.includes(o))}})};
