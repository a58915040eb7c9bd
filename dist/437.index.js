export const id=437,ids=[437],modules={87697:((se,G,r)=>{r.d(G,{Kn:()=>O,YB:()=>$,lc:()=>g,vP:()=>w});var f=r(4216),y=r(30012),l=r(91851),N=r(73436),b=r(7722),T=r(97104),x=r(26917);const v=i=>Array.isArray(
i)?i:[];function $(i){const n=v(i).filter(b.u4).map(({name:h,type:k})=>({name:String(h??k).trim().replace(/\s+/g," "),kind:l._.get(String(k).toLowerCase())?.kind}));return{requests:n.filter(({kind:h})=>h!==
"gauge").map(({name:h})=>h),gauges:[...n.filter(({kind:h})=>h==="gauge").map(({name:h})=>h),N.FI]}}function g(i,n,h,k){return v(i).flatMap((_,I)=>{try{return typeof _=="string"?[k(_)]:[k(JSON.stringify(
_))]}catch(E){if(!(E instanceof b.FQ))throw E;return h.add([...n,I],E.message),[]}})}function w(i,n){const h=v(i.dependencies).flatMap(_=>(0,b.u4)(_)?String(_.name).trim():[]),k={...$(i.probes),rates:(0,x.
AX)(h)};return{success_criteria:g(i.success_criteria,["success_criteria"],n,_=>(0,y.Ms)(_)?{text:_}:(0,N.Jn)(_,k)),stop_conditions:g(i.stop_conditions,["stop_conditions"],n,_=>(0,N.zB)(_,k,!0)),recovered_when:g(
i.recovered_when,["recovered_when"],n,_=>(0,N.Q7)(_,k))}}function u({subject:i,bound:n,phase:h},k,_){const I=k.faults.map(({target:S})=>S.kubernetes!==void 0);if(i.kind==="request")return k.probes.some(
({kind:K})=>K==="request")||i.metric==="recovery_time"&&I.includes(!0)?void 0:"needs an http, flow, tcp or command probe to measure it. Add one under `probes`.";const E=(0,x.AX)(k.dependencies.map(({name:S})=>S)).
includes(i.gauge),U=E?{kind:"gauge",name:i.gauge,...f.jn}:k.probes.find(({name:S})=>S===i.gauge);if(U?.kind!=="gauge"){const S=i.gauge===N.FI;return I.includes(S)?void 0:`is measured only on ${S?"Kube\
rnetes":"host and container"} targets.`}const P=[..._?[]:[h==="during"?"duration":"baseline"],...n.times===void 0?[]:["baseline"]].find(S=>k[S]<U.lag+U.interval);if(!P)return;const C=(0,T.a3)(U.lag+U.
interval);return E?`would get no sample. Make \`${P}\` at least ${C}.`:`would get no sample, since those of ${U.name} count only after a lag of ${(0,T.a3)(U.lag)}. Make \`${P}\` at least ${C}, or set \
the probe's \`lag\`.`}function O(i,n){for(const h of["success_criteria","stop_conditions","recovered_when"])for(const[k,_]of i[h].entries()){const I=_.subject&&u(_,i,h!=="success_criteria");I&&n.add([
h,k],I)}}}),26917:((se,G,r)=>{r.d(G,{AX:()=>u,gF:()=>O,lZ:()=>g,or:()=>x});var f=r(4216),y=r(52518),l=r(7722),N=r(92413);const b={http:80,https:443,ws:80,wss:443,redis:6379,rediss:6379,postgres:5432,postgresql:5432,
mysql:3306,mariadb:3306,mongodb:27017,amqp:5672,amqps:5671,nats:4222,memcached:11211},T=/^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is;function x(i){
const[,n="",h="",k="",_,I=""]=T.exec(i.trim())??[],E=h.toLowerCase().split(/[+:]/),U=E.includes("srv")?void 0:E.map(C=>b[C]).find(Boolean),m=_?Number(_):U;if(!k||!m||m>65535)return;const P=["http","ht\
tps"].find(C=>C===h.toLowerCase());return{host:k.replace(/[[\]]/g,"").toLowerCase(),port:m,scheme:P,before:n,after:I}}const v="host:port, or a URL such as http://127.0.0.1:8081",$=(0,l.Uy)(v,i=>{const n=x(
i);if(!n)throw new l.FQ(`must be ${v}.`);return n}),g=(0,l.HP)({name:(0,l.wC)("a name of letters, digits, dashes and underscores",/^[a-z][\w-]*$/i),address:(0,N.G)("host",$).optional().describe("host:\
port, or an http:// or https:// URL, as the service dials it"),env:(0,l.wC)("a variable's name, without the $",/^[a-z_]\w*$/i).optional().describe("The variable that holds the address. Needs no root"),
client:l.n8.optional().describe("The container that dials it"),ca:(0,N.G)("file",l.Qq).optional().describe("For https: a PEM certificate to verify it against, or the path of one")});function w({address:i,
env:n,client:h},k){if(i&&n===void 0)return{host:i.host,port:i.port,scheme:i.scheme,client:h};if(i||n===void 0)return[[],"needs exactly one of `address` and `env`."];if(h!==void 0)return[["client"],"ca\
nnot be used beside `env`, which reaches no container. Give `address`."];const _=Object.hasOwn(k,n)?k[n]?.trim():void 0;if(!_)return[["env"],`needs the variable ${n}, which is not set. Set it to the a\
ddress that the service uses.`];const I=/^\d+$/.test(_),E=x(I?`localhost:${_}`:_);if(!E)return[["env"],`needs an address in ${n}, which holds something else. Set it to one ${v}.`];const{before:U,after:m,
...P}=E;return{...P,variable:{name:n,before:U,after:m,portOnly:I}}}const u=i=>i.flatMap(n=>Object.values((0,f._q)(n)));function O(i,n,h,k){const _=i.map(({name:U})=>U);for(const[U,{dependency:m}]of n.
faults.entries()){if(m===void 0||_.includes(m))continue;const P=(0,l.ZA)(m,_)||` Declare it under \`dependencies\`, as { name: ${m}, address: \u2026 }.`;k.add(["faults",U,"dependency"],`there is no de\
pendency named "${m}".${P}`)}const I=[...n.success_criteria,...n.stop_conditions,...n.recovered_when],E=new Map;return i.flatMap((U,m)=>{const P=(A,te)=>k.add(["dependencies",m,...A],te),C=w(U,h);if(Array.
isArray(C))return P(...C),[];const{name:S,ca:K}=U,{scheme:z,variable:H,client:D,host:J,port:F}=C,Z=H?.name??`${D} ${(0,y.fy)(J)?"":J} ${F}`;E.has(Z)&&P([],`is the same as ${E.get(Z)}. Keep one of the \
two.`),E.set(Z,S);const ee=I.some(({subject:A})=>A?.kind==="gauge"&&A.gauge===(0,f._q)(S).calls),Y=ee||n.faults.some(A=>A.dependency===S&&A.readsHttp);Y&&!z&&P([H?"env":"address"],`must start with htt\
p:// or https:// for ${ee?(0,f._q)(S).calls:"http_error"}.`),K!==void 0&&z!=="https"&&P(["ca"],"is for an https:// address. Remove it.");const B=H!==void 0&&!(0,y.fy)(J),L=Y||B||n.opensTls&&D===void 0;
return{...C,name:S,ca:K,readsHttp:z==="http"||z==="https"&&L}})}}),39329:((se,G,r)=>{r.d(G,{N:()=>$,u:()=>w});var f=r(38815),y=r(87206),l=r(7722);const N=40,b=1e5,T=[[/^\s*```/,"Remove the Markdown fe\
nce around it."],[/^\s*\/[/*]/,"A comment starts with #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/[{,].*\s\$[.\w]*\[/,"Inside { }, quote a JSONPath wi\
th brackets: '$.items[0].id'."],[/^\s*\t/,"Indent with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,"Quote a value that starts with *, &, @, ` or %."]],x=/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i,
v=u=>u.slice(0,-1).some(O=>O==="body"||O==="json")&&!u.includes("manifest"),$=u=>u.map((O,i)=>typeof O=="number"?`[${O}]`:`${i?".":""}${String(O)}`).join("");function g(u){let O=0;for(const{0:i,index:n}of u.
matchAll(/[[\]{}]/g))if(O=Math.max(0,O+("[{".includes(i)?1:-1)),O>10*N)return n;return u.search(/([-?] +){200}|^ {400}\w+:/m)}function w(u,O){const i=new f.HN,n=P=>{const{line:C,col:S}=i.linePos(P);return{
file:O,line:Math.max(1,C),column:S}},h=(P,C,S)=>({...n(P),message:C,hint:S,kind:"user_fixable"}),k=g(u);if(k>=0){const P=u.slice(0,k).split(`
`).length;throw new y.o9([{...h(0,"The file is nested too deeply.","Flatten it."),line:P}])}const _=(0,f.hR)(u,{lineCounter:i,prettyErrors:!1,uniqueKeys:!1,merge:!1}),I=_.flatMap(({errors:P,warnings:C})=>[
...P,...C].slice(0,1).map(({pos:[S],message:K})=>{const z=u.split(`
`)[n(S).line-1]??"",[,H="Check the indentation and the quotes around here."]=T.find(([D])=>D.test(z))??[];return h(S,`This is not valid YAML: ${K.replace(/: ".*"$/s,"")}.`,H)}));if(I.length>0)throw new y.
o9(I);let E=0;const U=new Set;function m(P){const C=new Map,S=new Map,K=new Map;(0,f.YR)(P,{Node(Y,c){(0,f.Vj)(c)?K.set(c,S.get(c.source)):c.anchor&&S.set(c.anchor,c)}});const z=Y=>Y?.range?.[0]??0,H=(Y,c,B)=>new y.
o9([h(z(Y),c,B)]);function D(Y,c){if(c>N)throw H(Y,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++E>b)throw H(Y,"The file expands to too many values.","Use fewer al\
iases, or split it.");if(!(0,f.Vj)(Y))return Y;const B=K.get(Y);if(B)return B;const L=U.has(Y.source)?"An anchor does not reach past a line of ---. Repeat it in this document.":"Quote a value that sta\
rts with *.";throw H(Y,`The alias *${Y.source} has no anchor before it in this document.`,L)}function J(Y,c){if(!(0,f.jh)(Y))throw H(Y,"<< can only merge maps.","Give it an alias of a map, or a list o\
f them.");const B=new Map,L=new Map;for(const A of Y.items){const te=D(A.key,c);if(!(0,f.jn)(te))throw H(A.key,"A key must be text.","Quote a value that starts with { or [.");const q=te.source??String(
te.value);if(B.has(q))throw H(te,`The key "${q}" is given twice.`,"Remove one, or split experiments with a line of ---.");if(q!=="<<"){B.set(q,A);continue}const oe=D(A.value,c);for(const ce of(0,f.oP)(
oe)?oe.items:[oe])for(const[ie,le]of J(D(ce,c),c+1))L.has(ie)||L.set(ie,le)}return new Map([...L,...B])}function F(Y,c,B){const L=D(Y,c.length);if(C.set($(c),z(B)),(0,f.oP)(L))return L.items.map((q,oe)=>F(
q,[...c,oe],q));if((0,f.jh)(L)){const q=[...J(L,c.length)].filter(([oe])=>c.length>0||!/^(x-|\$schema$)/.test(oe));return Object.fromEntries(q.map(([oe,{key:ce,value:ie}])=>[oe,F(ie,[...c,oe],ce)]))}if(!(0,f.
jn)(L))return null;if(typeof L.value=="number"&&v(c)&&x.test(L.source??""))return(L.source??"").replace(/\D/g,"").length>15?l.rv+L.source:L.value;const A=typeof L.value=="number"&&String(L.value)!==L.
source&&!c.includes("manifest"),te=typeof L.value=="object"&&L.value!==null;return A||te?L.source:L.value}const Z=F(P.contents,[],P.contents);for(const Y of S.keys())U.add(Y);const ee=Y=>{const c=C.get(
$(Y));return c===void 0&&Y.length>0?ee(Y.slice(0,-1)):n(c??0)};return{file:O,line:ee([]).line??1,value:Z,locate:ee}}return _.map(m).filter(({value:P})=>P!==null)}}),51069:((se,G,r)=>{r.d(G,{S:()=>N});
var f=r(7722),y=r(39329);function l(b){const[,T,x]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(b)??[];return T&&x?[`${T}.`,x.charAt(0).toUpperCase()+x.slice(
1)]:[b]}class N{source;page;written;problems=[];seen=new Set;constructor(T,x="safety",v=$=>$){this.source=T,this.page=x,this.written=v}fileOf(T){return this.source.locate(this.written(T)).file??this.source.
file}add(T,x){const v=this.written(T),$=(0,y.N)(v);if(this.seen.has($)&&$)return;this.seen.add($);const[g,w=`docs/${this.page}.md describes every key.`]=l(x),u=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.
test(g),O=`${$||"The document"}${u?"":":"} ${g}`;this.problems.push({...this.source.locate(v),message:O,hint:w,kind:"user_fixable"})}parse(T,x,v=[],$=[]){const g=T.safeParse(x);for(const w of g.error?.
issues??[]){const u=[...v,...w.path];if(w.code!=="unrecognized_keys")this.add(u,w.message);else{const O=[...w.message.split(", "),...u.length===0?$:[]];for(const i of w.keys.slice(0,20))this.add([...u,
i],`is not a known key.${(0,f.ZA)(i,O)} The keys here are ${O.join(", ")}.`)}}return g.data}}}),30914:((se,G,r)=>{r.d(G,{S1:()=>b,fG:()=>N,n$:()=>T});var f=r(73024),y=r.n(f);const l={default:r.ab+"def\
ault.yml",dev:r.ab+"dev.yml",enterprise:r.ab+"enterprise.yml"},N=Object.keys(l),b=x=>Object.hasOwn(l,x),T=x=>(0,f.readFileSync)(l[x],"utf8")}),97235:((se,G,r)=>{r.d(G,{D4:()=>w,Gt:()=>u,io:()=>$,uq:()=>O});
var f=r(73024),y=r.n(f),l=r(76760),N=r.n(l),b=r(87206),T=r(97104);const x=(i,n,h,k)=>new b.o9([{file:i,line:k,message:n,hint:h,kind:"user_fixable"}]),v=i=>x(i,"The file is larger than the limit of 1 M\
iB.","Split it into several files.");function $(i,n){try{const h=(0,f.statSync)(i);if(h.size>T.MB)throw v(n);if(h.isDirectory()||h.isCharacterDevice())throw new Error("it is not a file");return(0,f.readFileSync)(
i)}catch(h){if(h instanceof b.o9)throw h;if((0,b.$N)(h)==="ENOENT")return;throw x(n,`The file cannot be read: ${(0,b.$N)(h)??(0,b.bD)(h)}.`,"Check its path and its permissions.")}}function g([i,n]){return i===
254&&n===255||i===0?"utf-16be":i===255&&n===254||n===0?"utf-16le":"utf-8"}function w(i,n){if(i.length>T.MB)throw v(n);const h=new TextDecoder(g(i)).decode(i).replace(/^\uFEFF+/gm,"").replace(/\r+\n|\r/g,
`
`),k=E=>h.slice(0,E).split(`
`).length,_=h.search(/[\uFFFD\0]/);if(_>=0)throw x(n,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",k(_));const I=h.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if(I>=0)throw x(
n,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",k(I));return h}function u(i,n){const h=(0,l.relative)(i,n);return h.split(l.sep)[0]===".."||(0,l.isAbsolute)(h)?n:h.
split(l.sep).join("/")}const O=(i,n,h)=>[(0,l.resolve)(h,(0,l.dirname)(n),i),(0,l.resolve)(h,i)]}),91623:((se,G,r)=>{r.d(G,{Wc:()=>x,_W:()=>l,j9:()=>b,jE:()=>N,uU:()=>y});var f=r(7722);const y={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},l={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},N=["safety_config.yaml","\
safety_config_default.yaml"],b=v=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${v?`{service=${JSON.stringify(v)}}`:""}[1m]))`,lag:0}),T=[[/cpu/,"cpu_stress"],[/mem/,"mem\
ory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"network_corrupt"],[/duplicat/,
"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_failure"],[/container.*(kill|stop)/,
"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/reset/,"connection_reset"],[/http|abort/,"http_error"],[
/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function x(v,$){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(v))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,g]=T.find(([w])=>w.test(v))??[];return g?` Did you mean "${g}"\
?`:(0,f.ZA)(v,$)}}),32968:((se,G,r)=>{r.d(G,{f:()=>U,m:()=>E});var f=r(7722),y=r(92413),l=r(84417);const N=/^(Bearer|Basic|Token) $/i,b=m=>m.map(({text:P})=>P).join("");function T({name:m},P){return P.
spare(`\${${m}}`),`\${${m}}`}function x(m,P,C){P!==void 0?C.addHeader(P,b(m)):(C.add(b(m)),C.addUrl(b(m),{whole:!0}));const S=K=>K.name?((0,l.L$)(P??"")||C.addSent(K.text),T(K,C)):K.text===""||N.test(
K.text)?K.text:l.v5;return m.map(S).join("")}function v(m,P){for(const{name:C,text:S}of m)C&&P.addSent(S);return m.map(C=>C.name?T(C,P):C.text.replace(f.rv,"")).join("")}function $(m){const P=/^(\s*\w+:\/\/)([^?#]*)@/.
exec(m),C=P?.[1]?.length??0,S=m.indexOf("?"),K=S<0?[]:[...m.slice(S).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)];return[...P?[[C,P[0].length-1]]:[],...K.map(({index:z,0:H,1:D=""})=>[S+z+D.length,S+z+H.length])]}
function g(m,P){const C=b(m),S=$(C);let K=0;const z=H=>{const D=K,J=K+H.text.length;K=J;const F=H.name?S.filter(([Z,ee])=>Z<J&&D<ee):[];for(const[Z,ee]of F)P.addSent(C.slice(Math.max(Z,D),Math.min(ee,
J)));return F.length>0?T(H,P):H.text};return m.map(z).join("")}function w(m,P){for(const[C,{name:S,text:K}]of m.entries()){if(!S)continue;const z=/[a-z\d]*$/i.exec(b(m.slice(0,C)).slice(-100))?.[0]??"",
H=/^[a-z\d]*/i.exec(b(m.slice(C+1)))?.[0]??"";(z||H)&&P.addJoined(K,z+K+H)}}function u(m,P,C,S){switch(S.addUrl(b(m)),w(m,S),P){case"secret":return x(m,C,S);case"payload":return v(m,S);case"host":return g(
m,S);case"file":case"shell":case void 0:return b(m)}}const O=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,i=["description","tags","target","service","justification","data_classification","h\
eaders","expect","body","probes","checks","background","setup","teardown","dependencies","success_criteria","stop_conditions","recovered_when","slo_guardrails","protected_services","global","environme\
nt_detection","cloud_providers","experiment_safety","service_discovery","audit","enterprise_controls","namespace_patterns","protected_service_tags","ignore","optional","known"];function n(m,P,C,{env:S,
withheld:K,mistakes:z}){const H=Object.hasOwn(S,m)?S[m]:void 0,D=P===void 0?H:H||P;if(D===void 0&&/^(uuid|n)$/.test(m)&&C[0]==="probes")z.add(C,`needs the variable ${m}, which is not set. For a new va\
lue each time, use a probe of type flow, and write {{${m}}}.`);else if(D===void 0&&C[0]!=="notifications"){const J=K?`${K}. Give a default`:"which is not set. Set it, or give a default";z.add(C,`needs\
 the variable ${m}, ${J}: \${${m}:-value}.`)}return D??""}function h(m,P,C){const S=[];let K=0;for(const{0:z,1:H,2:D,3:J,index:F}of m.matchAll(O)){if(S.push({text:m.slice(K,F)}),K=F+z.length,D?S.push(
{text:n(D,J,P,C),name:D}):S.push({text:H??z}),D??H)continue;C.mistakes.add(P,"holds a workflow expression, which works only in workflow files. Pass it in `env:`, and write ${NAME} here.")}return[...S,
{text:m.slice(K)}]}function k(m,P,C,S){const K=Object.entries(m).flatMap(([H,D])=>{const J=[...P,H];return D!==null||S==="payload"?[[H,I(D,J,C,S)]]:H==="kubernetes"||H==="scan"&&P.length===0?[[H,{value:{},
shown:{}}]]:(i.includes(H)||J[0]==="notifications"||P.includes("manifest")||C.mistakes.add(J,"is empty. Give it a value, or remove the key."),[])}),z=H=>Object.fromEntries(K.map(([D,J])=>[D,J[H]]));return{
value:z("value"),shown:z("shown")}}function _(m){return/headers$|^password$/i.test(m)?"secret":m==="body"||m==="queries"?"payload":void 0}function I(m,P,C,S){const K=String(P.at(-1)),z=S==="payload"&&
/passw|secret/i.test(K)&&typeof m!="object",H=C.holdsAt(P)??(S==="file"?_(K):void 0)??(z?"secret":S),D=S==="secret"||z?K:void 0;if((0,f.u4)(m))return k(m,P,C,H);if(Array.isArray(m)){const F=m.map((Z,ee)=>I(
Z,[...P,ee],C,H));return{value:F.map(Z=>Z.value),shown:F.map(Z=>Z.shown)}}if(H==="secret"&&typeof m=="number")return{value:m,shown:u([{text:String(m)}],H,D,C.secrets)};if(typeof m=="string"&&H==="shel\
l"&&C.secrets.addScript(m),typeof m!="string"||H==="shell")return{value:m,shown:m};const J=h(m,P,C);return{value:J.map(({text:F})=>F).join(""),shown:u(J,H,D,C.secrets)}}function E(m,P){if(Array.isArray(
m))return m.map(K=>E(K,P));if(!(0,f.u4)(m))return m;const C=K=>K.replace(O,(z,H,D,J)=>D&&P[D]||J||z),S=([K,z])=>K==="type"&&typeof z=="string"?[K,C(z)]:[K,E(z,P)];return Object.fromEntries(Object.entries(
m).map(S))}function U(m,P,C,S,K=[]){const z=E(m,C.env),H=P.flatMap(F=>(0,y.$f)(F,z,K)),D=new Map(H.map(({path:F,holds:Z})=>[JSON.stringify(F),Z]));return I(m,K,{...C,mistakes:S,holdsAt:F=>D.get(JSON.stringify(
F))})}}),17056:((se,G,r)=>{r.d(G,{y:()=>ps});var f=r(87206),y=r(42090);function l(e){return{...e,bind(t,s,o){const a=s,d=async j=>e.plan(a,j),{confirm:p=!1}=e;return{fault:{type:t,confirm:p,demand:{},
...e.describe(a),plan:d},mistakes:e.mistakes?.(a,o)??[]}}}}const N=["local","container","ssh"],b=[...N,"kubernetes"];var T=r(84731);const x="chaos-mesh.org/v1alpha1",v="eth0";function $(e){const t=[...new Set(
e.map(o=>o.namespace))],s=o=>e.filter(a=>a.namespace===o).map(a=>a.name);return{mode:"all",selector:{namespaces:t,pods:Object.fromEntries(t.map(o=>[o,s(o)]))}}}function g(e,t,{site:s,run:o,tag:a,duration:d},{
pods:p=s.pods,namespace:M=s.namespace}={}){const j={name:`chaos-action-${a}`,namespace:M,labels:{...T.Kf,[T.jQ]:o},annotations:{[T.bw]:p.map(V=>`${V.namespace}/${V.name}`).join()}},R=t.action==="pod-f\
ailure"?Math.max(...p.map(V=>V.grace)):void 0,W=`${Math.ceil((d+T._p+(R??0))/1e3)}s`;return{kind:"resource",grace:R,manifest:{apiVersion:x,kind:e,metadata:j,spec:{...t,duration:W}}}}const w=(e,t,s,o=[])=>({
mechanism:`Chaos Mesh ${e}`,steps:[g(e,{...$(s.site.pods),...t},s,{pods:[...s.site.pods,...o]})]});function u(e,t,s){const o=e.flatMap(d=>t?d.containers.filter(({name:p})=>t.includes(p)):d.containers.
slice(0,1)),a=Math.min(...o.map(d=>d[s]??1/0));return Number.isFinite(a)?a:void 0}var O=r(76760),i=r(53001),n=r(7722),h=r(5936);const k=(0,n.wC)("a path",/^[^\n]+$/),_=(e,t,s)=>t!==void 0&&s!=="local"&&
!t.startsWith("/")?[[e,`must be an absolute path on the target ${h.VU[s]}. Start it with /.`]]:[];async function I(e,t){if(e.kind!=="container")return O.posix.resolve(e.cwd??"/",t);const s=O.posix.normalize(
t).split("/").filter(Boolean),o=`/proc/${e.pid}/root`,a=s.map((d,p)=>`[ -L ${(0,y.hD)(O.posix.join(o,...s.slice(0,p+1)))} ]`);if(a.length>0&&(await e.host.exec((0,y.sh)(a.join(" || "),"root"))).status===
0)throw new f.Nj(`${t} in ${e.label} goes through a symbolic link.`,"Give the path that the link points to.");return O.posix.join(o,...s)}const E={pid:(0,n.nd)(2,2**22).optional().describe("The proces\
s id"),pid_file:k.optional().describe("A file that holds it"),port:n.Oh.optional().describe("A TCP port that it listens on"),process:n.n8.optional().describe("Its exact name")},U=["KILL","TERM","INT",
"QUIT","HUP","ABRT","SEGV","USR1","USR2"],m=(0,n.yL)(U.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(/^SIG/,"")).describe("SIGKILL, SIGTERM or another signal that ends a proces\
s"),P=e=>Object.keys(E).flatMap(t=>Object.entries(e).filter(([s,o])=>s===t&&o!==void 0)),C=e=>P(e).flat().join(" "),S=({process:e})=>e===void 0?{}:{services:[e]},K=(e,t)=>P(e).length===1?_("pid_file",
e.pid_file,t):[[[],"needs exactly one of pid, pid_file, port and process."]];async function z(e,t,s){const o=await I(e,t),{stdout:a}=await e.host.exec({argv:["head","-c","20",o],as:s});return parseInt(
a)}async function H(e,t,s,o){if(t.port)return(0,i.u3)(e,t.port,o);const{process:a,pid_file:d}=t;if(a!==void 0){const M=s.filter(R=>R.name===a.slice(0,15)).map(R=>R.pid);if(a.length<=15)return M;const j=await Promise.
all(M.map(R=>e.host.exec({argv:["cat",`/proc/${R}/cmdline`],as:o})));return M.filter((R,W)=>j[W]?.stdout.split("\0",2).some(V=>O.posix.basename(V)===a))}const p=d?await z(e,d,o):t.pid;return p?e.kind!==
"container"?[p]:(0,i.cT)((await e.host.exec((0,y.sh)(`grep -sE '^NSpid:.*[[:space:]]${p}$' /proc/[0-9]*/status`,o))).stdout):[]}async function D(e,t){const s=e.kind==="container"?"root":void 0,{all:o,
ancestors:a,shell:d,guardSession:p}=await(0,i.oI)(e,s),M=await H(e,t,o,s),j=e.kind==="container"&&(0,i.cT)((await e.host.exec((0,y.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,s))).stdout),R=o.filter(({pid:re,
session:Ee})=>M.includes(re)&&Ee!==p&&(!j||j.includes(re))),W=`${C(t)} on ${e.label}`;if(R.length===0)throw new f.Nj(`No process matches ${W}.`,"Check that it is running, and how it is named.");const V=[
1,...a(d),...e.kind==="container"?[e.pid]:[]],X=R.filter(({pid:re})=>!V.includes(re)),Q=e.kind==="container"||e.kind==="ssh"&&t.process!==void 0;if(X.length===0||Q&&X.length<R.length){const re=e.kind===
"container"?"Use container_pause or container_kill.":"Choose another process.";throw new f.Nj(`${W} is pid 1 or an ancestor of chaos-action, which are never signalled.`,re)}if(t.port&&X.some(({name:re})=>re===
"docker-proxy")){const re="Name the container in target.container.";throw new f.Nj(`${W} is published by Docker, so its listener is Docker's proxy.`,re)}const ne=X.filter(({pid:re})=>!a(re).some(Ee=>X.
some(Se=>Se.pid===Ee))),de=X.flatMap(({pid:re,session:Ee})=>[re,Ee,...a(re)]);if(ne.length===1)return{family:X,lineage:de};const pe=`${W} is ambiguous: it matches the pids ${ne.map(({pid:re})=>re).join(
", ")}.`;throw new f.Nj(pe,"Choose one with `pid`, `pid_file` or `port`.")}function J(e,t){return e.kind==="container"?[e.id]:e.kind==="local"?t.map(String):[]}async function F(e,{site:t,early:s},o){if(s&&
t.kind==="local")return{mechanism:"signal",steps:[],deferred:!0};const{family:a,lineage:d}=await D(t,e),p=a.map(({pid:Q})=>Q),j=t.kind!=="container"&&(await t.host.exec((0,y.sh)(p.map(Q=>`kill -0 ${Q}`).
join(" && ")))).status===0?void 0:"root";await t.host.need(["grep"],j);const R=Q=>a.map(({pid:ne,born:de})=>`grep -qsE '\\) ${Q}( [^ ]+){18} ${de} ' /proc/${ne}/stat`),W=Q=>R(".").map((ne,de)=>`if ${ne}\
; then kill -${Q} ${p[de]}; fi`).join(`
`),V=`${a[0]?.name} (pid ${p.join(", ")})`,X=J(t,d);return{mechanism:"signal",demand:{aim:{pids:p}},...o({label:V,as:j,family:a,inState:R,send:W,victims:X})}}const Z=10,ee=l({use:"Kill a container. Un\
der Docker it is started again when the fault ends; in a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kubernetes"],confirm:!0,
shape:{signal:m},mistakes:({signal:e},t)=>t==="kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),plan({signal:e},t){
const{site:s}=t;if(s.kind==="kubernetes"){const M=s.containers??[...new Set(s.pods.flatMap(R=>R.containers[0]?.name??[]))];return{...w("PodChaos",{action:"container-kill",containerNames:M},{...t,site:s}),
abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0}}}if(s.autoRemove){const M=`${s.label} was started with --rm, so it could not be started again after a kill.`;throw new f.Nj(M,"Start it without --rm,\
 or use container_pause.")}const o=(0,y.aL)(s.docker("inspect","--format","{{.State.Running}} {{.State.StartedAt}}",s.id).argv),a=(0,y.aL)(s.docker("ps","--all","--quiet",`--filter=id=${s.id}`,"--filt\
er=status=exited").argv),d=`now=$(${o}) && [ "$now" != ${(0,y.hD)(`true ${s.startedAt}`)} ]`,p=`end=$(($(date +%s) + ${Z})); until ${d} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{mechanism:"\
docker kill",abrupt:!0,traits:{once:!0},victims:[s.id],steps:[{kind:"shell",what:`the kill of ${s.label}`,run:[s.docker("kill",`--signal=${e}`,s.id)],undo:[...e==="KILL"?[]:[(0,y.sh)(p,"docker")],s.docker(
"start",s.id)],gone:(0,y.sh)(`down=$(${a}) && [ -z "$down" ]`,"docker"),meter:{read:(0,y.sh)(`${d} || { echo "the container outlived the signal"; exit 1; }`,"docker"),shows:`${s.label} exited`}}]}}}),
Y=l({use:"Freeze a whole container: connections stay open and nothing answers.",evidence:"container state",example:{},sites:["container"],shape:{},describe:()=>({summary:"pause the container"}),plan(e,{
site:t}){const s=(0,y.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--filter=status=paused").argv),o=(0,y.sh)(`[ -n "$(${s})" ] || { echo "the container is not paused"; exit 1; }`,"docker");return{
mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,run:[t.docker("pause",t.id)],undo:[t.docker("unpause",t.id)],gone:(0,y.sh)(`paused=$(${s}) && [ -z "$paused" ]`,"docker"),meter:{
read:o,shows:`${t.label} was paused`}}]}}});var c=r(97104);const B=l({use:"Anything that you can script and take back, such as a certificate rotation or a failover.",evidence:"`check` exits 0",example:{
inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},sites:["local","ssh"],confirm:!0,shape:{inject:n.K$.describe("Shell that starts the fault"),revert:n.K$.
describe("Shell that ends it; it must be safe to run twice"),check:n.K$.describe("Shell that exits 0 while the fault holds, and only then"),ends:(0,n.p_)(n.n8,{max:20}).optional().describe("The names \
of `background` commands that it is meant to end"),timeout:(0,c.p0)(1e3,36e5).prefault("60s").describe("How long each of the three may take")},describe:({ends:e=[]})=>({summary:"run a command",ends:e}),
async plan({inject:e,revert:t,check:s,timeout:o},{site:a}){await a.host.need(["sh"],"script");const d=p=>({argv:["sh","-ec",p],as:"script",timeout:o});return{mechanism:"sh",abrupt:!0,steps:[{kind:"she\
ll",what:"the command fault",run:[d(e)],undo:[d(t)],gone:{...(0,y.sh)(`! ${(0,y.aL)(d(s).argv)}`,"script"),timeout:o},patience:5e3,meter:{read:d(s),shows:"the check exited 0"}}]}}});var L=r(88343);const A=e=>L.
_H3(e,{error:"must be a map."}),te=A({key:n.n8,operator:(0,n.yL)(["In","NotIn","Exists","DoesNotExist"]),values:(0,n.p_)(n.n8).optional()}),q=L.g1P(L.YjP().regex(/^[a-z\d][a-z\d-]*$/),(0,n.p_)(n.n8),{
error:"must be a map from namespaces to lists of names."}),oe={selector:A({namespaces:(0,n.p_)(h.gg).optional(),labelSelectors:(0,n.Tj)(n.n8).optional(),expressionSelectors:(0,n.p_)(te).optional(),pods:q.
optional(),physicalMachines:q.optional()}).optional(),mode:(0,n.yL)(h.FN).optional(),value:n.n8.optional()},ce=L._H3({apiVersion:(0,n.yL)([x]),kind:n.n8,metadata:A({namespace:h.gg.optional()}).optional(),
spec:A({...oe,action:n.n8.optional(),direction:(0,n.yL)(["to","from","both"]).optional(),containerNames:(0,n.p_)(n.n8).optional(),address:(0,n.p_)(n.n8).optional(),externalTargets:(0,n.p_)(n.n8).optional(),
target:L.KCZ([L.YjP(),A(oe)],{error:"must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Response."}).optional(),stressors:A({cpu:A({workers:(0,n.nd)(1,8192),load:(0,n.nd)(0,
100).optional()}).optional(),memory:A({workers:(0,n.nd)(1,8192),size:n.n8.optional()}).optional()}).optional()})},{error:"must be a Chaos Mesh manifest, or the path of a file that holds one."});function ie(e){
if(!(/^[A-Za-z]+Chaos$/.test(e)&&!/^Pod(Network|IO|Http)Chaos$/i.test(e)))return e==="Workflow"||e==="Schedule"?`a ${e} starts faults by itself, which this run could not check against the policy, time\
 or remove. Give its faults, such as a NetworkChaos, one to a manifest.`:`${e} is not a Chaos Mesh fault. Apply it with kubectl beforehand, and give only faults, such as a NetworkChaos, here.`}const le=L.
vkY((e,t)=>{const s=(0,n.u4)(e)&&typeof e.kind=="string"&&ie(e.kind.trim());return s&&t.issues.push({code:"custom",input:e,path:["kind"],message:s}),e},ce);function fe(e){const t=typeof e=="string"?e.
replace(/^[+-]/,""):"";return t==="0"?0:(0,c.sQ)(t)}function me(e){const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.test(t))return{share:parseInt(t)/100};const[,s,o="",a]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.
exec(t)??[],d=o?"kmgtp".indexOf(o.toLowerCase())+1:0;return Number(s)>0?{bytes:Number(s)*(a?1024:1e3)**d}:void 0}const ae=(e,...t)=>t.reduce((s,o)=>(0,n.u4)(s)?s[o]:void 0,e),ye=({selector:e}={})=>[...e?.
namespaces??[],...Object.keys(e?.pods??{}),...Object.keys(e?.physicalMachines??{})],he=({spec:e})=>typeof e.target=="object"?e.target:void 0,_e={AWSChaos:"ec2Instance",GCPChaos:"instance",AzureChaos:"\
vmName"};function ge(e){const t=/^https?:\/\//.test(e)?e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.replace(/[[\]]/g,""):void 0}function $e({kind:e,spec:t}){const s=_e[e];return s?[t[s]].
filter(a=>typeof a=="string"):e!=="PhysicalMachineChaos"?void 0:[...Object.values(t.selector?.physicalMachines??{}).flat(),...(t.address??[]).flatMap(a=>ge(a)??[])]}const Oe=1024*c.MB;function we(e,t,s){
if(s)return{cpu:{intensity:Math.min(1,e*Math.max(1,t/Math.ceil(s)))}};const o=`The target has no CPU limit that can be read, so ${(0,c.LS)(t,"worker")} may share a core.`;return{cpu:{intensity:e},unknown:t>
1?{cpu:{why:o,hint:"Use fewer `workers`, or give the container a CPU limit.",atMost:e*t}}:{}}}function be(e,t){return"share"in e?{memory:e}:t?{memory:{share:e.bytes/t}}:{unknown:{memory:{why:`The targ\
et has no memory limit that can be read, so ${(0,c.z3)(e.bytes)} may be all that it has.`,hint:"Give the size in %, or give the container a memory limit.",atMost:e.bytes/Oe}}}}const ke=e=>e.reduce((t,s)=>({
...t,...s,unknown:{...t.unknown,...s.unknown}}),{});function Re({spec:e},t){const s=e.stressors?.cpu??e["stress-cpu"],o=me(ae(e.stressors?.memory??e["stress-mem"],"size"));if(o&&"share"in o&&t.memory)
throw new f.Nj(`Chaos Mesh would take ${(0,c.l9)(o.share)} of the node's memory, not of the container's limit of ${(0,c.z3)(t.memory)}, so the policy cannot judge it.`,"Give the size in bytes, such as\
 256MB, or use memory_exhaust, whose % is of the limit.");const a=(Number(ae(s,"load"))||100)/100;return ke([s?we(a,Number(ae(s,"workers"))||1,t.cores):{},o?be(o,t.memory):{}])}function rt({kind:e,spec:t}){
const{action:s=""}=t;if(["ruleData","jvm-rule-data","user_defined"].includes(s)){const d={why:`The action ${s} runs code that can do anything.`,hint:"Use an action with figures."};return{unknown:{cpu:d,
memory:d,latency:d}}}if(e!=="JVMChaos"&&!s.startsWith("jvm-"))return{};const o=e==="JVMChaos"?t:t[s],a={why:"It fills the memory of the JVM.",hint:"Use memory_exhaust, which has a size."};return ke([{
latency:Number(ae(o,"latency"))||void 0},ae(o,"cpuCount")??ae(o,"cpu-count")?{cpu:{intensity:1}}:{},ae(o,"memType")??ae(o,"mem-type")?{unknown:{memory:a}}:{}])}function at(e){const{kind:t,spec:s,metadata:o}=e,
a=s.delay??s["network-delay"]??ae(s,"http-delay","delay"),d=typeof a=="string"?[a]:[ae(a,"latency"),ae(a,"jitter")],p=[s.device??(t==="NetworkChaos"?v:void 0),s.targetDevice,ae(s,s.action??"","device")],
M=$e(e),j=Re(e,{});return ke([{latency:d.reduce((R,W)=>R+(fe(W)||0),0)||void 0,interfaces:p.filter(R=>typeof R=="string"),hosts:M,namespaces:[o?.namespace??[],ye(s),ye(he(e))].flat()},M?j:{...j,unknown:{}},
rt(e)])}const Ne=({duration:e})=>String(Math.ceil((e+T._p)/1e3));async function Me(e,{site:t,tag:s}){const{what:o,argv:a,prepare:d,leaves:p=[],measure:M,shows:j,amount:R}=e,W=e.root||t.kind==="contain\
er"?"root":void 0;await t.host.need([a[0]??"","setsid"],W);const V=`/tmp/chaos-action-${s}`,Q=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -f1,22 /proc/$$/stat >pid || exit',...(t.kind==="container"?
t.cgroups:[]).map(Le=>`echo $$ >${(0,y.hD)(`${Le}/cgroup.procs`)} || exit`),`exec ${(0,y.aL)(a)}`].join("; "),ne=[`members() { read -r pid born <${V}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " \
/proc/$pid/stat; } &&`,'  grep -hsE "\\) [^Z] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),de=[`mkdir -m 700 ${V} && cd ${V} || exit`,...d?[`${d} || exit`]:[],`setsid sh -c ${(0,y.hD)(Q)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { e\
cho "cannot write to ${V}: is its disk full?" >&2; exit 1; }`],re=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${(0,y.aL)([...p,V])}`,Ee=`{ echo "${a[0]}\
 is not running"; tail -n 2 ${V}/log; exit 1; }`,Se=[...t.kind==="container"?[`[ -e /proc/${t.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]:[],ne,`lines=$(members) || ${Ee}`,'echo p\
ids $(echo "$lines" | cut -d" " -f1)',`echo "$lines" | { ${M}; }; true`];return{kind:"shell",what:o,run:[{...(0,y.sh)(de.join(`
`),W),timeout:d?3e5:void 0}],undo:[(0,y.sh)(`${ne}
${re}`,W)],gone:(0,y.sh)([...p,V].map(Le=>`[ ! -e ${(0,y.hD)(Le)} ]`).join(" && "),W),meter:{read:(0,y.sh)(Se.join(`
`),W),shows:j,amount:R}}}const Ie=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,Pe=(e,...t)=>["stress-ng",...t,"--timeout",Ne(e)].map(String),it=.25,ct=10,dt=l({use:"See whethe\
r the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:b,strength:{key:"intensity",unit:"fraction"},shape:{intensity:(0,c.KN)(.01,
1).prefault(80).describe("The load of each worker, in %"),workers:(0,n.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,workers:t})=>({
summary:`${(0,c.l9)(e)} CPU${t?` on ${(0,c.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},s){const{site:o}=s,a=Math.round(e*100);if(o.kind==="kubernetes"){const V=u(
o.pods,o.containers,"cores"),X=t??Math.ceil(V??1),Q={stressors:{cpu:{workers:X,load:a}},containerNames:o.containers};return{...w("StressChaos",Q,{...s,site:o}),demand:we(e,X,V)}}const{cores:d,machineCores:p}=await o.
capacity(),M=t??Math.max(1,Math.min(Math.ceil(d),p-s.keptCores)),j=await Me({what:"the CPU stressor",argv:Pe(s,"--cpu",M,"--cpu-load",a,"--cpu-load-slice",10,"--cpu-method","sqrt"),measure:`sed 's/.*)\
 //' | cut -d" " -f12-15`,shows:`of CPU time used by ${(0,c.LS)(M,"worker")}`,amount:{unit:"ms",scale:ct,growth:Math.min(M*e,d)*1e3*it}},{...s,site:o}),R=Math.min(M,Math.ceil(d)),W={intensity:Math.min(
1,e*(M/R)),workers:R,machineCores:p};return{mechanism:"stress-ng",steps:[j],traits:{gradual:!0},demand:{cpu:W}}}});async function lt(e,t){const{memory:s,available:o}=await e.capacity();return{memory:{
share:t/s,bytes:t,available:o}}}async function Ue(e,t,s){const o=await I(e,t),a=`[ -d ${(0,y.hD)(o)} ] && [ -w ${(0,y.hD)(o)} ]`,d=e.kind==="container"||(await e.host.exec((0,y.sh)(`[ ! -e ${(0,y.hD)(
o)} ] || ${a}`))).status!==0,p=d?"root":void 0,M=await e.host.exec((0,y.sh)(`${a} && stat -f -c '%S %b %a %T' ${(0,y.hD)(`${o}/.`)}`,p));if(M.status!==0)throw new f.Nj(`${t} on ${e.label} is not a fol\
der that can be written to.`,"Set `path` to one that is.");const[j=0,R=0,W=0]=M.stdout.split(" ").map(Number),V=j*W,X=(0,c.$$)(s,V),Q=Math.min(Math.max(j*R/100,c.MB),1024*c.MB);if(X>V-Q)throw new f.Nj(
`${(0,c.z3)(X)} would leave no room in ${t} on ${e.label}, which has ${(0,c.z3)(V)} free.`,`Ask for at most ${(0,c.z3)(Math.max(0,V-Q))}.`);const ne=`{ [ $(($(stat -f -c '%S * %a' ${(0,y.hD)(o)}) - ${X}\
)) -ge ${Math.floor(Q/2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`,de=/tmpfs|ramfs/.test(M.stdout);return{dir:o,bytes:X,root:d,stillFits:ne,demand:de?await lt(e,X):{}}}const ht=.9,
ut=l({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:N,strength:{key:"size",unit:"bytes"},shape:{path:k.prefault("/t\
mp").describe("A folder on the disk"),size:c.Ej.describe("How much to take; % is of the free space")},mistakes:({path:e},t)=>_("path",e,t),describe:({path:e,size:t})=>({summary:`fill ${(0,c.Xq)(t)} in\
 ${e}`}),async plan({path:e,size:t},s){const{dir:o,bytes:a,root:d,stillFits:p,demand:M}=await Ue(s.site,e,t),j=`${o}/.chaos-action-${s.tag}`,R=`fallocate -l ${a} /proc/self/fd/3 2>/dev/null || dd if=/\
dev/zero bs=${c.MB} count=${Math.floor(a/c.MB)} >&3`;return{mechanism:"fallocate",steps:[await Me({what:"the file that fills the disk",root:d,prepare:`${p} && set -C && exec 3>${(0,y.hD)(j)} && rm ${(0,y.
hD)(j)} && { ${R}; }`,leaves:[j],argv:["sleep",Ne(s)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free space",amount:{unit:"bytes",scale:512,level:Math.floor(a/c.MB)*c.MB*
ht}},s)],demand:M}}}),Be={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},pt=l({use:"See whether the service copes when its disk is busy.",evidence:"bytes moved",example:{op:"w\
rite",path:"/tmp",size:"64MB"},sites:N,strength:{key:"size",unit:"bytes"},shape:{op:(0,n.yL)(["read","write","append"]).prefault("write").describe("Random reads, random writes, or writes in order"),path:k.
prefault("/tmp").describe("A folder on the disk"),size:c.Ej.prefault("256MB").describe("The size of all its files together; % is of the free space"),workers:(0,n.nd)(1,64).prefault(1).describe("How ma\
ny processes do it")},mistakes:({path:e},t)=>_("path",e,t),describe:({op:e,path:t,size:s})=>({summary:`${e} ${(0,c.Xq)(s)} in ${t}`}),async plan({op:e,path:t,size:s,workers:o},a){const{dir:d,bytes:p,root:M,
stillFits:j,demand:R}=await Ue(a.site,t,s),W=`${d}/.chaos-action-${a.tag}`,V=R.memory?Be[e].replace(",direct",""):Be[e];return{mechanism:"stress-ng",steps:[await Me({what:"the disk stressor",root:M,prepare:`${j}\
 && mkdir -m 700 ${(0,y.hD)(W)}`,leaves:[W],argv:Pe(a,"--hdd",o,"--hdd-bytes",p,"--hdd-opts",V,"--temp-path",W),measure:Ie("io",e==="read"?"^rchar":"^wchar"),shows:e==="read"?"read":"written",amount:{
unit:"bytes",scale:1,level:c.MB}},a)],traits:{gradual:!0},demand:R}}}),ft=.8,mt=["--vm-keep","--vm-hang",0,"--vm-method","write64","--no-madvise"],yt=l({use:"See what happens when little memory is lef\
t: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:b,strength:{key:"size",unit:"bytes"},shape:{size:c.Ej.describe("How much to hold; % is of the ta\
rget's limit")},describe:({size:e})=>({summary:`${(0,c.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:{}}),async plan({size:e},t){const{site:s}=t;if(s.kind==="kubernetes"){const M=u(s.pods,s.containers,
"memory"),R={workers:1,size:"share"in e&&!M?`${Math.ceil(e.share*100)}%`:`${(0,c.$$)(e,M??0)}B`};return{...w("StressChaos",{stressors:{memory:R},containerNames:s.containers},{...t,site:s}),demand:be(e,
M)}}const{memory:o,available:a}=await s.capacity(),d=(0,c.$$)(e,o);return{mechanism:"stress-ng",steps:[await Me({what:"the memory stressor",argv:Pe(t,"--vm",1,"--vm-bytes",d,...mt),measure:Ie("status",
"^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:d*ft}},{...t,site:s})],traits:{gradual:!0},demand:{memory:{share:d/o,bytes:d,available:a}}}}});var gt=r(82562);const wt=l(
{use:"Send more of a probe's own requests, to test rate limits, queues and autoscaling.",evidence:"requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,strength:{key:"rate",unit:"\
per_second"},shape:{probe:n.n8.describe("The name of an http, flow or tcp probe"),rate:(0,c.Ed)(1,gt.Wz).describe("Requests a second, on top of the probe's own")},describe:({probe:e,rate:t})=>({summary:`${t}\
 more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({probe:e,rate:t})=>({mechanism:"prober",steps:[{kind:"load",probe:e,rate:t}]})});var Ke=r(92413);const We=["GET","POST","PUT","DELETE","P\
ATCH","HEAD","OPTIONS","TRACE","CONNECT"],He=e=>t=>typeof t=="string"&&e.test(t),ze=e=>He(/^\d+(\.\d+)?$/)(e)&&Number(e)<=100,Fe=e=>!Number.isNaN(fe(e)),_t=[["duration timeOffset delay.latency delay.j\
itter network-delay.latency network-delay.jitter",Fe,'a duration such as "200ms" or "30s"'],["delay",e=>typeof e=="object"||Fe(e),'a duration such as "200ms"'],["loss.loss corrupt.corrupt duplicate.du\
plicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.reorder.correlation",ze,'a quoted number from 0 to 100 with no % sign, such as "10"'],[
"bandwidth.rate rate.rate",He(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole number with a unit, such as "1mbit"'],["stressors.memory.size stress-mem.size",me,'a size such as "256MB", or a whole percentage up t\
o "100%"'],["percent",e=>Number.isInteger(e)&&ze(String(e)),"a whole number from 0 to 100"]],Ge={"PodChaos container-kill":"containerNames","NetworkChaos delay":"delay delay.latency","NetworkChaos los\
s":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","NetworkChaos duplicate":"duplicate duplicate.duplicate","NetworkChaos bandwidth":"bandwidth bandwidth.rate bandwidth.limit bandwid\
th.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"errno","BlockChaos delay":"delay","JVMChaos exception":"class method exception","JVMChaos return":"class method returnValue",
"JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","AWSChaos detach-volume":"volumeID deviceName","GCPChaos disk-loss":"deviceNames","AzureChaos disk-detach":"diskName"},$t="stre\
ssngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options";function Et({kind:e,spec:t}){const s=p=>ae(t,...p.split(".")),o=p=>!p||Array.isArray(p)&&p.length===
0,a=p=>o(s(p))&&(!p.includes(".")||s(p.replace(/\.[^.]+$/,""))),d=(p,M,j)=>(p?.split(" ")??[]).map(R=>[M(R),R,j]);return[...d(Ge[e]??_e[e],a,`is required in ${e}.`),...d(Ge[`${e} ${t.action}`],a,`is r\
equired for the action ${t.action}.`),...d("stressors.memory.size stress-mem.size",a,"is required."),..._t.flatMap(([p,M,j])=>d(p,R=>s(R)!==void 0&&!M(s(R)),`must be ${j}.`)),...d($t,s,"cannot be chec\
ked against the policy's limits. Use `workers`, `load` and `size`."),...d("remoteCluster",s,"reaches a cluster that the policy cannot see. Name its context in the target instead.")]}function Te({mode:e,
value:t="",selector:s},o,a=!0){const d=e?.endsWith("percent")?100:1/0,p=e!==void 0&&e!=="one"&&e!=="all",M=/^\d+$/.test(t)&&Number(t)>=1&&Number(t)<=d;return[[!e,`${o}mode`,`is required: one of ${h.FN.
join(", ")}.`],[a&&!s,`${o}selector`,"is required."],[p&&!M,`${o}value`,`must be a whole number ${d===100?"from 1 to 100":"above 0"} for the mode ${e}.`]]}function bt(e){const{kind:t,spec:s}=e,{action:o,
address:a,direction:d="to",method:p,selector:M,stressors:j,target:R}=s,W=d!=="to"&&o!=="partition";return{NetworkChaos:[[W&&!he(e),"direction",`needs a \`target\` when it is ${d}.`],[W&&s.externalTargets,
"externalTargets",`cannot be used with the direction ${d}.`]],StressChaos:[[!j?.cpu&&!j?.memory,"stressors","needs `cpu` or `memory`."]],HTTPChaos:[[R&&R!=="Request"&&R!=="Response","target","must be \
Request or Response."],[Number(s.port)<0,"port","must be above 0."],[R==="Request"&&p&&!We.some(X=>X===p),"method",`must be one of ${We.join(", ")}.`]],PhysicalMachineChaos:[...Te(s,"",!1),[o&&!s[o],o??
"",`is required for the action ${o}.`],[a?.some(X=>!ge(X)),"address","must list addresses such as 10.0.0.5:31767."],[a?.length&&M,"address","cannot be used beside `selector`. Remove one of the two."],
[!$e(e)?.length,"selector","must list `physicalMachines` by name, so that the policy can judge them. Or give `address`."]]}[t]??[]}function vt(e){const{spec:t}=e,s=he(e);return[...$e(e)?[]:Te(t,""),...s?
Te(s,"target."):[],...Et(e),...bt(e)].filter(([a])=>a).map(([,a,d])=>[["manifest","spec",...a.split(".")],d])}var ue=r(62607);const De=e=>Number.isInteger(e)?`${e}ms`:`${Math.round(e*1e3)}us`,Mt=({selector:e},{
labels:t})=>Object.keys(e).length>0&&Object.entries(e).every(([s,o])=>t[s]===o);async function xe(e,t){const s=[],o=[];for(const a of new Set(t.map(d=>d.namespace))){const[d,p]=await Promise.all([e.services(
a),e.find(a)]);for(const M of d.filter(({address:j})=>j)){const j=p.filter(W=>Mt(M,W)),R=j.filter(W=>t.some(({uid:V})=>V===W.uid));R.length>0&&R.length<j.length?o.push(M.name):R.length>0&&s.push(M.address??
"")}}if(s.length>0||o.length===0)return s;throw new f.Nj(`The peer is only some of the pods behind the Service ${o.join(", ")}, and Chaos Mesh cannot tell which of them a packet for it will reach.`,"M\
ake the peer all of the Service's pods, or use `direction: from`, which acts inside the peer's pods.")}async function Ot(e,t){const[,s,o]=/^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.exec(t)??[];if(o){const d=(await e.
services(o)).find(p=>p.name===s);return d&&(d.address?[d.address]:[])}const{stdout:a}=await e.host.exec({argv:["getent","ahostsv4",t]});return a.match(/^[\d.]+(?=\s)/gm)??void 0}async function Je(e,t){
const s=async o=>{const[,a=o,d=""]=/^([^:]+)(:\d+)$/.exec(o)??[];if((0,ue.Ap)(a)===4)return[o];const p=/^\w[\w.-]*$/.test(a)?await Ot(e,a):void 0;if(p)return[o,...p.map(M=>M+d)];throw new f.Nj(`The ex\
ternal target ${o} has no IPv4 address that can be found from here, and Chaos Mesh matches no other kind.`,"Give its IPv4 address or CIDR block, or a Service as name.namespace.svc.")};return[...new Set(
(await Promise.all(t.map(s))).flat())]}function kt({key:e,operator:t,values:s=[]}){return t==="Exists"?e:t==="DoesNotExist"?`!${e}`:`${e} ${t.toLowerCase()} (${s.join()})`}async function Ye(e,{selector:t={}},s){
const o=Object.entries(t.pods??{}),a=[...Object.entries(t.labelSelectors??{}).map(M=>M.join("=")),...(t.expressionSelectors??[]).map(kt)].join(),d=t.namespaces?.length?t.namespaces:[s],p=await Promise.
all(o.length>0?o.map(async([M,j])=>(await e.find(M)).filter(R=>j.includes(R.name))):d.map(M=>e.find(M,a)));if(p.flat().length>0)return p.flat();throw new f.Nj(`No pod matches the manifest's selector ${JSON.
stringify(t)}.`,"Correct its selector.")}function Ve(e,t){return!e.selector||ye(e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const Qe=({mode:e,value:t="1"},{length:s})=>e?.endsWith("pe\
rcent")?Math.ceil(s*Number(t)/100):(0,h.wq)({mode:e,value:Number(t)},s);async function Pt(e,t,s){const{action:o,delay:a,direction:d="to",externalTargets:p=[]}=e.spec,M=([W,V])=>W==="latency"||W==="jit\
ter"?[W,De(fe(V))]:[W,V],j=he(e)?.mode==="all"&&(d==="to"||o==="partition"),R=[...await Je(t,p),...j?await xe(t,s):[]];return{...(0,n.u4)(a)&&{delay:Object.fromEntries(Object.entries(a).map(M))},...R.
length>0&&{externalTargets:R}}}const Tt=l({use:"Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"Chaos Mesh records",example:{
manifest:{apiVersion:x,kind:"TimeChaos",spec:{mode:"one",selector:{labelSelectors:{app:"checkout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:(0,Ke.G)("file",le).describe("T\
he manifest, inline or as the path of a file of one or more")},mistakes:({manifest:e})=>vt(e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),demand:at(e),selectsPods:!0,
carriesCode:e.kind==="PhysicalMachineChaos"||e.kind==="JVMChaos"}),async plan({manifest:e},t){const{kind:s,spec:o}=e,a=e.metadata?.namespace??t.site.namespace,d=`Chaos Mesh ${s}`;if($e(e))return{mechanism:d,
steps:[g(s,o,t,{namespace:a})]};const p=he(e),M=await Ye(t.site,o,a),j=p?await Ye(t.site,p,a):[],R={...Ve(o,a),...p&&{target:Ve(p,a)},...s==="NetworkChaos"&&await Pt(e,t.site,j)},W=o.action==="pod-kil\
l"||o.action==="container-kill",V=p&&(o.direction??"to")!=="to"&&o.action!=="partition",X=Qe(o,M)+(V?Qe(p,j):0),Q=V?[...M,...j]:M,ne=pe=>u(M,o.containerNames,pe),de=o.stressors&&Re(e,{cores:ne("cores"),
memory:ne("memory")});return{mechanism:d,steps:[g(s,R,t,{pods:Q,namespace:a})],demand:{pods:{candidates:Q,most:X},peers:j,...de},abrupt:W,traits:{once:W,instant:W,takesPods:s==="PodChaos",dropsPackets:o.
action==="partition"}}}}),Dt=l({use:"Make pods unavailable for the whole duration, without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:["kubernetes"],confirm:!0,shape:{},describe:()=>({
summary:"make pods fail"}),plan:(e,t)=>({...w("PodChaos",{action:"pod-failure"},t),traits:{takesPods:!0}})}),xt=l({use:"Delete pods, to test that the rest carry the load and that replacements come up.\
 Needs only kubectl.",evidence:"pods gone",example:{grace_period:"0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,c.p0)(0,c.d_).prefault("0s").describe("How long the pods get to shut down")},
describe:()=>({summary:"delete pods"}),async plan({grace_period:e},{site:t}){await t.may(["delete"],"pods",t.namespace);const s=t.pods.map(j=>j.name),o=`--namespace=${t.namespace}`,a=e===0?["--grace-p\
eriod=0","--force"]:[`--grace-period=${Math.ceil(e/1e3)}`],p=(0,y.aL)(t.kubectl("get","pods",o,"--output=custom-columns=:.metadata.uid,:.metadata.deletionTimestamp").argv),M=`echo "$pods" | grep -qE '\
^(${t.pods.map(j=>j.uid).join("|")}) +<none>'`;return{mechanism:"kubectl delete",abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0},steps:[{kind:"shell",what:"the deletion of the pods",run:[t.kubectl(
"delete","pods",...s,o,...a,"--wait=false")],undo:[],meter:{read:(0,y.sh)(`pods=$(${p}) || exit; if ${M}; then echo "the pods are still there"; exit 1; fi`,"kubectl"),shows:`${(0,c.LS)(s.length,"pod")}\
 gone`}}]}}}),je=e=>String(Number((e*100).toFixed(6)));function jt({latency:e,jitter:t=0,loss:s,corrupt:o,duplicate:a,rate:d}){if(e)return{action:"delay",delay:{latency:De(e),jitter:De(t)}};if(s)return{
action:"loss",loss:{loss:je(s)}};if(o)return{action:"corrupt",corrupt:{corrupt:je(o)}};if(a)return{action:"duplicate",duplicate:{duplicate:je(a)}};if(!d)return{action:"partition"};const p=Math.max(1e4,
Math.round(d/800));return{action:"bandwidth",bandwidth:{rate:`${d}bit`,buffer:p,limit:Math.min(2**31-1,p*100)}}}async function Ct(e,t){const s=t.namespace??e.namespace,o=t.selector??`app=${t.service}`;
let a=await e.find(s,o);if(a.length===0&&t.service){const d=(await e.services(s)).find(({name:M})=>M===t.service),p=Object.entries(d?.selector??{});p.length>0&&(a=await e.find(s,p.map(M=>M.join("=")).
join()))}if(a.length>0)return a;throw new f.Nj(`No pod matches the peer ${o} in the namespace ${s}.`,"Correct `peer`.")}async function At(e,{peer:t,direction:s,device:o,externalTargets:a=[]},d){const p=[
o??v],M=await Je(d.site,a),j=t?await Ct(d.site,t):[],R={...jt(e),direction:s,device:o,...t&&{target:$(j)}},W=pe=>pe.length>0?{externalTargets:pe}:{};if(s==="to"||e.partition){const pe=[...M,...await xe(
d.site,j)];return{...w("NetworkChaos",{...R,...W(pe)},d),demand:{interfaces:p,peers:j}}}const V={interfaces:p,pods:{candidates:j,most:j.length}},X=s==="both"?await xe(d.site,j):[],Q={...R,targetDevice:o};
if(X.length===0)return{...w("NetworkChaos",Q,d,j),demand:V};const ne=w("NetworkChaos",{...R,direction:"to",...W(X)},d),de=w("NetworkChaos",{...Q,direction:"from"},{...d,tag:`${d.tag}-from`},j);return{
...ne,steps:[...ne.steps,...de.steps],demand:V}}const St=(0,n.Uy)("a port, or address:port",e=>/^\s*\d+\s*$/.test(e)?{port:(0,n.Bk)(`localhost:${e.trim()}`).port}:(0,n.Bk)(e)),Xe={dependency:n.n8.optional().
describe("The name of one of the `dependencies`: only what is sent there is touched"),proxy:(0,n.HP)({listen:St,upstream:n.sR}).optional().describe("A relay of your own making: point the application a\
t `listen`, and name the real `upstream`")};function Ze({proxy:e,dependency:t},s){if(t!==void 0&&e)return[["proxy","has no meaning beside `dependency`. Remove one of the two."]];if(t!==void 0&&s!=="lo\
cal")return[["dependency","acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the dependency's `client`."]];if(!e)return[];if(s!=="local")return[
["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const{listen:o,upstream:a}=e,d=["localhost","0.0.0.0","::"],{host:p="localhost"}=o;return o.port===a.port&&
(p===a.host||d.includes(a.host)||d.includes(p)&&(0,ue.U9)(a.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}function qe(e,{proxy:t,dependency:s}){if(s!==void 0)return{
summary:`${e} on ${s}`,demand:{},dependency:s};if(!t)return;const{host:o,port:a}=t.upstream,d={services:(0,ue.Ap)(o)?[]:[o],aim:{ports:[a],addresses:[o]}};return{summary:`${e} through port ${t.listen.
port}`,demand:d,proxy:t}}const et=({proxy:e,dependency:t=""},s)=>e?{mechanism:"proxy",steps:[{kind:"relay",...e,effect:s}]}:{mechanism:"relay",steps:[{kind:"dependency",name:t,effect:s}]};function Ce(e){
const t=p=>p,{use:s,evidence:o,example:a,strength:d}=e;return l({use:s,evidence:o,example:a,strength:d,sites:["local"],shape:{...e.shape,...Xe},mistakes(p,M){const j=t(p);return j.dependency===void 0&&
!j.proxy?[["dependency","is required: name one of the `dependencies`, or give a `proxy`."]]:[...Ze(j,M),...e.mistakes?.(j)??[]]},describe(p){const M=t(p),j=e.summary(M);return{summary:j,...qe(j,M),readsHttp:e.
effect(M).kind==="http_error"}},plan:p=>({...et(t(p),e.effect(t(p))),...e.traits?.(t(p))})})}var tt=r(58904);const Lt=1n<<12n;async function Rt(e,t){if((0,ue.Ap)(t))return[t];const s=e.kind==="contain\
er"?e.neighbours.get(t):void 0;if(s?.length)return s;const{stdout:o}=await e.host.exec({argv:["getent","ahosts",t]}),a=o.match(/^\S+/gm)?.filter(ue.Ap);if(a?.length)return a;throw new f.Nj(`The name ${t}\
 does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function Nt(e){if(e.kind==="container"&&e.hostNetwork){const s="Leave out `container`, and scope the fau\
lt with `ports`.";throw new f.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,s)}await e.host.need(e.kind==="container"?["ip","nsenter"]:["ip"],"root");const t=await e.
host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&Lt))throw new f.Nj(`Root on ${e.host.label} lacks the NET_ADMIN capability, which tc and nftabl\
es need.`,"Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.")}const It=e=>[...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),
Ae=async(e,...t)=>It((await e.host.exec((0,h.G2)(e,{argv:["ip","-o",...t]}))).stdout),Ut=(0,tt.Bj)(async e=>{await Nt(e);const s=[...(await e.host.read((0,h.G2)(e,{argv:["ip","-o","link"]}))).matchAll(
/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:s.map(([,o=""])=>o),up:s.filter(([,,o])=>o?.split(",").includes("UP")).map(([,o=""])=>o),uplinks:[...await Ae(e,"route","show","default"),...await Ae(e,"\
-6","route","show","default")]}});async function Bt(e,t){const{names:s,up:o,uplinks:a}=await Ut(e),d=t.interfaces.find(X=>!s.includes(X));if(d)throw new f.Nj(`${e.label} has no interface ${d}.`,`It ha\
s ${s.join(", ")}.${(0,n.ZA)(d,s)}`);const M=["lo",...e.kind==="container"||a.length===0?o:a],j=[...new Set((await Promise.all(t.addresses.map(X=>Rt(e,X)))).flat())],R=async X=>(0,ue.XA)(X)?M:Ae(e,"ro\
ute","get",X.replace(/\/.*/,"")),W=j.length>0?(await Promise.all(j.map(R))).flat():M,V=[...new Set(t.interfaces.length>0?t.interfaces:W)];if(V.length===0)throw new f.Nj(`${e.label} has no route to ${t.
addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:V,ports:t.ports,addresses:j},uplinks:a}}const Kt=(0,tt.Bj)(async e=>{const t=(0,y.aL)(["unshare","-n","tc","qdisc","add","\
dev","lo","root","netem"]);return(await e.exec((0,y.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc/config.gz | grep -q NET_SCH_NETEM=y; fi`,
"root"))).status===0}),Wt=.5,Ht=(0,n.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,ue.Ap)(t)||/^\w[\w.-]*$/.test(t)&&/[a-z]/i.test(t))return t;throw new n.FQ(`"${t}" is not \
an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),zt={ports:(0,n.p_)(n.Oh,{min:1,max:50}).optional().describe("TCP and UDP ports, whether the target is client or server"),external_targets:(0,n.
p_)(Ht,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,n.wC)("an interface name such as eth0",/^\w[\w.-]{0,14}$/).optional().describe("Default: the route to the ext\
ernal targets, else `lo` and the default route's interface; in a container, every link that is up"),direction:(0,n.yL)(["to","from","both"]).prefault("to").describe("`from` and `both` are for partitio\
ns and Kubernetes"),peer:(0,n.HP)({service:n.n8.optional(),selector:h.gD.optional(),namespace:h.gg.optional()}).optional().describe("On Kubernetes, the other side: its `service` or `selector`, and its\
 `namespace`")},st=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function Ft(e,{partition:t},s){const{proxy:o,dependency:a,peer:d,direction:p,
ports:M,external_targets:j}=e,R=s==="kubernetes",W=p!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(Q=>[(o??a)&&e[Q],Q,`has no meaning beside \`${o?"proxy":"dependency"}\`, which\
 touches only what is sent to it. Remove one of the two.`]),[d&&!R,"peer","is for Kubernetes targets. Use external_targets or ports."],[d&&!!d.service==!!d.selector,"peer","needs either `service` or `\
selector`."],[W&&!R,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[R&&M,"ports","is not available on Kubernetes, where Chaos Mesh cannot select by port. Us\
e `peer`."],[R&&W&&!d,"direction",`${p} needs a \`peer\` on Kubernetes.`],[R&&W&&j,"external_targets",`cannot be used with direction ${p} on Kubernetes.`],[R&&t?.action==="reject","action","can only b\
e `drop` on Kubernetes."]].filter(([Q])=>Q).map(([,...Q])=>Q),...Ze(e,s)]}function Gt(e,{ports:t,addresses:s,interfaces:o},a){const d=e.partition??e.loss??e.corrupt,p=t.length===0&&(s.length===0||s.some(
ue.XA)),M=o.filter(j=>a.includes(j));if(!(!d||!p||M.length===0))throw new f.Nj(`This would cut the runner's uplink (${M.join(", ")}), and with it the signal that cancels the job.`,"Scope the fault wit\
h `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function Jt(e,t,{site:s,inWorkflow:o}){const{scope:a,uplinks:d}=await Bt(s,t);o&&s.kind==="local"&&Gt(e,a,d);const p=async(W,V,X)=>{
await s.host.need(W,"root");const Q=X.kind==="redirect"?["lo"]:a.interfaces;return{mechanism:V,steps:[X],demand:{interfaces:Q,aim:{ports:a.ports,addresses:a.addresses}}}};if(e.partition)return p(["nft"],
"nftables",{kind:"filter",scope:a,effect:e});const M=await p(["tc"],e.rate?"htb":"netem",{kind:"shape",scope:a,effect:e});if(e.rate||await Kt(s.host))return M;if(e.loss)return p(["nft"],"nftables",{kind:"\
filter",scope:a,effect:e});const j=a.interfaces.includes("lo")&&a.addresses.length===0;if(e.latency&&s.kind==="local"&&j&&a.ports.length>0)return p(["nft","ss"],"relay behind an nftables redirect",{kind:"\
redirect",ports:a.ports,effect:{kind:"latency",latency:e.latency,jitter:e.jitter??0}});const R=e.latency?" Without it, latency works on this machine's loopback `ports` (with no `external_targets`), or\
 on a `dependency`.":"";throw new f.Nj(`The kernel of ${s.host.label} has no netem, which this fault needs.`,`Load it with \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r)\
.${R}`)}function Yt({ports:e,external_targets:t,peer:s,interface:o}){const a=[...t??[],s?.service??s?.selector??[]].flat();return[a.length>0?` to ${a.join(", ")}`:"",e?` on port ${e.join(", ")}`:"",o?
` on ${o}`:""].join("")}function ve(e){const t=s=>s;return l({use:e.use,example:e.example,strength:e.strength,evidence:"packets matched",sites:b,shape:{...e.shape,...zt,..."relayed"in e&&Xe},mistakes(s,o){
const a=t(s);return[...Ft(a,e.effect(a),o),...e.mistakes?.(a)??[]]},describe(s){const o=t(s),{peer:a}=o,{latency:d,jitter:p=0}=e.effect(o),M=d&&d+p,j=e.summary(o),R=qe(j,o);if(R)return{...R,demand:{...R.
demand,latency:M}};const W=st(o),V={latency:M,interfaces:W.interfaces,namespaces:a?.namespace?[a.namespace]:[],services:[a?.service??[],W.addresses.filter(Q=>!(0,ue.Ap)(Q))].flat()},X=a?{...W,addresses:[
...W.addresses,JSON.stringify(a)]}:W;return{summary:j+Yt(o),demand:V,scope:X}},async plan(s,o){const a=t(s),{site:d}=o,p=e.effect(a),M=(a.proxy??a.dependency)!==void 0&&e.relayed?.(a);if(M)return et(a,
M);const{direction:j,peer:R,interface:W,external_targets:V}=a,X=d.kind==="kubernetes"?await At(p,{direction:j,peer:R,device:W,externalTargets:V},{...o,site:d}):await Jt(p,st(a),{...o,site:d}),Q=p.partition?.
action==="drop"||(p.loss??0)>=Wt;return{...X,traits:{dropsPackets:Q}}}})}const Vt=ve({use:"Narrow a link, to test large responses, streaming and back-pressure.",example:{rate:"1mbit",ports:[6379]},strength:{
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
tarts it.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:N,confirm:!0,shape:{...E,signal:m},mistakes:K,describe:e=>({summary:`SIG${e.signal} to ${C(e)}`,demand:S(e)}),plan:(e,t)=>F(
e,t,({label:s,as:o,inState:a,send:d,victims:p})=>{const M=a("[^Z]").join(" || ");return{abrupt:!0,traits:{once:!0,instant:!0},victims:p,steps:[{kind:"shell",what:`the kill of ${s}`,run:[(0,y.sh)(`${M}\
 || { echo "it had already ended" >&2; exit 1; }
${d(e.signal)}`,o)],undo:[],meter:{read:(0,y.sh)(`if ${M}; then echo "the process outlived the signal"; exit 1; fi`,o),shows:`${s} ended`}}]}})}),as="look() { read -r stat </proc/$1/stat && set -- ${s\
tat##*) } && state=$1 parent=$2 born=${20}; } 2>/dev/null",ot=e=>`noted() {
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
exit 0`;function hs({label:e,as:t,family:s},o){const a=`/tmp/chaos-action-${o}`,d=`${a}/stopped`,p=(...Q)=>(0,y.sh)([as,...Q].join(`
`),t),M=s.toSorted((Q,ne)=>Number(Q.born)-Number(ne.born)||Q.pid-ne.pid),j=M.map(({pid:Q,born:ne})=>`look ${Q} && [ "$born" = ${ne} ]`),R=`${j[0]} && [ "$state" = T ]`,W=p(cs(d),ds,is(s.map(({pid:Q})=>Q)),
`mkdir -m 700 ${a} && touch ${d} || exit`,"tree=none threads=",...M.map(({pid:Q},ne)=>`${j[ne]} && stop ${Q}`),ls),V=p(ot(d),`if [ -e ${d} ]; then`,"  for pid in $(noted '*'); do kill -CONT $pid; done",
"  left=$(noted T)",'  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',"fi",`rm -rf ${a}`),X=p(ot(d),`${R} || { echo "the process is not stopped"; exit 1; }`,"running=$(noted '[RS]\
')",'[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }');return{kind:"shell",what:`the pause of ${e}`,run:[W],undo:[V],gone:p(`[ ! -e ${a} ] && ! { ${R}; }`),meter:{
read:X,shows:`${e} was stopped`}}}const us=l({use:"Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answers.",evidence:"process state",example:{port:6379},
sites:N,shape:E,mistakes:K,describe:e=>({summary:`pause ${C(e)}`,demand:S(e)}),plan:(e,t)=>F(e,t,s=>({steps:[hs(s,t.tag)]}))}),ps=new Map([["cpu_stress",dt],["memory_exhaust",yt],["disk_stress",pt],["\
disk_fill",ut],["network_latency",ts],["network_loss",ss],["network_corrupt",Xt],["network_duplicate",Zt],["network_bandwidth",Vt],["network_partition",os],["connection_reset",Qt],["lost_reply",ns],["\
http_error",es],["process_pause",us],["process_kill",rs],["container_pause",Y],["container_kill",ee],["pod_kill",xt],["pod_failure",Dt],["chaos_mesh",Tt],["traffic_spike",wt],["command",B]])}),4216:((se,G,r)=>{
r.d(G,{_q:()=>f,jn:()=>y,lz:()=>l});const f=N=>({connections:`${N}.connections`,calls:`${N}.calls`}),y={interval:500,lag:0,rate:!0},l=N=>`traffic to ${N}`}),82562:((se,G,r)=>{r.d(G,{Hn:()=>v,Ji:()=>N,
Jr:()=>l,MP:()=>b,NY:()=>x,Wz:()=>$,Zm:()=>T,i:()=>y,q6:()=>g});var f=r(30012);const y=({success_criteria:w})=>w.filter(u=>u.subject!==void 0),l=({checks:w},u)=>w.filter(({when:O})=>O.includes(u)),N=({
checks:w})=>w.filter(({when:u})=>u.some(O=>O!=="baseline")),b=({probes:w})=>w.filter(u=>u.kind==="request"&&u.verifies),T=w=>`${w}: every acknowledged write is read back`,x=({setup:w,compose:u})=>w.length>
0||u!==void 0,v=({duration:w,range:u})=>w*(0,f.JS)(u),$=2e4,g=(w,u)=>w.start_after<u.start_after+u.duration&&u.start_after<w.start_after+w.duration}),23689:((se,G,r)=>{r.d(G,{$g:()=>v,N6:()=>b,PZ:()=>g,
Vr:()=>x,Z5:()=>$,ic:()=>w});const f=" to ",y="*",l=80,N=/[?&](err|fail)\w*(=|&|$)/i,b=u=>/^3\d\d( to |$)/.test(u),T=u=>b(u)?u.split(f)[1]:void 0;function x(u,O){const n=(O.replace(/^(\w+:)?\/\/[^/?#]*|[?#].*/g,
"")||"/").split("/").map(h=>/\d/.test(h)?y:h);return`${u}${f}${n.join("/").slice(0,l)}${N.test(O)?"?error":""}`}function v(u){const[O,...i]=u.filter(n=>T(n)!==void 0);return O&&[O,...i.map(T)].join(",\
 ")}const $=u=>u.replace(/(?<=[^ ]\/)[^/?,]+/g,y),g=u=>b(u)?u.slice(0,3):u;function w(u,O){const[i,n]=[u,O].map(h=>T(h)?.split(/[/?,]/));return!i||!n||O===$(u)?!0:i.length===n.length&&i.every((h,k)=>h===
y||h===n[k])}}),32528:((se,G,r)=>{r.d(G,{TS:()=>$,YP:()=>w,_y:()=>v,b3:()=>u,wR:()=>g});var f=r(88532),y=r(82562),l=r(7722),N=r(92413),b=r(35703),T=r(97104);const x=(0,l.wC)("a name without < > = or !",
/^[^<>=!≤≥≠\n]+$/);function v(O){const i={name:x.optional().describe("Default: its type"),...O.shape},n=(0,l.HP)({type:l.n8,...i}).transform((h,k)=>{const _=O.mistakes?.(h)??[];for(const U of _)
k.issues.push({code:"custom",input:h,...U});if(_.length>0)return f.tm;const I=h,E=I.type.toLowerCase();return{...O.build(h),name:I.name?.replace(/\s+/g," ")??E,type:E}});return{...O,shape:i,schema:n}}
const $=(0,T.Ed)(.01,y.Wz).prefault(50).describe("Requests a second"),g=(0,T.p0)(1,3e5).prefault("2s").describe("A request that takes longer has failed"),w=(0,T.p0)(100,36e5).prefault("1s").describe("\
The time between two samples"),u=(0,N.G)("secret",b.Wt).optional().describe("Never written to a log or report")}),2417:((se,G,r)=>{r.d(G,{$A:()=>O,D3:()=>U,Dx:()=>S,Gi:()=>H,I4:()=>I,MZ:()=>P,Vb:()=>E,
XG:()=>K,c_:()=>z,iM:()=>m});var f=r(88343),y=r(88532),l=r(7722),N=r(92413),b=r(35703),T=r(97104),x=r(82562),v=r(84417),$=r(32528),g=r(11848),w=r(62397),u=r(94300);const O=["uuid","n"],i=(0,l.HP)({header:l.
n8}),n=f.L5J().transform((D,J)=>{const F=(0,l.u4)(D)?i.safeParse(D):g.U1.safeParse(D);return F.success?F.data:(J.issues.push(...F.error.issues),y.tm)}).meta({type:["string","object"]}),h=(0,b.Ed)(D=>(0,u.
VE)((0,l.aB)(D))),k={name:l.n8.optional(),url:(0,N.G)("host",l.n8),...w.zE,body:h.optional(),timeout:(0,T.p0)(1,3e5).optional(),retries:(0,l.nd)(0,10).prefault(0),ca:w.A0.ca,insecure:w.A0.insecure.unwrap().
optional()},_=(0,l.HP)({...k,capture:(0,l.Tj)(n).optional()}),I={base_url:l.q3.optional().describe("Goes before each step's `url` that starts with /"),headers:$.b3,login:(0,l.p_)(_,{max:10}).prefault(
[]).describe("Steps that run once for all journeys, and again when they are refused"),steps:(0,l.p_)(_,{min:1,max:20}).describe("The requests of one journey"),verify:(0,l.HP)(k).optional().describe("A\
 request that reads one write back, after recovery"),rate:(0,T.Ed)(.01,x.Wz).prefault(10).describe("Journeys a second"),timeout:$.wR.describe("A journey that takes longer has failed"),...w.A0},E=({name:D,
method:J,url:F})=>D??`${J} ${F.replace(/^https?:\/\/[^/]*|\?.*/g,"")||"/"}`,U=({method:D})=>!["GET","HEAD","OPTIONS"].includes(D);function m(D,J){const F=(0,u.rG)(D)!==void 0,Z=F?"":D,ee=J&&(F||D.startsWith(
"/"))?J.replace(/\/$/,"")+Z:D,[,Y="",c=""]=/^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.exec(ee)??[];return URL.canParse(Y)?{origin:new URL(Y),rest:c.startsWith("/")?c:`/${c}`}:void 0}const P=({url:D,
headers:J={},body:F,expect:Z})=>[[["url"],D],...Object.entries(J).map(([ee,Y])=>[["headers",ee],Y]),[["body"],F],[["expect","body"],Z?.body],...(Z?.json??[]).map(({path:ee,value:Y})=>[["expect","json",
ee.text],(0,l.aB)(Y)])].flatMap(([ee,Y])=>(0,u.wX)(Y).map(c=>[[...ee],c])),C=D=>D.flatMap(({capture:J={}})=>Object.keys(J)),S=D=>[...O,...C(D.steps)];function K({login:D,steps:J,verify:F}){const Z=[...J,
...F?[F]:[]].flatMap(({url:Y,headers:c={}})=>[...Object.entries(c),...new URLSearchParams(Y.replace(/^[^?]*/,""))].flatMap(([B,L])=>(0,v.eh)(B)?(0,u.wX)(L):[])),ee=Y=>Z.includes(Y)||(0,v.eh)(Y)||/jwt|session/i.
test(Y);return[...C(D),...C(J).filter(ee)]}function z({verify:D}){return!D||D.expect?.json||D.expect?.body!==void 0?[]:[`finds a lost write only by ${D.expect?"its status":"a 404 or an empty answer"},\
 and no doubled one. Give its \`verify\` an \`expect.json\`.`]}function H(D){const J=(0,w.rl)(D),F=(B,L)=>J.push({path:B,message:L}),Z=[...["login","steps"].flatMap(B=>D[B].map((L,A)=>[[B,A],L])),...D.
verify?[[["verify"],D.verify]]:[]],ee=C(Z.map(([,B])=>B)),Y=(B,L,A)=>{if(!A.includes(L)){if(ee.includes(L))return F(B,`needs {{${L}}} before it is captured. Capture it in an earlier step.`);F(B,`needs\
 {{${L}}}, which nothing captures.${(0,l.ZA)(L,[...A,...ee])} The names here are ${A.join(", ")}.`)}},c=[...O];for(const[B,L]of Z){for(const[A,te]of P(L))Y([...B,...A],te,c);for(const A of(0,w.rl)(L))
F([...B,...A.path],A.message);m(L.url,D.base_url)||F([...B,"url"],"must be a URL with a fixed host, or a path that starts with /. A path needs a `base_url`: see docs/flows.md.");for(const A of C([L]))
(O.includes(A)||!/^[a-z_]\w*$/i.test(A))&&F([...B,"capture",A],"cannot be captured. Give it a name of letters and digits, other than uuid and n."),c.push(A)}for(const[B,L]of Object.entries(D.headers??
{}))for(const A of(0,u.wX)(L))Y(["headers",B],A,[...O,...C(D.login)]);if(D.verify){const B=S(D);D.steps.some(U)?P(D.verify).some(([,L])=>B.includes(L))||F(["verify"],"would read the same for every jou\
rney. Use a captured value or {{uuid}}, to name the journey's own write."):F(["verify"],"has no write to read back. Give a step a `method` such as POST.")}return J}}),94300:((se,G,r)=>{r.d(G,{Bq:()=>I,
Oe:()=>O,SJ:()=>i,VE:()=>_,r:()=>k,rG:()=>$,us:()=>x,wX:()=>v});var f=r(7722),y=r(35703),l=r(11848),N=r(62397);const b=/\{\{\s*([^{}]*?)\s*\}\}/g,T=/^\{\{\s*(\w+)\s*\}\}$/;class x extends Error{}const v=(E="")=>[
...E.matchAll(b)].map(([,U=""])=>U),$=E=>T.exec(E)?.[1];function g(E,U){const m=E.split(b);if(m.length===1)return()=>E;const P=m.map((C,S)=>m.filter((K,z)=>z<S&&z%2===0).join(""));return C=>m.reduce((S,K,z)=>S+
(z%2?U(C[K],P[z]??""):K),"")}const w=E=>encodeURIComponent(Buffer.from((0,l.e1)(E)).toString()).replace(/^\.\.?$/,U=>"%2E".repeat(U.length)),u=E=>g(E,l.e1),O=E=>g(E,w),i=E=>g(E,U=>{if(!(0,y.FX)((0,l.e1)(
U)))throw new x("a captured value cannot go in a header");return(0,l.e1)(U)}),n=(E,U)=>(U.replace(/\\./g,"").match(/"/g)?.length??0)%2===1?JSON.stringify((0,l.e1)(E)).slice(1,-1):(0,f.aB)(E),h=E=>(0,l.
e1)(E).replace(/[<>&"']/g,U=>`&#${U.charCodeAt(0)};`);function k(E,U=""){return U.includes("x-www-form-urlencoded")?g(E,w):U.includes("json")||(0,N.gw)(E)?g(E,n):g(E,U.includes("xml")||E.trimStart().startsWith(
"<")?h:l.e1)}const _=E=>E.replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g,"$1");function I(E,U){if(Array.isArray(E))return E.map(P=>I(P,U));if((0,f.u4)(E))return Object.fromEntries(Object.entries(
E).map(([P,C])=>[P,I(C,U)]));if(typeof E!="string")return E;const m=$(E);return m===void 0?u(E)(U):U[m]}}),42604:((se,G,r)=>{r.d(G,{F:()=>u});var f=r(38522),y=r.n(f),l=r(23689),N=r(11848);const b=16*1024,
T=Buffer.alloc(0),x=/charset="?(iso-8859-1|latin-?1|windows-1252)/i,v=4*2**20,$={finishFlush:f.constants.Z_SYNC_FLUSH,maxOutputLength:32*2**20};function g(O,i){const n=O.findIndex((h,k)=>k%2===0&&h.length===
i.length&&String(h).toLowerCase()===i);return n===-1?void 0:String(O[n+1])}function w(O,i){const n=_=>(0,f.brotliDecompressSync)(_,{...$,finishFlush:f.constants.BROTLI_OPERATION_FLUSH}),h=_=>(0,f.unzipSync)(
_,$),k=_=>(0,f.inflateRawSync)(_,$);for(const _ of i==="br"?[n]:[h,k])try{return _(O)}catch{}return O}class u{expected;done;status=0;isComplete=!1;failed=!1;isAsExpected=!1;mismatch;raw=[];parsed;location;encoding;endless=!1;charset="\
utf8";text;kept=[];size=0;unmatched;constructor(i,n){this.expected=i,this.done=n,this.unmatched=i.text===void 0?void 0:T}onHeaders(i,n){this.status=i,this.raw=n,this.failed=this.expected.status?!this.
expected.status.test(String(i)):i>=400;const h=g(n,"content-type")??"";this.endless=h.startsWith("text/event-stream"),x.test(h)&&(this.charset="latin1"),this.expected.text!==void 0&&(this.text=Buffer.
from(this.expected.text,this.charset)),i>=300&&i<400&&(this.location=g(n,"location")),this.needsBody&&(this.encoding=g(n,"content-encoding")?.toLowerCase())}onData(i){const{text:n}=this,h=this.encoding||
this.isKeptWhole?v:b;if(this.needsBody&&this.size<h&&(this.kept.push(i),this.size+=i.length),n&&this.unmatched&&(!this.encoding||this.endless)){const k=this.encoding?this.body():Buffer.concat([this.unmatched,
i]);this.unmatched=k.includes(n)?void 0:k.subarray(-n.length)}return this.endless&&(this.failed||!this.unmatched)}onComplete(){this.isComplete=!0;const{status:i,failed:n,location:h,text:k}=this;this.encoding&&
k&&!n&&this.body().includes(k)&&(this.unmatched=void 0);const _=n?void 0:this.expected.json?.find(({path:m,value:P})=>!(0,N.ie)(m.find(this.json()),P));this.mismatch=_&&{path:_.path.text,expected:_.value,
found:_.path.find(this.json())};const I=!n&&this.unmatched?" without the expected text":_&&` with another ${_.path.text}`,E=n||I!==void 0;this.isAsExpected=!E;const U=!E&&h!==void 0&&!this.expected.status;
this.done({name:U?(0,l.Vr)(i,h):`${i}${I??""}`,failed:E,detail:E||h!==void 0?this.excerpt:void 0})}onError(i){this.done({name:i,failed:!0})}headers(i){return this.raw.flatMap((n,h)=>h%2===0&&String(n).
toLowerCase()===i?String(this.raw[h+1]):[])}json(){return this.parsed??={json:(0,N.qF)(this.body().toString(this.charset))},this.parsed.json}excerpt=()=>this.location===void 0?this.body().toString(this.
charset,0,b):`Location: ${this.location.replace(/[?#].*/,"")}`;get needsBody(){return this.failed||this.unmatched!==void 0||this.isKeptWhole}get isKeptWhole(){return this.expected.json!==void 0||this.
expected.keepsBody===!0}body(){const i=Buffer.concat(this.kept);return this.encoding?w(i,this.encoding):i}}}),34481:((se,G,r)=>{r.d(G,{L:()=>g,Y:()=>x});var f=r(87206),y=r(42191),l=r(33616);const N=1500,
b=2**20,T=/^HTTP\/1\.\d 100[ \r]/;function x({username:w,password:u}){const O=Buffer.from(unescape(`${w}:${u}`),"latin1").toString("base64");return w||u?`Basic ${O}`:void 0}function v(w,u){const O=w.read.
bind(w);return w.read=i=>{const n=O(i);for(let h=0;n&&u()&&T.test(n.toString("latin1",h,h+13));)n.write("102",h+9),h=n.indexOf(`\r
\r
`,h)+4;return n},w}function $(w,u,O,i){const n=`${w.hostname}:${(0,l.HM)(w)}`;return(h,k)=>u.connect({path:n,headers:[...O,"host",n]},(_,I)=>{if(_)return k(_,null);if(I.statusCode===200)return i({...h,
httpSocket:I.socket},k);I.socket.destroy(),k(new Error(`${I.statusCode} from the proxy`),null)})}async function g(w,u,O,{cwd:i,env:n}){(await Promise.resolve().then(r.t.bind(r,78877,23))).setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:k,Client:_}=await r.e(752).then(r.t.bind(r,24371,19)),I=k({ca:u.ca&&(0,y.R)(u.ca,i),rejectUnauthorized:!u.insecure,timeout:O}),E=(0,l.
iJ)(w,n),U=E&&x(E),m=U?["proxy-authorization",U]:[],P=w.protocol==="http:"?E:void 0,C=z=>{if(!P)return z;const H=z.headers.some((D,J)=>J%2===0&&D==="host")?[]:["host",w.host];return{...z,path:w.origin+
z.path,headers:[...z.headers,...H,...m]}};function S(){const z=E&&!P?new _(E.origin):void 0,H=z?$(w,z,m,I):I,D=(ee,Y)=>H(ee,(c,B)=>{if(c)return Y(c,null);const L=v(B,()=>Z.awaitsHead);Y(null,L)}),J={headersTimeout:0,
bodyTimeout:0,keepAliveTimeout:N,maxHeaderSize:b},F=new _((P??w).origin,{connect:D,...J}),Z={client:F,awaitsHead:!1,destroy:()=>{Promise.all([F.destroy(),z?.destroy()])}};return Z}const K=[];return{send(z,H){
const D=K.pop()??S();let J=!1;return D.awaitsHead=!0,D.client.dispatch(C(z),{onConnect(){},onHeaders(F,Z){return D.awaitsHead=F<200,F>=200&&H.onHeaders(F,Z),!0},onData(F){return J||!H.onData(F)||(J=!0,
H.onComplete(),queueMicrotask(D.destroy)),!0},onComplete(){J||(K.push(D),H.onComplete())},onError(F){if(J)return;D.client.destroyed||K.push(D);const Z=(0,f.$N)(F);H.onError(Z===void 0||Z.startsWith("U\
ND_")?F.message:Z)}}),D.destroy},close:()=>K.splice(0).forEach(z=>z.destroy())}}}),11848:((se,G,r)=>{r.d(G,{U1:()=>$,bE:()=>g,e1:()=>u,ie:()=>O,qF:()=>w});var f=r(57975),y=r.n(f),l=r(50393),N=r(88343),
b=r(87206),T=r(7722),x=r(92413);function v(i){try{const n=(0,l.wE)(i.trim());return{text:i.trim(),find(h){const k=h===void 0?[]:n.query(h).values();return k.length>1?k:k[0]}}}catch(n){const h=(0,b.bD)(
n).replace(/ \('.*$/s,"");throw new T.FQ(`"${i}" is not a JSONPath (${h}). Write it like $.items[0].id.`)}}const $=(0,T.Uy)("a JSONPath such as $.id",v),g=(0,x.G)("payload",N.g1P(N.YjP(),N.L5J(),{error:'\
must be a map of "JSONPath: value" pairs.'}).refine(i=>Object.keys(i).length>0,"is empty, so any answer would do. Write it like { $.paid: true }.").transform((i,n)=>Object.entries(i).flatMap(([h,k])=>{
try{return{path:v(h),value:k}}catch(_){return n.issues.push({code:"custom",input:h,path:[h],message:(0,b.bD)(_)}),[]}})));function w(i){const n=/\d{16}/.test(i)?i.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi,
h=>/^-?\d{16,}$/.test(h)?JSON.stringify(T.rv+h):h):i;try{return JSON.parse(n.replace(/^\uFEFF/,""))}catch{return}}const u=i=>typeof i=="string"?i.replace(T.rv,""):(0,T.aB)(i);function O(i,n){return i===
void 0?!1:typeof i=="object"||typeof n=="object"?(0,f.isDeepStrictEqual)(i,n):typeof i=="string"&&typeof n=="number"?i.trim()!==""&&Number(i)===n:u(i)===u(n)}}),62397:((se,G,r)=>{r.d(G,{A0:()=>g,EV:()=>h,
gw:()=>i,iY:()=>n,rl:()=>O,zE:()=>$});var f=r(94131),y=r(7722),l=r(92413),N=r(35703),b=r(32528),T=r(34481),x=r(11848);const v=(0,y.wC)("a status such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),$={method:(0,y.
yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:b.b3,body:N.rf.optional().describe("Text, or a map or list to send as JSON"),expect:(0,y.HP)({status:(0,y.h9)(v).optional(),
body:(0,l.G)("payload",y.Qq).optional(),json:x.bE.optional()}).optional().describe("`status` (one or a list, such as 200 or 2xx; default: below 400, and no redirect that the baseline did not have), te\
xt that the `body` contains, and `json`, a map from JSONPaths to values")},g={ca:(0,l.G)("file",y.Qq).optional().describe("A PEM certificate to trust, or the path of one"),insecure:y.Jt.prefault(!1).describe(
"Do not check the server's certificate")},w=["transfer-encoding","keep-alive","upgrade","expect"];function u(k,_,I=""){const E=Buffer.byteLength(I);return k==="content-length"&&_!==String(E)?`is not t\
he body's length, which is ${E}. Remove it: it is set for you.`:w.includes(k)||k==="connection"&&!/^(close|keep-alive)$/i.test(_)?"cannot be sent by a probe, which makes plain requests. Remove it.":void 0}
const O=({headers:k={},body:_})=>Object.entries(k).flatMap(([I,E])=>{const U=u(I.toLowerCase(),E,_);return U?[{path:["headers",I],message:U}]:[]}),i=(k="")=>/^\s*(\[|\{(?!\{))/.test(k);function n(k,_,...I){
const E=(0,T.Y)(k),U=I.flatMap((m={})=>Object.entries(m)).map(([m,P])=>[m.toLowerCase(),P]);return{"user-agent":f._O,...E&&{authorization:E},...i(_)&&{"content-type":"application/json"},...Object.fromEntries(
U)}}const h=({status:k,body:_,json:I}={})=>({status:k&&new RegExp(k.join("|").replace(/x/gi,".")),text:_,json:I})}),91851:((se,G,r)=>{r.d(G,{_:()=>ee,u:()=>Y});var f=r(7722),y=r(21579),l=r(32528);const N=(0,l.
_y)({use:"Runs a shell command on this machine. Exit 0 is a success, and its running time is its latency.",kind:"request",shape:{run:f.K$.describe("Run by `sh -e`"),interval:l.YP,timeout:l.wR},build:({
run:c,interval:B,timeout:L})=>({kind:"request",rate:1e3/B,timeout:L,open:A=>Promise.resolve({send(te){const q=A.launch(c),oe=()=>{q.stop(0)};return q.exited.then(ce=>{const ie=ce!==0;te({name:`exit ${ce}`,
failed:ie,detail:ie?()=>(0,y.aN)(q.output()).error??"":void 0}),oe()}),oe},close(){}})})});var b=r(33616),T=r(2417);const x=(0,l._y)({use:"Makes journeys of several requests at a fixed rate. [Flows](f\
lows.md) has the keys of a step.",kind:"request",shape:T.I4,mistakes:T.Gi,build(c){const B=c.steps.map(L=>{const A=(0,T.iM)(L.url,c.base_url)?.origin??new URL(L.url);return{name:(0,T.Vb)(L),host:(0,b.
w4)(A),port:(0,b.HM)(A)}});return{kind:"request",rate:c.rate,timeout:c.timeout,host:B[0]?.host,port:B[0]?.port,steps:B,anyStatus:!c.steps.at(-1)?.expect?.status?.some(L=>L.startsWith("3")),doubts:(0,T.
c_)(c),verifies:c.verify!==void 0,open:async(L,A)=>(await r.e(411).then(r.bind(r,86792))).openJourneys(c,L,A)}}});var v=r(42604),$=r(34481),g=r(62397);const w=(0,l._y)({use:"Sends requests at a fixed \
rate.",kind:"request",shape:{url:f.q3.describe("Redirects are not followed"),...g.zE,rate:l.TS,timeout:l.wR,...g.A0},mistakes:g.rl,build(c){const{rate:B,timeout:L,method:A,body:te}=c,q=new URL(c.url),
oe={path:q.pathname+q.search,method:A,headers:Object.entries((0,g.iY)(q,te,c.headers)).flat(),body:te},ce=(0,g.EV)(c.expect);return{kind:"request",rate:B,timeout:L,host:(0,b.w4)(q),port:(0,b.HM)(q),path:q.
pathname,anyStatus:ce.status===void 0,async open(ie){const le=await(0,$.L)(q,c,L,ie);return{send:fe=>le.send(oe,new v.F(ce,fe)),close:()=>le.close()}}}}});var u=r(88343),O=r(87206),i=r(81670),n=r(97104),
h=r(86828);const k=3e5;function _(c,B){const L=[];return h.K3D.parse(c).iterate({enter({name:A,from:te,to:q}){B(A)&&L.push(c.slice(te,q))}}),L}function I(c){const B=_(c,A=>A==="VectorSelector").map(A=>A.
replace(/^(\w+\s*\(\s*)+/,"")),L=A=>c.replace(/\s/g,"").includes(`${A}(`);return[...new Set(B)].filter(A=>/^[\w:.]*\s*(\{.*\})?$/s.test(A)&&!L(A))}function E(c){const L=_(c,A=>A==="MatrixSelector"||A===
"SubqueryExpr").map(A=>/\[\s*([\w.]+)[^[]*$/.exec(A)?.[1]??"");return Math.max(0,...L.map(A=>(0,n.sQ)(A,{long:!0})||0))||void 0}const U=(c,B)=>`last_over_time(${c}[${Math.ceil(B)+1}ms])`,m=(c,B)=>`cou\
nt(${c} unless ${U(c,B)})`,P=(c,B)=>`count(${U(c,B+k)} and on (job, instance) (up == 0)) unless count(${c})`,C=15e3,S=5e3,K={partial_response:"false",deny_partial_response:1,latency_offset:"1ms",nocache:1},
z=u.Ikc({data:u.L5J().optional(),error:u.YjP().optional(),warnings:u.YOg(u.YjP()).nullish(),isPartial:u.zMY().optional()});function H({status:c,data:B},L){let A={};try{A=(0,i.Wp)(z,B)}catch{}if(c!==200||
!(0,f.u4)(A.data))throw new Error(`${L} answered ${c} without a result: ${A.error??"check the URL and the headers"}`);const te=A.warnings?.find(q=>!q.startsWith("PromQL "));if(te??A.isPartial)throw new Error(
`${L} answered only in part${te?`: ${te}`:""}`);return A.data}function D(c){let B;c.resultType==="vector"?B=c.result.map(A=>A.value??[0,"NaN"]):c.resultType==="matrix"?B=c.result.flatMap(A=>A.values??
[[0,"NaN"]]):B=[c.result];const L={"+Inf":Number.MAX_VALUE,"-Inf":-Number.MAX_VALUE};return B.map(([,A])=>L[A]??Number(A.trim()||NaN))}const J=(0,l._y)({use:"Runs a PromQL query. The probe's name is i\
ts metric.",kind:"gauge",shape:{query:f.Qq.describe("An instant query with a result of any type"),url:f.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhos\
t:9090`"),interval:l.YP,headers:l.b3,on_empty:(0,f.yL)(["no_data","zero"]).prefault("no_data").describe("What a result with no series means"),lag:(0,n.p0)(0,n.d_).optional().describe("How long a phase\
 runs before samples count. Default: the query's longest range, else 15s")},build:({query:c,url:B,interval:L,headers:A,on_empty:te,lag:q})=>({kind:"gauge",unit:"number",interval:L,lag:q??E(c)??C,open({
env:oe,monitoringUrl:ce}){const ie=f.q3.safeParse(B??ce??(oe.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!ie.success)throw(0,O.Gq)("The monitoring URL is not a URL.","Start it with http:// or h\
ttps://.");const le=new URL(ie.data);le.pathname=`${le.pathname.replace(/\/+$/,"")}/api/v1/query`;async function fe(me,ae,ye){const he={params:{query:ae,time:me,...K},headers:A,signal:ye,timeout:S,redirects:5},
_e=await(0,i.kA)(le.href,he).catch(ge=>Promise.reject(new Error(`cannot reach ${le.host}: ${(0,O.bD)(ge)}`)));return D(H(_e,le.host))}return Promise.resolve(async(me,ae)=>{const ye=Date.now()/1e3,he=me===
void 0?[]:I(c),_e=async we=>(await Promise.all(we.map(be=>fe(ye,be,ae)))).some(({length:be})=>be>0),[ge,$e,Oe]=await Promise.all([fe(ye,c,ae),_e(he.map(we=>m(we,me??0))),_e(/\babsent/.test(c)?[]:he.map(
we=>P(we,me??0)))]);if(Oe)throw new Error("its series have gone, since their target does not answer the scrapes");if(ge.length===0&&te==="zero")return{values:[0],stale:$e,empty:!0};if(ge.length===0)throw new Error(
"the query matches no series: correct it, or set `on_empty: zero`");return{values:ge,stale:$e}})}})});var F=r(77030);const Z=(0,l._y)({use:"Opens a connection, and closes it.",kind:"request",shape:{address:f.
sR.describe("host:port"),rate:l.TS,timeout:l.wR},build:({address:c,rate:B,timeout:L})=>({kind:"request",rate:B,timeout:L,host:c.host,port:c.port,connectsOnly:!0,open:()=>Promise.resolve({send(A){const te=(0,F.
connect)(c,()=>{A({name:"connected",failed:!1}),te.destroy()});return te.on("error",q=>A({name:(0,O.$N)(q)??q.message,failed:!0})),()=>te.destroy()},close(){}})})}),ee=new Map([["http",w],["flow",x],[
"tcp",Z],["command",N],["prometheus",J]]),Y=(0,f.VK)(new Map([...ee].map(([c,{schema:B}])=>[c,B])))}),18991:((se,G,r)=>{r.d(G,{O:()=>T,o:()=>b});var f=r(97104),y=r(65655),l=r(25594);const N=1e4;function b({
phase:x,left:v,latency:$,errorRate:g}){const w=[x,v!==void 0&&`${(0,f.a3)(Math.ceil(v/1e3)*1e3||1e3)} left`,$!==void 0&&`p95 ${(0,f.a3)($)}`,g!==void 0&&`errors ${(0,f.l9)(g)}`];return`  ${(0,l.fj)(w,
" \xB7 ")}`}function T(x,v){let $=0;return g=>{if(!(g.type==="progress"&&v()-$<N))switch($=v(),g.type){case"progress":return b(g);case"phase":return`  ${g.phase}${g.length?` (${(0,f.a3)(g.length)})`:""}`;case"\
step":return`  ${(0,y.pj)(g.text)}`;case"experiment":return`Experiment: ${(0,y.pj)(g.name)}`;case"outcome":return`
${(0,y.yz)(g.result,{color:x})}
`;case"warning":return`Warning: ${(0,y.pj)(g.message)}`}}}}),81670:((se,G,r)=>{r.d(G,{EN:()=>x,FN:()=>N,Wp:()=>v,kA:()=>T});var f=r(87206),y=r(97104),l=r(33616);const N=$=>URL.canParse($)?new URL($).host:
"an invalid URL";function b($){if(!$)return!1;const{protocol:g,hostname:w,username:u,password:O}=$,i=u?{username:decodeURIComponent(u),password:decodeURIComponent(O)}:void 0;return{protocol:g,host:w,port:(0,l.
HM)($),auth:i}}async function T($,{timeout:g,direct:w,signal:u,redirects:O=0,...i}){const{default:n}=await r.e(789).then(r.bind(r,89789)),h=AbortSignal.timeout(g);try{return await n.request({...i,url:$,
proxy:!w&&b((0,l.iJ)(new URL($),process.env)),signal:u?AbortSignal.any([u,h]):h,maxRedirects:O,maxContentLength:2**25,responseType:"text",validateStatus:null})}catch(k){const _=h.aborted?`no answer in\
 ${(0,y.a3)(g)}`:(0,f.$N)(k);throw new Error(_??"no answer")}}function x({status:$,data:g}){if($!==200)throw new Error(`status ${$}`);return g}function v($,g){try{return $.parse(JSON.parse(g))}catch{throw new Error(
"an answer in the wrong format")}}}),21579:((se,G,r)=>{r.d(G,{Re:()=>w,aN:()=>h,lS:()=>O});var f=r(97104),y=r(85683);const l=8*1024,N=32*1024+l,b=256*1024+l,T=3e3,x=250,v=300,$=20,g=k=>k.slice(k.indexOf(
`
`)+1);class w{mask;now;head="";tail="";length=0;marks=[];constructor(_,I){this.mask=_,this.now=I}add=_=>{const I=this.now();I-(this.marks.at(-1)?.time??-1/0)>=x&&(this.marks=[...this.marks.filter(E=>E.
time>=I-T),{time:I,length:this.length}]),this.head.length<N&&(this.head+=_.slice(0,N-this.head.length)),this.length+=_.length,this.tail+=_,this.tail.length>2*(N+b)&&(this.tail=this.tail.slice(-(N+b)))};end(_){
const I=this.mask(this.tail.slice(-b)).trimEnd(),E=Math.max(I.length-_,this.length>b?l:0);return E>0?g(I.slice(E)):I}recent(){const _=this.marks.find(({time:E})=>E>=this.now()-T);if(!_)return"";const I=this.
tail.slice(_.length-this.length).trimEnd().split(`
`).length;return this.end(b).split(`
`).slice(-I).join(`
`)}all(){if(this.length<=N+b)return this.mask(this.tail).trimEnd();const _=`[\u2026 about ${(0,f.z3)(this.length-N-b+2*l)} left out \u2026]`;return[this.mask(this.head).slice(0,-l),_,this.end(b)].join(
`
`)}}const u=k=>k.split(`
`).map(_=>(0,y.$Q)(_,v)),O=k=>u(k).slice(-$).join(`
`),i=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,n=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/;
function h(k){const _=u(k),I=_.slice(Math.max(0,_.lastIndexOf(y.eW))),E=S=>!n.test(S),U=I.findLastIndex(S=>E(S)&&i.test(S)),m=(I[U]??I.findLast(E))?.trim().replace(/^<ref \*\d+> /,""),C=U>=0&&U<I.length-
$?[...I.slice(U,U+$/2),"\u2026",...I.slice(-3)]:I.slice(-$);return{error:m,excerpt:C.join(`
`)}}}),53001:((se,G,r)=>{r.d(G,{cT:()=>y,oI:()=>N,u3:()=>l});var f=r(42090);const y=b=>[...new Set([...b.matchAll(/^\/proc\/(\d+)\//gm)].map(([,T])=>Number(T)))];async function l(b,T,x,v){const $=`/pr\
oc/${v??(b.kind==="container"?b.pid:"self")}/net`,g=T?.toString(16).toUpperCase().padStart(4,"0")??"[0-9A-F]{4}",{stdout:w}=await b.host.exec((0,f.sh)(`grep -hE ':${g} [0-9A-F:]+ 0A ' ${$}/tcp ${$}/tc\
p6`,x)),u=w.match(/.+/g)?.map(n=>n.trim().split(/\s+/)[9]);if(!u)return[];const O=await b.host.exec((0,f.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${u.join("|")}).$'`,x)),i=y((O.stdout.match(
/^\/proc.*\n(?=l)/gm)??[]).join(""));return i.length>0||x==="root"?i:l(b,T,"root",v)}async function N(b,T){const{stdout:x}=await b.host.exec((0,f.sh)("echo $$; cat /proc/[0-9]*/stat",T)),v=[...x.matchAll(
/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,u,O="",i,n,h=""])=>({pid:Number(u),name:O,parent:Number(i),session:Number(n),born:h})),$=new Map(v.map(u=>[u.pid,u])),g=u=>{const O=$.
get(u)?.parent;return O?[O,...g(O)]:[]},w=parseInt(x);return{all:v,ancestors:g,shell:w,guardSession:$.get(w)?.session}}}),33616:((se,G,r)=>{r.d(G,{HM:()=>N,iJ:()=>x,w4:()=>b});var f=r(87206),y=r(62607),
l=r(52518);const N=v=>Number(v.port)||(v.protocol==="https:"?443:80),b=v=>v.hostname.replace(/^\[|\]$/g,"");function T(v,$){const g=b($);if((0,y.Ap)(v))return(0,y.gR)(v,g);const[,w="",u]=/^\[?(.*?)\]?(?::(\d+))?$/.
exec(v)??[];return u&&Number(u)!==N($)?!1:w==="*"||`.${g}`.endsWith(`.${w.replace(/^\*?\.?/,"")}`)}function x(v,$){const g=n=>$[n]||$[n.toUpperCase()]||void 0,w=`${v.protocol.slice(0,-1)}_proxy`,u=g(w)?.
trim(),O=g("no_proxy")?.toLowerCase().match(/[^\s,]+/g)??[];if(!u||(0,l.YY)(b(v))||O.some(n=>T(n,v)))return;const i=u.includes("://")?u:`http://${u}`;if(/^https?:/i.test(i)&&URL.canParse(i))return new URL(
i);throw(0,f.Gq)(`${w} is not the URL of an HTTP proxy.`,`Correct it, or list ${b(v)} in no_proxy.`)}}),32090:((se,G,r)=>{r.d(G,{I:()=>T});var f=r(73024),y=r.n(f),l=r(76760),N=r.n(l);function b(x){return(0,f.
existsSync)((0,l.join)(x,".git"))?x:(0,l.dirname)(x)===x?void 0:b((0,l.dirname)(x))}const T=({cwd:x,workflow:v})=>v?.workspace??b(x)??x}),52518:((se,G,r)=>{r.d(G,{YY:()=>x,fy:()=>b,v7:()=>T});var f=r(
48161),y=r.n(f),l=r(62607);const N=/^(docker|br-|podman)/,b=v=>(0,l.U9)(v)||["0.0.0.0","::"].includes(v)||v.endsWith(".localhost");function T(v){const $=Object.values((0,f.networkInterfaces)()).flatMap(
(g=[])=>g);return b(v)||v===(0,f.hostname)().toLowerCase()||$.some(({address:g})=>(0,l.gR)(v,g))}function x(v){const $=Object.entries((0,f.networkInterfaces)()).flatMap(([g,w=[]])=>N.test(g)?w:[]);return T(
v)||$.some(({cidr:g})=>g!==null&&(0,l.gR)(g,v))}}),65821:((se,G,r)=>{r.d(G,{k:()=>y});const f=l=>l.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function y(l,N){const b=l.replace(/\[(!?)([^\]]+)\]|\*+|./gs,(T,x,v)=>{
if(T.startsWith("*"))return".*";if(T==="?")return".";if(v===void 0)return f(T);const $=v.replace(/(\w)-(\w)|./gs,(g,w,u="")=>w!==void 0&&w<=u?g:f(g));return`[${x&&"^"}${$}]`});return new RegExp(`^${b}\
$`,"is").test(N)}}),35703:((se,G,r)=>{r.d(G,{Ed:()=>x,FX:()=>N,Wt:()=>T,rf:()=>v});var f=r(88343),y=r(7722),l=r(92413);const N=$=>!/[^\t\x20-\x7e\xa0-\xff]/.test($),b=(0,y.d_)("text",{type:["string","\
number","boolean"]},$=>{if(!N($.trim()))throw new y.FQ("holds a character that a header cannot carry.");return $.trim()}),T=(0,y.Tj)(b).refine($=>Object.keys($).every(g=>/^[\w!#$%&'*+.^`|~-]+$/.test(g)),
"has a name that is not a header name."),x=$=>(0,l.G)("payload",f.vkY(g=>typeof g=="object"?$(g):g,y.Qq).meta({type:["string","number","boolean","object","array"]})),v=x(y.aB)})};
