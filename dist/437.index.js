export const id=437,ids=[437],modules={87697:((se,G,r)=>{r.d(G,{Kn:()=>O,YB:()=>E,lc:()=>y,vP:()=>w});var f=r(4216),g=r(30012),l=r(91851),I=r(73436),b=r(7722),k=r(97104),x=r(26917);const v=i=>Array.isArray(
i)?i:[];function E(i){const n=v(i).filter(b.u4).map(({name:h,type:j})=>({name:String(h??j).trim().replace(/\s+/g," "),kind:l._.get(String(j).toLowerCase())?.kind}));return{requests:n.filter(({kind:h})=>h!==
"gauge").map(({name:h})=>h),gauges:[...n.filter(({kind:h})=>h==="gauge").map(({name:h})=>h),I.FI]}}function y(i,n,h,j){return v(i).flatMap((C,F)=>{try{return typeof C=="string"?[j(C)]:[j(JSON.stringify(
C))]}catch(_){if(!(_ instanceof b.FQ))throw _;return h.add([...n,F],_.message),[]}})}function w(i,n){const h=v(i.dependencies).flatMap(C=>(0,b.u4)(C)?String(C.name).trim():[]),j={...E(i.probes),rates:(0,x.
AX)(h)};return{success_criteria:y(i.success_criteria,["success_criteria"],n,C=>(0,g.Ms)(C)?{text:C}:(0,I.Jn)(C,j)),stop_conditions:y(i.stop_conditions,["stop_conditions"],n,C=>(0,I.zB)(C,j,!0)),recovered_when:y(
i.recovered_when,["recovered_when"],n,C=>(0,I.Q7)(C,j))}}function p({subject:i,bound:n,phase:h},j,C){const F=j.faults.map(({target:N})=>N.kubernetes!==void 0);if(i.kind==="request")return j.probes.some(
({kind:K})=>K==="request")||i.metric==="recovery_time"&&F.includes(!0)?void 0:"needs an http, flow, tcp or command probe to measure it. Add one under `probes`.";const _=(0,x.AX)(j.dependencies.map(({name:N})=>N)).
includes(i.gauge),L=_?{kind:"gauge",name:i.gauge,...f.jn}:j.probes.find(({name:N})=>N===i.gauge);if(L?.kind!=="gauge"){const N=i.gauge===I.FI;return F.includes(N)?void 0:`is measured only on ${N?"Kube\
rnetes":"host and container"} targets.`}const $=[...C?[]:[h==="during"?"duration":"baseline"],...n.times===void 0?[]:["baseline"]].find(N=>j[N]<L.lag+L.interval);if(!$)return;const T=(0,k.a3)(L.lag+L.
interval);return _?`would get no sample. Make \`${$}\` at least ${T}.`:`would get no sample, since those of ${L.name} count only after a lag of ${(0,k.a3)(L.lag)}. Make \`${$}\` at least ${T}, or set \
the probe's \`lag\`.`}function O(i,n){for(const h of["success_criteria","stop_conditions","recovered_when"])for(const[j,C]of i[h].entries()){const F=C.subject&&p(C,i,h!=="success_criteria");F&&n.add([
h,j],F)}}}),26917:((se,G,r)=>{r.d(G,{AX:()=>p,gF:()=>O,lZ:()=>y,or:()=>x});var f=r(4216),g=r(52518),l=r(7722),I=r(92413);const b={http:80,https:443,ws:80,wss:443,redis:6379,rediss:6379,postgres:5432,postgresql:5432,
mysql:3306,mariadb:3306,mongodb:27017,amqp:5672,amqps:5671,nats:4222,memcached:11211},k=/^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is;function x(i){
const[,n="",h="",j="",C,F=""]=k.exec(i.trim())??[],_=h.toLowerCase().split(/[+:]/),L=_.includes("srv")?void 0:_.map(T=>b[T]).find(Boolean),u=C?Number(C):L;if(!j||!u||u>65535)return;const $=["http","ht\
tps"].find(T=>T===h.toLowerCase());return{host:j.replace(/[[\]]/g,"").toLowerCase(),port:u,scheme:$,before:n,after:F}}const v="host:port, or a URL such as http://127.0.0.1:8081",E=(0,l.Uy)(v,i=>{const n=x(
i);if(!n)throw new l.FQ(`must be ${v}.`);return n}),y=(0,l.HP)({name:(0,l.wC)("a name of letters, digits, dashes and underscores",/^[a-z][\w-]*$/i),address:(0,I.G)("host",E).optional().describe("host:\
port, or an http:// or https:// URL, as the service dials it"),env:(0,l.wC)("a variable's name, without the $",/^[a-z_]\w*$/i).optional().describe("The variable that holds the address. Needs no root"),
client:l.n8.optional().describe("The container that dials it"),ca:(0,I.G)("file",l.Qq).optional().describe("For https: a PEM certificate to verify it against, or the path of one")});function w({address:i,
env:n,client:h},j){if(i&&n===void 0)return{host:i.host,port:i.port,scheme:i.scheme,client:h};if(i||n===void 0)return[[],"needs exactly one of `address` and `env`."];if(h!==void 0)return[["client"],"ca\
nnot be used beside `env`, which reaches no container. Give `address`."];const C=Object.hasOwn(j,n)?j[n]?.trim():void 0;if(!C)return[["env"],`needs the variable ${n}, which is not set. Set it to the a\
ddress that the service uses.`];const F=/^\d+$/.test(C),_=x(F?`localhost:${C}`:C);if(!_)return[["env"],`needs an address in ${n}, which holds something else. Set it to one ${v}.`];const{before:L,after:u,
...$}=_;return{...$,variable:{name:n,before:L,after:u,portOnly:F}}}const p=i=>i.flatMap(n=>Object.values((0,f._q)(n)));function O(i,n,h,j){const C=i.map(({name:L})=>L);for(const[L,{dependency:u}]of n.
faults.entries()){if(u===void 0||C.includes(u))continue;const $=(0,l.ZA)(u,C)||` Declare it under \`dependencies\`, as { name: ${u}, address: \u2026 }.`;j.add(["faults",L,"dependency"],`there is no de\
pendency named "${u}".${$}`)}const F=[...n.success_criteria,...n.stop_conditions,...n.recovered_when],_=new Map;return i.flatMap((L,u)=>{const $=(A,te)=>j.add(["dependencies",u,...A],te),T=w(L,h);if(Array.
isArray(T))return $(...T),[];const{name:N,ca:K}=L,{scheme:W,variable:U,client:P,host:J,port:z}=T,Z=U?.name??`${P} ${(0,g.fy)(J)?"":J} ${z}`;_.has(Z)&&$([],`is the same as ${_.get(Z)}. Keep one of the \
two.`),_.set(Z,N);const ee=F.some(({subject:A})=>A?.kind==="gauge"&&A.gauge===(0,f._q)(N).calls),Y=ee||n.faults.some(A=>A.dependency===N&&A.readsHttp);Y&&!W&&$([U?"env":"address"],`must start with htt\
p:// or https:// for ${ee?(0,f._q)(N).calls:"http_error"}.`),K!==void 0&&W!=="https"&&$(["ca"],"is for an https:// address. Remove it.");const B=U!==void 0&&!(0,g.fy)(J),S=Y||B||n.opensTls&&P===void 0;
return{...T,name:N,ca:K,readsHttp:W==="http"||W==="https"&&S}})}}),39329:((se,G,r)=>{r.d(G,{N:()=>E,u:()=>w});var f=r(38815),g=r(87206),l=r(7722);const I=40,b=1e5,k=[[/^\s*```/,"Remove the Markdown fe\
nce around it."],[/^\s*\/[/*]/,"A comment starts with #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/[{,].*\s\$[.\w]*\[/,"Inside { }, quote a JSONPath wi\
th brackets: '$.items[0].id'."],[/^\s*\t/,"Indent with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,"Quote a value that starts with *, &, @, ` or %."]],x=/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i,
v=p=>p.slice(0,-1).some(O=>O==="body"||O==="json")&&!p.includes("manifest"),E=p=>p.map((O,i)=>typeof O=="number"?`[${O}]`:`${i?".":""}${String(O)}`).join("");function y(p){let O=0;for(const{0:i,index:n}of p.
matchAll(/[[\]{}]/g))if(O=Math.max(0,O+("[{".includes(i)?1:-1)),O>10*I)return n;return p.search(/([-?] +){200}|^ {400}\w+:/m)}function w(p,O){const i=new f.HN,n=$=>{const{line:T,col:N}=i.linePos($);return{
file:O,line:Math.max(1,T),column:N}},h=($,T,N)=>({...n($),message:T,hint:N,kind:"user_fixable"}),j=y(p);if(j>=0){const $=p.slice(0,j).split(`
`).length;throw new g.o9([{...h(0,"The file is nested too deeply.","Flatten it."),line:$}])}const C=(0,f.hR)(p,{lineCounter:i,prettyErrors:!1,uniqueKeys:!1,merge:!1}),F=C.flatMap(({errors:$,warnings:T})=>[
...$,...T].slice(0,1).map(({pos:[N],message:K})=>{const W=p.split(`
`)[n(N).line-1]??"",[,U="Check the indentation and the quotes around here."]=k.find(([P])=>P.test(W))??[];return h(N,`This is not valid YAML: ${K.replace(/: ".*"$/s,"")}.`,U)}));if(F.length>0)throw new g.
o9(F);let _=0;const L=new Set;function u($){const T=new Map,N=new Map,K=new Map;(0,f.YR)($,{Node(Y,c){(0,f.Vj)(c)?K.set(c,N.get(c.source)):c.anchor&&N.set(c.anchor,c)}});const W=Y=>Y?.range?.[0]??0,U=(Y,c,B)=>new g.
o9([h(W(Y),c,B)]);function P(Y,c){if(c>I)throw U(Y,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++_>b)throw U(Y,"The file expands to too many values.","Use fewer al\
iases, or split it.");if(!(0,f.Vj)(Y))return Y;const B=K.get(Y);if(B)return B;const S=L.has(Y.source)?"An anchor does not reach past a line of ---. Repeat it in this document.":"Quote a value that sta\
rts with *.";throw U(Y,`The alias *${Y.source} has no anchor before it in this document.`,S)}function J(Y,c){if(!(0,f.jh)(Y))throw U(Y,"<< can only merge maps.","Give it an alias of a map, or a list o\
f them.");const B=new Map,S=new Map;for(const A of Y.items){const te=P(A.key,c);if(!(0,f.jn)(te))throw U(A.key,"A key must be text.","Quote a value that starts with { or [.");const q=te.source??String(
te.value);if(B.has(q))throw U(te,`The key "${q}" is given twice.`,"Remove one, or split experiments with a line of ---.");if(q!=="<<"){B.set(q,A);continue}const oe=P(A.value,c);for(const ce of(0,f.oP)(
oe)?oe.items:[oe])for(const[ie,le]of J(P(ce,c),c+1))S.has(ie)||S.set(ie,le)}return new Map([...S,...B])}function z(Y,c,B){const S=P(Y,c.length);if(T.set(E(c),W(B)),(0,f.oP)(S))return S.items.map((q,oe)=>z(
q,[...c,oe],q));if((0,f.jh)(S)){const q=[...J(S,c.length)].filter(([oe])=>c.length>0||!/^(x-|\$schema$)/.test(oe));return Object.fromEntries(q.map(([oe,{key:ce,value:ie}])=>[oe,z(ie,[...c,oe],ce)]))}if(!(0,f.
jn)(S))return null;if(typeof S.value=="number"&&v(c)&&x.test(S.source??""))return(S.source??"").replace(/\D/g,"").length>15?l.rv+S.source:S.value;const A=typeof S.value=="number"&&String(S.value)!==S.
source&&!c.includes("manifest"),te=typeof S.value=="object"&&S.value!==null;return A||te?S.source:S.value}const Z=z($.contents,[],$.contents);for(const Y of N.keys())L.add(Y);const ee=Y=>{const c=T.get(
E(Y));return c===void 0&&Y.length>0?ee(Y.slice(0,-1)):n(c??0)};return{file:O,line:ee([]).line??1,value:Z,locate:ee}}return C.map(u).filter(({value:$})=>$!==null)}}),51069:((se,G,r)=>{r.d(G,{S:()=>I});
var f=r(7722),g=r(39329);function l(b){const[,k,x]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(b)??[];return k&&x?[`${k}.`,x.charAt(0).toUpperCase()+x.slice(
1)]:[b]}class I{source;page;written;problems=[];seen=new Set;constructor(k,x="safety",v=E=>E){this.source=k,this.page=x,this.written=v}fileOf(k){return this.source.locate(this.written(k)).file??this.source.
file}add(k,x){const v=this.written(k),E=(0,g.N)(v);if(this.seen.has(E)&&E)return;this.seen.add(E);const[y,w=`docs/${this.page}.md describes every key.`]=l(x),p=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.
test(y),O=`${E||"The document"}${p?"":":"} ${y}`;this.problems.push({...this.source.locate(v),message:O,hint:w,kind:"user_fixable"})}parse(k,x,v=[],E=[]){const y=k.safeParse(x);for(const w of y.error?.
issues??[]){const p=[...v,...w.path];if(w.code!=="unrecognized_keys")this.add(p,w.message);else{const O=[...w.message.split(", "),...p.length===0?E:[]];for(const i of w.keys.slice(0,20))this.add([...p,
i],`is not a known key.${(0,f.ZA)(i,O)} The keys here are ${O.join(", ")}.`)}}return y.data}}}),30914:((se,G,r)=>{r.d(G,{S1:()=>b,fG:()=>I,n$:()=>k});var f=r(73024),g=r.n(f);const l={default:r.ab+"def\
ault.yml",dev:r.ab+"dev.yml",enterprise:r.ab+"enterprise.yml"},I=Object.keys(l),b=x=>Object.hasOwn(l,x),k=x=>(0,f.readFileSync)(l[x],"utf8")}),97235:((se,G,r)=>{r.d(G,{D4:()=>w,Gt:()=>p,io:()=>E,uq:()=>O});
var f=r(73024),g=r.n(f),l=r(76760),I=r.n(l),b=r(87206),k=r(97104);const x=(i,n,h,j)=>new b.o9([{file:i,line:j,message:n,hint:h,kind:"user_fixable"}]),v=i=>x(i,"The file is larger than the limit of 1 M\
iB.","Split it into several files.");function E(i,n){try{const h=(0,f.statSync)(i);if(h.size>k.MB)throw v(n);if(h.isDirectory()||h.isCharacterDevice())throw new Error("it is not a file");return(0,f.readFileSync)(
i)}catch(h){if(h instanceof b.o9)throw h;if((0,b.$N)(h)==="ENOENT")return;throw x(n,`The file cannot be read: ${(0,b.$N)(h)??(0,b.bD)(h)}.`,"Check its path and its permissions.")}}function y([i,n]){return i===
254&&n===255||i===0?"utf-16be":i===255&&n===254||n===0?"utf-16le":"utf-8"}function w(i,n){if(i.length>k.MB)throw v(n);const h=new TextDecoder(y(i)).decode(i).replace(/^\uFEFF+/gm,"").replace(/\r+\n|\r/g,
`
`),j=_=>h.slice(0,_).split(`
`).length,C=h.search(/[\uFFFD\0]/);if(C>=0)throw x(n,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",j(C));const F=h.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if(F>=0)throw x(
n,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",j(F));return h}function p(i,n){const h=(0,l.relative)(i,n);return h.split(l.sep)[0]===".."||(0,l.isAbsolute)(h)?n:h.
split(l.sep).join("/")}const O=(i,n,h)=>[(0,l.resolve)(h,(0,l.dirname)(n),i),(0,l.resolve)(h,i)]}),91623:((se,G,r)=>{r.d(G,{Wc:()=>x,_W:()=>l,j9:()=>b,jE:()=>I,uU:()=>g});var f=r(7722);const g={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},l={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},I=["safety_config.yaml","\
safety_config_default.yaml"],b=v=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${v?`{service=${JSON.stringify(v)}}`:""}[1m]))`,lag:0}),k=[[/cpu/,"cpu_stress"],[/mem/,"mem\
ory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"network_corrupt"],[/duplicat/,
"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_failure"],[/container.*(kill|stop)/,
"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/reset/,"connection_reset"],[/http|abort/,"http_error"],[
/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function x(v,E){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(v))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,y]=k.find(([w])=>w.test(v))??[];return y?` Did you mean "${y}"\
?`:(0,f.ZA)(v,E)}}),32968:((se,G,r)=>{r.d(G,{f:()=>L,m:()=>_});var f=r(7722),g=r(92413),l=r(84417);const I=/^(Bearer|Basic|Token) $/i,b=u=>u.map(({text:$})=>$).join("");function k({name:u},$){return $.
spare(`\${${u}}`),`\${${u}}`}function x(u,$,T){$!==void 0?T.addHeader($,b(u)):(T.add(b(u)),T.addUrl(b(u),{whole:!0}));const N=K=>K.name?((0,l.L$)($??"")||T.addSent(K.text),k(K,T)):K.text===""||I.test(
K.text)?K.text:l.v5;return u.map(N).join("")}function v(u,$){for(const{name:T,text:N}of u)T&&$.addSent(N);return u.map(T=>T.name?k(T,$):T.text.replace(f.rv,"")).join("")}function E(u){const $=/^(\s*\w+:\/\/)([^?#]*)@/.
exec(u),T=$?.[1]?.length??0,N=u.indexOf("?"),K=N<0?[]:[...u.slice(N).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)];return[...$?[[T,$[0].length-1]]:[],...K.map(({index:W,0:U,1:P=""})=>[N+W+P.length,N+W+U.length])]}
function y(u,$){const T=b(u),N=E(T);let K=0;const W=U=>{const P=K,J=K+U.text.length;K=J;const z=U.name?N.filter(([Z,ee])=>Z<J&&P<ee):[];for(const[Z,ee]of z)$.addSent(T.slice(Math.max(Z,P),Math.min(ee,
J)));return z.length>0?k(U,$):U.text};return u.map(W).join("")}function w(u,$){for(const[T,{name:N,text:K}]of u.entries()){if(!N)continue;const W=/[a-z\d]*$/i.exec(b(u.slice(0,T)).slice(-100))?.[0]??"",
U=/^[a-z\d]*/i.exec(b(u.slice(T+1)))?.[0]??"";(W||U)&&$.addJoined(K,W+K+U)}}function p(u,$,T,N){switch(N.addUrl(b(u)),w(u,N),$){case"secret":return x(u,T,N);case"payload":return v(u,N);case"host":return y(
u,N);case"file":case"shell":case void 0:return b(u)}}const O=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,i=["description","tags","target","service","justification","data_classification","h\
eaders","expect","body","probes","checks","background","setup","teardown","dependencies","success_criteria","stop_conditions","recovered_when","slo_guardrails","protected_services","global","environme\
nt_detection","cloud_providers","experiment_safety","service_discovery","audit","enterprise_controls","namespace_patterns","protected_service_tags","ignore","optional","known"];function n(u,$,T,{env:N,
withheld:K,mistakes:W}){const U=Object.hasOwn(N,u)?N[u]:void 0,P=$===void 0?U:U||$;if(P===void 0&&/^(uuid|n)$/.test(u)&&T[0]==="probes")W.add(T,`needs the variable ${u}, which is not set. For a new va\
lue each time, use a probe of type flow, and write {{${u}}}.`);else if(P===void 0&&T[0]!=="notifications"){const J=K?`${K}. Give a default`:"which is not set. Set it, or give a default";W.add(T,`needs\
 the variable ${u}, ${J}: \${${u}:-value}.`)}return P??""}function h(u,$,T){const N=[];let K=0;for(const{0:W,1:U,2:P,3:J,index:z}of u.matchAll(O)){if(N.push({text:u.slice(K,z)}),K=z+W.length,P?N.push(
{text:n(P,J,$,T),name:P}):N.push({text:U??W}),P??U)continue;T.mistakes.add($,"holds a workflow expression, which works only in workflow files. Pass it in `env:`, and write ${NAME} here.")}return[...N,
{text:u.slice(K)}]}function j(u,$,T,N){const K=Object.entries(u).flatMap(([U,P])=>{const J=[...$,U];return P!==null||N==="payload"?[[U,F(P,J,T,N)]]:U==="kubernetes"||U==="scan"&&$.length===0?[[U,{value:{},
shown:{}}]]:(i.includes(U)||J[0]==="notifications"||$.includes("manifest")||T.mistakes.add(J,"is empty. Give it a value, or remove the key."),[])}),W=U=>Object.fromEntries(K.map(([P,J])=>[P,J[U]]));return{
value:W("value"),shown:W("shown")}}function C(u){return/headers$|^password$/i.test(u)?"secret":u==="body"||u==="queries"?"payload":void 0}function F(u,$,T,N){const K=String($.at(-1)),W=N==="payload"&&
/passw|secret/i.test(K)&&typeof u!="object",U=T.holdsAt($)??(N==="file"?C(K):void 0)??(W?"secret":N),P=N==="secret"||W?K:void 0;if((0,f.u4)(u))return j(u,$,T,U);if(Array.isArray(u)){const z=u.map((Z,ee)=>F(
Z,[...$,ee],T,U));return{value:z.map(Z=>Z.value),shown:z.map(Z=>Z.shown)}}if(U==="secret"&&typeof u=="number")return{value:u,shown:p([{text:String(u)}],U,P,T.secrets)};if(typeof u=="string"&&U==="shel\
l"&&T.secrets.addScript(u),typeof u!="string"||U==="shell")return{value:u,shown:u};const J=h(u,$,T);return{value:J.map(({text:z})=>z).join(""),shown:p(J,U,P,T.secrets)}}function _(u,$){if(Array.isArray(
u))return u.map(K=>_(K,$));if(!(0,f.u4)(u))return u;const T=K=>K.replace(O,(W,U,P,J)=>P&&$[P]||J||W),N=([K,W])=>K==="type"&&typeof W=="string"?[K,T(W)]:[K,_(W,$)];return Object.fromEntries(Object.entries(
u).map(N))}function L(u,$,T,N,K=[]){const W=_(u,T.env),U=$.flatMap(z=>(0,g.$f)(z,W,K)),P=new Map(U.map(({path:z,holds:Z})=>[JSON.stringify(z),Z]));return F(u,K,{...T,mistakes:N,holdsAt:z=>P.get(JSON.stringify(
z))})}}),17056:((se,G,r)=>{r.d(G,{y:()=>ps});var f=r(87206),g=r(42090);function l(e){return{...e,bind(t,s,o){const a=s,d=async D=>e.plan(a,D),{confirm:m=!1}=e;return{fault:{type:t,confirm:m,demand:{},
...e.describe(a),plan:d},mistakes:e.mistakes?.(a,o)??[]}}}}const I=["local","container","ssh"],b=[...I,"kubernetes"];var k=r(84731);const x="chaos-mesh.org/v1alpha1",v="eth0";function E(e){const t=[...new Set(
e.map(o=>o.namespace))],s=o=>e.filter(a=>a.namespace===o).map(a=>a.name);return{mode:"all",selector:{namespaces:t,pods:Object.fromEntries(t.map(o=>[o,s(o)]))}}}function y(e,t,{site:s,run:o,tag:a,duration:d},{
pods:m=s.pods,namespace:M=s.namespace}={}){const D={name:`chaos-action-${a}`,namespace:M,labels:{...k.Kf,[k.jQ]:o},annotations:{[k.bw]:m.map(V=>`${V.namespace}/${V.name}`).join()}},R=t.action==="pod-f\
ailure"?Math.max(...m.map(V=>V.grace)):void 0,H=`${Math.ceil((d+k._p+(R??0))/1e3)}s`;return{kind:"resource",grace:R,manifest:{apiVersion:x,kind:e,metadata:D,spec:{...t,duration:H}}}}const w=(e,t,s,o=[])=>({
mechanism:`Chaos Mesh ${e}`,steps:[y(e,{...E(s.site.pods),...t},s,{pods:[...s.site.pods,...o]})]});function p(e,t,s){const o=e.flatMap(d=>t?d.containers.filter(({name:m})=>t.includes(m)):d.containers.
slice(0,1)),a=Math.min(...o.map(d=>d[s]??1/0));return Number.isFinite(a)?a:void 0}var O=r(76760),i=r(53001),n=r(7722),h=r(5936);const j=(0,n.wC)("a path",/^[^\n]+$/),C=(e,t,s)=>t!==void 0&&s!=="local"&&
!t.startsWith("/")?[[e,`must be an absolute path on the target ${h.VU[s]}. Start it with /.`]]:[];async function F(e,t){if(e.kind!=="container")return O.posix.resolve(e.cwd??"/",t);const s=O.posix.normalize(
t).split("/").filter(Boolean),o=`/proc/${e.pid}/root`,a=s.map((d,m)=>`[ -L ${(0,g.hD)(O.posix.join(o,...s.slice(0,m+1)))} ]`);if(a.length>0&&(await e.host.exec((0,g.sh)(a.join(" || "),"root"))).status===
0)throw new f.Nj(`${t} in ${e.label} goes through a symbolic link.`,"Give the path that the link points to.");return O.posix.join(o,...s)}const _={pid:(0,n.nd)(2,2**22).optional().describe("The proces\
s id"),pid_file:j.optional().describe("A file that holds it"),port:n.Oh.optional().describe("A TCP port that it listens on"),process:n.n8.optional().describe("Its exact name")},L=["KILL","TERM","INT",
"QUIT","HUP","ABRT","SEGV","USR1","USR2"],u=(0,n.yL)(L.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(/^SIG/,"")).describe("SIGKILL, SIGTERM or another signal that ends a proces\
s"),$=e=>Object.keys(_).flatMap(t=>Object.entries(e).filter(([s,o])=>s===t&&o!==void 0)),T=e=>$(e).flat().join(" "),N=({process:e})=>e===void 0?{}:{services:[e]},K=(e,t)=>$(e).length===1?C("pid_file",
e.pid_file,t):[[[],"needs exactly one of pid, pid_file, port and process."]];async function W(e,t,s){const o=await F(e,t),{stdout:a}=await e.host.exec({argv:["head","-c","20",o],as:s});return parseInt(
a)}async function U(e,t,s,o){if(t.port)return(0,i.u3)(e,t.port,o);const{process:a,pid_file:d}=t;if(a!==void 0){const M=s.filter(R=>R.name===a.slice(0,15)).map(R=>R.pid);if(a.length<=15)return M;const D=await Promise.
all(M.map(R=>e.host.exec({argv:["cat",`/proc/${R}/cmdline`],as:o})));return M.filter((R,H)=>D[H]?.stdout.split("\0",2).some(V=>O.posix.basename(V)===a))}const m=d?await W(e,d,o):t.pid;return m?e.kind!==
"container"?[m]:(0,i.cT)((await e.host.exec((0,g.sh)(`grep -sE '^NSpid:.*[[:space:]]${m}$' /proc/[0-9]*/status`,o))).stdout):[]}async function P(e,t){const s=e.kind==="container"?"root":void 0,{all:o,
ancestors:a,shell:d,guardSession:m}=await(0,i.oI)(e,s),M=await U(e,t,o,s),D=e.kind==="container"&&(0,i.cT)((await e.host.exec((0,g.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,s))).stdout),R=o.filter(({pid:re,
session:Ee})=>M.includes(re)&&Ee!==m&&(!D||D.includes(re))),H=`${T(t)} on ${e.label}`;if(R.length===0)throw new f.Nj(`No process matches ${H}.`,"Check that it is running, and how it is named.");const V=[
1,...a(d),...e.kind==="container"?[e.pid]:[]],X=R.filter(({pid:re})=>!V.includes(re)),Q=e.kind==="container"||e.kind==="ssh"&&t.process!==void 0;if(X.length===0||Q&&X.length<R.length){const re=e.kind===
"container"?"Use container_pause or container_kill.":"Choose another process.";throw new f.Nj(`${H} is pid 1 or an ancestor of chaos-action, which are never signalled.`,re)}if(t.port&&X.some(({name:re})=>re===
"docker-proxy")){const re="Name the container in target.container.";throw new f.Nj(`${H} is published by Docker, so its listener is Docker's proxy.`,re)}const ne=X.filter(({pid:re})=>!a(re).some(Ee=>X.
some(Se=>Se.pid===Ee))),de=X.flatMap(({pid:re,session:Ee})=>[re,Ee,...a(re)]);if(ne.length===1)return{family:X,lineage:de};const pe=`${H} is ambiguous: it matches the pids ${ne.map(({pid:re})=>re).join(
", ")}.`;throw new f.Nj(pe,"Choose one with `pid`, `pid_file` or `port`.")}function J(e,t){return e.kind==="container"?[e.id]:e.kind==="local"?t.map(String):[]}async function z(e,{site:t,early:s},o){if(s&&
t.kind==="local")return{mechanism:"signal",steps:[],deferred:!0};const{family:a,lineage:d}=await P(t,e),m=a.map(({pid:Q})=>Q),D=t.kind!=="container"&&(await t.host.exec((0,g.sh)(m.map(Q=>`kill -0 ${Q}`).
join(" && ")))).status===0?void 0:"root";await t.host.need(["grep"],D);const R=Q=>a.map(({pid:ne,born:de})=>`grep -qsE '\\) ${Q}( [^ ]+){18} ${de} ' /proc/${ne}/stat`),H=Q=>R(".").map((ne,de)=>`if ${ne}\
; then kill -${Q} ${m[de]}; fi`).join(`
`),V=`${a[0]?.name} (pid ${m.join(", ")})`,X=J(t,d);return{mechanism:"signal",demand:{aim:{pids:m}},...o({label:V,as:D,family:a,inState:R,send:H,victims:X})}}const Z=10,ee=l({use:"Kill a container. Un\
der Docker it is started again when the fault ends; in a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kubernetes"],confirm:!0,
shape:{signal:u},mistakes:({signal:e},t)=>t==="kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),plan({signal:e},t){
const{site:s}=t;if(s.kind==="kubernetes"){const M=s.containers??[...new Set(s.pods.flatMap(R=>R.containers[0]?.name??[]))];return{...w("PodChaos",{action:"container-kill",containerNames:M},{...t,site:s}),
abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0}}}if(s.autoRemove){const M=`${s.label} was started with --rm, so it could not be started again after a kill.`;throw new f.Nj(M,"Start it without --rm,\
 or use container_pause.")}const o=(0,g.aL)(s.docker("inspect","--format","{{.State.Running}} {{.State.StartedAt}}",s.id).argv),a=(0,g.aL)(s.docker("ps","--all","--quiet",`--filter=id=${s.id}`,"--filt\
er=status=exited").argv),d=`now=$(${o}) && [ "$now" != ${(0,g.hD)(`true ${s.startedAt}`)} ]`,m=`end=$(($(date +%s) + ${Z})); until ${d} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{mechanism:"\
docker kill",abrupt:!0,traits:{once:!0},victims:[s.id],steps:[{kind:"shell",what:`the kill of ${s.label}`,run:[s.docker("kill",`--signal=${e}`,s.id)],undo:[...e==="KILL"?[]:[(0,g.sh)(m,"docker")],s.docker(
"start",s.id)],stops:"container",gone:(0,g.sh)(`down=$(${a}) && [ -z "$down" ]`,"docker"),meter:{read:(0,g.sh)(`${d} || { echo "the container outlived the signal"; exit 1; }`,"docker"),shows:`${s.label}\
 exited`}}]}}}),Y=l({use:"Freeze a whole container: connections stay open and nothing answers.",evidence:"container state",example:{},sites:["container"],shape:{},describe:()=>({summary:"pause the con\
tainer"}),plan(e,{site:t}){const s=(0,g.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--filter=status=paused").argv),o=(0,g.sh)(`[ -n "$(${s})" ] || { echo "the container is not paused"; exit 1; \
}`,"docker");return{mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,run:[t.docker("pause",t.id)],undo:[t.docker("unpause",t.id)],stops:"container",gone:(0,g.sh)(`paused=$(${s}\
) && [ -z "$paused" ]`,"docker"),meter:{read:o,shows:`${t.label} was paused`}}]}}});var c=r(97104);const B=l({use:"Anything that you can script and take back, such as a certificate rotation or a failo\
ver.",evidence:"`check` exits 0",example:{inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},sites:["local","ssh"],confirm:!0,shape:{inject:n.K$.describe(
"Shell that starts the fault"),revert:n.K$.describe("Shell that ends it; it must be safe to run twice"),check:n.K$.describe("Shell that exits 0 while the fault holds, and only then"),ends:(0,n.p_)(n.n8,
{max:20}).optional().describe("The names of `background` commands that it is meant to end"),timeout:(0,c.p0)(1e3,36e5).prefault("60s").describe("How long each of the three may take")},describe:({ends:e=[]})=>({
summary:"run a command",ends:e}),async plan({inject:e,revert:t,check:s,timeout:o},{site:a}){await a.host.need(["sh"],"script");const d=m=>({argv:["sh","-ec",m],as:"script",timeout:o});return{mechanism:"\
sh",abrupt:!0,steps:[{kind:"shell",what:"the command fault",run:[d(e)],undo:[d(t)],gone:{...(0,g.sh)(`! ${(0,g.aL)(d(s).argv)}`,"script"),timeout:o},patience:5e3,meter:{read:d(s),shows:"the check exit\
ed 0"}}]}}});var S=r(88343);const A=e=>S._H3(e,{error:"must be a map."}),te=A({key:n.n8,operator:(0,n.yL)(["In","NotIn","Exists","DoesNotExist"]),values:(0,n.p_)(n.n8).optional()}),q=S.g1P(S.YjP().regex(
/^[a-z\d][a-z\d-]*$/),(0,n.p_)(n.n8),{error:"must be a map from namespaces to lists of names."}),oe={selector:A({namespaces:(0,n.p_)(h.gg).optional(),labelSelectors:(0,n.Tj)(n.n8).optional(),expressionSelectors:(0,n.
p_)(te).optional(),pods:q.optional(),physicalMachines:q.optional()}).optional(),mode:(0,n.yL)(h.FN).optional(),value:n.n8.optional()},ce=S._H3({apiVersion:(0,n.yL)([x]),kind:n.n8,metadata:A({namespace:h.
gg.optional()}).optional(),spec:A({...oe,action:n.n8.optional(),direction:(0,n.yL)(["to","from","both"]).optional(),containerNames:(0,n.p_)(n.n8).optional(),address:(0,n.p_)(n.n8).optional(),externalTargets:(0,n.
p_)(n.n8).optional(),target:S.KCZ([S.YjP(),A(oe)],{error:"must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Response."}).optional(),stressors:A({cpu:A({workers:(0,n.nd)(1,8192),
load:(0,n.nd)(0,100).optional()}).optional(),memory:A({workers:(0,n.nd)(1,8192),size:n.n8.optional()}).optional()}).optional()})},{error:"must be a Chaos Mesh manifest, or the path of a file that hold\
s one."});function ie(e){if(!(/^[A-Za-z]+Chaos$/.test(e)&&!/^Pod(Network|IO|Http)Chaos$/i.test(e)))return e==="Workflow"||e==="Schedule"?`a ${e} starts faults by itself, which this run could not check\
 against the policy, time or remove. Give its faults, such as a NetworkChaos, one to a manifest.`:`${e} is not a Chaos Mesh fault. Apply it with kubectl beforehand, and give only faults, such as a Net\
workChaos, here.`}const le=S.vkY((e,t)=>{const s=(0,n.u4)(e)&&typeof e.kind=="string"&&ie(e.kind.trim());return s&&t.issues.push({code:"custom",input:e,path:["kind"],message:s}),e},ce);function me(e){
const t=typeof e=="string"?e.replace(/^[+-]/,""):"";return t==="0"?0:(0,c.sQ)(t)}function fe(e){const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.test(t))return{share:parseInt(t)/100};const[,s,o="",
a]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(t)??[],d=o?"kmgtp".indexOf(o.toLowerCase())+1:0;return Number(s)>0?{bytes:Number(s)*(a?1024:1e3)**d}:void 0}const ae=(e,...t)=>t.reduce((s,o)=>(0,n.u4)(
s)?s[o]:void 0,e),ge=({selector:e}={})=>[...e?.namespaces??[],...Object.keys(e?.pods??{}),...Object.keys(e?.physicalMachines??{})],he=({spec:e})=>typeof e.target=="object"?e.target:void 0,_e={AWSChaos:"\
ec2Instance",GCPChaos:"instance",AzureChaos:"vmName"};function ye(e){const t=/^https?:\/\//.test(e)?e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.replace(/[[\]]/g,""):void 0}function $e({
kind:e,spec:t}){const s=_e[e];return s?[t[s]].filter(a=>typeof a=="string"):e!=="PhysicalMachineChaos"?void 0:[...Object.values(t.selector?.physicalMachines??{}).flat(),...(t.address??[]).flatMap(a=>ye(
a)??[])]}const Oe=1024*c.MB;function we(e,t,s){if(s)return{cpu:{intensity:Math.min(1,e*Math.max(1,t/Math.ceil(s)))}};const o=`The target has no CPU limit that can be read, so ${(0,c.LS)(t,"worker")} m\
ay share a core.`;return{cpu:{intensity:e},unknown:t>1?{cpu:{why:o,hint:"Use fewer `workers`, or give the container a CPU limit.",atMost:e*t}}:{}}}function be(e,t){return"share"in e?{memory:e}:t?{memory:{
share:e.bytes/t}}:{unknown:{memory:{why:`The target has no memory limit that can be read, so ${(0,c.z3)(e.bytes)} may be all that it has.`,hint:"Give the size in %, or give the container a memory limi\
t.",atMost:e.bytes/Oe}}}}const ke=e=>e.reduce((t,s)=>({...t,...s,unknown:{...t.unknown,...s.unknown}}),{});function Re({spec:e},t){const s=e.stressors?.cpu??e["stress-cpu"],o=fe(ae(e.stressors?.memory??
e["stress-mem"],"size"));if(o&&"share"in o&&t.memory)throw new f.Nj(`Chaos Mesh would take ${(0,c.l9)(o.share)} of the node's memory, not of the container's limit of ${(0,c.z3)(t.memory)}, so the poli\
cy cannot judge it.`,"Give the size in bytes, such as 256MB, or use memory_exhaust, whose % is of the limit.");const a=(Number(ae(s,"load"))||100)/100;return ke([s?we(a,Number(ae(s,"workers"))||1,t.cores):
{},o?be(o,t.memory):{}])}function rt({kind:e,spec:t}){const{action:s=""}=t;if(["ruleData","jvm-rule-data","user_defined"].includes(s)){const d={why:`The action ${s} runs code that can do anything.`,hint:"\
Use an action with figures."};return{unknown:{cpu:d,memory:d,latency:d}}}if(e!=="JVMChaos"&&!s.startsWith("jvm-"))return{};const o=e==="JVMChaos"?t:t[s],a={why:"It fills the memory of the JVM.",hint:"\
Use memory_exhaust, which has a size."};return ke([{latency:Number(ae(o,"latency"))||void 0},ae(o,"cpuCount")??ae(o,"cpu-count")?{cpu:{intensity:1}}:{},ae(o,"memType")??ae(o,"mem-type")?{unknown:{memory:a}}:
{}])}function at(e){const{kind:t,spec:s,metadata:o}=e,a=s.delay??s["network-delay"]??ae(s,"http-delay","delay"),d=typeof a=="string"?[a]:[ae(a,"latency"),ae(a,"jitter")],m=[s.device??(t==="NetworkChao\
s"?v:void 0),s.targetDevice,ae(s,s.action??"","device")],M=$e(e),D=Re(e,{});return ke([{latency:d.reduce((R,H)=>R+(me(H)||0),0)||void 0,interfaces:m.filter(R=>typeof R=="string"),hosts:M,namespaces:[o?.
namespace??[],ge(s),ge(he(e))].flat()},M?D:{...D,unknown:{}},rt(e)])}const Ne=({duration:e})=>String(Math.ceil((e+k._p)/1e3));async function Me(e,{site:t,tag:s}){const{what:o,argv:a,prepare:d,leaves:m=[],
measure:M,shows:D,amount:R}=e,H=e.root||t.kind==="container"?"root":void 0;await t.host.need([a[0]??"","setsid"],H);const V=`/tmp/chaos-action-${s}`,Q=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -\
f1,22 /proc/$$/stat >pid || exit',...(t.kind==="container"?t.cgroups:[]).map(Le=>`echo $$ >${(0,g.hD)(`${Le}/cgroup.procs`)} || exit`),`exec ${(0,g.aL)(a)}`].join("; "),ne=[`members() { read -r pid bo\
rn <${V}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " /proc/$pid/stat; } &&`,'  grep -hsE "\\) [^Z] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),de=[`mkdir -m 700 ${V} && cd ${V} || exit`,...d?[`${d} || exit`]:[],`setsid sh -c ${(0,g.hD)(Q)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { e\
cho "cannot write to ${V}: is its disk full?" >&2; exit 1; }`],re=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${(0,g.aL)([...m,V])}`,Ee=`{ echo "${a[0]}\
 is not running"; tail -n 2 ${V}/log; exit 1; }`,Se=[...t.kind==="container"?[`[ -e /proc/${t.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]:[],ne,`lines=$(members) || ${Ee}`,'echo p\
ids $(echo "$lines" | cut -d" " -f1)',`echo "$lines" | { ${M}; }; true`];return{kind:"shell",what:o,run:[{...(0,g.sh)(de.join(`
`),H),timeout:d?3e5:void 0}],undo:[(0,g.sh)(`${ne}
${re}`,H)],gone:(0,g.sh)([...m,V].map(Le=>`[ ! -e ${(0,g.hD)(Le)} ]`).join(" && "),H),meter:{read:(0,g.sh)(Se.join(`
`),H),shows:D,amount:R}}}const Ie=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,Pe=(e,...t)=>["stress-ng",...t,"--timeout",Ne(e)].map(String),it=.25,ct=10,dt=l({use:"See whethe\
r the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:b,strength:{key:"intensity",unit:"fraction"},shape:{intensity:(0,c.KN)(.01,
1).prefault(80).describe("The load of each worker, in %"),workers:(0,n.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,workers:t})=>({
summary:`${(0,c.l9)(e)} CPU${t?` on ${(0,c.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},s){const{site:o}=s,a=Math.round(e*100);if(o.kind==="kubernetes"){const V=p(
o.pods,o.containers,"cores"),X=t??Math.ceil(V??1),Q={stressors:{cpu:{workers:X,load:a}},containerNames:o.containers};return{...w("StressChaos",Q,{...s,site:o}),demand:we(e,X,V)}}const{cores:d,machineCores:m}=await o.
capacity(),M=t??Math.max(1,Math.min(Math.ceil(d),m-s.keptCores)),D=await Me({what:"the CPU stressor",argv:Pe(s,"--cpu",M,"--cpu-load",a,"--cpu-load-slice",10,"--cpu-method","sqrt"),measure:`sed 's/.*)\
 //' | cut -d" " -f12-15`,shows:`of CPU time used by ${(0,c.LS)(M,"worker")}`,amount:{unit:"ms",scale:ct,growth:Math.min(M*e,d)*1e3*it}},{...s,site:o}),R=Math.min(M,Math.ceil(d)),H={intensity:Math.min(
1,e*(M/R)),workers:R,machineCores:m};return{mechanism:"stress-ng",steps:[D],traits:{gradual:!0},demand:{cpu:H}}}});async function lt(e,t){const{memory:s,available:o}=await e.capacity();return{memory:{
share:t/s,bytes:t,available:o}}}async function Ue(e,t,s){const o=await F(e,t),a=`[ -d ${(0,g.hD)(o)} ] && [ -w ${(0,g.hD)(o)} ]`,d=e.kind==="container"||(await e.host.exec((0,g.sh)(`[ ! -e ${(0,g.hD)(
o)} ] || ${a}`))).status!==0,m=d?"root":void 0,M=await e.host.exec((0,g.sh)(`${a} && stat -f -c '%S %b %a %T' ${(0,g.hD)(`${o}/.`)}`,m));if(M.status!==0)throw new f.Nj(`${t} on ${e.label} is not a fol\
der that can be written to.`,"Set `path` to one that is.");const[D=0,R=0,H=0]=M.stdout.split(" ").map(Number),V=D*H,X=(0,c.$$)(s,V),Q=Math.min(Math.max(D*R/100,c.MB),1024*c.MB);if(X>V-Q)throw new f.Nj(
`${(0,c.z3)(X)} would leave no room in ${t} on ${e.label}, which has ${(0,c.z3)(V)} free.`,`Ask for at most ${(0,c.z3)(Math.max(0,V-Q))}.`);const ne=`{ [ $(($(stat -f -c '%S * %a' ${(0,g.hD)(o)}) - ${X}\
)) -ge ${Math.floor(Q/2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`,de=/tmpfs|ramfs/.test(M.stdout);return{dir:o,bytes:X,root:d,stillFits:ne,demand:de?await lt(e,X):{}}}const ht=.9,
ut=l({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:I,strength:{key:"size",unit:"bytes"},shape:{path:j.prefault("/t\
mp").describe("A folder on the disk"),size:c.Ej.describe("How much to take; % is of the free space")},mistakes:({path:e},t)=>C("path",e,t),describe:({path:e,size:t})=>({summary:`fill ${(0,c.Xq)(t)} in\
 ${e}`}),async plan({path:e,size:t},s){const{dir:o,bytes:a,root:d,stillFits:m,demand:M}=await Ue(s.site,e,t),D=`${o}/.chaos-action-${s.tag}`,R=`fallocate -l ${a} /proc/self/fd/3 2>/dev/null || dd if=/\
dev/zero bs=${c.MB} count=${Math.floor(a/c.MB)} >&3`;return{mechanism:"fallocate",steps:[await Me({what:"the file that fills the disk",root:d,prepare:`${m} && set -C && exec 3>${(0,g.hD)(D)} && rm ${(0,g.
hD)(D)} && { ${R}; }`,leaves:[D],argv:["sleep",Ne(s)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free space",amount:{unit:"bytes",scale:512,level:Math.floor(a/c.MB)*c.MB*
ht}},s)],demand:M}}}),Be={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},pt=l({use:"See whether the service copes when its disk is busy.",evidence:"bytes moved",example:{op:"w\
rite",path:"/tmp",size:"64MB"},sites:I,strength:{key:"size",unit:"bytes"},shape:{op:(0,n.yL)(["read","write","append"]).prefault("write").describe("Random reads, random writes, or writes in order"),path:j.
prefault("/tmp").describe("A folder on the disk"),size:c.Ej.prefault("256MB").describe("The size of all its files together; % is of the free space"),workers:(0,n.nd)(1,64).prefault(1).describe("How ma\
ny processes do it")},mistakes:({path:e},t)=>C("path",e,t),describe:({op:e,path:t,size:s})=>({summary:`${e} ${(0,c.Xq)(s)} in ${t}`}),async plan({op:e,path:t,size:s,workers:o},a){const{dir:d,bytes:m,root:M,
stillFits:D,demand:R}=await Ue(a.site,t,s),H=`${d}/.chaos-action-${a.tag}`,V=R.memory?Be[e].replace(",direct",""):Be[e];return{mechanism:"stress-ng",steps:[await Me({what:"the disk stressor",root:M,prepare:`${D}\
 && mkdir -m 700 ${(0,g.hD)(H)}`,leaves:[H],argv:Pe(a,"--hdd",o,"--hdd-bytes",m,"--hdd-opts",V,"--temp-path",H),measure:Ie("io",e==="read"?"^rchar":"^wchar"),shows:e==="read"?"read":"written",amount:{
unit:"bytes",scale:1,level:c.MB}},a)],traits:{gradual:!0},demand:R}}}),mt=.8,ft=["--vm-keep","--vm-hang",0,"--vm-method","write64","--no-madvise"],gt=l({use:"See what happens when little memory is lef\
t: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:b,strength:{key:"size",unit:"bytes"},shape:{size:c.Ej.describe("How much to hold; % is of the ta\
rget's limit")},describe:({size:e})=>({summary:`${(0,c.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:{}}),async plan({size:e},t){const{site:s}=t;if(s.kind==="kubernetes"){const M=p(s.pods,s.containers,
"memory"),R={workers:1,size:"share"in e&&!M?`${Math.ceil(e.share*100)}%`:`${(0,c.$$)(e,M??0)}B`};return{...w("StressChaos",{stressors:{memory:R},containerNames:s.containers},{...t,site:s}),demand:be(e,
M)}}const{memory:o,available:a}=await s.capacity(),d=(0,c.$$)(e,o);return{mechanism:"stress-ng",steps:[await Me({what:"the memory stressor",argv:Pe(t,"--vm",1,"--vm-bytes",d,...ft),measure:Ie("status",
"^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:d*mt}},{...t,site:s})],traits:{gradual:!0},demand:{memory:{share:d/o,bytes:d,available:a}}}}});var yt=r(82562);const wt=l(
{use:"Send more of a probe's own requests, to test rate limits, queues and autoscaling.",evidence:"requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,strength:{key:"rate",unit:"\
per_second"},shape:{probe:n.n8.describe("The name of an http, flow or tcp probe"),rate:(0,c.Ed)(1,yt.Wz).describe("Requests a second, on top of the probe's own")},describe:({probe:e,rate:t})=>({summary:`${t}\
 more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({probe:e,rate:t})=>({mechanism:"prober",steps:[{kind:"load",probe:e,rate:t}]})});var Ke=r(92413);const We=["GET","POST","PUT","DELETE","P\
ATCH","HEAD","OPTIONS","TRACE","CONNECT"],He=e=>t=>typeof t=="string"&&e.test(t),ze=e=>He(/^\d+(\.\d+)?$/)(e)&&Number(e)<=100,Fe=e=>!Number.isNaN(me(e)),_t=[["duration timeOffset delay.latency delay.j\
itter network-delay.latency network-delay.jitter",Fe,'a duration such as "200ms" or "30s"'],["delay",e=>typeof e=="object"||Fe(e),'a duration such as "200ms"'],["loss.loss corrupt.corrupt duplicate.du\
plicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.reorder.correlation",ze,'a quoted number from 0 to 100 with no % sign, such as "10"'],[
"bandwidth.rate rate.rate",He(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole number with a unit, such as "1mbit"'],["stressors.memory.size stress-mem.size",fe,'a size such as "256MB", or a whole percentage up t\
o "100%"'],["percent",e=>Number.isInteger(e)&&ze(String(e)),"a whole number from 0 to 100"]],Ge={"PodChaos container-kill":"containerNames","NetworkChaos delay":"delay delay.latency","NetworkChaos los\
s":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","NetworkChaos duplicate":"duplicate duplicate.duplicate","NetworkChaos bandwidth":"bandwidth bandwidth.rate bandwidth.limit bandwid\
th.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"errno","BlockChaos delay":"delay","JVMChaos exception":"class method exception","JVMChaos return":"class method returnValue",
"JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","AWSChaos detach-volume":"volumeID deviceName","GCPChaos disk-loss":"deviceNames","AzureChaos disk-detach":"diskName"},$t="stre\
ssngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options";function Et({kind:e,spec:t}){const s=m=>ae(t,...m.split(".")),o=m=>!m||Array.isArray(m)&&m.length===
0,a=m=>o(s(m))&&(!m.includes(".")||s(m.replace(/\.[^.]+$/,""))),d=(m,M,D)=>(m?.split(" ")??[]).map(R=>[M(R),R,D]);return[...d(Ge[e]??_e[e],a,`is required in ${e}.`),...d(Ge[`${e} ${t.action}`],a,`is r\
equired for the action ${t.action}.`),...d("stressors.memory.size stress-mem.size",a,"is required."),..._t.flatMap(([m,M,D])=>d(m,R=>s(R)!==void 0&&!M(s(R)),`must be ${D}.`)),...d($t,s,"cannot be chec\
ked against the policy's limits. Use `workers`, `load` and `size`."),...d("remoteCluster",s,"reaches a cluster that the policy cannot see. Name its context in the target instead.")]}function Te({mode:e,
value:t="",selector:s},o,a=!0){const d=e?.endsWith("percent")?100:1/0,m=e!==void 0&&e!=="one"&&e!=="all",M=/^\d+$/.test(t)&&Number(t)>=1&&Number(t)<=d;return[[!e,`${o}mode`,`is required: one of ${h.FN.
join(", ")}.`],[a&&!s,`${o}selector`,"is required."],[m&&!M,`${o}value`,`must be a whole number ${d===100?"from 1 to 100":"above 0"} for the mode ${e}.`]]}function bt(e){const{kind:t,spec:s}=e,{action:o,
address:a,direction:d="to",method:m,selector:M,stressors:D,target:R}=s,H=d!=="to"&&o!=="partition";return{NetworkChaos:[[H&&!he(e),"direction",`needs a \`target\` when it is ${d}.`],[H&&s.externalTargets,
"externalTargets",`cannot be used with the direction ${d}.`]],StressChaos:[[!D?.cpu&&!D?.memory,"stressors","needs `cpu` or `memory`."]],HTTPChaos:[[R&&R!=="Request"&&R!=="Response","target","must be \
Request or Response."],[Number(s.port)<0,"port","must be above 0."],[R==="Request"&&m&&!We.some(X=>X===m),"method",`must be one of ${We.join(", ")}.`]],PhysicalMachineChaos:[...Te(s,"",!1),[o&&!s[o],o??
"",`is required for the action ${o}.`],[a?.some(X=>!ye(X)),"address","must list addresses such as 10.0.0.5:31767."],[a?.length&&M,"address","cannot be used beside `selector`. Remove one of the two."],
[!$e(e)?.length,"selector","must list `physicalMachines` by name, so that the policy can judge them. Or give `address`."]]}[t]??[]}function vt(e){const{spec:t}=e,s=he(e);return[...$e(e)?[]:Te(t,""),...s?
Te(s,"target."):[],...Et(e),...bt(e)].filter(([a])=>a).map(([,a,d])=>[["manifest","spec",...a.split(".")],d])}var ue=r(62607);const De=e=>Number.isInteger(e)?`${e}ms`:`${Math.round(e*1e3)}us`,Mt=({selector:e},{
labels:t})=>Object.keys(e).length>0&&Object.entries(e).every(([s,o])=>t[s]===o);async function xe(e,t){const s=[],o=[];for(const a of new Set(t.map(d=>d.namespace))){const[d,m]=await Promise.all([e.services(
a),e.find(a)]);for(const M of d.filter(({address:D})=>D)){const D=m.filter(H=>Mt(M,H)),R=D.filter(H=>t.some(({uid:V})=>V===H.uid));R.length>0&&R.length<D.length?o.push(M.name):R.length>0&&s.push(M.address??
"")}}if(s.length>0||o.length===0)return s;throw new f.Nj(`The peer is only some of the pods behind the Service ${o.join(", ")}, and Chaos Mesh cannot tell which of them a packet for it will reach.`,"M\
ake the peer all of the Service's pods, or use `direction: from`, which acts inside the peer's pods.")}async function Ot(e,t){const[,s,o]=/^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.exec(t)??[];if(o){const d=(await e.
services(o)).find(m=>m.name===s);return d&&(d.address?[d.address]:[])}const{stdout:a}=await e.host.exec({argv:["getent","ahostsv4",t]});return a.match(/^[\d.]+(?=\s)/gm)??void 0}async function Je(e,t){
const s=async o=>{const[,a=o,d=""]=/^([^:]+)(:\d+)$/.exec(o)??[];if((0,ue.Ap)(a)===4)return[o];const m=/^\w[\w.-]*$/.test(a)?await Ot(e,a):void 0;if(m)return[o,...m.map(M=>M+d)];throw new f.Nj(`The ex\
ternal target ${o} has no IPv4 address that can be found from here, and Chaos Mesh matches no other kind.`,"Give its IPv4 address or CIDR block, or a Service as name.namespace.svc.")};return[...new Set(
(await Promise.all(t.map(s))).flat())]}function kt({key:e,operator:t,values:s=[]}){return t==="Exists"?e:t==="DoesNotExist"?`!${e}`:`${e} ${t.toLowerCase()} (${s.join()})`}async function Ye(e,{selector:t={}},s){
const o=Object.entries(t.pods??{}),a=[...Object.entries(t.labelSelectors??{}).map(M=>M.join("=")),...(t.expressionSelectors??[]).map(kt)].join(),d=t.namespaces?.length?t.namespaces:[s],m=await Promise.
all(o.length>0?o.map(async([M,D])=>(await e.find(M)).filter(R=>D.includes(R.name))):d.map(M=>e.find(M,a)));if(m.flat().length>0)return m.flat();throw new f.Nj(`No pod matches the manifest's selector ${JSON.
stringify(t)}.`,"Correct its selector.")}function Ve(e,t){return!e.selector||ge(e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const Qe=({mode:e,value:t="1"},{length:s})=>e?.endsWith("pe\
rcent")?Math.ceil(s*Number(t)/100):(0,h.wq)({mode:e,value:Number(t)},s);async function Pt(e,t,s){const{action:o,delay:a,direction:d="to",externalTargets:m=[]}=e.spec,M=([H,V])=>H==="latency"||H==="jit\
ter"?[H,De(me(V))]:[H,V],D=he(e)?.mode==="all"&&(d==="to"||o==="partition"),R=[...await Je(t,m),...D?await xe(t,s):[]];return{...(0,n.u4)(a)&&{delay:Object.fromEntries(Object.entries(a).map(M))},...R.
length>0&&{externalTargets:R}}}const Tt=l({use:"Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"Chaos Mesh records",example:{
manifest:{apiVersion:x,kind:"TimeChaos",spec:{mode:"one",selector:{labelSelectors:{app:"checkout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:(0,Ke.G)("file",le).describe("T\
he manifest, inline or as the path of a file of one or more")},mistakes:({manifest:e})=>vt(e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),demand:at(e),selectsPods:!0,
carriesCode:e.kind==="PhysicalMachineChaos"||e.kind==="JVMChaos"}),async plan({manifest:e},t){const{kind:s,spec:o}=e,a=e.metadata?.namespace??t.site.namespace,d=`Chaos Mesh ${s}`;if($e(e))return{mechanism:d,
steps:[y(s,o,t,{namespace:a})]};const m=he(e),M=await Ye(t.site,o,a),D=m?await Ye(t.site,m,a):[],R={...Ve(o,a),...m&&{target:Ve(m,a)},...s==="NetworkChaos"&&await Pt(e,t.site,D)},H=o.action==="pod-kil\
l"||o.action==="container-kill",V=m&&(o.direction??"to")!=="to"&&o.action!=="partition",X=Qe(o,M)+(V?Qe(m,D):0),Q=V?[...M,...D]:M,ne=pe=>p(M,o.containerNames,pe),de=o.stressors&&Re(e,{cores:ne("cores"),
memory:ne("memory")});return{mechanism:d,steps:[y(s,R,t,{pods:Q,namespace:a})],demand:{pods:{candidates:Q,most:X},peers:D,...de},abrupt:H,traits:{once:H,instant:H,takesPods:s==="PodChaos",dropsPackets:o.
action==="partition"}}}}),Dt=l({use:"Make pods unavailable for the whole duration, without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:["kubernetes"],confirm:!0,shape:{},describe:()=>({
summary:"make pods fail"}),plan:(e,t)=>({...w("PodChaos",{action:"pod-failure"},t),traits:{takesPods:!0}})}),xt=l({use:"Delete pods, to test that the rest carry the load and that replacements come up.\
 Needs only kubectl.",evidence:"pods gone",example:{grace_period:"0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,c.p0)(0,c.d_).prefault("0s").describe("How long the pods get to shut down")},
describe:()=>({summary:"delete pods"}),async plan({grace_period:e},{site:t}){await t.may(["delete"],"pods",t.namespace);const s=t.pods.map(D=>D.name),o=`--namespace=${t.namespace}`,a=e===0?["--grace-p\
eriod=0","--force"]:[`--grace-period=${Math.ceil(e/1e3)}`],m=(0,g.aL)(t.kubectl("get","pods",o,"--output=custom-columns=:.metadata.uid,:.metadata.deletionTimestamp").argv),M=`echo "$pods" | grep -qE '\
^(${t.pods.map(D=>D.uid).join("|")}) +<none>'`;return{mechanism:"kubectl delete",abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0},steps:[{kind:"shell",what:"the deletion of the pods",run:[t.kubectl(
"delete","pods",...s,o,...a,"--wait=false")],undo:[],meter:{read:(0,g.sh)(`pods=$(${m}) || exit; if ${M}; then echo "the pods are still there"; exit 1; fi`,"kubectl"),shows:`${(0,c.LS)(s.length,"pod")}\
 gone`}}]}}}),je=e=>String(Number((e*100).toFixed(6)));function jt({latency:e,jitter:t=0,loss:s,corrupt:o,duplicate:a,rate:d}){if(e)return{action:"delay",delay:{latency:De(e),jitter:De(t)}};if(s)return{
action:"loss",loss:{loss:je(s)}};if(o)return{action:"corrupt",corrupt:{corrupt:je(o)}};if(a)return{action:"duplicate",duplicate:{duplicate:je(a)}};if(!d)return{action:"partition"};const m=Math.max(1e4,
Math.round(d/800));return{action:"bandwidth",bandwidth:{rate:`${d}bit`,buffer:m,limit:Math.min(2**31-1,m*100)}}}async function Ct(e,t){const s=t.namespace??e.namespace,o=t.selector??`app=${t.service}`;
let a=await e.find(s,o);if(a.length===0&&t.service){const d=(await e.services(s)).find(({name:M})=>M===t.service),m=Object.entries(d?.selector??{});m.length>0&&(a=await e.find(s,m.map(M=>M.join("=")).
join()))}if(a.length>0)return a;throw new f.Nj(`No pod matches the peer ${o} in the namespace ${s}.`,"Correct `peer`.")}async function At(e,{peer:t,direction:s,device:o,externalTargets:a=[]},d){const m=[
o??v],M=await Je(d.site,a),D=t?await Ct(d.site,t):[],R={...jt(e),direction:s,device:o,...t&&{target:E(D)}},H=pe=>pe.length>0?{externalTargets:pe}:{};if(s==="to"||e.partition){const pe=[...M,...await xe(
d.site,D)];return{...w("NetworkChaos",{...R,...H(pe)},d),demand:{interfaces:m,peers:D}}}const V={interfaces:m,pods:{candidates:D,most:D.length}},X=s==="both"?await xe(d.site,D):[],Q={...R,targetDevice:o};
if(X.length===0)return{...w("NetworkChaos",Q,d,D),demand:V};const ne=w("NetworkChaos",{...R,direction:"to",...H(X)},d),de=w("NetworkChaos",{...Q,direction:"from"},{...d,tag:`${d.tag}-from`},D);return{
...ne,steps:[...ne.steps,...de.steps],demand:V}}const St=(0,n.Uy)("a port, or address:port",e=>/^\s*\d+\s*$/.test(e)?{port:(0,n.Bk)(`localhost:${e.trim()}`).port}:(0,n.Bk)(e)),Xe={dependency:n.n8.optional().
describe("The name of one of the `dependencies`: only what is sent there is touched"),proxy:(0,n.HP)({listen:St,upstream:n.sR}).optional().describe("A relay of your own making: point the application a\
t `listen`, and name the real `upstream`")};function Ze({proxy:e,dependency:t},s){if(t!==void 0&&e)return[["proxy","has no meaning beside `dependency`. Remove one of the two."]];if(t!==void 0&&s!=="lo\
cal")return[["dependency","acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the dependency's `client`."]];if(!e)return[];if(s!=="local")return[
["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const{listen:o,upstream:a}=e,d=["localhost","0.0.0.0","::"],{host:m="localhost"}=o;return o.port===a.port&&
(m===a.host||d.includes(a.host)||d.includes(m)&&(0,ue.U9)(a.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}function qe(e,{proxy:t,dependency:s}){if(s!==void 0)return{
summary:`${e} on ${s}`,demand:{},dependency:s};if(!t)return;const{host:o,port:a}=t.upstream,d={services:(0,ue.Ap)(o)?[]:[o],aim:{ports:[a],addresses:[o]}};return{summary:`${e} through port ${t.listen.
port}`,demand:d,proxy:t}}const et=({proxy:e,dependency:t=""},s)=>e?{mechanism:"proxy",steps:[{kind:"relay",...e,effect:s}]}:{mechanism:"relay",steps:[{kind:"dependency",name:t,effect:s}]};function Ce(e){
const t=m=>m,{use:s,evidence:o,example:a,strength:d}=e;return l({use:s,evidence:o,example:a,strength:d,sites:["local"],shape:{...e.shape,...Xe},mistakes(m,M){const D=t(m);return D.dependency===void 0&&
!D.proxy?[["dependency","is required: name one of the `dependencies`, or give a `proxy`."]]:[...Ze(D,M),...e.mistakes?.(D)??[]]},describe(m){const M=t(m),D=e.summary(M);return{summary:D,...qe(D,M),readsHttp:e.
effect(M).kind==="http_error"}},plan:m=>({...et(t(m),e.effect(t(m))),...e.traits?.(t(m))})})}var tt=r(58904);const Lt=1n<<12n;async function Rt(e,t){if((0,ue.Ap)(t))return[t];const s=e.kind==="contain\
er"?e.neighbours.get(t):void 0;if(s?.length)return s;const{stdout:o}=await e.host.exec({argv:["getent","ahosts",t]}),a=o.match(/^\S+/gm)?.filter(ue.Ap);if(a?.length)return a;throw new f.Nj(`The name ${t}\
 does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function Nt(e){if(e.kind==="container"&&e.hostNetwork){const s="Leave out `container`, and scope the fau\
lt with `ports`.";throw new f.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,s)}await e.host.need(e.kind==="container"?["ip","nsenter"]:["ip"],"root");const t=await e.
host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&Lt))throw new f.Nj(`Root on ${e.host.label} lacks the NET_ADMIN capability, which tc and nftabl\
es need.`,"Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.")}const It=e=>[...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),
Ae=async(e,...t)=>It((await e.host.exec((0,h.G2)(e,{argv:["ip","-o",...t]}))).stdout),Ut=(0,tt.Bj)(async e=>{await Nt(e);const s=[...(await e.host.read((0,h.G2)(e,{argv:["ip","-o","link"]}))).matchAll(
/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:s.map(([,o=""])=>o),up:s.filter(([,,o])=>o?.split(",").includes("UP")).map(([,o=""])=>o),uplinks:[...await Ae(e,"route","show","default"),...await Ae(e,"\
-6","route","show","default")]}});async function Bt(e,t){const{names:s,up:o,uplinks:a}=await Ut(e),d=t.interfaces.find(X=>!s.includes(X));if(d)throw new f.Nj(`${e.label} has no interface ${d}.`,`It ha\
s ${s.join(", ")}.${(0,n.ZA)(d,s)}`);const M=["lo",...e.kind==="container"||a.length===0?o:a],D=[...new Set((await Promise.all(t.addresses.map(X=>Rt(e,X)))).flat())],R=async X=>(0,ue.XA)(X)?M:Ae(e,"ro\
ute","get",X.replace(/\/.*/,"")),H=D.length>0?(await Promise.all(D.map(R))).flat():M,V=[...new Set(t.interfaces.length>0?t.interfaces:H)];if(V.length===0)throw new f.Nj(`${e.label} has no route to ${t.
addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:V,ports:t.ports,addresses:D},uplinks:a}}const Kt=(0,tt.Bj)(async e=>{const t=(0,g.aL)(["unshare","-n","tc","qdisc","add","\
dev","lo","root","netem"]);return(await e.exec((0,g.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc/config.gz | grep -q NET_SCH_NETEM=y; fi`,
"root"))).status===0}),Wt=.5,Ht=(0,n.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,ue.Ap)(t)||/^\w[\w.-]*$/.test(t)&&/[a-z]/i.test(t))return t;throw new n.FQ(`"${t}" is not \
an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),zt={ports:(0,n.p_)(n.Oh,{min:1,max:50}).optional().describe("TCP and UDP ports, whether the target is client or server"),external_targets:(0,n.
p_)(Ht,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,n.wC)("an interface name such as eth0",/^\w[\w.-]{0,14}$/).optional().describe("Default: the route to the ext\
ernal targets, else `lo` and the default route's interface; in a container, every link that is up"),direction:(0,n.yL)(["to","from","both"]).prefault("to").describe("`from` and `both` are for partitio\
ns and Kubernetes"),peer:(0,n.HP)({service:n.n8.optional(),selector:h.gD.optional(),namespace:h.gg.optional()}).optional().describe("On Kubernetes, the other side: its `service` or `selector`, and its\
 `namespace`")},st=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function Ft(e,{partition:t},s){const{proxy:o,dependency:a,peer:d,direction:m,
ports:M,external_targets:D}=e,R=s==="kubernetes",H=m!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(Q=>[(o??a)&&e[Q],Q,`has no meaning beside \`${o?"proxy":"dependency"}\`, which\
 touches only what is sent to it. Remove one of the two.`]),[d&&!R,"peer","is for Kubernetes targets. Use external_targets or ports."],[d&&!!d.service==!!d.selector,"peer","needs either `service` or `\
selector`."],[H&&!R,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[R&&M,"ports","is not available on Kubernetes, where Chaos Mesh cannot select by port. Us\
e `peer`."],[R&&H&&!d,"direction",`${m} needs a \`peer\` on Kubernetes.`],[R&&H&&D,"external_targets",`cannot be used with direction ${m} on Kubernetes.`],[R&&t?.action==="reject","action","can only b\
e `drop` on Kubernetes."]].filter(([Q])=>Q).map(([,...Q])=>Q),...Ze(e,s)]}function Gt(e,{ports:t,addresses:s,interfaces:o},a){const d=e.partition??e.loss??e.corrupt,m=t.length===0&&(s.length===0||s.some(
ue.XA)),M=o.filter(D=>a.includes(D));if(!(!d||!m||M.length===0))throw new f.Nj(`This would cut the runner's uplink (${M.join(", ")}), and with it the signal that cancels the job.`,"Scope the fault wit\
h `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function Jt(e,t,{site:s,inWorkflow:o}){const{scope:a,uplinks:d}=await Bt(s,t);o&&s.kind==="local"&&Gt(e,a,d);const m=async(H,V,X)=>{
await s.host.need(H,"root");const Q=X.kind==="redirect"?["lo"]:a.interfaces;return{mechanism:V,steps:[X],demand:{interfaces:Q,aim:{ports:a.ports,addresses:a.addresses}}}};if(e.partition)return m(["nft"],
"nftables",{kind:"filter",scope:a,effect:e});const M=await m(["tc"],e.rate?"htb":"netem",{kind:"shape",scope:a,effect:e});if(e.rate||await Kt(s.host))return M;if(e.loss)return m(["nft"],"nftables",{kind:"\
filter",scope:a,effect:e});const D=a.interfaces.includes("lo")&&a.addresses.length===0;if(e.latency&&s.kind==="local"&&D&&a.ports.length>0)return m(["nft","ss"],"relay behind an nftables redirect",{kind:"\
redirect",ports:a.ports,effect:{kind:"latency",latency:e.latency,jitter:e.jitter??0}});const R=e.latency?" Without it, latency works on this machine's loopback `ports` (with no `external_targets`), or\
 on a `dependency`.":"";throw new f.Nj(`The kernel of ${s.host.label} has no netem, which this fault needs.`,`Load it with \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r)\
.${R}`)}function Yt({ports:e,external_targets:t,peer:s,interface:o}){const a=[...t??[],s?.service??s?.selector??[]].flat();return[a.length>0?` to ${a.join(", ")}`:"",e?` on port ${e.join(", ")}`:"",o?
` on ${o}`:""].join("")}function ve(e){const t=s=>s;return l({use:e.use,example:e.example,strength:e.strength,evidence:"packets matched",sites:b,shape:{...e.shape,...zt,..."relayed"in e&&Xe},mistakes(s,o){
const a=t(s);return[...Ft(a,e.effect(a),o),...e.mistakes?.(a)??[]]},describe(s){const o=t(s),{peer:a}=o,{latency:d,jitter:m=0}=e.effect(o),M=d&&d+m,D=e.summary(o),R=qe(D,o);if(R)return{...R,demand:{...R.
demand,latency:M}};const H=st(o),V={latency:M,interfaces:H.interfaces,namespaces:a?.namespace?[a.namespace]:[],services:[a?.service??[],H.addresses.filter(Q=>!(0,ue.Ap)(Q))].flat()},X=a?{...H,addresses:[
...H.addresses,JSON.stringify(a)]}:H;return{summary:D+Yt(o),demand:V,scope:X}},async plan(s,o){const a=t(s),{site:d}=o,m=e.effect(a),M=(a.proxy??a.dependency)!==void 0&&e.relayed?.(a);if(M)return et(a,
M);const{direction:D,peer:R,interface:H,external_targets:V}=a,X=d.kind==="kubernetes"?await At(m,{direction:D,peer:R,device:H,externalTargets:V},{...o,site:d}):await Jt(m,st(a),{...o,site:d}),Q=m.partition?.
action==="drop"||(m.loss??0)>=Wt;return{...X,traits:{dropsPackets:Q}}}})}const Vt=ve({use:"Narrow a link, to test large responses, streaming and back-pressure.",example:{rate:"1mbit",ports:[6379]},strength:{
key:"rate",unit:"bits",falls:!0},shape:{rate:(0,c.oe)(1e3,5e10).describe("Bits a second: `1mbps` and `1mbit` are the same")},effect:({rate:e})=>({rate:e}),relayed:({rate:e})=>({kind:"bandwidth",rate:e}),
summary:({rate:e})=>`at most ${(0,c.cY)(e)}`}),Qt=Ce({use:"Reset the open connections to a dependency, as its restart or a load balancer would, to test a pool's recovery.",evidence:"connections reset",
example:{dependency:"stock",every:"5s"},shape:{every:(0,c.p0)(100,c.d_).optional().describe("How often. Default: once, at the start")},effect:({every:e})=>({kind:"reset",every:e}),summary:({every:e})=>`\
reset the connections${e?` every ${(0,c.a3)(e)}`:""}`,traits:({every:e})=>({abrupt:!0,traits:e?{}:{once:!0,instant:!0}})}),Xt=ve({use:"Flip bits in packets, to test checksums and what a failing link d\
oes to a protocol.",example:{corrupt:"10%",ports:[6379]},strength:{key:"corrupt",unit:"fraction"},shape:{corrupt:(0,c.KN)(1e-5,1).describe("The share of packets, in %")},effect:({corrupt:e})=>({corrupt:e}),
summary:({corrupt:e})=>`${(0,c.l9)(e)} of packets corrupted`}),Zt=ve({use:"Deliver packets twice, to test that UDP consumers are idempotent.",example:{duplicate:"10%",ports:[6379]},strength:{key:"dupl\
icate",unit:"fraction"},shape:{duplicate:(0,c.KN)(1e-5,1).describe("The share of packets, in %")},effect:({duplicate:e})=>({duplicate:e}),summary:({duplicate:e})=>`${(0,c.l9)(e)} of packets duplicated`});
var nt=r(35703);const qt=/^(content-length|transfer-encoding|connection)$/i,es=Ce({use:"Make an HTTP or HTTPS dependency answer with errors, to test retries and circuit breakers.",evidence:"requests a\
nswered",example:{status:503,percent:50,dependency:"stock"},strength:{key:"percent",unit:"fraction"},shape:{status:(0,n.nd)(200,599).prefault(503).describe("The status to answer with"),percent:(0,c.KN)(
1e-4,1).prefault(100).describe("The share of matching requests, in %"),path:(0,n.wC)("a path that starts with /",/^\/\S*$/).optional().describe("A path prefix, or a pattern with `*`"),headers:(0,Ke.G)(
"payload",nt.Wt).optional().describe("Of the answer, such as `Retry-After`"),body:nt.rf.optional().describe("Of the answer: text, or a map or list to send as JSON")},mistakes:({headers:e={}})=>Object.
keys(e).filter(t=>qt.test(t)).map(t=>[["headers",t],"is set by the relay. Remove it."]),effect:({status:e,percent:t,path:s,headers:o={},body:a})=>({kind:"http_error",status:e,share:t,path:s,headers:o,
body:a}),summary:({status:e,percent:t,path:s})=>`${e} for ${(0,c.l9)(t)} of requests${s?` to ${s}`:""}`}),ts=ve({use:"Slow a dependency down, to test timeouts, fallbacks and connection pools.",example:{
latency:"200ms",ports:[6379]},strength:{key:"latency",unit:"ms"},shape:{latency:(0,c.ZK)(.01,12e4).describe("Added to each round trip"),jitter:(0,c.ZK)(0,12e4).optional().describe("How far each delay \
may differ from `latency`")},mistakes:({latency:e,jitter:t=0})=>t>e?[["jitter","cannot be more than `latency`."]]:[],effect:({latency:e,jitter:t})=>({latency:e,jitter:t}),relayed:({latency:e,jitter:t=0})=>({
kind:"latency",latency:e,jitter:t}),summary:({latency:e,jitter:t})=>`+${(0,c.a3)(e)}${t?` \xB1 ${(0,c.a3)(t)}`:""}`}),ss=ve({use:"Lose packets, to test retries and tail latency on a bad link.",example:{
loss:"10%",ports:[6379]},strength:{key:"loss",unit:"fraction"},shape:{loss:(0,c.KN)(1e-5,1).describe("The share of packets, in %")},effect:({loss:e})=>({loss:e}),summary:({loss:e})=>`${(0,c.l9)(e)} of\
 packets lost`}),ns=Ce({use:"Let a dependency do the work, then lose its answer and reset the connection, to test that retries are safe.",evidence:"answers thrown away",example:{dependency:"stock",percent:20},
strength:{key:"percent",unit:"fraction"},shape:{percent:(0,c.KN)(1e-4,1).prefault(20).describe("The share of answers, in %")},effect:({percent:e})=>({kind:"lost_reply",share:e}),summary:({percent:e})=>`\
lose ${(0,c.l9)(e)} of the answers`}),os=ve({use:"Cut a dependency off, to test fallbacks, circuit breakers and reconnection.",example:{action:"reject",ports:[6379]},shape:{action:(0,n.yL)(["drop","re\
ject"]).prefault("drop").describe("`drop` makes callers hang; `reject` fails them at once")},effect:({action:e,direction:t})=>({partition:{action:e,direction:t}}),relayed:({action:e,direction:t})=>e===
"drop"?{kind:"drop",direction:t}:{kind:"reject"},summary:({action:e})=>`${e} traffic`}),rs=l({use:"Kill a process, to test that its supervisor brings it back, and how long that takes. Nothing here res\
tarts it.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:I,confirm:!0,shape:{..._,signal:u},mistakes:K,describe:e=>({summary:`SIG${e.signal} to ${T(e)}`,demand:N(e)}),plan:(e,t)=>z(
e,t,({label:s,as:o,family:a,inState:d,send:m,victims:M})=>{const D=d("[^Z]").join(" || ");return{abrupt:!0,traits:{once:!0,instant:!0},victims:M,steps:[{kind:"shell",what:`the kill of ${s}`,run:[(0,g.
sh)(`${D} || { echo "it had already ended" >&2; exit 1; }
${m(e.signal)}`,o)],undo:[],stops:{pids:a.map(({pid:R})=>R),as:o},meter:{read:(0,g.sh)(`if ${D}; then echo "the process outlived the signal"; exit 1; fi`,o),shows:`${s} ended`}}]}})}),as="look() { rea\
d -r stat </proc/$1/stat && set -- ${stat##*) } && state=$1 parent=$2 born=${20}; } 2>/dev/null",ot=e=>`noted() {
  pids=
  while read -r pid start; do
    look $pid && [ "$born" = "$start" ] && case $state in $1) pids="$pid $pids" ;; esac
  done <${e}
  echo $pids
}`,is=e=>`guards=$(grep -lsE 'chaos-guard.?$' /proc/[0-9]*/cmdline | cut -d/ -f3)
for pid in $$ $guards; do
  while look $pid; do
    case $pid in ${e.join("|")}) echo "pid $pid is a guard of chaos-action, or an ancestor of one" >&2; exit 1 ;; esac
    pid=$parent
  done
done`,cs=e=>`stop() {
  tree="$tree|$1"
  [ "$state" != T ] || return 0
  echo "$1 $born" >>${e} || exit
  threads="$threads /proc/$1/task/*/stat"
  kill -STOP $1 2>/dev/null || ! look $1 || { echo "not allowed to stop pid $1: run as root" >&2; exit 1; }
}`,ds=`children() {
  tries=200
  while [ $((tries -= 1)) -gt 0 ] && grep -qs ') [RSD] [^)]*$' $threads /dev/null; do sleep 0.01; done
  grep -lsE "\\) . ($tree) [^)]*$" /proc/[0-9]*/stat | cut -d/ -f3 | grep -vxE "$tree"
}`,ls=`while pids=$(children); do
  threads=
  for pid in $pids; do look $pid && stop $pid; done
done
exit 0`;function hs({label:e,as:t,family:s},o){const a=`/tmp/chaos-action-${o}`,d=`${a}/stopped`,m=(...Q)=>(0,g.sh)([as,...Q].join(`
`),t),M=s.toSorted((Q,ne)=>Number(Q.born)-Number(ne.born)||Q.pid-ne.pid),D=M.map(({pid:Q,born:ne})=>`look ${Q} && [ "$born" = ${ne} ]`),R=`${D[0]} && [ "$state" = T ]`,H=m(cs(d),ds,is(s.map(({pid:Q})=>Q)),
`mkdir -m 700 ${a} && touch ${d} || exit`,"tree=none threads=",...M.map(({pid:Q},ne)=>`${D[ne]} && stop ${Q}`),ls),V=m(ot(d),`if [ -e ${d} ]; then`,"  for pid in $(noted '*'); do kill -CONT $pid; done",
"  left=$(noted T)",'  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',"fi",`rm -rf ${a}`),X=m(ot(d),`${R} || { echo "the process is not stopped"; exit 1; }`,"running=$(noted '[RS]\
')",'[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }');return{kind:"shell",what:`the pause of ${e}`,run:[H],undo:[V],stops:{pids:s.map(({pid:Q})=>Q),as:t},gone:m(`\
[ ! -e ${a} ] && ! { ${R}; }`),meter:{read:X,shows:`${e} was stopped`}}}const us=l({use:"Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answers\
.",evidence:"process state",example:{port:6379},sites:I,shape:_,mistakes:K,describe:e=>({summary:`pause ${T(e)}`,demand:N(e)}),plan:(e,t)=>z(e,t,s=>({steps:[hs(s,t.tag)]}))}),ps=new Map([["cpu_stress",
dt],["memory_exhaust",gt],["disk_stress",pt],["disk_fill",ut],["network_latency",ts],["network_loss",ss],["network_corrupt",Xt],["network_duplicate",Zt],["network_bandwidth",Vt],["network_partition",os],
["connection_reset",Qt],["lost_reply",ns],["http_error",es],["process_pause",us],["process_kill",rs],["container_pause",Y],["container_kill",ee],["pod_kill",xt],["pod_failure",Dt],["chaos_mesh",Tt],["\
traffic_spike",wt],["command",B]])}),4216:((se,G,r)=>{r.d(G,{_q:()=>f,jn:()=>g,lz:()=>l});const f=I=>({connections:`${I}.connections`,calls:`${I}.calls`}),g={interval:500,lag:0,rate:!0},l=I=>`traffic \
to ${I}`}),82562:((se,G,r)=>{r.d(G,{Hn:()=>v,Ji:()=>I,Jr:()=>l,MP:()=>b,NY:()=>x,Wz:()=>E,Zm:()=>k,i:()=>g,q6:()=>y});var f=r(30012);const g=({success_criteria:w})=>w.filter(p=>p.subject!==void 0),l=({
checks:w},p)=>w.filter(({when:O})=>O.includes(p)),I=({checks:w})=>w.filter(({when:p})=>p.some(O=>O!=="baseline")),b=({probes:w})=>w.filter(p=>p.kind==="request"&&p.verifies),k=w=>`${w}: every acknowle\
dged write is read back`,x=({setup:w,compose:p})=>w.length>0||p!==void 0,v=({duration:w,range:p})=>w*(0,f.JS)(p),E=2e4,y=(w,p)=>w.start_after<p.start_after+p.duration&&p.start_after<w.start_after+w.duration}),
23689:((se,G,r)=>{r.d(G,{$g:()=>v,N6:()=>b,PZ:()=>y,Vr:()=>x,Z5:()=>E,ic:()=>w});const f=" to ",g="*",l=80,I=/[?&](err|fail)\w*(=|&|$)/i,b=p=>/^3\d\d( to |$)/.test(p),k=p=>b(p)?p.split(f)[1]:void 0;function x(p,O){
const n=(O.replace(/^(\w+:)?\/\/[^/?#]*|[?#].*/g,"")||"/").split("/").map(h=>/\d/.test(h)?g:h);return`${p}${f}${n.join("/").slice(0,l)}${I.test(O)?"?error":""}`}function v(p){const[O,...i]=p.filter(n=>k(
n)!==void 0);return O&&[O,...i.map(k)].join(", ")}const E=p=>p.replace(/(?<=[^ ]\/)[^/?,]+/g,g),y=p=>b(p)?p.slice(0,3):p;function w(p,O){const[i,n]=[p,O].map(h=>k(h)?.split(/[/?,]/));return!i||!n||O===
E(p)?!0:i.length===n.length&&i.every((h,j)=>h===g||h===n[j])}}),32528:((se,G,r)=>{r.d(G,{TS:()=>E,YP:()=>w,_y:()=>v,b3:()=>p,wR:()=>y});var f=r(88532),g=r(82562),l=r(7722),I=r(92413),b=r(35703),k=r(97104);
const x=(0,l.wC)("a name without < > = or !",/^[^<>=!≤≥≠\n]+$/);function v(O){const i={name:x.optional().describe("Default: its type"),...O.shape},n=(0,l.HP)({type:l.n8,...i}).transform((h,j)=>{
const C=O.mistakes?.(h)??[];for(const L of C)j.issues.push({code:"custom",input:h,...L});if(C.length>0)return f.tm;const F=h,_=F.type.toLowerCase();return{...O.build(h),name:F.name?.replace(/\s+/g," ")??
_,type:_}});return{...O,shape:i,schema:n}}const E=(0,k.Ed)(.01,g.Wz).prefault(50).describe("Requests a second"),y=(0,k.p0)(1,3e5).prefault("2s").describe("A request that takes longer has failed"),w=(0,k.
p0)(100,36e5).prefault("1s").describe("The time between two samples"),p=(0,I.G)("secret",b.Wt).optional().describe("Never written to a log or report")}),2417:((se,G,r)=>{r.d(G,{$A:()=>O,D3:()=>L,Dx:()=>N,
Gi:()=>U,I4:()=>F,MZ:()=>$,Vb:()=>_,XG:()=>K,c_:()=>W,iM:()=>u});var f=r(88343),g=r(88532),l=r(7722),I=r(92413),b=r(35703),k=r(97104),x=r(82562),v=r(84417),E=r(32528),y=r(11848),w=r(62397),p=r(94300);
const O=["uuid","n"],i=(0,l.HP)({header:l.n8}),n=f.L5J().transform((P,J)=>{const z=(0,l.u4)(P)?i.safeParse(P):y.U1.safeParse(P);return z.success?z.data:(J.issues.push(...z.error.issues),g.tm)}).meta({
type:["string","object"]}),h=(0,b.Ed)(P=>(0,p.VE)((0,l.aB)(P))),j={name:l.n8.optional(),url:(0,I.G)("host",l.n8),...w.zE,body:h.optional(),timeout:(0,k.p0)(1,3e5).optional(),retries:(0,l.nd)(0,10).prefault(
0),ca:w.A0.ca,insecure:w.A0.insecure.unwrap().optional()},C=(0,l.HP)({...j,capture:(0,l.Tj)(n).optional()}),F={base_url:l.q3.optional().describe("Goes before each step's `url` that starts with /"),headers:E.
b3,login:(0,l.p_)(C,{max:10}).prefault([]).describe("Steps that run once for all journeys, and again when they are refused"),steps:(0,l.p_)(C,{min:1,max:20}).describe("The requests of one journey"),verify:(0,l.
HP)(j).optional().describe("A request that reads one write back, after recovery"),rate:(0,k.Ed)(.01,x.Wz).prefault(10).describe("Journeys a second"),timeout:E.wR.describe("A journey that takes longer \
has failed"),...w.A0},_=({name:P,method:J,url:z})=>P??`${J} ${z.replace(/^https?:\/\/[^/]*|\?.*/g,"")||"/"}`,L=({method:P})=>!["GET","HEAD","OPTIONS"].includes(P);function u(P,J){const z=(0,p.rG)(P)!==
void 0,Z=z?"":P,ee=J&&(z||P.startsWith("/"))?J.replace(/\/$/,"")+Z:P,[,Y="",c=""]=/^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.exec(ee)??[];return URL.canParse(Y)?{origin:new URL(Y),rest:c.startsWith(
"/")?c:`/${c}`}:void 0}const $=({url:P,headers:J={},body:z,expect:Z})=>[[["url"],P],...Object.entries(J).map(([ee,Y])=>[["headers",ee],Y]),[["body"],z],[["expect","body"],Z?.body],...(Z?.json??[]).map(
({path:ee,value:Y})=>[["expect","json",ee.text],(0,l.aB)(Y)])].flatMap(([ee,Y])=>(0,p.wX)(Y).map(c=>[[...ee],c])),T=P=>P.flatMap(({capture:J={}})=>Object.keys(J)),N=P=>[...O,...T(P.steps)];function K({
login:P,steps:J,verify:z}){const Z=[...J,...z?[z]:[]].flatMap(({url:Y,headers:c={}})=>[...Object.entries(c),...new URLSearchParams(Y.replace(/^[^?]*/,""))].flatMap(([B,S])=>(0,v.eh)(B)?(0,p.wX)(S):[])),
ee=Y=>Z.includes(Y)||(0,v.eh)(Y)||/jwt|session/i.test(Y);return[...T(P),...T(J).filter(ee)]}function W({verify:P}){return!P||P.expect?.json||P.expect?.body!==void 0?[]:[`finds a lost write only by ${P.
expect?"its status":"a 404 or an empty answer"}, and no doubled one. Give its \`verify\` an \`expect.json\`.`]}function U(P){const J=(0,w.rl)(P),z=(B,S)=>J.push({path:B,message:S}),Z=[...["login","ste\
ps"].flatMap(B=>P[B].map((S,A)=>[[B,A],S])),...P.verify?[[["verify"],P.verify]]:[]],ee=T(Z.map(([,B])=>B)),Y=(B,S,A)=>{if(!A.includes(S)){if(ee.includes(S))return z(B,`needs {{${S}}} before it is capt\
ured. Capture it in an earlier step.`);z(B,`needs {{${S}}}, which nothing captures.${(0,l.ZA)(S,[...A,...ee])} The names here are ${A.join(", ")}.`)}},c=[...O];for(const[B,S]of Z){for(const[A,te]of $(
S))Y([...B,...A],te,c);for(const A of(0,w.rl)(S))z([...B,...A.path],A.message);u(S.url,P.base_url)||z([...B,"url"],"must be a URL with a fixed host, or a path that starts with /. A path needs a `base_\
url`: see docs/flows.md.");for(const A of T([S]))(O.includes(A)||!/^[a-z_]\w*$/i.test(A))&&z([...B,"capture",A],"cannot be captured. Give it a name of letters and digits, other than uuid and n."),c.push(
A)}for(const[B,S]of Object.entries(P.headers??{}))for(const A of(0,p.wX)(S))Y(["headers",B],A,[...O,...T(P.login)]);if(P.verify){const B=N(P);P.steps.some(L)?$(P.verify).some(([,S])=>B.includes(S))||z(
["verify"],"would read the same for every journey. Use a captured value or {{uuid}}, to name the journey's own write."):z(["verify"],"has no write to read back. Give a step a `method` such as POST.")}
return J}}),94300:((se,G,r)=>{r.d(G,{Bq:()=>F,Oe:()=>O,SJ:()=>i,VE:()=>C,r:()=>j,rG:()=>E,us:()=>x,wX:()=>v});var f=r(7722),g=r(35703),l=r(11848),I=r(62397);const b=/\{\{\s*([^{}]*?)\s*\}\}/g,k=/^\{\{\s*(\w+)\s*\}\}$/;
class x extends Error{}const v=(_="")=>[..._.matchAll(b)].map(([,L=""])=>L),E=_=>k.exec(_)?.[1];function y(_,L){const u=_.split(b);if(u.length===1)return()=>_;const $=u.map((T,N)=>u.filter((K,W)=>W<N&&
W%2===0).join(""));return T=>u.reduce((N,K,W)=>N+(W%2?L(T[K],$[W]??""):K),"")}const w=_=>encodeURIComponent(Buffer.from((0,l.e1)(_)).toString()).replace(/^\.\.?$/,L=>"%2E".repeat(L.length)),p=_=>y(_,l.
e1),O=_=>y(_,w),i=_=>y(_,L=>{if(!(0,g.FX)((0,l.e1)(L)))throw new x("a captured value cannot go in a header");return(0,l.e1)(L)}),n=(_,L)=>(L.replace(/\\./g,"").match(/"/g)?.length??0)%2===1?JSON.stringify(
(0,l.e1)(_)).slice(1,-1):(0,f.aB)(_),h=_=>(0,l.e1)(_).replace(/[<>&"']/g,L=>`&#${L.charCodeAt(0)};`);function j(_,L=""){return L.includes("x-www-form-urlencoded")?y(_,w):L.includes("json")||(0,I.gw)(_)?
y(_,n):y(_,L.includes("xml")||_.trimStart().startsWith("<")?h:l.e1)}const C=_=>_.replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g,"$1");function F(_,L){if(Array.isArray(_))return _.map($=>F($,L));
if((0,f.u4)(_))return Object.fromEntries(Object.entries(_).map(([$,T])=>[$,F(T,L)]));if(typeof _!="string")return _;const u=E(_);return u===void 0?p(_)(L):L[u]}}),42604:((se,G,r)=>{r.d(G,{F:()=>p});var f=r(
38522),g=r.n(f),l=r(23689),I=r(11848);const b=16*1024,k=Buffer.alloc(0),x=/charset="?(iso-8859-1|latin-?1|windows-1252)/i,v=4*2**20,E={finishFlush:f.constants.Z_SYNC_FLUSH,maxOutputLength:32*2**20};function y(O,i){
const n=O.findIndex((h,j)=>j%2===0&&h.length===i.length&&String(h).toLowerCase()===i);return n===-1?void 0:String(O[n+1])}function w(O,i){const n=C=>(0,f.brotliDecompressSync)(C,{...E,finishFlush:f.constants.
BROTLI_OPERATION_FLUSH}),h=C=>(0,f.unzipSync)(C,E),j=C=>(0,f.inflateRawSync)(C,E);for(const C of i==="br"?[n]:[h,j])try{return C(O)}catch{}return O}class p{expected;done;status=0;isComplete=!1;failed=!1;isAsExpected=!1;mismatch;raw=[];parsed;location;encoding;endless=!1;charset="\
utf8";text;kept=[];size=0;unmatched;constructor(i,n){this.expected=i,this.done=n,this.unmatched=i.text===void 0?void 0:k}onHeaders(i,n){this.status=i,this.raw=n,this.failed=this.expected.status?!this.
expected.status.test(String(i)):i>=400;const h=y(n,"content-type")??"";this.endless=h.startsWith("text/event-stream"),x.test(h)&&(this.charset="latin1"),this.expected.text!==void 0&&(this.text=Buffer.
from(this.expected.text,this.charset)),i>=300&&i<400&&(this.location=y(n,"location")),this.needsBody&&(this.encoding=y(n,"content-encoding")?.toLowerCase())}onData(i){const{text:n}=this,h=this.encoding||
this.isKeptWhole?v:b;if(this.needsBody&&this.size<h&&(this.kept.push(i),this.size+=i.length),n&&this.unmatched&&(!this.encoding||this.endless)){const j=this.encoding?this.body():Buffer.concat([this.unmatched,
i]);this.unmatched=j.includes(n)?void 0:j.subarray(-n.length)}return this.endless&&(this.failed||!this.unmatched)}onComplete(){this.isComplete=!0;const{status:i,failed:n,location:h,text:j}=this;this.encoding&&
j&&!n&&this.body().includes(j)&&(this.unmatched=void 0);const C=n?void 0:this.expected.json?.find(({path:u,value:$})=>!(0,I.ie)(u.find(this.json()),$));this.mismatch=C&&{path:C.path.text,expected:C.value,
found:C.path.find(this.json())};const F=!n&&this.unmatched?" without the expected text":C&&` with another ${C.path.text}`,_=n||F!==void 0;this.isAsExpected=!_;const L=!_&&h!==void 0&&!this.expected.status;
this.done({name:L?(0,l.Vr)(i,h):`${i}${F??""}`,failed:_,detail:_||h!==void 0?this.excerpt:void 0})}onError(i){this.done({name:i,failed:!0})}headers(i){return this.raw.flatMap((n,h)=>h%2===0&&String(n).
toLowerCase()===i?String(this.raw[h+1]):[])}json(){return this.parsed??={json:(0,I.qF)(this.body().toString(this.charset))},this.parsed.json}excerpt=()=>this.location===void 0?this.body().toString(this.
charset,0,b):`Location: ${this.location.replace(/[?#].*/,"")}`;get needsBody(){return this.failed||this.unmatched!==void 0||this.isKeptWhole}get isKeptWhole(){return this.expected.json!==void 0||this.
expected.keepsBody===!0}body(){const i=Buffer.concat(this.kept);return this.encoding?w(i,this.encoding):i}}}),34481:((se,G,r)=>{r.d(G,{L:()=>y,Y:()=>x});var f=r(87206),g=r(42191),l=r(33616);const I=1500,
b=2**20,k=/^HTTP\/1\.\d 100[ \r]/;function x({username:w,password:p}){const O=Buffer.from(unescape(`${w}:${p}`),"latin1").toString("base64");return w||p?`Basic ${O}`:void 0}function v(w,p){const O=w.read.
bind(w);return w.read=i=>{const n=O(i);for(let h=0;n&&p()&&k.test(n.toString("latin1",h,h+13));)n.write("102",h+9),h=n.indexOf(`\r
\r
`,h)+4;return n},w}function E(w,p,O,i){const n=`${w.hostname}:${(0,l.HM)(w)}`;return(h,j)=>p.connect({path:n,headers:[...O,"host",n]},(C,F)=>{if(C)return j(C,null);if(F.statusCode===200)return i({...h,
httpSocket:F.socket},j);F.socket.destroy(),j(new Error(`${F.statusCode} from the proxy`),null)})}async function y(w,p,O,{cwd:i,env:n}){(await Promise.resolve().then(r.t.bind(r,78877,23))).setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:j,Client:C}=await r.e(752).then(r.t.bind(r,24371,19)),F=j({ca:p.ca&&(0,g.R)(p.ca,i),rejectUnauthorized:!p.insecure,timeout:O}),_=(0,l.
iJ)(w,n),L=_&&x(_),u=L?["proxy-authorization",L]:[],$=w.protocol==="http:"?_:void 0,T=W=>{if(!$)return W;const U=W.headers.some((P,J)=>J%2===0&&P==="host")?[]:["host",w.host];return{...W,path:w.origin+
W.path,headers:[...W.headers,...U,...u]}};function N(){const W=_&&!$?new C(_.origin):void 0,U=W?E(w,W,u,F):F,P=(ee,Y)=>U(ee,(c,B)=>{if(c)return Y(c,null);const S=v(B,()=>Z.awaitsHead);Y(null,S)}),J={headersTimeout:0,
bodyTimeout:0,keepAliveTimeout:I,maxHeaderSize:b},z=new C(($??w).origin,{connect:P,...J}),Z={client:z,awaitsHead:!1,destroy:()=>{Promise.all([z.destroy(),W?.destroy()])}};return Z}const K=[];return{send(W,U){
const P=K.pop()??N();let J=!1;return P.awaitsHead=!0,P.client.dispatch(T(W),{onConnect(){},onHeaders(z,Z){return P.awaitsHead=z<200,z>=200&&U.onHeaders(z,Z),!0},onData(z){return J||!U.onData(z)||(J=!0,
U.onComplete(),queueMicrotask(P.destroy)),!0},onComplete(){J||(K.push(P),U.onComplete())},onError(z){if(J)return;P.client.destroyed||K.push(P);const Z=(0,f.$N)(z);U.onError(Z===void 0||Z.startsWith("U\
ND_")?z.message:Z)}}),P.destroy},close:()=>K.splice(0).forEach(W=>W.destroy())}}}),11848:((se,G,r)=>{r.d(G,{U1:()=>E,bE:()=>y,e1:()=>p,ie:()=>O,qF:()=>w});var f=r(57975),g=r.n(f),l=r(50393),I=r(88343),
b=r(87206),k=r(7722),x=r(92413);function v(i){try{const n=(0,l.wE)(i.trim());return{text:i.trim(),find(h){const j=h===void 0?[]:n.query(h).values();return j.length>1?j:j[0]}}}catch(n){const h=(0,b.bD)(
n).replace(/ \('.*$/s,"");throw new k.FQ(`"${i}" is not a JSONPath (${h}). Write it like $.items[0].id.`)}}const E=(0,k.Uy)("a JSONPath such as $.id",v),y=(0,x.G)("payload",I.g1P(I.YjP(),I.L5J(),{error:'\
must be a map of "JSONPath: value" pairs.'}).refine(i=>Object.keys(i).length>0,"is empty, so any answer would do. Write it like { $.paid: true }.").transform((i,n)=>Object.entries(i).flatMap(([h,j])=>{
try{return{path:v(h),value:j}}catch(C){return n.issues.push({code:"custom",input:h,path:[h],message:(0,b.bD)(C)}),[]}})));function w(i){const n=/\d{16}/.test(i)?i.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi,
h=>/^-?\d{16,}$/.test(h)?JSON.stringify(k.rv+h):h):i;try{return JSON.parse(n.replace(/^\uFEFF/,""))}catch{return}}const p=i=>typeof i=="string"?i.replace(k.rv,""):(0,k.aB)(i);function O(i,n){return i===
void 0?!1:typeof i=="object"||typeof n=="object"?(0,f.isDeepStrictEqual)(i,n):typeof i=="string"&&typeof n=="number"?i.trim()!==""&&Number(i)===n:p(i)===p(n)}}),62397:((se,G,r)=>{r.d(G,{A0:()=>y,EV:()=>h,
gw:()=>i,iY:()=>n,rl:()=>O,zE:()=>E});var f=r(94131),g=r(7722),l=r(92413),I=r(35703),b=r(32528),k=r(34481),x=r(11848);const v=(0,g.wC)("a status such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),E={method:(0,g.
yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:b.b3,body:I.rf.optional().describe("Text, or a map or list to send as JSON"),expect:(0,g.HP)({status:(0,g.h9)(v).optional(),
body:(0,l.G)("payload",g.Qq).optional(),json:x.bE.optional()}).optional().describe("`status` (one or a list, such as 200 or 2xx; default: below 400, and no redirect that the baseline did not have), te\
xt that the `body` contains, and `json`, a map from JSONPaths to values")},y={ca:(0,l.G)("file",g.Qq).optional().describe("A PEM certificate to trust, or the path of one"),insecure:g.Jt.prefault(!1).describe(
"Do not check the server's certificate")},w=["transfer-encoding","keep-alive","upgrade","expect"];function p(j,C,F=""){const _=Buffer.byteLength(F);return j==="content-length"&&C!==String(_)?`is not t\
he body's length, which is ${_}. Remove it: it is set for you.`:w.includes(j)||j==="connection"&&!/^(close|keep-alive)$/i.test(C)?"cannot be sent by a probe, which makes plain requests. Remove it.":void 0}
const O=({headers:j={},body:C})=>Object.entries(j).flatMap(([F,_])=>{const L=p(F.toLowerCase(),_,C);return L?[{path:["headers",F],message:L}]:[]}),i=(j="")=>/^\s*(\[|\{(?!\{))/.test(j);function n(j,C,...F){
const _=(0,k.Y)(j),L=F.flatMap((u={})=>Object.entries(u)).map(([u,$])=>[u.toLowerCase(),$]);return{"user-agent":f._O,..._&&{authorization:_},...i(C)&&{"content-type":"application/json"},...Object.fromEntries(
L)}}const h=({status:j,body:C,json:F}={})=>({status:j&&new RegExp(j.join("|").replace(/x/gi,".")),text:C,json:F})}),91851:((se,G,r)=>{r.d(G,{_:()=>ee,u:()=>Y});var f=r(7722),g=r(21579),l=r(32528);const I=(0,l.
_y)({use:"Runs a shell command on this machine. Exit 0 is a success, and its running time is its latency.",kind:"request",shape:{run:f.K$.describe("Run by `sh -e`"),interval:l.YP,timeout:l.wR},build:({
run:c,interval:B,timeout:S})=>({kind:"request",rate:1e3/B,timeout:S,open:A=>Promise.resolve({send(te){const q=A.launch(c),oe=()=>{q.stop(0)};return q.exited.then(ce=>{const ie=ce!==0;te({name:`exit ${ce}`,
failed:ie,detail:ie?()=>(0,g.aN)(q.output()).error??"":void 0}),oe()}),oe},close(){}})})});var b=r(33616),k=r(2417);const x=(0,l._y)({use:"Makes journeys of several requests at a fixed rate. [Flows](f\
lows.md) has the keys of a step.",kind:"request",shape:k.I4,mistakes:k.Gi,build(c){const B=c.steps.map(S=>{const A=(0,k.iM)(S.url,c.base_url)?.origin??new URL(S.url);return{name:(0,k.Vb)(S),host:(0,b.
w4)(A),port:(0,b.HM)(A)}});return{kind:"request",rate:c.rate,timeout:c.timeout,host:B[0]?.host,port:B[0]?.port,steps:B,anyStatus:!c.steps.at(-1)?.expect?.status?.some(S=>S.startsWith("3")),doubts:(0,k.
c_)(c),verifies:c.verify!==void 0,open:async(S,A)=>(await r.e(411).then(r.bind(r,86792))).openJourneys(c,S,A)}}});var v=r(42604),E=r(34481),y=r(62397);const w=(0,l._y)({use:"Sends requests at a fixed \
rate.",kind:"request",shape:{url:f.q3.describe("Redirects are not followed"),...y.zE,rate:l.TS,timeout:l.wR,...y.A0},mistakes:y.rl,build(c){const{rate:B,timeout:S,method:A,body:te}=c,q=new URL(c.url),
oe={path:q.pathname+q.search,method:A,headers:Object.entries((0,y.iY)(q,te,c.headers)).flat(),body:te},ce=(0,y.EV)(c.expect);return{kind:"request",rate:B,timeout:S,host:(0,b.w4)(q),port:(0,b.HM)(q),path:q.
pathname,anyStatus:ce.status===void 0,async open(ie){const le=await(0,E.L)(q,c,S,ie);return{send:me=>le.send(oe,new v.F(ce,me)),close:()=>le.close()}}}}});var p=r(88343),O=r(87206),i=r(81670),n=r(97104),
h=r(86828);const j=3e5;function C(c,B){const S=[];return h.K3D.parse(c).iterate({enter({name:A,from:te,to:q}){B(A)&&S.push(c.slice(te,q))}}),S}function F(c){const B=C(c,A=>A==="VectorSelector").map(A=>A.
replace(/^(\w+\s*\(\s*)+/,"")),S=A=>c.replace(/\s/g,"").includes(`${A}(`);return[...new Set(B)].filter(A=>/^[\w:.]*\s*(\{.*\})?$/s.test(A)&&!S(A))}function _(c){const S=C(c,A=>A==="MatrixSelector"||A===
"SubqueryExpr").map(A=>/\[\s*([\w.]+)[^[]*$/.exec(A)?.[1]??"");return Math.max(0,...S.map(A=>(0,n.sQ)(A,{long:!0})||0))||void 0}const L=(c,B)=>`last_over_time(${c}[${Math.ceil(B)+1}ms])`,u=(c,B)=>`cou\
nt(${c} unless ${L(c,B)})`,$=(c,B)=>`count(${L(c,B+j)} and on (job, instance) (up == 0)) unless count(${c})`,T=15e3,N=5e3,K={partial_response:"false",deny_partial_response:1,latency_offset:"1ms",nocache:1},
W=p.Ikc({data:p.L5J().optional(),error:p.YjP().optional(),warnings:p.YOg(p.YjP()).nullish(),isPartial:p.zMY().optional()});function U({status:c,data:B},S){let A={};try{A=(0,i.Wp)(W,B)}catch{}if(c!==200||
!(0,f.u4)(A.data))throw new Error(`${S} answered ${c} without a result: ${A.error??"check the URL and the headers"}`);const te=A.warnings?.find(q=>!q.startsWith("PromQL "));if(te??A.isPartial)throw new Error(
`${S} answered only in part${te?`: ${te}`:""}`);return A.data}function P(c){let B;c.resultType==="vector"?B=c.result.map(A=>A.value??[0,"NaN"]):c.resultType==="matrix"?B=c.result.flatMap(A=>A.values??
[[0,"NaN"]]):B=[c.result];const S={"+Inf":Number.MAX_VALUE,"-Inf":-Number.MAX_VALUE};return B.map(([,A])=>S[A]??Number(A.trim()||NaN))}const J=(0,l._y)({use:"Runs a PromQL query. The probe's name is i\
ts metric.",kind:"gauge",shape:{query:f.Qq.describe("An instant query with a result of any type"),url:f.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhos\
t:9090`"),interval:l.YP,headers:l.b3,on_empty:(0,f.yL)(["no_data","zero"]).prefault("no_data").describe("What a result with no series means"),lag:(0,n.p0)(0,n.d_).optional().describe("How long a phase\
 runs before samples count. Default: the query's longest range, else 15s")},build:({query:c,url:B,interval:S,headers:A,on_empty:te,lag:q})=>({kind:"gauge",unit:"number",interval:S,lag:q??_(c)??T,open({
env:oe,monitoringUrl:ce}){const ie=f.q3.safeParse(B??ce??(oe.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!ie.success)throw(0,O.Gq)("The monitoring URL is not a URL.","Start it with http:// or h\
ttps://.");const le=new URL(ie.data);le.pathname=`${le.pathname.replace(/\/+$/,"")}/api/v1/query`;async function me(fe,ae,ge){const he={params:{query:ae,time:fe,...K},headers:A,signal:ge,timeout:N,redirects:5},
_e=await(0,i.kA)(le.href,he).catch(ye=>Promise.reject(new Error(`cannot reach ${le.host}: ${(0,O.bD)(ye)}`)));return P(U(_e,le.host))}return Promise.resolve(async(fe,ae)=>{const ge=Date.now()/1e3,he=fe===
void 0?[]:F(c),_e=async we=>(await Promise.all(we.map(be=>me(ge,be,ae)))).some(({length:be})=>be>0),[ye,$e,Oe]=await Promise.all([me(ge,c,ae),_e(he.map(we=>u(we,fe??0))),_e(/\babsent/.test(c)?[]:he.map(
we=>$(we,fe??0)))]);if(Oe)throw new Error("its series have gone, since their target does not answer the scrapes");if(ye.length===0&&te==="zero")return{values:[0],stale:$e,empty:!0};if(ye.length===0)throw new Error(
"the query matches no series: correct it, or set `on_empty: zero`");return{values:ye,stale:$e}})}})});var z=r(77030);const Z=(0,l._y)({use:"Opens a connection, and closes it.",kind:"request",shape:{address:f.
sR.describe("host:port"),rate:l.TS,timeout:l.wR},build:({address:c,rate:B,timeout:S})=>({kind:"request",rate:B,timeout:S,host:c.host,port:c.port,connectsOnly:!0,open:()=>Promise.resolve({send(A){const te=(0,z.
connect)(c,()=>{A({name:"connected",failed:!1}),te.destroy()});return te.on("error",q=>A({name:(0,O.$N)(q)??q.message,failed:!0})),()=>te.destroy()},close(){}})})}),ee=new Map([["http",w],["flow",x],[
"tcp",Z],["command",I],["prometheus",J]]),Y=(0,f.VK)(new Map([...ee].map(([c,{schema:B}])=>[c,B])))}),18991:((se,G,r)=>{r.d(G,{O:()=>k,o:()=>b});var f=r(97104),g=r(65655),l=r(25594);const I=1e4;function b({
phase:x,left:v,latency:E,errorRate:y}){const w=[x,v!==void 0&&`${(0,f.a3)(Math.ceil(v/1e3)*1e3||1e3)} left`,E!==void 0&&`p95 ${(0,f.a3)(E)}`,y!==void 0&&`errors ${(0,f.l9)(y)}`];return`  ${(0,l.fj)(w,
" \xB7 ")}`}function k(x,v){let E=0;return y=>{if(!(y.type==="progress"&&v()-E<I))switch(E=v(),y.type){case"progress":return b(y);case"phase":return`  ${y.phase}${y.length?` (${(0,f.a3)(y.length)})`:""}`;case"\
step":return`  ${(0,g.pj)(y.text)}`;case"experiment":return`Experiment: ${(0,g.pj)(y.name)}`;case"outcome":return`
${(0,g.yz)(y.result,{color:x})}
`;case"warning":return`Warning: ${(0,g.pj)(y.message)}`}}}}),81670:((se,G,r)=>{r.d(G,{EN:()=>x,FN:()=>I,Wp:()=>v,kA:()=>k});var f=r(87206),g=r(97104),l=r(33616);const I=E=>URL.canParse(E)?new URL(E).host:
"an invalid URL";function b(E){if(!E)return!1;const{protocol:y,hostname:w,username:p,password:O}=E,i=p?{username:decodeURIComponent(p),password:decodeURIComponent(O)}:void 0;return{protocol:y,host:w,port:(0,l.
HM)(E),auth:i}}async function k(E,{timeout:y,direct:w,signal:p,redirects:O=0,...i}){const{default:n}=await r.e(789).then(r.bind(r,89789)),h=AbortSignal.timeout(y);try{return await n.request({...i,url:E,
proxy:!w&&b((0,l.iJ)(new URL(E),process.env)),signal:p?AbortSignal.any([p,h]):h,maxRedirects:O,maxContentLength:2**25,responseType:"text",validateStatus:null})}catch(j){const C=h.aborted?`no answer in\
 ${(0,g.a3)(y)}`:(0,f.$N)(j);throw new Error(C??"no answer")}}function x({status:E,data:y}){if(E!==200)throw new Error(`status ${E}`);return y}function v(E,y){try{return E.parse(JSON.parse(y))}catch{throw new Error(
"an answer in the wrong format")}}}),21579:((se,G,r)=>{r.d(G,{Re:()=>w,T4:()=>j,aN:()=>F,lS:()=>O,xC:()=>C});var f=r(97104),g=r(85683);const l=8*1024,I=32*1024+l,b=256*1024+l,k=3e3,x=250,v=300,E=20,y=_=>_.
slice(_.indexOf(`
`)+1);class w{mask;now;head="";tail="";length=0;marks=[];constructor(L,u){this.mask=L,this.now=u}add=L=>{const u=this.now();u-(this.marks.at(-1)?.time??-1/0)>=x&&(this.marks=[...this.marks.filter($=>$.
time>=u-k),{time:u,length:this.length}]),this.head.length<I&&(this.head+=L.slice(0,I-this.head.length)),this.length+=L.length,this.tail+=L,this.tail.length>2*(I+b)&&(this.tail=this.tail.slice(-(I+b)))};end(L){
const u=this.mask(this.tail.slice(-b)).trimEnd(),$=Math.max(u.length-L,this.length>b?l:0);return $>0?y(u.slice($)):u}recent(){const L=this.marks.find(({time:$})=>$>=this.now()-k);if(!L)return"";const u=this.
tail.slice(L.length-this.length).trimEnd().split(`
`).length;return this.end(b).split(`
`).slice(-u).join(`
`)}all(){if(this.length<=I+b)return this.mask(this.tail).trimEnd();const L=`[\u2026 about ${(0,f.z3)(this.length-I-b+2*l)} left out \u2026]`;return[this.mask(this.head).slice(0,-l),L,this.end(b)].join(
`
`)}}const p=_=>_.split(`
`).map(L=>(0,g.$Q)(L,v)),O=_=>p(_).slice(-E).join(`
`),i=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,n=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
h=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,j=(_="")=>i.test(_),C=_=>h.test(_);function F(_){const L=p(_),u=L.slice(
Math.max(0,L.lastIndexOf(g.eW))),$=U=>!n.test(U),T=u.findLastIndex(U=>$(U)&&i.test(U)),N=(u[T]??u.findLast($))?.trim().replace(/^<ref \*\d+> /,""),W=T>=0&&T<u.length-E?[...u.slice(T,T+E/2),"\u2026",...u.
slice(-3)]:u.slice(-E);return{error:N,excerpt:W.join(`
`)}}}),53001:((se,G,r)=>{r.d(G,{cT:()=>g,oI:()=>I,u3:()=>l});var f=r(42090);const g=b=>[...new Set([...b.matchAll(/^\/proc\/(\d+)\//gm)].map(([,k])=>Number(k)))];async function l(b,k,x,v){const E=`/pr\
oc/${v??(b.kind==="container"?b.pid:"self")}/net`,y=k?.toString(16).toUpperCase().padStart(4,"0")??"[0-9A-F]{4}",{stdout:w}=await b.host.exec((0,f.sh)(`grep -hE ':${y} [0-9A-F:]+ 0A ' ${E}/tcp ${E}/tc\
p6`,x)),p=w.match(/.+/g)?.map(n=>n.trim().split(/\s+/)[9]);if(!p)return[];const O=await b.host.exec((0,f.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${p.join("|")}).$'`,x)),i=g((O.stdout.match(
/^\/proc.*\n(?=l)/gm)??[]).join(""));return i.length>0||x==="root"?i:l(b,k,"root",v)}async function I(b,k){const{stdout:x}=await b.host.exec((0,f.sh)("echo $$; cat /proc/[0-9]*/stat",k)),v=[...x.matchAll(
/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,p,O="",i,n,h=""])=>({pid:Number(p),name:O,parent:Number(i),session:Number(n),born:h})),E=new Map(v.map(p=>[p.pid,p])),y=p=>{const O=E.
get(p)?.parent;return O?[O,...y(O)]:[]},w=parseInt(x);return{all:v,ancestors:y,shell:w,guardSession:E.get(w)?.session}}}),33616:((se,G,r)=>{r.d(G,{HM:()=>I,iJ:()=>x,w4:()=>b});var f=r(87206),g=r(62607),
l=r(52518);const I=v=>Number(v.port)||(v.protocol==="https:"?443:80),b=v=>v.hostname.replace(/^\[|\]$/g,"");function k(v,E){const y=b(E);if((0,g.Ap)(v))return(0,g.gR)(v,y);const[,w="",p]=/^\[?(.*?)\]?(?::(\d+))?$/.
exec(v)??[];return p&&Number(p)!==I(E)?!1:w==="*"||`.${y}`.endsWith(`.${w.replace(/^\*?\.?/,"")}`)}function x(v,E){const y=n=>E[n]||E[n.toUpperCase()]||void 0,w=`${v.protocol.slice(0,-1)}_proxy`,p=y(w)?.
trim(),O=y("no_proxy")?.toLowerCase().match(/[^\s,]+/g)??[];if(!p||(0,l.YY)(b(v))||O.some(n=>k(n,v)))return;const i=p.includes("://")?p:`http://${p}`;if(/^https?:/i.test(i)&&URL.canParse(i))return new URL(
i);throw(0,f.Gq)(`${w} is not the URL of an HTTP proxy.`,`Correct it, or list ${b(v)} in no_proxy.`)}}),32090:((se,G,r)=>{r.d(G,{I:()=>k});var f=r(73024),g=r.n(f),l=r(76760),I=r.n(l);function b(x){return(0,f.
existsSync)((0,l.join)(x,".git"))?x:(0,l.dirname)(x)===x?void 0:b((0,l.dirname)(x))}const k=({cwd:x,workflow:v})=>v?.workspace??b(x)??x}),52518:((se,G,r)=>{r.d(G,{YY:()=>x,fy:()=>b,v7:()=>k});var f=r(
48161),g=r.n(f),l=r(62607);const I=/^(docker|br-|podman)/,b=v=>(0,l.U9)(v)||["0.0.0.0","::"].includes(v)||v.endsWith(".localhost");function k(v){const E=Object.values((0,f.networkInterfaces)()).flatMap(
(y=[])=>y);return b(v)||v===(0,f.hostname)().toLowerCase()||E.some(({address:y})=>(0,l.gR)(v,y))}function x(v){const E=Object.entries((0,f.networkInterfaces)()).flatMap(([y,w=[]])=>I.test(y)?w:[]);return k(
v)||E.some(({cidr:y})=>y!==null&&(0,l.gR)(y,v))}}),65821:((se,G,r)=>{r.d(G,{k:()=>g});const f=l=>l.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function g(l,I){const b=l.replace(/\[(!?)([^\]]+)\]|\*+|./gs,(k,x,v)=>{
if(k.startsWith("*"))return".*";if(k==="?")return".";if(v===void 0)return f(k);const E=v.replace(/(\w)-(\w)|./gs,(y,w,p="")=>w!==void 0&&w<=p?y:f(y));return`[${x&&"^"}${E}]`});return new RegExp(`^${b}\
$`,"is").test(I)}}),35703:((se,G,r)=>{r.d(G,{Ed:()=>x,FX:()=>I,Wt:()=>k,rf:()=>v});var f=r(88343),g=r(7722),l=r(92413);const I=E=>!/[^\t\x20-\x7e\xa0-\xff]/.test(E),b=(0,g.d_)("text",{type:["string","\
number","boolean"]},E=>{if(!I(E.trim()))throw new g.FQ("holds a character that a header cannot carry.");return E.trim()}),k=(0,g.Tj)(b).refine(E=>Object.keys(E).every(y=>/^[\w!#$%&'*+.^`|~-]+$/.test(y)),
"has a name that is not a header name."),x=E=>(0,l.G)("payload",f.vkY(y=>typeof y=="object"?E(y):y,g.Qq).meta({type:["string","number","boolean","object","array"]})),v=x(g.aB)})};
