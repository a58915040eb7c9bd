export const id=947,ids=[947],modules={80476:((C,M,l)=>{l.d(M,{A:()=>K});function v(c){if(c.toString("latin1",0,7)!=="HTTP/1.")return 0;const d=c.indexOf(`\r
\r
`);return d<0?c.length:d+4}var A=l(37067),N=l(65821);const k={start({status:c,share:d,path:i,headers:o,body:n=`Injected by chaos-action
`},{touch:m}){const g=s=>i===void 0||(i.includes("*")?(0,N.k)(i,s):s.startsWith(i)),L=Buffer.from(c===204||c===304?"":n),x=Object.keys(o).map(s=>s.toLowerCase()),b=/^[[{]/.test(n)?"application/json":"\
text/plain",e=x.includes("content-type")?{}:{"Content-Type":b},t=Object.entries({...e,...o,"Content-Length":L.length}).map(s=>`${s.join(": ")}\r
`);return{answer(s,r){if(!g(s.path)||Math.random()>=d)return;m(r);const E=s.isLast?`Connection: close\r
`:"",T=`HTTP/1.1 ${c} ${A.STATUS_CODES[c]??""}\r
${t.join("")}${E}\r
`;return Buffer.concat([Buffer.from(T,"latin1"),...s.method==="HEAD"?[]:[L]])}}},evidence:({status:c,share:d})=>({noun:"request",outcome:`answered with ${c}`,advice:"no matching request reached the re\
lay: check `path` and `percent`, and that it is HTTP/1",share:d})},y=4;function p(c){let[d,i]=[0,0];return()=>i++<d?!1:(d=(d+1)%(c+y),i=0,!0)}const h=`<!doctype html>
<html><head><title>Maintenance</title></head><body>Injected by chaos-action</body></html>
`,u={start({steps:c,html:d},i){const o=p(c),n={"Content-Type":"text/html"},m=k.start({kind:"http_error",status:200,share:1,headers:n,body:h},i);let g=0;return{...d&&{answer:(L,x)=>g++%2?m.answer?.(L,x):
void 0},arrive(L,x,b){const e=v(b);return L==="to"||!x.unanswered||!(e>0||o())?!0:(i.touch(x),x.closeAfter?.(b.subarray(0,e+Math.floor((b.length-e)/2))),!1)}}},evidence:()=>({noun:"answer",outcome:"sp\
oilt"})},$=10,D={start({rate:c},{touch:d}){const i={to:0,from:0};return{arrive(o,n){return d(n),!0},due(o,n,m){return o.paid!==void 0||!o.bytes?o.paid??0:(m(Math.max(1,Math.floor(c*$/8e3))),i[o.way]=Math.
max(i[o.way],n-$)+o.bytes.length*8e3/c,o.paid=i[o.way],o.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},R={start({interval:c,least:d=0},{touch:i}){const o=new WeakMap;return{arrive(n,m,g){
return n==="from"&&v(g)>0&&i(m),!0},due(n,m,g){if(n.way==="to"||!n.bytes)return 0;const L=v(n.bytes);return L||(n.pace??=Math.max(c,d/n.bytes.length)),g(L||1),o.has(n)||o.set(n,m+(n.pace??0)),o.get(n)??
0}}},evidence:()=>({noun:"answer",outcome:"dripped",advice:"no answer in HTTP/1 came through the relay"})},f={start({direction:c},{touch:d}){const i=o=>c===o||c==="both";return{silences:!0,cutsOff:i("\
to"),arrive(o,n){return i(o)&&d(n),!0},due:({way:o,bytes:n})=>i(o)||o==="from"&&!n?1/0:0}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},S={length:1200,every:5e3},a={start({steps:c},{
touch:d}){const i=performance.now(),o=p(c),n=m=>{const g=S.every-(m-i)%S.every;return g<=S.length?m+g:0};return{arrive(m,g){return m==="from"||g.unanswered||(d(g),n(performance.now())>0||!o())?!0:(g.reset(),
!1)},due:({way:m,arrived:g})=>m==="to"?n(g):0}},evidence:()=>({noun:"call",outcome:"met by stalls and resets"})},w={outlasts:!0,start(c,{connections:d,touch:i}){const o=[...d].flatMap(n=>{const m=n.abandon?.();
return m&&i(n),m??[]});return{silenced:o.flatMap(({ports:n})=>n?[n]:[]),stop:()=>o.forEach(n=>n.reset())}},evidence:()=>({noun:"connection",outcome:"left half open",advice:"no connection was open: the\
 service connects anew for each call"})},I={start:({latency:c,jitter:d},{touch:i})=>({arrive(o,n){return o==="to"&&i(n),!0},due:({way:o,arrived:n,luck:m})=>o==="to"?n+c+d*m:0}),evidence:()=>({noun:"pa\
cket",outcome:"matched in the relay"})},j={start:({share:c},{touch:d})=>({arrive(i,o){return i!=="from"||!o.unanswered||Math.random()>=c?!0:(o.reset(),d(o),!1)}}),evidence:({share:c})=>({noun:"answer",
outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:c})},O={start(c,{connections:d,touch:i}){const o=new WeakSet(d);return{refuses({kind:n},m){return o.has(
m)?(n==="role"&&setImmediate(()=>m.sayGoodbye?.()),n==="write"&&i(m),n==="write"):!1}}},evidence:()=>({noun:"write",outcome:"refused"})};function F({connections:c,touch:d}){for(const i of[...c])d(i),i.
sayGoodbye?i.sayGoodbye():i.reset()}const G={outlasts:!0,refusesConnections:!0,start(c,d){F(d);const i=new Set;let o=!0;return{admit(n){return o&&d.touch(n),!o},refuses(n){return n.kind==="load"&&i.add(
n.sha),n.kind==="script"&&!i.has(n.sha)},lift:()=>o=!1}},evidence:()=>({noun:"connection",outcome:"closed or refused"})},U=500,W={start(c,d){const{protocol:i,touch:o}=d,n=i?.standIn?.(()=>o({uncounted:!1}));
if(!n)return{arrive(g,L){return g==="to"&&o(L),!0},refuses:({kind:g})=>g==="work"};F(d);const m=new Set;return{take(g){m.add(g.on("close",()=>m.delete(g))),n.take(g)},stop(){n.close?.(),setTimeout(()=>m.
forEach(g=>g.destroy()),U).unref()}}},evidence:()=>({noun:"connection or request",outcome:"met by refusals"})};function B({connections:c,touch:d}){for(const i of[...c])d(i),i.reset()}const z={latency:I,
bandwidth:D,drop:f,reject:{refusesConnections:!0,start(c,d){return B(d),{admit(i){return d.touch(i),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:c},d){B(d);
const i=c===void 0?void 0:setInterval(()=>B(d),c);return{stop:()=>clearInterval(i)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},
lost_reply:j,http_error:k,half_open:w,restart:G,refuse_work:W,read_only:O,flaky:a,bad_reply:u,drip:R},K=c=>z[c]}),13947:((C,M,l)=>{l.r(M),l.d(M,{serve:()=>x});var v=l(75919),A=l(87147),N=l(78474),k=l(
73024),y=l(77030),p=l(48161),h=l(58500),u=l(87206),$=l(62607),D=l(19842),R=l(58904),f=l(41206),S=l(31421),a=l(42090);const w=`const server = require('net').createServer().listen(0, () => process.send(\
'', server, () => server.close()))
process.on('disconnect', process.exit)`;function I([b="",...e]){const t=["env","NODE_CHANNEL_FD=0",process.execPath,"-e",w],s=(0,S.spawn)(b,[...e,...t],{stdio:["ipc","ignore","pipe"],detached:!0});let r="";
return s.stderr?.on("data",E=>r+=String(E)),new Promise((E,T)=>{s.on("error",T).on("close",()=>T(new Error((0,a.w$)(r)||"it gave no socket"))),s.once("message",(P,H)=>{E(H),s.disconnect()})})}var j=l(
80476),O=l(3905);const F=({filters:b})=>b.some(({cutsOff:e})=>e);class G{client;relay;uncounted;release;unanswered=!1;constructor(e,t,s,r){this.client=e,this.relay=t,this.uncounted=s,this.release=r,t.
connections.add(this),e.once("data",this.keep).once("end",this.close).once("close",this.close).resume(),t.greets&&this.meet(Buffer.alloc(0))}pump(){F(this.relay)||(this.relay.connections.delete(this),
this.client.pause().off("data",this.keep).off("end",this.close).off("close",this.close),this.release())}reset(){(0,O.cL)((0,O.pj)(this.client)),this.close()}close=()=>{this.relay.connections.delete(this),
this.client.destroy()};keep=e=>{this.client.pause().unshift(e),this.meet(e)};meet(e){this.uncounted||(0,O.MD)(this.relay);for(const t of this.relay.filters)t.cutsOff&&t.arrive?.("to",this,e)}}var U=l(
94131),W=l(35095);const B=8192,Q=2e3,V=new RegExp(`(\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${U._O}`,"is");function z(b){const e=new WeakSet;let t=0;return(s,r,E)=>{e.has(r)||(b.protocol??=(0,W.A)(s,E)?.
id),e.add(r);const T=s==="to"&&[void 0,"http"].includes(b.protocol);return b.getsProbes||=T&&V.test(E.toString("latin1",0,B)),++t<Q}}var K=l(91727);const c={kept:4,apart:400};class d{protocol;whyUnread;writes=0;scripts=new Map;moments=new Map;note(e){
const t=Date.now(),s=this.moments.get(e)??[];t-(s[0]??-1/0)>=c.apart&&(0,K.kY)(this.moments,e,[t,...s].slice(0,c.kept))}ages(){const e=Date.now();return new Map([...this.moments].map(([t,s])=>[t,s.map(
r=>e-r)]))}}const i=22,o=2e3,n=2e3,m=Buffer.allocUnsafe(64*1024);function g({hosts:b,port:e}){if(e===0)return{path:b[0]??""};if(b.length===1)return{host:b[0],port:e};const t=b.map(s=>({address:s,family:(0,$.
Ap)(s)}));return{host:"upstream",port:e,autoSelectFamily:!0,lookup:(s,r,E)=>E(null,t)}}class L{onTrouble;shared=(0,O.p$)();tally={connections:0,calls:0,unreadable:0,strangers:0,touched:{}};forStrangers=(0,O.
p$)();overheard={getsProbes:!1};active=new Map;servers=[];upstreams=[];handshaking=new Set;reported=new Set;opening;serves;strangers=(0,R.oq)(async()=>this.serves?(0,f.Hh)(this.serves.port,this.serves.
service):[]);reached=!1;arrivals=0;constructor(e){this.onTrouble=e}readHttp(e,t=!1){const s=r=>{this.tally.unreadable++,r===i&&!t&&this.report({kind:"speaks_tls"})};this.shared.http={host:e,guessed:t,
unreadable:s,count:()=>this.tally.calls++}}overhear(){this.shared.overhears=z(this.overheard)}follow(){this.shared.work=new d}speech(){return{protocol:this.shared.work?.protocol?.id,whyUnread:this.shared.
work?.whyUnread}}work(){const t=this.links.flatMap(({conversation:s})=>[...s?.subscriptions.values()??[]]).sort((s,r)=>r.since-s.since);return{requests:this.shared.work?.ages()??new Map,subscriptions:new Map(
t.map(({name:s,since:r})=>[s,Date.now()-r]))}}heard(){return this.overheard}serveOnly(e){this.serves=e}async openTls(e){const{opening:t}=await Promise.all([l.e(190),l.e(325),l.e(90)]).then(l.bind(l,12090));
return this.opening=await t(e,this.report),this.opening.authority}async listen(e,t,s=!1){const r=(0,y.createServer)({allowHalfOpen:!0,noDelay:!0},T=>this.classify(T,t,s)),E=Array.isArray(e)?r.listen(await I(
e),4096):r.listen({...e,backlog:4096});return await(0,N.once)(E,"listening"),r.on("error",this.notice),this.servers.push(r),this.upstreams.push(()=>t),r.address().port}entranceTo(e){return this.upstreams.
push(e),(t,s)=>this.admit(t,!1,()=>{if(!s)return this.link(t,()=>this.connect(e()),!1);s().then(r=>t.destroyed?r.destroy():this.link(t,()=>r,!1),()=>(0,O.cL)((0,O.pj)(t)))})}switchOn(e,t){const{touched:s}=this.
tally;s[e]=0;const r=({uncounted:H})=>{H||(s[e]=(s[e]??0)+1)},{connections:E,work:T}=this.shared,P=(0,j.A)(t.kind).start(t,{connections:E,touch:r,protocol:T?.protocol});return this.active.set(e,{kind:t.
kind,filter:P}),this.refilter(),P.silenced??[]}lift(e){this.active.get(e)?.filter.lift?.()}switchOff(e){this.active.get(e)?.filter.stop?.(),this.active.delete(e),this.refilter()}counts(){return this.tally}activity(){
const{exchanges:e,roundTrips:t,usedAt:s,reads:r,work:E}=this.shared,{links:T}=this,P=Date.now();return{...{requests:this.tally.calls,exchanges:e,roundTrips:t,messages:r,writes:E?.writes??0},open:T.length,
openFor:P-(T[0]?.openedAt??P),idleFor:P-s}}bytesSent(){return this.shared.sent}messages(){return this.shared.reads}async whyUnreachable(){let e;for(const t of this.upstreams){if(this.reached)break;const s=this.
connect(t());await(0,N.once)(s,"connect",{signal:AbortSignal.timeout(o)}).catch(r=>{e??=(0,u.$N)(r)?.replace("ABORT_ERR","no answer")}),s.destroy()}return this.reached?void 0:e}async close(){for(const{
filter:t}of this.active.values())t.stop?.();this.serves&&await this.acceptWaiting();for(const t of this.servers)t.close();for(const t of[...this.shared.connections])t.close();const e=()=>this.forStrangers.
connections.size>0||this.serves&&this.handshaking.size>0;e()&&await(0,D.u4)(()=>!e(),{within:n,every:10});for(const t of this.handshaking)t.destroy();for(const t of[...this.shared.connections,...this.
forStrangers.connections])t.close()}get links(){return[...this.shared.connections].filter(e=>e instanceof O.N_)}async acceptWaiting(){const e=AbortSignal.timeout(n);let t;do t=this.arrivals,await(0,h.
setImmediate)(),await(0,h.setImmediate)();while(this.arrivals>t&&!e.aborted)}refilter(){const e=({kind:t})=>+(t==="bandwidth");this.shared.filters=[...this.active.values()].sort((t,s)=>e(t)-e(s)).map(
({filter:t})=>t);for(const t of this.shared.connections)t.pump()}connect(e){const t={buffer:m,callback:r=>s.emit("data",Buffer.from(m.subarray(0,r)))},s=(0,y.connect)({...g(e),allowHalfOpen:!0,noDelay:!0,
onread:t});return s.on("error",this.notice).on("error",r=>(0,u.$N)(r)==="ECONNREFUSED"&&e.onRefused?.()).on("connect",this.connected)}classify(e,t,s){this.arrivals++,e.on("error",()=>{});const r=()=>this.
connect(t),E=()=>this.admit(e,s,()=>this.link(e,r,s));if(!this.serves)return E();const{remotePort:T=0}=e;this.handshaking.add(e),this.strangers().then(P=>{if(this.handshaking.delete(e),!e.destroyed){if(!P.
includes(T))return E();this.tally.strangers++,new O.N_((0,O.pj)(e),()=>(0,O.pj)(r()),this.forStrangers,!0)}})}admit(e,t,s){const{shared:r}=this;if(t||this.tally.connections++,r.filters.some(T=>T.admit?.(
{uncounted:t})===!1))return(0,O.cL)((0,O.pj)(e));const E=r.filters.find(T=>"take"in T);if(E)return E.take?.(e);F(r)&&r.greets!==void 0?new G(e,r,t,s):s()}link(e,t,s){const{opening:r,shared:E,handshaking:T}=this;
if(!r)return void new O.N_((0,O.pj)(e.resume()),()=>(0,O.pj)(t()),E,s);e.on("close",()=>T.delete(e)),T.add(e),r.accept(e,(P,H)=>{T.delete(e),new O.N_(P,()=>H(t()),E,s)})}connected=()=>{this.reached=!0;
try{(0,k.closeSync)((0,k.openSync)(p.devNull,"r"))}catch(e){this.notice(e)}};notice=e=>{const t=(0,u.$N)(e);(t==="EMFILE"||t==="ENFILE")&&this.report({kind:"descriptors",code:t})};report=e=>{this.reported.
has(e.kind)||this.onTrouble(e),this.reported.add(e.kind)}}function x(b){const e=new A.c(r=>v.parentPort?.postMessage(r)),{objects:t}=e,s={async open(r,E){const T=P=>{e.remote(r).trouble(P).catch(String)};
t.set(r,E==="relay"?new L(T):await b(e,r))},forget:r=>{t.delete(r)}};t.set(0,s),v.parentPort?.on("message",e.receive)}}),87206:((C,M,l)=>{l.d(M,{$N:()=>p,B2:()=>$,Dw:()=>S,GW:()=>f,Gq:()=>N,H_:()=>R,Nj:()=>v,
QH:()=>k,Se:()=>D,bD:()=>y,o9:()=>A});class v extends Error{hint;kind;verdict;excusesFailures;constructor(w,I,{kind:j="user_fixable",verdict:O="error",excusesFailures:F}={}){super(w),this.hint=I,this.
kind=j,this.verdict=O,this.excusesFailures=F}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.
excusesFailures}}}class A extends v{problems;constructor(w){super(w[0]?.message??"Invalid input.",w[0]?.hint??"",{verdict:"invalid"}),this.problems=w}}const N=(a,w)=>new A([{message:a,hint:w,kind:"use\
r_fixable"}]),k=a=>new v(a,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),y=a=>a instanceof Error?a.message:String(a),p=a=>a instanceof Error&&"code"in a&&typeof a.code=="str\
ing"?a.code:void 0,h="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",u={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read\
-only. ",EMFILE:h,ENFILE:h},$=a=>u[p(a)??""];function D(a,w){if(u[a??""]!==h)return;const I=`${w} ran out of file descriptors (${a}), so what it saw says nothing about the service.`;return new v(I,"Ra\
ise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function R(a){if(a instanceof v)return a;const w=$(a);if(w)return new v(`${y(a)}.`,`${w}Run it again once that is mended.`);const I="\
This looks like a bug in chaos-action: please report it with this message.";return new v(`Unexpected failure: ${y(a)}`,I,{kind:"fatal"})}const f=a=>a instanceof A?a.problems:[a.problem],S="Nothing was\
 injected."}),62607:((C,M,l)=>{l.d(M,{Ap:()=>k,EF:()=>R,OD:()=>$,U9:()=>p,XA:()=>h,Zu:()=>N,gR:()=>y});var v=l(77030),A=l.n(v);const N=f=>Object.assign({},...f);function k(f){const[,S="",a="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.
exec(f)??[],w=(0,v.isIP)(S);return Number(a)<=(w===4?32:128)?w:0}function y(f,S){const a=k(f);if(a===0||a!==k(S))return f===S;const[w="",I=a===4?32:128]=f.split("/"),j=a===4?"ipv4":"ipv6",O=new v.BlockList;
return O.addSubnet(w,Number(I),j),O.check(S.split("/")[0]??"",j)}const p=f=>f==="localhost"||y("127.0.0.0/8",f)||y("::1",f),h=f=>Number(f.split("/")[1])<8,u=f=>[...new Set(f)].sort().join(),$=f=>`${u(
f.ports)} ${u(f.addresses)}`;function D(f,S,a=(w,I)=>w===I){return f.length===0||S.length===0||f.some(w=>S.some(I=>a(w,I)))}const R=(f,S)=>D(f.interfaces,S.interfaces)&&D(f.ports,S.ports)&&D(f.addresses,
S.addresses,(a,w)=>y(a,w)||y(w,a))}),94131:((C,M,l)=>{l.d(M,{Nu:()=>N,Y7:()=>v,_O:()=>A});const v=["lost","doubled","changed","unanswered"],A="chaos-action",N=({steps:k,host:y,port:p=0})=>k??(y===void 0?
[]:[{host:y,port:p}])}),58904:((C,M,l)=>{l.d(M,{Bj:()=>A,To:()=>v,oq:()=>N});function v(){const k=new WeakMap,y=new Map;return(p,h)=>{const u=typeof p=="object"?k:y;return u.has(p)||u.set(p,h()),u.get(
p)}}function A(k){const y=v();return p=>y(p,()=>k(p))}function N(k){let y=Promise.resolve(),p;function h(){p=void 0;const u=k();return y=u,u}return()=>p??=y.then(h,h)}}),42090:((C,M,l)=>{l.d(M,{Tg:()=>y,
aL:()=>A,hD:()=>v,sh:()=>k,v1:()=>N,w$:()=>p});const v=h=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(h)?h:`'${h.replaceAll("'","'\\''")}'`,A=h=>h.map(v).join(" "),N=h=>Object.entries(h).flatMap(([u,$])=>$!==
void 0&&/^[a-z_]\w*$/i.test(u)?`command export ${u}=${v($)} 2>/dev/null`:[]),k=(h,u)=>({argv:["sh","-c",h],as:u});function y({argv:h,stdin:u}){if(u===void 0)return h.length===3&&h[0]==="sh"&&h[1]==="-\
c"?`(${h[2]})`:A(h);let $="EOF";for(;u.split(`
`).includes($);)$+="_";return`${A(h)} <<'${$}'
${u}
${$}`}const p=(h,u=3)=>h.trim().slice(-4e3).split(/\r*\n/).slice(-u).join(" ").slice(-600)}),65821:((C,M,l)=>{l.d(M,{k:()=>y});const v=p=>p.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function A(p){const h=p.
replace(/\[(!?)([^\]]+)\]|\*+|./gs,(u,$,D)=>{if(u.startsWith("*"))return".*";if(u==="?")return".";if(D===void 0)return v(u);const R=D.replace(/(\w)-(\w)|./gs,(f,S,a="")=>S!==void 0&&S<=a?f:v(f));return`\
[${$&&"^"}${R}]`});return new RegExp(`^${h}$`,"is")}const N=1e4,k=new Map;function y(p,h){const u=k.get(p)??A(p);return k.size<N&&k.set(p,u),u.test(h)}})};
