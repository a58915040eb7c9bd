export const id=947,ids=[947],modules={22092:((j,A,c)=>{c.d(A,{A:()=>z});var w=c(79282),$=c(37067),N=c(65821);const T={start({status:d,share:l,path:o,headers:i,body:s=`Injected by chaos-action
`},{touch:g}){const m=f=>o===void 0||(o.includes("*")?(0,N.k)(o,f):f.startsWith(o)),v=Buffer.from(d===204||d===304?"":s),e=Object.keys(i).map(f=>f.toLowerCase()),t=/^[[{]/.test(s)?"application/json":"\
text/plain",n=e.includes("content-type")?{}:{"Content-Type":t},r=Object.entries({...n,...i,"Content-Length":v.length}).map(f=>`${f.join(": ")}\r
`);return{answer(f,S){if(!m(f.path)||Math.random()>=l)return;g(S);const L=f.isLast?`Connection: close\r
`:"",x=`HTTP/1.1 ${d} ${$.STATUS_CODES[d]??""}\r
${r.join("")}${L}\r
`;return Buffer.concat([Buffer.from(x,"latin1"),...f.method==="HEAD"?[]:[v]])}}},evidence:({status:d,share:l})=>({noun:"request",outcome:`answered with ${d}`,advice:"no matching request reached the re\
lay: check `path` and `percent`, and that it is HTTP/1",share:l})},E=4;function y(d){let[l,o]=[0,0];return()=>o++<l?!1:(l=(l+1)%(d+E),o=0,!0)}const u=`<!doctype html>
<html><head><title>Maintenance</title></head><body>Injected by chaos-action</body></html>
`,h={start({steps:d,html:l},o){const i=y(d),s={"Content-Type":"text/html"},g=T.start({kind:"http_error",status:200,share:1,headers:s,body:u},o);let m=0;return{...l&&{answer:(v,e)=>m++%2?g.answer?.(v,e):
void 0},arrive(v,e,t){const n=(0,w.T)(t);return v==="to"||!e.unanswered||!(n>0||i())?!0:(o.touch(e),e.closeAfter?.(t.subarray(0,n+Math.floor((t.length-n)/2))),!1)}}},evidence:()=>({noun:"answer",outcome:"\
spoilt"})},I=10,D={start({rate:d},{touch:l}){const o={to:0,from:0};return{arrive(i,s){return l(s),!0},due(i,s,g){return i.paid!==void 0||!i.bytes?i.paid??0:(g(Math.max(1,Math.floor(d*I/8e3))),o[i.way]=
Math.max(o[i.way],s-I)+i.bytes.length*8e3/d,i.paid=o[i.way],i.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},P={start({interval:d,least:l=0},{touch:o}){const i=new WeakMap;return{
arrive(s,g,m){return s==="from"&&(0,w.T)(m)>0&&o(g),!0},due(s,g,m){if(s.way==="to"||!s.bytes)return 0;const v=(0,w.T)(s.bytes);return v||(s.pace??=Math.max(d,l/s.bytes.length)),m(v||1),i.has(s)||i.set(
s,g+(s.pace??0)),i.get(s)??0}}},evidence:()=>({noun:"answer",outcome:"dripped",advice:"no answer in HTTP/1 came through the relay"})},p={start({direction:d},{touch:l}){const o=i=>d===i||d==="both";return{
silences:!0,cutsOff:o("to"),arrive(i,s){return o(i)&&l(s),!0},due:({way:i,bytes:s})=>o(i)||i==="from"&&!s?1/0:0}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},b={length:1200,every:5e3},
a={start({steps:d},{touch:l}){const o=performance.now(),i=y(d),s=g=>{const m=b.every-(g-o)%b.every;return m<=b.length?g+m:0};return{arrive(g,m){return g==="from"||m.unanswered||(l(m),s(performance.now())>
0||!i())?!0:(m.reset(),!1)},due:({way:g,arrived:m})=>g==="to"?s(m):0}},evidence:()=>({noun:"call",outcome:"met by stalls and resets"})},k={outlasts:!0,start(d,{connections:l,touch:o}){const i=[...l].flatMap(
s=>{const g=s.abandon?.();return g&&o(s),g??[]});return{silenced:i.flatMap(({ports:s})=>s?[s]:[]),stop:()=>i.forEach(s=>s.reset())}},evidence:()=>({noun:"connection",outcome:"left half open",advice:"n\
o connection was open: the service connects anew for each call"})},M={outlasts:!0,start(d,{touch:l}){let o=1/0;return{arrive(i,s){return i==="to"&&o===1/0&&l(s),!0},due:({way:i,arrived:s})=>i==="to"&&
s<o?1/0:0,lift:()=>o=performance.now()}},evidence:()=>({noun:"packet",outcome:"held in the relay"})},R={start:({latency:d,jitter:l},{touch:o})=>({arrive(i,s){return i==="to"&&o(s),!0},due:({way:i,arrived:s,
luck:g})=>i==="to"?s+d+l*g:0}),evidence:()=>({noun:"packet",outcome:"matched in the relay"})},O={start:({share:d},{touch:l})=>({arrive(o,i){return o!=="from"||!i.unanswered||Math.random()>=d?!0:(i.reset(),
l(i),!1)}}),evidence:({share:d})=>({noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:d})},C=250,G={start(d,{connections:l,touch:o}){const i=new WeakSet(
l),s=new Set,g=setInterval(()=>s.forEach(m=>l.has(m)&&o(m)),C);return{refuses({kind:m},v){return!i.has(v)||(m==="role"&&setImmediate(()=>v.sayGoodbye?.()),m!=="write")?!1:(s.add(v),o(v),!0)},stop:()=>clearInterval(
g)}},evidence:()=>({noun:"time",outcome:"a read-only connection was written to, or kept after that"})};function H({connections:d,touch:l}){for(const o of[...d])l(o),o.sayGoodbye?o.sayGoodbye():o.reset()}
const B={outlasts:!0,refusesConnections:!0,start(d,l){H(l);const o=new Set;let i=!0;return{admit(s){return i&&l.touch(s),!i},refuses(s){return s.kind==="store"&&o.add(s.key),s.kind==="recall"&&!o.has(
s.key)},lift:()=>i=!1}},evidence:()=>({noun:"connection",outcome:"closed or refused"})},W=500,U={start(d,l){const{protocol:o,touch:i}=l,s=o?.standIn?.(()=>i({uncounted:!1}));if(!s)return{arrive(m,v){return m===
"to"&&i(v),!0},refuses:({kind:m})=>m==="work"};H(l);const g=new Set;return{take(m){g.add(m.on("close",()=>g.delete(m))),s.take(m)},stop(){s.close?.(),setTimeout(()=>g.forEach(m=>m.destroy()),W).unref()}}},
evidence:()=>({noun:"connection or request",outcome:"met by refusals"})};function F({connections:d,touch:l}){for(const o of[...d])l(o),o.reset()}const K={latency:R,bandwidth:D,drop:p,reject:{refusesConnections:!0,
start(d,l){return F(l),{admit(o){return l.touch(o),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:d},l){F(l);const o=d===void 0?void 0:setInterval(()=>F(l),d);
return{stop:()=>clearInterval(o)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:O,http_error:T,half_open:k,restart:B,refuse_work:U,
read_only:G,flaky:a,bad_reply:h,drip:P,hold:M},z=d=>K[d]}),13947:((j,A,c)=>{c.r(A),c.d(A,{serve:()=>m});var w=c(75919),$=c(87147),N=c(78474),T=c(73024),E=c(77030),y=c(48161),u=c(58500),h=c(87206),I=c(
62607),D=c(19842),P=c(58904),p=c(41206),b=c(31421),a=c(42090);const k=`const server = require('net').createServer().listen(0, () => process.send('', server, () => server.close()))
process.on('disconnect', process.exit)`;function M([v="",...e]){const t=["env","NODE_CHANNEL_FD=0",process.execPath,"-e",k],n=(0,b.spawn)(v,[...e,...t],{stdio:["ipc","ignore","pipe"],detached:!0});let r="";
return n.stderr?.on("data",f=>r+=String(f)),new Promise((f,S)=>{n.on("error",S).on("close",()=>S(new Error((0,a.w$)(r)||"it gave no socket"))),n.once("message",(L,x)=>{f(x),n.disconnect()})})}var R=c(
22092),O=c(3905);const C=({filters:v})=>v.some(({cutsOff:e})=>e);class G{client;relay;uncounted;release;unanswered=!1;constructor(e,t,n,r){this.client=e,this.relay=t,this.uncounted=n,this.release=r,t.
connections.add(this),e.once("data",this.keep).once("end",this.close).once("close",this.close).resume(),t.greets&&this.meet(Buffer.alloc(0))}pump(){C(this.relay)||(this.relay.connections.delete(this),
this.client.pause().off("data",this.keep).off("end",this.close).off("close",this.close),this.release())}reset(){(0,O.cL)((0,O.pj)(this.client)),this.close()}close=()=>{this.relay.connections.delete(this),
this.client.destroy()};keep=e=>{this.client.pause().unshift(e),this.meet(e)};meet(e){this.uncounted||(0,O.MD)(this.relay);for(const t of this.relay.filters)t.cutsOff&&t.arrive?.("to",this,e)}}var H=c(
94131),B=c(50073);const W=8192,U=2e3,F=new RegExp(`(\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${H._O}`,"is");function Q(v){const e=new WeakSet;let t=0;return(n,r,f)=>{e.has(r)||(v.protocol??=(0,B.A)(n,f)?.
id),e.add(r);const S=n==="to"&&[void 0,"http"].includes(v.protocol);return v.getsProbes||=S&&F.test(f.toString("latin1",0,W)),++t<U}}var V=c(89764),K=c(91727);class z{protocol;whyUnread;writes=0;stored=new Map;moments=new Map;note(e){
(0,K.kY)(this.moments,e,(0,V.h)(this.moments.get(e)??[],Date.now()))}ages(){const e=Date.now();return new Map([...this.moments].map(([t,n])=>[t,n.map(r=>e-r)]))}}const d=22,l=2e3,o=2e3,i=Buffer.allocUnsafe(
64*1024);function s({hosts:v,port:e}){if(e===0)return{path:v[0]??""};if(v.length===1)return{host:v[0],port:e};const t=v.map(n=>({address:n,family:(0,I.Ap)(n)}));return{host:"upstream",port:e,autoSelectFamily:!0,
lookup:(n,r,f)=>f(null,t)}}class g{onTrouble;shared=(0,O.p$)();tally={connections:0,calls:0,unreadable:0,strangers:0,touched:{}};forStrangers=(0,O.p$)();overheard={getsProbes:!1};active=new Map;servers=[];upstreams=[];handshaking=new Set;reported=new Set;opening;serves;strangers=(0,P.
oq)(async()=>this.serves?(0,p.Hh)(this.serves.port,this.serves.service):[]);reached=!1;arrivals=0;constructor(e){this.onTrouble=e}readHttp(e,t=!1){const n=r=>{this.tally.unreadable++,r===d&&!t&&this.report(
{kind:"speaks_tls"})};this.shared.http={host:e,guessed:t,unreadable:n,count:()=>this.tally.calls++}}overhear(){this.shared.overhears=Q(this.overheard)}follow(){this.shared.work=new z}speech(){const{protocol:e,
whyUnread:t}=this.shared.work??{};return e?{protocol:e.id,whyUnread:t}:{}}work(){const t=this.links.flatMap(({conversation:n})=>[...n?.subscriptions.values()??[]]).sort((n,r)=>r.since-n.since);return{
requests:this.shared.work?.ages()??new Map,subscriptions:new Map(t.map(({name:n,since:r})=>[n,Date.now()-r]))}}heard(){return this.overheard}serveOnly(e){this.serves=e}async openTls(e){const{opening:t}=await Promise.
all([c.e(190),c.e(325),c.e(90)]).then(c.bind(c,12090));return this.opening=await t(e,this.report),this.opening.authority}async listen(e,t,n=!1){const r=(0,E.createServer)({allowHalfOpen:!0,noDelay:!0},
S=>this.classify(S,t,n)),f=Array.isArray(e)?r.listen(await M(e),4096):r.listen({...e,backlog:4096});return await(0,N.once)(f,"listening"),r.on("error",this.notice),this.servers.push(r),this.upstreams.
push(()=>t),r.address().port}entranceTo(e){return this.upstreams.push(e),(t,n)=>this.admit(t,!1,()=>{if(!n)return this.link(t,()=>this.connect(e()),!1);n().then(r=>t.destroyed?r.destroy():this.link(t,
()=>r,!1),()=>(0,O.cL)((0,O.pj)(t)))})}switchOn(e,t){const{touched:n}=this.tally;n[e]=0;const r=({uncounted:x})=>{x||(n[e]=(n[e]??0)+1)},{connections:f,work:S}=this.shared,L=(0,R.A)(t.kind).start(t,{connections:f,
touch:r,protocol:S?.protocol});return this.active.set(e,{kind:t.kind,filter:L}),this.refilter(),L.silenced??[]}lift(e){this.active.get(e)?.filter.lift?.()}switchOff(e){this.active.get(e)?.filter.stop?.(),
this.active.delete(e),this.refilter()}counts(){return this.tally}activity(){const{exchanges:e,roundTrips:t,usedAt:n,reads:r,work:f}=this.shared,{links:S}=this,L=Date.now();return{...{requests:this.tally.
calls,exchanges:e,roundTrips:t,messages:r,writes:f?.writes??0},open:S.length,openFor:L-(S[0]?.openedAt??L),idleFor:L-n}}bytesSent(){return this.shared.sent}messages(){return this.shared.reads}async whyUnreachable(){
let e;for(const t of this.upstreams){if(this.reached)break;const n=this.connect(t());await(0,N.once)(n,"connect",{signal:AbortSignal.timeout(l)}).catch(r=>{e??=(0,h.$N)(r)?.replace("ABORT_ERR","no ans\
wer")}),n.destroy()}return this.reached?void 0:e}async close(){for(const{filter:t}of this.active.values())t.stop?.();this.serves&&await this.acceptWaiting();for(const t of this.servers)t.close();for(const t of[
...this.shared.connections])t.close();const e=()=>this.forStrangers.connections.size>0||this.serves&&this.handshaking.size>0;e()&&await(0,D.u4)(()=>!e(),{within:o,every:10});for(const t of this.handshaking)
t.destroy();for(const t of[...this.shared.connections,...this.forStrangers.connections])t.close()}get links(){return[...this.shared.connections].filter(e=>e instanceof O.N_)}async acceptWaiting(){const e=AbortSignal.
timeout(o);let t;do t=this.arrivals,await(0,u.setImmediate)(),await(0,u.setImmediate)();while(this.arrivals>t&&!e.aborted)}refilter(){const e=({kind:t})=>+(t==="bandwidth");this.shared.filters=[...this.
active.values()].sort((t,n)=>e(t)-e(n)).map(({filter:t})=>t);for(const t of this.shared.connections)t.pump()}connect(e){const t={buffer:i,callback:r=>n.emit("data",Buffer.from(i.subarray(0,r)))},n=(0,E.
connect)({...s(e),allowHalfOpen:!0,noDelay:!0,onread:t});return n.on("error",this.notice).on("error",r=>(0,h.$N)(r)==="ECONNREFUSED"&&e.onRefused?.()).on("connect",this.connected)}classify(e,t,n){this.
arrivals++,e.on("error",()=>{});const r=()=>this.connect(t),f=()=>this.admit(e,n,()=>this.link(e,r,n));if(!this.serves)return f();const{remotePort:S=0}=e;this.handshaking.add(e),this.strangers().then(
L=>{if(this.handshaking.delete(e),!e.destroyed){if(!L.includes(S))return f();this.tally.strangers++,new O.N_((0,O.pj)(e),()=>(0,O.pj)(r()),this.forStrangers,!0)}})}admit(e,t,n){const{shared:r}=this;if(t||
this.tally.connections++,r.filters.some(S=>S.admit?.({uncounted:t})===!1))return(0,O.cL)((0,O.pj)(e));const f=r.filters.find(S=>"take"in S);if(f)return f.take?.(e);C(r)&&r.greets!==void 0?new G(e,r,t,
n):n()}link(e,t,n){const{opening:r,shared:f,handshaking:S}=this;if(!r)return void new O.N_((0,O.pj)(e.resume()),()=>(0,O.pj)(t()),f,n);e.on("close",()=>S.delete(e)),S.add(e),r.accept(e,(L,x)=>{S.delete(
e),new O.N_(L,()=>x(t()),f,n)})}connected=()=>{this.reached=!0;try{(0,T.closeSync)((0,T.openSync)(y.devNull,"r"))}catch(e){this.notice(e)}};notice=e=>{const t=(0,h.$N)(e);(t==="EMFILE"||t==="ENFILE")&&
this.report({kind:"descriptors",code:t})};report=e=>{this.reported.has(e.kind)||this.onTrouble(e),this.reported.add(e.kind)}}function m(v){const e=new $.c(r=>w.parentPort?.postMessage(r)),{objects:t}=e,
n={async open(r,f){const S=L=>{e.remote(r).trouble(L).catch(String)};t.set(r,f==="relay"?new g(S):await v(e,r))},forget:r=>{t.delete(r)}};t.set(0,n),w.parentPort?.on("message",e.receive)}}),87206:((j,A,c)=>{
c.d(A,{$N:()=>y,B2:()=>I,Dw:()=>b,GW:()=>p,Gq:()=>N,H_:()=>P,Nj:()=>w,QH:()=>T,Se:()=>D,bD:()=>E,o9:()=>$});class w extends Error{hint;kind;verdict;excusesFailures;constructor(k,M,{kind:R="user_fixabl\
e",verdict:O="error",excusesFailures:C}={}){super(k),this.hint=M,this.kind=R,this.verdict=O,this.excusesFailures=C}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){
return{...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class $ extends w{problems;constructor(k){super(k[0]?.message??"Invalid input.",k[0]?.hint??"",{verdict:"invalid"}),this.
problems=k}}const N=(a,k)=>new $([{message:a,hint:k,kind:"user_fixable"}]),T=a=>new w(a,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),E=a=>a instanceof Error?a.message:String(
a),y=a=>a instanceof Error&&"code"in a&&typeof a.code=="string"?a.code:void 0,u="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",h={ENOSPC:"The disk is full. ",EDQUOT:"T\
his user's disk quota is used up. ",EROFS:"The disk is read-only. ",EMFILE:u,ENFILE:u},I=a=>h[y(a)??""];function D(a,k){if(h[a??""]!==u)return;const M=`${k} ran out of file descriptors (${a}), so what\
 it saw says nothing about the service.`;return new w(M,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function P(a){if(a instanceof w)return a;const k=I(a);if(k)return new w(
`${E(a)}.`,`${k}Run it again once that is mended.`);const M="This looks like a bug in chaos-action: please report it with this message.";return new w(`Unexpected failure: ${E(a)}`,M,{kind:"fatal"})}const p=a=>a instanceof
$?a.problems:[a.problem],b="Nothing was injected."}),62607:((j,A,c)=>{c.d(A,{Ap:()=>T,EF:()=>P,OD:()=>I,U9:()=>y,XA:()=>u,Zu:()=>N,gR:()=>E});var w=c(77030),$=c.n(w);const N=p=>Object.assign({},...p);
function T(p){const[,b="",a="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(p)??[],k=(0,w.isIP)(b);return Number(a)<=(k===4?32:128)?k:0}function E(p,b){const a=T(p);if(a===0||a!==T(b))return p===b;const[k="",M=a===
4?32:128]=p.split("/"),R=a===4?"ipv4":"ipv6",O=new w.BlockList;return O.addSubnet(k,Number(M),R),O.check(b.split("/")[0]??"",R)}const y=p=>p==="localhost"||E("127.0.0.0/8",p)||E("::1",p),u=p=>Number(p.
split("/")[1])<8,h=p=>[...new Set(p)].sort().join(),I=p=>`${h(p.ports)} ${h(p.addresses)}`;function D(p,b,a=(k,M)=>k===M){return p.length===0||b.length===0||p.some(k=>b.some(M=>a(k,M)))}const P=(p,b)=>D(
p.interfaces,b.interfaces)&&D(p.ports,b.ports)&&D(p.addresses,b.addresses,(a,k)=>E(a,k)||E(k,a))}),94131:((j,A,c)=>{c.d(A,{Nu:()=>N,Y7:()=>w,_O:()=>$});const w=["lost","doubled","changed","unanswered"],
$="chaos-action",N=({steps:T,host:E,port:y=0})=>T??(E===void 0?[]:[{host:E,port:y}])}),58904:((j,A,c)=>{c.d(A,{Bj:()=>$,To:()=>w,oq:()=>N});function w(){const T=new WeakMap,E=new Map;return(y,u)=>{const h=typeof y==
"object"?T:E;return h.has(y)||h.set(y,u()),h.get(y)}}function $(T){const E=w();return y=>E(y,()=>T(y))}function N(T){let E=Promise.resolve(),y;function u(){y=void 0;const h=T();return E=h,h}return()=>y??=
E.then(u,u)}}),42090:((j,A,c)=>{c.d(A,{Tg:()=>E,aL:()=>$,hD:()=>w,sh:()=>T,v1:()=>N,w$:()=>y});const w=u=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(u)?u:`'${u.replaceAll("'","'\\''")}'`,$=u=>u.map(w).join("\
 "),N=u=>Object.entries(u).flatMap(([h,I])=>I!==void 0&&/^[a-z_]\w*$/i.test(h)?`command export ${h}=${w(I)} 2>/dev/null`:[]),T=(u,h)=>({argv:["sh","-c",u],as:h});function E({argv:u,stdin:h}){if(h===void 0)
return u.length===3&&u[0]==="sh"&&u[1]==="-c"?`(${u[2]})`:$(u);let I="EOF";for(;h.split(`
`).includes(I);)I+="_";return`${$(u)} <<'${I}'
${h}
${I}`}const y=(u,h=3)=>u.trim().slice(-4e3).split(/\r*\n/).slice(-h).join(" ").slice(-600)}),65821:((j,A,c)=>{c.d(A,{k:()=>E});const w=y=>y.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function $(y){const u=y.
replace(/\[(!?)([^\]]+)\]|\*+|./gs,(h,I,D)=>{if(h.startsWith("*"))return".*";if(h==="?")return".";if(D===void 0)return w(h);const P=D.replace(/(\w)-(\w)|./gs,(p,b,a="")=>b!==void 0&&b<=a?p:w(p));return`\
[${I&&"^"}${P}]`});return new RegExp(`^${u}$`,"is")}const N=1e4,T=new Map;function E(y,u){const h=T.get(y)??$(y);return T.size<N&&T.set(y,h),h.test(u)}})};
