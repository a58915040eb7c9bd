export const id=694,ids=[694],modules={22092:((C,A,c)=>{c.d(A,{A:()=>V});var w=c(79282),I=c(37067),N=c(65821);const k={start({status:u,share:l,path:o,headers:i,body:r=`Injected by chaos-action
`},{touch:g}){const m=s=>o===void 0||(o.includes("*")?(0,N.k)(o,s):s.startsWith(o)),$=Buffer.from(u===204||u===304?"":r),P=Object.keys(i).map(s=>s.toLowerCase()),T=/^[[{]/.test(r)?"application/json":"\
text/plain",e=P.includes("content-type")?{}:{"Content-Type":T},t=Object.entries({...e,...i,"Content-Length":$.length}).map(s=>`${s.join(": ")}\r
`);return{answer(s,n){if(!m(s.path)||Math.random()>=l)return;g(n);const v=s.isLast?`Connection: close\r
`:"",S=`HTTP/1.1 ${u} ${I.STATUS_CODES[u]??""}\r
${t.join("")}${v}\r
`;return Buffer.concat([Buffer.from(S,"latin1"),...s.method==="HEAD"?[]:[$]])}}},evidence:({status:u,share:l})=>({noun:"request",outcome:`answered with ${u}`,advice:"no matching request reached the re\
lay: check `path` and `percent`, and that it is HTTP/1",share:l})},E=4;function y(u){let[l,o]=[0,0];return()=>o++<l?!1:(l=(l+1)%(u+E),o=0,!0)}const h=`<!doctype html>
<html><head><title>Maintenance</title></head><body>Injected by chaos-action</body></html>
`,f={start({steps:u,html:l},o){const i=y(u),r={"Content-Type":"text/html"},g=k.start({kind:"http_error",status:200,share:1,headers:r,body:h},o);let m=0;return{...l&&{answer:($,P)=>m++%2?g.answer?.($,P):
void 0},arrive($,P,T){const e=(0,w.T)(T);return $==="to"||!P.unanswered||!(e>0||i())?!0:(o.touch(P),P.closeAfter?.(T.subarray(0,e+Math.floor((T.length-e)/2))),!1)}}},evidence:()=>({noun:"answer",outcome:"\
spoilt"})},b=10,L={start({rate:u},{touch:l}){const o={to:0,from:0};return{arrive(i,r){return l(r),!0},due(i,r,g){return i.paid!==void 0||!i.bytes?i.paid??0:(g(Math.max(1,Math.floor(u*b/8e3))),o[i.way]=
Math.max(o[i.way],r-b)+i.bytes.length*8e3/u,i.paid=o[i.way],i.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},R={start({interval:u,least:l=0},{touch:o}){const i=new WeakMap;return{
arrive(r,g,m){return r==="from"&&(0,w.T)(m)>0&&o(g),!0},due(r,g,m){if(r.way==="to"||!r.bytes)return 0;const $=(0,w.T)(r.bytes);return $||(r.pace??=Math.max(u,l/r.bytes.length)),m($||1),i.has(r)||i.set(
r,g+(r.pace??0)),i.get(r)??0}}},evidence:()=>({noun:"answer",outcome:"dripped",advice:"no answer in HTTP/1 came through the relay"})},p={start({direction:u},{touch:l}){const o=i=>u===i||u==="both";return{
silences:!0,cutsOff:o("to"),arrive(i,r){return o(i)&&l(r),!0},due:({way:i,bytes:r})=>o(i)||i==="from"&&!r?1/0:0}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},O={length:1200,every:5e3},
a={start({steps:u},{touch:l}){const o=performance.now(),i=y(u),r=g=>{const m=O.every-(g-o)%O.every;return m<=O.length?g+m:0};return{arrive(g,m){return g==="from"||m.unanswered||(l(m),r(performance.now())>
0||!i())?!0:(m.reset(),!1)},due:({way:g,arrived:m})=>g==="to"?r(m):0}},evidence:()=>({noun:"call",outcome:"met by stalls and resets"})},d={outlasts:!0,start(u,{connections:l,touch:o}){const i=[...l].flatMap(
r=>{const g=r.abandon?.();return g&&o(r),g??[]});return{silenced:i.flatMap(({ports:r})=>r?[r]:[]),stop:()=>i.forEach(r=>r.reset())}},evidence:()=>({noun:"connection",outcome:"left half open",advice:"n\
o connection was open: the service connects anew for each call"})},M={outlasts:!0,start(u,{touch:l}){let o=1/0;return{arrive(i,r){return i==="to"&&o===1/0&&l(r),!0},due:({way:i,arrived:r})=>i==="to"&&
r<o?1/0:0,lift:()=>o=performance.now()}},evidence:()=>({noun:"packet",outcome:"held in the relay"})},x={start:({latency:u,jitter:l},{touch:o})=>({arrive(i,r){return i==="to"&&o(r),!0},due:({way:i,arrived:r,
luck:g})=>i==="to"?r+u+l*g:0}),evidence:()=>({noun:"packet",outcome:"matched in the relay"})},j={start:({share:u},{touch:l})=>({arrive(o,i){return o!=="from"||!i.unanswered||Math.random()>=u?!0:(i.reset(),
l(i),!1)}}),evidence:({share:u})=>({noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:u})},H=250,K={start(u,{connections:l,touch:o}){const i=new WeakSet(
l),r=new Set,g=setInterval(()=>r.forEach(m=>l.has(m)&&o(m)),H);return{refuses({kind:m},$){return!i.has($)||(m==="role"&&setImmediate(()=>$.sayGoodbye?.()),m!=="write")?!1:(r.add($),o($),!0)},stop:()=>clearInterval(
g)}},evidence:()=>({noun:"time",outcome:"a read-only connection was written to, or kept after that"})};function W({connections:u,touch:l}){for(const o of[...u])l(o),o.sayGoodbye?o.sayGoodbye():o.reset()}
const z={outlasts:!0,refusesConnections:!0,start(u,l){W(l);const o=new Set;let i=!0;return{admit(r){return i&&l.touch(r),!i},refuses(r){return r.kind==="store"&&o.add(r.key),r.kind==="recall"&&!o.has(
r.key)},lift:()=>i=!1}},evidence:()=>({noun:"connection",outcome:"closed or refused"})},Q=500,B={start(u,l){const{protocol:o,touch:i}=l,r=o?.standIn?.(()=>i({uncounted:!1}));if(!r)return{arrive(m,$){return m===
"to"&&i($),!0},refuses:({kind:m})=>m==="work"};W(l);const g=new Set;return{take(m){g.add(m.on("close",()=>g.delete(m))),r.take(m)},stop(){r.close?.(),setTimeout(()=>g.forEach(m=>m.destroy()),Q).unref()}}},
evidence:()=>({noun:"connection or request",outcome:"met by refusals"})};function G({connections:u,touch:l}){for(const o of[...u])l(o),o.reset()}const U={latency:x,bandwidth:L,drop:p,reject:{refusesConnections:!0,
start(u,l){return G(l),{admit(o){return l.touch(o),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:u},l){G(l);const o=u===void 0?void 0:setInterval(()=>G(l),u);
return{stop:()=>clearInterval(o)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:j,http_error:k,half_open:d,restart:z,refuse_work:B,
read_only:K,flaky:a,bad_reply:f,drip:R,hold:M},V=u=>U[u]}),47694:((C,A,c)=>{c.r(A),c.d(A,{serve:()=>P});var w=c(75919),I=c(87147),N=c(78474),k=c(73024),E=c(77030),y=c(48161),h=c(58500),f=c(87206),b=c(
62607),L=c(31421),R=c(42090);const p=`const server = require('net').createServer().listen(0, () => process.send('', server, () => server.close()))
process.on('disconnect', process.exit)`;function O([T="",...e]){const t=["env","NODE_CHANNEL_FD=0",process.execPath,"-e",p],s=(0,L.spawn)(T,[...e,...t],{stdio:["ipc","ignore","pipe"],detached:!0});let n="";
return s.stderr?.on("data",v=>n+=String(v)),new Promise((v,S)=>{s.on("error",S).on("close",()=>S(new Error((0,R.w$)(n)||"it gave no socket"))),s.once("message",(D,F)=>{v(F),s.disconnect()})})}var a=c(
22092),d=c(3905);const M=({filters:T})=>T.some(({cutsOff:e})=>e);class x{client;relay;uncounted;release;unanswered=!1;constructor(e,t,s,n){this.client=e,this.relay=t,this.uncounted=s,this.release=n,t.
connections.add(this),e.once("data",this.keep).once("end",this.close).once("close",this.close).resume(),t.greets&&this.meet(Buffer.alloc(0))}pump(){M(this.relay)||(this.relay.connections.delete(this),
this.client.pause().off("data",this.keep).off("end",this.close).off("close",this.close),this.release())}reset(){(0,d.cL)((0,d.pj)(this.client)),this.close()}close=()=>{this.relay.connections.delete(this),
this.client.destroy()};keep=e=>{this.client.pause().unshift(e),this.meet(e)};meet(e){this.uncounted||(0,d.MD)(this.relay);for(const t of this.relay.filters)t.cutsOff&&t.arrive?.("to",this,e)}}var j=c(
94131),H=c(50073);const K=8192,W=2e3,z=new RegExp(`(\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${j._O}`,"is");function Q(T){const e=new WeakSet;let t=0;return(s,n,v)=>{e.has(n)||(T.protocol??=(0,H.A)(s,v)?.
id),e.add(n);const S=s==="to"&&[void 0,"http"].includes(T.protocol);return T.getsProbes||=S&&z.test(v.toString("latin1",0,K)),++t<W}}var B=c(19842),G=c(58904),Y=c(41206);const J=2e3,U=1e4;class V{serves;state=(0,d.
p$)();ports=(0,G.oq)(async()=>this.serves?(0,Y.Hh)(this.serves.port,this.serves.service):[]);identify(e,t){if(!this.serves)return t(!1);const{remotePort:s=0}=e;this.ports().then(n=>e.destroyed||t(n.includes(
s)))}pass(e,t){new d.N_((0,d.pj)(e),()=>(0,d.pj)(t()),this.state,!0)}async identified(){await this.ports()}async close(){const{connections:e}=this.state,t=()=>(0,B.u4)(()=>e.size===0,{within:J,every:10});
await t();const s=[...e].filter(({unanswered:v})=>v),n=()=>s.some(v=>v.unanswered&&e.has(v));await(0,B.u4)(()=>!n(),{within:U,every:10}),s.length>0&&await t();for(const v of[...e])v.close()}}var u=c(89764),
l=c(91727);class o{protocol;whyUnread;writes=0;stored=new Map;moments=new Map;note(e){(0,l.kY)(this.moments,e,(0,u.h)(this.moments.get(e)??[],Date.now()))}ages(){const e=Date.now();return new Map([...this.
moments].map(([t,s])=>[t,s.map(n=>e-n)]))}}const i=22,r=2e3,g=Buffer.allocUnsafe(64*1024);function m({hosts:T,port:e}){if(e===0)return{path:T[0]??""};if(T.length===1)return{host:T[0],port:e};const t=T.
map(s=>({address:s,family:(0,b.Ap)(s)}));return{host:"upstream",port:e,autoSelectFamily:!0,lookup:(s,n,v)=>v(null,t)}}class ${onTrouble;shared=(0,d.p$)();tally={connections:0,calls:0,unreadable:0,strangers:0,
touched:{}};strangers=new V;overheard={getsProbes:!1};active=new Map;servers=[];upstreams=[];handshaking=new Set;reported=new Set;opening;reached=!1;arrivals=0;constructor(e){this.onTrouble=e}readHttp(e,t=!1){
const s=n=>{this.tally.unreadable++,n===i&&!t&&this.report({kind:"speaks_tls"})};this.shared.http={host:e,guessed:t,unreadable:s,count:()=>this.tally.calls++}}overhear(){this.shared.overhears=Q(this.overheard)}follow(){
this.shared.work=new o}speech(){const{protocol:e,whyUnread:t}=this.shared.work??{};return e?{protocol:e.id,whyUnread:t}:{}}work(){const t=this.links.flatMap(({conversation:s})=>[...s?.subscriptions.values()??
[]]).sort((s,n)=>n.since-s.since);return{requests:this.shared.work?.ages()??new Map,subscriptions:new Map(t.map(({name:s,since:n})=>[s,Date.now()-n]))}}heard(){return this.overheard}serveOnly(e){this.
strangers.serves=e}async openTls(e){const{opening:t}=await Promise.all([c.e(190),c.e(325),c.e(90)]).then(c.bind(c,12090));return this.opening=await t(e,this.report),this.opening.authority}async listen(e,t,s=!1){
const n=(0,E.createServer)({allowHalfOpen:!0,noDelay:!0},S=>this.classify(S,t,s)),v=Array.isArray(e)?n.listen(await O(e),4096):n.listen({...e,backlog:4096});return await(0,N.once)(v,"listening"),n.on(
"error",this.notice),this.servers.push(n),this.upstreams.push(()=>t),n.address().port}entranceTo(e){return this.upstreams.push(e),(t,s)=>this.admit(t,!1,()=>{if(!s)return this.link(t,()=>this.connect(
e()),!1);s().then(n=>t.destroyed?n.destroy():this.link(t,()=>n,!1),()=>(0,d.cL)((0,d.pj)(t)))})}switchOn(e,t){const{touched:s}=this.tally;s[e]=0;const n=({uncounted:F})=>{F||(s[e]=(s[e]??0)+1)},{connections:v,
work:S}=this.shared,D=(0,a.A)(t.kind).start(t,{connections:v,touch:n,protocol:S?.protocol});return this.active.set(e,{kind:t.kind,filter:D}),this.refilter(),D.silenced??[]}lift(e){this.active.get(e)?.
filter.lift?.()}switchOff(e){this.active.get(e)?.filter.stop?.(),this.active.delete(e),this.refilter()}counts(){return this.tally}activity(){const{exchanges:e,roundTrips:t,usedAt:s,reads:n,work:v}=this.
shared,{links:S}=this,D=Date.now();return{...{requests:this.tally.calls,exchanges:e,roundTrips:t,messages:n,writes:v?.writes??0},open:S.length,openFor:D-(S[0]?.openedAt??D),idleFor:D-s}}bytesSent(){return this.
shared.sent}messages(){return this.shared.reads}async whyUnreachable(){let e;for(const t of this.upstreams){if(this.reached)break;const s=this.connect(t());await(0,N.once)(s,"connect",{signal:AbortSignal.
timeout(r)}).catch(n=>{e??=(0,f.$N)(n)?.replace("ABORT_ERR","no answer")}),s.destroy()}return this.reached?void 0:e}async close(){for(const{filter:e}of this.active.values())e.stop?.();this.strangers.serves&&
await this.acceptWaiting();for(const e of this.servers)e.close();await this.strangers.identified();for(const e of this.handshaking)e.destroy();for(const e of[...this.shared.connections])e.close();await this.
strangers.close()}get links(){return[...this.shared.connections].filter(e=>e instanceof d.N_)}async acceptWaiting(){const e=AbortSignal.timeout(U);let t;do t=this.arrivals,await(0,h.setImmediate)(),await(0,h.
setImmediate)();while(this.arrivals>t&&!e.aborted)}refilter(){const e=({kind:t})=>+(t==="bandwidth");this.shared.filters=[...this.active.values()].sort((t,s)=>e(t)-e(s)).map(({filter:t})=>t);for(const t of this.
shared.connections)t.pump()}connect(e){const t={buffer:g,callback:n=>s.emit("data",Buffer.from(g.subarray(0,n)))},s=(0,E.connect)({...m(e),allowHalfOpen:!0,noDelay:!0,onread:t});return s.on("error",this.
notice).on("error",n=>(0,f.$N)(n)==="ECONNREFUSED"&&e.onRefused?.()).on("connect",this.connected)}classify(e,t,s){this.arrivals++,e.on("error",()=>{});const n=()=>this.connect(t);this.strangers.identify(
e,v=>{if(!v)return this.admit(e,s,()=>this.link(e,n,s));this.tally.strangers++,this.strangers.pass(e,n)})}admit(e,t,s){const{shared:n}=this;if(t||this.tally.connections++,n.filters.some(S=>S.admit?.({
uncounted:t})===!1))return(0,d.cL)((0,d.pj)(e));const v=n.filters.find(S=>"take"in S);if(v)return v.take?.(e);M(n)&&n.greets!==void 0?new x(e,n,t,s):s()}link(e,t,s){const{opening:n,shared:v,handshaking:S}=this;
if(!n)return void new d.N_((0,d.pj)(e.resume()),()=>(0,d.pj)(t()),v,s);e.on("close",()=>S.delete(e)),S.add(e),n.accept(e,(D,F)=>{S.delete(e),new d.N_(D,()=>F(t()),v,s)})}connected=()=>{this.reached=!0;
try{(0,k.closeSync)((0,k.openSync)(y.devNull,"r"))}catch(e){this.notice(e)}};notice=e=>{const t=(0,f.$N)(e);(t==="EMFILE"||t==="ENFILE")&&this.report({kind:"descriptors",code:t})};report=e=>{this.reported.
has(e.kind)||this.onTrouble(e),this.reported.add(e.kind)}}function P(T){const e=new I.c(n=>w.parentPort?.postMessage(n)),{objects:t}=e,s={async open(n,v){const S=D=>{e.remote(n).trouble(D).catch(String)};
t.set(n,v==="relay"?new $(S):await T(e,n))},forget:n=>{t.delete(n)}};t.set(0,s),w.parentPort?.on("message",e.receive)}}),87206:((C,A,c)=>{c.d(A,{$N:()=>y,B2:()=>b,Dw:()=>O,GW:()=>p,Gq:()=>N,H_:()=>R,Nj:()=>w,
QH:()=>k,Se:()=>L,bD:()=>E,o9:()=>I});class w extends Error{hint;kind;verdict;excusesFailures;constructor(d,M,{kind:x="user_fixable",verdict:j="error",excusesFailures:H}={}){super(d),this.hint=M,this.
kind=x,this.verdict=j,this.excusesFailures=H}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.
excusesFailures}}}class I extends w{problems;constructor(d){super(d[0]?.message??"Invalid input.",d[0]?.hint??"",{verdict:"invalid"}),this.problems=d}}const N=(a,d)=>new I([{message:a,hint:d,kind:"use\
r_fixable"}]),k=a=>new w(a,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),E=a=>a instanceof Error?a.message:String(a),y=a=>a instanceof Error&&"code"in a&&typeof a.code=="str\
ing"?a.code:void 0,h="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",f={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read\
-only. ",EMFILE:h,ENFILE:h},b=a=>f[y(a)??""];function L(a,d){if(f[a??""]!==h)return;const M=`${d} ran out of file descriptors (${a}), so what it saw says nothing about the service.`;return new w(M,"Ra\
ise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function R(a){if(a instanceof w)return a;const d=b(a);if(d)return new w(`${E(a)}.`,`${d}Run it again once that is mended.`);const M="\
This looks like a bug in chaos-action: please report it with this message.";return new w(`Unexpected failure: ${E(a)}`,M,{kind:"fatal"})}const p=a=>a instanceof I?a.problems:[a.problem],O="Nothing was\
 injected."}),62607:((C,A,c)=>{c.d(A,{Ap:()=>k,EF:()=>R,OD:()=>b,U9:()=>y,XA:()=>h,Zu:()=>N,gR:()=>E});var w=c(77030),I=c.n(w);const N=p=>Object.assign({},...p);function k(p){const[,O="",a="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.
exec(p)??[],d=(0,w.isIP)(O);return Number(a)<=(d===4?32:128)?d:0}function E(p,O){const a=k(p);if(a===0||a!==k(O))return p===O;const[d="",M=a===4?32:128]=p.split("/"),x=a===4?"ipv4":"ipv6",j=new w.BlockList;
return j.addSubnet(d,Number(M),x),j.check(O.split("/")[0]??"",x)}const y=p=>p==="localhost"||E("127.0.0.0/8",p)||E("::1",p),h=p=>Number(p.split("/")[1])<8,f=p=>[...new Set(p)].sort().join(),b=p=>`${f(
p.ports)} ${f(p.addresses)}`;function L(p,O,a=(d,M)=>d===M){return p.length===0||O.length===0||p.some(d=>O.some(M=>a(d,M)))}const R=(p,O)=>L(p.interfaces,O.interfaces)&&L(p.ports,O.ports)&&L(p.addresses,
O.addresses,(a,d)=>E(a,d)||E(d,a))}),94131:((C,A,c)=>{c.d(A,{Nu:()=>N,Y7:()=>w,_O:()=>I});const w=["lost","doubled","changed","unanswered"],I="chaos-action",N=({steps:k,host:E,port:y=0})=>k??(E===void 0?
[]:[{host:E,port:y}])}),58904:((C,A,c)=>{c.d(A,{Bj:()=>I,To:()=>w,oq:()=>N});function w(){const k=new WeakMap,E=new Map;return(y,h)=>{const f=typeof y=="object"?k:E;return f.has(y)||f.set(y,h()),f.get(
y)}}function I(k){const E=w();return y=>E(y,()=>k(y))}function N(k){let E=Promise.resolve(),y;function h(){y=void 0;const f=k();return E=f,f}return()=>y??=E.then(h,h)}}),42090:((C,A,c)=>{c.d(A,{Tg:()=>E,
aL:()=>I,hD:()=>w,sh:()=>k,v1:()=>N,w$:()=>y});const w=h=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(h)?h:`'${h.replaceAll("'","'\\''")}'`,I=h=>h.map(w).join(" "),N=h=>Object.entries(h).flatMap(([f,b])=>b!==
void 0&&/^[a-z_]\w*$/i.test(f)?`command export ${f}=${w(b)} 2>/dev/null`:[]),k=(h,f)=>({argv:["sh","-c",h],as:f});function E({argv:h,stdin:f}){if(f===void 0)return h.length===3&&h[0]==="sh"&&h[1]==="-\
c"?`(${h[2]})`:I(h);let b="EOF";for(;f.split(`
`).includes(b);)b+="_";return`${I(h)} <<'${b}'
${f}
${b}`}const y=(h,f=3)=>h.trim().slice(-4e3).split(/\r*\n/).slice(-f).join(" ").slice(-600)}),65821:((C,A,c)=>{c.d(A,{k:()=>E});const w=y=>y.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function I(y){const h=y.
replace(/\[(!?)([^\]]+)\]|\*+|./gs,(f,b,L)=>{if(f.startsWith("*"))return".*";if(f==="?")return".";if(L===void 0)return w(f);const R=L.replace(/(\w)-(\w)|./gs,(p,O,a="")=>O!==void 0&&O<=a?p:w(p));return`\
[${b&&"^"}${R}]`});return new RegExp(`^${h}$`,"is")}const N=1e4,k=new Map;function E(y,h){const f=k.get(y)??I(y);return k.size<N&&k.set(y,f),f.test(h)}})};
