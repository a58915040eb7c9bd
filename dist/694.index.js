export const id=694,ids=[694],modules={22092:((F,$,c)=>{c.d($,{A:()=>V});var w=c(79282),A=c(37067),N=c(65821);const T={start({status:u,share:l,path:o,headers:i,body:r=`Injected by chaos-action
`},{touch:g}){const m=s=>o===void 0||(o.includes("*")?(0,N.k)(o,s):s.startsWith(o)),I=Buffer.from(u===204||u===304?"":r),x=Object.keys(i).map(s=>s.toLowerCase()),k=/^[[{]/.test(r)?"application/json":"\
text/plain",e=x.includes("content-type")?{}:{"Content-Type":k},t=Object.entries({...e,...i,"Content-Length":I.length}).map(s=>`${s.join(": ")}\r
`);return{answer(s,n){if(!m(s.path)||Math.random()>=l)return;g(n);const y=s.isLast?`Connection: close\r
`:"",O=`HTTP/1.1 ${u} ${A.STATUS_CODES[u]??""}\r
${t.join("")}${y}\r
`;return Buffer.concat([Buffer.from(O,"latin1"),...s.method==="HEAD"?[]:[I]])}}},evidence:({status:u,share:l})=>({noun:"request",outcome:`answered with ${u}`,advice:"no matching request reached the re\
lay: check `path` and `percent`, and that it is HTTP/1",share:l})},E=4;function v(u){let[l,o]=[0,0];return()=>o++<l?!1:(l=(l+1)%(u+E),o=0,!0)}const h=`<!doctype html>
<html><head><title>Maintenance</title></head><body>Injected by chaos-action</body></html>
`,p={start({steps:u,html:l},o){const i=v(u),r={"Content-Type":"text/html"},g=T.start({kind:"http_error",status:200,share:1,headers:r,body:h},o);let m=0;return{...l&&{answer:(I,x)=>m++%2?g.answer?.(I,x):
void 0},arrive(I,x,k){const e=(0,w.T)(k);return I==="to"||!x.unanswered||!(e>0||i())?!0:(o.touch(x),x.closeAfter?.(k.subarray(0,e+Math.floor((k.length-e)/2))),!1)}}},evidence:()=>({noun:"answer",outcome:"\
spoilt"})},b=10,R={start({rate:u},{touch:l}){const o={to:0,from:0};return{arrive(i,r){return l(r),!0},due(i,r,g){return i.paid!==void 0||!i.bytes?i.paid??0:(g(Math.max(1,Math.floor(u*b/8e3))),o[i.way]=
Math.max(o[i.way],r-b)+i.bytes.length*8e3/u,i.paid=o[i.way],i.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},M={start({interval:u,least:l=0},{touch:o}){const i=new WeakMap;return{
arrive(r,g,m){return r==="from"&&(0,w.T)(m)>0&&o(g),!0},due(r,g,m){if(r.way==="to"||!r.bytes)return 0;const I=(0,w.T)(r.bytes);return I||(r.pace??=Math.max(u,l/r.bytes.length)),m(I||1),i.has(r)||i.set(
r,g+(r.pace??0)),i.get(r)??0}}},evidence:()=>({noun:"answer",outcome:"dripped",advice:"no answer in HTTP/1 came through the relay"})},P={start({direction:u},{touch:l}){const o=i=>u===i||u==="both";return{
silences:!0,cutsOff:o("to"),arrive(i,r){return o(i)&&l(r),!0},due:({way:i,bytes:r})=>o(i)||i==="from"&&!r?1/0:0}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},f={length:1200,every:5e3},
a={start({steps:u},{touch:l}){const o=performance.now(),i=v(u),r=g=>{const m=f.every-(g-o)%f.every;return m<=f.length?g+m:0};return{arrive(g,m){return g==="from"||m.unanswered||(l(m),r(performance.now())>
0||!i())?!0:(m.reset(),!1)},due:({way:g,arrived:m})=>g==="to"?r(m):0}},evidence:()=>({noun:"call",outcome:"met by stalls and resets"})},d={outlasts:!0,start(u,{connections:l,touch:o}){const i=[...l].flatMap(
r=>{const g=r.abandon?.();return g&&o(r),g??[]});return{silenced:i.flatMap(({ports:r})=>r?[r]:[]),stop:()=>i.forEach(r=>r.reset())}},evidence:()=>({noun:"connection",outcome:"left half open",advice:"n\
o connection was open: the service connects anew for each call"})},S={outlasts:!0,start(u,{touch:l}){let o=1/0;return{arrive(i,r){return i==="to"&&o===1/0&&l(r),!0},due:({way:i,arrived:r})=>i==="to"&&
r<o?1/0:0,lift:()=>o=performance.now()}},evidence:()=>({noun:"packet",outcome:"held in the relay"})},L={start:({latency:u,jitter:l},{touch:o})=>({arrive(i,r){return i==="to"&&o(r),!0},due:({way:i,arrived:r,
luck:g})=>i==="to"?r+u+l*g:0}),evidence:()=>({noun:"packet",outcome:"matched in the relay"})},j={start:({share:u},{touch:l})=>({arrive(o,i){return o!=="from"||!i.unanswered||Math.random()>=u?!0:(i.reset(),
l(i),!1)}}),evidence:({share:u})=>({noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:u})},C=250,K={start(u,{connections:l,touch:o}){const i=new WeakSet(
l),r=new Set,g=setInterval(()=>r.forEach(m=>l.has(m)&&o(m)),C);return{refuses({kind:m},I){return!i.has(I)||(m==="role"&&setImmediate(()=>I.sayGoodbye?.()),m!=="write")?!1:(r.add(I),o(I),!0)},stop:()=>clearInterval(
g)}},evidence:()=>({noun:"time",outcome:"a read-only connection was written to, or kept after that"})};function W({connections:u,touch:l}){for(const o of[...u])l(o),o.sayGoodbye?o.sayGoodbye():o.reset()}
const z={outlasts:!0,refusesConnections:!0,start(u,l){W(l);const o=new Set;let i=!0;return{admit(r){return i&&l.touch(r),!i},refuses(r){return r.kind==="store"&&o.add(r.key),r.kind==="recall"&&!o.has(
r.key)},lift:()=>i=!1}},evidence:()=>({noun:"connection",outcome:"closed or refused"})},Q=500,B={start(u,l){const{protocol:o,touch:i}=l,r=o?.standIn?.(()=>i({uncounted:!1}));if(!r)return{arrive(m,I){return m===
"to"&&i(I),!0},refuses:({kind:m})=>m==="work"};W(l);const g=new Set;return{take(m){g.add(m.on("close",()=>g.delete(m))),r.take(m)},stop(){r.close?.(),setTimeout(()=>g.forEach(m=>m.destroy()),Q).unref()}}},
evidence:()=>({noun:"connection or request",outcome:"met by refusals"})};function G({connections:u,touch:l}){for(const o of[...u])l(o),o.reset()}const U={latency:L,bandwidth:R,drop:P,reject:{refusesConnections:!0,
start(u,l){return G(l),{admit(o){return l.touch(o),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:u},l){G(l);const o=u===void 0?void 0:setInterval(()=>G(l),u);
return{stop:()=>clearInterval(o)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:j,http_error:T,half_open:d,restart:z,refuse_work:B,
read_only:K,flaky:a,bad_reply:p,drip:M,hold:S},V=u=>U[u]}),47694:((F,$,c)=>{c.r($),c.d($,{serve:()=>x});var w=c(75919),A=c(87147),N=c(78474),T=c(73024),E=c(77030),v=c(48161),h=c(58500),p=c(87206),b=c(
62607),R=c(31421),M=c(42090);const P=`const server = require('net').createServer().listen(0, () => process.send('', server, () => server.close()))
process.on('disconnect', process.exit)`;function f([k="",...e]){const t=["env","NODE_CHANNEL_FD=0",process.execPath,"-e",P],s=(0,R.spawn)(k,[...e,...t],{stdio:["ipc","ignore","pipe"],detached:!0});let n="";
return s.stderr?.on("data",y=>n+=String(y)),new Promise((y,O)=>{s.on("error",O).on("close",()=>O(new Error((0,M.w$)(n)||"it gave no socket"))),s.once("message",(D,H)=>{y(H),s.disconnect()})})}var a=c(
22092),d=c(3905);const S=({filters:k})=>k.some(({cutsOff:e})=>e);class L{client;relay;uncounted;release;unanswered=!1;constructor(e,t,s,n){this.client=e,this.relay=t,this.uncounted=s,this.release=n,t.
connections.add(this),e.once("data",this.keep).once("end",this.close).once("close",this.close).resume(),t.greets&&this.meet(Buffer.alloc(0))}pump(){S(this.relay)||(this.relay.connections.delete(this),
this.client.pause().off("data",this.keep).off("end",this.close).off("close",this.close),this.release())}reset(){(0,d.cL)((0,d.pj)(this.client)),this.close()}close=()=>{this.relay.connections.delete(this),
this.client.destroy()};keep=e=>{this.client.pause().unshift(e),this.meet(e)};meet(e){this.uncounted||(0,d.MD)(this.relay);for(const t of this.relay.filters)t.cutsOff&&t.arrive?.("to",this,e)}}var j=c(
94131),C=c(50073);const K=8192,W=2e3,z=new RegExp(`(\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${j._O}`,"is");function Q(k){const e=new WeakSet;let t=0;return(s,n,y)=>{e.has(n)||(k.protocol??=(0,C.A)(s,y)?.
id),e.add(n);const O=s==="to"&&[void 0,"http"].includes(k.protocol);return k.getsProbes||=O&&z.test(y.toString("latin1",0,K)),++t<W}}var B=c(19842),G=c(58904),Y=c(41206);const J=2e3,U=1e4;class V{serves;state=(0,d.
p$)();ports=(0,G.oq)(async()=>this.serves?(0,Y.Hh)(this.serves.port,this.serves.service):[]);identify(e,t){if(!this.serves)return t(!1);const{remotePort:s=0}=e;this.ports().then(n=>e.destroyed||t(n.includes(
s)))}pass(e,t){new d.N_((0,d.pj)(e),()=>(0,d.pj)(t()),this.state,!0)}async identified(){await this.ports()}async close(){const{connections:e}=this.state,t=()=>(0,B.u4)(()=>e.size===0,{within:J,every:10});
await t();const s=[...e].filter(({unanswered:y})=>y),n=()=>s.some(y=>y.unanswered&&e.has(y));await(0,B.u4)(()=>!n(),{within:U,every:10}),s.length>0&&await t();for(const y of[...e])y.close()}}var u=c(89764),
l=c(91727);class o{protocol;whyUnread;writes=0;stored=new Map;moments=new Map;note(e){(0,l.kY)(this.moments,e,(0,u.h)(this.moments.get(e)??[],Date.now()))}ages(){const e=Date.now();return new Map([...this.
moments].map(([t,s])=>[t,s.map(n=>e-n)]))}}const i=22,r=2e3,g=Buffer.allocUnsafe(64*1024);function m({hosts:k,port:e}){if(e===0)return{path:k[0]??""};const t={port:e,...(0,b.Ad)(...k)};if(k.length===1)
return{...t,host:k[0]};const s=k.map(n=>({address:n,family:(0,b.Ap)(n)}));return{...t,host:"upstream",autoSelectFamily:!0,lookup:(n,y,O)=>O(null,s)}}class I{onTrouble;shared=(0,d.p$)();tally={connections:0,
calls:0,unreadable:0,strangers:0,touched:{}};strangers=new V;overheard={getsProbes:!1};active=new Map;servers=[];upstreams=[];handshaking=new Set;reported=new Set;opening;reached=!1;arrivals=0;constructor(e){
this.onTrouble=e}readHttp(e,t=!1){const s=n=>{this.tally.unreadable++,n===i&&!t&&this.report({kind:"speaks_tls"})};this.shared.http={host:e,guessed:t,unreadable:s,count:()=>this.tally.calls++}}overhear(){
this.shared.overhears=Q(this.overheard)}follow(){this.shared.work=new o}speech(){const{protocol:e,whyUnread:t}=this.shared.work??{};return e?{protocol:e.id,whyUnread:t}:{}}work(){const t=this.links.flatMap(
({conversation:s})=>[...s?.subscriptions.values()??[]]).sort((s,n)=>n.since-s.since);return{requests:this.shared.work?.ages()??new Map,subscriptions:new Map(t.map(({name:s,since:n})=>[s,Date.now()-n]))}}heard(){
return this.overheard}serveOnly(e){this.strangers.serves=e}async openTls(e){const{opening:t}=await Promise.all([c.e(190),c.e(325),c.e(90)]).then(c.bind(c,12090));return this.opening=await t(e,this.report),
this.opening.authority}async listen(e,t,s=!1){const n=(0,E.createServer)({allowHalfOpen:!0,noDelay:!0},O=>this.classify(O,t,s)),y=Array.isArray(e)?n.listen(await f(e),4096):n.listen({...e,backlog:4096});
return await(0,N.once)(y,"listening"),n.on("error",this.notice),this.servers.push(n),this.upstreams.push(()=>t),n.address().port}entranceTo(e){return this.upstreams.push(e),(t,s)=>this.admit(t,!1,()=>{
if(!s)return this.link(t,()=>this.connect(e()),!1);s().then(n=>t.destroyed?n.destroy():this.link(t,()=>n,!1),()=>(0,d.cL)((0,d.pj)(t)))})}switchOn(e,t){const{touched:s}=this.tally;s[e]=0;const n=({uncounted:H})=>{
H||(s[e]=(s[e]??0)+1)},{connections:y,work:O}=this.shared,D=(0,a.A)(t.kind).start(t,{connections:y,touch:n,protocol:O?.protocol});return this.active.set(e,{kind:t.kind,filter:D}),this.refilter(),D.silenced??
[]}lift(e){this.active.get(e)?.filter.lift?.()}switchOff(e){this.active.get(e)?.filter.stop?.(),this.active.delete(e),this.refilter()}counts(){return this.tally}activity(){const{exchanges:e,roundTrips:t,
usedAt:s,reads:n,work:y}=this.shared,{links:O}=this,D=Date.now();return{...{requests:this.tally.calls,exchanges:e,roundTrips:t,messages:n,writes:y?.writes??0},open:O.length,openFor:D-(O[0]?.openedAt??
D),idleFor:D-s}}bytesSent(){return this.shared.sent}messages(){return this.shared.reads}async whyUnreachable(){let e;for(const t of this.upstreams){if(this.reached)break;const s=this.connect(t());await(0,N.
once)(s,"connect",{signal:AbortSignal.timeout(r)}).catch(n=>{e??=(0,p.$N)(n)?.replace("ABORT_ERR","no answer")}),s.destroy()}return this.reached?void 0:e}async close(){for(const{filter:e}of this.active.
values())e.stop?.();this.strangers.serves&&await this.acceptWaiting();for(const e of this.servers)e.close();await this.strangers.identified();for(const e of this.handshaking)e.destroy();for(const e of[
...this.shared.connections])e.close();await this.strangers.close()}get links(){return[...this.shared.connections].filter(e=>e instanceof d.N_)}async acceptWaiting(){const e=AbortSignal.timeout(U);let t;
do t=this.arrivals,await(0,h.setImmediate)(),await(0,h.setImmediate)();while(this.arrivals>t&&!e.aborted)}refilter(){const e=({kind:t})=>+(t==="bandwidth");this.shared.filters=[...this.active.values()].
sort((t,s)=>e(t)-e(s)).map(({filter:t})=>t);for(const t of this.shared.connections)t.pump()}connect(e){const t={buffer:g,callback:n=>s.emit("data",Buffer.from(g.subarray(0,n)))},s=(0,E.connect)({...m(
e),allowHalfOpen:!0,noDelay:!0,onread:t});return s.on("error",this.notice).on("error",n=>(0,p.$N)(n)==="ECONNREFUSED"&&e.onRefused?.()).on("connect",this.connected)}classify(e,t,s){this.arrivals++,e.on(
"error",()=>{});const n=()=>this.connect(t);this.strangers.identify(e,y=>{if(!y)return this.admit(e,s,()=>this.link(e,n,s));this.tally.strangers++,this.strangers.pass(e,n)})}admit(e,t,s){const{shared:n}=this;
if(t||this.tally.connections++,n.filters.some(O=>O.admit?.({uncounted:t})===!1))return(0,d.cL)((0,d.pj)(e));const y=n.filters.find(O=>"take"in O);if(y)return y.take?.(e);S(n)&&n.greets!==void 0?new L(
e,n,t,s):s()}link(e,t,s){const{opening:n,shared:y,handshaking:O}=this;if(!n)return void new d.N_((0,d.pj)(e.resume()),()=>(0,d.pj)(t()),y,s);e.on("close",()=>O.delete(e)),O.add(e),n.accept(e,(D,H)=>{O.
delete(e),new d.N_(D,()=>H(t()),y,s)})}connected=()=>{this.reached=!0;try{(0,T.closeSync)((0,T.openSync)(v.devNull,"r"))}catch(e){this.notice(e)}};notice=e=>{const t=(0,p.$N)(e);(t==="EMFILE"||t==="EN\
FILE")&&this.report({kind:"descriptors",code:t})};report=e=>{this.reported.has(e.kind)||this.onTrouble(e),this.reported.add(e.kind)}}function x(k){const e=new A.c(n=>w.parentPort?.postMessage(n)),{objects:t}=e,
s={async open(n,y){const O=D=>{e.remote(n).trouble(D).catch(String)};t.set(n,y==="relay"?new I(O):await k(e,n))},forget:n=>{t.delete(n)}};t.set(0,s),w.parentPort?.on("message",e.receive)}}),87206:((F,$,c)=>{
c.d($,{$N:()=>v,B2:()=>b,Dw:()=>f,GW:()=>P,Gq:()=>N,H_:()=>M,Nj:()=>w,QH:()=>T,Se:()=>R,bD:()=>E,o9:()=>A});class w extends Error{hint;kind;verdict;excusesFailures;constructor(d,S,{kind:L="user_fixabl\
e",verdict:j="error",excusesFailures:C}={}){super(d),this.hint=S,this.kind=L,this.verdict=j,this.excusesFailures=C}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){
return{...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class A extends w{problems;constructor(d){super(d[0]?.message??"Invalid input.",d[0]?.hint??"",{verdict:"invalid"}),this.
problems=d}}const N=(a,d)=>new A([{message:a,hint:d,kind:"user_fixable"}]),T=a=>new w(a,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),E=a=>a instanceof Error?a.message:String(
a),v=a=>a instanceof Error&&"code"in a&&typeof a.code=="string"?a.code:void 0,h="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",p={ENOSPC:"The disk is full. ",EDQUOT:"T\
his user's disk quota is used up. ",EROFS:"The disk is read-only. ",EMFILE:h,ENFILE:h},b=a=>p[v(a)??""];function R(a,d){if(p[a??""]!==h)return;const S=`${d} ran out of file descriptors (${a}), so what\
 it saw says nothing about the service.`;return new w(S,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function M(a){if(a instanceof w)return a;const d=b(a);if(d)return new w(
`${E(a)}.`,`${d}Run it again once that is mended.`);const S="This looks like a bug in chaos-action: please report it with this message.";return new w(`Unexpected failure: ${E(a)}`,S,{kind:"fatal"})}const P=a=>a instanceof
A?a.problems:[a.problem],f="Nothing was injected."}),62607:((F,$,c)=>{c.d($,{Ad:()=>h,Ap:()=>T,EF:()=>P,OD:()=>R,U9:()=>v,XA:()=>p,Zu:()=>N,gR:()=>E});var w=c(77030),A=c.n(w);const N=f=>Object.assign(
{},...f);function T(f){const[,a="",d="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(f)??[],S=(0,w.isIP)(a);return Number(d)<=(S===4?32:128)?S:0}function E(f,a){const d=T(f);if(d===0||d!==T(a))return f===a;const[
S="",L=d===4?32:128]=f.split("/"),j=d===4?"ipv4":"ipv6",C=new w.BlockList;return C.addSubnet(S,Number(L),j),C.check(a.split("/")[0]??"",j)}const v=f=>f==="localhost"||E("127.0.0.0/8",f)||E("::1",f),h=(...f)=>f.
every(v)?{autoSelectFamilyAttemptTimeout:6e5}:{},p=f=>Number(f.split("/")[1])<8,b=f=>[...new Set(f)].sort().join(),R=f=>`${b(f.ports)} ${b(f.addresses)}`;function M(f,a,d=(S,L)=>S===L){return f.length===
0||a.length===0||f.some(S=>a.some(L=>d(S,L)))}const P=(f,a)=>M(f.interfaces,a.interfaces)&&M(f.ports,a.ports)&&M(f.addresses,a.addresses,(d,S)=>E(d,S)||E(S,d))}),94131:((F,$,c)=>{c.d($,{Nu:()=>N,Y7:()=>w,
_O:()=>A});const w=["lost","doubled","changed","unanswered"],A="chaos-action",N=({steps:T,host:E,port:v=0})=>T??(E===void 0?[]:[{host:E,port:v}])}),58904:((F,$,c)=>{c.d($,{Bj:()=>A,To:()=>w,oq:()=>N});
function w(){const T=new WeakMap,E=new Map;return(v,h)=>{const p=typeof v=="object"?T:E;return p.has(v)||p.set(v,h()),p.get(v)}}function A(T){const E=w();return v=>E(v,()=>T(v))}function N(T){let E=Promise.
resolve(),v;function h(){v=void 0;const p=T();return E=p,p}return()=>v??=E.then(h,h)}}),42090:((F,$,c)=>{c.d($,{Tg:()=>E,aL:()=>A,hD:()=>w,sh:()=>T,v1:()=>N,w$:()=>v});const w=h=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.
test(h)?h:`'${h.replaceAll("'","'\\''")}'`,A=h=>h.map(w).join(" "),N=h=>Object.entries(h).flatMap(([p,b])=>b!==void 0&&/^[a-z_]\w*$/i.test(p)?`command export ${p}=${w(b)} 2>/dev/null`:[]),T=(h,p)=>({argv:[
"sh","-c",h],as:p});function E({argv:h,stdin:p}){if(p===void 0)return h.length===3&&h[0]==="sh"&&h[1]==="-c"?`(${h[2]})`:A(h);let b="EOF";for(;p.split(`
`).includes(b);)b+="_";return`${A(h)} <<'${b}'
${p}
${b}`}const v=(h,p=3)=>h.trim().slice(-4e3).split(/\r*\n/).slice(-p).join(" ").slice(-600)}),65821:((F,$,c)=>{c.d($,{k:()=>E});const w=v=>v.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function A(v){const h=v.
replace(/\[(!?)([^\]]+)\]|\*+|./gs,(p,b,R)=>{if(p.startsWith("*"))return".*";if(p==="?")return".";if(R===void 0)return w(p);const M=R.replace(/(\w)-(\w)|./gs,(P,f,a="")=>f!==void 0&&f<=a?P:w(P));return`\
[${b&&"^"}${M}]`});return new RegExp(`^${h}$`,"is")}const N=1e4,T=new Map;function E(v,h){const p=T.get(v)??A(v);return T.size<N&&T.set(v,p),p.test(h)}})};
