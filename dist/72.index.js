export const id=72,ids=[72],modules={53935:((ie,J,a)=>{a.d(J,{E:()=>i});var _=a(80003),w=a(78277),y=a(7722);const K=/^(Bearer|Basic|Token) /i,N=/\{\{.*?\}\}|^[a-z-]+ |[\w.-]+=(?!=)|([^\s;,"{]{6,})/gi,
j=n=>n.map(({text:m})=>m).join("");function M({name:n},m){return m.spare(`\${${n}}`),`\${${n}}`}const L=(n,m)=>n.name&&m.hide(n.text)!==n.text?M(n,m):n.text;function k(n,m){m.add(j(n)),m.addUrl(j(n),{
whole:!0});for(const{name:h,text:$}of n)h&&m.addSent($);return n.map(h=>h.name?M(h,m):h.text&&w.v5).join("")}function C(n,m,h){const $=j(n),c=!(n.every(({name:D,text:R})=>D?(0,_.RO)(D):R==="")&&!(0,_.
eh)(m))&&h.addHeader(m,$),f=n.length>1||(0,w.Fl)($),g=D=>D.name?(!(0,_.L$)(m)&&!(0,_.RO)(D.name)&&h.addSent(D.text),M(D,h)):!c||D.text===""?D.text:f?(0,_.eh)(m)?D.text.replace(N,(R,H)=>H?w.v5:R):D.text:
(K.exec($)?.[0]??"")+w.v5;return n.map(g).join("")}function E(n,m,h){for(const{name:$,text:u}of n)$&&!(0,_.RO)($)&&!(0,_.RO)(m)&&h.addSent(u);return h.addTyped(j(n)),n.map($=>$.name?M($,h):$.text.replace(
y.rv,"")).join("")}function x(n){const m=/^(\s*\w+:\/\/[^:?#@]*:)([^?#]*)@/.exec(n),h=m?.[1]?.length??0,$=n.indexOf("?"),u=$<0?[]:[...n.slice($).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)];return[...m?[[h,
m[0].length-1]]:[],...u.map(({index:c,0:f,1:g=""})=>[$+c+g.length,$+c+f.length])]}function A(n,m){const h=j(n),$=x(h);let u=0;const c=f=>{const g=u,D=u+f.text.length;u=D;const R=f.name?$.filter(([H,z])=>H<
D&&g<z):[];for(const[H,z]of(0,_.RO)(f.name??"")?[]:R)m.addSent(h.slice(Math.max(H,g),Math.min(z,D)));return R.length>0?M(f,m):L(f,m)};return n.map(c).join("")}function l(n,m){for(const[h,{name:$,text:u}]of n.
entries()){if(!$)continue;const c=/[a-z\d]*$/i.exec(j(n.slice(0,h)).slice(-100))?.[0]??"",f=/^[a-z\d]*/i.exec(j(n.slice(h+1)))?.[0]??"";(c||f)&&m.addJoined(u,c+u+f)}}function i(n,m,h,$){switch($.addUrl(
j(n)),l(n,$),m){case"secret":return h===void 0?k(n,$):C(n,h,$);case"payload":return E(n,h??"",$);case"host":return A(n,$);case"file":case"shell":case void 0:return n.map(u=>L(u,$)).join("")}}}),87697:((ie,J,a)=>{
a.d(J,{Kn:()=>A,YB:()=>k,lc:()=>C,vP:()=>E});var _=a(4216),w=a(30012),y=a(91851),K=a(73436),N=a(7722),j=a(97104),M=a(26917);const L=l=>Array.isArray(l)?l:[];function k(l){const i=L(l).filter(N.u4).map(
({name:n,type:m})=>({name:String(n??m).trim().replace(/\s+/g," "),kind:y._.get(String(m).toLowerCase())?.kind}));return{requests:i.filter(({kind:n})=>n!=="gauge").map(({name:n})=>n),gauges:[...i.filter(
({kind:n})=>n==="gauge").map(({name:n})=>n),K.FI]}}function C(l,i,n,m){return L(l).flatMap((h,$)=>{try{return typeof h=="string"?[m(h)]:[m(JSON.stringify(h))]}catch(u){if(!(u instanceof N.FQ))throw u;
return n.add([...i,$],u.message),[]}})}function E(l,i){const n=L(l.dependencies).flatMap(h=>(0,N.u4)(h)?String(h.name).trim():[]),m={...k(l.probes),rates:(0,M.AX)(n)};return{success_criteria:C(l.success_criteria,
["success_criteria"],i,h=>(0,w.Ms)(h)?{text:h}:(0,K.Jn)(h,m)),stop_conditions:C(l.stop_conditions,["stop_conditions"],i,h=>(0,K.zB)(h,m,!0)),recovered_when:C(l.recovered_when,["recovered_when"],i,h=>(0,K.
Q7)(h,m))}}function x({subject:l,bound:i,phase:n},m,h){const $=m.faults.map(({target:R})=>R.kubernetes!==void 0);if(l.kind==="request")return m.probes.some(({kind:H})=>H==="request")||l.metric==="reco\
very_time"&&$.includes(!0)?void 0:"needs an http, flow, tcp or command probe to measure it. Add one under `probes`.";const u=(0,M.AX)(m.dependencies.map(({name:R})=>R)).includes(l.gauge),c=u?{kind:"ga\
uge",name:l.gauge,..._.jn}:m.probes.find(({name:R})=>R===l.gauge);if(c?.kind!=="gauge"){const R=l.gauge===K.FI;return $.includes(R)?void 0:`is measured only on ${R?"Kubernetes":"host and container"} t\
argets.`}const g=[...h?[]:[n==="during"?"duration":"baseline"],...i.times===void 0?[]:["baseline"]].find(R=>m[R]<c.lag+c.interval);if(!g)return;const D=(0,j.a3)(c.lag+c.interval);return u?`would get n\
o sample. Make \`${g}\` at least ${D}.`:`would get no sample, since those of ${c.name} count only after a lag of ${(0,j.a3)(c.lag)}. Make \`${g}\` at least ${D}, or set the probe's \`lag\`.`}function A(l,i){
for(const n of["success_criteria","stop_conditions","recovered_when"])for(const[m,h]of l[n].entries()){const $=h.subject&&x(h,l,n!=="success_criteria");$&&i.add([n,m],$)}}}),26917:((ie,J,a)=>{a.d(J,{AX:()=>x,
gF:()=>A,lZ:()=>C,or:()=>M});var _=a(4216),w=a(52518),y=a(7722),K=a(92413);const N={http:80,https:443,ws:80,wss:443,redis:6379,rediss:6379,postgres:5432,postgresql:5432,mysql:3306,mariadb:3306,mongodb:27017,
amqp:5672,amqps:5671,nats:4222,memcached:11211},j=/^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is;function M(l){const[,i="",n="",m="",h,$=""]=j.exec(
l.trim())??[],u=n.toLowerCase().split(/[+:]/),c=u.includes("srv")?void 0:u.map(D=>N[D]).find(Boolean),f=h?Number(h):c;if(!m||!f||f>65535)return;const g=["http","https"].find(D=>D===n.toLowerCase());return{
host:m.replace(/[[\]]/g,"").toLowerCase(),port:f,scheme:g,before:i,after:$}}const L="host:port, or a URL such as http://127.0.0.1:8081",k=(0,y.Uy)(L,l=>{const i=M(l);if(!i)throw new y.FQ(`must be ${L}\
.`);return i}),C=(0,y.HP)({name:(0,y.wC)("a name of letters, digits, dashes and underscores",/^[a-z][\w-]*$/i),address:(0,K.G)("host",k).optional().describe("host:port, or an http:// or https:// URL, \
as the service dials it"),env:(0,y.wC)("a variable's name, without the $",/^[a-z_]\w*$/i).optional().describe("The variable that holds the address. Needs no root"),client:y.n8.optional().describe("The\
 container that dials it"),ca:(0,K.G)("file",y.Qq).optional().describe("For https: a PEM certificate to verify it against, or the path of one")});function E({address:l,env:i,client:n},m){if(l&&i===void 0)
return{host:l.host,port:l.port,scheme:l.scheme,client:n};if(l||i===void 0)return[[],"needs exactly one of `address` and `env`."];if(n!==void 0)return[["client"],"cannot be used beside `env`, which rea\
ches no container. Give `address`."];const h=Object.hasOwn(m,i)?m[i]?.trim():void 0;if(!h)return[["env"],`needs the variable ${i}, which is not set. Set it to the address that the service uses.`];const $=/^\d+$/.
test(h),u=M($?`localhost:${h}`:h);if(!u)return[["env"],`needs an address in ${i}, which holds something else. Set it to one ${L}.`];const{before:c,after:f,...g}=u;return{...g,variable:{name:i,before:c,
after:f,portOnly:$}}}const x=l=>l.flatMap(i=>Object.values((0,_._q)(i)));function A(l,i,n,m){const h=l.map(({name:c})=>c);for(const[c,{dependency:f}]of i.faults.entries()){if(f===void 0||h.includes(f))
continue;const g=(0,y.ZA)(f,h)||` Declare it under \`dependencies\`, as { name: ${f}, address: \u2026 }.`;m.add(["faults",c,"dependency"],`there is no dependency named "${f}".${g}`)}const $=[...i.success_criteria,
...i.stop_conditions,...i.recovered_when],u=new Map;return l.flatMap((c,f)=>{const g=(q,X)=>m.add(["dependencies",f,...q],X),D=E(c,n);if(Array.isArray(D))return g(...D),[];const{name:R,ca:H}=c,{scheme:z,
variable:se,client:ne,host:de,port:ce}=D,le=se?.name??`${ne} ${(0,w.fy)(de)?"":de} ${ce}`;u.has(le)&&g([],`is the same as ${u.get(le)}. Keep one of the two.`),u.set(le,R);const pe=$.some(({subject:q})=>q?.
kind==="gauge"&&q.gauge===(0,_._q)(R).calls),T=pe||i.faults.some(q=>q.dependency===R&&q.readsHttp);T&&!z&&g([se?"env":"address"],`must start with http:// or https:// for ${pe?(0,_._q)(R).calls:"http_e\
rror"}.`),H!==void 0&&z!=="https"&&g(["ca"],"is for an https:// address. Remove it.");const F=se!==void 0&&!(0,w.fy)(de),b=T||F||i.opensTls&&ne===void 0;return{...D,name:R,ca:H,readsHttp:z==="http"||z===
"https"&&b}})}}),39329:((ie,J,a)=>{a.d(J,{N:()=>k,u:()=>E});var _=a(38815),w=a(87206),y=a(7722);const K=40,N=1e5,j=[[/^\s*```/,"Remove the Markdown fence around it."],[/^\s*\/[/*]/,"A comment starts w\
ith #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/[{,].*\s\$[.\w]*\[/,"Inside { }, quote a JSONPath with brackets: '$.items[0].id'."],[/^\s*\t/,"Indent \
with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,"Quote a value that starts with *, &, @, ` or %."]],M=/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i,L=x=>x.slice(0,-1).
some(A=>A==="body"||A==="json")&&!x.includes("manifest"),k=x=>x.map((A,l)=>typeof A=="number"?`[${A}]`:`${l?".":""}${String(A)}`).join("");function C(x){let A=0;for(const{0:l,index:i}of x.matchAll(/[[\]{}]/g))
if(A=Math.max(0,A+("[{".includes(l)?1:-1)),A>10*K)return i;return x.search(/([-?] +){200}|^ {400}\w+:/m)}function E(x,A){const l=new _.HN,i=g=>{const{line:D,col:R}=l.linePos(g);return{file:A,line:Math.
max(1,D),column:R}},n=(g,D,R)=>({...i(g),message:D,hint:R,kind:"user_fixable"}),m=C(x);if(m>=0){const g=x.slice(0,m).split(`
`).length;throw new w.o9([{...n(0,"The file is nested too deeply.","Flatten it."),line:g}])}const h=(0,_.hR)(x,{lineCounter:l,prettyErrors:!1,uniqueKeys:!1,merge:!1}),$=h.flatMap(({errors:g,warnings:D})=>[
...g,...D].slice(0,1).map(({pos:[R],message:H})=>{const z=x.split(`
`)[i(R).line-1]??"",[,se="Check the indentation and the quotes around here."]=j.find(([ne])=>ne.test(z))??[];return n(R,`This is not valid YAML: ${H.replace(/: ".*"$/s,"")}.`,se)}));if($.length>0)throw new w.
o9($);let u=0;const c=new Set;function f(g){const D=new Map,R=new Map,H=new Map;(0,_.YR)(g,{Node(T,U){(0,_.Vj)(U)?H.set(U,R.get(U.source)):U.anchor&&R.set(U.anchor,U)}});const z=T=>T?.range?.[0]??0,se=(T,U,F)=>new w.
o9([n(z(T),U,F)]);function ne(T,U){if(U>K)throw se(T,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++u>N)throw se(T,"The file expands to too many values.","Use fewer\
 aliases, or split it.");if(!(0,_.Vj)(T))return T;const F=H.get(T);if(F)return F;const b=c.has(T.source)?"An anchor does not reach past a line of ---. Repeat it in this document.":"Quote a value that \
starts with *.";throw se(T,`The alias *${T.source} has no anchor before it in this document.`,b)}function de(T,U){if(!(0,_.jh)(T))throw se(T,"<< can only merge maps.","Give it an alias of a map, or a \
list of them.");const F=new Map,b=new Map;for(const q of T.items){const X=ne(q.key,U);if(!(0,_.jn)(X))throw se(q.key,"A key must be text.","Quote a value that starts with { or [.");const te=X.source??
String(X.value);if(F.has(te))throw se(X,`The key "${te}" is given twice.`,"Remove one, or split experiments with a line of ---.");if(te!=="<<"){F.set(te,q);continue}const ee=ne(q.value,U);for(const v of(0,_.
oP)(ee)?ee.items:[ee])for(const[B,Z]of de(ne(v,U),U+1))b.has(B)||b.set(B,Z)}return new Map([...b,...F])}function ce(T,U,F){const b=ne(T,U.length);if(D.set(k(U),z(F)),(0,_.oP)(b))return b.items.map((te,ee)=>ce(
te,[...U,ee],te));if((0,_.jh)(b)){const te=[...de(b,U.length)].filter(([ee])=>U.length>0||!/^(x-|\$schema$)/.test(ee));return Object.fromEntries(te.map(([ee,{key:v,value:B}])=>[ee,ce(B,[...U,ee],v)]))}
if(!(0,_.jn)(b))return null;if(typeof b.value=="number"&&L(U)&&M.test(b.source??""))return(b.source??"").replace(/\D/g,"").length>15?y.rv+b.source:b.value;const q=typeof b.value=="number"&&String(b.value)!==
b.source&&!U.includes("manifest"),X=typeof b.value=="object"&&b.value!==null;return q||X?b.source:b.value}const le=ce(g.contents,[],g.contents);for(const T of R.keys())c.add(T);const pe=T=>{const U=D.
get(k(T));return U===void 0&&T.length>0?pe(T.slice(0,-1)):i(U??0)};return{file:A,line:pe([]).line??1,value:le,locate:pe}}return h.map(f).filter(({value:g})=>g!==null)}}),51069:((ie,J,a)=>{a.d(J,{S:()=>K});
var _=a(7722),w=a(39329);function y(N){const[,j,M]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(N)??[];return j&&M?[`${j}.`,M.charAt(0).toUpperCase()+M.slice(
1)]:[N]}class K{source;page;written;problems=[];seen=new Set;constructor(j,M="safety",L=k=>k){this.source=j,this.page=M,this.written=L}fileOf(j){return this.source.locate(this.written(j)).file??this.source.
file}add(j,M){const L=this.written(j),k=(0,w.N)(L);if(this.seen.has(k)&&k)return;this.seen.add(k);const[C,E=`docs/${this.page}.md describes every key.`]=y(M),x=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.
test(C),A=`${k||"The document"}${x?"":":"} ${C}`;this.problems.push({...this.source.locate(L),message:A,hint:E,kind:"user_fixable"})}parse(j,M,L=[],k=[]){const C=j.safeParse(M);for(const E of C.error?.
issues??[]){const x=[...L,...E.path];if(E.code!=="unrecognized_keys")this.add(x,E.message);else{const A=[...E.message.split(", "),...x.length===0?k:[]];for(const l of E.keys.slice(0,20))this.add([...x,
l],`is not a known key.${(0,_.ZA)(l,A)} The keys here are ${A.join(", ")}.`)}}return C.data}}}),30914:((ie,J,a)=>{a.d(J,{S1:()=>N,fG:()=>K,n$:()=>j});var _=a(73024),w=a.n(_);const y={default:a.ab+"def\
ault.yml",dev:a.ab+"dev.yml",enterprise:a.ab+"enterprise.yml"},K=Object.keys(y),N=M=>Object.hasOwn(y,M),j=M=>(0,_.readFileSync)(y[M],"utf8")}),97235:((ie,J,a)=>{a.d(J,{D4:()=>E,Gt:()=>x,io:()=>k,uq:()=>A});
var _=a(73024),w=a.n(_),y=a(76760),K=a.n(y),N=a(87206),j=a(97104);const M=(l,i,n,m)=>new N.o9([{file:l,line:m,message:i,hint:n,kind:"user_fixable"}]),L=l=>M(l,"The file is larger than the limit of 1 M\
iB.","Split it into several files.");function k(l,i){try{const n=(0,_.statSync)(l);if(n.size>j.MB)throw L(i);if(n.isDirectory()||n.isCharacterDevice())throw new Error("it is not a file");return(0,_.readFileSync)(
l)}catch(n){if(n instanceof N.o9)throw n;if((0,N.$N)(n)==="ENOENT")return;throw M(i,`The file cannot be read: ${(0,N.$N)(n)??(0,N.bD)(n)}.`,"Check its path and its permissions.")}}function C([l,i]){return l===
254&&i===255||l===0?"utf-16be":l===255&&i===254||i===0?"utf-16le":"utf-8"}function E(l,i){if(l.length>j.MB)throw L(i);const n=new TextDecoder(C(l)).decode(l).replace(/^\uFEFF+/gm,"").replace(/\r+\n|\r/g,
`
`),m=u=>n.slice(0,u).split(`
`).length,h=n.search(/[\uFFFD\0]/);if(h>=0)throw M(i,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",m(h));const $=n.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if($>=0)throw M(
i,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",m($));return n}function x(l,i){const n=(0,y.relative)(l,i);return n.split(y.sep)[0]===".."||(0,y.isAbsolute)(n)?i:n.
split(y.sep).join("/")}const A=(l,i,n)=>[(0,y.resolve)(n,(0,y.dirname)(i),l),(0,y.resolve)(n,l)]}),91623:((ie,J,a)=>{a.d(J,{Wc:()=>M,_W:()=>y,j9:()=>N,jE:()=>K,uU:()=>w});var _=a(7722);const w={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},y={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},K=["safety_config.yaml","\
safety_config_default.yaml"],N=L=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${L?`{service=${JSON.stringify(L)}}`:""}[1m]))`,lag:0}),j=[[/cpu/,"cpu_stress"],[/mem/,"mem\
ory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"network_corrupt"],[/duplicat/,
"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_failure"],[/container.*(kill|stop)/,
"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/reset/,"connection_reset"],[/http|abort/,"http_error"],[
/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function M(L,k){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(L))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,C]=j.find(([E])=>E.test(L))??[];return C?` Did you mean "${C}"\
?`:(0,_.ZA)(L,k)}}),79183:((ie,J,a)=>{a.d(J,{f:()=>i,m:()=>l});var _=a(80003),w=a(78277),y=a(7722),K=a(92413),N=a(53935);const j=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,M=["description",
"tags","target","service","justification","data_classification","headers","expect","body","probes","checks","background","setup","teardown","dependencies","success_criteria","stop_conditions","recover\
ed_when","slo_guardrails","protected_services","global","environment_detection","cloud_providers","experiment_safety","service_discovery","audit","enterprise_controls","namespace_patterns","protected_\
service_tags","ignore","optional","known"];function L(n,m,h,{env:$,withheld:u,mistakes:c}){const f=Object.hasOwn($,n)?$[n]:void 0,g=m===void 0?f:f||m;if(g===void 0&&/^(uuid|n)$/.test(n)&&h[0]==="probe\
s")c.add(h,`needs the variable ${n}, which is not set. For a new value each time, use a probe of type flow, and write {{${n}}}.`);else if(g===void 0&&h[0]!=="notifications"){const D=u?`${u}. Give a de\
fault`:"which is not set. Set it, or give a default";c.add(h,`needs the variable ${n}, ${D}: \${${n}:-value}.`)}return g??""}function k(n,m,h){const $=[];let u=0;for(const{0:c,1:f,2:g,3:D,index:R}of n.
matchAll(j)){if($.push({text:n.slice(u,R)}),u=R+c.length,g?$.push({text:L(g,D,m,h),name:g}):$.push({text:f??c}),g??f)continue;h.mistakes.add(m,"holds a workflow expression, which works only in workflo\
w files. Pass it in `env:`, and write ${NAME} here.")}return[...$,{text:n.slice(u)}]}function C(n,m,h,$){const u=Object.entries(n).flatMap(([f,g])=>{const D=[...m,f];return g!==null||$==="payload"?[[f,
A(g,D,h,$)]]:f==="kubernetes"||f==="scan"&&m.length===0?[[f,{value:{},shown:{}}]]:(M.includes(f)||D[0]==="notifications"||m.includes("manifest")||h.mistakes.add(D,"is empty. Give it a value, or remove\
 the key."),[])}),c=f=>Object.fromEntries(u.map(([g,D])=>[g,D[f]]));return{value:c("value"),shown:c("shown")}}function E(n){return/headers$|^password$/i.test(n)?"secret":n==="body"||n==="queries"?"pay\
load":void 0}function x(n,m){if(typeof m!="string"&&typeof m!="number")return!1;const h=(0,_.jQ)(n);return h==="surely"||h==="perhaps"&&(0,w.oe)(String(m))}function A(n,m,h,$){const u=String(m.at(-1)),
c=$==="payload"&&x(u,n),f=h.holdsAt(m)??($==="file"?E(u):void 0)??(c?"secret":$),g=$==="secret"||$==="payload"?u:void 0;if((0,y.u4)(n))return C(n,m,h,f);if(Array.isArray(n)){const R=n.map((H,z)=>A(H,[
...m,z],h,f));return{value:R.map(H=>H.value),shown:R.map(H=>H.shown)}}if(f==="secret"&&typeof n=="number"){const R=(0,N.E)([{text:String(n)}],f,g,h.secrets);return{value:n,shown:R===String(n)?n:R}}if(typeof n==
"string"&&f==="shell"&&(h.secrets.addTyped(n),h.secrets.spareWords(n)),typeof n!="string"||f==="shell")return{value:n,shown:n};const D=k(n,m,h);return{value:D.map(({text:R})=>R).join(""),shown:(0,N.E)(
D,f,g,h.secrets)}}function l(n,m){if(Array.isArray(n))return n.map(u=>l(u,m));if(!(0,y.u4)(n))return n;const h=u=>u.replace(j,(c,f,g,D)=>g&&m[g]||D||c),$=([u,c])=>u==="type"&&typeof c=="string"?[u,h(c)]:
[u,l(c,m)];return Object.fromEntries(Object.entries(n).map($))}function i(n,m,h,$,u=[]){const c=l(n,h.env),f=m.flatMap(R=>(0,K.$f)(R,c,u)),g=new Map(f.map(({path:R,holds:H})=>[JSON.stringify(R),H]));return A(
n,u,{...h,mistakes:$,holdsAt:R=>g.get(JSON.stringify(R))})}}),17056:((ie,J,a)=>{a.d(J,{y:()=>ms});var _=a(87206),w=a(42090);function y(e){return{...e,bind(t,s,o){const r=s,d=async P=>e.plan(r,P),{confirm:p=!1}=e;
return{fault:{type:t,confirm:p,demand:{},...e.describe(r),plan:d},mistakes:e.mistakes?.(r,o)??[]}}}}const K=["local","container","ssh"],N=[...K,"kubernetes"];var j=a(84731);const M="chaos-mesh.org/v1a\
lpha1",L="eth0";function k(e){const t=[...new Set(e.map(o=>o.namespace))],s=o=>e.filter(r=>r.namespace===o).map(r=>r.name);return{mode:"all",selector:{namespaces:t,pods:Object.fromEntries(t.map(o=>[o,
s(o)]))}}}function C(e,t,{site:s,run:o,tag:r,duration:d},{pods:p=s.pods,namespace:O=s.namespace}={}){const P={name:`chaos-action-${r}`,namespace:O,labels:{...j.Kf,[j.jQ]:o},annotations:{[j.bw]:p.map(W=>`${W.
namespace}/${W.name}`).join()}},S=t.action==="pod-failure"?Math.max(...p.map(W=>W.grace)):void 0,I=`${Math.ceil((d+j._p+(S??0))/1e3)}s`;return{kind:"resource",grace:S,manifest:{apiVersion:M,kind:e,metadata:P,
spec:{...t,duration:I}}}}const E=(e,t,s,o=[])=>({mechanism:`Chaos Mesh ${e}`,steps:[C(e,{...k(s.site.pods),...t},s,{pods:[...s.site.pods,...o]})]});function x(e,t,s){const o=e.flatMap(d=>t?d.containers.
filter(({name:p})=>t.includes(p)):d.containers.slice(0,1)),r=Math.min(...o.map(d=>d[s]??1/0));return Number.isFinite(r)?r:void 0}var A=a(76760),l=a(53001),i=a(7722),n=a(5936);const m=(0,i.wC)("a path",
/^[^\n]+$/),h=(e,t,s)=>t!==void 0&&s!=="local"&&!t.startsWith("/")?[[e,`must be an absolute path on the target ${n.VU[s]}. Start it with /.`]]:[],$=e=>`/proc/${e}/root`;async function u(e,t){if(e.kind!==
"container")return A.posix.resolve(e.cwd??"/",t);const s=A.posix.normalize(t).split("/").filter(Boolean),o=$(e.pid),r=s.map((d,p)=>`[ -L ${(0,w.hD)(A.posix.join(o,...s.slice(0,p+1)))} ]`);if(r.length>
0&&(await e.host.exec((0,w.sh)(r.join(" || "),"root"))).status===0)throw new _.Nj(`${t} in ${e.label} goes through a symbolic link.`,"Give the path that the link points to.");return A.posix.join(o,...s)}
function c(e,t){if(e.kind!=="container")return(0,w.hD)(t);const s=(0,w.aL)(e.docker("inspect","--format={{.State.Pid}}",e.id).argv);return $(`"$(${s} 2>/dev/null || echo ${e.pid})"`)+(0,w.hD)(t.slice(
$(e.pid).length))}const f={pid:(0,i.nd)(2,2**22).optional().describe("The process id"),pid_file:m.optional().describe("A file that holds it"),port:i.Oh.optional().describe("A TCP port that it listens \
on"),process:i.n8.optional().describe("Its exact name")},g=["KILL","TERM","INT","QUIT","HUP","ABRT","SEGV","USR1","USR2"],D=(0,i.yL)(g.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(
/^SIG/,"")).describe("SIGKILL, SIGTERM or another signal that ends a process"),R=e=>Object.keys(f).flatMap(t=>Object.entries(e).filter(([s,o])=>s===t&&o!==void 0)),H=e=>R(e).flat().join(" "),z=({process:e})=>e===
void 0?{}:{services:[e]},se=(e,t)=>R(e).length===1?h("pid_file",e.pid_file,t):[[[],"needs exactly one of pid, pid_file, port and process."]];async function ne(e,t,s){const o=await u(e,t),{stdout:r}=await e.
host.exec({argv:["head","-c","20",o],as:s});return parseInt(r)}async function de(e,t,s,o){if(t.port)return(0,l.u3)(e,t.port,o);const{process:r,pid_file:d}=t;if(r!==void 0){const O=s.filter(S=>S.name===
r.slice(0,15)).map(S=>S.pid);if(r.length<=15)return O;const P=await Promise.all(O.map(S=>e.host.exec({argv:["cat",`/proc/${S}/cmdline`],as:o})));return O.filter((S,I)=>P[I]?.stdout.split("\0",2).some(
W=>A.posix.basename(W)===r))}const p=d?await ne(e,d,o):t.pid;return p?e.kind!=="container"?[p]:(0,l.cT)((await e.host.exec((0,w.sh)(`grep -sE '^NSpid:.*[[:space:]]${p}$' /proc/[0-9]*/status`,o))).stdout):
[]}async function ce(e,t){const s=e.kind==="container"?"root":void 0,{all:o,ancestors:r,shell:d,guardSession:p}=await(0,l.oI)(e,s),O=await de(e,t,o,s),P=e.kind==="container"&&(0,l.cT)((await e.host.exec(
(0,w.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,s))).stdout),S=o.filter(({pid:he,session:ke})=>O.includes(he)&&ke!==p&&(!P||P.includes(he))),I=`${H(t)} on ${e.label}`;if(S.length===0)throw new _.Nj(`No\
 process matches ${I}.`,"Check that it is running, and how it is named.");const W=[1,...r(d),...e.kind==="container"?[e.pid]:[]],Q=S.filter(({pid:he})=>!W.includes(he)),G=e.kind==="container"||e.kind===
"ssh"&&t.process!==void 0;if(Q.length===0||G&&Q.length<S.length){const he=e.kind==="container"?"Use container_pause or container_kill.":"Choose another process.";throw new _.Nj(`${I} is pid 1 or an an\
cestor of chaos-action, which are never signalled.`,he)}if(t.port&&Q.some(({name:he})=>he==="docker-proxy")){const he="Name the container in target.container.";throw new _.Nj(`${I} is published by Doc\
ker, so its listener is Docker's proxy.`,he)}const ae=Q.filter(({pid:he})=>!r(he).some(ke=>Q.some(He=>He.pid===ke))),we=Q.flatMap(({pid:he,session:ke})=>[he,ke,...r(he)]);if(ae.length===1)return{family:Q,
lineage:we};const be=`${I} is ambiguous: it matches the pids ${ae.map(({pid:he})=>he).join(", ")}.`;throw new _.Nj(be,"Choose one with `pid`, `pid_file` or `port`.")}function le(e,t){return e.kind==="\
container"?[e.id]:e.kind==="local"?t.map(String):[]}async function pe(e,{site:t,early:s},o){if(s&&t.kind==="local")return{mechanism:"signal",steps:[],deferred:!0};const{family:r,lineage:d}=await ce(t,
e),p=r.map(({pid:G})=>G),P=t.kind!=="container"&&(await t.host.exec((0,w.sh)(p.map(G=>`kill -0 ${G}`).join(" && ")))).status===0?void 0:"root";await t.host.need(["grep"],P);const S=G=>r.map(({pid:ae,born:we})=>`\
grep -qsE '\\) ${G}( [^ ]+){18} ${we} ' /proc/${ae}/stat`),I=G=>S(".").map((ae,we)=>`if ${ae}; then kill -${G} ${p[we]}; fi`).join(`
`),W=`${r[0]?.name} (pid ${p.join(", ")})`,Q=le(t,d);return{mechanism:"signal",demand:{aim:{pids:p}},...o({label:W,as:P,family:r,inState:S,send:I,victims:Q})}}const T=10,U=y({use:"Kill a container. Un\
der Docker it is started again when the fault ends; in a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kubernetes"],confirm:!0,
shape:{signal:D},mistakes:({signal:e},t)=>t==="kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),plan({signal:e},t){
const{site:s}=t;if(s.kind==="kubernetes"){const O=s.containers??[...new Set(s.pods.flatMap(S=>S.containers[0]?.name??[]))];return{...E("PodChaos",{action:"container-kill",containerNames:O},{...t,site:s}),
abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0}}}if(s.autoRemove){const O=`${s.label} was started with --rm, so it could not be started again after a kill.`;throw new _.Nj(O,"Start it without --rm,\
 or use container_pause.")}const o=(0,w.aL)(s.docker("inspect","--format","{{.State.Running}} {{.State.StartedAt}}",s.id).argv),r=(0,w.aL)(s.docker("ps","--all","--quiet",`--filter=id=${s.id}`,"--filt\
er=status=exited").argv),d=`now=$(${o}) && [ "$now" != ${(0,w.hD)(`true ${s.startedAt}`)} ]`,p=`end=$(($(date +%s) + ${T})); until ${d} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{mechanism:"\
docker kill",abrupt:!0,traits:{once:!0,losesPorts:s.randomPorts},victims:[s.id],steps:[{kind:"shell",what:`the kill of ${s.label}`,run:[s.docker("kill",`--signal=${e}`,s.id)],undo:[...e==="KILL"?[]:[(0,w.
sh)(p,"docker")],s.docker("start",s.id)],stops:"container",gone:(0,w.sh)(`down=$(${r}) && [ -z "$down" ]`,"docker"),meter:{read:(0,w.sh)(`${d} || { echo "the container outlived the signal"; exit 1; }`,
"docker"),shows:`${s.label} exited`}}]}}}),F=y({use:"Freeze a whole container: connections stay open and nothing answers.",evidence:"container state",example:{},sites:["container"],shape:{},describe:()=>({
summary:"pause the container"}),plan(e,{site:t}){const s=(0,w.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--filter=status=paused").argv),o=(0,w.sh)(`[ -n "$(${s})" ] || { echo "the container is\
 not paused"; exit 1; }`,"docker");return{mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,run:[t.docker("pause",t.id)],undo:[t.docker("unpause",t.id)],stops:"container",gone:(0,w.
sh)(`paused=$(${s}) && [ -z "$paused" ]`,"docker"),meter:{read:o,shows:`${t.label} was paused`}}]}}});var b=a(97104);const q=y({use:"Anything that you can script and take back, such as a certificate r\
otation or a failover.",evidence:"`check` exits 0",example:{inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},sites:["local","ssh"],confirm:!0,shape:{inject:i.
K$.describe("Shell that starts the fault"),revert:i.K$.describe("Shell that ends it; it must be safe to run twice"),check:i.K$.describe("Shell that exits 0 while the fault holds, and only then"),ends:(0,i.
p_)(i.n8,{max:20}).optional().describe("The names of the `background` commands and containers that it is meant to end"),timeout:(0,b.p0)(1e3,36e5).prefault("60s").describe("How long each of the three \
may take")},describe:({ends:e=[]})=>({summary:"run a command",ends:e}),async plan({inject:e,revert:t,check:s,timeout:o},{site:r}){await r.host.need(["sh"],"script");const d=p=>({argv:["sh","-ec",p],as:"\
script",timeout:o});return{mechanism:"sh",abrupt:!0,steps:[{kind:"shell",what:"the command fault",run:[d(e)],undo:[d(t)],gone:{...(0,w.sh)(`! ${(0,w.aL)(d(s).argv)}`,"script"),timeout:o},patience:5e3,
meter:{read:d(s),shows:"the check exited 0"}}]}}});var X=a(88343);const te=e=>X._H3(e,{error:"must be a map."}),ee=te({key:i.n8,operator:(0,i.yL)(["In","NotIn","Exists","DoesNotExist"]),values:(0,i.p_)(
i.n8).optional()}),v=X.g1P(X.YjP().regex(/^[a-z\d][a-z\d-]*$/),(0,i.p_)(i.n8),{error:"must be a map from namespaces to lists of names."}),B={selector:te({namespaces:(0,i.p_)(n.gg).optional(),labelSelectors:(0,i.
Tj)(i.n8).optional(),expressionSelectors:(0,i.p_)(ee).optional(),pods:v.optional(),physicalMachines:v.optional()}).optional(),mode:(0,i.yL)(n.FN).optional(),value:i.n8.optional()},Z=X._H3({apiVersion:(0,i.
yL)([M]),kind:i.n8,metadata:te({namespace:n.gg.optional()}).optional(),spec:te({...B,action:i.n8.optional(),direction:(0,i.yL)(["to","from","both"]).optional(),containerNames:(0,i.p_)(i.n8).optional(),
address:(0,i.p_)(i.n8).optional(),externalTargets:(0,i.p_)(i.n8).optional(),target:X.KCZ([X.YjP(),te(B)],{error:"must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Response."}).
optional(),stressors:te({cpu:te({workers:(0,i.nd)(1,8192),load:(0,i.nd)(0,100).optional()}).optional(),memory:te({workers:(0,i.nd)(1,8192),size:i.n8.optional()}).optional()}).optional()})},{error:"mus\
t be a Chaos Mesh manifest, or the path of a file that holds one."});function V(e){if(!(/^[A-Za-z]+Chaos$/.test(e)&&!/^Pod(Network|IO|Http)Chaos$/i.test(e)))return e==="Workflow"||e==="Schedule"?`a ${e}\
 starts faults by itself, which this run could not check against the policy, time or remove. Give its faults, such as a NetworkChaos, one to a manifest.`:`${e} is not a Chaos Mesh fault. Apply it with\
 kubectl beforehand, and give only faults, such as a NetworkChaos, here.`}const oe=X.vkY((e,t)=>{const s=(0,i.u4)(e)&&typeof e.kind=="string"&&V(e.kind.trim());return s&&t.issues.push({code:"custom",input:e,
path:["kind"],message:s}),e},Z);function Y(e){const t=typeof e=="string"?e.replace(/^[+-]/,""):"";return t==="0"?0:(0,b.sQ)(t)}function ue(e){const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.test(
t))return{share:parseInt(t)/100};const[,s,o="",r]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(t)??[],d=o?"kmgtp".indexOf(o.toLowerCase())+1:0;return Number(s)>0?{bytes:Number(s)*(r?1024:1e3)**d}:void 0}
const re=(e,...t)=>t.reduce((s,o)=>(0,i.u4)(s)?s[o]:void 0,e),fe=({selector:e}={})=>[...e?.namespaces??[],...Object.keys(e?.pods??{}),...Object.keys(e?.physicalMachines??{})],me=({spec:e})=>typeof e.target==
"object"?e.target:void 0,_e={AWSChaos:"ec2Instance",GCPChaos:"instance",AzureChaos:"vmName"};function ye(e){const t=/^https?:\/\//.test(e)?e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.replace(
/[[\]]/g,""):void 0}function ge({kind:e,spec:t}){const s=_e[e];return s?[t[s]].filter(r=>typeof r=="string"):e!=="PhysicalMachineChaos"?void 0:[...Object.values(t.selector?.physicalMachines??{}).flat(),
...(t.address??[]).flatMap(r=>ye(r)??[])]}const ve=1024*b.MB;function je(e,t,s){if(s??t===1){const d=Math.ceil(s??1),p=Math.min(t,d);return{cpu:{intensity:Math.min(1,e*(t/p)),workers:p,cores:d}}}const o=`\
The target has no CPU limit that can be read, so ${(0,b.LS)(t,"worker")} may share a core.`;return{cpu:{intensity:e},unknown:{cpu:{why:o,hint:"Use fewer `workers`, or give the container a CPU limit.",
atMost:e*t}}}}function Ce(e,t){return"share"in e?{memory:e}:t?{memory:{share:e.bytes/t}}:{unknown:{memory:{why:`The target has no memory limit that can be read, so ${(0,b.z3)(e.bytes)} may be all that\
 it has.`,hint:"Give the size in %, or give the container a memory limit.",atMost:e.bytes/ve}}}}const Pe=e=>e.reduce((t,s)=>({...t,...s,unknown:{...t.unknown,...s.unknown}}),{});function Me({spec:e},t){
const s=e.stressors?.cpu??e["stress-cpu"],o=ue(re(e.stressors?.memory??e["stress-mem"],"size"));if(o&&"share"in o&&t.memory)throw new _.Nj(`Chaos Mesh would take ${(0,b.l9)(o.share)} of the node's mem\
ory, not of the container's limit of ${(0,b.z3)(t.memory)}, so the policy cannot judge it.`,"Give the size in bytes, such as 256MB, or use memory_exhaust, whose % is of the limit.");const r=(Number(re(
s,"load"))||100)/100;return Pe([s?je(r,Number(re(s,"workers"))||1,t.cores):{},o?Ce(o,t.memory):{}])}function Ne({kind:e,spec:t}){const{action:s=""}=t;if(["ruleData","jvm-rule-data","user_defined"].includes(
s)){const d={why:`The action ${s} runs code that can do anything.`,hint:"Use an action with figures."};return{unknown:{cpu:d,memory:d,latency:d}}}if(e!=="JVMChaos"&&!s.startsWith("jvm-"))return{};const o=e===
"JVMChaos"?t:t[s],r={why:"It fills the memory of the JVM.",hint:"Use memory_exhaust, which has a size."};return Pe([{latency:Number(re(o,"latency"))||void 0},re(o,"cpuCount")??re(o,"cpu-count")?{cpu:{
intensity:1}}:{},re(o,"memType")??re(o,"mem-type")?{unknown:{memory:r}}:{}])}function Le(e){const{kind:t,spec:s,metadata:o}=e,r=s.delay??s["network-delay"]??re(s,"http-delay","delay"),p=(typeof r=="st\
ring"?[r]:[re(r,"latency"),re(r,"jitter")]).reduce((I,W)=>I+(Y(W)||0),0),O=[s.device??(t==="NetworkChaos"?L:void 0),s.targetDevice,re(s,s.action??"","device")],P=ge(e),S=Me(e,{});return Pe([{latency:p*
(s.direction==="both"?2:1)||void 0,interfaces:O.filter(I=>typeof I=="string"),hosts:P,namespaces:[o?.namespace??[],fe(s),fe(me(e))].flat()},P?S:{...S,unknown:{}},Ne(e)])}const Se=({duration:e})=>String(
Math.ceil((e+j._p)/1e3));async function xe(e,{site:t,tag:s}){const{what:o,argv:r,prepare:d,leaves:p=[],measure:O,shows:P,amount:S}=e,I=e.root||t.kind==="container"?"root":void 0;await t.host.need([r[0]??
"","setsid"],I);const W=`/tmp/chaos-action-${s}`,G=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -f1,22 /proc/$$/stat >pid || exit',...(t.kind==="container"?t.cgroups:[]).map(Ae=>`echo $$ >${(0,w.hD)(
`${Ae}/cgroup.procs`)} || exit`),`exec ${(0,w.aL)(r)}`].join("; "),ae=[`members() { read -r pid born <${W}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " /proc/$pid/stat; } &&`,'  grep -hsE "\\) [^Z\
] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),we=[`mkdir -m 700 ${W} && cd ${W} || exit`,...d?[`${d} || exit`]:[],`setsid sh -c ${(0,w.hD)(G)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { e\
cho "cannot write to ${W}: is its disk full?" >&2; exit 1; }`],be=[...p.map(Ae=>c(t,Ae)),W],he=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${be.join("\
 ")}`,ke=`{ echo "${r[0]} is not running"; tail -n 2 ${W}/log; exit 1; }`,He=[...t.kind==="container"?[`[ -e /proc/${t.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]:[],ae,`lines=$(m\
embers) || ${ke}`,'echo pids $(echo "$lines" | cut -d" " -f1)',`echo "$lines" | { ${O}; }; true`];return{kind:"shell",what:o,run:[{...(0,w.sh)(we.join(`
`),I),timeout:d?3e5:void 0}],undo:[(0,w.sh)(`${ae}
${he}`,I)],gone:(0,w.sh)(be.map(Ae=>`[ ! -e ${Ae} ]`).join(" && "),I),meter:{read:(0,w.sh)(He.join(`
`),I),shows:P,amount:S}}}const Re=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,Te=(e,...t)=>["stress-ng",...t,"--timeout",Se(e)].map(String),$e=.25,Oe=10,ht=y({use:"See whethe\
r the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:N,strength:{key:"intensity",unit:"fraction"},shape:{intensity:(0,b.KN)(.01,
1).prefault(80).describe("The load of each worker, in %"),workers:(0,i.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,workers:t})=>({
summary:`${(0,b.l9)(e)} CPU${t?` on ${(0,b.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},s){const{site:o}=s,r=Math.round(e*100);if(o.kind==="kubernetes"){const W=x(
o.pods,o.containers,"cores"),Q=t??Math.ceil(W??1),G={stressors:{cpu:{workers:Q,load:r}},containerNames:o.containers};return{...E("StressChaos",G,{...s,site:o}),demand:je(e,Q,W)}}const{cores:d,machineCores:p}=await o.
capacity(),O=t??Math.max(1,Math.min(Math.ceil(d),p-s.keptCores)),P=await xe({what:"the CPU stressor",argv:Te(s,"--cpu",O,"--cpu-load",r,"--cpu-load-slice",10,"--cpu-method","sqrt"),measure:`sed 's/.*)\
 //' | cut -d" " -f12-15`,shows:`of CPU time used by ${(0,b.LS)(O,"worker")}`,amount:{unit:"ms",scale:Oe,growth:Math.min(O*e,d)*1e3*$e}},{...s,site:o}),S=Math.min(O,Math.ceil(d)),I={intensity:Math.min(
1,e*(O/S)),workers:S,cores:Math.ceil(d),machineCores:p};return{mechanism:"stress-ng",steps:[P],traits:{gradual:!0},demand:{cpu:I}}}});async function ut(e,t){const{memory:s,available:o}=await e.capacity();
return{memory:{share:t/s,bytes:t,available:o}}}async function Fe(e,t,s){const o=await u(e,t),r=`[ -d ${(0,w.hD)(o)} ] && [ -w ${(0,w.hD)(o)} ]`,d=e.kind==="container"||(await e.host.exec((0,w.sh)(`[ !\
 -e ${(0,w.hD)(o)} ] || ${r}`))).status!==0,p=d?"root":void 0,O=await e.host.exec((0,w.sh)(`${r} && stat -f -c '%S %b %a %T' ${(0,w.hD)(`${o}/.`)}`,p));if(O.status!==0)throw new _.Nj(`${t} on ${e.label}\
 is not a folder that can be written to.`,"Set `path` to one that is.");const[P=0,S=0,I=0]=O.stdout.split(" ").map(Number),W=P*I,Q=(0,b.$$)(s,W),G=Math.min(Math.max(P*S/100,b.MB),1024*b.MB);if(Q>W-G)throw new _.
Nj(`${(0,b.z3)(Q)} would leave no room in ${t} on ${e.label}, which has ${(0,b.z3)(W)} free.`,`Ask for at most ${(0,b.z3)(Math.max(0,W-G))}.`);const ae=`{ [ $(($(stat -f -c '%S * %a' ${(0,w.hD)(o)}) -\
 ${Q})) -ge ${Math.floor(G/2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`,we=/tmpfs|ramfs/.test(O.stdout);return{dir:o,bytes:Q,root:d,stillFits:ae,demand:we?await ut(e,Q):{}}}
const pt=.9,ft=y({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:K,strength:{key:"size",unit:"bytes"},shape:{path:m.
prefault("/tmp").describe("A folder on the disk"),size:b.Ej.describe("How much to take; % is of the free space")},mistakes:({path:e},t)=>h("path",e,t),describe:({path:e,size:t})=>({summary:`fill ${(0,b.
Xq)(t)} in ${e}`}),async plan({path:e,size:t},s){const{dir:o,bytes:r,root:d,stillFits:p,demand:O}=await Fe(s.site,e,t),P=`${o}/.chaos-action-${s.tag}`,S=`fallocate -l ${r} /proc/self/fd/3 2>/dev/null \
|| dd if=/dev/zero bs=${b.MB} count=${Math.floor(r/b.MB)} >&3`;return{mechanism:"fallocate",steps:[await xe({what:"the file that fills the disk",root:d,prepare:`${p} && set -C && exec 3>${(0,w.hD)(P)}\
 && rm ${(0,w.hD)(P)} && { ${S}; }`,leaves:[P],argv:["sleep",Se(s)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free space",amount:{unit:"bytes",scale:512,level:Math.floor(
r/b.MB)*b.MB*pt}},s)],demand:O}}}),Ge={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},mt=y({use:"See whether the service copes when its disk is busy.",evidence:"bytes moved",example:{
op:"write",path:"/tmp",size:"64MB"},sites:K,strength:{key:"size",unit:"bytes"},shape:{op:(0,i.yL)(["read","write","append"]).prefault("write").describe("Random reads, random writes, or writes in order"),
path:m.prefault("/tmp").describe("A folder on the disk"),size:b.Ej.prefault("256MB").describe("The size of all its files together; % is of the free space"),workers:(0,i.nd)(1,64).prefault(1).describe(
"How many processes do it")},mistakes:({path:e},t)=>h("path",e,t),describe:({op:e,path:t,size:s})=>({summary:`${e} ${(0,b.Xq)(s)} in ${t}`}),async plan({op:e,path:t,size:s,workers:o},r){const{dir:d,bytes:p,
root:O,stillFits:P,demand:S}=await Fe(r.site,t,s),I=`${d}/.chaos-action-${r.tag}`,W=S.memory?Ge[e].replace(",direct",""):Ge[e];return{mechanism:"stress-ng",steps:[await xe({what:"the disk stressor",root:O,
prepare:`${P} && mkdir -m 700 ${(0,w.hD)(I)}`,leaves:[I],argv:Te(r,"--hdd",o,"--hdd-bytes",p,"--hdd-opts",W,"--temp-path",I),measure:Re("io",e==="read"?"^rchar":"^wchar"),shows:e==="read"?"read":"writ\
ten",amount:{unit:"bytes",scale:1,level:b.MB}},r)],traits:{gradual:!0},demand:S}}}),yt=.8,gt=["--vm-keep","--vm-hang",0,"--vm-method","write64","--no-madvise"],wt=y({use:"See what happens when little \
memory is left: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:N,strength:{key:"size",unit:"bytes"},shape:{size:b.Ej.describe("How much to hold; %\
 is of the target's limit")},describe:({size:e})=>({summary:`${(0,b.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:{}}),async plan({size:e},t){const{site:s}=t;if(s.kind==="kubernetes"){const O=x(s.pods,
s.containers,"memory"),S={workers:1,size:"share"in e&&!O?`${Math.ceil(e.share*100)}%`:`${(0,b.$$)(e,O??0)}B`};return{...E("StressChaos",{stressors:{memory:S},containerNames:s.containers},{...t,site:s}),
demand:Ce(e,O)}}const{memory:o,available:r}=await s.capacity(),d=(0,b.$$)(e,o);return{mechanism:"stress-ng",steps:[await xe({what:"the memory stressor",argv:Te(t,"--vm",1,"--vm-bytes",d,...gt),measure:Re(
"status","^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:d*yt}},{...t,site:s})],traits:{gradual:!0},demand:{memory:{share:d/o,bytes:d,available:r}}}}});var _t=a(82562);
const $t=y({use:"Send more of a probe's own requests, to test rate limits, queues and autoscaling.",evidence:"requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,strength:{key:"\
rate",unit:"per_second"},shape:{probe:i.n8.describe("The name of an http, flow or tcp probe"),rate:(0,b.Ed)(1,_t.Wz).describe("Requests a second, on top of the probe's own")},describe:({probe:e,rate:t})=>({
summary:`${t} more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({probe:e,rate:t})=>({mechanism:"prober",steps:[{kind:"load",probe:e,rate:t}]})});var Je=a(92413);const Ve=["GET","POST","PUT",
"DELETE","PATCH","HEAD","OPTIONS","TRACE","CONNECT"],Ye=e=>t=>typeof t=="string"&&e.test(t),Qe=e=>Ye(/^\d+(\.\d+)?$/)(e)&&Number(e)<=100,Xe=e=>!Number.isNaN(Y(e)),bt=[["duration timeOffset delay.laten\
cy delay.jitter network-delay.latency network-delay.jitter",Xe,'a duration such as "200ms" or "30s"'],["delay",e=>typeof e=="object"||Xe(e),'a duration such as "200ms"'],["loss.loss corrupt.corrupt du\
plicate.duplicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.reorder.correlation",Qe,'a quoted number from 0 to 100 with no % sign, such a\
s "10"'],["bandwidth.rate rate.rate",Ye(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole number with a unit, such as "1mbit"'],["stressors.memory.size stress-mem.size",ue,'a size such as "256MB", or a whole perce\
ntage up to "100%"'],["percent",e=>Number.isInteger(e)&&Qe(String(e)),"a whole number from 0 to 100"]],Ze={"PodChaos container-kill":"containerNames","NetworkChaos delay":"delay delay.latency","Networ\
kChaos loss":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","NetworkChaos duplicate":"duplicate duplicate.duplicate","NetworkChaos bandwidth":"bandwidth bandwidth.rate bandwidth.lim\
it bandwidth.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"errno","BlockChaos delay":"delay","JVMChaos exception":"class method exception","JVMChaos return":"class method ret\
urnValue","JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","AWSChaos detach-volume":"volumeID deviceName","GCPChaos disk-loss":"deviceNames","AzureChaos disk-detach":"diskName"},
Et="stressngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options";function vt({kind:e,spec:t}){const s=p=>re(t,...p.split(".")),o=p=>!p||Array.isArray(p)&&p.length===
0,r=p=>o(s(p))&&(!p.includes(".")||s(p.replace(/\.[^.]+$/,""))),d=(p,O,P)=>(p?.split(" ")??[]).map(S=>[O(S),S,P]);return[...d(Ze[e]??_e[e],r,`is required in ${e}.`),...d(Ze[`${e} ${t.action}`],r,`is r\
equired for the action ${t.action}.`),...d("stressors.memory.size stress-mem.size",r,"is required."),...bt.flatMap(([p,O,P])=>d(p,S=>s(S)!==void 0&&!O(s(S)),`must be ${P}.`)),...d(Et,s,"cannot be chec\
ked against the policy's limits. Use `workers`, `load` and `size`."),...d("remoteCluster",s,"reaches a cluster that the policy cannot see. Name its context in the target instead.")]}function Ie({mode:e,
value:t="",selector:s},o,r=!0){const d=e?.endsWith("percent")?100:1/0,p=e!==void 0&&e!=="one"&&e!=="all",O=/^\d+$/.test(t)&&Number(t)>=1&&Number(t)<=d;return[[!e,`${o}mode`,`is required: one of ${n.FN.
join(", ")}.`],[r&&!s,`${o}selector`,"is required."],[p&&!O,`${o}value`,`must be a whole number ${d===100?"from 1 to 100":"above 0"} for the mode ${e}.`]]}function Mt(e){const{kind:t,spec:s}=e,{action:o,
address:r,direction:d="to",method:p,selector:O,stressors:P,target:S}=s,I=d!=="to"&&o!=="partition";return{NetworkChaos:[[I&&!me(e),"direction",`needs a \`target\` when it is ${d}.`],[I&&s.externalTargets,
"externalTargets",`cannot be used with the direction ${d}.`]],StressChaos:[[!P?.cpu&&!P?.memory,"stressors","needs `cpu` or `memory`."]],HTTPChaos:[[S&&S!=="Request"&&S!=="Response","target","must be \
Request or Response."],[Number(s.port)<0,"port","must be above 0."],[S==="Request"&&p&&!Ve.some(Q=>Q===p),"method",`must be one of ${Ve.join(", ")}.`]],PhysicalMachineChaos:[...Ie(s,"",!1),[o&&!s[o],o??
"",`is required for the action ${o}.`],[r?.some(Q=>!ye(Q)),"address","must list addresses such as 10.0.0.5:31767."],[r?.length&&O,"address","cannot be used beside `selector`. Remove one of the two."],
[!ge(e)?.length,"selector","must list `physicalMachines` by name, so that the policy can judge them. Or give `address`."]]}[t]??[]}function Ot(e){const{spec:t}=e,s=me(e);return[...ge(e)?[]:Ie(t,""),...s?
Ie(s,"target."):[],...vt(e),...Mt(e)].filter(([r])=>r).map(([,r,d])=>[["manifest","spec",...r.split(".")],d])}var Ee=a(62607);const Ue=e=>Number.isInteger(e)?`${e}ms`:`${Math.round(e*1e3)}us`,kt=({selector:e},{
labels:t})=>Object.keys(e).length>0&&Object.entries(e).every(([s,o])=>t[s]===o);async function Be(e,t){const s=[],o=[];for(const r of new Set(t.map(d=>d.namespace))){const[d,p]=await Promise.all([e.services(
r),e.find(r)]);for(const O of d.filter(({address:P})=>P)){const P=p.filter(I=>kt(O,I)),S=P.filter(I=>t.some(({uid:W})=>W===I.uid));S.length>0&&S.length<P.length?o.push(O.name):S.length>0&&s.push(O.address??
"")}}if(s.length>0||o.length===0)return s;throw new _.Nj(`The peer is only some of the pods behind the Service ${o.join(", ")}, and Chaos Mesh cannot tell which of them a packet for it will reach.`,"M\
ake the peer all of the Service's pods, or use `direction: from`, which acts inside the peer's pods.")}async function Pt(e,t){const[,s,o]=/^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.exec(t)??[];if(o){const d=(await e.
services(o)).find(p=>p.name===s);return d&&(d.address?[d.address]:[])}const{stdout:r}=await e.host.exec({argv:["getent","ahostsv4",t]});return r.match(/^[\d.]+(?=\s)/gm)??void 0}async function qe(e,t){
const s=async o=>{const[,r=o,d=""]=/^([^:]+)(:\d+)$/.exec(o)??[];if((0,Ee.Ap)(r)===4)return[o];const p=/^\w[\w.-]*$/.test(r)?await Pt(e,r):void 0;if(p)return[o,...p.map(O=>O+d)];throw new _.Nj(`The ex\
ternal target ${o} has no IPv4 address that can be found from here, and Chaos Mesh matches no other kind.`,"Give its IPv4 address or CIDR block, or a Service as name.namespace.svc.")};return[...new Set(
(await Promise.all(t.map(s))).flat())]}function xt({key:e,operator:t,values:s=[]}){return t==="Exists"?e:t==="DoesNotExist"?`!${e}`:`${e} ${t.toLowerCase()} (${s.join()})`}async function et(e,{selector:t={}},s){
const o=Object.entries(t.pods??{}),r=[...Object.entries(t.labelSelectors??{}).map(O=>O.join("=")),...(t.expressionSelectors??[]).map(xt)].join(),d=t.namespaces?.length?t.namespaces:[s],p=await Promise.
all(o.length>0?o.map(async([O,P])=>(await e.find(O)).filter(S=>P.includes(S.name))):d.map(O=>e.find(O,r)));if(p.flat().length>0)return p.flat();throw new _.Nj(`No pod matches the manifest's selector ${JSON.
stringify(t)}.`,"Correct its selector.")}function tt(e,t){return!e.selector||fe(e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const st=({mode:e,value:t="1"},{length:s})=>e?.endsWith("pe\
rcent")?Math.ceil(s*Number(t)/100):(0,n.wq)({mode:e,value:Number(t)},s);async function Tt(e,t,s){const{action:o,delay:r,direction:d="to",externalTargets:p=[]}=e.spec,O=([I,W])=>I==="latency"||I==="jit\
ter"?[I,Ue(Y(W))]:[I,W],P=me(e)?.mode==="all"&&(d==="to"||o==="partition"),S=[...await qe(t,p),...P?await Be(t,s):[]];return{...(0,i.u4)(r)&&{delay:Object.fromEntries(Object.entries(r).map(O))},...S.length>
0&&{externalTargets:S}}}const Dt=y({use:"Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"Chaos Mesh records",example:{manifest:{
apiVersion:M,kind:"TimeChaos",spec:{mode:"one",selector:{labelSelectors:{app:"checkout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:(0,Je.G)("file",oe).describe("The manifes\
t, inline or as the path of a file of one or more")},mistakes:({manifest:e})=>Ot(e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),demand:Le(e),selectsPods:!0,carriesCode:e.
kind==="PhysicalMachineChaos"||e.kind==="JVMChaos"}),async plan({manifest:e},t){const{kind:s,spec:o}=e,r=e.metadata?.namespace??t.site.namespace,d=`Chaos Mesh ${s}`;if(ge(e))return{mechanism:d,steps:[
C(s,o,t,{namespace:r})]};const p=me(e),O=await et(t.site,o,r),P=p?await et(t.site,p,r):[],S={...tt(o,r),...p&&{target:tt(p,r)},...s==="NetworkChaos"&&await Tt(e,t.site,P)},I=o.action==="pod-kill"||o.action===
"container-kill",W=p&&(o.direction??"to")!=="to"&&o.action!=="partition",Q=st(o,O)+(W?st(p,P):0),G=W?[...O,...P]:O,ae=be=>x(O,o.containerNames,be),we=o.stressors&&Me(e,{cores:ae("cores"),memory:ae("me\
mory")});return{mechanism:d,steps:[C(s,S,t,{pods:G,namespace:r})],demand:{pods:{candidates:G,most:Q},peers:P,...we},abrupt:I,traits:{once:I,instant:I,takesPods:s==="PodChaos",dropsPackets:o.action==="\
partition"}}}}),jt=y({use:"Make pods unavailable for the whole duration, without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:["kubernetes"],confirm:!0,shape:{},describe:()=>({
summary:"make pods fail"}),plan:(e,t)=>({...E("PodChaos",{action:"pod-failure"},t),traits:{takesPods:!0}})}),Ct=y({use:"Delete pods, to test that the rest carry the load and that replacements come up.\
 Needs only kubectl.",evidence:"pods gone",example:{grace_period:"0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,b.p0)(0,b.d_).prefault("0s").describe("How long the pods get to shut down")},
describe:()=>({summary:"delete pods"}),async plan({grace_period:e},{site:t}){await t.may(["delete"],"pods",t.namespace);const s=t.pods.map(P=>P.name),o=`--namespace=${t.namespace}`,r=e===0?["--grace-p\
eriod=0","--force"]:[`--grace-period=${Math.ceil(e/1e3)}`],p=(0,w.aL)(t.kubectl("get","pods",o,"--output=custom-columns=:.metadata.uid,:.metadata.deletionTimestamp").argv),O=`echo "$pods" | grep -qE '\
^(${t.pods.map(P=>P.uid).join("|")}) +<none>'`;return{mechanism:"kubectl delete",abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0},steps:[{kind:"shell",what:"the deletion of the pods",run:[t.kubectl(
"delete","pods",...s,o,...r,"--wait=false")],undo:[],meter:{read:(0,w.sh)(`pods=$(${p}) || exit; if ${O}; then echo "the pods are still there"; exit 1; fi`,"kubectl"),shows:`${(0,b.LS)(s.length,"pod")}\
 gone`}}]}}}),Ke=e=>String(Number((e*100).toFixed(6)));function St({latency:e,jitter:t=0,loss:s,corrupt:o,duplicate:r,rate:d}){if(e)return{action:"delay",delay:{latency:Ue(e),jitter:Ue(t)}};if(s)return{
action:"loss",loss:{loss:Ke(s)}};if(o)return{action:"corrupt",corrupt:{corrupt:Ke(o)}};if(r)return{action:"duplicate",duplicate:{duplicate:Ke(r)}};if(!d)return{action:"partition"};const p=Math.max(1e4,
Math.round(d/800));return{action:"bandwidth",bandwidth:{rate:`${d}bit`,buffer:p,limit:Math.min(2**31-1,p*100)}}}async function At(e,t){const s=t.namespace??e.namespace,o=t.selector??`app=${t.service}`;
let r=await e.find(s,o);if(r.length===0&&t.service){const d=(await e.services(s)).find(({name:O})=>O===t.service),p=Object.entries(d?.selector??{});p.length>0&&(r=await e.find(s,p.map(O=>O.join("=")).
join()))}if(r.length>0)return r;throw new _.Nj(`No pod matches the peer ${o} in the namespace ${s}.`,"Correct `peer`.")}async function Lt(e,{peer:t,direction:s,device:o,externalTargets:r=[]},d){const p=[
o??L],O=await qe(d.site,r),P=t?await At(d.site,t):[],S={...St(e),direction:s,device:o,...t&&{target:k(P)}},I=be=>be.length>0?{externalTargets:be}:{};if(s==="to"||e.partition){const be=[...O,...await Be(
d.site,P)];return{...E("NetworkChaos",{...S,...I(be)},d),demand:{interfaces:p,peers:P}}}const W={interfaces:p,pods:{candidates:P,most:P.length}},Q=s==="both"?await Be(d.site,P):[],G={...S,targetDevice:o};
if(Q.length===0)return{...E("NetworkChaos",G,d,P),demand:W};const ae=E("NetworkChaos",{...S,direction:"to",...I(Q)},d),we=E("NetworkChaos",{...G,direction:"from"},{...d,tag:`${d.tag}-from`},P);return{
...ae,steps:[...ae.steps,...we.steps],demand:W}}const Rt=(0,i.Uy)("a port, or address:port",e=>/^\s*\d+\s*$/.test(e)?{port:(0,i.Bk)(`localhost:${e.trim()}`).port}:(0,i.Bk)(e)),nt={dependency:i.n8.optional().
describe("The name of one of the `dependencies`: only what is sent there is touched"),proxy:(0,i.HP)({listen:Rt,upstream:i.sR}).optional().describe("A relay of your own making: point the application a\
t `listen`, and name the real `upstream`")};function ot({proxy:e,dependency:t},s){if(t!==void 0&&e)return[["proxy","has no meaning beside `dependency`. Remove one of the two."]];if(t!==void 0&&s!=="lo\
cal")return[["dependency","acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the dependency's `client`."]];if(!e)return[];if(s!=="local")return[
["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const{listen:o,upstream:r}=e,d=["localhost","0.0.0.0","::"],{host:p="localhost"}=o;return o.port===r.port&&
(p===r.host||d.includes(r.host)||d.includes(p)&&(0,Ee.U9)(r.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}function rt(e,{proxy:t,dependency:s}){if(s!==void 0)return{
summary:`${e} on ${s}`,demand:{},dependency:s};if(!t)return;const{host:o,port:r}=t.upstream,d={services:(0,Ee.Ap)(o)?[]:[o],aim:{ports:[r],addresses:[o]}};return{summary:`${e} through port ${t.listen.
port}`,demand:d,proxy:t}}const at=({proxy:e,dependency:t=""},s)=>e?{mechanism:"proxy",steps:[{kind:"relay",...e,effect:s}]}:{mechanism:"relay",steps:[{kind:"dependency",name:t,effect:s}]};function We(e){
const t=p=>p,{use:s,evidence:o,example:r,strength:d}=e;return y({use:s,evidence:o,example:r,strength:d,sites:["local"],shape:{...e.shape,...nt},mistakes(p,O){const P=t(p);return P.dependency===void 0&&
!P.proxy?[["dependency","is required: name one of the `dependencies`, or give a `proxy`."]]:[...ot(P,O),...e.mistakes?.(P)??[]]},describe(p){const O=t(p),P=e.summary(O);return{summary:P,...rt(P,O),readsHttp:e.
effect(O).kind==="http_error"}},plan:p=>({...at(t(p),e.effect(t(p))),...e.traits?.(t(p))})})}var it=a(58904);const Nt=1n<<12n;async function It(e,t){if((0,Ee.Ap)(t))return[t];const s=e.kind==="contain\
er"?e.neighbours.get(t):void 0;if(s?.length)return s;const{stdout:o}=await e.host.exec({argv:["getent","ahosts",t]}),r=o.match(/^\S+/gm)?.filter(Ee.Ap);if(r?.length)return r;throw new _.Nj(`The name ${t}\
 does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function Ut(e){if(e.kind==="container"&&e.hostNetwork){const s="Leave out `container`, and scope the fau\
lt with `ports`.";throw new _.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,s)}await e.host.need(e.kind==="container"?["ip","nsenter"]:["ip"],"root");const t=await e.
host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&Nt))throw new _.Nj(`Root on ${e.host.label} lacks the NET_ADMIN capability, which tc and nftabl\
es need.`,"Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.")}const Bt=e=>[...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),
ze=async(e,...t)=>Bt((await e.host.exec((0,n.G2)(e,{argv:["ip","-o",...t]}))).stdout),Kt=(0,it.Bj)(async e=>{await Ut(e);const s=[...(await e.host.read((0,n.G2)(e,{argv:["ip","-o","link"]}))).matchAll(
/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:s.map(([,o=""])=>o),up:s.filter(([,,o])=>o?.split(",").includes("UP")).map(([,o=""])=>o),uplinks:[...await ze(e,"route","show","default"),...await ze(e,"\
-6","route","show","default")]}});async function Wt(e,t){const{names:s,up:o,uplinks:r}=await Kt(e),d=t.interfaces.find(Q=>!s.includes(Q));if(d)throw new _.Nj(`${e.label} has no interface ${d}.`,`It ha\
s ${s.join(", ")}.${(0,i.ZA)(d,s)}`);const O=["lo",...e.kind==="container"||r.length===0?o:r],P=[...new Set((await Promise.all(t.addresses.map(Q=>It(e,Q)))).flat())],S=async Q=>(0,Ee.XA)(Q)?O:ze(e,"ro\
ute","get",Q.replace(/\/.*/,"")),I=P.length>0?(await Promise.all(P.map(S))).flat():O,W=[...new Set(t.interfaces.length>0?t.interfaces:I)];if(W.length===0)throw new _.Nj(`${e.label} has no route to ${t.
addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:W,ports:t.ports,addresses:P},uplinks:r}}const zt=(0,it.Bj)(async e=>{const t=(0,w.aL)(["unshare","-n","tc","qdisc","add","\
dev","lo","root","netem"]);return(await e.exec((0,w.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc/config.gz | grep -q NET_SCH_NETEM=y; fi`,
"root"))).status===0}),Ht=.5,Ft=(0,i.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,Ee.Ap)(t)||/^\w[\w.-]*$/.test(t)&&/[a-z]/i.test(t))return t;throw new i.FQ(`"${t}" is not \
an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),Gt={ports:(0,i.p_)(i.Oh,{min:1,max:50}).optional().describe("TCP and UDP ports, whether the target is client or server"),external_targets:(0,i.
p_)(Ft,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,i.wC)("an interface name such as eth0",/^\w[\w.-]{0,14}$/).optional().describe("Default: the route to the ext\
ernal targets, else `lo` and the default route's interface; in a container, every link that is up"),direction:(0,i.yL)(["to","from","both"]).prefault("to").describe("`from` and `both` are for partitio\
ns and Kubernetes"),peer:(0,i.HP)({service:i.n8.optional(),selector:n.gD.optional(),namespace:n.gg.optional()}).optional().describe("On Kubernetes, the other side: its `service` or `selector`, and its\
 `namespace`")},ct=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function Jt(e,{partition:t},s){const{proxy:o,dependency:r,peer:d,direction:p,
ports:O,external_targets:P}=e,S=s==="kubernetes",I=p!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(G=>[(o??r)&&e[G],G,`has no meaning beside \`${o?"proxy":"dependency"}\`, which\
 touches only what is sent to it. Remove one of the two.`]),[d&&!S,"peer","is for Kubernetes targets. Use external_targets or ports."],[d&&!!d.service==!!d.selector,"peer","needs either `service` or `\
selector`."],[I&&!S,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[S&&O,"ports","is not available on Kubernetes, where Chaos Mesh cannot select by port. Us\
e `peer`."],[S&&I&&!d,"direction",`${p} needs a \`peer\` on Kubernetes.`],[S&&I&&P,"external_targets",`cannot be used with direction ${p} on Kubernetes.`],[S&&t?.action==="reject","action","can only b\
e `drop` on Kubernetes."]].filter(([G])=>G).map(([,...G])=>G),...ot(e,s)]}function Vt(e,{ports:t,addresses:s,interfaces:o},r){const d=e.partition??e.loss??e.corrupt,p=t.length===0&&(s.length===0||s.some(
Ee.XA)),O=o.filter(P=>r.includes(P));if(!(!d||!p||O.length===0))throw new _.Nj(`This would cut the runner's uplink (${O.join(", ")}), and with it the signal that cancels the job.`,"Scope the fault wit\
h `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function Yt(e,t,{site:s,inWorkflow:o}){const{scope:r,uplinks:d}=await Wt(s,t);o&&s.kind==="local"&&Vt(e,r,d);const p=async(I,W,Q)=>{
await s.host.need(I,"root");const G=Q.kind==="redirect"?["lo"]:r.interfaces;return{mechanism:W,steps:[Q],demand:{interfaces:G,aim:{ports:r.ports,addresses:r.addresses}}}};if(e.partition)return p(["nft"],
"nftables",{kind:"filter",scope:r,effect:e});const O=await p(["tc"],e.rate?"htb":"netem",{kind:"shape",scope:r,effect:e});if(e.rate||await zt(s.host))return O;if(e.loss)return p(["nft"],"nftables",{kind:"\
filter",scope:r,effect:e});const P=r.interfaces.includes("lo")&&r.addresses.length===0;if(e.latency&&s.kind==="local"&&P&&r.ports.length>0)return p(["nft","ss"],"relay behind an nftables redirect",{kind:"\
redirect",ports:r.ports,effect:{kind:"latency",latency:e.latency,jitter:e.jitter??0}});const S=e.latency?" Without it, latency works on this machine's loopback `ports` (with no `external_targets`), or\
 on a `dependency`.":"";throw new _.Nj(`The kernel of ${s.host.label} has no netem, which this fault needs.`,`Load it with \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r)\
.${S}`)}function Qt({ports:e,external_targets:t,peer:s,interface:o}){const r=[...t??[],s?.service??s?.selector??[]].flat();return[r.length>0?` to ${r.join(", ")}`:"",e?` on port ${e.join(", ")}`:"",o?
` on ${o}`:""].join("")}function De(e){const t=s=>s;return y({use:e.use,example:e.example,strength:e.strength,evidence:"packets matched",sites:N,shape:{...e.shape,...Gt,..."relayed"in e&&nt},mistakes(s,o){
const r=t(s);return[...Jt(r,e.effect(r),o),...e.mistakes?.(r)??[]]},describe(s){const o=t(s),{peer:r}=o,{latency:d,jitter:p=0}=e.effect(o),O=d&&(d+p)*(o.direction==="both"?2:1),P=e.summary(o),S=rt(P,o);
if(S)return{...S,demand:{...S.demand,latency:O}};const I=ct(o),W={latency:O,interfaces:I.interfaces,namespaces:r?.namespace?[r.namespace]:[],services:[r?.service??[],I.addresses.filter(G=>!(0,Ee.Ap)(G))].
flat()},Q=r?{...I,addresses:[...I.addresses,JSON.stringify(r)]}:I;return{summary:P+Qt(o),demand:W,scope:Q}},async plan(s,o){const r=t(s),{site:d}=o,p=e.effect(r),O=(r.proxy??r.dependency)!==void 0&&e.
relayed?.(r);if(O)return at(r,O);const{direction:P,peer:S,interface:I,external_targets:W}=r,Q=d.kind==="kubernetes"?await Lt(p,{direction:P,peer:S,device:I,externalTargets:W},{...o,site:d}):await Yt(p,
ct(r),{...o,site:d}),G=p.partition?.action==="drop"||(p.loss??0)>=Ht;return{...Q,traits:{dropsPackets:G}}}})}const Xt=De({use:"Narrow a link, to test large responses, streaming and back-pressure.",example:{
rate:"1mbit",ports:[6379]},strength:{key:"rate",unit:"bits",falls:!0},shape:{rate:(0,b.oe)(1e3,5e10).describe("Bits a second: `1mbps` and `1mbit` are the same")},effect:({rate:e})=>({rate:e}),relayed:({
rate:e})=>({kind:"bandwidth",rate:e}),summary:({rate:e})=>`at most ${(0,b.cY)(e)}`}),Zt=We({use:"Reset the open connections to a dependency, as its restart or a load balancer would, to test a pool's r\
ecovery.",evidence:"connections reset",example:{dependency:"stock",every:"5s"},shape:{every:(0,b.p0)(100,b.d_).optional().describe("How often. Default: once, at the start")},effect:({every:e})=>({kind:"\
reset",every:e}),summary:({every:e})=>`reset the connections${e?` every ${(0,b.a3)(e)}`:""}`,traits:({every:e})=>({abrupt:!0,traits:e?{}:{once:!0,instant:!0}})}),qt=De({use:"Flip bits in packets, to t\
est checksums and what a failing link does to a protocol.",example:{corrupt:"10%",ports:[6379]},strength:{key:"corrupt",unit:"fraction"},shape:{corrupt:(0,b.KN)(1e-5,1).describe("The share of packets,\
 in %")},effect:({corrupt:e})=>({corrupt:e}),summary:({corrupt:e})=>`${(0,b.l9)(e)} of packets corrupted`}),es=De({use:"Deliver packets twice, to test that UDP consumers are idempotent.",example:{duplicate:"\
10%",ports:[6379]},strength:{key:"duplicate",unit:"fraction"},shape:{duplicate:(0,b.KN)(1e-5,1).describe("The share of packets, in %")},effect:({duplicate:e})=>({duplicate:e}),summary:({duplicate:e})=>`${(0,b.
l9)(e)} of packets duplicated`});var dt=a(35703);const ts=/^(content-length|transfer-encoding|connection)$/i,ss=We({use:"Make an HTTP or HTTPS dependency answer with errors, to test retries and circui\
t breakers.",evidence:"requests answered",example:{status:503,percent:50,dependency:"stock"},strength:{key:"percent",unit:"fraction"},shape:{status:(0,i.nd)(200,599).prefault(503).describe("The status\
 to answer with"),percent:(0,b.KN)(1e-4,1).prefault(100).describe("The share of matching requests, in %"),path:(0,i.wC)("a path that starts with /",/^\/\S*$/).optional().describe("A path prefix, or a \
pattern with `*`"),headers:(0,Je.G)("payload",dt.Wt).optional().describe("Of the answer, such as `Retry-After`"),body:dt.rf.optional().describe("Of the answer: text, or a map or list to send as JSON")},
mistakes:({headers:e={}})=>Object.keys(e).filter(t=>ts.test(t)).map(t=>[["headers",t],"is set by the relay. Remove it."]),effect:({status:e,percent:t,path:s,headers:o={},body:r})=>({kind:"http_error",
status:e,share:t,path:s,headers:o,body:r}),summary:({status:e,percent:t,path:s})=>`${e} for ${(0,b.l9)(t)} of requests${s?` to ${s}`:""}`}),ns=De({use:"Slow a dependency down, to test timeouts, fallba\
cks and connection pools.",example:{latency:"200ms",ports:[6379]},strength:{key:"latency",unit:"ms"},shape:{latency:(0,b.ZK)(.01,12e4).describe("Added to each round trip"),jitter:(0,b.ZK)(0,12e4).optional().
describe("How far each delay may differ from `latency`")},mistakes:({latency:e,jitter:t=0})=>t>e?[["jitter","cannot be more than `latency`."]]:[],effect:({latency:e,jitter:t})=>({latency:e,jitter:t}),
relayed:({latency:e,jitter:t=0})=>({kind:"latency",latency:e,jitter:t}),summary:({latency:e,jitter:t})=>`+${(0,b.a3)(e)}${t?` \xB1 ${(0,b.a3)(t)}`:""}`}),os=De({use:"Lose packets, to test retries and \
tail latency on a bad link.",example:{loss:"10%",ports:[6379]},strength:{key:"loss",unit:"fraction"},shape:{loss:(0,b.KN)(1e-5,1).describe("The share of packets, in %")},effect:({loss:e})=>({loss:e}),
summary:({loss:e})=>`${(0,b.l9)(e)} of packets lost`}),rs=We({use:"Let a dependency do the work, then lose its answer and reset the connection, to test that retries are safe.",evidence:"answers thrown\
 away",example:{dependency:"stock",percent:20},strength:{key:"percent",unit:"fraction"},shape:{percent:(0,b.KN)(1e-4,1).prefault(20).describe("The share of answers, in %")},effect:({percent:e})=>({kind:"\
lost_reply",share:e}),summary:({percent:e})=>`lose ${(0,b.l9)(e)} of the answers`}),as=De({use:"Cut a dependency off, to test fallbacks, circuit breakers and reconnection.",example:{action:"reject",ports:[
6379]},shape:{action:(0,i.yL)(["drop","reject"]).prefault("drop").describe("`drop` makes callers hang; `reject` fails them at once")},effect:({action:e,direction:t})=>({partition:{action:e,direction:t}}),
relayed:({action:e,direction:t})=>e==="drop"?{kind:"drop",direction:t}:{kind:"reject"},summary:({action:e})=>`${e} traffic`}),is=y({use:"Kill a process, to test that its supervisor brings it back, and\
 how long that takes. Nothing here restarts it.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:K,confirm:!0,shape:{...f,signal:D},mistakes:se,describe:e=>({summary:`SIG${e.signal}\
 to ${H(e)}`,demand:z(e)}),plan:(e,t)=>pe(e,t,({label:s,as:o,family:r,inState:d,send:p,victims:O})=>{const P=d("[^Z]").join(" || ");return{abrupt:!0,traits:{once:!0,instant:!0},victims:O,steps:[{kind:"\
shell",what:`the kill of ${s}`,run:[(0,w.sh)(`${P} || { echo "it had already ended" >&2; exit 1; }
${p(e.signal)}`,o)],undo:[],stops:{pids:r.map(({pid:S})=>S),as:o},meter:{read:(0,w.sh)(`if ${P}; then echo "the process outlived the signal"; exit 1; fi`,o),shows:`${s} ended`}}]}})}),cs="look() { rea\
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
exit 0`;function ps({label:e,as:t,family:s},o){const r=`/tmp/chaos-action-${o}`,d=`${r}/stopped`,p=(...G)=>(0,w.sh)([cs,...G].join(`
`),t),O=s.toSorted((G,ae)=>Number(G.born)-Number(ae.born)||G.pid-ae.pid),P=O.map(({pid:G,born:ae})=>`look ${G} && [ "$born" = ${ae} ]`),S=`${P[0]} && [ "$state" = T ]`,I=p(ls(d),hs,ds(s.map(({pid:G})=>G)),
`mkdir -m 700 ${r} && touch ${d} || exit`,"tree=none threads=",...O.map(({pid:G},ae)=>`${P[ae]} && stop ${G}`),us),W=p(lt(d),`if [ -e ${d} ]; then`,"  for pid in $(noted '*'); do kill -CONT $pid; done",
"  left=$(noted T)",'  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',"fi",`rm -rf ${r}`),Q=p(lt(d),`${S} || { echo "the process is not stopped"; exit 1; }`,"running=$(noted '[RS]\
')",'[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }');return{kind:"shell",what:`the pause of ${e}`,run:[I],undo:[W],stops:{pids:s.map(({pid:G})=>G),as:t},gone:p(`\
[ ! -e ${r} ] && ! { ${S}; }`),meter:{read:Q,shows:`${e} was stopped`}}}const fs=y({use:"Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answers\
.",evidence:"process state",example:{port:6379},sites:K,shape:f,mistakes:se,describe:e=>({summary:`pause ${H(e)}`,demand:z(e)}),plan:(e,t)=>pe(e,t,s=>({steps:[ps(s,t.tag)]}))}),ms=new Map([["cpu_stres\
s",ht],["memory_exhaust",wt],["disk_stress",mt],["disk_fill",ft],["network_latency",ns],["network_loss",os],["network_corrupt",qt],["network_duplicate",es],["network_bandwidth",Xt],["network_partition",
as],["connection_reset",Zt],["lost_reply",rs],["http_error",ss],["process_pause",fs],["process_kill",is],["container_pause",F],["container_kill",U],["pod_kill",Ct],["pod_failure",jt],["chaos_mesh",Dt],
["traffic_spike",$t],["command",q]])}),32528:((ie,J,a)=>{a.d(J,{TS:()=>k,YP:()=>E,_y:()=>L,b3:()=>x,wR:()=>C});var _=a(88532),w=a(82562),y=a(7722),K=a(92413),N=a(35703),j=a(97104);const M=(0,y.wC)("a \
name without < > = or !",/^[^<>=!≤≥≠\n]+$/);function L(A){const l={name:M.optional().describe("Default: its type"),...A.shape},i=(0,y.HP)({type:y.n8,...l}).transform((n,m)=>{const h=A.mistakes?.(
n)??[];for(const c of h)m.issues.push({code:"custom",input:n,...c});if(h.length>0)return _.tm;const $=n,u=$.type.toLowerCase();return{...A.build(n),name:$.name?.replace(/\s+/g," ")??u,type:u}});return{
...A,shape:l,schema:i}}const k=(0,j.Ed)(.01,w.Wz).prefault(50).describe("Requests a second"),C=(0,j.p0)(1,3e5).prefault("2s").describe("A request that takes longer has failed"),E=(0,j.p0)(100,36e5).prefault(
"1s").describe("The time between two samples"),x=(0,K.G)("secret",N.Wt).optional().describe("Never written to a log or report")}),2417:((ie,J,a)=>{a.d(J,{$A:()=>A,AD:()=>f,D3:()=>D,Dx:()=>se,Gi:()=>pe,
I4:()=>u,Vb:()=>c,XG:()=>ce,YD:()=>g,c_:()=>le,fg:()=>de,iM:()=>R,tM:()=>ne});var _=a(88343),w=a(88532),y=a(7722),K=a(92413),N=a(35703),j=a(97104),M=a(82562),L=a(80003),k=a(32528),C=a(11848),E=a(62397),
x=a(94300);const A=["uuid","n"],l=(0,y.HP)({header:y.n8}),i=_.L5J().transform((T,U)=>{const F=(0,y.u4)(T)?l.safeParse(T):C.U1.safeParse(T);return F.success?F.data:(U.issues.push(...F.error.issues),w.tm)}).
meta({type:["string","object"]}),n=(0,N.Ed)(T=>(0,x.VE)((0,y.aB)(T))),m={name:y.n8.optional(),url:(0,K.G)("host",y.n8),...E.zE,body:n.optional(),timeout:(0,j.p0)(1,3e5).optional(),retries:(0,y.nd)(0,10).
prefault(0),ca:E.A0.ca,insecure:E.A0.insecure.unwrap().optional()},h={...m,capture:(0,y.Tj)(i).optional()},$=(0,y.HP)({...h,verify:y.Jt.optional()}),u={base_url:y.q3.optional().describe("Goes before e\
ach step's `url` that starts with /"),headers:k.b3,login:(0,y.p_)((0,y.HP)(h),{max:10}).prefault([]).describe("Steps that run once for all journeys, and again when they are refused"),steps:(0,y.p_)($,
{min:1,max:20}).describe("The requests of one journey"),verify:(0,y.HP)(m).optional().describe("A request that reads one write back, after recovery"),rate:(0,j.Ed)(.01,M.Wz).prefault(10).describe("Jou\
rneys a second"),timeout:k.wR.describe("A journey that takes longer has failed"),...E.A0},c=({name:T,method:U,url:F})=>T??`${U} ${F.replace(/^https?:\/\/[^/]*|\?.*/g,"")||"/"}`,f=({method:T})=>["GET",
"HEAD","OPTIONS"].includes(T),g=({expect:T})=>T?.status?.every(U=>/^[45]/.test(U))===!0,D=T=>!f(T)&&!g(T)&&T.verify!==!1;function R(T,U){const F=(0,x.rG)(T)!==void 0,b=F?"":T,q=U&&(F||T.startsWith("/"))?
U.replace(/\/$/,"")+b:T,[,X="",te=""]=/^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.exec(q)??[];return URL.canParse(X)?{origin:new URL(X),rest:te.startsWith("/")?te:`/${te}`}:void 0}const H=({url:T,headers:U={},
body:F,expect:b})=>[[["url"],T],...Object.entries(U).map(([q,X])=>[["headers",q],X]),[["body"],F],[["expect","body"],b?.body],...(b?.json??[]).map(({path:q,value:X})=>[["expect","json",q.text],(0,y.aB)(
X)])].flatMap(([q,X])=>(0,x.wX)(X).map(te=>[[...q],te])),z=T=>T.flatMap(({capture:U={}})=>Object.keys(U)),se=T=>[...A,...z(T.steps)];function ne(T){const U=se(T),F=T.verify?H(T.verify).filter(([,b])=>U.
includes(b)):[];return{all:F.map(([,b])=>b),sent:F.flatMap(([[b],q])=>b==="expect"?[]:q)}}function de(T,U){const F=T.steps[U];if(!F||!D(F))return!1;const b=T.steps.findIndex((X,te)=>te>U&&D(X)),q=z(T.
steps.slice(U,b===-1?void 0:b));return ne(T).sent.some(X=>q.includes(X))}function ce({login:T,steps:U,verify:F}){const b=[...U,...F?[F]:[]].flatMap(({url:X,headers:te={}})=>[...Object.entries(te),...new URLSearchParams(
X.replace(/^[^?]*/,""))].flatMap(([ee,v])=>(0,L.eh)(ee)?(0,x.wX)(v):[])),q=X=>b.includes(X)||(0,L.eh)(X)||/jwt|session/i.test(X);return[...z(T),...z(U).filter(q)]}function le(T){const{verify:U,steps:F}=T;
if(!U)return[];const b=F.find(({retries:X},te)=>X>0&&de(T,te)),q=U.expect?"its status":"a 404 or an empty answer";return[!U.expect?.json&&U.expect?.body===void 0&&`finds a lost write only by ${q}, and\
 no doubled one. Give its \`verify\` an \`expect.json\`.`,b&&`retries ${c(b)}, and reads back only what the last try made, so one retry makes the run inconclusive. Have \`verify\` read by the journey's \
own {{uuid}}.`].filter(X=>typeof X=="string")}function pe(T){const U=(0,E.rl)(T),F=(ee,v)=>U.push({path:ee,message:v}),b=[...["login","steps"].flatMap(ee=>T[ee].map((v,B)=>[[ee,B],v])),...T.verify?[[[
"verify"],T.verify]]:[]],q=z(b.map(([,ee])=>ee)),X=(ee,v,B)=>{if(!B.includes(v)){if(q.includes(v))return F(ee,`needs {{${v}}} before it is captured. Capture it in an earlier step.`);F(ee,`needs {{${v}\
}}, which nothing captures.${(0,y.ZA)(v,[...B,...q])} The names here are ${B.join(", ")}.`)}},te=[...A];for(const[ee,v]of b){for(const[B,Z]of H(v))X([...ee,...B],Z,te);for(const B of(0,E.rl)(v))F([...ee,
...B.path],B.message);R(v.url,T.base_url)||F([...ee,"url"],"must be a URL with a fixed host, or a path that starts with /. A path needs a `base_url`: see docs/flows.md.");for(const B of z([v]))(A.includes(
B)||!/^[a-z_]\w*$/i.test(B))&&F([...ee,"capture",B],"cannot be captured. Give it a name of letters and digits, other than uuid and n."),te.push(B)}for(const[ee,v]of Object.entries(T.headers??{}))for(const B of(0,x.
wX)(v))X(["headers",ee],B,[...A,...z(T.login)]);for(const[ee,v]of T.steps.entries())v.verify!==void 0&&(!T.verify||f(v)||g(v))&&F(["steps",ee,"verify"],"is only for a step that writes, in a flow with \
a `verify`. Remove it.");if(T.verify){const ee=se(T);T.steps.some(D)?H(T.verify).some(([,v])=>ee.includes(v))||F(["verify"],"would read the same for every journey. Use a captured value or {{uuid}}, to\
 name the journey's own write."):F(["verify"],"has no write to read back. Give a step a `method` such as POST.")}return U}}),94300:((ie,J,a)=>{a.d(J,{Bq:()=>$,Oe:()=>A,SJ:()=>l,VE:()=>h,r:()=>m,rG:()=>k,
us:()=>M,wX:()=>L});var _=a(7722),w=a(35703),y=a(11848),K=a(62397);const N=/\{\{\s*([^{}]*?)\s*\}\}/g,j=/^\{\{\s*(\w+)\s*\}\}$/;class M extends Error{}const L=(u="")=>[...u.matchAll(N)].map(([,c=""])=>c),
k=u=>j.exec(u)?.[1];function C(u,c){const f=u.split(N);if(f.length===1)return()=>u;const g=f.map((D,R)=>f.filter((H,z)=>z<R&&z%2===0).join(""));return D=>f.reduce((R,H,z)=>R+(z%2?c(D[H],g[z]??""):H),"")}
const E=u=>encodeURIComponent(Buffer.from((0,y.e1)(u)).toString()).replace(/^\.\.?$/,c=>"%2E".repeat(c.length)),x=u=>C(u,y.e1),A=u=>C(u,E),l=u=>C(u,c=>{if(!(0,w.FX)((0,y.e1)(c)))throw new M("a capture\
d value cannot go in a header");return(0,y.e1)(c)}),i=(u,c)=>(c.replace(/\\./g,"").match(/"/g)?.length??0)%2===1?JSON.stringify((0,y.e1)(u)).slice(1,-1):(0,_.aB)(u),n=u=>(0,y.e1)(u).replace(/[<>&"']/g,
c=>`&#${c.charCodeAt(0)};`);function m(u,c=""){return c.includes("x-www-form-urlencoded")?C(u,E):c.includes("json")||(0,K.gw)(u)?C(u,i):C(u,c.includes("xml")||u.trimStart().startsWith("<")?n:y.e1)}const h=u=>u.
replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g,"$1");function $(u,c){if(Array.isArray(u))return u.map(g=>$(g,c));if((0,_.u4)(u))return Object.fromEntries(Object.entries(u).map(([g,D])=>[g,$(D,c)]));
if(typeof u!="string")return u;const f=k(u);return f===void 0?x(u)(c):c[f]}}),32193:((ie,J,a)=>{a.d(J,{F:()=>$});var _=a(23689),w=a(38522),y=a(87206);const K=64*2**20,N={finishFlush:w.constants.Z_SYNC_FLUSH,
maxOutputLength:K},j=u=>(0,w.brotliDecompressSync)(u,{...N,finishFlush:w.constants.BROTLI_OPERATION_FLUSH}),M=u=>(0,w.unzipSync)(u,N),L=u=>(0,w.inflateRawSync)(u,N),k=new Map([["br",[j]],["gzip",[M]],
["x-gzip",[M]],["deflate",[M,L]]]);class C{isPartial=!1;unpackers;kept=[];size=0;constructor(c=""){this.unpackers=k.get(c.toLowerCase())??[]}get isPacked(){return this.unpackers.length>0}add(c,f){if(this.
size>=f){this.isPartial=!0;return}this.kept.push(c),this.size+=c.length}bytes(){const c=Buffer.concat(this.kept);for(const f of this.unpackers)try{return f(c)}catch(g){(0,y.$N)(g)==="ERR_BUFFER_TOO_LA\
RGE"&&(this.isPartial=!0)}return c}}const E=/^(ping|keep[-_ ]?alive|heart[-_ ]?beat)$/i;class x{decoder=new TextDecoder;line="";endedInReturn=!1;type="";data=[];read(c){const f=this.decoder.decode(c,{
stream:!0});if(f==="")return[];const g=f.slice(this.endedInReturn&&f.startsWith(`
`)?1:0).split(/\r\n|\r|\n/);return this.endedInReturn=f.endsWith("\r"),g[0]=this.line+(g[0]??""),this.line=g.pop()??"",g.flatMap(D=>this.take(D)??[])}take(c){if(c==="")return this.finish();const[,f,g=""]=/^(event|data)(?:: ?(.*))?$/s.
exec(c)??[];f==="event"&&(this.type=g),f==="data"&&this.data.push(g)}finish(){const{type:c,data:f}=this;this.type="",this.data=[];const g=f.join(`
`);if(c.toLowerCase()==="error")return{isError:!0,data:g};const D=c===""||c==="message"?g.trim():c;return f.length===0||D===""||E.test(D)?void 0:{isError:!1,data:g}}}var A=a(11848);const l=16*1024,i=Buffer.
alloc(0),n=/charset="?(iso-8859-1|latin-?1|windows-1252)/i,m=/^text\/event-stream/i;function h(u,c){const f=u.findIndex((g,D)=>D%2===0&&g.length===c.length&&String(g).toLowerCase()===c);return f===-1?
void 0:String(u[f+1])}class ${expected;asked;done;status=0;isComplete=!1;failed=!1;isTolerated=!1;isAsExpected=!1;lacksText=!1;defect;redirect;raw=[];parsed;location;endless=!1;size=0;charset="utf8";text;body;tail=i;events;event;constructor(c,f,g){
this.expected=c,this.asked=f,this.done=g}onHeaders(c,f){const{expected:g}=this;this.status=c,this.raw=f,this.failed=g.status?!g.status.test(String(c)):c>=400,this.isTolerated=!this.failed&&c>=300&&g.listsSuccess===
!0;const D=h(f,"content-type")??"";this.endless=m.test(D),this.endless&&c<300&&c!==204&&!this.failed&&this.asked.request.method!=="HEAD"&&(this.events=new x),n.test(D)&&(this.charset="latin1"),g.text!==
void 0&&this.isChecked&&(this.text=Buffer.from(g.text,this.charset),this.lacksText=!0),c>=300&&c<400&&(this.location=h(f,"location")),(this.failed||this.text||this.events||this.isKeptWhole)&&(this.body=
new C(h(f,"content-encoding")))}onData(c){const{body:f}=this;return this.size+=c.length,f?(f.add(c,this.isKeptWhole||f.isPacked&&!this.failed?K:l),f.isPacked?this.endless&&(this.tail=i,this.events&&=new x,
this.search(f.bytes())):this.search(c),this.endless?this.event?.isError===!0||!this.lacksText&&!this.awaitsEvent:!1):this.endless}onComplete(){this.isComplete=!0;const{status:c,failed:f,location:g,body:D}=this;
this.lacksText&&D?.isPacked&&!this.endless&&this.search(D.bytes());const R=this.isChecked?this.flaw():void 0,H=f||R!==void 0;this.isAsExpected=!H;const{origin:z,request:se}=this.asked;g!==void 0&&(this.
redirect=(0,_.Vr)(c,g,z+se.path));const ne=H||this.isTolerated?void 0:this.redirect;this.done({name:ne??`${c}${R?` ${R}`:""}`,failed:H,size:H||c>=300||this.endless?void 0:this.size,detail:H||g!==void 0?
this.excerpt:void 0})}onError(c){this.done({name:c,failed:!0})}headers(c){return this.raw.flatMap((f,g)=>g%2===0&&String(f).toLowerCase()===c?String(this.raw[g+1]):[])}json(){return this.parsed??={json:(0,A.
qF)(this.event?.data??this.body?.bytes().toString(this.charset)??"")},this.parsed.json}excerpt=()=>this.location===void 0?this.body?.bytes().toString(this.charset,0,l)??"":`Location: ${this.location.replace(
/[?#].*/,"")}`;get awaitsEvent(){return this.events!==void 0&&!this.event&&(!this.text||this.expected.json!==void 0)}get isChecked(){return!this.failed&&!this.isTolerated}get isKeptWhole(){return this.
expected.json!==void 0||this.expected.keepsBody===!0}search(c){const{text:f}=this;if(f&&this.lacksText){const g=Buffer.concat([this.tail,c]);this.lacksText=!g.includes(f),this.tail=g.subarray(-f.length)}
for(const g of this.events?.read(c)??[])(g.isError&&f?this.lacksText:!this.event)&&(this.event=g)}flaw(){const c=this.expected.json?.find(({path:g,value:D})=>!(0,A.ie)(g.find(this.json()),D)),f=this.isKeptWhole?
c!==void 0||this.lacksText:this.lacksText&&this.body?.isPacked;return this.event?.isError?this.defect="with an error event":this.awaitsEvent?this.defect="with no event":f&&this.body?.isPartial&&(this.
defect=`with over ${K/2**20} MB, too much to read`),this.defect??(this.lacksText?"without the expected text":c&&`with another ${c.path.text}`)}}}),34481:((ie,J,a)=>{a.d(J,{L:()=>C,Y:()=>M});var _=a(87206),
w=a(42191),y=a(33616);const K=1500,N=2**20,j=/^HTTP\/1\.\d 100[ \r]/;function M({username:E,password:x}){const A=Buffer.from(unescape(`${E}:${x}`),"latin1").toString("base64");return E||x?`Basic ${A}`:
void 0}function L(E,x){const A=E.read.bind(E);return E.read=l=>{const i=A(l);for(let n=0;i&&x()&&j.test(i.toString("latin1",n,n+13));)i.write("102",n+9),n=i.indexOf(`\r
\r
`,n)+4;return i},E}function k(E,x,A,l){const i=`${E.hostname}:${(0,y.HM)(E)}`;return(n,m)=>x.connect({path:i,headers:[...A,"host",i]},(h,$)=>{if(h)return m(h,null);if($.statusCode===200)return l({...n,
httpSocket:$.socket},m);$.socket.destroy(),m(new Error(`${$.statusCode} from the proxy`),null)})}async function C(E,x,A,{cwd:l,env:i}){(await Promise.resolve().then(a.t.bind(a,78877,23))).setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:m,Client:h}=await a.e(752).then(a.t.bind(a,24371,19)),$=m({ca:x.ca&&(0,w.RZ)(x.ca,l),rejectUnauthorized:!x.insecure,timeout:A}),u=(0,y.
iJ)(E,i),c=u&&M(u),f=c?["proxy-authorization",c]:[],g=E.protocol==="http:"?u:void 0,D=z=>{if(!g)return z;const se=z.headers.some((ne,de)=>de%2===0&&ne==="host")?[]:["host",E.host];return{...z,path:E.origin+
z.path,headers:[...z.headers,...se,...f]}};function R(){const z=u&&!g?new h(u.origin):void 0,se=z?k(E,z,f,$):$,ne=(pe,T)=>se(pe,(U,F)=>{if(U)return T(U,null);const b=L(F,()=>le.awaitsHead);T(null,b)}),
de={headersTimeout:0,bodyTimeout:0,keepAliveTimeout:K,maxHeaderSize:N},ce=new h((g??E).origin,{connect:ne,...de}),le={client:ce,awaitsHead:!1,destroy:()=>{Promise.all([ce.destroy(),z?.destroy()])}};return le}
const H=[];return{send(z,se){const ne=H.pop()??R();let de=!1;return ne.awaitsHead=!0,ne.client.dispatch(D(z),{onConnect(){},onHeaders(ce,le){return ne.awaitsHead=ce<200,ce>=200&&se.onHeaders(ce,le),!0},
onData(ce){return de||!se.onData(ce)||(de=!0,se.onComplete(),queueMicrotask(ne.destroy)),!0},onComplete(){de||(H.push(ne),se.onComplete())},onError(ce){if(de)return;ne.client.destroyed||H.push(ne);const le=(0,_.
$N)(ce);se.onError(le===void 0||le.startsWith("UND_")?ce.message:le)}}),ne.destroy},close:()=>H.splice(0).forEach(z=>z.destroy())}}}),11848:((ie,J,a)=>{a.d(J,{U1:()=>k,bE:()=>C,e1:()=>x,ie:()=>A,qF:()=>E});
var _=a(57975),w=a.n(_),y=a(50393),K=a(88343),N=a(87206),j=a(7722),M=a(92413);function L(l){try{const i=(0,y.wE)(l.trim());return{text:l.trim(),find(n){const m=n===void 0?[]:i.query(n).values();return m.
length>1?m:m[0]}}}catch(i){const n=(0,N.bD)(i).replace(/ \('.*$/s,"");throw new j.FQ(`"${l}" is not a JSONPath (${n}). Write it like $.items[0].id.`)}}const k=(0,j.Uy)("a JSONPath such as $.id",L),C=(0,M.
G)("payload",K.g1P(K.YjP(),K.L5J(),{error:'must be a map of "JSONPath: value" pairs.'}).refine(l=>Object.keys(l).length>0,"is empty, so any answer would do. Write it like { $.paid: true }.").transform(
(l,i)=>Object.entries(l).flatMap(([n,m])=>{try{return{path:L(n),value:m}}catch(h){return i.issues.push({code:"custom",input:n,path:[n],message:(0,N.bD)(h)}),[]}})));function E(l){const i=/\d{16}/.test(
l)?l.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi,n=>/^-?\d{16,}$/.test(n)?JSON.stringify(j.rv+n):n):l;try{return JSON.parse(i.replace(/^\uFEFF/,""))}catch{return}}const x=l=>typeof l=="string"?l.replace(
j.rv,""):(0,j.aB)(l);function A(l,i){return l===void 0?!1:typeof l=="object"||typeof i=="object"?(0,_.isDeepStrictEqual)(l,i):typeof l=="string"&&typeof i=="number"?l.trim()!==""&&Number(l)===i:x(l)===
x(i)}}),62397:((ie,J,a)=>{a.d(J,{A0:()=>C,EV:()=>m,KI:()=>n,gw:()=>l,iY:()=>i,rl:()=>A,zE:()=>k});var _=a(94131),w=a(7722),y=a(92413),K=a(35703),N=a(32528),j=a(34481),M=a(11848);const L=(0,w.wC)("a st\
atus such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),k={method:(0,w.yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:N.b3,body:K.rf.optional().describe("Text, or a map or l\
ist to send as JSON"),expect:(0,w.HP)({status:(0,w.h9)(L).optional(),body:(0,y.G)("payload",w.Qq).optional(),json:M.bE.optional()}).optional().describe("`status` (one or a list, such as 200 or 2xx; de\
fault: below 400), text that the `body` contains, and `json`, a map from JSONPaths to values. If a 2xx is listed, `body` and `json` are only for that. If none is, redirects must lead [where they did i\
n the baseline](verdict.md#redirects)")},C={ca:(0,y.G)("file",w.Qq).optional().describe("A PEM certificate to trust, or the path of one"),insecure:w.Jt.prefault(!1).describe("Do not check the server's\
 certificate")},E=["transfer-encoding","keep-alive","upgrade","expect"];function x(h,$,u=""){const c=Buffer.byteLength(u);return h==="content-length"&&$!==String(c)?`is not the body's length, which is\
 ${c}. Remove it: it is set for you.`:E.includes(h)||h==="connection"&&!/^(close|keep-alive)$/i.test($)?"cannot be sent by a probe, which makes plain requests. Remove it.":void 0}const A=({headers:h={},
body:$})=>Object.entries(h).flatMap(([u,c])=>{const f=x(u.toLowerCase(),c,$);return f?[{path:["headers",u],message:f}]:[]}),l=(h="")=>/^\s*(\[|\{(?!\{))/.test(h);function i(h,$,...u){const c=(0,j.Y)(h),
f=u.flatMap((g={})=>Object.entries(g)).map(([g,D])=>[g.toLowerCase(),D]);return{"user-agent":_._O,...c&&{authorization:c},...l($)&&{"content-type":"application/json"},...Object.fromEntries(f)}}const n=({
status:h=[]}={})=>h.some($=>$.startsWith("2")),m=({status:h,body:$,json:u}={})=>({status:h&&new RegExp(h.join("|").replace(/x/gi,".")),listsSuccess:n({status:h}),text:$,json:u})}),91851:((ie,J,a)=>{a.
d(J,{_:()=>te,u:()=>ee});var _=a(7722),w=a(21579),y=a(32528);const K=(0,y._y)({use:"Runs a shell command on this machine. Exit 0 is a success, and its running time is its latency.",kind:"request",shape:{
run:_.K$.describe("Run by `sh -e`"),interval:y.YP,timeout:y.wR},build:({run:v,interval:B,timeout:Z})=>({kind:"request",rate:1e3/B,timeout:Z,open:V=>Promise.resolve({send(oe){const Y=V.launch(v),ue=()=>{
Y.stop(0)};return Y.exited.then(re=>{const fe=re!==0;oe({name:`exit ${re}`,failed:fe,detail:fe?()=>(0,w.aN)(Y.output()).error??"":void 0}),ue()}),ue},close(){}})})});var N=a(33616),j=a(2417),M=a(62397);
const L=(0,y._y)({use:"Makes journeys of several requests at a fixed rate. [Flows](flows.md) has the keys of a step.",kind:"request",shape:j.I4,mistakes:j.Gi,build(v){const B=v.steps.map(Z=>{const V=(0,j.
iM)(Z.url,v.base_url)?.origin??new URL(Z.url),oe=Z.expect?.status!==void 0;return{name:(0,j.Vb)(Z),host:(0,N.w4)(V),port:(0,N.HM)(V),expectsStatus:oe}});return{kind:"request",rate:v.rate,timeout:v.timeout,
host:B[0]?.host,port:B[0]?.port,steps:B,judgesRedirects:v.steps.some(({expect:Z})=>!(0,M.KI)(Z)),doubts:(0,j.c_)(v),verifies:v.verify!==void 0,open:async(Z,V)=>(await a.e(758).then(a.bind(a,40758))).openJourneys(
v,Z,V)}}});var k=a(32193),C=a(34481);const E=(0,y._y)({use:"Sends requests at a fixed rate.",kind:"request",shape:{url:_.q3.describe("Redirects are not followed"),...M.zE,rate:y.TS,timeout:y.wR,...M.A0},
mistakes:M.rl,build(v){const{rate:B,timeout:Z,method:V,body:oe}=v,Y=new URL(v.url),ue={path:Y.pathname+Y.search,method:V,headers:Object.entries((0,M.iY)(Y,oe,v.headers)).flat(),body:oe},re=(0,M.EV)(v.
expect),fe={origin:Y.origin,request:ue};return{kind:"request",rate:B,timeout:Z,host:(0,N.w4)(Y),port:(0,N.HM)(Y),path:Y.pathname,expectsStatus:re.status!==void 0,judgesRedirects:!re.listsSuccess,async open(me){
const _e=await(0,C.L)(Y,v,Z,me);return{send(ye){const ge=new k.F(re,fe,ye),ve=_e.send(ue,ge);return ve.waitsFor=()=>ge.awaitsEvent?`${ge.status} with no event`:"",ve},close:()=>_e.close()}}}}});var x=a(
88343),A=a(87206),l=a(81670),i=a(97104),n=a(86828);const m=3e5,h=36e5;function $(v,B){const Z=[];return n.K3D.parse(v).iterate({enter({name:V,from:oe,to:Y}){B(V)&&Z.push(v.slice(oe,Y))}}),Z}function u(v){
const B=$(v,Y=>Y==="VectorSelector").map(Y=>Y.replace(/^(\w+\s*\(\s*)+/,"")),Z=Y=>v.replace(/\s/g,"").includes(`${Y}(`),V=Y=>/^\s*with\s*\(/i.test(v)&&new RegExp(`[(,]\\s*${/^\w*/.exec(Y)?.[0]}\\s*=`).
test(v),oe=Y=>/^([a-z_:][\w:.]*)?\s*(\{.*\})?$/is.test(Y);return[...new Set(B)].filter(Y=>oe(Y)&&!Z(Y)&&!V(Y))}const c=/^(["'`]?)__name__\1\s*=/;function f(v){const[B]=/^[\w:.]+/.exec(v)??[];if(B)return B;
const Z=n.K3D.parse(v).topNode.getChild("VectorSelector")?.getChild("LabelMatchers"),V=ue=>(Z?.getChildren(ue)??[]).map(({from:re,to:fe})=>v.slice(re,fe)),oe=[...V("UnquotedLabelMatcher"),...V("Quoted\
LabelMatcher")],Y=[...V("QuotedLabelName"),...oe.filter(ue=>c.test(ue))];return Y.length>0?`{${Y.join()}}`:v}function g(v){const Z=$(v,V=>V==="MatrixSelector"||V==="SubqueryExpr").map(V=>/\[\s*([\w.]+)[^[]*$/.
exec(V)?.[1]??"");return Math.max(0,...Z.map(V=>(0,i.sQ)(V,{long:!0})||0))||void 0}const D=(v,B)=>`last_over_time(${v}[${Math.ceil(B)+1}ms])`,R=v=>`count(${D(f(v),h)})`,H=(v,B)=>`count(${v} unless ${D(
v,B)})`,z="up == 0 or max by (job) (up) == 0",se=(v,B)=>`count(${D(v,B+m)} and on (job, instance) (${z})) unless count(${v})`,ne=15e3,de=5e3,ce={partial_response:"false",deny_partial_response:1,latency_offset:"\
1ms",nocache:1},le=x.Ikc({data:x.L5J().optional(),error:x.KCZ([x.YjP(),x.Ikc({message:x.YjP()}).transform(({message:v})=>v)]).optional(),warnings:x.YOg(x.YjP()).nullish(),isPartial:x.zMY().optional()});
function pe({status:v,data:B},Z){let V={};try{V=(0,l.Wp)(le,B)}catch{}if(v!==200||!(0,_.u4)(V.data))throw new Error(`${Z} answered ${v} without a result: ${V.error??"check the URL and the headers"}`);
const oe=V.warnings?.find(Y=>!Y.startsWith("PromQL "));if(oe??V.isPartial)throw new Error(`${Z} answered only in part${oe?`: ${oe}`:""}`);return V.data}function T(v){let B;v.resultType==="vector"?B=v.
result.map(V=>V.value??[0,"NaN"]):v.resultType==="matrix"?B=v.result.flatMap(V=>V.values??[[0,"NaN"]]):B=[v.result];const Z={"+Inf":Number.MAX_VALUE,"-Inf":-Number.MAX_VALUE};return B.map(([,V])=>Z[V]??
Number(V.trim()||NaN))}function U(v,B){let Z=Object.entries(ce);return async function V(oe,Y,ue){const re=Z,fe={query:Y,time:oe,...Object.fromEntries(re)},me=await(0,l.kA)(v.href,{params:fe,headers:B,
signal:ue,timeout:de,redirects:5}).catch(ye=>Promise.reject(new Error(`cannot reach ${v.host}: ${(0,A.bD)(ye)}`))),_e=me.status===400?re.filter(([ye])=>new RegExp(`\\b${ye}\\b`).test(me.data)):[];return _e.
length===0?T(pe(me,v.host)):(Z=Z.filter(ye=>!_e.includes(ye)),V(oe,Y,ue))}}const F=v=>v.length===0?void 0:`there is no series of ${[...new Set(v.map(f))].join(" or ")}: correct the name, or set \`may_b\
e_absent: true\` if it appears only once something has happened`,b=(0,y._y)({use:"Runs a PromQL query. The probe's name is its metric.",kind:"gauge",shape:{query:_.Qq.describe("An instant query with a\
 result of any type"),url:_.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`"),interval:y.YP,headers:y.b3,on_empty:(0,_.yL)(["no_data","zero"]).prefault(
"no_data").describe("What a result with no series means"),may_be_absent:_.Jt.prefault(!1).describe("The query's metrics may have no series at all, as a counter that was never raised"),lag:(0,i.p0)(0,i.
d_).optional().describe("How long a phase runs before samples count. Default: the query's longest range, else 15s")},build:({query:v,url:B,interval:Z,headers:V,on_empty:oe,may_be_absent:Y,lag:ue})=>({
kind:"gauge",unit:"number",interval:Z,lag:ue??g(v)??ne,open({env:re,monitoringUrl:fe}){const me=_.q3.safeParse(B??fe??(re.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!me.success)throw(0,A.Gq)("\
The monitoring URL is not a URL.","Start it with http:// or https://.");const _e=new URL(me.data);_e.pathname=`${_e.pathname.replace(/\/+$/,"")}/api/v1/query`;const ye=U(_e,V);let ge=Y?[]:u(v);return Promise.
resolve(async(ve,je)=>{const Ce=Date.now()/1e3,Pe=ve===void 0?[]:u(v),Me=async $e=>(await Promise.all($e.map(Oe=>ye(Ce,Oe,je)))).some(({length:Oe})=>Oe>0),Ne=async $e=>await Me([`count(${$e})`])||Me([
R($e)]),[Le,Se,xe,Re]=await Promise.all([ye(Ce,v,je),Me(Pe.map($e=>H($e,ve??0))),Me(/\babsent/.test(v)?[]:Pe.map($e=>se($e,ve??0))),Promise.all(ge.map(Ne))]);ge=ge.filter(($e,Oe)=>!Re[Oe]);const Te=F(
ge);if(xe)throw new Error("its series have gone, since their target does not answer the scrapes");if(Le.length>0)return{values:Le,stale:Se,doubt:Te};if(oe==="zero")return{values:[0],stale:Se,doubt:Te,
empty:!Y};throw new Error("the query matches no series: correct it, or set `on_empty: zero`")})}})});var q=a(77030);const X=(0,y._y)({use:"Opens a connection, and closes it.",kind:"request",shape:{address:_.
sR.describe("host:port"),rate:y.TS,timeout:y.wR},build:({address:v,rate:B,timeout:Z})=>({kind:"request",rate:B,timeout:Z,host:v.host,port:v.port,connectsOnly:!0,open:()=>Promise.resolve({send(V){const oe=(0,q.
connect)(v,()=>{V({name:"connected",failed:!1}),oe.destroy()});return oe.on("error",Y=>V({name:(0,A.$N)(Y)??Y.message,failed:!0})),()=>oe.destroy()},close(){}})})}),te=new Map([["http",E],["flow",L],[
"tcp",X],["command",K],["prometheus",b]]),ee=(0,_.VK)(new Map([...te].map(([v,{schema:B}])=>[v,B])))}),18991:((ie,J,a)=>{a.d(J,{O:()=>M,o:()=>N});var _=a(97104),w=a(65655),y=a(25594);const K=1e4;function N({
phase:L,left:k,latency:C,errorRate:E,waitingFor:x}){const A=[x===void 0?L:`waiting for ${(0,w.pj)(x)}`,k!==void 0&&`${(0,_.a3)(Math.ceil(k/1e3)*1e3||1e3)} left`,C!==void 0&&`p95 ${(0,_.a3)(C)}`,E!==void 0&&
`errors ${(0,_.l9)(E)}`];return`  ${(0,y.fj)(A," \xB7 ")}`}const j=({left:L,latency:k,errorRate:C,waitingFor:E})=>(L??k??C??E)===void 0;function M(L,k){let C=0;return E=>{if(!(E.type==="progress"&&(k()-
C<K||j(E))))switch(C=k(),E.type){case"progress":return N(E);case"phase":return`  ${E.phase}${E.length?` (${(0,_.a3)(E.length)})`:""}`;case"step":return`  ${(0,w.pj)(E.text)}`;case"experiment":return`E\
xperiment: ${(0,w.pj)(E.name)}`;case"outcome":return`
${(0,w.yz)(E.result,{color:L})}
`;case"warning":return`Warning: ${(0,w.pj)(E.message)}`}}}}),81670:((ie,J,a)=>{a.d(J,{EN:()=>M,FN:()=>K,Wp:()=>L,kA:()=>j});var _=a(87206),w=a(97104),y=a(33616);const K=k=>URL.canParse(k)?new URL(k).host:
"an invalid URL";function N(k){if(!k)return!1;const{protocol:C,hostname:E,username:x,password:A}=k,l=x?{username:decodeURIComponent(x),password:decodeURIComponent(A)}:void 0;return{protocol:C,host:E,port:(0,y.
HM)(k),auth:l}}async function j(k,{timeout:C,direct:E,signal:x,redirects:A=0,...l}){const{default:i}=await a.e(789).then(a.bind(a,89789)),n=AbortSignal.timeout(C);try{return await i.request({...l,url:k,
proxy:!E&&N((0,y.iJ)(new URL(k),process.env)),signal:x?AbortSignal.any([x,n]):n,maxRedirects:A,maxContentLength:2**25,responseType:"text",validateStatus:null})}catch(m){const h=n.aborted?`no answer in\
 ${(0,w.a3)(C)}`:(0,_.$N)(m);throw new Error(h??"no answer")}}function M({status:k,data:C}){if(k!==200)throw new Error(`status ${k}`);return C}function L(k,C){try{return k.parse(JSON.parse(C))}catch{throw new Error(
"an answer in the wrong format")}}}),53001:((ie,J,a)=>{a.d(J,{HQ:()=>K,cT:()=>w,oI:()=>j,u3:()=>y});var _=a(42090);const w=M=>[...new Set([...M.matchAll(/^\/proc\/(\d+)\//gm)].map(([,L])=>Number(L)))];
async function y(M,L,k,C){const E=`/proc/${C??(M.kind==="container"?M.pid:"self")}/net`,x=L?.toString(16).toUpperCase().padStart(4,"0")??"[0-9A-F]{4}",{stdout:A}=await M.host.exec((0,_.sh)(`grep -hE '\
:${x} [0-9A-F:]+ 0A ' ${E}/tcp ${E}/tcp6`,k));return N(M,A.match(/.+/g)?.map(l=>l.trim().split(/\s+/)[9])??[],k)}async function K(M,L,k){const{stdout:C}=await M.host.exec((0,_.sh)(`grep -F ${(0,_.hD)(
` ${L}`)} /proc/self/net/unix`,k)),E=[...C.matchAll(/ 00010000 \w+ \w+ +(\d+) (.*)/g)];return N(M,E.flatMap(([,x,A])=>A===L?x:[]),k)}async function N(M,L,k){if(L.length===0)return[];const C=await M.host.
exec((0,_.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${L.join("|")}).$'`,k)),E=w((C.stdout.match(/^\/proc.*\n(?=l)/gm)??[]).join(""));return E.length>0||k==="root"?E:N(M,L,"root")}async function j(M,L){
const{stdout:k}=await M.host.exec((0,_.sh)("echo $$; cat /proc/[0-9]*/stat",L)),C=[...k.matchAll(/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,l,i="",n,m,h=""])=>({pid:Number(l),
name:i,parent:Number(n),session:Number(m),born:h})),E=new Map(C.map(l=>[l.pid,l])),x=l=>{const i=E.get(l)?.parent;return i?[i,...x(i)]:[]},A=parseInt(k);return{all:C,ancestors:x,shell:A,guardSession:E.
get(A)?.session}}}),32090:((ie,J,a)=>{a.d(J,{I:()=>j});var _=a(73024),w=a.n(_),y=a(76760),K=a.n(y);function N(M){return(0,_.existsSync)((0,y.join)(M,".git"))?M:(0,y.dirname)(M)===M?void 0:N((0,y.dirname)(
M))}const j=({cwd:M,workflow:L})=>L?.workspace??N(M)??M}),65821:((ie,J,a)=>{a.d(J,{k:()=>w});const _=y=>y.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function w(y,K){const N=y.replace(/\[(!?)([^\]]+)\]|\*+|./gs,
(j,M,L)=>{if(j.startsWith("*"))return".*";if(j==="?")return".";if(L===void 0)return _(j);const k=L.replace(/(\w)-(\w)|./gs,(C,E,x="")=>E!==void 0&&E<=x?C:_(C));return`[${M&&"^"}${k}]`});return new RegExp(
`^${N}$`,"is").test(K)}}),35703:((ie,J,a)=>{a.d(J,{Ed:()=>M,FX:()=>K,Wt:()=>j,rf:()=>L});var _=a(88343),w=a(7722),y=a(92413);const K=k=>!/[^\t\x20-\x7e\xa0-\xff]/.test(k),N=(0,w.d_)("text",{type:["str\
ing","number","boolean"]},k=>{if(!K(k.trim()))throw new w.FQ("holds a character that a header cannot carry.");return k.trim()}),j=(0,w.Tj)(N).refine(k=>Object.keys(k).every(C=>/^[\w!#$%&'*+.^`|~-]+$/.
test(C)),"has a name that is not a header name."),M=k=>(0,y.G)("payload",_.vkY(C=>typeof C=="object"?k(C):C,w.Qq).meta({type:["string","number","boolean","object","array"]})),L=M(w.aB)})};
