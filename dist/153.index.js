export const id=153,ids=[153],modules={69807:((x,$,i)=>{i.d($,{A:()=>S});const f=10,w={start({rate:s},{touch:r}){const a={to:0,from:0};return{arrive(l,c){return r(c),!0},due(l,c,b){return l.paid!==void 0||
!l.bytes?l.paid??0:(b(Math.max(1,Math.floor(s*f/8e3))),a[l.way]=Math.max(a[l.way],c-f)+l.bytes.length*8e3/s,l.paid=a[l.way],l.paid)}}},evidence:()=>({noun:"packet",outcome:"matched in the relay"})},E={
start({direction:s},{touch:r}){const a=l=>s===l||s==="both";return{silences:!0,cutsOff:a("to"),arrive(l,c){return a(l)&&r(c),!0},due:({way:l,bytes:c})=>a(l)||l==="from"&&!c?1/0:0}},evidence:()=>({noun:"\
packet",outcome:"matched in the relay"})};var g=i(37067),p=i(65821);const m={start({status:s,share:r,path:a,headers:l,body:c=`Injected by chaos-action
`},{touch:b}){const D=N=>a===void 0||(a.includes("*")?(0,p.k)(a,N):N.startsWith(a)),P=Buffer.from(s===204||s===304?"":c),R=Object.keys(l).map(N=>N.toLowerCase()),j=/^[[{]/.test(c)?"application/json":"\
text/plain",L=R.includes("content-type")?{}:{"Content-Type":j},M=Object.entries({...L,...l,"Content-Length":P.length}).map(N=>`${N.join(": ")}\r
`);return{answer(N,F){if(!D(N.path)||Math.random()>=r)return;b(F);const H=N.isLast?`Connection: close\r
`:"",C=`HTTP/1.1 ${s} ${g.STATUS_CODES[s]??""}\r
${M.join("")}${H}\r
`;return Buffer.concat([Buffer.from(C,"latin1"),...N.method==="HEAD"?[]:[P]])}}},evidence:({status:s,share:r})=>({noun:"request",outcome:`answered with ${s}`,advice:"no matching request reached the re\
lay: check `path` and `percent`, and that it is HTTP/1",share:r})},d={start:({latency:s,jitter:r},{touch:a})=>({arrive(l,c){return l==="to"&&a(c),!0},due:({way:l,arrived:c,luck:b})=>l==="to"?c+s+r*b:0}),
evidence:()=>({noun:"packet",outcome:"matched in the relay"})},u={start:({share:s},{touch:r})=>({arrive(a,l){return a!=="from"||!l.unanswered||Math.random()>=s?!0:(l.reset(),r(l),!1)}}),evidence:({share:s})=>({
noun:"answer",outcome:"thrown away",advice:"no answer was picked: raise `percent`, or lengthen the fault",share:s})};function y({connections:s,touch:r}){for(const a of[...s])r(a),a.reset()}const h={latency:d,
bandwidth:w,drop:E,reject:{start(s,r){return y(r),{admit(a){return r.touch(a),!1}}},evidence:()=>({noun:"connection",outcome:"reset or refused"})},reset:{start({every:s},r){y(r);const a=s===void 0?void 0:
setInterval(()=>y(r),s);return{stop:()=>clearInterval(a)}},evidence:()=>({noun:"connection",outcome:"reset",advice:"no connection was open: set `every`, or use lost_reply"})},lost_reply:u,http_error:m},
S=s=>h[s]}),53153:((x,$,i)=>{i.r($),i.d($,{serve:()=>Q});var f=i(75919),w=i(87147),E=i(78474),g=i(73024),p=i(77030),m=i(48161),d=i(58500),u=i(87206),y=i(62607),k=i(19842),A=i(58904),h=i(41206),S=i(31421),
s=i(42090);const r=`const server = require('net').createServer().listen(0, () => process.send('', server, () => server.close()))
process.on('disconnect', process.exit)`;function a([O="",...e]){const t=["env","NODE_CHANNEL_FD=0",process.execPath,"-e",r],o=(0,S.spawn)(O,[...e,...t],{stdio:["ipc","ignore","pipe"],detached:!0});let n="";
return o.stderr?.on("data",v=>n+=String(v)),new Promise((v,T)=>{o.on("error",T).on("close",()=>T(new Error((0,s.w$)(n)||"it gave no socket"))),o.once("message",(I,B)=>{v(B),o.disconnect()})})}var l=i(
69807),c=i(25430);const b=({filters:O})=>O.some(({cutsOff:e})=>e);class D{client;relay;uncounted;release;unanswered=!1;constructor(e,t,o,n){this.client=e,this.relay=t,this.uncounted=o,this.release=n,t.
connections.add(this),e.once("data",this.keep).once("end",this.close).once("close",this.close).resume(),t.greets&&this.meet(Buffer.alloc(0))}pump(){b(this.relay)||(this.relay.connections.delete(this),
this.client.pause().off("data",this.keep).off("end",this.close).off("close",this.close),this.release())}reset(){(0,c.cL)((0,c.pj)(this.client)),this.close()}close=()=>{this.relay.connections.delete(this),
this.client.destroy()};keep=e=>{this.client.pause().unshift(e),this.meet(e)};meet(e){this.uncounted||(0,c.MD)(this.relay);for(const t of this.relay.filters)t.cutsOff&&t.arrive?.("to",this,e)}}var P=i(
94131);const R=8192,j=2e3,L=[["http2","to",/^PRI \* HTTP\/2/],["http","to",/^[A-Z]+ \S+ HTTP\/1\.[01]\r?\n/],["redis","to",/^\*\d+\r\n\$\d/],["amqp","to",/^AMQP/],["memcached","to",/^(gets? \S+|(set|add) \S+ \d+ \d+ \d+)\r\n/],
["nats","from",/^INFO \{/]],M=[["postgres","to",/^0000.{4}(0003000.|04d2162f|04d21630)/],["mysql","from",/^..0000000a3./],["mongodb","to",/^.{16}0{8}d[4d]070000/],["tls","to",/^1603/]],N=new RegExp(`(\
\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${P._O}`,"is");function F(O,e){const t=(o,n)=>o.find(([,v,T])=>v===O&&T.test(n))?.[0];return t(L,e.toString("latin1",0,R))??t(M,e.toString("hex",0,16))}function H(O){
const e=new WeakSet;let t=0;return(o,n,v)=>{e.has(n)||(O.protocol??=F(o,v)),e.add(n);const T=o==="to"&&[void 0,"http"].includes(O.protocol);return O.getsProbes||=T&&N.test(v.toString("latin1",0,R)),++t<
j}}const C=22,G=2e3,U=2e3,W=Buffer.allocUnsafe(64*1024);function z({hosts:O,port:e}){if(e===0)return{path:O[0]??""};if(O.length===1)return{host:O[0],port:e};const t=O.map(o=>({address:o,family:(0,y.Ap)(
o)}));return{host:"upstream",port:e,autoSelectFamily:!0,lookup:(o,n,v)=>v(null,t)}}class K{onTrouble;shared=(0,c.p$)();tally={connections:0,calls:0,unreadable:0,strangers:0,touched:{}};forStrangers=(0,c.
p$)();overheard={getsProbes:!1};active=new Map;servers=[];upstreams=[];handshaking=new Set;reported=new Set;opening;serves;strangers=(0,A.oq)(async()=>this.serves?(0,h.Hh)(this.serves.port,this.serves.
service):[]);reached=!1;arrivals=0;constructor(e){this.onTrouble=e}readHttp(e,t=!1){const o=n=>{this.tally.unreadable++,n===C&&!t&&this.report({kind:"speaks_tls"})};this.shared.http={host:e,guessed:t,
unreadable:o,count:()=>this.tally.calls++}}overhear(){this.shared.overhears=H(this.overheard)}heard(){return this.overheard}serveOnly(e){this.serves=e}async openTls(e){const{opening:t}=await Promise.all(
[i.e(190),i.e(325),i.e(90)]).then(i.bind(i,12090));return this.opening=await t(e,this.report),this.opening.authority}async listen(e,t,o=!1){const n=(0,p.createServer)({allowHalfOpen:!0,noDelay:!0},T=>this.
classify(T,t,o)),v=Array.isArray(e)?n.listen(await a(e),4096):n.listen({...e,backlog:4096});return await(0,E.once)(v,"listening"),n.on("error",this.notice),this.servers.push(n),this.upstreams.push(()=>t),
n.address().port}entranceTo(e){return this.upstreams.push(e),(t,o)=>this.admit(t,!1,()=>{if(!o)return this.link(t,()=>this.connect(e()),!1);o().then(n=>t.destroyed?n.destroy():this.link(t,()=>n,!1),()=>(0,c.
cL)((0,c.pj)(t)))})}switchOn(e,t){const{touched:o}=this.tally;o[e]=0;const n=({uncounted:v})=>{v||(o[e]=(o[e]??0)+1)};this.active.set(e,{kind:t.kind,filter:(0,l.A)(t.kind).start(t,{connections:this.shared.
connections,touch:n})}),this.refilter()}switchOff(e){this.active.get(e)?.filter.stop?.(),this.active.delete(e),this.refilter()}counts(){return this.tally}activity(){const{exchanges:e,roundTrips:t,usedAt:o,
reads:n,connections:v}=this.shared,T=[...v].filter(I=>I instanceof c.N_).length;return{requests:this.tally.calls,exchanges:e,roundTrips:t,messages:n,open:T,idleFor:Date.now()-o}}bytesSent(){return this.
shared.sent}messages(){return this.shared.reads}async whyUnreachable(){let e;for(const t of this.upstreams){if(this.reached)break;const o=this.connect(t());await(0,E.once)(o,"connect",{signal:AbortSignal.
timeout(G)}).catch(n=>{e??=(0,u.$N)(n)?.replace("ABORT_ERR","no answer")}),o.destroy()}return this.reached?void 0:e}async close(){for(const{filter:t}of this.active.values())t.stop?.();this.serves&&await this.
acceptWaiting();for(const t of this.servers)t.close();for(const t of[...this.shared.connections])t.close();const e=()=>this.forStrangers.connections.size>0||this.serves&&this.handshaking.size>0;e()&&await(0,k.
u4)(()=>!e(),{within:U,every:10});for(const t of this.handshaking)t.destroy();for(const t of[...this.shared.connections,...this.forStrangers.connections])t.close()}async acceptWaiting(){const e=AbortSignal.
timeout(U);let t;do t=this.arrivals,await(0,d.setImmediate)(),await(0,d.setImmediate)();while(this.arrivals>t&&!e.aborted)}refilter(){const e=({kind:t})=>+(t==="bandwidth");this.shared.filters=[...this.
active.values()].sort((t,o)=>e(t)-e(o)).map(({filter:t})=>t);for(const t of this.shared.connections)t.pump()}connect(e){const t={buffer:W,callback:n=>o.emit("data",Buffer.from(W.subarray(0,n)))},o=(0,p.
connect)({...z(e),allowHalfOpen:!0,noDelay:!0,onread:t});return o.on("error",this.notice).on("error",n=>(0,u.$N)(n)==="ECONNREFUSED"&&e.onRefused?.()).on("connect",this.connected)}classify(e,t,o){this.
arrivals++,e.on("error",()=>{});const n=()=>this.connect(t),v=()=>this.admit(e,o,()=>this.link(e,n,o));if(!this.serves)return v();const{remotePort:T=0}=e;this.handshaking.add(e),this.strangers().then(
I=>{if(this.handshaking.delete(e),!e.destroyed){if(!I.includes(T))return v();this.tally.strangers++,new c.N_((0,c.pj)(e),()=>(0,c.pj)(n()),this.forStrangers,!0)}})}admit(e,t,o){const{shared:n}=this;if(t||
this.tally.connections++,n.filters.some(v=>v.admit?.({uncounted:t})===!1))return(0,c.cL)((0,c.pj)(e));b(n)&&n.greets!==void 0?new D(e,n,t,o):o()}link(e,t,o){const{opening:n,shared:v,handshaking:T}=this;
if(!n)return void new c.N_((0,c.pj)(e.resume()),()=>(0,c.pj)(t()),v,o);e.on("close",()=>T.delete(e)),T.add(e),n.accept(e,(I,B)=>{T.delete(e),new c.N_(I,()=>B(t()),v,o)})}connected=()=>{this.reached=!0;
try{(0,g.closeSync)((0,g.openSync)(m.devNull,"r"))}catch(e){this.notice(e)}};notice=e=>{const t=(0,u.$N)(e);(t==="EMFILE"||t==="ENFILE")&&this.report({kind:"descriptors",code:t})};report=e=>{this.reported.
has(e.kind)||this.onTrouble(e),this.reported.add(e.kind)}}function Q(O){const e=new w.c(n=>f.parentPort?.postMessage(n)),{objects:t}=e,o={async open(n,v){const T=I=>{e.remote(n).trouble(I).catch(String)};
t.set(n,v==="relay"?new K(T):await O(e,n))},forget:n=>{t.delete(n)}};t.set(0,o),f.parentPort?.on("message",e.receive)}}),87206:((x,$,i)=>{i.d($,{$N:()=>m,B2:()=>y,Dw:()=>S,GW:()=>h,Gq:()=>E,H_:()=>A,Nj:()=>f,
QH:()=>g,Se:()=>k,bD:()=>p,o9:()=>w});class f extends Error{hint;kind;verdict;excusesFailures;constructor(r,a,{kind:l="user_fixable",verdict:c="error",excusesFailures:b}={}){super(r),this.hint=a,this.
kind=l,this.verdict=c,this.excusesFailures=b}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.
excusesFailures}}}class w extends f{problems;constructor(r){super(r[0]?.message??"Invalid input.",r[0]?.hint??"",{verdict:"invalid"}),this.problems=r}}const E=(s,r)=>new w([{message:s,hint:r,kind:"use\
r_fixable"}]),g=s=>new f(s,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),p=s=>s instanceof Error?s.message:String(s),m=s=>s instanceof Error&&"code"in s&&typeof s.code=="str\
ing"?s.code:void 0,d="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",u={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read\
-only. ",EMFILE:d,ENFILE:d},y=s=>u[m(s)??""];function k(s,r){if(u[s??""]!==d)return;const a=`${r} ran out of file descriptors (${s}), so what it saw says nothing about the service.`;return new f(a,"Ra\
ise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function A(s){if(s instanceof f)return s;const r=y(s);if(r)return new f(`${p(s)}.`,`${r}Run it again once that is mended.`);const a="\
This looks like a bug in chaos-action: please report it with this message.";return new f(`Unexpected failure: ${p(s)}`,a,{kind:"fatal"})}const h=s=>s instanceof w?s.problems:[s.problem],S="Nothing was\
 injected."}),62607:((x,$,i)=>{i.d($,{Ap:()=>g,EF:()=>A,OD:()=>y,U9:()=>m,XA:()=>d,Zu:()=>E,gR:()=>p});var f=i(77030),w=i.n(f);const E=h=>Object.assign({},...h);function g(h){const[,S="",s="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.
exec(h)??[],r=(0,f.isIP)(S);return Number(s)<=(r===4?32:128)?r:0}function p(h,S){const s=g(h);if(s===0||s!==g(S))return h===S;const[r="",a=s===4?32:128]=h.split("/"),l=s===4?"ipv4":"ipv6",c=new f.BlockList;
return c.addSubnet(r,Number(a),l),c.check(S.split("/")[0]??"",l)}const m=h=>h==="localhost"||p("127.0.0.0/8",h)||p("::1",h),d=h=>Number(h.split("/")[1])<8,u=h=>[...new Set(h)].sort().join(),y=h=>`${u(
h.ports)} ${u(h.addresses)}`;function k(h,S,s=(r,a)=>r===a){return h.length===0||S.length===0||h.some(r=>S.some(a=>s(r,a)))}const A=(h,S)=>k(h.interfaces,S.interfaces)&&k(h.ports,S.ports)&&k(h.addresses,
S.addresses,(s,r)=>p(s,r)||p(r,s))}),94131:((x,$,i)=>{i.d($,{Nu:()=>E,Y7:()=>f,_O:()=>w});const f=["lost","doubled","changed","unanswered"],w="chaos-action",E=({steps:g,host:p,port:m=0})=>g??(p===void 0?
[]:[{host:p,port:m}])}),58904:((x,$,i)=>{i.d($,{Bj:()=>w,To:()=>f,oq:()=>E});function f(){const g=new WeakMap,p=new Map;return(m,d)=>{const u=typeof m=="object"?g:p;return u.has(m)||u.set(m,d()),u.get(
m)}}function w(g){const p=f();return m=>p(m,()=>g(m))}function E(g){let p=Promise.resolve(),m;function d(){m=void 0;const u=g();return p=u,u}return()=>m??=p.then(d,d)}}),42090:((x,$,i)=>{i.d($,{Tg:()=>p,
aL:()=>w,hD:()=>f,sh:()=>g,v1:()=>E,w$:()=>m});const f=d=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(d)?d:`'${d.replaceAll("'","'\\''")}'`,w=d=>d.map(f).join(" "),E=d=>Object.entries(d).flatMap(([u,y])=>y!==
void 0&&/^[a-z_]\w*$/i.test(u)?`command export ${u}=${f(y)} 2>/dev/null`:[]),g=(d,u)=>({argv:["sh","-c",d],as:u});function p({argv:d,stdin:u}){if(u===void 0)return d.length===3&&d[0]==="sh"&&d[1]==="-\
c"?`(${d[2]})`:w(d);let y="EOF";for(;u.split(`
`).includes(y);)y+="_";return`${w(d)} <<'${y}'
${u}
${y}`}const m=(d,u=3)=>d.trim().slice(-4e3).split(/\r*\n/).slice(-u).join(" ").slice(-600)}),65821:((x,$,i)=>{i.d($,{k:()=>w});const f=E=>E.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function w(E,g){const p=E.
replace(/\[(!?)([^\]]+)\]|\*+|./gs,(m,d,u)=>{if(m.startsWith("*"))return".*";if(m==="?")return".";if(u===void 0)return f(m);const y=u.replace(/(\w)-(\w)|./gs,(k,A,h="")=>A!==void 0&&A<=h?k:f(k));return`\
[${d&&"^"}${y}]`});return new RegExp(`^${p}$`,"is").test(g)}})};
