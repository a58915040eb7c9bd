export const id=947,ids=[947],modules={70836:((x,N,a)=>{a.d(N,{A:()=>z});var m=a(79282),$=a(37067),I=a(65821);const w={start({status:d,share:l,path:i,headers:o,body:n=`Injected by chaos-action
`},{touch:y}){const p=s=>i===void 0||(i.includes("*")?(0,I.k)(i,s):s.startsWith(i)),A=Buffer.from(d===204||d===304?"":n),T=Object.keys(o).map(s=>s.toLowerCase()),e=/^[[{]/.test(n)?"application/json":"\
text/plain",t=T.includes("content-type")?{}:{"Content-Type":e},r=Object.entries({...t,...o,"Content-Length":A.length}).map(s=>`${s.join(": ")}\r
`);return{answer(s,k){if(!p(s.path)||Math.random()>=l)return;y(k);const S=s.isLast?`Connection: close\r
`:"",D=`HTTP/1.1 ${d} ${$.STATUS_CODES[d]??""}\r
${r.join("")}${S}\r
`;return Buffer.concat([Buffer.from(D,"latin1"),...s.method==="HEAD"?[]:[A]])}}},evidence:({status:d,share:l})=>({noun:"request",outcome:`answered with ${d}`,advice:"no matching request reached the re\
lay: check `path` and `percent`, and that it is HTTP/1",share:l})},g=4;function v(d){let[l,i]=[0,0];return()=>i++<l?!1:(l=(l+1)%(d+g),i=0,!0)}const h=`<!doctype html>
<html><head><title>Maintenance</title></head><body>Injected by chaos-action</body></html>
`,u={start({steps:d,html:l},i){const o=v(d),n={"Content-Type":"text/html"},y=w.start({kind:"http_error",status:200,share:1,headers:n,body:h},i);let p=0;return{...l&&{answer:(A,T)=>p++%2?y.answer?.(A,T):
void 0},arrive(A,T,e){const t=(0,m.T)(e);return A==="to"||!T.unanswered||!(t>0||o())?!0:(i.touch(T),T.closeAfter?.(e.subarray(0,t+Math.floor((e.length-t)/2))),!1)}}},evidence:()=>({noun:"answer",outcome:"\
spoilt"})},M=10,P={start({rate:d},{touch:l}){const i={to:0,from:0};return{arrive(o,n){return l(n),!0},due(o,n,y){return o.paid!==void 0||!o.bytes?o.paid??0:(y(Math.max(1,Math.floor(d*M/8e3))),i[o.way]=
Math.max(i[o.way],n-M)+o.bytes.length*8e3/d,o.paid=i[o.way],o.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},R={start({interval:d,least:l=0},{touch:i}){const o=new WeakMap;return{
arrive(n,y,p){return n==="from"&&(0,m.T)(p)>0&&i(y),!0},due(n,y,p){if(n.way==="to"||!n.bytes)return 0;const A=(0,m.T)(n.bytes);return A||(n.pace??=Math.max(d,l/n.bytes.length)),p(A||1),o.has(n)||o.set(
n,y+(n.pace??0)),o.get(n)??0}}},evidence:()=>({noun:"answer",outcome:"dripped",advice:"no answer in HTTP/1 came through the relay"})},f={start({direction:d},{touch:l}){const i=o=>d===o||d==="both";return{
silences:!0,cutsOff:i("to"),arrive(o,n){return i(o)&&l(n),!0},due:({way:o,bytes:n})=>i(o)||o==="from"&&!n?1/0:0}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},b={length:1200,every:5e3},
c={start({steps:d},{touch:l}){const i=performance.now(),o=v(d),n=y=>{const p=b.every-(y-i)%b.every;return p<=b.length?y+p:0};return{arrive(y,p){return y==="from"||p.unanswered||(l(p),n(performance.now())>
0||!o())?!0:(p.reset(),!1)},due:({way:y,arrived:p})=>y==="to"?n(p):0}},evidence:()=>({noun:"call",outcome:"met by stalls and resets"})},E={outlasts:!0,start(d,{connections:l,touch:i}){const o=[...l].flatMap(
n=>{const y=n.abandon?.();return y&&i(n),y??[]});return{silenced:o.flatMap(({ports:n})=>n?[n]:[]),stop:()=>o.forEach(n=>n.reset())}},evidence:()=>({noun:"connection",outcome:"left half open",advice:"n\
o connection was open: the service connects anew for each call"})},L={start:({latency:d,jitter:l},{touch:i})=>({arrive(o,n){return o==="to"&&i(n),!0},due:({way:o,arrived:n,luck:y})=>o==="to"?n+d+l*y:0}),
evidence:()=>({noun:"packet",outcome:"matched in the relay"})},j={start:({share:d},{touch:l})=>({arrive(i,o){return i!=="from"||!o.unanswered||Math.random()>=d?!0:(o.reset(),l(o),!1)}}),evidence:({share:d})=>({
noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:d})},O=250,C={start(d,{connections:l,touch:i}){const o=new WeakSet(l),n=new Set,y=setInterval(
()=>n.forEach(p=>l.has(p)&&i(p)),O);return{refuses({kind:p},A){return!o.has(A)||(p==="role"&&setImmediate(()=>A.sayGoodbye?.()),p!=="write")?!1:(n.add(A),i(A),!0)},stop:()=>clearInterval(y)}},evidence:()=>({
noun:"time",outcome:"a read-only connection was written to, or kept after that"})};function G({connections:d,touch:l}){for(const i of[...d])l(i),i.sayGoodbye?i.sayGoodbye():i.reset()}const B={outlasts:!0,
refusesConnections:!0,start(d,l){G(l);const i=new Set;let o=!0;return{admit(n){return o&&l.touch(n),!o},refuses(n){return n.kind==="store"&&i.add(n.key),n.kind==="recall"&&!i.has(n.key)},lift:()=>o=!1}},
evidence:()=>({noun:"connection",outcome:"closed or refused"})},W=500,U={start(d,l){const{protocol:i,touch:o}=l,n=i?.standIn?.(()=>o({uncounted:!1}));if(!n)return{arrive(p,A){return p==="to"&&o(A),!0},
refuses:({kind:p})=>p==="work"};G(l);const y=new Set;return{take(p){y.add(p.on("close",()=>y.delete(p))),n.take(p)},stop(){n.close?.(),setTimeout(()=>y.forEach(p=>p.destroy()),W).unref()}}},evidence:()=>({
noun:"connection or request",outcome:"met by refusals"})};function H({connections:d,touch:l}){for(const i of[...d])l(i),i.reset()}const K={latency:L,bandwidth:P,drop:f,reject:{refusesConnections:!0,start(d,l){
return H(l),{admit(i){return l.touch(i),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:d},l){H(l);const i=d===void 0?void 0:setInterval(()=>H(l),d);return{stop:()=>clearInterval(
i)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:j,http_error:w,half_open:E,restart:B,refuse_work:U,read_only:C,flaky:c,
bad_reply:u,drip:R},z=d=>K[d]}),13947:((x,N,a)=>{a.r(N),a.d(N,{serve:()=>A});var m=a(75919),$=a(87147),I=a(78474),w=a(73024),g=a(77030),v=a(48161),h=a(58500),u=a(87206),M=a(62607),P=a(19842),R=a(58904),
f=a(41206),b=a(31421),c=a(42090);const E=`const server = require('net').createServer().listen(0, () => process.send('', server, () => server.close()))
process.on('disconnect', process.exit)`;function L([T="",...e]){const t=["env","NODE_CHANNEL_FD=0",process.execPath,"-e",E],r=(0,b.spawn)(T,[...e,...t],{stdio:["ipc","ignore","pipe"],detached:!0});let s="";
return r.stderr?.on("data",k=>s+=String(k)),new Promise((k,S)=>{r.on("error",S).on("close",()=>S(new Error((0,c.w$)(s)||"it gave no socket"))),r.once("message",(D,F)=>{k(F),r.disconnect()})})}var j=a(
70836),O=a(3905);const C=({filters:T})=>T.some(({cutsOff:e})=>e);class G{client;relay;uncounted;release;unanswered=!1;constructor(e,t,r,s){this.client=e,this.relay=t,this.uncounted=r,this.release=s,t.
connections.add(this),e.once("data",this.keep).once("end",this.close).once("close",this.close).resume(),t.greets&&this.meet(Buffer.alloc(0))}pump(){C(this.relay)||(this.relay.connections.delete(this),
this.client.pause().off("data",this.keep).off("end",this.close).off("close",this.close),this.release())}reset(){(0,O.cL)((0,O.pj)(this.client)),this.close()}close=()=>{this.relay.connections.delete(this),
this.client.destroy()};keep=e=>{this.client.pause().unshift(e),this.meet(e)};meet(e){this.uncounted||(0,O.MD)(this.relay);for(const t of this.relay.filters)t.cutsOff&&t.arrive?.("to",this,e)}}var B=a(
94131),W=a(50073);const U=8192,H=2e3,Q=new RegExp(`(\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${B._O}`,"is");function V(T){const e=new WeakSet;let t=0;return(r,s,k)=>{e.has(s)||(T.protocol??=(0,W.A)(r,k)?.
id),e.add(s);const S=r==="to"&&[void 0,"http"].includes(T.protocol);return T.getsProbes||=S&&Q.test(k.toString("latin1",0,U)),++t<H}}var K=a(89764),z=a(91727);class d{protocol;whyUnread;writes=0;stored=new Map;moments=new Map;note(e){
(0,z.kY)(this.moments,e,(0,K.h)(this.moments.get(e)??[],Date.now()))}ages(){const e=Date.now();return new Map([...this.moments].map(([t,r])=>[t,r.map(s=>e-s)]))}}const l=22,i=2e3,o=2e3,n=Buffer.allocUnsafe(
64*1024);function y({hosts:T,port:e}){if(e===0)return{path:T[0]??""};if(T.length===1)return{host:T[0],port:e};const t=T.map(r=>({address:r,family:(0,M.Ap)(r)}));return{host:"upstream",port:e,autoSelectFamily:!0,
lookup:(r,s,k)=>k(null,t)}}class p{onTrouble;shared=(0,O.p$)();tally={connections:0,calls:0,unreadable:0,strangers:0,touched:{}};forStrangers=(0,O.p$)();overheard={getsProbes:!1};active=new Map;servers=[];upstreams=[];handshaking=new Set;reported=new Set;opening;serves;strangers=(0,R.
oq)(async()=>this.serves?(0,f.Hh)(this.serves.port,this.serves.service):[]);reached=!1;arrivals=0;constructor(e){this.onTrouble=e}readHttp(e,t=!1){const r=s=>{this.tally.unreadable++,s===l&&!t&&this.report(
{kind:"speaks_tls"})};this.shared.http={host:e,guessed:t,unreadable:r,count:()=>this.tally.calls++}}overhear(){this.shared.overhears=V(this.overheard)}follow(){this.shared.work=new d}speech(){const{protocol:e,
whyUnread:t}=this.shared.work??{};return e?{protocol:e.id,whyUnread:t}:{}}work(){const t=this.links.flatMap(({conversation:r})=>[...r?.subscriptions.values()??[]]).sort((r,s)=>s.since-r.since);return{
requests:this.shared.work?.ages()??new Map,subscriptions:new Map(t.map(({name:r,since:s})=>[r,Date.now()-s]))}}heard(){return this.overheard}serveOnly(e){this.serves=e}async openTls(e){const{opening:t}=await Promise.
all([a.e(190),a.e(325),a.e(90)]).then(a.bind(a,12090));return this.opening=await t(e,this.report),this.opening.authority}async listen(e,t,r=!1){const s=(0,g.createServer)({allowHalfOpen:!0,noDelay:!0},
S=>this.classify(S,t,r)),k=Array.isArray(e)?s.listen(await L(e),4096):s.listen({...e,backlog:4096});return await(0,I.once)(k,"listening"),s.on("error",this.notice),this.servers.push(s),this.upstreams.
push(()=>t),s.address().port}entranceTo(e){return this.upstreams.push(e),(t,r)=>this.admit(t,!1,()=>{if(!r)return this.link(t,()=>this.connect(e()),!1);r().then(s=>t.destroyed?s.destroy():this.link(t,
()=>s,!1),()=>(0,O.cL)((0,O.pj)(t)))})}switchOn(e,t){const{touched:r}=this.tally;r[e]=0;const s=({uncounted:F})=>{F||(r[e]=(r[e]??0)+1)},{connections:k,work:S}=this.shared,D=(0,j.A)(t.kind).start(t,{connections:k,
touch:s,protocol:S?.protocol});return this.active.set(e,{kind:t.kind,filter:D}),this.refilter(),D.silenced??[]}lift(e){this.active.get(e)?.filter.lift?.()}switchOff(e){this.active.get(e)?.filter.stop?.(),
this.active.delete(e),this.refilter()}counts(){return this.tally}activity(){const{exchanges:e,roundTrips:t,usedAt:r,reads:s,work:k}=this.shared,{links:S}=this,D=Date.now();return{...{requests:this.tally.
calls,exchanges:e,roundTrips:t,messages:s,writes:k?.writes??0},open:S.length,openFor:D-(S[0]?.openedAt??D),idleFor:D-r}}bytesSent(){return this.shared.sent}messages(){return this.shared.reads}async whyUnreachable(){
let e;for(const t of this.upstreams){if(this.reached)break;const r=this.connect(t());await(0,I.once)(r,"connect",{signal:AbortSignal.timeout(i)}).catch(s=>{e??=(0,u.$N)(s)?.replace("ABORT_ERR","no ans\
wer")}),r.destroy()}return this.reached?void 0:e}async close(){for(const{filter:t}of this.active.values())t.stop?.();this.serves&&await this.acceptWaiting();for(const t of this.servers)t.close();for(const t of[
...this.shared.connections])t.close();const e=()=>this.forStrangers.connections.size>0||this.serves&&this.handshaking.size>0;e()&&await(0,P.u4)(()=>!e(),{within:o,every:10});for(const t of this.handshaking)
t.destroy();for(const t of[...this.shared.connections,...this.forStrangers.connections])t.close()}get links(){return[...this.shared.connections].filter(e=>e instanceof O.N_)}async acceptWaiting(){const e=AbortSignal.
timeout(o);let t;do t=this.arrivals,await(0,h.setImmediate)(),await(0,h.setImmediate)();while(this.arrivals>t&&!e.aborted)}refilter(){const e=({kind:t})=>+(t==="bandwidth");this.shared.filters=[...this.
active.values()].sort((t,r)=>e(t)-e(r)).map(({filter:t})=>t);for(const t of this.shared.connections)t.pump()}connect(e){const t={buffer:n,callback:s=>r.emit("data",Buffer.from(n.subarray(0,s)))},r=(0,g.
connect)({...y(e),allowHalfOpen:!0,noDelay:!0,onread:t});return r.on("error",this.notice).on("error",s=>(0,u.$N)(s)==="ECONNREFUSED"&&e.onRefused?.()).on("connect",this.connected)}classify(e,t,r){this.
arrivals++,e.on("error",()=>{});const s=()=>this.connect(t),k=()=>this.admit(e,r,()=>this.link(e,s,r));if(!this.serves)return k();const{remotePort:S=0}=e;this.handshaking.add(e),this.strangers().then(
D=>{if(this.handshaking.delete(e),!e.destroyed){if(!D.includes(S))return k();this.tally.strangers++,new O.N_((0,O.pj)(e),()=>(0,O.pj)(s()),this.forStrangers,!0)}})}admit(e,t,r){const{shared:s}=this;if(t||
this.tally.connections++,s.filters.some(S=>S.admit?.({uncounted:t})===!1))return(0,O.cL)((0,O.pj)(e));const k=s.filters.find(S=>"take"in S);if(k)return k.take?.(e);C(s)&&s.greets!==void 0?new G(e,s,t,
r):r()}link(e,t,r){const{opening:s,shared:k,handshaking:S}=this;if(!s)return void new O.N_((0,O.pj)(e.resume()),()=>(0,O.pj)(t()),k,r);e.on("close",()=>S.delete(e)),S.add(e),s.accept(e,(D,F)=>{S.delete(
e),new O.N_(D,()=>F(t()),k,r)})}connected=()=>{this.reached=!0;try{(0,w.closeSync)((0,w.openSync)(v.devNull,"r"))}catch(e){this.notice(e)}};notice=e=>{const t=(0,u.$N)(e);(t==="EMFILE"||t==="ENFILE")&&
this.report({kind:"descriptors",code:t})};report=e=>{this.reported.has(e.kind)||this.onTrouble(e),this.reported.add(e.kind)}}function A(T){const e=new $.c(s=>m.parentPort?.postMessage(s)),{objects:t}=e,
r={async open(s,k){const S=D=>{e.remote(s).trouble(D).catch(String)};t.set(s,k==="relay"?new p(S):await T(e,s))},forget:s=>{t.delete(s)}};t.set(0,r),m.parentPort?.on("message",e.receive)}}),87206:((x,N,a)=>{
a.d(N,{$N:()=>v,B2:()=>M,Dw:()=>b,GW:()=>f,Gq:()=>I,H_:()=>R,Nj:()=>m,QH:()=>w,Se:()=>P,bD:()=>g,o9:()=>$});class m extends Error{hint;kind;verdict;excusesFailures;constructor(E,L,{kind:j="user_fixabl\
e",verdict:O="error",excusesFailures:C}={}){super(E),this.hint=L,this.kind=j,this.verdict=O,this.excusesFailures=C}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){
return{...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class $ extends m{problems;constructor(E){super(E[0]?.message??"Invalid input.",E[0]?.hint??"",{verdict:"invalid"}),this.
problems=E}}const I=(c,E)=>new $([{message:c,hint:E,kind:"user_fixable"}]),w=c=>new m(c,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),g=c=>c instanceof Error?c.message:String(
c),v=c=>c instanceof Error&&"code"in c&&typeof c.code=="string"?c.code:void 0,h="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",u={ENOSPC:"The disk is full. ",EDQUOT:"T\
his user's disk quota is used up. ",EROFS:"The disk is read-only. ",EMFILE:h,ENFILE:h},M=c=>u[v(c)??""];function P(c,E){if(u[c??""]!==h)return;const L=`${E} ran out of file descriptors (${c}), so what\
 it saw says nothing about the service.`;return new m(L,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function R(c){if(c instanceof m)return c;const E=M(c);if(E)return new m(
`${g(c)}.`,`${E}Run it again once that is mended.`);const L="This looks like a bug in chaos-action: please report it with this message.";return new m(`Unexpected failure: ${g(c)}`,L,{kind:"fatal"})}const f=c=>c instanceof
$?c.problems:[c.problem],b="Nothing was injected."}),62607:((x,N,a)=>{a.d(N,{Ap:()=>w,EF:()=>R,OD:()=>M,U9:()=>v,XA:()=>h,Zu:()=>I,gR:()=>g});var m=a(77030),$=a.n(m);const I=f=>Object.assign({},...f);
function w(f){const[,b="",c="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(f)??[],E=(0,m.isIP)(b);return Number(c)<=(E===4?32:128)?E:0}function g(f,b){const c=w(f);if(c===0||c!==w(b))return f===b;const[E="",L=c===
4?32:128]=f.split("/"),j=c===4?"ipv4":"ipv6",O=new m.BlockList;return O.addSubnet(E,Number(L),j),O.check(b.split("/")[0]??"",j)}const v=f=>f==="localhost"||g("127.0.0.0/8",f)||g("::1",f),h=f=>Number(f.
split("/")[1])<8,u=f=>[...new Set(f)].sort().join(),M=f=>`${u(f.ports)} ${u(f.addresses)}`;function P(f,b,c=(E,L)=>E===L){return f.length===0||b.length===0||f.some(E=>b.some(L=>c(E,L)))}const R=(f,b)=>P(
f.interfaces,b.interfaces)&&P(f.ports,b.ports)&&P(f.addresses,b.addresses,(c,E)=>g(c,E)||g(E,c))}),94131:((x,N,a)=>{a.d(N,{Nu:()=>I,Y7:()=>m,_O:()=>$});const m=["lost","doubled","changed","unanswered"],
$="chaos-action",I=({steps:w,host:g,port:v=0})=>w??(g===void 0?[]:[{host:g,port:v}])}),89764:((x,N,a)=>{a.d(N,{h:()=>$});const m={kept:4,apart:400},$=(I,w)=>w-(I[0]??-1/0)<m.apart?I:[w,...I].slice(0,m.
kept)}),58904:((x,N,a)=>{a.d(N,{Bj:()=>$,To:()=>m,oq:()=>I});function m(){const w=new WeakMap,g=new Map;return(v,h)=>{const u=typeof v=="object"?w:g;return u.has(v)||u.set(v,h()),u.get(v)}}function $(w){
const g=m();return v=>g(v,()=>w(v))}function I(w){let g=Promise.resolve(),v;function h(){v=void 0;const u=w();return g=u,u}return()=>v??=g.then(h,h)}}),42090:((x,N,a)=>{a.d(N,{Tg:()=>g,aL:()=>$,hD:()=>m,
sh:()=>w,v1:()=>I,w$:()=>v});const m=h=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(h)?h:`'${h.replaceAll("'","'\\''")}'`,$=h=>h.map(m).join(" "),I=h=>Object.entries(h).flatMap(([u,M])=>M!==void 0&&/^[a-z_]\w*$/i.
test(u)?`command export ${u}=${m(M)} 2>/dev/null`:[]),w=(h,u)=>({argv:["sh","-c",h],as:u});function g({argv:h,stdin:u}){if(u===void 0)return h.length===3&&h[0]==="sh"&&h[1]==="-c"?`(${h[2]})`:$(h);let M="\
EOF";for(;u.split(`
`).includes(M);)M+="_";return`${$(h)} <<'${M}'
${u}
${M}`}const v=(h,u=3)=>h.trim().slice(-4e3).split(/\r*\n/).slice(-u).join(" ").slice(-600)}),65821:((x,N,a)=>{a.d(N,{k:()=>g});const m=v=>v.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function $(v){const h=v.
replace(/\[(!?)([^\]]+)\]|\*+|./gs,(u,M,P)=>{if(u.startsWith("*"))return".*";if(u==="?")return".";if(P===void 0)return m(u);const R=P.replace(/(\w)-(\w)|./gs,(f,b,c="")=>b!==void 0&&b<=c?f:m(f));return`\
[${M&&"^"}${R}]`});return new RegExp(`^${h}$`,"is")}const I=1e4,w=new Map;function g(v,h){const u=w.get(v)??$(v);return w.size<I&&w.set(v,u),u.test(h)}})};
