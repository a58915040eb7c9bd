export const id=72,ids=[72],modules={53935:((ce,G,r)=>{r.d(G,{E:()=>i});var $=r(80003),w=r(78277),y=r(7722);const K=/^(Bearer|Basic|Token) /i,I=/\{\{.*?\}\}|^[a-z-]+ |[\w.-]+=(?!=)|([^\s;,"{]{6,})/gi,
j=h=>h.map(({text:u})=>u).join("");function O({name:h},u){return u.spare(`\${${h}}`),`\${${h}}`}const R=(h,u)=>h.name&&u.hide(h.text)!==h.text?O(h,u):h.text;function T(h,u){u.add(j(h)),u.addUrl(j(h),{
whole:!0});for(const{name:v,text:c}of h)v&&u.addSent(c);return h.map(v=>v.name?O(v,u):v.text&&w.v5).join("")}function D(h,u){return["",K.exec(h)?.[0],/^[\w.-]+=/.exec(h)?.[0]].flatMap(c=>c??[]).flatMap(
c=>{const l=u.variableOf(h.slice(c.length));return l?c+O({text:"",name:l},u):[]})[0]}function L(h,u,v){const c=j(h),g=!(h.every(({name:A,text:z})=>A?(0,$.RO)(A):z==="")&&!(0,$.eh)(u))&&v.addHeader(u,c),
m=h.length>1||(0,w.Fl)(c),S=A=>A.name?(!(0,$.L$)(u)&&!(0,$.RO)(A.name)&&v.addSent(A.text),O(A,v)):!g||A.text===""?A.text:m?(0,$.eh)(u)?A.text.replace(I,(z,Z)=>Z?w.v5:z):A.text:D(c,v)??(K.exec(c)?.[0]??
"")+w.v5;return h.map(S).join("")}function _(h,u,v){for(const{name:c,text:l}of h)c&&!(0,$.RO)(c)&&!(0,$.RO)(u)&&v.addSent(l);return v.addTyped(j(h)),h.map(c=>c.name?O(c,v):c.text.replace(y.rv,"")).join(
"")}function b(h){const u=/^(\s*\w+:\/\/[^:?#@]*:)([^?#]*)@/.exec(h),v=u?.[1]?.length??0,c=h.indexOf("?"),l=c<0?[]:[...h.slice(c).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)];return[...u?[[v,u[0].length-1]]:
[],...l.map(({index:g,0:m,1:S=""})=>[c+g+S.length,c+g+m.length])]}function d(h,u){const v=j(h),c=b(v);let l=0;const g=m=>{const S=l,A=l+m.text.length;l=A;const z=m.name?c.filter(([Z,se])=>Z<A&&S<se):[];
for(const[Z,se]of(0,$.RO)(m.name??"")?[]:z)u.addSent(v.slice(Math.max(Z,S),Math.min(se,A)));return z.length>0?O(m,u):R(m,u)};return h.map(g).join("")}function a(h,u){for(const[v,{name:c,text:l}]of h.entries()){
if(!c)continue;const g=/[a-z\d]*$/i.exec(j(h.slice(0,v)).slice(-100))?.[0]??"",m=/^[a-z\d]*/i.exec(j(h.slice(v+1)))?.[0]??"";(g||m)&&u.addJoined(l,g+l+m)}}function i(h,u,v,c){switch(c.addUrl(j(h)),a(h,
c),u){case"secret":return v===void 0?T(h,c):L(h,v,c);case"payload":return _(h,v??"",c);case"host":return d(h,c);case"file":case"shell":case void 0:return h.map(l=>R(l,c)).join("")}}}),87697:((ce,G,r)=>{
r.d(G,{Kn:()=>b,YB:()=>T,lc:()=>D,vP:()=>L});var $=r(4216),w=r(30012),y=r(91851),K=r(73436),I=r(7722),j=r(97104),O=r(26917);const R=d=>Array.isArray(d)?d:[];function T(d){const a=R(d).filter(I.u4).map(
({name:i,type:h})=>({name:String(i??h).trim().replace(/\s+/g," "),kind:y._.get(String(h).toLowerCase())?.kind}));return{requests:a.filter(({kind:i})=>i!=="gauge").map(({name:i})=>i),gauges:[...a.filter(
({kind:i})=>i==="gauge").map(({name:i})=>i),K.FI]}}function D(d,a,i,h){return R(d).flatMap((u,v)=>{try{return typeof u=="string"?[h(u)]:[h(JSON.stringify(u))]}catch(c){if(!(c instanceof I.FQ))throw c;
return i.add([...a,v],c.message),[]}})}function L(d,a){const i=R(d.dependencies).flatMap(u=>(0,I.u4)(u)?String(u.name).trim():[]),h={...T(d.probes),rates:(0,O.AX)(i)};return{success_criteria:D(d.success_criteria,
["success_criteria"],a,u=>(0,w.Ms)(u)?{text:u}:(0,K.Jn)(u,h)),stop_conditions:D(d.stop_conditions,["stop_conditions"],a,u=>(0,K.zB)(u,h,!0)),recovered_when:D(d.recovered_when,["recovered_when"],a,u=>(0,K.
Q7)(u,h))}}function _({subject:d,bound:a,phase:i},h,u){const v=h.faults.map(({target:A})=>A.kubernetes!==void 0);if(d.kind==="request")return h.probes.some(({kind:z})=>z==="request")||d.metric==="reco\
very_time"&&v.includes(!0)?void 0:"needs an http, flow, tcp or command probe to measure it. Add one under `probes`.";const c=(0,O.AX)(h.dependencies.map(({name:A})=>A)).includes(d.gauge),l=c?{kind:"ga\
uge",name:d.gauge,...$.jn}:h.probes.find(({name:A})=>A===d.gauge);if(l?.kind!=="gauge"){const A=d.gauge===K.FI;return v.includes(A)?void 0:`is measured only on ${A?"Kubernetes":"host and container"} t\
argets.`}const m=[...u?[]:[i==="during"?"duration":"baseline"],...a.times===void 0?[]:["baseline"]].find(A=>h[A]<l.lag+l.interval);if(!m)return;const S=(0,j.a3)(l.lag+l.interval);return c?`would get n\
o sample. Make \`${m}\` at least ${S}.`:`would get no sample, since those of ${l.name} count only after a lag of ${(0,j.a3)(l.lag)}. Make \`${m}\` at least ${S}, or set the probe's \`lag\`.`}function b(d,a){
for(const i of["success_criteria","stop_conditions","recovered_when"])for(const[h,u]of d[i].entries()){const v=u.subject&&_(u,d,i!=="success_criteria");v&&a.add([i,h],v)}}}),26917:((ce,G,r)=>{r.d(G,{AX:()=>_,
gF:()=>b,lZ:()=>D,or:()=>O});var $=r(4216),w=r(52518),y=r(7722),K=r(92413);const I={http:80,https:443,ws:80,wss:443,redis:6379,rediss:6379,postgres:5432,postgresql:5432,mysql:3306,mariadb:3306,mongodb:27017,
amqp:5672,amqps:5671,nats:4222,memcached:11211},j=/^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is;function O(d){const[,a="",i="",h="",u,v=""]=j.exec(
d.trim())??[],c=i.toLowerCase().split(/[+:]/),l=c.includes("srv")?void 0:c.map(S=>I[S]).find(Boolean),g=u?Number(u):l;if(!h||!g||g>65535)return;const m=["http","https"].find(S=>S===i.toLowerCase());return{
host:h.replace(/[[\]]/g,"").toLowerCase(),port:g,scheme:m,before:a,after:v}}const R="host:port, or a URL such as http://127.0.0.1:8081",T=(0,y.Uy)(R,d=>{const a=O(d);if(!a)throw new y.FQ(`must be ${R}\
.`);return a}),D=(0,y.HP)({name:(0,y.wC)("a name of letters, digits, dashes and underscores",/^[a-z][\w-]*$/i),address:(0,K.G)("host",T).optional().describe("host:port, or an http:// or https:// URL, \
as the service dials it"),env:(0,y.wC)("a variable's name, without the $",/^[a-z_]\w*$/i).optional().describe("The variable that holds the address. Needs no root"),client:y.n8.optional().describe("The\
 container that dials it"),ca:(0,K.G)("file",y.Qq).optional().describe("For https: a PEM certificate to verify it against, or the path of one")});function L({address:d,env:a,client:i},h){if(d&&a===void 0)
return{host:d.host,port:d.port,scheme:d.scheme,client:i};if(d||a===void 0)return[[],"needs exactly one of `address` and `env`."];if(i!==void 0)return[["client"],"cannot be used beside `env`, which rea\
ches no container. Give `address`."];const u=Object.hasOwn(h,a)?h[a]?.trim():void 0;if(!u)return[["env"],`needs the variable ${a}, which is not set. Set it to the address that the service uses.`];const v=/^\d+$/.
test(u),c=O(v?`localhost:${u}`:u);if(!c)return[["env"],`needs an address in ${a}, which holds something else. Set it to one ${R}.`];const{before:l,after:g,...m}=c;return{...m,variable:{name:a,before:l,
after:g,portOnly:v}}}const _=d=>d.flatMap(a=>Object.values((0,$._q)(a)));function b(d,a,i,h){const u=d.map(({name:l})=>l);for(const[l,{dependency:g}]of a.faults.entries()){if(g===void 0||u.includes(g))
continue;const m=(0,y.ZA)(g,u)||` Declare it under \`dependencies\`, as { name: ${g}, address: \u2026 }.`;h.add(["faults",l,"dependency"],`there is no dependency named "${g}".${m}`)}const v=[...a.success_criteria,
...a.stop_conditions,...a.recovered_when],c=new Map;return d.flatMap((l,g)=>{const m=(q,J)=>h.add(["dependencies",g,...q],J),S=L(l,i);if(Array.isArray(S))return m(...S),[];const{name:A,ca:z}=l,{scheme:Z,
variable:se,client:de,host:ne,port:he}=S,ae=se?.name??`${de} ${(0,w.fy)(ne)?"":ne} ${he}`;c.has(ae)&&m([],`is the same as ${c.get(ae)}. Keep one of the two.`),c.set(ae,A);const le=v.some(({subject:q})=>q?.
kind==="gauge"&&q.gauge===(0,$._q)(A).calls),k=le||a.faults.some(q=>q.dependency===A&&q.readsHttp);k&&!Z&&m([se?"env":"address"],`must start with http:// or https:// for ${le?(0,$._q)(A).calls:"http_e\
rror"}.`),z!==void 0&&Z!=="https"&&m(["ca"],"is for an https:// address. Remove it.");const H=se!==void 0&&!(0,w.fy)(ne),E=k||H||a.opensTls&&de===void 0;return{...S,name:A,ca:z,readsHttp:Z==="http"||Z===
"https"&&E}})}}),39329:((ce,G,r)=>{r.d(G,{N:()=>T,u:()=>L});var $=r(38815),w=r(87206),y=r(7722);const K=40,I=1e5,j=[[/^\s*```/,"Remove the Markdown fence around it."],[/^\s*\/[/*]/,"A comment starts w\
ith #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/[{,].*\s\$[.\w]*\[/,"Inside { }, quote a JSONPath with brackets: '$.items[0].id'."],[/^\s*\t/,"Indent \
with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,"Quote a value that starts with *, &, @, ` or %."]],O=/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i,R=_=>_.slice(0,-1).
some(b=>b==="body"||b==="json")&&!_.includes("manifest"),T=_=>_.map((b,d)=>typeof b=="number"?`[${b}]`:`${d?".":""}${String(b)}`).join("");function D(_){let b=0;for(const{0:d,index:a}of _.matchAll(/[[\]{}]/g))
if(b=Math.max(0,b+("[{".includes(d)?1:-1)),b>10*K)return a;return _.search(/([-?] +){200}|^ {400}\w+:/m)}function L(_,b){const d=new $.HN,a=m=>{const{line:S,col:A}=d.linePos(m);return{file:b,line:Math.
max(1,S),column:A}},i=(m,S,A)=>({...a(m),message:S,hint:A,kind:"user_fixable"}),h=D(_);if(h>=0){const m=_.slice(0,h).split(`
`).length;throw new w.o9([{...i(0,"The file is nested too deeply.","Flatten it."),line:m}])}const u=(0,$.hR)(_,{lineCounter:d,prettyErrors:!1,uniqueKeys:!1,merge:!1}),v=u.flatMap(({errors:m,warnings:S})=>[
...m,...S].slice(0,1).map(({pos:[A],message:z})=>{const Z=_.split(`
`)[a(A).line-1]??"",[,se="Check the indentation and the quotes around here."]=j.find(([de])=>de.test(Z))??[];return i(A,`This is not valid YAML: ${z.replace(/: ".*"$/s,"")}.`,se)}));if(v.length>0)throw new w.
o9(v);let c=0;const l=new Set;function g(m){const S=new Map,A=new Map,z=new Map;(0,$.YR)(m,{Node(k,N){(0,$.Vj)(N)?z.set(N,A.get(N.source)):N.anchor&&A.set(N.anchor,N)}});const Z=k=>k?.range?.[0]??0,se=(k,N,H)=>new w.
o9([i(Z(k),N,H)]);function de(k,N){if(N>K)throw se(k,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++c>I)throw se(k,"The file expands to too many values.","Use fewer\
 aliases, or split it.");if(!(0,$.Vj)(k))return k;const H=z.get(k);if(H)return H;const E=l.has(k.source)?"An anchor does not reach past a line of ---. Repeat it in this document.":"Quote a value that \
starts with *.";throw se(k,`The alias *${k.source} has no anchor before it in this document.`,E)}function ne(k,N){if(!(0,$.jh)(k))throw se(k,"<< can only merge maps.","Give it an alias of a map, or a \
list of them.");const H=new Map,E=new Map;for(const q of k.items){const J=de(q.key,N);if(!(0,$.jn)(J))throw se(q.key,"A key must be text.","Quote a value that starts with { or [.");const ee=J.source??
String(J.value);if(H.has(ee))throw se(J,`The key "${ee}" is given twice.`,"Remove one, or split experiments with a line of ---.");if(ee!=="<<"){H.set(ee,q);continue}const te=de(q.value,N);for(const M of(0,$.
oP)(te)?te.items:[te])for(const[B,X]of ne(de(M,N),N+1))E.has(B)||E.set(B,X)}return new Map([...E,...H])}function he(k,N,H){const E=de(k,N.length);if(S.set(T(N),Z(H)),(0,$.oP)(E))return E.items.map((ee,te)=>he(
ee,[...N,te],ee));if((0,$.jh)(E)){const ee=[...ne(E,N.length)].filter(([te])=>N.length>0||!/^(x-|\$schema$)/.test(te));return Object.fromEntries(ee.map(([te,{key:M,value:B}])=>[te,he(B,[...N,te],M)]))}
if(!(0,$.jn)(E))return null;if(typeof E.value=="number"&&R(N)&&O.test(E.source??""))return(E.source??"").replace(/\D/g,"").length>15?y.rv+E.source:E.value;const q=typeof E.value=="number"&&String(E.value)!==
E.source&&!N.includes("manifest"),J=typeof E.value=="object"&&E.value!==null;return q||J?E.source:E.value}const ae=he(m.contents,[],m.contents);for(const k of A.keys())l.add(k);const le=k=>{const N=S.
get(T(k));return N===void 0&&k.length>0?le(k.slice(0,-1)):a(N??0)};return{file:b,line:le([]).line??1,value:ae,locate:le}}return u.map(g).filter(({value:m})=>m!==null)}}),51069:((ce,G,r)=>{r.d(G,{S:()=>K});
var $=r(7722),w=r(39329);function y(I){const[,j,O]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(I)??[];return j&&O?[`${j}.`,O.charAt(0).toUpperCase()+O.slice(
1)]:[I]}class K{source;page;written;problems=[];seen=new Set;constructor(j,O="safety",R=T=>T){this.source=j,this.page=O,this.written=R}fileOf(j){return this.source.locate(this.written(j)).file??this.source.
file}add(j,O){const R=this.written(j),T=(0,w.N)(R);if(this.seen.has(T)&&T)return;this.seen.add(T);const[D,L=`docs/${this.page}.md describes every key.`]=y(O),_=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.
test(D),b=`${T||"The document"}${_?"":":"} ${D}`;this.problems.push({...this.source.locate(R),message:b,hint:L,kind:"user_fixable"})}parse(j,O,R=[],T=[]){const D=j.safeParse(O);for(const L of D.error?.
issues??[]){const _=[...R,...L.path];if(L.code!=="unrecognized_keys")this.add(_,L.message);else{const b=[...L.message.split(", "),..._.length===0?T:[]];for(const d of L.keys.slice(0,20))this.add([..._,
d],`is not a known key.${(0,$.ZA)(d,b)} The keys here are ${b.join(", ")}.`)}}return D.data}}}),30914:((ce,G,r)=>{r.d(G,{S1:()=>I,fG:()=>K,n$:()=>j});var $=r(73024),w=r.n($);const y={default:r.ab+"def\
ault.yml",dev:r.ab+"dev.yml",enterprise:r.ab+"enterprise.yml"},K=Object.keys(y),I=O=>Object.hasOwn(y,O),j=O=>(0,$.readFileSync)(y[O],"utf8")}),97235:((ce,G,r)=>{r.d(G,{D4:()=>L,Gt:()=>_,io:()=>T,uq:()=>b});
var $=r(73024),w=r.n($),y=r(76760),K=r.n(y),I=r(87206),j=r(97104);const O=(d,a,i,h)=>new I.o9([{file:d,line:h,message:a,hint:i,kind:"user_fixable"}]),R=d=>O(d,"The file is larger than the limit of 1 M\
iB.","Split it into several files.");function T(d,a){try{const i=(0,$.statSync)(d);if(i.size>j.MB)throw R(a);if(i.isDirectory()||i.isCharacterDevice())throw new Error("it is not a file");return(0,$.readFileSync)(
d)}catch(i){if(i instanceof I.o9)throw i;if((0,I.$N)(i)==="ENOENT")return;throw O(a,`The file cannot be read: ${(0,I.$N)(i)??(0,I.bD)(i)}.`,"Check its path and its permissions.")}}function D([d,a]){return d===
254&&a===255||d===0?"utf-16be":d===255&&a===254||a===0?"utf-16le":"utf-8"}function L(d,a){if(d.length>j.MB)throw R(a);const i=new TextDecoder(D(d)).decode(d).replace(/^\uFEFF+/gm,"").replace(/\r+\n|\r/g,
`
`),h=c=>i.slice(0,c).split(`
`).length,u=i.search(/[\uFFFD\0]/);if(u>=0)throw O(a,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",h(u));const v=i.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if(v>=0)throw O(
a,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",h(v));return i}function _(d,a){const i=(0,y.relative)(d,a);return i.split(y.sep)[0]===".."||(0,y.isAbsolute)(i)?a:i.
split(y.sep).join("/")}const b=(d,a,i)=>[(0,y.resolve)(i,(0,y.dirname)(a),d),(0,y.resolve)(i,d)]}),91623:((ce,G,r)=>{r.d(G,{Wc:()=>O,_W:()=>y,j9:()=>I,jE:()=>K,uU:()=>w});var $=r(7722);const w={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},y={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},K=["safety_config.yaml","\
safety_config_default.yaml"],I=R=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${R?`{service=${JSON.stringify(R)}}`:""}[1m]))`,lag:0}),j=[[/cpu/,"cpu_stress"],[/mem/,"mem\
ory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"network_corrupt"],[/duplicat/,
"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_failure"],[/container.*(kill|stop)/,
"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/reset/,"connection_reset"],[/http|abort/,"http_error"],[
/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function O(R,T){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(R))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,D]=j.find(([L])=>L.test(R))??[];return D?` Did you mean "${D}"\
?`:(0,$.ZA)(R,T)}}),79183:((ce,G,r)=>{r.d(G,{f:()=>a,m:()=>d});var $=r(80003),w=r(78277),y=r(7722),K=r(92413),I=r(53935);const j=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,O=["description",
"tags","target","service","justification","data_classification","headers","expect","body","probes","checks","background","setup","teardown","dependencies","success_criteria","stop_conditions","recover\
ed_when","slo_guardrails","protected_services","global","environment_detection","cloud_providers","experiment_safety","service_discovery","audit","enterprise_controls","namespace_patterns","protected_\
service_tags","ignore","optional","known"];function R(i,h,u,{env:v,withheld:c,mistakes:l}){const g=Object.hasOwn(v,i)?v[i]:void 0,m=h===void 0?g:g||h;if(m===void 0&&/^(uuid|n)$/.test(i)&&u[0]==="probe\
s")l.add(u,`needs the variable ${i}, which is not set. For a new value each time, use a probe of type flow, and write {{${i}}}.`);else if(m===void 0&&u[0]!=="notifications"){const S=c?`${c}. Give a de\
fault`:"which is not set. Set it, or give a default";l.add(u,`needs the variable ${i}, ${S}: \${${i}:-value}.`)}return m??""}function T(i,h,u){const v=[];let c=0;for(const{0:l,1:g,2:m,3:S,index:A}of i.
matchAll(j)){if(v.push({text:i.slice(c,A)}),c=A+l.length,m?v.push({text:R(m,S,h,u),name:m}):v.push({text:g??l}),m??g)continue;u.mistakes.add(h,"holds a workflow expression, which works only in workflo\
w files. Pass it in `env:`, and write ${NAME} here.")}return[...v,{text:i.slice(c)}]}function D(i,h,u,v){const c=Object.entries(i).flatMap(([g,m])=>{const S=[...h,g];return m!==null||v==="payload"?[[g,
b(m,S,u,v)]]:g==="kubernetes"||g==="scan"&&h.length===0?[[g,{value:{},shown:{}}]]:(O.includes(g)||S[0]==="notifications"||h.includes("manifest")||u.mistakes.add(S,"is empty. Give it a value, or remove\
 the key."),[])}),l=g=>Object.fromEntries(c.map(([m,S])=>[m,S[g]]));return{value:l("value"),shown:l("shown")}}function L(i){return/headers$|^password$/i.test(i)?"secret":i==="body"||i==="queries"?"pay\
load":void 0}function _(i,h){if(typeof h!="string"&&typeof h!="number")return!1;const u=(0,$.jQ)(i);return u==="surely"||u==="perhaps"&&(0,w.oe)(String(h))}function b(i,h,u,v){const c=String(h.at(-1)),
l=v==="payload"&&_(c,i),g=u.holdsAt(h)??(v==="file"?L(c):void 0)??(l?"secret":v),m=v==="secret"||v==="payload"?c:void 0;if((0,y.u4)(i))return D(i,h,u,g);if(Array.isArray(i)){const A=i.map((z,Z)=>b(z,[
...h,Z],u,g));return{value:A.map(z=>z.value),shown:A.map(z=>z.shown)}}if(g==="secret"&&typeof i=="number"){const A=(0,I.E)([{text:String(i)}],g,m,u.secrets);return{value:i,shown:A===String(i)?i:A}}if(typeof i==
"string"&&g==="shell"&&(u.secrets.addTyped(i),u.secrets.spareWords(i)),typeof i!="string"||g==="shell")return{value:i,shown:i};const S=T(i,h,u);return{value:S.map(({text:A})=>A).join(""),shown:(0,I.E)(
S,g,m,u.secrets)}}function d(i,h){if(Array.isArray(i))return i.map(c=>d(c,h));if(!(0,y.u4)(i))return i;const u=c=>c.replace(j,(l,g,m,S)=>m&&h[m]||S||l),v=([c,l])=>c==="type"&&typeof l=="string"?[c,u(l)]:
[c,d(l,h)];return Object.fromEntries(Object.entries(i).map(v))}function a(i,h,u,v,c=[]){const l=d(i,u.env),g=h.flatMap(A=>(0,K.$f)(A,l,c)),m=new Map(g.map(({path:A,holds:z})=>[JSON.stringify(A),z]));return b(
i,c,{...u,mistakes:v,holdsAt:A=>m.get(JSON.stringify(A))})}}),17056:((ce,G,r)=>{r.d(G,{y:()=>ms});var $=r(87206),w=r(42090);function y(e){return{...e,bind(t,s,n){const o=s,p=async x=>e.plan(o,x),{confirm:f=!1}=e;
return{fault:{type:t,confirm:f,demand:{},...e.describe(o),plan:p},mistakes:e.mistakes?.(o,n)??[]}}}}const K=["local","container","ssh"],I=[...K,"kubernetes"];var j=r(84731);const O="chaos-mesh.org/v1a\
lpha1",R="eth0";function T(e){const t=[...new Set(e.map(n=>n.namespace))],s=n=>e.filter(o=>o.namespace===n).map(o=>o.name);return{mode:"all",selector:{namespaces:t,pods:Object.fromEntries(t.map(n=>[n,
s(n)]))}}}function D(e,t,{site:s,run:n,tag:o,duration:p},{pods:f=s.pods,namespace:P=s.namespace}={}){const x={name:`chaos-action-${o}`,namespace:P,labels:{...j.Kf,[j.jQ]:n},annotations:{[j.bw]:f.map(W=>`${W.
namespace}/${W.name}`).join()}},C=t.action==="pod-failure"?Math.max(...f.map(W=>W.grace)):void 0,U=`${Math.ceil((p+j._p+(C??0))/1e3)}s`;return{kind:"resource",grace:C,manifest:{apiVersion:O,kind:e,metadata:x,
spec:{...t,duration:U}}}}const L=(e,t,s,n=[])=>({mechanism:`Chaos Mesh ${e}`,steps:[D(e,{...T(s.site.pods),...t},s,{pods:[...s.site.pods,...n]})]});function _(e,t,s){const n=e.flatMap(p=>t?p.containers.
filter(({name:f})=>t.includes(f)):p.containers.slice(0,1)),o=Math.min(...n.map(p=>p[s]??1/0));return Number.isFinite(o)?o:void 0}var b=r(76760),d=r(53001),a=r(7722),i=r(5936);const h=(0,a.wC)("a path",
/^[^\n]+$/),u=(e,t,s)=>t!==void 0&&s!=="local"&&!t.startsWith("/")?[[e,`must be an absolute path on the target ${i.VU[s]}. Start it with /.`]]:[],v=e=>`/proc/${e}/root`;async function c(e,t){if(e.kind!==
"container")return b.posix.resolve(e.cwd??"/",t);const s=b.posix.normalize(t).split("/").filter(Boolean),n=v(e.pid),o=s.map((p,f)=>`[ -L ${(0,w.hD)(b.posix.join(n,...s.slice(0,f+1)))} ]`);if(o.length>
0&&(await e.host.exec((0,w.sh)(o.join(" || "),"root"))).status===0)throw new $.Nj(`${t} in ${e.label} goes through a symbolic link.`,"Give the path that the link points to.");return b.posix.join(n,...s)}
function l(e,t){if(e.kind!=="container")return(0,w.hD)(t);const s=(0,w.aL)(e.docker("inspect","--format={{.State.Pid}}",e.id).argv);return v(`"$(${s} 2>/dev/null || echo ${e.pid})"`)+(0,w.hD)(t.slice(
v(e.pid).length))}const g={pid:(0,a.nd)(2,2**22).optional().describe("The process id"),pid_file:h.optional().describe("A file that holds it"),port:a.Oh.optional().describe("A TCP port that it listens \
on"),process:a.n8.optional().describe("Its exact name")},m=["KILL","TERM","INT","QUIT","HUP","ABRT","SEGV","USR1","USR2"],S=(0,a.yL)(m.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(
/^SIG/,"")).describe("SIGKILL, SIGTERM or another signal that ends a process"),A=e=>Object.keys(g).flatMap(t=>Object.entries(e).filter(([s,n])=>s===t&&n!==void 0)),z=e=>A(e).flat().join(" "),Z=({process:e})=>e===
void 0?{}:{services:[e]},se=(e,t)=>A(e).length===1?u("pid_file",e.pid_file,t):[[[],"needs exactly one of pid, pid_file, port and process."]];async function de(e,t,s){const n=await c(e,t),{stdout:o}=await e.
host.exec({argv:["head","-c","20",n],as:s});return parseInt(o)}async function ne(e,t,s,n){if(t.port)return(0,d.u3)(e,t.port,n);const{process:o,pid_file:p}=t;if(o!==void 0){const P=s.filter(C=>C.name===
o.slice(0,15)).map(C=>C.pid);if(o.length<=15)return P;const x=await Promise.all(P.map(C=>e.host.exec({argv:["cat",`/proc/${C}/cmdline`],as:n})));return P.filter((C,U)=>x[U]?.stdout.split("\0",2).some(
W=>b.posix.basename(W)===o))}const f=p?await de(e,p,n):t.pid;return f?e.kind!=="container"?[f]:(0,d.cT)((await e.host.exec((0,w.sh)(`grep -sE '^NSpid:.*[[:space:]]${f}$' /proc/[0-9]*/status`,n))).stdout):
[]}async function he(e,t){const s=e.kind==="container"?"root":void 0,{all:n,ancestors:o,shell:p,guardSession:f}=await(0,d.oI)(e,s),P=await ne(e,t,n,s),x=e.kind==="container"&&(0,d.cT)((await e.host.exec(
(0,w.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,s))).stdout),C=n.filter(({pid:ue,session:ke})=>P.includes(ue)&&ke!==f&&(!x||x.includes(ue))),U=`${z(t)} on ${e.label}`;if(C.length===0)throw new $.Nj(`No\
 process matches ${U}.`,"Check that it is running, and how it is named.");const W=[1,...o(p),...e.kind==="container"?[e.pid]:[]],Q=C.filter(({pid:ue})=>!W.includes(ue)),F=e.kind==="container"||e.kind===
"ssh"&&t.process!==void 0;if(Q.length===0||F&&Q.length<C.length){const ue=e.kind==="container"?"Use container_pause or container_kill.":"Choose another process.";throw new $.Nj(`${U} is pid 1 or an an\
cestor of chaos-action, which are never signalled.`,ue)}if(t.port&&Q.some(({name:ue})=>ue==="docker-proxy")){const ue="Name the container in target.container.";throw new $.Nj(`${U} is published by Doc\
ker, so its listener is Docker's proxy.`,ue)}const ie=Q.filter(({pid:ue})=>!o(ue).some(ke=>Q.some(He=>He.pid===ke))),we=Q.flatMap(({pid:ue,session:ke})=>[ue,ke,...o(ue)]);if(ie.length===1)return{family:Q,
lineage:we};const be=`${U} is ambiguous: it matches the pids ${ie.map(({pid:ue})=>ue).join(", ")}.`;throw new $.Nj(be,"Choose one with `pid`, `pid_file` or `port`.")}function ae(e,t){return e.kind==="\
container"?[e.id]:e.kind==="local"?t.map(String):[]}async function le(e,{site:t,early:s},n){if(s&&t.kind==="local")return{mechanism:"signal",steps:[],deferred:!0};const{family:o,lineage:p}=await he(t,
e),f=o.map(({pid:F})=>F),x=t.kind!=="container"&&(await t.host.exec((0,w.sh)(f.map(F=>`kill -0 ${F}`).join(" && ")))).status===0?void 0:"root";await t.host.need(["grep"],x);const C=F=>o.map(({pid:ie,born:we})=>`\
grep -qsE '\\) ${F}( [^ ]+){18} ${we} ' /proc/${ie}/stat`),U=F=>C(".").map((ie,we)=>`if ${ie}; then kill -${F} ${f[we]}; fi`).join(`
`),W=`${o[0]?.name} (pid ${f.join(", ")})`,Q=ae(t,p);return{mechanism:"signal",demand:{aim:{pids:f}},...n({label:W,as:x,family:o,inState:C,send:U,victims:Q})}}const k=10,N=y({use:"Kill a container. Un\
der Docker it is started again when the fault ends; in a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kubernetes"],confirm:!0,
shape:{signal:S},mistakes:({signal:e},t)=>t==="kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),plan({signal:e},t){
const{site:s}=t;if(s.kind==="kubernetes"){const P=s.containers??[...new Set(s.pods.flatMap(C=>C.containers[0]?.name??[]))];return{...L("PodChaos",{action:"container-kill",containerNames:P},{...t,site:s}),
abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0}}}if(s.autoRemove){const P=`${s.label} was started with --rm, so it could not be started again after a kill.`;throw new $.Nj(P,"Start it without --rm,\
 or use container_pause.")}const n=(0,w.aL)(s.docker("inspect","--format","{{.State.Running}} {{.State.StartedAt}}",s.id).argv),o=(0,w.aL)(s.docker("ps","--all","--quiet",`--filter=id=${s.id}`,"--filt\
er=status=exited").argv),p=`now=$(${n}) && [ "$now" != ${(0,w.hD)(`true ${s.startedAt}`)} ]`,f=`end=$(($(date +%s) + ${k})); until ${p} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{mechanism:"\
docker kill",abrupt:!0,traits:{once:!0,losesPorts:s.randomPorts},victims:[s.id],steps:[{kind:"shell",what:`the kill of ${s.label}`,run:[s.docker("kill",`--signal=${e}`,s.id)],undo:[...e==="KILL"?[]:[(0,w.
sh)(f,"docker")],s.docker("start",s.id)],stops:"container",gone:(0,w.sh)(`down=$(${o}) && [ -z "$down" ]`,"docker"),meter:{read:(0,w.sh)(`${p} || { echo "the container outlived the signal"; exit 1; }`,
"docker"),shows:`${s.label} exited`}}]}}}),H=y({use:"Freeze a whole container: connections stay open and nothing answers.",evidence:"container state",example:{},sites:["container"],shape:{},describe:()=>({
summary:"pause the container"}),plan(e,{site:t}){const s=(0,w.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--filter=status=paused").argv),n=(0,w.sh)(`[ -n "$(${s})" ] || { echo "the container is\
 not paused"; exit 1; }`,"docker");return{mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,run:[t.docker("pause",t.id)],undo:[t.docker("unpause",t.id)],stops:"container",gone:(0,w.
sh)(`paused=$(${s}) && [ -z "$paused" ]`,"docker"),meter:{read:n,shows:`${t.label} was paused`}}]}}});var E=r(97104);const q=y({use:"Anything that you can script and take back, such as a certificate r\
otation or a failover.",evidence:"`check` exits 0",example:{inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},sites:["local","ssh"],confirm:!0,shape:{inject:a.
K$.describe("Shell that starts the fault"),revert:a.K$.describe("Shell that ends it; it must be safe to run twice"),check:a.K$.describe("Shell that exits 0 while the fault holds, and only then"),ends:(0,a.
p_)(a.n8,{max:20}).optional().describe("The names of the `background` commands and containers that it is meant to end"),timeout:(0,E.p0)(1e3,36e5).prefault("60s").describe("How long each of the three \
may take")},describe:({ends:e=[]})=>({summary:"run a command",ends:e}),async plan({inject:e,revert:t,check:s,timeout:n},{site:o}){await o.host.need(["sh"],"script");const p=f=>({argv:["sh","-ec",f],as:"\
script",timeout:n});return{mechanism:"sh",abrupt:!0,steps:[{kind:"shell",what:"the command fault",run:[p(e)],undo:[p(t)],gone:{...(0,w.sh)(`! ${(0,w.aL)(p(s).argv)}`,"script"),timeout:n},patience:5e3,
meter:{read:p(s),shows:"the check exited 0"}}]}}});var J=r(88343);const ee=e=>J._H3(e,{error:"must be a map."}),te=ee({key:a.n8,operator:(0,a.yL)(["In","NotIn","Exists","DoesNotExist"]),values:(0,a.p_)(
a.n8).optional()}),M=J.g1P(J.YjP().regex(/^[a-z\d][a-z\d-]*$/),(0,a.p_)(a.n8),{error:"must be a map from namespaces to lists of names."}),B={selector:ee({namespaces:(0,a.p_)(i.gg).optional(),labelSelectors:(0,a.
Tj)(a.n8).optional(),expressionSelectors:(0,a.p_)(te).optional(),pods:M.optional(),physicalMachines:M.optional()}).optional(),mode:(0,a.yL)(i.FN).optional(),value:a.n8.optional()},X=J._H3({apiVersion:(0,a.
yL)([O]),kind:a.n8,metadata:ee({namespace:i.gg.optional()}).optional(),spec:ee({...B,action:a.n8.optional(),direction:(0,a.yL)(["to","from","both"]).optional(),containerNames:(0,a.p_)(a.n8).optional(),
address:(0,a.p_)(a.n8).optional(),externalTargets:(0,a.p_)(a.n8).optional(),target:J.KCZ([J.YjP(),ee(B)],{error:"must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Response."}).
optional(),stressors:ee({cpu:ee({workers:(0,a.nd)(1,8192),load:(0,a.nd)(0,100).optional()}).optional(),memory:ee({workers:(0,a.nd)(1,8192),size:a.n8.optional()}).optional()}).optional()})},{error:"mus\
t be a Chaos Mesh manifest, or the path of a file that holds one."});function V(e){if(!(/^[A-Za-z]+Chaos$/.test(e)&&!/^Pod(Network|IO|Http)Chaos$/i.test(e)))return e==="Workflow"||e==="Schedule"?`a ${e}\
 starts faults by itself, which this run could not check against the policy, time or remove. Give its faults, such as a NetworkChaos, one to a manifest.`:`${e} is not a Chaos Mesh fault. Apply it with\
 kubectl beforehand, and give only faults, such as a NetworkChaos, here.`}const oe=J.vkY((e,t)=>{const s=(0,a.u4)(e)&&typeof e.kind=="string"&&V(e.kind.trim());return s&&t.issues.push({code:"custom",input:e,
path:["kind"],message:s}),e},X);function Y(e){const t=typeof e=="string"?e.replace(/^[+-]/,""):"";return t==="0"?0:(0,E.sQ)(t)}function pe(e){const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.test(
t))return{share:parseInt(t)/100};const[,s,n="",o]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(t)??[],p=n?"kmgtp".indexOf(n.toLowerCase())+1:0;return Number(s)>0?{bytes:Number(s)*(o?1024:1e3)**p}:void 0}
const re=(e,...t)=>t.reduce((s,n)=>(0,a.u4)(s)?s[n]:void 0,e),fe=({selector:e}={})=>[...e?.namespaces??[],...Object.keys(e?.pods??{}),...Object.keys(e?.physicalMachines??{})],me=({spec:e})=>typeof e.target==
"object"?e.target:void 0,$e={AWSChaos:"ec2Instance",GCPChaos:"instance",AzureChaos:"vmName"};function ye(e){const t=/^https?:\/\//.test(e)?e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.replace(
/[[\]]/g,""):void 0}function ge({kind:e,spec:t}){const s=$e[e];return s?[t[s]].filter(o=>typeof o=="string"):e!=="PhysicalMachineChaos"?void 0:[...Object.values(t.selector?.physicalMachines??{}).flat(),
...(t.address??[]).flatMap(o=>ye(o)??[])]}const ve=1024*E.MB;function je(e,t,s){if(s??t===1){const p=Math.ceil(s??1),f=Math.min(t,p);return{cpu:{intensity:Math.min(1,e*(t/f)),workers:f,cores:p}}}const n=`\
The target has no CPU limit that can be read, so ${(0,E.LS)(t,"worker")} may share a core.`;return{cpu:{intensity:e},unknown:{cpu:{why:n,hint:"Use fewer `workers`, or give the container a CPU limit.",
atMost:e*t}}}}function Ce(e,t){return"share"in e?{memory:e}:t?{memory:{share:e.bytes/t}}:{unknown:{memory:{why:`The target has no memory limit that can be read, so ${(0,E.z3)(e.bytes)} may be all that\
 it has.`,hint:"Give the size in %, or give the container a memory limit.",atMost:e.bytes/ve}}}}const Pe=e=>e.reduce((t,s)=>({...t,...s,unknown:{...t.unknown,...s.unknown}}),{});function Me({spec:e},t){
const s=e.stressors?.cpu??e["stress-cpu"],n=pe(re(e.stressors?.memory??e["stress-mem"],"size"));if(n&&"share"in n&&t.memory)throw new $.Nj(`Chaos Mesh would take ${(0,E.l9)(n.share)} of the node's mem\
ory, not of the container's limit of ${(0,E.z3)(t.memory)}, so the policy cannot judge it.`,"Give the size in bytes, such as 256MB, or use memory_exhaust, whose % is of the limit.");const o=(Number(re(
s,"load"))||100)/100;return Pe([s?je(o,Number(re(s,"workers"))||1,t.cores):{},n?Ce(n,t.memory):{}])}function Ne({kind:e,spec:t}){const{action:s=""}=t;if(["ruleData","jvm-rule-data","user_defined"].includes(
s)){const p={why:`The action ${s} runs code that can do anything.`,hint:"Use an action with figures."};return{unknown:{cpu:p,memory:p,latency:p}}}if(e!=="JVMChaos"&&!s.startsWith("jvm-"))return{};const n=e===
"JVMChaos"?t:t[s],o={why:"It fills the memory of the JVM.",hint:"Use memory_exhaust, which has a size."};return Pe([{latency:Number(re(n,"latency"))||void 0},re(n,"cpuCount")??re(n,"cpu-count")?{cpu:{
intensity:1}}:{},re(n,"memType")??re(n,"mem-type")?{unknown:{memory:o}}:{}])}function Le(e){const{kind:t,spec:s,metadata:n}=e,o=s.delay??s["network-delay"]??re(s,"http-delay","delay"),f=(typeof o=="st\
ring"?[o]:[re(o,"latency"),re(o,"jitter")]).reduce((U,W)=>U+(Y(W)||0),0),P=[s.device??(t==="NetworkChaos"?R:void 0),s.targetDevice,re(s,s.action??"","device")],x=ge(e),C=Me(e,{});return Pe([{latency:f*
(s.direction==="both"?2:1)||void 0,interfaces:P.filter(U=>typeof U=="string"),hosts:x,namespaces:[n?.namespace??[],fe(s),fe(me(e))].flat()},x?C:{...C,unknown:{}},Ne(e)])}const Se=({duration:e})=>String(
Math.ceil((e+j._p)/1e3));async function xe(e,{site:t,tag:s}){const{what:n,argv:o,prepare:p,leaves:f=[],measure:P,shows:x,amount:C}=e,U=e.root||t.kind==="container"?"root":void 0;await t.host.need([o[0]??
"","setsid"],U);const W=`/tmp/chaos-action-${s}`,F=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -f1,22 /proc/$$/stat >pid || exit',...(t.kind==="container"?t.cgroups:[]).map(Ae=>`echo $$ >${(0,w.hD)(
`${Ae}/cgroup.procs`)} || exit`),`exec ${(0,w.aL)(o)}`].join("; "),ie=[`members() { read -r pid born <${W}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " /proc/$pid/stat; } &&`,'  grep -hsE "\\) [^Z\
] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),we=[`mkdir -m 700 ${W} && cd ${W} || exit`,...p?[`${p} || exit`]:[],`setsid sh -c ${(0,w.hD)(F)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { e\
cho "cannot write to ${W}: is its disk full?" >&2; exit 1; }`],be=[...f.map(Ae=>l(t,Ae)),W],ue=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${be.join("\
 ")}`,ke=`{ echo "${o[0]} is not running"; tail -n 2 ${W}/log; exit 1; }`,He=[...t.kind==="container"?[`[ -e /proc/${t.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]:[],ie,`lines=$(m\
embers) || ${ke}`,'echo pids $(echo "$lines" | cut -d" " -f1)',`echo "$lines" | { ${P}; }; true`];return{kind:"shell",what:n,run:[{...(0,w.sh)(we.join(`
`),U),timeout:p?3e5:void 0}],undo:[(0,w.sh)(`${ie}
${ue}`,U)],gone:(0,w.sh)(be.map(Ae=>`[ ! -e ${Ae} ]`).join(" && "),U),meter:{read:(0,w.sh)(He.join(`
`),U),shows:x,amount:C}}}const Re=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,Te=(e,...t)=>["stress-ng",...t,"--timeout",Se(e)].map(String),_e=.25,Oe=10,ht=y({use:"See whethe\
r the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:I,strength:{key:"intensity",unit:"fraction"},shape:{intensity:(0,E.KN)(.01,
1).prefault(80).describe("The load of each worker, in %"),workers:(0,a.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,workers:t})=>({
summary:`${(0,E.l9)(e)} CPU${t?` on ${(0,E.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},s){const{site:n}=s,o=Math.round(e*100);if(n.kind==="kubernetes"){const W=_(
n.pods,n.containers,"cores"),Q=t??Math.ceil(W??1),F={stressors:{cpu:{workers:Q,load:o}},containerNames:n.containers};return{...L("StressChaos",F,{...s,site:n}),demand:je(e,Q,W)}}const{cores:p,machineCores:f}=await n.
capacity(),P=t??Math.max(1,Math.min(Math.ceil(p),f-s.keptCores)),x=await xe({what:"the CPU stressor",argv:Te(s,"--cpu",P,"--cpu-load",o,"--cpu-load-slice",10,"--cpu-method","sqrt"),measure:`sed 's/.*)\
 //' | cut -d" " -f12-15`,shows:`of CPU time used by ${(0,E.LS)(P,"worker")}`,amount:{unit:"ms",scale:Oe,growth:Math.min(P*e,p)*1e3*_e}},{...s,site:n}),C=Math.min(P,Math.ceil(p)),U={intensity:Math.min(
1,e*(P/C)),workers:C,cores:Math.ceil(p),machineCores:f};return{mechanism:"stress-ng",steps:[x],traits:{gradual:!0},demand:{cpu:U}}}});async function ut(e,t){const{memory:s,available:n}=await e.capacity();
return{memory:{share:t/s,bytes:t,available:n}}}async function Fe(e,t,s){const n=await c(e,t),o=`[ -d ${(0,w.hD)(n)} ] && [ -w ${(0,w.hD)(n)} ]`,p=e.kind==="container"||(await e.host.exec((0,w.sh)(`[ !\
 -e ${(0,w.hD)(n)} ] || ${o}`))).status!==0,f=p?"root":void 0,P=await e.host.exec((0,w.sh)(`${o} && stat -f -c '%S %b %a %T' ${(0,w.hD)(`${n}/.`)}`,f));if(P.status!==0)throw new $.Nj(`${t} on ${e.label}\
 is not a folder that can be written to.`,"Set `path` to one that is.");const[x=0,C=0,U=0]=P.stdout.split(" ").map(Number),W=x*U,Q=(0,E.$$)(s,W),F=Math.min(Math.max(x*C/100,E.MB),1024*E.MB);if(Q>W-F)throw new $.
Nj(`${(0,E.z3)(Q)} would leave no room in ${t} on ${e.label}, which has ${(0,E.z3)(W)} free.`,`Ask for at most ${(0,E.z3)(Math.max(0,W-F))}.`);const ie=`{ [ $(($(stat -f -c '%S * %a' ${(0,w.hD)(n)}) -\
 ${Q})) -ge ${Math.floor(F/2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`,we=/tmpfs|ramfs/.test(P.stdout);return{dir:n,bytes:Q,root:p,stillFits:ie,demand:we?await ut(e,Q):{}}}
const pt=.9,ft=y({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:K,strength:{key:"size",unit:"bytes"},shape:{path:h.
prefault("/tmp").describe("A folder on the disk"),size:E.Ej.describe("How much to take; % is of the free space")},mistakes:({path:e},t)=>u("path",e,t),describe:({path:e,size:t})=>({summary:`fill ${(0,E.
Xq)(t)} in ${e}`}),async plan({path:e,size:t},s){const{dir:n,bytes:o,root:p,stillFits:f,demand:P}=await Fe(s.site,e,t),x=`${n}/.chaos-action-${s.tag}`,C=`fallocate -l ${o} /proc/self/fd/3 2>/dev/null \
|| dd if=/dev/zero bs=${E.MB} count=${Math.floor(o/E.MB)} >&3`;return{mechanism:"fallocate",steps:[await xe({what:"the file that fills the disk",root:p,prepare:`${f} && set -C && exec 3>${(0,w.hD)(x)}\
 && rm ${(0,w.hD)(x)} && { ${C}; }`,leaves:[x],argv:["sleep",Se(s)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free space",amount:{unit:"bytes",scale:512,level:Math.floor(
o/E.MB)*E.MB*pt}},s)],demand:P}}}),Ge={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},mt=y({use:"See whether the service copes when its disk is busy.",evidence:"bytes moved",example:{
op:"write",path:"/tmp",size:"64MB"},sites:K,strength:{key:"size",unit:"bytes"},shape:{op:(0,a.yL)(["read","write","append"]).prefault("write").describe("Random reads, random writes, or writes in order"),
path:h.prefault("/tmp").describe("A folder on the disk"),size:E.Ej.prefault("256MB").describe("The size of all its files together; % is of the free space"),workers:(0,a.nd)(1,64).prefault(1).describe(
"How many processes do it")},mistakes:({path:e},t)=>u("path",e,t),describe:({op:e,path:t,size:s})=>({summary:`${e} ${(0,E.Xq)(s)} in ${t}`}),async plan({op:e,path:t,size:s,workers:n},o){const{dir:p,bytes:f,
root:P,stillFits:x,demand:C}=await Fe(o.site,t,s),U=`${p}/.chaos-action-${o.tag}`,W=C.memory?Ge[e].replace(",direct",""):Ge[e];return{mechanism:"stress-ng",steps:[await xe({what:"the disk stressor",root:P,
prepare:`${x} && mkdir -m 700 ${(0,w.hD)(U)}`,leaves:[U],argv:Te(o,"--hdd",n,"--hdd-bytes",f,"--hdd-opts",W,"--temp-path",U),measure:Re("io",e==="read"?"^rchar":"^wchar"),shows:e==="read"?"read":"writ\
ten",amount:{unit:"bytes",scale:1,level:E.MB}},o)],traits:{gradual:!0},demand:C}}}),yt=.8,gt=["--vm-keep","--vm-hang",0,"--vm-method","write64","--no-madvise"],wt=y({use:"See what happens when little \
memory is left: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:I,strength:{key:"size",unit:"bytes"},shape:{size:E.Ej.describe("How much to hold; %\
 is of the target's limit")},describe:({size:e})=>({summary:`${(0,E.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:{}}),async plan({size:e},t){const{site:s}=t;if(s.kind==="kubernetes"){const P=_(s.pods,
s.containers,"memory"),C={workers:1,size:"share"in e&&!P?`${Math.ceil(e.share*100)}%`:`${(0,E.$$)(e,P??0)}B`};return{...L("StressChaos",{stressors:{memory:C},containerNames:s.containers},{...t,site:s}),
demand:Ce(e,P)}}const{memory:n,available:o}=await s.capacity(),p=(0,E.$$)(e,n);return{mechanism:"stress-ng",steps:[await xe({what:"the memory stressor",argv:Te(t,"--vm",1,"--vm-bytes",p,...gt),measure:Re(
"status","^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:p*yt}},{...t,site:s})],traits:{gradual:!0},demand:{memory:{share:p/n,bytes:p,available:o}}}}});var $t=r(82562);
const _t=y({use:"Send more of a probe's own requests, to test rate limits, queues and autoscaling.",evidence:"requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,strength:{key:"\
rate",unit:"per_second"},shape:{probe:a.n8.describe("The name of an http, flow or tcp probe"),rate:(0,E.Ed)(1,$t.Wz).describe("Requests a second, on top of the probe's own")},describe:({probe:e,rate:t})=>({
summary:`${t} more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({probe:e,rate:t})=>({mechanism:"prober",steps:[{kind:"load",probe:e,rate:t}]})});var Je=r(92413);const Ve=["GET","POST","PUT",
"DELETE","PATCH","HEAD","OPTIONS","TRACE","CONNECT"],Ye=e=>t=>typeof t=="string"&&e.test(t),Qe=e=>Ye(/^\d+(\.\d+)?$/)(e)&&Number(e)<=100,Xe=e=>!Number.isNaN(Y(e)),bt=[["duration timeOffset delay.laten\
cy delay.jitter network-delay.latency network-delay.jitter",Xe,'a duration such as "200ms" or "30s"'],["delay",e=>typeof e=="object"||Xe(e),'a duration such as "200ms"'],["loss.loss corrupt.corrupt du\
plicate.duplicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.reorder.correlation",Qe,'a quoted number from 0 to 100 with no % sign, such a\
s "10"'],["bandwidth.rate rate.rate",Ye(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole number with a unit, such as "1mbit"'],["stressors.memory.size stress-mem.size",pe,'a size such as "256MB", or a whole perce\
ntage up to "100%"'],["percent",e=>Number.isInteger(e)&&Qe(String(e)),"a whole number from 0 to 100"]],Ze={"PodChaos container-kill":"containerNames","NetworkChaos delay":"delay delay.latency","Networ\
kChaos loss":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","NetworkChaos duplicate":"duplicate duplicate.duplicate","NetworkChaos bandwidth":"bandwidth bandwidth.rate bandwidth.lim\
it bandwidth.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"errno","BlockChaos delay":"delay","JVMChaos exception":"class method exception","JVMChaos return":"class method ret\
urnValue","JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","AWSChaos detach-volume":"volumeID deviceName","GCPChaos disk-loss":"deviceNames","AzureChaos disk-detach":"diskName"},
Et="stressngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options";function vt({kind:e,spec:t}){const s=f=>re(t,...f.split(".")),n=f=>!f||Array.isArray(f)&&f.length===
0,o=f=>n(s(f))&&(!f.includes(".")||s(f.replace(/\.[^.]+$/,""))),p=(f,P,x)=>(f?.split(" ")??[]).map(C=>[P(C),C,x]);return[...p(Ze[e]??$e[e],o,`is required in ${e}.`),...p(Ze[`${e} ${t.action}`],o,`is r\
equired for the action ${t.action}.`),...p("stressors.memory.size stress-mem.size",o,"is required."),...bt.flatMap(([f,P,x])=>p(f,C=>s(C)!==void 0&&!P(s(C)),`must be ${x}.`)),...p(Et,s,"cannot be chec\
ked against the policy's limits. Use `workers`, `load` and `size`."),...p("remoteCluster",s,"reaches a cluster that the policy cannot see. Name its context in the target instead.")]}function Ie({mode:e,
value:t="",selector:s},n,o=!0){const p=e?.endsWith("percent")?100:1/0,f=e!==void 0&&e!=="one"&&e!=="all",P=/^\d+$/.test(t)&&Number(t)>=1&&Number(t)<=p;return[[!e,`${n}mode`,`is required: one of ${i.FN.
join(", ")}.`],[o&&!s,`${n}selector`,"is required."],[f&&!P,`${n}value`,`must be a whole number ${p===100?"from 1 to 100":"above 0"} for the mode ${e}.`]]}function Mt(e){const{kind:t,spec:s}=e,{action:n,
address:o,direction:p="to",method:f,selector:P,stressors:x,target:C}=s,U=p!=="to"&&n!=="partition";return{NetworkChaos:[[U&&!me(e),"direction",`needs a \`target\` when it is ${p}.`],[U&&s.externalTargets,
"externalTargets",`cannot be used with the direction ${p}.`]],StressChaos:[[!x?.cpu&&!x?.memory,"stressors","needs `cpu` or `memory`."]],HTTPChaos:[[C&&C!=="Request"&&C!=="Response","target","must be \
Request or Response."],[Number(s.port)<0,"port","must be above 0."],[C==="Request"&&f&&!Ve.some(Q=>Q===f),"method",`must be one of ${Ve.join(", ")}.`]],PhysicalMachineChaos:[...Ie(s,"",!1),[n&&!s[n],n??
"",`is required for the action ${n}.`],[o?.some(Q=>!ye(Q)),"address","must list addresses such as 10.0.0.5:31767."],[o?.length&&P,"address","cannot be used beside `selector`. Remove one of the two."],
[!ge(e)?.length,"selector","must list `physicalMachines` by name, so that the policy can judge them. Or give `address`."]]}[t]??[]}function Ot(e){const{spec:t}=e,s=me(e);return[...ge(e)?[]:Ie(t,""),...s?
Ie(s,"target."):[],...vt(e),...Mt(e)].filter(([o])=>o).map(([,o,p])=>[["manifest","spec",...o.split(".")],p])}var Ee=r(62607);const Ue=e=>Number.isInteger(e)?`${e}ms`:`${Math.round(e*1e3)}us`,kt=({selector:e},{
labels:t})=>Object.keys(e).length>0&&Object.entries(e).every(([s,n])=>t[s]===n);async function Be(e,t){const s=[],n=[];for(const o of new Set(t.map(p=>p.namespace))){const[p,f]=await Promise.all([e.services(
o),e.find(o)]);for(const P of p.filter(({address:x})=>x)){const x=f.filter(U=>kt(P,U)),C=x.filter(U=>t.some(({uid:W})=>W===U.uid));C.length>0&&C.length<x.length?n.push(P.name):C.length>0&&s.push(P.address??
"")}}if(s.length>0||n.length===0)return s;throw new $.Nj(`The peer is only some of the pods behind the Service ${n.join(", ")}, and Chaos Mesh cannot tell which of them a packet for it will reach.`,"M\
ake the peer all of the Service's pods, or use `direction: from`, which acts inside the peer's pods.")}async function Pt(e,t){const[,s,n]=/^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.exec(t)??[];if(n){const p=(await e.
services(n)).find(f=>f.name===s);return p&&(p.address?[p.address]:[])}const{stdout:o}=await e.host.exec({argv:["getent","ahostsv4",t]});return o.match(/^[\d.]+(?=\s)/gm)??void 0}async function qe(e,t){
const s=async n=>{const[,o=n,p=""]=/^([^:]+)(:\d+)$/.exec(n)??[];if((0,Ee.Ap)(o)===4)return[n];const f=/^\w[\w.-]*$/.test(o)?await Pt(e,o):void 0;if(f)return[n,...f.map(P=>P+p)];throw new $.Nj(`The ex\
ternal target ${n} has no IPv4 address that can be found from here, and Chaos Mesh matches no other kind.`,"Give its IPv4 address or CIDR block, or a Service as name.namespace.svc.")};return[...new Set(
(await Promise.all(t.map(s))).flat())]}function xt({key:e,operator:t,values:s=[]}){return t==="Exists"?e:t==="DoesNotExist"?`!${e}`:`${e} ${t.toLowerCase()} (${s.join()})`}async function et(e,{selector:t={}},s){
const n=Object.entries(t.pods??{}),o=[...Object.entries(t.labelSelectors??{}).map(P=>P.join("=")),...(t.expressionSelectors??[]).map(xt)].join(),p=t.namespaces?.length?t.namespaces:[s],f=await Promise.
all(n.length>0?n.map(async([P,x])=>(await e.find(P)).filter(C=>x.includes(C.name))):p.map(P=>e.find(P,o)));if(f.flat().length>0)return f.flat();throw new $.Nj(`No pod matches the manifest's selector ${JSON.
stringify(t)}.`,"Correct its selector.")}function tt(e,t){return!e.selector||fe(e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const st=({mode:e,value:t="1"},{length:s})=>e?.endsWith("pe\
rcent")?Math.ceil(s*Number(t)/100):(0,i.wq)({mode:e,value:Number(t)},s);async function Tt(e,t,s){const{action:n,delay:o,direction:p="to",externalTargets:f=[]}=e.spec,P=([U,W])=>U==="latency"||U==="jit\
ter"?[U,Ue(Y(W))]:[U,W],x=me(e)?.mode==="all"&&(p==="to"||n==="partition"),C=[...await qe(t,f),...x?await Be(t,s):[]];return{...(0,a.u4)(o)&&{delay:Object.fromEntries(Object.entries(o).map(P))},...C.length>
0&&{externalTargets:C}}}const Dt=y({use:"Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"Chaos Mesh records",example:{manifest:{
apiVersion:O,kind:"TimeChaos",spec:{mode:"one",selector:{labelSelectors:{app:"checkout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:(0,Je.G)("file",oe).describe("The manifes\
t, inline or as the path of a file of one or more")},mistakes:({manifest:e})=>Ot(e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),demand:Le(e),selectsPods:!0,carriesCode:e.
kind==="PhysicalMachineChaos"||e.kind==="JVMChaos"}),async plan({manifest:e},t){const{kind:s,spec:n}=e,o=e.metadata?.namespace??t.site.namespace,p=`Chaos Mesh ${s}`;if(ge(e))return{mechanism:p,steps:[
D(s,n,t,{namespace:o})]};const f=me(e),P=await et(t.site,n,o),x=f?await et(t.site,f,o):[],C={...tt(n,o),...f&&{target:tt(f,o)},...s==="NetworkChaos"&&await Tt(e,t.site,x)},U=n.action==="pod-kill"||n.action===
"container-kill",W=f&&(n.direction??"to")!=="to"&&n.action!=="partition",Q=st(n,P)+(W?st(f,x):0),F=W?[...P,...x]:P,ie=be=>_(P,n.containerNames,be),we=n.stressors&&Me(e,{cores:ie("cores"),memory:ie("me\
mory")});return{mechanism:p,steps:[D(s,C,t,{pods:F,namespace:o})],demand:{pods:{candidates:F,most:Q},peers:x,...we},abrupt:U,traits:{once:U,instant:U,takesPods:s==="PodChaos",dropsPackets:n.action==="\
partition"}}}}),jt=y({use:"Make pods unavailable for the whole duration, without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:["kubernetes"],confirm:!0,shape:{},describe:()=>({
summary:"make pods fail"}),plan:(e,t)=>({...L("PodChaos",{action:"pod-failure"},t),traits:{takesPods:!0}})}),Ct=y({use:"Delete pods, to test that the rest carry the load and that replacements come up.\
 Needs only kubectl.",evidence:"pods gone",example:{grace_period:"0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,E.p0)(0,E.d_).prefault("0s").describe("How long the pods get to shut down")},
describe:()=>({summary:"delete pods"}),async plan({grace_period:e},{site:t}){await t.may(["delete"],"pods",t.namespace);const s=t.pods.map(x=>x.name),n=`--namespace=${t.namespace}`,o=e===0?["--grace-p\
eriod=0","--force"]:[`--grace-period=${Math.ceil(e/1e3)}`],f=(0,w.aL)(t.kubectl("get","pods",n,"--output=custom-columns=:.metadata.uid,:.metadata.deletionTimestamp").argv),P=`echo "$pods" | grep -qE '\
^(${t.pods.map(x=>x.uid).join("|")}) +<none>'`;return{mechanism:"kubectl delete",abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0},steps:[{kind:"shell",what:"the deletion of the pods",run:[t.kubectl(
"delete","pods",...s,n,...o,"--wait=false")],undo:[],meter:{read:(0,w.sh)(`pods=$(${f}) || exit; if ${P}; then echo "the pods are still there"; exit 1; fi`,"kubectl"),shows:`${(0,E.LS)(s.length,"pod")}\
 gone`}}]}}}),Ke=e=>String(Number((e*100).toFixed(6)));function St({latency:e,jitter:t=0,loss:s,corrupt:n,duplicate:o,rate:p}){if(e)return{action:"delay",delay:{latency:Ue(e),jitter:Ue(t)}};if(s)return{
action:"loss",loss:{loss:Ke(s)}};if(n)return{action:"corrupt",corrupt:{corrupt:Ke(n)}};if(o)return{action:"duplicate",duplicate:{duplicate:Ke(o)}};if(!p)return{action:"partition"};const f=Math.max(1e4,
Math.round(p/800));return{action:"bandwidth",bandwidth:{rate:`${p}bit`,buffer:f,limit:Math.min(2**31-1,f*100)}}}async function At(e,t){const s=t.namespace??e.namespace,n=t.selector??`app=${t.service}`;
let o=await e.find(s,n);if(o.length===0&&t.service){const p=(await e.services(s)).find(({name:P})=>P===t.service),f=Object.entries(p?.selector??{});f.length>0&&(o=await e.find(s,f.map(P=>P.join("=")).
join()))}if(o.length>0)return o;throw new $.Nj(`No pod matches the peer ${n} in the namespace ${s}.`,"Correct `peer`.")}async function Lt(e,{peer:t,direction:s,device:n,externalTargets:o=[]},p){const f=[
n??R],P=await qe(p.site,o),x=t?await At(p.site,t):[],C={...St(e),direction:s,device:n,...t&&{target:T(x)}},U=be=>be.length>0?{externalTargets:be}:{};if(s==="to"||e.partition){const be=[...P,...await Be(
p.site,x)];return{...L("NetworkChaos",{...C,...U(be)},p),demand:{interfaces:f,peers:x}}}const W={interfaces:f,pods:{candidates:x,most:x.length}},Q=s==="both"?await Be(p.site,x):[],F={...C,targetDevice:n};
if(Q.length===0)return{...L("NetworkChaos",F,p,x),demand:W};const ie=L("NetworkChaos",{...C,direction:"to",...U(Q)},p),we=L("NetworkChaos",{...F,direction:"from"},{...p,tag:`${p.tag}-from`},x);return{
...ie,steps:[...ie.steps,...we.steps],demand:W}}const Rt=(0,a.Uy)("a port, or address:port",e=>/^\s*\d+\s*$/.test(e)?{port:(0,a.Bk)(`localhost:${e.trim()}`).port}:(0,a.Bk)(e)),nt={dependency:a.n8.optional().
describe("The name of one of the `dependencies`: only what is sent there is touched"),proxy:(0,a.HP)({listen:Rt,upstream:a.sR}).optional().describe("A relay of your own making: point the application a\
t `listen`, and name the real `upstream`")};function ot({proxy:e,dependency:t},s){if(t!==void 0&&e)return[["proxy","has no meaning beside `dependency`. Remove one of the two."]];if(t!==void 0&&s!=="lo\
cal")return[["dependency","acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the dependency's `client`."]];if(!e)return[];if(s!=="local")return[
["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const{listen:n,upstream:o}=e,p=["localhost","0.0.0.0","::"],{host:f="localhost"}=n;return n.port===o.port&&
(f===o.host||p.includes(o.host)||p.includes(f)&&(0,Ee.U9)(o.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}function rt(e,{proxy:t,dependency:s}){if(s!==void 0)return{
summary:`${e} on ${s}`,demand:{},dependency:s};if(!t)return;const{host:n,port:o}=t.upstream,p={services:(0,Ee.Ap)(n)?[]:[n],aim:{ports:[o],addresses:[n]}};return{summary:`${e} through port ${t.listen.
port}`,demand:p,proxy:t}}const at=({proxy:e,dependency:t=""},s)=>e?{mechanism:"proxy",steps:[{kind:"relay",...e,effect:s}]}:{mechanism:"relay",steps:[{kind:"dependency",name:t,effect:s}]};function We(e){
const t=f=>f,{use:s,evidence:n,example:o,strength:p}=e;return y({use:s,evidence:n,example:o,strength:p,sites:["local"],shape:{...e.shape,...nt},mistakes(f,P){const x=t(f);return x.dependency===void 0&&
!x.proxy?[["dependency","is required: name one of the `dependencies`, or give a `proxy`."]]:[...ot(x,P),...e.mistakes?.(x)??[]]},describe(f){const P=t(f),x=e.summary(P);return{summary:x,...rt(x,P),readsHttp:e.
effect(P).kind==="http_error"}},plan:f=>({...at(t(f),e.effect(t(f))),...e.traits?.(t(f))})})}var it=r(58904);const Nt=1n<<12n;async function It(e,t){if((0,Ee.Ap)(t))return[t];const s=e.kind==="contain\
er"?e.neighbours.get(t):void 0;if(s?.length)return s;const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),o=n.match(/^\S+/gm)?.filter(Ee.Ap);if(o?.length)return o;throw new $.Nj(`The name ${t}\
 does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function Ut(e){if(e.kind==="container"&&e.hostNetwork){const s="Leave out `container`, and scope the fau\
lt with `ports`.";throw new $.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,s)}await e.host.need(e.kind==="container"?["ip","nsenter"]:["ip"],"root");const t=await e.
host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&Nt))throw new $.Nj(`Root on ${e.host.label} lacks the NET_ADMIN capability, which tc and nftabl\
es need.`,"Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.")}const Bt=e=>[...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),
ze=async(e,...t)=>Bt((await e.host.exec((0,i.G2)(e,{argv:["ip","-o",...t]}))).stdout),Kt=(0,it.Bj)(async e=>{await Ut(e);const s=[...(await e.host.read((0,i.G2)(e,{argv:["ip","-o","link"]}))).matchAll(
/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:s.map(([,n=""])=>n),up:s.filter(([,,n])=>n?.split(",").includes("UP")).map(([,n=""])=>n),uplinks:[...await ze(e,"route","show","default"),...await ze(e,"\
-6","route","show","default")]}});async function Wt(e,t){const{names:s,up:n,uplinks:o}=await Kt(e),p=t.interfaces.find(Q=>!s.includes(Q));if(p)throw new $.Nj(`${e.label} has no interface ${p}.`,`It ha\
s ${s.join(", ")}.${(0,a.ZA)(p,s)}`);const P=["lo",...e.kind==="container"||o.length===0?n:o],x=[...new Set((await Promise.all(t.addresses.map(Q=>It(e,Q)))).flat())],C=async Q=>(0,Ee.XA)(Q)?P:ze(e,"ro\
ute","get",Q.replace(/\/.*/,"")),U=x.length>0?(await Promise.all(x.map(C))).flat():P,W=[...new Set(t.interfaces.length>0?t.interfaces:U)];if(W.length===0)throw new $.Nj(`${e.label} has no route to ${t.
addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:W,ports:t.ports,addresses:x},uplinks:o}}const zt=(0,it.Bj)(async e=>{const t=(0,w.aL)(["unshare","-n","tc","qdisc","add","\
dev","lo","root","netem"]);return(await e.exec((0,w.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc/config.gz | grep -q NET_SCH_NETEM=y; fi`,
"root"))).status===0}),Ht=.5,Ft=(0,a.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,Ee.Ap)(t)||/^\w[\w.-]*$/.test(t)&&/[a-z]/i.test(t))return t;throw new a.FQ(`"${t}" is not \
an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),Gt={ports:(0,a.p_)(a.Oh,{min:1,max:50}).optional().describe("TCP and UDP ports, whether the target is client or server"),external_targets:(0,a.
p_)(Ft,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,a.wC)("an interface name such as eth0",/^\w[\w.-]{0,14}$/).optional().describe("Default: the route to the ext\
ernal targets, else `lo` and the default route's interface; in a container, every link that is up"),direction:(0,a.yL)(["to","from","both"]).prefault("to").describe("`from` and `both` are for partitio\
ns and Kubernetes"),peer:(0,a.HP)({service:a.n8.optional(),selector:i.gD.optional(),namespace:i.gg.optional()}).optional().describe("On Kubernetes, the other side: its `service` or `selector`, and its\
 `namespace`")},ct=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function Jt(e,{partition:t},s){const{proxy:n,dependency:o,peer:p,direction:f,
ports:P,external_targets:x}=e,C=s==="kubernetes",U=f!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(F=>[(n??o)&&e[F],F,`has no meaning beside \`${n?"proxy":"dependency"}\`, which\
 touches only what is sent to it. Remove one of the two.`]),[p&&!C,"peer","is for Kubernetes targets. Use external_targets or ports."],[p&&!!p.service==!!p.selector,"peer","needs either `service` or `\
selector`."],[U&&!C,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[C&&P,"ports","is not available on Kubernetes, where Chaos Mesh cannot select by port. Us\
e `peer`."],[C&&U&&!p,"direction",`${f} needs a \`peer\` on Kubernetes.`],[C&&U&&x,"external_targets",`cannot be used with direction ${f} on Kubernetes.`],[C&&t?.action==="reject","action","can only b\
e `drop` on Kubernetes."]].filter(([F])=>F).map(([,...F])=>F),...ot(e,s)]}function Vt(e,{ports:t,addresses:s,interfaces:n},o){const p=e.partition??e.loss??e.corrupt,f=t.length===0&&(s.length===0||s.some(
Ee.XA)),P=n.filter(x=>o.includes(x));if(!(!p||!f||P.length===0))throw new $.Nj(`This would cut the runner's uplink (${P.join(", ")}), and with it the signal that cancels the job.`,"Scope the fault wit\
h `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function Yt(e,t,{site:s,inWorkflow:n}){const{scope:o,uplinks:p}=await Wt(s,t);n&&s.kind==="local"&&Vt(e,o,p);const f=async(U,W,Q)=>{
await s.host.need(U,"root");const F=Q.kind==="redirect"?["lo"]:o.interfaces;return{mechanism:W,steps:[Q],demand:{interfaces:F,aim:{ports:o.ports,addresses:o.addresses}}}};if(e.partition)return f(["nft"],
"nftables",{kind:"filter",scope:o,effect:e});const P=await f(["tc"],e.rate?"htb":"netem",{kind:"shape",scope:o,effect:e});if(e.rate||await zt(s.host))return P;if(e.loss)return f(["nft"],"nftables",{kind:"\
filter",scope:o,effect:e});const x=o.interfaces.includes("lo")&&o.addresses.length===0;if(e.latency&&s.kind==="local"&&x&&o.ports.length>0)return f(["nft","ss"],"relay behind an nftables redirect",{kind:"\
redirect",ports:o.ports,effect:{kind:"latency",latency:e.latency,jitter:e.jitter??0}});const C=e.latency?" Without it, latency works on this machine's loopback `ports` (with no `external_targets`), or\
 on a `dependency`.":"";throw new $.Nj(`The kernel of ${s.host.label} has no netem, which this fault needs.`,`Load it with \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r)\
.${C}`)}function Qt({ports:e,external_targets:t,peer:s,interface:n}){const o=[...t??[],s?.service??s?.selector??[]].flat();return[o.length>0?` to ${o.join(", ")}`:"",e?` on port ${e.join(", ")}`:"",n?
` on ${n}`:""].join("")}function De(e){const t=s=>s;return y({use:e.use,example:e.example,strength:e.strength,evidence:"packets matched",sites:I,shape:{...e.shape,...Gt,..."relayed"in e&&nt},mistakes(s,n){
const o=t(s);return[...Jt(o,e.effect(o),n),...e.mistakes?.(o)??[]]},describe(s){const n=t(s),{peer:o}=n,{latency:p,jitter:f=0}=e.effect(n),P=p&&(p+f)*(n.direction==="both"?2:1),x=e.summary(n),C=rt(x,n);
if(C)return{...C,demand:{...C.demand,latency:P}};const U=ct(n),W={latency:P,interfaces:U.interfaces,namespaces:o?.namespace?[o.namespace]:[],services:[o?.service??[],U.addresses.filter(F=>!(0,Ee.Ap)(F))].
flat()},Q=o?{...U,addresses:[...U.addresses,JSON.stringify(o)]}:U;return{summary:x+Qt(n),demand:W,scope:Q}},async plan(s,n){const o=t(s),{site:p}=n,f=e.effect(o),P=(o.proxy??o.dependency)!==void 0&&e.
relayed?.(o);if(P)return at(o,P);const{direction:x,peer:C,interface:U,external_targets:W}=o,Q=p.kind==="kubernetes"?await Lt(f,{direction:x,peer:C,device:U,externalTargets:W},{...n,site:p}):await Yt(f,
ct(o),{...n,site:p}),F=f.partition?.action==="drop"||(f.loss??0)>=Ht;return{...Q,traits:{dropsPackets:F}}}})}const Xt=De({use:"Narrow a link, to test large responses, streaming and back-pressure.",example:{
rate:"1mbit",ports:[6379]},strength:{key:"rate",unit:"bits",falls:!0},shape:{rate:(0,E.oe)(1e3,5e10).describe("Bits a second: `1mbps` and `1mbit` are the same")},effect:({rate:e})=>({rate:e}),relayed:({
rate:e})=>({kind:"bandwidth",rate:e}),summary:({rate:e})=>`at most ${(0,E.cY)(e)}`}),Zt=We({use:"Reset the open connections to a dependency, as its restart or a load balancer would, to test a pool's r\
ecovery.",evidence:"connections reset",example:{dependency:"stock",every:"5s"},shape:{every:(0,E.p0)(100,E.d_).optional().describe("How often. Default: once, at the start")},effect:({every:e})=>({kind:"\
reset",every:e}),summary:({every:e})=>`reset the connections${e?` every ${(0,E.a3)(e)}`:""}`,traits:({every:e})=>({abrupt:!0,traits:e?{}:{once:!0,instant:!0}})}),qt=De({use:"Flip bits in packets, to t\
est checksums and what a failing link does to a protocol.",example:{corrupt:"10%",ports:[6379]},strength:{key:"corrupt",unit:"fraction"},shape:{corrupt:(0,E.KN)(1e-5,1).describe("The share of packets,\
 in %")},effect:({corrupt:e})=>({corrupt:e}),summary:({corrupt:e})=>`${(0,E.l9)(e)} of packets corrupted`}),es=De({use:"Deliver packets twice, to test that UDP consumers are idempotent.",example:{duplicate:"\
10%",ports:[6379]},strength:{key:"duplicate",unit:"fraction"},shape:{duplicate:(0,E.KN)(1e-5,1).describe("The share of packets, in %")},effect:({duplicate:e})=>({duplicate:e}),summary:({duplicate:e})=>`${(0,E.
l9)(e)} of packets duplicated`});var dt=r(35703);const ts=/^(content-length|transfer-encoding|connection)$/i,ss=We({use:"Make an HTTP or HTTPS dependency answer with errors, to test retries and circui\
t breakers.",evidence:"requests answered",example:{status:503,percent:50,dependency:"stock"},strength:{key:"percent",unit:"fraction"},shape:{status:(0,a.nd)(200,599).prefault(503).describe("The status\
 to answer with"),percent:(0,E.KN)(1e-4,1).prefault(100).describe("The share of matching requests, in %"),path:(0,a.wC)("a path that starts with /",/^\/\S*$/).optional().describe("A path prefix, or a \
pattern with `*`"),headers:(0,Je.G)("payload",dt.Wt).optional().describe("Of the answer, such as `Retry-After`"),body:dt.rf.optional().describe("Of the answer: text, or a map or list to send as JSON")},
mistakes:({headers:e={}})=>Object.keys(e).filter(t=>ts.test(t)).map(t=>[["headers",t],"is set by the relay. Remove it."]),effect:({status:e,percent:t,path:s,headers:n={},body:o})=>({kind:"http_error",
status:e,share:t,path:s,headers:n,body:o}),summary:({status:e,percent:t,path:s})=>`${e} for ${(0,E.l9)(t)} of requests${s?` to ${s}`:""}`}),ns=De({use:"Slow a dependency down, to test timeouts, fallba\
cks and connection pools.",example:{latency:"200ms",ports:[6379]},strength:{key:"latency",unit:"ms"},shape:{latency:(0,E.ZK)(.01,12e4).describe("Added to each round trip"),jitter:(0,E.ZK)(0,12e4).optional().
describe("How far each delay may differ from `latency`")},mistakes:({latency:e,jitter:t=0})=>t>e?[["jitter","cannot be more than `latency`."]]:[],effect:({latency:e,jitter:t})=>({latency:e,jitter:t}),
relayed:({latency:e,jitter:t=0})=>({kind:"latency",latency:e,jitter:t}),summary:({latency:e,jitter:t})=>`+${(0,E.a3)(e)}${t?` \xB1 ${(0,E.a3)(t)}`:""}`}),os=De({use:"Lose packets, to test retries and \
tail latency on a bad link.",example:{loss:"10%",ports:[6379]},strength:{key:"loss",unit:"fraction"},shape:{loss:(0,E.KN)(1e-5,1).describe("The share of packets, in %")},effect:({loss:e})=>({loss:e}),
summary:({loss:e})=>`${(0,E.l9)(e)} of packets lost`}),rs=We({use:"Let a dependency do the work, then lose its answer and reset the connection, to test that retries are safe.",evidence:"answers thrown\
 away",example:{dependency:"stock",percent:20},strength:{key:"percent",unit:"fraction"},shape:{percent:(0,E.KN)(1e-4,1).prefault(20).describe("The share of answers, in %")},effect:({percent:e})=>({kind:"\
lost_reply",share:e}),summary:({percent:e})=>`lose ${(0,E.l9)(e)} of the answers`}),as=De({use:"Cut a dependency off, to test fallbacks, circuit breakers and reconnection.",example:{action:"reject",ports:[
6379]},shape:{action:(0,a.yL)(["drop","reject"]).prefault("drop").describe("`drop` makes callers hang; `reject` fails them at once")},effect:({action:e,direction:t})=>({partition:{action:e,direction:t}}),
relayed:({action:e,direction:t})=>e==="drop"?{kind:"drop",direction:t}:{kind:"reject"},summary:({action:e})=>`${e} traffic`}),is=y({use:"Kill a process, to test that its supervisor brings it back, and\
 how long that takes. Nothing here restarts it.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:K,confirm:!0,shape:{...g,signal:S},mistakes:se,describe:e=>({summary:`SIG${e.signal}\
 to ${z(e)}`,demand:Z(e)}),plan:(e,t)=>le(e,t,({label:s,as:n,family:o,inState:p,send:f,victims:P})=>{const x=p("[^Z]").join(" || ");return{abrupt:!0,traits:{once:!0,instant:!0},victims:P,steps:[{kind:"\
shell",what:`the kill of ${s}`,run:[(0,w.sh)(`${x} || { echo "it had already ended" >&2; exit 1; }
${f(e.signal)}`,n)],undo:[],stops:{pids:o.map(({pid:C})=>C),as:n},meter:{read:(0,w.sh)(`if ${x}; then echo "the process outlived the signal"; exit 1; fi`,n),shows:`${s} ended`}}]}})}),cs="look() { rea\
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
exit 0`;function ps({label:e,as:t,family:s},n){const o=`/tmp/chaos-action-${n}`,p=`${o}/stopped`,f=(...F)=>(0,w.sh)([cs,...F].join(`
`),t),P=s.toSorted((F,ie)=>Number(F.born)-Number(ie.born)||F.pid-ie.pid),x=P.map(({pid:F,born:ie})=>`look ${F} && [ "$born" = ${ie} ]`),C=`${x[0]} && [ "$state" = T ]`,U=f(ls(p),hs,ds(s.map(({pid:F})=>F)),
`mkdir -m 700 ${o} && touch ${p} || exit`,"tree=none threads=",...P.map(({pid:F},ie)=>`${x[ie]} && stop ${F}`),us),W=f(lt(p),`if [ -e ${p} ]; then`,"  for pid in $(noted '*'); do kill -CONT $pid; done",
"  left=$(noted T)",'  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',"fi",`rm -rf ${o}`),Q=f(lt(p),`${C} || { echo "the process is not stopped"; exit 1; }`,"running=$(noted '[RS]\
')",'[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }');return{kind:"shell",what:`the pause of ${e}`,run:[U],undo:[W],stops:{pids:s.map(({pid:F})=>F),as:t},gone:f(`\
[ ! -e ${o} ] && ! { ${C}; }`),meter:{read:Q,shows:`${e} was stopped`}}}const fs=y({use:"Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answers\
.",evidence:"process state",example:{port:6379},sites:K,shape:g,mistakes:se,describe:e=>({summary:`pause ${z(e)}`,demand:Z(e)}),plan:(e,t)=>le(e,t,s=>({steps:[ps(s,t.tag)]}))}),ms=new Map([["cpu_stres\
s",ht],["memory_exhaust",wt],["disk_stress",mt],["disk_fill",ft],["network_latency",ns],["network_loss",os],["network_corrupt",qt],["network_duplicate",es],["network_bandwidth",Xt],["network_partition",
as],["connection_reset",Zt],["lost_reply",rs],["http_error",ss],["process_pause",fs],["process_kill",is],["container_pause",H],["container_kill",N],["pod_kill",Ct],["pod_failure",jt],["chaos_mesh",Dt],
["traffic_spike",_t],["command",q]])}),32528:((ce,G,r)=>{r.d(G,{TS:()=>T,YP:()=>L,_y:()=>R,b3:()=>_,wR:()=>D});var $=r(88532),w=r(82562),y=r(7722),K=r(92413),I=r(35703),j=r(97104);const O=(0,y.wC)("a \
name without < > = or !",/^[^<>=!≤≥≠\n]+$/);function R(b){const d={name:O.optional().describe("Default: its type"),...b.shape},a=(0,y.HP)({type:y.n8,...d}).transform((i,h)=>{const u=b.mistakes?.(
i)??[];for(const l of u)h.issues.push({code:"custom",input:i,...l});if(u.length>0)return $.tm;const v=i,c=v.type.toLowerCase();return{...b.build(i),name:v.name?.replace(/\s+/g," ")??c,type:c}});return{
...b,shape:d,schema:a}}const T=(0,j.Ed)(.01,w.Wz).prefault(50).describe("Requests a second"),D=(0,j.p0)(1,3e5).prefault("2s").describe("A request that takes longer has failed"),L=(0,j.p0)(100,36e5).prefault(
"1s").describe("The time between two samples"),_=(0,K.G)("secret",I.Wt).optional().describe("Never written to a log or report")}),2417:((ce,G,r)=>{r.d(G,{$A:()=>b,AD:()=>g,D3:()=>S,Dx:()=>se,Gi:()=>le,
I4:()=>c,Vb:()=>l,XG:()=>he,YD:()=>m,c_:()=>ae,fg:()=>ne,iM:()=>A,tM:()=>de});var $=r(88343),w=r(88532),y=r(7722),K=r(92413),I=r(35703),j=r(97104),O=r(82562),R=r(80003),T=r(32528),D=r(11848),L=r(62397),
_=r(94300);const b=["uuid","n"],d=(0,y.HP)({header:y.n8}),a=$.L5J().transform((k,N)=>{const H=(0,y.u4)(k)?d.safeParse(k):D.U1.safeParse(k);return H.success?H.data:(N.issues.push(...H.error.issues),w.tm)}).
meta({type:["string","object"]}),i=(0,I.Ed)(k=>(0,_.VE)((0,y.aB)(k))),h={name:y.n8.optional(),url:(0,K.G)("host",y.n8),...L.zE,body:i.optional(),timeout:(0,j.p0)(1,3e5).optional(),retries:(0,y.nd)(0,10).
prefault(0),ca:L.A0.ca,insecure:L.A0.insecure.unwrap().optional()},u={...h,capture:(0,y.Tj)(a).optional()},v=(0,y.HP)({...u,verify:y.Jt.optional()}),c={base_url:y.q3.optional().describe("Goes before e\
ach step's `url` that starts with /"),headers:T.b3,login:(0,y.p_)((0,y.HP)(u),{max:10}).prefault([]).describe("Steps that run once for all journeys, and again when they are refused"),steps:(0,y.p_)(v,
{min:1,max:20}).describe("The requests of one journey"),verify:(0,y.HP)(h).optional().describe("A request that reads one write back, after recovery"),rate:(0,j.Ed)(.01,O.Wz).prefault(10).describe("Jou\
rneys a second"),timeout:T.wR.describe("A journey that takes longer has failed"),...L.A0},l=({name:k,method:N,url:H})=>k??`${N} ${H.replace(/^https?:\/\/[^/]*|\?.*/g,"")||"/"}`,g=({method:k})=>["GET",
"HEAD","OPTIONS"].includes(k),m=({expect:k})=>k?.status?.every(N=>/^[45]/.test(N))===!0,S=k=>!g(k)&&!m(k)&&k.verify!==!1;function A(k,N){const H=(0,_.rG)(k)!==void 0,E=H?"":k,q=N&&(H||k.startsWith("/"))?
N.replace(/\/$/,"")+E:k,[,J="",ee=""]=/^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.exec(q)??[];return URL.canParse(J)?{origin:new URL(J),rest:ee.startsWith("/")?ee:`/${ee}`}:void 0}const z=({url:k,headers:N={},
body:H,expect:E})=>[[["url"],k],...Object.entries(N).map(([q,J])=>[["headers",q],J]),[["body"],H],[["expect","body"],E?.body],...(E?.json??[]).map(({path:q,value:J})=>[["expect","json",q.text],(0,y.aB)(
J)])].flatMap(([q,J])=>(0,_.wX)(J).map(ee=>[[...q],ee])),Z=k=>k.flatMap(({capture:N={}})=>Object.keys(N)),se=k=>[...b,...Z(k.steps)];function de(k){const N=se(k),H=k.verify?z(k.verify).filter(([,E])=>N.
includes(E)):[];return{all:H.map(([,E])=>E),sent:H.flatMap(([[E],q])=>E==="expect"?[]:q)}}function ne(k,N){const H=k.steps[N];if(!H||!S(H))return!1;const E=k.steps.findIndex((J,ee)=>ee>N&&S(J)),q=Z(k.
steps.slice(N,E===-1?void 0:E));return de(k).sent.some(J=>q.includes(J))}function he({login:k,steps:N,verify:H}){const E=[...N,...H?[H]:[]].flatMap(({url:J,headers:ee={}})=>[...Object.entries(ee),...new URLSearchParams(
J.replace(/^[^?]*/,""))].flatMap(([te,M])=>(0,R.eh)(te)?(0,_.wX)(M):[])),q=J=>E.includes(J)||(0,R.eh)(J)||/jwt|session/i.test(J);return[...Z(k),...Z(N).filter(q)]}function ae(k){const{verify:N,steps:H}=k;
if(!N)return[];const E=H.find(({retries:J},ee)=>J>0&&ne(k,ee)),q=N.expect?"its status":"a 404 or an empty answer";return[!N.expect?.json&&N.expect?.body===void 0&&`finds a lost write only by ${q}, and\
 no doubled one. Give its \`verify\` an \`expect.json\`.`,E&&`retries ${l(E)}, and reads back only what the last try made, so one retry makes the run inconclusive. Have \`verify\` read by the journey's \
own {{uuid}}.`].filter(J=>typeof J=="string")}function le(k){const N=(0,L.rl)(k),H=(te,M)=>N.push({path:te,message:M}),E=[...["login","steps"].flatMap(te=>k[te].map((M,B)=>[[te,B],M])),...k.verify?[[[
"verify"],k.verify]]:[]],q=Z(E.map(([,te])=>te)),J=(te,M,B)=>{if(!B.includes(M)){if(q.includes(M))return H(te,`needs {{${M}}} before it is captured. Capture it in an earlier step.`);H(te,`needs {{${M}\
}}, which nothing captures.${(0,y.ZA)(M,[...B,...q])} The names here are ${B.join(", ")}.`)}},ee=[...b];for(const[te,M]of E){for(const[B,X]of z(M))J([...te,...B],X,ee);for(const B of(0,L.rl)(M))H([...te,
...B.path],B.message);A(M.url,k.base_url)||H([...te,"url"],"must be a URL with a fixed host, or a path that starts with /. A path needs a `base_url`: see docs/flows.md.");for(const B of Z([M]))(b.includes(
B)||!/^[a-z_]\w*$/i.test(B))&&H([...te,"capture",B],"cannot be captured. Give it a name of letters and digits, other than uuid and n."),ee.push(B)}for(const[te,M]of Object.entries(k.headers??{}))for(const B of(0,_.
wX)(M))J(["headers",te],B,[...b,...Z(k.login)]);for(const[te,M]of k.steps.entries())M.verify!==void 0&&(!k.verify||g(M)||m(M))&&H(["steps",te,"verify"],"is only for a step that writes, in a flow with \
a `verify`. Remove it.");if(k.verify){const te=se(k);k.steps.some(S)?z(k.verify).some(([,M])=>te.includes(M))||H(["verify"],"would read the same for every journey. Use a captured value or {{uuid}}, to\
 name the journey's own write."):H(["verify"],"has no write to read back. Give a step a `method` such as POST.")}return N}}),94300:((ce,G,r)=>{r.d(G,{Bq:()=>v,Oe:()=>b,SJ:()=>d,VE:()=>u,r:()=>h,rG:()=>T,
us:()=>O,wX:()=>R});var $=r(7722),w=r(35703),y=r(11848),K=r(62397);const I=/\{\{\s*([^{}]*?)\s*\}\}/g,j=/^\{\{\s*(\w+)\s*\}\}$/;class O extends Error{}const R=(c="")=>[...c.matchAll(I)].map(([,l=""])=>l),
T=c=>j.exec(c)?.[1];function D(c,l){const g=c.split(I);if(g.length===1)return()=>c;const m=g.map((S,A)=>g.filter((z,Z)=>Z<A&&Z%2===0).join(""));return S=>g.reduce((A,z,Z)=>A+(Z%2?l(S[z],m[Z]??""):z),"")}
const L=c=>encodeURIComponent(Buffer.from((0,y.e1)(c)).toString()).replace(/^\.\.?$/,l=>"%2E".repeat(l.length)),_=c=>D(c,y.e1),b=c=>D(c,L),d=c=>D(c,l=>{if(!(0,w.FX)((0,y.e1)(l)))throw new O("a capture\
d value cannot go in a header");return(0,y.e1)(l)}),a=(c,l)=>(l.replace(/\\./g,"").match(/"/g)?.length??0)%2===1?JSON.stringify((0,y.e1)(c)).slice(1,-1):(0,$.aB)(c),i=c=>(0,y.e1)(c).replace(/[<>&"']/g,
l=>`&#${l.charCodeAt(0)};`);function h(c,l=""){return l.includes("x-www-form-urlencoded")?D(c,L):l.includes("json")||(0,K.gw)(c)?D(c,a):D(c,l.includes("xml")||c.trimStart().startsWith("<")?i:y.e1)}const u=c=>c.
replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g,"$1");function v(c,l){if(Array.isArray(c))return c.map(m=>v(m,l));if((0,$.u4)(c))return Object.fromEntries(Object.entries(c).map(([m,S])=>[m,v(S,l)]));
if(typeof c!="string")return c;const g=T(c);return g===void 0?_(c)(l):l[g]}}),32193:((ce,G,r)=>{r.d(G,{F:()=>v});var $=r(23689),w=r(38522),y=r(87206);const K=64*2**20,I={finishFlush:w.constants.Z_SYNC_FLUSH,
maxOutputLength:K},j=c=>(0,w.brotliDecompressSync)(c,{...I,finishFlush:w.constants.BROTLI_OPERATION_FLUSH}),O=c=>(0,w.unzipSync)(c,I),R=c=>(0,w.inflateRawSync)(c,I),T=new Map([["br",[j]],["gzip",[O]],
["x-gzip",[O]],["deflate",[O,R]]]);class D{isPartial=!1;unpackers;kept=[];size=0;constructor(l=""){this.unpackers=T.get(l.toLowerCase())??[]}get isPacked(){return this.unpackers.length>0}add(l,g){if(this.
size>=g){this.isPartial=!0;return}this.kept.push(l),this.size+=l.length}bytes(){const l=Buffer.concat(this.kept);for(const g of this.unpackers)try{return g(l)}catch(m){(0,y.$N)(m)==="ERR_BUFFER_TOO_LA\
RGE"&&(this.isPartial=!0)}return l}}const L=/^(ping|keep[-_ ]?alive|heart[-_ ]?beat)$/i;class _{decoder=new TextDecoder;line="";endedInReturn=!1;type="";data=[];read(l){const g=this.decoder.decode(l,{
stream:!0});if(g==="")return[];const m=g.slice(this.endedInReturn&&g.startsWith(`
`)?1:0).split(/\r\n|\r|\n/);return this.endedInReturn=g.endsWith("\r"),m[0]=this.line+(m[0]??""),this.line=m.pop()??"",m.flatMap(S=>this.take(S)??[])}take(l){if(l==="")return this.finish();const[,g,m=""]=/^(event|data)(?:: ?(.*))?$/s.
exec(l)??[];g==="event"&&(this.type=m),g==="data"&&this.data.push(m)}finish(){const{type:l,data:g}=this;this.type="",this.data=[];const m=g.join(`
`);if(l.toLowerCase()==="error")return{isError:!0,data:m};const S=l===""||l==="message"?m.trim():l;return g.length===0||S===""||L.test(S)?void 0:{isError:!1,data:m}}}var b=r(11848);const d=16*1024,a=Buffer.
alloc(0),i=/charset="?(iso-8859-1|latin-?1|windows-1252)/i,h=/^text\/event-stream/i;function u(c,l){const g=c.findIndex((m,S)=>S%2===0&&m.length===l.length&&String(m).toLowerCase()===l);return g===-1?
void 0:String(c[g+1])}class v{expected;asked;done;status=0;isComplete=!1;failed=!1;isTolerated=!1;isAsExpected=!1;lacksText=!1;defect;redirect;raw=[];parsed;location;endless=!1;size=0;charset="utf8";text;body;tail=a;events;event;constructor(l,g,m){
this.expected=l,this.asked=g,this.done=m}onHeaders(l,g){const{expected:m}=this;this.status=l,this.raw=g,this.failed=m.status?!m.status.test(String(l)):l>=400,this.isTolerated=!this.failed&&l>=300&&m.listsSuccess===
!0;const S=u(g,"content-type")??"";this.endless=h.test(S),this.endless&&l<300&&l!==204&&!this.failed&&this.asked.request.method!=="HEAD"&&(this.events=new _),i.test(S)&&(this.charset="latin1"),m.text!==
void 0&&this.isChecked&&(this.text=Buffer.from(m.text,this.charset),this.lacksText=!0),l>=300&&l<400&&(this.location=u(g,"location")),(this.failed||this.text||this.events||this.isKeptWhole)&&(this.body=
new D(u(g,"content-encoding")))}onData(l){const{body:g}=this;return this.size+=l.length,g?(g.add(l,this.isKeptWhole||g.isPacked&&!this.failed?K:d),g.isPacked?this.endless&&(this.tail=a,this.events&&=new _,
this.search(g.bytes())):this.search(l),this.endless?this.event?.isError===!0||!this.lacksText&&!this.awaitsEvent:!1):this.endless}onComplete(){this.isComplete=!0;const{status:l,failed:g,location:m,body:S}=this;
this.lacksText&&S?.isPacked&&!this.endless&&this.search(S.bytes());const A=this.isChecked?this.flaw():void 0,z=g||A!==void 0;this.isAsExpected=!z;const{origin:Z,request:se}=this.asked;m!==void 0&&(this.
redirect=(0,$.Vr)(l,m,Z+se.path));const de=z||this.isTolerated?void 0:this.redirect;this.done({name:de??`${l}${A?` ${A}`:""}`,failed:z,size:z||l>=300||this.endless?void 0:this.size,detail:z||m!==void 0?
this.excerpt:void 0})}onError(l){this.done({name:l,failed:!0})}headers(l){return this.raw.flatMap((g,m)=>m%2===0&&String(g).toLowerCase()===l?String(this.raw[m+1]):[])}json(){return this.parsed??={json:(0,b.
qF)(this.event?.data??this.body?.bytes().toString(this.charset)??"")},this.parsed.json}excerpt=()=>this.location===void 0?this.body?.bytes().toString(this.charset,0,d)??"":`Location: ${this.location.replace(
/[?#].*/,"")}`;get awaitsEvent(){return this.events!==void 0&&!this.event&&(!this.text||this.expected.json!==void 0)}get isChecked(){return!this.failed&&!this.isTolerated}get isKeptWhole(){return this.
expected.json!==void 0||this.expected.keepsBody===!0}search(l){const{text:g}=this;if(g&&this.lacksText){const m=Buffer.concat([this.tail,l]);this.lacksText=!m.includes(g),this.tail=m.subarray(-g.length)}
for(const m of this.events?.read(l)??[])(m.isError&&g?this.lacksText:!this.event)&&(this.event=m)}flaw(){const l=this.expected.json?.find(({path:m,value:S})=>!(0,b.ie)(m.find(this.json()),S)),g=this.isKeptWhole?
l!==void 0||this.lacksText:this.lacksText&&this.body?.isPacked;return this.event?.isError?this.defect="with an error event":this.awaitsEvent?this.defect="with no event":g&&this.body?.isPartial&&(this.
defect=`with over ${K/2**20} MB, too much to read`),this.defect??(this.lacksText?"without the expected text":l&&`with another ${l.path.text}`)}}}),34481:((ce,G,r)=>{r.d(G,{L:()=>L,Y:()=>O});var $=r(87206),
w=r(42191),y=r(33616);const K=1500,I=2**20,j=/^HTTP\/1\.\d 100[ \r]/;function O({username:_,password:b}){const d=Buffer.from(unescape(`${_}:${b}`),"latin1").toString("base64");return _||b?`Basic ${d}`:
void 0}function R(_,b){const d=_.read.bind(_);return _.read=a=>{const i=d(a);for(let h=0;i&&b()&&j.test(i.toString("latin1",h,h+13));)i.write("102",h+9),h=i.indexOf(`\r
\r
`,h)+4;return i},_}function T(_,b,d,a){const i=`${_.hostname}:${(0,y.HM)(_)}`;return(h,u)=>b.connect({path:i,headers:[...d,"host",i]},(v,c)=>{if(v)return u(v,null);if(c.statusCode===200)return a({...h,
httpSocket:c.socket},u);c.socket.destroy(),u(new Error(`${c.statusCode} from the proxy`),null)})}function D(_,b,d){const a={host:(0,y.w4)(_),port:(0,y.HM)(_)};return(i,h)=>{b(a).catch(()=>{}).then(u=>u?
d({...i,hostname:"127.0.0.1",port:String(u)},h):h(new Error("ECONNREFUSED"),null))}}async function L(_,b,d,{cwd:a,env:i,outerPortOf:h}){(await Promise.resolve().then(r.t.bind(r,78877,23))).setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:v,Client:c}=await r.e(752).then(r.t.bind(r,24371,19)),l=v({ca:b.ca&&(0,w.RZ)(b.ca,a),rejectUnauthorized:!b.insecure,timeout:d}),g=h?
D(_,h,l):l,m=(0,y.iJ)(_,i),S=m&&O(m),A=S?["proxy-authorization",S]:[],z=_.protocol==="http:"?m:void 0,Z=ne=>{if(!z)return ne;const he=ne.headers.some((ae,le)=>le%2===0&&ae==="host")?[]:["host",_.host];
return{...ne,path:_.origin+ne.path,headers:[...ne.headers,...he,...A]}};function se(){const ne=m&&!z?new c(m.origin):void 0,he=ne?T(_,ne,A,g):g,ae=(H,E)=>he(H,(q,J)=>{if(q)return E(q,null);const ee=R(
J,()=>N.awaitsHead);E(null,ee)}),le={headersTimeout:0,bodyTimeout:0,keepAliveTimeout:K,maxHeaderSize:I},k=new c((z??_).origin,{connect:ae,...le}),N={client:k,awaitsHead:!1,destroy:()=>{Promise.all([k.
destroy(),ne?.destroy()])}};return N}const de=[];return{send(ne,he){const ae=de.pop()??se();let le=!1;return ae.awaitsHead=!0,ae.client.dispatch(Z(ne),{onConnect(){},onHeaders(k,N){return ae.awaitsHead=
k<200,k>=200&&he.onHeaders(k,N),!0},onData(k){return le||!he.onData(k)||(le=!0,he.onComplete(),queueMicrotask(ae.destroy)),!0},onComplete(){le||(de.push(ae),he.onComplete())},onError(k){if(le)return;ae.
client.destroyed||de.push(ae);const N=(0,$.$N)(k);he.onError(N===void 0||N.startsWith("UND_")?k.message:N)}}),ae.destroy},close:()=>de.splice(0).forEach(ne=>ne.destroy())}}}),11848:((ce,G,r)=>{r.d(G,{
U1:()=>T,bE:()=>D,e1:()=>_,ie:()=>b,qF:()=>L});var $=r(57975),w=r.n($),y=r(50393),K=r(88343),I=r(87206),j=r(7722),O=r(92413);function R(d){try{const a=(0,y.wE)(d.trim());return{text:d.trim(),find(i){const h=i===
void 0?[]:a.query(i).values();return h.length>1?h:h[0]}}}catch(a){const i=(0,I.bD)(a).replace(/ \('.*$/s,"");throw new j.FQ(`"${d}" is not a JSONPath (${i}). Write it like $.items[0].id.`)}}const T=(0,j.
Uy)("a JSONPath such as $.id",R),D=(0,O.G)("payload",K.g1P(K.YjP(),K.L5J(),{error:'must be a map of "JSONPath: value" pairs.'}).refine(d=>Object.keys(d).length>0,"is empty, so any answer would do. Wri\
te it like { $.paid: true }.").transform((d,a)=>Object.entries(d).flatMap(([i,h])=>{try{return{path:R(i),value:h}}catch(u){return a.issues.push({code:"custom",input:i,path:[i],message:(0,I.bD)(u)}),[]}})));
function L(d){const a=/\d{16}/.test(d)?d.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi,i=>/^-?\d{16,}$/.test(i)?JSON.stringify(j.rv+i):i):d;try{return JSON.parse(a.replace(/^\uFEFF/,""))}catch{return}}const _=d=>typeof d==
"string"?d.replace(j.rv,""):(0,j.aB)(d);function b(d,a){return d===void 0?!1:typeof d=="object"||typeof a=="object"?(0,$.isDeepStrictEqual)(d,a):typeof d=="string"&&typeof a=="number"?d.trim()!==""&&Number(
d)===a:_(d)===_(a)}}),62397:((ce,G,r)=>{r.d(G,{A0:()=>D,EV:()=>h,KI:()=>i,gw:()=>d,iY:()=>a,rl:()=>b,zE:()=>T});var $=r(94131),w=r(7722),y=r(92413),K=r(35703),I=r(32528),j=r(34481),O=r(11848);const R=(0,w.
wC)("a status such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),T={method:(0,w.yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:I.b3,body:K.rf.optional().describe("Text, or a\
 map or list to send as JSON"),expect:(0,w.HP)({status:(0,w.h9)(R).optional(),body:(0,y.G)("payload",w.Qq).optional(),json:O.bE.optional()}).optional().describe("`status` (one or a list, such as 200 o\
r 2xx; default: below 400), text that the `body` contains, and `json`, a map from JSONPaths to values. If a 2xx is listed, `body` and `json` are only for that. If none is, redirects must lead [where t\
hey did in the baseline](verdict.md#redirects)")},D={ca:(0,y.G)("file",w.Qq).optional().describe("A PEM certificate to trust, or the path of one"),insecure:w.Jt.prefault(!1).describe("Do not check the\
 server's certificate")},L=["transfer-encoding","keep-alive","upgrade","expect"];function _(u,v,c=""){const l=Buffer.byteLength(c);return u==="content-length"&&v!==String(l)?`is not the body's length,\
 which is ${l}. Remove it: it is set for you.`:L.includes(u)||u==="connection"&&!/^(close|keep-alive)$/i.test(v)?"cannot be sent by a probe, which makes plain requests. Remove it.":void 0}const b=({headers:u={},
body:v})=>Object.entries(u).flatMap(([c,l])=>{const g=_(c.toLowerCase(),l,v);return g?[{path:["headers",c],message:g}]:[]}),d=(u="")=>/^\s*(\[|\{(?!\{))/.test(u);function a(u,v,...c){const l=(0,j.Y)(u),
g=c.flatMap((m={})=>Object.entries(m)).map(([m,S])=>[m.toLowerCase(),S]);return{"user-agent":$._O,...l&&{authorization:l},...d(v)&&{"content-type":"application/json"},...Object.fromEntries(g)}}const i=({
status:u=[]}={})=>u.some(v=>v.startsWith("2")),h=({status:u,body:v,json:c}={})=>({status:u&&new RegExp(u.join("|").replace(/x/gi,".")),listsSuccess:i({status:u}),text:v,json:c})}),91851:((ce,G,r)=>{r.
d(G,{_:()=>ee,u:()=>te});var $=r(7722),w=r(21579),y=r(32528);const K=(0,y._y)({use:"Runs a shell command on this machine. Exit 0 is a success, and its running time is its latency.",kind:"request",shape:{
run:$.K$.describe("Run by `sh -e`"),interval:y.YP,timeout:y.wR},build:({run:M,interval:B,timeout:X})=>({kind:"request",rate:1e3/B,timeout:X,open:V=>Promise.resolve({send(oe){const Y=V.launch(M),pe=()=>{
Y.stop(0)};return Y.exited.then(re=>{const fe=re!==0;oe({name:`exit ${re}`,failed:fe,detail:fe?()=>(0,w.aN)(Y.output()).error??"":void 0}),pe()}),pe},close(){}})})});var I=r(33616),j=r(2417),O=r(62397);
const R=(0,y._y)({use:"Makes journeys of several requests at a fixed rate. [Flows](flows.md) has the keys of a step.",kind:"request",shape:j.I4,mistakes:j.Gi,build(M){const B=M.steps.map(X=>{const V=(0,j.
iM)(X.url,M.base_url)?.origin??new URL(X.url),oe=X.expect?.status!==void 0;return{name:(0,j.Vb)(X),host:(0,I.w4)(V),port:(0,I.HM)(V),expectsStatus:oe}});return{kind:"request",rate:M.rate,timeout:M.timeout,
host:B[0]?.host,port:B[0]?.port,steps:B,judgesRedirects:M.steps.some(({expect:X})=>!(0,O.KI)(X)),doubts:(0,j.c_)(M),verifies:M.verify!==void 0,open:async(X,V)=>(await r.e(758).then(r.bind(r,40758))).openJourneys(
M,X,V)}}});var T=r(32193),D=r(34481);const L=(0,y._y)({use:"Sends requests at a fixed rate.",kind:"request",shape:{url:$.q3.describe("Redirects are not followed"),...O.zE,rate:y.TS,timeout:y.wR,...O.A0},
mistakes:O.rl,build(M){const{rate:B,timeout:X,method:V,body:oe}=M,Y=new URL(M.url),pe={path:Y.pathname+Y.search,method:V,headers:Object.entries((0,O.iY)(Y,oe,M.headers)).flat(),body:oe},re=(0,O.EV)(M.
expect),fe={origin:Y.origin,request:pe};return{kind:"request",rate:B,timeout:X,host:(0,I.w4)(Y),port:(0,I.HM)(Y),path:Y.pathname,expectsStatus:re.status!==void 0,judgesRedirects:!re.listsSuccess,async open(me){
const $e=await(0,D.L)(Y,M,X,me);return{send(ye){const ge=new T.F(re,fe,ye),ve=$e.send(pe,ge);return ve.waitsFor=()=>ge.awaitsEvent?`${ge.status} with no event`:"",ve},close:()=>$e.close()}}}}});var _=r(
88343),b=r(87206),d=r(81670),a=r(97104),i=r(86828);const h=3e5,u=36e5;function v(M,B){const X=[];return i.K3D.parse(M).iterate({enter({name:V,from:oe,to:Y}){B(V)&&X.push(M.slice(oe,Y))}}),X}function c(M){
const B=v(M,Y=>Y==="VectorSelector").map(Y=>Y.replace(/^(\w+\s*\(\s*)+/,"")),X=Y=>M.replace(/\s/g,"").includes(`${Y}(`),V=Y=>/^\s*with\s*\(/i.test(M)&&new RegExp(`[(,]\\s*${/^\w*/.exec(Y)?.[0]}\\s*=`).
test(M),oe=Y=>/^([a-z_:][\w:.]*)?\s*(\{.*\})?$/is.test(Y);return[...new Set(B)].filter(Y=>oe(Y)&&!X(Y)&&!V(Y))}const l=/^(["'`]?)__name__\1\s*=/;function g(M){const[B]=/^[\w:.]+/.exec(M)??[];if(B)return B;
const X=i.K3D.parse(M).topNode.getChild("VectorSelector")?.getChild("LabelMatchers"),V=pe=>(X?.getChildren(pe)??[]).map(({from:re,to:fe})=>M.slice(re,fe)),oe=[...V("UnquotedLabelMatcher"),...V("Quoted\
LabelMatcher")],Y=[...V("QuotedLabelName"),...oe.filter(pe=>l.test(pe))];return Y.length>0?`{${Y.join()}}`:M}function m(M){const X=v(M,V=>V==="MatrixSelector"||V==="SubqueryExpr").map(V=>/\[\s*([\w.]+)[^[]*$/.
exec(V)?.[1]??"");return Math.max(0,...X.map(V=>(0,a.sQ)(V,{long:!0})||0))||void 0}const S=(M,B)=>`last_over_time(${M}[${Math.ceil(B)+1}ms])`,A=M=>`count(${S(g(M),u)})`,z=(M,B)=>`count(${M} unless ${S(
M,B)})`,Z="up == 0 or max by (job) (up) == 0",se=(M,B)=>`count(${S(M,B+h)} and on (job, instance) (${Z})) unless count(${M})`,de=15e3,ne=5e3,he={partial_response:"false",deny_partial_response:1,latency_offset:"\
1ms",nocache:1},ae=_.Ikc({data:_.L5J().optional(),error:_.KCZ([_.YjP(),_.Ikc({message:_.YjP()}).transform(({message:M})=>M)]).optional(),warnings:_.YOg(_.YjP()).nullish(),isPartial:_.zMY().optional()});
function le({status:M,data:B},X){let V={};try{V=(0,d.Wp)(ae,B)}catch{}if(M!==200||!(0,$.u4)(V.data))throw new Error(`${X} answered ${M} without a result: ${V.error??"check the URL and the headers"}`);
const oe=V.warnings?.find(Y=>!Y.startsWith("PromQL "));if(oe??V.isPartial)throw new Error(`${X} answered only in part${oe?`: ${oe}`:""}`);return V.data}function k(M){let B;M.resultType==="vector"?B=M.
result.map(V=>V.value??[0,"NaN"]):M.resultType==="matrix"?B=M.result.flatMap(V=>V.values??[[0,"NaN"]]):B=[M.result];const X={"+Inf":Number.MAX_VALUE,"-Inf":-Number.MAX_VALUE};return B.map(([,V])=>X[V]??
Number(V.trim()||NaN))}function N(M,B){let X=Object.entries(he);return async function V(oe,Y,pe){const re=X,fe={query:Y,time:oe,...Object.fromEntries(re)},me=await(0,d.kA)(M.href,{params:fe,headers:B,
signal:pe,timeout:ne,redirects:5}).catch(ye=>Promise.reject(new Error(`cannot reach ${M.host}: ${(0,b.bD)(ye)}`))),$e=me.status===400?re.filter(([ye])=>new RegExp(`\\b${ye}\\b`).test(me.data)):[];return $e.
length===0?k(le(me,M.host)):(X=X.filter(ye=>!$e.includes(ye)),V(oe,Y,pe))}}const H=M=>M.length===0?void 0:`there is no series of ${[...new Set(M.map(g))].join(" or ")}: correct the name, or set \`may_b\
e_absent: true\` if it appears only once something has happened`,E=(0,y._y)({use:"Runs a PromQL query. The probe's name is its metric.",kind:"gauge",shape:{query:$.Qq.describe("An instant query with a\
 result of any type"),url:$.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`"),interval:y.YP,headers:y.b3,on_empty:(0,$.yL)(["no_data","zero"]).prefault(
"no_data").describe("What a result with no series means"),may_be_absent:$.Jt.prefault(!1).describe("The query's metrics may have no series at all, as a counter that was never raised"),lag:(0,a.p0)(0,a.
d_).optional().describe("How long a phase runs before samples count. Default: the query's longest range, else 15s")},build:({query:M,url:B,interval:X,headers:V,on_empty:oe,may_be_absent:Y,lag:pe})=>({
kind:"gauge",unit:"number",interval:X,lag:pe??m(M)??de,open({env:re,monitoringUrl:fe}){const me=$.q3.safeParse(B??fe??(re.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!me.success)throw(0,b.Gq)("\
The monitoring URL is not a URL.","Start it with http:// or https://.");const $e=new URL(me.data);$e.pathname=`${$e.pathname.replace(/\/+$/,"")}/api/v1/query`;const ye=N($e,V);let ge=Y?[]:c(M);return Promise.
resolve(async(ve,je)=>{const Ce=Date.now()/1e3,Pe=ve===void 0?[]:c(M),Me=async _e=>(await Promise.all(_e.map(Oe=>ye(Ce,Oe,je)))).some(({length:Oe})=>Oe>0),Ne=async _e=>await Me([`count(${_e})`])||Me([
A(_e)]),[Le,Se,xe,Re]=await Promise.all([ye(Ce,M,je),Me(Pe.map(_e=>z(_e,ve??0))),Me(/\babsent/.test(M)?[]:Pe.map(_e=>se(_e,ve??0))),Promise.all(ge.map(Ne))]);ge=ge.filter((_e,Oe)=>!Re[Oe]);const Te=H(
ge);if(xe)throw new Error("its series have gone, since their target does not answer the scrapes");if(Le.length>0)return{values:Le,stale:Se,doubt:Te};if(oe==="zero")return{values:[0],stale:Se,doubt:Te,
empty:!Y};throw new Error("the query matches no series: correct it, or set `on_empty: zero`")})}})});var q=r(77030);const J=(0,y._y)({use:"Opens a connection, and closes it.",kind:"request",shape:{address:$.
sR.describe("host:port"),rate:y.TS,timeout:y.wR},build:({address:M,rate:B,timeout:X})=>({kind:"request",rate:B,timeout:X,host:M.host,port:M.port,connectsOnly:!0,open:()=>Promise.resolve({send(V){const oe=(0,q.
connect)(M,()=>{V({name:"connected",failed:!1}),oe.destroy()});return oe.on("error",Y=>V({name:(0,b.$N)(Y)??Y.message,failed:!0})),()=>oe.destroy()},close(){}})})}),ee=new Map([["http",L],["flow",R],[
"tcp",J],["command",K],["prometheus",E]]),te=(0,$.VK)(new Map([...ee].map(([M,{schema:B}])=>[M,B])))}),18991:((ce,G,r)=>{r.d(G,{Eq:()=>j,OG:()=>T,oz:()=>O});var $=r(97104),w=r(65655),y=r(25594);const K=1e4,
I=D=>`${(0,$.a3)(Math.ceil(D/1e3)*1e3||1e3)} left`;function j({done:D,total:L,left:_,running:b}){const d=b.length>2?`${b.length} running`:(0,w.pj)(b.join(", "));return`  ${(0,y.fj)([`${D} of ${L} tria\
ls`,`about ${I(_)}`,d]," \xB7 ")}`}function O({phase:D,left:L,latency:_,errorRate:b,waitingFor:d}){const a=[d===void 0?D:`waiting for ${(0,w.pj)(d)}`,L!==void 0&&I(L),_!==void 0&&`p95 ${(0,$.a3)(_)}`,
b!==void 0&&`errors ${(0,$.l9)(b)}`];return`  ${(0,y.fj)(a," \xB7 ")}`}const R=({left:D,latency:L,errorRate:_,waitingFor:b})=>(D??L??_??b)===void 0;function T(D,L){let _=0;return b=>{const d=L()-_<K;if(!(b.
type==="progress"?d||R(b):b.type==="trials"&&d))switch(_=L(),b.type){case"progress":return O(b);case"trials":return j(b);case"phase":return`  ${b.phase}${b.length?` (${(0,$.a3)(b.length)})`:""}`;case"\
step":return`  ${(0,w.pj)(b.text)}`;case"experiment":return`Experiment: ${(0,w.pj)(b.name)}`;case"outcome":return`
${(0,w.yz)(b.result,{color:D})}
`;case"warning":return`Warning: ${(0,w.pj)(b.message)}`}}}}),81670:((ce,G,r)=>{r.d(G,{EN:()=>O,FN:()=>K,Wp:()=>R,kA:()=>j});var $=r(87206),w=r(97104),y=r(33616);const K=T=>URL.canParse(T)?new URL(T).host:
"an invalid URL";function I(T){if(!T)return!1;const{protocol:D,hostname:L,username:_,password:b}=T,d=_?{username:decodeURIComponent(_),password:decodeURIComponent(b)}:void 0;return{protocol:D,host:L,port:(0,y.
HM)(T),auth:d}}async function j(T,{timeout:D,direct:L,signal:_,redirects:b=0,...d}){const{default:a}=await r.e(789).then(r.bind(r,89789)),i=AbortSignal.timeout(D);try{return await a.request({...d,url:T,
proxy:!L&&I((0,y.iJ)(new URL(T),process.env)),signal:_?AbortSignal.any([_,i]):i,maxRedirects:b,maxContentLength:2**25,responseType:"text",validateStatus:null})}catch(h){const u=i.aborted?`no answer in\
 ${(0,w.a3)(D)}`:(0,$.$N)(h);throw new Error(u??"no answer")}}function O({status:T,data:D}){if(T!==200)throw new Error(`status ${T}`);return D}function R(T,D){try{return T.parse(JSON.parse(D))}catch{throw new Error(
"an answer in the wrong format")}}}),53001:((ce,G,r)=>{r.d(G,{HQ:()=>K,cT:()=>w,oI:()=>j,u3:()=>y});var $=r(42090);const w=O=>[...new Set([...O.matchAll(/^\/proc\/(\d+)\//gm)].map(([,R])=>Number(R)))];
async function y(O,R,T,D){const L=`/proc/${D??(O.kind==="container"?O.pid:"self")}/net`,_=R?.toString(16).toUpperCase().padStart(4,"0")??"[0-9A-F]{4}",{stdout:b}=await O.host.exec((0,$.sh)(`grep -hE '\
:${_} [0-9A-F:]+ 0A ' ${L}/tcp ${L}/tcp6`,T));return I(O,b.match(/.+/g)?.map(d=>d.trim().split(/\s+/)[9])??[],T)}async function K(O,R,T){const{stdout:D}=await O.host.exec((0,$.sh)(`grep -F ${(0,$.hD)(
` ${R}`)} /proc/self/net/unix`,T)),L=[...D.matchAll(/ 00010000 \w+ \w+ +(\d+) (.*)/g)];return I(O,L.flatMap(([,_,b])=>b===R?_:[]),T)}async function I(O,R,T){if(R.length===0)return[];const D=await O.host.
exec((0,$.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${R.join("|")}).$'`,T)),L=w((D.stdout.match(/^\/proc.*\n(?=l)/gm)??[]).join(""));return L.length>0||T==="root"?L:I(O,R,"root")}async function j(O,R){
const{stdout:T}=await O.host.exec((0,$.sh)("echo $$; cat /proc/[0-9]*/stat",R)),D=[...T.matchAll(/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,d,a="",i,h,u=""])=>({pid:Number(d),
name:a,parent:Number(i),session:Number(h),born:u})),L=new Map(D.map(d=>[d.pid,d])),_=d=>{const a=L.get(d)?.parent;return a?[a,..._(a)]:[]},b=parseInt(T);return{all:D,ancestors:_,shell:b,guardSession:L.
get(b)?.session}}}),32090:((ce,G,r)=>{r.d(G,{I:()=>j});var $=r(73024),w=r.n($),y=r(76760),K=r.n(y);function I(O){return(0,$.existsSync)((0,y.join)(O,".git"))?O:(0,y.dirname)(O)===O?void 0:I((0,y.dirname)(
O))}const j=({cwd:O,workflow:R})=>R?.workspace??I(O)??O}),65821:((ce,G,r)=>{r.d(G,{k:()=>w});const $=y=>y.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function w(y,K){const I=y.replace(/\[(!?)([^\]]+)\]|\*+|./gs,
(j,O,R)=>{if(j.startsWith("*"))return".*";if(j==="?")return".";if(R===void 0)return $(j);const T=R.replace(/(\w)-(\w)|./gs,(D,L,_="")=>L!==void 0&&L<=_?D:$(D));return`[${O&&"^"}${T}]`});return new RegExp(
`^${I}$`,"is").test(K)}}),35703:((ce,G,r)=>{r.d(G,{Ed:()=>O,FX:()=>K,Wt:()=>j,rf:()=>R});var $=r(88343),w=r(7722),y=r(92413);const K=T=>!/[^\t\x20-\x7e\xa0-\xff]/.test(T),I=(0,w.d_)("text",{type:["str\
ing","number","boolean"]},T=>{if(!K(T.trim()))throw new w.FQ("holds a character that a header cannot carry.");return T.trim()}),j=(0,w.Tj)(I).refine(T=>Object.keys(T).every(D=>/^[\w!#$%&'*+.^`|~-]+$/.
test(D)),"has a name that is not a header name."),O=T=>(0,y.G)("payload",$.vkY(D=>typeof D=="object"?T(D):D,w.Qq).meta({type:["string","number","boolean","object","array"]})),R=O(w.aB)})};
