export const id=947,ids=[947],modules={80476:((C,N,l)=>{l.d(N,{A:()=>K});function v(c){if(c.toString("latin1",0,7)!=="HTTP/1.")return 0;const d=c.indexOf(`\r
\r
`);return d<0?c.length:d+4}var A=l(37067),M=l(65821);const k={start({status:c,share:d,path:o,headers:r,body:i=`Injected by chaos-action
`},{touch:m}){const g=s=>o===void 0||(o.includes("*")?(0,M.k)(o,s):s.startsWith(o)),D=Buffer.from(c===204||c===304?"":i),x=Object.keys(r).map(s=>s.toLowerCase()),b=/^[[{]/.test(i)?"application/json":"\
text/plain",e=x.includes("content-type")?{}:{"Content-Type":b},t=Object.entries({...e,...r,"Content-Length":D.length}).map(s=>`${s.join(": ")}\r
`);return{answer(s,n){if(!g(s.path)||Math.random()>=d)return;m(n);const E=s.isLast?`Connection: close\r
`:"",T=`HTTP/1.1 ${c} ${A.STATUS_CODES[c]??""}\r
${t.join("")}${E}\r
`;return Buffer.concat([Buffer.from(T,"latin1"),...s.method==="HEAD"?[]:[D]])}}},evidence:({status:c,share:d})=>({noun:"request",outcome:`answered with ${c}`,advice:"no matching request reached the re\
lay: check `path` and `percent`, and that it is HTTP/1",share:d})},y=4;function p(c){let[d,o]=[0,0];return()=>o++<d?!1:(d=(d+1)%(c+y),o=0,!0)}const h=`<!doctype html>
<html><head><title>Maintenance</title></head><body>Injected by chaos-action</body></html>
`,u={start({steps:c,html:d},o){const r=p(c),i={"Content-Type":"text/html"},m=k.start({kind:"http_error",status:200,share:1,headers:i,body:h},o);let g=0;return{...d&&{answer:(D,x)=>g++%2?m.answer?.(D,x):
void 0},arrive(D,x,b){const e=v(b);return D==="to"||!x.unanswered||!(e>0||r())?!0:(o.touch(x),x.closeAfter?.(b.subarray(0,e+Math.floor((b.length-e)/2))),!1)}}},evidence:()=>({noun:"answer",outcome:"sp\
oilt"})},$=10,P={start({rate:c},{touch:d}){const o={to:0,from:0};return{arrive(r,i){return d(i),!0},due(r,i,m){return r.paid!==void 0||!r.bytes?r.paid??0:(m(Math.max(1,Math.floor(c*$/8e3))),o[r.way]=Math.
max(o[r.way],i-$)+r.bytes.length*8e3/c,r.paid=o[r.way],r.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},R={start({interval:c},{touch:d}){const o=new WeakMap;return{arrive(r,i,m){
return r==="from"&&v(m)>0&&d(i),!0},due(r,i,m){if(r.way==="to"||!r.bytes)return 0;const g=v(r.bytes);return m(g||1),o.has(r)||o.set(r,g?0:i+c),o.get(r)??0}}},evidence:()=>({noun:"answer",outcome:"drip\
ped",advice:"no answer in HTTP/1 came through the relay"})},f={start({direction:c},{touch:d}){const o=r=>c===r||c==="both";return{silences:!0,cutsOff:o("to"),arrive(r,i){return o(r)&&d(i),!0},due:({way:r,
bytes:i})=>o(r)||r==="from"&&!i?1/0:0}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},S={length:1200,every:5e3},a={start({steps:c},{touch:d}){const o=performance.now(),r=p(c),i=m=>{const g=S.
every-(m-o)%S.every;return g<=S.length?m+g:0};return{arrive(m,g){return m==="from"||g.unanswered||(d(g),i(performance.now())>0||!r())?!0:(g.reset(),!1)},due:({way:m,arrived:g})=>m==="to"?i(g):0}},evidence:()=>({
noun:"call",outcome:"met by stalls and resets"})},w={outlasts:!0,start(c,{connections:d,touch:o}){const r=[...d].flatMap(i=>{const m=i.abandon?.();return m&&o(i),m??[]});return{silenced:r.flatMap(({ports:i})=>i?
[i]:[]),stop:()=>r.forEach(i=>i.reset())}},evidence:()=>({noun:"connection",outcome:"left half open",advice:"no connection was open: the service connects anew for each call"})},I={start:({latency:c,jitter:d},{
touch:o})=>({arrive(r,i){return r==="to"&&o(i),!0},due:({way:r,arrived:i,luck:m})=>r==="to"?i+c+d*m:0}),evidence:()=>({noun:"packet",outcome:"matched in the relay"})},j={start:({share:c},{touch:d})=>({
arrive(o,r){return o!=="from"||!r.unanswered||Math.random()>=c?!0:(r.reset(),d(r),!1)}}),evidence:({share:c})=>({noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or l\
engthen the fault",share:c})},O={start(c,{connections:d,touch:o}){const r=new WeakSet(d);return{refuses({kind:i},m){return r.has(m)?(i==="role"&&setImmediate(()=>m.sayGoodbye?.()),i==="write"&&o(m),i===
"write"):!1}}},evidence:()=>({noun:"write",outcome:"refused"})};function F({connections:c,touch:d}){for(const o of[...c])d(o),o.sayGoodbye?o.sayGoodbye():o.reset()}const G={outlasts:!0,refusesConnections:!0,
start(c,d){F(d);const o=new Set;let r=!0;return{admit(i){return r&&d.touch(i),!r},refuses(i){return i.kind==="load"&&o.add(i.sha),i.kind==="script"&&!o.has(i.sha)},lift:()=>r=!1}},evidence:()=>({noun:"\
connection",outcome:"closed or refused"})},U=500,W={start(c,d){const{protocol:o,touch:r}=d,i=o?.standIn?.(()=>r({uncounted:!1}));if(!i)return{arrive(g,D){return g==="to"&&r(D),!0},refuses:({kind:g})=>g===
"work"};F(d);const m=new Set;return{take(g){m.add(g.on("close",()=>m.delete(g))),i.take(g)},stop(){i.close?.(),setTimeout(()=>m.forEach(g=>g.destroy()),U).unref()}}},evidence:()=>({noun:"connection or\
 request",outcome:"met by refusals"})};function B({connections:c,touch:d}){for(const o of[...c])d(o),o.reset()}const z={latency:I,bandwidth:P,drop:f,reject:{refusesConnections:!0,start(c,d){return B(d),
{admit(o){return d.touch(o),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:c},d){B(d);const o=c===void 0?void 0:setInterval(()=>B(d),c);return{stop:()=>clearInterval(
o)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:j,http_error:k,half_open:w,restart:G,refuse_work:W,read_only:O,flaky:a,
bad_reply:u,drip:R},K=c=>z[c]}),13947:((C,N,l)=>{l.r(N),l.d(N,{serve:()=>x});var v=l(75919),A=l(87147),M=l(78474),k=l(73024),y=l(77030),p=l(48161),h=l(58500),u=l(87206),$=l(62607),P=l(19842),R=l(58904),
f=l(41206),S=l(31421),a=l(42090);const w=`const server = require('net').createServer().listen(0, () => process.send('', server, () => server.close()))
process.on('disconnect', process.exit)`;function I([b="",...e]){const t=["env","NODE_CHANNEL_FD=0",process.execPath,"-e",w],s=(0,S.spawn)(b,[...e,...t],{stdio:["ipc","ignore","pipe"],detached:!0});let n="";
return s.stderr?.on("data",E=>n+=String(E)),new Promise((E,T)=>{s.on("error",T).on("close",()=>T(new Error((0,a.w$)(n)||"it gave no socket"))),s.once("message",(L,H)=>{E(H),s.disconnect()})})}var j=l(
80476),O=l(3905);const F=({filters:b})=>b.some(({cutsOff:e})=>e);class G{client;relay;uncounted;release;unanswered=!1;constructor(e,t,s,n){this.client=e,this.relay=t,this.uncounted=s,this.release=n,t.
connections.add(this),e.once("data",this.keep).once("end",this.close).once("close",this.close).resume(),t.greets&&this.meet(Buffer.alloc(0))}pump(){F(this.relay)||(this.relay.connections.delete(this),
this.client.pause().off("data",this.keep).off("end",this.close).off("close",this.close),this.release())}reset(){(0,O.cL)((0,O.pj)(this.client)),this.close()}close=()=>{this.relay.connections.delete(this),
this.client.destroy()};keep=e=>{this.client.pause().unshift(e),this.meet(e)};meet(e){this.uncounted||(0,O.MD)(this.relay);for(const t of this.relay.filters)t.cutsOff&&t.arrive?.("to",this,e)}}var U=l(
94131),W=l(35095);const B=8192,Q=2e3,V=new RegExp(`(\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${U._O}`,"is");function z(b){const e=new WeakSet;let t=0;return(s,n,E)=>{e.has(n)||(b.protocol??=(0,W.A)(s,E)?.
id),e.add(n);const T=s==="to"&&[void 0,"http"].includes(b.protocol);return b.getsProbes||=T&&V.test(E.toString("latin1",0,B)),++t<Q}}var K=l(91727);const c={kept:4,apart:400};class d{protocol;whyUnread;writes=0;scripts=new Map;moments=new Map;note(e){
const t=Date.now(),s=this.moments.get(e)??[];t-(s[0]??-1/0)>=c.apart&&(0,K.kY)(this.moments,e,[t,...s].slice(0,c.kept))}ages(){const e=Date.now();return new Map([...this.moments].map(([t,s])=>[t,s.map(
n=>e-n)]))}}const o=22,r=2e3,i=2e3,m=Buffer.allocUnsafe(64*1024);function g({hosts:b,port:e}){if(e===0)return{path:b[0]??""};if(b.length===1)return{host:b[0],port:e};const t=b.map(s=>({address:s,family:(0,$.
Ap)(s)}));return{host:"upstream",port:e,autoSelectFamily:!0,lookup:(s,n,E)=>E(null,t)}}class D{onTrouble;shared=(0,O.p$)();tally={connections:0,calls:0,unreadable:0,strangers:0,touched:{}};forStrangers=(0,O.
p$)();overheard={getsProbes:!1};active=new Map;servers=[];upstreams=[];handshaking=new Set;reported=new Set;opening;serves;strangers=(0,R.oq)(async()=>this.serves?(0,f.Hh)(this.serves.port,this.serves.
service):[]);reached=!1;arrivals=0;constructor(e){this.onTrouble=e}readHttp(e,t=!1){const s=n=>{this.tally.unreadable++,n===o&&!t&&this.report({kind:"speaks_tls"})};this.shared.http={host:e,guessed:t,
unreadable:s,count:()=>this.tally.calls++}}overhear(){this.shared.overhears=z(this.overheard)}follow(){this.shared.work=new d}speech(){return{protocol:this.shared.work?.protocol?.id,whyUnread:this.shared.
work?.whyUnread}}work(){const t=this.links.flatMap(({conversation:s})=>[...s?.subscriptions.values()??[]]).sort((s,n)=>n.since-s.since);return{requests:this.shared.work?.ages()??new Map,subscriptions:new Map(
t.map(({name:s,since:n})=>[s,Date.now()-n]))}}heard(){return this.overheard}serveOnly(e){this.serves=e}async openTls(e){const{opening:t}=await Promise.all([l.e(190),l.e(325),l.e(90)]).then(l.bind(l,12090));
return this.opening=await t(e,this.report),this.opening.authority}async listen(e,t,s=!1){const n=(0,y.createServer)({allowHalfOpen:!0,noDelay:!0},T=>this.classify(T,t,s)),E=Array.isArray(e)?n.listen(await I(
e),4096):n.listen({...e,backlog:4096});return await(0,M.once)(E,"listening"),n.on("error",this.notice),this.servers.push(n),this.upstreams.push(()=>t),n.address().port}entranceTo(e){return this.upstreams.
push(e),(t,s)=>this.admit(t,!1,()=>{if(!s)return this.link(t,()=>this.connect(e()),!1);s().then(n=>t.destroyed?n.destroy():this.link(t,()=>n,!1),()=>(0,O.cL)((0,O.pj)(t)))})}switchOn(e,t){const{touched:s}=this.
tally;s[e]=0;const n=({uncounted:H})=>{H||(s[e]=(s[e]??0)+1)},{connections:E,work:T}=this.shared,L=(0,j.A)(t.kind).start(t,{connections:E,touch:n,protocol:T?.protocol});return this.active.set(e,{kind:t.
kind,filter:L}),this.refilter(),L.silenced??[]}lift(e){this.active.get(e)?.filter.lift?.()}switchOff(e){this.active.get(e)?.filter.stop?.(),this.active.delete(e),this.refilter()}counts(){return this.tally}activity(){
const{exchanges:e,roundTrips:t,usedAt:s,reads:n,work:E}=this.shared,{links:T}=this,L=Date.now();return{...{requests:this.tally.calls,exchanges:e,roundTrips:t,messages:n,writes:E?.writes??0},open:T.length,
openFor:L-(T[0]?.openedAt??L),idleFor:L-s}}bytesSent(){return this.shared.sent}messages(){return this.shared.reads}async whyUnreachable(){let e;for(const t of this.upstreams){if(this.reached)break;const s=this.
connect(t());await(0,M.once)(s,"connect",{signal:AbortSignal.timeout(r)}).catch(n=>{e??=(0,u.$N)(n)?.replace("ABORT_ERR","no answer")}),s.destroy()}return this.reached?void 0:e}async close(){for(const{
filter:t}of this.active.values())t.stop?.();this.serves&&await this.acceptWaiting();for(const t of this.servers)t.close();for(const t of[...this.shared.connections])t.close();const e=()=>this.forStrangers.
connections.size>0||this.serves&&this.handshaking.size>0;e()&&await(0,P.u4)(()=>!e(),{within:i,every:10});for(const t of this.handshaking)t.destroy();for(const t of[...this.shared.connections,...this.
forStrangers.connections])t.close()}get links(){return[...this.shared.connections].filter(e=>e instanceof O.N_)}async acceptWaiting(){const e=AbortSignal.timeout(i);let t;do t=this.arrivals,await(0,h.
setImmediate)(),await(0,h.setImmediate)();while(this.arrivals>t&&!e.aborted)}refilter(){const e=({kind:t})=>+(t==="bandwidth");this.shared.filters=[...this.active.values()].sort((t,s)=>e(t)-e(s)).map(
({filter:t})=>t);for(const t of this.shared.connections)t.pump()}connect(e){const t={buffer:m,callback:n=>s.emit("data",Buffer.from(m.subarray(0,n)))},s=(0,y.connect)({...g(e),allowHalfOpen:!0,noDelay:!0,
onread:t});return s.on("error",this.notice).on("error",n=>(0,u.$N)(n)==="ECONNREFUSED"&&e.onRefused?.()).on("connect",this.connected)}classify(e,t,s){this.arrivals++,e.on("error",()=>{});const n=()=>this.
connect(t),E=()=>this.admit(e,s,()=>this.link(e,n,s));if(!this.serves)return E();const{remotePort:T=0}=e;this.handshaking.add(e),this.strangers().then(L=>{if(this.handshaking.delete(e),!e.destroyed){if(!L.
includes(T))return E();this.tally.strangers++,new O.N_((0,O.pj)(e),()=>(0,O.pj)(n()),this.forStrangers,!0)}})}admit(e,t,s){const{shared:n}=this;if(t||this.tally.connections++,n.filters.some(T=>T.admit?.(
{uncounted:t})===!1))return(0,O.cL)((0,O.pj)(e));const E=n.filters.find(T=>"take"in T);if(E)return E.take?.(e);F(n)&&n.greets!==void 0?new G(e,n,t,s):s()}link(e,t,s){const{opening:n,shared:E,handshaking:T}=this;
if(!n)return void new O.N_((0,O.pj)(e.resume()),()=>(0,O.pj)(t()),E,s);e.on("close",()=>T.delete(e)),T.add(e),n.accept(e,(L,H)=>{T.delete(e),new O.N_(L,()=>H(t()),E,s)})}connected=()=>{this.reached=!0;
try{(0,k.closeSync)((0,k.openSync)(p.devNull,"r"))}catch(e){this.notice(e)}};notice=e=>{const t=(0,u.$N)(e);(t==="EMFILE"||t==="ENFILE")&&this.report({kind:"descriptors",code:t})};report=e=>{this.reported.
has(e.kind)||this.onTrouble(e),this.reported.add(e.kind)}}function x(b){const e=new A.c(n=>v.parentPort?.postMessage(n)),{objects:t}=e,s={async open(n,E){const T=L=>{e.remote(n).trouble(L).catch(String)};
t.set(n,E==="relay"?new D(T):await b(e,n))},forget:n=>{t.delete(n)}};t.set(0,s),v.parentPort?.on("message",e.receive)}}),87206:((C,N,l)=>{l.d(N,{$N:()=>p,B2:()=>$,Dw:()=>S,GW:()=>f,Gq:()=>M,H_:()=>R,Nj:()=>v,
QH:()=>k,Se:()=>P,bD:()=>y,o9:()=>A});class v extends Error{hint;kind;verdict;excusesFailures;constructor(w,I,{kind:j="user_fixable",verdict:O="error",excusesFailures:F}={}){super(w),this.hint=I,this.
kind=j,this.verdict=O,this.excusesFailures=F}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.
excusesFailures}}}class A extends v{problems;constructor(w){super(w[0]?.message??"Invalid input.",w[0]?.hint??"",{verdict:"invalid"}),this.problems=w}}const M=(a,w)=>new A([{message:a,hint:w,kind:"use\
r_fixable"}]),k=a=>new v(a,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),y=a=>a instanceof Error?a.message:String(a),p=a=>a instanceof Error&&"code"in a&&typeof a.code=="str\
ing"?a.code:void 0,h="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",u={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read\
-only. ",EMFILE:h,ENFILE:h},$=a=>u[p(a)??""];function P(a,w){if(u[a??""]!==h)return;const I=`${w} ran out of file descriptors (${a}), so what it saw says nothing about the service.`;return new v(I,"Ra\
ise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function R(a){if(a instanceof v)return a;const w=$(a);if(w)return new v(`${y(a)}.`,`${w}Run it again once that is mended.`);const I="\
This looks like a bug in chaos-action: please report it with this message.";return new v(`Unexpected failure: ${y(a)}`,I,{kind:"fatal"})}const f=a=>a instanceof A?a.problems:[a.problem],S="Nothing was\
 injected."}),62607:((C,N,l)=>{l.d(N,{Ap:()=>k,EF:()=>R,OD:()=>$,U9:()=>p,XA:()=>h,Zu:()=>M,gR:()=>y});var v=l(77030),A=l.n(v);const M=f=>Object.assign({},...f);function k(f){const[,S="",a="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.
exec(f)??[],w=(0,v.isIP)(S);return Number(a)<=(w===4?32:128)?w:0}function y(f,S){const a=k(f);if(a===0||a!==k(S))return f===S;const[w="",I=a===4?32:128]=f.split("/"),j=a===4?"ipv4":"ipv6",O=new v.BlockList;
return O.addSubnet(w,Number(I),j),O.check(S.split("/")[0]??"",j)}const p=f=>f==="localhost"||y("127.0.0.0/8",f)||y("::1",f),h=f=>Number(f.split("/")[1])<8,u=f=>[...new Set(f)].sort().join(),$=f=>`${u(
f.ports)} ${u(f.addresses)}`;function P(f,S,a=(w,I)=>w===I){return f.length===0||S.length===0||f.some(w=>S.some(I=>a(w,I)))}const R=(f,S)=>P(f.interfaces,S.interfaces)&&P(f.ports,S.ports)&&P(f.addresses,
S.addresses,(a,w)=>y(a,w)||y(w,a))}),94131:((C,N,l)=>{l.d(N,{Nu:()=>M,Y7:()=>v,_O:()=>A});const v=["lost","doubled","changed","unanswered"],A="chaos-action",M=({steps:k,host:y,port:p=0})=>k??(y===void 0?
[]:[{host:y,port:p}])}),58904:((C,N,l)=>{l.d(N,{Bj:()=>A,To:()=>v,oq:()=>M});function v(){const k=new WeakMap,y=new Map;return(p,h)=>{const u=typeof p=="object"?k:y;return u.has(p)||u.set(p,h()),u.get(
p)}}function A(k){const y=v();return p=>y(p,()=>k(p))}function M(k){let y=Promise.resolve(),p;function h(){p=void 0;const u=k();return y=u,u}return()=>p??=y.then(h,h)}}),42090:((C,N,l)=>{l.d(N,{Tg:()=>y,
aL:()=>A,hD:()=>v,sh:()=>k,v1:()=>M,w$:()=>p});const v=h=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(h)?h:`'${h.replaceAll("'","'\\''")}'`,A=h=>h.map(v).join(" "),M=h=>Object.entries(h).flatMap(([u,$])=>$!==
void 0&&/^[a-z_]\w*$/i.test(u)?`command export ${u}=${v($)} 2>/dev/null`:[]),k=(h,u)=>({argv:["sh","-c",h],as:u});function y({argv:h,stdin:u}){if(u===void 0)return h.length===3&&h[0]==="sh"&&h[1]==="-\
c"?`(${h[2]})`:A(h);let $="EOF";for(;u.split(`
`).includes($);)$+="_";return`${A(h)} <<'${$}'
${u}
${$}`}const p=(h,u=3)=>h.trim().slice(-4e3).split(/\r*\n/).slice(-u).join(" ").slice(-600)}),65821:((C,N,l)=>{l.d(N,{k:()=>y});const v=p=>p.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function A(p){const h=p.
replace(/\[(!?)([^\]]+)\]|\*+|./gs,(u,$,P)=>{if(u.startsWith("*"))return".*";if(u==="?")return".";if(P===void 0)return v(u);const R=P.replace(/(\w)-(\w)|./gs,(f,S,a="")=>S!==void 0&&S<=a?f:v(f));return`\
[${$&&"^"}${R}]`});return new RegExp(`^${h}$`,"is")}const M=1e4,k=new Map;function y(p,h){const u=k.get(p)??A(p);return k.size<M&&k.set(p,u),u.test(h)}})};
