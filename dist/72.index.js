export const id=72,ids=[72],modules={53935:((ie,F,r)=>{r.d(F,{E:()=>i});var $=r(80003),w=r(78277),g=r(7722);const K=/^(Bearer|Basic|Token) /i,N=/\{\{.*?\}\}|^[a-z-]+ |[\w.-]+=(?!=)|([^\s;,"{]{6,})/gi,
j=n=>n.map(({text:y})=>y).join("");function O({name:n},y){return y.spare(`\${${n}}`),`\${${n}}`}const A=(n,y)=>n.name&&y.hide(n.text)!==n.text?O(n,y):n.text;function P(n,y){y.add(j(n)),y.addUrl(j(n),{
whole:!0});for(const{name:u,text:b}of n)u&&y.addSent(b);return n.map(u=>u.name?O(u,y):u.text&&w.v5).join("")}function S(n,y,u){const b=j(n),d=!(n.every(({name:v,text:L})=>v?(0,$.RO)(v):L==="")&&!(0,$.
eh)(y))&&u.addHeader(y,b),f=n.length>1||(0,w.Fl)(b),c=v=>v.name?(!(0,$.L$)(y)&&!(0,$.RO)(v.name)&&u.addSent(v.text),O(v,u)):!d||v.text===""?v.text:f?(0,$.eh)(y)?v.text.replace(N,(L,B)=>B?w.v5:L):v.text:
(K.exec(b)?.[0]??"")+w.v5;return n.map(c).join("")}function _(n,y,u){for(const{name:b,text:p}of n)b&&!(0,$.RO)(b)&&!(0,$.RO)(y)&&u.addSent(p);return u.addTyped(j(n)),n.map(b=>b.name?O(b,u):b.text.replace(
g.rv,"")).join("")}function T(n){const y=/^(\s*\w+:\/\/[^:?#@]*:)([^?#]*)@/.exec(n),u=y?.[1]?.length??0,b=n.indexOf("?"),p=b<0?[]:[...n.slice(b).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)];return[...y?[[u,
y[0].length-1]]:[],...p.map(({index:d,0:f,1:c=""})=>[b+d+c.length,b+d+f.length])]}function C(n,y){const u=j(n),b=T(u);let p=0;const d=f=>{const c=p,v=p+f.text.length;p=v;const L=f.name?b.filter(([B,W])=>B<
v&&c<W):[];for(const[B,W]of(0,$.RO)(f.name??"")?[]:L)y.addSent(u.slice(Math.max(B,c),Math.min(W,v)));return L.length>0?O(f,y):A(f,y)};return n.map(d).join("")}function h(n,y){for(const[u,{name:b,text:p}]of n.
entries()){if(!b)continue;const d=/[a-z\d]*$/i.exec(j(n.slice(0,u)).slice(-100))?.[0]??"",f=/^[a-z\d]*/i.exec(j(n.slice(u+1)))?.[0]??"";(d||f)&&y.addJoined(p,d+p+f)}}function i(n,y,u,b){switch(b.addUrl(
j(n)),h(n,b),y){case"secret":return u===void 0?P(n,b):S(n,u,b);case"payload":return _(n,u??"",b);case"host":return C(n,b);case"file":case"shell":case void 0:return n.map(p=>A(p,b)).join("")}}}),87697:((ie,F,r)=>{
r.d(F,{Kn:()=>C,YB:()=>P,lc:()=>S,vP:()=>_});var $=r(4216),w=r(30012),g=r(91851),K=r(73436),N=r(7722),j=r(97104),O=r(26917);const A=h=>Array.isArray(h)?h:[];function P(h){const i=A(h).filter(N.u4).map(
({name:n,type:y})=>({name:String(n??y).trim().replace(/\s+/g," "),kind:g._.get(String(y).toLowerCase())?.kind}));return{requests:i.filter(({kind:n})=>n!=="gauge").map(({name:n})=>n),gauges:[...i.filter(
({kind:n})=>n==="gauge").map(({name:n})=>n),K.FI]}}function S(h,i,n,y){return A(h).flatMap((u,b)=>{try{return typeof u=="string"?[y(u)]:[y(JSON.stringify(u))]}catch(p){if(!(p instanceof N.FQ))throw p;
return n.add([...i,b],p.message),[]}})}function _(h,i){const n=A(h.dependencies).flatMap(u=>(0,N.u4)(u)?String(u.name).trim():[]),y={...P(h.probes),rates:(0,O.AX)(n)};return{success_criteria:S(h.success_criteria,
["success_criteria"],i,u=>(0,w.Ms)(u)?{text:u}:(0,K.Jn)(u,y)),stop_conditions:S(h.stop_conditions,["stop_conditions"],i,u=>(0,K.zB)(u,y,!0)),recovered_when:S(h.recovered_when,["recovered_when"],i,u=>(0,K.
Q7)(u,y))}}function T({subject:h,bound:i,phase:n},y,u){const b=y.faults.map(({target:L})=>L.kubernetes!==void 0);if(h.kind==="request")return y.probes.some(({kind:B})=>B==="request")||h.metric==="reco\
very_time"&&b.includes(!0)?void 0:"needs an http, flow, tcp or command probe to measure it. Add one under `probes`.";const p=(0,O.AX)(y.dependencies.map(({name:L})=>L)).includes(h.gauge),d=p?{kind:"ga\
uge",name:h.gauge,...$.jn}:y.probes.find(({name:L})=>L===h.gauge);if(d?.kind!=="gauge"){const L=h.gauge===K.FI;return b.includes(L)?void 0:`is measured only on ${L?"Kubernetes":"host and container"} t\
argets.`}const c=[...u?[]:[n==="during"?"duration":"baseline"],...i.times===void 0?[]:["baseline"]].find(L=>y[L]<d.lag+d.interval);if(!c)return;const v=(0,j.a3)(d.lag+d.interval);return p?`would get n\
o sample. Make \`${c}\` at least ${v}.`:`would get no sample, since those of ${d.name} count only after a lag of ${(0,j.a3)(d.lag)}. Make \`${c}\` at least ${v}, or set the probe's \`lag\`.`}function C(h,i){
for(const n of["success_criteria","stop_conditions","recovered_when"])for(const[y,u]of h[n].entries()){const b=u.subject&&T(u,h,n!=="success_criteria");b&&i.add([n,y],b)}}}),26917:((ie,F,r)=>{r.d(F,{AX:()=>T,
gF:()=>C,lZ:()=>S,or:()=>O});var $=r(4216),w=r(52518),g=r(7722),K=r(92413);const N={http:80,https:443,ws:80,wss:443,redis:6379,rediss:6379,postgres:5432,postgresql:5432,mysql:3306,mariadb:3306,mongodb:27017,
amqp:5672,amqps:5671,nats:4222,memcached:11211},j=/^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is;function O(h){const[,i="",n="",y="",u,b=""]=j.exec(
h.trim())??[],p=n.toLowerCase().split(/[+:]/),d=p.includes("srv")?void 0:p.map(v=>N[v]).find(Boolean),f=u?Number(u):d;if(!y||!f||f>65535)return;const c=["http","https"].find(v=>v===n.toLowerCase());return{
host:y.replace(/[[\]]/g,"").toLowerCase(),port:f,scheme:c,before:i,after:b}}const A="host:port, or a URL such as http://127.0.0.1:8081",P=(0,g.Uy)(A,h=>{const i=O(h);if(!i)throw new g.FQ(`must be ${A}\
.`);return i}),S=(0,g.HP)({name:(0,g.wC)("a name of letters, digits, dashes and underscores",/^[a-z][\w-]*$/i),address:(0,K.G)("host",P).optional().describe("host:port, or an http:// or https:// URL, \
as the service dials it"),env:(0,g.wC)("a variable's name, without the $",/^[a-z_]\w*$/i).optional().describe("The variable that holds the address. Needs no root"),client:g.n8.optional().describe("The\
 container that dials it"),ca:(0,K.G)("file",g.Qq).optional().describe("For https: a PEM certificate to verify it against, or the path of one")});function _({address:h,env:i,client:n},y){if(h&&i===void 0)
return{host:h.host,port:h.port,scheme:h.scheme,client:n};if(h||i===void 0)return[[],"needs exactly one of `address` and `env`."];if(n!==void 0)return[["client"],"cannot be used beside `env`, which rea\
ches no container. Give `address`."];const u=Object.hasOwn(y,i)?y[i]?.trim():void 0;if(!u)return[["env"],`needs the variable ${i}, which is not set. Set it to the address that the service uses.`];const b=/^\d+$/.
test(u),p=O(b?`localhost:${u}`:u);if(!p)return[["env"],`needs an address in ${i}, which holds something else. Set it to one ${A}.`];const{before:d,after:f,...c}=p;return{...c,variable:{name:i,before:d,
after:f,portOnly:b}}}const T=h=>h.flatMap(i=>Object.values((0,$._q)(i)));function C(h,i,n,y){const u=h.map(({name:d})=>d);for(const[d,{dependency:f}]of i.faults.entries()){if(f===void 0||u.includes(f))
continue;const c=(0,g.ZA)(f,u)||` Declare it under \`dependencies\`, as { name: ${f}, address: \u2026 }.`;y.add(["faults",d,"dependency"],`there is no dependency named "${f}".${c}`)}const b=[...i.success_criteria,
...i.stop_conditions,...i.recovered_when],p=new Map;return h.flatMap((d,f)=>{const c=(te,X)=>y.add(["dependencies",f,...te],X),v=_(d,n);if(Array.isArray(v))return c(...v),[];const{name:L,ca:B}=d,{scheme:W,
variable:Z,client:ee,host:de,port:ae}=v,le=Z?.name??`${ee} ${(0,w.fy)(de)?"":de} ${ae}`;p.has(le)&&c([],`is the same as ${p.get(le)}. Keep one of the two.`),p.set(le,L);const pe=b.some(({subject:te})=>te?.
kind==="gauge"&&te.gauge===(0,$._q)(L).calls),D=pe||i.faults.some(te=>te.dependency===L&&te.readsHttp);D&&!W&&c([Z?"env":"address"],`must start with http:// or https:// for ${pe?(0,$._q)(L).calls:"htt\
p_error"}.`),B!==void 0&&W!=="https"&&c(["ca"],"is for an https:// address. Remove it.");const G=Z!==void 0&&!(0,w.fy)(de),E=D||G||i.opensTls&&ee===void 0;return{...v,name:L,ca:B,readsHttp:W==="http"||
W==="https"&&E}})}}),39329:((ie,F,r)=>{r.d(F,{N:()=>P,u:()=>_});var $=r(38815),w=r(87206),g=r(7722);const K=40,N=1e5,j=[[/^\s*```/,"Remove the Markdown fence around it."],[/^\s*\/[/*]/,"A comment star\
ts with #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/[{,].*\s\$[.\w]*\[/,"Inside { }, quote a JSONPath with brackets: '$.items[0].id'."],[/^\s*\t/,"Ind\
ent with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,"Quote a value that starts with *, &, @, ` or %."]],O=/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i,A=T=>T.slice(
0,-1).some(C=>C==="body"||C==="json")&&!T.includes("manifest"),P=T=>T.map((C,h)=>typeof C=="number"?`[${C}]`:`${h?".":""}${String(C)}`).join("");function S(T){let C=0;for(const{0:h,index:i}of T.matchAll(
/[[\]{}]/g))if(C=Math.max(0,C+("[{".includes(h)?1:-1)),C>10*K)return i;return T.search(/([-?] +){200}|^ {400}\w+:/m)}function _(T,C){const h=new $.HN,i=c=>{const{line:v,col:L}=h.linePos(c);return{file:C,
line:Math.max(1,v),column:L}},n=(c,v,L)=>({...i(c),message:v,hint:L,kind:"user_fixable"}),y=S(T);if(y>=0){const c=T.slice(0,y).split(`
`).length;throw new w.o9([{...n(0,"The file is nested too deeply.","Flatten it."),line:c}])}const u=(0,$.hR)(T,{lineCounter:h,prettyErrors:!1,uniqueKeys:!1,merge:!1}),b=u.flatMap(({errors:c,warnings:v})=>[
...c,...v].slice(0,1).map(({pos:[L],message:B})=>{const W=T.split(`
`)[i(L).line-1]??"",[,Z="Check the indentation and the quotes around here."]=j.find(([ee])=>ee.test(W))??[];return n(L,`This is not valid YAML: ${B.replace(/: ".*"$/s,"")}.`,Z)}));if(b.length>0)throw new w.
o9(b);let p=0;const d=new Set;function f(c){const v=new Map,L=new Map,B=new Map;(0,$.YR)(c,{Node(D,U){(0,$.Vj)(U)?B.set(U,L.get(U.source)):U.anchor&&L.set(U.anchor,U)}});const W=D=>D?.range?.[0]??0,Z=(D,U,G)=>new w.
o9([n(W(D),U,G)]);function ee(D,U){if(U>K)throw Z(D,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++p>N)throw Z(D,"The file expands to too many values.","Use fewer a\
liases, or split it.");if(!(0,$.Vj)(D))return D;const G=B.get(D);if(G)return G;const E=d.has(D.source)?"An anchor does not reach past a line of ---. Repeat it in this document.":"Quote a value that st\
arts with *.";throw Z(D,`The alias *${D.source} has no anchor before it in this document.`,E)}function de(D,U){if(!(0,$.jh)(D))throw Z(D,"<< can only merge maps.","Give it an alias of a map, or a list\
 of them.");const G=new Map,E=new Map;for(const te of D.items){const X=ee(te.key,U);if(!(0,$.jn)(X))throw Z(te.key,"A key must be text.","Quote a value that starts with { or [.");const ne=X.source??String(
X.value);if(G.has(ne))throw Z(X,`The key "${ne}" is given twice.`,"Remove one, or split experiments with a line of ---.");if(ne!=="<<"){G.set(ne,te);continue}const se=ee(te.value,U);for(const M of(0,$.
oP)(se)?se.items:[se])for(const[z,q]of de(ee(M,U),U+1))E.has(z)||E.set(z,q)}return new Map([...E,...G])}function ae(D,U,G){const E=ee(D,U.length);if(v.set(P(U),W(G)),(0,$.oP)(E))return E.items.map((ne,se)=>ae(
ne,[...U,se],ne));if((0,$.jh)(E)){const ne=[...de(E,U.length)].filter(([se])=>U.length>0||!/^(x-|\$schema$)/.test(se));return Object.fromEntries(ne.map(([se,{key:M,value:z}])=>[se,ae(z,[...U,se],M)]))}
if(!(0,$.jn)(E))return null;if(typeof E.value=="number"&&A(U)&&O.test(E.source??""))return(E.source??"").replace(/\D/g,"").length>15?g.rv+E.source:E.value;const te=typeof E.value=="number"&&String(E.value)!==
E.source&&!U.includes("manifest"),X=typeof E.value=="object"&&E.value!==null;return te||X?E.source:E.value}const le=ae(c.contents,[],c.contents);for(const D of L.keys())d.add(D);const pe=D=>{const U=v.
get(P(D));return U===void 0&&D.length>0?pe(D.slice(0,-1)):i(U??0)};return{file:C,line:pe([]).line??1,value:le,locate:pe}}return u.map(f).filter(({value:c})=>c!==null)}}),51069:((ie,F,r)=>{r.d(F,{S:()=>K});
var $=r(7722),w=r(39329);function g(N){const[,j,O]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(N)??[];return j&&O?[`${j}.`,O.charAt(0).toUpperCase()+O.slice(
1)]:[N]}class K{source;page;written;problems=[];seen=new Set;constructor(j,O="safety",A=P=>P){this.source=j,this.page=O,this.written=A}fileOf(j){return this.source.locate(this.written(j)).file??this.source.
file}add(j,O){const A=this.written(j),P=(0,w.N)(A);if(this.seen.has(P)&&P)return;this.seen.add(P);const[S,_=`docs/${this.page}.md describes every key.`]=g(O),T=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.
test(S),C=`${P||"The document"}${T?"":":"} ${S}`;this.problems.push({...this.source.locate(A),message:C,hint:_,kind:"user_fixable"})}parse(j,O,A=[],P=[]){const S=j.safeParse(O);for(const _ of S.error?.
issues??[]){const T=[...A,..._.path];if(_.code!=="unrecognized_keys")this.add(T,_.message);else{const C=[..._.message.split(", "),...T.length===0?P:[]];for(const h of _.keys.slice(0,20))this.add([...T,
h],`is not a known key.${(0,$.ZA)(h,C)} The keys here are ${C.join(", ")}.`)}}return S.data}}}),30914:((ie,F,r)=>{r.d(F,{S1:()=>N,fG:()=>K,n$:()=>j});var $=r(73024),w=r.n($);const g={default:r.ab+"def\
ault.yml",dev:r.ab+"dev.yml",enterprise:r.ab+"enterprise.yml"},K=Object.keys(g),N=O=>Object.hasOwn(g,O),j=O=>(0,$.readFileSync)(g[O],"utf8")}),97235:((ie,F,r)=>{r.d(F,{D4:()=>_,Gt:()=>T,io:()=>P,uq:()=>C});
var $=r(73024),w=r.n($),g=r(76760),K=r.n(g),N=r(87206),j=r(97104);const O=(h,i,n,y)=>new N.o9([{file:h,line:y,message:i,hint:n,kind:"user_fixable"}]),A=h=>O(h,"The file is larger than the limit of 1 M\
iB.","Split it into several files.");function P(h,i){try{const n=(0,$.statSync)(h);if(n.size>j.MB)throw A(i);if(n.isDirectory()||n.isCharacterDevice())throw new Error("it is not a file");return(0,$.readFileSync)(
h)}catch(n){if(n instanceof N.o9)throw n;if((0,N.$N)(n)==="ENOENT")return;throw O(i,`The file cannot be read: ${(0,N.$N)(n)??(0,N.bD)(n)}.`,"Check its path and its permissions.")}}function S([h,i]){return h===
254&&i===255||h===0?"utf-16be":h===255&&i===254||i===0?"utf-16le":"utf-8"}function _(h,i){if(h.length>j.MB)throw A(i);const n=new TextDecoder(S(h)).decode(h).replace(/^\uFEFF+/gm,"").replace(/\r+\n|\r/g,
`
`),y=p=>n.slice(0,p).split(`
`).length,u=n.search(/[\uFFFD\0]/);if(u>=0)throw O(i,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",y(u));const b=n.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if(b>=0)throw O(
i,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",y(b));return n}function T(h,i){const n=(0,g.relative)(h,i);return n.split(g.sep)[0]===".."||(0,g.isAbsolute)(n)?i:n.
split(g.sep).join("/")}const C=(h,i,n)=>[(0,g.resolve)(n,(0,g.dirname)(i),h),(0,g.resolve)(n,h)]}),91623:((ie,F,r)=>{r.d(F,{Wc:()=>O,_W:()=>g,j9:()=>N,jE:()=>K,uU:()=>w});var $=r(7722);const w={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},g={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},K=["safety_config.yaml","\
safety_config_default.yaml"],N=A=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${A?`{service=${JSON.stringify(A)}}`:""}[1m]))`,lag:0}),j=[[/cpu/,"cpu_stress"],[/mem/,"mem\
ory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"network_corrupt"],[/duplicat/,
"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_failure"],[/container.*(kill|stop)/,
"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/reset/,"connection_reset"],[/http|abort/,"http_error"],[
/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function O(A,P){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(A))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,S]=j.find(([_])=>_.test(A))??[];return S?` Did you mean "${S}"\
?`:(0,$.ZA)(A,P)}}),79183:((ie,F,r)=>{r.d(F,{f:()=>i,m:()=>h});var $=r(80003),w=r(78277),g=r(7722),K=r(92413),N=r(53935);const j=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,O=["description",
"tags","target","service","justification","data_classification","headers","expect","body","probes","checks","background","setup","teardown","dependencies","success_criteria","stop_conditions","recover\
ed_when","slo_guardrails","protected_services","global","environment_detection","cloud_providers","experiment_safety","service_discovery","audit","enterprise_controls","namespace_patterns","protected_\
service_tags","ignore","optional","known"];function A(n,y,u,{env:b,withheld:p,mistakes:d}){const f=Object.hasOwn(b,n)?b[n]:void 0,c=y===void 0?f:f||y;if(c===void 0&&/^(uuid|n)$/.test(n)&&u[0]==="probe\
s")d.add(u,`needs the variable ${n}, which is not set. For a new value each time, use a probe of type flow, and write {{${n}}}.`);else if(c===void 0&&u[0]!=="notifications"){const v=p?`${p}. Give a de\
fault`:"which is not set. Set it, or give a default";d.add(u,`needs the variable ${n}, ${v}: \${${n}:-value}.`)}return c??""}function P(n,y,u){const b=[];let p=0;for(const{0:d,1:f,2:c,3:v,index:L}of n.
matchAll(j)){if(b.push({text:n.slice(p,L)}),p=L+d.length,c?b.push({text:A(c,v,y,u),name:c}):b.push({text:f??d}),c??f)continue;u.mistakes.add(y,"holds a workflow expression, which works only in workflo\
w files. Pass it in `env:`, and write ${NAME} here.")}return[...b,{text:n.slice(p)}]}function S(n,y,u,b){const p=Object.entries(n).flatMap(([f,c])=>{const v=[...y,f];return c!==null||b==="payload"?[[f,
C(c,v,u,b)]]:f==="kubernetes"||f==="scan"&&y.length===0?[[f,{value:{},shown:{}}]]:(O.includes(f)||v[0]==="notifications"||y.includes("manifest")||u.mistakes.add(v,"is empty. Give it a value, or remove\
 the key."),[])}),d=f=>Object.fromEntries(p.map(([c,v])=>[c,v[f]]));return{value:d("value"),shown:d("shown")}}function _(n){return/headers$|^password$/i.test(n)?"secret":n==="body"||n==="queries"?"pay\
load":void 0}function T(n,y){if(typeof y!="string"&&typeof y!="number")return!1;const u=(0,$.jQ)(n);return u==="surely"||u==="perhaps"&&(0,w.oe)(String(y))}function C(n,y,u,b){const p=String(y.at(-1)),
d=b==="payload"&&T(p,n),f=u.holdsAt(y)??(b==="file"?_(p):void 0)??(d?"secret":b),c=b==="secret"||b==="payload"?p:void 0;if((0,g.u4)(n))return S(n,y,u,f);if(Array.isArray(n)){const L=n.map((B,W)=>C(B,[
...y,W],u,f));return{value:L.map(B=>B.value),shown:L.map(B=>B.shown)}}if(f==="secret"&&typeof n=="number"){const L=(0,N.E)([{text:String(n)}],f,c,u.secrets);return{value:n,shown:L===String(n)?n:L}}if(typeof n==
"string"&&f==="shell"&&(u.secrets.addTyped(n),u.secrets.spareWords(n)),typeof n!="string"||f==="shell")return{value:n,shown:n};const v=P(n,y,u);return{value:v.map(({text:L})=>L).join(""),shown:(0,N.E)(
v,f,c,u.secrets)}}function h(n,y){if(Array.isArray(n))return n.map(p=>h(p,y));if(!(0,g.u4)(n))return n;const u=p=>p.replace(j,(d,f,c,v)=>c&&y[c]||v||d),b=([p,d])=>p==="type"&&typeof d=="string"?[p,u(d)]:
[p,h(d,y)];return Object.fromEntries(Object.entries(n).map(b))}function i(n,y,u,b,p=[]){const d=h(n,u.env),f=y.flatMap(L=>(0,K.$f)(L,d,p)),c=new Map(f.map(({path:L,holds:B})=>[JSON.stringify(L),B]));return C(
n,p,{...u,mistakes:b,holdsAt:L=>c.get(JSON.stringify(L))})}}),17056:((ie,F,r)=>{r.d(F,{y:()=>ms});var $=r(87206),w=r(42090);function g(e){return{...e,bind(t,s,o){const a=s,l=async x=>e.plan(a,x),{confirm:m=!1}=e;
return{fault:{type:t,confirm:m,demand:{},...e.describe(a),plan:l},mistakes:e.mistakes?.(a,o)??[]}}}}const K=["local","container","ssh"],N=[...K,"kubernetes"];var j=r(84731);const O="chaos-mesh.org/v1a\
lpha1",A="eth0";function P(e){const t=[...new Set(e.map(o=>o.namespace))],s=o=>e.filter(a=>a.namespace===o).map(a=>a.name);return{mode:"all",selector:{namespaces:t,pods:Object.fromEntries(t.map(o=>[o,
s(o)]))}}}function S(e,t,{site:s,run:o,tag:a,duration:l},{pods:m=s.pods,namespace:k=s.namespace}={}){const x={name:`chaos-action-${a}`,namespace:k,labels:{...j.Kf,[j.jQ]:o},annotations:{[j.bw]:m.map(H=>`${H.
namespace}/${H.name}`).join()}},R=t.action==="pod-failure"?Math.max(...m.map(H=>H.grace)):void 0,I=`${Math.ceil((l+j._p+(R??0))/1e3)}s`;return{kind:"resource",grace:R,manifest:{apiVersion:O,kind:e,metadata:x,
spec:{...t,duration:I}}}}const _=(e,t,s,o=[])=>({mechanism:`Chaos Mesh ${e}`,steps:[S(e,{...P(s.site.pods),...t},s,{pods:[...s.site.pods,...o]})]});function T(e,t,s){const o=e.flatMap(l=>t?l.containers.
filter(({name:m})=>t.includes(m)):l.containers.slice(0,1)),a=Math.min(...o.map(l=>l[s]??1/0));return Number.isFinite(a)?a:void 0}var C=r(76760),h=r(53001),i=r(7722),n=r(5936);const y=(0,i.wC)("a path",
/^[^\n]+$/),u=(e,t,s)=>t!==void 0&&s!=="local"&&!t.startsWith("/")?[[e,`must be an absolute path on the target ${n.VU[s]}. Start it with /.`]]:[],b=e=>`/proc/${e}/root`;async function p(e,t){if(e.kind!==
"container")return C.posix.resolve(e.cwd??"/",t);const s=C.posix.normalize(t).split("/").filter(Boolean),o=b(e.pid),a=s.map((l,m)=>`[ -L ${(0,w.hD)(C.posix.join(o,...s.slice(0,m+1)))} ]`);if(a.length>
0&&(await e.host.exec((0,w.sh)(a.join(" || "),"root"))).status===0)throw new $.Nj(`${t} in ${e.label} goes through a symbolic link.`,"Give the path that the link points to.");return C.posix.join(o,...s)}
function d(e,t){if(e.kind!=="container")return(0,w.hD)(t);const s=(0,w.aL)(e.docker("inspect","--format={{.State.Pid}}",e.id).argv);return b(`"$(${s} 2>/dev/null || echo ${e.pid})"`)+(0,w.hD)(t.slice(
b(e.pid).length))}const f={pid:(0,i.nd)(2,2**22).optional().describe("The process id"),pid_file:y.optional().describe("A file that holds it"),port:i.Oh.optional().describe("A TCP port that it listens \
on"),process:i.n8.optional().describe("Its exact name")},c=["KILL","TERM","INT","QUIT","HUP","ABRT","SEGV","USR1","USR2"],v=(0,i.yL)(c.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(
/^SIG/,"")).describe("SIGKILL, SIGTERM or another signal that ends a process"),L=e=>Object.keys(f).flatMap(t=>Object.entries(e).filter(([s,o])=>s===t&&o!==void 0)),B=e=>L(e).flat().join(" "),W=({process:e})=>e===
void 0?{}:{services:[e]},Z=(e,t)=>L(e).length===1?u("pid_file",e.pid_file,t):[[[],"needs exactly one of pid, pid_file, port and process."]];async function ee(e,t,s){const o=await p(e,t),{stdout:a}=await e.
host.exec({argv:["head","-c","20",o],as:s});return parseInt(a)}async function de(e,t,s,o){if(t.port)return(0,h.u3)(e,t.port,o);const{process:a,pid_file:l}=t;if(a!==void 0){const k=s.filter(R=>R.name===
a.slice(0,15)).map(R=>R.pid);if(a.length<=15)return k;const x=await Promise.all(k.map(R=>e.host.exec({argv:["cat",`/proc/${R}/cmdline`],as:o})));return k.filter((R,I)=>x[I]?.stdout.split("\0",2).some(
H=>C.posix.basename(H)===a))}const m=l?await ee(e,l,o):t.pid;return m?e.kind!=="container"?[m]:(0,h.cT)((await e.host.exec((0,w.sh)(`grep -sE '^NSpid:.*[[:space:]]${m}$' /proc/[0-9]*/status`,o))).stdout):
[]}async function ae(e,t){const s=e.kind==="container"?"root":void 0,{all:o,ancestors:a,shell:l,guardSession:m}=await(0,h.oI)(e,s),k=await de(e,t,o,s),x=e.kind==="container"&&(0,h.cT)((await e.host.exec(
(0,w.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,s))).stdout),R=o.filter(({pid:he,session:ke})=>k.includes(he)&&ke!==m&&(!x||x.includes(he))),I=`${B(t)} on ${e.label}`;if(R.length===0)throw new $.Nj(`No\
 process matches ${I}.`,"Check that it is running, and how it is named.");const H=[1,...a(l),...e.kind==="container"?[e.pid]:[]],Q=R.filter(({pid:he})=>!H.includes(he)),J=e.kind==="container"||e.kind===
"ssh"&&t.process!==void 0;if(Q.length===0||J&&Q.length<R.length){const he=e.kind==="container"?"Use container_pause or container_kill.":"Choose another process.";throw new $.Nj(`${I} is pid 1 or an an\
cestor of chaos-action, which are never signalled.`,he)}if(t.port&&Q.some(({name:he})=>he==="docker-proxy")){const he="Name the container in target.container.";throw new $.Nj(`${I} is published by Doc\
ker, so its listener is Docker's proxy.`,he)}const ce=Q.filter(({pid:he})=>!a(he).some(ke=>Q.some(He=>He.pid===ke))),we=Q.flatMap(({pid:he,session:ke})=>[he,ke,...a(he)]);if(ce.length===1)return{family:Q,
lineage:we};const be=`${I} is ambiguous: it matches the pids ${ce.map(({pid:he})=>he).join(", ")}.`;throw new $.Nj(be,"Choose one with `pid`, `pid_file` or `port`.")}function le(e,t){return e.kind==="\
container"?[e.id]:e.kind==="local"?t.map(String):[]}async function pe(e,{site:t,early:s},o){if(s&&t.kind==="local")return{mechanism:"signal",steps:[],deferred:!0};const{family:a,lineage:l}=await ae(t,
e),m=a.map(({pid:J})=>J),x=t.kind!=="container"&&(await t.host.exec((0,w.sh)(m.map(J=>`kill -0 ${J}`).join(" && ")))).status===0?void 0:"root";await t.host.need(["grep"],x);const R=J=>a.map(({pid:ce,born:we})=>`\
grep -qsE '\\) ${J}( [^ ]+){18} ${we} ' /proc/${ce}/stat`),I=J=>R(".").map((ce,we)=>`if ${ce}; then kill -${J} ${m[we]}; fi`).join(`
`),H=`${a[0]?.name} (pid ${m.join(", ")})`,Q=le(t,l);return{mechanism:"signal",demand:{aim:{pids:m}},...o({label:H,as:x,family:a,inState:R,send:I,victims:Q})}}const D=10,U=g({use:"Kill a container. Un\
der Docker it is started again when the fault ends; in a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kubernetes"],confirm:!0,
shape:{signal:v},mistakes:({signal:e},t)=>t==="kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),plan({signal:e},t){
const{site:s}=t;if(s.kind==="kubernetes"){const k=s.containers??[...new Set(s.pods.flatMap(R=>R.containers[0]?.name??[]))];return{..._("PodChaos",{action:"container-kill",containerNames:k},{...t,site:s}),
abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0}}}if(s.autoRemove){const k=`${s.label} was started with --rm, so it could not be started again after a kill.`;throw new $.Nj(k,"Start it without --rm,\
 or use container_pause.")}const o=(0,w.aL)(s.docker("inspect","--format","{{.State.Running}} {{.State.StartedAt}}",s.id).argv),a=(0,w.aL)(s.docker("ps","--all","--quiet",`--filter=id=${s.id}`,"--filt\
er=status=exited").argv),l=`now=$(${o}) && [ "$now" != ${(0,w.hD)(`true ${s.startedAt}`)} ]`,m=`end=$(($(date +%s) + ${D})); until ${l} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{mechanism:"\
docker kill",abrupt:!0,traits:{once:!0,losesPorts:s.randomPorts},victims:[s.id],steps:[{kind:"shell",what:`the kill of ${s.label}`,run:[s.docker("kill",`--signal=${e}`,s.id)],undo:[...e==="KILL"?[]:[(0,w.
sh)(m,"docker")],s.docker("start",s.id)],stops:"container",gone:(0,w.sh)(`down=$(${a}) && [ -z "$down" ]`,"docker"),meter:{read:(0,w.sh)(`${l} || { echo "the container outlived the signal"; exit 1; }`,
"docker"),shows:`${s.label} exited`}}]}}}),G=g({use:"Freeze a whole container: connections stay open and nothing answers.",evidence:"container state",example:{},sites:["container"],shape:{},describe:()=>({
summary:"pause the container"}),plan(e,{site:t}){const s=(0,w.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--filter=status=paused").argv),o=(0,w.sh)(`[ -n "$(${s})" ] || { echo "the container is\
 not paused"; exit 1; }`,"docker");return{mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,run:[t.docker("pause",t.id)],undo:[t.docker("unpause",t.id)],stops:"container",gone:(0,w.
sh)(`paused=$(${s}) && [ -z "$paused" ]`,"docker"),meter:{read:o,shows:`${t.label} was paused`}}]}}});var E=r(97104);const te=g({use:"Anything that you can script and take back, such as a certificate \
rotation or a failover.",evidence:"`check` exits 0",example:{inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},sites:["local","ssh"],confirm:!0,shape:{inject:i.
K$.describe("Shell that starts the fault"),revert:i.K$.describe("Shell that ends it; it must be safe to run twice"),check:i.K$.describe("Shell that exits 0 while the fault holds, and only then"),ends:(0,i.
p_)(i.n8,{max:20}).optional().describe("The names of the `background` commands and containers that it is meant to end"),timeout:(0,E.p0)(1e3,36e5).prefault("60s").describe("How long each of the three \
may take")},describe:({ends:e=[]})=>({summary:"run a command",ends:e}),async plan({inject:e,revert:t,check:s,timeout:o},{site:a}){await a.host.need(["sh"],"script");const l=m=>({argv:["sh","-ec",m],as:"\
script",timeout:o});return{mechanism:"sh",abrupt:!0,steps:[{kind:"shell",what:"the command fault",run:[l(e)],undo:[l(t)],gone:{...(0,w.sh)(`! ${(0,w.aL)(l(s).argv)}`,"script"),timeout:o},patience:5e3,
meter:{read:l(s),shows:"the check exited 0"}}]}}});var X=r(88343);const ne=e=>X._H3(e,{error:"must be a map."}),se=ne({key:i.n8,operator:(0,i.yL)(["In","NotIn","Exists","DoesNotExist"]),values:(0,i.p_)(
i.n8).optional()}),M=X.g1P(X.YjP().regex(/^[a-z\d][a-z\d-]*$/),(0,i.p_)(i.n8),{error:"must be a map from namespaces to lists of names."}),z={selector:ne({namespaces:(0,i.p_)(n.gg).optional(),labelSelectors:(0,i.
Tj)(i.n8).optional(),expressionSelectors:(0,i.p_)(se).optional(),pods:M.optional(),physicalMachines:M.optional()}).optional(),mode:(0,i.yL)(n.FN).optional(),value:i.n8.optional()},q=X._H3({apiVersion:(0,i.
yL)([O]),kind:i.n8,metadata:ne({namespace:n.gg.optional()}).optional(),spec:ne({...z,action:i.n8.optional(),direction:(0,i.yL)(["to","from","both"]).optional(),containerNames:(0,i.p_)(i.n8).optional(),
address:(0,i.p_)(i.n8).optional(),externalTargets:(0,i.p_)(i.n8).optional(),target:X.KCZ([X.YjP(),ne(z)],{error:"must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Response."}).
optional(),stressors:ne({cpu:ne({workers:(0,i.nd)(1,8192),load:(0,i.nd)(0,100).optional()}).optional(),memory:ne({workers:(0,i.nd)(1,8192),size:i.n8.optional()}).optional()}).optional()})},{error:"mus\
t be a Chaos Mesh manifest, or the path of a file that holds one."});function V(e){if(!(/^[A-Za-z]+Chaos$/.test(e)&&!/^Pod(Network|IO|Http)Chaos$/i.test(e)))return e==="Workflow"||e==="Schedule"?`a ${e}\
 starts faults by itself, which this run could not check against the policy, time or remove. Give its faults, such as a NetworkChaos, one to a manifest.`:`${e} is not a Chaos Mesh fault. Apply it with\
 kubectl beforehand, and give only faults, such as a NetworkChaos, here.`}const oe=X.vkY((e,t)=>{const s=(0,i.u4)(e)&&typeof e.kind=="string"&&V(e.kind.trim());return s&&t.issues.push({code:"custom",input:e,
path:["kind"],message:s}),e},q);function Y(e){const t=typeof e=="string"?e.replace(/^[+-]/,""):"";return t==="0"?0:(0,E.sQ)(t)}function ue(e){const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.test(
t))return{share:parseInt(t)/100};const[,s,o="",a]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(t)??[],l=o?"kmgtp".indexOf(o.toLowerCase())+1:0;return Number(s)>0?{bytes:Number(s)*(a?1024:1e3)**l}:void 0}
const re=(e,...t)=>t.reduce((s,o)=>(0,i.u4)(s)?s[o]:void 0,e),fe=({selector:e}={})=>[...e?.namespaces??[],...Object.keys(e?.pods??{}),...Object.keys(e?.physicalMachines??{})],me=({spec:e})=>typeof e.target==
"object"?e.target:void 0,$e={AWSChaos:"ec2Instance",GCPChaos:"instance",AzureChaos:"vmName"};function ye(e){const t=/^https?:\/\//.test(e)?e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.replace(
/[[\]]/g,""):void 0}function ge({kind:e,spec:t}){const s=$e[e];return s?[t[s]].filter(a=>typeof a=="string"):e!=="PhysicalMachineChaos"?void 0:[...Object.values(t.selector?.physicalMachines??{}).flat(),
...(t.address??[]).flatMap(a=>ye(a)??[])]}const ve=1024*E.MB;function je(e,t,s){if(s??t===1){const l=Math.ceil(s??1),m=Math.min(t,l);return{cpu:{intensity:Math.min(1,e*(t/m)),workers:m,cores:l}}}const o=`\
The target has no CPU limit that can be read, so ${(0,E.LS)(t,"worker")} may share a core.`;return{cpu:{intensity:e},unknown:{cpu:{why:o,hint:"Use fewer `workers`, or give the container a CPU limit.",
atMost:e*t}}}}function Se(e,t){return"share"in e?{memory:e}:t?{memory:{share:e.bytes/t}}:{unknown:{memory:{why:`The target has no memory limit that can be read, so ${(0,E.z3)(e.bytes)} may be all that\
 it has.`,hint:"Give the size in %, or give the container a memory limit.",atMost:e.bytes/ve}}}}const Pe=e=>e.reduce((t,s)=>({...t,...s,unknown:{...t.unknown,...s.unknown}}),{});function Me({spec:e},t){
const s=e.stressors?.cpu??e["stress-cpu"],o=ue(re(e.stressors?.memory??e["stress-mem"],"size"));if(o&&"share"in o&&t.memory)throw new $.Nj(`Chaos Mesh would take ${(0,E.l9)(o.share)} of the node's mem\
ory, not of the container's limit of ${(0,E.z3)(t.memory)}, so the policy cannot judge it.`,"Give the size in bytes, such as 256MB, or use memory_exhaust, whose % is of the limit.");const a=(Number(re(
s,"load"))||100)/100;return Pe([s?je(a,Number(re(s,"workers"))||1,t.cores):{},o?Se(o,t.memory):{}])}function Ne({kind:e,spec:t}){const{action:s=""}=t;if(["ruleData","jvm-rule-data","user_defined"].includes(
s)){const l={why:`The action ${s} runs code that can do anything.`,hint:"Use an action with figures."};return{unknown:{cpu:l,memory:l,latency:l}}}if(e!=="JVMChaos"&&!s.startsWith("jvm-"))return{};const o=e===
"JVMChaos"?t:t[s],a={why:"It fills the memory of the JVM.",hint:"Use memory_exhaust, which has a size."};return Pe([{latency:Number(re(o,"latency"))||void 0},re(o,"cpuCount")??re(o,"cpu-count")?{cpu:{
intensity:1}}:{},re(o,"memType")??re(o,"mem-type")?{unknown:{memory:a}}:{}])}function Re(e){const{kind:t,spec:s,metadata:o}=e,a=s.delay??s["network-delay"]??re(s,"http-delay","delay"),m=(typeof a=="st\
ring"?[a]:[re(a,"latency"),re(a,"jitter")]).reduce((I,H)=>I+(Y(H)||0),0),k=[s.device??(t==="NetworkChaos"?A:void 0),s.targetDevice,re(s,s.action??"","device")],x=ge(e),R=Me(e,{});return Pe([{latency:m*
(s.direction==="both"?2:1)||void 0,interfaces:k.filter(I=>typeof I=="string"),hosts:x,namespaces:[o?.namespace??[],fe(s),fe(me(e))].flat()},x?R:{...R,unknown:{}},Ne(e)])}const Ce=({duration:e})=>String(
Math.ceil((e+j._p)/1e3));async function Te(e,{site:t,tag:s}){const{what:o,argv:a,prepare:l,leaves:m=[],measure:k,shows:x,amount:R}=e,I=e.root||t.kind==="container"?"root":void 0;await t.host.need([a[0]??
"","setsid"],I);const H=`/tmp/chaos-action-${s}`,J=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -f1,22 /proc/$$/stat >pid || exit',...(t.kind==="container"?t.cgroups:[]).map(Ae=>`echo $$ >${(0,w.hD)(
`${Ae}/cgroup.procs`)} || exit`),`exec ${(0,w.aL)(a)}`].join("; "),ce=[`members() { read -r pid born <${H}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " /proc/$pid/stat; } &&`,'  grep -hsE "\\) [^Z\
] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),we=[`mkdir -m 700 ${H} && cd ${H} || exit`,...l?[`${l} || exit`]:[],`setsid sh -c ${(0,w.hD)(J)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { e\
cho "cannot write to ${H}: is its disk full?" >&2; exit 1; }`],be=[...m.map(Ae=>d(t,Ae)),H],he=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${be.join("\
 ")}`,ke=`{ echo "${a[0]} is not running"; tail -n 2 ${H}/log; exit 1; }`,He=[...t.kind==="container"?[`[ -e /proc/${t.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]:[],ce,`lines=$(m\
embers) || ${ke}`,'echo pids $(echo "$lines" | cut -d" " -f1)',`echo "$lines" | { ${k}; }; true`];return{kind:"shell",what:o,run:[{...(0,w.sh)(we.join(`
`),I),timeout:l?3e5:void 0}],undo:[(0,w.sh)(`${ce}
${he}`,I)],gone:(0,w.sh)(be.map(Ae=>`[ ! -e ${Ae} ]`).join(" && "),I),meter:{read:(0,w.sh)(He.join(`
`),I),shows:x,amount:R}}}const Le=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,xe=(e,...t)=>["stress-ng",...t,"--timeout",Ce(e)].map(String),_e=.25,Oe=10,ht=g({use:"See whethe\
r the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:N,strength:{key:"intensity",unit:"fraction"},shape:{intensity:(0,E.KN)(.01,
1).prefault(80).describe("The load of each worker, in %"),workers:(0,i.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,workers:t})=>({
summary:`${(0,E.l9)(e)} CPU${t?` on ${(0,E.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},s){const{site:o}=s,a=Math.round(e*100);if(o.kind==="kubernetes"){const H=T(
o.pods,o.containers,"cores"),Q=t??Math.ceil(H??1),J={stressors:{cpu:{workers:Q,load:a}},containerNames:o.containers};return{..._("StressChaos",J,{...s,site:o}),demand:je(e,Q,H)}}const{cores:l,machineCores:m}=await o.
capacity(),k=t??Math.max(1,Math.min(Math.ceil(l),m-s.keptCores)),x=await Te({what:"the CPU stressor",argv:xe(s,"--cpu",k,"--cpu-load",a,"--cpu-load-slice",10,"--cpu-method","sqrt"),measure:`sed 's/.*)\
 //' | cut -d" " -f12-15`,shows:`of CPU time used by ${(0,E.LS)(k,"worker")}`,amount:{unit:"ms",scale:Oe,growth:Math.min(k*e,l)*1e3*_e}},{...s,site:o}),R=Math.min(k,Math.ceil(l)),I={intensity:Math.min(
1,e*(k/R)),workers:R,cores:Math.ceil(l),machineCores:m};return{mechanism:"stress-ng",steps:[x],traits:{gradual:!0},demand:{cpu:I}}}});async function ut(e,t){const{memory:s,available:o}=await e.capacity();
return{memory:{share:t/s,bytes:t,available:o}}}async function Fe(e,t,s){const o=await p(e,t),a=`[ -d ${(0,w.hD)(o)} ] && [ -w ${(0,w.hD)(o)} ]`,l=e.kind==="container"||(await e.host.exec((0,w.sh)(`[ !\
 -e ${(0,w.hD)(o)} ] || ${a}`))).status!==0,m=l?"root":void 0,k=await e.host.exec((0,w.sh)(`${a} && stat -f -c '%S %b %a %T' ${(0,w.hD)(`${o}/.`)}`,m));if(k.status!==0)throw new $.Nj(`${t} on ${e.label}\
 is not a folder that can be written to.`,"Set `path` to one that is.");const[x=0,R=0,I=0]=k.stdout.split(" ").map(Number),H=x*I,Q=(0,E.$$)(s,H),J=Math.min(Math.max(x*R/100,E.MB),1024*E.MB);if(Q>H-J)throw new $.
Nj(`${(0,E.z3)(Q)} would leave no room in ${t} on ${e.label}, which has ${(0,E.z3)(H)} free.`,`Ask for at most ${(0,E.z3)(Math.max(0,H-J))}.`);const ce=`{ [ $(($(stat -f -c '%S * %a' ${(0,w.hD)(o)}) -\
 ${Q})) -ge ${Math.floor(J/2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`,we=/tmpfs|ramfs/.test(k.stdout);return{dir:o,bytes:Q,root:l,stillFits:ce,demand:we?await ut(e,Q):{}}}
