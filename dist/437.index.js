export const id=437,ids=[437],modules={87697:((ce,Y,o)=>{o.d(Y,{Kn:()=>S,YB:()=>k,lc:()=>M,vP:()=>_});var m=o(4216),y=o(30012),h=o(91851),I=o(73436),D=o(7722),j=o(97104),O=o(26917);const v=u=>Array.isArray(
u)?u:[];function k(u){const a=v(u).filter(D.u4).map(({name:w,type:W})=>({name:String(w??W).trim().replace(/\s+/g," "),kind:h._.get(String(W).toLowerCase())?.kind}));return{requests:a.filter(({kind:w})=>w!==
"gauge").map(({name:w})=>w),gauges:[...a.filter(({kind:w})=>w==="gauge").map(({name:w})=>w),I.FI]}}function M(u,a,w,W){return v(u).flatMap((R,F)=>{try{return typeof R=="string"?[W(R)]:[W(JSON.stringify(
R))]}catch(E){if(!(E instanceof D.FQ))throw E;return w.add([...a,F],E.message),[]}})}function _(u,a){const w=v(u.dependencies).flatMap(R=>(0,D.u4)(R)?String(R.name).trim():[]),W={...k(u.probes),rates:(0,O.
AX)(w)};return{success_criteria:M(u.success_criteria,["success_criteria"],a,R=>(0,y.Ms)(R)?{text:R}:(0,I.Jn)(R,W)),stop_conditions:M(u.stop_conditions,["stop_conditions"],a,R=>(0,I.zB)(R,W,!0)),recovered_when:M(
u.recovered_when,["recovered_when"],a,R=>(0,I.Q7)(R,W))}}function g({subject:u,bound:a,phase:w},W,R){const F=W.faults.map(({target:G})=>G.kubernetes!==void 0);if(u.kind==="request")return W.probes.some(
({kind:Z})=>Z==="request")||u.metric==="recovery_time"&&F.includes(!0)?void 0:"needs an http, flow, tcp or command probe to measure it. Add one under `probes`.";const E=(0,O.AX)(W.dependencies.map(({name:G})=>G)).
includes(u.gauge),p=E?{kind:"gauge",name:u.gauge,...m.jn}:W.probes.find(({name:G})=>G===u.gauge);if(p?.kind!=="gauge"){const G=u.gauge===I.FI;return F.includes(G)?void 0:`is measured only on ${G?"Kube\
rnetes":"host and container"} targets.`}const d=[...R?[]:[w==="during"?"duration":"baseline"],...a.times===void 0?[]:["baseline"]].find(G=>W[G]<p.lag+p.interval);if(!d)return;const L=(0,j.a3)(p.lag+p.
interval);return E?`would get no sample. Make \`${d}\` at least ${L}.`:`would get no sample, since those of ${p.name} count only after a lag of ${(0,j.a3)(p.lag)}. Make \`${d}\` at least ${L}, or set \
the probe's \`lag\`.`}function S(u,a){for(const w of["success_criteria","stop_conditions","recovered_when"])for(const[W,R]of u[w].entries()){const F=R.subject&&g(R,u,w!=="success_criteria");F&&a.add([
w,W],F)}}}),26917:((ce,Y,o)=>{o.d(Y,{AX:()=>g,gF:()=>S,lZ:()=>M,or:()=>O});var m=o(4216),y=o(52518),h=o(7722),I=o(92413);const D={http:80,https:443,ws:80,wss:443,redis:6379,rediss:6379,postgres:5432,postgresql:5432,
mysql:3306,mariadb:3306,mongodb:27017,amqp:5672,amqps:5671,nats:4222,memcached:11211},j=/^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is;function O(u){
const[,a="",w="",W="",R,F=""]=j.exec(u.trim())??[],E=w.toLowerCase().split(/[+:]/),p=E.includes("srv")?void 0:E.map(L=>D[L]).find(Boolean),b=R?Number(R):p;if(!W||!b||b>65535)return;const d=["http","ht\
tps"].find(L=>L===w.toLowerCase());return{host:W.replace(/[[\]]/g,"").toLowerCase(),port:b,scheme:d,before:a,after:F}}const v="host:port, or a URL such as http://127.0.0.1:8081",k=(0,h.Uy)(v,u=>{const a=O(
u);if(!a)throw new h.FQ(`must be ${v}.`);return a}),M=(0,h.HP)({name:(0,h.wC)("a name of letters, digits, dashes and underscores",/^[a-z][\w-]*$/i),address:(0,I.G)("host",k).optional().describe("host:\
port, or an http:// or https:// URL, as the service dials it"),env:(0,h.wC)("a variable's name, without the $",/^[a-z_]\w*$/i).optional().describe("The variable that holds the address. Needs no root"),
client:h.n8.optional().describe("The container that dials it"),ca:(0,I.G)("file",h.Qq).optional().describe("For https: a PEM certificate to verify it against, or the path of one")});function _({address:u,
env:a,client:w},W){if(u&&a===void 0)return{host:u.host,port:u.port,scheme:u.scheme,client:w};if(u||a===void 0)return[[],"needs exactly one of `address` and `env`."];if(w!==void 0)return[["client"],"ca\
nnot be used beside `env`, which reaches no container. Give `address`."];const R=Object.hasOwn(W,a)?W[a]?.trim():void 0;if(!R)return[["env"],`needs the variable ${a}, which is not set. Set it to the a\
ddress that the service uses.`];const F=/^\d+$/.test(R),E=O(F?`localhost:${R}`:R);if(!E)return[["env"],`needs an address in ${a}, which holds something else. Set it to one ${v}.`];const{before:p,after:b,
...d}=E;return{...d,variable:{name:a,before:p,after:b,portOnly:F}}}const g=u=>u.flatMap(a=>Object.values((0,m._q)(a)));function S(u,a,w,W){const R=u.map(({name:p})=>p);for(const[p,{dependency:b}]of a.
faults.entries()){if(b===void 0||R.includes(b))continue;const d=(0,h.ZA)(b,R)||` Declare it under \`dependencies\`, as { name: ${b}, address: \u2026 }.`;W.add(["faults",p,"dependency"],`there is no de\
pendency named "${b}".${d}`)}const F=[...a.success_criteria,...a.stop_conditions,...a.recovered_when],E=new Map;return u.flatMap((p,b)=>{const d=(q,re)=>W.add(["dependencies",b,...q],re),L=_(p,w);if(Array.
isArray(L))return d(...L),[];const{name:G,ca:Z}=p,{scheme:i,variable:P,client:C,host:U,port:z}=L,ee=P?.name??`${C} ${(0,y.fy)(U)?"":U} ${z}`;E.has(ee)&&d([],`is the same as ${E.get(ee)}. Keep one of t\
he two.`),E.set(ee,G);const X=F.some(({subject:q})=>q?.kind==="gauge"&&q.gauge===(0,m._q)(G).calls),$=X||a.faults.some(q=>q.dependency===G&&q.readsHttp);$&&!i&&d([P?"env":"address"],`must start with h\
ttp:// or https:// for ${X?(0,m._q)(G).calls:"http_error"}.`),Z!==void 0&&i!=="https"&&d(["ca"],"is for an https:// address. Remove it.");const B=P!==void 0&&!(0,y.fy)(U),K=$||B||a.opensTls&&C===void 0;
return{...L,name:G,ca:Z,readsHttp:i==="http"||i==="https"&&K}})}}),39329:((ce,Y,o)=>{o.d(Y,{N:()=>k,u:()=>_});var m=o(38815),y=o(87206),h=o(7722);const I=40,D=1e5,j=[[/^\s*```/,"Remove the Markdown fe\
nce around it."],[/^\s*\/[/*]/,"A comment starts with #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/[{,].*\s\$[.\w]*\[/,"Inside { }, quote a JSONPath wi\
th brackets: '$.items[0].id'."],[/^\s*\t/,"Indent with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,"Quote a value that starts with *, &, @, ` or %."]],O=/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i,
v=g=>g.slice(0,-1).some(S=>S==="body"||S==="json")&&!g.includes("manifest"),k=g=>g.map((S,u)=>typeof S=="number"?`[${S}]`:`${u?".":""}${String(S)}`).join("");function M(g){let S=0;for(const{0:u,index:a}of g.
matchAll(/[[\]{}]/g))if(S=Math.max(0,S+("[{".includes(u)?1:-1)),S>10*I)return a;return g.search(/([-?] +){200}|^ {400}\w+:/m)}function _(g,S){const u=new m.HN,a=d=>{const{line:L,col:G}=u.linePos(d);return{
file:S,line:Math.max(1,L),column:G}},w=(d,L,G)=>({...a(d),message:L,hint:G,kind:"user_fixable"}),W=M(g);if(W>=0){const d=g.slice(0,W).split(`
`).length;throw new y.o9([{...w(0,"The file is nested too deeply.","Flatten it."),line:d}])}const R=(0,m.hR)(g,{lineCounter:u,prettyErrors:!1,uniqueKeys:!1,merge:!1}),F=R.flatMap(({errors:d,warnings:L})=>[
...d,...L].slice(0,1).map(({pos:[G],message:Z})=>{const i=g.split(`
`)[a(G).line-1]??"",[,P="Check the indentation and the quotes around here."]=j.find(([C])=>C.test(i))??[];return w(G,`This is not valid YAML: ${Z.replace(/: ".*"$/s,"")}.`,P)}));if(F.length>0)throw new y.
o9(F);let E=0;const p=new Set;function b(d){const L=new Map,G=new Map,Z=new Map;(0,m.YR)(d,{Node($,c){(0,m.Vj)(c)?Z.set(c,G.get(c.source)):c.anchor&&G.set(c.anchor,c)}});const i=$=>$?.range?.[0]??0,P=($,c,B)=>new y.
o9([w(i($),c,B)]);function C($,c){if(c>I)throw P($,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++E>D)throw P($,"The file expands to too many values.","Use fewer al\
iases, or split it.");if(!(0,m.Vj)($))return $;const B=Z.get($);if(B)return B;const K=p.has($.source)?"An anchor does not reach past a line of ---. Repeat it in this document.":"Quote a value that sta\
rts with *.";throw P($,`The alias *${$.source} has no anchor before it in this document.`,K)}function U($,c){if(!(0,m.jh)($))throw P($,"<< can only merge maps.","Give it an alias of a map, or a list o\
f them.");const B=new Map,K=new Map;for(const q of $.items){const re=C(q.key,c);if(!(0,m.jn)(re))throw P(q.key,"A key must be text.","Quote a value that starts with { or [.");const ie=re.source??String(
re.value);if(B.has(ie))throw P(re,`The key "${ie}" is given twice.`,"Remove one, or split experiments with a line of ---.");if(ie!=="<<"){B.set(ie,q);continue}const ae=C(q.value,c);for(const T of(0,m.
oP)(ae)?ae.items:[ae])for(const[J,oe]of U(C(T,c),c+1))K.has(J)||K.set(J,oe)}return new Map([...K,...B])}function z($,c,B){const K=C($,c.length);if(L.set(k(c),i(B)),(0,m.oP)(K))return K.items.map((ie,ae)=>z(
ie,[...c,ae],ie));if((0,m.jh)(K)){const ie=[...U(K,c.length)].filter(([ae])=>c.length>0||!/^(x-|\$schema$)/.test(ae));return Object.fromEntries(ie.map(([ae,{key:T,value:J}])=>[ae,z(J,[...c,ae],T)]))}if(!(0,m.
jn)(K))return null;if(typeof K.value=="number"&&v(c)&&O.test(K.source??""))return(K.source??"").replace(/\D/g,"").length>15?h.rv+K.source:K.value;const q=typeof K.value=="number"&&String(K.value)!==K.
source&&!c.includes("manifest"),re=typeof K.value=="object"&&K.value!==null;return q||re?K.source:K.value}const ee=z(d.contents,[],d.contents);for(const $ of G.keys())p.add($);const X=$=>{const c=L.get(
k($));return c===void 0&&$.length>0?X($.slice(0,-1)):a(c??0)};return{file:S,line:X([]).line??1,value:ee,locate:X}}return R.map(b).filter(({value:d})=>d!==null)}}),51069:((ce,Y,o)=>{o.d(Y,{S:()=>I});var m=o(
7722),y=o(39329);function h(D){const[,j,O]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(D)??[];return j&&O?[`${j}.`,O.charAt(0).toUpperCase()+O.slice(1)]:[D]}
class I{source;page;written;problems=[];seen=new Set;constructor(j,O="safety",v=k=>k){this.source=j,this.page=O,this.written=v}fileOf(j){return this.source.locate(this.written(j)).file??this.source.file}add(j,O){
const v=this.written(j),k=(0,y.N)(v);if(this.seen.has(k)&&k)return;this.seen.add(k);const[M,_=`docs/${this.page}.md describes every key.`]=h(O),g=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.
test(M),S=`${k||"The document"}${g?"":":"} ${M}`;this.problems.push({...this.source.locate(v),message:S,hint:_,kind:"user_fixable"})}parse(j,O,v=[],k=[]){const M=j.safeParse(O);for(const _ of M.error?.
issues??[]){const g=[...v,..._.path];if(_.code!=="unrecognized_keys")this.add(g,_.message);else{const S=[..._.message.split(", "),...g.length===0?k:[]];for(const u of _.keys.slice(0,20))this.add([...g,
u],`is not a known key.${(0,m.ZA)(u,S)} The keys here are ${S.join(", ")}.`)}}return M.data}}}),30914:((ce,Y,o)=>{o.d(Y,{S1:()=>D,fG:()=>I,n$:()=>j});var m=o(73024),y=o.n(m);const h={default:o.ab+"def\
ault.yml",dev:o.ab+"dev.yml",enterprise:o.ab+"enterprise.yml"},I=Object.keys(h),D=O=>Object.hasOwn(h,O),j=O=>(0,m.readFileSync)(h[O],"utf8")}),97235:((ce,Y,o)=>{o.d(Y,{D4:()=>_,Gt:()=>g,io:()=>k,uq:()=>S});
var m=o(73024),y=o.n(m),h=o(76760),I=o.n(h),D=o(87206),j=o(97104);const O=(u,a,w,W)=>new D.o9([{file:u,line:W,message:a,hint:w,kind:"user_fixable"}]),v=u=>O(u,"The file is larger than the limit of 1 M\
iB.","Split it into several files.");function k(u,a){try{const w=(0,m.statSync)(u);if(w.size>j.MB)throw v(a);if(w.isDirectory()||w.isCharacterDevice())throw new Error("it is not a file");return(0,m.readFileSync)(
u)}catch(w){if(w instanceof D.o9)throw w;if((0,D.$N)(w)==="ENOENT")return;throw O(a,`The file cannot be read: ${(0,D.$N)(w)??(0,D.bD)(w)}.`,"Check its path and its permissions.")}}function M([u,a]){return u===
254&&a===255||u===0?"utf-16be":u===255&&a===254||a===0?"utf-16le":"utf-8"}function _(u,a){if(u.length>j.MB)throw v(a);const w=new TextDecoder(M(u)).decode(u).replace(/^\uFEFF+/gm,"").replace(/\r+\n|\r/g,
`
`),W=E=>w.slice(0,E).split(`
`).length,R=w.search(/[\uFFFD\0]/);if(R>=0)throw O(a,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",W(R));const F=w.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if(F>=0)throw O(
a,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",W(F));return w}function g(u,a){const w=(0,h.relative)(u,a);return w.split(h.sep)[0]===".."||(0,h.isAbsolute)(w)?a:w.
split(h.sep).join("/")}const S=(u,a,w)=>[(0,h.resolve)(w,(0,h.dirname)(a),u),(0,h.resolve)(w,u)]}),91623:((ce,Y,o)=>{o.d(Y,{Wc:()=>O,_W:()=>h,j9:()=>D,jE:()=>I,uU:()=>y});var m=o(7722);const y={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},h={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},I=["safety_config.yaml","\
safety_config_default.yaml"],D=v=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${v?`{service=${JSON.stringify(v)}}`:""}[1m]))`,lag:0}),j=[[/cpu/,"cpu_stress"],[/mem/,"mem\
ory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"network_corrupt"],[/duplicat/,
"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_failure"],[/container.*(kill|stop)/,
"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/reset/,"connection_reset"],[/http|abort/,"http_error"],[
/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function O(v,k){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(v))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,M]=j.find(([_])=>_.test(v))??[];return M?` Did you mean "${M}"\
?`:(0,m.ZA)(v,k)}}),32968:((ce,Y,o)=>{o.d(Y,{f:()=>Z,m:()=>G});var m=o(80003),y=o(78277),h=o(7722),I=o(92413);const D=/^(Bearer|Basic|Token) /i,j=/\{\{.*?\}\}|^[a-z-]+ |[\w.-]+=(?!=)|([^\s;,"{]{6,})/gi,
O=i=>i.map(({text:P})=>P).join("");function v({name:i},P){return P.spare(`\${${i}}`),`\${${i}}`}const k=(i,P)=>i.name&&P.hide(i.text)!==i.text?v(i,P):i.text;function M(i,P){P.add(O(i)),P.addUrl(O(i),{
whole:!0});for(const{name:C,text:U}of i)C&&P.addSent(U);return i.map(C=>C.name?v(C,P):C.text&&y.v5).join("")}function _(i,P,C){const U=O(i),ee=!(i.every(({name:c,text:B})=>c?(0,m.RO)(c):B==="")&&!(0,m.
eh)(P))&&C.addHeader(P,U),X=i.length>1||(0,y.Fl)(U),$=c=>c.name?(!(0,m.L$)(P)&&!(0,m.RO)(c.name)&&C.addSent(c.text),v(c,C)):!ee||c.text===""?c.text:X?(0,m.eh)(P)?c.text.replace(j,(B,K)=>K?y.v5:B):c.text:
(D.exec(U)?.[0]??"")+y.v5;return i.map($).join("")}function g(i,P,C){for(const{name:U,text:z}of i)U&&!(0,m.RO)(U)&&!(0,m.RO)(P)&&C.addSent(z);return C.addTyped(O(i)),i.map(U=>U.name?v(U,C):U.text.replace(
h.rv,"")).join("")}function S(i){const P=/^(\s*\w+:\/\/[^:?#@]*:)([^?#]*)@/.exec(i),C=P?.[1]?.length??0,U=i.indexOf("?"),z=U<0?[]:[...i.slice(U).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)];return[...P?[[C,
P[0].length-1]]:[],...z.map(({index:ee,0:X,1:$=""})=>[U+ee+$.length,U+ee+X.length])]}function u(i,P){const C=O(i),U=S(C);let z=0;const ee=X=>{const $=z,c=z+X.text.length;z=c;const B=X.name?U.filter(([
K,q])=>K<c&&$<q):[];for(const[K,q]of(0,m.RO)(X.name??"")?[]:B)P.addSent(C.slice(Math.max(K,$),Math.min(q,c)));return B.length>0?v(X,P):k(X,P)};return i.map(ee).join("")}function a(i,P){for(const[C,{name:U,
text:z}]of i.entries()){if(!U)continue;const ee=/[a-z\d]*$/i.exec(O(i.slice(0,C)).slice(-100))?.[0]??"",X=/^[a-z\d]*/i.exec(O(i.slice(C+1)))?.[0]??"";(ee||X)&&P.addJoined(z,ee+z+X)}}function w(i,P,C,U){
switch(U.addUrl(O(i)),a(i,U),P){case"secret":return C===void 0?M(i,U):_(i,C,U);case"payload":return g(i,C??"",U);case"host":return u(i,U);case"file":case"shell":case void 0:return i.map(z=>k(z,U)).join(
"")}}const W=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,R=["description","tags","target","service","justification","data_classification","headers","expect","body","probes","checks","backg\
round","setup","teardown","dependencies","success_criteria","stop_conditions","recovered_when","slo_guardrails","protected_services","global","environment_detection","cloud_providers","experiment_safe\
ty","service_discovery","audit","enterprise_controls","namespace_patterns","protected_service_tags","ignore","optional","known"];function F(i,P,C,{env:U,withheld:z,mistakes:ee}){const X=Object.hasOwn(
U,i)?U[i]:void 0,$=P===void 0?X:X||P;if($===void 0&&/^(uuid|n)$/.test(i)&&C[0]==="probes")ee.add(C,`needs the variable ${i}, which is not set. For a new value each time, use a probe of type flow, and \
write {{${i}}}.`);else if($===void 0&&C[0]!=="notifications"){const c=z?`${z}. Give a default`:"which is not set. Set it, or give a default";ee.add(C,`needs the variable ${i}, ${c}: \${${i}:-value}.`)}
return $??""}function E(i,P,C){const U=[];let z=0;for(const{0:ee,1:X,2:$,3:c,index:B}of i.matchAll(W)){if(U.push({text:i.slice(z,B)}),z=B+ee.length,$?U.push({text:F($,c,P,C),name:$}):U.push({text:X??ee}),
$??X)continue;C.mistakes.add(P,"holds a workflow expression, which works only in workflow files. Pass it in `env:`, and write ${NAME} here.")}return[...U,{text:i.slice(z)}]}function p(i,P,C,U){const z=Object.
entries(i).flatMap(([X,$])=>{const c=[...P,X];return $!==null||U==="payload"?[[X,L($,c,C,U)]]:X==="kubernetes"||X==="scan"&&P.length===0?[[X,{value:{},shown:{}}]]:(R.includes(X)||c[0]==="notifications"||
P.includes("manifest")||C.mistakes.add(c,"is empty. Give it a value, or remove the key."),[])}),ee=X=>Object.fromEntries(z.map(([$,c])=>[$,c[X]]));return{value:ee("value"),shown:ee("shown")}}function b(i){
return/headers$|^password$/i.test(i)?"secret":i==="body"||i==="queries"?"payload":void 0}function d(i,P){if(typeof P!="string"&&typeof P!="number")return!1;const C=(0,m.jQ)(i);return C==="surely"||C===
"perhaps"&&(0,y.oe)(String(P))}function L(i,P,C,U){const z=String(P.at(-1)),ee=U==="payload"&&d(z,i),X=C.holdsAt(P)??(U==="file"?b(z):void 0)??(ee?"secret":U),$=U==="secret"||U==="payload"?z:void 0;if((0,h.
u4)(i))return p(i,P,C,X);if(Array.isArray(i)){const B=i.map((K,q)=>L(K,[...P,q],C,X));return{value:B.map(K=>K.value),shown:B.map(K=>K.shown)}}if(X==="secret"&&typeof i=="number"){const B=w([{text:String(
i)}],X,$,C.secrets);return{value:i,shown:B===String(i)?i:B}}if(typeof i=="string"&&X==="shell"&&(C.secrets.addTyped(i),C.secrets.spareWords(i)),typeof i!="string"||X==="shell")return{value:i,shown:i};
const c=E(i,P,C);return{value:c.map(({text:B})=>B).join(""),shown:w(c,X,$,C.secrets)}}function G(i,P){if(Array.isArray(i))return i.map(z=>G(z,P));if(!(0,h.u4)(i))return i;const C=z=>z.replace(W,(ee,X,$,c)=>$&&
P[$]||c||ee),U=([z,ee])=>z==="type"&&typeof ee=="string"?[z,C(ee)]:[z,G(ee,P)];return Object.fromEntries(Object.entries(i).map(U))}function Z(i,P,C,U,z=[]){const ee=G(i,C.env),X=P.flatMap(B=>(0,I.$f)(
B,ee,z)),$=new Map(X.map(({path:B,holds:K})=>[JSON.stringify(B),K]));return L(i,z,{...C,mistakes:U,holdsAt:B=>$.get(JSON.stringify(B))})}}),17056:((ce,Y,o)=>{o.d(Y,{y:()=>ps});var m=o(87206),y=o(42090);
function h(e){return{...e,bind(t,s,n){const r=s,l=async A=>e.plan(r,A),{confirm:f=!1}=e;return{fault:{type:t,confirm:f,demand:{},...e.describe(r),plan:l},mistakes:e.mistakes?.(r,n)??[]}}}}const I=["lo\
cal","container","ssh"],D=[...I,"kubernetes"];var j=o(84731);const O="chaos-mesh.org/v1alpha1",v="eth0";function k(e){const t=[...new Set(e.map(n=>n.namespace))],s=n=>e.filter(r=>r.namespace===n).map(
r=>r.name);return{mode:"all",selector:{namespaces:t,pods:Object.fromEntries(t.map(n=>[n,s(n)]))}}}function M(e,t,{site:s,run:n,tag:r,duration:l},{pods:f=s.pods,namespace:x=s.namespace}={}){const A={name:`\
chaos-action-${r}`,namespace:x,labels:{...j.Kf,[j.jQ]:n},annotations:{[j.bw]:f.map(Q=>`${Q.namespace}/${Q.name}`).join()}},N=t.action==="pod-failure"?Math.max(...f.map(Q=>Q.grace)):void 0,H=`${Math.ceil(
(l+j._p+(N??0))/1e3)}s`;return{kind:"resource",grace:N,manifest:{apiVersion:O,kind:e,metadata:A,spec:{...t,duration:H}}}}const _=(e,t,s,n=[])=>({mechanism:`Chaos Mesh ${e}`,steps:[M(e,{...k(s.site.pods),
...t},s,{pods:[...s.site.pods,...n]})]});function g(e,t,s){const n=e.flatMap(l=>t?l.containers.filter(({name:f})=>t.includes(f)):l.containers.slice(0,1)),r=Math.min(...n.map(l=>l[s]??1/0));return Number.
isFinite(r)?r:void 0}var S=o(76760),u=o(53001),a=o(7722),w=o(5936);const W=(0,a.wC)("a path",/^[^\n]+$/),R=(e,t,s)=>t!==void 0&&s!=="local"&&!t.startsWith("/")?[[e,`must be an absolute path on the tar\
get ${w.VU[s]}. Start it with /.`]]:[];async function F(e,t){if(e.kind!=="container")return S.posix.resolve(e.cwd??"/",t);const s=S.posix.normalize(t).split("/").filter(Boolean),n=`/proc/${e.pid}/root`,
r=s.map((l,f)=>`[ -L ${(0,y.hD)(S.posix.join(n,...s.slice(0,f+1)))} ]`);if(r.length>0&&(await e.host.exec((0,y.sh)(r.join(" || "),"root"))).status===0)throw new m.Nj(`${t} in ${e.label} goes through a\
 symbolic link.`,"Give the path that the link points to.");return S.posix.join(n,...s)}const E={pid:(0,a.nd)(2,2**22).optional().describe("The process id"),pid_file:W.optional().describe("A file that \
holds it"),port:a.Oh.optional().describe("A TCP port that it listens on"),process:a.n8.optional().describe("Its exact name")},p=["KILL","TERM","INT","QUIT","HUP","ABRT","SEGV","USR1","USR2"],b=(0,a.yL)(
p.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(/^SIG/,"")).describe("SIGKILL, SIGTERM or another signal that ends a process"),d=e=>Object.keys(E).flatMap(t=>Object.entries(e).
filter(([s,n])=>s===t&&n!==void 0)),L=e=>d(e).flat().join(" "),G=({process:e})=>e===void 0?{}:{services:[e]},Z=(e,t)=>d(e).length===1?R("pid_file",e.pid_file,t):[[[],"needs exactly one of pid, pid_fil\
e, port and process."]];async function i(e,t,s){const n=await F(e,t),{stdout:r}=await e.host.exec({argv:["head","-c","20",n],as:s});return parseInt(r)}async function P(e,t,s,n){if(t.port)return(0,u.u3)(
e,t.port,n);const{process:r,pid_file:l}=t;if(r!==void 0){const x=s.filter(N=>N.name===r.slice(0,15)).map(N=>N.pid);if(r.length<=15)return x;const A=await Promise.all(x.map(N=>e.host.exec({argv:["cat",
`/proc/${N}/cmdline`],as:n})));return x.filter((N,H)=>A[H]?.stdout.split("\0",2).some(Q=>S.posix.basename(Q)===r))}const f=l?await i(e,l,n):t.pid;return f?e.kind!=="container"?[f]:(0,u.cT)((await e.host.
exec((0,y.sh)(`grep -sE '^NSpid:.*[[:space:]]${f}$' /proc/[0-9]*/status`,n))).stdout):[]}async function C(e,t){const s=e.kind==="container"?"root":void 0,{all:n,ancestors:r,shell:l,guardSession:f}=await(0,u.
oI)(e,s),x=await P(e,t,n,s),A=e.kind==="container"&&(0,u.cT)((await e.host.exec((0,y.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,s))).stdout),N=n.filter(({pid:ue,session:ke})=>x.includes(ue)&&ke!==f&&(!A||
A.includes(ue))),H=`${L(t)} on ${e.label}`;if(N.length===0)throw new m.Nj(`No process matches ${H}.`,"Check that it is running, and how it is named.");const Q=[1,...r(l),...e.kind==="container"?[e.pid]:
[]],ne=N.filter(({pid:ue})=>!Q.includes(ue)),te=e.kind==="container"||e.kind==="ssh"&&t.process!==void 0;if(ne.length===0||te&&ne.length<N.length){const ue=e.kind==="container"?"Use container_pause or\
 container_kill.":"Choose another process.";throw new m.Nj(`${H} is pid 1 or an ancestor of chaos-action, which are never signalled.`,ue)}if(t.port&&ne.some(({name:ue})=>ue==="docker-proxy")){const ue="\
Name the container in target.container.";throw new m.Nj(`${H} is published by Docker, so its listener is Docker's proxy.`,ue)}const le=ne.filter(({pid:ue})=>!r(ue).some(ke=>ne.some(He=>He.pid===ke))),
ye=ne.flatMap(({pid:ue,session:ke})=>[ue,ke,...r(ue)]);if(le.length===1)return{family:ne,lineage:ye};const ve=`${H} is ambiguous: it matches the pids ${le.map(({pid:ue})=>ue).join(", ")}.`;throw new m.
Nj(ve,"Choose one with `pid`, `pid_file` or `port`.")}function U(e,t){return e.kind==="container"?[e.id]:e.kind==="local"?t.map(String):[]}async function z(e,{site:t,early:s},n){if(s&&t.kind==="local")
return{mechanism:"signal",steps:[],deferred:!0};const{family:r,lineage:l}=await C(t,e),f=r.map(({pid:te})=>te),A=t.kind!=="container"&&(await t.host.exec((0,y.sh)(f.map(te=>`kill -0 ${te}`).join(" && ")))).
status===0?void 0:"root";await t.host.need(["grep"],A);const N=te=>r.map(({pid:le,born:ye})=>`grep -qsE '\\) ${te}( [^ ]+){18} ${ye} ' /proc/${le}/stat`),H=te=>N(".").map((le,ye)=>`if ${le}; then kill\
 -${te} ${f[ye]}; fi`).join(`
`),Q=`${r[0]?.name} (pid ${f.join(", ")})`,ne=U(t,l);return{mechanism:"signal",demand:{aim:{pids:f}},...n({label:Q,as:A,family:r,inState:N,send:H,victims:ne})}}const ee=10,X=h({use:"Kill a container. \
Under Docker it is started again when the fault ends; in a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kubernetes"],confirm:!0,
shape:{signal:b},mistakes:({signal:e},t)=>t==="kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),plan({signal:e},t){
const{site:s}=t;if(s.kind==="kubernetes"){const x=s.containers??[...new Set(s.pods.flatMap(N=>N.containers[0]?.name??[]))];return{..._("PodChaos",{action:"container-kill",containerNames:x},{...t,site:s}),
abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0}}}if(s.autoRemove){const x=`${s.label} was started with --rm, so it could not be started again after a kill.`;throw new m.Nj(x,"Start it without --rm,\
 or use container_pause.")}const n=(0,y.aL)(s.docker("inspect","--format","{{.State.Running}} {{.State.StartedAt}}",s.id).argv),r=(0,y.aL)(s.docker("ps","--all","--quiet",`--filter=id=${s.id}`,"--filt\
er=status=exited").argv),l=`now=$(${n}) && [ "$now" != ${(0,y.hD)(`true ${s.startedAt}`)} ]`,f=`end=$(($(date +%s) + ${ee})); until ${l} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{mechanism:"\
docker kill",abrupt:!0,traits:{once:!0,losesPorts:s.randomPorts},victims:[s.id],steps:[{kind:"shell",what:`the kill of ${s.label}`,run:[s.docker("kill",`--signal=${e}`,s.id)],undo:[...e==="KILL"?[]:[(0,y.
sh)(f,"docker")],s.docker("start",s.id)],stops:"container",gone:(0,y.sh)(`down=$(${r}) && [ -z "$down" ]`,"docker"),meter:{read:(0,y.sh)(`${l} || { echo "the container outlived the signal"; exit 1; }`,
"docker"),shows:`${s.label} exited`}}]}}}),$=h({use:"Freeze a whole container: connections stay open and nothing answers.",evidence:"container state",example:{},sites:["container"],shape:{},describe:()=>({
summary:"pause the container"}),plan(e,{site:t}){const s=(0,y.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--filter=status=paused").argv),n=(0,y.sh)(`[ -n "$(${s})" ] || { echo "the container is\
 not paused"; exit 1; }`,"docker");return{mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,run:[t.docker("pause",t.id)],undo:[t.docker("unpause",t.id)],stops:"container",gone:(0,y.
sh)(`paused=$(${s}) && [ -z "$paused" ]`,"docker"),meter:{read:n,shows:`${t.label} was paused`}}]}}});var c=o(97104);const B=h({use:"Anything that you can script and take back, such as a certificate r\
otation or a failover.",evidence:"`check` exits 0",example:{inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},sites:["local","ssh"],confirm:!0,shape:{inject:a.
K$.describe("Shell that starts the fault"),revert:a.K$.describe("Shell that ends it; it must be safe to run twice"),check:a.K$.describe("Shell that exits 0 while the fault holds, and only then"),ends:(0,a.
p_)(a.n8,{max:20}).optional().describe("The names of the `background` commands and containers that it is meant to end"),timeout:(0,c.p0)(1e3,36e5).prefault("60s").describe("How long each of the three \
may take")},describe:({ends:e=[]})=>({summary:"run a command",ends:e}),async plan({inject:e,revert:t,check:s,timeout:n},{site:r}){await r.host.need(["sh"],"script");const l=f=>({argv:["sh","-ec",f],as:"\
script",timeout:n});return{mechanism:"sh",abrupt:!0,steps:[{kind:"shell",what:"the command fault",run:[l(e)],undo:[l(t)],gone:{...(0,y.sh)(`! ${(0,y.aL)(l(s).argv)}`,"script"),timeout:n},patience:5e3,
meter:{read:l(s),shows:"the check exited 0"}}]}}});var K=o(88343);const q=e=>K._H3(e,{error:"must be a map."}),re=q({key:a.n8,operator:(0,a.yL)(["In","NotIn","Exists","DoesNotExist"]),values:(0,a.p_)(
a.n8).optional()}),ie=K.g1P(K.YjP().regex(/^[a-z\d][a-z\d-]*$/),(0,a.p_)(a.n8),{error:"must be a map from namespaces to lists of names."}),ae={selector:q({namespaces:(0,a.p_)(w.gg).optional(),labelSelectors:(0,a.
Tj)(a.n8).optional(),expressionSelectors:(0,a.p_)(re).optional(),pods:ie.optional(),physicalMachines:ie.optional()}).optional(),mode:(0,a.yL)(w.FN).optional(),value:a.n8.optional()},T=K._H3({apiVersion:(0,a.
yL)([O]),kind:a.n8,metadata:q({namespace:w.gg.optional()}).optional(),spec:q({...ae,action:a.n8.optional(),direction:(0,a.yL)(["to","from","both"]).optional(),containerNames:(0,a.p_)(a.n8).optional(),
address:(0,a.p_)(a.n8).optional(),externalTargets:(0,a.p_)(a.n8).optional(),target:K.KCZ([K.YjP(),q(ae)],{error:"must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Response."}).
optional(),stressors:q({cpu:q({workers:(0,a.nd)(1,8192),load:(0,a.nd)(0,100).optional()}).optional(),memory:q({workers:(0,a.nd)(1,8192),size:a.n8.optional()}).optional()}).optional()})},{error:"must b\
e a Chaos Mesh manifest, or the path of a file that holds one."});function J(e){if(!(/^[A-Za-z]+Chaos$/.test(e)&&!/^Pod(Network|IO|Http)Chaos$/i.test(e)))return e==="Workflow"||e==="Schedule"?`a ${e} \
starts faults by itself, which this run could not check against the policy, time or remove. Give its faults, such as a NetworkChaos, one to a manifest.`:`${e} is not a Chaos Mesh fault. Apply it with \
kubectl beforehand, and give only faults, such as a NetworkChaos, here.`}const oe=K.vkY((e,t)=>{const s=(0,a.u4)(e)&&typeof e.kind=="string"&&J(e.kind.trim());return s&&t.issues.push({code:"custom",input:e,
path:["kind"],message:s}),e},T);function se(e){const t=typeof e=="string"?e.replace(/^[+-]/,""):"";return t==="0"?0:(0,c.sQ)(t)}function de(e){const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.test(
t))return{share:parseInt(t)/100};const[,s,n="",r]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(t)??[],l=n?"kmgtp".indexOf(n.toLowerCase())+1:0;return Number(s)>0?{bytes:Number(s)*(r?1024:1e3)**l}:void 0}
const V=(e,...t)=>t.reduce((s,n)=>(0,a.u4)(s)?s[n]:void 0,e),pe=({selector:e}={})=>[...e?.namespaces??[],...Object.keys(e?.pods??{}),...Object.keys(e?.physicalMachines??{})],he=({spec:e})=>typeof e.target==
"object"?e.target:void 0,me={AWSChaos:"ec2Instance",GCPChaos:"instance",AzureChaos:"vmName"};function we(e){const t=/^https?:\/\//.test(e)?e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.replace(
/[[\]]/g,""):void 0}function fe({kind:e,spec:t}){const s=me[e];return s?[t[s]].filter(r=>typeof r=="string"):e!=="PhysicalMachineChaos"?void 0:[...Object.values(t.selector?.physicalMachines??{}).flat(),
...(t.address??[]).flatMap(r=>we(r)??[])]}const ge=1024*c.MB;function $e(e,t,s){if(s??t===1){const l=Math.ceil(s??1),f=Math.min(t,l);return{cpu:{intensity:Math.min(1,e*(t/f)),workers:f,cores:l}}}const n=`\
The target has no CPU limit that can be read, so ${(0,c.LS)(t,"worker")} may share a core.`;return{cpu:{intensity:e},unknown:{cpu:{why:n,hint:"Use fewer `workers`, or give the container a CPU limit.",
atMost:e*t}}}}function Ee(e,t){return"share"in e?{memory:e}:t?{memory:{share:e.bytes/t}}:{unknown:{memory:{why:`The target has no memory limit that can be read, so ${(0,c.z3)(e.bytes)} may be all that\
 it has.`,hint:"Give the size in %, or give the container a memory limit.",atMost:e.bytes/ge}}}}const Pe=e=>e.reduce((t,s)=>({...t,...s,unknown:{...t.unknown,...s.unknown}}),{});function De({spec:e},t){
const s=e.stressors?.cpu??e["stress-cpu"],n=de(V(e.stressors?.memory??e["stress-mem"],"size"));if(n&&"share"in n&&t.memory)throw new m.Nj(`Chaos Mesh would take ${(0,c.l9)(n.share)} of the node's memo\
ry, not of the container's limit of ${(0,c.z3)(t.memory)}, so the policy cannot judge it.`,"Give the size in bytes, such as 256MB, or use memory_exhaust, whose % is of the limit.");const r=(Number(V(s,
"load"))||100)/100;return Pe([s?$e(r,Number(V(s,"workers"))||1,t.cores):{},n?Ee(n,t.memory):{}])}function Ae({kind:e,spec:t}){const{action:s=""}=t;if(["ruleData","jvm-rule-data","user_defined"].includes(
s)){const l={why:`The action ${s} runs code that can do anything.`,hint:"Use an action with figures."};return{unknown:{cpu:l,memory:l,latency:l}}}if(e!=="JVMChaos"&&!s.startsWith("jvm-"))return{};const n=e===
"JVMChaos"?t:t[s],r={why:"It fills the memory of the JVM.",hint:"Use memory_exhaust, which has a size."};return Pe([{latency:Number(V(n,"latency"))||void 0},V(n,"cpuCount")??V(n,"cpu-count")?{cpu:{intensity:1}}:
{},V(n,"memType")??V(n,"mem-type")?{unknown:{memory:r}}:{}])}function Te(e){const{kind:t,spec:s,metadata:n}=e,r=s.delay??s["network-delay"]??V(s,"http-delay","delay"),f=(typeof r=="string"?[r]:[V(r,"l\
atency"),V(r,"jitter")]).reduce((H,Q)=>H+(se(Q)||0),0),x=[s.device??(t==="NetworkChaos"?v:void 0),s.targetDevice,V(s,s.action??"","device")],A=fe(e),N=De(e,{});return Pe([{latency:f*(s.direction==="bo\
th"?2:1)||void 0,interfaces:x.filter(H=>typeof H=="string"),hosts:A,namespaces:[n?.namespace??[],pe(s),pe(he(e))].flat()},A?N:{...N,unknown:{}},Ae(e)])}const Se=({duration:e})=>String(Math.ceil((e+j._p)/
1e3));async function Me(e,{site:t,tag:s}){const{what:n,argv:r,prepare:l,leaves:f=[],measure:x,shows:A,amount:N}=e,H=e.root||t.kind==="container"?"root":void 0;await t.host.need([r[0]??"","setsid"],H);
const Q=`/tmp/chaos-action-${s}`,te=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -f1,22 /proc/$$/stat >pid || exit',...(t.kind==="container"?t.cgroups:[]).map(ze=>`echo $$ >${(0,y.hD)(`${ze}/cgroup\
.procs`)} || exit`),`exec ${(0,y.aL)(r)}`].join("; "),le=[`members() { read -r pid born <${Q}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " /proc/$pid/stat; } &&`,'  grep -hsE "\\) [^Z] [0-9]+ [0-9\
]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),ye=[`mkdir -m 700 ${Q} && cd ${Q} || exit`,...l?[`${l} || exit`]:[],`setsid sh -c ${(0,y.hD)(te)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { \
echo "cannot write to ${Q}: is its disk full?" >&2; exit 1; }`],ue=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${(0,y.aL)([...f,Q])}`,ke=`{ echo "${r[0]}\
 is not running"; tail -n 2 ${Q}/log; exit 1; }`,He=[...t.kind==="container"?[`[ -e /proc/${t.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]:[],le,`lines=$(members) || ${ke}`,'echo p\
ids $(echo "$lines" | cut -d" " -f1)',`echo "$lines" | { ${x}; }; true`];return{kind:"shell",what:n,run:[{...(0,y.sh)(ye.join(`
`),H),timeout:l?3e5:void 0}],undo:[(0,y.sh)(`${le}
${ue}`,H)],gone:(0,y.sh)([...f,Q].map(ze=>`[ ! -e ${(0,y.hD)(ze)} ]`).join(" && "),H),meter:{read:(0,y.sh)(He.join(`
`),H),shows:A,amount:N}}}const je=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,Ce=(e,...t)=>["stress-ng",...t,"--timeout",Se(e)].map(String),Le=.25,Re=10,_e=h({use:"See whethe\
r the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:D,strength:{key:"intensity",unit:"fraction"},shape:{intensity:(0,c.KN)(.01,
1).prefault(80).describe("The load of each worker, in %"),workers:(0,a.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,workers:t})=>({
summary:`${(0,c.l9)(e)} CPU${t?` on ${(0,c.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},s){const{site:n}=s,r=Math.round(e*100);if(n.kind==="kubernetes"){const Q=g(
n.pods,n.containers,"cores"),ne=t??Math.ceil(Q??1),te={stressors:{cpu:{workers:ne,load:r}},containerNames:n.containers};return{..._("StressChaos",te,{...s,site:n}),demand:$e(e,ne,Q)}}const{cores:l,machineCores:f}=await n.
capacity(),x=t??Math.max(1,Math.min(Math.ceil(l),f-s.keptCores)),A=await Me({what:"the CPU stressor",argv:Ce(s,"--cpu",x,"--cpu-load",r,"--cpu-load-slice",10,"--cpu-method","sqrt"),measure:`sed 's/.*)\
 //' | cut -d" " -f12-15`,shows:`of CPU time used by ${(0,c.LS)(x,"worker")}`,amount:{unit:"ms",scale:Re,growth:Math.min(x*e,l)*1e3*Le}},{...s,site:n}),N=Math.min(x,Math.ceil(l)),H={intensity:Math.min(
1,e*(x/N)),workers:N,cores:Math.ceil(l),machineCores:f};return{mechanism:"stress-ng",steps:[A],traits:{gradual:!0},demand:{cpu:H}}}});async function Oe(e,t){const{memory:s,available:n}=await e.capacity();
return{memory:{share:t/s,bytes:t,available:n}}}async function Fe(e,t,s){const n=await F(e,t),r=`[ -d ${(0,y.hD)(n)} ] && [ -w ${(0,y.hD)(n)} ]`,l=e.kind==="container"||(await e.host.exec((0,y.sh)(`[ !\
 -e ${(0,y.hD)(n)} ] || ${r}`))).status!==0,f=l?"root":void 0,x=await e.host.exec((0,y.sh)(`${r} && stat -f -c '%S %b %a %T' ${(0,y.hD)(`${n}/.`)}`,f));if(x.status!==0)throw new m.Nj(`${t} on ${e.label}\
 is not a folder that can be written to.`,"Set `path` to one that is.");const[A=0,N=0,H=0]=x.stdout.split(" ").map(Number),Q=A*H,ne=(0,c.$$)(s,Q),te=Math.min(Math.max(A*N/100,c.MB),1024*c.MB);if(ne>Q-
te)throw new m.Nj(`${(0,c.z3)(ne)} would leave no room in ${t} on ${e.label}, which has ${(0,c.z3)(Q)} free.`,`Ask for at most ${(0,c.z3)(Math.max(0,Q-te))}.`);const le=`{ [ $(($(stat -f -c '%S * %a' ${(0,y.
hD)(n)}) - ${ne})) -ge ${Math.floor(te/2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`,ye=/tmpfs|ramfs/.test(x.stdout);return{dir:n,bytes:ne,root:l,stillFits:le,demand:ye?await Oe(
e,ne):{}}}const ht=.9,ut=h({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:I,strength:{key:"size",unit:"bytes"},shape:{
path:W.prefault("/tmp").describe("A folder on the disk"),size:c.Ej.describe("How much to take; % is of the free space")},mistakes:({path:e},t)=>R("path",e,t),describe:({path:e,size:t})=>({summary:`fil\
l ${(0,c.Xq)(t)} in ${e}`}),async plan({path:e,size:t},s){const{dir:n,bytes:r,root:l,stillFits:f,demand:x}=await Fe(s.site,e,t),A=`${n}/.chaos-action-${s.tag}`,N=`fallocate -l ${r} /proc/self/fd/3 2>/\
dev/null || dd if=/dev/zero bs=${c.MB} count=${Math.floor(r/c.MB)} >&3`;return{mechanism:"fallocate",steps:[await Me({what:"the file that fills the disk",root:l,prepare:`${f} && set -C && exec 3>${(0,y.
hD)(A)} && rm ${(0,y.hD)(A)} && { ${N}; }`,leaves:[A],argv:["sleep",Se(s)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free space",amount:{unit:"bytes",scale:512,level:Math.
floor(r/c.MB)*c.MB*ht}},s)],demand:x}}}),Ge={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},pt=h({use:"See whether the service copes when its disk is busy.",evidence:"bytes mo\
ved",example:{op:"write",path:"/tmp",size:"64MB"},sites:I,strength:{key:"size",unit:"bytes"},shape:{op:(0,a.yL)(["read","write","append"]).prefault("write").describe("Random reads, random writes, or w\
rites in order"),path:W.prefault("/tmp").describe("A folder on the disk"),size:c.Ej.prefault("256MB").describe("The size of all its files together; % is of the free space"),workers:(0,a.nd)(1,64).prefault(
1).describe("How many processes do it")},mistakes:({path:e},t)=>R("path",e,t),describe:({op:e,path:t,size:s})=>({summary:`${e} ${(0,c.Xq)(s)} in ${t}`}),async plan({op:e,path:t,size:s,workers:n},r){const{
dir:l,bytes:f,root:x,stillFits:A,demand:N}=await Fe(r.site,t,s),H=`${l}/.chaos-action-${r.tag}`,Q=N.memory?Ge[e].replace(",direct",""):Ge[e];return{mechanism:"stress-ng",steps:[await Me({what:"the dis\
k stressor",root:x,prepare:`${A} && mkdir -m 700 ${(0,y.hD)(H)}`,leaves:[H],argv:Ce(r,"--hdd",n,"--hdd-bytes",f,"--hdd-opts",Q,"--temp-path",H),measure:je("io",e==="read"?"^rchar":"^wchar"),shows:e===
"read"?"read":"written",amount:{unit:"bytes",scale:1,level:c.MB}},r)],traits:{gradual:!0},demand:N}}}),ft=.8,mt=["--vm-keep","--vm-hang",0,"--vm-method","write64","--no-madvise"],yt=h({use:"See what h\
appens when little memory is left: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:D,strength:{key:"size",unit:"bytes"},shape:{size:c.Ej.describe("\
How much to hold; % is of the target's limit")},describe:({size:e})=>({summary:`${(0,c.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:{}}),async plan({size:e},t){const{site:s}=t;if(s.kind==="kuberne\
tes"){const x=g(s.pods,s.containers,"memory"),N={workers:1,size:"share"in e&&!x?`${Math.ceil(e.share*100)}%`:`${(0,c.$$)(e,x??0)}B`};return{..._("StressChaos",{stressors:{memory:N},containerNames:s.containers},
{...t,site:s}),demand:Ee(e,x)}}const{memory:n,available:r}=await s.capacity(),l=(0,c.$$)(e,n);return{mechanism:"stress-ng",steps:[await Me({what:"the memory stressor",argv:Ce(t,"--vm",1,"--vm-bytes",l,
...mt),measure:je("status","^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:l*ft}},{...t,site:s})],traits:{gradual:!0},demand:{memory:{share:l/n,bytes:l,available:r}}}}});
var gt=o(82562);const wt=h({use:"Send more of a probe's own requests, to test rate limits, queues and autoscaling.",evidence:"requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,
strength:{key:"rate",unit:"per_second"},shape:{probe:a.n8.describe("The name of an http, flow or tcp probe"),rate:(0,c.Ed)(1,gt.Wz).describe("Requests a second, on top of the probe's own")},describe:({
probe:e,rate:t})=>({summary:`${t} more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({probe:e,rate:t})=>({mechanism:"prober",steps:[{kind:"load",probe:e,rate:t}]})});var Je=o(92413);const Ye=[
"GET","POST","PUT","DELETE","PATCH","HEAD","OPTIONS","TRACE","CONNECT"],Ve=e=>t=>typeof t=="string"&&e.test(t),Qe=e=>Ve(/^\d+(\.\d+)?$/)(e)&&Number(e)<=100,Xe=e=>!Number.isNaN(se(e)),$t=[["duration ti\
meOffset delay.latency delay.jitter network-delay.latency network-delay.jitter",Xe,'a duration such as "200ms" or "30s"'],["delay",e=>typeof e=="object"||Xe(e),'a duration such as "200ms"'],["loss.los\
s corrupt.corrupt duplicate.duplicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.reorder.correlation",Qe,'a quoted number from 0 to 100 wi\
th no % sign, such as "10"'],["bandwidth.rate rate.rate",Ve(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole number with a unit, such as "1mbit"'],["stressors.memory.size stress-mem.size",de,'a size such as "256M\
B", or a whole percentage up to "100%"'],["percent",e=>Number.isInteger(e)&&Qe(String(e)),"a whole number from 0 to 100"]],Ze={"PodChaos container-kill":"containerNames","NetworkChaos delay":"delay de\
lay.latency","NetworkChaos loss":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","NetworkChaos duplicate":"duplicate duplicate.duplicate","NetworkChaos bandwidth":"bandwidth bandwidt\
h.rate bandwidth.limit bandwidth.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"errno","BlockChaos delay":"delay","JVMChaos exception":"class method exception","JVMChaos retur\
n":"class method returnValue","JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","AWSChaos detach-volume":"volumeID deviceName","GCPChaos disk-loss":"deviceNames","AzureChaos dis\
k-detach":"diskName"},_t="stressngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options";function Et({kind:e,spec:t}){const s=f=>V(t,...f.split(".")),n=f=>!f||
Array.isArray(f)&&f.length===0,r=f=>n(s(f))&&(!f.includes(".")||s(f.replace(/\.[^.]+$/,""))),l=(f,x,A)=>(f?.split(" ")??[]).map(N=>[x(N),N,A]);return[...l(Ze[e]??me[e],r,`is required in ${e}.`),...l(Ze[`${e}\
 ${t.action}`],r,`is required for the action ${t.action}.`),...l("stressors.memory.size stress-mem.size",r,"is required."),...$t.flatMap(([f,x,A])=>l(f,N=>s(N)!==void 0&&!x(s(N)),`must be ${A}.`)),...l(
_t,s,"cannot be checked against the policy's limits. Use `workers`, `load` and `size`."),...l("remoteCluster",s,"reaches a cluster that the policy cannot see. Name its context in the target instead.")]}
function Ne({mode:e,value:t="",selector:s},n,r=!0){const l=e?.endsWith("percent")?100:1/0,f=e!==void 0&&e!=="one"&&e!=="all",x=/^\d+$/.test(t)&&Number(t)>=1&&Number(t)<=l;return[[!e,`${n}mode`,`is req\
uired: one of ${w.FN.join(", ")}.`],[r&&!s,`${n}selector`,"is required."],[f&&!x,`${n}value`,`must be a whole number ${l===100?"from 1 to 100":"above 0"} for the mode ${e}.`]]}function bt(e){const{kind:t,
spec:s}=e,{action:n,address:r,direction:l="to",method:f,selector:x,stressors:A,target:N}=s,H=l!=="to"&&n!=="partition";return{NetworkChaos:[[H&&!he(e),"direction",`needs a \`target\` when it is ${l}.`],
[H&&s.externalTargets,"externalTargets",`cannot be used with the direction ${l}.`]],StressChaos:[[!A?.cpu&&!A?.memory,"stressors","needs `cpu` or `memory`."]],HTTPChaos:[[N&&N!=="Request"&&N!=="Respon\
se","target","must be Request or Response."],[Number(s.port)<0,"port","must be above 0."],[N==="Request"&&f&&!Ye.some(ne=>ne===f),"method",`must be one of ${Ye.join(", ")}.`]],PhysicalMachineChaos:[...Ne(
s,"",!1),[n&&!s[n],n??"",`is required for the action ${n}.`],[r?.some(ne=>!we(ne)),"address","must list addresses such as 10.0.0.5:31767."],[r?.length&&x,"address","cannot be used beside `selector`. R\
emove one of the two."],[!fe(e)?.length,"selector","must list `physicalMachines` by name, so that the policy can judge them. Or give `address`."]]}[t]??[]}function vt(e){const{spec:t}=e,s=he(e);return[
...fe(e)?[]:Ne(t,""),...s?Ne(s,"target."):[],...Et(e),...bt(e)].filter(([r])=>r).map(([,r,l])=>[["manifest","spec",...r.split(".")],l])}var be=o(62607);const Ie=e=>Number.isInteger(e)?`${e}ms`:`${Math.
round(e*1e3)}us`,Mt=({selector:e},{labels:t})=>Object.keys(e).length>0&&Object.entries(e).every(([s,n])=>t[s]===n);async function Ue(e,t){const s=[],n=[];for(const r of new Set(t.map(l=>l.namespace))){
const[l,f]=await Promise.all([e.services(r),e.find(r)]);for(const x of l.filter(({address:A})=>A)){const A=f.filter(H=>Mt(x,H)),N=A.filter(H=>t.some(({uid:Q})=>Q===H.uid));N.length>0&&N.length<A.length?
n.push(x.name):N.length>0&&s.push(x.address??"")}}if(s.length>0||n.length===0)return s;throw new m.Nj(`The peer is only some of the pods behind the Service ${n.join(", ")}, and Chaos Mesh cannot tell \
which of them a packet for it will reach.`,"Make the peer all of the Service's pods, or use `direction: from`, which acts inside the peer's pods.")}async function Ot(e,t){const[,s,n]=/^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.
exec(t)??[];if(n){const l=(await e.services(n)).find(f=>f.name===s);return l&&(l.address?[l.address]:[])}const{stdout:r}=await e.host.exec({argv:["getent","ahostsv4",t]});return r.match(/^[\d.]+(?=\s)/gm)??
void 0}async function qe(e,t){const s=async n=>{const[,r=n,l=""]=/^([^:]+)(:\d+)$/.exec(n)??[];if((0,be.Ap)(r)===4)return[n];const f=/^\w[\w.-]*$/.test(r)?await Ot(e,r):void 0;if(f)return[n,...f.map(x=>x+
l)];throw new m.Nj(`The external target ${n} has no IPv4 address that can be found from here, and Chaos Mesh matches no other kind.`,"Give its IPv4 address or CIDR block, or a Service as name.namespac\
e.svc.")};return[...new Set((await Promise.all(t.map(s))).flat())]}function kt({key:e,operator:t,values:s=[]}){return t==="Exists"?e:t==="DoesNotExist"?`!${e}`:`${e} ${t.toLowerCase()} (${s.join()})`}
async function et(e,{selector:t={}},s){const n=Object.entries(t.pods??{}),r=[...Object.entries(t.labelSelectors??{}).map(x=>x.join("=")),...(t.expressionSelectors??[]).map(kt)].join(),l=t.namespaces?.
length?t.namespaces:[s],f=await Promise.all(n.length>0?n.map(async([x,A])=>(await e.find(x)).filter(N=>A.includes(N.name))):l.map(x=>e.find(x,r)));if(f.flat().length>0)return f.flat();throw new m.Nj(`\
No pod matches the manifest's selector ${JSON.stringify(t)}.`,"Correct its selector.")}function tt(e,t){return!e.selector||pe(e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const st=({mode:e,
value:t="1"},{length:s})=>e?.endsWith("percent")?Math.ceil(s*Number(t)/100):(0,w.wq)({mode:e,value:Number(t)},s);async function Pt(e,t,s){const{action:n,delay:r,direction:l="to",externalTargets:f=[]}=e.
spec,x=([H,Q])=>H==="latency"||H==="jitter"?[H,Ie(se(Q))]:[H,Q],A=he(e)?.mode==="all"&&(l==="to"||n==="partition"),N=[...await qe(t,f),...A?await Ue(t,s):[]];return{...(0,a.u4)(r)&&{delay:Object.fromEntries(
Object.entries(r).map(x))},...N.length>0&&{externalTargets:N}}}const Tt=h({use:"Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"\
Chaos Mesh records",example:{manifest:{apiVersion:O,kind:"TimeChaos",spec:{mode:"one",selector:{labelSelectors:{app:"checkout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:(0,Je.
G)("file",oe).describe("The manifest, inline or as the path of a file of one or more")},mistakes:({manifest:e})=>vt(e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),
demand:Te(e),selectsPods:!0,carriesCode:e.kind==="PhysicalMachineChaos"||e.kind==="JVMChaos"}),async plan({manifest:e},t){const{kind:s,spec:n}=e,r=e.metadata?.namespace??t.site.namespace,l=`Chaos Mesh\
 ${s}`;if(fe(e))return{mechanism:l,steps:[M(s,n,t,{namespace:r})]};const f=he(e),x=await et(t.site,n,r),A=f?await et(t.site,f,r):[],N={...tt(n,r),...f&&{target:tt(f,r)},...s==="NetworkChaos"&&await Pt(
e,t.site,A)},H=n.action==="pod-kill"||n.action==="container-kill",Q=f&&(n.direction??"to")!=="to"&&n.action!=="partition",ne=st(n,x)+(Q?st(f,A):0),te=Q?[...x,...A]:x,le=ve=>g(x,n.containerNames,ve),ye=n.
stressors&&De(e,{cores:le("cores"),memory:le("memory")});return{mechanism:l,steps:[M(s,N,t,{pods:te,namespace:r})],demand:{pods:{candidates:te,most:ne},peers:A,...ye},abrupt:H,traits:{once:H,instant:H,
takesPods:s==="PodChaos",dropsPackets:n.action==="partition"}}}}),xt=h({use:"Make pods unavailable for the whole duration, without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:[
"kubernetes"],confirm:!0,shape:{},describe:()=>({summary:"make pods fail"}),plan:(e,t)=>({..._("PodChaos",{action:"pod-failure"},t),traits:{takesPods:!0}})}),Dt=h({use:"Delete pods, to test that the r\
est carry the load and that replacements come up. Needs only kubectl.",evidence:"pods gone",example:{grace_period:"0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,c.p0)(0,c.d_).prefault("0\
s").describe("How long the pods get to shut down")},describe:()=>({summary:"delete pods"}),async plan({grace_period:e},{site:t}){await t.may(["delete"],"pods",t.namespace);const s=t.pods.map(A=>A.name),
n=`--namespace=${t.namespace}`,r=e===0?["--grace-period=0","--force"]:[`--grace-period=${Math.ceil(e/1e3)}`],f=(0,y.aL)(t.kubectl("get","pods",n,"--output=custom-columns=:.metadata.uid,:.metadata.dele\
tionTimestamp").argv),x=`echo "$pods" | grep -qE '^(${t.pods.map(A=>A.uid).join("|")}) +<none>'`;return{mechanism:"kubectl delete",abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0},steps:[{kind:"shel\
l",what:"the deletion of the pods",run:[t.kubectl("delete","pods",...s,n,...r,"--wait=false")],undo:[],meter:{read:(0,y.sh)(`pods=$(${f}) || exit; if ${x}; then echo "the pods are still there"; exit 1\
; fi`,"kubectl"),shows:`${(0,c.LS)(s.length,"pod")} gone`}}]}}}),Be=e=>String(Number((e*100).toFixed(6)));function jt({latency:e,jitter:t=0,loss:s,corrupt:n,duplicate:r,rate:l}){if(e)return{action:"de\
lay",delay:{latency:Ie(e),jitter:Ie(t)}};if(s)return{action:"loss",loss:{loss:Be(s)}};if(n)return{action:"corrupt",corrupt:{corrupt:Be(n)}};if(r)return{action:"duplicate",duplicate:{duplicate:Be(r)}};
if(!l)return{action:"partition"};const f=Math.max(1e4,Math.round(l/800));return{action:"bandwidth",bandwidth:{rate:`${l}bit`,buffer:f,limit:Math.min(2**31-1,f*100)}}}async function Ct(e,t){const s=t.namespace??
e.namespace,n=t.selector??`app=${t.service}`;let r=await e.find(s,n);if(r.length===0&&t.service){const l=(await e.services(s)).find(({name:x})=>x===t.service),f=Object.entries(l?.selector??{});f.length>
0&&(r=await e.find(s,f.map(x=>x.join("=")).join()))}if(r.length>0)return r;throw new m.Nj(`No pod matches the peer ${n} in the namespace ${s}.`,"Correct `peer`.")}async function At(e,{peer:t,direction:s,
device:n,externalTargets:r=[]},l){const f=[n??v],x=await qe(l.site,r),A=t?await Ct(l.site,t):[],N={...jt(e),direction:s,device:n,...t&&{target:k(A)}},H=ve=>ve.length>0?{externalTargets:ve}:{};if(s==="\
to"||e.partition){const ve=[...x,...await Ue(l.site,A)];return{..._("NetworkChaos",{...N,...H(ve)},l),demand:{interfaces:f,peers:A}}}const Q={interfaces:f,pods:{candidates:A,most:A.length}},ne=s==="bo\
th"?await Ue(l.site,A):[],te={...N,targetDevice:n};if(ne.length===0)return{..._("NetworkChaos",te,l,A),demand:Q};const le=_("NetworkChaos",{...N,direction:"to",...H(ne)},l),ye=_("NetworkChaos",{...te,
direction:"from"},{...l,tag:`${l.tag}-from`},A);return{...le,steps:[...le.steps,...ye.steps],demand:Q}}const St=(0,a.Uy)("a port, or address:port",e=>/^\s*\d+\s*$/.test(e)?{port:(0,a.Bk)(`localhost:${e.
trim()}`).port}:(0,a.Bk)(e)),nt={dependency:a.n8.optional().describe("The name of one of the `dependencies`: only what is sent there is touched"),proxy:(0,a.HP)({listen:St,upstream:a.sR}).optional().describe(
"A relay of your own making: point the application at `listen`, and name the real `upstream`")};function ot({proxy:e,dependency:t},s){if(t!==void 0&&e)return[["proxy","has no meaning beside `dependenc\
y`. Remove one of the two."]];if(t!==void 0&&s!=="local")return[["dependency","acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the depende\
ncy's `client`."]];if(!e)return[];if(s!=="local")return[["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const{listen:n,upstream:r}=e,l=["localhost","0.0.0.\
0","::"],{host:f="localhost"}=n;return n.port===r.port&&(f===r.host||l.includes(r.host)||l.includes(f)&&(0,be.U9)(r.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}function rt(e,{
proxy:t,dependency:s}){if(s!==void 0)return{summary:`${e} on ${s}`,demand:{},dependency:s};if(!t)return;const{host:n,port:r}=t.upstream,l={services:(0,be.Ap)(n)?[]:[n],aim:{ports:[r],addresses:[n]}};return{
summary:`${e} through port ${t.listen.port}`,demand:l,proxy:t}}const at=({proxy:e,dependency:t=""},s)=>e?{mechanism:"proxy",steps:[{kind:"relay",...e,effect:s}]}:{mechanism:"relay",steps:[{kind:"depen\
dency",name:t,effect:s}]};function Ke(e){const t=f=>f,{use:s,evidence:n,example:r,strength:l}=e;return h({use:s,evidence:n,example:r,strength:l,sites:["local"],shape:{...e.shape,...nt},mistakes(f,x){const A=t(
f);return A.dependency===void 0&&!A.proxy?[["dependency","is required: name one of the `dependencies`, or give a `proxy`."]]:[...ot(A,x),...e.mistakes?.(A)??[]]},describe(f){const x=t(f),A=e.summary(x);
return{summary:A,...rt(A,x),readsHttp:e.effect(x).kind==="http_error"}},plan:f=>({...at(t(f),e.effect(t(f))),...e.traits?.(t(f))})})}var it=o(58904);const Rt=1n<<12n;async function Lt(e,t){if((0,be.Ap)(
t))return[t];const s=e.kind==="container"?e.neighbours.get(t):void 0;if(s?.length)return s;const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),r=n.match(/^\S+/gm)?.filter(be.Ap);if(r?.length)
return r;throw new m.Nj(`The name ${t} does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function Nt(e){if(e.kind==="container"&&e.hostNetwork){const s="Le\
ave out `container`, and scope the fault with `ports`.";throw new m.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,s)}await e.host.need(e.kind==="container"?
["ip","nsenter"]:["ip"],"root");const t=await e.host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&Rt))throw new m.Nj(`Root on ${e.host.label} lac\
ks the NET_ADMIN capability, which tc and nftables need.`,"Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.")}const It=e=>[
...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),We=async(e,...t)=>It((await e.host.exec((0,w.G2)(e,{argv:["ip","-o",...t]}))).stdout),Ut=(0,it.Bj)(async e=>{await Nt(e);const s=[...(await e.host.read(
(0,w.G2)(e,{argv:["ip","-o","link"]}))).matchAll(/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:s.map(([,n=""])=>n),up:s.filter(([,,n])=>n?.split(",").includes("UP")).map(([,n=""])=>n),uplinks:[...await We(
e,"route","show","default"),...await We(e,"-6","route","show","default")]}});async function Bt(e,t){const{names:s,up:n,uplinks:r}=await Ut(e),l=t.interfaces.find(ne=>!s.includes(ne));if(l)throw new m.
Nj(`${e.label} has no interface ${l}.`,`It has ${s.join(", ")}.${(0,a.ZA)(l,s)}`);const x=["lo",...e.kind==="container"||r.length===0?n:r],A=[...new Set((await Promise.all(t.addresses.map(ne=>Lt(e,ne)))).
flat())],N=async ne=>(0,be.XA)(ne)?x:We(e,"route","get",ne.replace(/\/.*/,"")),H=A.length>0?(await Promise.all(A.map(N))).flat():x,Q=[...new Set(t.interfaces.length>0?t.interfaces:H)];if(Q.length===0)
throw new m.Nj(`${e.label} has no route to ${t.addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:Q,ports:t.ports,addresses:A},uplinks:r}}const Kt=(0,it.Bj)(async e=>{const t=(0,y.
aL)(["unshare","-n","tc","qdisc","add","dev","lo","root","netem"]);return(await e.exec((0,y.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc\
/config.gz | grep -q NET_SCH_NETEM=y; fi`,"root"))).status===0}),Wt=.5,Ht=(0,a.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,be.Ap)(t)||/^\w[\w.-]*$/.test(t)&&/[a-z]/i.test(
t))return t;throw new a.FQ(`"${t}" is not an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),zt={ports:(0,a.p_)(a.Oh,{min:1,max:50}).optional().describe("TCP and UDP ports, whether th\
e target is client or server"),external_targets:(0,a.p_)(Ht,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,a.wC)("an interface name such as eth0",/^\w[\w.-]{0,14}$/).
optional().describe("Default: the route to the external targets, else `lo` and the default route's interface; in a container, every link that is up"),direction:(0,a.yL)(["to","from","both"]).prefault(
"to").describe("`from` and `both` are for partitions and Kubernetes"),peer:(0,a.HP)({service:a.n8.optional(),selector:w.gD.optional(),namespace:w.gg.optional()}).optional().describe("On Kubernetes, th\
e other side: its `service` or `selector`, and its `namespace`")},ct=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function Ft(e,{partition:t},s){
const{proxy:n,dependency:r,peer:l,direction:f,ports:x,external_targets:A}=e,N=s==="kubernetes",H=f!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(te=>[(n??r)&&e[te],te,`has no m\
eaning beside \`${n?"proxy":"dependency"}\`, which touches only what is sent to it. Remove one of the two.`]),[l&&!N,"peer","is for Kubernetes targets. Use external_targets or ports."],[l&&!!l.service==
!!l.selector,"peer","needs either `service` or `selector`."],[H&&!N,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[N&&x,"ports","is not available on Kubern\
etes, where Chaos Mesh cannot select by port. Use `peer`."],[N&&H&&!l,"direction",`${f} needs a \`peer\` on Kubernetes.`],[N&&H&&A,"external_targets",`cannot be used with direction ${f} on Kubernetes.`],
[N&&t?.action==="reject","action","can only be `drop` on Kubernetes."]].filter(([te])=>te).map(([,...te])=>te),...ot(e,s)]}function Gt(e,{ports:t,addresses:s,interfaces:n},r){const l=e.partition??e.loss??
e.corrupt,f=t.length===0&&(s.length===0||s.some(be.XA)),x=n.filter(A=>r.includes(A));if(!(!l||!f||x.length===0))throw new m.Nj(`This would cut the runner's uplink (${x.join(", ")}), and with it the si\
gnal that cancels the job.`,"Scope the fault with `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function Jt(e,t,{site:s,inWorkflow:n}){const{scope:r,uplinks:l}=await Bt(
s,t);n&&s.kind==="local"&&Gt(e,r,l);const f=async(H,Q,ne)=>{await s.host.need(H,"root");const te=ne.kind==="redirect"?["lo"]:r.interfaces;return{mechanism:Q,steps:[ne],demand:{interfaces:te,aim:{ports:r.
ports,addresses:r.addresses}}}};if(e.partition)return f(["nft"],"nftables",{kind:"filter",scope:r,effect:e});const x=await f(["tc"],e.rate?"htb":"netem",{kind:"shape",scope:r,effect:e});if(e.rate||await Kt(
s.host))return x;if(e.loss)return f(["nft"],"nftables",{kind:"filter",scope:r,effect:e});const A=r.interfaces.includes("lo")&&r.addresses.length===0;if(e.latency&&s.kind==="local"&&A&&r.ports.length>0)
return f(["nft","ss"],"relay behind an nftables redirect",{kind:"redirect",ports:r.ports,effect:{kind:"latency",latency:e.latency,jitter:e.jitter??0}});const N=e.latency?" Without it, latency works on\
 this machine's loopback `ports` (with no `external_targets`), or on a `dependency`.":"";throw new m.Nj(`The kernel of ${s.host.label} has no netem, which this fault needs.`,`Load it with \`sudo modpro\
be sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r).${N}`)}function Yt({ports:e,external_targets:t,peer:s,interface:n}){const r=[...t??[],s?.service??s?.selector??[]].flat();return[r.length>
0?` to ${r.join(", ")}`:"",e?` on port ${e.join(", ")}`:"",n?` on ${n}`:""].join("")}function xe(e){const t=s=>s;return h({use:e.use,example:e.example,strength:e.strength,evidence:"packets matched",sites:D,
shape:{...e.shape,...zt,..."relayed"in e&&nt},mistakes(s,n){const r=t(s);return[...Ft(r,e.effect(r),n),...e.mistakes?.(r)??[]]},describe(s){const n=t(s),{peer:r}=n,{latency:l,jitter:f=0}=e.effect(n),x=l&&
(l+f)*(n.direction==="both"?2:1),A=e.summary(n),N=rt(A,n);if(N)return{...N,demand:{...N.demand,latency:x}};const H=ct(n),Q={latency:x,interfaces:H.interfaces,namespaces:r?.namespace?[r.namespace]:[],services:[
r?.service??[],H.addresses.filter(te=>!(0,be.Ap)(te))].flat()},ne=r?{...H,addresses:[...H.addresses,JSON.stringify(r)]}:H;return{summary:A+Yt(n),demand:Q,scope:ne}},async plan(s,n){const r=t(s),{site:l}=n,
f=e.effect(r),x=(r.proxy??r.dependency)!==void 0&&e.relayed?.(r);if(x)return at(r,x);const{direction:A,peer:N,interface:H,external_targets:Q}=r,ne=l.kind==="kubernetes"?await At(f,{direction:A,peer:N,
device:H,externalTargets:Q},{...n,site:l}):await Jt(f,ct(r),{...n,site:l}),te=f.partition?.action==="drop"||(f.loss??0)>=Wt;return{...ne,traits:{dropsPackets:te}}}})}const Vt=xe({use:"Narrow a link, t\
o test large responses, streaming and back-pressure.",example:{rate:"1mbit",ports:[6379]},strength:{key:"rate",unit:"bits",falls:!0},shape:{rate:(0,c.oe)(1e3,5e10).describe("Bits a second: `1mbps` and\
 `1mbit` are the same")},effect:({rate:e})=>({rate:e}),relayed:({rate:e})=>({kind:"bandwidth",rate:e}),summary:({rate:e})=>`at most ${(0,c.cY)(e)}`}),Qt=Ke({use:"Reset the open connections to a depend\
ency, as its restart or a load balancer would, to test a pool's recovery.",evidence:"connections reset",example:{dependency:"stock",every:"5s"},shape:{every:(0,c.p0)(100,c.d_).optional().describe("How\
 often. Default: once, at the start")},effect:({every:e})=>({kind:"reset",every:e}),summary:({every:e})=>`reset the connections${e?` every ${(0,c.a3)(e)}`:""}`,traits:({every:e})=>({abrupt:!0,traits:e?
{}:{once:!0,instant:!0}})}),Xt=xe({use:"Flip bits in packets, to test checksums and what a failing link does to a protocol.",example:{corrupt:"10%",ports:[6379]},strength:{key:"corrupt",unit:"fraction"},
shape:{corrupt:(0,c.KN)(1e-5,1).describe("The share of packets, in %")},effect:({corrupt:e})=>({corrupt:e}),summary:({corrupt:e})=>`${(0,c.l9)(e)} of packets corrupted`}),Zt=xe({use:"Deliver packets t\
wice, to test that UDP consumers are idempotent.",example:{duplicate:"10%",ports:[6379]},strength:{key:"duplicate",unit:"fraction"},shape:{duplicate:(0,c.KN)(1e-5,1).describe("The share of packets, in\
 %")},effect:({duplicate:e})=>({duplicate:e}),summary:({duplicate:e})=>`${(0,c.l9)(e)} of packets duplicated`});var dt=o(35703);const qt=/^(content-length|transfer-encoding|connection)$/i,es=Ke({use:"\
Make an HTTP or HTTPS dependency answer with errors, to test retries and circuit breakers.",evidence:"requests answered",example:{status:503,percent:50,dependency:"stock"},strength:{key:"percent",unit:"\
fraction"},shape:{status:(0,a.nd)(200,599).prefault(503).describe("The status to answer with"),percent:(0,c.KN)(1e-4,1).prefault(100).describe("The share of matching requests, in %"),path:(0,a.wC)("a \
path that starts with /",/^\/\S*$/).optional().describe("A path prefix, or a pattern with `*`"),headers:(0,Je.G)("payload",dt.Wt).optional().describe("Of the answer, such as `Retry-After`"),body:dt.rf.
optional().describe("Of the answer: text, or a map or list to send as JSON")},mistakes:({headers:e={}})=>Object.keys(e).filter(t=>qt.test(t)).map(t=>[["headers",t],"is set by the relay. Remove it."]),
effect:({status:e,percent:t,path:s,headers:n={},body:r})=>({kind:"http_error",status:e,share:t,path:s,headers:n,body:r}),summary:({status:e,percent:t,path:s})=>`${e} for ${(0,c.l9)(t)} of requests${s?
` to ${s}`:""}`}),ts=xe({use:"Slow a dependency down, to test timeouts, fallbacks and connection pools.",example:{latency:"200ms",ports:[6379]},strength:{key:"latency",unit:"ms"},shape:{latency:(0,c.ZK)(
.01,12e4).describe("Added to each round trip"),jitter:(0,c.ZK)(0,12e4).optional().describe("How far each delay may differ from `latency`")},mistakes:({latency:e,jitter:t=0})=>t>e?[["jitter","cannot be\
 more than `latency`."]]:[],effect:({latency:e,jitter:t})=>({latency:e,jitter:t}),relayed:({latency:e,jitter:t=0})=>({kind:"latency",latency:e,jitter:t}),summary:({latency:e,jitter:t})=>`+${(0,c.a3)(e)}${t?
` \xB1 ${(0,c.a3)(t)}`:""}`}),ss=xe({use:"Lose packets, to test retries and tail latency on a bad link.",example:{loss:"10%",ports:[6379]},strength:{key:"loss",unit:"fraction"},shape:{loss:(0,c.KN)(1e-5,
1).describe("The share of packets, in %")},effect:({loss:e})=>({loss:e}),summary:({loss:e})=>`${(0,c.l9)(e)} of packets lost`}),ns=Ke({use:"Let a dependency do the work, then lose its answer and reset\
 the connection, to test that retries are safe.",evidence:"answers thrown away",example:{dependency:"stock",percent:20},strength:{key:"percent",unit:"fraction"},shape:{percent:(0,c.KN)(1e-4,1).prefault(
20).describe("The share of answers, in %")},effect:({percent:e})=>({kind:"lost_reply",share:e}),summary:({percent:e})=>`lose ${(0,c.l9)(e)} of the answers`}),os=xe({use:"Cut a dependency off, to test \
fallbacks, circuit breakers and reconnection.",example:{action:"reject",ports:[6379]},shape:{action:(0,a.yL)(["drop","reject"]).prefault("drop").describe("`drop` makes callers hang; `reject` fails the\
m at once")},effect:({action:e,direction:t})=>({partition:{action:e,direction:t}}),relayed:({action:e,direction:t})=>e==="drop"?{kind:"drop",direction:t}:{kind:"reject"},summary:({action:e})=>`${e} tr\
affic`}),rs=h({use:"Kill a process, to test that its supervisor brings it back, and how long that takes. Nothing here restarts it.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:I,
confirm:!0,shape:{...E,signal:b},mistakes:Z,describe:e=>({summary:`SIG${e.signal} to ${L(e)}`,demand:G(e)}),plan:(e,t)=>z(e,t,({label:s,as:n,family:r,inState:l,send:f,victims:x})=>{const A=l("[^Z]").join(
" || ");return{abrupt:!0,traits:{once:!0,instant:!0},victims:x,steps:[{kind:"shell",what:`the kill of ${s}`,run:[(0,y.sh)(`${A} || { echo "it had already ended" >&2; exit 1; }
${f(e.signal)}`,n)],undo:[],stops:{pids:r.map(({pid:N})=>N),as:n},meter:{read:(0,y.sh)(`if ${A}; then echo "the process outlived the signal"; exit 1; fi`,n),shows:`${s} ended`}}]}})}),as="look() { rea\
d -r stat </proc/$1/stat && set -- ${stat##*) } && state=$1 parent=$2 born=${20}; } 2>/dev/null",lt=e=>`noted() {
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
exit 0`;function hs({label:e,as:t,family:s},n){const r=`/tmp/chaos-action-${n}`,l=`${r}/stopped`,f=(...te)=>(0,y.sh)([as,...te].join(`
`),t),x=s.toSorted((te,le)=>Number(te.born)-Number(le.born)||te.pid-le.pid),A=x.map(({pid:te,born:le})=>`look ${te} && [ "$born" = ${le} ]`),N=`${A[0]} && [ "$state" = T ]`,H=f(cs(l),ds,is(s.map(({pid:te})=>te)),
`mkdir -m 700 ${r} && touch ${l} || exit`,"tree=none threads=",...x.map(({pid:te},le)=>`${A[le]} && stop ${te}`),ls),Q=f(lt(l),`if [ -e ${l} ]; then`,"  for pid in $(noted '*'); do kill -CONT $pid; do\
ne","  left=$(noted T)",'  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',"fi",`rm -rf ${r}`),ne=f(lt(l),`${N} || { echo "the process is not stopped"; exit 1; }`,"running=$(noted \
'[RS]')",'[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }');return{kind:"shell",what:`the pause of ${e}`,run:[H],undo:[Q],stops:{pids:s.map(({pid:te})=>te),as:t},gone:f(
`[ ! -e ${r} ] && ! { ${N}; }`),meter:{read:ne,shows:`${e} was stopped`}}}const us=h({use:"Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answe\
rs.",evidence:"process state",example:{port:6379},sites:I,shape:E,mistakes:Z,describe:e=>({summary:`pause ${L(e)}`,demand:G(e)}),plan:(e,t)=>z(e,t,s=>({steps:[hs(s,t.tag)]}))}),ps=new Map([["cpu_stres\
s",_e],["memory_exhaust",yt],["disk_stress",pt],["disk_fill",ut],["network_latency",ts],["network_loss",ss],["network_corrupt",Xt],["network_duplicate",Zt],["network_bandwidth",Vt],["network_partition",
os],["connection_reset",Qt],["lost_reply",ns],["http_error",es],["process_pause",us],["process_kill",rs],["container_pause",$],["container_kill",X],["pod_kill",Dt],["pod_failure",xt],["chaos_mesh",Tt],
["traffic_spike",wt],["command",B]])}),4216:((ce,Y,o)=>{o.d(Y,{_q:()=>m,jn:()=>y,lz:()=>h});const m=I=>({connections:`${I}.connections`,calls:`${I}.calls`}),y={interval:500,lag:0,rate:!0},h=I=>`traffi\
c to ${I}`}),82562:((ce,Y,o)=>{o.d(Y,{Hn:()=>v,Ji:()=>I,Jr:()=>h,MP:()=>D,NY:()=>O,Wz:()=>k,Zm:()=>j,i:()=>y,q6:()=>M});var m=o(30012);const y=({success_criteria:_})=>_.filter(g=>g.subject!==void 0),h=({
checks:_},g)=>_.filter(({when:S})=>S.includes(g)),I=({checks:_})=>_.filter(({when:g})=>g.some(S=>S!=="baseline")),D=({probes:_})=>_.filter(g=>g.kind==="request"&&g.verifies),j=_=>`${_}: every acknowle\
dged write is read back`,O=({setup:_,compose:g})=>_.length>0||g!==void 0,v=({duration:_,range:g})=>_*(0,m.JS)(g),k=2e4,M=(_,g)=>_.start_after<g.start_after+g.duration&&g.start_after<_.start_after+_.duration}),
23689:((ce,Y,o)=>{o.d(Y,{$g:()=>R,N6:()=>M,OE:()=>u,PZ:()=>E,Vr:()=>W,Z5:()=>F,hE:()=>S,ic:()=>b,oR:()=>p,yP:()=>g});const m=" to ",y="*",h=80,I="the same path",D=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,
j=new RegExp(`^(${D}|0[0-]*|-1|)$`,"i"),O=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${D})?(&|$))`,"i"),v=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,k=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
M=d=>/^3\d\d( to |$)/.test(d),_=d=>M(d)?d.split(m)[1]:void 0,g=d=>k.test(_(d)??""),S=d=>v.test(_(d)??""),u=d=>/^30[18]( to |$)/.test(d)||_(d)===I,a=d=>!j.test(d)&&!v.test(d)&&!k.test(d),w=d=>/\d/.test(
d)&&!j.test(d)?y:d;function W(d,L,G){if(!URL.canParse(L,G))return`${d}${m}no valid URL`;const Z=new URL(G),i=new URL(L,Z),P=i.protocol!==Z.protocol&&i.pathname===Z.pathname,C=i.pathname===`${Z.pathname}\
/`||Z.pathname===`${i.pathname}/`;if(i.hostname===Z.hostname&&d!==303&&(P||C)&&i.search===Z.search)return`${d}${m}${I}`;const z=(i.host===Z.host?"":i.host.replace(/[^.]+(?=\..*[a-z])/g,w))+i.pathname.
split("/").map(w).join("/");return`${d}${m}${z.slice(0,h)}${O.test(i.search)?"?error":""}`}function R(d){const[L,...G]=d.filter(Z=>_(Z)!==void 0);return L&&[L,...G.map(_)].join(", ")}const F=d=>d.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,L=>a(L)?y:L),E=d=>M(d)?d.slice(0,3):d,p=d=>S(d)||g(d)||(_(d)??"").split(/[/?,]/).some(L=>L!==""&&j.test(L));function b(d,L){const[G,Z]=[d,L].map(P=>_(P)?.split(/[/?,]/));if(!G||
!Z||L===F(d))return!0;const i=(P="",C)=>C===P||C===y&&a(P);return G.length===Z.length&&G.every((P,C)=>i(Z[C],P))}}),32528:((ce,Y,o)=>{o.d(Y,{TS:()=>k,YP:()=>_,_y:()=>v,b3:()=>g,wR:()=>M});var m=o(88532),
y=o(82562),h=o(7722),I=o(92413),D=o(35703),j=o(97104);const O=(0,h.wC)("a name without < > = or !",/^[^<>=!≤≥≠\n]+$/);function v(S){const u={name:O.optional().describe("Default: its type"),...S.
shape},a=(0,h.HP)({type:h.n8,...u}).transform((w,W)=>{const R=S.mistakes?.(w)??[];for(const p of R)W.issues.push({code:"custom",input:w,...p});if(R.length>0)return m.tm;const F=w,E=F.type.toLowerCase();
return{...S.build(w),name:F.name?.replace(/\s+/g," ")??E,type:E}});return{...S,shape:u,schema:a}}const k=(0,j.Ed)(.01,y.Wz).prefault(50).describe("Requests a second"),M=(0,j.p0)(1,3e5).prefault("2s").
describe("A request that takes longer has failed"),_=(0,j.p0)(100,36e5).prefault("1s").describe("The time between two samples"),g=(0,I.G)("secret",D.Wt).optional().describe("Never written to a log or \
report")}),2417:((ce,Y,o)=>{o.d(Y,{$A:()=>S,AD:()=>b,D3:()=>L,Dx:()=>P,Gi:()=>X,I4:()=>E,Vb:()=>p,XG:()=>z,YD:()=>d,c_:()=>ee,fg:()=>U,iM:()=>G,tM:()=>C});var m=o(88343),y=o(88532),h=o(7722),I=o(92413),
D=o(35703),j=o(97104),O=o(82562),v=o(80003),k=o(32528),M=o(11848),_=o(62397),g=o(94300);const S=["uuid","n"],u=(0,h.HP)({header:h.n8}),a=m.L5J().transform(($,c)=>{const B=(0,h.u4)($)?u.safeParse($):M.
U1.safeParse($);return B.success?B.data:(c.issues.push(...B.error.issues),y.tm)}).meta({type:["string","object"]}),w=(0,D.Ed)($=>(0,g.VE)((0,h.aB)($))),W={name:h.n8.optional(),url:(0,I.G)("host",h.n8),
..._.zE,body:w.optional(),timeout:(0,j.p0)(1,3e5).optional(),retries:(0,h.nd)(0,10).prefault(0),ca:_.A0.ca,insecure:_.A0.insecure.unwrap().optional()},R={...W,capture:(0,h.Tj)(a).optional()},F=(0,h.HP)(
{...R,verify:h.Jt.optional()}),E={base_url:h.q3.optional().describe("Goes before each step's `url` that starts with /"),headers:k.b3,login:(0,h.p_)((0,h.HP)(R),{max:10}).prefault([]).describe("Steps t\
hat run once for all journeys, and again when they are refused"),steps:(0,h.p_)(F,{min:1,max:20}).describe("The requests of one journey"),verify:(0,h.HP)(W).optional().describe("A request that reads o\
ne write back, after recovery"),rate:(0,j.Ed)(.01,O.Wz).prefault(10).describe("Journeys a second"),timeout:k.wR.describe("A journey that takes longer has failed"),..._.A0},p=({name:$,method:c,url:B})=>$??
`${c} ${B.replace(/^https?:\/\/[^/]*|\?.*/g,"")||"/"}`,b=({method:$})=>["GET","HEAD","OPTIONS"].includes($),d=({expect:$})=>$?.status?.every(c=>/^[45]/.test(c))===!0,L=$=>!b($)&&!d($)&&$.verify!==!1;function G($,c){
const B=(0,g.rG)($)!==void 0,K=B?"":$,q=c&&(B||$.startsWith("/"))?c.replace(/\/$/,"")+K:$,[,re="",ie=""]=/^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.exec(q)??[];return URL.canParse(re)?{origin:new URL(
re),rest:ie.startsWith("/")?ie:`/${ie}`}:void 0}const Z=({url:$,headers:c={},body:B,expect:K})=>[[["url"],$],...Object.entries(c).map(([q,re])=>[["headers",q],re]),[["body"],B],[["expect","body"],K?.body],
...(K?.json??[]).map(({path:q,value:re})=>[["expect","json",q.text],(0,h.aB)(re)])].flatMap(([q,re])=>(0,g.wX)(re).map(ie=>[[...q],ie])),i=$=>$.flatMap(({capture:c={}})=>Object.keys(c)),P=$=>[...S,...i(
$.steps)];function C($){const c=P($),B=$.verify?Z($.verify).filter(([,K])=>c.includes(K)):[];return{all:B.map(([,K])=>K),sent:B.flatMap(([[K],q])=>K==="expect"?[]:q)}}function U($,c){const B=$.steps[c];
if(!B||!L(B))return!1;const K=$.steps.findIndex((re,ie)=>ie>c&&L(re)),q=i($.steps.slice(c,K===-1?void 0:K));return C($).sent.some(re=>q.includes(re))}function z({login:$,steps:c,verify:B}){const K=[...c,
...B?[B]:[]].flatMap(({url:re,headers:ie={}})=>[...Object.entries(ie),...new URLSearchParams(re.replace(/^[^?]*/,""))].flatMap(([ae,T])=>(0,v.eh)(ae)?(0,g.wX)(T):[])),q=re=>K.includes(re)||(0,v.eh)(re)||
/jwt|session/i.test(re);return[...i($),...i(c).filter(q)]}function ee($){const{verify:c,steps:B}=$;if(!c)return[];const K=B.find(({retries:re},ie)=>re>0&&U($,ie)),q=c.expect?"its status":"a 404 or an \
empty answer";return[!c.expect?.json&&c.expect?.body===void 0&&`finds a lost write only by ${q}, and no doubled one. Give its \`verify\` an \`expect.json\`.`,K&&`retries ${p(K)}, and reads back only w\
hat the last try made, so one retry makes the run inconclusive. Have \`verify\` read by the journey's own {{uuid}}.`].filter(re=>typeof re=="string")}function X($){const c=(0,_.rl)($),B=(ae,T)=>c.push(
{path:ae,message:T}),K=[...["login","steps"].flatMap(ae=>$[ae].map((T,J)=>[[ae,J],T])),...$.verify?[[["verify"],$.verify]]:[]],q=i(K.map(([,ae])=>ae)),re=(ae,T,J)=>{if(!J.includes(T)){if(q.includes(T))
return B(ae,`needs {{${T}}} before it is captured. Capture it in an earlier step.`);B(ae,`needs {{${T}}}, which nothing captures.${(0,h.ZA)(T,[...J,...q])} The names here are ${J.join(", ")}.`)}},ie=[
...S];for(const[ae,T]of K){for(const[J,oe]of Z(T))re([...ae,...J],oe,ie);for(const J of(0,_.rl)(T))B([...ae,...J.path],J.message);G(T.url,$.base_url)||B([...ae,"url"],"must be a URL with a fixed host,\
 or a path that starts with /. A path needs a `base_url`: see docs/flows.md.");for(const J of i([T]))(S.includes(J)||!/^[a-z_]\w*$/i.test(J))&&B([...ae,"capture",J],"cannot be captured. Give it a name\
 of letters and digits, other than uuid and n."),ie.push(J)}for(const[ae,T]of Object.entries($.headers??{}))for(const J of(0,g.wX)(T))re(["headers",ae],J,[...S,...i($.login)]);for(const[ae,T]of $.steps.
entries())T.verify!==void 0&&(!$.verify||b(T)||d(T))&&B(["steps",ae,"verify"],"is only for a step that writes, in a flow with a `verify`. Remove it.");if($.verify){const ae=P($);$.steps.some(L)?Z($.verify).
some(([,T])=>ae.includes(T))||B(["verify"],"would read the same for every journey. Use a captured value or {{uuid}}, to name the journey's own write."):B(["verify"],"has no write to read back. Give a \
step a `method` such as POST.")}return c}}),94300:((ce,Y,o)=>{o.d(Y,{Bq:()=>F,Oe:()=>S,SJ:()=>u,VE:()=>R,r:()=>W,rG:()=>k,us:()=>O,wX:()=>v});var m=o(7722),y=o(35703),h=o(11848),I=o(62397);const D=/\{\{\s*([^{}]*?)\s*\}\}/g,
j=/^\{\{\s*(\w+)\s*\}\}$/;class O extends Error{}const v=(E="")=>[...E.matchAll(D)].map(([,p=""])=>p),k=E=>j.exec(E)?.[1];function M(E,p){const b=E.split(D);if(b.length===1)return()=>E;const d=b.map((L,G)=>b.
filter((Z,i)=>i<G&&i%2===0).join(""));return L=>b.reduce((G,Z,i)=>G+(i%2?p(L[Z],d[i]??""):Z),"")}const _=E=>encodeURIComponent(Buffer.from((0,h.e1)(E)).toString()).replace(/^\.\.?$/,p=>"%2E".repeat(p.
length)),g=E=>M(E,h.e1),S=E=>M(E,_),u=E=>M(E,p=>{if(!(0,y.FX)((0,h.e1)(p)))throw new O("a captured value cannot go in a header");return(0,h.e1)(p)}),a=(E,p)=>(p.replace(/\\./g,"").match(/"/g)?.length??
0)%2===1?JSON.stringify((0,h.e1)(E)).slice(1,-1):(0,m.aB)(E),w=E=>(0,h.e1)(E).replace(/[<>&"']/g,p=>`&#${p.charCodeAt(0)};`);function W(E,p=""){return p.includes("x-www-form-urlencoded")?M(E,_):p.includes(
"json")||(0,I.gw)(E)?M(E,a):M(E,p.includes("xml")||E.trimStart().startsWith("<")?w:h.e1)}const R=E=>E.replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g,"$1");function F(E,p){if(Array.isArray(E))return E.
map(d=>F(d,p));if((0,m.u4)(E))return Object.fromEntries(Object.entries(E).map(([d,L])=>[d,F(L,p)]));if(typeof E!="string")return E;const b=k(E);return b===void 0?g(E)(p):p[b]}}),32193:((ce,Y,o)=>{o.d(
Y,{F:()=>F});var m=o(23689),y=o(38522),h=o(87206);const I=64*2**20,D={finishFlush:y.constants.Z_SYNC_FLUSH,maxOutputLength:I},j=E=>(0,y.brotliDecompressSync)(E,{...D,finishFlush:y.constants.BROTLI_OPERATION_FLUSH}),
O=E=>(0,y.unzipSync)(E,D),v=E=>(0,y.inflateRawSync)(E,D),k=new Map([["br",[j]],["gzip",[O]],["x-gzip",[O]],["deflate",[O,v]]]);class M{isPartial=!1;unpackers;kept=[];size=0;constructor(p=""){this.unpackers=
k.get(p.toLowerCase())??[]}get isPacked(){return this.unpackers.length>0}add(p,b){if(this.size>=b){this.isPartial=!0;return}this.kept.push(p),this.size+=p.length}bytes(){const p=Buffer.concat(this.kept);
for(const b of this.unpackers)try{return b(p)}catch(d){(0,h.$N)(d)==="ERR_BUFFER_TOO_LARGE"&&(this.isPartial=!0)}return p}}const _=/^(ping|keep[-_ ]?alive|heart[-_ ]?beat)$/i;class g{decoder=new TextDecoder;line="";endedInReturn=!1;type="";data=[];read(p){
const b=this.decoder.decode(p,{stream:!0});if(b==="")return[];const d=b.slice(this.endedInReturn&&b.startsWith(`
`)?1:0).split(/\r\n|\r|\n/);return this.endedInReturn=b.endsWith("\r"),d[0]=this.line+(d[0]??""),this.line=d.pop()??"",d.flatMap(L=>this.take(L)??[])}take(p){if(p==="")return this.finish();const[,b,d=""]=/^(event|data)(?:: ?(.*))?$/s.
exec(p)??[];b==="event"&&(this.type=d),b==="data"&&this.data.push(d)}finish(){const{type:p,data:b}=this;this.type="",this.data=[];const d=b.join(`
`);if(p.toLowerCase()==="error")return{isError:!0,data:d};const L=p===""||p==="message"?d.trim():p;return b.length===0||L===""||_.test(L)?void 0:{isError:!1,data:d}}}var S=o(11848);const u=16*1024,a=Buffer.
alloc(0),w=/charset="?(iso-8859-1|latin-?1|windows-1252)/i,W=/^text\/event-stream/i;function R(E,p){const b=E.findIndex((d,L)=>L%2===0&&d.length===p.length&&String(d).toLowerCase()===p);return b===-1?
void 0:String(E[b+1])}class F{expected;asked;done;status=0;isComplete=!1;failed=!1;isTolerated=!1;isAsExpected=!1;lacksText=!1;defect;redirect;raw=[];parsed;location;endless=!1;charset="utf8";text;body;tail=a;events;event;constructor(p,b,d){
this.expected=p,this.asked=b,this.done=d}onHeaders(p,b){const{expected:d}=this;this.status=p,this.raw=b,this.failed=d.status?!d.status.test(String(p)):p>=400,this.isTolerated=!this.failed&&p>=300&&d.listsSuccess===
!0;const L=R(b,"content-type")??"";this.endless=W.test(L),this.endless&&p<300&&p!==204&&!this.failed&&this.asked.request.method!=="HEAD"&&(this.events=new g),w.test(L)&&(this.charset="latin1"),d.text!==
void 0&&this.isChecked&&(this.text=Buffer.from(d.text,this.charset),this.lacksText=!0),p>=300&&p<400&&(this.location=R(b,"location")),(this.failed||this.text||this.events||this.isKeptWhole)&&(this.body=
new M(R(b,"content-encoding")))}onData(p){const{body:b}=this;return b?(b.add(p,this.isKeptWhole||b.isPacked&&!this.failed?I:u),b.isPacked?this.endless&&(this.tail=a,this.events&&=new g,this.search(b.bytes())):
this.search(p),this.endless?this.event?.isError===!0||!this.lacksText&&!this.awaitsEvent:!1):this.endless}onComplete(){this.isComplete=!0;const{status:p,failed:b,location:d,body:L}=this;this.lacksText&&
L?.isPacked&&!this.endless&&this.search(L.bytes());const G=this.isChecked?this.flaw():void 0,Z=b||G!==void 0;this.isAsExpected=!Z;const{origin:i,request:P}=this.asked;d!==void 0&&(this.redirect=(0,m.Vr)(
p,d,i+P.path));const C=Z||this.isTolerated?void 0:this.redirect;this.done({name:C??`${p}${G?` ${G}`:""}`,failed:Z,detail:Z||d!==void 0?this.excerpt:void 0})}onError(p){this.done({name:p,failed:!0})}headers(p){
return this.raw.flatMap((b,d)=>d%2===0&&String(b).toLowerCase()===p?String(this.raw[d+1]):[])}json(){return this.parsed??={json:(0,S.qF)(this.event?.data??this.body?.bytes().toString(this.charset)??"")},
this.parsed.json}excerpt=()=>this.location===void 0?this.body?.bytes().toString(this.charset,0,u)??"":`Location: ${this.location.replace(/[?#].*/,"")}`;get awaitsEvent(){return this.events!==void 0&&!this.
event&&(!this.text||this.expected.json!==void 0)}get isChecked(){return!this.failed&&!this.isTolerated}get isKeptWhole(){return this.expected.json!==void 0||this.expected.keepsBody===!0}search(p){const{
text:b}=this;if(b&&this.lacksText){const d=Buffer.concat([this.tail,p]);this.lacksText=!d.includes(b),this.tail=d.subarray(-b.length)}for(const d of this.events?.read(p)??[])(d.isError&&b?this.lacksText:
!this.event)&&(this.event=d)}flaw(){const p=this.expected.json?.find(({path:d,value:L})=>!(0,S.ie)(d.find(this.json()),L)),b=this.isKeptWhole?p!==void 0||this.lacksText:this.lacksText&&this.body?.isPacked;
return this.event?.isError?this.defect="with an error event":this.awaitsEvent?this.defect="with no event":b&&this.body?.isPartial&&(this.defect=`with over ${I/2**20} MB, too much to read`),this.defect??
(this.lacksText?"without the expected text":p&&`with another ${p.path.text}`)}}}),34481:((ce,Y,o)=>{o.d(Y,{L:()=>M,Y:()=>O});var m=o(87206),y=o(42191),h=o(33616);const I=1500,D=2**20,j=/^HTTP\/1\.\d 100[ \r]/;
function O({username:_,password:g}){const S=Buffer.from(unescape(`${_}:${g}`),"latin1").toString("base64");return _||g?`Basic ${S}`:void 0}function v(_,g){const S=_.read.bind(_);return _.read=u=>{const a=S(
u);for(let w=0;a&&g()&&j.test(a.toString("latin1",w,w+13));)a.write("102",w+9),w=a.indexOf(`\r
\r
`,w)+4;return a},_}function k(_,g,S,u){const a=`${_.hostname}:${(0,h.HM)(_)}`;return(w,W)=>g.connect({path:a,headers:[...S,"host",a]},(R,F)=>{if(R)return W(R,null);if(F.statusCode===200)return u({...w,
httpSocket:F.socket},W);F.socket.destroy(),W(new Error(`${F.statusCode} from the proxy`),null)})}async function M(_,g,S,{cwd:u,env:a}){(await Promise.resolve().then(o.t.bind(o,78877,23))).setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:W,Client:R}=await o.e(752).then(o.t.bind(o,24371,19)),F=W({ca:g.ca&&(0,y.RZ)(g.ca,u),rejectUnauthorized:!g.insecure,timeout:S}),E=(0,h.
iJ)(_,a),p=E&&O(E),b=p?["proxy-authorization",p]:[],d=_.protocol==="http:"?E:void 0,L=i=>{if(!d)return i;const P=i.headers.some((C,U)=>U%2===0&&C==="host")?[]:["host",_.host];return{...i,path:_.origin+
i.path,headers:[...i.headers,...P,...b]}};function G(){const i=E&&!d?new R(E.origin):void 0,P=i?k(_,i,b,F):F,C=(X,$)=>P(X,(c,B)=>{if(c)return $(c,null);const K=v(B,()=>ee.awaitsHead);$(null,K)}),U={headersTimeout:0,
bodyTimeout:0,keepAliveTimeout:I,maxHeaderSize:D},z=new R((d??_).origin,{connect:C,...U}),ee={client:z,awaitsHead:!1,destroy:()=>{Promise.all([z.destroy(),i?.destroy()])}};return ee}const Z=[];return{
send(i,P){const C=Z.pop()??G();let U=!1;return C.awaitsHead=!0,C.client.dispatch(L(i),{onConnect(){},onHeaders(z,ee){return C.awaitsHead=z<200,z>=200&&P.onHeaders(z,ee),!0},onData(z){return U||!P.onData(
z)||(U=!0,P.onComplete(),queueMicrotask(C.destroy)),!0},onComplete(){U||(Z.push(C),P.onComplete())},onError(z){if(U)return;C.client.destroyed||Z.push(C);const ee=(0,m.$N)(z);P.onError(ee===void 0||ee.
startsWith("UND_")?z.message:ee)}}),C.destroy},close:()=>Z.splice(0).forEach(i=>i.destroy())}}}),11848:((ce,Y,o)=>{o.d(Y,{U1:()=>k,bE:()=>M,e1:()=>g,ie:()=>S,qF:()=>_});var m=o(57975),y=o.n(m),h=o(50393),
I=o(88343),D=o(87206),j=o(7722),O=o(92413);function v(u){try{const a=(0,h.wE)(u.trim());return{text:u.trim(),find(w){const W=w===void 0?[]:a.query(w).values();return W.length>1?W:W[0]}}}catch(a){const w=(0,D.
bD)(a).replace(/ \('.*$/s,"");throw new j.FQ(`"${u}" is not a JSONPath (${w}). Write it like $.items[0].id.`)}}const k=(0,j.Uy)("a JSONPath such as $.id",v),M=(0,O.G)("payload",I.g1P(I.YjP(),I.L5J(),{
error:'must be a map of "JSONPath: value" pairs.'}).refine(u=>Object.keys(u).length>0,"is empty, so any answer would do. Write it like { $.paid: true }.").transform((u,a)=>Object.entries(u).flatMap(([
w,W])=>{try{return{path:v(w),value:W}}catch(R){return a.issues.push({code:"custom",input:w,path:[w],message:(0,D.bD)(R)}),[]}})));function _(u){const a=/\d{16}/.test(u)?u.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi,
w=>/^-?\d{16,}$/.test(w)?JSON.stringify(j.rv+w):w):u;try{return JSON.parse(a.replace(/^\uFEFF/,""))}catch{return}}const g=u=>typeof u=="string"?u.replace(j.rv,""):(0,j.aB)(u);function S(u,a){return u===
void 0?!1:typeof u=="object"||typeof a=="object"?(0,m.isDeepStrictEqual)(u,a):typeof u=="string"&&typeof a=="number"?u.trim()!==""&&Number(u)===a:g(u)===g(a)}}),62397:((ce,Y,o)=>{o.d(Y,{A0:()=>M,EV:()=>W,
KI:()=>w,gw:()=>u,iY:()=>a,rl:()=>S,zE:()=>k});var m=o(94131),y=o(7722),h=o(92413),I=o(35703),D=o(32528),j=o(34481),O=o(11848);const v=(0,y.wC)("a status such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),k={method:(0,y.
yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:D.b3,body:I.rf.optional().describe("Text, or a map or list to send as JSON"),expect:(0,y.HP)({status:(0,y.h9)(v).optional(),
body:(0,h.G)("payload",y.Qq).optional(),json:O.bE.optional()}).optional().describe("`status` (one or a list, such as 200 or 2xx; default: below 400), text that the `body` contains, and `json`, a map f\
rom JSONPaths to values. If a 2xx is listed, `body` and `json` are only for that. If none is, redirects must lead [where they did in the baseline](verdict.md#redirects)")},M={ca:(0,h.G)("file",y.Qq).optional().
describe("A PEM certificate to trust, or the path of one"),insecure:y.Jt.prefault(!1).describe("Do not check the server's certificate")},_=["transfer-encoding","keep-alive","upgrade","expect"];function g(R,F,E=""){
const p=Buffer.byteLength(E);return R==="content-length"&&F!==String(p)?`is not the body's length, which is ${p}. Remove it: it is set for you.`:_.includes(R)||R==="connection"&&!/^(close|keep-alive)$/i.
test(F)?"cannot be sent by a probe, which makes plain requests. Remove it.":void 0}const S=({headers:R={},body:F})=>Object.entries(R).flatMap(([E,p])=>{const b=g(E.toLowerCase(),p,F);return b?[{path:[
"headers",E],message:b}]:[]}),u=(R="")=>/^\s*(\[|\{(?!\{))/.test(R);function a(R,F,...E){const p=(0,j.Y)(R),b=E.flatMap((d={})=>Object.entries(d)).map(([d,L])=>[d.toLowerCase(),L]);return{"user-agent":m.
_O,...p&&{authorization:p},...u(F)&&{"content-type":"application/json"},...Object.fromEntries(b)}}const w=({status:R=[]}={})=>R.some(F=>F.startsWith("2")),W=({status:R,body:F,json:E}={})=>({status:R&&
new RegExp(R.join("|").replace(/x/gi,".")),listsSuccess:w({status:R}),text:F,json:E})}),91851:((ce,Y,o)=>{o.d(Y,{_:()=>ie,u:()=>ae});var m=o(7722),y=o(21579),h=o(32528);const I=(0,h._y)({use:"Runs a s\
hell command on this machine. Exit 0 is a success, and its running time is its latency.",kind:"request",shape:{run:m.K$.describe("Run by `sh -e`"),interval:h.YP,timeout:h.wR},build:({run:T,interval:J,
timeout:oe})=>({kind:"request",rate:1e3/J,timeout:oe,open:se=>Promise.resolve({send(de){const V=se.launch(T),pe=()=>{V.stop(0)};return V.exited.then(he=>{const me=he!==0;de({name:`exit ${he}`,failed:me,
detail:me?()=>(0,y.aN)(V.output()).error??"":void 0}),pe()}),pe},close(){}})})});var D=o(33616),j=o(2417),O=o(62397);const v=(0,h._y)({use:"Makes journeys of several requests at a fixed rate. [Flows](\
flows.md) has the keys of a step.",kind:"request",shape:j.I4,mistakes:j.Gi,build(T){const J=T.steps.map(oe=>{const se=(0,j.iM)(oe.url,T.base_url)?.origin??new URL(oe.url),de=oe.expect?.status!==void 0;
return{name:(0,j.Vb)(oe),host:(0,D.w4)(se),port:(0,D.HM)(se),expectsStatus:de}});return{kind:"request",rate:T.rate,timeout:T.timeout,host:J[0]?.host,port:J[0]?.port,steps:J,judgesRedirects:T.steps.some(
({expect:oe})=>!(0,O.KI)(oe)),doubts:(0,j.c_)(T),verifies:T.verify!==void 0,open:async(oe,se)=>(await o.e(758).then(o.bind(o,40758))).openJourneys(T,oe,se)}}});var k=o(32193),M=o(34481);const _=(0,h._y)(
{use:"Sends requests at a fixed rate.",kind:"request",shape:{url:m.q3.describe("Redirects are not followed"),...O.zE,rate:h.TS,timeout:h.wR,...O.A0},mistakes:O.rl,build(T){const{rate:J,timeout:oe,method:se,
body:de}=T,V=new URL(T.url),pe={path:V.pathname+V.search,method:se,headers:Object.entries((0,O.iY)(V,de,T.headers)).flat(),body:de},he=(0,O.EV)(T.expect),me={origin:V.origin,request:pe};return{kind:"r\
equest",rate:J,timeout:oe,host:(0,D.w4)(V),port:(0,D.HM)(V),path:V.pathname,expectsStatus:he.status!==void 0,judgesRedirects:!he.listsSuccess,async open(we){const fe=await(0,M.L)(V,T,oe,we);return{send(ge){
const $e=new k.F(he,me,ge),Ee=fe.send(pe,$e);return Ee.waitsFor=()=>$e.awaitsEvent?`${$e.status} with no event`:"",Ee},close:()=>fe.close()}}}}});var g=o(88343),S=o(87206),u=o(81670),a=o(97104),w=o(86828);
const W=3e5,R=36e5;function F(T,J){const oe=[];return w.K3D.parse(T).iterate({enter({name:se,from:de,to:V}){J(se)&&oe.push(T.slice(de,V))}}),oe}function E(T){const J=F(T,V=>V==="VectorSelector").map(V=>V.
replace(/^(\w+\s*\(\s*)+/,"")),oe=V=>T.replace(/\s/g,"").includes(`${V}(`),se=V=>/^\s*with\s*\(/i.test(T)&&new RegExp(`[(,]\\s*${/^\w*/.exec(V)?.[0]}\\s*=`).test(T),de=V=>/^([a-z_:][\w:.]*)?\s*(\{.*\})?$/is.
test(V);return[...new Set(J)].filter(V=>de(V)&&!oe(V)&&!se(V))}const p=/^(["'`]?)__name__\1\s*=/;function b(T){const[J]=/^[\w:.]+/.exec(T)??[];if(J)return J;const oe=w.K3D.parse(T).topNode.getChild("V\
ectorSelector")?.getChild("LabelMatchers"),se=pe=>(oe?.getChildren(pe)??[]).map(({from:he,to:me})=>T.slice(he,me)),de=[...se("UnquotedLabelMatcher"),...se("QuotedLabelMatcher")],V=[...se("QuotedLabelN\
ame"),...de.filter(pe=>p.test(pe))];return V.length>0?`{${V.join()}}`:T}function d(T){const oe=F(T,se=>se==="MatrixSelector"||se==="SubqueryExpr").map(se=>/\[\s*([\w.]+)[^[]*$/.exec(se)?.[1]??"");return Math.
max(0,...oe.map(se=>(0,a.sQ)(se,{long:!0})||0))||void 0}const L=(T,J)=>`last_over_time(${T}[${Math.ceil(J)+1}ms])`,G=T=>`count(${L(b(T),R)})`,Z=(T,J)=>`count(${T} unless ${L(T,J)})`,i="up == 0 or max \
by (job) (up) == 0",P=(T,J)=>`count(${L(T,J+W)} and on (job, instance) (${i})) unless count(${T})`,C=15e3,U=5e3,z={partial_response:"false",deny_partial_response:1,latency_offset:"1ms",nocache:1},ee=g.
Ikc({data:g.L5J().optional(),error:g.KCZ([g.YjP(),g.Ikc({message:g.YjP()}).transform(({message:T})=>T)]).optional(),warnings:g.YOg(g.YjP()).nullish(),isPartial:g.zMY().optional()});function X({status:T,
data:J},oe){let se={};try{se=(0,u.Wp)(ee,J)}catch{}if(T!==200||!(0,m.u4)(se.data))throw new Error(`${oe} answered ${T} without a result: ${se.error??"check the URL and the headers"}`);const de=se.warnings?.
find(V=>!V.startsWith("PromQL "));if(de??se.isPartial)throw new Error(`${oe} answered only in part${de?`: ${de}`:""}`);return se.data}function $(T){let J;T.resultType==="vector"?J=T.result.map(se=>se.
value??[0,"NaN"]):T.resultType==="matrix"?J=T.result.flatMap(se=>se.values??[[0,"NaN"]]):J=[T.result];const oe={"+Inf":Number.MAX_VALUE,"-Inf":-Number.MAX_VALUE};return J.map(([,se])=>oe[se]??Number(se.
trim()||NaN))}function c(T,J){let oe=Object.entries(z);return async function se(de,V,pe){const he=oe,me={query:V,time:de,...Object.fromEntries(he)},we=await(0,u.kA)(T.href,{params:me,headers:J,signal:pe,
timeout:U,redirects:5}).catch(ge=>Promise.reject(new Error(`cannot reach ${T.host}: ${(0,S.bD)(ge)}`))),fe=we.status===400?he.filter(([ge])=>new RegExp(`\\b${ge}\\b`).test(we.data)):[];return fe.length===
0?$(X(we,T.host)):(oe=oe.filter(ge=>!fe.includes(ge)),se(de,V,pe))}}const B=T=>T.length===0?void 0:`there is no series of ${[...new Set(T.map(b))].join(" or ")}: correct the name, or set \`may_be_absen\
t: true\` if it appears only once something has happened`,K=(0,h._y)({use:"Runs a PromQL query. The probe's name is its metric.",kind:"gauge",shape:{query:m.Qq.describe("An instant query with a result\
 of any type"),url:m.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`"),interval:h.YP,headers:h.b3,on_empty:(0,m.yL)(["no_data","zero"]).prefault(
"no_data").describe("What a result with no series means"),may_be_absent:m.Jt.prefault(!1).describe("The query's metrics may have no series at all, as a counter that was never raised"),lag:(0,a.p0)(0,a.
d_).optional().describe("How long a phase runs before samples count. Default: the query's longest range, else 15s")},build:({query:T,url:J,interval:oe,headers:se,on_empty:de,may_be_absent:V,lag:pe})=>({
kind:"gauge",unit:"number",interval:oe,lag:pe??d(T)??C,open({env:he,monitoringUrl:me}){const we=m.q3.safeParse(J??me??(he.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!we.success)throw(0,S.Gq)("\
The monitoring URL is not a URL.","Start it with http:// or https://.");const fe=new URL(we.data);fe.pathname=`${fe.pathname.replace(/\/+$/,"")}/api/v1/query`;const ge=c(fe,se);let $e=V?[]:E(T);return Promise.
resolve(async(Ee,Pe)=>{const De=Date.now()/1e3,Ae=Ee===void 0?[]:E(T),Te=async _e=>(await Promise.all(_e.map(Oe=>ge(De,Oe,Pe)))).some(({length:Oe})=>Oe>0),Se=async _e=>await Te([`count(${_e})`])||Te([
G(_e)]),[Me,je,Ce,Le]=await Promise.all([ge(De,T,Pe),Te(Ae.map(_e=>Z(_e,Ee??0))),Te(/\babsent/.test(T)?[]:Ae.map(_e=>P(_e,Ee??0))),Promise.all($e.map(Se))]);$e=$e.filter((_e,Oe)=>!Le[Oe]);const Re=B($e);
if(Ce)throw new Error("its series have gone, since their target does not answer the scrapes");if(Me.length>0)return{values:Me,stale:je,doubt:Re};if(de==="zero")return{values:[0],stale:je,doubt:Re,empty:!V};
throw new Error("the query matches no series: correct it, or set `on_empty: zero`")})}})});var q=o(77030);const re=(0,h._y)({use:"Opens a connection, and closes it.",kind:"request",shape:{address:m.sR.
describe("host:port"),rate:h.TS,timeout:h.wR},build:({address:T,rate:J,timeout:oe})=>({kind:"request",rate:J,timeout:oe,host:T.host,port:T.port,connectsOnly:!0,open:()=>Promise.resolve({send(se){const de=(0,q.
connect)(T,()=>{se({name:"connected",failed:!1}),de.destroy()});return de.on("error",V=>se({name:(0,S.$N)(V)??V.message,failed:!0})),()=>de.destroy()},close(){}})})}),ie=new Map([["http",_],["flow",v],
["tcp",re],["command",I],["prometheus",K]]),ae=(0,m.VK)(new Map([...ie].map(([T,{schema:J}])=>[T,J])))}),18991:((ce,Y,o)=>{o.d(Y,{O:()=>j,o:()=>D});var m=o(97104),y=o(65655),h=o(25594);const I=1e4;function D({
phase:O,left:v,latency:k,errorRate:M}){const _=[O,v!==void 0&&`${(0,m.a3)(Math.ceil(v/1e3)*1e3||1e3)} left`,k!==void 0&&`p95 ${(0,m.a3)(k)}`,M!==void 0&&`errors ${(0,m.l9)(M)}`];return`  ${(0,h.fj)(_,
" \xB7 ")}`}function j(O,v){let k=0;return M=>{if(!(M.type==="progress"&&v()-k<I))switch(k=v(),M.type){case"progress":return D(M);case"phase":return`  ${M.phase}${M.length?` (${(0,m.a3)(M.length)})`:""}`;case"\
step":return`  ${(0,y.pj)(M.text)}`;case"experiment":return`Experiment: ${(0,y.pj)(M.name)}`;case"outcome":return`
${(0,y.yz)(M.result,{color:O})}
`;case"warning":return`Warning: ${(0,y.pj)(M.message)}`}}}}),81670:((ce,Y,o)=>{o.d(Y,{EN:()=>O,FN:()=>I,Wp:()=>v,kA:()=>j});var m=o(87206),y=o(97104),h=o(33616);const I=k=>URL.canParse(k)?new URL(k).host:
"an invalid URL";function D(k){if(!k)return!1;const{protocol:M,hostname:_,username:g,password:S}=k,u=g?{username:decodeURIComponent(g),password:decodeURIComponent(S)}:void 0;return{protocol:M,host:_,port:(0,h.
HM)(k),auth:u}}async function j(k,{timeout:M,direct:_,signal:g,redirects:S=0,...u}){const{default:a}=await o.e(789).then(o.bind(o,89789)),w=AbortSignal.timeout(M);try{return await a.request({...u,url:k,
proxy:!_&&D((0,h.iJ)(new URL(k),process.env)),signal:g?AbortSignal.any([g,w]):w,maxRedirects:S,maxContentLength:2**25,responseType:"text",validateStatus:null})}catch(W){const R=w.aborted?`no answer in\
 ${(0,y.a3)(M)}`:(0,m.$N)(W);throw new Error(R??"no answer")}}function O({status:k,data:M}){if(k!==200)throw new Error(`status ${k}`);return M}function v(k,M){try{return k.parse(JSON.parse(M))}catch{throw new Error(
"an answer in the wrong format")}}}),21579:((ce,Y,o)=>{o.d(Y,{Re:()=>_,T4:()=>W,aN:()=>F,lS:()=>S,xC:()=>R});var m=o(97104),y=o(85683);const h=8*1024,I=32*1024+h,D=256*1024+h,j=3e3,O=250,v=300,k=20,M=E=>E.
slice(E.indexOf(`
`)+1);class _{mask;now;head="";tail="";length=0;marks=[];constructor(p,b){this.mask=p,this.now=b}add=p=>{const b=this.now();b-(this.marks.at(-1)?.time??-1/0)>=O&&(this.marks=[...this.marks.filter(d=>d.
time>=b-j),{time:b,length:this.length}]),this.head.length<I&&(this.head+=p.slice(0,I-this.head.length)),this.length+=p.length,this.tail+=p,this.tail.length>2*(I+D)&&(this.tail=this.tail.slice(-(I+D)))};end(p){
const b=this.mask(this.tail.slice(-D)).trimEnd(),d=Math.max(b.length-p,this.length>D?h:0);return d>0?M(b.slice(d)):b}recent(){const p=this.marks.find(({time:d})=>d>=this.now()-j);if(!p)return"";const b=this.
tail.slice(p.length-this.length).trimEnd().split(`
`).length;return this.end(D).split(`
`).slice(-b).join(`
`)}all(){if(this.length<=I+D)return this.mask(this.tail).trimEnd();const p=`[\u2026 about ${(0,m.z3)(this.length-I-D+2*h)} left out \u2026]`;return[this.mask(this.head).slice(0,-h),p,this.end(D)].join(
`
`)}}const g=E=>E.split(`
`).map(p=>(0,y.$Q)(p,v)),S=E=>g(E).slice(-k).join(`
`),u=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,a=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
w=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,W=(E="")=>u.test(E),R=E=>w.test(E);function F(E){const p=g(E),b=p.slice(
Math.max(0,p.lastIndexOf(y.eW))),d=P=>!a.test(P),L=b.findLastIndex(P=>d(P)&&u.test(P)),G=(b[L]??b.findLast(d))?.trim().replace(/^<ref \*\d+> /,""),i=L>=0&&L<b.length-k?[...b.slice(L,L+k/2),"\u2026",...b.
slice(-3)]:b.slice(-k);return{error:G,excerpt:i.join(`
`)}}}),53001:((ce,Y,o)=>{o.d(Y,{cT:()=>y,oI:()=>I,u3:()=>h});var m=o(42090);const y=D=>[...new Set([...D.matchAll(/^\/proc\/(\d+)\//gm)].map(([,j])=>Number(j)))];async function h(D,j,O,v){const k=`/pr\
oc/${v??(D.kind==="container"?D.pid:"self")}/net`,M=j?.toString(16).toUpperCase().padStart(4,"0")??"[0-9A-F]{4}",{stdout:_}=await D.host.exec((0,m.sh)(`grep -hE ':${M} [0-9A-F:]+ 0A ' ${k}/tcp ${k}/tc\
p6`,O)),g=_.match(/.+/g)?.map(a=>a.trim().split(/\s+/)[9]);if(!g)return[];const S=await D.host.exec((0,m.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${g.join("|")}).$'`,O)),u=y((S.stdout.match(
/^\/proc.*\n(?=l)/gm)??[]).join(""));return u.length>0||O==="root"?u:h(D,j,"root",v)}async function I(D,j){const{stdout:O}=await D.host.exec((0,m.sh)("echo $$; cat /proc/[0-9]*/stat",j)),v=[...O.matchAll(
/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,g,S="",u,a,w=""])=>({pid:Number(g),name:S,parent:Number(u),session:Number(a),born:w})),k=new Map(v.map(g=>[g.pid,g])),M=g=>{const S=k.
get(g)?.parent;return S?[S,...M(S)]:[]},_=parseInt(O);return{all:v,ancestors:M,shell:_,guardSession:k.get(_)?.session}}}),33616:((ce,Y,o)=>{o.d(Y,{HM:()=>I,iJ:()=>O,w4:()=>D});var m=o(87206),y=o(62607),
h=o(52518);const I=v=>Number(v.port)||(v.protocol==="https:"?443:80),D=v=>v.hostname.replace(/^\[|\]$/g,"");function j(v,k){const M=D(k);if((0,y.Ap)(v))return(0,y.gR)(v,M);const[,_="",g]=/^\[?(.*?)\]?(?::(\d+))?$/.
exec(v)??[];return g&&Number(g)!==I(k)?!1:_==="*"||`.${M}`.endsWith(`.${_.replace(/^\*?\.?/,"")}`)}function O(v,k){const M=a=>k[a]||k[a.toUpperCase()]||void 0,_=`${v.protocol.slice(0,-1)}_proxy`,g=M(_)?.
trim(),S=M("no_proxy")?.toLowerCase().match(/[^\s,]+/g)??[];if(!g||(0,h.YY)(D(v))||S.some(a=>j(a,v)))return;const u=g.includes("://")?g:`http://${g}`;if(/^https?:/i.test(u)&&URL.canParse(u))return new URL(
u);throw(0,m.Gq)(`${_} is not the URL of an HTTP proxy.`,`Correct it, or list ${D(v)} in no_proxy.`)}}),32090:((ce,Y,o)=>{o.d(Y,{I:()=>j});var m=o(73024),y=o.n(m),h=o(76760),I=o.n(h);function D(O){return(0,m.
existsSync)((0,h.join)(O,".git"))?O:(0,h.dirname)(O)===O?void 0:D((0,h.dirname)(O))}const j=({cwd:O,workflow:v})=>v?.workspace??D(O)??O}),52518:((ce,Y,o)=>{o.d(Y,{YY:()=>O,fy:()=>D,v7:()=>j});var m=o(
48161),y=o.n(m),h=o(62607);const I=/^(docker|br-|podman)/,D=v=>(0,h.U9)(v)||["0.0.0.0","::"].includes(v)||v.endsWith(".localhost");function j(v){const k=Object.values((0,m.networkInterfaces)()).flatMap(
(M=[])=>M);return D(v)||v===(0,m.hostname)().toLowerCase()||k.some(({address:M})=>(0,h.gR)(v,M))}function O(v){const k=Object.entries((0,m.networkInterfaces)()).flatMap(([M,_=[]])=>I.test(M)?_:[]);return j(
v)||k.some(({cidr:M})=>M!==null&&(0,h.gR)(M,v))}}),65821:((ce,Y,o)=>{o.d(Y,{k:()=>y});const m=h=>h.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function y(h,I){const D=h.replace(/\[(!?)([^\]]+)\]|\*+|./gs,(j,O,v)=>{
if(j.startsWith("*"))return".*";if(j==="?")return".";if(v===void 0)return m(j);const k=v.replace(/(\w)-(\w)|./gs,(M,_,g="")=>_!==void 0&&_<=g?M:m(M));return`[${O&&"^"}${k}]`});return new RegExp(`^${D}\
$`,"is").test(I)}}),35703:((ce,Y,o)=>{o.d(Y,{Ed:()=>O,FX:()=>I,Wt:()=>j,rf:()=>v});var m=o(88343),y=o(7722),h=o(92413);const I=k=>!/[^\t\x20-\x7e\xa0-\xff]/.test(k),D=(0,y.d_)("text",{type:["string","\
number","boolean"]},k=>{if(!I(k.trim()))throw new y.FQ("holds a character that a header cannot carry.");return k.trim()}),j=(0,y.Tj)(D).refine(k=>Object.keys(k).every(M=>/^[\w!#$%&'*+.^`|~-]+$/.test(M)),
"has a name that is not a header name."),O=k=>(0,h.G)("payload",m.vkY(M=>typeof M=="object"?k(M):M,y.Qq).meta({type:["string","number","boolean","object","array"]})),v=O(y.aB)})};
