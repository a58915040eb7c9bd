export const id=437,ids=[437],modules={87697:((se,G,r)=>{r.d(G,{Kn:()=>T,YB:()=>$,lc:()=>g,vP:()=>y});var m=r(4216),w=r(30012),l=r(91851),N=r(73436),M=r(7722),D=r(97104),x=r(26917);const _=i=>Array.isArray(
i)?i:[];function $(i){const n=_(i).filter(M.u4).map(({name:h,type:O})=>({name:String(h??O).trim().replace(/\s+/g," "),kind:l._.get(String(O).toLowerCase())?.kind}));return{requests:n.filter(({kind:h})=>h!==
"gauge").map(({name:h})=>h),gauges:[...n.filter(({kind:h})=>h==="gauge").map(({name:h})=>h),N.FI]}}function g(i,n,h,O){return _(i).flatMap((E,I)=>{try{return typeof E=="string"?[O(E)]:[O(JSON.stringify(
E))]}catch(b){if(!(b instanceof M.FQ))throw b;return h.add([...n,I],b.message),[]}})}function y(i,n){const h=_(i.dependencies).flatMap(E=>(0,M.u4)(E)?String(E.name).trim():[]),O={...$(i.probes),rates:(0,x.
AX)(h)};return{success_criteria:g(i.success_criteria,["success_criteria"],n,E=>(0,w.Ms)(E)?{text:E}:(0,N.Jn)(E,O)),stop_conditions:g(i.stop_conditions,["stop_conditions"],n,E=>(0,N.zB)(E,O,!0)),recovered_when:g(
i.recovered_when,["recovered_when"],n,E=>(0,N.Q7)(E,O))}}function p({subject:i,bound:n,phase:h},O,E){const I=O.faults.map(({target:S})=>S.kubernetes!==void 0);if(i.kind==="request")return O.probes.some(
({kind:K})=>K==="request")||i.metric==="recovery_time"&&I.includes(!0)?void 0:"needs an http, flow, tcp or command probe to measure it. Add one under `probes`.";const b=(0,x.AX)(O.dependencies.map(({name:S})=>S)).
includes(i.gauge),U=b?{kind:"gauge",name:i.gauge,...m.jn}:O.probes.find(({name:S})=>S===i.gauge);if(U?.kind!=="gauge"){const S=i.gauge===N.FI;return I.includes(S)?void 0:`is measured only on ${S?"Kube\
rnetes":"host and container"} targets.`}const k=[...E?[]:[h==="during"?"duration":"baseline"],...n.times===void 0?[]:["baseline"]].find(S=>O[S]<U.lag+U.interval);if(!k)return;const C=(0,D.a3)(U.lag+U.
interval);return b?`would get no sample. Make \`${k}\` at least ${C}.`:`would get no sample, since those of ${U.name} count only after a lag of ${(0,D.a3)(U.lag)}. Make \`${k}\` at least ${C}, or set \
the probe's \`lag\`.`}function T(i,n){for(const h of["success_criteria","stop_conditions","recovered_when"])for(const[O,E]of i[h].entries()){const I=E.subject&&p(E,i,h!=="success_criteria");I&&n.add([
h,O],I)}}}),26917:((se,G,r)=>{r.d(G,{AX:()=>p,gF:()=>T,lZ:()=>g,or:()=>x});var m=r(4216),w=r(52518),l=r(7722),N=r(92413);const M={http:80,https:443,ws:80,wss:443,redis:6379,rediss:6379,postgres:5432,postgresql:5432,
mysql:3306,mariadb:3306,mongodb:27017,amqp:5672,amqps:5671,nats:4222,memcached:11211},D=/^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is;function x(i){
const[,n="",h="",O="",E,I=""]=D.exec(i.trim())??[],b=h.toLowerCase().split(/[+:]/),U=b.includes("srv")?void 0:b.map(C=>M[C]).find(Boolean),f=E?Number(E):U;if(!O||!f||f>65535)return;const k=["http","ht\
tps"].find(C=>C===h.toLowerCase());return{host:O.replace(/[[\]]/g,"").toLowerCase(),port:f,scheme:k,before:n,after:I}}const _="host:port, or a URL such as http://127.0.0.1:8081",$=(0,l.Uy)(_,i=>{const n=x(
i);if(!n)throw new l.FQ(`must be ${_}.`);return n}),g=(0,l.HP)({name:(0,l.wC)("a name of letters, digits, dashes and underscores",/^[a-z][\w-]*$/i),address:(0,N.G)("host",$).optional().describe("host:\
port, or an http:// or https:// URL, as the service dials it"),env:(0,l.wC)("a variable's name, without the $",/^[a-z_]\w*$/i).optional().describe("The variable that holds the address. Needs no root"),
client:l.n8.optional().describe("The container that dials it"),ca:(0,N.G)("file",l.Qq).optional().describe("For https: a PEM certificate to verify it against, or the path of one")});function y({address:i,
env:n,client:h},O){if(i&&n===void 0)return{host:i.host,port:i.port,scheme:i.scheme,client:h};if(i||n===void 0)return[[],"needs exactly one of `address` and `env`."];if(h!==void 0)return[["client"],"ca\
nnot be used beside `env`, which reaches no container. Give `address`."];const E=Object.hasOwn(O,n)?O[n]?.trim():void 0;if(!E)return[["env"],`needs the variable ${n}, which is not set. Set it to the a\
ddress that the service uses.`];const I=/^\d+$/.test(E),b=x(I?`localhost:${E}`:E);if(!b)return[["env"],`needs an address in ${n}, which holds something else. Set it to one ${_}.`];const{before:U,after:f,
...k}=b;return{...k,variable:{name:n,before:U,after:f,portOnly:I}}}const p=i=>i.flatMap(n=>Object.values((0,m._q)(n)));function T(i,n,h,O){const E=i.map(({name:U})=>U);for(const[U,{dependency:f}]of n.
faults.entries()){if(f===void 0||E.includes(f))continue;const k=(0,l.ZA)(f,E)||` Declare it under \`dependencies\`, as { name: ${f}, address: \u2026 }.`;O.add(["faults",U,"dependency"],`there is no de\
pendency named "${f}".${k}`)}const I=[...n.success_criteria,...n.stop_conditions,...n.recovered_when],b=new Map;return i.flatMap((U,f)=>{const k=(A,te)=>O.add(["dependencies",f,...A],te),C=y(U,h);if(Array.
isArray(C))return k(...C),[];const{name:S,ca:K}=U,{scheme:z,variable:H,client:P,host:J,port:F}=C,Z=H?.name??`${P} ${(0,w.fy)(J)?"":J} ${F}`;b.has(Z)&&k([],`is the same as ${b.get(Z)}. Keep one of the \
two.`),b.set(Z,S);const ee=I.some(({subject:A})=>A?.kind==="gauge"&&A.gauge===(0,m._q)(S).calls),Y=ee||n.faults.some(A=>A.dependency===S&&A.readsHttp);Y&&!z&&k([H?"env":"address"],`must start with htt\
p:// or https:// for ${ee?(0,m._q)(S).calls:"http_error"}.`),K!==void 0&&z!=="https"&&k(["ca"],"is for an https:// address. Remove it.");const B=H!==void 0&&!(0,w.fy)(J),L=Y||B||n.opensTls&&P===void 0;
return{...C,name:S,ca:K,readsHttp:z==="http"||z==="https"&&L}})}}),39329:((se,G,r)=>{r.d(G,{N:()=>$,u:()=>y});var m=r(38815),w=r(87206),l=r(7722);const N=40,M=1e5,D=[[/^\s*```/,"Remove the Markdown fe\
nce around it."],[/^\s*\/[/*]/,"A comment starts with #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/[{,].*\s\$[.\w]*\[/,"Inside { }, quote a JSONPath wi\
th brackets: '$.items[0].id'."],[/^\s*\t/,"Indent with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,"Quote a value that starts with *, &, @, ` or %."]],x=/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i,
_=p=>p.slice(0,-1).some(T=>T==="body"||T==="json")&&!p.includes("manifest"),$=p=>p.map((T,i)=>typeof T=="number"?`[${T}]`:`${i?".":""}${String(T)}`).join("");function g(p){let T=0;for(const{0:i,index:n}of p.
matchAll(/[[\]{}]/g))if(T=Math.max(0,T+("[{".includes(i)?1:-1)),T>10*N)return n;return p.search(/([-?] +){200}|^ {400}\w+:/m)}function y(p,T){const i=new m.HN,n=k=>{const{line:C,col:S}=i.linePos(k);return{
file:T,line:Math.max(1,C),column:S}},h=(k,C,S)=>({...n(k),message:C,hint:S,kind:"user_fixable"}),O=g(p);if(O>=0){const k=p.slice(0,O).split(`
`).length;throw new w.o9([{...h(0,"The file is nested too deeply.","Flatten it."),line:k}])}const E=(0,m.hR)(p,{lineCounter:i,prettyErrors:!1,uniqueKeys:!1,merge:!1}),I=E.flatMap(({errors:k,warnings:C})=>[
...k,...C].slice(0,1).map(({pos:[S],message:K})=>{const z=p.split(`
`)[n(S).line-1]??"",[,H="Check the indentation and the quotes around here."]=D.find(([P])=>P.test(z))??[];return h(S,`This is not valid YAML: ${K.replace(/: ".*"$/s,"")}.`,H)}));if(I.length>0)throw new w.
o9(I);let b=0;const U=new Set;function f(k){const C=new Map,S=new Map,K=new Map;(0,m.YR)(k,{Node(Y,c){(0,m.Vj)(c)?K.set(c,S.get(c.source)):c.anchor&&S.set(c.anchor,c)}});const z=Y=>Y?.range?.[0]??0,H=(Y,c,B)=>new w.
o9([h(z(Y),c,B)]);function P(Y,c){if(c>N)throw H(Y,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++b>M)throw H(Y,"The file expands to too many values.","Use fewer al\
iases, or split it.");if(!(0,m.Vj)(Y))return Y;const B=K.get(Y);if(B)return B;const L=U.has(Y.source)?"An anchor does not reach past a line of ---. Repeat it in this document.":"Quote a value that sta\
rts with *.";throw H(Y,`The alias *${Y.source} has no anchor before it in this document.`,L)}function J(Y,c){if(!(0,m.jh)(Y))throw H(Y,"<< can only merge maps.","Give it an alias of a map, or a list o\
f them.");const B=new Map,L=new Map;for(const A of Y.items){const te=P(A.key,c);if(!(0,m.jn)(te))throw H(A.key,"A key must be text.","Quote a value that starts with { or [.");const q=te.source??String(
te.value);if(B.has(q))throw H(te,`The key "${q}" is given twice.`,"Remove one, or split experiments with a line of ---.");if(q!=="<<"){B.set(q,A);continue}const oe=P(A.value,c);for(const ce of(0,m.oP)(
oe)?oe.items:[oe])for(const[ie,le]of J(P(ce,c),c+1))L.has(ie)||L.set(ie,le)}return new Map([...L,...B])}function F(Y,c,B){const L=P(Y,c.length);if(C.set($(c),z(B)),(0,m.oP)(L))return L.items.map((q,oe)=>F(
q,[...c,oe],q));if((0,m.jh)(L)){const q=[...J(L,c.length)].filter(([oe])=>c.length>0||!/^(x-|\$schema$)/.test(oe));return Object.fromEntries(q.map(([oe,{key:ce,value:ie}])=>[oe,F(ie,[...c,oe],ce)]))}if(!(0,m.
jn)(L))return null;if(typeof L.value=="number"&&_(c)&&x.test(L.source??""))return(L.source??"").replace(/\D/g,"").length>15?l.rv+L.source:L.value;const A=typeof L.value=="number"&&String(L.value)!==L.
source&&!c.includes("manifest"),te=typeof L.value=="object"&&L.value!==null;return A||te?L.source:L.value}const Z=F(k.contents,[],k.contents);for(const Y of S.keys())U.add(Y);const ee=Y=>{const c=C.get(
$(Y));return c===void 0&&Y.length>0?ee(Y.slice(0,-1)):n(c??0)};return{file:T,line:ee([]).line??1,value:Z,locate:ee}}return E.map(f).filter(({value:k})=>k!==null)}}),51069:((se,G,r)=>{r.d(G,{S:()=>N});
var m=r(7722),w=r(39329);function l(M){const[,D,x]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(M)??[];return D&&x?[`${D}.`,x.charAt(0).toUpperCase()+x.slice(
1)]:[M]}class N{source;page;written;problems=[];seen=new Set;constructor(D,x="safety",_=$=>$){this.source=D,this.page=x,this.written=_}fileOf(D){return this.source.locate(this.written(D)).file??this.source.
file}add(D,x){const _=this.written(D),$=(0,w.N)(_);if(this.seen.has($)&&$)return;this.seen.add($);const[g,y=`docs/${this.page}.md describes every key.`]=l(x),p=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.
test(g),T=`${$||"The document"}${p?"":":"} ${g}`;this.problems.push({...this.source.locate(_),message:T,hint:y,kind:"user_fixable"})}parse(D,x,_=[],$=[]){const g=D.safeParse(x);for(const y of g.error?.
issues??[]){const p=[..._,...y.path];if(y.code!=="unrecognized_keys")this.add(p,y.message);else{const T=[...y.message.split(", "),...p.length===0?$:[]];for(const i of y.keys.slice(0,20))this.add([...p,
i],`is not a known key.${(0,m.ZA)(i,T)} The keys here are ${T.join(", ")}.`)}}return g.data}}}),30914:((se,G,r)=>{r.d(G,{S1:()=>M,fG:()=>N,n$:()=>D});var m=r(73024),w=r.n(m);const l={default:r.ab+"def\
ault.yml",dev:r.ab+"dev.yml",enterprise:r.ab+"enterprise.yml"},N=Object.keys(l),M=x=>Object.hasOwn(l,x),D=x=>(0,m.readFileSync)(l[x],"utf8")}),97235:((se,G,r)=>{r.d(G,{D4:()=>y,Gt:()=>p,io:()=>$,uq:()=>T});
var m=r(73024),w=r.n(m),l=r(76760),N=r.n(l),M=r(87206),D=r(97104);const x=(i,n,h,O)=>new M.o9([{file:i,line:O,message:n,hint:h,kind:"user_fixable"}]),_=i=>x(i,"The file is larger than the limit of 1 M\
iB.","Split it into several files.");function $(i,n){try{const h=(0,m.statSync)(i);if(h.size>D.MB)throw _(n);if(h.isDirectory()||h.isCharacterDevice())throw new Error("it is not a file");return(0,m.readFileSync)(
i)}catch(h){if(h instanceof M.o9)throw h;if((0,M.$N)(h)==="ENOENT")return;throw x(n,`The file cannot be read: ${(0,M.$N)(h)??(0,M.bD)(h)}.`,"Check its path and its permissions.")}}function g([i,n]){return i===
254&&n===255||i===0?"utf-16be":i===255&&n===254||n===0?"utf-16le":"utf-8"}function y(i,n){if(i.length>D.MB)throw _(n);const h=new TextDecoder(g(i)).decode(i).replace(/^\uFEFF+/gm,"").replace(/\r+\n|\r/g,
`
`),O=b=>h.slice(0,b).split(`
`).length,E=h.search(/[\uFFFD\0]/);if(E>=0)throw x(n,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",O(E));const I=h.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if(I>=0)throw x(
n,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",O(I));return h}function p(i,n){const h=(0,l.relative)(i,n);return h.split(l.sep)[0]===".."||(0,l.isAbsolute)(h)?n:h.
split(l.sep).join("/")}const T=(i,n,h)=>[(0,l.resolve)(h,(0,l.dirname)(n),i),(0,l.resolve)(h,i)]}),91623:((se,G,r)=>{r.d(G,{Wc:()=>x,_W:()=>l,j9:()=>M,jE:()=>N,uU:()=>w});var m=r(7722);const w={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},l={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},N=["safety_config.yaml","\
safety_config_default.yaml"],M=_=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${_?`{service=${JSON.stringify(_)}}`:""}[1m]))`,lag:0}),D=[[/cpu/,"cpu_stress"],[/mem/,"mem\
ory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"network_corrupt"],[/duplicat/,
"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_failure"],[/container.*(kill|stop)/,
"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/reset/,"connection_reset"],[/http|abort/,"http_error"],[
/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function x(_,$){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(_))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,g]=D.find(([y])=>y.test(_))??[];return g?` Did you mean "${g}"\
?`:(0,m.ZA)(_,$)}}),32968:((se,G,r)=>{r.d(G,{f:()=>U,m:()=>b});var m=r(7722),w=r(92413),l=r(84417);const N=/^(Bearer|Basic|Token) $/i,M=f=>f.map(({text:k})=>k).join("");function D({name:f},k){return k.
spare(`\${${f}}`),`\${${f}}`}function x(f,k,C){k!==void 0?C.addHeader(k,M(f)):(C.add(M(f)),C.addUrl(M(f),{whole:!0}));const S=K=>K.name?((0,l.L$)(k??"")||C.addSent(K.text),D(K,C)):K.text===""||N.test(
K.text)?K.text:l.v5;return f.map(S).join("")}function _(f,k){for(const{name:C,text:S}of f)C&&k.addSent(S);return f.map(C=>C.name?D(C,k):C.text.replace(m.rv,"")).join("")}function $(f){const k=/^(\s*\w+:\/\/)([^?#]*)@/.
exec(f),C=k?.[1]?.length??0,S=f.indexOf("?"),K=S<0?[]:[...f.slice(S).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)];return[...k?[[C,k[0].length-1]]:[],...K.map(({index:z,0:H,1:P=""})=>[S+z+P.length,S+z+H.length])]}
function g(f,k){const C=M(f),S=$(C);let K=0;const z=H=>{const P=K,J=K+H.text.length;K=J;const F=H.name?S.filter(([Z,ee])=>Z<J&&P<ee):[];for(const[Z,ee]of F)k.addSent(C.slice(Math.max(Z,P),Math.min(ee,
J)));return F.length>0?D(H,k):H.text};return f.map(z).join("")}function y(f,k){for(const[C,{name:S,text:K}]of f.entries()){if(!S)continue;const z=/[a-z\d]*$/i.exec(M(f.slice(0,C)).slice(-100))?.[0]??"",
H=/^[a-z\d]*/i.exec(M(f.slice(C+1)))?.[0]??"";(z||H)&&k.addJoined(K,z+K+H)}}function p(f,k,C,S){switch(S.addUrl(M(f)),y(f,S),k){case"secret":return x(f,C,S);case"payload":return _(f,S);case"host":return g(
f,S);case"file":case"shell":case void 0:return M(f)}}const T=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,i=["description","tags","target","service","justification","data_classification","h\
eaders","expect","body","probes","checks","background","setup","teardown","dependencies","success_criteria","stop_conditions","recovered_when","slo_guardrails","protected_services","global","environme\
nt_detection","cloud_providers","experiment_safety","service_discovery","audit","enterprise_controls","namespace_patterns","protected_service_tags","ignore","optional","known"];function n(f,k,C,{env:S,
withheld:K,mistakes:z}){const H=Object.hasOwn(S,f)?S[f]:void 0,P=k===void 0?H:H||k;if(P===void 0&&/^(uuid|n)$/.test(f)&&C[0]==="probes")z.add(C,`needs the variable ${f}, which is not set. For a new va\
lue each time, use a probe of type flow, and write {{${f}}}.`);else if(P===void 0&&C[0]!=="notifications"){const J=K?`${K}. Give a default`:"which is not set. Set it, or give a default";z.add(C,`needs\
 the variable ${f}, ${J}: \${${f}:-value}.`)}return P??""}function h(f,k,C){const S=[];let K=0;for(const{0:z,1:H,2:P,3:J,index:F}of f.matchAll(T)){if(S.push({text:f.slice(K,F)}),K=F+z.length,P?S.push(
{text:n(P,J,k,C),name:P}):S.push({text:H??z}),P??H)continue;C.mistakes.add(k,"holds a workflow expression, which works only in workflow files. Pass it in `env:`, and write ${NAME} here.")}return[...S,
{text:f.slice(K)}]}function O(f,k,C,S){const K=Object.entries(f).flatMap(([H,P])=>{const J=[...k,H];return P!==null||S==="payload"?[[H,I(P,J,C,S)]]:H==="kubernetes"||H==="scan"&&k.length===0?[[H,{value:{},
shown:{}}]]:(i.includes(H)||J[0]==="notifications"||k.includes("manifest")||C.mistakes.add(J,"is empty. Give it a value, or remove the key."),[])}),z=H=>Object.fromEntries(K.map(([P,J])=>[P,J[H]]));return{
value:z("value"),shown:z("shown")}}function E(f){return/headers$|^password$/i.test(f)?"secret":f==="body"||f==="queries"?"payload":void 0}function I(f,k,C,S){const K=String(k.at(-1)),z=S==="payload"&&
/passw|secret/i.test(K)&&typeof f!="object",H=C.holdsAt(k)??(S==="file"?E(K):void 0)??(z?"secret":S),P=S==="secret"||z?K:void 0;if((0,m.u4)(f))return O(f,k,C,H);if(Array.isArray(f)){const F=f.map((Z,ee)=>I(
Z,[...k,ee],C,H));return{value:F.map(Z=>Z.value),shown:F.map(Z=>Z.shown)}}if(H==="secret"&&typeof f=="number")return{value:f,shown:p([{text:String(f)}],H,P,C.secrets)};if(typeof f=="string"&&H==="shel\
l"&&C.secrets.addScript(f),typeof f!="string"||H==="shell")return{value:f,shown:f};const J=h(f,k,C);return{value:J.map(({text:F})=>F).join(""),shown:p(J,H,P,C.secrets)}}function b(f,k){if(Array.isArray(
f))return f.map(K=>b(K,k));if(!(0,m.u4)(f))return f;const C=K=>K.replace(T,(z,H,P,J)=>P&&k[P]||J||z),S=([K,z])=>K==="type"&&typeof z=="string"?[K,C(z)]:[K,b(z,k)];return Object.fromEntries(Object.entries(
f).map(S))}function U(f,k,C,S,K=[]){const z=b(f,C.env),H=k.flatMap(F=>(0,w.$f)(F,z,K)),P=new Map(H.map(({path:F,holds:Z})=>[JSON.stringify(F),Z]));return I(f,K,{...C,mistakes:S,holdsAt:F=>P.get(JSON.stringify(
F))})}}),17056:((se,G,r)=>{r.d(G,{y:()=>ps});var m=r(87206),w=r(42090);function l(e){return{...e,bind(t,s,o){const a=s,d=async j=>e.plan(a,j),{confirm:u=!1}=e;return{fault:{type:t,confirm:u,demand:{},
...e.describe(a),plan:d},mistakes:e.mistakes?.(a,o)??[]}}}}const N=["local","container","ssh"],M=[...N,"kubernetes"];var D=r(84731);const x="chaos-mesh.org/v1alpha1",_="eth0";function $(e){const t=[...new Set(
e.map(o=>o.namespace))],s=o=>e.filter(a=>a.namespace===o).map(a=>a.name);return{mode:"all",selector:{namespaces:t,pods:Object.fromEntries(t.map(o=>[o,s(o)]))}}}function g(e,t,{site:s,run:o,tag:a,duration:d},{
pods:u=s.pods,namespace:v=s.namespace}={}){const j={name:`chaos-action-${a}`,namespace:v,labels:{...D.Kf,[D.jQ]:o},annotations:{[D.bw]:u.map(V=>`${V.namespace}/${V.name}`).join()}},R=t.action==="pod-f\
ailure"?Math.max(...u.map(V=>V.grace)):void 0,W=`${Math.ceil((d+D._p+(R??0))/1e3)}s`;return{kind:"resource",grace:R,manifest:{apiVersion:x,kind:e,metadata:j,spec:{...t,duration:W}}}}const y=(e,t,s,o=[])=>({
mechanism:`Chaos Mesh ${e}`,steps:[g(e,{...$(s.site.pods),...t},s,{pods:[...s.site.pods,...o]})]});function p(e,t,s){const o=e.flatMap(d=>t?d.containers.filter(({name:u})=>t.includes(u)):d.containers.
slice(0,1)),a=Math.min(...o.map(d=>d[s]??1/0));return Number.isFinite(a)?a:void 0}var T=r(76760),i=r(53001),n=r(7722),h=r(5936);const O=(0,n.wC)("a path",/^[^\n]+$/),E=(e,t,s)=>t!==void 0&&s!=="local"&&
!t.startsWith("/")?[[e,`must be an absolute path on the target ${h.VU[s]}. Start it with /.`]]:[];async function I(e,t){if(e.kind!=="container")return T.posix.resolve(e.cwd??"/",t);const s=T.posix.normalize(
t).split("/").filter(Boolean),o=`/proc/${e.pid}/root`,a=s.map((d,u)=>`[ -L ${(0,w.hD)(T.posix.join(o,...s.slice(0,u+1)))} ]`);if(a.length>0&&(await e.host.exec((0,w.sh)(a.join(" || "),"root"))).status===
0)throw new m.Nj(`${t} in ${e.label} goes through a symbolic link.`,"Give the path that the link points to.");return T.posix.join(o,...s)}const b={pid:(0,n.nd)(2,2**22).optional().describe("The proces\
s id"),pid_file:O.optional().describe("A file that holds it"),port:n.Oh.optional().describe("A TCP port that it listens on"),process:n.n8.optional().describe("Its exact name")},U=["KILL","TERM","INT",
"QUIT","HUP","ABRT","SEGV","USR1","USR2"],f=(0,n.yL)(U.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(/^SIG/,"")).describe("SIGKILL, SIGTERM or another signal that ends a proces\
s"),k=e=>Object.keys(b).flatMap(t=>Object.entries(e).filter(([s,o])=>s===t&&o!==void 0)),C=e=>k(e).flat().join(" "),S=({process:e})=>e===void 0?{}:{services:[e]},K=(e,t)=>k(e).length===1?E("pid_file",
e.pid_file,t):[[[],"needs exactly one of pid, pid_file, port and process."]];async function z(e,t,s){const o=await I(e,t),{stdout:a}=await e.host.exec({argv:["head","-c","20",o],as:s});return parseInt(
a)}async function H(e,t,s,o){if(t.port)return(0,i.u3)(e,t.port,o);const{process:a,pid_file:d}=t;if(a!==void 0){const v=s.filter(R=>R.name===a.slice(0,15)).map(R=>R.pid);if(a.length<=15)return v;const j=await Promise.
all(v.map(R=>e.host.exec({argv:["cat",`/proc/${R}/cmdline`],as:o})));return v.filter((R,W)=>j[W]?.stdout.split("\0",2).some(V=>T.posix.basename(V)===a))}const u=d?await z(e,d,o):t.pid;return u?e.kind!==
"container"?[u]:(0,i.cT)((await e.host.exec((0,w.sh)(`grep -sE '^NSpid:.*[[:space:]]${u}$' /proc/[0-9]*/status`,o))).stdout):[]}async function P(e,t){const s=e.kind==="container"?"root":void 0,{all:o,
ancestors:a,shell:d,guardSession:u}=await(0,i.oI)(e,s),v=await H(e,t,o,s),j=e.kind==="container"&&(0,i.cT)((await e.host.exec((0,w.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,s))).stdout),R=o.filter(({pid:re,
session:Ee})=>v.includes(re)&&Ee!==u&&(!j||j.includes(re))),W=`${C(t)} on ${e.label}`;if(R.length===0)throw new m.Nj(`No process matches ${W}.`,"Check that it is running, and how it is named.");const V=[
1,...a(d),...e.kind==="container"?[e.pid]:[]],X=R.filter(({pid:re})=>!V.includes(re)),Q=e.kind==="container"||e.kind==="ssh"&&t.process!==void 0;if(X.length===0||Q&&X.length<R.length){const re=e.kind===
"container"?"Use container_pause or container_kill.":"Choose another process.";throw new m.Nj(`${W} is pid 1 or an ancestor of chaos-action, which are never signalled.`,re)}if(t.port&&X.some(({name:re})=>re===
"docker-proxy")){const re="Name the container in target.container.";throw new m.Nj(`${W} is published by Docker, so its listener is Docker's proxy.`,re)}const ne=X.filter(({pid:re})=>!a(re).some(Ee=>X.
some(Se=>Se.pid===Ee))),de=X.flatMap(({pid:re,session:Ee})=>[re,Ee,...a(re)]);if(ne.length===1)return{family:X,lineage:de};const fe=`${W} is ambiguous: it matches the pids ${ne.map(({pid:re})=>re).join(
", ")}.`;throw new m.Nj(fe,"Choose one with `pid`, `pid_file` or `port`.")}function J(e,t){return e.kind==="container"?[e.id]:e.kind==="local"?t.map(String):[]}async function F(e,{site:t,early:s},o){if(s&&
t.kind==="local")return{mechanism:"signal",steps:[],deferred:!0};const{family:a,lineage:d}=await P(t,e),u=a.map(({pid:Q})=>Q),j=t.kind!=="container"&&(await t.host.exec((0,w.sh)(u.map(Q=>`kill -0 ${Q}`).
join(" && ")))).status===0?void 0:"root";await t.host.need(["grep"],j);const R=Q=>a.map(({pid:ne,born:de})=>`grep -qsE '\\) ${Q}( [^ ]+){18} ${de} ' /proc/${ne}/stat`),W=Q=>R(".").map((ne,de)=>`if ${ne}\
; then kill -${Q} ${u[de]}; fi`).join(`
`),V=`${a[0]?.name} (pid ${u.join(", ")})`,X=J(t,d);return{mechanism:"signal",demand:{aim:{pids:u}},...o({label:V,as:j,family:a,inState:R,send:W,victims:X})}}const Z=10,ee=l({use:"Kill a container. Un\
der Docker it is started again when the fault ends; in a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kubernetes"],confirm:!0,
shape:{signal:f},mistakes:({signal:e},t)=>t==="kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),plan({signal:e},t){
const{site:s}=t;if(s.kind==="kubernetes"){const v=s.containers??[...new Set(s.pods.flatMap(R=>R.containers[0]?.name??[]))];return{...y("PodChaos",{action:"container-kill",containerNames:v},{...t,site:s}),
abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0}}}if(s.autoRemove){const v=`${s.label} was started with --rm, so it could not be started again after a kill.`;throw new m.Nj(v,"Start it without --rm,\
 or use container_pause.")}const o=(0,w.aL)(s.docker("inspect","--format","{{.State.Running}} {{.State.StartedAt}}",s.id).argv),a=(0,w.aL)(s.docker("ps","--all","--quiet",`--filter=id=${s.id}`,"--filt\
er=status=exited").argv),d=`now=$(${o}) && [ "$now" != ${(0,w.hD)(`true ${s.startedAt}`)} ]`,u=`end=$(($(date +%s) + ${Z})); until ${d} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{mechanism:"\
docker kill",abrupt:!0,traits:{once:!0},victims:[s.id],steps:[{kind:"shell",what:`the kill of ${s.label}`,run:[s.docker("kill",`--signal=${e}`,s.id)],undo:[...e==="KILL"?[]:[(0,w.sh)(u,"docker")],s.docker(
"start",s.id)],gone:(0,w.sh)(`down=$(${a}) && [ -z "$down" ]`,"docker"),meter:{read:(0,w.sh)(`${d} || { echo "the container outlived the signal"; exit 1; }`,"docker"),shows:`${s.label} exited`}}]}}}),
Y=l({use:"Freeze a whole container: connections stay open and nothing answers.",evidence:"container state",example:{},sites:["container"],shape:{},describe:()=>({summary:"pause the container"}),plan(e,{
site:t}){const s=(0,w.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--filter=status=paused").argv),o=(0,w.sh)(`[ -n "$(${s})" ] || { echo "the container is not paused"; exit 1; }`,"docker");return{
mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,run:[t.docker("pause",t.id)],undo:[t.docker("unpause",t.id)],gone:(0,w.sh)(`paused=$(${s}) && [ -z "$paused" ]`,"docker"),meter:{
read:o,shows:`${t.label} was paused`}}]}}});var c=r(97104);const B=l({use:"Anything that you can script and take back, such as a certificate rotation or a failover.",evidence:"`check` exits 0",example:{
inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},sites:["local","ssh"],confirm:!0,shape:{inject:n.K$.describe("Shell that starts the fault"),revert:n.K$.
describe("Shell that ends it; it must be safe to run twice"),check:n.K$.describe("Shell that exits 0 while the fault holds, and only then"),ends:(0,n.p_)(n.n8,{max:20}).optional().describe("The names \
of `background` commands that it is meant to end"),timeout:(0,c.p0)(1e3,36e5).prefault("60s").describe("How long each of the three may take")},describe:({ends:e=[]})=>({summary:"run a command",ends:e}),
async plan({inject:e,revert:t,check:s,timeout:o},{site:a}){await a.host.need(["sh"],"script");const d=u=>({argv:["sh","-ec",u],as:"script",timeout:o});return{mechanism:"sh",abrupt:!0,steps:[{kind:"she\
ll",what:"the command fault",run:[d(e)],undo:[d(t)],gone:{...(0,w.sh)(`! ${(0,w.aL)(d(s).argv)}`,"script"),timeout:o},patience:5e3,meter:{read:d(s),shows:"the check exited 0"}}]}}});var L=r(88343);const A=e=>L.
_H3(e,{error:"must be a map."}),te=A({key:n.n8,operator:(0,n.yL)(["In","NotIn","Exists","DoesNotExist"]),values:(0,n.p_)(n.n8).optional()}),q=L.g1P(L.YjP().regex(/^[a-z\d][a-z\d-]*$/),(0,n.p_)(n.n8),{
error:"must be a map from namespaces to lists of names."}),oe={selector:A({namespaces:(0,n.p_)(h.gg).optional(),labelSelectors:(0,n.Tj)(n.n8).optional(),expressionSelectors:(0,n.p_)(te).optional(),pods:q.
optional(),physicalMachines:q.optional()}).optional(),mode:(0,n.yL)(h.FN).optional(),value:n.n8.optional()},ce=L._H3({apiVersion:(0,n.yL)([x]),kind:n.n8,metadata:A({namespace:h.gg.optional()}).optional(),
spec:A({...oe,action:n.n8.optional(),direction:(0,n.yL)(["to","from","both"]).optional(),containerNames:(0,n.p_)(n.n8).optional(),address:(0,n.p_)(n.n8).optional(),externalTargets:(0,n.p_)(n.n8).optional(),
target:L.KCZ([L.YjP(),A(oe)],{error:"must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Response."}).optional(),stressors:A({cpu:A({workers:(0,n.nd)(1,8192),load:(0,n.nd)(0,
100).optional()}).optional(),memory:A({workers:(0,n.nd)(1,8192),size:n.n8.optional()}).optional()}).optional()})},{error:"must be a Chaos Mesh manifest, or the path of a file that holds one."});function ie(e){
if(!(/^[A-Za-z]+Chaos$/.test(e)&&!/^Pod(Network|IO|Http)Chaos$/i.test(e)))return e==="Workflow"||e==="Schedule"?`a ${e} starts faults by itself, which this run could not check against the policy, time\
 or remove. Give its faults, such as a NetworkChaos, one to a manifest.`:`${e} is not a Chaos Mesh fault. Apply it with kubectl beforehand, and give only faults, such as a NetworkChaos, here.`}const le=L.
vkY((e,t)=>{const s=(0,n.u4)(e)&&typeof e.kind=="string"&&ie(e.kind.trim());return s&&t.issues.push({code:"custom",input:e,path:["kind"],message:s}),e},ce);function pe(e){const t=typeof e=="string"?e.
replace(/^[+-]/,""):"";return t==="0"?0:(0,c.sQ)(t)}function he(e){const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.test(t))return{share:parseInt(t)/100};const[,s,o="",a]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.
exec(t)??[],d=o?"kmgtp".indexOf(o.toLowerCase())+1:0;return Number(s)>0?{bytes:Number(s)*(a?1024:1e3)**d}:void 0}const ae=(e,...t)=>t.reduce((s,o)=>(0,n.u4)(s)?s[o]:void 0,e),ye=({selector:e}={})=>[...e?.
namespaces??[],...Object.keys(e?.pods??{}),...Object.keys(e?.physicalMachines??{})],ue=({spec:e})=>typeof e.target=="object"?e.target:void 0,_e={AWSChaos:"ec2Instance",GCPChaos:"instance",AzureChaos:"\
vmName"};function ge(e){const t=/^https?:\/\//.test(e)?e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.replace(/[[\]]/g,""):void 0}function $e({kind:e,spec:t}){const s=_e[e];return s?[t[s]].
filter(a=>typeof a=="string"):e!=="PhysicalMachineChaos"?void 0:[...Object.values(t.selector?.physicalMachines??{}).flat(),...(t.address??[]).flatMap(a=>ge(a)??[])]}const Oe=1024*c.MB;function we(e,t,s){
if(s)return{cpu:{intensity:Math.min(1,e*Math.max(1,t/Math.ceil(s)))}};const o=`The target has no CPU limit that can be read, so ${(0,c.LS)(t,"worker")} may share a core.`;return{cpu:{intensity:e},unknown:t>
1?{cpu:{why:o,hint:"Use fewer `workers`, or give the container a CPU limit.",atMost:e*t}}:{}}}function be(e,t){return"share"in e?{memory:e}:t?{memory:{share:e.bytes/t}}:{unknown:{memory:{why:`The targ\
et has no memory limit that can be read, so ${(0,c.z3)(e.bytes)} may be all that it has.`,hint:"Give the size in %, or give the container a memory limit.",atMost:e.bytes/Oe}}}}const ke=e=>e.reduce((t,s)=>({
...t,...s,unknown:{...t.unknown,...s.unknown}}),{});function Re({spec:e},t){const s=e.stressors?.cpu??e["stress-cpu"],o=he(ae(e.stressors?.memory??e["stress-mem"],"size"));if(o&&"share"in o&&t.memory)
throw new m.Nj(`Chaos Mesh would take ${(0,c.l9)(o.share)} of the node's memory, not of the container's limit of ${(0,c.z3)(t.memory)}, so the policy cannot judge it.`,"Give the size in bytes, such as\
 256MB, or use memory_exhaust, whose % is of the limit.");const a=(Number(ae(s,"load"))||100)/100;return ke([s?we(a,Number(ae(s,"workers"))||1,t.cores):{},o?be(o,t.memory):{}])}function rt({kind:e,spec:t}){
const{action:s=""}=t;if(["ruleData","jvm-rule-data","user_defined"].includes(s)){const d={why:`The action ${s} runs code that can do anything.`,hint:"Use an action with figures."};return{unknown:{cpu:d,
memory:d,latency:d}}}if(e!=="JVMChaos"&&!s.startsWith("jvm-"))return{};const o=e==="JVMChaos"?t:t[s],a={why:"It fills the memory of the JVM.",hint:"Use memory_exhaust, which has a size."};return ke([{
latency:Number(ae(o,"latency"))||void 0},ae(o,"cpuCount")??ae(o,"cpu-count")?{cpu:{intensity:1}}:{},ae(o,"memType")??ae(o,"mem-type")?{unknown:{memory:a}}:{}])}function at(e){const{kind:t,spec:s,metadata:o}=e,
a=s.delay??s["network-delay"]??ae(s,"http-delay","delay"),d=typeof a=="string"?[a]:[ae(a,"latency"),ae(a,"jitter")],u=[s.device??(t==="NetworkChaos"?_:void 0),s.targetDevice,ae(s,s.action??"","device")],
v=$e(e),j=Re(e,{});return ke([{latency:d.reduce((R,W)=>R+(pe(W)||0),0)||void 0,interfaces:u.filter(R=>typeof R=="string"),hosts:v,namespaces:[o?.namespace??[],ye(s),ye(ue(e))].flat()},v?j:{...j,unknown:{}},
rt(e)])}const Ne=({duration:e})=>String(Math.ceil((e+D._p)/1e3));async function Me(e,{site:t,tag:s}){const{what:o,argv:a,prepare:d,leaves:u=[],measure:v,shows:j,amount:R}=e,W=e.root||t.kind==="contain\
er"?"root":void 0;await t.host.need([a[0]??"","setsid"],W);const V=`/tmp/chaos-action-${s}`,Q=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -f1,22 /proc/$$/stat >pid || exit',...(t.kind==="container"?
t.cgroups:[]).map(Le=>`echo $$ >${(0,w.hD)(`${Le}/cgroup.procs`)} || exit`),`exec ${(0,w.aL)(a)}`].join("; "),ne=[`members() { read -r pid born <${V}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " \
/proc/$pid/stat; } &&`,'  grep -hsE "\\) [^Z] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),de=[`mkdir -m 700 ${V} && cd ${V} || exit`,...d?[`${d} || exit`]:[],`setsid sh -c ${(0,w.hD)(Q)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { e\
cho "cannot write to ${V}: is its disk full?" >&2; exit 1; }`],re=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${(0,w.aL)([...u,V])}`,Ee=`{ echo "${a[0]}\
 is not running"; tail -n 2 ${V}/log; exit 1; }`,Se=[...t.kind==="container"?[`[ -e /proc/${t.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]:[],ne,`lines=$(members) || ${Ee}`,'echo p\
ids $(echo "$lines" | cut -d" " -f1)',`echo "$lines" | { ${v}; }; true`];return{kind:"shell",what:o,run:[{...(0,w.sh)(de.join(`
`),W),timeout:d?3e5:void 0}],undo:[(0,w.sh)(`${ne}
${re}`,W)],gone:(0,w.sh)([...u,V].map(Le=>`[ ! -e ${(0,w.hD)(Le)} ]`).join(" && "),W),meter:{read:(0,w.sh)(Se.join(`
`),W),shows:j,amount:R}}}const Ie=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,Pe=(e,...t)=>["stress-ng",...t,"--timeout",Ne(e)].map(String),it=.25,ct=10,dt=l({use:"See whethe\
r the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:M,strength:{key:"intensity",unit:"fraction"},shape:{intensity:(0,c.KN)(.01,
1).prefault(80).describe("The load of each worker, in %"),workers:(0,n.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,workers:t})=>({
summary:`${(0,c.l9)(e)} CPU${t?` on ${(0,c.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},s){const{site:o}=s,a=Math.round(e*100);if(o.kind==="kubernetes"){const V=p(
o.pods,o.containers,"cores"),X=t??Math.ceil(V??1),Q={stressors:{cpu:{workers:X,load:a}},containerNames:o.containers};return{...y("StressChaos",Q,{...s,site:o}),demand:we(e,X,V)}}const{cores:d,machineCores:u}=await o.
capacity(),v=t??Math.max(1,Math.min(Math.ceil(d),u-s.keptCores)),j=await Me({what:"the CPU stressor",argv:Pe(s,"--cpu",v,"--cpu-load",a,"--cpu-load-slice",10,"--cpu-method","sqrt"),measure:`sed 's/.*)\
 //' | cut -d" " -f12-15`,shows:`of CPU time used by ${(0,c.LS)(v,"worker")}`,amount:{unit:"ms",scale:ct,growth:Math.min(v*e,d)*1e3*it}},{...s,site:o}),R=Math.min(v,Math.ceil(d)),W={intensity:Math.min(
1,e*(v/R)),workers:R,machineCores:u};return{mechanism:"stress-ng",steps:[j],traits:{gradual:!0},demand:{cpu:W}}}});async function lt(e,t){const{memory:s,available:o}=await e.capacity();return{memory:{
share:t/s,bytes:t,available:o}}}async function Ue(e,t,s){const o=await I(e,t),a=`[ -d ${(0,w.hD)(o)} ] && [ -w ${(0,w.hD)(o)} ]`,d=e.kind==="container"||(await e.host.exec((0,w.sh)(`[ ! -e ${(0,w.hD)(
o)} ] || ${a}`))).status!==0,u=d?"root":void 0,v=await e.host.exec((0,w.sh)(`${a} && stat -f -c '%S %b %a %T' ${(0,w.hD)(`${o}/.`)}`,u));if(v.status!==0)throw new m.Nj(`${t} on ${e.label} is not a fol\
der that can be written to.`,"Set `path` to one that is.");const[j=0,R=0,W=0]=v.stdout.split(" ").map(Number),V=j*W,X=(0,c.$$)(s,V),Q=Math.min(Math.max(j*R/100,c.MB),1024*c.MB);if(X>V-Q)throw new m.Nj(
`${(0,c.z3)(X)} would leave no room in ${t} on ${e.label}, which has ${(0,c.z3)(V)} free.`,`Ask for at most ${(0,c.z3)(Math.max(0,V-Q))}.`);const ne=`{ [ $(($(stat -f -c '%S * %a' ${(0,w.hD)(o)}) - ${X}\
)) -ge ${Math.floor(Q/2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`,de=/tmpfs|ramfs/.test(v.stdout);return{dir:o,bytes:X,root:d,stillFits:ne,demand:de?await lt(e,X):{}}}const ht=.9,
ut=l({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:N,strength:{key:"size",unit:"bytes"},shape:{path:O.prefault("/t\
mp").describe("A folder on the disk"),size:c.Ej.describe("How much to take; % is of the free space")},mistakes:({path:e},t)=>E("path",e,t),describe:({path:e,size:t})=>({summary:`fill ${(0,c.Xq)(t)} in\
 ${e}`}),async plan({path:e,size:t},s){const{dir:o,bytes:a,root:d,stillFits:u,demand:v}=await Ue(s.site,e,t),j=`${o}/.chaos-action-${s.tag}`,R=`fallocate -l ${a} /proc/self/fd/3 2>/dev/null || dd if=/\
dev/zero bs=${c.MB} count=${Math.floor(a/c.MB)} >&3`;return{mechanism:"fallocate",steps:[await Me({what:"the file that fills the disk",root:d,prepare:`${u} && set -C && exec 3>${(0,w.hD)(j)} && rm ${(0,w.
hD)(j)} && { ${R}; }`,leaves:[j],argv:["sleep",Ne(s)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free space",amount:{unit:"bytes",scale:512,level:Math.floor(a/c.MB)*c.MB*
ht}},s)],demand:v}}}),Be={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},pt=l({use:"See whether the service copes when its disk is busy.",evidence:"bytes moved",example:{op:"w\
rite",path:"/tmp",size:"64MB"},sites:N,strength:{key:"size",unit:"bytes"},shape:{op:(0,n.yL)(["read","write","append"]).prefault("write").describe("Random reads, random writes, or writes in order"),path:O.
prefault("/tmp").describe("A folder on the disk"),size:c.Ej.prefault("256MB").describe("The size of all its files together; % is of the free space"),workers:(0,n.nd)(1,64).prefault(1).describe("How ma\
ny processes do it")},mistakes:({path:e},t)=>E("path",e,t),describe:({op:e,path:t,size:s})=>({summary:`${e} ${(0,c.Xq)(s)} in ${t}`}),async plan({op:e,path:t,size:s,workers:o},a){const{dir:d,bytes:u,root:v,
stillFits:j,demand:R}=await Ue(a.site,t,s),W=`${d}/.chaos-action-${a.tag}`,V=R.memory?Be[e].replace(",direct",""):Be[e];return{mechanism:"stress-ng",steps:[await Me({what:"the disk stressor",root:v,prepare:`${j}\
 && mkdir -m 700 ${(0,w.hD)(W)}`,leaves:[W],argv:Pe(a,"--hdd",o,"--hdd-bytes",u,"--hdd-opts",V,"--temp-path",W),measure:Ie("io",e==="read"?"^rchar":"^wchar"),shows:e==="read"?"read":"written",amount:{
unit:"bytes",scale:1,level:c.MB}},a)],traits:{gradual:!0},demand:R}}}),mt=.8,ft=["--vm-keep","--vm-hang",0,"--vm-method","write64","--no-madvise"],yt=l({use:"See what happens when little memory is lef\
t: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:M,strength:{key:"size",unit:"bytes"},shape:{size:c.Ej.describe("How much to hold; % is of the ta\
rget's limit")},describe:({size:e})=>({summary:`${(0,c.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:{}}),async plan({size:e},t){const{site:s}=t;if(s.kind==="kubernetes"){const v=p(s.pods,s.containers,
"memory"),R={workers:1,size:"share"in e&&!v?`${Math.ceil(e.share*100)}%`:`${(0,c.$$)(e,v??0)}B`};return{...y("StressChaos",{stressors:{memory:R},containerNames:s.containers},{...t,site:s}),demand:be(e,
v)}}const{memory:o,available:a}=await s.capacity(),d=(0,c.$$)(e,o);return{mechanism:"stress-ng",steps:[await Me({what:"the memory stressor",argv:Pe(t,"--vm",1,"--vm-bytes",d,...ft),measure:Ie("status",
"^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:d*mt}},{...t,site:s})],traits:{gradual:!0},demand:{memory:{share:d/o,bytes:d,available:a}}}}});var gt=r(82562);const wt=l(
{use:"Send more of a probe's own requests, to test rate limits, queues and autoscaling.",evidence:"requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,strength:{key:"rate",unit:"\
per_second"},shape:{probe:n.n8.describe("The name of an http, flow or tcp probe"),rate:(0,c.Ed)(1,gt.Wz).describe("Requests a second, on top of the probe's own")},describe:({probe:e,rate:t})=>({summary:`${t}\
 more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({probe:e,rate:t})=>({mechanism:"prober",steps:[{kind:"load",probe:e,rate:t}]})});var Ke=r(92413);const We=["GET","POST","PUT","DELETE","P\
ATCH","HEAD","OPTIONS","TRACE","CONNECT"],He=e=>t=>typeof t=="string"&&e.test(t),ze=e=>He(/^\d+(\.\d+)?$/)(e)&&Number(e)<=100,Fe=e=>!Number.isNaN(pe(e)),_t=[["duration timeOffset delay.latency delay.j\
itter network-delay.latency network-delay.jitter",Fe,'a duration such as "200ms" or "30s"'],["delay",e=>typeof e=="object"||Fe(e),'a duration such as "200ms"'],["loss.loss corrupt.corrupt duplicate.du\
plicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.reorder.correlation",ze,'a quoted number from 0 to 100 with no % sign, such as "10"'],[
"bandwidth.rate rate.rate",He(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole number with a unit, such as "1mbit"'],["stressors.memory.size stress-mem.size",he,'a size such as "256MB", or a whole percentage up t\
o "100%"'],["percent",e=>Number.isInteger(e)&&ze(String(e)),"a whole number from 0 to 100"]],Ge={"PodChaos container-kill":"containerNames","NetworkChaos delay":"delay delay.latency","NetworkChaos los\
s":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","NetworkChaos duplicate":"duplicate duplicate.duplicate","NetworkChaos bandwidth":"bandwidth bandwidth.rate bandwidth.limit bandwid\
th.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"errno","BlockChaos delay":"delay","JVMChaos exception":"class method exception","JVMChaos return":"class method returnValue",
"JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","AWSChaos detach-volume":"volumeID deviceName","GCPChaos disk-loss":"deviceNames","AzureChaos disk-detach":"diskName"},$t="stre\
ssngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options";function Et({kind:e,spec:t}){const s=u=>ae(t,...u.split(".")),o=u=>!u||Array.isArray(u)&&u.length===
0,a=u=>o(s(u))&&(!u.includes(".")||s(u.replace(/\.[^.]+$/,""))),d=(u,v,j)=>(u?.split(" ")??[]).map(R=>[v(R),R,j]);return[...d(Ge[e]??_e[e],a,`is required in ${e}.`),...d(Ge[`${e} ${t.action}`],a,`is r\
equired for the action ${t.action}.`),...d("stressors.memory.size stress-mem.size",a,"is required."),..._t.flatMap(([u,v,j])=>d(u,R=>s(R)!==void 0&&!v(s(R)),`must be ${j}.`)),...d($t,s,"cannot be chec\
ked against the policy's limits. Use `workers`, `load` and `size`."),...d("remoteCluster",s,"reaches a cluster that the policy cannot see. Name its context in the target instead.")]}function De({mode:e,
value:t="",selector:s},o,a=!0){const d=e?.endsWith("percent")?100:1/0,u=e!==void 0&&e!=="one"&&e!=="all",v=/^\d+$/.test(t)&&Number(t)>=1&&Number(t)<=d;return[[!e,`${o}mode`,`is required: one of ${h.FN.
join(", ")}.`],[a&&!s,`${o}selector`,"is required."],[u&&!v,`${o}value`,`must be a whole number ${d===100?"from 1 to 100":"above 0"} for the mode ${e}.`]]}function bt(e){const{kind:t,spec:s}=e,{action:o,
address:a,direction:d="to",method:u,selector:v,stressors:j,target:R}=s,W=d!=="to"&&o!=="partition";return{NetworkChaos:[[W&&!ue(e),"direction",`needs a \`target\` when it is ${d}.`],[W&&s.externalTargets,
"externalTargets",`cannot be used with the direction ${d}.`]],StressChaos:[[!j?.cpu&&!j?.memory,"stressors","needs `cpu` or `memory`."]],HTTPChaos:[[R&&R!=="Request"&&R!=="Response","target","must be \
Request or Response."],[Number(s.port)<0,"port","must be above 0."],[R==="Request"&&u&&!We.some(X=>X===u),"method",`must be one of ${We.join(", ")}.`]],PhysicalMachineChaos:[...De(s,"",!1),[o&&!s[o],o??
"",`is required for the action ${o}.`],[a?.some(X=>!ge(X)),"address","must list addresses such as 10.0.0.5:31767."],[a?.length&&v,"address","cannot be used beside `selector`. Remove one of the two."],
[!$e(e)?.length,"selector","must list `physicalMachines` by name, so that the policy can judge them. Or give `address`."]]}[t]??[]}function vt(e){const{spec:t}=e,s=ue(e);return[...$e(e)?[]:De(t,""),...s?
De(s,"target."):[],...Et(e),...bt(e)].filter(([a])=>a).map(([,a,d])=>[["manifest","spec",...a.split(".")],d])}var me=r(62607);const Te=e=>Number.isInteger(e)?`${e}ms`:`${Math.round(e*1e3)}us`,Mt=({selector:e},{
labels:t})=>Object.keys(e).length>0&&Object.entries(e).every(([s,o])=>t[s]===o);async function xe(e,t){const s=[],o=[];for(const a of new Set(t.map(d=>d.namespace))){const[d,u]=await Promise.all([e.services(
a),e.find(a)]);for(const v of d.filter(({address:j})=>j)){const j=u.filter(W=>Mt(v,W)),R=j.filter(W=>t.some(({uid:V})=>V===W.uid));R.length>0&&R.length<j.length?o.push(v.name):R.length>0&&s.push(v.address??
"")}}if(s.length>0||o.length===0)return s;throw new m.Nj(`The peer is only some of the pods behind the Service ${o.join(", ")}, and Chaos Mesh cannot tell which of them a packet for it will reach.`,"M\
ake the peer all of the Service's pods, or use `direction: from`, which acts inside the peer's pods.")}async function Ot(e,t){const[,s,o]=/^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.exec(t)??[];if(o){const d=(await e.
services(o)).find(u=>u.name===s);return d&&(d.address?[d.address]:[])}const{stdout:a}=await e.host.exec({argv:["getent","ahostsv4",t]});return a.match(/^[\d.]+(?=\s)/gm)??void 0}async function Je(e,t){
const s=async o=>{const[,a=o,d=""]=/^([^:]+)(:\d+)$/.exec(o)??[];if((0,me.Ap)(a)===4)return[o];const u=/^\w[\w.-]*$/.test(a)?await Ot(e,a):void 0;if(u)return[o,...u.map(v=>v+d)];throw new m.Nj(`The ex\
ternal target ${o} has no IPv4 address that can be found from here, and Chaos Mesh matches no other kind.`,"Give its IPv4 address or CIDR block, or a Service as name.namespace.svc.")};return[...new Set(
(await Promise.all(t.map(s))).flat())]}function kt({key:e,operator:t,values:s=[]}){return t==="Exists"?e:t==="DoesNotExist"?`!${e}`:`${e} ${t.toLowerCase()} (${s.join()})`}async function Ye(e,{selector:t={}},s){
const o=Object.entries(t.pods??{}),a=[...Object.entries(t.labelSelectors??{}).map(v=>v.join("=")),...(t.expressionSelectors??[]).map(kt)].join(),d=t.namespaces?.length?t.namespaces:[s],u=await Promise.
all(o.length>0?o.map(async([v,j])=>(await e.find(v)).filter(R=>j.includes(R.name))):d.map(v=>e.find(v,a)));if(u.flat().length>0)return u.flat();throw new m.Nj(`No pod matches the manifest's selector ${JSON.
stringify(t)}.`,"Correct its selector.")}function Ve(e,t){return!e.selector||ye(e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const Qe=({mode:e,value:t="1"},{length:s})=>e?.endsWith("pe\
rcent")?Math.ceil(s*Number(t)/100):(0,h.wq)({mode:e,value:Number(t)},s);async function Pt(e,t,s){const{action:o,delay:a,direction:d="to",externalTargets:u=[]}=e.spec,v=([W,V])=>W==="latency"||W==="jit\
ter"?[W,Te(pe(V))]:[W,V],j=ue(e)?.mode==="all"&&(d==="to"||o==="partition"),R=[...await Je(t,u),...j?await xe(t,s):[]];return{...(0,n.u4)(a)&&{delay:Object.fromEntries(Object.entries(a).map(v))},...R.
length>0&&{externalTargets:R}}}const Dt=l({use:"Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"Chaos Mesh records",example:{
manifest:{apiVersion:x,kind:"TimeChaos",spec:{mode:"one",selector:{labelSelectors:{app:"checkout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:(0,Ke.G)("file",le).describe("T\
he manifest, inline or as the path of a file of one or more")},mistakes:({manifest:e})=>vt(e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),demand:at(e),selectsPods:!0,
carriesCode:e.kind==="PhysicalMachineChaos"||e.kind==="JVMChaos"}),async plan({manifest:e},t){const{kind:s,spec:o}=e,a=e.metadata?.namespace??t.site.namespace,d=`Chaos Mesh ${s}`;if($e(e))return{mechanism:d,
steps:[g(s,o,t,{namespace:a})]};const u=ue(e),v=await Ye(t.site,o,a),j=u?await Ye(t.site,u,a):[],R={...Ve(o,a),...u&&{target:Ve(u,a)},...s==="NetworkChaos"&&await Pt(e,t.site,j)},W=o.action==="pod-kil\
l"||o.action==="container-kill",V=u&&(o.direction??"to")!=="to"&&o.action!=="partition",X=Qe(o,v)+(V?Qe(u,j):0),Q=V?[...v,...j]:v,ne=fe=>p(v,o.containerNames,fe),de=o.stressors&&Re(e,{cores:ne("cores"),
memory:ne("memory")});return{mechanism:d,steps:[g(s,R,t,{pods:Q,namespace:a})],demand:{pods:{candidates:Q,most:X},peers:j,...de},abrupt:W,traits:{once:W,instant:W,takesPods:s==="PodChaos",dropsPackets:o.
action==="partition"}}}}),Tt=l({use:"Make pods unavailable for the whole duration, without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:["kubernetes"],confirm:!0,shape:{},describe:()=>({
summary:"make pods fail"}),plan:(e,t)=>({...y("PodChaos",{action:"pod-failure"},t),traits:{takesPods:!0}})}),xt=l({use:"Delete pods, to test that the rest carry the load and that replacements come up.\
 Needs only kubectl.",evidence:"pods gone",example:{grace_period:"0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,c.p0)(0,c.d_).prefault("0s").describe("How long the pods get to shut down")},
describe:()=>({summary:"delete pods"}),async plan({grace_period:e},{site:t}){await t.may(["delete"],"pods",t.namespace);const s=t.pods.map(j=>j.name),o=`--namespace=${t.namespace}`,a=e===0?["--grace-p\
eriod=0","--force"]:[`--grace-period=${Math.ceil(e/1e3)}`],u=(0,w.aL)(t.kubectl("get","pods",o,"--output=custom-columns=:.metadata.uid,:.metadata.deletionTimestamp").argv),v=`echo "$pods" | grep -qE '\
^(${t.pods.map(j=>j.uid).join("|")}) +<none>'`;return{mechanism:"kubectl delete",abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0},steps:[{kind:"shell",what:"the deletion of the pods",run:[t.kubectl(
"delete","pods",...s,o,...a,"--wait=false")],undo:[],meter:{read:(0,w.sh)(`pods=$(${u}) || exit; if ${v}; then echo "the pods are still there"; exit 1; fi`,"kubectl"),shows:`${(0,c.LS)(s.length,"pod")}\
 gone`}}]}}}),je=e=>String(Number((e*100).toFixed(6)));function jt({latency:e,jitter:t=0,loss:s,corrupt:o,duplicate:a,rate:d}){if(e)return{action:"delay",delay:{latency:Te(e),jitter:Te(t)}};if(s)return{
action:"loss",loss:{loss:je(s)}};if(o)return{action:"corrupt",corrupt:{corrupt:je(o)}};if(a)return{action:"duplicate",duplicate:{duplicate:je(a)}};if(!d)return{action:"partition"};const u=Math.max(1e4,
Math.round(d/800));return{action:"bandwidth",bandwidth:{rate:`${d}bit`,buffer:u,limit:Math.min(2**31-1,u*100)}}}async function Ct(e,t){const s=t.namespace??e.namespace,o=t.selector??`app=${t.service}`;
let a=await e.find(s,o);if(a.length===0&&t.service){const d=(await e.services(s)).find(({name:v})=>v===t.service),u=Object.entries(d?.selector??{});u.length>0&&(a=await e.find(s,u.map(v=>v.join("=")).
join()))}if(a.length>0)return a;throw new m.Nj(`No pod matches the peer ${o} in the namespace ${s}.`,"Correct `peer`.")}async function At(e,{peer:t,direction:s,device:o,externalTargets:a=[]},d){const u=[
o??_],v=await Je(d.site,a),j=t?await Ct(d.site,t):[],R={...jt(e),direction:s,device:o,...t&&{target:$(j)}},W=fe=>fe.length>0?{externalTargets:fe}:{};if(s==="to"||e.partition){const fe=[...v,...await xe(
d.site,j)];return{...y("NetworkChaos",{...R,...W(fe)},d),demand:{interfaces:u,peers:j}}}const V={interfaces:u,pods:{candidates:j,most:j.length}},X=s==="both"?await xe(d.site,j):[],Q={...R,targetDevice:o};
if(X.length===0)return{...y("NetworkChaos",Q,d,j),demand:V};const ne=y("NetworkChaos",{...R,direction:"to",...W(X)},d),de=y("NetworkChaos",{...Q,direction:"from"},{...d,tag:`${d.tag}-from`},j);return{
...ne,steps:[...ne.steps,...de.steps],demand:V}}const St=(0,n.Uy)("a port, or address:port",e=>/^\s*\d+\s*$/.test(e)?{port:(0,n.Bk)(`localhost:${e.trim()}`).port}:(0,n.Bk)(e)),Xe={dependency:n.n8.optional().
describe("The name of one of the `dependencies`: only what is sent there is touched"),proxy:(0,n.HP)({listen:St,upstream:n.sR}).optional().describe("A relay of your own making: point the application a\
t `listen`, and name the real `upstream`")};function Ze({proxy:e,dependency:t},s){if(t!==void 0&&e)return[["proxy","has no meaning beside `dependency`. Remove one of the two."]];if(t!==void 0&&s!=="lo\
cal")return[["dependency","acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the dependency's `client`."]];if(!e)return[];if(s!=="local")return[
["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const{listen:o,upstream:a}=e,d=["localhost","0.0.0.0","::"],{host:u="localhost"}=o;return o.port===a.port&&
(u===a.host||d.includes(a.host)||d.includes(u)&&(0,me.U9)(a.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}function qe(e,{proxy:t,dependency:s}){if(s!==void 0)return{
summary:`${e} on ${s}`,demand:{},dependency:s};if(!t)return;const{host:o,port:a}=t.upstream,d={services:(0,me.Ap)(o)?[]:[o],aim:{ports:[a],addresses:[o]}};return{summary:`${e} through port ${t.listen.
port}`,demand:d,proxy:t}}const et=({proxy:e,dependency:t=""},s)=>e?{mechanism:"proxy",steps:[{kind:"relay",...e,effect:s}]}:{mechanism:"relay",steps:[{kind:"dependency",name:t,effect:s}]};function Ce(e){
const t=u=>u,{use:s,evidence:o,example:a,strength:d}=e;return l({use:s,evidence:o,example:a,strength:d,sites:["local"],shape:{...e.shape,...Xe},mistakes(u,v){const j=t(u);return j.dependency===void 0&&
!j.proxy?[["dependency","is required: name one of the `dependencies`, or give a `proxy`."]]:[...Ze(j,v),...e.mistakes?.(j)??[]]},describe(u){const v=t(u),j=e.summary(v);return{summary:j,...qe(j,v),readsHttp:e.
effect(v).kind==="http_error"}},plan:u=>({...et(t(u),e.effect(t(u))),...e.traits?.(t(u))})})}var tt=r(58904);const Lt=1n<<12n;async function Rt(e,t){if((0,me.Ap)(t))return[t];const s=e.kind==="contain\
er"?e.neighbours.get(t):void 0;if(s?.length)return s;const{stdout:o}=await e.host.exec({argv:["getent","ahosts",t]}),a=o.match(/^\S+/gm)?.filter(me.Ap);if(a?.length)return a;throw new m.Nj(`The name ${t}\
 does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function Nt(e){if(e.kind==="container"&&e.hostNetwork){const s="Leave out `container`, and scope the fau\
lt with `ports`.";throw new m.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,s)}await e.host.need(e.kind==="container"?["ip","nsenter"]:["ip"],"root");const t=await e.
host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&Lt))throw new m.Nj(`Root on ${e.host.label} lacks the NET_ADMIN capability, which tc and nftabl\
es need.`,"Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.")}const It=e=>[...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),
Ae=async(e,...t)=>It((await e.host.exec((0,h.G2)(e,{argv:["ip","-o",...t]}))).stdout),Ut=(0,tt.Bj)(async e=>{await Nt(e);const s=[...(await e.host.read((0,h.G2)(e,{argv:["ip","-o","link"]}))).matchAll(
/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:s.map(([,o=""])=>o),up:s.filter(([,,o])=>o?.split(",").includes("UP")).map(([,o=""])=>o),uplinks:[...await Ae(e,"route","show","default"),...await Ae(e,"\
-6","route","show","default")]}});async function Bt(e,t){const{names:s,up:o,uplinks:a}=await Ut(e),d=t.interfaces.find(X=>!s.includes(X));if(d)throw new m.Nj(`${e.label} has no interface ${d}.`,`It ha\
s ${s.join(", ")}.${(0,n.ZA)(d,s)}`);const v=["lo",...e.kind==="container"||a.length===0?o:a],j=[...new Set((await Promise.all(t.addresses.map(X=>Rt(e,X)))).flat())],R=async X=>(0,me.XA)(X)?v:Ae(e,"ro\
ute","get",X.replace(/\/.*/,"")),W=j.length>0?(await Promise.all(j.map(R))).flat():v,V=[...new Set(t.interfaces.length>0?t.interfaces:W)];if(V.length===0)throw new m.Nj(`${e.label} has no route to ${t.
addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:V,ports:t.ports,addresses:j},uplinks:a}}const Kt=(0,tt.Bj)(async e=>{const t=(0,w.aL)(["unshare","-n","tc","qdisc","add","\
dev","lo","root","netem"]);return(await e.exec((0,w.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc/config.gz | grep -q NET_SCH_NETEM=y; fi`,
"root"))).status===0}),Wt=.5,Ht=(0,n.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,me.Ap)(t)||/^\w[\w.-]*$/.test(t)&&/[a-z]/i.test(t))return t;throw new n.FQ(`"${t}" is not \
an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),zt={ports:(0,n.p_)(n.Oh,{min:1,max:50}).optional().describe("TCP and UDP ports, whether the target is client or server"),external_targets:(0,n.
p_)(Ht,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,n.wC)("an interface name such as eth0",/^\w[\w.-]{0,14}$/).optional().describe("Default: the route to the ext\
ernal targets, else `lo` and the default route's interface; in a container, every link that is up"),direction:(0,n.yL)(["to","from","both"]).prefault("to").describe("`from` and `both` are for partitio\
ns and Kubernetes"),peer:(0,n.HP)({service:n.n8.optional(),selector:h.gD.optional(),namespace:h.gg.optional()}).optional().describe("On Kubernetes, the other side: its `service` or `selector`, and its\
 `namespace`")},st=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function Ft(e,{partition:t},s){const{proxy:o,dependency:a,peer:d,direction:u,
ports:v,external_targets:j}=e,R=s==="kubernetes",W=u!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(Q=>[(o??a)&&e[Q],Q,`has no meaning beside \`${o?"proxy":"dependency"}\`, which\
 touches only what is sent to it. Remove one of the two.`]),[d&&!R,"peer","is for Kubernetes targets. Use external_targets or ports."],[d&&!!d.service==!!d.selector,"peer","needs either `service` or `\
selector`."],[W&&!R,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[R&&v,"ports","is not available on Kubernetes, where Chaos Mesh cannot select by port. Us\
e `peer`."],[R&&W&&!d,"direction",`${u} needs a \`peer\` on Kubernetes.`],[R&&W&&j,"external_targets",`cannot be used with direction ${u} on Kubernetes.`],[R&&t?.action==="reject","action","can only b\
e `drop` on Kubernetes."]].filter(([Q])=>Q).map(([,...Q])=>Q),...Ze(e,s)]}function Gt(e,{ports:t,addresses:s,interfaces:o},a){const d=e.partition??e.loss??e.corrupt,u=t.length===0&&(s.length===0||s.some(
me.XA)),v=o.filter(j=>a.includes(j));if(!(!d||!u||v.length===0))throw new m.Nj(`This would cut the runner's uplink (${v.join(", ")}), and with it the signal that cancels the job.`,"Scope the fault wit\
h `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function Jt(e,t,{site:s,inWorkflow:o}){const{scope:a,uplinks:d}=await Bt(s,t);o&&s.kind==="local"&&Gt(e,a,d);const u=async(W,V,X)=>{
await s.host.need(W,"root");const Q=X.kind==="redirect"?["lo"]:a.interfaces;return{mechanism:V,steps:[X],demand:{interfaces:Q,aim:{ports:a.ports,addresses:a.addresses}}}};if(e.partition)return u(["nft"],
"nftables",{kind:"filter",scope:a,effect:e});const v=await u(["tc"],e.rate?"htb":"netem",{kind:"shape",scope:a,effect:e});if(e.rate||await Kt(s.host))return v;if(e.loss)return u(["nft"],"nftables",{kind:"\
filter",scope:a,effect:e});const j=a.interfaces.includes("lo")&&a.addresses.length===0;if(e.latency&&s.kind==="local"&&j&&a.ports.length>0)return u(["nft","ss"],"relay behind an nftables redirect",{kind:"\
redirect",ports:a.ports,effect:{kind:"latency",latency:e.latency,jitter:e.jitter??0}});const R=e.latency?" Without it, latency works on this machine's loopback `ports` (with no `external_targets`), or\
 on a `dependency`.":"";throw new m.Nj(`The kernel of ${s.host.label} has no netem, which this fault needs.`,`Load it with \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r)\
.${R}`)}function Yt({ports:e,external_targets:t,peer:s,interface:o}){const a=[...t??[],s?.service??s?.selector??[]].flat();return[a.length>0?` to ${a.join(", ")}`:"",e?` on port ${e.join(", ")}`:"",o?
` on ${o}`:""].join("")}function ve(e){const t=s=>s;return l({use:e.use,example:e.example,strength:e.strength,evidence:"packets matched",sites:M,shape:{...e.shape,...zt,..."relayed"in e&&Xe},mistakes(s,o){
const a=t(s);return[...Ft(a,e.effect(a),o),...e.mistakes?.(a)??[]]},describe(s){const o=t(s),{peer:a}=o,{latency:d,jitter:u=0}=e.effect(o),v=d&&d+u,j=e.summary(o),R=qe(j,o);if(R)return{...R,demand:{...R.
demand,latency:v}};const W=st(o),V={latency:v,interfaces:W.interfaces,namespaces:a?.namespace?[a.namespace]:[],services:[a?.service??[],W.addresses.filter(Q=>!(0,me.Ap)(Q))].flat()},X=a?{...W,addresses:[
...W.addresses,JSON.stringify(a)]}:W;return{summary:j+Yt(o),demand:V,scope:X}},async plan(s,o){const a=t(s),{site:d}=o,u=e.effect(a),v=(a.proxy??a.dependency)!==void 0&&e.relayed?.(a);if(v)return et(a,
v);const{direction:j,peer:R,interface:W,external_targets:V}=a,X=d.kind==="kubernetes"?await At(u,{direction:j,peer:R,device:W,externalTargets:V},{...o,site:d}):await Jt(u,st(a),{...o,site:d}),Q=u.partition?.
action==="drop"||(u.loss??0)>=Wt;return{...X,traits:{dropsPackets:Q}}}})}const Vt=ve({use:"Narrow a link, to test large responses, streaming and back-pressure.",example:{rate:"1mbit",ports:[6379]},strength:{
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
tarts it.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:N,confirm:!0,shape:{...b,signal:f},mistakes:K,describe:e=>({summary:`SIG${e.signal} to ${C(e)}`,demand:S(e)}),plan:(e,t)=>F(
e,t,({label:s,as:o,inState:a,send:d,victims:u})=>{const v=a("[^Z]").join(" || ");return{abrupt:!0,traits:{once:!0,instant:!0},victims:u,steps:[{kind:"shell",what:`the kill of ${s}`,run:[(0,w.sh)(`${v}\
 || { echo "it had already ended" >&2; exit 1; }
${d(e.signal)}`,o)],undo:[],meter:{read:(0,w.sh)(`if ${v}; then echo "the process outlived the signal"; exit 1; fi`,o),shows:`${s} ended`}}]}})}),as="look() { read -r stat </proc/$1/stat && set -- ${s\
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
exit 0`;function hs({label:e,as:t,family:s},o){const a=`/tmp/chaos-action-${o}`,d=`${a}/stopped`,u=(...Q)=>(0,w.sh)([as,...Q].join(`
`),t),v=s.toSorted((Q,ne)=>Number(Q.born)-Number(ne.born)||Q.pid-ne.pid),j=v.map(({pid:Q,born:ne})=>`look ${Q} && [ "$born" = ${ne} ]`),R=`${j[0]} && [ "$state" = T ]`,W=u(cs(d),ds,is(s.map(({pid:Q})=>Q)),
`mkdir -m 700 ${a} && touch ${d} || exit`,"tree=none threads=",...v.map(({pid:Q},ne)=>`${j[ne]} && stop ${Q}`),ls),V=u(ot(d),`if [ -e ${d} ]; then`,"  for pid in $(noted '*'); do kill -CONT $pid; done",
"  left=$(noted T)",'  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',"fi",`rm -rf ${a}`),X=u(ot(d),`${R} || { echo "the process is not stopped"; exit 1; }`,"running=$(noted '[RS]\
')",'[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }');return{kind:"shell",what:`the pause of ${e}`,run:[W],undo:[V],gone:u(`[ ! -e ${a} ] && ! { ${R}; }`),meter:{
read:X,shows:`${e} was stopped`}}}const us=l({use:"Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answers.",evidence:"process state",example:{port:6379},
sites:N,shape:b,mistakes:K,describe:e=>({summary:`pause ${C(e)}`,demand:S(e)}),plan:(e,t)=>F(e,t,s=>({steps:[hs(s,t.tag)]}))}),ps=new Map([["cpu_stress",dt],["memory_exhaust",yt],["disk_stress",pt],["\
disk_fill",ut],["network_latency",ts],["network_loss",ss],["network_corrupt",Xt],["network_duplicate",Zt],["network_bandwidth",Vt],["network_partition",os],["connection_reset",Qt],["lost_reply",ns],["\
http_error",es],["process_pause",us],["process_kill",rs],["container_pause",Y],["container_kill",ee],["pod_kill",xt],["pod_failure",Tt],["chaos_mesh",Dt],["traffic_spike",wt],["command",B]])}),4216:((se,G,r)=>{
r.d(G,{_q:()=>m,jn:()=>w,lz:()=>l});const m=N=>({connections:`${N}.connections`,calls:`${N}.calls`}),w={interval:500,lag:0,rate:!0},l=N=>`traffic to ${N}`}),82562:((se,G,r)=>{r.d(G,{Hn:()=>_,Ji:()=>N,
Jr:()=>l,MP:()=>M,NY:()=>x,Wz:()=>$,Zm:()=>D,i:()=>w,q6:()=>g});var m=r(30012);const w=({success_criteria:y})=>y.filter(p=>p.subject!==void 0),l=({checks:y},p)=>y.filter(({when:T})=>T.includes(p)),N=({
checks:y})=>y.filter(({when:p})=>p.some(T=>T!=="baseline")),M=({probes:y})=>y.filter(p=>p.kind==="request"&&p.verifies),D=y=>`${y}: every acknowledged write is read back`,x=({setup:y,compose:p})=>y.length>
0||p!==void 0,_=({duration:y,range:p})=>y*(0,m.JS)(p),$=2e4,g=(y,p)=>y.start_after<p.start_after+p.duration&&p.start_after<y.start_after+y.duration}),23689:((se,G,r)=>{r.d(G,{N6:()=>N,PZ:()=>D,Vr:()=>M,
ic:()=>x});const m=" to ",w="*",l=80,N=_=>/^3\d\d( to |$)/.test(_);function M(_,$){const y=($.replace(/^(\w+:)?\/\/[^/]*/,"")||"/").split("/").map(p=>/\d/.test(p)?w:p);return`${_}${m}${y.join("/").slice(
0,l)}`}const D=_=>N(_)?_.slice(0,3):_;function x(_,$){const[g,y]=[_,$].map(p=>p.split(m)[1]?.split("/"));return!g||!y?!0:g.length===y.length&&g.every((p,T)=>p===w||p===y[T])}}),32528:((se,G,r)=>{r.d(G,
{TS:()=>$,YP:()=>y,_y:()=>_,b3:()=>p,wR:()=>g});var m=r(88532),w=r(82562),l=r(7722),N=r(92413),M=r(35703),D=r(97104);const x=(0,l.wC)("a name without < > = or !",/^[^<>=!≤≥≠\n]+$/);function _(T){
const i={name:x.optional().describe("Default: its type"),...T.shape},n=(0,l.HP)({type:l.n8,...i}).transform((h,O)=>{const E=T.mistakes?.(h)??[];for(const U of E)O.issues.push({code:"custom",input:h,...U});
if(E.length>0)return m.tm;const I=h,b=I.type.toLowerCase();return{...T.build(h),name:I.name?.replace(/\s+/g," ")??b,type:b}});return{...T,shape:i,schema:n}}const $=(0,D.Ed)(.01,w.Wz).prefault(50).describe(
"Requests a second"),g=(0,D.p0)(1,3e5).prefault("2s").describe("A request that takes longer has failed"),y=(0,D.p0)(100,36e5).prefault("1s").describe("The time between two samples"),p=(0,N.G)("secret",
M.Wt).optional().describe("Never written to a log or report")}),2417:((se,G,r)=>{r.d(G,{$A:()=>T,D3:()=>U,Dx:()=>S,Gi:()=>H,I4:()=>I,MZ:()=>k,Vb:()=>b,XG:()=>K,c_:()=>z,iM:()=>f});var m=r(88343),w=r(88532),
l=r(7722),N=r(92413),M=r(35703),D=r(97104),x=r(82562),_=r(84417),$=r(32528),g=r(11848),y=r(62397),p=r(94300);const T=["uuid","n"],i=(0,l.HP)({header:l.n8}),n=m.L5J().transform((P,J)=>{const F=(0,l.u4)(
P)?i.safeParse(P):g.U1.safeParse(P);return F.success?F.data:(J.issues.push(...F.error.issues),w.tm)}).meta({type:["string","object"]}),h=(0,M.Ed)(P=>(0,p.VE)((0,l.aB)(P))),O={name:l.n8.optional(),url:(0,N.
G)("host",l.n8),...y.zE,body:h.optional(),timeout:(0,D.p0)(1,3e5).optional(),retries:(0,l.nd)(0,10).prefault(0),ca:y.A0.ca,insecure:y.A0.insecure.unwrap().optional()},E=(0,l.HP)({...O,capture:(0,l.Tj)(
n).optional()}),I={base_url:l.q3.optional().describe("Goes before each step's `url` that starts with /"),headers:$.b3,login:(0,l.p_)(E,{max:10}).prefault([]).describe("Steps that run once for all jour\
neys, and again when they are refused"),steps:(0,l.p_)(E,{min:1,max:20}).describe("The requests of one journey"),verify:(0,l.HP)(O).optional().describe("A request that reads one write back, after reco\
very"),rate:(0,D.Ed)(.01,x.Wz).prefault(10).describe("Journeys a second"),timeout:$.wR.describe("A journey that takes longer has failed"),...y.A0},b=({name:P,method:J,url:F})=>P??`${J} ${F.replace(/^https?:\/\/[^/]*|\?.*/g,
"")||"/"}`,U=({method:P})=>!["GET","HEAD","OPTIONS"].includes(P);function f(P,J){const F=(0,p.rG)(P)!==void 0,Z=F?"":P,ee=J&&(F||P.startsWith("/"))?J.replace(/\/$/,"")+Z:P,[,Y="",c=""]=/^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.
exec(ee)??[];return URL.canParse(Y)?{origin:new URL(Y),rest:c.startsWith("/")?c:`/${c}`}:void 0}const k=({url:P,headers:J={},body:F,expect:Z})=>[[["url"],P],...Object.entries(J).map(([ee,Y])=>[["heade\
rs",ee],Y]),[["body"],F],[["expect","body"],Z?.body],...(Z?.json??[]).map(({path:ee,value:Y})=>[["expect","json",ee.text],(0,l.aB)(Y)])].flatMap(([ee,Y])=>(0,p.wX)(Y).map(c=>[[...ee],c])),C=P=>P.flatMap(
({capture:J={}})=>Object.keys(J)),S=P=>[...T,...C(P.steps)];function K({login:P,steps:J,verify:F}){const Z=[...J,...F?[F]:[]].flatMap(({url:Y,headers:c={}})=>[...Object.entries(c),...new URLSearchParams(
Y.replace(/^[^?]*/,""))].flatMap(([B,L])=>(0,_.eh)(B)?(0,p.wX)(L):[])),ee=Y=>Z.includes(Y)||(0,_.eh)(Y)||/jwt|session/i.test(Y);return[...C(P),...C(J).filter(ee)]}function z({verify:P}){return!P||P.expect?.
json||P.expect?.body!==void 0?[]:[`finds a lost write only by ${P.expect?"its status":"a 404 or an empty answer"}, and no doubled one. Give its \`verify\` an \`expect.json\`.`]}function H(P){const J=(0,y.
rl)(P),F=(B,L)=>J.push({path:B,message:L}),Z=[...["login","steps"].flatMap(B=>P[B].map((L,A)=>[[B,A],L])),...P.verify?[[["verify"],P.verify]]:[]],ee=C(Z.map(([,B])=>B)),Y=(B,L,A)=>{if(!A.includes(L)){
if(ee.includes(L))return F(B,`needs {{${L}}} before it is captured. Capture it in an earlier step.`);F(B,`needs {{${L}}}, which nothing captures.${(0,l.ZA)(L,[...A,...ee])} The names here are ${A.join(
", ")}.`)}},c=[...T];for(const[B,L]of Z){for(const[A,te]of k(L))Y([...B,...A],te,c);for(const A of(0,y.rl)(L))F([...B,...A.path],A.message);f(L.url,P.base_url)||F([...B,"url"],"must be a URL with a fi\
xed host, or a path that starts with /. A path needs a `base_url`: see docs/flows.md.");for(const A of C([L]))(T.includes(A)||!/^[a-z_]\w*$/i.test(A))&&F([...B,"capture",A],"cannot be captured. Give i\
t a name of letters and digits, other than uuid and n."),c.push(A)}for(const[B,L]of Object.entries(P.headers??{}))for(const A of(0,p.wX)(L))Y(["headers",B],A,[...T,...C(P.login)]);if(P.verify){const B=S(
P);P.steps.some(U)?k(P.verify).some(([,L])=>B.includes(L))||F(["verify"],"would read the same for every journey. Use a captured value or {{uuid}}, to name the journey's own write."):F(["verify"],"has \
no write to read back. Give a step a `method` such as POST.")}return J}}),94300:((se,G,r)=>{r.d(G,{Bq:()=>I,Oe:()=>T,SJ:()=>i,VE:()=>E,r:()=>O,rG:()=>$,us:()=>x,wX:()=>_});var m=r(7722),w=r(35703),l=r(
11848),N=r(62397);const M=/\{\{\s*([^{}]*?)\s*\}\}/g,D=/^\{\{\s*(\w+)\s*\}\}$/;class x extends Error{}const _=(b="")=>[...b.matchAll(M)].map(([,U=""])=>U),$=b=>D.exec(b)?.[1];function g(b,U){const f=b.
split(M);if(f.length===1)return()=>b;const k=f.map((C,S)=>f.filter((K,z)=>z<S&&z%2===0).join(""));return C=>f.reduce((S,K,z)=>S+(z%2?U(C[K],k[z]??""):K),"")}const y=b=>encodeURIComponent(Buffer.from((0,l.
e1)(b)).toString()).replace(/^\.\.?$/,U=>"%2E".repeat(U.length)),p=b=>g(b,l.e1),T=b=>g(b,y),i=b=>g(b,U=>{if(!(0,w.FX)((0,l.e1)(U)))throw new x("a captured value cannot go in a header");return(0,l.e1)(
U)}),n=(b,U)=>(U.replace(/\\./g,"").match(/"/g)?.length??0)%2===1?JSON.stringify((0,l.e1)(b)).slice(1,-1):(0,m.aB)(b),h=b=>(0,l.e1)(b).replace(/[<>&"']/g,U=>`&#${U.charCodeAt(0)};`);function O(b,U=""){
return U.includes("x-www-form-urlencoded")?g(b,y):U.includes("json")||(0,N.gw)(b)?g(b,n):g(b,U.includes("xml")||b.trimStart().startsWith("<")?h:l.e1)}const E=b=>b.replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g,
"$1");function I(b,U){if(Array.isArray(b))return b.map(k=>I(k,U));if((0,m.u4)(b))return Object.fromEntries(Object.entries(b).map(([k,C])=>[k,I(C,U)]));if(typeof b!="string")return b;const f=$(b);return f===
void 0?p(b)(U):U[f]}}),42604:((se,G,r)=>{r.d(G,{F:()=>p});var m=r(38522),w=r.n(m),l=r(23689),N=r(11848);const M=16*1024,D=Buffer.alloc(0),x=/charset="?(iso-8859-1|latin-?1|windows-1252)/i,_=4*2**20,$={
finishFlush:m.constants.Z_SYNC_FLUSH,maxOutputLength:32*2**20};function g(T,i){const n=T.findIndex((h,O)=>O%2===0&&h.length===i.length&&String(h).toLowerCase()===i);return n===-1?void 0:String(T[n+1])}
function y(T,i){const n=E=>(0,m.brotliDecompressSync)(E,{...$,finishFlush:m.constants.BROTLI_OPERATION_FLUSH}),h=E=>(0,m.unzipSync)(E,$),O=E=>(0,m.inflateRawSync)(E,$);for(const E of i==="br"?[n]:[h,O])
try{return E(T)}catch{}return T}class p{expected;done;status=0;isComplete=!1;failed=!1;isAsExpected=!1;mismatch;raw=[];parsed;location;encoding;endless=!1;charset="utf8";text;kept=[];size=0;unmatched;constructor(i,n){
this.expected=i,this.done=n,this.unmatched=i.text===void 0?void 0:D}onHeaders(i,n){this.status=i,this.raw=n,this.failed=this.expected.status?!this.expected.status.test(String(i)):i>=400;const h=g(n,"c\
ontent-type")??"";this.endless=h.startsWith("text/event-stream"),x.test(h)&&(this.charset="latin1"),this.expected.text!==void 0&&(this.text=Buffer.from(this.expected.text,this.charset)),i>=300&&i<400&&
(this.location=g(n,"location")?.replace(/[?#].*/,"")),this.needsBody&&(this.encoding=g(n,"content-encoding")?.toLowerCase())}onData(i){const{text:n}=this,h=this.encoding||this.isKeptWhole?_:M;if(this.
needsBody&&this.size<h&&(this.kept.push(i),this.size+=i.length),n&&this.unmatched&&(!this.encoding||this.endless)){const O=this.encoding?this.body():Buffer.concat([this.unmatched,i]);this.unmatched=O.
includes(n)?void 0:O.subarray(-n.length)}return this.endless&&(this.failed||!this.unmatched)}onComplete(){this.isComplete=!0;const{status:i,failed:n,location:h,text:O}=this;this.encoding&&O&&!n&&this.
body().includes(O)&&(this.unmatched=void 0);const E=n?void 0:this.expected.json?.find(({path:f,value:k})=>!(0,N.ie)(f.find(this.json()),k));this.mismatch=E&&{path:E.path.text,expected:E.value,found:E.
path.find(this.json())};const I=!n&&this.unmatched?" without the expected text":E&&` with another ${E.path.text}`,b=n||I!==void 0;this.isAsExpected=!b;const U=!b&&h!==void 0&&this.expected.namesDestination;
this.done({name:U?(0,l.Vr)(i,h):`${i}${I??""}`,failed:b,detail:b||h!==void 0?this.excerpt:void 0})}onError(i){this.done({name:i,failed:!0})}headers(i){return this.raw.flatMap((n,h)=>h%2===0&&String(n).
toLowerCase()===i?String(this.raw[h+1]):[])}json(){return this.parsed??={json:(0,N.qF)(this.body().toString(this.charset))},this.parsed.json}excerpt=()=>this.location===void 0?this.body().toString(this.
charset,0,M):`Location: ${this.location}`;get needsBody(){return this.failed||this.unmatched!==void 0||this.isKeptWhole}get isKeptWhole(){return this.expected.json!==void 0||this.expected.keepsBody===
!0}body(){const i=Buffer.concat(this.kept);return this.encoding?y(i,this.encoding):i}}}),34481:((se,G,r)=>{r.d(G,{L:()=>g,Y:()=>x});var m=r(87206),w=r(42191),l=r(33616);const N=1500,M=2**20,D=/^HTTP\/1\.\d 100[ \r]/;
function x({username:y,password:p}){const T=Buffer.from(unescape(`${y}:${p}`),"latin1").toString("base64");return y||p?`Basic ${T}`:void 0}function _(y,p){const T=y.read.bind(y);return y.read=i=>{const n=T(
i);for(let h=0;n&&p()&&D.test(n.toString("latin1",h,h+13));)n.write("102",h+9),h=n.indexOf(`\r
\r
`,h)+4;return n},y}function $(y,p,T,i){const n=`${y.hostname}:${(0,l.HM)(y)}`;return(h,O)=>p.connect({path:n,headers:[...T,"host",n]},(E,I)=>{if(E)return O(E,null);if(I.statusCode===200)return i({...h,
httpSocket:I.socket},O);I.socket.destroy(),O(new Error(`${I.statusCode} from the proxy`),null)})}async function g(y,p,T,{cwd:i,env:n}){(await Promise.resolve().then(r.t.bind(r,78877,23))).setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:O,Client:E}=await r.e(752).then(r.t.bind(r,24371,19)),I=O({ca:p.ca&&(0,w.R)(p.ca,i),rejectUnauthorized:!p.insecure,timeout:T}),b=(0,l.
iJ)(y,n),U=b&&x(b),f=U?["proxy-authorization",U]:[],k=y.protocol==="http:"?b:void 0,C=z=>{if(!k)return z;const H=z.headers.some((P,J)=>J%2===0&&P==="host")?[]:["host",y.host];return{...z,path:y.origin+
z.path,headers:[...z.headers,...H,...f]}};function S(){const z=b&&!k?new E(b.origin):void 0,H=z?$(y,z,f,I):I,P=(ee,Y)=>H(ee,(c,B)=>{if(c)return Y(c,null);const L=_(B,()=>Z.awaitsHead);Y(null,L)}),J={headersTimeout:0,
bodyTimeout:0,keepAliveTimeout:N,maxHeaderSize:M},F=new E((k??y).origin,{connect:P,...J}),Z={client:F,awaitsHead:!1,destroy:()=>{Promise.all([F.destroy(),z?.destroy()])}};return Z}const K=[];return{send(z,H){
const P=K.pop()??S();let J=!1;return P.awaitsHead=!0,P.client.dispatch(C(z),{onConnect(){},onHeaders(F,Z){return P.awaitsHead=F<200,F>=200&&H.onHeaders(F,Z),!0},onData(F){return J||!H.onData(F)||(J=!0,
H.onComplete(),queueMicrotask(P.destroy)),!0},onComplete(){J||(K.push(P),H.onComplete())},onError(F){if(J)return;P.client.destroyed||K.push(P);const Z=(0,m.$N)(F);H.onError(Z===void 0||Z.startsWith("U\
ND_")?F.message:Z)}}),P.destroy},close:()=>K.splice(0).forEach(z=>z.destroy())}}}),11848:((se,G,r)=>{r.d(G,{U1:()=>$,bE:()=>g,e1:()=>p,ie:()=>T,qF:()=>y});var m=r(57975),w=r.n(m),l=r(50393),N=r(88343),
M=r(87206),D=r(7722),x=r(92413);function _(i){try{const n=(0,l.wE)(i.trim());return{text:i.trim(),find(h){const O=h===void 0?[]:n.query(h).values();return O.length>1?O:O[0]}}}catch(n){const h=(0,M.bD)(
n).replace(/ \('.*$/s,"");throw new D.FQ(`"${i}" is not a JSONPath (${h}). Write it like $.items[0].id.`)}}const $=(0,D.Uy)("a JSONPath such as $.id",_),g=(0,x.G)("payload",N.g1P(N.YjP(),N.L5J(),{error:'\
must be a map of "JSONPath: value" pairs.'}).refine(i=>Object.keys(i).length>0,"is empty, so any answer would do. Write it like { $.paid: true }.").transform((i,n)=>Object.entries(i).flatMap(([h,O])=>{
try{return{path:_(h),value:O}}catch(E){return n.issues.push({code:"custom",input:h,path:[h],message:(0,M.bD)(E)}),[]}})));function y(i){const n=/\d{16}/.test(i)?i.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi,
h=>/^-?\d{16,}$/.test(h)?JSON.stringify(D.rv+h):h):i;try{return JSON.parse(n.replace(/^\uFEFF/,""))}catch{return}}const p=i=>typeof i=="string"?i.replace(D.rv,""):(0,D.aB)(i);function T(i,n){return i===
void 0?!1:typeof i=="object"||typeof n=="object"?(0,m.isDeepStrictEqual)(i,n):typeof i=="string"&&typeof n=="number"?i.trim()!==""&&Number(i)===n:p(i)===p(n)}}),62397:((se,G,r)=>{r.d(G,{A0:()=>g,EV:()=>h,
gw:()=>i,iY:()=>n,rl:()=>T,zE:()=>$});var m=r(94131),w=r(7722),l=r(92413),N=r(35703),M=r(32528),D=r(34481),x=r(11848);const _=(0,w.wC)("a status such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),$={method:(0,w.
yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:M.b3,body:N.rf.optional().describe("Text, or a map or list to send as JSON"),expect:(0,w.HP)({status:(0,w.h9)(_).optional(),
body:(0,l.G)("payload",w.Qq).optional(),json:x.bE.optional()}).optional().describe("`status` (one or a list, such as 200 or 2xx; default: below 400, and no redirect that the baseline did not have), te\
xt that the `body` contains, and `json`, a map from JSONPaths to values")},g={ca:(0,l.G)("file",w.Qq).optional().describe("A PEM certificate to trust, or the path of one"),insecure:w.Jt.prefault(!1).describe(
"Do not check the server's certificate")},y=["transfer-encoding","keep-alive","upgrade","expect"];function p(O,E,I=""){const b=Buffer.byteLength(I);return O==="content-length"&&E!==String(b)?`is not t\
he body's length, which is ${b}. Remove it: it is set for you.`:y.includes(O)||O==="connection"&&!/^(close|keep-alive)$/i.test(E)?"cannot be sent by a probe, which makes plain requests. Remove it.":void 0}
const T=({headers:O={},body:E})=>Object.entries(O).flatMap(([I,b])=>{const U=p(I.toLowerCase(),b,E);return U?[{path:["headers",I],message:U}]:[]}),i=(O="")=>/^\s*(\[|\{(?!\{))/.test(O);function n(O,E,...I){
const b=(0,D.Y)(O),U=I.flatMap((f={})=>Object.entries(f)).map(([f,k])=>[f.toLowerCase(),k]);return{"user-agent":m._O,...b&&{authorization:b},...i(E)&&{"content-type":"application/json"},...Object.fromEntries(
U)}}const h=({status:O,body:E,json:I}={})=>({status:O&&new RegExp(O.join("|").replace(/x/gi,".")),text:E,json:I})}),91851:((se,G,r)=>{r.d(G,{_:()=>ee,u:()=>Y});var m=r(7722),w=r(21579),l=r(32528);const N=(0,l.
_y)({use:"Runs a shell command on this machine. Exit 0 is a success, and its running time is its latency.",kind:"request",shape:{run:m.K$.describe("Run by `sh -e`"),interval:l.YP,timeout:l.wR},build:({
run:c,interval:B,timeout:L})=>({kind:"request",rate:1e3/B,timeout:L,open:A=>Promise.resolve({send(te){const q=A.launch(c),oe=()=>{q.stop(0)};return q.exited.then(ce=>{const ie=ce!==0;te({name:`exit ${ce}`,
failed:ie,detail:ie?()=>(0,w.aN)(q.output()).error??"":void 0}),oe()}),oe},close(){}})})});var M=r(33616),D=r(2417);const x=(0,l._y)({use:"Makes journeys of several requests at a fixed rate. [Flows](f\
lows.md) has the keys of a step.",kind:"request",shape:D.I4,mistakes:D.Gi,build(c){const B=c.steps.map(L=>{const A=(0,D.iM)(L.url,c.base_url)?.origin??new URL(L.url);return{name:(0,D.Vb)(L),host:(0,M.
w4)(A),port:(0,M.HM)(A)}});return{kind:"request",rate:c.rate,timeout:c.timeout,host:B[0]?.host,port:B[0]?.port,steps:B,doubts:(0,D.c_)(c),verifies:c.verify!==void 0,open:async(L,A)=>(await r.e(411).then(
r.bind(r,86792))).openJourneys(c,L,A)}}});var _=r(42604),$=r(34481),g=r(62397);const y=(0,l._y)({use:"Sends requests at a fixed rate.",kind:"request",shape:{url:m.q3.describe("Redirects are not follow\
ed"),...g.zE,rate:l.TS,timeout:l.wR,...g.A0},mistakes:g.rl,build(c){const{rate:B,timeout:L,method:A,body:te}=c,q=new URL(c.url),oe={path:q.pathname+q.search,method:A,headers:Object.entries((0,g.iY)(q,
te,c.headers)).flat(),body:te},ce=c.expect?.status===void 0,ie={...(0,g.EV)(c.expect),namesDestination:ce};return{kind:"request",rate:B,timeout:L,host:(0,M.w4)(q),port:(0,M.HM)(q),path:q.pathname,anyStatus:ce,
async open(le){const pe=await(0,$.L)(q,c,L,le);return{send:he=>pe.send(oe,new _.F(ie,he)),close:()=>pe.close()}}}}});var p=r(88343),T=r(87206),i=r(81670),n=r(97104),h=r(86828);const O=3e5;function E(c,B){
const L=[];return h.K3D.parse(c).iterate({enter({name:A,from:te,to:q}){B(A)&&L.push(c.slice(te,q))}}),L}function I(c){const B=E(c,A=>A==="VectorSelector").map(A=>A.replace(/^(\w+\s*\(\s*)+/,"")),L=A=>c.
replace(/\s/g,"").includes(`${A}(`);return[...new Set(B)].filter(A=>/^[\w:.]*\s*(\{.*\})?$/s.test(A)&&!L(A))}function b(c){const L=E(c,A=>A==="MatrixSelector"||A==="SubqueryExpr").map(A=>/\[\s*([\w.]+)[^[]*$/.
exec(A)?.[1]??"");return Math.max(0,...L.map(A=>(0,n.sQ)(A,{long:!0})||0))||void 0}const U=(c,B)=>`last_over_time(${c}[${Math.ceil(B)+1}ms])`,f=(c,B)=>`count(${c} unless ${U(c,B)})`,k=(c,B)=>`count(${U(
c,B+O)} and on (job, instance) (up == 0)) unless count(${c})`,C=15e3,S=5e3,K={partial_response:"false",deny_partial_response:1,latency_offset:"1ms",nocache:1},z=p.Ikc({data:p.L5J().optional(),error:p.
YjP().optional(),warnings:p.YOg(p.YjP()).nullish(),isPartial:p.zMY().optional()});function H({status:c,data:B},L){let A={};try{A=(0,i.Wp)(z,B)}catch{}if(c!==200||!(0,m.u4)(A.data))throw new Error(`${L}\
 answered ${c} without a result: ${A.error??"check the URL and the headers"}`);const te=A.warnings?.find(q=>!q.startsWith("PromQL "));if(te??A.isPartial)throw new Error(`${L} answered only in part${te?
`: ${te}`:""}`);return A.data}function P(c){let B;c.resultType==="vector"?B=c.result.map(A=>A.value??[0,"NaN"]):c.resultType==="matrix"?B=c.result.flatMap(A=>A.values??[[0,"NaN"]]):B=[c.result];const L={
"+Inf":Number.MAX_VALUE,"-Inf":-Number.MAX_VALUE};return B.map(([,A])=>L[A]??Number(A.trim()||NaN))}const J=(0,l._y)({use:"Runs a PromQL query. The probe's name is its metric.",kind:"gauge",shape:{query:m.
Qq.describe("An instant query with a result of any type"),url:m.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`"),interval:l.YP,headers:l.b3,on_empty:(0,m.
yL)(["no_data","zero"]).prefault("no_data").describe("What a result with no series means"),lag:(0,n.p0)(0,n.d_).optional().describe("How long a phase runs before samples count. Default: the query's lo\
ngest range, else 15s")},build:({query:c,url:B,interval:L,headers:A,on_empty:te,lag:q})=>({kind:"gauge",unit:"number",interval:L,lag:q??b(c)??C,open({env:oe,monitoringUrl:ce}){const ie=m.q3.safeParse(
B??ce??(oe.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!ie.success)throw(0,T.Gq)("The monitoring URL is not a URL.","Start it with http:// or https://.");const le=new URL(ie.data);le.pathname=`${le.
pathname.replace(/\/+$/,"")}/api/v1/query`;async function pe(he,ae,ye){const ue={params:{query:ae,time:he,...K},headers:A,signal:ye,timeout:S,redirects:5},_e=await(0,i.kA)(le.href,ue).catch(ge=>Promise.
reject(new Error(`cannot reach ${le.host}: ${(0,T.bD)(ge)}`)));return P(H(_e,le.host))}return Promise.resolve(async(he,ae)=>{const ye=Date.now()/1e3,ue=he===void 0?[]:I(c),_e=async we=>(await Promise.
all(we.map(be=>pe(ye,be,ae)))).some(({length:be})=>be>0),[ge,$e,Oe]=await Promise.all([pe(ye,c,ae),_e(ue.map(we=>f(we,he??0))),_e(/\babsent/.test(c)?[]:ue.map(we=>k(we,he??0)))]);if(Oe)throw new Error(
"its series have gone, since their target does not answer the scrapes");if(ge.length===0&&te==="zero")return{values:[0],stale:$e,empty:!0};if(ge.length===0)throw new Error("the query matches no series\
: correct it, or set `on_empty: zero`");return{values:ge,stale:$e}})}})});var F=r(77030);const Z=(0,l._y)({use:"Opens a connection, and closes it.",kind:"request",shape:{address:m.sR.describe("host:po\
rt"),rate:l.TS,timeout:l.wR},build:({address:c,rate:B,timeout:L})=>({kind:"request",rate:B,timeout:L,host:c.host,port:c.port,connectsOnly:!0,open:()=>Promise.resolve({send(A){const te=(0,F.connect)(c,
()=>{A({name:"connected",failed:!1}),te.destroy()});return te.on("error",q=>A({name:(0,T.$N)(q)??q.message,failed:!0})),()=>te.destroy()},close(){}})})}),ee=new Map([["http",y],["flow",x],["tcp",Z],["\
command",N],["prometheus",J]]),Y=(0,m.VK)(new Map([...ee].map(([c,{schema:B}])=>[c,B])))}),18991:((se,G,r)=>{r.d(G,{O:()=>D,o:()=>M});var m=r(97104),w=r(65655),l=r(25594);const N=1e4;function M({phase:x,
left:_,latency:$,errorRate:g}){const y=[x,_!==void 0&&`${(0,m.a3)(Math.ceil(_/1e3)*1e3||1e3)} left`,$!==void 0&&`p95 ${(0,m.a3)($)}`,g!==void 0&&`errors ${(0,m.l9)(g)}`];return`  ${(0,l.fj)(y," \xB7 ")}`}
function D(x,_){let $=0;return g=>{if(!(g.type==="progress"&&_()-$<N))switch($=_(),g.type){case"progress":return M(g);case"phase":return`  ${g.phase}${g.length?` (${(0,m.a3)(g.length)})`:""}`;case"ste\
p":return`  ${(0,w.pj)(g.text)}`;case"experiment":return`Experiment: ${(0,w.pj)(g.name)}`;case"outcome":return`
${(0,w.yz)(g.result,{color:x})}
`;case"warning":return`Warning: ${(0,w.pj)(g.message)}`}}}}),81670:((se,G,r)=>{r.d(G,{EN:()=>x,FN:()=>N,Wp:()=>_,kA:()=>D});var m=r(87206),w=r(97104),l=r(33616);const N=$=>URL.canParse($)?new URL($).host:
"an invalid URL";function M($){if(!$)return!1;const{protocol:g,hostname:y,username:p,password:T}=$,i=p?{username:decodeURIComponent(p),password:decodeURIComponent(T)}:void 0;return{protocol:g,host:y,port:(0,l.
HM)($),auth:i}}async function D($,{timeout:g,direct:y,signal:p,redirects:T=0,...i}){const{default:n}=await r.e(789).then(r.bind(r,89789)),h=AbortSignal.timeout(g);try{return await n.request({...i,url:$,
proxy:!y&&M((0,l.iJ)(new URL($),process.env)),signal:p?AbortSignal.any([p,h]):h,maxRedirects:T,maxContentLength:2**25,responseType:"text",validateStatus:null})}catch(O){const E=h.aborted?`no answer in\
 ${(0,w.a3)(g)}`:(0,m.$N)(O);throw new Error(E??"no answer")}}function x({status:$,data:g}){if($!==200)throw new Error(`status ${$}`);return g}function _($,g){try{return $.parse(JSON.parse(g))}catch{throw new Error(
"an answer in the wrong format")}}}),21579:((se,G,r)=>{r.d(G,{Re:()=>y,aN:()=>h,lS:()=>T});var m=r(97104),w=r(85683);const l=8*1024,N=32*1024+l,M=256*1024+l,D=3e3,x=250,_=300,$=20,g=O=>O.slice(O.indexOf(
`
`)+1);class y{mask;now;head="";tail="";length=0;marks=[];constructor(E,I){this.mask=E,this.now=I}add=E=>{const I=this.now();I-(this.marks.at(-1)?.time??-1/0)>=x&&(this.marks=[...this.marks.filter(b=>b.
time>=I-D),{time:I,length:this.length}]),this.head.length<N&&(this.head+=E.slice(0,N-this.head.length)),this.length+=E.length,this.tail+=E,this.tail.length>2*(N+M)&&(this.tail=this.tail.slice(-(N+M)))};end(E){
const I=this.mask(this.tail.slice(-M)).trimEnd(),b=Math.max(I.length-E,this.length>M?l:0);return b>0?g(I.slice(b)):I}recent(){const E=this.marks.find(({time:b})=>b>=this.now()-D);if(!E)return"";const I=this.
tail.slice(E.length-this.length).trimEnd().split(`
`).length;return this.end(M).split(`
`).slice(-I).join(`
`)}all(){if(this.length<=N+M)return this.mask(this.tail).trimEnd();const E=`[\u2026 about ${(0,m.z3)(this.length-N-M+2*l)} left out \u2026]`;return[this.mask(this.head).slice(0,-l),E,this.end(M)].join(
`
`)}}const p=O=>O.split(`
`).map(E=>(0,w.$Q)(E,_)),T=O=>p(O).slice(-$).join(`
`),i=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,n=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/;
function h(O){const E=p(O),I=E.slice(Math.max(0,E.lastIndexOf(w.eW))),b=S=>!n.test(S),U=I.findLastIndex(S=>b(S)&&i.test(S)),f=(I[U]??I.findLast(b))?.trim().replace(/^<ref \*\d+> /,""),C=U>=0&&U<I.length-
$?[...I.slice(U,U+$/2),"\u2026",...I.slice(-3)]:I.slice(-$);return{error:f,excerpt:C.join(`
`)}}}),53001:((se,G,r)=>{r.d(G,{cT:()=>w,oI:()=>N,u3:()=>l});var m=r(42090);const w=M=>[...new Set([...M.matchAll(/^\/proc\/(\d+)\//gm)].map(([,D])=>Number(D)))];async function l(M,D,x,_){const $=`/pr\
oc/${_??(M.kind==="container"?M.pid:"self")}/net`,g=D?.toString(16).toUpperCase().padStart(4,"0")??"[0-9A-F]{4}",{stdout:y}=await M.host.exec((0,m.sh)(`grep -hE ':${g} [0-9A-F:]+ 0A ' ${$}/tcp ${$}/tc\
p6`,x)),p=y.match(/.+/g)?.map(n=>n.trim().split(/\s+/)[9]);if(!p)return[];const T=await M.host.exec((0,m.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${p.join("|")}).$'`,x)),i=w((T.stdout.match(
/^\/proc.*\n(?=l)/gm)??[]).join(""));return i.length>0||x==="root"?i:l(M,D,"root",_)}async function N(M,D){const{stdout:x}=await M.host.exec((0,m.sh)("echo $$; cat /proc/[0-9]*/stat",D)),_=[...x.matchAll(
/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,p,T="",i,n,h=""])=>({pid:Number(p),name:T,parent:Number(i),session:Number(n),born:h})),$=new Map(_.map(p=>[p.pid,p])),g=p=>{const T=$.
get(p)?.parent;return T?[T,...g(T)]:[]},y=parseInt(x);return{all:_,ancestors:g,shell:y,guardSession:$.get(y)?.session}}}),33616:((se,G,r)=>{r.d(G,{HM:()=>N,iJ:()=>x,w4:()=>M});var m=r(87206),w=r(62607),
l=r(52518);const N=_=>Number(_.port)||(_.protocol==="https:"?443:80),M=_=>_.hostname.replace(/^\[|\]$/g,"");function D(_,$){const g=M($);if((0,w.Ap)(_))return(0,w.gR)(_,g);const[,y="",p]=/^\[?(.*?)\]?(?::(\d+))?$/.
exec(_)??[];return p&&Number(p)!==N($)?!1:y==="*"||`.${g}`.endsWith(`.${y.replace(/^\*?\.?/,"")}`)}function x(_,$){const g=n=>$[n]||$[n.toUpperCase()]||void 0,y=`${_.protocol.slice(0,-1)}_proxy`,p=g(y)?.
trim(),T=g("no_proxy")?.toLowerCase().match(/[^\s,]+/g)??[];if(!p||(0,l.YY)(M(_))||T.some(n=>D(n,_)))return;const i=p.includes("://")?p:`http://${p}`;if(/^https?:/i.test(i)&&URL.canParse(i))return new URL(
i);throw(0,m.Gq)(`${y} is not the URL of an HTTP proxy.`,`Correct it, or list ${M(_)} in no_proxy.`)}}),32090:((se,G,r)=>{r.d(G,{I:()=>D});var m=r(73024),w=r.n(m),l=r(76760),N=r.n(l);function M(x){return(0,m.
existsSync)((0,l.join)(x,".git"))?x:(0,l.dirname)(x)===x?void 0:M((0,l.dirname)(x))}const D=({cwd:x,workflow:_})=>_?.workspace??M(x)??x}),52518:((se,G,r)=>{r.d(G,{YY:()=>x,fy:()=>M,v7:()=>D});var m=r(
48161),w=r.n(m),l=r(62607);const N=/^(docker|br-|podman)/,M=_=>(0,l.U9)(_)||["0.0.0.0","::"].includes(_)||_.endsWith(".localhost");function D(_){const $=Object.values((0,m.networkInterfaces)()).flatMap(
(g=[])=>g);return M(_)||_===(0,m.hostname)().toLowerCase()||$.some(({address:g})=>(0,l.gR)(_,g))}function x(_){const $=Object.entries((0,m.networkInterfaces)()).flatMap(([g,y=[]])=>N.test(g)?y:[]);return D(
_)||$.some(({cidr:g})=>g!==null&&(0,l.gR)(g,_))}}),65821:((se,G,r)=>{r.d(G,{k:()=>w});const m=l=>l.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function w(l,N){const M=l.replace(/\[(!?)([^\]]+)\]|\*+|./gs,(D,x,_)=>{
if(D.startsWith("*"))return".*";if(D==="?")return".";if(_===void 0)return m(D);const $=_.replace(/(\w)-(\w)|./gs,(g,y,p="")=>y!==void 0&&y<=p?g:m(g));return`[${x&&"^"}${$}]`});return new RegExp(`^${M}\
$`,"is").test(N)}}),35703:((se,G,r)=>{r.d(G,{Ed:()=>x,FX:()=>N,Wt:()=>D,rf:()=>_});var m=r(88343),w=r(7722),l=r(92413);const N=$=>!/[^\t\x20-\x7e\xa0-\xff]/.test($),M=(0,w.d_)("text",{type:["string","\
number","boolean"]},$=>{if(!N($.trim()))throw new w.FQ("holds a character that a header cannot carry.");return $.trim()}),D=(0,w.Tj)(M).refine($=>Object.keys($).every(g=>/^[\w!#$%&'*+.^`|~-]+$/.test(g)),
"has a name that is not a header name."),x=$=>(0,l.G)("payload",m.vkY(g=>typeof g=="object"?$(g):g,w.Qq).meta({type:["string","number","boolean","object","array"]})),_=x(w.aB)})};
