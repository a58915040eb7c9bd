export const id=977,ids=[977],modules={53935:((ie,Q,n)=>{n.d(Q,{E:()=>a});var _=n(80003),m=n(78277),p=n(7722);const U=/^(Bearer|Basic|Token) /i,N=/\{\{.*?\}\}|^[a-z-]+ |[\w.-]+=(?!=)|([^\s;,"{]{6,})/gi,
T=d=>d.map(({text:l})=>l).join("");function b({name:d},l){return l.spare(`\${${d}}`),`\${${d}}`}const x=(d,l)=>d.name&&l.hide(d.text)!==d.text?b(d,l):d.text;function M(d,l){l.add(T(d)),l.addUrl(T(d),{
whole:!0});for(const{name:v,text:h}of d)v&&l.addSent(h);return d.map(v=>v.name?b(v,l):v.text&&m.v5).join("")}function g(d,l){return["",U.exec(d)?.[0],/^[\w.-]+=/.exec(d)?.[0]].flatMap(h=>h??[]).flatMap(
h=>{const E=l.variableOf(d.slice(h.length));return E?h+b({text:"",name:E},l):[]})[0]}function O(d,l,v){const h=T(d),S=!(d.every(({name:L,text:F})=>L?(0,_.RO)(L):F==="")&&!(0,_.eh)(l))&&v.addHeader(l,h),
C=d.length>1||(0,m.Fl)(h),W=L=>L.name?(!(0,_.L$)(l)&&!(0,_.RO)(L.name)&&v.addSent(L.text),b(L,v)):!S||L.text===""?L.text:C?(0,_.eh)(l)?L.text.replace(N,(F,P)=>P?m.v5:F):L.text:g(h,v)??(U.exec(h)?.[0]??
"")+m.v5;return d.map(W).join("")}function w(d,l,v){for(const{name:h,text:E}of d)h&&!(0,_.RO)(h)&&!(0,_.RO)(l)&&v.addSent(E);return v.addTyped(T(d)),d.map(h=>h.name?b(h,v):h.text.replace(p.rv,"")).join(
"")}function r(d){const l=/^(\s*\w+:\/\/[^:?#@]*:)([^?#]*)@/.exec(d),v=l?.[1]?.length??0,h=d.indexOf("?"),E=h<0?[]:[...d.slice(h).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)];return[...l?[[v,l[0].length-1]]:
[],...E.map(({index:S,0:C,1:W=""})=>[h+S+W.length,h+S+C.length])]}function i(d,l){const v=T(d),h=r(v);let E=0;const S=C=>{const W=E,L=E+C.text.length;E=L;const F=C.name?h.filter(([P,I])=>P<L&&W<I):[];
for(const[P,I]of(0,_.RO)(C.name??"")?[]:F)l.addSent(v.slice(Math.max(P,W),Math.min(I,L)));return F.length>0?b(C,l):x(C,l)};return d.map(S).join("")}function y(d,l){for(const[v,{name:h,text:E}]of d.entries()){
if(!h)continue;const S=/[a-z\d]*$/i.exec(T(d.slice(0,v)).slice(-100))?.[0]??"",C=/^[a-z\d]*/i.exec(T(d.slice(v+1)))?.[0]??"";(S||C)&&l.addJoined(E,S+E+C)}}function a(d,l,v,h){switch(h.addUrl(T(d)),y(d,
h),l){case"secret":return v===void 0?M(d,h):O(d,v,h);case"payload":return w(d,v??"",h);case"host":return i(d,h);case"file":case"shell":case void 0:return d.map(E=>x(E,h)).join("")}}}),87697:((ie,Q,n)=>{
n.d(Q,{Kn:()=>r,YB:()=>M,lc:()=>g,vP:()=>O});var _=n(4216),m=n(30012),p=n(55242),U=n(73436),N=n(7722),T=n(97104),b=n(26917);const x=i=>Array.isArray(i)?i:[];function M(i){const y=x(i).filter(N.u4).map(
({name:a,type:d})=>({name:String(a??d).trim().replace(/\s+/g," "),kind:p._.get(String(d).toLowerCase())?.kind}));return{requests:y.filter(({kind:a})=>a!=="gauge").map(({name:a})=>a),gauges:[...y.filter(
({kind:a})=>a==="gauge").map(({name:a})=>a),U.FI]}}function g(i,y,a,d){return x(i).flatMap((l,v)=>{try{return typeof l=="string"?[d(l)]:[d(JSON.stringify(l))]}catch(h){if(!(h instanceof N.FQ))throw h;
return a.add([...y,v],h.message),[]}})}function O(i,y){const a=x(i.dependencies).flatMap(l=>(0,N.u4)(l)?String(l.name).trim():[]),d={...M(i.probes),rates:(0,b.AX)(a)};return{success_criteria:g(i.success_criteria,
["success_criteria"],y,l=>(0,m.Ms)(l)?{text:l}:(0,U.Jn)(l,d)),stop_conditions:g(i.stop_conditions,["stop_conditions"],y,l=>(0,U.zB)(l,d,!0)),recovered_when:g(i.recovered_when,["recovered_when"],y,l=>(0,U.
Q7)(l,d))}}function w({subject:i,bound:y,phase:a},d,l){const v=d.faults.map(({target:L})=>L.kubernetes!==void 0);if(i.kind==="request")return d.probes.some(({kind:F})=>F==="request")||i.metric==="reco\
very_time"&&v.includes(!0)?void 0:"needs an http, flow, tcp or command probe to measure it. Add one under `probes`.";const h=(0,b.AX)(d.dependencies.map(({name:L})=>L)).includes(i.gauge),E=h?{kind:"ga\
uge",name:i.gauge,..._.jn}:d.probes.find(({name:L})=>L===i.gauge);if(E?.kind!=="gauge"){const L=i.gauge===U.FI;return v.includes(L)?void 0:`is measured only on ${L?"Kubernetes":"host and container"} t\
argets.`}const C=[...l?[]:[a==="during"?"duration":"baseline"],...y.times===void 0?[]:["baseline"]].find(L=>d[L]<E.lag+E.interval);if(!C)return;const W=(0,T.a3)(E.lag+E.interval);return h?`would get n\
o sample. Make \`${C}\` at least ${W}.`:`would get no sample, since those of ${E.name} count only after a lag of ${(0,T.a3)(E.lag)}. Make \`${C}\` at least ${W}, or set the probe's \`lag\`.`}function r(i,y){
for(const a of["success_criteria","stop_conditions","recovered_when"])for(const[d,l]of i[a].entries()){const v=l.subject&&w(l,i,a!=="success_criteria");v&&y.add([a,d],v)}}}),26917:((ie,Q,n)=>{n.d(Q,{AX:()=>w,
gF:()=>r,lZ:()=>g,or:()=>b});var _=n(4216),m=n(52518),p=n(7722),U=n(92413);const N={http:80,https:443,ws:80,wss:443,redis:6379,rediss:6379,postgres:5432,postgresql:5432,mysql:3306,mariadb:3306,mongodb:27017,
amqp:5672,amqps:5671,nats:4222,memcached:11211},T=/^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is;function b(i){const[,y="",a="",d="",l,v=""]=T.exec(
i.trim())??[],h=a.toLowerCase().split(/[+:]/),E=h.includes("srv")?void 0:h.map(W=>N[W]).find(Boolean),S=l?Number(l):E;if(!d||!S||S>65535)return;const C=["http","https"].find(W=>W===a.toLowerCase());return{
host:d.replace(/[[\]]/g,"").toLowerCase(),port:S,scheme:C,before:y,after:v}}const x="host:port, or a URL such as http://127.0.0.1:8081",M=(0,p.Uy)(x,i=>{const y=b(i);if(!y)throw new p.FQ(`must be ${x}\
.`);return y}),g=(0,p.HP)({name:(0,p.wC)("a name of letters, digits, dashes and underscores",/^[a-z][\w-]*$/i),address:(0,U.G)("host",M).optional().describe("host:port, or an http:// or https:// URL, \
as the service dials it"),env:(0,p.wC)("a variable's name, without the $",/^[a-z_]\w*$/i).optional().describe("The variable that holds the address. Needs no root"),client:p.n8.optional().describe("The\
 container that dials it"),ca:(0,U.G)("file",p.Qq).optional().describe("For https: a PEM certificate to verify it against, or the path of one")});function O({address:i,env:y,client:a},d){if(i&&y===void 0)
return{host:i.host,port:i.port,scheme:i.scheme,client:a};if(i||y===void 0)return[[],"needs exactly one of `address` and `env`."];if(a!==void 0)return[["client"],"cannot be used beside `env`, which rea\
ches no container. Give `address`."];const l=Object.hasOwn(d,y)?d[y]?.trim():void 0;if(!l)return[["env"],`needs the variable ${y}, which is not set. Set it to the address that the service uses.`];const v=/^\d+$/.
test(l),h=b(v?`localhost:${l}`:l);if(!h)return[["env"],`needs an address in ${y}, which holds something else. Set it to one ${x}.`];const{before:E,after:S,...C}=h;return{...C,variable:{name:y,before:E,
after:S,portOnly:v}}}const w=i=>i.flatMap(y=>Object.values((0,_._q)(y)));function r(i,y,a,d){const l=i.map(({name:E})=>E);for(const[E,{dependency:S}]of y.faults.entries()){if(S===void 0||l.includes(S))
continue;const C=(0,p.ZA)(S,l)||` Declare it under \`dependencies\`, as { name: ${S}, address: \u2026 }.`;d.add(["faults",E,"dependency"],`there is no dependency named "${S}".${C}`)}const v=[...y.success_criteria,
...y.stop_conditions,...y.recovered_when],h=new Map;return i.flatMap((E,S)=>{const C=(q,k)=>d.add(["dependencies",S,...q],k),W=O(E,a);if(Array.isArray(W))return C(...W),[];const{name:L,ca:F}=E,{scheme:P,
variable:I,client:B,host:Z,port:oe}=W,ne=I?.name??`${B} ${(0,m.fy)(Z)?"":Z} ${oe}`;h.has(ne)&&C([],`is the same as ${h.get(ne)}. Keep one of the two.`),h.set(ne,L);const ce=v.some(({subject:q})=>q?.kind===
"gauge"&&q.gauge===(0,_._q)(L).calls),D=y.faults.find(q=>q.dependency===L&&q.readsHttp),f=ce||D!==void 0;f&&!P&&C([I?"env":"address"],`must start with http:// or https:// for ${ce?(0,_._q)(L).calls:D?.
type}.`),F!==void 0&&P!=="https"&&C(["ca"],"is for an https:// address. Remove it.");const H=I!==void 0&&!(0,m.fy)(Z),ee=f||H||y.opensTls&&B===void 0;return{...W,name:L,ca:F,isScanned:y.isScanned,readsHttp:P===
"http"||P==="https"&&ee}})}}),39329:((ie,Q,n)=>{n.d(Q,{N:()=>M,u:()=>O});var _=n(38815),m=n(87206),p=n(7722);const U=40,N=1e5,T=[[/^\s*```/,"Remove the Markdown fence around it."],[/^\s*\/[/*]/,"A com\
ment starts with #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/[{,].*\s\$[.\w]*\[/,"Inside { }, quote a JSONPath with brackets: '$.items[0].id'."],[/^\s*\t/,
"Indent with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,"Quote a value that starts with *, &, @, ` or %."]],b=/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i,x=w=>w.slice(
0,-1).some(r=>r==="body"||r==="json")&&!w.includes("manifest"),M=w=>w.map((r,i)=>typeof r=="number"?`[${r}]`:`${i?".":""}${String(r)}`).join("");function g(w){let r=0;for(const{0:i,index:y}of w.matchAll(
/[[\]{}]/g))if(r=Math.max(0,r+("[{".includes(i)?1:-1)),r>10*U)return y;return w.search(/([-?] +){200}|^ {400}\w+:/m)}function O(w,r){const i=new _.HN,y=C=>{const{line:W,col:L}=i.linePos(C);return{file:r,
line:Math.max(1,W),column:L}},a=(C,W,L)=>({...y(C),message:W,hint:L,kind:"user_fixable"}),d=g(w);if(d>=0){const C=w.slice(0,d).split(`
`).length;throw new m.o9([{...a(0,"The file is nested too deeply.","Flatten it."),line:C}])}const l=(0,_.hR)(w,{lineCounter:i,prettyErrors:!1,uniqueKeys:!1,merge:!1}),v=l.flatMap(({errors:C,warnings:W})=>[
...C,...W].slice(0,1).map(({pos:[L],message:F})=>{const P=w.split(`
`)[y(L).line-1]??"",[,I="Check the indentation and the quotes around here."]=T.find(([B])=>B.test(P))??[];return a(L,`This is not valid YAML: ${F.replace(/: ".*"$/s,"")}.`,I)}));if(v.length>0)throw new m.
o9(v);let h=0;const E=new Set;function S(C){const W=new Map,L=new Map,F=new Map;(0,_.YR)(C,{Node(D,f){(0,_.Vj)(f)?F.set(f,L.get(f.source)):f.anchor&&L.set(f.anchor,f)}});const P=D=>D?.range?.[0]??0,I=(D,f,V)=>new m.
o9([a(P(D),f,V)]);function B(D,f){if(f>U)throw I(D,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++h>N)throw I(D,"The file expands to too many values.","Use fewer al\
iases, or split it.");if(!(0,_.Vj)(D))return D;const V=F.get(D);if(V)return V;const H=E.has(D.source)?"An anchor does not reach past a line of ---. Repeat it in this document.":"Quote a value that sta\
rts with *.";throw I(D,`The alias *${D.source} has no anchor before it in this document.`,H)}function Z(D,f){if(!(0,_.jh)(D))throw I(D,"<< can only merge maps.","Give it an alias of a map, or a list o\
f them.");const V=new Map,H=new Map;for(const ee of D.items){const q=B(ee.key,f);if(!(0,_.jn)(q))throw I(ee.key,"A key must be text.","Quote a value that starts with { or [.");const k=q.source??String(
q.value);if(V.has(k))throw I(q,`The key "${k}" is given twice.`,"Remove one, or split experiments with a line of ---.");if(k!=="<<"){V.set(k,ee);continue}const K=B(ee.value,f);for(const J of(0,_.oP)(K)?
K.items:[K])for(const[z,re]of Z(B(J,f),f+1))H.has(z)||H.set(z,re)}return new Map([...H,...V])}function oe(D,f,V){const H=B(D,f.length);if(W.set(M(f),P(V)),(0,_.oP)(H))return H.items.map((k,K)=>oe(k,[...f,
K],k));if((0,_.jh)(H)){const k=[...Z(H,f.length)].filter(([K])=>f.length>0||!/^(x-|\$schema$)/.test(K));return Object.fromEntries(k.map(([K,{key:J,value:z}])=>[K,oe(z,[...f,K],J)]))}if(!(0,_.jn)(H))return null;
if(typeof H.value=="number"&&x(f)&&b.test(H.source??""))return(H.source??"").replace(/\D/g,"").length>15?p.rv+H.source:H.value;const ee=typeof H.value=="number"&&String(H.value)!==H.source&&!f.includes(
"manifest"),q=typeof H.value=="object"&&H.value!==null;return ee||q?H.source:H.value}const ne=oe(C.contents,[],C.contents);for(const D of L.keys())E.add(D);const ce=D=>{const f=W.get(M(D));return f===
void 0&&D.length>0?ce(D.slice(0,-1)):y(f??0)};return{file:r,line:ce([]).line??1,value:ne,locate:ce}}return l.map(S).filter(({value:C})=>C!==null)}}),51069:((ie,Q,n)=>{n.d(Q,{S:()=>U});var _=n(7722),m=n(
39329);function p(N){const[,T,b]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(N)??[];return T&&b?[`${T}.`,b.charAt(0).toUpperCase()+b.slice(1)]:[N]}class U{source;page;written;problems=[];seen=new Set;constructor(T,b="\
safety",x=M=>M){this.source=T,this.page=b,this.written=x}fileOf(T){return this.source.locate(this.written(T)).file??this.source.file}add(T,b){const x=this.written(T),M=(0,m.N)(x);if(this.seen.has(M)&&
M)return;this.seen.add(M);const[g,O=`docs/${this.page}.md describes every key.`]=p(b),w=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.test(g),r=`${M||"The document"}${w?"":":"} ${g}`;this.
problems.push({...this.source.locate(x),message:r,hint:O,kind:"user_fixable"})}parse(T,b,x=[],M=[]){const g=T.safeParse(b);for(const O of g.error?.issues??[]){const w=[...x,...O.path];if(O.code!=="unr\
ecognized_keys")this.add(w,O.message);else{const r=[...O.message.split(", "),...w.length===0?M:[]];for(const i of O.keys.slice(0,20))this.add([...w,i],`is not a known key.${(0,_.ZA)(i,r)} The keys her\
e are ${r.join(", ")}.`)}}return g.data}}}),30914:((ie,Q,n)=>{n.d(Q,{S1:()=>N,fG:()=>U,n$:()=>T});var _=n(73024),m=n.n(_);const p={default:n.ab+"default.yml",dev:n.ab+"dev.yml",enterprise:n.ab+"enterp\
rise.yml"},U=Object.keys(p),N=b=>Object.hasOwn(p,b),T=b=>(0,_.readFileSync)(p[b],"utf8")}),97235:((ie,Q,n)=>{n.d(Q,{D4:()=>O,Gt:()=>w,io:()=>M,uq:()=>r});var _=n(73024),m=n.n(_),p=n(76760),U=n.n(p),N=n(
87206),T=n(97104);const b=(i,y,a,d)=>new N.o9([{file:i,line:d,message:y,hint:a,kind:"user_fixable"}]),x=i=>b(i,"The file is larger than the limit of 1 MiB.","Split it into several files.");function M(i,y){
try{const a=(0,_.statSync)(i);if(a.size>T.MB)throw x(y);if(a.isDirectory()||a.isCharacterDevice())throw new Error("it is not a file");return(0,_.readFileSync)(i)}catch(a){if(a instanceof N.o9)throw a;
if((0,N.$N)(a)==="ENOENT")return;throw b(y,`The file cannot be read: ${(0,N.$N)(a)??(0,N.bD)(a)}.`,"Check its path and its permissions.")}}function g([i,y]){return i===254&&y===255||i===0?"utf-16be":i===
255&&y===254||y===0?"utf-16le":"utf-8"}function O(i,y){if(i.length>T.MB)throw x(y);const a=new TextDecoder(g(i)).decode(i).replace(/^\uFEFF+/gm,"").replace(/\r+\n|\r/g,`
`),d=h=>a.slice(0,h).split(`
`).length,l=a.search(/[\uFFFD\0]/);if(l>=0)throw b(y,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",d(l));const v=a.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if(v>=0)throw b(
y,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",d(v));return a}function w(i,y){const a=(0,p.relative)(i,y);return a.split(p.sep)[0]===".."||(0,p.isAbsolute)(a)?y:a.
split(p.sep).join("/")}const r=(i,y,a)=>[(0,p.resolve)(a,(0,p.dirname)(y),i),(0,p.resolve)(a,i)]}),91623:((ie,Q,n)=>{n.d(Q,{Wc:()=>b,_W:()=>p,j9:()=>N,jE:()=>U,uU:()=>m});var _=n(7722);const m={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},p={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},U=["safety_config.yaml","\
safety_config_default.yaml"],N=x=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${x?`{service=${JSON.stringify(x)}}`:""}[1m]))`,lag:0}),T=[[/cpu/,"cpu_stress"],[/mem/,"mem\
ory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"network_corrupt"],[/duplicat/,
"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_failure"],[/container.*(kill|stop)/,
"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/reset/,"connection_reset"],[/http|abort/,"http_error"],[
/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function b(x,M){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(x))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,g]=T.find(([O])=>O.test(x))??[];return g?` Did you mean "${g}"\
?`:(0,_.ZA)(x,M)}}),79183:((ie,Q,n)=>{n.d(Q,{f:()=>y,m:()=>i});var _=n(80003),m=n(78277),p=n(7722),U=n(92413),N=n(53935);const T=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,b=["description",
"tags","target","service","justification","data_classification","headers","expect","body","probes","checks","background","setup","teardown","dependencies","success_criteria","stop_conditions","recover\
ed_when","slo_guardrails","protected_services","global","environment_detection","cloud_providers","experiment_safety","service_discovery","audit","enterprise_controls","namespace_patterns","protected_\
service_tags","ignore","optional","known"];function x(a,d,l,{env:v,withheld:h,mistakes:E}){const S=Object.hasOwn(v,a)?v[a]:void 0,C=d===void 0?S:S||d;if(C===void 0&&/^(uuid|n)$/.test(a)&&l[0]==="probe\
s")E.add(l,`needs the variable ${a}, which is not set. For a new value each time, use a probe of type flow, and write {{${a}}}.`);else if(C===void 0&&l[0]!=="notifications"){const W=h?`${h}. Give a de\
fault`:"which is not set. Set it, or give a default";E.add(l,`needs the variable ${a}, ${W}: \${${a}:-value}.`)}return C??""}function M(a,d,l){const v=[];let h=0;for(const{0:E,1:S,2:C,3:W,index:L}of a.
matchAll(T)){if(v.push({text:a.slice(h,L)}),h=L+E.length,C?v.push({text:x(C,W,d,l),name:C}):v.push({text:S??E}),C??S)continue;l.mistakes.add(d,"holds a workflow expression, which works only in workflo\
w files. Pass it in `env:`, and write ${NAME} here.")}return[...v,{text:a.slice(h)}]}function g(a,d,l,v){const h=Object.entries(a).flatMap(([S,C])=>{const W=[...d,S];return C!==null||v==="payload"?[[S,
r(C,W,l,v)]]:S==="kubernetes"||S==="scan"&&d.length===0?[[S,{value:{},shown:{}}]]:(b.includes(S)||W[0]==="notifications"||d.includes("manifest")||l.mistakes.add(W,"is empty. Give it a value, or remove\
 the key."),[])}),E=S=>Object.fromEntries(h.map(([C,W])=>[C,W[S]]));return{value:E("value"),shown:E("shown")}}function O(a){return/headers$|^password$/i.test(a)?"secret":a==="body"||a==="queries"?"pay\
load":void 0}function w(a,d){if(typeof d!="string"&&typeof d!="number")return!1;const l=(0,_.jQ)(a);return l==="surely"||l==="perhaps"&&(0,m.oe)(String(d))}function r(a,d,l,v){const h=String(d.at(-1)),
E=v==="payload"&&w(h,a),S=l.holdsAt(d)??(v==="file"?O(h):void 0)??(E?"secret":v),C=v==="secret"||v==="payload"?h:void 0;if((0,p.u4)(a))return g(a,d,l,S);if(Array.isArray(a)){const L=a.map((F,P)=>r(F,[
...d,P],l,S));return{value:L.map(F=>F.value),shown:L.map(F=>F.shown)}}if(S==="secret"&&typeof a=="number"){const L=(0,N.E)([{text:String(a)}],S,C,l.secrets);return{value:a,shown:L===String(a)?a:L}}if(typeof a==
"string"&&S==="shell"&&(l.secrets.addTyped(a),l.secrets.spareWords(a)),typeof a!="string"||S==="shell")return{value:a,shown:a};const W=M(a,d,l);return{value:W.map(({text:L})=>L).join(""),shown:(0,N.E)(
W,S,C,l.secrets)}}function i(a,d){if(Array.isArray(a))return a.map(h=>i(h,d));if(!(0,p.u4)(a))return a;const l=h=>h.replace(T,(E,S,C,W)=>C&&d[C]||W||E),v=([h,E])=>h==="type"&&typeof E=="string"?[h,l(E)]:
[h,i(E,d)];return Object.fromEntries(Object.entries(a).map(v))}function y(a,d,l,v,h=[]){const E=i(a,l.env),S=d.flatMap(L=>(0,U.$f)(L,E,h)),C=new Map(S.map(({path:L,holds:F})=>[JSON.stringify(L),F]));return r(
a,h,{...l,mistakes:v,holdsAt:L=>C.get(JSON.stringify(L))})}}),2986:((ie,Q,n)=>{n.d(Q,{Gh:()=>_,PY:()=>m,Zh:()=>p});function _(U){return{...U,bind(N,T,b){const x=T,M=async w=>U.plan(x,w),{confirm:g=!1}=U;
return{fault:{type:N,confirm:g,demand:{},...U.describe(x),plan:M},mistakes:U.mistakes?.(x,b)??[]}}}}const m=["local","container","ssh"],p=[...m,"kubernetes"]}),24900:((ie,Q,n)=>{n.d(Q,{BU:()=>M,DG:()=>N,
Ep:()=>b,Hg:()=>T,yf:()=>x});var _=n(62607),m=n(7722),p=n(2986);const U=(0,m.Uy)("a port, or address:port",g=>/^\s*\d+\s*$/.test(g)?{port:(0,m.Bk)(`localhost:${g.trim()}`).port}:(0,m.Bk)(g)),N={dependency:m.
n8.optional().describe("The name of one of the `dependencies`: only what is sent there is touched"),proxy:(0,m.HP)({listen:U,upstream:m.sR}).optional().describe("A relay of your own making: point the \
application at `listen`, and name the real `upstream`")};function T({proxy:g,dependency:O},w){if(O!==void 0&&g)return[["proxy","has no meaning beside `dependency`. Remove one of the two."]];if(O!==void 0&&
w!=="local")return[["dependency","acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the dependency's `client`."]];if(!g)return[];if(w!=="loc\
al")return[["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const{listen:r,upstream:i}=g,y=["localhost","0.0.0.0","::"],{host:a="localhost"}=r;return r.port===
i.port&&(a===i.host||y.includes(i.host)||y.includes(a)&&(0,_.U9)(i.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}function b(g,{proxy:O,dependency:w}){if(w!==void 0)return{
summary:`${g} on ${w}`,demand:{},dependency:w};if(!O)return;const{host:r,port:i}=O.upstream,y={services:(0,_.Ap)(r)?[]:[r],aim:{ports:[i],addresses:[r]}};return{summary:`${g} through port ${O.listen.port}`,
demand:y,proxy:O}}const x=({proxy:g,dependency:O=""},w)=>g?{mechanism:"proxy",steps:[{kind:"relay",...g,effect:w}]}:{mechanism:"relay",steps:[{kind:"dependency",name:O,effect:w}]};function M(g){const O=a=>a,
{use:w,evidence:r,example:i,strength:y}=g;return(0,p.Gh)({use:w,evidence:r,example:i,strength:y,sites:["local"],shape:{...g.shape,...N},mistakes(a,d){const l=O(a);return l.dependency===void 0&&!l.proxy?
[["dependency","is required: name one of the `dependencies`, or give a `proxy`."]]:[...T(l,d),...g.mistakes?.(l)??[]]},describe(a){const d=O(a),l=g.summary(d);return{summary:l,...b(l,d),readsHttp:g.readsHttp}},
plan:a=>({...x(O(a),g.effect(O(a))),...g.traits?.(O(a))})})}}),45195:((ie,Q,n)=>{n.d(Q,{y:()=>ls});var _=n(87206),m=n(42090),p=n(2986),U=n(84731);const N="chaos-mesh.org/v1alpha1",T="eth0";function b(e){
const t=[...new Set(e.map(o=>o.namespace))],s=o=>e.filter(c=>c.namespace===o).map(c=>c.name);return{mode:"all",selector:{namespaces:t,pods:Object.fromEntries(t.map(o=>[o,s(o)]))}}}function x(e,t,{site:s,
run:o,tag:c,duration:u},{pods:$=s.pods,namespace:j=s.namespace}={}){const R={name:`chaos-action-${c}`,namespace:j,labels:{...U.Kf,[U.jQ]:o},annotations:{[U.bw]:$.map(Y=>`${Y.namespace}/${Y.name}`).join()}},
A=t.action==="pod-failure"?Math.max(...$.map(Y=>Y.grace)):void 0,G=`${Math.ceil((u+U._p+(A??0))/1e3)}s`;return{kind:"resource",grace:A,manifest:{apiVersion:N,kind:e,metadata:R,spec:{...t,duration:G}}}}
const M=(e,t,s,o=[])=>({mechanism:`Chaos Mesh ${e}`,steps:[x(e,{...b(s.site.pods),...t},s,{pods:[...s.site.pods,...o]})]});function g(e,t,s){const o=e.flatMap(u=>t?u.containers.filter(({name:$})=>t.includes(
$)):u.containers.slice(0,1)),c=Math.min(...o.map(u=>u[s]??1/0));return Number.isFinite(c)?c:void 0}var O=n(76760),w=n(53001),r=n(7722),i=n(5936);const y=(0,r.wC)("a path",/^[^\n]+$/),a=(e,t,s)=>t!==void 0&&
s!=="local"&&!t.startsWith("/")?[[e,`must be an absolute path on the target ${i.VU[s]}. Start it with /.`]]:[],d=e=>`/proc/${e}/root`;async function l(e,t){if(e.kind!=="container")return O.posix.resolve(
e.cwd??"/",t);const s=O.posix.normalize(t).split("/").filter(Boolean),o=d(e.pid),c=s.map((u,$)=>`[ -L ${(0,m.hD)(O.posix.join(o,...s.slice(0,$+1)))} ]`);if(c.length>0&&(await e.host.exec((0,m.sh)(c.join(
" || "),"root"))).status===0)throw new _.Nj(`${t} in ${e.label} goes through a symbolic link.`,"Give the path that the link points to.");return O.posix.join(o,...s)}function v(e,t){if(e.kind!=="contai\
ner")return(0,m.hD)(t);const s=(0,m.aL)(e.docker("inspect","--format={{.State.Pid}}",e.id).argv);return d(`"$(${s} 2>/dev/null || echo ${e.pid})"`)+(0,m.hD)(t.slice(d(e.pid).length))}const h={pid:(0,r.
nd)(2,2**22).optional().describe("The process id"),pid_file:y.optional().describe("A file that holds it"),port:r.Oh.optional().describe("A TCP port that it listens on"),process:r.n8.optional().describe(
"Its exact name")},E=["KILL","TERM","INT","QUIT","HUP","ABRT","SEGV","USR1","USR2"],S=(0,r.yL)(E.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(/^SIG/,"")).describe("SIGKILL, SI\
GTERM or another signal that ends a process"),C=e=>[...Object.keys(h),"command"].flatMap(t=>Object.entries(e).filter(([s,o])=>s===t&&o!==void 0)),W=e=>C(e).flat().join(" "),L=({process:e})=>e===void 0?
{}:{services:[e]},F=(e,t,s="port and process")=>C(e).length===1?a("pid_file",e.pid_file,t):[[[],`needs exactly one of pid, pid_file, ${s}.`]];async function P(e,t,s){const o=await l(e,t),{stdout:c}=await e.
host.exec({argv:["head","-c","20",o],as:s});return parseInt(c)}async function I(e,t,s,o){if(t.port)return(0,w.u3)(e,t.port,o);const{process:c,pid_file:u}=t;if(c!==void 0){const j=s.filter(A=>A.name===
c.slice(0,15)).map(A=>A.pid);if(c.length<=15)return j;const R=await Promise.all(j.map(A=>e.host.exec({argv:["cat",`/proc/${A}/cmdline`],as:o})));return j.filter((A,G)=>R[G]?.stdout.split("\0",2).some(
Y=>O.posix.basename(Y)===c))}const $=u?await P(e,u,o):t.pid;return $?e.kind!=="container"?[$]:(0,w.cT)((await e.host.exec((0,m.sh)(`grep -sE '^NSpid:.*[[:space:]]${$}$' /proc/[0-9]*/status`,o))).stdout):
[]}async function B({site:e,pidsOf:t},s){const o=e.kind==="container"?"root":void 0,{all:c,ancestors:u,shell:$,guardSession:j}=await(0,w.oI)(e,o),R=s.command===void 0?await I(e,s,c,o):t(s.command),A=e.
kind==="container"&&(0,w.cT)((await e.host.exec((0,m.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,o))).stdout),G=c.filter(({pid:le,session:Me})=>R.includes(le)&&Me!==j&&(!A||A.includes(le))),Y=`${W(s)} o\
n ${e.label}`;if(G.length===0)throw new _.Nj(`No process matches ${Y}.`,"Check that it is running, and how it is named.");const te=[1,...u($),...e.kind==="container"?[e.pid]:[]],X=G.filter(({pid:le})=>!te.
includes(le)),ae=e.kind==="container"||e.kind==="ssh"&&s.process!==void 0;if(X.length===0||ae&&X.length<G.length){const le=e.kind==="container"?"Use container_pause or container_kill.":"Choose another\
 process.";throw new _.Nj(`${Y} is pid 1 or an ancestor of chaos-action, which are never signalled.`,le)}if(s.port&&X.some(({name:le})=>le==="docker-proxy")){const le="Name the container in target.con\
tainer.";throw new _.Nj(`${Y} is published by Docker, so its listener is Docker's proxy.`,le)}const pe=X.filter(({pid:le})=>!u(le).some(Me=>X.some(Oe=>Oe.pid===Me))),he=X.flatMap(({pid:le,session:Me})=>[
le,Me,...u(le)]);if(pe.length===1||s.command!==void 0)return{family:X,lineage:he};const We=`${Y} is ambiguous: it matches the pids ${pe.map(({pid:le})=>le).join(", ")}.`;throw new _.Nj(We,"Choose one \
with `pid`, `pid_file` or `port`.")}function Z(e,t){return e.kind==="container"?[e.id]:e.kind==="local"?t.map(String):[]}async function oe(e,t,s){const{site:o,early:c}=t;if(c&&o.kind==="local")return{
mechanism:"signal",steps:[],deferred:!0};const{family:u,lineage:$}=await B(t,e),j=u.map(({pid:ae})=>ae),A=o.kind!=="container"&&(await o.host.exec((0,m.sh)(j.map(ae=>`kill -0 ${ae}`).join(" && ")))).status===
0?void 0:"root";await o.host.need(["grep"],A);const G=ae=>u.map(({pid:pe,born:he})=>`grep -qsE '\\) ${ae}( [^ ]+){18} ${he} ' /proc/${pe}/stat`),Y=ae=>G(".").map((pe,he)=>`if ${pe}; then kill -${ae} ${j[he]}\
; fi`).join(`
`),te=`${u[0]?.name} (pid ${j.join(", ")})`,X=Z(o,$);return{mechanism:"signal",demand:{aim:{pids:j}},...s({label:te,as:A,family:u,inState:G,send:Y,victims:X})}}const ne=10,ce=(0,p.Gh)({use:"Kill a con\
tainer. Under Docker it is started again when the fault ends; in a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kubernet\
es"],confirm:!0,shape:{signal:S},mistakes:({signal:e},t)=>t==="kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),
plan({signal:e},t){const{site:s}=t;if(s.kind==="kubernetes"){const j=s.containers??[...new Set(s.pods.flatMap(A=>A.containers[0]?.name??[]))];return{...M("PodChaos",{action:"container-kill",containerNames:j},
{...t,site:s}),abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0}}}if(s.autoRemove){const j=`${s.label} was started with --rm, so it could not be started again after a kill.`;throw new _.Nj(j,"Start i\
t without --rm, or use container_pause.")}const o=(0,m.aL)(s.docker("inspect","--format","{{.State.Running}} {{.State.StartedAt}}",s.id).argv),c=(0,m.aL)(s.docker("ps","--all","--quiet",`--filter=id=${s.
id}`,"--filter=status=exited").argv),u=`now=$(${o}) && [ "$now" != ${(0,m.hD)(`true ${s.startedAt}`)} ]`,$=`end=$(($(date +%s) + ${ne})); until ${u} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{
mechanism:"docker kill",abrupt:!0,traits:{once:!0,losesPorts:s.randomPorts},victims:[s.id],steps:[{kind:"shell",what:`the kill of ${s.label}`,run:[s.docker("kill",`--signal=${e}`,s.id)],undo:[...e==="\
KILL"?[]:[(0,m.sh)($,"docker")],s.docker("start",s.id)],stops:"container",gone:(0,m.sh)(`down=$(${c}) && [ -z "$down" ]`,"docker"),meter:{read:(0,m.sh)(`${u} || { echo "the container outlived the sign\
al"; exit 1; }`,"docker"),shows:`${s.label} exited`}}]}}}),D=(0,p.Gh)({use:"Freeze a whole container: connections stay open and nothing answers.",evidence:"container state",example:{},sites:["containe\
r"],shape:{},describe:()=>({summary:"pause the container"}),plan(e,{site:t}){const s=(0,m.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--filter=status=paused").argv),o=(0,m.sh)(`[ -n "$(${s})" ]\
 || { echo "the container is not paused"; exit 1; }`,"docker");return{mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,run:[t.docker("pause",t.id)],undo:[t.docker("unpause",
t.id)],stops:"container",gone:(0,m.sh)(`paused=$(${s}) && [ -z "$paused" ]`,"docker"),meter:{read:o,shows:`${t.label} was paused`}}]}}});var f=n(97104);const V=(0,p.Gh)({use:"Anything that you can scr\
ipt and take back, such as a certificate rotation or a failover.",evidence:"`check` exits 0",example:{inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},
sites:["local","ssh"],confirm:!0,shape:{inject:r.K$.describe("Shell that starts the fault"),revert:r.K$.describe("Shell that ends it; it must be safe to run twice"),check:r.K$.describe("Shell that exi\
ts 0 while the fault holds, and only then"),ends:(0,r.p_)(r.n8,{max:20}).optional().describe("The names of the `background` commands and containers that it is meant to end"),timeout:(0,f.p0)(1e3,36e5).
prefault("60s").describe("How long each of the three may take")},describe:({ends:e=[]})=>({summary:"run a command",ends:e}),async plan({inject:e,revert:t,check:s,timeout:o},{site:c}){await c.host.need(
["sh"],"script");const u=$=>({argv:["sh","-ec",$],as:"script",timeout:o});return{mechanism:"sh",abrupt:!0,steps:[{kind:"shell",what:"the command fault",run:[u(e)],undo:[u(t)],gone:{...(0,m.sh)(`! ${(0,m.
aL)(u(s).argv)}`,"script"),timeout:o},patience:5e3,meter:{read:u(s),shows:"the check exited 0"}}]}}});var H=n(88343);const ee=e=>H._H3(e,{error:"must be a map."}),q=ee({key:r.n8,operator:(0,r.yL)(["In",
"NotIn","Exists","DoesNotExist"]),values:(0,r.p_)(r.n8).optional()}),k=H.g1P(H.YjP().regex(/^[a-z\d][a-z\d-]*$/),(0,r.p_)(r.n8),{error:"must be a map from namespaces to lists of names."}),K={selector:ee(
{namespaces:(0,r.p_)(i.gg).optional(),labelSelectors:(0,r.Tj)(r.n8).optional(),expressionSelectors:(0,r.p_)(q).optional(),pods:k.optional(),physicalMachines:k.optional()}).optional(),mode:(0,r.yL)(i.FN).
optional(),value:r.n8.optional()},J=H._H3({apiVersion:(0,r.yL)([N]),kind:r.n8,metadata:ee({namespace:i.gg.optional()}).optional(),spec:ee({...K,action:r.n8.optional(),direction:(0,r.yL)(["to","from","\
both"]).optional(),containerNames:(0,r.p_)(r.n8).optional(),address:(0,r.p_)(r.n8).optional(),externalTargets:(0,r.p_)(r.n8).optional(),target:H.KCZ([H.YjP(),ee(K)],{error:"must be a map with a valid \
`selector` and `mode`, or for HTTPChaos Request or Response."}).optional(),stressors:ee({cpu:ee({workers:(0,r.nd)(1,8192),load:(0,r.nd)(0,100).optional()}).optional(),memory:ee({workers:(0,r.nd)(1,8192),
size:r.n8.optional()}).optional()}).optional()})},{error:"must be a Chaos Mesh manifest, or the path of a file that holds one."});function z(e){if(!(/^[A-Za-z]+Chaos$/.test(e)&&!/^Pod(Network|IO|Http)Chaos$/i.
test(e)))return e==="Workflow"||e==="Schedule"?`a ${e} starts faults by itself, which this run could not check against the policy, time or remove. Give its faults, such as a NetworkChaos, one to a man\
ifest.`:`${e} is not a Chaos Mesh fault. Apply it with kubectl beforehand, and give only faults, such as a NetworkChaos, here.`}const re=H.vkY((e,t)=>{const s=(0,r.u4)(e)&&typeof e.kind=="string"&&z(e.
kind.trim());return s&&t.issues.push({code:"custom",input:e,path:["kind"],message:s}),e},J);function se(e){const t=typeof e=="string"?e.replace(/^[+-]/,""):"";return t==="0"?0:(0,f.sQ)(t)}function ue(e){
const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.test(t))return{share:parseInt(t)/100};const[,s,o="",c]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(t)??[],u=o?"kmgtp".indexOf(o.toLowerCase())+
1:0;return Number(s)>0?{bytes:Number(s)*(c?1024:1e3)**u}:void 0}const de=(e,...t)=>t.reduce((s,o)=>(0,r.u4)(s)?s[o]:void 0,e),fe=({selector:e}={})=>[...e?.namespaces??[],...Object.keys(e?.pods??{}),...Object.
keys(e?.physicalMachines??{})],me=({spec:e})=>typeof e.target=="object"?e.target:void 0,we={AWSChaos:"ec2Instance",GCPChaos:"instance",AzureChaos:"vmName"};function ye(e){const t=/^https?:\/\//.test(e)?
e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.replace(/[[\]]/g,""):void 0}function _e({kind:e,spec:t}){const s=we[e];return s?[t[s]].filter(c=>typeof c=="string"):e!=="PhysicalMachineChao\
s"?void 0:[...Object.values(t.selector?.physicalMachines??{}).flat(),...(t.address??[]).flatMap(c=>ye(c)??[])]}const xe=1024*f.MB;function je(e,t,s){if(s??t===1){const u=Math.ceil(s??1),$=Math.min(t,u);
return{cpu:{intensity:Math.min(1,e*(t/$)),workers:$,cores:u}}}const o=`The target has no CPU limit that can be read, so ${(0,f.LS)(t,"worker")} may share a core.`;return{cpu:{intensity:e},unknown:{cpu:{
why:o,hint:"Use fewer `workers`, or give the container a CPU limit.",atMost:e*t}}}}function Ce(e,t){return"share"in e?{memory:e}:t?{memory:{share:e.bytes/t}}:{unknown:{memory:{why:`The target has no m\
emory limit that can be read, so ${(0,f.z3)(e.bytes)} may be all that it has.`,hint:"Give the size in %, or give the container a memory limit.",atMost:e.bytes/xe}}}}const Pe=e=>e.reduce((t,s)=>({...t,
...s,unknown:{...t.unknown,...s.unknown}}),{});function Ee({spec:e},t){const s=e.stressors?.cpu??e["stress-cpu"],o=ue(de(e.stressors?.memory??e["stress-mem"],"size"));if(o&&"share"in o&&t.memory)throw new _.
Nj(`Chaos Mesh would take ${(0,f.l9)(o.share)} of the node's memory, not of the container's limit of ${(0,f.z3)(t.memory)}, so the policy cannot judge it.`,"Give the size in bytes, such as 256MB, or u\
se memory_exhaust, whose % is of the limit.");const c=(Number(de(s,"load"))||100)/100;return Pe([s?je(c,Number(de(s,"workers"))||1,t.cores):{},o?Ce(o,t.memory):{}])}function Re({kind:e,spec:t}){const{
action:s=""}=t;if(["ruleData","jvm-rule-data","user_defined"].includes(s)){const u={why:`The action ${s} runs code that can do anything.`,hint:"Use an action with figures."};return{unknown:{cpu:u,memory:u,
latency:u}}}if(e!=="JVMChaos"&&!s.startsWith("jvm-"))return{};const o=e==="JVMChaos"?t:t[s],c={why:"It fills the memory of the JVM.",hint:"Use memory_exhaust, which has a size."};return Pe([{latency:Number(
de(o,"latency"))||void 0},de(o,"cpuCount")??de(o,"cpu-count")?{cpu:{intensity:1}}:{},de(o,"memType")??de(o,"mem-type")?{unknown:{memory:c}}:{}])}function Ae(e){const{kind:t,spec:s,metadata:o}=e,c=s.delay??
s["network-delay"]??de(s,"http-delay","delay"),$=(typeof c=="string"?[c]:[de(c,"latency"),de(c,"jitter")]).reduce((G,Y)=>G+(se(Y)||0),0),j=[s.device??(t==="NetworkChaos"?T:void 0),s.targetDevice,de(s,
s.action??"","device")],R=_e(e),A=Ee(e,{});return Pe([{latency:$*(s.direction==="both"?2:1)||void 0,interfaces:j.filter(G=>typeof G=="string"),hosts:R,namespaces:[o?.namespace??[],fe(s),fe(me(e))].flat()},
R?A:{...A,unknown:{}},Re(e)])}const Se=({duration:e})=>String(Math.ceil((e+U._p)/1e3));async function ke(e,{site:t,tag:s}){const{what:o,argv:c,prepare:u,leaves:$=[],measure:j,shows:R,amount:A}=e,G=e.root||
t.kind==="container"?"root":void 0;await t.host.need([c[0]??"","setsid"],G);const Y=`/tmp/chaos-action-${s}`,X=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -f1,22 /proc/$$/stat >pid || exit',...(t.
kind==="container"?t.cgroups:[]).map(Oe=>`echo $$ >${(0,m.hD)(`${Oe}/cgroup.procs`)} || exit`),`exec ${(0,m.aL)(c)}`].join("; "),ae=[`members() { read -r pid born <${Y}/pid && { [ ! -e /proc/$pid ] ||\
 grep -q " $born " /proc/$pid/stat; } &&`,'  grep -hsE "\\) [^Z] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),pe=[`mkdir -m 700 ${Y} && cd ${Y} || exit`,...u?[`${u} || exit`]:[],`setsid sh -c ${(0,m.hD)(X)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { e\
cho "cannot write to ${Y}: is its disk full?" >&2; exit 1; }`],he=[...$.map(Oe=>v(t,Oe)),Y],We=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${he.join("\
 ")}`,le=`{ echo "${c[0]} is not running"; tail -n 2 ${Y}/log; exit 1; }`,Me=[...t.kind==="container"?[`[ -e /proc/${t.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]:[],ae,`lines=$(m\
embers) || ${le}`,`read -r leader _ <${Y}/pid`,'echo reaped $(echo "$lines" | grep -v "^$leader " | cut -d")" -f2 | cut -d" " -f10)',`echo "$lines" | { ${j}; }; true`];return{kind:"shell",what:o,run:[
{...(0,m.sh)(pe.join(`
`),G),timeout:u?3e5:void 0}],undo:[(0,m.sh)(`${ae}
${We}`,G)],gone:(0,m.sh)(he.map(Oe=>`[ ! -e ${Oe} ]`).join(" && "),G),meter:{read:(0,m.sh)(Me.join(`
`),G),shows:R,amount:A}}}const Le=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,Te=(e,...t)=>["stress-ng",...t,"--timeout",Se(e)].map(String),ge=.25,be=10,rt=(0,p.Gh)({use:"See\
 whether the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:p.Zh,strength:{key:"intensity",unit:"fraction"},shape:{intensity:(0,f.
KN)(.01,1).prefault(80).describe("The load of each worker, in %"),workers:(0,r.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,
workers:t})=>({summary:`${(0,f.l9)(e)} CPU${t?` on ${(0,f.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},s){const{site:o}=s,c=Math.round(e*100);if(o.kind==="kub\
ernetes"){const Y=g(o.pods,o.containers,"cores"),te=t??Math.ceil(Y??1),X={stressors:{cpu:{workers:te,load:c}},containerNames:o.containers};return{...M("StressChaos",X,{...s,site:o}),demand:je(e,te,Y)}}
const{cores:u,machineCores:$}=await o.capacity(),j=t??Math.max(1,Math.min(Math.ceil(u),$-s.keptCores)),R=await ke({what:"the CPU stressor",argv:Te(s,"--cpu",j,"--cpu-load",c,"--cpu-load-slice",10,"--c\
pu-method","sqrt"),measure:`sed 's/.*) //' | cut -d" " -f12-15`,shows:`of CPU time used by ${(0,f.LS)(j,"worker")}`,amount:{unit:"ms",scale:be,growth:Math.min(j*e,u)*1e3*ge}},{...s,site:o}),A=Math.min(
j,Math.ceil(u)),G={intensity:Math.min(1,e*(j/A)),workers:A,cores:Math.ceil(u),machineCores:$};return{mechanism:"stress-ng",steps:[R],traits:{gradual:!0},demand:{cpu:G}}}});async function at(e,t){const{
memory:s,available:o}=await e.capacity();return{memory:{share:t/s,bytes:t,available:o}}}async function He(e,t,s){const o=await l(e,t),c=`[ -d ${(0,m.hD)(o)} ] && [ -w ${(0,m.hD)(o)} ]`,u=e.kind==="con\
tainer"||(await e.host.exec((0,m.sh)(`[ ! -e ${(0,m.hD)(o)} ] || ${c}`))).status!==0,$=u?"root":void 0,j=await e.host.exec((0,m.sh)(`${c} && stat -f -c '%S %b %a %T' ${(0,m.hD)(`${o}/.`)}`,$));if(j.status!==
0)throw new _.Nj(`${t} on ${e.label} is not a folder that can be written to.`,"Set `path` to one that is.");const[R=0,A=0,G=0]=j.stdout.split(" ").map(Number),Y=R*G,te=(0,f.$$)(s,Y),X=Math.min(Math.max(
R*A/100,f.MB),1024*f.MB);if(te>Y-X)throw new _.Nj(`${(0,f.z3)(te)} would leave no room in ${t} on ${e.label}, which has ${(0,f.z3)(Y)} free.`,`Ask for at most ${(0,f.z3)(Math.max(0,Y-X))}.`);const ae=`\
{ [ $(($(stat -f -c '%S * %a' ${(0,m.hD)(o)}) - ${te})) -ge ${Math.floor(X/2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`,pe=/tmpfs|ramfs/.test(j.stdout);return{dir:o,bytes:te,
root:u,stillFits:ae,demand:pe?await at(e,te):{}}}const it=.9,ct=(0,p.Gh)({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:p.
PY,strength:{key:"size",unit:"bytes"},shape:{path:y.prefault("/tmp").describe("A folder on the disk"),size:f.Ej.describe("How much to take; % is of the free space")},mistakes:({path:e},t)=>a("path",e,
t),describe:({path:e,size:t})=>({summary:`fill ${(0,f.Xq)(t)} in ${e}`}),async plan({path:e,size:t},s){const{dir:o,bytes:c,root:u,stillFits:$,demand:j}=await He(s.site,e,t),R=`${o}/.chaos-action-${s.tag}`,
A=`fallocate -l ${c} /proc/self/fd/3 2>/dev/null || dd if=/dev/zero bs=${f.MB} count=${Math.floor(c/f.MB)} >&3`;return{mechanism:"fallocate",steps:[await ke({what:"the file that fills the disk",root:u,
prepare:`${$} && set -C && exec 3>${(0,m.hD)(R)} && rm ${(0,m.hD)(R)} && { ${A}; }`,leaves:[R],argv:["sleep",Se(s)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free spac\
e",amount:{unit:"bytes",scale:512,level:Math.floor(c/f.MB)*f.MB*it}},s)],demand:j}}}),ze={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},dt=(0,p.Gh)({use:"See whether the serv\
ice copes when its disk is busy.",evidence:"bytes moved",example:{op:"write",path:"/tmp",size:"64MB"},sites:p.PY,strength:{key:"size",unit:"bytes"},shape:{op:(0,r.yL)(["read","write","append"]).prefault(
"write").describe("Random reads, random writes, or writes in order"),path:y.prefault("/tmp").describe("A folder on the disk"),size:f.Ej.prefault("256MB").describe("The size of all its files together; \
% is of the free space"),workers:(0,r.nd)(1,64).prefault(1).describe("How many processes do it")},mistakes:({path:e},t)=>a("path",e,t),describe:({op:e,path:t,size:s})=>({summary:`${e} ${(0,f.Xq)(s)} i\
n ${t}`}),async plan({op:e,path:t,size:s,workers:o},c){const{dir:u,bytes:$,root:j,stillFits:R,demand:A}=await He(c.site,t,s),G=`${u}/.chaos-action-${c.tag}`,Y=A.memory?ze[e].replace(",direct",""):ze[e];
return{mechanism:"stress-ng",steps:[await ke({what:"the disk stressor",root:j,prepare:`${R} && mkdir -m 700 ${(0,m.hD)(G)}`,leaves:[G],argv:Te(c,"--hdd",o,"--hdd-bytes",$,"--hdd-opts",Y,"--temp-path",
G),measure:Le("io",e==="read"?"^rchar":"^wchar"),shows:e==="read"?"read":"written",amount:{unit:"bytes",scale:1,level:f.MB}},c)],traits:{gradual:!0},demand:A}}}),lt=.8,ht=["--vm-keep","--vm-hang",0,"-\
-vm-method","write64","--no-madvise"],ut=(0,p.Gh)({use:"See what happens when little memory is left: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:p.
Zh,strength:{key:"size",unit:"bytes"},shape:{size:f.Ej.describe("How much to hold; % is of the target's limit")},describe:({size:e})=>({summary:`${(0,f.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:
{}}),async plan({size:e},t){const{site:s}=t;if(s.kind==="kubernetes"){const j=g(s.pods,s.containers,"memory"),A={workers:1,size:"share"in e&&!j?`${Math.ceil(e.share*100)}%`:`${(0,f.$$)(e,j??0)}B`};return{
...M("StressChaos",{stressors:{memory:A},containerNames:s.containers},{...t,site:s}),demand:Ce(e,j)}}const{memory:o,available:c}=await s.capacity(),u=(0,f.$$)(e,o);return{mechanism:"stress-ng",steps:[
await ke({what:"the memory stressor",argv:Te(t,"--vm",1,"--vm-bytes",u,...ht),measure:Le("status","^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:u*lt}},{...t,site:s})],
traits:{gradual:!0},demand:{memory:{share:u/o,bytes:u,available:c}}}}});var pt=n(82562);const ft=(0,p.Gh)({use:"Send more of a probe's own requests, to test rate limits, queues and autoscaling.",evidence:"\
requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,strength:{key:"rate",unit:"per_second"},shape:{probe:r.n8.describe("The name of an http, flow or tcp probe"),rate:(0,f.Ed)(
1,pt.Wz).describe("Requests a second, on top of the probe's own")},describe:({probe:e,rate:t})=>({summary:`${t} more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({probe:e,rate:t})=>({mechanism:"\
prober",steps:[{kind:"load",probe:e,rate:t}]})});var Ge=n(92413);const Fe=["GET","POST","PUT","DELETE","PATCH","HEAD","OPTIONS","TRACE","CONNECT"],Je=e=>t=>typeof t=="string"&&e.test(t),Ve=e=>Je(/^\d+(\.\d+)?$/)(
e)&&Number(e)<=100,Ye=e=>!Number.isNaN(se(e)),mt=[["duration timeOffset delay.latency delay.jitter network-delay.latency network-delay.jitter",Ye,'a duration such as "200ms" or "30s"'],["delay",e=>typeof e==
"object"||Ye(e),'a duration such as "200ms"'],["loss.loss corrupt.corrupt duplicate.duplicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.r\
eorder.correlation",Ve,'a quoted number from 0 to 100 with no % sign, such as "10"'],["bandwidth.rate rate.rate",Je(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole number with a unit, such as "1mbit"'],["stresso\
rs.memory.size stress-mem.size",ue,'a size such as "256MB", or a whole percentage up to "100%"'],["percent",e=>Number.isInteger(e)&&Ve(String(e)),"a whole number from 0 to 100"]],Qe={"PodChaos contain\
er-kill":"containerNames","NetworkChaos delay":"delay delay.latency","NetworkChaos loss":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","NetworkChaos duplicate":"duplicate duplicate\
.duplicate","NetworkChaos bandwidth":"bandwidth bandwidth.rate bandwidth.limit bandwidth.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"errno","BlockChaos delay":"delay","JVMC\
haos exception":"class method exception","JVMChaos return":"class method returnValue","JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","AWSChaos detach-volume":"volumeID device\
Name","GCPChaos disk-loss":"deviceNames","AzureChaos disk-detach":"diskName"},yt="stressngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options";function gt({kind:e,
spec:t}){const s=$=>de(t,...$.split(".")),o=$=>!$||Array.isArray($)&&$.length===0,c=$=>o(s($))&&(!$.includes(".")||s($.replace(/\.[^.]+$/,""))),u=($,j,R)=>($?.split(" ")??[]).map(A=>[j(A),A,R]);return[
...u(Qe[e]??we[e],c,`is required in ${e}.`),...u(Qe[`${e} ${t.action}`],c,`is required for the action ${t.action}.`),...u("stressors.memory.size stress-mem.size",c,"is required."),...mt.flatMap(([$,j,
R])=>u($,A=>s(A)!==void 0&&!j(s(A)),`must be ${R}.`)),...u(yt,s,"cannot be checked against the policy's limits. Use `workers`, `load` and `size`."),...u("remoteCluster",s,"reaches a cluster that the p\
olicy cannot see. Name its context in the target instead.")]}function Ie({mode:e,value:t="",selector:s},o,c=!0){const u=e?.endsWith("percent")?100:1/0,$=e!==void 0&&e!=="one"&&e!=="all",j=/^\d+$/.test(
t)&&Number(t)>=1&&Number(t)<=u;return[[!e,`${o}mode`,`is required: one of ${i.FN.join(", ")}.`],[c&&!s,`${o}selector`,"is required."],[$&&!j,`${o}value`,`must be a whole number ${u===100?"from 1 to 10\
0":"above 0"} for the mode ${e}.`]]}function wt(e){const{kind:t,spec:s}=e,{action:o,address:c,direction:u="to",method:$,selector:j,stressors:R,target:A}=s,G=u!=="to"&&o!=="partition";return{NetworkChaos:[
[G&&!me(e),"direction",`needs a \`target\` when it is ${u}.`],[G&&s.externalTargets,"externalTargets",`cannot be used with the direction ${u}.`]],StressChaos:[[!R?.cpu&&!R?.memory,"stressors","needs `\
cpu` or `memory`."]],HTTPChaos:[[A&&A!=="Request"&&A!=="Response","target","must be Request or Response."],[Number(s.port)<0,"port","must be above 0."],[A==="Request"&&$&&!Fe.some(te=>te===$),"method",
`must be one of ${Fe.join(", ")}.`]],PhysicalMachineChaos:[...Ie(s,"",!1),[o&&!s[o],o??"",`is required for the action ${o}.`],[c?.some(te=>!ye(te)),"address","must list addresses such as 10.0.0.5:3176\
7."],[c?.length&&j,"address","cannot be used beside `selector`. Remove one of the two."],[!_e(e)?.length,"selector","must list `physicalMachines` by name, so that the policy can judge them. Or give `a\
ddress`."]]}[t]??[]}function _t(e){const{spec:t}=e,s=me(e);return[..._e(e)?[]:Ie(t,""),...s?Ie(s,"target."):[],...gt(e),...wt(e)].filter(([c])=>c).map(([,c,u])=>[["manifest","spec",...c.split(".")],u])}
var ve=n(62607);const Ne=e=>Number.isInteger(e)?`${e}ms`:`${Math.round(e*1e3)}us`,$t=({selector:e},{labels:t})=>Object.keys(e).length>0&&Object.entries(e).every(([s,o])=>t[s]===o);async function Ue(e,t){
const s=[],o=[];for(const c of new Set(t.map(u=>u.namespace))){const[u,$]=await Promise.all([e.services(c),e.find(c)]);for(const j of u.filter(({address:R})=>R)){const R=$.filter(G=>$t(j,G)),A=R.filter(
G=>t.some(({uid:Y})=>Y===G.uid));A.length>0&&A.length<R.length?o.push(j.name):A.length>0&&s.push(j.address??"")}}if(s.length>0||o.length===0)return s;throw new _.Nj(`The peer is only some of the pods \
behind the Service ${o.join(", ")}, and Chaos Mesh cannot tell which of them a packet for it will reach.`,"Make the peer all of the Service's pods, or use `direction: from`, which acts inside the peer\
's pods.")}async function Et(e,t){const[,s,o]=/^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.exec(t)??[];if(o){const u=(await e.services(o)).find($=>$.name===s);return u&&(u.address?[u.address]:[])}const{stdout:c}=await e.
host.exec({argv:["getent","ahostsv4",t]});return c.match(/^[\d.]+(?=\s)/gm)??void 0}async function Ze(e,t){const s=async o=>{const[,c=o,u=""]=/^([^:]+)(:\d+)$/.exec(o)??[];if((0,ve.Ap)(c)===4)return[o];
const $=/^\w[\w.-]*$/.test(c)?await Et(e,c):void 0;if($)return[o,...$.map(j=>j+u)];throw new _.Nj(`The external target ${o} has no IPv4 address that can be found from here, and Chaos Mesh matches no o\
ther kind.`,"Give its IPv4 address or CIDR block, or a Service as name.namespace.svc.")};return[...new Set((await Promise.all(t.map(s))).flat())]}function bt({key:e,operator:t,values:s=[]}){return t===
"Exists"?e:t==="DoesNotExist"?`!${e}`:`${e} ${t.toLowerCase()} (${s.join()})`}async function Xe(e,{selector:t={}},s){const o=Object.entries(t.pods??{}),c=[...Object.entries(t.labelSelectors??{}).map(j=>j.
join("=")),...(t.expressionSelectors??[]).map(bt)].join(),u=t.namespaces?.length?t.namespaces:[s],$=await Promise.all(o.length>0?o.map(async([j,R])=>(await e.find(j)).filter(A=>R.includes(A.name))):u.
map(j=>e.find(j,c)));if($.flat().length>0)return $.flat();throw new _.Nj(`No pod matches the manifest's selector ${JSON.stringify(t)}.`,"Correct its selector.")}function qe(e,t){return!e.selector||fe(
e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const et=({mode:e,value:t="1"},{length:s})=>e?.endsWith("percent")?Math.ceil(s*Number(t)/100):(0,i.wq)({mode:e,value:Number(t)},s);async function vt(e,t,s){
const{action:o,delay:c,direction:u="to",externalTargets:$=[]}=e.spec,j=([G,Y])=>G==="latency"||G==="jitter"?[G,Ne(se(Y))]:[G,Y],R=me(e)?.mode==="all"&&(u==="to"||o==="partition"),A=[...await Ze(t,$),...R?
await Ue(t,s):[]];return{...(0,r.u4)(c)&&{delay:Object.fromEntries(Object.entries(c).map(j))},...A.length>0&&{externalTargets:A}}}const Mt=(0,p.Gh)({use:"Run a Chaos Mesh manifest of any fault kind (D\
NS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"Chaos Mesh records",example:{manifest:{apiVersion:N,kind:"TimeChaos",spec:{mode:"one",selector:{labelSelectors:{app:"c\
heckout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:(0,Ge.G)("file",re).describe("The manifest, inline or as the path of a file of one or more")},mistakes:({manifest:e})=>_t(
e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),demand:Ae(e),selectsPods:!0,carriesCode:e.kind==="PhysicalMachineChaos"||e.kind==="JVMChaos"}),async plan({manifest:e},t){
const{kind:s,spec:o}=e,c=e.metadata?.namespace??t.site.namespace,u=`Chaos Mesh ${s}`;if(_e(e))return{mechanism:u,steps:[x(s,o,t,{namespace:c})]};const $=me(e),j=await Xe(t.site,o,c),R=$?await Xe(t.site,
$,c):[],A={...qe(o,c),...$&&{target:qe($,c)},...s==="NetworkChaos"&&await vt(e,t.site,R)},G=o.action==="pod-kill"||o.action==="container-kill",Y=$&&(o.direction??"to")!=="to"&&o.action!=="partition",te=et(
o,j)+(Y?et($,R):0),X=Y?[...j,...R]:j,ae=he=>g(j,o.containerNames,he),pe=o.stressors&&Ee(e,{cores:ae("cores"),memory:ae("memory")});return{mechanism:u,steps:[x(s,A,t,{pods:X,namespace:c})],demand:{pods:{
candidates:X,most:te},peers:R,...pe},abrupt:G,traits:{once:G,instant:G,takesPods:s==="PodChaos",dropsPackets:o.action==="partition"}}}}),Ot=(0,p.Gh)({use:"Make pods unavailable for the whole duration,\
 without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:["kubernetes"],confirm:!0,shape:{},describe:()=>({summary:"make pods fail"}),plan:(e,t)=>({...M("PodChaos",{action:"pod-f\
ailure"},t),traits:{takesPods:!0}})}),Pt=(0,p.Gh)({use:"Delete pods, to test that the rest carry the load and that replacements come up. Needs only kubectl.",evidence:"pods gone",example:{grace_period:"\
0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,f.p0)(0,f.d_).prefault("0s").describe("How long the pods get to shut down")},describe:()=>({summary:"delete pods"}),async plan({grace_period:e},{
site:t}){await t.may(["delete"],"pods",t.namespace);const s=t.pods.map(R=>R.name),o=`--namespace=${t.namespace}`,c=e===0?["--grace-period=0","--force"]:[`--grace-period=${Math.ceil(e/1e3)}`],$=(0,m.aL)(
t.kubectl("get","pods",o,"--output=custom-columns=:.metadata.uid,:.metadata.deletionTimestamp").argv),j=`echo "$pods" | grep -qE '^(${t.pods.map(R=>R.uid).join("|")}) +<none>'`;return{mechanism:"kubec\
tl delete",abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0},steps:[{kind:"shell",what:"the deletion of the pods",run:[t.kubectl("delete","pods",...s,o,...c,"--wait=false")],undo:[],meter:{read:(0,m.
sh)(`pods=$(${$}) || exit; if ${j}; then echo "the pods are still there"; exit 1; fi`,"kubectl"),shows:`${(0,f.LS)(s.length,"pod")} gone`}}]}}}),Be=e=>String(Number((e*100).toFixed(6)));function kt({latency:e,
jitter:t=0,loss:s,corrupt:o,duplicate:c,rate:u}){if(e)return{action:"delay",delay:{latency:Ne(e),jitter:Ne(t)}};if(s)return{action:"loss",loss:{loss:Be(s)}};if(o)return{action:"corrupt",corrupt:{corrupt:Be(
o)}};if(c)return{action:"duplicate",duplicate:{duplicate:Be(c)}};if(!u)return{action:"partition"};const $=Math.max(1e4,Math.round(u/800));return{action:"bandwidth",bandwidth:{rate:`${u}bit`,buffer:$,limit:Math.
min(2**31-1,$*100)}}}async function Tt(e,t){const s=t.namespace??e.namespace,o=t.selector??`app=${t.service}`;let c=await e.find(s,o);if(c.length===0&&t.service){const u=(await e.services(s)).find(({name:j})=>j===
t.service),$=Object.entries(u?.selector??{});$.length>0&&(c=await e.find(s,$.map(j=>j.join("=")).join()))}if(c.length>0)return c;throw new _.Nj(`No pod matches the peer ${o} in the namespace ${s}.`,"C\
orrect `peer`.")}async function Dt(e,{peer:t,direction:s,device:o,externalTargets:c=[]},u){const $=[o??T],j=await Ze(u.site,c),R=t?await Tt(u.site,t):[],A={...kt(e),direction:s,device:o,...t&&{target:b(
R)}},G=he=>he.length>0?{externalTargets:he}:{};if(s==="to"||e.partition){const he=[...j,...await Ue(u.site,R)];return{...M("NetworkChaos",{...A,...G(he)},u),demand:{interfaces:$,peers:R}}}const Y={interfaces:$,
pods:{candidates:R,most:R.length}},te=s==="both"?await Ue(u.site,R):[],X={...A,targetDevice:o};if(te.length===0)return{...M("NetworkChaos",X,u,R),demand:Y};const ae=M("NetworkChaos",{...A,direction:"t\
o",...G(te)},u),pe=M("NetworkChaos",{...X,direction:"from"},{...u,tag:`${u.tag}-from`},R);return{...ae,steps:[...ae.steps,...pe.steps],demand:Y}}var $e=n(24900),tt=n(58904);const xt=1n<<12n;async function jt(e,t){
if((0,ve.Ap)(t))return[t];const s=e.kind==="container"?e.neighbours.get(t):void 0;if(s?.length)return s;const{stdout:o}=await e.host.exec({argv:["getent","ahosts",t]}),c=o.match(/^\S+/gm)?.filter(ve.Ap);
if(c?.length)return c;throw new _.Nj(`The name ${t} does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function Ct(e){if(e.kind==="container"&&e.hostNetwork){
const s="Leave out `container`, and scope the fault with `ports`.";throw new _.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,s)}await e.host.need(e.kind==="\
container"?["ip","nsenter"]:["ip"],"root");const t=await e.host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&xt))throw new _.Nj(`Root on ${e.host.
label} lacks the NET_ADMIN capability, which tc and nftables need.`,"Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.")}
const St=e=>[...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),Ke=async(e,...t)=>St((await e.host.exec((0,i.G2)(e,{argv:["ip","-o",...t]}))).stdout),At=(0,tt.Bj)(async e=>{await Ct(e);const s=[...(await e.
host.read((0,i.G2)(e,{argv:["ip","-o","link"]}))).matchAll(/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:s.map(([,o=""])=>o),up:s.filter(([,,o])=>o?.split(",").includes("UP")).map(([,o=""])=>o),uplinks:[
...await Ke(e,"route","show","default"),...await Ke(e,"-6","route","show","default")]}});async function Lt(e,t){const{names:s,up:o,uplinks:c}=await At(e),u=t.interfaces.find(te=>!s.includes(te));if(u)
throw new _.Nj(`${e.label} has no interface ${u}.`,`It has ${s.join(", ")}.${(0,r.ZA)(u,s)}`);const j=["lo",...e.kind==="container"||c.length===0?o:c],R=[...new Set((await Promise.all(t.addresses.map(
te=>jt(e,te)))).flat())],A=async te=>(0,ve.XA)(te)?j:Ke(e,"route","get",te.replace(/\/.*/,"")),G=R.length>0?(await Promise.all(R.map(A))).flat():j,Y=[...new Set(t.interfaces.length>0?t.interfaces:G)];
if(Y.length===0)throw new _.Nj(`${e.label} has no route to ${t.addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:Y,ports:t.ports,addresses:R},uplinks:c}}const Rt=(0,tt.Bj)(
async e=>{const t=(0,m.aL)(["unshare","-n","tc","qdisc","add","dev","lo","root","netem"]);return(await e.exec((0,m.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n \
sch_netem || zcat /proc/config.gz | grep -q NET_SCH_NETEM=y; fi`,"root"))).status===0}),It=.5,Nt=(0,r.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,ve.Ap)(t)||/^\w[\w.-]*$/.
test(t)&&/[a-z]/i.test(t))return t;throw new r.FQ(`"${t}" is not an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),Ut={ports:(0,r.p_)(r.Oh,{min:1,max:50}).optional().describe("TCP an\
d UDP ports, whether the target is client or server"),external_targets:(0,r.p_)(Nt,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,r.wC)("an interface name such as \
eth0",/^\w[\w.-]{0,14}$/).optional().describe("Default: the route to the external targets, else `lo` and the default route's interface; in a container, every link that is up"),direction:(0,r.yL)(["to",
"from","both"]).prefault("to").describe("`from` and `both` are for partitions and Kubernetes"),peer:(0,r.HP)({service:r.n8.optional(),selector:i.gD.optional(),namespace:i.gg.optional()}).optional().describe(
"On Kubernetes, the other side: its `service` or `selector`, and its `namespace`")},st=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function Bt(e,{
partition:t},s){const{proxy:o,dependency:c,peer:u,direction:$,ports:j,external_targets:R}=e,A=s==="kubernetes",G=$!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(X=>[(o??c)&&e[X],
X,`has no meaning beside \`${o?"proxy":"dependency"}\`, which touches only what is sent to it. Remove one of the two.`]),[u&&!A,"peer","is for Kubernetes targets. Use external_targets or ports."],[u&&
!!u.service==!!u.selector,"peer","needs either `service` or `selector`."],[G&&!A,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[A&&j,"ports","is not availa\
ble on Kubernetes, where Chaos Mesh cannot select by port. Use `peer`."],[A&&G&&!u,"direction",`${$} needs a \`peer\` on Kubernetes.`],[A&&G&&R,"external_targets",`cannot be used with direction ${$} o\
n Kubernetes.`],[A&&t?.action==="reject","action","can only be `drop` on Kubernetes."]].filter(([X])=>X).map(([,...X])=>X),...(0,$e.Hg)(e,s)]}function Kt(e,{ports:t,addresses:s,interfaces:o},c){const u=e.
partition??e.loss??e.corrupt,$=t.length===0&&(s.length===0||s.some(ve.XA)),j=o.filter(R=>c.includes(R));if(!(!u||!$||j.length===0))throw new _.Nj(`This would cut the runner's uplink (${j.join(", ")}),\
 and with it the signal that cancels the job.`,"Scope the fault with `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function Wt(e,t,{site:s,inWorkflow:o}){const{scope:c,
uplinks:u}=await Lt(s,t);o&&s.kind==="local"&&Kt(e,c,u);const $=async(G,Y,te)=>{await s.host.need(G,"root");const X=te.kind==="redirect"?["lo"]:c.interfaces;return{mechanism:Y,steps:[te],demand:{interfaces:X,
aim:{ports:c.ports,addresses:c.addresses}}}};if(e.partition)return $(["nft"],"nftables",{kind:"filter",scope:c,effect:e});const j=await $(["tc"],e.rate?"htb":"netem",{kind:"shape",scope:c,effect:e});if(e.
rate||await Rt(s.host))return j;if(e.loss)return $(["nft"],"nftables",{kind:"filter",scope:c,effect:e});const R=c.interfaces.includes("lo")&&c.addresses.length===0;if(e.latency&&s.kind==="local"&&R&&c.
ports.length>0)return $(["nft","ss"],"relay behind an nftables redirect",{kind:"redirect",ports:c.ports,effect:{kind:"latency",latency:e.latency,jitter:e.jitter??0}});const A=e.latency?" Without it, l\
atency works on this machine's loopback `ports` (with no `external_targets`), or on a `dependency`.":"";throw new _.Nj(`The kernel of ${s.host.label} has no netem, which this fault needs.`,`Load it wi\
th \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r).${A}`)}function Ht({ports:e,external_targets:t,peer:s,interface:o}){const c=[...t??[],s?.service??s?.selector??[]].flat();
return[c.length>0?` to ${c.join(", ")}`:"",e?` on port ${e.join(", ")}`:"",o?` on ${o}`:""].join("")}function De(e){const t=s=>s;return(0,p.Gh)({use:e.use,example:e.example,strength:e.strength,evidence:"\
packets matched",sites:p.Zh,shape:{...e.shape,...Ut,..."relayed"in e&&$e.DG},mistakes(s,o){const c=t(s);return[...Bt(c,e.effect(c),o),...e.mistakes?.(c)??[]]},describe(s){const o=t(s),{peer:c}=o,{latency:u,
jitter:$=0}=e.effect(o),j=u&&(u+$)*(o.direction==="both"?2:1),R=e.summary(o),A=(0,$e.Ep)(R,o);if(A)return{...A,demand:{...A.demand,latency:j}};const G=st(o),Y={latency:j,interfaces:G.interfaces,namespaces:c?.
namespace?[c.namespace]:[],services:[c?.service??[],G.addresses.filter(X=>!(0,ve.Ap)(X))].flat()},te=c?{...G,addresses:[...G.addresses,JSON.stringify(c)]}:G;return{summary:R+Ht(o),demand:Y,scope:te}},
async plan(s,o){const c=t(s),{site:u}=o,$=e.effect(c),j=(c.proxy??c.dependency)!==void 0&&e.relayed?.(c);if(j)return(0,$e.yf)(c,j);const{direction:R,peer:A,interface:G,external_targets:Y}=c,te=u.kind===
"kubernetes"?await Dt($,{direction:R,peer:A,device:G,externalTargets:Y},{...o,site:u}):await Wt($,st(c),{...o,site:u}),X=$.partition?.action==="drop"||($.loss??0)>=It;return{...te,traits:{dropsPackets:X}}}})}
const zt=De({use:"Narrow a link, to test large responses, streaming and back-pressure.",example:{rate:"1mbit",ports:[6379]},strength:{key:"rate",unit:"bits",falls:!0},shape:{rate:(0,f.oe)(1e3,5e10).describe(
"Bits a second: `1mbps` and `1mbit` are the same")},effect:({rate:e})=>({rate:e}),relayed:({rate:e})=>({kind:"bandwidth",rate:e}),summary:({rate:e})=>`at most ${(0,f.cY)(e)}`}),Gt=(0,$e.BU)({use:"Rese\
t the open connections to a dependency, as a load balancer would, to test a pool's recovery.",evidence:"connections reset",example:{dependency:"stock",every:"5s"},shape:{every:(0,f.p0)(100,f.d_).optional().
describe("How often. Default: once, at the start")},effect:({every:e})=>({kind:"reset",every:e}),summary:({every:e})=>`reset the connections${e?` every ${(0,f.a3)(e)}`:""}`,traits:({every:e})=>({abrupt:!0,
traits:e?{}:{once:!0,instant:!0}})}),Ft=De({use:"Flip bits in packets, to test checksums and what a failing link does to a protocol.",example:{corrupt:"10%",ports:[6379]},strength:{key:"corrupt",unit:"\
fraction"},shape:{corrupt:(0,f.KN)(1e-5,1).describe("The share of packets, in %")},effect:({corrupt:e})=>({corrupt:e}),summary:({corrupt:e})=>`${(0,f.l9)(e)} of packets corrupted`}),Jt=De({use:"Delive\
r packets twice, to test that UDP consumers are idempotent.",example:{duplicate:"10%",ports:[6379]},strength:{key:"duplicate",unit:"fraction"},shape:{duplicate:(0,f.KN)(1e-5,1).describe("The share of \
packets, in %")},effect:({duplicate:e})=>({duplicate:e}),summary:({duplicate:e})=>`${(0,f.l9)(e)} of packets duplicated`}),Vt=(0,$e.BU)({use:"Silence the open connections to a dependency for good, to \
test that they are given up.",evidence:"connections left half open",example:{dependency:"stock"},shape:{},effect:()=>({kind:"half_open"}),summary:()=>"leave the connections half open",traits:()=>({abrupt:!0,
traits:{once:!0,instant:!0}})}),Yt=(0,$e.BU)({use:"Send the bodies of HTTP answers a byte at a time, to test that a timeout covers them.",evidence:"answers dripped",example:{dependency:"stock",interval:"\
250ms"},strength:{key:"interval",unit:"ms"},readsHttp:!0,shape:{interval:(0,f.p0)(1,6e4).prefault("250ms").describe("The time between two bytes")},effect:({interval:e})=>({kind:"drip",interval:e}),summary:({
interval:e})=>`a byte of each answer every ${(0,f.a3)(e)}`});var nt=n(35703);const Qt=/^(content-length|transfer-encoding|connection)$/i,Zt=(0,$e.BU)({use:"Make an HTTP or HTTPS dependency answer with\
 errors, to test retries and circuit breakers.",evidence:"requests answered",example:{status:503,percent:50,dependency:"stock"},strength:{key:"percent",unit:"fraction"},readsHttp:!0,shape:{status:(0,r.
nd)(200,599).prefault(503).describe("The status to answer with"),percent:(0,f.KN)(1e-4,1).prefault(100).describe("The share of matching requests, in %"),path:(0,r.wC)("a path that starts with /",/^\/\S*$/).
optional().describe("A path prefix, or a pattern with `*`"),headers:(0,Ge.G)("payload",nt.Wt).optional().describe("Of the answer, such as `Retry-After`"),body:nt.rf.optional().describe("Of the answer:\
 text, or a map or list to send as JSON")},mistakes:({headers:e={}})=>Object.keys(e).filter(t=>Qt.test(t)).map(t=>[["headers",t],"is set by the relay. Remove it."]),effect:({status:e,percent:t,path:s,
headers:o={},body:c})=>({kind:"http_error",status:e,share:t,path:s,headers:o,body:c}),summary:({status:e,percent:t,path:s})=>`${e} for ${(0,f.l9)(t)} of requests${s?` to ${s}`:""}`}),Xt=De({use:"Slow \
a dependency down, to test timeouts, fallbacks and connection pools.",example:{latency:"200ms",ports:[6379]},strength:{key:"latency",unit:"ms"},shape:{latency:(0,f.ZK)(.01,12e4).describe("Added to eac\
h round trip"),jitter:(0,f.ZK)(0,12e4).optional().describe("How far each delay may differ from `latency`")},mistakes:({latency:e,jitter:t=0})=>t>e?[["jitter","cannot be more than `latency`."]]:[],effect:({
latency:e,jitter:t})=>({latency:e,jitter:t}),relayed:({latency:e,jitter:t=0})=>({kind:"latency",latency:e,jitter:t}),summary:({latency:e,jitter:t})=>`+${(0,f.a3)(e)}${t?` \xB1 ${(0,f.a3)(t)}`:""}`}),qt=De(
{use:"Lose packets, to test retries and tail latency on a bad link.",example:{loss:"10%",ports:[6379]},strength:{key:"loss",unit:"fraction"},shape:{loss:(0,f.KN)(1e-5,1).describe("The share of packets\
, in %")},effect:({loss:e})=>({loss:e}),summary:({loss:e})=>`${(0,f.l9)(e)} of packets lost`}),es=(0,$e.BU)({use:"Let a dependency do the work, then lose its answer and reset the connection, to test t\
hat retries are safe.",evidence:"answers thrown away",example:{dependency:"stock",percent:20},strength:{key:"percent",unit:"fraction"},shape:{percent:(0,f.KN)(1e-4,1).prefault(20).describe("The share \
of answers, in %")},effect:({percent:e})=>({kind:"lost_reply",share:e}),summary:({percent:e})=>`lose ${(0,f.l9)(e)} of the answers`}),ts=De({use:"Cut a dependency off, to test fallbacks, circuit break\
ers and reconnection.",example:{action:"reject",ports:[6379]},shape:{action:(0,r.yL)(["drop","reject"]).prefault("drop").describe("`drop` makes callers hang; `reject` fails them at once")},effect:({action:e,
direction:t})=>({partition:{action:e,direction:t}}),relayed:({action:e,direction:t})=>e==="drop"?{kind:"drop",direction:t}:{kind:"reject"},summary:({action:e})=>`${e} traffic`}),ss=(0,p.Gh)({use:"Kill\
 a process, to test that it comes back, by its supervisor or by `restart`.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:p.PY,confirm:!0,shape:{...h,command:r.n8.optional().describe(
"The name of a `background` command: all that it has started"),signal:S,restart:r.Jt.prefault(!1).describe("Start that command again as soon as it has ended")},mistakes(e,t){const{command:s,restart:o}=e;
return s!==void 0&&t!=="local"?[["command","runs on this machine, so the target cannot have hosts or container."]]:o&&s===void 0?[["restart","needs `command`, the name of the `background` command to e\
nd and to start again."]]:F(e,t,"port, process and command")},describe:e=>({summary:`SIG${e.signal} to ${W(e)}${e.restart?", and start it again":""}`,demand:L(e),command:e.command,restarts:e.restart}),
plan:(e,t)=>oe(e,t,({label:s,as:o,family:c,inState:u,send:$,victims:j})=>{const R=u("[^Z]").join(" || ");return{abrupt:!0,traits:{once:!0,instant:!0},victims:j,steps:[{kind:"shell",what:`the kill of ${s}`,
run:[(0,m.sh)(`${R} || { echo "it had already ended" >&2; exit 1; }
${$(e.signal)}`,o)],undo:[],stops:{pids:c.map(({pid:A})=>A),as:o},meter:{read:(0,m.sh)(`if ${R}; then echo "the process outlived the signal"; exit 1; fi`,o),shows:`${s} ended`}}]}})}),ns="look() { rea\
d -r stat </proc/$1/stat && set -- ${stat##*) } && state=$1 parent=$2 born=${20}; } 2>/dev/null",ot=e=>`noted() {
  pids=
  while read -r pid start; do
    look $pid && [ "$born" = "$start" ] && case $state in $1) pids="$pid $pids" ;; esac
  done <${e}
  echo $pids
}`,os=e=>`guards=$(grep -lsE 'chaos-guard.?$' /proc/[0-9]*/cmdline | cut -d/ -f3)
for pid in $$ $guards; do
  while look $pid; do
    case $pid in ${e.join("|")}) echo "pid $pid is a guard of chaos-action, or an ancestor of one" >&2; exit 1 ;; esac
    pid=$parent
  done
done`,rs=e=>`stop() {
  tree="$tree|$1"
  [ "$state" != T ] || return 0
  echo "$1 $born" >>${e} || exit
  threads="$threads /proc/$1/task/*/stat"
  kill -STOP $1 2>/dev/null || ! look $1 || { echo "not allowed to stop pid $1: run as root" >&2; exit 1; }
}`,as=`children() {
  tries=200
  while [ $((tries -= 1)) -gt 0 ] && grep -qs ') [RSD] [^)]*$' $threads /dev/null; do sleep 0.01; done
  grep -lsE "\\) . ($tree) [^)]*$" /proc/[0-9]*/stat | cut -d/ -f3 | grep -vxE "$tree"
}`,is=`while pids=$(children); do
  threads=
  for pid in $pids; do look $pid && stop $pid; done
done
exit 0`;function cs({label:e,as:t,family:s},o){const c=`/tmp/chaos-action-${o}`,u=`${c}/stopped`,$=(...X)=>(0,m.sh)([ns,...X].join(`
`),t),j=s.toSorted((X,ae)=>Number(X.born)-Number(ae.born)||X.pid-ae.pid),R=j.map(({pid:X,born:ae})=>`look ${X} && [ "$born" = ${ae} ]`),A=`${R[0]} && [ "$state" = T ]`,G=$(rs(u),as,os(s.map(({pid:X})=>X)),
`mkdir -m 700 ${c} && touch ${u} || exit`,"tree=none threads=",...j.map(({pid:X},ae)=>`${R[ae]} && stop ${X}`),is),Y=$(ot(u),`if [ -e ${u} ]; then`,"  for pid in $(noted '*'); do kill -CONT $pid; done",
"  left=$(noted T)",'  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',"fi",`rm -rf ${c}`),te=$(ot(u),`${A} || { echo "the process is not stopped"; exit 1; }`,"running=$(noted '[RS\
]')",'[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }');return{kind:"shell",what:`the pause of ${e}`,run:[G],undo:[Y],stops:{pids:s.map(({pid:X})=>X),as:t},gone:$(
`[ ! -e ${c} ] && ! { ${A}; }`),meter:{read:te,shows:`${e} was stopped`}}}const ds=(0,p.Gh)({use:"Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothin\
g answers.",evidence:"process state",example:{port:6379},sites:p.PY,shape:h,mistakes:F,describe:e=>({summary:`pause ${W(e)}`,demand:L(e)}),plan:(e,t)=>oe(e,t,s=>({steps:[cs(s,t.tag)]}))}),ls=new Map([
["cpu_stress",rt],["memory_exhaust",ut],["disk_stress",dt],["disk_fill",ct],["network_latency",Xt],["network_loss",qt],["network_corrupt",Ft],["network_duplicate",Jt],["network_bandwidth",zt],["networ\
k_partition",ts],["connection_reset",Gt],["half_open",Vt],["lost_reply",es],["http_error",Zt],["http_drip",Yt],["process_pause",ds],["process_kill",ss],["container_pause",D],["container_kill",ce],["po\
d_kill",Pt],["pod_failure",Ot],["chaos_mesh",Mt],["traffic_spike",ft],["command",V]])}),32528:((ie,Q,n)=>{n.d(Q,{TS:()=>M,YP:()=>O,_y:()=>x,b3:()=>w,wR:()=>g});var _=n(88532),m=n(82562),p=n(7722),U=n(
92413),N=n(35703),T=n(97104);const b=(0,p.wC)("a name without < > = or !",/^[^<>=!≤≥≠\n]+$/);function x(r){const i={name:b.optional().describe("Default: its type"),...r.shape},y=(0,p.HP)({type:p.
n8,...i}).transform((a,d)=>{const l=r.mistakes?.(a)??[];for(const E of l)d.issues.push({code:"custom",input:a,...E});if(l.length>0)return _.tm;const v=a,h=v.type.toLowerCase();return{...r.build(a),name:v.
name?.replace(/\s+/g," ")??h,type:h}});return{...r,shape:i,schema:y}}const M=(0,T.Ed)(.01,m.Wz).prefault(50).describe("Requests a second"),g=(0,T.p0)(1,3e5).prefault("2s").describe("A request that tak\
es longer has failed"),O=(0,T.p0)(100,36e5).prefault("1s").describe("The time between two samples"),w=(0,U.G)("secret",N.Wt).optional().describe("Never written to a log or report")}),2417:((ie,Q,n)=>{
n.d(Q,{$A:()=>r,AD:()=>S,D3:()=>W,Dx:()=>I,Gi:()=>ce,I4:()=>h,Vb:()=>E,XG:()=>oe,YD:()=>C,c_:()=>ne,fg:()=>Z,iM:()=>L,tM:()=>B});var _=n(88343),m=n(88532),p=n(7722),U=n(92413),N=n(35703),T=n(97104),b=n(
82562),x=n(80003),M=n(32528),g=n(11848),O=n(62397),w=n(94300);const r=["uuid","n"],i=(0,p.HP)({header:p.n8}),y=_.L5J().transform((D,f)=>{const V=(0,p.u4)(D)?i.safeParse(D):g.U1.safeParse(D);return V.success?
V.data:(f.issues.push(...V.error.issues),m.tm)}).meta({type:["string","object"]}),a=(0,N.Ed)(D=>(0,w.VE)((0,p.aB)(D))),d={name:p.n8.optional(),url:(0,U.G)("host",p.n8),...O.zE,body:a.optional(),timeout:(0,T.
p0)(1,3e5).optional(),retries:(0,p.nd)(0,10).prefault(0),ca:O.A0.ca,insecure:O.A0.insecure.unwrap().optional()},l={...d,capture:(0,p.Tj)(y).optional()},v=(0,p.HP)({...l,verify:p.Jt.optional()}),h={base_url:p.
q3.optional().describe("Goes before each step's `url` that starts with /"),headers:M.b3,login:(0,p.p_)((0,p.HP)(l),{max:10}).prefault([]).describe("Steps that run once for all journeys, and again when\
 they are refused"),steps:(0,p.p_)(v,{min:1,max:20}).describe("The requests of one journey"),verify:(0,p.HP)(d).optional().describe("A request that reads one write back, after recovery"),rate:(0,T.Ed)(
.01,b.Wz).prefault(10).describe("Journeys a second"),timeout:M.wR.describe("A journey that takes longer has failed"),...O.A0},E=({name:D,method:f,url:V})=>D??`${f} ${V.replace(/^https?:\/\/[^/]*|\?.*/g,
"")||"/"}`,S=({method:D})=>["GET","HEAD","OPTIONS"].includes(D),C=({expect:D})=>D?.status?.every(f=>/^[45]/.test(f))===!0,W=D=>!S(D)&&!C(D)&&D.verify!==!1;function L(D,f){const V=(0,w.rG)(D)!==void 0,
H=V?"":D,ee=f&&(V||D.startsWith("/"))?f.replace(/\/$/,"")+H:D,[,q="",k=""]=/^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.exec(ee)??[];return URL.canParse(q)?{origin:new URL(q),rest:k.startsWith("/")?k:
`/${k}`}:void 0}const F=({url:D,headers:f={},body:V,expect:H})=>[[["url"],D],...Object.entries(f).map(([ee,q])=>[["headers",ee],q]),[["body"],V],[["expect","body"],H?.body],...(H?.json??[]).map(({path:ee,
value:q})=>[["expect","json",ee.text],(0,p.aB)(q)])].flatMap(([ee,q])=>(0,w.wX)(q).map(k=>[[...ee],k])),P=D=>D.flatMap(({capture:f={}})=>Object.keys(f)),I=D=>[...r,...P(D.steps)];function B(D){const f=I(
D),V=D.verify?F(D.verify).filter(([,H])=>f.includes(H)):[];return{all:V.map(([,H])=>H),sent:V.flatMap(([[H],ee])=>H==="expect"?[]:ee)}}function Z(D,f){const V=D.steps[f];if(!V||!W(V))return!1;const H=D.
steps.findIndex((q,k)=>k>f&&W(q)),ee=P(D.steps.slice(f,H===-1?void 0:H));return B(D).sent.some(q=>ee.includes(q))}function oe({login:D,steps:f,verify:V}){const H=[...f,...V?[V]:[]].flatMap(({url:q,headers:k={}})=>[
...Object.entries(k),...new URLSearchParams(q.replace(/^[^?]*/,""))].flatMap(([K,J])=>(0,x.eh)(K)?(0,w.wX)(J):[])),ee=q=>H.includes(q)||(0,x.eh)(q)||/jwt|session/i.test(q);return[...P(D),...P(f).filter(
ee)]}function ne(D){const{verify:f,steps:V}=D;if(!f)return[];const H=V.find(({retries:q},k)=>q>0&&Z(D,k)),ee=f.expect?"its status":"a 404 or an empty answer";return[!f.expect?.json&&f.expect?.body===void 0&&
`finds a lost write only by ${ee}, and no doubled one. Give its \`verify\` an \`expect.json\`.`,H&&`retries ${E(H)}, and reads back only what the last try made, so one retry makes the run inconclusive\
. Have \`verify\` read by the journey's own {{uuid}}.`].filter(q=>typeof q=="string")}function ce(D){const f=(0,O.rl)(D),V=(K,J)=>f.push({path:K,message:J}),H=[...["login","steps"].flatMap(K=>D[K].map(
(J,z)=>[[K,z],J])),...D.verify?[[["verify"],D.verify]]:[]],ee=P(H.map(([,K])=>K)),q=(K,J,z)=>{if(!z.includes(J)){if(ee.includes(J))return V(K,`needs {{${J}}} before it is captured. Capture it in an ea\
rlier step.`);V(K,`needs {{${J}}}, which nothing captures.${(0,p.ZA)(J,[...z,...ee])} The names here are ${z.join(", ")}.`)}},k=[...r];for(const[K,J]of H){for(const[z,re]of F(J))q([...K,...z],re,k);for(const z of(0,O.
rl)(J))V([...K,...z.path],z.message);L(J.url,D.base_url)||V([...K,"url"],"must be a URL with a fixed host, or a path that starts with /. A path needs a `base_url`: see docs/flows.md.");for(const z of P(
[J]))(r.includes(z)||!/^[a-z_]\w*$/i.test(z))&&V([...K,"capture",z],"cannot be captured. Give it a name of letters and digits, other than uuid and n."),k.push(z)}for(const[K,J]of Object.entries(D.headers??
{}))for(const z of(0,w.wX)(J))q(["headers",K],z,[...r,...P(D.login)]);for(const[K,J]of D.steps.entries())J.verify!==void 0&&(!D.verify||S(J)||C(J))&&V(["steps",K,"verify"],"is only for a step that wri\
tes, in a flow with a `verify`. Remove it.");if(D.verify){const K=I(D);D.steps.some(W)?F(D.verify).some(([,J])=>K.includes(J))||V(["verify"],"would read the same for every journey. Use a captured valu\
e or {{uuid}}, to name the journey's own write."):V(["verify"],"has no write to read back. Give a step a `method` such as POST.")}return f}}),94300:((ie,Q,n)=>{n.d(Q,{Bq:()=>v,Oe:()=>r,SJ:()=>i,VE:()=>l,
r:()=>d,rG:()=>M,us:()=>b,wX:()=>x});var _=n(7722),m=n(35703),p=n(11848),U=n(62397);const N=/\{\{\s*([^{}]*?)\s*\}\}/g,T=/^\{\{\s*(\w+)\s*\}\}$/;class b extends Error{}const x=(h="")=>[...h.matchAll(N)].
map(([,E=""])=>E),M=h=>T.exec(h)?.[1];function g(h,E){const S=h.split(N);if(S.length===1)return()=>h;const C=S.map((W,L)=>S.filter((F,P)=>P<L&&P%2===0).join(""));return W=>S.reduce((L,F,P)=>L+(P%2?E(W[F],
C[P]??""):F),"")}const O=h=>encodeURIComponent(Buffer.from((0,p.e1)(h)).toString()).replace(/^\.\.?$/,E=>"%2E".repeat(E.length)),w=h=>g(h,p.e1),r=h=>g(h,O),i=h=>g(h,E=>{if(!(0,m.FX)((0,p.e1)(E)))throw new b(
"a captured value cannot go in a header");return(0,p.e1)(E)}),y=(h,E)=>(E.replace(/\\./g,"").match(/"/g)?.length??0)%2===1?JSON.stringify((0,p.e1)(h)).slice(1,-1):(0,_.aB)(h),a=h=>(0,p.e1)(h).replace(
/[<>&"']/g,E=>`&#${E.charCodeAt(0)};`);function d(h,E=""){return E.includes("x-www-form-urlencoded")?g(h,O):E.includes("json")||(0,U.gw)(h)?g(h,y):g(h,E.includes("xml")||h.trimStart().startsWith("<")?
a:p.e1)}const l=h=>h.replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g,"$1");function v(h,E){if(Array.isArray(h))return h.map(C=>v(C,E));if((0,_.u4)(h))return Object.fromEntries(Object.entries(h).map(
([C,W])=>[C,v(W,E)]));if(typeof h!="string")return h;const S=M(h);return S===void 0?w(h)(E):E[S]}}),49879:((ie,Q,n)=>{n.d(Q,{L:()=>b});var _=n(33616),m=n(7722),p=n(32528),U=n(85189),N=n(34481),T=n(62397);
const b=(0,p._y)({use:"Sends requests at a fixed rate.",kind:"request",shape:{url:m.q3.describe("Redirects are not followed"),...T.zE,rate:p.TS,timeout:p.wR,...T.A0},mistakes:T.rl,build(x){const{rate:M,
timeout:g,method:O,body:w}=x,r=new URL(x.url),i={path:r.pathname+r.search,method:O,headers:Object.entries((0,T.iY)(r,w,x.headers)).flat(),body:w},y=(0,T.EV)(x.expect),a={origin:r.origin,request:i};return{
kind:"request",rate:M,timeout:g,host:(0,_.w4)(r),port:(0,_.HM)(r),method:O,path:r.pathname,expectsStatus:y.status!==void 0,judgesRedirects:!y.listsSuccess,async open(d){const l=await(0,N.L)(r,x,g,d),v={
...y,isCompared:d.readsAnswers};return{send(h){const E=new U.F(v,a,h),S=l.send(i,E);return S.waitsFor=()=>E.awaitsEvent?`${E.status} with no event`:"",S},close:()=>l.close()}}}}})}),85189:((ie,Q,n)=>{
n.d(Q,{F:()=>L});var _=n(23689),m=n(38522),p=n(87206);const U=64*2**20,N={finishFlush:m.constants.Z_SYNC_FLUSH,maxOutputLength:U},T=F=>(0,m.brotliDecompressSync)(F,{...N,finishFlush:m.constants.BROTLI_OPERATION_FLUSH}),
b=F=>(0,m.unzipSync)(F,N),x=F=>(0,m.inflateRawSync)(F,N),M=new Map([["br",[T]],["gzip",[b]],["x-gzip",[b]],["deflate",[b,x]]]);class g{isPartial=!1;unpackers;kept=[];size=0;constructor(P=""){this.unpackers=
M.get(P.toLowerCase())??[]}get isPacked(){return this.unpackers.length>0}add(P,I){if(this.size>=I){this.isPartial=!0;return}this.kept.push(P),this.size+=P.length}bytes(){const P=Buffer.concat(this.kept);
for(const I of this.unpackers)try{return I(P)}catch(B){(0,p.$N)(B)==="ERR_BUFFER_TOO_LARGE"&&(this.isPartial=!0)}return P}}const O=/^(ping|keep[-_ ]?alive|heart[-_ ]?beat)$/i;class w{decoder=new TextDecoder;line="";endedInReturn=!1;type="";data=[];read(P){
const I=this.decoder.decode(P,{stream:!0});if(I==="")return[];const B=I.slice(this.endedInReturn&&I.startsWith(`
`)?1:0).split(/\r\n|\r|\n/);return this.endedInReturn=I.endsWith("\r"),B[0]=this.line+(B[0]??""),this.line=B.pop()??"",B.flatMap(Z=>this.take(Z)??[])}take(P){if(P==="")return this.finish();const[,I,B=""]=/^(event|data)(?:: ?(.*))?$/s.
exec(P)??[];I==="event"&&(this.type=B),I==="data"&&this.data.push(B)}finish(){const{type:P,data:I}=this;this.type="",this.data=[];const B=I.join(`
`);if(P.toLowerCase()==="error")return{isError:!0,data:B};const Z=P===""||P==="message"?B.trim():P;return I.length===0||Z===""||O.test(Z)?void 0:{isError:!1,data:B}}}var r=n(7722),i=n(11848);const y=256*
1024,a={fields:300,items:3,key:40},d=F=>/^[a-z_][\w-]*$/i.test(F)&&F.length<=a.key?`.${F}`:void 0;function l(F){const P=new Map,I=[["$",F]];for(const[B,Z]of I){if(P.size===a.fields)return P.set("more",
"");if(Array.isArray(Z))P.set(B,Z.length>0?"[\u2026]":"[]"),I.push(...Z.slice(0,a.items).map((oe,ne)=>[`${B}[${ne}]`,oe]));else if((0,r.u4)(Z)){const oe=Object.entries(Z).slice(0,a.fields);P.set(B,oe.
length>0?"{\u2026}":"{}");for(const[ne,ce]of oe)d(ne)&&I.push([`${B}${d(ne)}`,ce])}else P.set(B,JSON.stringify(Z))}return P}function v(F){const P=(0,i.qF)(F);if(P!==void 0)return l(P);const[,I]=/<title>([^<]*)/i.
exec(F)??[],B=new Map([["$",JSON.stringify(F.trim())]]);return I===void 0?B:B.set("its title",JSON.stringify(I.trim()))}const h=16*1024,E=Buffer.alloc(0),S=/charset="?(iso-8859-1|latin-?1|windows-1252)/i,
C=/^text\/event-stream/i;function W(F,P){const I=F.findIndex((B,Z)=>Z%2===0&&B.length===P.length&&String(B).toLowerCase()===P);return I===-1?void 0:String(F[I+1])}class L{expected;asked;done;status=0;isComplete=!1;failed=!1;isTolerated=!1;isAsExpected=!1;lacksText=!1;defect;redirect;raw=[];parsed;location;endless=!1;size=0;charset="\
utf8";text;body;tail=E;events;event;constructor(P,I,B){this.expected=P,this.asked=I,this.done=B}onHeaders(P,I){const{expected:B}=this;this.status=P,this.raw=I,this.failed=B.status?!B.status.test(String(
P)):P>=400,this.isTolerated=!this.failed&&P>=300&&B.listsSuccess===!0;const Z=W(I,"content-type")??"";this.endless=C.test(Z),this.endless&&P<300&&P!==204&&!this.failed&&this.asked.request.method!=="HE\
AD"&&(this.events=new w),S.test(Z)&&(this.charset="latin1"),B.text!==void 0&&this.isChecked&&(this.text=Buffer.from(B.text,this.charset),this.lacksText=!0),P>=300&&P<400&&(this.location=W(I,"location")),
(this.failed||this.text||this.events||this.isKeptWhole||B.isCompared&&!this.endless)&&(this.body=new g(W(I,"content-encoding")))}onData(P){const{body:I}=this;if(this.size+=P.length,!I)return this.endless;
const B=this.expected.isCompared&&!this.failed?y:h;return I.add(P,this.isKeptWhole||I.isPacked&&!this.failed?U:B),I.isPacked?this.endless&&(this.tail=E,this.events&&=new w,this.search(I.bytes())):this.
search(P),this.endless?this.event?.isError===!0||!this.lacksText&&!this.awaitsEvent:!1}onComplete(){this.isComplete=!0;const{status:P,failed:I,location:B,body:Z}=this;this.lacksText&&Z?.isPacked&&!this.
endless&&this.search(Z.bytes());const oe=this.isChecked?this.flaw():void 0,ne=I||oe!==void 0;this.isAsExpected=!ne;const{origin:ce,request:D}=this.asked;B!==void 0&&(this.redirect=(0,_.Vr)(P,B,ce+D.path));
const f=ne||this.isTolerated?void 0:this.redirect,V=ne||P>=300||this.endless?void 0:this.size,H=this.expected.isCompared&&Number(V)<=y;this.done({name:f??`${P}${oe?` ${oe}`:""}`,failed:ne,size:V,fields:H?
v(Z?.bytes().toString(this.charset)??""):void 0,detail:ne||B!==void 0?this.excerpt:void 0})}onError(P){this.done({name:P,failed:!0})}headers(P){return this.raw.flatMap((I,B)=>B%2===0&&String(I).toLowerCase()===
P?String(this.raw[B+1]):[])}json(){return this.parsed??={json:(0,i.qF)(this.event?.data??this.body?.bytes().toString(this.charset)??"")},this.parsed.json}excerpt=()=>this.location===void 0?this.body?.
bytes().toString(this.charset,0,h)??"":`Location: ${this.location.replace(/[?#].*/,"")}`;get awaitsEvent(){return this.events!==void 0&&!this.event&&(!this.text||this.expected.json!==void 0)}get isChecked(){
return!this.failed&&!this.isTolerated}get isKeptWhole(){return this.expected.json!==void 0||this.expected.keepsBody===!0}search(P){const{text:I}=this;if(I&&this.lacksText){const B=Buffer.concat([this.
tail,P]);this.lacksText=!B.includes(I),this.tail=B.subarray(-I.length)}for(const B of this.events?.read(P)??[])(B.isError&&I?this.lacksText:!this.event)&&(this.event=B)}flaw(){const P=this.expected.json?.
find(({path:B,value:Z})=>!(0,i.ie)(B.find(this.json()),Z)),I=this.isKeptWhole?P!==void 0||this.lacksText:this.lacksText&&this.body?.isPacked;return this.event?.isError?this.defect="with an error event":
this.awaitsEvent?this.defect="with no event":I&&this.body?.isPartial&&(this.defect=`with over ${U/2**20} MB, too much to read`),this.defect??(this.lacksText?"without the expected text":P&&`with anothe\
r ${P.path.text}`)}}}),34481:((ie,Q,n)=>{n.d(Q,{L:()=>O,Y:()=>b});var _=n(87206),m=n(42191),p=n(33616);const U=1500,N=2**20,T=/^HTTP\/1\.\d 100[ \r]/;function b({username:w,password:r}){const i=Buffer.
from(unescape(`${w}:${r}`),"latin1").toString("base64");return w||r?`Basic ${i}`:void 0}function x(w,r){const i=w.read.bind(w);return w.read=y=>{const a=i(y);for(let d=0;a&&r()&&T.test(a.toString("lat\
in1",d,d+13));)a.write("102",d+9),d=a.indexOf(`\r
\r
`,d)+4;return a},w}function M(w,r,i,y){const a=`${w.hostname}:${(0,p.HM)(w)}`;return(d,l)=>r.connect({path:a,headers:[...i,"host",a]},(v,h)=>{if(v)return l(v,null);if(h.statusCode===200)return y({...d,
httpSocket:h.socket},l);h.socket.destroy(),l(new Error(`${h.statusCode} from the proxy`),null)})}function g(w,r,i){const y={host:(0,p.w4)(w),port:(0,p.HM)(w)};return(a,d)=>{r(y).catch(()=>{}).then(l=>l?
i({...a,hostname:"127.0.0.1",port:String(l)},d):d(new Error("ECONNREFUSED"),null))}}async function O(w,r,i,{cwd:y,env:a,outerPortOf:d}){(await Promise.resolve().then(n.t.bind(n,78877,23))).setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:v,Client:h}=await n.e(752).then(n.t.bind(n,24371,19)),E=v({ca:r.ca&&(0,m.RZ)(r.ca,y),rejectUnauthorized:!r.insecure,timeout:i}),S=d?
g(w,d,E):E,C=(0,p.iJ)(w,a),W=C&&b(C),L=W?["proxy-authorization",W]:[],F=w.protocol==="http:"?C:void 0,P=Z=>{if(!F)return Z;const oe=Z.headers.some((ne,ce)=>ce%2===0&&ne==="host")?[]:["host",w.host];return{
...Z,path:w.origin+Z.path,headers:[...Z.headers,...oe,...L]}};function I(){const Z=C&&!F?new h(C.origin):void 0,oe=Z?M(w,Z,L,S):S,ne=(V,H)=>oe(V,(ee,q)=>{if(ee)return H(ee,null);const k=x(q,()=>f.awaitsHead);
H(null,k)}),ce={headersTimeout:0,bodyTimeout:0,keepAliveTimeout:U,maxHeaderSize:N},D=new h((F??w).origin,{connect:ne,...ce}),f={client:D,awaitsHead:!1,destroy:()=>{Promise.all([D.destroy(),Z?.destroy()])}};
return f}const B=[];return{send(Z,oe){const ne=B.pop()??I();let ce=!1,D=!1;function f(){D=!0,B.push(ne)}return ne.awaitsHead=!0,ne.client.dispatch(P(Z),{onConnect(){},onHeaders(V,H){return ne.awaitsHead=
V<200,V>=200&&oe.onHeaders(V,H),!0},onData(V){return ce||!oe.onData(V)||(ce=!0,oe.onComplete(),queueMicrotask(ne.destroy)),!0},onComplete(){ce||(f(),oe.onComplete())},onError(V){if(ce)return;ne.client.
destroyed||f();const H=(0,_.$N)(V);oe.onError(H===void 0||H.startsWith("UND_")?V.message:H)}}),()=>{D||ne.destroy()}},close:()=>B.splice(0).forEach(Z=>Z.destroy())}}}),11848:((ie,Q,n)=>{n.d(Q,{U1:()=>M,
bE:()=>g,e1:()=>w,ie:()=>r,qF:()=>O});var _=n(57975),m=n.n(_),p=n(50393),U=n(88343),N=n(87206),T=n(7722),b=n(92413);function x(i){try{const y=(0,p.wE)(i.trim());return{text:i.trim(),find(a){const d=a===
void 0?[]:y.query(a).values();return d.length>1?d:d[0]}}}catch(y){const a=(0,N.bD)(y).replace(/ \('.*$/s,"");throw new T.FQ(`"${i}" is not a JSONPath (${a}). Write it like $.items[0].id.`)}}const M=(0,T.
Uy)("a JSONPath such as $.id",x),g=(0,b.G)("payload",U.g1P(U.YjP(),U.L5J(),{error:'must be a map of "JSONPath: value" pairs.'}).refine(i=>Object.keys(i).length>0,"is empty, so any answer would do. Wri\
te it like { $.paid: true }.").transform((i,y)=>Object.entries(i).flatMap(([a,d])=>{try{return{path:x(a),value:d}}catch(l){return y.issues.push({code:"custom",input:a,path:[a],message:(0,N.bD)(l)}),[]}})));
function O(i){const y=/\d{16}/.test(i)?i.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi,a=>/^-?\d{16,}$/.test(a)?JSON.stringify(T.rv+a):a):i;try{return JSON.parse(y.replace(/^\uFEFF/,""))}catch{return}}const w=i=>typeof i==
"string"?i.replace(T.rv,""):(0,T.aB)(i);function r(i,y){return i===void 0?!1:typeof i=="object"||typeof y=="object"?(0,_.isDeepStrictEqual)(i,y):typeof i=="string"&&typeof y=="number"?i.trim()!==""&&Number(
i)===y:w(i)===w(y)}}),62397:((ie,Q,n)=>{n.d(Q,{A0:()=>g,EV:()=>d,KI:()=>a,gw:()=>i,iY:()=>y,rl:()=>r,zE:()=>M});var _=n(94131),m=n(7722),p=n(92413),U=n(35703),N=n(32528),T=n(34481),b=n(11848);const x=(0,m.
wC)("a status such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),M={method:(0,m.yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:N.b3,body:U.rf.optional().describe("Text, or a\
 map or list to send as JSON"),expect:(0,m.HP)({status:(0,m.h9)(x).optional(),body:(0,p.G)("payload",m.Qq).optional(),json:b.bE.optional()}).optional().describe("`status` (one or a list, such as 200 o\
r 2xx; default: below 400), text that the `body` contains, and `json`, a map from JSONPaths to values. If a 2xx is listed, `body` and `json` are only for that. If none is, redirects must lead [where t\
hey did in the baseline](verdict.md#redirects)")},g={ca:(0,p.G)("file",m.Qq).optional().describe("A PEM certificate to trust, or the path of one"),insecure:m.Jt.prefault(!1).describe("Do not check the\
 server's certificate")},O=["transfer-encoding","keep-alive","upgrade","expect"];function w(l,v,h=""){const E=Buffer.byteLength(h);return l==="content-length"&&v!==String(E)?`is not the body's length,\
 which is ${E}. Remove it: it is set for you.`:O.includes(l)||l==="connection"&&!/^(close|keep-alive)$/i.test(v)?"cannot be sent by a probe, which makes plain requests. Remove it.":void 0}const r=({headers:l={},
body:v})=>Object.entries(l).flatMap(([h,E])=>{const S=w(h.toLowerCase(),E,v);return S?[{path:["headers",h],message:S}]:[]}),i=(l="")=>/^\s*(\[|\{(?!\{))/.test(l);function y(l,v,...h){const E=(0,T.Y)(l),
S=h.flatMap((C={})=>Object.entries(C)).map(([C,W])=>[C.toLowerCase(),W]);return{"user-agent":_._O,...E&&{authorization:E},...i(v)&&{"content-type":"application/json"},...Object.fromEntries(S)}}const a=({
status:l=[]}={})=>l.some(v=>v.startsWith("2")),d=({status:l,body:v,json:h}={})=>({status:l&&new RegExp(l.join("|").replace(/x/gi,".")),listsSuccess:a({status:l}),text:v,json:h})}),55242:((ie,Q,n)=>{n.
d(Q,{_:()=>ee,u:()=>q});var _=n(7722),m=n(21579),p=n(32528);const U=(0,p._y)({use:"Runs a shell command on this machine. Exit 0 is a success, and its running time is its latency.",kind:"request",shape:{
run:_.K$.describe("Run by `sh -e`"),interval:p.YP,timeout:p.wR},build:({run:k,interval:K,timeout:J})=>({kind:"request",rate:1e3/K,timeout:J,open:z=>Promise.resolve({send(re){const se=z.launch(k),ue=()=>{
se.stop(0)};return se.exited.then(de=>{const fe=de!==0;re({name:`exit ${de}`,failed:fe,detail:fe?()=>(0,m.aN)(se.output()).error??"":void 0}),ue()}),ue},close(){}})})});var N=n(33616),T=n(2417),b=n(62397);
const x=(0,p._y)({use:"Makes journeys of several requests at a fixed rate. [Flows](flows.md) has the keys of a step.",kind:"request",shape:T.I4,mistakes:T.Gi,build(k){const K=k.steps.map(J=>{const z=(0,T.
iM)(J.url,k.base_url)?.origin??new URL(J.url),re=J.expect?.status!==void 0;return{name:(0,T.Vb)(J),host:(0,N.w4)(z),port:(0,N.HM)(z),expectsStatus:re}});return{kind:"request",rate:k.rate,timeout:k.timeout,
host:K[0]?.host,port:K[0]?.port,steps:K,judgesRedirects:k.steps.some(({expect:J})=>!(0,b.KI)(J)),doubts:(0,T.c_)(k),verifies:k.verify!==void 0,open:async(J,z)=>(await n.e(758).then(n.bind(n,40758))).openJourneys(
k,J,z)}}});var M=n(49879),g=n(88343),O=n(87206),w=n(81670),r=n(97104),i=n(86828);const y=3e5,a=36e5;function d(k,K){const J=[];return i.K3D.parse(k).iterate({enter({name:z,from:re,to:se}){K(z)&&J.push(
k.slice(re,se))}}),J}function l(k){const K=d(k,se=>se==="VectorSelector").map(se=>se.replace(/^(\w+\s*\(\s*)+/,"")),J=se=>k.replace(/\s/g,"").includes(`${se}(`),z=se=>/^\s*with\s*\(/i.test(k)&&new RegExp(
`[(,]\\s*${/^\w*/.exec(se)?.[0]}\\s*=`).test(k),re=se=>/^([a-z_:][\w:.]*)?\s*(\{.*\})?$/is.test(se);return[...new Set(K)].filter(se=>re(se)&&!J(se)&&!z(se))}const v=/^(["'`]?)__name__\1\s*=/;function h(k){
const[K]=/^[\w:.]+/.exec(k)??[];if(K)return K;const J=i.K3D.parse(k).topNode.getChild("VectorSelector")?.getChild("LabelMatchers"),z=ue=>(J?.getChildren(ue)??[]).map(({from:de,to:fe})=>k.slice(de,fe)),
re=[...z("UnquotedLabelMatcher"),...z("QuotedLabelMatcher")],se=[...z("QuotedLabelName"),...re.filter(ue=>v.test(ue))];return se.length>0?`{${se.join()}}`:k}function E(k){const J=d(k,z=>z==="MatrixSel\
ector"||z==="SubqueryExpr").map(z=>/\[\s*([\w.]+)[^[]*$/.exec(z)?.[1]??"");return Math.max(0,...J.map(z=>(0,r.sQ)(z,{long:!0})||0))||void 0}const S=(k,K)=>`last_over_time(${k}[${Math.ceil(K)+1}ms])`,C=k=>`\
count(${S(h(k),a)})`,W=(k,K)=>`count(${k} unless ${S(k,K)})`,L="up == 0 or max by (job) (up) == 0",F=(k,K)=>`count(${S(k,K+y)} and on (job, instance) (${L})) unless count(${k})`,P=15e3,I=5e3,B={partial_response:"\
false",deny_partial_response:1,latency_offset:"1ms",nocache:1},Z=g.Ikc({data:g.L5J().optional(),error:g.KCZ([g.YjP(),g.Ikc({message:g.YjP()}).transform(({message:k})=>k)]).optional(),warnings:g.YOg(g.
YjP()).nullish(),isPartial:g.zMY().optional()});function oe({status:k,data:K},J){let z={};try{z=(0,w.Wp)(Z,K)}catch{}if(k!==200||!(0,_.u4)(z.data))throw new Error(`${J} answered ${k} without a result:\
 ${z.error??"check the URL and the headers"}`);const re=z.warnings?.find(se=>!se.startsWith("PromQL "));if(re??z.isPartial)throw new Error(`${J} answered only in part${re?`: ${re}`:""}`);return z.data}
function ne(k){let K;k.resultType==="vector"?K=k.result.map(z=>z.value??[0,"NaN"]):k.resultType==="matrix"?K=k.result.flatMap(z=>z.values??[[0,"NaN"]]):K=[k.result];const J={"+Inf":Number.MAX_VALUE,"-\
Inf":-Number.MAX_VALUE};return K.map(([,z])=>J[z]??Number(z.trim()||NaN))}function ce(k,K){let J=Object.entries(B);return async function z(re,se,ue){const de=J,fe={query:se,time:re,...Object.fromEntries(
de)},me=await(0,w.kA)(k.href,{params:fe,headers:K,signal:ue,timeout:I,redirects:5}).catch(ye=>Promise.reject(new Error(`cannot reach ${k.host}: ${(0,O.bD)(ye)}`))),we=me.status===400?de.filter(([ye])=>new RegExp(
`\\b${ye}\\b`).test(me.data)):[];return we.length===0?ne(oe(me,k.host)):(J=J.filter(ye=>!we.includes(ye)),z(re,se,ue))}}const D=k=>k.length===0?void 0:`there is no series of ${[...new Set(k.map(h))].join(
" or ")}: correct the name, or set \`may_be_absent: true\` if it appears only once something has happened`,f=(0,p._y)({use:"Runs a PromQL query. The probe's name is its metric.",kind:"gauge",shape:{query:_.
Qq.describe("An instant query with a result of any type"),url:_.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`"),interval:p.YP,headers:p.b3,on_empty:(0,_.
yL)(["no_data","zero"]).prefault("no_data").describe("What a result with no series means"),may_be_absent:_.Jt.prefault(!1).describe("The query's metrics may have no series at all, as a counter that wa\
s never raised"),lag:(0,r.p0)(0,r.d_).optional().describe("How long a phase runs before samples count. Default: the query's longest range, else 15s")},build:({query:k,url:K,interval:J,headers:z,on_empty:re,
may_be_absent:se,lag:ue})=>({kind:"gauge",unit:"number",interval:J,lag:ue??E(k)??P,open({env:de,monitoringUrl:fe}){const me=_.q3.safeParse(K??fe??(de.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!me.
success)throw(0,O.Gq)("The monitoring URL is not a URL.","Start it with http:// or https://.");const we=new URL(me.data);we.pathname=`${we.pathname.replace(/\/+$/,"")}/api/v1/query`;const ye=ce(we,z);
let _e=se?[]:l(k);return Promise.resolve(async(xe,je)=>{const Ce=Date.now()/1e3,Pe=xe===void 0?[]:l(k),Ee=async ge=>(await Promise.all(ge.map(be=>ye(Ce,be,je)))).some(({length:be})=>be>0),Re=async ge=>await Ee(
[`count(${ge})`])||Ee([C(ge)]),[Ae,Se,ke,Le]=await Promise.all([ye(Ce,k,je),Ee(Pe.map(ge=>W(ge,xe??0))),Ee(/\babsent/.test(k)?[]:Pe.map(ge=>F(ge,xe??0))),Promise.all(_e.map(Re))]);_e=_e.filter((ge,be)=>!Le[be]);
const Te=D(_e);if(ke)throw new Error("its series have gone, since their target does not answer the scrapes");if(Ae.length>0)return{values:Ae,stale:Se,doubt:Te};if(re==="zero")return{values:[0],stale:Se,
doubt:Te,empty:!se};throw new Error("the query matches no series: correct it, or set `on_empty: zero`")})}})});var V=n(77030);const H=(0,p._y)({use:"Opens a connection, and closes it.",kind:"request",
shape:{address:_.sR.describe("host:port"),rate:p.TS,timeout:p.wR},build:({address:k,rate:K,timeout:J})=>({kind:"request",rate:K,timeout:J,host:k.host,port:k.port,connectsOnly:!0,open:()=>Promise.resolve(
{send(z){const re=(0,V.connect)(k,()=>{z({name:"connected",failed:!1}),re.destroy()});return re.on("error",se=>z({name:(0,O.$N)(se)??se.message,failed:!0})),()=>re.destroy()},close(){}})})}),ee=new Map(
[["http",M.L],["flow",x],["tcp",H],["command",U],["prometheus",f]]),q=(0,_.VK)(new Map([...ee].map(([k,{schema:K}])=>[k,K])))}),18991:((ie,Q,n)=>{n.d(Q,{Eq:()=>T,OG:()=>M,oz:()=>b});var _=n(97104),m=n(
87479),p=n(25594);const U=1e4,N=g=>`${(0,_.a3)(Math.ceil(g/1e3)*1e3||1e3)} left`;function T({done:g,total:O,left:w,running:r}){const i=r.length>2?`${r.length} running`:(0,m.pj)(r.join(", "));return`  ${(0,p.
fj)([`${g} of ${O} trials`,`about ${N(w)}`,i]," \xB7 ")}`}function b({phase:g,left:O,latency:w,errorRate:r,waitingFor:i}){const y=[i===void 0?g:`waiting for ${(0,m.pj)(i)}`,O!==void 0&&N(O),w!==void 0&&
`p95 ${(0,_.a3)(w)}`,r!==void 0&&`errors ${(0,_.l9)(r)}`];return`  ${(0,p.fj)(y," \xB7 ")}`}const x=({left:g,latency:O,errorRate:w,waitingFor:r})=>(g??O??w??r)===void 0;function M(g,O){let w=0;return r=>{
const i=O()-w<U;if(!(r.type==="progress"?i||x(r):r.type==="trials"&&i))switch(w=O(),r.type){case"progress":return b(r);case"trials":return T(r);case"phase":return`  ${r.phase}${r.length?` (${(0,_.a3)(
r.length)})`:""}`;case"step":return`  ${(0,m.pj)(r.text)}`;case"experiment":return`Experiment: ${(0,m.pj)(r.name)}`;case"outcome":return`
${(0,m.yz)(r.result,{color:g})}
`;case"warning":return`Warning: ${(0,m.pj)(r.message)}`}}}}),81670:((ie,Q,n)=>{n.d(Q,{EN:()=>b,FN:()=>U,Wp:()=>x,kA:()=>T});var _=n(87206),m=n(97104),p=n(33616);const U=M=>URL.canParse(M)?new URL(M).host:
"an invalid URL";function N(M){if(!M)return!1;const{protocol:g,hostname:O,username:w,password:r}=M,i=w?{username:decodeURIComponent(w),password:decodeURIComponent(r)}:void 0;return{protocol:g,host:O,port:(0,p.
HM)(M),auth:i}}async function T(M,{timeout:g,direct:O,signal:w,redirects:r=0,...i}){const{default:y}=await n.e(789).then(n.bind(n,89789)),a=AbortSignal.timeout(g);try{return await y.request({...i,url:M,
proxy:!O&&N((0,p.iJ)(new URL(M),process.env)),signal:w?AbortSignal.any([w,a]):a,maxRedirects:r,maxContentLength:2**25,responseType:"text",validateStatus:null})}catch(d){const l=a.aborted?`no answer in\
 ${(0,m.a3)(g)}`:(0,_.$N)(d);throw new Error(l??"no answer")}}function b({status:M,data:g}){if(M!==200)throw new Error(`status ${M}`);return g}function x(M,g){try{return M.parse(JSON.parse(g))}catch{throw new Error(
"an answer in the wrong format")}}}),53001:((ie,Q,n)=>{n.d(Q,{HQ:()=>U,cT:()=>m,oI:()=>T,u3:()=>p});var _=n(42090);const m=b=>[...new Set([...b.matchAll(/^\/proc\/(\d+)\//gm)].map(([,x])=>Number(x)))];
async function p(b,x,M,g){const O=`/proc/${g??(b.kind==="container"?b.pid:"self")}/net`,w=x?.toString(16).toUpperCase().padStart(4,"0")??"[0-9A-F]{4}",{stdout:r}=await b.host.exec((0,_.sh)(`grep -hE '\
:${w} [0-9A-F:]+ 0A ' ${O}/tcp ${O}/tcp6`,M));return N(b,r.match(/.+/g)?.map(i=>i.trim().split(/\s+/)[9])??[],M)}async function U(b,x,M){const{stdout:g}=await b.host.exec((0,_.sh)(`grep -F ${(0,_.hD)(
` ${x}`)} /proc/self/net/unix`,M)),O=[...g.matchAll(/ 00010000 \w+ \w+ +(\d+) (.*)/g)];return N(b,O.flatMap(([,w,r])=>r===x?w:[]),M)}async function N(b,x,M){if(x.length===0)return[];const g=await b.host.
exec((0,_.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${x.join("|")}).$'`,M)),O=m((g.stdout.match(/^\/proc.*\n(?=l)/gm)??[]).join(""));return O.length>0||M==="root"?O:N(b,x,"root")}async function T(b,x){
const{stdout:M}=await b.host.exec((0,_.sh)("echo $$; cat /proc/[0-9]*/stat",x)),g=[...M.matchAll(/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,i,y="",a,d,l=""])=>({pid:Number(i),
name:y,parent:Number(a),session:Number(d),born:l})),O=new Map(g.map(i=>[i.pid,i])),w=i=>{const y=O.get(i)?.parent;return y?[y,...w(y)]:[]},r=parseInt(M);return{all:g,ancestors:w,shell:r,guardSession:O.
get(r)?.session}}}),32090:((ie,Q,n)=>{n.d(Q,{I:()=>T});var _=n(73024),m=n.n(_),p=n(76760),U=n.n(p);function N(b){return(0,_.existsSync)((0,p.join)(b,".git"))?b:(0,p.dirname)(b)===b?void 0:N((0,p.dirname)(
b))}const T=({cwd:b,workflow:x})=>x?.workspace??N(b)??b}),65821:((ie,Q,n)=>{n.d(Q,{k:()=>N});const _=T=>T.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function m(T){const b=T.replace(/\[(!?)([^\]]+)\]|\*+|./gs,
(x,M,g)=>{if(x.startsWith("*"))return".*";if(x==="?")return".";if(g===void 0)return _(x);const O=g.replace(/(\w)-(\w)|./gs,(w,r,i="")=>r!==void 0&&r<=i?w:_(w));return`[${M&&"^"}${O}]`});return new RegExp(
`^${b}$`,"is")}const p=1e4,U=new Map;function N(T,b){const x=U.get(T)??m(T);return U.size<p&&U.set(T,x),x.test(b)}}),35703:((ie,Q,n)=>{n.d(Q,{Ed:()=>b,FX:()=>U,Wt:()=>T,rf:()=>x});var _=n(88343),m=n(7722),
p=n(92413);const U=M=>!/[^\t\x20-\x7e\xa0-\xff]/.test(M),N=(0,m.d_)("text",{type:["string","number","boolean"]},M=>{if(!U(M.trim()))throw new m.FQ("holds a character that a header cannot carry.");return M.
trim()}),T=(0,m.Tj)(N).refine(M=>Object.keys(M).every(g=>/^[\w!#$%&'*+.^`|~-]+$/.test(g)),"has a name that is not a header name."),b=M=>(0,p.G)("payload",_.vkY(g=>typeof g=="object"?M(g):g,m.Qq).meta(
{type:["string","number","boolean","object","array"]})),x=b(m.aB)})};