const pt=.9,ft=g({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:K,strength:{key:"size",unit:"bytes"},shape:{path:y.
prefault("/tmp").describe("A folder on the disk"),size:E.Ej.describe("How much to take; % is of the free space")},mistakes:({path:e},t)=>u("path",e,t),describe:({path:e,size:t})=>({summary:`fill ${(0,E.
Xq)(t)} in ${e}`}),async plan({path:e,size:t},s){const{dir:o,bytes:a,root:l,stillFits:m,demand:k}=await Fe(s.site,e,t),x=`${o}/.chaos-action-${s.tag}`,R=`fallocate -l ${a} /proc/self/fd/3 2>/dev/null \
|| dd if=/dev/zero bs=${E.MB} count=${Math.floor(a/E.MB)} >&3`;return{mechanism:"fallocate",steps:[await Te({what:"the file that fills the disk",root:l,prepare:`${m} && set -C && exec 3>${(0,w.hD)(x)}\
 && rm ${(0,w.hD)(x)} && { ${R}; }`,leaves:[x],argv:["sleep",Ce(s)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free space",amount:{unit:"bytes",scale:512,level:Math.floor(
a/E.MB)*E.MB*pt}},s)],demand:k}}}),Ge={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},mt=g({use:"See whether the service copes when its disk is busy.",evidence:"bytes moved",example:{
op:"write",path:"/tmp",size:"64MB"},sites:K,strength:{key:"size",unit:"bytes"},shape:{op:(0,i.yL)(["read","write","append"]).prefault("write").describe("Random reads, random writes, or writes in order"),
path:y.prefault("/tmp").describe("A folder on the disk"),size:E.Ej.prefault("256MB").describe("The size of all its files together; % is of the free space"),workers:(0,i.nd)(1,64).prefault(1).describe(
"How many processes do it")},mistakes:({path:e},t)=>u("path",e,t),describe:({op:e,path:t,size:s})=>({summary:`${e} ${(0,E.Xq)(s)} in ${t}`}),async plan({op:e,path:t,size:s,workers:o},a){const{dir:l,bytes:m,
root:k,stillFits:x,demand:R}=await Fe(a.site,t,s),I=`${l}/.chaos-action-${a.tag}`,H=R.memory?Ge[e].replace(",direct",""):Ge[e];return{mechanism:"stress-ng",steps:[await Te({what:"the disk stressor",root:k,
prepare:`${x} && mkdir -m 700 ${(0,w.hD)(I)}`,leaves:[I],argv:xe(a,"--hdd",o,"--hdd-bytes",m,"--hdd-opts",H,"--temp-path",I),measure:Le("io",e==="read"?"^rchar":"^wchar"),shows:e==="read"?"read":"writ\
ten",amount:{unit:"bytes",scale:1,level:E.MB}},a)],traits:{gradual:!0},demand:R}}}),yt=.8,gt=["--vm-keep","--vm-hang",0,"--vm-method","write64","--no-madvise"],wt=g({use:"See what happens when little \
memory is left: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:N,strength:{key:"size",unit:"bytes"},shape:{size:E.Ej.describe("How much to hold; %\
 is of the target's limit")},describe:({size:e})=>({summary:`${(0,E.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:{}}),async plan({size:e},t){const{site:s}=t;if(s.kind==="kubernetes"){const k=T(s.pods,
s.containers,"memory"),R={workers:1,size:"share"in e&&!k?`${Math.ceil(e.share*100)}%`:`${(0,E.$$)(e,k??0)}B`};return{..._("StressChaos",{stressors:{memory:R},containerNames:s.containers},{...t,site:s}),
demand:Se(e,k)}}const{memory:o,available:a}=await s.capacity(),l=(0,E.$$)(e,o);return{mechanism:"stress-ng",steps:[await Te({what:"the memory stressor",argv:xe(t,"--vm",1,"--vm-bytes",l,...gt),measure:Le(
"status","^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:l*yt}},{...t,site:s})],traits:{gradual:!0},demand:{memory:{share:l/o,bytes:l,available:a}}}}});var $t=r(82562);
const _t=g({use:"Send more of a probe's own requests, to test rate limits, queues and autoscaling.",evidence:"requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,strength:{key:"\
rate",unit:"per_second"},shape:{probe:i.n8.describe("The name of an http, flow or tcp probe"),rate:(0,E.Ed)(1,$t.Wz).describe("Requests a second, on top of the probe's own")},describe:({probe:e,rate:t})=>({
summary:`${t} more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({probe:e,rate:t})=>({mechanism:"prober",steps:[{kind:"load",probe:e,rate:t}]})});var Je=r(92413);const Ve=["GET","POST","PUT",
"DELETE","PATCH","HEAD","OPTIONS","TRACE","CONNECT"],Ye=e=>t=>typeof t=="string"&&e.test(t),Qe=e=>Ye(/^\d+(\.\d+)?$/)(e)&&Number(e)<=100,Xe=e=>!Number.isNaN(Y(e)),bt=[["duration timeOffset delay.laten\
cy delay.jitter network-delay.latency network-delay.jitter",Xe,'a duration such as "200ms" or "30s"'],["delay",e=>typeof e=="object"||Xe(e),'a duration such as "200ms"'],["loss.loss corrupt.corrupt du\
plicate.duplicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.reorder.correlation",Qe,'a quoted number from 0 to 100 with no % sign, such a\
s "10"'],["bandwidth.rate rate.rate",Ye(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole number with a unit, such as "1mbit"'],["stressors.memory.size stress-mem.size",ue,'a size such as "256MB", or a whole perce\
ntage up to "100%"'],["percent",e=>Number.isInteger(e)&&Qe(String(e)),"a whole number from 0 to 100"]],Ze={"PodChaos container-kill":"containerNames","NetworkChaos delay":"delay delay.latency","Networ\
kChaos loss":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","NetworkChaos duplicate":"duplicate duplicate.duplicate","NetworkChaos bandwidth":"bandwidth bandwidth.rate bandwidth.lim\
it bandwidth.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"errno","BlockChaos delay":"delay","JVMChaos exception":"class method exception","JVMChaos return":"class method ret\
urnValue","JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","AWSChaos detach-volume":"volumeID deviceName","GCPChaos disk-loss":"deviceNames","AzureChaos disk-detach":"diskName"},
Et="stressngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options";function vt({kind:e,spec:t}){const s=m=>re(t,...m.split(".")),o=m=>!m||Array.isArray(m)&&m.length===
0,a=m=>o(s(m))&&(!m.includes(".")||s(m.replace(/\.[^.]+$/,""))),l=(m,k,x)=>(m?.split(" ")??[]).map(R=>[k(R),R,x]);return[...l(Ze[e]??$e[e],a,`is required in ${e}.`),...l(Ze[`${e} ${t.action}`],a,`is r\
equired for the action ${t.action}.`),...l("stressors.memory.size stress-mem.size",a,"is required."),...bt.flatMap(([m,k,x])=>l(m,R=>s(R)!==void 0&&!k(s(R)),`must be ${x}.`)),...l(Et,s,"cannot be chec\
ked against the policy's limits. Use `workers`, `load` and `size`."),...l("remoteCluster",s,"reaches a cluster that the policy cannot see. Name its context in the target instead.")]}function Ie({mode:e,
value:t="",selector:s},o,a=!0){const l=e?.endsWith("percent")?100:1/0,m=e!==void 0&&e!=="one"&&e!=="all",k=/^\d+$/.test(t)&&Number(t)>=1&&Number(t)<=l;return[[!e,`${o}mode`,`is required: one of ${n.FN.
join(", ")}.`],[a&&!s,`${o}selector`,"is required."],[m&&!k,`${o}value`,`must be a whole number ${l===100?"from 1 to 100":"above 0"} for the mode ${e}.`]]}function Mt(e){const{kind:t,spec:s}=e,{action:o,
address:a,direction:l="to",method:m,selector:k,stressors:x,target:R}=s,I=l!=="to"&&o!=="partition";return{NetworkChaos:[[I&&!me(e),"direction",`needs a \`target\` when it is ${l}.`],[I&&s.externalTargets,
"externalTargets",`cannot be used with the direction ${l}.`]],StressChaos:[[!x?.cpu&&!x?.memory,"stressors","needs `cpu` or `memory`."]],HTTPChaos:[[R&&R!=="Request"&&R!=="Response","target","must be \
Request or Response."],[Number(s.port)<0,"port","must be above 0."],[R==="Request"&&m&&!Ve.some(Q=>Q===m),"method",`must be one of ${Ve.join(", ")}.`]],PhysicalMachineChaos:[...Ie(s,"",!1),[o&&!s[o],o??
"",`is required for the action ${o}.`],[a?.some(Q=>!ye(Q)),"address","must list addresses such as 10.0.0.5:31767."],[a?.length&&k,"address","cannot be used beside `selector`. Remove one of the two."],
[!ge(e)?.length,"selector","must list `physicalMachines` by name, so that the policy can judge them. Or give `address`."]]}[t]??[]}function Ot(e){const{spec:t}=e,s=me(e);return[...ge(e)?[]:Ie(t,""),...s?
Ie(s,"target."):[],...vt(e),...Mt(e)].filter(([a])=>a).map(([,a,l])=>[["manifest","spec",...a.split(".")],l])}var Ee=r(62607);const Ue=e=>Number.isInteger(e)?`${e}ms`:`${Math.round(e*1e3)}us`,kt=({selector:e},{
labels:t})=>Object.keys(e).length>0&&Object.entries(e).every(([s,o])=>t[s]===o);async function Be(e,t){const s=[],o=[];for(const a of new Set(t.map(l=>l.namespace))){const[l,m]=await Promise.all([e.services(
a),e.find(a)]);for(const k of l.filter(({address:x})=>x)){const x=m.filter(I=>kt(k,I)),R=x.filter(I=>t.some(({uid:H})=>H===I.uid));R.length>0&&R.length<x.length?o.push(k.name):R.length>0&&s.push(k.address??
"")}}if(s.length>0||o.length===0)return s;throw new $.Nj(`The peer is only some of the pods behind the Service ${o.join(", ")}, and Chaos Mesh cannot tell which of them a packet for it will reach.`,"M\
ake the peer all of the Service's pods, or use `direction: from`, which acts inside the peer's pods.")}async function Pt(e,t){const[,s,o]=/^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.exec(t)??[];if(o){const l=(await e.
services(o)).find(m=>m.name===s);return l&&(l.address?[l.address]:[])}const{stdout:a}=await e.host.exec({argv:["getent","ahostsv4",t]});return a.match(/^[\d.]+(?=\s)/gm)??void 0}async function qe(e,t){
const s=async o=>{const[,a=o,l=""]=/^([^:]+)(:\d+)$/.exec(o)??[];if((0,Ee.Ap)(a)===4)return[o];const m=/^\w[\w.-]*$/.test(a)?await Pt(e,a):void 0;if(m)return[o,...m.map(k=>k+l)];throw new $.Nj(`The ex\
ternal target ${o} has no IPv4 address that can be found from here, and Chaos Mesh matches no other kind.`,"Give its IPv4 address or CIDR block, or a Service as name.namespace.svc.")};return[...new Set(
(await Promise.all(t.map(s))).flat())]}function Tt({key:e,operator:t,values:s=[]}){return t==="Exists"?e:t==="DoesNotExist"?`!${e}`:`${e} ${t.toLowerCase()} (${s.join()})`}async function et(e,{selector:t={}},s){
const o=Object.entries(t.pods??{}),a=[...Object.entries(t.labelSelectors??{}).map(k=>k.join("=")),...(t.expressionSelectors??[]).map(Tt)].join(),l=t.namespaces?.length?t.namespaces:[s],m=await Promise.
all(o.length>0?o.map(async([k,x])=>(await e.find(k)).filter(R=>x.includes(R.name))):l.map(k=>e.find(k,a)));if(m.flat().length>0)return m.flat();throw new $.Nj(`No pod matches the manifest's selector ${JSON.
stringify(t)}.`,"Correct its selector.")}function tt(e,t){return!e.selector||fe(e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const st=({mode:e,value:t="1"},{length:s})=>e?.endsWith("pe\
rcent")?Math.ceil(s*Number(t)/100):(0,n.wq)({mode:e,value:Number(t)},s);async function xt(e,t,s){const{action:o,delay:a,direction:l="to",externalTargets:m=[]}=e.spec,k=([I,H])=>I==="latency"||I==="jit\
ter"?[I,Ue(Y(H))]:[I,H],x=me(e)?.mode==="all"&&(l==="to"||o==="partition"),R=[...await qe(t,m),...x?await Be(t,s):[]];return{...(0,i.u4)(a)&&{delay:Object.fromEntries(Object.entries(a).map(k))},...R.length>
0&&{externalTargets:R}}}const Dt=g({use:"Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"Chaos Mesh records",example:{manifest:{
apiVersion:O,kind:"TimeChaos",spec:{mode:"one",selector:{labelSelectors:{app:"checkout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:(0,Je.G)("file",oe).describe("The manifes\
t, inline or as the path of a file of one or more")},mistakes:({manifest:e})=>Ot(e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),demand:Re(e),selectsPods:!0,carriesCode:e.
kind==="PhysicalMachineChaos"||e.kind==="JVMChaos"}),async plan({manifest:e},t){const{kind:s,spec:o}=e,a=e.metadata?.namespace??t.site.namespace,l=`Chaos Mesh ${s}`;if(ge(e))return{mechanism:l,steps:[
S(s,o,t,{namespace:a})]};const m=me(e),k=await et(t.site,o,a),x=m?await et(t.site,m,a):[],R={...tt(o,a),...m&&{target:tt(m,a)},...s==="NetworkChaos"&&await xt(e,t.site,x)},I=o.action==="pod-kill"||o.action===
"container-kill",H=m&&(o.direction??"to")!=="to"&&o.action!=="partition",Q=st(o,k)+(H?st(m,x):0),J=H?[...k,...x]:k,ce=be=>T(k,o.containerNames,be),we=o.stressors&&Me(e,{cores:ce("cores"),memory:ce("me\
mory")});return{mechanism:l,steps:[S(s,R,t,{pods:J,namespace:a})],demand:{pods:{candidates:J,most:Q},peers:x,...we},abrupt:I,traits:{once:I,instant:I,takesPods:s==="PodChaos",dropsPackets:o.action==="\
partition"}}}}),jt=g({use:"Make pods unavailable for the whole duration, without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:["kubernetes"],confirm:!0,shape:{},describe:()=>({
summary:"make pods fail"}),plan:(e,t)=>({..._("PodChaos",{action:"pod-failure"},t),traits:{takesPods:!0}})}),St=g({use:"Delete pods, to test that the rest carry the load and that replacements come up.\
 Needs only kubectl.",evidence:"pods gone",example:{grace_period:"0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,E.p0)(0,E.d_).prefault("0s").describe("How long the pods get to shut down")},
describe:()=>({summary:"delete pods"}),async plan({grace_period:e},{site:t}){await t.may(["delete"],"pods",t.namespace);const s=t.pods.map(x=>x.name),o=`--namespace=${t.namespace}`,a=e===0?["--grace-p\
eriod=0","--force"]:[`--grace-period=${Math.ceil(e/1e3)}`],m=(0,w.aL)(t.kubectl("get","pods",o,"--output=custom-columns=:.metadata.uid,:.metadata.deletionTimestamp").argv),k=`echo "$pods" | grep -qE '\
^(${t.pods.map(x=>x.uid).join("|")}) +<none>'`;return{mechanism:"kubectl delete",abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0},steps:[{kind:"shell",what:"the deletion of the pods",run:[t.kubectl(
"delete","pods",...s,o,...a,"--wait=false")],undo:[],meter:{read:(0,w.sh)(`pods=$(${m}) || exit; if ${k}; then echo "the pods are still there"; exit 1; fi`,"kubectl"),shows:`${(0,E.LS)(s.length,"pod")}\
 gone`}}]}}}),Ke=e=>String(Number((e*100).toFixed(6)));function Ct({latency:e,jitter:t=0,loss:s,corrupt:o,duplicate:a,rate:l}){if(e)return{action:"delay",delay:{latency:Ue(e),jitter:Ue(t)}};if(s)return{
action:"loss",loss:{loss:Ke(s)}};if(o)return{action:"corrupt",corrupt:{corrupt:Ke(o)}};if(a)return{action:"duplicate",duplicate:{duplicate:Ke(a)}};if(!l)return{action:"partition"};const m=Math.max(1e4,
Math.round(l/800));return{action:"bandwidth",bandwidth:{rate:`${l}bit`,buffer:m,limit:Math.min(2**31-1,m*100)}}}async function At(e,t){const s=t.namespace??e.namespace,o=t.selector??`app=${t.service}`;
let a=await e.find(s,o);if(a.length===0&&t.service){const l=(await e.services(s)).find(({name:k})=>k===t.service),m=Object.entries(l?.selector??{});m.length>0&&(a=await e.find(s,m.map(k=>k.join("=")).
join()))}if(a.length>0)return a;throw new $.Nj(`No pod matches the peer ${o} in the namespace ${s}.`,"Correct `peer`.")}async function Rt(e,{peer:t,direction:s,device:o,externalTargets:a=[]},l){const m=[
o??A],k=await qe(l.site,a),x=t?await At(l.site,t):[],R={...Ct(e),direction:s,device:o,...t&&{target:P(x)}},I=be=>be.length>0?{externalTargets:be}:{};if(s==="to"||e.partition){const be=[...k,...await Be(
l.site,x)];return{..._("NetworkChaos",{...R,...I(be)},l),demand:{interfaces:m,peers:x}}}const H={interfaces:m,pods:{candidates:x,most:x.length}},Q=s==="both"?await Be(l.site,x):[],J={...R,targetDevice:o};
if(Q.length===0)return{..._("NetworkChaos",J,l,x),demand:H};const ce=_("NetworkChaos",{...R,direction:"to",...I(Q)},l),we=_("NetworkChaos",{...J,direction:"from"},{...l,tag:`${l.tag}-from`},x);return{
...ce,steps:[...ce.steps,...we.steps],demand:H}}const Lt=(0,i.Uy)("a port, or address:port",e=>/^\s*\d+\s*$/.test(e)?{port:(0,i.Bk)(`localhost:${e.trim()}`).port}:(0,i.Bk)(e)),nt={dependency:i.n8.optional().
describe("The name of one of the `dependencies`: only what is sent there is touched"),proxy:(0,i.HP)({listen:Lt,upstream:i.sR}).optional().describe("A relay of your own making: point the application a\
t `listen`, and name the real `upstream`")};function ot({proxy:e,dependency:t},s){if(t!==void 0&&e)return[["proxy","has no meaning beside `dependency`. Remove one of the two."]];if(t!==void 0&&s!=="lo\
cal")return[["dependency","acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the dependency's `client`."]];if(!e)return[];if(s!=="local")return[
["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const{listen:o,upstream:a}=e,l=["localhost","0.0.0.0","::"],{host:m="localhost"}=o;return o.port===a.port&&
(m===a.host||l.includes(a.host)||l.includes(m)&&(0,Ee.U9)(a.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}function rt(e,{proxy:t,dependency:s}){if(s!==void 0)return{
summary:`${e} on ${s}`,demand:{},dependency:s};if(!t)return;const{host:o,port:a}=t.upstream,l={services:(0,Ee.Ap)(o)?[]:[o],aim:{ports:[a],addresses:[o]}};return{summary:`${e} through port ${t.listen.
port}`,demand:l,proxy:t}}const at=({proxy:e,dependency:t=""},s)=>e?{mechanism:"proxy",steps:[{kind:"relay",...e,effect:s}]}:{mechanism:"relay",steps:[{kind:"dependency",name:t,effect:s}]};function We(e){
const t=m=>m,{use:s,evidence:o,example:a,strength:l}=e;return g({use:s,evidence:o,example:a,strength:l,sites:["local"],shape:{...e.shape,...nt},mistakes(m,k){const x=t(m);return x.dependency===void 0&&
!x.proxy?[["dependency","is required: name one of the `dependencies`, or give a `proxy`."]]:[...ot(x,k),...e.mistakes?.(x)??[]]},describe(m){const k=t(m),x=e.summary(k);return{summary:x,...rt(x,k),readsHttp:e.
effect(k).kind==="http_error"}},plan:m=>({...at(t(m),e.effect(t(m))),...e.traits?.(t(m))})})}var it=r(58904);const Nt=1n<<12n;async function It(e,t){if((0,Ee.Ap)(t))return[t];const s=e.kind==="contain\
er"?e.neighbours.get(t):void 0;if(s?.length)return s;const{stdout:o}=await e.host.exec({argv:["getent","ahosts",t]}),a=o.match(/^\S+/gm)?.filter(Ee.Ap);if(a?.length)return a;throw new $.Nj(`The name ${t}\
 does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function Ut(e){if(e.kind==="container"&&e.hostNetwork){const s="Leave out `container`, and scope the fau\
lt with `ports`.";throw new $.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,s)}await e.host.need(e.kind==="container"?["ip","nsenter"]:["ip"],"root");const t=await e.
host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&Nt))throw new $.Nj(`Root on ${e.host.label} lacks the NET_ADMIN capability, which tc and nftabl\
es need.`,"Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.")}const Bt=e=>[...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),
ze=async(e,...t)=>Bt((await e.host.exec((0,n.G2)(e,{argv:["ip","-o",...t]}))).stdout),Kt=(0,it.Bj)(async e=>{await Ut(e);const s=[...(await e.host.read((0,n.G2)(e,{argv:["ip","-o","link"]}))).matchAll(
/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:s.map(([,o=""])=>o),up:s.filter(([,,o])=>o?.split(",").includes("UP")).map(([,o=""])=>o),uplinks:[...await ze(e,"route","show","default"),...await ze(e,"\
-6","route","show","default")]}});async function Wt(e,t){const{names:s,up:o,uplinks:a}=await Kt(e),l=t.interfaces.find(Q=>!s.includes(Q));if(l)throw new $.Nj(`${e.label} has no interface ${l}.`,`It ha\
s ${s.join(", ")}.${(0,i.ZA)(l,s)}`);const k=["lo",...e.kind==="container"||a.length===0?o:a],x=[...new Set((await Promise.all(t.addresses.map(Q=>It(e,Q)))).flat())],R=async Q=>(0,Ee.XA)(Q)?k:ze(e,"ro\
ute","get",Q.replace(/\/.*/,"")),I=x.length>0?(await Promise.all(x.map(R))).flat():k,H=[...new Set(t.interfaces.length>0?t.interfaces:I)];if(H.length===0)throw new $.Nj(`${e.label} has no route to ${t.
addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:H,ports:t.ports,addresses:x},uplinks:a}}const zt=(0,it.Bj)(async e=>{const t=(0,w.aL)(["unshare","-n","tc","qdisc","add","\
dev","lo","root","netem"]);return(await e.exec((0,w.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc/config.gz | grep -q NET_SCH_NETEM=y; fi`,
"root"))).status===0}),Ht=.5,Ft=(0,i.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,Ee.Ap)(t)||/^\w[\w.-]*$/.test(t)&&/[a-z]/i.test(t))return t;throw new i.FQ(`"${t}" is not \
an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),Gt={ports:(0,i.p_)(i.Oh,{min:1,max:50}).optional().describe("TCP and UDP ports, whether the target is client or server"),external_targets:(0,i.
p_)(Ft,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,i.wC)("an interface name such as eth0",/^\w[\w.-]{0,14}$/).optional().describe("Default: the route to the ext\
ernal targets, else `lo` and the default route's interface; in a container, every link that is up"),direction:(0,i.yL)(["to","from","both"]).prefault("to").describe("`from` and `both` are for partitio\
ns and Kubernetes"),peer:(0,i.HP)({service:i.n8.optional(),selector:n.gD.optional(),namespace:n.gg.optional()}).optional().describe("On Kubernetes, the other side: its `service` or `selector`, and its\
 `namespace`")},ct=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function Jt(e,{partition:t},s){const{proxy:o,dependency:a,peer:l,direction:m,
ports:k,external_targets:x}=e,R=s==="kubernetes",I=m!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(J=>[(o??a)&&e[J],J,`has no meaning beside \`${o?"proxy":"dependency"}\`, which\
 touches only what is sent to it. Remove one of the two.`]),[l&&!R,"peer","is for Kubernetes targets. Use external_targets or ports."],[l&&!!l.service==!!l.selector,"peer","needs either `service` or `\
selector`."],[I&&!R,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[R&&k,"ports","is not available on Kubernetes, where Chaos Mesh cannot select by port. Us\
e `peer`."],[R&&I&&!l,"direction",`${m} needs a \`peer\` on Kubernetes.`],[R&&I&&x,"external_targets",`cannot be used with direction ${m} on Kubernetes.`],[R&&t?.action==="reject","action","can only b\
e `drop` on Kubernetes."]].filter(([J])=>J).map(([,...J])=>J),...ot(e,s)]}function Vt(e,{ports:t,addresses:s,interfaces:o},a){const l=e.partition??e.loss??e.corrupt,m=t.length===0&&(s.length===0||s.some(
Ee.XA)),k=o.filter(x=>a.includes(x));if(!(!l||!m||k.length===0))throw new $.Nj(`This would cut the runner's uplink (${k.join(", ")}), and with it the signal that cancels the job.`,"Scope the fault wit\
h `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function Yt(e,t,{site:s,inWorkflow:o}){const{scope:a,uplinks:l}=await Wt(s,t);o&&s.kind==="local"&&Vt(e,a,l);const m=async(I,H,Q)=>{
await s.host.need(I,"root");const J=Q.kind==="redirect"?["lo"]:a.interfaces;return{mechanism:H,steps:[Q],demand:{interfaces:J,aim:{ports:a.ports,addresses:a.addresses}}}};if(e.partition)return m(["nft"],
"nftables",{kind:"filter",scope:a,effect:e});const k=await m(["tc"],e.rate?"htb":"netem",{kind:"shape",scope:a,effect:e});if(e.rate||await zt(s.host))return k;if(e.loss)return m(["nft"],"nftables",{kind:"\
filter",scope:a,effect:e});const x=a.interfaces.includes("lo")&&a.addresses.length===0;if(e.latency&&s.kind==="local"&&x&&a.ports.length>0)return m(["nft","ss"],"relay behind an nftables redirect",{kind:"\
redirect",ports:a.ports,effect:{kind:"latency",latency:e.latency,jitter:e.jitter??0}});const R=e.latency?" Without it, latency works on this machine's loopback `ports` (with no `external_targets`), or\
 on a `dependency`.":"";throw new $.Nj(`The kernel of ${s.host.label} has no netem, which this fault needs.`,`Load it with \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r)\
.${R}`)}function Qt({ports:e,external_targets:t,peer:s,interface:o}){const a=[...t??[],s?.service??s?.selector??[]].flat();return[a.length>0?` to ${a.join(", ")}`:"",e?` on port ${e.join(", ")}`:"",o?
` on ${o}`:""].join("")}function De(e){const t=s=>s;return g({use:e.use,example:e.example,strength:e.strength,evidence:"packets matched",sites:N,shape:{...e.shape,...Gt,..."relayed"in e&&nt},mistakes(s,o){
const a=t(s);return[...Jt(a,e.effect(a),o),...e.mistakes?.(a)??[]]},describe(s){const o=t(s),{peer:a}=o,{latency:l,jitter:m=0}=e.effect(o),k=l&&(l+m)*(o.direction==="both"?2:1),x=e.summary(o),R=rt(x,o);
if(R)return{...R,demand:{...R.demand,latency:k}};const I=ct(o),H={latency:k,interfaces:I.interfaces,namespaces:a?.namespace?[a.namespace]:[],services:[a?.service??[],I.addresses.filter(J=>!(0,Ee.Ap)(J))].
flat()},Q=a?{...I,addresses:[...I.addresses,JSON.stringify(a)]}:I;return{summary:x+Qt(o),demand:H,scope:Q}},async plan(s,o){const a=t(s),{site:l}=o,m=e.effect(a),k=(a.proxy??a.dependency)!==void 0&&e.
relayed?.(a);if(k)return at(a,k);const{direction:x,peer:R,interface:I,external_targets:H}=a,Q=l.kind==="kubernetes"?await Rt(m,{direction:x,peer:R,device:I,externalTargets:H},{...o,site:l}):await Yt(m,
ct(a),{...o,site:l}),J=m.partition?.action==="drop"||(m.loss??0)>=Ht;return{...Q,traits:{dropsPackets:J}}}})}const Xt=De({use:"Narrow a link, to test large responses, streaming and back-pressure.",example:{
rate:"1mbit",ports:[6379]},strength:{key:"rate",unit:"bits",falls:!0},shape:{rate:(0,E.oe)(1e3,5e10).describe("Bits a second: `1mbps` and `1mbit` are the same")},effect:({rate:e})=>({rate:e}),relayed:({
rate:e})=>({kind:"bandwidth",rate:e}),summary:({rate:e})=>`at most ${(0,E.cY)(e)}`}),Zt=We({use:"Reset the open connections to a dependency, as its restart or a load balancer would, to test a pool's r\
ecovery.",evidence:"connections reset",example:{dependency:"stock",every:"5s"},shape:{every:(0,E.p0)(100,E.d_).optional().describe("How often. Default: once, at the start")},effect:({every:e})=>({kind:"\
reset",every:e}),summary:({every:e})=>`reset the connections${e?` every ${(0,E.a3)(e)}`:""}`,traits:({every:e})=>({abrupt:!0,traits:e?{}:{once:!0,instant:!0}})}),qt=De({use:"Flip bits in packets, to t\
est checksums and what a failing link does to a protocol.",example:{corrupt:"10%",ports:[6379]},strength:{key:"corrupt",unit:"fraction"},shape:{corrupt:(0,E.KN)(1e-5,1).describe("The share of packets,\
 in %")},effect:({corrupt:e})=>({corrupt:e}),summary:({corrupt:e})=>`${(0,E.l9)(e)} of packets corrupted`}),es=De({use:"Deliver packets twice, to test that UDP consumers are idempotent.",example:{duplicate:"\
10%",ports:[6379]},strength:{key:"duplicate",unit:"fraction"},shape:{duplicate:(0,E.KN)(1e-5,1).describe("The share of packets, in %")},effect:({duplicate:e})=>({duplicate:e}),summary:({duplicate:e})=>`${(0,E.
l9)(e)} of packets duplicated`});var dt=r(35703);const ts=/^(content-length|transfer-encoding|connection)$/i,ss=We({use:"Make an HTTP or HTTPS dependency answer with errors, to test retries and circui\
t breakers.",evidence:"requests answered",example:{status:503,percent:50,dependency:"stock"},strength:{key:"percent",unit:"fraction"},shape:{status:(0,i.nd)(200,599).prefault(503).describe("The status\
 to answer with"),percent:(0,E.KN)(1e-4,1).prefault(100).describe("The share of matching requests, in %"),path:(0,i.wC)("a path that starts with /",/^\/\S*$/).optional().describe("A path prefix, or a \
pattern with `*`"),headers:(0,Je.G)("payload",dt.Wt).optional().describe("Of the answer, such as `Retry-After`"),body:dt.rf.optional().describe("Of the answer: text, or a map or list to send as JSON")},
mistakes:({headers:e={}})=>Object.keys(e).filter(t=>ts.test(t)).map(t=>[["headers",t],"is set by the relay. Remove it."]),effect:({status:e,percent:t,path:s,headers:o={},body:a})=>({kind:"http_error",
status:e,share:t,path:s,headers:o,body:a}),summary:({status:e,percent:t,path:s})=>`${e} for ${(0,E.l9)(t)} of requests${s?` to ${s}`:""}`}),ns=De({use:"Slow a dependency down, to test timeouts, fallba\
cks and connection pools.",example:{latency:"200ms",ports:[6379]},strength:{key:"latency",unit:"ms"},shape:{latency:(0,E.ZK)(.01,12e4).describe("Added to each round trip"),jitter:(0,E.ZK)(0,12e4).optional().
describe("How far each delay may differ from `latency`")},mistakes:({latency:e,jitter:t=0})=>t>e?[["jitter","cannot be more than `latency`."]]:[],effect:({latency:e,jitter:t})=>({latency:e,jitter:t}),
relayed:({latency:e,jitter:t=0})=>({kind:"latency",latency:e,jitter:t}),summary:({latency:e,jitter:t})=>`+${(0,E.a3)(e)}${t?` \xB1 ${(0,E.a3)(t)}`:""}`}),os=De({use:"Lose packets, to test retries and \
tail latency on a bad link.",example:{loss:"10%",ports:[6379]},strength:{key:"loss",unit:"fraction"},shape:{loss:(0,E.KN)(1e-5,1).describe("The share of packets, in %")},effect:({loss:e})=>({loss:e}),
summary:({loss:e})=>`${(0,E.l9)(e)} of packets lost`}),rs=We({use:"Let a dependency do the work, then lose its answer and reset the connection, to test that retries are safe.",evidence:"answers thrown\
 away",example:{dependency:"stock",percent:20},strength:{key:"percent",unit:"fraction"},shape:{percent:(0,E.KN)(1e-4,1).prefault(20).describe("The share of answers, in %")},effect:({percent:e})=>({kind:"\
lost_reply",share:e}),summary:({percent:e})=>`lose ${(0,E.l9)(e)} of the answers`}),as=De({use:"Cut a dependency off, to test fallbacks, circuit breakers and reconnection.",example:{action:"reject",ports:[
6379]},shape:{action:(0,i.yL)(["drop","reject"]).prefault("drop").describe("`drop` makes callers hang; `reject` fails them at once")},effect:({action:e,direction:t})=>({partition:{action:e,direction:t}}),
relayed:({action:e,direction:t})=>e==="drop"?{kind:"drop",direction:t}:{kind:"reject"},summary:({action:e})=>`${e} traffic`}),is=g({use:"Kill a process, to test that its supervisor brings it back, and\
 how long that takes. Nothing here restarts it.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:K,confirm:!0,shape:{...f,signal:v},mistakes:Z,describe:e=>({summary:`SIG${e.signal}\
 to ${B(e)}`,demand:W(e)}),plan:(e,t)=>pe(e,t,({label:s,as:o,family:a,inState:l,send:m,victims:k})=>{const x=l("[^Z]").join(" || ");return{abrupt:!0,traits:{once:!0,instant:!0},victims:k,steps:[{kind:"\
shell",what:`the kill of ${s}`,run:[(0,w.sh)(`${x} || { echo "it had already ended" >&2; exit 1; }
${m(e.signal)}`,o)],undo:[],stops:{pids:a.map(({pid:R})=>R),as:o},meter:{read:(0,w.sh)(`if ${x}; then echo "the process outlived the signal"; exit 1; fi`,o),shows:`${s} ended`}}]}})}),cs="look() { rea\
d -r stat </proc/$1/stat && set -- ${stat##*) } && state=$1 parent=$2 born=${20}; } 2>/dev/null",lt=e=>`noted() {
  pids=
  while read -r pid start; do
    look $pid && [ "$born" = "$start" ] && case $state in $1) pids="$pid $pids" ;; esac
  done <${e}
  echo $pids
}`,ds=e=>`guards=$(grep -lsE 'chaos-guard.?$' /proc/[0-9]*/cmdline | cut -d/ -f3)
for pid in $$ $guards; do
  while look $pid; do
    case $pid in ${e.join("|")}) echo "pid $pid is a guard of chaos-action, or an ancestor of one" >&2; exit 1 ;; esac
    pid=$parent
  done
done`,ls=e=>`stop() {
  tree="$tree|$1"
  [ "$state" != T ] || return 0
  echo "$1 $born" >>${e} || exit
  threads="$threads /proc/$1/task/*/stat"
  kill -STOP $1 2>/dev/null || ! look $1 || { echo "not allowed to stop pid $1: run as root" >&2; exit 1; }
}`,hs=`children() {
  tries=200
  while [ $((tries -= 1)) -gt 0 ] && grep -qs ') [RSD] [^)]*$' $threads /dev/null; do sleep 0.01; done
  grep -lsE "\\) . ($tree) [^)]*$" /proc/[0-9]*/stat | cut -d/ -f3 | grep -vxE "$tree"
}`,us=`while pids=$(children); do
  threads=
  for pid in $pids; do look $pid && stop $pid; done
done
exit 0`;function ps({label:e,as:t,family:s},o){const a=`/tmp/chaos-action-${o}`,l=`${a}/stopped`,m=(...J)=>(0,w.sh)([cs,...J].join(`
`),t),k=s.toSorted((J,ce)=>Number(J.born)-Number(ce.born)||J.pid-ce.pid),x=k.map(({pid:J,born:ce})=>`look ${J} && [ "$born" = ${ce} ]`),R=`${x[0]} && [ "$state" = T ]`,I=m(ls(l),hs,ds(s.map(({pid:J})=>J)),
`mkdir -m 700 ${a} && touch ${l} || exit`,"tree=none threads=",...k.map(({pid:J},ce)=>`${x[ce]} && stop ${J}`),us),H=m(lt(l),`if [ -e ${l} ]; then`,"  for pid in $(noted '*'); do kill -CONT $pid; done",
"  left=$(noted T)",'  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',"fi",`rm -rf ${a}`),Q=m(lt(l),`${R} || { echo "the process is not stopped"; exit 1; }`,"running=$(noted '[RS]\
')",'[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }');return{kind:"shell",what:`the pause of ${e}`,run:[I],undo:[H],stops:{pids:s.map(({pid:J})=>J),as:t},gone:m(`\
[ ! -e ${a} ] && ! { ${R}; }`),meter:{read:Q,shows:`${e} was stopped`}}}const fs=g({use:"Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answers\
.",evidence:"process state",example:{port:6379},sites:K,shape:f,mistakes:Z,describe:e=>({summary:`pause ${B(e)}`,demand:W(e)}),plan:(e,t)=>pe(e,t,s=>({steps:[ps(s,t.tag)]}))}),ms=new Map([["cpu_stress",
ht],["memory_exhaust",wt],["disk_stress",mt],["disk_fill",ft],["network_latency",ns],["network_loss",os],["network_corrupt",qt],["network_duplicate",es],["network_bandwidth",Xt],["network_partition",as],
["connection_reset",Zt],["lost_reply",rs],["http_error",ss],["process_pause",fs],["process_kill",is],["container_pause",G],["container_kill",U],["pod_kill",St],["pod_failure",jt],["chaos_mesh",Dt],["t\
raffic_spike",_t],["command",te]])}),23689:((ie,F,r)=>{r.d(F,{$g:()=>u,N6:()=>S,OE:()=>h,PZ:()=>p,Vr:()=>y,Z5:()=>b,hE:()=>C,ic:()=>f,oR:()=>d,yP:()=>T});const $=" to ",w="*",g=80,K="the same path",N=String.
raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,j=new RegExp(`^(${N}|0[0-]*|-1|)$`,"i"),O=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${N})?(&|$))`,"i"),A=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,
P=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,S=c=>/^3\d\d( to |$)/.test(c),_=c=>S(c)?c.split($)[1]:void 0,T=c=>P.test(_(c)??""),C=c=>A.test(
_(c)??""),h=c=>/^30[18]( to |$)/.test(c)||_(c)===K,i=c=>!j.test(c)&&!A.test(c)&&!P.test(c),n=c=>/\d/.test(c)&&!j.test(c)?w:c;function y(c,v,L){if(!URL.canParse(v,L))return`${c}${$}no valid URL`;const B=new URL(
L),W=new URL(v,B),Z=W.protocol!==B.protocol&&W.pathname===B.pathname,ee=W.pathname===`${B.pathname}/`||B.pathname===`${W.pathname}/`;if(W.hostname===B.hostname&&c!==303&&(Z||ee)&&W.search===B.search)return`${c}${$}${K}`;
const ae=(W.host===B.host?"":W.host.replace(/[^.]+(?=\..*[a-z])/g,n))+W.pathname.split("/").map(n).join("/");return`${c}${$}${ae.slice(0,g)}${O.test(W.search)?"?error":""}`}function u(c){const[v,...L]=c.
filter(B=>_(B)!==void 0);return v&&[v,...L.map(_)].join(", ")}const b=c=>c.replace(/(?<=\/[^/,]+\/)[^/?,]+/g,v=>i(v)?w:v),p=c=>S(c)?c.slice(0,3):c,d=c=>C(c)||T(c)||(_(c)??"").split(/[/?,]/).some(v=>v!==
""&&j.test(v));function f(c,v){const[L,B]=[c,v].map(Z=>_(Z)?.split(/[/?,]/));if(!L||!B||v===b(c))return!0;const W=(Z="",ee)=>ee===Z||ee===w&&i(Z);return L.length===B.length&&L.every((Z,ee)=>W(B[ee],Z))}}),
32528:((ie,F,r)=>{r.d(F,{TS:()=>P,YP:()=>_,_y:()=>A,b3:()=>T,wR:()=>S});var $=r(88532),w=r(82562),g=r(7722),K=r(92413),N=r(35703),j=r(97104);const O=(0,g.wC)("a name without < > = or !",/^[^<>=!≤≥≠\n]+$/);
function A(C){const h={name:O.optional().describe("Default: its type"),...C.shape},i=(0,g.HP)({type:g.n8,...h}).transform((n,y)=>{const u=C.mistakes?.(n)??[];for(const d of u)y.issues.push({code:"cust\
om",input:n,...d});if(u.length>0)return $.tm;const b=n,p=b.type.toLowerCase();return{...C.build(n),name:b.name?.replace(/\s+/g," ")??p,type:p}});return{...C,shape:h,schema:i}}const P=(0,j.Ed)(.01,w.Wz).
prefault(50).describe("Requests a second"),S=(0,j.p0)(1,3e5).prefault("2s").describe("A request that takes longer has failed"),_=(0,j.p0)(100,36e5).prefault("1s").describe("The time between two sample\
s"),T=(0,K.G)("secret",N.Wt).optional().describe("Never written to a log or report")}),2417:((ie,F,r)=>{r.d(F,{$A:()=>C,AD:()=>f,D3:()=>v,Dx:()=>Z,Gi:()=>pe,I4:()=>p,Vb:()=>d,XG:()=>ae,YD:()=>c,c_:()=>le,
fg:()=>de,iM:()=>L,tM:()=>ee});var $=r(88343),w=r(88532),g=r(7722),K=r(92413),N=r(35703),j=r(97104),O=r(82562),A=r(80003),P=r(32528),S=r(11848),_=r(62397),T=r(94300);const C=["uuid","n"],h=(0,g.HP)({header:g.
n8}),i=$.L5J().transform((D,U)=>{const G=(0,g.u4)(D)?h.safeParse(D):S.U1.safeParse(D);return G.success?G.data:(U.issues.push(...G.error.issues),w.tm)}).meta({type:["string","object"]}),n=(0,N.Ed)(D=>(0,T.
VE)((0,g.aB)(D))),y={name:g.n8.optional(),url:(0,K.G)("host",g.n8),..._.zE,body:n.optional(),timeout:(0,j.p0)(1,3e5).optional(),retries:(0,g.nd)(0,10).prefault(0),ca:_.A0.ca,insecure:_.A0.insecure.unwrap().
optional()},u={...y,capture:(0,g.Tj)(i).optional()},b=(0,g.HP)({...u,verify:g.Jt.optional()}),p={base_url:g.q3.optional().describe("Goes before each step's `url` that starts with /"),headers:P.b3,login:(0,g.
p_)((0,g.HP)(u),{max:10}).prefault([]).describe("Steps that run once for all journeys, and again when they are refused"),steps:(0,g.p_)(b,{min:1,max:20}).describe("The requests of one journey"),verify:(0,g.
HP)(y).optional().describe("A request that reads one write back, after recovery"),rate:(0,j.Ed)(.01,O.Wz).prefault(10).describe("Journeys a second"),timeout:P.wR.describe("A journey that takes longer \
has failed"),..._.A0},d=({name:D,method:U,url:G})=>D??`${U} ${G.replace(/^https?:\/\/[^/]*|\?.*/g,"")||"/"}`,f=({method:D})=>["GET","HEAD","OPTIONS"].includes(D),c=({expect:D})=>D?.status?.every(U=>/^[45]/.
test(U))===!0,v=D=>!f(D)&&!c(D)&&D.verify!==!1;function L(D,U){const G=(0,T.rG)(D)!==void 0,E=G?"":D,te=U&&(G||D.startsWith("/"))?U.replace(/\/$/,"")+E:D,[,X="",ne=""]=/^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.
exec(te)??[];return URL.canParse(X)?{origin:new URL(X),rest:ne.startsWith("/")?ne:`/${ne}`}:void 0}const B=({url:D,headers:U={},body:G,expect:E})=>[[["url"],D],...Object.entries(U).map(([te,X])=>[["he\
aders",te],X]),[["body"],G],[["expect","body"],E?.body],...(E?.json??[]).map(({path:te,value:X})=>[["expect","json",te.text],(0,g.aB)(X)])].flatMap(([te,X])=>(0,T.wX)(X).map(ne=>[[...te],ne])),W=D=>D.
flatMap(({capture:U={}})=>Object.keys(U)),Z=D=>[...C,...W(D.steps)];function ee(D){const U=Z(D),G=D.verify?B(D.verify).filter(([,E])=>U.includes(E)):[];return{all:G.map(([,E])=>E),sent:G.flatMap(([[E],
te])=>E==="expect"?[]:te)}}function de(D,U){const G=D.steps[U];if(!G||!v(G))return!1;const E=D.steps.findIndex((X,ne)=>ne>U&&v(X)),te=W(D.steps.slice(U,E===-1?void 0:E));return ee(D).sent.some(X=>te.includes(
X))}function ae({login:D,steps:U,verify:G}){const E=[...U,...G?[G]:[]].flatMap(({url:X,headers:ne={}})=>[...Object.entries(ne),...new URLSearchParams(X.replace(/^[^?]*/,""))].flatMap(([se,M])=>(0,A.eh)(
se)?(0,T.wX)(M):[])),te=X=>E.includes(X)||(0,A.eh)(X)||/jwt|session/i.test(X);return[...W(D),...W(U).filter(te)]}function le(D){const{verify:U,steps:G}=D;if(!U)return[];const E=G.find(({retries:X},ne)=>X>
0&&de(D,ne)),te=U.expect?"its status":"a 404 or an empty answer";return[!U.expect?.json&&U.expect?.body===void 0&&`finds a lost write only by ${te}, and no doubled one. Give its \`verify\` an \`expect.js\
on\`.`,E&&`retries ${d(E)}, and reads back only what the last try made, so one retry makes the run inconclusive. Have \`verify\` read by the journey's own {{uuid}}.`].filter(X=>typeof X=="string")}function pe(D){
const U=(0,_.rl)(D),G=(se,M)=>U.push({path:se,message:M}),E=[...["login","steps"].flatMap(se=>D[se].map((M,z)=>[[se,z],M])),...D.verify?[[["verify"],D.verify]]:[]],te=W(E.map(([,se])=>se)),X=(se,M,z)=>{
if(!z.includes(M)){if(te.includes(M))return G(se,`needs {{${M}}} before it is captured. Capture it in an earlier step.`);G(se,`needs {{${M}}}, which nothing captures.${(0,g.ZA)(M,[...z,...te])} The na\
mes here are ${z.join(", ")}.`)}},ne=[...C];for(const[se,M]of E){for(const[z,q]of B(M))X([...se,...z],q,ne);for(const z of(0,_.rl)(M))G([...se,...z.path],z.message);L(M.url,D.base_url)||G([...se,"url"],
"must be a URL with a fixed host, or a path that starts with /. A path needs a `base_url`: see docs/flows.md.");for(const z of W([M]))(C.includes(z)||!/^[a-z_]\w*$/i.test(z))&&G([...se,"capture",z],"c\
annot be captured. Give it a name of letters and digits, other than uuid and n."),ne.push(z)}for(const[se,M]of Object.entries(D.headers??{}))for(const z of(0,T.wX)(M))X(["headers",se],z,[...C,...W(D.login)]);
for(const[se,M]of D.steps.entries())M.verify!==void 0&&(!D.verify||f(M)||c(M))&&G(["steps",se,"verify"],"is only for a step that writes, in a flow with a `verify`. Remove it.");if(D.verify){const se=Z(
D);D.steps.some(v)?B(D.verify).some(([,M])=>se.includes(M))||G(["verify"],"would read the same for every journey. Use a captured value or {{uuid}}, to name the journey's own write."):G(["verify"],"has\
 no write to read back. Give a step a `method` such as POST.")}return U}}),94300:((ie,F,r)=>{r.d(F,{Bq:()=>b,Oe:()=>C,SJ:()=>h,VE:()=>u,r:()=>y,rG:()=>P,us:()=>O,wX:()=>A});var $=r(7722),w=r(35703),g=r(
11848),K=r(62397);const N=/\{\{\s*([^{}]*?)\s*\}\}/g,j=/^\{\{\s*(\w+)\s*\}\}$/;class O extends Error{}const A=(p="")=>[...p.matchAll(N)].map(([,d=""])=>d),P=p=>j.exec(p)?.[1];function S(p,d){const f=p.
split(N);if(f.length===1)return()=>p;const c=f.map((v,L)=>f.filter((B,W)=>W<L&&W%2===0).join(""));return v=>f.reduce((L,B,W)=>L+(W%2?d(v[B],c[W]??""):B),"")}const _=p=>encodeURIComponent(Buffer.from((0,g.
e1)(p)).toString()).replace(/^\.\.?$/,d=>"%2E".repeat(d.length)),T=p=>S(p,g.e1),C=p=>S(p,_),h=p=>S(p,d=>{if(!(0,w.FX)((0,g.e1)(d)))throw new O("a captured value cannot go in a header");return(0,g.e1)(
d)}),i=(p,d)=>(d.replace(/\\./g,"").match(/"/g)?.length??0)%2===1?JSON.stringify((0,g.e1)(p)).slice(1,-1):(0,$.aB)(p),n=p=>(0,g.e1)(p).replace(/[<>&"']/g,d=>`&#${d.charCodeAt(0)};`);function y(p,d=""){
return d.includes("x-www-form-urlencoded")?S(p,_):d.includes("json")||(0,K.gw)(p)?S(p,i):S(p,d.includes("xml")||p.trimStart().startsWith("<")?n:g.e1)}const u=p=>p.replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g,
"$1");function b(p,d){if(Array.isArray(p))return p.map(c=>b(c,d));if((0,$.u4)(p))return Object.fromEntries(Object.entries(p).map(([c,v])=>[c,b(v,d)]));if(typeof p!="string")return p;const f=P(p);return f===
void 0?T(p)(d):d[f]}}),32193:((ie,F,r)=>{r.d(F,{F:()=>b});var $=r(23689),w=r(38522),g=r(87206);const K=64*2**20,N={finishFlush:w.constants.Z_SYNC_FLUSH,maxOutputLength:K},j=p=>(0,w.brotliDecompressSync)(
p,{...N,finishFlush:w.constants.BROTLI_OPERATION_FLUSH}),O=p=>(0,w.unzipSync)(p,N),A=p=>(0,w.inflateRawSync)(p,N),P=new Map([["br",[j]],["gzip",[O]],["x-gzip",[O]],["deflate",[O,A]]]);class S{isPartial=!1;unpackers;kept=[];size=0;constructor(d=""){
this.unpackers=P.get(d.toLowerCase())??[]}get isPacked(){return this.unpackers.length>0}add(d,f){if(this.size>=f){this.isPartial=!0;return}this.kept.push(d),this.size+=d.length}bytes(){const d=Buffer.
concat(this.kept);for(const f of this.unpackers)try{return f(d)}catch(c){(0,g.$N)(c)==="ERR_BUFFER_TOO_LARGE"&&(this.isPartial=!0)}return d}}const _=/^(ping|keep[-_ ]?alive|heart[-_ ]?beat)$/i;class T{decoder=new TextDecoder;line="";endedInReturn=!1;type="";data=[];read(d){
const f=this.decoder.decode(d,{stream:!0});if(f==="")return[];const c=f.slice(this.endedInReturn&&f.startsWith(`
`)?1:0).split(/\r\n|\r|\n/);return this.endedInReturn=f.endsWith("\r"),c[0]=this.line+(c[0]??""),this.line=c.pop()??"",c.flatMap(v=>this.take(v)??[])}take(d){if(d==="")return this.finish();const[,f,c=""]=/^(event|data)(?:: ?(.*))?$/s.
exec(d)??[];f==="event"&&(this.type=c),f==="data"&&this.data.push(c)}finish(){const{type:d,data:f}=this;this.type="",this.data=[];const c=f.join(`
`);if(d.toLowerCase()==="error")return{isError:!0,data:c};const v=d===""||d==="message"?c.trim():d;return f.length===0||v===""||_.test(v)?void 0:{isError:!1,data:c}}}var C=r(11848);const h=16*1024,i=Buffer.
alloc(0),n=/charset="?(iso-8859-1|latin-?1|windows-1252)/i,y=/^text\/event-stream/i;function u(p,d){const f=p.findIndex((c,v)=>v%2===0&&c.length===d.length&&String(c).toLowerCase()===d);return f===-1?
void 0:String(p[f+1])}class b{expected;asked;done;status=0;isComplete=!1;failed=!1;isTolerated=!1;isAsExpected=!1;lacksText=!1;defect;redirect;raw=[];parsed;location;endless=!1;size=0;charset="utf8";text;body;tail=i;events;event;constructor(d,f,c){
this.expected=d,this.asked=f,this.done=c}onHeaders(d,f){const{expected:c}=this;this.status=d,this.raw=f,this.failed=c.status?!c.status.test(String(d)):d>=400,this.isTolerated=!this.failed&&d>=300&&c.listsSuccess===
!0;const v=u(f,"content-type")??"";this.endless=y.test(v),this.endless&&d<300&&d!==204&&!this.failed&&this.asked.request.method!=="HEAD"&&(this.events=new T),n.test(v)&&(this.charset="latin1"),c.text!==
void 0&&this.isChecked&&(this.text=Buffer.from(c.text,this.charset),this.lacksText=!0),d>=300&&d<400&&(this.location=u(f,"location")),(this.failed||this.text||this.events||this.isKeptWhole)&&(this.body=
new S(u(f,"content-encoding")))}onData(d){const{body:f}=this;return this.size+=d.length,f?(f.add(d,this.isKeptWhole||f.isPacked&&!this.failed?K:h),f.isPacked?this.endless&&(this.tail=i,this.events&&=new T,
this.search(f.bytes())):this.search(d),this.endless?this.event?.isError===!0||!this.lacksText&&!this.awaitsEvent:!1):this.endless}onComplete(){this.isComplete=!0;const{status:d,failed:f,location:c,body:v}=this;
this.lacksText&&v?.isPacked&&!this.endless&&this.search(v.bytes());const L=this.isChecked?this.flaw():void 0,B=f||L!==void 0;this.isAsExpected=!B;const{origin:W,request:Z}=this.asked;c!==void 0&&(this.
redirect=(0,$.Vr)(d,c,W+Z.path));const ee=B||this.isTolerated?void 0:this.redirect;this.done({name:ee??`${d}${L?` ${L}`:""}`,failed:B,size:B||d>=300||this.endless?void 0:this.size,detail:B||c!==void 0?
this.excerpt:void 0})}onError(d){this.done({name:d,failed:!0})}headers(d){return this.raw.flatMap((f,c)=>c%2===0&&String(f).toLowerCase()===d?String(this.raw[c+1]):[])}json(){return this.parsed??={json:(0,C.
qF)(this.event?.data??this.body?.bytes().toString(this.charset)??"")},this.parsed.json}excerpt=()=>this.location===void 0?this.body?.bytes().toString(this.charset,0,h)??"":`Location: ${this.location.replace(
/[?#].*/,"")}`;get awaitsEvent(){return this.events!==void 0&&!this.event&&(!this.text||this.expected.json!==void 0)}get isChecked(){return!this.failed&&!this.isTolerated}get isKeptWhole(){return this.
expected.json!==void 0||this.expected.keepsBody===!0}search(d){const{text:f}=this;if(f&&this.lacksText){const c=Buffer.concat([this.tail,d]);this.lacksText=!c.includes(f),this.tail=c.subarray(-f.length)}
for(const c of this.events?.read(d)??[])(c.isError&&f?this.lacksText:!this.event)&&(this.event=c)}flaw(){const d=this.expected.json?.find(({path:c,value:v})=>!(0,C.ie)(c.find(this.json()),v)),f=this.isKeptWhole?
d!==void 0||this.lacksText:this.lacksText&&this.body?.isPacked;return this.event?.isError?this.defect="with an error event":this.awaitsEvent?this.defect="with no event":f&&this.body?.isPartial&&(this.
defect=`with over ${K/2**20} MB, too much to read`),this.defect??(this.lacksText?"without the expected text":d&&`with another ${d.path.text}`)}}}),34481:((ie,F,r)=>{r.d(F,{L:()=>S,Y:()=>O});var $=r(87206),
w=r(42191),g=r(33616);const K=1500,N=2**20,j=/^HTTP\/1\.\d 100[ \r]/;function O({username:_,password:T}){const C=Buffer.from(unescape(`${_}:${T}`),"latin1").toString("base64");return _||T?`Basic ${C}`:
void 0}function A(_,T){const C=_.read.bind(_);return _.read=h=>{const i=C(h);for(let n=0;i&&T()&&j.test(i.toString("latin1",n,n+13));)i.write("102",n+9),n=i.indexOf(`\r
\r
`,n)+4;return i},_}function P(_,T,C,h){const i=`${_.hostname}:${(0,g.HM)(_)}`;return(n,y)=>T.connect({path:i,headers:[...C,"host",i]},(u,b)=>{if(u)return y(u,null);if(b.statusCode===200)return h({...n,
httpSocket:b.socket},y);b.socket.destroy(),y(new Error(`${b.statusCode} from the proxy`),null)})}async function S(_,T,C,{cwd:h,env:i}){(await Promise.resolve().then(r.t.bind(r,78877,23))).setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:y,Client:u}=await r.e(752).then(r.t.bind(r,24371,19)),b=y({ca:T.ca&&(0,w.RZ)(T.ca,h),rejectUnauthorized:!T.insecure,timeout:C}),p=(0,g.
iJ)(_,i),d=p&&O(p),f=d?["proxy-authorization",d]:[],c=_.protocol==="http:"?p:void 0,v=W=>{if(!c)return W;const Z=W.headers.some((ee,de)=>de%2===0&&ee==="host")?[]:["host",_.host];return{...W,path:_.origin+
W.path,headers:[...W.headers,...Z,...f]}};function L(){const W=p&&!c?new u(p.origin):void 0,Z=W?P(_,W,f,b):b,ee=(pe,D)=>Z(pe,(U,G)=>{if(U)return D(U,null);const E=A(G,()=>le.awaitsHead);D(null,E)}),de={
headersTimeout:0,bodyTimeout:0,keepAliveTimeout:K,maxHeaderSize:N},ae=new u((c??_).origin,{connect:ee,...de}),le={client:ae,awaitsHead:!1,destroy:()=>{Promise.all([ae.destroy(),W?.destroy()])}};return le}
const B=[];return{send(W,Z){const ee=B.pop()??L();let de=!1;return ee.awaitsHead=!0,ee.client.dispatch(v(W),{onConnect(){},onHeaders(ae,le){return ee.awaitsHead=ae<200,ae>=200&&Z.onHeaders(ae,le),!0},
onData(ae){return de||!Z.onData(ae)||(de=!0,Z.onComplete(),queueMicrotask(ee.destroy)),!0},onComplete(){de||(B.push(ee),Z.onComplete())},onError(ae){if(de)return;ee.client.destroyed||B.push(ee);const le=(0,$.
$N)(ae);Z.onError(le===void 0||le.startsWith("UND_")?ae.message:le)}}),ee.destroy},close:()=>B.splice(0).forEach(W=>W.destroy())}}}),11848:((ie,F,r)=>{r.d(F,{U1:()=>P,bE:()=>S,e1:()=>T,ie:()=>C,qF:()=>_});
var $=r(57975),w=r.n($),g=r(50393),K=r(88343),N=r(87206),j=r(7722),O=r(92413);function A(h){try{const i=(0,g.wE)(h.trim());return{text:h.trim(),find(n){const y=n===void 0?[]:i.query(n).values();return y.
length>1?y:y[0]}}}catch(i){const n=(0,N.bD)(i).replace(/ \('.*$/s,"");throw new j.FQ(`"${h}" is not a JSONPath (${n}). Write it like $.items[0].id.`)}}const P=(0,j.Uy)("a JSONPath such as $.id",A),S=(0,O.
G)("payload",K.g1P(K.YjP(),K.L5J(),{error:'must be a map of "JSONPath: value" pairs.'}).refine(h=>Object.keys(h).length>0,"is empty, so any answer would do. Write it like { $.paid: true }.").transform(
(h,i)=>Object.entries(h).flatMap(([n,y])=>{try{return{path:A(n),value:y}}catch(u){return i.issues.push({code:"custom",input:n,path:[n],message:(0,N.bD)(u)}),[]}})));function _(h){const i=/\d{16}/.test(
h)?h.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi,n=>/^-?\d{16,}$/.test(n)?JSON.stringify(j.rv+n):n):h;try{return JSON.parse(i.replace(/^\uFEFF/,""))}catch{return}}const T=h=>typeof h=="string"?h.replace(
j.rv,""):(0,j.aB)(h);function C(h,i){return h===void 0?!1:typeof h=="object"||typeof i=="object"?(0,$.isDeepStrictEqual)(h,i):typeof h=="string"&&typeof i=="number"?h.trim()!==""&&Number(h)===i:T(h)===
T(i)}}),62397:((ie,F,r)=>{r.d(F,{A0:()=>S,EV:()=>y,KI:()=>n,gw:()=>h,iY:()=>i,rl:()=>C,zE:()=>P});var $=r(94131),w=r(7722),g=r(92413),K=r(35703),N=r(32528),j=r(34481),O=r(11848);const A=(0,w.wC)("a st\
atus such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),P={method:(0,w.yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:N.b3,body:K.rf.optional().describe("Text, or a map or l\
ist to send as JSON"),expect:(0,w.HP)({status:(0,w.h9)(A).optional(),body:(0,g.G)("payload",w.Qq).optional(),json:O.bE.optional()}).optional().describe("`status` (one or a list, such as 200 or 2xx; de\
fault: below 400), text that the `body` contains, and `json`, a map from JSONPaths to values. If a 2xx is listed, `body` and `json` are only for that. If none is, redirects must lead [where they did i\
n the baseline](verdict.md#redirects)")},S={ca:(0,g.G)("file",w.Qq).optional().describe("A PEM certificate to trust, or the path of one"),insecure:w.Jt.prefault(!1).describe("Do not check the server's\
 certificate")},_=["transfer-encoding","keep-alive","upgrade","expect"];function T(u,b,p=""){const d=Buffer.byteLength(p);return u==="content-length"&&b!==String(d)?`is not the body's length, which is\
 ${d}. Remove it: it is set for you.`:_.includes(u)||u==="connection"&&!/^(close|keep-alive)$/i.test(b)?"cannot be sent by a probe, which makes plain requests. Remove it.":void 0}const C=({headers:u={},
body:b})=>Object.entries(u).flatMap(([p,d])=>{const f=T(p.toLowerCase(),d,b);return f?[{path:["headers",p],message:f}]:[]}),h=(u="")=>/^\s*(\[|\{(?!\{))/.test(u);function i(u,b,...p){const d=(0,j.Y)(u),
f=p.flatMap((c={})=>Object.entries(c)).map(([c,v])=>[c.toLowerCase(),v]);return{"user-agent":$._O,...d&&{authorization:d},...h(b)&&{"content-type":"application/json"},...Object.fromEntries(f)}}const n=({
status:u=[]}={})=>u.some(b=>b.startsWith("2")),y=({status:u,body:b,json:p}={})=>({status:u&&new RegExp(u.join("|").replace(/x/gi,".")),listsSuccess:n({status:u}),text:b,json:p})}),91851:((ie,F,r)=>{r.
d(F,{_:()=>ne,u:()=>se});var $=r(7722),w=r(21579),g=r(32528);const K=(0,g._y)({use:"Runs a shell command on this machine. Exit 0 is a success, and its running time is its latency.",kind:"request",shape:{
run:$.K$.describe("Run by `sh -e`"),interval:g.YP,timeout:g.wR},build:({run:M,interval:z,timeout:q})=>({kind:"request",rate:1e3/z,timeout:q,open:V=>Promise.resolve({send(oe){const Y=V.launch(M),ue=()=>{
Y.stop(0)};return Y.exited.then(re=>{const fe=re!==0;oe({name:`exit ${re}`,failed:fe,detail:fe?()=>(0,w.aN)(Y.output()).error??"":void 0}),ue()}),ue},close(){}})})});var N=r(33616),j=r(2417),O=r(62397);
const A=(0,g._y)({use:"Makes journeys of several requests at a fixed rate. [Flows](flows.md) has the keys of a step.",kind:"request",shape:j.I4,mistakes:j.Gi,build(M){const z=M.steps.map(q=>{const V=(0,j.
iM)(q.url,M.base_url)?.origin??new URL(q.url),oe=q.expect?.status!==void 0;return{name:(0,j.Vb)(q),host:(0,N.w4)(V),port:(0,N.HM)(V),expectsStatus:oe}});return{kind:"request",rate:M.rate,timeout:M.timeout,
host:z[0]?.host,port:z[0]?.port,steps:z,judgesRedirects:M.steps.some(({expect:q})=>!(0,O.KI)(q)),doubts:(0,j.c_)(M),verifies:M.verify!==void 0,open:async(q,V)=>(await r.e(758).then(r.bind(r,40758))).openJourneys(
M,q,V)}}});var P=r(32193),S=r(34481);const _=(0,g._y)({use:"Sends requests at a fixed rate.",kind:"request",shape:{url:$.q3.describe("Redirects are not followed"),...O.zE,rate:g.TS,timeout:g.wR,...O.A0},
mistakes:O.rl,build(M){const{rate:z,timeout:q,method:V,body:oe}=M,Y=new URL(M.url),ue={path:Y.pathname+Y.search,method:V,headers:Object.entries((0,O.iY)(Y,oe,M.headers)).flat(),body:oe},re=(0,O.EV)(M.
expect),fe={origin:Y.origin,request:ue};return{kind:"request",rate:z,timeout:q,host:(0,N.w4)(Y),port:(0,N.HM)(Y),path:Y.pathname,expectsStatus:re.status!==void 0,judgesRedirects:!re.listsSuccess,async open(me){
const $e=await(0,S.L)(Y,M,q,me);return{send(ye){const ge=new P.F(re,fe,ye),ve=$e.send(ue,ge);return ve.waitsFor=()=>ge.awaitsEvent?`${ge.status} with no event`:"",ve},close:()=>$e.close()}}}}});var T=r(
88343),C=r(87206),h=r(81670),i=r(97104),n=r(86828);const y=3e5,u=36e5;function b(M,z){const q=[];return n.K3D.parse(M).iterate({enter({name:V,from:oe,to:Y}){z(V)&&q.push(M.slice(oe,Y))}}),q}function p(M){
const z=b(M,Y=>Y==="VectorSelector").map(Y=>Y.replace(/^(\w+\s*\(\s*)+/,"")),q=Y=>M.replace(/\s/g,"").includes(`${Y}(`),V=Y=>/^\s*with\s*\(/i.test(M)&&new RegExp(`[(,]\\s*${/^\w*/.exec(Y)?.[0]}\\s*=`).
test(M),oe=Y=>/^([a-z_:][\w:.]*)?\s*(\{.*\})?$/is.test(Y);return[...new Set(z)].filter(Y=>oe(Y)&&!q(Y)&&!V(Y))}const d=/^(["'`]?)__name__\1\s*=/;function f(M){const[z]=/^[\w:.]+/.exec(M)??[];if(z)return z;
const q=n.K3D.parse(M).topNode.getChild("VectorSelector")?.getChild("LabelMatchers"),V=ue=>(q?.getChildren(ue)??[]).map(({from:re,to:fe})=>M.slice(re,fe)),oe=[...V("UnquotedLabelMatcher"),...V("Quoted\
LabelMatcher")],Y=[...V("QuotedLabelName"),...oe.filter(ue=>d.test(ue))];return Y.length>0?`{${Y.join()}}`:M}function c(M){const q=b(M,V=>V==="MatrixSelector"||V==="SubqueryExpr").map(V=>/\[\s*([\w.]+)[^[]*$/.
exec(V)?.[1]??"");return Math.max(0,...q.map(V=>(0,i.sQ)(V,{long:!0})||0))||void 0}const v=(M,z)=>`last_over_time(${M}[${Math.ceil(z)+1}ms])`,L=M=>`count(${v(f(M),u)})`,B=(M,z)=>`count(${M} unless ${v(
M,z)})`,W="up == 0 or max by (job) (up) == 0",Z=(M,z)=>`count(${v(M,z+y)} and on (job, instance) (${W})) unless count(${M})`,ee=15e3,de=5e3,ae={partial_response:"false",deny_partial_response:1,latency_offset:"\
1ms",nocache:1},le=T.Ikc({data:T.L5J().optional(),error:T.KCZ([T.YjP(),T.Ikc({message:T.YjP()}).transform(({message:M})=>M)]).optional(),warnings:T.YOg(T.YjP()).nullish(),isPartial:T.zMY().optional()});
function pe({status:M,data:z},q){let V={};try{V=(0,h.Wp)(le,z)}catch{}if(M!==200||!(0,$.u4)(V.data))throw new Error(`${q} answered ${M} without a result: ${V.error??"check the URL and the headers"}`);
const oe=V.warnings?.find(Y=>!Y.startsWith("PromQL "));if(oe??V.isPartial)throw new Error(`${q} answered only in part${oe?`: ${oe}`:""}`);return V.data}function D(M){let z;M.resultType==="vector"?z=M.
result.map(V=>V.value??[0,"NaN"]):M.resultType==="matrix"?z=M.result.flatMap(V=>V.values??[[0,"NaN"]]):z=[M.result];const q={"+Inf":Number.MAX_VALUE,"-Inf":-Number.MAX_VALUE};return z.map(([,V])=>q[V]??
Number(V.trim()||NaN))}function U(M,z){let q=Object.entries(ae);return async function V(oe,Y,ue){const re=q,fe={query:Y,time:oe,...Object.fromEntries(re)},me=await(0,h.kA)(M.href,{params:fe,headers:z,
signal:ue,timeout:de,redirects:5}).catch(ye=>Promise.reject(new Error(`cannot reach ${M.host}: ${(0,C.bD)(ye)}`))),$e=me.status===400?re.filter(([ye])=>new RegExp(`\\b${ye}\\b`).test(me.data)):[];return $e.
length===0?D(pe(me,M.host)):(q=q.filter(ye=>!$e.includes(ye)),V(oe,Y,ue))}}const G=M=>M.length===0?void 0:`there is no series of ${[...new Set(M.map(f))].join(" or ")}: correct the name, or set \`may_b\
e_absent: true\` if it appears only once something has happened`,E=(0,g._y)({use:"Runs a PromQL query. The probe's name is its metric.",kind:"gauge",shape:{query:$.Qq.describe("An instant query with a\
 result of any type"),url:$.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`"),interval:g.YP,headers:g.b3,on_empty:(0,$.yL)(["no_data","zero"]).prefault(
"no_data").describe("What a result with no series means"),may_be_absent:$.Jt.prefault(!1).describe("The query's metrics may have no series at all, as a counter that was never raised"),lag:(0,i.p0)(0,i.
d_).optional().describe("How long a phase runs before samples count. Default: the query's longest range, else 15s")},build:({query:M,url:z,interval:q,headers:V,on_empty:oe,may_be_absent:Y,lag:ue})=>({
kind:"gauge",unit:"number",interval:q,lag:ue??c(M)??ee,open({env:re,monitoringUrl:fe}){const me=$.q3.safeParse(z??fe??(re.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!me.success)throw(0,C.Gq)("\
The monitoring URL is not a URL.","Start it with http:// or https://.");const $e=new URL(me.data);$e.pathname=`${$e.pathname.replace(/\/+$/,"")}/api/v1/query`;const ye=U($e,V);let ge=Y?[]:p(M);return Promise.
resolve(async(ve,je)=>{const Se=Date.now()/1e3,Pe=ve===void 0?[]:p(M),Me=async _e=>(await Promise.all(_e.map(Oe=>ye(Se,Oe,je)))).some(({length:Oe})=>Oe>0),Ne=async _e=>await Me([`count(${_e})`])||Me([
L(_e)]),[Re,Ce,Te,Le]=await Promise.all([ye(Se,M,je),Me(Pe.map(_e=>B(_e,ve??0))),Me(/\babsent/.test(M)?[]:Pe.map(_e=>Z(_e,ve??0))),Promise.all(ge.map(Ne))]);ge=ge.filter((_e,Oe)=>!Le[Oe]);const xe=G(ge);
if(Te)throw new Error("its series have gone, since their target does not answer the scrapes");if(Re.length>0)return{values:Re,stale:Ce,doubt:xe};if(oe==="zero")return{values:[0],stale:Ce,doubt:xe,empty:!Y};
throw new Error("the query matches no series: correct it, or set `on_empty: zero`")})}})});var te=r(77030);const X=(0,g._y)({use:"Opens a connection, and closes it.",kind:"request",shape:{address:$.sR.
describe("host:port"),rate:g.TS,timeout:g.wR},build:({address:M,rate:z,timeout:q})=>({kind:"request",rate:z,timeout:q,host:M.host,port:M.port,connectsOnly:!0,open:()=>Promise.resolve({send(V){const oe=(0,te.
connect)(M,()=>{V({name:"connected",failed:!1}),oe.destroy()});return oe.on("error",Y=>V({name:(0,C.$N)(Y)??Y.message,failed:!0})),()=>oe.destroy()},close(){}})})}),ne=new Map([["http",_],["flow",A],[
"tcp",X],["command",K],["prometheus",E]]),se=(0,$.VK)(new Map([...ne].map(([M,{schema:z}])=>[M,z])))}),18991:((ie,F,r)=>{r.d(F,{O:()=>O,o:()=>N});var $=r(97104),w=r(65655),g=r(25594);const K=1e4;function N({
phase:A,left:P,latency:S,errorRate:_,waitingFor:T}){const C=[T===void 0?A:`waiting for ${(0,w.pj)(T)}`,P!==void 0&&`${(0,$.a3)(Math.ceil(P/1e3)*1e3||1e3)} left`,S!==void 0&&`p95 ${(0,$.a3)(S)}`,_!==void 0&&
`errors ${(0,$.l9)(_)}`];return`  ${(0,g.fj)(C," \xB7 ")}`}const j=({left:A,latency:P,errorRate:S,waitingFor:_})=>(A??P??S??_)===void 0;function O(A,P){let S=0;return _=>{if(!(_.type==="progress"&&(P()-
S<K||j(_))))switch(S=P(),_.type){case"progress":return N(_);case"phase":return`  ${_.phase}${_.length?` (${(0,$.a3)(_.length)})`:""}`;case"step":return`  ${(0,w.pj)(_.text)}`;case"experiment":return`E\
xperiment: ${(0,w.pj)(_.name)}`;case"outcome":return`
${(0,w.yz)(_.result,{color:A})}
`;case"warning":return`Warning: ${(0,w.pj)(_.message)}`}}}}),81670:((ie,F,r)=>{r.d(F,{EN:()=>O,FN:()=>K,Wp:()=>A,kA:()=>j});var $=r(87206),w=r(97104),g=r(33616);const K=P=>URL.canParse(P)?new URL(P).host:
"an invalid URL";function N(P){if(!P)return!1;const{protocol:S,hostname:_,username:T,password:C}=P,h=T?{username:decodeURIComponent(T),password:decodeURIComponent(C)}:void 0;return{protocol:S,host:_,port:(0,g.
HM)(P),auth:h}}async function j(P,{timeout:S,direct:_,signal:T,redirects:C=0,...h}){const{default:i}=await r.e(789).then(r.bind(r,89789)),n=AbortSignal.timeout(S);try{return await i.request({...h,url:P,
proxy:!_&&N((0,g.iJ)(new URL(P),process.env)),signal:T?AbortSignal.any([T,n]):n,maxRedirects:C,maxContentLength:2**25,responseType:"text",validateStatus:null})}catch(y){const u=n.aborted?`no answer in\
 ${(0,w.a3)(S)}`:(0,$.$N)(y);throw new Error(u??"no answer")}}function O({status:P,data:S}){if(P!==200)throw new Error(`status ${P}`);return S}function A(P,S){try{return P.parse(JSON.parse(S))}catch{throw new Error(
"an answer in the wrong format")}}}),53001:((ie,F,r)=>{r.d(F,{HQ:()=>K,cT:()=>w,oI:()=>j,u3:()=>g});var $=r(42090);const w=O=>[...new Set([...O.matchAll(/^\/proc\/(\d+)\//gm)].map(([,A])=>Number(A)))];
async function g(O,A,P,S){const _=`/proc/${S??(O.kind==="container"?O.pid:"self")}/net`,T=A?.toString(16).toUpperCase().padStart(4,"0")??"[0-9A-F]{4}",{stdout:C}=await O.host.exec((0,$.sh)(`grep -hE '\
:${T} [0-9A-F:]+ 0A ' ${_}/tcp ${_}/tcp6`,P));return N(O,C.match(/.+/g)?.map(h=>h.trim().split(/\s+/)[9])??[],P)}async function K(O,A,P){const{stdout:S}=await O.host.exec((0,$.sh)(`grep -F ${(0,$.hD)(
` ${A}`)} /proc/self/net/unix`,P)),_=[...S.matchAll(/ 00010000 \w+ \w+ +(\d+) (.*)/g)];return N(O,_.flatMap(([,T,C])=>C===A?T:[]),P)}async function N(O,A,P){if(A.length===0)return[];const S=await O.host.
exec((0,$.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${A.join("|")}).$'`,P)),_=w((S.stdout.match(/^\/proc.*\n(?=l)/gm)??[]).join(""));return _.length>0||P==="root"?_:N(O,A,"root")}async function j(O,A){
const{stdout:P}=await O.host.exec((0,$.sh)("echo $$; cat /proc/[0-9]*/stat",A)),S=[...P.matchAll(/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,h,i="",n,y,u=""])=>({pid:Number(h),
name:i,parent:Number(n),session:Number(y),born:u})),_=new Map(S.map(h=>[h.pid,h])),T=h=>{const i=_.get(h)?.parent;return i?[i,...T(i)]:[]},C=parseInt(P);return{all:S,ancestors:T,shell:C,guardSession:_.
get(C)?.session}}}),32090:((ie,F,r)=>{r.d(F,{I:()=>j});var $=r(73024),w=r.n($),g=r(76760),K=r.n(g);function N(O){return(0,$.existsSync)((0,g.join)(O,".git"))?O:(0,g.dirname)(O)===O?void 0:N((0,g.dirname)(
O))}const j=({cwd:O,workflow:A})=>A?.workspace??N(O)??O}),65821:((ie,F,r)=>{r.d(F,{k:()=>w});const $=g=>g.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function w(g,K){const N=g.replace(/\[(!?)([^\]]+)\]|\*+|./gs,
(j,O,A)=>{if(j.startsWith("*"))return".*";if(j==="?")return".";if(A===void 0)return $(j);const P=A.replace(/(\w)-(\w)|./gs,(S,_,T="")=>_!==void 0&&_<=T?S:$(S));return`[${O&&"^"}${P}]`});return new RegExp(
`^${N}$`,"is").test(K)}}),35703:((ie,F,r)=>{r.d(F,{Ed:()=>O,FX:()=>K,Wt:()=>j,rf:()=>A});var $=r(88343),w=r(7722),g=r(92413);const K=P=>!/[^\t\x20-\x7e\xa0-\xff]/.test(P),N=(0,w.d_)("text",{type:["str\
ing","number","boolean"]},P=>{if(!K(P.trim()))throw new w.FQ("holds a character that a header cannot carry.");return P.trim()}),j=(0,w.Tj)(N).refine(P=>Object.keys(P).every(S=>/^[\w!#$%&'*+.^`|~-]+$/.
test(S)),"has a name that is not a header name."),O=P=>(0,g.G)("payload",$.vkY(S=>typeof S=="object"?P(S):S,w.Qq).meta({type:["string","number","boolean","object","array"]})),A=O(w.aB)})};
