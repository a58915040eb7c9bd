export const id=947,ids=[947],modules={80476:((C,I,l)=>{l.d(I,{A:()=>K});function m(a){if(a.toString("latin1",0,7)!=="HTTP/1.")return 0;const c=a.indexOf(`\r
\r
`);return c<0?a.length:c+4}var A=l(37067),N=l(65821);const O={start({status:a,share:c,path:o,headers:r,body:i=`Injected by chaos-action
`},{touch:p}){const g=s=>o===void 0||(o.includes("*")?(0,N.k)(o,s):s.startsWith(o)),R=Buffer.from(a===204||a===304?"":i),x=Object.keys(r).map(s=>s.toLowerCase()),S=/^[[{]/.test(i)?"application/json":"\
text/plain",e=x.includes("content-type")?{}:{"Content-Type":S},t=Object.entries({...e,...r,"Content-Length":R.length}).map(s=>`${s.join(": ")}\r
`);return{answer(s,n){if(!g(s.path)||Math.random()>=c)return;p(n);const E=s.isLast?`Connection: close\r
`:"",k=`HTTP/1.1 ${a} ${A.STATUS_CODES[a]??""}\r
${t.join("")}${E}\r
`;return Buffer.concat([Buffer.from(k,"latin1"),...s.method==="HEAD"?[]:[R]])}}},evidence:({status:a,share:c})=>({noun:"request",outcome:`answered with ${a}`,advice:"no matching request reached the re\
lay: check `path` and `percent`, and that it is HTTP/1",share:c})},v=4;function y(a){let[c,o]=[0,0];return()=>o++<c?!1:(c=(c+1)%(a+v),o=0,!0)}const h=`<!doctype html>
<html><head><title>Maintenance</title></head><body>Injected by chaos-action</body></html>
`,f={start({steps:a,html:c},o){const r=y(a),i={"Content-Type":"text/html"},p=O.start({kind:"http_error",status:200,share:1,headers:i,body:h},o);let g=0;return{...c&&{answer:(R,x)=>g++%2?p.answer?.(R,x):
void 0},arrive(R,x,S){const e=m(S);return R==="to"||!x.unanswered||!(e>0||r())?!0:(o.touch(x),x.closeAfter?.(S.subarray(0,e+Math.floor((S.length-e)/2))),!1)}}},evidence:()=>({noun:"answer",outcome:"sp\
oilt"})},$=10,D={start({rate:a},{touch:c}){const o={to:0,from:0};return{arrive(r,i){return c(i),!0},due(r,i,p){return r.paid!==void 0||!r.bytes?r.paid??0:(p(Math.max(1,Math.floor(a*$/8e3))),o[r.way]=Math.
max(o[r.way],i-$)+r.bytes.length*8e3/a,r.paid=o[r.way],r.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},P={start({interval:a},{touch:c}){const o=new WeakMap;return{arrive(r,i,p){
return r==="from"&&m(p)>0&&c(i),!0},due(r,i,p){if(r.way==="to"||!r.bytes)return 0;const g=m(r.bytes);return p(g||1),o.has(r)||o.set(r,g?0:i+a),o.get(r)??0}}},evidence:()=>({noun:"answer",outcome:"drip\
ped",advice:"no answer in HTTP/1 came through the relay"})},u={start({direction:a},{touch:c}){const o=r=>a===r||a==="both";return{silences:!0,cutsOff:o("to"),arrive(r,i){return o(r)&&c(i),!0},due:({way:r,
bytes:i})=>o(r)||r==="from"&&!i?1/0:0}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},b={length:1200,every:5e3},d={start({steps:a},{touch:c}){const o=performance.now(),r=y(a),i=p=>{const g=b.
every-(p-o)%b.every;return g<=b.length?p+g:0};return{arrive(p,g){return p==="from"||g.unanswered||(c(g),i(performance.now())>0||!r())?!0:(g.reset(),!1)},due:({way:p,arrived:g})=>p==="to"?i(g):0}},evidence:()=>({
noun:"call",outcome:"met by stalls and resets"})},w={outlasts:!0,start(a,{connections:c,touch:o}){const r=[...c].flatMap(i=>{const p=i.abandon?.();return p&&o(i),p??[]});return{silenced:r.flatMap(({ports:i})=>i?
[i]:[]),stop:()=>r.forEach(i=>i.reset())}},evidence:()=>({noun:"connection",outcome:"left half open",advice:"no connection was open: the service connects anew for each call"})},M={start:({latency:a,jitter:c},{
touch:o})=>({arrive(r,i){return r==="to"&&o(i),!0},due:({way:r,arrived:i,luck:p})=>r==="to"?i+a+c*p:0}),evidence:()=>({noun:"packet",outcome:"matched in the relay"})},j={start:({share:a},{touch:c})=>({
arrive(o,r){return o!=="from"||!r.unanswered||Math.random()>=a?!0:(r.reset(),c(r),!1)}}),evidence:({share:a})=>({noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or l\
engthen the fault",share:a})},T={start(a,{connections:c,touch:o}){const r=new WeakSet(c);return{refuses({kind:i},p){return r.has(p)?(i==="role"&&setImmediate(()=>p.sayGoodbye?.()),i==="write"&&o(p),i===
"write"):!1}}},evidence:()=>({noun:"write",outcome:"refused"})};function F({connections:a,touch:c}){for(const o of[...a])c(o),o.sayGoodbye?o.sayGoodbye():o.reset()}const G={outlasts:!0,refusesConnections:!0,
start(a,c){F(c);const o=new Set;let r=!0;return{admit(i){return r&&c.touch(i),!r},refuses(i){return i.kind==="load"&&o.add(i.sha),i.kind==="script"&&!o.has(i.sha)},lift:()=>r=!1}},evidence:()=>({noun:"\
connection",outcome:"closed or refused"})},U=500,W={start(a,c){const{protocol:o,touch:r}=c,i=o?.standIn?.(()=>r({uncounted:!1}));if(!i)return{arrive(g,R){return g==="to"&&r(R),!0},refuses:({kind:g})=>g===
"work"};F(c);const p=new Set;return{take(g){p.add(g.on("close",()=>p.delete(g))),i.take(g)},stop(){i.close?.(),setTimeout(()=>p.forEach(g=>g.destroy()),U).unref()}}},evidence:()=>({noun:"connection or\
 request",outcome:"met by refusals"})};function B({connections:a,touch:c}){for(const o of[...a])c(o),o.reset()}const z={latency:M,bandwidth:D,drop:u,reject:{refusesConnections:!0,start(a,c){return B(c),
{admit(o){return c.touch(o),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:a},c){B(c);const o=a===void 0?void 0:setInterval(()=>B(c),a);return{stop:()=>clearInterval(
o)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:j,http_error:O,half_open:w,restart:G,refuse_work:W,read_only:T,flaky:d,
bad_reply:f,drip:P},K=a=>z[a]}),13947:((C,I,l)=>{l.r(I),l.d(I,{serve:()=>x});var m=l(75919),A=l(87147),N=l(78474),O=l(73024),v=l(77030),y=l(48161),h=l(58500),f=l(87206),$=l(62607),D=l(19842),P=l(58904),
u=l(41206),b=l(31421),d=l(42090);const w=`const server = require('net').createServer().listen(0, () => process.send('', server, () => server.close()))
process.on('disconnect', process.exit)`;function M([S="",...e]){const t=["env","NODE_CHANNEL_FD=0",process.execPath,"-e",w],s=(0,b.spawn)(S,[...e,...t],{stdio:["ipc","ignore","pipe"],detached:!0});let n="";
return s.stderr?.on("data",E=>n+=String(E)),new Promise((E,k)=>{s.on("error",k).on("close",()=>k(new Error((0,d.w$)(n)||"it gave no socket"))),s.once("message",(L,H)=>{E(H),s.disconnect()})})}var j=l(
80476),T=l(3905);const F=({filters:S})=>S.some(({cutsOff:e})=>e);class G{client;relay;uncounted;release;unanswered=!1;constructor(e,t,s,n){this.client=e,this.relay=t,this.uncounted=s,this.release=n,t.
connections.add(this),e.once("data",this.keep).once("end",this.close).once("close",this.close).resume(),t.greets&&this.meet(Buffer.alloc(0))}pump(){F(this.relay)||(this.relay.connections.delete(this),
this.client.pause().off("data",this.keep).off("end",this.close).off("close",this.close),this.release())}reset(){(0,T.cL)((0,T.pj)(this.client)),this.close()}close=()=>{this.relay.connections.delete(this),
this.client.destroy()};keep=e=>{this.client.pause().unshift(e),this.meet(e)};meet(e){this.uncounted||(0,T.MD)(this.relay);for(const t of this.relay.filters)t.cutsOff&&t.arrive?.("to",this,e)}}var U=l(
94131),W=l(35095);const B=8192,Q=2e3,V=new RegExp(`(\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${U._O}`,"is");function z(S){const e=new WeakSet;let t=0;return(s,n,E)=>{e.has(n)||(S.protocol??=(0,W.A)(s,E)?.
id),e.add(n);const k=s==="to"&&[void 0,"http"].includes(S.protocol);return S.getsProbes||=k&&V.test(E.toString("latin1",0,B)),++t<Q}}var K=l(91727);const a={kept:4,apart:400};class c{protocol;whyUnread;writes=0;scripts=new Map;moments=new Map;note(e){
const t=Date.now(),s=this.moments.get(e)??[];t-(s[0]??-1/0)>=a.apart&&(0,K.kY)(this.moments,e,[t,...s].slice(0,a.kept))}ages(){const e=Date.now();return new Map([...this.moments].map(([t,s])=>[t,s.map(
n=>e-n)]))}}const o=22,r=2e3,i=2e3,p=Buffer.allocUnsafe(64*1024);function g({hosts:S,port:e}){if(e===0)return{path:S[0]??""};if(S.length===1)return{host:S[0],port:e};const t=S.map(s=>({address:s,family:(0,$.
Ap)(s)}));return{host:"upstream",port:e,autoSelectFamily:!0,lookup:(s,n,E)=>E(null,t)}}class R{onTrouble;shared=(0,T.p$)();tally={connections:0,calls:0,unreadable:0,strangers:0,touched:{}};forStrangers=(0,T.
p$)();overheard={getsProbes:!1};active=new Map;servers=[];upstreams=[];handshaking=new Set;reported=new Set;opening;serves;strangers=(0,P.oq)(async()=>this.serves?(0,u.Hh)(this.serves.port,this.serves.
service):[]);reached=!1;arrivals=0;constructor(e){this.onTrouble=e}readHttp(e,t=!1){const s=n=>{this.tally.unreadable++,n===o&&!t&&this.report({kind:"speaks_tls"})};this.shared.http={host:e,guessed:t,
unreadable:s,count:()=>this.tally.calls++}}overhear(){this.shared.overhears=z(this.overheard)}follow(){this.shared.work=new c}speech(){return{protocol:this.shared.work?.protocol?.id,whyUnread:this.shared.
work?.whyUnread}}work(){const t=this.links.flatMap(({conversation:s})=>[...s?.subscriptions.values()??[]]).sort((s,n)=>n.since-s.since);return{requests:this.shared.work?.ages()??new Map,subscriptions:new Map(
t.map(({name:s,since:n})=>[s,Date.now()-n]))}}heard(){return this.overheard}serveOnly(e){this.serves=e}async openTls(e){const{opening:t}=await Promise.all([l.e(190),l.e(325),l.e(90)]).then(l.bind(l,12090));
return this.opening=await t(e,this.report),this.opening.authority}async listen(e,t,s=!1){const n=(0,v.createServer)({allowHalfOpen:!0,noDelay:!0},k=>this.classify(k,t,s)),E=Array.isArray(e)?n.listen(await M(
e),4096):n.listen({...e,backlog:4096});return await(0,N.once)(E,"listening"),n.on("error",this.notice),this.servers.push(n),this.upstreams.push(()=>t),n.address().port}entranceTo(e){return this.upstreams.
push(e),(t,s)=>this.admit(t,!1,()=>{if(!s)return this.link(t,()=>this.connect(e()),!1);s().then(n=>t.destroyed?n.destroy():this.link(t,()=>n,!1),()=>(0,T.cL)((0,T.pj)(t)))})}switchOn(e,t){const{touched:s}=this.
tally;s[e]=0;const n=({uncounted:H})=>{H||(s[e]=(s[e]??0)+1)},{connections:E,work:k}=this.shared,L=(0,j.A)(t.kind).start(t,{connections:E,touch:n,protocol:k?.protocol});return this.active.set(e,{kind:t.
kind,filter:L}),this.refilter(),L.silenced??[]}lift(e){this.active.get(e)?.filter.lift?.()}switchOff(e){this.active.get(e)?.filter.stop?.(),this.active.delete(e),this.refilter()}counts(){return this.tally}activity(){
const{exchanges:e,roundTrips:t,usedAt:s,reads:n,work:E}=this.shared,{links:k}=this,L=Date.now();return{...{requests:this.tally.calls,exchanges:e,roundTrips:t,messages:n,writes:E?.writes??0},open:k.length,
openFor:L-(k[0]?.openedAt??L),idleFor:L-s}}bytesSent(){return this.shared.sent}messages(){return this.shared.reads}async whyUnreachable(){let e;for(const t of this.upstreams){if(this.reached)break;const s=this.
connect(t());await(0,N.once)(s,"connect",{signal:AbortSignal.timeout(r)}).catch(n=>{e??=(0,f.$N)(n)?.replace("ABORT_ERR","no answer")}),s.destroy()}return this.reached?void 0:e}async close(){for(const{
filter:t}of this.active.values())t.stop?.();this.serves&&await this.acceptWaiting();for(const t of this.servers)t.close();for(const t of[...this.shared.connections])t.close();const e=()=>this.forStrangers.
connections.size>0||this.serves&&this.handshaking.size>0;e()&&await(0,D.u4)(()=>!e(),{within:i,every:10});for(const t of this.handshaking)t.destroy();for(const t of[...this.shared.connections,...this.
forStrangers.connections])t.close()}get links(){return[...this.shared.connections].filter(e=>e instanceof T.N_)}async acceptWaiting(){const e=AbortSignal.timeout(i);let t;do t=this.arrivals,await(0,h.
setImmediate)(),await(0,h.setImmediate)();while(this.arrivals>t&&!e.aborted)}refilter(){const e=({kind:t})=>+(t==="bandwidth");this.shared.filters=[...this.active.values()].sort((t,s)=>e(t)-e(s)).map(
({filter:t})=>t);for(const t of this.shared.connections)t.pump()}connect(e){const t={buffer:p,callback:n=>s.emit("data",Buffer.from(p.subarray(0,n)))},s=(0,v.connect)({...g(e),allowHalfOpen:!0,noDelay:!0,
onread:t});return s.on("error",this.notice).on("error",n=>(0,f.$N)(n)==="ECONNREFUSED"&&e.onRefused?.()).on("connect",this.connected)}classify(e,t,s){this.arrivals++,e.on("error",()=>{});const n=()=>this.
connect(t),E=()=>this.admit(e,s,()=>this.link(e,n,s));if(!this.serves)return E();const{remotePort:k=0}=e;this.handshaking.add(e),this.strangers().then(L=>{if(this.handshaking.delete(e),!e.destroyed){if(!L.
includes(k))return E();this.tally.strangers++,new T.N_((0,T.pj)(e),()=>(0,T.pj)(n()),this.forStrangers,!0)}})}admit(e,t,s){const{shared:n}=this;if(t||this.tally.connections++,n.filters.some(k=>k.admit?.(
{uncounted:t})===!1))return(0,T.cL)((0,T.pj)(e));const E=n.filters.find(k=>"take"in k);if(E)return E.take?.(e);F(n)&&n.greets!==void 0?new G(e,n,t,s):s()}link(e,t,s){const{opening:n,shared:E,handshaking:k}=this;
if(!n)return void new T.N_((0,T.pj)(e.resume()),()=>(0,T.pj)(t()),E,s);e.on("close",()=>k.delete(e)),k.add(e),n.accept(e,(L,H)=>{k.delete(e),new T.N_(L,()=>H(t()),E,s)})}connected=()=>{this.reached=!0;
try{(0,O.closeSync)((0,O.openSync)(y.devNull,"r"))}catch(e){this.notice(e)}};notice=e=>{const t=(0,f.$N)(e);(t==="EMFILE"||t==="ENFILE")&&this.report({kind:"descriptors",code:t})};report=e=>{this.reported.
has(e.kind)||this.onTrouble(e),this.reported.add(e.kind)}}function x(S){const e=new A.c(n=>m.parentPort?.postMessage(n)),{objects:t}=e,s={async open(n,E){const k=L=>{e.remote(n).trouble(L).catch(String)};
t.set(n,E==="relay"?new R(k):await S(e,n))},forget:n=>{t.delete(n)}};t.set(0,s),m.parentPort?.on("message",e.receive)}}),87206:((C,I,l)=>{l.d(I,{$N:()=>y,B2:()=>$,Dw:()=>b,GW:()=>u,Gq:()=>N,H_:()=>P,Nj:()=>m,
QH:()=>O,Se:()=>D,bD:()=>v,o9:()=>A});class m extends Error{hint;kind;verdict;excusesFailures;constructor(w,M,{kind:j="user_fixable",verdict:T="error",excusesFailures:F}={}){super(w),this.hint=M,this.
kind=j,this.verdict=T,this.excusesFailures=F}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.
excusesFailures}}}class A extends m{problems;constructor(w){super(w[0]?.message??"Invalid input.",w[0]?.hint??"",{verdict:"invalid"}),this.problems=w}}const N=(d,w)=>new A([{message:d,hint:w,kind:"use\
r_fixable"}]),O=d=>new m(d,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),v=d=>d instanceof Error?d.message:String(d),y=d=>d instanceof Error&&"code"in d&&typeof d.code=="str\
ing"?d.code:void 0,h="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",f={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read\
-only. ",EMFILE:h,ENFILE:h},$=d=>f[y(d)??""];function D(d,w){if(f[d??""]!==h)return;const M=`${w} ran out of file descriptors (${d}), so what it saw says nothing about the service.`;return new m(M,"Ra\
ise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function P(d){if(d instanceof m)return d;const w=$(d);if(w)return new m(`${v(d)}.`,`${w}Run it again once that is mended.`);const M="\
This looks like a bug in chaos-action: please report it with this message.";return new m(`Unexpected failure: ${v(d)}`,M,{kind:"fatal"})}const u=d=>d instanceof A?d.problems:[d.problem],b="Nothing was\
 injected."}),62607:((C,I,l)=>{l.d(I,{Ap:()=>O,EF:()=>P,OD:()=>$,U9:()=>y,XA:()=>h,Zu:()=>N,gR:()=>v});var m=l(77030),A=l.n(m);const N=u=>Object.assign({},...u);function O(u){const[,b="",d="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.
exec(u)??[],w=(0,m.isIP)(b);return Number(d)<=(w===4?32:128)?w:0}function v(u,b){const d=O(u);if(d===0||d!==O(b))return u===b;const[w="",M=d===4?32:128]=u.split("/"),j=d===4?"ipv4":"ipv6",T=new m.BlockList;
return T.addSubnet(w,Number(M),j),T.check(b.split("/")[0]??"",j)}const y=u=>u==="localhost"||v("127.0.0.0/8",u)||v("::1",u),h=u=>Number(u.split("/")[1])<8,f=u=>[...new Set(u)].sort().join(),$=u=>`${f(
u.ports)} ${f(u.addresses)}`;function D(u,b,d=(w,M)=>w===M){return u.length===0||b.length===0||u.some(w=>b.some(M=>d(w,M)))}const P=(u,b)=>D(u.interfaces,b.interfaces)&&D(u.ports,b.ports)&&D(u.addresses,
b.addresses,(d,w)=>v(d,w)||v(w,d))}),94131:((C,I,l)=>{l.d(I,{Nu:()=>N,Y7:()=>m,_O:()=>A});const m=["lost","doubled","changed","unanswered"],A="chaos-action",N=({steps:O,host:v,port:y=0})=>O??(v===void 0?
[]:[{host:v,port:y}])}),58904:((C,I,l)=>{l.d(I,{Bj:()=>A,To:()=>m,oq:()=>N});function m(){const O=new WeakMap,v=new Map;return(y,h)=>{const f=typeof y=="object"?O:v;return f.has(y)||f.set(y,h()),f.get(
y)}}function A(O){const v=m();return y=>v(y,()=>O(y))}function N(O){let v=Promise.resolve(),y;function h(){y=void 0;const f=O();return v=f,f}return()=>y??=v.then(h,h)}}),42090:((C,I,l)=>{l.d(I,{Tg:()=>v,
aL:()=>A,hD:()=>m,sh:()=>O,v1:()=>N,w$:()=>y});const m=h=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(h)?h:`'${h.replaceAll("'","'\\''")}'`,A=h=>h.map(m).join(" "),N=h=>Object.entries(h).flatMap(([f,$])=>$!==
void 0&&/^[a-z_]\w*$/i.test(f)?`command export ${f}=${m($)} 2>/dev/null`:[]),O=(h,f)=>({argv:["sh","-c",h],as:f});function v({argv:h,stdin:f}){if(f===void 0)return h.length===3&&h[0]==="sh"&&h[1]==="-\
c"?`(${h[2]})`:A(h);let $="EOF";for(;f.split(`
`).includes($);)$+="_";return`${A(h)} <<'${$}'
${f}
${$}`}const y=(h,f=3)=>h.trim().slice(-4e3).split(/\r*\n/).slice(-f).join(" ").slice(-600)}),65821:((C,I,l)=>{l.d(I,{k:()=>A});const m=N=>N.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function A(N,O){const v=N.
replace(/\[(!?)([^\]]+)\]|\*+|./gs,(y,h,f)=>{if(y.startsWith("*"))return".*";if(y==="?")return".";if(f===void 0)return m(y);const $=f.replace(/(\w)-(\w)|./gs,(D,P,u="")=>P!==void 0&&P<=u?D:m(D));return`\
[${h&&"^"}${$}]`});return new RegExp(`^${v}$`,"is").test(O)}})};
